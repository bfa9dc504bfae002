// Follows `extends` recursively from one policy file, validates each file, and merges them.
import type { PolicyError } from '../util/error.js'
import { groupBy } from '../util/lists.js'
import { readDocument, type PolicyDocument } from './document.js'
import { invalidPolicy } from './errors.js'
import { mergeFiles, valueAt } from './merge.js'
import { resolvePolicy, type Layer, type Policy, type PolicyFile } from './policy.js'
import { isShared, keyOf, references, type Reference } from './references.js'
import { ownLensNames, policySchema } from './schema.js'

const MAX_FILES = 10

export interface FileRequest {
  reference: Reference
  /** The file whose `extends` names it. */
  from: PolicyFile
}

/** `unreadable` is reported as an error in the file that has the `extends`. A `skipped` file is silently left out. */
export type FileAnswer = PolicyFile | { unreadable: string } | 'skipped'

/** Yields a request for each file and is resumed with the answer, so the caller may read synchronously or not. */
type FileRequests<Outcome> = Generator<FileRequest, Outcome, FileAnswer>

interface FoundFile {
  file: PolicyFile
  /** Set for a secret file and every file that it extends. It is reported in place of their real errors. */
  redactedError?: PolicyError
}

interface ParsedFile extends FoundFile {
  document: PolicyDocument
}

/** In a file of another repository, `./path.yml` means that repository at the same ref. */
function seenFrom({ place }: PolicyFile, reference: Reference): Reference {
  return place && isShared(place) && !isShared(reference) ? { ...place, path: reference.path } : reference
}

function placeKey({ place }: PolicyFile): string {
  return place ? keyOf(place) : ''
}

function secrecyMessage({ name }: PolicyFile): string {
  const reason = 'Its errors are not shown, since only this change names it and it may be private.'
  return `${name} is not a valid policy. ${reason} Run review-tier lint to see them.`
}

/** Collects all the files of a policy, and the errors that prevented any from being read. */
class FileWalk {
  /** The files in merge order: each comes after all the files that it extends. */
  readonly parsed: ParsedFile[] = []
  readonly errors: PolicyError[] = []
  /** Whether a file is missing from `parsed`, in which case the lenses that it defines are unknown. */
  hasMissingFiles = false
  private readonly seen = new Set<string>()

  report({ redactedError }: FoundFile, errors: PolicyError[]): void {
    for (const problem of errors) this.errors.push(redactedError ?? problem)
  }

  /** `chain` lists the files whose `extends` led to this one, for detecting cycles. */
  *visit(found: FoundFile, chain: PolicyFile[]): FileRequests<void> {
    const { file } = found
    this.seen.add(placeKey(file))
    const document = readDocument(file)
    if (Array.isArray(document)) {
      this.hasMissingFiles = true
      this.report(found, document)
      return
    }

    // A reference that is not valid is reported when the whole file is checked.
    const named = references.safeParse(valueAt(document.written, ['extends']))
    this.hasMissingFiles ||= !named.success
    for (const [index, reference] of (named.data ?? []).entries()) {
      if (this.seen.size > MAX_FILES) break
      const line = document.lineOf(['extends', index])
      yield* this.follow(found, seenFrom(file, reference), line, [...chain, file])
    }
    this.parsed.push({ ...found, document })
  }

  private *follow(found: FoundFile, reference: Reference, line: number, chain: PolicyFile[]): FileRequests<void> {
    const problem = (message: string): PolicyError => ({
      file: found.file.name,
      line,
      message: `extends: ${message}`,
    })
    const refuse = (message: string): void => {
      this.hasMissingFiles = true
      this.report(found, [problem(message)])
    }

    const answer = yield { reference, from: found.file }
    if (answer === 'skipped') return
    if ('unreadable' in answer) {
      this.seen.add(keyOf(reference))
      refuse(answer.unreadable)
      return
    }

    const key = placeKey(answer)
    const cycleStart = chain.findIndex((file) => placeKey(file) === key)
    if (cycleStart >= 0) {
      const cycle = [...chain.slice(cycleStart), answer].map(({ name }) => name).join(' → ')
      refuse(`these files make a circle: ${cycle}. Remove one of its steps.`)
      return
    }
    // A file that two others extend applies once, in its first position.
    if (this.seen.has(key)) return
    this.seen.add(key)
    if (this.seen.size > MAX_FILES) {
      refuse(`a policy may have ${MAX_FILES} files, and ${answer.name} is one more. Join some of them.`)
      return
    }
    const redactedError = found.redactedError ?? (answer.isSecret ? problem(secrecyMessage(answer)) : undefined)
    yield* this.visit({ file: { ...answer, isSecret: redactedError !== undefined }, redactedError }, chain)
  }
}

function lensNamesIn(files: ParsedFile[]): string[] {
  return files.flatMap(({ document }) => ownLensNames(document.written))
}

function byFileAndLine(errors: PolicyError[]): PolicyError[] {
  const byFile = groupBy(errors, ({ file }) => file)
  return [...byFile.values()].flatMap((ofFile) => ofFile.toSorted((a, b) => a.line - b.line))
}

/**
 * Throws a `ReviewTierError` that lists every error. Each file is validated separately, so an error is reported with
 * its file and line even if a later file replaces the value. Only lens names are shared between the files.
 */
export function* followExtends(root: PolicyFile): FileRequests<Policy> {
  const walk = new FileWalk()
  yield* walk.visit({ file: root }, [])

  const { parsed, hasMissingFiles } = walk
  const allLenses = lensNamesIn(parsed)
  const quotableLenses = lensNamesIn(parsed.filter(({ file }) => !file.isSecret))
  const schema = policySchema(quotableLenses, (lens) => hasMissingFiles || allLenses.includes(lens))
  const layers: Layer[] = []
  for (const found of parsed) {
    const settings = found.document.check(schema)
    if (Array.isArray(settings)) walk.report(found, settings)
    else layers.push({ ...found.file, settings })
  }
  if (walk.errors.length > 0) throw invalidPolicy(byFileAndLine(walk.errors))

  const merged = schema.parse(mergeFiles(parsed.map(({ document }) => document.written)))
  return resolvePolicy(merged, layers)
}
