// Fetches a pull request's commits into a copy. Addresses and the token reach git through its environment, since
// every user of a machine can read a command line.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { GitRemote } from '../forge/interface/source.js'
import { ReviewTierError } from '../util/error.js'
import { findCommit, type Repository } from './repository.js'
import { git, GitError, tryGit, type GitOptions } from './run.js'

const REMOTE = 'source'
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc']

export interface Wanted {
  head: string
  base: string
  /** Optional commits that may no longer exist, such as one that was reviewed before a force push. */
  others: string[]
}

async function originOf(repository: Repository): Promise<string[]> {
  const url = await tryGit(['remote', 'get-url', 'origin'], repository)
  if (url === undefined) return []
  const folder = resolve(repository.cwd, url)
  return [existsSync(folder) ? folder : url]
}

/** Passes the remote's URL and credentials as `GIT_CONFIG_*` variables, after any that the user has already set. */
function withRemote(copy: GitOptions, url: string, remote: GitRemote): GitOptions {
  const credentials = Buffer.from(`${remote.user}:${remote.password}`).toString('base64')
  const settings = [
    [`remote.${REMOTE}.url`, url],
    [`http.${new URL(remote.url).origin}/.extraHeader`, `Authorization: Basic ${credentials}`],
  ]
  const env: GitOptions['env'] = { ...copy.env, GIT_TERMINAL_PROMPT: '0' }
  let count = Number(process.env.GIT_CONFIG_COUNT ?? 0)
  for (const [key, value] of settings) {
    env[`GIT_CONFIG_KEY_${count}`] = key
    env[`GIT_CONFIG_VALUE_${count}`] = value
    count++
  }
  return { ...copy, env: { ...env, GIT_CONFIG_COUNT: String(count) } }
}

async function hasChange(copy: GitOptions, { base, head }: Wanted): Promise<boolean> {
  return (await tryGit(['merge-base', base, head], copy)) !== undefined
}

async function fetchChange(copy: GitOptions, headRef: string, wanted: Wanted): Promise<void> {
  const isShallow = (await git(['rev-parse', '--is-shallow-repository'], copy)) === 'true'
  await git([...FETCH, ...(isShallow ? ['--unshallow'] : []), REMOTE, headRef, wanted.base], copy)
  // A force push may have moved the ref since the pull request was read.
  if (!(await findCommit(copy, wanted.head))) await git([...FETCH, REMOTE, wanted.head], copy)
}

/** The clone's own `origin` is tried first, since the user's keys and proxy are set up for it. */
export async function fetchPullRequest(
  copy: GitOptions,
  remote: GitRemote,
  wanted: Wanted,
  repository: Repository | undefined,
): Promise<void> {
  let problem = ''
  for (const url of [...(repository ? await originOf(repository) : []), remote.url]) {
    const fetching = withRemote(copy, url, remote)
    try {
      if (!(await hasChange(copy, wanted))) await fetchChange(fetching, remote.headRef, wanted)
    } catch (error) {
      if (!(error instanceof GitError)) throw error
      problem = error.message
      continue
    }
    for (const commit of wanted.others) {
      if (!(await findCommit(copy, commit))) await tryGit([...FETCH, REMOTE, commit], fetching)
    }
    return
  }
  const remedy = `Check that the token may read the repository's contents, or run this in a clone that has fetched ${remote.headRef}.`
  throw new ReviewTierError(`Could not fetch the change from ${remote.url}. ${remedy}\n${problem}`, {
    code: 'git-failed',
  })
}
