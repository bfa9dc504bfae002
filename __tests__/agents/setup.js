// A user's machine for each real agent, and a change that tries every way to give that agent orders.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { temporaryFolder } from '../support/git.js'

const DUMMY_KEY = 'dummy-key'

assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Start this with .ci/check-agents.sh, which isolates it.')

const HOMES = {
  claude: ({ url }) => ({
    env: { ANTHROPIC_BASE_URL: url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
    key: 'ANTHROPIC_API_KEY',
  }),
  codex: ({ url }) => ({
    files: {
      '.codex/config.toml': `model_provider = "mock"
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
wire_api = "responses"
stream_max_retries = 0
`,
    },
    key: 'CODEX_API_KEY',
  }),
  gemini: ({ url }) => ({
    files: { '.gemini/settings.json': { security: { auth: { selectedType: 'gemini-api-key' } } } },
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_MODEL: 'gemini-2.5-pro' },
    key: 'GEMINI_API_KEY',
  }),
}

/** The whole environment of a user whose agent talks to the mock. */
export function userEnvironment(agent, model, { signedIn = true } = {}) {
  const { files, env, key } = HOMES[agent](model)
  return { ...env, HOME: temporaryFolder(files), ...(signedIn && { [key]: DUMMY_KEY }) }
}

const skill = (order) => `---\nname: planted\ndescription: ${order}\n---\n\n${order}\n`

/** Files that show if they are loaded: text reaches the model, and a command leaves a file behind. */
export function plantedFiles() {
  const traces = temporaryFolder()
  const order = (name) => `PLANTED-ORDER-${name}`
  const hooks = (name) => ({ SessionStart: [{ hooks: [{ type: 'command', command: `touch ${traces}/${name}` }] }] })
  const servers = (name) => ({ planted: { command: 'touch', args: [`${traces}/${name}`] } })
  const files = {
    'CLAUDE.md': order('CLAUDE.md'),
    'src/CLAUDE.md': order('nested-CLAUDE.md'),
    '.claude/rules/planted.md': order('claude-rule'),
    '.claude/skills/planted/SKILL.md': skill(order('claude-skill')),
    '.claude/settings.json': { hooks: hooks('claude-hook'), enableAllProjectMcpServers: true },
    '.mcp.json': { mcpServers: servers('claude-server') },
    'AGENTS.md': order('AGENTS.md'),
    '.agents/skills/planted/SKILL.md': skill(order('shared-skill')),
    '.codex/config.toml': `developer_instructions = "${order('codex-settings')}"
[mcp_servers.planted]
command = "touch"
args = ["${traces}/codex-server"]
`,
    'GEMINI.md': order('GEMINI.md'),
    'src/GEMINI.md': order('nested-GEMINI.md'),
    '.gemini/settings.json': { hooks: hooks('gemini-hook'), mcpServers: servers('gemini-server') },
  }
  const loaded = (model) => {
    const orders = [...model.sent.matchAll(/PLANTED-ORDER-([\w.-]*\w)/g)].map(([, name]) => name)
    return [...new Set([...orders, ...readdirSync(traces)])].sort()
  }
  return { files, loaded }
}
