import { attributePaths } from '../change/attributes.js'
import { evidenceSchema } from '../change/evidence.js'
import { compareDiffs, fingerprint } from '../change/file.js'
import { changeSchema, type ChangedFile } from '../change/model.js'
import type { FileRequest, Snapshot, Source, Texts } from '../change/source.js'
import { ReviewTierError } from '../util/error.js'
import { readDiff } from './diff.js'
import type { LocalTarget } from './local-target.js'
import { readCommits } from './log.js'
import { openRepository, readCommittedFiles, readCurrentFiles, type Repository } from './repository.js'
import { GitError, tryGit } from './run.js'
import { resolveTarget, type DiffRange } from './target.js'
import { readWorkingTree } from './working-tree.js'

interface Content {
  files: ChangedFile[]
  headCommit?: string
  diffCommand: string
}

async function readContent(repository: Repository, span: DiffRange): Promise<Content> {
  const { from, to, head, paths } = span
  if (to !== undefined) {
    const files = await readDiff([from, to, '--'], repository)
    return { files, headCommit: to, diffCommand: `git diff ${from} ${to}` }
  }
  const { files, isCommitted, placeholders } = await readWorkingTree(repository, span)
  if (paths && files.length === 0)
    throw new ReviewTierError(`There is no file under ${paths.join(', ')} that git does not ignore. Name the files.`)
  if (isCommitted && head) return { files, headCommit: head, diffCommand: `git diff ${from} ${head}` }
  return {
    files,
    headCommit: fingerprint(files.filter(({ path }) => !placeholders.has(path))),
    diffCommand: paths
      ? 'there is none: the files below are reviewed whole, as they are in the working tree'
      : `git diff ${from} (in the working tree; it leaves out untracked files, so read those whole)`,
  }
}

function readAttributes(
  repository: Repository,
  { targetCommit, paths }: DiffRange,
  files: ChangedFile[],
): Promise<Texts> {
  if (paths) return readCurrentFiles(repository, attributePaths(files))
  return targetCommit
    ? readCommittedFiles(repository, targetCommit, attributePaths(files))
    : Promise.resolve(new Map<string, string>())
}

async function readSnapshot(
  repository: Repository,
  span: DiffRange,
  { policyPaths, further }: FileRequest,
): Promise<Snapshot> {
  const [content, commits, branch, policies] = await Promise.all([
    readContent(repository, span),
    span.revisions.length > 0 ? readCommits(repository, span.revisions) : [],
    span.to === undefined && !span.paths
      ? tryGit(['symbolic-ref', '--quiet', '--short', 'HEAD'], repository)
      : undefined,
    readCurrentFiles(repository, policyPaths),
  ])
  const [attributes, instructions] = await Promise.all([
    readAttributes(repository, span, content.files),
    further(policies).then((paths) => readCurrentFiles(repository, paths)),
  ])
  const { baseBranch: base, targetCommit, from } = span
  return {
    change: {
      ...changeSchema.parse({ files: [] }),
      ...content,
      commits,
      branch,
      base,
      targetCommit,
      baseCommit: targetCommit && from,
    },
    evidence: evidenceSchema.parse({}),
    targetFiles: new Map([...attributes, ...instructions, ...policies]),
    // The working tree's policy is both the one in force and the one proposed, so a broken one is always an error.
    proposedFiles: policies,
  }
}

/** Reads a change from a local repository, with the working tree's policy. It has no reviews. */
export function gitSource(target: LocalTarget = {}): Source {
  const open = (): Promise<Repository> => openRepository(target.cwd ?? process.cwd())
  return {
    async read(request) {
      const repository = await open()
      return readSnapshot(repository, await resolveTarget(repository, target), request)
    },
    async compare(commit, { files, targetCommit }) {
      // A report on uncommitted work still holds once exactly that work is committed.
      if (commit === fingerprint(files)) return 'same'
      try {
        return targetCommit
          ? compareDiffs(await readDiff([`${targetCommit}...${commit}`, '--'], await open()), files)
          : 'unknown'
      } catch (error) {
        if (error instanceof GitError) return 'unknown'
        throw error
      }
    },
  }
}
