// `preset: solo` is `team` adapted for reviewers who are agents, whose reviews take only minutes.
import { nonInertFiles } from '../classify/inert.js'
import type { PresetRule } from '../policy/model.js'
import { TEAM_TIERS } from './team.js'

/** When a change does need a person, such as one from an outside author, one person is enough. */
export const SOLO_SETTINGS: Record<string, unknown> = {
  // Agents are cheap, so the default ladder's sizes stay, and lines of code only add to them.
  tiers: {
    '1-reviewer': { ...TEAM_TIERS['1-reviewer'], code: 1 },
    '3-axis': { code: TEAM_TIERS['3-axis'].code },
  },
  approvals: { 'max-people': 1, stale: 'on-risk' },
  reports: { lenses: ['all'] },
}

/** Requires a review for every change that is not inert, however small. */
export const ANY_CODE: PresetRule = {
  name: 'any-code',
  finds: (_, classification) => nonInertFiles(classification).map(({ file }) => ({ path: file.path })),
  floor: '1-reviewer',
  require: ['code'],
  why: 'Can change behaviour.',
}
