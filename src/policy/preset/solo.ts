// `preset: solo`: `team`'s rules, for reviewers who are agents and cost minutes.
import { changesCode } from '../../account/size.js'
import type { PresetRule } from '../model.js'
import { TEAM_SETTINGS } from './team.js'

/** Where a change does take a person, as a stranger's does, one is enough. */
export const SOLO_SETTINGS: Record<string, unknown> = {
  ...TEAM_SETTINGS,
  approvals: { 'max-people': 1, stale: 'on-risk' },
  reports: { lenses: ['all'] },
}

export const ANY_CODE: PresetRule = { name: 'any-code', where: changesCode, require: ['code'], why: 'Changes code.' }
