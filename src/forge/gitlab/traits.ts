import { DEFAULT_POLICY_PATHS } from '../../policy/names.js'
import type { ForgeTraits } from '../interface/traits.js'

export const GITLAB_TRAITS: ForgeTraits = {
  name: 'GitLab',
  changeNoun: 'merge request',
  commandPlace: 'a note, never edited afterwards',
  policyPaths: ['.gitlab/review-tier.yml', '.gitlab/review-tier.yaml', ...DEFAULT_POLICY_PATHS],
  // A note may hold 1,000,000 characters, but every run reads all the notes.
  largestSummary: 900_000,
  largestComment: 250_000,
  // Each inline comment is a separate note, and gitlab.com accepts 60 notes a minute.
  mostInlineComments: 50,
  suggestionTag: 'suggestion:-{above}+0',
  links: {
    inHistory: '{url}/diffs?start_sha={from}',
    rewritten: '{url}/diffs?start_sha={from}',
    changedFile: '{url}/diffs#{sha1}',
    fileOnBranch: '{url}/../../blob/{branch}/{path}',
  },
  maxConcurrentRequests: 8,
  plainApprovals: {
    howToOverrule: 'approve and then write a note that starts',
    howToRenew: 'Someone whose approval has gone stale must revoke it first, and then approve again.',
    howToEndChangeRequest: 'Make the requested changes, and ask whoever requested them to approve.',
  },
  contributorsWarning:
    'GitLab does not say which account wrote a commit, so the contributors and requesters that the policy excludes ' +
    'are known by name and e-mail address alone. Someone who commits under another name is not recognised.',
  lacksReviewBots: true,
  howToRunAgain: 'run its job again',
  commandPostsSummary: true,
}
