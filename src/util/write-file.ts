import { lstatSync, statSync, writeFileSync } from 'node:fs'
import writeFileAtomic from 'write-file-atomic'
import { messageOf, ReviewTierError } from './error.js'

/** Detects a device, a pipe or a dangling symlink. These have no content to lose and must not be replaced. */
function isSpecial(path: string): boolean {
  const exists = lstatSync(path, { throwIfNoEntry: false }) !== undefined
  return exists && !statSync(path, { throwIfNoEntry: false })?.isFile()
}

/** Writes atomically, so a failure leaves the file unchanged. Keeps its mode, its owner and any symlink to it. */
export function writeUserFile(path: string, text: string, name = path): void {
  const writeText = (file: string): void => {
    writeFileSync(file, text)
  }
  try {
    if (isSpecial(path)) writeText(path)
    // The library ignores a partial write on a full disk, so `writeText` fills the temporary file instead.
    else writeFileAtomic.sync(path, '', { tmpfileCreated: writeText })
  } catch (error) {
    const cause = messageOf(error).replace(/, \w+( '.*)?$/s, '')
    throw new ReviewTierError(
      `Could not write ${name} (${cause}). Check that its folder exists, that you may write there and that the disk has room.`,
    )
  }
}
