// Places people on seats so that as many seats as possible are filled: a bipartite matching, by augmenting paths.

export interface OpenSeat {
  lens: string
  /** Those who may take it. */
  people: string[]
}

/**
 * By lens: who holds it. `capacity` is how many seats one person may hold. A seat once filled stays filled, so giving
 * the seats in order of priority gives the best of the equally full placements.
 */
export function matchSeats(seats: OpenSeat[], capacity: number): Map<string, string> {
  const holders = new Map<string, string>()
  const seatsHeld = new Map<string, OpenSeat[]>()
  const heldBy = (person: string): OpenSeat[] => seatsHeld.get(person) ?? []
  /** Those who lead to no free person. That stays true until another seat is filled. */
  const tried = new Set<string>()

  /** Tells whether one of the person's seats could go to someone else. */
  const makeRoom = (person: string): boolean => {
    if (tried.has(person)) return false
    tried.add(person)
    const moved = heldBy(person).find(place)
    const kept = heldBy(person).filter((seat) => seat !== moved)
    seatsHeld.set(person, kept)
    return moved !== undefined
  }

  function place(seat: OpenSeat): boolean {
    // Whoever holds the fewest goes first, so that the summary credits everyone who approved.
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
