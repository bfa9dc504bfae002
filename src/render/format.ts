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

/** Escapes and marks the parts of a sentence, so that the summary and the terminal can share their sentences. */
export interface Format {
  text: (given: string, longest?: number) => string
  code: (given: string) => string
  /** Takes text that is escaped already. */
  strong: (escaped: string) => string
  /** Takes the product's own words, and a URL that `URL` has normalised. */
  link: (label: string, url: string) => string
  /** Makes escaped text a link where there is a URL and a page to click on. */
  linked: (escaped: string, url: string | undefined) => string
}

/** The first few paths with commas between them, and a count of the rest. */
export function pathList(paths: readonly string[], most: number, format: Format): string {
  return firstFew(paths, most, (path) => format.code(path)).join(', ')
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
    text: (given, longest = 500) => oneLine(clip(given, longest)),
    code: (given) => paint('cyan', oneLine(clip(given, 200))),
    strong: (escaped) => paint('bold', escaped),
    link: (label, url) => `${label}: ${url}`,
    linked: (escaped) => escaped,
  }
}

export const PLAIN: Format = terminalFormat(painter(false))
