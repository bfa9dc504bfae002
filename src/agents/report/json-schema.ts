import * as z from 'zod'
import { reportSchema } from './report.js'

type Schema = z.core.JSONSchema.JSONSchema

/** Rewrites a JSON schema to use only the keywords that every model with structured output accepts. */
function reshape(schema: Schema | boolean, isStrict: boolean, name = ''): Schema {
  if (typeof schema === 'boolean') return {}
  const { type, description, enum: words, items, properties, required = [] } = schema
  const shape: Schema = { ...(description && { description }), type, ...(words && { enum: words }) }
  if (items && !Array.isArray(items)) shape.items = reshape(items, isStrict, name)
  if (!properties) return shape

  // Anthropic accepts at most 16 fields with a union type, so most fields outside findings use '' or [] for absent.
  shape.properties = {}
  for (const [key, field] of Object.entries(properties)) {
    const reshaped = reshape(field, isStrict, key)
    const allowsNull = !isStrict || name === 'findings' || key === 'severity' || key === 'risk'
    shape.properties[key] = allowsNull && !required.includes(key) ? orNull(reshaped) : reshaped
  }
  return { ...shape, required: isStrict ? Object.keys(properties) : required, additionalProperties: !isStrict }
}

function orNull({ description, ...shape }: Schema): Schema {
  return { ...(description && { description }), anyOf: [shape, { type: 'null' }] }
}

/** Returns the JSON schema of a report. In the strict form every key is required, and no other key is allowed. */
export function reportJsonSchema(isStrict = false): object {
  const { $schema, ...schema } = z.toJSONSchema(reportSchema, { io: 'input', target: 'draft-7' })
  // A model is never asked for `part`. The caller that splits a lens among reviewers fills it in.
  if (isStrict) delete schema.properties?.part
  return { ...(!isStrict && { $schema, title: 'review-tier report' }), ...reshape(schema, isStrict) }
}
