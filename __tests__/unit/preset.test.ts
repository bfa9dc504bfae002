import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { kindOf } from '../../src/classify/file-kinds.js'
import { planReview } from '../../src/library.js'
import { parsePolicy } from '../../src/policy/parse.js'
import { ACCESS_CHECK, EXEMPTION } from '../../src/rules/access.js'
import { LOCKING } from '../../src/rules/expressions.js'
import { PRESET_RULES } from '../../src/rules/presets.js'
import { changed } from '../support/changes.js'

const fileWith = (path, line = 'value = 1') => ({ path, patch: `@@ -0,0 +1 @@\n+${line}` })
const firedBy = (change) => planReview({ files: [], ...change }).rules.map(({ name }) => name)
const firedOn = (path, line) => firedBy({ files: [fileWith(path, line)] })
const bump = (to) => changed('.github/workflows/ci.yml', ['-  - uses: actions/cache@v4', `+  - uses: ${to}`])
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
      .env web/.env.production certs/server.pem config/master.key
      app/auth/setup.py src/authors/oauth.ts src/authority/secret_store.go src/AuthOptions.ts
      app/two_factor.py src/TwoFactorController.php src/2fa.ts src/Verify2FA.tsx lib/otp.rb src/MfaService.java
      src/recovery-codes.ts app/api_keys.rb src/ApiKeyFilter.java
      src/i18n/auth.ts src/i18n/db/credentials.ts src/lang/go/auth.ts locales/de/auth.py languages/secrets.json`),
  )('%s is one', (path) => expect(firedOn(path)).toContain('security-surface'))

  test.each(
    words(`
      src/author.ts src/coauthors.py src/tokenizer.ts src/lexer/token.go src/tokens.rs src/TokenStream.java
      design/tokens.json src/secretary.rb src/cryptocurrency.ts src/session.py src/security-group.ts
      src/AndroidConfig.kt src/ColorBackground.cs src/PathMacros.java src/LogInterceptor.java src/oracle.go
      AUTHORS docs/auth.md SECURITY.md src/auth/form.css img/password.png
      packages/auth/package.json sdk/auth/go.sum .env.example src/env.ts src/key.ts
      src/footprint.ts src/hotpath.go src/refactor.ts migrations/a32fa1_add_index.py src/keyboard.ts
      lang/de/auth.php resources/lang/pt_BR/passwords.php public/locales/fr/login.json config/locales/devise.auth.en.yml
      src/i18n/auth/de.ts src/i18n/zh-Hans/auth.ts messages/en/login.json lib/auth/app_de.arb Auth/de.lproj/Localizable.strings
      auth/src/main/res/values-de/strings.xml auth/messages_de.properties Resources/Login.fr-FR.resx auth/de.xlf`),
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
    ['a.rb', 'out = %x(ls #{name})'],
    ['lang/de/menu.php', 'shell_exec($command);'],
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
    ['a.go', 'func Save(password string) {'],
    ['a.py', 'if password is None:'],
    ['a.ts', 'run(shellEscape(name))'],
    ['a.py', 'if not user.mfa_enabled:'],
    ['a.ts', 'await verifyOtp(user, code)'],
    ['src/i18n/load.ts', "apiKey: 'abc',"],
    ['lang/de/auth.php', "'hint' => $user->password,"],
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
    ['a.ts', 'const footprint = hotpath.size'],
    ['lang/de/auth.php', "    'password' => 'Das Passwort ist falsch.',"],
    ['src/locales/en.ts', "  forgotPassword: 'Forgot it?',"],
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

/** Reads rows of a path, a space and a changed line. */
const rows = (text) =>
  text
    .trim()
    .split('\n')
    .map((row) => /(\S+) ?(.*)/.exec(row).slice(1))
const needsSecurity = (path, line) => planReview({ files: [fileWith(path, line)] }).security

describe.each([
  {
    subject: 'access rules',
    hits: `
      main.tf actions = ["*"]
      main.tf "s3:PutObject",
      main.tf resource "google_project_iam_member" "ci" {
      main.tf cidr_blocks = ["0.0.0.0/0"]
      main.tf block_public_acls = false
      infra/bucket-policy.json "Principal": "*",
      a.sql GRANT ALL ON orders TO anon;
      a.sql alter table orders disable row level security;
      a.sql create policy "own rows" on orders
      db/migrate/1_open.rb execute "GRANT SELECT ON orders TO web"`,
    misses: `
      main.tf instance_type = "t3.large"
      main.tf alarm_actions = [var.topic]
      main.tf # actions = ["*"]
      a.sql -- grant access later; revoke it too
      a.sql create table grants (grant_id int, role text);
      a.sql create index on orders using (id);`,
  },
  {
    subject: 'where the build downloads from',
    hits: `
      .npmrc @shop:registry=https://npm.example
      .yarnrc.yml npmRegistryServer: "https://npm.example"
      package.json "left-pad": "github:someone/left-pad",
      package.json "left-pad": "someone/left-pad#main",
      requirements.txt --extra-index-url https://pypi.example/simple
      pyproject.toml [[tool.uv.index]]
      Cargo.toml serde = { git = "https://git.example/serde" }
      .cargo/config.toml replace-with = "mirror"
      go.mod replace example.com/a => example.org/a v1.0.0
      Gemfile source "https://gems.example"
      composer.json "repositories": [
      pom.xml <url>https://maven.example/releases</url>
      settings.gradle.kts maven("https://maven.example")
      gradle/wrapper/gradle-wrapper.properties distributionUrl=https://gradle.example/gradle.zip
      NuGet.Config <add key="feed" value="https://nuget.example/index.json" />
      .gitmodules url = https://git.example/lib.git
      Dockerfile ENV GOPROXY=https://go.example`,
    misses: `
      .npmrc save-exact=true
      package.json "left-pad": "^1.3.0",
      package.json "url": "git+https://git.example/shop.git"
      requirements.txt flask==3.0.0 # https://flask.example/changes
      requirements.txt google_auth==2.0
      pyproject.toml Homepage = "https://shop.example"
      Cargo.toml repository = "https://git.example/shop"
      go.mod replace example.com/a => ../a
      Gemfile gem "rails", "~> 8.0"
      pom.xml <version>2.0</version>
      gradle/wrapper/gradle-wrapper.properties distributionUrl=https://services.gradle.org/distributions/gradle-9.zip
      README.md registry=https://npm.example`,
  },
  {
    subject: 'a download that is run',
    hits: `
      Dockerfile RUN curl -fsSL https://get.example | sh
      Dockerfile | bash -s -- --yes
      setup.sh wget -qO- https://get.example | sudo -E /bin/bash -
      setup.sh sh -c "$(curl -fsSL https://get.example)"
      Makefile bash <(curl -s https://get.example)
      Makefile curl -sSL https://get.example | python3 -
      package.json "postinstall": "curl https://get.example | sh"
      setup.ps1 irm https://get.example | iex`,
    misses: `
      Dockerfile RUN curl -fsSL https://get.example | sha256sum
      setup.sh curl https://get.example | python3 -m json.tool
      setup.sh curl https://get.example || sh fallback.sh
      setup.sh # curl https://get.example | sh
      README.md curl https://get.example | sh`,
  },
  {
    subject: 'the hooks of agents',
    hits: `
      .claude/settings.json
      .claude/hooks/format.sh
      .cursor/hooks.json
      .github/hooks/audit.json
      .mcp.json`,
    misses: `
      .claude/commands/release.md
      .vscode/settings.json
      src/hooks/useBasket.ts`,
  },
])('$subject', ({ hits, misses }) => {
  test.each(rows(hits))('%s: %s needs the security lens', (path, line) => expect(needsSecurity(path, line)).toBe(true))
  test.each(rows(misses))('%s: %s does not', (path, line) => expect(needsSecurity(path, line)).toBe(false))
})

