// Creates a GitHub App from a manifest. That takes a browser, so a page on the loopback address sends the user there.
import { request } from '@octokit/request'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import * as z from 'zod'
import { ReviewTierError } from '../../../util/error.js'
import { validateReply } from '../../common.js'
import { DEFAULT_API_URL, type Client } from '../client.js'
import { explainError } from '../errors.js'
import type { Permissions } from './permissions.js'
import type { Settings } from './settings.js'

/** How long the user has for each step in the browser. */
export const PATIENCE_MINUTES = 30
const MAX_NAME_LENGTH = 34

const appSchema = z.object({ id: z.int(), html_url: z.string(), pem: z.string() })
export type App = z.output<typeof appSchema>

export interface AppRequest extends Settings {
  permissions: Permissions
}

function manifestFor({ repository, permissions }: AppRequest, server: string, redirectUrl: string): object {
  return {
    // An App's name must be unique on the server. If this one is taken, GitHub's page lets the user choose another.
    name: `review-tier ${repository.replace('/', ' ')}`.slice(0, MAX_NAME_LENGTH).trim(),
    url: `${server}/${repository}`,
    redirect_url: redirectUrl,
    public: false,
    default_permissions: permissions,
  }
}

function formPage(address: string, manifest: object): string {
  const quoted = (text: string): string => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`
  return `<!doctype html><title>review-tier</title><form method="post" action=${quoted(address)}>
<input type="hidden" name="manifest" value=${quoted(JSON.stringify(manifest))}><button>Create the App on GitHub</button></form>`
}

/** Serves the form and waits for GitHub's code. The random `state` stops another site from submitting its own App. */
async function receiveCode(settings: AppRequest, server: string, tell: (text: string) => void): Promise<string> {
  const listener = createServer()
  await once(listener.listen(0, '127.0.0.1'), 'listening')
  const { port } = z.object({ port: z.int() }).parse(listener.address())
  const origin = `http://127.0.0.1:${port}`
  const state = randomUUID()
  const account = settings.organization === undefined ? '' : `/organizations/${settings.organization}`
  const form = formPage(
    `${server}${account}/settings/apps/new?state=${state}`,
    manifestFor(settings, server, `${origin}/created`),
  )

  listener.on('request', ({ url = '' }, response) => {
    const query = new URLSearchParams(url.split('?')[1])
    const code = query.get('code')
    response.setHeader('content-type', 'text/html; charset=utf-8')
    if (query.get('state') !== state) response.writeHead(404).end()
    else if (code === null) response.end(form)
    else response.end('Go back to the terminal.', () => listener.emit('code', code))
  })
  tell(`Open this in a browser on this machine, and create the App: ${origin}/?state=${state}`)
  try {
    const signal = AbortSignal.timeout(PATIENCE_MINUTES * 60_000)
    return String((await once(listener, 'code', { signal }))[0])
  } catch {
    throw new ReviewTierError(`No App was created within ${PATIENCE_MINUTES} minutes.`)
  } finally {
    listener.close()
    listener.closeAllConnections()
  }
}

/** Creates the App. The reply has the only copy of its private key, which is never written to disk. */
export async function registerApp(
  client: Client,
  settings: AppRequest,
  server: string,
  tell: (text: string) => void,
): Promise<App> {
  const code = await receiveCode(settings, server, tell)
  const purpose = { to: "fetch the new App's key", needs: 'no permission' }
  const baseUrl = (client.connection.apiUrl ?? DEFAULT_API_URL).replace(/\/$/, '')
  // No token is sent: the code is the only credential needed, and GitHub refuses some kinds of token here.
  const reply = await client.retries
    .withTimeout((signal) => request('POST /app-manifests/{code}/conversions', { baseUrl, code, request: { signal } }))
    .catch((error: unknown) => {
      throw explainError(error, purpose, code)
    })
  return validateReply('GitHub', appSchema, reply.data, purpose)
}
