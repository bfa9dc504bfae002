import { isProductCode } from '../../classify/file-kinds.js'
import { namesOf } from '../../diff/file.js'
import { matches, patternFor } from '../../diff/patterns.js'
import { followMoves, listMoves, type PastChange, type Progress } from '../../git/history.js'
import { streamDiffs } from '../../git/log-diffs.js'
import type { Repository } from '../../git/repository.js'
import type { Policy } from '../../policy/policy.js'
import { ADVISORY_ID, SECURITY_WORDING } from '../../rules/expressions.js'
import { joinExpressions } from '../../util/expressions.js'
import { groupBy, sum, unique } from '../../util/lists.js'
import { compareText, formatList, plural } from '../../util/text.js'
import { isAdvisoryMerge } from '../backtest/fixes.js'
import { findUncovered, LAUNCHES, uncoveredUnder } from '../lint/sensitive-files.js'
import type { Proposal } from './policy-text.js'
import type { Project } from './project.js'

const MAX_PROPOSALS = 25

/** A fix that touches more files also updates callers, so it does not show which file had the bug. */
const MAX_FILES_OF_A_FIX = 4

/** A file with more changes than this per security fix is probably not mainly about security. */
const MAX_CHANGES_PER_FIX = 5

/** Build tooling is never proposed, because nearly every build script starts a process. */
const TOOLING = ['/{scripts,script,tools,hack,build,ci,.*}/', '/{setup,noxfile,tasks}.py', '*.config.*', 'build.rs']

const SECURITY_TITLE = joinExpressions(ADVISORY_ID, SECURITY_WORDING)
const NON_FIX_TITLE = /^(feat|add|allow|support|docs?|tests?|ci|build|chore|refactor|style)\b|\b(bump|upgrade)/i

function isSecurityFix({ title }: PastChange): boolean {
  return isAdvisoryMerge(title) || (SECURITY_TITLE.test(title) && !NON_FIX_TITLE.test(title))
}

interface Fix {
  id: string
  path: string
}

/** Returns one entry for each file of each small security fix, oldest first. */
async function findSecurityFixes(repository: Repository, history: PastChange[]): Promise<Fix[]> {
  const fixes: Fix[] = []
  for await (const [{ id }, { files }] of streamDiffs(repository, history.filter(isSecurityFix))) {
    const code = files.filter((file) => namesOf(file).every(isProductCode))
    if (code.length > MAX_FILES_OF_A_FIX) continue
    for (const { path } of code) fixes.push({ id, path: structuredClone(path) })
  }
  return fixes
}

async function withCurrentPaths(repository: Repository, { history, tree }: Project, fixes: Fix[]): Promise<Fix[]> {
  const present = new Set(tree.paths)
  const oldest = fixes.find(({ path }) => !present.has(path))
  if (!oldest) return fixes
  const changed = await listMoves(repository, history.slice(history.findIndex(({ id }) => id === oldest.id)))
  return fixes.flatMap((fix) =>
    present.has(fix.path)
      ? fix
      : [...followMoves((name) => name === fix.path, changed)].map((path) => ({ ...fix, path })),
  )
}

/** Scores how much a file needs a rule. Launching a process scores less, as built-in rules already catch such lines. */
function weightOf(actions: string[], fixes: Fix[]): number {
  return sum(actions, (action) => (action === LAUNCHES ? 2 : 3)) + fixes.length
}

function reasonFor(actions: string[], fixes: Fix[]): string {
  const lastFix = fixes.at(-1)?.id.slice(0, 10)
  if (lastFix === undefined) return formatList(actions, 'and')
  return formatList([...actions, `had ${plural(fixes.length, 'security fix', 'security fixes')} (${lastFix})`], 'and')
}

/** Proposes the most sensitive files, preferring those that change least, so that the rule is short and seldom hit. */
export async function proposeSensitiveFiles(
  repository: Repository,
  project: Project,
  policy: Policy,
  progress: Progress,
): Promise<Proposal[]> {
  const { tree, attributes, history, timesChanged } = project
  const isUncovered = uncoveredUnder(policy, attributes)
  const uncovered = await findUncovered(tree, isUncovered, progress)
  const actionsByPath = new Map(uncovered.map(({ path, does }) => [path, does]))
  const allFixes = await withCurrentPaths(repository, project, await findSecurityFixes(repository, history))
  const fixesByPath = groupBy(allFixes, ({ path }) => path)
  const fixedOften = tree.paths.filter((path) => {
    const fixes = fixesByPath.get(path)
    return fixes && timesChanged(path) <= fixes.length * MAX_CHANGES_PER_FIX && isUncovered(path)
  })
  const candidates = unique([...actionsByPath.keys(), ...fixedOften])
    .filter((path) => !matches(TOOLING, path))
    .map((path) => {
      const actions = actionsByPath.get(path) ?? []
      const fixes = fixesByPath.get(path) ?? []
      return { path, weight: weightOf(actions, fixes), reason: reasonFor(actions, fixes) }
    })
  candidates.sort((a, b) => b.weight - a.weight || timesChanged(a.path) - timesChanged(b.path))
  return candidates
    .slice(0, MAX_PROPOSALS)
    .sort((a, b) => compareText(a.path, b.path))
    .map(({ path, reason }) => ({ pattern: patternFor(path), reason }))
}
