// Connects to the forge named by a URL, the environment or the clone's remote.
import { parseChangeNumber } from '../forge/address.js'
import type { Forge } from '../forge/interface/forge.js'
import type { SharedContent } from '../forge/interface/source.js'
import type { Place } from '../forge/kind.js'
import { changeAt, DEFAULT_FORGE, placeAt, placeOfEnvironment } from '../forge/registry.js'
import { readRemote } from '../git/remotes.js'
import { nameOf, type SharedFile } from '../policy/references.js'
import { hasCode, ReviewTierError } from '../util/error.js'

const OFFLINE_REMEDY = 'To work offline, give --policy a copy of the policy that extends only local files.'

async function findOwnPlace(): Promise<Place | undefined> {
  const named = placeOfEnvironment()
  if (named) return named
  const origin = await readRemote({ cwd: process.cwd() }, 'origin')
  return origin && placeAt(origin)
}

/** Returns the repository that the command runs in, from the environment or else the `origin` remote. */
export async function ownPlace(): Promise<Place> {
  const place = await findOwnPlace()
  if (place) return place
  throw new ReviewTierError(
    'There is no origin remote to tell the repository by. Set GITHUB_REPOSITORY, or for one pull request give its URL.',
  )
}

/** Opens a pull request by its URL or number. */
export async function openChange(given: string): Promise<Forge> {
  const linked = changeAt(given)
  const number = linked?.number ?? parseChangeNumber(given)
  if (number === undefined) throw new ReviewTierError(`"${given}" is not a pull request. Give its number or its URL.`)
  const place = linked?.place ?? (await ownPlace())
  return (await place.forge.connect(place)).openChange(number)
}

/** Reads from this repository's own server, because on another server a stranger could own the same repository name. */
export async function readSharedFile(file: SharedFile): Promise<SharedContent> {
  try {
    const { forge, server } = (await findOwnPlace()) ?? { forge: DEFAULT_FORGE, server: DEFAULT_FORGE.defaultServer() }
    const session = await forge.connect({ forge, server, repository: file.repository })
    return await session.readSharedFile(file)
  } catch (error) {
    if (!hasCode(error, 'invalid-input', 'unavailable')) throw error
    const message = `The policy extends ${nameOf(file)}. ${error.message} ${OFFLINE_REMEDY}`
    throw new ReviewTierError(message, { code: error.code })
  }
}
