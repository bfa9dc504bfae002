export const id = 4832;
export const ids = [4832];
export const modules = {

/***/ 84832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readProtection: () => (/* binding */ readProtection)
});

// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/forge/protection.js
var protection = __webpack_require__(93196);
// EXTERNAL MODULE: ./.build/src/forge/github/branch-rules.js
var branch_rules = __webpack_require__(41605);
// EXTERNAL MODULE: ./node_modules/libsodium-wrappers/dist/modules-esm/libsodium-wrappers.mjs + 1 modules
var libsodium_wrappers = __webpack_require__(54768);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/universal-github-app-jwt/index.js + 3 modules
var universal_github_app_jwt = __webpack_require__(2438);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var diff_file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/forge/github/protect/names.js
var names = __webpack_require__(94331);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var policy_names = __webpack_require__(41442);
// EXTERNAL MODULE: ./.build/src/forge/github/files.js
var files = __webpack_require__(27448);
;// CONCATENATED MODULE: ./.build/src/forge/github/protect/permissions.js
// Works out which permissions the gate's App needs, from what the workflow publishes and what the policy names.



/** Matches a team, or a key that can bring one in from another file. */
const MAY_NAME_TEAM = /@[\w-]+\/[\w-]|\bcodeowners\b|\bextends:/i;
/** A workflow with a policy of its own, or at another path, is assumed to name teams. */
async function mayNameTeams(client, { branch, gate }) {
    if (gate?.hasOwnPolicy)
        return true;
    const { policies } = await (0,files/* readBranchTip */.uN)(client, branch, policy_names/* DEFAULT_POLICY_PATHS */.aj);
    for (const [path, blob] of policies) {
        const text = blob ? (0,util_text/* decodeText */.g7)(await (0,files/* readBlob */.gm)(client, path, blob)) : '';
        if (MAY_NAME_TEAM.test(text.replace(/^\s*#.*/gm, '')))
            return true;
    }
    return false;
}
async function permissionsFor(client, settings) {
    const { channels = [], reads = [] } = settings.gate ?? {};
    const readsTeams = settings.organization !== undefined && (await mayNameTeams(client, settings));
    return {
        ...Object.fromEntries(reads.map((name) => [name, 'read'])),
        // GitHub counts an App's approval only if the App may write the contents.
        contents: channels.includes('approval') ? 'write' : 'read',
        pull_requests: channels.some((channel) => channel !== 'status') ? 'write' : 'read',
        statuses: 'write',
        ...(channels.includes('labels') && { issues: 'write' }),
        ...(readsTeams && { members: 'read' }),
    };
}

// EXTERNAL MODULE: ./node_modules/@octokit/request/dist-bundle/index.js + 4 modules
var dist_bundle = __webpack_require__(12560);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./.build/src/forge/common.js
var common = __webpack_require__(79550);
// EXTERNAL MODULE: ./.build/src/forge/github/client.js
var github_client = __webpack_require__(62440);
// EXTERNAL MODULE: ./.build/src/forge/github/errors.js
var errors = __webpack_require__(57928);
;// CONCATENATED MODULE: ./.build/src/forge/github/protect/registration.js
// Creates a GitHub App from a manifest. That takes a browser, so a page on the loopback address sends the user there.









/** How long the user has for each step in the browser. */
const PATIENCE_MINUTES = 30;
const MAX_NAME_LENGTH = 34;
const appSchema = schemas/* object */.Ikc({ id: schemas/* int */.Whr(), html_url: schemas/* string */.YjP(), pem: schemas/* string */.YjP() });
function manifestFor({ repository, permissions }, server, redirectUrl) {
    return {
        // An App's name must be unique on the server. If this one is taken, GitHub's page lets the user choose another.
        name: `review-tier ${repository.replace('/', ' ')}`.slice(0, MAX_NAME_LENGTH).trim(),
        url: `${server}/${repository}`,
        redirect_url: redirectUrl,
        public: false,
        default_permissions: permissions,
    };
}
function formPage(address, manifest) {
    const quoted = (text) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;
    return `<!doctype html><title>review-tier</title><form method="post" action=${quoted(address)}>
<input type="hidden" name="manifest" value=${quoted(JSON.stringify(manifest))}><button>Create the App on GitHub</button></form>`;
}
/** Serves the form and waits for GitHub's code. The random `state` stops another site from submitting its own App. */
async function receiveCode(settings, server, tell) {
    const listener = (0,external_node_http_.createServer)();
    await (0,external_node_events_.once)(listener.listen(0, '127.0.0.1'), 'listening');
    const { port } = schemas/* object */.Ikc({ port: schemas/* int */.Whr() }).parse(listener.address());
    const origin = `http://127.0.0.1:${port}`;
    const state = (0,external_node_crypto_.randomUUID)();
    const account = settings.organization === undefined ? '' : `/organizations/${settings.organization}`;
    const form = formPage(`${server}${account}/settings/apps/new?state=${state}`, manifestFor(settings, server, `${origin}/created`));
    listener.on('request', ({ url = '' }, response) => {
        const query = new URLSearchParams(url.split('?')[1]);
        const code = query.get('code');
        response.setHeader('content-type', 'text/html; charset=utf-8');
        if (query.get('state') !== state)
            response.writeHead(404).end();
        else if (code === null)
            response.end(form);
        else
            response.end('Go back to the terminal.', () => listener.emit('code', code));
    });
    tell(`Open this in a browser on this machine, and create the App: ${origin}/?state=${state}`);
    try {
        const signal = AbortSignal.timeout(PATIENCE_MINUTES * 60_000);
        return String((await (0,external_node_events_.once)(listener, 'code', { signal }))[0]);
    }
    catch {
        throw new util_error/* ReviewTierError */.J4(`No App was created within ${PATIENCE_MINUTES} minutes.`);
    }
    finally {
        listener.close();
        listener.closeAllConnections();
    }
}
/** Creates the App. The reply has the only copy of its private key, which is never written to disk. */
async function registerApp(client, settings, server, tell) {
    const code = await receiveCode(settings, server, tell);
    const purpose = { to: "fetch the new App's key", needs: 'no permission' };
    const baseUrl = (client.connection.apiUrl ?? github_client/* DEFAULT_API_URL */.rK).replace(/\/$/, '');
    // No token is sent: the code is the only credential needed, and GitHub refuses some kinds of token here.
    const reply = await client.retries
        .withTimeout((signal) => (0,dist_bundle/* request */.E)('POST /app-manifests/{code}/conversions', { baseUrl, code, request: { signal } }))
        .catch((error) => {
        throw (0,errors/* explainError */.U)(error, purpose, code);
    });
    return (0,common/* validateReply */.lY)('GitHub', appSchema, reply.data, purpose);
}

// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
// EXTERNAL MODULE: ./.build/src/publish/status.js
var publish_status = __webpack_require__(96053);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./.build/src/forge/github/traits.js
var traits = __webpack_require__(61698);
;// CONCATENATED MODULE: ./.build/src/forge/github/protect/workflow.js
// Finds the workflow on the default branch that sets the status, and checks whether it can work.










const PURPOSE = { to: 'read the workflows', needs: '"contents: read"' };
/** On these events GitHub runs the pull request's own copy of a workflow. */
const EVENTS_THAT_RUN_OWN_COPY = ['pull_request', 'pull_request_review', 'merge_group'];
const textList = schemas/* union */.KCZ([schemas/* array */.YOg(schemas/* string */.YjP()), schemas/* string */.YjP().transform((text) => [text])]);
/** A step that uses an action, or a job that uses a workflow. */
const callSchema = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().default(''), with: schemas/* record */.g1P(schemas/* string */.YjP(), coerce/* string */.Yj()).default({}) });
const workflowSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP().optional(),
    on: schemas/* union */.KCZ([
        schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ workflows: textList.optional() }).nullable().catch(null)),
        textList.transform((events) => Object.fromEntries(events.map((event) => [event, null]))),
    ]),
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), callSchema.extend({ steps: schemas/* array */.YOg(callSchema).default([]) })),
});
/** Skips any file that is not a valid workflow, since GitHub would not run it either. */
async function readWorkflows(client, ref, paths) {
    const schema = schemas/* object */.Ikc({ content: schemas/* string */.YjP() });
    const read = async (path) => {
        const file = await (0,protection/* ifFound */.MW)(client.get(PURPOSE, '/contents/{+path}', { path, ref }, schema));
        const text = (0,util_text/* decodeText */.g7)(Buffer.from(file?.content ?? '', 'base64'));
        const document = (0,dist/* parseDocument */.Tp)(text);
        const { data } = workflowSchema.safeParse(document.errors.length === 0 && document.toJS());
        return data ? [{ ...data, path, text }] : [];
    };
    return (await (0,p_map/* default */.Ay)(paths, read, { concurrency: traits/* GITHUB_TRAITS */.q.maxConcurrentRequests })).flat();
}
async function listWorkflows(client, ref) {
    const schema = schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP() }));
    const entries = await (0,protection/* ifFound */.MW)(client.get(PURPOSE, `/contents/${names/* WORKFLOW_FOLDER */.xi}`, { ref }, schema));
    return (entries ?? []).map(({ path }) => path).filter((path) => /\.ya?ml$/.test(path));
}
/** Reusable workflows are not read. One is assumed to set the status if it or its caller is named "review-tier". */
function findStatusCall({ path, jobs }) {
    const isOurs = ({ uses }) => uses !== '' && `${path} ${uses}`.includes('review-tier');
    const setsStatus = (step) => /\bstatus\b/i.test(step.with.publish ?? '');
    return Object.values(jobs)
        .flatMap((job) => [job, ...job.steps.filter(setsStatus)])
        .find(isOurs);
}
function describeGate({ path, text, on }, { uses, with: inputs }) {
    const takesApp = text.includes(`vars.${names/* APP_ID_VARIABLE */.lC}`);
    const hasDefaultToken = inputs.token === undefined || /^\$\{\{ *(github\.token|secrets\.GITHUB_TOKEN) *}}$/.test(inputs.token);
    return {
        path,
        statusName: inputs['status-name'] || publish_status/* DEFAULT_STATUS_NAME */.l6,
        isEditable: EVENTS_THAT_RUN_OWN_COPY.some((event) => event in on),
        callsAgents: uses.includes('/agents.yml@'),
        takesApp,
        hasOwnToken: !takesApp && !hasDefaultToken,
        hasOwnPolicy: 'policy' in inputs || 'policy-file' in inputs,
        channels: inputs.publish?.toLowerCase().match(/\w+/g) ?? [],
        reads: ['checks', 'issues'].filter((name) => text.includes(`${name}: read`)),
    };
}
/** Returns the workflows that a pull request triggers and that are the gate, or start it through `workflow_run`. */
function findTriggers(gate, workflows) {
    const followed = gate.on.workflow_run?.workflows ?? [];
    return workflows
        .filter((workflow) => workflow === gate || followed.includes(workflow.name ?? workflow.path))
        .filter(({ on }) => 'pull_request' in on || 'pull_request_target' in on);
}
async function findSwitchedOff(client, { path }) {
    const schema = schemas/* object */.Ikc({ state: schemas/* string */.YjP() });
    const file = (0,diff_file/* baseNameOf */.mv)(path);
    const reply = await (0,protection/* tryToRead */.hL)(client.get(PURPOSE, '/actions/workflows/{file}', { file }, schema));
    return !(0,protection/* isUnread */.KJ)(reply) && reply.state !== 'active' && `${path} is disabled. Enable it under Actions.`;
}
async function searchAmong(client, branch, paths) {
    const workflows = await readWorkflows(client, branch, paths);
    const workflow = workflows.find(findStatusCall);
    const call = workflow && findStatusCall(workflow);
    if (!workflow || !call) {
        const remedy = 'Run "review-tier init", and merge the files that it writes.';
        return { obstacles: [`No workflow on ${branch} sets the status. ${remedy}`] };
    }
    const gate = describeGate(workflow, call);
    const triggers = findTriggers(workflow, workflows);
    const running = (0,lists/* unique */.Am)([workflow, ...triggers]);
    const obstacles = (0,lists/* present */.Eb)([
        triggers.length === 0 &&
            `No pull request starts ${gate.path}. Merge ${names/* RELAY_WORKFLOW_PATH */.Uv}, which is review-tier's examples/review-event.yml.`,
        (0,names/* hasPlaceholder */.Kc)(workflow.text) &&
            `OWNER in ${gate.path} is a placeholder. Replace it with the account that hosts the action, and merge that.`,
        gate.statusName.includes('${{') &&
            `The status-name in ${gate.path} is an expression, so the status has no one name. Write the name out.`,
        ...(await Promise.all(running.map((one) => findSwitchedOff(client, one)))),
    ]);
    return { gate, obstacles };
}
/** Tries the file names that `init` writes first, since a repository may have hundreds of workflows. */
async function findGateWorkflow(client, branch) {
    const usualPaths = [names/* GATE_WORKFLOW_PATH */.OM, names/* RELAY_WORKFLOW_PATH */.Uv].flatMap(names/* spellingsOf */.Hz);
    const search = await searchAmong(client, branch, usualPaths);
    if (search.obstacles.length === 0)
        return search;
    return searchAmong(client, branch, (0,lists/* unique */.Am)([...usualPaths, ...(await listWorkflows(client, branch))]));
}

