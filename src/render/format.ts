import picocolors from 'picocolors'
import { clip } from '../util/text.js'
import { code, escapeText, firstFew } from './markdown.js'
import { oneLine } from './plain.js'

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan'
export type Paint = (style: Style, text: string) => string

export function painter(inColour: boolean): Paint {
  const colours = picocolors.createColors(inColour)
  return (style, text) => colours[style](text)
}

/** Escapes and styles the parts of a sentence, so that the summary and the terminal can share their wording. */
export interface Format {
  text: (given: string, maxLength?: number) => string
  code: (given: string) => string
  /** Takes text that is escaped already. */
  strong: (escaped: string) => string
  /** Escapes neither argument fully, so `label` must be trusted text and `url` must have been normalised by `URL`. */
  link: (label: string, url: string) => string
  /** Links text that is already escaped. Returns it unchanged if there is no URL, or if the format has no links. */
  linked: (escaped: string, url: string | undefined) => string
}

/** Lists the first few paths, separated by commas, and counts the rest. */
export function pathList(paths: readonly string[], maxItems: number, format: Format): string {
  return firstFew(paths, maxItems, (path) => format.code(path)).join(', ')
}

export const MARKDOWN: Format = {
  text: escapeText,
  code: (given) => code(given),
  strong: (escaped) => `**${escaped}**`,
  link: (label, url) => `[${label}](${url.replace(/[()\\]/g, '\\$&')})`,
  linked: (escaped, url) => (url === undefined ? escaped : MARKDOWN.link(escaped, url)),
}

export function terminalFormat(paint: Paint): Format {
  return {
    text: (given, maxLength = 500) => oneLine(clip(given, maxLength)),
    code: (given) => paint('cyan', oneLine(clip(given, 200))),
    strong: (escaped) => paint('bold', escaped),
    link: (label, url) => `${label}: ${url}`,
    linked: (escaped) => escaped,
  }
}

export const PLAIN: Format = terminalFormat(painter(false))
