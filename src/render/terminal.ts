import { baseNameOf } from '../change/file.js'
import type { Verdict } from '../change/forge.js'
import type { Finding } from '../findings/finding.js'
import type { Result } from '../gate/result.js'
import { clip } from '../util/text.js'
import {
  directionOf,
  findingNotes,
  findingsHeading,
  GRID_COLUMNS,
  OVERVIEW_COLUMNS,
  placeOf,
  reportNotes,
  reviewerLine,
  riskGrid,
  standingOf,
  tally,
} from './finding-words.js'
import type { Paint, Style } from './format.js'
import { PLAIN, terminalFormat } from './format.js'
import { headline, ignoredLine, nextSteps, seatHolder, waysOut } from './gate-words.js'
import { blocks, firstFew } from './markdown.js'
import { linesOf, oneLine } from './plain.js'
import { adviceLines, caveats, decidingRules, effectsOf, matchLabel, sizeLine, spotCheck } from './plan-words.js'

const WIDTH = 100
const MOST_FINDINGS = 200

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

function table(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0))
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? []
  const lines = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '))
  return indent(lines.map((line) => line.trimEnd())).join('\n')
}

function section(title: string, lines: string[], paint: Paint): string | false {
  return lines.length > 0 && [paint('bold', title), ...indent(lines)].join('\n')
}

/** `briefCommand` gives the command that prints a lens's brief, where there is one. */
export function planText({ plan, gate }: Result, paint: Paint, briefCommand?: (lens: string) => string): string {
  const format = terminalFormat(paint)
  const facts = [
    `Size       ${sizeLine(plan)}`,
    `Base tier  ${plan.baseTier}`,
    `Bias       ${plan.bias}`,
    `Lenses     ${plan.lenses.join(', ') || 'none required'}`,
    `Why        ${format.text(plan.rationale)}`,
  ]
  const rules = firstFew(decidingRules(plan), 50, (rule) =>
    [
      `${format.code(rule.name)} (${effectsOf(rule, plan, format)})${rule.why ? `: ${format.text(rule.why)}` : ''}`,
      ...indent(
        firstFew(rule.matches, 5, (match) => matchLabel(match, format)),
        '    ',
      ),
    ].join('\n'),
  )
  const width = Math.max(...gate.dispatch.map((lens) => lens.length))
  const dispatch = gate.dispatch.map((lens) =>
    briefCommand ? `${lens.padEnd(width)}  ${paint('dim', briefCommand(lens))}` : lens,
  )
  return blocks([
    section(`Tier: ${plan.tier}${plan.security ? ' + security' : ''}`, facts, paint),
    section('Factors', [...rules, ...caveats(plan, 5, format)], paint),
    section('Advice', adviceLines(plan, format), paint),
    plan.tier === 'inline' &&
      section(
        'Spot check',
        spotCheck(format).map((step) => `- ${step}`),
        paint,
      ),
    section('Dispatch: give each brief to a fresh reviewer', dispatch, paint),
  ])
}

/** Cut to fit one line. The evidence below it has each part whole. */
function overviewRow(finding: Finding, index: number): string[] {
  const { severity, origin, path = '', line, title } = finding
  const cell = (text: string, length: number): string => clip(oneLine(clip(text, length)), length)
  const place = cell(baseNameOf(path), 16) + (path && line ? `:${line}` : '')
  return [String(index + 1), severity, origin, place, cell(title, 30), cell(directionOf(finding), 20)]
}

function findingText(finding: Finding, index: number, paint: Paint): string {
  const format = terminalFormat(paint)
  const label = [finding.severity, finding.origin, standingOf(finding)].filter(Boolean).join(', ')
  const quote = (lead: string, given?: string): string[] =>
    given ? indent(linesOf(lead + clip(given, 20_000)).flatMap(wrap), '│ ') : []
  const evidence = finding.evidence
    .slice(0, 50)
    .flatMap((reported) => [
      paint('dim', reviewerLine(reported, finding, PLAIN)),
      ...quote('', reported.detail),
      ...quote('Fix: ', reported.fix),
      ...quote('Suggestion:\n', reported.suggestion),
    ])
  return [
    `${index + 1}. ${paint(finding.blocking ? 'red' : 'yellow', `[${label}]`)} ${format.strong(format.text(finding.title))}`,
    ...indent(
      [
        `${placeOf(finding, format)} ${paint('dim', `id ${finding.id}`)}`.trim(),
        ...findingNotes(finding, format),
        ...evidence,
      ],
      '     ',
    ),
  ].join('\n')
}

export function findingsText(result: Result, paint: Paint): string {
  const { findings, reports } = result.gate
  if (reports.length === 0) return ''
  const format = terminalFormat(paint)
  const grid = riskGrid(findings)
  return blocks([
    section(findingsHeading(result.gate), [tally(findings), ...reportNotes(result, format)], paint),
    findings.length > 0 && table([OVERVIEW_COLUMNS, ...findings.slice(0, MOST_FINDINGS).map(overviewRow)]),
    ...indent(firstFew(findings, MOST_FINDINGS, (finding, index) => findingText(finding, index, paint))),
    grid.length > 0 && table([GRID_COLUMNS, ...grid]),
  ])
}

export function gateText(result: Result, paint: Paint): string {
  const { gate } = result
  const format = terminalFormat(paint)
  const mark = (verdict: Verdict): string => paint(...MARKS[verdict])
  const width = Math.max(...gate.seats.map(({ lens }) => lens.length))
  const lines = [
    ...gate.seats.map(
      (seat) => `${mark(seat.filledBy ? 'pass' : 'waiting')} ${seat.lens.padEnd(width)}  ${seatHolder(seat, format)}`,
    ),
    ...firstFew(
      gate.ignored,
      20,
      (entry) => `Did not count: ${ignoredLine(entry, format).replace(/^./, (first) => first.toLowerCase())}`,
    ),
    ...nextSteps(result, format).map((step) => `Next: ${step}`),
    ...(gate.brokenPolicy === undefined ? [] : linesOf(gate.brokenPolicy)),
    // The ways out are reviews, which only a pull request has.
    ...(result.change.number === undefined ? [] : waysOut(result, format)),
  ]
  const title = paint('bold', headline(result, PLAIN))
  return [`${mark(gate.verdict)} ${title}`, ...indent(lines)].join('\n')
}
