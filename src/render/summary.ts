// This folder renders a result as a job summary, comments, records and terminal output. `wording/` holds the
// sentences that the summary and the terminal share, one file per topic. This file renders the summary and its comment.
import type { Finding } from '../gate/findings/finding.js'
import type { Verdict } from '../gate/model.js'
import type { FiredRule } from '../plan/rules.js'
import { present } from '../util/lists.js'
import { MARKDOWN } from './format.js'
import { explanation } from './inline-comments.js'
import {
  blocks,
  bullets,
  code,
  escapeText,
  fenced,
  firstFew,
  folded,
  safeMarkdown,
  shrinkToFit,
  table,
  type SizeBudget,
} from './markdown.js'
import { linesOf } from './plain.js'
import type { Result } from './result.js'
import { waiverLine } from './wording/contents.js'
import { creditLines } from './wording/credit.js'
import {
  earlierFindingLine,
  earlierFindingsInOrder,
  earlierFindingsNote,
  earlierReviewLines,
} from './wording/earlier-reviews.js'
import {
  findingFacts,
  findingsHeading,
  GRID_COLUMNS,
  labelOf,
  reportNotes,
  reviewerLine,
  riskGrid,
  tally,
} from './wording/findings.js'
import { guideLine, guidesOf, restOf, type Guide } from './wording/guide.js'
import { isOverrideNeeded, needsSoloOverride, nextSteps, overrideHint, waysOut } from './wording/next-steps.js'
import { waitingFileLines } from './wording/owners.js'
import { letsAgentsReview, reviewsSoFar } from './wording/people.js'
import { adviceLines, caveats, codeLine, decidingRules, effectsOf, matchLabel, tierLine } from './wording/plan.js'
import { questionsOf } from './wording/questions.js'
import { objectionLines, screeningLines } from './wording/screening.js'
import { ERROR_HEADLINE, headline, ignoredLines } from './wording/verdict.js'

/** The limit for each part of a summary. `shrinkToFit` lowers most of these if the summary is too long. */
const MAX = {
  guides: 5,
  visibleFiles: 7,
  filesOfGuide: 200,
  questions: 100,
  checklistCharacters: 5000,
  owners: 50,
  objections: 20,
  ignored: 20,
  earlierReviews: 20,
  rules: 50,
  matchesOfRule: 5,
  warnings: 20,
  briefs: 20,
  findings: 200,
  reviewersOfFinding: 50,
  reportSummaries: 40,
  explanationCharacters: 50_000,
  errorCharacters: 10_000,
}
const MIN_EXPLANATION_CHARACTERS = 500

const ICONS: Record<Verdict, string> = { pass: '✅', waiting: '⏳', blocked: '⛔', error: '⚠️' }

function errorBlock(message: string): string {
  return fenced(linesOf(message.slice(0, MAX.errorCharacters)).join('\n'))
}

function labelledList(label: string, items: string[]): string | false {
  return items.length > 0 && `**${label}:**\n\n${bullets(items)}`
}

function verdictSection(result: Result, room: SizeBudget): string {
  const { gate } = result
  const steps = nextSteps(result, MARKDOWN).map((step, index) => `**${index === 0 ? 'Next' : 'Also'}:** ${step}`)
  const problem = gate.error ?? gate.brokenPolicy
  return blocks([
    `## ${ICONS[gate.verdict]} ${headline(result, MARKDOWN)}`,
    tierLine(result.plan, MARKDOWN),
    ...steps,
    problem !== undefined && errorBlock(problem),
    waiverLine(result),
    ...creditLines(result, MARKDOWN),
    ...screeningLines(result, MARKDOWN),
    labelledList('Objections', objectionLines(result, room.limit(MAX.objections), MARKDOWN)),
    reviewsSoFar(result, MARKDOWN).join(' '),
    ...firstFew(earlierReviewLines(result, MARKDOWN), room.limit(MAX.earlierReviews), String),
    labelledList('Files that wait for their owners', waitingFileLines(result, room.limit(MAX.owners), MARKDOWN)),
    labelledList('Did not count', ignoredLines(result, room.limit(MAX.ignored), MARKDOWN)),
  ])
}

function guideSection({ title, lead, entries, rest }: Guide, result: Result, room: SizeBudget): string {
  const visibleCount = room.limit(MAX.visibleFiles, 1)
  const lines = firstFew(
    entries,
    Math.max(visibleCount, room.limit(MAX.filesOfGuide)),
    (entry, index) => `${index + 1}. ${guideLine(entry, result, MARKDOWN)}`,
  )
  return blocks([
    `### ${title}`,
    lead,
    lines.slice(0, visibleCount).join('\n'),
    folded(restOf(entries.slice(visibleCount)), lines.slice(visibleCount).join('\n')),
    rest,
  ])
}

function questionsSection(result: Result, room: SizeBudget): string | false {
  const questions = questionsOf(result, MARKDOWN)
  const checklists = questions.flatMap(({ checklist }) => checklist ?? [])
  const maxLength = room.limit(MAX.checklistCharacters)
  const texts = firstFew(checklists, room.limit(MAX.briefs), ({ path, text }) =>
    blocks([`**${code(path)}**`, safeMarkdown(text, maxLength)]),
  )
  return (
    questions.length > 0 &&
    blocks([
      '### What to look for',
      bullets(firstFew(questions, room.limit(MAX.questions), ({ text }) => text)),
      folded("Your team's checklist", blocks(texts)),
    ])
  )
}

