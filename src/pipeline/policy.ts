// Finds the policy that judges a change, and reads the files that it needs.
import { attributePaths } from '../change/attributes.js'
import { touches } from '../change/file.js'
import type { BothSides, Files, Snapshot, Terms } from '../change/source.js'
import { demandingRule, type FiredRule } from '../plan/rules.js'
import { DEFAULT_POLICY_PATH } from '../policy/names.js'
import { defaultPolicy, instructionPaths, type Policy } from '../policy/policy.js'
import { ReviewTierError } from '../util/error.js'
import { unique } from '../util/lists.js'
import { codeOwnersPaths } from './code-owners.js'

export interface PolicyChoice {
  /** Used in place of the target branch's file. */
  policy?: Policy
  /** A path on the target branch. Unlike the default one, it must exist. */
  policyFile?: string
}

/** Where to look for the policy. */
export interface PolicyLocation {
  /** In order of preference. */
  paths: string[]
  mustExist: boolean
}

export function locatePolicy({ policyFile = DEFAULT_POLICY_PATH }: PolicyChoice, terms: Terms): PolicyLocation {
  const path = policyFile.replace(/^\.?\//, '')
  if (path === DEFAULT_POLICY_PATH) return { paths: terms.policyPaths, mustExist: false }
  return { paths: [path], mustExist: true }
}

/** The YAML parser is loaded only when there is a policy to parse, since it adds a tenth to the start-up time. */
export async function readPolicy(yaml: string | Uint8Array, file: string): Promise<Policy> {
  const { parsePolicy } = await import('../policy/parse.js')
  return parsePolicy(yaml, file)
}

/** A policy that is not valid is a result here, since a change may break or repair one. */
type LoadedPolicy = Policy | ReviewTierError

async function loadPolicy({ paths, mustExist }: PolicyLocation, files: Files): Promise<LoadedPolicy> {
  for (const path of paths) {
    const content = files.get(path)
    if (!content) continue
    try {
      return await readPolicy(content, path)
    } catch (error) {
      if (error instanceof ReviewTierError) return error
      throw error
    }
  }
  if (!mustExist) return defaultPolicy()
  const message = `The policy file ${paths.join('')} is not on the target branch. Add it, or correct policy-file.`
  return new ReviewTierError(message, { code: 'invalid-policy' })
}

export interface JudgingFiles {
  files: BothSides<Files>
  /** The policy on the target branch, and as the change would leave it. */
  policies: BothSides<LoadedPolicy>
}

/** Reads the policy first, since it names some of the other files. */
export async function readJudgingFiles(
  snapshot: Snapshot,
  location: PolicyLocation,
  given: Policy | undefined,
  terms: Terms,
): Promise<JudgingFiles> {
  const changed = snapshot.change.files
  const { target: policyFiles } = await snapshot.readFiles({ target: location.paths, proposed: [] })
  const current = given ?? (await loadPolicy(location, policyFiles))

  const touched = location.paths.filter((path) => touches(changed, path))
  const instructions = instructionPaths(current instanceof ReviewTierError ? [] : current.lenses.values())
  const codeOwners = current instanceof ReviewTierError ? [] : codeOwnersPaths(current, terms)
  const further = await snapshot.readFiles({
    target: [...attributePaths(changed), ...instructions, ...codeOwners],
    proposed: touched,
  })
  const files = { target: new Map([...policyFiles, ...further.target]), proposed: further.proposed }
  if (given || touched.length === 0) return { files, policies: { target: current, proposed: current } }

  const untouched = [...policyFiles].filter(([path]) => !touched.includes(path))
  const proposed = await loadPolicy(location, new Map([...untouched, ...further.proposed]))
  return { files, policies: { target: current, proposed } }
}

export interface PolicyInForce {
  policy: Policy
  /** The policy as the change would leave it, if that is valid. */
  proposed?: Policy
  /** The mistakes in it, if it is not. */
  brokenPolicy?: string
  /** Rules that hold whatever the policy says. */
  imposed: FiredRule[]
}

export function policyInForce({ target, proposed }: BothSides<LoadedPolicy>): PolicyInForce {
  if (proposed instanceof ReviewTierError) {
    if (target instanceof ReviewTierError) throw proposed
    return { policy: target, brokenPolicy: proposed.message, imposed: [] }
  }
  if (target instanceof ReviewTierError) {
    const why = "Repairs the target branch's policy, which cannot be read, so the defaults apply."
    return { policy: defaultPolicy(), proposed, imposed: [demandingRule('policy-repair', why)] }
  }
  return { policy: target, proposed, imposed: [] }
}

/** A local change is judged by its own version of the policy, which must not be able to switch off its own guard. */
export function guardOwnPolicy({ change, hasOwnPolicy }: Snapshot, policy: Policy, terms: Terms): FiredRule[] {
  const isGuarded = policy.rules.some(({ builtIn, name }) => builtIn && name === 'review-gate')
  const edited = unique([...policy.files, ...terms.policyPaths]).filter((path) => touches(change.files, path))
  if (!hasOwnPolicy || isGuarded || edited.length === 0) return []
  const rule = demandingRule('review-gate', 'Changes how changes are checked.')
  return [{ ...rule, floor: undefined, bias: 'up', matches: edited.map((path) => ({ path })) }]
}
