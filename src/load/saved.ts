// Saves a pull request and everything that was read for it to a file, so that it can be evaluated again offline.
import * as z from 'zod'
import { reportSchema } from '../agents/report/report.js'
import { storedChangeSchema } from '../diff/change.js'
import type { Dialect } from '../diff/code-owners.js'
import type { Files, SharedContent, Source } from '../forge/interface/source.js'
import type { ForgeTraits } from '../forge/interface/traits.js'
import { originalsSchema } from '../gate/credit/originals.js'
import { evidenceSchema } from '../gate/evidence.js'
import type { LocalReviews } from '../gate/model.js'
import { keyOf, nameOf, type SharedFile } from '../policy/references.js'
import { ReviewTierError } from '../util/error.js'
import { decodeText } from '../util/text.js'
import { isMapping, parseJson, timestamp, validate } from '../util/validation.js'
import type { Evaluation, Stored } from './evaluate.js'
import type { SharedFiles } from './extends.js'

const FORMAT = 'review-tier/change'
const VERSION = 1
const NOT_SAVED = 'it was not read when the pull request was saved. Save it again under this policy'

const textsSchema = z.record(z.string(), z.string()).default({})
type Texts = z.output<typeof textsSchema>

const sharedTextSchema = z.union([
  z.object({ repository: z.string(), text: z.string() }),
  z.object({ unreadable: z.string() }),
])
type SharedTexts = Record<string, z.output<typeof sharedTextSchema>>

/** The contents of the local store for the change. Its diffs are saved with the rest of the evidence. */
const storedSchema = z.object({
  reports: z.array(
    z
      .object({ report: reportSchema, storedAt: timestamp, diff: z.string().optional(), doubt: z.string().optional() })
      .transform(({ doubt, ...stored }) => ({ ...stored, otherBase: doubt !== undefined })),
  ),
  overrulings: z.array(z.object({ findingId: z.string(), by: z.string(), reason: z.string(), storedAt: timestamp })),
  // A lost report without a date is treated as the most recent one.
  lost: z.array(z.object({ lens: z.string(), storedAt: timestamp.default('9998-01-01T00:00:00.000Z') })),
  failedCheck: z.string().optional(),
})

/** Instead of storing an earlier commit's diff, a file may mark it as the `same` as the current one. */
const savedEvidenceSchema = evidenceSchema.extend({ comparisons: z.record(z.string(), z.string()).default({}) })

const savedSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  /** The name in the source's `ForgeTraits`, optionally followed by a comma and a remark. */
  forge: z.string().optional(),
  hasOwnPolicy: z.boolean().optional(),
  /** Whether CODEOWNERS was looked for. If it was found, it is among `targetFiles`. */
  readCodeOwners: z.boolean().optional(),
  dialect: z.string().optional(),
  change: storedChangeSchema,
  evidence: savedEvidenceSchema.prefault({}),
  stored: storedSchema.optional(),
  originals: originalsSchema.optional(),
  targetFiles: textsSchema,
  proposedFiles: textsSchema,
  /** The files of other repositories that the policy extends. */
  sharedFiles: z.record(z.string(), sharedTextSchema).default({}),
})

function asTexts(files: Files): Texts {
  return Object.fromEntries([...files].map(([path, content]) => [path, decodeText(content)]))
}

function pick(texts: Texts, paths: string[]): Files {
  const wanted = new Set(paths)
  const found = Object.entries(texts).filter(([path]) => wanted.has(path))
  return new Map(found.map(([path, text]) => [path, Buffer.from(text)]))
}

function asSharedTexts({ readings }: SharedFiles): SharedTexts | undefined {
  if (readings.size === 0) return undefined
  const texts: SharedTexts = {}
  for (const [key, reading] of readings) {
    texts[key] = 'content' in reading ? { repository: reading.repository, text: decodeText(reading.content) } : reading
  }
  return texts
}

