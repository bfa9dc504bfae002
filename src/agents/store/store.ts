// This folder stores agents' reports under `.git/review-tier/`, so that an open finding blocks until it is answered
// and no review is paid for twice. This file holds `Store`, which finds and saves the reports on one change.
import { existsSync, rmSync } from 'node:fs'
import type { Change, ChangedFile } from '../../diff/change.js'
import { fingerprintOf } from '../../diff/file.js'
import { isSerious } from '../../gate/findings/finding.js'
import type { LocalOverrule, LocalReport } from '../../gate/model.js'
import { readBranchHistory, type BranchHistory } from '../../git/branches.js'
import type { LocalTarget } from '../../git/local-target.js'
import type { Repository } from '../../git/repository.js'
import type { Stored } from '../../load/evaluate.js'
import { unique } from '../../util/lists.js'
import { clip, digest, formatList, plural } from '../../util/text.js'
import { idOfReport } from '../report/record.js'
import type { Report, ReportedFinding } from '../report/report.js'
import type { StoredReport, Folder, ReportEntry } from './folder.js'
import { answeredBy, reviewedThisChange, reportsOnCurrentChange } from './history.js'
import {
  allFolders,
  branchFolders,
  DAY_MS,
  expiredFolders,
  findLocation,
  folderToWrite,
  ownFolders,
  storeDirectory,
  type StoreLocation,
} from './locations.js'
import { addNote, readNote, removeNote } from './notes.js'
import { laterVerdictsOn, reportsOnMovedWork, reportsStillOnBranch } from './uncommitted.js'

const MAX_TITLES = 5

/** A report with the diff that it reviewed. */
export interface ReviewedRevision {
  report: Report
  files: ChangedFile[]
  baseCommit?: string
}

function byTime(a: { time: number }, b: { time: number }): number {
  return a.time - b.time
}

/** Returns a key that is the same for a report and its copies in other folders, since they keep its time. */
function keyOf({ time, entry, name }: StoredReport): string {
  return entry ? `${time} ${idOfReport(entry.report)}` : name
}

function uniqueOldestFirst(reports: StoredReport[]): StoredReport[] {
  return [...new Map(reports.map((stored) => [keyOf(stored), stored])).values()].sort(byTime)
}

/** A commit has a different diff against each base, so a review against one base must not count for another. */
function usedOtherBase({ report, diff, base, baseCommit }: ReportEntry, change: Change): boolean {
  if (diff !== undefined && diff === fingerprintOf(change)) return false
  return base !== change.base || (report.commit === change.headCommit && baseCommit !== change.baseCommit)
}

function dateOf({ time }: { time: number }): string {
  return new Date(time).toISOString()
}

function asLocalReport(stored: StoredReport, change: Change): LocalReport | undefined {
  if (!stored.entry) return undefined
  const { report, diff } = stored.entry
  return { report, diff, storedAt: dateOf(stored), otherBase: usedOtherBase(stored.entry, change) }
}

function diffsByCommit(reports: StoredReport[], change: Change): Stored['earlierDiffs'] {
  const latest = new Map<string, { folder: Folder; name: string }>()
  for (const { entry, folder } of reports) {
    if (entry && !usedOtherBase(entry, change)) latest.set(entry.report.commit, { folder, name: entry.diffFile })
  }
  const diffs: Stored['earlierDiffs'] = {}
  for (const [commit, { folder, name }] of latest) {
    const files = folder.diff(name)
    if (files) diffs[commit] = files
  }
  return diffs
}

/** Returns a warning that names the findings, if there are any, so that an open finding is never dropped silently. */
function droppedFindingsWarning(findings: ReportedFinding[], reason: string): string[] {
  if (findings.length === 0) return []
  const titles = findings.slice(0, MAX_TITLES).map(({ title }) => `"${clip(title, 100)}"`)
  return [`${reason}, with ${plural(findings.length, 'unanswered finding')}: ${formatList(titles, 'and')}.`]
}

