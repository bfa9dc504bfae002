// Tells from a file's path what kind of file it is.
import { filesNamed, isIncludedBy, matches, preparePath } from '../diff/patterns.js'
import { joinExpressions } from '../util/expressions.js'
import { extensionOf, formatOf } from './file-formats.js'
import { isTranslation } from './translations.js'

/** Matches `Shop` in `ShopTests`. Case is ignored, so it must exclude `latest`, `ABTests`, `contests`, `protests`. */
const TEST_PREFIX = '*{[!abno],[!l]a,[!a]b,[!o]n,[!c]on,[!r]o,[!p]ro}'

const TEST_DIRECTORIES = [
  '{test,tests,__tests__,__test__,__mocks__,__fixtures__,testdata,testsuite,javatests,e2e,cypress}/',
  '{unit,integration,functional,acceptance,e2e,ui,smoke,regression}{,-,_}{test,tests}/',
  // Flutter and Cucumber.
  '{test_driver,step_definitions}/',
  // The test projects of .NET and Xcode.
  '*.{test,tests,specs}/',
  '*{unit,integration,functional,acceptance,e2e,ui,snapshot}tests/',
  // The source sets of Gradle, Android, Kotlin Multiplatform and sbt.
  '**/src/{androidTest,commonTest,jvmTest,jsTest,iosTest,nativeTest,testFixtures}/',
  `**/src/{${TEST_PREFIX}Test,test*,androidTest*,it}/{java,kotlin,groovy,scala}/`,
  `**/src/${TEST_PREFIX}Test/resources/`,
  // `spec/` could also hold a specification, so only the subdirectories of RSpec and Jasmine count.
  '/spec/{fixtures,support,factories,cassettes,vcr_cassettes,dummy}/',
]

/** `*Test.java` is left out, because it would also match `Latest.java` and `SpeedTest.java`. */
const TEST_NAMES = [
  '*.{test,spec,test-d,e2e,e2e-spec,cy}.{js,jsx,mjs,cjs,ts,tsx,mts,cts,sh}',
  '*_{test,unittest}.{go,py,rb,rs,c,cc,cpp,exs,dart,clj,ts}',
  '*_spec.{rb,lua,cr}',
  '{test_*.py,tests.py,tests.rs,*_tests.erl,*_SUITE.erl}',
  '*.{bats,feature,t.sol,tests.ps1,tftest.hcl,xctestplan}',
  `${TEST_PREFIX}Tests.{swift,m,cs}`,
  '*.{stories,story}.{js,jsx,mjs,ts,tsx,vue,svelte}',
  // Rails loads everything under `app/`, so `app/models/ab_test.rb` is a model.
  '!**/app/**/*.rb',
  // A migration is named after its subject, which can be an A/B test too.
  '!**/{migrations,migrate,alembic}/**/*_{test,spec}.{py,rb,exs,ts}',
]

/** Files that are tests by their name alone, in any directory. */
export const NAMED_TESTS: string[] = filesNamed(TEST_NAMES)

const OTHER_TEST_FILES = [
  'conftest.py',
  `**/${TEST_PREFIX}Tests/**/*.{swift,m,mm,h,plist,json,cs}`,
  '**/spec/**/*{.rb,?spec.js,?spec.ts}',
  '/spec/**/*.{js,jsx,mjs,cjs,ts,tsx,coffee,lua,cr,php,sh}',
  '/t/**/*.t',
]

export const TESTS: string[] = [...NAMED_TESTS, ...filesNamed(OTHER_TEST_FILES), ...TEST_DIRECTORIES]

export const PROSE: string[] = [
  '*.{md,mdx,markdown,rst,adoc,asciidoc,rdoc}',
  '{readme,license,licence,copying,notice,authors,contributors,changelog,changes}{,.txt}',
]

export const PICTURES: string[] = ['*.{png,jpg,jpeg,gif,svg,webp,avif,ico}']

export const STYLES: string[] = ['*.{css,scss,sass,less,styl}']

export const MANIFESTS: string[] = [
  '**/requirements/*.txt',
  '{package.json,pyproject.toml,requirements*.txt,Pipfile,go.mod,Cargo.toml,Gemfile,*.gemspec,composer.json}',
  '{pom.xml,build.gradle,build.gradle.kts,libs.versions.toml,*.csproj,Directory.Packages.props}',
]

