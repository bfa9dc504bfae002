import type { ChangedFile } from '../diff/change.js'
import { baseNameOf } from '../diff/file.js'
import { expandBraces, matches } from '../diff/patterns.js'
import type { Policy } from '../policy/policy.js'

/** Returns the file names that the patterns end in. One with a wildcard equals no real name, so it never warns. */
function fileNamesIn(patterns: string[]): Set<string> {
  const expanded = patterns.filter((pattern) => !pattern.startsWith('!')).flatMap(expandBraces)
  return new Set(expanded.map((pattern) => baseNameOf(pattern).toLowerCase()))
}

function warningsForRule(rule: string, patterns: string[], movedOrRemoved: ChangedFile[]): string[] {
  const names = fileNamesIn(patterns)
  const warnings: string[] = []
  for (const { path, previousPath } of movedOrRemoved) {
    if (!matches(patterns, previousPath ?? path)) continue
    if (previousPath === undefined && names.has(baseNameOf(path).toLowerCase())) {
      warnings.push(`The rule "${rule}" names ${path}, which this change removes. Update the rule.`)
    }
    if (previousPath !== undefined && !matches(patterns, path)) {
      warnings.push(`The rule "${rule}" covers ${previousPath}, but not its new name ${path}. Update the rule.`)
    }
  }
  return warnings
}

/** Warns if the change moves or removes a file that a rule names, since the rule would silently stop covering it. */
export function movedFileWarnings(files: ChangedFile[], policy: Policy): string[] {
  const movedOrRemoved = files.filter(({ status, previousPath }) => status === 'removed' || previousPath !== undefined)
  if (movedOrRemoved.length === 0) return []
  return policy.written.rules.flatMap(({ name, paths }) => (paths ? warningsForRule(name, paths, movedOrRemoved) : []))
}
