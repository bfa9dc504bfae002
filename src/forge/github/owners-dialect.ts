// GitHub's dialect of CODEOWNERS, in which the whole file is one section.
import type { Dialect, OwnerRule, ParsedOwners } from '../../diff/code-owners.js'
import { unique } from '../../util/lists.js'
import { clip } from '../../util/text.js'
import {
  MAX_PATTERN_LENGTH,
  meaningfulLines,
  skipped,
  splitAtPattern,
  TOO_LONG,
  withoutNeedlessEscapes,
} from '../owners-syntax.js'

/** GitHub ignores a CODEOWNERS file of this many bytes or more. */
const TOO_LARGE = 3 * 1024 * 1024
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[\w.%+'-]+@[\w-]+(\.[\w-]+)+)$/

/** Patterns work as in gitignore, except that brackets are literal and `docs/*` does not match in subdirectories. */
function globOf(pattern: string): Pick<OwnerRule, 'glob' | 'coversContents'> {
  const literalBrackets = withoutNeedlessEscapes(pattern).replace(/\\.|[[\]]/g, (found) => `\\${found.slice(-1)}`)
  const withoutEnd = literalBrackets.replace(/\/$/, '')
  const isAnchored = pattern.startsWith('/') || withoutEnd.includes('/')
  const glob = isAnchored ? withoutEnd.replace(/^\//, '') : `**/${withoutEnd}`
  if (pattern.endsWith('/')) return { glob: `${glob}/**`, coversContents: false }
  return { glob, coversContents: !pattern.endsWith('/*') }
}

function findProblem(pattern: string, owners: string[]): string | undefined {
  if (pattern.length > MAX_PATTERN_LENGTH) return TOO_LONG
  if (pattern.startsWith('!')) return 'GitHub has no "!". To take the owners from a path, list it without any'
  if (pattern.startsWith('\\#')) return 'GitHub cannot escape "#". Write "?" in its place'
  if (pattern.includes('***')) return '"***" is not a wildcard. Write "*" or "**"'
  const invalid = owners.find((owner) => !OWNER.test(owner))
  return invalid && `"${clip(invalid, 60)}" is not an owner. Write @user or @org/team, with spaces between owners`
}

function parse(path: string, text: string): ParsedOwners {
  if (Buffer.byteLength(text) >= TOO_LARGE) {
    return { sections: [], problems: [`${path} has 3 MB or more, so it is ignored, as GitHub ignores it. Shorten it.`] }
  }
  const rules: OwnerRule[] = []
  const problems: string[] = []
  for (const line of meaningfulLines(text)) {
    const { pattern, rest } = splitAtPattern(line.text)
    const [beforeComment = ''] = rest.split('#', 1)
    const owners = unique(beforeComment.toLowerCase().match(/\S+/g) ?? [])
    const problem = findProblem(pattern, owners)
    if (problem === undefined) {
      rules.push({ line: line.number, pattern, ...globOf(pattern), owners, excludes: false })
    } else {
      problems.push(skipped(path, line, problem))
    }
  }
  return { sections: [{ approvals: 1, rules }], problems }
}

export const GITHUB_DIALECT: Dialect = {
  name: 'github',
  paths: ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'],
  groupsLookLikePeople: false,
  parse,
}