export const LOCKFILES: string[] = [
  '{package-lock.json,npm-shrinkwrap.json,yarn.lock,pnpm-lock.yaml,shrinkwrap.yaml,bun.lock,bun.lockb,deno.lock}',
  '{poetry.lock,Pipfile.lock,uv.lock,pdm.lock,pixi.lock,pylock.toml,pylock.*.toml,requirements*.lock}',
  '{conda-lock.yml,conda-lock.yaml,*.conda-lock.yml,conda-*.lock,renv.lock,packrat.lock,JuliaManifest.toml}',
  '{go.sum,go.work.sum,Gopkg.lock,glide.lock,Cargo.lock,conan.lock,spack.lock}',
  '{Gemfile.lock,*.gemfile.lock,gems.locked,Berksfile.lock,Puppetfile.lock,composer.lock,symfony.lock}',
  '{packages.lock.json,project.lock.json,paket.lock,*gradle.lockfile,build.sbt.lock}',
  '{MODULE.bazel.lock,maven_install.json,cargo-bazel-lock.json,Cargo.Bazel.lock,buf.lock}',
  '{Podfile.lock,Package.resolved,Cartfile.resolved,pubspec.lock,mix.lock,rebar.lock,shard.lock,nimble.lock}',
  '{stack.yaml.lock,cabal.project.freeze,*.opam.locked,spago.lock,cpanfile.snapshot,dub.selections.json}',
  '{flake.lock,devenv.lock,devbox.lock,mise.lock,devcontainer-lock.json,Brewfile.lock.json}',
  '{.terraform.lock.hcl,Chart.lock,helmfile.lock,jsonnetfile.lock.json}',
]

export const TEST_SNAPSHOTS: string[] = ['*.{snap,ambr}']

/** The state of the schema that Drizzle, Entity Framework, MikroORM and Ash write beside each migration. */
const SCHEMA_SNAPSHOTS = [
  '**/meta/[0-9]*_snapshot.json',
  '**/{drizzle,migrations}/[0-9]*/snapshot.json',
  '**/migrations/**/{*ModelSnapshot.cs,[0-9]*.Designer.cs,.snapshot-*.json}',
  '**/resource_snapshots/**/*.json',
]

export const GENERATED: string[] = filesNamed([
  ...LOCKFILES,
  ...TEST_SNAPSHOTS,
  ...SCHEMA_SNAPSHOTS,
  '*.min.{js,mjs,css}',
  '*.{js,mjs,css}.map',
])

const EXAMPLES = ['{examples,_examples}/', '/{example,sample,samples,demo,demos}/']

/** `vendor/` counts only at the root. Deeper down it may be ordinary code, such as a shop's `app/vendor/`. */
const VENDORED = ['node_modules/', '/{vendor,third_party,third-party}/']

const OUTSIDE_DOCS = ['!{doc,docs,documentation,.changeset}/', '!**/website/{content,blog,versioned_docs}/']

const AGENT_SETTINGS = [
  '.{claude,agents,codex,gemini,cursor,windsurf,continue,junie,kiro,roo,amazonq}/',
  '{.cursorrules,.windsurfrules,.clinerules,.mcp.json}',
  '**/.github/{agents,chatmodes,instructions,prompts,skills}/',
  '**/.github/copilot-instructions.md',
]

/** Instructions and settings that coding agents load automatically. */
export const AGENT_INSTRUCTIONS: string[] = [
  ...filesNamed([
    '{CLAUDE,CLAUDE.local,AGENT,AGENTS,AGENTS.override,GEMINI,SKILL,REVIEW,BUGBOT,copilot-instructions}.md',
    '*.{instructions,prompt,agent}.md',
  ]),
  ...AGENT_SETTINGS,
]

/** Prompts for a language model. They count as code even if they are written as prose. */
const PROMPTS = [
  ...AGENT_INSTRUCTIONS,
  '{agent,agents,subagents,commands,skills,prompt,prompts,instructions,personas}/',
  ...filesNamed(['{system.md,*prompt.*,*prompts.*,prompt[._-]*}', '!{readme,changelog,license}*']),
  ...OUTSIDE_DOCS,
  ...AGENT_SETTINGS,
]