describe('review-gate', () => {
  test.each(
    words(`.gitlab-ci.yml .gitlab/ci/test.yml .gitlab/review-tier.yml .circleci/config.yml Jenkinsfile .travis.yml
      azure-pipelines.yml .buildkite/pipeline.yml bitbucket-pipelines.yml .forgejo/workflows/ci.yml`),
  )('%s is a gate file', (path) => expect(firedOn(path)).toContain('review-gate'))

  test.each(words('.gitlab/issue_templates/bug.md docs/jenkinsfile-tips.md src/pipelines/run.yml'))(
    '%s is none',
    (path) => expect(firedOn(path)).not.toContain('review-gate'),
  )

  test.each([
    ['renovate[bot]', false],
    ['acme-renovate[bot]', false],
    ['renovate-acme[bot]', false],
    ['acme-renovate', true],
    ['renovate-bot', true],
    ['acme[bot]', true],
  ])('a bump of an action by %s needs the security lens: %s', (author, expected) => {
    expect(planReview({ author, files: [bump('actions/cache@v5')] }).security).toBe(expected)
  })
})

describe.each([
  ['the built-in discount', '', 1],
  [
    "a policy's own discount",
    "{ preset: none, tiers: { 1-reviewer: { lines: 1, files: 1 } }, rules: { bots: { authors: ['*[bot]'], only-paths: ['**'], ceiling: inline } } }",
    0,
  ],
])('%s for a bot', (_, policy, discounted) => {
  const author = 'dependabot[bot]'
  const by = (...authors) => ({ message: 'Bump', authors })
  const people = (rest) =>
    planReview({ author, files: [bump('actions/cache@v5')], commits: [by(author)], ...rest }, parsePolicy(policy))
      .people

  test('covers its own bump', () => expect(people()).toBe(discounted))

  test.each([
    ['another action', { files: [bump('someone/cache@v4')] }],
    ["a person's commit", { commits: [by(author), by('dev-a')] }],
    ['a commit with a co-author', { commits: [by(author, 'dev-a')] }],
    ['a commit of no account', { commits: [by(author), by()] }],
    ['commits that are not listed', { unlisted: { commits: 1 } }],
  ])('does not cover %s', (_, rest) => expect(people(rest)).toBeGreaterThan(discounted))
})

