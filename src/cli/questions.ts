import { createInterface } from 'node:readline/promises'
import { ReviewTierError } from '../util/error.js'

export interface User {
  ask(question: string): Promise<string>
  /** Asks until the answer starts with one of the letters, and returns that letter. */
  choose(question: string, letters: string): Promise<string>
}

/** Returns undefined on Ctrl-C or end of input. Without a terminal, throws an error that starts with `purpose`. */
export async function askUser<T>(purpose: string, converse: (user: User) => Promise<T>): Promise<T | undefined> {
  if (!process.stdin.isTTY) throw new ReviewTierError(`${purpose}, and there is no terminal to ask in. Add --yes.`)
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const closed = new AbortController()
  terminal.on('close', () => {
    closed.abort()
  })
  const ask = (question: string): Promise<string> => terminal.question(`${question} `, { signal: closed.signal })
  const choose = async (question: string, letters: string): Promise<string> => {
    for (;;) {
      const letter = (await ask(question)).trim().charAt(0).toLowerCase()
      if (letter && letters.includes(letter)) return letter
    }
  }
  try {
    return await converse({ ask, choose })
  } catch (error) {
    if (closed.signal.aborted || (error instanceof Error && error.name === 'AbortError')) return undefined
    throw error
  } finally {
    terminal.close()
  }
}
