export const id = 4628;
export const ids = [4628];
export const modules = {

/***/ 13325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ announce)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./.build/src/agents/brief/brief.js + 3 modules
var brief = __webpack_require__(39241);
// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var findings_finding = __webpack_require__(73943);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(13057);
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(95312);
// EXTERNAL MODULE: ./.build/src/render/summary.js
var summary = __webpack_require__(47252);
// EXTERNAL MODULE: ./.build/src/render/terminal.js
var terminal = __webpack_require__(84022);
// EXTERNAL MODULE: ./.build/src/render/wording/next-steps.js
var next_steps = __webpack_require__(84692);
// EXTERNAL MODULE: ./.build/src/render/wording/verdict.js
var wording_verdict = __webpack_require__(76242);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/action/outcome.js
var outcome = __webpack_require__(27162);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/src/agents/report/json-schema.js
var json_schema = __webpack_require__(55283);
// EXTERNAL MODULE: ./.build/src/render/result.js
var render_result = __webpack_require__(71223);
;// CONCATENATED MODULE: ./.build/src/action/outputs.js





function planOutputs({ plan, gate, change }) {
    return {
        tier: plan.tier,
        'base-tier': plan.baseTier,
        bias: plan.bias,
        security: plan.security,
        lines: plan.lines,
        'code-lines': plan.codeLines,
        files: plan.files,
        lenses: plan.lenses,
        missing: gate.missing,
        dispatch: gate.dispatch,
        score: gate.score,
        scope: plan.scope,
        depth: plan.depth,
        'second-opinion': plan.secondOpinion,
        'head-sha': change.headCommit,
    };
}
/** The list outputs are set even without a plan, because `fromJSON('')` would fail the workflow and hide the error. */
const WITHOUT_PLAN = { lenses: [], missing: [], dispatch: [] };
const WITHOUT_PULL_REQUEST = { verdict: 'pass', ...WITHOUT_PLAN };
/** Saves the run's files in a new temporary folder, and returns the value of every output. */
function outputsOf({ result, number, brief, reportsDir }) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'review-tier-'));
    const save = (name, content) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), content);
        return (0,external_node_path_.join)(folder, name);
    };
    return {
        verdict: result.gate.verdict,
        'pull-request': number,
        'result-file': save('result.json', JSON.stringify((0,render_result/* resultJson */.y3)(result))),
        ...(reportsDir !== undefined && { 'reports-dir': reportsDir }),
        ...(result.plan ? planOutputs(result) : WITHOUT_PLAN),
        ...(brief !== undefined && {
            brief,
            'brief-file': save('brief.md', brief),
            'report-schema': (0,json_schema/* reportJsonSchema */.G)(true),
        }),
    };
}

;// CONCATENATED MODULE: ./.build/src/action/announce.js













/** GitHub shows ten annotations of each level for a step. */
const MAX_ANNOTATIONS = 30;
function sanitizeForLog(text) {
    return (0,plain/* withoutLogCommands */.n9)((0,plain/* linesOf */.Dx)((0,util_text/* clip */.$Q)(text, 10_000)).join('\n'));
}
function annotatorFor(finding) {
    if (finding.blocking)
        return core/* error */.z3;
    return (0,findings_finding/* isSerious */.$7)(finding) ? core/* warning */.$e : core/* notice */.lm;
}
function annotate(finding) {
    const { severity, title, path, line, endLine, side, evidence } = finding;
    const addAnnotation = annotatorFor(finding);
    const fix = evidence.find((reported) => reported.fix)?.fix;
    addAnnotation(sanitizeForLog((0,markdown/* blocks */.Bv)([(0,plain/* oneLine */.TN)((0,util_text/* clip */.$Q)(title, 500)), fix && (0,util_text/* clip */.$Q)(fix, 1000)])), {
        title: `${severity} finding`,
        file: path && sanitizeForLog((0,plain/* oneLine */.TN)((0,util_text/* clip */.$Q)(path, 500))),
        ...(side !== 'old' && { startLine: line, endLine }),
    });
}
function summaryOf({ result, overview }) {
    return (0,markdown/* blocks */.Bv)([overview, result.plan ? (0,summary/* renderSummary */.Br)(result, brief/* renderBrief */.d) : (0,summary/* renderFailure */.zt)(result.gate.error)]);
}
/** Reports the run to GitHub. The outputs and the summary come first, so that they exist even if the step fails. */
async function announce(run) {
    const outputs = run ? outputsOf(run) : WITHOUT_PULL_REQUEST;
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
    await core/* summary */.z.addRaw(run ? summaryOf(run) : 'No open pull request was found, so none was evaluated.').write();
    if (!run)
        return;
    const { result } = run;
    for (const warning of result.warnings.slice(0, MAX_ANNOTATIONS))
        core/* warning */.$e(sanitizeForLog((0,plain/* oneLine */.TN)(warning)));
    if (result.plan) {
        const paint = (0,format/* painter */.C2)(false);
        core/* info */.pq((0,plain/* withoutLogCommands */.n9)((0,markdown/* blocks */.Bv)([(0,terminal/* gateText */.bp)(result, paint), (0,terminal/* guideText */.Ap)(result, paint), (0,terminal/* planText */.Pt)(result, paint)])));
        for (const finding of result.gate.findings.filter(findings_finding/* isActive */.$m).slice(0, MAX_ANNOTATIONS))
            annotate(finding);
    }
    if (!(0,outcome/* failsStep */.u)(run))
        return;
    const verdict = result.plan ? [`${(0,wording_verdict/* headline */.Pl)(result, format/* PLAIN */.tZ)}.`, ...(0,next_steps/* nextSteps */.Zn)(result, format/* PLAIN */.tZ)].join(' ') : '';
    core/* setFailed */.C1(sanitizeForLog(result.gate.error ?? verdict));
}


