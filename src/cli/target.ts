import type { Source } from '../change/source.js'
import type { PullRequest } from '../forge/github/source.js'
import { gitSource } from '../git/source.js'
import { savedSource } from '../pipeline/saved.js'
import { ReviewTierError } from '../util/error.js'

export interface TargetFlags {
  pr?: string
  from?: string
  base?: string
  uncommitted?: boolean
}

export interface Target {
  source: Source
  /** The source again, if it is a pull request on GitHub. */
  pull?: PullRequest
}

export async function openTarget(targets: string[], { pr, from, base, uncommitted }: TargetFlags): Promise<Target> {
  const url = targets.find((target) => /^https?:\/\//.test(target))
  const remote = pr ?? url
  if (remote === undefined && from === undefined) return { source: gitSource({ targets, base, uncommitted }) }
  if (targets.length + [pr, from, base, uncommitted].filter((flag) => flag !== undefined).length > 1) {
    throw new ReviewTierError('Give one target: a pull request, --from, or something local.')
  }
  if (remote === undefined) return { source: savedSource(from ?? '') }
  const { pullRequestFor } = await import('./pull-request.js')
  const pull = await pullRequestFor(remote)
  return { source: pull, pull }
}
