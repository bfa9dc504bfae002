// Takes the reviews of merged changes for an earlier round of this one: their diff is the earlier diff, and the delta
// from there is planned like any other.
import type { Change, ChangedFile } from '../../diff/change.js'
import { joined, undone } from '../../diff/edits.js'
import { namesOf, sizeOf } from '../../diff/file.js'
import { interdiffOf } from '../../diff/interdiff.js'
import { planChange } from '../../plan/plan.js'
import type { CreditKind } from '../../policy/names.js'
import { sum, unique } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import { formatList } from '../../util/text.js'
import { verdictOf } from '../evaluate.js'
import { decide } from '../gate.js'
import type { Credit, Credited, Gate, GateInput } from '../model.js'
import { asPlannedLenses, lensesOfDelta } from '../revisions.js'
import type { Original, Originals, Refusal } from './originals.js'
import { newWorkInPromotion } from './promotion.js'
import { claimsToRevert } from './references.js'

/** Why no original can help this change, whatever it is. */
export function whyNoCredit(kind: CreditKind, { change, plan }: GateInput): string | undefined {
  if (change.outside ?? change.fork) return 'its author cannot push to this repository'
  if (change.unlisted.files > 0) return 'it has too many files to list'
  return kind === 'reverts' && plan.security ? 'the revert needs a security review' : undefined
}

/**
 * An original is planned as an earlier round of this change would be: under this policy, for this target, and with this
 * title and these labels too. Who may approve it, and what they saw, is as it was.
 */
export function inputOfOriginal(original: Pick<Original, 'change' | 'evidence'>, input: GateInput): GateInput {
  const { policy } = input
  const { title, branch, fork, base, labels, author, attributes, codeOwners } = input.change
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

function interdiffFrom(earlier: ChangedFile[], kind: CreditKind, { files }: Change): ChangedFile[] {
  return kind === 'reverts' ? undone(interdiffOf(earlier, undone(files))) : interdiffOf(earlier, files)
}

/** A description may name a change for any reason. It is an original if it leaves less to read. */
export function resembles(original: Change, kind: CreditKind, change: Change): boolean {
  const weightOf = (files: ChangedFile[]): number => sum(files, (file) => sizeOf(file) + 1)
  return kind === 'promotions' || weightOf(interdiffFrom(original.files, kind, change)) < weightOf(change.files)
}

function whyUnreviewed(gate: Gate, { policy }: GateInput): string | undefined {
  if (gate.verdict === 'error') return `its reviews could not be judged: ${gate.error ?? ''}`
  if (verdictOf({ ...gate, override: undefined, missing: [] }, policy) !== 'pass') {
    return 'it was merged over a request for changes or an open finding'
  }
  if (gate.missing.length === 0 || gate.seats.some(({ filledBy }) => filledBy)) return undefined
  if (gate.override) return 'it was merged by an override'
  return `it was merged without a review for ${formatList(gate.missing, 'and')} that this policy accepts`
}

function whyRevertIsNew({ change, plan }: GateInput): string | undefined {
  if (plan.security) return 'it needed a security review, so taking it back does too'
  return claimsToRevert(change) ? 'it is a revert itself, so this lands again what someone took back' : undefined
}

function assess(original: Original, kind: CreditKind, input: GateInput): Credited | Refusal {
  const { number, change } = original
  if (change.unlisted.files > 0) return { number, reason: 'it has too many files to list' }
  const earlierReview = inputOfOriginal(original, input)
  const { gate } = decide(earlierReview)
  const reason = (kind === 'reverts' ? whyRevertIsNew(earlierReview) : undefined) ?? whyUnreviewed(gate, input)
  if (reason !== undefined) return { number, reason }
  const reviewers = gate.seats.flatMap(({ filledBy }) => (filledBy ? [filledBy.name, ...(filledBy.others ?? [])] : []))
  return { number, kind, reviewers: unique(reviewers), missing: gate.missing }
}

function filesOf(originals: Original[]): ChangedFile[] {
  return originals.flatMap(({ change }) => change.files)
}

function uncoveredWork(originals: Originals, accepted: Original[], change: Change): ChangedFile[] {
  const { kind, changes, otherEdits, hasMerges = true } = originals
  if (kind !== 'promotions') return interdiffFrom(joined(filesOf(accepted)), kind, change)
  const refused = changes.filter((original) => !accepted.includes(original))
  const areAllKnown = otherEdits && refused.every((original) => original.change.unlisted.files === 0)
  const others = areAllKnown ? [...filesOf(refused), ...otherEdits] : undefined
  return newWorkInPromotion({ current: change.files, credited: filesOf(accepted), others, hasMerges })
}

/** Undefined if the policy does not ask for this kind, as when a saved change is judged by another. */
export function creditOf(originals: Originals, input: GateInput): Credit | undefined {
  const { change, plan, policy } = input
  const { kind, changes, refusals } = originals
  if (!policy.credit.includes(kind)) return undefined
  const reason = whyNoCredit(kind, input)
  if (reason !== undefined) return { credited: [], notCredited: [{ reason }], lenses: [] }

  const assessed = changes.map((original) => ({ original, outcome: assess(original, kind, input) }))
  const notCredited = [...refusals, ...assessed.flatMap(({ outcome }) => ('reason' in outcome ? outcome : []))]
  const accepted = assessed.flatMap(({ original, outcome }) => ('reason' in outcome ? [] : { original, outcome }))
  const credited = accepted.map(({ outcome }) => outcome)
  if (credited.length === 0) return { credited, notCredited, lenses: [] }

  const reviewed = accepted.map(({ original }) => original)
  const interdiff = uncoveredWork(originals, reviewed, change)
  const left = asPlannedLenses(
    [...lensesOfDelta(interdiff, input), ...credited.flatMap(({ missing }) => missing)],
    plan,
  )
  const partlyReviewed = accepted.flatMap(({ original, outcome }) => (outcome.missing.length > 0 ? original : []))
  const newWork = unique([...interdiff, ...filesOf(partlyReviewed)].flatMap(namesOf))
  return { credited, notCredited, newWork, lenses: plan.lenses.filter((lens) => !left.includes(lens)) }
}
