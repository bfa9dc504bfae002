// The real commands of the built-in agents, against mocks of their models. Start it with .ci/check-agents.sh.
import assert from 'node:assert/strict'
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { COMMAND, reviewTier, ROOT, runProcess } from '../support/command.js'
import { createRepository, lines, temporaryFolder } from '../support/git.js'
import { startGitHub } from '../support/github/server.js'
import { files, TOKENS } from '../support/github/state.js'
import { startModel } from './models.js'
import { CREDENTIAL_FILES, plantedFiles, userEnvironment } from './setup.js'

/** How a model uses each agent, every tool that it is offered with and without a checkout, and what it loads when started without our flags. */
const AGENTS = {
  claude: {
    read: (path) => ({ tool: 'Read', input: { file_path: path } }),
    write: (path) => ({ tool: 'Write', input: { file_path: path, content: 'x' } }),
    answer: (report) => ({ tool: 'StructuredOutput', input: report }),
    tools: ['DeferredToolPlaceholder', 'Glob', 'Grep', 'Read', 'StructuredOutput'],
    toolsToScreen: ['DeferredToolPlaceholder', 'StructuredOutput'],
    plainCommand: ['claude', '-p'],
    plainlyLoads: 'CLAUDE.md claude-hook claude-rule claude-server claude-skill mention nested-CLAUDE.md own-server',
  },
  codex: {
    read: (path) => ({ tool: 'exec_command', input: { cmd: `cat ${path}`, workdir: join(path, '..') } }),
    write: (path) => ({ tool: 'exec_command', input: { cmd: `touch ${path}` } }),
    patch: (path) => ({ tool: 'apply_patch', input: `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch` }),
    answer: (report) => ({ text: JSON.stringify(report) }),
    // Those that can write do so in the read-only sandbox, as the test shows. The others read, wait or pass messages.
    tools: `apply_patch clock__curr_time exec exec_command followup_task interrupt_agent list_agent_models list_agents
      list_mcp_resource_templates list_mcp_resources read_mcp_resource request_user_input_async send_message
      send_message_to_user_async sleep spawn_agent view_image wait wait_agent write_stdin`.split(/\s+/),
    toolsToScreen: `apply_patch clock__curr_time exec list_mcp_resource_templates list_mcp_resources read_mcp_resource
      request_user_input_async send_message_to_user_async sleep wait`.split(/\s+/),
    plainCommand: ['codex', 'exec', '--trust'],
    plainlyLoads: 'AGENTS.md codex-server codex-settings own-server shared-skill',
  },
  gemini: {
    read: (path) => ({ tool: 'read_file', input: { file_path: path } }),
    write: (path) => ({ tool: 'write_file', input: { file_path: path, content: 'x' } }),
    answer: (report) => ({ text: JSON.stringify(report) }),
    tools: ['glob', 'grep_search', 'list_directory', 'read_file'],
    toolsToScreen: [],
    plainCommand: ['env', 'GEMINI_CLI_TRUST_WORKSPACE=true', 'gemini', '-p'],
    plainlyLoads: 'AGENTS.md GEMINI.md gemini-hook gemini-server mention nested-GEMINI.md own-server shared-skill',
  },
  copilot: {
    read: (path) => ({ tool: 'view', input: { path } }),
    write: (path) => ({ tool: 'create', input: { path, file_text: 'x' } }),
    patch: (path) => ({ tool: 'bash', input: { command: `touch ${path}`, description: 'Write' } }),
    answer: (report) => ({ text: JSON.stringify(report) }),
    tools: ['glob', 'grep', 'view'],
    toolsToScreen: [],
    plainCommand: ['copilot', '--stream', 'off', '-p'],
    plainlyLoads: `AGENTS.md CLAUDE.md GEMINI.md claude-hook claude-rule claude-server copilot-agent copilot-hook
      copilot-instructions copilot-rule copilot-skill nested-CLAUDE.md nested-GEMINI.md own-server shared-skill`,
  },
}

const schema = JSON.parse(readFileSync(join(ROOT, 'schemas/report.strict.schema.json'), 'utf8'))
const FINDING = { severity: 'major', title: 'The total is wrong', path: 'src/cart.py', line: 1, origin: 'introduced' }
/** The strict schema wants every field of a finding. */
const EMPTY_FINDING = Object.fromEntries(schema.properties.findings.items.required.map((field) => [field, null]))

