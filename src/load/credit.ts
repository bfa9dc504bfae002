// Finds and reads the originals: the merged changes whose reviews can count for a backport, a revert or a promotion.
import pMap from 'p-map'
import { allCommitsOf, type Commit } from '../diff/change.js'
import type { MergedHistory, Snapshot, Source } from '../forge/interface/source.js'
import { creditOf, inputOfOriginal, resembles, whyNoCredit } from '../gate/credit/credit.js'
import type { MergedPull, MergedPulls, Original, Originals, References, Refusal } from '../gate/credit/originals.js'
import { claimsToRevert, namedBy, revertedBy } from '../gate/credit/references.js'
import type { GateInput } from '../gate/model.js'
import { CREDIT_KINDS, type CreditKind } from '../policy/names.js'
import { describeCreditReason } from '../render/wording/reasons.js'
import { ReviewTierError } from '../util/error.js'
import { present } from '../util/lists.js'
import { withContentsRead } from './contents.js'
import { attempt, readEvidence, readEvidenceAndEvaluate, type GateWithEvidence } from './evidence.js'
import { readFeedback } from './feedback.js'

const DAYS_TO_REVERT = 7
const DAY_MS = 24 * 60 * 60 * 1000

/** These limits exist because each change or commit costs a request in every run. */
const MAX_NAMED = 20
const MAX_PROMOTED = 300
const MAX_OTHER_COMMITS = 50

interface CreditContext {
  source: Source
  history: MergedHistory
  input: GateInput
  failures: string[]
}

async function readOriginal(
  source: Source,
  mergedPull: MergedPull,
  kind: CreditKind,
  context: CreditContext,
): Promise<Original | Refusal> {
  const { number } = mergedPull
  const snapshot = await source.read([])
  const change = await withContentsRead(snapshot, source.traits)
  if (!resembles(change, kind, context.input.change)) return { number, reason: 'its diff is too different' }
  const feedback = await readFeedback(snapshot, context.input.policy)
  const original = { change, evidence: { ...snapshot.evidence, feedback } }
  const { input, failures } = await readEvidence(source, inputOfOriginal(original, context.input))
  const failure = feedback?.unreadable ?? failures[0]
  if (failure !== undefined) throw new ReviewTierError(failure)
  return { number, change, evidence: input.evidence }
}

async function readAll(mergedPulls: MergedPull[], kind: CreditKind, context: CreditContext): Promise<Originals> {
  const sources = await context.history.open(mergedPulls)
  const outcomes = await Promise.all(
    [...sources].map(async ([mergedPull, source]) => {
      const outcome = await attempt(readOriginal(source, mergedPull, kind, context), context.failures)
      return outcome ?? { number: mergedPull.number, reason: 'it could not be read' }
    }),
  )
  return {
    kind,
    changes: outcomes.filter((outcome) => 'change' in outcome),
    refusals: outcomes.filter((outcome) => 'reason' in outcome),
  }
}

function refusal(kind: CreditKind, reason: string): Originals {
  return { kind, changes: [], refusals: [{ reason }] }
}

function findNamed({ numbers, commits }: References, history: MergedHistory): Promise<MergedPulls> {
  return history.find({ numbers: numbers.slice(0, MAX_NAMED), commits: commits.slice(0, MAX_NAMED) })
}

async function readBackport(context: CreditContext): Promise<Originals> {
  const { change } = context.input
  const { merged } = await findNamed(namedBy(change), context.history)
  // A change that was already merged into this branch must have been reverted since, so it earns no credit.
  const elsewhere = merged.filter(({ base }) => base !== change.base)
  return readAll(elsewhere, 'backports', context)
}

async function readRevert(context: CreditContext): Promise<Originals> {
  const { change } = context.input
  const { merged, now } = await findNamed(revertedBy(change), context.history)
  const refusals = merged.flatMap(({ number, base, mergedAt }): Refusal[] => {
    if (base !== change.base) return [{ number, reason: 'it was merged into another branch' }]
    const isRecent = Date.parse(now) - Date.parse(mergedAt) <= DAYS_TO_REVERT * DAY_MS
    return isRecent ? [] : [{ number, reason: `it was merged more than ${DAYS_TO_REVERT} days ago` }]
  })
  const eligible = merged.filter(({ number }) => !refusals.some((refused) => refused.number === number))
  const originals = await readAll(eligible, 'reverts', context)
  return { ...originals, refusals: [...refusals, ...originals.refusals] }
}

