import type { Review } from '../../gate/evidence.js'
import type { Verdict } from '../../gate/model.js'
import type { Snapshot, Source } from './source.js'

/** What publishing needs to know of a pull request. */
export interface PullRequestState {
  url: string
  head: string
  /** The branch whose policy applies. */
  target: string
  /** Absent where the forge says only that it is not the target. */
  defaultBranch?: string
  isOpen: boolean
  isDraft: boolean
  isInStack?: boolean
  /** When this was read, in seconds by the forge's clock. The clocks of two runners may disagree. */
  readAt: number
}

export interface OwnReview extends Review {
  /** The forge's own id, by which the review can be dismissed. */
  id: string
}

/** As much of a pull request as publishing an error needs. */
export interface Outline {
  state: PullRequestState
  /** The reviews that were posted by the account which this run writes as. */
  ownReviews: OwnReview[]
}

export interface ForgeSnapshot extends Snapshot, Outline {
  /** Reads the pull request again, and tells whether anything that bears on the verdict differs from this snapshot. */
  hasChanged(): Promise<boolean>
  /** Only for a layer of a stack that is not the lowest: whether all that its head holds of the others has that status green. */
  haveLayersBelowPassed?(statusName: string): Promise<boolean>
}

export interface Status {
  commit: string
  name: string
  verdict: Verdict
  description: string
  url?: string
  /** The `readAt` of the reading that gave this verdict, or 0 if there was none. */
  readAt: number
}

/** How the status that a commit has compares with one that a run wants to set. */
export type StatusComparison = 'same' | 'from-later-reading' | 'outdated'

export interface LineComment {
  path: string
  /** The last line of its range. Absent for an existing comment whose line has since changed. */
  line?: number
  startLine?: number
  side?: 'new' | 'old'
  body: string
}

/** A review that holds an agent's report. */
export interface RecordToPost {
  commit: string | undefined
  body: string
  comments: LineComment[]
}

/** People are written as the policy writes them: `@user` or `@org/team`. */
export interface ReviewRequests {
  pending: string[]
  /** Oldest first. `reviewer` is absent for a team that the token cannot see. */
  past: { reviewer?: string; requestedAt: string }[]
}

/**
 * A pull request that can also be written to. Each write is safe to retry: a forge looks before it sends one again,
 * since the first may have gone through. A failure is a `ReviewTierError`, whose `code` tells a refusal from an outage.
 * A forge spells a bot's login with `[bot]` at its end, and a team as `org/team`.
 */
export interface Forge extends Source {
  /** `approvalMarker` says that the run gives approvals which start with it. Where approvals have no text, all of the account's are then the gate's. */
  startRun(approvalMarker?: string): Forge
  read(policyPaths: string[]): Promise<ForgeSnapshot>
  readOutline(): Promise<Outline>
  /** The login that the token speaks for, if the forge will say. */
  readViewer(): Promise<string | undefined>

  compareStatus(status: Status): Promise<StatusComparison>
  writeStatus(status: Status): Promise<void>
  /** Whether the commit is green under that status's name. It is not if the token may not read statuses. */
  hasPassed(status: Status): Promise<boolean>
  /** Leaves exactly one comment of this account's that starts with `marker`. Tells whether it wrote anything. */
  setComment(marker: string, body: string): Promise<boolean>
  changeLabels(labels: { add: string[]; remove: string[] }): Promise<void>
  readReviewRequests(): Promise<ReviewRequests>
  /** The logins of those who know the changed files, by the forge's reckoning. */
  suggestReviewers?(): Promise<string[]>
  /** The logins of some who can push: all of them in a small team. */
  listWriters?(): Promise<string[]>
  /** Those of these logins who have marked themselves as busy. */
  findBusy?(logins: string[]): Promise<string[]>
  /** Asks all who can be asked, and then fails for any who cannot. */
  requestReviews(people: string[]): Promise<void>
  /** Whether the branch keeps a push from merging on an earlier approval, by ending that or by requiring the status. */
  holdsPushesBack(branch: string, statusName: string): Promise<boolean>
  /** Posts an approving review of this commit, and no later one. */
  approve(commit: string, body: string): Promise<void>
  dismissReview(id: string, reason: string): Promise<void>
  readLineComments(): Promise<LineComment[]>
  /** Fails with the code `rejected` if the forge will not take the commit or the place of a comment. */
  postRecord(record: RecordToPost): Promise<void>
}
