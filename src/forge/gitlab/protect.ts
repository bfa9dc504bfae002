// Implements `review-tier protect` for GitLab, where the gate is a job and the project must require its pipeline.
import * as z from 'zod'
import { ReviewTierError } from '../../util/error.js'
import { present } from '../../util/lists.js'
import { clip, decodeText } from '../../util/text.js'
import {
  closed,
  ifFound,
  isUnread,
  known,
  open,
  RUN_PROTECT,
  tryToRead,
  unknown,
  type Assessment,
  type Bypass,
  type Protection,
  type ProtectOptions,
  type Step,
  type ValueOrError,
} from '../protection.js'
import { projectPath, TO_READ, type Client } from './client.js'
import { readRawFile } from './files.js'
import { DEVELOPER } from './people.js'

const AS_MAINTAINER = 'the api scope and at least the Maintainer role'
const NO_ACCESS = 0

const projectSchema = z.object({
  default_branch: z.string(),
  only_allow_merge_if_pipeline_succeeds: z.boolean().nullish(),
  allow_merge_on_skipped_pipeline: z.boolean().nullish(),
  ci_config_path: z.string().nullish(),
})
type Project = z.output<typeof projectSchema>

/** `access_level` is null if the entry names a person, a group or a key instead of a role. */
const levelsSchema = z.array(z.object({ access_level: z.int().nullable() }))

const branchRuleSchema = z.object({
  name: z.string(),
  push_access_levels: levelsSchema,
  merge_access_levels: levelsSchema,
  allow_force_push: z.boolean(),
})
type BranchRule = z.output<typeof branchRuleSchema>

interface Settings {
  project: Project
  /** The rules that match the default branch, of which the most permissive applies. */
  branchRules: ValueOrError<BranchRule[]>
  /** Undefined if the pipeline cannot be read in full. */
  hasGateJob: ValueOrError<boolean | undefined>
}

function readProject(client: Client): Promise<Project> {
  return client.get({ to: `read ${client.address.repository}`, needs: TO_READ }, client.project, projectSchema)
}

async function readBranchRules(client: Client, branch: string): Promise<BranchRule[]> {
  const purpose = { to: 'read the protected branches', needs: AS_MAINTAINER }
  const rules = await client.list(purpose, `${client.project}/protected_branches`, branchRuleSchema)
  const asExpression = (name: string): string => name.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')
  return rules.filter(({ name }) => new RegExp(`^${asExpression(name)}$`).test(branch))
}

const RUNS_GATE = /\breview-tier\s+(check|run)\b/

/** Matches `path@group/project`, with an optional `:ref`. */
const IN_OTHER_PROJECT = /^(?<path>[^@]+)@(?<project>[^:]+)(:(?<ref>.+))?$/

