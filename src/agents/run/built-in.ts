// Starts Claude Code, Codex, Gemini and Copilot read-only, and without the change's own instructions or settings.
import { existsSync } from 'node:fs'
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { parse as parseToml } from 'smol-toml'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { decodeText } from '../../util/text.js'
import { isMapping } from '../../util/validation.js'

export interface AgentWorkspace {
  /** Without a checkout, the agent gets no tools. */
  checkout?: string
  /** A folder of its own outside the checkout, which holds the diffs. */
  folder: string
  schemaFile: string
  schema: string
}

interface LaunchOptions {
  args: string[]
  cwd: string
  env?: Record<string, string | undefined>
  /** The folder in which the agent can read the change's files. */
  repository?: string
}

export interface BuiltInAgent {
  npmPackage: string
  /** Matches what the agent prints when it has no credentials, or when the API refuses them. */
  signedOut: RegExp
  signIn: string
  /** Whether `@path` in a prompt makes it attach that file. */
  attachesMentions: boolean
  prepare(workplace: AgentWorkspace): LaunchOptions | Promise<LaunchOptions>
}

/** Returns the names of the MCP servers under `key` in a user's settings, for an agent that disables them by name. */
async function serversIn(path: string, parse: (text: string) => unknown, key: string): Promise<string[]> {
  try {
    const settings = existsSync(path) ? parse(decodeText(await readFile(path))) : undefined
    const servers = isMapping(settings) && settings[key]
    return isMapping(servers) ? Object.keys(servers) : []
  } catch (error) {
    throw new ReviewTierError(`Could not read the agent's settings. Fix ${path}: ${messageOf(error)}`)
  }
}

/** Copies the checkout to a subfolder, for an agent that reads only below the folder that it starts in. */
async function copyBelow({ checkout, folder }: AgentWorkspace, skipped: string[] = []): Promise<string | undefined> {
  if (checkout === undefined) return undefined
  const repository = join(folder, 'repository')
  const isWanted = (path: string): boolean => !['.git', ...skipped].includes(basename(path).toLowerCase())
  await cp(checkout, repository, { recursive: true, verbatimSymlinks: true, filter: isWanted })
  return repository
}

const CLAUDE: BuiltInAgent = {
  npmPackage: '@anthropic-ai/claude-code',
  signedOut: /not logged in|run \/login|invalid api key|API Error: 401/i,
  signIn: 'Run "claude auth login", or set ANTHROPIC_API_KEY.',
  attachesMentions: true,
  prepare: ({ checkout, folder, schema }) => ({
    cwd: checkout ?? folder,
    repository: checkout,
    args: [
      ['-p', '--safe-mode', '--restricted', '--strict-mcp-config', '--no-session-persistence'],
      ['--tools', checkout ? 'Read,Grep,Glob' : '', '--permission-mode', 'dontAsk', '--add-dir', folder],
      ['--output-format', 'json', '--json-schema', schema],
    ].flat(),
  }),
}

const CODEX_SETTINGS = [
  // A Codex release without permission profiles would otherwise use the user's own sandbox setting.
  'sandbox_mode=read-only',
  'approval_policy=never',
  'project_doc_max_bytes=0',
  'web_search=disabled',
  // These features add tools that act outside the sandbox.
  ...['apps', 'browser_use', 'computer_use', 'image_generation', 'plugins'].map((name) => `features.${name}=false`),
]

/** Codex cannot drop all of its tools. These settings drop those that read files, run commands or start other agents. */
const CODEX_WITHOUT_TOOLS = ['features.shell_tool=false', 'features.view_image=false', 'agents.enabled=false']

function codexHome(): string {
  return process.env.CODEX_HOME || join(homedir(), '.codex')
}

/** Returns a setting that disables the user's MCP servers, which run outside the sandbox. */
async function withoutCodexServers(): Promise<string> {
  const names = await serversIn(join(codexHome(), 'config.toml'), parseToml, 'mcp_servers')
  return `mcp_servers={${names.map((name) => `${JSON.stringify(name)}={enabled=false}`).join(',')}}`
}

/** Where common tools keep credentials, relative to the user's home folder. */
const CREDENTIALS = [
  ...['.ssh', '.gnupg', '.netrc', '.git-credentials', '.config/git/credentials', '.config/gh', '.config/glab-cli'],
  ...['.npmrc', '.pypirc', '.cargo/credentials.toml', '.gem/credentials', '.docker/config.json'],
  ...['.aws', '.azure', '.config/gcloud', '.kube', '.claude/.credentials.json', '.gemini/oauth_creds.json'],
]

/** Codex's shell can read any file that its profile does not hide. A path that does not exist needs no hiding. */
function readOnlyProfile(): string[] {
  const paths = [...CREDENTIALS.map((path) => join(homedir(), path)), join(codexHome(), 'auth.json')]
  const hidden = paths.filter((path) => existsSync(path)).map((path) => `${JSON.stringify(path)}="deny"`)
  return [
    'default_permissions="review-tier"',
    `permissions.review-tier={extends=":read-only",filesystem={${hidden.join(',')}}}`,
  ]
}

