import { namesOf, sizeOf } from '../change/file.js'
import type { Change } from '../change/model.js'
import { sum } from '../util/lists.js'
import { DIFF_FLAGS, parseDiff } from './diff.js'
import { parseListing, type ListedFile } from './listing.js'
import type { LoggedCommit } from './log.js'
import type { Repository } from './repository.js'
import { git, GitError, streamGit, type GitOptions } from './run.js'
import { splitSections } from './sections.js'
import { withoutWorkingTree } from './tree.js'

const LARGEST_DIFF = 32 * 1024 * 1024

const DIFF_TREE = ['diff-tree', '--stdin', '-r', '--root']

/** Starts each commit's output with a NUL. A patch may hold one too, but never at the start of a line. */
const MARK_COMMITS = ['--always', '--format=%x00']

type Diff = Pick<Change, 'files' | 'unlisted'>

function againstFirstParents(repository: Repository, commits: LoggedCommit[]): GitOptions {
  const input = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`).join('')
  return { ...withoutWorkingTree(repository), input }
}

/** The files that these commits changed, in the commits' order. Renames are found if at least this similar. */
export async function listChangedFiles(
  repository: Repository,
  commits: LoggedCommit[],
  similarity = '100%',
): Promise<ListedFile[]> {
  const flags = ['--no-commit-id', '--raw', '-z', `--find-renames=${similarity}`]
  return parseListing(await git([...DIFF_TREE, ...flags], againstFirstParents(repository, commits)))
}

async function* streamReadable(
  repository: Repository,
  commits: LoggedCommit[],
  leftOut: string[] = [],
): AsyncGenerator<Diff> {
  const paths = ['--', ...leftOut.map((path) => `:(top,literal,exclude)${path}`)]
  const diffTree = (...flags: string[]): string[] => [
    '--no-literal-pathspecs',
    ...DIFF_TREE,
    ...MARK_COMMITS,
    ...flags,
    ...paths,
  ]
  const output = streamGit(diffTree(...DIFF_FLAGS), againstFirstParents(repository, commits))
  let position = 0
  for await (const { text, isCut } of splitSections(output, LARGEST_DIFF)) {
    const files = parseDiff(text)
    const unlisted = { files: 0, lines: 0, commits: 0 }
    if (isCut) {
      files.pop()
      const alone = againstFirstParents(repository, commits.slice(position, position + 1))
      const totals = await git(diffTree('--find-renames', '--shortstat'), alone)
      const [allFiles = 0, ...allLines] = (totals.match(/\d+/g) ?? []).map(Number)
      unlisted.files = Math.max(1, allFiles - files.length)
      unlisted.lines = Math.max(0, sum(allLines, Number) - sum(files, sizeOf))
    }
    position++
    yield { files, unlisted }
  }
}

/** A clone may lack its large files. They count as patches that were withheld. */
async function readAroundMissing(repository: Repository, commit: LoggedCommit): Promise<Diff> {
  const listed = await listChangedFiles(repository, [commit])
  const input = listed.flatMap(({ blobs }) => blobs.map((blob) => `${blob}\n`)).join('')
  const missing = new Set(
    (await git(['cat-file', '--batch-check'], { ...repository, input })).match(/^\w+(?= missing$)/gm),
  )
  const withheld = listed
    .filter(({ blobs }) => blobs.some((blob) => missing.has(blob)))
    .map(({ path, previousPath, status }) => ({
      path,
      previousPath,
      status,
      additions: 0,
      deletions: 0,
      patchWithheld: true,
    }))
  for await (const { files, unlisted } of streamReadable(repository, [commit], withheld.flatMap(namesOf))) {
    return { files: [...files, ...withheld], unlisted }
  }
  throw new GitError(`Git shows no diff for ${commit.id}. Check the repository with "git fsck".`)
}

/** What each commit changed against its first parent. The files past the first 32 MiB of a diff are unlisted. */
export async function* streamDiffs<Logged extends LoggedCommit>(
  repository: Repository,
  commits: Logged[],
): AsyncGenerator<[Logged, Diff]> {
  const pending = commits.toReversed()
  while (pending.length > 0) {
    try {
      for await (const diff of streamReadable(repository, pending.toReversed())) {
        const commit = pending.pop()
        if (commit) yield [commit, diff]
      }
    } catch (error) {
      if (!(error instanceof GitError)) throw error
    }
    // Git gives up at a file that it cannot read. Any other fault shows again on this commit alone.
    const stuck = pending.pop()
    if (stuck) yield [stuck, await readAroundMissing(repository, stuck)]
  }
}
