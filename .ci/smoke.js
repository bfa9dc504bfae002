// Runs the committed command and action on the Node that runs this file.
import assert from 'node:assert/strict'
import { delimiter, dirname } from 'node:path'
import { runAction } from '../__tests__/support/action.js'
import { reviewTier } from '../__tests__/support/command.js'
import { startGitHub } from '../__tests__/support/github/server.js'
import { files } from '../__tests__/support/github/state.js'

// The action takes the first node on PATH.
process.env.PATH = dirname(process.execPath) + delimiter + process.env.PATH

const command = await reviewTier(['plan', '--from', 'examples/pull-request.json'])
assert.deepEqual([command.exit, command.stderr], [0, ''])
assert.match(command.stdout, /Tier: /)

const github = await startGitHub({ files: files(5, 60), reviews: ['rev-a'] })
const { exit, outputs, log } = await runAction(github, { inputs: { publish: 'status' } }).finally(github.close)
assert.deepEqual([exit, outputs.tier, github.state.status()?.state], [0, '1-reviewer', 'success'], log)
assert.doesNotMatch(log, /\(node:\d+\)/, 'Node printed a warning.')

console.log(`The command and the action run on Node ${process.version}.`)
