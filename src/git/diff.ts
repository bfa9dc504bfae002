import { isWithheld } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { countLines } from '../change/patch.js'
import { unquoteGitPath } from '../util/text.js'
import { git, type GitOptions } from './run.js'

/** For `git diff` and `git log`: the format that `parseDiff` reads, whatever the user's configuration says. */
export const DIFF_FLAGS: string[] = [
  '--patch',
  '--unified=3',
  '--inter-hunk-context=0',
  '--diff-algorithm=myers',
  '--find-renames',
  '--full-index',
  '--src-prefix=a/',
  '--dst-prefix=b/',
  '--submodule=short',
  '--ignore-submodules=dirty',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
]

const FILE_START = '\ndiff --git '

function parseFile(section: string): ChangedFile {
  const firstHunk = section.indexOf('\n@@ ')
  const [names = '', ...header] = section.slice(0, firstHunk < 0 ? undefined : firstHunk).split('\n')
  const field = (name: string): string | undefined => header.find((line) => line.startsWith(name))?.slice(name.length)

  const [from, to] = [field('rename from '), field('rename to ') ?? field('copy to ')]
  // Unless the file was renamed, the line is `a/NAME b/NAME`, and a name may hold spaces.
  const path =
    to === undefined ? unquoteGitPath(names.slice((names.length + 1) / 2)).slice('b/'.length) : unquoteGitPath(to)
  const [oldBlob, newBlob] = field('index ')?.split(/\.\.| /) ?? []
  const isBinary = field('Binary files ') !== undefined
  const patch = firstHunk < 0 ? '' : section.slice(firstHunk + 1)

  let status: ChangedFile['status'] = from === undefined ? 'modified' : 'renamed'
  if (field('new file ') !== undefined) status = 'added'
  if (field('deleted file ') !== undefined) status = 'removed'
  return {
    path,
    ...(from !== undefined && { previousPath: unquoteGitPath(from) }),
    status,
    ...countLines(patch),
    ...(!isBinary && { patch }),
    ...(isBinary && from !== undefined && { patchWithheld: true }),
    blob: (status === 'removed' ? oldBlob : newBlob) ?? 'unchanged',
  }
}

/** Git shows a file that became a link, or the reverse, as one removed and one added. */
function joinTypeChange(removed: ChangedFile, added: ChangedFile): ChangedFile {
  const patch = [removed.patch, added.patch].filter(Boolean).join('\n')
  const isWhole = removed.patch !== undefined && added.patch !== undefined
  return { ...added, status: 'modified', deletions: removed.deletions, patch, ...(!isWhole && { patchWithheld: true }) }
}

/** Runs `git diff`. An attribute of the change's own can make git take source for a binary, and then it looks again. */
export async function readDiff(args: string[], options: GitOptions): Promise<ChangedFile[]> {
  const files = parseDiff(await git(['diff', ...DIFF_FLAGS, ...args], options))
  if (!files.some(isWithheld)) return files
  const asText = new Map(
    parseDiff(await git(['diff', ...DIFF_FLAGS, '--text', ...args], options)).map((file) => [file.path, file]),
  )
  return files.map((file) => {
    const text = asText.get(file.path)
    return text && !text.patch?.includes('\0') ? text : file
  })
}

/** Reads what git prints under `DIFF_FLAGS`. No line of a hunk can start a file, since each begins with a sign. */
export function parseDiff(output: string): ChangedFile[] {
  const files = new Map<string, ChangedFile>()
  for (const section of `\n${output.replace(/\n$/, '')}`.split(FILE_START).slice(1)) {
    const file = parseFile(section)
    const earlier = files.get(file.path)
    files.set(file.path, earlier ? joinTypeChange(earlier, file) : file)
  }
  return [...files.values()]
}
