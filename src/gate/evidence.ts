import * as z from 'zod'
import { fileSchema } from '../diff/change.js'
import { present } from '../util/lists.js'
import { isBot } from '../util/logins.js'
import { timestamp } from '../util/validation.js'

const reviewSchema = z
  .object({
    /** A login, with `[bot]` for a bot. Absent for a deleted account. */
    author: z.string().optional(),
    /** Another login for the same account: a bot's name without `[bot]`, if no person can have that name. */
    alias: z.string().optional(),
    state: z.enum(['approved', 'changes-requested', 'commented', 'dismissed']),
    /** The full id of the commit that was reviewed. */
    commit: z.string().optional(),
    /** The time comes from the server's clock. */
    submittedAt: timestamp,
    /** The review's text, which may contain an override, an overrule or a record. */
    body: z.string().default(''),
    /** Whether the author can push. If omitted, a request for changes counts and an approval does not. */
    canPush: z.boolean().optional(),
    /** Someone other than its author has edited the body. */
    editedByOther: z.boolean().default(false),
    editedAt: timestamp.optional(),
    /** Marks a comment by someone who currently approves, on a forge whose approvals have no text. */
    withApproval: z.boolean().optional(),
  })
  .transform((review) => ({ ...review, canPush: review.canPush ?? review.state === 'changes-requested' }))

const teamSchema = z.union([
  z.object({ members: z.array(z.string()) }),
  z.object({
    /** Why its members could not be read. */
    unreadable: z.string(),
    /** Whether the forge was unavailable, as opposed to refusing the token. */
    outage: z.boolean().optional(),
  }),
])

const threadSchema = z.object({
  /** Who started it. Absent for a deleted account. */
  author: z.string().optional(),
  canPush: z.boolean().default(true),
  createdAt: timestamp,
  /** The start of its first comment. */
  body: z.string().default(''),
  path: z.string().optional(),
  line: z.int().optional(),
  url: z.string().optional(),
  isResolved: z.boolean().default(false),
  resolvedBy: z.string().optional(),
  /** Whether its lines have changed since. */
  isOutdated: z.boolean().default(false),
})

const checkSchema = z.object({
  kind: z.enum(['check', 'status']),
  name: z.string(),
  /** The login of the App that posted it, with `[bot]`. */
  app: z.string().optional(),
  /** A check run's conclusion or a status's state, in lower case. It is `pending` until there is one. */
  state: z.string(),
  /** A check run's title and summary, or a status's description. */
  text: z.string().default(''),
  startedAt: timestamp.optional(),
  finishedAt: timestamp.optional(),
  url: z.string().optional(),
})

/** What screening and objections need, beside the reviews. It is read only under a policy that has either. */
const feedbackSchema = z.object({
  threads: z.array(threadSchema).default([]),
  /** The named bots' check runs and statuses on the head commit, oldest first. */
  checks: z.array(checkSchema).default([]),
  /** The texts of the author's comments, if a named bot takes commands from them. */
  authorComments: z.array(z.string()).default([]),
  /** The last comment in which each named bot summed up its review. */
  summaries: z.array(z.object({ author: z.string(), body: z.string() })).default([]),
  /** Why these could not be read. */
  unreadable: z.string().optional(),
})

export const evidenceSchema = z.object({
  reviews: z.array(reviewSchema).default([]),
  feedback: feedbackSchema.optional(),
  /** When someone last changed the base branch by hand. */
  retargetedAt: timestamp.optional(),
  /** Each time the forge retargeted the change or the base was force-pushed, oldest first, with the old base commit. */
  baseChanges: z.array(z.object({ at: timestamp, oldBase: z.string().optional() })).default([]),
  /** Whether each person administers the repository, keyed by lower-case login. */
  admins: z.record(z.string(), z.boolean()).default({}),
  /** Each team's members, or why they could not be read, keyed by lower-case `org/team`. */
  teams: z.record(z.string(), teamSchema).default({}),
  /** The change's diff at each earlier commit. The key is the commit, or `base...commit` for an old base. */
  earlierDiffs: z.record(z.string(), z.array(fileSchema)).default({}),
  /** The diff of each commit that an approver wrote, minus what someone else approved in another pull request. */
  commitDiffs: z.record(z.string(), z.array(fileSchema)).default({}),
})

/** The reviews of a change, and what is known of their authors and commits. Every key is optional. */
export type EvidenceInput = z.input<typeof evidenceSchema>
export type Evidence = z.output<typeof evidenceSchema>
export type Review = Evidence['reviews'][number]
export type Feedback = z.output<typeof feedbackSchema>
export type Thread = Feedback['threads'][number]
export type Check = Feedback['checks'][number]
export type Team = Evidence['teams'][string]

export const NO_FEEDBACK: Feedback = { threads: [], checks: [], authorComments: [], summaries: [] }

/** Builds the evidence from the first read of a pull request. The rest is read later, if the reviews need it. */
export function evidenceOf({
  reviews,
  retargetedAt,
  baseChanges = [],
}: Pick<Evidence, 'reviews' | 'retargetedAt'> & Partial<Pick<Evidence, 'baseChanges'>>): Evidence {
  return { reviews, retargetedAt, baseChanges, admins: {}, teams: {}, earlierDiffs: {}, commitDiffs: {} }
}

/** Returns when the base last changed, whether by hand or otherwise. */
export function lastBaseChange({ retargetedAt, baseChanges }: Evidence): string | undefined {
  return present([retargetedAt, baseChanges.at(-1)?.at])
    .sort()
    .at(-1)
}

/** The start of the approval that `publish: approval` posts. It is followed by the name of the gate's status. */
export const GATE_APPROVAL_MARKER = '<!-- review-tier:approval '

/** Whether the gate gave this approval. A bot's approval that someone edited is included: its marker may be gone. */
export function isGateApproval({ author = '', state, body, editedByOther }: Review): boolean {
  const isMarked = body.startsWith(GATE_APPROVAL_MARKER)
  // Ignoring a dismissed review would restore the approval before it, so distrust a marker if someone else edited it.
  if (state === 'dismissed') return isMarked && !editedByOther
  return state === 'approved' && (isMarked || (editedByOther && isBot(author)))
}

/** A review whose author still has an account. */
export type SignedReview = Review & { author: string }

/** Leaves out the reviews of deleted accounts, and the approvals that the gate itself gave. */
export function signedReviews({ reviews }: Evidence): SignedReview[] {
  return reviews.filter((review): review is SignedReview => review.author !== undefined && !isGateApproval(review))
}

/** Who resolved a finding or overrode the gate, and why. */
export interface Resolution {
  by: string
  reason: string
}
