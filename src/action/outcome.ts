// The outcome of evaluating a pull request, and whether that outcome fails the step.
import type { Published } from '../publish/publish.js'
import { FAILING_VERDICTS, readFailOn } from './inputs.js'

export interface ActionOutcome extends Published {
  number?: number
  /** The brief that the `lens` input asks for. */
  brief?: string
  /** The folder of the reports that the `agent` input produced. */
  reportsDir?: string
  /** The pull request's branch, set only if the pull request is part of a stack. */
  stackedBranch?: string
  /** A plain-text list of the verdicts of all evaluated pull requests, shown above this one's summary. */
  overview?: string
}

/** Higher is worse. A pass is not among the failing verdicts, and so gets -1. */
function rankOfVerdict({ result }: ActionOutcome): number {
  return FAILING_VERDICTS.findIndex((verdict) => verdict === result.gate.verdict)
}

export function worstOf(runs: ActionOutcome[]): ActionOutcome | undefined {
  return runs.toSorted((a, b) => rankOfVerdict(b) - rankOfVerdict(a))[0]
}

export function failsStep(run: ActionOutcome): boolean {
  const failOn = readFailOn()
  if (failOn === 'never') return false
  // A step that prepares a brief runs because a review is missing, so only an error fails it.
  const mildestFailing = run.brief === undefined ? failOn : 'error'
  return rankOfVerdict(run) >= FAILING_VERDICTS.indexOf(mildestFailing)
}
