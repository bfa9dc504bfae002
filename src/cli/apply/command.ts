// `review-tier apply` writes the code that reviewers suggested into the working tree.
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { runReviewers } from '../../agents/run/reviewers.js'
import { failedCheckText } from '../../agents/run/text.js'
import { openRepository } from '../../git/repository.js'
import { PLAIN, type Style } from '../../render/format.js'
import { linesOf } from '../../render/plain.js'
import { sum } from '../../util/lists.js'
import { plural } from '../../util/text.js'
import { evaluateOptionsFor, evaluateTarget } from '../evaluate.js'
import { addTargetFlags, CHECKS_HELP, type ReviewFlags } from '../flags.js'
import { untilInterrupted } from '../interruption.js'
import { paint, print, printToStderr } from '../output.js'
import { askUser } from '../questions.js'
import { showCheck, warnOfSkippedChecks } from '../run/progress.js'
import type { Subcommand } from '../subcommand.js'
import { openTarget } from '../target.js'
import { planEdits, writeEdits, type FileEdit } from './edits.js'
import { chooseSuggestions, type Suggestion } from './suggestions.js'

const STYLES: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'cyan' }

function nameOf({ ids, title }: Suggestion): string {
  return `${ids[0] ?? ''} (${PLAIN.text(title, 100)})`
}

function editText({ path, before, after, applied }: FileEdit): string {
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY }
  const patch = createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, options)
  const lines = linesOf(patch).map((line) => {
    const style = STYLES[line.charAt(0)]
    return style ? paint(style, line) : line
  })
  return [...applied.map((suggestion) => paint('bold', `For ${nameOf(suggestion)}:`)), ...lines].join('\n')
}

async function isConfirmed(count: string): Promise<boolean> {
  const answer = await askUser('apply asks before it writes', (user) =>
    user.choose(`Apply ${count}? [y]es, [n]o:`, 'yn'),
  )
  return answer === 'y'
}

interface ApplyFlags extends ReviewFlags {
  checks?: boolean
}

/** Runs the policy's checks on the working tree, where the suggestions are even if they came from a pull request. */
async function passesChecks(flags: ApplyFlags): Promise<boolean> {
  const target = await openTarget([], { ...flags, pr: undefined })
  const { source, store } = target
  const options = { review: await evaluateOptionsFor(target, flags), cwd: process.cwd(), store, lenses: [] }
  const { checks } = await untilInterrupted(
    (signal) => runReviewers(source, { ...options, signal, allowsChecks: flags.checks, onCheck: showCheck }),
    'Interrupted. The suggestions are applied, and not checked.',
  )
  warnOfSkippedChecks(checks)
  if (checks.failed)
    print(failedCheckText(checks.failed, 'Fix or undo the suggestions, which are still in the working tree.'))
  return !checks.failed
}

export const APPLY: Subcommand<ApplyFlags> = {
  declare(command) {
    command
      .summary("put reviewers' suggestions into the working tree")
      .description(
        'Puts the suggestions that "review-tier run" has stored into the working tree, where their lines are still as ' +
          "reviewed. Name the change and the policy as you did to run. It then runs the policy's checks, and never commits. Exits 1 if a suggestion was left out, or a check fails.",
      )
      .argument('[id...]', 'only these findings (default: all that are open)')
      .option('--yes', 'apply without asking')
      .option('--checks', CHECKS_HELP)
      .option('--no-checks', "do not run the policy's checks afterwards")
    addTargetFlags(command)
  },

  async run(ids, flags) {
    const repository = await openRepository(process.cwd())
    const target = await openTarget([], flags)
    const evaluation = await evaluateTarget(target, flags)
    const revisions = (await target.store?.readRevisions(evaluation.result.change)) ?? []
    const { edits, skipped } = await planEdits(repository, chooseSuggestions(revisions, evaluation, ids))

    for (const { suggestion, reason } of skipped) printToStderr(`Left out ${nameOf(suggestion)}: ${reason}.`)
    if (edits.length === 0) {
      print(
        `There is no suggestion to apply.${revisions.length > 0 ? '' : ' "review-tier run" gets them from agents.'}`,
      )
      return skipped.length === 0
    }
    print(edits.map(editText).join('\n'))
    const count = plural(
      sum(edits, ({ applied }) => applied.length),
      'suggestion',
    )
    if (!flags.yes && !(await isConfirmed(count))) {
      printToStderr('Cancelled. Nothing was changed.')
      return true
    }
    writeEdits(repository, edits)
    print(`Applied ${count}. Nothing is committed. Check the result, and use "review-tier run" again.`)
    // The author of a pull request may be a stranger, whose code is checked only on request.
    const isAllowed = flags.checks ?? flags.pr === undefined
    const hasChecks = isAllowed && Object.keys(evaluation.input.policy.checks ?? {}).length > 0
    return (!hasChecks || (await passesChecks(flags))) && skipped.length === 0
  },
}
