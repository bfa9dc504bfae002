import * as z from 'zod'
import { ReviewTierError } from '../util/error.js'
import { validate } from '../util/validation.js'
import { readDocument } from './document.js'
import { invalidPolicy } from './errors.js'
import { followExtends, type FileAnswer } from './extends.js'
import { DEFAULT_POLICY_PATH } from './names.js'
import { defaultPolicy, givenFile, type Policy } from './policy.js'
import { isShared, nameOf, type Reference } from './references.js'
import { policySchema } from './schema.js'

type Yaml = string | Uint8Array

function isYaml(given: unknown): given is Yaml {
  return typeof given === 'string' || ArrayBuffer.isView(given)
}

const extendedSchema = z.record(z.string(), z.custom<Yaml>(isYaml, 'must be YAML, as text or bytes'))

function findAmong(given: unknown, reference: Reference): FileAnswer {
  const extended = new Map(Object.entries(validate(extendedSchema, given, 'The extended files are not valid')))
  const name = nameOf(reference)
  const content = extended.get(name) ?? extended.get(`./${name}`)
  if (content === undefined) return { unreadable: `${name} is not among the files given to parsePolicy. Add it.` }
  return { name, content, place: reference, path: isShared(reference) ? undefined : reference.path }
}

/** Validates only this file, and leaves the files that it extends for `reviewChange` to read. */
function unresolvedPolicy(name: string, yaml: Yaml): Policy {
  const file = givenFile(name, yaml)
  const document = readDocument(file)
  // Any lens may be defined in one of the files that are not read yet.
  const checked = Array.isArray(document) ? document : document.check(policySchema([], () => true))
  if (Array.isArray(checked)) throw invalidPolicy(checked)
  return { ...defaultPolicy(), unresolved: file }
}

/**
 * Parses a policy from YAML. Throws a `ReviewTierError` that lists every error with its file and line.
 * `file` is the policy's name in messages, and the `review-gate` rule fires on changes to that path.
 * `extended` maps the names of the files that it extends to their contents. Without it, a policy with `extends` works
 * only with `reviewChange` and `reviewAndPublish`, which read those files themselves.
 */
export function parsePolicy(yaml: Yaml, file: string = DEFAULT_POLICY_PATH, extended?: Record<string, Yaml>): Policy {
  if (!isYaml(yaml)) throw new ReviewTierError('A policy is YAML, as text or bytes.')
  validate(z.string(), file, "The name of the policy's file is not valid")
  const walk = followExtends(givenFile(file, yaml))
  let step = walk.next()
  while (!step.done) {
    if (!extended) return unresolvedPolicy(file, yaml)
    step = walk.next(findAmong(extended, step.value.reference))
  }
  return step.value
}
