// An agent reads what the change's author wrote, so it gets none of the user's access to a forge.
// The one exception is the token that Copilot signs in with, which built-in.ts gives back to it.
// A check runs what the author wrote, so it gets no secret at all.

type Environment = Record<string, string | undefined>

const FORGE_TOKENS = [
  /(^|_)(GITHUB|GH|GITLAB|GLAB|GL|REVIEW_TIER)_(.*_)?(TOKEN|PAT|SECRET|PASSWORD|PRIVATE_KEY)(_|$)/i,
  // GitLab's runner.
  /^CI_(.*_)?(TOKEN|PASSWORD|JWT)(_|$)/i,
  // GitHub's runner, and the action's inputs.
  /^(ACTIONS|INPUT)_(.*[_-])?TOKEN$/i,
]

const WITHHELD = [
  /^(ACTIONS|INPUT)_/i,
  // The glab command reads a token from these too, and GitLab puts the job's token into the repository's address.
  /^(OAUTH_TOKEN|CI_REPOSITORY_URL)$/i,
  // These point to programs that authenticate or sign as the user.
  /^(SSH_(AUTH_SOCK|AGENT_PID|ASKPASS)|GIT_ASKPASS|GPG_AGENT_INFO|VSCODE_GIT_.*)$/i,
  // Writing to these files sets the outputs of this step, or the environment of later ones.
  /^(GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|GITLAB_ENV)$/i,
  // Git sets these for its hooks. They would point the agent's git at the user's repository instead of the copy.
  /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|PREFIX)$/i,
]

const SECRET_NAME =
  /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(^|_)(KEYS?|PAT|PASS|AUTH|JWT|COOKIE|DSN)(_|$)/i
/** These are removed together: a value may be a secret, and git fails if only some of them are set. */
const GIT_SETTING = /^GIT_CONFIG_(COUNT|KEY_\d+|VALUE_\d+)$/i
const URL_WITH_PASSWORD = /:\/\/[^/\s@:]{0,200}:[^/\s@]{1,500}@/

/** A shorter value is not a real token, and could occur in another variable by chance. */
const MIN_TOKEN_LENGTH = 16

function matchesAny(patterns: RegExp[], name: string): boolean {
  return patterns.some((pattern) => pattern.test(name))
}

/** Removes the secret and `WITHHELD` variables, and any other variable whose value contains one of the secrets. */
function without(environment: Environment, secretNames: RegExp[]): Environment {
  const variables = Object.entries(environment)
  const secrets = variables
    .filter(([name]) => matchesAny(secretNames, name))
    .map(([, value = '']) => value.trim())
    .filter((secret) => secret.length >= MIN_TOKEN_LENGTH)
  const holdsSecret = (value = ''): boolean => secrets.some((secret) => value.includes(secret))
  return Object.fromEntries(
    variables.filter(([name, value]) => !matchesAny([...secretNames, ...WITHHELD], name) && !holdsSecret(value)),
  )
}

export function withoutForgeAccess(environment: Environment): Environment {
  return without(environment, FORGE_TOKENS)
}

export function withoutSecrets(environment: Environment): Environment {
  const variables = Object.entries(without(environment, [...FORGE_TOKENS, SECRET_NAME]))
  return Object.fromEntries(
    variables.filter(([name, value = '']) => !GIT_SETTING.test(name) && !URL_WITH_PASSWORD.test(value)),
  )
}
