import type { Extent } from '../classify/size.js'
import { TIERS, type Tier } from '../policy/names.js'
import type { Policy } from '../policy/policy.js'
import { plural } from '../util/text.js'
import type { FiredRule } from './rules.js'

export type Bias = 'up' | 'down' | 'none'

export interface TierDecision {
  tier: Tier
  /** The tier from size and ceilings, before bias and floors are applied. */
  baseTier: Tier
  bias: Bias
  /** Explains in one sentence how the tier was chosen. */
  rationale: string
}

/** `lines` and `files` are measured as the policy's `size` says. */
interface Size extends Extent {
  codeLines: number
  isWeighted: boolean
}

/** One step in choosing the tier: the resulting tier, and its phrase for the rationale. */
interface Step {
  tier: Tier
  reason: string
}

function isAbove(tier: Tier, other: Tier): boolean {
  return TIERS.indexOf(tier) > TIERS.indexOf(other)
}

function tierByExtent({ lines, files }: Size, tiers: Policy['tiers']): Tier {
  if (lines >= tiers['3-axis'].lines || files >= tiers['3-axis'].files) return '3-axis'
  return lines >= tiers['1-reviewer'].lines && files >= tiers['1-reviewer'].files ? '1-reviewer' : 'inline'
}

function tierByCode({ codeLines }: Size, tiers: Policy['tiers']): Tier {
  if (codeLines >= (tiers['3-axis'].code ?? Infinity)) return '3-axis'
  return codeLines >= (tiers['1-reviewer'].code ?? Infinity) ? '1-reviewer' : 'inline'
}

function sizeStep(size: Size, tiers: Policy['tiers']): Step {
  const byExtent = tierByExtent(size, tiers)
  const byCode = tierByCode(size, tiers)
  const weighted = size.isWeighted ? 'weighted ' : ''
  if (byCode === 'inline' || isAbove(byExtent, byCode))
    return { tier: byExtent, reason: `${byExtent} by ${weighted}size` }
  return { tier: byCode, reason: `${byCode} for ${plural(size.codeLines, `${weighted}line`)} of code` }
}

function biasStep(from: Tier, bias: 'up' | 'down', rule: FiredRule): Step {
  const tier = TIERS[TIERS.indexOf(from) + (bias === 'up' ? 1 : -1)]
  if (tier) return { tier, reason: `${bias} to ${tier} for ${rule.name}` }
  return { tier: from, reason: `with no tier ${bias === 'up' ? 'above' : 'below'} it for ${rule.name} to reach` }
}

export function chooseTier(size: Size, rules: FiredRule[], policy: Policy, hasDesignDoc: boolean): TierDecision {
  const up = rules.find(({ bias }) => bias === 'up')
  const down = rules.find(({ bias }) => bias === 'down')
  const hold = rules.find(({ bias }) => bias === 'hold')

  const bySize = sizeStep(size, policy.tiers)
  let { tier } = bySize
  const reasons = [bySize.reason]
  const applyStep = (step: Step): void => {
    tier = step.tier
    reasons.push(step.reason)
  }

  let isCeilingHeld = false
  for (const { ceiling, name } of rules) {
    if (!ceiling || !isAbove(tier, ceiling)) continue
    if (hold) isCeilingHeld = true
    else applyStep({ tier: ceiling, reason: `at most ${ceiling} for ${name}` })
  }
  const baseTier = tier

  let bias: Bias = 'none'
  if (up) {
    bias = 'up'
    applyStep(biasStep(tier, bias, up))
  } else if (hold) {
    if (down || isCeilingHeld) reasons.push(`held there by ${hold.name}`)
  } else if (down) {
    bias = 'down'
    applyStep(biasStep(tier, bias, down))
  }

  if (policy['without-design-doc'] === 'downgrade' && tier === '3-axis' && !up && !hasDesignDoc) {
    applyStep({ tier: '1-reviewer', reason: 'down to 1-reviewer for want of a design doc' })
  }
  for (const { floor, name } of rules) {
    if (floor && isAbove(floor, tier)) applyStep({ tier: floor, reason: `at least ${floor} for ${name}` })
  }
  return { tier, baseTier, bias, rationale: `${reasons.join(', ')}.` }
}
