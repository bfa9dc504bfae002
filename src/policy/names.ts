export const TIERS = ['inline', '1-reviewer', '3-axis'] as const
export type Tier = (typeof TIERS)[number]

export const BUILT_IN_LENSES = [
  'spec',
  'code',
  'test',
  'security',
  'dynamic',
  'architecture',
  'consumer',
  'performance',
  'database',
  'dependency',
  'infrastructure',
  'frontend',
  'docs',
  'verify',
  'risk',
] as const
export type BuiltInLens = (typeof BUILT_IN_LENSES)[number]

export const DEFAULT_POLICY_PATH = '.github/review-tier.yml'
export const DEFAULT_POLICY_PATHS: string[] = [DEFAULT_POLICY_PATH, '.github/review-tier.yaml']

/** Instructions that every brief includes, if the target branch has them. */
export const REVIEW_RULES_PATH = '.claude/review-rules.md'

/** The entry in a lens's `approvers` that means the owners of the changed files. */
export const CODE_OWNERS = 'codeowners'

/** Returns `org/team` for an entry such as `@org/team` in a list of people, and undefined for any other entry. */
export function teamOf(entry: string): string | undefined {
  return entry.includes('/') ? entry.slice(1) : undefined
}

/** Returns the login for an entry such as `@user` or `name[bot]`, and undefined for a team or a keyword. */
export function loginOf(entry: string): string | undefined {
  return ['writers', 'admins', CODE_OWNERS].includes(entry) || teamOf(entry) ? undefined : entry.replace(/^@/, '')
}

/** The kinds of credit, in the order in which they are tried. */
export const CREDIT_KINDS = ['promotions', 'reverts', 'backports'] as const
export type CreditKind = (typeof CREDIT_KINDS)[number]
