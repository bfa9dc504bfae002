// Works out what the rounds of agents' reviews come to today: which reports still count, which findings stand,
// and which findings of earlier rounds still want an answer.
import { isSameFileDiff, namesOf } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { sortFindings } from '../findings/assess.js'
import { costOf, isAtLeast, scoreOf, type Finding } from '../findings/finding.js'
import type { Report } from '../findings/report.js'
import { groupBy } from '../util/lists.js'
import type { Facts } from './facts.js'
import { countsFor, freshnessOf, reviewedFiles } from './freshness.js'
import { isScoreTooLow, type EarlierFinding, type Ignored } from './model.js'
import { sortIntoRounds, whyReportIsStale, type DatedReport, type IndexedReport, type Round } from './reports.js'
import type { Rulings } from './rulings.js'
import { FindingTracker, gravestOpen, type Assessed, type TrackedFinding } from './tracking.js'

/** Where one lens stands with its agents. */
export interface LensReview {
  /** A report that counts today and can fill the lens. */
  completeReport?: Report
  /** Set if the lens blocked an earlier diff, and has given no complete report since. */
  earlierBlock?: { diffId: string; submittedAt?: string }
  /** Its latest report on another diff than today's. */
  lastEarlierReport?: DatedReport
}

export interface Rounds {
  /** The reports that count today, oldest first. */
  current: DatedReport[]
  ignored: Ignored[]
  byLens: Map<string, LensReview>
  findings: Finding[]
  earlierFindings: EarlierFinding[]
}

/** What each lens has said since, and including, its last complete report. */
class LensHistory {
  /** By lens: the number of the round of its last complete report. */
  private readonly lastComplete = new Map<string, number>()
  /** By lens: the last earlier round that it blocked since then. */
  readonly blockedRounds = new Map<string, Round>()
  /** By lens: the position of its latest report among all of the change's reports. */
  private readonly latestReport = new Map<string, number>()
  private assessed: Assessed[] = []

  constructor(private readonly facts: Facts) {}

  addRound(round: Round, assessed: Assessed[]): void {
    for (const { report, index } of round.reports) {
      // One lens's late report makes its whole round the later one, but the other reports in it are no newer for that.
      if (!round.isCurrent && index < (this.latestReport.get(report.lens) ?? 0)) continue
      this.latestReport.set(report.lens, index)
      if (report.status !== 'complete') continue
      this.lastComplete.set(report.lens, round.number)
      this.blockedRounds.delete(report.lens)
    }
    this.assessed = [...this.assessed.filter((one) => !this.isReviewedSince(one)), ...assessed]
    if (round.isCurrent) return

    const isScoreLow = isScoreTooLow(scoreOf(this.assessed.map(({ finding }) => finding)), this.facts.input.policy)
    const blocking = isScoreLow
      ? this.assessed.filter(({ finding }) => finding.blocking || costOf(finding) > 0)
      : assessed.filter(({ finding }) => finding.blocking)
    for (const lens of blocking.flatMap(({ lenses }) => lenses)) this.blockedRounds.set(lens, round)
  }

  isSuperseded(lens: string, round: Round): boolean {
    return round.number < (this.lastComplete.get(lens) ?? 0)
  }

  /** Whether one of the finding's lenses has given a complete report on a later diff. */
  isReviewedSince({ lenses, round }: Assessed): boolean {
    return lenses.some((lens) => this.isSuperseded(lens, round))
  }
}

function countsToday(dated: IndexedReport, round: Round, history: LensHistory, facts: Facts): boolean {
  const { lens } = dated.report
  if (round.isCurrent) return whyReportIsStale(dated, facts) === undefined
  if (dated.otherBase !== undefined || history.isSuperseded(lens, round)) return false
  // Under `never`, a report that blocked goes on blocking, though it fills nothing.
  if (facts.input.policy.approvals.stale === 'never') return true
  return !history.blockedRounds.has(lens) && countsFor(lens, freshnessOf(dated, facts))
}

/** Each push leaves stale records behind. Only a lens's last is mentioned, and none if it has a current report. */
function describeStale(stale: DatedReport[], current: DatedReport[], facts: Facts): Ignored[] {
  const renewed = new Set(current.map(({ report }) => report.lens))
  const isHandedIn = ({ submittedAt }: DatedReport): boolean => submittedAt === undefined
  const records = stale.filter((dated) => !isHandedIn(dated) && !renewed.has(dated.report.lens))
  const lastRecords = new Map(records.map((dated) => [dated.report.lens, dated]))
  return [...lastRecords.values(), ...stale.filter(isHandedIn)].map((dated) => {
    const reason = whyReportIsStale(dated, facts) ?? 'its lens has a later report'
    return { kind: 'report', from: dated.report.lens, reason }
  })
}

