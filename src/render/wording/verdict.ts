// Words for the verdict: what it is, and what did not count towards it.
import { awaitedFindings, isScoreTooLow, type Ignored } from '../../gate/model.js'
import { present } from '../../util/lists.js'
import { plural } from '../../util/text.js'
import type { Format } from '../format.js'
import { firstFew } from '../markdown.js'
import type { Result } from '../result.js'
import { approvalsNeeded, formatLogin, lensList, loginList, openSeats, seatsForNobody } from './people.js'
import { awaitedScreening } from './screening.js'

export const ERROR_HEADLINE = 'Error: review-tier could not decide'

const MAX_OBJECTORS = 3

function whatBlocks({ gate, settings }: Result, format: Format): string[] {
  const blocking = gate.findings.filter((finding) => finding.blocking).length
  const objectors = loginList(gate.changesRequestedBy, format, MAX_OBJECTORS)
  return present([
    gate.brokenPolicy !== undefined && 'this change breaks the policy',
    gate.failedCheck !== undefined && `the check ${format.code(gate.failedCheck)} failed`,
    objectors !== '' && `${objectors} requested changes`,
    blocking > 0 && `${plural(blocking, 'finding')} to resolve`,
    isScoreTooLow(gate.score, settings) && `the score is ${gate.score ?? 0}, under ${settings.reports['min-score']}`,
  ])
}

function whatIsAwaited(result: Result, format: Format): string[] {
  const { gate, settings } = result
  const unanswered = awaitedFindings(gate, settings).length
  const isForPeople = openSeats(gate).some(({ agents }) => !agents) && seatsForNobody(gate).length === 0
  const reviews = isForPeople ? approvalsNeeded(gate) : `${lensList(gate.missing, format)} review`
  return present([
    gate.missing.length > 0 && (awaitedScreening(result, format) ?? reviews),
    unanswered > 0 && `an answer to ${plural(unanswered, 'earlier finding')}`,
  ])
}

export function headline(result: Result, format: Format): string {
  const { verdict, override, seats } = result.gate
  if (verdict === 'error') return ERROR_HEADLINE
  if (verdict === 'blocked') return `Blocked: ${whatBlocks(result, format).join('; ')}`
  if (verdict === 'waiting') return `Waiting for ${whatIsAwaited(result, format).join(', and for ')}`
  if (override) return `Pass: overridden by ${formatLogin(override.by, format)}`
  return seats.length > 0 ? 'Pass: the required reviews are in' : 'Pass: no review required'
}

/** What did not count, less the stale reviews for which the lines on earlier reviews say what changed. */
export function ignoredLines({ gate }: Result, most: number, format: Format): string[] {
  const explained = gate.earlierReviews.filter(
    ({ changedFiles, reopened }) => changedFiles?.length && reopened.length > 0,
  )
  const explainedKeys = new Set(explained.map(({ kind, from }) => `${kind} ${from}`))
  const rest = gate.ignored.filter(({ kind, from }) => !explainedKeys.has(`${kind} ${from}`))
  return firstFew(rest, most, (entry) => ignoredLine(entry, format))
}

export function ignoredLine({ kind, from, reason }: Ignored, format: Format): string {
  const what = kind === 'report' ? `A ${format.code(from)} report` : `The ${kind} by ${formatLogin(from, format)}`
  return `${what}: ${format.text(reason)}.`
}
