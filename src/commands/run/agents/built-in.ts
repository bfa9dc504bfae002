// How Claude Code, Codex and Gemini are started: read-only, and deaf to the change's own instructions and settings.
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'

/** Where one reviewer works. */
export interface Workplace {
  checkout: string
  /** A folder of its own outside the checkout, which holds the diffs and the schema. */
  folder: string
  schemaFile: string
  schema: string
}

interface Start {
  args: string[]
  cwd: string
  env?: Record<string, string>
}

export interface BuiltInAgent {
  npmPackage: string
  /** What it prints when it has no credentials, or the API refuses them. */
  signedOut: RegExp
  signIn: string
  prepare(workplace: Workplace): Start | Promise<Start>
}

const CLAUDE: BuiltInAgent = {
  npmPackage: '@anthropic-ai/claude-code',
  signedOut: /not logged in|\/login|invalid api key|"api_error_status":\s*401/i,
  signIn: 'Run "claude auth login", or set ANTHROPIC_API_KEY.',
  prepare: ({ checkout, folder, schema }) => ({
    cwd: checkout,
    args: [
      ['-p', '--safe-mode', '--restricted', '--strict-mcp-config', '--no-session-persistence'],
      ['--tools', 'Read,Grep,Glob', '--permission-mode', 'dontAsk', '--add-dir', folder],
      ['--output-format', 'json', '--json-schema', schema],
    ].flat(),
  }),
}

const CODEX: BuiltInAgent = {
  npmPackage: '@openai/codex',
  signedOut: /not logged in|401 unauthorized/i,
  signIn: 'Run "codex login", or set CODEX_API_KEY.',
  prepare: ({ folder, schemaFile }) => ({
    cwd: folder,
    args: [
      ['exec', '--sandbox', 'read-only', '--ephemeral', '--ignore-rules', '--skip-git-repo-check'],
      ['-c', 'approval_policy=never', '-c', 'web_search=disabled', '-c', 'project_doc_max_bytes=0'],
      ['--json', '--output-schema', schemaFile, '-'],
    ].flat(),
  }),
}

/** Gemini's plan mode would not do: without a terminal, the model may leave it unasked. */
const GEMINI_POLICY = `[[rule]]
toolName = "*"
decision = "deny"
priority = 998

[[rule]]
toolName = ["read_file", "list_directory", "glob", "grep_search"]
decision = "allow"
priority = 999
`

const GEMINI: BuiltInAgent = {
  npmPackage: '@google/gemini-cli',
  signedOut: /set an auth method|must specify the GEMINI_API_KEY|API key not valid/i,
  signIn: 'Run "gemini" and sign in, or set GEMINI_API_KEY.',
  async prepare({ checkout, folder }) {
    const policy = join(folder, 'policy.toml')
    await writeFile(policy, GEMINI_POLICY)
    return {
      cwd: folder,
      args: ['--skip-trust', '--policy', policy, '-e', 'none', '--include-directories', checkout, '-o', 'json'],
    }
  },
}

export const BUILT_IN_AGENTS = new Map<string, BuiltInAgent>([
  ['claude', CLAUDE],
  ['codex', CODEX],
  ['gemini', GEMINI],
])
