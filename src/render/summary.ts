// The job summary and the comment, in Markdown.
import type { Verdict } from '../change/forge.js'
import type { Finding } from '../findings/finding.js'
import type { Result } from '../gate/result.js'
import type { FiredRule } from '../plan/rules.js'
import { present } from '../util/lists.js'
import { waiverLine } from './account-words.js'
import { renderBrief } from './brief/brief.js'
import { creditLines } from './credit-words.js'
import {
  findingFacts,
  findingsHeading,
  GRID_COLUMNS,
  labelOf,
  reportNotes,
  reviewerLine,
  riskGrid,
  tally,
} from './finding-words.js'
import { MARKDOWN } from './format.js'
import {
  ERROR_HEADLINE,
  headline,
  ignoredLines,
  letsAgentsReview,
  nextSteps,
  seatHolder,
  seatVerdict,
  waysOut,
} from './gate-words.js'
import { explanation } from './inline-comments.js'
import {
  blocks,
  bullets,
  code,
  escapeText,
  fenced,
  firstFew,
  folded,
  shrinkToFit,
  table,
  type Room,
} from './markdown.js'
import { waitingFileLines } from './owner-words.js'
import { linesOf } from './plain.js'
import {
  adviceLines,
  caveats,
  codeLine,
  decidingRules,
  effectsOf,
  matchLabel,
  sizeLine,
  spotCheck,
} from './plan-words.js'
import { riskLine } from './risk-words.js'
import { earlierFindingLine, earlierFindingsInOrder, earlierFindingsNote, earlierReviewLines } from './round-words.js'

