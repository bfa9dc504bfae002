import type { Seat } from './model.js'

/** Someone with a current approval, and the required lenses that they may fill. */
export interface Candidate {
  login: string
  lenses: string[]
}

/** Lower comes first: the seats that are hardest to fill in another way. */
function priorityOf({ agents, approvers }: Seat): number {
  return 2 * Number(agents) + Number(approvers.includes('writers'))
}

/**
 * Fills as many open seats as possible, by augmenting paths. A seat once filled stays filled while people move
 * around, so taking seats in order of priority also gives the best of the equally full placements.
 */
export function seatPeople(seats: Seat[], candidates: Candidate[], lensesPerPerson: number): Seat[] {
  const holders = new Map<string, string>()
  const place = (lens: string, tried: Set<string>): boolean => {
    const heldBy = (login: string): string[] => [...holders.keys()].filter((held) => holders.get(held) === login)
    const eligible = candidates.filter(({ lenses }) => lenses.includes(lens)).map(({ login }) => login)
    // Whoever holds the fewest goes first, so that the summary credits everyone who approved.
    for (const login of eligible.sort((a, b) => heldBy(a).length - heldBy(b).length)) {
      if (tried.has(login)) continue
      tried.add(login)
      const held = heldBy(login)
      if (held.length < lensesPerPerson || held.some((other) => place(other, tried))) {
        holders.set(lens, login)
        return true
      }
    }
    return false
  }
  const open = seats.filter(({ filledBy }) => !filledBy).sort((a, b) => priorityOf(a) - priorityOf(b))
  for (const { lens } of open) place(lens, new Set())

  return seats.map((seat) => {
    const name = holders.get(seat.lens)
    return name === undefined ? seat : { ...seat, filledBy: { kind: 'approval', name } }
  })
}
