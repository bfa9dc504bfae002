// Says where the policy is. It imports almost nothing, so that the action can send its first request early.
import type { ForgeTraits } from '../forge/interface/traits.js'
import { DEFAULT_POLICY_PATH } from '../policy/names.js'
import type { Policy } from '../policy/policy.js'

export interface PolicyChoice {
  /** Used in place of the target branch's file. */
  policy?: Policy
  /** A path on the target branch. Unlike the default one, it must exist. */
  policyFile?: string
}

export interface PolicyLocation {
  /** In order of preference. */
  paths: string[]
  mustExist: boolean
  /** Used in place of the file at those paths. */
  given?: Policy
}

export function locatePolicy(
  { policy: given, policyFile = DEFAULT_POLICY_PATH }: PolicyChoice,
  traits: ForgeTraits,
): PolicyLocation {
  const path = policyFile.replace(/^\.?\//, '')
  if (path === DEFAULT_POLICY_PATH) return { paths: traits.policyPaths, mustExist: false, given }
  return { paths: [path], mustExist: true, given }
}
