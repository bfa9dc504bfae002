// A layer of a stack is based on the layer below it, but is evaluated against the branch that the whole stack targets.
import * as z from 'zod'
import { hasCode } from '../../util/error.js'

export const stackSchema = z.object({ baseRefName: z.string() }).nullish()

export function targetOf(pull: { baseRefName: string; stack?: z.output<typeof stackSchema> }): string {
  return pull.stack?.baseRefName ?? pull.baseRefName
}

/** Runs a query with the `stack` field, and again without it if the server is too old to know the field. */
export async function withStackIfKnown<T>(query: (stackSelection: string) => Promise<T>): Promise<T> {
  try {
    return await query('stack { baseRefName }')
  } catch (error) {
    if (hasCode(error, 'rejected') && /\bstack\b/.test(error.message)) return query('')
    throw error
  }
}
