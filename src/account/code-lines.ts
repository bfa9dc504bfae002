import { kindOf } from '../change/file-kinds.js'
import type { ChangedFile } from '../change/model.js'
import { isChanged, patchOf } from '../change/patch.js'
import { matches } from '../change/patterns.js'
import { memoize } from '../util/lists.js'
import { codeOf, commentSyntaxOf } from './comments.js'
import { withoutSpace } from './white-space.js'

/** Deeper down, most of these words name ordinary code, as in Java's `com/example/` or a shop's `app/vendor/`. */
const EXAMPLES_AND_VENDORED = [
  '{examples,_examples,node_modules}/',
  '!**/src/main/**/examples/',
  '/{example,examples,sample,samples,demo,demos}/',
  '/{vendor,third_party,third-party}/',
]

/** Whether the lines that are added to a file of this name can be lines of code. */
export function isProductCode(path: string): boolean {
  return kindOf(path) === 'source' && !matches(EXAMPLES_AND_VENDORED, path)
}

/** The added lines that are not blank, not comments, and not a line that the file loses, however it is spaced. */
export const newCodeOf: (file: ChangedFile) => string[] = memoize((file) => {
  if (file.patchWithheld) return []
  const syntax = commentSyntaxOf(file.path)
  const added: string[] = []
  // Each removed line accounts for one added line at most.
  const timesRemoved = new Map<string, number>()
  for (const hunk of patchOf(file).sides) {
    const { before, after } = codeOf(hunk, syntax)
    for (const { text } of before.lines.filter(isChanged)) {
      const key = withoutSpace(text)
      timesRemoved.set(key, (timesRemoved.get(key) ?? 0) + 1)
    }
    // A whole file closes its comments, so what seems to open one there is in a string.
    const isMisread = file.status === 'added' && after.leavesCommentOpen
    const { lines } = isMisread ? codeOf(hunk, { ...syntax, blocks: [] }).after : after
    for (const { text } of lines.filter(isChanged)) added.push(text)
  }
  if (timesRemoved.size === 0) return added

  const newCode: string[] = []
  for (const text of added) {
    const key = withoutSpace(text)
    const times = timesRemoved.get(key) ?? 0
    if (times > 0) timesRemoved.set(key, times - 1)
    else newCode.push(text)
  }
  return newCode
})

/** The additions that the file's count has and its patch does not show. */
export function unreadAdditionsOf(file: ChangedFile): number {
  if (file.patchWithheld) return file.additions
  const shown = patchOf(file).lines.filter(({ sign }) => sign === '+').length
  return Math.max(0, file.additions - shown)
}
