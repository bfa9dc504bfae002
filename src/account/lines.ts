// Sorts the changed lines of one file into code, tests, comments and white space.
import { extensionOf } from '../change/file-formats.js'
import type { ChangedFile } from '../change/model.js'
import { isChanged, patchOf, type HunkBody, type HunkLine } from '../change/patch.js'
import { C_BLOCK, commentSyntaxOf, type CommentSyntax } from './comment-syntax.js'
import { readComments, withoutTrailingComment, type Reading } from './comments.js'
import { linesInSections } from './sections.js'

/** A changed line. One that was itself left alone, and that a change above it switched on or off, has no number. */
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

/** What starts the tests that a language keeps inside its source files. */
const TEST_MODULES = new Map([
  ['.rs', /^#\[(cfg\((all\()?test[,)]|(\w+::)?test[\](])/],
  ['.zig', /^test\b.*\{$/],
  ['.d', /^unittest\b/],
  ['.js', VITEST_BLOCK],
  ['.ts', VITEST_BLOCK],
])

/** Its attribute may lie above the hunk. */
const RUST_TEST_MODULE = /^mod tests? \{$/

type Role = Reading | 'test'
type Roles = Map<HunkLine, Role>

function testLinesIn(side: HunkLine[], { heading }: HunkBody, marker: RegExp): Set<HunkLine> {
  const startsTests = (line: HunkLine): boolean =>
    marker.test(line.text.trim()) || (!isChanged(line) && RUST_TEST_MODULE.test(line.text))
  return linesInSections(side, heading, startsTests)
}

function isCode(role: Role | undefined): boolean {
  return role === 'code' || role === 'verbatim'
}

/** The role of each line before the change and after it. A line of context has both. */
function rolesIn(hunk: HunkBody, syntax: CommentSyntax, testMarker?: RegExp): { before: Roles; after: Roles } {
  const [before, after] = [readComments(hunk.before, syntax), readComments(hunk.after, syntax)]
  const areCommentsInDoubt =
    before.leavesCommentOpen !== after.leavesCommentOpen || before.leavesTextOpen || after.leavesTextOpen

  const rolesOf = (side: HunkLine[], readings: Reading[]): Roles => {
    const tests = testMarker && testLinesIn(side, hunk, testMarker)
    const roles: Roles = new Map()
    for (const [index, line] of side.entries()) {
      const reading = readings[index] ?? 'code'
      const role = reading === 'comment' && areCommentsInDoubt && isChanged(line) ? 'verbatim' : reading
      roles.set(line, isCode(role) && tests?.has(line) ? 'test' : role)
    }
    return roles
  }
  return { before: rolesOf(hunk.before, before.readings), after: rolesOf(hunk.after, after.readings) }
}

/** Whether the code differs in no more than the comments at the ends of its lines and, between braces, its indentation. */
function keepsItsCode(before: Roles, after: Roles, syntax: CommentSyntax): boolean {
  const [oldCode = [], newCode = []] = [before, after].map((roles) => [...roles].filter(([, role]) => isCode(role)))
  const essenceOf = ([{ text }, role]: [HunkLine, Role]): string => {
    if (role === 'verbatim') return text
    const code = withoutTrailingComment(text, syntax)
    return syntax.blocks.includes(C_BLOCK) ? code.trim() : code.trimEnd()
  }
  return (
    oldCode.length === newCode.length &&
    oldCode.every((entry, index) => essenceOf(entry) === essenceOf(newCode[index] ?? entry))
  )
}

export function sortLines(file: ChangedFile): SortedLines {
  const sorted: SortedLines = { code: [], tests: [], comments: [], whiteSpace: [] }
  const syntax = commentSyntaxOf(file.path)
  const testMarker = TEST_MODULES.get(extensionOf(file.path))
  for (const hunk of patchOf(file).sides) {
    const { before, after } = rolesIn(hunk, syntax, testMarker)
    const isCodeKept = keepsItsCode(before, after, syntax)
    for (const line of hunk.lines) {
      const [oldRole, newRole] = [before.get(line), after.get(line)]
      const role = newRole ?? oldRole
      if (!isChanged(line)) {
        if (oldRole === 'code' && !isCode(newRole)) sorted.code.push({ sign: '-', text: line.text })
        if (newRole === 'code' && !isCode(oldRole)) sorted.code.push({ sign: '+', text: line.text })
      } else if (role === 'test') sorted.tests.push(line)
      else if (role === 'comment') sorted.comments.push(line)
      else if (role === 'blank') sorted.whiteSpace.push(line)
      else if (!isCodeKept) sorted.code.push(line)
      else if (withoutTrailingComment(line.text, syntax) === line.text) sorted.whiteSpace.push(line)
      else sorted.comments.push(line)
    }
  }
  return sorted
}

export function isAdded({ sign }: HunkLine): boolean {
  return sign === '+'
}

export function isRemoved({ sign }: HunkLine): boolean {
  return sign === '-'
}
