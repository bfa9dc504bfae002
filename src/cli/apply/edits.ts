// Applies suggestions to files in the working tree, even if their lines have moved since the review.
import { isUtf8 } from 'node:buffer'
import { lstatSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { applyPatch, diffArrays } from 'diff'
import { isSuggestionUsable } from '../../agents/report/suggestions.js'
import { readCommittedFiles, type Repository } from '../../git/repository.js'
import { ReviewTierError } from '../../util/error.js'
import { groupBy } from '../../util/lists.js'
import { writeUserFile } from '../../util/write-file.js'
import type { Suggestion } from './suggestions.js'

const BYTE_ORDER_MARK = '\uFEFF'

export interface FileEdit {
  path: string
  before: string
  after: string
  applied: Suggestion[]
}

export interface Skipped {
  suggestion: Suggestion
  reason: string
}

/** Replaces the lines from `start` up to but not including `end`, counted from 0, with `lines`. */
interface Replacement {
  start: number
  end: number
  lines: string[]
}

function splitLines(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/\r?\n/)
}

/** Reads a regular UTF-8 file, or returns undefined. Symlinks are refused, as they could lead out of the repository. */
function readText({ cwd }: Repository, path: string): string | undefined {
  const file = join(realpathSync(cwd), path)
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile() || realpathSync(file) !== file) return undefined
  const content = readFileSync(file)
  return isUtf8(content) ? content.toString() : undefined
}

/** Rebuilds the file as the reviewer saw it, by applying the stored diff to its base. */
async function reviewedLines(
  repository: Repository,
  { reviewed, baseCommit }: Suggestion,
): Promise<string[] | undefined> {
  if (!reviewed?.patch) return undefined
  const basePath = reviewed.previousPath ?? reviewed.path
  const isNew = baseCommit === undefined || reviewed.status === 'added'
  const base = isNew ? undefined : (await readCommittedFiles(repository, baseCommit, [basePath])).get(basePath)
  const text = applyPatch(Buffer.from(base ?? '').toString(), `${reviewed.patch}\n`)
  return text === false ? undefined : splitLines(text)
}

/** Returns where the reviewed lines from `start` up to `end` begin now, or undefined if they were changed or split. */
function findCurrentStart(reviewed: string[], current: string[], start: number, end: number): number | undefined {
  let [reviewedAt, currentAt] = [0, 0]
  for (const { added, removed, count } of diffArrays(reviewed, current)) {
    if (!added && !removed && reviewedAt <= start && end <= reviewedAt + count) return currentAt + start - reviewedAt
    if (!added) reviewedAt += count
    if (!removed) currentAt += count
  }
  return undefined
}

/** Detects an applied suggestion. One that only adds lines keeps the originals, so it could be applied twice. */
function isInPlace({ start, end, lines }: Replacement, current: string[]): boolean {
  for (let first = end - lines.length; first <= start; first++) {
    if (lines.every((line, index) => current[first + index] === line)) return true
  }
  return false
}

/** Returns the replacement for the current file, or the reason why the suggestion cannot be applied. */
async function place(repository: Repository, suggestion: Suggestion, current: string[]): Promise<Replacement | string> {
  const { reviewed, line = 0, endLine = line } = suggestion
  if (!reviewed || !isSuggestionUsable(reviewed, suggestion)) return 'it is not a replacement for lines of the diff'
  const reviewedText = await reviewedLines(repository, suggestion)
  const start = reviewedText && findCurrentStart(reviewedText, current, line - 1, endLine)
  if (start === undefined) return 'its lines have changed since the review'
  const lines = splitLines(suggestion.suggestion.replace(/\r?\n$/, ''))
  const replacement = { start, end: start + endLine - line + 1, lines }
  return isInPlace(replacement, current) ? 'it is in place already' : replacement
}

/** Keeps the file's byte order mark and line endings. */
function withReplacements(text: string, replacements: Replacement[]): string {
  const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : ''
  const usualEnding = text.includes('\r\n') ? '\r\n' : '\n'
  const withEndings = text.slice(mark.length).split(/(?<=\n)/)
  for (const { start, end, lines } of replacements.toSorted((a, b) => b.start - a.start)) {
    const ending = /\r?\n$/.exec(withEndings[end - 1] ?? '')?.[0] ?? ''
    withEndings.splice(start, end - start, lines.join(ending || usualEnding) + ending)
  }
  return mark + withEndings.join('')
}

/** Computes the edits without writing them. If two suggestions overlap, the first one wins. */
export async function planEdits(
  repository: Repository,
  suggestions: Suggestion[],
): Promise<{ edits: FileEdit[]; skipped: Skipped[] }> {
  const edits: FileEdit[] = []
  const skipped: Skipped[] = []
  // Use the path from the diff, never one that the reviewer supplied.
  for (const [path, forFile] of groupBy(suggestions, ({ reviewed }) => reviewed?.path)) {
    const before = path === undefined ? undefined : readText(repository, path)
    if (path === undefined || before === undefined) {
      skipped.push(...forFile.map((suggestion) => ({ suggestion, reason: 'it is not for a text file of the change' })))
      continue
    }
    const placed = new Map<Suggestion, Replacement>()
    for (const suggestion of forFile) {
      const found = await place(repository, suggestion, splitLines(before))
      if (typeof found === 'string') skipped.push({ suggestion, reason: found })
      else if ([...placed.values()].some(({ start, end }) => start < found.end && found.start < end)) {
        skipped.push({ suggestion, reason: 'another suggestion replaces the same lines' })
      } else placed.set(suggestion, found)
    }
    if (placed.size > 0) {
      edits.push({ path, before, after: withReplacements(before, [...placed.values()]), applied: [...placed.keys()] })
    }
  }
  return { edits, skipped }
}

/** Writes nothing if any file has changed, because the user may have saved one while the prompt was open. */
export function writeEdits(repository: Repository, edits: FileEdit[]): void {
  const changed = edits.find(({ path, before }) => readText(repository, path) !== before)
  if (changed) throw new ReviewTierError(`${changed.path} has just changed, so nothing was applied. Run this again.`)
  for (const { path, after } of edits) writeUserFile(join(repository.cwd, path), after, path)
}
