// Stand-ins for the other actions that the examples use. Each refuses what would make the real one fail.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join, matchesGlob } from 'node:path'

const folder = process.env.STAND_IN_FOLDER
const artifacts = join(folder, 'artifacts')
const { origin, teamToken, script = {} } = JSON.parse(readFileSync(join(folder, 'scene.json'), 'utf8'))

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`] ?? ''
const output = (name, value) => appendFileSync(process.env.GITHUB_OUTPUT, `${name}<<END\n${value}\nEND\n`)
const git = (...args) => execFileSync('git', args, { encoding: 'utf8' }).trim()

/** Answers as the script says for its lens: `crash`, `silent`, or fields of the report. By default it finds nothing. */
function review(brief, schema, outputName) {
  const { lens, commit } = JSON.parse(/```json\n([^`]*)\n```/.exec(brief.slice(brief.lastIndexOf('## Your answer')))[1])
  const instructions = readdirSync('.', { recursive: true }).filter((path) => /AGENTS|^\.(codex|agents)/.test(path))
  const seen = { lens, commit, checkedOut: git('rev-parse', 'HEAD'), instructions }
  appendFileSync(join(folder, 'briefed'), `${JSON.stringify(seen)}\n`)

  assert.ok(JSON.parse(schema).required.includes('findings'), 'The schema is not that of a report.')
  assert.notEqual(script[lens], 'crash', 'The agent ran out of quota.')
  if (script[lens] === 'silent') return
  const report = { lens, commit, status: 'complete', reviewer: 'scripted', findings: [], ...script[lens] }
  output(outputName, JSON.stringify(report, null, 2))
}

export const actions = {
  'actions/checkout'() {
    git('clone', '--quiet', origin, '.')
    if (input('ref')) git('checkout', '--quiet', input('ref'))
  },
  'actions/upload-artifact'() {
    cpSync(input('path'), join(artifacts, input('name'), basename(input('path'))))
  },
  'actions/download-artifact'() {
    const names = existsSync(artifacts) ? readdirSync(artifacts) : []
    for (const name of names.filter((one) => matchesGlob(one, input('pattern')))) {
      cpSync(join(artifacts, name), join(input('path'), input('merge-multiple') ? '' : name), { recursive: true })
    }
  },
  'actions/create-github-app-token'() {
    assert.ok(input('client-id') && input('private-key'), 'The App has no id or no key.')
    assert.ok(input('owner'), 'The App is installed on the organization, not on this repository.')
    assert.equal(input('permission-members'), 'read')
    output('token', teamToken)
  },
  'anthropics/claude-code-action'() {
    assert.ok(input('anthropic_api_key'), 'There is no API key.')
    assert.ok(input('github_token'), 'There is no token, and no OIDC to get one by.')
    // The arguments are split as a shell would, so an apostrophe in the schema would end it early.
    review(input('prompt'), /--json-schema '([^']*)'/.exec(input('claude_args'))[1], 'structured_output')
  },
  'openai/codex-action'() {
    assert.ok(input('openai-api-key'), 'There is no API key.')
    review(readFileSync(input('prompt-file'), 'utf8'), input('output-schema'), 'final-message')
  },
}
