// Patterns for the permission checks of common frameworks, and for the ways to exempt something from them.
import { filesNamed } from '../diff/patterns.js'
import { joinExpressions } from '../util/expressions.js'

/** Matches a line that checks whether a request is allowed. */
export const ACCESS_CHECK: RegExp = joinExpressions(
  // Calls and decorators named like a check, in any style: `authorize!`, `requireAdmin`, `check_permission`.
  /\b(authori[sz]e(?!r)\w{0,30}|authenticate(_\w{1,30})?)[!(]|(?<!:)[.:'"](authori[sz]e|authenticate)(_\w{1,30})?\b|\bauthori[sz]e [@:\w]/,
  // Middleware among the arguments of a route.
  /["'], ?(auth|authenticate\w{0,20}|protect),|\bauth\((\{.{0,200}\})?\),|\.use\(auth\b|@auth\b|\bwithAuth\(|\bawait auth\(/,
  /\.(get|post|put|patch|delete|all)\(([^{]{0,200}[,[] ?)?(auth|authenticate\w{0,20}|protect)[,\]]/,
  // Middleware for all routes.
  /\.use\(([^{]{0,200}[,.] ?)?(\w{0,20}auth|authenticat\w{1,20}|authori[sz]\w{1,20}|protect)[(),]|\bjwt_?auth\(/,
  /(require[sd]?|ensure|assert|check|verify|validate|enforce|must_?be|(has|can)(?=\w{1,60}[(?]))_?(user_?|is_?|any_?|object_?|valid_?)?(auth(?!or(?!i[sz])|entici)|login|logged_?in|signed_?in|admin|staff|superuser|owner|role|perm(?!a)|access(?!or|ib)|privilege|acl|csrf)/,
  /(login|auth|authentication|admin|staff|staff_member|superuser|permissions?|roles?|jwt|token|scopes?)_?required|user_?passes_?test/,
  /\b(is|current_user\.)_?(authenticated|authori[sz]ed|logged_?in|signed_?in|granted|superuser|staff|in_?role|owner|permitted)|\.admin\?/,
  /\b(can|cannot)(\?[ (]|\(["'$\w])|\b(auth\w{0,12}|jwt|admin|roles?|permissions?|csrf)_?(middleware|guard|interceptor)\b/,
  /(verify|require|check)_?(token|jwt|session)\b|has(Any)?Authority\(|throwUnlessCan|require\(msg\.sender/,
  // Django, FastAPI, Rails, Laravel, Symfony and WordPress.
  /(permission|authentication)_classes|(Depends|Security)\(\w{0,20}(current_\w{0,12}user|admin|auth|verify|require)|policy_scope|protect_from_forgery|load_and_authorize/,
  /middleware\(.{0,80}["'](auth|can|role|permission|verified|signed)\b|\bGate::|abort_(if|unless)\(|denyAccessUnless|current_user_can|verify_nonce|check_(admin|ajax)_referer/,
  // Spring, ASP.NET, NestJS, Phoenix, tRPC and Solidity.
  /@(PreAuthorize|PostAuthorize|Secured|RolesAllowed|DenyAll|UseGuards|Roles|Security|Auth\w{0,12})\b|\.(authenticated|denyAll)\(\)|\[(Authorize\b|ValidateAntiForgeryToken)|UseAuth(orization|entication)/,
  /\bcanActivate\b|\b(protected|admin|authed)Procedure\b|\bonly(Owner|Role|Admin)\b|\.enforce(Err)?\(/,
  // The 401 or 403 response of a hand-written check.
  /(status|sendStatus|abort|status_code ?=|WriteHeader) ?\(?40[13]\b|HTTP_40[13]|StatusUnauthorized|\b(throw|raise|return) .{0,40}(Unauthori[sz]ed|Forbidden|Authori[sz]ation(Error|Exception))/,
)

/** Matches a line that exempts requests from a check, such as `@csrf_exempt`. */
export const EXEMPTION: RegExp = joinExpressions(
  /(csrf|login|auth)_(exempt|not_required)|csrf\.exempt|\bAllowAny\b|AllowAnonymous|\bpermitAll\b|IgnoreAntiforgeryToken|@Public\(|PUBLIC_ACCESS|IS_AUTHENTICATED_ANONYMOUSLY/,
  /(permission|authentication)_classes ?[=(] ?[[(] ?[\])]|withoutMiddleware|csrf\(.{0,40}disable|allow_unauthenticated|\bpublicProcedure\b/,
  /\bskip_before_(action|filter) .{0,80}(auth|login|verify|require|admin|check)|\b(skip|bypass|disable)_?(auth(?!or(?!i[sz]))|permission|policy_scope|forgery|csrf)/,
  /\b(auth|authenticate|authorize|requires?_?(auth|login)\w{0,12}|auth_?required)["']? ?[:=] ?false\b|\bauth\(\{ ?optional: true/,
  /InsecureSkipVerify ?[:=] ?true|rejectUnauthorized: ?false|\bverify(_ssl|_signature)?["']? ?[:=] ?false\b|VERIFY_NONE/,
)

/** Files in which every line is about access control. */
export const ACCESS_FILES: string[] = [
  '{policies,abilities,guards,voters}/',
  ...filesNamed(['{ability.rb,*_policy.rb,*Voter.php,*.guard.{ts,js},*.rego,*.cedar,{firestore,storage}.rules}']),
  // A page under `policies/` only displays text, such as a privacy policy, and a type guard only checks a type.
  ...filesNamed(['!**/policies/**/*.{tsx,jsx,vue,svelte,astro,html,erb}', '!{type,types}{,-,_,.}guard*']),
]
