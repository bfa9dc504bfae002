import { unquoteGitPath } from '../util/text.js'
import type { ChangedFile } from './change.js'
import { baseNameOf, directoryOf, namesOf } from './file.js'
import { globTest, indexByGlob, type PathTest } from './glob.js'

const MACRO = '[attr]'
/** Git ignores lines of this length or longer. */
const MAX_LINE_LENGTH = 2048
/** Without this limit, a few thousand very deep paths would mean millions of `.gitattributes` files to look up. */
const MAX_DIRECTORY_DEPTH = 32

interface Setting {
  name: string
  value: boolean | string
}

interface Line {
  pattern: string
  settings: Setting[]
}

/** Returns the settings that one `.gitattributes` file applies to a path below its directory, in file order. */
type SettingsLookup = (relativePath: string) => Setting[]

function parseSetting(text: string): Setting {
  const [name = '', ...value] = text.replace(/^[-!]/, '').split('=')
  if (/^[-!]/.test(text)) return { name, value: false }
  return { name, value: value.length > 0 ? value.join('=') : true }
}

/** Returns undefined for a line that git ignores: a blank, a comment, a `!` pattern or an invalid attribute name. */
function parseLine(text: string): Line | undefined {
  if (text.length >= MAX_LINE_LENGTH) return undefined
  const [, rawPattern, rest = ''] = /^[ \t\r]*("(?:[^"\\]|\\.)*"|[^ \t\r]+)(.*)$/s.exec(text) ?? []
  if (rawPattern === undefined || rawPattern.startsWith('#')) return undefined
  const pattern = rawPattern.length > 1 && rawPattern.endsWith('"') ? unquoteGitPath(rawPattern) : rawPattern
  const settings = (rest.match(/[^ \t\r]+/g) ?? []).map(parseSetting)
  const hasValidNames = settings.every(({ name }) => /^[\w.][\w.-]*$/.test(name))
  return hasValidNames && !pattern.startsWith('!') ? { pattern, settings } : undefined
}

function parseLines(text: string): Line[] {
  return text.split('\n').flatMap((line) => parseLine(line) ?? [])
}

function lookupFor(lines: Line[]): SettingsLookup {
  // A pattern that ends in a slash names a directory, and git applies attributes only to files.
  const forFiles = lines.filter(({ pattern }) => !pattern.endsWith('/') && !pattern.startsWith(MACRO))
  const candidatesFor = indexByGlob(
    forFiles.map(({ pattern, settings }) => {
      const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`
      return { glob, settings, test: globTest(asBytes(glob).replace(/\*{3,}/g, '**')) }
    }),
  )
  return (path) =>
    candidatesFor(path)
      .filter(({ test }) => test(asBytes(path)))
      .flatMap(({ settings }) => settings)
}

function macrosOf(rootFile: string): Map<string, Setting[]> {
  const definitions = parseLines(rootFile).filter(({ pattern }) => pattern.startsWith(MACRO))
  return new Map(definitions.map(({ pattern, settings }) => [pattern.slice(MACRO.length), settings]))
}

/** Whether the attribute is on. The last setting of a name wins, and a macro that is set expands to its definition. */
function isOn(attributeName: string, settings: Setting[], macros: Map<string, Setting[]>): boolean {
  const pending = [...settings]
  const seen = new Set<string>()
  for (let setting = pending.pop(); setting; setting = pending.pop()) {
    const { name, value } = setting
    if (name === attributeName) return value !== false && value !== 'false'
    if (value === true && !seen.has(name)) pending.push(...(macros.get(name) ?? []))
    seen.add(name)
  }
  return false
}

/** Converts text to one character per UTF-8 byte, because in git `?` and a character class each match one byte. */
function asBytes(text: string): string {
  return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1')
}

export function isAttributesFile(path: string): boolean {
  return baseNameOf(path) === '.gitattributes'
}

/** Returns the path of every `.gitattributes` file that could apply to these files. */
export function attributePaths(files: readonly ChangedFile[]): string[] {
  const paths = new Set<string>()
  for (const directory of new Set(files.flatMap(namesOf).map(directoryOf))) {
    const steps = directory === '' ? [] : directory.split('/', MAX_DIRECTORY_DEPTH)
    for (let depth = 0; depth <= steps.length; depth++)
      paths.add([...steps.slice(0, depth), '.gitattributes'].join('/'))
  }
  return [...paths]
}

export function generatedByAttributes(attributeFiles: Record<string, string>): PathTest {
  return attributeTest(attributeFiles, 'linguist-generated')
}

/** Returns a test for whether an attribute is on for a path, like `git check-attr`. The value `false` counts as off. */
export function attributeTest(attributeFiles: Record<string, string>, attributeName: string): PathTest {
  const lookups = new Map<string, SettingsLookup>()
  for (const [path, text] of Object.entries(attributeFiles)) lookups.set(directoryOf(path), lookupFor(parseLines(text)))
  if (lookups.size === 0) return () => false
  const macros = macrosOf(attributeFiles['.gitattributes'] ?? '')
  const longestDirectory = [...lookups.keys()].reduce((longest, { length }) => Math.max(longest, length), 0)

  return (path) => {
    // Go from the root down, so that the settings of the nearest file come last and win.
    let settings = lookups.get('')?.(path) ?? []
    for (const { index } of path.slice(0, longestDirectory + 1).matchAll(/\//g)) {
      const lookup = lookups.get(path.slice(0, index))
      if (lookup) settings = settings.concat(lookup(path.slice(index + 1)))
    }
    return isOn(attributeName, settings, macros)
  }
}
