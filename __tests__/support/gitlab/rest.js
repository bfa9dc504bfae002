// The routes of GitLab's REST API that review-tier uses, with the refusals that GitLab has.
import { createHash } from 'node:crypto'
import { id, TIP } from '../github/state.js'
import { asDiff, PROJECT } from './state.js'
import { occurrencesIn, quickActionsIn } from './text.js'

const refuse = (status, message) => ({ status, json: { message } })
const notFound = (what) => refuse(404, `404 ${what} Not Found`)

function page(items, { url }) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 20))
  const number = Number(url.searchParams.get('page') ?? 1)
  const next = number * size < items.length ? number + 1 : ''
  return { json: items.slice((number - 1) * size, number * size), headers: { 'x-next-page': next } }
}

function mergeRequest(state, { url }) {
  return {
    iid: 7,
    title: state.title,
    description: null,
    state: 'opened',
    draft: state.draft,
    web_url: `${url.origin}/${PROJECT}/-/merge_requests/7`,
    author: state.user(state.author),
    labels: state.labels,
    source_branch: 'topic',
    source_project_id: state.fork ? 2 : 1,
    target_project_id: 1,
    target_branch: state.base,
    sha: state.head,
    diff_refs: { base_sha: state.baseCommit, start_sha: state.baseCommit, head_sha: state.head },
    changes_count: state.changesCount ?? state.version.real_size,
    detailed_merge_status: 'mergeable',
    head_pipeline: state.pipeline && { sha: state.head, ...state.pipeline },
  }
}

function fileIn(files, path, answer) {
  if (!files) return notFound('Commit')
  return Object.hasOwn(files, path) ? answer(Buffer.from(files[path])) : notFound('File')
}

