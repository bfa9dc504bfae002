// Implements the `agent` input. It works like `review-tier run`, but writes reports to a folder, not the local store.
import * as core from '@actions/core'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Report, ReportFile } from '../agents/report/report.js'
import { runReviewers, type ReviewerProgress } from '../agents/run/reviewers.js'
import { heldLine } from '../agents/run/text.js'
import type { Source } from '../forge/interface/source.js'
import type { ReviewOptions } from '../load/evaluate.js'
import { failureOf } from '../publish/publish.js'

/** The runner sends these on cancellation. Agents have their own process groups, so they must be stopped explicitly. */
const CANCEL_SIGNALS = ['SIGINT', 'SIGTERM']

export interface AgentWork {
  /** This folder is outside the workspace, because a pull request could plant a report inside the workspace. */
  reportsDir: string
  reports: ReportFile[]
  warnings: string[]
  /** Why the work stopped early, for example because the agent is missing or signed out. */
  error?: string
}

/** Logs none of the agent's own text, because the runner would execute any workflow command in it. */
function logProgress({ step, lens }: ReviewerProgress): void {
  core.info(`${lens} review: ${step}`)
}

/** Runs the reviewers. An error is returned rather than thrown, so that the reports that did arrive are recorded. */
export async function reviewWithAgent(
  source: Source,
  agent: string,
  readOptions: () => Promise<ReviewOptions>,
): Promise<AgentWork> {
  const reportsDir = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'review-tier-reports-'))
  const work: AgentWork = { reportsDir, reports: [], warnings: [] }
  const onReport = (report: Report): void => {
    // One lens can produce several reports (one per part, or two runs of `verify`), so later files are numbered.
    const earlier = work.reports.filter(({ name }) => name.startsWith(`${report.lens}.`)).length
    const file = {
      name: `${report.lens}${earlier > 0 ? `.${earlier + 1}` : ''}.json`,
      content: JSON.stringify(report),
    }
    writeFileSync(join(reportsDir, file.name), file.content)
    work.reports.push(file)
  }

  const cancellation = new AbortController()
  const cancel = (): void => {
    cancellation.abort()
  }
  for (const name of CANCEL_SIGNALS) process.on(name, cancel)
  try {
    const { outcomes, held } = await runReviewers(source, {
      agent,
      review: await readOptions(),
      cwd: process.env.GITHUB_WORKSPACE ?? '.',
      signal: cancellation.signal,
      onProgress: logProgress,
      onReport,
    })
    if (held.length > 0) work.warnings.push(heldLine(held))
    for (const { lens, problem } of outcomes) {
      if (problem !== undefined) work.warnings.push(`The ${lens} reviewer gave no report. ${problem}`)
    }
  } catch (error) {
    work.error = failureOf(error).gate.error
  } finally {
    for (const name of CANCEL_SIGNALS) process.off(name, cancel)
  }
  return work
}
