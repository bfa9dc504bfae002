import type { ClassifiedFile } from '../../classify/classify.js'
import { isRemoved } from '../../classify/lines.js'
import { linesLostBy } from '../../classify/size.js'
import { sum } from '../../util/lists.js'
import { plural } from '../../util/text.js'
import { matchAt, unreadMatch, type Finder } from '../matching/file-conditions.js'

/** Whether a move made the file stop being code, as from `src/` to `examples/`. Its patch omits the lost lines. */
function ceasesToBeCode({ kinds }: ClassifiedFile): boolean {
  return kinds.before === 'code' && kinds.now !== 'code'
}

export function removedCode(atLeast: number): Finder {
  return (files) => {
    if (sum(files, linesLostBy) < atLeast) return files.filter(ceasesToBeCode).map(unreadMatch)
    const losing = files.filter((entry) => linesLostBy(entry) > 0)
    return losing.map((entry) => {
      const first = entry.toRead.find(isRemoved)
      return { ...(first && matchAt(entry, first)), path: entry.file.path, text: plural(linesLostBy(entry), 'line') }
    })
  }
}
