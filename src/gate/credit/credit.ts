// This folder counts the reviews of merged changes for a backport, a revert or a promotion of them. Their diff is
// treated as an earlier revision of this change, and the interdiff from there is planned like that of any push.
import type { Change, ChangedFile } from '../../diff/change.js'
import { combineEdits, reverseDiff } from '../../diff/edits.js'
import { namesOf, sizeOf } from '../../diff/file.js'
import { interdiffOf, withoutContext } from '../../diff/interdiff.js'
import { planChange } from '../../plan/plan.js'
import type { CreditKind } from '../../policy/names.js'
import { isScreening, type Policy } from '../../policy/policy.js'
import { sum, unique } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import { verdictOf } from '../evaluate.js'
import { evaluateGate, type GateEvaluation } from '../gate.js'
import type { Credit, Credited, GateInput, PlannedChange } from '../model.js'
import type { CreditReason } from '../reasons.js'
import { asPlannedLenses, planPart } from '../staleness.js'
import type { Original, Originals } from './originals.js'
import { newWorkInPromotion } from './promotion.js'
import { claimsToRevert } from './references.js'

/** Returns why this change can get no credit from any original. */
export function whyNoCredit(kind: CreditKind, { change, plan }: PlannedChange): CreditReason | undefined {
  if (change.outside ?? change.fork) return 'outside-author'
  if (change.unlisted.files > 0) return 'too-many-files'
  return kind === 'reverts' && plan.security ? 'revert-needs-security' : undefined
}

/**
 * An original is planned as if it were an earlier revision of this change: under this policy, for this target, and with this
 * title and these labels too. Who may approve it, and what they saw, is as it was.
 */
export function inputOfOriginal(original: Pick<Original, 'change' | 'evidence'>, planned: PlannedChange): GateInput {
  const { policy } = planned
  const { title, branch, fork, base, labels, author, attributes, codeOwners } = planned.change
  const change = { ...original.change, base, attributes, codeOwners }
  const asEarlierRevision: Change = {
    ...change,
    title,
    branch,
    fork,
    outside: change.outside ?? change.fork,
    labels: unique([...change.labels, ...labels]),
    // Rules on who opened this change apply, but a bot's work keeps its discount.
    author: isBot(change.author ?? '') ? change.author : author,
  }
  return { change, policy, plan: planChange(asEarlierRevision, policy), evidence: original.evidence, reports: [] }
}

function interdiffFrom(earlier: ChangedFile[], kind: CreditKind, files: ChangedFile[]): ChangedFile[] {
  return kind === 'reverts' ? reverseDiff(interdiffOf(earlier, reverseDiff(files))) : interdiffOf(earlier, files)
}

/**
 * A description may name a change for any reason, so it counts as an original only if it leaves less to read. The lines
 * around its hunks are ignored here, since they often differ on a release branch.
 */
export function resembles(original: Change, kind: CreditKind, change: Change): boolean {
  const weightOf = (files: ChangedFile[]): number => sum(files, (file) => sizeOf(file) + 1)
  if (kind === 'promotions') return true
  const files = change.files.map(withoutContext)
  return weightOf(interdiffFrom(original.files.map(withoutContext), kind, files)) < weightOf(files)
}

function whyUnreviewed({ gate, unread }: GateEvaluation, policy: Policy): CreditReason | undefined {
  if (gate.verdict === 'error') return { unread }
  if (verdictOf({ ...gate, override: undefined, missing: [] }, policy) !== 'pass') return 'merged-while-blocked'
  if (gate.missing.length === 0 || gate.seats.some(({ filledBy }) => filledBy)) return undefined
  return gate.override ? 'merged-by-override' : { mergedWithout: gate.missing }
}

function whyRevertIsNewWork({ change, plan }: PlannedChange): CreditReason | undefined {
  if (plan.security) return 'original-needed-security'
  return claimsToRevert(change) ? 'revert-of-revert' : undefined
}

function checkOriginal(
  original: Original,
  kind: CreditKind,
  planned: PlannedChange,
): Credited | { number: number; reason: CreditReason } {
  const { number, change } = original
  if (change.unlisted.files > 0) return { number, reason: 'too-many-files' }
  const input = inputOfOriginal(original, planned)
  const evaluation = evaluateGate(input)
  const reason =
    (kind === 'reverts' ? whyRevertIsNewWork(input) : undefined) ?? whyUnreviewed(evaluation, planned.policy)
  if (reason !== undefined) return { number, reason }
  const { seats, missing } = evaluation.gate
  const reviewers = seats.flatMap(({ filledBy }) => (filledBy ? [filledBy.name, ...(filledBy.others ?? [])] : []))
  return { number, kind, reviewers: unique(reviewers), missing }
}

function filesOf(originals: Original[]): ChangedFile[] {
  return originals.flatMap(({ change }) => change.files)
}

function uncoveredWork(originals: Originals, accepted: Original[], change: Change): ChangedFile[] {
  const { kind, changes, otherEdits, hasMerges = true } = originals
  if (kind !== 'promotions') return interdiffFrom(combineEdits(filesOf(accepted)), kind, change.files)
  const refused = changes.filter((original) => !accepted.includes(original))
  const areAllKnown = otherEdits && refused.every((original) => original.change.unlisted.files === 0)
  const others = areAllKnown ? [...filesOf(refused), ...otherEdits] : undefined
  return newWorkInPromotion({ current: change.files, credited: filesOf(accepted), others, hasMerges })
}

/** Returns undefined if the policy gives no credit of this kind, as when a saved change is evaluated under another. */
export function creditOf(originals: Originals, planned: PlannedChange): Credit | undefined {
  const { change, plan, policy } = planned
  const { kind, changes, refusals } = originals
  if (!policy.credit.includes(kind)) return undefined
  const reason = whyNoCredit(kind, planned)
  if (reason !== undefined) return { credited: [], notCredited: [{ reason }], lenses: [] }

  const assessed = changes.map((original) => ({ original, outcome: checkOriginal(original, kind, planned) }))
  const notCredited = [
    ...refusals.map(({ number, reason: given }) => ({ number, reason: { given } })),
    ...assessed.flatMap(({ outcome }) => ('reason' in outcome ? outcome : [])),
  ]
  const accepted = assessed.flatMap(({ original, outcome }) => ('reason' in outcome ? [] : { original, outcome }))
  const credited = accepted.map(({ outcome }) => outcome)
  if (credited.length === 0) return { credited, notCredited, lenses: [] }

  const reviewed = accepted.map(({ original }) => original)
  const interdiff = uncoveredWork(originals, reviewed, change)
  const needed = interdiff.length === 0 ? [] : planPart(interdiff, planned).lenses
  const unreviewed = [...needed, ...credited.flatMap(({ missing }) => missing)]
  // What would only be screened on its own is screened here too, and leaves the other lenses filled.
  const reviews = plan.lenses.includes('risk') ? unreviewed : unreviewed.filter((lens) => !isScreening(policy, lens))
  const left = asPlannedLenses(reviews, plan)
  const partlyReviewed = accepted.flatMap(({ original, outcome }) => (outcome.missing.length > 0 ? original : []))
  const newWork = unique([...interdiff, ...filesOf(partlyReviewed)].flatMap(namesOf))
  const lenses = plan.lenses.filter((lens) => !left.includes(lens))
  return { credited, notCredited, newWork, lenses, isRead: unreviewed.length === 0 }
}
