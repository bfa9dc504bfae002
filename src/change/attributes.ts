import { unquoteGitPath } from '../util/text.js'
import { baseNameOf, directoryOf, namesOf } from './file.js'
import { clueTo, globTest, type PathTest } from './glob.js'
import type { ChangedFile } from './model.js'

const MACRO = '[attr]'
/** Git ignores lines from this length on. */
const LONGEST_LINE = 2048
/** Without a bound, a few thousand very deep paths would name millions of files to look for. */
const DEEPEST_DIRECTORY = 32

interface Setting {
  name: string
  value: boolean | string
}

interface Line {
  pattern: string
  /** Last first, which is the order of precedence. */
  settings: Setting[]
}

function parseSetting(word: string): Setting {
  const [name = '', ...value] = word.replace(/^[-!]/, '').split('=')
  if (/^[-!]/.test(word)) return { name, value: false }
  return { name, value: value.length > 0 ? value.join('=') : true }
}

function parseLines(text: string): Line[] {
  return text
    .split('\n')
    .flatMap((line) => {
      const match = line.length < LONGEST_LINE && /^[ \t\r]*("(?:[^"\\]|\\.)*"|[^ \t\r]+)(.*)$/s.exec(line)
      if (!match) return []
      const [, written = '', rest = ''] = match
      const pattern = written.length > 1 && written.endsWith('"') ? unquoteGitPath(written) : written
      const settings = (rest.match(/[^ \t\r]+/g) ?? []).map(parseSetting).reverse()
      const isValid = settings.every(({ name }) => /^[\w.][\w.-]*$/.test(name))
      return isValid && !written.startsWith('#') && !pattern.startsWith('!') ? [{ pattern, settings }] : []
    })
    .reverse()
}

function testFor(pattern: string): PathTest {
  if (pattern.endsWith('/') || pattern.startsWith(MACRO)) return () => false
  const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`
  const [clue, test] = [clueTo(glob), globTest(asBytes(glob).replace(/\*{3,}/g, '**'))]
  return (path) => `/${path}/`.includes(clue) && test(asBytes(path))
}

/** To git, `?` and a class each stand for one byte. */
function asBytes(text: string): string {
  return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1')
}

export function isAttributesFile(path: string): boolean {
  return baseNameOf(path) === '.gitattributes'
}

/** Every `.gitattributes` file that could have a say on these files. */
export function attributePaths(files: readonly ChangedFile[]): string[] {
  const paths = new Set<string>()
  for (const directory of new Set(files.flatMap(namesOf).map(directoryOf))) {
    const steps = directory === '' ? [] : directory.split('/', DEEPEST_DIRECTORY)
    for (let depth = 0; depth <= steps.length; depth++)
      paths.add([...steps.slice(0, depth), '.gitattributes'].join('/'))
  }
  return [...paths]
}

export function generatedByAttributes(attributeFiles: Record<string, string>): PathTest {
  return attributeTest(attributeFiles, 'linguist-generated')
}

/** Tells whether an attribute is on for a path, as `git check-attr` would. The value `false` counts as off. */
export function attributeTest(attributeFiles: Record<string, string>, attributeName: string): PathTest {
  const parsed = Object.entries(attributeFiles).map(([path, text]) => ({
    directory: path.replace(/[^/]*$/, ''),
    lines: parseLines(text).map((line) => ({ ...line, test: testFor(line.pattern) })),
  }))
  if (parsed.length === 0) return () => false
  parsed.sort((a, b) => b.directory.length - a.directory.length)
  const rootLines = parsed.find(({ directory }) => directory === '')?.lines ?? []
  const definitions = rootLines.filter(({ pattern }) => pattern.startsWith(MACRO)).reverse()
  const macros = new Map(definitions.map(({ pattern, settings }) => [pattern.slice(MACRO.length), settings]))

  return (path) => {
    const pending = parsed
      .filter(({ directory }) => path.startsWith(directory))
      .flatMap(({ directory, lines }) => lines.filter(({ test }) => test(path.slice(directory.length))))
      .flatMap(({ settings }) => settings)
      .reverse()
    const decided = new Set<string>()
    for (let setting = pending.pop(); setting; setting = pending.pop()) {
      const { name, value } = setting
      if (name === attributeName) return value !== false && value !== 'false'
      if (value === true && !decided.has(name)) pending.push(...(macros.get(name) ?? []).toReversed())
      decided.add(name)
    }
    return false
  }
}
