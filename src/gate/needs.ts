// Lists what the events refer to, so that it can be read before the gate is judged. Nothing else is ever read.
import { isCommitId, type Commit } from '../diff/change.js'
import { isAgentLens, takesCodeOwners } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import { isBot, sameLogin } from '../util/logins.js'
import { lastReviews, possibleObjectors } from './approvals/approvals.js'
import { commitsBy } from './approvals/contributors.js'
import { mayFill, owningTeams } from './approvals/owners.js'
import type { ReviewEvent } from './events.js'
import { possibleRecords } from './findings/reports.js'
import { highRiskReport } from './findings/risk.js'
import { historyOf, wholeReviews, type NumberedReport } from './findings/tracking.js'
import { wouldBlock } from './findings/weigh.js'
import type { GateInput } from './model.js'
import { ADMINS, approversOf, isListed, isOneOf, namesIn, type SignedReview } from './people.js'
import { rangeOf, type Version } from './revisions.js'

/** The lenses that an approval or an overruling may bear on. Once agents have reported, that is more than the plan's. */
function lensesInPlay(input: GateInput): string[] {
  const { plan, policy } = input
  const { reports, voids } = historyOf(input)
  const reported = voids.length > 0 ? [...policy.lenses.keys()] : reports.map(({ report }) => report.lens)
  return unique([...plan.lenses, ...reported.filter((lens) => isAgentLens(policy, lens))])
}

/** The approvals that stand as their givers' last word, and the reviews that hold an overruling. */
function approvalsAndOverrulings(input: GateInput): { review: ReviewEvent; lenses: string[] }[] {
  const { rulings, voids } = historyOf(input)
  const inPlay = lensesInPlay(input)
  const forApprovals = voids.length > 0 || highRiskReport(input) ? inPlay : input.plan.lenses
  return [
    ...lastReviews('approved', input).map((review) => ({ review, lenses: forApprovals })),
    ...rulings.flatMap(({ given, target }) => (given && target !== undefined ? { review: given, lenses: inPlay } : [])),
  ].filter(({ review, lenses }) => lenses.length > 0 && !sameLogin(review.review.author, input.change.author))
}

/** Each time that the gate has to know whether someone is on one of the policy's lists. */
function questionsOfMembership(input: GateInput): { person: SignedReview; list: string[] }[] {
  const { policy } = input
  const objectors = lastReviews('changes-requested', input).filter(({ review }) => !review.canPush)
  return [
    ...approvalsAndOverrulings(input).flatMap(({ review: { review: person }, lenses }) =>
      lenses.map((lens) => ({ person, list: approversOf(lens, input) })),
    ),
    ...objectors.map(({ review: person }) => ({ person, list: possibleObjectors(input) })),
    ...historyOf(input).rulings.flatMap(({ given }) => (given ? { person: given.review, list: policy.override } : [])),
    ...possibleRecords(input).map((person) => ({ person, list: policy.reports['recorded-by'] })),
  ].filter(({ person, list }) => !isBot(person.author) && !isListed(person, list))
}

/** The lower-case logins of those who may be admins, and the teams that someone may be in. */
export function neededPeople(input: GateInput): { admins: string[]; teams: string[] } {
  const questions = questionsOfMembership(input)
  const aboutAdmins = questions.filter(({ person, list }) => person.canPush && list.includes(ADMINS))
  const asksForOwners = approvalsAndOverrulings(input).some(
    ({ review, lenses }) => review.review.canPush && lenses.some((lens) => takesCodeOwners(input.policy, lens)),
  )
  return {
    admins: unique(aboutAdmins.map(({ person }) => person.author.toLowerCase())),
    teams: unique([
      ...questions.flatMap(({ list }) => namesIn(list).teams),
      ...(asksForOwners ? owningTeams(input) : []),
    ]),
  }
}

/** A passer-by's review is no reason to read anything. */
function reviewsThatMayCount(input: GateInput): ReviewEvent[] {
  return approvalsAndOverrulings(input).flatMap(({ review, lenses }) =>
    lenses.some((lens) => mayFill(review.review, lens, input)) ? review : [],
  )
}

function lastOfEach(reports: NumberedReport[]): NumberedReport[] {
  return [...new Map(reports.map((source) => [source.report.lens, source])).values()]
}

/** A record has the fingerprint of its diff. The diff itself is needed only where a delta starts or a fix is traced. */
function versionsOfReports(input: GateInput): Version[] {
  const { reports, findings } = historyOf(input)
  const last = [...lastOfEach(reports), ...lastOfEach(wholeReviews(reports))]
  const withoutFingerprint = reports.filter(({ version }) => version.id === version.commit)
  const grave = [...findings.values()].filter(({ sightings }) =>
    sightings.some((one) => wouldBlock(one.mentions, input.policy)),
  )
  const fixes = grave.flatMap(({ answers }) =>
    answers.filter(({ verdict, source }) => verdict === 'fixed' && !source.version.isCurrent),
  )
  return [
    ...[...last, ...withoutFingerprint, ...fixes.map(({ source }) => source)].flatMap(({ version, carried }) => [
      version,
      ...(carried ? [carried.to] : []),
    ]),
    ...fixes.flatMap(({ faulty }) => faulty ?? []),
  ]
}

/** An earlier commit whose diff is needed, against today's base or against an old one. */
export interface NeededDiff {
  commit: string
  oldBase?: string
}

/** By their keys in the evidence. Ask once the people are known, since they decide which reviews count. */
export function neededDiffs(input: GateInput): Map<string, NeededDiff> {
  const { policy, evidence } = input
  const { rulings } = historyOf(input)
  const overrides = rulings
    .flatMap(({ given, target }) => (given && target === undefined ? given : []))
    .filter(({ review }) => isOneOf(review, policy.override, input))
  const ofPeople = [...reviewsThatMayCount(input), ...overrides]
    .map(({ version }) => version)
    .filter(({ unreadBase }) => unreadBase !== undefined || policy.approvals.stale !== 'on-push')

  const needed = new Map<string, NeededDiff>()
  for (const { commit = '', isCurrent, otherBase, unreadBase: oldBase } of [...ofPeople, ...versionsOfReports(input)]) {
    const key = oldBase === undefined ? commit : rangeOf(oldBase, commit)
    const isWorthReading = oldBase !== undefined || (!isCurrent && otherBase === undefined)
    if (isWorthReading && isCommitId(commit) && !(key in evidence.earlierDiffs)) needed.set(key, { commit, oldBase })
  }
  return needed
}

/** The commits that an approver wrote, or someone whom a lens names, which may be too much for them to approve. */
export function neededCommits(input: GateInput): Commit[] {
  const { change, policy, evidence } = input
  if (policy.approvals['exclude-contributors'] !== 'own-work') return []
  const named = input.plan.lenses.flatMap((lens) => [...namesIn(approversOf(lens, input)).logins])
  const people = [...reviewsThatMayCount(input).map(({ review }) => review.author), ...named]
  const commits = people.flatMap((login) => (sameLogin(login, change.author) ? [] : commitsBy(login, change)))
  return unique(commits).filter(({ id }) => id !== undefined && !(id in evidence.commitDiffs))
}
