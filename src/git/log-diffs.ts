import type { Change } from '../diff/change.js'
import { namesOf, sizeOf } from '../diff/file.js'
import { sum } from '../util/lists.js'
import { DIFF_FLAGS, LISTING_FLAGS, MAX_DIFF_BYTES, parseDiff, withHiddenLines } from './diff.js'
import { againstFirstParents, DIFF_TREE, listChangedFiles } from './listing.js'
import type { LoggedCommit } from './log.js'
import type { Repository } from './repository.js'
import { git, GitError, streamGit } from './run.js'
import { splitSections } from './sections.js'

/** Starts each commit's output with a NUL. A patch may hold one too, but never at the start of a line. */
const MARK_COMMITS = ['--always', '--format=%x00']

type Diff = Pick<Change, 'files' | 'unlisted'>

/** Counts the files and lines that were not read, by subtracting those that were from the totals of `--shortstat`. */
function countUnlisted(totals: string, files: Diff['files']): Diff['unlisted'] {
  const [allFiles = 0, ...allLines] = (totals.match(/\d+/g) ?? []).map(Number)
  return {
    files: Math.max(1, allFiles - files.length),
    lines: Math.max(0, sum(allLines, Number) - sum(files, sizeOf)),
    commits: 0,
  }
}

/** Streams the diffs of all the commits from one git process. Throws at the first file that the clone lacks. */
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
  for await (const { text, isCut } of splitSections(output, MAX_DIFF_BYTES)) {
    const thisCommit = againstFirstParents(repository, commits.slice(position, position + 1))
    position++
    // The last file of a truncated diff is incomplete, so drop it.
    const files = isCut ? parseDiff(text).slice(0, -1) : parseDiff(text)
    const unlisted = isCut
      ? countUnlisted(await git(diffTree(...LISTING_FLAGS, '--find-renames', '--shortstat'), thisCommit), files)
      : { files: 0, lines: 0, commits: 0 }
    yield { files: await withHiddenLines(files, diffTree(...DIFF_FLAGS, '--text'), thisCommit), unlisted }
  }
}

/** Reads a commit's diff in a clone that lacks some files, such as large ones. Their patches are marked as withheld. */
async function readAroundMissing(repository: Repository, commit: LoggedCommit): Promise<Diff> {
  const listed = await listChangedFiles(repository, [commit])
  const input = listed.flatMap(({ blobs }) => blobs.map((blob) => `${blob}\n`)).join('')
  const output = await git(['cat-file', '--batch-check'], { ...repository, input })
  const missing = new Set(output.match(/^\w+(?= missing$)/gm))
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

/** Yields each commit's diff against its first parent. Files past the first 32 MiB of a diff count as unlisted. */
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
    // Git stopped at this commit, most likely at a missing file. Any other error will recur here and be thrown.
    const stuck = pending.pop()
    if (stuck) yield [stuck, await readAroundMissing(repository, stuck)]
  }
}
