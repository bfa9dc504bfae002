// Reads people's reviews: each person's last decision, and the `/review-tier` commands in their texts.
import type { Change } from '../../diff/change.js'
import { clip, compareText } from '../../util/text.js'
import { signedReviews, type Evidence, type Resolution, type SignedReview } from '../evidence.js'
import type { CommandReason } from '../reasons.js'
import { revisionOf } from '../revisions.js'
import type { DatedReview } from '../staleness.js'

const OVERRIDE = /^\/review-tier[ \t]+override(?!\S)/i
const OVERRULE = /^\/review-tier[ \t]+overrule(?!\S)[ \t]*(\S*)/i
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

function commandIn(given: PersonReview): Override | Overrule | undefined {
  const body = given.review.body.trim()
  const [words, target] = OVERRIDE.exec(body) ?? OVERRULE.exec(body) ?? []
  if (words === undefined) return undefined
  const resolution = { by: given.review.author, reason: clip(body.slice(words.length).trim(), MAX_REASON_LENGTH) }
  const command: Override = { at: given.at, resolution, given, laterStates: new Set() }
  return target === undefined ? command : { ...command, target: target.toLowerCase().replace(/[`:,]/g, '') }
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
    // The command is added last, so that a request for changes does not end a command in its own text.
    const command = commandIn(dated)
    if (!command) continue
    commands.push(command)
    own.push(command)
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
