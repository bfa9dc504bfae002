import { isOwnProgram, isSource, type ClassifiedFile } from '../classify/classify.js'
import { formatOf, type FileFormat } from '../classify/file-formats.js'
import { LOCKFILES, MANIFESTS } from '../classify/file-kinds.js'
import { isTranslation, TRANSLATION_CODE } from '../classify/translations.js'
import { changesOnly, RELEASE_NUMBER } from '../classify/versions.js'
import { namesOf } from '../diff/file.js'
import { filesNamed, matches, negate } from '../diff/patterns.js'
import type { PresetRule } from '../policy/model.js'
import { joinExpressions } from '../util/expressions.js'
import { ACCESS_CHECK, ACCESS_FILES, EXEMPTION } from './access.js'
import {
  BUILD_SCRIPTS,
  DOWNLOAD_SOURCES,
  INSTALL_SCRIPTS,
  PIPELINE_DIRECTORIES,
  PIPELINE_FILES,
} from './build-files.js'
import {
  ADVISORY_ID,
  ATTACKS,
  CLOUD_ACCESS,
  DATABASE_ACCESS,
  DOWNLOAD_TO_SHELL,
  exceptLines,
  GUARDS,
  MESSAGE_LINE,
  PROCESS_LAUNCH,
  SECRETS_AND_ESCAPING,
  SECURITY_WORDING,
} from './expressions.js'
import { changedGuards } from './finders/guards.js'
import { newDownloadSources } from './finders/lockfiles.js'
import { morePrivilege } from './finders/privileges.js'

/** Patterns ignore case, so a short word must start a name or follow a separator: `AndroidConfig` holds "oidc". */
const SECURITY_NAMES = [
  ...filesNamed(['{.env,.env.local,.env.prod*,.env.staging,*.pem,*.key,*.p12,*.pfx,*.jks}']),
  '{id_rsa,id_ed25519}',
  // These avoid "author", "secretary" and "cryptocurrency". A `!` pattern would also exclude `authors/oauth.ts`.
  '*{auth,secret,crypto}',
  '*{auth[!o],autho[!r],secret[!a],secreta[!r],crypto[!c],cryptoc[!u]}*',
  '*{authoriz,authoris,authentic,openid,jwt,jwk,saml,csrf,xsrf,sigv4}*',
  '*{password,passwd,passkey,credential,keychain,keystore,encrypt,decrypt,bcrypt,cipher}*',
  '{,*[._-]}{oidc,hmac,rbac,totp}*',
  '{security/,security.*,*security{config,filter,context,manager}*}',
  '{auth,secrets,crypto,login,sso,mfa,acl,permission,permissions,tls,cors}{/,.*}',
  '{login,signin,sso,mfa,acl,tls}[_-]*',
  '{login,signin,sessions}{,?}{controller,handler,service}*',
  '*session{,?}{store,cookie,token}*',
  '*{access,refresh,bearer,api}{,[_-]}token{,s}[._-]*',
  '*token{,[_-]}{store,service,verif,valid}*',
  '*api{,_,-}key*',
  '*{two,second,multi}{,_,-}factor*',
  '*{recovery,backup}{,_,-}code*',
  '{,*[._-]}{otp,hotp,mfa,2fa,u2f,fido2}{,.*,_*,-*}',
  '*{otp,mfa,2fa}{code,controller,service,verif,valid,challenge,device,form,setup}*',
  '*{verify,enable,disable,setup,require}{otp,mfa,2fa}*',
]

/** These cannot weaken security, whatever they are called. */
const HARMLESS_FORMATS: FileFormat[] = ['prose', 'style', 'media']
const HARMLESS_FILES = filesNamed([...MANIFESTS, ...LOCKFILES, '*.snap'])

/** Matches a folder that only groups the pages behind a login. Its layout does the check, and still counts. */
const ROUTE_GROUP = /(?<=^|\/)[_(](un)?auth(enticated|orized|ed)[+)]?\/(?!_?layout\.|route\.)/gi

function isSecuritySurface(path: string): boolean {
  const isHarmless = HARMLESS_FORMATS.includes(formatOf(path)) || matches(HARMLESS_FILES, path) || isTranslation(path)
  return !isHarmless && matches(SECURITY_NAMES, path.replace(ROUTE_GROUP, ''))
}

export const SECURITY_SURFACE = {
  name: 'security-surface',
  paths: SECURITY_NAMES,
  where: ({ file }: ClassifiedFile): boolean =>
    namesOf(file).some(isSecuritySurface) && !changesOnly(RELEASE_NUMBER, file),
  bias: 'up',
  require: ['security'],
  why: 'Touches code that handles credentials, secrets or cryptography.',
} satisfies PresetRule

export const GATE_FILES = [
  ...filesNamed(['action.{yml,yaml}', 'CODEOWNERS', '.gitattributes', ...PIPELINE_FILES]),
  ...PIPELINE_DIRECTORIES,
  '.github/actions/',
  // The policy, in the folder of any forge.
  '/.*/review-tier.{yml,yaml}',
]

/** A self-hosted Renovate can have any App name with "renovate" in it. No person's login can end in `[bot]`. */
const DEPENDENCY_BOTS = ['dependabot[bot]', '*renovate*[bot]']

