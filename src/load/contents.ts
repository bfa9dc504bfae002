// Reads both versions of the few files whose patches leave a question open.
import pMap from 'p-map'
import { isWithheld } from '../classify/special-files.js'
import type { Change, ChangedFile } from '../diff/change.js'
import type { Snapshot } from '../forge/interface/source.js'
import type { ForgeTraits } from '../forge/interface/traits.js'
import { holdsAddresses, newSourcesInPatch, newSourcesOf } from '../rules/finders/lockfiles.js'
import { hasCode } from '../util/error.js'
import { decodeText } from '../util/text.js'

/** Each may cost two large requests. The rest stay in doubt, which raises the review that they need. */
const MAX_FILES = 50

/** A patch may be withheld, or show too little to tell that a host is in use already. */
function mayHaveNewSources(file: ChangedFile): boolean {
  return holdsAddresses(file) && newSourcesInPatch(file)?.length !== 0
}

/** A forge may list a file whose mode alone changed just as it lists a binary. */
function mayHaveOnlyNewMode(file: ChangedFile): boolean {
  return file.status === 'modified' && !file.patchWithheld && isWithheld(file)
}

interface Contents {
  before?: Uint8Array
  after?: Uint8Array
}

/** Gives neither version of a file that is too large to read. */
async function readContents(snapshot: Snapshot, { path, previousPath = path }: ChangedFile): Promise<Contents> {
  try {
    const { target, proposed } = await snapshot.readFiles({ target: [previousPath], proposed: [path] })
    return { before: target.get(previousPath), after: proposed.get(path) }
  } catch (error) {
    if (hasCode(error, 'invalid-input')) return {}
    throw error
  }
}

function linesOf(content: Uint8Array | undefined): string[] {
  return decodeText(content ?? '').split(/\r?\n/)
}

async function withRenamesChecked(snapshot: Snapshot): Promise<Change> {
  const { change } = snapshot
  const binaries = new Set(await snapshot.findRenamedBinaries?.())
  if (binaries.size === 0) return change
  return {
    ...change,
    files: change.files.map((file) => (binaries.has(file.path) ? { ...file, patchWithheld: true } : file)),
  }
}

/** The snapshot's change, with what the contents of its files settle. */
export async function withContentsRead(snapshot: Snapshot, { maxConcurrentRequests }: ForgeTraits): Promise<Change> {
  const change = await withRenamesChecked(snapshot)
  // Git withholds nothing, and a working tree has only one version of a file.
  if (snapshot.hasOwnPolicy) return change
  const wanted = change.files.filter((file) => mayHaveNewSources(file) || mayHaveOnlyNewMode(file)).slice(0, MAX_FILES)
  if (wanted.length === 0) return change

  const contents = await pMap(wanted, (file) => readContents(snapshot, file), { concurrency: maxConcurrentRequests })
  const newSources = { ...change.newSources }
  const unchanged = new Set<ChangedFile>()
  for (const [index, file] of wanted.entries()) {
    const { before, after } = contents[index] ?? {}
    if (!after) continue
    if (holdsAddresses(file)) newSources[file.path] = newSourcesOf(file.path, linesOf(before), linesOf(after))
    else if (before && Buffer.compare(before, after) === 0) unchanged.add(file)
  }
  const files = change.files.map((file) => (unchanged.has(file) ? { ...file, patch: '' } : file))
  return { ...change, files, newSources }
}
