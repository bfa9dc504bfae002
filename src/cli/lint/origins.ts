// Lists each setting of the effective policy, with where its value came from.
import { readDocument, type PolicyDocument } from '../../policy/document.js'
import { mergeFiles, valueAt, withoutUnmergedKeys } from '../../policy/merge.js'
import type { Layer, Policy } from '../../policy/policy.js'
import type { Paint } from '../../render/format.js'
import { oneLine } from '../../render/plain.js'
import { isMapping } from '../../util/validation.js'

export interface SettingOrigin {
  /** For example `tiers.inline.require`. A cumulative key, such as `generated`, has an entry for each file. */
  key: string
  value: unknown
  /** `file:line`, `preset` or `default`. */
  from: string
}

interface ParsedLayer extends Layer {
  document: PolicyDocument
}

function parsedLayers({ layers }: Policy): ParsedLayer[] {
  return layers.flatMap((layer) => {
    const document = readDocument(layer)
    return Array.isArray(document) ? [] : { ...layer, document }
  })
}

function placeIn({ name, document }: ParsedLayer, keys: string[]): string {
  return `${name}:${document.lineOf(keys)}`
}

/** Returns every value that is not a mapping, with the keys that lead to it. */
function leavesOf(value: unknown, keys: string[] = []): { keys: string[]; value: unknown }[] {
  if (!isMapping(value)) return [{ keys, value }]
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...keys, key]))
}

/** Returns the settings for which a later file's value replaces an earlier file's. */
function mergedSettings({ written }: Policy, layers: ParsedLayer[]): SettingOrigin[] {
  const ofPreset = mergeFiles([{ preset: written.preset }])
  const originOf = (keys: string[]): string => {
    const layer = layers.findLast(({ document }) => valueAt(document.written, keys) !== undefined)
    if (layer) return placeIn(layer, keys)
    return keys[0] !== 'preset' && valueAt(ofPreset, keys) !== undefined ? 'preset' : 'default'
  }
  const leaves = leavesOf(withoutUnmergedKeys(written))
  return leaves.map(({ keys, value }) => ({ key: keys.join('.'), value, from: originOf(keys) }))
}

/** Returns one file's cumulative settings. Rules come from the raw document, as `settings` holds them compiled. */
function addedSettings(layer: ParsedLayer): SettingOrigin[] {
  const { settings, document } = layer
  const lists = (['disable', 'generated'] as const)
    .filter((key) => settings[key].length > 0)
    .map((key) => ({ key, value: settings[key], from: placeIn(layer, [key]) }))
  const mappings = (['except', 'weights'] as const).flatMap((key) =>
    Object.entries<unknown>(settings[key]).map(([name, value]) => {
      return { key: `${key}.${name}`, value, from: placeIn(layer, [key, name]) }
    }),
  )
  const rules = Object.entries(valueAt(document.written, ['rules']) ?? {}).map(([name, value]: [string, unknown]) => {
    return { key: `rules.${name}`, value, from: placeIn(layer, ['rules', name]) }
  })
  return [...lists, ...mappings, ...rules]
}

export function settingOrigins(policy: Policy): SettingOrigin[] {
  const layers = parsedLayers(policy)
  return [...mergedSettings(policy, layers), ...layers.flatMap(addedSettings)]
}

export function originsText(settings: SettingOrigin[], paint: Paint): string {
  const lines = settings.map(({ key, value, from }) => {
    return `${oneLine(`${key}: ${JSON.stringify(value)}`)}  ${paint('dim', `# ${oneLine(from)}`)}`
  })
  return lines.join('\n')
}
