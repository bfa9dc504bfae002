import type { Finding } from '../gate/findings/finding.js'
import type { Verdict } from '../gate/model.js'
import { present } from '../util/lists.js'
import { clip } from '../util/text.js'
import { PLAIN, terminalFormat, type Paint, type Style } from './format.js'
import { blocks, firstFew } from './markdown.js'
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
import { guideLine, guidesOf, restOf } from './wording/guide.js'
import { isOverrideNeeded, nextSteps, overrideHint, waysOut } from './wording/next-steps.js'
import { waitingFileLines } from './wording/owners.js'
import { letsAgentsReview, reviewsSoFar } from './wording/people.js'
import {
  adviceLines,
  caveats,
  codeLine,
  decidingRules,
  effectsOf,
  matchLabel,
  sizeLine,
  tierLine,
} from './wording/plan.js'
import { questionsOf } from './wording/questions.js'
import { objectionLines, screeningLines } from './wording/screening.js'
import { headline, ignoredLines } from './wording/verdict.js'

const WIDTH = 100
const MAX = {
  findings: 200,
  reviewersOfFinding: 50,
  rules: 50,
  matchesOfRule: 5,
  owners: 50,
  filesOfGuide: 10,
  questions: 100,
  objections: 20,
  ignored: 20,
  earlierReviews: 20,
  quotedCharacters: 20_000,
}

const MARKS: Record<Verdict, [Style, string]> = {
  pass: ['green', '✔'],
  waiting: ['yellow', '…'],
  blocked: ['red', '✖'],
  error: ['red', '!'],
}

function indent(lines: string[], by = '  '): string[] {
  return lines.map((line) => by + line)
}

/** Breaks a long line of prose at spaces, so that a quotation keeps its margin. */
function wrap(line: string): string[] {
  return line.length <= WIDTH ? [line] : (line.match(new RegExp(`.{1,${WIDTH}}(?: |$)|.{${WIDTH}}`, 'gu')) ?? [line])
}

function alignedColumns(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0))
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? []
  const lines = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '))
  return indent(lines.map((line) => line.trimEnd())).join('\n')
}

function section(title: string, lines: string[], paint: Paint): string | false {
  return lines.length > 0 && [paint('bold', title), ...indent(lines)].join('\n')
}

type BriefCommand = (lens: string) => string

function dispatchSection(result: Result, paint: Paint, briefCommand: BriefCommand | undefined): string | false {
  const { dispatch } = result.gate
  const [first] = dispatch
  if (!letsAgentsReview(result)) {
    const command = first === undefined ? undefined : briefCommand?.(first)
    return command !== undefined && paint('dim', `For an agent's advice, give it the output of: ${command}`)
  }
  const width = Math.max(...dispatch.map((lens) => lens.length))
  const lines = dispatch.map((lens) =>
    briefCommand ? `${lens.padEnd(width)}  ${paint('dim', briefCommand(lens))}` : lens,
  )
  return section('Dispatch: give each brief to a fresh reviewer', lines, paint)
}

/** `briefCommand`, if given, returns the command that prints a lens's brief. */
export function planText(result: Result, paint: Paint, briefCommand?: BriefCommand): string {
  const { plan, policy } = result
  const format = terminalFormat(paint)
  const facts = [
    `Size       ${present([sizeLine(plan), codeLine(plan)]).join('. ')}`,
    `Base tier  ${plan.baseTier}`,
    `Bias       ${plan.bias}`,
    `Lenses     ${plan.lenses.join(', ') || 'none required'}`,
    `Why        ${format.text(plan.rationale)}`,
    ...(policy.fromDefaultBranch ? ["Policy     the default branch's, as this one has none"] : []),
    ...(policy.files.length > 1 ? [`Policy     ${format.text(policy.files.join(', then '))}`] : []),
  ]
  const rules = firstFew(decidingRules(plan), MAX.rules, (rule) => {
    const why = rule.why ? `: ${format.text(rule.why)}` : ''
    const matches = firstFew(rule.matches, MAX.matchesOfRule, (match) => matchLabel(match, result, format))
    return [`${format.code(rule.name)} (${effectsOf(rule, plan, format)})${why}`, ...indent(matches, '    ')].join('\n')
  })
  return blocks([
    section(`Tier: ${plan.tier}${plan.security ? ' + security' : ''}`, facts, paint),
    section('Factors', [...rules, ...caveats(plan, format)], paint),
    section('Advice', adviceLines(result, format), paint),
    dispatchSection(result, paint, briefCommand),
  ])
}

