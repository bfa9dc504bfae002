// Reads when a pull request's base changed, and what the base was before.
import * as z from 'zod'
import type { Evidence, Review } from '../../gate/evidence.js'
import { compareText } from '../../util/text.js'
import { timestamp } from '../../util/validation.js'
import type { Client } from './client.js'
import { commitIdSchema } from './lists.js'
import { readingPullRequest, type PagedList } from './pagination.js'

const eventSchema = z.discriminatedUnion('__typename', [
  z.object({ __typename: z.literal('BaseRefChangedEvent'), createdAt: timestamp }),
  z.object({ __typename: z.literal('AutomaticBaseChangeSucceededEvent'), createdAt: timestamp, oldBase: z.string() }),
  z.object({ __typename: z.literal('BaseRefForcePushedEvent'), createdAt: timestamp, beforeCommit: commitIdSchema }),
])
type BaseEvent = z.output<typeof eventSchema>

export const BASE_EVENTS: PagedList<BaseEvent> = {
  field: 'timelineItems',
  filter: 'itemTypes: [BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT, BASE_REF_FORCE_PUSHED_EVENT]',
  selection: `__typename
    ... on BaseRefChangedEvent { createdAt }
    ... on AutomaticBaseChangeSucceededEvent { createdAt oldBase }
    ... on BaseRefForcePushedEvent { createdAt beforeCommit { oid } }`,
  node: eventSchema,
}

const mergedSchema = z.object({
  headRefOid: z.string(),
  mergedAt: timestamp.nullable(),
  isCrossRepository: z.boolean(),
})

/**
 * Returns the last commit of a branch that was merged and deleted at `time`, which is the head of its pull request.
 * The branch's name cannot be used, since anyone who can push can create a branch of that name again.
 */
async function findLastTip(client: Client, number: number, branch: string, time: string): Promise<string | undefined> {
  const document = `query($owner: String!, $repo: String!, $branch: String!) {
    repository(owner: $owner, name: $repo) {
      pullRequests(headRefName: $branch, states: [MERGED], orderBy: { field: UPDATED_AT, direction: DESC }, first: 20) {
        nodes { headRefOid mergedAt isCrossRepository }
      }
    }
  }`
  const schema = z.object({ repository: z.object({ pullRequests: z.object({ nodes: z.array(mergedSchema) }) }) })
  const { repository } = await client.query(readingPullRequest(client, number), {
    document,
    variables: { branch },
    schema,
  })
  const candidates = repository.pullRequests.nodes.filter(
    ({ mergedAt, isCrossRepository }) => !isCrossRepository && mergedAt !== null && mergedAt <= time,
  )
  return candidates.sort((a, b) => compareText(a.mergedAt ?? '', b.mergedAt ?? '')).at(-1)?.headRefOid
}

/** `events` are oldest first. A force push to the base counts as a change of base, since it can make the diff grow. */
export async function readBaseChanges(
  client: Client,
  number: number,
  events: BaseEvent[],
  reviews: Review[],
): Promise<Pick<Evidence, 'retargetedAt' | 'baseChanges'>> {
  const byHand = events.findLastIndex(({ __typename }) => __typename === 'BaseRefChangedEvent')
  const oldBaseOf = async (event: BaseEvent): Promise<string | undefined> => {
    if (event.__typename === 'BaseRefForcePushedEvent') return event.beforeCommit
    const followsReview = reviews.some(({ submittedAt }) => submittedAt <= event.createdAt)
    if (event.__typename === 'BaseRefChangedEvent' || !followsReview) return undefined
    return findLastTip(client, number, event.oldBase, event.createdAt)
  }
  const baseChanges = await Promise.all(
    events.slice(byHand + 1).map(async (event) => ({ at: event.createdAt, oldBase: await oldBaseOf(event) })),
  )
  return { retargetedAt: events[byHand]?.createdAt, baseChanges }
}
