// This folder turns an agent's answer into a validated report, and encodes reports as records for a pull request.
// This file holds the report's schema and `parseReport`.
import * as z from 'zod'
import { isCommitId, type Change } from '../../diff/change.js'
import { ReviewTierError } from '../../util/error.js'
import { clip, decodeText, digest, formatNumber, unknownName } from '../../util/text.js'
import { isMapping, validate } from '../../util/validation.js'
import { UnusableAnswer, extractReports } from './answer.js'
import { withChangedPath, withReadablePlace } from './placement.js'

export const MAX_REPORT_MEBIBYTES = 8
const MAX_FINDINGS = 10_000
const MIN_COMMIT_ID_LENGTH = 7
const FINDING_ID = /^[0-9a-f]{12}$/i

/** A finding's id uses only this many characters of its title or cause, so shortening a record keeps the ids. */
export const IDENTIFYING_LENGTH = 200

/** Ordered from most to least severe. */
export const SEVERITIES = ['critical', 'major', 'minor', 'nit', 'question'] as const
export const ORIGINS = ['introduced', 'activated', 'pre-existing'] as const
export const LEVELS = ['low', 'medium', 'high'] as const
export type Severity = (typeof SEVERITIES)[number]
export type Origin = (typeof ORIGINS)[number]
type Level = (typeof LEVELS)[number]

type Fields = Record<string, unknown>

/** An object schema that ignores the case of keys and treats `null` and `''` as absent, since models write both. */
function lenientObject<Shape extends z.ZodRawShape>(
  shape: Shape,
  normalise = (fields: Fields): Fields => fields,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const tidy = (given: unknown): unknown => {
    if (!isMapping(given)) return given
    const present = Object.entries(given).filter(([, value]) => value !== null && value !== '')
    return normalise(Object.fromEntries(present.map(([key, value]) => [key.toLowerCase(), value])))
  }
  return z.preprocess(tidy, z.object(shape))
}

