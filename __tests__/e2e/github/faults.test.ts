import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { reviewChange } from '../../../src/index.js'
import { forgeFor, publishOn } from '../../support/github/in-process.js'
import { startGitHub } from '../../support/github/server.js'
import { file, files, HEAD } from '../../support/github/state.js'

const OUTAGE = { status: 502, text: '<html>Bad gateway</html>' }

async function failing(matches, reply, fields) {
  const github = await startGitHub(fields)
  github.intercept = ({ method, path }) => (matches.test(`${method} ${path}`) ? reply : undefined)
  return github
}

test('a request that hangs is timed out', async () => {
  const forge = forgeFor(await failing(/graphql/, { hang: true }), { requestMs: 40 })
  await expect(reviewChange(forge)).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringMatching(/timed out/),
  })
})

test('a source that is used again retries again, however long ago its first fault was', async () => {
  const github = await startGitHub()
  const forge = forgeFor(github, { deadlineMs: 5000 })
  const realNow = Date.now
  try {
    for (const hoursLater of [0, 1]) {
      Date.now = () => realNow() + hoursLater * 3_600_000
      const replies = [OUTAGE]
      github.intercept = () => replies.pop()
      expect((await reviewChange(forge)).gate.verdict).toBe('pass')
    }
  } finally {
    Date.now = realNow
  }
})

test.each([
  ['with a long wait', { status: 403, headers: { 'retry-after': '600' }, json: {} }, '600 s'],
  ['with no time', { status: 403, json: { message: 'You have exceeded a secondary rate limit.' } }, '60 s'],
  ['with quota to spare', { status: 429, headers: { 'x-ratelimit-remaining': '900' }, json: {} }, '60 s'],
])('a secondary rate limit %s is called neither spent nor an outage', async (_name, reply, wait) => {
  const error = await reviewChange(forgeFor(await failing(/files/, reply))).catch((thrown) => thrown)
  expect(error).toMatchObject({ code: 'rate-limited', message: expect.stringContaining(`wait of ${wait}`) })
  expect(error.message).not.toMatch(/spent|down/)
})

test('a secondary rate limit is waited out, and nothing is sent meanwhile', async () => {
  const github = await startGitHub({ files: files(1200, 1) })
  let limitEnds
  const tooEarly = []
  github.intercept = async ({ url }) => {
    const page = Number(url.searchParams.get('page'))
    if (page === 1 && limitEnds === undefined) {
      limitEnds = Date.now() + 900
      return { status: 403, headers: { 'retry-after': '1' }, json: { message: 'secondary rate limit' } }
    }
    // The pages that were sent beside the first end after its refusal has arrived.
    if (page > 1 && page <= 8) await sleep(400)
    if (page > 8 && Date.now() < limitEnds) tooEarly.push(page)
  }
  const { gate } = await publishOn(github, ['status'], { transport: { deadlineMs: 500 } })
  expect([gate.verdict, github.state.status().state, tooEarly]).toEqual(['waiting', 'pending', []])
})

test('a classic token without read:org can ask people for reviews', async () => {
  const github = await startGitHub({ files: files(5, 60), writers: ['rev-a'], lacksReadOrg: true })
  expect([(await publishOn(github, ['requests'])).warnings, github.state.requested]).toEqual([[], ['rev-a']])
})

describe('an outage', () => {
  const agents = { policy: 'reports: { lenses: code }', files: files(5, 60), reviews: ['rev-a'] }
  const reportOf = (severity) => ({
    lens: 'code',
    commit: HEAD,
    status: 'complete',
    findings: [{ severity, title: 'x' }],
  })

  test('that keeps the status from being set is an error, since an old one may stand', async () => {
    const { plan, gate } = await publishOn(await failing(/POST .statuses/, OUTAGE), ['status'])
    expect([plan.tier, gate.verdict]).toEqual(['inline', 'error'])
  })

  test.each([
    ['critical', 'error', 'error'],
    ['minor', 'pass', 'success'],
  ])('that loses the record of a %s finding gives %s', async (severity, verdict, state) => {
    const github = await failing(/POST .*reviews/, OUTAGE, agents)
    const { gate } = await publishOn(github, ['status', 'findings'], { reports: [reportOf(severity)] })
    expect([gate.verdict, github.state.status().state]).toEqual([verdict, state])
  })

  test('of the list of comments does not lose a record', async () => {
    const github = await failing(/GET .pulls.7.comments/, OUTAGE, agents)
    await publishOn(github, ['findings'], { reports: [reportOf('critical')] })
    expect((await publishOn(github)).gate.verdict).toBe('blocked')
  })

  test.each([
    ['is an error', OUTAGE, 'error'],
    ['differs from a refusal, which is not', { status: 404, json: { message: 'Not Found' } }, 'pass'],
  ])('of a team that could hold a request for changes %s', async (_name, reply, verdict) => {
    const github = await failing(/orgs/, reply, {
      policy: "lenses: { security: { approvers: '@acme/security' } }",
      reviews: [{ by: 'sec-a', canPush: false, state: 'CHANGES_REQUESTED' }],
    })
    expect((await publishOn(github)).gate.verdict).toBe(verdict)
  })
})

test('compressed replies are read, as GitHub sends them', async () => {
  const github = await startGitHub({ files: [file('src/auth/é.ts')] })
  github.intercept = (_, answer) => {
    const { status, json } = answer()
    return { status, headers: { 'content-encoding': 'gzip' }, text: gzipSync(JSON.stringify(json)) }
  }
  const { plan } = await publishOn(github, ['status'])
  expect([plan.triage.source, github.state.status().state]).toEqual([['src/auth/é.ts'], 'pending'])
})

test('the redirects of a renamed repository are followed, and a write is made once', async () => {
  const github = await startGitHub()
  github.intercept = ({ url, isWrite }) => {
    if (url.searchParams.has('moved')) return void url.searchParams.delete('moved')
    const location = `${url}${url.search ? '&' : '?'}moved`
    return url.pathname.startsWith('/repos/')
      ? { status: isWrite ? 307 : 301, headers: { location }, json: {} }
      : undefined
  }
  await publishOn(github, ['status'])
  expect(github.state.statuses.map(({ state }) => state)).toEqual(['success'])
})

test.each(['status', 'approval'])(
  'a %s that would pass is dropped if changes are requested during a rate limit',
  async (channel) => {
    const github = await startGitHub({ files: files(5, 60), reviews: ['rev-a'] })
    const isPass = ({ body }) => body?.state === 'success' || body?.event === 'APPROVE'
    github.intercept = (request) => {
      if (!isPass(request)) return undefined
      github.intercept = undefined
      github.state.review({ by: 'rev-a', state: 'CHANGES_REQUESTED' })
      return { status: 403, headers: { 'retry-after': '1' }, json: { message: 'secondary rate limit' } }
    }
    expect((await publishOn(github, [channel])).gate.verdict).toBe('blocked')
    expect(github.requests.filter(isPass)).toHaveLength(1)
  },
)
