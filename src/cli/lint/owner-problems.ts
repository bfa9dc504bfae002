// Checks CODEOWNERS against the tracked files, since a pattern that matches nothing leaves its files to other owners.
import { parseCodeOwners, type CodeOwners, type OwnerRule, type Section } from '../../diff/code-owners.js'
import { rulesMatching } from '../../diff/ownership.js'
import { forgeOfClone } from '../../forge/registry.js'
import { readRemote } from '../../git/remotes.js'
import type { Repository } from '../../git/repository.js'
import type { Tree } from '../../git/tree.js'
import { usesCodeOwners, type Policy } from '../../policy/policy.js'
import { clip } from '../../util/text.js'

async function readCodeOwners(repository: Repository, tree: Tree): Promise<CodeOwners | undefined> {
  const { dialect } = forgeOfClone(await readRemote(repository, 'origin'), tree.paths)
  for (const path of dialect.paths) {
    for await (const [, text] of tree.read([path])) return parseCodeOwners(dialect, path, text)
  }
  return undefined
}

function deadRules(section: Section, paths: string[]): OwnerRule[] {
  const alive = new Set(paths.flatMap((path) => rulesMatching(section, path)))
  return section.rules.filter((rule) => !alive.has(rule))
}

/** Returns no problems if the policy does not use CODEOWNERS. */
export async function findCodeOwnersProblems(repository: Repository, policy: Policy, tree: Tree): Promise<string[]> {
  if (!usesCodeOwners(policy)) return []
  const file = await readCodeOwners(repository, tree)
  if (!file) return ['A lens has "approvers: codeowners", but no CODEOWNERS file is tracked. Add one.']

  const { sections, problems } = file
  const dead = sections.flatMap((section) => deadRules(section, tree.paths)).sort((a, b) => a.line - b.line)
  const remedy = 'Correct it, letter case included, or remove it.'
  return [
    ...problems,
    ...dead.map(
      ({ line, pattern }) => `${file.path}:${line}: "${clip(pattern, 200)}" matches no tracked file. ${remedy}`,
    ),
  ]
}
