// The settings of the stand-in's repository, and the routes by which `protect` reads and changes them.
import { createPublicKey, generateKeyPairSync, verify } from 'node:crypto'
import { TOKENS } from './state.js'

export const ACTIONS_ID = 15368
export const APP_ID = 4242
export const MANIFEST_CODE = 'test-manifest-code'

const refusal = (status, message) => ({ status, json: { message } })
const NOT_FOUND = refusal(404, 'Not Found')
const UPGRADE = refusal(403, 'Upgrade to GitHub Pro or make this repository public to enable this feature.')
const NO_CONTENT = { status: 204, text: '' }
const orNotFound = (json) => (json ? { json } : NOT_FOUND)

export const statusRule = (check = {}) => ({
  type: 'required_status_checks',
  parameters: {
    strict_required_status_checks_policy: false,
    required_status_checks: [{ context: 'review-tier/gate', ...check }],
  },
})

export const pullRequestRule = (parameters = {}) => ({
  type: 'pull_request',
  parameters: {
    required_approving_review_count: 1,
    dismiss_stale_reviews_on_push: false,
    require_code_owner_review: false,
    require_last_push_approval: false,
    required_review_thread_resolution: false,
    ...parameters,
  },
})

export const ruleset = (name, rules, rest = {}) => ({
  name,
  rules,
  target: 'branch',
  enforcement: 'active',
  source_type: 'Repository',
  source: 'acme/shop',
  bypass_actors: [],
  conditions: { ref_name: { include: ['~DEFAULT_BRANCH'], exclude: [] } },
  ...rest,
})

export class Settings {
  defaultBranch = 'main'
  ownerType = 'Organization'
  /** Whether the personal token is an admin's. No other ever is. */
  isAdmin = true
  isFreeAndPrivate = false
  /** A ruleset's id is its place in this list, from 1. */
  rulesets = [ruleset('main', [statusRule()])]
  /** Classic protection, as its own endpoint gives it. */
  classic = undefined
  disabledWorkflows = []
  variables = {}
  /** `{ policy, branches, secrets }`. */
  environment = undefined
  /** The public half of the key to which secrets are sealed, in Base64. */
  sealingKey = Buffer.alloc(32, 9).toString('base64')
  /** `{ pem, isInstalled }`. */
  app = undefined
  dispatches = []
  /** Who made each direct push to the default branch, and the ids of other Apps by their slugs. */
  pushers = []
  apps = {}
  /** Whether an App's token, which `TOKENS.team` stands for, has the permission "administration". */
  isAppAdmin = false

  constructor(fields) {
    Object.assign(this, fields)
  }

  activeRules(branch = this.defaultBranch) {
    const names = ['~ALL', `refs/heads/${branch}`, branch === this.defaultBranch && '~DEFAULT_BRANCH']
    return this.rulesets.flatMap(({ enforcement, conditions, rules }, index) =>
      enforcement === 'active' && conditions.ref_name.include.some((name) => names.includes(name))
        ? rules.map((rule) => ({ ...rule, ruleset_id: index + 1 }))
        : [],
    )
  }

  /** Whether a pull request that the workflow passes could be merged, going by who posts the status. */
  takesWorkflowsStatus() {
    const poster = Number(this.variables.REVIEW_TIER_APP_ID ?? ACTIONS_ID)
    const canPost = poster === ACTIONS_ID || (this.app.isInstalled && this.environment.secrets.REVIEW_TIER_APP_KEY)
    const checks = this.activeRules().flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
    return checks.every(({ integration_id: source = poster }) => canPost && source === poster)
  }
}

function isSignedByApp({ app }, authorization = '') {
  const [, signed, signature] = /^bearer (.+)\.(.+)$/i.exec(authorization) ?? []
  return (
    app &&
    signed &&
    verify('sha256', Buffer.from(signed), createPublicKey(app.pem), Buffer.from(signature, 'base64url'))
  )
}

function createApp(settings) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  settings.app = { pem: privateKey.export({ type: 'pkcs1', format: 'pem' }), isInstalled: false }
  return { status: 201, json: { id: APP_ID, html_url: 'https://github.example/apps/gate', pem: settings.app.pem } }
}

/** The routes that take no account's token. */
export function answerApp(settings, { method, path, headers }) {
  if (`${method} ${path}` === `POST /app-manifests/${MANIFEST_CODE}/conversions`) return createApp(settings)
  if (path !== '/installation' || !isSignedByApp(settings, headers.authorization)) return undefined
  return settings.app.isInstalled ? { json: { app_id: APP_ID } } : NOT_FOUND
}

