// Finds the merged pull requests that brought commits into a branch, and reads their reviews.
import * as z from 'zod'
import type { Commit } from '../../../diff/change.js'
import type { MergedPull } from '../../../gate/credit/originals.js'
import { chunk } from '../../../util/lists.js'
import type { MergedChange } from '../../interface/source.js'
import { BASE_EVENTS } from '../base-changes.js'
import type { Client } from '../client.js'
import { readInHalves } from '../halves.js'
import { REVIEWS } from '../lists.js'
import { pageSchema, readingPullRequest, readList, selectPage } from '../pagination.js'
import { findMergedPulls } from './find.js'
import { PAST_COMMIT, pastCommitSchema } from './objects.js'
import { MAX_MERGES_PER_QUERY } from './pull-request.js'

const pullSchema = z.object({
  headRefOid: z.string(),
  mergeCommit: pastCommitSchema,
  reviews: pageSchema(REVIEWS),
  timelineItems: pageSchema(BASE_EVENTS),
})

async function readMerged(
  client: Client,
  own: number,
  mergedPulls: readonly MergedPull[],
  signed: string[],
  canSplit: boolean,
): Promise<MergedChange[]> {
  const pulls = mergedPulls.map(({ number }) => `p${number}: pullRequest(number: ${number}) { ...reviewed }`)
  const document = `query($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${pulls.join(' ')} }
  }
  fragment reviewed on PullRequest {
    headRefOid mergeCommit ${PAST_COMMIT} ${selectPage(REVIEWS)} ${selectPage(BASE_EVENTS)}
  }`
  const replies = mergedPulls.map(
    (mergedPull) => [`p${mergedPull.number}`, pullSchema.transform((pull) => ({ mergedPull, pull }))] as const,
  )
  const schema = z.object({ repository: z.object(Object.fromEntries(replies)) })
  const { repository } = await client.query(readingPullRequest(client, own), { document, schema, canSplit })
  return Promise.all(
    Object.values(repository).map(async ({ mergedPull: { number, commits, mergeCommit }, pull }) => ({
      commits,
      head: pull.headRefOid,
      mergeCommit,
      isMergedByForge: signed.includes(mergeCommit ?? ''),
      base: pull.mergeCommit?.parents[0],
      reviews: await readList(client, number, REVIEWS, pull.reviews),
      baseChangedAt: (await readList(client, number, BASE_EVENTS, pull.timelineItems)).at(-1)?.createdAt,
    })),
  )
}

/** Leaves out the pull request `own`, and those that were merged after `until`. */
export async function findMergedChanges(
  client: Client,
  own: number,
  commits: Commit[],
  until?: string,
): Promise<MergedChange[]> {
  const references = { numbers: [], commits: commits.flatMap(({ id }) => id ?? []) }
  const { merged, signed } = await findMergedPulls(client, references, until)
  const others = merged.filter(({ number }) => number !== own)
  const batches = chunk(others, MAX_MERGES_PER_QUERY)
  const read = (some: readonly MergedPull[], canSplit: boolean): Promise<MergedChange[]> =>
    readMerged(client, own, some, signed, canSplit)
  return (await Promise.all(batches.map((batch) => readInHalves(batch, read)))).flat()
}
