import type { ForgeTraits } from '../forge/interface/traits.js'
import { FORGES } from '../forge/registry.js'
import { unique } from '../util/lists.js'

/** Nothing is posted for a local change. The size limits only keep its summary small enough to paste into a forge. */
export const LOCAL_TRAITS: ForgeTraits = {
  name: 'git',
  changeNoun: 'change',
  commandPlace: 'a review of its pull request',
  policyPaths: unique(FORGES.flatMap(({ traits }) => traits.policyPaths)),
  largestSummary: 900_000,
  largestComment: 65_000,
  mostInlineComments: 0,
  suggestionTag: '',
  maxConcurrentRequests: 8,
}
