import { GENERATED } from '../classify/file-kinds.js'
import { patternFor } from '../diff/patterns.js'
import { PRESET_RULES, type Preset } from '../rules/presets.js'
import { ReviewTierError } from '../util/error.js'
import { lazy, unique } from '../util/lists.js'
import { isMapping, UNCOMPILED } from '../util/validation.js'
import type { Lens, Rule } from './model.js'
import { BUILT_IN_LENSES, CODE_OWNERS, DEFAULT_POLICY_PATHS, REVIEW_RULES_PATH } from './names.js'
import type { Reference } from './references.js'
import { policySchema, type Settings } from './schema.js'

/** One file of a policy, before it is parsed. */
export interface PolicyFile {
  /** As messages and results name it. */
  name: string
  content: string | Uint8Array
  /** Where it was read from. A policy that the user handed in has no place. */
  place?: Reference
  /** The path at which `review-gate` guards it. A file of another repository has none. */
  path?: string
  /** No message may tell anything of its content. */
  isSecret?: boolean
}

/** One file of a policy, with what it says by itself. */
export interface Layer extends PolicyFile {
  settings: Settings
}

/** What the files of a policy say together. Several of their rules may have one name. */
export interface MergedSettings extends Omit<Settings, 'extends' | 'rules'> {
  rules: Rule[]
}

/** A policy ready for use. Get one from `parsePolicy` and pass it on: its fields are not part of the interface. */
export interface Policy extends Omit<MergedSettings, 'preset' | 'disable' | 'except' | 'lenses'> {
  /** The files that it was read from, in the order of merging. */
  layers: Layer[]
  lenses: Map<string, Lens>
  /** The policy as its files and its preset's settings say it, without the built-in rules and patterns. */
  written: MergedSettings
  /** A file that extends others which have not been read. The other fields then mean nothing. */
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

/** The files of instructions that briefs include. */
export function instructionPaths(lenses: Iterable<Lens>): string[] {
  return unique([REVIEW_RULES_PATH, ...[...lenses].flatMap(({ brief }) => brief ?? [])])
}

/** A policy that the user handed in, be it as a file or as text. */
export function givenFile(name: string, content: string | Uint8Array): PolicyFile {
  return { name, content, path: name }
}

/** The paths of a policy's files that lie in the repository. */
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

/** `merged` has the settings in which a later file replaces an earlier one. The rest is added up here. */
export function resolvePolicy(merged: Omit<Settings, 'extends'>, layers: Layer[]): Policy {
  const written: MergedSettings = {
    ...merged,
    disable: unique(layers.flatMap(({ settings }) => settings.disable)),
    generated: layers.flatMap(({ settings }) => settings.generated),
    except: exceptionsOf(layers),
    rules: layers.flatMap(rulesOf),
  }
  const { preset, disable, except, ...settings } = written
  const lenses = new Map<string, Lens>([
    ...BUILT_IN_LENSES.map((name): [string, Lens] => [name, DEFAULT_LENS]),
    ...Object.entries(written.lenses),
  ])
  const gateFiles = unique([...pathsOf(layers), ...DEFAULT_POLICY_PATHS, ...instructionPaths(lenses.values())])
  const builtIn = presetRules(preset, gateFiles, except).filter(({ name }) => !disable.includes(name))
  const generated = preset === 'none' ? written.generated : [...GENERATED, ...written.generated]
  return { ...settings, layers, generated, rules: [...builtIn, ...written.rules], lenses, written }
}

export const defaultPolicy: () => Policy = lazy(() => resolvePolicy(policySchema([]).parse({}, UNCOMPILED), []))

/** For callers without types, who may well pass the YAML itself. */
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

/** Without `reports.max-risk`, `risk` is a lens like any other. */
export function isScreening({ reports }: Pick<Policy, 'reports'>, lens: string): boolean {
  return lens === 'risk' && reports['max-risk'] !== undefined
}

export function withMaxRisk(policy: Policy, maxRisk: number | undefined): Policy {
  return { ...policy, reports: { ...policy.reports, 'max-risk': maxRisk } }
}

export function isAgentLens(policy: Pick<Policy, 'reports'>, name: string): boolean {
  return policy.reports.lenses.includes('all') || policy.reports.lenses.includes(name) || isScreening(policy, name)
}
