import { Document, Pair, Scalar, stringify, YAMLMap } from 'yaml'
import { patternFor } from '../../diff/patterns.js'
import { oneLine } from '../../render/plain.js'
import { present } from '../../util/lists.js'
import type { Checks } from './propose-checks.js'
import type { Screeners } from './screeners.js'

const COMMENT_WIDTH = 100
const MAX_GENERATED = 40

/** See docs/measurements.md for what this limit catches and what it costs. */
const ADVISED_MAX_RISK = 40

export const STARTING_PRESETS = ['team', 'solo', 'recommended'] as const
export type StartingPreset = (typeof STARTING_PRESETS)[number]

export interface Proposal {
  pattern: string
  reason: string
}

/** The keys that `init` proposes, and why. Without `keys`, the reason says why the preset's values are kept. */
export interface ProposedSetting {
  keys?: Record<string, number>
  reason: string
}

export interface Proposals {
  preset: StartingPreset
  /** Whether agents' reports fill the lenses. */
  agents?: boolean
  /** Who screens what the rules would waive. If it names nobody, such a change takes one approval. */
  screeners?: Screeners
  generated: Proposal[]
  surface: Proposal[]
  /** For `tiers.1-reviewer`. */
  threshold?: ProposedSetting
  approvals?: ProposedSetting
  checks?: Checks
  /** The folders for which to suggest `weights`. */
  workspace?: string[]
  /** The path of the repository's CODEOWNERS file. */
  codeOwners?: string
}

/** One top-level key of the policy, with the comment above it. Without a value, only the comment is written. */
interface Section {
  key: string
  value: unknown
  comment: string
  /** The value is only a suggestion, and is written commented out. */
  isSuggestion?: boolean
}

function wrapComment(text: string): string {
  const lines = oneLine(text).match(new RegExp(`\\S.{0,${COMMENT_WIDTH - 3}}(?= |$)`, 'g')) ?? []
  return lines.map((line) => ` ${line}`).join('\n')
}

function patternList(proposals: Proposal[]): Scalar[] {
  return proposals.map(({ pattern, reason }) => {
    const item = new Scalar(pattern)
    // YAML allows escapes for invisible characters only in double quotes.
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
    '"review-tier lint" lists more that you may want to add.'
  return { key: 'rules', value: { 'sensitive-files': rule }, comment }
}

function withRemark(value: string | number, remark: string): Scalar {
  const scalar = new Scalar(value)
  scalar.comment = ` ${remark}`
  return scalar
}

/** Returns the keys under `reports` that turn screening on. */
export function screeningKeys({ bots, agent }: Screeners): { bots?: string[]; 'max-risk'?: number } {
  return {
    ...(bots.length > 0 && { bots }),
    ...((agent !== undefined || bots.length === 0) && { 'max-risk': ADVISED_MAX_RISK }),
  }
}

function reportsComment({ agents, screeners }: Proposals): string {
  const screened = 'A change that can alter behaviour and would need nobody is screened'
  if (agents) {
    const override = 'an admin submits a review that starts "/review-tier override <reason>"'
    return `Agents review. A change to this file or to a workflow still takes a person: where there is no other, ${override}.`
  }
  if (screeners?.bots.length) return `${screened}. It passes once every bot finds it clean, or with one approval.`
  return `${screened} by an agent. Above this risk, or with no agent, it takes one approval.`
}

function reportsSection(proposals: Proposals): Section {
  const { agents, screeners } = proposals
  const value = {
    ...(agents && {
      lenses: withRemark('all', "if strangers' code is reviewed, list the lenses and leave security to a person"),
    }),
    ...(screeners && screeningKeys(screeners)),
    ...((agents === true || screeners?.agent !== undefined) && {
      'recorded-by': [
        withRemark('github-actions[bot]', 'the workflow'),
        withRemark('admins', '"review-tier run --publish" on an admin\'s own machine'),
      ],
    }),
  }
  return { key: 'reports', value, comment: reportsComment(proposals) }
}

/** With agents, every reopened lens costs another review, so this sets `stale: on-risk`. `solo` already has it. */
function approvalsSection({ preset, approvals, agents }: Proposals): Section | undefined {
  if (preset === 'solo') return undefined
  if (!agents) return approvals && { key: 'approvals', value: approvals.keys, comment: approvals.reason }
  const comment = present(['A push needs only the review that it would need on its own.', approvals?.reason]).join(' ')
  return { key: 'approvals', value: { stale: 'on-risk', ...approvals?.keys }, comment }
}

function suggestions({ workspace = [], codeOwners }: Proposals): Section[] {
  const sections: Section[] = []
  if (workspace.length > 0) {
    const value = Object.fromEntries(workspace.map((folder) => [patternFor(folder), 1]))
    const comment =
      'To make a changed line in a folder count more or less towards the tiers, give it a weight such as 4 or 0.1:'
    sections.push({ key: 'weights', value, comment, isSuggestion: true })
  }
  if (codeOwners !== undefined) {
    const comment = `This policy does not use ${codeOwners}. To have the owners of the changed files give the code review:`
    sections.push({ key: 'lenses', value: { code: { approvers: 'codeowners' } }, comment, isSuggestion: true })
  }
  return sections
}

function sectionsOf(proposals: Proposals): Section[] {
  const { preset, agents, screeners, generated, surface, threshold } = proposals
  const origin = 'Proposed by "review-tier init". Try an edit with "review-tier backtest" and "review-tier lint".'
  const sections: Section[] = [{ key: 'preset', value: preset, comment: origin }]
  if (threshold) {
    const value = threshold.keys && { '1-reviewer': threshold.keys }
    sections.push({ key: 'tiers', value, comment: threshold.reason })
  }
  if (generated.length > 0) {
    const leftOut = generated.length - MAX_GENERATED
    const rest = leftOut > 0 ? ` For the other ${leftOut}, set linguist-generated in .gitattributes.` : ''
    const comment = `The lines of generated files do not count toward size. These change most often.${rest}`
    sections.push({ key: 'generated', value: patternList(generated.slice(0, MAX_GENERATED)), comment })
  }
  sections.push(surfaceSection(surface))
  if (agents || screeners) sections.push(reportsSection(proposals))
  if (proposals.checks) {
    const comment =
      '"review-tier run" runs these in a fresh copy before it pays any agent. Remove one that needs a secret.'
    sections.push({ key: 'checks', value: proposals.checks, comment })
  }
  const approvals = approvalsSection(proposals)
  if (approvals) sections.push(approvals)
  return [...sections, ...suggestions(proposals)]
}

export function policyText(proposals: Proposals): string {
  const document = new Document()
  const policy = new YAMLMap()
  const remarks: string[] = []
  for (const section of sectionsOf(proposals)) {
    if (section.value === undefined || section.isSuggestion) {
      const example = section.isSuggestion
        ? stringify({ [section.key]: section.value })
            .trimEnd()
            .split('\n')
        : []
      remarks.push([wrapComment(section.comment), ...example.map((line) => ` ${line}`)].join('\n'))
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
  // The YAML library leaves some invisible characters unescaped. `oneLine` escapes them in YAML's syntax.
  return text.split('\n').map(oneLine).join('\n')
}
