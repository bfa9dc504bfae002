import { sameLogin } from '../change/evidence.js'
import type { Forge, ForgeSnapshot, Verdict } from '../change/forge.js'
import type { Terms } from '../change/source.js'
import { isSerious } from '../findings/finding.js'
import type { Result } from '../gate/result.js'
import { judgeAndPublish } from '../pipeline/publish.js'
import { draftRecords, postRecord, unrecordedReports, type RecordDraft } from '../pipeline/records.js'
import { judgeChange, type JudgeOptions, type Judgement } from '../pipeline/review.js'
import { loginOf } from '../policy/names.js'
import { inlineBody, type InlineComment } from '../render/inline-comments.js'
import { oneLine } from '../render/plain.js'
import { ReviewTierError } from '../util/error.js'
import { sum } from '../util/lists.js'
import { plural } from '../util/text.js'
import { printAside } from './output.js'
import { askUser, type User } from './questions.js'

const ASKS_FIRST = '--publish asks before it posts'
const CANCELLED = 'Cancelled. Nothing was posted.'

function show({ path, line, finding }: InlineComment): void {
  const { severity, title, detail, fix, suggestion } = finding
  const parts = [
    `${oneLine(path)}:${line} [${severity}] ${oneLine(title)}`,
    detail,
    fix && `Fix: ${fix}`,
    suggestion && `Suggestion: ${suggestion}`,
  ]
  printAside(parts.filter(Boolean).join('\n'))
}

async function pick(user: User, comments: InlineComment[], terms: Terms): Promise<InlineComment[]> {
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
            body: inlineBody({ ...comment, finding: { ...comment.finding, detail, fix: undefined } }, terms),
          }
        : comment,
    )
  }
  return picked
}

/** The drafts with the inline comments that the user wants, or none if they cancel. */
async function confirm(drafts: RecordDraft[], terms: Terms): Promise<RecordDraft[]> {
  const wanted = await askUser(ASKS_FIRST, async (user) => {
    const letter = await user.choose('Post [a]ll, only the [s]erious ones, [p]ick and edit, or [c]ancel?', 'aspc')
    const chosen: RecordDraft[] = []
    for (const { report, inline } of letter === 'c' ? [] : drafts) {
      const kept = letter === 's' ? inline.filter(({ finding }) => isSerious(finding)) : inline
      chosen.push({ report, inline: letter === 'p' ? await pick(user, inline, terms) : kept })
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
  // This is only advice, so a permission that cannot be read must not stop the posting.
  if (recorders.includes('admins') && (await forge.isAdmin?.(login).catch(() => false))) return
  const condition = recorders.some((entry) => loginOf(entry) === undefined)
    ? ` unless you are one of ${recorders.join(', ')}`
    : ''
  printAside(
    `warning: The gate will ignore what you record${condition}. Add '@${login}' to reports.recorded-by in the policy.`,
  )
}

function countOf(drafts: RecordDraft[]): string {
  const comments = sum(drafts, ({ inline }) => inline.length)
  return `${plural(drafts.length, 'report')} with ${plural(comments, 'inline comment')}`
}

type Judged = Judgement<ForgeSnapshot>

/** Tells whether the user let it post. */
async function publishFindings(
  forge: Forge,
  result: Result,
  drafts: RecordDraft[],
  skipQuestion: boolean,
): Promise<boolean> {
  const where = `${result.terms.changeNoun} ${result.change.number ?? ''}`
  const what = `${countOf(drafts)}${result.terms.commandPostsSummary ? ', and the summary' : ''}`
  printAside(`To post on ${where}: ${what}. Each report is recorded whole, whichever comments you keep.`)
  drafts.flatMap(({ inline }) => inline).forEach(show)
  await warnIfIgnored(forge, result)
  const chosen = skipQuestion ? drafts : await confirm(drafts, result.terms)
  for (const draft of chosen) await postRecord(forge, result, draft)
  printAside(chosen.length > 0 ? `Posted ${countOf(chosen)}.` : CANCELLED)
  return chosen.length > 0
}

async function confirmSummary({ changeNoun }: Terms): Promise<boolean> {
  const question = `Post the summary on the ${changeNoun}? [y]es or [n]o:`
  const letter = await askUser(ASKS_FIRST, (user) => user.choose(question, 'yn'))
  if (letter !== 'y') printAside(CANCELLED)
  return letter === 'y'
}

/** The summary decides no merge, so a failure to post it is a warning. `shown` are the warnings printed already. */
async function publishSummary(forge: Forge, judge: () => Promise<Judged>, shown: string[] = []): Promise<Verdict> {
  const { result } = await judgeAndPublish(forge, judge, { channels: ['comment'], recordsItself: true })
  for (const warning of result.warnings) {
    if (!shown.includes(warning)) printAside(`warning: ${oneLine(warning)}`)
  }
  return result.gate.verdict
}

/** Runs `check`, posts the reports, and where no action does that also the summary. */
export async function checkAndPublish(
  forge: Forge,
  check: () => Promise<Judged>,
  options: JudgeOptions,
  skipQuestion: boolean,
): Promise<Judged> {
  const { terms } = forge
  const judgement = await check().catch(async (error: unknown) => {
    // The summary of an earlier pass must not outlive an error.
    const fail = (): never => {
      throw error
    }
    if (terms.commandPostsSummary && skipQuestion) await publishSummary(forge, fail)
    return fail()
  })
  const { result } = judgement
  const drafts = await draftRecords(forge, result, unrecordedReports(judgement))
  if (drafts.length === 0 && !terms.commandPostsSummary) {
    printAside('Nothing to post: each report is recorded already, or is about other code.')
    return judgement
  }

  const mayPost =
    drafts.length > 0
      ? await publishFindings(forge, result, drafts, skipQuestion)
      : skipQuestion || (await confirmSummary(terms))
  if (mayPost && terms.commandPostsSummary) {
    // A new record changes the merge request, so the judgement is good for the summary only if there was none.
    const unused = drafts.length === 0 ? [judgement] : []
    const verdict = await publishSummary(
      forge,
      async () => unused.pop() ?? judgeChange(forge, options),
      result.warnings,
    )
    if (result.gate.verdict === 'pass' && verdict !== 'pass') {
      throw new ReviewTierError(`The verdict became "${verdict}" while the summary was being posted. Run this again.`)
    }
  }
  return judgement
}
