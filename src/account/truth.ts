/**
 * Whether a condition holds. It is `maybe` where data could not be read, or where a file can be read in two ways
 * that disagree, such as the two names of a renamed file. That is enough to raise the tier and not enough to lower
 * it, also through any number of `unless`.
 */
export type Truth = 'yes' | 'maybe' | 'no'

export function truthOf(holds: boolean): Truth {
  return holds ? 'yes' : 'no'
}

export function and(a: Truth, b: Truth): Truth {
  if (a === 'no' || b === 'no') return 'no'
  return a === 'yes' && b === 'yes' ? 'yes' : 'maybe'
}

export function or(a: Truth, b: Truth): Truth {
  if (a === 'yes' || b === 'yes') return 'yes'
  return a === 'no' && b === 'no' ? 'no' : 'maybe'
}

export function not(truth: Truth): Truth {
  return truth === 'maybe' ? 'maybe' : truthOf(truth === 'no')
}

/** What two readings of one thing agree on. */
export function consensus(a: Truth, b: Truth): Truth {
  return a === b ? a : 'maybe'
}

export const LONGEST_QUOTE = 120

/** A file, line or text that made a condition hold. */
export interface Match {
  path?: string
  line?: number
  /** The line is a removed one, so its number is that in the old file. */
  removed?: true
  text?: string
  /** It could not be read, and is assumed to match. */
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
