// This folder turns policy files into a `Policy`: it parses and validates the YAML, follows `extends`, merges the
// settings and defines the conditions of rules. This file combines the result with the preset's built-in rules.
import { GENERATED } from '../classify/file-kinds.js'
import { patternFor } from '../diff/patterns.js'
import { PRESET_RULES, type Preset } from '../rules/presets.js'
import { ReviewTierError } from '../util/error.js'
import { lazy, unique } from '../util/lists.js'
import { isMapping, UNCOMPILED } from '../util/validation.js'
import { reviewBotOf, type ReviewBot } from './bots.js'
import type { Lens, Rule } from './model.js'
import { BUILT_IN_LENSES, CODE_OWNERS, DEFAULT_POLICY_PATHS, REVIEW_RULES_PATH } from './names.js'
import type { Reference } from './references.js'
import { policySchema, type Settings } from './schema.js'

/** One file of a policy, before it is parsed. */
export interface PolicyFile {
  /** The name shown in messages and results. */
  name: string
  content: string | Uint8Array
  /** Where the file was read from. It is undefined for a policy that the user supplied directly. */
  place?: Reference
  /** The path on which `review-gate` fires if the file changes. It is undefined for a file in another repository. */
  path?: string
  /** The file may be private, so no message may reveal its content. */
  isSecret?: boolean
}

/** One file of a policy with its own settings, before merging. */
export interface Layer extends PolicyFile {
  settings: Settings
}

/** The merged settings of all the policy's files. Rules from different files may share a name. */
export interface MergedSettings extends Omit<Settings, 'extends' | 'rules'> {
  rules: Rule[]
}

/** A policy ready for use. Get one from `parsePolicy` and pass it on: its fields are not part of the interface. */
export interface Policy extends Omit<MergedSettings, 'preset' | 'disable' | 'except' | 'lenses'> {
  /** The files that it was read from, in the order of merging. */
  layers: Layer[]
  lenses: Map<string, Lens>
  /** The settings from the policy's files and its preset, without the built-in rules and patterns. */
  written: MergedSettings
  /** Set if this file extends others that have not been read yet. The other fields are then only placeholders. */
  unresolved?: PolicyFile
}

const DEFAULT_LENS: Lens = { approvers: ['writers'], required: false }

function presetRules(preset: Preset, gateFiles: string[], except: Settings['except']): Rule[] {
  return PRESET_RULES[preset].map((rule) => ({
    ...rule,
    ...(rule.name === 'review-gate' && rule.paths && { paths: [...rule.paths, ...gateFiles.map(patternFor)] }),
    builtIn: true,
    except: except[rule.name],
  }))
}

/** Returns the paths of the instruction files that briefs include. */
export function instructionPaths(lenses: Iterable<Lens>): string[] {
  return unique([REVIEW_RULES_PATH, ...[...lenses].flatMap(({ brief }) => brief ?? [])])
}

/** Wraps a policy that the user supplied directly, as a file or as text. */
export function givenFile(name: string, content: string | Uint8Array): PolicyFile {
  return { name, content, path: name }
}

/** Returns the paths of the policy's files that are in this repository. */
export function pathsOf(layers: Layer[]): string[] {
  return layers.flatMap(({ path }) => path ?? [])
}

function rulesOf({ settings }: Layer): Rule[] {
  return Object.entries(settings.rules).map(([name, rule]) => ({ ...rule, name, builtIn: false }))
}

function exceptionsOf(layers: Layer[]): Settings['except'] {
  const except: Settings['except'] = {}
  for (const [name, patterns] of layers.flatMap(({ settings }) => Object.entries(settings.except))) {
    if (patterns) except[name] = [...(except[name] ?? []), ...patterns]
  }
  return except
}

/** Keeps the order in which the files give them, since the last pattern that matches decides. */
function weightsOf(layers: Layer[]): Settings['weights'] {
  const weights = new Map<string, number>()
  for (const [pattern, weight] of layers.flatMap(({ settings }) => Object.entries(settings.weights))) {
    weights.delete(pattern)
    weights.set(pattern, weight)
  }
  return Object.fromEntries(weights)
}

