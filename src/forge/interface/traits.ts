/** The words and limits of the place where a change lives. Plain JSON, since it travels with a result. */
export interface ForgeTraits {
  /** As in "GitHub". A saved pull request finds its terms again by this name. */
  name: string
  /** As in "pull request". */
  changeNoun: string
  /** Where a command such as `/review-tier override` must be written, as in "a review, not a plain comment". */
  commandPlace: string
  /** Where the policy may be, in order of preference. */
  policyPaths: string[]
  /** In bytes. */
  largestSummary: number
  largestComment: number
  mostInlineComments: number
  /** The language tag of a suggestion's fence. `{above}` stands for how many lines above the comment it replaces. */
  suggestionTag: string
  /** The templates of links, in which `{url}` stands for the change's own page. */
  links?: {
    /** What changed `{from}` a commit `{to}` another, where the first is still one of the change's. */
    inHistory: string
    /** The same after a force push. */
    rewritten: string
    /** A file of the diff, by the `{sha1}` or `{sha256}` of its path. */
    changedFile: string
    /** A `{line}` of that file. */
    changedLine?: string
    /** A `{line}` that the change removes from it. */
    removedLine?: string
    /** The file at a `{path}` on a `{branch}`. */
    fileOnBranch: string
  }
  maxConcurrentRequests: number
  /** Words for a forge on which an approval is a mere mark: it has no text, and is not given twice. */
  plainApprovals?: {
    /** As in "someone who may fill its lens can approve with", which the command follows. */
    howToOverrule: string
    /** A sentence for someone whose approval has gone stale. */
    howToRenew: string
    /** A sentence on how a request for changes ends. */
    howToEndObjection: string
  }
  /** A warning for a policy that excludes contributors or requesters, where commits do not name accounts. */
  contributorsWarning?: string
  /** No action runs on this forge, so the command posts the summary. */
  commandPostsSummary?: boolean
}
