// This folder classifies a change: the kind of each file, the role of each changed line, and which lines need review.
// Sizes and rules all use this one classification, which `classifyChange` builds.
import { attributeTest, generatedByAttributes } from '../diff/attributes.js'
import type { Change, ChangedFile } from '../diff/change.js'
import { namesOf, sizeOf } from '../diff/file.js'
import type { PathTest } from '../diff/glob.js'
import { patchOf } from '../diff/patch.js'
import { matches } from '../diff/patterns.js'
import { sum } from '../util/lists.js'
import { isDeployment } from './deployments.js'
import { formatOf, type FileFormat } from './file-formats.js'
import { kindOf, type FileKind } from './file-kinds.js'
import { isAdded, sortLines, type ChangedLine, type SortedLines } from './lines.js'
import { withoutMovedLines } from './moves.js'
import { leavesCommentOpen } from './open-comments.js'
import { isBinaryFormat } from './special-files.js'

/** A file with its lines sorted by role. `code` is filled for any kind, so rules can search data and examples too. */
export interface ClassifiedFile extends SortedLines {
  file: ChangedFile
  format: FileFormat
  kind: FileKind
  /** The file's kind under its new path and its old path. They differ only if it was moved. */
  kinds: { now: FileKind; before: FileKind }
  isMarkedVendored: boolean
  isDeployment: boolean
  /** The lines of `code` that need review, which excludes moved lines. It is empty unless `kind` is `code`. */
  toRead: ChangedLine[]
  /** How many of the file's added and removed lines are missing from its patch. */
  unread: { added: number; removed: number }
}

export interface Classification {
  change: Change
  files: ClassifiedFile[]
  isGenerated: PathTest
}

/** If a moved file has different kinds under its old and new paths, the kind listed first here wins. */
const KIND_PRECEDENCE: FileKind[] = ['code', 'example', 'vendored', 'test', 'data', 'style', 'prose', 'generated']

function linesOf(file: ChangedFile, kind: FileKind): SortedLines {
  if (file.patchWithheld) return { code: [], tests: [], comments: [], whiteSpace: [] }
  const hasLineRoles = kind !== 'generated' && kind !== 'prose' && kind !== 'style'
  if (!hasLineRoles) return { code: patchOf(file).lines, tests: [], comments: [], whiteSpace: [] }
  return sortLines(file, kind === 'test')
}

function unreadLinesOf(file: ChangedFile): ClassifiedFile['unread'] {
  const shown = file.patchWithheld ? [] : patchOf(file).lines
  const added = sum(shown, (line) => Number(isAdded(line)))
  return { added: Math.max(0, file.additions - added), removed: Math.max(0, file.deletions - (shown.length - added)) }
}

const LFS_POINTER = /^[ +-]version https:\/\/git-lfs\./m

/** A file whose name suggests a binary is a program if it has lines of text, as Motoko's `main.mo` has. */
function formatByContent(path: string, file: ChangedFile): FileFormat {
  const format = formatOf(path)
  const isText = (format === 'compiled' || isBinaryFormat(path)) && sizeOf(file) > 0
  return isText && !LFS_POINTER.test(file.patch ?? '') ? 'program' : format
}

function classify(given: ChangedFile, isGenerated: PathTest, isVendored: PathTest): ClassifiedFile {
  const { path, previousPath, patch } = given
  const isUnread = !given.patchWithheld && !isGenerated(path) && leavesCommentOpen(given)
  const file = isUnread ? { ...given, patchWithheld: true } : given
  const deployed = namesOf(file).filter((name) => isDeployment(name, patch))
  const kindUnder = (name: string): FileKind => {
    if (isGenerated(name)) return 'generated'
    const kind = kindOf(name, formatByContent(name, file), deployed.includes(name))
    return kind !== 'test' && isVendored(name) ? 'vendored' : kind
  }
  const now = kindUnder(path)
  const before = previousPath === undefined ? now : kindUnder(previousPath)
  const kind = KIND_PRECEDENCE.find((one) => one === now || one === before) ?? now
  const { code, tests, comments, whiteSpace } = linesOf(file, kind)
  return {
    file,
    format: formatOf(previousPath ?? path) === 'program' ? 'program' : formatByContent(path, file),
    kind,
    kinds: { now, before },
    isMarkedVendored: namesOf(file).every(isVendored),
    isDeployment: deployed.length > 0,
    code,
    tests,
    comments,
    whiteSpace,
    toRead: [],
    unread: unreadLinesOf(file),
  }
}

/** Classifies files as if no attribute or policy marked any of them. */
export function classifyFiles(files: ChangedFile[]): ClassifiedFile[] {
  const isMarked: PathTest = () => false
  return files.map((file) => classify(file, isMarked, isMarked))
}

/** `generated` is the policy's list of patterns for generated files. */
export function classifyChange(change: Change, generated: string[]): Classification {
  const isMarkedGenerated = generatedByAttributes(change.attributes)
  const isGenerated: PathTest = (path) => matches(generated, path) || isMarkedGenerated(path)
  const isVendored = attributeTest(change.attributes, 'linguist-vendored')
  const files = change.files.map((file) => classify(file, isGenerated, isVendored))

  const codeFiles = files.filter(({ kind }) => kind === 'code')
  const unmoved = withoutMovedLines(codeFiles)
  for (const [index, entry] of codeFiles.entries()) entry.toRead = unmoved[index] ?? []
  return { change, files, isGenerated }
}

/** Whether the file is a program that is neither a test nor generated. Examples and vendored code count. */
export function isSource({ format, kind }: ClassifiedFile): boolean {
  return format === 'program' && kind !== 'test' && kind !== 'generated'
}

/** Whether the file is the project's own program code. This excludes deployments and prompts, whose kind is `code`. */
export function isOwnProgram({ format, kind }: ClassifiedFile): boolean {
  return format === 'program' && kind === 'code'
}

/** Whether a move made the file code, as from `examples/` to `src/`. Its patch does not show the existing lines. */
export function becomesCode({ kinds }: ClassifiedFile): boolean {
  return kinds.now === 'code' && kinds.before !== 'code'
}
