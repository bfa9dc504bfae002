import { isAlias, isMap, isNode, isScalar, isSeq, type Document, type YAMLError } from 'yaml'
import type * as z from 'zod'
import { ReviewTierError, type PolicyError } from '../util/error.js'
import { clip, plural } from '../util/text.js'
import { fieldName } from '../util/validation.js'

const MAX_ERRORS_SHOWN = 50

export interface PlacedError {
  /** The error's position in the policy's text. */
  offset: number
  message: string
}

/** Formats text as a single-quoted YAML string, clipped to 60 characters. */
export function quoted(text: string): string {
  return `'${clip(text, 60).replaceAll("'", "''")}'`
}

const KINDS: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'a mapping of keys to values',
  record: 'a mapping of names to settings',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
}

export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_key') return 'a lens is named with up to 40 letters, digits, "-" and "_", and not "all"'
  if (issue.code !== 'invalid_type') return undefined
  const kind = KINDS[issue.expected] ?? issue.expected
  if (issue.input === undefined) return 'is missing'
  if (issue.input === null)
    return `has no value. Give it ${kind}, or remove it. A value that starts with # needs quotes.`
  if (issue.expected === 'string' && typeof issue.input === 'boolean') {
    return `must be ${kind}, and is no switch. Name what you mean, or put the word ${issue.input} in quotes.`
  }
  if (issue.expected === 'string' && typeof issue.input !== 'object') return `must be ${kind}. Put it in quotes.`
  if (typeof issue.input === 'string' && issue.input.includes(':\u00a0')) {
    return 'has a no-break space after a colon, which YAML does not take for a space. Type it again.'
  }
  return `must be ${kind}${typeof issue.input === 'string' ? `, not the text "${clip(issue.input, 40)}"` : ''}`
}

/** Returns a field's offset in the text. If the field is missing, returns the offset of its nearest parent. */
export function locate(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents
  let offset = 0
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document)
    const name = String(step).toLowerCase()
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source?.toLowerCase() === name) : null
    node = isSeq(node) ? node.items[Number(step)] : pair?.value
    const written = pair ? pair.key : node
    if (isNode(written)) offset = written.range?.[0] ?? offset
  }
  return offset
}

/** Whether a branch of a union failed only because the value has another type. Its errors would be misleading. */
function isWrongShape(issues: z.core.$ZodIssue[]): boolean {
  return issues.some(
    (issue) =>
      issue.path.length === 0 &&
      (issue.code === 'invalid_type' || (issue.code === 'invalid_union' && issue.errors.every(isWrongShape))),
  )
}

export function schemaErrors(
  document: Document,
  issues: z.core.$ZodIssue[],
  parent: PropertyKey[] = [],
): PlacedError[] {
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path]
    const field = path.length > 0 ? `${fieldName(path)}: ` : ''
    if (issue.code === 'invalid_union') {
      const branchIssues = issue.errors.find((errors) => !isWrongShape(errors)) ?? issue.errors[0] ?? []
      return schemaErrors(document, branchIssues, path)
    }
    if (issue.code === 'unrecognized_keys') {
      const messages = issue.message.split('\n')
      return issue.keys.map((key, index) => ({
        offset: locate(document, [...path, key]),
        message: field + (messages[index] ?? key),
      }))
    }
    return [{ offset: locate(document, path), message: (field || 'the policy ') + issue.message }]
  })
}

export function quotingError(text: string, offset: number): PlacedError {
  const message = `a value that starts with ${text.charAt(offset)} must be in quotes, as in '*.sql', '!docs/' or '@user'`
  return { offset, message }
}

/** Typical leftovers from pasting a policy, for which the YAML parser's own errors are misleading. */
const PASTED: [RegExp, string][] = [
  [/^ *\t/m, 'YAML cannot be indented with tabs. Use spaces.'],
  [/\u00a0/, 'this line has a no-break space, which YAML does not take for a space. Type it again.'],
  [/^```/m, 'this is a Markdown fence, not YAML. Remove it, and the closing one.'],
]

export function pastingErrors(text: string): PlacedError[] {
  return PASTED.map(([sign, message]) => ({ offset: text.search(sign), message })).filter(({ offset }) => offset >= 0)
}

export function syntaxError(text: string, { code, message, pos: [offset] }: YAMLError): PlacedError {
  if (code === 'MULTIPLE_DOCS') return { offset, message: 'a policy is one YAML document. Remove the "---".' }
  if (code === 'RESOURCE_EXHAUSTION') return { offset, message: 'this is nested too deeply to read.' }
  if (code === 'BAD_DQ_ESCAPE') return { offset, message: `${message}. Put expressions in single quotes.` }
  if (/[*@!]/.test(text.charAt(offset))) return quotingError(text, offset)
  const hint = /[[{]/.test(text.charAt(offset)) ? '. A value that holds brackets or braces must be in quotes.' : ''
  return { offset, message: message + hint }
}

export function invalidPolicy(found: PolicyError[]): ReviewTierError {
  // Deduplicate by the displayed text, since the YAML parser may report one error several times.
  const errors = new Map(found.map((one) => [`${one.file}:${one.line}: ${one.message}`, one]))
  const heading = `The policy has ${plural(errors.size, 'error')}:`
  const shown = [...errors.keys()].slice(0, MAX_ERRORS_SHOWN)
  return new ReviewTierError([heading, ...shown].join('\n'), {
    code: 'invalid-policy',
    mistakes: [...errors.values()],
  })
}
