// Reads the issues that a merge request closes.
import pMap from 'p-map'
import * as z from 'zod'
import type { ClosedIssue } from '../../diff/change.js'
import { MAX_CLOSED_ISSUES, optionalText } from '../common.js'
import type { Client } from './client.js'
import { noteSchema, readingMergeRequest } from './merge-request.js'
import { readPerson } from './people.js'

/** An issue in an outside tracker has only an id and a title. */
const issueSchema = z.object({
  iid: z.int().optional(),
  title: z.string(),
  description: optionalText,
  author: noteSchema.shape.author,
  confidential: z.boolean().optional(),
  web_url: optionalText,
})

/** Leaves out confidential issues and those of other projects, since a finding may quote them. */
export async function readClosedIssues(client: Client, projectUrl: string): Promise<ClosedIssue[]> {
  const all = await client.list(
    readingMergeRequest(client, 'issues'),
    `${client.mergeRequest}/closes_issues`,
    issueSchema,
  )
  const own = all.filter(({ confidential, web_url }) => !confidential && web_url?.startsWith(`${projectUrl}/-/`))
  return pMap(own.slice(0, MAX_CLOSED_ISSUES), async ({ iid = 0, title, description = '', author }) => ({
    number: iid,
    title,
    body: description,
    isByMaintainer: author ? (await readPerson(client, author)).canPush : false,
  }))
}