function pickShared(texts: SharedTexts, file: SharedFile): SharedContent {
  const saved = texts[keyOf(file)]
  if (!saved) throw new ReviewTierError(`Could not read ${nameOf(file)}: ${NOT_SAVED}.`)
  if ('unreadable' in saved) throw new ReviewTierError(saved.unreadable, { code: 'not-found' })
  return { repository: saved.repository, content: Buffer.from(saved.text) }
}

/** The file format stores `otherBase` as a string in the `doubt` field. */
function asSavedStore({ reports, overrulings, lost, failedCheck }: LocalReviews): z.input<typeof storedSchema> {
  const saved = reports.map(({ otherBase, ...stored }) => ({ ...stored, doubt: otherBase ? 'other base' : undefined }))
  return { reports: saved, overrulings, lost, failedCheck }
}

export function savedText({ result, input, originals, snapshot, files, sharedFiles }: Evaluation): string {
  const saved = {
    format: FORMAT,
    version: VERSION,
    forge: result.terms.name,
    hasOwnPolicy: snapshot.hasOwnPolicy,
    readCodeOwners: result.change.codeOwners && true,
    dialect: result.change.codeOwners?.dialect,
    change: { ...result.change, attributes: undefined, codeOwners: undefined },
    // Parsing drops the extra fields that a forge adds to a review for its own use.
    evidence: evidenceSchema.parse(input.evidence),
    stored: input.local && asSavedStore(input.local),
    originals: originalsSchema.optional().parse(originals),
    targetFiles: asTexts(files.target),
    proposedFiles: asTexts(files.proposed),
    sharedFiles: asSharedTexts(sharedFiles),
  }
  return `${JSON.stringify(saved, null, 2)}\n`
}

/** The forges and CODEOWNERS dialects that a saved file may name. The first of each is the default. */
export interface Known {
  traits: [ForgeTraits, ...ForgeTraits[]]
  dialects: [Dialect, ...Dialect[]]
}

/** Returns the CODEOWNERS dialect. If the file names none, it is inferred from `forge` or the path of CODEOWNERS. */
function dialectOf({ dialect, forge = '', targetFiles }: z.output<typeof savedSchema>, { dialects }: Known): Dialect {
  return (
    dialects.find(({ name }) => (dialect ?? forge.toLowerCase()).endsWith(name)) ??
    dialects.find(({ paths }) => paths.some((path) => path in targetFiles)) ??
    dialects[0]
  )
}

/** Parses a saved pull request into a source. `name` identifies the file in error messages. */
export function savedSource(text: string, name: string, known: Known): Source & { stored?: Stored } {
  const problem = `${name} is not a saved pull request`
  const remedy = 'Make one with --save.'
  const written = parseJson(text, problem, remedy)
  if (!isMapping(written) || written.format !== FORMAT) throw new ReviewTierError(`${problem}. ${remedy}`)
  if (Number(written.version) > VERSION) {
    throw new ReviewTierError(`${name} was saved by a later release. Update review-tier.`)
  }
  const saved = validate(savedSchema, written, problem)
  const { forge, hasOwnPolicy, readCodeOwners, change, targetFiles, proposedFiles, sharedFiles } = saved
  const { comparisons, ...evidence } = saved.evidence
  for (const [commit, comparison] of Object.entries(comparisons)) {
    if (comparison === 'same') evidence.earlierDiffs[commit] ??= change.files
  }
  return {
    traits: known.traits.find((traits) => traits.name === forge?.split(',')[0]) ?? known.traits[0],
    stored: saved.stored && { ...saved.stored, earlierDiffs: {}, warnings: [] },
    read: () =>
      Promise.resolve({
        change,
        evidence,
        originals: saved.originals,
        hasOwnPolicy,
        dialect: readCodeOwners ? dialectOf(saved, known) : undefined,
        readFiles: ({ target, proposed }) =>
          Promise.resolve({ target: pick(targetFiles, target), proposed: pick(proposedFiles, proposed) }),
      }),
    readSharedFile: (file) => Promise.resolve(pickShared(sharedFiles, file)),
    readTeam: () => Promise.resolve({ unreadable: NOT_SAVED }),
  }
}
