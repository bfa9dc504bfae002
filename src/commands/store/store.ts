// Keeps one change's reports in git's own directory, so that rounds work locally and no review is paid for twice.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fingerprintOf } from '../../change/file.js'
import type { Change, ChangedFile } from '../../change/model.js'
import type { Report } from '../../findings/report.js'
import { isOpen, type Gate, type LocalOverruling, type LocalReport } from '../../gate/model.js'
import { lastStartOf } from '../../git/branches.js'
import type { Repository } from '../../git/repository.js'
import type { LocalTarget } from '../../git/target.js'
import type { Stored } from '../../pipeline/review.js'
import { ageOf, type FiledReport, type Folder, type ReportEntry } from './folder.js'
import {
  branchFolders,
  DAY_MS,
  findLocation,
  folderToWrite,
  ownFolders,
  removeEndedFolders,
  storeDirectory,
  type StoreLocation,
} from './locations.js'
import { reportsOfTodaysChange } from './history.js'

const MOST_REPORTS = 200

/** A report with the diff that it saw. */
export interface ReviewedVersion {
  report: Report
  files: ChangedFile[]
  baseCommit?: string
}

function byTime(a: { time: number }, b: { time: number }): number {
  return a.time - b.time
}

/** One commit has a different diff against each base, and a report on a narrow one must not vouch for a wide one. */
function sawOtherBase({ report, diff, base, baseCommit }: ReportEntry, change: Change): boolean {
  if (diff !== undefined && diff === fingerprintOf(change)) return false
  return base !== change.base || (report.commit === change.headCommit && baseCommit !== change.baseCommit)
}

function asLocalReport({ entry, time }: FiledReport, change: Change): LocalReport | undefined {
  if (!entry) return undefined
  const { report, diff } = entry
  const doubt = sawOtherBase(entry, change) ? 'it saw the change against another base' : undefined
  return { report, diff, storedAt: new Date(time).toISOString(), doubt }
}

/**
 * A branch's report may be on uncommitted work, or on a commit that was never pushed. The forge could not compare that
 * with anything, so the report counts for a pull request only as one on its head, and only if the diff is the same.
 */
function asReportOnPullRequest(local: LocalReport, change: Change): LocalReport {
  const { report, diff } = local
  const { headCommit = '', commits } = change
  if (report.commit === headCommit || commits.some(({ id }) => id === report.commit)) return local
  if (diff !== undefined && diff === fingerprintOf(change))
    return { ...local, report: { ...report, commit: headCommit } }
  return { ...local, doubt: 'it is on work that was not pushed' }
}

function diffsByCommit(reports: FiledReport[], change: Change): Stored['earlierDiffs'] {
  const latest = new Map<string, { folder: Folder; name: string }>()
  for (const { entry, folder } of reports) {
    if (entry && !sawOtherBase(entry, change)) latest.set(entry.report.commit, { folder, name: entry.diffFile })
  }
  const diffs: Stored['earlierDiffs'] = {}
  for (const [commit, { folder, name }] of latest) {
    const files = folder.diff(name)
    if (files) diffs[commit] = files
  }
  return diffs
}

/** A later complete report of the same lens makes up for a damaged one. */
function lostReports(reports: FiledReport[]): Stored['lost'] {
  const isMadeUpFor = ({ lens, time }: FiledReport): boolean =>
    reports.some((other) => other.lens === lens && other.time > time && other.entry?.report.status === 'complete')
  return reports
    .filter((filed) => !filed.entry && !isMadeUpFor(filed))
    .map(({ lens, folder, name }) => {
      const remedy = `Have that lens reviewed again with "review-tier run", or remove ${join(folder.path, name)}*.`
      return { lens, problem: `A stored ${lens} report is damaged, and may have held findings. ${remedy}` }
    })
}

function overrulingsIn(folders: Folder[]): LocalOverruling[] {
  // Without a damaged overruling its finding blocks again, which is safe, and the user can repeat it.
  return folders
    .flatMap((folder) => folder.overrulings())
    .sort(byTime)
    .flatMap(({ entry, time }) => (entry ? { ...entry, storedAt: new Date(time).toISOString() } : []))
}

export class Store {
  private location?: Promise<StoreLocation>
  private writable?: Promise<Folder>

