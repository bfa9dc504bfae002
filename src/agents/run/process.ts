// Runs one program within limits of time and output, and leaves none of its processes behind.
// On Windows, npm's launchers are scripts that only a shell can start. cross-spawn quotes their arguments for it.
import spawn from 'cross-spawn'
import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { MEBIBYTE } from '../../util/files.js'
import { decodeText, plural } from '../../util/text.js'

const MAX_OUTPUT_MEBIBYTES = 16
const KEPT_ERROR_CHARACTERS = 8000
/** How long to wait for a program to exit before it is killed, and then for its pipes to close. */
const GRACE_MS = 2000
/** Node fires a timer immediately if its delay is longer than this. */
const MAX_TIMER_MS = 2 ** 31 - 1

export interface Program {
  file: string
  args: string[]
  /** Whether `file` is a command line for the shell. */
  shell?: boolean
  cwd: string
  env?: Record<string, string | undefined>
  input: string
}

export interface Limits {
  timeoutMs: number
  signal: AbortSignal
}

type StopReason = 'timeout' | 'abort' | 'too-much-output'

export interface ProcessResult {
  stdout: string
  /** Only the last `KEPT_ERROR_CHARACTERS` characters. */
  stderr: string
  exitCode: number | null
  signal: NodeJS.Signals | null
  /** Why the program was stopped. Absent if it exited by itself. */
  stoppedFor?: StopReason
}

function environmentOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'latin1')
  } catch {
    // The process has ended, or is another user's.
    return ''
  }
}

/** Finds the processes with `mark` in their environment, even those that left the process group. Linux only. */
function processesMarked(mark: string): number[] {
  if (process.platform !== 'linux') return []
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && environmentOf(name).includes(mark))
    .map(Number)
}

function signalTree(leader: number, mark: string, signal: NodeJS.Signals): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'])
    return
  }
  // A negative id signals the whole process group.
  for (const pid of [-leader, ...processesMarked(mark)]) {
    try {
      process.kill(pid, signal)
    } catch {
      // It has ended already.
    }
  }
}

function withinGrace(event: Promise<unknown>): Promise<unknown> {
  return Promise.race([event, sleep(GRACE_MS, undefined, { ref: false })])
}

/** Rejects only if the program could not be started. */
export async function runProgram(program: Program, { timeoutMs, signal }: Limits): Promise<ProcessResult> {
  const { file, args, shell, cwd, env, input } = program
  const mark = randomUUID()
  const child = spawn(file, args, {
    shell,
    cwd,
    env: { ...env, REVIEW_TIER_PROCESS: mark },
    // This gives it a process group of its own. On Windows it would open a console instead.
    detached: process.platform !== 'win32',
  })
  const { pid } = child
  if (pid === undefined) throw (await once(child, 'error'))[0]
  const exited = once(child, 'exit')
  const closed = once(child, 'close')

  let stop: (reason?: StopReason) => void = () => undefined
  const stopped = new Promise<StopReason | undefined>((resolve) => (stop = resolve))
  const onAbort = stop.bind(undefined, 'abort')
  const timer = setTimeout(stop, Math.min(timeoutMs, MAX_TIMER_MS), 'timeout')
  signal.addEventListener('abort', onAbort)
  if (signal.aborted) onAbort()
  child.on('exit', () => {
    stop()
  })

  const chunks: Buffer[] = []
  let bytesLeft = MAX_OUTPUT_MEBIBYTES * MEBIBYTE
  let stderr = ''
  child.stdout?.on('data', (chunk: Buffer) => {
    bytesLeft -= chunk.length
    if (bytesLeft < 0) stop('too-much-output')
    else chunks.push(chunk)
  })
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-KEPT_ERROR_CHARACTERS)
  })
  // A program may answer without reading its input.
  child.stdin?.on('error', () => undefined).end(input)

  const reason = await stopped
  clearTimeout(timer)
  signal.removeEventListener('abort', onAbort)
  if (reason) {
    signalTree(pid, mark, 'SIGTERM')
    await withinGrace(exited)
  }
  // A program that ended by itself may have left children too.
  signalTree(pid, mark, 'SIGKILL')
  await withinGrace(closed)
  for (const pipe of child.stdio) pipe?.destroy()

  return {
    stdout: decodeText(Buffer.concat(chunks)),
    stderr,
    exitCode: child.exitCode,
    signal: child.signalCode,
    stoppedFor: bytesLeft < 0 ? 'too-much-output' : reason,
  }
}

function formatDuration(milliseconds: number): string {
  const seconds = milliseconds / 1000
  return seconds % 60 === 0 ? plural(seconds / 60, 'minute') : plural(seconds, 'second')
}

/** Describes the failure, as in "exited with code 1". Returns undefined if the program succeeded. */
export function howItFailed({ stoppedFor, exitCode, signal }: ProcessResult, timeoutMs: number): string | undefined {
  if (stoppedFor === 'timeout') return `timed out after ${formatDuration(timeoutMs)}`
  if (stoppedFor === 'abort') return 'was interrupted'
  if (stoppedFor === 'too-much-output') return `printed over ${MAX_OUTPUT_MEBIBYTES} MiB, the limit`
  if (exitCode === 0) return undefined
  return signal ? `was ended by ${signal}` : `exited with code ${String(exitCode)}`
}
