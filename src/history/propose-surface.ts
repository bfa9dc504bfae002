import { namesOf } from '../change/file.js'
import { unique } from '../change/lists.js'
import { matches, patternFor } from '../change/patterns.js'
import { compareText, plural, series } from '../change/text.js'
import { streamDiffs } from '../git/log-diffs.js'
import type { Repository } from '../git/repository.js'
import type { Policy } from '../policy/policy.js'
import { anyOf } from '../policy/preset/common.js'
import { ADVISORY_ID, SECURITY_WORDING } from '../policy/preset/security-signs.js'
import { isAdvisoryMerge } from './fixes.js'
import type { PastChange, Progress } from './history.js'
import type { Proposal } from './policy-text.js'
import type { Project } from './project.js'
import { findUncovered, PRODUCT_CODE, uncoveredUnder } from './survey.js'

const MOST_PROPOSALS = 25

/** A fix that touches more mends the callers too, and does not tell which file was at fault. */
const MOST_FILES_OF_A_FIX = 4

/** A file that changes more often than this for each security fix is mostly about something else. */
const MOST_CHANGES_PER_FIX = 5

/** Nearly every build script starts a process. */
const TOOLING = ['/{scripts,script,tools,hack,build,ci,.*}/', '/{setup,noxfile,tasks}.py', '*.config.*', 'build.rs']

const SECURITY_TITLE = anyOf(ADVISORY_ID, SECURITY_WORDING)
const NO_FIX = /^(feat|add|allow|support|docs?|tests?|ci|build|chore|refactor|style)\b|\b(bump|upgrade)/i

function isSecurityFix({ title }: PastChange): boolean {
  return isAdvisoryMerge(title) || (SECURITY_TITLE.test(title) && !NO_FIX.test(title))
}

/** The ids of the security fixes that each file has had, oldest first. */
async function findSecurityFixes(repository: Repository, history: PastChange[]): Promise<Map<string, string[]>> {
  const fixes = new Map<string, string[]>()
  for await (const [{ id }, { files }] of streamDiffs(repository, history.filter(isSecurityFix))) {
    const code = files.filter((file) => namesOf(file).every((name) => matches(PRODUCT_CODE, name)))
    if (code.length > MOST_FILES_OF_A_FIX) continue
    for (const { path } of code) fixes.set(structuredClone(path), [...(fixes.get(path) ?? []), id])
  }
  return fixes
}

/** Keeps the files with most against them, then the quietest, so that the list is short and seldom in the way. */
export async function proposeSurface(
  repository: Repository,
  { tree, attributes, history, timesChanged }: Project,
  policy: Policy,
  progress: Progress,
): Promise<Proposal[]> {
  const isUncovered = uncoveredUnder(policy, attributes)
  const deeds = new Map((await findUncovered(tree, isUncovered, progress)).map(({ path, does }) => [path, does]))
  const fixes = await findSecurityFixes(repository, history)
  const fixedOften = tree.paths.filter((path) => {
    const fixed = fixes.get(path)
    return fixed && timesChanged(path) <= fixed.length * MOST_CHANGES_PER_FIX && isUncovered(path)
  })
  return unique([...deeds.keys(), ...fixedOften])
    .filter((path) => !matches(TOOLING, path))
    .map((path) => {
      const [does, fixed] = [deeds.get(path) ?? [], fixes.get(path) ?? []]
      const past = fixed
        .slice(-1)
        .map((id) => `had ${plural(fixed.length, 'security fix', 'security fixes')} (${id.slice(0, 10)})`)
      return { path, weight: 2 * does.length + fixed.length, reason: series([...does, ...past], 'and') }
    })
    .sort((a, b) => b.weight - a.weight || timesChanged(a.path) - timesChanged(b.path))
    .slice(0, MOST_PROPOSALS)
    .sort((a, b) => compareText(a.path, b.path))
    .map(({ path, reason }) => ({ pattern: patternFor(path), reason }))
}
