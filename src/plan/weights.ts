// Applies a policy's `weights`, by which the lines of some folders count more or less towards the tiers.
import type { Classification } from '../classify/classify.js'
import { linesOfCode, measure, type Weigh } from '../classify/size.js'
import { namesOf } from '../diff/file.js'
import { isIncludedBy, preparePath } from '../diff/patterns.js'
import type { Policy } from '../policy/policy.js'
import { memoize } from '../util/lists.js'

export interface WeightedSize {
  lines: number
  codeLines: number
}

/** The last pattern that matches decides. Where a file's folder is uncertain, the greater weight applies. */
const weigherOf = memoize((weights: Policy['weights']): Weigh => {
  const entries = Object.entries(weights).map(([pattern, weight]) => ({ patterns: [pattern], weight }))
  const greatest = entries.reduce((most, { weight }) => Math.max(most, weight), 1)
  const weightOf = (name: string): number => {
    const path = preparePath(name)
    return entries.findLast(({ patterns }) => isIncludedBy(patterns, path))?.weight ?? 1
  }
  return (file) => (file ? Math.max(...namesOf(file).map(weightOf)) : greatest)
})

/** Returns undefined if the policy has no weights. */
export function weightedSize(classification: Classification, { weights, size }: Policy): WeightedSize | undefined {
  if (Object.keys(weights).length === 0) return undefined
  const weigh = weigherOf(weights)
  return { lines: measure(classification, size, weigh).lines, codeLines: linesOfCode(classification, weigh) }
}
