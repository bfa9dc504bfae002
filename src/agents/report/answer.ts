// Extracts the reports from an agent's answer, which may be bare JSON, prose or the output of the agent's command.
import { messageOf } from '../../util/error.js'
import { clip, formatNumber } from '../../util/text.js'
import { isMapping, withLowerCaseKeys } from '../../util/validation.js'
import { findJsonObjects, MAX_OBJECTS, tryJson, type EmbeddedJson } from './embedded-json.js'
import { isEvent, readEvents } from './envelopes.js'

const RUN_AGAIN = 'A report is one JSON object with lens, commit, status and findings. Run the reviewer again.'

const REASONING_TAG = /^<(think|thinking|thought|reasoning)>/i

/** These detect a report that did not parse: its keys with any quotes or none, or escaped in a broken envelope. */
const SIGNS_OF_A_REPORT = [
  /[{,]\s*["'“]?lens["'”]?\s*:\s*["'“]/i,
  /findings["'”]?\s*:\s*\[\s*\{/i,
  /\\"(lens|findings)\\"\s*:/i,
]

/** Thrown when an answer holds no usable report. `parseReport` adds the file's name to the message. */
export class UnusableAnswer extends Error {}

/** Whether a value was meant as a report, valid or not. */
function isMeantAsReport(value: unknown): boolean {
  const fields = withLowerCaseKeys(value)
  if (!isMapping(fields)) return false
  return 'lens' in fields || (Array.isArray(fields.findings) && fields.findings.length > 0)
}

/** Also finds a wrapped report, as in `{ "report": … }`. JSON may nest too deeply for recursion, so it uses a queue. */
function reportsAmong(values: unknown[]): unknown[] {
  const reports: unknown[] = []
  const pending = [...values]
  for (const value of pending) {
    if (isMeantAsReport(value)) {
      reports.push(value)
    } else if (isMapping(value) || Array.isArray(value)) {
      for (const inner of Object.values(value)) pending.push(inner)
    }
  }
  return reports
}

function scan(text: string): EmbeddedJson {
  const found = findJsonObjects(text.trim())
  if (found) return found
  throw new UnusableAnswer(`it has over ${formatNumber(MAX_OBJECTS)} JSON objects, the limit. Keep only the report.`)
}

/** Returns the JSON parser's error message in parentheses, or an empty string if there is no broken text. */
function syntaxErrorIn(broken: string): string {
  try {
    if (broken !== '') JSON.parse(broken)
    return ''
  } catch (error) {
    return ` (${clip(messageOf(error), 120)})`
  }
}

/** Throws if the text holds a broken report. It may have had a finding, so a valid one beside it is not enough. */
function refuseBrokenReport({ rest, isCutOff, broken }: EmbeddedJson): void {
  if (isCutOff || SIGNS_OF_A_REPORT.some((sign) => sign.test(rest))) {
    throw new UnusableAnswer(
      `it holds a report that is cut off or is not complete JSON${syntaxErrorIn(broken)}. ${RUN_AGAIN}`,
    )
  }
}

/** Splits the reasoning that some models print first, in tags such as `<think>`, from the reply that follows. */
function splitReasoning(text: string): { reasoning: string; reply: string } {
  const tag = REASONING_TAG.exec(text)?.[1]
  if (tag === undefined) return { reasoning: '', reply: text }
  const end = text.indexOf(`</${tag}>`)
  if (end < 0) throw new UnusableAnswer(`it is cut off before the end of its reasoning. ${RUN_AGAIN}`)
  return { reasoning: text.slice(0, end), reply: text.slice(end) }
}

/** Returns the reports in a model's text. Its reasoning may hold drafts, so broken JSON there is not an error. */
function reportsInText(text: string): unknown[] {
  const { reasoning, reply } = splitReasoning(text.trim())
  const found = scan(reply)
  refuseBrokenReport(found)
  return reportsAmong([...scan(reasoning).objects, ...found.objects])
}

/** Returns the reports in a file that holds a model's text, either bare or in the JSON events of an agent's command. */
function reportsInOutput(text: string): unknown[] {
  const found = scan(text)
  const bare = found.objects.filter(isMeantAsReport)
  const events = found.objects.filter((object) => !isMeantAsReport(object)).filter(isEvent)
  if (events.length === 0) return reportsInText(text)

  const { answers, failure } = readEvents(events)
  // Prose around a report may quote JSON that only looks like a failure, such as the error of some API.
  const isProse = bare.length > 0 && /\p{L}/u.test(found.rest)
  if (failure !== undefined && !isProse) {
    throw new UnusableAnswer(`the agent failed with "${clip(failure, 300)}". Fix that, and run the reviewer again.`)
  }
  if (!isProse) refuseBrokenReport(found)
  const inEvents = answers.flatMap((answer) =>
    typeof answer === 'string' ? reportsInText(answer) : reportsAmong([answer]),
  )
  return [...(isProse ? reportsInText(text) : bare), ...inEvents]
}

/** Returns every value in an answer that was meant as a report, not yet validated. Throws if there is none. */
export function extractReports(text: string): unknown[] {
  if (text.trim() === '') throw new UnusableAnswer(`it is empty. ${RUN_AGAIN}`)
  const whole = tryJson(text)
  if (isMeantAsReport(whole)) return [whole]
  const reports = reportsInOutput(text)
  if (reports.length > 0) return reports
  // Return JSON of any other shape too, so that validation can name the missing fields.
  if (whole !== undefined && ![whole].flat().some(isEvent)) return [whole]
  throw new UnusableAnswer(`the answer holds no report, or one that is not complete JSON. ${RUN_AGAIN}`)
}
