// Previews what `--publish` would post, asks the user, and publishes what they choose.
import type { Forge } from '../../forge/interface/forge.js'
import type { ForgeTraits } from '../../forge/interface/traits.js'
import { isSerious } from '../../gate/findings/finding.js'
import { evaluateChange, type EvaluateOptions, type ForgeEvaluation } from '../../load/evaluate.js'
import type { Channel } from '../../publish/channels.js'
import { evaluateAndPublish } from '../../publish/publish.js'
import { draftReview, reportsToRecord, type ReviewDraft } from '../../publish/records.js'
import { PLAIN } from '../../render/format.js'
import { inlineBody, type ShownFinding } from '../../render/inline-comments.js'
import { oneLine } from '../../render/plain.js'
import type { Result } from '../../render/result.js'
import { placeOf } from '../../render/wording/findings.js'
import { ReviewTierError } from '../../util/error.js'
import { present } from '../../util/lists.js'
import { plural } from '../../util/text.js'
import { printToStderr } from '../output.js'
import { askUser, type User } from '../questions.js'
import { isViewerAmong, withAllowedOverrules } from '../viewer.js'

const ASKS_FIRST = '--publish asks before it posts'

function show({ finding }: ShownFinding): void {
  const { severity, title, detail, fix, suggestion } = finding
  const parts = [
    `${placeOf(finding, PLAIN)} [${severity}] ${oneLine(title)}`.trim(),
    detail,
    fix && `Fix: ${fix}`,
    suggestion && `Suggestion: ${suggestion}`,
  ]
  printToStderr(parts.filter(Boolean).join('\n'))
}

async function pick<Shown extends ShownFinding>(user: User, findings: Shown[]): Promise<Shown[]> {
  const picked: Shown[] = []
  for (const shown of findings) {
    show(shown)
    const letter = await user.choose('Post this one? [y]es, [n]o, [e]dit:', 'yne')
    const detail = letter === 'e' ? await user.ask('New text, in place of the detail and the fix:') : ''
    if (detail.trim()) picked.push({ ...shown, finding: { ...shown.finding, detail, fix: undefined } })
    else if (letter !== 'n') picked.push(shown)
  }
  return picked
}

/** Returns the draft with only the findings that the user chose, or undefined if the user cancels. */
function confirm(draft: ReviewDraft, traits: ForgeTraits): Promise<ReviewDraft | undefined> {
  return askUser(ASKS_FIRST, async (user) => {
    const letter = await user.choose('Post [a]ll, only the [s]erious ones, [p]ick and edit, or [c]ancel?', 'aspc')
    if (letter === 'c') return undefined
    const choose = async <Shown extends ShownFinding>(findings: Shown[]): Promise<Shown[]> =>
      letter === 'p' ? pick(user, findings) : findings.filter(({ finding }) => letter === 'a' || isSerious(finding))
    const inline = (await choose(draft.inline)).map((comment) => ({ ...comment, body: inlineBody(comment, traits) }))
    return { ...draft, inline, listed: await choose(draft.listed) }
  })
}

async function warnIfIgnored(forge: Forge, { settings }: Result): Promise<void> {
  const recorders = settings.reports['recorded-by']
  const login = (await forge.readViewer()) ?? 'your-login'
  const isRecorder = await isViewerAmong(recorders, login, forge)
  if (isRecorder === 'yes') return
  const condition = isRecorder === 'maybe' ? ` unless you are one of ${recorders.join(', ')}` : ''
  printToStderr(
    `warning: The gate will ignore what you record${condition}. Add '@${login}' to reports.recorded-by in the policy.`,
  )
}

function contentsOf({ reports, inline, overrules }: ReviewDraft): string {
  const comments = `${plural(reports.length, 'report')} with ${plural(inline.length, 'inline comment')}`
  return present([reports.length > 0 && comments, overrules.length > 0 && plural(overrules.length, 'overruling')]).join(
    ', and ',
  )
}

/** Returns the review to post, if there is one, or undefined if the user wants nothing posted. */
async function askToPost(
  forge: Forge,
  evaluation: ForgeEvaluation,
  skipQuestion: boolean,
): Promise<{ draft?: ReviewDraft } | undefined> {
  const { result } = evaluation
  const { changeNoun, commandPostsSummary } = result.terms
  const draft = await draftReview(evaluation, reportsToRecord(evaluation), () => forge.readLineComments())
  if (!draft) {
    const question = `Post the summary on the ${changeNoun}? [y]es or [n]o:`
    const isWanted =
      skipQuestion || !commandPostsSummary || (await askUser(ASKS_FIRST, (user) => user.choose(question, 'yn'))) === 'y'
    return isWanted ? {} : undefined
  }
  const what = `${contentsOf(draft)}${commandPostsSummary ? ', and the summary' : ''}`
  const where = `${changeNoun} ${result.change.number ?? ''}`
  printToStderr(`To post on ${where}: ${what}. A finding that you drop is not shown, but is recorded and still counts.`)
  for (const shown of [...draft.inline, ...draft.listed]) show(shown)
  for (const { finding, reason } of draft.overrules) printToStderr(`Overrules ${finding}: ${oneLine(reason)}`)
  await warnIfIgnored(forge, result)
  const chosen = skipQuestion ? draft : await confirm(draft, result.terms)
  return chosen && { draft: chosen }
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
  const toPost = await askToPost(forge, evaluation, skipQuestion)
  if (!toPost) {
    printToStderr('Cancelled. Nothing was posted.')
    return evaluation
  }

  const { draft } = toPost
  const reusable = [evaluation]
  // From here on the overrules must count by the forge's own rules.
  const readStored = withAllowedOverrules(options.readStored, forge, false)
  const evaluate = async (): Promise<ForgeEvaluation> =>
    reusable.pop() ?? evaluateChange(forge, { ...options, readStored })
  const { result, thrown } = await evaluateAndPublish(forge, evaluate, { channels, chosen: toPost })
  if (thrown instanceof Error) throw thrown
  const shown = evaluation.result
  for (const warning of result.warnings.filter((one) => !shown.warnings.includes(one))) {
    printToStderr(`warning: ${oneLine(warning)}`)
  }
  if (draft) printToStderr(`Posted ${contentsOf(draft)}.`)
  else if (!channels.includes('comment')) printToStderr('Nothing to post: the forge has all that the verdict rests on.')
  if (shown.gate.verdict === 'pass' && result.gate.verdict !== 'pass') {
    throw new ReviewTierError(
      `The verdict became "${result.gate.verdict}" while this was being posted. Run this again.`,
    )
  }
  return evaluation
}
