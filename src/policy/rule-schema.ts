import * as z from 'zod'
import { meantPatterns } from '../change/pattern-readings.js'
import { isMapping } from '../util/validation.js'
import {
  author,
  choice,
  expression,
  listOf,
  LONGEST_PATTERN,
  mapping,
  splitBranches,
  splitLabels,
  splitPatterns,
} from './fields.js'
import type { Conditions, Effects } from './model.js'
import { TIERS } from './names.js'

const EFFECTS = ['bias', 'floor', 'ceiling', 'require', 'suggest', 'people-only']
const NO_CONDITION = 'has no condition. Add one, such as paths, or "min-files: 0" for every change.'
const ONLY_SUBTRACTS = "only subtracts, so it matches nothing. Start it with '**'."

function addsSomething(patterns: string[]): boolean {
  const isRefusedAlready = patterns.length === 0 || patterns.some(({ length }) => length > LONGEST_PATTERN)
  return isRefusedAlready || patterns.some((text) => meantPatterns(text).some((one) => !one.startsWith('!')))
}

function hasEffect({ bias, floor, ceiling, require, suggest, 'people-only': peopleOnly }: Effects): boolean {
  return [bias, floor, ceiling, require?.length, suggest?.length, peopleOnly].some(Boolean)
}

function hasCondition(rule: object): boolean {
  return Object.keys(rule).some((key) => key !== 'why' && !EFFECTS.includes(key))
}

function checkRule(rule: Conditions & Effects, context: z.RefinementCtx): void {
  // A misspelt key is reported already, and is most likely the condition or effect that seems to be missing.
  if (context.issues.some(({ code, path }) => code === 'unrecognized_keys' && !path?.length)) return
  if (!hasCondition(rule)) context.addIssue(NO_CONDITION)
  if (!hasEffect(rule)) context.addIssue('has no effect. Add bias, floor, ceiling, require, suggest or people-only.')
  if (rule['only-paths']) return
  const why = 'needs only-paths: what a change touches may lower its tier, but not what its author says.'
  if (rule.bias === 'down') context.addIssue({ code: 'custom', path: ['bias'], message: `"down" ${why}` })
  if (rule.ceiling) context.addIssue({ code: 'custom', path: ['ceiling'], message: why })
}

export function ruleSchema(pattern: z.ZodType<string>, lens: z.ZodType<string>): z.ZodType<Conditions & Effects> {
  const patterns = listOf(pattern, 1, splitPatterns).refine(addsSomething, ONLY_SUBTRACTS)
  const branches = listOf(pattern, 1, splitBranches).refine(addsSomething, ONLY_SUBTRACTS)
  const onlyPath = z.union([
    pattern.transform((path) => ({ path: [path] })),
    mapping({ path: patterns, 'each-line': expression.optional() }),
  ])
  const size = z.int().nonnegative()
  const conditions = {
    paths: patterns.optional().describe('Some changed file matches.'),
    'only-paths': listOf(onlyPath, 1, splitPatterns).optional().describe('There are files, and every one matches.'),
    diff: expression.optional().describe('A changed line matches, in a file that is not generated.'),
    added: expression.optional().describe('An added line matches, in a file that is not generated.'),
    title: expression.optional().describe('The title or a commit subject matches.'),
    text: expression.optional().describe('The title, description, branch name or a commit message matches.'),
    commits: mapping({ match: expression, 'at-least': z.int().positive().default(1) })
      .optional()
      .describe('That many commit subjects match.'),
    labels: listOf(z.string(), 1, splitLabels).optional().describe('The pull request has one of these labels.'),
    authors: listOf(author, 1).optional().describe('One of these opened the pull request.'),
    base: branches.optional().describe('The target branch matches.'),
    'min-lines': size.optional().describe('At least this many lines, less generated files.'),
    'min-code': size.optional().describe('At least this many lines of code are added.'),
    'min-files': size.optional().describe('At least this many files.'),
  }
  const unless: z.ZodType<Conditions> = mapping({ ...conditions, unless: z.lazy(() => unless).optional() })
    .superRefine((given, context) => {
      if (context.issues.length === 0 && !hasCondition(given)) context.addIssue(NO_CONDITION)
    })
    .describe('These conditions do not all hold.')

  return mapping({
    ...conditions,
    unless: unless.optional(),
    bias: choice('bias', ['up', 'down', 'hold']).optional().describe('Moves the tier one step; hold cancels down.'),
    floor: choice('tier', TIERS).optional().describe('The tier is at least this.'),
    ceiling: choice('tier', TIERS).optional().describe('The tier by size is at most this; hold cancels it.'),
    require: listOf(lens).optional().describe('Lenses to require, at any tier.'),
    suggest: listOf(lens).optional().describe('Lenses to advise.'),
    'people-only': z.boolean().optional().describe('No report fills a lens.'),
    why: z.string().optional().describe('The reason, shown when the rule fires.'),
  }).superRefine(checkRule, { when: ({ value }) => isMapping(value) })
}