;// CONCATENATED MODULE: ./.build/src/forge/github/protect/settings.js
// Reads all the repository settings that affect the gate.






const AS_ADMIN = 'the Admin role, and if it is fine-grained the permission "administration"';
const repositorySchema = schemas/* object */.Ikc({
    default_branch: schemas/* string */.YjP(),
    owner: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() }),
    permissions: schemas/* object */.Ikc({ admin: schemas/* boolean */.zMY(), pull: schemas/* boolean */.zMY().optional() }).optional(),
});
const rulesetSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    name: schemas/* string */.YjP(),
    enforcement: schemas/* string */.YjP(),
    /** Absent unless the token may edit the ruleset. */
    bypass_actors: schemas/* array */.YOg(schemas/* unknown */.L5J()).optional(),
    conditions: schemas/* object */.Ikc({
        ref_name: schemas/* object */.Ikc({ include: schemas/* array */.YOg(schemas/* string */.YjP()), exclude: schemas/* array */.YOg(schemas/* string */.YjP()) })
            .partial()
            .optional(),
    })
        .nullish(),
    rules: schemas/* array */.YOg(branch_rules/* ruleSchema */.AZ).default([]),
});
const switchSchema = schemas/* object */.Ikc({ enabled: schemas/* boolean */.zMY() }).optional();
const classicSchema = schemas/* object */.Ikc({
    enforce_admins: switchSchema,
    allow_force_pushes: switchSchema,
    required_pull_request_reviews: schemas/* object */.Ikc({ dismissal_restrictions: schemas/* object */.Ikc({}).optional() }).optional(),
});
function readRuleset(client, id) {
    return client.get({ to: 'read a ruleset', needs: '"metadata: read"' }, '/rulesets/{id}', { id }, rulesetSchema);
}
async function readClassic(client, branch, summary) {
    if (!(0,protection/* isUnread */.KJ)(summary) && !summary.isEnabled)
        return undefined;
    const purpose = { to: `read the classic protection of ${branch}`, needs: AS_ADMIN };
    const result = await (0,protection/* tryToRead */.hL)(client.get(purpose, '/branches/{branch}/protection', { branch }, classicSchema));
    if (!(0,protection/* isUnread */.KJ)(result))
        return result;
    // A token without admin rights also gets a 404, but with a different message.
    if (result.message.includes('Branch not protected'))
        return undefined;
    throw result;
}
async function readActionsId(client) {
    const purpose = { to: 'read the id of GitHub Actions', needs: 'no permission' };
    return (await client.get(purpose, '/apps/github-actions', {}, schemas/* object */.Ikc({ id: schemas/* int */.Whr() }))).id;
}
async function readAppId(client) {
    const purpose = { to: `read the variable ${names/* APP_ID_VARIABLE */.lC}`, needs: '"variables: read"' };
    const schema = schemas/* object */.Ikc({ value: schemas/* string */.YjP().regex(/^\d+$/).transform(Number) });
    return (await (0,protection/* ifFound */.MW)(client.get(purpose, `/actions/variables/${names/* APP_ID_VARIABLE */.lC}`, {}, schema)))?.value;
}
async function readEnvironment(client) {
    const purpose = { to: `read the environment ${names/* ENVIRONMENT */.M0}`, needs: '"actions: read"' };
    const path = `/environments/${names/* ENVIRONMENT */.M0}`;
    const schema = schemas/* object */.Ikc({ deployment_branch_policy: schemas/* object */.Ikc({ custom_branch_policies: schemas/* boolean */.zMY() }).nullish() });
    const environment = await (0,protection/* ifFound */.MW)(client.get(purpose, path, {}, schema));
    if (!environment)
        return undefined;
    if (!environment.deployment_branch_policy?.custom_branch_policies)
        return {};
    const policiesSchema = schemas/* object */.Ikc({ branch_policies: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() })) })
        .transform((reply) => reply.branch_policies);
    const policies = await client.list(purpose, `${path}/deployment-branch-policies`, policiesSchema);
    return { admitted: policies.map(({ name, type }) => (type === 'tag' ? `the tag ${name}` : name)) };
}
async function readSettings(client) {
    const { repository } = client.connection;
    const purpose = { to: `read ${repository}`, needs: '"metadata: read"' };
    const { default_branch: branch, owner, permissions } = await client.get(purpose, '', {}, repositorySchema);
    const workflowSearch = await (0,protection/* tryToRead */.hL)(findGateWorkflow(client, branch));
    const gate = (0,protection/* isUnread */.KJ)(workflowSearch) ? undefined : workflowSearch.gate;
    const statusName = gate?.statusName ?? publish_status/* DEFAULT_STATUS_NAME */.l6;
    const [rules, classicSummary, actionsId, appId, environment] = await Promise.all([
        (0,protection/* tryToRead */.hL)((0,branch_rules/* readRules */.Kc)(client, branch)),
        (0,protection/* tryToRead */.hL)((0,branch_rules/* readClassicSummary */.FC)(client, branch, statusName)),
        (0,protection/* tryToRead */.hL)(readActionsId(client)),
        gate?.takesApp ? (0,protection/* tryToRead */.hL)(readAppId(client)) : undefined,
        gate?.takesApp ? (0,protection/* tryToRead */.hL)(readEnvironment(client)) : undefined,
    ]);
    const requirements = [
        ...((0,protection/* isUnread */.KJ)(rules) ? [] : (0,branch_rules/* requirementsIn */.mV)(rules, statusName)),
        ...((0,protection/* isUnread */.KJ)(classicSummary) ? [] : classicSummary.requirements),
    ];
    const rulesetIds = requirements.flatMap(({ rulesetId }) => rulesetId ?? []);
    return {
        repository,
        branch,
        organization: owner.type === 'Organization' ? owner.login : undefined,
        // For an App's token every field is false, even `pull`, whatever the App may do.
        isAdmin: permissions?.pull === false ? undefined : permissions?.admin,
        workflowSearch,
        gate,
        statusName,
        rules,
        classicSummary,
        classic: await (0,protection/* tryToRead */.hL)(readClassic(client, branch, classicSummary)),
        requirements,
        rulesets: await Promise.all(rulesetIds.map((id) => (0,protection/* tryToRead */.hL)(readRuleset(client, id)))),
        actionsId,
        appId,
        environment,
    };
}

