// This folder implements `Forge` for GitHub, on its GraphQL and REST APIs. This file joins the other modules together.
import { isDeepStrictEqual } from 'node:util'
import { isRenamedProgram } from '../../classify/special-files.js'
import type { Change, ChangedFile, Commit, ClosedIssue } from '../../diff/change.js'
import { evidenceOf, type Team } from '../../gate/evidence.js'
import type { SharedFile } from '../../policy/references.js'
import { digest } from '../../util/text.js'
import { watchFeedback } from '../common.js'
import type {
  Forge,
  ForgeSnapshot,
  LineComment,
  Outline,
  RecordToPost,
  ReviewRequests,
  StaleTest,
  Status,
  StatusComparison,
} from '../interface/forge.js'
import type { Files, GitRemote, MergedChange, MergedHistory, SharedContent } from '../interface/source.js'
import { blocksUnreviewedPushes } from './branch-rules.js'
import { Client, DEFAULT_API_URL, type Connection } from './client.js'
import { changeLabels, setComment } from './conversation.js'
import { compareCommits, listFiles, listFilesAt, listFilesEarly, listFilesOfCommit, type Announced } from './diff.js'
import { readFeedback } from './feedback.js'
import { FileReader, readBranchTip } from './files.js'
import { LayersBelow } from './layers-below.js'
import { MergedPullReader } from './merged/history.js'
import { findMergedChanges } from './merged/merged-into-branch.js'
import { GITHUB_DIALECT } from './owners-dialect.js'
import { isAdmin, isOutside, readTeam, readViewer } from './people.js'
import { describeChange, readPullRequest, type PullRequest } from './pull-request.js'
import { findBusy, listWriters, suggestReviewers } from './reviewers.js'
import { readClosedIssues } from './issues.js'
import { approve, dismissReview, postRecord, readLineComments, readReviewRequests, requestReviews } from './reviews.js'
import { readSharedFile } from './shared-file.js'
import { compareStatus, hasPassed, writeStatus } from './status.js'
import { GITHUB_TRAITS } from './traits.js'

export interface PullRequestAddress extends Connection {
  number: number
  /** The token for reading teams. Defaults to `token`. */
  teamToken?: string
  /** The token for reading shared policies. Defaults to `token`. */
  policyToken?: string
  announced?: Announced
}

/** Hashes everything that affects the verdict. A new commit on the base branch counts only if it changes the policy. */
function digestOf(pull: PullRequest): string {
  const { state, baseTip, defaultTip, title, description, baseBranch, labels, reviews } = pull
  const position = [state.head, state.target, state.isDraft, baseBranch, pull.retargetedAt, pull.baseChanges]
  return digest([position, title, description, labels, reviews, [...baseTip.policies, ...defaultTip.policies]])
}

function outlineOf({ state, reviews }: PullRequest): Outline {
  return { state, ownReviews: reviews.filter(({ isOwn }) => isOwn) }
}

export class GitHubForge implements Forge {
  readonly traits = GITHUB_TRAITS
  private readonly client: Client
  private readonly number: number
  private readingAhead?: { policyPaths: string[]; snapshot: Promise<ForgeSnapshot> }
  private onPage?: (files: ChangedFile[]) => void

  constructor(private readonly address: PullRequestAddress) {
    this.client = new Client(address)
    this.number = address.number
  }

  startRun(): GitHubForge {
    return new GitHubForge(this.address)
  }

  /** Sends the requests of the next `read` now, so that the caller can load the rest of the program meanwhile. */
  readAhead(policyPaths: string[]): void {
    this.readingAhead = { policyPaths, snapshot: this.readSnapshot(policyPaths) }
    // `read` throws any failure. Until it is called, Node must not report an unhandled rejection.
    this.readingAhead.snapshot.catch(() => undefined)
  }

  read(policyPaths: string[], onPage?: (files: ChangedFile[]) => void): Promise<ForgeSnapshot> {
    const ahead = this.readingAhead
    this.readingAhead = undefined
    this.onPage = onPage
    return ahead && isDeepStrictEqual(ahead.policyPaths, policyPaths) ? ahead.snapshot : this.readSnapshot(policyPaths)
  }

