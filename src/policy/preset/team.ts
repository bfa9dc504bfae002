// `preset: team`: review where new code is, and never by more than two people.
import { MANIFESTS } from '../../change/file-kinds.js'
import { filesNamed } from '../../change/patterns.js'
import { joinExpressions } from '../../util/expressions.js'
import { CONTAINER_FILES } from './build-files.js'
import { exceptLines } from './expressions.js'
import type { PresetRule } from './index.js'
import { GATE_FILES, NO_FIXTURES } from './security.js'

/** Written as a policy file would write them. The user's own keys are merged over these. */
export const TEAM_SETTINGS: Record<string, unknown> = {
  size: 'reviewable',
  tiers: {
    '1-reviewer': { code: 20, lines: 300, files: 1 },
    '3-axis': { code: 400, lines: 2000, files: 50 },
  },
  approvals: { 'max-people': 2, stale: 'on-risk', 'exclude-requesters': true },
  reports: { 'earlier-findings': 'require' },
}

const INPUT_WORDS = [
  ...['header', 'request', 'url', 'uri', 'query', 'cookie', 'body', 'parse', 'decode', 'escape', 'redirect', 'host'],
  ...['path', 'symlink', 'mount', 'unsafe', 'token', 'permission'],
]

const MIGRATIONS = [
  ...filesNamed(['*.{sql,psql,pgsql}']),
  '**/{migrations,migration,migrate,alembic,changelog}/**/*.{py,rb,js,ts,php,go,cs,exs,java,kt,rs,xml,yml,yaml}',
  // The way back from creating a table is to drop it.
  '!{down,*[._]down}.sql',
  NO_FIXTURES,
]

const LOSES_DATA = exceptLines(
  /^\s{0,80}(-- |# |\/\/ )(?!.*\*\/).*$/,
  joinExpressions(
    /\bdrop\s{1,9}(table|column|database|schema|partition)\b|\bdelete\s{1,9}from\b|\btruncate\s{1,9}[\w"`[]/,
    // SQL lets `ALTER TABLE users DROP email` leave out the word "column".
    /(\balter\s{1,9}table\b.{1,200}\s|^\s{0,80})drop\s{1,9}(?!(constraint|index|key|foreign|primary|default|not|check|view|trigger|function|procedure|type|sequence|policy|materialized)\b)[\w"`[]/,
    // The same in the words of Rails, Django, Alembic, Knex, Sequelize, Laravel, Entity Framework, Liquibase and Ecto.
    /\b(drop|remove|delete)_?(table|column|field|model|reference)|Schema::drop|\bt\.remove |\bremove[ (]:/,
  ),
)

const VERSIONED_FILES = [
  ...filesNamed([
    ...MANIFESTS,
    ...CONTAINER_FILES,
    '{setup.py,setup.cfg,pnpm-workspace.yaml,pubspec.yaml,mix.exs,Package.swift,Podfile,build.sbt}',
  ]),
  '**/requirements/*.{txt,in}',
  '!{examples,example}/',
  NO_FIXTURES,
]

/** The rules that only this preset has. */
const TEAM_RULES: PresetRule[] = [
  {
    name: 'review-gate',
    paths: GATE_FILES,
    require: ['security'],
    'people-only': true,
    why: 'Changes how changes are checked.',
  },
  {
    name: 'input-handling',
    'min-code': 10,
    wordsInNewCode: { words: INPUT_WORDS, atLeast: 2 },
    require: ['security'],
    why: 'Adds code that handles outside input.',
  },
  {
    name: 'destructive-migration',
    paths: MIGRATIONS,
    added: LOSES_DATA,
    floor: '1-reviewer',
    why: 'Drops a table or a column, or deletes rows.',
  },
  {
    name: 'major-upgrade',
    majorUpgradeIn: VERSIONED_FILES,
    floor: '1-reviewer',
    why: 'Moves a dependency to another major version.',
  },
]

/** `fix-backs` is off because answering a review must not raise the tier. `review-gate` is replaced above. */
const LEFT_OUT = ['fix-backs', 'review-gate']

export function teamRules(recommended: PresetRule[]): PresetRule[] {
  const kept = recommended
    .filter(({ name }) => !LEFT_OUT.includes(name))
    .map((rule): PresetRule => (rule.name === 'security-surface' ? { ...rule, ignoresCommentEdits: true } : rule))
  return [...kept, ...TEAM_RULES]
}
