// Sorts the changed lines of one file into code, tests, comments and white space.
import type { ChangedFile } from '../diff/change.js'
import { isChanged, patchOf, type HunkBody, type HunkLine } from '../diff/patch.js'
import { memoize } from '../util/lists.js'
import { C_BLOCK, commentSyntaxOf, type CommentSyntax } from './comment-syntax.js'
import { readComments, withoutTrailingComment, type LineRole } from './comments.js'
import { extensionOf } from './file-formats.js'
import { linesInSections } from './sections.js'

/** A changed line. A context line counts too, without a `number`, if an edit above it comments it in or out. */
export interface ChangedLine extends HunkLine {
  number?: number
}

export interface SortedLines {
  code: ChangedLine[]
  tests: ChangedLine[]
  comments: ChangedLine[]
  whiteSpace: ChangedLine[]
}

const VITEST_BLOCK = /^if \(import\.meta\.vitest\) \{$/

/** Matches the start of inline tests, for languages that keep tests inside source files. */
const TEST_MODULES = new Map([
  ['.rs', /^#\[(cfg\((all\()?test[,)]|(\w+::)?test[\](])/],
  ['.zig', /^test\b.*\{$/],
  ['.d', /^unittest\b/],
  ['.js', VITEST_BLOCK],
  ['.ts', VITEST_BLOCK],
])

/** Recognizes a Rust test module by its name, since its `#[cfg(test)]` attribute may be above the hunk. */
const RUST_TEST_MODULE = /^mod tests? \{$/

type Role = LineRole | 'test'

function isCode(role: Role | undefined): boolean {
  return role === 'code' || role === 'verbatim'
}

function testLinesIn(side: HunkLine[], { heading }: HunkBody, marker: RegExp): Set<HunkLine> {
  const startsTests = (line: HunkLine): boolean =>
    marker.test(line.text.trim()) || (!isChanged(line) && RUST_TEST_MODULE.test(line.text))
  return linesInSections(side, heading, startsTests)
}

function rolesIn(hunk: HunkBody, syntax: CommentSyntax, testMarker?: RegExp): { before: Role[]; after: Role[] } {
  const [before, after] = [readComments(hunk.before, syntax), readComments(hunk.after, syntax)]
  const mayBeInString = before.leavesTextOpen || after.leavesTextOpen

  const rolesOf = (side: HunkLine[], lineRoles: LineRole[]): Role[] => {
    const tests = testMarker && testLinesIn(side, hunk, testMarker)
    if (!mayBeInString && !tests?.size) return lineRoles
    return side.map((line, index) => {
      const lineRole = lineRoles[index] ?? 'code'
      const role = lineRole === 'comment' && mayBeInString && isChanged(line) ? 'verbatim' : lineRole
      return isCode(role) && tests?.has(line) ? 'test' : role
    })
  }
  return { before: rolesOf(hunk.before, before.lineRoles), after: rolesOf(hunk.after, after.lineRoles) }
}

/** Returns one side's code without trailing comments and, in languages with C-style comments, without indentation. */
function normalizedCodeOf(side: HunkLine[], roles: Role[], syntax: CommentSyntax): string {
  const texts = side.flatMap(({ text }, index) => {
    if (roles[index] !== 'code') return roles[index] === 'verbatim' ? text : []
    const code = withoutTrailingComment(text, syntax)
    return syntax.blocks.includes(C_BLOCK) ? code.trim() : code.trimEnd()
  })
  return texts.join('\n')
}

function sortHunk(hunk: HunkBody, syntax: CommentSyntax, testMarker: RegExp | undefined, into: SortedLines): void {
  const { before, after } = rolesIn(hunk, syntax, testMarker)
  const isCodeUnchanged =
    before.filter(isCode).length === after.filter(isCode).length &&
    normalizedCodeOf(hunk.before, before, syntax) === normalizedCodeOf(hunk.after, after, syntax)

  let [oldIndex, newIndex] = [0, 0]
  for (const line of hunk.lines) {
    const oldRole = isAdded(line) ? undefined : before[oldIndex++]
    const newRole = isRemoved(line) ? undefined : after[newIndex++]
    const role = newRole ?? oldRole
    if (!isChanged(line)) {
      if (oldRole === 'code' && !isCode(newRole)) into.code.push({ sign: '-', text: line.text })
      if (newRole === 'code' && !isCode(oldRole)) into.code.push({ sign: '+', text: line.text })
    } else if (role === 'test') into.tests.push(line)
    else if (role === 'comment') into.comments.push(line)
    else if (role === 'blank') into.whiteSpace.push(line)
    else if (!isCodeUnchanged) into.code.push(line)
    else if (withoutTrailingComment(line.text, syntax) === line.text) into.whiteSpace.push(line)
    else into.comments.push(line)
  }
}

const sortedLinesOf = memoize((file: ChangedFile): SortedLines => {
  const sorted: SortedLines = { code: [], tests: [], comments: [], whiteSpace: [] }
  const syntax = commentSyntaxOf(file.path)
  const testMarker = file.patch?.includes('test') ? TEST_MODULES.get(extensionOf(file.path)) : undefined
  for (const hunk of patchOf(file).sides) sortHunk(hunk, syntax, testMarker, sorted)
  return sorted
})

export function sortLines(file: ChangedFile, isTest: boolean): SortedLines {
  const sorted = sortedLinesOf(file)
  return isTest ? { ...sorted, code: [], tests: sorted.tests.concat(sorted.code) } : sorted
}

export function isAdded({ sign }: HunkLine): boolean {
  return sign === '+'
}

export function isRemoved({ sign }: HunkLine): boolean {
  return sign === '-'
}
