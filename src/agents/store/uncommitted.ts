// Uncommitted work belongs to no branch: it goes along with `git switch`, or through a stash. So a report on it is
// stored under the branch of the moment, and applies wherever that work is today.
import type { Change, ChangedFile } from '../../diff/change.js'
import { namesOf } from '../../diff/file.js'
import { patchOf } from '../../diff/patch.js'
import { isDigestOfWork } from '../../git/working-tree.js'
import type { FiledReport } from './folder.js'
import { isOfThisWork } from './history.js'

type Diff = ChangedFile[]

function sharesFile(reviewed: Diff, later: Diff): boolean {
  const names = new Set(later.flatMap(namesOf))
  return reviewed.flatMap(namesOf).some((name) => names.has(name))
}

function linesOf(diff: Diff, sign: '+' | '-'): string[] {
  const lines = diff.flatMap((file) => patchOf(file).lines).filter((line) => line.sign === sign)
  return lines.map(({ text }) => text.trim()).filter((text) => /\w/.test(text))
}

/** Whether the later diff has at least half of the reviewed lines. Any edit of a line removes it, so added ones decide. */
function sharesMostLines(reviewed: Diff, later: Diff): boolean {
  const sign = linesOf(reviewed, '+').length > 0 ? '+' : '-'
  const lines = linesOf(reviewed, sign)
  const kept = new Set(linesOf(later, sign))
  return lines.length > 0 && 2 * lines.filter((line) => kept.has(line)).length >= lines.length
}

function isOnUncommittedWork({ entry }: FiledReport): boolean {
  return entry !== undefined && isDigestOfWork(entry.report.commit)
}

function diffOf({ entry, folder }: FiledReport): Diff | undefined {
  return entry && folder.diff(entry.diffFile)
}

/**
 * Goes back from today's change through the reports, which are oldest first. A report is kept if its work led to
 * today's, or to that of the next report that is kept, so that many small edits do not lose it.
 */
function followBack(
  reports: FiledReport[],
  change: Change,
  ledTo: (filed: FiledReport, later: Diff) => boolean,
): FiledReport[] {
  const kept: FiledReport[] = []
  for (const filed of reports.toReversed()) {
    const [next] = kept
    const isKept =
      isOfThisWork(filed, change) || ledTo(filed, change.files) || (next && ledTo(filed, diffOf(next) ?? []))
    if (isKept) kept.unshift(filed)
  }
  return kept
}

/** A branch's own reports, less those on uncommitted work that has left it. When in doubt, a report stays. */
export function withoutWorkThatLeft(reports: FiledReport[], change: Change): FiledReport[] {
  return followBack(reports, change, (filed, later) => {
    const reviewed = isOnUncommittedWork(filed) ? diffOf(filed) : undefined
    if (!reviewed) return true
    // With no commits and a base that has moved on, an edit of the same file is new work, as on `main` after a merge.
    const isNewStart = change.commits.length === 0 && filed.entry?.baseCommit !== change.baseCommit
    return sharesMostLines(reviewed, later) || (!isNewStart && sharesFile(reviewed, later))
  })
}

/** Another folder's reports on uncommitted work that this change has taken over. It started from one of `bases`. */
export function reportsOnWorkThatCame(reports: FiledReport[], change: Change, bases: string[]): FiledReport[] {
  const candidates = reports.filter(
    (filed) => isOnUncommittedWork(filed) && bases.includes(filed.entry?.baseCommit ?? ''),
  )
  return followBack(candidates, change, (filed, later) => {
    const reviewed = diffOf(filed) ?? []
    return sharesFile(reviewed, later) && sharesMostLines(reviewed, later)
  })
}