function overrulesIn(folders: Folder[]): LocalOverrule[] {
  // A damaged overrule is skipped. That is safe: its finding blocks again, and the user can overrule it again.
  return [...new Map(folders.map((folder) => [folder.path, folder])).values()]
    .flatMap((folder) => folder.overrulings())
    .sort(byTime)
    .flatMap((stored) => (stored.entry ? { ...stored.entry, storedAt: dateOf(stored) } : []))
}

function openFindingsIn(files: StoredReport[], folders: Folder[]): ReportedFinding[] {
  const reports = files.flatMap(({ entry }) => entry?.report ?? [])
  const isAnswered = answeredBy(reports, overrulesIn(folders))
  return reports.flatMap(({ findings }) => findings).filter((finding) => isSerious(finding) && !isAnswered(finding))
}

export class Store {
  private location?: Promise<StoreLocation>

  /** `target` is undefined for a pull request. */
  constructor(
    readonly repository: Repository,
    private readonly target: LocalTarget | undefined,
  ) {}

  /** Whether anything was ever stored in this repository. */
  get exists(): boolean {
    return existsSync(storeDirectory(this.repository))
  }

  /** Returns undefined if nothing is stored about the change. */
  async read(change: Change): Promise<Stored | undefined> {
    const { current, obsolete } = await this.reportsOn(change)
    const failureKeys = this.exists ? await this.failureKeys(change) : []
    const failedCheck = failureKeys.map((key) => readNote(this.repository, key)).find(Boolean)
    if (current.length + obsolete.length === 0 && failedCheck === undefined) return undefined
    const folders = [...(await this.folders(change)), ...current.map(({ folder }) => folder)]
    // The warning stops a day after the new change's first review, since the user will have seen it by then.
    const dropped = current.every(({ time }) => Date.now() - time < DAY_MS) ? openFindingsIn(obsolete, folders) : []
    return {
      reports: current.flatMap((stored) => asLocalReport(stored, change) ?? []),
      overrulings: overrulesIn(folders),
      failedCheck,
      earlierDiffs: diffsByCommit(current, change),
      lost: current.flatMap((stored) => (stored.entry ? [] : { lens: stored.lens, storedAt: dateOf(stored) })),
      warnings: droppedFindingsWarning(
        dropped,
        'Earlier work on this branch was merged or started over, and its reviews no longer apply',
      ),
    }
  }

  /** Returns the change's reports with their diffs, oldest first. */
  async readRevisions(change: Change): Promise<ReviewedRevision[]> {
    return (await this.reportsOn(change)).current.flatMap(({ entry, folder }) => {
      const files = entry && folder.diff(entry.diffFile)
      return files ? { report: entry.report, baseCommit: entry.baseCommit, files } : []
    })
  }

  async addReport(change: Change, report: Report): Promise<void> {
    const { base, baseCommit, files } = change
    const branchStart = (await this.branchStart(change))?.mark
    const entry = { report, base, baseCommit, diff: fingerprintOf(change), branchStart }
    await (await this.folderToWrite(change)).addReport(entry, files)
  }

  /** Notes which of the policy's checks failed, or that none did. That holds for later edits too, until they run again. */
  async setFailedCheck(change: Change, name: string | undefined): Promise<void> {
    for (const key of await this.failureKeys(change)) {
      if (name === undefined) removeNote(this.repository, key)
      else addNote(this.repository, key, name)
    }
  }

  /**
   * One key is the branch's, which its pull request shares, and which is new if the branch is created again. The other
   * is the diff's, so that a fix that was never pushed does not clear the failure of what was.
   */
  private async failureKeys(change: Change): Promise<string[]> {
    const { branch, ownName } = await this.locationOf(change)
    const ofBranch = [branch ?? ownName, (await this.branchStart(change))?.mark]
    return [ofBranch, fingerprintOf(change) ?? change.headCommit].map((subject) => digest(['failed check', subject]))
  }

  /** Returns the path of the git bundle that holds the uncommitted work with this digest. */
  findSnapshot(digest: string): string | undefined {
    return allFolders(this.repository)
      .map((folder) => folder.findSnapshot(digest))
      .find(Boolean)
  }

