// This folder models a change (a pull request or a local diff) and works on its files: it parses patches, matches path
// patterns, reads `.gitattributes`, finds code owners and computes interdiffs. This file defines `Change`.
import * as z from 'zod'
import type { CodeOwners } from './code-owners.js'
import { withLineCounts } from './patch.js'

const count = z.int().nonnegative()

export const FILE_STATUSES = ['added', 'modified', 'removed', 'renamed'] as const

/** A changed file as it is given in the input. One with neither a patch nor line counts is treated as binary. */
const rawFileSchema = z.object({
  path: z.string().min(1),
  /** The old path, which a renamed file must have. */
  previousPath: z.string().min(1).optional(),
  status: z.enum(FILE_STATUSES).default('modified'),
  /** If `additions` or `deletions` is omitted, it is counted from the patch. */
  additions: count.optional(),
  deletions: count.optional(),
  /** The hunks of a unified diff. Empty for a file that is known to have no changed lines. */
  patch: z.string().optional(),
  /** The file has changed lines, but the source could not provide its patch. */
  patchWithheld: z.boolean().optional(),
  /** The source could not provide the number of changed lines either. */
  sizeWithheld: z.boolean().optional(),
  /** Identifies the content, so that a file without a patch can be compared. */
  blob: z.string().optional(),
})

export const fileSchema = rawFileSchema.transform(withLineCounts)

const commitSchema = z.object({
  message: z.string(),
  id: z.string().optional(),
  /** Logins, co-authors included. */
  authors: z.array(z.string()).optional(),
  /** The `authors` that the message names as co-authors. If this is omitted, any author may be a co-author. */
  coAuthors: z.array(z.string()).optional(),
  isMerge: z.boolean().optional(),
  /** The ids of a merge's parents: the branch's own commit, then the one that was merged in. */
  parents: z.array(z.string()).optional(),
})

/** This is not validated, because only `parseCodeOwners` creates such a value. */
const codeOwnersSchema = z.custom<CodeOwners>()

const closedIssueSchema = z.object({
  number: count,
  title: z.string(),
  body: z.string().default(''),
  isByMaintainer: z.boolean().default(false),
})
export type ClosedIssue = z.output<typeof closedIssueSchema>

/** The schema of a change that comes from a source or from a saved file. */
export const storedChangeSchema = z.object({
  files: z.array(fileSchema),
  commits: z.array(commitSchema).default([]),
  /** Counts the files, lines and commits that the source could not list, such as files past the forge's limit. */
  unlisted: z.object({ files: count.default(0), lines: count.default(0), commits: count.default(0) }).prefault({}),
  /** The unlisted commits, if they could be read another way. Their co-authors are unknown. */
  laterCommits: z.array(commitSchema).optional(),
  title: z.string().default(''),
  description: z.string().default(''),
  author: z.string().optional(),
  labels: z.array(z.string()).default([]),
  branch: z.string().optional(),
  /** `branch` is in a fork, so its name cannot be trusted: anyone can choose it. */
  fork: z.boolean().optional(),
  /** The author cannot push to the repository. For a fork, this is assumed unless it is set to false. */
  outside: z.boolean().optional(),
  /** The target branch. */
  base: z.string().optional(),
  /** The text of the target branch's `.gitattributes` files, by path. */
  attributes: z.record(z.string(), z.string()).default({}),
  /** The target branch's CODEOWNERS. Absent if it was not read, and then no code owner can fill a lens. */
  codeOwners: codeOwnersSchema.optional(),
  /** Maps the path of each lockfile that was read in full to its new download hosts and repositories. */
  newSources: z.record(z.string(), z.array(z.string())).optional(),
  designDoc: z.string().optional(),
  /** What the maintainer says that the change is meant to do. The `spec` reviewer takes it as a decision. */
  intent: z.string().optional(),
  closedIssues: z.array(closedIssueSchema).optional(),
  repository: z.string().optional(),
  number: count.optional(),
  /** The pull request's page, for links in the summary. */
  url: z.url({ protocol: /^https?$/ }).optional(),
  /** The tip of the target branch, and the commit that the diff is taken from. They differ in a stack. */
  targetCommit: z.string().optional(),
  baseCommit: z.string().optional(),
  /** The commit that reviews and reports must refer to. For uncommitted work, this is a digest. */
  headCommit: z.string().optional(),
  /** The shell command that shows the diff to a reviewer. */
  diffCommand: z.string().optional(),
  /** The shell command that shows what changed since an earlier commit. `{from}` is a placeholder for that commit. */
  diffSinceCommand: z.string().optional(),
})

/** Normalizes a Windows or shell path to git's form. For example, `.\src\a.ts` becomes `src/a.ts`. */
function asGitPath(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/\/+(\.\/+)*/g, '/')
    .replace(/^\.?\//, '')
}

const callerFileSchema = rawFileSchema
  .refine(({ status, previousPath }) => status !== 'renamed' || previousPath !== undefined, {
    path: ['previousPath'],
    error: 'is missing. A renamed file needs it, since rules apply to both of its names.',
  })
  .transform((file): z.output<typeof fileSchema> =>
    withLineCounts(
      Object.assign(file, {
        path: asGitPath(file.path),
        previousPath: file.previousPath && asGitPath(file.previousPath),
      }),
    ),
  )

/** The schema of a change that a library caller passes in. It also normalizes paths and checks renames. */
export const changeSchema = storedChangeSchema.extend({ files: z.array(callerFileSchema) })

export type Change = z.output<typeof changeSchema>
export type ChangedFile = Change['files'][number]
export type Commit = Change['commits'][number]

export function subjectOf({ message }: Pick<Commit, 'message'>): string {
  return (message.split('\n', 1)[0] ?? '').trim()
}

/** The commit's authors without its co-authors. */
export function writersOf({ authors = [], coAuthors = [] }: Commit): string[] {
  return authors.filter((login) => !coAuthors.includes(login))
}

export function allCommitsOf({ commits, laterCommits = [] }: Change): Commit[] {
  return [...commits, ...laterCommits]
}

export function isHead(commit: string | undefined, { headCommit }: Change): boolean {
  return commit !== undefined && commit === headCommit?.toLowerCase()
}

export function shortCommitId(commit: string): string {
  return commit.slice(0, 7)
}

export function isCommitId(text: string): boolean {
  return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text)
}

/** Returns the description without its HTML comments, which come from a template and not from the author. */
export function visibleDescription({ description }: Change): string {
  return description.replace(/<!--[^]*?(-->|$)/g, (comment, end: string) => (end === '' ? comment : ''))
}
