// What the stand-in for GitLab knows: one project, acme/web/shop, with merge request 7.
import { file, HEAD, id, LATER, TIP } from '../github/state.js'

export const PROJECT = 'acme/web/shop'
export const BOT = 'project_42_bot_0a1b'
const BASE = id('base')

/** The tokens that the stand-in accepts, and whom each speaks for. */
export const TOKENS = { bot: 'test-project-token', personal: 'test-gitlab-personal-token' }
export const VIEWERS = { [TOKENS.bot]: BOT, [TOKENS.personal]: 'rev-a' }

/** Takes a file in the shape that GitHub's stand-in has, so that one test can serve both. `gitlab` adds fields. */
export function asDiff({ filename, previous_filename = filename, status, patch, gitlab }) {
  return {
    old_path: previous_filename,
    new_path: filename,
    a_mode: status === 'added' ? '0' : '100644',
    b_mode: status === 'removed' ? '0' : '100644',
    new_file: status === 'added',
    renamed_file: status === 'renamed',
    deleted_file: status === 'removed',
    collapsed: false,
    too_large: false,
    diff: patch ? `${patch}\n` : '',
    ...gitlab,
  }
}

export class State {
  title = 'Change the cart'
  author = 'dev-a'
  fork = false
  draft = false
  base = 'main'
  baseCommit = BASE
  commits = [{ message: 'Change the cart' }]
  labels = []
  closedIssues = []
  /** The merged merge requests, as states with an `iid` and a `squashCommit`. */
  merged = []
  /** By `base...commit`: the files that comparing them gives. */
  diffs = {}
  /** The files on the target branch, and those that the merge request's branch has in their place. */
  targetFiles = {}
  headFiles = {}
  /** The files on `main`, where that is not the target. */
  defaultFiles = {}
  /** By project and then by path. */
  sharedFiles = {}
  /** Access levels by username, with 0 for someone who is no member. Everybody else is a Developer. */
  roles = {}
  /** Usernames by the group's whole path. */
  groups = {}
  /** Takes the place of the number of files, as "1000+" does. */
  changesCount = undefined
  /** As on an older server, whose approvals have no time. */
  datesApprovals = true
  pipeline = { id: 900, ref: 'refs/merge-requests/7/head' }
  /** Oldest first. */
  versions = []
  notes = []
  approvals = []
  reviewers = []
  /** Those whose status says that they are busy. */
  busy = []
  statuses = []
  /** The quick actions that posted texts have run, and the people whom they have mentioned. */
  quickActions = []
  mentions = []
  usernames = []
  #minutes = 0
  /** By the id of a note: the id of whoever edited it last, and when. */
  edits = new Map()
  #noteCount = 0

  constructor({ policy, files = [file('src/cart.ts', 10)], ...fields } = {}) {
    Object.assign(this, fields)
    if (policy !== undefined) this.targetFiles = { '.gitlab/review-tier.yml': policy, ...this.targetFiles }
    this.push(files, HEAD)
  }

  get version() {
    return this.versions.at(-1)
  }

  get head() {
    return this.version.head_commit_sha
  }

  now() {
    return new Date(Date.UTC(2026, 0, 1, 0, ++this.#minutes)).toISOString()
  }

  user(username) {
    if (!this.usernames.includes(username)) this.usernames.push(username)
    return { id: this.usernames.indexOf(username) + 1, username, name: `Name of ${username}`, state: 'active' }
  }

  usernameOf(userId) {
    return this.usernames[userId - 1]
  }

  push(files, head = LATER) {
    this.versions.push({
      id: this.versions.length + 1,
      head_commit_sha: head,
      base_commit_sha: this.baseCommit,
      start_commit_sha: this.baseCommit,
      created_at: this.now(),
      state: 'collected',
      real_size: String(files.length),
      diffs: files.map(asDiff),
    })
  }

  note(by, body, fields = {}) {
    const time = this.now()
    const note = {
      id: ++this.#noteCount,
      author: this.user(by),
      body,
      system: false,
      created_at: time,
      updated_at: time,
    }
    this.notes.push(Object.assign(note, fields))
    return note
  }

  edit(note, body = note.body, by = note.author.username) {
    Object.assign(note, { body, updated_at: this.now() })
    this.edits.set(note.id, { by: this.user(by).id, at: note.updated_at })
  }

  /** Resolving a thread, like the first reply to a note, moves the note's time of update. */
  resolve(note) {
    Object.assign(note, { resolved: true, updated_at: this.now() })
  }

  hasApproved(by) {
    return this.approvals.some(({ user }) => user.username === by)
  }

  approve(by) {
    if (this.hasApproved(by)) throw new Error(`${by} must revoke before approving again`)
    const { created_at } = this.note(by, 'approved this merge request', { system: true })
    this.approvals.push({ user: this.user(by), approved_at: this.datesApprovals ? created_at : undefined })
    this.setReviewer(by, 'approved')
  }

  revoke(by) {
    this.approvals = this.approvals.filter(({ user }) => user.username !== by)
    this.note(by, 'unapproved this merge request', { system: true })
  }

  requestChanges(by) {
    this.approvals = this.approvals.filter(({ user }) => user.username !== by)
    this.note(by, 'requested changes', { system: true })
    this.setReviewer(by, 'requested_changes')
  }

  setReviewer(by, state) {
    this.reviewers = [...this.reviewers.filter(({ user }) => user.username !== by), { user: this.user(by), state }]
  }

  retarget() {
    this.note(this.author, 'changed target branch from `other` to `main`', { system: true })
  }

  /** Undefined for a commit that does not exist. */
  filesAt(ref) {
    if (ref === this.head) return { ...this.targetFiles, ...this.headFiles }
    if (ref === TIP || ref === this.base) return this.targetFiles
    if (ref === id('main')) return this.defaultFiles
    return ref === this.baseCommit || this.versions.some(({ head_commit_sha }) => head_commit_sha === ref)
      ? {}
      : undefined
  }
}