/** How much of each part a summary shows when it has all the room that it wants. */
const MOST = {
  seats: 100,
  owners: 50,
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
const LEAST_EXPLANATION_CHARACTERS = 500

const ICONS: Record<Verdict, string> = { pass: '✅', waiting: '⏳', blocked: '⛔', error: '⚠️' }

function errorBlock(message: string): string {
  return fenced(linesOf(message.slice(0, MOST.errorCharacters)).join('\n'))
}

function labelledList(label: string, items: string[]): string | false {
  return items.length > 0 && `**${label}:**\n\n${bullets(items)}`
}

function verdictSection(result: Result, room: Room): string {
  const { gate } = result
  const steps = nextSteps(result, MARKDOWN)
  const problem = gate.error ?? gate.brokenPolicy
  const seats = gate.seats.slice(0, MOST.seats).map((seat) => {
    return [`${ICONS[seatVerdict(seat, gate)]} ${code(seat.lens)}`, seatHolder(seat, MARKDOWN)]
  })
  const earlierReviews = firstFew(earlierReviewLines(result, MARKDOWN), room.limit(MOST.earlierReviews), String)
  return blocks([
    `## ${ICONS[gate.verdict]} ${headline(result, MARKDOWN)}`,
    waiverLine(result),
    ...creditLines(result, MARKDOWN),
    riskLine(result, MARKDOWN),
    steps.length === 1 ? `**Next:** ${steps.join('')}` : labelledList('Next', steps),
    problem !== undefined && errorBlock(problem),
    labelledList('Since earlier reviews', earlierReviews),
    seats.length > 0 && table(['Lens', 'Review'], seats),
    labelledList('Files that wait for their owners', waitingFileLines(result, room.limit(MOST.owners), MARKDOWN)),
    labelledList('Did not count', ignoredLines(result, room.limit(MOST.ignored), MARKDOWN)),
    waysOut(result, MARKDOWN).join(gate.override ? '\n\n' : ' '),
  ])
}

function warningsSection({ warnings }: Result, room: Room): string | false {
  const lines = firstFew(warnings, room.limit(MOST.warnings), (warning) => escapeText(warning, 1000))
  return lines.length > 0 && `> [!WARNING]\n${lines.map((line) => `> ${line}`).join('\n>\n')}`
}

function ruleLine(rule: FiredRule, { plan }: Result): string {
  const found = firstFew(rule.matches, MOST.matchesOfRule, (match) => matchLabel(match, MARKDOWN)).join(', ')
  const details = present([rule.why && escapeText(rule.why), found]).join(' ')
  return `${code(rule.name)} (${effectsOf(rule, plan, MARKDOWN)})${details && `: ${details}`}`
}

function tierSection(result: Result, room: Room): string {
  const { plan } = result
  const rules = decidingRules(plan)
  const notes = caveats(plan, MARKDOWN)
  if (plan.lenses.length === 0 && rules.length === 0) {
    return blocks([present([`Tier **${plan.tier}**: ${sizeLine(plan)}.`, codeLine(plan)]).join(' '), bullets(notes)])
  }
  return blocks([
    `### Why ${plan.tier}`,
    present([`${sizeLine(plan)}: ${escapeText(plan.rationale)}`, codeLine(plan)]).join(' '),
    bullets([...firstFew(rules, room.limit(MOST.rules), (rule) => ruleLine(rule, result)), ...notes]),
  ])
}

function findingSection(finding: Finding, index: number, room: Room): string {
  const longest = room.limit(MOST.explanationCharacters, LEAST_EXPLANATION_CHARACTERS)
  const isMerged = finding.evidence.length > 1
  const explanations = firstFew(finding.evidence, room.limit(MOST.reviewersOfFinding), (reported) =>
    blocks([isMerged && `> ${reviewerLine(reported, finding, MARKDOWN)}`, explanation(reported, longest)]),
  )
  return blocks([
    `#### ${index + 1}. ${finding.blocking ? `${ICONS.blocked} ` : ''}${labelOf(finding)}: ${escapeText(finding.title)}`,
    findingFacts(finding, MARKDOWN).join(' · '),
    ...explanations,
  ])
}

function findingsSection(result: Result, room: Room): string | false {
  const { findings, reports } = result.gate
  if (reports.length + findings.length === 0) return false
  const grid = riskGrid(findings)
  const summaries = firstFew(
    reports.filter(({ summary }) => summary),
    room.limit(MOST.reportSummaries),
    ({ lens, summary = '' }) => `${code(lens)}: ${escapeText(summary.replace(/\s+/g, ' '), 2000)}`,
  )
  const mostFindings = room.priorityLimit(MOST.findings)
  return blocks([
    `### ${findingsHeading(result.gate)}`,
    [tally(findings), ...reportNotes(result, MARKDOWN)].join(' '),
    ...firstFew(findings, mostFindings, (finding, index) => findingSection(finding, index, room)),
    findings.length > mostFindings && 'The result file has them all.',
    grid.length > 0 && folded('Impact and probability', table(GRID_COLUMNS, grid)),
    folded('What the reviewers checked', bullets(summaries)),
  ])
}

function earlierFindingsSection(result: Result, room: Room): string | false {
  const findings = earlierFindingsInOrder(result)
  const lines = firstFew(findings, room.priorityLimit(MOST.findings), (finding) =>
    earlierFindingLine(finding, MARKDOWN),
  )
  return lines.length > 0 && blocks(['### Earlier findings', earlierFindingsNote(result), bullets(lines)])
}

function body(result: Result, room: Room): string {
  const { policy } = result
  const advice = adviceLines(result, MARKDOWN)
  return blocks([
    verdictSection(result, room),
    warningsSection(result, room),
    findingsSection(result, room),
    earlierFindingsSection(result, room),
    tierSection(result, room),
    advice.length > 1 ? labelledList('Advice', advice) : advice[0],
    result.plan.tier === 'inline' && `Spot check: ${spotCheck(MARKDOWN).join('; ')}.`,
    policy.fromDefaultBranch && "The target branch has no policy, so the default branch's applies.",
    policy.files.length > 1 && `Policy: ${policy.files.map((file) => code(file)).join(', then ')}.`,
  ])
}

/** The job summary. Where agents review, it ends with the brief of each lens that is still to be dispatched. */
export function renderSummary(result: Result): string {
  const lenses = letsAgentsReview(result) ? result.gate.dispatch : []
  return shrinkToFit(result.terms.largestSummary, (room) => {
    const briefs = firstFew(lenses, room.limit(MOST.briefs), (lens) =>
      folded(`Brief for the <code>${lens}</code> reviewer`, fenced(renderBrief(result, lens), 'markdown')),
    )
    return `${blocks([body(result, room), ...briefs])}\n`
  })
}

/** The summary without the briefs, which name the head commit and would make every push an edit. */
export function renderComment(result: Result): string {
  return shrinkToFit(result.terms.largestComment, (room) => body(result, room))
}

/** For a run that could not even make a plan. */
export function renderFailure(error: string): string {
  const heading = `## ${ICONS.error} ${ERROR_HEADLINE}`
  return `${blocks([heading, errorBlock(error), 'Mend the cause, then run the job again.'])}\n`
}