/** Builds the policy. `merged` has the keys where a later file wins. Rules and other additive keys are joined here. */
export function resolvePolicy(merged: Omit<Settings, 'extends'>, layers: Layer[]): Policy {
  const written: MergedSettings = {
    ...merged,
    disable: unique(layers.flatMap(({ settings }) => settings.disable)),
    generated: layers.flatMap(({ settings }) => settings.generated),
    except: exceptionsOf(layers),
    weights: weightsOf(layers),
    rules: layers.flatMap(rulesOf),
  }
  const { preset, disable, except, ...settings } = written
  const lenses = new Map<string, Lens>([
    ...BUILT_IN_LENSES.map((name): [string, Lens] => [name, DEFAULT_LENS]),
    ...Object.entries(written.lenses),
  ])
  // The approval that replaces screening then replaces a `code` review too, so it must come from the same people.
  if (settings.reports['screen-up-to'] !== 'inline' && !written.lenses.risk) {
    lenses.set('risk', { ...DEFAULT_LENS, approvers: (written.lenses.code ?? DEFAULT_LENS).approvers })
  }
  const gateFiles = unique([...pathsOf(layers), ...DEFAULT_POLICY_PATHS, ...instructionPaths(lenses.values())])
  const builtIn = presetRules(preset, gateFiles, except).filter(({ name }) => !disable.includes(name))
  const generated = preset === 'none' ? written.generated : [...GENERATED, ...written.generated]
  return { ...settings, layers, generated, rules: [...builtIn, ...written.rules], lenses, written }
}

export const defaultPolicy: () => Policy = lazy(() => resolvePolicy(policySchema([]).parse({}, UNCOMPILED), []))

/** Guards against JavaScript callers who pass the YAML text instead of a parsed policy. */
export function checkPolicy(policy: unknown): void {
  if (!isMapping(policy) || !('written' in policy)) throw new ReviewTierError('The policy must come from parsePolicy.')
}

export function checkResolved({ unresolved }: Policy): void {
  if (!unresolved) return
  const remedy = 'Give their texts to parsePolicy as its third argument, or use reviewChange, which reads them.'
  throw new ReviewTierError(`${unresolved.name} extends files that have not been read. ${remedy}`)
}

export function lensOf(policy: Policy, name: string): Lens {
  return policy.lenses.get(name) ?? DEFAULT_LENS
}

export function takesCodeOwners(policy: Policy, lens: string): boolean {
  return lensOf(policy, lens).approvers.includes(CODE_OWNERS)
}

export function usesCodeOwners(policy: Policy): boolean {
  return [...policy.lenses.keys()].some((lens) => takesCodeOwners(policy, lens))
}

/** Whether this lens is screening. `risk` is if the policy names bots or sets `max-risk`, and otherwise an ordinary lens. */
export function isScreening({ reports }: Pick<Policy, 'reports'>, lens: string): boolean {
  return lens === 'risk' && (reports['max-risk'] !== undefined || reports.bots.length > 0)
}

/** Whether an open thread or a bot's request for changes keeps a change from passing without a person. */
export function heedsObjections(policy: Policy): boolean {
  return isScreening(policy, 'risk') || ['team', 'solo'].includes(policy.written.preset)
}

export function reviewBotsOf({ reports }: Pick<Policy, 'reports'>): ReviewBot[] {
  return reports.bots.map(reviewBotOf)
}

export function withReports(policy: Policy, reports: Partial<Policy['reports']>): Policy {
  return { ...policy, reports: { ...policy.reports, ...reports } }
}

export function isAgentLens(policy: Pick<Policy, 'reports'>, name: string): boolean {
  const { lenses, 'max-risk': maxRisk } = policy.reports
  return isScreening(policy, name) ? maxRisk !== undefined : lenses.includes('all') || lenses.includes(name)
}

/**
 * Whether a lens that is only suggested gets an agent of its own. Under `reports.lenses: all` most do not, since one
 * more question in the `code` brief costs less. `dynamic` needs a different way of reading, and so keeps its agent.
 */
export function hasOwnAgentIfSuggested(policy: Policy, name: string): boolean {
  const isOwnLens = !BUILT_IN_LENSES.some((lens) => lens === name) || policy.lenses.get(name)?.brief !== undefined
  return isAgentLens(policy, name) && (name === 'dynamic' || isOwnLens || policy.reports.lenses.includes(name))
}
