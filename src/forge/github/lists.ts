// The paged lists of a pull request: what to select of each item, and how to read it into the model.
import * as z from 'zod'
import { subjectOf, type Commit } from '../../diff/change.js'
import type { Review } from '../../gate/evidence.js'
import { present, unique } from '../../util/lists.js'
import { isBot, sameLogin } from '../../util/logins.js'
import { timestamp } from '../../util/validation.js'
import type { PagedList } from './pagination.js'

export const ACTOR = '{ __typename login }'

export const actorSchema: z.ZodType<string | undefined> = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  // GraphQL omits the `[bot]` suffix, which distinguishes a bot from a person of the same name.
  .transform((actor) => (actor?.__typename === 'Bot' && !isBot(actor.login) ? `${actor.login}[bot]` : actor?.login))

export const commitIdSchema: z.ZodType<string | undefined> = z
  .object({ oid: z.string() })
  .nullable()
  .transform((commit) => commit?.oid)

export const LABELS: PagedList<string> = {
  field: 'labels',
  selection: 'name',
  node: z.object({ name: z.string() }).transform(({ name }) => name),
}

const commitSchema = z.object({
  oid: z.string(),
  message: z.string(),
  parents: z.object({ totalCount: z.int(), nodes: z.array(z.object({ oid: z.string() })) }),
  signature: z.object({ isValid: z.boolean(), wasSignedByGitHub: z.boolean() }).nullable(),
  /** The commit's author, then its co-authors. */
  authors: z.object({
    nodes: z.array(z.object({ name: z.string().nullable(), user: z.object({ login: z.string() }).nullable() })),
  }),
})
type GitHubCommit = z.output<typeof commitSchema>

const UPDATE_BRANCH = /^Merge (remote-tracking )?branch '.+' into /
const SQUASH_MERGE = /\(#\d+\)$/
const USUAL_SUGGESTION = /^Apply suggestions? from |^Update \S+$/

/** An accepted suggestion has its reviewer as co-author. Squash merges and some agents' commits have co-authors too. */
function looksLikeSuggestion(commit: GitHubCommit): boolean {
  const [author, ...coAuthors] = commit.authors.nodes
  if (coAuthors.length === 0) return false
  const subject = subjectOf(commit)
  return isBot(author?.name ?? '') ? USUAL_SUGGESTION.test(subject) : !SQUASH_MERGE.test(subject)
}

/** Detects "Update branch" and accepted suggestions, which are not authorship. Only GitHub's signature proves them. */
function isReviewChore(commit: GitHubCommit): boolean {
  if (!commit.signature?.isValid || !commit.signature.wasSignedByGitHub) return false
  return commit.parents.totalCount > 1 ? UPDATE_BRANCH.test(commit.message) : looksLikeSuggestion(commit)
}

/** Adds a bot's name too, since its pull requests use that name, while its commits may have a login like `Copilot`. */
function loginsOf(people: GitHubCommit['authors']['nodes']): string[] {
  return unique(people.flatMap(({ user, name }) => present([user?.login, name !== null && isBot(name) && name])))
}

function readCommit(commit: GitHubCommit): Commit {
  const people = isReviewChore(commit) ? [] : commit.authors.nodes
  const writers = loginsOf(people.slice(0, 1))
  const authors = loginsOf(people)
  return {
    id: commit.oid,
    message: commit.message,
    authors,
    coAuthors: authors.filter((login) => !writers.includes(login)),
    ...(commit.parents.totalCount > 1 && { isMerge: true, parents: commit.parents.nodes.map(({ oid }) => oid) }),
  }
}

export const COMMITS: PagedList<Commit> = {
  field: 'commits',
  selection: `commit {
    oid message parents(first: 2) { totalCount nodes { oid } } signature { isValid wasSignedByGitHub }
    authors(first: 100) { nodes { name user { login } } }
  }`,
  // GitHub charges a point for every 100 lists that a query could return, and each commit has two.
  pageSize: 70,
  node: z.object({ commit: commitSchema }).transform(({ commit }) => readCommit(commit)),
}

export interface GitHubReview extends Review {
  id: string
  /** Whether the token's own account posted the review. */
  isOwn: boolean
}

const REVIEW_STATES = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes-requested',
  COMMENTED: 'commented',
  DISMISSED: 'dismissed',
} as const

export const reviewStateSchema = z
  .enum(['APPROVED', 'CHANGES_REQUESTED', 'COMMENTED', 'DISMISSED'])
  .transform((state) => REVIEW_STATES[state])

export const REVIEWS: PagedList<GitHubReview> = {
  field: 'reviews',
  filter: `states: [${Object.keys(REVIEW_STATES).join(', ')}]`,
  selection: `fullDatabaseId author ${ACTOR} editor ${ACTOR} lastEditedAt state body submittedAt commit { oid }
    authorCanPushToRepository viewerDidAuthor`,
  node: z
    .object({
      fullDatabaseId: z.string(),
      author: actorSchema,
      editor: actorSchema,
      lastEditedAt: timestamp.nullable(),
      state: reviewStateSchema,
      body: z.string(),
      submittedAt: timestamp,
      commit: commitIdSchema,
      authorCanPushToRepository: z.boolean(),
      viewerDidAuthor: z.boolean(),
    })
    .transform((review) => ({
      id: review.fullDatabaseId,
      author: review.author,
      state: review.state,
      commit: review.commit,
      submittedAt: review.submittedAt,
      body: review.body,
      canPush: review.authorCanPushToRepository,
      // An editor whose account has since been deleted still counts as someone else.
      editedByOther: review.lastEditedAt !== null && !sameLogin(review.editor, review.author),
      editedAt: review.lastEditedAt ?? undefined,
      isOwn: review.viewerDidAuthor,
    })),
}

export interface ForcePush {
  createdAt: string
  beforeCommit?: string
  afterCommit?: string
}

export const FORCE_PUSHES: PagedList<ForcePush> = {
  field: 'timelineItems',
  filter: 'itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]',
  selection: '... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } afterCommit { oid } }',
  node: z.object({ createdAt: timestamp, beforeCommit: commitIdSchema, afterCommit: commitIdSchema }),
}

/**
 * After a force push, GitHub sometimes moves a review to the new head. A review cannot be of a commit that was pushed
 * after it, so this moves it back to the head that the first later push replaced. `forcePushes` is oldest first.
 */
export function onReviewedCommit(review: GitHubReview, forcePushes: ForcePush[], head: string): GitHubReview {
  const later = forcePushes.filter(({ createdAt }) => review.submittedAt <= createdAt)
  const replacedHead = later[0]?.beforeCommit
  const mayHaveMoved = review.commit !== undefined && later.some(({ afterCommit }) => afterCommit === review.commit)
  if (!mayHaveMoved || review.commit === replacedHead) return review
  // A force push can also restore the commit that was really reviewed, and then nobody may have seen the replaced head.
  // Moving the review there is safe only while the restored commit is still the head. Otherwise its commit is unknown.
  return { ...review, commit: review.commit === head ? replacedHead : undefined }
}
