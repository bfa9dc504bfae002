import { unique } from '../../util/lists.js'
import type { PresetRule } from './common.js'
import { SECURITY_RULES } from './security.js'
import { SPECIALIST_RULES } from './specialists.js'
import { TIER_RULES } from './tier.js'

/** A rule with two cases has two entries of one name, and `disable` switches off both. */
export const BUILT_IN_RULES: PresetRule[] = [...SECURITY_RULES, ...TIER_RULES, ...SPECIALIST_RULES]

export const BUILT_IN_RULE_NAMES: string[] = unique(BUILT_IN_RULES.map(({ name }) => name))
