import { once } from 'node:events'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { directFetch } from '../../../src/forge/github/direct-fetch.js'
import { runAction } from '../../support/action.js'
import { startGitHub } from '../../support/github/server.js'
import { file } from '../../support/github/state.js'

async function fetchFrom(respond, timeout = 10_000) {
  const server = createServer((_, response) => respond(response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  try {
    return await directFetch(`http://127.0.0.1:${server.address().port}/`, { signal: AbortSignal.timeout(timeout) })
  } finally {
    server.close()
    server.closeAllConnections()
  }
}

test('the action reads compressed replies, as GitHub sends them', async () => {
  const github = await startGitHub({ files: [file('src/auth/é.ts')] })
  github.intercept = (_, answer) => {
    const { status, json } = answer()
    return { status, headers: { 'content-encoding': 'gzip' }, text: gzipSync(JSON.stringify(json)) }
  }
  const { outputs, summary } = await runAction(github, { inputs: { publish: 'status' } })
  expect([outputs.verdict, github.state.status().state]).toEqual(['waiting', 'pending'])
  expect(summary).toContain('src/auth/é.ts')
})

test('the action follows the redirects of a renamed repository, and writes once', async () => {
  const github = await startGitHub()
  github.intercept = ({ url, isWrite }) =>
    url.pathname.startsWith('/repos/') && !url.searchParams.has('moved')
      ? { status: isWrite ? 307 : 301, headers: { location: `${url}${url.search ? '&' : '?'}moved` }, json: {} }
      : undefined
  const { outputs } = await runAction(github, { inputs: { publish: 'status' } })
  expect([outputs.verdict, github.state.statuses.map(({ state }) => state)]).toEqual(['pass', ['success']])
})

test('a reply without a body is empty, whatever its encoding', async () => {
  const reply = await fetchFrom((response) => response.writeHead(204, { 'content-encoding': 'gzip' }).end())
  expect([reply.status, await reply.text()]).toEqual([204, ''])
})

test.each([
  ['is dropped midway', (response) => response.write('[]', () => response.destroy()), undefined, /aborted/],
  ['stalls midway', (response) => response.write('[]'), 200, /timeout/],
  [
    'is compressed and cut short',
    (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('[]').subarray(0, -4)),
    undefined,
    /unexpected end/,
  ],
])('a reply that %s is a fault', async (_name, respond, timeout, message) => {
  await expect(fetchFrom(respond, timeout)).rejects.toMatchObject({ message: expect.stringMatching(message) })
})
