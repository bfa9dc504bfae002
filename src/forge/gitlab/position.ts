// Converts the line of a comment into the position that GitLab needs for a thread on the diff.
import type { ChangedFile } from '../../diff/change.js'
import { patchOf, type PatchLine } from '../../diff/patch.js'
import type { LineComment } from '../interface/forge.js'
import type { PreparedMergeRequest } from './merge-request.js'

/** A diff, with the commits that identify it to GitLab. */
export interface PlacedDiff {
  refs: PreparedMergeRequest['diff_refs']
  files: ChangedFile[]
}

/** Maps an unchanged line's number to the other side of the diff. `sign` is `+` for a new number, `-` for an old. */
function counterpartOf(line: number, sign: PatchLine['sign'], changed: PatchLine[]): number {
  let counterpart = line - changed.filter((one) => one.sign === sign && one.number < line).length
  for (const other of changed) {
    if (other.sign !== sign && other.number <= counterpart) counterpart++
  }
  return counterpart
}

type Position = PlacedDiff['refs'] & {
  position_type: 'text'
  old_path: string
  new_path: string
  old_line?: number
  new_line?: number
}

/** GitLab needs one line number for a changed line, and both the old and the new number for a line of context. */
export function positionOf({ path, line, side }: LineComment, { refs, files }: PlacedDiff): Position | undefined {
  const file = files.find((one) => one.path === path)
  if (!file || line === undefined) return undefined
  const sign = side === 'old' ? '-' : '+'
  const { lines: changed } = patchOf(file)
  const isChanged = changed.some((one) => one.sign === sign && one.number === line)
  const counterpart = isChanged ? undefined : counterpartOf(line, sign, changed)
  const lines = side === 'old' ? { old_line: line, new_line: counterpart } : { old_line: counterpart, new_line: line }
  return { ...refs, position_type: 'text', old_path: file.previousPath ?? path, new_path: path, ...lines }
}
