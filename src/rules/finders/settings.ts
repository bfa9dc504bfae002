import { isAdded, isRemoved, type ChangedLine } from '../../classify/lines.js'
import { withoutSpace } from '../../classify/white-space.js'
import { matchAt, withheldAmong, type Finder } from '../matching/file-conditions.js'

/** Ignores white space and a trailing comma, which a JSON line gains when another is added below it. */
function settingOf({ text }: ChangedLine): string {
  return withoutSpace(text).replace(/,$/, '')
}

/** Finds added lines that match `expression`, unless the same setting is also removed from that file. */
export function newSettings(expression: RegExp): Finder {
  return (files) => {
    const found = files.flatMap((entry) => {
      const lines = entry.code.filter(({ text }) => expression.test(text))
      const before = new Set(lines.filter(isRemoved).map(settingOf))
      return lines.filter((line) => isAdded(line) && !before.has(settingOf(line))).map((line) => matchAt(entry, line))
    })
    return [...found, ...withheldAmong(files, ['added'])]
  }
}