export const ACTION_BUMP = {
  authors: DEPENDENCY_BOTS,
  'only-paths': [
    {
      path: [...filesNamed(['action.{yml,yaml}']), '.github/{workflows,actions}/'],
      'each-line': /^\s*(- +)?uses: *['"]?[\w./-]+@[\w./-]+['"]?( +#.*)?$/i,
    },
  ],
}

export const ACTION_BUMP_RULE: PresetRule = {
  name: 'review-gate',
  ...ACTION_BUMP,
  bias: 'up',
  why: 'Bumps an action that workflows run.',
}

/** The files that make a coding agent run commands, or that say which commands it may run. */
const AGENT_HOOKS = [
  '**/.{claude,codex,cursor,gemini,windsurf,kiro,github,clinerules}/hooks{/,.json}',
  '**/.{claude,gemini}/settings{,.local}.json',
  '**/.{cursor,vscode,roo}/mcp.json',
  '**/.codex/config.toml',
  '**/hooks/hooks.json',
  '.mcp.json',
]

export const NO_FIXTURES = '!{test,tests,testdata,fixtures}/'

/** Matches everything but fixtures, which are only read. Tests are included: they run, and install packages. */
export const OUTSIDE_FIXTURES = ['*', '!{testdata,fixtures,__fixtures__}/']

const SENSITIVE_LINE = joinExpressions(SECRETS_AND_ESCAPING, GUARDS)
const HANDLES_SECRETS = 'Handles secrets, escapes data or guards against hostile input.'
const CHANGES_ACCESS = 'Changes who has access to what.'
const CHANGES_SOURCE = 'Changes where the build downloads from.'
const RUNS_DOWNLOAD = 'Runs a download in a shell.'

const SENSITIVE_CODE: Omit<PresetRule, 'name'>[] = [
  {
    paths: ['*', ...negate(TRANSLATION_CODE)],
    where: isSource,
    code: SENSITIVE_LINE,
    why: HANDLES_SECRETS,
  },
  // Messages in a translation may mention passwords, so only its other lines are searched.
  {
    paths: TRANSLATION_CODE,
    code: exceptLines(MESSAGE_LINE, SENSITIVE_LINE),
    why: HANDLES_SECRETS,
  },
  { where: ({ format }) => format === 'program', added: ATTACKS, why: 'Describes or tests an attack.' },
  {
    paths: [...filesNamed(['*.{tf,tfvars,tofu,tf.json}', 'terragrunt.hcl', '{iam*,*policy}.json']), NO_FIXTURES],
    code: CLOUD_ACCESS,
    why: CHANGES_ACCESS,
  },
  {
    paths: [
      ...filesNamed(['*.{sql,psql,pgsql}']),
      '**/{migrations,migrate,alembic}/**/*.{py,rb,js,ts,php,go,cs,exs}',
      NO_FIXTURES,
    ],
    code: DATABASE_ACCESS,
    why: CHANGES_ACCESS,
  },
  {
    where: ({ isDeployment, kind }) => isDeployment && kind === 'code',
    finds: morePrivilege,
    why: 'Gives a deployment more privilege.',
  },
  { where: isSource, addedCode: DOWNLOAD_TO_SHELL, why: RUNS_DOWNLOAD },
  {
    paths: filesNamed(BUILD_SCRIPTS),
    where: (entry) => !isSource(entry),
    addedCode: DOWNLOAD_TO_SHELL,
    why: RUNS_DOWNLOAD,
  },
  ...DOWNLOAD_SOURCES.map(({ files, line }) => ({
    paths: files,
    diff: line,
    why: CHANGES_SOURCE,
  })),
  { paths: OUTSIDE_FIXTURES, finds: newDownloadSources, why: 'Changes what the build downloads, or from where.' },
  ...INSTALL_SCRIPTS.map((script) => ({
    ...script,
    paths: [...script.paths, NO_FIXTURES],
    why: 'Adds a script that runs on install.',
  })),
  { paths: AGENT_HOOKS, why: 'Changes the commands that a coding agent runs.' },
]

const ACCESS_CHECKS: Omit<PresetRule, 'name'>[] = [
  {
    where: isOwnProgram,
    finds: changedGuards(ACCESS_CHECK, ['removed']),
    why: 'Removes or changes a permission check.',
  },
  {
    where: isOwnProgram,
    finds: changedGuards(EXEMPTION, ['added']),
    why: 'Exempts something from a security check.',
  },
  {
    where: isOwnProgram,
    paths: ACCESS_FILES,
    finds: changedGuards(/\w/, ['added', 'removed']),
    why: 'Changes who may do what.',
  },
]

export const SECURITY_RULES: PresetRule[] = [
  SECURITY_SURFACE,
  {
    name: 'process-launch',
    where: isSource,
    code: PROCESS_LAUNCH,
    bias: 'up',
    require: ['security'],
    why: 'Starts a process.',
  },
  {
    name: 'review-gate',
    paths: GATE_FILES,
    unless: ACTION_BUMP,
    bias: 'up',
    require: ['security'],
    'people-only': true,
    why: 'Changes how changes are checked.',
  },
  ACTION_BUMP_RULE,
  ...SENSITIVE_CODE.map((entry) => ({ ...entry, name: 'sensitive-code', require: ['security'] })),
  ...ACCESS_CHECKS.map((entry) => ({ ...entry, name: 'access-check', require: ['security'] })),
  {
    name: 'outside-author',
    outside: true,
    require: ['code'],
    'people-only': true,
    why: 'The author cannot push here.',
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