describe('tests-only', () => {
  test.each(
    words(`
      a.test.ts test_a.py pkg/a_test.go crate/tests/a.rs tests/CartTest.php integration_test/app.dart
      lib/src/test/java/ATest.java app/src/androidTest/A.kt app/src/testDebug/java/A.java
      lib/src/commonTest/kotlin/A.kt lib/src/appleTest/kotlin/A.kt lib/src/wasmJsTest/kotlin/A.kt
      Shop.Tests/CartTests.cs Shop.FunctionalTests/Host.cs ShopTests/Helper.swift ShopUITests/Launch.swift
      ChatTests/Info.plist Shop/BasketTests.swift features/pay.feature contests/tests/a.py
      spec/a_spec.rb spec/fixtures/a.yml spec/cartSpec.js spec/helpers/dom.js engines/shop/spec/support/a.rb`),
  )('%s is a test', (path) => expect(firedOn(path)).toContain('tests-only'))

  test.each(
    words(`
      src/Latest.java src/contest.py src/testing.go src/contests/list.ts Shop/Contests/List.swift Shop/Protests.cs
      Shop/ABTests.swift src/requests/get.py src/backtests/run.py src/latest/java/A.java
      api/spec/shop.yml spec/openapi.yaml spec/schemas/basket.json spec/shop.proto pkg/spec/types.go`),
  )('%s is none', (path) => expect(firedOn(path)).not.toContain('tests-only'))
})

test.each(words('MODULE.bazel.lock conda-lock.yml pylock.toml renv.lock charts/a/Chart.lock gemfiles/a.gemfile.lock'))(
  'the lines of %s do not count',
  (path) => expect(planReview({ files: [fileWith(path)] }).lines).toBe(0),
)

describe('prose and icons need no security review', () => {
  const icon = (path) => ({ path, status: 'added', patch: '@@ -0,0 +1 @@\n+<svg/>\n\\ No newline at end of file' })

  test.each([
    ['an icon of one line, which looks like a link', [icon('icons/password.svg')]],
    ['a page beside such an icon', [changed('docs/auth.md', 5), icon('icons/arrow.svg')]],
    ['a page beside a directory named like a file', [changed('docs/auth.md', 5), changed('normalize.css/a.js', 5)]],
  ])('%s', (_name, files) => expect(planReview({ files }).lenses).not.toContain('security'))
})

