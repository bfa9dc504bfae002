// Shows what the checks and the agents are doing. A terminal gets a live list, and a log gets a plain line per event.
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createLogUpdate } from 'log-update'
import type { Assignment } from '../../agents/brief/assignment.js'
import type { CheckResults } from '../../agents/run/checks.js'
import type { LensOutcome } from '../../agents/run/review-lens.js'
import type { ReviewerProgress } from '../../agents/run/reviewers.js'
import { openingLines, progressLine, reviewerName } from '../../agents/run/text.js'
import { oneLine } from '../../render/plain.js'
import type { Result } from '../../render/result.js'
import { isStderrLive, printToStderr } from '../output.js'

function keepOutput({ lens, output }: LensOutcome): string {
  const file = join(mkdtempSync(join(tmpdir(), 'review-tier-')), `${lens}.txt`)
  writeFileSync(file, output)
  return file
}

/** As in "2:05". */
function elapsedSince(start: number): string {
  const seconds = Math.floor((Date.now() - start) / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

export function showCheck(name: string, isOnBase: boolean): void {
  printToStderr(`check ${oneLine(name)}: ${isOnBase ? 'running on the base, to compare' : 'running'}`)
}

export function warnOfSkippedChecks({ whySkipped }: CheckResults): void {
  if (whySkipped !== undefined) printToStderr(`warning: The checks were not run, since ${whySkipped}.`)
}

export class ProgressView {
  /** When each reviewer that has not ended was started, or undefined while it waits for its turn. */
  private readonly startTimes = new Map<string, number | undefined>()
  /** A terminal without a size, as in some containers, has no room for the list. */
  private readonly live =
    isStderrLive() && process.stderr.rows > 0 ? createLogUpdate(process.stderr, { showCursor: true }) : undefined
  private timer?: NodeJS.Timeout

  readonly onPlan = (result: Result, due: Assignment[]): void => {
    for (const line of openingLines(result, due)) printToStderr(line)
    for (const assignment of due) this.startTimes.set(reviewerName(assignment), undefined)
  }

  readonly onProgress = (progress: ReviewerProgress): void => {
    const name = reviewerName(progress)
    const start = this.startTimes.get(name)
    if (progress.step === 'started') this.startTimes.set(name, Date.now())
    if (progress.step === 'ended') this.startTimes.delete(name)

    this.live?.clear()
    const time = this.live && start !== undefined ? ` (${elapsedSince(start)})` : ''
    if (!this.live || progress.step !== 'started') printToStderr(progressLine(progress) + time)
    if (progress.step === 'ended' && !progress.report && progress.output !== '') {
      printToStderr(`  Its output is in ${keepOutput(progress)}`)
    }
    if (this.live) this.timer ??= setInterval(this.draw, 1000).unref()
    this.draw()
  }

  stop(): void {
    clearInterval(this.timer)
    this.live?.clear()
  }

  private readonly draw = (): void => {
    const lines = [...this.startTimes].map(([name, start]) =>
      start === undefined ? `${name}: waiting` : `${name}: reviewing (${elapsedSince(start)})`,
    )
    if (lines.length > 0) this.live?.(lines.join('\n'))
  }
}