/***/ }),

/***/ 45498:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95312);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _announce_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13325);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99148);





try {
    await (0,_announce_js__WEBPACK_IMPORTED_MODULE_3__/* .announce */ .i)(await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runAction */ .C)());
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
/* harmony import */ var _forge_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11803);
/* harmony import */ var _publish_publish_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81406);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);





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
    return unknown.map((value) => `The ${name} input has an ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownName */ .U0)('value', value, words)}`);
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
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`The ${misplaced} input is for one pull request. Leave it out, or give a number in place of "open".`);
    }
    const number = (0,_forge_address_js__WEBPACK_IMPORTED_MODULE_4__/* .parseChangeNumber */ .Z)(given);
    if (number === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`The pull-request input must be a number or "open", not "${given}".`);
    return number;
}
function readInputs() {
    const token = input('token');
    if (token === undefined) {
        const remedy = 'Leave it out to use the default token, or check the secret that it names.';
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`The token input is empty. ${remedy}`);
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
        publish: channels.flatMap((entry) => findWord(entry, _publish_publish_js__WEBPACK_IMPORTED_MODULE_1__/* .CHANNELS */ .l_) ?? []),
        reports: listInput('reports'),
        waitMinutes,
        agent: input('agent'),
        lens: input('lens'),
        designDoc: input('design-doc'),
        statusName: input('status-name'),
        errors: [
            ...unknownValues('fail-on', [input('fail-on') ?? 'waiting'], FAIL_ON),
            ...unknownValues('publish', channels, _publish_publish_js__WEBPACK_IMPORTED_MODULE_1__/* .CHANNELS */ .l_),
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

/***/ 99148:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 15 modules
var github = __webpack_require__(95071);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/src/agents/brief/brief.js + 3 modules
var brief_brief = __webpack_require__(39241);
// EXTERNAL MODULE: ./.build/src/agents/run/report-files.js
var report_files = __webpack_require__(19310);
// EXTERNAL MODULE: ./.build/src/forge/github/client.js
var github_client = __webpack_require__(62440);
// EXTERNAL MODULE: ./.build/src/forge/github/forge.js + 5 modules
var github_forge = __webpack_require__(95726);
// EXTERNAL MODULE: ./.build/src/forge/github/open-pull-requests.js
var open_pull_requests = __webpack_require__(2662);
// EXTERNAL MODULE: ./.build/src/forge/github/open.js
var github_open = __webpack_require__(41075);
// EXTERNAL MODULE: ./.build/src/forge/github/status.js
var github_status = __webpack_require__(25121);
// EXTERNAL MODULE: ./.build/src/load/evaluate.js + 6 modules
var evaluate = __webpack_require__(81088);
// EXTERNAL MODULE: ./.build/src/load/evidence.js + 1 modules
var evidence = __webpack_require__(15209);
// EXTERNAL MODULE: ./.build/src/load/policy.js
var load_policy = __webpack_require__(76940);
// EXTERNAL MODULE: ./.build/src/publish/publish.js + 2 modules
var publish_publish = __webpack_require__(81406);
// EXTERNAL MODULE: ./.build/src/publish/status.js
var publish_status = __webpack_require__(96053);
// EXTERNAL MODULE: ./.build/src/render/wording/screening.js
var screening = __webpack_require__(33779);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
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
        throw new util_error/* ReviewTierError */.J4(`This event is about an issue, not a pull request. ${remedy}`);
    }
    const queued = queueEntryIn(payload);
    if (queued)
        return [queued.number];
    if (pullsOfRun(payload).length > 0)
        return pullsOfRun(payload).map(({ number }) => number);
    if (run?.head_branch) {
        const owner = run.head_repository?.full_name.split('/')[0];
        return (0,open_pull_requests/* findPullRequests */.JV)(client, { branch: run.head_branch, commit: run.head_sha, owner });
    }
    const checked = payload.check_run?.head_sha ?? payload.sha;
    if (checked !== undefined)
        return (0,open_pull_requests/* findPullRequestsAt */.GD)(client, checked);
    const remedy = 'Set the pull-request input to its number.';
    throw new util_error/* ReviewTierError */.J4(`This ${github/* context */._.eventName || 'unnamed'} event names no pull request. ${remedy}`);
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
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/action/outcome.js
var outcome = __webpack_require__(27162);
;// CONCATENATED MODULE: ./.build/src/action/open.js
// Evaluates every open pull request, for `pull-request: open`.










/** This many requests of the hourly rate limit are kept for the runs that pushes and reviews trigger. */
const RESERVED_REQUESTS = 100;
const MAX_LISTED = 200;
function listNumbers(pulls) {
    return (0,markdown/* firstFew */.Dt)(pulls, MAX_LISTED, ({ number }) => `#${String(number)}`).join(', ');
}
/** Sorts pull requests with a passing status first, because only a stale pass can let an unreviewed change merge. */
function passesFirst(pulls, statusName = publish_status/* DEFAULT_STATUS_NAME */.l6) {
    const hasPass = ({ passedStatuses }) => passedStatuses.some((name) => name.startsWith(statusName));
    return pulls.toSorted((a, b) => Number(hasPass(b)) - Number(hasPass(a)));
}
function rateLimitFailure(skipped) {
    const problem = `GitHub's rate limit is nearly spent, so these were not evaluated and keep their statuses: ${listNumbers(skipped)}.`;
    const remedy = 'Each is evaluated on its next event. Run this again in an hour, or for one of them by its number.';
    return { result: (0,publish_publish/* failureOf */.g5)(new util_error/* ReviewTierError */.J4(`${problem} ${remedy}`)) };
}
function overviewOf(runs, shown) {
    const byVerdict = [...(0,lists/* groupBy */.$z)(runs, ({ result }) => result.gate.verdict)];
    const lines = byVerdict.map(([verdict, group]) => `- ${verdict}: ${listNumbers(group)}`);
    const closing = shown.number === undefined ? [] : ['', `What follows is about #${shown.number}.`];
    return ['The verdicts on the open pull requests:', '', ...lines, ...closing].join('\n');
}
/** A workflow may take the `pull-request` input from the triggering run's title, which a fork could set to "open". */
function refuseRelayedTitle() {
    const run = github/* context */._.payload.workflow_run;
    if (!(0,validation/* isMapping */.pi)(run) || String(run.display_title).trim().toLowerCase() !== 'open')
        return;
    throw new util_error/* ReviewTierError */.J4('The pull-request input must be a number where it is the title of another run.');
}
/** Returns the worst run, or undefined if none is open. Runs are sequential, as GitHub asks of clients that write. */
async function evaluateOpenPullRequests(connection, { statusName, errors }, evaluate) {
    refuseRelayedTitle();
    if (errors.length > 0)
        throw new util_error/* ReviewTierError */.J4(errors.join('\n'));
    const pulls = passesFirst(await (0,open_pull_requests/* listOpenPullRequests */.oh)(new github_client/* Client */.Kj(connection)), statusName);
    const runs = [];
    for (const { number } of pulls) {
        const remaining = Math.min(...(connection.quota?.values() ?? []));
        if (remaining <= RESERVED_REQUESTS || (0,util_error/* hasCode */.up)(runs.at(-1)?.thrown, 'rate-limited'))
            break;
        runs.push(await evaluate(number));
    }
    const shown = runs.length < pulls.length ? rateLimitFailure(pulls.slice(runs.length)) : (0,outcome/* worstOf */.h)(runs);
    return shown && runs.length > 0 ? { ...shown, overview: overviewOf(runs, shown) } : shown;
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./.build/src/action/wait.js
// Implements `wait-for-bots`. GitHub can hold the run that Copilot's review starts, so an earlier run waits for it.



/** How often one wait looks at the pull request, however long it is. Each look costs some of the rate limit. */
const LOOKS = 15;
class Wait {
    minutes;
    looksLeft;
    constructor(minutes) {
        this.minutes = minutes;
        this.looksLeft = minutes > 0 ? LOOKS : 0;
    }
    /** Returns whether the pull request changed before the time ran out. A failure ends the wait, and the verdict stays. */
    async untilChanged(snapshot) {
        if (snapshot.state.isDraft || !snapshot.state.isOpen)
            return false;
        if (this.looksLeft === LOOKS)
            core/* info */.pq(`Waiting up to ${this.minutes} minutes for the review bots.`);
        try {
            while (this.looksLeft-- > 0) {
                await (0,promises_.setTimeout)((this.minutes * 60_000) / LOOKS);
                if (await snapshot.hasChanged())
                    return true;
            }
        }
        catch (error) {
            if (!(error instanceof util_error/* ReviewTierError */.J4))
                throw error;
        }
        return false;
    }
}

;// CONCATENATED MODULE: ./.build/src/action/run.js
// This folder is the GitHub Action. It reads the inputs and the event, evaluates pull requests and reports the results.






















function connect({ token }) {
    const repository = process.env.GITHUB_REPOSITORY ?? '';
    const { apiUrl } = github/* context */._;
    (0,github_open/* checkConnection */.j)({ token, repository, apiUrl });
    return {
        token,
        repository,
        apiUrl,
        graphqlUrl: process.env.GITHUB_GRAPHQL_URL,
        request: (0,github/* getOctokit */.Q)(token).request,
        quota: new Map(),
    };
}
async function findReports(patterns) {
    const workspace = process.env.GITHUB_WORKSPACE ?? '.';
    const exclusions = patterns.filter((pattern) => pattern.startsWith('!'));
    const names = new Set();
    const warnings = [];
    for (const pattern of patterns.filter((one) => !exclusions.includes(one))) {
        const { glob } = await __webpack_require__.e(/* import() */ 3382).then(__webpack_require__.bind(__webpack_require__, 73382));
        // On Windows, a pattern built from `runner.temp` contains backslashes.
        const found = await glob([pattern.replaceAll('\\', '/'), ...exclusions], { cwd: workspace, dot: true });
        if (found.length === 0)
            warnings.push(`The reports pattern ${pattern} matches no file. Did its reviewer run?`);
        for (const name of found.sort())
            names.add(name);
    }
    return { reports: await (0,report_files/* readReportFiles */.A)([...names], (name) => (0,external_node_path_.resolve)(workspace, name)), warnings };
}
async function readOptions(inputs) {
    const { policyFile, designDoc, errors } = inputs;
    if (errors.length > 0)
        throw new util_error/* ReviewTierError */.J4(errors.join('\n'));
    const { reports, warnings } = await findReports(inputs.reports);
    const policy = inputs.policy === undefined ? undefined : await (0,load_policy/* readPolicy */.T4)(inputs.policy, 'the policy input');
    return { policy, policyFile, reports, designDoc, warnings };
}
async function run_evaluate(forge, inputs, work) {
    const { reports, warnings, ...options } = await readOptions(inputs);
    const evaluation = await (0,evaluate/* evaluateChange */.q)(forge, {
        ...options,
        briefs: (0,lists/* present */.Eb)([inputs.lens]),
        reports: [...reports, ...(work?.reports ?? [])],
    });
    const { result } = evaluation;
    const hidden = (0,load_policy/* hiddenPolicyWarnings */.AI)(options, evaluation.files.target, result);
    result.warnings.unshift(...hidden, ...warnings, ...(work?.warnings ?? []));
    // If the agents stopped because of the gate's own error, do not report that error twice.
    if (work?.error !== undefined && work.error !== result.gate.error)
        result.gate = (0,evidence/* withErrors */.u$)(result.gate, [work.error]);
    return evaluation;
}
/** Publishes the status and approval first, because agents take minutes and a stale pass must not allow a merge. */
async function callAgent(forge, agent, inputs, options) {
    const channels = options.channels.filter((channel) => channel === 'status' || channel === 'approval');
    if (channels.length > 0)
        await (0,publish_publish/* evaluateAndPublish */.ep)(forge, () => run_evaluate(forge, inputs), { ...options, channels });
    const { reviewWithAgent } = await Promise.all(/* import() */[__webpack_require__.e(5351), __webpack_require__.e(5898), __webpack_require__.e(8218), __webpack_require__.e(3377), __webpack_require__.e(9079)]).then(__webpack_require__.bind(__webpack_require__, 60031));
    return reviewWithAgent(forge, agent, () => readOptions(inputs));
}
function publishOptionsFor({ repository }, event, inputs) {
    const { queueCommit, fallbackState } = event;
    const statusUrl = `${github/* context */._.serverUrl}/${repository}/actions/runs/${github/* context */._.runId}`;
    const { publish: channels, statusName } = inputs;
    // A manual run always rewrites the status. That helps when the branch starts to require it from another account.
    const rewritesStatus = github/* context */._.eventName === 'workflow_dispatch';
    return { channels, statusName, statusUrl, queueCommit, fallbackState, rewritesStatus };
}
/** If an outage prevents the lookup, this sets an error status on the event's commit to replace any earlier pass. */
async function findNumbers(connection, event, inputs) {
    const client = new github_client/* Client */.Kj(connection);
    try {
        return await event.findNumbers(client);
    }
    catch (error) {
        const status = (0,publish_status/* statusFor */.SR)((0,publish_publish/* failureOf */.g5)(error), event.fallbackState, publishOptionsFor(connection, event, inputs));
        if (status && inputs.publish.includes('status') && (0,util_error/* hasCode */.up)(error, 'unavailable', 'rate-limited')) {
            // Ignore a failure here, so that the original error is the one reported.
            await (0,github_status/* writeStatus */.Kn)(client, status).catch(() => undefined);
        }
        throw error;
    }
}
async function runOn(number, connection, event, inputs) {
    const { teamToken, policyToken, agent, lens } = inputs;
    const forge = new github_forge/* GitHubForge */.R({ ...connection, number, teamToken, policyToken, announced: event.announced });
    const options = publishOptionsFor(connection, event, inputs);
    // The agents get a separate forge run, because the deadline for retries would expire while they work.
    const work = agent === undefined ? undefined : await callAgent(forge.startRun(), agent, inputs, options);
    let brief;
    let last;
    const publish = (run) => {
        // The brief is rendered as part of the evaluation, so that an unknown lens is also published as an error.
        const evaluateAndBrief = async () => {
            last = await run_evaluate(run, inputs, work);
            if (lens !== undefined)
                brief = (0,brief_brief/* renderBrief */.d)(last.result, lens);
            return last;
        };
        return (0,publish_publish/* evaluateAndPublish */.ep)(run, evaluateAndBrief, options);
    };
    let published = await publish(forge);
    const wait = new Wait(event.queueCommit === undefined ? inputs.waitMinutes : 0);
    while (last && published.result.plan && (0,screening/* waitsForBotAtWork */.$b)(published.result)) {
        const { head } = last.snapshot.state;
        if (!(await wait.untilChanged(last.snapshot)))
            break;
        published = await publish(forge.startRun());
        // A push starts a run of its own, which takes over the wait.
        if (last.snapshot.state.head !== head)
            break;
    }
    const stackedBranch = last?.snapshot.state.isInStack ? last.result.change.branch : undefined;
    return { ...published, number, brief, reportsDir: work?.reportsDir, stackedBranch };
}
/** Also updates the pull requests stacked above this one. Their statuses depend on it, but they get no event. */
async function runOnStack(number, connection, event, inputs) {
    const run = await runOn(number, connection, event, inputs);
    if (!inputs.publish.includes('status') || event.queueCommit !== undefined)
        return run;
    const statusOnly = {
        ...inputs,
        publish: ['status'],
        reports: [],
        agent: undefined,
        lens: undefined,
        designDoc: undefined,
        waitMinutes: 0,
    };
    // The loop also visits the layers that it appends, so it climbs the whole stack.
    const layers = [run];
    for (const { stackedBranch } of layers) {
        const above = stackedBranch === undefined ? [] : await (0,open_pull_requests/* listOpenPullRequests */.oh)(new github_client/* Client */.Kj(connection), stackedBranch);
        const unevaluated = above.filter((pull) => !layers.some((layer) => layer.number === pull.number));
        for (const pull of unevaluated)
            layers.push(await runOn(pull.number, connection, {}, statusOnly));
    }
    const errors = layers
        .slice(1)
        .flatMap(({ number, result }) => result.gate.error ? `#${String(number)}, above this one: ${result.gate.error}` : []);
    run.result.warnings.push(...errors);
    return run;
}
/** Returns undefined if no pull request is open, or none has the commit of a `status` or `check_run` event as its head. */
async function runAction() {
    try {
        const inputs = (0,action_inputs/* readInputs */.Ko)();
        const connection = connect(inputs);
        if (inputs.pullRequest === 'open') {
            return await evaluateOpenPullRequests(connection, inputs, (number) => runOnStack(number, connection, {}, { ...inputs, waitMinutes: 0 }));
        }
        const event = readEvent(inputs.pullRequest);
        const numbers = await findNumbers(connection, event, inputs);
        const runs = [];
        for (const number of numbers)
            runs.push(await runOnStack(number, connection, event, inputs));
        // A `workflow_run` event may match several pull requests of one branch. All are published, and the worst returned.
        return (0,outcome/* worstOf */.h)(runs);
    }
    catch (error) {
        return { result: (0,publish_publish/* failureOf */.g5)(error) };
    }
}


/***/ }),

