import * as z from 'zod'
import { sameLogin, type Review } from '../../change/evidence.js'
import type { Commit } from '../../change/model.js'
import { ReviewTierError } from '../../util/error.js'
import { BLOB, objectSchema, type GitObject } from './blobs.js'
import type { Client, GraphqlFault } from './client.js'
import { ACTOR, actorSchema, pageSchema, readingPull, readList, selectPage, type List } from './connections.js'
import { isFault } from './faults.js'

export const LABELS: List<string> = {
  field: 'labels',
  selection: 'name',
  node: z.object({ name: z.string() }).transform(({ name }) => name),
}

const COMMITS: List<Commit> = {
  field: 'commits',
  selection: 'commit { oid message authors(first: 100) { nodes { user { login } } } }',
  node: z
    .object({
      commit: z.object({
        oid: z.string(),
        message: z.string(),
        authors: z.object({ nodes: z.array(z.object({ user: z.object({ login: z.string() }).nullable() })) }),
      }),
    })
    .transform(({ commit: { oid, message, authors } }) => ({
      id: oid,
      message,
      authors: authors.nodes.flatMap(({ user }) => user?.login ?? []),
    })),
}

export type PostedReview = Review & { isOwn: boolean }

const STATES = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes-requested',
  COMMENTED: 'commented',
  DISMISSED: 'dismissed',
} as const

export const REVIEWS: List<PostedReview> = {
  field: 'reviews',
  filter: `, states: [${Object.keys(STATES).join(', ')}]`,
  selection: `author ${ACTOR} editor ${ACTOR} lastEditedAt state body submittedAt commit { oid } authorCanPushToRepository viewerDidAuthor`,
  node: z
    .object({
      author: actorSchema,
      editor: actorSchema,
      lastEditedAt: z.string().nullable(),
      state: z.enum(['APPROVED', 'CHANGES_REQUESTED', 'COMMENTED', 'DISMISSED']),
      body: z.string(),
      submittedAt: z.iso.datetime(),
      commit: z.object({ oid: z.string() }).nullable(),
      authorCanPushToRepository: z.boolean(),
      viewerDidAuthor: z.boolean(),
    })
    .transform((review) => ({
      author: review.author,
      state: STATES[review.state],
      commit: review.commit?.oid,
      submittedAt: review.submittedAt,
      body: review.body,
      canPush: review.authorCanPushToRepository,
      // An editor who has since deleted their account is still someone else.
      editedByOther: review.lastEditedAt !== null && !sameLogin(review.editor, review.author),
      isOwn: review.viewerDidAuthor,
    })),
}

const count = z.int().nonnegative()
const entry = z.object({ object: objectSchema }).nullable().optional()

const replySchema = z.object({
  repository: z.object({
    defaultBranchRef: z.object({ name: z.string() }),
    pullRequest: z.object({
      title: z.string(),
      body: z.string(),
      state: z.string(),
      isDraft: z.boolean(),
      author: actorSchema,
      additions: count,
      deletions: count,
      changedFiles: count,
      headRefName: z.string(),
      headRefOid: z.string().min(1),
      baseRefName: z.string(),
      baseRef: z.object({ target: z.object({ oid: z.string().min(1), policy0: entry, policy1: entry }) }).nullable(),
      stack: z.object({ baseRefName: z.string() }).nullish(),
      allCommits: z.object({ totalCount: count }),
      labels: pageSchema(LABELS),
      commits: pageSchema(COMMITS),
      reviews: pageSchema(REVIEWS),
      timelineItems: z.object({ nodes: z.array(z.object({ createdAt: z.iso.datetime() })) }),
    }),
  }),
})

/** A pull request as it is now, without its files. */
export interface Pull {
  title: string
  description: string
  author?: string
  isOpen: boolean
  isDraft: boolean
  lines: number
  fileCount: number
  commitCount: number
  branch: string
  head: string
  baseBranch: string
  /** The base branch's live tip. The `base.sha` that events give can lag by months. */
  baseTip: string
  /** The base branch, or for a stack the stack's base. */
  target: string
  defaultBranch: string
  labels: string[]
  commits: Commit[]
  reviews: PostedReview[]
  retargetedAt?: string
  /** What the base branch has at the first two policy paths. It comes along to save a request. */
  policies: [string, GitObject][]
}

function document(policyPaths: string[], withStack: boolean): string {
  const aliases = policyPaths.map((_, index) => `policy${index}`)
  return `query($owner: String!, $repo: String!, $number: Int!${aliases.map((alias) => `, $${alias}: String!`).join('')}) {
    repository(owner: $owner, name: $repo) {
      defaultBranchRef { name }
      pullRequest(number: $number) {
        title body state isDraft author ${ACTOR} additions deletions changedFiles headRefName headRefOid baseRefName
        baseRef { target { ... on Commit { oid ${aliases.map((alias) => `${alias}: file(path: $${alias}) { object ${BLOB} }`).join(' ')} } } }
        ${withStack ? 'stack { baseRefName }' : ''}
        allCommits: commits(first: 1) { totalCount }
        ${[LABELS, COMMITS, REVIEWS].map((list) => selectPage(list)).join('\n')}
        timelineItems(last: 1, itemTypes: [BASE_REF_CHANGED_EVENT]) { nodes { ... on BaseRefChangedEvent { createdAt } } }
      }
    }
  }`
}

function isAbsentPolicy({ type, path }: GraphqlFault): boolean {
  return type === 'NOT_FOUND' && /^policy\d$/.test(String(path?.at(-1)))
}

export async function readPull(client: Client, number: number, policyPaths: string[]): Promise<Pull> {
  const paths = policyPaths.slice(0, 2)
  const variables = { number, ...Object.fromEntries(paths.map((path, index) => [`policy${index}`, path])) }
  const ask = (withStack: boolean): Promise<z.output<typeof replySchema>> =>
    client.query(readingPull(client, number), document(paths, withStack), variables, replySchema, isAbsentPolicy)
  const { repository } = await ask(true).catch((error: unknown) => {
    // GitHub Enterprise Server lags, and one unknown field fails the whole query.
    if (isFault(error, 'invalid') && /\bstack\b/.test(error.message)) return ask(false)
    throw error
  })
  const pull = repository.pullRequest
  if (!pull.baseRef) {
    throw new ReviewTierError(
      `The base branch of pull request ${number}, ${pull.baseRefName}, is gone. Give it another base.`,
    )
  }
  const { oid, policy0, policy1 } = pull.baseRef.target
  const [labels, commits, reviews] = await Promise.all([
    readList(client, number, LABELS, pull.labels),
    readList(client, number, COMMITS, pull.commits),
    readList(client, number, REVIEWS, pull.reviews),
  ])
  return {
    title: pull.title,
    description: pull.body,
    author: pull.author,
    isOpen: pull.state === 'OPEN',
    isDraft: pull.isDraft,
    lines: pull.additions + pull.deletions,
    fileCount: pull.changedFiles,
    commitCount: pull.allCommits.totalCount,
    branch: pull.headRefName,
    head: pull.headRefOid,
    baseBranch: pull.baseRefName,
    baseTip: oid,
    target: pull.stack?.baseRefName ?? pull.baseRefName,
    defaultBranch: repository.defaultBranchRef.name,
    labels,
    commits,
    reviews,
    retargetedAt: pull.timelineItems.nodes[0]?.createdAt,
    // A null entry means that there is no such file. One that the reply lacks says nothing, and is asked for again.
    policies: paths.flatMap((path, index): [string, GitObject][] => {
      const found = [policy0, policy1][index]
      return found === undefined ? [] : [[path, found?.object ?? null]]
    }),
  }
}
