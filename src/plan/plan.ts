// This folder works out how much review a change needs: it fires the policy's rules, chooses the tier and lenses, and
// orders the files for reading. `planChange` is the entry point. The gate then checks the reviews against the plan.
import { classifyChange } from '../classify/classify.js'
import { nonInertFiles } from '../classify/inert.js'
import {
  codeSize,
  lineTotals,
  measure,
  nonGeneratedFiles,
  totalSize,
  type Extent,
  type LineTotals,
} from '../classify/size.js'
import { isWithheld } from '../classify/special-files.js'
import { visibleDescription, type Change } from '../diff/change.js'
import { checkPolicy, checkResolved, isScreening, lensOf, type Policy } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import { compareText } from '../util/text.js'
import { advise, segment, triage, type Advice, type Segment, type Triage } from './advice.js'
import { findDesignDoc } from './design-doc.js'
import { guideTo, type GuideEntry } from './guide.js'
import { fewestPeople, filesNeedingOwners } from './people.js'
import { fireRules, unsizedFilesRule, type FiredRule } from './rules.js'
import { summarizeHistory, type CommitHistory } from './story.js'
import { chooseTier, type TierDecision } from './tier.js'
import { weightedSize, type WeightedSize } from './weights.js'

/** How much review a change needs, and why. Plain JSON. */
export interface Plan extends TierDecision, Advice {
  /** Whether the `security` lens is required. */
  security: boolean
  /** Additions plus deletions, excluding generated files and whatever else the policy's `size` leaves out. */
  lines: number
  files: number
  generatedLines: number
  /** Under `size: reviewable`: the lines and files that `size: total` would have counted as well. */
  leftOut?: Extent
  /** The lines of code that the change adds. */
  codeLines: number
  /** If the policy has `weights`: what `lines` and `codeLines` count as towards the tiers. */
  weighted?: WeightedSize
  /** The number of changed lines in each category, such as code, comments or tests. */
  account: LineTotals
  /** The listed files that can alter behaviour: not prose, pictures, styles, translations, tests or routine bumps. */
  nonInert: string[]
  /** The fewest lines of code that reach a tier above `inline`, if the policy sets such a number. */
  codeThreshold?: number
  /** The required lenses: first the tier's, then those that rules add. */
  lenses: string[]
  /** The fewest people who could fill the required lenses. */
  people: number
  /** Lenses that are advised and not required. */
  suggested: string[]
  /** Only people may fill the lenses, so agents' reports do not count. */
  peopleOnly: boolean
  rules: FiredRule[]
  /** What could not be read: counts of unlisted files and commits, and the files whose patch was withheld. */
  unread: { files: number; commits: number; patches: string[] }
  designDoc?: string
  /** The files to read, in order. */
  guide: GuideEntry[]
  triage: Triage
  segments: Segment[]
  story: CommitHistory
}

/** Whether `screen-up-to` lets screening replace the tier's `code` review, which it does if only size asks for that. */
function mayScreenInstead({ tier, baseTier, bias }: TierDecision, rules: FiredRule[], policy: Policy): boolean {
  const isRaised = bias === 'up' || rules.some(({ floor = 'inline', peopleOnly }) => floor !== 'inline' || peopleOnly)
  const needsOnlyCode = policy.tiers[tier].require.join() === 'code' && policy.tiers.inline.require.length === 0
  return tier === policy.reports['screen-up-to'] && baseTier === tier && needsOnlyCode && !isRaised
}

/** `imposed` are rules that apply for a reason outside the policy, such as a change that repairs a broken policy. */
export function planChange(given: Change, policy: Policy, imposed: FiredRule[] = []): Plan {
  checkPolicy(policy)
  checkResolved(policy)
  const files = given.files.toSorted((a, b) => compareText(a.path, b.path))
  const change = { ...given, files, description: visibleDescription(given) }
  const classification = classifyChange(change, policy.generated)
  const [total, totals] = [totalSize(classification), lineTotals(classification)]
  const size = measure(classification, policy.size)
  const weighted = weightedSize(classification, policy)
  const nonInert = nonInertFiles(classification).map(({ file }) => file.path)
  const written = nonGeneratedFiles(classification).map(({ file }) => file)
  const rules = [...fireRules(policy, classification), ...imposed]
  const codeThreshold = policy.tiers['1-reviewer'].code ?? policy.tiers['3-axis'].code
  const unsized = unique([
    ...written.filter(({ sizeWithheld }) => sizeWithheld).map(({ path }) => path),
    ...(codeThreshold === undefined ? [] : codeSize(classification).unsizedPaths),
  ])
  if (unsized.length > 0) rules.push(unsizedFilesRule(unsized))
  const designDoc = findDesignDoc(change)
  const decision = chooseTier(
    { ...size, codeLines: totals.code, ...weighted, isWeighted: weighted !== undefined },
    rules,
    policy,
    designDoc !== undefined,
  )
  const suggestions = unique(rules.flatMap(({ suggest }) => suggest))
  const byRules = [
    ...rules.flatMap(({ require }) => require),
    ...suggestions.filter((lens) => lensOf(policy, lens).required),
  ]
  const required = unique([...policy.tiers[decision.tier].require, ...byRules])
  const isScreened =
    required.length === 0 ? nonInert.length > 0 : byRules.length === 0 && mayScreenInstead(decision, rules, policy)
  const lenses = isScreened && isScreening(policy, 'risk') ? ['risk'] : required
  const guide = guideTo(classification, rules, lenses)
  const leftOut = { lines: total.lines - size.lines, files: total.files - size.files }
  return {
    ...decision,
    security: lenses.includes('security'),
    lines: size.lines,
    files: size.files,
    generatedLines: totals.generated,
    leftOut: policy.size === 'reviewable' ? leftOut : undefined,
    codeLines: totals.code,
    weighted,
    account: totals,
    nonInert,
    codeThreshold,
    lenses,
    people: fewestPeople(lenses, policy, filesNeedingOwners(given, lenses, policy)),
    suggested: suggestions.filter((lens) => !lenses.includes(lens)),
    peopleOnly: rules.some(({ peopleOnly }) => peopleOnly),
    rules,
    unread: {
      files: change.unlisted.files,
      commits: change.unlisted.commits,
      patches: written.filter(isWithheld).map(({ path }) => path),
    },
    ...advise(size, totals.generated, change.files),
    designDoc,
    guide,
    triage: triage(classification),
    segments: segment(written, guide),
    story: summarizeHistory(change.commits, nonGeneratedFiles(classification)),
  }
}
