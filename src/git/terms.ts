import { GITHUB_CODE_OWNERS_FILES, GITLAB_CODE_OWNERS_FILES, isOnGitLab } from '../change/code-owners.js'
import type { Terms } from '../change/source.js'
import { GITLAB_POLICY_PATHS } from '../policy/names.js'
import type { Repository } from './repository.js'
import { gitList } from './run.js'

/** Nothing is posted for a local change, so the sizes only keep its summary fit to paste into a forge. */
export const LOCAL_TERMS: Terms = {
  name: 'git',
  changeNoun: 'change',
  commandPlace: 'a review of its pull request',
  policyPaths: GITLAB_POLICY_PATHS,
  codeOwnersFiles: [...GITHUB_CODE_OWNERS_FILES, { path: '.gitlab/CODEOWNERS', dialect: 'gitlab' }],
  largestSummary: 900_000,
  largestComment: 65_000,
  mostInlineComments: 0,
  suggestionTag: '',
  mostRequestsAtOnce: 8,
}

export const LOCAL_GITLAB_TERMS: Terms = {
  ...LOCAL_TERMS,
  name: 'git, in a clone from GitLab',
  codeOwnersFiles: GITLAB_CODE_OWNERS_FILES,
}

export async function localTermsOf(repository: Repository): Promise<Terms> {
  const paths = await gitList(['ls-files', '-z', '--', '.github', '.gitlab', '.gitlab-ci.yml'], repository)
  return isOnGitLab(paths) ? LOCAL_GITLAB_TERMS : LOCAL_TERMS
}
