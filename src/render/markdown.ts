import { present } from '../util/lists.js'
import { clip, formatNumber } from '../util/text.js'
import { linesOf, oneLine } from './plain.js'

/** Invisible, and enough to keep a forge from seeing a mention, a link or a tag. */
export const BREAK = '\u200B'

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0)
}

/** Shows text as it is, on one line: no markup, mention, reference or link comes of it. */
export function escapeText(given: string, longest = 500): string {
  return oneLine(clip(given, longest))
    .trim()
    .replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=#]/gi, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/&/g, '&amp;')
    .replace(/</g, '&lt;')
    .replace(/>/g, '&gt;')
    .replace(/@(?=[\w.\\])|#(?=\d)|:(?=\/\/)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${BREAK}`)
}

export function code(given: string, longest = 200): string {
  const shown = oneLine(clip(given, longest))
  const ticks = '`'.repeat(longestBacktickRun(shown) + 1)
  const space = /^[` ]|[` ]$|^$/.test(shown) ? ' ' : ''
  return ticks + space + shown + space + ticks
}

/** A block that nothing inside it can end. */
export function fenced(content: string, language = 'text'): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1))
  return `${fence}${language}\n${content}\n${fence}`
}

/** Cells are split before code spans are read, so a bar is escaped inside those too. */
export function table(header: string[], rows: string[][]): string {
  const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/\\?\|/g, '\\|')).join(' | ')} |`
  return [header, header.map(() => ':--'), ...rows].map(row).join('\n')
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n')
}

/** `title` is HTML, so it must be the product's own words. */
export function folded(title: string, content: string): string {
  return content && `<details>\n<summary>${title}</summary>\n\n${content}\n\n</details>`
}

export function blocks(parts: (string | false | undefined)[]): string {
  return present(parts).join('\n\n')
}

/** The first few items, and a count of the rest. */
export function firstFew<T>(items: readonly T[], most: number, show: (item: T, index: number) => string): string[] {
  const shown = items.slice(0, most).map(show)
  return items.length > shown.length ? [...shown, `… and ${formatNumber(items.length - shown.length)} more`] : shown
}

/** How much of their full length the lists and quotations of a text may keep. */
export class Room {
  constructor(private readonly share: number) {}

  /** The limit for one list or quotation. */
  limit(full: number, least = 0): number {
    return Math.max(least, Math.ceil(full * this.share))
  }

  /** The same for what matters most. It starts to shrink only when the rest is down to an eighth. */
  priorityLimit(full: number): number {
    return Math.min(full, this.limit(8 * full))
  }
}

/** The shares to try in turn. With none at all, every list is down to its count. */
const SHARES = [1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 64, 1 / 128, 0]

/** Renders with ever less room until the text fits. */
export function shrinkToFit(maxBytes: number, render: (room: Room) => string): string {
  let rendered = ''
  for (const share of SHARES) {
    rendered = render(new Room(share))
    if (Buffer.byteLength(rendered) <= maxBytes) break
  }
  return rendered
}

const ESCAPE_SEQUENCE = /\\[\\`]/
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)[^`\n]{1,500}\1(?!`)/
/** A backtick that opens no span, or a tilde that could open a fence. */
const FENCE_CHARACTER = /`|~(?=~~)/
/** The first character of a tag, an entity, a mention or an image. */
const MARKUP_START = /<(?=\S)|&(?=#|\w{1,40};)|@(?=[\w.\\])|!(?=\[)/g
const PROSE_TOKEN = new RegExp(
  [ESCAPE_SEQUENCE, CODE_SPAN, FENCE_CHARACTER, MARKUP_START].map(({ source }) => source).join('|'),
  'g',
)

function safeParagraphs(source: string): string {
  // In a table, a link or a URL, a renderer may not see a code span where this does. So there, spans are escaped too.
  const trustsSpans = !/\||\][(:]|:\/\/|www\./i.test(source)
  return source.replace(PROSE_TOKEN, (token, ticksOfSpan) => {
    if (token.startsWith('\\')) return token
    if (ticksOfSpan !== undefined) return trustsSpans ? token : token.replace(MARKUP_START, `$&${BREAK}`)
    if (token === '<') return '&lt;'
    if (token === '&') return '&amp;'
    return '`~'.includes(token) ? `\\${token}` : token + BREAK
  })
}

/** Keeps a reviewer's Markdown, without HTML, images or mentions, and with every fence closed. */
export function safeMarkdown(given: string, longest: number): string {
  const parts: { fence?: string; language?: string; lines: string[] }[] = [{ lines: [] }]
  for (const line of linesOf(clip(given, longest))) {
    const open = parts.at(-1)
    const [, fence, language] = /^ {0,8}(`{3,}|~{3,}) ?([\w+#-]*)[ \t]?$/.exec(line) ?? []
    const opensFence = fence && !open?.fence
    const closesFence = open?.fence && fence?.startsWith(open.fence) && !language
    // A forge would offer to commit a fence that is tagged as a suggestion.
    const safeLanguage = language?.startsWith('suggestion') ? '' : language
    if (opensFence) parts.push({ fence, language: safeLanguage, lines: [] })
    else if (closesFence) parts.push({ lines: [] })
    else open?.lines.push(line)
  }
  return blocks(
    parts.map(({ fence, language, lines }) =>
      fence ? fenced(lines.join('\n'), language) : safeParagraphs(lines.join('\n').trim()),
    ),
  )
}
