import type { Verdict } from '../change/forge.js'
import type { Result } from '../gate/result.js'
import { renderBrief } from './brief/brief.js'
import { findingsSection } from './findings.js'
import { MARKDOWN } from './format.js'
import { headline, ignoredLine, nextSteps, seatHolder, waysOut } from './gate-words.js'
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
import { linesOf } from './plain.js'
import { adviceLines, caveats, decidingRules, effectsOf, matchLabel, sizeLine, spotCheck } from './plan-words.js'

const MOST_SEATS = 100
const MOST_IGNORED = 20
const MOST_RULES = 50
const MOST_WARNINGS = 20
const MOST_BRIEFS = 20

const ICONS: Record<Verdict, string> = { pass: '✅', waiting: '⏳', blocked: '⛔', error: '⚠️' }

function message(given: string): string {
  return fenced(linesOf(given.slice(0, 10_000)).join('\n'))
}

function verdictSection(result: Result, room: Room): string {
  const { gate } = result
  const steps = nextSteps(result, MARKDOWN)
  const seats = gate.seats.map((seat) => [
    `${seat.filledBy ? ICONS.pass : ICONS.waiting} ${code(seat.lens)}`,
    seatHolder(seat, MARKDOWN),
  ])
  const problem = gate.error ?? gate.brokenPolicy
  return blocks([
    `## ${ICONS[gate.verdict]} ${headline(result, MARKDOWN)}`,
    steps.length > 0 && (steps.length > 1 ? `**Next:**\n\n${bullets(steps)}` : `**Next:** ${steps.join('')}`),
    problem !== undefined && message(problem),
    seats.length > 0 && table(['Lens', 'Review'], seats.slice(0, MOST_SEATS)),
    gate.ignored.length > 0 &&
      `**Did not count:**\n\n${bullets(firstFew(gate.ignored, room.limit(MOST_IGNORED), (entry) => ignoredLine(entry, MARKDOWN)))}`,
    ...(gate.override ? waysOut(result, MARKDOWN) : [waysOut(result, MARKDOWN).join(' ')]),
  ])
}

function tierSection({ plan }: Result, room: Room): string {
  const rules = decidingRules(plan)
  const notes = caveats(plan, 5, MARKDOWN)
  if (plan.lenses.length === 0 && rules.length === 0) {
    return blocks([`Tier **${plan.tier}**: ${sizeLine(plan)}.`, bullets(notes)])
  }
  const lines = firstFew(rules, room.limit(MOST_RULES), (rule) => {
    const found = firstFew(rule.matches, 5, (match) => matchLabel(match, MARKDOWN)).join(', ')
    const parts = [
      `${code(rule.name)} (${effectsOf(rule, plan, MARKDOWN)})${rule.why || found ? ':' : ''}`,
      rule.why && escapeText(rule.why),
      found,
    ]
    return parts.filter(Boolean).join(' ')
  })
  return blocks([
    `### Why ${plan.tier}`,
    `${sizeLine(plan)}: ${escapeText(plan.rationale)}`,
    bullets([...lines, ...notes]),
  ])
}

function body(result: Result, room: Room): string {
  const { plan, warnings } = result
  const advice = adviceLines(plan, MARKDOWN)
  return blocks([
    verdictSection(result, room),
    warnings.length > 0 &&
      `> [!WARNING]\n${firstFew(warnings, room.limit(MOST_WARNINGS), (warning) => `> ${escapeText(warning, 1000)}`).join('\n>\n')}`,
    tierSection(result, room),
    advice.length > 1 ? `**Advice:**\n\n${bullets(advice)}` : advice[0],
    plan.tier === 'inline' && `Spot check: ${spotCheck(MARKDOWN).join('; ')}.`,
    findingsSection(result, room),
  ])
}

/** The job summary, in Markdown. */
export function renderSummary(result: Result): string {
  return shrinkToFit(result.terms.largestSummary, (room) => {
    const briefs = firstFew(result.gate.dispatch, room.limit(MOST_BRIEFS), (lens) =>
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
  return `${blocks([`## ${ICONS.error} Error: review-tier could not decide`, message(error), 'Mend the cause, then run the job again.'])}\n`
}
