// Tells comments from code, as far as a hunk shows it. What is in doubt is code.
import type { HunkLine, HunkSides } from '../change/patch.js'

export interface CommentSyntax {
  /** What starts a comment that runs to the end of the line. */
  line: string[]
  /** What opens and closes a comment that may span lines. */
  blocks: [open: string, close: string][]
  /** A string that opens a function or a class documents it. */
  hasDocstrings?: boolean
}

const C_BLOCK: [string, string] = ['/*', '*/']
const MARKUP_BLOCK: [string, string] = ['<!--', '-->']

const LANGUAGES: [extensions: string, syntax: CommentSyntax][] = [
  ['js jsx mjs cjs ts tsx mts cts go rs c h cc cpp cxx hpp m mm swift', { line: ['//'], blocks: [C_BLOCK] }],
  ['java kt kts scala groovy gradle cs dart sol proto', { line: ['//'], blocks: [C_BLOCK] }],
  ['vue svelte astro html htm cshtml razor', { line: ['//'], blocks: [C_BLOCK, MARKUP_BLOCK] }],
  ['php phtml tf hcl', { line: ['//', '#'], blocks: [C_BLOCK] }],
  ['py pyx', { line: ['#'], blocks: [], hasDocstrings: true }],
  ['rb rake pl pm r ex exs sh bash zsh ps1 graphql yml yaml toml', { line: ['#'], blocks: [] }],
  ['zig fs', { line: ['//'], blocks: [] }],
  ['sql', { line: ['--'], blocks: [C_BLOCK] }],
  ['lua', { line: ['--'], blocks: [['--[[', ']]']] }],
  ['hs', { line: ['--'], blocks: [['{-', '-}']] }],
  ['ml', { line: [], blocks: [['(*', '*)']] }],
  ['xml erb hbs twig jinja', { line: [], blocks: [MARKUP_BLOCK] }],
  ['clj', { line: [';'], blocks: [] }],
  ['erl', { line: ['%'], blocks: [] }],
  ['vb', { line: ["'"], blocks: [] }],
  ['bat', { line: ['::', 'REM ', 'rem '], blocks: [] }],
]

const SYNTAX_BY_EXTENSION = new Map(
  LANGUAGES.flatMap(([extensions, syntax]) => extensions.split(' ').map((extension) => [extension, syntax])),
)

export function commentSyntaxOf(path: string): CommentSyntax {
  const extension = path.slice(path.lastIndexOf('.') + 1).toLowerCase()
  return SYNTAX_BY_EXTENSION.get(extension) ?? { line: [], blocks: [] }
}

/** A later line of a block comment, as such comments are usually laid out. */
const STARRED_LINE = /^\*+($|[\s/])/

const END_OF_SIGNATURE = /^(def |async def |class |\)).*:$/
const AFTER_SIGNATURE: CommentSyntax = { line: ['#'], blocks: [['"""', '"""']] }

/** One side of a hunk, less its comments and blank lines. */
export interface Code {
  lines: HunkLine[]
  /** A block comment is left open, and so covers what follows. */
  leavesCommentOpen: boolean
}

/** A hunk does not show what came before it, so stars at its top are the only sign of an open comment. */
function startsInComment({ before, after }: HunkSides, syntax: CommentSyntax): boolean {
  const tops = [before[0], after[0]]
  return syntax.blocks.includes(C_BLOCK) && tops.some((top) => STARRED_LINE.test(top?.text.trim() ?? ''))
}

/** Passes over the comments that `text` starts with. `closer` ends the block comment that is open, if one is. */
function skipComments(text: string, syntax: CommentSyntax, closer?: string): { rest: string; closer?: string } {
  let rest = text
  for (;;) {
    if (closer !== undefined) {
      const end = rest.indexOf(closer)
      if (end < 0) return { rest: '', closer }
      rest = rest.slice(end + closer.length).trimStart()
    }
    const block = syntax.blocks.find(([open]) => rest.startsWith(open))
    if (!block) break
    rest = rest.slice(block[0].length)
    closer = block[1]
  }
  // `#[` starts an attribute in PHP.
  const isComment = syntax.line.some((marker) => rest.startsWith(marker)) && !rest.startsWith('#[')
  return { rest: isComment ? '' : rest }
}

function codeOfSide(side: HunkLine[], syntax: CommentSyntax, isInComment: boolean): Code {
  const lines: HunkLine[] = []
  let closer = isInComment ? C_BLOCK[1] : undefined
  let isGuess = isInComment
  let wasNeverClosed = false
  let mayBeDocstring = false
  for (const line of side) {
    const text = line.text.trim()
    if (isGuess && text !== '' && !STARRED_LINE.test(text)) {
      // The stars may have been multiplications, so the guess does not outlast them.
      wasNeverClosed = true
      closer = undefined
    }
    const skipped = skipComments(text, mayBeDocstring ? AFTER_SIGNATURE : syntax, closer)
    if (skipped.rest !== '') {
      lines.push(line)
      mayBeDocstring = syntax.hasDocstrings === true && END_OF_SIGNATURE.test(text)
    }
    closer = skipped.closer
    if (closer === undefined) isGuess = false
  }
  return { lines, leavesCommentOpen: wasNeverClosed || closer !== undefined }
}

export function codeOf(hunk: HunkSides, syntax: CommentSyntax): { before: Code; after: Code } {
  const isInComment = startsInComment(hunk, syntax)
  return { before: codeOfSide(hunk.before, syntax, isInComment), after: codeOfSide(hunk.after, syntax, isInComment) }
}
