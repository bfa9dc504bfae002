import sodium from 'libsodium-wrappers'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { COMMAND, ROOT } from '../../support/command.js'
import { temporaryFolder } from '../../support/git.js'
import { startGitHub } from '../../support/github/server.js'
import {
  ACTIONS_ID,
  APP_ID,
  MANIFEST_CODE,
  pullRequestRule,
  ruleset,
  statusRule,
} from '../../support/github/settings.js'
import { TOKENS } from '../../support/github/state.js'
import { startGitLab } from '../../support/gitlab/server.js'
import { branchRule } from '../../support/gitlab/settings.js'
import { PROJECT, TOKENS as GITLAB_TOKENS } from '../../support/gitlab/state.js'
import { reviewTierInProcess } from '../../support/in-process.js'

const example = (name) => readFileSync(join(ROOT, 'examples', name), 'utf8').replace('OWNER/', 'acme/')
const GATE = '.github/workflows/review-tier.yml'
const RELAY = '.github/workflows/review-event.yml'
const MERGED = { [GATE]: example('required-check.yml'), [RELAY]: example('review-event.yml') }
const withGate = (from, to) => ({ ...MERGED, [GATE]: MERGED[GATE].replace(from, to) })
const withStep = (inputs) => ({
  '.github/workflows/ci.yml': `on: [pull_request]\njobs: { a: { steps: [{ uses: acme/review-tier@v1, with: { ${inputs} } }] } }`,
})
const CLASSIC = {
  required_status_checks: {
    contexts: ['review-tier/gate'],
    checks: [{ context: 'review-tier/gate', app_id: ACTIONS_ID }],
  },
  required_pull_request_reviews: { dismiss_stale_reviews: false, require_code_owner_reviews: false },
  enforce_admins: { enabled: false },
  allow_force_pushes: { enabled: false },
}

const repository = (settings = {}, targetFiles = MERGED) =>
  startGitHub({ targetFiles, settings: { rulesets: [], ...settings } })
const envFor = (github) => ({
  GITHUB_API_URL: github.apiUrl,
  GITHUB_REPOSITORY: 'acme/shop',
  GITHUB_TOKEN: TOKENS.personal,
})
const protect = (github, ...args) => reviewTierInProcess(['protect', ...args], { env: envFor(github) })
const writesTo = (forge) =>
  forge.requests.filter(({ isWrite }) => isWrite).map(({ method, path }) => `${method} ${path}`)
const statesIn = ({ json }) => Object.fromEntries(json.ways.map(({ name, state }) => [name, state]))
const ways = async (github) => statesIn(await protect(github, '--check', '--json'))
const refusal = (words) => ({ exit: 2, stderr: expect.stringContaining(words) })
const checksOf = (github) =>
  github.settings.activeRules().flatMap(({ parameters }) => parameters?.required_status_checks ?? [])

