// Finds a dependency whose major version changes. Manifests differ, but nearly all give a name and then a version.
import type { ChangedFile } from '../../diff/change.js'
import { isChanged, patchOf, type HunkLine } from '../../diff/patch.js'
import { matchAt, withheldAmong, type Finder } from '../matching/file-conditions.js'

const MAX_LINE_LENGTH = 500

/** A major version this high is a year or a date, which says nothing about compatibility. */
const MIN_YEAR = 1000

/** Matches a dotted version, or a bare one as in `"^8"`, `>=2` or `node:20`. A number before a slash is a port. */
const VERSION = /(?<![\w.])v?(\d+)\.(\d+|[x*])(?:[a-z_.*+-][\w.*+-]*)?|(?<=[\^~"']|[<>=~][=>] ?|<|\w:)(\d+)(?![\w./])/g

/** A comment, one of Python's environment markers, or the digest of an image. */
const IGNORED_TEXT = /(\s#|\s\/\/|;|@sha256:).*|^\s*(#|\/\/).*/

/** Go puts the major version in a module's path. */
const GO_MAJOR_SUFFIX = /[/.]v\d+\s*$/

/** In npm, Cargo, Composer and pub, a minor upgrade below 1.0 is breaking. The same holds in Poetry after a caret. */
const BREAKS_BELOW_ONE = /(^|\/)(package\.json|pnpm-workspace\.yaml|Cargo\.toml|composer\.json|pubspec\.yaml)$/i

/** In a Compose file, only an image has a version. Its other numbers are ports and settings. */
const COMPOSE_FILE = /(^|\/)(docker-)?compose[^/]{0,200}\.ya?ml$/i
const IMAGE = /^\s*image:/

interface Requirement {
  name: string
  /** The line's lowest and highest major version, since either end of a range may change, and any breaking minors. */
  majors: string
  line: HunkLine
}

function requirementOf(hunkLine: HunkLine, lineBefore: string, path: string): Requirement | undefined {
  const { text } = hunkLine
  const line = text.replace(IGNORED_TEXT, '')
  const versions = [...line.matchAll(VERSION)]
  const [first] = versions
  // Skip indirect dependencies, whose versions nobody chose, and path dependencies, which are the project's own.
  if (!first || text.endsWith('// indirect') || line.includes(' path = ')) return undefined
  const numbers = versions.map(([, dotted, , bare]) => Number(dotted ?? bare))
  if (Math.max(...numbers) >= MIN_YEAR) return undefined
  const countsMinors = BREAKS_BELOW_ONE.test(path) || line.includes('^0.')
  const minors = versions.flatMap(([, major, minor]) => (countsMinors && major === '0' ? (minor ?? []) : []))
  const majors = `${Math.min(...numbers)} to ${Math.max(...numbers)} ${minors.join()}`

  const name = line.slice(0, first.index).replace(GO_MAJOR_SUFFIX, '').replace(/\W/g, '').toLowerCase()
  if (name !== 'version') return { name, majors, line: hunkLine }
  // Maven and Cargo can name the dependency on the line before. Anywhere else, this is the project's own version.
  const isDependency = line.includes('<version>') || lineBefore.includes('dependencies.')
  return isDependency ? { name: lineBefore.trim(), majors, line: hunkLine } : undefined
}

function changedRequirements(side: HunkLine[], path: string): Requirement[] {
  return side.flatMap((line, index) => {
    if (!isChanged(line) || line.text.length > MAX_LINE_LENGTH) return []
    if (COMPOSE_FILE.test(path) && !IMAGE.test(line.text)) return []
    return requirementOf(line, side[index - 1]?.text ?? '', path) ?? []
  })
}

/** Returns the first added line that changes a dependency's major version. */
function majorUpgradeIn(file: ChangedFile): HunkLine | undefined {
  const hunks = patchOf(file).sides
  const removed = hunks.flatMap(({ before }) => changedRequirements(before, file.path))
  const added = hunks.flatMap(({ after }) => changedRequirements(after, file.path))
  const oldNames = new Set(removed.map(({ name }) => name))
  const oldMajors = new Set(removed.map(({ name, majors }) => `${name}@${majors}`))
  return added.find(({ name, majors }) => oldNames.has(name) && !oldMajors.has(`${name}@${majors}`))?.line
}

export const majorUpgrades: Finder = (files) => [
  ...files.flatMap((entry) => {
    const line = majorUpgradeIn(entry.file)
    return line ? matchAt(entry, line) : []
  }),
  ...withheldAmong(files, ['added']),
]
