// Classifies one command of a script. The lists name harmless commands, so an omission blocks too much, not too little.
import { parseArgs } from 'node:util'
import type { ForgeKind } from '../../forge/kind.js'
import { FORGES } from '../../forge/registry.js'
import { isComputed, type Call } from './shell.js'

export interface Merge {
  forge: ForgeKind
  /** A number, a URL or a branch. If it is absent, the checked-out branch is meant. */
  selector?: string
  /** `[HOST/]OWNER/NAME` or a URL. If it is absent, the folder's git remotes determine the repository. */
  repository?: string
  host?: string
  /** Undefined if the folder cannot be known without running the command. */
  cwd?: string
}

export type CallEffect =
  | { does: 'merge'; merge: Merge }
  /** The command may merge, but the hook cannot tell which pull request. */
  | { does: 'merge-unclear' }
  /** The command uses its arguments only as data, as `git commit` does its message. */
  | { does: 'consume' }
  /** The command sends its arguments to the forge, which may interpret them as a command. */
  | { does: 'post' }
  /** The command runs none of its arguments, but may pass them to something that does, as in `echo … | sh`. */
  | { does: 'print' }
  | { does: 'anything' }

const PRINTERS = [
  ...['', ':', 'true', 'false', 'test', '[', 'export', 'cd', 'pushd', 'popd', 'pwd', 'ls', 'mkdir', 'sleep', 'date'],
  ...['echo', 'printf', 'cat', 'tee', 'head', 'tail', 'grep', 'rg', 'jq', 'wc', 'sort', 'uniq', 'man', 'which', 'type'],
]
const GIT_CONSUMERS = [
  ...['commit', 'tag', 'notes', 'stash', 'merge', 'revert', 'add', 'branch', 'checkout', 'switch'],
  ...['status', 'log', 'show', 'diff', 'grep'],
]
/** The known subcommands of `gh` and `glab`. Any other may be an alias or an extension, which could do anything. */
const FORGE_GROUPS = ['pr', 'mr', 'issue', 'release', 'repo', 'run', 'ci', 'search', 'label', 'help']
const POSTING_ACTIONS = ['review', 'comment', 'note']

const SHARED_FLAGS = { help: { type: 'boolean', short: 'h' }, repo: { type: 'string', short: 'R' } } as const
const API_FLAGS = {
  cache: { type: 'string' },
  field: { type: 'string', short: 'F' },
  header: { type: 'string', short: 'H' },
  hostname: { type: 'string' },
  input: { type: 'string' },
  jq: { type: 'string', short: 'q' },
  method: { type: 'string', short: 'X' },
  preview: { type: 'string', short: 'p' },
  'raw-field': { type: 'string', short: 'f' },
  template: { type: 'string', short: 't' },
} as const
const OWN_REPOSITORY = /\{owner\}\/\{repo\}|:owner\/:repo/

/** Returns a flag's value without the leading "=" that `-R=VALUE` leaves. */
function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value.replace(/^=/, '') : undefined
}

function mergeOf(forge: ForgeKind, { cwd, variables }: Call, named: Omit<Merge, 'forge' | 'cwd'>): CallEffect {
  const { selector } = named
  const repository = named.repository || variables[forge.program.repositoryVariable] || undefined
  const host = named.host || variables[forge.program.hostVariable] || undefined
  if ([selector, repository, host].some((word = '') => isComputed(word))) return { does: 'merge-unclear' }
  return { does: 'merge', merge: { forge, selector, repository, host, cwd } }
}

function meaningOfRequest(forge: ForgeKind, call: Call): CallEffect {
  const { values, positionals } = parseArgs({ args: call.args, options: API_FLAGS, strict: false })
  const [, endpoint = '', ...others] = positionals
  if (others.length > 0 || endpoint.endsWith('graphql')) return { does: 'anything' }
  const hasBody = Boolean(values.field ?? values['raw-field'] ?? values.input)
  // A GET is harmless. Even on the merge endpoint, it only asks whether the pull request has been merged.
  if ((textOf(values.method) ?? (hasBody ? 'POST' : 'GET')).toUpperCase() === 'GET') return { does: 'consume' }

  const { repository = '', number } = forge.program.mergeEndpoint?.exec(endpoint)?.groups ?? {}
  if (number !== undefined) {
    const host = textOf(values.hostname) ?? /^https?:\/\/(?:api\.)?([^/]+)/.exec(endpoint)?.[1]
    return mergeOf(forge, call, { selector: number, repository: repository.replace(OWN_REPOSITORY, ''), host })
  }
  if (/\/merge(?!_requests|-upstream)[^/]*\/?$/.test(endpoint)) return { does: 'merge-unclear' }
  return { does: isComputed(endpoint.replace(OWN_REPOSITORY, '')) ? 'anything' : 'post' }
}

function meaningOnForge(forge: ForgeKind, call: Call): CallEffect {
  if (call.args[0] === 'api') return meaningOfRequest(forge, call)
  const options = { ...SHARED_FLAGS, ...forge.program.valueFlags }
  const { values, positionals } = parseArgs({ args: call.args, options, strict: false })
  const [group = '', action = '', ...selectors] = positionals
  if (!FORGE_GROUPS.includes(group) || isComputed(action)) return { does: 'anything' }
  const asksForHelp = values.help === true && call.args.some((arg) => arg === '-h' || arg === '--help')
  if (asksForHelp || values['disable-auto'] === true) return { does: 'consume' }

  if (forge.program.mergeCommands.includes(`${group} ${action}`)) {
    if (selectors.length > 1) return { does: 'merge-unclear' }
    return mergeOf(forge, call, { selector: selectors[0] || undefined, repository: textOf(values.repo) })
  }
  if (values['auto-merge'] === true) return { does: 'merge-unclear' }
  return { does: POSTING_ACTIONS.includes(action) ? 'post' : 'consume' }
}

/** A setting such as `-c core.editor=…` can run a command, so only `user.*` and `commit.*` are treated as harmless. */
function meaningInGit({ args }: Call): CallEffect {
  const isOption = (arg: string, index: number): boolean =>
    ['-C', '-c', '--no-pager'].includes(arg) || args[index - 1] === '-C' || /^(user|commit)\.\w+=/.test(arg)
  const subcommand = args.find((arg, index) => !isOption(arg, index)) ?? ''
  return { does: GIT_CONSUMERS.includes(subcommand) ? 'consume' : 'anything' }
}

export function effectOf(call: Call): CallEffect {
  const { program, args } = call
  const forge = FORGES.find((kind) => kind.program.name === program)
  if (forge) return meaningOnForge(forge, call)
  if (program === 'git') return meaningInGit(call)
  if (program === 'review-tier' && (args[0] === 'help' || args[1] === '--help')) return { does: 'consume' }
  return { does: PRINTERS.includes(program) ? 'print' : 'anything' }
}
