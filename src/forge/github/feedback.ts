// Reads what screening and objections need: review threads, the named bots' results and summaries, and the author's
// comments. One query has the first hundred of each.
import * as z from 'zod'
import { NO_FEEDBACK, type Check, type Feedback, type Thread } from '../../gate/evidence.js'
import { isResultOf, writesAs, type ReviewBot } from '../../policy/bots.js'
import { present } from '../../util/lists.js'
import { sameLogin } from '../../util/logins.js'
import { timestamp } from '../../util/validation.js'
import { MAX_THREAD_TEXT_LENGTH, optionalText, type Purpose } from '../common.js'
import { queryOfFields, type Client } from './client.js'
import { ACTOR, actorSchema } from './lists.js'
import { pageSchema, readAllPages, readList, selectPage, type Page, type PagedList } from './pagination.js'

const firstCommentSchema = z.object({
  author: actorSchema,
  body: z.string(),
  createdAt: timestamp,
  url: z.string(),
  state: z.string(),
  pullRequestReview: z.object({ authorCanPushToRepository: z.boolean() }).nullable(),
})

/** A thread gives no item if it is a draft, which only its author's token can see. */
const THREADS: PagedList<Thread[]> = {
  field: 'reviewThreads',
  selection: `path line isResolved isOutdated resolvedBy { login } comments(first: 1) {
    nodes { author ${ACTOR} body createdAt url state pullRequestReview { authorCanPushToRepository } }
  }`,
  node: z
    .object({
      path: z.string(),
      line: z.int().nullable(),
      isResolved: z.boolean(),
      isOutdated: z.boolean(),
      resolvedBy: z.object({ login: z.string() }).nullable(),
      comments: z.object({ nodes: z.array(firstCommentSchema) }),
    })
    .transform(({ comments, line, resolvedBy, ...thread }) =>
      comments.nodes
        .filter(({ state }) => state !== 'PENDING')
        .map(({ author, body, createdAt, url, pullRequestReview }) => ({
          ...thread,
          author,
          canPush: pullRequestReview?.authorCanPushToRepository ?? true,
          createdAt,
          body: body.slice(0, MAX_THREAD_TEXT_LENGTH),
          line: line ?? undefined,
          url,
          resolvedBy: resolvedBy?.login,
        })),
    ),
  // The resolver is typed as a user, so a bot may come back as null with an error.
  isExpected: ({ path }) => path?.includes('resolvedBy') === true,
}

const COMMENTS: PagedList<{ author?: string; body: string }> = {
  field: 'comments',
  selection: `author ${ACTOR} body`,
  node: z.object({ author: actorSchema, body: z.string() }),
}

const STATUS = `context state description createdAt targetUrl creator ${ACTOR}`
const statusSchema = z
  .object({
    context: z.string(),
    state: z.string(),
    description: optionalText,
    createdAt: timestamp,
    targetUrl: optionalText,
    creator: actorSchema,
  })
  .transform(({ context: name, state, description = '', createdAt: at, targetUrl: url, creator: app }): Check => {
    return {
      kind: 'status',
      name,
      app,
      state: state.toLowerCase(),
      text: description,
      startedAt: at,
      finishedAt: at,
      url,
    }
  })

const optionalTime = timestamp.nullable().transform((time) => time ?? undefined)

const checkRunSchema = z.object({
  databaseId: z.number(),
  name: z.string(),
  conclusion: optionalText,
  title: optionalText,
  summary: optionalText,
  startedAt: optionalTime,
  completedAt: optionalTime,
  url: z.string(),
  checkSuite: z.object({ app: z.object({ slug: z.string() }).nullable() }),
})
type CheckRun = z.output<typeof checkRunSchema>

/** The list also holds the statuses, of which nothing is selected here. */
const CHECK_RUNS: PagedList<CheckRun | undefined> = {
  field: 'contexts',
  selection:
    '... on CheckRun { databaseId name conclusion title summary startedAt completedAt url checkSuite { app { slug } } }',
  node: z.union([checkRunSchema, z.strictObject({}).transform(() => undefined)]),
}

function asCheck(run: CheckRun): Check {
  const { name, conclusion = 'pending', title, summary, startedAt, completedAt: finishedAt, url, checkSuite } = run
  const app = checkSuite.app ? `${checkSuite.app.slug}[bot]` : undefined
  const text = present([title, summary]).join('\n')
  return { kind: 'check', name, app, state: conclusion.toLowerCase(), text, startedAt, finishedAt, url }
}

