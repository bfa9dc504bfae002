// Adds the issues that a change closes to a result, for the brief of `spec`. They never affect the verdict.
import type { Source } from '../forge/interface/source.js'
import { isAgentLens } from '../policy/policy.js'
import type { Result } from '../render/result.js'
import { ReviewTierError } from '../util/error.js'

/** This costs a request, so it is made only if an agent is due to review `spec`, or `lenses` asks for that brief. */
export async function withClosedIssues(
  result: Result,
  source: Pick<Source, 'readClosedIssues'>,
  lenses: string[] = [],
): Promise<Result> {
  const { gate, settings, change, warnings } = result
  const isNamed = lenses.some((lens) => lens.toLowerCase() === 'spec')
  const isDue = gate.dispatch.includes('spec') && isAgentLens(settings, 'spec')
  if (!source.readClosedIssues || !(isNamed || isDue)) return result
  try {
    return { ...result, change: { ...change, closedIssues: await source.readClosedIssues() } }
  } catch (error) {
    if (!(error instanceof ReviewTierError)) throw error
    return { ...result, warnings: [...warnings, `The brief of spec lacks the issues. ${error.message}`] }
  }
}
