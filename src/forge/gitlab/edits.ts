// Tells which notes were edited. REST gives only the time of a note's last activity, which also moves when someone
// replies to it or resolves its thread. The author of a change can do both, and must not void a record that way.
import pMap from 'p-map'
import * as z from 'zod'
import { isBot } from '../../change/evidence.js'
import { claimsToBeRecord } from '../../findings/record.js'
import { hasCode } from '../../util/error.js'
import { TO_READ, type Client } from './client.js'
import type { Note } from './merge-request.js'
import { loginOfUser } from './people.js'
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

const OWN_MARKER = '<!-- review-tier:'

export function isCommandOrRecord({ system, body }: Note): boolean {
  return !system && (/^\s*\/review-tier\s/i.test(body) || claimsToBeRecord(body))
}

/** The id of whoever edited a note last, or null if nobody did. Undefined where the server will not say. An outage is thrown. */
async function readEditor(client: Client, { id }: Note): Promise<string | null | undefined> {
  const purpose = { to: 'read who edited a note', needs: TO_READ }
  const query = `{ note(id: "gid://gitlab/Note/${id}") { lastEditedBy { id } } }`
  try {
    const reply = await client.get(purpose, GRAPHQL_PATH, z.union([editorReplySchema, unknownFieldSchema]), { query })
    const note = 'data' in reply ? reply.data.note : null
    return note ? (note.lastEditedBy?.id ?? null) : undefined
  } catch (error) {
    if (hasCode(error, 'not-found', 'forbidden', 'rejected')) return undefined
    throw error
  }
}

/**
 * A Maintainer can edit anybody's note, and GitLab names only the last editor. So no edit of a command or a record is
 * trusted. A note without a marker was a record if someone else wiped that, and the gate's bot writes none without one.
 */
async function mayBeTamperedWith(client: Client, note: Note): Promise<boolean> {
  const editor = await readEditor(client, note)
  if (editor === null) return false
  if (isCommandOrRecord(note) || !note.author) return true
  return editor === undefined ? isBot(loginOfUser(note.author)) : editor !== `gid://gitlab/User/${note.author.id}`
}

/** A record is never a note on the diff, and the gate itself edits its other notes. */
function mayBeOrHaveBeenRecord({ system, body, type }: Note): boolean {
  return !system && type !== 'DiffNote' && !body.startsWith(OWN_MARKER)
}

export async function findEdited(client: Client, notes: Note[]): Promise<Set<Note>> {
  const touched = notes
    .filter(({ created_at, updated_at }) => (updated_at ?? created_at) !== created_at)
    .filter((note) => isCommandOrRecord(note) || mayBeOrHaveBeenRecord(note))
  const answers = await pMap(touched, (note) => mayBeTamperedWith(client, note), {
    concurrency: GITLAB_TERMS.mostRequestsAtOnce,
  })
  return new Set(touched.filter((_, index) => answers[index]))
}
