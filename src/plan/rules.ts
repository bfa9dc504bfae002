import { createContext, Script } from 'node:vm'
import { classifyChange, type Classification } from '../classify/classify.js'
import { totalSize } from '../classify/size.js'
import { namesOf } from '../diff/file.js'
import { matches } from '../diff/patterns.js'
import { testConditions, UNLISTED_FILES } from '../policy/conditions.js'
import type { Effects, Rule } from '../policy/model.js'
import type { Tier } from '../policy/names.js'
import { lensOf, type Policy } from '../policy/policy.js'
import type { ConditionResult, Match } from '../rules/matching/result.js'
import { ReviewTierError } from '../util/error.js'
import { lazy, memoize, unique } from '../util/lists.js'
import { formatNumber } from '../util/text.js'
import { isMapping } from '../util/validation.js'

/** A rule that fired, with its effects and what fired it. */
export interface FiredRule {
  name: string
  builtIn: boolean
  why?: string
  bias?: Effects['bias']
  floor?: Tier
  ceiling?: Tier
  require: string[]
  suggest: string[]
  peopleOnly: boolean
  matches: Match[]
}

const TIME_LIMIT_SECONDS = 5

const getSandbox = lazy(() => ({ script: new Script('run()'), context: createContext() }))

/** Tests a user's rule in a `vm` script, because only a script's timeout can stop a runaway regular expression. */
function testWithinTimeLimit(rule: Rule, classification: Classification): ConditionResult {
  const sandbox = getSandbox()
  const finished: { result?: ConditionResult } = {}
  const run = (): void => {
    finished.result = testConditions(rule, classification)
  }
  try {
    sandbox.script.runInContext(Object.assign(sandbox.context, { run }), { timeout: TIME_LIMIT_SECONDS * 1000 })
  } catch (error) {
    const isRunaway = isMapping(error) && (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || error.name === 'RangeError')
    if (!isRunaway) throw error
  }
  if (finished.result) return finished.result
  throw new ReviewTierError(
    `The rule "${rule.name}" did not finish within ${TIME_LIMIT_SECONDS} seconds on this change. Its regular ` +
      'expression most likely backtracks: remove nested repetition such as (a+)+, or bound it, as in .{0,80}.',
    { code: 'invalid-policy' },
  )
}

function fireRule(rule: Rule, classification: Classification): FiredRule | undefined {
  const { truth, matches } = rule.builtIn
    ? testConditions(rule, classification)
    : testWithinTimeLimit(rule, classification)
  if (truth === 'no') return undefined

  const { name, builtIn, why, floor, require = [], suggest = [], 'people-only': peopleOnly = false } = rule
  const mayLower = truth === 'yes'
  const bias = rule.bias === 'down' && !mayLower ? undefined : rule.bias
  const ceiling = mayLower ? rule.ceiling : undefined
  const hasEffect = Boolean(bias ?? floor ?? ceiling) || require.length + suggest.length > 0 || peopleOnly
  return hasEffect ? { name, builtIn, why, bias, floor, ceiling, require, suggest, peopleOnly, matches } : undefined
}

/** Reclassifies the change without the files in `except`. A renamed file is dropped only if both names match. */
function classificationWithout(except: string[], classification: Classification, policy: Policy): Classification {
  const { change } = classification
  const files = change.files.filter((file) => !namesOf(file).every((name) => matches(except, name)))
  return files.length === change.files.length ? classification : classifyChange({ ...change, files }, policy.generated)
}

export function fireRules(policy: Policy, classification: Classification): FiredRule[] {
  const without = memoize((except: string[]) => classificationWithout(except, classification, policy))
  const fired = policy.rules.flatMap((rule) => {
    const visible = rule.except ? without(rule.except) : classification
    // A `down` bias applies to the whole change, so a rule that skips some of the files must not grant it.
    const isSkipped = visible !== classification && (rule.bias === 'down' || totalSize(visible).files === 0)
    return isSkipped ? [] : (fireRule(rule, visible) ?? [])
  })
  if (classification.change.unlisted.files === 0) return fired
  // Unlisted files could fire nearly every built-in rule, and a list of them all would tell the reader nothing.
  const possible = fired.filter(({ builtIn, matches }) => builtIn && matches.includes(UNLISTED_FILES))
  return [unlistedFilesRule(possible, policy, classification), ...fired.filter((rule) => !possible.includes(rule))]
}

/** Returns one rule that replaces the `possible` rules, which only unlisted files could have fired. */
function unlistedFilesRule(possible: FiredRule[], policy: Policy, classification: Classification): FiredRule {
  const listed = `${formatNumber(classification.files.length)} of ${formatNumber(totalSize(classification).files)} files`
  const required = possible.flatMap(({ require }) => require)
  const suggested = possible.flatMap(({ suggest }) => suggest)
  return {
    ...strictestRule('unlisted-files', `Only ${listed} could be listed, and the rest are not assumed harmless.`),
    require: unique(['security', ...required, ...suggested.filter((lens) => lensOf(policy, lens).required)]),
    peopleOnly: possible.some(({ peopleOnly }) => peopleOnly),
  }
}

/** Requires a review for files of unknown size. They count as 0 lines, so a large change could otherwise pass. */
export function unsizedFilesRule(paths: string[]): FiredRule {
  return {
    name: 'unsized-files',
    builtIn: true,
    why: 'No patch shows how many lines these files bring, and they are not assumed to be few.',
    floor: '1-reviewer',
    require: [],
    suggest: [],
    peopleOnly: false,
    matches: paths.map((path) => ({ path })),
  }
}

/** Requires the top tier, a security review and people only, for a change that cannot be evaluated as usual. */
export function strictestRule(name: string, why: string): FiredRule {
  return {
    name,
    builtIn: true,
    why,
    floor: '3-axis',
    require: ['security'],
    suggest: [],
    peopleOnly: true,
    matches: [],
  }
}
