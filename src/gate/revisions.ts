// Works out which revision of a change a review saw. A revision is the change's own diff at one point in time.
import { isCommitId, isHead, type Change, type ChangedFile } from '../diff/change.js'
import { fingerprint, fingerprintOf } from '../diff/file.js'
import type { Evidence } from './evidence.js'

type OtherBase = 'base-changed' | 'other-base' | 'maybe-other-base'

export interface Revision {
  /** The diff's fingerprint, which a clean rebase does not change. It is the commit if there is no fingerprint. */
  id: string
  commit?: string
  /** Whether it is the change's diff now. */
  isCurrent: boolean
  /** Undefined if the diff could not be read, or cannot be compared with the current one. */
  files?: ChangedFile[]
  /** Set if the review was, or may have been, of the change against another base branch. It then fills no lens. */
  otherBase?: OtherBase
  /** After a change of base, the diffs that could show that the review still counts. */
  diffsToRead?: DiffRange[]
}

/** An earlier commit's diff against the current base, or against an old one. */
export interface DiffRange {
  commit: string
  oldBase?: string
}

/** What a review, a record or a stored report says about the diff that was reviewed. */
interface Reviewed {
  commit?: string
  at: string
  /** The diff's fingerprint. Only records and stored reports have one. */
  diff?: string
  otherBase?: OtherBase
}

function currentId(change: Change): string {
  return fingerprintOf(change) ?? change.headCommit ?? ''
}

/** Returns the key under which the evidence holds a diff. */
export function keyOfRange({ commit, oldBase }: DiffRange): string {
  return oldBase === undefined ? commit : `${oldBase}...${commit}`
}

/** A diff that may be the current one counts as current, so that a change of base lets no finding be called fixed. */
function revisionOnOtherBase({ commit, diff }: Reviewed, otherBase: OtherBase, change: Change): Revision {
  const id = diff ?? (isHead(commit, change) ? currentId(change) : (commit ?? 'unknown'))
  return { id, commit, isCurrent: id === currentId(change), otherBase }
}

export function revisionOf(reviewed: Reviewed, change: Change, evidence: Evidence): Revision {
  const { commit, at, diff, otherBase } = reviewed
  const current = { id: currentId(change), commit, isCurrent: true, files: change.files }
  if (evidence.retargetedAt !== undefined && at <= evidence.retargetedAt) {
    return revisionOnOtherBase(reviewed, 'base-changed', change)
  }
  if (otherBase !== undefined) return revisionOnOtherBase(reviewed, otherBase, change)

  // When the base is replaced or rewritten, the head stays and the diff can grow. A review survives that only if its
  // commit has the same diff against the new base, or if the change has that diff now.
  const baseChange = evidence.baseChanges.find((one) => at <= one.at)
  if (baseChange) {
    const fingerprintAt = (range: DiffRange | undefined): string | undefined => {
      const files = range && evidence.earlierDiffs[keyOfRange(range)]
      return files && fingerprint(files)
    }
    const { oldBase } = baseChange
    const before = commit && oldBase && !diff ? { commit, oldBase } : undefined
    const after = commit && !isHead(commit, change) ? { commit } : undefined
    const seen = diff ?? fingerprintAt(before)
    if (seen !== undefined && seen === fingerprintOf(change)) return current
    if (seen === undefined || seen !== fingerprintAt(after)) {
      const revision = revisionOnOtherBase({ ...reviewed, diff: seen }, 'base-changed', change)
      return { ...revision, diffsToRead: [before, after].filter((range) => range !== undefined) }
    }
  }

  if (isHead(commit, change)) return current
  // A name such as HEAD would always compare as the same.
  if (commit === undefined || !isCommitId(commit)) return { id: 'unknown', commit, isCurrent: false }

  const files = evidence.earlierDiffs[commit]
  const id = diff ?? (files && fingerprint(files)) ?? commit
  if (id === current.id || files === change.files) return current
  return { id, commit, isCurrent: false, files: change.unlisted.files > 0 ? undefined : files }
}
