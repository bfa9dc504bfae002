// What `run` tells the user besides the verdict.
import type { LensOutcome } from '../commands/run/review-lens.js'
import type { ReviewerProgress, Run } from '../commands/run/reviewers.js'
import type { Result } from '../gate/result.js'
import { DEFAULT_POLICY_PATH } from '../policy/names.js'
import { isAgentLens } from '../policy/policy.js'
import { present, unique } from '../util/lists.js'
import { formatList, plural } from '../util/text.js'

function outcomeText({ report, problem }: LensOutcome): string {
  if (!report) return `no report, so the lens stays open. ${problem ?? ''}`
  const verdicts = report.verdicts?.length ?? 0
  return present([
    report.status === 'incomplete' && 'could not finish',
    plural(report.findings.length, 'finding'),
    verdicts > 0 && plural(verdicts, 'verdict'),
  ]).join(', ')
}

export function progressLine(progress: ReviewerProgress): string {
  if (progress.step === 'started') return `${progress.lens}: reviewing`
  if (progress.step === 'retrying') return `${progress.lens}: trying once more. ${progress.problem}`
  const line = `${progress.lens}: ${outcomeText(progress)}`
  if (progress.whyNotStored === undefined) return line
  return `${line}\nwarning: ${progress.whyNotStored} The report counts in this run, and the next will not know it.`
}

export function effortLine({ outcomes, costUsd }: Run, milliseconds: number): string {
  if (outcomes.length === 0) return 'No lens was due for an agent, so none was started.'
  const seconds = Math.ceil(milliseconds / 1000)
  const time = present([seconds >= 60 && plural(Math.floor(seconds / 60), 'minute'), plural(seconds % 60, 'second')])
  const cost = costUsd === undefined ? '' : `, and cost $${costUsd.toFixed(2)}`
  return `${plural(outcomes.length, 'reviewer')} took ${formatList(time, 'and')}${cost}.`
}

/** The line of policy that would make the reports count, if some are only advice. */
export function adviceRemedy({ gate, settings, policy }: Result): string | undefined {
  const advice = unique(gate.reports.map(({ lens }) => lens)).filter((lens) => !isAgentLens(settings, lens))
  if (advice.length === 0) return undefined
  const lenses = unique([...settings.reports.lenses, ...advice.toSorted(), 'verify'])
  const file = policy.files.at(-1) ?? DEFAULT_POLICY_PATH
  return `To make these reports count, put this in ${file}:\nreports: { lenses: [${lenses.join(', ')}] }`
}
