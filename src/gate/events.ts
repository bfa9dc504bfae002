// All that has happened to a change, from the forge and from the local store alike: who, when, and which diff they saw.
import type { Report } from '../agents/report/report.js'
import type { Resolution } from './findings/finding.js'
import type { Fix } from './findings/fixes.js'
import type { SignedReview } from './people.js'
import type { Version } from './revisions.js'

/** The time of a report that is handed in, which comes after all that has a date. */
export const NOW = '9999'

/** A person's approval or request for changes, or one of those that was dismissed. */
export interface ReviewEvent {
  kind: 'review'
  at: string
  version: Version
  review: SignedReview
}

/** An override, which waives the gate, or an overruling, which sets findings aside. */
export interface RulingEvent {
  kind: 'ruling'
  at: string
  ruling: Resolution
  /** The lens, or the id of the finding, that an overruling names. An override has none. */
  target?: string
  /** The review that holds it. A ruling of `review-tier overrule` has none, and nobody's right to it is checked. */
  given?: ReviewEvent
}

export interface ReportEvent {
  kind: 'report'
  at: string
  version: Version
  /** The same for a report and its record. */
  id: string
  report: Report
  origin: 'record' | 'store' | 'handed in'
  /** For work that the forge never had: the head when the report was recorded, and whether the report stood there. */
  carried?: { to: Version; stands: boolean }
  /** The fixes that it vouches for, by finding, where its record has them. */
  fixes?: Record<string, Fix>
}

/** A report that can no longer be trusted or read. It may have blocked. */
export interface VoidEvent {
  kind: 'void'
  /** When it became void. */
  at: string
  /** As far as what is left of it tells. */
  lens?: string
}

export type Event = ReviewEvent | RulingEvent | ReportEvent | VoidEvent
