// Reads the files that configure the evaluation of a merge request: policy, attributes, code owners and instructions.
import pMap from 'p-map'
import * as z from 'zod'
import { isAttributesFile } from '../../diff/attributes.js'
import { nameOf, type SharedFile } from '../../policy/references.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import { checkFileSize, outage } from '../common.js'
import type { BothSides, Files, SharedContent } from '../interface/source.js'
import { ifPresent, projectPath, TO_READ, type Client } from './client.js'
import { GITLAB_TRAITS } from './traits.js'

/** Each attributes file costs a request, whether it exists or not. */
const MAX_ATTRIBUTE_FILES = 60
/** Used in place of an attributes file that was not read. It counts every file, which requires the most review. */
const COUNT_EVERYTHING = Buffer.from('* -linguist-generated -linguist-vendored\n')

/** `project` is the path of a project in the API. */
export function filePath(project: string, path: string): string {
  return `${project}/repository/files/${encodeURIComponent(path)}`
}

export function readRawFile(client: Client, project: string, path: string, ref: string): Promise<Uint8Array> {
  const purpose = { to: `read ${path}`, needs: TO_READ }
  return client.retries.retry(async () => {
    const { content, headers } = await client.send(purpose, {
      method: 'GET',
      path: `${filePath(project, path)}/raw`,
      query: { ref },
    })
    // GitLab never serves a raw file as HTML, so this must be a proxy's page or a sign-in page.
    if (headers.get('content-type')?.startsWith('text/html')) {
      throw outage('GitLab', `Could not read ${path}: the reply was a web page.`)
    }
    checkFileSize(path, content.length)
    return content
  })
}

/** Groups nest, so a name does not show where the project's path ends and the file's begins. This tries each split. */
export async function readSharedFile(client: Client, file: SharedFile): Promise<SharedContent> {
  const steps = file.path.split('/')
  for (let end = 0; end < steps.length; end++) {
    const repository = [file.repository, ...steps.slice(0, end)].join('/')
    try {
      const content = await readRawFile(client, projectPath(repository), steps.slice(end).join('/'), file.ref)
      return { repository, content }
    } catch (error) {
      if (!hasCode(error, 'not-found')) throw error
    }
  }
  const remedy = 'Check its name, and that the token can read that project.'
  throw new ReviewTierError(`Could not find ${nameOf(file)}. ${remedy}`, { code: 'not-found' })
}

export interface Branch {
  /** The branch's current tip. A merge request's `start_sha` is only the tip at the time of the last push. */
  tip?: string
  isDefault?: boolean
}

export async function readBranch(client: Client, name: string): Promise<Branch> {
  const schema = z.object({ commit: z.object({ id: z.string().min(1) }), default: z.boolean().optional() })
  const path = `${client.project}/repository/branches/${encodeURIComponent(name)}`
  const branch = await ifPresent(client.get({ to: `read the branch ${name}`, needs: TO_READ }, path, schema))
  return { tip: branch?.commit.id, isDefault: branch?.default }
}

async function readAll(client: Client, paths: string[], ref: string): Promise<Files> {
  const contents = await pMap(paths, (path) => ifPresent(readRawFile(client, client.project, path, ref)), {
    concurrency: GITLAB_TRAITS.maxConcurrentRequests,
  })
  const files: Files = new Map()
  for (const [index, path] of paths.entries()) {
    const content = contents[index]
    if (content) files.set(path, content)
  }
  return files
}

export async function readDefaultBranch(client: Client, paths: string[]): Promise<Files> {
  const schema = z.object({ default_branch: z.string().min(1) })
  const { default_branch: name } = await client.get({ to: 'read the project', needs: TO_READ }, client.project, schema)
  return readAll(client, paths, (await readBranch(client, name)).tip ?? name)
}

/** Returns the attributes files that exceed the limit. Those nearest the root are read, since they cover the most. */
function attributesToSkip(paths: string[]): string[] {
  const depthOf = (path: string): number => path.split('/').length
  const byDepth = paths.filter(isAttributesFile).sort((a, b) => depthOf(a) - depthOf(b))
  return byDepth.slice(MAX_ATTRIBUTE_FILES)
}

export class FileReader {
  readonly warnings: string[] = []

  constructor(
    private readonly client: Client,
    private readonly refs: BothSides<string>,
  ) {}

  async read(paths: BothSides<string[]>): Promise<BothSides<Files>> {
    const skipped = new Set(attributesToSkip(paths.target))
    const wanted = paths.target.filter((path) => !skipped.has(path))
    const target = await readAll(this.client, wanted, this.refs.target)
    const proposed = await readAll(this.client, paths.proposed, this.refs.proposed)

    // A skipped file could undo a parent folder's attributes. If no parent has any, it could only lower the size.
    if (skipped.size > 0 && [...target.keys()].some(isAttributesFile)) {
      for (const path of skipped) target.set(path, COUNT_EVERYTHING)
      this.warnings.push(
        `Only ${MAX_ATTRIBUTE_FILES} folders were searched for .gitattributes, so the files in the others count ` +
          'towards the size even if they are marked as generated. List such files under "generated" in the policy.',
      )
    }
    return { target, proposed }
  }
}
