// Adds `review-tier hook` to Claude Code's settings for a project.
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import { decodeText } from '../../util/text.js'
import { isMapping, parseJson, validate } from '../../util/validation.js'
import { PREFILTER_WORDS } from '../hook/words.js'

export const SETTINGS_PATH = '.claude/settings.json'

const UTF8_MARK = Buffer.from('\uFEFF')

/** The tools that run commands, and all MCP tools, which may run commands or merge directly. */
const MATCHER = 'Bash|PowerShell|Monitor|mcp__.*'

function ifCallHas(patterns: string[], command: string): string {
  return `case "\${call#*tool_name}" in ${patterns.map((pattern) => `*${pattern}*`).join('|')}) ${command} ;; esac`
}

/**
 * The hook runs before every command, so a shell prefilter skips irrelevant calls without starting Node. It matches
 * from the tool's name onwards, because the paths earlier in the JSON may contain the same words.
 * `|| exit 2` is needed because only exit code 2 blocks a call, and a missing review-tier would exit with 127.
 */
const ASK_HOOK = `printf '%s' "$call" | review-tier hook || exit 2`
const COMMAND = `call=$(cat); ${ifCallHas(PREFILTER_WORDS.verbs, ifCallHas(PREFILTER_WORDS.subjects, ASK_HOOK))}`

/** Validates only the path to the list of hooks. The user's other settings are not checked. */
const settingsSchema = z.object({ hooks: z.object({ PreToolUse: z.array(z.unknown()).nullish() }).nullish() })

function callsReviewTier(hook: unknown): hook is { command: string } {
  return isMapping(hook) && typeof hook.command === 'string' && hook.command.includes('review-tier hook')
}

/** Updates an existing review-tier entry to the current command and matcher, unless the user has customized them. */
function updated(entry: unknown): unknown[] {
  if (!isMapping(entry) || !Array.isArray(entry.hooks) || !entry.hooks.some(callsReviewTier)) return [entry]
  const others: unknown[] = entry.hooks.filter((hook) => !callsReviewTier(hook))
  const own = entry.hooks
    .filter(callsReviewTier)
    .map((hook) => (hook.command.includes(ASK_HOOK) ? { ...hook, command: COMMAND } : hook))
  if (entry.matcher !== 'Bash') return [{ ...entry, hooks: [...others, ...own] }]
  // Widen the matcher only for review-tier's hook, because the entry's other hooks were meant for Bash alone.
  const widened = { ...entry, matcher: MATCHER, hooks: own }
  return others.length > 0 ? [{ ...entry, hooks: others }, widened] : [widened]
}

/** Writes JSON with the indentation, line endings and byte order mark of the text that it replaces. */
function formatLike(content: Uint8Array, value: unknown): string {
  const original = decodeText(content)
  const indent = /^[ \t]+(?=")/m.exec(original)?.[0] ?? '  '
  const lineEnding = original.includes('\r\n') ? '\r\n' : '\n'
  const mark = UTF8_MARK.equals(content.subarray(0, UTF8_MARK.length)) ? '\uFEFF' : ''
  return mark + `${JSON.stringify(value, null, indent)}\n`.replaceAll('\n', lineEnding)
}

/** Returns the text of the settings with the current hook added, or undefined if they already have it. */
export function settingsWithHook(content: Uint8Array = new Uint8Array()): string | undefined {
  const problem = `Nothing was written, since the hook cannot be added to ${SETTINGS_PATH}`
  const written = parseJson(decodeText(content).trim() || '{}', problem, 'Fix the file, and run this again.')
  const entries = validate(settingsSchema, written, problem).hooks?.PreToolUse ?? []
  const wanted = JSON.stringify(entries).includes('review-tier hook')
    ? entries.flatMap(updated)
    : [...entries, { matcher: MATCHER, hooks: [{ type: 'command', command: COMMAND }] }]
  if (isDeepStrictEqual(wanted, entries)) return undefined

  // Build on the raw JSON, because the schema's output would lose the other keys and their order.
  const settings = isMapping(written) ? written : {}
  const hooks = isMapping(settings.hooks) ? settings.hooks : {}
  const withHook = { ...settings, hooks: { ...hooks, PreToolUse: wanted } }
  return formatLike(content, withHook)
}
