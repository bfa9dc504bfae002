// Tells which notes were edited. REST gives only the time of a note's last activity, which also moves when someone
// replies to it or resolves its thread. The author of a change can do both, and must not void a record that way.
import pMap from 'p-map'
import * as z from 'zod'
import { hasCode } from '../../util/error.js'
import { TO_READ, type Client } from './client.js'
import type { Note } from './merge-request.js'
import { GITLAB_TERMS } from './terms.js'

/** GraphQL lies beside the root of the REST API. */
const GRAPHQL_PATH = '/../graphql'

const editorReplySchema = z.object({
  data: z.object({ note: z.object({ lastEditedBy: z.object({ id: z.string() }).nullable() }).nullable() }),
  errors: z.undefined().optional(),
})
const unknownFieldSchema = z.object({
  errors: z.array(z.object({ message: z.string().includes("doesn't exist") })).min(1),
})

/** Where a server cannot tell, or the note is gone, the note is taken as edited. An outage is thrown. */
async function hasEditor(client: Client, { id }: Note): Promise<boolean> {
  const purpose = { to: 'read who edited a note', needs: TO_READ }
  const query = `{ note(id: "gid://gitlab/Note/${id}") { lastEditedBy { id } } }`
  try {
    const reply = await client.get(purpose, GRAPHQL_PATH, z.union([editorReplySchema, unknownFieldSchema]), { query })
    return !('data' in reply) || reply.data.note?.lastEditedBy !== null
  } catch (error) {
    if (hasCode(error, 'not-found', 'forbidden', 'rejected')) return true
    throw error
  }
}

export async function findEdited(client: Client, notes: Note[]): Promise<Set<Note>> {
  const touched = notes.filter(({ created_at, updated_at }) => (updated_at ?? created_at) !== created_at)
  const answers = await pMap(touched, (note) => hasEditor(client, note), {
    concurrency: GITLAB_TERMS.mostRequestsAtOnce,
  })
  return new Set(touched.filter((_, index) => answers[index]))
}
