// Tells a branch's life from its reflog, which git moves when the branch is renamed and removes when it is deleted.
import type { Repository } from './repository.js'
import { git, tryGit } from './run.js'

const HEADS = 'refs/heads/'

/** The local branch that a name such as `HEAD` or `feature` stands for. `HEAD` may be on one without commits. */
export async function branchOf(repository: Repository, name: string): Promise<string | undefined> {
  const question = name === 'HEAD' ? ['symbolic-ref'] : ['rev-parse', '--verify', '--symbolic-full-name']
  const ref = await tryGit([...question, '--quiet', name], repository)
  return ref?.startsWith(HEADS) ? ref.slice(HEADS.length) : undefined
}

export async function listBranches(repository: Repository): Promise<string[]> {
  return (await git(['for-each-ref', '--format=%(refname:lstrip=2)', HEADS], repository)).split('\n')
}

export interface BranchLife {
  /** When the branch was last created, or started over as by `git switch -C`. `mark` identifies that start. */
  start?: { commit: string; mark: string }
  /** The names that it had before, each with the time until which it had it, in milliseconds since 1970. */
  formerNames: { name: string; until: number }[]
}

export async function lifeOf(repository: Repository, branch: string): Promise<BranchLife> {
  const reflog = ['log', '--walk-reflogs', '--date=unix', '--format=%H %gd %gs', HEADS + branch, '--']
  const entries = (await tryGit(reflog, repository)) ?? ''
  const [, commit, time, kind] = /^(\w+) \S+@\{(\d+)\} branch: (Created|Reset) /m.exec(entries) ?? []
  const renames = entries.matchAll(/^\w+ \S+@\{(\d+)\} Branch: renamed refs\/heads\/(\S+) to /gim)
  return {
    start: commit === undefined ? undefined : { commit, mark: [kind, time, commit].join(' ') },
    // The reflog counts in whole seconds.
    formerNames: [...renames].map(([, second, name = '']) => ({ name, until: (Number(second) + 1) * 1000 })),
  }
}
