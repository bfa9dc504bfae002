// Writes notes: the summary, records, and findings as threads on the diff.
import { code } from '../../render/markdown.js'
import { hasCode } from '../../util/error.js'
import { isSameBody, keepOneComment, type Purpose } from '../common.js'
import type { LineComment, RecordToPost } from '../interface/forge.js'
import { ifPresent, TO_WRITE, type Client } from './client.js'
import { readNotes, type Note } from './merge-request.js'
import { readViewer } from './people.js'
import { positionOf, type PlacedDiff } from './position.js'
import { withoutQuickActions, withoutSuggestions } from './quick-actions.js'
import { readThreadsOnLines } from './threads.js'

const WRITING = { to: 'write the note', needs: TO_WRITE }
const RECORDING = { to: 'record the report', needs: TO_WRITE }
const COMMENTING = { to: 'post a finding', needs: TO_WRITE }

/** Marks a finding that could not be posted on its line, and stores the line and path that it was meant for. */
const UNPLACED = /^<!-- review-tier:finding (\d+) ([\w-]+) -->/

/** Posts or updates a note. All text goes through here, so that no note can run a quick action. */
function write(
  client: Client,
  purpose: Purpose,
  method: 'POST' | 'PUT',
  route: string,
  note: { body: string; position?: object },
): Promise<unknown> {
  const body = { ...note, body: withoutQuickActions(note.body) }
  return client.send(purpose, { method, path: `${client.mergeRequest}/${route}`, body })
}

function hasBody(note: { body: string }, text: string): boolean {
  return isSameBody(note.body, withoutQuickActions(text))
}

export async function readOwnNotes(client: Client): Promise<Note[]> {
  const [viewer, notes] = await Promise.all([readViewer(client), readNotes(client)])
  return notes.filter(({ author, system }) => !system && author?.id === viewer.id)
}

/** Deletes a note, without retries. It is no error if another run has already deleted it. */
export async function removeNote(client: Client, { id }: Note): Promise<void> {
  await ifPresent(client.send(WRITING, { method: 'DELETE', path: `${client.mergeRequest}/notes/${id}` }))
}

export function setNote(client: Client, marker: string, text: string): Promise<boolean> {
  return keepOneComment<Note>(client.retries, {
    list: async () => (await readOwnNotes(client)).filter(({ body }) => body.startsWith(marker)),
    isUpToDate: (note) => hasBody(note, text),
    create: () => write(client, WRITING, 'POST', 'notes', { body: text }),
    update: ({ id }) => write(client, WRITING, 'PUT', `notes/${id}`, { body: text }),
    remove: (note) => removeNote(client, note),
  })
}

function postNoteOnce(client: Client, purpose: Purpose, text: string): Promise<void> {
  return client.retries.retryWrite(
    () => write(client, purpose, 'POST', 'notes', { body: text }),
    async () => (await readOwnNotes(client)).some((note) => hasBody(note, text)),
  )
}

function asUnplacedNote({ path, line = 0, body }: LineComment): string {
  const marker = `<!-- review-tier:finding ${line} ${Buffer.from(path).toString('base64url')} -->`
  return `${marker}\n\nOn ${code(`${path}:${line}`)}:\n\n${withoutSuggestions(body)}`
}

function readUnplacedNote({ body }: Note): LineComment | undefined {
  const [, line, path] = UNPLACED.exec(body) ?? []
  return path === undefined ? undefined : { path: Buffer.from(path, 'base64url').toString(), line: Number(line), body }
}

export async function readLineComments(client: Client): Promise<LineComment[]> {
  const [threads, notes] = await Promise.all([readThreadsOnLines(client), readNotes(client)])
  return [...threads, ...notes.flatMap((note) => readUnplacedNote(note) ?? [])]
}

/** Starts a thread on the diff. Returns false if GitLab rejects the position. */
async function startThread(client: Client, comment: LineComment, position: object): Promise<boolean> {
  const isThisComment = (thread: LineComment): boolean =>
    thread.path === comment.path && thread.line === comment.line && hasBody(thread, comment.body)
  try {
    await client.retries.retryWrite(
      () => write(client, COMMENTING, 'POST', 'discussions', { body: comment.body, position }),
      async () => (await readThreadsOnLines(client)).some(isThisComment),
    )
    return true
  } catch (error) {
    if (hasCode(error, 'rejected')) return false
    throw error
  }
}

/** Posts the record before its threads, since the gate depends on the record and any later request may fail. */
export async function postRecord(client: Client, record: RecordToPost, diff: PlacedDiff | undefined): Promise<void> {
  await postNoteOnce(client, RECORDING, record.body)
  const isOfThisDiff = diff !== undefined && diff.refs.head_sha === record.commit
  for (const comment of record.comments) {
    const position = isOfThisDiff ? positionOf(comment, diff) : undefined
    const isPlaced = position !== undefined && (await startThread(client, comment, position))
    if (!isPlaced) await postNoteOnce(client, COMMENTING, asUnplacedNote(comment))
  }
}
