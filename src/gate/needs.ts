// Lists what the reviews refer to, so that it can be read before the gate is evaluated. Nothing else is ever read.
import { isCommitId, type Commit } from '../diff/change.js'
import { isAgentLens, isScreening, takesCodeOwners, type Policy } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import { isBot, sameLogin } from '../util/logins.js'
import { commitsBy } from './approvals/contributors.js'
import { approversOf, mayFill } from './approvals/eligibility.js'
import { possibleObjectors } from './approvals/change-requests.js'
import { owningTeams } from './approvals/owners.js'
import type { PersonReview } from './approvals/reviews.js'
import type { AgentHistory } from './findings/findings.js'
import { possibleRecords, wholeReviews, type DatedReport } from './findings/reports.js'
import { wouldBlock } from './findings/weigh.js'
import type { History } from './history.js'
import type { GateInput, PlannedChange } from './model.js'
import { ADMINS, isListed, isOneOf, namesIn } from './people.js'
import { keyOfRange, type DiffRange, type Revision } from './revisions.js'
import { needsApproval } from './screening/screening.js'
import { canSurvivePush } from './staleness.js'

/** Returns the approvals and the reviews that hold an overrule, each with the lenses on which it could have an effect. */
function reviewsWithLenses(
  { change, plan, policy }: PlannedChange,
  { people, agents: { reports, voids, highRisk }, screening }: History,
): { given: PersonReview; lenses: string[] }[] {
  const reported = voids.length > 0 ? [...policy.lenses.keys()] : reports.map(({ report }) => report.lens)
  const withReported = unique([...plan.lenses, ...reported.filter((lens) => isAgentLens(policy, lens))])
  const mayNeedRisk = needsApproval(screening) || (isScreening(policy, 'risk') && plan.lenses.length > 0)
  const required = voids.length > 0 || highRisk ? withReported : plan.lenses
  const forApprovals = mayNeedRisk ? unique([...required, 'risk']) : required
  return [
    ...people.approved.map((given) => ({ given, lenses: forApprovals })),
    ...people.overrules.flatMap(({ given }) => (given ? { given, lenses: withReported } : [])),
  ].filter(({ given, lenses }) => lenses.length > 0 && !sameLogin(given.review.author, change.author))
}

/** Returns the lower-case logins of the people who may be admins, and the teams that a reviewer may be in. */
export function neededPeople(input: GateInput, history: History): { admins: string[]; teams: string[] } {
  const { policy, evidence } = input
  const { people, eligibility } = history
  const reviews = reviewsWithLenses(input, history)
  const objectors = possibleObjectors(input, evidence)
  // Each entry asks whether a person is on one of the policy's lists.
  const questions = [
    ...reviews.flatMap(({ given, lenses }) =>
      lenses.map((lens) => ({ person: given.review, list: approversOf(lens, eligibility) })),
    ),
    ...people.changesRequested.flatMap(({ review }) => (review.canPush ? [] : { person: review, list: objectors })),
    ...[...people.overrides, ...people.overrules].flatMap(({ given }) =>
      given ? { person: given.review, list: policy.override } : [],
    ),
    ...possibleRecords(evidence).map((person) => ({ person, list: policy.reports['recorded-by'] })),
  ].filter(({ person, list }) => !isBot(person.author) && !isListed(person, list))

  const aboutAdmins = questions.filter(({ person, list }) => person.canPush && list.includes(ADMINS))
  const asksForOwners = reviews.some(
    ({ given, lenses }) => given.review.canPush && lenses.some((lens) => takesCodeOwners(policy, lens)),
  )
  return {
    admins: unique(aboutAdmins.map(({ person }) => person.author.toLowerCase())),
    teams: unique([
      ...questions.flatMap(({ list }) => namesIn(list).teams),
      ...(asksForOwners ? owningTeams(eligibility) : []),
    ]),
  }
}

/** Leaves out the reviews of people who can fill no lens, so that a stranger's review costs no request. */
function reviewsThatMayCount(planned: PlannedChange, history: History): PersonReview[] {
  return reviewsWithLenses(planned, history).flatMap(({ given, lenses }) =>
    lenses.some((lens) => mayFill(given.review, lens, history.eligibility)) ? given : [],
  )
}

function lastOfEachLens(reports: DatedReport[]): DatedReport[] {
  return [...new Map(reports.map((source) => [source.report.lens, source])).values()]
}

/** A record has its diff's fingerprint. The diff itself is needed only to work out an interdiff or to check a fix. */
function revisionsOfReports({ reports, findings }: AgentHistory, policy: Policy): Revision[] {
  const last = [...lastOfEachLens(reports), ...lastOfEachLens(wholeReviews(reports))]
  const withoutFingerprint = reports.filter(({ revision }) => revision.id === revision.commit)
  const fixes = [...findings.byId.values()]
    .filter(({ revisions }) => revisions.some(({ occurrences }) => wouldBlock(occurrences, policy)))
    .flatMap(({ answers }) =>
      answers.filter(({ verdict, source }) => verdict === 'fixed' && !source.revision.isCurrent),
    )
  const sources = [...last, ...withoutFingerprint, ...fixes.map(({ source }) => source)]
  return [
    ...sources.flatMap(({ revision, recordedOn }) => (recordedOn ? [revision, recordedOn.head] : revision)),
    ...fixes.flatMap(({ beforeFix }) => beforeFix ?? []),
  ]
}

/** Returns the diffs to read, by their keys in the evidence. Read the people first, since they decide which reviews count. */
export function neededDiffs(input: GateInput, history: History): Map<string, DiffRange> {
  const { policy, evidence } = input
  const overrides = history.people.overrides.map(({ given }) => given)
  const ofPeople = [
    ...reviewsThatMayCount(input, history),
    ...overrides.filter(({ review }) => isOneOf(review, policy.override, evidence)),
  ]
    .map(({ revision }) => revision)
    .filter(({ diffsToRead }) => diffsToRead !== undefined || canSurvivePush(policy))

  const ranges = [...ofPeople, ...revisionsOfReports(history.agents, policy)].flatMap(
    ({ commit = '', isCurrent, otherBase, diffsToRead }) => diffsToRead ?? (isCurrent || otherBase ? [] : { commit }),
  )
  const unread = ranges.filter((range) => isCommitId(range.commit) && !(keyOfRange(range) in evidence.earlierDiffs))
  return new Map(unread.map((range) => [keyOfRange(range), range]))
}

/** Returns the commits of those who approved or whom a lens names, to check whether they would approve their own work. */
export function neededCommits(input: GateInput, history: History): Commit[] {
  const { change, policy, plan, evidence } = input
  if (policy.approvals['exclude-contributors'] !== 'own-work') return []
  const named = plan.lenses.flatMap((lens) => [...namesIn(approversOf(lens, history.eligibility)).logins])
  const people = [...reviewsThatMayCount(input, history).map(({ review }) => review.author), ...named]
  const commits = people.flatMap((login) => (sameLogin(login, change.author) ? [] : commitsBy(login, change)))
  return unique(commits).filter(({ id }) => id !== undefined && !(id in evidence.commitDiffs))
}
