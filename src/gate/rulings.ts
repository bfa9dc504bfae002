import { isBot, sameLogin } from '../change/evidence.js'
import type { Ruling } from '../findings/finding.js'
import { lensOf } from '../policy/policy.js'
import { clip } from '../util/text.js'
import { disqualification } from './approvals.js'
import type { Facts, SignedReview } from './facts.js'
import type { GateInput, Ignored } from './model.js'

const OVERRIDE = /^\/review-tier[ \t]+override(?!\S)/i
const OVERRULE = /^\/review-tier[ \t]+overrule(?!\S)[ \t]*(\S*)/i
const LONGEST_REASON = 500

export interface Rulings {
  override?: Ruling
  /** By lens. */
  overrulings: Map<string, Ruling>
  ignored: Ignored[]
}

function whyVoid(review: SignedReview, reason: string): string | undefined {
  if (review.state === 'dismissed') return 'it was dismissed'
  if (review.editedByOther) return 'someone else edited it'
  return reason === '' ? 'it gives no reason' : undefined
}

function whyNoOverride(review: SignedReview, { policy }: GateInput, facts: Facts): string | undefined {
  return facts.isOneOf(review, policy.override) ? undefined : 'they are not among those who may override'
}

function whyNoOverrule(
  review: SignedReview,
  lens: string,
  later: SignedReview[],
  given: GateInput,
  facts: Facts,
): string | undefined {
  if (review.state !== 'approved') return 'it must be an approval'
  if (
    later.some(({ author, state }) => sameLogin(author, review.author) && !['approved', 'commented'].includes(state))
  ) {
    return 'their approval no longer stands'
  }
  if (!given.plan.lenses.includes(lens)) return 'it names no required lens'
  if (isBot(review.author)) return 'only a person can overrule'
  return (
    disqualification(review.author, given) ??
    (facts.isOneOf(review, lensOf(given.policy, lens).approvers) ? undefined : 'they may not fill that lens')
  )
}

/** Reads the commands that reviews start with. */
export function readRulings(reviews: SignedReview[], given: GateInput, facts: Facts): Rulings {
  const rulings: Rulings = { overrulings: new Map(), ignored: [] }
  for (const [index, review] of reviews.entries()) {
    const body = review.body.trim()
    const [command, written] = OVERRIDE.exec(body) ?? OVERRULE.exec(body) ?? []
    if (command === undefined) continue
    const lens = written?.toLowerCase().replace(/[`:,]/g, '')
    const ruling = { by: review.author, reason: clip(body.slice(command.length).trim(), LONGEST_REASON) }
    const reason =
      whyVoid(review, ruling.reason) ??
      (lens === undefined
        ? whyNoOverride(review, given, facts)
        : whyNoOverrule(review, lens, reviews.slice(index + 1), given, facts)) ??
      facts.staleness(review)
    if (reason)
      rulings.ignored.push({ kind: lens === undefined ? 'override' : 'overrule', from: review.author, reason })
    else if (lens === undefined) rulings.override = ruling
    else rulings.overrulings.set(lens, ruling)
  }
  return rulings
}
