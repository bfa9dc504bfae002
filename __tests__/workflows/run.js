// The workflows under act, which must be on PATH: node __tests__/workflows/run.js
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join, matchesGlob } from 'node:path'
import { describe, test } from 'node:test'
import { parse } from 'yaml'
import { eventFor } from '../support/action.js'
import { ROOT } from '../support/command.js'
import { createRepository, temporaryFolder } from '../support/git.js'
import { startGitHub } from '../support/github/server.js'
import { file, files, QUEUED, TIP, TOKENS } from '../support/github/state.js'
import { act } from './act.js'

const ONE_REVIEWER = files(5, 60)
const THREE_AXIS = files(10, 5)

const read = (workflow) => parse(readFileSync(join(ROOT, workflow), 'utf8'))

async function pullRequest(context, fields) {
  const github = await startGitHub(fields)
  context.after(() => github.close())
  return github
}

function assertJobs(run, jobs) {
  assert.deepEqual(run.jobs, jobs, `The jobs ended as ${JSON.stringify(run.jobs)}:\n${run.log}`)
}

function assertStatus(github, state, commit) {
  const status = github.state.status(commit)
  assert.deepEqual([status?.context, status?.state], ['review-tier/gate', state])
}

describe('workflows for people', { concurrency: 2 }, () => {
  test('the minimal workflow fails without an approval and passes with one', async (context) => {
    const github = await pullRequest(context, { files: ONE_REVIEWER })
    const waiting = await act('examples/minimal.yml', github)
    assertJobs(waiting, { tier: 'failure' })
    assert.match(waiting.summary, /Waiting for 1 approval/)

    github.state.review('rev-a')
    assertJobs(await act('examples/minimal.yml', github, { event: 'pull_request_review' }), { tier: 'success' })
  })

  test('the second job runs for a 3-axis change and not for a 1-reviewer one', async (context) => {
    const github = await pullRequest(context, { files: ONE_REVIEWER })
    assertJobs(await act('examples/branch-on-tier.yml', github), { tier: 'success' })

    github.state.push(THREE_AXIS)
    assertJobs(await act('examples/branch-on-tier.yml', github), { tier: 'success', 'slow-tests': 'success' })
  })

  test("the README's workflows print the tier, and run the slow tests for an inline change with security", async (context) => {
    const blocks = readFileSync('README.md', 'utf8').matchAll(/^```yaml\n([^]*?)^```/gm)
    const [plain, branching] = [...blocks].map(([, text]) =>
      join(temporaryFolder({ 'readme.yml': text }), 'readme.yml'),
    )
    const github = await pullRequest(context, { files: [file('src/cart.ts', 3)], labels: ['security'] })
    const run = await act(plain, github)
    assertJobs(run, { review: 'failure' })
    assert.match(run.log, /The tier is inline/)
    assertJobs(await act(branching, github), { tier: 'success', 'slow-tests': 'success' })
  })
})

