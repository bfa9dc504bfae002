import { ON_A_PULL_REQUEST, overrule } from '../commands/store/overrule.js'
import { openRepository } from '../git/repository.js'
import { PLAIN } from '../render/format.js'
import { ReviewTierError } from '../util/error.js'
import { readArguments, type Command } from './command.js'
import { print } from './output.js'

export const OVERRULE: Command = {
  usage: `Usage: review-tier overrule ID REASON

Sets aside a finding that "review-tier run" has stored on a local change. "review-tier check" shows the ids.
${ON_A_PULL_REQUEST}`,

  async run(args) {
    const { values, positionals } = readArguments(args, { pr: { type: 'string' } })
    if (values.pr !== undefined) throw new ReviewTierError(`overrule is for local changes. ${ON_A_PULL_REQUEST}`)
    const [id, ...words] = positionals
    const reason = words.join(' ').trim()
    if (id === undefined || reason === '') {
      throw new ReviewTierError(
        'Give a finding\'s id and a reason, as in: review-tier overrule ID "the caller checks it".',
      )
    }
    const { title } = await overrule(await openRepository(process.cwd()), id, reason)
    print(`Overruled: ${PLAIN.text(title)}\nThis holds for the local change, and not for its pull request.`)
    return true
  },
}
