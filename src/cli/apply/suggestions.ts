// Chooses which of the stored suggestions `apply` uses.
import type { ReportedFinding } from '../../agents/report/report.js'
import { answeredBy } from '../../agents/store/history.js'
import type { ReviewedRevision } from '../../agents/store/store.js'
import type { ChangedFile } from '../../diff/change.js'
import { bySeverity, isActive, type Finding } from '../../gate/findings/finding.js'
import { idsOf } from '../../gate/findings/merge.js'
import { isOpen } from '../../gate/model.js'
import type { Evaluation } from '../../load/evaluate.js'
import { ReviewTierError } from '../../util/error.js'
import { clip } from '../../util/text.js'

export interface Suggestion extends ReportedFinding {
  /** All ids of the finding. The first is the one that `check` shows. */
  ids: string[]
  suggestion: string
  /** The file's diff when it was reviewed. Absent if the change did not touch the file. */
  reviewed?: ChangedFile
  baseCommit?: string
  /** Whether the finding is still open, so that the suggestion is used without being named. */
  isPending: boolean
}

function isReportedAs({ evidence }: Finding, ids: string[]): boolean {
  return evidence.some((reported) => idsOf(reported).some((id) => ids.includes(id)))
}

/**
 * Returns all suggestions, newest first. Applying one makes its report stale, and the gate then drops the findings of a
 * report that is only advice. Their suggestions remain pending until the same lens reports again.
 */
function listSuggestions(revisions: ReviewedRevision[], evaluation: Evaluation): Suggestion[] {
  const { findings, earlierFindings } = evaluation.result.gate
  const open = [...findings.filter(isActive), ...earlierFindings.filter(isOpen)]
  const reports = revisions.map(({ report }) => report)
  const isAnswered = answeredBy(reports, evaluation.input.local?.overrulings ?? [])
  const lastCommits = new Map(reports.map(({ lens, commit }) => [lens, commit]))

  return revisions.toReversed().flatMap(({ report, files, baseCommit }) =>
    report.findings.flatMap((finding) => {
      const { suggestion, path } = finding
      if (suggestion === undefined) return []
      const ownIds = idsOf(finding)
      const shown = [...findings, ...earlierFindings].find((known) => isReportedAs(known, ownIds))
      const ids = shown ? [shown.id, ...ownIds] : ownIds
      const isLatest = lastCommits.get(report.lens) === report.commit
      const isPending = shown ? open.includes(shown) : isLatest && !isAnswered(finding)
      const reviewed = files.find((file) => file.path === path)
      return { ...finding, suggestion, ids, reviewed, baseCommit, isPending }
    }),
  )
}

/** Returns one suggestion per finding, most severe first. A finding in `named` is included even if it was answered. */
export function chooseSuggestions(
  revisions: ReviewedRevision[],
  evaluation: Evaluation,
  named: string[],
): Suggestion[] {
  const all = listSuggestions(revisions, evaluation)
  const findNamed = (id: string): Suggestion => {
    const found = all.find(({ ids }) => ids.includes(id.toLowerCase()))
    if (found) return found
    const problem = `No stored finding with a suggestion has the id "${clip(id, 60)}".`
    throw new ReviewTierError(`${problem} "review-tier check" shows the findings.`, { code: 'not-found' })
  }
  const wanted = named.length > 0 ? named.map(findNamed) : all.filter(({ isPending }) => isPending)
  return bySeverity(wanted.filter((one, index) => wanted.findIndex(({ ids }) => ids[0] === one.ids[0]) === index))
}