/***/ 55283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ reportJsonSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98439);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60215);


/** Rewrites a JSON schema to use only the keywords that every model with structured output accepts. */
function reshape(schema, isStrict, name = '') {
    if (typeof schema === 'boolean')
        return {};
    const { type, description, enum: words, items, properties, required = [] } = schema;
    const shape = { ...(description && { description }), type, ...(words && { enum: words }) };
    if (items && !Array.isArray(items))
        shape.items = reshape(items, isStrict, name);
    if (!properties)
        return shape;
    // Anthropic accepts at most 16 fields with a union type, so most fields outside findings use '' or [] for absent.
    shape.properties = {};
    for (const [key, field] of Object.entries(properties)) {
        const reshaped = reshape(field, isStrict, key);
        const allowsNull = !isStrict || name === 'findings' || key === 'severity' || key === 'risk';
        shape.properties[key] = allowsNull && !required.includes(key) ? orNull(reshaped) : reshaped;
    }
    return { ...shape, required: isStrict ? Object.keys(properties) : required, additionalProperties: !isStrict };
}
function orNull({ description, ...shape }) {
    return { ...(description && { description }), anyOf: [shape, { type: 'null' }] };
}
/** Returns the JSON schema of a report. In the strict form every key is required, and no other key is allowed. */
function reportJsonSchema(isStrict = false) {
    const { $schema, ...schema } = zod__WEBPACK_IMPORTED_MODULE_1__/* .toJSONSchema */ .bl(_report_js__WEBPACK_IMPORTED_MODULE_0__/* .reportSchema */ .Qh, { io: 'input', target: 'draft-7' });
    // A model is never asked for `part`. The caller that splits a lens among reviewers fills it in.
    if (isStrict)
        delete schema.properties?.part;
    return { ...(!isStrict && { $schema, title: 'review-tier report' }), ...reshape(schema, isStrict) };
}


