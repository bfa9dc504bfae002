// Works out exactly whose approval would help to fill an open lens.
import { CODE_OWNERS, loginOf, teamOf } from '../../policy/names.js'
import { memoize, unique } from '../../util/lists.js'
import { sameLogin } from '../../util/logins.js'
import type { Eligibility } from '../approvals/eligibility.js'
import type { Seat } from '../model.js'
import { membersOf } from '../people.js'
import { matchSeats, type OpenSeat } from './matching.js'

/** Returns the seat's approvers who could still add an approval. A team with unknown members is assumed to have one. */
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

/** Returns the lenses that cannot be filled because too few people are named, as when two name the same person. */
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
 * Returns the seats where another approval would help to fill `seat`: the seat itself, and those whose holder could
 * move to it if replaced. Under `max-people` any approval can help, since one person may then fill several seats.
 */
function seatsThatHelp(seat: Seat, seats: Seat[], approvedFor: Map<string, string[]>, { policy }: Eligibility): Seat[] {
  const matched = seats.filter(({ lens }) => approvedFor.has(lens))
  if (policy.approvals['max-people'] !== undefined && approvedFor.get(seat.lens)?.length) return matched
  // Iterating over a Set also visits the seats that are added during the loop.
  const helping = new Set([seat])
  for (const { lens } of helping) {
    const approved = approvedFor.get(lens) ?? []
    for (const other of matched) if (other.filledBy && approved.includes(other.filledBy.name)) helping.add(other)
  }
  return [...helping]
}

/** `approvedFor` maps each lens to the people whose approval is valid for it, even if they fill another lens. */
export function withCandidates(seats: Seat[], approvedFor: Map<string, string[]>, eligibility: Eligibility): Seat[] {
  const ownEntries = memoize((seat: Seat) => entriesThatCanHelp(seat, approvedFor.get(seat.lens) ?? [], eligibility))
  const offered = seats.map((seat): Seat => {
    if (seat.filledBy) return seat
    return { ...seat, candidates: unique(seatsThatHelp(seat, seats, approvedFor, eligibility).flatMap(ownEntries)) }
  })
  const short = lensesShortOfPeople(offered, eligibility)
  return offered.map((seat) => (short.includes(seat.lens) ? { ...seat, candidates: [] } : seat))
}
