import { createReadStream } from 'node:fs'
import { messageOf, ReviewTierError } from '../change/error.js'
import { decodeText } from '../change/text.js'
import { isMapping } from '../change/validation.js'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  EISDIR: 'it is a directory. Name a file.',
}

/** Reads a file that the user named, or a pipe, and stops as soon as it proves too large. */
export async function readUserFile(path: string, kind: string, mostMebibytes: number): Promise<string> {
  const limit = mostMebibytes * 1024 * 1024
  const chunks: Buffer[] = []
  try {
    const stream: AsyncIterable<Buffer> = createReadStream(path, { end: limit })
    for await (const chunk of stream) chunks.push(chunk)
  } catch (error) {
    const cause = (isMapping(error) && CAUSES[String(error.code)]) || messageOf(error)
    throw new ReviewTierError(`Could not read the ${kind} ${path}: ${cause}`)
  }
  const content = Buffer.concat(chunks)
  if (content.length > limit) {
    throw new ReviewTierError(`${path} is over ${mostMebibytes} MiB, the limit for a ${kind}. Shorten or split it.`)
  }
  return decodeText(content)
}
