// Reads the issues that a pull request closes.
import * as z from 'zod'
import type { ClosedIssue } from '../../diff/change.js'
import { MAX_CLOSED_ISSUES } from '../common.js'
import type { Client } from './client.js'

const MAINTAINERS = ['OWNER', 'MEMBER', 'COLLABORATOR']

const issueSchema = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string(),
  authorAssociation: z.string(),
  repository: z.object({ nameWithOwner: z.string() }),
})

const replySchema = z.object({
  repository: z.object({
    pullRequest: z.object({ closingIssuesReferences: z.object({ nodes: z.array(issueSchema.nullable()) }).nullable() }),
  }),
})

/** Leaves out the issues of other repositories, which may be private, since a brief appears in the job summary. */
export async function readClosedIssues(client: Client, number: number): Promise<ClosedIssue[]> {
  const document = `query($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        closingIssuesReferences(first: ${MAX_CLOSED_ISSUES}) { nodes { number title body authorAssociation repository { nameWithOwner } } }
      }
    }
  }`
  const purpose = { to: 'read the issues that the pull request closes', needs: '"issues: read"' }
  const { repository } = await client.query(purpose, { document, variables: { number }, schema: replySchema })
  return (repository.pullRequest.closingIssuesReferences?.nodes ?? []).flatMap((issue) => {
    if (issue?.repository.nameWithOwner.toLowerCase() !== client.connection.repository.toLowerCase()) return []
    const { title, body, authorAssociation } = issue
    return { number: issue.number, title, body, isByMaintainer: MAINTAINERS.includes(authorAssociation) }
  })
}
