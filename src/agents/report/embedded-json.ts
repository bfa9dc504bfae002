// Finds JSON objects in text that also holds prose, code and Markdown.

/** Each object that fails to parse throws an exception, which is slow, so the number of attempts is limited. */
export const MAX_OBJECTS = 100_000

/** White space, punctuation, numbers, and the letters of `true`, `false` and `null`. */
const CHARACTERS_BETWEEN_STRINGS = new Set(' \t\r\n{}[]:,0123456789+-.eEtruefalsn')

/** Matches text that ends just after an opening brace, or in the first key after one. */
const UNFINISHED_START = /\{\s*("\w*"?)?$/

export interface EmbeddedJson {
  /** The outermost objects. JSON that is quoted inside their strings is not extracted. */
  objects: unknown[]
  /** The text around them, with `{}` in the place of each. */
  rest: string
  /** Whether the text ends in the middle of an object. */
  isCutOff: boolean
  /** The longest object that does not parse, up to and including the invalid character. */
  broken: string
}

/** Parses JSON. Returns undefined if the text is not valid JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Returns the index just past the object that opens at `start`, or that of the first character that JSON forbids. */
function endOfObject(text: string, start: number): number {
  let depth = 0
  let isInString = false
  for (let position = start; position < text.length; position++) {
    const character = text.charAt(position)
    if (character === '"') {
      isInString = !isInString
    } else if (isInString) {
      if (character === '\n') return position
      if (character === '\\') position++
    } else {
      if (!CHARACTERS_BETWEEN_STRINGS.has(character)) return position
      if (character === '{') depth++
      if (character === '}') depth--
      if (depth === 0) return position + 1
    }
  }
  return text.length
}

/**
 * Each attempt resumes where the last one ended and never backtracks, so the search takes linear time.
 * Returns undefined if the text holds more than `MAX_OBJECTS` objects.
 */
export function findJsonObjects(text: string): EmbeddedJson | undefined {
  const opening = /\{\s*"[^"\n]{0,100}"\s*:/g
  const found: EmbeddedJson = { objects: [], rest: '', broken: '', isCutOff: UNFINISHED_START.test(text) }
  let restStart = 0
  let attempts = 0
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    if (++attempts > MAX_OBJECTS) return undefined
    const end = endOfObject(text, match.index)
    const object = tryJson(text.slice(match.index, end))
    if (object !== undefined) {
      found.objects.push(object)
      found.rest += `${text.slice(restStart, match.index)}{}`
      restStart = end
    } else {
      if (end === text.length) found.isCutOff = true
      if (end - match.index > found.broken.length) found.broken = text.slice(match.index, end + 1)
    }
    opening.lastIndex = end
  }
  found.rest += text.slice(restStart)
  return found
}
