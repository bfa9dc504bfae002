// What the commands of Claude Code, Codex, Gemini, Copilot and opencode print around a model's answer.
import { isMapping } from '../../util/validation.js'

type Event = Record<string, unknown>

function field(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (isMapping(parent) ? parent[key] : undefined), value)
}

/** An event of a stream, or the one object of a whole run. Gemini's is the only one without a `type`. */
export function isEvent(value: unknown): value is Event {
  return isMapping(value) && (typeof value.type === 'string' || 'response' in value || 'error' in value)
}

/** What the model itself said. What its tools read or printed may come from the change, and is left out. */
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
  const places = [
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
  const message = places.find((place): place is string => typeof place === 'string' && place !== '')
  return message ?? (typeof event.exitCode === 'number' ? `exit code ${event.exitCode}` : 'no cause given')
}

export interface AgentRun {
  /** Texts, and the objects of structured output. */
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
