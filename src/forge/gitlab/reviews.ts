// GitLab has no review objects like GitHub's. This builds reviews from approvals, reviewers' states and notes.
import pMap from 'p-map'
import { claimsToBeRecord } from '../../agents/report/record.js'
import { GATE_APPROVAL_MARKER, type Review } from '../../gate/evidence.js'
import { hasCode } from '../../util/error.js'
import type { OwnReview } from '../interface/forge.js'
import type { Client } from './client.js'
import { findEdited, isCommandOrRecord } from './edits.js'
import {
  readApprovals,
  readNotes,
  readReviewers,
  readVersions,
  type Approval,
  type Note,
  type Reviewer,
  type Version,
} from './merge-request.js'
import { loginOfUser, readPerson, readViewer, type Person, type User } from './people.js'
import { GITLAB_TRAITS } from './traits.js'

/** The time used for an event that has no date. It is before every version and every change of the target branch. */
const UNDATED = new Date(0).toISOString()

/** The text that each kind of system note starts with. */
const APPROVED = 'approved this merge request'
const UNAPPROVED = 'unapproved this merge request'
const REQUESTED_CHANGES = 'requested changes'
const RETARGETED = /^(changed target branch from|deleted the .* branch.*(now targets|target branch))/

interface Activity {
  approvals: Approval[]
  reviewers: Reviewer[]
  /** Oldest first. */
  notes: Note[]
  /** The notes that may have been tampered with, each mapped to the time of its edit. */
  editedNotes: Map<Note, string>
  /** The account that posts the gate's approvals in this run, and the marker that identifies those approvals. */
  gate?: { id: number; marker: string }
  /** Newest first. */
  versions: Version[]
}

export interface Reviews {
  reviews: Review[]
  ownReviews: OwnReview[]
  retargetedAt?: string
  /** The authors of `reviews`. */
  people: Person[]
  versions: Version[]
}

/** Returns the head of the version that was current at `time`. At the exact time of a push, that is the older one. */
function headAt(time: string, versions: Version[]): string | undefined {
  return versions.find(({ created_at }) => created_at < time)?.head_commit_sha
}

function isSystemNote(note: Note, ...starts: string[]): boolean {
  return note.system === true && starts.some((start) => note.body.startsWith(start))
}

/** Only commands, records and edited notes, which may have been records, matter. Other authors' roles are not read. */
function affectsGate(note: Note, { editedNotes }: Activity): boolean {
  return isCommandOrRecord(note) || editedNotes.has(note)
}

export function isGateApprovalNote({ system, body }: Note): boolean {
  return !system && body.startsWith(GATE_APPROVAL_MARKER)
}

/** Older servers omit an approval's time. Its system note's time is used then, unless the person has acted since. */
function timeOfApproval({ approved_at }: Approval, theirNotes: Note[]): string | undefined {
  const lastAct = theirNotes.findLast((note) => isSystemNote(note, APPROVED, UNAPPROVED, REQUESTED_CHANGES))
  return approved_at ?? (lastAct && isSystemNote(lastAct, APPROVED) ? lastAct.created_at : undefined)
}

type Decision = Pick<Review, 'state' | 'submittedAt' | 'body'>

/**
 * Returns a person's current approval or request for changes, if any. Only their own approval ends a request. Their
 * reviewer state is not enough to tell, since the author can reset it or remove them from the reviewers.
 */
function decisionOf(person: Person, theirNotes: Note[], activity: Activity): Decision | undefined {
  const approval = activity.approvals.find(({ user }) => user.id === person.id)
  const approvedAt = approval && timeOfApproval(approval, theirNotes)
  const lastDecision = theirNotes.findLast((note) => isSystemNote(note, APPROVED, REQUESTED_CHANGES))
  const requestedAt =
    lastDecision && isSystemNote(lastDecision, REQUESTED_CHANGES) ? lastDecision.created_at : undefined
  const isMarked = activity.reviewers.some(({ user, state }) => user.id === person.id && state === 'requested_changes')

  if (isMarked && requestedAt === undefined) {
    // The request has no time of its own, so it is treated as the person's latest action.
    return { state: 'changes-requested', submittedAt: theirNotes.at(-1)?.created_at ?? UNDATED, body: '' }
  }
  // Requesting changes removes the person's approval, so an undated approval that still exists came after the request.
  const isResolved = approval !== undefined && (approvedAt === undefined ? !isMarked : approvedAt > (requestedAt ?? ''))
  if (requestedAt !== undefined && !isResolved)
    return { state: 'changes-requested', submittedAt: requestedAt, body: '' }
  if (!approval) return undefined
  // Other runs recognise the gate's approval by its note. This run uses the account, as a Maintainer can alter notes.
  const body =
    person.id === activity.gate?.id ? activity.gate.marker : (theirNotes.findLast(isGateApprovalNote)?.body ?? '')
  return { state: 'approved', submittedAt: approvedAt ?? UNDATED, body }
}

