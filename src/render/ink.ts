import { clip } from '../util/text.js'
import { code, text } from './markdown.js'
import type { Paint } from './paint.js'
import { oneLine } from './plain.js'

/** How a sentence shows what it quotes. The summary and the terminal share their sentences through this. */
export interface Ink {
  text: (given: string, longest?: number) => string
  code: (given: string) => string
  /** Takes what is already inked. */
  strong: (inked: string) => string
}

export const MARKDOWN: Ink = { text, code: (given) => code(given), strong: (inked) => `**${inked}**` }

export function terminalInk(paint: Paint): Ink {
  return {
    text: (given, longest = 500) => oneLine(clip(given, longest)),
    code: (given) => paint('cyan', oneLine(clip(given, 200))),
    strong: (inked) => paint('bold', inked),
  }
}

export const PLAIN: Ink = terminalInk((_, given) => given)
