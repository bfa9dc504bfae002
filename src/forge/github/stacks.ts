// A layer of a stack is based on the layer below it, and is judged against the branch that the whole stack targets.
import * as z from 'zod'
import { hasCode } from '../../util/error.js'

export const stackSchema = z.object({ baseRefName: z.string() }).nullish()

export function targetOf(pull: { baseRefName: string; stack?: z.output<typeof stackSchema> }): string {
  return pull.stack?.baseRefName ?? pull.baseRefName
}

/** Gives a query the selection of the stack. GitHub Enterprise Server lags, and one unknown field fails a whole query. */
export async function withStackIfKnown<T>(query: (stackSelection: string) => Promise<T>): Promise<T> {
  try {
    return await query('stack { baseRefName }')
  } catch (error) {
    if (hasCode(error, 'rejected') && /\bstack\b/.test(error.message)) return query('')
    throw error
  }
}
