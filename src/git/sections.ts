const [NUL, LINE_FEED] = [0, 10]

export interface Section {
  text: string
  /** Whether the section was longer than the limit, and `text` is only its start. */
  isCut: boolean
}

/** Splits a stream at each NUL that starts a line, holding at most `limit` bytes at a time. */
export async function* splitSections(chunks: AsyncIterable<Buffer>, limit: number): AsyncGenerator<Section> {
  let parts: Buffer[] | undefined
  let size = 0
  let lastByte: number | undefined = LINE_FEED
  const keep = (part: Buffer): void => {
    if (size < limit) parts?.push(part.subarray(0, limit - size))
    size += part.length
  }
  for await (const chunk of chunks) {
    let start = 0
    for (let at = chunk.indexOf(NUL); at >= 0; at = chunk.indexOf(NUL, at + 1)) {
      if ((chunk[at - 1] ?? lastByte) !== LINE_FEED) continue
      keep(chunk.subarray(start, at))
      if (parts) yield { text: Buffer.concat(parts).toString(), isCut: size > limit }
      ;[parts, size, start] = [[], 0, at + 1]
    }
    keep(chunk.subarray(start))
    lastByte = chunk.at(-1) ?? lastByte
  }
  if (parts) yield { text: Buffer.concat(parts).toString(), isCut: size > limit }
}
