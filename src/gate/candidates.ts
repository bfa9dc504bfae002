// Works out exactly whose approval would help to fill an open lens.
import { sameLogin } from '../change/evidence.js'
import { CODE_OWNERS, loginOf, teamOf } from '../policy/names.js'
import { unique } from '../util/lists.js'
import { whyBarred } from './contributors.js'
import { matchSeats, type OpenSeat } from './matching.js'
import type { GateInput, Seat } from './model.js'
import { membersOf } from './people.js'

/** A team whose members are not known may have someone who can. */
function entriesThatCanHelp({ approvers }: Seat, approved: string[], input: GateInput): string[] {
  const canHelp = (login: string): boolean =>
    whyBarred(login, input) === undefined && !approved.some((one) => sameLogin(one, login))
  return approvers.filter((entry) => {
    const login = loginOf(entry)
    const members = membersOf(teamOf(entry) ?? '', input)
    if (login !== undefined) return canHelp(login)
    return members ? [...members].some(canHelp) : entry !== CODE_OWNERS
  })
}

/** Two lenses that name only the same person cannot both be filled, unless the policy lets one person fill both. */
function lensesShortOfPeople(seats: Seat[], { policy: { approvals } }: GateInput): string[] {
  if (approvals['max-people'] !== undefined) return []
  const named = seats.flatMap(({ lens, candidates, agents, waitingFiles }): OpenSeat[] => {
    const takesNamedPeople = !agents && !waitingFiles && candidates?.every((entry) => loginOf(entry) !== undefined)
    return candidates && takesNamedPeople ? [{ lens, people: candidates }] : []
  })
  const holders = matchSeats(named, approvals['lenses-per-person'])
  return named.flatMap(({ lens }) => (holders.has(lens) ? [] : lens))
}

/** `approvedFor` has, by lens, those whose approval stands for it, whichever lens it is counted for. */
export function withCandidates(seats: Seat[], approvedFor: Map<string, string[]>, input: GateInput): Seat[] {
  const ownEntries = (seat: Seat): string[] => entriesThatCanHelp(seat, approvedFor.get(seat.lens) ?? [], input)
  const offered = seats.map((seat): Seat => {
    if (seat.filledBy) return seat
    // Whoever takes over another lens frees its holder for this one.
    const approved = approvedFor.get(seat.lens) ?? []
    const held = seats.filter(({ lens, filledBy }) => approvedFor.has(lens) && approved.includes(filledBy?.name ?? ''))
    return { ...seat, candidates: unique([seat, ...held].flatMap(ownEntries)) }
  })
  const short = lensesShortOfPeople(offered, input)
  return offered.map((seat) => (short.includes(seat.lens) ? { ...seat, candidates: [] } : seat))
}
