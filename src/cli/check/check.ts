import type { ForgeSnapshot } from '../../forge/interface/forge.js'
import type { Judgement, JudgeOptions } from '../../load/evaluate.js'
import { blocks } from '../../render/markdown.js'
import { resultJson, type Result } from '../../render/result.js'
import { findingsText, gateText, guideText, planText } from '../../render/terminal.js'
import { ReviewTierError } from '../../util/error.js'
import { briefCommand, judgeAndSave } from '../evaluate.js'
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

/** Judges, prints and publishes as `check` does. */
export async function check(
  target: Target,
  options: JudgeOptions,
  targets: string[],
  flags: ReviewFlags,
): Promise<Judgement> {
  const { source, forge } = target
  if (!forge || !flags.publish) {
    const judgement = await judgeAndSave(source, options, flags)
    printCheck(judgement.result, targets, flags)
    return judgement
  }
  const { checkAndPublish } = await import('./publish.js')
  const judgeAndPrint = async (): Promise<Judgement<ForgeSnapshot>> => {
    const judgement = await judgeAndSave(forge, options, flags)
    printCheck(judgement.result, targets, flags)
    return judgement
  }
  return checkAndPublish(forge, judgeAndPrint, options, flags.yes === true)
}
