// Wording for what to do about the verdict, and for alternatives such as an override.
import { awaitedFindings, isScoreTooLow } from '../../gate/model.js'
import { present, unique } from '../../util/lists.js'
import type { Format } from '../format.js'
import type { Result } from '../result.js'
import { ownersWayOut, whyOwnersCannotFill } from './owners.js'
import {
  describePeople,
  leavesAllToAgents,
  lensesOf,
  lensList,
  letsAgentsReview,
  loginList,
  openSeats,
  seatsForNobody,
  whoseApprovals,
} from './people.js'
import { splitAdvice } from './plan.js'
import { screeningStep } from './screening.js'

/** When a change needs this many people or more, the summary suggests settings for a small team. */
const MANY_PEOPLE = 3

function inPlaceOfOwners({ gate }: Result, format: Format): string | false {
  const people = unique(
    openSeats(gate).flatMap(({ waitingFiles, candidates = [] }) => (waitingFiles ? candidates : [])),
  )
  return people.length > 0 && `In place of the owners, ${describePeople(people, format)} can approve.`
}

function askAgain({ gate }: Result, format: Format): string | false {
  const returning = gate.earlierReviews.filter(
    ({ guide, reopened }) => guide?.length && reopened.some((lens) => gate.missing.includes(lens)),
  )
  const names = loginList(
    returning.map(({ from }) => from),
    format,
  )
  const have = returning.length === 1 ? 'has' : 'have'
  return names !== '' && `Ask ${names} first, who ${have} only the latest changes to read.`
}

function askForReviews(result: Result, format: Format): string | false {
  const { gate } = result
  const open = openSeats(gate)
  const forNobody = lensesOf(seatsForNobody(gate))
  if (forNobody.length > 0) {
    const cause = 'the policy names nobody for it who is neither an author of this change nor needed for another lens'
    const addApprover = "name another approver in the target branch's policy"
    const remedy =
      result.settings.override.length > 0
        ? `Get an override, or ${addApprover}`
        : `Nobody may override, so ${addApprover}`
    const nobody = `Nobody can give the ${lensList(forNobody, format)} review: ${cause}. ${remedy}.`
    return !whyOwnersCannotFill(result) && nobody
  }

  const forAgents = lensesOf(open.filter(({ agents }) => agents))
  const how = result.change.number === undefined ? ` with ${format.code('review-tier run --agent <agent>')}` : ''
  const reports = `Get an agent's report for ${lensList(forAgents, format)}${how}.`
  if (forAgents.length === open.length && (gate.peopleNeeded === 0 || leavesAllToAgents(result))) return reports
  const approvals = whoseApprovals(result, format)
  if (forAgents.length === open.length) return `${reports} Or get ${approvals}.`
  const instead = forAgents.length > 0 && `An agent's report can fill ${lensList(forAgents, format)} instead${how}.`
  return present([`Get ${approvals}.`, inPlaceOfOwners(result, format), askAgain(result, format), instead]).join(' ')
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

function suggestSplit({ gate, plan }: Result): string | false {
  const hasBegun = gate.seats.some(({ filledBy }) => filledBy) || gate.credited?.length
  const isTooMuch = plan.scope === 'excessive' && gate.missing.length > 0 && !hasBegun
  return isTooMuch && splitAdvice(plan)
}

/** Returns the steps to take about the verdict, most urgent first. */
export function nextSteps(result: Result, format: Format): string[] {
  const { gate, settings, terms } = result
  if (gate.verdict === 'pass' || gate.verdict === 'error') return []
  const hasBlockingFindings = gate.findings.some(({ blocking }) => blocking) || isScoreTooLow(gate.score, settings)
  const aboutFindings = present([
    hasBlockingFindings && 'Fix the findings, and have the change reviewed again.',
    askForAnswers(result, format),
  ])
  const aboutScreening = screeningStep(result, format)
  return present([
    gate.brokenPolicy !== undefined && 'Fix the errors below. No override excuses them.',
    gate.failedCheck !== undefined &&
      `Fix it, and run the checks again with ${format.code('review-tier run --checks')}.`,
    gate.changesRequestedBy.length > 0 &&
      (terms.plainApprovals?.howToEndChangeRequest ??
        'Make the requested changes and ask for a new review, or have the review dismissed.'),
    aboutFindings.length > 0 && present([...aboutFindings, howToOverrule(result, format)]).join(' '),
    suggestSplit(result),
    whyOwnersCannotFill(result),
    aboutScreening,
    gate.missing.some((lens) => lens !== 'risk' || aboutScreening === undefined) &&
      present([explainVoid(result, format), askForReviews(result, format), howToRenew(result)]).join(' '),
    needsSoloOverride(result) && overrideHint(result, format),
  ])
}

export function waysOut(result: Result, format: Format): string[] {
  const { gate, plan, terms } = result
  if (gate.override && gate.verdict === 'pass') {
    const note = `An override is ${terms.commandPlace}, and ends when the diff changes.`
    return [`Reason given: ${format.text(gate.override.reason)}`, note]
  }
  if (gate.verdict === 'pass' || gate.brokenPolicy !== undefined) return []

  return present([
    plan.peopleOnly &&
      gate.missing.length > 0 &&
      letsAgentsReview(result) &&
      'Only people can fill the lenses of this change.',
    gate.peopleNeeded >= MANY_PEOPLE &&
      gate.missing.length > 1 &&
      !leavesAllToAgents(result) &&
      `A small team can set ${format.code('approvals.max-people')} or raise ${format.code('approvals.lenses-per-person')} in the policy.`,
    ...ownersWayOut(result),
  ])
}

/** Whether a solo maintainer has a lens that agents may not fill. The next steps then name the override. */
export function needsSoloOverride({ gate, settings }: Result): boolean {
  return settings.reports.lenses.includes('all') && openSeats(gate).some(({ agents }) => !agents)
}

/** Whether nobody can fill some open lens, and the next steps have not said how to override. */
export function isOverrideNeeded(result: Result): boolean {
  return !needsSoloOverride(result) && (seatsForNobody(result.gate).length > 0 || whyOwnersCannotFill(result) !== false)
}

export function overrideHint({ gate, settings, terms }: Result, format: Format): string | undefined {
  if (gate.verdict === 'pass' || gate.brokenPolicy !== undefined || settings.override.length === 0) return undefined
  const command = format.code('/review-tier override <reason>')
  return `This check can be overridden by ${describePeople(settings.override, format)} with ${terms.commandPlace}, whose text starts ${command}.`
}
