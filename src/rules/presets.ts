// This folder holds the built-in rules, and this file assembles them into presets. `finders/` has the searches that
// need more than a regular expression, such as for a new dependency or a skipped test. `matching/` selects files and
// tests their paths and lines, for both built-in rules and a policy's own.
import { isSource } from '../classify/classify.js'
import { AGENT_INSTRUCTIONS, MANIFESTS, PICTURES, PROSE, STYLES, TESTS } from '../classify/file-kinds.js'
import { filesNamed } from '../diff/patterns.js'
import type { PresetRule } from '../policy/model.js'
import { joinExpressions } from '../util/expressions.js'
import { unique } from '../util/lists.js'
import { PIPELINE_DIRECTORIES, PIPELINE_FILES } from './build-files.js'
import { SECURITY_RULES } from './security.js'
import { ANY_CODE } from './solo.js'
import { teamRules } from './team.js'

/** Matches a line of `package.json` that sets a plain version. It excludes install scripts that look like one. */
const DEPENDENCY_VERSION =
  /^\s*"(?!(pre|post)?(install|prepare|pack|publish)")[@\w./-]+": *"[~^]?\d+(\.(\d+|x)){0,2}([-+][\w.-]+)?",?\s*$/i

const PICTURES_IN_DOCS = PICTURES.flatMap((picture) => [
  `/${picture}`,
  `**/{doc,docs,documentation,.github}/**/${picture}`,
])

/** Files that nothing runs or builds from. */
const DOCS = [
  ...filesNamed([...PROSE, ...PICTURES_IN_DOCS, '/{doc,docs}/**/*.txt', '.gitignore']),
  '!{*requirements*,*constraints*,CMakeLists}.txt',
]

const TIER_RULES: PresetRule[] = [
  {
    name: 'fix-backs',
    commits: { match: /^fix[(:]/i, 'at-least': 2 },
    bias: 'up',
    why: 'Needed fixing more than once on the way.',
  },
  {
    name: 'agent-instructions',
    paths: AGENT_INSTRUCTIONS,
    bias: 'hold',
    why: 'Agents act on these files.',
  },
  {
    name: 'checker-config',
    paths: filesNamed([
      '{jest,vitest,playwright,cypress,eslint,stylelint}.{config,setup,workspace}.*',
      '{.eslintrc*,.eslintignore,.stylelintrc*,.markdownlint*,.mocharc*,.nycrc*,.c8rc*,karma.conf.*,biome.json*,tsconfig*.json}',
      '{pytest.ini,conftest.py,tox.ini,setup.cfg,pyproject.toml,mypy.ini,.coveragerc,.flake8,.pylintrc,ruff.toml,.ruff.toml}',
      '{.golangci.*,clippy.toml,.clippy.toml,nextest.toml,.rubocop*,.rspec,.simplecov,spec_helper.rb}',
      '{phpunit.xml*,phpstan.neon*,psalm.xml*,phpcs.xml*,checkstyle*.xml,junit-platform.properties,*.runsettings,*.ruleset}',
      '{codecov.yml,.codecov.yml,sonar-project.properties,.pre-commit-config.yaml}',
    ]),
    bias: 'hold',
    why: 'Changes what a check accepts.',
  },
  {
    name: 'inert-docs',
    'only-paths': [{ path: DOCS }, { path: ['/package.json'], 'each-line': DEPENDENCY_VERSION }],
    unless: { where: ({ kind }) => kind === 'code' },
    bias: 'down',
    why: 'Only prose, its pictures and dependency versions.',
  },
  {
    name: 'tests-only',
    'only-paths': [{ path: TESTS }],
    unless: { where: ({ kind }) => kind === 'code' },
    bias: 'down',
    why: 'Only tests.',
  },
  { name: 'raise-to-1-reviewer', labels: ['review:1-reviewer'], floor: '1-reviewer', why: 'Raised by a label.' },
  { name: 'raise-to-3-axis', labels: ['review:3-axis'], floor: '3-axis', why: 'Raised by a label.' },
  { name: 'hard', labels: ['review:hard'], require: ['dynamic'], why: 'A label asks for the hard review.' },
]

/** Each of these suggests the lens that it is named after. */
const SPECIALIST_RULES: PresetRule[] = [
  {
    name: 'dynamic',
    where: isSource,
    code: joinExpressions(
      /mutex|semaphore|rwlock|\b((un|r)?lock ?\(|synchronized\b|atomic|thread|go func\b)|waitgroup|tokio::spawn/,
      /queue\b|\b(retr(y|ies)|timer\b|cache\b|transaction)|backoff|set(timeout|interval)\(|debounce/,
    ),
    why: 'Changes locks, queues, retries, timers, caches, threads or transactions.',
  },
  { name: 'architecture', where: isSource, 'min-files': 15, why: 'Changes source over many files.' },
  { name: 'architecture', paths: ['{adr,adrs}/', '**/docs/decisions/'], why: 'Changes an architecture decision.' },
  {
    name: 'consumer',
    where: isSource,
    addedCode: joinExpressions(
      /^(export |module\.exports|__all__|pub (async )?(fn|struct|enum|trait|type) |public (\w{1,9} )?(class|interface|enum|record) )/,
      /\b(app|router)\.(get|post|put|patch|delete|route)\(|@(get|post|put|delete|request)mapping|\bhandlefunc\(|\broute::/,
    ),
    why: 'Adds exports, routes or public types.',
  },
  {
    name: 'performance',
    where: isSource,
    code: joinExpressions(
      /\bselect .{1,80} from |\.(query|findall|findmany)\(|\.objects\.|\bcache\b|memoi[sz]e|\bhot.?path/,
    ),
    why: 'Changes queries, caches or hot paths.',
  },
  {
    name: 'database',
    paths: [...filesNamed(['*.{sql,prisma}']), '{migrations,alembic}/', '**/db/migrate/', '**/db/schema.rb'],
    why: 'Changes migrations, schemas or SQL.',
  },
  {
    name: 'dependency',
    paths: filesNamed([...MANIFESTS, 'setup.py']),
    why: 'Changes a manifest.',
  },
  {
    name: 'infrastructure',
    paths: [...filesNamed(PIPELINE_FILES), ...PIPELINE_DIRECTORIES],
    why: 'Changes a CI pipeline.',
  },
  { name: 'infrastructure', where: ({ isDeployment }) => isDeployment, why: 'Changes a deployment.' },
  {
    name: 'frontend',
    paths: filesNamed(['*.{jsx,tsx,vue,svelte,astro,html}', ...STYLES]),
    why: 'Changes components or styles.',
  },
  { name: 'docs', paths: filesNamed(PROSE), why: 'Changes prose.' },
]

/** A rule with several cases has several entries with the same name, and `disable` switches off all of them. */
const RECOMMENDED_RULES: PresetRule[] = [
  ...SECURITY_RULES,
  ...TIER_RULES,
  ...SPECIALIST_RULES.map((rule) => ({ ...rule, suggest: [rule.name] })),
]

export const PRESETS = ['recommended', 'team', 'solo', 'none'] as const
export type Preset = (typeof PRESETS)[number]

export const PRESET_RULES: Record<Preset, PresetRule[]> = {
  recommended: RECOMMENDED_RULES,
  team: teamRules(RECOMMENDED_RULES),
  solo: [...teamRules(RECOMMENDED_RULES), ANY_CODE],
  none: [],
}

export const BUILT_IN_RULE_NAMES: string[] = unique(
  PRESETS.flatMap((preset) => PRESET_RULES[preset]).map(({ name }) => name),
)
