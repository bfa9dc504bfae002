export interface PatchLine {
  sign: '+' | '-'
  /** Without its sign and its line ending. */
  text: string
  /** In the new file for an added line, in the old one for a removed line. */
  number: number
}

export interface Hunk {
  oldStart: number
  oldCount: number
  newStart: number
  newCount: number
}

export interface Patch {
  hunks: Hunk[]
  lines: PatchLine[]
}

export const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/

/** Whether a patch starts with the lines that name its file, as git prints it and forges do not. */
export function hasFileHeader(patch: string): boolean {
  return /^(diff |--- .*\n\+\+\+ )/.test(patch)
}

/** A line of a patch without its sign and its carriage return. */
export function textAfterSign(line: string): string {
  return line.slice(1, line.endsWith('\r') ? -1 : undefined)
}

/** Reads the hunks of one file's unified diff. File headers before the first hunk are skipped. */
export function parsePatch(patch: string): Patch {
  const hunks: Hunk[] = []
  const lines: PatchLine[] = []
  let [oldNumber, newNumber] = [1, 1]
  const startsWithFileHeader = hasFileHeader(patch)
  for (const line of patch.split('\n')) {
    const sign = line[0]
    const header = sign === '@' && HUNK_HEADER.exec(line)
    if (header) {
      oldNumber = Number(header[1])
      newNumber = Number(header[3])
      const [oldCount, newCount] = [Number(header[2] ?? 1), Number(header[4] ?? 1)]
      hunks.push({ oldStart: oldNumber, oldCount, newStart: newNumber, newCount })
    } else if (sign === '+' || sign === '-') {
      if (startsWithFileHeader && hunks.length === 0) continue
      lines.push({ sign, text: textAfterSign(line), number: sign === '+' ? newNumber++ : oldNumber++ })
    } else if (sign !== '\\') {
      oldNumber++
      newNumber++
    }
  }
  return { hunks, lines }
}

export function countLines(patch: string): { additions: number; deletions: number } {
  const { lines } = parsePatch(patch)
  const additions = lines.filter(({ sign }) => sign === '+').length
  return { additions, deletions: lines.length - additions }
}

export function withoutLineNumbers(patch: string): string {
  return patch
    .split('\n')
    .map((line) => line.replace(HUNK_HEADER, '@@'))
    .join('\n')
}
