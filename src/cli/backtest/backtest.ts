import type { Change } from '../../diff/change.js'
import { directoriesAbove } from '../../diff/file.js'
import type { PastChange } from '../../git/history.js'
import type { Repository } from '../../git/repository.js'
import { planChange, type Plan } from '../../plan/plan.js'
import type { Tier } from '../../policy/names.js'
import { lensOf, type Policy } from '../../policy/policy.js'
import type { Result } from '../../render/result.js'
import { groupBy, sum, unique } from '../../util/lists.js'
import { isFix } from './fixes.js'
import {
  needsAnybody,
  replay,
  summarizePlan,
  wasFixed,
  wasReverted,
  type PlanSummary,
  type Replayed,
  type ReplayOptions,
  type Route,
} from './replay.js'
import { resultToScreen, screen, type Screening, type ScreeningOptions } from './screening.js'

const WEEK_SECONDS = 7 * 24 * 60 * 60
const MAX_FOLDERS = 3
const MAX_FOLDER_DEPTH = 3

export interface Tally {
  changes: number
  tiers: Record<Tier, number>
  /** How many changes need at least one person. */
  reviewed: number
}

export interface Summary extends Tally {
  /** How many changes require the security lens. */
  security: number
  /** The fewest people who could fill each change's lenses, summed over the changes. */
  approvals: number
  approvalsPerWeek: number
  routes: Record<Route, number>
}

export interface FixSummary {
  /** How many of the changes are fixes. */
  count: number
  laterFixed: Tally
}

export interface RuleSummary {
  name: string
  builtIn: boolean
  /** How many changes the rule fired on. */
  fired: number
  /** How many fewer approvals the changes would need without this one rule. Negative for a rule that saves some. */
  approvals: number
  /** The folders in which this rule adds the most approvals. A file at the top level is given by its name. */
  folders: { path: string; approvals: number }[]
}

/** The approvals that one rule added to one change, and where it fired. */
interface RuleCost {
  name: string
  approvals: number
  folders: string[]
}

export interface Backtest {
  schemaVersion: 1
  summary: Summary
  /** Sorted by how often they fired, most often first. */
  rules: RuleSummary[]
  reverted: Tally
  against?: Summary
  fixes?: FixSummary
  screening?: Screening
  changes: Replayed[]
}

function tally(plans: PlanSummary[]): Tally {
  const count = (test: (plan: PlanSummary) => boolean): number => plans.filter(test).length
  const at = (wanted: Tier): number => count(({ tier }) => tier === wanted)
  return {
    changes: plans.length,
    tiers: { inline: at('inline'), '1-reviewer': at('1-reviewer'), '3-axis': at('3-axis') },
    reviewed: count(needsAnybody),
  }
}

function summarize(plans: PlanSummary[], history: PastChange[]): Summary {
  const times = history.map(({ time }) => time).sort((a, b) => a - b)
  const weeks = Math.max(1, ((times.at(-1) ?? 0) - (times[0] ?? 0)) / WEEK_SECONDS)
  const security = plans.filter((plan) => plan.security).length
  const approvals = sum(plans, ({ people }) => people)
  const count = (wanted: Route): number => plans.filter(({ route }) => route === wanted).length
  const routes = { unread: count('unread'), screened: count('screened'), reviewed: count('reviewed') }
  return { ...tally(plans), security, approvals, approvalsPerWeek: Number((approvals / weeks).toFixed(1)), routes }
}

function summarizeFixes(changes: Replayed[]): FixSummary {
  return {
    count: changes.filter(({ title }) => isFix(title)).length,
    laterFixed: tally(changes.filter(wasFixed)),
  }
}

/** Returns how many people the change would need if this rule had not fired. Other rules are not evaluated again. */
function peopleWithout(name: string, change: Change, plan: Plan, policy: Policy): number {
  const others = plan.rules.filter((rule) => rule.name !== name)
  return summarizePlan(planChange(change, { ...policy, rules: [] }, others), policy).people
}

