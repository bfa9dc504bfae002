// Reads git's output a commit or a file at a time, since the whole of it may not fit in memory.

export interface Section {
  /** The section's text, without the marker that starts it. */
  text: string
  /** Whether the section was longer than the limit, and `text` is only its start. */
  isCut: boolean
}

/** Splits a stream at each line that starts with the marker, and keeps at most `limit` bytes of each section. */
export async function* splitSections(
  chunks: AsyncIterable<Buffer>,
  limit: number,
  marker = '\0',
): AsyncGenerator<Section> {
  const boundary = Buffer.from(`\n${marker}`)
  /** Undefined before the first marker. */
  let parts: Buffer[] | undefined
  let size = 0
  const keep = (part: Buffer): void => {
    if (size < limit) parts?.push(part.subarray(0, limit - size))
    size += part.length
  }
  const sectionOf = (kept: Buffer[]): Section => ({ text: Buffer.concat(kept).toString(), isCut: size > limit })

  // Each chunk's end is held back, since a boundary may begin there. The first newline lets a leading marker match.
  let heldBack = Buffer.from('\n')
  for await (const chunk of chunks) {
    let unread = Buffer.concat([heldBack, chunk])
    for (let found = unread.indexOf(boundary); found >= 0; found = unread.indexOf(boundary)) {
      keep(unread.subarray(0, found + 1))
      if (parts) yield sectionOf(parts)
      parts = []
      size = 0
      unread = unread.subarray(found + boundary.length)
    }
    keep(unread.subarray(0, -marker.length))
    heldBack = unread.subarray(-marker.length)
  }
  keep(heldBack)
  if (parts) yield sectionOf(parts)
}
