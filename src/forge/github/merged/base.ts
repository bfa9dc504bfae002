// Finds the commit at which the base branch stood just before a merge. GitHub does not tell it: `baseRefOid` can lag
// by months, and the parent of the merge commit may be one of the pull request's own, with its edit to the policy.
import { subjectOf } from '../../../diff/change.js'
import { ReviewTierError } from '../../../util/error.js'
import type { ObjectReader, PastCommit } from './objects.js'
import type { MergedPullRequest } from './pull-request.js'

function unknownBase(why: string): ReviewTierError {
  return new ReviewTierError(`The policy of its day cannot be found, since ${why}. Check this one by hand.`)
}

function firstParent({ parents: [parent] }: PastCommit): string {
  if (parent === undefined) throw unknownBase('its commits have no parent')
  return parent
}

/** The commits themselves were pushed to the branch. If one of them merged the branch in, that is where it stood. */
async function baseOfPush(pull: MergedPullRequest, last: PastCommit, objects: ObjectReader): Promise<string> {
  if (pull.commits.length < pull.commitCount) throw unknownBase('it has too many commits to list')
  const ownIds = new Set(pull.commits.map(({ id }) => id))
  for (let commit = last; ; commit = await objects.readCommit(firstParent(commit))) {
    const base = commit.parents.find((parent) => !ownIds.has(parent))
    if (base !== undefined) return base
  }
}

/**
 * A rebase gives each commit a new id and keeps its message. It leaves out some, such as empty ones, so they cannot
 * be counted. A squash makes a single commit, whose message is mostly none of the pull request's. A stacked pull
 * request also lists the commits of the one below it, so the walk ends at a commit that merged another. If that one
 * was merged before the audit's range, its commits may be taken for this one's own.
 */
async function baseOfRebaseOrSquash(
  pull: MergedPullRequest,
  last: PastCommit,
  objects: ObjectReader,
  mergeCommits: ReadonlySet<string>,
): Promise<string> {
  const unmatched = pull.commits.map(subjectOf)
  /** Tells whether the commit is a rebased one of the pull request's. Each of those is matched only once. */
  const takeMatch = (commit: PastCommit): boolean => {
    const index = commit.parents.length === 1 ? unmatched.indexOf(subjectOf(commit)) : -1
    if (index >= 0) unmatched.splice(index, 1)
    return index >= 0
  }

  let base = firstParent(last)
  if (!takeMatch(last)) return base
  await objects.readAhead(last.id, unmatched.length)
  while (unmatched.length > 0 && !mergeCommits.has(base)) {
    const commit = await objects.readCommit(base)
    if (!takeMatch(commit)) break
    base = firstParent(commit)
  }
  return base
}

/**
 * A merge queue lands a pull request in one of the same ways, on top of the one before it in the queue.
 * `mergeCommits` are the commits that are known to have merged a pull request.
 */
export async function findBaseBeforeMerge(
  pull: MergedPullRequest,
  objects: ObjectReader,
  mergeCommits: ReadonlySet<string>,
): Promise<string> {
  const { mergeCommit, head } = pull
  if (!mergeCommit) throw unknownBase('GitHub no longer has the commit that merged it')
  if (mergeCommit.id === head || mergeCommit.parents[0] === head) return baseOfPush(pull, mergeCommit, objects)
  if (mergeCommit.parents.length > 1) return firstParent(mergeCommit)
  return baseOfRebaseOrSquash(pull, mergeCommit, objects, mergeCommits)
}
