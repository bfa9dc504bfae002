// Finds the merged pull requests that numbers and commits point to.
import * as z from 'zod'
import type { Change, Commit } from '../../../diff/change.js'
import type { MergedPull, MergedPulls, References } from '../../../gate/credit/originals.js'
import { chunk, groupBy, present } from '../../../util/lists.js'
import { compareText } from '../../../util/text.js'
import { timestamp } from '../../../util/validation.js'
import type { Client, GraphqlError } from '../client.js'
import { declareStrings, selectObjects } from '../files.js'
import { readInHalves } from '../halves.js'
import { stackSchema, targetOf, withStackIfKnown } from '../stacks.js'

const MAX_COMMITS = 3000
const MAX_COMMITS_PER_QUERY = 50
const PURPOSE = {
  to: 'find the pull requests that this one is based on',
  needs: '"pull-requests: read" and "contents: read"',
}

const pullSchema = z.object({
  number: z.int(),
  url: z.string(),
  baseRefName: z.string(),
  stack: stackSchema,
  mergedAt: timestamp.nullable(),
  mergeCommit: z.object({ oid: z.string() }).nullable(),
})

const commitSchema = z.object({
  oid: z.string(),
  signature: z.object({ isValid: z.boolean(), wasSignedByGitHub: z.boolean() }).nullable(),
  associatedPullRequests: z.object({ nodes: z.array(pullSchema) }),
})

/** A pull request that was found, with the commit that it was found by, if any. */
interface Hit {
  pull: z.output<typeof pullSchema>
  commit?: z.output<typeof commitSchema>
}

const hitsSchema = z.union([
  pullSchema.transform((pull): Hit[] => [{ pull }]),
  commitSchema.transform((commit) => commit.associatedPullRequests.nodes.map((pull): Hit => ({ pull, commit }))),
  // An id that the author wrote may name a tree, or no object at all.
  z
    .strictObject({})
    .nullable()
    .transform((): Hit[] => []),
])

const replySchema = z.object({ own: z.object({ url: z.string() }), found: z.record(z.string(), hitsSchema) })

/** Recognises the error for a number that is not a pull request's. That is expected, since it may be an issue's. */
function isNoPullRequest({ type, path }: GraphqlError): boolean {
  return type === 'NOT_FOUND' && path?.length === 2
}

async function lookUp(
  client: Client,
  references: readonly (number | string)[],
  stack: string,
  canSplit: boolean,
): Promise<Hit[]> {
  const numbers = references.filter((reference) => typeof reference === 'number')
  const commits = references.filter((reference) => typeof reference === 'string')
  const variables = Object.fromEntries(commits.map((commit, index) => [`c${index}`, commit]))
  const aliases = Object.keys(variables)
  const ofCommit = `{ ... on Commit {
    oid signature { isValid wasSignedByGitHub } associatedPullRequests(first: 10) { nodes { ...landing } }
  } }`
  const document = `query($owner: String!, $repo: String!${declareStrings(aliases)}) {
    own: repository(owner: $owner, name: $repo) { url }
    found: repository(owner: $owner, name: $repo) {
      ${numbers.map((number) => `p${number}: pullRequest(number: ${number}) { ...landing }`).join(' ')}
      ${selectObjects(aliases, ofCommit)}
    }
  }
  fragment landing on PullRequest { number url baseRefName ${stack} mergedAt mergeCommit { oid } }`
  const { own, found } = await client.query(PURPOSE, {
    document,
    variables,
    schema: replySchema,
    isExpected: isNoPullRequest,
    canSplit,
  })
  // A commit is also associated with pull requests in forks. Drop those, since their numbers mean something else here.
  return Object.values(found)
    .flat()
    .filter(({ pull }) => pull.url.startsWith(`${own.url}/`))
}

/** Returns only the pull requests that were merged before `until`, which defaults to now. */
export async function findMergedPulls(
  client: Client,
  { numbers, commits }: References,
  until?: string,
): Promise<MergedPulls> {
  const batches: (number | string)[][] = [numbers, ...chunk(commits, MAX_COMMITS_PER_QUERY)].filter(
    ({ length }) => length > 0,
  )
  const read = (some: readonly (number | string)[], canSplit: boolean): Promise<Hit[]> =>
    withStackIfKnown((stack) => lookUp(client, some, stack, canSplit))
  const hits = (await Promise.all(batches.map((batch) => readInHalves(batch, read)))).flat()

  const merged = [...groupBy(hits, ({ pull }) => pull.number).values()].flatMap((itsHits): MergedPull[] => {
    const [{ pull }] = itsHits
    const { number, mergedAt, mergeCommit } = pull
    if (mergedAt === null || (until !== undefined && mergedAt >= until)) return []
    const associated = itsHits.flatMap(({ commit }) => commit?.oid ?? [])
    return [{ number, base: targetOf(pull), mergedAt, mergeCommit: mergeCommit?.oid, commits: associated }]
  })
  return {
    merged: merged.sort((a, b) => compareText(a.mergedAt, b.mergedAt) || a.number - b.number),
    signed: hits.flatMap(({ commit }) =>
      commit?.signature?.isValid && commit.signature.wasSignedByGitHub ? commit.oid : [],
    ),
    now: until ?? new Date(client.serverTime * 1000 || Date.now()).toISOString(),
  }
}

const comparedCommitsSchema = z
  .object({
    commits: z.array(
      z.object({
        sha: z.string(),
        commit: z.object({ message: z.string() }),
        author: z.object({ login: z.string().optional() }).nullish(),
        parents: z.array(z.object({ sha: z.string().default('') })),
      }),
    ),
  })
  .transform(({ commits }) =>
    commits.map(({ sha, commit, author, parents }): Commit => ({
      id: sha,
      message: commit.message,
      authors: present([author?.login]),
      isMerge: parents.length > 1,
      ...(parents.length > 1 && { parents: parents.map((parent) => parent.sha) }),
    })),
  )

/** Lists commits by comparing, as a pull request lists only 250. Returns undefined if too many or the counts differ. */
export async function listAllCommits(client: Client, change: Change): Promise<Commit[] | undefined> {
  const { baseCommit, headCommit, commits, unlisted } = change
  const count = commits.length + unlisted.commits
  if (count > MAX_COMMITS) return undefined
  const all = await client.list(PURPOSE, `/compare/${baseCommit}...${headCommit}`, comparedCommitsSchema, count)
  return new Set(all.map(({ id }) => id)).size === count ? all : undefined
}
