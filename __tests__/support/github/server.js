// A stand-in for GitHub's API on the loopback address.
import { once } from 'node:events'
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { answerQuery } from './graphql.js'
import { answerRest } from './rest.js'
import { answerApp, answerSettings, Settings } from './settings.js'
import { State, VIEWERS } from './state.js'

const running = new Set()
globalThis.afterEach?.(() => running.forEach((github) => github.close()))

/** .ci/check-openapi.js compares what is noted here with GitHub's description of its API. */
function noteExchange({ method, url, body }, path, reply) {
  const exchange = { method, path, query: [...url.searchParams.keys()], body, reply }
  if (process.env.GITHUB_EXCHANGES) appendFileSync(process.env.GITHUB_EXCHANGES, `${JSON.stringify(exchange)}\n`)
}

/**
 * `fields` are those of `State`, and `settings` those of `Settings`. Set `intercept` to `(request, answer) => reply` to bring about faults and races.
 * A reply is `{ status, json, text, headers }`, or `{ drop: true }`, or `{ hang: true }`.
 */
export async function startGitHub({ settings, ...fields } = {}, { latency = 0, enterprise = false } = {}) {
  const [restRoot, graphqlPath] = enterprise ? ['/api/v3', '/api/graphql'] : ['', '/graphql']
  let open = 0

  const server = createServer(async (incoming, outgoing) => {
    github.mostAtOnce = Math.max(github.mostAtOnce, ++open)
    outgoing.on('close', () => open--)
    const url = new URL(incoming.url, `http://${incoming.headers.host}`)
    const sent = Buffer.concat(await incoming.toArray()).toString()
    const token = incoming.headers.authorization?.split(' ').at(-1)
    const isQuery = url.pathname === graphqlPath
    const request = {
      method: incoming.method,
      path: isQuery
        ? '/graphql'
        : decodeURIComponent(url.pathname.slice(restRoot.length)).replace('/repos/acme/shop', ''),
      isWrite: !isQuery && incoming.method !== 'GET',
      body: sent ? JSON.parse(sent) : undefined,
      headers: incoming.headers,
      viewer: VIEWERS[token],
      url,
      token,
    }
    github.requests.push(request)
    const answer = () => {
      const { state, settings } = github
      const forApp = answerApp(settings, request)
      if (!forApp && !request.viewer) return { status: 401, json: { message: 'Bad credentials' } }
      if (isQuery) return { json: answerQuery(state, request.viewer, request.body) }
      const reply = forApp ?? answerSettings(settings, state, request) ?? answerRest(state, request)
      noteExchange(request, url.pathname.slice(restRoot.length), reply)
      return reply
    }
    const delay = sleep(latency)
    const reply = (await github.intercept?.(request, answer)) ?? answer()
    await delay
    if (reply.drop) incoming.socket.destroy()
    if (reply.drop || reply.hang) return
    outgoing.writeHead(reply.status ?? 200, { 'content-type': 'application/json; charset=utf-8', ...reply.headers })
    outgoing.end(reply.text ?? JSON.stringify(reply.json))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const origin = `http://127.0.0.1:${server.address().port}`
  const github = {
    state: new State(fields),
    settings: new Settings(settings),
    requests: [],
    mostAtOnce: 0,
    intercept: undefined,
    apiUrl: origin + restRoot,
    graphqlUrl: origin + graphqlPath,
    close() {
      running.delete(github)
      server.close()
      server.closeAllConnections()
    },
  }
  running.add(github)
  return github
}
