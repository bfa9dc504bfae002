// Assigns people to seats so that as many as possible are filled, using bipartite matching with augmenting paths.

export interface OpenSeat {
  lens: string
  /** The people who may fill the seat. */
  people: string[]
}

/**
 * Returns the person assigned to each lens. `capacity` is how many seats one person may hold. A filled seat never
 * becomes empty again, so if not all seats can be filled, those listed first take priority.
 */
export function matchSeats(seats: OpenSeat[], capacity: number): Map<string, string> {
  const holders = new Map<string, string>()
  const seatsHeld = new Map<string, OpenSeat[]>()
  const heldBy = (person: string): OpenSeat[] => seatsHeld.get(person) ?? []
  /** People whose seats we already tried to reassign. Retrying is pointless until another seat is filled. */
  const tried = new Set<string>()

  /** Tries to reassign one of the person's seats to someone else, and returns whether it succeeded. */
  const makeRoom = (person: string): boolean => {
    if (tried.has(person)) return false
    tried.add(person)
    const moved = heldBy(person).find(place)
    const kept = heldBy(person).filter((seat) => seat !== moved)
    seatsHeld.set(person, kept)
    return moved !== undefined
  }

  function place(seat: OpenSeat): boolean {
    // Prefer the person with the fewest seats, so that the summary credits everyone who approved.
    const free = seat.people.filter((person) => heldBy(person).length < capacity)
    const person = free.sort((a, b) => heldBy(a).length - heldBy(b).length)[0] ?? seat.people.find(makeRoom)
    if (person === undefined) return false
    holders.set(seat.lens, person)
    seatsHeld.set(person, [...heldBy(person), seat])
    return true
  }

  for (const seat of seats) if (place(seat)) tried.clear()
  return holders
}
