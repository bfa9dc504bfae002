import type { Change } from '../change/model.js'
import type { Terms } from '../change/source.js'
import type { Plan } from '../plan/plan.js'
import type { Lens } from '../policy/model.js'
import type { Policy } from '../policy/policy.js'
import type { Gate } from './model.js'

/** The part of a policy that summaries and briefs speak of. */
export interface ShownSettings extends Pick<Policy, 'tiers' | 'approvals' | 'reports' | 'override'> {
  lenses: (Lens & { name: string })[]
}

/** A file of the repository's own instructions for reviewers, from the target branch. */
export interface Instructions {
  path: string
  text: string
}

/** The outcome of one run, from which every view is drawn. Plain JSON, so it can be stored and rendered later. */
export interface Result {
  plan: Plan
  gate: Gate
  warnings: string[]
  change: Change
  /** The renderers need these three. Pass them on as they are, since their fields may change. */
  settings: ShownSettings
  instructions: Instructions[]
  terms: Terms
}

/** A run that could not make a plan. */
export interface Failure {
  plan: null
  gate: { verdict: 'error'; error: string }
  warnings: string[]
}

export function settingsOf({ tiers, approvals, reports, override, lenses }: Policy): ShownSettings {
  return { tiers, approvals, reports, override, lenses: [...lenses].map(([name, lens]) => ({ name, ...lens })) }
}

/** What `--json` prints and `result-file` holds. */
export function resultJson({ plan, gate, warnings }: Result | Failure): object {
  return { schemaVersion: 1, plan, gate, warnings }
}