;// CONCATENATED MODULE: ./.build/src/forge/github/protect/ruleset.js
// Writes the one ruleset that `protect` manages, and keeps anything that a user has added to it.








const ruleset_PURPOSE = { to: `write the ruleset "${names/* RULESET */.XZ}"`, needs: AS_ADMIN };
const DEFAULT_BRANCH = '~DEFAULT_BRANCH';
const ADMIN_ROLE_ID = 5;
/** The gate counts approvals and tracks which are stale, so GitHub's own checks for both are turned off. */
const PULL_REQUEST_PARAMETERS = {
    required_approving_review_count: 0,
    dismiss_stale_reviews_on_push: false,
    require_code_owner_review: false,
    require_last_push_approval: false,
    required_review_thread_resolution: false,
};
const ONLY_ADMINS_DISMISS = {
    dismissal_restriction: { enabled: true, allowed_actors: [{ id: ADMIN_ROLE_ID, type: 'RepositoryRole' }] },
};
async function findOwnRuleset(client) {
    const purpose = { to: 'list the rulesets', needs: '"metadata: read"' };
    const schema = schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* int */.Whr(), name: schemas/* string */.YjP(), source_type: schemas/* string */.YjP().default('Repository') }));
    const listed = await client.list(purpose, '/rulesets', schema);
    const own = listed.find(({ name, source_type: source }) => name === names/* RULESET */.XZ && source === 'Repository');
    return own && readRuleset(client, own.id);
}
function mayBypass(ruleset, appId) {
    const isApp = (actor) => (0,validation/* isMapping */.pi)(actor) && actor.actor_type === 'Integration' && actor.actor_id === appId;
    return ruleset?.bypass_actors?.some(isApp) === true;
}
function describeBypass(apps) {
    const names = apps.map(({ name }) => `the App ${name}`);
    return apps.length > 0 && `Only ${(0,util_text/* formatList */.ki)(names, 'and')} may bypass it, and so change the branch with no review.`;
}
function withGateRules(existing, statusName, appId, restrictsDismissal) {
    const pullRequest = { ...PULL_REQUEST_PARAMETERS, ...(restrictsDismissal && ONLY_ADMINS_DISMISS) };
    const wanted = [
        { type: 'deletion' },
        { type: 'non_fast_forward' },
        { type: 'pull_request', parameters: pullRequest },
    ];
    const missing = wanted.filter(({ type }) => !existing.some((rule) => rule.type === type));
    const statusRule = existing.find(({ type }) => type === 'required_status_checks');
    const otherChecks = (statusRule?.parameters?.required_status_checks ?? [])
        .filter(({ context }) => !(0,branch_rules/* isSameStatusName */.KP)(context, statusName))
        // GitHub refuses a null id.
        .map(({ context, integration_id: id }) => ({ context, integration_id: id ?? undefined }));
    const parameters = {
        strict_required_status_checks_policy: false,
        ...statusRule?.parameters,
        required_status_checks: [...otherChecks, { context: statusName, integration_id: appId }],
    };
    return [...existing.filter((rule) => rule !== statusRule), ...missing, { type: 'required_status_checks', parameters }];
}
/** Each attempt looks for the ruleset first, so that a retry after a lost reply does not create a second one. */
async function write(client, toExempt, rulesFor) {
    await client.retries.retry(async () => {
        const own = await findOwnRuleset(client);
        const include = (0,lists/* unique */.Am)([...(own?.conditions?.ref_name?.include ?? []), DEFAULT_BRANCH]);
        const exclude = own?.conditions?.ref_name?.exclude ?? [];
        const exempted = toExempt
            .filter(({ id }) => !mayBypass(own, id))
            .map(({ id }) => ({ actor_id: id, actor_type: 'Integration', bypass_mode: 'always' }));
        const ruleset = {
            name: names/* RULESET */.XZ,
            target: 'branch',
            enforcement: 'active',
            bypass_actors: own && exempted.length === 0 ? own.bypass_actors : [...(own?.bypass_actors ?? []), ...exempted],
            conditions: { ref_name: { include, exclude } },
            rules: rulesFor(own?.rules ?? []),
        };
        await client.send(ruleset_PURPOSE, own ? `PUT /rulesets/${own.id}` : 'POST /rulesets', ruleset);
    });
}
/** Requires the status from the App with the id `appId`, or from any source if that is undefined. */
async function writeRuleset(client, settings, appId) {
    const { statusName, gate, toExempt = [] } = settings;
    // A gate that approves must be able to dismiss its own approval.
    const restrictsDismissal = !gate?.channels.includes('approval');
    try {
        await write(client, toExempt, (existing) => withGateRules(existing, statusName, appId, restrictsDismissal));
    }
    catch (error) {
        if (!restrictsDismissal || !(0,util_error/* hasCode */.up)(error, 'rejected'))
            throw error;
        // Some servers and account types cannot restrict dismissals. `protect --check` then reports that way as open.
        await write(client, toExempt, (existing) => withGateRules(existing, statusName, appId, false));
    }
}

