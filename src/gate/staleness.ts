// The one test of whether an approval, a ruling or a report still stands for a lens.
import { isCommitId, isHead, shortCommitId } from '../diff/change.js'
import { fingerprint, fingerprintOf } from '../diff/file.js'
import type { GateInput } from './model.js'
import { lensesReopenedSince, type Version } from './revisions.js'

/** When something was said, and of which diff. */
export interface Said {
  at: string
  version: Version
}

/** A lens, and what has happened to it that older reviews cannot answer. */
export interface LensState {
  lens: string
  /** The report with which it blocked an earlier diff, if it has not reviewed a later one. */
  block?: Said
  /** When a record that may have been its own last became void. */
  voidedAt?: string
}

function describeDifference({ id, commit, files }: Version, { change }: GateInput): string {
  const isKnown = id !== commit || (files !== undefined && fingerprint(files) !== undefined)
  return isKnown && fingerprintOf(change) !== undefined
    ? 'and the diff has changed since'
    : 'which cannot be compared with the change as it is now'
}

/** Why a version is not the change as it is now, by `approvals.stale`. Here `on-risk` reads as `on-change`. */
export function whyStale(version: Version, input: GateInput): string | undefined {
  const { commit, otherBase, isCurrent } = version
  const { stale } = input.policy.approvals
  if (otherBase !== undefined) return otherBase
  if (isHead(commit, input.change)) return undefined
  if (commit !== undefined && !isCommitId(commit)) return 'it does not give the full id of a commit'
  if (stale === 'never') return undefined
  if (commit === undefined) return 'its commit is gone, or not known'

  const where = `it is on ${shortCommitId(commit)}`
  if (stale === 'on-push') return `${where}, and there was a push after it`
  return isCurrent ? undefined : `${where}, ${describeDifference(version, input)}`
}

/** Why something cannot speak for a lens, however little has been pushed since. */
export function whyOutdated({ at, version }: Said, { block, voidedAt }: LensState): string | undefined {
  if (voidedAt !== undefined && at <= voidedAt) return 'it is older than a void record, which may have blocked'
  // A trivial push must not shed a finding.
  const followsBlock = !block || version.isCurrent || (version.id !== block.version.id && at > block.at)
  return followsBlock ? undefined : 'it is of code that its lens blocked'
}

/** The diff that was seen, if a push leaves the review standing for whatever the delta does not call for. */
export function comparableFiles({ files }: Version, { policy }: GateInput): Version['files'] {
  return policy.approvals.stale === 'on-risk' ? files : undefined
}

/** Undefined if it stands. */
export function whyLapsed(said: Said, state: LensState, input: GateInput): string | undefined {
  const staleness = whyStale(said.version, input)
  const seen = comparableFiles(said.version, input)
  const isFresh = staleness === undefined || (seen && !lensesReopenedSince(input)(seen).includes(state.lens))
  if (!isFresh) return staleness
  return whyOutdated(said, state)
}
