export const id = 2198;
export const ids = [2198];
export const modules = {

/***/ 46636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ connect),
/* harmony export */   y: () => (/* binding */ openForge)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95071);
/* harmony import */ var _forge_github_forge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95726);
/* harmony import */ var _forge_github_open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41075);
// Connects the action to GitHub with the tokens in its inputs.



function connect({ token }) {
    const repository = process.env.GITHUB_REPOSITORY ?? '';
    const { apiUrl } = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._;
    (0,_forge_github_open_js__WEBPACK_IMPORTED_MODULE_2__/* .checkConnection */ .j)({ token, repository, apiUrl });
    return {
        token,
        repository,
        apiUrl,
        graphqlUrl: process.env.GITHUB_GRAPHQL_URL,
        request: (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token).request,
        quota: new Map(),
    };
}
function openForge(number, connection, inputs, announced) {
    const { teamToken, policyToken } = inputs;
    return new _forge_github_forge_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubForge */ .R({ ...connection, number, teamToken, policyToken, announced });
}


/***/ }),

/***/ 45498:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95312);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48593);




try {
    const [outcome, { announce }] = await Promise.all([(0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runAction */ .C)(), Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(9852), __webpack_require__.e(5493), __webpack_require__.e(9241), __webpack_require__.e(3325)]).then(__webpack_require__.bind(__webpack_require__, 13325))]);
    await announce(outcome);
}
catch (error) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setFailed */ .C1(`review-tier could not report its result: ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}`);
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 2449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ readInputs),
/* harmony export */   mc: () => (/* binding */ readFailOn),
/* harmony export */   qj: () => (/* binding */ FAILING_VERDICTS)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _forge_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11803);
/* harmony import */ var _publish_channels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26063);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);





/** Ordered from least to most severe. */
const FAILING_VERDICTS = ['waiting', 'blocked', 'error'];
const FAIL_ON = [...FAILING_VERDICTS, 'never'];
const AGENT_WITH_LENS = 'The agent input reviews every open lens, and the lens input prepares a brief for an agent of your own. Give only one.';
const MAX_WAIT_MINUTES = 60;
const INPUTS_FOR_ONE_PULL_REQUEST = ['reports', 'agent', 'lens', 'design-doc'];
/** action.yml passes each input with underscores in its name, because a shell may drop a variable with a dash. */
function input(name, options) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(name.replaceAll('-', '_'), options) || undefined;
}
/** Splits at line breaks and commas, except for commas inside braces, as in `*.{json,txt}`. */
function listInput(name) {
    const entries = input(name)?.match(/(\{[^{}\n]*\}|[^,\n])+/g) ?? [];
    return entries.map((entry) => entry.trim()).filter(Boolean);
}
function findWord(given, words) {
    return words.find((word) => word === given.toLowerCase());
}
function unknownValues(name, values, words) {
    const unknown = values.filter((value) => findWord(value, words) === undefined);
    return unknown.map((value) => `The ${name} input has an ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownName */ .U0)('value', value, words)}`);
}
/** Reads `fail-on` separately, because it is still needed when reading the other inputs throws. */
function readFailOn() {
    return findWord(input('fail-on') ?? '', FAIL_ON) ?? 'waiting';
}
function readPullRequest() {
    const given = input('pull-request');
    if (given === undefined)
        return undefined;
    if (given.toLowerCase() === 'open') {
        const misplaced = INPUTS_FOR_ONE_PULL_REQUEST.find((name) => input(name) !== undefined);
        if (misplaced === undefined)
            return 'open';
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`The ${misplaced} input is for one pull request. Leave it out, or give a number in place of "open".`);
    }
    const number = (0,_forge_address_js__WEBPACK_IMPORTED_MODULE_3__/* .parseChangeNumber */ .Z)(given);
    if (number === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`The pull-request input must be a number or "open", not "${given}".`);
    return number;
}
function readInputs() {
    const token = input('token');
    if (token === undefined) {
        const remedy = 'Leave it out to use the default token, or check the secret that it names.';
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`The token input is empty. ${remedy}`);
    }
    const channels = listInput('publish').filter((entry) => entry.toLowerCase() !== 'none');
    const waitMinutes = Number(input('wait-for-bots') ?? 0);
    const isWaitValid = waitMinutes >= 0 && waitMinutes <= MAX_WAIT_MINUTES;
    return {
        token,
        teamToken: input('team-token'),
        policyToken: input('policy-token'),
        // The policy is not trimmed, because its indentation and line numbers matter.
        policy: input('policy') && input('policy', { trimWhitespace: false }),
        policyFile: input('policy-file'),
        pullRequest: readPullRequest(),
        publish: channels.flatMap((entry) => findWord(entry, _publish_channels_js__WEBPACK_IMPORTED_MODULE_4__/* .CHANNELS */ .l) ?? []),
        reports: listInput('reports'),
        waitMinutes,
        agent: input('agent'),
        lens: input('lens'),
        designDoc: input('design-doc'),
        statusName: input('status-name'),
        errors: [
            ...unknownValues('fail-on', [input('fail-on') ?? 'waiting'], FAIL_ON),
            ...unknownValues('publish', channels, _publish_channels_js__WEBPACK_IMPORTED_MODULE_4__/* .CHANNELS */ .l),
            ...(isWaitValid ? [] : [`The wait-for-bots input must be a number of minutes from 0 to ${MAX_WAIT_MINUTES}.`]),
            ...(input('agent') && input('lens') ? [AGENT_WITH_LENS] : []),
        ],
    };
}


/***/ }),

/***/ 27162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ worstOf),
/* harmony export */   u: () => (/* binding */ failsStep)
/* harmony export */ });
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2449);

