import { baseNameOf } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { expandBraces, matches } from '../change/patterns.js'
import type { Policy } from '../policy/policy.js'

/** The last step of each pattern that spells a name out, since a wildcard names no file in particular. */
function speltNames(patterns: string[]): Set<string> {
  const names = patterns.filter((pattern) => !pattern.startsWith('!')).flatMap(expandBraces)
  return new Set(names.map((name) => baseNameOf(name).toLowerCase()))
}

/** A rule that names a file stops protecting it, without a sound, once the file moves. */
export function movedFileWarnings(files: ChangedFile[], policy: Policy): string[] {
  const gone = files.filter(({ status, previousPath }) => status === 'removed' || previousPath !== undefined)
  return Object.entries(policy.written.rules).flatMap(([rule, { paths }]) => {
    if (!paths || gone.length === 0) return []
    const names = speltNames(paths)
    return gone.flatMap(({ path, previousPath }) => {
      const old = previousPath ?? path
      if (!matches(paths, old)) return []
      if (previousPath === undefined) {
        return names.has(baseNameOf(old).toLowerCase())
          ? `The rule "${rule}" names ${old}, which this change removes. Update the rule.`
          : []
      }
      return matches(paths, path)
        ? []
        : `The rule "${rule}" covers ${old}, but not its new name ${path}. Update the rule.`
    })
  })
}
