// Chooses the fewest people who could fill what is open. People are written as the policy writes them.
import { ANY_WRITER, fewOwners, isGroup, type OwnedFiles } from '../diff/ownership.js'
import { unique } from '../util/lists.js'
import { compareText } from '../util/text.js'

/** What is open, and how many lenses one person may fill. */
export interface Needs {
  /** For each open lens, those who could fill it. */
  seats: string[][]
  files: OwnedFiles[]
  lensesPerPerson: number
  /** Once this many more have approved, each fills every lens that they may. */
  enoughPeople: number
}

export interface Pool {
  /** Those who have been asked already, or are reviewing anyway. */
  engaged: string[]
  /** Those to try for a lens that takes anyone who can push. */
  writers: string[]
  mayBeAsked: (person: string) => boolean
  /** The lower, the better suited. */
  rankOf: (person: string) => number
  /** Turns the list of those who are equally suited, so that the work is spread and a second run chooses the same. */
  turn: number
}

/** The best suited first. */
function inOrder(people: string[], { engaged, mayBeAsked, rankOf, turn }: Pool): string[] {
  const able = unique(people).filter((person) => engaged.includes(person) || mayBeAsked(person))
  const rank = (person: string): number => (engaged.includes(person) ? -Infinity : rankOf(person))
  const sorted = able.sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)) || compareText(a, b))
  const tied = sorted.filter((person) => rank(person) === rank(sorted[0] ?? ''))
  const start = turn % Math.max(1, tied.length)
  return [...tied.slice(start), ...tied.slice(0, start), ...sorted.slice(tied.length)]
}

/** An owner who is engaged covers their files. The rest go to as few owners as can cover them. */
function chooseOwners(files: OwnedFiles[], pool: Pool): string[] {
  const groups = files
    .filter(({ owners }) => !owners.includes(ANY_WRITER))
    .map((group) => {
      const able = inOrder(group.owners, pool)
      const engaged = able.filter((owner) => pool.engaged.includes(owner))
      return { ...group, owners: able.slice(engaged.length), approvals: group.approvals - engaged.length, engaged }
    })
  const chosen = fewOwners(groups, pool.rankOf).filter((owner) => owner !== ANY_WRITER)
  return unique([...groups.flatMap(({ engaged }) => engaged), ...chosen])
}

/** Takes the lens with the fewest candidates first. A team stands for as many people as it takes. */
function chooseForLenses(seats: string[][], owners: string[], capacity: number, pool: Pool): string[] {
  const load = new Map(owners.map((owner) => [owner, 0]))
  const takesWriters = (people: string[]): number => Number(people.includes(ANY_WRITER))
  const open = seats.toSorted((a, b) => takesWriters(a) - takesWriters(b) || a.length - b.length)
  for (const people of open) {
    const chosen = [...load.keys()]
    const candidates = takesWriters(people) ? [...chosen, ...pool.engaged, ...pool.writers, ...people] : people
    const free = inOrder(candidates, pool).filter((person) => isGroup(person) || (load.get(person) ?? 0) < capacity)
    const seatsOf = (person: string): number =>
      capacity > 1 ? open.filter((other) => other.includes(person)).length : 0
    const [best] = free
    const equals = free.filter((person) => best !== undefined && pool.rankOf(person) === pool.rankOf(best))
    const person =
      free.find((one) => load.has(one) || pool.engaged.includes(one)) ??
      equals.sort((a, b) => seatsOf(b) - seatsOf(a))[0]
    if (person !== undefined) load.set(person, (load.get(person) ?? 0) + 1)
  }
  return [...load.keys()]
}

/** Those still to ask. */
export function chooseReviewers({ seats, files, lensesPerPerson, enoughPeople }: Needs, pool: Pool): string[] {
  const owners = chooseOwners(files, pool)
  const forAnyWriter = owners.length === 0 && files.some((group) => group.owners.includes(ANY_WRITER))
  const all = forAnyWriter && seats.length === 0 ? [[ANY_WRITER]] : seats
  const oneEach = chooseForLenses(all, owners, lensesPerPerson, pool)
  const fewest = chooseForLenses(all, owners, Infinity, pool)
  const chosen =
    oneEach.length <= enoughPeople
      ? oneEach
      : unique([...fewest, ...oneEach]).slice(0, Math.max(fewest.length, enoughPeople))
  return chosen.filter((person) => !pool.engaged.includes(person))
}