/** Higher is worse. A pass is not among the failing verdicts, and so gets -1. */
function rankOfVerdict({ result }) {
    return _inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .FAILING_VERDICTS */ .qj.findIndex((verdict) => verdict === result.gate.verdict);
}
function worstOf(runs) {
    return runs.toSorted((a, b) => rankOfVerdict(b) - rankOfVerdict(a))[0];
}
function failsStep(run) {
    const failOn = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .readFailOn */ .mc)();
    if (failOn === 'never')
        return false;
    // A step that prepares a brief runs because a review is missing, so only an error fails it.
    const mildestFailing = run.brief === undefined ? failOn : 'error';
    return rankOfVerdict(run) >= _inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .FAILING_VERDICTS */ .qj.indexOf(mildestFailing);
}


/***/ }),

/***/ 48593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./.build/src/forge/github/client.js
var github_client = __webpack_require__(62440);
// EXTERNAL MODULE: ./.build/src/load/policy-location.js
var policy_location = __webpack_require__(43798);
// EXTERNAL MODULE: ./.build/src/action/connect.js
var connect = __webpack_require__(46636);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 15 modules
var github = __webpack_require__(95071);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./.build/src/forge/github/open-pull-requests.js
var open_pull_requests = __webpack_require__(2662);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
;// CONCATENATED MODULE: ./.build/src/action/event.js
// Reads the workflow's event to find which pull requests a run should evaluate.






const QUEUE_BRANCH = /gh-readonly-queue\/(.+)\/pr-(\d+)-[0-9a-f]+$/;
const refSchema = schemas/* object */.Ikc({ ref: schemas/* string */.YjP().optional(), sha: schemas/* string */.YjP().optional() }).optional();
const listedPullSchema = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ id: schemas/* int */.Whr() }) }),
});
const payloadSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ id: schemas/* int */.Whr().optional(), default_branch: schemas/* string */.YjP().optional() }).optional(),
    pull_request: schemas/* object */.Ikc({
        number: schemas/* int */.Whr(),
        state: schemas/* string */.YjP().optional(),
        changed_files: schemas/* int */.Whr().optional(),
        head: refSchema,
        base: refSchema,
        stack: schemas/* object */.Ikc({ base: refSchema }).nullish(),
    })
        .optional(),
    issue: schemas/* object */.Ikc({ number: schemas/* int */.Whr(), pull_request: schemas/* unknown */.L5J().optional() }).optional(),
    /** The commit of a `status` event. */
    sha: schemas/* string */.YjP().optional(),
    check_run: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP() }).optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: schemas/* string */.YjP(), head_ref: schemas/* string */.YjP() }).optional(),
    workflow_run: schemas/* object */.Ikc({
        event: schemas/* string */.YjP().optional(),
        head_sha: schemas/* string */.YjP(),
        head_branch: schemas/* string */.YjP().nullable(),
        head_repository: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }).nullable(),
        pull_requests: schemas/* array */.YOg(listedPullSchema).catch([]),
    })
        .optional(),
});
/** Parses a merge queue's branch name. Anyone can fake one, so a `workflow_run` counts only if a queue started it. */
function queueEntryIn({ merge_group: group, workflow_run: run }) {
    const relayed = run?.event === 'merge_group' ? run : undefined;
    const commit = group?.head_sha ?? relayed?.head_sha;
    const [, target, number] = QUEUE_BRANCH.exec(group?.head_ref ?? relayed?.head_branch ?? '') ?? [];
    return commit && target ? { commit, target, number: Number(number) } : undefined;
}
/** A run lists no fork's pull request, but may list those of other repositories, or of a branch with the same name. */
function pullsOfRun({ workflow_run: run, repository }) {
    return (run?.pull_requests ?? []).filter(({ head, base }) => head.sha === run?.head_sha && base.repo.id === repository?.id);
}
async function numbersIn(payload, client) {
    const { pull_request: pull, issue, workflow_run: run } = payload;
    if (pull)
        return [pull.number];
    if (issue?.pull_request)
        return [issue.number];
    if (issue) {
        const remedy = 'Give the job "if: github.event.issue.pull_request".';
        throw new error/* ReviewTierError */.J4(`This event is about an issue, not a pull request. ${remedy}`);
    }
    const queued = queueEntryIn(payload);
    if (queued)
        return [queued.number];
    const listed = pullsOfRun(payload).map(({ number }) => number);
    if (listed.length > 0)
        return listed;
    if (run?.head_branch) {
        const owner = run.head_repository?.full_name.split('/')[0];
        return (0,open_pull_requests/* findPullRequests */.JV)(client, { branch: run.head_branch, commit: run.head_sha, owner });
    }
    const checked = payload.check_run?.head_sha ?? payload.sha;
    if (checked !== undefined)
        return (0,open_pull_requests/* findPullRequestsAt */.GD)(client, checked);
    const remedy = 'Set the pull-request input to its number.';
    throw new error/* ReviewTierError */.J4(`This ${github/* context */._.eventName || 'unnamed'} event names no pull request. ${remedy}`);
}
function announcedIn(pull) {
    const head = pull?.head?.sha;
    const baseBranch = pull?.base?.ref;
    const fitsOnePage = (pull?.changed_files ?? 0) <= github_client/* PAGE_SIZE */.md;
    return head && baseBranch && fitsOnePage ? { head, baseBranch } : undefined;
}
/** `given` is the number from the `pull-request` input. It takes precedence over the number in the event. */
function readEvent(given) {
    const payload = (0,validation/* validate */.tf)(payloadSchema, github/* context */._.payload, 'The event could not be read');
    const { workflow_run: run, repository } = payload;
    const ifSelected = (named) => given === undefined || given === named?.number ? named : undefined;
    const pull = ifSelected(payload.pull_request);
    const [ofRun, ...others] = pullsOfRun(payload);
    const queued = ifSelected(queueEntryIn(payload));
    return {
        findNumbers: async (client) => (given === undefined ? numbersIn(payload, client) : [given]),
        announced: announcedIn(pull ?? (given === undefined && others.length === 0 ? ofRun : undefined)),
        queueCommit: queued?.commit,
        fallbackState: {
            head: pull?.head?.sha ?? run?.head_sha ?? payload.check_run?.head_sha ?? payload.sha,
            target: pull?.stack?.base?.ref ?? pull?.base?.ref ?? queued?.target,
            defaultBranch: repository?.default_branch,
            isOpen: pull?.state !== 'closed',
        },
    };
}

