// Reads a policy of another repository for a command that otherwise needs no network.
import type { SharedContent, SharedFile } from '../change/source.js'
import { Client } from '../forge/github/client.js'
import { readSharedFile } from '../forge/github/shared-file.js'
import { nameOf } from '../policy/references.js'
import { hasCode, ReviewTierError } from '../util/error.js'
import { connectAsUser, findRepository } from './pull-request.js'

const OFFLINE_REMEDY = 'To work offline, give --policy a copy of the policy that extends only local files.'

export async function readSharedFileAsUser(file: SharedFile): Promise<SharedContent> {
  // The file lies on the same host as this repository. On another host, a stranger could own the same name.
  const origin = await findRepository().catch(() => undefined)
  try {
    return await readSharedFile(new Client(await connectAsUser(file.repository, origin?.host)), file)
  } catch (error) {
    if (!hasCode(error, 'invalid-input', 'unavailable')) throw error
    const message = `The policy extends ${nameOf(file)}. ${error.message} ${OFFLINE_REMEDY}`
    throw new ReviewTierError(message, { code: error.code })
  }
}
