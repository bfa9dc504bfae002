// Connects the action to GitHub with the tokens in its inputs.
import { context, getOctokit } from '@actions/github'
import type { Connection } from '../forge/github/client.js'
import type { Announced } from '../forge/github/diff.js'
import { GitHubForge } from '../forge/github/forge.js'
import { checkConnection } from '../forge/github/open.js'
import type { Inputs } from './inputs.js'

export function connect({ token }: Inputs): Connection {
  const repository = process.env.GITHUB_REPOSITORY ?? ''
  const { apiUrl } = context
  checkConnection({ token, repository, apiUrl })
  return {
    token,
    repository,
    apiUrl,
    graphqlUrl: process.env.GITHUB_GRAPHQL_URL,
    request: getOctokit(token).request,
    quota: new Map(),
  }
}

export function openForge(number: number, connection: Connection, inputs: Inputs, announced?: Announced): GitHubForge {
  const { teamToken, policyToken } = inputs
  return new GitHubForge({ ...connection, number, teamToken, policyToken, announced })
}
