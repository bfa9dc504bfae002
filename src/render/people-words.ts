// Words for people: who has approved, and exactly who can help.
import { isBot } from '../change/evidence.js'
import { ANY_WRITER } from '../change/ownership.js'
import { waitingFiles, type Gate, type Seat } from '../gate/model.js'
import type { Result } from '../gate/result.js'
import { groupBy, present, unique } from '../util/lists.js'
import { formatList, plural } from '../util/text.js'
import type { Format } from './format.js'
import { firstFew } from './markdown.js'

const GROUPS: Record<string, string> = {
  writers: 'anyone who can push',
  admins: 'an admin',
  codeowners: "the files' code owners",
}
const MOST_NAMES = 8
const MOST_SETS = 4

export function letsAgentsReview({ settings, gate }: Result): boolean {
  return settings.reports.lenses.length > 0 || gate.seats.some(({ agents }) => agents)
}

/** Such a policy is a solo maintainer's, who must not be told to find more people. */
export function leavesAllToAgents({ settings, gate }: Result): boolean {
  return settings.reports.lenses.includes('all') && openSeats(gate).every(({ agents }) => agents)
}

export function account(login: string, format: Format): string {
  return format.code(isBot(login) ? login : `@${login}`)
}

export function describePeople(people: string[], format: Format): string {
  const names = firstFew(
    people,
    MOST_NAMES,
    (entry) => (Object.hasOwn(GROUPS, entry) && GROUPS[entry]) || format.code(entry),
  )
  return formatList(names, 'or')
}

export function lensList(lenses: string[], format: Format): string {
  const names = firstFew(lenses, MOST_NAMES, (lens) => format.code(lens))
  return formatList(names, 'and')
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

/** Each list of people of whom one has to approve. One that takes anyone who can push is left out. */
function setsToAsk(gate: Gate): string[][] {
  const named = openSeats(gate).flatMap(({ candidates = [], waitingFiles: files }) => (files ? [] : [candidates]))
  const all = [...named, ...waitingFiles(gate).map(({ owners }) => owners)]
  const strict = all.filter((people) => people.length > 0 && !people.includes(ANY_WRITER))
  return [...groupBy(strict, (people) => people.toSorted().join()).values()].map(([first]) => first)
}

/** As in "2 approvals", or "1 more approval". */
export function approvalsNeeded({ seats, peopleNeeded }: Gate): string {
  const hasSome = seats.some(({ filledBy }) => filledBy?.kind === 'approval')
  return plural(peopleNeeded, hasSome ? 'more approval' : 'approval')
}

/** As in "2 approvals, one from @sec-a or @sec-b". */
export function whoseApprovals({ gate }: Result, format: Format): string {
  const count = gate.peopleNeeded
  const sets = setsToAsk(gate)
  const approvals = approvalsNeeded(gate)
  // One person may well be in several teams of code owners.
  const different = count > 1 && waitingFiles(gate).length === 0 ? ', each from a different person' : ''
  const fromEach = (word: string): string =>
    formatList(
      firstFew(sets, MOST_SETS, (people) => `${word} ${describePeople(people, format)}`),
      'and',
    )
  if (sets.length === 0) return `${approvals} from ${describePeople([ANY_WRITER], format)}${different}`

  const inAll = sets.reduce((common, people) => common.filter((person) => people.includes(person)))
  const takesWriters = openSeats(gate).some(({ candidates }) => candidates?.includes(ANY_WRITER))
  if (count === 1 && inAll.length > 0) return `${approvals} from ${describePeople(inAll, format)}`
  if (sets.length === 1 && !takesWriters) return `${approvals} ${fromEach('from')}${different}`
  if (sets.length > count) return `approvals ${fromEach('from')}. One person may count for several of these`
  const others = count - sets.length
  const fromAnyone =
    others > 0 && takesWriters ? `, and ${others === 1 ? 'one' : others} from anyone else who can push` : ''
  return `${approvals}${different}: ${fromEach('one from')}${fromAnyone}`
}

/** Which lens an approval is counted for makes no difference to anyone, and changes as others arrive. */
export function reviewsSoFar({ gate }: Result, format: Format): string[] {
  const approvers = gate.seats.flatMap(({ filledBy }) =>
    filledBy?.kind === 'approval' ? [filledBy.name, ...(filledBy.others ?? [])] : [],
  )
  const names = firstFew(unique(approvers), MOST_NAMES, (login) => account(login, format))
  const reported = gate.seats.filter(({ filledBy }) => filledBy?.kind === 'report')
  const byAgent = [...groupBy(reported, ({ filledBy }) => filledBy?.name ?? '')].map(([name, seats]) => {
    return `Reviewed for ${lensList(lensesOf(seats), format)} by ${format.text(name)}.`
  })
  return [
    ...present([names.length > 0 && `Approved by ${formatList(names, 'and')}.`]),
    ...firstFew(byAgent, MOST_NAMES, String),
  ]
}
