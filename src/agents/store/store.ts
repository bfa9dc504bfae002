// Keeps one change's reports in git's own directory, so that rounds work locally and no review is paid for twice.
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
import { clip, formatList, plural } from '../../util/text.js'
import { idOfReport } from '../report/record.js'
import type { Report, ReportedFinding } from '../report/report.js'
import type { FiledReport, Folder, ReportEntry } from './folder.js'
import { answeredBy, isOfThisWork, reportsOfTodaysChange } from './history.js'
import {
  allFolders,
  branchFolders,
  DAY_MS,
  endedFolders,
  findLocation,
  folderToWrite,
  ownFolders,
  storeDirectory,
  type StoreLocation,
} from './locations.js'
import { laterVerdictsOn, reportsOnWorkThatCame, withoutWorkThatLeft } from './uncommitted.js'

const MAX_TITLES = 5

/** A report with the diff that it saw. */
export interface ReviewedRevision {
  report: Report
  files: ChangedFile[]
  baseCommit?: string
}

function byTime(a: { time: number }, b: { time: number }): number {
  return a.time - b.time
}

/** A copy of a report has the time of the original. */
function keyOf({ time, entry, name }: FiledReport): string {
  return entry ? `${time} ${idOfReport(entry.report)}` : name
}

/** Oldest first, and each once. */
function inOrder(reports: FiledReport[]): FiledReport[] {
  return [...new Map(reports.map((filed) => [keyOf(filed), filed])).values()].sort(byTime)
}

/** One commit has a different diff against each base, and a report on a narrow one must not vouch for a wide one. */
function sawOtherBase({ report, diff, base, baseCommit }: ReportEntry, change: Change): boolean {
  if (diff !== undefined && diff === fingerprintOf(change)) return false
  return base !== change.base || (report.commit === change.headCommit && baseCommit !== change.baseCommit)
}

function dateOf({ time }: { time: number }): string {
  return new Date(time).toISOString()
}

