// Runs GraphQL queries on the state, after checking them against GitHub's published schema.
import { id } from './state.js'

const runQuery = globalThis.runGitHubQuery ?? (await import('./schema.js')).runQuery

const MAX_BLOB_TEXT_LENGTH = 512_000
const BY_GITHUB = { __typename: 'GpgSignature', isValid: true, wasSignedByGitHub: true }
/** A bot's commits have a user too, whose login is not always the bot's name. */
const COMMIT_LOGINS = { 'copilot-swe-agent[bot]': 'Copilot' }

function notFound(message) {
  throw Object.assign(new Error(message), { extensions: { type: 'NOT_FOUND' } })
}

function paged(items, { first, last, after }, totalCount = items.length) {
  if (!((first ?? last) <= 100)) throw new Error('A connection needs first or last, of at most 100.')
  const start = last ? Math.max(0, items.length - last) : Number(after ?? 0)
  const end = Math.min(items.length, start + (first ?? last))
  return {
    totalCount,
    nodes: items.slice(start, end),
    pageInfo: { hasNextPage: end < items.length, endCursor: String(end) },
  }
}

function actor(login) {
  if (!login) return null
  return { __typename: login.endsWith('[bot]') ? 'Bot' : 'User', login: login.replace('[bot]', '') }
}

function blob(content) {
  if (content === undefined || content === null) return null
  const bytes = Buffer.from(content)
  const text = bytes.includes(0) ? null : bytes.toString('utf8', 0, MAX_BLOB_TEXT_LENGTH)
  return {
    __typename: 'Blob',
    oid: id(bytes),
    byteSize: bytes.length,
    isBinary: text === null,
    isTruncated: bytes.length > MAX_BLOB_TEXT_LENGTH,
    text,
  }
}

function branch(state, name) {
  const file = ({ path }) => ({
    object: blob(state.filesAt(name)[path]) ?? notFound(`Could not resolve file for path '${path}'.`),
  })
  return { name, target: { __typename: 'Commit', oid: state.tipOf(name), file } }
}

/** `parents` are ids, or only how many there are. */
function parentsOf(parents, page) {
  const ids = Array.isArray(parents) ? parents : Array(parents).fill(id('a parent'))
  return paged(
    ids.map((oid) => ({ oid })),
    page,
  )
}