// EXTERNAL MODULE: ./.build/src/action/inputs.js
var action_inputs = __webpack_require__(2449);
// EXTERNAL MODULE: ./.build/src/action/outcome.js
var outcome = __webpack_require__(27162);
;// CONCATENATED MODULE: ./.build/src/action/run.js
// This folder is the GitHub Action. It reads the inputs and the event, evaluates pull requests and reports the results.
// This file imports only what the first requests need. The planner and the renderer load while those are in flight.






async function findNumbers(connection, event, inputs) {
    const client = new github_client/* Client */.Kj(connection);
    try {
        return await event.findNumbers(client);
    }
    catch (error) {
        const { publishOutage } = await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(9852), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(9241), __webpack_require__.e(1406), __webpack_require__.e(8391)]).then(__webpack_require__.bind(__webpack_require__, 61031));
        await publishOutage(error, client, event, inputs);
        throw error;
    }
}
async function runOnEvent(connection, inputs, given) {
    const event = readEvent(given);
    const runs = [];
    for (const number of await findNumbers(connection, event, inputs)) {
        const forge = (0,connect/* openForge */.y)(number, connection, inputs, event.announced);
        // An agent works for minutes before the gate reads the pull request, so an early reading would be stale.
        if (inputs.agent === undefined && inputs.errors.length === 0) {
            forge.readAhead((0,policy_location/* locatePolicy */.z)({ policyFile: inputs.policyFile }, forge.traits).paths);
        }
        const { runOnStack } = await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(9852), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(9241), __webpack_require__.e(1406), __webpack_require__.e(8391)]).then(__webpack_require__.bind(__webpack_require__, 61031));
        runs.push(await runOnStack(number, connection, event, inputs, forge));
    }
    // A `workflow_run` event may match several pull requests of one branch. All are published, and the worst returned.
    return (0,outcome/* worstOf */.h)(runs);
}
async function runOnAllOpen(connection, inputs) {
    const { evaluateOpenPullRequests } = await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(9852), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(1406), __webpack_require__.e(1116)]).then(__webpack_require__.bind(__webpack_require__, 81804));
    const { runOnStack } = await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(9852), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(9241), __webpack_require__.e(1406), __webpack_require__.e(8391)]).then(__webpack_require__.bind(__webpack_require__, 61031));
    return evaluateOpenPullRequests(connection, inputs, (number) => runOnStack(number, connection, {}, { ...inputs, waitMinutes: 0 }));
}
/** Returns undefined if no pull request is open, or none has the commit of a `status` or `check_run` event as its head. */
async function runAction() {
    try {
        const inputs = (0,action_inputs/* readInputs */.Ko)();
        const connection = (0,connect/* connect */.N)(inputs);
        if (inputs.pullRequest === 'open')
            return await runOnAllOpen(connection, inputs);
        return await runOnEvent(connection, inputs, inputs.pullRequest);
    }
    catch (error) {
        const { failureOf } = await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(9852), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(1406), __webpack_require__.e(3057)]).then(__webpack_require__.bind(__webpack_require__, 81406));
        return { result: failureOf(error) };
    }
}


/***/ }),

/***/ 42883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ changeSchema),
/* harmony export */   Mz: () => (/* binding */ fileSchema),
/* harmony export */   Nl: () => (/* binding */ isHead),
/* harmony export */   VW: () => (/* binding */ visibleDescription),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   jh: () => (/* binding */ isCommitId),
/* harmony export */   kO: () => (/* binding */ writersOf),
/* harmony export */   l3: () => (/* binding */ allCommitsOf),
/* harmony export */   rB: () => (/* binding */ shortCommitId),
/* harmony export */   y3: () => (/* binding */ FILE_STATUSES),
/* harmony export */   z5: () => (/* binding */ storedChangeSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16229);
// This folder models a change (a pull request or a local diff) and works on its files: it parses patches, matches path
// patterns, reads `.gitattributes`, finds code owners and computes interdiffs. This file defines `Change`.


const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative();
const FILE_STATUSES = ['added', 'modified', 'removed', 'renamed'];
/** A changed file as it is given in the input. One with neither a patch nor line counts is treated as binary. */
const rawFileSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
    /** The old path, which a renamed file must have. */
    previousPath: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(FILE_STATUSES).default('modified'),
    /** If `additions` or `deletions` is omitted, it is counted from the patch. */
    additions: count.optional(),
    deletions: count.optional(),
    /** The hunks of a unified diff. Empty for a file that is known to have no changed lines. */
    patch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The file has changed lines, but the source could not provide its patch. */
    patchWithheld: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The source could not provide the number of changed lines either. */
    sizeWithheld: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** Identifies the content, so that a file without a patch can be compared. */
    blob: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const fileSchema = rawFileSchema.transform(_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .withLineCounts */ .lL);
const commitSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Logins, co-authors included. */
    authors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** The `authors` that the message names as co-authors. If this is omitted, any author may be a co-author. */
    coAuthors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    isMerge: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The ids of a merge's parents: the branch's own commit, then the one that was merged in. */
    parents: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
});
/** This is not validated, because only `parseCodeOwners` creates such a value. */
const codeOwnersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY();
const closedIssueSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: count,
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    isByMaintainer: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false),
});
/** The schema of a change that comes from a source or from a saved file. */
const storedChangeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    files: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(fileSchema),
    commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commitSchema).default([]),
    /** Counts the files, lines and commits that the source could not list, such as files past the forge's limit. */
    unlisted: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ files: count.default(0), lines: count.default(0), commits: count.default(0) }).prefault({}),
    /** The unlisted commits, if they could be read another way. Their co-authors are unknown. */
    laterCommits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commitSchema).optional(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    description: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    author: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
    branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** `branch` is in a fork, so its name cannot be trusted: anyone can choose it. */
    fork: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The author cannot push to the repository. For a fork, this is assumed unless it is set to false. */
    outside: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The target branch. */
    base: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The text of the target branch's `.gitattributes` files, by path. */
    attributes: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default({}),
    /** The target branch's CODEOWNERS. Absent if it was not read, and then no code owner can fill a lens. */
    codeOwners: codeOwnersSchema.optional(),
    /** Maps the path of each lockfile that was read in full to its new download hosts and repositories. */
    newSources: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())).optional(),
    designDoc: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** What the maintainer says that the change is meant to do. The `spec` reviewer takes it as a decision. */
    intent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    closedIssues: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(closedIssueSchema).optional(),
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    number: count.optional(),
    /** The pull request's page, for links in the summary. */
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5({ protocol: /^https?$/ }).optional(),
    /** The tip of the target branch, and the commit that the diff is taken from. They differ in a stack. */
    targetCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    baseCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The commit that reviews and reports must refer to. For uncommitted work, this is a digest. */
    headCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The shell command that shows the diff to a reviewer. */
    diffCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The shell command that shows what changed since an earlier commit. `{from}` is a placeholder for that commit. */
    diffSinceCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** Normalizes a Windows or shell path to git's form. For example, `.\src\a.ts` becomes `src/a.ts`. */
function asGitPath(path) {
    return path
        .replaceAll('\\', '/')
        .replace(/\/+(\.\/+)*/g, '/')
        .replace(/^\.?\//, '');
}
const callerFileSchema = rawFileSchema
    .refine(({ status, previousPath }) => status !== 'renamed' || previousPath !== undefined, {
    path: ['previousPath'],
    error: 'is missing. A renamed file needs it, since rules apply to both of its names.',
})
    .transform((file) => (0,_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .withLineCounts */ .lL)(Object.assign(file, {
    path: asGitPath(file.path),
    previousPath: file.previousPath && asGitPath(file.previousPath),
})));
/** The schema of a change that a library caller passes in. It also normalizes paths and checks renames. */
const changeSchema = storedChangeSchema.extend({ files: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(callerFileSchema) });
function subjectOf({ message }) {
    return (message.split('\n', 1)[0] ?? '').trim();
}
/** The commit's authors without its co-authors. */
function writersOf({ authors = [], coAuthors = [] }) {
    return authors.filter((login) => !coAuthors.includes(login));
}
function allCommitsOf({ commits, laterCommits = [] }) {
    return [...commits, ...laterCommits];
}
function isHead(commit, { headCommit }) {
    return commit !== undefined && commit === headCommit?.toLowerCase();
}
function shortCommitId(commit) {
    return commit.slice(0, 7);
}
function isCommitId(text) {
    return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
}
/** Returns the description without its HTML comments, which come from a template and not from the author. */
function visibleDescription({ description }) {
    return description.replace(/<!--[^]*?(-->|$)/g, (comment, end) => (end === '' ? comment : ''));
}


/***/ }),

