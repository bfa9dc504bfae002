// Selects the files that a rule applies to.
import type { Classification, ClassifiedFile } from '../../classify/classify.js'
import { isSubmoduleOrLink } from '../../classify/special-files.js'
import { consensus, or, truthOf, type Truth } from '../../classify/truth.js'
import type { ChangedFile } from '../../diff/change.js'
import { isIncludedBy, preparePath, type PreparedPath } from '../../diff/patterns.js'
import { memoize } from '../../util/lists.js'

/** A file is selected if all of these hold for it. */
export interface Scope {
  paths?: string[]
  status?: ChangedFile['status'][]
  where?: (entry: ClassifiedFile) => boolean
}

export interface SelectedFile {
  entry: ClassifiedFile
  truth: Truth
  /** The path that matched. For a renamed file, this may be the old one. */
  path: string
}

type NameTest = (name: PreparedPath) => Truth

/** Returns a dummy path in `directory` that only a wildcard can match. `directory` ends in a slash, or is empty. */
export function anyFileIn(directory: string): string {
  return `${directory}\0`
}

/** A file prepared for matching against patterns. It is computed once and shared by all rules. */
interface Candidate {
  entry: ClassifiedFile
  path: PreparedPath
  previousPath?: PreparedPath
  isDirectoryLike: Truth
}

export const candidatesOf: (classification: Classification) => Candidate[] = memoize(({ files }) =>
  files.map((entry) => ({
    entry,
    path: preparePath(entry.file.path),
    previousPath: entry.file.previousPath === undefined ? undefined : preparePath(entry.file.previousPath),
    isDirectoryLike: isSubmoduleOrLink(entry.file),
  })),
)

/** A submodule or a link is tested both as a file and as a directory. */
function testName(name: PreparedPath, isDirectoryLike: Truth, test: NameTest): Truth {
  const asFile = test(name)
  if (isDirectoryLike === 'no') return asFile
  // If a one-line file only might be a symlink and it matches as a file, keep that result.
  if (isDirectoryLike === 'maybe' && asFile !== 'no') return asFile
  return consensus(asFile, test(preparePath(anyFileIn(`${name.given}/`))))
}

export function selectFile(
  { entry, path, previousPath = path, isDirectoryLike }: Candidate,
  test: NameTest,
): SelectedFile | undefined {
  const now = testName(path, isDirectoryLike, test)
  const before = previousPath === path ? now : testName(previousPath, isDirectoryLike, test)
  const truth = consensus(now, before)
  if (truth === 'no') return undefined
  const fitsBetterNow = or(now, before) === now
  return { entry, truth, path: fitsBetterNow ? path.given : previousPath.given }
}

const allFiles = memoize(({ files }: Classification) =>
  files.map((entry): SelectedFile => ({ entry, truth: 'yes', path: entry.file.path })),
)

/** Caches the matches for each list of patterns, since several rules share the same list. */
const filesMatching = memoize((classification: Classification) =>
  memoize((patterns: string[]) => {
    const test: NameTest = (name) => truthOf(isIncludedBy(patterns, name))
    return candidatesOf(classification)
      .map((candidate) => selectFile(candidate, test))
      .filter((selected) => selected !== undefined)
  }),
)

export function selectFiles(classification: Classification, { paths, status, where }: Scope): SelectedFile[] {
  const named = paths ? filesMatching(classification)(paths) : allFiles(classification)
  return named.filter(({ entry }) => (!status || status.includes(entry.file.status)) && (!where || where(entry)))
}
