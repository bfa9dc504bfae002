// Parses the JSON events that Claude Code, Codex, Gemini, Copilot and opencode print around a model's answer.
import { isMapping } from '../../util/validation.js'

type Event = Record<string, unknown>

function field(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (isMapping(parent) ? parent[key] : undefined), value)
}

/** Whether a value is a streamed event, or the single result object of a run. Only Gemini's has no `type`. */
export function isEvent(value: unknown): value is Event {
  return isMapping(value) && (typeof value.type === 'string' || 'response' in value || 'error' in value)
}

/** Returns what the model itself said. Tool input and output are skipped, because they may quote the change. */
function answersIn(event: Event): unknown[] {
  switch (event.type) {
    case 'result': // Claude Code
      return [event.structured_output, event.result]
    case 'item.completed': // Codex
      return field(event, 'item', 'type') === 'agent_message' ? [field(event, 'item', 'text')] : []
    case 'assistant.message': // Copilot
      return [field(event, 'data', 'content')]
    case 'text': // opencode
      return [field(event, 'part', 'text')]
    case undefined: // Gemini
      return [event.response]
    default:
      return []
  }
}

function hasErrorSubtype({ subtype }: Event): boolean {
  return typeof subtype === 'string' && subtype.startsWith('error')
}

function isFailure(event: Event): boolean {
  switch (event.type) {
    case 'result': // Claude Code and Copilot
      return event.is_error === true || hasErrorSubtype(event) || Boolean(event.exitCode)
    case 'turn.failed': // Codex
    case 'session.error': // Copilot
    case 'error': // Codex and opencode
      return true
    case undefined: // Gemini
      return Boolean(event.error)
    default:
      return false
  }
}

function failureMessage(event: Event): string {
  const candidates = [
    field(event, 'error', 'message'),
    field(event, 'error', 'data', 'message'),
    field(event, 'error', 'name'),
    field(event, 'data', 'message'),
    event.error,
    event.message,
    event.result,
    [event.errors].flat()[0],
    event.subtype,
  ]
  const message = candidates.find((text): text is string => typeof text === 'string' && text !== '')
  return message ?? (typeof event.exitCode === 'number' ? `exit code ${event.exitCode}` : 'no cause given')
}

export interface AgentRun {
  /** Each answer is a string, or an object if the agent used structured output. */
  answers: unknown[]
  /** The agent's own message, if it failed. */
  failure?: string
}

export function readEvents(events: Event[]): AgentRun {
  // Codex also prints an `error` each time that it reconnects, and then goes on to complete its turn.
  const lastCompletion = events.findLastIndex(({ type }) => type === 'turn.completed')
  const failed = events.find(
    (event, position) => isFailure(event) && !(event.type === 'error' && position < lastCompletion),
  )
  return { answers: events.flatMap(answersIn), failure: failed && failureMessage(failed) }
}
