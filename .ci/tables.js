// Generates the manual's tables of keys, inputs, outputs and flags. In a page, `<!-- table: NAME -->` marks where one goes.
import { Command } from 'commander'
import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'yaml'

const MARKED_TABLE = /^<!-- table: (\S+) -->\n(?:.+\n)*/gm

/** A longer list of choices, such as the names of the built-in rules, has a table of its own. */
const MAX_CHOICES = 5

const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' })
const code = (value) => (value === undefined ? '' : `\`${value}\``)
const codeList = (values) => values.map(code).join(', ')

/** The columns are not aligned, so that a change to one row is a change to one line. */
function markdownTable(headings, rows) {
  const line = (cells) => `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|')).join(' | ')} |\n`
  return `<!-- prettier-ignore -->\n${[headings, headings.map(() => '---'), ...rows].map(line).join('')}`
}

function meaningOf(schema) {
  const choices = [schema, ...(schema.anyOf ?? [])].flatMap((one) =>
    one.type === 'boolean' && schema.anyOf ? [true, false] : (one.enum ?? []),
  )
  const isListed = choices.length > 0 && choices.length <= MAX_CHOICES
  return isListed ? `${schema.description} It takes ${alternatives.format(choices.map(code))}.` : schema.description
}

/** The defaults come from parsing, since JSON Schema has none for a value that is transformed. */
function keyRows({ properties }, defaults, prefix = '') {
  return Object.entries(properties).flatMap(([key, schema]) => {
    const isGroup = schema.properties && !schema.description
    if (isGroup) return keyRows(schema, defaults[key], `${prefix}${key}.`)
    const plainDefaults = [defaults[key] ?? []].flat().filter((value) => typeof value !== 'object')
    return [[code(prefix + key), codeList(plainDefaults), meaningOf(schema)]]
  })
}

function policyTables({ policyJsonSchema, policySchema }) {
  const schema = policyJsonSchema()
  const defaults = policySchema([]).parse({ lenses: { code: {} } })
  const { lenses, rules } = schema.properties
  const resolved = (field) => ({ ...schema.definitions?.[field.allOf?.[0].$ref.split('/').at(-1)], ...field })
  return {
    keys: markdownTable(
      ['Key', 'Default', 'Meaning'],
      [...keyRows(schema, defaults), ...keyRows(lenses.additionalProperties, defaults.lenses.code, 'lenses.<name>.')],
    ),
    'rule-keys': markdownTable(
      ['Condition or effect', 'Meaning'],
      Object.entries(rules.additionalProperties.properties).map(([key, field]) => [
        code(key),
        meaningOf(resolved(field)),
      ]),
    ),
  }
}

function actionTables() {
  const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8'))
  return {
    inputs: markdownTable(
      ['Input', 'Default', 'Meaning'],
      Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
    ),
    outputs: markdownTable(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([name, output]) => [code(name), output.description]),
    ),
  }
}

/** Lists only the flags' names, since `review-tier help` explains them. */
async function flagTable({ COMMANDS }) {
  const rows = []
  for (const [name, load] of COMMANDS) {
    const command = new Command(name)
    const subcommand = await load()
    subcommand.declare(command)
    const flags = command.options.filter(({ hidden }) => !hidden).map(({ long }) => long)
    if (flags.length > 0) rows.push([code(name), codeList(flags)])
  }
  return markdownTable(['Command', 'Flags'], rows)
}

/** Gives each page of docs/ as `[path, text]`, with its tables up to date. `load` imports a module of src/. */
export async function pagesWithTables(load) {
  const tables = {
    ...policyTables(await load('policy/schema.js')),
    ...actionTables(),
    flags: await flagTable(await load('cli/main.js')),
  }
  const paths = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`)
  return paths.map((path) => [
    path,
    readFileSync(path, 'utf8').replace(MARKED_TABLE, (_, name) => {
      if (!tables[name]) throw new Error(`${path} asks for the table "${name}", which .ci/tables.js does not make.`)
      return `<!-- table: ${name} -->\n${tables[name]}`
    }),
  ])
}
