// Detects text about merging a pull request, or about an override or overrule, which only people may make.
import { FORGES } from '../../forge/registry.js'

const PROGRAMS = FORGES.map(({ program }) => program.name)

/** "merge" alone is too common (git merges, merge sort), so it counts only together with `FORGE_WORDS`. */
const MERGE = /\bmerge\b(?!\.\w)/
const FORGE_WORDS = new RegExp(
  String.raw`\b(${PROGRAMS.join('|')}|pulls|merge_requests)\b(?!-)|\b(pr|mr|stack) +merge\b`,
)
const MERGES_BY_NAME =
  /(merge|enqueue)PullRequest|PullRequestAutoMerge|mergeRequestAccept|\bmr +accept\b|merge_request\.(auto_)?merge/

/** Also matches `overrule` followed by a finding's id, in case the program is started under another name. */
const OVERRIDE_COMMAND = /review-tier\S*\s+overr(ide|ule)\b|\boverrule\s+[0-9a-f]{12}\b/i

export function mentionsMerge(text: string): boolean {
  return MERGES_BY_NAME.test(text) || (MERGE.test(text) && FORGE_WORDS.test(text))
}

export function mentionsOverride(text: string): boolean {
  return OVERRIDE_COMMAND.test(text)
}

/** Shell patterns for a fast prefilter. Every call that the hook would block matches one pattern from each list. */
export const PREFILTER_WORDS: Record<'verbs' | 'subjects', string[]> = {
  verbs: ['[Mm]erge', 'accept', 'enqueue', '[Oo]verr'],
  subjects: [
    ...PROGRAMS,
    '[pm]r\\ ',
    'stack\\ ',
    'pulls',
    'PullRequest',
    'merge[_R]',
    '[Rr]eview-tier',
    'overrule',
    'mcp__',
  ],
}
