// Finds the merges in a tool call of a coding agent, and refuses a call in which one cannot be ruled out.
import * as z from 'zod'
import { tryJson } from '../../agents/report/embedded-json.js'
import { DEFAULT_FORGE } from '../../forge/registry.js'
import { ReviewTierError } from '../../util/error.js'
import { isMapping } from '../../util/validation.js'
import { effectOf, type Merge } from './calls.js'
import { readScript, type Call, type Script, type Shell } from './shell.js'
import { mentionsMerge, mentionsOverride } from './words.js'

export const NAME_THE_CHANGE_HINT =
  'Run the merge by itself, and write the pull request out, as in "gh pr merge 12 --repo OWNER/NAME" or "glab mr merge 12".'

const FOR_PEOPLE =
  'Only a person may overrule a finding or override the gate, so this is held. Tell the user what stands in the way.'

function unclear(cause: string): ReviewTierError {
  return new ReviewTierError(`This is held, since ${cause}. ${NAME_THE_CHANGE_HINT}`)
}

function isUnknown(call: Call): boolean {
  return effectOf(call).does === 'anything'
}

/** Whether a call might execute text. Even a harmless one can, if a variable such as `PAGER` is set for it. */
function mayRunText(call: Call): boolean {
  return isUnknown(call) || (call.program !== '' && call.setup.length > 0)
}

/** Returns the text of a call that another command could still execute. */
function unconsumedWordsOf(call: Call): string[] {
  if (['print', 'anything'].includes(effectOf(call).does)) return [call.text]
  return [...call.setup, ...(call.inner.some(mayRunText) ? call.inner.flatMap(unconsumedWordsOf) : [])]
}

/** Data flow through variables, pipes and files is not traced, so any text is assumed to reach any command. */
function refuseExecutableText({ calls, otherWords }: Script): void {
  const inner = new Set(calls.flatMap((call) => call.inner))
  const unconsumed = [...otherWords, ...calls.filter((call) => !inner.has(call)).flatMap(unconsumedWordsOf)].join(' ')
  const runnable = calls.some(mayRunText) ? unconsumed : ''
  const posts = calls.filter((call) => effectOf(call).does === 'post').map(({ text }) => text)
  const posted = posts.length > 0 ? [unconsumed, ...posts].join(' ') : ''
  if (mentionsOverride(`${runnable} ${posted}`)) throw new ReviewTierError(FOR_PEOPLE)
  // In a GitLab comment, `/merge` is a quick action that merges.
  if (mentionsMerge(runnable) || /[\s=]\/merge\b(?![./-])/.test(posted)) {
    throw unclear('the command speaks of merging, and the hook cannot tell what it would run')
  }
}

/** Throws if a push or checkout precedes the merge. The hook runs before both, so it would evaluate the wrong state. */
function checkOrder(merge: Merge, earlier: Call[]): void {
  const verbs = merge.selector === undefined ? ['push', 'checkout', 'switch'] : ['push']
  const acting = earlier.filter((call) => effectOf(call).does !== 'print')
  const verb = acting.flatMap(({ args }) => args).find((arg) => verbs.includes(arg))
  if (verb === undefined) return
  throw new ReviewTierError(`The ${verb} before the merge may change what is merged. Run the two as separate commands.`)
}

/** Parses the script as Bash. In another shell, an unknown command might change the folder or the repository. */
function mergesInScript(text: string, start: Shell, isBash: boolean): Merge[] {
  const script = readScript(text, start)
  if (script.hasSyntaxError && mentionsOverride(text)) throw new ReviewTierError(FOR_PEOPLE)
  if (script.hasSyntaxError && mentionsMerge(text)) throw unclear('it speaks of merging, and is not valid Bash')
  refuseExecutableText(script)
  return script.calls.flatMap((call, index) => {
    const meaning = effectOf(call)
    if (meaning.does !== 'merge' && meaning.does !== 'merge-unclear') return []
    const earlier = script.calls.slice(0, index)
    if (meaning.does === 'merge-unclear' || (!isBash && earlier.some(isUnknown))) {
      throw unclear('only running the command would tell what it merges')
    }
    checkOrder(meaning.merge, earlier)
    return meaning.merge
  })
}

/** The input of the merge tool in GitHub's own MCP server. */
const mergeInputSchema = z.object({ owner: z.string(), repo: z.string(), pullNumber: z.int() })

function isMergingTool(name: string): boolean {
  const action = (name.split('__').at(-1) ?? '').replace(/merge_?request/gi, 'mr')
  const isOfForge = /pull|git(hub|lab)/i.test(name) || /(^|[_-])[pm]r/i.test(action)
  return isOfForge && /merge|accept|enqueue/i.test(action) && !/^(get|list)/.test(action)
}

function mergesByMcpTool(name: string, input: unknown, cwd: string | undefined): Merge[] {
  // An override or overrule command takes effect only at the start of the posted text.
  if (/"(\s|\\[nrt])*\/review-tier\s+overr/i.test(JSON.stringify(input))) throw new ReviewTierError(FOR_PEOPLE)
  if (!isMergingTool(name)) return []
  const { data } = mergeInputSchema.safeParse(input)
  if (!data) throw unclear('the hook cannot tell what this tool would merge')
  return [{ forge: DEFAULT_FORGE, repository: `${data.owner}/${data.repo}`, selector: String(data.pullNumber), cwd }]
}

/** Takes the JSON of a `PreToolUse` event. Throws if the call must be blocked regardless of the gate's verdict. */
export function findMerges(event: string, own: Shell): Merge[] {
  const call = tryJson(event)
  const { tool_name: name, tool_input: input, cwd: folder } = isMapping(call) ? call : {}
  const cwd = typeof folder === 'string' ? folder : own.cwd
  const command = isMapping(input) ? (input.command ?? input.cmd ?? input.script) : undefined
  if (typeof command === 'string') return mergesInScript(command, { ...own, cwd }, name !== 'PowerShell')

  const isOtherTool = typeof name === 'string' && isMapping(input) && command === undefined
  if (isOtherTool) return name.startsWith('mcp__') ? mergesByMcpTool(name, input, cwd) : []
  if (!mentionsMerge(event) && !mentionsOverride(event)) return []
  throw unclear('the input is not the JSON of a PreToolUse hook with a command as text')
}
