// Finds a dependency whose major version changes. Manifests differ, but nearly all give a name and then a version.
import type { ChangedFile } from '../../diff/change.js'
import { baseNameOf, directoryOf } from '../../diff/file.js'
import { isChanged, patchOf, type HunkLine } from '../../diff/patch.js'
import { groupBy } from '../../util/lists.js'
import { matchAt, withheldAmong, type Finder } from '../matching/file-conditions.js'

const MAX_LINE_LENGTH = 500

/** A major version this high is a year or a date, which says nothing about compatibility. */
const MIN_YEAR = 1000

/** Matches a dotted version, or a bare one as in `"^8"`, `>=2` or `node:20`. A number before a slash is a port. */
const VERSION = /(?<![\w.])v?(\d+)\.(\d+|[x*])(?:[a-z_.*+-][\w.*+-]*)?|(?<=[\^~"']|[<>=~][=>] ?|<|\w:)(\d+)(?![\w./])/g

/** A comment, or one of Python's environment markers. */
const IGNORED_TEXT = /(\s#|\s\/\/|;).*|^\s*(#|\/\/).*/

/** Go puts the major version in a module's path. */
const GO_MAJOR_SUFFIX = /[/.]v\d+\s*$/

/** In npm, Cargo, Composer and pub, a minor upgrade below 1.0 is breaking. The same holds in Poetry after a caret. */
const BREAKS_BELOW_ONE = /(^|\/)(package\.json|pnpm-workspace\.yaml|Cargo\.toml|composer\.json|pubspec\.yaml)$/i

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
    return requirementOf(line, side[index - 1]?.text ?? '', path) ?? []
  })
}

const OWN_VERSION = /^\s{0,9}"?version"? ?[:=] ?"(\d[\w.-]{0,80})"/
const OWN_NAME = /^\s{0,9}"?name"? ?[:=] ?"([@\w./-]{1,200})"/

/** A package of the workspace to which the change gives a new version. */
interface Release {
  version: string
  /** The package's name if the patch shows it, and otherwise that of its folder. It has only word characters. */
  name: string
}

function releaseIn(file: ChangedFile): Release[] {
  const lines = patchOf(file).sides.flatMap(({ after }) => after)
  const [version] = lines.filter(isChanged).flatMap(({ text }) => OWN_VERSION.exec(text)?.[1] ?? [])
  const [name = baseNameOf(directoryOf(file.path))] = lines.flatMap(({ text }) => OWN_NAME.exec(text)?.[1] ?? [])
  return version && name ? [{ version, name: name.replace(/\W/g, '').toLowerCase() }] : []
}

/** Returns the first added line that changes the major version of a dependency which is not among `releases`. */
function majorUpgradeIn(file: ChangedFile, releases: Map<string, Release[]>): HunkLine | undefined {
  const hunks = patchOf(file).sides
  const removed = hunks.flatMap(({ before }) => changedRequirements(before, file.path))
  const added = hunks.flatMap(({ after }) => changedRequirements(after, file.path))
  const oldNames = new Set(removed.map(({ name }) => name))
  const oldMajors = new Set(removed.map(({ name, majors }) => `${name}@${majors}`))
  const isOwn = ({ name, line }: Requirement): boolean =>
    (releases.get(/\b\d+\.\d+\.[\w.-]+/.exec(line.text)?.[0] ?? '') ?? []).some((release) =>
      name.endsWith(release.name),
    )
  return added.find((one) => oldNames.has(one.name) && !oldMajors.has(`${one.name}@${one.majors}`) && !isOwn(one))?.line
}

export const majorUpgrades: Finder = (files) => {
  const releases = groupBy(
    files.flatMap(({ file }) => releaseIn(file)),
    ({ version }) => version,
  )
  const upgrades = files.flatMap((entry) => {
    const line = majorUpgradeIn(entry.file, releases)
    return line ? matchAt(entry, line) : []
  })
  return [...upgrades, ...withheldAmong(files, ['added'])]
}
