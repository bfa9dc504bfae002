// `review-tier brief` prints the instructions for one lens's reviewer.
import { renderBrief } from '../../agents/brief/brief.js'
import { lastReportOf } from '../../gate/model.js'
import type { Result } from '../../render/result.js'
import { evaluateTarget, tolerateGateError } from '../evaluate.js'
import { addChangeFlags, addReportFlag, type ReviewFlags } from '../flags.js'
import { print } from '../output.js'
import type { Subcommand } from '../subcommand.js'
import { openTarget, type Target } from '../target.js'

/** Drops the "diff since" command if the last review saw uncommitted work, which git knows only in `run`'s copies. */
function withoutUnusableCommand(result: Result, lens: string, { store }: Target): Result {
  const lastReview = lastReportOf(lens.toLowerCase(), result.gate)
  if (!lastReview || !store?.findSnapshot(lastReview.commit)) return result
  return { ...result, change: { ...result.change, diffSinceCommand: undefined } }
}

export const BRIEF: Subcommand<ReviewFlags> = {
  declare(command) {
    command
      .summary("print the instructions for one lens's reviewer")
      .description("Prints the instructions for one lens's reviewer. Hand the answer to check with --report.")
      .argument('<lens>', 'such as code; "review-tier plan" lists those to dispatch')
    addChangeFlags(command)
    addReportFlag(command)
  },

  async run([lens = '', ...targets], flags) {
    const target = await openTarget(targets, flags)
    const { result } = await evaluateTarget(target, flags, [lens])
    tolerateGateError(result, flags)
    print(renderBrief(withoutUnusableCommand(result, lens, target), lens))
    return true
  },
}
