// Reads people's reviews: who objects, who has approved, and which lenses each approval may fill.
import { isBot, isGateApproval, type Review } from '../change/evidence.js'
import { loginOf, teamOf } from '../policy/names.js'
import { lensOf, takesCodeOwners } from '../policy/policy.js'
import { memoize, unique } from '../util/lists.js'
import { compareText } from '../util/text.js'
import type { Facts, SignedReview } from './facts.js'
import { countsFor, currentDiffId, diffIdOf, freshnessOf, type Freshness } from './freshness.js'
import type { GateInput, Ignored } from './model.js'
import type { LensReview } from './rounds.js'

/** Oldest first, without those of deleted accounts and the approvals that the gate itself gave. */
export function signedReviews(reviews: Review[]): SignedReview[] {
  return reviews
    .filter((review): review is SignedReview => review.author !== undefined && !isGateApproval(review))
    .sort((a, b) => compareText(a.submittedAt, b.submittedAt))
}

/** Each person's last review that was not a mere comment, in the order of their logins. */
function standingReviews(reviews: SignedReview[]): SignedReview[] {
  const latest = new Map<string, SignedReview>()
  for (const review of reviews) {
    if (review.state !== 'commented') latest.set(review.author.toLowerCase(), review)
  }
  return [...latest].sort(([a], [b]) => compareText(a, b)).map(([, review]) => review)
}

/** By lower-case login: why someone who worked on the change can fill no lens. */
const barredPeople = memoize(({ change, policy }: GateInput): Map<string, string> => {
  const barred = new Map<string, string>()
  const bar = (logins: string[], reason: string): void => {
    for (const login of logins) barred.set(login.toLowerCase(), reason)
  }
  for (const { authors = [], coAuthors = authors } of change.commits) {
    if (excludesRequesters({ change, policy })) {
      bar(coAuthors, 'they asked a bot for this change, and the policy excludes requesters')
    }
    if (policy.approvals['exclude-contributors']) {
      bar(authors, 'they authored a commit, and the policy excludes contributors')
    }
  }
  if (change.author !== undefined) bar([change.author], 'they are the author')
  return barred
})

function excludesRequesters({ change, policy }: Pick<GateInput, 'change' | 'policy'>): boolean {
  return policy.approvals['exclude-requesters'] && isBot(change.author ?? '')
}

/** Whether the policy bars anybody from approving this change for their part in its commits. */
export function barsByCommits(input: Pick<GateInput, 'change' | 'policy'>): boolean {
  return input.policy.approvals['exclude-contributors'] || excludesRequesters(input)
}

/** Why this person can fill no lens of this change, whatever the lens. */
export function disqualification(login: string, input: GateInput): string | undefined {
  const reason = barredPeople(input).get(login.toLowerCase())
  if (reason !== undefined || input.change.unlisted.commits === 0) return reason
  const remedy = 'and there are too many commits to list them all, so squash some'
  if (input.policy.approvals['exclude-contributors']) return `the policy excludes contributors, ${remedy}`
  return excludesRequesters(input) ? `the policy excludes requesters, ${remedy}` : undefined
}

/** The entries of the policy whose approval can fill a lens of this change. */
export function approversOf(lens: string, { policy, plan }: GateInput): string[] {
  const { approvers } = lensOf(policy, lens)
  const people = approvers.filter((entry) => !isBot(entry))
  // A lens that names only bots could otherwise never be filled.
  return plan.peopleOnly && people.length > 0 ? people : approvers
}

/** A standing approval by someone who may fill a required lens. */
export interface Approval {
  review: SignedReview
  freshness: Freshness
  /** No list of approvers names them, but they own a changed file, or would if they were in a team that is not known. */
  onlyAsOwner: boolean
}

/** A trivial push must not shed a finding, so an approval has to be of code that came after the lens last blocked. */
export function followsBlock({ review }: Approval, lensReview: LensReview | undefined, facts: Facts): boolean {
  const block = lensReview?.earlierBlock
  if (!block) return true
  // A round whose diff has no fingerprint goes by its commit, and so must an approval of that diff.
  const diffId = diffIdOf(review, facts) ?? review.commit
  if (diffId === currentDiffId(facts.input)) return true
  return diffId !== block.diffId && review.submittedAt > (block.submittedAt ?? '')
}

/** Whether an approval is fresh for a lens. */
export function approvalCounts(
  approval: Approval,
  lens: string,
  lensReview: LensReview | undefined,
  facts: Facts,
): boolean {
  return countsFor(lens, approval.freshness) && followsBlock(approval, lensReview, facts)
}

