// Tells which of a pull request's commits came in by another pull request.
import * as z from 'zod'
import { chunk } from '../../util/lists.js'
import { timestamp } from '../../util/validation.js'
import type { Client } from './client.js'
import { declareStrings, selectObjects } from './files.js'
import { readingPullRequest } from './pagination.js'

export const MOST_COMMITS_PER_QUERY = 50

const SELECTION = '{ ... on Commit { associatedPullRequests(first: 10) { nodes { number mergedAt } } } }'

const commitSchema = z
  .object({
    associatedPullRequests: z.object({ nodes: z.array(z.object({ number: z.int(), mergedAt: timestamp.nullable() })) }),
  })
  .nullable()

/** The commits of another pull request that was merged before this one. */
async function mergedInAmong(client: Client, number: number, commits: string[]): Promise<string[]> {
  const aliases = commits.map((_, index) => `c${index}`)
  const document = `query($owner: String!, $repo: String!${declareStrings(aliases)}) {
    repository(owner: $owner, name: $repo) { ${selectObjects(aliases, SELECTION)} }
  }`
  const variables = Object.fromEntries(aliases.map((alias, index) => [alias, commits[index]]))
  const schema = z.object({ repository: z.record(z.string(), commitSchema) })
  const { repository } = await client.query(readingPullRequest(client, number), { document, variables, schema })
  return commits.filter((_, index) => {
    const pulls = repository[`c${index}`]?.associatedPullRequests.nodes ?? []
    const ownMerge = pulls.find((pull) => pull.number === number)?.mergedAt
    return pulls.some(({ mergedAt }) => mergedAt !== null && (!ownMerge || mergedAt < ownMerge))
  })
}

export async function findMergedIn(client: Client, number: number, commits: string[]): Promise<string[]> {
  const batches = chunk(commits, MOST_COMMITS_PER_QUERY)
  return (await Promise.all(batches.map((batch) => mergedInAmong(client, number, batch)))).flat()
}
