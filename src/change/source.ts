import type { Comparison, Evidence, Team } from './evidence.js'
import type { Change } from './model.js'

/** How many things a source is asked at a time. GitHub allows 100, and asks for restraint. */
export const MOST_AT_ONCE = 8

/** The text of files by path. A file that does not exist has no entry. */
export type Texts = Map<string, string>

export interface FileRequest {
  /** Where the policy may be, in order of preference. */
  policyPaths: string[]
  /** The further files to read from the target branch, given those read so far. */
  further: (targetFiles: Texts) => Promise<string[]>
}

/** A change, its reviews and the files that judge it, all as of one head commit. */
export interface Snapshot {
  change: Change
  evidence: Evidence
  targetFiles: Texts
  /** The change's own version of each policy path that it touches and keeps. */
  proposedFiles: Texts
}

/** Where a change comes from. All but `read` are asked only when the verdict could turn on the answer. */
export interface Source {
  read(request: FileRequest): Promise<Snapshot>
  isAdmin?(login: string): Promise<boolean>
  readTeam?(team: string): Promise<Team>
  compare?(commit: string, change: Change): Promise<Comparison>
}