/***/ }),

/***/ 19310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readReportFiles)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52767);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60215);




const MAX_REPORTS = 100;
const ALL_REPORTS_MEBIBYTES = 32;
/** `locate` maps a file's name, as error messages show it, to its path. */
async function readReportFiles(names, locate = (name) => name) {
    const tooMany = new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`One run reads at most ${MAX_REPORTS} reports, of ${ALL_REPORTS_MEBIBYTES} MiB in all. Check that only reports are named.`);
    if (names.length > MAX_REPORTS)
        throw tooMany;
    const files = [];
    for (const name of names) {
        files.push({ name, content: await (0,_util_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readUserFile */ .E)(locate(name), 'report', _report_report_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_REPORT_MEBIBYTES */ .hY) });
        if ((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(files, ({ content }) => content.length) > ALL_REPORTS_MEBIBYTES * _util_files_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .g)
            throw tooMany;
    }
    return files;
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
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
// What the dialects of CODEOWNERS share.

/** No file path is longer than this, so no pattern needs to be. */
const MAX_PATTERN_LENGTH = 4096;
const TOO_LONG = `its pattern has over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(MAX_PATTERN_LENGTH)} characters. Shorten it`;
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

/***/ 84022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ guideText),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   _g: () => (/* binding */ findingsText),
/* harmony export */   bp: () => (/* binding */ gateText)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13057);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95312);
/* harmony import */ var _wording_contents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39773);
/* harmony import */ var _wording_credit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18758);
/* harmony import */ var _wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29903);
/* harmony import */ var _wording_findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60845);
/* harmony import */ var _wording_guide_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14391);
/* harmony import */ var _wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(84692);
/* harmony import */ var _wording_owners_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6155);
/* harmony import */ var _wording_people_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51696);
/* harmony import */ var _wording_plan_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(40000);
/* harmony import */ var _wording_questions_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(56854);
/* harmony import */ var _wording_screening_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(33779);
/* harmony import */ var _wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(76242);

















