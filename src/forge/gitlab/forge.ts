// This folder implements `Forge` for GitLab, mostly on its REST API. This file joins the other modules together.
import type { Change, ChangedFile, Commit, ClosedIssue } from '../../diff/change.js'
import { evidenceOf, type Team } from '../../gate/evidence.js'
import type { SharedFile } from '../../policy/references.js'
import { ReviewTierError } from '../../util/error.js'
import { unique } from '../../util/lists.js'
import { sameLogin } from '../../util/logins.js'
import { digest } from '../../util/text.js'
import { diffCommands, watchFeedback } from '../common.js'
import type {
  Forge,
  ForgeSnapshot,
  LineComment,
  Outline,
  PullRequestState,
  RecordToPost,
  ReviewRequests,
  StaleTest,
  Status,
  StatusComparison,
} from '../interface/forge.js'
import type { GitRemote, MergedChange, SharedContent } from '../interface/source.js'
import { Client, type Address } from './client.js'
import { describeCommit, readCommits, type GitLabCommit } from './commits.js'
import { compareCommits, listFiles, readCommitDiff, readDiff, readDiffAt, type Diff } from './diff.js'
import { FileReader, readBranch, readDefaultBranch, readSharedFile, type Branch } from './files.js'
import {
  readMergeRequest,
  readPreparedMergeRequest,
  type MergeRequest,
  type PreparedMergeRequest,
} from './merge-request.js'
import { findMergedChanges } from './merged.js'
import { readClosedIssues } from './issues.js'
import { postRecord, readLineComments, setNote } from './notes.js'
import { GITLAB_DIALECT } from './owners-dialect.js'
import {
  findBusy,
  findUser,
  listWriters,
  loginOfUser,
  readPerson,
  readTeam,
  readViewer,
  type Person,
} from './people.js'
import type { PlacedDiff } from './position.js'
import { blocksUnreviewedPushes } from './protect.js'
import { readReviews, type Reviews } from './reviews.js'
import { readFeedback } from './threads.js'
import { GITLAB_TRAITS } from './traits.js'
import {
  approve,
  changeLabels,
  hasPassed,
  readReviewRequests,
  requestReviews,
  withdrawApproval,
  writeStatus,
} from './writes.js'

/** Everything about a merge request that can change without a push. */
interface MergeRequestState extends Reviews {
  mergeRequest: PreparedMergeRequest
  target: Branch
  readAt: number
}

/** Hashes everything that the diff depends on. */
function diffKeyOf({ sha, diff_refs, target_branch }: MergeRequest): string {
  return digest([sha, diff_refs?.head_sha, diff_refs?.base_sha, target_branch])
}

function isDraft({ draft, work_in_progress }: MergeRequest): boolean {
  return draft ?? work_in_progress ?? false
}

/** Hashes everything that affects the verdict, except the policy. */
function digestOf({ mergeRequest, reviews, retargetedAt }: MergeRequestState): string {
  const { title, description, labels } = mergeRequest
  return digest([diffKeyOf(mergeRequest), isDraft(mergeRequest), title, description, labels, reviews, retargetedAt])
}

export class GitLabForge implements Forge {
  readonly traits = GITLAB_TRAITS
  private readonly client: Client
  /** Kept from the last `read`: the diff on which threads are placed, and the people with their roles. */
  private diff?: PlacedDiff
  private people: Person[] = []

  constructor(
    private readonly address: Address,
    private readonly approvalMarker?: string,
  ) {
    this.client = new Client(address)
  }

  startRun(approvalMarker?: string): GitLabForge {
    return new GitLabForge(this.address, approvalMarker)
  }

