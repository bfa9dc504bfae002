/**
 * Whether a condition holds. It is `maybe` if data could not be read, or if a file is ambiguous, as when only one name
 * of a renamed file matches. `maybe` can raise the tier but never lowers it, even through nested `unless`.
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

export function consensus(a: Truth, b: Truth): Truth {
  return a === b ? a : 'maybe'
}
