import { isAttributesFile } from '../diff/attributes.js'
import { subjectOf, type Change } from '../diff/change.js'
import { namesOf } from '../diff/file.js'
import { ReviewTierError } from '../util/error.js'
import { listChangedFiles, type ListedFile } from './listing.js'
import {
  readFirstParents,
  withMergedCommits,
  type HistoryRange,
  type LoggedCommit,
  type MainlineCommit,
} from './log.js'
import { streamDiffs } from './log-diffs.js'
import { currentBranch, findCommit, resolveCommit, type Repository } from './repository.js'
import { committedTree, readAttributes } from './tree.js'

export const SHALLOW_CLONE =
  'This is a shallow clone, so its history is cut short. Run "git fetch --unshallow" to get all of it.'

export type Progress = (step: string, done: number, total: number) => void

/** A squash, merge or direct commit, described as the pull request that it was or would have been. */
export interface PastChange extends MainlineCommit {
  title: string
  author: string
  branch?: string
}

export async function findTip(repository: Repository, name?: string): Promise<string> {
  const tip = await (name === undefined ? findCommit(repository, 'HEAD') : resolveCommit(repository, name))
  if (tip === undefined) throw new ReviewTierError('This branch has no commits yet. Commit something first.')
  return tip
}

/** Git records no logins, so this takes one from a GitHub noreply address, or else uses the name, which suits bots. */
function loginOf({ authorName, authorEmail }: LoggedCommit): string {
  return /^(?:\d+\+)?([^@]+)@users\.noreply\.github\.com$/i.exec(authorEmail)?.[1] ?? authorName
}

function asPullRequest(commit: MainlineCommit): PastChange {
  const subject = subjectOf(commit)
  const branch = /^Merge pull request #\d+ from [^/]+\/(.+)/.exec(subject)?.[1]
  // In a merge commit, GitHub generates the subject and puts the pull request's title on the third line.
  const title = (branch && commit.message.split('\n')[2]?.trim()) || subject
  return { ...commit, title, branch, author: loginOf(commit.merged[0] ?? commit) }
}

/** Returns the changes on the first-parent line, oldest first. */
export async function readHistory(repository: Repository, range: HistoryRange): Promise<PastChange[]> {
  const commits = await readFirstParents(repository, range)
  // The commit at which a shallow clone stops would seem to add every file.
  const whole = commits.filter(({ parents }) => parents.length > 0 || !repository.isShallow)
  return (await withMergedCommits(repository, whole)).map(asPullRequest)
}

/** Yields each change as the action would have read it, with the `.gitattributes` that the branch had before it. */
export async function* streamChanges(
  repository: Repository,
  history: PastChange[],
): AsyncGenerator<[PastChange, Change]> {
  const base = await currentBranch(repository)
  let attributes: Change['attributes'] | undefined
  for await (const [past, diff] of streamDiffs(repository, history)) {
    const { title, message, author, branch, merged, parents } = past
    attributes ??= parents[0] ? await readAttributes(await committedTree(repository, parents[0])) : {}
    const commits = merged.length > 0 ? merged : [past]
    yield [past, { ...diff, title, description: message, author, branch, base, commits, attributes, labels: [] }]
    const mayChangeAttributes = diff.unlisted.files > 0 || diff.files.flatMap(namesOf).some(isAttributesFile)
    if (mayChangeAttributes) attributes = undefined
  }
}

/** Lists the files that these commits changed, and detects renames even if the file was also edited. */
export function listMoves(repository: Repository, commits: LoggedCommit[]): Promise<ListedFile[]> {
  // Detecting an edited rename needs the files' contents. If the clone lacks them, fall back to exact renames.
  return listChangedFiles(repository, commits, '50%').catch(() => listChangedFiles(repository, commits))
}

/** Follows the renames of files whose path matched `isWanted`. Returns the final paths. `changed` is oldest first. */
export function followMoves(isWanted: (path: string) => boolean, changed: ListedFile[]): Set<string> {
  const names = new Set<string>()
  for (const { previousPath, path } of changed) {
    if (previousPath === undefined) continue
    const wasFollowed = names.delete(previousPath)
    if (wasFollowed || isWanted(previousPath)) names.add(path)
  }
  return names
}
