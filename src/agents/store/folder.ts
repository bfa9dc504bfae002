// Defines the store's format: one folder for each change, and one file for each report, overrule and diff.
// Each file is written atomically under a unique name and never modified, so runs need no lock and a killed run leaves
// no partial file. The name ends with a digest of the content, which is used to detect damage.
import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import { fileSchema, type ChangedFile } from '../../diff/change.js'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { unique } from '../../util/lists.js'
import { digest } from '../../util/text.js'
import { isMapping } from '../../util/validation.js'
import { reportSchema } from '../report/report.js'

const FORMAT = 'review-tier/store'
const VERSION = 1
const DIGEST_LENGTH = 16

/** Some folders hold a backup of each report and overrule, with this suffix. Backups are read but never written. */
const BACKUP_SUFFIX = '.spare'
const REPORT_NAME = /^report\.(\d{1,15})\.([\w-]+)\.\w+\.json$/
const OVERRULE_NAME = /^overruling\.(\d{1,15})\.\w+\.json$/

const reportEntrySchema = z.object({
  report: reportSchema,
  /** The target branch and the commit that the diff was taken from. */
  base: z.string().optional(),
  baseCommit: z.string().optional(),
  /** The fingerprint of the diff, and the name of the file that holds it. */
  diff: z.string().optional(),
  diffFile: z.string().regex(/^diff\.\w+\.json$/),
  /** Identifies the branch's most recent creation or reset when the report was stored. */
  branchStart: z.string().optional(),
})
const overruleEntrySchema = z.object({ findingId: z.string(), by: z.string(), reason: z.string() })
const diffSchema = z.object({ files: z.array(fileSchema) })

export type ReportEntry = z.output<typeof reportEntrySchema>
export type OverruleEntry = z.output<typeof overruleEntrySchema>

/** A stored file. The time comes from its name, so it is known even if the content is damaged. */
export interface StoredFile<Entry> {
  folder: Folder
  name: string
  /** In milliseconds since 1970. */
  time: number
  /** Undefined if the file is damaged. */
  entry: Entry | undefined
}

export interface StoredReport extends StoredFile<ReportEntry> {
  lens: string
}

function suffixFor(content: unknown): string {
  return `.${digest(content).slice(0, DIGEST_LENGTH)}.json`
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'))
  } catch {
    return undefined
  }
}

export function namesIn(directory: string): string[] {
  try {
    return readdirSync(directory).sort()
  } catch (error) {
    if (isMapping(error) && error.code === 'ENOENT') return []
    throw new ReviewTierError(`Could not read the stored reviews (${messageOf(error)}). Fix or remove ${directory}.`)
  }
}

/** Returns the milliseconds since the file was modified, or 0 if another run has just removed it. */
export function ageOf(path: string): number {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now())
}

export class Folder {
  constructor(readonly path: string) {}

  reports(): StoredReport[] {
    return this.list(REPORT_NAME).map(([name, time, lens = '']) => {
      return { folder: this, name, time: Number(time), lens, entry: this.read(name, reportEntrySchema) }
    })
  }

  overrulings(): StoredFile<OverruleEntry>[] {
    return this.list(OVERRULE_NAME).map(([name, time]) => {
      return { folder: this, name, time: Number(time), entry: this.read(name, overruleEntrySchema) }
    })
  }

  /** Returns undefined if the file is damaged. The gate then asks git for the diff, or treats the report as stale. */
  diff(name: string): ChangedFile[] | undefined {
    return this.read(name, diffSchema)?.files
  }

  /** Returns the path of the git bundle that holds the reviewed uncommitted work, if there is one. */
  findSnapshot(commit: string): string | undefined {
    const file = join(this.path, snapshotName(commit))
    return existsSync(file) ? file : undefined
  }

  async addSnapshot(commit: string, write: (file: string) => Promise<void>): Promise<void> {
    await this.writeAtomically(snapshotName(commit), write)
  }

  async addReport(entry: Omit<ReportEntry, 'diffFile'>, files: ChangedFile[], time?: number): Promise<void> {
    const diffFile = await this.write('diff', { files })
    await this.write(`report.${time ?? this.nextTime()}.${entry.report.lens}`, { ...entry, diffFile })
  }

  async addOverrule(entry: OverruleEntry, time?: number): Promise<void> {
    await this.write(`overruling.${time ?? this.nextTime()}`, entry)
  }

  /** Removes the diffs and bundles that no report needs, and the temporary files of killed runs. */
  removeUnusedFiles(olderThanMs: number): void {
    const entries = this.reports().flatMap(({ entry }) => entry ?? [])
    const used = new Set(entries.flatMap(({ diffFile, report }) => [diffFile, snapshotName(report.commit)]))
    for (const name of namesIn(this.path).filter(
      (one) => /^(diff|snapshot|unfinished)\./.test(one) && !used.has(one),
    )) {
      if (ageOf(join(this.path, name)) > olderThanMs) rmSync(join(this.path, name), { force: true })
    }
  }

  private list(pattern: RegExp): RegExpExecArray[] {
    const names = namesIn(this.path).map((name) =>
      name.endsWith(BACKUP_SUFFIX) ? name.slice(0, -BACKUP_SUFFIX.length) : name,
    )
    return unique(names)
      .map((name) => pattern.exec(name))
      .filter((match) => match !== null)
  }

  /** Returns a time after that of every file, even if the clock was set back, since verdicts depend on the order. */
  private nextTime(): number {
    const times = [...this.list(REPORT_NAME), ...this.list(OVERRULE_NAME)].map(([, time]) => Number(time))
    return Math.max(Date.now(), ...times.map((time) => time + 1))
  }

  private read<T>(name: string, schema: z.ZodType<T>): T | undefined {
    for (const copy of [name, name + BACKUP_SUFFIX]) {
      const file = join(this.path, copy)
      const content = readJson(file)
      if (!isMapping(content)) continue
      if (name.endsWith(suffixFor(content)) && content.version === VERSION) return schema.safeParse(content).data
      if (Number(content.version) > VERSION) {
        throw new ReviewTierError(`${file} was stored by a later release. Update review-tier.`)
      }
    }
    return undefined
  }

  private async write(prefix: string, fields: object): Promise<string> {
    const content = { format: FORMAT, version: VERSION, ...fields }
    const name = prefix + suffixFor(content)
    const text = `${JSON.stringify(content)}\n`
    await this.writeAtomically(name, (file) => writeFile(file, text, { flush: true }))
    return name
  }

  private async writeAtomically(name: string, write: (file: string) => Promise<void>): Promise<void> {
    const unfinished = join(this.path, `unfinished.${randomUUID()}`)
    try {
      await mkdir(this.path, { recursive: true })
      await write(unfinished)
      await rename(unfinished, join(this.path, name))
    } catch (error) {
      throw new ReviewTierError(
        `Could not store a review (${messageOf(error)}). Check that you can write to ${this.path}.`,
      )
    }
  }
}

function snapshotName(commit: string): string {
  return `snapshot.${commit}.bundle`
}
