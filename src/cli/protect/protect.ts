import type { ProtectionPlan, Protection, ProtectOptions, Step, Survey } from '../../forge/protection.js'
import { messageOf, ReviewTierError } from '../../util/error.js'

/** Returns whether a merge requires the gate to pass, or null if that is unknown. */
export function isRequired({ ways }: Survey): boolean | null {
  const state = ways.find(({ name }) => name === 'merge-without-gate')?.state
  return state === 'unknown' ? null : state === 'closed'
}

export async function planProtection(protection: Protection, options: ProtectOptions): Promise<ProtectionPlan> {
  const { obstacles } = protection.survey
  if (obstacles.length === 0) return protection.plan(options)
  throw new ReviewTierError(
    ['The gate cannot run yet, so requiring it would stop all merges.', ...obstacles].join('\n'),
  )
}

/** Reports each step as it finishes, so that the user knows what was done even if they interrupt the rest. */
export async function performSteps(steps: Step[], log: (text: string) => void): Promise<void> {
  for (const [index, step] of steps.entries()) {
    try {
      await step.perform(log)
    } catch (error) {
      const done = index === 0 ? '' : 'The steps before it are done. '
      const advice = `${done}Merging is not held up, and running this again takes up what is left.`
      throw new ReviewTierError(`Step ${index + 1} failed. ${messageOf(error)}\n${advice}`, { cause: error })
    }
    log(`Step ${index + 1} is done.`)
  }
}
