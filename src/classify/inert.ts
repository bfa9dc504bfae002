// Finds the files that can change behaviour. Size may be a heuristic, but this must be conservative: a file is inert
// (harmless) only if it is known to be. Neither a folder's name nor the look of its changed lines makes it so.
import type { Change } from '../diff/change.js'
import { namesOf } from '../diff/file.js'
import { filesNamed, matches } from '../diff/patterns.js'
import { memoize } from '../util/lists.js'
import { isDependencyBot, isRoutineBotChange } from './bots.js'
import type { Classification, ClassifiedFile } from './classify.js'
import { formatOf } from './file-formats.js'
import { isEntryPoint, isProse, LOCKFILES, NAMED_TESTS, PICTURES, TEST_SNAPSHOTS } from './file-kinds.js'
import { isSubmodule } from './special-files.js'
import { isTranslationData } from './translations.js'
import { ANY_VERSION, changesOnly } from './versions.js'

const PICTURES_AND_FONTS = filesNamed([...PICTURES, '*.{bmp,tif,tiff,heic,icns,woff,woff2,ttf,otf,eot}'])
const TEST_FILES = [...filesNamed(TEST_SNAPSHOTS), ...NAMED_TESTS]
const LOCKFILE_NAMES = filesNamed(LOCKFILES)

function isInertFile({ file, format, isDeployment }: ClassifiedFile): boolean {
  const isInertPath = (path: string): boolean =>
    matches(TEST_FILES, path) ||
    (isProse(path) && !isEntryPoint(path)) ||
    formatOf(path) === 'style' ||
    (format !== 'program' && (matches(PICTURES_AND_FONTS, path) || isTranslationData(path)))
  return namesOf(file).every(isInertPath) && !isSubmodule(file) && !isDeployment
}

function isPartOfBump({ file }: ClassifiedFile): boolean {
  return (file.status === 'modified' && matches(LOCKFILE_NAMES, file.path)) || changesOnly(ANY_VERSION, file)
}

function isByDependencyBot(change: Change): boolean {
  const { author = '' } = change
  return isDependencyBot(author) && isRoutineBotChange(author, change)
}

/** Returns the listed files that can change behaviour. A dependency bot's routine bump has none. */
export const nonInertFiles: (classification: Classification) => ClassifiedFile[] = memoize(({ change, files }) => {
  const nonInert = files.filter((entry) => !isInertFile(entry))
  return isByDependencyBot(change) && nonInert.every(isPartOfBump) ? [] : nonInert
})