describe('the workflows that init writes', { concurrency: 2 }, () => {
  const [RELAY, GATE] = ['examples/review-event.yml', 'examples/required-check.yml']

  /** act starts no workflow from another, so this is the event that GitHub would send when the relay ends. */
  function relayed(github, run = {}) {
    const payload = eventFor('workflow_run', github.state)
    Object.assign(payload.workflow_run, { display_title: 'Review event (open)', conclusion: 'skipped', ...run })
    return { event: 'workflow_run', payload }
  }

  for (const [relay, gate] of [
    [RELAY, GATE],
    ['.github/workflows/review-event.yml', '.github/workflows/review-tier.yml'],
  ]) {
    test(`${gate} sets the status of a fork's pull request, and of its place in the queue`, async (context) => {
      const github = await pullRequest(context, { files: ONE_REVIEWER })
      const relayRun = await act(relay, github)
      assert.deepEqual([relayRun.exit, relayRun.jobs], [0, {}], 'The relay is valid, and takes no runner.')
      assert.deepEqual(read(gate).on.workflow_run.workflows, [read(relay).name])

      const ofFork = { event: 'pull_request', head_repository: { full_name: 'dev-a/shop' } }
      assertJobs(await act(gate, github, relayed(github, ofFork)), { tier: 'success' })
      assertStatus(github, 'pending')

      github.state.review('rev-a')
      await act(gate, github, relayed(github))
      assertStatus(github, 'success')

      const queued = { event: 'merge_group', head_sha: QUEUED, head_branch: `gh-readonly-queue/main/pr-7-${TIP}` }
      await act(gate, github, relayed(github, queued))
      assertStatus(github, 'success', QUEUED)
    })
  }

  test("a pull request that edits the gate is judged by the default branch's copy, and its own does not run", async (context) => {
    const path = '.github/workflows/review-tier.yml'
    const edit = ['-          publish: status', "+          policy: 'preset: none'"]
    const github = await pullRequest(context, { files: [file(path, edit)] })
    // On these alone GitHub takes a workflow from the default branch, or from the branch that the job's `if` names.
    assert.deepEqual(Object.keys(read(GATE).on), ['workflow_run', 'issue_comment', 'push', 'workflow_dispatch'])
    assertJobs(await act(GATE, github, { event: 'push', ref: 'refs/heads/topic' }), {})

    assert.match((await act(GATE, github, relayed(github))).summary, /Waiting for [^]*\*\*security\*\*/)
    assertStatus(github, 'pending')
  })

  test('a new policy, or a run by hand, judges the open pull requests again', async (context) => {
    const github = await pullRequest(context)
    await act(GATE, github, relayed(github))
    assertStatus(github, 'success')

    const policy = '.github/review-tier.yml'
    assert.ok(read(GATE).on.push.paths.some((pattern) => matchesGlob(policy, pattern)))
    github.state.targetFiles[policy] = 'tiers: { inline: { require: [code] } }'
    assertJobs(await act(GATE, github, { event: 'push' }), { tier: 'success' })
    assertStatus(github, 'pending')

    github.state.review('rev-a')
    assertJobs(await act(GATE, github, { event: 'workflow_dispatch' }), { tier: 'success' })
    assertStatus(github, 'success')
  })

  test("a pull request that joins a stack gets the status that the stack's base requires", async (context) => {
    const github = await pullRequest(context, { base: 'below' })
    await act(GATE, github, relayed(github))
    assert.equal(github.state.status().context, 'review-tier/gate (below)')

    github.state.stackBase = 'main'
    github.state.statuses.push({ commit: github.state.tipOf('below'), context: 'review-tier/gate', state: 'success' })
    await act(GATE, github, relayed(github))
    assertStatus(github, 'success')
  })

  test('the comment "/review-tier check" brings a status that never came, and no other takes a runner', async (context) => {
    const github = await pullRequest(context)
    const comment = (body) => ({
      event: 'issue_comment',
      payload: {
        ...eventFor('issue_comment', github.state),
        issue: { number: 7, pull_request: { url: 'x' } },
        comment: { body },
      },
    })
    assertJobs(await act(GATE, github, comment('Thanks')), {})
    assertJobs(await act(GATE, github, comment('/review-tier check')), { tier: 'success' })
    assertStatus(github, 'success')
  })

  describe('with review bots', () => {
    const workflow = 'examples/review-bots.yml'
    const policy = '{ preset: team, reports: { bots: [coderabbit, bugbot] } }'
    const sent = (github, event, fields) => ({ event, payload: { ...eventFor(event, github.state), ...fields } })

    test("a bot's status or check run starts the gate", async (context) => {
      const github = await pullRequest(context, { policy, fork: true })
      const { state } = github
      state.postStatus({
        by: 'coderabbitai[bot]',
        context: 'CodeRabbit',
        state: 'success',
        description: 'Review completed',
      })
      assertJobs(await act(workflow, github, sent(github, 'status')), { tier: 'success' })
      assertStatus(github, 'pending')

      state.checkRun({ app: 'cursor', name: 'Cursor Bugbot', conclusion: 'success' })
      await act(
        workflow,
        github,
        sent(github, 'check_run', { check_run: { name: 'Cursor Bugbot', head_sha: state.head } }),
      )
      assertStatus(github, 'success')
    })

    test('no other status or check run takes a runner', async (context) => {
      const github = await pullRequest(context, { policy })
      for (const event of [
        sent(github, 'status', { context: 'review-tier/gate' }),
        sent(github, 'status', { state: 'pending' }),
        sent(github, 'check_run', { check_run: { name: 'build', head_sha: github.state.head } }),
      ]) {
        const { exit, jobs } = await act(workflow, github, event)
        assert.deepEqual([exit, jobs], [0, {}])
      }
    })
  })

  describe('with an agent that screens', () => {
    const workflow = 'examples/screening.yml'
    const policy = '{ preset: team, reports: { max-risk: 40 } }'

    test('it rates a small change with no checkout, once, and the gate records that', async (context) => {
      const github = await pullRequest(context, { policy })
      const run = await act(workflow, github, { ...relayed(github), script: { risk: { risk: 10 } } })
      assertJobs(run, { tier: 'success', screen: 'success', record: 'success' })
      assert.deepEqual(
        run.briefed.map(({ lens, checkedOut, secrets }) => [lens, checkedOut, secrets]),
        [['risk', '', ['test-agent-key']]],
      )
      assertStatus(github, 'success')
      assertJobs(await act(workflow, github, relayed(github)), { tier: 'success' })
    })

    test('a crash, a missing key or a high rating leaves the change waiting for an approval', async (context) => {
      const github = await pullRequest(context, { policy })
      assertJobs(await act(workflow, github, { ...relayed(github), secrets: {} }), { tier: 'success' })
      for (const risk of ['crash', { risk: 80 }]) {
        await act(workflow, github, { ...relayed(github), script: { risk } })
        assertStatus(github, 'pending')
      }
      assert.equal(github.state.reviews.length, 1)
    })

    // act enforces no permissions.
    test("the agent's token can only read", () => {
      assert.deepEqual(read(workflow).jobs.screen.permissions, { contents: 'read', 'pull-requests': 'read' })
    })
  })

  test('an event on a closed pull request takes no runner', async (context) => {
    const github = await pullRequest(context)
    const title = read(RELAY)['run-name'].replace(/\$\{\{.*}}/, 'closed')
    const { exit, jobs } = await act(GATE, github, relayed(github, { display_title: title }))
    assert.deepEqual([exit, jobs], [0, {}])
  })

  test("once there is an App, its token sets the status and reads the policy's teams", async (context) => {
    const policy = "lenses: { code: { approvers: ['@acme/core'] } }"
    const github = await pullRequest(context, {
      policy,
      teams: { core: ['rev-b'] },
      files: ONE_REVIEWER,
      reviews: ['rev-b'],
    })
    await act(GATE, github, { ...relayed(github), vars: { REVIEW_TIER_APP_ID: '4242' } })
    assertStatus(github, 'success')
    assert.deepEqual(new Set(github.requests.map(({ token }) => token)), new Set([TOKENS.team]))
  })
})

