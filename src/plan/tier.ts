import { TIERS, type Tier } from '../policy/names.js'
import type { Policy } from '../policy/policy.js'
import type { FiredRule } from './rules.js'
import type { Size } from './size.js'

export type Bias = 'up' | 'down' | 'none'

export interface TierDecision {
  tier: Tier
  /** The tier by size alone. */
  baseTier: Tier
  bias: Bias
  /** How the tier came about, in one sentence. */
  rationale: string
}

function tierBySize({ lines, files }: Size, tiers: Policy['tiers']): Tier {
  if (lines >= tiers['3-axis'].lines || files >= tiers['3-axis'].files) return '3-axis'
  return lines >= tiers['1-reviewer'].lines && files >= tiers['1-reviewer'].files ? '1-reviewer' : 'inline'
}

export function decideTier(size: Size, rules: FiredRule[], policy: Policy, hasDesignDoc: boolean): TierDecision {
  const firstWith = (bias: FiredRule['bias']): string | undefined => rules.find((rule) => rule.bias === bias)?.name
  const [up, down, hold] = [firstWith('up'), firstWith('down'), firstWith('hold')]
  const baseTier = tierBySize(size, policy.tiers)
  const steps = [`${baseTier} by size`]
  let tier = baseTier
  let bias: Bias = 'none'

  const mover = up ?? (hold === undefined ? down : undefined)
  if (mover !== undefined) {
    bias = up === undefined ? 'down' : 'up'
    tier = TIERS[TIERS.indexOf(tier) + (bias === 'up' ? 1 : -1)] ?? tier
    if (tier === baseTier) steps.push(`with no tier ${bias === 'up' ? 'above' : 'below'} it for ${mover} to reach`)
    else steps.push(`${bias} to ${tier} for ${mover}`)
  } else if (down !== undefined && hold !== undefined) {
    steps.push(`held there by ${hold}`)
  }
  if (policy['without-design-doc'] === 'downgrade' && tier === '3-axis' && bias !== 'up' && !hasDesignDoc) {
    tier = '1-reviewer'
    steps.push(`down to ${tier} for want of a design doc`)
  }
  for (const { floor, name } of rules) {
    if (!floor || TIERS.indexOf(floor) <= TIERS.indexOf(tier)) continue
    tier = floor
    steps.push(`at least ${tier} for ${name}`)
  }
  return { tier, baseTier, bias, rationale: `${steps.join(', ')}.` }
}
