// Finds the objections to a change: open review threads that a bot or another writer started, and bots' requests for
// changes. A person's request for changes is no objection, since it blocks.
import { claimsToBeRecord } from '../../agents/report/record.js'
import type { Change } from '../../diff/change.js'
import { writesAs, type ReviewBot } from '../../policy/bots.js'
import { isBot, sameLogin } from '../../util/logins.js'
import type { PersonReview } from '../approvals/reviews.js'
import type { Evidence, Thread } from '../evidence.js'
import type { Objection } from '../model.js'
import { textsByAuthor } from './bots.js'

/** How the gate's own comment on a finding starts. */
const FINDING_HEADING = /^\*\*(critical|major|minor|nit|question):\*\* /

/** `changesRequested` are the people and bots whose last review requests changes. */
export function findObjections(
  change: Change,
  evidence: Evidence,
  bots: ReviewBot[],
  changesRequested: PersonReview[],
): Objection[] {
  const texts = textsByAuthor(change, evidence)
  const toldToResolve = bots.filter(({ resolveCommand }) => texts.some((text) => resolveCommand?.test(text)))
  const recorders = new Set(evidence.reviews.filter(({ body }) => claimsToBeRecord(body)).map(({ author }) => author))

  /** The author cannot end a named bot's finding by resolving its thread, or by telling the bot to. */
  const isResolvedByAuthor = ({ author, resolvedBy }: Thread): boolean => {
    const bot = bots.find((one) => writesAs(one, author))
    if (!bot) return false
    // GitHub gives the resolver as a user, so a bot's login may lack its suffix, or be missing.
    const isByBot = resolvedBy === undefined || writesAs(bot, resolvedBy) || writesAs(bot, `${resolvedBy}[bot]`)
    const isByAuthor = [resolvedBy, `${resolvedBy ?? ''}[bot]`].some((login) => sameLogin(login, change.author))
    return isByAuthor || (isByBot && toldToResolve.includes(bot))
  }

  const threads = (evidence.feedback?.threads ?? []).flatMap((thread): Objection[] => {
    const { author: by, canPush, body, createdAt: at, path, line, url, isResolved, isOutdated } = thread
    if (by === undefined || (recorders.has(by) && FINDING_HEADING.test(body))) return []
    if (!isBot(by) && (!canPush || sameLogin(by, change.author))) return []
    if (!isResolved) return [{ kind: 'thread', by, at, path, line, url, isOutdated }]
    return !isOutdated && isResolvedByAuthor(thread) ? [{ kind: 'resolved thread', by, at, path, line, url }] : []
  })
  const requests = changesRequested.flatMap(({ review: { author: by }, at }): Objection[] =>
    isBot(by) ? [{ kind: 'request for changes', by, at }] : [],
  )
  return [...threads, ...requests]
}
