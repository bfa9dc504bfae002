// Finds the files that can alter behaviour. To be safe, a file is inert (harmless) only if it is known to be.
import type { Change, ChangedFile } from '../diff/change.js'
import { namesOf } from '../diff/file.js'
import { filesNamed, matches } from '../diff/patterns.js'
import { changesOnlyVersions, isDependencyBot, isRoutineBotChange } from './bots.js'
import type { Classification } from './classify.js'
import { formatOf } from './file-formats.js'
import { kindOf, LOCKFILES, NAMED_TESTS, PICTURES, TEST_SNAPSHOTS, TRANSLATION_DATA } from './file-kinds.js'

const FONTS = ['*.{woff,woff2,ttf,otf,eot}']
const INERT_FILES = [...filesNamed([...PICTURES, ...FONTS, ...TRANSLATION_DATA, ...TEST_SNAPSHOTS]), ...NAMED_TESTS]
const LOCKFILE_NAMES = filesNamed(LOCKFILES)

/** Prose is inert unless its kind is `code`, as it is for prompts and instructions for agents. */
function isInertPath(path: string): boolean {
  const format = formatOf(path)
  return format === 'style' || (format === 'prose' && kindOf(path) !== 'code') || matches(INERT_FILES, path)
}

function isRoutineBump(change: Change): boolean {
  const { author = '', files } = change
  const isPartOfBump = (file: ChangedFile): boolean =>
    file.status === 'modified' && (matches(LOCKFILE_NAMES, file.path) || changesOnlyVersions(file))
  return (
    isDependencyBot(author) &&
    isRoutineBotChange(author, change) &&
    files.every((file) => isPartOfBump(file) || isInertFile(file))
  )
}

function isInertFile(file: ChangedFile): boolean {
  return namesOf(file).every(isInertPath)
}

/** Returns the listed files that can change behaviour. A dependency bot's routine update has none. */
export function nonInertFiles({ change }: Classification): ChangedFile[] {
  return isRoutineBump(change) ? [] : change.files.filter((file) => !isInertFile(file))
}
