// `preset: team` requires review mainly for new code, and never needs more than two people.
import { isOwnProgram, leavesCodeUnchanged, type ClassifiedFile } from '../classify/classify.js'
import { isAdded } from '../classify/lines.js'
import { namesOf } from '../diff/file.js'
import { filesNamed, matches } from '../diff/patterns.js'
import type { PresetRule } from '../policy/model.js'
import { CONTAINER_FILES } from './build-files.js'
import { LOCKING } from './expressions.js'
import { conflictMarkers } from './finders/conflicts.js'
import { MANIFEST_FILES, newDependencies } from './finders/dependencies.js'
import { changedGuards } from './finders/guards.js'
import { lossOfData, removedResources } from './finders/migrations.js'
import { removedCode } from './finders/removals.js'
import { weakenedTests } from './finders/tests.js'
import { majorUpgrades } from './finders/upgrades.js'
import { wordsInNewCode } from './finders/words.js'
import { GATE_FILES, NO_FIXTURES, OUTSIDE_FIXTURES, SECURITY_SURFACE } from './security.js'

export const TEAM_TIERS = {
  '1-reviewer': { code: 20, lines: 300, files: 1 },
  '3-axis': { code: 400, lines: 2000, files: 50 },
}

/** The preset's settings, in the form of a policy file. The user's own keys are merged over them. */
export const TEAM_SETTINGS: Record<string, unknown> = {
  size: 'reviewable',
  tiers: TEAM_TIERS,
  approvals: { 'max-people': 2, stale: 'on-risk', 'exclude-requesters': true },
}

const INPUT_WORDS = [
  ...['header', 'request', 'url', 'uri', 'query', 'cookie', 'body', 'parse', 'decode', 'escape', 'redirect', 'host'],
  ...['path', 'symlink', 'mount', 'unsafe', 'token', 'permission'],
]

const UI_FILE = /\.(jsx|tsx|vue|svelte|html?|hbs|twig|erb|jinja2?|j2|njk|ejs|liquid|haml|slim|pug)$/i

