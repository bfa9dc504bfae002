// Reads a merge request's threads.
import pMap from 'p-map'
import * as z from 'zod'
import { NO_FEEDBACK, type Feedback } from '../../gate/evidence.js'
import { MAX_THREAD_TEXT_LENGTH, optionalText } from '../common.js'
import type { LineComment } from '../interface/forge.js'
import type { Client } from './client.js'
import { noteSchema, readingMergeRequest } from './merge-request.js'
import { loginOfUser, readPerson } from './people.js'
import { GITLAB_TRAITS } from './traits.js'

const line = z.int().nullish()
const positionSchema = z
  .object({ new_path: optionalText, old_path: optionalText, new_line: line, old_line: line })
  .transform((at) => ({ path: at.new_path ?? at.old_path, line: at.new_line ?? at.old_line ?? undefined }))

const threadNoteSchema = noteSchema.extend({
  position: positionSchema.nullish(),
  resolvable: z.boolean().nullish(),
  resolved: z.boolean().nullish(),
})
type ThreadNote = z.output<typeof threadNoteSchema>

/** Returns the notes of each thread. A plain note is a thread that cannot be resolved. */
async function readThreads(client: Client): Promise<ThreadNote[][]> {
  const schema = z.object({ notes: z.array(threadNoteSchema) }).transform(({ notes }) => notes)
  return client.list(readingMergeRequest(client, 'threads'), `${client.mergeRequest}/discussions`, schema)
}

export async function readThreadsOnLines(client: Client): Promise<LineComment[]> {
  return (await readThreads(client)).flatMap(([first]) => {
    const { path, line } = first?.position ?? {}
    return first && path ? { path, line, body: first.body } : []
  })
}

/** Reads the unresolved threads, and the roles of those who started them. `url` is the merge request's page. */
export async function readFeedback(client: Client, url: string): Promise<Feedback> {
  const open = (await readThreads(client)).filter((notes) => notes.some((note) => note.resolvable && !note.resolved))
  const firstNotes = open.flatMap(([first]) => first ?? [])
  const authors = new Map(firstNotes.flatMap(({ author }) => (author ? [[author.id, author] as const] : [])))
  const inParallel = { concurrency: GITLAB_TRAITS.maxConcurrentRequests }
  const people = await pMap(authors.values(), (author) => readPerson(client, author), inParallel)
  const peopleById = new Map(people.map((person) => [person.id, person]))

  const threads = firstNotes.map(({ id, author, body, created_at, position }) => {
    const person = author ? peopleById.get(author.id) : undefined
    return {
      ...position,
      author: person && loginOfUser(person),
      canPush: person?.canPush ?? false,
      createdAt: created_at,
      body: body.slice(0, MAX_THREAD_TEXT_LENGTH),
      url: `${url}#note_${id}`,
      isResolved: false,
      isOutdated: false,
    }
  })
  return { ...NO_FEEDBACK, threads }
}
