// Settings are merged as they are written, before they are checked and defaults are filled in.
import { isMapping, withLowerCaseKeys } from '../util/validation.js'
import { TEAM_SETTINGS } from './preset/team.js'

/**
 * Mappings merge key by key, whatever their letter case, and any other value of `later` wins. A key with nothing under
 * it is an empty mapping, and so changes nothing.
 */
export function mergeSettings(earlier: unknown, later: unknown): unknown {
  const base = withLowerCaseKeys(earlier)
  const own = withLowerCaseKeys(later ?? {})
  if (!isMapping(base) || !isMapping(own)) return later

  const merged = new Map(Object.entries(base))
  for (const [key, value] of Object.entries(own)) merged.set(key, mergeSettings(merged.get(key), value))
  return Object.fromEntries(merged)
}

/** Puts the settings of the preset that a policy names under the policy's own. */
export function withPresetSettings(written: unknown): unknown {
  const policy = withLowerCaseKeys(written)
  const preset = isMapping(policy) ? policy.preset : undefined
  const isTeam = typeof preset === 'string' && preset.trim().toLowerCase() === 'team'
  return isTeam ? mergeSettings(TEAM_SETTINGS, written) : written
}
