import { filesNamed, isIncludedBy, preparePath } from '../diff/patterns.js'
import { formatOf } from './file-formats.js'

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
  '{test_*.py,tests.py,conftest.py,tests.rs,*_tests.erl,*_SUITE.erl}',
  '*.{bats,feature,t.sol,tests.ps1,tftest.hcl,xctestplan}',
  `${TEST_PREFIX}Tests.{swift,m,cs}`,
]

/** Files that are tests by their name alone, in any directory. */
export const NAMED_TESTS: string[] = filesNamed(TEST_NAMES)

const TESTS_BY_FOLDER = [
  `**/${TEST_PREFIX}Tests/**/*.{swift,m,mm,h,plist,json,cs}`,
  '**/spec/**/*{.rb,?spec.js,?spec.ts}',
  '/spec/**/*.{js,jsx,mjs,cjs,ts,tsx,coffee,lua,cr,php,sh}',
  '/t/**/*.t',
]

export const TESTS: string[] = [...NAMED_TESTS, ...filesNamed(TESTS_BY_FOLDER), ...TEST_DIRECTORIES]

export const PROSE: string[] = [
  '*.{md,mdx,markdown,rst,adoc,asciidoc,rdoc}',
  '{readme,license,licence,copying,notice,authors,contributors,changelog,changes}{,.txt}',
]

export const PICTURES: string[] = ['*.{png,jpg,jpeg,gif,svg,webp,avif,ico}']

export const STYLES: string[] = ['*.{css,scss,sass,less,styl}']

/** Matches a language code, such as `de`, `pt-BR` or `zh_Hans`. */
const LANGUAGE = '{??,??[_-]??,zh[_-]han?}'

/** Like `LANGUAGE`, but excludes short names that are common in code, such as `db`, `go`, `js`, `py`, `ui` and `v1`. */
const SPOKEN_LANGUAGE = '{[!gjuv][!by],[gju][aklr],nb,vi,??[_-]??,zh[_-]han?}'

/** Translations in data formats. A directory such as `lang/` has other uses, so a language code must follow it. */
export const TRANSLATION_DATA: string[] = [
  '*.{po,pot,mo,xlf,xliff,arb,strings,stringsdict,xcstrings,resw}',
  `*.${LANGUAGE}.resx`,
  `*{messages,labels}{,_${LANGUAGE}}.properties`,
  '**/res/values{,-*}/*{strings,plurals}*.xml',
  '**/{i18n,l10n,intl,locale,locales,_locales,translations}/**/*.{json,yml,yaml,toml,properties,ftl,ini,csv,xml,resx}',
  `**/{lang,langs,language,languages,messages}/${LANGUAGE}{,/**/*}.{json,yml,yaml,properties,ini}`,
]

/** Translations written as code. Only a language's own file or directory counts, and not the code that loads them. */
export const TRANSLATION_CODE: string[] = [
  `**/{i18n,l10n,locale,locales,translations,lang,language,languages}/${SPOKEN_LANGUAGE}{,/**/*}.{php,js,ts}`,
  `**/{i18n,locales,translations}/**/{,*.}${SPOKEN_LANGUAGE}.{php,js,ts}`,
  `**/lang/vendor/*/${LANGUAGE}/*.php`,
]

export const MANIFESTS: string[] = [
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

export const GENERATED: string[] = filesNamed([
  ...LOCKFILES,
  ...TEST_SNAPSHOTS,
  '*.min.{js,mjs,css}',
  '*.{js,mjs,css}.map',
])

const EXAMPLES = ['{examples,_examples}/', '!**/src/main/**/examples/', '/{example,sample,samples,demo,demos}/']

/** `vendor/` counts only at the root. Deeper down it may be ordinary code, such as a shop's `app/vendor/`. */
const VENDORED = ['node_modules/', '/{vendor,third_party,third-party}/']

const OUTSIDE_DOCS = '!{doc,docs,documentation,website,.changeset}/'

/** Instructions and settings that coding agents load automatically. */
export const AGENT_INSTRUCTIONS: string[] = [
  ...filesNamed([
    '{CLAUDE,CLAUDE.local,AGENT,AGENTS,GEMINI,SKILL,copilot-instructions}.md',
    '*.{instructions,prompt,agent}.md',
  ]),
  '.{claude,agents,codex,gemini,cursor,windsurf,continue,junie,kiro,roo,amazonq}/',
  '{.cursorrules,.windsurfrules,.clinerules,.mcp.json}',
  '**/.github/{agents,chatmodes,instructions,prompts,skills}/',
]

/** Prompts for a language model. They count as code even if they are written as prose. */
const PROMPTS = [
  ...AGENT_INSTRUCTIONS,
  '{agent,agents,subagents,commands,skills,prompt,prompts,instructions,personas}/',
  ...filesNamed(['{system.md,*prompt.*,*prompts.*,prompt[._-]*}', '!{readme,changelog,license}*']),
  OUTSIDE_DOCS,
]

/** Data files that count as code: deployments and prompts. Terraform and Dockerfiles already count as programs. */
const DATA_AS_CODE = filesNamed([
  '**/{k8s,kube,kubernetes,helm,chart,charts,manifests,kustomize,overlays,argocd,gitops}/**/*.{yml,yaml}',
  '**/{deploy,deployment,deployments,infra,infrastructure,ansible,playbooks,cloudformation}/**/*.{yml,yaml,json}',
  '**/roles/*/{tasks,handlers}/*.{yml,yaml}',
  '{docker-compose*,compose,compose.*,kustomization,serverless,playbook*,helmfile,*deployment,ingress}.{yml,yaml}',
  '**/prompts/**/*.{yml,yaml,json,toml}',
  '*.tf.json',
]).concat(OUTSIDE_DOCS)

/** What a file counts as. It is code unless it is known to be something else. */
export type FileKind = 'code' | 'test' | 'example' | 'vendored' | 'generated' | 'prose' | 'style' | 'data'

/** Returns the kind that a path implies. `classifyChange` also applies the policy, attributes and the patch. */
export function kindOf(path: string, isDeployment = false): FileKind {
  const prepared = preparePath(path)
  if (isIncludedBy(TESTS, prepared)) return 'test'
  const format = formatOf(path)
  if (format === 'style') return format
  if (format === 'media' || format === 'compiled') return 'data'
  if (format === 'prose' && !isIncludedBy(PROMPTS, prepared)) return format
  if (format === 'data' && !isIncludedBy(DATA_AS_CODE, prepared, isDeployment)) return format
  if (isIncludedBy(VENDORED, prepared)) return 'vendored'
  return isIncludedBy(EXAMPLES, prepared) ? 'example' : 'code'
}

/** Whether the path is the project's own program code, and not a test, an example or vendored. */
export function isProductCode(path: string): boolean {
  return formatOf(path) === 'program' && kindOf(path) === 'code'
}
