// Tells which rulings count: an override waives the gate, and an overruling sets findings aside.
import type { Severity } from '../../agents/report/report.js'
import { isAgentLens } from '../../policy/policy.js'
import { groupBy, memoize } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import { whyBarred } from '../approvals/contributors.js'
import { mayFill } from '../approvals/owners.js'
import { NOW } from '../events.js'
import type { GateInput, Ignored } from '../model.js'
import { isOneOf } from '../people.js'
import { whyLapsed, whyStale } from '../staleness.js'
import { isAtLeast, type Resolution } from './finding.js'
import { historyOf, type DatedMention, type Sighting, type StandingRuling, type TrackedFinding } from './tracking.js'

export function namesLens({ target }: StandingRuling, { plan, policy }: GateInput): boolean {
  if (target === undefined || !policy.lenses.has(target)) return false
  return plan.lenses.includes(target) || isAgentLens(policy, target)
}

function mayOverride({ given }: StandingRuling, input: GateInput): boolean {
  return given === undefined || isOneOf(given.review, input.policy.override, input)
}

/** Why a ruling is not an approval by someone who may fill the lens. A code owner must own `path`, if given. */
function whyNotApprover(ruling: StandingRuling, lens: string, input: GateInput, path?: string): string | undefined {
  const review = ruling.given?.review
  if (!review || (review.state !== 'approved' && !review.withApproval)) return 'it must be an approval'
  if (ruling.laterStates.has('dismissed')) return 'their approval no longer stands'
  if (isBot(review.author)) return 'only a person can overrule'
  const barred = whyBarred(review.author, input)
  if (barred !== undefined) return barred
  if (mayFill(review, lens, input, path)) return undefined
  return mayFill(review, lens, input) ? "they do not own the finding's file" : 'they may not fill that lens'
}

/** Why a ruling has no force, whichever finding it might be held against. */
function whyInvalid(ruling: StandingRuling, input: GateInput): string | undefined {
  const { given, target, laterStates } = ruling
  if (!given) return undefined
  if (given.review.state === 'dismissed') return 'it was dismissed'
  if (given.review.editedByOther) return 'someone else edited it'
  if (ruling.ruling.reason === '') return 'it gives no reason'
  if (laterStates.has('changes-requested')) return 'they requested changes after it'
  if (target !== undefined) return namesLens(ruling, input) ? whyNotApprover(ruling, target, input) : undefined
  // A dismissed review may have been a request for changes, and any writer can dismiss one.
  if (laterStates.has('dismissed')) return 'a later review of theirs was dismissed'
  return mayOverride(ruling, input) ? whyStale(given.version, input) : 'they are not among those who may override'
}

/** By the lens or the shown id that they name. The overrides are under `undefined`. */
const validRulings = memoize((input: GateInput) => {
  const history = historyOf(input)
  const valid = history.rulings.filter((ruling) => whyInvalid(ruling, input) === undefined)
  return groupBy(valid, ({ target }) => (target === undefined ? undefined : history.shownId(target)))
})

export function overrideOf(input: GateInput): Resolution | undefined {
  return validRulings(input).get(undefined)?.at(-1)?.ruling
}

/** A report that is handed in has no date. It is taken for its lens's first, unless the lens has a dated one. */
function timeOf({ source: { at, report } }: DatedMention, input: GateInput): string {
  if (at !== NOW) return at
  return historyOf(input).reports.some((other) => other.at !== NOW && other.report.lens === report.lens) ? NOW : ''
}

/** The first of each lens and severity, which is all that it takes to tell what someone could have seen. */
const firstMentions = memoize(({ mentions }: Sighting): DatedMention[] => {
  const alike = groupBy(mentions, ({ reported }) => `${reported.lens} ${reported.severity}`)
  return [...alike.values()].map(([first]) => first)
})

