// Places people on seats so that as many seats as possible are filled: a bipartite matching, by augmenting paths.

/** People of whom any may take a seat. Seats that share a pool share the work of searching it. */
export type Pool = readonly string[]

export interface OpenSeat {
  lens: string
  pools: Pool[]
}

/** How far a pool has been searched: all its people hold `load` seats or more, and those before `index` hold more. */
interface Cursor {
  load: number
  index: number
}

class Matching {
  /** By lens: who holds it. */
  readonly holders = new Map<string, string>()
  private readonly seatsHeld = new Map<string, Set<OpenSeat>>()
  private readonly cursors = new Map<Pool, Cursor>()
  /** Pools and people that lead to no free person. That stays true until the matching next changes. */
  private readonly searched = new Set<Pool | string>()

  /**
   * Fills a seat, moving others if need be. A seat once filled stays filled, so adding seats in order of priority
   * gives the best of the equally full placements. `capacity` is how many seats one person may hold.
   */
  add(seat: OpenSeat, capacity: number): void {
    if (this.place(seat, capacity)) this.searched.clear()
  }

  private place(seat: OpenSeat, capacity: number): boolean {
    const free = seat.pools.flatMap((pool) => this.leastLoaded(pool, capacity) ?? [])
    // Whoever holds the fewest goes first, so that the summary credits everyone who approved.
    const [leastLoaded] = free.sort((a, b) => this.heldBy(a).size - this.heldBy(b).size)
    const person = leastLoaded ?? this.makeRoom(seat, capacity)
    if (person === undefined) return false
    this.holders.set(seat.lens, person)
    this.heldBy(person).add(seat)
    return true
  }

  /** Finds someone who may take the seat and whose other seat can go to someone else, and frees them of that one. */
  private makeRoom({ pools }: OpenSeat, capacity: number): string | undefined {
    for (const pool of pools) {
      if (this.searched.has(pool)) continue
      this.searched.add(pool)
      for (const person of pool) {
        if (this.searched.has(person)) continue
        this.searched.add(person)
        const moved = [...this.heldBy(person)].find((other) => this.place(other, capacity))
        if (!moved) continue
        this.heldBy(person).delete(moved)
        return person
      }
    }
    return undefined
  }

  /** Nobody's load ever falls, so each pool is searched on from where the last search stopped. */
  private leastLoaded(pool: Pool, capacity: number): string | undefined {
    const cursor = this.cursors.get(pool) ?? { load: 0, index: 0 }
    this.cursors.set(pool, cursor)
    while (pool.length > 0 && cursor.load < capacity) {
      const person = pool[cursor.index]
      if (person === undefined) Object.assign(cursor, { load: cursor.load + 1, index: 0 })
      else if (this.heldBy(person).size > cursor.load) cursor.index++
      else return person
    }
    return undefined
  }

  private heldBy(person: string): Set<OpenSeat> {
    const seats = this.seatsHeld.get(person) ?? new Set()
    this.seatsHeld.set(person, seats)
    return seats
  }
}

/** By lens: who holds it. `seats` are in order of priority. */
export function matchSeats(seats: OpenSeat[], capacity: number): Map<string, string> {
  const matching = new Matching()
  for (const seat of seats) matching.add(seat, capacity)
  return matching.holders
}
