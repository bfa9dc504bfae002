// Builds dist/, schemas/ and the tables in docs/ from the source.
import ncc from '@vercel/ncc'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { pagesWithTables } from './tables.js'

// tsc writes the declarations too, so ncc gets plain JavaScript.
// The folder's name is fixed because ncc derives module ids from paths.
const compiled = resolve('.build')
rmSync(compiled, { recursive: true, force: true })
execFileSync(
  process.execPath,
  ['node_modules/typescript/bin/tsc', '--noCheck', '--declaration', '--outDir', compiled],
  {
    stdio: 'inherit',
  },
)

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content, { mode })
}

/** Copies a declaration file and those it refers to, so that the package ships no types that nothing exports. */
function copyTypes(path) {
  const target = join('dist/types', path)
  if (existsSync(target)) return
  const text = readFileSync(join(compiled, 'src', path), 'utf8')
  write(target, text)
  for (const [, module] of text.matchAll(/['"](\.[^'"]+)\.js['"]/g)) copyTypes(join(dirname(path), `${module}.d.ts`))
}

/** Node loads a script faster if it is all ASCII. Line endings are made alike for the sake of `git diff`. */
function normalised(file, content) {
  const text = content.toString().replaceAll('\r\n', '\n')
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return file.endsWith('.js') ? text.replace(/[\u0080-\uffff]/g, escaped) : text
}

/** write-file-atomic seeds its temporary names with `__filename`, which ncc leaves undefined in an ES module. */
function withFileName(source) {
  return source.toString().replaceAll('MurmurHash3(__filename)', 'MurmurHash3(import.meta.url)')
}

/** ncc's own list leaves out the main file's packages once a bundle has parts that load on demand. */
function licences({ compilation }) {
  const files = [...compilation.fileDependencies].map((file) => file.replaceAll('\\', '/'))
  const folders = files.flatMap((file) => /^(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\/.*\.[cm]?js$/.exec(file)?.[1] ?? [])
  const entries = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one))
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`
  })
  return entries.sort().join('\n---\n\n')
}

// Nothing is minified, since whoever trusts a gate should be able to read what it runs.
const options = { cache: false, quiet: true, esm: true, target: 'es2022' }
const { code, assets, stats } = await ncc(join(compiled, 'src/entries.js'), options)
rmSync('dist', { recursive: true, force: true })
for (const [file, { source }] of Object.entries({
  ...assets,
  'index.js': { source: code },
  'licenses.txt': { source: licences(stats) },
})) {
  write(join('dist/chunks', file), normalised(file, withFileName(source)))
}

const load = (path) => import(pathToFileURL(join(compiled, 'src', path)))
const start = (name) => `import { ${name} } from '../chunks/index.js'\n\n`
const exported = Object.keys(await load('index.js')).join(', ')
write('dist/action/index.js', `${start('action')}await action()\n`)
write('dist/cli/index.js', `#!/usr/bin/env node\n${start('cli')}await cli()\n`, 0o755)
write('dist/lib/index.js', `${start('lib')}export const { ${exported} } = await lib()\n`)
write('dist/package.json', '{ "type": "module" }\n')
copyTypes('index.d.ts')

const { policyJsonSchema } = await load('policy/schema.js')
const { reportJsonSchema } = await load('agents/report/json-schema.js')
const schemas = { policy: policyJsonSchema(), report: reportJsonSchema(), 'report.strict': reportJsonSchema(true) }
for (const [name, schema] of Object.entries(schemas)) {
  write(`schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`)
}
for (const [path, text] of await pagesWithTables(load)) write(path, text)
