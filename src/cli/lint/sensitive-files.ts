import { isProductCode } from '../../classify/file-kinds.js'
import { changeSchema } from '../../diff/change.js'
import type { Progress } from '../../git/history.js'
import type { Tree } from '../../git/tree.js'
import { planChange, type Plan } from '../../plan/plan.js'
import type { Policy } from '../../policy/policy.js'
import { COMMENT_LINE, PROCESS_LAUNCH } from '../../rules/expressions.js'
import { joinExpressions, matchesWords } from '../../util/expressions.js'
import { memoize } from '../../util/lists.js'

export const LAUNCHES = 'launches processes'

/** The calls that indicate each action. Code that only passes a token or a password along is left out on purpose. */
const SENSITIVE_ACTIONS: Record<string, RegExp> = {
  'checks or issues credentials': joinExpressions(
    /\b(jwt|jws|jose|jsonwebtoken)(\.|::)(sign|verify|decode|encode|parse|new)|\b(jwtVerify|SignJWT|Jwts\.|JwtSecurityTokenHandler)/,
    /timingSafeEqual|compare_digest|ConstantTimeCompare|secure_compare|hash_equals|FixedTimeEquals|MessageDigest\.isEqual|\.ct_eq\(/,
    /\b(bcrypt|argon2|scrypt)(\.|::|\()|pbkdf2|\bpassword_(hash|verify)\(|(check|verify|hash)_?password\(|passwordEncoder\.|has_secure_password/,
    /createHmac\(|\bhmac(\.|::)(new|digest|hexdigest)|hash_hmac\(|\bMac\.getInstance|new HMACSHA|subtle\.(sign|verify)\(|\bcreate(Sign|Verify)\(/,
    /\bassume_?role(WithWebIdentity|WithSAML)?(Command|Request|Input)?[({]|get_?(authorization|session|federation)_?token(Command|Request|Input)?[({]/,
  ),
  'resolves secrets': joinExpressions(
    /(get_?secret_?value|access_?secret_?version)(Command|Request|Input|Async|WithContext)?[({]|\bget_?secret(async)?\(|\.secrets\([^()]{0,80}\)\.get\(|with_?decryption/,
    /\b(keyring|keytar)(\.|::)(get|set|entry)|createDecipheriv\(|\bCipher\.getInstance|\baes\.NewCipher|openssl_decrypt\(|\bFernet\(|[.>]decrypt\(/,
  ),
  [LAUNCHES]: PROCESS_LAUNCH,
}

export interface SensitiveFile {
  path: string
  /** What the file does, as in "launches processes". */
  does: string[]
  /** The first line that does it. */
  line: number
}

/** Plans a one-line change to the file with an empty patch, so that the result does not depend on the line's text. */
function planForFile(path: string, policy: Policy, attributes: Record<string, string>): Plan {
  return planChange(changeSchema.parse({ files: [{ path, additions: 1, patch: '' }], attributes }), policy)
}

/** Returns a multiline version of an expression, so that one search of the whole text can rule out most files. */
const inAnyLine = memoize((expression: RegExp) => new RegExp(expression, 'im'))

function examine(path: string, text: string): SensitiveFile | undefined {
  const found = Object.entries(SENSITIVE_ACTIONS)
    .filter(([, expression]) => inAnyLine(expression).test(text))
    .map(([action, expression]) => ({
      action,
      line: text.split(/\r?\n/).findIndex((line) => matchesWords(expression, line) && !COMMENT_LINE.test(line)) + 1,
    }))
    .filter(({ line }) => line > 0)
  return found[0] && { path, does: found.map(({ action }) => action), line: found[0].line }
}

/** Finds the files that handle credentials, secrets or processes, but can be changed without the security lens. */
export async function findUncovered(
  tree: Tree,
  isUncovered: (path: string) => boolean,
  progress: Progress,
): Promise<SensitiveFile[]> {
  const paths = tree.paths.filter(isProductCode)
  const found: SensitiveFile[] = []
  let done = 0
  for await (const [path, text] of tree.read(paths)) {
    const file = examine(path, text)
    if (file && isUncovered(path)) found.push(file)
    progress('Reading source files', ++done, paths.length)
  }
  return found
}

/** Returns a test for whether a file is not generated and can be changed without the security lens. */
export function uncoveredUnder(policy: Policy, attributes: Record<string, string>): (path: string) => boolean {
  return (path) => {
    const { security, generatedLines } = planForFile(path, policy, attributes)
    return !security && generatedLines === 0
  }
}