const WIDTH = 100;
const MAX = {
    findings: 200,
    reviewersOfFinding: 50,
    rules: 50,
    matchesOfRule: 5,
    owners: 50,
    filesOfGuide: 10,
    questions: 100,
    objections: 20,
    ignored: 20,
    earlierReviews: 20,
    quotedCharacters: 20_000,
};
const MARKS = {
    pass: ['green', '\u2714'],
    waiting: ['yellow', '\u2026'],
    blocked: ['red', '\u2716'],
    error: ['red', '!'],
};
function indent(lines, by = '  ') {
    return lines.map((line) => by + line);
}
/** Breaks a long line of prose at spaces, so that a quotation keeps its margin. */
function wrap(line) {
    return line.length <= WIDTH ? [line] : (line.match(new RegExp(`.{1,${WIDTH}}(?: |$)|.{${WIDTH}}`, 'gu')) ?? [line]);
}
function alignedColumns(rows) {
    const widthOf = (column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
    const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
    const lines = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
    return indent(lines.map((line) => line.trimEnd())).join('\n');
}
function section(title, lines, paint) {
    return lines.length > 0 && [paint('bold', title), ...indent(lines)].join('\n');
}
function dispatchSection(result, paint, briefCommand) {
    const { dispatch } = result.gate;
    const [first] = dispatch;
    if (!(0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .letsAgentsReview */ .Rk)(result)) {
        const command = first === undefined ? undefined : briefCommand?.(first);
        return command !== undefined && paint('dim', `For an agent's advice, give it the output of: ${command}`);
    }
    const width = Math.max(...dispatch.map((lens) => lens.length));
    const lines = dispatch.map((lens) => briefCommand ? `${lens.padEnd(width)}  ${paint('dim', briefCommand(lens))}` : lens);
    return section('Dispatch: give each brief to a fresh reviewer', lines, paint);
}
/** `briefCommand`, if given, returns the command that prints a lens's brief. */
function planText(result, paint, briefCommand) {
    const { plan, policy } = result;
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const facts = [
        `Size       ${(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .sizeLine */ .Od)(plan), (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .codeLine */ .U_)(plan)]).join('. ')}`,
        `Base tier  ${plan.baseTier}`,
        `Bias       ${plan.bias}`,
        `Lenses     ${plan.lenses.join(', ') || 'none required'}`,
        `Why        ${format.text(plan.rationale)}`,
        ...(policy.fromDefaultBranch ? ["Policy     the default branch's, as this one has none"] : []),
        ...(policy.files.length > 1 ? [`Policy     ${format.text(policy.files.join(', then '))}`] : []),
    ];
    const rules = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .decidingRules */ .BE)(plan), MAX.rules, (rule) => {
        const why = rule.why ? `: ${format.text(rule.why)}` : '';
        const matches = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(rule.matches, MAX.matchesOfRule, (match) => (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .matchLabel */ .G2)(match, result, format));
        return [`${format.code(rule.name)} (${(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .effectsOf */ .w7)(rule, plan, format)})${why}`, ...indent(matches, '    ')].join('\n');
    });
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        section(`Tier: ${plan.tier}${plan.security ? ' + security' : ''}`, facts, paint),
        section('Factors', [...rules, ...(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .caveats */ .oW)(plan, format)], paint),
        section('Advice', (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .adviceLines */ .CY)(result, format), paint),
        dispatchSection(result, paint, briefCommand),
    ]);
}
function quote(lead, text) {
    return text ? indent((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(lead + (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, MAX.quotedCharacters)).flatMap(wrap), '\u2502 ') : [];
}
function findingText(finding, index, paint) {
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const isMerged = finding.evidence.length > 1;
    const evidence = finding.evidence
        .slice(0, MAX.reviewersOfFinding)
        .flatMap((reported) => [
        ...(isMerged ? [paint('dim', (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewerLine */ .Wm)(reported, finding, _format_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAIN */ .tZ))] : []),
        ...quote('', reported.detail),
        ...quote('Fix: ', reported.fix),
        ...quote('Suggestion:\n', reported.suggestion),
    ]);
    const label = paint(finding.blocking ? 'red' : 'yellow', `${(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(finding)}:`);
    const heading = `${index + 1}. ${label} ${format.strong(format.text(finding.title))}`;
    return [heading, ...indent([(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingFacts */ .xi)(finding, format).join(' \u00b7 '), ...evidence], '     ')].join('\n');
}
function findingsText(result, paint) {
    const { findings, reports } = result.gate;
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const grid = (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .riskGrid */ .As)(findings);
    const overview = reports.length + findings.length > 0 ? [(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .tally */ .N4)(findings), ...(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reportNotes */ .We)(result, format)] : [];
    const earlier = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsInOrder */ .Yo)(result), MAX.findings, (one) => `- ${(0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingLine */ .af)(one, format)}`);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        section((0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingsHeading */ .PK)(result.gate), overview, paint),
        ...indent((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(findings, MAX.findings, (finding, index) => findingText(finding, index, paint))),
        grid.length > 0 && alignedColumns([_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .GRID_COLUMNS */ .ZG, ...grid]),
        section('Earlier findings', (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([(0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsNote */ .pg)(result), ...earlier]), paint),
    ]);
}
/** Renders the files that a reviewer should read, and the questions to ask of them. */
function guideText(result, paint) {
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const guides = (0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guidesOf */ .fj)(result, format).map(({ title, lead, entries, rest }) => {
        const files = entries
            .slice(0, MAX.filesOfGuide)
            .map((entry, index) => `${index + 1}. ${(0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guideLine */ .zV)(entry, result, format)}`);
        const more = entries.slice(MAX.filesOfGuide);
        return section(title, (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([lead, ...files, more.length > 0 && `\u2026 and ${(0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .restOf */ .Y6)(more)}.`, rest]), paint);
    });
    const questions = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_questions_js__WEBPACK_IMPORTED_MODULE_13__/* .questionsOf */ .P)(result, format), MAX.questions, ({ text }) => text);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([...guides, section('What to look for', questions, paint)]);
}
function gateText(result, paint) {
    const { gate, change } = result;
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const lines = [
        (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .tierLine */ .rC)(result.plan, format),
        ...(0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .nextSteps */ .Zn)(result, format).map((step, index) => `${index === 0 ? 'Next' : 'Also'}: ${step}`),
        ...(gate.brokenPolicy === undefined ? [] : (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(gate.brokenPolicy)),
        ...indent((0,_wording_owners_js__WEBPACK_IMPORTED_MODULE_10__/* .waitingFileLines */ .Bo)(result, MAX.owners, format)),
        ...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([(0,_wording_contents_js__WEBPACK_IMPORTED_MODULE_4__/* .waiverLine */ .fk)(result)]),
        ...(0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .screeningLines */ .e3)(result, format),
        ...(0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .objectionLines */ .N5)(result, MAX.objections, format).map((line) => `Objection: ${line}`),
        ...(0,_wording_credit_js__WEBPACK_IMPORTED_MODULE_5__/* .creditLines */ .r)(result, format),
        ...(0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .reviewsSoFar */ .nj)(result, format),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierReviewLines */ .ki)(result, format), MAX.earlierReviews, String),
        ...(0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .ignoredLines */ .QN)(result, MAX.ignored, format).map((line) => `Did not count: ${line.replace(/^./, (first) => first.toLowerCase())}`),
        // These hints involve submitting a review, which is possible only on a pull request.
        ...(change.number === undefined ? [] : (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .waysOut */ .ZN)(result, format)),
        ...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([change.number !== undefined && (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .isOverrideNeeded */ .qw)(result) && (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .overrideHint */ .qq)(result, format)]),
    ];
    const title = `${paint(...MARKS[gate.verdict])} ${paint('bold', (0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .headline */ .Pl)(result, _format_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAIN */ .tZ))}`;
    return [title, ...indent(lines)].join('\n');
}


/***/ })

};
