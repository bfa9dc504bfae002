// Finds a lockfile that downloads from somewhere new, or another package than it names.
import { LOCKFILES } from '../../classify/file-kinds.js'
import type { ChangedFile } from '../../diff/change.js'
import { baseNameOf } from '../../diff/file.js'
import { patchOf } from '../../diff/patch.js'
import { filesNamed, matches } from '../../diff/patterns.js'
import { unreadMatch, type Finder } from '../matching/file-conditions.js'

/** The excluded lockfiles hold only checksums or versions, or are binary, so they have no URLs to check. */
const LOCKFILES_WITH_ADDRESSES = filesNamed([...LOCKFILES, '!{*.sum,bun.lockb,*.lockfile}'])

export function holdsAddresses({ path, status }: ChangedFile): boolean {
  return status !== 'removed' && matches(LOCKFILES_WITH_ADDRESSES, path)
}

/** Matches a URL, an SSH address or npm's `github:owner/repo` shorthand. Any `user@` before the host is skipped. */
const ADDRESS =
  /(?<![a-z])(?:([a-z]{2,9}):\/\/(?:[^\s"'/]{0,300}@)?|git@(?=[\w.-]{1,253}\.[a-z]{2,20}[:/])|(?=(?:github|gitlab|bitbucket):[\w-]))([^\s"'/:?#,)]{1,253}(?::\d{1,5})?)[:/]?([^\s"'?#,)]{0,300})/gi

const CODE_HOST = /^(?:api\.|codeload\.|raw\.)?(github|gitlab|bitbucket|codeberg)(?:usercontent)?(?:\.com|\.org)?$/

/** Where each package manager downloads from unless it is told otherwise. */
const PUBLIC_REGISTRIES = new Set(
  [
    ...['registry.npmjs.org', 'registry.yarnpkg.com', 'jsr.io', 'npm.jsr.io', 'pypi.org', 'files.pythonhosted.org'],
    ...['conda.anaconda.org', 'repo.anaconda.com', 'rubygems.org', 'pub.dev', 'repo1.maven.org', 'bcr.bazel.build'],
    ...['index.crates.io', 'static.crates.io', 'github/rust-lang/crates.io-index', 'cdn.cocoapods.org'],
  ].map((name) => `https://${name}`),
)

/** Matches package metadata in a lockfile, such as a homepage. Its URLs are not download sources. */
const METADATA =
  /^\s{0,80}"?(homepage|funding|deprecated|description|notification-url|issues|docs|forum|wiki|chat|irc|rss|security|email|license|abandoned)"?:|^\s{0,80}(#|"https:\/\/github\.com\/sponsors\/[\w-]{1,40}",?$|"source": "|"This file |"Read more )/

function isMetadata(lockfile: string, lines: string[], index: number): boolean {
  const [previous = '', line = '', next = ''] = [lines[index - 1], lines[index], lines[index + 1]]
  if (!line.includes('"url":')) return METADATA.test(line)
  // Here `url` is a funding or thanks link. npm keeps the download URL under `resolved` instead.
  if (lockfile === 'composer.lock') return /"(type|name)":/.test(next) || previous.includes('"name":')
  return /^(package-lock|npm-shrinkwrap)/.test(lockfile)
}

/** Returns the protocol and host of each address. For a shared host such as GitHub, it adds the repository. */
function sourcesIn(path: string, lines: string[]): string[] {
  return lines.flatMap((line, index) => {
    if (isMetadata(baseNameOf(path), lines, index)) return []
    return [...line.replaceAll('\\/', '/').toLowerCase().matchAll(ADDRESS)].map(
      ([, protocol, host = '', rest = '']) => {
        const site = CODE_HOST.exec(host)?.[1]
        const repository = rest
          .replace(/^repos\//, '')
          .split('/', 2)
          .join('/')
          .replace(/\.git$/, '')
        return `${protocol === 'http' || protocol === 'git' ? protocol : 'https'}://${site ? `${site}/${repository}` : host}`
      },
    )
  })
}

/** The number of lines in composer.lock from a package's name to its last URL. */
const LINES_OF_A_PACKAGE = 10

/** Drops the GitHub URLs of new Composer packages. They are expected, because Packagist hosts no files itself. */
function withoutNewPackages(before: string[], after: string[]): string[] {
  const known = new Set(before)
  let end = 0
  return after.filter((line, index) => {
    if (/^ *"name": "[\w.-]+\//.test(line)) end = known.has(line) ? 0 : index + LINES_OF_A_PACKAGE
    return index >= end || !/"https:\/\/(api\.)?github\.com\//.test(line)
  })
}

/** Captures the package that npm, Yarn or pnpm downloads for an entry. */
const DOWNLOADED_PACKAGE =
  /(?:resolved"?:? "|tarball: )[^"\s]{1,300}?\/((?:@[\w.-]{1,99}\/)?[\w.-]{1,99})\/-\/|resolution: "((?:@[\w.-]{1,99}\/)?[\w.-]{1,99})@npm:/
const OPENS_ENTRY = /:( \{)?$/
const LINES_TO_DOWNLOAD = 3

/** Returns the entries that download another package. A new entry may declare that as an alias, but an old one may not. */
function substitutesIn(lines: string[], oldLines: Set<string>): string[] {
  return lines.flatMap((line, index) => {
    const match = DOWNLOADED_PACKAGE.exec(line.replace(/%2f/i, '/'))
    const name = match?.[1] ?? match?.[2]
    if (name === undefined) return []
    const above = lines.slice(Math.max(0, index - LINES_TO_DOWNLOAD), index)
    const [opening, ...fields] = above.slice(above.findLastIndex((text) => text === '' || OPENS_ENTRY.test(text)))
    if (opening === undefined || !OPENS_ENTRY.test(opening)) return []
    const declared = [opening, ...(oldLines.has(opening) ? [] : fields)].join(' ')
    const names = declared.split(/node_modules\/|npm:|["'\s]\/?|^\//).map((part) => part.replace(/(?<=.)@.*/, ''))
    return names.includes(name) ? [] : `${name} for ${opening.trim().replace(OPENS_ENTRY, '')}`
  })
}

/**
 * Returns the sources that are in `after` but not in `before`. A patch may not show that a public registry is already
 * in use, so one counts only if it replaces a private source, as in a dependency confusion attack.
 */
export function newSourcesOf(path: string, before: string[], after: string[]): string[] {
  const known = new Set(sourcesIn(path, before))
  const used = new Set(
    sourcesIn(path, baseNameOf(path) === 'composer.lock' ? withoutNewPackages(before, after) : after),
  )
  const losesPrivateSource = [...known].some((source) => !used.has(source) && !PUBLIC_REGISTRIES.has(source))
  const oldLines = new Set(before)
  const oldSubstitutes = new Set(substitutesIn(before, oldLines))
  return [
    ...[...used].filter((source) => !known.has(source) && (losesPrivateSource || !PUBLIC_REGISTRIES.has(source))),
    ...substitutesIn(after, oldLines).filter((substitute) => !oldSubstitutes.has(substitute)),
  ]
}

export function newSourcesInPatch(file: ChangedFile): string[] | undefined {
  if (file.patchWithheld) return undefined
  const textsOf = (side: 'before' | 'after'): string[] =>
    patchOf(file).sides.flatMap((hunk) => [...hunk[side].map(({ text }) => text), ''])
  return newSourcesOf(file.path, textsOf('before'), textsOf('after'))
}

export const newDownloadSources: Finder = (files, { change }) =>
  files
    .filter(({ file }) => holdsAddresses(file))
    .flatMap((entry) => {
      const { path } = entry.file
      const sources = change.newSources?.[path] ?? newSourcesInPatch(entry.file)
      if (!sources) return unreadMatch(entry)
      return sources.length > 0 ? { path, text: sources.slice(0, 3).join(', ') } : []
    })
