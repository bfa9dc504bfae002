// GitLab runs a line such as `/approve` or `/merge` with the rights of whoever posts it.
//
// It spares code, but its releases disagree on where code ends. So no such line is posted, not even in a fence.
import { BREAK } from '../../render/markdown.js'

/**
 * The indent of a line that could be a quick action. A path such as `/usr/bin` and a comment such as `// x` cannot.
 * A line of only `>>>` is among them, since it opens or ends a quotation and with it any fence inside.
 */
const INDENT_OF_COMMAND = /^[^\S\n]*(?=\/[a-z][\w-]*(?![\w/.-])|>{3,}[^\S\n]*$)/gim

const SUGGESTION = /^(`{3,})suggestion\S*\n([^]*?)\n\1$/gm

/** Turns each suggestion that `applies` picks into plain code, which GitLab does not offer to commit. */
export function withoutSuggestions(text: string, applies: (lines: string) => boolean = () => true): string {
  return text.replace(SUGGESTION, (whole, fence: string, lines: string) =>
    applies(lines) ? `${fence}\n${lines}\n${fence}` : whole,
  )
}

function defuse(text: string): string {
  return text.replace(INDENT_OF_COMMAND, `$&${BREAK}`)
}

/** Puts an invisible character before each command. A suggestion that gets one would commit it, so it is not offered. */
export function withoutQuickActions(given: string): string {
  // GitLab drops these before it looks for commands.
  const text = given.replaceAll('\r', '')
  return defuse(withoutSuggestions(text, (lines) => defuse(lines) !== lines))
}
