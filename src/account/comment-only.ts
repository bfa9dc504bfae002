// Tells whether a change to a file touches nothing but comments. That spares it a review, so doubt counts as code.
import { sizeOf } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { patchOf, type HunkSides } from '../change/patch.js'
import { joinExpressions } from '../util/expressions.js'
import { codeOf, commentSyntaxOf, type Code, type CommentSyntax } from './comments.js'

/** Comments that a compiler, a checker or a framework acts on. */
const DIRECTIVE = joinExpressions(
  // `//go:build`, `//export`, `#!/bin/sh`, `// +build`, `// #cgo`, `/// <reference`, `/*!50001`, `<!--[if`.
  /(^|\s)(\/\/[a-z]{1,20}:|\/\/(export|line|extern) |#!|(\/\/|--) ?[+#][\w ]|\/\/\/ ?<(reference|amd)|\/\*[!+#]|<!--[#[])/,
  // An annotation, but not a tag that only documents.
  /(^|[\s/*#])@(?!(param|returns?|throws|see|since|example|author|deprecated|todo|remarks|brief|copyright|license)\b)[a-z_]/,
  /lint\b|noqa|\bno(sec|sonar|semgrep|inspection|cov|qa)|pragma|suppress|lgtm|codeql|shellcheck|rubocop|gitleaks|checkov/,
  /(ignore|disable|enable|skip)[-_:=[]|[-_:](ignore|disable|enable|skip)|(istanbul|c8|v8) ignore|coverageignore/,
  /(#|\/\/) ?(type|typed|fmt|ruff|mypy|pyright|isort|flake8|syntax|requires|swift-tools-version)[:=]|#requires\b/,
  /coding[:=]|frozen_string_literal|webpack[a-z]|phpcs|\/\* ?globals? |falls? ?through/,
)

/** Ways in which what looks like a comment can end early or be run, depending on what is around the hunk. */
const WAY_OUT_OF_COMMENT = joinExpressions(
  /[\r\v\f\u0085\u2028\u2029\u202A-\u202E\u2066-\u2069]|\\u{1,9}[0-9a-f]{4}/,
  /\*\/\s{0,80}[^\s}]|\?>|%>|<\/?script|^\s{0,80}#.{0,200}("""|''')/,
  /[$#]\{|\$\(|\{[^{}]{0,80}\(/,
)

/** A string that spans lines, in which a comment is data. */
const OPENS_STRING = /^[^`]*`([^`]*`[^`]*`)*[^`]*$|"""|'''|<<[<~-]?['"]?[A-Z]|\br#+"|@"/

const CLOSED_STRING = /"(?:[^"\\]|\\.){0,200}"|'(?:[^'\\]|\\.){0,200}'/g

/** Drops a comment at the end of a line of code, unless a string or a regular expression could hold it. */
function withoutTrailingComment(text: string, syntax: CommentSyntax): string {
  for (const marker of syntax.line) {
    const start = text.indexOf(` ${marker} `)
    if (start < 0) continue
    const code = text.slice(0, start)
    if (!/["'`/]/.test(code.replace(CLOSED_STRING, ''))) return code.trimEnd()
  }
  return text
}

/** Indentation is kept, since in some languages it is code. */
function textOf({ lines }: Code, syntax: CommentSyntax): string {
  return lines.map(({ text }) => withoutTrailingComment(text, syntax)).join('\n')
}

function keepsItsCode(hunk: HunkSides, syntax: CommentSyntax): boolean {
  // After a backslash, a comment or a blank line cuts a statement short. Before one, it takes in the next line.
  if ([...hunk.before, ...hunk.after].some(({ text }) => text.trimEnd().endsWith('\\'))) return false
  const { before, after } = codeOf(hunk, syntax)
  if (after.lines.some(({ text }) => OPENS_STRING.test(text))) return false
  return before.leavesCommentOpen === after.leavesCommentOpen && textOf(before, syntax) === textOf(after, syntax)
}

const LONGEST_LINE = 500

export function changesOnlyComments(file: ChangedFile): boolean {
  const { lines, sides: hunks } = patchOf(file)
  const isWhollyShown = !file.patchWithheld && lines.length > 0 && lines.length === sizeOf(file)
  if (file.status !== 'modified' || file.previousPath !== undefined || !isWhollyShown) return false
  const syntax = commentSyntaxOf(file.path)
  if (syntax.line.length + syntax.blocks.length === 0) return false
  const shownLines = hunks.flatMap(({ before, after }) => [...before, ...after])
  if (shownLines.some(({ text }) => text.length > LONGEST_LINE)) return false
  if (lines.some(({ text }) => DIRECTIVE.test(text) || WAY_OUT_OF_COMMENT.test(text))) return false
  return hunks.every((hunk) => keepsItsCode(hunk, syntax))
}
