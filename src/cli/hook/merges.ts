// Finds the merges in a tool call of a coding agent, and refuses a call in which one cannot be ruled out.
import * as z from 'zod'
import { tryJson } from '../../agents/report/embedded-json.js'
import { DEFAULT_FORGE } from '../../forge/registry.js'
import { ReviewTierError } from '../../util/error.js'
import { isMapping } from '../../util/validation.js'
import { meaningOf, type Merge } from './calls.js'
import { readScript, type Call, type Script, type Shell } from './shell.js'
import { mentionsOverride, speaksOfMerging } from './words.js'

export const WRITE_IT_OUT =
  'Run the merge by itself, and write the pull request out, as in "gh pr merge 12 --repo OWNER/NAME" or "glab mr merge 12".'

const FOR_PEOPLE =
  'Only a person may overrule a finding or override the gate, so this is held. Tell the user what stands in the way.'

function unclear(cause: string): ReviewTierError {
  return new ReviewTierError(`This is held, since ${cause}. ${WRITE_IT_OUT}`)
}

function isUnknown(call: Call): boolean {
  return meaningOf(call).does === 'anything'
}

/** A variable that is set for one command, such as its pager, can name another. */
function mayRunText(call: Call): boolean {
  return isUnknown(call) || (call.program !== '' && call.setup.length > 0)
}

/** The words of a call that some command could yet run. */
function looseWordsOf(call: Call): string[] {
  if (['print', 'anything'].includes(meaningOf(call).does)) return [call.text]
  return [...call.setup, ...(call.inner.some(mayRunText) ? call.inner.flatMap(looseWordsOf) : [])]
}

/** Text is not followed through variables, pipes and files. Any of it is taken to reach any command that could run it. */
function refuseLooseText({ calls, otherWords }: Script): void {
  const inner = new Set(calls.flatMap((call) => call.inner))
  const loose = [...otherWords, ...calls.filter((call) => !inner.has(call)).flatMap(looseWordsOf)].join(' ')
  const runnable = calls.some(mayRunText) ? loose : ''
  const posts = calls.filter((call) => meaningOf(call).does === 'post').map(({ text }) => text)
  const posted = posts.length > 0 ? [loose, ...posts].join(' ') : ''
  if (mentionsOverride(`${runnable} ${posted}`)) throw new ReviewTierError(FOR_PEOPLE)
  // In a note on GitLab, `/merge` is a command.
  if (speaksOfMerging(runnable) || /[\s=]\/merge\b(?![./-])/.test(posted)) {
    throw unclear('the command speaks of merging, and the hook cannot tell what it would run')
  }
}

/** The hook runs before the whole command, so it cannot judge what an earlier part of the command will bring about. */
function checkOrder(merge: Merge, earlier: Call[]): void {
  const verbs = merge.selector === undefined ? ['push', 'checkout', 'switch'] : ['push']
  const acting = earlier.filter((call) => meaningOf(call).does !== 'print')
  const verb = acting.flatMap(({ args }) => args).find((arg) => verbs.includes(arg))
  if (verb === undefined) return
  throw new ReviewTierError(`The ${verb} before the merge may change what is merged. Run the two as separate commands.`)
}

/** The script is read as Bash. In another shell, an unknown command may move to another folder or set the repository. */
function mergesInScript(text: string, start: Shell, isBash: boolean): Merge[] {
  const script = readScript(text, start)
  if (script.hasSyntaxError && mentionsOverride(text)) throw new ReviewTierError(FOR_PEOPLE)
  if (script.hasSyntaxError && speaksOfMerging(text)) throw unclear('it speaks of merging, and is not valid Bash')
  refuseLooseText(script)
  return script.calls.flatMap((call, index) => {
    const meaning = meaningOf(call)
    if (meaning.does !== 'merge' && meaning.does !== 'merge-unclear') return []
    const earlier = script.calls.slice(0, index)
    if (meaning.does === 'merge-unclear' || (!isBash && earlier.some(isUnknown))) {
      throw unclear('only running the command would tell what it merges')
    }
    checkOrder(meaning.merge, earlier)
    return meaning.merge
  })
}

/** As GitHub's own server takes it. */
const mergeInputSchema = z.object({ owner: z.string(), repo: z.string(), pullNumber: z.int() })

function isMergingTool(name: string): boolean {
  const action = (name.split('__').at(-1) ?? '').replace(/merge_?request/gi, 'mr')
  const isOfForge = /pull|git(hub|lab)/i.test(name) || /(^|[_-])[pm]r/i.test(action)
  return isOfForge && /merge|accept|enqueue/i.test(action) && !/^(get|list)/.test(action)
}

function mergesByMcpTool(name: string, input: unknown, cwd: string | undefined): Merge[] {
  // A ruling counts only at the start of what is posted.
  if (/"(\s|\\[nrt])*\/review-tier\s+overr/i.test(JSON.stringify(input))) throw new ReviewTierError(FOR_PEOPLE)
  if (!isMergingTool(name)) return []
  const { data } = mergeInputSchema.safeParse(input)
  if (!data) throw unclear('the hook cannot tell what this tool would merge')
  return [{ forge: DEFAULT_FORGE, repository: `${data.owner}/${data.repo}`, selector: String(data.pullNumber), cwd }]
}

/** Takes the JSON of a `PreToolUse` event. Throws if the call must be held whatever the gate says. */
export function findMerges(event: string, own: Shell): Merge[] {
  const call = tryJson(event)
  const { tool_name: name, tool_input: input, cwd: folder } = isMapping(call) ? call : {}
  const cwd = typeof folder === 'string' ? folder : own.cwd
  const command = isMapping(input) ? (input.command ?? input.cmd ?? input.script) : undefined
  if (typeof command === 'string') return mergesInScript(command, { ...own, cwd }, name !== 'PowerShell')

  const isOtherTool = typeof name === 'string' && isMapping(input) && command === undefined
  if (isOtherTool) return name.startsWith('mcp__') ? mergesByMcpTool(name, input, cwd) : []
  if (!speaksOfMerging(event) && !mentionsOverride(event)) return []
  throw unclear('the input is not the JSON of a PreToolUse hook with a command as text')
}
