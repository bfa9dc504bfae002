// The merged changes whose reviews a backport, a revert or a promotion may be credited with.
import * as z from 'zod'
import { fileSchema, storedChangeSchema } from '../../diff/change.js'
import { CREDIT_KINDS } from '../../policy/names.js'
import { evidenceSchema } from '../evidence.js'

const originalSchema = z.object({
  number: z.int(),
  /** As it was at its merge. */
  change: storedChangeSchema,
  evidence: evidenceSchema,
})

const refusalSchema = z.object({ number: z.int().optional(), reason: z.string() })

/** All that was read for credit. It is saved with the change. */
export const originalsSchema = z.object({
  kind: z.enum(CREDIT_KINDS),
  /** Oldest first. */
  changes: z.array(originalSchema),
  /** What was passed over unread. Without a number, the reason holds for all. */
  refusals: z.array(refusalSchema),
  /** For a promotion: what its other commits changed. Absent unless all of them were read. */
  otherEdits: z.array(fileSchema).optional(),
  hasMerges: z.boolean().optional(),
  /** Why something could not be read that might have earned credit. */
  failure: z.string().optional(),
})

export type Originals = z.output<typeof originalsSchema>
export type Original = z.output<typeof originalSchema>
export type Refusal = z.output<typeof refusalSchema>

/** What a text or a branch says of other changes. It proves nothing. */
export interface References {
  numbers: number[]
  commits: string[]
}

/** A change that was merged in the same repository. */
export interface MergedPull {
  number: number
  base: string
  mergedAt: string
  /** The last commit that its merge put on that branch. */
  mergeCommit?: string
  /** Those of the commits asked about that the forge associates with it. */
  commits: string[]
}

export interface MergedPulls {
  /** Oldest first. */
  merged: MergedPull[]
  /** Those of the commits asked about that the forge itself made. */
  signed: string[]
  /** By the forge's clock. For a change that is judged as at its merge, that time. */
  now: string
}
