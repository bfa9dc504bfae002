import { generatedByAttributes } from '../change/attributes.js'
import { namesOf, sizeOf } from '../change/file.js'
import type { Change, ChangedFile } from '../change/model.js'
import { matches } from '../change/patterns.js'
import type { Policy } from '../policy/policy.js'
import { sum } from '../util/lists.js'

export interface Size {
  /** Additions and deletions, less generated files. */
  lines: number
  files: number
  counted: ChangedFile[]
  generated: ChangedFile[]
}

export function measure(change: Change, policy: Policy): Size {
  const byAttributes = generatedByAttributes(change.attributes)
  const counted: ChangedFile[] = []
  const generated: ChangedFile[] = []
  for (const file of change.files) {
    const isGenerated = namesOf(file).every((name) => matches(policy.generated, name) || byAttributes(name))
    ;(isGenerated ? generated : counted).push(file)
  }
  const { unlisted } = change
  return {
    lines: sum(counted, sizeOf) + unlisted.lines,
    files: change.files.length + unlisted.files,
    counted,
    generated,
  }
}
