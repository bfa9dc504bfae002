// What the stand-in for GitHub knows: one repository, acme/shop, with pull request 7 and those that merges.js adds.
import { createHash } from 'node:crypto'

export const id = (text) => createHash('sha1').update(text).digest('hex')
export const [HEAD, EARLIER, LATER, TIP, QUEUED] = ['head', 'earlier', 'later', 'tip', 'queued'].map(id)
export const ACTIONS_BOT = 'github-actions[bot]'

/** The tokens that the stand-in accepts, and whom each speaks for. */
export const TOKENS = { default: 'test-default-token', team: 'test-team-token', personal: 'test-personal-token' }
export const VIEWERS = { [TOKENS.default]: ACTIONS_BOT, [TOKENS.team]: 'teams[bot]', [TOKENS.personal]: 'rev-a' }

/** A file as REST lists it. `lines` is a number of added lines, or the changed lines with their signs. */
export function file(filename, lines = 1, rest = {}) {
  const changed = Array.isArray(lines) ? lines : Array.from({ length: lines }, (_, n) => `+total${n} = ${n}`)
  const additions = changed.filter((line) => line.startsWith('+')).length
  const deletions = changed.length - additions
  const patch = changed.length > 0 ? [`@@ -1,${deletions} +1,${additions} @@`, ...changed].join('\n') : undefined
  return { filename, status: 'modified', additions, deletions, patch, sha: id(filename + changed.join()), ...rest }
}

export const files = (count, lines, name = (n) => `src/part${n}.ts`) =>
  Array.from({ length: count }, (_, n) => file(name(n), lines))

export class State {
  number = 7
  title = 'Change the cart'
  body = ''
  author = 'dev-a'
  draft = false
  closed = false
  branch = 'topic'
  base = 'main'
  /** The base of the stack that the pull request is in. */
  stackBase = undefined
  /** The tips of other branches than the target, and the commit at which a head left its base if that is not the tip. */
  tips = {}
  mergeBase = undefined
  head = HEAD
  /** The commit at the tip of the target branch. */
  tip = TIP
  files = [file('src/cart.ts', 10)]
  /** A commit may have the `files` that it changed, and its `parents` as ids or as a count. */
  commits = [{ message: 'Change the cart' }]
  labels = []
  closedIssues = []
  /** Whether the token is a classic one without `read:org`, and how large a batch can be before it is too heavy. */
  lacksReadOrg = false
  mostAliases = Infinity
  /** The files on the target branch, and those that the pull request's branch has in their place. */
  targetFiles = {}
  headFiles = {}
  /** The files on `main`, where that is not the target. */
  defaultFiles = {}
  /** The files of other repositories, as `owner/repo/path@ref`. Only the team token reads those of acme/private. */
  sharedFiles = {}
  /** By earlier commit, or by `base...commit` for another base: the files that comparing them gives. */
  diffs = {}
  admins = []
  /** Those whom the list of collaborators has, those whom GitHub suggests, and those whose status says busy. */
  writers = []
  suggested = []
  busy = []
  /** Those who are no collaborators, and so cannot be asked to review. */
  outsiders = []
  /** By slug. Only the team token can read them. */
  teams = {}
  fork = false
  /** As for a fork. */
  readOnly = false
  reviews = []
  comments = []
  inlineComments = []
  statuses = []
  /** Other Apps' check runs, and the review threads that are not the gate's own comments. */
  checkRuns = []
  threads = []
  /** The token lacks `checks: read`. */
  hidesChecks = false
  requested = []
  timeline = []
  /** Further open pull requests, as states of which only their own fields count. */
  others = []
  /** The merged pull requests, and by id the commits that they made: `{ message, parents, files }`. */
  merged = []
  history = new Map()
  #minutes = 0
  #commentCount = 0

  constructor({ policy, reviews = [], comments = [], ...fields } = {}) {
    Object.assign(this, fields)
    if (policy !== undefined) this.targetFiles = { '.github/review-tier.yml': policy, ...this.targetFiles }
    for (const review of reviews) this.review(review)
    for (const comment of comments) this.comment(comment)
  }

  now() {
    return new Date(Date.UTC(2026, 0, 1, 0, ++this.#minutes)).toISOString().replace('.000', '')
  }

  /** A login alone is an approval of the head by someone who can push. */
  review(given) {
    const review = { state: 'APPROVED', body: '', canPush: true, commit: this.head, at: this.now() }
    Object.assign(review, typeof given === 'string' ? { by: given } : given)
    this.requested = this.requested.filter((name) => name !== review.by)
    this.reviews.push({ ...review, number: this.reviews.length + 1 })
  }

  comment(given) {
    this.comments.push({ ...given, number: ++this.#commentCount })
  }

  /** `{ app, name, conclusion, title, summary }`, on the head. */
  checkRun(given) {
    this.checkRuns.push({ commit: this.head, at: this.now(), ...given, number: this.checkRuns.length + 1 })
  }

  /** `{ by, context, state, description }`, on the head. */
  postStatus(given) {
    this.statuses.push({ commit: this.head, at: this.now(), ...given })
  }

  /** `{ by, body, path, line, canPush, resolvedBy, isOutdated }`. Returns the thread, for a test to resolve. */
  thread(given) {
    const thread = { path: 'src/cart.ts', line: 3, body: 'This rounds twice.', canPush: true, at: this.now(), ...given }
    this.threads.push(thread)
    return thread
  }

  push(newFiles, head = LATER) {
    this.diffs[this.head] = this.files
    Object.assign(this, { files: newFiles, head })
  }

  forcePush(newFiles, head = LATER) {
    const commits = { beforeCommit: { oid: this.head }, afterCommit: { oid: head } }
    const event = { type: 'HEAD_REF_FORCE_PUSHED_EVENT', __typename: 'HeadRefForcePushedEvent', createdAt: this.now() }
    this.timeline.push({ ...event, ...commits })
    this.push(newFiles, head)
  }

  retarget() {
    this.timeline.push({ type: 'BASE_REF_CHANGED_EVENT', __typename: 'BaseRefChangedEvent', createdAt: this.now() })
  }

  /** As GitHub does once the base branch is merged and deleted: the head stays, and the diff becomes `newFiles`. */
  autoRetarget(oldBase, newFiles) {
    const type = { type: 'AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT', __typename: 'AutomaticBaseChangeSucceededEvent' }
    this.timeline.push({ ...type, createdAt: this.now(), oldBase })
    this.files = newFiles
  }

  tipOf(branch) {
    return branch === (this.stackBase ?? this.base) ? this.tip : (this.tips[branch] ?? id(branch))
  }

  filesAt(revision) {
    if (this.history.has(revision)) return this.history.get(revision).files
    if (['HEAD', 'main', id('main')].includes(revision) && this.tipOf('main') !== this.tip) return this.defaultFiles
    if (revision === this.head) return { ...this.targetFiles, ...this.headFiles }
    return revision === this.tip || this.tipOf(revision.replace('refs/heads/', '')) === this.tip ? this.targetFiles : {}
  }

  commitWithId(oid) {
    return this.commits.find((commit, index) => (commit.oid ?? id(`commit ${index}`)) === oid)
  }

  latestStatuses(commit) {
    return [...new Map(this.statuses.filter((one) => one.commit === commit).map((one) => [one.context, one])).values()]
  }

  status(commit = this.head) {
    return this.statuses.findLast((status) => status.commit === commit)
  }
}
