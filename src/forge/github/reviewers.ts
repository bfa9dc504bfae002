// Finds people to ask for a review. These are only suggestions, so anything that the token may not see is skipped.
import * as z from 'zod'
import { hasCode } from '../../util/error.js'
import { PAGE_SIZE, type Client } from './client.js'
import { declareStrings } from './files.js'

const FINDING = { to: 'find reviewers', needs: '"pull-requests: read"' }
const accountSchema = z.object({ login: z.string() })

export async function suggestReviewers(client: Client, number: number): Promise<string[]> {
  const document = `query($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { suggestedReviewers { reviewer { login } } } }
  }`
  const suggestedReviewers = z.array(z.object({ reviewer: accountSchema }).nullable()).nullable()
  const schema = z.object({ repository: z.object({ pullRequest: z.object({ suggestedReviewers }) }) })
  const { repository } = await client.query(FINDING, { document, variables: { number }, schema })
  return (repository.pullRequest.suggestedReviewers ?? []).flatMap((one) => one?.reviewer.login ?? [])
}

export async function findBusy(client: Client, logins: string[]): Promise<string[]> {
  const aliases = logins.map((_, index) => `u${index}`)
  const users = aliases.map((alias) => `${alias}: user(login: $${alias}) { status { indicatesLimitedAvailability } }`)
  const document = `query($owner: String!, $repo: String!${declareStrings(aliases)}) {
    repository(owner: $owner, name: $repo) { name } ${users.join(' ')}
  }`
  const variables = Object.fromEntries(aliases.map((alias, index) => [alias, logins[index]]))
  const status = z.object({ indicatesLimitedAvailability: z.boolean() }).nullish()
  const schema = z.record(z.string(), z.object({ status }).nullable())
  const reply = await client.query(FINDING, {
    document,
    variables,
    schema,
    isExpected: ({ path }) => path !== undefined,
  })
  return logins.filter((_, index) => reply[`u${index}`]?.status?.indicatesLimitedAvailability)
}

export async function listWriters(client: Client): Promise<string[]> {
  const parameters = { permission: 'push', per_page: PAGE_SIZE }
  try {
    return (await client.get(FINDING, '/collaborators', parameters, z.array(accountSchema))).map(({ login }) => login)
  } catch (error) {
    if (hasCode(error, 'not-found', 'forbidden')) return []
    throw error
  }
}