  async addSnapshot(change: Change, write: (file: string) => Promise<void>): Promise<void> {
    await (await this.folderToWrite(change)).addSnapshot(change.headCommit ?? '', write)
  }

  /** Copies the change's reports and overrules from other folders, so that they still apply after further edits. */
  private async copyFromOtherFolders(change: Change): Promise<void> {
    const branchStart = (await this.branchStart(change))?.mark
    const own = await this.folderToWrite(change)
    const known = new Set((await this.folders(change)).flatMap((folder) => folder.reports()).map(keyOf))
    const found = (await this.reportsOn(change)).current.filter((stored) => !known.has(keyOf(stored)))
    for (const { entry, folder, time } of found) {
      const files = entry && folder.diff(entry.diffFile)
      if (files) await own.addReport({ ...entry, branchStart }, files, time)
    }
    for (const { entry, time } of unique(found.map(({ folder }) => folder)).flatMap((folder) => folder.overrulings())) {
      if (entry) await own.addOverrule(entry, time)
    }
  }

  /** Gathers the change's reports in its folder and deletes expired data. Returns warnings about deleted findings. */
  async tidy(change: Change): Promise<string[]> {
    await this.copyFromOtherFolders(change)
    // A recent file may belong to a run that has not stored its reports yet.
    for (const folder of await this.folders(change)) folder.removeUnusedFiles(DAY_MS)
    const expired = await expiredFolders(this.repository)
    const unanswered = expired.flatMap((folder) => openFindingsIn(folder.reports(), [folder]))
    for (const { path } of expired) rmSync(path, { recursive: true, force: true })
    return droppedFindingsWarning(unanswered, 'Reviews that belong to no branch and were long unused have been removed')
  }

  /** The result is cached, so that reports go to the reviewed branch even if the user switches during a run. */
  locationOf(change: Change): Promise<StoreLocation> {
    return (this.location ??= findLocation(this.repository, this.target, change))
  }

  private async branchStart(change: Change): Promise<BranchHistory['start']> {
    const { branch } = await this.locationOf(change)
    return branch === undefined ? undefined : (await readBranchHistory(this.repository, branch)).start
  }

  private async folderToWrite(change: Change): Promise<Folder> {
    return folderToWrite(this.repository, await this.locationOf(change))
  }

  private async folders(change: Change): Promise<Folder[]> {
    const location = await this.locationOf(change)
    const ofBranch = await branchFolders(this.repository, location.branch)
    return [...ownFolders(this.repository, location), ...ofBranch.map(({ folder }) => folder)]
  }

  /** Returns the reports on the change, and the obsolete ones on earlier work on its branch. Both are oldest first. */
  private async reportsOn(change: Change): Promise<{ current: StoredReport[]; obsolete: StoredReport[] }> {
    const { repository } = this
    if (!this.exists) return { current: [], obsolete: [] }
    const location = await this.locationOf(change)
    const ownPaths = new Set((await this.folders(change)).map(({ path }) => path))
    const otherFolders = allFolders(repository)
      .filter(({ path }) => !ownPaths.has(path))
      .map((folder) => folder.reports().filter(({ entry }) => entry && !usedOtherBase(entry, change)))
    const ofBranch = (await branchFolders(repository, location.branch))
      .flatMap(({ folder, until }) => folder.reports().filter(({ time }) => time < until))
      .sort(byTime)
    const kept = await reportsOnCurrentChange(repository, await this.branchStart(change), change, ofBranch)
    const found = [
      ...ownFolders(repository, location).flatMap((folder) => folder.reports()),
      ...otherFolders.flat().filter((stored) => reviewedThisChange(stored, change)),
      ...otherFolders.flatMap((reports) => reportsOnMovedWork(reports.sort(byTime), change)),
      ...reportsStillOnBranch(kept, change),
    ]
    const answers = laterVerdictsOn(found, uniqueOldestFirst([...otherFolders.flat(), ...kept]), change)
    return {
      current: uniqueOldestFirst([...answers, ...found]),
      obsolete: ofBranch.filter((stored) => !kept.includes(stored)),
    }
  }
}
