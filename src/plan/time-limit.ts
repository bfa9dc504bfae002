import { createContext, Script } from 'node:vm'
import { ReviewTierError } from '../util/error.js'
import { isMapping } from '../util/validation.js'

const LIMIT_SECONDS = 5

let sandbox: { script: Script; context: object } | undefined

/** A regular expression cannot be interrupted from JavaScript. Only a script's timeout can stop one. */
export function withinTimeLimit<T>(ruleName: string, work: () => T): T {
  const { script, context } = (sandbox ??= { script: new Script('run()'), context: createContext() })
  const results: T[] = []
  try {
    script.runInContext(Object.assign(context, { run: () => results.push(work()) }), { timeout: LIMIT_SECONDS * 1000 })
  } catch (error) {
    const ranAway = isMapping(error) && (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || error.name === 'RangeError')
    if (!ranAway) throw error
  }
  for (const result of results) return result
  throw new ReviewTierError(
    `The rule "${ruleName}" did not finish within ${LIMIT_SECONDS} seconds on this change. Its regular expression ` +
      'most likely backtracks: remove nested repetition such as (a+)+, or bound it, as in .{0,80}.',
  )
}