/** Codex starts outside the checkout so that it does not load the change's skills. It can still read the checkout. */
const CODEX: BuiltInAgent = {
  npmPackage: '@openai/codex',
  signedOut: /not logged in|401 unauthorized|sign in again/i,
  signIn: 'Run "codex login", or set CODEX_API_KEY.',
  attachesMentions: false,
  prepare: async ({ checkout, folder, schemaFile }) => ({
    cwd: folder,
    repository: checkout,
    args: [
      ['exec', '--ephemeral', '--ignore-rules', '--skip-git-repo-check'],
      [...CODEX_SETTINGS, ...readOnlyProfile(), await withoutCodexServers()].flatMap((setting) => ['-c', setting]),
      checkout ? [] : CODEX_WITHOUT_TOOLS.flatMap((setting) => ['-c', setting]),
      ['--json', '--output-schema', schemaFile, '-'],
    ].flat(),
  }),
}

/** Plan mode is not enough: without a terminal, the model can exit it without asking. */
const GEMINI_DENY_ALL = `[[rule]]
toolName = "*"
decision = "deny"
priority = 998
`

const GEMINI_ALLOW_READING = `[[rule]]
toolName = ["read_file", "list_directory", "glob", "grep_search"]
decision = "allow"
priority = 999
`

/** These override the user's settings, which may name other instruction files, such as AGENTS.md. */
const GEMINI_SETTINGS = { context: { fileName: 'GEMINI.md' } }

/**
 * Gemini loads the settings of the folder that it starts in, and the GEMINI.md of every folder that it reads from.
 * No flag stops either. So it starts in a folder of ours, and reads a copy of the checkout that lacks those files.
 */
const GEMINI: BuiltInAgent = {
  npmPackage: '@google/gemini-cli',
  signedOut: /set an auth method|must specify the GEMINI_API_KEY|API key not valid|"code": 401/i,
  signIn: 'Run "gemini" and sign in, or set GEMINI_API_KEY.',
  attachesMentions: true,
  async prepare(workspace) {
    const { folder } = workspace
    const repository = await copyBelow(workspace, ['gemini.md'])
    const settings = join(folder, '.gemini')
    const policy = join(settings, 'policy.toml')
    await mkdir(settings)
    await writeFile(join(settings, 'settings.json'), JSON.stringify(GEMINI_SETTINGS))
    await writeFile(policy, GEMINI_DENY_ALL + (repository ? GEMINI_ALLOW_READING : ''))
    return {
      cwd: folder,
      repository,
      // `--skip-trust` would not work: it takes effect only after Gemini has skipped the folder's settings.
      env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
      args: ['--policy', policy, '-e', 'none', '--allowed-mcp-server-names', 'none', '-o', 'json'],
    }
  },
}

/**
 * Copilot loads the skills of the folder that it starts in, and of any that `--add-dir` names. So it starts in a folder
 * of ours, with a copy of the checkout below. Its tools can read nothing else, which keeps them from its token.
 */
const COPILOT: BuiltInAgent = {
  npmPackage: '@github/copilot',
  signedOut: /no authentication information|authentication failed/i,
  signIn:
    'Run "copilot login", or set COPILOT_GITHUB_TOKEN. In a workflow, set it to the token of a job with "copilot-requests: write".',
  attachesMentions: false,
  async prepare(workspace) {
    const { COPILOT_HOME, COPILOT_GITHUB_TOKEN } = process.env
    const home = COPILOT_HOME || join(homedir(), '.copilot')
    const servers = await serversIn(join(home, 'mcp-config.json'), JSON.parse, 'mcpServers')
    const repository = await copyBelow(workspace)
    return {
      cwd: workspace.folder,
      repository,
      // This is the only forge token that any agent gets.
      env: { COPILOT_GITHUB_TOKEN, COPILOT_ALLOW_ALL: 'false' },
      args: [
        // An empty list would make every tool available.
        [`--available-tools=${repository ? 'view,grep,glob' : 'none'}`, '--disallow-temp-dir'],
        [
          '--no-custom-instructions',
          '--disable-builtin-mcps',
          ...servers.map((name) => `--disable-mcp-server=${name}`),
        ],
        ['--no-ask-user', '--no-auto-update', '--no-remote-export'],
        // Streaming would print an event for every few characters of the answer.
        ['--output-format', 'json', '--stream', 'off'],
      ].flat(),
    }
  },
}

export const BUILT_IN_AGENTS = new Map<string, BuiltInAgent>([
  ['claude', CLAUDE],
  ['codex', CODEX],
  ['gemini', GEMINI],
  ['copilot', COPILOT],
])
