// Connects to GitLab with the user's own token, for the command line.
import { ReviewTierError } from '../../util/error.js'
import type { Place, Session } from '../kind.js'
import { Client } from './client.js'
import { readSharedFile } from './files.js'
import { GitLabForge } from './forge.js'
import { checkConnection } from './open.js'
import { readProtection } from './protect.js'

/** Explains a missing token. In a pipeline, the usual cause is that GitLab withholds a variable that was stored. */
function whyNoToken(): string {
  const { CI_MERGE_REQUEST_IID, CI_MERGE_REQUEST_PROJECT_ID, CI_PROJECT_ID } = process.env
  if (!CI_MERGE_REQUEST_IID) return 'Set GITLAB_TOKEN.'
  const ofFork =
    "A fork's pipeline has none of the project's variables. A member of the project can read the change, and then " +
    'run the pipeline in the project from the tab Pipelines of the merge request.'
  const isInFork = CI_PROJECT_ID && CI_MERGE_REQUEST_PROJECT_ID && CI_PROJECT_ID !== CI_MERGE_REQUEST_PROJECT_ID
  if (isInFork) return `This job has no GITLAB_TOKEN. ${ofFork}`
  return (
    'This job has no GITLAB_TOKEN. Store it as a masked variable, and clear "Protect variable": GitLab protects a new ' +
    "variable by default, which hides it from merge requests. A fork's pipeline has none of the project's variables."
  )
}

export function openSession({ server, repository }: Place): Session {
  const token = process.env.GITLAB_TOKEN?.trim()
  if (!token) {
    throw new ReviewTierError(
      `Reading from GitLab takes a token with the read_api scope, and CI_JOB_TOKEN is not enough. ${whyNoToken()}`,
    )
  }
  const connection = checkConnection({ token, repository, apiUrl: `${server}/api/v4` })
  return {
    openChange: (number) => new GitLabForge({ ...connection, number }),
    readSharedFile: (file) => readSharedFile(new Client(connection), file),
    readProtection: () => readProtection(new Client(connection)),
  }
}