function isSameInBoth(path: string, one: ChangedFile[], other: ChangedFile[]): boolean {
  const [first, second] = [one, other].map((files) => files.find((file) => namesOf(file).includes(path)))
  return first && second ? isSameFileDiff(first, second) : first === second
}

/** Whether the diff of a fixed finding's file has gone back to what was reported. In doubt it has. */
function isFixUndone({ finding: { path }, round, answer }: Assessed, facts: Facts): boolean {
  if (answer?.verdict.verdict !== 'fixed' || answer.round.isCurrent || path === undefined) return false
  const today = facts.input.change.files
  const whenReported = reviewedFiles(round.last, facts)
  if (whenReported && !isSameInBoth(path, whenReported, today)) return false
  // If the file was the same when the finding was called fixed, the fix lies in another file.
  const whenFixed = reviewedFiles(answer.round.last, facts)
  return !whenFixed || !isSameInBoth(path, whenFixed, today)
}

function asEarlierFinding({ finding, round, lenses, answer }: Assessed): EarlierFinding {
  const earlier = { ...finding, blocking: false, lenses, commit: round.last.commit }
  if (!answer) return earlier
  const { verdict, by, reason } = answer.verdict
  return verdict === 'fixed' ? { ...earlier, fixed: { by, reason } } : { ...earlier, refuted: { by, reason } }
}

function sortOutFindings(
  tracked: TrackedFinding[],
  current: IndexedReport[],
  history: LensHistory,
  facts: Facts,
): Pick<Rounds, 'findings' | 'earlierFindings'> {
  const { approvals, reports } = facts.input.policy
  const currentIndexes = new Set(current.map(({ index }) => index))
  const blocksToday = (assessed: Assessed): boolean => {
    const { round } = assessed
    if (round.isCurrent) return true
    return approvals.stale === 'never' && round.last.otherBase === undefined && !history.isReviewedSince(assessed)
  }
  const standsToday = (assessed: Assessed): boolean => {
    const { finding, round, mentions, answer } = assessed
    if (answer) return false
    if (finding.blocking) return blocksToday(assessed)
    const isConfirmedToday = round.isCurrent && mentions.some((mention) => !round.mentions.includes(mention))
    return mentions.some(({ reportIndex }) => currentIndexes.has(reportIndex)) || isConfirmedToday
  }

  const findings: Finding[] = []
  const earlierFindings: EarlierFinding[] = []
  for (const one of tracked) {
    const gravest = gravestOpen(one)
    if (!gravest) continue
    if (isFixUndone(gravest, facts)) gravest.answer = undefined
    const standing = [gravest, one.assessments.at(-1)].find((assessed) => assessed && standsToday(assessed))
    if (standing) findings.push(standing.finding)

    const { blocking, counted, overruled, severity } = gravest.finding
    const wasOverruled = counted && overruled !== undefined && isAtLeast(severity, reports['block-on'])
    if (standing !== gravest && (blocking || wasOverruled)) earlierFindings.push(asEarlierFinding(gravest))
  }
  return { findings: sortFindings(findings), earlierFindings: sortFindings(earlierFindings) }
}

function reviewsByLens(rounds: Round[], current: DatedReport[], history: LensHistory): Map<string, LensReview> {
  const lensOfReport = ({ report }: DatedReport): string => report.lens
  const currentByLens = groupBy(current, lensOfReport)
  const earlier = rounds.filter(({ isCurrent }) => !isCurrent).flatMap(({ reports }) => reports)
  const earlierByLens = groupBy(earlier, lensOfReport)
  const byLens = new Map<string, LensReview>()
  for (const lens of new Set([...currentByLens.keys(), ...earlierByLens.keys()])) {
    const blocked = history.blockedRounds.get(lens)
    const complete = currentByLens.get(lens)?.find(({ report }) => report.status === 'complete')
    byLens.set(lens, {
      completeReport: blocked ? undefined : complete?.report,
      earlierBlock: blocked && { diffId: blocked.diffId, submittedAt: blocked.last.submittedAt },
      lastEarlierReport: earlierByLens.get(lens)?.at(-1),
    })
  }
  return byLens
}

export function readRounds(reports: DatedReport[], rulings: Rulings, facts: Facts): Rounds {
  const rounds = sortIntoRounds(reports, facts)
  const tracker = new FindingTracker(rulings, facts)
  const history = new LensHistory(facts)
  for (const round of rounds) history.addRound(round, tracker.addRound(round))

  const current = rounds
    .flatMap((round) => round.reports.filter((dated) => countsToday(dated, round, history, facts)))
    .sort((a, b) => a.index - b.index)
  const currentIndexes = new Set(current.map(({ index }) => index))
  const stale = reports.filter((_, index) => !currentIndexes.has(index))
  return {
    current,
    ignored: describeStale(stale, current, facts),
    byLens: reviewsByLens(rounds, current, history),
    ...sortOutFindings(tracker.findings, current, history, facts),
  }
}