function isDeciding(rule: Policy['rules'][number], policy: Policy): boolean {
  const { bias, floor, ceiling, require = [], suggest = [] } = rule
  const requiresLens = require.length > 0 || suggest.some((lens) => lensOf(policy, lens).required)
  return Boolean(bias ?? floor ?? ceiling ?? rule['people-only']) || requiresLens
}

/** Returns the rules that can change the tier or require a lens. The other rules only make suggestions. */
export function namesOfDecidingRules(policy: Policy): Set<string> {
  return new Set(policy.rules.filter((rule) => isDeciding(rule, policy)).map(({ name }) => name))
}

function costsOf(change: Change, plan: Plan, policy: Policy, deciding: Set<string>): RuleCost[] {
  const folderOf = (path: string): string => directoriesAbove(path).slice(0, MAX_FOLDER_DEPTH).at(-1) ?? path
  const fired = groupBy(
    plan.rules.filter(({ name }) => deciding.has(name)),
    ({ name }) => name,
  )
  return [...fired].map(([name, rules]) => ({
    name,
    approvals: summarizePlan(plan, policy).people - peopleWithout(name, change, plan, policy),
    folders: unique(rules.flatMap(({ matches }) => matches.flatMap(({ path }) => (path ? folderOf(path) : [])))),
  }))
}

function costliestFolders(costs: RuleCost[]): RuleSummary['folders'] {
  const entries = costs.flatMap(({ folders, approvals }) => folders.map((path) => ({ path, approvals })))
  return [...groupBy(entries, ({ path }) => path)]
    .map(([path, own]) => ({ path, approvals: sum(own, ({ approvals }) => approvals) }))
    .filter(({ approvals }) => approvals > 0)
    .sort((a, b) => b.approvals - a.approvals)
    .slice(0, MAX_FOLDERS)
}

function summarizeRules(changes: Replayed[], policy: Policy, costs: RuleCost[]): RuleSummary[] {
  const names = unique([...policy.rules.map(({ name }) => name), ...changes.flatMap(({ rules }) => rules)])
  const costsByRule = groupBy(costs, ({ name }) => name)
  const rules = names.map((name) => ({
    name,
    builtIn: policy.rules.every((rule) => rule.builtIn || rule.name !== name),
    fired: changes.filter(({ rules }) => rules.includes(name)).length,
    approvals: sum(costsByRule.get(name) ?? [], ({ approvals }) => approvals),
    folders: costliestFolders(costsByRule.get(name) ?? []),
  }))
  return rules.sort((a, b) => b.fired - a.fired)
}

export async function backtest(
  repository: Repository,
  history: PastChange[],
  { screening, ...options }: ReplayOptions & { screening?: ScreeningOptions },
): Promise<Backtest> {
  const { policy } = options
  const toScreen = new Map<string, Result>()
  const deciding = namesOfDecidingRules(policy)
  const costs: RuleCost[] = []
  const observe = (change: Change, plan: Plan, commit: string): void => {
    const result = screening && resultToScreen({ ...change, headCommit: commit }, policy)
    if (result) toScreen.set(commit, result)
    costs.push(...costsOf(change, plan, policy, deciding))
  }
  const fixes = options.fixes === true || screening !== undefined
  const changes = await replay(repository, history, { ...options, fixes, observe })
  const underOther = changes.flatMap(({ against }) => against ?? [])
  return {
    schemaVersion: 1,
    summary: summarize(changes, history),
    rules: summarizeRules(changes, policy, costs),
    reverted: tally(changes.filter(wasReverted)),
    ...(options.against && { against: summarize(underOther, history) }),
    ...(options.fixes && { fixes: summarizeFixes(changes) }),
    ...(screening && { screening: await screen(changes, toScreen, screening) }),
    changes,
  }
}
