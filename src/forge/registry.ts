// This folder holds all network access, with a subfolder for each forge. This file lists the forges, and finds the one
// that a link or a git remote belongs to.
import { ReviewTierError } from '../util/error.js'
import { parseAddress, type Address } from './address.js'
import { GITHUB } from './github/kind.js'
import { GITLAB } from './gitlab/kind.js'
import type { ForgeKind, Place } from './kind.js'

/** A repository is treated as being on this forge unless something shows otherwise. */
export const DEFAULT_FORGE: ForgeKind = GITHUB

const OTHER_FORGES: ForgeKind[] = [GITLAB]

/** The default forge comes last, since it also accepts hosts that it cannot identify, such as an SSH alias. */
export const FORGES: ForgeKind[] = [...OTHER_FORGES, DEFAULT_FORGE]

function findPlaceAt(address: Address, forges: ForgeKind[]): Place | undefined {
  return forges.map((forge) => forge.placeAt(address)).find((place) => place !== undefined)
}

/** Throws for an unknown host, so that a link or a remote cannot send the token to a server of its choice. */
export function placeAt(address: Address, forges = FORGES): Place {
  const place = findPlaceAt(address, forges)
  if (place) return place
  const remedies = forges.map((forge) => forge.howToAllow(address.site)).join(' ')
  throw new ReviewTierError(`${address.site} is not a known server, so no token is sent there. ${remedies}`)
}

/** Identifies a clone's forge by its remote, or else by its files. If they match several forges, the default wins. */
export function forgeOfClone(origin: Address | undefined, trackedPaths: string[]): ForgeKind {
  if (origin && DEFAULT_FORGE.isOwnHost?.(origin)) return DEFAULT_FORGE
  const isTracked = (mark: string): boolean => trackedPaths.some((path) => path.startsWith(mark))
  const marked = [DEFAULT_FORGE, ...OTHER_FORGES].find(({ marks }) => marks.some(isTracked))
  return (origin && findPlaceAt(origin, OTHER_FORGES))?.forge ?? marked ?? DEFAULT_FORGE
}

export function placeOfEnvironment(): Place | undefined {
  return FORGES.map((forge) => forge.placeOfEnvironment()).find((place) => place !== undefined)
}

/** Returns the repository and number that a link points to, or undefined if the text is not a link to a change. */
export function changeAt(text: string): { place: Place; number: number } | undefined {
  const link = parseAddress(text)
  if (!link?.isHttp) return undefined
  for (const forge of FORGES) {
    const found = forge.readLink(link)
    if (found) return { place: placeAt(found.repository, [forge]), number: found.number }
  }
  return undefined
}
