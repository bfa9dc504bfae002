import * as z from 'zod'
import { isCommitId, type Change } from '../change/model.js'
import { messageOf, ReviewTierError } from '../util/error.js'
import { clip, decodeText, formatNumber, unknownName } from '../util/text.js'
import { isMapping, parseJson, validate } from '../util/validation.js'

export const LARGEST_REPORT_MEBIBYTES = 8
const MOST_FINDINGS = 10_000

/** Most serious first. */
export const SEVERITIES = ['critical', 'major', 'minor', 'nit', 'question'] as const
export const ORIGINS = ['introduced', 'activated', 'pre-existing'] as const
export const LEVELS = ['low', 'medium', 'high'] as const
export type Severity = (typeof SEVERITIES)[number]
export type Origin = (typeof ORIGINS)[number]
type Level = (typeof LEVELS)[number]

/** Models write `null` or an empty text for what they leave out, and capitalise as they please. */
function entry<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const tidy = (given: unknown): unknown => {
    if (!isMapping(given)) return given
    const present = Object.entries(given).filter(([, value]) => value !== null && value !== '')
    return Object.fromEntries(present.map(([key, value]) => [key.toLowerCase(), value]))
  }
  return z.preprocess(tidy, z.object(shape))
}

function term<const Word extends string>(words: readonly Word[], synonyms: [string, Word][] = []): z.ZodType<Word> {
  const meanings = new Map([...words.map((word): [string, Word] => [word, word]), ...synonyms])
  const read = z.string().transform((given, context) => {
    const word = meanings.get(given.trim().toLowerCase().replace(/[_ ]/g, '-'))
    if (word === undefined) context.addIssue(unknownName('value', given, words))
    return word ?? z.NEVER
  })
  return read.meta({ enum: [...words] })
}

function severityOf(impact: Level, probability: Level): Severity {
  const risk = (LEVELS.indexOf(impact) + 1) * (LEVELS.indexOf(probability) + 1)
  if (risk >= 6) return 'critical'
  return risk >= 3 ? 'major' : 'minor'
}

const prose = (meaning: string): z.ZodOptional<z.ZodString> => z.string().optional().describe(meaning)

const findingSchema = entry({
  severity: term(SEVERITIES, [
    ['error', 'critical'],
    ['blocker', 'critical'],
    ['warning', 'major'],
  ]).optional(),
  title: z.string().trim().min(1, 'is empty').describe('The consequence, in one line of plain text.'),
  path: z
    .string()
    .transform((path) => path.replace(/^\.\//, ''))
    .optional()
    .describe('From the root of the repository.'),
  line: z
    .preprocess(
      (line) => (typeof line === 'string' ? Number(line) : line),
      z.int('must be one line number').nonnegative(),
    )
    .optional(),
  side: term(
    ['new', 'old'],
    [
      ['right', 'new'],
      ['left', 'old'],
    ],
  )
    .optional()
    .describe('old for a removed line.'),
  detail: prose('The evidence, in Markdown.'),
  fix: prose('What to do, or the precise question.'),
  suggestion: prose('Code that replaces exactly that line.'),
  category: prose('A word or two for the kind of fault.'),
  cause: prose('The root of the fault, as path:line. Findings that share one are merged.'),
  impact: term(LEVELS).optional(),
  probability: term(LEVELS).optional(),
  origin: term(ORIGINS, [['preexisting', 'pre-existing']]).optional(),
  context: term(['tracked-deferral', 'justified-design', 'justified-suppression']).optional(),
}).transform(({ severity, ...finding }, context) => {
  const { impact, probability } = finding
  const known = severity ?? (impact && probability && severityOf(impact, probability))
  if (known) return { severity: known, ...finding }
  context.addIssue({ code: 'custom', path: ['severity'], message: 'is missing. Give it, or impact and probability.' })
  return z.NEVER
})

const verdictSchema = entry({
  finding: z.string().trim().describe('The id that the brief gives.'),
  verdict: term(['confirmed', 'refuted', 'fixed']),
  reason: prose('Why, with file and line. Needed unless the finding is confirmed.'),
}).refine(({ verdict, reason }) => verdict === 'confirmed' || Boolean(reason?.trim()), {
  path: ['reason'],
  error: 'is missing. A finding is refuted or called fixed only with a reason.',
})

export const reportSchema = entry({
  lens: z.string().trim().toLowerCase().max(40),
  commit: z
    .string()
    .trim()
    .toLowerCase()
    .max(200)
    .describe('The full id of the commit reviewed, as the brief gives it.'),
  status: term(['complete', 'incomplete']).describe('incomplete if the change could not be reviewed whole.'),
  reviewer: z
    .string()
    .transform((name) => clip(name, 100))
    .optional()
    .describe('Any name.'),
  summary: prose('What was checked, and whether the build was verified.'),
  findings: z.array(findingSchema),
  verdicts: z.array(verdictSchema).optional().describe('Only on findings that the brief lists with their ids.'),
})

export type Report = z.output<typeof reportSchema>
export type ReportedFinding = Report['findings'][number]

/** What an agent answered, under a name for messages. */
export interface ReportFile {
  name: string
  content: string | Uint8Array
}

function withoutFence(text: string): string {
  const [opening, fence] = /^(`{3,}|~{3,}) ?\w*/.exec(text) ?? []
  return opening && fence && text.endsWith(fence) ? text.slice(opening.length, -fence.length) : text
}

/** Counted before validation, which takes memory for every faulty entry. */
export function hasTooManyEntries(report: unknown): boolean {
  return isMapping(report) && Object.values(report).some((list) => Array.isArray(list) && list.length > MOST_FINDINGS)
}

const SHORTEST_COMMIT_ID = 7

/** Reviewers shorten the head's id as git does. */
function wholeCommit(commit: string, headCommit: string | undefined): string {
  const isShortened = commit.length >= SHORTEST_COMMIT_ID && headCommit?.startsWith(commit)
  return isShortened && headCommit && isCommitId(headCommit) ? headCommit : commit
}

export function parseReport(
  { name, content }: ReportFile,
  lenses: string[],
  change: Pick<Change, 'files' | 'headCommit'>,
): Report {
  const problem = `${name} is not a valid report`
  const invalid = (message: string): ReviewTierError => new ReviewTierError(message, { code: 'invalid-report' })
  if (content.length > LARGEST_REPORT_MEBIBYTES * 1024 * 1024) {
    throw invalid(`${problem}: it is over ${LARGEST_REPORT_MEBIBYTES} MiB, the limit. Shorten or split it.`)
  }
  const remedy = 'A report is one JSON object with lens, commit, status and findings. Run the reviewer again.'
  let written: unknown
  try {
    written = parseJson(withoutFence(decodeText(content).trim()), problem, remedy)
  } catch (error) {
    throw invalid(messageOf(error))
  }
  if (hasTooManyEntries(written)) {
    throw invalid(`${problem}: findings: has over ${formatNumber(MOST_FINDINGS)} entries, the limit. Split it.`)
  }
  const report = validate(reportSchema, written, problem, 'invalid-report')
  if (lenses.includes(report.lens)) return { ...report, commit: wholeCommit(report.commit, change.headCommit) }
  throw invalid(`${problem}:\nlens: ${unknownName('lens', report.lens, lenses)}`)
}
