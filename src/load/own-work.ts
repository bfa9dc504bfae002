// Reads what approvers wrote of a change, so that the gate can keep them from approving their own work.
import { allCommitsOf, writersOf, type Change, type ChangedFile, type Commit } from '../diff/change.js'
import { interdiffOf, withoutContext } from '../diff/interdiff.js'
import type { MergedChange, Snapshot, Source } from '../forge/interface/source.js'
import { isGateApproval, type Review } from '../gate/evidence.js'
import type { Policy } from '../policy/policy.js'
import { hasCode } from '../util/error.js'
import { groupBy } from '../util/lists.js'
import { isBot, sameLogin } from '../util/logins.js'

type Diff = ChangedFile[] | undefined

/** How to find what one commit adds to its writer's own work. Without `read`, it adds nothing. */
export interface OwnWork {
  id: string
  read?: () => Promise<Diff>
}

/** Returns the lines that differ between the diffs of two commits against one base, wherever in their files they sit. */
async function changedBetween(source: Source, base: string, earlier: string, later: string): Promise<Diff> {
  const [before, after] = await Promise.all([earlier, later].map(async (id) => source.compareCommits?.(base, id)))
  return before && after && interdiffOf(before.map(withoutContext), after.map(withoutContext))
}

/** A merge's own diff holds all that it brought in, so it is used only if its parents cannot be compared. */
async function readCommit(source: Source, { id = '', parents: [ours, theirs] = [] }: Commit): Promise<Diff> {
  const ofMerge = ours && theirs ? await changedBetween(source, theirs, ours, id) : undefined
  return ofMerge ?? source.readCommitDiff?.(id)
}

/** Returns the last approval that was valid at the merge, from someone who can push and did not write the commit. */
function approvalByOther({ reviews, baseChangedAt = '' }: MergedChange, commit: Commit): Review | undefined {
  const decisions = reviews.filter((review) => review.state !== 'commented' && !isGateApproval(review))
  const lastOfEach = new Map(decisions.map((review) => [review.author, review]))
  return decisions.findLast((review) => {
    const { author = '', state, canPush, submittedAt } = review
    const isOther = author !== '' && !isBot(author) && !writersOf(commit).some((writer) => sameLogin(writer, author))
    const isValid = lastOfEach.get(author) === review && submittedAt > baseChangedAt
    return isValid && state === 'approved' && canPush && isOther
  })
}

/** `commits` have one writer and came in through one merged change. Only what nobody else approved is their own work. */
function workInMergedChange(source: Source, merged: MergedChange, commits: [Commit, ...Commit[]]): OwnWork[] {
  const { base, head } = merged
  const approved = approvalByOther(merged, commits[0])?.commit
  if (approved === head) return commits.map(({ id = '' }) => ({ id }))
  if (approved === undefined || base === undefined) return commits.map((commit) => workInCommit(source, commit))
  // What was pushed after the approval is counted once, under the first commit.
  const readUnapproved = (): Promise<Diff> => changedBetween(source, base, approved, head)
  return commits.map(({ id = '' }, index) => ({ id, read: index === 0 ? readUnapproved : undefined }))
}

function workInCommit(source: Source, commit: Commit): OwnWork {
  return { id: commit.id ?? '', read: () => readCommit(source, commit) }
}

/** `merged` are the merged changes that hold some of `commits`. */
export function ownWorkIn(source: Source, change: Change, commits: Commit[], merged: MergedChange[]): OwnWork[] {
  // Ignore a merged change of which the branch has only some commits: a later commit may have removed their lines.
  const listed = new Set(allCommitsOf(change).map(({ id }) => id))
  const whole = merged.filter(({ head, mergeCommit = head }) => listed.has(head) || listed.has(mergeCommit))
  const mergedChangeOf = new Map(whole.flatMap((one) => one.commits.map((id) => [id, one] as const)))

  return [...groupBy(commits, ({ id = '' }) => mergedChangeOf.get(id))].flatMap(([one, itsCommits]) => {
    if (!one) return itsCommits.map((commit) => workInCommit(source, commit))
    // Pressing the merge button writes nothing. The commits that it brings in are listed under their own authors.
    const pressed = itsCommits.filter(({ id, isMerge }) => isMerge && one.isMergedByForge && id === one.mergeCommit)
    const written = itsCommits.filter((commit) => !pressed.includes(commit))
    const byWriter = [...groupBy(written, (commit) => writersOf(commit).join()).values()]
    return [
      ...pressed.map(({ id = '' }) => ({ id })),
      ...byWriter.flatMap((theirs) => workInMergedChange(source, one, theirs)),
    ]
  })
}

/** GitHub lists only 250 commits of a pull request. This reads the rest, since an approver may have written them. */
export async function readLaterCommits(
  source: Pick<Source, 'mergedHistory'>,
  { change, evidence }: Snapshot,
  policy: Policy,
): Promise<Commit[] | undefined> {
  const isNeeded =
    change.unlisted.commits > 0 &&
    policy.approvals['exclude-contributors'] === 'own-work' &&
    evidence.reviews.some(({ state }) => state === 'approved')
  try {
    const all = isNeeded ? await source.mergedHistory?.().listCommits(change) : undefined
    const listed = new Set(change.commits.map(({ id }) => id))
    return all?.filter(({ id }) => !listed.has(id)) ?? change.laterCommits
  } catch (error) {
    if (hasCode(error, 'not-found', 'rejected')) return undefined
    throw error
  }
}
