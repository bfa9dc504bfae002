import { extensionOf } from './file-formats.js'

export interface CommentSyntax {
  /** What starts a comment that runs to the end of the line. */
  line: string[]
  /** What opens and closes a comment that may span lines. */
  blocks: [open: string, close: string][]
  /** A string at the start of a function or class is documentation, as in Python. */
  hasDocstrings?: boolean
  /** A line that ends in `|` or `>` starts a multi-line string of the lines indented under it, as in YAML. */
  hasIndentedTexts?: boolean
}

export const C_BLOCK: [string, string] = ['/*', '*/']
const MARKUP_BLOCK: [string, string] = ['<!--', '-->']
const HASH: CommentSyntax = { line: ['#'], blocks: [] }

const LANGUAGES: [extensions: string, syntax: CommentSyntax][] = [
  ['js jsx mjs cjs ts tsx mts cts go rs c h cc cpp cxx hh hpp cu cuh m mm swift', { line: ['//'], blocks: [C_BLOCK] }],
  ['java kt kts scala groovy gradle cs d dart sol proto prisma bicep', { line: ['//'], blocks: [C_BLOCK] }],
  ['vue svelte astro html htm cshtml razor', { line: ['//'], blocks: [C_BLOCK, MARKUP_BLOCK] }],
  ['php phtml tf hcl', { line: ['//', '#'], blocks: [C_BLOCK] }],
  ['py pyi pyx', { ...HASH, hasDocstrings: true }],
  ['yml yaml', { ...HASH, hasIndentedTexts: true }],
  ['rb rake', { line: ['#'], blocks: [['=begin', '=end']] }],
  ['pl pm r jl ex exs sh bash zsh ps1 nix graphql toml mk cmake', HASH],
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
  LANGUAGES.flatMap(([extensions, syntax]) => extensions.split(' ').map((extension) => [`.${extension}`, syntax])),
)

const HASH_COMMENT_FILES = /(^|\/)(Dockerfile|Containerfile|Makefile|Gemfile|Rakefile)(\.[\w-]+)?$/

/** An unknown language gets no comment syntax, so all of its lines count as code. */
export function commentSyntaxOf(path: string): CommentSyntax {
  return SYNTAX_BY_EXTENSION.get(extensionOf(path)) ?? (HASH_COMMENT_FILES.test(path) ? HASH : { line: [], blocks: [] })
}
