import { planReview } from '../../src/plan/plan.js'
import { BUILT_IN_RULES } from '../../src/policy/preset/index.js'

const fileWith = (path, line = 'value = 1') => ({ path, patch: `@@ -0,0 +1 @@\n+${line}` })
const firedBy = (change) => planReview({ files: [], ...change }).rules.map(({ name }) => name)
const firedOn = (path, line) => firedBy({ files: [fileWith(path, line)] })
const words = (text) => text.trim().split(/\s+/)

describe('security-surface', () => {
  test.each(
    words(`
      src/auth/index.ts src/jwt-verify.ts src/auth/author.ts src/useAuth.tsx tests/auth/flow.test.ts
      app/oauth2_client.py app/permissions.py app/password_reset.py config/secrets.yml
      pkg/rbac/role.go pkg/oidc.go internal/tls/config.go pkg/sigv4.go
      src/AuthService.java src/JwtFilter.java src/WebSecurityConfig.java src/TokenService.kt
      config/session_store.rb app/sessions_controller.rb app/access_token.rb
      src/crypto/mod.rs src/license/hmac.rs src/keystore.rs
      Api/LoginController.cs Api/AuthorizationHandler.cs Api/RefreshToken.cs
      app/VerifyCsrfToken.php src/Security/Voter.php src/Encrypter.php
      .env web/.env.production certs/server.pem config/master.key`),
  )('%s is one', (path) => expect(firedOn(path)).toContain('security-surface'))

  test.each(
    words(`
      src/author.ts src/coauthors.py src/tokenizer.ts src/lexer/token.go src/tokens.rs src/TokenStream.java
      design/tokens.json src/secretary.rb src/cryptocurrency.ts src/session.py src/security-group.ts
      src/AndroidConfig.kt src/ColorBackground.cs src/PathMacros.java src/LogInterceptor.java src/oracle.go
      AUTHORS docs/auth.md SECURITY.md src/auth/form.css img/password.png
      packages/auth/package.json sdk/auth/go.sum .env.example src/env.ts src/key.ts`),
  )('%s is none', (path) => expect(firedOn(path)).not.toContain('security-surface'))
})

describe('process-launch', () => {
  test.each([
    ['a.ts', "import { fork } from 'node:child_process'"],
    ['a.ts', 'const child = spawn(tool, args)'],
    ['a.js', 'cp.exec(command, done)'],
    ['a.js', 'await execa(tool, args)'],
    ['a.js', '/* harmless */ execSync(command)'],
    ['a.js', '// harmless\u2028execSync(command)'],
    ['a.py', 'subprocess.check_output(args)'],
    ['a.py', 'await asyncio.create_subprocess_shell(command)'],
    ['a.py', 'os.system(command)'],
    ['a.py', 'from subprocess import run'],
    ['a.go', 'cmd := exec.CommandContext(ctx, tool)'],
    ['A.java', 'new ProcessBuilder(args).start();'],
    ['A.java', 'Runtime.getRuntime().exec(command);'],
    ['a.rb', 'Open3.capture2(command)'],
    ['a.rb', '  system "git #{args}"'],
    ['a.rb', 'out = `git show #{id}`'],
    ['a.rb', '  `convert #{file} out.png`'],
    ['a.rb', 'user = `whoami`.chomp'],
    ['a.rs', 'let output = Command::new("git").output()?;'],
    ['A.cs', 'Process.Start(info);'],
    ['a.php', '$out = shell_exec($command);'],
    ['a.php', '$process = new Process($args);'],
    ['a.c', '*status = system(command);'],
  ])('%s: %s starts one', (path, line) => expect(firedOn(path, line)).toContain('process-launch'))

  test.each([
    ['a.ts', 'const match = /a/.exec(text)'],
    ['a.ts', '// exec(command) would be slower'],
    ['a.ts', 'const anchor = `#${id}`'],
    ['a.rb', 'raise "Use `#{name}` instead"'],
    ['a.py', 'async def spawn(self, name):'],
    ['a.py', 'if platform.system() == "Linux":'],
    ['a.go', '\t\tExec(ctx)'],
    ['a.go', 'db.Exec(query)'],
    ['A.java', 'Path root = fileSystem().getPath(name);'],
    ['a.rb', 'raise "the system \'a\' is down"'],
    ['a.rs', 'thread::spawn(move || work());'],
    ['a.rs', 'spawn(async move {'],
    ['a.rs', 'clap::Command::new("tool")'],
    ['a.php', '$pdo->exec($sql);'],
    ['a_test.go', 'exec.Command("go")'],
    ['a.md', 'subprocess.run(args)'],
  ])('%s: %s does not', (path, line) => expect(firedOn(path, line)).not.toContain('process-launch'))
})

