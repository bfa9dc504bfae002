// GitLab runs a line such as `/approve` or `/merge` as a quick action, with the rights of whoever posts it. It skips
// code blocks, but its releases disagree on where those end. So no such line is posted, not even in a code fence.
import { BREAK } from '../../render/markdown.js'

/**
 * Matches the indent of a line that could be a quick action, which `/usr/bin` and `// x` cannot be. It also matches a
 * line of only `>>>`, since that opens or closes a quotation, and so ends any code fence inside it.
 */
const INDENT_OF_COMMAND = /^[^\S\n]*(?=\/[a-z][\w-]*(?![\w/.-])|>{3,}[^\S\n]*$)/gim

const SUGGESTION = /^(`{3,})suggestion\S*\n([^]*?)\n\1$/gm

/** Turns each suggestion for which `applies` is true into a plain code block, which GitLab does not offer to commit. */
export function withoutSuggestions(text: string, applies: (lines: string) => boolean = () => true): string {
  return text.replace(SUGGESTION, (whole, fence: string, lines: string) =>
    applies(lines) ? `${fence}\n${lines}\n${fence}` : whole,
  )
}

function defuse(text: string): string {
  return text.replace(INDENT_OF_COMMAND, `$&${BREAK}`)
}

/** Puts an invisible character before each command. A suggestion that would commit one becomes plain code. */
export function withoutQuickActions(given: string): string {
  // GitLab removes carriage returns before it looks for commands.
  const text = given.replaceAll('\r', '')
  return defuse(withoutSuggestions(text, (lines) => defuse(lines) !== lines))
}
