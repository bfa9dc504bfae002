// The section of a brief on the lens's last review: its commit, what has changed since, and its open findings.
import { lastReportOf, type EarlierReview } from '../../gate/model.js'
import { PLAIN } from '../../render/format.js'
import { blocks, fenced, type SizeBudget } from '../../render/markdown.js'
import type { Result } from '../../render/result.js'
import { present } from '../../util/lists.js'
import { findingsToAnswer, keptFindings, type Assignment } from './assignment.js'
import { findingEntries, titledList } from './facts.js'

const MAX_CHANGED_FILES = 100

const ATTENTION = `This change has been reviewed before, and has changed since. Give most of your attention to what changed since, and to whatever that can break, in files that did not change as well. Your report still speaks for all of your files.`

const ANSWERS = `The earlier findings below blocked the change. Their line numbers are those of the earlier commit. Open the code as it is now, and give **each** of them an entry in \`verdicts\`, under its id:

- \`fixed\` if the bug is gone. Name the lines that remove it. A commit message or a comment that says so is not enough, and neither is a fix that covers only some of the cases.
- \`confirmed\` if it is still there, in whole or in part, or if you cannot tell. It then blocks again, so do not repeat it under \`findings\`.
- \`refuted\` only if it was never a bug. Point to the code that shows that.

A new bug that a fix has brought is a finding of its own.`

const KEPT = `The findings under "Still open" did not block, and their lines have not changed. Do not report them again, but give each a verdict: \`confirmed\` if it is still there, or else \`fixed\` or \`refuted\`.`

function describeLastReview({ commit, changedFiles }: EarlierReview, { change }: Result, room: SizeBudget): string {
  const command = change.diffSinceCommand && PLAIN.text(change.diffSinceCommand.replaceAll('{from}', commit))
  const lines = present([`Last reviewed: ${commit}`, command && `Get what changed since with: ${command}`])
  const header = lines.join('\n')
  if (!changedFiles) return `${header}\nThe two versions could not be compared, so read all of your files.`
  return blocks([
    header,
    titledList('Changed since, apart from what a rebase brought', changedFiles, room.limit(MAX_CHANGED_FILES)),
  ])
}

/** Returns an empty string for a lens's first review. */
export function earlierReview(result: Result, assignment: Assignment, room: SizeBudget): string {
  const lastReview = lastReportOf(assignment.lens, result.gate)
  const findings = findingsToAnswer(result, assignment)
  const kept = keptFindings(result, assignment)
  if (!lastReview && findings.length + kept.length === 0) return ''
  const facts = blocks([
    lastReview && describeLastReview(lastReview, result, room),
    findings.length > 0 && findingEntries('Earlier findings, by id', findings, assignment.lens, room),
    kept.length > 0 && findingEntries('Still open, by id', kept, assignment.lens, room),
  ])
  return blocks([
    '## Since the last review',
    lastReview && ATTENTION,
    findings.length > 0 && ANSWERS,
    kept.length > 0 && KEPT,
    fenced(facts),
  ])
}
