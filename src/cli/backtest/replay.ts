import { isProductCode } from '../../classify/file-kinds.js'
import type { Change, ChangedFile } from '../../diff/change.js'
import { streamChanges, type PastChange, type Progress } from '../../git/history.js'
import type { Repository } from '../../git/repository.js'
import { planChange, type Plan } from '../../plan/plan.js'
import { isScreening, type Policy } from '../../policy/policy.js'
import { sum, unique } from '../../util/lists.js'
import { isFix, lineTracer } from './fixes.js'
import { findReverts } from './reverts.js'

/** Who reads a change before it merges: nobody, the agent or bots that screen, or a reviewer. */
export type Route = 'unread' | 'screened' | 'reviewed'

/** The part of a plan that is kept. It has no patch text, so memory use does not grow with the size of the patches. */
export interface PlanSummary extends Pick<
  Plan,
  'tier' | 'bias' | 'security' | 'lenses' | 'people' | 'lines' | 'files' | 'codeLines'
> {
  rules: string[]
  route: Route
}

export interface Replayed extends PlanSummary {
  commit: string
  date: string
  title: string
  /** Lines added to source files outside tests. */
  sourceLinesAdded: number
  /** The plan under the `--against` policy. */
  against?: PlanSummary
  /** The later change that reverted this one. */
  revertedBy?: string
  /** The later fixes that changed source lines which this change wrote. */
  fixedBy?: string[]
}

export interface ReplayOptions {
  policy: Policy
  against?: Policy
  fixes?: boolean
  progress: Progress
  /** Called with each change and its full plan, before the plan is discarded. */
  observe?: (change: Change, plan: Plan, commit: string) => void
}

export function needsAnybody({ people }: PlanSummary): boolean {
  return people > 0
}

export function wasReverted({ revertedBy }: Replayed): boolean {
  return revertedBy !== undefined
}

export function wasFixed({ fixedBy = [] }: Replayed): boolean {
  return fixedBy.length > 0
}

/** `people` and `lenses` show only the reviews that are certain to be needed, so a screened change has none. */
export function summarizePlan(plan: Plan, policy: Policy): PlanSummary {
  const { tier, bias, security, lines, files, codeLines } = plan
  const lenses = plan.lenses.filter((lens) => !isScreening(policy, lens))
  const route = lenses.length > 0 ? 'reviewed' : plan.lenses.length > 0 ? 'screened' : 'unread'
  const people = route === 'reviewed' ? plan.people : 0
  const rules = unique(plan.rules.map(({ name }) => name))
  return { tier, bias, security, lenses, people, lines, files, codeLines, rules, route }
}

/** Skips generated files. A generator rewrites its whole output, so those lines say nothing about who caused a bug. */
function handWrittenFiles({ files }: Change, plan: Plan): ChangedFile[] {
  const generated = new Set(plan.triage.generated)
  return files.filter(({ path }) => !generated.has(path))
}

/** Plans each change in a history, and returns the results newest first, as `git log` does. */
export async function replay(
  repository: Repository,
  history: PastChange[],
  options: ReplayOptions,
): Promise<Replayed[]> {
  const { policy, against, fixes, progress, observe } = options
  const trace = lineTracer<Replayed>()
  const reverts = findReverts(history)
  const replayed: Replayed[] = []
  for await (const [{ id, time, title }, change] of streamChanges(repository, history)) {
    const plan = planChange(change, policy)
    const files = handWrittenFiles(change, plan)
    const entry: Replayed = {
      commit: id,
      date: new Date(time * 1000).toISOString(),
      title,
      ...summarizePlan(plan, policy),
      sourceLinesAdded: sum(
        files.filter(({ path }) => isProductCode(path)),
        ({ additions }) => additions,
      ),
      revertedBy: reverts.get(id),
      ...(against && { against: summarizePlan(planChange(change, against), against) }),
      ...(fixes && { fixedBy: [] }),
    }
    if (fixes) {
      const writers = trace(entry, files)
      if (isFix(title)) for (const writer of writers) writer.fixedBy?.push(id)
    }
    observe?.(change, plan, id)
    replayed.push(entry)
    progress('Replaying changes', replayed.length, history.length)
  }
  return replayed.reverse()
}
