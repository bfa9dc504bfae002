// Tells who may approve a change, and for which lenses.
import type { ChangedFile } from '../../diff/change.js'
import { namesOf } from '../../diff/file.js'
import { lensOf, takesCodeOwners, type Policy } from '../../policy/policy.js'
import { memoize } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import type { Evidence, SignedReview } from '../evidence.js'
import type { Credit, PlannedChange } from '../model.js'
import { isOneOf, type Directory } from '../people.js'
import { barTest, whyExcluded } from './contributors.js'
import { isCodeOwner, type Ownership } from './owners.js'

export interface Eligibility extends Ownership {
  policy: Policy
  /** No report or bot may fill a lens of this change. */
  peopleOnly: boolean
}

/** With credit, an approval is needed only for the new work, so what an approver wrote in other files does not bar them. */
function withoutCredited(commitDiffs: Evidence['commitDiffs'], credit: Credit | undefined): Evidence['commitDiffs'] {
  if (!credit?.newWork) return commitDiffs
  const newWork = new Set(credit.newWork)
  const isNew = (file: ChangedFile): boolean => namesOf(file).some((name) => newWork.has(name))
  return Object.fromEntries(Object.entries(commitDiffs).map(([id, files]) => [id, files.filter(isNew)]))
}

export function eligibilityOf(
  { change, policy, plan, credit }: PlannedChange & { credit?: Credit },
  { reviews, commitDiffs }: Evidence,
  directory: Directory,
  approvalReplacesScreening: boolean,
): Eligibility {
  const people = [change.author, ...reviews.map(({ author }) => author)]
  return {
    change,
    policy,
    directory,
    peopleOnly: plan.peopleOnly,
    knownPeople: new Set(people.map((login) => login?.toLowerCase())),
    whyBarred: barTest(change, policy, withoutCredited(commitDiffs, credit), approvalReplacesScreening),
    whyExcluded: (login) => whyExcluded(login, change, policy),
  }
}

const withoutBots = memoize((approvers: string[]) => approvers.filter((entry) => !isBot(entry)))

/** Returns the entries of the policy whose approval can fill a lens of this change. */
export function approversOf(lens: string, { policy, peopleOnly }: Eligibility): string[] {
  const { approvers } = lensOf(policy, lens)
  const people = withoutBots(approvers)
  // A lens that names only bots keeps them, since nobody could fill it otherwise.
  return peopleOnly && people.length > 0 ? people : approvers
}

export function isApprover(review: SignedReview, lens: string, eligibility: Eligibility): boolean {
  return isOneOf(review, approversOf(lens, eligibility), eligibility.directory)
}

/** Whether a person is an approver of a lens, or a code owner for it. With `path`, an owner must own that file. */
export function mayFill(review: SignedReview, lens: string, eligibility: Eligibility, path?: string): boolean {
  if (isApprover(review, lens, eligibility)) return true
  return takesCodeOwners(eligibility.policy, lens) && isCodeOwner(review, eligibility, path)
}
