import { request as plainRequest, type IncomingMessage } from 'node:http'
import { request as secureRequest } from 'node:https'
import { Readable } from 'node:stream'
import { gunzipSync } from 'node:zlib'
import type { Reply, Sending } from './client.js'

const REDIRECTS = [301, 302, 303, 307, 308]

/** Reads the reply to its end, since one that is left unread holds its connection open, and the process with it. */
async function exchange(url: string, { method, headers, body, signal }: Sending): Promise<[IncomingMessage, Buffer]> {
  const request = new URL(url).protocol === 'https:' ? secureRequest : plainRequest
  const options = { method, headers: { ...headers, 'accept-encoding': 'gzip' }, signal }
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, options, resolve).on('error', reject).end(body)
    })
    const bytes = Buffer.concat(await response.toArray())
    return [response, response.headers['content-encoding'] === 'gzip' && bytes.length > 0 ? gunzipSync(bytes) : bytes]
  } catch (error) {
    signal?.throwIfAborted()
    throw error
  }
}

/**
 * As much of `fetch` as Octokit uses. Node's own takes a tenth of a small run to load and to compile its parser,
 * and the packages that imitate it load nearly as slowly.
 */
export async function directFetch(url: string, sending: Sending): Promise<Reply> {
  const [{ statusCode: status = 0, headers }, bytes] = await exchange(url, sending)
  // Rare, as for a renamed repository, and `fetch` knows when the token may follow.
  if (REDIRECTS.includes(status)) return fetch(url, sending)
  return {
    url,
    status,
    headers: new Map(Object.entries(headers).map(([name, value]) => [name, String(value)])),
    body: Readable.from(bytes),
    text: () => Promise.resolve(bytes.toString()),
    arrayBuffer: () => Promise.resolve(new Uint8Array(bytes).buffer),
  }
}
