// Previews what `--publish` would post, asks the user, and publishes what they choose.
import type { Forge, ForgeSnapshot } from '../../forge/interface/forge.js'
import type { ForgeTraits } from '../../forge/interface/traits.js'
import { isSerious } from '../../gate/findings/finding.js'
import { evaluateChange, type EvaluateOptions, type Evaluation } from '../../load/evaluate.js'
import { loginOf } from '../../policy/names.js'
import { evaluateAndPublish, type Channel } from '../../publish/publish.js'
import { draftRecords, reportsToRecord, type RecordDraft } from '../../publish/records.js'
import { inlineBody, type InlineComment } from '../../render/inline-comments.js'
import { oneLine } from '../../render/plain.js'
import type { Result } from '../../render/result.js'
import { ReviewTierError } from '../../util/error.js'
import { sum } from '../../util/lists.js'
import { sameLogin } from '../../util/logins.js'
import { plural } from '../../util/text.js'
import { printToStderr } from '../output.js'
import { askUser, type User } from '../questions.js'

const ASKS_FIRST = '--publish asks before it posts'

function show({ path, line, finding }: InlineComment): void {
  const { severity, title, detail, fix, suggestion } = finding
  const parts = [
    `${oneLine(path)}:${line} [${severity}] ${oneLine(title)}`,
    detail,
    fix && `Fix: ${fix}`,
    suggestion && `Suggestion: ${suggestion}`,
  ]
  printToStderr(parts.filter(Boolean).join('\n'))
}

async function pick(user: User, comments: InlineComment[], traits: ForgeTraits): Promise<InlineComment[]> {
  const picked: InlineComment[] = []
  for (const comment of comments) {
    show(comment)
    const letter = await user.choose('Post this one? [y]es, [n]o, [e]dit:', 'yne')
    if (letter === 'y') picked.push(comment)
    if (letter !== 'e') continue
    const detail = await user.ask('New text, in place of the detail and the fix:')
    picked.push(
      detail.trim()
        ? {
            ...comment,
            body: inlineBody({ ...comment, finding: { ...comment.finding, detail, fix: undefined } }, traits),
          }
        : comment,
    )
  }
  return picked
}

/** Returns the drafts with only the inline comments that the user chose, or no drafts if the user cancels. */
async function confirm(drafts: RecordDraft[], traits: ForgeTraits): Promise<RecordDraft[]> {
  const wanted = await askUser(ASKS_FIRST, async (user) => {
    const letter = await user.choose('Post [a]ll, only the [s]erious ones, [p]ick and edit, or [c]ancel?', 'aspc')
    const chosen: RecordDraft[] = []
    for (const draft of letter === 'c' ? [] : drafts) {
      const { inline } = draft
      const kept = letter === 's' ? inline.filter(({ finding }) => isSerious(finding)) : inline
      chosen.push({ ...draft, inline: letter === 'p' ? await pick(user, inline, traits) : kept })
    }
    return chosen
  })
  return wanted ?? []
}

async function warnIfIgnored(forge: Forge, { settings }: Result): Promise<void> {
  const recorders = settings.reports['recorded-by']
  const login = (await forge.readViewer()) ?? 'your-login'
  // The policy may name a GitLab bot with or without its suffix.
  if (recorders.some((entry) => sameLogin(loginOf(entry), login) || sameLogin(entry, `${login}[bot]`))) return
  // This check only produces a warning, so failing to read the permission must not prevent posting.
  if (recorders.includes('admins') && (await forge.isAdmin?.(login).catch(() => false))) return
  const condition = recorders.some((entry) => loginOf(entry) === undefined)
    ? ` unless you are one of ${recorders.join(', ')}`
    : ''
  printToStderr(
    `warning: The gate will ignore what you record${condition}. Add '@${login}' to reports.recorded-by in the policy.`,
  )
}

function countOf(drafts: RecordDraft[]): string {
  const comments = sum(drafts, ({ inline }) => inline.length)
  return `${plural(drafts.length, 'report')} with ${plural(comments, 'inline comment')}`
}

type ForgeEvaluation = Evaluation<ForgeSnapshot>

/** Returns the drafts to post, or undefined if the user wants nothing posted. */
async function askToPost(
  forge: Forge,
  evaluation: ForgeEvaluation,
  skipQuestion: boolean,
): Promise<RecordDraft[] | undefined> {
  const { result } = evaluation
  const { changeNoun, commandPostsSummary } = result.terms
  const drafts = await draftRecords(forge, result, reportsToRecord(evaluation))
  if (drafts.length === 0) {
    const question = `Post the summary on the ${changeNoun}? [y]es or [n]o:`
    const isWanted =
      skipQuestion || !commandPostsSummary || (await askUser(ASKS_FIRST, (user) => user.choose(question, 'yn'))) === 'y'
    return isWanted ? [] : undefined
  }
  const what = `${countOf(drafts)}${commandPostsSummary ? ', and the summary' : ''}`
  const where = `${changeNoun} ${result.change.number ?? ''}`
  printToStderr(`To post on ${where}: ${what}. Each report is recorded whole, whichever comments you keep.`)
  drafts.flatMap(({ inline }) => inline).forEach(show)
  await warnIfIgnored(forge, result)
  const chosen = skipQuestion ? drafts : await confirm(drafts, result.terms)
  return chosen.length > 0 ? chosen : undefined
}

/** Runs `check` and posts the reports. On a forge with no action, such as GitLab, it also posts the summary. */
export async function checkAndPublish(
  forge: Forge,
  check: () => Promise<ForgeEvaluation>,
  options: EvaluateOptions,
  skipQuestion: boolean,
): Promise<ForgeEvaluation> {
  const channels: Channel[] = forge.traits.commandPostsSummary ? ['findings', 'comment'] : ['findings']
  const evaluation = await check().catch(async (error: unknown) => {
    const fail = (): never => {
      throw error
    }
    // Publish the error, so that it replaces the summary of an earlier pass.
    if (skipQuestion) await evaluateAndPublish(forge, fail, { channels })
    return fail()
  })
  const drafts = await askToPost(forge, evaluation, skipQuestion)
  if (!drafts) {
    printToStderr('Cancelled. Nothing was posted.')
    return evaluation
  }

  const reusable = [evaluation]
  const evaluate = async (): Promise<ForgeEvaluation> => reusable.pop() ?? evaluateChange(forge, options)
  const { result, thrown } = await evaluateAndPublish(forge, evaluate, { channels, drafts })
  if (thrown instanceof Error) throw thrown
  const shown = evaluation.result
  for (const warning of result.warnings.filter((one) => !shown.warnings.includes(one))) {
    printToStderr(`warning: ${oneLine(warning)}`)
  }
  if (drafts.length > 0) printToStderr(`Posted ${countOf(drafts)}.`)
  else if (!channels.includes('comment')) printToStderr('Nothing to post: the forge has all that the verdict rests on.')
  if (shown.gate.verdict === 'pass' && result.gate.verdict !== 'pass') {
    throw new ReviewTierError(
      `The verdict became "${result.gate.verdict}" while this was being posted. Run this again.`,
    )
  }
  return evaluation
}