;// CONCATENATED MODULE: ./.build/src/forge/github/protect/app.js
// Sets up a GitHub App to post the status. Only runs on the default branch get its key, so writers cannot forge it.














const ENVIRONMENT_PATH = `/environments/${names/* ENVIRONMENT */.M0}`;
const POLL_MS = 2000;
/** The public key with which a secret is encrypted before it is uploaded. */
const sealingKeySchema = schemas/* object */.Ikc({ key_id: schemas/* string */.YjP(), key: schemas/* string */.YjP() });
const STORING = { to: "store the App's key", needs: 'the Admin role, and if it is fine-grained "environments: write"' };
/** Names the branch explicitly, since "Protected branches only" admits all branches if none has classic protection. */
function environmentSteps(client, { branch, environment: setting }) {
    const environment = (0,protection/* known */.eO)(setting);
    const others = environment && (environment.admitted?.filter((pattern) => pattern !== branch) ?? ['other branches']);
    if (others?.length) {
        const problem = `The environment ${names/* ENVIRONMENT */.M0} admits ${(0,util_text/* formatList */.ki)(others, 'and')}, whose runs could use the App's key.`;
        throw new util_error/* ReviewTierError */.J4(`${problem} Delete it, or limit it to the selected branch ${branch}.`);
    }
    if (environment?.admitted?.includes(branch))
        return [];
    const purpose = { to: `create the environment ${names/* ENVIRONMENT */.M0}`, needs: AS_ADMIN };
    const perform = async () => {
        const policy = { protected_branches: false, custom_branch_policies: true };
        if (!environment)
            await client.send(purpose, `PUT ${ENVIRONMENT_PATH}`, { deployment_branch_policy: policy });
        await client.send(purpose, `POST ${ENVIRONMENT_PATH}/deployment-branch-policies`, { name: branch, type: 'branch' });
    };
    return [{ title: `Create the environment ${names/* ENVIRONMENT */.M0}, for runs on ${branch} alone.`, perform }];
}
async function storeKey(client, { pem }, { key, key_id }) {
    await libsodium_wrappers/* default.ready */.Ay.ready;
    const sealed = Buffer.from(libsodium_wrappers/* default */.Ay.crypto_box_seal(pem, Buffer.from(key, 'base64'))).toString('base64');
    const route = `PUT ${ENVIRONMENT_PATH}/secrets/${names/* APP_KEY_SECRET */.PJ}`;
    await client.retries.retry(() => client.send(STORING, route, { encrypted_value: sealed, key_id }));
}
/** Polls until the App is installed. It signs in as the App, since only the App may ask where it is installed. */
async function awaitInstallation(client, { id, pem }) {
    const purpose = { to: 'see whether the App is installed', needs: 'no permission' };
    for (let waitedMs = 0; waitedMs < PATIENCE_MINUTES * 60_000; waitedMs += POLL_MS) {
        const { token } = await (0,universal_github_app_jwt/* default */.A)({ id, privateKey: pem });
        const headers = { authorization: `bearer ${token}` };
        if (await (0,protection/* ifFound */.MW)(client.withToken(token).get(purpose, '/installation', { headers }, schemas/* object */.Ikc({}))))
            return;
        await (0,promises_.setTimeout)(POLL_MS);
    }
    throw new util_error/* ReviewTierError */.J4(`The App was not installed within ${PATIENCE_MINUTES} minutes.`);
}
/** Registers the App, stores its key and waits until it is installed. Returns its id. */
async function createApp(client, settings, server, tell) {
    // Read this first, so that a token that cannot store the key fails before any App is created.
    const sealingKey = await client.get(STORING, `${ENVIRONMENT_PATH}/secrets/public-key`, {}, sealingKeySchema);
    const app = await registerApp(client, settings, server, tell);
    try {
        await storeKey(client, app, sealingKey);
        tell(`Now install it on ${settings.repository}: ${app.html_url}/installations/new`);
        await awaitInstallation(client, app);
        return app.id;
    }
    catch (error) {
        throw new util_error/* ReviewTierError */.J4(`${(0,util_error/* messageOf */.bD)(error)} The App ${app.html_url} is not in use, and you can delete it.`);
    }
}
function checkAppCanPost({ gate, requirements, statusName }, own) {
    if (!gate?.takesApp || gate.isEditable) {
        const remedy = "Replace it with review-tier's examples/required-check.yml and examples/review-event.yml, and merge them.";
        throw new util_error/* ReviewTierError */.J4(`The workflow cannot post as an App. ${remedy}`);
    }
    if (gate.channels.includes('findings')) {
        const problem = `The step that sets the status in ${gate.path} also publishes findings, and the policy would not trust an App's records.`;
        throw new util_error/* ReviewTierError */.J4(`${problem} Publish them in an earlier step with the default token, as examples/solo.yml does.`);
    }
    const isOwn = (rulesetId) => own !== undefined && rulesetId === own.id;
    if (requirements.some(({ rulesetId, appId }) => appId !== undefined && !isOwn(rulesetId))) {
        const problem = `Another rule takes ${statusName} only from one source, so nothing could merge once an App posts it.`;
        throw new util_error/* ReviewTierError */.J4(`${problem} Let that rule take it from any source first.`);
    }
}
/** Reruns the gate for the open pull requests, since their statuses from GitHub Actions are about to stop counting. */
function reevaluateStep(client, { gate, branch }) {
    const purpose = { to: 'start the workflow', needs: '"actions: write"' };
    const parameters = { file: gate && (0,diff_file/* baseNameOf */.mv)(gate.path), ref: branch, inputs: { 'pull-request': 'open' } };
    return {
        title: 'Run the workflow for the open pull requests, so that each gets its status from the App.',
        perform: async () => {
            await client.retries.retry(() => client.send(purpose, 'POST /actions/workflows/{file}/dispatches', parameters));
        },
    };
}
/** The ruleset is limited to the App last, so that it still accepts the workflow's status if an earlier step fails. */
async function appSteps(client, settings, own, server) {
    checkAppCanPost(settings, own);
    const { statusName, toExempt = [] } = settings;
    const permissions = await permissionsFor(client, settings);
    const asked = Object.entries(permissions).map((permission) => permission.join(': '));
    let appId;
    const create = {
        title: `Create and install a GitHub App in your browser, and store its key as the environment's secret ${names/* APP_KEY_SECRET */.PJ}. It gets ${(0,util_text/* formatList */.ki)(asked, 'and')}.`,
        perform: async (tell) => {
            appId = await createApp(client, { ...settings, permissions }, server, tell);
        },
    };
    const acceptAnySource = {
        title: (0,lists/* present */.Eb)([
            `Have the ruleset "${names/* RULESET */.XZ}" require a pull request and ${statusName}, from any source while that changes.`,
            describeBypass(toExempt),
        ]).join(' '),
        perform: () => writeRuleset(client, settings, undefined),
    };
    const postAsApp = {
        title: `Have the workflow post as the App, by setting the variable ${names/* APP_ID_VARIABLE */.lC}.`,
        perform: async () => {
            const purpose = { to: `set the variable ${names/* APP_ID_VARIABLE */.lC}`, needs: '"variables: write"' };
            await client.send(purpose, 'POST /actions/variables', { name: names/* APP_ID_VARIABLE */.lC, value: String(appId) });
        },
    };
    const acceptOnlyApp = {
        title: `Take ${statusName} only from the App.`,
        perform: () => writeRuleset(client, settings, appId),
    };
    return [
        ...environmentSteps(client, settings),
        create,
        acceptAnySource,
        postAsApp,
        reevaluateStep(client, settings),
        acceptOnlyApp,
    ];
}

