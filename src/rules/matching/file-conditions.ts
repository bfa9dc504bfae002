import type { Classification, ClassifiedFile } from '../../classify/classify.js'
import { isAdded, type ChangedLine } from '../../classify/lines.js'
import { isBinaryFormat, isSubmodule, isWithheld } from '../../classify/special-files.js'
import { or, truthOf, type Truth } from '../../classify/truth.js'
import { withoutVersionBumps } from '../../classify/versions.js'
import type { ChangedFile } from '../../diff/change.js'
import { directoriesAbove, isRenameOnly, isUnsized } from '../../diff/file.js'
import { patchOf } from '../../diff/patch.js'
import { isIncludedBy, isSubtractedBy, matches, type PreparedPath } from '../../diff/patterns.js'
import { matchesWords } from '../../util/expressions.js'
import { clip } from '../../util/text.js'
import { allHold, MAX_QUOTE_LENGTH, result, someHolds, type ConditionResult, type Match } from './result.js'
import { anyFileIn, candidatesOf, selectFile, selectFiles, type Scope, type SelectedFile } from './selection.js'

export interface OnlyPath {
  path: string[]
  'each-line'?: RegExp
}

export function someFile(classification: Classification, scope: Scope): ConditionResult {
  return someHolds(selectFiles(classification, scope).map(({ truth, path }) => result(truth, [{ path }])))
}

export function matchAt({ file }: ClassifiedFile, { sign, number, text }: ChangedLine): Match {
  return {
    path: file.path,
    line: number,
    ...(sign === '-' && { removed: true }),
    text: clip(text.trim(), MAX_QUOTE_LENGTH),
  }
}

export function unreadMatch({ file }: ClassifiedFile): Match {
  return { path: file.path, unread: true }
}

export interface LineSearch {
  expression: RegExp
  addedOnly?: boolean
  /** Searches only lines of code, and skips comments, tests, and changes of white space or of a release number. */
  inCode?: boolean
}

/** Whether `paths` targets this generated file, and does not merely match a parent directory of ordinary files. */
function targetsGeneratedFile(paths: string[], path: string, { isGenerated }: Classification): boolean {
  return ['', ...directoriesAbove(path)].map(anyFileIn).every((other) => !matches(paths, other) || isGenerated(other))
}

/** Whether the file may have changed lines that its patch does not show and that a rule with `paths` would search. */
function hidesLines({ entry: { file }, path }: SelectedFile, paths: string[] | undefined): boolean {
  if (isWithheld(file)) return true
  if (!paths) return false
  if (isSubmodule(file)) return matches(paths, anyFileIn(`${path}/`))
  if (!isUnsized(file)) return false
  if (!isBinaryFormat(path)) return true
  // A picture or an archive has no lines. It counts only for a rule that asks for its extension.
  return !matches(paths, path.slice(0, path.lastIndexOf('.')))
}

export function someLine(
  classification: Classification,
  scope: Scope,
  { expression, addedOnly, inCode }: LineSearch,
): ConditionResult {
  const { paths } = scope
  const results: ConditionResult[] = []
  for (const selected of selectFiles(classification, scope)) {
    const { entry, truth, path } = selected
    if (entry.kind === 'generated' && !(paths && targetsGeneratedFile(paths, path, classification))) continue
    const { file } = entry
    const onlyRemoves = file.additions === 0 && (file.deletions > 0 || file.status === 'removed')
    const isWanted = (one: ChangedLine): boolean => !addedOnly || isAdded(one)
    const line = inCode
      ? withoutVersionBumps(entry.code.filter(({ text }) => matchesWords(expression, text))).find(isWanted)
      : patchOf(file).lines.find((one) => isWanted(one) && expression.test(one.text))
    if (line) results.push(result(truth, [matchAt(entry, line)]))
    else if (hidesLines(selected, paths) && !(addedOnly && onlyRemoves))
      results.push(result('maybe', [unreadMatch(entry)]))
  }
  return someHolds(results)
}

/** Searches the selected files for something that a regular expression on single lines cannot detect. */
export type Finder = (files: ClassifiedFile[], classification: Classification) => Match[]

/** Returns an `unread` match for each file whose withheld patch could have lines changed in one of these `ways`. */
export function withheldAmong(files: ClassifiedFile[], ways: ('added' | 'removed')[]): Match[] {
  const couldHave = ({ status }: ChangedFile): boolean =>
    status === 'added' || status === 'removed' ? ways.includes(status) : true
  return files.filter(({ file }) => isWithheld(file) && couldHave(file)).map(unreadMatch)
}

export function someFind(classification: Classification, scope: Scope, find: Finder): ConditionResult {
  const files = selectFiles(classification, scope).map(({ entry }) => entry)
  return someHolds(find(files, classification).map((match) => result(match.unread ? 'maybe' : 'yes', [match])))
}

function everyLine(file: ChangedFile, expression: RegExp | undefined): Truth {
  if (!expression || isRenameOnly(file)) return 'yes'
  if (file.patch === undefined || file.patchWithheld) return 'maybe'
  return truthOf(patchOf(file).lines.every(({ text }) => expression.test(text)))
}

/** Whether an `only-paths` entry allows the file. An entry that excludes it with `!` cancels the earlier entries. */
function fitsEntries(file: ChangedFile, name: PreparedPath, entries: OnlyPath[]): Truth {
  let truth: Truth = 'no'
  for (const entry of entries) {
    if (isIncludedBy(entry.path, name)) truth = or(truth, everyLine(file, entry['each-line']))
    else if (isSubtractedBy(entry.path, name)) truth = 'no'
  }
  return truth
}

export function onlyPaths(classification: Classification, entries: OnlyPath[], { status }: Scope): ConditionResult {
  const results: ConditionResult[] = []
  for (const candidate of candidatesOf(classification)) {
    const { file } = candidate.entry
    const selected = selectFile(candidate, (name) => fitsEntries(file, name, entries))
    if (!selected || (status && !status.includes(file.status))) return result('no')
    results.push(result(selected.truth, [{ path: selected.path }]))
  }
  return allHold(results)
}