/***/ 16229:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   gn: () => (/* binding */ patchOf),
/* harmony export */   lL: () => (/* binding */ withLineCounts),
/* harmony export */   rT: () => (/* binding */ withoutLineNumbers)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77081);

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** Matches the file header that git prints before the hunks. Patches from forges have none. */
const FILE_HEADER = /^(diff |--- .*\n\+\+\+ )/;
function isChanged({ sign }) {
    return sign !== ' ';
}
function emptyBody(heading) {
    return { heading, lines: [], before: [], after: [] };
}
function parseHunkHeader(line) {
    const header = HUNK_HEADER.exec(line);
    if (!header)
        return undefined;
    const [numbers, oldStart, oldCount = 1, newStart, newCount = 1] = header;
    return {
        heading: line.slice(numbers.length),
        lines: [],
        before: [],
        after: [],
        oldStart: Number(oldStart),
        oldCount: Number(oldCount),
        newStart: Number(newStart),
        newCount: Number(newCount),
    };
}
function parsePatch(patch) {
    const parsed = { hunks: [], sides: [], lines: [] };
    const hasFileHeader = FILE_HEADER.test(patch);
    let body = emptyBody();
    let [oldNumber, newNumber] = [1, 1];
    if (!hasFileHeader && !patch.startsWith('@'))
        parsed.sides.push(body);
    for (const rawLine of patch === '' ? [] : patch.replace(/\n$/, '').split('\n')) {
        const ending = rawLine.endsWith('\r') ? '\r' : '';
        // Some tools strip the leading space from a blank line of context.
        const sign = rawLine === ending ? ' ' : rawLine[0];
        const text = rawLine.slice(1, rawLine.length - ending.length);
        if (sign === '@') {
            const hunk = parseHunkHeader(rawLine);
            body = hunk ?? emptyBody(rawLine);
            parsed.sides.push(body);
            if (!hunk)
                continue;
            parsed.hunks.push(hunk);
            oldNumber = hunk.oldStart;
            newNumber = hunk.newStart;
        }
        else if (hasFileHeader && parsed.hunks.length === 0) {
            continue;
        }
        else if (sign === '+' || sign === '-') {
            const line = { sign, text, ending, number: sign === '+' ? newNumber++ : oldNumber++ };
            parsed.lines.push(line);
            body.lines.push(line);
            body[sign === '+' ? 'after' : 'before'].push(line);
        }
        else if (sign === ' ') {
            const line = { sign, text, ending };
            oldNumber++;
            newNumber++;
            for (const list of [body.lines, body.before, body.after])
                list.push(line);
        }
        else if (sign === '\\') {
            const last = body.lines.at(-1);
            if (last)
                last.ending += `\n${rawLine}`;
        }
    }
    return parsed;
}
/** Parses one file's unified diff. The result is cached for each file object. */
const patchOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(({ patch = '' }) => parsePatch(patch));
/** Fills in missing line counts from the patch. It mutates the file, because `patchOf` caches by object identity. */
function withLineCounts(file) {
    const count = (sign) => patchOf(file).lines.filter((line) => line.sign === sign).length;
    return Object.assign(file, { additions: file.additions ?? count('+'), deletions: file.deletions ?? count('-') });
}
/** Removes the line numbers from hunk headers. Stored fingerprints depend on this output, so it must not change. */
function withoutLineNumbers(patch) {
    return patch
        .split('\n')
        .map((line) => line.replace(HUNK_HEADER, '@@'))
        .join('\n');
}


/***/ }),

/***/ 11803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ parseChangeNumber),
/* harmony export */   o: () => (/* binding */ parseAddress)
/* harmony export */ });
// Parses git remotes and links, for every forge.
/** Matches a remote such as `git@host:group/name.git`. */
const SCP_LIKE_REMOTE = /^(?:[^@/]*@)?([^:/]+):(?!\/\/)\/?(.*)$/;
/** Returns undefined if the text has no host, as with the path of a local folder. */
function parseAddress(text) {
    const written = text.trim().replace(SCP_LIKE_REMOTE, 'ssh://$1/$2');
    if (!URL.canParse(written))
        return undefined;
    const { protocol, hostname, port, origin, pathname } = new URL(written);
    if (hostname === '')
        return undefined;
    const isHttp = protocol === 'http:' || protocol === 'https:';
    const site = isHttp ? origin : `https://${hostname}`;
    return { isHttp, hostname: hostname.toLowerCase(), port, site, path: pathname.replace(/(\.git)?\/*$/, '') };
}
/** GitHub writes a number as `#7`, and GitLab as `!7`. */
function parseChangeNumber(text) {
    const digits = /^[#!]?([1-9]\d{0,8})$/.exec(text)?.[1];
    return digits === undefined ? undefined : Number(digits);
}


/***/ }),

/***/ 2662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GD: () => (/* binding */ findPullRequestsAt),
/* harmony export */   JV: () => (/* binding */ findPullRequests),
/* harmony export */   oh: () => (/* binding */ listOpenPullRequests)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71704);
/* harmony import */ var _pagination_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70787);
// Lists open pull requests, for events that name none and for runs that evaluate several.




/** Returns them oldest first. `branch` and `base` keep only those from that branch, or into that one. */
function readOpen(client, purpose, list, filter) {
    const document = `query($owner: String!, $repo: String!, $branch: String, $base: String, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(states: [OPEN], headRefName: $branch, baseRefName: $base, first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { ${list.selection} }
      }
    }
  }`;
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequests: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_1__/* .pageSchema */ .vD)(list) }) });
    return (0,_pagination_js__WEBPACK_IMPORTED_MODULE_1__/* .readAllPages */ .s$)(async (after) => {
        const { repository } = await client.query(purpose, { document, variables: { ...filter, after }, schema });
        return repository.pullRequests;
    });
}
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ contexts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) });
const WITH_STATUSES = {
    selection: 'number commits(last: 1) { nodes { commit { status { contexts { context state } } } } }',
    node: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        commits: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ status: statusSchema.nullable() }) })) }),
    }),
};
/** Lists the open pull requests, newest first. With `base`, lists only those whose base is that branch. */
async function listOpenPullRequests(client, base) {
    const purpose = { to: 'list the open pull requests', needs: '"pull-requests: read" and "statuses: read"' };
    const pulls = await readOpen(client, purpose, WITH_STATUSES, { base });
    return pulls.toReversed().map(({ number, commits }) => {
        const statuses = commits.nodes[0]?.commit.status?.contexts ?? [];
        return { number, passedStatuses: statuses.filter(({ state }) => state === 'SUCCESS').map(({ context }) => context) };
    });
}
const WITH_HEADS = {
    selection: 'number headRefOid headRepositoryOwner { login }',
    node: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        headRefOid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        headRepositoryOwner: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
    }),
};
/** Finds the open pull requests from a branch. For a fork, events have no number and commits cannot be searched. */
async function findPullRequests(client, { branch, commit, owner }) {
    const purpose = { to: `find the pull request from ${branch}`, needs: '"pull-requests: read"' };
    const candidates = await readOpen(client, purpose, WITH_HEADS, { branch });
    const atCommit = candidates.filter(({ headRefOid }) => headRefOid === commit);
    const ofOwner = candidates.filter(({ headRepositoryOwner }) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .sameLogin */ .U)(headRepositoryOwner?.login, owner));
    const found = atCommit.length > 0 ? atCommit : ofOwner;
    if (found.length > 0)
        return found.map(({ number }) => number);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`No open pull request comes from ${branch}. If it is closed, nothing is needed. Otherwise set the pull-request input.`, { code: 'not-found' });
}
/** Finds the open pull requests whose head is a commit. An event about a fork's commit does not even name its branch. */
async function findPullRequestsAt(client, commit) {
    const purpose = { to: `find the pull request at ${commit}`, needs: '"pull-requests: read"' };
    const candidates = await readOpen(client, purpose, WITH_HEADS, {});
    return candidates.filter(({ headRefOid }) => headRefOid === commit).map(({ number }) => number);
}


