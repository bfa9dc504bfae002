// Connects with the user's own token, as the command does.
import { ReviewTierError } from '../../util/error.js'
import type { Place, Session } from '../kind.js'
import { Client } from './client.js'
import { readSharedFile } from './files.js'
import { GitLabForge } from './forge.js'
import { checkConnection } from './open.js'

export function openSession({ server, repository }: Place): Session {
  const token = process.env.GITLAB_TOKEN?.trim()
  if (!token) {
    throw new ReviewTierError(
      'Reading from GitLab takes a token with the read_api scope. Set GITLAB_TOKEN. CI_JOB_TOKEN is not enough.',
    )
  }
  const connection = checkConnection({ token, repository, apiUrl: `${server}/api/v4` })
  return {
    openChange: (number) => new GitLabForge({ ...connection, number }),
    readSharedFile: (file) => readSharedFile(new Client(connection), file),
  }
}
