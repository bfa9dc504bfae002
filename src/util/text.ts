import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { distance } from 'fastest-levenshtein'
import { createHash } from 'node:crypto'

/** Decodes as UTF-8, or as UTF-16 if a byte order mark says so. The mark is removed. */
export function decodeText(content: string | Uint8Array): string {
  return legacyHookDecode(typeof content === 'string' ? Buffer.from(content) : content)
}

export function clip(text: string, length: number): string {
  if (text.length <= length) return text
  return `${text.slice(0, Math.max(0, length - 1)).replace(/[\uD800-\uDBFF]$/, '')}…`
}

export function formatNumber(count: number): string {
  return count.toLocaleString('en-GB')
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`
}

export function formatList(items: readonly string[], word: 'and' | 'or'): string {
  return new Intl.ListFormat('en-GB', { type: word === 'and' ? 'conjunction' : 'disjunction' }).format(items)
}

/** Returns the error message for an unknown name. It suggests the closest valid name if this looks like a typo. */
export function unknownName(kind: string, name: string, valid: readonly string[]): string {
  const given = clip(name, 60)
  const [nearest] = valid
    .map((candidate) => ({ candidate, edits: distance(given.toLowerCase(), candidate) }))
    .sort((a, b) => a.edits - b.edits)
  const isTypo = nearest && nearest.edits <= Math.max(2, given.replace(/^-+/, '').length / 2)
  const remedy = isTypo ? `Did you mean "${nearest.candidate}"?` : `Use ${formatList(valid.slice(0, 30), 'or')}.`
  return `unknown ${kind} "${given}". ${remedy}`
}

const ESCAPED_BYTES: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 }

/** Undoes the C-style quoting that git gives to unusual paths. Text without quotes is returned as it is. */
export function unquoteGitPath(text: string): string {
  if (!text.startsWith('"')) return text
  const bytes = Buffer.from(text.slice(1, -1))
    .toString('latin1')
    .replace(/\\([0-3][0-7]{2}|.)/gs, (_, code: string) =>
      String.fromCharCode(code.length === 3 ? parseInt(code, 8) : (ESCAPED_BYTES[code] ?? code.charCodeAt(0))),
    )
  return Buffer.from(bytes, 'latin1').toString()
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex')
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}
