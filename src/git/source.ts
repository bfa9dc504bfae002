// This folder reads changes and history from a local git repository, and makes throwaway checkouts for reviewers.
// This file holds `gitSource`, which presents a local change through the same `Source` interface as a forge.
import * as z from 'zod'
import { isAttributesFile } from '../diff/attributes.js'
import { changeSchema, type ChangedFile } from '../diff/change.js'
import type { Dialect } from '../diff/code-owners.js'
import { fingerprint } from '../diff/file.js'
import type { Files, Snapshot, Source } from '../forge/interface/source.js'
import { evidenceSchema } from '../gate/evidence.js'
import { ReviewTierError } from '../util/error.js'
import { validate } from '../util/validation.js'
import { readDiff } from './diff.js'
import type { LocalTarget } from './local-target.js'
import { readCommits } from './log.js'
import { dialectOfClone } from './remotes.js'
import { currentBranch, openRepository, readCommittedFiles, readCurrentFiles, type Repository } from './repository.js'
import { GitError } from './run.js'
import { defaultBranchTip, resolveTarget, type DiffRange } from './target.js'
import { LOCAL_TRAITS } from './traits.js'
import { readWorkingTree } from './working-tree.js'

interface Content {
  files: ChangedFile[]
  headCommit?: string
  diffCommand: string
  diffSinceCommand?: string
}

function committedContent(files: ChangedFile[], from: string, to: string): Content {
  return { files, headCommit: to, diffCommand: `git diff ${from} ${to}`, diffSinceCommand: `git diff {from} ${to}` }
}

async function readContent(repository: Repository, range: DiffRange): Promise<Content> {
  const { from, to, head, paths } = range
  if (to !== undefined) return committedContent(await readDiff([from, to, '--'], repository), from, to)
  const { files, isCommitted, digest } = await readWorkingTree(repository, range)
  if (paths && files.length === 0) {
    throw new ReviewTierError(`There is no file under ${paths.join(', ')} that git does not ignore. Name the files.`)
  }
  if (isCommitted && head) return committedContent(files, from, head)
  return {
    files,
    headCommit: digest,
    diffCommand: paths
      ? 'there is none: the files below are reviewed whole, as they are in the working tree'
      : `git diff ${from} (in the working tree; it leaves out untracked files, so read those whole)`,
    diffSinceCommand: 'git diff {from}',
  }
}

/** Reads attributes and CODEOWNERS from the base, like a forge, but policy and instructions from the working tree. */
async function readTargetFiles(
  repository: Repository,
  range: DiffRange,
  dialect: Dialect,
  paths: string[],
): Promise<Files> {
  const isReadFromBase = (path: string): boolean => isAttributesFile(path) || dialect.paths.includes(path)
  const fromBase = range.paths ? [] : paths.filter(isReadFromBase)
  const fromWorkingTree = range.paths ? paths : paths.filter((path) => !isReadFromBase(path))
  const { targetCommit } = range
  const [committed, current] = await Promise.all([
    targetCommit && fromBase.length > 0 ? readCommittedFiles(repository, targetCommit, fromBase) : [],
    readCurrentFiles(repository, fromWorkingTree),
  ])
  return new Map([...committed, ...current])
}

async function readSnapshot(repository: Repository, range: DiffRange): Promise<Snapshot> {
  const endsInWorkingTree = range.to === undefined && !range.paths
  const [content, commits, branch, dialect] = await Promise.all([
    readContent(repository, range),
    range.revisions.length > 0 ? readCommits(repository, range.revisions) : [],
    endsInWorkingTree ? currentBranch(repository) : undefined,
    dialectOfClone(repository, range.targetCommit),
  ])
  const { baseBranch: base, targetCommit, from } = range
  const baseCommit = targetCommit && from
  return {
    change: { ...changeSchema.parse({ files: [] }), ...content, commits, branch, base, targetCommit, baseCommit },
    evidence: evidenceSchema.parse({}),
    hasOwnPolicy: true,
    dialect,
    async readDefaultBranch(paths) {
      const tip = await defaultBranchTip(repository)
      return tip === undefined ? new Map() : readCommittedFiles(repository, tip, paths)
    },
    // The working tree's policy is both the one in force and the one proposed, so a broken one is always an error.
    readFiles: async (paths) => ({
      target: await readTargetFiles(repository, range, dialect, paths.target),
      proposed: await readCurrentFiles(repository, paths.proposed),
    }),
  }
}

const targetSchema = z.object({
  cwd: z.string().optional(),
  targets: z.array(z.string()).optional(),
  base: z.string().optional(),
  uncommitted: z.boolean().optional(),
})

/** Reads a change from a local repository, with the working tree's policy. It has no reviews. */
export function gitSource(options: LocalTarget = {}): Source {
  const target = validate(targetSchema, options, 'The options of gitSource are not valid')
  const open = (): Promise<Repository> => openRepository(target.cwd ?? process.cwd())
  return {
    traits: LOCAL_TRAITS,
    async read() {
      const repository = await open()
      return readSnapshot(repository, await resolveTarget(repository, target))
    },
    async readDiffAt(commit, { files, targetCommit }) {
      // A report on uncommitted work stays current once exactly that work is committed.
      if (commit === fingerprint(files)) return files
      if (!targetCommit) return undefined
      try {
        return await readDiff([`${targetCommit}...${commit}`, '--'], await open())
      } catch (error) {
        if (error instanceof GitError) return undefined
        throw error
      }
    },
  }
}