/***/ }),

/***/ 82580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ GITHUB_DIALECT)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87091);



/** GitHub ignores a CODEOWNERS file of this many bytes or more. */
const TOO_LARGE = 3 * 1024 * 1024;
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[\w.%+'-]+@[\w-]+(\.[\w-]+)+)$/;
/** Patterns work as in gitignore, except that brackets are literal and `docs/*` does not match in subdirectories. */
function globOf(pattern) {
    const literalBrackets = (0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNeedlessEscapes */ .iX)(pattern).replace(/\\.|[[\]]/g, (found) => `\\${found.slice(-1)}`);
    const withoutEnd = literalBrackets.replace(/\/$/, '');
    const isAnchored = pattern.startsWith('/') || withoutEnd.includes('/');
    const glob = isAnchored ? withoutEnd.replace(/^\//, '') : `**/${withoutEnd}`;
    if (pattern.endsWith('/'))
        return { glob: `${glob}/**`, coversContents: false };
    return { glob, coversContents: !pattern.endsWith('/*') };
}
function findProblem(pattern, owners) {
    if (pattern.length > _owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_PATTERN_LENGTH */ .n7)
        return _owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LONG */ .ch;
    if (pattern.startsWith('!'))
        return 'GitHub has no "!". To take the owners from a path, list it without any';
    if (pattern.startsWith('\\#'))
        return 'GitHub cannot escape "#". Write "?" in its place';
    if (pattern.includes('***'))
        return '"***" is not a wildcard. Write "*" or "**"';
    const invalid = owners.find((owner) => !OWNER.test(owner));
    return invalid && `"${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(invalid, 60)}" is not an owner. Write @user or @org/team, with spaces between owners`;
}
function parse(path, text) {
    if (Buffer.byteLength(text) >= TOO_LARGE) {
        return { sections: [], problems: [`${path} has 3 MB or more, so it is ignored, as GitHub ignores it. Shorten it.`] };
    }
    const rules = [];
    const problems = [];
    for (const line of (0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningfulLines */ .KV)(text)) {
        const { pattern, rest } = (0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtPattern */ .um)(line.text);
        const [beforeComment = ''] = rest.split('#', 1);
        const owners = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(beforeComment.toLowerCase().match(/\S+/g) ?? []);
        const problem = findProblem(pattern, owners);
        if (problem === undefined) {
            rules.push({ line: line.number, pattern, ...globOf(pattern), owners, excludes: false });
        }
        else {
            problems.push((0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(path, line, problem));
        }
    }
    return { sections: [{ approvals: 1, rules }], problems };
}
const GITHUB_DIALECT = {
    name: 'github',
    paths: ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'],
    groupsLookLikePeople: false,
    parse,
};


/***/ }),

/***/ 61698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ GITHUB_TRAITS)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41442);

const GITHUB_TRAITS = {
    name: 'GitHub',
    changeNoun: 'pull request',
    commandPlace: 'a review, not a plain comment',
    policyPaths: _policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATHS */ .aj,
    // GitHub drops a summary over 1 MiB, and refuses a comment over 65,536 characters.
    largestSummary: 900_000,
    largestComment: 65_000,
    // GitHub times out on a review with very many comments.
    mostInlineComments: 50,
    suggestionTag: 'suggestion',
    links: {
        inHistory: '{url}/files/{from}..{to}',
        rewritten: '{url}/../../compare/{from}..{to}',
        changedFile: '{url}/files#diff-{sha256}',
        changedLine: '{url}/files#diff-{sha256}R{line}',
        removedLine: '{url}/files#diff-{sha256}L{line}',
        fileOnBranch: '{url}/../../blob/{branch}/{path}',
    },
    // GitHub allows 100 requests at once, and asks for restraint.
    maxConcurrentRequests: 8,
    howToRunAgain: 'reply in a thread, submit a review with any comment, or re-run its job',
};


/***/ }),

/***/ 87091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ meaningfulLines),
/* harmony export */   ch: () => (/* binding */ TOO_LONG),
/* harmony export */   hT: () => (/* binding */ skipped),
/* harmony export */   iX: () => (/* binding */ withoutNeedlessEscapes),
/* harmony export */   n7: () => (/* binding */ MAX_PATTERN_LENGTH),
/* harmony export */   um: () => (/* binding */ splitAtPattern)
/* harmony export */ });
// What the dialects of CODEOWNERS share.
/** No file path is longer than this, so no pattern needs to be. */
const MAX_PATTERN_LENGTH = 4096;
const TOO_LONG = `its pattern has over ${MAX_PATTERN_LENGTH} characters. Shorten it`;
function meaningfulLines(text) {
    // Trimming also removes a byte order mark and a carriage return.
    const lines = text.split('\n').map((line, index) => ({ number: index + 1, text: line.trim() }));
    return lines.filter((line) => line.text !== '' && !line.text.startsWith('#'));
}
/** Splits a line after its pattern, which ends at the first white space that is not escaped with a backslash. */
function splitAtPattern(text) {
    const escapesHidden = text.replace(/\\./g, '__');
    const end = `${escapesHidden} `.search(/\s/);
    return { pattern: text.slice(0, end), rest: text.slice(end) };
}
/** Keeps only the backslashes that minimatch needs, which are those before its wildcards. */
function withoutNeedlessEscapes(pattern) {
    return pattern.replace(/\\(.)/g, (escape, character) => ('*?[]\\'.includes(character) ? escape : character));
}
function skipped(path, line, problem) {
    return `${path}:${line.number}: this line is skipped, since ${problem}.`;
}


