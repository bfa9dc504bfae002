// Prepares a reviewer's brief, and the diffs as files, since some agents cannot run git.
import { lastReportOf } from '../../gate/model.js'
import type { ChangeCopy } from '../../git/copy.js'
import type { Result } from '../../render/result.js'
import { filesToRead, type Assignment } from '../brief/assignment.js'
import { renderBrief } from '../brief/brief.js'
import { asksForRating } from '../brief/risk.js'
import type { AgentRequest, HandedFile } from './ask-agent.js'
import { BUILT_IN_AGENTS } from './built-in.js'

export interface HandoverInput {
  agent: string
  result: Result
  makeCopy: () => Promise<ChangeCopy>
  passedChecks: string[]
  /** The text of the file that `--design-doc` names, which may lie outside the repository. */
  designDoc?: string
}

/** The git commands in the brief are rewritten to work in the copy, where even uncommitted work is a commit. */
export async function prepareHandover(
  assignment: Assignment,
  { agent, result, makeCopy, passedChecks, designDoc }: HandoverInput,
): Promise<Pick<AgentRequest, 'brief' | 'files' | 'checkout'>> {
  const { lens, part } = assignment
  // This brief holds its diff, so no copy is made.
  if (asksForRating(result.settings, lens)) return { brief: renderBrief(result, lens) }

  const copy = await makeCopy()
  const lastReview = lastReportOf(lens, result.gate)
  const range = await copy.range()
  const rangeSince = lastReview && (await copy.rangeSince(lastReview.commit))
  // Of the built-in agents only Codex has a shell, and that can write nothing, so it could run no tests either.
  const canRun = !BUILT_IN_AGENTS.has(agent)
  const commandFor = (args: string[] | undefined): string | undefined =>
    args && canRun ? `git diff ${args.join(' ')}` : undefined
  const change = {
    ...result.change,
    diffCommand: range || !canRun ? commandFor(range) : result.change.diffCommand,
    diffSinceCommand: commandFor(rangeSince),
  }
  const brief = renderBrief({ ...result, change }, lens, { part, passedChecks, handover: { canRun } })

  const whole = range && (await copy.diff(range))
  const wholeDiff = { title: 'The whole diff, to look things up', name: 'whole.diff', text: whole }
  const paths = result.plan.unread.files > 0 ? undefined : filesToRead(result, assignment)
  const own = range && (await copy.diff(range, paths))
  const conventions = await copy.conventions()
  const files: HandedFile[] = [
    { title: 'The diff of your files, to read first', name: 'change.diff', text: own },
    ...(own?.length === whole?.length ? [] : [wholeDiff]),
    {
      title: 'What changed since the last review',
      name: 'since-last-review.diff',
      text: rangeSince && (await copy.diff(rangeSince)),
    },
    { title: "Each commit's message and diff, to look things up", name: 'commits.log', text: await copy.log() },
    { title: 'The design doc', name: 'design-doc.txt', text: designDoc },
    {
      title: "The target branch's conventions, to search for what applies to your files",
      name: 'conventions.md',
      text: conventions.map(({ path, text }) => `<!-- From ${path} -->\n\n${text}`).join('\n\n') || undefined,
    },
  ]
  return { brief, files, checkout: await copy.checkOut() }
}
