// Checks workflows with GitHub's own parser: node .ci/parse-workflows.js FILE...
import { readFileSync } from 'node:fs'
import { register } from 'node:module'

// The parser is written for bundlers, and imports JSON without saying so.
const JSON_LOADER = `export const load = (url, context, next) =>
  next(url, url.endsWith('.json') ? { ...context, importAttributes: { type: 'json' } } : context)`
register(`data:text/javascript,${encodeURIComponent(JSON_LOADER)}`)
const { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } = await import('@actions/workflow-parser')

for (const name of process.argv.slice(2)) {
  const { context, value } = parseWorkflow({ name, content: readFileSync(name, 'utf8') }, new NoOperationTraceWriter())
  if (value) await convertWorkflowTemplate(context, value)
  for (const { message } of context.errors.getErrors()) {
    console.error(message)
    process.exitCode = 1
  }
}
