// Stand-ins for the other actions that the examples use. Each refuses what would make the real one fail.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, matchesGlob } from 'node:path'
import { review } from './scripted-agent.js'

const folder = process.env.STAND_IN_FOLDER
const artifacts = join(folder, 'artifacts')
const { origin, teamToken } = JSON.parse(readFileSync(join(folder, 'scene.json'), 'utf8'))

const input = (name) => process.env[`INPUT_${name.toUpperCase()}`] ?? ''
const output = (name, value) => appendFileSync(process.env.GITHUB_OUTPUT, `${name}<<END\n${value}\nEND\n`)
const git = (...args) => execFileSync('git', args, { encoding: 'utf8' }).trim()

function answer(brief, schema, outputName) {
  const report = review(folder, brief, schema)
  if (report) output(outputName, JSON.stringify(report, null, 2))
}

export const actions = {
  'actions/checkout'() {
    git('clone', '--quiet', origin, '.')
    if (input('ref')) git('checkout', '--quiet', input('ref'))
  },
  'actions/upload-artifact'() {
    const path = input('path')
    // Of a folder, the artifact holds only what is in it.
    const name = statSync(path).isDirectory() ? '' : basename(path)
    cpSync(path, join(artifacts, input('name'), name), { recursive: true })
  },
  'actions/download-artifact'() {
    const names = existsSync(artifacts) ? readdirSync(artifacts) : []
    for (const name of names.filter((one) => matchesGlob(one, input('pattern')))) {
      cpSync(join(artifacts, name), join(input('path'), input('merge-multiple') ? '' : name), { recursive: true })
    }
  },
  'actions/create-github-app-token'() {
    assert.ok(input('client-id') && input('private-key'), 'The App has no id or no key.')
    output('token', teamToken)
  },
  'anthropics/claude-code-action'() {
    assert.ok(input('anthropic_api_key'), 'There is no API key.')
    assert.ok(input('github_token'), 'There is no token, and no OIDC to get one by.')
    // The arguments are split as a shell would, so an apostrophe in the schema would end it early.
    answer(input('prompt'), /--json-schema '([^']*)'/.exec(input('claude_args'))[1], 'structured_output')
  },
  'openai/codex-action'() {
    assert.ok(input('openai-api-key'), 'There is no API key.')
    answer(readFileSync(input('prompt-file'), 'utf8'), input('output-schema'), 'final-message')
  },
}
