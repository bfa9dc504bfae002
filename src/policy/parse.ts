import { isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml'
import { messageOf, ReviewTierError, type PolicyMistake } from '../util/error.js'
import { decodeText, plural } from '../util/text.js'
import {
  pastingMistakes,
  quotingMistake,
  schemaMistakes,
  syntaxMistake,
  describeIssue,
  type Mistake,
} from './mistakes.js'
import { withPresetSettings } from './merge.js'
import { DEFAULT_POLICY_PATH } from './names.js'
import { resolvePolicy, type Policy } from './policy.js'
import { readScalarsAsMeant } from './scalars.js'
import { ownLensNames, policySchema, type Settings } from './schema.js'

const LARGEST_POLICY = 1024 * 1024
const MOST_MISTAKES_SHOWN = 50

function yamlMistakes(text: string, document: Document): Mistake[] {
  const pasted = document.errors.length > 0 ? pastingMistakes(text) : []
  if (pasted.length > 0) return pasted
  // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
  const found = [...document.errors, ...document.warnings].map((error) => syntaxMistake(text, error))
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) return found
  const anchors = new Set<string | undefined>()
  visit(document, {
    Value: (_, { anchor }) => void anchors.add(anchor),
    Alias(_, { source, range }) {
      if (!anchors.has(source)) found.push(quotingMistake(text, range?.[0] ?? 0))
    },
    Map(_, { anchor, items }) {
      anchors.add(anchor)
      // YAML's own check takes quadratic time, and takes `Paths` and `paths` for two keys.
      const seen = new Set<string | undefined>()
      for (const key of items.map((pair) => pair.key).filter((key) => isScalar(key))) {
        const name = key.source?.toLowerCase()
        if (seen.has(name) || name === '__proto__') {
          found.push({ offset: key.range?.[0] ?? 0, message: 'this key is given twice, or is reserved. Rename it.' })
        }
        seen.add(name)
      }
    },
  })
  return found
}

function readSettings(text: string, lineCounter: LineCounter): Settings | Mistake[] {
  try {
    const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false })
    const mistakes = yamlMistakes(text, document)
    if (mistakes.length > 0) return mistakes
    const ambiguities = readScalarsAsMeant(document, text)
    if (ambiguities.length > 0) return ambiguities
    const written: unknown = document.toJS()
    // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
    JSON.stringify(written)
    const result = policySchema(ownLensNames(written)).safeParse(withPresetSettings(written), { error: describeIssue })
    return result.data ?? schemaMistakes(document, result.error.issues.slice(0, 1000))
  } catch (error) {
    const [cause] = messageOf(error).split('\n')
    return [{ offset: 0, message: `too many aliases or too much nesting (${cause ?? ''}). Write the values out.` }]
  }
}

function invalidPolicy(found: PolicyMistake[]): ReviewTierError {
  // Keyed by how each is shown, since YAML may complain of one thing several times.
  const mistakes = new Map(found.map((one) => [`${one.file}:${one.line}: ${one.message}`, one]))
  const heading = `The policy has ${plural(mistakes.size, 'mistake')}:`
  const shown = [...mistakes.keys()].slice(0, MOST_MISTAKES_SHOWN)
  return new ReviewTierError([heading, ...shown].join('\n'), {
    code: 'invalid-policy',
    mistakes: [...mistakes.values()],
  })
}

/**
 * Reads a policy from YAML. Throws a `ReviewTierError` that lists every mistake with its line.
 * `file` names the policy in messages, and is guarded by the `review-gate` rule.
 */
export function parsePolicy(yaml: string | Uint8Array, file: string = DEFAULT_POLICY_PATH): Policy {
  if (typeof yaml !== 'string' && !ArrayBuffer.isView(yaml)) {
    throw new ReviewTierError('A policy is YAML, as text or bytes.')
  }
  if (yaml.length > LARGEST_POLICY) {
    const message = `${file} is over 1 MiB, the limit for a policy. Shorten it.`
    throw new ReviewTierError(message, { code: 'invalid-policy', mistakes: [{ file, line: 1, message }] })
  }
  const lineCounter = new LineCounter()
  const settings = readSettings(decodeText(yaml).replace(/\r\n?/g, '\n'), lineCounter)
  if (!Array.isArray(settings)) return resolvePolicy(settings, [file])

  const mistakes = settings
    .toSorted((a, b) => a.offset - b.offset)
    .map(({ offset, message }) => ({ file, line: Math.max(1, lineCounter.linePos(offset).line), message }))
  throw invalidPolicy(mistakes)
}
