/** A forge's vocabulary and limits. This must stay plain JSON, since it is part of every result. */
export interface ForgeTraits {
    /** The forge's name, such as "GitHub". A saved pull request looks up its traits by this name. */
    name: string;
    /** What the forge calls a change, such as "pull request". */
    changeNoun: string;
    /** Where a command such as `/review-tier override` must be written, as in "a review, not a plain comment". */
    commandPlace: string;
    /** Where the policy may be, in order of preference. */
    policyPaths: string[];
    /** The maximum size of a summary, in bytes. */
    largestSummary: number;
    largestComment: number;
    mostInlineComments: number;
    /** The language tag of a suggestion's code fence. `{above}` is how many lines above the comment it replaces. */
    suggestionTag: string;
    /** Templates for links. `{url}` is the address of the change's own page. */
    links?: {
        /** The diff between the commits `{from}` and `{to}`, if `{from}` is still in the change's history. */
        inHistory: string;
        /** The same diff, if a force push has removed `{from}` from the history. */
        rewritten: string;
        /** A file of the diff, by the `{sha1}` or `{sha256}` of its path. */
        changedFile: string;
        /** A `{line}` of that file. */
        changedLine?: string;
        /** A `{line}` that the change removes from it. */
        removedLine?: string;
        /** The file at a `{path}` on a `{branch}`. */
        fileOnBranch: string;
    };
    maxConcurrentRequests: number;
    /** Wording for a forge on which an approval has no text, and cannot be given a second time. */
    plainApprovals?: {
        /** Completes "someone who may fill its lens can …", before the command. Defaults to "approve with". */
        howToOverrule: string;
        /** A sentence that tells someone how to renew a stale approval. */
        howToRenew: string;
        /** A sentence that explains how to resolve a request for changes. */
        howToEndChangeRequest: string;
    };
    /** Set if commits are not linked to accounts. It is shown if the policy excludes contributors or requesters. */
    contributorsWarning?: string;
    /** Set if Apps cannot post check runs or statuses of their own, which `reports.bots` relies on. */
    lacksReviewBots?: boolean;
    /** Completes "To have the gate look again, …", for events that start no run. */
    howToRunAgain?: string;
    /** Whether the command posts the summary, because the GitHub Action cannot run on this forge. */
    commandPostsSummary?: boolean;
}
