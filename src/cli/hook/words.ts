// Tells whether text speaks of merging a pull request, or of a ruling that is for people.
import { FORGES } from '../../forge/registry.js'

const PROGRAMS = FORGES.map(({ program }) => program.name)

/** The word alone is too common: git merges, and so do sorts and spreadsheets. */
const MERGE = /\bmerge\b(?!\.\w)/
const OF_A_FORGE = new RegExp(
  String.raw`\b(${PROGRAMS.join('|')}|pulls|merge_requests)\b(?!-)|\b(pr|mr|stack) +merge\b`,
)
const MERGES_BY_NAME =
  /(merge|enqueue)PullRequest|PullRequestAutoMerge|mergeRequestAccept|\bmr +accept\b|merge_request\.(auto_)?merge/

/** A finding's id gives the command away under whatever name it is started. */
const OVERRIDE_COMMAND = /review-tier\S*\s+overr(ide|ule)\b|\boverrule\s+[0-9a-f]{12}\b/i

export function speaksOfMerging(text: string): boolean {
  return MERGES_BY_NAME.test(text) || (MERGE.test(text) && OF_A_FORGE.test(text))
}

export function mentionsOverride(text: string): boolean {
  return OVERRIDE_COMMAND.test(text)
}

/** A shell's patterns for a quick first look. Whatever the hook would hold contains one of each list. */
export const QUICK_LOOK: Record<'verbs' | 'subjects', string[]> = {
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
