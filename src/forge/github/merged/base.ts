// Finds the tip of the base branch just before a merge. GitHub does not report it: `baseRefOid` can be months old, and
// the merge commit's parent may be one of the pull request's own commits, which may have edited the policy.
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

/** Finds the base when the commits were pushed straight to the branch: the latest parent that is not one of them. */
async function baseOfPush(pull: MergedPullRequest, last: PastCommit, objects: ObjectReader): Promise<string> {
  if (pull.commits.length < pull.commitCount) throw unknownBase('it has too many commits to list')
  const ownIds = new Set(pull.commits.map(({ id }) => id))
  for (let commit = last; ; commit = await objects.readCommit(firstParent(commit))) {
    const base = commit.parents.find((parent) => !ownIds.has(parent))
    if (base !== undefined) return base
  }
}

/**
 * Finds the base by walking back over the commits whose subjects match the pull request's. A rebase changes ids but
 * keeps messages, and drops some commits, such as empty ones, so counting would not work. A squash makes one commit,
 * whose subject usually matches none. A stacked pull request also lists the commits of the one below, so the walk stops
 * at another's merge commit. If that was merged before the audit's range, its commits may be treated as ours.
 */
async function baseOfRebaseOrSquash(
  pull: MergedPullRequest,
  last: PastCommit,
  objects: ObjectReader,
  mergeCommits: ReadonlySet<string>,
): Promise<string> {
  const unmatched = pull.commits.map(subjectOf)
  /** Returns whether the commit is a rebased copy of one of the pull request's. Each of those matches only once. */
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
 * Handles a direct push, a merge commit, a rebase and a squash. A merge queue uses the same methods, on top of the
 * previous entry in the queue. `mergeCommits` holds the commits that are known to have merged a pull request.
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
