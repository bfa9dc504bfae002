// Finds the workflow on the default branch that sets the status, and checks whether it can work.
import pMap from 'p-map'
import { parseDocument } from 'yaml'
import * as z from 'zod'
import { baseNameOf } from '../../../diff/file.js'
import { DEFAULT_STATUS_NAME } from '../../../publish/status.js'
import { present, unique } from '../../../util/lists.js'
import { decodeText } from '../../../util/text.js'
import { ifFound, isUnread, tryToRead } from '../../protection.js'
import type { Client } from '../client.js'
import { GITHUB_TRAITS } from '../traits.js'
import {
  APP_ID_VARIABLE,
  GATE_WORKFLOW_PATH,
  hasPlaceholder,
  RELAY_WORKFLOW_PATH,
  spellingsOf,
  WORKFLOW_FOLDER,
} from './names.js'

const PURPOSE = { to: 'read the workflows', needs: '"contents: read"' }

/** On these events GitHub runs the pull request's own copy of a workflow. */
const EVENTS_THAT_RUN_OWN_COPY = ['pull_request', 'pull_request_review', 'merge_group']

const textList = z.union([z.array(z.string()), z.string().transform((text) => [text])])

/** A step that uses an action, or a job that uses a workflow. */
const callSchema = z.object({ uses: z.string().default(''), with: z.record(z.string(), z.coerce.string()).default({}) })
type Call = z.output<typeof callSchema>

const workflowSchema = z.object({
  name: z.string().optional(),
  on: z.union([
    z.record(z.string(), z.object({ workflows: textList.optional() }).nullable().catch(null)),
    textList.transform((events) => Object.fromEntries(events.map((event) => [event, null]))),
  ]),
  jobs: z.record(z.string(), callSchema.extend({ steps: z.array(callSchema).default([]) })),
})
type Workflow = z.output<typeof workflowSchema> & { path: string; text: string }

export interface GateWorkflow {
  path: string
  statusName: string
  /** Whether a pull request runs its own copy of the workflow, and so could edit it. */
  isEditable: boolean
  /** Whether it calls the reusable workflow in which agents review. */
  callsAgents: boolean
  /** Whether it posts as the App that `protect --app` creates, once that App exists. */
  takesApp: boolean
  /** Whether it may post with a token that the user supplied, whose account is unknown. */
  hasOwnToken: boolean
  /** Whether it has its policy as an input, or at another path than the default. */
  hasOwnPolicy: boolean
  /** What the step that sets the status publishes. */
  channels: string[]
  /** The permissions that its jobs ask for only to read with, such as `checks`. */
  reads: string[]
}

export interface WorkflowSearch {
  gate?: GateWorkflow
  obstacles: string[]
}

/** Skips any file that is not a valid workflow, since GitHub would not run it either. */
async function readWorkflows(client: Client, ref: string, paths: string[]): Promise<Workflow[]> {
  const schema = z.object({ content: z.string() })
  const read = async (path: string): Promise<Workflow[]> => {
    const file = await ifFound(client.get(PURPOSE, '/contents/{+path}', { path, ref }, schema))
    const text = decodeText(Buffer.from(file?.content ?? '', 'base64'))
    const document = parseDocument(text)
    const { data } = workflowSchema.safeParse(document.errors.length === 0 && document.toJS())
    return data ? [{ ...data, path, text }] : []
  }
  return (await pMap(paths, read, { concurrency: GITHUB_TRAITS.maxConcurrentRequests })).flat()
}

async function listWorkflows(client: Client, ref: string): Promise<string[]> {
  const schema = z.array(z.object({ path: z.string() }))
  const entries = await ifFound(client.get(PURPOSE, `/contents/${WORKFLOW_FOLDER}`, { ref }, schema))
  return (entries ?? []).map(({ path }) => path).filter((path) => /\.ya?ml$/.test(path))
}

