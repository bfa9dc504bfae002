import type { PastChange } from '../../git/history.js'
import type { Repository } from '../../git/repository.js'
import type { Tier } from '../../policy/names.js'
import { sum, unique } from '../../util/lists.js'
import { isFix } from './fixes.js'
import { isSentToReview, replay, wasFixed, type Decision, type Replayed, type ReplayOptions } from './replay.js'

const WEEK_SECONDS = 7 * 24 * 60 * 60

/** Counts of changes. */
export interface Tally {
  changes: number
  tiers: Record<Tier, number>
  /** Those at `inline` that still require a lens. */
  addOnOnly: number
  security: number
}

export interface Summary extends Tally {
  /** Required lenses, summed over the changes. */
  seats: number
  seatsPerWeek: number
}

export interface FixSummary {
  /** How many of the changes are fixes. */
  count: number
  laterFixed: Tally
  /** How many later-fixed changes are among those that added most source lines, taking as many as are above `inline`. */
  byLinesAdded: number
}

export interface Backtest {
  schemaVersion: 1
  summary: Summary
  /** On how many changes each rule of the policy fired, most first. */
  rules: { name: string; builtIn: boolean; fired: number }[]
  against?: Summary
  fixes?: FixSummary
  changes: Replayed[]
}

function tally(decisions: Decision[]): Tally {
  const count = (test: (decision: Decision) => boolean): number => decisions.filter(test).length
  const at = (wanted: Tier): number => count(({ tier }) => tier === wanted)
  return {
    changes: decisions.length,
    tiers: { inline: at('inline'), '1-reviewer': at('1-reviewer'), '3-axis': at('3-axis') },
    addOnOnly: count(({ tier, lenses }) => tier === 'inline' && lenses.length > 0),
    security: count(({ security }) => security),
  }
}

function summarize(decisions: Decision[], history: PastChange[]): Summary {
  const times = history.map(({ time }) => time).sort((a, b) => a - b)
  const weeks = Math.max(1, ((times.at(-1) ?? 0) - (times[0] ?? 0)) / WEEK_SECONDS)
  const seats = sum(decisions, ({ lenses }) => lenses.length)
  return { ...tally(decisions), seats, seatsPerWeek: Math.round((seats / weeks) * 10) / 10 }
}

function summarizeFixes(changes: Replayed[]): FixSummary {
  const largest = changes.toSorted((a, b) => b.sourceLinesAdded - a.sourceLinesAdded)
  return {
    count: changes.filter(({ title }) => isFix(title)).length,
    laterFixed: tally(changes.filter(wasFixed)),
    byLinesAdded: largest.slice(0, changes.filter(isSentToReview).length).filter(wasFixed).length,
  }
}

export async function backtest(
  repository: Repository,
  history: PastChange[],
  options: ReplayOptions,
): Promise<Backtest> {
  const changes = await replay(repository, history, options)
  const { rules: known } = options.policy
  const rules = unique([...known.map(({ name }) => name), ...changes.flatMap(({ rules }) => rules)]).map((name) => ({
    name,
    builtIn: known.every((rule) => rule.builtIn || rule.name !== name),
    fired: changes.filter(({ rules }) => rules.includes(name)).length,
  }))
  return {
    schemaVersion: 1,
    summary: summarize(changes, history),
    rules: rules.sort((a, b) => b.fired - a.fired),
    ...(options.against && {
      against: summarize(
        changes.flatMap(({ against }) => against ?? []),
        history,
      ),
    }),
    ...(options.fixes && { fixes: summarizeFixes(changes) }),
    changes,
  }
}
