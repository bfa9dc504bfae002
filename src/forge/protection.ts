// How a repository is protected, in terms that hold for every forge.
import { hasCode, ReviewTierError } from '../util/error.js'

export type WayName =
  | 'merge-without-gate'
  | 'direct-push'
  | 'force-push'
  | 'bypass'
  | 'edited-workflow'
  | 'forged-status'
  | 'dismissed-review'
  | 'outdated-pass'

export interface Assessment {
  state: 'closed' | 'open' | 'unknown'
  reason: string
  /** How to close a way that is open. */
  remedy?: string
}

/** A way round the gate. */
export interface Way extends Assessment {
  name: WayName
}

export interface Survey {
  repository: string
  /** The default branch. */
  branch: string
  ways: Way[]
  /** Why the gate cannot give its verdict, each with the remedy. While there is any, requiring it would stop all merges. */
  obstacles: string[]
}

/** One change of the settings. Pull requests can still be merged after each. */
export interface Step {
  /** As an order, such as "Add the ruleset". */
  title: string
  /** `tell` shows the user what they must do meanwhile. */
  perform(tell: (text: string) => void): Promise<void>
}

export interface Protection {
  survey: Survey
  /** What would make the gate binding, which is nothing if it is. Fails if the token or the plan cannot do that. */
  plan(options: { withApp: boolean }): Promise<Step[]>
}

export const closed = (reason: string): Assessment => ({ state: 'closed', reason })
export const open = (reason: string, remedy: string): Assessment => ({ state: 'open', reason, remedy })
export const unknown = (reason: string): Assessment => ({ state: 'unknown', reason })

export const RUN_PROTECT = 'Run "review-tier protect".'

/** A setting, or why it could not be read. */
export type ValueOrError<T> = T | ReviewTierError

export function isUnread(reading: unknown): reading is ReviewTierError {
  return reading instanceof ReviewTierError
}

/** One setting that is hidden from the token must not keep the others from being shown. */
export async function tryToRead<T>(reading: Promise<T>): Promise<ValueOrError<T>> {
  try {
    return await reading
  } catch (error) {
    if (isUnread(error)) return error
    throw error
  }
}

/** For a setting that a change depends on. */
export function known<T>(reading: ValueOrError<T>): T {
  if (isUnread(reading)) throw reading
  return reading
}

export async function ifFound<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading
  } catch (error) {
    if (hasCode(error, 'not-found')) return undefined
    throw error
  }
}
