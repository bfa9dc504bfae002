import * as z from 'zod'
import { fileSchema } from '../diff/change.js'
import { present } from '../util/lists.js'
import { isBot } from '../util/logins.js'
import { timestamp } from '../util/validation.js'

const reviewSchema = z
  .object({
    /** A login, with `[bot]` for a bot. Absent for a deleted account. */
    author: z.string().optional(),
    /** Another login that means the same account: a bot's without `[bot]`, where no person can have that name. */
    alias: z.string().optional(),
    state: z.enum(['approved', 'changes-requested', 'commented', 'dismissed']),
    /** The full id of the commit that was reviewed. */
    commit: z.string().optional(),
    /** By the server's clock. */
    submittedAt: timestamp,
    /** It may hold an override, an overruling or a record. */
    body: z.string().default(''),
    /** Where this is left out, a request for changes counts and an approval does not. */
    canPush: z.boolean().optional(),
    /** Someone other than its author has edited the body. */
    editedByOther: z.boolean().default(false),
    editedAt: timestamp.optional(),
    /** A comment by someone whose approval stands, on a forge where the approval itself has no text. */
    withApproval: z.boolean().optional(),
  })
  .transform((review) => ({ ...review, canPush: review.canPush ?? review.state === 'changes-requested' }))

const teamSchema = z.union([
  z.object({ members: z.array(z.string()) }),
  z.object({
    /** Why its members could not be read. */
    unreadable: z.string(),
    /** The forge failed to answer, as opposed to refusing the token. */
    outage: z.boolean().optional(),
  }),
])

export const evidenceSchema = z.object({
  reviews: z.array(reviewSchema).default([]),
  /** When someone last changed the base branch by hand. */
  retargetedAt: timestamp.optional(),
  /** Oldest first: when the forge replaced the base or someone force-pushed it, and its commit until then, if known. */
  baseChanges: z.array(z.object({ at: timestamp, oldBase: z.string().optional() })).default([]),
  /** By lower-case login: whether they administer the repository. */
  admins: z.record(z.string(), z.boolean()).default({}),
  /** By lower-case `org/team`: its members, or why they could not be read. */
  teams: z.record(z.string(), teamSchema).default({}),
  /** By earlier commit: the change's own diff then. A diff against an old base is under `base...commit`. */
  earlierDiffs: z.record(z.string(), z.array(fileSchema)).default({}),
  /** By commit that an approver wrote: what it changed, less what someone else approved in another pull request. */
  commitDiffs: z.record(z.string(), z.array(fileSchema)).default({}),
})

/** The reviews of a change, and what is known of their authors and commits. Every key is optional. */
export type EvidenceInput = z.input<typeof evidenceSchema>
export type Evidence = z.output<typeof evidenceSchema>
export type Review = Evidence['reviews'][number]
export type Team = Evidence['teams'][string]

/** The evidence that comes with a first reading of a pull request. The rest is read when the reviews call for it. */
export function evidenceOf({
  reviews,
  retargetedAt,
  baseChanges = [],
}: Pick<Evidence, 'reviews' | 'retargetedAt'> & Partial<Pick<Evidence, 'baseChanges'>>): Evidence {
  return { reviews, retargetedAt, baseChanges, admins: {}, teams: {}, earlierDiffs: {}, commitDiffs: {} }
}

/** When the base last changed, by hand or otherwise. */
export function lastBaseChange({ retargetedAt, baseChanges }: Evidence): string | undefined {
  return present([retargetedAt, baseChanges.at(-1)?.at])
    .sort()
    .at(-1)
}

/** How the approval that `publish: approval` gives begins. The name of the gate's status follows. */
export const GATE_APPROVAL_MARKER = '<!-- review-tier:approval '

/** The gate's own approval is never evidence. Nor is a bot's that someone edited, which may have lost its marker. */
export function isGateApproval({ author = '', state, body, editedByOther }: Review): boolean {
  const isMarked = body.startsWith(GATE_APPROVAL_MARKER)
  // Passing over a dismissed review revives the approval before it, so a marker that someone else put there is void.
  if (state === 'dismissed') return isMarked && !editedByOther
  return state === 'approved' && (isMarked || (editedByOther && isBot(author)))
}

/** A review whose author still has an account. */
export type SignedReview = Review & { author: string }

/** Leaves out the reviews of deleted accounts, and the approvals that the gate itself gave. */
export function signedReviews({ reviews }: Evidence): SignedReview[] {
  return reviews.filter((review): review is SignedReview => review.author !== undefined && !isGateApproval(review))
}

/** Who set something aside, and why. */
export interface Resolution {
  by: string
  reason: string
}
