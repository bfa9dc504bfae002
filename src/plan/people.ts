import { isBot } from '../change/evidence.js'
import { loginOf } from '../policy/names.js'
import { lensOf, type Policy } from '../policy/policy.js'
import { groupBy, unique } from '../util/lists.js'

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
 */
function countPeople(namedLenses: Approvers[], groupLenses: number, lensesPerPerson: number): number {
  const open = new Set(namedLenses.toSorted((a, b) => a.length - b.length))
  const unasked = namedApproversOf([...open])
  let people = 0
  let openGroupLenses = groupLenses
  for (const lens of open) {
    people++
    const [chosen] = lens.flatMap((name) => unasked.get(name) ?? []).sort((a, b) => b.stillUseful - a.stillUseful)
    if (!chosen) continue
    unasked.delete(chosen.name)
    const filled = chosen.lenses.filter((other) => open.has(other)).slice(0, lensesPerPerson)
    for (const other of filled) open.delete(other)
    for (const approver of filled.flat().flatMap((name) => unasked.get(name) ?? [])) approver.stillUseful--
    if (!isBot(chosen.name)) openGroupLenses -= lensesPerPerson - filled.length
  }
  return people + Math.ceil(Math.max(0, openGroupLenses) / lensesPerPerson)
}

/**
 * The fewest people whose approvals could fill these lenses. Teams and permissions are not known here, so anyone is
 * taken to be able to belong to any group. `approved` is how many approvals already count towards `max-people`.
 */
export function fewestPeople(lenses: readonly string[], policy: Policy, approved = 0): number {
  const lists = lenses.map((lens) => unique(lensOf(policy, lens).approvers)).filter((list) => list.length > 0)
  const namedLenses = lists.filter((list) => list.every((entry) => loginOf(entry) !== undefined))
  const groupLenses = lists.length - namedLenses.length
  const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople } = policy.approvals

  const withoutLimit = countPeople(namedLenses, groupLenses, lensesPerPerson)
  if (maxPeople === undefined || withoutLimit === 0) return withoutLimit
  const eachFillingAll = countPeople(namedLenses, groupLenses, lists.length)
  return Math.min(withoutLimit, Math.max(maxPeople - approved, eachFillingAll))
}
