import { isRenameOnly, isUnsized, isWithheld } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { patchOf } from '../change/patch.js'
import { isIncludedBy, isSubtractedBy, matches, preparePath, type PreparedPath } from '../change/patterns.js'
import { memoize, unique } from '../util/lists.js'
import { clip } from '../util/text.js'
import { newCodeOf } from './code-lines.js'
import { isBinaryFormat, isSubmodule, isSubmoduleOrLink } from './special-files.js'
import { allHold, consensus, LONGEST_QUOTE, or, result, someHolds, truthOf } from './truth.js'
import type { ConditionResult, Match, Truth } from './truth.js'
import { findMajorUpgrade } from './upgrades.js'

export interface OnlyPath {
  path: string[]
  'each-line'?: RegExp
}

interface SelectedFile {
  file: ChangedFile
  truth: Truth
  /** The name under which it was selected. */
  path: string
}

type NameTest = (name: PreparedPath) => Truth

/** The path of a file in this directory, with a name that no pattern can single out. */
function anyFileIn(directory: string): string {
  return `${directory}/\0`
}

/** A file with all that matching it against patterns needs. Every rule needs this, so it is worked out once. */
interface Candidate {
  file: ChangedFile
  path: PreparedPath
  previousPath?: PreparedPath
  standsForDirectory: Truth
}

const candidatesOf = memoize((files: ChangedFile[]): Candidate[] =>
  files.map((file) => ({
    file,
    path: preparePath(file.path),
    previousPath: file.previousPath === undefined ? undefined : preparePath(file.previousPath),
    standsForDirectory: isSubmoduleOrLink(file),
  })),
)

/** A submodule or a link is tested both as a file and as a directory. */
function testName(name: PreparedPath, standsForDirectory: Truth, test: NameTest): Truth {
  const asFile = test(name)
  if (standsForDirectory === 'no') return asFile
  // A file of one line that is not clearly a link keeps what it earns as a file.
  if (standsForDirectory === 'maybe' && asFile !== 'no') return asFile
  return consensus(asFile, test(preparePath(anyFileIn(name.given))))
}

function selectFile(
  { file, path, previousPath = path, standsForDirectory }: Candidate,
  test: NameTest,
): SelectedFile | undefined {
  const now = testName(path, standsForDirectory, test)
  const before = previousPath === path ? now : testName(previousPath, standsForDirectory, test)
  const truth = consensus(now, before)
  if (truth === 'no') return undefined
  const fitsBetterNow = or(now, before) === now
  return { file, truth, path: fitsBetterNow ? path.given : previousPath.given }
}

const selectionsOf = memoize<ChangedFile[], Map<string, SelectedFile[]>>(() => new Map())

/** Several rules have the same patterns, so each list is matched once against the files. */
function selectFiles(files: ChangedFile[], patterns: string[] | undefined): SelectedFile[] {
  if (!patterns) return files.map((file) => ({ file, truth: 'yes', path: file.path }))
  const selections = selectionsOf(files)
  const key = JSON.stringify(patterns)
  let selection = selections.get(key)
  if (!selection) {
    const test: NameTest = (name) => truthOf(isIncludedBy(patterns, name))
    selection = candidatesOf(files)
      .map((candidate) => selectFile(candidate, test))
      .filter((selected) => selected !== undefined)
    selections.set(key, selection)
  }
  return selection
}

export function somePath(
  files: ChangedFile[],
  patterns: string[] | undefined,
  counts: (file: ChangedFile) => boolean = () => true,
): ConditionResult {
  const selected = selectFiles(files, patterns).filter(({ file }) => counts(file))
  return someHolds(selected.map(({ truth, path }) => result(truth, [{ path }])))
}

export interface LineSearch {
  expression: RegExp
  addedOnly: boolean
  paths?: string[]
}

