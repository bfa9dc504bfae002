// Writes what GitHub shows on a pull request's conversation tab: the summary comment and the labels.
import * as z from 'zod'
import { hasCode } from '../../util/error.js'
import { isSameBody, keepOneComment, type Purpose } from '../common.js'
import type { Client } from './client.js'
import { LABELS } from './lists.js'
import { readList, type PagedList } from './pagination.js'

const COMMENTING = { to: 'write the comment', needs: '"pull-requests: write"' }
const LABELLING = {
  to: 'set the labels',
  needs: '"pull-requests: write", and "issues: write" to create a label that the repository does not have yet',
}

const commentSchema = z.object({ fullDatabaseId: z.string(), viewerDidAuthor: z.boolean(), body: z.string() })
type Comment = z.output<typeof commentSchema>

const COMMENTS: PagedList<Comment> = {
  field: 'comments',
  selection: 'fullDatabaseId viewerDidAuthor body',
  node: commentSchema,
}

async function remove(client: Client, purpose: Purpose, path: string, values: Record<string, string>): Promise<void> {
  try {
    await client.send(purpose, `DELETE ${path}`, values)
  } catch (error) {
    // Another run may have removed it already.
    if (!hasCode(error, 'not-found')) throw error
  }
}

export function setComment(client: Client, number: number, marker: string, text: string): Promise<boolean> {
  const body = `${marker}\n\n${text}`
  return keepOneComment<Comment>(client.retries, {
    async list() {
      const comments = await readList(client, number, COMMENTS)
      return comments.filter((comment) => comment.viewerDidAuthor && comment.body.startsWith(marker))
    },
    isUpToDate: (comment) => isSameBody(comment.body, body),
    create: () => client.send(COMMENTING, `POST /issues/${number}/comments`, { body }),
    update: ({ fullDatabaseId: id }) => client.send(COMMENTING, 'PATCH /issues/comments/{id}', { id, body }),
    remove: ({ fullDatabaseId: id }) => remove(client, COMMENTING, '/issues/comments/{id}', { id }),
  })
}

/** Removes labels before adding any, so that a wrong label does not stay if the token may not create the new one. */
export function changeLabels(
  client: Client,
  number: number,
  labels: { add: string[]; remove: string[] },
): Promise<void> {
  return client.retries.retry(async () => {
    const current = (await readList(client, number, LABELS)).map((label) => label.toLowerCase())
    for (const name of labels.remove.filter((label) => current.includes(label))) {
      await remove(client, LABELLING, `/issues/${number}/labels/{name}`, { name })
    }
    const absent = labels.add.filter((label) => !current.includes(label))
    if (absent.length > 0) await client.send(LABELLING, `POST /issues/${number}/labels`, { labels: absent })
  })
}
