import { isWithheld } from '../classify/special-files.js'
import type { ChangedFile } from '../diff/change.js'
import { withLineCounts } from '../diff/patch.js'
import { MEBIBYTE } from '../util/files.js'
import { unquoteName } from './names.js'
import { git, gitList, MAX_OUTPUT_BYTES, streamGit, type GitOptions } from './run.js'
import { splitSections } from './sections.js'

/** The most that is read of one commit's diff, or of one file's diff when it is read again as text. */
export const MAX_DIFF_BYTES: number = 32 * MEBIBYTE

/** Git treats a file as binary if there is a NUL in this many bytes at its start. */
const BINARY_TEST_LENGTH = 8000

/** Flags for any diff or listing. They override the user's settings: show every moved submodule, use no order file. */
export const LISTING_FLAGS: string[] = ['--ignore-submodules=dirty', '-O/dev/null']

/** Flags that make `git diff` and `git diff-tree` print the format that `parseDiff` reads, under any user settings. */
export const DIFF_FLAGS: string[] = [
  ...LISTING_FLAGS,
  '--patch',
  '--unified=3',
  '--inter-hunk-context=0',
  '--diff-algorithm=myers',
  '--find-renames',
  '--full-index',
  '--src-prefix=a/',
  '--dst-prefix=b/',
  '--submodule=short',
  '--indent-heuristic',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
]

const FILE_START = 'diff --git '

function parseFile(section: string): ChangedFile {
  const firstHunk = section.indexOf('\n@@ ')
  const [names = '', ...header] = section.slice(0, firstHunk < 0 ? undefined : firstHunk).split('\n')
  const field = (name: string): string | undefined => header.find((line) => line.startsWith(name))?.slice(name.length)

  const [from, to] = [field('rename from '), field('rename to ') ?? field('copy to ')]
  // Unless the file was renamed, the line is `a/NAME b/NAME`, and a name may hold spaces.
  const secondName = names.slice((names.length + 1) / 2)
  const path = to === undefined ? unquoteName(secondName).slice('b/'.length) : unquoteName(to)
  const [oldBlob, newBlob] = field('index ')?.split(/\.\.| /) ?? []
  const isBinary = field('Binary files ') !== undefined
  const patch = firstHunk < 0 ? '' : section.slice(firstHunk + 1)

  let status: ChangedFile['status'] = from === undefined ? 'modified' : 'renamed'
  if (field('new file ') !== undefined) status = 'added'
  if (field('deleted file ') !== undefined) status = 'removed'
  return withLineCounts({
    path,
    ...(from !== undefined && { previousPath: unquoteName(from) }),
    status,
    ...(!isBinary && { patch }),
    ...(isBinary && from !== undefined && { patchWithheld: true }),
    blob: (status === 'removed' ? oldBlob : newBlob) ?? 'unchanged',
  })
}

/** Git shows a file that became a link, or the reverse, as one removed and one added. */
function joinTypeChange(removed: ChangedFile, added: ChangedFile): ChangedFile {
  const patch = [removed.patch, added.patch].filter(Boolean).join('\n')
  const isWhole = removed.patch !== undefined && added.patch !== undefined
  return { ...added, status: 'modified', deletions: removed.deletions, patch, ...(!isWhole && { patchWithheld: true }) }
}

function joinTypeChanges(parsed: ChangedFile[]): ChangedFile[] {
  const files = new Map<string, ChangedFile>()
  for (const file of parsed) {
    const earlier = files.get(file.path)
    files.set(file.path, earlier ? joinTypeChange(earlier, file) : file)
  }
  return [...files.values()]
}

/** Parses git's output under `DIFF_FLAGS`. Every line of a hunk has a prefix, so none can be confused with a header. */
export function parseDiff(output: string): ChangedFile[] {
  const sections = `\n${output.replace(/\n$/, '')}`.split(`\n${FILE_START}`).slice(1)
  return joinTypeChanges(sections.map(parseFile))
}

function lacksLines(file: ChangedFile): boolean {
  return file.patch === undefined || file.patchWithheld === true
}

/** Returns the paths that have a `diff` attribute, which can make git treat a text file as binary. */
async function pathsWithDiffAttribute(paths: string[], options: GitOptions): Promise<Set<string>> {
  const answers = await gitList(['check-attr', '-z', '--stdin', 'diff'], { ...options, input: paths.join('\0') })
  // Each answer has three entries: the path, the attribute and its value.
  return new Set(paths.filter((_path, position) => answers[3 * position + 2] !== 'unspecified'))
}

/** Streams a `--text` diff, which real binaries can make very long, and returns the wanted files that are text. */
async function readAsText(wanted: Set<string>, command: string[], options: GitOptions): Promise<ChangedFile[]> {
  const files: ChangedFile[] = []
  const binaries = new Set<string>()
  let bytesLeft = MAX_OUTPUT_BYTES
  for await (const { text, isCut } of splitSections(streamGit(command, options), MAX_DIFF_BYTES, FILE_START)) {
    const file = parseFile(text.replace(/\n$/, ''))
    if (!wanted.has(file.path)) continue
    if (text.slice(0, BINARY_TEST_LENGTH).includes('\0')) {
      binaries.add(file.path)
      continue
    }
    bytesLeft -= text.length
    files.push(isCut || bytesLeft < 0 ? { ...file, patch: undefined, patchWithheld: true } : file)
  }
  return joinTypeChanges(files).filter(({ path }) => !binaries.has(path))
}

/**
 * An attribute can make git treat any file as binary, and no flag disables attributes. So such files, and source
 * files that git treated as binary, are read again with `textCommand`, which is the same diff with `--text`.
 */
export async function withHiddenLines(
  files: ChangedFile[],
  textCommand: string[],
  options: GitOptions,
): Promise<ChangedFile[]> {
  const binaries = files.filter(lacksLines)
  if (binaries.length === 0) return files
  const binaryPaths = binaries.map(({ path }) => path)
  const marked = await pathsWithDiffAttribute(binaryPaths, options)
  const suspects = new Set(binaries.filter((file) => marked.has(file.path) || isWithheld(file)).map(({ path }) => path))
  if (suspects.size === 0) return files
  const texts = new Map((await readAsText(suspects, textCommand, options)).map((file) => [file.path, file]))
  return files.map((file) => texts.get(file.path) ?? file)
}

export async function readDiff(args: string[], options: GitOptions): Promise<ChangedFile[]> {
  const files = parseDiff(await git(['diff', ...DIFF_FLAGS, ...args], options))
  return withHiddenLines(files, ['diff', ...DIFF_FLAGS, '--text', ...args], options)
}