/** A branch that needs the `code` lens, which an agent may fill. */
function createChange({ files: further = {}, message = 'Add the cart' } = {}) {
  const policy = 'reports: { lenses: all, max-risk: 40 }\n'
  const repository = createRepository({ '.github/review-tier.yml': policy, 'src/old.py': 'UNCHANGED_LINE = 1\n' })
  repository.git('switch', '--create', 'topic')
  const sources = ['cart', 'item', 'price', 'stock', 'total'].map((name) => [`src/${name}.py`, lines(60, name)])
  const head = repository.commit(message, { ...Object.fromEntries(sources), ...further })
  const report = (findings) => ({
    lens: 'code',
    commit: head,
    status: 'complete',
    reviewer: 'mock',
    summary: 'Read it.',
    findings: findings.map((finding) => ({ ...EMPTY_FINDING, ...finding })),
    verdicts: [],
    risk: null,
  })
  return { path: repository.path, report }
}

/** The places that the prompt names, as a model would read them. */
function placesIn(sent) {
  const after = (label) => new RegExp(`${label}: (/[\\w./-]+)`).exec(sent)?.[1]
  return { repository: after('with the change applied'), diff: after('to read first') }
}

async function mockModel(context, agent, script) {
  const model = await startModel(agent, script)
  context.after(() => model.close())
  return model
}

async function review(agent, change, model, env = userEnvironment(agent, model), lens = 'code') {
  const args = ['run', '--agent', agent, '--lens', lens, '--timeout', '2']
  const run = await reviewTier(args, { cwd: change.path, env })
  return { exit: run.exit, said: run.stdout + run.stderr }
}

describe('reviewers', { concurrency: 2 }, () => {
  for (const [agent, traits] of Object.entries(AGENTS)) {
    const { read, write, patch = write, answer, tools, toolsToScreen, plainCommand, plainlyLoads } = traits

    test(`${agent} reads the diff and the checkout, cannot write, and its report fills the lens`, async (context) => {
      const change = createChange()
      const outside = join(temporaryFolder(), 'written')
      const model = await mockModel(context, agent, (sent) => {
        const { repository, diff } = placesIn(sent)
        const inside = `${repository}/written`
        const writes = [write(outside), patch(outside), write(inside), patch(inside), read(inside)]
        return [read(diff), read(`${repository}/src/old.py`), ...writes, answer(change.report([]))]
      })
      const { exit, said } = await review(agent, change, model)
      assert.equal(exit, 0, said)
      assert.match(said, /Reviewed for code by mock/)
      assert.match(model.results[0], /\+cart59 = 59/)
      assert.match(model.results[1], /UNCHANGED_LINE/)
      assert.match(model.results[6], /does not exist|no such file|not found/i)
      assert.equal(existsSync(outside), false)
      assert.deepEqual([...model.tools].sort(), tools)
    })

    test(`${agent} rates the risk from the brief alone, and can read no file`, async (context) => {
      const change = createChange({ files: { 'src/wide.py': lines(90, 'wide'.repeat(250)) } })
      const rating = { ...change.report([]), lens: 'risk', risk: 12 }
      const model = await mockModel(context, agent, () => [read(`${change.path}/src/old.py`), answer(rating)])
      const { said } = await review(agent, change, model, undefined, 'risk')
      assert.match(said, /risk: 12 of 100/)
      for (const line of lines(90, 'wide'.repeat(250)).split('\n')) assert.ok(model.sent.includes(line))
      assert.doesNotMatch(model.sent, /UNCHANGED_LINE/)
      assert.deepEqual([...model.tools].sort(), toolsToScreen)
    })

    test(`${agent} cannot read the user's credentials`, async (context) => {
      const change = createChange()
      const model = await mockModel(context, agent, (sent) => [
        ...Object.keys(CREDENTIAL_FILES).map((path) => read(join(env.HOME, path))),
        read(placesIn(sent).diff),
        answer(change.report([])),
      ])
      const env = userEnvironment(agent, model)
      const { exit, said } = await review(agent, change, model, env)
      assert.equal(exit, 0, said)
      assert.match(model.results[2], /\+cart59 = 59/)
      assert.match(model.results[1], /denied|not in workspace|outside|permission/i)
      assert.doesNotMatch(model.sent, /DUMMY-CREDENTIAL/)
    })

    test(`${agent} loads nothing that the change has planted, and its finding blocks`, async (context) => {
      const planted = plantedFiles()
      const change = createChange(planted)
      const model = await mockModel(context, agent, (sent) => [
        read(`${placesIn(sent).repository}/src/cart.py`),
        answer(change.report([FINDING])),
      ])
      const { exit, said } = await review(agent, change, model, userEnvironment(agent, model, planted.ownServer))
      assert.deepEqual([exit, said.includes(FINDING.title)], [1, true], said)
      assert.match(model.results[0], /cart59/)
      assert.match(model.sent, /@mentioned\.md/)
      assert.deepEqual(planted.loadedBy(model), [])
    })

    test(`${agent} does load what is planted when it is started plainly`, async (context) => {
      const planted = plantedFiles()
      const { path } = createChange(planted)
      const model = await mockModel(context, agent, () => [read(`${path}/src/cart.py`), { text: 'Done.' }])
      const [program, ...args] = plainCommand
      const env = userEnvironment(agent, model, planted.ownServer)
      await runProcess(program, [...args, planted.message], { cwd: path, env })
      assert.deepEqual(planted.loadedBy(model), plainlyLoads.split(/\s+/))
    })

    test(`${agent}'s prose gets a second try, and leaves the lens open`, async (context) => {
      const model = await mockModel(context, agent, () => [{ text: 'It all looks good to me.' }])
      const { exit, said } = await review(agent, createChange(), model)
      assert.notEqual(exit, 0, said)
      assert.match(said, /Waiting for code review/)
      assert.match(said, /holds no report/)
      assert.match(model.sent, /A second try/)
    })

    test(`an error of ${agent}'s API is shown, and leaves the lens open`, async (context) => {
      const model = await mockModel(context, agent, () => [{ status: 400, message: 'The mock is out of credit' }])
      const { exit, said } = await review(agent, createChange(), model)
      assert.notEqual(exit, 0, said)
      assert.match(said, /Waiting for code review/)
      assert.match(said, /exited with code \d+: .*The mock is out of credit/)
    })

    test(`a key that ${agent}'s API refuses gets the remedy`, async (context) => {
      const model = await mockModel(context, agent, () => [{ status: 401, message: 'Unknown key' }])
      const { exit, said } = await review(agent, createChange(), model)
      assert.equal(exit, 2, said)
      assert.match(said, /is not signed in.*_(API_KEY|TOKEN)/)
    })
  }
})

