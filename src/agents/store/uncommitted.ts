// Uncommitted work belongs to no branch: it moves with `git switch` or through a stash. A report on such work is stored
// under the branch that was checked out, but applies to any change that still contains the reviewed lines.
import type { Change, ChangedFile } from '../../diff/change.js'
import { namesOf } from '../../diff/file.js'
import { patchOf, type PatchLine } from '../../diff/patch.js'
import { isSerious } from '../../gate/findings/finding.js'
import { idsOf } from '../../gate/findings/merge.js'
import { mayBeDigestOfWork } from '../../git/working-tree.js'
import { memoize, sum } from '../../util/lists.js'
import type { ReportedFinding } from '../report/report.js'
import type { StoredReport } from './folder.js'
import { reviewedThisChange } from './history.js'

type Diff = ChangedFile[]

/** Matches words and operators. It skips the whitespace and punctuation that a formatter may change. */
const TOKEN = /[\p{L}\p{N}_]+|[^\s'"`;,(){}]/gu
/** Each comparison searches a whole diff, so a large diff is compared by an evenly spaced sample of its lines. */
const MAX_COMPARED_LINES = 200

function linesOf(diff: Diff): PatchLine[] {
  return diff.flatMap((file) => patchOf(file).lines).filter(({ text }) => /[\p{L}\p{N}]/u.test(text))
}

function tokensOf({ text }: PatchLine): string {
  return (text.match(TOKEN) ?? []).map((token) => ` ${token} `).join('')
}

const tokensBySign = memoize((file: ChangedFile) => {
  const { lines } = patchOf(file)
  const join = (sign: string): string => lines.map((line) => (line.sign === sign ? tokensOf(line) : '')).join('')
  return { '+': join('+'), '-': join('-') }
})

/** Returns the share of these reviewed lines that the later diff also adds or removes, ignoring formatting. */
function shareKept(lines: PatchLine[], reviewed: Diff, later: Diff): number {
  // Any edit of a line removes it, so removed lines are compared only if there are no added ones.
  const [sign, opposite] = lines.some((line) => line.sign === '+') ? (['+', '-'] as const) : (['-', '+'] as const)
  const signed = lines.filter((line) => line.sign === sign)
  const sample = signed.filter((_, index) => index % Math.ceil(signed.length / MAX_COMPARED_LINES) === 0)
  const kept = sample.map(tokensOf).filter((tokens) => {
    const count = (diff: Diff, side: '+' | '-'): number =>
      sum(diff, (file) => tokensBySign(file)[side].split(tokens).length - 1)
    // A diff that removes a new line as often as it adds it has only moved or reformatted code that is already merged.
    const isNewIn = (diff: Diff): boolean => count(diff, sign) > count(diff, opposite)
    return count(later, sign) > 0 && (isNewIn(later) || !isNewIn(reviewed))
  })
  return kept.length / Math.max(1, sample.length)
}

/** Whether the later diff keeps one of the finding's lines. If it names no changed line, any in its file counts. */
function keepsLineOf({ path, line = 0, endLine = line, side }: ReportedFinding, reviewed: Diff, later: Diff): boolean {
  const inFile = (diff: Diff): Diff => diff.filter((file) => path === undefined || namesOf(file).includes(path))
  const all = linesOf(inFile(reviewed))
  const own = all.filter(
    ({ sign, number }) => (sign === '-') === (side === 'old') && line <= number && number <= endLine,
  )
  return shareKept(own.length > 0 ? own : all, inFile(reviewed), inFile(later)) > 0
}

/** Whether the later diff contains a report's work: half of the reviewed lines, or a line with a serious finding. */
function containsWork({ entry }: StoredReport, reviewed: Diff, later: Diff): boolean {
  const findings = entry?.report.findings.filter(isSerious) ?? []
  return (
    shareKept(linesOf(reviewed), reviewed, later) >= 0.5 || findings.some((one) => keepsLineOf(one, reviewed, later))
  )
}

function sharesFile(reviewed: Diff, later: Diff): boolean {
  const names = new Set(later.flatMap(namesOf))
  return reviewed.flatMap(namesOf).some((name) => names.has(name))
}

function isOnUncommittedWork({ entry, folder }: StoredReport): boolean {
  if (!entry || !mayBeDigestOfWork(entry.report.commit)) return false
  if (!mayBeDigestOfWork(entry.baseCommit ?? '')) return true
  // In a SHA-256 repository, commit ids look like digests. A digest equals the diff's fingerprint, unless it leaves out
  // an empty untracked file. In that case the snapshot decides, since only uncommitted work has one.
  return entry.report.commit === entry.diff || folder.findSnapshot(entry.report.commit) !== undefined
}

function diffOf({ entry, folder }: StoredReport): Diff | undefined {
  return entry && folder.diff(entry.diffFile)
}

/**
 * Returns the reports whose work continues in the change, or in the next report that is returned. Comparing with the
 * next report keeps a series of small edits from losing a finding. `reports` are oldest first.
 */
function keepContinuedWork(
  reports: StoredReport[],
  change: Change,
  continuesIn: (stored: StoredReport, later: Diff) => boolean,
): StoredReport[] {
  const kept: StoredReport[] = []
  for (const stored of reports.toReversed()) {
    const [next] = kept
    const isKept =
      reviewedThisChange(stored, change) ||
      continuesIn(stored, change.files) ||
      (next && continuesIn(stored, diffOf(next) ?? []))
    if (isKept) kept.unshift(stored)
  }
  return kept
}

/** Returns a branch's reports, except those on uncommitted work that is clearly no longer there. */
export function reportsStillOnBranch(reports: StoredReport[], change: Change): StoredReport[] {
  return keepContinuedWork(reports, change, (stored, later) => {
    const reviewed = isOnUncommittedWork(stored) ? diffOf(stored) : undefined
    if (!reviewed) return true
    // Sharing a file is not enough if there are no commits and the base has moved, as on `main` after a merge.
    const mayBeNewWork = change.commits.length === 0 && stored.entry?.baseCommit !== change.baseCommit
    return (!mayBeNewWork && sharesFile(reviewed, later)) || containsWork(stored, reviewed, later)
  })
}

/** Returns those of another folder's reports that are on uncommitted work that has moved into this change. */
export function reportsOnMovedWork(reports: StoredReport[], change: Change): StoredReport[] {
  // A review of whole files has no base commit. Its diff adds every line, so it would match unrelated work.
  const candidates = reports.filter(
    (stored) => isOnUncommittedWork(stored) && stored.entry?.baseCommit && change.baseCommit,
  )
  return keepContinuedWork(candidates, change, (stored, later) => {
    const reviewed = diffOf(stored) ?? []
    return sharesFile(reviewed, later) && containsWork(stored, reviewed, later)
  })
}

/**
 * Returns the later reports among `all`, which are oldest first, that give a verdict on a finding on uncommitted work
 * in `reports`. The gate reopens a finding if the change lacks its fix, but it cannot check a refutation or a new
 * finding in that way. A report that has one of those is returned only if the change contains its work.
 */
export function laterVerdictsOn(reports: StoredReport[], all: StoredReport[], change: Change): StoredReport[] {
  const followed = reports.filter(isOnUncommittedWork)
  const found: StoredReport[] = []
  for (const stored of all) {
    const { verdicts = [], findings = [] } = stored.entry?.report ?? {}
    if (verdicts.length === 0) continue
    const earlier = [...followed, ...found].filter(({ time }) => time < stored.time)
    const ids = earlier.flatMap(({ entry }) => entry?.report.findings.flatMap(idsOf) ?? [])
    if (!verdicts.some(({ finding }) => ids.includes(finding.toLowerCase()))) continue
    const hasOnlyFixes = !findings.some(isSerious) && verdicts.every(({ verdict }) => verdict === 'fixed')
    if (hasOnlyFixes || containsWork(stored, diffOf(stored) ?? [], change.files)) found.push(stored)
  }
  return found
}
