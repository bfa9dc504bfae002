// YAML turns text of several lines into one string, and what the writer meant shows only in how it was laid out.
// So this step runs on the document, before the schema sees plain values.
import { isPair, isScalar, visit, type Document, type Scalar } from 'yaml'
import { areAlternatives, joinAlternatives, joinExpressionLines } from './expressions.js'
import type { Mistake } from './mistakes.js'

const EXPRESSION_KEYS = ['diff', 'added', 'title', 'text', 'match', 'each-line']

const AMBIGUOUS_LINES =
  'each-line: its lines could be alternatives or parts of one expression. Write it on one line, with "|" between alternatives.'

/** The lines as they stand in the file, without indentation. A quoted text is taken as YAML gives it. */
function writtenLines({ type, range }: Scalar, value: string, policyText: string): string[] {
  if (!range || type === 'QUOTE_SINGLE' || type === 'QUOTE_DOUBLE') return [value]
  const lines = policyText.slice(range[0], range[1]).split('\n')
  const content = type === 'PLAIN' ? lines : lines.slice(1)
  return content.map((line) => line.trim()).filter((line) => line !== '')
}

/** Inside a block scalar, YAML takes comments, dashes and quotes for text. */
function withoutListSyntax(line: string): string {
  return line
    .replace(/(^|\s)#(\s.*)?$/, '')
    .replace(/^- +/, '')
    .trim()
    .replace(/^(['"])([^'"]*)\1,?$/, '$2')
}

/** Gives one entry a line, so that a list without dashes reads like a block scalar. */
function listText(value: string, lines: string[]): string {
  const endsInBreak = value.endsWith('\n')
  if (lines.length === 1 && !endsInBreak) return value
  const entries = lines.map(withoutListSyntax).filter((line) => line !== '')
  return entries.join('\n') + (endsInBreak ? '\n' : '')
}

/** Undefined if the lines are ambiguous. */
function expressionText(key: string, { type }: Scalar, value: string, lines: string[]): string | undefined {
  // In double quotes, YAML reads `\b` as a backspace.
  if (type === 'QUOTE_DOUBLE') return value.replaceAll('\b', '\\b')
  const text = value.endsWith('\n') ? value.trimEnd().replace(/^\n+/, '') : value
  if (lines.length < 2) return text
  // A description has line breaks that an expression can match. A changed line or a title has none.
  if (key === 'text' && text.includes('\n')) return joinExpressionLines(text.split('\n'), '\n')
  if (type !== 'BLOCK_LITERAL') return joinExpressionLines(lines, ' ')
  if (!areAlternatives(lines)) return lines.join('')
  if (key !== 'each-line' || lines.every((line) => line.startsWith('^'))) return joinAlternatives(lines)
  // A wrong guess for `each-line` would let lines through. With a `|` it can match as it stands, so it stays.
  return text.includes('|') ? text : undefined
}

/** Rewrites the document's texts as they were meant, and returns a mistake for each that is ambiguous. */
export function readScalarsAsMeant(document: Document, policyText: string): Mistake[] {
  const mistakes: Mistake[] = []
  visit(document, {
    Scalar(position, scalar, ancestors) {
      const { value } = scalar
      const keyNode = ancestors.findLast((node) => isPair(node))?.key
      if (position === 'key' || typeof value !== 'string' || !isScalar(keyNode)) return
      const key = String(keyNode.value).toLowerCase()
      const lines = writtenLines(scalar, value, policyText)
      if (EXPRESSION_KEYS.includes(key)) {
        const meant = expressionText(key, scalar, value, lines)
        if (meant === undefined) mistakes.push({ offset: scalar.range?.[0] ?? 0, message: AMBIGUOUS_LINES })
        else scalar.value = meant
      } else if (key !== 'why' && key !== 'brief') {
        scalar.value = listText(value, lines)
      }
    },
  })
  return mistakes
}
