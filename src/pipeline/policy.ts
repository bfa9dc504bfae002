import { touches } from '../change/file.js'
import type { FileRequest, Snapshot, Texts } from '../change/source.js'
import { demandingRule, type FiredRule } from '../plan/rules.js'
import { DEFAULT_POLICY_PATH, DEFAULT_POLICY_PATHS } from '../policy/names.js'
import { checkPolicy, defaultPolicy, instructionPaths, type Policy } from '../policy/policy.js'
import { ReviewTierError } from '../util/error.js'

export interface PolicyChoice {
  /** Used in place of the target branch's file. */
  policy?: Policy
  /** A path on the target branch. Unlike the default one, it must exist. */
  policyFile?: string
}

export interface PolicyInForce {
  policy: Policy
  /** The policy as the change would leave it, if that is valid. */
  proposed?: Policy
  /** Why it is not. */
  brokenPolicy?: string
  imposed: FiredRule[]
}

function pathsOf({ policyFile = DEFAULT_POLICY_PATH }: PolicyChoice): string[] {
  const path = policyFile.replace(/^\.?\//, '')
  return path === DEFAULT_POLICY_PATH ? DEFAULT_POLICY_PATHS : [path]
}

/** The YAML parser is loaded only when there is a policy to parse, since it adds a tenth to the start-up time. */
export async function readPolicy(text: string, file: string): Promise<Policy> {
  const { parsePolicy } = await import('../policy/parse.js')
  return parsePolicy(text, file)
}

async function load(paths: string[], textAt: (path: string) => string | undefined): Promise<Policy | ReviewTierError> {
  const path = paths.find((one) => textAt(one) !== undefined)
  if (path === undefined) {
    if (paths === DEFAULT_POLICY_PATHS) return defaultPolicy()
    return new ReviewTierError(
      `The policy file ${paths.join('')} is not on the target branch. Add it, or correct policy-file.`,
    )
  }
  try {
    return await readPolicy(textAt(path) ?? '', path)
  } catch (error) {
    if (error instanceof ReviewTierError) return error
    throw error
  }
}

/** What a source must read for this choice of policy, and the policy that results. */
export function policyReader(choice: PolicyChoice): {
  request: FileRequest
  settle: (snapshot: Snapshot) => Promise<PolicyInForce>
} {
  if (choice.policy !== undefined) checkPolicy(choice.policy)
  const policyPaths = pathsOf(choice)
  let last: { key: string; loaded: Policy | ReviewTierError } | undefined
  const onTarget = async (files: Texts): Promise<Policy | ReviewTierError> => {
    const key = JSON.stringify(policyPaths.map((path) => files.get(path)))
    if (last?.key !== key) last = { key, loaded: choice.policy ?? (await load(policyPaths, (path) => files.get(path))) }
    return last.loaded
  }
  const further = async (files: Texts): Promise<string[]> => {
    const policy = await onTarget(files)
    return instructionPaths(policy instanceof ReviewTierError ? [] : policy.lenses.values())
  }

  const settle = async ({ change, targetFiles, proposedFiles }: Snapshot): Promise<PolicyInForce> => {
    const current = await onTarget(targetFiles)
    const touched = choice.policy ? [] : policyPaths.filter((path) => touches(change.files, path))
    const proposed =
      touched.length > 0
        ? await load(policyPaths, (path) => (touched.includes(path) ? proposedFiles : targetFiles).get(path))
        : current
    if (proposed instanceof ReviewTierError) {
      if (current instanceof ReviewTierError) throw proposed
      return { policy: current, brokenPolicy: proposed.message, imposed: [] }
    }
    if (!(current instanceof ReviewTierError)) return { policy: current, proposed, imposed: [] }
    const why = "Repairs the target branch's policy, which cannot be read, so the defaults apply."
    return { policy: defaultPolicy(), proposed, imposed: [demandingRule('policy-repair', why)] }
  }
  return { request: { policyPaths, further }, settle }
}