const asRaw = (content) => ({ text: content, headers: { 'content-type': 'text/plain' } })
const asBlob = (content) => ({
  json: { blob_id: createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex') },
})

function readText(state, body) {
  state.quickActions.push(...quickActionsIn(body))
  state.mentions.push(...occurrencesIn(body))
  return body.replaceAll('\r', '').trimEnd()
}

/** Each line of a patch, as a position must give it. */
function placesIn(diff) {
  let [before, after] = [0, 0]
  return diff.split('\n').flatMap((line) => {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(line)
    if (header) [before, after] = [Number(header[1]), Number(header[2])]
    if (line.startsWith('+')) return `:${after++}`
    if (line.startsWith('-')) return `${before++}:`
    return line.startsWith(' ') ? `${before++}:${after++}` : []
  })
}

function startThread(state, { viewer, body: { body, position } }) {
  const { old_path, new_path, old_line = '', new_line = '', head_sha, base_sha, start_sha } = position
  const file = state.version.diffs.find((one) => one.old_path === old_path && one.new_path === new_path)
  const isOfDiff = head_sha === state.head && base_sha === state.baseCommit && start_sha === state.baseCommit
  if (!isOfDiff || !file || !placesIn(file.diff).includes(`${old_line}:${new_line}`)) {
    return refuse(400, '400 Bad request - Note {:line_code=>["must be a valid line code"]}')
  }
  return { status: 201, json: { notes: [state.note(viewer, readText(state, body), { position, resolvable: true })] } }
}

function changeNote(state, noteId, change) {
  const note = state.notes.find((one) => one.id === Number(noteId))
  return note ? change(note) : notFound('Note')
}

function update(state, request) {
  const { add_labels = '', remove_labels = '', reviewer_ids } = request.body
  const kept = state.labels.filter((label) => !remove_labels.split(',').includes(label))
  state.labels = [...new Set([...kept, ...add_labels.split(',').filter(Boolean)])]
  if (reviewer_ids) {
    const asNew = (userId) => ({ user: state.user(state.usernameOf(userId)), state: 'unreviewed' })
    state.reviewers = reviewer_ids.map(
      (userId) => state.reviewers.find(({ user }) => user.id === userId) ?? asNew(userId),
    )
  }
  return { json: mergeRequest(state, request) }
}

function approve(state, { viewer, body }) {
  if (body.sha !== state.head) return refuse(409, 'SHA does not match HEAD of source branch')
  if (state.hasApproved(viewer) || viewer === state.author) return refuse(401, '401 Unauthorized')
  state.approve(viewer)
  return { status: 201, json: {} }
}

function unapprove(state, { viewer }) {
  if (!state.hasApproved(viewer)) return refuse(404, '404 Not found')
  state.revoke(viewer)
  return { status: 201, json: {} }
}

function setStatus(state, { body }, commit) {
  if (!['pending', 'running', 'success', 'failed', 'canceled'].includes(body.state))
    return refuse(400, 'state is invalid')
  const last = state.statuses.findLast((status) => status.commit === commit && status.name === body.name)
  if (last?.state === 'pending' && body.state === 'pending') {
    return refuse(400, 'Cannot transition status via :enqueue from :pending')
  }
  state.statuses.push({ ...body, commit })
  return { status: 201, json: body }
}

function member(state, username) {
  const level = state.roles[username] ?? 30
  return level > 0 ? { json: { ...state.user(username), access_level: level } } : refuse(404, '404 Not found')
}

function commitWithId(state, wanted) {
  return state.commits.find((commit, index) => (commit.id ?? id(`commit ${index}`)) === wanted) ?? {}
}

/** `MR` and `P` stand for the paths of the merge request and the project, and `*` for one step. */
const ROUTES = {
  'GET MR': (state, request) => ({ json: mergeRequest(state, request) }),
  'PUT MR': update,
  'GET MR/diffs': (state, request) =>
    request.url.searchParams.get('per_page') > 30
      ? refuse(500, '500 Internal Server Error')
      : page(state.version.diffs, request),
  'GET MR/commits': (state, request) =>
    page(state.commits.map((commit, index) => ({ id: id(`commit ${index}`), ...commit })).reverse(), request),
  'GET MR/versions': (state, request) =>
    page(state.versions.map((version) => ({ ...version, diffs: undefined })).reverse(), request),
  'GET MR/versions/*': (state, _, number) => ({ json: state.versions[number - 1] }),
  'GET MR/approvals': (state) => ({ json: { approved_by: state.approvals } }),
  'GET MR/closes_issues': (state, request) => page(state.closedIssues, request),
  'GET MR/reviewers': (state, request) => page(state.reviewers, request),
  'GET MR/notes': (state, request) =>
    page(request.url.searchParams.get('sort') === 'asc' ? state.notes : state.notes.toReversed(), request),
  'GET MR/discussions': (state, request) =>
    page(
      state.notes.map((note) => ({ notes: [note] })),
      request,
    ),
  'POST MR/notes': (state, { viewer, body }) => ({ status: 201, json: state.note(viewer, readText(state, body.body)) }),
  'PUT MR/notes/*': (state, { body }, noteId) =>
    changeNote(state, noteId, (note) => {
      state.edit(note, readText(state, body.body))
      return { json: note }
    }),
  'DELETE MR/notes/*': (state, _, noteId) =>
    changeNote(state, noteId, (note) => {
      state.notes = state.notes.filter((other) => other !== note)
      return { status: 204, text: '' }
    }),
  'POST MR/discussions': startThread,
  'POST MR/approve': approve,
  'POST MR/unapprove': unapprove,
  'POST P/statuses/*': setStatus,
  'GET P/members': (state, request) =>
    page(
      Object.keys(state.roles).flatMap((name) => member(state, name).json),
      request,
    ),
  'GET P/members/all': (state) => ({ json: Object.keys(state.roles).flatMap((name) => member(state, name).json) }),
  'GET P/members/all/*': (state, _, userId) => member(state, state.usernameOf(userId)),
  'GET P/repository/branches/*': (state, _, name) =>
    [state.base, 'main'].includes(name)
      ? { json: { commit: { id: name === state.base ? TIP : id('main') }, default: name === 'main' } }
      : notFound('Branch'),
  'GET P/repository/commits/*/statuses': (state, request, commit) => {
    const name = request.url.searchParams.get('name')
    const last = state.statuses.findLast((status) => status.commit === commit && status.name === name)
    return page(last ? [{ status: last.state }] : [], request)
  },
  'GET P/repository/commits/*/diff': (state, request, commit) => {
    const { files } = commitWithId(state, commit)
    return files ? page(files.map(asDiff), request) : notFound('Commit')
  },
  'GET P/repository/commits/*/merge_requests': (state, request, commit) => {
    const merged = state.merged.filter(({ squashCommit }) => squashCommit === commit)
    const listed = merged.map(({ iid, head }) => ({ iid, state: 'merged', sha: head, squash_commit_sha: commit }))
    return page([{ iid: 7, state: 'opened' }, ...listed], request)
  },
  'GET P/repository/compare': (state, { url: { searchParams } }) => {
    const files = state.diffs[`${searchParams.get('from')}...${searchParams.get('to')}`]
    return files ? { json: { diffs: files.map(asDiff), compare_timeout: false } } : notFound('Ref')
  },
  'GET P/repository/files/*/raw': (state, { url }, path) =>
    fileIn(state.filesAt(url.searchParams.get('ref')), path, asRaw),
  'GET P/repository/files/*': (state, { url }, path) =>
    fileIn(state.filesAt(url.searchParams.get('ref')), path, asBlob),
  'GET /projects/*/repository/files/*/raw': (state, _, project, path) =>
    state.sharedFiles[project] ? fileIn(state.sharedFiles[project], path, asRaw) : notFound('Project'),
  'GET /groups/*/members': (state, request, group) =>
    state.groups[group]
      ? page(
          state.groups[group].map((name) => member(state, name).json),
          request,
        )
      : notFound('Group'),
  // This is the only query that review-tier makes.
  'GET /api/graphql'(state, { url }) {
    const query = /^\{ note\(id: "gid:\/\/gitlab\/Note\/(\d+)"\) \{ lastEditedBy \{ id \} lastEditedAt \} \}$/
    const noteId = Number(query.exec(url.searchParams.get('query'))[1])
    const { by, at = null } = state.edits.get(noteId) ?? {}
    const lastEditedBy = by ? { id: `gid://gitlab/User/${by}` } : null
    return { json: { data: { note: { lastEditedBy, lastEditedAt: at } } } }
  },
  'GET /user': (state, { viewer }) => ({ json: state.user(viewer) }),
  'GET /users/*/status': (state, _, name) => ({
    json: { availability: state.busy.includes(name) ? 'busy' : 'not_set' },
  }),
  'GET /users': (state, { url }) => ({ json: [state.user(url.searchParams.get('username'))] }),
}

export function answerRest(state, request) {
  const merged = state.merged.find(({ iid }) => request.path.startsWith(`P/merge_requests/${iid}/`))
  if (merged) return answerRest(merged, { ...request, path: request.path.replace(/^P\/merge_requests\/\d+/, 'MR') })
  for (const [route, answer] of Object.entries(ROUTES)) {
    const match = new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`).exec(`${request.method} ${request.path}`)
    if (match) return answer(state, request, ...match.slice(1).map(decodeURIComponent))
  }
  return request.path.startsWith('/projects/') ? notFound('Project') : { status: 404, json: { error: '404 Not Found' } }
}