/** Reusable workflows are not read. One is assumed to set the status if it or its caller is named "review-tier". */
function findStatusCall({ path, jobs }: Workflow): Call | undefined {
  const isOurs = ({ uses }: Call): boolean => uses !== '' && `${path} ${uses}`.includes('review-tier')
  const setsStatus = (step: Call): boolean => /\bstatus\b/i.test(step.with.publish ?? '')
  return Object.values(jobs)
    .flatMap((job) => [job, ...job.steps.filter(setsStatus)])
    .find(isOurs)
}

function describeGate({ path, text, on }: Workflow, { uses, with: inputs }: Call): GateWorkflow {
  const takesApp = text.includes(`vars.${APP_ID_VARIABLE}`)
  const hasDefaultToken =
    inputs.token === undefined || /^\$\{\{ *(github\.token|secrets\.GITHUB_TOKEN) *}}$/.test(inputs.token)
  return {
    path,
    statusName: inputs['status-name'] || DEFAULT_STATUS_NAME,
    isEditable: EVENTS_THAT_RUN_OWN_COPY.some((event) => event in on),
    callsAgents: uses.includes('/agents.yml@'),
    takesApp,
    hasOwnToken: !takesApp && !hasDefaultToken,
    hasOwnPolicy: 'policy' in inputs || 'policy-file' in inputs,
    channels: inputs.publish?.toLowerCase().match(/\w+/g) ?? [],
    reads: ['checks', 'issues'].filter((name) => text.includes(`${name}: read`)),
  }
}

/** Returns the workflows that a pull request triggers and that are the gate, or start it through `workflow_run`. */
function findTriggers(gate: Workflow, workflows: Workflow[]): Workflow[] {
  const followed = gate.on.workflow_run?.workflows ?? []
  return workflows
    .filter((workflow) => workflow === gate || followed.includes(workflow.name ?? workflow.path))
    .filter(({ on }) => 'pull_request' in on || 'pull_request_target' in on)
}

async function findSwitchedOff(client: Client, { path }: Workflow): Promise<string | false> {
  const schema = z.object({ state: z.string() })
  const file = baseNameOf(path)
  const reply = await tryToRead(client.get(PURPOSE, '/actions/workflows/{file}', { file }, schema))
  return !isUnread(reply) && reply.state !== 'active' && `${path} is disabled. Enable it under Actions.`
}

async function searchAmong(client: Client, branch: string, paths: string[]): Promise<WorkflowSearch> {
  const workflows = await readWorkflows(client, branch, paths)
  const workflow = workflows.find(findStatusCall)
  const call = workflow && findStatusCall(workflow)
  if (!workflow || !call) {
    const remedy = 'Run "review-tier init", and merge the files that it writes.'
    return { obstacles: [`No workflow on ${branch} sets the status. ${remedy}`] }
  }
  const gate = describeGate(workflow, call)
  const triggers = findTriggers(workflow, workflows)
  const running = unique([workflow, ...triggers])
  const obstacles = present([
    triggers.length === 0 &&
      `No pull request starts ${gate.path}. Merge ${RELAY_WORKFLOW_PATH}, which is review-tier's examples/review-event.yml.`,
    hasPlaceholder(workflow.text) &&
      `OWNER in ${gate.path} is a placeholder. Replace it with the account that hosts the action, and merge that.`,
    gate.statusName.includes('${{') &&
      `The status-name in ${gate.path} is an expression, so the status has no one name. Write the name out.`,
    ...(await Promise.all(running.map((one) => findSwitchedOff(client, one)))),
  ])
  return { gate, obstacles }
}

/** Tries the file names that `init` writes first, since a repository may have hundreds of workflows. */
export async function findGateWorkflow(client: Client, branch: string): Promise<WorkflowSearch> {
  const usualPaths = [GATE_WORKFLOW_PATH, RELAY_WORKFLOW_PATH].flatMap(spellingsOf)
  const search = await searchAmong(client, branch, usualPaths)
  if (search.obstacles.length === 0) return search
  return searchAmong(client, branch, unique([...usualPaths, ...(await listWorkflows(client, branch))]))
}
