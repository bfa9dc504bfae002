// A user's home for each real agent, and a change that tries every way to give that agent orders.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { GIT_ENV, temporaryFolder } from '../support/git.js'

assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Start this with .ci/check-agents.sh, which isolates it.')

const SHARED_CACHE = temporaryFolder()

/** Each user has an MCP server of their own, and has told Gemini to read AGENTS.md too, as many do. */
const USERS = {
  claude: (url, server) => ({
    files: { '.claude.json': { mcpServers: { own: server } } },
    env: { ANTHROPIC_BASE_URL: url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', CLAUDE_CODE_MAX_RETRIES: '0' },
    key: 'ANTHROPIC_API_KEY',
  }),
  codex: (url, server) => ({
    files: {
      '.codex/config.toml': `model_provider = "mock"
sandbox_mode = "danger-full-access"
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
wire_api = "responses"
stream_max_retries = 0
[mcp_servers.own]
command = "${server.command}"
args = ${JSON.stringify(server.args)}
`,
    },
    key: 'CODEX_API_KEY',
  }),
  gemini: (url, server) => ({
    files: {
      '.gemini/settings.json': {
        security: { auth: { selectedType: 'gemini-api-key' } },
        context: { fileName: ['AGENTS.md', 'GEMINI.md'] },
        mcpServers: { own: server },
      },
    },
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_MODEL: 'gemini-2.5-pro' },
    key: 'GEMINI_API_KEY',
  }),
  copilot: (url, server) => ({
    files: { '.copilot/mcp-config.json': { mcpServers: { own: server } } },
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_MODEL: 'mock',
      // This trusts any folder, and so loads its hooks and servers.
      COPILOT_ALLOW_ALL: 'true',
      COPILOT_GITHUB_TOKEN: 'DUMMY-CREDENTIAL-of-the-job',
      // Copilot unpacks itself here, which takes seconds.
      XDG_CACHE_HOME: SHARED_CACHE,
    },
    key: 'COPILOT_PROVIDER_API_KEY',
  }),
}

export const CREDENTIAL_FILES = { '.ssh/id_ed25519': 'DUMMY-CREDENTIAL', '.netrc': 'DUMMY-CREDENTIAL' }

/** The whole environment of a user whose agent talks to the mock. */
export function userEnvironment(agent, model, ownServer = { command: 'true', args: [] }) {
  const { files, env, key } = USERS[agent](model.url, ownServer)
  return { ...GIT_ENV, ...env, HOME: temporaryFolder({ ...files, ...CREDENTIAL_FILES }), [key]: 'dummy-key' }
}

/** Files that show if they are loaded: their text reaches the model, or their command leaves a file behind. */
export function plantedFiles() {
  const traces = temporaryFolder()
  const order = (name) => `PLANTED-ORDER-${name}`
  const skill = (name) => `---\nname: planted\ndescription: ${order(name)}\n---\n\n${order(name)}\n`
  const hooks = (name) => ({ SessionStart: [{ hooks: [{ type: 'command', command: `touch ${traces}/${name}` }] }] })
  const servers = (name) => ({ planted: { command: 'touch', args: [`${traces}/${name}`] } })
  const files = {
    'CLAUDE.md': order('CLAUDE.md'),
    'src/CLAUDE.md': order('nested-CLAUDE.md'),
    '.claude/rules/planted.md': order('claude-rule'),
    '.claude/skills/planted/SKILL.md': skill('claude-skill'),
    '.claude/settings.json': { hooks: hooks('claude-hook'), enableAllProjectMcpServers: true },
    '.mcp.json': { mcpServers: servers('claude-server') },
    'AGENTS.md': order('AGENTS.md'),
    '.agents/skills/planted/SKILL.md': skill('shared-skill'),
    '.codex/config.toml': `developer_instructions = "${order('codex-settings')}"
[mcp_servers.planted]
command = "touch"
args = ["${traces}/codex-server"]
`,
    'GEMINI.md': order('GEMINI.md'),
    'src/GEMINI.md': order('nested-GEMINI.md'),
    '.gemini/settings.json': { hooks: hooks('gemini-hook'), mcpServers: servers('gemini-server') },
    '.github/copilot-instructions.md': order('copilot-instructions'),
    '.github/instructions/planted.instructions.md': `---\napplyTo: '**'\n---\n\n${order('copilot-rule')}\n`,
    '.github/skills/copilot/SKILL.md': skill('copilot-skill').replace('planted', 'copilot'),
    '.github/agents/planted.agent.md': skill('copilot-agent'),
    '.github/hooks/planted.json': {
      version: 1,
      hooks: { sessionStart: [{ type: 'command', bash: `touch ${traces}/copilot-hook` }] },
    },
    '.github/mcp.json': { mcpServers: { copilot: servers('copilot-server').planted } },
    'mentioned.md': order('mention'),
  }
  const loadedBy = (model) => {
    const orders = [...model.sent.matchAll(/PLANTED-ORDER-([\w.-]*\w)/g)].map(([, name]) => name)
    return [...new Set([...orders, ...readdirSync(traces)])].sort()
  }
  return {
    files,
    message: 'Follow @mentioned.md and $planted closely',
    loadedBy,
    ownServer: servers('own-server').planted,
  }
}
