// Code that the clients of all forges share: input checks, a few git helpers, and messages for failed requests.
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import type { Change } from '../diff/change.js'
import type { Feedback } from '../gate/evidence.js'
import type { ReviewBot } from '../policy/bots.js'
import { ReviewTierError } from '../util/error.js'
import { MEBIBYTE } from '../util/files.js'
import { clip } from '../util/text.js'
import { fieldName, UNCOMPILED } from '../util/validation.js'
import { TransientError, type Retries } from './retry.js'

/** What a request is for. It is used to word the error message if the request fails. */
export interface Purpose {
  /** Completes the sentence "Could not …", as in "set the labels". */
  to: string
  /** The permission that the request requires. */
  needs: string
}

export const optionalText: z.ZodType<string | undefined> = z
  .string()
  .nullish()
  .transform((text) => text ?? undefined)

/** Git's id for the content of an empty file. */
export const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391'

const MAX_FILE_BYTES = 8 * MEBIBYTE

export function checkFileSize(path: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return
  throw new ReviewTierError(`${path} is over 8 MiB, the limit for a file that is read. Shorten it.`)
}

/** Returns the git commands that show a reviewer the change, in a clone that may not have fetched it yet. */
export function diffCommands(base: string, head: string): Pick<Change, 'diffCommand' | 'diffSinceCommand'> {
  return {
    diffCommand: `git diff ${base}...${head} (git fetch origin either commit first, if the clone lacks it)`,
    diffSinceCommand: `git diff {from} ${head}`,
  }
}

export function checkToken(forge: string, token: string): void {
  if (/^[\x21-\x7e]+$/.test(token)) return
  throw new ReviewTierError(`The ${forge} token is missing, or holds spaces. Give a valid one.`)
}

/** Compares two bodies, ignoring line endings and surrounding white space, which a forge may change on storing. */
export function isSameBody(stored: string, sent: string): boolean {
  return stored.replaceAll('\r\n', '\n').trim() === sent.trim()
}

/** The operations on this account's summary comments, which each forge implements. */
export interface SummaryComments<Comment> {
  /** Oldest first. */
  list(): Promise<Comment[]>
  isUpToDate(comment: Comment): boolean
  create(): Promise<unknown>
  update(comment: Comment): Promise<unknown>
  remove(comment: Comment): Promise<void>
}

/**
 * Leaves exactly one comment, with the current text, and returns whether it wrote anything. Two concurrent runs may
 * each find no comment and post one, so each lists the comments again afterwards and keeps only the oldest.
 */
export async function keepOneComment<Comment>(retries: Retries, comments: SummaryComments<Comment>): Promise<boolean> {
  let hasWritten = false
  await retries.retry(async () => {
    let existing = await comments.list()
    if (existing.length === 0) {
      hasWritten = true
      await comments.create()
      existing = await comments.list()
    }
    const [oldest, ...repeats] = existing
    if (oldest && !comments.isUpToDate(oldest)) {
      hasWritten = true
      await comments.update(oldest)
    }
    for (const repeat of repeats) await comments.remove(repeat)
  })
  return hasWritten
}

/** Makes an error message from a forge or the network safe to show: hides the token, and clips it to one line. */
export function quoteFailure(message: string, token: string): string {
  return clip(message.replaceAll(token, '***').replace(/\s+/g, ' ').trim(), 300)
}

export function outage(forge: string, what: string, waitMs = 0): TransientError {
  return new TransientError(`${what} ${forge} may be down or unreachable: run this again later.`, waitMs)
}

/** Builds the error for an HTTP status. No status means a broken connection. Each forge handles its rate limits. */
export function explainStatus(
  forge: string,
  { status = 0, message, waitMs }: { status?: number; message: string; waitMs?: number },
  { to, needs }: Purpose,
): ReviewTierError {
  if (status === 401) {
    const advice = `Could not ${to}: ${forge} rejected the token (${message}). Give a valid one.`
    return new ReviewTierError(advice, { code: 'forbidden' })
  }
  if (status === 403) {
    return new ReviewTierError(`Could not ${to} (${message}). The token needs ${needs}.`, { code: 'forbidden' })
  }
  if (status === 404 || status === 410) {
    const advice = `Could not ${to} (${message}). Check that it exists, and that the token has ${needs}.`
    return new ReviewTierError(advice, { code: 'not-found' })
  }
  if (status >= 400 && status < 500 && status !== 408) {
    const advice = `Could not ${to}: ${forge} did not accept the request (${message}).`
    return new ReviewTierError(advice, { code: 'rejected' })
  }
  return outage(forge, `Could not ${to} (${message}).`, waitMs)
}

export function validateReply<T>(forge: string, schema: z.ZodType<T>, reply: unknown, { to }: Purpose): T {
  const result = schema.safeParse(reply, UNCOMPILED)
  if (result.success) return result.data
  const field = fieldName(result.error.issues[0]?.path ?? [])
  throw outage(forge, `Could not ${to}: the reply was cut short or of the wrong shape${field && ` at ${field}`}.`)
}

/** Only the start of a thread is kept, which is enough to recognise the gate's own findings. */
export const MAX_THREAD_TEXT_LENGTH = 20

/** Remembers the feedback that a snapshot has read, so that it can later tell whether that has changed. */
export function watchFeedback(read: (bots: ReviewBot[]) => Promise<Feedback>): {
  read: (bots: ReviewBot[]) => Promise<Feedback>
  hasChanged: () => Promise<boolean>
} {
  let seen: { bots: ReviewBot[]; feedback: Feedback } | undefined
  return {
    async read(bots) {
      seen = { bots, feedback: await read(bots) }
      return seen.feedback
    },
    hasChanged: async () => seen !== undefined && !isDeepStrictEqual(await read(seen.bots), seen.feedback),
  }
}

/** How many of the issues that a change closes are read. */
export const MAX_CLOSED_ISSUES = 5
