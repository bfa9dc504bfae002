import { PICTURES, PROSE_EXTENSIONS, STYLES } from '../../change/file-kinds.js'
import { negate } from '../../change/patterns.js'
import { joinExpressions, MANIFESTS } from './common.js'
import { LOCKFILES } from './generated.js'

/** Later patterns win. Case is ignored, so a short word must start a name: `AndroidConfig` holds "oidc". */
export const SECURITY_SURFACE: string[] = [
  // Not "author", "secretary" or "cryptocurrency". A negation would take out all below `authors/` as well.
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
  '{.env,.env.local,.env.prod*,.env.staging,id_rsa,id_ed25519,*.pem,*.key,*.p12,*.pfx,*.jks}',
  ...negate([PROSE_EXTENSIONS, ...PICTURES, ...STYLES, ...MANIFESTS, ...LOCKFILES, '*.{txt,po,snap}']),
]

export const PROCESS_LAUNCH: RegExp = joinExpressions(
  /child_?process|execSync\(|execFile(Sync)?\(|spawnSync\(|\bexeca(Sync|Command)?[(`]|\b(cp|bun|pty)\.(spawn|exec)\(|Deno\.Command/,
  // A method of this name is a regular expression's, a database's or a thread's. So is a call with a closure.
  /\b(spawn|exec|system)\((?<!([.:>$]|def |fn |func |function |new )\w{4,6}\()(?!\)|\||ctx\b|async\b|move\b|fn\b)/,
  /subprocess\.(run|call|check_|get)|from subprocess import|create_subprocess_|\bos\.(system\(|exec[lv]|spawn[lv]|startprocess)|popen\d?[(.]/,
  /\bexec\.Command|syscall\.(fork)?exec\(|\bCommand::new\((?<!clap::Command::new\()|\bexec[lv]p?e?\(|posix_spawn/,
  /ProcessBuilder\(|getRuntime\(\)\.exec|\bProcess\.(start|spawn)\(|ProcessStartInfo|\bnew Process\(/,
  /\bOpen3\.|\bKernel\.(system|spawn|exec)|\bsystem ["'](?<=^\s{0,40}system .)|%x[({](?<=[\s=(]...)|shell_exec\(|proc_open\(|passthru\(/,
  // Ruby's backticks, where Ruby's own syntax tells them from a template or a quotation.
  /(= |puts )`[^`]{0,200}#\{|^\s{0,40}`[^`#]{0,200}#\{[^`]{0,200}`$|`\.(chomp|strip|lines)\b(?![(`])/,
)

export const SECRETS_AND_ESCAPING: RegExp = joinExpressions(
  // Before another word, one of these is most likely part of a message.
  /(secret|passw(or)?d|passphrase|credential)(?!ar[iy]|s? (?!string\b|if |is (not )?none)[a-z])/,
  /(api|private|signing)[_-]?key|(access|refresh|auth|session)[_-]?token/,
  /['"](proxy-|set-)?(authorization|cookie)['"]|timingSafe|constant_?time|compare_digest/,
  /redact|saniti[sz]e|\bmask(ed|ing)?(\(|_?(value|token|email|card|data|field|sensitive))/,
  /escape_?(html|xml|shell|sql|string)|shell_?(escape|quote)|shlex\.quote|html_?(escape\b|safe\b|specialchars)|\bescape\(|mark_safe|innerHTML/,
)

/** Code that decides what input may do: who is let in, which paths are reached, what is run, how much is read. */
export const GUARDS: RegExp = joinExpressions(
  /forbidden|(check|has|require)_?permission|(permission|access)_?denied|is_?admin/,
  /content.security.policy|access-control-allow|samesite|httponly|[cx]srf/,
  /is_?(un)?safe|(safe|secure)_?(url|path|join)|EvalSymlinks|is_?symlink|ModeSymlink|__proto__/,
  /pickle\.load|\bunserialize\(\$|ObjectInputStream|Marshal\.load|\beval\(/,
  /max_?\w{0,12}(nest|recursion|decompress|body_?size|payload)/,
)

/** What a fix says in its comments, and what its tests feed it. */
export const ATTACKS: RegExp = joinExpressions(
  /attack(er|s?\b)|malicious|untrusted|\b(xss|ssrf|xxe|redos)\b|smuggl|spoof|denial.of.service/,
  /(path|directory).traversal|(sql|command|code|shell|header|crlf|html|css).injection|(zip|compression).bomb/,
  /\bevil\b|alert\((1|.xss)|<script>alert|javascript:alert|etc\/passwd|%2e%2e|\.\.%2f/,
)

export const ADVISORY_ID: RegExp = joinExpressions(/\bGHSA(-[a-z0-9]{4}){3}\b/, /\bCVE-\d{4}-\d{4}/)

export const SECURITY_WORDING: RegExp = joinExpressions(
  /\b(security\b(?!.?group)|vulnerab|exploit|(xss|csrf|ssrf|xxe|redos|rce)\b)/,
  /(sql|command|code|shell|header|template|crlf) injection|(path|directory) traversal|prototype pollution|zip.?slip/,
  /privilege escalation|open redirect|denial.of.service|auth\w{0,12} bypass|request smuggling|timing attack/,
)
