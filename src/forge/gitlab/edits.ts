// Finds the notes that were edited. REST has only `updated_at`, which also changes when someone replies to a note or
// resolves its thread. The change's author can do both, and must not be able to invalidate a record that way.
import pMap from 'p-map'
import * as z from 'zod'
import { claimsToBeRecord } from '../../agents/report/record.js'
import { hasCode } from '../../util/error.js'
import { isBot } from '../../util/logins.js'
import { timestamp } from '../../util/validation.js'
import { TO_READ, type Client } from './client.js'
import type { Note } from './merge-request.js'
import { loginOfUser } from './people.js'
import { GITLAB_TRAITS } from './traits.js'

/** The GraphQL endpoint, relative to the root of the REST API: `/api/v4/../graphql`. */
const GRAPHQL_PATH = '/../graphql'

const editSchema = z.object({
  lastEditedBy: z.object({ id: z.string() }).nullable(),
  lastEditedAt: timestamp.nullish(),
})
const editorReplySchema = z.object({
  data: z.object({ note: editSchema.nullable() }),
  errors: z.undefined().optional(),
})
const unknownFieldSchema = z.object({
  errors: z.array(z.object({ message: z.string().includes("doesn't exist") })).min(1),
})

/** Matches the start of the gate's notes that are not records. The gate edits some of those itself. */
const OTHER_NOTE = /^<!-- review-tier:(summary|approval|finding) /

export function isCommandOrRecord({ system, body }: Note): boolean {
  return !system && (/^\s*\/review-tier\s/i.test(body) || claimsToBeRecord(body))
}

/** Returns undefined if the server does not reveal the last edit. Throws on an outage. */
async function readLastEdit(client: Client, { id }: Note): Promise<z.output<typeof editSchema> | undefined> {
  const purpose = { to: 'read who edited a note', needs: TO_READ }
  const query = `{ note(id: "gid://gitlab/Note/${id}") { lastEditedBy { id } lastEditedAt } }`
  try {
    const reply = await client.get(purpose, GRAPHQL_PATH, z.union([editorReplySchema, unknownFieldSchema]), { query })
    return 'data' in reply ? (reply.data.note ?? undefined) : undefined
  } catch (error) {
    if (hasCode(error, 'not-found', 'forbidden', 'rejected')) return undefined
    throw error
  }
}

/**
 * Returns the time of a suspicious edit. A Maintainer can edit any note and GitLab names only the last editor, so no
 * edit of a command, record or bot's note is trusted. Nor is an edit by someone else, who may have erased a marker.
 */
async function timeOfTampering(client: Client, note: Note): Promise<string | undefined> {
  const edit = await readLastEdit(client, note)
  if (edit?.lastEditedBy === null) return undefined
  const { author } = note
  const isByOther = edit !== undefined && edit.lastEditedBy.id !== `gid://gitlab/User/${author?.id ?? ''}`
  const isSuspect = isByOther || isCommandOrRecord(note) || !author || isBot(loginOfUser(author))
  return isSuspect ? (edit?.lastEditedAt ?? note.updated_at ?? note.created_at) : undefined
}

/** A record is never a note on the diff. */
function mayBeOrHaveBeenRecord({ system, body, type }: Note): boolean {
  return !system && type !== 'DiffNote' && !OTHER_NOTE.test(body)
}

/** Returns the notes that may have been tampered with, each mapped to the time of its edit. */
export async function findEdited(client: Client, notes: Note[]): Promise<Map<Note, string>> {
  const touched = notes
    .filter(({ created_at, updated_at }) => (updated_at ?? created_at) !== created_at)
    .filter((note) => isCommandOrRecord(note) || mayBeOrHaveBeenRecord(note))
  const times = await pMap(touched, (note) => timeOfTampering(client, note), {
    concurrency: GITLAB_TRAITS.maxConcurrentRequests,
  })
  return new Map(touched.flatMap((note, index) => (times[index] === undefined ? [] : [[note, times[index]]])))
}
