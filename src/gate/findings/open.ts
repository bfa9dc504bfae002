// Tells what has become of the findings in some reports, so that a review can show their state and not their history.
import type { Change } from '../../diff/change.js'
import { isUnanswered, type Assessment } from './assess.js'
import { isActive, type Finding, type ReviewerFinding } from './finding.js'
import type { AgentReviews } from './findings.js'
import { findLines } from './lines.js'
import { isOfHead } from './reports.js'
import type { ReportedOccurrence } from './tracking.js'

export interface OpenFinding {
  /** The finding as one reviewer reported it. */
  finding: ReviewerFinding
  merged: Finding
  /** Whether its line numbers are those of the head, and whether all of those lines are known to be as reviewed. */
  placed?: 'exactly' | 'roughly'
}

function onHead(
  { reported, lines, source, isConfirmation }: ReportedOccurrence,
  change: Change,
): Omit<OpenFinding, 'merged'> {
  if (!isConfirmation && isOfHead(source.report.commit, change)) return { finding: reported, placed: 'exactly' }
  const place = findLines(reported, lines, change.files)
  if (!place) return { finding: reported }
  const length = reported.endLine === undefined ? 0 : reported.endLine - (reported.line ?? 0)
  const finding = { ...reported, ...place, endLine: length > 0 ? place.line + length : undefined }
  return { finding, placed: lines.filter(Boolean).length === length + 1 ? 'exactly' : 'roughly' }
}

/** Returns the open findings that these reports made or confirmed, with their places on the head if those can be found. */
export function openFindingsOf(reportIds: Set<string>, agents: AgentReviews, change: Change): OpenFinding[] {
  const isOpen = (one: Assessment): boolean => isUnanswered(one) || (agents.applying.has(one) && isActive(one.finding))
  return agents.assessments.flatMap((ofFinding) => {
    const open = ofFinding
      .filter(isOpen)
      .flatMap(({ occurrences, finding: merged }) =>
        occurrences
          .filter((occurrence) => reportIds.has(occurrence.source.id) && !agents.overruled.has(occurrence))
          .map((occurrence) => ({ ...onHead(occurrence, change), merged })),
      )
    // Where several revisions or lenses have a finding under one title, only the last is shown.
    return [...new Map(open.map((one) => [one.finding.title, one])).values()]
  })
}

/** Returns the ids of the findings that these reports made or gave a verdict on. */
export function findingIdsOf(reportIds: Set<string>, { history }: AgentReviews): Set<string> {
  const mentioned = [...history.findings.byId.values()].filter(({ revisions, answers }) =>
    [...revisions.flatMap(({ occurrences }) => occurrences), ...answers].some(({ source }) => reportIds.has(source.id)),
  )
  return new Set(mentioned.map(({ id }) => id))
}
