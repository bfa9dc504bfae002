import * as z from 'zod'
import type { CodeOwners } from './code-owners.js'
import { withLineCounts } from './patch.js'

const count = z.int().nonnegative()

export const FILE_STATUSES = ['added', 'modified', 'removed', 'renamed'] as const

/** A file with neither a patch nor counts is taken for a binary. */
const writtenFileSchema = z.object({
  path: z.string().min(1),
  /** The old path, which a renamed file must have. */
  previousPath: z.string().min(1).optional(),
  status: z.enum(FILE_STATUSES).default('modified'),
  /** Where these two are left out, they are counted in the patch. */
  additions: count.optional(),
  deletions: count.optional(),
  /** The hunks of a unified diff. Empty for a file that is known to have no changed lines. */
  patch: z.string().optional(),
  /** The file has changed lines, but the reader could not get them. */
  patchWithheld: z.boolean().optional(),
  /** The reader could not get the number of those lines either. */
  sizeWithheld: z.boolean().optional(),
  /** Identifies the content, so that a file without a patch can be compared. */
  blob: z.string().optional(),
})

export const fileSchema = writtenFileSchema.transform(withLineCounts)

const commitSchema = z.object({
  message: z.string(),
  id: z.string().optional(),
  /** Logins, co-authors included. */
  authors: z.array(z.string()).optional(),
  /** Those of `authors` whom the message names as co-authors. Where this is left out, all are taken for co-authors. */
  coAuthors: z.array(z.string()).optional(),
  isMerge: z.boolean().optional(),
  /** The ids of a merge's parents: the branch's own commit, then the one that was merged in. */
  parents: z.array(z.string()).optional(),
})

/** Only `parseCodeOwners` makes one. */
const codeOwnersSchema = z.custom<CodeOwners>()

/** A change as a source gives it, and as it is saved. */
export const storedChangeSchema = z.object({
  files: z.array(fileSchema),
  commits: z.array(commitSchema).default([]),
  /** What the change holds beyond the lists above, when the reader could not get all of it. */
  unlisted: z.object({ files: count.default(0), lines: count.default(0), commits: count.default(0) }).prefault({}),
  title: z.string().default(''),
  description: z.string().default(''),
  author: z.string().optional(),
  labels: z.array(z.string()).default([]),
  branch: z.string().optional(),
  /** That branch lies in another repository, where anyone can give it any name. */
  fork: z.boolean().optional(),
  /** The author cannot push to the repository. Of a fork's author, that is assumed unless this is false. */
  outside: z.boolean().optional(),
  /** The target branch. */
  base: z.string().optional(),
  /** The text of the target branch's `.gitattributes` files, by path. */
  attributes: z.record(z.string(), z.string()).default({}),
  /** The target branch's CODEOWNERS. Absent if it was not read, and then no code owner can fill a lens. */
  codeOwners: codeOwnersSchema.optional(),
  /** By the path of a lockfile that was read whole: the hosts and repositories that it newly downloads from. */
  newSources: z.record(z.string(), z.array(z.string())).optional(),
  designDoc: z.string().optional(),
  repository: z.string().optional(),
  number: count.optional(),
  /** The pull request's page, for links in the summary. */
  url: z.url({ protocol: /^https?$/ }).optional(),
  /** The tip of the target branch, and the commit that the diff is taken from. They differ in a stack. */
  targetCommit: z.string().optional(),
  baseCommit: z.string().optional(),
  /** The commit that evidence must be about, or a digest where the change has none. */
  headCommit: z.string().optional(),
  /** How a reviewer gets the diff. */
  diffCommand: z.string().optional(),
  /** How a reviewer gets what changed since an earlier commit, for which `{from}` stands. */
  diffSinceCommand: z.string().optional(),
})

/** A path as git writes it, from one that a caller may have taken from Windows or from a shell. */
function asGitPath(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/\/+(\.\/+)*/g, '/')
    .replace(/^\.?\//, '')
}

const callersFileSchema = writtenFileSchema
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

/** A change as a program describes it. */
export const changeSchema = storedChangeSchema.extend({ files: z.array(callersFileSchema) })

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

export function isHead(commit: string | undefined, { headCommit }: Change): boolean {
  return commit !== undefined && commit === headCommit?.toLowerCase()
}

export function shortCommitId(commit: string): string {
  return commit.slice(0, 7)
}

export function isCommitId(text: string): boolean {
  return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text)
}
