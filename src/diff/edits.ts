// Joins the diffs of several changes, and turns a diff round.
import { groupBy, sum } from '../util/lists.js'
import type { ChangedFile } from './change.js'
import { isRenameOnly, namesOf } from './file.js'
import { patchOf, type HunkBody } from './patch.js'

function joinEdits(edits: [ChangedFile, ...ChangedFile[]]): ChangedFile {
  if (edits.length === 1) return edits[0]
  const patches = edits.flatMap(({ patch }) => patch ?? [])
  return {
    ...edits[0],
    previousPath: edits.flatMap(namesOf).find((name) => name !== edits[0].path),
    additions: sum(edits, ({ additions }) => additions),
    deletions: sum(edits, ({ deletions }) => deletions),
    patch: patches.length > 0 ? patches.join('\n') : undefined,
    patchWithheld: edits.some(({ patchWithheld }) => patchWithheld),
    sizeWithheld: edits.some(({ sizeWithheld }) => sizeWithheld),
    blob: edits.at(-1)?.blob,
  }
}

/** What several diffs did to each file, as if one had done it all. The edits are oldest first. */
export function joined(edits: ChangedFile[]): ChangedFile[] {
  return [...groupBy(edits, ({ path }) => path).values()].map(joinEdits)
}

const OPPOSITE_STATUS = { added: 'removed', removed: 'added', modified: 'modified', renamed: 'renamed' } as const

/** As git writes it, each run of changed lines has its removals first. */
function undoneHunk({ heading = '', lines }: HunkBody): string[] {
  const written = [`@@ -1 +1 @@${heading}`]
  let additions: string[] = []
  for (const { sign, text, ending } of lines) {
    if (sign === '-') additions.push(`+${text}${ending}`)
    else if (sign === '+') written.push(`-${text}${ending}`)
    else {
      for (const line of [...additions, ` ${text}${ending}`]) written.push(line)
      additions = []
    }
  }
  return [...written, ...additions]
}

/** The diff that takes this one back. Its hunks have no true line numbers. */
export function undone(files: ChangedFile[]): ChangedFile[] {
  return files.map((file) => ({
    ...file,
    path: file.previousPath ?? file.path,
    previousPath: file.previousPath && file.path,
    status: OPPOSITE_STATUS[file.status],
    additions: file.deletions,
    deletions: file.additions,
    patch: file.patch && patchOf(file).sides.flatMap(undoneHunk).join('\n'),
    // A blob is the file after the change, and the file before it is not known.
    blob: isRenameOnly(file) ? file.blob : undefined,
  }))
}
