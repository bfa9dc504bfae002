// Reads past commits and files. Reads that are made at the same time are batched into one query.
import DataLoader from 'dataloader'
import * as z from 'zod'
import { ReviewTierError } from '../../../util/error.js'
import { loadOnce } from '../../../util/lists.js'
import type { Files } from '../../interface/source.js'
import type { Client } from '../client.js'
import {
  BLOB,
  declareStrings,
  existingPaths,
  MAX_FILES_PER_QUERY,
  MAX_PATHS_TO_TRY,
  objectSchema,
  readBlob,
  selectObjects,
} from '../files.js'
import { readInHalves } from '../halves.js'

/** This is lower than `MAX_FILES_PER_QUERY`, since each text may be half a megabyte long. */
const MAX_TEXTS_PER_QUERY = 20

export interface PastCommit {
  id: string
  message: string
  parents: string[]
}

export const PAST_COMMIT = '{ oid message parents(first: 2) { nodes { oid } } }'

export const pastCommitSchema: z.ZodType<PastCommit | null> = z
  .object({
    oid: z.string(),
    message: z.string(),
    parents: z.object({ nodes: z.array(z.object({ oid: z.string() })) }),
  })
  .transform(({ oid, message, parents }) => ({ id: oid, message, parents: parents.nodes.map((parent) => parent.oid) }))
  .nullable()

/** Selects a file's blob id. A directory or a submodule is returned without an id. */
const BLOB_ID = '{ __typename ... on Blob { oid } }'
const blobIdSchema = z.object({ oid: z.string().optional() }).nullable()

/** Loads git objects by expressions such as `commit:path`. */
function objectLoader<T>(
  client: Client,
  selection: string,
  node: z.ZodType<T>,
  maxBatchSize: number,
): DataLoader<string, T> {
  const purpose = { to: "read the repository's history", needs: '"contents: read"' }
  const readAll = async (expressions: readonly string[], canSplit: boolean): Promise<T[]> => {
    const variables = Object.fromEntries(expressions.map((expression, index) => [`o${index}`, expression]))
    const aliases = Object.keys(variables)
    const document = `query($owner: String!, $repo: String!${declareStrings(aliases)}) {
      repository(owner: $owner, name: $repo) { ${selectObjects(aliases, selection)} }
    }`
    const schema = z.object({ repository: z.object(Object.fromEntries(aliases.map((alias) => [alias, node]))) })
    const { repository } = await client.query(purpose, { document, variables, schema, canSplit })
    return Object.values(repository)
  }
  return new DataLoader((expressions) => readInHalves(expressions, readAll), {
    maxBatchSize,
    batchScheduleFn: (send) => setTimeout(send),
  })
}

function unreadable(what: string): ReviewTierError {
  return new ReviewTierError(`GitHub names ${what}, but does not give it. Run this again.`, { code: 'not-found' })
}

export class ObjectReader {
  private readonly commits
  private readonly blobIds
  private readonly blobs

  /** `contents` caches files by blob id. Readers may share it, since most commits have the same policy. */
  constructor(
    private readonly client: Client,
    private readonly contents: Map<string, Promise<Uint8Array>>,
  ) {
    this.commits = objectLoader(client, `{ ... on Commit ${PAST_COMMIT} }`, pastCommitSchema, MAX_FILES_PER_QUERY)
    this.blobIds = objectLoader(client, BLOB_ID, blobIdSchema, MAX_FILES_PER_QUERY)
    this.blobs = objectLoader(client, BLOB, objectSchema, MAX_TEXTS_PER_QUERY)
  }

  async readCommit(id: string): Promise<PastCommit> {
    const commit = await this.commits.load(id)
    if (!commit) throw unreadable(`the commit ${id}`)
    return commit
  }

  /** Prefetches `count` first-parent ancestors in one query, so that walking them needs no further requests. */
  async readAhead(id: string, count: number): Promise<void> {
    const ancestors = Array.from({ length: count }, (_, index) => this.commits.load(`${id}~${index + 1}`))
    for (const commit of await Promise.all(ancestors)) if (commit) this.commits.prime(commit.id, commit)
  }

  async readFiles(commit: string, paths: string[]): Promise<Files> {
    const wanted = paths.length > MAX_PATHS_TO_TRY ? await existingPaths(this.client, commit, paths) : paths
    const files: Files = new Map()
    const readFile = async (path: string): Promise<void> => {
      const blob = await this.blobIds.load(`${commit}:${path}`)
      if (blob?.oid !== undefined) files.set(path, await this.readContent(blob.oid, commit, path))
    }
    await Promise.all(wanted.map(readFile))
    return files
  }

  private readContent(blobId: string, commit: string, path: string): Promise<Uint8Array> {
    return loadOnce(this.contents, blobId, async () => {
      const blob = await this.blobs.load(`${commit}:${path}`)
      if (!blob) throw unreadable(`the file ${path}`)
      return readBlob(this.client, path, blob)
    })
  }
}
