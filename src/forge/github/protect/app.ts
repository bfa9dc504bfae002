// Sets up a GitHub App to post the status. Only runs on the default branch get its key, so writers cannot forge it.
import sodium from 'libsodium-wrappers'
import { setTimeout as sleep } from 'node:timers/promises'
import signAsApp from 'universal-github-app-jwt'
import * as z from 'zod'
import { baseNameOf } from '../../../diff/file.js'
import { messageOf, ReviewTierError } from '../../../util/error.js'
import { present } from '../../../util/lists.js'
import { formatList } from '../../../util/text.js'
import { ifFound, known, type Step } from '../../protection.js'
import type { Client } from '../client.js'
import { APP_ID_VARIABLE, APP_KEY_SECRET, ENVIRONMENT, RULESET } from './names.js'
import { permissionsFor } from './permissions.js'
import { PATIENCE_MINUTES, registerApp, type App, type AppRequest } from './registration.js'
import { describeBypass, writeRuleset } from './ruleset.js'
import { AS_ADMIN, type Ruleset, type Settings } from './settings.js'

const ENVIRONMENT_PATH = `/environments/${ENVIRONMENT}`
const POLL_MS = 2000

/** The public key with which a secret is encrypted before it is uploaded. */
const sealingKeySchema = z.object({ key_id: z.string(), key: z.string() })
type SealingKey = z.output<typeof sealingKeySchema>

const STORING = { to: "store the App's key", needs: 'the Admin role, and if it is fine-grained "environments: write"' }

/** Names the branch explicitly, since "Protected branches only" admits all branches if none has classic protection. */
function environmentSteps(client: Client, { branch, environment: setting }: Settings): Step[] {
  const environment = known(setting)
  const others = environment && (environment.admitted?.filter((pattern) => pattern !== branch) ?? ['other branches'])
  if (others?.length) {
    const problem = `The environment ${ENVIRONMENT} admits ${formatList(others, 'and')}, whose runs could use the App's key.`
    throw new ReviewTierError(`${problem} Delete it, or limit it to the selected branch ${branch}.`)
  }
  if (environment?.admitted?.includes(branch)) return []

  const purpose = { to: `create the environment ${ENVIRONMENT}`, needs: AS_ADMIN }
  const perform = async (): Promise<void> => {
    const policy = { protected_branches: false, custom_branch_policies: true }
    if (!environment) await client.send(purpose, `PUT ${ENVIRONMENT_PATH}`, { deployment_branch_policy: policy })
    await client.send(purpose, `POST ${ENVIRONMENT_PATH}/deployment-branch-policies`, { name: branch, type: 'branch' })
  }
  return [{ title: `Create the environment ${ENVIRONMENT}, for runs on ${branch} alone.`, perform }]
}

async function storeKey(client: Client, { pem }: App, { key, key_id }: SealingKey): Promise<void> {
  await sodium.ready
  const sealed = Buffer.from(sodium.crypto_box_seal(pem, Buffer.from(key, 'base64'))).toString('base64')
  const route = `PUT ${ENVIRONMENT_PATH}/secrets/${APP_KEY_SECRET}`
  await client.retries.retry(() => client.send(STORING, route, { encrypted_value: sealed, key_id }))
}

/** Polls until the App is installed. It signs in as the App, since only the App may ask where it is installed. */
async function awaitInstallation(client: Client, { id, pem }: App): Promise<void> {
  const purpose = { to: 'see whether the App is installed', needs: 'no permission' }
  for (let waitedMs = 0; waitedMs < PATIENCE_MINUTES * 60_000; waitedMs += POLL_MS) {
    const { token } = await signAsApp({ id, privateKey: pem })
    const headers = { authorization: `bearer ${token}` }
    if (await ifFound(client.withToken(token).get(purpose, '/installation', { headers }, z.object({})))) return
    await sleep(POLL_MS)
  }
  throw new ReviewTierError(`The App was not installed within ${PATIENCE_MINUTES} minutes.`)
}

