// Reads a CODEOWNERS file. GitHub's dialect and GitLab's come out as one model, in which GitHub's has one section.
import { memoize, unique } from '../util/lists.js'
import { clip, formatNumber } from '../util/text.js'
import type { CodeOwnersFile } from './model.js'
import type { Terms } from './source.js'

export const GITHUB_CODE_OWNERS_FILES: Terms['codeOwnersFiles'] = [
  { path: '.github/CODEOWNERS', dialect: 'github' },
  { path: 'CODEOWNERS', dialect: 'github' },
  { path: 'docs/CODEOWNERS', dialect: 'github' },
]

export const GITLAB_CODE_OWNERS_FILES: Terms['codeOwnersFiles'] = [
  { path: 'CODEOWNERS', dialect: 'gitlab' },
  { path: 'docs/CODEOWNERS', dialect: 'gitlab' },
  { path: '.gitlab/CODEOWNERS', dialect: 'gitlab' },
]

/** Both forges look in the root and in docs/, so only a repository's other files tell whose dialect it is there. */
export function isOnGitLab(trackedPaths: string[]): boolean {
  const hasGitLabFiles = trackedPaths.some((path) => path === '.gitlab-ci.yml' || path.startsWith('.gitlab/'))
  return hasGitLabFiles && !trackedPaths.includes('.github/CODEOWNERS')
}

/** GitHub ignores a file of this many bytes. */
const TOO_LARGE_FOR_GITHUB = 3 * 1024 * 1024
/** No path is longer. */
const LONGEST_PATTERN = 4096

export interface OwnerRule {
  line: number
  /** As it is written. */
  pattern: string
  /** The pattern in minimatch's terms. */
  glob: string
  /** If the glob matches a directory, the rule covers every file under it too. */
  coversContents: boolean
  /** In lower case: `@user`, `@org/team`, `@@role` or an e-mail address. */
  owners: string[]
  /** A file that matches has no owners in this section, whatever its other rules say. */
  excludes: boolean
}

/** Every section applies to a file, each with the last of its rules that matches. */
export interface Section {
  /** How many owners must approve. It is 0 for an optional section. */
  approvals: number
  rules: OwnerRule[]
}

export interface CodeOwners {
  sections: Section[]
  /** What was skipped, each with its place and the remedy. */
  problems: string[]
}

interface Line {
  number: number
  text: string
}

function meaningfulLines(text: string): Line[] {
  // Trimming also takes off a byte order mark and a carriage return.
  const lines = text.split('\n').map((line, index) => ({ number: index + 1, text: line.trim() }))
  return lines.filter((line) => line.text !== '' && !line.text.startsWith('#'))
}

/** The pattern ends at the first space that no backslash escapes. */
function splitAtPattern(text: string): { pattern: string; rest: string } {
  const escapesHidden = text.replace(/\\./g, '__')
  const end = `${escapesHidden} `.search(/\s/)
  return { pattern: text.slice(0, end), rest: text.slice(end) }
}

/** Keeps only the backslashes that minimatch needs, which are those before its wildcards. */
function withoutNeedlessEscapes(pattern: string): string {
  return pattern.replace(/\\(.)/g, (escape, character: string) => ('*?[]\\'.includes(character) ? escape : character))
}

function skipped(path: string, line: Line, fault: string): string {
  return `${path}:${line.number}: this line is skipped, since ${fault}.`
}

function tooLong(): string {
  return `its pattern has over ${formatNumber(LONGEST_PATTERN)} characters. Shorten it`
}

