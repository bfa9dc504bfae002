// Finds and reads the merged changes that a backport, a revert or a promotion stands on.
import pMap from 'p-map'
import type { Commit } from '../diff/change.js'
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

const DAYS_TO_REVERT = 7
const DAY_MS = 24 * 60 * 60 * 1000

/** Each of these costs a request in every run. */
const MAX_NAMED = 20
const MAX_PROMOTED = 300
const MAX_OTHER_COMMITS = 50

interface CreditContext {
  source: Source
  past: MergedHistory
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
  const { input, failures } = await readEvidence(source, inputOfOriginal({ ...snapshot, change }, context.input))
  if (failures[0] !== undefined) throw new ReviewTierError(failures[0])
  return { number, change, evidence: input.evidence }
}

async function readAll(mergedPulls: MergedPull[], kind: CreditKind, context: CreditContext): Promise<Originals> {
  const sources = await context.past.open(mergedPulls)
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

function findNamed({ numbers, commits }: References, past: MergedHistory): Promise<MergedPulls> {
  return past.find({ numbers: numbers.slice(0, MAX_NAMED), commits: commits.slice(0, MAX_NAMED) })
}

async function readBackport(context: CreditContext): Promise<Originals> {
  const { change } = context.input
  const { merged } = await findNamed(namedBy(change), context.past)
  // A change that comes to its own branch a second time was taken out of it.
  const elsewhere = merged.filter(({ base }) => base !== change.base)
  return readAll(elsewhere, 'backports', context)
}

async function readRevert(context: CreditContext): Promise<Originals> {
  const { change } = context.input
  const { merged, now } = await findNamed(revertedBy(change), context.past)
  const passedOver = merged.flatMap(({ number, base, mergedAt }): Refusal[] => {
    if (base !== change.base) return [{ number, reason: 'it was merged into another branch' }]
    const isRecent = Date.parse(now) - Date.parse(mergedAt) <= DAYS_TO_REVERT * DAY_MS
    return isRecent ? [] : [{ number, reason: `it was merged more than ${DAYS_TO_REVERT} days ago` }]
  })
  const inTime = merged.filter(({ number }) => !passedOver.some((refused) => refused.number === number))
  const originals = await readAll(inTime, 'reverts', context)
  return { ...originals, refusals: [...passedOver, ...originals.refusals] }
}

/** The commits of a promotion that are one original and nothing else. */
function commitsOf(
  { change }: Original,
  mergedPull: MergedPull,
  commits: Map<string, Commit>,
  signed: string[],
): string[] {
  const { mergeCommit = '', commits: associated } = mergedPull
  const merge = commits.get(mergeCommit)
  const own = change.commits.flatMap(({ id }) => id ?? [])
  // Without the head, one of its commits may be just what a later one took back. A merge by hand may hold anything.
  const merged = commits.has(change.headCommit ?? '') ? own : []
  if (merge?.isMerge) return signed.includes(mergeCommit) ? [...merged, mergeCommit] : merged

  const copies = associated.filter((id) => !own.includes(id))
  const wasRebased = copies.length <= own.length && change.commits.some(({ message }) => message === merge?.message)
  return [...merged, ...(wasRebased ? copies : []), mergeCommit]
}

async function readPromotion(context: CreditContext): Promise<Originals | undefined> {
  const { source, past, input, failures } = context
  const { change } = input
  if (change.fork) return undefined
  const listed = change.unlisted.commits > 0 ? await past.listCommits(change) : change.commits
  if (!listed) return refusal('promotions', 'its commits could not all be listed')

  const commits = new Map(listed.map((commit) => [commit.id ?? '', commit]))
  const mergedPulls = await past.find({ numbers: [], commits: [...commits.keys()] })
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

/** A promotion's commits name many changes, and may revert some. So a change is of the first kind that has originals. */
async function readOriginals(source: Source, input: GateInput): Promise<Originals | undefined> {
  const past = source.mergedHistory?.()
  if (!past) return undefined
  const failures: string[] = []
  let refused: Originals | undefined
  for (const kind of CREDIT_KINDS.filter((one) => input.policy.credit.includes(one))) {
    if (kind === 'reverts' && !claimsToRevert(input.change)) continue
    const reason = whyNoCredit(kind, input)
    // Only a revert says what it is. Any other change would be told that it gets no credit, which it never sought.
    if (reason !== undefined && kind === 'reverts') refused = refusal(kind, describeCreditReason(reason))
    if (reason !== undefined) continue

    const found = await attempt(READERS[kind]({ source, past, input, failures }), failures)
    if (failures.length > 0) return { kind, changes: [], refusals: [], ...found, failure: failures[0] }
    if (found && (kind === 'promotions' || found.changes.length > 0)) return found
    if (found?.refusals.length) refused ??= found
  }
  return refused
}

/** The originals are read only if the change's own reviews leave a lens open. */
export async function evaluateWithCredit(
  source: Source,
  snapshot: Snapshot,
  given: GateInput,
): Promise<GateWithEvidence & { originals?: Originals }> {
  const alone = await readEvidenceAndEvaluate(source, given)
  const { verdict, missing } = alone.gate
  if (given.policy.credit.length === 0 || verdict === 'pass' || missing.length === 0) return alone
  const originals = snapshot.originals ?? (await readOriginals(source, alone.input))
  const credit = originals && creditOf(originals, alone.input)
  if (!credit) return alone

  const decided = await readEvidenceAndEvaluate(source, { ...alone.input, credit })
  const unread = originals.failure && `There is no credit for what could not be read. ${originals.failure}`
  return { ...decided, warnings: [...decided.warnings, ...present([unread])], originals }
}
