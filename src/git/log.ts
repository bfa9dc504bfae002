import type { Commit } from '../diff/change.js'
import type { Repository } from './repository.js'
import { git } from './run.js'

export interface LoggedCommit extends Commit {
  id: string
  parents: string[]
  /** When it was committed, in seconds since 1970. */
  time: number
  authorName: string
  authorEmail: string
}

export interface HistoryRange {
  /** The id of the newest commit. */
  tip: string
  last?: number
  since?: Date
}

/** A commit of the first-parent line: a squash, a merge or a direct commit. */
export interface MainlineCommit extends LoggedCommit {
  /** The commits that a merge brought, oldest first. */
  merged: LoggedCommit[]
}

function parseCommit(entry: string): LoggedCommit {
  const [ids = '', time, authorName = '', authorEmail = '', ...message] = entry.split('\n')
  const [id = '', ...parents] = ids.trim().split(' ')
  return { id, parents, time: Number(time), authorName, authorEmail, message: message.join('\n').trimEnd() }
}

async function log(repository: Repository, args: string[]): Promise<LoggedCommit[]> {
  const format = '--format=%H %P%n%ct%n%an%n%ae%n%B'
  const output = await git(['log', '-z', '--reverse', format, ...args, '--'], repository)
  return output.split('\0').filter(Boolean).map(parseCommit)
}

/** Returns the id and message of each commit, oldest first. */
export async function readCommits(repository: Repository, revisions: string[]): Promise<Commit[]> {
  return (await log(repository, revisions)).map(({ id, message }) => ({ id, message }))
}

/** Returns the commits of the first-parent line, oldest first. */
export function readFirstParents(repository: Repository, { tip, last, since }: HistoryRange): Promise<LoggedCommit[]> {
  const count = last === undefined ? [] : [`--max-count=${last}`]
  const age = since === undefined ? [] : [`--max-age=${Math.max(0, Math.floor(since.getTime() / 1000))}`]
  return log(repository, ['--first-parent', ...count, ...age, tip])
}

interface PlacedCommit {
  commit: LoggedCommit
  /** Its place in the log, which lists the oldest first. */
  position: number
}

/** Returns the commits that a merge brought, oldest first, and removes them from `unclaimed` so each counts once. */
function claimMergedCommits(merge: LoggedCommit, unclaimed: Map<string, PlacedCommit>): LoggedCommit[] {
  const claimed: PlacedCommit[] = []
  const pending = merge.parents.slice(1)
  for (let id = pending.pop(); id; id = pending.pop()) {
    const found = unclaimed.get(id)
    if (!found) continue
    unclaimed.delete(id)
    claimed.push(found)
    pending.push(...found.commit.parents)
  }
  return claimed.sort((a, b) => a.position - b.position).map(({ commit }) => commit)
}

/** Adds to each merge on a first-parent line the commits that it brought. One git process serves all the merges. */
export async function withMergedCommits(repository: Repository, line: LoggedCommit[]): Promise<MainlineCommit[]> {
  const merges = line.filter(({ parents }) => parents.length > 1)
  const [before, newest] = [merges[0]?.parents[0], merges.at(-1)?.id]
  const all = before && newest ? await log(repository, ['--topo-order', `${before}..${newest}`]) : []
  const unclaimed = new Map(all.map((commit, position) => [commit.id, { commit, position }]))
  return line.map((commit) => {
    unclaimed.delete(commit.id)
    return { ...commit, merged: claimMergedCommits(commit, unclaimed) }
  })
}
