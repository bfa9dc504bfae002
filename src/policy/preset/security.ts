import { PICTURES, PROSE, SOURCE, STYLES } from '../../change/file-kinds.js'
import { negate } from '../../change/patterns.js'
import { anyOf, SOURCE_OUTSIDE_TESTS, WORKFLOWS, type PresetRule } from './common.js'

const DEPENDENCY_BOTS = ['dependabot[bot]', 'renovate[bot]']

const ACTION_BUMP = {
  authors: DEPENDENCY_BOTS,
  'only-paths': [
    {
      path: [...WORKFLOWS, '.github/actions/'],
      'each-line': /^\s*(- +)?uses: *['"]?[\w./-]+@[\w./-]+['"]?( +#.*)?$/.source,
    },
  ],
}

export const ADVISORY_ID: string = anyOf(/\bGHSA(-[a-z0-9]{4}){3}\b/, /\bCVE-\d{4}-\d{4}/)

const SECURITY_SURFACE = [
  '*auth*',
  '!*author*',
  '*{authoriz,authoris,authn,authz,oauth,authentic}*',
  '*{jwt,jwks,oidc,saml,csrf,xsrf,password,passwd,credential,secret,crypto,encrypt,decrypt,cipher,hmac,rbac}*',
  '!*{secretar,cryptocurrenc}*',
  '{auth,security,login,sso,acl,tls}/',
  '{auth,security,login,sso,acl,tls}[._-]*',
  ...negate([...PROSE, ...PICTURES, ...STYLES, '*.{txt,po,snap}']),
]

export const PROCESS_LAUNCH: string = anyOf(
  /child_process|\b(execSync|execFile|execFileSync|spawnSync|execa)\(|(?<![.:\w])(spawn|exec|system)\(/,
  /\bsubprocess\.(run|call|check_|popen)|\bos\.(system|exec[lv]|spawn|startprocess)|popen\(/,
  /\bexec\.Command|\bCommand::new\(|\bProcessBuilder\b|getRuntime\(\)\.exec|\bProcess\.(start|spawn)\(/,
  /\bProcessStartInfo\b|\bOpen3\.|\b(shell_exec|proc_open|passthru)\(/,
)

export const SECURITY_WORDING: string = anyOf(
  /\b(security|vulnerab|exploit|xss|csrf|ssrf|xxe|redos|rce\b)/,
  /(sql|command|code|shell|header|template) injection|(path|directory) traversal|prototype pollution/,
  /privilege escalation|open redirect|denial of service|auth\w{0,12} bypass/,
)

export const SECURITY_RULES: PresetRule[] = [
  {
    name: 'security-surface',
    paths: SECURITY_SURFACE,
    bias: 'up',
    require: ['security'],
    why: 'Touches code that handles credentials, secrets or cryptography.',
  },
  {
    name: 'process-launch',
    paths: SOURCE_OUTSIDE_TESTS,
    diff: PROCESS_LAUNCH,
    bias: 'up',
    require: ['security'],
    why: 'Starts a process.',
  },
  {
    name: 'review-gate',
    paths: [...WORKFLOWS, '.github/actions/', 'CODEOWNERS', '.gitattributes'],
    unless: ACTION_BUMP,
    bias: 'up',
    require: ['security'],
    'people-only': true,
    why: 'Changes how changes are checked.',
  },
  { name: 'review-gate', ...ACTION_BUMP, bias: 'up', why: 'Bumps an action that workflows run.' },
  {
    name: 'sensitive-code',
    paths: SOURCE,
    diff: anyOf(
      /secret(?!ar)|passw(or)?d|passphrase|credential|(api|private|signing)[_-]?key|(access|refresh|auth)[_-]?token/,
      /redact|saniti[sz]e|\bmask(ed|ing)?[_(]|escape_?(html|xml|shell|sql)|html_?escape|\bescape\(/,
    ),
    require: ['security'],
    why: 'Handles secrets, or redacts or escapes data.',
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
