import { isAdded } from '../../classify/lines.js'
import { patchOf } from '../../diff/patch.js'
import { matchAt, type Finder } from '../matching/file-conditions.js'

/** `=======` is left out, since it also underlines headings. */
const MARKER = /^(<{7}|>{7})( |$)/

/** Searches generated files too, since conflicts are most common in lockfiles. */
export const conflictMarkers: Finder = (files) =>
  files.flatMap((entry) => {
    const line = patchOf(entry.file).lines.find((one) => isAdded(one) && MARKER.test(one.text))
    return line ? matchAt(entry, line) : []
  })