/** Whether a rule with these `paths` would have read lines of this file, had the patch shown them. */
function hidesLines({ file, path }: SelectedFile, paths: string[] | undefined): boolean {
  if (isWithheld(file)) return true
  if (!paths) return false
  if (isSubmodule(file)) return matches(paths, anyFileIn(path))
  if (!isUnsized(file)) return false
  if (!isBinaryFormat(path)) return true
  // A picture or an archive has no lines. It counts only for a rule that asks for its extension.
  return !matches(paths, path.slice(0, path.lastIndexOf('.')))
}

export function someLine(files: ChangedFile[], { expression, addedOnly, paths }: LineSearch): ConditionResult {
  const results: ConditionResult[] = []
  for (const selected of selectFiles(files, paths)) {
    const { file, truth } = selected
    const onlyRemoves = file.additions === 0 && (file.deletions > 0 || file.status === 'removed')
    if (addedOnly && onlyRemoves) continue
    const line = patchOf(file).lines.find(({ sign, text }) => (!addedOnly || sign === '+') && expression.test(text))
    if (line) {
      const text = clip(line.text.trim(), LONGEST_QUOTE)
      results.push(result(truth, [{ path: file.path, line: line.number, text }]))
    } else if (hidesLines(selected, paths)) {
      results.push(result('maybe', [{ path: file.path, unread: true }]))
    }
  }
  return someHolds(results)
}

export function someMajorUpgrade(files: ChangedFile[], paths: string[]): ConditionResult {
  const results: ConditionResult[] = []
  for (const selected of selectFiles(files, paths)) {
    const { file, truth } = selected
    const line = findMajorUpgrade(file)
    if (line !== undefined) results.push(result(truth, [{ path: file.path, text: clip(line.trim(), LONGEST_QUOTE) }]))
    else if (hidesLines(selected, paths)) results.push(result('maybe', [{ path: file.path, unread: true }]))
  }
  return someHolds(results)
}

/** One part of a name, in any style: `parseURLQuery` and `parse_url_query` both have three. */
const NAME_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g

/** Whether the new lines of code have that many different words among the parts of their names. Plurals count. */
export function usesWords(files: ChangedFile[], wanted: { words: string[]; atLeast: number }): ConditionResult {
  const wordOf = new Map(wanted.words.flatMap((word) => [word, `${word}s`].map((form) => [form, word])))
  const found = new Set<string>()
  const matched: Match[] = []
  for (const file of files) {
    const parts = newCodeOf(file).join('\n').match(NAME_PART) ?? []
    const words = unique(unique(parts).flatMap((part) => wordOf.get(part.toLowerCase()) ?? []))
    for (const word of words) found.add(word)
    if (words.length > 0) matched.push({ path: file.path, text: words.join(', ') })
  }
  if (found.size >= wanted.atLeast) return result('yes', matched)
  return someHolds(files.filter(isWithheld).map(({ path }) => result('maybe', [{ path, unread: true }])))
}

function everyLine(file: ChangedFile, expression: RegExp | undefined): Truth {
  if (!expression || isRenameOnly(file)) return 'yes'
  if (file.patch === undefined || file.patchWithheld) return 'maybe'
  return truthOf(patchOf(file).lines.every(({ text }) => expression.test(text)))
}

/** Any entry may admit a file, and one that subtracts it cancels the entries before. */
function fitsEntries(file: ChangedFile, name: PreparedPath, entries: OnlyPath[]): Truth {
  let truth: Truth = 'no'
  for (const entry of entries) {
    if (isIncludedBy(entry.path, name)) truth = or(truth, everyLine(file, entry['each-line']))
    else if (isSubtractedBy(entry.path, name)) truth = 'no'
  }
  return truth
}

export function onlyPaths(files: ChangedFile[], entries: OnlyPath[]): ConditionResult {
  const results: ConditionResult[] = []
  for (const candidate of candidatesOf(files)) {
    const selected = selectFile(candidate, (name) => fitsEntries(candidate.file, name, entries))
    if (!selected) return result('no')
    results.push(result(selected.truth, [{ path: selected.path }]))
  }
  return allHold(results)
}
