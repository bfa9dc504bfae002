// The account of a change: what each file is, which of its lines someone would have to read, and why the rest need no
// reader. Each file is classified here and nowhere else.
import { attributeTest, generatedByAttributes } from '../diff/attributes.js'
import type { Change, ChangedFile } from '../diff/change.js'
import { namesOf } from '../diff/file.js'
import type { PathTest } from '../diff/glob.js'
import { patchOf } from '../diff/patch.js'
import { matches } from '../diff/patterns.js'
import { sum } from '../util/lists.js'
import { formatOf, type FileFormat } from './file-formats.js'
import { kindOf, type FileKind } from './file-kinds.js'
import { isAdded, sortLines, type ChangedLine, type SortedLines } from './lines.js'
import { withoutMovedLines } from './moves.js'

/** `code` has the changed lines of substance in a file of any kind, so that rules can read data and examples too. */
export interface ClassifiedFile extends SortedLines {
  file: ChangedFile
  format: FileFormat
  kind: FileKind
  /** The kinds under its new name and its old one, which differ only for a file that was moved. */
  kinds: { now: FileKind; before: FileKind }
  isMarkedVendored: boolean
  /** The lines of `code` that someone would have to read, since they were not just moved. Only the kind `code` has any. */
  toRead: ChangedLine[]
  /** The lines that the file's counts have and its patch does not show. */
  unread: { added: number; removed: number }
}

export interface Classification {
  change: Change
  files: ClassifiedFile[]
  isGenerated: PathTest
}

/** Kubernetes, CloudFormation and Ansible, wherever their files lie. */
const DEPLOYMENT_LINE = /^(@@ [^@]{1,80}@@ spec:$|[ +-] {0,80}(apiVersion: |containers:|Type: ['"]?AWS::|- hosts: ))/m

/** A file that is moved counts as the first of these that it is under either name. */
const KINDS_BY_WEIGHT: FileKind[] = ['code', 'example', 'vendored', 'test', 'data', 'style', 'prose', 'generated']

function linesOf(file: ChangedFile, kind: FileKind): SortedLines {
  if (file.patchWithheld) return { code: [], tests: [], comments: [], whiteSpace: [] }
  const isSorted = kind !== 'generated' && kind !== 'prose' && kind !== 'style'
  if (!isSorted) return { code: patchOf(file).lines, tests: [], comments: [], whiteSpace: [] }
  return sortLines(file, kind === 'test')
}

function unreadLinesOf(file: ChangedFile): ClassifiedFile['unread'] {
  const shown = file.patchWithheld ? [] : patchOf(file).lines
  const added = sum(shown, (line) => Number(isAdded(line)))
  return { added: Math.max(0, file.additions - added), removed: Math.max(0, file.deletions - (shown.length - added)) }
}

function classify(file: ChangedFile, isGenerated: PathTest, isVendored: PathTest): ClassifiedFile {
  const { path, previousPath, patch = '' } = file
  const kindUnder = (name: string): FileKind => {
    if (isGenerated(name)) return 'generated'
    const kind = kindOf(name, /\.ya?ml$/i.test(name) && DEPLOYMENT_LINE.test(patch))
    return kind !== 'test' && isVendored(name) ? 'vendored' : kind
  }
  const now = kindUnder(path)
  const before = previousPath === undefined ? now : kindUnder(previousPath)
  const kind = KINDS_BY_WEIGHT.find((one) => one === now || one === before) ?? now
  const { code, tests, comments, whiteSpace } = linesOf(file, kind)
  return {
    file,
    format: formatOf(previousPath ?? path) === 'program' ? 'program' : formatOf(path),
    kind,
    kinds: { now, before },
    isMarkedVendored: namesOf(file).every(isVendored),
    code,
    tests,
    comments,
    whiteSpace,
    toRead: [],
    unread: unreadLinesOf(file),
  }
}

/** `generated` has the policy's patterns for generated files. */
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

/** A program that is no test, be it the project's own, an example or vendored. */
export function isSource({ format, kind }: ClassifiedFile): boolean {
  return format === 'program' && kind !== 'test' && kind !== 'generated'
}

/** A program of the project's own. Deployments and prompts count as code too, but are not written like it. */
export function isOwnProgram({ format, kind }: ClassifiedFile): boolean {
  return format === 'program' && kind === 'code'
}

/** The file was moved to where it counts as code. Its patch does not show the lines that came with it. */
export function becomesCode({ kinds }: ClassifiedFile): boolean {
  return kinds.now === 'code' && kinds.before !== 'code'
}

/** All of an edit is shown, and it touches only comments, white space and tests. */
export function keepsItsCode({ file, code, unread }: ClassifiedFile): boolean {
  const isShown = patchOf(file).lines.length > 0 && unread.added + unread.removed === 0
  return isShown && code.length === 0 && file.previousPath === undefined && file.status !== 'removed'
}