function warningsSection({ warnings }: Result, room: SizeBudget): string | false {
  const lines = firstFew(warnings, room.limit(MAX.warnings), (warning) => escapeText(warning, 1000))
  return lines.length > 0 && `> [!WARNING]\n${lines.map((line) => `> ${line}`).join('\n>\n')}`
}

function ruleLine(rule: FiredRule, result: Result): string {
  const found = firstFew(rule.matches, MAX.matchesOfRule, (match) => matchLabel(match, result, MARKDOWN)).join(', ')
  const details = present([rule.why && escapeText(rule.why), found]).join(' ')
  return `${code(rule.name)} (${effectsOf(rule, result.plan, MARKDOWN)})${details && `: ${details}`}`
}

function reasonsSection(result: Result, room: SizeBudget): string {
  const { plan, policy } = result
  const rules = firstFew(decidingRules(plan), room.limit(MAX.rules), (rule) => ruleLine(rule, result))
  const reasons = blocks([
    present([`Tier: ${escapeText(plan.rationale)}`, codeLine(plan)]).join(' '),
    bullets([...rules, ...caveats(plan, MARKDOWN)]),
    labelledList('Advice', adviceLines(result, MARKDOWN)),
    policy.fromDefaultBranch && "The target branch has no policy, so the default branch's applies.",
    policy.files.length > 1 && `Policy: ${policy.files.map((file) => code(file)).join(', then ')}.`,
  ])
  return folded('How this was decided', reasons)
}

function findingSection(finding: Finding, index: number, room: SizeBudget): string {
  const maxLength = room.limit(MAX.explanationCharacters, MIN_EXPLANATION_CHARACTERS)
  const isMerged = finding.evidence.length > 1
  const explanations = firstFew(finding.evidence, room.limit(MAX.reviewersOfFinding), (reported) =>
    blocks([isMerged && `> ${reviewerLine(reported, finding, MARKDOWN)}`, explanation(reported, maxLength)]),
  )
  return blocks([
    `#### ${index + 1}. ${finding.blocking ? `${ICONS.blocked} ` : ''}${labelOf(finding)}: ${escapeText(finding.title)}`,
    findingFacts(finding, MARKDOWN).join(' · '),
    ...explanations,
  ])
}

function findingsSection(result: Result, room: SizeBudget): string | false {
  const { findings, reports } = result.gate
  if (reports.length + findings.length === 0) return false
  const grid = riskGrid(findings)
  const summaries = firstFew(
    reports.filter(({ summary }) => summary),
    room.limit(MAX.reportSummaries),
    ({ lens, summary = '' }) => `${code(lens)}: ${escapeText(summary.replace(/\s+/g, ' '), 2000)}`,
  )
  const maxFindings = room.priorityLimit(MAX.findings)
  return blocks([
    `### ${findingsHeading(result.gate)}`,
    [tally(findings), ...reportNotes(result, MARKDOWN)].join(' '),
    ...firstFew(findings, maxFindings, (finding, index) => findingSection(finding, index, room)),
    findings.length > maxFindings && 'The result file has them all.',
    grid.length > 0 && folded('Impact and probability', table(GRID_COLUMNS, grid)),
    folded('What the reviewers checked', bullets(summaries)),
  ])
}

function earlierFindingsSection(result: Result, room: SizeBudget): string | false {
  const findings = earlierFindingsInOrder(result)
  const lines = firstFew(findings, room.priorityLimit(MAX.findings), (finding) => earlierFindingLine(finding, MARKDOWN))
  return lines.length > 0 && blocks(['### Earlier findings', earlierFindingsNote(result), bullets(lines)])
}

/** When the change is blocked, the findings need action first, so they come before the reading guide. */
function body(result: Result, room: SizeBudget): string {
  const guides = guidesOf(result, MARKDOWN).slice(-MAX.guides)
  const forReviewers = blocks([
    ...guides.map((guide) => guideSection(guide, result, room)),
    questionsSection(result, room),
  ])
  const override = needsSoloOverride(result) ? '' : (overrideHint(result, MARKDOWN) ?? '')
  const findings = blocks([findingsSection(result, room), earlierFindingsSection(result, room)])
  return blocks([
    verdictSection(result, room),
    warningsSection(result, room),
    ...(result.gate.verdict === 'blocked' ? [findings, forReviewers] : [forReviewers, findings]),
    waysOut(result, MARKDOWN).join(result.gate.override ? '\n\n' : ' '),
    isOverrideNeeded(result) ? override : folded('If this cannot wait', override),
    reasonsSection(result, room),
  ])
}

/** Renders the job summary. If agents may review, it ends with the brief of each lens that is still due. */
export function renderSummary(result: Result, renderBrief: (result: Result, lens: string) => string): string {
  const lenses = letsAgentsReview(result) ? result.gate.dispatch : []
  return shrinkToFit(result.terms.largestSummary, (room) => {
    const briefs = firstFew(lenses, room.limit(MAX.briefs), (lens) =>
      folded(`Brief for the <code>${lens}</code> reviewer`, fenced(renderBrief(result, lens), 'markdown')),
    )
    return `${blocks([body(result, room), ...briefs])}\n`
  })
}

/** Renders the summary without the briefs. They name the head commit, so every push would edit the comment. */
export function renderComment(result: Result): string {
  return shrinkToFit(result.terms.largestComment, (room) => body(result, room))
}

/** Renders the summary of a run that failed before it had a plan. */
export function renderFailure(error: string): string {
  const heading = `## ${ICONS.error} ${ERROR_HEADLINE}`
  return `${blocks([heading, errorBlock(error), 'Fix the cause, then run the job again.'])}\n`
}
