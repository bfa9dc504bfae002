// A scripted reviewer. It stands behind the agents' own actions, and behind the `claude` that a workflow installs.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * Answers as the scene's script says for its lens: `crash`, `silent`, or fields of the report. By default it finds
 * nothing. With `verdict` among the fields, it gives that verdict on each finding that its brief lists.
 */
export function review(folder, brief, schema) {
  const { script = {} } = JSON.parse(readFileSync(join(folder, 'scene.json'), 'utf8'))
  const { lens, commit } = JSON.parse(
    /```json\n([^`]*)\n```/.exec(brief.slice(Math.max(0, brief.lastIndexOf('## Your answer'))))[1],
  )
  const seen = {
    lens,
    commit,
    checkedOut: spawnSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).stdout.trim(),
    instructions: readdirSync('.', { recursive: true }).filter((path) => /AGENTS|^\.(codex|agents)/.test(path)),
    secrets: Object.values(process.env).filter((value) => /^test-.*-(key|token)$/.test(value)),
  }
  appendFileSync(join(folder, 'briefed'), `${JSON.stringify(seen)}\n`)

  assert.ok(JSON.parse(schema).required.includes('findings'), 'The schema is not that of a report.')
  assert.notEqual(script[lens], 'crash', 'The agent ran out of quota.')
  if (script[lens] === 'silent') return undefined
  const { verdict, ...fields } = script[lens] ?? {}
  const listed = verdict ? [...brief.matchAll(/^ +(\w+) \[major\]/gm)] : []
  const verdicts = listed.map(([, finding]) => ({ finding, verdict, reason: 'See line 1.' }))
  return { lens, commit, status: 'complete', reviewer: 'scripted', findings: [], verdicts, ...fields }
}

/** What `claude -p --json-schema SCHEMA --output-format json` does with a brief on its standard input. */
export function runAsClaude(folder, args) {
  const report = review(folder, readFileSync(0, 'utf8'), args[args.indexOf('--json-schema') + 1])
  console.log(JSON.stringify({ type: 'result', subtype: 'success', is_error: false, structured_output: report }))
}
