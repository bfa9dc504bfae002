// Gives the stand-ins for both forges one set of controls, so that one test can be run against each.
import * as githubPipeline from './github/in-process.js'
import { commitsOf, merge } from './github/merges.js'
import { startGitHub } from './github/server.js'
import { ACTIONS_BOT, id, State as GitHubState } from './github/state.js'
import * as gitlabPipeline from './gitlab/in-process.js'
import { startGitLab } from './gitlab/server.js'
import { BOT, State as GitLabState } from './gitlab/state.js'

const isSummary = ({ body }) => body.startsWith('<!-- review-tier:summary -->')
const isRecord = ({ body }) => body.startsWith('<!-- review-tier:record ')
const bodiesOf = (posts) => posts.map(({ body }) => body)

/**
 * `security` lists the members of the team `@acme/security`. `squashIn` merges another change into the branch, whose
 * approvers saw `approvedFiles` if it was pushed to afterwards.
 */
const GITHUB = {
  name: 'GitHub',
  recorder: ACTIONS_BOT,
  pipeline: githubPipeline,
  start: startGitHub,
  stateFor: ({ security, ...fields }) => new GitHubState({ ...fields, teams: { security } }),
  actions: (state) => ({
    approve: (by, fields) => state.review({ by, ...fields }),
    approveAsOutsider: (by) => state.review({ by, canPush: false }),
    requestChanges: (by) => state.review({ by, state: 'CHANGES_REQUESTED' }),
    say: (by, body) => state.review({ by, body, state: 'COMMENTED' }),
    approveSaying: (by, body) => state.review({ by, body }),
    /** Returns a function that resolves the thread. */
    startThread(by, { canPush = true } = {}) {
      const thread = state.thread({ by, canPush })
      return () => (thread.resolvedBy = state.author)
    },
    makeAdmin: (login) => state.admins.push(login),
    editLastRecord(edit) {
      const record = state.reviews.findLast(isRecord)
      Object.assign(record, { body: edit(record.body), editor: 'dev-a', editedAt: state.now() })
    },
    addCommit: (commit) => state.commits.push({ message: 'Help out', ...commit }),
    squashIn({ by, files, approvers = [], approvedFiles }) {
      const commit = approvedFiles && id('approved')
      const reviews = approvers.map((approver) => ({ by: approver, ...(commit && { commit }) }))
      const pull = merge(state, { author: by, base: state.branch, files, reviews })
      state.commits.push({ ...commitsOf(state, [pull])[0], by })
      Object.assign(state.diffs, { [pull.head]: files, [commit]: approvedFiles })
    },
    statuses: () => state.statuses.map((status) => status.state.replace(/failure|error/, 'failed')),
    summaries: () => bodiesOf(state.comments.filter(isSummary)),
    records: () => bodiesOf(state.reviews.filter(isRecord)),
    threads: () => state.inlineComments.map(({ path, line }) => `${path}:${line}`),
    requested: () => state.requested,
    isApprovedByGate: () => state.reviews.some((review) => review.by === ACTIONS_BOT && review.state === 'APPROVED'),
  }),
}

const GITLAB = {
  name: 'GitLab',
  recorder: `${BOT}[bot]`,
  pipeline: gitlabPipeline,
  start: startGitLab,
  stateFor: ({ security, ...fields }) => new GitLabState({ ...fields, groups: { 'acme/security': security } }),
  actions(state) {
    const approve = (by) => {
      if (state.hasApproved(by)) state.revoke(by)
      state.approve(by)
    }
    return {
      approve,
      approveAsOutsider(by) {
        state.roles[by] = 20
        approve(by)
      },
      requestChanges: (by) => state.requestChanges(by),
      say: (by, body) => state.note(by, body),
      approveSaying(by, body) {
        approve(by)
        state.note(by, body)
      },
      startThread(by, { canPush = true } = {}) {
        if (!canPush) state.roles[by] = 20
        const position = { new_path: 'src/cart.ts', new_line: 3 }
        const note = state.note(by, 'This rounds twice.', { resolvable: true, position })
        return () => state.resolve(note)
      },
      makeAdmin: (login) => (state.roles[login] = 40),
      editLastRecord(edit) {
        const record = state.notes.findLast(isRecord)
        state.edit(record, edit(record.body), 'dev-a')
      },
      addCommit({ by, oid, parents = 1, ...commit }) {
        const parent_ids = Array.isArray(parents) ? parents : Array(parents).fill('')
        state.commits.push({ message: 'Help out', author_name: by, parent_ids, ...(oid && { id: oid }), ...commit })
      },
      squashIn({ by, files, approvers = [], approvedFiles }) {
        const iid = 101 + state.merged.length
        const squashCommit = id(`squash ${iid}`)
        const { usernames, roles } = state
        const merged = new GitLabState({
          iid,
          squashCommit,
          author: by,
          usernames,
          roles,
          files: approvedFiles ?? files,
        })
        for (const approver of approvers) merged.approve(approver)
        if (approvedFiles) merged.push(files)
        merged.versions.forEach(({ head_commit_sha: head }, index) => {
          state.diffs[`${merged.baseCommit}...${head}`] = [approvedFiles, files][index]
        })
        state.merged.push(merged)
        state.commits.push({ id: squashCommit, message: 'Help out', author_name: by, files })
      },
      statuses: () => state.statuses.map((status) => status.state),
      summaries: () => bodiesOf(state.notes.filter(isSummary)),
      records: () => bodiesOf(state.notes.filter(isRecord)),
      threads: () =>
        state.notes.flatMap(({ position }) => (position ? `${position.new_path}:${position.new_line}` : [])),
      requested: () => state.reviewers.filter((one) => one.state === 'unreviewed').map(({ user }) => user.username),
      isApprovedByGate: () => state.hasApproved(BOT),
    }
  },
}

/** `reset` gives the stand-in a fresh state, with the same fields as `open` takes. */
async function open({ start, stateFor, actions, pipeline }, fields = {}) {
  const server = await start()
  const forge = {
    server,
    publish: (...args) => pipeline.publishOn(server, ...args),
    verdict: async (...args) => (await forge.publish(...args)).gate.verdict,
    reset(fresh) {
      const state = stateFor(fresh)
      Object.assign(server, { state, requests: [] })
      Object.assign(forge, { state }, actions(state))
    },
  }
  forge.reset(fields)
  return forge
}

export const FORGES = [GITHUB, GITLAB].map((forge) => ({ ...forge, open: (fields) => open(forge, fields) }))
