// Builds links from the templates in the forge's traits. Each function returns undefined if there is no such page.
import { createHash } from 'node:crypto'
import type { RuleLine } from '../plan/guide.js'
import type { Result } from './result.js'

function fill(template: string | undefined, { change }: Result, parts: Record<string, string>): string | undefined {
  const { url } = change
  if (template === undefined || url === undefined) return undefined
  return new URL(template.replace(/\{(\w+)\}/g, (_, name: string) => (name === 'url' ? url : (parts[name] ?? '')))).href
}

/** `encodeURIComponent` throws on a lone surrogate, so a round trip through a buffer replaces those first. */
function encodePath(path: string): string {
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/')
}

/** Links to the changes between a commit and the head. */
export function linkToChanges(from: string, result: Result): string | undefined {
  const { headCommit: to, commits } = result.change
  const { inHistory, rewritten } = result.terms.links ?? {}
  // Uncommitted work is named by a digest, which is longer than a commit id and unknown to the forge.
  if (to === undefined || from.length > to.length) return undefined
  const template = commits.some(({ id }) => id === from) ? inHistory : rewritten
  return fill(template, result, { from: encodePath(from), to: encodePath(to) })
}

export function linkToChangedFile(
  path: string,
  { line, removed }: Partial<RuleLine>,
  result: Result,
): string | undefined {
  const { changedFile, changedLine, removedLine } = result.terms.links ?? {}
  const toLine = line === undefined ? undefined : removed ? removedLine : changedLine
  const hashOf = (algorithm: string): string => createHash(algorithm).update(path).digest('hex')
  return fill(toLine ?? changedFile, result, { sha1: hashOf('sha1'), sha256: hashOf('sha256'), line: String(line) })
}

/** Links to the file on the branch, not at a commit, so that a comment is not edited whenever the branch moves. */
export function linkToTargetFile(path: string, result: Result): string | undefined {
  const branch = result.policy.fromDefaultBranch ? 'HEAD' : (result.change.base ?? 'HEAD')
  return fill(result.terms.links?.fileOnBranch, result, { branch: encodePath(branch), path: encodePath(path) })
}