export interface Approvals {
  approvals: Approval[]
  /** By entry of a required lens's `approvers`: the approvals of those whom it names. */
  byApprover: Map<string, Approval[]>
  changesRequestedBy: string[]
  ignored: Ignored[]
}

/** For each entry, the reviews of those whom it names. A login is looked up, so long lists of them stay cheap. */
function matchPeople(
  entries: string[],
  reviews: SignedReview[],
  isInGroup: (review: SignedReview, group: string) => boolean,
): Map<string, SignedReview[]> {
  const byLogin = new Map(reviews.map((review) => [review.author.toLowerCase(), [review]]))
  const reviewsOf = (entry: string): SignedReview[] => {
    const login = loginOf(entry)
    return login === undefined ? reviews.filter((review) => isInGroup(review, entry)) : (byLogin.get(login) ?? [])
  }
  return new Map(entries.map((entry) => [entry, reviewsOf(entry)]))
}

/** A request for changes blocks if it comes from someone who can push, or who is an approver of any lens. */
function readObjections(objections: SignedReview[], facts: Facts): Pick<Approvals, 'changesRequestedBy' | 'ignored'> {
  const { plan, policy } = facts.input
  const required = new Set(plan.lenses.flatMap((lens) => lensOf(policy, lens).approvers))
  const all = unique([...policy.lenses.values()].flatMap(({ approvers }) => approvers))
  // A passer-by must not be able to cause an error, so a team that this change does not need counts only if it can be read.
  const mayBlock = all.filter((entry) => required.has(entry) || !facts.isRefusedTeam(teamOf(entry) ?? ''))

  const fromOutsiders = objections.filter(({ canPush }) => !canPush)
  const matches = matchPeople(mayBlock, fromOutsiders, (review, group) => facts.isOneOf(review, [group], 'hinders'))
  const fromApprovers = new Set([...matches.values()].flat())
  const blocks = (review: SignedReview): boolean => review.canPush || fromApprovers.has(review)

  const reason = 'they cannot push and are no approver'
  return {
    changesRequestedBy: objections.filter(blocks).map(({ author }) => author),
    ignored: objections
      .filter((review) => !blocks(review))
      .map(({ author }) => ({ kind: 'request for changes', from: author, reason })),
  }
}

function whyNoLens({ author, canPush }: SignedReview, facts: Facts): string {
  if (isBot(author) && facts.input.plan.peopleOnly) return 'only people can fill the lenses of this change'
  if (isBot(author)) return 'a bot counts only for a lens that names it among its approvers'
  const { plan, policy } = facts.input
  if (!canPush && plan.lenses.some((lens) => takesCodeOwners(policy, lens))) {
    return 'they cannot push, as a code owner must, and are not a named approver'
  }
  if (facts.unknownTeams.size > 0) return 'they are not known to be an approver of a required lens'
  return canPush ? 'they are not an approver of a required lens' : 'they cannot push and are not a named approver'
}

/** `mayOwn` tells who may be a code owner for a required lens. */
export function readApprovals(
  reviews: SignedReview[],
  mayOwn: (review: SignedReview) => boolean,
  facts: Facts,
): Approvals {
  const { input } = facts
  const standing = standingReviews(reviews)
  const objections = standing.filter(({ state }) => state === 'changes-requested')
  const { changesRequestedBy, ignored } = readObjections(objections, facts)

  const given = input.plan.lenses.length === 0 ? [] : standing.filter(({ state }) => state === 'approved')
  const qualified = given.filter(({ author }) => disqualification(author, input) === undefined)
  const entries = unique(input.plan.lenses.flatMap((lens) => approversOf(lens, input)))
  const matches = matchPeople(entries, qualified, (review, group) => facts.isOneOf(review, [group]))
  const matched = new Set([...matches.values()].flat())

  const approvals = new Map<SignedReview, Approval>()
  for (const review of given) {
    const from = review.author
    const barred = disqualification(from, input)
    const onlyAsOwner = barred === undefined && !matched.has(review) && mayOwn(review)
    if (matched.has(review) || onlyAsOwner) {
      approvals.set(review, { review, freshness: freshnessOf(review, facts), onlyAsOwner })
    } else {
      ignored.push({ kind: 'approval', from, reason: barred ?? whyNoLens(review, facts) })
    }
  }
  const byApprover = new Map<string, Approval[]>()
  for (const [entry, named] of matches) {
    const theirApprovals = named.flatMap((review) => approvals.get(review) ?? [])
    byApprover.set(entry, theirApprovals)
  }
  return { approvals: [...approvals.values()], byApprover, changesRequestedBy, ignored }
}
