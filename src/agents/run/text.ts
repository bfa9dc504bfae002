// The messages that `review-tier run` prints besides the verdict.
import { stripVTControlCharacters } from 'node:util'
import { DEFAULT_POLICY_PATH } from '../../policy/names.js'
import { isAgentLens } from '../../policy/policy.js'
import { PLAIN } from '../../render/format.js'
import { linesOf, oneLine } from '../../render/plain.js'
import type { Result } from '../../render/result.js'
import { splitAdvice, tierLine } from '../../render/wording/plan.js'
import { present, sum, unique } from '../../util/lists.js'
import { clip, formatList, plural } from '../../util/text.js'
import type { Assignment } from '../brief/assignment.js'
import type { FailedCheck } from './checks.js'
import type { LensOutcome } from './review-lens.js'
import type { ReviewerProgress } from './reviewers.js'

const SHOWN_LINES = 60

function outcomeText({ report, problem }: LensOutcome): string {
  if (!report) return `no report, so the lens stays open. ${problem ?? ''}`
  const verdicts = report.verdicts?.length ?? 0
  return present([
    report.status === 'incomplete' && 'could not finish',
    report.risk === undefined ? plural(report.findings.length, 'finding') : `${report.risk} of 100`,
    verdicts > 0 && plural(verdicts, 'verdict'),
  ]).join(', ')
}

export function reviewerName({ lens, part }: Assignment): string {
  return part ? `${lens} ${part.number}/${part.of}` : lens
}

/** Says what is about to happen, while there is still time to press Ctrl-C. */
export function openingLines(result: Result, due: Assignment[]): string[] {
  const { plan, gate, settings } = result
  const verifier = isAgentLens(settings, 'verify') ? ' A verifier then checks what blocks.' : ''
  return present([
    tierLine(plan, PLAIN),
    plan.scope === 'excessive' && due.length > 0 && splitAdvice(plan),
    due.length > 0 && `Reviewers to start: ${due.map(reviewerName).join(', ')}.${verifier}`,
    due.length === 0 &&
      plan.peopleOnly &&
      gate.missing.length > 0 &&
      "Only a person can pass this change. For an agent's advice, add --lens code.",
  ])
}

export function progressLine(progress: ReviewerProgress): string {
  const name = reviewerName(progress)
  if (progress.step === 'started') return `${name}: reviewing`
  if (progress.step === 'retrying') return `${name}: trying once more. ${progress.problem}`
  const line = `${name}: ${outcomeText(progress)}`
  if (progress.whyNotStored === undefined) return line
  return `${line}\nwarning: ${progress.whyNotStored} The report counts in this run, and the next will not know it.`
}

export function heldLine(held: string[]): string {
  return `The spec reviewer found a conflict with a recorded decision. Until that is settled, these wait: ${held.join(', ')}.`
}

function quoteLastLines(output: string): string[] {
  const lines = output.trim() ? linesOf(stripVTControlCharacters(output).trimEnd()) : []
  const omitted = lines.length > SHOWN_LINES ? [`… ${plural(lines.length - SHOWN_LINES, 'earlier line')}`] : []
  return [...omitted, ...lines.slice(-SHOWN_LINES)].map((line) => `  │ ${clip(line, 500)}`)
}

function likelyCause({ name, onBase }: FailedCheck): string | undefined {
  if (onBase === undefined) return undefined
  if (onBase === null) return 'It passes on the base, so the change is the likely cause.'
  return onBase === name
    ? 'It fails on the base too, so the change may not be the cause.'
    : `The base already fails the check ${oneLine(onBase)}, so this one could not be tried there.`
}

export function failedCheckText(
  failed: FailedCheck,
  nextStep = 'Fix it, and run this again. No agent was started.',
): string {
  const { name, how, stdout, stderr, onBase } = failed
  const wayOut =
    onBase !== null && 'If it cannot pass in a copy without secrets, submodules or ignored files, add --no-checks.'
  return [
    ...quoteLastLines(stdout),
    ...quoteLastLines(stderr),
    `✖ Blocked: the check ${oneLine(name)} ${how}`,
    ...present([likelyCause(failed), `Next: ${nextStep}`, wayOut]).map((line) => `  ${line}`),
  ].join('\n')
}

export function effortLine(outcomes: LensOutcome[], milliseconds: number): string {
  if (outcomes.length === 0) return 'No lens was due for an agent, so none was started.'
  const seconds = Math.ceil(milliseconds / 1000)
  const time = present([seconds >= 60 && plural(Math.floor(seconds / 60), 'minute'), plural(seconds % 60, 'second')])
  const costs = outcomes.flatMap(({ costUsd }) => costUsd ?? [])
  const cost = costs.length > 0 ? `, and cost $${sum(costs, Number).toFixed(2)}` : ''
  const lenses = unique(outcomes.map(({ lens }) => lens)).join(', ')
  return `${plural(outcomes.length, 'reviewer')} (${lenses}) took ${formatList(time, 'and')}${cost}.`
}

/** If some reports are only advice, returns the line to add to the policy to make them count. */
export function adviceRemedy({ gate, settings, policy }: Result): string | undefined {
  const advice = unique(gate.reports.map(({ lens }) => lens)).filter((lens) => !isAgentLens(settings, lens))
  if (advice.length === 0) return undefined
  const lenses = unique([...settings.reports.lenses, ...advice.toSorted(), 'verify'])
  const file = policy.files.at(-1) ?? DEFAULT_POLICY_PATH
  return `To make these reports count, put this in ${file}:\nreports: { lenses: [${lenses.join(', ')}] }`
}