function pullRequest(state, viewer) {
  const total = (key) => state.files.reduce((sum, file) => sum + (file.hidden?.[key] ?? file[key]), 0)
  const signature = (name) => ({ name, user: { login: COMMIT_LOGINS[name] ?? name } })
  const commit = ({ oid, message, by = state.author, coAuthors = [], parents = 1, isByGitHub = false }, index) => ({
    commit: {
      oid: oid ?? id(`commit ${index}`),
      message,
      authors: (page) => paged([by, ...coAuthors].map(signature), page),
      parents: (page) => parentsOf(parents, page),
      signature: isByGitHub ? BY_GITHUB : null,
    },
  })
  const review = ({ number, by, editor, state, body, at, commit, canPush, editedAt = at, versions = [] }) => ({
    fullDatabaseId: String(number),
    author: actor(by),
    editor: actor(editor),
    lastEditedAt: editor === undefined ? null : editedAt,
    userContentEdits: (page) =>
      paged(
        versions.toReversed().map((one) => ({ ...one, editor: actor(one.editor) })),
        page,
      ),
    state,
    body,
    submittedAt: at,
    commit: commit && { oid: commit },
    authorCanPushToRepository: canPush,
    viewerDidAuthor: by === viewer,
  })
  const comment = ({ number, by, body }) => ({
    fullDatabaseId: String(number),
    author: actor(by),
    viewerDidAuthor: by === viewer,
    body,
  })
  const thread = (
    { by, body, path, line, canPush = true, at = '2026-01-01T00:00:00Z', resolvedBy, isOutdated = false, isDraft },
    n,
  ) => {
    const url = `https://github.example/acme/shop/pull/${state.number}#discussion_r${n}`
    const pullRequestReview = { authorCanPushToRepository: canPush }
    const first = {
      author: actor(by),
      body,
      createdAt: at,
      url,
      state: isDraft ? 'PENDING' : 'SUBMITTED',
      pullRequestReview,
    }
    const resolution = { isResolved: resolvedBy !== undefined, resolvedBy: resolvedBy && { login: resolvedBy } }
    return { path, line, isOutdated, ...resolution, comments: (page) => paged([first], page) }
  }
  return {
    number: state.number,
    url: `https://github.example/acme/shop/pull/${state.number}`,
    title: state.title,
    body: state.body,
    state: state.closed ? 'CLOSED' : 'OPEN',
    isDraft: state.draft,
    author: actor(state.author),
    additions: total('additions'),
    deletions: total('deletions'),
    changedFiles: state.files.length,
    headRefName: state.branch,
    isCrossRepository: state.readOnly || state.fork,
    headRepositoryOwner: actor(state.readOnly ? state.author : 'acme'),
    headRefOid: state.head,
    baseRefName: state.base,
    baseRef: branch(state, state.base),
    stack: state.stackBase && { baseRefName: state.stackBase },
    suggestedReviewers: state.suggested.map((login) => ({ reviewer: actor(login) })),
    labels: (page) =>
      paged(
        state.labels.map((name) => ({ name })),
        page,
      ),
    commits: (page) => paged(state.commits.slice(0, 250).map(commit), page, state.commits.length),
    reviews(page) {
      const wanted = state.reviews.filter((one) => page.states?.includes(one.state) ?? true)
      const { nodes, ...connection } = paged(wanted, page)
      return { ...connection, nodes: nodes.map(review) }
    },
    comments: (page) => paged(state.comments.map(comment), page),
    reviewThreads: (page) => paged([...state.inlineComments, ...state.threads].map(thread), page),
    closingIssuesReferences: (page) =>
      paged(
        state.closedIssues.map(({ repository = 'acme/shop', ...issue }) => ({
          authorAssociation: 'NONE',
          ...issue,
          repository: { nameWithOwner: repository },
        })),
        page,
      ),
    timelineItems: (page) =>
      paged(
        state.timeline.filter(({ type }) => page.itemTypes.includes(type)),
        page,
      ),
  }
}

/** The statuses and check runs on a commit, of whichever pull request. */
function checksOn(state, oid) {
  const pulls = [state, ...state.merged]
  const contexts = pulls
    .flatMap((pull) => pull.latestStatuses(oid))
    .map(({ by, state, at = '2026-01-01T00:00:00Z', ...rest }) => {
      return { __typename: 'StatusContext', ...rest, state: state.toUpperCase(), createdAt: at, creator: actor(by) }
    })
  const runs = pulls.flatMap(({ checkRuns }) => checkRuns).filter(({ commit }) => commit === oid)
  const checkRun = ({ number, app, conclusion, at, completedAt = at, ...rest }) => ({
    __typename: 'CheckRun',
    ...rest,
    databaseId: number,
    conclusion: conclusion?.toUpperCase(),
    startedAt: at,
    completedAt: conclusion && completedAt,
    url: `https://github.example/acme/shop/runs/${number}`,
    checkSuite: { app: { slug: app } },
  })
  return {
    status: contexts.length > 0 ? { contexts } : null,
    statusCheckRollup() {
      if (state.hidesChecks)
        throw Object.assign(new Error('Resource not accessible by integration'), { extensions: { type: 'FORBIDDEN' } })
      const all = [...runs.map(checkRun), ...contexts]
      return all.length > 0 ? { contexts: (page) => paged(all, page) } : null
    },
  }
}

/** `revision` is an id, or `id~n` for its nth ancestor. */
function pastCommit(state, revision) {
  let [oid, steps = 0] = revision.split('~')
  for (; oid && steps > 0; steps--) [oid] = state.history.get(oid).parents
  if (!oid) return null
  const { message, parents } = state.history.get(oid)
  return {
    __typename: 'Commit',
    oid,
    message,
    ...checksOn(state, oid),
    signature: state.history.get(oid).isByGitHub ? BY_GITHUB : null,
    associatedPullRequests(page) {
      const pulls = state.merged.filter(
        ({ landed, commits }) => landed.includes(oid) || commits.some((one) => one.oid === oid),
      )
      return paged(
        [...pulls.map((pull) => mergedPullRequest(state, pull)), ...(state.history.get(oid).pullsOfForks ?? [])],
        page,
      )
    },
    parents: (page) => parentsOf(parents, page),
  }
}

