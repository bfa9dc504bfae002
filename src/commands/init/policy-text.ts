import { oneLine } from '../../render/plain.js'

const COMMENT_WIDTH = 100

/** A path pattern that `init` proposes. */
export interface Proposal {
  pattern: string
  reason: string
}

/** A value that `init` proposes, or the reason why the default stands. */
export interface Setting<Value> {
  value?: Value
  reason: string
}

export interface Threshold {
  lines: number
  files: number
}

export interface Proposals {
  generated: Proposal[]
  surface: Proposal[]
  threshold?: Setting<Threshold>
  lensesPerPerson?: Setting<number>
}

/** `oneLine` spells characters as YAML's double quotes do. The three added here are not allowed in a YAML file. */
function printable(text: string): string {
  return oneLine(text).replace(/[\uFEFF\uFFFE\uFFFF]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`)
}

function scalar(text: string): string {
  if (/^\/[\w./-]+$/.test(text)) return text
  if (/^[\w./*-]+$/.test(text)) return `'${text}'`
  // An escaped `#` keeps the text from being taken for a runner's command, and altered, when it is printed.
  return `"${printable(text.replace(/[\\"]/g, '\\$&')).replaceAll('#', '\\u0023')}"`
}

function comment(text: string): string[] {
  const lines = printable(text).match(new RegExp(`\\S.{0,${COMMENT_WIDTH - 3}}(?= |$)`, 'g')) ?? []
  return lines.map((line) => `# ${line}`)
}

function items(proposals: Proposal[], indent: string): string[] {
  return proposals.map(({ pattern, reason }) => `${indent}- ${scalar(pattern)} # ${printable(reason)}`)
}

function generatedSection(generated: Proposal[]): string[] {
  if (generated.length === 0) return []
  return [
    ...comment('The lines of generated files do not count toward size. These change most often.'),
    'generated:',
    ...items(generated, '  '),
  ]
}

function surfaceSection(surface: Proposal[]): string[] {
  if (surface.length === 0) return comment('No sensitive file was found that the built-in rules leave uncovered.')
  return [
    ...comment(
      'The built-in rules know sensitive files by name. These are known by their code or their past. "review-tier lint" lists those that were left out.',
    ),
    'rules:',
    '  sensitive-files:',
    '    paths:',
    ...items(surface, '      '),
    '    require: [security]',
    '    why: Handles credentials, secrets or processes, or has needed security fixes.',
  ]
}

function settingSection<Value>(setting: Setting<Value> | undefined, write: (value: Value) => string[]): string[] {
  return setting ? [...comment(setting.reason), ...(setting.value === undefined ? [] : write(setting.value))] : []
}

export function policyText({ generated, surface, threshold, lensesPerPerson }: Proposals): string {
  const sections = [
    [
      ...comment('Proposed by "review-tier init". Try an edit with "review-tier backtest" and "review-tier lint".'),
      'preset: recommended',
    ],
    settingSection(threshold, ({ lines, files }) => [
      'tiers:',
      '  1-reviewer:',
      `    lines: ${lines}`,
      `    files: ${files}`,
    ]),
    generatedSection(generated),
    surfaceSection(surface),
    settingSection(lensesPerPerson, (count) => ['approvals:', `  lenses-per-person: ${count}`]),
  ]
  return sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n')
}
