import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { messageOf, ReviewTierError } from './error.js'
import { isMapping } from './validation.js'

export const MEBIBYTE = 1024 * 1024

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  EISDIR: 'it is a directory. Name a file.',
}

/** Reads a file or pipe that the user named. Stops reading and throws as soon as it exceeds the size limit. */
export async function readUserFile(path: string, kind: string, maxMebibytes: number): Promise<Uint8Array> {
  const limit = maxMebibytes * MEBIBYTE
  const content = await buffer(createReadStream(path, { end: limit })).catch((error: unknown) => {
    const cause = (isMapping(error) && CAUSES[String(error.code)]) || messageOf(error)
    throw new ReviewTierError(`Could not read the ${kind} ${path}: ${cause}`)
  })
  if (content.length > limit) {
    throw new ReviewTierError(`${path} is over ${maxMebibytes} MiB, the limit for a ${kind}. Shorten or split it.`)
  }
  return content
}
