import { isProductCode } from '../../classify/file-kinds.js'
import type { ChangedFile } from '../../diff/change.js'
import { patchOf } from '../../diff/patch.js'
import { commitType } from '../../plan/story.js'

const OTHER_TYPES = /^(docs?|tests?|ci|build|chore|style|feat|refactor|perf|revert)$/
const FIX_WORDS = /\b((bug|hot)?fix(e[sd])?|bug|regression)\b/i

/** The title that GitHub gives the merge commit of a private security advisory's fix. */
const ADVISORY_MERGE = /^Merge (commit from fork|pull request from GHSA-)/

export function isAdvisoryMerge(title: string): boolean {
  return ADVISORY_MERGE.test(title)
}

/** A conventional commit type takes precedence over keywords, so `docs: fix a typo` is not a fix. */
export function isFix(title: string): boolean {
  if (isAdvisoryMerge(title)) return true
  return !OTHER_TYPES.test(commitType(title)) && FIX_WORDS.test(title)
}

/** The writer of each line of a file, in order. An entry is undefined if the line is older than the replay. */
type Writers<Writer> = (Writer | undefined)[]

function afterPatch<Writer>(before: Writers<Writer>, file: ChangedFile, writer: Writer): Writers<Writer> {
  const { lines } = patchOf(file)
  const removed = new Set(lines.filter(({ sign }) => sign === '-').map(({ number }) => number))
  const kept = before.filter((_, index) => !removed.has(index + 1))
  const after: Writers<Writer> = []
  let next = 0
  for (const { number } of lines.filter(({ sign }) => sign === '+')) {
    while (after.length < number - 1) after.push(kept[next++])
    after.push(writer)
  }
  return after.concat(kept.slice(next))
}

/**
 * Works like `git blame --first-parent`, but uses the patches that the replay already reads. Call the returned function
 * for every change, oldest first. It returns the writers of the source lines that the change rewrote or removed.
 */
export function lineTracer<Writer>(): (writer: Writer, files: ChangedFile[]) => Set<Writer> {
  const writersByPath = new Map<string, Writers<Writer>>()
  return (writer, files) => {
    const rewritten = new Set<Writer>()
    // Two files may swap names, so remove all the old entries before adding any new ones.
    const withOldWriters = files.map((file) => {
      const path = file.previousPath ?? file.path
      const before = writersByPath.get(path) ?? []
      writersByPath.delete(path)
      return { file, before }
    })
    for (const { file, before } of withOldWriters.filter(({ file }) => isProductCode(file.path))) {
      for (const { sign, number, text } of patchOf(file).lines) {
        const earlier = sign === '-' && text.trim() !== '' ? before[number - 1] : undefined
        if (earlier !== undefined) rewritten.add(earlier)
      }
      if (file.status === 'removed' || file.patch === undefined) continue
      // Copy the path, because it is a slice of git's output and would keep the whole output in memory.
      writersByPath.set(structuredClone(file.path), afterPatch(before, file, writer))
    }
    return rewritten
  }
}
