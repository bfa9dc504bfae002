import * as z from 'zod'
import { evidenceSchema } from '../change/evidence.js'
import { changeSchema } from '../change/model.js'
import type { Source } from '../change/source.js'
import type { Result } from '../gate/model.js'
import { ReviewTierError } from '../util/error.js'
import { readUserFile } from '../util/files.js'
import { isMapping, parseJson, validate } from '../util/validation.js'

const FORMAT = 'review-tier/change'
const VERSION = 1

const texts = z.record(z.string(), z.string()).default({})

const savedSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  change: changeSchema,
  evidence: evidenceSchema.prefault({}),
  targetFiles: texts,
  proposedFiles: texts,
})

/** All that was read to reach this result, so that it can be judged again offline. */
export function savedText({ change, basis }: Result): string {
  const saved = {
    format: FORMAT,
    version: VERSION,
    change: { ...change, attributes: undefined },
    evidence: evidenceSchema.parse(basis.evidence),
    targetFiles: Object.fromEntries(basis.targetFiles),
    proposedFiles: Object.fromEntries(basis.proposedFiles),
  }
  return `${JSON.stringify(saved, null, 2)}\n`
}

export function savedSource(path: string): Source {
  return {
    async read() {
      const [problem, remedy] = [`${path} is not a saved pull request`, 'Make one with --save.']
      const written = parseJson(
        new TextDecoder().decode(await readUserFile(path, 'saved pull request', 256)),
        problem,
        remedy,
      )
      if (!isMapping(written) || written.format !== FORMAT) throw new ReviewTierError(`${problem}. ${remedy}`)
      if (Number(written.version) > VERSION)
        throw new ReviewTierError(`${path} was saved by a later release. Update review-tier.`)
      const { change, evidence, targetFiles, proposedFiles } = validate(savedSchema, written, problem)
      return {
        change,
        evidence,
        targetFiles: new Map(Object.entries(targetFiles)),
        proposedFiles: new Map(Object.entries(proposedFiles)),
      }
    },
    readTeam: () =>
      Promise.resolve({
        unreadable: 'it was not read when the pull request was saved. Save it again under this policy',
      }),
  }
}