const replySchema = z.object({
  feedback: z.object({
    head: z
      .object({
        status: z.object({ contexts: z.array(statusSchema) }).nullish(),
        statusCheckRollup: z.object({ contexts: pageSchema(CHECK_RUNS) }).nullish(),
      })
      .nullish(),
    pullRequest: z
      .object({ reviewThreads: pageSchema(THREADS).optional(), comments: pageSchema(COMMENTS).optional() })
      .optional(),
  }),
})

interface FeedbackQuery {
  number: number
  head: string
  author?: string
  bots: ReviewBot[]
  /** Leaves out the threads and comments, whose state at an earlier time cannot be told. */
  onlyChecks?: boolean
}

export async function readFeedback(client: Client, query: FeedbackQuery): Promise<Feedback> {
  const { number, head, author, bots, onlyChecks } = query
  const kinds = bots.map(({ reportsIn }) => reportsIn?.kind)
  const needsComments = bots.some(
    ({ settingsInText, resolveCommand, summary }) => settingsInText ?? resolveCommand ?? summary,
  )
  const ofCommit = (after?: string): string[] =>
    present([
      kinds.includes('status') && `status { contexts { ${STATUS} } }`,
      kinds.includes('check') && `statusCheckRollup { ${selectPage(CHECK_RUNS, after)} }`,
    ])
  const ofPull = present([selectPage(THREADS), needsComments && selectPage(COMMENTS)])
  if (onlyChecks && ofCommit().length === 0) return NO_FEEDBACK

  const purpose: Purpose = {
    to: `read the review threads${ofCommit().length > 0 ? " and the review bots' results" : ''}`,
    needs: present([
      '"pull-requests: read"',
      ofCommit().length > 0 && '"statuses: read"',
      kinds.includes('check') && '"checks: read"',
    ]).join(' and '),
  }
  const read = async (after: string | null): Promise<z.output<typeof replySchema>['feedback']> => {
    // A bot posts its threads and then its result. So the result is asked for first, and cannot be newer than they are.
    const fields = present([
      ofCommit().length > 0 &&
        `head: object(expression: ${JSON.stringify(head)}) {
          ... on Commit { ${ofCommit(after === null ? undefined : JSON.stringify(after)).join(' ')} }
        }`,
      after === null && !onlyChecks && `pullRequest(number: ${number}) { ${ofPull.join(' ')} }`,
    ])
    const selection = `feedback: repository(owner: $owner, name: $repo) { ${fields.join(' ')} }`
    const query = { fields: selection, schema: replySchema, isExpected: THREADS.isExpected }
    // Merged pull requests are read many at a time, and their batches must stay as they are.
    const reply = onlyChecks ? client.query(purpose, queryOfFields(query)) : client.queryAlongside(purpose, query)
    return (await reply).feedback
  }
  const checkRunsIn = (reply: Awaited<ReturnType<typeof read>>): Page<CheckRun | undefined> =>
    reply.head?.statusCheckRollup?.contexts ?? { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } }

  const first = await read(null)
  const { reviewThreads, comments: firstComments } = first.pullRequest ?? {}
  const [checkRuns, threads, comments] = await Promise.all([
    readAllPages(async (after) => checkRunsIn(await read(after)), checkRunsIn(first)),
    reviewThreads ? readList(client, number, THREADS, reviewThreads) : [],
    firstComments ? readList(client, number, COMMENTS, firstComments) : [],
  ])
  const oldestFirst = checkRuns.filter((run) => run !== undefined).sort((a, b) => a.databaseId - b.databaseId)
  const checks = [...(first.head?.status?.contexts ?? []), ...oldestFirst.map(asCheck)]
  return {
    threads: threads.flat(),
    checks: checks.filter((check) => bots.some((bot) => isResultOf(bot, check))),
    authorComments: comments.filter((comment) => sameLogin(comment.author, author)).map(({ body }) => body),
    summaries: bots.flatMap((bot) => {
      const last = comments.findLast(({ author: by, body }) => writesAs(bot, by) && bot.summary?.sign.test(body))
      return last ? { author: bot.logins[0], body: last.body } : []
    }),
  }
}
