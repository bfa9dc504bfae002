import { isBot } from '../change/evidence.js'
import { isScoreTooLow } from '../gate/judge.js'
import type { Ignored, Seat } from '../gate/model.js'
import type { Result } from '../gate/result.js'
import { unique } from '../util/lists.js'
import { formatList, plural } from '../util/text.js'
import type { Format } from './format.js'
import { firstFew } from './markdown.js'

const GROUPS: Record<string, string> = { writers: 'anyone who can push', admins: 'an admin' }

export function account(login: string, format: Format): string {
  return format.code(isBot(login) ? login : `@${login}`)
}

function describePeople(people: string[], format: Format): string {
  return formatList(
    firstFew(people, 8, (entry) => GROUPS[entry] ?? format.code(entry)),
    'or',
  )
}

function lensList(lenses: string[], format: Format): string {
  return formatList(
    firstFew(lenses, 8, (lens) => format.code(lens)),
    'and',
  )
}

function blockers({ gate, settings }: Result, format: Format): string[] {
  const blocking = gate.findings.filter((finding) => finding.blocking).length
  const objectors = formatList(
    firstFew(gate.changesRequestedBy, 3, (login) => account(login, format)),
    'and',
  )
  return [
    gate.brokenPolicy !== undefined && 'this change breaks the policy',
    objectors && `${objectors} requested changes`,
    blocking > 0 && `${plural(blocking, 'finding')} to resolve`,
    isScoreTooLow(gate.score, settings) && `the score is ${gate.score ?? 0}, under ${settings.reports['min-score']}`,
  ].flatMap((reason) => reason || [])
}

export function headline(result: Result, format: Format): string {
  const { verdict, override, missing, seats } = result.gate
  if (verdict === 'error') return 'Error: review-tier could not decide'
  if (verdict === 'blocked') return `Blocked: ${blockers(result, format).join('; ')}`
  if (verdict === 'waiting') return `Waiting for ${lensList(missing, format)} review`
  if (override) return `Pass: overridden by ${account(override.by, format)}`
  return seats.length > 0 ? 'Pass: the required reviews are in' : 'Pass: no review required'
}

function askForApprovals({ gate, settings }: Result, format: Format): string {
  const open = gate.seats.filter(({ filledBy }) => !filledBy)
  const perPerson = settings.approvals['lenses-per-person']
  const further = gate.seats.some(({ filledBy }) => filledBy?.kind === 'approval') ? 'more ' : ''
  const least = Math.ceil(open.length / perPerson)
  const approvals = `${perPerson > 1 && open.length > 1 ? 'at least ' : ''}${plural(least, `${further}approval`)}`
  const byAgents = open.filter(({ agents }) => agents).map(({ lens }) => lens)
  const instead = byAgents.length > 0 ? ` An agent's report can fill ${lensList(byAgents, format)} instead.` : ''
  const [people, other] = unique(open.map(({ approvers }) => describePeople(approvers, format)))
  const from = people && other === undefined ? ` from ${people}` : ''
  return `Get ${approvals}${from}${least > 1 ? ', each from a different person' : ''}.${instead}`
}

/** What to do about the verdict, most pressing first. */
export function nextSteps(result: Result, format: Format): string[] {
  const { gate, settings } = result
  if (gate.verdict === 'pass' || gate.verdict === 'error') return []
  const overrule = format.code('/review-tier overrule <lens> <reason>')
  return [
    gate.brokenPolicy !== undefined && 'Mend the mistakes below. No override excuses them.',
    gate.changesRequestedBy.length > 0 &&
      'Make the requested changes and ask for a new review, or have the review dismissed.',
    (gate.findings.some(({ blocking }) => blocking) || isScoreTooLow(gate.score, settings)) &&
      `Fix the findings below. If they are wrong, someone who may fill their lens can approve with ${overrule}.`,
    gate.missing.length > 0 && askForApprovals(result, format),
  ].flatMap((step) => step || [])
}

/** Who filled a seat, or who can. */
export function seatHolder({ filledBy, approvers, agents }: Seat, format: Format): string {
  if (filledBy?.kind === 'approval') return `approved by ${account(filledBy.name, format)}`
  if (filledBy) return `report by ${format.text(filledBy.name)}`
  const people = describePeople(approvers, format)
  if (!people) return agents ? "needs an agent's report" : 'needs an override: the policy names no approver'
  return `needs ${people}${agents ? ", or an agent's report" : ''}`
}

export function ignoredLine({ kind, from, reason }: Ignored, format: Format): string {
  const what = kind === 'report' ? `A ${format.code(from)} report` : `The ${kind} by ${account(from, format)}`
  return `${what}: ${format.text(reason)}.`
}

/** The ways out, told when the seats may outnumber the team or someone has tried one and failed. */
export function waysOut({ gate, plan, settings, terms }: Result, format: Format): string[] {
  const { override, approvals } = settings
  if (gate.override && gate.verdict === 'pass') {
    const note = `An override is ${terms.commandPlace}, and lapses as an approval does.`
    return [`Reason given: ${format.text(gate.override.reason)}`, note]
  }
  if (gate.verdict === 'pass' || gate.brokenPolicy !== undefined) return []
  const isCrowded = gate.missing.length > 2
  const command = format.code('/review-tier override <reason>')
  return [
    plan.peopleOnly &&
      gate.missing.length > 0 &&
      settings.reports.lenses.length > 0 &&
      'Only people can fill the lenses of this change.',
    isCrowded &&
      `A small team can raise ${format.code('approvals.lenses-per-person')} (now ${approvals['lenses-per-person']}) in the policy.`,
    (isCrowded || gate.verdict !== 'waiting' || gate.ignored.some(({ kind }) => kind === 'override')) &&
      override.length > 0 &&
      `To waive the gate, ${describePeople(override, format)} can submit ${terms.commandPlace}, that starts ${command}.`,
  ].flatMap((line) => line || [])
}
