// The REST routes of the stand-in, with GitHub's caps and refusals.
import { id, TOKENS } from './state.js'

const refusal = (status, message) => ({ status, json: { message } })
const NOT_FOUND = refusal(404, 'Not Found')

function page(items, url) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const number = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', number + 1)
  const headers = number * size < items.length ? { link: `<${next}>; rel="next"` } : {}
  return { json: items.slice((number - 1) * size, number * size), headers }
}

function encoded(content, fields = { type: 'file' }) {
  if (content === undefined) return NOT_FOUND
  return { json: { ...fields, encoding: 'base64', content: Buffer.from(content).toString('base64') } }
}

/** A file's `hidden` lines count only in the pull request's totals. */
const listed = ({ files }) => files.slice(0, 3000).map((file) => ({ ...file, hidden: undefined }))

function isCommentable(state, { path, line, side }) {
  const file = state.files.find(({ filename }) => filename === path)
  return file && line <= (side === 'LEFT' ? file.deletions : file.additions)
}

export function pullJson(state) {
  return {
    number: 7,
    user: { login: state.author },
    labels: state.labels.map((name) => ({ name })),
    head: { sha: state.head, ref: state.branch, repo: { full_name: `${state.readOnly ? state.author : 'acme'}/shop` } },
    base: { sha: id('a base that lags'), ref: state.base },
  }
}

function reads(state, { url, token }) {
  return {
    '/pulls/7': () => ({ json: pullJson(state) }),
    '/pulls/7/files': () => page(listed(state), url),
    '/pulls/(\\d+)/files'(number) {
      const pull = [...state.others, ...state.merged].find((one) => one.number === Number(number))
      return pull ? page(listed(pull), url) : NOT_FOUND
    },
    '/pulls/7/comments': () =>
      page(
        state.inlineComments.map(({ by, ...comment }) => ({ ...comment, ...(by && { user: { login: by } }) })),
        url,
      ),
    '/pulls/7/reviews': () =>
      page(
        state.reviews.map(({ by, state }) => ({ user: { login: by }, state })),
        url,
      ),
    '/pulls/7/requested_reviewers': () => ({
      json: {
        users: state.requested.filter((name) => !name.includes('/')).map((login) => ({ login })),
        teams: state.requested.filter((name) => name.includes('/')).map((name) => ({ slug: name.split('/')[1] })),
      },
    }),
    '/compare/(\\w+)\\.\\.\\.(\\w+)'(base, commit) {
      const pull = [state, ...state.others].find(({ head }) => head === commit)
      const files = state.diffs[`${base}...${commit}`] ?? state.diffs[commit] ?? pull?.files
      const mergeBase = { sha: pull?.mergeBase ?? base }
      const commits = (pull?.commits ?? []).map(({ oid, message, by = pull.author, parents = 1 }, index) => ({
        sha: oid ?? id(`commit ${index}`),
        commit: { message },
        author: { login: by },
        parents: (Array.isArray(parents) ? parents : Array(parents).fill(state.tip)).map((sha) => ({ sha })),
      }))
      if (!files) return NOT_FOUND
      return { json: { merge_base_commit: mergeBase, commits: page(commits, url).json, files: files.slice(0, 300) } }
    },
    '/commits/(\\w+)'(oid) {
      const files = state.commitWithId(oid)?.files
      return files ? { json: { files } } : NOT_FOUND
    },
    '/contents/(.+)': (path) => encoded(state.targetFiles[path]),
    '/repos/([^/]+/[^/]+)/contents/(.+)': (repository, path) =>
      repository === 'acme/private' && token !== TOKENS.team
        ? NOT_FOUND
        : encoded(state.sharedFiles[`${repository}/${path}@${url.searchParams.get('ref')}`]),
    '/git/blobs/(\\w+)': (oid) =>
      encoded(
        Object.values({ ...state.targetFiles, ...state.headFiles }).find((content) => content && id(content) === oid),
        {},
      ),
    '/git/trees/(.+)': (revision) => ({
      json: { truncated: false, tree: Object.keys(state.filesAt(revision)).map((path) => ({ path })) },
    }),
    '/collaborators': () => ({ json: state.writers.map((login) => ({ login })) }),
    '/collaborators/(.+)/permission': (login) => ({
      json: { permission: state.admins.includes(login) ? 'admin' : state.outsiders.includes(login) ? 'read' : 'write' },
    }),
    '/commits/(\\w+)/status': (commit) => {
      const statuses = state
        .latestStatuses(commit)
        .map((status) => ({ ...status, commit: undefined, by: undefined, at: undefined }))
      return { json: { statuses: page(statuses, url).json } }
    },
    '/orgs/acme/teams/(.+)/members': (slug) =>
      token === TOKENS.team && state.teams[slug]
        ? page(
            state.teams[slug].map((login) => ({ login })),
            url,
          )
        : NOT_FOUND,
  }
}

