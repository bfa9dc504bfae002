// `review-tier lint` checks the policy and CODEOWNERS against the repository's files.
import { openRepository, type Repository } from '../../git/repository.js'
import { defaultPolicy, type Policy, type PolicyFile } from '../../policy/policy.js'
import { hasCode } from '../../util/error.js'
import { findPolicy, loadLocalPolicy } from '../local-policy.js'
import { paint, print, printJson, withProgress } from '../output.js'
import type { Subcommand } from '../subcommand.js'
import { whoReadsLines } from '../who-reads.js'
import { lint, lintText, type Lint } from './lint.js'
import { originsText, settingOrigins } from './origins.js'

/** Returns an invalid policy's errors as lint problems. Every other command throws them. */
async function policyOrErrors(repository: Repository, policyFile: PolicyFile): Promise<Policy | Lint> {
  try {
    return await loadLocalPolicy(repository, policyFile)
  } catch (error) {
    if (!hasCode(error, 'invalid-policy')) throw error
    const problems = error.mistakes.map(({ file, line, message }) => `${file}:${line}: ${message}`)
    return { schemaVersion: 1, problems, uncovered: [] }
  }
}

interface LintFlags {
  policy?: string
  printPolicy?: boolean
  json?: boolean
}

export const LINT: Subcommand<LintFlags> = {
  declare(command) {
    command
      .summary('check the policy against the repository')
      .description(
        'Checks the policy against the tracked files. Exits with 1 if the policy is invalid, one of its patterns matches ' +
          'no file, or a brief file is missing. If a lens takes code owners, it checks CODEOWNERS in the same way. ' +
          'Also lists the sensitive files that no security rule covers.',
      )
      .option('--policy <file>', "this policy in place of the repository's")
      .option('--print-policy', 'in place of the checks, each setting in force and where it came from')
      .option('--json', 'the problems and the uncovered files as JSON')
  },

  async run(_operands, flags) {
    const repository = await openRepository(process.cwd())
    const file = await findPolicy(repository, flags.policy)
    const read = file ? await policyOrErrors(repository, file) : defaultPolicy()
    if (flags.printPolicy && !('problems' in read)) {
      const settings = settingOrigins(read)
      if (flags.json) printJson({ schemaVersion: 1, settings })
      else print(originsText(settings, paint))
      return true
    }

    const result = 'problems' in read ? read : await withProgress((progress) => lint(repository, read, progress))
    if (flags.json) printJson(result)
    else {
      const whoReads = 'problems' in read ? [] : ['', paint('bold', 'Who reads a change'), ...whoReadsLines(read)]
      print([lintText(result, file?.name, paint), ...whoReads].join('\n'))
    }
    return result.problems.length === 0
  },
}