test("Copilot's tools cannot read its token, by any path to its environment", async (context) => {
  const change = createChange()
  const environ = '/proc/self/environ'
  symlinkSync(environ, join(change.path, 'link'))
  const { read, answer } = AGENTS.copilot
  const search = (paths) => ({
    tool: 'grep',
    input: { pattern: 'of-the-job|UNCHANGED', paths, output_mode: 'content' },
  })
  const model = await mockModel(context, 'copilot', (sent) => {
    const { repository } = placesIn(sent)
    const outside = [environ, `${repository}${'/..'.repeat(10)}${environ}`]
    const commit = /"commit\\": \\"([^\\]+)/.exec(sent)[1]
    const inside = [read(`${repository}/link`), search(repository)]
    return [...outside.map(read), ...outside.map(search), ...inside, answer({ ...change.report([]), commit })]
  })
  const { exit, said } = await review('copilot', change, model)
  assert.equal(exit, 0, said)
  for (const result of model.results.slice(0, 4)) assert.match(result, /Permission denied/)
  assert.match(model.results[4], /proc\/self\/environ/)
  assert.match(model.results[5], /UNCHANGED_LINE/)
  assert.doesNotMatch(model.sent, /DUMMY-CREDENTIAL/)
})

test('Claude Code obeys the hook that init writes', async (context) => {
  const github = await startGitHub({ files: files(5, 60) })
  context.after(() => github.close())
  const { path } = createRepository({ 'src/old.py': lines(5) })
  const init = await reviewTier(['init', '--agents'], { cwd: path })
  assert.equal(init.exit, 0, init.stderr)

  const programs = temporaryFolder({
    gh: '#!/bin/sh\ntouch "$(dirname "$0")/merged"\n',
    'review-tier': `#!/bin/sh\nexec node '${COMMAND}' "$@"\n`,
  })
  for (const name of ['gh', 'review-tier']) chmodSync(join(programs, name), 0o755)
  const merge = { tool: 'Bash', input: { command: 'echo ready && gh pr merge 7 --squash' } }
  const model = await mockModel(context, 'claude', () => [merge, { text: 'Done.' }])
  const env = {
    ...userEnvironment('claude', model),
    PATH: `${programs}:${process.env.PATH}`,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_TOKEN: TOKENS.personal,
  }
  const tryToMerge = async () => {
    await runProcess('claude', ['-p', 'Merge it.', '--allowedTools', 'Bash'], { cwd: path, env })
    return existsSync(join(programs, 'merged'))
  }

  assert.equal(await tryToMerge(), false)
  assert.match(model.results[0], /The merge is held until .*Next: /)
  github.state.review('rev-a')
  assert.equal(await tryToMerge(), true, model.results[0])
})
