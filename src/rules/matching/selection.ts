// Picks the files that a rule is about.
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
  /** The name under which it was selected. */
  path: string
}

type NameTest = (name: PreparedPath) => Truth

/** The path of a file with a name that no pattern can single out. The directory ends in a slash, or is the root. */
export function anyFileIn(directory: string): string {
  return `${directory}\0`
}

/** A file with all that matching it against patterns needs. Every rule needs this, so it is worked out once. */
interface Candidate {
  entry: ClassifiedFile
  path: PreparedPath
  previousPath?: PreparedPath
  standsForDirectory: Truth
}

export const candidatesOf: (classification: Classification) => Candidate[] = memoize(({ files }) =>
  files.map((entry) => ({
    entry,
    path: preparePath(entry.file.path),
    previousPath: entry.file.previousPath === undefined ? undefined : preparePath(entry.file.previousPath),
    standsForDirectory: isSubmoduleOrLink(entry.file),
  })),
)

/** A submodule or a link is tested both as a file and as a directory. */
function testName(name: PreparedPath, standsForDirectory: Truth, test: NameTest): Truth {
  const asFile = test(name)
  if (standsForDirectory === 'no') return asFile
  // A file of one line that is not clearly a link keeps what it earns as a file.
  if (standsForDirectory === 'maybe' && asFile !== 'no') return asFile
  return consensus(asFile, test(preparePath(anyFileIn(`${name.given}/`))))
}

export function selectFile(
  { entry, path, previousPath = path, standsForDirectory }: Candidate,
  test: NameTest,
): SelectedFile | undefined {
  const now = testName(path, standsForDirectory, test)
  const before = previousPath === path ? now : testName(previousPath, standsForDirectory, test)
  const truth = consensus(now, before)
  if (truth === 'no') return undefined
  const fitsBetterNow = or(now, before) === now
  return { entry, truth, path: fitsBetterNow ? path.given : previousPath.given }
}

const allFiles = memoize(({ files }: Classification) =>
  files.map((entry): SelectedFile => ({ entry, truth: 'yes', path: entry.file.path })),
)

/** Several rules have the same list of patterns, which is then matched once. */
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
