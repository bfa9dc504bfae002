// Chooses the fewest people to ask for the missing reviews. Names have the policy's form, such as `@user`.
import { ANY_WRITER, fewOwners, isGroup, type OwnedFiles } from '../diff/ownership.js'
import { fewApprovers, type Candidates } from '../plan/people.js'
import { present, unique } from '../util/lists.js'
import { compareText } from '../util/text.js'

/** The open lenses and files, and how many lenses one person may fill. */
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
  /** Rotates the list of equally suited people. This spreads the work, and a second run still chooses the same ones. */
  turn: number
}

/** Returns the people who can be asked, best suited first. */
function inOrder(people: string[], { engaged, mayBeAsked, rankOf, turn }: Pool): string[] {
  const able = unique(people).filter((person) => engaged.includes(person) || mayBeAsked(person))
  const rank = (person: string): number => (engaged.includes(person) ? -Infinity : rankOf(person))
  const sorted = able.sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)) || compareText(a, b))
  const tied = sorted.filter((person) => rank(person) === rank(sorted[0] ?? ''))
  const start = turn % Math.max(1, tied.length)
  return [...tied.slice(start), ...tied.slice(0, start), ...sorted.slice(tied.length)]
}

/** Owners who are already reviewing cover their own files. The other files go to as few further owners as possible. */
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

function chooseForLenses(seats: string[][], owners: string[], capacity: number, pool: Pool): string[] {
  const shortlist: Candidates['shortlist'] = (lens, isFree) => {
    const people = lens.includes(ANY_WRITER) ? [...pool.engaged, ...pool.writers, ...lens] : lens
    const free = inOrder(people.filter(isFree), pool)
    const [best] = free
    if (best === undefined) return []
    const isEqual = (person: string): boolean => capacity > 1 && pool.rankOf(person) === pool.rankOf(best)
    return pool.engaged.includes(best) ? [best] : free.filter((person) => person === best || isEqual(person))
  }
  // A team counts as however many people it takes.
  const capacityOf = (person: string): number => (isGroup(person) ? Infinity : capacity)
  return present(fewApprovers(seats, { owners, capacityOf, shortlist }))
}

/** Returns the people whose review is still to be requested. */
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
