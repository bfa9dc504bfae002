// Follows `extends` from one policy file through all that it names, checks each file, and merges them.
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

/** `unreadable` becomes a mistake of the file that asked. Without a `skipped` file, the policy goes on. */
export type FileAnswer = PolicyFile | { unreadable: string } | 'skipped'

/** Yields each file that it needs and is resumed with the answer, so the caller may read at once or asynchronously. */
type AskingForFiles<Outcome> = Generator<FileRequest, Outcome, FileAnswer>

interface FoundFile {
  file: PolicyFile
  /** For a secret file, and for every file that it leads to: the one mistake to report in place of its own. */
  standIn?: PolicyError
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
  const reason = 'Its mistakes are not shown, since only this change names it and it may be private.'
  return `${name} is not a valid policy. ${reason} Run review-tier lint to see them.`
}

/** Every file of a policy, and the mistakes that kept any from being read. */
class FileWalk {
  /** In the order of merging: each comes after all that it extends. */
  readonly parsed: ParsedFile[] = []
  readonly mistakes: PolicyError[] = []
  /** Whether some file is missing from `parsed`, and with it the lenses that it may define. */
  hasGaps = false
  private readonly seen = new Set<string>()

  report({ standIn }: FoundFile, mistakes: PolicyError[]): void {
    for (const problem of mistakes) this.mistakes.push(standIn ?? problem)
  }

  /** `chain` has the files that led to this one. */
  *visit(found: FoundFile, chain: PolicyFile[]): AskingForFiles<void> {
    const { file } = found
    this.seen.add(placeKey(file))
    const document = readDocument(file)
    if (Array.isArray(document)) {
      this.hasGaps = true
      this.report(found, document)
      return
    }

    // A reference that is not valid is reported when the whole file is checked.
    const named = references.safeParse(valueAt(document.written, ['extends']))
    this.hasGaps ||= !named.success
    for (const [index, reference] of (named.data ?? []).entries()) {
      if (this.seen.size > MAX_FILES) break
      const line = document.lineOf(['extends', index])
      yield* this.follow(found, seenFrom(file, reference), line, [...chain, file])
    }
    this.parsed.push({ ...found, document })
  }

  private *follow(found: FoundFile, reference: Reference, line: number, chain: PolicyFile[]): AskingForFiles<void> {
    const problem = (message: string): PolicyError => ({
      file: found.file.name,
      line,
      message: `extends: ${message}`,
    })
    const refuse = (message: string): void => {
      this.hasGaps = true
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
    const circleStart = chain.findIndex((file) => placeKey(file) === key)
    if (circleStart >= 0) {
      const circle = [...chain.slice(circleStart), answer].map(({ name }) => name).join(' → ')
      refuse(`these files make a circle: ${circle}. Remove one of its steps.`)
      return
    }
    // A file that two others extend applies once, in its first position.
    if (this.seen.has(key)) return
    this.seen.add(key)
    if (this.seen.size > MAX_FILES) {
      refuse(`a policy may have ${MAX_FILES} files, and ${answer.name} is one more. Join some of them.`)
      return
    }
    const standIn = found.standIn ?? (answer.isSecret ? problem(secrecyMessage(answer)) : undefined)
    yield* this.visit({ file: { ...answer, isSecret: standIn !== undefined }, standIn }, chain)
  }
}

function lensNamesIn(files: ParsedFile[]): string[] {
  return files.flatMap(({ document }) => ownLensNames(document.written))
}

function byFileAndLine(mistakes: PolicyError[]): PolicyError[] {
  const byFile = groupBy(mistakes, ({ file }) => file)
  return [...byFile.values()].flatMap((ofFile) => ofFile.toSorted((a, b) => a.line - b.line))
}

/**
 * Throws a `ReviewTierError` with every mistake. Each file is checked by itself, so that a mistake has its own file
 * and line even where a later file replaces the value. Only the names of lenses are common to all.
 */
export function* followExtends(root: PolicyFile): AskingForFiles<Policy> {
  const walk = new FileWalk()
  yield* walk.visit({ file: root }, [])

  const { parsed, hasGaps } = walk
  const allLenses = lensNamesIn(parsed)
  const quotableLenses = lensNamesIn(parsed.filter(({ file }) => !file.isSecret))
  const schema = policySchema(quotableLenses, (lens) => hasGaps || allLenses.includes(lens))
  const layers: Layer[] = []
  for (const found of parsed) {
    const settings = found.document.check(schema)
    if (Array.isArray(settings)) walk.report(found, settings)
    else layers.push({ ...found.file, settings })
  }
  if (walk.mistakes.length > 0) throw invalidPolicy(byFileAndLine(walk.mistakes))

  const merged = schema.parse(mergeFiles(parsed.map(({ document }) => document.written)))
  return resolvePolicy(merged, layers)
}
