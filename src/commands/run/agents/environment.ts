// An agent reads what the change's author wrote, so it gets none of the user's tokens for a forge.

type Environment = Record<string, string | undefined>

const FORGE_TOKENS = [
  /(^|_)(GITHUB|GH|GITLAB|GLAB|GL|REVIEW_TIER)_(.*_)?(TOKEN|PAT|SECRET|PASSWORD|PRIVATE_KEY)(_|$)/i,
  // GitLab's runner.
  /^CI_(.*_)?(TOKEN|PASSWORD|JWT)(_|$)/i,
  // GitHub's runner, and the action's inputs.
  /^(ACTIONS|INPUT)_(.*[_-])?TOKEN$/i,
]

const WITHHELD = [
  ...FORGE_TOKENS,
  /^(ACTIONS|INPUT)_/i,
  // The glab command reads a token from these too, and GitLab puts the job's token into the repository's address.
  /^(OAUTH_TOKEN|CI_REPOSITORY_URL)$/i,
  // Writing to these files sets the outputs of this step, or the environment of later ones.
  /^(GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|GITLAB_ENV)$/i,
  // Git sets these for its hooks. They would lead the agent's git from the copy back to the user's own repository.
  /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|PREFIX)$/i,
]

/** A shorter value is no real token, and could be part of another variable by chance. */
const SHORTEST_TOKEN = 16

function matchesAny(patterns: RegExp[], name: string): boolean {
  return patterns.some((pattern) => pattern.test(name))
}

/** Also leaves out a variable of any name that holds a copy of a token. */
export function withoutForgeAccess(environment: Environment): Environment {
  const variables = Object.entries(environment)
  const tokens = variables
    .filter(([name]) => matchesAny(FORGE_TOKENS, name))
    .map(([, value = '']) => value.trim())
    .filter((token) => token.length >= SHORTEST_TOKEN)
  const holdsToken = (value = ''): boolean => tokens.some((token) => value.includes(token))
  return Object.fromEntries(variables.filter(([name, value]) => !matchesAny(WITHHELD, name) && !holdsToken(value)))
}