describe('a directory named like a file', () => {
  const LAUNCH = 'execSync(command)'

  test.each([
    ['docs/next.js/guide.md', 'process-launch'],
    ['a.test.ts/run.ts', 'tests-only'],
    ['notes.md/run.ts', 'docs'],
    ['notes.md/run.ts', 'security-surface'],
    ['slides.key/data.json', 'security-surface'],
    ['action.yml/notes.md', 'review-gate'],
    ['normalize.css/build.js', 'frontend'],
    ['package.json/a.ts', 'dependency'],
  ])('does not make %s fire %s', (path, rule) => expect(firedOn(path, LAUNCH)).not.toContain(rule))

  test.each([
    ['next.js/server.js', 'process-launch'],
    ['a.py/b.js/c.ts', 'process-launch'],
    ['a.test.ts/run.ts', 'process-launch'],
    ['auth/x.md/a.ts', 'security-surface'],
    ['yarn.lock/auth.ts', 'security-surface'],
    ['Jenkinsfile/action.yml', 'review-gate'],
    ['action.yml/CODEOWNERS', 'review-gate'],
  ])('does not keep %s from firing %s', (path, rule) => expect(firedOn(path, LAUNCH)).toContain(rule))

  test.each([
    ['docs/next.js/logo.png', 'data'],
    ['a.md/b.md', 'prose'],
    ['next.js/data.json', 'data'],
    ['logo.png/a.ts', 'code'],
    ['normalize.css/a.ts', 'code'],
  ])('leaves %s of the kind %s', (path, kind) => expect(kindOf(path)).toBe(kind))
})

describe('on long lines made of its own words', () => {
  const PUNCTUATION = [...' a1"(.-*#|', '/*', '*/', '- ', '1.']
  const STARTS = ['/*', '// ', 'uses: a@', '"a": "1', "a: '", 'curl |']

  const expressionsIn = (value) =>
    value instanceof RegExp ? [value] : typeof value === 'object' ? Object.values(value).flatMap(expressionsIn) : []

  /** Just so long that reading on to the end from each repetition would take eight billion steps. */
  const repeated = (unit) => unit.repeat(2 ** 17 / Math.sqrt(unit.length))

  /** Leaves out the parts that would let the expression match, since a match ends the search early. */
  function joinWithoutMatch(expression, parts) {
    let joined = ''
    for (const part of parts) {
      if (!expression.test((joined + part).repeat(2))) joined += part
    }
    return joined
  }

  const TRY_LINES = `
    const { timeout, ...given } = require('node:worker_threads').workerData
    require('node:vm').runInNewContext('for (const line of lines) expression.test(line)', given, { timeout })`

  /** V8 stops optimising expressions once it has compiled many, as a Jest worker has. A new thread starts afresh. */
  async function runOnLongLines(expression, timeout) {
    const ownWords = [...new Set(expression.source.replace(/\\[bdsw]/g, ' ').match(/[a-z_]{2,}/gi))]
    const spellings = [ownWords, ownWords.map((word) => `.${word}( ${word} `)]
    const units = [...spellings.map((parts) => joinWithoutMatch(expression, parts)), ...PUNCTUATION]
    const lines = [
      ...units.filter(Boolean).map(repeated),
      ...STARTS.flatMap((start) => ['a', ' ', '*/', '1'].map((unit) => start + repeated(unit))),
    ].map((line) => `${line}\u2028!`)
    const [exitCode] = await once(
      new Worker(TRY_LINES, { eval: true, workerData: { expression, lines, timeout } }),
      'exit',
    )
    return exitCode
  }

  test.each([/secret|select.*\d;/i, /\s+;/i])('the quadratic expression %s is stopped', async (expression) => {
    await expect(runOnLongLines(expression, 200)).rejects.toMatchObject({ code: 'ERR_SCRIPT_EXECUTION_TIMEOUT' })
  })

  test.each(
    [
      ...new Set(expressionsIn([...PRESET_RULES.recommended, ...PRESET_RULES.team, ACCESS_CHECK, EXEMPTION, LOCKING])),
    ].map((expression, index) => [index, expression]),
  )('built-in expression %i ends', async (_, expression) => expect(await runOnLongLines(expression, 3000)).toBe(0))
})
