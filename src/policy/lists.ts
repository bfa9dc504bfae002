// Reads a single text that stands where a list is expected.
import { FOLD, quoted, type Reading } from './reading.js'

export type Splitter = (text: string) => Reading<string[]>

export const LONGEST_PATTERN = 1000
const MOST_ENTRIES_SHOWN = 5
const LINE_BREAK = /[\n\0]/

function asYamlList(entries: string[]): string {
  const shown = entries.slice(0, MOST_ENTRIES_SHOWN).map(quoted)
  return `[${shown.join(', ')}${entries.length > shown.length ? ', …' : ''}]`
}

function bothSpellings(text: string, parts: string[]): string {
  return `Write ${asYamlList(parts)} for several entries, or ${asYamlList([text.replaceAll(FOLD, ' ')])} for one.`
}

function ambiguous(text: string, parts: string[]): Reading<string[]> {
  return { mistake: `could be one entry or several. ${bothSpellings(text, parts)}` }
}

function trimmed(parts: string[]): string[] {
  return parts.map((part) => part.trim()).filter((part) => part !== '')
}

/** Braces, parentheses and classes, whose commas and spaces separate no patterns, and escaped characters. */
const ENCLOSED = /\\.|\{[^{}]*\}|\([^()]*\)|\[[^[\]]*\]/gs
const DEEPEST_NESTING = 10

function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  let masked = text
  for (let depth = 0; depth < DEEPEST_NESTING; depth++) {
    masked = masked.replace(ENCLOSED, (enclosed) => '_'.repeat(enclosed.length))
  }
  const parts: string[] = []
  let start = 0
  for (const { index } of masked.matchAll(separator)) {
    parts.push(text.slice(start, index))
    start = index + 1
  }
  return trimmed([...parts, text.slice(start)])
}

/** Inside a block, YAML takes dashes, quotes and comments for text. */
const LIST_SYNTAX = /^(- |['"])|(^| )#( |$)/

/** Each line of a block is read by itself. */
function byLine(splitLine: Splitter): Splitter {
  return (text) => {
    if (LINE_BREAK.test(text) && trimmed(text.split(LINE_BREAK)).some((line) => LIST_SYNTAX.test(line))) {
      return { mistake: 'in a block, dashes, quotes and comments are text. Write a list, with "- " before each entry.' }
    }
    const readings = splitOutsideBrackets(text, /\n/g).map(splitLine)
    const meant = readings.filter((reading) => 'meaning' in reading)
    const doubt = meant.find((reading) => reading.doubt)?.doubt
    return (
      readings.find((reading) => 'mistake' in reading) ?? { meaning: meant.flatMap(({ meaning }) => meaning), doubt }
    )
  }
}

/** Commas between single words most likely make a list. With a space in a part, the text may well be one phrase. */
function wordsBetweenCommas(line: string, parts: string[]): Reading<string[]> {
  if (parts.some((part) => /\s/.test(part))) return ambiguous(line, parts)
  return { meaning: parts, doubt: bothSpellings(line, parts) }
}

/** The names of people, lenses and rules hold no spaces or commas. */
export const splitNames: Splitter = byLine((line) => ({ meaning: trimmed(line.split(/[\s,\0]/)) }))

/** A label may hold both. */
export const splitLabels: Splitter = byLine((line) => {
  const parts = trimmed(line.replaceAll(FOLD, ',').split(/,(?!\d{3})/))
  return parts.length < 2 ? { meaning: parts } : wordsBetweenCommas(line, parts)
})

/** In `!a/, b/` nobody can tell whether `b/` is to be added or taken out. */
function withClearNegation(line: string, reading: Reading<string[]>): Reading<string[]> {
  if ('mistake' in reading || !line.startsWith('!')) return reading
  if (reading.meaning.every((part) => part.startsWith('!'))) return reading
  return {
    mistake: `its "!" could be for the first pattern or for all. Write a list, as in ${asYamlList(reading.meaning)}.`,
  }
}

/** The name of a branch has no spaces. */
export const splitBranches: Splitter = byLine((line) =>
  withClearNegation(line, { meaning: splitOutsideBrackets(line, /[\s,\0]/g) }),
)

/** As a whole pattern ends, and no part of a name does: in a slash, in `/*` or `**`, or in a file's extension. */
const PATTERN_END = /(\/|[/*]\*|\.[a-z]\w*|\.\{.*\})$/i

function areWhole(parts: string[]): boolean {
  return parts.slice(0, -1).every((part) => PATTERN_END.test(part))
}

/** `src/ lib/` and `*.js *.ts` are two patterns each, but `docs/my file.md` is one. */
function splitAtSpaces(text: string): string[] {
  const words = splitOutsideBrackets(text, /\s/g)
  return areWhole(words) && words.every((word) => /[/*]/.test(word)) ? words : [text]
}

/** `a/, b/` and `src/a,src/b` are two patterns each, but `a,b.ts` is one. */
function splitPatternLine(line: string): Reading<string[]> {
  // It is refused for its length, and looking into it would take long.
  if (line.length > LONGEST_PATTERN) return { meaning: line.split(FOLD) }
  const parts = splitOutsideBrackets(line, /[,\0]/g).flatMap(splitAtSpaces)
  if (areWhole(parts) || parts.every((part) => part.includes('/'))) return { meaning: parts }
  if (line.includes(FOLD)) return ambiguous(line, parts)
  if (!/,\s/.test(line)) return { meaning: [line] }
  const couldBeOneFile = /^[^.]*, [^/*]*\.\w+$/.test(line)
  return couldBeOneFile ? ambiguous(line, parts) : wordsBetweenCommas(line, parts)
}

export const splitPatterns: Splitter = byLine((line) => withClearNegation(line, splitPatternLine(line)))

/** The name of a file from the root, as `init` writes it: no comma or space stands beside a slash or a wildcard. */
const PATH_FROM_ROOT = /^\/(?!.*([/*][\s,]|[\s,][/*!]|,$))/s

/** An entry of a list is never split. So one that is surely several would match nothing, and is a mistake. */
export function mistakeInEntry(entry: string, split: Splitter): string | undefined {
  if (PATH_FROM_ROOT.test(entry) && !entry.includes(FOLD)) return undefined
  const text = entry.trim()
  if (LINE_BREAK.test(text)) return 'one entry has several lines. Write each on one line, after "- ".'
  const sign = text.startsWith('!') ? '!' : ''
  const reading = split(text.slice(sign.length))
  if ('mistake' in reading || reading.doubt) return undefined
  if (reading.meaning.length < 2 && !/(?<!\\),$/.test(text)) return undefined
  const entries = reading.meaning.map((part, index) => (index === 0 ? sign + part : part))
  const remedy = `Write ${asYamlList(entries)}, or a backslash before a comma or space in a file's name.`
  return `an entry of a list is never split. ${remedy}`
}
