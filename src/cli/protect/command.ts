// `review-tier protect` makes the default branch require the gate, or checks that it does.
import type { Session } from '../../forge/kind.js'
import type { Survey } from '../../forge/protection.js'
import { oneLine } from '../../render/plain.js'
import { ReviewTierError } from '../../util/error.js'
import { ownPlace } from '../forge.js'
import { paint, print, printJson } from '../output.js'
import { askUser } from '../questions.js'
import { collect, type Subcommand } from '../subcommand.js'
import { isRequired, performSteps, planProtection } from './protect.js'
import { stepsText, surveyText } from './text.js'

interface ProtectFlags {
  check?: boolean
  json?: boolean
  app?: boolean
  /** False after `--no-bypass`. */
  bypass?: string[] | false
  yes?: boolean
}

async function confirm(): Promise<boolean> {
  const answer = await askUser("This changes the repository's settings", (user) => user.choose('Go ahead? [y/n]', 'yn'))
  return answer === 'y'
}

/** Applies the missing settings once the user agrees, and returns the protection that the forge then reports. */
async function protect(session: Session, { app = false, yes = false, bypass }: ProtectFlags): Promise<Survey> {
  const protection = await session.readProtection()
  const { steps, warnings = [], stopsBot } = await planProtection(protection, { withApp: app, bypass: bypass || [] })
  if (steps.length > 0) print(stepsText(protection.survey, steps))
  if (warnings.length > 0) print(`\n${warnings.map(oneLine).join('\n')}`)
  if (stopsBot && yes && bypass === undefined) {
    throw new ReviewTierError(
      'Nothing was changed, since that would stop a bot. Add --bypass with its App, or --no-bypass.',
    )
  }
  if (steps.length === 0 || !(yes || (await confirm()))) {
    print('Nothing was changed.')
    return protection.survey
  }
  await performSteps(steps, print)
  return (await session.readProtection()).survey
}

export const PROTECT: Subcommand<ProtectFlags> = {
  declare(command) {
    command
      .summary('make the default branch require the gate, or check that it does')
      .description(
        'Shows what would make the gate binding on the default branch, asks, and does it. It weakens no rule that is there. ' +
          'It ends by listing each way to bypass the gate as closed, open or unknown.\n\n' +
          "The repository is GITHUB_REPOSITORY or origin's. Changing it takes an admin's GITHUB_TOKEN, GH_TOKEN or gh auth token, " +
          "or a Maintainer's GITLAB_TOKEN.\n\nExits 1 unless the gate is required.",
      )
      .option('--check', 'only read, and list the ways to bypass the gate')
      .option('--json', 'with --check, print JSON in place of the list')
      .option('--app', 'also create a GitHub App, so that nobody who can push can forge the status')
      .option(
        '--bypass <app>',
        'let this GitHub App, such as a release bot, push to the branch; may be repeated',
        (app: string, earlier: ProtectFlags['bypass']) => collect(app, earlier || []),
      )
      .option('--no-bypass', 'with --yes, go ahead although a bot pushes to the branch')
      .option('--yes', 'do not ask first')
  },

  async run(_operands, flags) {
    if (flags.json && !flags.check) throw new ReviewTierError('--json goes with --check.')
    if (flags.check && (flags.app || flags.bypass)) {
      throw new ReviewTierError(`--check only reads, and ${flags.app ? '--app' : '--bypass'} writes. Give one of them.`)
    }
    const place = await ownPlace()
    const session = await place.forge.connect(place)
    const survey = flags.check ? (await session.readProtection()).survey : await protect(session, flags)

    const required = isRequired(survey)
    if (flags.json) printJson({ required, ...survey })
    else print(`${flags.check ? '' : '\n'}${surveyText(survey, paint)}`)
    return required === true
  },
}
