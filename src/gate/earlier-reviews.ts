// Says what has become of the approvals and reports that were given on another diff, or no longer count.
import { takesCodeOwners } from '../policy/policy.js'
import { awaitedLenses, type Approval } from './approvals/approvals.js'
import { freshPathTest } from './approvals/owners.js'
import { completeReportOf, currentReports, reportingLenses, stateOfLens, whyReportLapsed } from './findings/lenses.js'
import { historyOf } from './findings/tracking.js'
import type { EarlierReview, GateInput, Ignored } from './model.js'
import { guideSince, pathsChangedSince } from './revisions.js'
import { whyLapsed, whyStale } from './staleness.js'

/** By each lens that an approval is for: why it no longer stands, or undefined if it does. */
function fatesOf(approval: Approval, input: GateInput): Map<string, string | undefined> {
  const fates = new Map<string, string | undefined>()
  for (const lens of awaitedLenses(input)) {
    const owned = takesCodeOwners(input.policy, lens) ? approval.ownedPaths : undefined
    if (!owned && !approval.lenses.has(lens)) continue
    const state = stateOfLens(lens, input)
    const isKeptAsOwner = owned?.length && owned.every(freshPathTest(approval, state, input))
    fates.set(lens, isKeptAsOwner ? undefined : whyLapsed(approval, state, input))
  }
  return fates
}

export function earlierApprovals(
  approvals: Approval[],
  input: GateInput,
): { reviews: EarlierReview[]; ignored: Ignored[] } {
  const reviews: EarlierReview[] = []
  const ignored: Ignored[] = []
  for (const approval of approvals) {
    const { version, review } = approval
    const { author: from, commit } = review
    const fates = fatesOf(approval, input)
    const kept = [...fates.keys()].filter((lens) => fates.get(lens) === undefined)
    const reopened = [...fates.keys()].filter((lens) => fates.get(lens) !== undefined)
    const [reason] = fates.values()
    if (kept.length === 0 && reason !== undefined) ignored.push({ kind: 'approval', from, reason })
    if (commit === undefined || version.otherBase !== undefined || whyStale(version, input) === undefined) continue
    const changedFiles = pathsChangedSince(version, input)
    const guide = reopened.length > 0 ? guideSince(version, input) : undefined
    reviews.push({ kind: 'approval', from, commit, kept, reopened, changedFiles, guide })
  }
  return { reviews, ignored }
}

/** Each lens's last report on an earlier diff, if that report still counts or the lens is to be dispatched again. */
export function earlierReports(dispatch: string[], input: GateInput): EarlierReview[] {
  return reportingLenses(input).flatMap(({ lens, reports }) => {
    const last = reports.findLast(({ version }) => !version.isCurrent && version.id !== 'unknown')
    const isFilled = completeReportOf(lens, input) !== undefined
    const isKept = last !== undefined && isFilled && currentReports(input).includes(last)
    if (!last || (!isKept && !dispatch.includes(lens))) return []
    const isRequired = input.plan.lenses.includes(lens)
    const kept = isRequired && isKept ? [lens] : []
    const reopened = isRequired && !isFilled ? [lens] : []
    const version = last.carried?.stands ? last.carried.to : last.version
    const changedFiles = pathsChangedSince(version, input)
    return { kind: 'report', from: lens, commit: version.commit ?? last.report.commit, kept, reopened, changedFiles }
  })
}

/** Each push leaves stale records behind. Only a lens's last is mentioned, and none if it has a current report. */
export function ignoredReports(input: GateInput): Ignored[] {
  const renewed = new Set(currentReports(input).map(({ report }) => report.lens))
  const lapsed = historyOf(input).reports.flatMap((source) => {
    const reason = whyReportLapsed(source, input)
    return reason === undefined ? [] : { from: source.report.lens, reason, isHandedIn: source.origin === 'handed in' }
  })
  const dated = lapsed.filter(({ from, isHandedIn }) => !isHandedIn && !renewed.has(from))
  const lastOfEach = new Map(dated.map((entry) => [entry.from, entry])).values()
  const shown = [...lastOfEach, ...lapsed.filter(({ isHandedIn }) => isHandedIn)]
  return shown.map(({ from, reason }) => ({ kind: 'report', from, reason }))
}
