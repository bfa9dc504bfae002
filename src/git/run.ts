import { spawn } from 'node:child_process'
import { messageOf, ReviewTierError } from '../util/error.js'
import { clip } from '../util/text.js'

const LARGEST_OUTPUT = 256 * 1024 * 1024

export interface GitOptions {
  cwd: string
  env?: Record<string, string>
  input?: string
}

/** Git ran and said no. */
export class GitError extends ReviewTierError {}

function explain(args: string[], stderr: string, cwd: string): ReviewTierError {
  if (/not a git repository/i.test(stderr)) {
    return new ReviewTierError(
      `${cwd} is not in a git repository. Run this inside one. Only plan, check and brief can do without, by --pr or --from.`,
    )
  }
  if (/must be run in a work tree/i.test(stderr)) {
    return new ReviewTierError('This repository has no working tree. Name a commit or a range.')
  }
  if (/from promisor remote/i.test(stderr)) {
    return new GitError('This partial clone lacks files, and git could not fetch them. Go online, or use a full clone.')
  }
  return new GitError(`git ${args[0] ?? ''} failed: ${clip(stderr.trim(), 500)}`)
}

/** Yields git's output as it comes. Leaving the loop early ends the process. */
export async function* streamGit(args: string[], { cwd, env, input }: GitOptions): AsyncGenerator<Buffer> {
  const settings = [
    'core.bigFileThreshold=512m',
    'core.quotePath=true',
    'core.splitIndex=false',
    'diff.suppressBlankEmpty=false',
    'i18n.logOutputEncoding=UTF-8',
    'log.showSignature=false',
  ]
  const child = spawn('git', ['--literal-pathspecs', ...settings.flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    env: { ...process.env, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_DIFF_OPTS: '', ...env },
  })
  let stderr = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-4000)))
  // Git may end before it has read its input, and its exit code then tells why.
  child.stdin.on('error', () => undefined).end(input)
  const ended = new Promise<ReviewTierError | undefined>((resolve) => {
    child.on('error', (error) => {
      resolve(new ReviewTierError(`Could not run git in ${cwd} (${messageOf(error)}). Install it and put it on PATH.`))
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
    if (size > LARGEST_OUTPUT) {
      throw new ReviewTierError('Git gave over 256 MiB, the limit. Name a smaller change, or ignore the large files.')
    }
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Git's output without its final line break. */
export async function git(args: string[], options: GitOptions): Promise<string> {
  return (await gitBytes(args, options)).toString().replace(/\n$/, '')
}

/** For questions that git answers by failing. */
export async function tryGit(args: string[], options: GitOptions): Promise<string | undefined> {
  try {
    return await git(args, options)
  } catch (error) {
    if (error instanceof GitError) return undefined
    throw error
  }
}
