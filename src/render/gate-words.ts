// Words for the verdict: what it is, why, and what to do next.
import { isBot } from '../change/evidence.js'
import { ANY_WRITER } from '../change/ownership.js'
import type { Verdict } from '../change/forge.js'
import { awaitedFindings, isScoreTooLow, waitingFiles, type Gate, type Ignored, type Seat } from '../gate/model.js'
import type { Result } from '../gate/result.js'
import { present, unique } from '../util/lists.js'
import { formatList, plural } from '../util/text.js'
import type { Format } from './format.js'
import { firstFew } from './markdown.js'
import { ownersWayOut, whyOwnersCannotFill } from './owner-words.js'

export const ERROR_HEADLINE = 'Error: review-tier could not decide'

const GROUPS: Record<string, string> = {
  writers: 'anyone who can push',
  admins: 'an admin',
  codeowners: "the files' code owners",
}
const MOST_NAMES = 8
const MOST_OBJECTORS = 3
/** From this many people on, a small team may not have enough. */
const MANY_PEOPLE = 3

export function letsAgentsReview({ settings }: Result): boolean {
  return settings.reports.lenses.length > 0 || settings.reports['max-risk'] !== undefined
}

export function account(login: string, format: Format): string {
  return format.code(isBot(login) ? login : `@${login}`)
}

function describePeople(people: string[], format: Format): string {
  const names = firstFew(people, MOST_NAMES, (entry) => GROUPS[entry] ?? format.code(entry))
  return formatList(names, 'or')
}

export function lensList(lenses: string[], format: Format): string {
  const names = firstFew(lenses, MOST_NAMES, (lens) => format.code(lens))
  return formatList(names, 'and')
}

function whatBlocks({ gate, settings }: Result, format: Format): string[] {
  const blocking = gate.findings.filter((finding) => finding.blocking).length
  const objectors = firstFew(gate.changesRequestedBy, MOST_OBJECTORS, (login) => account(login, format))
  return present([
    gate.brokenPolicy !== undefined && 'this change breaks the policy',
    objectors.length > 0 && `${formatList(objectors, 'and')} requested changes`,
    blocking > 0 && `${plural(blocking, 'finding')} to resolve`,
    isScoreTooLow(gate.score, settings) && `the score is ${gate.score ?? 0}, under ${settings.reports['min-score']}`,
  ])
}

function whatIsAwaited({ gate, settings }: Result, format: Format): string[] {
  const unanswered = awaitedFindings(gate, settings).length
  return present([
    gate.missing.length > 0 && `${lensList(gate.missing, format)} review`,
    unanswered > 0 && `an answer to ${plural(unanswered, 'earlier finding')}`,
  ])
}

export function headline(result: Result, format: Format): string {
  const { verdict, override, seats } = result.gate
  if (verdict === 'error') return ERROR_HEADLINE
  if (verdict === 'blocked') return `Blocked: ${whatBlocks(result, format).join('; ')}`
  if (verdict === 'waiting') return `Waiting for ${whatIsAwaited(result, format).join(', and for ')}`
  if (override) return `Pass: overridden by ${account(override.by, format)}`
  return seats.length > 0 ? 'Pass: the required reviews are in' : 'Pass: no review required'
}

/** Empty where the open seats name different people, whom only the table of seats can show. */
function fromWhom(open: Seat[], count: number, format: Format): string {
  const peopleOf = (seats: Seat[]): string[] => unique(seats.map(({ approvers }) => describePeople(approvers, format)))
  const [people, otherPeople] = peopleOf(open)
  if (people && otherPeople === undefined) return ` from ${people}`
  // One approval is then enough only if it comes from someone whom the stricter seats name.
  const [named, otherNamed] = peopleOf(open.filter(({ approvers }) => !approvers.includes(ANY_WRITER)))
  return count === 1 && named && otherNamed === undefined ? ` from ${named}` : ''
}

function askForApprovals(result: Result, format: Format): string | false {
  const { gate } = result
  const open = gate.seats.filter(({ filledBy }) => !filledBy)
  const forAgents = open.filter(({ agents }) => agents).map(({ lens }) => lens)
  const count = gate.peopleNeeded
  if (count === 0 && forAgents.length > 0) return `Get an agent's report for ${lensList(forAgents, format)}.`
  if (count === 0 && whyOwnersCannotFill(result)) return false
  if (count === 0) {
    return `The policy names nobody for ${lensList(gate.missing, format)}, so only an override can pass this.`
  }

  const hasSome = gate.seats.some(({ filledBy }) => filledBy?.kind === 'approval')
  const approvals = plural(count, hasSome ? 'more approval' : 'approval')
  const from = fromWhom(open, count, format)
  // One person may well be in several teams of code owners.
  const different = count > 1 && waitingFiles(gate).length === 0 ? ', each from a different person' : ''
  const instead = forAgents.length > 0 ? ` An agent's report can fill ${lensList(forAgents, format)} instead.` : ''
  return `Get ${approvals}${from}${different}.${instead}`
}

function howToOverrule({ change, settings, terms }: Result, format: Format): string {
  if (change.number === undefined) {
    const local = format.code('review-tier overrule <id> <reason>')
    return `If one that ${format.code('review-tier run')} reported is wrong, a person can set it aside with ${local}.`
  }
  const command = format.code('/review-tier overrule <id> <reason>')
  const how = terms.plainApprovals?.howToOverrule ?? 'approve with'
  const byApprover = `If one is wrong, someone who may fill its lens can ${how} ${command}`
  if (settings.override.length === 0) return `${byApprover}.`
  return `${byApprover}, or ${describePeople(settings.override, format)} can write that in ${terms.commandPlace}.`
}

