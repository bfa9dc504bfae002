// Gives each branch an id, since a name can change or be used again. The id is kept in the branch's own section of
// git's configuration: git moves that when the branch is renamed, and removes it when the branch is deleted.
import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { groupBy } from '../util/lists.js'
import type { Repository } from './repository.js'
import { git, tryGit } from './run.js'

const HEADS = 'refs/heads/'
const ID_KEY = 'reviewTierId'
const ID_SETTING = /^branch\.(.+)\.reviewtierid=([0-9a-f]+)$/gm

/** Git fails at once if another process is writing its configuration. */
const WAITS_FOR_LOCK_MS = [50, 100, 200, 400]

/** The local branch that a name such as `HEAD` or `feature` stands for. `HEAD` may be on one without commits. */
export async function branchOf(repository: Repository, name: string): Promise<string | undefined> {
  const question = name === 'HEAD' ? ['symbolic-ref'] : ['rev-parse', '--verify', '--symbolic-full-name']
  const ref = await tryGit([...question, '--quiet', name], repository)
  return ref?.startsWith(HEADS) ? ref.slice(HEADS.length) : undefined
}

export async function listBranches(repository: Repository): Promise<string[]> {
  return (await git(['for-each-ref', '--format=%(refname:lstrip=2)', HEADS], repository)).split('\n')
}

/** The ids of each branch. A branch has several if two runs gave it one at once, or if it is a copy of another. */
export async function readBranchIds(repository: Repository): Promise<Map<string, string[]>> {
  // Unlike a search, a listing fails only if the configuration cannot be read, which must not pass for "no ids".
  const listed = await git(['config', '--local', '--list'], repository)
  const settings = groupBy(listed.matchAll(ID_SETTING), ([, branch = '']) => branch)
  return new Map([...settings].map(([branch, matches]) => [branch, matches.map(([, , id = '']) => id)]))
}

/** An id that no other branch has. The branch is given one if need be. */
export async function ownBranchId(repository: Repository, branch: string): Promise<string> {
  const ids = await readBranchIds(repository)
  const ofOthers = [...ids].flatMap(([name, theirs]) => (name === branch ? [] : theirs))
  const own = ids.get(branch)?.find((id) => !ofOthers.includes(id))
  if (own !== undefined) return own

  const id = randomBytes(8).toString('hex')
  const add = ['config', '--local', '--add', `branch.${branch}.${ID_KEY}`, id]
  for (const wait of WAITS_FOR_LOCK_MS) {
    if ((await tryGit(add, repository)) !== undefined) return id
    await sleep(wait)
  }
  await git(add, repository)
  return id
}

export interface BranchStart {
  commit: string
  /** Identifies this start among all the starts of the branch. */
  mark: string
}

/** When the branch was last created, or started over as by `git switch -C`, which leaves its configuration alone. */
export async function lastStartOf(repository: Repository, branch: string): Promise<BranchStart | undefined> {
  const reflog = ['log', '--walk-reflogs', '--date=unix', '--format=%H %gd %gs', HEADS + branch, '--']
  const entries = (await tryGit(reflog, repository)) ?? ''
  const [, commit, time, kind] = /^(\w+) \S+@\{(\d+)\} branch: (Created|Reset) /m.exec(entries) ?? []
  return commit === undefined ? undefined : { commit, mark: [kind, time, commit].join(' ') }
}
