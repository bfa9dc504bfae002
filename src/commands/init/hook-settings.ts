// Adds `review-tier hook` to Claude Code's settings for a project.
import * as z from 'zod'
import { decodeText } from '../../util/text.js'
import { isMapping, parseJson, validate } from '../../util/validation.js'

export const SETTINGS_PATH = '.claude/settings.json'

/**
 * The hook runs before every shell command, so the shell first lets all pass that cannot be a merge, which spares them
 * the start of Node. Only exit 2 holds a merge, and a review-tier that is not installed would exit with 127.
 * The match starts at the command, since the paths before it in the call may hold the same letters.
 */
const COMMAND = `call=$(cat); case "$call" in *'"command"'*gh*[Mm]erge*) printf '%s' "$call" | review-tier hook || exit 2 ;; esac`
const ENTRY = { matcher: 'Bash', hooks: [{ type: 'command', command: COMMAND }] }

/** Only the way to the list of hooks is checked. All else is the user's own business. */
const settingsSchema = z.object({ hooks: z.object({ PreToolUse: z.array(z.unknown()).nullish() }).nullish() })

/** Writes JSON with the indentation, line endings and byte order mark of the text that it replaces. */
function formatLike(original: string, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(original)?.[0] ?? '  '
  const lineEnding = original.includes('\r\n') ? '\r\n' : '\n'
  const mark = original.startsWith('\uFEFF') ? '\uFEFF' : ''
  return mark + `${JSON.stringify(value, null, indent)}\n`.replaceAll('\n', lineEnding)
}

/** The text of the settings with the hook added, or undefined if they have it already. */
export function settingsWithHook(content: Uint8Array = new Uint8Array()): string | undefined {
  const problem = `Nothing was written, since the hook cannot be added to ${SETTINGS_PATH}`
  const written = parseJson(decodeText(content).trim() || '{}', problem, 'Mend the file, and run this again.')
  const entries = validate(settingsSchema, written, problem).hooks?.PreToolUse ?? []
  if (JSON.stringify(entries).includes('review-tier hook')) return undefined

  // The schema's output would lose the other keys and their order.
  const settings = isMapping(written) ? written : {}
  const hooks = isMapping(settings.hooks) ? settings.hooks : {}
  const withHook = { ...settings, hooks: { ...hooks, PreToolUse: [...entries, ENTRY] } }
  return formatLike(Buffer.from(content).toString(), withHook)
}
