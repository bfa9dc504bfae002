// Runs the policy's `checks`, so that no agent is paid to review what does not build.
import { fingerprintOf, touches } from '../../change/file.js'
import type { ChangeCopy } from '../../git/copy.js'
import type { Judgement } from '../../pipeline/review.js'
import { pathsOf } from '../../policy/policy.js'
import { digest } from '../../util/text.js'
import { havePassed, notePass } from '../store/passed-checks.js'
import type { Store } from '../store/store.js'
import { withoutSecrets } from './agents/environment.js'
import { howItFailed, runProgram, type Limits } from './agents/process.js'

export interface FailedCheck {
  name: string
  /** As in "exited with code 1". */
  how: string
  stdout: string
  stderr: string
  /** The first check that fails without the change. Null if none does, and absent if the change has no base. */
  onBase?: string | null
}

export interface CheckResults {
  passed: string[]
  failed?: FailedCheck
  whySkipped?: string
}

export interface CheckTask extends Limits {
  judgement: Judgement
  /** The user allows checks that may run someone else's code. */
  isAllowed: boolean
  copy: () => Promise<ChangeCopy>
  store?: Store
  onStart?: (name: string, isOnBase: boolean) => void
}

type Check = [name: string, command: string]

/** A local change is judged by the working tree's policy, so a branch that is checked out could bring commands of its own. */
function whyUnsafe({ input: { change, policy } }: Judgement): string | undefined {
  if (change.number !== undefined) return "they would run the author's code on this machine"
  const ownFiles = pathsOf(policy.layers.filter(({ place }) => place !== undefined))
  return ownFiles.some((path) => touches(change.files, path))
    ? 'this change edits the policy that names them'
    : undefined
}

/** They share one checkout, so that one can install or build for the next. */
async function firstFailure(checks: Check[], task: CheckTask, base?: string): Promise<FailedCheck | undefined> {
  const cwd = await (await task.copy()).checkOutToRun(base)
  for (const [name, command] of checks) {
    task.onStart?.(name, base !== undefined)
    const program = { file: command, args: [], shell: true, cwd, env: withoutSecrets(process.env), input: '' }
    const ending = await runProgram(program, task)
    task.signal.throwIfAborted()
    const how = howItFailed(ending, task.timeoutMs)
    if (how !== undefined) return { name, how, stdout: ending.stdout, stderr: ending.stderr }
  }
  return undefined
}

/** Only a pass is remembered, since a failure may be the network's or the machine's. */
export async function runChecks(task: CheckTask): Promise<CheckResults> {
  const { judgement, store } = task
  const { change, policy } = judgement.input
  const checks = Object.entries(policy.checks ?? {})
  const names = checks.map(([name]) => name)
  const key = digest([checks, fingerprintOf(change) ?? change.headCommit, change.baseCommit])
  if (checks.length === 0 || (store && havePassed(store.repository, key))) return { passed: names }
  const whySkipped = task.isAllowed ? undefined : whyUnsafe(judgement)
  if (whySkipped !== undefined) return { passed: [], whySkipped }

  const failed = await firstFailure(checks, task)
  if (!failed) {
    if (store) notePass(store.repository, key)
    return { passed: names }
  }
  const place = names.indexOf(failed.name)
  const base = await (await task.copy()).base()
  const onBase = base && ((await firstFailure(checks.slice(0, place + 1), task, base))?.name ?? null)
  return { passed: names.slice(0, place), failed: { ...failed, onBase } }
}
