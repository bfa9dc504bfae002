import { existsSync } from 'node:fs'
import { relative, resolve, sep } from 'node:path'
import { ReviewTierError } from '../util/error.js'
import type { LocalTarget } from './local-target.js'
import { emptyTree, findCommit, isAncestor, resolveCommit, type Repository } from './repository.js'
import { git, tryGit } from './run.js'

/** The two sides of a local diff, and the commits between them. */
export interface DiffRange {
  /** A commit, or the empty tree. */
  from: string
  /** A commit. Absent for the working tree. */
  to?: string
  /** The name that the user gave for `to`. */
  endName?: string
  /** The commit at `HEAD`. Set only if the change ends in the working tree. */
  head?: string
  /** The commit whose attributes and conventions apply to the change. */
  targetCommit?: string
  baseBranch?: string
  /** The commits of the change, as arguments of `git log`. */
  revisions: string[]
  /** Paths relative to the top of the working tree. Set only if whole files are reviewed. */
  paths?: string[]
}

/** `A..B` or `A...B`, but not a path such as `../file`. */
const RANGE = /^(.*?)(\.{2,3})(?![/\\])(.*)$/

const USUAL_NAMES = ['main', 'master', 'trunk', 'develop']
const USUAL_BASES = [
  ...['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`),
  ...USUAL_NAMES.map((name) => `refs/heads/${name}`),
]
const UPSTREAM_BASES = ['HEAD', ...USUAL_NAMES].map((name) => `refs/remotes/upstream/${name}`)

async function mergeBase(repository: Repository, base: string, head: string): Promise<string> {
  const commit = await tryGit(['merge-base', base, head], repository)
  if (commit !== undefined) return commit
  const remedy = repository.isShallow ? 'This clone is shallow: run git fetch --unshallow.' : 'Name another base.'
  throw new ReviewTierError(`The change and its base share no history. ${remedy}`)
}

interface Base {
  name: string
  tip: string
}

/** Resolves a base to its full ref name, so that a rule on the base branch also matches an alias like `origin/HEAD`. */
async function namedBase(repository: Repository, name: string): Promise<Base> {
  const tip = await resolveCommit(repository, name)
  const ref = (await tryGit(['rev-parse', '--symbolic-full-name', name], repository)) ?? ''
  return { name: /^refs\/(heads|remotes)\//.test(ref) ? ref : name, tip }
}

async function firstRef(repository: Repository, refs: string[]): Promise<Base | undefined> {
  const listed = await git(['for-each-ref', '--format=%(refname) %(objectname) %(symref)', ...refs], repository)
  const rows = listed.split('\n').map((line) => line.split(' '))
  for (const ref of refs) {
    const [, tip, pointsTo] = rows.find(([name]) => name === ref) ?? []
    if (tip) return { name: pointsTo || ref, tip }
  }
  return undefined
}

/**
 * Whether the branch has commits from `upstream` that the fork lacks. They are not part of the change, so `upstream`
 * is then the base. A fork that has diverged from `upstream` is itself the base.
 */
async function isLagging(repository: Repository, fork: Base, upstream: Base): Promise<boolean> {
  const [inFork, inUpstream] = await Promise.all(
    [fork, upstream].map(({ tip }) => tryGit(['merge-base', tip, 'HEAD'], repository)),
  )
  if (inFork === undefined || inUpstream === undefined || inFork === inUpstream) return false
  return isAncestor(repository, inFork, inUpstream)
}

async function findBase(repository: Repository, named: string | undefined): Promise<Base | undefined> {
  if (named !== undefined) return namedBase(repository, named)
  const [own, upstream] = await Promise.all([firstRef(repository, USUAL_BASES), firstRef(repository, UPSTREAM_BASES)])
  if (!own || !upstream) return own ?? upstream
  return (await isLagging(repository, own, upstream)) ? upstream : own
}

export async function defaultBranchTip(repository: Repository): Promise<string | undefined> {
  return (await findBase(repository, undefined))?.tip
}

function branchName(ref: string): string {
  return ref.replace(/^refs\/heads\/|^refs\/remotes\/[^/]+\/|^(origin|upstream)\//, '')
}

/** Returns the range from the merge base to the working tree, or from `HEAD` if only uncommitted work is wanted. */
async function workingRange(repository: Repository, target: LocalTarget): Promise<DiffRange> {
  const [head, base] = await Promise.all([findCommit(repository, 'HEAD'), findBase(repository, target.base)])
  if (head === undefined) return { from: await emptyTree(repository), revisions: [] }
  if (target.uncommitted) return { from: head, head, targetCommit: head, revisions: [] }
  if (!base) {
    throw new ReviewTierError(
      'There is no main or master branch to compare with. Name the base with --base, or use --uncommitted.',
    )
  }
  const from = await mergeBase(repository, base.tip, head)
  return { from, head, targetCommit: base.tip, baseBranch: branchName(base.name), revisions: [`${base.tip}..${head}`] }
}

async function namedRange(repository: Repository, start: string, dots: string, end: string): Promise<DiffRange> {
  const [{ name, tip }, to] = await Promise.all([
    namedBase(repository, start || 'HEAD'),
    resolveCommit(repository, end || 'HEAD'),
  ])
  const from = dots === '...' ? await mergeBase(repository, tip, to) : tip
  return {
    from,
    to,
    endName: end || 'HEAD',
    targetCommit: tip,
    baseBranch: branchName(name),
    revisions: [`${tip}..${to}`],
  }
}

async function oneCommit(repository: Repository, to: string): Promise<DiffRange> {
  const parent = await findCommit(repository, `${to}^`)
  if (parent) return { from: parent, to, targetCommit: parent, revisions: [`${parent}..${to}`] }
  if (repository.isShallow) {
    throw new ReviewTierError("This clone is shallow and lacks that commit's parent. Run git fetch --deepen=1.")
  }
  return { from: await emptyTree(repository), to, revisions: [to] }
}

export async function resolveTarget(repository: Repository, options: LocalTarget): Promise<DiffRange> {
  const { targets = [], base, uncommitted } = options
  const choices = [targets.length > 0, base !== undefined, uncommitted === true].filter(Boolean)
  if (choices.length > 1) {
    throw new ReviewTierError(
      'Give only one of a target, --base and --uncommitted. For a base and a commit, write BASE...COMMIT.',
    )
  }
  const [first] = targets
  if (first === undefined) return workingRange(repository, options)

  const locate = (target: string): string => resolve(repository.cwd, repository.prefix, target)
  const absent = targets.find((target) => target === '' || !existsSync(locate(target)))
  if (targets.length === 1) {
    const [, start = '', dots, end = ''] = RANGE.exec(first) ?? []
    if (dots && absent !== undefined) return namedRange(repository, start, dots, end)
    const commit = await findCommit(repository, first)
    if (commit && absent === undefined) {
      throw new ReviewTierError(
        `"${first}" is both a file and a git ref. Write ./${first} for the one, or ${first}^0 for the other.`,
      )
    }
    if (commit) return { ...(await oneCommit(repository, commit)), endName: first }
  }
  if (absent !== undefined) {
    throw new ReviewTierError(
      `"${absent}" is not a commit, a range or a file here. See --help for commands and targets.`,
    )
  }
  const paths = targets.map((target) => relative(repository.cwd, locate(target)).replaceAll(sep, '/') || '.')
  return { from: await emptyTree(repository), revisions: [], paths }
}
