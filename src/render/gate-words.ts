import { isBot } from '../change/evidence.js'
import { unique } from '../util/lists.js'
import { plural, series } from '../util/text.js'
import { isScoreTooLow } from '../gate/judge.js'
import type { Ignored, Result, Seat } from '../gate/model.js'
import type { Ink } from './ink.js'
import { some } from './markdown.js'

const GROUPS: Record<string, string> = { writers: 'anyone who can push', admins: 'an admin' }

export function account(login: string, ink: Ink): string {
  return ink.code(isBot(login) ? login : `@${login}`)
}

function anyOf(people: string[], ink: Ink): string {
  return series(
    some(people, 8, (entry) => GROUPS[entry] ?? ink.code(entry)),
    'or',
  )
}

function lensList(lenses: string[], ink: Ink): string {
  return series(
    some(lenses, 8, (lens) => ink.code(lens)),
    'and',
  )
}

function blockers({ gate, basis }: Result, ink: Ink): string[] {
  const blocking = gate.findings.filter((finding) => finding.blocking).length
  const objectors = series(
    some(gate.changesRequestedBy, 3, (login) => account(login, ink)),
    'and',
  )
  return [
    gate.brokenPolicy !== undefined && 'this change breaks the policy',
    objectors && `${objectors} requested changes`,
    blocking > 0 && `${plural(blocking, 'finding')} to resolve`,
    isScoreTooLow(gate.score, basis.policy) &&
      `the score is ${gate.score ?? 0}, under ${basis.policy.reports['min-score']}`,
  ].flatMap((reason) => reason || [])
}

export function headline(result: Result, ink: Ink): string {
  const { verdict, override, missing, seats } = result.gate
  if (verdict === 'error') return 'Error: review-tier could not decide'
  if (verdict === 'blocked') return `Blocked: ${blockers(result, ink).join('; ')}`
  if (verdict === 'waiting') return `Waiting for ${lensList(missing, ink)} review`
  if (override) return `Pass: overridden by ${account(override.by, ink)}`
  return seats.length > 0 ? 'Pass: the required reviews are in' : 'Pass: no review required'
}

function askForApprovals({ gate, basis }: Result, ink: Ink): string {
  const open = gate.seats.filter(({ filledBy }) => !filledBy)
  const perPerson = basis.policy.approvals['lenses-per-person']
  const further = gate.seats.some(({ filledBy }) => filledBy?.kind === 'approval') ? 'more ' : ''
  const least = Math.ceil(open.length / perPerson)
  const approvals = `${perPerson > 1 && open.length > 1 ? 'at least ' : ''}${plural(least, `${further}approval`)}`
  const reported = open.filter(({ agents }) => agents).map(({ lens }) => lens)
  const instead = reported.length > 0 ? ` An agent's report can fill ${lensList(reported, ink)} instead.` : ''
  const [people, other] = unique(open.map(({ approvers }) => anyOf(approvers, ink)))
  const from = people && other === undefined ? ` from ${people}` : ''
  return `Get ${approvals}${from}${least > 1 ? ', each from a different person' : ''}.${instead}`
}

/** What to do about the verdict, most pressing first. */
export function nextSteps(result: Result, ink: Ink): string[] {
  const { gate, basis } = result
  if (gate.verdict === 'pass' || gate.verdict === 'error') return []
  const overrule = ink.code('/review-tier overrule <lens> <reason>')
  return [
    gate.brokenPolicy !== undefined && 'Mend the mistakes below. No override excuses them.',
    gate.changesRequestedBy.length > 0 &&
      'Make the requested changes and ask for a new review, or have the review dismissed.',
    (gate.findings.some(({ blocking }) => blocking) || isScoreTooLow(gate.score, basis.policy)) &&
      `Fix the findings below. If they are wrong, someone who may fill their lens can approve with ${overrule}.`,
    gate.missing.length > 0 && askForApprovals(result, ink),
  ].flatMap((step) => step || [])
}

/** Who filled a seat, or who can. */
export function seatHolder({ filledBy, approvers, agents }: Seat, ink: Ink): string {
  if (filledBy?.kind === 'approval') return `approved by ${account(filledBy.name, ink)}`
  if (filledBy) return `report by ${ink.text(filledBy.name)}`
  const people = anyOf(approvers, ink)
  if (!people) return agents ? "needs an agent's report" : 'needs an override: the policy names no approver'
  return `needs ${people}${agents ? ", or an agent's report" : ''}`
}

export function ignoredLine({ kind, from, reason }: Ignored, ink: Ink): string {
  const what = kind === 'report' ? `A ${ink.code(from)} report` : `The ${kind} by ${account(from, ink)}`
  return `${what}: ${ink.text(reason)}.`
}

/** The ways out, told when the seats may outnumber the team or someone has tried one and failed. */
export function waysOut({ gate, plan, basis }: Result, ink: Ink): string[] {
  const { override, approvals } = basis.policy
  if (gate.override && gate.verdict === 'pass') {
    const terms = 'An override is a review, not a plain comment, and lapses as an approval does.'
    return [`Reason given: ${ink.text(gate.override.reason)}`, terms]
  }
  if (gate.verdict === 'pass' || gate.brokenPolicy !== undefined) return []
  const isCrowded = gate.missing.length > 2
  const command = ink.code('/review-tier override <reason>')
  return [
    plan.peopleOnly &&
      gate.missing.length > 0 &&
      basis.policy.reports.lenses.length > 0 &&
      'Only people can fill the lenses of this change.',
    isCrowded &&
      `A small team can raise ${ink.code('approvals.lenses-per-person')} (now ${approvals['lenses-per-person']}) in the policy.`,
    (isCrowded || gate.verdict !== 'waiting' || gate.ignored.some(({ kind }) => kind === 'override')) &&
      override.length > 0 &&
      `To waive the gate, ${anyOf(override, ink)} can submit a review, not a plain comment, that starts ${command}.`,
  ].flatMap((line) => line || [])
}
