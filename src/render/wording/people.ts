// Wording for people: who has approved, and whose approval is still needed.
import { ANY_WRITER } from '../../diff/ownership.js'
import { waitingFiles, type Gate, type Seat } from '../../gate/model.js'
import { groupBy, present, sum, unique } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import { formatList, formatNumber, plural } from '../../util/text.js'
import type { Format } from '../format.js'
import { firstFew } from '../markdown.js'
import type { Result } from '../result.js'

const GROUPS = new Map([
  ['writers', 'anyone who can push'],
  ['admins', 'an admin'],
  ['codeowners', "the files' code owners"],
])
const MAX_NAMES = 8
const MAX_APPROVER_GROUPS = 4

export function letsAgentsReview({ settings, gate }: Result): boolean {
  return settings.reports.lenses.length > 0 || gate.seats.some(({ agents }) => agents)
}

/** Whether agents may fill every lens. That indicates a solo maintainer, who must not be told to find more people. */
export function leavesAllToAgents({ settings, gate }: Result): boolean {
  return settings.reports.lenses.includes('all') && openSeats(gate).every(({ agents }) => agents)
}

export function formatLogin(login: string, format: Format): string {
  return format.code(isBot(login) ? login : `@${login}`)
}

/** As in "a, b and 3 more". */
function listOfFew<T>(items: T[], maxItems: number, word: 'and' | 'or', show: (item: T) => string): string {
  const rest = items.length > maxItems ? [`${formatNumber(items.length - maxItems)} more`] : []
  return formatList([...items.slice(0, maxItems).map(show), ...rest], word)
}

export function loginList(logins: string[], format: Format, maxItems = MAX_NAMES): string {
  return listOfFew(logins, maxItems, 'and', (login) => formatLogin(login, format))
}

export function describePeople(people: string[], format: Format): string {
  return listOfFew(people, MAX_NAMES, 'or', (entry) => GROUPS.get(entry) ?? format.code(entry))
}

export function lensList(lenses: string[], format: Format): string {
  return listOfFew(lenses, MAX_NAMES, 'and', (lens) => format.code(lens))
}

export function openSeats({ seats }: Gate): Seat[] {
  return seats.filter(({ filledBy }) => !filledBy)
}

export function lensesOf(seats: Seat[]): string[] {
  return seats.map(({ lens }) => lens)
}

export function seatsForNobody(gate: Gate): Seat[] {
  return openSeats(gate).filter(
    ({ agents, candidates = [], waitingFiles: files }) => !agents && !files && candidates.length === 0,
  )
}

/** A set of people, and how many of them have to approve. */
interface ApproverGroup {
  people: string[]
  approvals: number
}

function approversSoFar({ seats }: Gate): string[] {
  return unique(
    seats.flatMap(({ filledBy }) => (filledBy?.kind === 'approval' ? [filledBy.name, ...(filledBy.others ?? [])] : [])),
  )
}

/** Returns the groups whose approval is needed. A lens that anyone who can push may fill adds no group. */
function groupsToAsk({ gate, settings }: Result): ApproverGroup[] {
  const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople = Infinity } = settings.approvals
  // Once `max-people` have approved, each fills every lens that they may, so a lens no longer uses up an approval.
  const usesUpApproval = approversSoFar(gate).length + gate.peopleNeeded < maxPeople
  const ofLenses = openSeats(gate).flatMap(({ candidates = [], waitingFiles: files }) =>
    files ? [] : { people: candidates, usesUpApproval },
  )
  const ofFiles = waitingFiles(gate).map(({ owners }) => ({ people: owners, usesUpApproval: false }))
  const restricted = [...ofLenses, ...ofFiles].filter(({ people }) => people.length > 0 && !people.includes(ANY_WRITER))
  return [...groupBy(restricted, ({ people }) => people.toSorted().join()).values()].map((alike) => {
    const lenses = alike.filter((one) => one.usesUpApproval).length
    return { people: alike[0].people, approvals: Math.max(1, Math.ceil(lenses / lensesPerPerson)) }
  })
}

/** As in "2 approvals", or "1 more approval". */
export function approvalsNeeded({ seats, peopleNeeded }: Gate): string {
  const hasSome = seats.some(({ filledBy }) => filledBy?.kind === 'approval')
  return plural(peopleNeeded, hasSome ? 'more approval' : 'approval')
}

/** As in "2 approvals, one from @sec-a or @sec-b". */
export function whoseApprovals(result: Result, format: Format): string {
  const { gate } = result
  const count = gate.peopleNeeded
  const groups = groupsToAsk(result)
  // One person may well be in several teams of code owners.
  const different = count > 1 && waitingFiles(gate).length === 0 ? ', each from a different person' : ''
  const allFrom = (people: string[]): string =>
    `${approvalsNeeded(gate)} from ${describePeople(people, format)}${different}`
  const [first] = groups
  if (!first) return allFrom([ANY_WRITER])

  const inAll = first.people.filter((person) => groups.every(({ people }) => people.includes(person)))
  const fromOthers = count - sum(groups, ({ approvals }) => approvals)
  if (count === 1 && inAll.length > 0) return allFrom(inAll)
  if (groups.length === 1 && fromOthers <= 0) return allFrom(first.people)

  const inWords = (approvals: number): string => (approvals === 1 ? 'one' : String(approvals))
  const parts = listOfFew(
    groups,
    MAX_APPROVER_GROUPS,
    'and',
    ({ people, approvals }) => `${inWords(approvals)} from ${describePeople(people, format)}`,
  )
  if (fromOthers < 0) return `approvals: ${parts}. One person may count for several of these`
  const takesWriters = openSeats(gate).some(({ candidates }) => candidates?.includes(ANY_WRITER))
  const rest = fromOthers > 0 && takesWriters ? `, and ${inWords(fromOthers)} from anyone else who can push` : ''
  return `${approvalsNeeded(gate)}${different}: ${parts}${rest}`
}

/** Lists the reviews so far. An approval's lens is not shown, since it can change as other approvals arrive. */
export function reviewsSoFar({ gate }: Result, format: Format): string[] {
  const names = loginList(approversSoFar(gate), format)
  const reported = gate.seats.filter(({ filledBy }) => filledBy?.kind === 'report')
  const byAgent = [...groupBy(reported, ({ filledBy }) => filledBy?.name ?? '')].map(([name, seats]) => {
    return `Reviewed for ${lensList(lensesOf(seats), format)} by ${format.text(name)}.`
  })
  return [...present([names !== '' && `Approved by ${names}.`]), ...firstFew(byAgent, MAX_NAMES, String)]
}