describe('on GitHub', () => {
  describe('with a bot that pushes to the default branch', () => {
    const settings = { pushers: ['releaser[bot]', 'dev-a', 'releaser[bot]'], apps: { releaser: 99 } }

    test('it names who pushes, offers --bypass, and changes nothing unasked', async () => {
      const github = await repository(settings)
      expect(await protect(github, '--yes')).toMatchObject({
        ...refusal('--no-bypass'),
        stdout: expect.stringMatching(/releaser\[bot\] \(2 pushes\) and dev-a \(1 push\).*add --bypass releaser/s),
      })
      expect(writesTo(github)).toEqual([])
      expect((await protect(github, '--yes', '--no-bypass')).exit).toBe(0)
    })

    test.each([[[]], [['--no-bypass']]])('--bypass exempts its App once, after a run with %j', async (earlier) => {
      const github = await repository(settings)
      await protect(github, '--yes', ...earlier)
      for (const name of ['Releaser[bot]', '99'])
        expect((await protect(github, '--yes', ...earlier, '--bypass', name)).exit).toBe(0)
      expect(github.settings.rulesets[0].bypass_actors).toEqual([
        { actor_id: 99, actor_type: 'Integration', bypass_mode: 'always' },
      ])
    })

    test.each([
      ['github-actions', 'anyone who can push can write a workflow'],
      [String(ACTIONS_ID), 'anyone who can push can write a workflow'],
      ['private-app', 'give --bypass the App ID'],
    ])('--bypass %s is refused', async (name, words) => {
      expect(await protect(await repository(settings), '--yes', '--bypass', name)).toMatchObject(refusal(words))
    })
  })

  test("an App's token may write the ruleset", async () => {
    const github = await repository({ isAppAdmin: true })
    const env = { ...envFor(github), GITHUB_TOKEN: TOKENS.team }
    expect((await reviewTierInProcess(['protect', '--yes'], { env })).exit).toBe(0)
  })

  test("a solo maintainer's gate cannot be edited by a pull request", async () => {
    const github = await repository({}, { ...MERGED, [GATE]: example('solo.yml') })
    expect((await ways(github))['edited-workflow']).toBe('closed')
  })

  test('one ruleset takes a repository from a failing check to a passing one, and a second run changes nothing', async () => {
    const github = await repository()
    const before = await protect(github, '--check')
    expect(before).toMatchObject({
      exit: 1,
      stdout: expect.stringMatching(/not required on main[^]*review-tier protect/),
    })
    expect(writesTo(github)).toEqual([])

    expect(await protect(github, '--yes')).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining('is required on main'),
    })
    expect(checksOf(github)).toEqual([{ context: 'review-tier/gate', integration_id: ACTIONS_ID }])
    expect(await ways(github)).toEqual({
      'merge-without-gate': 'closed',
      'direct-push': 'closed',
      'force-push': 'closed',
      bypass: 'closed',
      'edited-workflow': 'closed',
      'forged-status': 'open',
      'dismissed-review': 'closed',
      'outdated-pass': 'open',
    })
    expect(await protect(github)).toMatchObject({ exit: 0, stdout: expect.stringContaining('Nothing was changed') })
    expect(writesTo(github)).toEqual(['POST /rulesets'])
  })

  test('without --yes or a terminal it shows the change and makes none', async () => {
    const github = await repository()
    expect(await protect(github)).toMatchObject({
      ...refusal('--yes'),
      stdout: expect.stringContaining('Add the ruleset'),
    })
    expect(writesTo(github)).toEqual([])
  })

  test.each([
    ['no workflow', {}, 'review-tier init'],
    ['a workflow that is no YAML', { [GATE]: 'on: [' }, 'No workflow on main'],
    ['a workflow that sets no status', { [GATE]: example('minimal.yml') }, 'No workflow on main'],
    ['no relay', { [GATE]: MERGED[GATE] }, 'No pull request starts'],
    ['a placeholder', withGate('acme/', 'OWNER/'), 'placeholder'],
    ['a computed name', withStep("publish: status, status-name: '${{ github.base_ref }}'"), 'an expression'],
    ['a disabled relay', { [GATE]: MERGED[GATE], '.github/workflows/off.yml': MERGED[RELAY] }, 'off.yml is disabled'],
  ])('with %s it refuses, since nothing could merge', async (_name, files, words) => {
    const github = await repository({ disabledWorkflows: ['off.yml'] }, files)
    expect(await protect(github, '--yes')).toMatchObject(refusal(words))
    expect((await protect(github, '--check')).stdout).toContain(words)
    expect(writesTo(github)).toEqual([])
  })

  test.each([
    ['publish: status, status-name: mine', { context: 'mine', integration_id: ACTIONS_ID }],
    ["publish: status, token: '${{ secrets.MINE }}'", { context: 'review-tier/gate' }],
  ])('a workflow of another name with "%s" has the status required that it can set', async (inputs, check) => {
    const github = await repository({}, withStep(inputs))
    expect((await protect(github, '--yes')).exit).toBe(0)
    expect(checksOf(github)).toEqual([check])
    expect(await ways(github)).toMatchObject({ 'edited-workflow': 'open', 'forged-status': 'open' })
  })

  test("the agents' workflow, a byte order mark and a default branch with a slash are understood", async () => {
    const github = await repository({ defaultBranch: 'release/next' }, { [GATE]: `\uFEFF${example('agents.yml')}` })
    expect(await protect(github, '--yes')).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining('on release/next'),
    })
  })

  test('dismissals stay free where the gate must withdraw its approval, or the server cannot restrict them', async () => {
    const approving = await repository({}, withGate('publish: status', 'publish: status, approval'))
    const older = await repository()
    older.intercept = ({ body }) =>
      JSON.stringify(body ?? '').includes('dismissal_restriction')
        ? { status: 422, json: { message: 'Invalid' } }
        : undefined
    for (const github of [approving, older]) {
      await protect(github, '--yes')
      expect(await ways(github)).toMatchObject({ 'merge-without-gate': 'closed', 'dismissed-review': 'open' })
    }
  })

  test("another's ruleset and classic protection are left as they are", async () => {
    const theirs = () => ({
      rulesets: [ruleset('tests', [statusRule({ context: 'test' }), pullRequestRule()])],
      classic: { allow_force_pushes: { enabled: true } },
    })
    const github = await repository(theirs())
    await protect(github, '--yes')
    expect(writesTo(github)).toEqual(['POST /rulesets'])
    expect(github.settings).toMatchObject({ ...theirs(), rulesets: [...theirs().rulesets, { name: 'review-tier' }] })
  })

  test('its own ruleset is enforced again, with all that was added to it', async () => {
    const added = [pullRequestRule({ required_approving_review_count: 2 }), { type: 'required_signatures' }]
    const bypass = [{ actor_id: 7, actor_type: 'Integration', bypass_mode: 'always' }]
    const conditions = { ref_name: { include: ['refs/heads/next'], exclude: [] } }
    const own = ruleset('review-tier', [...added, statusRule({ context: 'test' })], {
      enforcement: 'disabled',
      bypass_actors: bypass,
      conditions,
    })
    const github = await repository({ rulesets: [own] })
    expect((await protect(github, '--yes')).exit).toBe(0)
    expect(writesTo(github)).toEqual(['PUT /rulesets/1'])
    expect(own).toMatchObject({ rules: expect.arrayContaining(added), bypass_actors: bypass })
    expect(own.conditions.ref_name.include).toContain('refs/heads/next')
    expect(checksOf(github).map(({ context }) => context)).toEqual(['test', 'review-tier/gate'])
    expect((await ways(github)).bypass).toBe('open')
  })

  test("an App of the user's own stays the source", async () => {
    const github = await repository({ rulesets: [ruleset('review-tier', [statusRule({ integration_id: 7 })])] })
    await protect(github, '--yes')
    expect(checksOf(github)).toEqual([{ context: 'review-tier/gate', integration_id: 7 }])
    expect((await ways(github))['forged-status']).toBe('unknown')
  })

  test("classic protection or an organization's rule that already binds is enough", async () => {
    const rules = [statusRule({ integration_id: ACTIONS_ID }), pullRequestRule(), { type: 'non_fast_forward' }]
    const ofOrganization = ruleset('review-tier', rules, { source_type: 'Organization', source: 'acme' })
    for (const [settings, bypass] of [
      [{ classic: CLASSIC }, 'open'],
      [{ rulesets: [ofOrganization] }, 'unknown'],
    ]) {
      const github = await repository(settings)
      expect((await protect(github, '--yes')).exit).toBe(0)
      expect(writesTo(github)).toEqual([])
      expect(await ways(github)).toMatchObject({ 'direct-push': 'closed', 'force-push': 'closed', bypass })
    }
  })

  test("an organization's ruleset of the same name is not taken for ours", async () => {
    const github = await repository({
      rulesets: [ruleset('review-tier', [statusRule()], { source_type: 'Organization' })],
    })
    await protect(github, '--yes')
    expect(writesTo(github)).toEqual(['POST /rulesets'])
  })

  test.each([
    ['ALLGREEN', 'closed'],
    ['HEADGREEN', 'open'],
  ])('with a queue that is %s, an outdated pass is %s', async (strategy, state) => {
    const github = await repository({
      rulesets: [ruleset('queue', [{ type: 'merge_queue', parameters: { grouping_strategy: strategy } }])],
    })
    expect((await ways(github))['outdated-pass']).toBe(state)
  })

  test("a token that is no admin's changes nothing, and what is hidden from it is unknown", async () => {
    const bare = await repository({ isAdmin: false })
    expect(await protect(bare, '--yes')).toMatchObject(refusal('Only an admin'))
    expect(writesTo(bare)).toEqual([])

    const guarded = await repository({ isAdmin: false, classic: CLASSIC })
    const check = await protect(guarded, '--check', '--json')
    expect(check).toMatchObject({ exit: 0, json: { required: true } })
    expect(statesIn(check)).toMatchObject({ 'direct-push': 'unknown', bypass: 'unknown' })
  })

  test('a private repository on the Free plan is told that it can require nothing', async () => {
    const github = await repository({ isFreeAndPrivate: true })
    expect(await protect(github, '--yes')).toMatchObject(refusal('Free plan require nothing'))
    expect(await protect(github, '--check')).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining('Make it public'),
    })
    expect(writesTo(github)).toEqual([])
  })

  test('rules that cannot be read fail the check as unknown, and nothing is written on a guess', async () => {
    const github = await repository()
    github.intercept = ({ path }) => (path.startsWith('/rules/') ? { status: 403, json: { message: 'No' } } : undefined)
    expect(await protect(github, '--check', '--json')).toMatchObject({ exit: 1, json: { required: null } })
    expect(await protect(github, '--yes')).toMatchObject(refusal('Could not read the rules'))
    expect(writesTo(github)).toEqual([])
  })

  test('a ruleset whose reply was lost is not added twice', async () => {
    const github = await repository()
    github.intercept = ({ method }, answer) => (method === 'POST' ? (answer(), { drop: true }) : undefined)
    expect((await protect(github, '--yes')).exit).toBe(0)
    expect(github.settings.rulesets).toHaveLength(1)
  })
})