/** An enum schema that also accepts synonyms, any letter case, and a space or underscore in place of a hyphen. */
function lenientEnum<const Word extends string>(
  words: readonly Word[],
  synonyms: Partial<Record<NoInfer<Word>, string[]>> = {},
): z.ZodType<Word> {
  const read = z.string().transform((given, context) => {
    const spelling = given.trim().toLowerCase().replace(/[_ ]/g, '-')
    const word = words.find((one) => one === spelling || synonyms[one]?.includes(spelling))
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

const optionalText = (meaning: string): z.ZodOptional<z.ZodString> => z.string().optional().describe(meaning)

const severitySchema = lenientEnum(SEVERITIES, {
  critical: ['p0', 'error', 'blocker', 'blocking', 'severe'],
  major: ['p1', 'warning', 'high', 'medium', 'moderate', 'important'],
  minor: ['p2', 'low'],
  nit: ['p3', 'info', 'nitpick', 'trivial', 'suggestion'],
})

// A report's id is the digest of its JSON, so the order of these keys must stay as it is.
const findingFields = {
  severity: severitySchema.optional(),
  title: z.string().trim().min(1, 'is empty').describe('The consequence, in one line of plain text.'),
  path: z
    .string()
    .transform((path) => path.replace(/^\.\//, ''))
    .optional()
    .describe('From the root of the repository.'),
  line: z.int().optional(),
  endLine: z.int().optional().describe('The last line, if the finding is about several.'),
  side: z.enum(['new', 'old']).optional().describe('old for a removed line.'),
  detail: optionalText('The evidence, in Markdown.'),
  fix: optionalText('What to do, or the precise question.'),
  suggestion: optionalText('Code that replaces exactly the lines from line to endLine.'),
  category: optionalText('A word or two for the kind of bug.'),
  cause: optionalText('The root of the bug, as path:line. Findings that share one are merged.'),
  impact: lenientEnum(LEVELS).optional(),
  probability: lenientEnum(LEVELS).optional(),
  origin: lenientEnum(ORIGINS, { 'pre-existing': ['preexisting'] }).optional(),
  context: lenientEnum(['tracked-deferral', 'justified-design', 'justified-suppression']).optional(),
}

const findingSchema = lenientObject(findingFields, withReadablePlace).transform(({ severity, ...finding }, context) => {
  const { impact, probability } = finding
  const known = severity ?? (impact && probability && severityOf(impact, probability))
  if (known) return { severity: known, ...finding }
  context.addIssue({ code: 'custom', path: ['severity'], message: 'is missing. Give it, or impact and probability.' })
  return z.NEVER
})

const verdictSchema = lenientObject({
  finding: z.string().trim().describe('The id that the brief gives.'),
  verdict: lenientEnum(['confirmed', 'refuted', 'fixed']),
  reason: optionalText('Why, with file and line. Needed unless the finding is confirmed.'),
  severity: severitySchema.optional().describe('From verify: the right severity, if the reported one is wrong.'),
}).refine(({ verdict, reason }) => verdict === 'confirmed' || Boolean(reason?.trim()), {
  path: ['reason'],
  error: 'is missing. A finding is refuted or called fixed only with a reason.',
})

const RISK_RANGE = 'must be a whole number from 0 to 100.'

/** Keeps `risk` only in a report of the `risk` lens. Other reviewers may add their own, such as "low". */
function withReadableRisk({ risk, ...fields }: Fields): Fields {
  if (risk === undefined || typeof fields.lens !== 'string' || fields.lens.trim().toLowerCase() !== 'risk')
    return fields
  return { findings: [], ...fields, risk: typeof risk === 'string' && /^\d+$/.test(risk) ? Number(risk) : risk }
}

/** Identifies one of several reviewers that share a lens, as in part 2 of 3. */
const partSchema = z
  .object({ number: z.int().positive(), of: z.int().positive() })
  .refine(({ number, of }) => number <= of, 'has a number above its "of".')

export type Part = z.output<typeof partSchema>

const reportFields = {
  lens: z.string().trim().toLowerCase().max(40),
  commit: z
    .string()
    .trim()
    .toLowerCase()
    .max(200)
    .describe('The full id of the commit reviewed, as the brief gives it.'),
  status: lenientEnum(['complete', 'incomplete']).describe('incomplete if the change could not be reviewed whole.'),
  reviewer: z
    .string()
    .transform((name) => clip(name, 100))
    .optional()
    .describe('Any name.'),
  summary: optionalText('What was checked, and whether the build was verified.'),
  findings: z.array(findingSchema),
  verdicts: z.array(verdictSchema).optional().describe('Only on findings that the brief lists with their ids.'),
  risk: z
    .int(RISK_RANGE)
    .min(0, RISK_RANGE)
    .max(100, RISK_RANGE)
    .optional()
    .describe('Only for the risk lens: from 0 to 100.'),
  part: partSchema
    .optional()
    .describe('Only where several reviewers share a lens, which is filled once all have reported.'),
}

export const reportSchema = lenientObject(reportFields, withReadableRisk)

export type Report = z.output<typeof reportSchema>
export type ReportedFinding = Report['findings'][number]

/** An agent's raw answer, with the name to use for it in error messages. */
export interface ReportFile {
  name: string
  content: string | Uint8Array
}

/** Check this before validating a report, because validation uses memory for every invalid entry. */
export function hasTooManyEntries(report: unknown): boolean {
  return isMapping(report) && Object.values(report).some((list) => Array.isArray(list) && list.length > MAX_FINDINGS)
}

type ReviewedChange = Pick<Change, 'files' | 'headCommit'>

/** Expands an abbreviated id of the head commit to the full id. Any other id is returned unchanged. */
function fullCommitId(commit: string, { headCommit = '' }: ReviewedChange): string {
  const isShortened = commit.length >= MIN_COMMIT_ID_LENGTH && isCommitId(headCommit) && headCommit.startsWith(commit)
  return isShortened ? headCommit : commit
}

function readReport(written: unknown, problem: string, change: ReviewedChange): Report {
  if (hasTooManyEntries(written)) {
    throw new UnusableAnswer(`findings: has over ${formatNumber(MAX_FINDINGS)} entries, the limit. Split it.`)
  }
  const report = validate(reportSchema, written, problem, 'invalid-report')
  // A confirmed finding blocks the change even if the gate has never seen it, so a malformed id is rejected.
  const invalid = report.verdicts?.find(({ verdict, finding }) => verdict === 'confirmed' && !FINDING_ID.test(finding))
  if (invalid) {
    const remedy = 'Give the id that the brief lists, or report it under findings.'
    throw new UnusableAnswer(`verdicts: "${clip(invalid.finding, 60)}" is not the id of a finding. ${remedy}`)
  }
  return {
    ...report,
    commit: fullCommitId(report.commit, change),
    findings: report.findings.map((finding) => withChangedPath(change.files, finding)),
  }
}

/** Compares two reports from one answer, which may repeat its report. Empty and absent `verdicts` are equal. */
function areSame(one: Report, other: Report): boolean {
  const meaningOf = ({ verdicts = [], ...report }: Report): string => digest([report, verdicts])
  return meaningOf(one) === meaningOf(other)
}

/** Parses the report in an agent's answer, and normalises its commit id and paths to match those of the change. */
export function parseReport({ name, content }: ReportFile, lenses: string[], change: ReviewedChange): Report {
  const problem = `${name} is not a valid report`
  try {
    if (content.length > MAX_REPORT_MEBIBYTES * 1024 * 1024) {
      throw new UnusableAnswer(`it is over ${MAX_REPORT_MEBIBYTES} MiB, the limit. Shorten or split it.`)
    }
    const [first, ...others] = extractReports(decodeText(content))
    const report = readReport(first, problem, change)
    if (!others.every((other) => areSame(report, readReport(other, problem, change)))) {
      throw new UnusableAnswer('it holds two different reports. Keep one in each file, or run the reviewer again.')
    }
    if (!lenses.includes(report.lens)) throw new UnusableAnswer(`lens: ${unknownName('lens', report.lens, lenses)}`)
    return report
  } catch (error) {
    if (!(error instanceof UnusableAnswer)) throw error
    throw new ReviewTierError(`${problem}: ${error.message}`, { code: 'invalid-report' })
  }
}
