import { parsePullNumber } from '../forge/github/open.js'
import { CHANNELS, type Channel } from '../pipeline/publish.js'
import { ReviewTierError } from '../util/error.js'
import { unknownName } from '../util/text.js'

export type Environment = Record<string, string | undefined>

/** Mildest first. */
export const FAILING_VERDICTS = ['waiting', 'blocked', 'error'] as const

export interface Inputs {
  token: string
  teamToken?: string
  policy?: string
  policyFile?: string
  pullRequest?: number
  failOn: (typeof FAILING_VERDICTS)[number]
  publish: Channel[]
  reports: string[]
  lens?: string
  designDoc?: string
  statusName?: string
  /** Unknown values. They are not thrown at once, so that the error can still replace an earlier status. */
  mistakes: string[]
}

/** Splits at lines and commas, but not at a comma in a pattern's braces. */
function listIn(text = ''): string[] {
  return (text.match(/(\{[^{}\n]*\}|[^,\n])+/g) ?? []).map((entry) => entry.trim()).filter(Boolean)
}

export function readInputs(env: Environment): Inputs {
  const raw = (name: string): string | undefined => env[`INPUT_${name.toUpperCase().replaceAll('-', '_')}`]
  const input = (name: string): string | undefined => raw(name)?.trim() || undefined
  const mistakes: string[] = []
  const oneOf = <Word extends string>(name: string, given: string, words: readonly Word[]): Word | undefined => {
    const word = words.find((candidate) => candidate === given.toLowerCase())
    if (word === undefined) mistakes.push(`The ${name} input has an ${unknownName('value', given, words)}`)
    return word
  }

  const [token, number] = [input('token'), input('pull-request')]
  if (token === undefined)
    throw new ReviewTierError(
      'The token input is empty. Leave it out to use the default token, or check the secret that it names.',
    )
  const pullRequest = number === undefined ? undefined : parsePullNumber(number)
  if (number !== undefined && pullRequest === undefined)
    throw new ReviewTierError(`The pull-request input must be a number, not "${number}".`)
  return {
    token,
    teamToken: input('team-token'),
    // Untrimmed, since indentation and line numbers matter.
    policy: input('policy') && raw('policy'),
    policyFile: input('policy-file'),
    pullRequest,
    failOn: oneOf('fail-on', input('fail-on') ?? 'waiting', FAILING_VERDICTS) ?? 'waiting',
    publish: listIn(input('publish'))
      .filter((entry) => entry.toLowerCase() !== 'none')
      .flatMap((entry) => oneOf('publish', entry, CHANNELS) ?? []),
    reports: listIn(input('reports')),
    lens: input('lens'),
    designDoc: input('design-doc'),
    statusName: input('status-name'),
    mistakes,
  }
}