function writes(state, { body, viewer }) {
  const request = (name, requestedReviewer) => {
    state.requested.push(name)
    state.timeline.push({
      type: 'REVIEW_REQUESTED_EVENT',
      __typename: 'ReviewRequestedEvent',
      createdAt: state.now(),
      requestedReviewer,
    })
  }
  return {
    'POST /statuses/(\\w+)': (commit) =>
      body.description.length > 140
        ? refusal(422, 'Description is too long')
        : void state.statuses.push({ commit, ...body }),
    'POST /issues/7/comments': () => void state.comment({ by: viewer, body: body.body }),
    'PATCH /issues/comments/(\\d+)'(number) {
      const comment = state.comments.find((one) => one.number === Number(number))
      if (!comment) return NOT_FOUND
      comment.body = body.body
    },
    'DELETE /issues/comments/(\\d+)'(number) {
      if (!state.comments.some((one) => one.number === Number(number))) return NOT_FOUND
      state.comments = state.comments.filter((one) => one.number !== Number(number))
    },
    'PUT /pulls/7/reviews/(\\d+)/dismissals': (number) => void (state.reviews[number - 1].state = 'DISMISSED'),
    '(?:POST|PUT) /issues/7/labels': () => void (state.labels = [...new Set([...state.labels, ...body.labels])]),
    'DELETE /issues/7/labels/(.+)': (name) => void (state.labels = state.labels.filter((label) => label !== name)),
    'POST /pulls/7/requested_reviewers'() {
      if (body.reviewers?.includes(state.author)) return refusal(422, 'Review cannot be requested from the author.')
      if (body.reviewers?.some((login) => state.outsiders.includes(login))) {
        return refusal(422, 'Reviews may only be requested from collaborators.')
      }
      for (const login of body.reviewers ?? []) request(login, { __typename: 'User', login })
      for (const slug of body.team_reviewers ?? []) request(`acme/${slug}`, { __typename: 'Team', slug })
    },
    'POST /pulls/7/reviews'() {
      const { comments = [] } = body
      if (!comments.every((comment) => isCommentable(state, comment))) return refusal(422, 'Line could not be resolved')
      state.inlineComments.push(...comments.map((comment) => ({ ...comment, by: viewer })))
      state.review({
        by: viewer,
        state: body.event === 'APPROVE' ? 'APPROVED' : 'COMMENTED',
        body: body.body,
        commit: body.commit_id,
        canPush: !viewer.endsWith('[bot]'),
      })
    },
  }
}

function successOf(write) {
  if (write.includes('/labels')) return { json: [] }
  if (write.startsWith('DELETE')) return { status: 204, text: '' }
  return { status: write.startsWith('POST') && !write.endsWith('/reviews') ? 201 : 200, json: {} }
}

export function answerRest(state, request) {
  const { method, path, body } = request
  if (method !== 'GET' && state.readOnly) return refusal(403, 'Resource not accessible by integration')
  if (body?.body?.length > 65_536) return refusal(422, 'Body is too long')
  const [routes, asked] =
    method === 'GET' ? [reads(state, request), path] : [writes(state, request), `${method} ${path}`]
  for (const [pattern, handle] of Object.entries(routes)) {
    const match = new RegExp(`^${pattern}$`).exec(asked)
    if (match) return handle(...match.slice(1)) ?? successOf(asked)
  }
  return NOT_FOUND
}
