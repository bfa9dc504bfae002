// Reads the files that a policy extends, from its own repository and from others.
import type { Change } from '../diff/change.js'
import type { Files, SharedContent, Source } from '../forge/interface/source.js'
import type { FileAnswer, FileRequest } from '../policy/extends.js'
import type { Policy, PolicyFile } from '../policy/policy.js'
import { isShared, keyOf, nameOf, type SharedFile } from '../policy/references.js'
import { hasCode, ReviewTierError } from '../util/error.js'

export type SharedFileResult = SharedContent | { unreadable: string }

/** Caches the files that a run reads from other repositories, so that every use sees the same text. */
export class SharedFiles {
  /** Keyed by `keyOf(file)`. */
  readonly readings = new Map<string, SharedFileResult>()

  constructor(private readonly source: Pick<Source, 'readSharedFile'>) {}

  async read(file: SharedFile): Promise<SharedFileResult> {
    const result = this.readings.get(keyOf(file)) ?? (await this.readFromSource(file))
    this.readings.set(keyOf(file), result)
    return result
  }

  /**
   * A broken reference is an error in the policy that a change may fix, so it is returned as `unreadable`. An outage
   * or a rejected token says nothing about the policy, so it is thrown.
   */
  private async readFromSource(file: SharedFile): Promise<SharedFileResult> {
    if (!this.source.readSharedFile) {
      const remedy = 'Give its text to parsePolicy as the third argument, and pass the result as the policy option.'
      throw new ReviewTierError(`The policy extends ${nameOf(file)}, which this source cannot read. ${remedy}`)
    }
    try {
      return await this.source.readSharedFile(file)
    } catch (error) {
      if (hasCode(error, 'not-found', 'invalid-policy')) return { unreadable: error.message }
      throw error
    }
  }
}

/** Where to read the files of one version of a policy, such as the target branch's or the proposed one. */
export interface PolicyOrigin {
  readOwnFiles(paths: string[]): Promise<Files>
  sharedFiles: SharedFiles
  /** Where the default policy file may be, in order of preference. */
  defaultPaths: string[]
  /** Used to recognize references that name the change's own repository. */
  change?: Pick<Change, 'repository' | 'base'>
  isSecret?(file: SharedFile): boolean
}

export function ownFile(path: string, content: string | Uint8Array): PolicyFile {
  return { name: path, content, place: { path }, path }
}

export async function readFirstOf(paths: string[], origin: PolicyOrigin): Promise<PolicyFile | undefined> {
  const files = await origin.readOwnFiles(paths)
  for (const path of paths) {
    const content = files.get(path)
    if (content) return ownFile(path, content)
  }
  return undefined
}

/** A supplied policy serves many repositories, so a default path that it extends may match any default file or none. */
async function findOwnFile(path: string, from: PolicyFile, origin: PolicyOrigin): Promise<FileAnswer> {
  const isOptional = from.place === undefined && origin.defaultPaths.includes(path)
  const file = await readFirstOf(isOptional ? [path, ...origin.defaultPaths] : [path], origin)
  if (file) return file
  if (isOptional) return 'skipped'
  return {
    unreadable: `there is no file ${path}. Add it, or correct its path, which starts at the top of the repository.`,
  }
}

/** If a shared reference names the change's own repository, returns the file's path within that repository. */
function pathInOwnRepository({ repository, path }: SharedFile, { change }: PolicyOrigin): string | undefined {
  if (change?.repository === undefined) return undefined
  const whole = `${repository}/${path}`
  const prefix = `${change.repository.toLowerCase()}/`
  return whole.toLowerCase().startsWith(prefix) ? whole.slice(prefix.length) : undefined
}

async function findFile({ reference, from }: FileRequest, origin: PolicyOrigin): Promise<FileAnswer> {
  if (!isShared(reference)) return findOwnFile(reference.path, from, origin)

  // The repository that hosts a shared policy often runs the same workflow. There, treat the file as a local one.
  const ownPath = pathInOwnRepository(reference, origin)
  const isOnTarget = reference.ref.replace(/^refs\/heads\//, '') === origin.change?.base
  if (ownPath !== undefined && isOnTarget) return findOwnFile(ownPath, from, origin)

  const result = await origin.sharedFiles.read(reference)
  if ('unreadable' in result) return result
  const { repository, content } = result
  // On GitLab only the forge can tell where the repository's name ends and the file's path begins.
  const path = `${reference.repository}/${reference.path}`.slice(`${repository}/`.length)
  const place = { repository, path, ref: reference.ref }
  return { name: nameOf(reference), content, place, path: ownPath, isSecret: origin.isSecret?.(reference) }
}

/** Replaces an error about a file that a secret file extends, because even that file's name is secret. */
function withoutSecrets(error: unknown, { from }: FileRequest): unknown {
  if (!from.isSecret || !(error instanceof ReviewTierError)) return error
  const remedy = 'Run this again, or run review-tier lint to see which.'
  return new ReviewTierError(`Could not read a policy that this change extends. ${remedy}`, { code: error.code })
}

/** Imports the YAML parser only when there is a policy to parse, because it adds a tenth to the start-up time. */
export async function loadWithExtends(root: PolicyFile, origin: PolicyOrigin): Promise<Policy> {
  const { followExtends } = await import('../policy/extends.js')
  const walk = followExtends(root)
  let step = walk.next()
  while (!step.done) {
    const request = step.value
    const answer = await findFile(request, origin).catch((error: unknown) => {
      throw withoutSecrets(error, request)
    })
    step = walk.next(answer)
  }
  return step.value
}
