import { SOURCE } from '../../change/file-kinds.js'
import { inCode, joinExpressions, SOURCE_OUTSIDE_TESTS, WORKFLOWS, type PresetRule } from './common.js'
import {
  ADVISORY_ID,
  ATTACKS,
  GUARDS,
  PROCESS_LAUNCH,
  SECRETS_AND_ESCAPING,
  SECURITY_SURFACE,
  SECURITY_WORDING,
} from './security-signs.js'

const DEPENDENCY_BOTS = ['dependabot[bot]', 'renovate[bot]']

const ACTION_BUMP = {
  authors: DEPENDENCY_BOTS,
  'only-paths': [
    {
      path: [...WORKFLOWS, '.github/actions/'],
      'each-line': /^\s*(- +)?uses: *['"]?[\w./-]+@[\w./-]+['"]?( +#.*)?$/i,
    },
  ],
}

export const SECURITY_RULES: PresetRule[] = [
  {
    name: 'security-surface',
    paths: SECURITY_SURFACE,
    bias: 'up',
    require: ['security'],
    why: 'Touches code that handles credentials, secrets or cryptography.',
  },
  {
    name: 'process-launch',
    paths: SOURCE_OUTSIDE_TESTS,
    diff: inCode(PROCESS_LAUNCH),
    bias: 'up',
    require: ['security'],
    why: 'Starts a process.',
  },
  {
    name: 'review-gate',
    paths: [...WORKFLOWS, '.github/actions/', 'CODEOWNERS', '.gitattributes'],
    unless: ACTION_BUMP,
    bias: 'up',
    require: ['security'],
    'people-only': true,
    why: 'Changes how changes are checked.',
  },
  { name: 'review-gate', ...ACTION_BUMP, bias: 'up', why: 'Bumps an action that workflows run.' },
  {
    name: 'sensitive-code',
    paths: SOURCE_OUTSIDE_TESTS,
    diff: inCode(joinExpressions(SECRETS_AND_ESCAPING, GUARDS)),
    require: ['security'],
    why: 'Handles secrets, escapes data or guards against hostile input.',
  },
  {
    name: 'sensitive-code',
    paths: SOURCE,
    added: ATTACKS,
    require: ['security'],
    why: 'Describes or tests an attack.',
  },
  {
    name: 'advisory',
    text: ADVISORY_ID,
    unless: { authors: DEPENDENCY_BOTS },
    require: ['security'],
    why: 'Names a security advisory.',
  },
  // A dependency bot's description quotes release notes, so only its title and subjects are read.
  {
    name: 'advisory',
    title: ADVISORY_ID,
    authors: DEPENDENCY_BOTS,
    require: ['security'],
    why: 'Names a security advisory.',
  },
  {
    name: 'security-title',
    title: SECURITY_WORDING,
    require: ['security'],
    why: 'The title or a commit subject speaks of security.',
  },
  {
    name: 'security-label',
    labels: ['security', 'review:security'],
    require: ['security'],
    why: 'Labelled for security.',
  },
]
