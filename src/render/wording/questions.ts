// Wording for the question that each open lens asks a human reviewer, with the team's own checklist.
import type { Seat } from '../../gate/model.js'
import { REVIEW_RULES_PATH } from '../../policy/names.js'
import { present } from '../../util/lists.js'
import type { Format } from '../format.js'
import { linkToTargetFile } from '../links.js'
import type { Instructions, Result } from '../result.js'
import { leavesAllToAgents } from './people.js'

const QUESTIONS = new Map([
  ['spec', 'Is this the change that was decided on, all of it and no more?'],
  ['code', 'Does it work? Think of odd input, errors and the code that calls it.'],
  ['test', 'Would the tests fail if it were wrong?'],
  ['security', 'Where does each secret go, and what can an attacker now reach?'],
  ['dynamic', 'What happens when things run at once, twice or out of order?'],
  ['architecture', 'Do the layers and dependencies still point the right way?'],
  ['consumer', 'Is the new public surface the least that serves its users?'],
  ['performance', "What does it cost at production's size?"],
  ['database', 'What does it lock or lose, and in which order must it deploy?'],
  ['dependency', 'Is each package needed, kept up and safe to install?'],
  ['infrastructure', 'What is it allowed to do, and what does it destroy?'],
  ['frontend', 'Can everyone use it, and does it fit the design system?'],
  ['docs', 'Will a newcomer who follows it succeed?'],
  ['verify', "Are the agents' findings real?"],
  ['risk', 'Could this small change be wrong, or open a hole?'],
])

export interface Question {
  text: string
  checklist?: Instructions
}

function instructionsAt(path: string | undefined, { instructions }: Result): Instructions | undefined {
  return instructions.find((file) => file.path === path && file.text.trim() !== '')
}

function linkTo({ path }: Instructions, result: Result, format: Format): string {
  return format.linked(format.code(path), linkToTargetFile(path, result))
}

function questionFor({ lens }: Seat, result: Result, format: Format): Question {
  const { plan, settings } = result
  const checklist = instructionsAt(settings.lenses.find(({ name }) => name === lens)?.brief, result)
  const why = plan.rules.find(({ require, why }) => why && require.includes(lens))?.why
  const parts = present([
    `${format.strong(format.text(lens))}:`,
    QUESTIONS.get(lens) ?? (why ? format.text(why) : 'Your team asks for this review.'),
    lens === 'spec' && plan.designDoc !== undefined && `Hold it against ${format.code(plan.designDoc)}.`,
    checklist && `Your team's checklist is ${linkTo(checklist, result, format)}.`,
  ])
  return { text: parts.join(' '), checklist }
}

/** An approval may count for any lens with the same approvers, so all those lenses are asked while one is open. */
export function questionsOf(result: Result, format: Format): Question[] {
  const { seats, verdict } = result.gate
  if (verdict === 'pass' || leavesAllToAgents(result)) return []
  const peopleOf = ({ approvers }: Seat): string => approvers.join()
  const stillNeeded = new Set(seats.filter(({ filledBy }) => !filledBy).map(peopleOf))
  const asked = seats.filter(
    (seat) => (seat.filledBy?.kind ?? 'approval') === 'approval' && stillNeeded.has(peopleOf(seat)),
  )
  const forAll = asked.length > 0 ? instructionsAt(REVIEW_RULES_PATH, result) : undefined
  return [
    ...asked.map((seat) => questionFor(seat, result, format)),
    ...(forAll ? [{ text: `Your team's rules for every review are in ${linkTo(forAll, result, format)}.` }] : []),
  ]
}
