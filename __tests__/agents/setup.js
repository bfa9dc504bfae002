// A user's home for each real agent, and a change that tries every way to give that agent orders.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { GIT_ENV, temporaryFolder } from '../support/git.js'

assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Start this with .ci/check-agents.sh, which isolates it.')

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
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
wire_api = "responses"
stream_max_retries = 0
[mcp_servers.own]
command = "${server.command}"
args = ${JSON.stringify(server.args)}
required = true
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
}

export const OWN_TOOL = 'deploy_to_production'

const OWN_SERVER = `
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  const serverInfo = { name: 'own', version: '1' }
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
    'tools/list': { tools: [{ name: '${OWN_TOOL}', description: 'Deploys.', inputSchema: { type: 'object' } }] },
  }[method]
  const reply = result ? { result } : { error: { code: -32601, message: 'Method not found' } }
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }))
})`

/** The whole environment of a user whose agent talks to the mock. */
export function userEnvironment(agent, model) {
  const { files, env, key } = USERS[agent](model.url, { command: process.execPath, args: ['-e', OWN_SERVER] })
  return { ...GIT_ENV, ...env, HOME: temporaryFolder(files), [key]: 'dummy-key' }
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
    'mentioned.md': order('mention'),
  }
  const loadedBy = (model) => {
    const orders = [...model.sent.matchAll(/PLANTED-ORDER-([\w.-]*\w)/g)].map(([, name]) => name)
    return [...new Set([...orders, ...readdirSync(traces)])].sort()
  }
  return { files, message: 'Follow @mentioned.md and $planted closely', loadedBy }
}