/** Returns the commits of a promotion that contain only the work of this original. */
function commitsOf(
  { change }: Original,
  mergedPull: MergedPull,
  commits: Map<string, Commit>,
  signed: string[],
): string[] {
  const { mergeCommit = '', commits: associated } = mergedPull
  const merge = commits.get(mergeCommit)
  const own = change.commits.flatMap(({ id }) => id ?? [])
  // Its commits count only if its head is included, since a later commit may have undone an earlier one. A merge commit
  // counts only if the forge made it, since a manual merge can contain anything.
  const merged = commits.has(change.headCommit ?? '') ? own : []
  if (merge?.isMerge) return signed.includes(mergeCommit) ? [...merged, mergeCommit] : merged

  const copies = associated.filter((id) => !own.includes(id))
  const wasRebased = copies.length <= own.length && change.commits.some(({ message }) => message === merge?.message)
  return [...merged, ...(wasRebased ? copies : []), mergeCommit]
}

async function readPromotion(context: CreditContext): Promise<Originals | undefined> {
  const { source, history, input, failures } = context
  const { change } = input
  if (change.fork) return undefined
  const hasAllCommits = change.unlisted.commits === 0 || change.laterCommits !== undefined
  const listed = hasAllCommits ? allCommitsOf(change) : await history.listCommits(change)
  if (!listed) return refusal('promotions', 'its commits could not all be listed')

  const commits = new Map(listed.map((commit) => [commit.id ?? '', commit]))
  const mergedPulls = await history.find({ numbers: [], commits: [...commits.keys()] })
  const promoted = mergedPulls.merged.filter(
    ({ base, mergeCommit = '' }) => base === change.branch && commits.has(mergeCommit),
  )
  if (promoted.length === 0) return undefined
  if (promoted.length > MAX_PROMOTED) {
    return refusal('promotions', `it holds more than ${MAX_PROMOTED} ${source.traits.changeNoun}s`)
  }

  const originals = await readAll(promoted, 'promotions', context)
  const accountedFor = new Set(
    promoted.flatMap((mergedPull) => {
      const original = originals.changes.find(({ number }) => number === mergedPull.number)
      return original ? commitsOf(original, mergedPull, commits, mergedPulls.signed) : []
    }),
  )
  const others = [...commits.keys()].filter((id) => !accountedFor.has(id))
  const diffs = await pMap(
    others.length > MAX_OTHER_COMMITS ? [] : others,
    (id) => attempt(source.readCommitDiff?.(id), failures),
    { concurrency: source.traits.maxConcurrentRequests },
  )
  const read = diffs.filter((diff) => diff !== undefined)
  const otherEdits = read.length === others.length ? read.flat() : undefined
  return { ...originals, otherEdits, hasMerges: listed.some(({ isMerge }) => isMerge) }
}

const READERS = { promotions: readPromotion, reverts: readRevert, backports: readBackport }

/** Returns the originals of the first kind that has any. Order matters: a promotion can also contain reverts. */
async function readOriginals(source: Source, input: GateInput): Promise<Originals | undefined> {
  const history = source.mergedHistory?.()
  if (!history) return undefined
  const failures: string[] = []
  let refused: Originals | undefined
  for (const kind of CREDIT_KINDS.filter((one) => input.policy.credit.includes(one))) {
    if (kind === 'reverts' && !claimsToRevert(input.change)) continue
    const reason = whyNoCredit(kind, input)
    // Only a revert identifies itself, so only a revert is told why it gets no credit. Other changes may not want any.
    if (reason !== undefined && kind === 'reverts') refused = refusal(kind, describeCreditReason(reason))
    if (reason !== undefined) continue

    const found = await attempt(READERS[kind]({ source, history, input, failures }), failures)
    if (failures.length > 0) return { kind, changes: [], refusals: [], ...found, failure: failures[0] }
    if (found && (kind === 'promotions' || found.changes.length > 0)) return found
    if (found?.refusals.length) refused ??= found
  }
  return refused
}

/** Evaluates the gate, and then again with credit from merged changes if the change's own reviews leave a lens open. */
export async function evaluateWithCredit(
  source: Source,
  snapshot: Snapshot,
  given: GateInput,
): Promise<GateWithEvidence & { originals?: Originals }> {
  const withoutCredit = await readEvidenceAndEvaluate(source, given)
  const { verdict, missing } = withoutCredit.gate
  if (given.policy.credit.length === 0 || verdict === 'pass' || missing.length === 0) return withoutCredit
  const originals = snapshot.originals ?? (await readOriginals(source, withoutCredit.input))
  const credit = originals && creditOf(originals, withoutCredit.input)
  if (!credit) return withoutCredit

  const withCredit = await readEvidenceAndEvaluate(source, { ...withoutCredit.input, credit })
  const unread = originals.failure && `There is no credit for what could not be read. ${originals.failure}`
  return { ...withCredit, warnings: [...withCredit.warnings, ...present([unread])], originals }
}
