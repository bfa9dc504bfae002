// Describes how a repository is protected, in a form that all forges share.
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
  /** How to close the way to bypass the gate, if it is open. */
  remedy?: string
}

/** A way to bypass the gate, such as a direct push, and whether the settings allow it. */
export interface Bypass extends Assessment {
  name: WayName
}

export interface Survey {
  repository: string
  /** The default branch. */
  branch: string
  ways: Bypass[]
  /** Problems that stop the gate from running, each with its fix. Requiring the gate now would block all merges. */
  obstacles: string[]
}

/** One change to the settings. Pull requests can still be merged after each step. */
export interface Step {
  /** An imperative sentence, such as "Add the ruleset". */
  title: string
  /** Makes the change. It calls `tell` to show the user anything that they must do themselves. */
  perform(tell: (text: string) => void): Promise<void>
}

export interface ProtectionPlan {
  steps: Step[]
  /** What the user should know before agreeing to the steps. */
  warnings?: string[]
  /** The steps would stop a bot that pushes to the branch, which nobody may notice until a release fails. */
  stopsBot?: boolean
}

export interface ProtectOptions {
  withApp: boolean
  /** The Apps that may bypass the rules. */
  bypass: string[]
}

export interface Protection {
  survey: Survey
  /** Returns the steps still needed to require the gate. Fails if the token or the pricing plan does not allow them. */
  plan(options: ProtectOptions): Promise<ProtectionPlan>
}

export const closed = (reason: string): Assessment => ({ state: 'closed', reason })
export const open = (reason: string, remedy: string): Assessment => ({ state: 'open', reason, remedy })
export const unknown = (reason: string): Assessment => ({ state: 'unknown', reason })

export const RUN_PROTECT = 'Run "review-tier protect".'

/** A setting, or the error that explains why it could not be read. */
export type ValueOrError<T> = T | ReviewTierError

export function isUnread(setting: unknown): setting is ReviewTierError {
  return setting instanceof ReviewTierError
}

/** Returns the error instead of throwing it, so that one unreadable setting does not hide the others. */
export async function tryToRead<T>(setting: Promise<T>): Promise<ValueOrError<T>> {
  try {
    return await setting
  } catch (error) {
    if (isUnread(error)) return error
    throw error
  }
}

/** Returns the setting, or throws the error from reading it. Use it for a setting that a step depends on. */
export function known<T>(setting: ValueOrError<T>): T {
  if (isUnread(setting)) throw setting
  return setting
}

export async function ifFound<T>(setting: Promise<T>): Promise<T | undefined> {
  try {
    return await setting
  } catch (error) {
    if (hasCode(error, 'not-found')) return undefined
    throw error
  }
}