describe('workflows for agents', { concurrency: 2 }, () => {
  const ALL_THREE = { spec: 'success', code: 'success', test: 'success' }
  const NOBODY = { plan: 'success', gate: 'success' }

  /** The default branch is checked out unless the workflow asks for the head. */
  const repository = createRepository({ 'README.md': 'The shop.\n' })
  repository.git('checkout', '--quiet', '-b', 'topic')
  const head = repository.commit('Change the cart', {
    'AGENTS.md': 'Use tabs.\n',
    'src/AGENTS.override.md': 'Use spaces.\n',
    '.codex/config.toml': '',
    '.agents/skills/cart/SKILL.md': '',
  })
  const fix = repository.commit('Round the total')
  repository.git('checkout', '--quiet', 'main')
  repository.git('update-ref', 'refs/pull/7/head', head)
  const origin = repository.path
  const CHANGE = {
    files: THREE_AXIS,
    head,
    tip: repository.git('rev-parse', 'main'),
    policy: readFileSync(join(ROOT, 'examples/policies/agents.yml'), 'utf8'),
  }

  for (const workflow of ['examples/agents-claude.yml', 'examples/agents-codex.yml']) {
    test(`${workflow}: three reports fill the lenses, and a second run dispatches nobody`, async (context) => {
      const github = await pullRequest(context, CHANGE)
      const title = 'The total\'s `$HOME` and "$(id)" are not quoted'
      const script = { code: { findings: [{ severity: 'minor', title, path: 'src/part0.ts', line: 1 }] } }
      const first = await act(workflow, github, { origin, script })
      assertJobs(first, { ...NOBODY, ...ALL_THREE })
      assertStatus(github, 'success')
      assert.deepEqual(
        first.briefed.map(({ commit, checkedOut }) => [commit, checkedOut]),
        Array(3).fill([head, head]),
      )
      assert.ok(github.state.inlineComments[0].body.replaceAll('\\', '').includes('$(id)'))
      if (workflow.includes('codex')) assert.deepEqual(first.briefed[0].instructions, [])

      const second = await act(workflow, github, { origin })
      assertJobs(second, NOBODY)
      assertStatus(github, 'success')
      assert.equal(github.state.reviews.length, 1)
      assert.doesNotMatch(second.summary, /WARNING/)
    })

    test(`${workflow}: a crash or silence leaves the gate closed, and only that is paid for again`, async (context) => {
      const github = await pullRequest(context, CHANGE)
      const first = await act(workflow, github, { origin, script: { code: 'crash', test: 'silent' } })
      assertJobs(first, { ...NOBODY, spec: 'success', code: 'failure', test: 'failure' })
      assertStatus(github, 'pending')
      assert.match(first.summary, /Waiting for `code` and `test` review/)

      assertJobs(await act(workflow, github, { origin }), { ...NOBODY, code: 'success', test: 'success' })
      assertStatus(github, 'success')
    })

    test(`${workflow}: after a small fix only the lens that blocked is called, and must answer`, async (context) => {
      const github = await pullRequest(context, CHANGE)
      const findings = [{ severity: 'major', title: 'The total is wrong', path: 'src/part0.ts', line: 1 }]
      await act(workflow, github, { origin, script: { code: { findings } } })
      assertStatus(github, 'failure')

      github.state.push([file('src/part0.ts', 6), ...THREE_AXIS.slice(1)], fix)
      assertJobs(await act(workflow, github, { origin }), { ...NOBODY, code: 'success' })
      assertStatus(github, 'pending')

      const answered = await act(workflow, github, { origin, script: { code: { verdict: 'fixed' } } })
      assertJobs(answered, { ...NOBODY, code: 'success' })
      assertStatus(github, 'success')
    })

    test(`${workflow}: a review, a draft or a fork calls no agent`, async (context) => {
      const github = await pullRequest(context, CHANGE)
      assertJobs(await act(workflow, github, { event: 'pull_request_review', origin }), NOBODY)

      const payload = eventFor('pull_request', github.state)
      payload.pull_request.draft = true
      assertJobs(await act(workflow, github, { payload, origin }), NOBODY)

      github.state.readOnly = true
      assertJobs(await act(workflow, github, { origin }), NOBODY)
    })

    // act enforces no permissions.
    test(`${workflow}: the agent's token can only read`, () => {
      assert.deepEqual(read(workflow).jobs.review.permissions, { contents: 'read', 'pull-requests': 'read' })
    })
  }

  test('a second opinion comes in the next run, and can refute a finding', async (context) => {
    const workflow = 'examples/agents-claude.yml'
    const github = await pullRequest(context, { ...CHANGE, files: [file('src/cart.ts', 1200)] })
    const findings = [{ severity: 'major', title: 'The total is wrong', path: 'src/cart.ts', line: 1 }]
    await act(workflow, github, { origin, script: { code: { findings } } })
    assertStatus(github, 'failure')

    const second = await act(workflow, github, { origin, script: { verify: { verdict: 'refuted' } } })
    assertJobs(second, { ...NOBODY, verify: 'success' })
    assertStatus(github, 'success')
  })

  describe('the workflow that init --agents writes', () => {
    const workflow = 'examples/solo.yml'
    const relayed = (github, run) => {
      const payload = eventFor('workflow_run', github.state)
      Object.assign(payload.workflow_run, { event: 'pull_request', display_title: 'Review event (open)', ...run })
      return { event: 'workflow_run', payload, origin }
    }

    test('a fork, a draft or a review gets its status, and calls no agent', async (context) => {
      for (const run of [
        { head_repository: { full_name: 'dev-a/shop' } },
        { display_title: 'Review event (draft)' },
        { event: 'pull_request_review' },
      ]) {
        const github = await pullRequest(context, CHANGE)
        assertJobs(await act(workflow, github, relayed(github, run)), { tier: 'success' })
        assertStatus(github, 'pending')
      }
    })

    test('agents review a change that they fetch for themselves, and the gate records that', async (context) => {
      const github = await pullRequest(context, CHANGE)
      const run = await act(workflow, github, { ...relayed(github), serves: origin })
      assertJobs(run, { tier: 'success', review: 'success', record: 'success' })
      assert.deepEqual(
        run.briefed.map(({ checkedOut }) => checkedOut),
        [head, head, head],
      )
      assertStatus(github, 'success')
    })
  })

  describe('the reusable workflow', () => {
    const workflow = 'examples/agents.yml'
    const lensesCalled = (run) => run.briefed.map(({ lens }) => lens)

    test('three reviewers and the verifier block, a second run calls none, and a fix calls one', async (context) => {
      const github = await pullRequest(context, { ...CHANGE, files: [file('src/cart.ts', 1200)] })
      const findings = [{ severity: 'major', title: 'The total is wrong', path: 'src/cart.ts', line: 1 }]
      const script = { code: { findings }, verify: { verdict: 'confirmed' } }
      const first = await act(workflow, github, { origin, script })
      assertJobs(first, { ...NOBODY, review: 'success' })
      assert.deepEqual(lensesCalled(first).slice(0, 3).sort(), ['code', 'spec', 'test'])
      assert.deepEqual(lensesCalled(first).slice(3), ['verify'])
      assert.match(first.installed, /@anthropic-ai\/claude-code@\d+\.\d+\.\d+$/m)
      for (const { checkedOut, secrets } of first.briefed) {
        assert.deepEqual([checkedOut, new Set(secrets)], [head, new Set(['test-agent-key'])])
      }
      assertStatus(github, 'failure')

      assertJobs(await act(workflow, github, { origin }), NOBODY)
      assertStatus(github, 'failure')

      github.state.push([file('src/cart.ts', 1201)], fix)
      const third = await act(workflow, github, { origin, script: { code: { verdict: 'fixed' } } })
      assert.deepEqual(lensesCalled(third), ['code'])
      assertStatus(github, 'success')
    })

    test('a crash leaves the gate closed and the other reports recorded', async (context) => {
      const github = await pullRequest(context, CHANGE)
      const first = await act(workflow, github, { origin, script: { code: 'crash' } })
      assertStatus(github, 'pending')
      assert.match(first.summary, /Waiting for `code` review/)

      assert.deepEqual(lensesCalled(await act(workflow, github, { origin })), ['code'])
      assertStatus(github, 'success')
    })

    test('an earlier pass is withdrawn before any agent works, and stays so if their job fails', async (context) => {
      const statuses = [{ commit: head, context: 'review-tier/gate', state: 'success' }]
      const github = await pullRequest(context, { ...CHANGE, statuses })
      const nowhere = join(origin, 'nowhere')
      assertJobs(await act(workflow, github, { origin: nowhere }), { ...NOBODY, review: 'failure' })
      // The gate's job would give the same status, so the order of the requests has to tell whose it is.
      const readings = github.requests.flatMap(({ path }, index) => (path === '/pulls/7/files' ? index : []))
      assert.ok(github.requests.findIndex(({ isWrite }) => isWrite) < readings.at(-1))
      assertStatus(github, 'pending')
    })

    test('a review, a draft, a fork or a missing key calls no agent', async (context) => {
      const github = await pullRequest(context, CHANGE)
      assertJobs(await act(workflow, github, { event: 'pull_request_review', origin }), { gate: 'success' })
      assertStatus(github, 'pending')
      assertJobs(await act(workflow, github, { origin, secrets: {} }), NOBODY)

      const payload = eventFor('pull_request', github.state)
      payload.pull_request.draft = true
      assertJobs(await act(workflow, github, { payload, origin }), { gate: 'success' })

      github.state.readOnly = true
      assertJobs(await act(workflow, github, { origin }), { gate: 'success' })
    })

    test("a caller's policy, status name and tokens reach every job, and no token reaches the agent", async (context) => {
      const caller = read(workflow)
      Object.assign(caller.jobs.review.with, { 'policy-file': 'review.yml', 'status-name': 'agents' })
      Object.assign(caller.jobs.review.secrets, { 'policy-token': TOKENS.team, 'team-token': TOKENS.team })
      const shared = 'acme/private/base.yml@v1'
      const github = await pullRequest(context, {
        ...CHANGE,
        policy: undefined,
        targetFiles: { 'review.yml': `extends: ${shared}` },
        sharedFiles: { [shared]: CHANGE.policy },
        labels: ['security'],
        teams: { security: ['sec-a'] },
        reviews: ['sec-a'],
      })
      const run = await act(join(temporaryFolder({ 'caller.yml': caller }), 'caller.yml'), github, { origin })
      assertJobs(run, { ...NOBODY, review: 'success' })
      assert.deepEqual(new Set(run.briefed.flatMap(({ secrets }) => secrets)), new Set(['test-agent-key']))
      const statuses = github.state.statuses.map(({ context: name, state }) => `${name} ${state}`)
      assert.deepEqual(statuses, ['agents pending', 'agents success'])
    })

    test('it installs the versions of the agents that CI tries', () => {
      const packagesIn = (path) => readFileSync(join(ROOT, path), 'utf8').match(/@[\w-]+\/[\w-]+@[\d.]+/g)
      assert.equal(packagesIn('.github/workflows/agents.yml').length, 4)
      assert.deepEqual(packagesIn('.github/workflows/agents.yml'), packagesIn('.ci/check-agents.sh'))
      assert.deepEqual(packagesIn('src/cli/init/screeners.ts'), packagesIn('.ci/check-agents.sh'))
    })

    test('it names every action by a commit, or as its own', () => {
      const steps = Object.values(read('.github/workflows/agents.yml').jobs).flatMap((job) => job.steps)
      const unpinned = steps.filter(({ uses }) => uses && uses !== '$/.' && !/@[0-9a-f]{40}$/.test(uses))
      assert.deepEqual(unpinned, [])
    })

    // act enforces no permissions.
    test("the agent's token can only read, and the caller grants what the gate needs", () => {
      const { review, gate } = read('.github/workflows/agents.yml').jobs
      assert.deepEqual(review.permissions, { contents: 'read', 'pull-requests': 'read' })
      assert.deepEqual(read(workflow).jobs.review.permissions, gate.permissions)
    })
  })
})
