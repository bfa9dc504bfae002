// GitLab's dialect of CODEOWNERS, which has sections and exclusions.
import type { Dialect, ParsedOwners, Section } from '../../diff/code-owners.js'
import { unique } from '../../util/lists.js'
import {
  MAX_PATTERN_LENGTH,
  meaningfulLines,
  skipped,
  splitAtPattern,
  TOO_LONG,
  withoutNeedlessEscapes,
} from '../owners-syntax.js'

const HEADING = /^(?<optional>\^)?\[(?<name>[^\]]+)\](\[\s*(?<count>\d*)\s*\])?(?<defaults>\s.*)?$/
const OWNER = /^(@@(developer|maintainer|owner)|@\w[\w./-]*|[\w.%+'-]+@[\w-]+(\.[\w-]+)+)$/

/** GitLab accepts every owner's name on the line, even after a `#`, and skips other words. */
function ownersIn(text: string): string[] {
  const words = text.toLowerCase().match(/[\w@.%+'/-]+/g) ?? []
  const names = words.map((word) => word.replace(/\.$/, '').replace(/^(@@\w+)s$/, '$1'))
  return unique(names.filter((name) => OWNER.test(name)))
}

/** Only a leading slash anchors a pattern, and only a trailing one makes it a directory. */
function globOf(pattern: string): string {
  const plain = withoutNeedlessEscapes(pattern)
  const glob = plain.startsWith('/') ? plain.slice(1) : `**/${plain}`
  return plain.endsWith('/') ? `${glob}**` : glob
}

function parse(path: string, text: string): ParsedOwners {
  let section: Section = { approvals: 1, rules: [] }
  let defaultOwners: string[] = []
  const sections = new Map([['', section]])
  const problems: string[] = []
  for (const line of meaningfulLines(text)) {
    const heading = HEADING.exec(line.text)?.groups
    if (heading) {
      const { optional, name = '', count, defaults = '' } = heading
      // Headings with the same name form one section, which needs the highest of their counts of approvals.
      section = sections.get(name.toLowerCase()) ?? { approvals: 0, rules: [] }
      sections.set(name.toLowerCase(), section)
      if (!optional) section.approvals = Math.max(section.approvals, Number(count ?? 1), 1)
      defaultOwners = ownersIn(defaults)
      continue
    }

    const { pattern, rest } = splitAtPattern(line.text)
    const excludes = pattern.startsWith('!')
    const glob = globOf(excludes ? pattern.slice(1) : pattern)
    const named = ownersIn(rest)
    const owners = named.length > 0 ? named : defaultOwners
    if (pattern.length > MAX_PATTERN_LENGTH) problems.push(skipped(path, line, TOO_LONG))
    else section.rules.push({ line: line.number, pattern, glob, coversContents: false, owners, excludes })
    if (rest !== '' && owners.length === 0 && !excludes) {
      problems.push(`${path}:${line.number}: this line names no valid owner. Write @user, @group or @@role.`)
    }
  }
  return { sections: [...sections.values()], problems }
}

export const GITLAB_DIALECT: Dialect = {
  name: 'gitlab',
  paths: ['CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'],
  groupsLookLikePeople: true,
  parse,
}
