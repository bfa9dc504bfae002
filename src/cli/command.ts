import { parseArgs, type ParseArgsConfig } from 'node:util'
import { messageOf, ReviewTierError } from '../util/error.js'
import { unknownName } from '../util/text.js'

type Flags = NonNullable<ParseArgsConfig['options']>

export interface Command {
  /** What `--help` prints. */
  usage: string
  /** Resolves to whether all is well. Errors are thrown, and `main` turns both into the exit code. */
  run(args: string[]): Promise<boolean>
}

export function readArguments<const Given extends Flags>(
  args: string[],
  options: Given,
): ReturnType<typeof parseArgs<{ options: Given; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    const [cause = ''] = messageOf(error).split('\n')
    const unknown = /^Unknown option '(.+?)'/.exec(cause)?.[1]
    const flags = Object.keys(options).map((name) => `--${name}`)
    if (unknown) throw new ReviewTierError(unknownName('flag', unknown, flags))
    const hint = cause.includes('ambiguous') ? ' Its value cannot start with a dash.' : ''
    throw new ReviewTierError(`${cause.replace(/\.$/, '')}.${hint} See --help.`)
  }
}