describe('sensitive-code', () => {
  test.each([
    ['a.ts', 'save(redactSecrets(value))'],
    ['a.ts', "headers.delete('authorization')"],
    ['a.ts', 'node.innerHTML = text'],
    ['a.py', 'user.password = given'],
    ['a.py', 'data = pickle.loads(body)'],
    ['a.go', 'return http.StatusForbidden, nil'],
    ['a.go', 'log.Print(maskToken(value))'],
    ['A.java', 'if (level > MAX_NESTING_LEVEL) {'],
    ['a.rb', 'text.html_safe'],
    ['a.rs', 'let api_key = read()?;'],
    ['A.cs', 'var given = options.ClientSecret;'],
    ['a.php', 'echo htmlspecialchars($title);'],
    ['a.go', '// Refuse ".." to stop a path traversal.'],
    ['a.test.ts', "render('<script>alert(1)</script>')"],
  ])('%s: %s is', (path, line) => expect(firedOn(path, line)).toContain('sensitive-code'))

  test.each([
    ['a.ts', 'const token = lexer.next()'],
    ['a.ts', "if (event.key === 'Escape') close()"],
    ['a.ts', 'const secretary = staff[0]'],
    ['a.py', '# the password is checked elsewhere'],
    ['a.py', 'print("Your password has changed")'],
    ['a.go', 'flags := bits & mask'],
    ['A.java', ' * Uses the default credentials.'],
    ['a.rs', 'unsafe { ptr.read() }'],
    ['a_test.go', 'user := User{Password: "pw"}'],
    ['a.md', 'password = given'],
  ])('%s: %s is not', (path, line) => expect(firedOn(path, line)).not.toContain('sensitive-code'))
})

test.each([
  ['Fix an XSS in the preview', true],
  ['security: check the origin', true],
  ['Prevent path traversal', true],
  ['Add security group rules', false],
  ['Use dependency injection', false],
  ['Merge commit from fork', false],
])('the title "%s" speaks of security: %s', (title, expected) => {
  expect(firedBy({ title }).includes('security-title')).toBe(expected)
})

test.each([
  ...words(`a.test.ts test_a.py pkg/a_test.go lib/src/test/java/ATest.java app/src/androidTest/A.kt spec/a_spec.rb
    crate/tests/a.rs Shop.Tests/CartTests.cs tests/CartTest.php`).map((path) => [path, true]),
  ...words('src/Latest.java src/contest.py src/testing.go api/spec/shop.yml').map((path) => [path, false]),
])('%s is a test: %s', (path, expected) => expect(firedOn(path).includes('tests-only')).toBe(expected))

// No clock is needed: on a megabyte, an expression that takes quadratic time does not end.
test('every expression ends on a megabyte line made of its own words', () => {
  const expressionsIn = (value) =>
    value instanceof RegExp ? [value] : typeof value === 'object' ? Object.values(value).flatMap(expressionsIn) : []
  const expressions = new Set(expressionsIn(BUILT_IN_RULES))
  expect(expressions.size).toBeGreaterThan(8)
  for (const expression of expressions) {
    const { source, flags } = expression
    expect(flags).toBe('i')
    const ownWords = source.replace(/\\[bdsw]/g, ' ').match(/[a-z_]{2,}/gi) ?? []
    const units = [...' a1"(.-*#', '/*', '*/', '- ', '1.', ...new Set(ownWords.flatMap((word) => [word, `.${word}( `]))]
    for (const unit of units) {
      const line = unit.repeat(2 ** 20 / unit.length)
      expect(typeof expression.test(`${line}\u2028!`)).toBe('boolean')
    }
    for (const start of ['/*', '// ', 'uses: a@', '"a": "1']) {
      for (const unit of ['a', ' ', '*/', '1']) expression.test(`${start}${unit.repeat(2 ** 20)}\u2028!`)
    }
  }
})

test.each(['app/auth/setup.py', 'src/authors/oauth.ts', 'src/authority/secret_store.go', 'src/AuthOptions.ts'])(
  '%s is a security surface, whatever lies around it',
  (path) => expect(firedOn(path)).toContain('security-surface'),
)

test.each([
  ['a.go', 'func Save(password string) {', 'sensitive-code'],
  ['a.py', 'if password is None:', 'sensitive-code'],
  ['a.ts', 'run(shellEscape(name))', 'sensitive-code'],
  ['a.rb', 'out = %x(ls #{name})', 'process-launch'],
])('in %s, "%s" fires %s', (path, line, rule) => {
  expect(planReview({ files: [{ path, patch: `+${line}` }] }).rules.map(({ name }) => name)).toContain(rule)
})
