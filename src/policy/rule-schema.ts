import * as z from 'zod'
import { isMapping } from '../util/validation.js'
import { conditionSchemas, type Conditions } from './conditions.js'
import { choice, listOf, mapping } from './fields.js'
import type { Effects } from './model.js'
import { TIERS } from './names.js'

const EFFECTS = ['bias', 'floor', 'ceiling', 'require', 'suggest', 'people-only']
const NO_CONDITION = 'has no condition. Add one, such as paths, or "min-files: 0" for every change.'

function hasEffect({ bias, floor, ceiling, require, suggest, 'people-only': peopleOnly }: Effects): boolean {
  return [bias, floor, ceiling, require?.length, suggest?.length, peopleOnly].some(Boolean)
}

function hasCondition(rule: object): boolean {
  return Object.keys(rule).some((key) => key !== 'why' && !EFFECTS.includes(key))
}

function checkRule(rule: Conditions & Effects, context: z.RefinementCtx): void {
  // An unknown key is already reported, and is most likely a misspelling of the missing condition or effect.
  if (context.issues.some(({ code, path }) => code === 'unrecognized_keys' && !path?.length)) return
  if (!hasCondition(rule)) context.addIssue(NO_CONDITION)
  if (!hasEffect(rule)) context.addIssue('has no effect. Add bias, floor, ceiling, require, suggest or people-only.')
  if (rule['only-paths']) return
  const why = 'needs only-paths: what a change touches may lower its tier, but not what its author says.'
  if (rule.bias === 'down') context.addIssue({ code: 'custom', path: ['bias'], message: `"down" ${why}` })
  if (rule.ceiling) context.addIssue({ code: 'custom', path: ['ceiling'], message: why })
}

export function ruleSchema(pattern: z.ZodType<string>, lens: z.ZodType<string>): z.ZodType<Conditions & Effects> {
  const conditions = conditionSchemas(pattern)
  const unless: z.ZodType<Conditions> = mapping({ ...conditions, unless: z.lazy(() => unless).optional() })
    .superRefine((given, context) => {
      if (context.issues.length === 0 && !hasCondition(given)) context.addIssue(NO_CONDITION)
    })
    .describe('These conditions do not all hold.')

  return mapping({
    ...conditions,
    unless: unless.optional(),
    bias: choice('bias', ['up', 'down', 'hold'])
      .optional()
      .describe('Moves the tier one step. `hold` cancels `down` and ceilings.'),
    floor: choice('tier', TIERS).optional().describe('The tier is at least this.'),
    ceiling: choice('tier', TIERS).optional().describe('The base tier is at most this.'),
    require: listOf(lens).optional().describe('Lenses to require, at any tier.'),
    suggest: listOf(lens).optional().describe('Lenses to advise.'),
    'people-only': z.boolean().optional().describe("No agent's report fills a lens of this change."),
    why: z.string().optional().describe('The reason, shown when the rule fires.'),
  }).superRefine(checkRule, { when: ({ value }) => isMapping(value) })
}
