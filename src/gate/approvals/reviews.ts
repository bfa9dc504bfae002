// Reads people's reviews: each person's last decision, and the `/review-tier` commands in their texts.
import { recordsIn } from '../../agents/report/record.js'
import type { Change } from '../../diff/change.js'
import { clip, compareText } from '../../util/text.js'
import { signedReviews, type Evidence, type Resolution, type SignedReview } from '../evidence.js'
import type { CommandReason } from '../reasons.js'
import { revisionOf } from '../revisions.js'
import type { DatedReview } from '../staleness.js'

const OVERRIDE = /^\/review-tier[ \t]+override(?!\S)/i
const OVERRULE = /^\/review-tier[ \t]+overrule(?!\S)[ \t]*(\S*)/i
const FENCE = /^ {0,3}(```|~~~)/
const MAX_REASON_LENGTH = 500

export interface PersonReview extends DatedReview {
  review: SignedReview
}

/** An override, which waives the whole gate, or an overrule, which sets findings aside. */
export interface Command {
  at: string
  resolution: Resolution
  /** The review that holds it. An overrule from the local store has none, and its author's rights are not checked. */
  given?: PersonReview
  /** The states of the reviews that its author submitted after it. */
  laterStates: Set<SignedReview['state']>
}

export interface Override extends Command {
  given: PersonReview
}

export interface Overrule extends Command {
  /** A lens, or the id of a finding. */
  target: string
}

export interface PeopleHistory {
  /** The people whose last review that was more than a comment has this state, in the order of their logins. */
  approved: PersonReview[]
  changesRequested: PersonReview[]
  /** Oldest first. */
  overrides: Override[]
  overrules: Overrule[]
}

function commandOf(given: PersonReview, reason: string): Override {
  const resolution = { by: given.review.author, reason: clip(reason.trim(), MAX_REASON_LENGTH) }
  return { at: given.at, resolution, given, laterStates: new Set() }
}

/** Splits a review before each further overrule that starts a line. One in a code block is only quoted. */
function splitAtOverrules(body: string): string[] {
  const parts: string[][] = []
  let isQuoted = false
  for (const line of body.split('\n')) {
    if (FENCE.test(line)) isQuoted = !isQuoted
    if (parts.length === 0 || (!isQuoted && OVERRULE.test(line.replace(/^ {1,3}/, '')))) parts.push([line.trimStart()])
    else parts.at(-1)?.push(line)
  }
  return parts.map((lines) => lines.join('\n'))
}

/** The review must start with a command. An override waives so much that it counts only there. */
function writtenCommands(given: PersonReview): (Override | Overrule)[] {
  const body = given.review.body.trim()
  if (!OVERRIDE.test(body) && !OVERRULE.test(body)) return []
  return splitAtOverrules(body).map((text) => {
    const [words = '', target] = OVERRIDE.exec(text) ?? OVERRULE.exec(text) ?? []
    const command = commandOf(given, text.slice(words.length))
    return target === undefined ? command : { ...command, target: target.toLowerCase().replace(/[`:,]/g, '') }
  })
}

/** An overrule covers only earlier findings. Times are compared as text, so a suffix puts it after the reports beside it. */
function recordedOverrules(given: PersonReview): Overrule[] {
  return (recordsIn(given.review)?.overrules ?? []).map(({ finding, reason }) => ({
    ...commandOf(given, reason),
    at: `${given.at}+`,
    target: finding,
  }))
}

export function readPeopleHistory(change: Change, evidence: Evidence): PeopleHistory {
  const lastByLogin = new Map<string, PersonReview>()
  const commandsByLogin = new Map<string, Command[]>()
  const commands: (Override | Overrule)[] = []
  for (const review of signedReviews(evidence).sort((a, b) => compareText(a.submittedAt, b.submittedAt))) {
    const { submittedAt: at, commit, state } = review
    const login = review.author.toLowerCase()
    const dated = { at, revision: revisionOf({ commit, at }, change, evidence), review }
    const own = commandsByLogin.get(login) ?? []
    commandsByLogin.set(login, own)
    if (state !== 'commented') {
      lastByLogin.set(login, dated)
      for (const { laterStates } of own) laterStates.add(state)
    }
    // Commands are added last, so that a request for changes does not end one in its own text.
    for (const command of [...writtenCommands(dated), ...recordedOverrules(dated)]) {
      commands.push(command)
      own.push(command)
    }
  }
  const last = [...lastByLogin].sort(([a], [b]) => compareText(a, b)).map(([, dated]) => dated)
  return {
    approved: last.filter(({ review }) => review.state === 'approved'),
    changesRequested: last.filter(({ review }) => review.state === 'changes-requested'),
    overrides: commands.filter((command): command is Override => !('target' in command)),
    overrules: commands.filter((command) => 'target' in command),
  }
}

/** Returns why a command has no effect, whoever gave it and whatever it is about. */
export function whyCommandInvalid({ given, resolution, laterStates }: Command): CommandReason | undefined {
  if (!given) return undefined
  if (given.review.state === 'dismissed') return 'dismissed'
  if (given.review.editedByOther) return 'edited-by-other'
  if (resolution.reason === '') return 'no-reason'
  return laterStates.has('changes-requested') ? 'changes-requested-later' : undefined
}
