// Has an agent screen a sample of the past changes that the rules waived, to show what each `max-risk` would do.
import { renderBrief } from '../../agents/brief/brief.js'
import { DEFAULT_TIMEOUT_MS, runConcurrently } from '../../agents/run/concurrently.js'
import { reviewLens } from '../../agents/run/review-lens.js'
import { withScratchFolder } from '../../agents/run/scratch.js'
import type { Change } from '../../diff/change.js'
import { evidenceSchema } from '../../gate/evidence.js'
import { evaluateGate } from '../../gate/gate.js'
import type { Progress } from '../../git/history.js'
import { LOCAL_TRAITS } from '../../git/traits.js'
import { planChange } from '../../plan/plan.js'
import { withReports, type Policy } from '../../policy/policy.js'
import { identityOf, settingsOf, subjectOfChange, type Result } from '../../render/result.js'
import { describeGate } from '../../render/wording/reasons.js'
import { ReviewTierError } from '../../util/error.js'
import { compareText, digest } from '../../util/text.js'
import { wasFixed, wasReverted, type Replayed } from './replay.js'

const CUTS = [20, 30, 40, 50, 60, 70]

/** What became of a change. One that was both reverted and fixed counts as reverted. */
export const FATES = ['reverted', 'laterFixed', 'others'] as const
export type Fate = (typeof FATES)[number]
export type Counts = Record<Fate, number>

export interface Screened extends Pick<Replayed, 'commit' | 'title' | 'codeLines'> {
  fate: Fate
  /** Absent if the agent gave no rating, and `summary` then says why. */
  risk?: number
  summary?: string
}

export interface Cut {
  maxRisk: number
  /** Those that would have gone to a person. */
  flagged: Counts
  /** The same for the lowest threshold on lines of code that flags no more of the others. */
  byLines: Counts
}

export interface Screening {
  /** The waived changes that are not inert, and those of them that got a rating. */
  waived: Counts
  rated: Counts
  cuts: Cut[]
  changes: Screened[]
}

export interface ScreeningOptions {
  agent: string
  sample: number
  progress: Progress
  signal: AbortSignal
}

/** Returns the result for a change with screening on, or undefined if it would not have been screened. */
export function resultToScreen(change: Change, given: Policy): Result | undefined {
  const policy = withReports(given, { 'max-risk': 100 })
  const plan = planChange(change, policy)
  if (!plan.lenses.includes('risk')) return undefined
  const { gate } = describeGate(evaluateGate({ change, policy, plan, evidence: evidenceSchema.parse({}), reports: [] }))
  const shown = { subject: subjectOfChange(change), policy: identityOf(policy), settings: settingsOf(policy) }
  return { ...shown, plan, gate, change, warnings: [], instructions: [], terms: LOCAL_TRAITS }
}

function fateOf(change: Replayed): Fate {
  if (wasReverted(change)) return 'reverted'
  return wasFixed(change) ? 'laterFixed' : 'others'
}

function countFates(changes: Screened[]): Counts {
  const count = (wanted: Fate): number => changes.filter(({ fate }) => fate === wanted).length
  return { reverted: count('reverted'), laterFixed: count('laterFixed'), others: count('others') }
}

/** Changes with bugs are rare, so they get up to half of the sample, reverted ones first. The draw is repeatable. */
function draw(waived: Screened[], size: number): Screened[] {
  const shuffled = waived.toSorted((a, b) => compareText(digest(a.commit), digest(b.commit)))
  const [reverted = [], fixed = [], others = []] = FATES.map((wanted) => shuffled.filter(({ fate }) => fate === wanted))
  const buggy = [...reverted, ...fixed].slice(0, Math.max(Math.ceil(size / 2), size - others.length))
  const drawn = new Set([...buggy, ...others.slice(0, size - buggy.length)])
  return shuffled.filter((change) => drawn.has(change))
}

function cutAt(maxRisk: number, rated: Screened[]): Cut {
  const flagged = countFates(rated.filter(({ risk = 0 }) => risk > maxRisk))
  const sizes = rated.flatMap(({ fate, codeLines }) => (fate === 'others' ? codeLines : [])).sort((a, b) => b - a)
  const threshold = sizes[flagged.others] ?? -1
  return { maxRisk, flagged, byLines: countFates(rated.filter(({ codeLines }) => codeLines > threshold)) }
}

/** `results` has the changes to screen, by commit. The agent runs in an empty folder, so that it cannot see later fixes. */
export async function screen(
  history: Replayed[],
  results: Map<string, Result>,
  { agent, sample, progress, signal: interruption }: ScreeningOptions,
): Promise<Screening> {
  const waived = history
    .filter(({ commit }) => results.has(commit))
    .map((change) => ({
      commit: change.commit,
      title: change.title,
      codeLines: change.codeLines,
      fate: fateOf(change),
    }))
  const drawn = draw(waived, sample)
  let done = 0
  const changes = await withScratchFolder((scratch) => {
    const rate = async (change: Screened, signal: AbortSignal): Promise<Screened> => {
      const result = results.get(change.commit)
      if (!result) return change
      const request = { agent, scratch, signal, timeoutMs: DEFAULT_TIMEOUT_MS }
      const { report, problem } = await reviewLens({
        ...request,
        lens: 'risk',
        result,
        brief: renderBrief(result, 'risk'),
      })
      progress('Screening changes', ++done, drawn.length)
      return {
        ...change,
        risk: report?.status === 'complete' ? report.risk : undefined,
        summary: report?.summary ?? problem,
      }
    }
    return runConcurrently(drawn, rate, { signal: interruption })
  })

  const rated = changes.filter(({ risk }) => risk !== undefined)
  if (changes[0] && rated.length === 0) {
    throw new ReviewTierError(`The agent rated none of the changes. ${changes[0].summary ?? ''}`.trim())
  }
  return { waived: countFates(waived), rated: countFates(rated), cuts: CUTS.map((cut) => cutAt(cut, rated)), changes }
}