;// CONCATENATED MODULE: ./.build/src/forge/github/protect/bypasses.js
// Works out from the settings which ways to bypass the gate are open.




const FREE_PLAN = 'GitHub lets a private repository on the Free plan require nothing.';
const LEAVE_FREE_PLAN = 'Make it public, or move to GitHub Pro or Team.';
/** Reports a way as open only if every setting that could close it was read. Otherwise reports it as unknown. */
function openUnlessUnread(settings, reason, remedy) {
    if (settings.some(branch_rules/* isBeyondPlan */.xO))
        return (0,protection/* open */.ho)(FREE_PLAN, LEAVE_FREE_PLAN);
    const unread = settings.find(protection/* isUnread */.KJ);
    return unread ? (0,protection/* unknown */.L5)(unread.message) : (0,protection/* open */.ho)(reason, remedy);
}
function hasRule({ rules }, test) {
    return !(0,protection/* isUnread */.KJ)(rules) && rules.some(test);
}
function mergeWithoutGate({ branch, statusName, requirements, rules, classicSummary }) {
    if (requirements.length > 0)
        return (0,protection/* closed */.$h)(`${branch} requires the status ${statusName}.`);
    return openUnlessUnread([rules, classicSummary], `${branch} does not require the status ${statusName}.`, protection/* RUN_PROTECT */.SD);
}
function directPush(settings) {
    const { branch, rules, classic } = settings;
    const isClosed = hasRule(settings, ({ type }) => type === 'pull_request') ||
        (!(0,protection/* isUnread */.KJ)(classic) && classic?.required_pull_request_reviews !== undefined);
    if (isClosed)
        return (0,protection/* closed */.$h)(`${branch} requires a pull request.`);
    return openUnlessUnread([rules, classic], `${branch} does not require a pull request.`, protection/* RUN_PROTECT */.SD);
}
function forcePush(settings) {
    const { branch, rules, classic } = settings;
    const isClosed = hasRule(settings, ({ type }) => type === 'non_fast_forward') ||
        (!(0,protection/* isUnread */.KJ)(classic) && classic !== undefined && !classic.allow_force_pushes?.enabled);
    if (isClosed)
        return (0,protection/* closed */.$h)(`${branch} takes no force push.`);
    return openUnlessUnread([rules, classic], `${branch} takes force pushes.`, protection/* RUN_PROTECT */.SD);
}
/** All the rules that require the status apply together, so it is enough that one of them cannot be bypassed. */
function bypass(settings) {
    const { requirements, rulesets } = settings;
    if (requirements.length === 0)
        return mergeWithoutGate(settings);
    const isInClassic = requirements.some(({ rulesetId }) => rulesetId === undefined);
    const classic = isInClassic ? settings.classic : undefined;
    const readRulesets = rulesets.flatMap((ruleset) => ((0,protection/* isUnread */.KJ)(ruleset) ? [] : ruleset));
    const bindsAll = readRulesets.some(({ bypass_actors: actors }) => actors?.length === 0) ||
        (!(0,protection/* isUnread */.KJ)(classic) && classic?.enforce_admins?.enabled);
    if (bindsAll)
        return (0,protection/* closed */.$h)('Nobody may bypass the rule that requires the status.');
    const hidden = readRulesets.find(({ bypass_actors: actors }) => actors === undefined);
    if (hidden)
        return (0,protection/* unknown */.L5)(`GitHub shows who may bypass the ruleset "${hidden.name}" only to those who may edit it.`);
    const names = [
        ...readRulesets.map(({ name }) => `the ruleset "${name}"`),
        ...(isInClassic ? ['the classic protection'] : []),
    ];
    const remedy = 'Allow no bypass there. An admin can still override, which the summary records.';
    return openUnlessUnread([...rulesets, classic], `Some accounts may bypass ${(0,util_text/* formatList */.ki)(names, 'and')}.`, remedy);
}
function editedWorkflow({ workflowSearch, gate, branch }) {
    if (!gate)
        return (0,protection/* unknown */.L5)((0,protection/* isUnread */.KJ)(workflowSearch) ? workflowSearch.message : 'No workflow was found.');
    if (!gate.isEditable)
        return (0,protection/* closed */.$h)(`GitHub runs the copy of ${gate.path} that is on ${branch}.`);
    const remedy = gate.callsAgents
        ? 'A fork gets no status from it either. Delete it, and run "review-tier init --agents".'
        : "Use review-tier's examples/required-check.yml and examples/review-event.yml in its place.";
    return (0,protection/* open */.ho)(`GitHub runs a pull request's own copy of ${gate.path}.`, remedy);
}
function forgedStatus(settings) {
    const { branch, requirements, actionsId, appId, environment } = settings;
    if (requirements.length === 0)
        return mergeWithoutGate(settings);
    const useApp = 'Run "review-tier protect --app".';
    const sources = requirements.flatMap((requirement) => requirement.appId ?? []);
    if (sources.length === 0)
        return (0,protection/* open */.ho)('Anyone who can push can set the status.', useApp);
    if (sources.every((source) => source === actionsId)) {
        return (0,protection/* open */.ho)('Anyone who can push can set the status, from a workflow of their own.', useApp);
    }
    if ((0,protection/* isUnread */.KJ)(appId) || appId === undefined || !sources.includes(appId)) {
        return (0,protection/* unknown */.L5)(`The status must come from App ${sources.join(' and ')}. Who can use its key could not be read.`);
    }
    const admitted = (0,protection/* isUnread */.KJ)(environment) ? undefined : environment?.admitted;
    if (admitted?.every((pattern) => pattern === branch)) {
        return (0,protection/* closed */.$h)(`The status must come from App ${appId}, whose key only runs on ${branch} get.`);
    }
    const remedy = `Limit the environment ${names/* ENVIRONMENT */.M0} to the selected branch ${branch}.`;
    return openUnlessUnread([environment], "Runs on other branches can get the App's key.", remedy);
}
function dismissedReview(settings) {
    const { rules, classic, requirements } = settings;
    const isClosed = hasRule(settings, ({ parameters }) => parameters?.dismissal_restriction?.enabled) ||
        (!(0,protection/* isUnread */.KJ)(classic) && classic?.required_pull_request_reviews?.dismissal_restrictions !== undefined);
    if (isClosed)
        return (0,protection/* closed */.$h)('Only chosen accounts may dismiss a review.');
    const remedy = requirements.length === 0 ? protection/* RUN_PROTECT */.SD : "In the branch's rule, restrict who can dismiss reviews.";
    return openUnlessUnread([rules, classic], 'Anyone who can push can dismiss a request for changes.', remedy);
}
function stalePass(settings) {
    if (hasRule(settings, ({ parameters }) => parameters?.grouping_strategy === 'ALLGREEN')) {
        return (0,protection/* closed */.$h)('The merge queue has each pull request evaluated again.');
    }
    const reason = 'A pass remains until the next run ends, and anyone who can push can cancel a run.';
    const remedy = 'If your plan has a merge queue, require one in a ruleset, with all its entries passing.';
    return openUnlessUnread([settings.rules], reason, remedy);
}
function waysRound(settings) {
    return [
        { name: 'merge-without-gate', ...mergeWithoutGate(settings) },
        { name: 'direct-push', ...directPush(settings) },
        { name: 'force-push', ...forcePush(settings) },
        { name: 'bypass', ...bypass(settings) },
        { name: 'edited-workflow', ...editedWorkflow(settings) },
        { name: 'forged-status', ...forgedStatus(settings) },
        { name: 'dismissed-review', ...dismissedReview(settings) },
        { name: 'outdated-pass', ...stalePass(settings) },
    ];
}