/** Agents load these wherever they are. In lower case and among the docs, `agents.md` is an ordinary page. */
const INSTRUCTIONS_IN_DOCS = /(^|\/)(AGENTS?|CLAUDE|GEMINI|SKILL)(\.\w+)?\.md$/

export function isPrompt(path: string): boolean {
  return matches(PROMPTS, path) || INSTRUCTIONS_IN_DOCS.test(path)
}

const PROMPT_DATA = [...filesNamed(['**/prompts/**/*.{yml,yaml,json,toml}']), ...OUTSIDE_DOCS]

/** Programs read files with these extensions too, such as `robots.txt` or the DNS zone `db.example.org`. */
const AMBIGUOUS_EXTENSIONS = ['.txt', '.org']

/** The folders and names that show such a file to be prose. */
const KNOWN_PROSE = [
  '{doc,docs,documentation,licenses,changelog*,changes,release{-,_,}notes}/',
  ...filesNamed([
    '{readme,copying,changelog,release{-,_,}notes}*',
    '{copyright,authors,contributors,contributing,credits,changes,news,history,upgrade,upgrading}.*',
    '*{license,licence,notice}{,s}.*',
    '{license,licence}-{apache,bsd,gpl,lgpl,mit,third}*',
    '!{*requirements*,*constraints*,robots}.txt',
  ]),
]

/** Whether the path is text that is only meant for people. */
export function isProse(path: string): boolean {
  const isSettings = AMBIGUOUS_EXTENSIONS.includes(extensionOf(path)) && !matches(KNOWN_PROSE, path)
  return formatOf(path) === 'prose' && !isSettings && !isPrompt(path)
}

const CHANGELOGS = [
  '{changelog*,.changeset,changes,release{-,_,}notes}/',
  ...filesNamed(['{changelog,changes,history,news}{,.*,-*}']),
]

export function isChangelog(path: string): boolean {
  return matches(CHANGELOGS, path) && isProse(path)
}

/** Matches where an application starts. Folders below it are packages or parts of a URL, whatever they are called. */
const APPLICATION_ROOT = joinExpressions(
  /(?<=^|\/)(src\/main|pages\/api)\//,
  /(?<=^|\/)(app|routes)\/(.{0,300}\/)?(route|page|layout|\+(page|layout|server)[\w.@]{0,40})\.\w+$/,
  // A route with a parameter, such as `[id].tsx` or `$id.tsx`.
  /(?<=^|\/)(pages|routes)\/(.{0,300}\/)?[[$]/,
)

/** Whether a framework loads this path as part of the product. A whole application inside `test/` is a fixture. */
export function isEntryPoint(path: string): boolean {
  const root = APPLICATION_ROOT.exec(path)?.index
  return root !== undefined && !matches(NAMED_TESTS, path) && !matches(TEST_DIRECTORIES, `${path.slice(0, root)}_`)
}

/** What a file counts as. It is code unless it is known to be something else. */
export type FileKind = 'code' | 'test' | 'example' | 'vendored' | 'generated' | 'prose' | 'style' | 'data'

/** Returns the kind that a path implies. `classifyChange` also applies the policy, attributes and the patch. */
export function kindOf(path: string, format = formatOf(path), isDeployed = false): FileKind {
  const prepared = preparePath(path)
  const isProduct = isEntryPoint(path)
  if (!isProduct && isIncludedBy(TESTS, prepared)) return 'test'
  if (format === 'style') return format
  if (format === 'media' || format === 'compiled' || isTranslation(path)) return 'data'
  if (format === 'prose' && !isPrompt(path)) return isProse(path) ? format : 'data'
  if (format === 'data' && !isDeployed && !isIncludedBy(PROMPT_DATA, prepared)) return format
  if (isIncludedBy(VENDORED, prepared)) return 'vendored'
  return !isProduct && isIncludedBy(EXAMPLES, prepared) ? 'example' : 'code'
}

/** Whether the path is the project's own program code, and not a test, an example or vendored. */
export function isProductCode(path: string): boolean {
  return formatOf(path) === 'program' && kindOf(path) === 'code'
}
