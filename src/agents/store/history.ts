// A branch can outlive a change: it is merged and worked on again, or started over under its old name.
// This tells which of its stored reports belong to the change that it holds today.
import type { Change } from '../../diff/change.js'
import { fingerprintOf } from '../../diff/file.js'
import { idsOf } from '../../gate/findings/merge.js'
import type { BranchHistory } from '../../git/branches.js'
import { isAncestor, type Repository } from '../../git/repository.js'
import { blobsIn } from '../../git/tree.js'
import type { Report, ReportedFinding } from '../report/report.js'
import type { FiledReport } from './folder.js'

/** A report on today's very diff, or on one of today's commits, is about this change whatever became of the branch. */
export function isOfThisWork({ entry }: FiledReport, change: Change): boolean {
  if (!entry) return false
  const isSameDiff = entry.diff !== undefined && entry.diff === fingerprintOf(change)
  return isSameDiff || change.commits.some(({ id }) => id === entry.report.commit)
}

/** A branch that was set to a commit of the change, such as its own copy on the forge, has not started over. */
async function isFromEarlierStart(
  repository: Repository,
  start: BranchHistory['start'],
  { baseCommit }: Change,
  { entry }: FiledReport,
): Promise<boolean> {
  if (!start || !entry || baseCommit === undefined || entry.branchStart === start.mark) return false
  return isAncestor(repository, start.commit, baseCommit)
}

/** Whether what a report saw has become part of the base: by its commit, or after a squash by its files. */
async function wasMerged(
  repository: Repository,
  { baseCommit }: Change,
  { entry, folder }: FiledReport,
): Promise<boolean> {
  if (!entry || baseCommit === undefined || entry.baseCommit === baseCommit) return false
  if (await isAncestor(repository, entry.report.commit, baseCommit)) return true
  const files = folder.diff(entry.diffFile) ?? []
  const blobs = await blobsIn(repository, baseCommit)
  return (
    files.length > 0 &&
    files.every(({ path, status, blob }) => blobs.get(path) === (status === 'removed' ? undefined : blob))
  )
}

/** `reports` are oldest first. */
export async function reportsOfTodaysChange(
  repository: Repository,
  start: BranchHistory['start'],
  change: Change,
  reports: FiledReport[],
): Promise<FiledReport[]> {
  for (const last of reports.toReversed().filter((filed) => !isOfThisWork(filed, change))) {
    const hasEnded =
      (await isFromEarlierStart(repository, start, change, last)) || (await wasMerged(repository, change, last))
    // What came before goes too, or its findings would lose their answers.
    if (hasEnded) return reports.filter((filed) => filed.time > last.time || isOfThisWork(filed, change))
  }
  return reports
}

/** Returns a test of whether a finding has been called fixed, refuted or overruled, under any of its ids. */
export function answeredBy(
  reports: Report[],
  overrules: { findingId: string }[],
): (finding: ReportedFinding) => boolean {
  const verdicts = reports.flatMap((report) => report.verdicts ?? []).filter(({ verdict }) => verdict !== 'confirmed')
  const ids = new Set([
    ...verdicts.map(({ finding }) => finding.toLowerCase()),
    ...overrules.map(({ findingId }) => findingId),
  ])
  return (finding) => idsOf(finding).some((id) => ids.has(id))
}