/** The linter cannot read a pipeline in another project. Returns undefined if the job may be in a file that it includes. */
async function readGateJobElsewhere(client: Client, location: string): Promise<boolean | undefined> {
  const { path, project, ref = 'HEAD' } = IN_OTHER_PROJECT.exec(location)?.groups ?? {}
  if (path === undefined || project === undefined) return undefined
  const content = await readRawFile(client, projectPath(project), path, ref)
  const text = decodeText(content).replace(/(^|[ \t])#.*/gm, '')
  return RUNS_GATE.test(text) || (/^include:/m.test(text) ? undefined : false)
}

function isOutsideProject(path: string | null | undefined): path is string {
  return /@|^https?:/.test(path ?? '')
}

/** Uses GitLab's CI linter, which returns the pipeline with its includes expanded. */
async function readHasGateJob(
  client: Client,
  branch: string,
  { ci_config_path: path }: Project,
): Promise<boolean | undefined> {
  if (isOutsideProject(path)) return readGateJobElsewhere(client, path)
  const purpose = { to: `read the pipeline of ${branch}`, needs: TO_READ }
  const schema = z.object({ merged_yaml: z.string().nullish(), errors: z.array(z.string()).default([]) })
  const pipeline = await client.get(purpose, `${client.project}/ci/lint`, schema, { content_ref: branch })
  if (pipeline.merged_yaml) return RUNS_GATE.test(pipeline.merged_yaml)
  // GitLab reports this error for a project that has no pipeline.
  const [lintError] = pipeline.errors.filter((error) => !error.startsWith('Please provide content'))
  if (lintError === undefined) return false
  throw new ReviewTierError(`Could not ${purpose.to} (${clip(lintError, 200)}). Fix it first.`)
}

/** Returns false if the project has no such variable, which is no error, since its group may define it. */
async function readIsTokenProtected(client: Client): Promise<boolean> {
  const purpose = { to: 'read the variable GITLAB_TOKEN', needs: AS_MAINTAINER }
  const schema = z.object({ protected: z.boolean() })
  return (await ifFound(client.get(purpose, `${client.project}/variables/GITLAB_TOKEN`, schema)))?.protected ?? false
}

function noGateJob(branch: string): string {
  return `The pipeline on ${branch} runs neither "review-tier check" nor "review-tier run".`
}
const ADD_GATE_JOB = 'Run "review-tier init", and merge the files that it writes.'

function mergeWithoutGate({ project, hasGateJob }: Omit<Settings, 'branchRules'>): Assessment {
  if (hasGateJob === false) return open(noGateJob(project.default_branch), ADD_GATE_JOB)
  if (project.only_allow_merge_if_pipeline_succeeds === undefined) {
    return unknown("GitLab does not show this token the project's settings for merging.")
  }
  if (!project.only_allow_merge_if_pipeline_succeeds) return open('A pipeline need not succeed.', RUN_PROTECT)
  if (project.allow_merge_on_skipped_pipeline) return open('A skipped pipeline counts as a success.', RUN_PROTECT)
  if (hasGateJob === undefined) {
    return unknown(
      'The pipeline must succeed, but not all of it can be read. Check for yourself that it runs the gate.',
    )
  }
  return closed('The pipeline must succeed.')
}

function waysByBranchRules({ project, branchRules }: Settings): Bypass[] {
  const branch = project.default_branch
  const assess = (allows: (rule: BranchRule) => boolean, ifOpen: Assessment, ifClosed: Assessment): Assessment => {
    if (isUnread(branchRules)) return unknown(branchRules.message)
    return branchRules.length === 0 || branchRules.some(allows) ? ifOpen : ifClosed
  }
  const where = 'Under Settings, Repository, Protected branches,'
  return [
    {
      name: 'direct-push',
      ...assess(
        (rule) => rule.push_access_levels.some(({ access_level: level }) => level !== NO_ACCESS),
        open(`Some accounts may push to ${branch}.`, `${where} allow no one to push.`),
        closed(`No one may push to ${branch}.`),
      ),
    },
    {
      name: 'force-push',
      ...assess(
        (rule) => rule.allow_force_push,
        open(`${branch} takes force pushes.`, `${where} forbid them.`),
        closed(`${branch} takes no force push.`),
      ),
    },
    {
      name: 'forged-status',
      ...assess(
        (rule) => rule.merge_access_levels.some(({ access_level: level }) => level === DEVELOPER),
        open(
          "A Developer can post a green status of the job's name, and merge.",
          `${where} let only Maintainers merge.`,
        ),
        unknown("A Developer can post a green status of the job's name, but cannot merge. Whoever merges must look."),
      ),
    },
  ]
}

function editedPipeline({ ci_config_path: path }: Project): Assessment {
  if (isOutsideProject(path)) return closed("The pipeline's file lies outside the project.")
  const remedy = 'Keep the file in another project, and name it under Settings, CI/CD, General pipelines.'
  return open('A merge request runs its own copy of the pipeline, and can drop the job.', remedy)
}

const STALE_PASS = open(
  'A job that has passed stays green when an approval is revoked.',
  'Have a webhook on approvals retry the job.',
)

function planSteps(client: Client, settings: Settings, { withApp, bypass }: ProtectOptions): Step[] {
  if (withApp || bypass.length > 0)
    throw new ReviewTierError(`Only GitHub has Apps. Leave out ${withApp ? '--app' : '--bypass'}.`)
  if (mergeWithoutGate({ ...settings, hasGateJob: true }).state === 'closed') return []
  known(settings.hasGateJob)
  const purpose = { to: "change the project's settings", needs: AS_MAINTAINER }
  const body = { only_allow_merge_if_pipeline_succeeds: true, allow_merge_on_skipped_pipeline: false }
  const perform = async (): Promise<void> => {
    await client.retries.retry(() => client.send(purpose, { method: 'PUT', path: client.project, body }))
  }
  return [{ title: 'Let a merge request be merged only if its pipeline has run and succeeded.', perform }]
}

/** Only Premium can remove approvals on a push. On any plan, requiring the gate's job also stops a push merging. */
export async function blocksUnreviewedPushes(client: Client, branch: string): Promise<boolean> {
  const purpose = { to: "read the project's settings for approvals", needs: TO_READ }
  const schema = z.object({ reset_approvals_on_push: z.boolean().nullish() })
  const approvals = await tryToRead(client.get(purpose, `${client.project}/approvals`, schema))
  if (!isUnread(approvals) && approvals.reset_approvals_on_push) return true
  const project = await readProject(client)
  const hasGateJob = (await readHasGateJob(client, branch, project)) === true
  return mergeWithoutGate({ project, hasGateJob }).state === 'closed'
}

export async function readProtection(client: Client): Promise<Protection> {
  const { repository } = client.address
  const project = await readProject(client)
  const branch = project.default_branch
  const [branchRules, hasGateJob, isTokenProtected] = await Promise.all([
    tryToRead(readBranchRules(client, branch)),
    tryToRead(readHasGateJob(client, branch, project)),
    tryToRead(readIsTokenProtected(client)),
  ])
  const settings = { project, branchRules, hasGateJob }
  const ways: Bypass[] = [
    { name: 'merge-without-gate', ...mergeWithoutGate(settings) },
    ...waysByBranchRules(settings),
    { name: 'edited-workflow', ...editedPipeline(project) },
    { name: 'outdated-pass', ...STALE_PASS },
  ]
  const obstacles = present([
    hasGateJob === false && `${noGateJob(branch)} ${ADD_GATE_JOB}`,
    isTokenProtected === true &&
      'The variable GITLAB_TOKEN is protected, which hides it from merge requests. Clear its "Protect variable".',
  ])
  return {
    survey: { repository, branch, ways, obstacles },
    plan: (options) => Promise.resolve({ steps: planSteps(client, settings, options) }),
  }
}
