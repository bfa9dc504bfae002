// Finds the target branch's CODEOWNERS among the files that were read, and says what is wrong with it.
import { parseCodeOwners, type CodeOwners, type Dialect } from '../diff/code-owners.js'
import type { Files, Snapshot } from '../forge/interface/source.js'
import { usesCodeOwners, type Policy } from '../policy/policy.js'
import { decodeText, plural } from '../util/text.js'

const MAX_WARNINGS = 5

/** Only a policy that uses the file has it read. */
export function codeOwnersPaths(policy: Policy, { dialect }: Snapshot): string[] {
  return dialect && usesCodeOwners(policy) ? dialect.paths : []
}

function parseFirstOf(files: Files, dialect: Dialect): CodeOwners {
  const path = dialect.paths.find((one) => files.has(one)) ?? dialect.paths[0]
  return parseCodeOwners(dialect, path, decodeText(files.get(path) ?? ''))
}

/** Undefined if the policy did not have it read. Where there is no such file, it gives an empty one. */
export function codeOwnersIn(files: Files, policy: Policy, { dialect }: Snapshot): CodeOwners | undefined {
  return dialect && usesCodeOwners(policy) ? parseFirstOf(files, dialect) : undefined
}

/** Reads the file whatever the policy says, to learn who knows the changed files. */
export async function readCodeOwners(snapshot: Snapshot): Promise<CodeOwners | undefined> {
  const { dialect } = snapshot
  return dialect && parseFirstOf((await snapshot.readFiles({ target: dialect.paths, proposed: [] })).target, dialect)
}

export function codeOwnersWarnings(file: CodeOwners | undefined): string[] {
  if (!file) return []
  if (file.text === '') {
    return [`${file.path} is missing or empty on the target branch, so anyone who can push counts as a code owner.`]
  }
  const { problems } = file
  if (problems.length <= MAX_WARNINGS) return problems
  const rest = `${file.path} has ${plural(problems.length - MAX_WARNINGS, 'more problem')}. Run review-tier lint.`
  return [...problems.slice(0, MAX_WARNINGS), rest]
}
