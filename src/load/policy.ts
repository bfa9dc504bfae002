// Finds the policy that applies to a change, and reads the files that the policy needs.
import { attributePaths } from '../diff/attributes.js'
import { touches } from '../diff/file.js'
import type { BothSides, Files, Snapshot, Source } from '../forge/interface/source.js'
import type { ForgeTraits } from '../forge/interface/traits.js'
import type { Feedback } from '../gate/evidence.js'
import { ADMINS } from '../gate/people.js'
import { strictestRule, type FiredRule } from '../plan/rules.js'
import { defaultPolicy, instructionPaths, pathsOf, type Policy } from '../policy/policy.js'
import { keyOf } from '../policy/references.js'
import type { Result } from '../render/result.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import { unique } from '../util/lists.js'
import { loadWithExtends, readFirstOf, SharedFiles, type PolicyOrigin } from './extends.js'
import { readFeedback } from './feedback.js'
import { codeOwnersPaths } from './owners-file.js'
import { locatePolicy, type PolicyChoice, type PolicyLocation } from './policy-location.js'
import { planAhead } from './work-ahead.js'

/** Imports the YAML parser only when there is a policy to parse, because it adds a tenth to the start-up time. */
export async function readPolicy(yaml: string | Uint8Array, file: string): Promise<Policy> {
  const { parsePolicy } = await import('../policy/parse.js')
  return parsePolicy(yaml, file)
}

/** An invalid policy's error is returned rather than thrown, because a change may break or fix the policy. */
type LoadedPolicy = Policy | ReviewTierError

async function findAndLoad({ paths, mustExist, given }: PolicyLocation, origin: PolicyOrigin): Promise<Policy> {
  if (given) return given.unresolved ? loadWithExtends(given.unresolved, origin) : given
  const file = await readFirstOf(paths, origin)
  if (file) return loadWithExtends(file, origin)
  if (!mustExist) return defaultPolicy()
  const message = `The policy file ${paths.join('')} is not on the target branch. Add it, or correct policy-file.`
  throw new ReviewTierError(message, { code: 'invalid-policy' })
}

async function loadPolicy(location: PolicyLocation, origin: PolicyOrigin, traits: ForgeTraits): Promise<LoadedPolicy> {
  try {
    const policy = await findAndLoad(location, origin)
    if (!traits.lacksReviewBots || policy.reports.bots.length === 0) return policy
    const message = `reports.bots works only on GitHub. On ${traits.name}, remove it, and screen with reports.max-risk.`
    return new ReviewTierError(message, { code: 'invalid-policy' })
  } catch (error) {
    if (hasCode(error, 'invalid-policy')) return error
    throw error
  }
}

/** Caches the files read from one snapshot. No path is requested twice, even if the file is missing. */
class FileCache {
  readonly files: BothSides<Files> = { target: new Map(), proposed: new Map() }
  private readonly asked: BothSides<Set<string>> = { target: new Set(), proposed: new Set() }
  private readonly borrowed = new Set<string>()

  constructor(private readonly snapshot: Snapshot) {}

  async read(paths: BothSides<string[]>): Promise<void> {
    const target = unique(paths.target).filter((path) => !this.asked.target.has(path))
    const proposed = unique(paths.proposed).filter((path) => !this.asked.proposed.has(path))
    if (target.length + proposed.length === 0) return
    const found = await this.snapshot.readFiles({ target, proposed })
    for (const side of ['target', 'proposed'] as const) {
      for (const path of paths[side]) this.asked[side].add(path)
      for (const [path, content] of found[side]) this.files[side].set(path, content)
    }
  }

  async onTarget(paths: string[]): Promise<Files> {
    await this.read({ target: paths, proposed: [] })
    return this.files.target
  }