// EXTERNAL MODULE: ./.build/src/util/logins.js
var util_logins = __webpack_require__(71704);
;// CONCATENATED MODULE: ./.build/src/forge/github/protect/pushers.js
// Finds who has recently pushed straight to the default branch, since the ruleset would stop them, and Apps to exempt.







const ACTIONS = 'github-actions';
const MAX_NAMES = 8;
const activitySchema = schemas/* array */.YOg(schemas/* object */.Ikc({ actor: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable() }));
function slugOf(login) {
    return login.replace(/\[bot\]$/i, '').toLowerCase();
}
/** `name` is an App's slug, its bot's login, or its id. */
async function findApp(client, name, actionsId) {
    const slug = slugOf(name);
    if (slug === ACTIONS || Number(slug) === actionsId) {
        const problem = 'GitHub Actions cannot bypass the ruleset, since anyone who can push can write a workflow.';
        throw new util_error/* ReviewTierError */.J4(`${problem} Give the job that pushes the token of an App, and name that App.`);
    }
    if (/^\d+$/.test(slug))
        return { id: Number(slug), name: slug };
    try {
        const purpose = { to: `read the App ${slug}`, needs: 'no permission' };
        return { ...(await client.get(purpose, '/apps/{slug}', { slug }, schemas/* object */.Ikc({ id: schemas/* int */.Whr() }))), name: slug };
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'not-found', 'forbidden'))
            throw error;
        throw new util_error/* ReviewTierError */.J4(`GitHub shows no App "${slug}". If it is private, give --bypass the App ID from its settings.`);
    }
}
function remedyFor(bot) {
    return slugOf(bot) === ACTIONS
        ? `A workflow's default token cannot be exempted. Have the job push with an App's token, and add --bypass with that App.`
        : `To let ${bot} go on pushing, add --bypass ${slugOf(bot)}.`;
}
/** Describes the last three months' direct pushes, except by the Apps that may bypass the ruleset. */
async function warnOfPushers(client, branch, exempt) {
    const purpose = { to: `read the recent pushes to ${branch}`, needs: '"contents: read"' };
    const parameters = { ref: branch, activity_type: 'push', time_period: 'quarter', per_page: github_client/* PAGE_SIZE */.md };
    const pushes = await (0,protection/* tryToRead */.hL)(client.get(purpose, '/activity', parameters, activitySchema));
    if ((0,protection/* isUnread */.KJ)(pushes))
        return { warnings: [`Check that no release job pushes straight to ${branch}. ${pushes.message}`] };
    const logins = pushes.flatMap(({ actor }) => actor?.login ?? []);
    const stopped = logins.filter((login) => !(0,util_logins/* isBot */.w)(login) || !exempt.some(({ name }) => name === slugOf(login)));
    const byLogin = [...(0,lists/* groupBy */.$z)(stopped, (login) => login)].sort(([, a], [, b]) => b.length - a.length);
    if (byLogin.length === 0)
        return {};
    const names = byLogin.slice(0, MAX_NAMES).map(([login, own]) => `${login} (${(0,util_text/* plural */.LS)(own.length, 'push', 'pushes')})`);
    const bots = byLogin.map(([login]) => login).filter(util_logins/* isBot */.w);
    const problem = `These have lately pushed straight to ${branch}, which the ruleset would refuse: ${(0,util_text/* formatList */.ki)(names, 'and')}.`;
    return { warnings: [problem, ...bots.map(remedyFor)], stopsBot: bots.length > 0 };
}

;// CONCATENATED MODULE: ./.build/src/forge/github/protect/index.js
// This folder implements `review-tier protect` for GitHub. It reports the ways to bypass the gate, and writes a ruleset
// that requires the status and accepts it only from the account that posts it.










/** Returns the id of the App that posts the status, or undefined if it is unknown. A wrong id would block merges. */
function postingAppId({ gate, appId, actionsId }) {
    if (gate?.hasOwnToken || (0,protection/* isUnread */.KJ)(appId))
        return undefined;
    return appId ?? ((0,protection/* isUnread */.KJ)(actionsId) ? undefined : actionsId);
}
function isBinding(settings, source) {
    const isRequired = settings.requirements.some(({ appId }) => source === undefined || appId === source);
    return isRequired && [directPush(settings), forcePush(settings)].every(({ state }) => state === 'closed');
}
/** Picks the App to require. Keeps the ruleset's own, unless that is GitHub Actions, which any writer can post as. */
function sourceFor(settings, own) {
    const named = (0,branch_rules/* requirementsIn */.mV)(own?.rules ?? [], settings.statusName)[0]?.appId;
    return named !== undefined && named !== settings.actionsId ? named : (postingAppId(settings) ?? named);
}
function rulesetSteps(client, settings, own) {
    const { branch, statusName, actionsId, appId, toExempt = [] } = settings;
    const source = sourceFor(settings, own);
    if (isBinding(settings, source) && toExempt.length === 0)
        return [];
    const from = source === undefined ? '' : ` from ${source === actionsId ? 'GitHub Actions' : `App ${source}`}`;
    const requirement = `${branch} then changes only by a pull request that has the status ${statusName}${from}`;
    const others = 'Nobody may rewrite or delete it, and where GitHub offers that, only admins may dismiss a review.';
    const title = own
        ? `Complete and enforce the ruleset "${names/* RULESET */.XZ}". ${requirement}.`
        : `Add the ruleset "${names/* RULESET */.XZ}". ${requirement}. That binds admins and bots too. ${others}`;
    const write = {
        title: (0,lists/* present */.Eb)([title, describeBypass(toExempt)]).join(' '),
        perform: () => writeRuleset(client, settings, source),
    };
    // Resume a run with --app that failed after the workflow had started to post as the App.
    return source !== undefined && source === appId ? [reevaluateStep(client, settings), write] : [write];
}
async function planSteps(client, settings, server, { withApp, bypass }) {
    const { repository, rules, workflowSearch, appId, isAdmin } = settings;
    if ((0,branch_rules/* isBeyondPlan */.xO)(rules))
        throw new util_error/* ReviewTierError */.J4(`${FREE_PLAN} The status can only advise. ${LEAVE_FREE_PLAN}`);
    (0,protection/* known */.eO)(rules);
    (0,protection/* known */.eO)(workflowSearch);
    const own = await findOwnRuleset(client);
    const needsApp = withApp && (0,protection/* known */.eO)(appId) === undefined;
    const named = await Promise.all(bypass.map((name) => findApp(client, name, (0,protection/* known */.eO)(settings.actionsId))));
    const toExempt = named.filter(({ id }) => !mayBypass(own, id));
    const exempting = { ...settings, toExempt };
    const steps = needsApp ? await appSteps(client, exempting, own, server) : rulesetSteps(client, exempting, own);
    if (steps.length > 0 && isAdmin === false) {
        throw new util_error/* ReviewTierError */.J4(`Only an admin of ${repository} can change its rules. Ask one to run this, or add --check.`);
    }
    const stopsPushes = steps.length > 0 && directPush(settings).state !== 'closed';
    return { steps, ...(stopsPushes && (await warnOfPushers(client, settings.branch, named))) };
}
async function readProtection(client, server) {
    const settings = await readSettings(client);
    const { repository, branch, workflowSearch } = settings;
    const obstacles = (0,protection/* isUnread */.KJ)(workflowSearch) ? [] : workflowSearch.obstacles;
    return {
        survey: { repository, branch, ways: waysRound(settings), obstacles },
        plan: (options) => planSteps(client, settings, server, options),
    };
}


/***/ }),