describe('with --app', () => {
  test.each([
    ['only a status', MERGED, 'contents: read, pull_requests: read and statuses: write.'],
    [
      'approvals',
      withGate('publish: status', 'publish: status, approval'),
      'contents: write, pull_requests: write and',
    ],
    ['a team', { ...MERGED, '.github/review-tier.yml': "override: '@acme/leads'" }, 'and members: read.'],
    ['bots', { ...MERGED, [GATE]: example('review-bots.yml') }, 'checks: read, contents: read'],
  ])('a gate with %s asks for no more permissions than that needs', async (_, files, permissions) => {
    expect((await protect(await repository({}, files), '--app')).stdout).toContain(permissions)
  })

  test('a gate whose records would come from the App is refused, with the remedy', async () => {
    const github = await repository({}, withGate('publish: status', 'publish: status, findings'))
    expect(await protect(github, '--app', '--yes')).toMatchObject(refusal('an earlier step with the default token'))
  })

  /** Starts the bundle, and does in its place what a user would do in the browser. */
  async function protectWithApp(github) {
    const cwd = temporaryFolder()
    const env = { ...envFor(github), HOME: cwd, TMPDIR: cwd }
    const child = spawn(process.execPath, [COMMAND, 'protect', '--app', '--yes'], { cwd, env, timeout: 60_000 })
    const ended = once(child, 'close')
    const stderr = child.stderr.toArray()
    const run = { output: '' }
    for await (const chunk of child.stdout) {
      run.output += chunk
      const [page] = /http:\/\/127\S+/.exec(chunk) ?? []
      if (page) {
        const form = (await (await fetch(page)).text()).replaceAll('&quot;', "'")
        run.address = new URL(/action="(.*?)"/.exec(form)[1])
        run.manifest = JSON.parse(/value="(.*?)"/.exec(form)[1].replaceAll("'", '"'))
        const redirect = (state) => fetch(`${run.manifest.redirect_url}?code=${MANIFEST_CODE}&state=${state}`)
        run.withWrongState = (await redirect('wrong')).status
        await redirect(run.address.searchParams.get('state'))
      }
      if (chunk.includes('/installations/new')) github.settings.app.isInstalled = true
    }
    return {
      ...run,
      exit: (await ended)[0],
      output: run.output + (await stderr).join(''),
      leftOnDisk: readdirSync(cwd),
    }
  }

  test("the status is pinned to a new App, whose key goes nowhere but into the default branch's sealed secret", async () => {
    await sodium.ready
    const { publicKey, privateKey } = sodium.crypto_box_keypair()
    const github = await repository({ sealingKey: Buffer.from(publicKey).toString('base64') })
    const run = await protectWithApp(github)
    expect(run).toMatchObject({ exit: 0, withWrongState: 404, leftOnDisk: [] })
    expect(run.address.pathname).toBe('/organizations/acme/settings/apps/new')
    expect(run.manifest).toMatchObject({ public: false, default_permissions: { contents: 'read', statuses: 'write' } })

    const { app, environment, dispatches } = github.settings
    const sealed = Buffer.from(environment.secrets.REVIEW_TIER_APP_KEY, 'base64')
    expect(sodium.crypto_box_seal_open(Uint8Array.from(sealed), publicKey, privateKey, 'text')).toBe(app.pem)
    expect(run.output + JSON.stringify(github.requests)).not.toContain(app.pem.split('\n')[1])
    expect(environment.branches).toEqual([{ name: 'main', type: 'branch' }])
    expect(dispatches).toEqual([{ file: 'review-tier.yml', ref: 'main', inputs: { 'pull-request': 'open' } }])
    expect(checksOf(github)).toEqual([{ context: 'review-tier/gate', integration_id: APP_ID }])
    expect((await ways(github))['forged-status']).toBe('closed')

    github.requests.length = 0
    for (const flags of [['--app'], []]) expect((await protect(github, '--yes', ...flags)).exit).toBe(0)
    expect(writesTo(github)).toEqual([])

    environment.branches.push({ name: 'main', type: 'tag' })
    expect((await ways(github))['forged-status']).toBe('open')
  })

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'if write %i is refused, merging goes on and a second run finishes',
    async (failing) => {
      const github = await repository()
      await protect(github, '--yes')
      let writes = 0
      github.intercept = ({ isWrite }) =>
        isWrite && ++writes === failing ? { status: 403, json: { message: 'No' } } : undefined
      const failed = await protectWithApp(github)
      expect(failed).toMatchObject({ exit: 2, output: expect.stringMatching(/Step \d failed[^]*running this again/) })
      expect(failed.output).not.toContain('PRIVATE KEY')
      expect([github.settings.takesWorkflowsStatus(), checksOf(github).length]).toEqual([true, 1])

      expect((await protectWithApp(github)).exit).toBe(0)
      expect([github.settings.takesWorkflowsStatus(), (await ways(github))['forged-status']]).toEqual([true, 'closed'])
    },
  )

  test.each([
    ['a workflow that cannot use it', {}, withStep('publish: status'), 'cannot post as an App'],
    ['another rule that names GitHub Actions', { classic: CLASSIC }, MERGED, 'Another rule'],
    ['an environment that any branch can use', { environment: { policy: null } }, MERGED, 'admits other branches'],
  ])('it refuses %s', async (_name, settings, files, words) => {
    const github = await repository(settings, files)
    expect(await protect(github, '--app', '--yes')).toMatchObject(refusal(words))
    expect(writesTo(github)).toEqual([])
  })
})

