// GitHub's published GraphQL schema. It is slow to build, so environment.js builds it once for each Jest worker.
import { buildClientSchema, defaultFieldResolver, execute, GraphQLError, parse, validate } from 'graphql'
import { readFileSync } from 'node:fs'

let schema
const checkedQueries = new Map()

function loadSchema() {
  const published = new URL('../../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url)
  const introspection = JSON.parse(readFileSync(published, 'utf8'))
  return buildClientSchema(introspection.data ?? introspection, { assumeValid: true })
}

/** An error from inside Jest's sandbox is no `Error` out here, and would lose its type. */
function fieldResolver(...args) {
  try {
    return defaultFieldResolver(...args)
  } catch ({ message, extensions }) {
    throw new GraphQLError(message, { extensions })
  }
}

/** Checks a query against the schema, and runs it on `rootValue`. */
export function runQuery({ query, variables }, rootValue) {
  schema ??= loadSchema()
  if (!checkedQueries.has(query)) {
    const document = parse(query)
    checkedQueries.set(query, { document, errors: validate(schema, document) })
  }
  const { document, errors } = checkedQueries.get(query)
  return errors.length > 0
    ? { errors }
    : execute({ schema, document, rootValue, variableValues: variables, fieldResolver })
}
