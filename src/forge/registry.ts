// The forges, and how a link or a remote leads to one of them.
import { ReviewTierError } from '../util/error.js'
import { parseAddress, type Address } from './address.js'
import { GITHUB } from './github/kind.js'
import { GITLAB } from './gitlab/kind.js'
import type { ForgeKind, Place } from './kind.js'

/** A repository is taken to be here unless something shows otherwise. */
export const DEFAULT_FORGE: ForgeKind = GITHUB

const OTHER_FORGES: ForgeKind[] = [GITLAB]

/** The default comes last, since it also takes a host that it cannot tell, such as an alias for SSH. */
export const FORGES: ForgeKind[] = [...OTHER_FORGES, DEFAULT_FORGE]

function findPlaceAt(address: Address, forges: ForgeKind[]): Place | undefined {
  return forges.map((forge) => forge.placeAt(address)).find((place) => place !== undefined)
}

/** A link or a remote must not be able to send a token to a host of its choice. */
export function placeAt(address: Address, forges = FORGES): Place {
  const place = findPlaceAt(address, forges)
  if (place) return place
  const remedies = forges.map((forge) => forge.howToAllow(address.site)).join(' ')
  throw new ReviewTierError(`${address.site} is not a known server, so no token is sent there. ${remedies}`)
}

/** A repository that is mirrored may have the marks of several forges, and then the default's count first. */
export function forgeOfClone(origin: Address | undefined, trackedPaths: string[]): ForgeKind {
  const isTracked = (mark: string): boolean => trackedPaths.some((path) => path.startsWith(mark))
  const marked = [DEFAULT_FORGE, ...OTHER_FORGES].find(({ marks }) => marks.some(isTracked))
  return (origin && findPlaceAt(origin, OTHER_FORGES))?.forge ?? marked ?? DEFAULT_FORGE
}

export function placeOfEnvironment(): Place | undefined {
  return FORGES.map((forge) => forge.placeOfEnvironment()).find((place) => place !== undefined)
}

/** Undefined if the text is not a link to a change. */
export function changeAt(text: string): { place: Place; number: number } | undefined {
  const link = parseAddress(text)
  if (!link?.isHttp) return undefined
  for (const forge of FORGES) {
    const found = forge.readLink(link)
    if (found) return { place: placeAt(found.repository, [forge]), number: found.number }
  }
  return undefined
}
