/**
 * A condition is MAYBE where data could not be read, or only one name of a renamed file qualifies.
 * That is enough to raise and not enough to lower, also through any number of `unless`.
 */
export const [NO, MAYBE, YES] = [0, 0.5, 1]

export const LONGEST_QUOTE = 120

/** A file, line or text that made a condition hold. */
export interface Match {
  path?: string
  line?: number
  text?: string
  /** It could not be read, and is assumed to match. */
  unread?: boolean
}

export interface Outcome {
  truth: number
  matches: Match[]
}

export function outcome(truth: number | boolean, matches: Match[] = []): Outcome {
  return { truth: Number(truth), matches }
}

function combine(outcomes: Outcome[], pick: (a: number, b: number) => number, start: number): Outcome {
  const truth = outcomes.reduce((known, next) => pick(known, next.truth), start)
  return { truth, matches: outcomes.flatMap(({ matches }) => matches) }
}

export function anyOf(outcomes: Outcome[]): Outcome {
  return combine(outcomes, Math.max, NO)
}

export function allOf(outcomes: Outcome[]): Outcome {
  return combine(outcomes, Math.min, YES)
}
