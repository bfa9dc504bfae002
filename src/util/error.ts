/** A fault that the user can mend. Its message names the cause and the remedy, and is shown without a stack. */
export class ReviewTierError extends Error {
  override name = 'ReviewTierError'
}

export function messageOf(error: unknown): string {
  // Not `instanceof`: Node's own errors come from another realm when the library runs inside a sandbox.
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error)
}