function commitOfBranch(state, oid) {
  const associatedPullRequests = (page) => paged([{ ...pullRequest(state), mergedAt: null, mergeCommit: null }], page)
  return { __typename: 'Commit', oid, signature: null, associatedPullRequests, ...checksOn(state, oid) }
}

function mergedPullRequest(state, pull, viewer) {
  return {
    ...pullRequest(pull, viewer),
    state: 'MERGED',
    baseRef: null,
    baseRefOid: id('a base that lags'),
    mergedAt: pull.mergedAt,
    mergedBy: actor(pull.mergedBy),
    updatedAt: pull.updatedAt,
    mergeCommit: pull.mergeCommit && pastCommit(state, pull.mergeCommit),
  }
}

function headOf(state, { head }) {
  const contexts = state.latestStatuses(head).map(({ context, state }) => ({ context, state: state.toUpperCase() }))
  return { oid: head, status: contexts.length > 0 ? { contexts } : null }
}

function pullRequests(state, viewer, page) {
  if (!page.states?.includes('MERGED')) {
    const isAsked = ({ closed, branch, base }) =>
      !closed && branch === (page.headRefName ?? branch) && base === (page.baseRefName ?? base)
    const listed = [state, ...state.others].filter(isAsked)
    return paged(
      listed.map((pull) => ({ ...pullRequest(pull, viewer), commits: { nodes: [{ commit: headOf(state, pull) }] } })),
      page,
    )
  }
  const { field, direction } = page.orderBy
  if (field !== 'UPDATED_AT' || direction !== 'DESC') throw new Error('The stand-in knows only one order.')
  const listed = state.merged
    .filter(({ branch }) => branch === (page.headRefName ?? branch))
    .toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt))
  return paged(
    listed.map((pull) => mergedPullRequest(state, pull, viewer)),
    page,
  )
}

export function answerQuery(state, viewer, request) {
  const refusal = (type) => ({ errors: [{ type, message: type }] })
  if (state.lacksReadOrg && /on Team \{ slug/.test(request.query)) return refusal('INSUFFICIENT_SCOPES')
  const aliases = request.query.match(/\b[pco]\d+: /g) ?? []
  if (aliases.length > state.mostAliases) return refusal('RESOURCE_LIMITS_EXCEEDED')
  const repository = {
    name: 'shop',
    url: 'https://github.example/acme/shop',
    defaultBranchRef: branch(state, 'main'),
    ref: ({ qualifiedName }) =>
      qualifiedName.endsWith('/no-such-branch') ? null : branch(state, qualifiedName.replace('refs/heads/', '')),
    object({ expression }) {
      if (state.history.has(expression.split('~')[0])) return pastCommit(state, expression)
      if (!expression.includes(':')) return commitOfBranch(state, expression)
      return blob(state.filesAt(expression.split(':', 1)[0])[expression.replace(/^[^:]*:/, '')])
    },
    pullRequests: (page) => pullRequests(state, viewer, page),
    pullRequest({ number }) {
      const open = [state, ...state.others].find((one) => one.number === number)
      if (open) return pullRequest(open, viewer)
      const pull = state.merged.find((one) => one.number === number)
      return pull
        ? mergedPullRequest(state, pull, viewer)
        : notFound(`Could not resolve to a PullRequest with the number of ${number}.`)
    },
  }
  const user = ({ login }) => ({ status: state.busy.includes(login) ? { indicatesLimitedAvailability: true } : null })
  const rootValue = { repository, user, viewer: { login: viewer } }
  const { data, errors } = runQuery(request, rootValue)
  return { data, errors: errors?.map(({ message, path, extensions }) => ({ message, path, type: extensions.type })) }
}