/***/ 94331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   Kc: () => (/* binding */ hasPlaceholder),
/* harmony export */   M0: () => (/* binding */ ENVIRONMENT),
/* harmony export */   OM: () => (/* binding */ GATE_WORKFLOW_PATH),
/* harmony export */   PJ: () => (/* binding */ APP_KEY_SECRET),
/* harmony export */   Uv: () => (/* binding */ RELAY_WORKFLOW_PATH),
/* harmony export */   XZ: () => (/* binding */ RULESET),
/* harmony export */   lC: () => (/* binding */ APP_ID_VARIABLE),
/* harmony export */   xi: () => (/* binding */ WORKFLOW_FOLDER)
/* harmony export */ });
// Names that must match between the workflows that `init` writes and the settings that `protect` creates.
const WORKFLOW_FOLDER = '.github/workflows';
const GATE_WORKFLOW_PATH = `${WORKFLOW_FOLDER}/review-tier.yml`;
const RELAY_WORKFLOW_PATH = `${WORKFLOW_FOLDER}/review-event.yml`;
const RULESET = 'review-tier';
const ENVIRONMENT = 'review-tier';
/** A variable of the repository. The workflow posts as the App once it is set. */
const APP_ID_VARIABLE = 'REVIEW_TIER_APP_ID';
/** A secret of the environment. */
const APP_KEY_SECRET = 'REVIEW_TIER_APP_KEY';
function spellingsOf(workflowPath) {
    return [workflowPath, workflowPath.replace(/yml$/, 'yaml')];
}
function hasPlaceholder(workflowText) {
    return /(uses: |github:)OWNER\//.test(workflowText);
}


/***/ }),

/***/ 93196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ closed),
/* harmony export */   KJ: () => (/* binding */ isUnread),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   MW: () => (/* binding */ ifFound),
/* harmony export */   SD: () => (/* binding */ RUN_PROTECT),
/* harmony export */   eO: () => (/* binding */ known),
/* harmony export */   hL: () => (/* binding */ tryToRead),
/* harmony export */   ho: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
// Describes how a repository is protected, in a form that all forges share.

const closed = (reason) => ({ state: 'closed', reason });
const open = (reason, remedy) => ({ state: 'open', reason, remedy });
const unknown = (reason) => ({ state: 'unknown', reason });
const RUN_PROTECT = 'Run "review-tier protect".';
function isUnread(setting) {
    return setting instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4;
}
/** Returns the error instead of throwing it, so that one unreadable setting does not hide the others. */
async function tryToRead(setting) {
    try {
        return await setting;
    }
    catch (error) {
        if (isUnread(error))
            return error;
        throw error;
    }
}
/** Returns the setting, or throws the error from reading it. Use it for a setting that a step depends on. */
function known(setting) {
    if (isUnread(setting))
        throw setting;
    return setting;
}
async function ifFound(setting) {
    try {
        return await setting;
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'not-found'))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 96053:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ statusFor),
/* harmony export */   TA: () => (/* binding */ statusNameFor),
/* harmony export */   l6: () => (/* binding */ DEFAULT_STATUS_NAME),
/* harmony export */   o_: () => (/* binding */ waitForLowerLayers)
/* harmony export */ });
/* harmony import */ var _render_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13057);
/* harmony import */ var _render_wording_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76242);


const DEFAULT_STATUS_NAME = 'review-tier/gate';
/** Each target branch gets its own status name, because pull requests with the same head commit share statuses. */
function statusNameFor({ target, defaultBranch }, options) {
    if (options.statusName !== undefined)
        return options.statusName;
    return target === undefined || target === defaultBranch ? DEFAULT_STATUS_NAME : `${DEFAULT_STATUS_NAME} (${target})`;
}
function descriptionOf(result) {
    if (result.plan && result.gate.error === undefined)
        return `${(0,_render_wording_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(result, _render_format_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN */ .tZ)} (${result.plan.tier})`;
    return (result.gate.error ?? '').replace(/\s+/g, ' ');
}
/** Returns undefined if the commit is unknown or the pull request is closed, since an open one may share its head. */
function statusFor(result, state, options) {
    const commit = options.queueCommit ?? state.head;
    if (commit === undefined || state.isOpen === false)
        return undefined;
    // Nothing can approve a queued commit, so a pending status would only stall the queue.
    const isStuckInQueue = result.gate.verdict === 'waiting' && options.queueCommit !== undefined;
    return {
        commit,
        name: statusNameFor(state, options),
        verdict: isStuckInQueue ? 'blocked' : result.gate.verdict,
        description: descriptionOf(result),
        url: options.statusUrl ?? state.url,
        readAt: state.readAt ?? 0,
    };
}
/** Turns a pass into "waiting" until the lower layers of the stack pass. A merge queue checks each layer itself. */
async function waitForLowerLayers(status, snapshot, options) {
    if (status.verdict !== 'pass' || options.queueCommit !== undefined)
        return status;
    if ((await snapshot.haveLayersBelowPassed?.(status.name)) ?? true)
        return status;
    const description = 'This layer passes. Waiting for those below it to pass, and for it to be rebased on them';
    return { ...status, verdict: 'waiting', description };
}


/***/ }),

/***/ 33779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ waitsForBotAtWork),
/* harmony export */   N5: () => (/* binding */ objectionLines),
/* harmony export */   TF: () => (/* binding */ screeningStep),
/* harmony export */   e3: () => (/* binding */ screeningLines),
/* harmony export */   gZ: () => (/* binding */ awaitedScreening)
/* harmony export */ });
/* harmony import */ var _gate_screening_screening_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68381);
/* harmony import */ var _policy_bots_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1530);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51696);