function asLocalReport(filed: FiledReport, change: Change): LocalReport | undefined {
  if (!filed.entry) return undefined
  const { report, diff } = filed.entry
  return { report, diff, storedAt: dateOf(filed), otherBase: sawOtherBase(filed.entry, change) }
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

/** Findings leave the store only with a word. Empty if there are none. */
function droppedFindingsWarning(findings: ReportedFinding[], why: string): string[] {
  if (findings.length === 0) return []
  const titles = findings.slice(0, MAX_TITLES).map(({ title }) => `"${clip(title, 100)}"`)
  return [`${why}, with ${plural(findings.length, 'unanswered finding')}: ${formatList(titles, 'and')}.`]
}

function overrulesIn(folders: Folder[]): LocalOverrule[] {
  // Without a damaged overruling its finding blocks again, which is safe, and the user can repeat it.
  return [...new Map(folders.map((folder) => [folder.path, folder])).values()]
    .flatMap((folder) => folder.overrulings())
    .sort(byTime)
    .flatMap((filed) => (filed.entry ? { ...filed.entry, storedAt: dateOf(filed) } : []))
}

function openFindingsIn(stored: FiledReport[], folders: Folder[]): ReportedFinding[] {
  const reports = stored.flatMap(({ entry }) => entry?.report ?? [])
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

  /** Undefined if nothing is stored on the change. */
  async read(change: Change): Promise<Stored | undefined> {
    const { current, ended } = await this.reportsOn(change)
    if (current.length + ended.length === 0) return undefined
    const folders = [...(await this.folders(change)), ...current.map(({ folder }) => folder)]
    // A day after the new change was first reviewed, the user has had the word.
    const leftBehind = current.every(({ time }) => Date.now() - time < DAY_MS) ? openFindingsIn(ended, folders) : []
    return {
      reports: current.flatMap((filed) => asLocalReport(filed, change) ?? []),
      // On a pull request, the policy says who may overrule a finding.
      overrulings: this.target ? overrulesIn(folders) : [],
      earlierDiffs: diffsByCommit(current, change),
      lost: current.flatMap((filed) => (filed.entry ? [] : { lens: filed.lens, storedAt: dateOf(filed) })),
      warnings: droppedFindingsWarning(
        leftBehind,
        'Earlier work on this branch was merged or started over, and its reviews no longer apply',
      ),
    }
  }

  /** Oldest first. */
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

  /** The git bundle of uncommitted work that was reviewed, by its digest. */
  findSnapshot(digest: string): string | undefined {
    return allFolders(this.repository)
      .map((folder) => folder.findSnapshot(digest))
      .find(Boolean)
  }

  async addSnapshot(change: Change, write: (file: string) => Promise<void>): Promise<void> {
    await (await this.folderToWrite(change)).addSnapshot(change.headCommit ?? '', write)
  }

  /** Copies in the reports that were found elsewhere, with their overrulings, so that they stay with the change once it is edited. */
  private async adopt(change: Change): Promise<void> {
    const branchStart = (await this.branchStart(change))?.mark
    const own = await this.folderToWrite(change)
    const known = new Set((await this.folders(change)).flatMap((folder) => folder.reports()).map(keyOf))
    const found = (await this.reportsOn(change)).current.filter((filed) => !known.has(keyOf(filed)))
    for (const { entry, folder, time } of found) {
      const files = entry && folder.diff(entry.diffFile)
      if (files) await own.addReport({ ...entry, branchStart }, files, time)
    }
    for (const { entry, time } of unique(found.map(({ folder }) => folder)).flatMap((folder) => folder.overrulings())) {
      if (entry) await own.addOverrule(entry, time)
    }
  }

  /** Keeps the store whole and bounded. Gives what the user should know of that. */
  async tidy(change: Change): Promise<string[]> {
    await this.adopt(change)
    // A young file may be that of a run whose reports are still to come.
    for (const folder of await this.folders(change)) folder.removeUnusedFiles(DAY_MS)
    const ended = await endedFolders(this.repository)
    const unanswered = ended.flatMap((folder) => openFindingsIn(folder.reports(), [folder]))
    for (const { path } of ended) rmSync(path, { recursive: true, force: true })
    return droppedFindingsWarning(unanswered, 'Reviews that belong to no branch and were long unused have been removed')
  }

  /** It is found once, so that reports go to the branch that was reviewed even if the user switches meanwhile. */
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

  /** The reports on the change, and those on work that its branch held before. Each list is oldest first. */
  private async reportsOn(change: Change): Promise<{ current: FiledReport[]; ended: FiledReport[] }> {
    const { repository } = this
    if (!this.exists) return { current: [], ended: [] }
    const location = await this.locationOf(change)
    const ownPaths = new Set((await this.folders(change)).map(({ path }) => path))
    const otherFolders = allFolders(repository)
      .filter(({ path }) => !ownPaths.has(path))
      .map((folder) => folder.reports().filter(({ entry }) => entry && !sawOtherBase(entry, change)))
    const ofBranch = (await branchFolders(repository, location.branch))
      .flatMap(({ folder, until }) => folder.reports().filter(({ time }) => time < until))
      .sort(byTime)
    const kept = await reportsOfTodaysChange(repository, await this.branchStart(change), change, ofBranch)
    const found = [
      ...ownFolders(repository, location).flatMap((folder) => folder.reports()),
      ...otherFolders.flat().filter((filed) => isOfThisWork(filed, change)),
      ...otherFolders.flatMap((reports) => reportsOnWorkThatCame(reports.sort(byTime), change)),
      ...withoutWorkThatLeft(kept, change),
    ]
    const answers = laterVerdictsOn(found, inOrder([...otherFolders.flat(), ...kept]), change)
    return { current: inOrder([...answers, ...found]), ended: ofBranch.filter((filed) => !kept.includes(filed)) }
  }
}
