import { lstatSync, statSync, writeFileSync } from 'node:fs'
import writeFileAtomic from 'write-file-atomic'
import { messageOf, ReviewTierError } from './error.js'

/** A device, a pipe or a link to nothing has no content to lose, and must not be replaced by a file. */
function isSpecial(path: string): boolean {
  const exists = lstatSync(path, { throwIfNoEntry: false }) !== undefined
  return exists && !statSync(path, { throwIfNoEntry: false })?.isFile()
}

/** Leaves the file with all of the text, or else as it was. Its mode, its owner and a link to it are kept. */
export function writeUserFile(path: string, text: string, name = path): void {
  const fill = (file: string): void => {
    writeFileSync(file, text)
  }
  try {
    if (isSpecial(path)) fill(path)
    // The library's own write takes no notice if a full disk lets only a part through.
    else writeFileAtomic.sync(path, '', { tmpfileCreated: fill })
  } catch (error) {
    const cause = messageOf(error).replace(/, \w+( '.*)?$/s, '')
    throw new ReviewTierError(
      `Could not write ${name} (${cause}). Check that its folder exists, that you may write there and that the disk has room.`,
    )
  }
}
