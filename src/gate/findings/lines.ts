// Follows the lines that a finding points to, from the diff that was reviewed into the current one.
import { changedFileAt } from '../../agents/report/placement.js'
import type { ReportedFinding } from '../../agents/report/report.js'
import type { ChangedFile } from '../../diff/change.js'
import { patchOf } from '../../diff/patch.js'
import { groupBy, memoize } from '../../util/lists.js'
import { digest } from '../../util/text.js'

/**
 * A short digest of each of a finding's lines, or an empty string for a line that the change did not touch. It is empty
 * if the finding is on no changed line. A record can store it without revealing code that was never pushed.
 */
export type LineDigests = string[]

const DIGEST_LENGTH = 8
const MAX_LINES = 20

/** The changed lines of a file, by their sign and number. */
const textsOf = memoize(
  (file: ChangedFile) => new Map(patchOf(file).lines.map(({ sign, number, text }) => [`${sign}${number}`, text])),
)

function digestOf(text: string | undefined): string {
  return text === undefined ? '' : digest(text.trim()).slice(0, DIGEST_LENGTH)
}

const linesByDigest = memoize((file: ChangedFile) =>
  groupBy(patchOf(file).lines, ({ sign, text }) => sign + digestOf(text)),
)

function signOf({ side }: ReportedFinding): string {
  return side === 'old' ? '-' : '+'
}

function digestsAt(file: ChangedFile, sign: string, line: number, count: number): LineDigests {
  return Array.from({ length: count }, (_, index) => digestOf(textsOf(file).get(`${sign}${line + index}`)))
}

/** `reviewed` is the diff that the finding's reviewer saw. */
export function digestLines(finding: ReportedFinding, reviewed: ChangedFile[]): LineDigests {
  const { path, line, endLine = line } = finding
  const file = changedFileAt(reviewed, path)
  if (!file || !line || !endLine) return []
  const digests = digestsAt(file, signOf(finding), line, Math.min(endLine - line + 1, MAX_LINES))
  return digests.some(Boolean) ? digests : []
}

function findInFile(finding: ReportedFinding, digests: LineDigests, file: ChangedFile): number | undefined {
  const { line = 0 } = finding
  const offset = digests.findIndex(Boolean)
  const sign = signOf(finding)
  const candidates = linesByDigest(file).get(`${sign}${digests[offset] ?? ''}`) ?? []
  return candidates
    .map(({ number }) => number - offset)
    .sort((a, b) => Math.abs(a - line) - Math.abs(b - line))
    .find((start) => digestsAt(file, sign, start, digests.length).join() === digests.join())
}

/** Returns where a finding starts in this diff, or undefined if its lines are not there or not known. */
export function findLines(
  finding: ReportedFinding,
  digests: LineDigests,
  files: ChangedFile[],
): { path: string; line: number } | undefined {
  if (digests.length === 0) return undefined
  const own = changedFileAt(files, finding.path)
  // A diff does not show that a file was renamed after the change had added it.
  for (const file of own ? [own] : files.filter(({ status }) => status === 'added' || status === 'renamed')) {
    const line = findInFile(finding, digests, file)
    if (line !== undefined) return { path: file.path, line }
  }
  return undefined
}

/** Whether the finding's lines are known to have changed. */
export function haveLinesChanged(finding: ReportedFinding, digests: LineDigests, files: ChangedFile[]): boolean {
  const isUnread = changedFileAt(files, finding.path)?.patchWithheld === true
  return digests.length > 0 && !isUnread && findLines(finding, digests, files) === undefined
}
