// `preset: solo` is `team` adapted for reviewers who are agents, whose reviews take only minutes.
import { changesCode } from '../classify/size.js'
import type { PresetRule } from '../policy/model.js'
import { TEAM_SETTINGS, TEAM_TIERS } from './team.js'

/** When a change does need a person, such as one from an outside author, one person is enough. */
export const SOLO_SETTINGS: Record<string, unknown> = {
  ...TEAM_SETTINGS,
  tiers: { ...TEAM_TIERS, '1-reviewer': { ...TEAM_TIERS['1-reviewer'], code: 1 } },
  approvals: { 'max-people': 1, stale: 'on-risk' },
  reports: { lenses: ['all'] },
}

/** Requires a review for any change to code, including deletions, which the tiers' `code` thresholds do not count. */
export const ANY_CODE: PresetRule = {
  name: 'any-code',
  where: changesCode,
  floor: '1-reviewer',
  require: ['code'],
  why: 'Changes code.',
}
