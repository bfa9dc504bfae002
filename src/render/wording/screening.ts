// Wording for screening: what the bots and the agent have reported, and the objections that take a person.
import type { BotResult, Objection, Seat } from '../../gate/model.js'
import { needsApproval } from '../../gate/screening/screening.js'
import { writesAs } from '../../policy/bots.js'
import { isScreening, reviewBotsOf } from '../../policy/policy.js'
import { present, unique } from '../../util/lists.js'
import { formatList, plural } from '../../util/text.js'
import type { Format } from '../format.js'
import { firstFew } from '../markdown.js'
import type { Result } from '../result.js'
import { formatLogin, whoseApprovals } from './people.js'

const MAX_REASON_LENGTH = 1000

const OUTCOMES: Record<BotResult['outcome'], string> = {
  clean: 'has reviewed this commit',
  pending: 'has not finished with this commit',
  'not-clean': 'has not reported this commit as clean',
  'problem-in-review': 'reports a problem in the text of its review or summary',
  'given-settings':
    "does not count, since the change, its description or a comment by its author can change a reviewer's settings",
  'other-base': 'reported before the base branch changed',
  edited: 'does not count, since someone else edited its review',
}

function screeningSeat({ gate, settings }: Result): Seat | undefined {
  return gate.seats.find(({ lens }) => lens === 'risk' && (gate.screening ?? isScreening(settings, lens)))
}

/** Returns the bots that could still pass the change. None can while only an approval will do. */
function awaitedBots(result: Result): BotResult[] {
  const { screening, highRisk, missing } = result.gate
  const takesPerson = result.plan.peopleOnly || highRisk !== undefined || screeningSeat(result)?.voidedAt !== undefined
  if (!screening || takesPerson || needsApproval(screening) || !missing.includes('risk')) return []
  const awaited = screening.bots.filter(({ outcome }) => outcome !== 'clean')
  return awaited.some(({ outcome }) => outcome === 'given-settings') ? [] : awaited
}

/** Whether the change may pass as soon as a bot that is still at work reports. */
export function waitsForBotAtWork(result: Result): boolean {
  const awaited = awaitedBots(result)
  return (
    result.gate.verdict === 'waiting' && awaited.length > 0 && awaited.every(({ outcome }) => outcome === 'pending')
  )
}

function botNames(bots: BotResult[], format: Format): string {
  return formatList(
    bots.map(({ name }) => format.code(name)),
    'and',
  )
}

/** Completes "Waiting for …" if screening or an objection is all that the change waits for. */
export function awaitedScreening(result: Result, format: Format): string | undefined {
  const { screening, missing } = result.gate
  if (!screening || missing.join() !== 'risk') return undefined
  const { length } = screening.objections
  if (length > 0) return `${plural(length, 'objection')} to be resolved, or 1 approval`
  const bots = awaitedBots(result)
  return bots.length > 0 ? `${botNames(bots, format)}, or 1 approval` : undefined
}

function howToEndObjections(objections: Objection[], { settings }: Result): string {
  const kinds = objections.map(({ kind }) => kind)
  const hasThreads = kinds.some((kind) => kind !== 'request for changes')
  const hasBots = reviewBotsOf(settings).some((bot) => objections.some(({ by }) => writesAs(bot, by)))
  return present([
    hasThreads && 'Fix what each thread below points out, and resolve it.',
    hasThreads &&
      hasBots &&
      "The author can end a screening bot's thread only once its lines have changed. If the fix is elsewhere, have another writer resolve it.",
    kinds.includes('request for changes') && "Have the bot's request for changes withdrawn or dismissed.",
  ]).join(' ')
}

function howToGetCleanResults(bots: BotResult[], result: Result, format: Format): string {
  if (result.change.number === undefined) return `Open a pull request, for ${botNames(bots, format)} to screen.`
  const names = bots.map(({ name }) => name)
  const commands = reviewBotsOf(result.settings)
    .filter(({ name }) => names.includes(name))
    .flatMap(({ reviewCommand }) => (reviewCommand === undefined ? [] : format.code(reviewCommand)))
  const isAtWork = bots.every(({ outcome }) => outcome === 'pending')
  const step = `${isAtWork ? 'Wait for the review by' : 'Get a clean result from'} ${botNames(bots, format)}.`
  const lead = isAtWork ? 'If none comes' : 'To ask for another review'
  return present([step, commands.length > 0 && `${lead}, comment ${formatList(unique(commands), 'and')}.`]).join(' ')
}

