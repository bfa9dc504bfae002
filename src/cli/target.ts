import type { Forge } from '../change/forge.js'
import type { Source } from '../change/source.js'
import { GITHUB_TERMS } from '../forge/github/terms.js'
import { GITLAB_TERMS } from '../forge/gitlab/terms.js'
import { gitSource, LOCAL_TERMS } from '../git/source.js'
import { savedSource } from '../pipeline/saved.js'
import { ReviewTierError } from '../util/error.js'
import { readUserFile } from '../util/files.js'
import { readSharedFile } from './repository.js'

export interface TargetFlags {
  pr?: string
  from?: string
  base?: string
  uncommitted?: boolean
}

export interface Target {
  source: Source
  /** The source again, if it is a pull request. */
  forge?: Forge
}

const LARGEST_SAVED_MEBIBYTES = 256

async function openSaved(path: string): Promise<Source> {
  const content = await readUserFile(path, 'saved pull request', LARGEST_SAVED_MEBIBYTES)
  return savedSource(new TextDecoder().decode(content), path, [GITHUB_TERMS, GITLAB_TERMS, LOCAL_TERMS])
}

export async function openTarget(targets: string[], { pr, from, base, uncommitted }: TargetFlags): Promise<Target> {
  const url = targets.find((target) => /^https?:\/\//.test(target))
  const remote = pr ?? url
  if (remote === undefined && from === undefined) {
    return { source: { ...gitSource({ targets, base, uncommitted }), readSharedFile } }
  }
  if (targets.length + [pr, from, base, uncommitted].filter((flag) => flag !== undefined).length > 1) {
    throw new ReviewTierError('Give one target: a pull request, --from, or something local.')
  }
  if (remote === undefined) return { source: await openSaved(from ?? '') }
  const { pullRequestFor } = await import('./pull-request.js')
  const forge = await pullRequestFor(remote)
  return { source: forge, forge }
}
