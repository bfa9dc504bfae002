// Reads the YAML of one policy file, and finds the line of each error.
import { isPair, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml'
import type * as z from 'zod'
import { messageOf, type PolicyError } from '../util/error.js'
import { decodeText } from '../util/text.js'
import { UNCOMPILED } from '../util/validation.js'
import {
  describeIssue,
  locate,
  pastingErrors,
  quotingError,
  schemaErrors,
  syntaxError,
  type PlacedError,
} from './errors.js'
import type { PolicyFile } from './policy.js'
import type { Settings } from './schema.js'

const MAX_POLICY_BYTES = 1024 * 1024
const MAX_ISSUES = 1000

export interface PolicyDocument {
  /** The plain values of the file, which are not checked yet. */
  written: unknown
  /** The line of a field. For a field that is missing, it is that of the nearest field around it. */
  lineOf(path: PropertyKey[]): number
  check(schema: z.ZodType<Settings>): Settings | PolicyError[]
}

function yamlErrors(text: string, document: Document): PlacedError[] {
  const pasted = document.errors.length > 0 ? pastingErrors(text) : []
  if (pasted.length > 0) return pasted
  // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
  const found = [...document.errors, ...document.warnings].map((error) => syntaxError(text, error))
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) return found
  const anchors = new Set<string | undefined>()
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias(_, { source, range }) {
      if (!anchors.has(source)) found.push(quotingError(text, range?.[0] ?? 0))
    },
    Map(_, { anchor, items }) {
      anchors.add(anchor)
      // YAML's own check takes quadratic time, and takes `Paths` and `paths` for two keys.
      const seen = new Set<string | undefined>()
      for (const key of items.map((pair) => pair.key).filter((key) => isScalar(key))) {
        const name = key.source?.toLowerCase()
        if (seen.has(name) || name === '__proto__') {
          found.push({ offset: key.range?.[0] ?? 0, message: 'this key is given twice, or is reserved. Rename it.' })
        }
        seen.add(name)
      }
    },
  })
  return found
}

/** Whether a value is a sentence or a shell command, and neither a list nor an expression. */
function isFreeText(ancestors: readonly unknown[]): boolean {
  const keys = ancestors.filter(isPair).map(({ key }) => (isScalar(key) ? String(key.value).toLowerCase() : ''))
  return keys[0] === 'checks' || keys.at(-1) === 'why'
}

/** YAML joins the lines of an unquoted value with spaces. This keeps the line breaks, which separate entries. */
function keepLineBreaks(document: Document, text: string): void {
  visit(document, {
    Scalar(position, scalar, ancestors) {
      const { type, range, value } = scalar
      const isFolded = type === 'PLAIN' || type === 'BLOCK_FOLDED'
      if (position === 'key' || !range || typeof value !== 'string' || !isFolded || isFreeText(ancestors)) return
      const written = text.slice(range[0], range[1]).split('\n')
      const lines = written.slice(type === 'PLAIN' ? 0 : 1).map((line) => line.trim())
      scalar.value = lines.filter((line) => line !== '').join('\n')
    },
  })
}

export function readDocument({ name, content }: PolicyFile): PolicyDocument | PolicyError[] {
  if (content.length > MAX_POLICY_BYTES) {
    return [{ file: name, line: 1, message: `${name} is over 1 MiB, the limit for a policy. Shorten it.` }]
  }
  const text = decodeText(content).replace(/\r\n?/g, '\n')
  if (text.includes('\0')) {
    return [{ file: name, line: 1, message: `${name} holds NUL bytes, so it is not text. Save it as UTF-8.` }]
  }
  const lineCounter = new LineCounter()
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line)
  const withLineNumbers = (errors: PlacedError[]): PolicyError[] =>
    errors
      .toSorted((a, b) => a.offset - b.offset)
      .map(({ offset, message }) => ({ file: name, line: lineAt(offset), message }))

  function unlessTooDeep<T>(read: () => T): T | PolicyError[] {
    try {
      return read()
    } catch (error) {
      const [cause = ''] = messageOf(error).split('\n')
      return [
        { file: name, line: 1, message: `too many aliases or too much nesting (${cause}). Write the values out.` },
      ]
    }
  }

  return unlessTooDeep((): PolicyDocument | PolicyError[] => {
    const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false })
    const errors = yamlErrors(text, document)
    if (errors.length > 0) return withLineNumbers(errors)
    keepLineBreaks(document, text)
    const written: unknown = document.toJS()
    // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
    JSON.stringify(written)

    const check = (schema: z.ZodType<Settings>): Settings | PolicyError[] => {
      const result = schema.safeParse(written, { ...UNCOMPILED, error: describeIssue })
      return result.data ?? withLineNumbers(schemaErrors(document, result.error.issues.slice(0, MAX_ISSUES)))
    }
    return {
      written,
      lineOf: (path) => lineAt(locate(document, path)),
      check: (schema) => unlessTooDeep(() => check(schema)),
    }
  })
}