function routes(settings, state, { body, url, token }, isAdmin) {
  const { rulesets, classic, environment, variables } = settings
  const asAdmin = (handle) => (isAdmin ? handle : () => NOT_FOUND)
  const onPlan = (handle) => (settings.isFreeAndPrivate ? () => UPGRADE : handle)
  const firstPage = (items) => (Number(url.searchParams.get('page') ?? 1) === 1 ? items : [])
  const shown = (id) => {
    const { bypass_actors, ...rest } = rulesets[id - 1]
    return { id: Number(id), ...rest, ...(isAdmin && rest.source_type === 'Repository' && { bypass_actors }) }
  }
  const refuseRuleset = () => {
    const sources = body.rules.flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
    const isUninstalled = sources.some(({ integration_id: id }) => id === APP_ID) && !settings.app?.isInstalled
    return isUninstalled ? refusal(422, 'Invalid integration ids') : undefined
  }
  const ENVIRONMENT = '/environments/review-tier'
  return {
    'GET ': () => ({
      json: {
        default_branch: settings.defaultBranch,
        owner: { login: 'acme', type: settings.ownerType },
        // For an App's token every field is false, whatever the App may do.
        permissions:
          token === TOKENS.personal
            ? { admin: isAdmin, push: true, pull: true }
            : { admin: false, push: false, pull: false },
      },
    }),
    'GET /apps/github-actions': () => ({ json: { id: ACTIONS_ID } }),
    'GET /apps/([\\w-]+)': (slug) => orNotFound(slug in settings.apps && { id: settings.apps[slug] }),
    'GET /activity': () => ({ json: settings.pushers.map((login) => ({ activity_type: 'push', actor: { login } })) }),
    'GET /contents/.github/workflows'() {
      const paths = Object.keys(state.targetFiles).filter((path) => path.startsWith('.github/workflows/'))
      return orNotFound(paths.length > 0 && paths.map((path) => ({ type: 'file', path })))
    },
    'GET /actions/workflows/([^/]+)': (file) => ({
      json: { state: settings.disabledWorkflows.includes(file) ? 'disabled_manually' : 'active' },
    }),
    'POST /actions/workflows/([^/]+)/dispatches': (file) => (settings.dispatches.push({ file, ...body }), NO_CONTENT),
    'GET /rules/branches/(.+)': onPlan((branch) => ({ json: firstPage(settings.activeRules(branch)) })),
    'GET /rulesets': onPlan(() => ({
      json: firstPage(rulesets.map(({ name, source_type }, index) => ({ id: index + 1, name, source_type }))),
    })),
    'GET /rulesets/(\\d+)': (id) => ({ json: shown(id) }),
    'POST /rulesets': asAdmin(() => {
      const isTaken = rulesets.some(({ name, source_type: source }) => name === body.name && source === 'Repository')
      if (isTaken) return refusal(422, 'Name must be unique')
      return refuseRuleset() ?? { status: 201, json: shown(rulesets.push(ruleset(body.name, body.rules, body))) }
    }),
    'PUT /rulesets/(\\d+)': asAdmin(
      (id) => refuseRuleset() ?? (Object.assign(rulesets[id - 1], body), { json: shown(id) }),
    ),
    'GET /branches/(.+)/protection': onPlan(
      asAdmin(() => (classic ? { json: classic } : refusal(404, 'Branch not protected'))),
    ),
    'GET /branches/(.+)'() {
      const checks = classic?.required_status_checks ?? { enforcement_level: 'off', contexts: [], checks: [] }
      return { json: { protection: { enabled: classic !== undefined, required_status_checks: checks } } }
    },
    'GET /actions/variables/(\\w+)': (name) => orNotFound(name in variables && { name, value: variables[name] }),
    'POST /actions/variables'() {
      if (body.name in variables) return refusal(409, 'Variable already exists')
      variables[body.name] = body.value
      return { status: 201, json: {} }
    },
    [`GET ${ENVIRONMENT}`]: () => orNotFound(environment && { deployment_branch_policy: environment.policy }),
    [`PUT ${ENVIRONMENT}`]: asAdmin(() => {
      settings.environment = { branches: [], secrets: {}, ...environment, policy: body.deployment_branch_policy }
      return { json: { name: 'review-tier' } }
    }),
    [`GET ${ENVIRONMENT}/deployment-branch-policies`]: () => ({
      json: { branch_policies: firstPage(environment.branches) },
    }),
    [`POST ${ENVIRONMENT}/deployment-branch-policies`]: asAdmin(
      () => (environment.branches.push(body), { json: body }),
    ),
    [`GET ${ENVIRONMENT}/secrets/public-key`]: asAdmin(() =>
      orNotFound(environment && { key_id: '1', key: settings.sealingKey }),
    ),
    [`PUT ${ENVIRONMENT}/secrets/(\\w+)`]: asAdmin(
      (name) => ((environment.secrets[name] = body.encrypted_value), NO_CONTENT),
    ),
  }
}

/** Undefined if the request is about something else. */
export function answerSettings(settings, state, request) {
  const isAdmin =
    request.token === TOKENS.personal ? settings.isAdmin : settings.isAppAdmin && request.token === TOKENS.team
  for (const [pattern, handle] of Object.entries(routes(settings, state, request, isAdmin))) {
    const match = new RegExp(`^${pattern}$`).exec(`${request.method} ${request.path}`)
    if (match) return handle(...match.slice(1))
  }
  return undefined
}
