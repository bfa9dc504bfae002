// Reads a branch's history from its reflog, which git keeps across a rename and deletes along with the branch.
import type { Repository } from './repository.js'
import { git, tryGit } from './run.js'

const HEADS = 'refs/heads/'

/** Resolves a name such as `HEAD` or `feature` to a local branch. It works for `HEAD` on a branch with no commits. */
export async function branchOf(repository: Repository, name: string): Promise<string | undefined> {
  const command = name === 'HEAD' ? ['symbolic-ref'] : ['rev-parse', '--verify', '--symbolic-full-name']
  const ref = await tryGit([...command, '--quiet', name], repository)
  return ref?.startsWith(HEADS) ? ref.slice(HEADS.length) : undefined
}

export async function listBranches(repository: Repository): Promise<string[]> {
  return (await git(['for-each-ref', '--format=%(refname:lstrip=2)', HEADS], repository)).split('\n')
}

export interface BranchHistory {
  /** The commit at which the branch was last created or reset, as by `git switch -C`. `mark` identifies that event. */
  start?: { commit: string; mark: string }
  /** The branch's earlier names, each with the time of the rename in milliseconds since 1970. */
  formerNames: { name: string; until: number }[]
}

export async function readBranchHistory(repository: Repository, branch: string): Promise<BranchHistory> {
  const reflog = ['log', '--walk-reflogs', '--date=unix', '--format=%H %gd %gs', HEADS + branch, '--']
  const entries = (await tryGit(reflog, repository)) ?? ''
  const [, commit, time, kind] = /^(\w+) \S+@\{(\d+)\} branch: (Created|Reset) /m.exec(entries) ?? []
  const renames = entries.matchAll(/^\w+ \S+@\{(\d+)\} Branch: renamed refs\/heads\/(\S+) to /gim)
  return {
    start: commit === undefined ? undefined : { commit, mark: [kind, time, commit].join(' ') },
    // The reflog has whole seconds only, so round up.
    formerNames: [...renames].map(([, second, name = '']) => ({ name, until: (Number(second) + 1) * 1000 })),
  }
}
