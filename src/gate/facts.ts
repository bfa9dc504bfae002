import { isBot, sameLogin, type Review } from '../change/evidence.js'
import { fingerprint } from '../change/file.js'
import { isCommitId, type Change } from '../change/model.js'
import { loginOf, teamOf } from '../policy/names.js'
import { memoize } from '../util/lists.js'
import type { GateInput } from './model.js'

/** A review whose author still has an account. */
export type SignedReview = Review & { author: string }

export interface Questions {
  admins: Set<string>
  teams: Set<string>
  commits: Set<string>
}

/** Which of the facts that are not known to read in the change's favour. The others are read against it. */
export type Assumption = 'nothing' | 'teams' | 'everything'

export const fingerprintOf: (change: Change) => string | undefined = memoize((change) =>
  change.unlisted.files > 0 ? undefined : fingerprint(change.files),
)

/** Answers the gate's questions about people and commits from the evidence, and notes those it had to guess. */
export class Facts {
  readonly unanswered: Questions = { admins: new Set(), teams: new Set(), commits: new Set() }
  /** The teams that were asked about and could not be read, with the reason. */
  readonly unreadable = new Map<string, string>()

  constructor(
    private readonly given: GateInput,
    private readonly hope: Assumption,
  ) {}

  /** `helps` tells whether a yes is in the change's favour. */
  isOneOf(review: SignedReview, people: string[], helps = true): boolean {
    const { author, canPush } = review
    if (people.some((entry) => sameLogin(loginOf(entry), author))) return true
    if (isBot(author)) return false
    if (canPush && people.includes('writers')) return true
    if (canPush && people.includes('admins') && this.isAdmin(author, helps)) return true
    return people.flatMap((entry) => teamOf(entry) ?? []).some((team) => this.isMember(author, team, helps))
  }

  /** Whether an entry of a list of people is a team that was asked for in vain. */
  isUnreadable(entry: string): boolean {
    const team = this.given.evidence.teams[teamOf(entry) ?? '']
    return team !== undefined && 'unreadable' in team && !team.outage
  }

  /** Why evidence no longer counts, or undefined if it is current. `diff` is what it saw, if that is known. */
  staleness({
    commit,
    submittedAt,
    diff,
  }: {
    commit?: string
    submittedAt?: string
    diff?: string
  }): string | undefined {
    const { change, evidence, policy } = this.given
    if (submittedAt && evidence.retargetedAt && submittedAt <= evidence.retargetedAt) {
      return 'the base branch was changed after it'
    }
    if (commit !== undefined && commit === change.headCommit?.toLowerCase()) return undefined
    // A name such as HEAD would always compare as the same.
    if (commit !== undefined && !isCommitId(commit)) return 'it does not give the full id of a commit'
    if (policy.approvals.stale === 'never') return undefined
    if (commit === undefined) return 'its commit is gone'

    const earlier = `it is on ${commit.slice(0, 7)}`
    if (policy.approvals.stale === 'on-push') return `${earlier}, and there was a push after it`
    const comparison =
      diff === undefined ? evidence.comparisons[commit] : diff === fingerprintOf(change) ? 'same' : 'different'
    if (comparison === 'same') return undefined
    if (comparison === 'different') return `${earlier}, and the diff has changed since`
    if (comparison === 'unknown') return `${earlier}, which cannot be compared with the change as it is now`
    this.unanswered.commits.add(commit)
    return this.hope === 'everything' ? undefined : `${earlier}, which was not compared with the change as it is now`
  }

  private isAdmin(login: string, helps: boolean): boolean {
    const known = this.given.evidence.admins[login.toLowerCase()]
    if (typeof known === 'boolean') return known
    this.unanswered.admins.add(login.toLowerCase())
    return helps === (this.hope === 'everything')
  }

  private isMember(login: string, name: string, helps: boolean): boolean {
    const team = this.given.evidence.teams[name]
    if (team && 'members' in team) return team.members.some((member) => sameLogin(member, login))
    if (!team) this.unanswered.teams.add(name)
    this.unreadable.set(name, team?.unreadable ?? 'its members were not read')
    return helps === (this.hope !== 'nothing')
  }
}