const MAX_REASON_LENGTH = 1000;
const OUTCOMES = {
    clean: 'has reviewed this commit',
    pending: 'has not finished with this commit',
    'not-clean': 'has not reported this commit as clean',
    'problem-in-review': 'reports a problem in the text of its review or summary',
    'given-settings': "does not count, since the change, its description or a comment by its author can change a reviewer's settings",
    'other-base': 'reported before the base branch changed',
    edited: 'does not count, since someone else edited its review',
};
function screeningSeat({ gate, settings }) {
    return gate.seats.find(({ lens }) => lens === 'risk' && (gate.screening ?? (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isScreening */ .vC)(settings, lens)));
}
/** Returns the bots that could still pass the change. None can while only an approval will do. */
function awaitedBots(result) {
    const { screening, highRisk, missing } = result.gate;
    const takesPerson = result.plan.peopleOnly || highRisk !== undefined || screeningSeat(result)?.voidedAt !== undefined;
    if (!screening || takesPerson || (0,_gate_screening_screening_js__WEBPACK_IMPORTED_MODULE_0__/* .needsApproval */ .vb)(screening) || !missing.includes('risk'))
        return [];
    const awaited = screening.bots.filter(({ outcome }) => outcome !== 'clean');
    return awaited.some(({ outcome }) => outcome === 'given-settings') ? [] : awaited;
}
/** Whether the change may pass as soon as a bot that is still at work reports. */
function waitsForBotAtWork(result) {
    const awaited = awaitedBots(result);
    return (result.gate.verdict === 'waiting' && awaited.length > 0 && awaited.every(({ outcome }) => outcome === 'pending'));
}
function botNames(bots, format) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(bots.map(({ name }) => format.code(name)), 'and');
}
/** Completes "Waiting for \u2026" if screening or an objection is all that the change waits for. */
function awaitedScreening(result, format) {
    const { screening, missing } = result.gate;
    if (!screening || missing.join() !== 'risk')
        return undefined;
    const { length } = screening.objections;
    if (length > 0)
        return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(length, 'objection')} to be resolved, or 1 approval`;
    const bots = awaitedBots(result);
    return bots.length > 0 ? `${botNames(bots, format)}, or 1 approval` : undefined;
}
function howToEndObjections(objections, { settings }) {
    const kinds = objections.map(({ kind }) => kind);
    const hasThreads = kinds.some((kind) => kind !== 'request for changes');
    const hasBots = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewBotsOf */ .Cj)(settings).some((bot) => objections.some(({ by }) => (0,_policy_bots_js__WEBPACK_IMPORTED_MODULE_1__/* .writesAs */ .Xn)(bot, by)));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        hasThreads && 'Fix what each thread below points out, and resolve it.',
        hasThreads &&
            hasBots &&
            "The author can end a screening bot's thread only once its lines have changed. If the fix is elsewhere, have another writer resolve it.",
        kinds.includes('request for changes') && "Have the bot's request for changes withdrawn or dismissed.",
    ]).join(' ');
}
function howToGetCleanResults(bots, result, format) {
    if (result.change.number === undefined)
        return `Open a pull request, for ${botNames(bots, format)} to screen.`;
    const names = bots.map(({ name }) => name);
    const commands = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewBotsOf */ .Cj)(result.settings)
        .filter(({ name }) => names.includes(name))
        .flatMap(({ reviewCommand }) => (reviewCommand === undefined ? [] : format.code(reviewCommand)));
    const isAtWork = bots.every(({ outcome }) => outcome === 'pending');
    const step = `${isAtWork ? 'Wait for the review by' : 'Get a clean result from'} ${botNames(bots, format)}.`;
    const lead = isAtWork ? 'If none comes' : 'To ask for another review';
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([step, commands.length > 0 && `${lead}, comment ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(commands), 'and')}.`]).join(' ');
}
/** Returns the step to take about bots and objections, if they hold the change. */
function screeningStep(result, format) {
    const { gate, change, terms } = result;
    if (!gate.screening || !gate.missing.includes('risk'))
        return undefined;
    const { objections } = gate.screening;
    const bots = awaitedBots(result);
    if (objections.length + bots.length === 0)
        return undefined;
    const alsoAgent = bots.length > 0 && gate.dispatch.includes('risk') && "It also needs an agent's rating of the risk.";
    const runAgain = change.number !== undefined && terms.howToRunAgain;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        objections.length > 0 ? howToEndObjections(objections, result) : howToGetCleanResults(bots, result, format),
        alsoAgent,
        `Or get ${(0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .whoseApprovals */ .fT)(result, format)}.`,
        runAgain && `To have the gate look again, ${runAgain}.`,
    ]).join(' ');
}
/** A link comes from a bot or the forge, so it is shown only if it is a web address. */
function webAddress(url) {
    return url !== undefined && /^https?:/.test(url) && URL.canParse(url) ? new URL(url).href : undefined;
}
function objectionLines({ gate }, most, format) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(gate.screening?.objections ?? [], most, ({ kind, by, path, line, url, isOutdated }) => {
        const what = format.linked(kind === 'request for changes' ? 'A request for changes' : 'A thread', webAddress(url));
        const place = path === undefined ? '' : ` on ${format.code(line === undefined ? path : `${path}:${line}`)}`;
        const remark = kind === 'resolved thread' ? ', which the author resolved with its lines unchanged' : '';
        const changed = isOutdated ? ' Its lines have changed, so resolve it if that was the fix.' : '';
        return `${what} by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLogin */ .vy)(by, format)}${place}${remark}.${changed}`;
    });
}
function botLine({ name, outcome, reported, url }, format) {
    const said = reported && outcome !== 'clean' ? ` It last reported: ${format.text(reported)}` : '';
    return `${format.linked(format.code(name), webAddress(url))} ${OUTCOMES[outcome]}.${said}`;
}
function ratingLine(seat, { gate, settings }, format) {
    const rated = gate.highRisk ?? gate.reports.findLast(({ risk, status }) => risk !== undefined && status === 'complete');
    if (!rated || settings.reports['max-risk'] === undefined) {
        const unscreened = 'No agent has screened this change. If none is set up, or it has no key, one approval will do.';
        return seat.agents && !seat.filledBy && unscreened;
    }
    const limit = `the limit of ${String(settings.reports['max-risk'])}`;
    const outcome = gate.highRisk ? `above ${limit}, so it takes a person's approval` : `within ${limit}`;
    const reason = rated.summary
        ? ` Its reason: ${format.text(rated.summary.replace(/\s+/g, ' '), MAX_REASON_LENGTH)}`
        : '';
    return `An agent put the risk at ${String(rated.risk)}, ${outcome}.${reason}`;
}
/** Says what each bot and the agent have reported. It is empty if the change needs no screening. */
function screeningLines(result, format) {
    const seat = screeningSeat(result);
    if (!seat)
        return [];
    const { bots = [], isForPush, isTooLargeToRate } = result.gate.screening ?? {};
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        isForPush &&
            'The required reviews still count. What was pushed after them is screened, so that it is not merged unread.',
        ...(seat.filledBy?.kind === 'approval' ? [] : bots.map((bot) => botLine(bot, format))),
        isTooLargeToRate
            ? 'An agent cannot screen this change, since not all of its diff can be shown.'
            : ratingLine(seat, result, format),
    ]);
}


/***/ }),

/***/ 76242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ ignoredLine),
/* harmony export */   OF: () => (/* binding */ ERROR_HEADLINE),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   QN: () => (/* binding */ ignoredLines)
/* harmony export */ });
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51696);
/* harmony import */ var _screening_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33779);
// Words for the verdict: what it is, and what did not count towards it.






const ERROR_HEADLINE = 'Error: review-tier could not decide';
const MAX_OBJECTORS = 3;
function whatBlocks({ gate, settings }, format) {
    const blocking = gate.findings.filter((finding) => finding.blocking).length;
    const objectors = (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .loginList */ .UI)(gate.changesRequestedBy, format, MAX_OBJECTORS);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        gate.brokenPolicy !== undefined && 'this change breaks the policy',
        gate.failedCheck !== undefined && `the check ${format.code(gate.failedCheck)} failed`,
        objectors !== '' && `${objectors} requested changes`,
        blocking > 0 && `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(blocking, 'finding')} to resolve`,
        (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .isScoreTooLow */ .VS)(gate.score, settings) && `the score is ${gate.score ?? 0}, under ${settings.reports['min-score']}`,
    ]);
}
function whatIsAwaited(result, format) {
    const { gate, settings } = result;
    const unanswered = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .awaitedFindings */ .Ew)(gate, settings).length;
    const isForPeople = (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .openSeats */ .z1)(gate).some(({ agents }) => !agents) && (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .seatsForNobody */ .Jn)(gate).length === 0;
    const reviews = isForPeople ? (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .approvalsNeeded */ .Wr)(gate) : `${(0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .lensList */ .T1)(gate.missing, format)} review`;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        gate.missing.length > 0 && ((0,_screening_js__WEBPACK_IMPORTED_MODULE_3__/* .awaitedScreening */ .gZ)(result, format) ?? reviews),
        unanswered > 0 && `an answer to ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unanswered, 'earlier finding')}`,
    ]);
}
function headline(result, format) {
    const { verdict, override, seats } = result.gate;
    if (verdict === 'error')
        return ERROR_HEADLINE;
    if (verdict === 'blocked')
        return `Blocked: ${whatBlocks(result, format).join('; ')}`;
    if (verdict === 'waiting')
        return `Waiting for ${whatIsAwaited(result, format).join(', and for ')}`;
    if (override)
        return `Pass: overridden by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLogin */ .vy)(override.by, format)}`;
    return seats.length > 0 ? 'Pass: the required reviews are in' : 'Pass: no review required';
}
/** What did not count, less the stale reviews for which the lines on earlier reviews say what changed. */
function ignoredLines({ gate }, most, format) {
    const explained = gate.earlierReviews.filter(({ changedFiles, reopened }) => changedFiles?.length && reopened.length > 0);
    const explainedKeys = new Set(explained.map(({ kind, from }) => `${kind} ${from}`));
    const rest = gate.ignored.filter(({ kind, from }) => !explainedKeys.has(`${kind} ${from}`));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(rest, most, (entry) => ignoredLine(entry, format));
}
function ignoredLine({ kind, from, reason }, format) {
    const what = kind === 'report' ? `A ${format.code(from)} report` : `The ${kind} by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLogin */ .vy)(from, format)}`;
    return `${what}: ${format.text(reason)}.`;
}


/***/ })

};