/** Matches code by which a UI component reads outside input itself, on the server or from the URL. */
const TAKES_INPUT =
  /use server|\b(req|request)\.|\b(loader|action|getServerSideProps) ?[(=:] ?(async|\{ ?(req|params))|[sS]earchParams|\blocation\.|\bcookies?\b|postMessage|\bredirect\(|v-html|\{@html/

function onlyRendersUi({ file, toRead }: ClassifiedFile): boolean {
  return UI_FILE.test(file.path) && !file.patchWithheld && !toRead.some(({ text }) => TAKES_INPUT.test(text))
}

const ICONS = filesNamed(['*icon{,s}.{js,ts,jsx,tsx,vue,svelte}', '{icon*,**/icons/**/*}.{jsx,tsx,vue,svelte}'])

function isIcon({ file }: ClassifiedFile): boolean {
  return namesOf(file).every((name) => matches(ICONS, name))
}

function changesBehaviour(entry: ClassifiedFile): boolean {
  const onlyAddsTests = entry.kind === 'test' && entry.file.deletions === 0 && entry.file.additions > 0
  return !onlyAddsTests && !(leavesCodeUnchanged(entry) && entry.tests.every(isAdded))
}

/** Migrations that are applied once, in order. Requiring a number in the path excludes code that only loads them. */
const NUMBERED_MIGRATIONS = filesNamed([
  '**/{migrations,migration,migrate,alembic,changelog,drizzle,evolutions}/**/*[0-9]*{,/*}.{sql,py,rb,js,ts,php,go,cs,exs,java,kt,rs,xml}',
  '**/{migrations,migrate}/**/*.sql',
  '**/alembic/versions/*.py',
  '**/db/changelog/**/*.{yml,yaml}',
  'V[0-9]*__*.sql',
])

const MIGRATIONS = [
  ...filesNamed([
    '*.{sql,psql,pgsql}',
    '**/{migrations,migration,migrate,alembic,changelog}/**/*.{py,rb,js,ts,php,go,cs,exs,java,kt,rs,xml,yml,yaml}',
    '*migrat*.{py,rb,js,ts,php,go,cs,ex,exs,java,kt,rs,swift,dart}',
    '!{down,*[._]down,U[0-9]*__*,*[._]rollback,*[._]undo}.sql',
  ]),
  '!{rollback,rollbacks,revert}/',
]

const PACKAGE_FILES = [...MANIFEST_FILES, NO_FIXTURES, '!{examples,example}/']

function isOwnFile({ kind }: ClassifiedFile): boolean {
  return kind === 'code' || kind === 'data'
}

/** Rules for changes that need a reviewer however small they are. */
const NEEDS_A_REVIEWER: PresetRule[] = [
  { name: 'removes-code', finds: removedCode(20), why: 'Removes code that appears nowhere else in the change.' },
  {
    name: 'weakens-tests',
    paths: OUTSIDE_FIXTURES,
    finds: weakenedTests,
    why: 'Skips a test, or leaves fewer than before.',
  },
  {
    name: 'new-dependency',
    paths: PACKAGE_FILES,
    where: isOwnFile,
    finds: newDependencies,
    why: 'Adds a dependency.',
  },
  {
    name: 'new-dependency',
    status: ['added', 'modified'],
    where: ({ format, kind }) => format === 'compiled' && kind !== 'test',
    why: 'Brings in a compiled program, which nobody can read.',
  },
  {
    name: 'concurrency',
    where: isOwnProgram,
    finds: changedGuards(LOCKING, ['added', 'removed']),
    why: 'Changes a lock or an atomic operation.',
  },
  {
    name: 'edits-migration',
    paths: NUMBERED_MIGRATIONS,
    status: ['modified', 'removed', 'renamed'],
    where: (entry) => isOwnFile(entry) && !leavesCodeUnchanged(entry),
    why: 'Changes a migration that may have been applied already.',
  },
  { name: 'conflict-markers', paths: OUTSIDE_FIXTURES, finds: conflictMarkers, why: "Adds a conflict's markers." },
  {
    name: 'destructive-migration',
    paths: MIGRATIONS,
    where: ({ kind }) => kind !== 'test',
    finds: lossOfData,
    why: 'Drops a table or a column, or deletes rows.',
  },
  {
    name: 'destructive-migration',
    paths: filesNamed(['*.{tf,tofu}']),
    where: isOwnFile,
    finds: removedResources,
    why: 'Removes a resource, which Terraform will destroy.',
  },
  {
    name: 'major-upgrade',
    paths: [...filesNamed(CONTAINER_FILES), ...PACKAGE_FILES],
    where: isOwnFile,
    finds: majorUpgrades,
    why: 'Moves a dependency to a version that may break its callers.',
  },
]

/** These replace any `recommended` rules of the same name. */
const TEAM_RULES: PresetRule[] = [
  {
    ...SECURITY_SURFACE,
    where: (entry) => changesBehaviour(entry) && SECURITY_SURFACE.where(entry) && !isIcon(entry),
  },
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
    where: (entry) => isOwnProgram(entry) && !onlyRendersUi(entry),
    finds: wordsInNewCode(INPUT_WORDS, 2),
    require: ['security'],
    why: 'Adds code that handles outside input.',
  },
  ...NEEDS_A_REVIEWER.map((rule): PresetRule => ({ ...rule, floor: '1-reviewer' })),
]

export function teamRules(recommended: PresetRule[]): PresetRule[] {
  // `fix-backs` is off because answering a review must not raise the tier.
  const leftOut = ['fix-backs', ...TEAM_RULES.map(({ name }) => name)]
  return [...recommended.filter(({ name }) => !leftOut.includes(name)), ...TEAM_RULES]
}
