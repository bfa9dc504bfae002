import type { Effects, Rule } from '../policy/model.js'
import type { Tier } from '../policy/names.js'
import { unique } from '../util/lists.js'
import { testConditions, type Subject } from './conditions.js'
import { NO, YES, type Match } from './outcome.js'
import { withinTimeLimit } from './time-limit.js'

/** A rule that fired, with its effects and what fired it. */
export interface FiredRule {
  name: string
  builtIn: boolean
  why?: string
  bias?: Effects['bias']
  floor?: Tier
  require: string[]
  suggest: string[]
  peopleOnly: boolean
  matches: Match[]
}

export function fireRules(rules: Rule[], subject: Subject): FiredRule[] {
  return rules.flatMap((rule) => {
    const { name, builtIn, why, floor, require = [], suggest = [], 'people-only': peopleOnly = false } = rule
    const { truth, matches } = builtIn
      ? testConditions(rule, subject)
      : withinTimeLimit(name, () => testConditions(rule, subject))
    const bias = rule.bias === 'down' && truth !== YES ? undefined : rule.bias
    const hasEffect = Boolean(bias ?? floor) || require.length + suggest.length > 0 || peopleOnly
    return truth !== NO && hasEffect ? [{ name, builtIn, why, bias, floor, require, suggest, peopleOnly, matches }] : []
  })
}

/** Stands in for every rule that the unlisted files could have fired. */
export function unlistedFilesRule(rules: Rule[], why: string): FiredRule {
  const possible = rules.filter(({ paths, diff, added }) => paths ?? diff ?? added)
  return {
    ...demandingRule('unlisted-files', why),
    require: unique(['security', ...possible.flatMap(({ require }) => require ?? [])]),
    peopleOnly: possible.some((rule) => rule['people-only']),
  }
}

/** The most that the ladder asks, for a change that cannot be judged in the usual way. */
export function demandingRule(name: string, why: string): FiredRule {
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