  /** Reads these files from the default branch, and caches them as if they were on the target branch. */
  async borrow(paths: string[]): Promise<Files> {
    const wanted = unique(paths).filter((path) => !this.borrowed.has(path))
    const found = wanted.length > 0 ? await this.snapshot.readDefaultBranch?.(wanted) : undefined
    for (const path of wanted) {
      this.borrowed.add(path)
      this.asked.target.add(path)
    }
    for (const [path, content] of found ?? []) this.files.target.set(path, content)
    return this.files.target
  }

  hasAnyOf(paths: string[]): boolean {
    return paths.some((path) => this.files.target.has(path))
  }

  /** Returns the files as they would be after the merge: the change's version if it touches one, else the target's. */
  async afterMerge(paths: string[]): Promise<Files> {
    const isTouched = (path: string): boolean => touches(this.snapshot.change.files, path)
    await this.read({ target: paths.filter((path) => !isTouched(path)), proposed: paths.filter(isTouched) })
    const untouched = [...this.files.target].filter(([path]) => !isTouched(path))
    return new Map([...untouched, ...this.files.proposed])
  }
}

/** Returns whether the default branch's policy applies, which it does if the target branch has none. */
async function borrowsPolicy(cache: FileCache, snapshot: Snapshot, { paths, given }: PolicyLocation): Promise<boolean> {
  if (!snapshot.readDefaultBranch || (given && !given.unresolved)) return false
  await cache.onTarget(paths)
  if (cache.hasAnyOf(paths)) return false
  await cache.borrow(paths)
  return cache.hasAnyOf(paths)
}

/** The policy on the target branch, and as the change would leave it. */
interface Policies extends BothSides<LoadedPolicy> {
  isBorrowed: boolean
  /** Whether the target's policy extends a file in another repository that could not be read. */
  lacksSharedFile: boolean
}

export interface PolicyInputs {
  files: BothSides<Files>
  sharedFiles: SharedFiles
  policies: Policies
  feedback?: Feedback
}

/** Reads the policy first, since it names some of the other files and says whether feedback is needed. */
export async function readPolicyInputs(
  source: Pick<Source, 'traits' | 'readSharedFile'>,
  snapshot: Snapshot,
  location: PolicyLocation,
): Promise<PolicyInputs> {
  const { change } = snapshot
  const cache = new FileCache(snapshot)
  const sharedFiles = new SharedFiles(source)
  const origin = { sharedFiles, change, defaultPaths: source.traits.policyPaths }

  const isBorrowed = await borrowsPolicy(cache, snapshot, location)

  // The paths that were looked up. Missing files count too, because adding one would fix or change the policy.
  const consulted: string[] = []
  const readOnTarget = (paths: string[]): Promise<Files> => {
    consulted.push(...paths)
    return isBorrowed ? cache.borrow(paths) : cache.onTarget(paths)
  }
  const target = await loadPolicy(location, { ...origin, readOwnFiles: readOnTarget }, source.traits)
  const lacksSharedFile = [...sharedFiles.readings.values()].some((result) => 'unreadable' in result)
  const policies = { target, proposed: target, isBorrowed, lacksSharedFile }

  const isTouched = (path: string): boolean => touches(change.files, path)
  const instructions = instructionPaths(target instanceof ReviewTierError ? [] : target.lenses.values())
  const codeOwners = target instanceof ReviewTierError ? [] : codeOwnersPaths(target, snapshot)
  const reading = Promise.all([
    target instanceof ReviewTierError ? undefined : readFeedback(snapshot, target),
    cache.read({
      target: [...location.paths, ...attributePaths(change.files), ...instructions, ...codeOwners],
      proposed: [...location.paths, ...consulted].filter(isTouched),
    }),
  ])
  const [feedback] = await (target instanceof ReviewTierError ? reading : planAhead(reading, snapshot, target))
  if (isBorrowed) await cache.borrow([...instructions, ...(cache.hasAnyOf(codeOwners) ? [] : codeOwners)])
  if (!consulted.some(isTouched)) return { files: cache.files, sharedFiles, policies, feedback }

  // Newly referenced shared files are secret, or an author could read a private file through the error messages.
  const namedByTarget = new Set(sharedFiles.readings.keys())
  const proposed = await loadPolicy(
    location,
    {
      ...origin,
      readOwnFiles: (paths) => cache.afterMerge(paths),
      isSecret: (file) => !namedByTarget.has(keyOf(file)),
    },
    source.traits,
  )
  return { files: cache.files, sharedFiles, policies: { ...policies, proposed }, feedback }
}

