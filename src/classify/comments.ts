// Separates comments from code on one side of a hunk. A line that is uncertain counts as code.
import type { HunkLine } from '../diff/patch.js'
import { joinExpressions } from '../util/expressions.js'
import { C_BLOCK, type CommentSyntax } from './comment-syntax.js'
import { indentOf } from './sections.js'

/** `verbatim` is code in which every character counts: a multi-line string, or a comment that may have an effect. */
export type LineRole = 'code' | 'verbatim' | 'comment' | 'blank'

/** Comments that a compiler, a checker or a framework acts on. */
const DIRECTIVE = joinExpressions(
  // `//go:build`, `//export`, `#!/bin/sh`, `// +build`, `// #cgo`, `/// <reference`, `/*!50001`, `<!--[if`, `#include`.
  /(^|\s)(\/\/[a-z]{1,20}:|\/\/(export|line|extern) |#!|(\/\/|--) ?[+#][\w ]|\/\/\/ ?<(reference|amd)|\/\*[!+#]|<!--[#[])|^#include/,
  // An annotation, but not a tag that only documents.
  /(^|[\s/*#])@(?!(param|returns?|throws|see|link|since|example|author|deprecated|todo|remarks|brief|copyright|license|inheritdoc|default|description|var)\b)[a-z_]/,
  // A continuation line of an annotation.
  /^\*\s{2,80}(\w{1,40} ?= ?)?["'{]/,
  /lint\b|noqa|\bno(sec|sonar|semgrep|inspection|cov|qa)|pragma|suppress|lgtm|codeql|shellcheck|rubocop|gitleaks|checkov/,
  /(ignore|disable|enable|skip)[-_:=[]|[-_:](ignore|disable|enable|skip)|(istanbul|c8|v8) ignore|coverageignore/,
  /(#|\/\/) ?(type|typed|fmt|ruff|mypy|pyright|isort|flake8|syntax|requires|swift-tools-version)[:=]|#requires\b/,
  /coding[:=]|frozen_string_literal|webpack[a-z]|phpcs|\/\* ?globals? |falls? ?through/,
)

/** Matches text that could end a comment early or be executed, depending on the code around the hunk. */
const MAY_ESCAPE_COMMENT = joinExpressions(
  /[\r\v\f\u0085\u2028\u2029\u202A-\u202E\u2066-\u2069]|\\u{1,9}[0-9a-f]{4}|\\$/,
  /\*\/\s{0,80}[^\s}]|\?>|%>|<\/?script|^#.{0,200}("""|''')/,
  /[$#]\{|\$\(|\{(?!@)[^{}]{0,80}\(/,
)

const MAX_COMMENT_LENGTH = 500

function isSurelyComment(text: string): boolean {
  return text.length <= MAX_COMMENT_LENGTH && !DIRECTIVE.test(text) && !MAY_ESCAPE_COMMENT.test(text)
}

const CLOSED_STRING = /"(?:[^"\\]|\\.){0,200}"|'(?:[^'\\]|\\.){0,200}'/g

/** Removes a trailing comment from a line of code, unless it could be inside a string or a regular expression. */
export function withoutTrailingComment(text: string, syntax: CommentSyntax): string {
  for (const marker of syntax.line) {
    const start = text.indexOf(` ${marker} `)
    if (start < 0 || !isSurelyComment(text.slice(start + 1))) continue
    const code = text.slice(0, start)
    if (!/["'`/]/.test(code.replace(CLOSED_STRING, ''))) return code.trimEnd()
  }
  return text
}

/** A multi-line string that is still open. Anything in it that looks like a comment is data. */
interface OpenString {
  /** The delimiter that ends the string. */
  closer?: string
  /** Without a `closer`, the string ends before the first line that is indented no further than this. */
  indent?: number
}

const MAY_OPEN_STRING = /`|"""|'''|[#@]"|<<|[:-] [|>]/
const HEREDOC = /<<[<~-]?['"]?([A-Z]\w{0,80}|[a-z]{2,80}(?=['"]|$| [>|]))/

function isUnpaired(quote: string, text: string): boolean {
  return text.split(quote).length % 2 === 0
}

function stringOpenedBy({ text }: HunkLine, syntax: CommentSyntax): OpenString | undefined {
  if (!MAY_OPEN_STRING.test(text)) return undefined
  if (syntax.hasIndentedTexts)
    return /[:-] [|>][\d+-]{0,2}( +#.*)?$/.test(text) ? { indent: indentOf(text) } : undefined
  const closer =
    ['"""', "'''"].find((quote) => isUnpaired(quote, text)) ??
    (text.includes('`') && isUnpaired('`', text.replace(CLOSED_STRING, '')) ? '`' : undefined) ??
    (/(\br#{1,9}|@)"[^"]{0,500}$/.test(text) ? '"' : undefined) ??
    HEREDOC.exec(text)?.[1]
  return closer === undefined ? undefined : { closer }
}

/** Matches a continuation line of a block comment, which usually starts with `*`. */
const STARRED_LINE = /^\*+($|[\s/])/
const STARRED_WORDS = /^\*($| +@| +[a-z']{1,40},? [a-z])/i

/**
 * Guesses whether the hunk starts inside a block comment, from lines that start with `*`. Those could also be
 * multiplications, so they must either lead up to the comment's end, or fill the hunk and read as prose.
 */
export function startsInComment(side: HunkLine[]): boolean {
  let hasWords = false
  for (const line of side) {
    const text = line.text.trim()
    if (!STARRED_LINE.test(text)) return false
    if (text.includes(C_BLOCK[1])) return true
    hasWords ||= STARRED_WORDS.test(text)
  }
  return hasWords
}

/** Skips the comments at the start of `text`. If a block comment is already open, `closer` is its end delimiter. */
function skipComments(text: string, syntax: CommentSyntax, closer?: string): { hasCode: boolean; closer?: string } {
  let rest = text
  for (;;) {
    if (closer !== undefined) {
      const end = rest.indexOf(closer)
      if (end < 0) return { hasCode: false, closer }
      rest = rest.slice(end + closer.length).trimStart()
    }
    const block = syntax.blocks.find(([open]) => rest.startsWith(open))
    if (!block) break
    rest = rest.slice(block[0].length)
    closer = block[1]
  }
  // `#[` starts an attribute in PHP.
  const isComment = syntax.line.some((marker) => rest.startsWith(marker)) && !rest.startsWith('#[')
  return { hasCode: rest !== '' && !isComment }
}

/** Matches an annotation whose arguments continue on later lines. The rest of that comment then counts as code. */
const OPENS_ANNOTATION = /@[A-Z][\w\\]{0,80}\([^)]{0,500}$/

const END_OF_SIGNATURE = /^(def |async def |class |\)).*:$/
const AFTER_SIGNATURE: CommentSyntax = { line: ['#'], blocks: [['"""', '"""']] }

interface SideRoles {
  lineRoles: LineRole[]
  /** A quote is unmatched. It could equally have closed a string that began above the hunk. */
  leavesTextOpen: boolean
}

export function readComments(side: HunkLine[], syntax: CommentSyntax): SideRoles {
  let closer = syntax.blocks.includes(C_BLOCK) && startsInComment(side) ? C_BLOCK[1] : undefined
  let openString: OpenString | undefined
  let lastCode = ''
  let isInAnnotation = false

  const lineRoles = side.map((line): LineRole => {
    const text = line.text.trim()
    if (openString?.indent !== undefined && text !== '' && indentOf(line.text) <= openString.indent)
      openString = undefined
    if (openString) {
      if (openString.closer !== undefined && isUnpaired(openString.closer, text)) openString = undefined
      return 'verbatim'
    }
    const mayBeDocstring = syntax.hasDocstrings && END_OF_SIGNATURE.test(lastCode)
    const skipped = skipComments(text, mayBeDocstring ? AFTER_SIGNATURE : syntax, closer)
    closer = skipped.closer
    if (skipped.hasCode) {
      lastCode = text
      openString = stringOpenedBy(line, syntax)
      return 'code'
    }
    // After a backslash, a comment or a blank line cuts the statement short.
    if (lastCode.endsWith('\\')) return 'verbatim'
    if (text === '') return 'blank'
    const isComment = !isInAnnotation && isSurelyComment(text)
    isInAnnotation = closer !== undefined && (isInAnnotation || OPENS_ANNOTATION.test(text))
    return isComment ? 'comment' : 'verbatim'
  })
  return { lineRoles, leavesTextOpen: openString?.closer !== undefined }
}
