// Finds the merges in a tool call of a coding agent.
import { parseArgs } from 'node:util'
import { tryJson } from '../../findings/embedded-json.js'
import { ReviewTierError } from '../../util/error.js'
import { isMapping } from '../../util/validation.js'
import { isComputed, readScript, type Call } from './shell.js'

export interface Merge {
  /** A number, a URL or a branch. Without one, gh takes the branch that is checked out. */
  selector?: string
  /** `[HOST/]OWNER/NAME` or a URL. Without one, gh goes by the folder's remotes. */
  repository?: string
  host?: string
  /** Undefined if only running the command would tell. */
  cwd?: string
}

type Variables = Record<string, string | undefined>

export const WRITE_IT_OUT = 'Write the pull request out, as in "gh pr merge 12" or "gh pr merge 12 --repo OWNER/NAME".'

/** The flags of `gh pr merge` and `gh api` that take a value, which must not be mistaken for the pull request. */
const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  repo: { type: 'string', short: 'R' },
  'author-email': { type: 'string', short: 'A' },
  body: { type: 'string', short: 'b' },
  'body-file': { type: 'string' },
  'match-head-commit': { type: 'string' },
  subject: { type: 'string', short: 't' },
  cache: { type: 'string' },
  field: { type: 'string', short: 'F' },
  header: { type: 'string', short: 'H' },
  hostname: { type: 'string' },
  input: { type: 'string' },
  jq: { type: 'string', short: 'q' },
  method: { type: 'string', short: 'X' },
  preview: { type: 'string', short: 'p' },
  'raw-field': { type: 'string', short: 'f' },
  template: { type: 'string' },
} as const

const MERGE_ENDPOINT = /\/merge\/?(\?|$)/
const MERGE_MUTATION = /\b(mergePullRequest|enablePullRequestAutoMerge)\s*\(/
const OWN_REPOSITORY = /^(\{owner\}\/\{repo\}|:owner\/:repo)$/

/** `gh` allows `-R=VALUE`. */
function textOf(value: string | boolean | undefined): string | undefined {
  return typeof value === 'string' ? value.replace(/^=/, '') : undefined
}

function mergeIn({ program, args, input, cwd, variables }: Call): Merge | undefined {
  const { values, positionals } = parseArgs({ args, options: FLAGS, strict: false })
  if (program !== 'gh' || values.help === true || values['disable-auto'] === true) return undefined
  const [group, action = '', ...selectors] = positionals
  const repository = textOf(values.repo) || variables.GH_REPO || undefined
  const place = { cwd, repository, host: textOf(values.hostname) || variables.GH_HOST || undefined }

  if (group === 'pr' && action === 'merge') {
    if (selectors.length > 1) throw new ReviewTierError(`The command's arguments are not clear. ${WRITE_IT_OUT}`)
    return { ...place, selector: selectors[0] || undefined }
  }
  if (group !== 'api') return undefined
  if (action.endsWith('graphql') && MERGE_MUTATION.test([...args, input, ...Object.values(variables)].join('\n'))) {
    throw new ReviewTierError(`A mutation does not give the pull request's number. ${WRITE_IT_OUT}`)
  }
  const end = action.search(MERGE_ENDPOINT)
  if (end < 0) return undefined
  const [prefix = '', selector] = action.slice(0, end).split('/pulls/')
  const hasBody = Boolean(values.field ?? values['raw-field'] ?? values.input)
  const method = textOf(values.method) ?? (hasBody ? 'POST' : 'GET')
  // Reading this endpoint only asks whether the pull request has been merged.
  if (selector === undefined || method.toUpperCase() === 'GET') return undefined
  const named = prefix.replace(/^(.*?\/)?repos\//, '')
  return { ...place, selector, ...(!OWN_REPOSITORY.test(named) && { repository: named }) }
}

/** The hook runs before the whole command, so it cannot judge what an earlier part of the command will bring about. */
function checkOrder(merge: Merge, earlier: Call[]): void {
  const verbs = merge.selector === undefined ? ['push', 'checkout', 'switch'] : ['push']
  const verb = earlier.flatMap(({ args }) => args).find((arg) => verbs.includes(arg))
  if (verb === undefined) return
  throw new ReviewTierError(`The ${verb} before the merge may change what is merged. Run the two as separate commands.`)
}

function mergesInCommand(command: string, cwd: string, { GH_REPO, GH_HOST }: Variables): Merge[] {
  const { calls, hasSyntaxError } = readScript(command, { cwd, variables: { GH_REPO, GH_HOST } })
  if (hasSyntaxError && /\bgh\b/.test(command) && /\bmerge\b/.test(command)) {
    throw new ReviewTierError('The command mentions a merge, and is not valid Bash. Run the merge by itself.')
  }
  return calls.flatMap((call, index) => {
    const merge = mergeIn(call)
    if (!merge) return []
    if ([merge.selector, merge.repository, merge.host].some((word = '') => isComputed(word))) {
      throw new ReviewTierError(`Only running the command would tell what it merges. ${WRITE_IT_OUT}`)
    }
    checkOrder(merge, calls.slice(0, index))
    return merge
  })
}

/** Takes the JSON of a `PreToolUse` event. Throws if there may be a merge, but it is not clear of what. */
export function findMerges(event: string, ownFolder: string, environment: Variables): Merge[] {
  if (!/merge/i.test(event)) return []
  const call = tryJson(event)
  const { tool_name: tool, tool_input: input, cwd } = isMapping(call) ? call : {}
  const command = isMapping(input) ? input.command : undefined
  if (typeof command === 'string') {
    return mergesInCommand(command, typeof cwd === 'string' ? cwd : ownFolder, environment)
  }
  if (typeof tool === 'string' && tool !== 'Bash') return []
  throw new ReviewTierError('The input mentions a merge, but is not the JSON of a PreToolUse hook. See --help.')
}
