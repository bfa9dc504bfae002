// `preset: solo`: `team`'s rules, for reviewers who are agents and cost minutes.
import { changesCode } from '../classify/size.js'
import type { PresetRule } from '../policy/model.js'
import { TEAM_SETTINGS, TEAM_TIERS } from './team.js'

/** Where a change does take a person, as a stranger's does, one is enough. */
export const SOLO_SETTINGS: Record<string, unknown> = {
  ...TEAM_SETTINGS,
  tiers: { ...TEAM_TIERS, '1-reviewer': { ...TEAM_TIERS['1-reviewer'], code: 1 } },
  approvals: { 'max-people': 1, stale: 'on-risk' },
  reports: { lenses: ['all'] },
}

/** The tiers count only the lines that are added. */
export const ANY_CODE: PresetRule = {
  name: 'any-code',
  where: changesCode,
  floor: '1-reviewer',
  require: ['code'],
  why: 'Changes code.',
}
