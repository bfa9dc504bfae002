// Combines the diffs of several changes, and reverses a diff.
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

/** Combines the edits to each path into one changed file. `edits` must be ordered oldest first. */
export function combineEdits(edits: ChangedFile[]): ChangedFile[] {
  return [...groupBy(edits, ({ path }) => path).values()].map(joinEdits)
}

const OPPOSITE_STATUS = { added: 'removed', removed: 'added', modified: 'modified', renamed: 'renamed' } as const

/** Reverses a hunk. In each run of changed lines the removals come first, as in git's output. */
function reverseHunk({ heading = '', lines }: HunkBody): string[] {
  const reversed = [`@@ -1 +1 @@${heading}`]
  let additions: string[] = []
  for (const { sign, text, ending } of lines) {
    if (sign === '-') additions.push(`+${text}${ending}`)
    else if (sign === '+') reversed.push(`-${text}${ending}`)
    else {
      for (const line of [...additions, ` ${text}${ending}`]) reversed.push(line)
      additions = []
    }
  }
  return [...reversed, ...additions]
}

/** Returns the diff that reverts `files`. The line numbers in its hunks are placeholders. */
export function reverseDiff(files: ChangedFile[]): ChangedFile[] {
  return files.map((file) => ({
    ...file,
    path: file.previousPath ?? file.path,
    previousPath: file.previousPath && file.path,
    status: OPPOSITE_STATUS[file.status],
    additions: file.deletions,
    deletions: file.additions,
    patch: file.patch && patchOf(file).sides.flatMap(reverseHunk).join('\n'),
    // `blob` identifies the content after the change. The content before it is known only for a pure rename.
    blob: isRenameOnly(file) ? file.blob : undefined,
  }))
}
