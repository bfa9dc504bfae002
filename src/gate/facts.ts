// Some facts cost a request each: who is an admin, who is in a team, and what the diff was at an earlier commit.
// The gate is judged with a guess for each that is missing, and only those that could change the outcome are read.
import { isBot, sameLogin, type Review, type Team } from '../change/evidence.js'
import { isHead, type ChangedFile } from '../change/model.js'
import { ANY_WRITER } from '../change/ownership.js'
import { loginOf, teamOf } from '../policy/names.js'
import { memoize } from '../util/lists.js'
import type { GateInput } from './model.js'

/** A review whose author still has an account. */
export type SignedReview = Review & { author: string }

export type FactKind = 'admins' | 'teams' | 'commits'

/** Whether a person's being in a group is good for the change, as with an approval, or bad, as with an objection. */
type Effect = 'helps' | 'hinders'

const membersOf = memoize((team: Team) => {
  return 'members' in team ? new Set(team.members.map((login) => login.toLowerCase())) : undefined
})

/** Answers the gate's questions from the evidence, and notes each one for which it had to guess. */
export class Facts {
  readonly unreadAdmins = new Set<string>()
  readonly unreadTeams = new Set<string>()
  /** Each with the time of its latest review, since the newest is the likeliest to settle the verdict. */
  readonly unreadCommits = new Map<string, string>()
  /** The teams whose members were needed and are not known, read or not, each with the reason. */
  readonly unknownTeams = new Map<string, string>()

  /**
   * Missing facts of the kinds in `bestCaseFor` are guessed in the change's favour, and all others against it.
   * Being a recorder is taken to help, although a record may also block.
   */
  constructor(
    readonly input: GateInput,
    private readonly bestCaseFor: FactKind[] = [],
  ) {}

  /** `people` are entries of a policy's list, such as `@user`, `@org/team` or `writers`. */
  isOneOf(
    review: Pick<SignedReview, 'author' | 'alias' | 'canPush'>,
    people: string[],
    effect: Effect = 'helps',
  ): boolean {
    const { author, alias, canPush } = review
    if (people.some((entry) => sameLogin(loginOf(entry), author) || sameLogin(loginOf(entry), alias))) return true
    if (isBot(author)) return false
    if (canPush && people.includes(ANY_WRITER)) return true
    if (canPush && people.includes('admins') && this.isAdmin(author, effect)) return true
    return people.flatMap((entry) => teamOf(entry) ?? []).some((team) => this.isMember(author, team, effect))
  }

  isMember(login: string, name: string, effect: Effect = 'helps'): boolean {
    const team = this.teamNamed(name)
    const members = team && membersOf(team)
    if (members) return members.has(login.toLowerCase())
    if (!team) this.unreadTeams.add(name)
    this.unknownTeams.set(name, team && 'unreadable' in team ? team.unreadable : 'its members were not read')
    return this.guess('teams', effect)
  }

  /** A team's lower-case logins, or none if it has not been read. This never asks for it. */
  knownMembers(name: string): string[] {
    const team = this.teamNamed(name)
    return [...((team && membersOf(team)) ?? [])]
  }

  /** Whether the token may not read the team. A team that an outage hid is not refused. */
  isRefusedTeam(name: string): boolean {
    const team = this.teamNamed(name)
    return team !== undefined && 'unreadable' in team && !team.outage
  }

  /** The change's own diff at a commit. Undefined if that is not known. */
  diffAt(commit: string, reviewedAt = ''): ChangedFile[] | undefined {
    const { change, evidence } = this.input
    if (isHead(commit, change)) return change.files
    if (Object.hasOwn(evidence.earlierDiffs, commit)) return evidence.earlierDiffs[commit]
    if (Object.hasOwn(evidence.comparisons, commit)) {
      return evidence.comparisons[commit] === 'same' ? change.files : undefined
    }
    if (reviewedAt >= (this.unreadCommits.get(commit) ?? '')) this.unreadCommits.set(commit, reviewedAt)
    return this.bestCaseFor.includes('commits') ? change.files : undefined
  }

  private isAdmin(login: string, effect: Effect): boolean {
    const known = this.input.evidence.admins[login.toLowerCase()]
    if (typeof known === 'boolean') return known
    this.unreadAdmins.add(login.toLowerCase())
    return this.guess('admins', effect)
  }

  private teamNamed(name: string): Team | undefined {
    const { teams } = this.input.evidence
    return Object.hasOwn(teams, name) ? teams[name] : undefined
  }

  /** Whether to take someone for a member of a group. */
  private guess(kind: FactKind, effect: Effect): boolean {
    const isBestCase = this.bestCaseFor.includes(kind)
    return effect === 'helps' ? isBestCase : !isBestCase
  }
}
