import * as core from '@actions/core'
import { parseChangeNumber } from '../forge/address.js'
import { CHANNELS, type Channel } from '../publish/channels.js'
import { ReviewTierError } from '../util/error.js'
import { unknownName } from '../util/text.js'

/** Ordered from least to most severe. */
export const FAILING_VERDICTS = ['waiting', 'blocked', 'error'] as const
const FAIL_ON = [...FAILING_VERDICTS, 'never'] as const

const AGENT_WITH_LENS =
  'The agent input reviews every open lens, and the lens input prepares a brief for an agent of your own. Give only one.'

const MAX_WAIT_MINUTES = 60

const INPUTS_FOR_ONE_PULL_REQUEST = ['reports', 'agent', 'lens', 'design-doc']

export interface Inputs {
  token: string
  teamToken?: string
  policyToken?: string
  policy?: string
  policyFile?: string
  pullRequest?: number | 'open'
  publish: Channel[]
  reports: string[]
  waitMinutes: number
  agent?: string
  lens?: string
  designDoc?: string
  statusName?: string
  /** Messages about invalid inputs. They are thrown later, so that the error can still replace an earlier status. */
  errors: string[]
}

/** action.yml passes each input with underscores in its name, because a shell may drop a variable with a dash. */
function input(name: string, options?: core.InputOptions): string | undefined {
  return core.getInput(name.replaceAll('-', '_'), options) || undefined
}

/** Splits at line breaks and commas, except for commas inside braces, as in `*.{json,txt}`. */
function listInput(name: string): string[] {
  const entries = input(name)?.match(/(\{[^{}\n]*\}|[^,\n])+/g) ?? []
  return entries.map((entry) => entry.trim()).filter(Boolean)
}

function findWord<Word extends string>(given: string, words: readonly Word[]): Word | undefined {
  return words.find((word) => word === given.toLowerCase())
}

function unknownValues(name: string, values: string[], words: readonly string[]): string[] {
  const unknown = values.filter((value) => findWord(value, words) === undefined)
  return unknown.map((value) => `The ${name} input has an ${unknownName('value', value, words)}`)
}

/** Reads `fail-on` separately, because it is still needed when reading the other inputs throws. */
export function readFailOn(): (typeof FAIL_ON)[number] {
  return findWord(input('fail-on') ?? '', FAIL_ON) ?? 'waiting'
}

function readPullRequest(): Inputs['pullRequest'] {
  const given = input('pull-request')
  if (given === undefined) return undefined
  if (given.toLowerCase() === 'open') {
    const misplaced = INPUTS_FOR_ONE_PULL_REQUEST.find((name) => input(name) !== undefined)
    if (misplaced === undefined) return 'open'
    throw new ReviewTierError(
      `The ${misplaced} input is for one pull request. Leave it out, or give a number in place of "open".`,
    )
  }
  const number = parseChangeNumber(given)
  if (number === undefined)
    throw new ReviewTierError(`The pull-request input must be a number or "open", not "${given}".`)
  return number
}

export function readInputs(): Inputs {
  const token = input('token')
  if (token === undefined) {
    const remedy = 'Leave it out to use the default token, or check the secret that it names.'
    throw new ReviewTierError(`The token input is empty. ${remedy}`)
  }
  const channels = listInput('publish').filter((entry) => entry.toLowerCase() !== 'none')
  const waitMinutes = Number(input('wait-for-bots') ?? 0)
  const isWaitValid = waitMinutes >= 0 && waitMinutes <= MAX_WAIT_MINUTES
  return {
    token,
    teamToken: input('team-token'),
    policyToken: input('policy-token'),
    // The policy is not trimmed, because its indentation and line numbers matter.
    policy: input('policy') && input('policy', { trimWhitespace: false }),
    policyFile: input('policy-file'),
    pullRequest: readPullRequest(),
    publish: channels.flatMap((entry) => findWord(entry, CHANNELS) ?? []),
    reports: listInput('reports'),
    waitMinutes,
    agent: input('agent'),
    lens: input('lens'),
    designDoc: input('design-doc'),
    statusName: input('status-name'),
    errors: [
      ...unknownValues('fail-on', [input('fail-on') ?? 'waiting'], FAIL_ON),
      ...unknownValues('publish', channels, CHANNELS),
      ...(isWaitValid ? [] : [`The wait-for-bots input must be a number of minutes from 0 to ${MAX_WAIT_MINUTES}.`]),
      ...(input('agent') && input('lens') ? [AGENT_WITH_LENS] : []),
    ],
  }
}