/***/ }),

/***/ 43798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ locatePolicy)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41442);

function locatePolicy({ policy: given, policyFile = _policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATH */ .lo }, traits) {
    const path = policyFile.replace(/^\.?\//, '');
    if (path === _policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATH */ .lo)
        return { paths: traits.policyPaths, mustExist: false, given };
    return { paths: [path], mustExist: true, given };
}


/***/ }),

/***/ 41442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ CODE_OWNERS),
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   L7: () => (/* binding */ REVIEW_RULES_PATH),
/* harmony export */   Ld: () => (/* binding */ teamOf),
/* harmony export */   S4: () => (/* binding */ CREDIT_KINDS),
/* harmony export */   _K: () => (/* binding */ BUILT_IN_LENSES),
/* harmony export */   aj: () => (/* binding */ DEFAULT_POLICY_PATHS),
/* harmony export */   iB: () => (/* binding */ TIERS),
/* harmony export */   lo: () => (/* binding */ DEFAULT_POLICY_PATH)
/* harmony export */ });
const TIERS = ['inline', '1-reviewer', '3-axis'];
const BUILT_IN_LENSES = [
    'spec',
    'code',
    'test',
    'security',
    'dynamic',
    'architecture',
    'consumer',
    'performance',
    'database',
    'dependency',
    'infrastructure',
    'frontend',
    'docs',
    'verify',
    'risk',
];
const DEFAULT_POLICY_PATH = '.github/review-tier.yml';
const DEFAULT_POLICY_PATHS = [DEFAULT_POLICY_PATH, '.github/review-tier.yaml'];
/** Instructions that every brief includes, if the target branch has them. */
const REVIEW_RULES_PATH = '.claude/review-rules.md';
/** The entry in a lens's `approvers` that means the owners of the changed files. */
const CODE_OWNERS = 'codeowners';
/** Returns `org/team` for an entry such as `@org/team` in a list of people, and undefined for any other entry. */
function teamOf(entry) {
    return entry.includes('/') ? entry.slice(1) : undefined;
}
/** Returns the login for an entry such as `@user` or `name[bot]`, and undefined for a team or a keyword. */
function loginOf(entry) {
    return ['writers', 'admins', CODE_OWNERS].includes(entry) || teamOf(entry) ? undefined : entry.replace(/^@/, '');
}
/** The kinds of credit, in the order in which they are tried. */
const CREDIT_KINDS = ['promotions', 'reverts', 'backports'];


/***/ }),

/***/ 26063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ CHANNELS)
/* harmony export */ });
/** What can be written to a forge. */
const CHANNELS = ['status', 'comment', 'labels', 'requests', 'findings', 'approval'];


/***/ }),

/***/ 95312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   n9: () => (/* binding */ withoutLogCommands)
/* harmony export */ });
const NAMED = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** Control characters, line separators, and the marks that reorder the text around them. */
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
/** Puts text on one line, and writes characters that could move the cursor or hide text as escapes such as `\n`. */
function oneLine(text) {
    return text.replace(INVISIBLE, (mark) => NAMED[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function linesOf(text) {
    return text.split(/\r\n?|\n/).map((line) => line.split('\t').map(oneLine).join('\t'));
}
/** Escapes workflow commands. A GitHub runner obeys `::command` at the start of a line and `##[command]` anywhere. */
function withoutLogCommands(text) {
    return text.replace(/^([^\S\n]*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}


/***/ }),

/***/ 81218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ ReviewTierError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   up: () => (/* binding */ hasCode)
/* harmony export */ });
/** An error that the user can fix. Its message gives the cause and the remedy, and is shown without a stack trace. */
class ReviewTierError extends Error {
    name = 'ReviewTierError';
    code;
    /** For `invalid-policy`, lists each error with its file and line. It is empty for other codes. */
    mistakes;
    constructor(message, { code = 'invalid-input', mistakes = [], ...options } = {}) {
        super(message, options);
        this.code = code;
        this.mistakes = mistakes;
    }
}
function hasCode(error, ...codes) {
    return error instanceof ReviewTierError && codes.includes(error.code);
}
function messageOf(error) {
    // `instanceof Error` would miss Node's own errors in a sandbox, where they come from another realm.
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}


/***/ }),

/***/ 52767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ readUserFile),
/* harmony export */   g: () => (/* binding */ MEBIBYTE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51069);




const MEBIBYTE = 1024 * 1024;
const CAUSES = {
    ENOENT: 'there is no such file. Check the path.',
    EISDIR: 'it is a directory. Name a file.',
};
/** Reads a file or pipe that the user named. Stops reading and throws as soon as it exceeds the size limit. */
async function readUserFile(path, kind, maxMebibytes) {
    const limit = maxMebibytes * MEBIBYTE;
    const content = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: limit })).catch((error) => {
        const cause = ((0,_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(error) && CAUSES[String(error.code)]) || (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`Could not read the ${kind} ${path}: ${cause}`);
    });
    if (content.length > limit) {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`${path} is over ${maxMebibytes} MiB, the limit for a ${kind}. Shorten or split it.`);
    }
    return content;
}


