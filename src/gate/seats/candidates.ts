// Works out exactly whose approval would help to fill an open lens.
import { CODE_OWNERS, loginOf, teamOf } from '../../policy/names.js'
import { memoize, unique } from '../../util/lists.js'
import { sameLogin } from '../../util/logins.js'
import type { Eligibility } from '../approvals/eligibility.js'
import type { Seat } from '../model.js'
import { membersOf } from '../people.js'
import { matchSeats, type OpenSeat } from './matching.js'

/** A team whose members are not known may have someone who can. */
function entriesThatCanHelp({ approvers }: Seat, approved: string[], eligibility: Eligibility): string[] {
  const canHelp = (login: string): boolean =>
    eligibility.whyBarred(login) === undefined && !approved.some((one) => sameLogin(one, login))
  return approvers.filter((entry) => {
    const login = loginOf(entry)
    const members = membersOf(teamOf(entry) ?? '', eligibility.directory)
    if (login !== undefined) return canHelp(login)
    return members ? [...members].some(canHelp) : entry !== CODE_OWNERS
  })
}

/** Two lenses that name only the same person cannot both be filled, unless the policy lets one person fill both. */
function lensesShortOfPeople(seats: Seat[], { policy: { approvals } }: Eligibility): string[] {
  if (approvals['max-people'] !== undefined) return []
  const named = seats.flatMap(({ lens, candidates, agents, waitingFiles }): OpenSeat[] => {
    const takesNamedPeople = !agents && !waitingFiles && candidates?.every((entry) => loginOf(entry) !== undefined)
    return candidates && takesNamedPeople ? [{ lens, people: candidates }] : []
  })
  const holders = matchSeats(named, approvals['lenses-per-person'])
  return named.flatMap(({ lens }) => (holders.has(lens) ? [] : lens))
}

/**
 * The seats for which a further approval would help this one: itself, and those whose holder it could have if someone
 * took their place. Under `max-people`, any approval brings nearer the point from which a holder fills both.
 */
function seatsThatHelp(seat: Seat, seats: Seat[], approvedFor: Map<string, string[]>, { policy }: Eligibility): Seat[] {
  const matched = seats.filter(({ lens }) => approvedFor.has(lens))
  if (policy.approvals['max-people'] !== undefined && approvedFor.get(seat.lens)?.length) return matched
  // The loop goes on over the seats that it adds.
  const helping = new Set([seat])
  for (const { lens } of helping) {
    const approved = approvedFor.get(lens) ?? []
    for (const other of matched) if (other.filledBy && approved.includes(other.filledBy.name)) helping.add(other)
  }
  return [...helping]
}

/** `approvedFor` has, by lens, those whose approval stands for it, whichever lens it is counted for. */
export function withCandidates(seats: Seat[], approvedFor: Map<string, string[]>, eligibility: Eligibility): Seat[] {
  const ownEntries = memoize((seat: Seat) => entriesThatCanHelp(seat, approvedFor.get(seat.lens) ?? [], eligibility))
  const offered = seats.map((seat): Seat => {
    if (seat.filledBy) return seat
    return { ...seat, candidates: unique(seatsThatHelp(seat, seats, approvedFor, eligibility).flatMap(ownEntries)) }
  })
  const short = lensesShortOfPeople(offered, eligibility)
  return offered.map((seat) => (short.includes(seat.lens) ? { ...seat, candidates: [] } : seat))
}
