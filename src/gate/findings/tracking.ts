// Folds the events, oldest first, into what each person and each lens has said. Nothing is judged here.
import type { Severity } from '../../agents/report/report.js'
import { isCommitId } from '../../diff/change.js'
import { isAgentLens, type Policy } from '../../policy/policy.js'
import { groupBy, memoize } from '../../util/lists.js'
import type { Event, ReportEvent, ReviewEvent, RulingEvent, VoidEvent } from '../events.js'
import type { GateInput } from '../model.js'
import type { Version } from '../revisions.js'
import type { Resolution } from './finding.js'
import { identify, occurrencesIn, unknownFinding, type Identities, type Occurrence } from './merge.js'
import { gatherEvents } from './reports.js'
import { wouldBlock } from './weigh.js'

/** A report with its place among the reports, which orders those of one moment. */
export interface NumberedReport extends ReportEvent {
  number: number
}

/** A mention, with the report that made or confirmed it. */
export interface DatedMention extends Occurrence {
  source: NumberedReport
  isConfirmation?: true
}

/** All that was said of one finding on one version of the diff. */
export interface Sighting {
  version: Version
  mentions: DatedMention[]
}

/** What a complete report says of a finding that its brief listed. */
export interface Answer extends Resolution {
  verdict: 'confirmed' | 'refuted' | 'fixed'
  /** As a verifier corrects it. */
  severity?: Severity
  source: NumberedReport
  /** The last other version on which the finding was grave. A fix is what has changed from there. */
  faulty?: Version
}

export interface TrackedFinding {
  id: string
  /** One for each version, oldest first. */
  sightings: Sighting[]
  answers: Answer[]
}

export interface StandingRuling extends RulingEvent {
  /** The states of the reviews that its giver submitted after it. */
  laterStates: Set<ReviewEvent['review']['state']>
}

export interface History {
  /** By lower-case login: each person's last review that was not a mere comment. */
  reviews: Map<string, ReviewEvent>
  rulings: StandingRuling[]
  reports: NumberedReport[]
  voids: VoidEvent[]
  /** By the id that is shown. */
  findings: Map<string, TrackedFinding>
  /** A finding can go by several ids. This gives the one that is shown. */
  shownId(id: string): string
}

/** Nothing says what a report saw if it names no commit by its full id, so its findings are about nothing. */
function mentionsOf({ report, version: { isCurrent, commit = '' } }: ReportEvent): Occurrence[] {
  return isCurrent || isCommitId(commit) ? occurrencesIn(report) : []
}

function findingNamed(id: string, { findings }: History): TrackedFinding {
  const finding = findings.get(id) ?? { id, sightings: [], answers: [] }
  findings.set(id, finding)
  return finding
}

function addMention({ sightings }: TrackedFinding, mention: DatedMention): void {
  const { version } = mention.source
  const sighting = sightings.find((one) => one.version.id === version.id)
  if (sighting) sighting.mentions.push(mention)
  else sightings.push({ version, mentions: [mention] })
}

/** A milder mention does not replace a grave one, since two faults on one line share a cause. */
function gravestBefore({ sightings }: TrackedFinding, { id }: Version, policy: Policy): Sighting | undefined {
  const earlier = sightings.filter(({ version }) => version.id !== id)
  return earlier.findLast(({ mentions }) => wouldBlock(mentions, policy)) ?? earlier.at(-1)
}

/** Only `verify` and the lenses that reported a finding have a say on it. */
export function mayAnswer(lens: string, { mentions }: Sighting, policy: Policy): boolean {
  return isAgentLens(policy, lens) && (lens === 'verify' || mentions.some(({ reported }) => reported.lens === lens))
}

/** To confirm a finding is to report it again, so the earlier words join whatever this version has of it. */
function confirm(finding: TrackedFinding, earlier: Sighting, source: NumberedReport): void {
  const gistOf = ({ reported: { lens, severity, origin, context } }: Occurrence): string =>
    JSON.stringify([lens, severity, origin, context])
  const here = finding.sightings.find(({ version }) => version.id === source.version.id)
  const restated = new Set(here?.mentions.map(gistOf))
  for (const mention of earlier.mentions) {
    if (!restated.has(gistOf(mention))) addMention(finding, { ...mention, source, isConfirmation: true })
  }
}

function addAnswers(history: History, source: NumberedReport, policy: Policy): void {
  const { report, version } = source
  const { lens, status, reviewer, verdicts = [] } = report
  if (status !== 'complete') return
  for (const { finding: id, verdict, reason = '', severity } of verdicts) {
    const finding = findingNamed(history.shownId(id), history)
    const earlier = gravestBefore(finding, version, policy)
    if (verdict === 'confirmed' && finding.sightings.length === 0) {
      addMention(finding, { ...unknownFinding(finding.id, reason, report, policy), source })
    } else if (verdict === 'confirmed' && earlier && mayAnswer(lens, earlier, policy)) {
      confirm(finding, earlier, source)
    }
    finding.answers.push({ verdict, by: reviewer ?? lens, reason, severity, source, faulty: earlier?.version })
  }
}

function addReview(history: History, event: ReviewEvent): void {
  const login = event.review.author.toLowerCase()
  history.reviews.set(login, event)
  for (const { given, laterStates } of history.rulings) {
    if (given?.review.author.toLowerCase() === login) laterStates.add(event.review.state)
  }
}

function identitiesIn(events: Event[], policy: Policy): Identities {
  const reports = events.filter((event) => event.kind === 'report')
  const rounds = [...groupBy(reports, ({ version }) => version.id).values()].map((round) => round.flatMap(mentionsOf))
  return identify(rounds, policy)
}

function fold(events: Event[], policy: Policy): History {
  const { idOfOccurrence, shownId } = identitiesIn(events, policy)
  const history: History = { reviews: new Map(), rulings: [], reports: [], voids: [], findings: new Map(), shownId }
  for (const event of events) {
    if (event.kind === 'review') addReview(history, event)
    else if (event.kind === 'ruling') history.rulings.push({ ...event, laterStates: new Set() })
    else if (event.kind === 'void') history.voids.push(event)
    else {
      const source = { ...event, number: history.reports.length }
      history.reports.push(source)
      for (const mention of mentionsOf(event)) {
        addMention(findingNamed(idOfOccurrence(mention), history), { ...mention, source })
      }
      addAnswers(history, source, policy)
    }
  }
  return history
}

/** Those of these reports that review the whole change: alone, or together with all the other parts of their lens. */
export function wholeReviews(reports: NumberedReport[]): NumberedReport[] {
  const complete = reports.filter(({ report }) => report.status === 'complete')
  const keyOf = ({ report, version }: NumberedReport): string =>
    JSON.stringify([report.lens, version.id, report.part?.of])
  const teams = groupBy(complete, keyOf)
  return complete.filter((source) => {
    const parts = new Set(teams.get(keyOf(source))?.map(({ report }) => report.part?.number))
    return parts.size === (source.report.part?.of ?? 1)
  })
}

export const historyOf = memoize((input: GateInput): History => fold(gatherEvents(input), input.policy))
