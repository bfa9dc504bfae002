import { isScreening } from '../../policy/policy.js'
import type { Format } from '../format.js'
import type { Result } from '../result.js'

const MAX_REASON_LENGTH = 1000

/** Describes the screening. Returns undefined if the change needs none, or if a person approved it unscreened. */
export function riskLine({ gate, settings }: Result, format: Format): string | undefined {
  const seat = gate.seats.find(({ lens }) => isScreening(settings, lens))
  if (!seat) return undefined
  const rated =
    gate.highRisk ?? gate.reports.findLast(({ risk, status }) => risk !== undefined && status === 'complete')
  if (!rated) {
    const unscreened = 'No agent has screened this change. If none is set up, or it has no key, one approval will do.'
    return seat.agents && !seat.filledBy ? unscreened : undefined
  }
  const limit = `the limit of ${String(settings.reports['max-risk'])}`
  const outcome = gate.highRisk ? `above ${limit}, so it takes a person's approval` : `within ${limit}`
  const reason = rated.summary
    ? ` Its reason: ${format.text(rated.summary.replace(/\s+/g, ' '), MAX_REASON_LENGTH)}`
    : ''
  return `An agent put the risk at ${String(rated.risk)}, ${outcome}.${reason}`
}
