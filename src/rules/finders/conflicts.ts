import { isAdded } from '../../classify/lines.js'
import { patchOf } from '../../diff/patch.js'
import { matchAt, type Finder } from '../matching/file-conditions.js'

/** A row of equals signs is left out, since it also underlines a heading. */
const MARKER = /^(<{7}|>{7})( |$)/

/** Reads every patch that there is, since conflicts are at their most common in lockfiles. */
export const conflictMarkers: Finder = (files) =>
  files.flatMap((entry) => {
    const line = patchOf(entry.file).lines.find((one) => isAdded(one) && MARKER.test(one.text))
    return line ? matchAt(entry, line) : []
  })
