import type { ForgeSnapshot } from '../../forge/interface/forge.js'
import type { EvaluateOptions, Evaluation } from '../../load/evaluate.js'
import { blocks } from '../../render/markdown.js'
import { resultJson, type Result } from '../../render/result.js'
import { findingsText, gateText, guideText, planText } from '../../render/terminal.js'
import { ReviewTierError } from '../../util/error.js'
import { briefCommand, evaluateAndSave } from '../evaluate.js'
import type { ReviewFlags } from '../flags.js'
import { paint, print, printJson } from '../output.js'
import type { Target } from '../target.js'

function printCheck(result: Result, targets: string[], flags: ReviewFlags): void {
  const { error } = result.gate
  if (flags.json) printJson(resultJson(result))
  if (error !== undefined) throw new ReviewTierError(error)
  if (!flags.json) {
    const plan = planText(result, paint, briefCommand(targets, flags))
    print(blocks([gateText(result, paint), findingsText(result, paint), guideText(result, paint), plan]))
  }
}

export const NOTHING_TO_PUBLISH_ON = '--publish posts reports on a pull request. Give --pr or its URL'

/** Evaluates the change, prints the result, and publishes it if `--publish` is given. `run` uses this too. */
export async function check(
  target: Target,
  options: EvaluateOptions,
  targets: string[],
  flags: ReviewFlags,
): Promise<Evaluation> {
  const { source, forge } = target
  if (!forge || !flags.publish) {
    const evaluation = await evaluateAndSave(source, options, flags)
    printCheck(evaluation.result, targets, flags)
    return evaluation
  }
  const { checkAndPublish } = await import('./publish.js')
  const evaluateAndPrint = async (): Promise<Evaluation<ForgeSnapshot>> => {
    const evaluation = await evaluateAndSave(forge, options, flags)
    printCheck(evaluation.result, targets, flags)
    return evaluation
  }
  return checkAndPublish(forge, evaluateAndPrint, options, flags.yes === true)
}
