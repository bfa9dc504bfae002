// A stand-in for GitLab's API on the loopback address.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { answerRest } from './rest.js'
import { answerSettings, Settings } from './settings.js'
import { PROJECT, State, VIEWERS } from './state.js'

const running = new Set()
globalThis.afterEach?.(() => running.forEach((gitlab) => gitlab.close()))

/** `fields` are those of `State`, `settings` those of `Settings`, and `intercept` works as it does for GitHub's stand-in. */
export async function startGitLab({ settings, ...fields } = {}, { subPath = '' } = {}) {
  const server = createServer(async (incoming, outgoing) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`)
    const sent = Buffer.concat(await incoming.toArray()).toString()
    const request = {
      method: incoming.method,
      path: url.pathname
        .replace(subPath, '')
        .replace('/api/v4', '')
        .replace(`/projects/${encodeURIComponent(PROJECT)}`, 'P')
        .replace(/^P\/merge_requests\/7\b/, 'MR'),
      isWrite: incoming.method !== 'GET',
      body: sent ? JSON.parse(sent) : undefined,
      headers: incoming.headers,
      viewer: VIEWERS[incoming.headers['private-token']],
      url,
    }
    gitlab.requests.push(request)
    const answer = () =>
      request.viewer
        ? (answerSettings(gitlab.settings, request) ?? answerRest(gitlab.state, request))
        : { status: 401, json: { message: '401 Unauthorized' } }
    const reply = (await gitlab.intercept?.(request, answer)) ?? answer()
    if (reply.drop) incoming.socket.destroy()
    if (reply.drop || reply.hang) return
    outgoing.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers })
    outgoing.end(reply.text ?? JSON.stringify(reply.json))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const site = `http://127.0.0.1:${server.address().port}${subPath}`
  const gitlab = {
    state: new State(fields),
    settings: new Settings(settings),
    requests: [],
    intercept: undefined,
    site,
    apiUrl: `${site}/api/v4`,
    url: `${site}/${PROJECT}/-/merge_requests/7`,
    close() {
      running.delete(gitlab)
      server.close()
      server.closeAllConnections()
    },
  }
  running.add(gitlab)
  return gitlab
}