describe('on GitLab', () => {
  const project = (settings) => startGitLab({ settings: { pipeline: example('gitlab/gitlab-ci.yml'), ...settings } })
  const protectAs = (token, gitlab, ...args) =>
    reviewTierInProcess(['protect', ...args], {
      env: { CI_API_V4_URL: gitlab.apiUrl, CI_PROJECT_PATH: PROJECT, GITLAB_TOKEN: token },
    })
  const protect = (...args) => protectAs(GITLAB_TOKENS.personal, ...args)

  test('a pipeline that uses run is a gate', async () => {
    const gitlab = await project({ pipeline: 'gate: { script: review-tier run --pr 7 --agent claude }' })
    expect((await protect(gitlab, '--yes')).exit).toBe(0)
  })

  test.each([
    [example('gitlab/gitlab-ci.yml'), 0],
    ['include: [gate.yml]', 1],
    ['# review-tier check was removed\ntest: { script: make }', 2],
    ['test: { script: make }', 2],
  ])('a pipeline in another project is read there, case %#', async (text, exit) => {
    const settings = { project: { ci_config_path: 'ci/shop.yml@acme/pipelines' } }
    const gitlab = await startGitLab({ settings, sharedFiles: { 'acme/pipelines': { 'ci/shop.yml': text } } })
    expect((await protect(gitlab, '--yes')).exit).toBe(exit)
  })

  test.each([{}, { only_allow_merge_if_pipeline_succeeds: true, allow_merge_on_skipped_pipeline: true }])(
    'from the settings %j, one write makes a pipeline that has run a must',
    async (settings) => {
      const gitlab = await project({ project: settings })
      expect((await protect(gitlab, '--check')).exit).toBe(1)
      for (const run of [await protect(gitlab, '--yes'), await protect(gitlab)]) {
        expect(run).toMatchObject({ exit: 0, stdout: expect.not.stringContaining(GITLAB_TOKENS.bot) })
      }
      expect(writesTo(gitlab)).toHaveLength(1)
    },
  )

  test.each([
    [{ pipeline: undefined }, 'runs neither "review-tier check"'],
    [{ isTokenProtected: true }, 'Protect variable'],
  ])('it refuses while the job cannot run: %j', async (settings, words) => {
    const gitlab = await project(settings)
    expect(await protect(gitlab, '--yes')).toMatchObject(refusal(words))
    expect(writesTo(gitlab)).toEqual([])
  })

  test('a pipeline that must succeed is no gate without the job', async () => {
    const gitlab = await project({ pipeline: 'test: {}', project: { only_allow_merge_if_pipeline_succeeds: true } })
    expect((await protect(gitlab, '--check')).exit).toBe(1)
  })

  test('the most permissive rule that matches the branch decides, and a Developer is told what is unknown', async () => {
    const branchRules = [branchRule('main', { push: 0 }), branchRule('m.in', { force: true })]
    const gitlab = await project({ branchRules, project: { ci_config_path: 'gate.yml@acme/pipelines' } })
    const states = async (token = GITLAB_TOKENS.personal) =>
      statesIn(await protectAs(token, gitlab, '--check', '--json'))
    expect(await states()).toMatchObject({
      'direct-push': 'closed',
      'force-push': 'closed',
      'edited-workflow': 'closed',
    })
    branchRules.push(branchRule('ma*', { merge: 30, force: true }))
    expect(await states()).toMatchObject({ 'direct-push': 'open', 'force-push': 'open', 'forged-status': 'open' })
    expect(await states(GITLAB_TOKENS.bot)).toMatchObject({ 'direct-push': 'unknown' })
  })
})
