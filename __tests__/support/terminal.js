// Runs the command's bundle in a real terminal, which util-linux's `script` gives.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { COMMAND } from './command.js'
import { GIT_ENV } from './git.js'

const END_OF_QUESTION = /\[c\]ancel\? |\[e\]dit: |the fix: |\[n\]o: /g

/** Node cannot make a terminal, so without `script` these tests are skipped. */
export const withTerminal = /util-linux/.test(spawnSync('script', ['--version']).stdout) ? test : test.skip

/** Types one answer to each question, and gives all that was shown. */
export async function reviewTierInTerminal(args, answers, { cwd, env }) {
  const command = [process.execPath, COMMAND, ...args].map((word) => `'${word}'`).join(' ')
  const child = spawn(
    'script',
    ['--quiet', '--return', '--command', `stty rows 40 cols 200; ${command}`, '/dev/null'],
    {
      cwd,
      env: { PATH: process.env.PATH, TERM: 'xterm', ...GIT_ENV, ...env },
    },
  )
  let [screen, answered] = ['', 0]
  child.stdout.on('data', (chunk) => {
    screen += chunk
    if ((screen.match(END_OF_QUESTION) ?? []).length > answered) child.stdin.write(answers[answered++])
  })
  await once(child, 'close')
  return screen
}
