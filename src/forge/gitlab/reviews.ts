// GitLab has no reviews as the gate knows them. This makes them from approvals, reviewers' states and notes.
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

/** The time of whatever cannot be dated. It comes before every version and every change of the target branch. */
const UNDATED = new Date(0).toISOString()

/** How the system notes start. */
const APPROVED = 'approved this merge request'
const UNAPPROVED = 'unapproved this merge request'
const REQUESTED_CHANGES = 'requested changes'
const RETARGETED = /^(changed target branch from|deleted the .* branch.*(now targets|target branch))/

interface Activity {
  approvals: Approval[]
  reviewers: Reviewer[]
  /** Oldest first. */
  notes: Note[]
  /** Those that someone other than their author may have edited. */
  editedNotes: Map<Note, string>
  /** The account that gives the gate's approvals in this run, and the marker by which the gate knows them. */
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

/** The head of the version that stood at a time. At the very moment of a push, that is still the one before. */
function headAt(time: string, versions: Version[]): string | undefined {
  return versions.find(({ created_at }) => created_at < time)?.head_commit_sha
}

function isSystemNote(note: Note, ...starts: string[]): boolean {
  return note.system === true && starts.some((start) => note.body.startsWith(start))
}

/** Other notes mean nothing to the gate, and their authors' roles need not be read. An edited one may have been a record. */
function bearsOnGate(note: Note, { editedNotes }: Activity): boolean {
  return isCommandOrRecord(note) || editedNotes.has(note)
}

export function isGateApprovalNote({ system, body }: Note): boolean {
  return !system && body.startsWith(GATE_APPROVAL_MARKER)
}

/** Older servers give no time with an approval. Its system note has one, unless the person has acted again since. */
function timeOfApproval({ approved_at }: Approval, ownNotes: Note[]): string | undefined {
  const lastAct = ownNotes.findLast((note) => isSystemNote(note, APPROVED, UNAPPROVED, REQUESTED_CHANGES))
  return approved_at ?? (lastAct && isSystemNote(lastAct, APPROVED) ? lastAct.created_at : undefined)
}

type Decision = Pick<Review, 'state' | 'submittedAt' | 'body'>

/**
 * A person's approval or request for changes, if one stands. Only their own approval ends a request. Their state as
 * a reviewer cannot tell that alone, since the author can reset it, or remove them from the reviewers.
 */
function decisionOf(person: Person, ownNotes: Note[], activity: Activity): Decision | undefined {
  const approval = activity.approvals.find(({ user }) => user.id === person.id)
  const approvedAt = approval && timeOfApproval(approval, ownNotes)
  const lastDecision = ownNotes.findLast((note) => isSystemNote(note, APPROVED, REQUESTED_CHANGES))
  const requestedAt =
    lastDecision && isSystemNote(lastDecision, REQUESTED_CHANGES) ? lastDecision.created_at : undefined
  const isMarked = activity.reviewers.some(({ user, state }) => user.id === person.id && state === 'requested_changes')

  if (isMarked && requestedAt === undefined) {
    // With no time of its own, the request is taken for the person's last word.
    return { state: 'changes-requested', submittedAt: ownNotes.at(-1)?.created_at ?? UNDATED, body: '' }
  }
  // A request for changes drops that person's approval, so an approval that stands and has no time came after it.
  const isAnswered = approval !== undefined && (approvedAt === undefined ? !isMarked : approvedAt > (requestedAt ?? ''))
  if (requestedAt !== undefined && !isAnswered)
    return { state: 'changes-requested', submittedAt: requestedAt, body: '' }
  if (!approval) return undefined
  // The gate explains its approval in a note, which tells other runs whose it is. A Maintainer can edit or delete that.
  const body =
    person.id === activity.gate?.id ? activity.gate.marker : (ownNotes.findLast(isGateApprovalNote)?.body ?? '')
  return { state: 'approved', submittedAt: approvedAt ?? UNDATED, body }
}

/**
 * A request for changes ends the commands that its author gave before it. The gate sees only a request that still
 * stands, so after any other those commands are left out here.
 */
function notesInForce(ownNotes: Note[], decision: Decision | undefined, activity: Activity): Note[] {
  const lastRequest = ownNotes.findLastIndex((note) => isSystemNote(note, REQUESTED_CHANGES))
  const isEnded = (note: Note, position: number): boolean =>
    decision?.state !== 'changes-requested' &&
    position < lastRequest &&
    !claimsToBeRecord(note.body) &&
    !activity.editedNotes.has(note)
  return ownNotes.filter((note, position) => bearsOnGate(note, activity) && !isEnded(note, position))
}

function reviewsBy(person: Person, activity: Activity): Review[] {
  const author = loginOfUser(person)
  const byPerson = { author, alias: author === person.username ? undefined : person.username, canPush: person.canPush }
  const ownNotes = activity.notes.filter((note) => note.author?.id === person.id)
  const decision = decisionOf(person, ownNotes, activity)

  const reviews = notesInForce(ownNotes, decision, activity).map((note): Review => ({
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
  const relevant = notes.filter((note) => bearsOnGate(note, activity) || isSystemNote(note, REQUESTED_CHANGES))
  const users = [
    ...relevant.flatMap(({ author }) => author ?? []),
    ...reviewers.filter(({ state }) => state === 'requested_changes').map(({ user }) => user),
    ...approvals.map(({ user }) => user),
  ]
  return [...new Map(users.map((user) => [user.id, user])).values()]
}

/** Who the token is matters only once the gate has written something. One that may not ask has written nothing. */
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
  // These come second, so that they hold the note and the version of every approval that was read.
  const [notes, versions] = await Promise.all([readNotes(client), readVersions(client)])
  const [editedNotes, viewer] = await Promise.all([
    findEdited(client, notes),
    approvalMarker === undefined ? readViewerIfNeeded(client, notes) : readViewer(client),
  ])
  const gate = viewer && approvalMarker !== undefined ? { id: viewer.id, marker: approvalMarker } : undefined
  const activity = { approvals, reviewers, notes, editedNotes, versions, gate }
  const sideBySide = { concurrency: GITLAB_TRAITS.maxConcurrentRequests }
  const people = await pMap(participantsIn(activity), (user) => readPerson(client, user), sideBySide)

  const own = people.filter(({ id }) => id === viewer?.id).flatMap((person) => reviewsBy(person, activity))
  return {
    reviews: people.flatMap((person) => reviewsBy(person, activity)),
    // An account has one approval at most, so there is nothing for an id to tell apart.
    ownReviews: own.map((review) => ({ ...review, id: '' })),
    retargetedAt: notes.findLast(({ system, body }) => system && RETARGETED.test(body))?.created_at,
    people,
    versions,
  }
}