function howToRenew({ gate, terms }: Result): string | false | undefined {
  const hasReopened = gate.earlierReviews.some(({ kind, reopened }) => kind === 'approval' && reopened.length > 0)
  const hasIgnored = gate.ignored.some(({ kind }) => kind === 'approval')
  return (hasReopened || hasIgnored) && terms.plainApprovals?.howToRenew
}

function askForAnswers(result: Result, format: Format): string | false {
  const lenses = unique(awaitedFindings(result.gate, result.settings).flatMap((finding) => finding.lenses))
  const again = `Run the ${lensList(lenses, format)} reviewer again. Its brief asks for a verdict on each earlier finding.`
  return lenses.length > 0 && again
}

function explainVoid({ gate }: Result, format: Format): string | false {
  const lenses = gate.seats.filter(({ voidedAt }) => voidedAt !== undefined).map(({ lens }) => lens)
  const problem = 'A report can no longer be read or trusted, and it may have blocked.'
  return (
    lenses.length > 0 && `${problem} So ${lensList(lenses, format)} needs a new review, and older ones do not count.`
  )
}

function suggestRun({ change, gate }: Result, format: Format): string | false {
  const isForAgents = gate.seats.some(({ lens, agents }) => agents && gate.dispatch.includes(lens))
  const command = format.code('review-tier run --agent <agent>')
  return change.number === undefined && isForAgents && `Have agents review the change with ${command}.`
}

/** What to do about the verdict, most pressing first. */
export function nextSteps(result: Result, format: Format): string[] {
  const { gate, settings, terms } = result
  if (gate.verdict === 'pass' || gate.verdict === 'error') return []
  const hasBlockingFindings = gate.findings.some(({ blocking }) => blocking) || isScoreTooLow(gate.score, settings)
  const aboutFindings = present([
    hasBlockingFindings && 'Fix the findings, and have the change reviewed again.',
    askForAnswers(result, format),
  ])
  return present([
    gate.brokenPolicy !== undefined && 'Mend the mistakes below. No override excuses them.',
    gate.changesRequestedBy.length > 0 &&
      (terms.plainApprovals?.howToEndObjection ??
        'Make the requested changes and ask for a new review, or have the review dismissed.'),
    aboutFindings.length > 0 && present([...aboutFindings, howToOverrule(result, format)]).join(' '),
    explainVoid(result, format),
    suggestRun(result, format),
    whyOwnersCannotFill(result),
    gate.missing.length > 0 && present([askForApprovals(result, format), howToRenew(result)]).join(' '),
  ])
}

/** A report fills its seat even if one of its findings blocks, but must not look like a pass then. */
export function seatVerdict({ lens, filledBy }: Seat, { findings }: Gate): Verdict {
  if (!filledBy) return 'waiting'
  const isBlocked = findings.some(({ blocking, evidence }) => blocking && evidence.some((one) => one.lens === lens))
  return isBlocked ? 'blocked' : 'pass'
}

/** Who filled a seat, or who can. */
export function seatHolder({ filledBy, approvers, agents }: Seat, format: Format): string {
  if (filledBy?.kind === 'approval') {
    const names = firstFew([filledBy.name, ...(filledBy.others ?? [])], MOST_NAMES, (login) => account(login, format))
    return `approved by ${formatList(names, 'and')}`
  }
  if (filledBy?.kind === 'credit') return `credited from ${filledBy.name}`
  if (filledBy) return `report by ${format.text(filledBy.name)}`
  const people = describePeople(approvers, format)
  if (!people) return agents ? "needs an agent's report" : 'needs an override: the policy names no approver'
  return `needs ${people}${agents ? ", or an agent's report" : ''}`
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
  const what = kind === 'report' ? `A ${format.code(from)} report` : `The ${kind} by ${account(from, format)}`
  return `${what}: ${format.text(reason)}.`
}

/** The ways out. They are told when the team may be too small for the change, or someone has tried one and failed. */
export function waysOut(result: Result, format: Format): string[] {
  const { gate, plan, settings, terms } = result
  if (gate.override && gate.verdict === 'pass') {
    const note = `An override is ${terms.commandPlace}, and lapses when the diff changes.`
    return [`Reason given: ${format.text(gate.override.reason)}`, note]
  }
  if (gate.verdict === 'pass' || gate.brokenPolicy !== undefined) return []

  const needsMany = gate.peopleNeeded >= MANY_PEOPLE
  const hasNoOtherWay = gate.missing.length > 0 && gate.peopleNeeded === 0
  const hasFailedOverride = gate.ignored.some(({ kind }) => kind === 'override')
  const aboutOwners = ownersWayOut(result)
  const mayBeStuck = needsMany || hasNoOtherWay || aboutOwners.length > 0
  const mentionsOverride = mayBeStuck || hasFailedOverride || gate.verdict !== 'waiting'
  const overriders = describePeople(settings.override, format)
  const command = format.code('/review-tier override <reason>')
  return present([
    plan.peopleOnly &&
      gate.missing.length > 0 &&
      letsAgentsReview(result) &&
      'Only people can fill the lenses of this change.',
    needsMany &&
      gate.missing.length > 1 &&
      `A small team can set ${format.code('approvals.max-people')} or raise ${format.code('approvals.lenses-per-person')} in the policy.`,
    ...aboutOwners,
    mentionsOverride &&
      overriders &&
      `To waive the gate, ${overriders} can submit ${terms.commandPlace}, that starts ${command}.`,
  ])
}