  private async readSnapshot(policyPaths: string[]): Promise<ForgeSnapshot> {
    const { client, number } = this
    const { announced } = this.address
    const earlyFiles = announced && listFilesEarly(client, number, announced)
    const pull = await readPullRequest(client, number, policyPaths)
    const files = (await earlyFiles?.(pull)) ?? (await listFiles(client, number, pull.fileCount, this.onPage))

    const { state, baseBranch } = pull
    const isStacked = state.target !== baseBranch
    const target = isStacked ? await readBranchTip(client, state.target, policyPaths) : pull.baseTip
    const position = { number, head: state.head, baseBranch }
    const renamed = files.filter(isRenamedProgram).map(({ path }) => path)
    const reader = new FileReader(client, { ...position, target, renamed })
    const readDefaultBranch = async (paths: string[]): Promise<Files> => {
      const ofDefault = new FileReader(client, { ...position, target: pull.defaultTip })
      return (await ofDefault.read({ target: paths, proposed: [] })).target
    }
    const below = isStacked ? new LayersBelow(client, { baseTip: pull.baseTip.commit, head: state.head }) : undefined
    const feedback = watchFeedback((bots) =>
      readFeedback(client, { number, head: state.head, author: pull.author, bots }),
    )
    const hasChanged = async (): Promise<boolean> => {
      const [hasNewFeedback, now] = await Promise.all([
        feedback.hasChanged(),
        readPullRequest(client, number, policyPaths, { withCommits: false }),
      ])
      return hasNewFeedback || digestOf(now) !== digestOf(pull) || (await below?.haveChanged()) === true
    }
    return {
      ...outlineOf(pull),
      change: describeChange(pull, files, {
        repository: this.address.repository,
        number,
        base: state.target,
        targetCommit: target.commit,
        baseCommit: pull.baseTip.commit,
        outside: await isOutside(client, pull),
      }),
      evidence: evidenceOf(pull),
      dialect: GITHUB_DIALECT,
      readFiles: (paths) => reader.read(paths),
      readFeedback: feedback.read,
      ...(state.target !== state.defaultBranch && { readDefaultBranch }),
      findRenamedBinaries: () => reader.findRenamedBinaries(),
      hasHeadMoved: () => reader.hasHeadMoved(),
      hasChanged,
      ...(below && { haveLayersBelowPassed: (statusName) => below.havePassed(statusName) }),
    }
  }

  async readOutline(): Promise<Outline> {
    return outlineOf(await readPullRequest(this.client, this.number, [], { withCommits: false }))
  }

  gitRemote(): GitRemote {
    const { apiUrl = DEFAULT_API_URL, repository, token } = this.address
    const site = new URL(apiUrl).origin.replace('//api.', '//')
    const headRef = `refs/pull/${this.number}/head`
    return { url: `${site}/${repository}.git`, headRef, user: 'x-access-token', password: token }
  }

  readClosedIssues(): Promise<ClosedIssue[]> {
    return readClosedIssues(this.client, this.number)
  }

  readViewer(): Promise<string | undefined> {
    return readViewer(this.client)
  }

  isAdmin(login: string): Promise<boolean> {
    return isAdmin(this.client, login)
  }

  readTeam(team: string): Promise<Team> {
    const { teamToken } = this.address
    return readTeam(teamToken ? this.client.withToken(teamToken) : this.client, team)
  }

  readSharedFile(file: SharedFile): Promise<SharedContent> {
    const { policyToken } = this.address
    return readSharedFile(policyToken ? this.client.withToken(policyToken) : this.client, file)
  }

  readDiffAt(commit: string, change: Change): Promise<ChangedFile[] | undefined> {
    return listFilesAt(this.client, commit, change)
  }

  readCommitDiff(commit: string): Promise<ChangedFile[] | undefined> {
    return listFilesOfCommit(this.client, commit)
  }

  compareCommits(base: string, head: string): Promise<ChangedFile[] | undefined> {
    return compareCommits(this.client, base, head)
  }

  findMergedChanges(commits: Commit[]): Promise<MergedChange[]> {
    return findMergedChanges(this.client, this.number, commits)
  }

  mergedHistory(): MergedHistory {
    return new MergedPullReader(this.address).past()
  }

  hasPassed(status: Status): Promise<boolean> {
    return hasPassed(this.client, status)
  }

  compareStatus(status: Status): Promise<StatusComparison> {
    return compareStatus(this.client, status)
  }

  writeStatus(status: Status, isStale?: StaleTest): Promise<void> {
    return writeStatus(this.client, status, isStale)
  }

  setComment(marker: string, body: string): Promise<boolean> {
    return setComment(this.client, this.number, marker, body)
  }

  changeLabels(labels: { add: string[]; remove: string[] }): Promise<void> {
    return changeLabels(this.client, this.number, labels)
  }

  readReviewRequests(): Promise<ReviewRequests> {
    return readReviewRequests(this.client, this.number)
  }

  suggestReviewers(): Promise<string[]> {
    return suggestReviewers(this.client, this.number)
  }

  listWriters(): Promise<string[]> {
    return listWriters(this.client)
  }

  findBusy(logins: string[]): Promise<string[]> {
    return findBusy(this.client, logins)
  }

  requestReviews(people: string[]): Promise<void> {
    return requestReviews(this.client, this.number, people)
  }

  readLineComments(): Promise<LineComment[]> {
    return readLineComments(this.client, this.number)
  }

  holdsPushesBack(branch: string, statusName: string): Promise<boolean> {
    return blocksUnreviewedPushes(this.client, branch, statusName)
  }

  approve(commit: string, body: string, isStale?: StaleTest): Promise<void> {
    return approve(this.client, this.number, commit, body, isStale)
  }

  dismissReview(id: string, reason: string): Promise<void> {
    return dismissReview(this.client, this.number, id, reason)
  }

  postRecord(record: RecordToPost): Promise<void> {
    return postRecord(this.client, this.number, record)
  }
}
