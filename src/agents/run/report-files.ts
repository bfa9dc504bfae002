import { ReviewTierError } from '../../util/error.js'
import { MEBIBYTE, readUserFile } from '../../util/files.js'
import { sum } from '../../util/lists.js'
import { MAX_REPORT_MEBIBYTES, type ReportFile } from '../report/report.js'

const MAX_REPORTS = 100
const ALL_REPORTS_MEBIBYTES = 32

/** `locate` maps a file's name, as error messages show it, to its path. */
export async function readReportFiles(names: string[], locate = (name: string): string => name): Promise<ReportFile[]> {
  const tooMany = new ReviewTierError(
    `One run reads at most ${MAX_REPORTS} reports, of ${ALL_REPORTS_MEBIBYTES} MiB in all. Check that only reports are named.`,
  )
  if (names.length > MAX_REPORTS) throw tooMany
  const files: ReportFile[] = []
  for (const name of names) {
    files.push({ name, content: await readUserFile(locate(name), 'report', MAX_REPORT_MEBIBYTES) })
    if (sum(files, ({ content }) => content.length) > ALL_REPORTS_MEBIBYTES * MEBIBYTE) throw tooMany
  }
  return files
}
