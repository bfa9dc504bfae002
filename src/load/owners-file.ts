// Finds the target branch's CODEOWNERS among the files that were read, and reports its problems.
import { parseCodeOwners, type CodeOwners, type Dialect } from '../diff/code-owners.js'
import type { Files, Snapshot } from '../forge/interface/source.js'
import { usesCodeOwners, type Policy } from '../policy/policy.js'
import { decodeText, plural } from '../util/text.js'

const MAX_WARNINGS = 5

/** Returns the paths where CODEOWNERS may be, or none if the policy does not use code owners. */
export function codeOwnersPaths(policy: Policy, { dialect }: Snapshot): string[] {
  return dialect && usesCodeOwners(policy) ? dialect.paths : []
}

function parseFirstOf(files: Files, dialect: Dialect): CodeOwners {
  const path = dialect.paths.find((one) => files.has(one)) ?? dialect.paths[0]
  return parseCodeOwners(dialect, path, decodeText(files.get(path) ?? ''))
}

/** Returns undefined if CODEOWNERS was not read for this policy. A missing file is treated as an empty one. */
export function codeOwnersIn(files: Files, policy: Policy, { dialect }: Snapshot): CodeOwners | undefined {
  return dialect && usesCodeOwners(policy) ? parseFirstOf(files, dialect) : undefined
}

/** Reads CODEOWNERS even if the policy does not use it, to find people who know the changed files. */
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
