// `review-tier overrule` dismisses an agent's finding on a local change, and stores the reason.
import { Option } from 'commander'
import { ON_A_PULL_REQUEST, overrule } from '../../agents/store/overrule.js'
import { openRepository } from '../../git/repository.js'
import { PLAIN } from '../../render/format.js'
import { ReviewTierError } from '../../util/error.js'
import { print } from '../output.js'
import type { Subcommand } from '../subcommand.js'

export const OVERRULE: Subcommand<{ pr?: string }> = {
  declare(command) {
    command
      .summary('set a finding of a local change aside')
      .description(`Sets aside a finding that "review-tier run" has stored on a local change. ${ON_A_PULL_REQUEST}`)
      .usage('<id> <reason...>')
      .argument('[id]', 'as "review-tier check" shows it')
      .argument('[reason...]', 'why the finding does not hold')
      // `--pr` is declared only so that its error message can say what to do instead.
      .addOption(new Option('--pr <number>').hideHelp())
  },

  async run([id, ...words], flags) {
    if (flags.pr !== undefined) throw new ReviewTierError(`overrule is for local changes. ${ON_A_PULL_REQUEST}`)
    const reason = words.join(' ').trim()
    if (id === undefined || reason === '') {
      throw new ReviewTierError(
        'Give a finding\'s id and a reason, as in: review-tier overrule ID "the caller checks it".',
      )
    }
    const { title } = await overrule(await openRepository(process.cwd()), id, reason)
    print(`Overruled: ${PLAIN.text(title)}\nOn a pull request it counts once you publish it, with --publish.`)
    return true
  },
}
