// Starts Claude Code, Codex and Gemini read-only, and without loading the change's own instructions or settings.
import { existsSync } from 'node:fs'
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { parse as parseToml } from 'smol-toml'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { decodeText } from '../../util/text.js'
import { isMapping } from '../../util/validation.js'

export interface AgentWorkspace {
  checkout: string
  /** A folder of its own outside the checkout, which holds the diffs and the schema. */
  folder: string
  schemaFile: string
  schema: string
}

interface LaunchOptions {
  args: string[]
  cwd: string
  env?: Record<string, string>
  /** The folder in which the agent can read the change's files. */
  repository: string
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

const CLAUDE: BuiltInAgent = {
  npmPackage: '@anthropic-ai/claude-code',
  signedOut: /not logged in|run \/login|invalid api key|API Error: 401/i,
  signIn: 'Run "claude auth login", or set ANTHROPIC_API_KEY.',
  attachesMentions: true,
  prepare: ({ checkout, folder, schema }) => ({
    cwd: checkout,
    repository: checkout,
    args: [
      ['-p', '--safe-mode', '--restricted', '--strict-mcp-config', '--no-session-persistence'],
      ['--tools', 'Read,Grep,Glob', '--permission-mode', 'dontAsk', '--add-dir', folder],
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

function codexHome(): string {
  return process.env.CODEX_HOME || join(homedir(), '.codex')
}

/** Returns a setting that disables the user's MCP servers, which run outside the sandbox. Codex needs each by name. */
async function withoutCodexServers(): Promise<string> {
  const path = join(codexHome(), 'config.toml')
  try {
    const servers = existsSync(path) ? parseToml(decodeText(await readFile(path))).mcp_servers : undefined
    const names = isMapping(servers) ? Object.keys(servers) : []
    return `mcp_servers={${names.map((name) => `${JSON.stringify(name)}={enabled=false}`).join(',')}}`
  } catch (error) {
    throw new ReviewTierError(`Could not read Codex's settings. Fix ${path}: ${messageOf(error)}`)
  }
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
      ['--json', '--output-schema', schemaFile, '-'],
    ].flat(),
  }),
}

/** Allows only tools that read. Plan mode is not enough: without a terminal, the model can exit it without asking. */
const GEMINI_POLICY = `[[rule]]
toolName = "*"
decision = "deny"
priority = 998

[[rule]]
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
  async prepare({ checkout, folder }) {
    const repository = join(folder, 'repository')
    const isWanted = (path: string): boolean => !['gemini.md', '.git'].includes(basename(path).toLowerCase())
    await cp(checkout, repository, { recursive: true, verbatimSymlinks: true, filter: isWanted })
    const settings = join(folder, '.gemini')
    const policy = join(settings, 'policy.toml')
    await mkdir(settings)
    await writeFile(join(settings, 'settings.json'), JSON.stringify(GEMINI_SETTINGS))
    await writeFile(policy, GEMINI_POLICY)
    return {
      cwd: folder,
      repository,
      // `--skip-trust` would not work: it takes effect only after Gemini has skipped the folder's settings.
      env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
      args: ['--policy', policy, '-e', 'none', '--allowed-mcp-server-names', 'none', '-o', 'json'],
    }
  },
}

export const BUILT_IN_AGENTS = new Map<string, BuiltInAgent>([
  ['claude', CLAUDE],
  ['codex', CODEX],
  ['gemini', GEMINI],
])