  /** `target` is undefined for a pull request. */
  constructor(
    readonly repository: Repository,
    private readonly target: LocalTarget | undefined,
  ) {}

  /** Whether anything was ever stored in this repository. */
  get exists(): boolean {
    return existsSync(storeDirectory(this.repository))
  }

  /** Undefined if nothing is stored on the change. */
  async read(change: Change): Promise<Stored | undefined> {
    const filed = await this.reportsOn(change)
    if (filed.length === 0) return undefined
    const [own] = ownFolders(this.repository, await this.locationOf(change))
    const reports = filed.flatMap((one) => {
      const local = asLocalReport(one, change)
      const isBranchOfPullRequest = !this.target && one.folder.path !== own?.path
      return local && isBranchOfPullRequest ? asReportOnPullRequest(local, change) : (local ?? [])
    })
    return {
      reports,
      // On a pull request, the policy says who may overrule a finding.
      overrulings: this.target ? overrulingsIn(await this.folders(change)) : [],
      earlierDiffs: diffsByCommit(filed, change),
      lost: lostReports(filed),
    }
  }

  /** Oldest first. */
  async readVersions(change: Change): Promise<ReviewedVersion[]> {
    return (await this.reportsOn(change)).flatMap(({ entry, folder }) => {
      const files = entry && folder.diff(entry.diffFile)
      return files ? { report: entry.report, baseCommit: entry.baseCommit, files } : []
    })
  }

  async addReport(change: Change, report: Report): Promise<void> {
    const { branch } = await this.locationOf(change)
    const start = branch === undefined ? undefined : await lastStartOf(this.repository, branch)
    const { base, baseCommit, files } = change
    const entry = { report, base, baseCommit, diff: fingerprintOf(change), branchStart: start?.mark }
    await (await this.folderToWrite(change)).addReport(entry, files)
  }

  /** The git bundle of uncommitted work that was reviewed, by its digest. */
  async findSnapshot(change: Change, digest: string): Promise<string | undefined> {
    return (await this.folders(change)).map((folder) => folder.findSnapshot(digest)).find(Boolean)
  }

  async addSnapshot(change: Change, write: (file: string) => Promise<void>): Promise<void> {
    await (await this.folderToWrite(change)).addSnapshot(change.headCommit ?? '', write)
  }

  /** Keeps the store bounded. A round that still counts, or that has an open finding, stays however old it is. */
  async tidy(change: Change, gate: Gate): Promise<void> {
    const needed = new Set([
      change.headCommit,
      ...gate.earlierFindings.filter(isOpen).map(({ commit }) => commit),
      ...gate.earlierReviews.map(({ commit }) => commit),
    ])
    for (const folder of await this.folders(change)) {
      for (const { entry, name } of folder.reports().sort(byTime).slice(0, -MOST_REPORTS)) {
        if (entry && entry.diff !== fingerprintOf(change) && !needed.has(entry.report.commit)) folder.remove(name)
      }
      // A young file may be that of a run whose reports are still to come.
      for (const name of folder.unusedFiles()) if (ageOf(join(folder.path, name)) > DAY_MS) folder.remove(name)
    }
    await removeEndedFolders(this.repository)
  }

  /** It is found once, so that reports go to the branch that was reviewed even if the user switches meanwhile. */
  locationOf(change: Change): Promise<StoreLocation> {
    return (this.location ??= findLocation(this.repository, this.target, change))
  }

  private folderToWrite(change: Change): Promise<Folder> {
    return (this.writable ??= this.locationOf(change).then((location) => folderToWrite(this.repository, location)))
  }

  private async folders(change: Change): Promise<Folder[]> {
    const location = await this.locationOf(change)
    return [...ownFolders(this.repository, location), ...(await branchFolders(this.repository, location.branch))]
  }

  private async reportsOn(change: Change): Promise<FiledReport[]> {
    const { repository } = this
    if (!this.exists) return []
    const location = await this.locationOf(change)
    const reportsIn = (folders: Folder[]): FiledReport[] => folders.flatMap((folder) => folder.reports()).sort(byTime)
    const own = reportsIn(ownFolders(repository, location))
    if (location.branch === undefined) return own
    const ofBranch = reportsIn(await branchFolders(repository, location.branch))
    return [...own, ...(await reportsOfTodaysChange(repository, location.branch, change, ofBranch))].sort(byTime)
  }
}