/** Registers the App, stores its key and waits until it is installed. Returns its id. */
async function createApp(
  client: Client,
  settings: AppRequest,
  server: string,
  tell: (text: string) => void,
): Promise<number> {
  // Read this first, so that a token that cannot store the key fails before any App is created.
  const sealingKey = await client.get(STORING, `${ENVIRONMENT_PATH}/secrets/public-key`, {}, sealingKeySchema)
  const app = await registerApp(client, settings, server, tell)
  try {
    await storeKey(client, app, sealingKey)
    tell(`Now install it on ${settings.repository}: ${app.html_url}/installations/new`)
    await awaitInstallation(client, app)
    return app.id
  } catch (error) {
    throw new ReviewTierError(`${messageOf(error)} The App ${app.html_url} is not in use, and you can delete it.`)
  }
}

function checkAppCanPost({ gate, requirements, statusName }: Settings, own: Ruleset | undefined): void {
  if (!gate?.takesApp || gate.isEditable) {
    const remedy =
      "Replace it with review-tier's examples/required-check.yml and examples/review-event.yml, and merge them."
    throw new ReviewTierError(`The workflow cannot post as an App. ${remedy}`)
  }
  if (gate.channels.includes('findings')) {
    const problem = `The step that sets the status in ${gate.path} also publishes findings, and the policy would not trust an App's records.`
    throw new ReviewTierError(
      `${problem} Publish them in an earlier step with the default token, as examples/solo.yml does.`,
    )
  }
  const isOwn = (rulesetId?: number): boolean => own !== undefined && rulesetId === own.id
  if (requirements.some(({ rulesetId, appId }) => appId !== undefined && !isOwn(rulesetId))) {
    const problem = `Another rule takes ${statusName} only from one source, so nothing could merge once an App posts it.`
    throw new ReviewTierError(`${problem} Let that rule take it from any source first.`)
  }
}

/** Reruns the gate for the open pull requests, since their statuses from GitHub Actions are about to stop counting. */
export function reevaluateStep(client: Client, { gate, branch }: Settings): Step {
  const purpose = { to: 'start the workflow', needs: '"actions: write"' }
  const parameters = { file: gate && baseNameOf(gate.path), ref: branch, inputs: { 'pull-request': 'open' } }
  return {
    title: 'Run the workflow for the open pull requests, so that each gets its status from the App.',
    perform: async () => {
      await client.retries.retry(() => client.send(purpose, 'POST /actions/workflows/{file}/dispatches', parameters))
    },
  }
}

/** The ruleset is limited to the App last, so that it still accepts the workflow's status if an earlier step fails. */
export async function appSteps(
  client: Client,
  settings: Settings,
  own: Ruleset | undefined,
  server: string,
): Promise<Step[]> {
  checkAppCanPost(settings, own)
  const { statusName, toExempt = [] } = settings
  const permissions = await permissionsFor(client, settings)
  const asked = Object.entries(permissions).map((permission) => permission.join(': '))
  let appId: number | undefined
  const create: Step = {
    title: `Create and install a GitHub App in your browser, and store its key as the environment's secret ${APP_KEY_SECRET}. It gets ${formatList(asked, 'and')}.`,
    perform: async (tell) => {
      appId = await createApp(client, { ...settings, permissions }, server, tell)
    },
  }
  const acceptAnySource: Step = {
    title: present([
      `Have the ruleset "${RULESET}" require a pull request and ${statusName}, from any source while that changes.`,
      describeBypass(toExempt),
    ]).join(' '),
    perform: () => writeRuleset(client, settings, undefined),
  }
  const postAsApp: Step = {
    title: `Have the workflow post as the App, by setting the variable ${APP_ID_VARIABLE}.`,
    perform: async () => {
      const purpose = { to: `set the variable ${APP_ID_VARIABLE}`, needs: '"variables: write"' }
      await client.send(purpose, 'POST /actions/variables', { name: APP_ID_VARIABLE, value: String(appId) })
    },
  }
  const acceptOnlyApp: Step = {
    title: `Take ${statusName} only from the App.`,
    perform: () => writeRuleset(client, settings, appId),
  }
  return [
    ...environmentSteps(client, settings),
    create,
    acceptAnySource,
    postAsApp,
    reevaluateStep(client, settings),
    acceptOnlyApp,
  ]
}
