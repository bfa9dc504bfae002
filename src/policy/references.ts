// Parses the file references in a policy's `extends`.
import * as z from 'zod'
import { clip } from '../util/text.js'
import { additions, staysInRepository } from './fields.js'
import { MAX_PATTERN_LENGTH } from './lists.js'

/** A file that a policy's `extends` names as `owner/repo/path.yml@ref`. */
export interface SharedFile {
  /** The first two segments of the name. With nested groups, the rest of the repository's name is in `path`. */
  repository: string
  path: string
  ref: string
}

/** A file in the repository that is being evaluated, or in another repository. */
export type Reference = { path: string } | SharedFile

/** The ref starts at the first `@` that does not follow a slash, since directories and tags may also contain `@`. */
const SHARED_FILE = /^([\w.-]+\/[\w.-]+)\/(.+?)(?<!\/)@([^\s:?*~^]+)$/

export function isShared(reference: Reference): reference is SharedFile {
  return 'repository' in reference
}

export function nameOf(reference: Reference): string {
  return isShared(reference) ? `${reference.repository}/${reference.path}@${reference.ref}` : reference.path
}

/** Returns a key that is equal for references to the same file. Forges ignore the case of a repository's name. */
export function keyOf(reference: Reference): string {
  if (!isShared(reference)) return `./${reference.path}`
  return nameOf({ ...reference, repository: reference.repository.toLowerCase() })
}

function parseReference(text: string): Reference | undefined {
  if (text.length > MAX_PATTERN_LENGTH || /[\\\p{Cc}]/u.test(text)) return undefined
  if (text.startsWith('./')) {
    const path = text.slice('./'.length)
    return staysInRepository(path) ? { path } : undefined
  }
  const [, repository, path, ref] = SHARED_FILE.exec(text) ?? []
  if (!repository || !path || !ref) return undefined
  return staysInRepository(`${repository}/${path}/${ref}`) ? { repository, path, ref } : undefined
}

function readReference(text: string, context: z.RefinementCtx): Reference {
  const reference = parseReference(text)
  if (reference) return reference
  const forms = './path.yml, from the top of the repository, or owner/repo/path.yml@ref'
  context.addIssue(`"${clip(text, 100)}" is not the name of a policy. Write ${forms}.`)
  return z.NEVER
}

export const references: z.ZodType<Reference[]> = additions(z.string().transform(readReference))
