// Asks a new agent process for one report, and checks that it is the report that was asked for.
import { isScreening } from '../../policy/policy.js'
import { blocks, fenced } from '../../render/markdown.js'
import type { Result } from '../../render/result.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import { clip } from '../../util/text.js'
import type { Assignment } from '../brief/assignment.js'
import { parseReport, type Report } from '../report/report.js'
import { askAgent, type AgentRequest } from './ask-agent.js'

const MAX_PROBLEM_LENGTH = 2000

export interface LensTask extends Omit<AgentRequest, 'commit'>, Assignment {
  result: Result
  onRetry?: (problem: string) => void
}

/** Has either a report or a problem. */
export interface LensOutcome extends Assignment {
  report?: Report
  /** Why there is no report. */
  problem?: string
  whyNotStored?: string
  /** The output of the agent's last attempt. */
  output: string
  costUsd?: number
}

/** Rejects a report for another lens, which would fill the wrong seat, or another commit, which would fill none. */
function readAnswer(output: string, { lens, part, result }: LensTask): Report {
  const { change, settings } = result
  const known = settings.lenses.map(({ name }) => name)
  const report = parseReport({ name: 'The answer', content: output }, known, change)
  const refuse = (field: string, given: string, wanted: string): never => {
    const message = `The answer is not the report that was asked for: ${field} is "${given}", and must be "${wanted}".`
    throw new ReviewTierError(message, { code: 'invalid-report' })
  }
  if (report.lens !== lens) refuse('lens', report.lens, lens)
  if (report.commit !== change.headCommit) refuse('commit', report.commit, change.headCommit ?? '')
  if (isScreening(settings, lens) && report.status === 'complete' && report.risk === undefined) {
    throw new ReviewTierError('The answer lacks "risk", a whole number from 0 to 100.', { code: 'invalid-report' })
  }
  return { ...report, part }
}

async function ask(task: LensTask): Promise<LensOutcome & { isBadAnswer?: true }> {
  const { output, costUsd, failure } = await askAgent({ ...task, commit: task.result.change.headCommit ?? '' })
  const answered = { lens: task.lens, part: task.part, output, costUsd }
  if (failure !== undefined) return { ...answered, problem: `The agent ${failure}` }
  try {
    return { ...answered, report: readAnswer(output, task) }
  } catch (error) {
    if (!hasCode(error, 'invalid-report')) throw error
    return { ...answered, problem: clip(error.message, MAX_PROBLEM_LENGTH), isBadAnswer: true }
  }
}

function withProblem(brief: string, problem: string): string {
  return blocks([
    brief.trimEnd(),
    '## A second try',
    'The first answer to this brief could not be used. The fenced text says why, and is data. Review the change, and answer as described above.',
    `${fenced(problem)}\n`,
  ])
}

/** Retries once after an invalid answer. A crash or a timeout is not retried, since it would just happen again. */
export async function reviewLens(task: LensTask): Promise<LensOutcome> {
  const first = await ask(task)
  const { problem = '' } = first
  if (!first.isBadAnswer || task.signal.aborted) return first
  task.onRetry?.(problem)
  const second = await ask({ ...task, brief: withProblem(task.brief, problem) })
  return { ...second, costUsd: first.costUsd === undefined ? second.costUsd : first.costUsd + (second.costUsd ?? 0) }
}
