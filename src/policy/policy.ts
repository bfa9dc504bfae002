import { GENERATED } from '../change/file-kinds.js'
import { patternFor } from '../change/patterns.js'
import { ReviewTierError } from '../util/error.js'
import { unique } from '../util/lists.js'
import { isMapping } from '../util/validation.js'
import type { Lens, Rule } from './model.js'
import { BUILT_IN_LENSES, CODE_OWNERS, DEFAULT_POLICY_PATHS, REVIEW_RULES_PATH } from './names.js'
import { PRESET_RULES, type Preset } from './preset/index.js'
import { policySchema, type Settings } from './schema.js'

/** A policy ready for use. Get one from `parsePolicy` and pass it on: its fields are not part of the interface. */
export interface Policy extends Omit<Settings, 'preset' | 'disable' | 'rules' | 'lenses'> {
  /** The names of the files that it was read from, in the order of merging. */
  files: string[]
  rules: Rule[]
  lenses: Map<string, Lens>
  /** The policy as its file and its preset's settings say it, without the built-in rules and patterns. */
  written: Settings
}

const DEFAULT_LENS: Lens = { approvers: ['writers'], required: false }

function presetRules(preset: Preset, gateFiles: string[]): Rule[] {
  return PRESET_RULES[preset].map((rule) => ({
    ...rule,
    ...(rule.name === 'review-gate' && rule.paths && { paths: [...rule.paths, ...gateFiles.map(patternFor)] }),
    builtIn: true,
  }))
}

/** The entries of `review-gate`, also guarding `gateFiles`, whatever `disable` says. `none` gets the recommended ones. */
export function reviewGateRules(preset: Preset, gateFiles: string[]): Rule[] {
  return presetRules(preset === 'none' ? 'recommended' : preset, gateFiles).filter(({ name }) => name === 'review-gate')
}

/** The files of instructions that briefs include. */
export function instructionPaths(lenses: Iterable<Lens>): string[] {
  return unique([REVIEW_RULES_PATH, ...[...lenses].flatMap(({ brief }) => brief ?? [])])
}

export function resolvePolicy(written: Settings, files: string[]): Policy {
  const { preset, disable, ...settings } = written
  const lenses = new Map<string, Lens>([
    ...BUILT_IN_LENSES.map((name): [string, Lens] => [name, DEFAULT_LENS]),
    ...Object.entries(written.lenses),
  ])
  const gateFiles = unique([...files, ...DEFAULT_POLICY_PATHS, ...instructionPaths(lenses.values())])
  const builtIn = presetRules(preset, gateFiles).filter(({ name }) => !disable.includes(name))
  const own = Object.entries(written.rules).map(([name, rule]) => ({ ...rule, name, builtIn: false }))
  const generated = preset === 'none' ? written.generated : [...GENERATED, ...written.generated]
  return { ...settings, files, generated, rules: [...builtIn, ...own], lenses, written }
}

let defaults: Policy | undefined

export function defaultPolicy(): Policy {
  return (defaults ??= resolvePolicy(policySchema([]).parse({}), []))
}

/** For callers without types, who may well pass the YAML itself. */
export function checkPolicy(policy: unknown): void {
  if (!isMapping(policy) || !('written' in policy)) throw new ReviewTierError('The policy must come from parsePolicy.')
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

export function isAgentLens(policy: Pick<Policy, 'reports'>, name: string): boolean {
  return policy.reports.lenses.includes('all') || policy.reports.lenses.includes(name)
}
