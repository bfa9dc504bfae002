import { CONTAINER_FILES } from '../classify/deployments.js'
import { filesNamed } from '../diff/patterns.js'
import type { Conditions } from '../policy/conditions.js'
import { joinExpressions } from '../util/expressions.js'
import { exceptLines, PACKAGE_SERVER } from './expressions.js'
import { newSettings } from './finders/settings.js'

/** The files that define a pipeline in one of the common CI systems. */
export const PIPELINE_FILES: string[] = [
  '{*.gitlab-ci,.gitlab-ci*,*azure-pipelines*,bitbucket-pipelines,buildkite,cloudbuild*,buildspec*}.{yml,yaml}',
  '{.travis,.drone,.woodpecker,appveyor,.appveyor,.cirrus,.zuul,codemagic,bitrise,codefresh}.{yml,yaml}',
  '{Jenkinsfile,Jenkinsfile.*,*.Jenkinsfile,.drone.star,.drone.jsonnet,.cirrus.star}',
]

export const PIPELINE_DIRECTORIES: string[] = [
  '.{github,gitea,forgejo}/workflows/',
  '.gitlab/{ci,pipelines}/',
  '.{gitlab-ci,circleci,buildkite,azure-pipelines,azuredevops,pipelines,woodpecker,teamcity,semaphore,tekton,jenkins}/',
]

/** Files that hold shell commands and are not source code. */
export const BUILD_SCRIPTS: string[] = [
  ...CONTAINER_FILES,
  '{Makefile,*.mk,justfile,Vagrantfile,Earthfile,package.json,devcontainer.json,*.tf,*.pkr.hcl,*.cmd}',
  '{Taskfile,cloud-init*,cloud-config*,user-data*,playbook*,.gitpod,.readthedocs}.{yml,yaml}',
  '{netlify,mise,.mise}.toml',
]

interface DownloadSource {
  files: string[]
  /** Matches a line in those files that sets where packages are downloaded from. */
  line: RegExp
}

/** A comment in one of these files. The space after `//` matters, since `//host` starts a setting in `.npmrc`. */
const SETTINGS_COMMENT = /^\s{0,80}(# |; |\/\/ |<!--(?!.*-->.)).*$/

function downloadSource(names: string[], ...lines: RegExp[]): DownloadSource {
  return { files: filesNamed(names), line: exceptLines(SETTINGS_COMMENT, joinExpressions(...lines)) }
}

export const DOWNLOAD_SOURCES: DownloadSource[] = [
  // In a package manager's settings, every URL is a download source.
  downloadSource(
    [
      '{.npmrc,.yarnrc,.yarnrc.yml,bunfig.toml,pnpm-workspace.yaml,.gemrc,.gitmodules,nuget.config,paket.dependencies}',
      '{pip.conf,pip.ini,.pypirc,uv.toml,.condarc,Pipfile,*requirements*.{txt,in},constraints*.txt}',
      '{environment.yml,*.repo,sources.list}',
    ],
    PACKAGE_SERVER,
    /^[^#]*(:\/\/|\bgit@)|registry["']?\s{0,9}[=:]|^\s{0,9}(-[if] |url\b|channels:|\[\[source)|(^|:)_auth|verify_ssl|<clear\b|packageSource/,
  ),
  downloadSource(
    [...BUILD_SCRIPTS, '*.{sh,bash,ps1}', '{tox.ini,setup.cfg,.bazelrc}'],
    PACKAGE_SERVER,
    /pip3? install .{0,200}-i http/,
  ),
  downloadSource(
    ['package.json'],
    /"registry"\s{0,9}:|"(?!(url|repository|homepage|bugs|funding)")[@\w./-]{1,99}": ?"(git[+:@]|github:|gitlab:|bitbucket:|[\w-]{1,40}\/[\w.-]{1,99}#|https?:[^"]{1,300}(\.tgz|\.tar\.gz|\.git|\/tarball\/))/,
  ),
  downloadSource(['composer.json'], /"(repositories|packagist(\.org)?|secure-http|url)"\s{0,9}:/),
  downloadSource(
    ['{pyproject,Cargo,pixi}.toml'],
    PACKAGE_SERVER,
    /^\[{1,2}(tool\.(poetry|pdm|uv)\.(sources?|index)|patch\.|replace\])|\b(git|registry|index|url|channels)\s{0,9}=|@ ?(git\+|https?:)/,
  ),
  {
    files: ['**/.cargo/config{,.toml}', '**/.bundle/config', '**/requirements/*.{txt,in}'],
    line: exceptLines(SETTINGS_COMMENT, /^\[(source|registr|patch)|replace-with|^[^#]*:\/\//),
  },
  downloadSource(['{go.mod,go.work}'], /=>\s{0,9}\w/),
  downloadSource(
    ['{Gemfile,gems.rb,Podfile,mix.exs}'],
    /^\s{0,40}(source|git|github)[ (]{1,2}["']|\b(git|github|source)(: | ?=> ?)["']/,
  ),
  downloadSource(['pubspec.yaml'], /^\s{1,40}(hosted|git|url):/),
  downloadSource(
    ['{pom.xml,settings.xml,*.csproj,Directory.Build.props}'],
    /<((plugin)?repositor(y|ies)|mirror(Of)?|Restore(AdditionalProject)?Sources)>|<url>(?!.{0,80}(\/\/github\.com|licen[sc]e))/,
  ),
  downloadSource(
    ['*.{gradle,gradle.kts,sbt}'],
    /\b(maven|ivy) ?[({]|\b(mavenLocal|jcenter)\(|\b(set)?url[ =(]{1,4}(uri\(|["'])|allowInsecureProtocol|\bresolvers\b/,
  ),
  // A wrapper's URL changes with every upgrade, so it counts only if it is not on the official server.
  downloadSource(
    ['{gradle,maven}-wrapper.properties'],
    /(distribution|wrapper)Url=(?!https\\?:\/\/(services\.gradle\.org\/|repo\.maven\.apache\.org\/maven2\/org\/apache\/maven\/))/,
  ),
]

/** Scripts that a package manager runs automatically on install, and settings that let dependencies run theirs. */
export const INSTALL_SCRIPTS: (Conditions & { paths: string[] })[] = [
  {
    paths: filesNamed(['{package,composer}.json']),
    finds: newSettings(
      /"((pre|post)?(install|prepare)|prepublish|(pre|post)-(\w{1,20}-(cmd|dump|install|update))|(trusted|onlyBuilt)Dependencies|allow-plugins)"\s{0,9}:(?! "[~^]?[\d.]{1,20}")/,
    ),
  },
  {
    paths: filesNamed(['{.npmrc,.yarnrc.yml,pnpm-workspace.yaml}']),
    finds: newSettings(
      /ignore-scripts ?= ?false|enableScripts: true|onlyBuiltDependencies|allowAllBuilds|allowBuilds/i,
    ),
  },
  {
    paths: filesNamed(['{setup.py,*.gemspec,Cargo.toml}']),
    finds: newSettings(/\bcmdclass\b|\.extensions ?(=|<<)|^build ?= ?"/),
  },
  { paths: filesNamed(['{build.rs,binding.gyp,extconf.rb,.pnpmfile.*}']), status: ['added'] },
]
