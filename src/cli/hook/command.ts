// `review-tier hook` is a Claude Code hook that blocks an agent's merge until the pull request passes the gate.
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { decodeText } from '../../util/text.js'
import { printToStderr } from '../output.js'
import type { Subcommand } from '../subcommand.js'
import type { Merge } from './calls.js'
import { findMerges } from './merges.js'
import { pullRequestUrls } from './pull-requests.js'

/** Claude Code lets a command run if its hook times out, so the hook gives up well before that. */
const MAX_SECONDS = 30

const CANNOT_EVALUATE = 'The merge is held, since the gate could not be checked.'

/** Runs `check --pr` in a child process, so that even if it crashes, only a pass allows the merge. */
function runCheck(url: string, { cwd }: Merge, signal: AbortSignal): Promise<{ passes: boolean; output: string }> {
  const [, ownPath = ''] = process.argv
  const options = { cwd, signal, maxBuffer: Infinity }
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [ownPath, 'check', '--pr', url, '--as-published'], options, (error, stdout, stderr) => {
      if (!error || error.code === 1) resolve({ passes: !error, output: stdout + stderr })
      else reject(new ReviewTierError(stderr.replace(/^review-tier: /m, '').trim() || error.message))
    })
  })
}

async function findReasonToBlock(merges: Merge[], signal: AbortSignal): Promise<string | undefined> {
  for (const { cwd = '', ...named } of merges) {
    // The folder may not exist yet, for example if the command starts by cloning into it.
    const merge = { ...named, cwd: existsSync(cwd) ? cwd : undefined }
    for (const url of await pullRequestUrls(merge)) {
      const { passes, output } = await runCheck(url, merge, signal)
      if (!passes) return `The merge is held until ${url} passes the gate. Do what it asks, then merge.\n\n${output}`
    }
  }
  return undefined
}

export const HOOK: Subcommand = {
  declare(command) {
    command
      .summary('for Claude Code: hold a merge until the gate passes')
      .description(
        'A PreToolUse hook for Claude Code, which "review-tier init --agents" sets up. It reads the tool call as JSON on ' +
          'standard input. If that merges a pull request, it evaluates the pull request as "check --pr" does.\n\n' +
          `Exits 2, which holds the call, unless the gate passes within ${MAX_SECONDS} seconds. It also holds a call in which ` +
          'it cannot rule out a merge, and one that overrules a finding or overrides the gate. Any other gets 0.',
      )
  },

  async run() {
    if (process.stdin.isTTY) throw new ReviewTierError('hook reads a tool call on standard input. See --help.')
    const checks = new AbortController()
    const giveUp = (cause: string): void => {
      checks.abort()
      printToStderr(`review-tier: ${CANNOT_EVALUATE} ${cause}`)
      process.exit(2)
    }
    setTimeout(giveUp, MAX_SECONDS * 1000, `No answer came within ${MAX_SECONDS} seconds. Try again.`).unref()
    // On an uncaught exception Node exits with 1, but only exit code 2 blocks the merge.
    process.on('uncaughtException', (error) => {
      giveUp(messageOf(error))
    })

    const merges = findMerges(decodeText(await buffer(process.stdin)), { cwd: process.cwd(), variables: process.env })
    const reason = await findReasonToBlock(merges, checks.signal).catch(
      (error: unknown) => `${CANNOT_EVALUATE} ${messageOf(error)}`,
    )
    if (reason !== undefined) throw new ReviewTierError(reason.trimEnd())
    return true
  },
}
