import type { Change, ChangedFile, Commit } from '../../diff/change.js'
import type { Dialect } from '../../diff/code-owners.js'
import type { MergedPull, MergedPulls, Originals, References } from '../../gate/credit/originals.js'
import type { Evidence, Review, Team } from '../../gate/evidence.js'
import type { SharedFile } from '../../policy/references.js'
import type { ForgeTraits } from './traits.js'

/** The content of files by path. A file that does not exist has no entry. */
export type Files = Map<string, Uint8Array>

/** One value for the target branch's version of some files, and one for the version that the change proposes. */
export interface BothSides<T> {
  target: T
  proposed: T
}

/** A change and its reviews as of one head commit, from which the files that judge it can be read. */
export interface Snapshot {
  change: Change
  evidence: Evidence
  /** What was read for credit, in a saved change. */
  originals?: Originals
  /** The policy that `readFiles` gives is the change's own version, as it is in a working tree. */
  hasOwnPolicy?: boolean
  /** How CODEOWNERS is found and read. Undefined where `readFiles` cannot tell, as in a copy saved without it. */
  dialect: Dialect | undefined
  /** What the source has to say about this reading. `readFiles` may add to it. */
  warnings?: string[]
  /** Each call may cost a request, so ask for as many files at once as you can. */
  readFiles(paths: BothSides<string[]>): Promise<BothSides<Files>>
  /** Reads from the default branch. Absent where that is the target. */
  readDefaultBranch?(paths: string[]): Promise<Files>
  /** The programs that are listed as only renamed, but are binary to the forge, and so may have changed as well. */
  findRenamedBinaries?(): Promise<string[]>
  /** Whether a push overtook this reading, so that its parts may belong to different commits. Ask it last. */
  hasHeadMoved?(): Promise<boolean>
}

export interface SharedContent {
  /** The whole name of the repository in which the file was found. */
  repository: string
  content: Uint8Array
}

/** How git fetches a change from its forge. */
export interface GitRemote {
  url: string
  /** The ref that the forge keeps at the change's head, as in `refs/pull/7/head`. */
  headRef: string
  /** The user and password of HTTP's basic authentication. They are sent to the host of `url` alone. */
  user: string
  password: string
}

/** The changes that were merged before this one, from which it may have credit. */
export interface MergedHistory {
  find(references: References): Promise<MergedPulls>
  /** Each source gives its change as it was at the merge. */
  open(mergedPulls: MergedPull[]): Promise<Map<MergedPull, Source>>
  /** For a change that has unlisted commits. Undefined if they cannot all be had. */
  listCommits(change: Change): Promise<Commit[] | undefined>
}

/** A merged change that brought commits into the branch of the change under review. */
export interface MergedChange {
  /** Those of the commits asked about that the forge associates with it. */
  commits: string[]
  head: string
  /** The last commit that its merge put on the base branch. */
  mergeCommit?: string
  /** Whether the forge made that commit, so that nobody could edit it. */
  isMergedByForge: boolean
  /** A commit of the base branch from before the merge. */
  base?: string
  /** Oldest first. */
  reviews: Review[]
}

/** Where a change comes from. The optional questions are asked only about what its reviews refer to. */
export interface Source {
  traits: ForgeTraits
  /** Gives the source to use for one run, where a run has limits of its own, such as a deadline for retries. */
  startRun?(): Source
  /** The policy will be asked for first, at `policyPaths`, so a source may save a request by reading it along. */
  read(policyPaths: string[]): Promise<Snapshot>
  /** Fails with the code `not-found` if the forge says that there is no such file, and never for an outage. */
  readSharedFile?(file: SharedFile): Promise<SharedContent>
  /** Absent where the change is in the local repository already, or has no code to fetch. */
  gitRemote?(): GitRemote
  isAdmin?(login: string): Promise<boolean>
  readTeam?(team: string): Promise<Team>
  /** The change's own diff at an earlier commit, against today's base. Undefined if it cannot be had whole. */
  readDiffAt?(commit: string, change: Change): Promise<ChangedFile[] | undefined>
  /** What one of the change's commits changed. Undefined if it cannot be had whole. */
  readCommitDiff?(commit: string): Promise<ChangedFile[] | undefined>
  /** What `head` has changed since it branched off `base`. Undefined if it cannot be had whole. */
  compareCommits?(base: string, head: string): Promise<ChangedFile[] | undefined>
  /** The other changes of this repository that were merged, and that hold some of these commits. */
  findMergedChanges?(commits: Commit[]): Promise<MergedChange[]>
  /** Absent where a source gives no credit. */
  past?(): MergedHistory
}
