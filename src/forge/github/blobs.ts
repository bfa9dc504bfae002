import * as z from 'zod'
import { ReviewTierError } from '../../util/error.js'
import { decodeText } from '../../util/text.js'
import type { Client } from './client.js'

const LARGEST_FILE = 8 * 1024 * 1024
const NEEDS = '"contents: read"'

export const BLOB = '{ __typename ... on Blob { oid byteSize isTruncated text } }'

const blobSchema = z.object({
  oid: z.string(),
  byteSize: z.number(),
  isTruncated: z.boolean(),
  text: z.string().nullable(),
})

export type GitObject = z.output<typeof blobSchema> | null

/** Null where there is no file: nothing at that path, or a directory or submodule. */
export const objectSchema: z.ZodType<GitObject> = z.union([
  blobSchema,
  z.null(),
  z.object({ __typename: z.enum(['Tree', 'Commit']) }).transform(() => null),
])

/** GraphQL cuts a long text short and takes UTF-16 for a binary. Those files are read again, whole. */
export async function textOf(client: Client, path: string, blob: NonNullable<GitObject>): Promise<string> {
  if (blob.text !== null && !blob.isTruncated && !blob.text.includes('\0')) return decodeText(blob.text)
  if (blob.byteSize > LARGEST_FILE)
    throw new ReviewTierError(`${path} is over 8 MiB, the limit for a file that is read. Shorten it.`)
  const schema = z.object({ encoding: z.literal('base64'), content: z.string() })
  const { content } = await client.get(
    { to: `read ${path}`, needs: NEEDS },
    '/git/blobs/{oid}',
    { oid: blob.oid },
    schema,
  )
  return decodeText(Buffer.from(content, 'base64'))
}

/** Those of the paths that exist, or all of them if the repository is too large to list. */
export async function existingPaths(client: Client, revision: string, paths: string[]): Promise<string[]> {
  const schema = z.object({ truncated: z.boolean(), tree: z.array(z.object({ path: z.string() })) })
  const purpose = { to: "list the target branch's files", needs: NEEDS }
  const { truncated, tree } = await client.get(purpose, '/git/trees/{revision}', { revision, recursive: 1 }, schema)
  const present = new Set(tree.map(({ path }) => path))
  return truncated ? paths : paths.filter((path) => present.has(path))
}
