import { and, or, type Truth } from '../../classify/truth.js'

export const MAX_QUOTE_LENGTH = 120

/** A file, line or text that made a condition hold. */
export interface Match {
  path?: string
  line?: number
  /** The line was removed, so `line` is its number in the old file. */
  removed?: true
  text?: string
  /** The data could not be read, and is assumed to match. */
  unread?: boolean
}

export interface ConditionResult {
  truth: Truth
  matches: Match[]
}

export function result(truth: Truth, matches: Match[] = []): ConditionResult {
  return { truth, matches }
}

export function someHolds(results: ConditionResult[]): ConditionResult {
  return combine(results, or, 'no')
}

export function allHold(results: ConditionResult[]): ConditionResult {
  return combine(results, and, 'yes')
}

function combine(results: ConditionResult[], operator: typeof and, whenEmpty: Truth): ConditionResult {
  return {
    truth: results.map(({ truth }) => truth).reduce(operator, whenEmpty),
    matches: results.flatMap(({ matches }) => matches),
  }
}
