// Reads a policy from another repository.
import * as z from 'zod'
import { nameOf, type SharedFile } from '../../policy/references.js'
import { ReviewTierError } from '../../util/error.js'
import type { SharedContent } from '../interface/source.js'
import type { Client } from './client.js'

const NEEDS = `"contents: read" there. A workflow's own token cannot read another private repository: give the action a policy-token`

const replySchema = z.union([
  z.object({ type: z.literal('file'), encoding: z.enum(['base64', 'none']), content: z.string() }),
  z.object({ type: z.enum(['symlink', 'submodule']) }),
  z.array(z.unknown()).transform(() => ({ type: 'directory' as const })),
])

export async function readSharedFile(client: Client, file: SharedFile): Promise<SharedContent> {
  const { repository, path, ref } = file
  const [owner, repo] = repository.split('/')
  const name = nameOf(file)
  const purpose = { to: `read ${name}`, needs: NEEDS }
  const route = '/repos/{owner}/{repo}/contents/{path}'
  const reply = await client.get(purpose, route, { owner, repo, path, ref }, replySchema)

  if (reply.type !== 'file') {
    throw new ReviewTierError(`${name} is a ${reply.type}. Name a file.`, { code: 'not-found' })
  }
  // GitHub leaves out the content of a file that is over 1 MiB.
  if (reply.encoding === 'none') {
    throw new ReviewTierError(`${name} is over 1 MiB, the limit for a policy. Shorten it.`, { code: 'invalid-policy' })
  }
  return { repository, content: Buffer.from(reply.content, 'base64') }
}
