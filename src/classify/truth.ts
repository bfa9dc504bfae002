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
