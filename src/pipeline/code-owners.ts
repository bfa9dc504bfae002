// Finds the target branch's CODEOWNERS among the files that were read, and says what is wrong with it.
import { parseCodeOwners } from '../change/code-owners.js'
import type { CodeOwnersFile } from '../change/model.js'
import type { Files, Terms } from '../change/source.js'
import { usesCodeOwners, type Policy } from '../policy/policy.js'
import { decodeText, plural } from '../util/text.js'

const MOST_WARNINGS = 5

/** Only a policy that uses the file has it read. */
export function codeOwnersPaths(policy: Policy, terms: Terms): string[] {
  return usesCodeOwners(policy) ? terms.codeOwnersFiles.map(({ path }) => path) : []
}

/** Undefined if the policy did not have it read. Where there is no such file, it gives an empty one. */
export function codeOwnersIn(files: Files, policy: Policy, { codeOwnersFiles }: Terms): CodeOwnersFile | undefined {
  if (!usesCodeOwners(policy)) return undefined
  const place = codeOwnersFiles.find(({ path }) => files.has(path)) ?? codeOwnersFiles[0]
  return place && { ...place, text: decodeText(files.get(place.path) ?? '') }
}

export function codeOwnersWarnings(file: CodeOwnersFile | undefined): string[] {
  if (!file) return []
  if (file.text === '') {
    return [`${file.path} is missing or empty on the target branch, so anyone who can push counts as a code owner.`]
  }
  const { problems } = parseCodeOwners(file)
  if (problems.length <= MOST_WARNINGS) return problems
  const rest = `${file.path} has ${plural(problems.length - MOST_WARNINGS, 'more problem')}. Run review-tier lint.`
  return [...problems.slice(0, MOST_WARNINGS), rest]
}
