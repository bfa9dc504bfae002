import { createReadStream } from 'node:fs'
import { messageOf, ReviewTierError } from '../util/error.js'
import { sum } from '../util/lists.js'
import { decodeText } from '../util/text.js'
import { isMapping } from '../util/validation.js'
import { LARGEST_REPORT_MEBIBYTES, type ReportFile } from '../findings/report.js'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  EISDIR: 'it is a directory. Name a file.',
}

/** Reads a file that the user named, or a pipe, and stops as soon as it proves too large. */
export async function readUserFile(path: string, kind: string, mostMebibytes: number): Promise<string> {
  const limit = mostMebibytes * 1024 * 1024
  const chunks: Buffer[] = []
  try {
    const stream: AsyncIterable<Buffer> = createReadStream(path, { end: limit })
    for await (const chunk of stream) chunks.push(chunk)
  } catch (error) {
    const cause = (isMapping(error) && CAUSES[String(error.code)]) || messageOf(error)
    throw new ReviewTierError(`Could not read the ${kind} ${path}: ${cause}`)
  }
  const content = Buffer.concat(chunks)
  if (content.length > limit) {
    throw new ReviewTierError(`${path} is over ${mostMebibytes} MiB, the limit for a ${kind}. Shorten or split it.`)
  }
  return decodeText(content)
}

const MOST_REPORTS = 100
const ALL_REPORTS_MEBIBYTES = 32

export async function readReportFiles(names: string[], locate = (name: string): string => name): Promise<ReportFile[]> {
  const tooMany = new ReviewTierError(
    `One run reads at most ${MOST_REPORTS} reports, of ${ALL_REPORTS_MEBIBYTES} MiB in all. Check that only reports are named.`,
  )
  if (names.length > MOST_REPORTS) throw tooMany
  const files: ReportFile[] = []
  for (const name of names) {
    files.push({ name, content: await readUserFile(locate(name), 'report', LARGEST_REPORT_MEBIBYTES) })
    if (sum(files, ({ content }) => content.length) > ALL_REPORTS_MEBIBYTES * 1024 * 1024) throw tooMany
  }
  return files
}
