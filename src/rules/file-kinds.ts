// Kinds of file in which any change needs a reviewer under `team`. No list of words could find every dangerous line in
// them, so these rules do not look for words.
import type { ClassifiedFile } from '../classify/classify.js'
import { AGENT_INSTRUCTIONS, isPrompt } from '../classify/file-kinds.js'
import { isRemoved } from '../classify/lines.js'
import { changesOnly, PATCH_OR_DIGEST } from '../classify/versions.js'
import { namesOf } from '../diff/file.js'
import { patchOf } from '../diff/patch.js'
import { filesNamed, matches } from '../diff/patterns.js'
import type { PresetRule } from '../policy/model.js'
import { matchAt, withheldAmong, type Finder } from './matching/file-conditions.js'

/** Whether the file is code or data of the project itself, and not a test, an example or the like. */
export function isOwnFile({ kind }: ClassifiedFile): boolean {
  return kind === 'code' || kind === 'data'
}

const MIGRATION_LANGUAGES = '{sql,py,rb,js,mjs,cjs,ts,php,go,cs,ex,exs,java,kt,rs,swift,dart,xml,yml,yaml}'

const MIGRATIONS = filesNamed([
  // Any SQL may be run against the database by hand, except where the name says that it only reads.
  '*.{sql,psql,pgsql,cql}',
  '!**/{queries,query,models,analyses,macros}/**/*.sql',
  '!{query,queries}.sql',
  `**/{migrations,migration,migrate,alembic/versions,db/changelog,evolutions}/**/*.${MIGRATION_LANGUAGES}`,
  `{,*[._]}{migration,migrations}.${MIGRATION_LANGUAGES}`,
  '**/{db/changelog,liquibase}/**/*.{json,xml,yml,yaml}',
  '**/meta/_journal.json',
  '!__init__.py',
])

const CONTRACTS = filesNamed([
  '*.{proto,graphql,graphqls,gql,thrift,avsc}',
  '{,*[._-]}{openapi,swagger,asyncapi}{,[._-]*}.{yml,yaml,json}',
  '**/{openapi,swagger}/**/*.{yml,yaml,json}',
  '!{package,tsconfig*,*.config}.json',
])

const OPENAPI_LINE = /^(@@ [^@]{1,80}@@ (paths|components):$|[ +-] {0,4}"?(openapi|swagger)"?: ["']?\d)/m

/** A client's own queries are GraphQL too, but promise nothing to anyone. */
const GRAPHQL_OPERATION =
  /^(@@ [^@]{1,80}@@ |[ +-])((query|mutation|subscription) \w{1,200} ?[({@]|fragment \w{1,200} on )/m

function isContract({ file, kind }: ClassifiedFile): boolean {
  const { path, patch = '' } = file
  if (kind === 'test' || kind === 'example') return false
  if (/\.(graphql|gql)$/i.test(path) && GRAPHQL_OPERATION.test(patch)) return false
  return (
    namesOf(file).some((name) => matches(CONTRACTS, name)) ||
    (/\.(ya?ml|json)$/i.test(path) && OPENAPI_LINE.test(patch))
  )
}

const changedOrRemovedLines: Finder = (files) => [
  ...files.flatMap((entry) => {
    const line = patchOf(entry.file).lines.find((one) => isRemoved(one) && one.text.trim() !== '')
    return line ? matchAt(entry, line) : []
  }),
  ...withheldAmong(files, ['removed']),
]

/** The settings and ignore files of review bots and scanners. */
export const REVIEWER_SETTINGS: string[] = [
  '{.greptile,.semgrep,.tfsec,.coderabbit,.github/codeql}/',
  ...filesNamed([
    '{,.}{coderabbit,sourcery,ellipsis,cubic,greptile,pr_agent,codacy,codeclimate,deepsource}.{yml,yaml,json,toml}',
    '{.coderabbit.config.*,.cursorignore,.aiexclude,.geminiignore,.copilotignore,dangerfile.*,sonar-project.properties,.sonarcloud.properties}',
    '{,.}{semgrep,codeql,codeql-config,trivy,grype,checkov,gitleaks,gitguardian,osv-scanner,zizmor,secret_scanning,bearer}.{yml,yaml,toml}',
    '{.semgrepignore,.trivyignore*,.gitleaksignore,.secrets.baseline,.snyk,.bandit,brakeman.ignore,.nsprc,audit-ci.json*,deny.toml}',
  ]),
]

export const FILE_KIND_RULES: PresetRule[] = [
  { name: 'migration', paths: MIGRATIONS, where: isOwnFile, why: 'Changes a migration or an SQL script.' },
  {
    name: 'deployment',
    where: (entry) => entry.isDeployment && isOwnFile(entry) && !changesOnly(PATCH_OR_DIGEST, entry.file),
    why: 'Changes what is deployed, or how.',
  },
  {
    name: 'contract',
    where: isContract,
    finds: changedOrRemovedLines,
    why: 'Changes or removes a line of an API definition.',
  },
  {
    name: 'reviewer-settings',
    paths: AGENT_INSTRUCTIONS,
    where: ({ file }) => namesOf(file).some(isPrompt),
    why: 'Changes the instructions of agents.',
  },
  {
    name: 'reviewer-settings',
    paths: REVIEWER_SETTINGS,
    where: ({ kind }) => kind !== 'test',
    why: 'Changes what a review bot or a scanner reports.',
  },
]