function quote(lead: string, text: string | undefined): string[] {
  return text ? indent(linesOf(lead + clip(text, MAX.quotedCharacters)).flatMap(wrap), '│ ') : []
}

function findingText(finding: Finding, index: number, paint: Paint): string {
  const format = terminalFormat(paint)
  const isMerged = finding.evidence.length > 1
  const evidence = finding.evidence
    .slice(0, MAX.reviewersOfFinding)
    .flatMap((reported) => [
      ...(isMerged ? [paint('dim', reviewerLine(reported, finding, PLAIN))] : []),
      ...quote('', reported.detail),
      ...quote('Fix: ', reported.fix),
      ...quote('Suggestion:\n', reported.suggestion),
    ])
  const label = paint(finding.blocking ? 'red' : 'yellow', `${labelOf(finding)}:`)
  const heading = `${index + 1}. ${label} ${format.strong(format.text(finding.title))}`
  return [heading, ...indent([findingFacts(finding, format).join(' · '), ...evidence], '     ')].join('\n')
}

export function findingsText(result: Result, paint: Paint): string {
  const { findings, reports } = result.gate
  const format = terminalFormat(paint)
  const grid = riskGrid(findings)
  const overview = reports.length + findings.length > 0 ? [tally(findings), ...reportNotes(result, format)] : []
  const earlier = firstFew(
    earlierFindingsInOrder(result),
    MAX.findings,
    (one) => `- ${earlierFindingLine(one, format)}`,
  )
  return blocks([
    section(findingsHeading(result.gate), overview, paint),
    ...indent(firstFew(findings, MAX.findings, (finding, index) => findingText(finding, index, paint))),
    grid.length > 0 && alignedColumns([GRID_COLUMNS, ...grid]),
    section('Earlier findings', present([earlierFindingsNote(result), ...earlier]), paint),
  ])
}

/** Renders the files that a reviewer should read, and the questions to ask of them. */
export function guideText(result: Result, paint: Paint): string {
  const format = terminalFormat(paint)
  const guides = guidesOf(result, format).map(({ title, lead, entries, rest }) => {
    const files = entries
      .slice(0, MAX.filesOfGuide)
      .map((entry, index) => `${index + 1}. ${guideLine(entry, result, format)}`)
    const more = entries.slice(MAX.filesOfGuide)
    return section(title, present([lead, ...files, more.length > 0 && `… and ${restOf(more)}.`, rest]), paint)
  })
  const questions = firstFew(questionsOf(result, format), MAX.questions, ({ text }) => text)
  return blocks([...guides, section('What to look for', questions, paint)])
}

export function gateText(result: Result, paint: Paint): string {
  const { gate, change } = result
  const format = terminalFormat(paint)
  const lines = [
    tierLine(result.plan, format),
    ...nextSteps(result, format).map((step, index) => `${index === 0 ? 'Next' : 'Also'}: ${step}`),
    ...(gate.brokenPolicy === undefined ? [] : linesOf(gate.brokenPolicy)),
    ...indent(waitingFileLines(result, MAX.owners, format)),
    ...present([waiverLine(result)]),
    ...screeningLines(result, format),
    ...objectionLines(result, MAX.objections, format).map((line) => `Objection: ${line}`),
    ...creditLines(result, format),
    ...reviewsSoFar(result, format),
    ...firstFew(earlierReviewLines(result, format), MAX.earlierReviews, String),
    ...ignoredLines(result, MAX.ignored, format).map(
      (line) => `Did not count: ${line.replace(/^./, (first) => first.toLowerCase())}`,
    ),
    // These hints involve submitting a review, which is possible only on a pull request.
    ...(change.number === undefined ? [] : waysOut(result, format)),
    ...present([change.number !== undefined && isOverrideNeeded(result) && overrideHint(result, format)]),
  ]
  const title = `${paint(...MARKS[gate.verdict])} ${paint('bold', headline(result, PLAIN))}`
  return [title, ...indent(lines)].join('\n')
}