  async read(policyPaths: string[]): Promise<ForgeSnapshot> {
    const { client } = this
    const { current, diff, commits } = await client.retries.retry(async () => {
      const mergeRequest = await readPreparedMergeRequest(client)
      const [current, listed, commits] = await Promise.all([
        this.readReviewsAndTarget(mergeRequest),
        listFiles(client),
        readCommits(client),
      ])
      return { current, commits, diff: await readDiff(client, listed, mergeRequest, current.versions) }
    })
    const { mergeRequest } = current
    this.diff = { refs: mergeRequest.diff_refs, files: diff.files }
    this.people = current.people

    const reader = this.readerFor(current)
    const outline = this.outlineOf(current)
    const feedback = watchFeedback(() => readFeedback(client, outline.state.url))
    return {
      ...outline,
      change: { ...this.describe(current, diff, commits), ...(await this.readOrigin(mergeRequest)) },
      evidence: evidenceOf(current),
      warnings: reader.warnings,
      dialect: GITLAB_DIALECT,
      readFiles: (paths) => reader.read(paths),
      readFeedback: feedback.read,
      ...(current.target.isDefault === false && {
        readDefaultBranch: (paths: string[]) => readDefaultBranch(client, paths),
      }),
      hasHeadMoved: async () => diffKeyOf(await readMergeRequest(client)) !== diffKeyOf(mergeRequest),
      hasChanged: async () =>
        (await Promise.all([this.hasChangedSince(current, policyPaths), feedback.hasChanged()])).includes(true),
    }
  }

  async readOutline(): Promise<Outline> {
    return this.outlineOf(await this.readReviewsAndTarget(await readPreparedMergeRequest(this.client)))
  }

  async readViewer(): Promise<string | undefined> {
    try {
      return (await readViewer(this.client)).username
    } catch (error) {
      if (error instanceof ReviewTierError) return undefined
      throw error
    }
  }

  readClosedIssues(): Promise<ClosedIssue[]> {
    return readClosedIssues(this.client, this.projectUrl())
  }

  async isAdmin(login: string): Promise<boolean> {
    const known = this.people.find(({ username }) => sameLogin(username, login))
    if (known) return known.isAdmin
    const user = await findUser(this.client, login)
    return user !== undefined && (await readPerson(this.client, user)).isAdmin
  }

  readTeam(team: string): Promise<Team> {
    return readTeam(this.client, team)
  }

  async readDiffAt(commit: string, change: Change): Promise<ChangedFile[] | undefined> {
    return change.unlisted.files > 0 ? undefined : readDiffAt(this.client, commit)
  }

  readCommitDiff(commit: string): Promise<ChangedFile[] | undefined> {
    return readCommitDiff(this.client, commit)
  }

  compareCommits(base: string, head: string): Promise<ChangedFile[] | undefined> {
    return compareCommits(this.client, base, head)
  }

  findMergedChanges(commits: Commit[]): Promise<MergedChange[]> {
    return findMergedChanges(this.client, commits)
  }

  readSharedFile(file: SharedFile): Promise<SharedContent> {
    return readSharedFile(this.client, file)
  }

  gitRemote(): GitRemote {
    const { number, token } = this.address
    return {
      url: `${this.projectUrl()}.git`,
      headRef: `refs/merge-requests/${number}/head`,
      user: 'oauth2',
      password: token,
    }
  }

  /** Always reports the status as stale, since a status belongs to one pipeline and each new one needs it again. */
  compareStatus(): Promise<StatusComparison> {
    return Promise.resolve('stale')
  }

  writeStatus(status: Status, isStale?: StaleTest): Promise<void> {
    return writeStatus(this.client, status, isStale)
  }

  hasPassed(status: Status): Promise<boolean> {
    return hasPassed(this.client, status)
  }

  setComment(marker: string, body: string): Promise<boolean> {
    return setNote(this.client, marker, `${marker}\n\n${body}`)
  }

  changeLabels(labels: { add: string[]; remove: string[] }): Promise<void> {
    return changeLabels(this.client, labels)
  }

  readReviewRequests(): Promise<ReviewRequests> {
    return readReviewRequests(this.client)
  }

  listWriters(): Promise<string[]> {
    return listWriters(this.client)
  }

  findBusy(logins: string[]): Promise<string[]> {
    return findBusy(this.client, logins)
  }

  requestReviews(people: string[]): Promise<void> {
    return requestReviews(this.client, people)
  }

  holdsPushesBack(branch: string): Promise<boolean> {
    return blocksUnreviewedPushes(this.client, branch)
  }

  approve(commit: string, body: string, isStale?: StaleTest): Promise<void> {
    return approve(this.client, commit, body, isStale)
  }

