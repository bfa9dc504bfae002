// `review-tier check` prints the verdict and the plan, and can publish reports on a pull request.
import { Option } from 'commander'
import { ReviewTierError } from '../../util/error.js'
import { evaluateOptionsFor } from '../evaluate.js'
import { addChangeFlags, addPublishFlags, addReportFlag, addResultFlags, type ReviewFlags } from '../flags.js'
import type { Subcommand } from '../subcommand.js'
import { openTarget } from '../target.js'
import { check, NOTHING_TO_PUBLISH_ON } from './check.js'

export const CHECK: Subcommand<ReviewFlags> = {
  declare(command) {
    command
      .summary('print the verdict and the plan')
      .description(
        'Prints whether the reviews are in, what to read, and the plan. Exits 0 on a pass, 1 if waiting or blocked, 2 on an error.',
      )
    addChangeFlags(command)
    addReportFlag(command)
    addResultFlags(command)
    addPublishFlags(command)
    // For the merge hook: a pass that rests on unpublished reports is none.
    command.addOption(new Option('--as-published').hideHelp())
  },

  async run(targets, flags) {
    const target = await openTarget(targets, flags)
    const hasSomethingToPost = flags.report ?? (target.store?.exists || target.source.traits.commandPostsSummary)
    if (flags.publish && !(target.forge && hasSomethingToPost)) {
      throw new ReviewTierError(`${NOTHING_TO_PUBLISH_ON}, and --report unless "review-tier run" has stored them.`)
    }
    const { result } = await check(target, await evaluateOptionsFor(target, flags), targets, flags)
    return result.gate.verdict === 'pass'
  },
}