const GITHUB_OWNER = /^(@[\w-]+(\/[\w.-]+)?|[\w.%+'-]+@[\w-]+(\.[\w-]+)+)$/

/** As in gitignore, except that brackets are literal and `docs/*` stops at the directory's own files. */
function githubGlob(pattern: string): Pick<OwnerRule, 'glob' | 'coversContents'> {
  const literalBrackets = withoutNeedlessEscapes(pattern).replace(/\\.|[[\]]/g, (found) => `\\${found.slice(-1)}`)
  const withoutEnd = literalBrackets.replace(/\/$/, '')
  const isAnchored = pattern.startsWith('/') || withoutEnd.includes('/')
  const glob = isAnchored ? withoutEnd.replace(/^\//, '') : `**/${withoutEnd}`
  if (pattern.endsWith('/')) return { glob: `${glob}/**`, coversContents: false }
  return { glob, coversContents: !pattern.endsWith('/*') }
}

function githubFault(pattern: string, owners: string[]): string | undefined {
  if (pattern.length > LONGEST_PATTERN) return tooLong()
  if (pattern.startsWith('!')) return 'GitHub has no "!". To take the owners from a path, list it without any'
  if (pattern.startsWith('\\#')) return 'GitHub cannot escape "#". Write "?" in its place'
  if (pattern.includes('***')) return '"***" is not a wildcard. Write "*" or "**"'
  const invalid = owners.find((owner) => !GITHUB_OWNER.test(owner))
  return invalid && `"${clip(invalid, 60)}" is not an owner. Write @user or @org/team, with spaces between owners`
}

function parseGithub({ path, text }: CodeOwnersFile): CodeOwners {
  if (Buffer.byteLength(text) >= TOO_LARGE_FOR_GITHUB) {
    return { sections: [], problems: [`${path} has 3 MB or more, so it is ignored, as GitHub ignores it. Shorten it.`] }
  }
  const rules: OwnerRule[] = []
  const problems: string[] = []
  for (const line of meaningfulLines(text)) {
    const { pattern, rest } = splitAtPattern(line.text)
    const [beforeComment = ''] = rest.split('#', 1)
    const owners = unique(beforeComment.toLowerCase().match(/\S+/g) ?? [])
    const fault = githubFault(pattern, owners)
    if (fault === undefined) {
      rules.push({ line: line.number, pattern, ...githubGlob(pattern), owners, excludes: false })
    } else {
      problems.push(skipped(path, line, fault))
    }
  }
  return { sections: [{ approvals: 1, rules }], problems }
}

const GITLAB_HEADING = /^(?<optional>\^)?\[(?<name>[^\]]+)\](\[\s*(?<count>\d*)\s*\])?(?<defaults>\s.*)?$/
const GITLAB_OWNER = /^(@@(developer|maintainer|owner)|@\w[\w./-]*|[\w.%+'-]+@[\w-]+(\.[\w-]+)+)$/

/** GitLab takes every name that it finds, even after a `#`, and passes over other words. */
function gitlabOwners(text: string): string[] {
  const words = text.toLowerCase().match(/[\w@.%+'/-]+/g) ?? []
  const names = words.map((word) => word.replace(/\.$/, '').replace(/^(@@\w+)s$/, '$1'))
  return unique(names.filter((name) => GITLAB_OWNER.test(name)))
}

/** Only a leading slash anchors a pattern, and only a trailing one makes it a directory. */
function gitlabGlob(pattern: string): string {
  const plain = withoutNeedlessEscapes(pattern)
  const glob = plain.startsWith('/') ? plain.slice(1) : `**/${plain}`
  return plain.endsWith('/') ? `${glob}**` : glob
}

function parseGitlab({ path, text }: CodeOwnersFile): CodeOwners {
  let section: Section = { approvals: 1, rules: [] }
  let defaultOwners: string[] = []
  const sections = new Map([['', section]])
  const problems: string[] = []
  for (const line of meaningfulLines(text)) {
    const heading = GITLAB_HEADING.exec(line.text)?.groups
    if (heading) {
      const { optional, name = '', count, defaults = '' } = heading
      // Headings of one name make one section, and the strictest of them holds.
      section = sections.get(name.toLowerCase()) ?? { approvals: 0, rules: [] }
      sections.set(name.toLowerCase(), section)
      if (!optional) section.approvals = Math.max(section.approvals, Number(count ?? 1), 1)
      defaultOwners = gitlabOwners(defaults)
      continue
    }

    const { pattern, rest } = splitAtPattern(line.text)
    const excludes = pattern.startsWith('!')
    const glob = gitlabGlob(excludes ? pattern.slice(1) : pattern)
    const named = gitlabOwners(rest)
    const owners = named.length > 0 ? named : defaultOwners
    if (pattern.length > LONGEST_PATTERN) problems.push(skipped(path, line, tooLong()))
    else section.rules.push({ line: line.number, pattern, glob, coversContents: false, owners, excludes })
    if (rest !== '' && owners.length === 0 && !excludes) {
      problems.push(`${path}:${line.number}: this line names no valid owner. Write @user, @group or @@role.`)
    }
  }
  return { sections: [...sections.values()], problems }
}

export const parseCodeOwners: (file: CodeOwnersFile) => CodeOwners = memoize((file) => {
  const { sections, problems } = file.dialect === 'gitlab' ? parseGitlab(file) : parseGithub(file)
  const isIgnored = sections.length === 0
  if (isIgnored || sections.some(({ rules }) => rules.some(({ owners }) => owners.length > 0)))
    return { sections, problems }
  const noRule = `${file.path} has no rule that names an owner, so anyone who can push counts as a code owner.`
  return {
    sections,
    problems: [`${noRule} Add a line such as "* @org/team", and save the file as UTF-8.`, ...problems],
  }
})
