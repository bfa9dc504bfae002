import { PICTURES, PROSE, TESTS } from '../../change/file-kinds.js'
import { filesOnly } from '../../change/patterns.js'
import type { PresetRule } from './common.js'

const DEPENDENCY_VERSION =
  /^\s*"(?!(pre|post)?(install|prepare|pack|publish)")[@\w./-]+": *"[~^]?\d+(\.(\d+|x)){0,2}([-+][\w.-]+)?",?\s*$/i

const PICTURES_IN_DOCS = PICTURES.flatMap((picture) => [
  `/${picture}`,
  `**/{doc,docs,documentation,.github}/**/${picture}`,
])

const INERT = [
  ...filesOnly([...PROSE, ...PICTURES_IN_DOCS, '/{doc,docs}/**/*.txt', '.gitignore']),
  '!{*requirements*,*constraints*,CMakeLists}.txt',
]

export const TIER_RULES: PresetRule[] = [
  {
    name: 'fix-backs',
    commits: { match: /^fix[(:]/i, 'at-least': 2 },
    bias: 'up',
    why: 'Needed fixing more than once on the way.',
  },
  {
    name: 'agent-instructions',
    paths: [
      '{CLAUDE,CLAUDE.local,AGENT,AGENTS,GEMINI,SKILL,copilot-instructions}.md',
      '*.{instructions,prompt,agent}.md',
      '.{claude,agents,codex,gemini,cursor,windsurf,continue,junie,kiro,roo,amazonq}/',
      '{.cursorrules,.windsurfrules,.clinerules,.mcp.json}',
      '**/.github/{agents,chatmodes,instructions,prompts,skills}/',
    ],
    bias: 'hold',
    why: 'Agents act on these files.',
  },
  {
    name: 'checker-config',
    paths: [
      '{jest,vitest,playwright,cypress,eslint,stylelint}.{config,setup,workspace}.*',
      '{.eslintrc*,.eslintignore,.stylelintrc*,.markdownlint*,.mocharc*,.nycrc*,.c8rc*,karma.conf.*,biome.json*,tsconfig*.json}',
      '{pytest.ini,conftest.py,tox.ini,setup.cfg,pyproject.toml,mypy.ini,.coveragerc,.flake8,.pylintrc,ruff.toml,.ruff.toml}',
      '{.golangci.*,clippy.toml,.clippy.toml,nextest.toml,.rubocop*,.rspec,.simplecov,spec_helper.rb}',
      '{phpunit.xml*,phpstan.neon*,psalm.xml*,phpcs.xml*,checkstyle*.xml,junit-platform.properties,*.runsettings,*.ruleset}',
      '{codecov.yml,.codecov.yml,sonar-project.properties,.pre-commit-config.yaml}',
    ],
    bias: 'hold',
    why: 'Changes what a check accepts.',
  },
  {
    name: 'inert-docs',
    'only-paths': [{ path: INERT }, { path: ['/package.json'], 'each-line': DEPENDENCY_VERSION }],
    bias: 'down',
    why: 'Only prose, its pictures and dependency versions.',
  },
  { name: 'tests-only', 'only-paths': [{ path: TESTS }], bias: 'down', why: 'Only tests.' },
  { name: 'raise-to-1-reviewer', labels: ['review:1-reviewer'], floor: '1-reviewer', why: 'Raised by a label.' },
  { name: 'raise-to-3-axis', labels: ['review:3-axis'], floor: '3-axis', why: 'Raised by a label.' },
  { name: 'hard', labels: ['review:hard'], require: ['dynamic'], why: 'A label asks for the hard review.' },
]