/** Returns the step to take about bots and objections, if they hold the change. */
export function screeningStep(result: Result, format: Format): string | undefined {
  const { gate, change, terms } = result
  if (!gate.screening || !gate.missing.includes('risk')) return undefined
  const { objections } = gate.screening
  const bots = awaitedBots(result)
  if (objections.length + bots.length === 0) return undefined
  const alsoAgent = bots.length > 0 && gate.dispatch.includes('risk') && "It also needs an agent's rating of the risk."
  const runAgain = change.number !== undefined && terms.howToRunAgain
  return present([
    objections.length > 0 ? howToEndObjections(objections, result) : howToGetCleanResults(bots, result, format),
    alsoAgent,
    `Or get ${whoseApprovals(result, format)}.`,
    runAgain && `To have the gate look again, ${runAgain}.`,
  ]).join(' ')
}

/** A link comes from a bot or the forge, so it is shown only if it is a web address. */
function webAddress(url: string | undefined): string | undefined {
  return url !== undefined && /^https?:/.test(url) && URL.canParse(url) ? new URL(url).href : undefined
}

export function objectionLines({ gate }: Result, most: number, format: Format): string[] {
  return firstFew(gate.screening?.objections ?? [], most, ({ kind, by, path, line, url, isOutdated }) => {
    const what = format.linked(kind === 'request for changes' ? 'A request for changes' : 'A thread', webAddress(url))
    const place = path === undefined ? '' : ` on ${format.code(line === undefined ? path : `${path}:${line}`)}`
    const remark = kind === 'resolved thread' ? ', which the author resolved with its lines unchanged' : ''
    const changed = isOutdated ? ' Its lines have changed, so resolve it if that was the fix.' : ''
    return `${what} by ${formatLogin(by, format)}${place}${remark}.${changed}`
  })
}

function botLine({ name, outcome, reported, url }: BotResult, format: Format): string {
  const said = reported && outcome !== 'clean' ? ` It last reported: ${format.text(reported)}` : ''
  return `${format.linked(format.code(name), webAddress(url))} ${OUTCOMES[outcome]}.${said}`
}

function ratingLine(seat: Seat, { gate, settings }: Result, format: Format): string | false {
  const rated =
    gate.highRisk ?? gate.reports.findLast(({ risk, status }) => risk !== undefined && status === 'complete')
  if (!rated || settings.reports['max-risk'] === undefined) {
    const unscreened = 'No agent has screened this change. If none is set up, or it has no key, one approval will do.'
    return seat.agents && !seat.filledBy && unscreened
  }
  const limit = `the limit of ${String(settings.reports['max-risk'])}`
  const outcome = gate.highRisk ? `above ${limit}, so it takes a person's approval` : `within ${limit}`
  const reason = rated.summary
    ? ` Its reason: ${format.text(rated.summary.replace(/\s+/g, ' '), MAX_REASON_LENGTH)}`
    : ''
  return `An agent put the risk at ${String(rated.risk)}, ${outcome}.${reason}`
}

/** Says what each bot and the agent have reported. It is empty if the change needs no screening. */
export function screeningLines(result: Result, format: Format): string[] {
  const seat = screeningSeat(result)
  if (!seat) return []
  const { bots = [], isForPush, isTooLargeToRate } = result.gate.screening ?? {}
  return present([
    isForPush &&
      'The required reviews still count. What was pushed after them is screened, so that it is not merged unread.',
    ...(seat.filledBy?.kind === 'approval' ? [] : bots.map((bot) => botLine(bot, format))),
    isTooLargeToRate
      ? 'An agent cannot screen this change, since not all of its diff can be shown.'
      : ratingLine(seat, result, format),
  ])
}
