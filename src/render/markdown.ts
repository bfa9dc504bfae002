import { present } from '../util/lists.js'
import { clip, formatNumber } from '../util/text.js'
import { linesOf, oneLine } from './plain.js'

/** A zero-width space. Inserting it stops a forge from recognising a mention, a link or a tag. */
export const BREAK = '\u200B'

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0)
}

/** Escapes text so that it shows literally on one line, and creates no markup, mention, reference or link. */
export function escapeText(given: string, maxLength = 500): string {
  return oneLine(clip(given, maxLength))
    .trim()
    .replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=#]/gi, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/&/g, '&amp;')
    .replace(/</g, '&lt;')
    .replace(/>/g, '&gt;')
    .replace(/@(?=[\w.\\])|#(?=\d)|:(?=\/\/)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${BREAK}`)
}

export function code(given: string, maxLength = 200): string {
  const shown = oneLine(clip(given, maxLength))
  const ticks = '`'.repeat(longestBacktickRun(shown) + 1)
  const space = /^[` ]|[` ]$|^$/.test(shown) ? ' ' : ''
  return ticks + space + shown + space + ticks
}

/** Wraps content in a code fence that is longer than any run of backticks in it, so the content cannot close it. */
export function fenced(content: string, language = 'text'): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1))
  return `${fence}${language}\n${content}\n${fence}`
}

/** Markdown splits cells before it parses code spans, so `|` is escaped inside code spans too. */
export function table(header: string[], rows: string[][]): string {
  const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/\\?\|/g, '\\|')).join(' | ')} |`
  return [header, header.map(() => ':--'), ...rows].map(row).join('\n')
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n')
}

/** Renders a collapsed section. `title` is inserted as HTML, so it must be trusted text. */
export function folded(title: string, content: string): string {
  return content && `<details>\n<summary>${title}</summary>\n\n${content}\n\n</details>`
}

export function blocks(parts: (string | false | undefined)[]): string {
  return present(parts).join('\n\n')
}

/** Renders up to `maxItems` items, followed by "… and 3 more" if there are others. */
export function firstFew<T>(items: readonly T[], maxItems: number, show: (item: T, index: number) => string): string[] {
  const shown = items.slice(0, maxItems).map(show)
  return items.length > shown.length ? [...shown, `… and ${formatNumber(items.length - shown.length)} more`] : shown
}

/** Scales down the limits of a text's lists and quotations. `share` runs from 1, for full length, to 0. */
export class SizeBudget {
  constructor(private readonly share: number) {}

  /** Returns the scaled limit for one list or quotation, which is never below `min`. */
  limit(full: number, min = 0): number {
    return Math.max(min, Math.ceil(full * this.share))
  }

  /** Like `limit`, for the most important content. It shrinks only once the share is below an eighth. */
  priorityLimit(full: number): number {
    return Math.min(full, this.limit(8 * full))
  }
}

/** The shares to try in turn. At 0, a list shows only how many items it has. */
const SHARES = [1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 64, 1 / 128, 0]

/** Renders with smaller and smaller limits until the text fits. Returns the last attempt if none fits. */
export function shrinkToFit(maxBytes: number, render: (room: SizeBudget) => string): string {
  let rendered = ''
  for (const share of SHARES) {
    rendered = render(new SizeBudget(share))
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
  // In a table, link or URL, a renderer may not recognise a code span that this code does, so spans are escaped too.
  const trustsSpans = !/\||\][(:]|:\/\/|www\./i.test(source)
  return source.replace(PROSE_TOKEN, (token, ticksOfSpan) => {
    if (token.startsWith('\\')) return token
    if (ticksOfSpan !== undefined) return trustsSpans ? token : token.replace(MARKUP_START, `$&${BREAK}`)
    if (token === '<') return '&lt;'
    if (token === '&') return '&amp;'
    return '`~'.includes(token) ? `\\${token}` : token + BREAK
  })
}

/** Sanitises a reviewer's Markdown: disables HTML, images and mentions, and closes every code fence. */
export function safeMarkdown(given: string, maxLength: number): string {
  const parts: { fence?: string; language?: string; lines: string[] }[] = [{ lines: [] }]
  for (const line of linesOf(clip(given, maxLength))) {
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
