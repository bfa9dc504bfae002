// Settings are merged as they are written, before defaults are filled in.
import { SOLO_SETTINGS } from '../rules/solo.js'
import { TEAM_SETTINGS } from '../rules/team.js'
import { isMapping, withLowerCaseKeys } from '../util/validation.js'

/** These keys are not merged here, because one file's value never replaces another's. */
const UNMERGED_KEYS = ['extends', 'rules', 'generated', 'disable', 'except', 'weights']

const PRESET_SETTINGS = new Map([
  ['team', TEAM_SETTINGS],
  ['solo', SOLO_SETTINGS],
])

/** Returns the value at a path of keys in parsed YAML, ignoring the letter case of the file's keys. */
export function valueAt(written: unknown, keys: string[]): unknown {
  let value = written
  for (const key of keys) {
    const mapping = withLowerCaseKeys(value)
    value = isMapping(mapping) && Object.hasOwn(mapping, key) ? mapping[key] : undefined
  }
  return value
}

/** Merges mappings key by key, ignoring case. Otherwise `later` wins, but an empty key leaves a mapping unchanged. */
function mergeSettings(earlier: unknown, later: unknown): unknown {
  const base = withLowerCaseKeys(earlier)
  const own = withLowerCaseKeys(later ?? {})
  if (!isMapping(base) || !isMapping(own)) return later

  const merged = new Map(Object.entries(base))
  for (const [key, value] of Object.entries(own)) merged.set(key, mergeSettings(merged.get(key), value))
  return Object.fromEntries(merged)
}

export function withoutUnmergedKeys(written: unknown): unknown {
  const entries = Object.entries(isMapping(written) ? written : {})
  return Object.fromEntries(entries.filter(([key]) => !UNMERGED_KEYS.includes(key.toLowerCase())))
}

/** Merges the settings of the files in order, on top of those of their preset. */
export function mergeFiles(files: unknown[]): unknown {
  const merged = files.map(withoutUnmergedKeys).reduce(mergeSettings, {})
  const preset = valueAt(merged, ['preset'])
  const ofPreset = typeof preset === 'string' && PRESET_SETTINGS.get(preset.trim().toLowerCase())
  return ofPreset ? mergeSettings(ofPreset, merged) : merged
}
