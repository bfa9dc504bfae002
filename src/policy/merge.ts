// Settings are merged as they are written, before defaults are filled in.
import { SOLO_SETTINGS } from '../rules/solo.js'
import { TEAM_SETTINGS } from '../rules/team.js'
import { isMapping, withLowerCaseKeys } from '../util/validation.js'

/** No file replaces what another says under these keys. */
const UNMERGED_KEYS = ['extends', 'rules', 'generated', 'disable', 'except']

const PRESET_SETTINGS = new Map([
  ['team', TEAM_SETTINGS],
  ['solo', SOLO_SETTINGS],
])

/** What a file says at a path of keys, in whatever letter case it wrote them. */
export function valueAt(written: unknown, keys: string[]): unknown {
  let value = written
  for (const key of keys) {
    const mapping = withLowerCaseKeys(value)
    value = isMapping(mapping) && Object.hasOwn(mapping, key) ? mapping[key] : undefined
  }
  return value
}

/**
 * Mappings merge key by key, whatever their letter case, and any other value of `later` wins. A key with nothing under
 * it is an empty mapping, and so changes nothing.
 */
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

/** Merges the settings of files in order, and puts those of their preset under them all. */
export function mergeFiles(files: unknown[]): unknown {
  const merged = files.map(withoutUnmergedKeys).reduce(mergeSettings, {})
  const preset = valueAt(merged, ['preset'])
  const ofPreset = typeof preset === 'string' && PRESET_SETTINGS.get(preset.trim().toLowerCase())
  return ofPreset ? mergeSettings(ofPreset, merged) : merged
}
