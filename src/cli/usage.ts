const TARGETS = `Targets:
  (none)             your branch since it left the base branch, with uncommitted and untracked files
  --base REF         the branch to compare with (default: origin's default branch, else main or master)
  --uncommitted      only the changes that are not committed yet
  COMMIT             the changes of one commit
  A..B, A...B        what git diff shows for the range
  FILE...            files or directories, as if all of their content were new
  --pr NUMBER, URL   a pull request, read with GITHUB_TOKEN, GH_TOKEN or gh auth token,
                     or a merge request on GitLab, read with GITLAB_TOKEN
  --from FILE        a pull request saved with --save, offline`

const FLAGS = `  --policy FILE      use this policy in place of the repository's own
  --report FILE      an agent's report; may be repeated
  --save FILE        save the change and its reviews, to be read again with --from`

const RESULT_FLAGS = `  --json             print the result as JSON
  --dotenv FILE      write the tier and the verdict as variables for later GitLab jobs
  --code-quality FILE
                     write the findings as a GitLab Code Quality report`

const PUBLISH_FLAGS = `  --publish          post the reports on the pull request, after a preview, and on GitLab the summary too
  --yes              post without asking`

export const PLAN_USAGE = `Usage: review-tier plan [target] [flags]

Prints the review that a change needs, why, and whom to dispatch.

${TARGETS}

Flags:
${FLAGS}
${RESULT_FLAGS}`

export const CHECK_USAGE = `Usage: review-tier check [target] [flags]

Prints the plan, then whether its reviews are in. Exits 0 on a pass, 1 if waiting or blocked, 2 on an error.

${TARGETS}

Flags:
${FLAGS}
${RESULT_FLAGS}
${PUBLISH_FLAGS}`

export const RUN_USAGE = `Usage: review-tier run [target] --agent AGENT [flags]

Gives each lens that is due to a fresh agent, stores the reports, and ends as check does. It takes any target but --from.

${TARGETS}

Flags:
  --agent AGENT      claude, codex, gemini, or a shell command that reads a brief and prints a report
  --verifier AGENT   the agent that verifies serious findings (default: the same)
  --jobs NUMBER      how many agents work at once (default: 3)
  --timeout TIME     for each agent, in minutes, or as in 90s (default: 20)
  --lens LENS        only this lens; may be repeated
  --policy FILE      use this policy
  --save FILE        save what was read, for --from
${RESULT_FLAGS}
${PUBLISH_FLAGS}`

export const BRIEF_USAGE = `Usage: review-tier brief LENS [target] [flags]

Prints the instructions for one lens's reviewer. Hand the answer to check with --report.

${TARGETS}

Flags:
${FLAGS}`

export const USAGE = `Usage: review-tier [command] [target] [flags]

Decides how much review a change needs, and whether it has had it.

Commands:
  plan               print the tier, its reasons and whom to dispatch (the default)
  check              print the plan and the verdict; exit 0 on a pass, 1 if waiting or blocked
  brief LENS         print the instructions for one lens's reviewer
  run --agent AGENT  have agents review the change, then check it
  apply [ID...]      put reviewers' suggestions into the working tree
  overrule ID REASON set a finding of a local change aside
  init               write a policy fitted to this repository, and a workflow
  lint               check the policy against the repository
  backtest           show what the policy would have asked of past changes
  audit              list merged pull requests, and whether each had its reviews
  hook               for Claude Code: hold a merge until the gate passes

${TARGETS}

Flags:
${FLAGS}
${RESULT_FLAGS}
  --help             print this text, or after a command its own flags
  --version          print the version

Every command exits with 2 on an error.`