/** Loads the policy from the default branch. Returns undefined if it is invalid, or if that branch is the target. */
export async function defaultBranchPolicy(
  snapshot: Snapshot,
  sharedFiles: SharedFiles,
  choice: PolicyChoice,
  traits: ForgeTraits,
): Promise<Policy | undefined> {
  const readOwnFiles = snapshot.readDefaultBranch?.bind(snapshot)
  if (!readOwnFiles) return undefined
  const origin = { sharedFiles, change: snapshot.change, defaultPaths: traits.policyPaths, readOwnFiles }
  const policy = await loadPolicy(locatePolicy(choice, traits), origin, traits)
  return policy instanceof ReviewTierError ? undefined : policy
}

/** Warns if the `policy` input prevents the repository's own policy file from applying. */
export function hiddenPolicyWarnings(choice: PolicyChoice, files: Files, { policy, terms }: Result): string[] {
  const hidden = locatePolicy(choice, terms).paths.find((path) => files.has(path))
  // `policy.files` is empty while a change fixes a broken policy, because the defaults apply then.
  if (!choice.policy || hidden === undefined || policy.files.length === 0 || policy.files.includes(hidden)) return []
  const remedy = `To apply both, add "extends: ./${hidden}" to the input.`
  return [`The policy input hides ${hidden}, which does not apply. ${remedy}`]
}

export interface PolicyInForce {
  policy: Policy
  /** The policy as the change would leave it, if that is valid and messages may quote it. */
  proposed?: Policy
  /** The errors in the policy as the change would leave it, if that is not valid. */
  brokenPolicy?: string
  /** Rules that apply regardless of the policy. */
  imposed: FiredRule[]
}

/** Lets only admins fill `security`, which a change that fixes the policy needs. */
function withSecurityByAdmins(policy: Policy): Policy {
  // A shared file that the token may not read looks missing, so any writer could otherwise remove it as a "fix".
  return { ...policy, lenses: new Map([...policy.lenses, ['security', { approvers: [ADMINS], required: false }]]) }
}

export function policyInForce({ target, proposed, lacksSharedFile }: Policies): PolicyInForce {
  if (proposed instanceof ReviewTierError) {
    if (target instanceof ReviewTierError) throw proposed
    return { policy: target, brokenPolicy: proposed.message, imposed: [] }
  }
  const quotable = proposed.layers.some(({ isSecret }) => isSecret) ? undefined : proposed
  if (target instanceof ReviewTierError) {
    const why = "Repairs the target branch's policy, which cannot be read, so the defaults apply."
    const policy = lacksSharedFile ? withSecurityByAdmins(defaultPolicy()) : defaultPolicy()
    return { policy, proposed: quotable, imposed: [strictestRule('policy-repair', why)] }
  }
  return { policy: target, proposed: quotable, imposed: [] }
}

/** A local change is evaluated under its own policy, so this fires `review-gate` even if the change disables it. */
export function guardOwnPolicy({ change, hasOwnPolicy }: Snapshot, policy: Policy, traits: ForgeTraits): FiredRule[] {
  const isGuarded = policy.rules.some(({ builtIn, name }) => builtIn && name === 'review-gate')
  const edited = unique([...pathsOf(policy.layers), ...traits.policyPaths]).filter((path) =>
    touches(change.files, path),
  )
  if (!hasOwnPolicy || isGuarded || edited.length === 0) return []
  const rule = strictestRule('review-gate', 'Changes how changes are checked.')
  return [{ ...rule, floor: undefined, bias: 'up', matches: edited.map((path) => ({ path })) }]
}
