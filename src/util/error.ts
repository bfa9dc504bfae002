/** What kind of fault an error is, for a program that must react to it. Later releases may add codes. */
export type ErrorCode =
  /** An argument, an input, a flag or a file is not what was expected. */
  | 'invalid-input'
  /** The policy has mistakes, is missing, or has a rule that does not finish. */
  | 'invalid-policy'
  | 'invalid-report'
  /** Git could not be run, or failed. */
  | 'git-failed'
  /** The token is not valid, or lacks a permission. */
  | 'forbidden'
  /** The forge does not have it, or hides it from the token. */
  | 'not-found'
  /** The forge understood the request and will never accept it. */
  | 'rejected'
  | 'rate-limited'
  /** The forge did not answer, even when it was asked again. */
  | 'unavailable'
  /** The pull request changed every time that it was read. */
  | 'kept-changing'

export interface PolicyError {
  file: string
  line: number
  message: string
}

interface Details extends ErrorOptions {
  code?: ErrorCode
  mistakes?: PolicyError[]
}

/** A fault that the user can mend. Its message names the cause and the remedy, and is shown without a stack. */
export class ReviewTierError extends Error {
  override name = 'ReviewTierError'
  readonly code: ErrorCode
  /** For `invalid-policy`: each mistake with its place. Otherwise empty. */
  readonly mistakes: PolicyError[]

  constructor(message?: string, { code = 'invalid-input', mistakes = [], ...options }: Details = {}) {
    super(message, options)
    this.code = code
    this.mistakes = mistakes
  }
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is ReviewTierError {
  return error instanceof ReviewTierError && codes.includes(error.code)
}

export function messageOf(error: unknown): string {
  // Not `instanceof`: Node's own errors come from another realm when the library runs inside a sandbox.
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error)
}
