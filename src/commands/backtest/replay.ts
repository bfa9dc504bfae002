import type { Change } from '../../change/model.js'
import { streamChanges, type PastChange, type Progress } from '../../git/history.js'
import type { Repository } from '../../git/repository.js'
import { planChange, type Plan } from '../../plan/plan.js'
import type { Policy } from '../../policy/policy.js'
import { sum, unique } from '../../util/lists.js'
import { isFix, isProductSource, lineTracer } from './fixes.js'

/** What is kept of a plan. It holds no text of a patch, so memory does not grow with the patches read. */
export interface Decision extends Pick<Plan, 'tier' | 'bias' | 'security' | 'lenses' | 'lines' | 'files'> {
  /** The names of the rules that fired. */
  rules: string[]
}

export interface Replayed extends Decision {
  commit: string
  date: string
  title: string
  /** Lines added to source files outside tests. */
  sourceLinesAdded: number
  /** What the second policy decides. */
  against?: Decision
  /** The later fixes that changed source lines which this change wrote. */
  fixedBy?: string[]
}

export interface ReplayOptions {
  policy: Policy
  against?: Policy
  fixes?: boolean
  progress: Progress
}

/** The lens that a rule adds at `inline` is counted apart: no threshold has a say on it. */
export function isSentToReview({ tier }: Decision): boolean {
  return tier !== 'inline'
}

export function wasFixed({ fixedBy = [] }: Replayed): boolean {
  return fixedBy.length > 0
}

function decisionOf({ tier, bias, security, lenses, lines, files, rules }: Plan): Decision {
  return { tier, bias, security, lenses, lines, files, rules: unique(rules.map(({ name }) => name)) }
}

function sourceLinesAdded({ files }: Change, plan: Plan): number {
  const generated = new Set(plan.triage.generated)
  return sum(files, (file) => (!generated.has(file.path) && isProductSource(file) ? file.additions : 0))
}

/** Plans each change of a history. Newest first, as `git log` lists them. */
export async function replay(
  repository: Repository,
  history: PastChange[],
  options: ReplayOptions,
): Promise<Replayed[]> {
  const { policy, against, fixes, progress } = options
  const trace = lineTracer<Replayed>()
  const replayed: Replayed[] = []
  for await (const [{ id, time, title }, change] of streamChanges(repository, history)) {
    const plan = planChange(change, policy)
    const entry: Replayed = {
      commit: id,
      date: new Date(time * 1000).toISOString(),
      title,
      ...decisionOf(plan),
      sourceLinesAdded: sourceLinesAdded(change, plan),
      ...(against && { against: decisionOf(planChange(change, against)) }),
      ...(fixes && { fixedBy: [] }),
    }
    if (fixes) {
      // A generator rewrites its output whole, which says nothing about who last ran it.
      const generated = new Set(plan.triage.generated)
      const rewritten = trace(
        entry,
        change.files.filter(({ path }) => !generated.has(path)),
      )
      if (isFix(title)) for (const earlier of rewritten) earlier.fixedBy?.push(id)
    }
    progress('Replaying changes', replayed.push(entry), history.length)
  }
  return replayed.reverse()
}
