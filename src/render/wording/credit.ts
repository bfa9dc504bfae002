// Wording for credit: which merged changes' reviews count for this one, which do not, and what is new work.
import type { Credited } from '../../gate/model.js'
import { groupBy, present } from '../../util/lists.js'
import { formatList } from '../../util/text.js'
import { pathList, type Format } from '../format.js'
import { firstFew } from '../markdown.js'
import type { Result } from '../result.js'

const MAX_REFUSALS = 20
const MAX_FILES = 10

const VERBS = { backports: 'backports', reverts: 'reverts', promotions: 'promotes' }

function numbersOf(credited: Credited[]): string {
  const numbers = credited.map(({ number }) => `#${number}`)
  return formatList(numbers, 'and')
}

function describeCredited({ gate: { credited = [], newWork = [] } }: Result, format: Format): string[] {
  const [first] = credited
  if (!first) return []
  const lacking = credited.filter(({ missing }) => missing.length > 0)
  const partly = [...groupBy(lacking, ({ missing }) => missing.join()).values()].map((alike) => {
    const lenses = formatList(
      alike[0].missing.map((lens) => format.code(lens)),
      'and',
    )
    return `${numbersOf(alike)} had no review for ${lenses} that counts here.`
  })
  return [
    `This ${VERBS[first.kind]} ${numbersOf(credited)}, and what was reviewed there needs no second review.`,
    ...partly,
    newWork.length > 0 ? `Not covered: ${pathList(newWork, MAX_FILES, format)}.` : 'Nothing else is in it.',
  ]
}

/** Returns no lines unless credit was given or refused. */
export function creditLines(result: Result, format: Format): string[] {
  const refusals = firstFew(result.gate.notCredited ?? [], MAX_REFUSALS, ({ number, reason }) => {
    return `No credit${number === undefined ? '' : ` for #${number}`}: ${format.text(reason)}.`
  })
  return present([describeCredited(result, format).join(' '), ...refusals])
}
