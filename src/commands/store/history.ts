// A branch can outlive a change: it is merged and worked on again, or started over under its old name.
// This tells which of its stored reports belong to the change that it holds today.
import { fingerprintOf, namesOf } from '../../change/file.js'
import type { Change } from '../../change/model.js'
import { lastStartOf } from '../../git/branches.js'
import { isAncestor, type Repository } from '../../git/repository.js'
import type { FiledReport } from './folder.js'

async function sinceLastStart(
  repository: Repository,
  branch: string,
  { baseCommit }: Change,
  reports: FiledReport[],
): Promise<FiledReport[]> {
  const start = await lastStartOf(repository, branch)
  const later = reports.filter(({ entry }) => entry === undefined || entry.branchStart === start?.mark)
  if (!start || baseCommit === undefined || later.length === reports.length) return reports
  // A branch that was set to a commit of the change, such as its own copy on the forge, has not started over.
  return (await isAncestor(repository, start.commit, baseCommit)) ? later : reports
}

/** Whether what a report saw has become part of the base, or has given way to work on other files. */
async function isOfEndedChange(repository: Repository, change: Change, filed: FiledReport): Promise<boolean> {
  const { entry, folder } = filed
  const { baseCommit, commits, files } = change
  if (!entry || baseCommit === undefined || entry.baseCommit === baseCommit) return false
  const { commit } = entry.report
  if (entry.diff === fingerprintOf(change) || commits.some(({ id }) => id === commit)) return false

  const paths = new Set(files.flatMap(namesOf))
  const reviewedPaths = folder.diff(entry.diffFile)?.flatMap(namesOf)
  const sharesNoFile = reviewedPaths !== undefined && !reviewedPaths.some((path) => paths.has(path))
  return (sharesNoFile && entry.base === change.base) || isAncestor(repository, commit, baseCommit)
}

/** `reports` are oldest first. */
export async function reportsOfTodaysChange(
  repository: Repository,
  branch: string,
  change: Change,
  reports: FiledReport[],
): Promise<FiledReport[]> {
  const candidates = await sinceLastStart(repository, branch, change, reports)
  for (const last of candidates.toReversed()) {
    if (!(await isOfEndedChange(repository, change, last))) continue
    // What came before goes too, or its findings would lose their answers. A report on today's very diff always stays.
    return candidates.filter(({ time, entry }) => time > last.time || entry?.diff === fingerprintOf(change))
  }
  return candidates
}
