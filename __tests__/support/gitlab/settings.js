// The settings of the stand-in's project, and the routes by which `protect` reads and changes them.
import { TOKENS } from './state.js'

const FORBIDDEN = { status: 403, json: { message: '403 Forbidden' } }

export const branchRule = (name, { push = 40, merge = 40, force = false } = {}) => ({
  name,
  push_access_levels: [{ access_level: push }],
  merge_access_levels: [{ access_level: merge }],
  allow_force_push: force,
})

export class Settings {
  project = {
    default_branch: 'main',
    only_allow_merge_if_pipeline_succeeds: false,
    allow_merge_on_skipped_pipeline: null,
    ci_config_path: '',
  }
  branchRules = [branchRule('main')]
  /** The default branch's pipeline, with all that it includes. */
  pipeline = undefined
  isTokenProtected = false
  /** Only Premium has this setting. */
  resetsApprovalsOnPush = true

  constructor({ project, ...fields } = {}) {
    Object.assign(this, fields)
    Object.assign(this.project, project)
  }
}

/** Undefined if the request is about something else. The personal token is a Maintainer's. */
export function answerSettings(settings, { method, path, body, headers }) {
  const asMaintainer = (handle) => (headers['private-token'] === TOKENS.personal ? handle() : FORBIDDEN)
  const routes = {
    'GET P': () => ({ json: settings.project }),
    'PUT P': () => asMaintainer(() => ({ json: Object.assign(settings.project, body) })),
    'GET P/protected_branches': () => asMaintainer(() => ({ json: settings.branchRules })),
    'GET P/variables/GITLAB_TOKEN': () =>
      asMaintainer(() => ({ json: { value: TOKENS.bot, protected: settings.isTokenProtected } })),
    'GET P/ci/lint'() {
      // The linter takes any `ci_config_path` for a file of the project itself.
      const pipeline = settings.project.ci_config_path.includes('@') ? undefined : settings.pipeline
      return {
        json: { merged_yaml: pipeline ?? null, errors: pipeline ? [] : ['Please provide content of .gitlab-ci.yml'] },
      }
    },
    'GET P/approvals': () =>
      settings.resetsApprovalsOnPush === undefined
        ? { status: 404, json: { error: '404 Not Found' } }
        : { json: { reset_approvals_on_push: settings.resetsApprovalsOnPush } },
  }
  return routes[`${method} ${path}`]?.()
}
