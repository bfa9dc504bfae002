const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** Control characters, line separators, and the marks that reorder the text around them. */
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu

/** Puts text on one line, and writes characters that could move the cursor or hide text as escapes such as `\n`. */
export function oneLine(text: string): string {
  return text.replace(INVISIBLE, (mark) => NAMED[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.split('\t').map(oneLine).join('\t'))
}

/** Escapes workflow commands. A GitHub runner obeys `::command` at the start of a line and `##[command]` anywhere. */
export function withoutLogCommands(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[')
}
