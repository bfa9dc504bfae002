// To git a file's name is bytes, which need not be UTF-8. Decoding such a name in the usual way would make
// different names equal. So each of its bytes over 127 becomes a lone surrogate, which no valid name can hold.
// Python's "surrogateescape" does the same.
import { isUtf8 } from 'node:buffer'
import { unquoteGitPath } from '../util/text.js'

const SURROGATE_OFFSET = 0xdc00

/** Decodes one segment of a path, given as Latin-1 so that each character is one byte. */
function decodeSegment(segment: string): string {
  const bytes = Buffer.from(segment, 'latin1')
  if (isUtf8(bytes)) return bytes.toString()
  return segment.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(SURROGATE_OFFSET + byte.charCodeAt(0)))
}

/** Decodes a path, or a NUL-separated list of paths. Segments that are valid UTF-8 stay readable in an invalid path. */
export function decodeNames(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[^/\0]+/g, decodeSegment)
}

/** Reverses `decodeNames`: returns the bytes that git and the file system use for these names. */
export function encodeNames(text: string): Buffer {
  const pieces = text.split(/([\udc80-\udcff])/u)
  const isEscapedByte = (position: number): boolean => position % 2 === 1
  return Buffer.concat(
    pieces.map((piece, position) =>
      isEscapedByte(position) ? Buffer.of(piece.charCodeAt(0) - SURROGATE_OFFSET) : Buffer.from(piece),
    ),
  )
}

/** Reads a name from a diff, where git writes each byte over 127 as an octal escape. */
export function unquoteName(quoted: string): string {
  if (!quoted.startsWith('"')) return quoted
  const withBytes = quoted.replace(/\\([23][0-7]{2})|\\./g, (escape, octal?: string) =>
    octal === undefined ? escape : String.fromCharCode(parseInt(octal, 8)),
  )
  return decodeNames(Buffer.from(unquoteGitPath(withBytes), 'latin1'))
}