/** A ruling covers only what its giver could have seen: a mention that came before it, and was as grave. */
function whyUnseen(
  { at }: StandingRuling,
  severity: Severity,
  all: DatedMention[],
  input: GateInput,
): string | undefined {
  const seen = all.filter((mention) => timeOf(mention, input) < at)
  if (seen.length === 0) return 'it was given before the finding was reported'
  const isAsGrave = seen.some(({ reported }) => isAtLeast(reported.severity, severity))
  return isAsGrave ? undefined : 'the finding was reported as graver after it'
}

/** One mention of a finding, with all that else was said of that finding. */
interface Dispute {
  mention: DatedMention
  sighting: Sighting
  finding: TrackedFinding
}

/** Overruling one finding holds across pushes. */
function whyFindingStands(ruling: StandingRuling, { mention, finding }: Dispute, input: GateInput): string | undefined {
  const { lens, path, severity } = mention.reported
  const notApprover = whyNotApprover(ruling, lens, input, path)
  if (notApprover !== undefined && !mayOverride(ruling, input)) return `${notApprover}, and they may not override`
  return whyUnseen(ruling, severity, finding.sightings.flatMap(firstMentions), input)
}

/** Overruling a lens lapses as an approval does. What it set aside on an earlier diff stays so. */
function whyLensStands(
  ruling: StandingRuling,
  { mention, sighting, finding }: Dispute,
  input: GateInput,
): string | undefined {
  const { lens, path, severity } = mention.reported
  const { given } = ruling
  const { id, isCurrent } = sighting.version
  // A confirmation says nothing new to someone whose overruling stands for its diff.
  const seen = mention.isConfirmation && (isCurrent || given?.version.id === id) ? finding.sightings : [sighting]
  const byThisLens = seen.flatMap(firstMentions).filter(({ reported }) => reported.lens === lens)
  return (
    whyNotApprover(ruling, lens, input, path) ??
    (isCurrent && given ? whyLapsed(given, { lens }, input) : undefined) ??
    whyUnseen(ruling, severity, byThisLens, input)
  )
}

/** The rulings that name a mention's lens or its finding, each with the reason if it does not cover that mention. */
function rulingsOn(dispute: Dispute, input: GateInput): { ruling: StandingRuling; whyNot?: string }[] {
  const naming = (target: string): StandingRuling[] => validRulings(input).get(target) ?? []
  const { mention, finding } = dispute
  return [
    ...naming(mention.reported.lens).map((ruling) => ({ ruling, whyNot: whyLensStands(ruling, dispute, input) })),
    ...naming(finding.id).map((ruling) => ({ ruling, whyNot: whyFindingStands(ruling, dispute, input) })),
  ]
}

export function overrulingOf(dispute: Dispute, input: GateInput): Resolution | undefined {
  return rulingsOn(dispute, input).findLast(({ whyNot }) => whyNot === undefined)?.ruling.ruling
}

/** The rulings in reviews that have done nothing, each with the reason. */
export function ignoredRulings(input: GateInput): Ignored[] {
  const { rulings, findings } = historyOf(input)
  const disputes = [...findings.values()].flatMap((finding) =>
    finding.sightings.flatMap((sighting) => sighting.mentions.map((mention) => ({ mention, sighting, finding }))),
  )
  const tries = groupBy(
    disputes.flatMap((dispute) => rulingsOn(dispute, input)),
    ({ ruling }) => ruling,
  )
  const whyIdle = (ruling: StandingRuling): string | undefined => {
    const own = tries.get(ruling)
    if (own) return own.every(({ whyNot }) => whyNot !== undefined) ? own.at(-1)?.whyNot : undefined
    if (ruling.target === undefined || namesLens(ruling, input)) return undefined
    return 'it names no finding, and no lens that is required or that agents review'
  }
  return rulings
    .filter(({ given }) => given !== undefined)
    .flatMap((ruling): Ignored[] => {
      const reason = whyInvalid(ruling, input) ?? whyIdle(ruling)
      const kind = ruling.target === undefined ? 'override' : 'overrule'
      return reason === undefined ? [] : [{ kind, from: ruling.ruling.by, reason }]
    })
}
