import { findTip, listMoves, type Progress } from '../../git/history.js'
import { listStagedFiles, type ListedFile } from '../../git/listing.js'
import { readFirstParents } from '../../git/log.js'
import { findCommit, type Repository } from '../../git/repository.js'
import { committedTree, readAttributes, workingTree, type Tree } from '../../git/tree.js'
import type { Policy } from '../../policy/policy.js'
import type { Paint } from '../../render/format.js'
import { oneLine } from '../../render/plain.js'
import { decodeText, formatList, plural } from '../../util/text.js'
import { findDeadPatterns, lookAlike, movedTo, type WrittenPattern } from './dead-patterns.js'
import { findCodeOwnersProblems } from './owner-problems.js'
import { findUncovered, uncoveredUnder, type SensitiveFile } from './sensitive-files.js'

const CHANGES_SEARCHED_FOR_MOVES = 2000
const MAX_SHOWN = 50

export interface Lint {
  schemaVersion: 1
  /** Each message names the place in the policy, what is wrong and how to fix it. */
  problems: string[]
  /** Advice, which does not fail the check. */
  uncovered: SensitiveFile[]
}

async function recentlyChanged(repository: Repository): Promise<ListedFile[]> {
  const tip = await findCommit(repository, 'HEAD')
  if (tip === undefined) return []
  const commits = await readFirstParents(repository, { tip, last: CHANGES_SEARCHED_FOR_MOVES })
  const staged = repository.isBare ? [] : await listStagedFiles(repository)
  return [...(await listMoves(repository, commits)), ...staged]
}

function remedyFor(pattern: string, changed: ListedFile[], paths: string[]): string {
  const [moved, ...others] = movedTo(pattern, changed, paths)
  if (moved && others.length === 0) return `It moved to ${moved}.`
  if (moved) return `Its files moved to ${moved} and ${plural(others.length, 'other path')}.`
  const alike = lookAlike(pattern, paths)
  return alike ? `Did you mean ${alike}?` : 'Correct it or remove it.'
}

/** Skips shared policies, because they serve many repositories and no single one matches all their patterns. */
function deadPatternsOf({ layers }: Policy, paths: string[]): WrittenPattern[] {
  const ownLayers = layers.filter(({ path }) => path !== undefined)
  return ownLayers.flatMap((layer) => {
    const prefix = layer === layers.at(-1) ? '' : `${layer.name}: `
    return findDeadPatterns(layer.settings, paths).map(({ key, pattern }) => ({ key: prefix + key, pattern }))
  })
}

async function findProblems(repository: Repository, policy: Policy, { paths }: Tree): Promise<string[]> {
  const dead = deadPatternsOf(policy, paths).map((found) => ({ ...found, problem: 'matches no tracked file' }))
  const missing = Object.entries(policy.written.lenses).flatMap(([lens, { brief }]) =>
    brief === undefined || paths.includes(brief)
      ? []
      : { key: `lenses.${lens}.brief`, pattern: brief, problem: 'is not a tracked file' },
  )
  const problems = [...dead, ...missing]
  const changed = problems.length > 0 ? await recentlyChanged(repository) : []
  return problems.map(({ key, pattern, problem }, position) => {
    // Suggest a fix only for the problems that are shown, because each suggestion searches every path.
    const remedy = position < MAX_SHOWN ? ` ${remedyFor(pattern, changed, paths)}` : ''
    return `${key}: "${pattern}" ${problem}.${remedy}`
  })
}

/** Matches a whole directory under `generated`. The trailing comment identifies it as an entry that `init` wrote. */
const GENERATED_DIRECTORY =
  /^ *- ['"]?(\/.*\/)['"]? # [\d,]+ files? (?:marked as|in a directory named) generated *\r?$/gm

function findGeneratedDirectories({ layers }: Policy): string[] {
  const found = layers.flatMap(({ content, isSecret }) =>
    isSecret ? [] : [...decodeText(content).matchAll(GENERATED_DIRECTORY)],
  )
  return found.map(
    ([, directory = '']) =>
      `generated: "${directory}" is a whole directory, so code that is written there by hand needs no review. ` +
      'Replace it with the files that "review-tier init --print" lists, or delete its comment to keep it.',
  )
}

export async function lint(repository: Repository, policy: Policy, progress: Progress): Promise<Lint> {
  const tree = await (repository.isBare
    ? committedTree(repository, await findTip(repository))
    : workingTree(repository))
  return {
    schemaVersion: 1,
    problems: [
      ...(await findProblems(repository, policy, tree)),
      ...findGeneratedDirectories(policy),
      ...(await findCodeOwnersProblems(repository, policy, tree)),
    ],
    uncovered: await findUncovered(tree, uncoveredUnder(policy, await readAttributes(tree)), progress),
  }
}

function listed(lines: string[]): string[] {
  const rest = lines.length > MAX_SHOWN ? [`and ${lines.length - MAX_SHOWN} more, which --json lists`] : []
  return [...lines.slice(0, MAX_SHOWN), ...rest].map((line) => `  ${oneLine(line)}`)
}

export function lintText({ problems, uncovered }: Lint, policyPath: string | undefined, paint: Paint): string {
  const name = oneLine(policyPath ?? '')
  const fine = policyPath ? `${name} has no problems.` : 'There is no policy file, so the defaults apply.'
  const verdict =
    problems.length > 0
      ? [paint('red', `${name} has ${plural(problems.length, 'problem')}:`), ...listed(problems)]
      : [paint('green', fine)]
  if (uncovered.length === 0) return verdict.join('\n')
  return [
    ...verdict,
    '',
    paint('yellow', `No security rule covers ${plural(uncovered.length, 'sensitive file')}:`),
    ...listed(uncovered.map(({ path, line, does }) => `${path}:${line} ${formatList(does, 'and')}`)),
    'To cover one, name it under paths in a rule with "require: [security]". This list does not fail the check.',
  ].join('\n')
}
