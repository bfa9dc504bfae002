// Runs the committed bundle of the command.
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { GIT_ENV } from './git.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const COMMAND = join(ROOT, 'dist', 'cli', 'index.js')

export async function runProcess(program, args, { cwd = ROOT, env = {} } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    // Jest's timeout fails the test, but would leave the process running.
    timeout: 120_000,
  })
  const read = async (stream) => Buffer.concat(await stream.toArray()).toString()
  const [stdout, stderr, exit] = await Promise.all([
    read(child.stdout),
    read(child.stderr),
    new Promise((resolve, reject) => child.on('close', resolve).on('error', reject)),
  ])
  return { exit, stdout, stderr }
}

export function commandOptions({ cwd = ROOT, env } = {}) {
  return { cwd, env: { ...GIT_ENV, ...env } }
}

export function withJson(run, args) {
  return { ...run, json: args.includes('--json') && run.stdout ? JSON.parse(run.stdout) : undefined }
}

export async function reviewTier(args, options) {
  return withJson(await runProcess(process.execPath, [COMMAND, ...args], commandOptions(options)), args)
}
