// Types for originals: the merged changes whose reviews can count for a backport, a revert or a promotion.
import * as z from 'zod'
import { fileSchema, storedChangeSchema } from '../../diff/change.js'
import { CREDIT_KINDS } from '../../policy/names.js'
import { evidenceSchema } from '../evidence.js'

const originalSchema = z.object({
  number: z.int(),
  /** The change as it was when it was merged. */
  change: storedChangeSchema,
  evidence: evidenceSchema,
})

const refusalSchema = z.object({ number: z.int().optional(), reason: z.string() })

/** Everything that was read to decide on credit. It is saved with the change. */
export const originalsSchema = z.object({
  kind: z.enum(CREDIT_KINDS),
  /** Oldest first. */
  changes: z.array(originalSchema),
  /** The changes that were rejected while loading, and why. A reason without a number applies to all of them. */
  refusals: z.array(refusalSchema),
  /** The edits made by a promotion's other commits. Absent unless all of those commits were read. */
  otherEdits: z.array(fileSchema).optional(),
  hasMerges: z.boolean().optional(),
  /** The error message, if a change that might have earned credit could not be read. */
  failure: z.string().optional(),
})

export type Originals = z.output<typeof originalsSchema>
export type Original = z.output<typeof originalSchema>
export type Refusal = z.output<typeof refusalSchema>

/** The changes and commits that a text or a branch name refers to. These are unverified claims. */
export interface References {
  numbers: number[]
  commits: string[]
}

/** A change that was merged in the same repository. */
export interface MergedPull {
  number: number
  base: string
  mergedAt: string
  /** The last commit that its merge put on the base branch. */
  mergeCommit?: string
  /** The commits, among those looked up, that the forge associates with this change. */
  commits: string[]
}

export interface MergedPulls {
  /** Oldest first. */
  merged: MergedPull[]
  /** The commits, among those looked up, that the forge itself created. */
  signed: string[]
  /** The current time on the forge, or the merge time if the change is evaluated as of its merge. */
  now: string
}
