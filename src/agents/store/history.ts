// A branch can be reused for a new change after a merge or a reset. This file decides which of the branch's reports
// are about its current change, and which findings have been answered.
import type { Change } from '../../diff/change.js'
import { fingerprintOf } from '../../diff/file.js'
import { idsOf } from '../../gate/findings/merge.js'
import type { BranchHistory } from '../../git/branches.js'
import { isAncestor, type Repository } from '../../git/repository.js'
import { blobsIn } from '../../git/tree.js'
import type { Report, ReportedFinding } from '../report/report.js'
import type { StoredReport } from './folder.js'

/** Whether the report reviewed exactly this diff or one of its commits. If so, it applies on any branch. */
export function reviewedThisChange({ entry }: StoredReport, change: Change): boolean {
  if (!entry) return false
  const isSameDiff = entry.diff !== undefined && entry.diff === fingerprintOf(change)
  return isSameDiff || change.commits.some(({ id }) => id === entry.report.commit)
}

/** Whether the branch was recreated or reset to the base after the report. A reset to its own commit is ignored. */
async function predatesBranchReset(
  repository: Repository,
  start: BranchHistory['start'],
  { baseCommit }: Change,
  { entry }: StoredReport,
): Promise<boolean> {
  if (!start || !entry || baseCommit === undefined || entry.branchStart === start.mark) return false
  return isAncestor(repository, start.commit, baseCommit)
}

/** Whether the base contains the reviewed commit or, after a squash merge, the same content in every reviewed file. */
async function wasMerged(
  repository: Repository,
  { baseCommit }: Change,
  { entry, folder }: StoredReport,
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

/** Returns the reports that are left after dropping those on merged or abandoned work. `reports` are oldest first. */
export async function reportsOnCurrentChange(
  repository: Repository,
  start: BranchHistory['start'],
  change: Change,
  reports: StoredReport[],
): Promise<StoredReport[]> {
  for (const last of reports.toReversed().filter((stored) => !reviewedThisChange(stored, change))) {
    const isObsolete =
      (await predatesBranchReset(repository, start, change, last)) || (await wasMerged(repository, change, last))
    // Older reports are dropped too. Otherwise their findings would reopen without the verdicts that answered them.
    if (isObsolete) return reports.filter((stored) => stored.time > last.time || reviewedThisChange(stored, change))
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
