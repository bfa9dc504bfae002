// Reads a single string that is given where a list is expected. It is split at commas and line breaks.
import { quoted } from './errors.js'

export const MAX_PATTERN_LENGTH = 1000
const MAX_ENTRIES_SHOWN = 5

/** Matches braces, parentheses, character classes and escapes. A comma or a space in them is part of a pattern. */
const ENCLOSED = /\\.|\{[^{}]*\}|\([^()]*\)|\[[^[\]]*\]/gs
const MAX_NESTING = 10

/** Inside a block scalar, YAML treats dashes, quotes and comments as part of the string. */
const LIST_SYNTAX = /^ *(- |['"#])| # /m

/** Replaces what is enclosed with as many underscores, so that only separators are left to find. */
function masked(text: string): string {
  let rest = text
  for (let depth = 0; depth < MAX_NESTING; depth++) {
    rest = rest.replace(ENCLOSED, (enclosed) => '_'.repeat(enclosed.length))
  }
  return rest
}

function partsOf(text: string, part: RegExp): string[] {
  const parts = [...masked(text).matchAll(part)].map(({ index, 0: { length } }) => text.slice(index, index + length))
  return parts.map((one) => one.trim()).filter((one) => one !== '')
}

function asYamlList(entries: string[]): string {
  const shown = entries.slice(0, MAX_ENTRIES_SHOWN).map(quoted)
  return `[${shown.join(', ')}${entries.length > shown.length ? ', …' : ''}]`
}

export function splitText(text: string): string[] {
  return partsOf(text, /[^,\n]+/g)
}

/** Refuses a space, which could be part of an entry or separate two. A label that is alone on its line may have one. */
export function errorInText(text: string, isLabel: boolean): string | undefined {
  if (text.includes('\n') && LIST_SYNTAX.test(text)) {
    return 'in a block, dashes, quotes and comments are text. Write a list, with "- " before each entry.'
  }
  for (const line of partsOf(text, /[^\n]+/g)) {
    const parts = splitText(line)
    if ((isLabel && parts.length === 1) || !parts.some((part) => /\s/.test(masked(part)))) continue
    const several = parts.length > 1 ? parts : partsOf(line, /\S+/g)
    return `a text with a space could be one entry or several. Write ${asYamlList(several)} for several, or ${asYamlList([line])} for one.`
  }
  return undefined
}

/** File names do not have a comma or a space beside a slash or a wildcard, and do not end in a comma. */
const SEPARATOR_BESIDE_PATTERN = /[/*][\s,]|[\s,][/*]|,\s*!|,$/
/** Matches two paths in one entry. The names that `init` writes start with a slash, and are exempt. */
const SEPARATOR_AFTER_PATH = /^(?!\/)[^,]*(\.\w+,|\/[^,]*,[^/]*\/|\.[a-z]\w* +[^\s./]*[./])/

/** An entry of a list is never split, so one that holds several would silently match nothing. */
export function errorInEntry(entry: string, isLabel: boolean): string | undefined {
  const text = entry.trim()
  if (text.includes('\n')) return 'one entry has several lines. Write each on one line, after "- ".'
  if (isLabel) return undefined
  const bare = masked(text.slice(0, MAX_PATTERN_LENGTH))
  if (!SEPARATOR_BESIDE_PATTERN.test(bare) && !SEPARATOR_AFTER_PATH.test(bare)) return undefined
  const remedy = `Write ${asYamlList(partsOf(text, /[^\s,]+/g))}, or a backslash before a comma or space in a file's name.`
  return `an entry of a list is never split. ${remedy}`
}
