// Runs the policy's `checks`, so that no agent is paid to review what does not build.
import { isDeepStrictEqual } from 'node:util'
import { touches } from '../../diff/file.js'
import type { ChangeCopy } from '../../git/copy.js'
import type { Evaluation } from '../../load/evaluate.js'
import type { PolicyChoice } from '../../load/policy-location.js'
import { defaultBranchPolicy } from '../../load/policy.js'
import { pathsOf } from '../../policy/policy.js'
import { digest } from '../../util/text.js'
import { addNote, hasNote } from '../store/notes.js'
import type { Store } from '../store/store.js'
import { withoutSecrets } from './environment.js'
import { howItFailed, runProgram, type Limits } from './process.js'

export interface FailedCheck {
  name: string
  /** As in "exited with code 1". */
  how: string
  stdout: string
  stderr: string
  /** The first check that fails on the base commit. Null if none does, and absent if the change has no base. */
  onBase?: string | null
}

export interface CheckResults {
  passed: string[]
  failed?: FailedCheck
  whySkipped?: string
}

export interface CheckTask extends Limits {
  evaluation: Evaluation
  policyChoice: PolicyChoice
  /** True runs the checks even if they may run someone else's code, and false skips them. Unset runs them if safe. */
  isAllowed?: boolean
  copy: () => Promise<ChangeCopy>
  store?: Store
  onStart?: (name: string, isOnBase: boolean) => void
}

type Check = [name: string, command: string]

/** Returns why the checks are unsafe to run. A checked-out branch can add its own commands to the local policy. */
async function whyUnsafe({ evaluation, policyChoice }: CheckTask): Promise<string | undefined> {
  const { input, snapshot, sharedFiles, result } = evaluation
  const { change, policy } = input
  if (change.number !== undefined) return "they would run the author's code on this machine"
  const ownFiles = pathsOf(policy.layers.filter(({ place }) => place !== undefined))
  if (ownFiles.some((path) => touches(change.files, path))) return 'this change edits the policy that names them'
  const trusted = await defaultBranchPolicy(snapshot, sharedFiles, policyChoice, result.terms)
  return isDeepStrictEqual(trusted?.checks, policy.checks) ? undefined : "they differ from the default branch's"
}

async function whyToSkip(task: CheckTask): Promise<string | undefined> {
  if (task.isAllowed !== undefined) return task.isAllowed ? undefined : 'you gave --no-checks'
  const danger = await whyUnsafe(task)
  return danger && `${danger}. To run them, add --checks`
}

/** Runs the checks in order until one fails. They share a checkout, so one can install or build for the next. */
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

/** Runs the checks. Only a pass is cached, since a failure may be caused by the network or the machine. */
export async function runChecks(task: CheckTask): Promise<CheckResults> {
  const { evaluation, store } = task
  const checks = Object.entries(evaluation.input.policy.checks ?? {})
  const names = checks.map(([name]) => name)
  if (checks.length === 0) return { passed: [] }
  const whySkipped = await whyToSkip(task)
  // Checks that are not safe to run may have passed on these very files, as on the branch of one's own pull request.
  const mayHavePassed = task.isAllowed === undefined && store?.exists === true
  if (whySkipped !== undefined && !mayHavePassed) return { passed: [], whySkipped }
  const copy = await task.copy()
  const key = digest([checks, await copy.tree()])
  if (store && hasNote(store.repository, key)) return { passed: names }
  if (whySkipped !== undefined) return { passed: [], whySkipped }

  const failed = await firstFailure(checks, task)
  if (!failed) {
    if (store) addNote(store.repository, key)
    return { passed: names }
  }
  const failedIndex = names.indexOf(failed.name)
  const base = await copy.base()
  const onBase = base && ((await firstFailure(checks.slice(0, failedIndex + 1), task, base))?.name ?? null)
  return { passed: names.slice(0, failedIndex), failed: { ...failed, onBase } }
}
