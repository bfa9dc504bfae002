// GitLab's commits have names and e-mail addresses, but no accounts. This matches them to the author and reviewers.
import * as z from 'zod'
import type { Commit } from '../../diff/change.js'
import { optionalText } from '../common.js'
import type { Client } from './client.js'
import { readingMergeRequest } from './merge-request.js'
import { loginOfUser, type User } from './people.js'

const CO_AUTHOR = /^co-authored-by:([^<\n]*)<([^>\n]*)>/gim
const APPLIED_SUGGESTION = /^Apply (\d+ )?suggestion/
/** GitLab's private commit e-mail address for a user starts with the user's id. */
const PRIVATE_ADDRESS = /^(\d+)-[^@]+@users\.noreply\./

const commitSchema = z.object({
  id: z.string(),
  message: optionalText,
  title: optionalText,
  parent_ids: z.array(z.string()).nullish(),
  author_name: optionalText,
  author_email: optionalText,
})
export type GitLabCommit = z.output<typeof commitSchema>

interface Identity {
  name?: string
  email?: string
}

/** Returns the merge request's commits, oldest first. */
export async function readCommits(client: Client): Promise<GitLabCommit[]> {
  const commits = await client.list(
    readingMergeRequest(client, 'commits'),
    `${client.mergeRequest}/commits`,
    commitSchema,
  )
  return commits.reverse()
}

/** Normalises a name, so that "Rev A", "rev.a" and "rev-a" are equal. */
function normalizeName(name = ''): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

function isIdentityOf(user: User, { name, email = '' }: Identity): boolean {
  if (PRIVATE_ADDRESS.exec(email)?.[1] === String(user.id)) return true
  if (email !== '' && email.toLowerCase() === user.public_email?.toLowerCase()) return true
  const ownNames = [user.username, user.name].map(normalizeName).filter(Boolean)
  const [mailbox] = email.split(/[+@]/)
  return [name, mailbox].some((given) => ownNames.includes(normalizeName(given)))
}

/** Converts a commit. Only the authors who match one of `users` are listed. */
export function describeCommit(commit: GitLabCommit, users: User[]): Commit {
  const message = commit.message ?? commit.title ?? ''
  const loginsOf = (identities: Identity[]): string[] =>
    users.filter((user) => identities.some((identity) => isIdentityOf(user, identity))).map(loginOfUser)

  const author = { name: commit.author_name, email: commit.author_email }
  // An applied suggestion names the reviewer who made it as a co-author, but suggesting does not count as authorship.
  const trailers = APPLIED_SUGGESTION.test(message) ? [] : [...message.matchAll(CO_AUTHOR)]
  const coAuthors = trailers.map(([, name, email]) => ({ name, email }))
  const parents = commit.parent_ids ?? []
  const ofMerge = parents.length > 1 && { isMerge: true, parents }
  const authors = loginsOf([author])
  const others = loginsOf(coAuthors).filter((login) => !authors.includes(login))
  return { id: commit.id, message, authors: [...authors, ...others], coAuthors: others, ...ofMerge }
}
