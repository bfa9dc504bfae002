// Works out how few people could give the approvals that a change needs.
import type { Change } from '../diff/change.js'
import { ANY_WRITER, fewOwners, ownedFiles, type OwnedFiles } from '../diff/ownership.js'
import { CODE_OWNERS, loginOf } from '../policy/names.js'
import { lensOf, takesCodeOwners, type Policy } from '../policy/policy.js'
import { groupBy, unique } from '../util/lists.js'
import { isBot } from '../util/logins.js'

/** What choosing approvers needs to know about the people. */
export interface Candidates {
  /** Code owners who have to approve in any case. They fill what they can before anyone else is chosen. */
  owners: string[]
  /** How many lenses one can fill. */
  capacityOf: (person: string) => number
  /** Returns the best suited of a lens's approvers who have not been chosen yet. */
  shortlist: (lens: string[], isFree: (person: string) => boolean) => string[]
}

/**
 * Chooses few people who together can fill the lenses, each of which is given as a list of its approvers. An undefined
 * entry in the result is someone whom the shortlist could not name.
 *
 * It takes the lens with the fewest approvers first, and chooses whoever can fill the most open lenses. Where many long
 * lists overlap, that can be one person too many. An exact answer would take exponential time.
 */
export function fewApprovers(
  lenses: string[][],
  { owners, capacityOf, shortlist }: Candidates,
): (string | undefined)[] {
  const forAnyone = lenses.filter((lens) => lens.includes(ANY_WRITER))
  const open = new Set(lenses.filter((lens) => !lens.includes(ANY_WRITER)).sort((a, b) => a.length - b.length))
  const entries = groupBy(
    [...open].flatMap((lens) => lens.map((person) => ({ person, lens }))),
    ({ person }) => person,
  )
  const openCounts = new Map([...entries].map(([person, own]) => [person, own.length]))
  const openCountOf = (person: string): number => openCounts.get(person) ?? 0
  const chosen: (string | undefined)[] = []
  const taken = new Set<string>()
  const isFree = (person: string): boolean => !taken.has(person)

  const choose = (person: string): void => {
    chosen.push(person)
    taken.add(person)
    const own = (entries.get(person) ?? []).map(({ lens }) => lens)
    const filled = own.filter((lens) => open.has(lens)).slice(0, capacityOf(person))
    for (const lens of filled) open.delete(lens)
    for (const approver of filled.flat()) openCounts.set(approver, openCountOf(approver) - 1)
    if (!isBot(person)) forAnyone.splice(0, capacityOf(person) - filled.length)
  }

  owners.forEach(choose)
  for (const lens of open) {
    const [best] = shortlist(lens, isFree).sort((a, b) => openCountOf(b) - openCountOf(a))
    if (best === undefined) chosen.push(undefined)
    else choose(best)
  }
  for (let lens = forAnyone.shift(); lens; lens = forAnyone.shift()) {
    const [best] = shortlist(lens, isFree)
    chosen.push(best)
    if (best !== undefined) taken.add(best)
    if (!isBot(best ?? '')) forAnyone.splice(0, capacityOf(best ?? '') - 1)
  }
  return chosen
}

/** Who is in a team is not known here, so a lens that names a group counts as open to anyone. */
function countPeople(lenses: string[][], owners: string[], lensesPerPerson: number): number {
  const lists = lenses.map((list) => (list.every((entry) => loginOf(entry) !== undefined) ? list : [ANY_WRITER]))
  const shortlist: Candidates['shortlist'] = (lens, isFree) => (lens.includes(ANY_WRITER) ? [] : lens.filter(isFree))
  return fewApprovers(lists, { owners, capacityOf: () => lensesPerPerson, shortlist }).length
}

/** `max-people` can lower the count, but never below one person for each of `owners`. */
function countWithinLimit(lenses: string[][], owners: string[], policy: Policy, approved: number): number {
  const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople } = policy.approvals
  const withoutLimit = countPeople(lenses, owners, lensesPerPerson)
  if (maxPeople === undefined || withoutLimit === 0) return withoutLimit
  const eachFillingAll = countPeople(lenses, owners, Math.max(1, lenses.length))
  return Math.min(withoutLimit, Math.max(maxPeople - approved, eachFillingAll))
}

/**
 * Returns the fewest people whose approvals could fill these lenses. Each team of code owners counts as one person.
 * `waiting` are the files that need their owners, and `approved` is how many approvals already count towards `max-people`.
 */
export function fewestPeople(lenses: readonly string[], policy: Policy, waiting: OwnedFiles[], approved = 0): number {
  const approversOf = (lens: string): string[] =>
    unique(lensOf(policy, lens).approvers).filter((entry) => entry !== CODE_OWNERS)
  const listsOf = (some: readonly string[]): string[][] => some.map(approversOf).filter((list) => list.length > 0)

  const withoutOwners = countWithinLimit(listsOf(lenses), [], policy, approved)
  if (waiting.length === 0) return withoutOwners

  const otherLenses = listsOf(lenses.filter((lens) => !takesCodeOwners(policy, lens)))
  const neededAnyway = new Set(otherLenses.flat())
  const owners = fewOwners(waiting, (owner) => (neededAnyway.has(owner) ? 0 : 1))
  const withOwners = countWithinLimit(otherLenses, owners, policy, approved)
  const needsOwners = lenses.some((lens) => takesCodeOwners(policy, lens) && approversOf(lens).length === 0)
  return needsOwners ? withOwners : Math.min(withOwners, withoutOwners)
}

/** Returns the files that need a code owner's approval. If CODEOWNERS was not read, it assumes that one person will do. */
export function filesNeedingOwners(change: Change, lenses: readonly string[], policy: Policy): OwnedFiles[] {
  if (!lenses.some((lens) => takesCodeOwners(policy, lens))) return []
  if (!change.codeOwners) return [{ owners: [ANY_WRITER], approvals: 1, paths: [] }]
  const author = `@${change.author?.toLowerCase() ?? ''}`
  return ownedFiles(change.files, change.codeOwners).map((group) => {
    return { ...group, owners: group.owners.filter((owner) => owner !== author) }
  })
}
