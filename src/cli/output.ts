import type { Progress } from '../git/history.js'
import { painter, type Paint } from '../render/format.js'
import { linesOf, withoutLogCommands } from '../render/plain.js'
import { formatNumber } from '../util/text.js'

const CLEAR_LINE = '\r\u001b[K'

// On a pipe `isTTY` is undefined, despite its type. Given undefined rather than false, picocolors colours output in CI.
const isPlain = !process.stdout.isTTY || Boolean(process.env.NO_COLOR) || process.env.TERM === 'dumb'
export const paint: Paint = painter(!isPlain)

/** Prints rendered text. The caller must already have escaped any text from a change with `oneLine`. */
export function print(text: string): void {
  process.stdout.write(`${withoutLogCommands(text.trimEnd())}\n`)
}

export function printJson(value: unknown): void {
  // A CI runner treats `##[` as a command. The escaped form parses to the same JSON value.
  process.stdout.write(`${JSON.stringify(value, null, 2).replaceAll('##[', '##\\u005b')}\n`)
}

/** Prints errors, warnings and notes to standard error, so that they stay out of redirected output. */
export function printToStderr(text: string): void {
  process.stderr.write(`${withoutLogCommands(linesOf(text).join('\n  '))}\n`)
}

/** Handles failed writes. By default Node would exit with 1, which a caller would mistake for a verdict. */
export function surviveClosedOutput(): void {
  // EPIPE only means that a reader such as `head` has stopped. Any other failure, such as a full disk, is an error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(2)
  })
  // A failure on standard error cannot be reported anywhere, and the exit code still shows the outcome.
  process.stderr.on('error', () => undefined)
}

/** Whether standard error is a terminal on which a line can be redrawn. */
export function isStderrLive(): boolean {
  return process.stderr.isTTY && process.env.TERM !== 'dumb'
}

/** Shows one line of progress while `work` runs, but only on a terminal. */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  if (!isStderrLive()) return work(() => undefined)
  let shownAt = 0
  try {
    return await work((step, done, total) => {
      if (Date.now() - shownAt < 100) return
      shownAt = Date.now()
      process.stderr.write(`${CLEAR_LINE}${step}: ${formatNumber(done)} of ${formatNumber(total)}`)
    })
  } finally {
    process.stderr.write(CLEAR_LINE)
  }
}
