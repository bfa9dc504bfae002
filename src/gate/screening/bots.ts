// Tells whether each named review bot has found the head commit clean. Anything but positive evidence is a wait.
import { AGENT_INSTRUCTIONS } from '../../classify/file-kinds.js'
import { isHead, type Change } from '../../diff/change.js'
import { namesOf } from '../../diff/file.js'
import { matches } from '../../diff/patterns.js'
import { isResultOf, writesAs, type ReviewBot } from '../../policy/bots.js'
import { REVIEWER_SETTINGS } from '../../rules/file-kinds.js'
import { present } from '../../util/lists.js'
import { sameLogin } from '../../util/logins.js'
import { clip, compareText } from '../../util/text.js'
import { lastBaseChange, type Check, type Evidence, type Review } from '../evidence.js'
import type { BotResult } from '../model.js'

const MAX_REPORTED_LENGTH = 200

type Reported = Pick<Check, 'state' | 'text' | 'startedAt' | 'url'>

/** Returns the description, and the author's comments and reviews. A bot may take commands from any of them. */
export function textsByAuthor({ description, author }: Change, { feedback, reviews }: Evidence): string[] {
  const ownReviews = reviews.filter((review) => sameLogin(review.author, author))
  return present([description, ...(feedback?.authorComments ?? []), ...ownReviews.map(({ body }) => body)])
}

/** Bots read their settings, and often the instructions of agents too, from the change's own branch. */
function changesSettings({ files }: Change): boolean {
  return files.flatMap(namesOf).some((path) => matches(REVIEWER_SETTINGS, path) || matches(AGENT_INSTRUCTIONS, path))
}

function lastReported(bot: ReviewBot, reviews: Review[], { feedback }: Evidence): Reported | undefined {
  if (bot.reportsIn) return feedback?.checks.findLast((check) => isResultOf(bot, check))
  const review = reviews.at(-1)
  return review && { state: review.state, text: review.body, startedAt: review.submittedAt }
}

function outcomeOf(
  bot: ReviewBot,
  reported: Reported | undefined,
  reviews: Review[],
  change: Change,
  evidence: Evidence,
): BotResult['outcome'] {
  const { clean, problemInReview, summary, settingsInText } = bot
  const givesSettings = (text: string): boolean => settingsInText?.every((sign) => sign.test(text)) === true
  if (changesSettings(change) || textsByAuthor(change, evidence).some(givesSettings)) return 'given-settings'
  if (!reported || reported.state === 'pending') return 'pending'
  const baseChangedAt = lastBaseChange(evidence)
  if (baseChangedAt !== undefined && (reported.startedAt ?? '') <= baseChangedAt) return 'other-base'
  if (reviews.some(({ editedByOther }) => editedByOther)) return 'edited'
  if (reviews.some(({ body }) => problemInReview?.test(body))) return 'problem-in-review'
  if (!clean.states.includes(reported.state) || !clean.says.every((sign) => sign.test(reported.text)))
    return 'not-clean'
  const summaries = evidence.feedback?.summaries.filter(({ author }) => writesAs(bot, author)) ?? []
  return summaries.some(({ body }) => summary?.problem.test(body)) ? 'problem-in-review' : 'clean'
}

/** Returns the line that gives the result. A review's is its verdict's heading, unless a note comes before that. */
function describe({ state, text }: Reported): string {
  const line = text.split('\n').find((one) => /\w/.test(one) && !/^(<!--|## |> \[!)/.test(one))
  const isReview = ['commented', 'approved'].includes(state)
  return clip(present([!isReview && state, line?.replace(/^[#> ]+/, '')]).join(': '), MAX_REPORTED_LENGTH)
}

export function checkBot(bot: ReviewBot, change: Change, evidence: Evidence): BotResult {
  const reviews = evidence.reviews
    .filter(({ author, commit }) => writesAs(bot, author) && isHead(commit, change))
    .sort((a, b) => compareText(a.submittedAt, b.submittedAt))
  const reported = lastReported(bot, reviews, evidence)
  const outcome = outcomeOf(bot, reported, reviews, change, evidence)
  return { name: bot.name, outcome, reported: reported && describe(reported), url: reported?.url }
}
