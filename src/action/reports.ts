import { resolve } from 'node:path'
import { readReportFiles } from '../commands/report-files.js'
import type { ReportFile } from '../findings/report.js'

export async function findReports(
  patterns: string[],
  workspace: string,
): Promise<{ reports: ReportFile[]; warnings: string[] }> {
  const exclusions = patterns.filter((pattern) => pattern.startsWith('!'))
  const names = new Set<string>()
  const warnings: string[] = []
  for (const pattern of patterns.filter((one) => !exclusions.includes(one))) {
    const { glob } = await import('tinyglobby')
    // On Windows, `runner.temp` brings backslashes into a pattern.
    const found = await glob([pattern.replaceAll('\\', '/'), ...exclusions], { cwd: workspace, dot: true })
    if (found.length === 0) warnings.push(`The reports pattern ${pattern} matches no file. Did its reviewer run?`)
    for (const name of found.sort()) names.add(name)
  }
  return { reports: await readReportFiles([...names], (name) => resolve(workspace, name)), warnings }
}
