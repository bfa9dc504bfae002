// Compares each REST request that the tests made, and each reply of the stand-in, with GitHub's OpenAPI description.
// node .ci/check-openapi.js DESCRIPTION EXCHANGES, where the tests ran with GITHUB_EXCHANGES set to the second path.
import Ajv from 'ajv'
import { readFileSync } from 'node:fs'

const [description, exchanges] = process.argv.slice(2).map((path) => readFileSync(path, 'utf8'))
const api = JSON.parse(description)
const ajv = new Ajv({ strict: false, validateFormats: false })

const resolved = (node) =>
  node?.$ref
    ? resolved(
        node.$ref
          .split('/')
          .slice(1)
          .reduce((at, key) => at[key], api),
      )
    : node

/** A schema with its `allOf`, `anyOf` and `oneOf`, as a list. */
function branchesOf(node) {
  const schema = resolved(node)
  return [schema, ...['allOf', 'anyOf', 'oneOf'].flatMap((key) => schema[key] ?? []).flatMap(branchesOf)]
}

/** The description allows any further field, so a misspelt one would be valid. */
function unknownFields(value, schemas, place = '') {
  const branches = schemas.flatMap(branchesOf)
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      unknownFields(
        item,
        branches.flatMap(({ items }) => items ?? []),
        `${place}[]`,
      ),
    )
  }
  if (typeof value !== 'object' || value === null || !branches.some(({ properties }) => properties)) return []
  return Object.entries(value).flatMap(([key, field]) => {
    const described = branches.flatMap(({ properties }) => properties?.[key] ?? [])
    return described.length > 0
      ? unknownFields(field, described, `${place}.${key}`)
      : `${place}.${key} is not described`
  })
}

/** OpenAPI's dialect as JSON Schema. The stand-in's replies hold only the fields that are read, so they are `partial`. */
function asJsonSchema(node, partial) {
  const { nullable, required, properties, items, allOf, anyOf, oneOf, ...rest } = resolved(node)
  const convert = (one) => asJsonSchema(one, partial)
  const schema = {
    type: rest.type,
    enum: rest.enum,
    required: partial ? undefined : required,
    properties: properties && Object.fromEntries(Object.entries(properties).map(([key, one]) => [key, convert(one)])),
    items: items && convert(items),
    allOf: allOf?.map(convert),
    anyOf: (anyOf ?? oneOf)?.map(convert),
  }
  return nullable ? { anyOf: [schema, { type: 'null' }] } : schema
}

const validators = new Map()

function faultsIn(value, content, partial) {
  const schema = content?.['application/json']?.schema
  if (!schema) return value === undefined ? [] : ['has a body, and should have none']
  if (!validators.has(content)) validators.set(content, ajv.compile(asJsonSchema(schema, partial)))
  const validate = validators.get(content)
  return [...(validate(value) ? [] : [ajv.errorsText(validate.errors.slice(0, 3))]), ...unknownFields(value, [schema])]
}

/** The route with the most fixed text comes first. Only a file's path may hold slashes. */
const ROUTES = Object.keys(api.paths)
  .map((route) => ({
    route,
    fixed: route.replace(/\{[^}]+\}/g, '').length,
    expression: new RegExp(`^${route.replace('{path}', '.+').replace(/\{[^}]+\}/g, '[^/]+')}$`),
  }))
  .sort((a, b) => b.fixed - a.fixed)

function check({ method, path, query, body, reply: { status = 200, json } }) {
  const verb = method.toLowerCase()
  const route = ROUTES.find((one) => one.expression.test(path) && api.paths[one.route][verb])?.route
  if (!route) return { name: `${method} ${path}`, faults: ['is not described'] }
  const { parameters = [], requestBody, responses } = api.paths[route][verb]
  const response = resolved(responses[status])
  const faults = [
    ...query
      .filter((key) => !parameters.some((one) => resolved(one).name === key))
      .map((key) => `has no parameter ${key}`),
    ...(body === undefined && !requestBody?.required ? [] : faultsIn(body, requestBody?.content, false)).map(
      (one) => `request: ${one}`,
    ),
    // The description lists only some of the refusals.
    ...(status >= 400 ? [] : response ? faultsIn(json, response.content, true) : ['is not described']).map(
      (one) => `reply ${status}: ${one}`,
    ),
  ]
  return { name: `${method} ${route}`, faults }
}

const results = [...new Set(exchanges.trim().split('\n'))].map((line) => check(JSON.parse(line)))
const faults = new Set(results.flatMap(({ name, faults }) => faults.map((fault) => `${name} ${fault}`)))
console.log(
  [
    ...faults,
    `${results.length} different exchanges on ${new Set(results.map(({ name }) => name)).size} endpoints.`,
  ].join('\n'),
)
process.exitCode = faults.size > 0 ? 1 : 0
