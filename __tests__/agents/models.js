// Mocks of the models' APIs, on loopback. A script plays the model, in the same terms for all of them.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text as readText } from 'node:stream/consumers'

const ANTHROPIC = {
  isTurn: (url, body) => /^\/v1\/messages(\?|$)/.test(url) && body.tools?.length > 0,
  tools: (body) => body.tools.map(({ name }) => name),
  results: (body) => body.messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result'),
  error: (message) => ({ type: 'error', error: { type: 'invalid_request_error', message } }),
  events({ tool, input, text }, id) {
    const usage = { input_tokens: 1000, output_tokens: 100 }
    const message = {
      id: `msg_${id}`,
      type: 'message',
      role: 'assistant',
      model: 'claude-sonnet-4-5',
      content: [],
      usage,
    }
    const block = tool ? { type: 'tool_use', id: `toolu_${id}`, name: tool, input: {} } : { type: 'text', text: '' }
    const delta = tool
      ? { type: 'input_json_delta', partial_json: JSON.stringify(input) }
      : { type: 'text_delta', text }
    return [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ]
  },
}

/** Codex groups its tools in namespaces, and lists those that its `exec` tool can call in that one's description. */
function codexTools({ type, name = type, tools, description = '' }) {
  if (tools) return tools.flatMap(codexTools)
  return [name, ...[...description.matchAll(/^### `(\w+)`/gm)].map(([, inner]) => inner)]
}

const OPENAI = {
  isTurn: (url) => url === '/v1/responses',
  tools: (body) => [body, ...body.input].flatMap(({ tools = [] }) => tools).flatMap(codexTools),
  results: (body) => body.input.filter(({ type }) => type?.endsWith('_call_output')),
  error: (message) => ({ error: { type: 'invalid_request_error', message } }),
  events({ tool, input, text }, id) {
    const code = `text(await tools.${tool}(${JSON.stringify(input)}))`
    const item = tool
      ? { type: 'custom_tool_call', call_id: `call_${id}`, name: 'exec', input: code }
      : { type: 'message', role: 'assistant', id: `msg_${id}`, content: [{ type: 'output_text', text }] }
    return [
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `resp_${id}` } },
    ]
  },
}

const GOOGLE = {
  isTurn: (url) => url.includes(':streamGenerateContent'),
  tools: (body) =>
    (body.tools ?? []).flatMap((tool) => tool.functionDeclarations?.map(({ name }) => name) ?? Object.keys(tool)),
  results: (body) => body.contents.flatMap(({ parts }) => parts).filter((part) => part.functionResponse),
  error: (message, code) => ({ error: { code, message, status: 'INVALID_ARGUMENT' } }),
  events({ tool, input, text }) {
    const part = tool ? { functionCall: { name: tool, args: input } } : { text }
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }]
  },
}

const CHAT_COMPLETIONS = {
  isTurn: (url) => url === '/v1/chat/completions',
  tools: ({ tools = [] }) => tools.map((tool) => tool[tool.type].name),
  results: (body) => body.messages.filter(({ role }) => role === 'tool'),
  error: OPENAI.error,
  whole({ tool, input, text }, id) {
    const call = {
      id: `call_${id}`,
      type: 'function',
      function: { name: tool, arguments: JSON.stringify(input) },
    }
    const message = { role: 'assistant', ...(tool ? { tool_calls: [call] } : { content: text }) }
    const choice = { index: 0, message, finish_reason: tool ? 'tool_calls' : 'stop' }
    return { id: `chat_${id}`, object: 'chat.completion', created: 0, model: 'mock', choices: [choice] }
  },
}

const APIS = { claude: ANTHROPIC, codex: OPENAI, gemini: GOOGLE, copilot: CHAT_COMPLETIONS }

/**
 * `script` gets all that the agent has sent in this turn, and lists the model's replies from the first to the last.
 * A reply is `{ text }`, `{ tool, input }` or `{ status, message }`. The last one is repeated if the agent goes on.
 */
export async function startModel(agent, script) {
  const api = APIS[agent]
  const model = { sent: '', tools: new Set(), results: [], turns: 0 }
  const server = createServer(async (request, response) => {
    const sent = await readText(request)
    const body = JSON.parse(sent || '{}')
    model.sent += sent + '\n'
    const send = (status, json) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json))
    const refuse = (status, message) => send(status, api.error(message, status))
    if (!api.isTurn(request.url, body)) return refuse(400, 'The mock only holds conversations.')

    model.turns++
    for (const tool of api.tools(body)) model.tools.add(tool)
    model.results = api.results(body).map((result) => JSON.stringify(result))
    const replies = script(sent)
    const reply = replies[model.results.length] ?? replies.at(-1)
    if (reply.status) return refuse(reply.status, reply.message)
    if (api.whole) return send(200, api.whole(reply, model.turns))
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of api.events(reply, model.turns)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
    }
    response.end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() })
}