/**
 * Returns the person's notes that still count. A request for changes cancels the commands that its author wrote before
 * it. The gate sees only a request that is still open, so this drops the commands before a resolved one.
 */
function currentNotes(theirNotes: Note[], decision: Decision | undefined, activity: Activity): Note[] {
  const lastRequest = theirNotes.findLastIndex((note) => isSystemNote(note, REQUESTED_CHANGES))
  const isEnded = (note: Note, position: number): boolean =>
    decision?.state !== 'changes-requested' &&
    position < lastRequest &&
    !claimsToBeRecord(note.body) &&
    !activity.editedNotes.has(note)
  return theirNotes.filter((note, position) => affectsGate(note, activity) && !isEnded(note, position))
}

function reviewsBy(person: Person, activity: Activity): Review[] {
  const author = loginOfUser(person)
  const byPerson = { author, alias: author === person.username ? undefined : person.username, canPush: person.canPush }
  const theirNotes = activity.notes.filter((note) => note.author?.id === person.id)
  const decision = decisionOf(person, theirNotes, activity)

  const reviews = currentNotes(theirNotes, decision, activity).map((note): Review => ({
    ...byPerson,
    state: 'commented',
    submittedAt: note.created_at,
    body: note.body,
    editedByOther: activity.editedNotes.has(note),
    editedAt: activity.editedNotes.get(note),
    withApproval: decision?.state === 'approved',
  }))
  if (decision) reviews.push({ ...byPerson, ...decision, editedByOther: false })
  return reviews.map((review) => ({ ...review, commit: headAt(review.submittedAt, activity.versions) }))
}

function participantsIn(activity: Activity): User[] {
  const { approvals, reviewers, notes } = activity
  const relevant = notes.filter((note) => affectsGate(note, activity) || isSystemNote(note, REQUESTED_CHANGES))
  const users = [
    ...relevant.flatMap(({ author }) => author ?? []),
    ...reviewers.filter(({ state }) => state === 'requested_changes').map(({ user }) => user),
    ...approvals.map(({ user }) => user),
  ]
  return [...new Map(users.map((user) => [user.id, user])).values()]
}

/** Reads the token's account only if the gate has written a note. A token that may not ask cannot have written one. */
async function readViewerIfNeeded(client: Client, notes: Note[]): Promise<User | undefined> {
  if (!notes.some((note) => claimsToBeRecord(note.body) || isGateApprovalNote(note))) return undefined
  try {
    return await readViewer(client)
  } catch (error) {
    if (hasCode(error, 'forbidden', 'not-found')) return undefined
    throw error
  }
}

export async function readReviews(client: Client, approvalMarker?: string): Promise<Reviews> {
  const [approvals, reviewers] = await Promise.all([readApprovals(client), readReviewers(client)])
  // Read these after the approvals, so that they include the note and the version of every approval that was read.
  const [notes, versions] = await Promise.all([readNotes(client), readVersions(client)])
  const [editedNotes, viewer] = await Promise.all([
    findEdited(client, notes),
    approvalMarker === undefined ? readViewerIfNeeded(client, notes) : readViewer(client),
  ])
  const gate = viewer && approvalMarker !== undefined ? { id: viewer.id, marker: approvalMarker } : undefined
  const activity = { approvals, reviewers, notes, editedNotes, versions, gate }
  const inParallel = { concurrency: GITLAB_TRAITS.maxConcurrentRequests }
  const people = await pMap(participantsIn(activity), (user) => readPerson(client, user), inParallel)

  const own = people.filter(({ id }) => id === viewer?.id).flatMap((person) => reviewsBy(person, activity))
  return {
    reviews: people.flatMap((person) => reviewsBy(person, activity)),
    // An account has at most one approval, so no id is needed to dismiss it.
    ownReviews: own.map((review) => ({ ...review, id: '' })),
    retargetedAt: notes.findLast(({ system, body }) => system && RETARGETED.test(body))?.created_at,
    people,
    versions,
  }
}
