// The names by which one policy file extends another.
import * as z from 'zod'
import { clip } from '../util/text.js'
import { additions, staysInRepository } from './fields.js'
import { MAX_PATTERN_LENGTH } from './lists.js'

/** A file that a policy's `extends` names as `owner/repo/path.yml@ref`. */
export interface SharedFile {
  /** The first two steps of the name. Where groups can be nested, the repository's name may go on in `path`. */
  repository: string
  path: string
  ref: string
}

/** A file of the repository that is judged, or of another. */
export type Reference = { path: string } | SharedFile

/** The ref starts at the first `@` that does not start a directory's name, since a tag may hold one too. */
const SHARED_FILE = /^([\w.-]+\/[\w.-]+)\/(.+?)(?<!\/)@([^\s:?*~^]+)$/

export function isShared(reference: Reference): reference is SharedFile {
  return 'repository' in reference
}

/** How messages and results name the file. */
export function nameOf(reference: Reference): string {
  return isShared(reference) ? `${reference.repository}/${reference.path}@${reference.ref}` : reference.path
}

/** The same for two references to one file. Forges ignore the letter case of a repository's name. */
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
