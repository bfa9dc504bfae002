import type { ClassifiedFile } from '../classify/classify.js'
import { subjectOf, type Commit } from '../diff/change.js'
import { patchOf } from '../diff/patch.js'
import { MAX_QUOTE_LENGTH } from '../rules/matching/result.js'
import { clip } from '../util/text.js'

export interface AnnotatedCommit {
  id?: string
  subject: string
  /** The Conventional Commits type, such as `fix`, or `other`. */
  type: string
  notes: ('fixes-feature' | 'replies-to-review' | 'defers' | 'repeats-subject')[]
}

export interface CommitHistory {
  commits: AnnotatedCommit[]
  /** Lint and type-check suppressions that the diff adds. */
  suppressions: { path: string; line: number; text: string }[]
}

const MAX_SUBJECT_LENGTH = 200

const REVIEW_REPLY =
  /\b(address|appl(y|ie)|respond|per\b|after\b).{0,30}\b(review|feedback|comment|suggestion)|\breview (fix|feedback|comment)/i
const DEFERRAL =
  /\b(todo|follow[- ]?up|defer(s|red)?|out of scope|(later|separate|next) (pr|pull request|change|commit))\b/i
const SUPPRESSION =
  /(es|style)lint-disable|@ts-(ignore|expect-error|nocheck)|biome-ignore|noqa|type: ignore|(pylint|rubocop): ?disable|nolint|nosec|#!?\[allow\(|@SuppressWarnings|#pragma warning disable|@phpstan-ignore/

export function commitType(subject: string): string {
  const conventional = /^([a-z]{1,12})(\([^)]{0,100}\))?!?:/i.exec(subject)?.[1]
  const leadingWord = /^(fix|merge|revert)(e[sd]|up)?\b/i.exec(subject)?.[1]
  return (conventional ?? leadingWord ?? 'other').toLowerCase()
}

function annotateCommits(commits: Commit[]): AnnotatedCommit[] {
  const annotated: AnnotatedCommit[] = []
  const earlierSubjects = new Set<string>()
  let followsFeature = false
  for (const commit of commits) {
    const subject = clip(subjectOf(commit), MAX_SUBJECT_LENGTH)
    const type = commitType(subject)
    const notes: AnnotatedCommit['notes'] = []
    if (type === 'fix' && followsFeature) notes.push('fixes-feature')
    if (REVIEW_REPLY.test(subject)) notes.push('replies-to-review')
    if (DEFERRAL.test(commit.message)) notes.push('defers')
    if (earlierSubjects.has(subject)) notes.push('repeats-subject')
    annotated.push({ id: commit.id, subject, type, notes })
    earlierSubjects.add(subject)
    if (type === 'feat') followsFeature = true
  }
  return annotated
}

function suppressionsIn({ file, format }: ClassifiedFile): CommitHistory['suppressions'] {
  if (format !== 'program' || !SUPPRESSION.test(file.patch ?? '')) return []
  const lines = patchOf(file).lines.filter(({ sign, text }) => sign === '+' && SUPPRESSION.test(text))
  return lines.map(({ number, text }) => ({ path: file.path, line: number, text: clip(text.trim(), MAX_QUOTE_LENGTH) }))
}

export function summarizeHistory(commits: Commit[], files: ClassifiedFile[]): CommitHistory {
  return { commits: annotateCommits(commits), suppressions: files.flatMap(suppressionsIn) }
}
