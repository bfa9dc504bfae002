import type { Progress } from '../git/history.js'
import { painter, type Paint } from '../render/format.js'
import { linesOf, withoutLogCommands } from '../render/plain.js'
import { formatNumber } from '../util/text.js'

const CLEAR_LINE = '\r\u001b[K'

// On a pipe `isTTY` is undefined, despite its type. Given that in place of false, picocolors would colour output in CI.
const isPlain = !process.stdout.isTTY || Boolean(process.env.NO_COLOR) || process.env.TERM === 'dumb'
export const paint: Paint = painter(!isPlain)

/** Prints rendered text, in which whatever came from a change has been through `oneLine`. */
export function print(text: string): void {
  process.stdout.write(`${withoutLogCommands(text.trimEnd())}\n`)
}

export function printJson(value: unknown): void {
  // The escape reads back as the same text, and keeps a runner from taking it for a command.
  process.stdout.write(`${JSON.stringify(value, null, 2).replaceAll('##[', '##\\u005b')}\n`)
}

/** For errors, warnings and remarks, which stay out of a redirected result. */
export function printAside(text: string): void {
  process.stderr.write(`${withoutLogCommands(linesOf(text).join('\n  '))}\n`)
}

/** Node exits with 1 when a write fails, and that would read as a verdict. */
export function surviveClosedOutput(): void {
  // A reader that has seen enough, such as `head`, is no fault. A result that was lost on a full disk is one.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exit(2)
  })
  // There is nowhere left to tell of this, and the exit code still tells the outcome.
  process.stderr.on('error', () => undefined)
}

/** Shows one line of progress on a terminal while the work lasts, and nothing anywhere else. */
export async function withProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work(() => undefined)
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
