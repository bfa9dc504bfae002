import * as z from 'zod'
import { reportSchema } from './report.js'

type Schema = z.core.JSONSchema.JSONSchema

/** Keeps to the keywords that every structured-output model accepts. */
function reshape(schema: Schema | boolean, isStrict: boolean, isOptional = false): Schema {
  if (typeof schema === 'boolean') return {}
  const { type, description, enum: words, items, properties, required = [] } = schema
  const fields = Object.entries(properties ?? {})
  const shape: Schema = {
    type,
    ...(words && { enum: words }),
    ...(items && !Array.isArray(items) && { items: reshape(items, isStrict) }),
    ...(properties && {
      properties: Object.fromEntries(
        fields.map(([key, field]) => [key, reshape(field, isStrict, !required.includes(key))]),
      ),
      required: isStrict ? Object.keys(properties) : required,
      additionalProperties: !isStrict,
    }),
  }
  return { ...(description && { description }), ...(isOptional ? { anyOf: [shape, { type: 'null' }] } : shape) }
}

/** In the strict form every key is required, `null` stands for absent, and no other key is allowed. */
export function reportJsonSchema(isStrict = false): object {
  const { $schema, ...schema } = z.toJSONSchema(reportSchema, { io: 'input', target: 'draft-7' })
  return { ...(!isStrict && { $schema, title: 'review-tier report' }), ...reshape(schema, isStrict) }
}
