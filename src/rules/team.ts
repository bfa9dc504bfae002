// `preset: team` requires review mainly for new code, and never needs more than two people.
import { isOwnProgram, type ClassifiedFile } from '../classify/classify.js'
import { namesOf } from '../diff/file.js'
import { filesNamed, matches } from '../diff/patterns.js'
import type { PresetRule } from '../policy/model.js'
import { LOCKING } from './expressions.js'
import { FILE_KIND_RULES, isOwnFile } from './file-kinds.js'
import { conflictMarkers } from './finders/conflicts.js'
import { MANIFEST_FILES, newDependencies } from './finders/dependencies.js'
import { changedGuards } from './finders/guards.js'
import { removedCode } from './finders/removals.js'
import { weakenedTests } from './finders/tests.js'
import { majorUpgrades } from './finders/upgrades.js'
import { wordsInNewCode } from './finders/words.js'
import {
  ACTION_BUMP,
  ACTION_BUMP_RULE,
  GATE_FILES,
  NO_FIXTURES,
  OUTSIDE_FIXTURES,
  SECURITY_SURFACE,
} from './security.js'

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

function onlyAddsTests({ kind, file }: ClassifiedFile): boolean {
  return kind === 'test' && file.deletions === 0 && file.additions > 0
}

const PACKAGE_FILES = [...MANIFEST_FILES, NO_FIXTURES, '!{examples,example}/']

/** Rules for changes that need a reviewer however small they are. */
const NEEDS_A_REVIEWER: PresetRule[] = [
  ...FILE_KIND_RULES,
  { name: 'removes-code', finds: removedCode(20), why: 'Removes code that appears nowhere else in the change.' },
  {
    name: 'weakens-tests',
    paths: OUTSIDE_FIXTURES,
    finds: weakenedTests,
    why: 'Skips a test, or leaves fewer tests or assertions than before.',
  },
  {
    name: 'new-dependency',
    paths: PACKAGE_FILES,
    where: isOwnFile,
    finds: newDependencies,
    why: 'Adds a package to a manifest.',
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
  { name: 'conflict-markers', paths: OUTSIDE_FIXTURES, finds: conflictMarkers, why: "Adds a conflict's markers." },
  {
    name: 'major-upgrade',
    paths: PACKAGE_FILES,
    where: isOwnFile,
    finds: majorUpgrades,
    why: 'Moves a dependency to a version that may break its callers.',
  },
]

/** These replace any `recommended` rules of the same name. */
const TEAM_RULES: PresetRule[] = [
  {
    ...SECURITY_SURFACE,
    where: (entry) => !onlyAddsTests(entry) && SECURITY_SURFACE.where(entry) && !isIcon(entry),
  },
  {
    name: 'review-gate',
    paths: GATE_FILES,
    unless: ACTION_BUMP,
    require: ['security'],
    'people-only': true,
    why: 'Changes how changes are checked.',
  },
  ACTION_BUMP_RULE,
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
