// `review-tier plan` prints the review that a change needs, and why.
import { blocks } from '../../render/markdown.js'
import { resultJson } from '../../render/result.js'
import { guideText, planText } from '../../render/terminal.js'
import { briefCommand, evaluateTarget, tolerateGateError } from '../evaluate.js'
import { addChangeFlags, addReportFlag, addResultFlags, type ReviewFlags } from '../flags.js'
import { paint, print, printJson } from '../output.js'
import type { Subcommand } from '../subcommand.js'
import { openTarget } from '../target.js'

export const PLAN: Subcommand<ReviewFlags> = {
  declare(command) {
    command
      .summary('print the tier, its reasons and whom to dispatch (the default)')
      .description('Prints the review that a change needs, why, and whom to dispatch.')
    addChangeFlags(command)
    addReportFlag(command)
    addResultFlags(command)
  },

  async run(targets, flags) {
    const { result } = await evaluateTarget(await openTarget(targets, flags), flags)
    tolerateGateError(result, flags)
    if (flags.json) printJson(resultJson(result))
    else print(blocks([planText(result, paint, briefCommand(targets, flags)), guideText(result, paint)]))
    return true
  },
}
