import { SOURCE, TESTS } from '../../change/file-kinds.js'
import { negate } from '../../change/patterns.js'
import type { WrittenRule } from '../model.js'

export interface PresetRule extends WrittenRule {
  name: string
  why: string
}

export const SOURCE_OUTSIDE_TESTS: string[] = [...SOURCE, ...negate(TESTS)]

export const WORKFLOWS: string[] = ['.github/workflows/', 'action.{yml,yaml}']

/**
 * Joins alternatives into one expression. They run on lines that a pull request's author wrote, so each must take
 * linear time: bound every repetition that something else follows, as in `\s{0,9}`.
 */
export function anyOf(...alternatives: RegExp[]): string {
  return alternatives.map(({ source }) => source).join('|')
}