  dismissReview(): Promise<void> {
    return withdrawApproval(this.client)
  }

  readLineComments(): Promise<LineComment[]> {
    return readLineComments(this.client)
  }

  postRecord(record: RecordToPost): Promise<void> {
    return postRecord(this.client, record, this.diff)
  }

  private projectUrl(): string {
    const { apiUrl, repository } = this.address
    return `${apiUrl.replace(/\/api\/v4$/, '')}/${repository}`
  }

  private async readReviewsAndTarget(mergeRequest: PreparedMergeRequest): Promise<MergeRequestState> {
    const readAt = this.client.serverTime
    const [reviews, target] = await Promise.all([
      readReviews(this.client, this.approvalMarker),
      readBranch(this.client, mergeRequest.target_branch),
    ])
    return { ...reviews, mergeRequest, target, readAt }
  }

  /** Reads the target by its tip commit if that is known, since a tag can have the same name as the branch. */
  private readerFor({ mergeRequest, target }: MergeRequestState): FileReader {
    const refs = { target: target.tip ?? mergeRequest.target_branch, proposed: mergeRequest.diff_refs.head_sha }
    return new FileReader(this.client, refs)
  }

  /** A new commit on the target branch counts as a change only if it changes the policy. */
  private async hasChangedSince(earlier: MergeRequestState, policyPaths: string[]): Promise<boolean> {
    const now = await this.readReviewsAndTarget(await readPreparedMergeRequest(this.client))
    if (digestOf(now) !== digestOf(earlier)) return true
    if (now.target.tip === earlier.target.tip) return false
    const policyOf = async (current: MergeRequestState): Promise<string> => {
      const { target } = await this.readerFor(current).read({ target: policyPaths, proposed: [] })
      return digest([...target])
    }
    return (await policyOf(now)) !== (await policyOf(earlier))
  }

  private outlineOf({ mergeRequest, target, readAt, ownReviews }: MergeRequestState): Outline {
    const state: PullRequestState = {
      url: mergeRequest.web_url ?? `${this.projectUrl()}/-/merge_requests/${this.address.number}`,
      head: mergeRequest.diff_refs.head_sha,
      target: mergeRequest.target_branch,
      defaultBranch: target.isDefault === false ? undefined : mergeRequest.target_branch,
      isOpen: mergeRequest.state === 'opened',
      isDraft: isDraft(mergeRequest),
      readAt,
    }
    return { state, ownReviews }
  }

  /** Reads whether the change comes from a fork, and if so, whether its author lacks push access. */
  private async readOrigin(mergeRequest: PreparedMergeRequest): Promise<Pick<Change, 'fork' | 'outside'>> {
    const { source_project_id: source, target_project_id: target, author } = mergeRequest
    if (source === target) return { fork: false, outside: false }
    return { fork: true, outside: !author || !(await readPerson(this.client, author)).canPush }
  }

  private describe(current: MergeRequestState, { files, unlistedFiles }: Diff, commits: GitLabCommit[]): Change {
    const { mergeRequest, target, people } = current
    const { base_sha: base, start_sha: start, head_sha: head } = mergeRequest.diff_refs
    // Prefer the entry in `people`: only the role lookup may reveal a bot, and the login must match their reviews.
    const author = people.find(({ id }) => id === mergeRequest.author?.id) ?? mergeRequest.author
    const users = author ? unique([author, ...people]) : people
    return {
      files,
      commits: commits.map((commit) => describeCommit(commit, users)),
      unlisted: { files: unlistedFiles, lines: 0, commits: 0 },
      title: mergeRequest.title,
      description: mergeRequest.description ?? '',
      author: author ? loginOfUser(author) : undefined,
      labels: mergeRequest.labels ?? [],
      branch: mergeRequest.source_branch,
      base: mergeRequest.target_branch,
      attributes: {},
      repository: this.address.repository,
      number: this.address.number,
      url: this.outlineOf(current).state.url,
      targetCommit: target.tip ?? start,
      baseCommit: base,
      headCommit: head,
      ...diffCommands(base, head),
    }
  }
}
