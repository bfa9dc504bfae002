// The flags shared by the commands that evaluate a change.
import type { Command } from 'commander'
import { collect } from './subcommand.js'

export interface ReviewFlags {
  base?: string
  uncommitted?: boolean
  pr?: string
  policy?: string
  from?: string
  save?: string
  label?: string[]
  designDoc?: string
  intent?: string
  report?: string[]
  json?: boolean
  dotenv?: string
  codeQuality?: string
  publish?: boolean
  asPublished?: boolean
  yes?: boolean
}

const TARGETS = `
Targets:
  (none)       your branch since it left the base branch, with uncommitted and
               untracked files
  COMMIT       the changes of one commit
  A..B, A...B  what git diff shows for the range
  FILE...      files or directories, as if all of their content were new
  URL          a pull request, as for --pr`

export const CHECKS_HELP = "run the policy's checks even on a pull request, or where the branch changes the policy"

export function addTargetFlags(command: Command): void {
  command
    .option('--base <ref>', "the branch to compare with (default: the remote's default branch, else main or master)")
    .option('--uncommitted', 'only the changes that are not committed yet')
    .option(
      '--pr <number>',
      'a pull request, read with GITHUB_TOKEN, GH_TOKEN or gh auth token, or a merge request, read with GITLAB_TOKEN',
    )
    .option('--policy <file>', "use this policy in place of the repository's own")
}

export function addChangeFlags(command: Command): void {
  addTargetFlags(command)
  command
    .argument('[target...]', 'the change, as listed below')
    .addHelpText('after', TARGETS)
    .option('--from <file>', 'a pull request saved with --save, offline')
    .option('--save <file>', 'save the change and its reviews, to be read again with --from')
    .option('--label <name>', 'evaluate the change as if it had this label; may be repeated', collect)
    .option('--design-doc <path>', 'the file that says what was decided')
    .option('--intent <text>', 'what the change is meant to do, which the spec reviewer takes as your decision')
}

export function addReportFlag(command: Command): void {
  command.option('--report <file>', "an agent's report; may be repeated", collect)
}

export function addResultFlags(command: Command): void {
  command
    .option('--json', 'print the result as JSON')
    .option('--dotenv <file>', 'write the tier and the verdict as variables for later GitLab jobs')
    .option('--code-quality <file>', 'write the findings as a GitLab Code Quality report')
}

export function addPublishFlags(command: Command): void {
  command
    .option('--publish', 'post the reports on the pull request, after a preview, and on GitLab the summary too')
    .option('--yes', 'post without asking')
}
