import type { Change } from '../diff/change.js'
import { ANY_WRITER, fewOwners, ownedFiles, type OwnedFiles } from '../diff/ownership.js'
import { CODE_OWNERS, loginOf } from '../policy/names.js'
import { lensOf, takesCodeOwners, type Policy } from '../policy/policy.js'
import { groupBy, unique } from '../util/lists.js'
import { isBot } from '../util/logins.js'

/** The accounts that may fill a lens which names no team, and neither `writers` nor `admins`. */
type Approvers = string[]

interface NamedApprover {
  name: string
  /** The lenses that name them, hardest to fill first. */
  lenses: Approvers[]
  /** How many of those they could still fill. */
  stillUseful: number
}

function namedApproversOf(lenses: Approvers[]): Map<string, NamedApprover> {
  const entries = lenses.flatMap((lens) => lens.map((name) => ({ name, lens })))
  const approvers = new Map<string, NamedApprover>()
  for (const [name, own] of groupBy(entries, (entry) => entry.name)) {
    approvers.set(name, { name, lenses: own.map(({ lens }) => lens), stillUseful: own.length })
  }
  return approvers
}

/**
 * Takes the lens with the fewest approvers first, and gives it to whichever of them may fill the most. Where many
 * long lists overlap, that can count a person too many; an exact answer would take exponential time.
 * `owners` have to approve in any case, so they fill what they can before anyone else is asked.
 */
function countPeople(lenses: string[][], owners: string[], lensesPerPerson: number): number {
  const namedLenses = lenses.filter((list) => list.every((entry) => loginOf(entry) !== undefined))
  const open = new Set(namedLenses.toSorted((a, b) => a.length - b.length))
  const unasked = namedApproversOf([...open])
  let people = 0
  let openGroupLenses = lenses.length - namedLenses.length

  const ask = (name: string): void => {
    const filled = (unasked.get(name)?.lenses ?? []).filter((other) => open.has(other)).slice(0, lensesPerPerson)
    unasked.delete(name)
    for (const other of filled) open.delete(other)
    for (const approver of filled.flat().flatMap((other) => unasked.get(other) ?? [])) approver.stillUseful--
    if (!isBot(name)) openGroupLenses -= lensesPerPerson - filled.length
  }

  for (const owner of owners) {
    people++
    ask(owner)
  }
  for (const lens of open) {
    people++
    const [chosen] = lens.flatMap((name) => unasked.get(name) ?? []).sort((a, b) => b.stillUseful - a.stillUseful)
    if (chosen) ask(chosen.name)
  }
  return people + Math.ceil(Math.max(0, openGroupLenses) / lensesPerPerson)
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
 * The fewest people whose approvals could fill these lenses. Teams and permissions are not known here, so anyone is
 * taken to be able to belong to any group, except that each team of code owners counts as a person of its own.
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

/** The files that need their owners before anyone has approved. If the owners are not known, it takes one person. */
export function filesNeedingOwners(change: Change, lenses: readonly string[], policy: Policy): OwnedFiles[] {
  if (!lenses.some((lens) => takesCodeOwners(policy, lens))) return []
  if (!change.codeOwners) return [{ owners: [ANY_WRITER], approvals: 1, paths: [] }]
  const author = `@${change.author?.toLowerCase() ?? ''}`
  return ownedFiles(change.files, change.codeOwners).map((group) => {
    return { ...group, owners: group.owners.filter((owner) => owner !== author) }
  })
}
