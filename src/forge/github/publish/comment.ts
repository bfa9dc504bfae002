import * as z from 'zod'
import { readList, type List } from '../connections.js'
import type { PullRequest } from '../source.js'

const MARKER = '<!-- review-tier:summary -->'
const PURPOSE = { to: 'write the comment', needs: '"pull-requests: write"' }

const commentSchema = z.object({ fullDatabaseId: z.string(), viewerDidAuthor: z.boolean(), body: z.string() })

const COMMENTS: List<z.output<typeof commentSchema>> = {
  field: 'comments',
  selection: 'fullDatabaseId viewerDidAuthor body',
  node: commentSchema,
}

export async function publishComment({ client, number }: PullRequest, text: string): Promise<void> {
  const body = `${MARKER}\n\n${text}`
  await client.persist(async () => {
    const comments = await readList(client, number, COMMENTS)
    const own = comments.find((comment) => comment.viewerDidAuthor && comment.body.startsWith(MARKER))
    if (!own) await client.send(PURPOSE, `POST /issues/${number}/comments`, { body })
    else if (own.body.replaceAll('\r\n', '\n').trim() !== body.trim()) {
      await client.send(PURPOSE, 'PATCH /issues/comments/{id}', { id: own.fullDatabaseId, body })
    }
  })
}
