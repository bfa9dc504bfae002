// Finds the override that waives the gate, if there is one.
import type { Policy } from '../../policy/policy.js'
import type { Resolution } from '../evidence.js'
import type { Ignored } from '../model.js'
import { isOneOf, type Directory } from '../people.js'
import type { Reason } from '../reasons.js'
import type { Staleness } from '../staleness.js'
import { whyCommandInvalid, type Override } from './reviews.js'

export function checkOverrides(
  overrides: Override[],
  policy: Policy,
  directory: Directory,
  staleness: Staleness,
): { override?: Resolution; ignored: Ignored<Reason>[] } {
  const whyNot = ({ given, laterStates }: Override): Reason | undefined => {
    // The dismissed review may have been a request for changes, and anyone who can push can dismiss one.
    if (laterStates.has('dismissed')) return 'later-review-dismissed'
    return isOneOf(given.review, policy.override, directory) ? staleness.whyChanged(given.revision) : 'may-not-override'
  }
  let override: Resolution | undefined
  const ignored: Ignored<Reason>[] = []
  for (const command of overrides) {
    const reason = whyCommandInvalid(command) ?? whyNot(command)
    if (reason === undefined) override = command.resolution
    else ignored.push({ kind: 'override', from: command.resolution.by, reason })
  }
  return { override, ignored }
}
