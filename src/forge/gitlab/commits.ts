// A commit on GitLab has names and e-mail addresses, and no accounts. This finds the accounts among the reviewers.
import * as z from 'zod'
import type { Commit } from '../../diff/change.js'
import { optionalText } from '../common.js'
import type { Client } from './client.js'
import { readingMergeRequest } from './merge-request.js'
import { loginOfUser, type User } from './people.js'

const CO_AUTHOR = /^co-authored-by:([^<\n]*)<([^>\n]*)>/gim
const APPLIED_SUGGESTION = /^Apply (\d+ )?suggestion/
/** The address that GitLab gives someone for private commits starts with their id. */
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

interface Signature {
  name?: string
  email?: string
}

/** Oldest first. */
export async function readCommits(client: Client): Promise<GitLabCommit[]> {
  const commits = await client.list(
    readingMergeRequest(client, 'commits'),
    `${client.mergeRequest}/commits`,
    commitSchema,
  )
  return commits.reverse()
}

/** Makes "Rev A", "rev.a" and "rev-a" alike. */
function lettersOf(name = ''): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}

function isSignatureOf(user: User, { name, email = '' }: Signature): boolean {
  if (PRIVATE_ADDRESS.exec(email)?.[1] === String(user.id)) return true
  if (email !== '' && email.toLowerCase() === user.public_email?.toLowerCase()) return true
  const ownNames = [user.username, user.name].map(lettersOf).filter(Boolean)
  const [mailbox] = email.split(/[+@]/)
  return [name, mailbox].some((signed) => ownNames.includes(lettersOf(signed)))
}

/** Names only those of the commit's authors who are among `users`. */
export function describeCommit(commit: GitLabCommit, users: User[]): Commit {
  const message = commit.message ?? commit.title ?? ''
  const loginsOf = (signatures: Signature[]): string[] =>
    users.filter((user) => signatures.some((signature) => isSignatureOf(user, signature))).map(loginOfUser)

  const author = { name: commit.author_name, email: commit.author_email }
  // Whoever suggested the lines is named as a co-author, and that was a reviewer's chore.
  const trailers = APPLIED_SUGGESTION.test(message) ? [] : [...message.matchAll(CO_AUTHOR)]
  const coAuthors = trailers.map(([, name, email]) => ({ name, email }))
  const parents = commit.parent_ids ?? []
  const ofMerge = parents.length > 1 && { isMerge: true, parents }
  const authors = loginsOf([author])
  const others = loginsOf(coAuthors).filter((login) => !authors.includes(login))
  return { id: commit.id, message, authors: [...authors, ...others], coAuthors: others, ...ofMerge }
}
