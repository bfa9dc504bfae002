import type { ChangedFile } from '../diff/change.js'
import { baseNameOf } from '../diff/file.js'
import { expandBraces, matches } from '../diff/patterns.js'
import type { Policy } from '../policy/policy.js'

/** The file names that the patterns end in. A name with a wildcard equals no real one, so it causes no warning. */
function namesSpeltOut(patterns: string[]): Set<string> {
  const expanded = patterns.filter((pattern) => !pattern.startsWith('!')).flatMap(expandBraces)
  return new Set(expanded.map((pattern) => baseNameOf(pattern).toLowerCase()))
}

function warningsForRule(rule: string, patterns: string[], goneFiles: ChangedFile[]): string[] {
  const names = namesSpeltOut(patterns)
  const warnings: string[] = []
  for (const { path, previousPath } of goneFiles) {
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

/** A rule that names a file stops protecting it once the file moves, and nothing else would say so. */
export function movedFileWarnings(files: ChangedFile[], policy: Policy): string[] {
  const goneFiles = files.filter(({ status, previousPath }) => status === 'removed' || previousPath !== undefined)
  if (goneFiles.length === 0) return []
  return policy.written.rules.flatMap(({ name, paths }) => (paths ? warningsForRule(name, paths, goneFiles) : []))
}
