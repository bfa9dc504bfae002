import { joinExpressions } from '../util/expressions.js'

/** Returns an expression that matches like `expression`, but skips lines whose start matches `ignored`. */
export function exceptLines(ignored: RegExp, expression: RegExp): RegExp {
  return new RegExp(`^(?!${ignored.source})[^]*?(${expression.source})`, 'i')
}

/** Matches a line that is only a comment. `.` stops at line separators such as U+2028, which code could follow. */
export const COMMENT_LINE = /^\s{0,80}(\/\/|[#*] |\/\*(?!.*\*\/.)).*$/

/** A line of a translation that holds only a key, a quoted text, or both. */
export const MESSAGE_LINE =
  /^\s{0,80}(['"]?[\w.-]{1,99}['"]?\s{0,40}(:|=>) {0,9})?('(\\.|[^'\\]){0,999}'|"(\\.|[^"\\]){0,999}"|[{[])?,?$/

export const PROCESS_LAUNCH: RegExp = joinExpressions(
  /child_?process|execSync\(|execFile(Sync)?\(|spawnSync\(|\b(execa(Sync|Command)?[(`]|(cp|bun|pty)\.(spawn|exec)\()|Deno\.Command/,
  // Methods, definitions and calls with a closure are left out: they belong to expressions, databases and threads.
  /\b(spawn|exec|system)\((?<!([.:>$]|def |fn |func |function |new )\w{4,6}\()(?!\)|\||ctx\b|async\b|move\b|fn\b)/,
  /subprocess\.(run\b|call\b|check_|get)|from subprocess import|create_subprocess_|\bos\.(system\(|exec[lv]|spawn[lv]|startprocess)|popen\d?[(.]/,
  /\b(exec\.Command|Command::new\((?<!clap::Command::new\()|exec[lv]p?e?\()|syscall\.(fork)?exec\(|posix_spawn/,
  /ProcessBuilder\(|getRuntime\(\)\.exec|\b(Process\.(start|spawn)|new Process)\(|ProcessStartInfo/,
  /\b(Open3\.|Kernel\.(system|spawn|exec)\b|system ["'](?<=^\s{0,40}system .))|%x[({](?<=[\s=(]...)|shell_exec\(|proc_open\(|passthru\(/,
  // Backticks count only where the rest of the line is plainly Ruby, since other languages quote text with them.
  /(= |puts )`[^`]{0,200}#\{|^\s{0,40}`[^`#]{0,200}#\{[^`]{0,200}`$|`\.(chomp|strip|lines)\b(?![(`])/,
)

export const SECRETS_AND_ESCAPING: RegExp = joinExpressions(
  // When a space and another word follow, as in "password has changed", the line is most likely a message.
  /(secret|passw(or)?d|passphrase|credential)(?!ar[iy]|s? (?!string\b|if |is (not )?none)[a-z])/,
  /(api|private|signing)[_-]?key(?!word|board)|(access|refresh|o?auth|session)[_-]?token/,
  /(two|second|multi)_?factor|(t?otp|mfa|2fa)(?<=(\b|_|verify|check|require)(t?otp|mfa|2fa))(\b|_|code|enabled|required)|(recovery|backup)_?code/,
  /['"](proxy-|set-)?(authorization|cookie)['"]|timingSafe|constant_?time|compare_digest/,
  /redact|saniti[sz]e|\bmask(ed|ing)?(\(|_?(value|token|email|card|data|field|sensitive))/,
  /escape_?(html|xml|shell|sql|string)|shell_?(escape|quote)|shlex\.quote|html_?(escape\b|safe\b|specialchars)|\bescape\(|mark_safe|innerHTML/,
)

/** Matches code that restricts input: who gets access, which paths it reaches, what it runs and how much is read. */
export const GUARDS: RegExp = joinExpressions(
  /forbidden|(check|has|require)_?permission|(permission|access)_?denied|is_?admin/,
  /content.security.policy|access-control-allow|samesite|httponly|[cx]srf/,
  /is_?(un)?safe(?!ty|_?area)|((un)?safe|(in)?secure)_?(url|path|join)|EvalSymlinks|is_?symlink|ModeSymlink|__proto__/,
  /pickle\.load|\bunserialize\(\$|ObjectInputStream|Marshal\.load|\beval\(/,
  /max_?\w{0,12}(nest|recursion|decompress|body_?size|payload)/,
)

/** Matches names of attacks, as in the comments of a security fix, and the hostile inputs that its tests use. */
export const ATTACKS: RegExp = joinExpressions(
  /attack(er|s?\b)|malicious|untrusted|\b(xss|ssrf|xxe|redos)\b|smuggl|spoof|denial.of.service/,
  /(path|directory).traversal|(sql|command|code|shell|header|crlf|html|css).injection|(zip|compression).bomb/,
  /\bevil\b|alert\((1|.xss)|<script>alert|javascript:alert|etc\/passwd|%2e%2e|\.\.%2f/,
)

export const ADVISORY_ID: RegExp = joinExpressions(/\bGHSA(-[a-z0-9]{4}){3}\b/, /\bCVE-\d{4}-\d{4,19}/)

export const SECURITY_WORDING: RegExp = joinExpressions(
  /\b(security\b(?!.?group)|vulnerab|exploit|(xss|csrf|ssrf|xxe|redos|rce)\b)/,
  /(sql|command|code|shell|header|template|crlf) injection|(path|directory) traversal|prototype pollution|zip.?slip/,
  /privilege escalation|open redirect|denial.of.service|auth\w{0,12} bypass|request smuggling|timing attack/,
  /\b(discloses?|(information|data) disclosure|idor|unauthori[sz]ed (access|users?))\b|enumerate (users|accounts|emails)|(user|account|email) enumeration/,
)

/** Matches cloud permissions and network exposure, in Terraform and in IAM policy documents. */
export const CLOUD_ACCESS: RegExp = joinExpressions(
  /"\w{1,40}_(iam_\w{1,40}|role_(assignment|definition|binding)\w{0,9}|(bucket|access|key|queue|topic)_(policy|acl))"/,
  /"\w{1,40}_(firewall\w{0,20}|security_(group|rule)\w{0,20}|network_acl\w{0,9}|lambda_permission)"/,
  /\b(not_?)?(actions?|principals?|identifiers|effect|members?|role|permissions|acl)"?\s{0,40}[=:{]/,
  /policy_arns?\b|assume_role|role_definition|"roles\/|\ball(Authenticated)?Users\b/,
  // A wildcard, or one entry of a list of actions or resources.
  /"\*"|^\s{0,40}"([\w-]{2,40}:[a-z*]{1,60}|arn:[^"]{1,200})",?$|\bresources?"?\s{0,40}[=:]\s{0,9}[["]/,
  /0\.0\.0\.0\/0|::\/0|cidr_blocks|source_(ranges|address_prefix)|\bingress\s{0,9}\{/,
  /publicly_accessible|public_(acls|policy|buckets|access|network_access)/,
)

export const DATABASE_ACCESS: RegExp = joinExpressions(
  /(^\s{0,80}|[;"'`(] ?)(grant|revoke)( \w|$)|\b(create|alter|drop) (policy|role|user|login)\b|alter default privileges/,
  /row level security|security[ _](definer|invoker)|bypassrls|\bwith check ?\(|^\s{0,80}using ?\((true|auth\.|.{0,80}current_)/,
)

export const DOWNLOAD_TO_SHELL: RegExp = joinExpressions(
  // The lookahead finds the download once, so the pipe may be any distance from it, or start a continued line.
  /^(?=\s{0,80}\| |.*\b(curl|wget|iwr|irm|invoke-(webrequest|restmethod))\b).*(?<!\|)\|\s{0,9}(sudo |env |-\w{1,9} |\w{1,40}=\S{0,80} ){0,6}[\w/]{0,20}\b((ba|z|da|k|a)?sh\b|iex\b|invoke-expression|(python3?|perl|ruby|node|php)( --?( |$)|$|"| &&))/,
  /[<$]\((?<=(\b((ba|z)?sh|source|eval)|^\s{0,80}\.) (-\w{1,9} ){0,3}["']?..) ?(curl|wget)\b/,
  /\b(iex|invoke-expression)\b.{0,80}(downloadstring|\b(iwr|irm|invoke-webrequest|invoke-restmethod)\b)/,
)

/** Matches flags, variables and settings that point a package manager at another server or turn off its checks. */
export const PACKAGE_SERVER: RegExp = joinExpressions(
  /--registry\b|config[ _](set )?(@[\w-]{1,40}:)?registry|npmRegistry|strict-ssl|unsafeHttpWhitelist/,
  /index[-_]url|find[-_]links|trusted[-_]host|\buv_(default_)?index\b|\bgo(proxy|nosumdb|sumdb|insecure)\b/,
  /add-apt-repository|apt\/sources\.list|--add-repo\b|nuget add source/,
)

/** Matches acquiring or releasing a lock, or an atomic operation. */
export const LOCKING: RegExp = joinExpressions(
  // A call: `mu.RLock()`, `lock (gate)`, `pthread_mutex_lock(`, `flock(`. Then `with self._lock` and `await mutex`.
  /lock(?<=(\.|->|::|^\s{0,80})(r|try_?|read_?|write_?|with_?)?(un)?lock|(mutex|rwlock|spin)_\w{0,9}lock|\bflock)(!|_owned|Interruptibly)?( ?[({]| do\b)/,
  /(lock|mutex|semaphore)\b(?<=\b(with|await|acquire|release)[ (.]([\w.]{0,60}[._])?(r?lock|mutex|semaphore))/,
  /\.(acquire|release|wait|run)(?!ing)(?<=(\b|_)(lock|mutex|sem|semaphore)\.\w{3,7})|\.(read|write)\(\)\.(unwrap|await)|mutex\.(un)?lock$|runExclusive\(/,
  /synchronized?\b(?<=\b\w{11,12})(?! [a-z]{1,20} [a-z]{1,20} )|Monitor\.(Enter|Exit)|volatile \w/,
  // A new lock.
  /sync\.(rw)?mutex|(rwlock|mutex)(<|::new|\.new|\()|(threading|asyncio|multiprocessing)\.(r?lock|semaphore)|Reentrant\w{0,9}Lock\(|std::(lock_guard|unique_lock|scoped_lock|shared_lock|mutex)/,
  /atomic(?<=\b\w{6})(s?\.\w|<|_(load|store|fetch|compare|exchange)|(Integer|Long|Bool(ean)?|Reference|[UI](size|\d{1,2})|Ptr)[ <(:])|Interlocked\./,
  /compare_?(and_?(set|swap)|exchange)|\.fetch_(add|sub|or|and)\(|(increment|decrement|add)AndGet\(|getAnd(Set|Add|Increment|Decrement)\(|Ordering::(SeqCst|Acquire|Release|AcqRel|Relaxed)/,
  // Database locks, such as `SELECT ... FOR UPDATE`.
  /for_?update(?<=(select|with|lock)_?for_?update)|LOCK\.(UPDATE|SHARE|NO_KEY_UPDATE)(?<=\bLOCK\.\w{5,13})|advisory_\w{0,9}lock|for update( skip locked| nowait|["'`;]|$)/,
)
