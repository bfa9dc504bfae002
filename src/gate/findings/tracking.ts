// Follows each finding from one revision to the next: who reported it, and what later reports said of it.
import type { Severity } from '../../agents/report/report.js'
import { isCommitId } from '../../diff/change.js'
import { isAgentLens, type Policy } from '../../policy/policy.js'
import { groupBy } from '../../util/lists.js'
import type { Resolution } from '../evidence.js'
import type { Revision } from '../revisions.js'
import { haveLinesChanged, type LineDigests } from './lines.js'
import { identify, occurrencesIn, unknownFinding, type Occurrence } from './merge.js'
import type { DatedReport } from './reports.js'
import { wouldBlock } from './weigh.js'

/** An occurrence of a finding, with the report that made or confirmed it. */
export interface ReportedOccurrence extends Occurrence {
  source: DatedReport
  lines: LineDigests
  isConfirmation?: true
}

/** All occurrences of one finding on one revision. */
export interface OnRevision {
  revision: Revision
  occurrences: ReportedOccurrence[]
}

/** A complete report's verdict on a finding that its brief listed. */
export interface Answer extends Resolution {
  verdict: 'confirmed' | 'refuted' | 'fixed'
  /** The severity as a verifier corrects it. */
  severity?: Severity
  source: DatedReport
  /** The last other revision on which the finding blocked. The fix is what has changed since then. */
  beforeFix?: Revision
}

export interface TrackedFinding {
  id: string
  /** Oldest first. */
  revisions: OnRevision[]
  answers: Answer[]
}

export interface TrackedFindings {
  /** By the id that is shown. */
  byId: Map<string, TrackedFinding>
  /** A finding can have several ids. Returns the one that is shown. */
  shownId(id: string): string
}

/** Returns none for a report without a full commit id, since nothing says which code it is about. */
function occurrencesOf({ report, revision: { isCurrent, commit = '' } }: DatedReport): Occurrence[] {
  return isCurrent || isCommitId(commit) ? occurrencesIn(report) : []
}

function findOrAdd(id: string, { byId }: TrackedFindings): TrackedFinding {
  const finding = byId.get(id) ?? { id, revisions: [], answers: [] }
  byId.set(id, finding)
  return finding
}

function addOccurrence({ revisions }: TrackedFinding, occurrence: ReportedOccurrence): void {
  const { revision } = occurrence.source
  const known = revisions.find((one) => one.revision.id === revision.id)
  if (known) known.occurrences.push(occurrence)
  else revisions.push({ revision, occurrences: [occurrence] })
}

/** Only `verify` and the lens that reported an occurrence can answer it. */
export function mayAnswer(lens: string, { reported }: Occurrence, policy: Policy): boolean {
  return isAgentLens(policy, lens) && (lens === 'verify' || reported.lens === lens)
}

/**
 * Returns the occurrences that a report's verdict is about. It prefers a revision on which they blocked, since a milder
 * bug on the same line can have the same id.
 */
function answeredBy(source: DatedReport, { revisions }: TrackedFinding, policy: Policy): OnRevision | undefined {
  const others = revisions.flatMap(({ revision, occurrences: all }) => {
    const occurrences = all.filter((occurrence) => mayAnswer(source.report.lens, occurrence, policy))
    return revision.id !== source.revision.id && occurrences.length > 0 ? { revision, occurrences } : []
  })
  return others.findLast(({ occurrences }) => wouldBlock(occurrences, policy)) ?? others.at(-1)
}

/** Confirming a finding reports it again, so its earlier occurrences are copied to the confirming report's revision. */
function confirm(finding: TrackedFinding, earlier: OnRevision, source: DatedReport): void {
  const keyOf = ({ reported: { lens, severity, origin, context } }: Occurrence): string =>
    JSON.stringify([lens, severity, origin, context])
  const here = finding.revisions.find(({ revision }) => revision.id === source.revision.id)
  const reportedAgain = new Set(here?.occurrences.map(keyOf))
  const { files } = source.revision
  for (const occurrence of earlier.occurrences.filter((one) => !reportedAgain.has(keyOf(one)))) {
    // If the bug has outlived a change to its lines, they no longer show whether it is still there.
    const lines = files && haveLinesChanged(occurrence.reported, occurrence.lines, files) ? [] : occurrence.lines
    addOccurrence(finding, { ...occurrence, source, lines, isConfirmation: true })
  }
}

function addAnswers(findings: TrackedFindings, source: DatedReport, policy: Policy): void {
  const { report } = source
  const { lens, status, reviewer, verdicts = [] } = report
  if (status !== 'complete') return
  for (const { finding: id, verdict, reason = '', severity } of verdicts) {
    const finding = findOrAdd(findings.shownId(id), findings)
    const earlier = answeredBy(source, finding, policy)
    if (verdict === 'confirmed' && finding.revisions.length === 0) {
      addOccurrence(finding, { ...unknownFinding(finding.id, reason, report, policy), source, lines: [] })
    } else if (verdict === 'confirmed' && earlier) {
      confirm(finding, earlier, source)
    }
    finding.answers.push({ verdict, by: reviewer ?? lens, reason, severity, source, beforeFix: earlier?.revision })
  }
}

/** `reports` are oldest first. */
export function trackFindings(reports: DatedReport[], policy: Policy): TrackedFindings {
  const byRevision = [...groupBy(reports, ({ revision }) => revision.id).values()]
  const occurrences = byRevision.map((ofRevision) => ofRevision.flatMap(occurrencesOf))
  const { idOfOccurrence, shownId } = identify(occurrences, policy)
  const findings: TrackedFindings = { byId: new Map(), shownId }
  for (const source of reports) {
    for (const [index, occurrence] of occurrencesOf(source).entries()) {
      const lines = source.lines?.[index] ?? []
      addOccurrence(findOrAdd(idOfOccurrence(occurrence), findings), { ...occurrence, source, lines })
    }
    addAnswers(findings, source, policy)
  }
  return findings
}
