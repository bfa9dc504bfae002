import { spawn } from 'node:child_process'
import { messageOf, ReviewTierError } from '../util/error.js'
import { MEBIBYTE } from '../util/files.js'
import { clip } from '../util/text.js'
import { decodeNames, encodeNames } from './names.js'

export const MAX_OUTPUT_BYTES: number = 256 * MEBIBYTE

/** These override the user's configuration, which could otherwise hide lines or change the format of the output. */
const SETTINGS = [
  'core.bigFileThreshold=512m',
  'core.checkStat=default',
  'core.fsmonitor=',
  'core.hooksPath=/dev/null',
  'core.ignoreStat=false',
  'core.quotePath=true',
  'core.splitIndex=false',
  'core.trustctime=true',
  'core.untrackedCache=false',
  'diff.autoRefreshIndex=true',
  'diff.default.binary=auto',
  'diff.renameLimit=1000',
  'diff.suppressBlankEmpty=false',
  'i18n.logOutputEncoding=UTF-8',
  'log.showSignature=false',
]

/** These override the user's environment. Grafts and replace refs would make commits differ from what a forge sees. */
const ENVIRONMENT = {
  LC_ALL: 'C',
  GIT_DIFF_OPTS: '',
  GIT_GLOB_PATHSPECS: '0',
  GIT_GRAFT_FILE: '',
  GIT_ICASE_PATHSPECS: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_NOGLOB_PATHSPECS: '0',
  GIT_OPTIONAL_LOCKS: '0',
}

export interface GitOptions {
  cwd: string
  /** An undefined value takes the variable out of the environment. */
  env?: Record<string, string | undefined>
  input?: string
  signal?: AbortSignal
}

/** Git ran and exited with an error. Callers may catch this where failure is an expected answer, as `tryGit` does. */
export class GitError extends ReviewTierError {
  constructor(message: string) {
    super(message, { code: 'git-failed' })
  }
}

function explain(args: string[], stderr: string, cwd: string): ReviewTierError {
  if (/not a git repository/i.test(stderr)) {
    return new ReviewTierError(
      `${cwd} is not in a git repository. Run this inside one. With --pr or --from, plan, check and brief need none.`,
      { code: 'git-failed' },
    )
  }
  if (/must be run in a work tree/i.test(stderr)) {
    return new ReviewTierError('This repository has no working tree. Name a commit or a range.', { code: 'git-failed' })
  }
  if (/from promisor remote/i.test(stderr)) {
    return new GitError('This partial clone lacks files, and git could not fetch them. Go online, or use a full clone.')
  }
  return new GitError(`git ${args.find((arg) => !arg.startsWith('-')) ?? ''} failed: ${clip(stderr.trim(), 500)}`)
}

/** Yields git's output as it comes. Leaving the loop early ends the process. */
export async function* streamGit(args: string[], options: GitOptions): AsyncGenerator<Buffer> {
  const { cwd, env, input = '', signal } = options
  const child = spawn('git', ['--literal-pathspecs', ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    signal,
    env: { ...process.env, ...ENVIRONMENT, ...env },
  })
  let stderr = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-4000)))
  // Git may end before it has read its input, and its exit code then tells why.
  child.stdin.on('error', () => undefined).end(encodeNames(input))
  const ended = new Promise<ReviewTierError | undefined>((resolve) => {
    child.on('error', (error) => {
      const message = `Could not run git in ${cwd} (${messageOf(error)}). Install it and put it on PATH.`
      resolve(new ReviewTierError(message, { code: 'git-failed' }))
    })
    child.on('close', (code) => {
      resolve(code === 0 ? undefined : explain(args, stderr, cwd))
    })
  })
  try {
    const chunks: AsyncIterable<Buffer> = child.stdout
    yield* chunks
    const failure = await ended
    if (failure) throw failure
  } finally {
    child.kill()
  }
}

export async function gitBytes(args: string[], options: GitOptions): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of streamGit(args, options)) {
    size += chunk.length
    if (size > MAX_OUTPUT_BYTES) {
      throw new ReviewTierError('Git gave over 256 MiB, the limit. Name a smaller change, or ignore the large files.')
    }
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Runs git and returns its output without the final line break. */
export async function git(args: string[], options: GitOptions): Promise<string> {
  return (await gitBytes(args, options)).toString().replace(/\n$/, '')
}

/** Runs a git command that has `-z`, and returns its NUL-separated entries, decoded as file names. */
export async function gitList(args: string[], options: GitOptions): Promise<string[]> {
  return decodeNames(await gitBytes(args, options))
    .split('\0')
    .slice(0, -1)
}

/** Like `git`, but returns undefined if git fails. Commands such as `merge-base --is-ancestor` fail to mean "no". */
export async function tryGit(args: string[], options: GitOptions): Promise<string | undefined> {
  try {
    return await git(args, options)
  } catch (error) {
    if (error instanceof GitError) return undefined
    throw error
  }
}
