// Reads the old and new contents of the few files that cannot be classified from their patches alone.
import pMap from 'p-map'
import { isWithheld } from '../classify/special-files.js'
import type { Change, ChangedFile } from '../diff/change.js'
import type { Snapshot } from '../forge/interface/source.js'
import type { ForgeTraits } from '../forge/interface/traits.js'
import { holdsAddresses, newSourcesInPatch, newSourcesOf } from '../rules/finders/lockfiles.js'
import { hasCode } from '../util/error.js'
import { decodeText } from '../util/text.js'

/** Each file may cost two large requests. Files over this limit stay uncertain, so they need more review. */
const MAX_FILES = 50

/** Whether a lockfile may add a package host. Its patch may be withheld, or too short to show the host was in use. */
function mayHaveNewSources(file: ChangedFile): boolean {
  return holdsAddresses(file) && newSourcesInPatch(file)?.length !== 0
}

/** A forge may list a file whose only change is its mode exactly as it lists a changed binary. */
function mayHaveOnlyNewMode(file: ChangedFile): boolean {
  return file.status === 'modified' && !file.patchWithheld && isWithheld(file)
}

interface Contents {
  before?: Uint8Array
  after?: Uint8Array
}

/** Returns no contents if the file is too large to read. */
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

/** Returns the snapshot's change, corrected by file contents: renamed binaries, new hosts and mode-only changes. */
export async function withContentsRead(snapshot: Snapshot, { maxConcurrentRequests }: ForgeTraits): Promise<Change> {
  const change = await withRenamesChecked(snapshot)
  // Skip a working tree: git withholds no patches, and only one version of each file can be read.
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
