import { DEFAULT_POLICY_PATHS } from '../../policy/names.js'
import type { ForgeTraits } from '../interface/traits.js'

export const GITHUB_TRAITS: ForgeTraits = {
  name: 'GitHub',
  changeNoun: 'pull request',
  commandPlace: 'a review, not a plain comment',
  policyPaths: DEFAULT_POLICY_PATHS,
  // GitHub drops a summary over 1 MiB, and refuses a comment over 65,536 characters.
  largestSummary: 900_000,
  largestComment: 65_000,
  // GitHub times out on a review with very many comments.
  mostInlineComments: 50,
  suggestionTag: 'suggestion',
  links: {
    inHistory: '{url}/files/{from}..{to}',
    rewritten: '{url}/../../compare/{from}..{to}',
    changedFile: '{url}/files#diff-{sha256}',
    changedLine: '{url}/files#diff-{sha256}R{line}',
    removedLine: '{url}/files#diff-{sha256}L{line}',
    fileOnBranch: '{url}/../../blob/{branch}/{path}',
  },
  // GitHub allows 100 requests at once, and asks for restraint.
  maxConcurrentRequests: 8,
  howToRunAgain: 'reply in a thread, submit a review with any comment, or re-run its job',
}
