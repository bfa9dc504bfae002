import pMap from 'p-map'
import { isAttributesFile } from '../change/attributes.js'
import { MOST_AT_ONCE, type Source, type Texts } from '../change/source.js'
import { parseReport, type ReportFile } from '../findings/report.js'
import { decide, openQuestions } from '../gate/gate.js'
import type { GateInput, Result } from '../gate/model.js'
import { movedFileWarnings } from '../plan/moved-files.js'
import { planChange } from '../plan/plan.js'
import type { Policy } from '../policy/policy.js'
import { ReviewTierError } from '../util/error.js'
import { policyReader, type PolicyChoice } from './policy.js'

export interface ReviewOptions extends PolicyChoice {
  reports?: ReportFile[]
  /** Taken as given, in place of one that the change links or touches. */
  designDoc?: string
}

async function answer<T>(
  asked: Set<string>,
  into: Record<string, T>,
  read: (key: string) => Promise<T>,
): Promise<boolean> {
  await pMap(asked, async (key) => (into[key] = await read(key)), { concurrency: MOST_AT_ONCE })
  return asked.size > 0
}

/** One kind of fact at a time, the cheapest first, since each answer may make the rest needless. */
async function completeEvidence(source: Source, given: GateInput): Promise<void> {
  const { evidence, change } = given
  const unreadable = { unreadable: 'this source of the change has no teams' }
  for (let asked = openQuestions(given); asked; asked = openQuestions(given)) {
    const hasLearnt =
      (await answer(asked.admins, evidence.admins, async (login) => (await source.isAdmin?.(login)) ?? false)) ||
      (await answer(asked.teams, evidence.teams, async (team) => (await source.readTeam?.(team)) ?? unreadable)) ||
      (await answer(
        asked.commits,
        evidence.comparisons,
        async (commit) => (await source.compare?.(commit, change)) ?? 'unknown',
      ))
    if (!hasLearnt) return
  }
}

async function faultsOf(work: () => unknown): Promise<string[]> {
  try {
    await work()
    return []
  } catch (fault) {
    if (fault instanceof ReviewTierError) return [fault.message]
    throw fault
  }
}

function missingBriefWarnings(policy: Policy, files: Texts): string[] {
  return [...policy.lenses].flatMap(([lens, { brief }]) =>
    brief === undefined || files.has(brief)
      ? []
      : `The ${lens} lens's brief file, ${brief}, is not on the target branch. Add it, or correct the policy.`,
  )
}

/**
 * The whole flow, for every entry point: read the change and its policy, plan, read the evidence, judge.
 * Throws a `ReviewTierError` if no plan can be made. A later fault gives the plan with the verdict `error`.
 */
export async function reviewChange(source: Source, options: ReviewOptions = {}): Promise<Result> {
  const { request, settle } = policyReader(options)
  const snapshot = await source.read(request)
  const { evidence, targetFiles, proposedFiles } = snapshot
  const { policy, proposed, brokenPolicy, imposed } = await settle(snapshot)
  const attributes = Object.fromEntries([...targetFiles].filter(([path]) => isAttributesFile(path)))
  const change = { ...snapshot.change, attributes, designDoc: options.designDoc ?? snapshot.change.designDoc }
  const plan = planChange(change, policy, imposed)

  const given: GateInput = { change, policy, plan, evidence, reports: [], brokenPolicy }
  const errors: string[] = []
  // One by one, so that the valid reports are still recorded and need not be paid for again.
  for (const file of options.reports ?? []) {
    errors.push(...(await faultsOf(() => given.reports.push(parseReport(file, [...policy.lenses.keys()], change)))))
  }
  const unread = await faultsOf(() => completeEvidence(source, given))
  const { gate, warnings } = decide(given)
  // What could not be read cannot undo an override, and does not make a block any less true.
  if (gate.override || gate.verdict === 'blocked') warnings.push(...unread)
  else errors.push(...unread)
  return {
    plan,
    gate: errors.length === 0 ? gate : { ...gate, verdict: 'error', error: errors.join('\n') },
    warnings: [
      ...warnings,
      ...movedFileWarnings(change.files, proposed ?? policy),
      ...missingBriefWarnings(policy, targetFiles),
    ],
    change,
    basis: { policy, targetFiles, proposedFiles, reports: given.reports, evidence },
  }
}

/** What `--json` prints and `result-file` holds. */
export function resultJson({ plan, gate, warnings }: Record<'plan' | 'gate' | 'warnings', unknown>): object {
  return { schemaVersion: 1, plan, gate, warnings }
}
