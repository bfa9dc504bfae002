import { Document, Pair, Scalar, YAMLMap } from 'yaml'
import { oneLine } from '../../render/plain.js'

const COMMENT_WIDTH = 100

export const STARTING_PRESETS = ['team', 'recommended'] as const
export type StartingPreset = (typeof STARTING_PRESETS)[number]

/** A path pattern that `init` proposes. */
export interface Proposal {
  pattern: string
  reason: string
}

/** The keys that `init` proposes, or only the reason why the preset's stand. */
export interface Setting {
  keys?: Record<string, number>
  reason: string
}

export interface Proposals {
  preset: StartingPreset
  generated: Proposal[]
  surface: Proposal[]
  /** For `tiers.1-reviewer`. */
  threshold?: Setting
  approvals?: Setting
}

/** One key of the policy under its comment. Without a value, only the comment is written. */
interface Section {
  key: string
  value: unknown
  comment: string
}

function wrapComment(text: string): string {
  const lines = oneLine(text).match(new RegExp(`\\S.{0,${COMMENT_WIDTH - 3}}(?= |$)`, 'g')) ?? []
  return lines.map((line) => ` ${line}`).join('\n')
}

function patternList(proposals: Proposal[]): Scalar[] {
  return proposals.map(({ pattern, reason }) => {
    const item = new Scalar(pattern)
    // Only between double quotes can an invisible character be written as an escape.
    if (oneLine(pattern) !== pattern) item.type = Scalar.QUOTE_DOUBLE
    item.comment = ` ${oneLine(reason)}`
    return item
  })
}

function surfaceSection(surface: Proposal[]): Section {
  if (surface.length === 0) {
    const comment = 'No sensitive file was found that the built-in rules leave uncovered.'
    return { key: 'rules', value: undefined, comment }
  }
  const rule = {
    paths: patternList(surface),
    require: ['security'],
    why: 'Handles credentials, secrets or processes, or has needed security fixes.',
  }
  const comment =
    'The built-in rules know sensitive files by name. These are known by their code or their past. ' +
    '"review-tier lint" lists those that were left out.'
  return { key: 'rules', value: { 'sensitive-files': rule }, comment }
}

function sectionsOf({ preset, generated, surface, threshold, approvals }: Proposals): Section[] {
  const origin = 'Proposed by "review-tier init". Try an edit with "review-tier backtest" and "review-tier lint".'
  const sections: Section[] = [{ key: 'preset', value: preset, comment: origin }]
  if (threshold) {
    const value = threshold.keys && { '1-reviewer': threshold.keys }
    sections.push({ key: 'tiers', value, comment: threshold.reason })
  }
  if (generated.length > 0) {
    const comment = 'The lines of generated files do not count toward size. These change most often.'
    sections.push({ key: 'generated', value: patternList(generated), comment })
  }
  sections.push(surfaceSection(surface))
  if (approvals) sections.push({ key: 'approvals', value: approvals.keys, comment: approvals.reason })
  return sections
}

export function policyText(proposals: Proposals): string {
  const document = new Document()
  const policy = new YAMLMap()
  const remarks: string[] = []
  for (const section of sectionsOf(proposals)) {
    if (section.value === undefined) {
      remarks.push(wrapComment(section.comment))
      continue
    }
    const key = new Scalar(section.key)
    key.commentBefore = wrapComment(section.comment)
    key.spaceBefore = policy.items.length > 0
    policy.add(new Pair(key, document.createNode(section.value)))
  }
  document.contents = policy
  document.comment = remarks.join('\n\n')
  const text = document.toString({ singleQuote: true, doubleQuotedAsJSON: true, lineWidth: 0 })
  // The library leaves some invisible characters as they are. `oneLine` spells them as YAML does.
  return text.split('\n').map(oneLine).join('\n')
}
