// Tells which findings people have overruled, and why an overrule had no effect.
import type { Severity } from '../../agents/report/report.js'
import { isAgentLens } from '../../policy/policy.js'
import { groupBy, memoize } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import { mayFill, type Eligibility } from '../approvals/eligibility.js'
import { whyCommandInvalid, type Overrule } from '../approvals/reviews.js'
import type { Resolution } from '../evidence.js'
import type { Ignored } from '../model.js'
import { isOneOf } from '../people.js'
import type { Reason } from '../reasons.js'
import type { Staleness } from '../staleness.js'
import { isAtLeast } from './finding.js'
import { NOW, type DatedReport } from './reports.js'
import type { OnRevision, ReportedOccurrence, TrackedFinding, TrackedFindings } from './tracking.js'

/** One occurrence of a finding, with the rest of that finding's history. */
interface Subject {
  occurrence: ReportedOccurrence
  onRevision: OnRevision
  finding: TrackedFinding
}

interface Context {
  /** Oldest first. */
  reports: DatedReport[]
  findings: TrackedFindings
  requiredLenses: string[]
  eligibility: Eligibility
  staleness: Staleness
}

function namesLens({ target }: Overrule, { requiredLenses, eligibility: { policy } }: Context): boolean {
  return policy.lenses.has(target) && (requiredLenses.includes(target) || isAgentLens(policy, target))
}

/** Returns why an overrule is not an approval by someone who may fill the lens. A code owner must own `path`, if given. */
function whyNotApprover(overrule: Overrule, lens: string, eligibility: Eligibility, path?: string): Reason | undefined {
  const review = overrule.given?.review
  if (!review || (review.state !== 'approved' && !review.withApproval)) return 'not-an-approval'
  if (overrule.laterStates.has('dismissed')) return 'approval-dismissed'
  if (isBot(review.author)) return 'overruled-by-bot'
  const barred = eligibility.whyBarred(review.author)
  if (barred !== undefined || mayFill(review, lens, eligibility, path)) return barred
  return mayFill(review, lens, eligibility) ? 'not-file-owner' : 'may-not-fill-lens'
}

/** Returns why an overrule can set aside no finding at all. */
function whyInvalid(overrule: Overrule, context: Context): Reason | undefined {
  const needsApprover = overrule.given !== undefined && namesLens(overrule, context)
  const notApprover = needsApprover ? whyNotApprover(overrule, overrule.target, context.eligibility) : undefined
  return whyCommandInvalid(overrule) ?? notApprover
}

/** A handed-in report has no date. It counts as the oldest, unless its lens also has a dated report. */
function timeOf({ source: { at, report } }: ReportedOccurrence, reports: DatedReport[]): string {
  if (at !== NOW) return at
  return reports.some((other) => other.at !== NOW && other.report.lens === report.lens) ? NOW : ''
}

/** Returns the first occurrence of each lens and severity, which is enough to tell what a person could have seen. */
const firstOccurrences = memoize(({ occurrences }: OnRevision): ReportedOccurrence[] => {
  const alike = groupBy(occurrences, ({ reported }) => `${reported.lens} ${reported.severity}`)
  return [...alike.values()].map(([first]) => first)
})

/** An overrule covers only what its author could have seen: an earlier occurrence that was at least as severe. */
function whyUnseen(
  { at }: Overrule,
  severity: Severity,
  all: ReportedOccurrence[],
  context: Context,
): Reason | undefined {
  const seen = all.filter((occurrence) => timeOf(occurrence, context.reports) < at)
  if (seen.length === 0) return 'before-finding'
  return seen.some(({ reported }) => isAtLeast(reported.severity, severity)) ? undefined : 'more-severe-later'
}

/** Checks an overrule that names one finding. It holds across pushes, and whoever may override may also give it. */
function whyNotById(overrule: Overrule, { occurrence, finding }: Subject, context: Context): Reason | undefined {
  const { lens, path, severity } = occurrence.reported
  const { eligibility } = context
  const { given } = overrule
  const mayOverride = !given || isOneOf(given.review, eligibility.policy.override, eligibility.directory)
  const notApprover = mayOverride ? undefined : whyNotApprover(overrule, lens, eligibility, path)
  if (notApprover !== undefined) return { cannotOverrideEither: notApprover }
  return whyUnseen(overrule, severity, finding.revisions.flatMap(firstOccurrences), context)
}

/** Checks an overrule that names a lens. It goes stale like an approval, but still covers findings on earlier revisions. */
function whyNotByLens(overrule: Overrule, subject: Subject, context: Context): Reason | undefined {
  const { occurrence, onRevision, finding } = subject
  const { lens, path, severity } = occurrence.reported
  const { given } = overrule
  const { id, isCurrent } = onRevision.revision
  // A confirmation only repeats a finding, so whoever saw it on an earlier revision has seen this occurrence too.
  const isRepeat = occurrence.isConfirmation && (isCurrent || given?.revision.id === id)
  const seen = (isRepeat ? finding.revisions : [onRevision]).flatMap(firstOccurrences)
  const byThisLens = seen.filter(({ reported }) => reported.lens === lens)
  return (
    whyNotApprover(overrule, lens, context.eligibility, path) ??
    (isCurrent && given ? context.staleness.whyStale(given, { lens }) : undefined) ??
    whyUnseen(overrule, severity, byThisLens, context)
  )
}

function subjectsIn({ byId }: TrackedFindings): Subject[] {
  return [...byId.values()].flatMap((finding) =>
    finding.revisions.flatMap((onRevision) =>
      onRevision.occurrences.map((occurrence) => ({ occurrence, onRevision, finding })),
    ),
  )
}

/** `overrules` are oldest first. */
export function applyOverrules(
  overrules: Overrule[],
  context: Context,
): { overruled: Map<ReportedOccurrence, Resolution>; ignored: Ignored<Reason>[] } {
  const { findings } = context
  const valid = overrules.filter((overrule) => whyInvalid(overrule, context) === undefined)
  const byTarget = groupBy(valid, ({ target }) => findings.shownId(target))
  const overruled = new Map<ReportedOccurrence, Resolution>()
  const used = new Set<Overrule>()
  const lastRefusal = new Map<Overrule, Reason>()

  for (const subject of valid.length === 0 ? [] : subjectsIn(findings)) {
    const apply = (target: string, whyNot: typeof whyNotById): void => {
      for (const overrule of byTarget.get(target) ?? []) {
        const reason = whyNot(overrule, subject, context)
        if (reason !== undefined) {
          lastRefusal.set(overrule, reason)
          continue
        }
        overruled.set(subject.occurrence, overrule.resolution)
        used.add(overrule)
      }
    }
    apply(subject.occurrence.reported.lens, whyNotByLens)
    apply(subject.finding.id, whyNotById)
  }

  const unused = overrules.filter((overrule) => overrule.given && !used.has(overrule))
  const ignored = unused.flatMap((overrule): Ignored<Reason>[] => {
    const unknown = namesLens(overrule, context) ? undefined : 'unknown-target'
    const reason = whyInvalid(overrule, context) ?? lastRefusal.get(overrule) ?? unknown
    return reason === undefined ? [] : [{ kind: 'overrule', from: overrule.resolution.by, reason }]
  })
  return { overruled, ignored }
}