/***/ }),

/***/ 77081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   Ed: () => (/* binding */ loadOnce),
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   iv: () => (/* binding */ chunk)
/* harmony export */ });
function unique(items) {
    return [...new Set(items)];
}
function sum(items, valueOf) {
    return items.reduce((total, item) => total + valueOf(item), 0);
}
function chunk(items, size) {
    const count = Math.ceil(items.length / size);
    return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
/** Map.groupBy, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Caches the result for each argument object, until that object is garbage collected. */
function memoize(compute) {
    const cache = new WeakMap();
    return (key) => {
        let value = cache.get(key);
        if (value === undefined)
            cache.set(key, (value = compute(key)));
        return value;
    };
}
/** Returns a function that computes its value on the first call and caches it. */
function lazy(compute) {
    let value;
    return () => (value ??= compute());
}
/** Caches the promise for each key. A rejected promise is evicted, so that the next caller tries again. */
function loadOnce(cache, key, load) {
    const cached = cache.get(key);
    if (cached)
        return cached;
    const loading = load();
    cache.set(key, loading);
    loading.catch(() => cache.delete(key));
    return loading;
}
/** Drops falsy entries, such as the `false` in `[isLate && 'Hurry.']`. */
function present(texts) {
    return texts.flatMap((text) => text || []);
}


/***/ }),

/***/ 84369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Lh: () => (/* binding */ unquoteGitPath),
/* harmony export */   U0: () => (/* binding */ unknownName),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   ki: () => (/* binding */ formatList),
/* harmony export */   n6: () => (/* binding */ compareText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24838);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);



/** Decodes as UTF-8, or as UTF-16 if a byte order mark says so. The mark is removed. */
function decodeText(content) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .legacyHookDecode */ .Jv)(typeof content === 'string' ? Buffer.from(content) : content);
}
function clip(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, Math.max(0, length - 1)).replace(/[\uD800-\uDBFF]$/, '')}\u2026`;
}
function formatNumber(count) {
    return count.toLocaleString('en-GB');
}
function plural(count, one, many = `${one}s`) {
    return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
function formatList(items, word) {
    return new Intl.ListFormat('en-GB', { type: word === 'and' ? 'conjunction' : 'disjunction' }).format(items);
}
/** Returns the error message for an unknown name. It suggests the closest valid name if this looks like a typo. */
function unknownName(kind, name, valid) {
    const given = clip(name, 60);
    const [nearest] = valid
        .map((candidate) => ({ candidate, edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(given.toLowerCase(), candidate) }))
        .sort((a, b) => a.edits - b.edits);
    const isTypo = nearest && nearest.edits <= Math.max(2, given.replace(/^-+/, '').length / 2);
    const remedy = isTypo ? `Did you mean "${nearest.candidate}"?` : `Use ${formatList(valid.slice(0, 30), 'or')}.`;
    return `unknown ${kind} "${given}". ${remedy}`;
}
const ESCAPED_BYTES = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
/** Undoes the C-style quoting that git gives to unusual paths. Text without quotes is returned as it is. */
function unquoteGitPath(text) {
    if (!text.startsWith('"'))
        return text;
    const bytes = Buffer.from(text.slice(1, -1))
        .toString('latin1')
        .replace(/\\([0-3][0-7]{2}|.)/gs, (_, code) => String.fromCharCode(code.length === 3 ? parseInt(code, 8) : (ESCAPED_BYTES[code] ?? code.charCodeAt(0))));
    return Buffer.from(bytes, 'latin1').toString();
}
function digest(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256').update(JSON.stringify(value)).digest('hex');
}
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}


/***/ }),

/***/ 51069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jk: () => (/* binding */ UNCOMPILED),
/* harmony export */   YO: () => (/* binding */ withLowerCaseKeys),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   vE: () => (/* binding */ timestamp),
/* harmony export */   w5: () => (/* binding */ fieldName)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);



const MAX_PROBLEMS_SHOWN = 10;
/** Parse options that stop Zod from compiling the schema, which is not worth the time for only a few values. */
const UNCOMPILED = { jitless: true };
/** An ISO 8601 time with any offset. It is normalized to UTC with milliseconds, so that times compare as strings. */
const timestamp = zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true })
    .transform((given) => new Date(given).toISOString());
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function withLowerCaseKeys(value) {
    if (!isMapping(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key.toLowerCase(), entry]));
}
function fieldName(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(String(step), 60)}`));
    return steps.join('').replace(/^\./, '');
}
/** Returns the parsed value, or throws an error that lists the invalid fields. */
function validate(schema, value, problem, code) {
    const result = schema.safeParse(value, { error: ({ input }) => (input === undefined ? 'is missing' : undefined) });
    if (result.success)
        return result.data;
    const { issues } = result.error;
    const lines = issues
        .slice(0, MAX_PROBLEMS_SHOWN)
        .map(({ path, message }) => `${fieldName(path) || 'the top level'}: ${message}`);
    if (issues.length > lines.length)
        lines.push(`and ${issues.length - lines.length} more`);
    throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4([`${problem}:`, ...lines].join('\n'), { code });
}
function parseJson(text, problem, remedy) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        const cause = text.trim() ? `it is not complete JSON (${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 120)})` : 'it is empty';
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`${problem}: ${cause}. ${remedy}`);
    }
}


/***/ })

};
