import { Store } from '../agents/store/store.js'
import type { Forge } from '../forge/interface/forge.js'
import type { Source } from '../forge/interface/source.js'
import { DEFAULT_FORGE, FORGES } from '../forge/registry.js'
import type { LocalTarget } from '../git/local-target.js'
import { findRepository, type Repository } from '../git/repository.js'
import { gitSource } from '../git/source.js'
import { LOCAL_TRAITS } from '../git/traits.js'
import type { EvaluateOptions } from '../load/evaluate.js'
import { savedSource, type Known } from '../load/saved.js'
import { ReviewTierError } from '../util/error.js'
import { readUserFile } from '../util/files.js'
import { decodeText } from '../util/text.js'
import type { ReviewFlags } from './flags.js'
import { openChange, readSharedFile } from './forge.js'
import { withAllowedOverrules } from './viewer.js'

export interface Target {
  source: Source
  /** The same object as `source`, if the target is a pull request. */
  forge?: Forge
  /** Absent outside a repository, and for a saved pull request. */
  store?: Store
  readStored: EvaluateOptions['readStored']
}

const KNOWN: Known = {
  traits: [DEFAULT_FORGE.traits, LOCAL_TRAITS, ...FORGES.map(({ traits }) => traits)],
  dialects: [DEFAULT_FORGE.dialect, ...FORGES.map(({ dialect }) => dialect)],
}
const MAX_SAVED_MEBIBYTES = 256

async function openSaved(path: string): Promise<Target> {
  const content = await readUserFile(path, 'saved pull request', MAX_SAVED_MEBIBYTES)
  const source = savedSource(decodeText(content), path, KNOWN)
  return { source, readStored: () => Promise.resolve(source.stored) }
}

/** `target` is undefined for a pull request. */
function openStore(repository: Repository | undefined, target?: LocalTarget): Pick<Target, 'store' | 'readStored'> {
  const store = repository && new Store(repository, target)
  return { store, readStored: store && ((change) => store.read(change)) }
}

async function openLocal(target: LocalTarget): Promise<Target> {
  const repository = await findRepository(process.cwd())
  return { source: { ...gitSource(target), readSharedFile }, ...openStore(repository, target) }
}

export async function openTarget(targets: string[], flags: ReviewFlags): Promise<Target> {
  const { pr, from, base, uncommitted, publish = false } = flags
  const url = targets.find((target) => /^https?:\/\//.test(target))
  const remote = pr ?? url
  if (remote === undefined && from === undefined) return openLocal({ targets, base, uncommitted })
  if (targets.length + [pr, from, base, uncommitted].filter((flag) => flag !== undefined).length > 1) {
    throw new ReviewTierError('Give one target: a pull request, --from, or something local.')
  }
  if (remote === undefined) return openSaved(from ?? '')
  const forge = await openChange(remote)
  const { store, readStored } = openStore(await findRepository(process.cwd()))
  return { source: forge, forge, store, readStored: withAllowedOverrules(readStored, forge, publish) }
}
