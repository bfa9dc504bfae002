// Reads a policy of another repository for a command that otherwise needs no network.
import type { SharedContent, SharedFile } from '../change/source.js'
import { Client } from '../forge/github/client.js'
import { readSharedFile } from '../forge/github/shared-file.js'
import { Client as GitLabClient } from '../forge/gitlab/client.js'
import { readSharedFile as readFromGitLab } from '../forge/gitlab/files.js'
import { nameOf } from '../policy/references.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import { connectToGitLab, findProject } from './merge-request.js'
import { connectAsUser, findGitHubRepository } from './pull-request.js'

const OFFLINE_REMEDY = 'To work offline, give --policy a copy of the policy that extends only local files.'

/** The file lies on the same host as this repository. On another host, a stranger could own the same name. */
async function readFromOwnHost(file: SharedFile): Promise<SharedContent> {
  const project = await findProject()
  if (project) return readFromGitLab(new GitLabClient(connectToGitLab(project)), file)
  const origin = await findGitHubRepository().catch(() => undefined)
  return readSharedFile(new Client(await connectAsUser(file.repository, origin?.host)), file)
}

export async function readSharedFileAsUser(file: SharedFile): Promise<SharedContent> {
  try {
    return await readFromOwnHost(file)
  } catch (error) {
    if (!hasCode(error, 'invalid-input', 'unavailable')) throw error
    const message = `The policy extends ${nameOf(file)}. ${error.message} ${OFFLINE_REMEDY}`
    throw new ReviewTierError(message, { code: error.code })
  }
}
