export const id = 6673;
export const ids = [6673];
export const modules = {

/***/ 59144:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ chooseSuggestions)
/* harmony export */ });
/* harmony import */ var _agents_store_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62316);
/* harmony import */ var _gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73943);
/* harmony import */ var _gate_findings_merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18674);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11498);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84369);






function isReportedAs({ evidence }, ids) {
    return evidence.some((reported) => (0,_gate_findings_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .idsOf */ .UX)(reported).some((id) => ids.includes(id)));
}
/**
 * Returns all suggestions, newest first. Applying one makes its report stale, and the gate then drops the findings of a
 * report that is only advice. Their suggestions remain pending until the same lens reports again.
 */
function listSuggestions(revisions, evaluation) {
    const { findings, earlierFindings } = evaluation.result.gate;
    const open = [...findings.filter(_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m), ...earlierFindings.filter(_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .isOpen */ .nT)];
    const reports = revisions.map(({ report }) => report);
    const isAnswered = (0,_agents_store_history_js__WEBPACK_IMPORTED_MODULE_0__/* .answeredBy */ .dd)(reports, evaluation.input.local?.overrulings ?? []);
    const lastCommits = new Map(reports.map(({ lens, commit }) => [lens, commit]));
    return revisions.toReversed().flatMap(({ report, files, baseCommit }) => report.findings.flatMap((finding) => {
        const { suggestion, path } = finding;
        if (suggestion === undefined)
            return [];
        const ownIds = (0,_gate_findings_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .idsOf */ .UX)(finding);
        const shown = [...findings, ...earlierFindings].find((known) => isReportedAs(known, ownIds));
        const ids = shown ? [shown.id, ...ownIds] : ownIds;
        const isLatest = lastCommits.get(report.lens) === report.commit;
        const isPending = shown ? open.includes(shown) : isLatest && !isAnswered(finding);
        const reviewed = files.find((file) => file.path === path);
        return { ...finding, suggestion, ids, reviewed, baseCommit, isPending };
    }));
}
/** Returns one suggestion per finding, most severe first. A finding in `named` is included even if it was answered. */
function chooseSuggestions(revisions, evaluation, named) {
    const all = listSuggestions(revisions, evaluation);
    const findNamed = (id) => {
        const found = all.find(({ ids }) => ids.includes(id.toLowerCase()));
        if (found)
            return found;
        const problem = `No stored finding with a suggestion has the id "${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(id, 60)}".`;
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(`${problem} "review-tier check" shows the findings.`, { code: 'not-found' });
    };
    const wanted = named.length > 0 ? named.map(findNamed) : all.filter(({ isPending }) => isPending);
    return (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .bySeverity */ .Np)(wanted.filter((one, index) => wanted.findIndex(({ ids }) => ids[0] === one.ids[0]) === index));
}


/***/ }),

/***/ 8857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ NOTHING_TO_PUBLISH_ON),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3327);
/* harmony import */ var _render_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71223);
/* harmony import */ var _render_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84022);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99211);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13633);






function printCheck(result, targets, flags) {
    const { error } = result.gate;
    if (flags.json)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printJson */ .Q2)((0,_render_result_js__WEBPACK_IMPORTED_MODULE_1__/* .resultJson */ .y3)(result));
    if (error !== undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(error);
    if (!flags.json) {
        const plan = (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .planText */ .Pt)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_4__/* .briefCommand */ .a2)(targets, flags));
        (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)([(0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .gateText */ .bp)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI), (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsText */ ._g)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI), (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .guideText */ .Ap)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI), plan]));
    }
}
const NOTHING_TO_PUBLISH_ON = '--publish posts reports on a pull request. Give --pr or its URL';
/** Evaluates the change, prints the result, and publishes it if `--publish` is given. `run` uses this too. */
async function check(target, options, targets, flags) {
    const { source, forge } = target;
    if (!forge || !flags.publish) {
        const evaluation = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateAndSave */ .Gt)(source, options, flags);
        printCheck(evaluation.result, targets, flags);
        return evaluation;
    }
    const { checkAndPublish } = await Promise.all(/* import() */[__webpack_require__.e(1406), __webpack_require__.e(54)]).then(__webpack_require__.bind(__webpack_require__, 54));
    const evaluateAndPrint = async () => {
        const evaluation = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateAndSave */ .Gt)(forge, options, flags);
        printCheck(evaluation.result, targets, flags);
        return evaluation;
    };
    return checkAndPublish(forge, evaluateAndPrint, options, flags.yes === true);
}


/***/ }),

/***/ 93143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ untilInterrupted)
/* harmony export */ });
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13633);

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** On a signal, lets `work` stop its agents and clean up, then re-raises it so that a calling script stops too. */
async function untilInterrupted(work, exitMessage) {
    const interruption = new AbortController();
    const interrupt = (name) => {
        interruption.abort(name);
    };
    for (const name of ENDING_SIGNALS)
        process.on(name, interrupt);
    try {
        return await work(interruption.signal);
    }
    finally {
        for (const name of ENDING_SIGNALS)
            process.off(name, interrupt);
        if (interruption.signal.aborted) {
            (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .printToStderr */ .jt)(exitMessage);
            process.kill(process.pid, String(interruption.signal.reason));
        }
    }
}


/***/ }),

/***/ 26673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RUN: () => (/* binding */ RUN)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _agents_run_reviewers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88609);
/* harmony import */ var _agents_run_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81601);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9341);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95312);
/* harmony import */ var _render_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71223);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84369);
/* harmony import */ var _apply_suggestions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59144);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54913);
/* harmony import */ var _check_check_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8857);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(99211);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(10765);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(93143);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(13633);
/* harmony import */ var _subcommand_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(63835);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(94195);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(51821);
// `review-tier run` runs the policy's checks, has agents review the change, and then reports as `check` does.


















const MILLISECONDS_IN = { s: 1000, m: 60_000, h: 3_600_000 };
const NAME_AN_AGENT = 'Name the reviewer with --agent: claude, codex, gemini, copilot, or a shell command. REVIEW_TIER_AGENT sets a default.';
const MAX_TIMEOUT_HOURS = 24;
/** Matches `LENS=AGENT`. A shell command may start with `NAME=value` too, but such a name is in upper case. */
const AGENT_OF_LENS = /^([a-z][a-z0-9_-]*)=(.*)$/s;
function readJobs(text) {
    if (/^[1-9]\d{0,2}$/.test(text))
        return Number(text);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(`--jobs takes a number from 1 to 999, but got "${text}".`);
}
function readTimeout(text) {
    const [, count, unit = 'm'] = /^(\d*\.?\d+)([smh])?$/.exec(text) ?? [];
    const milliseconds = Math.ceil(Number(count) * (MILLISECONDS_IN[unit] ?? 0));
    if (milliseconds > 0 && milliseconds <= MAX_TIMEOUT_HOURS * 3_600_000)
        return milliseconds;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(`--timeout takes minutes, or a time such as 90s or 1h, up to ${MAX_TIMEOUT_HOURS}h, but got "${text}".`);
}
function readAgents({ agent: given = [], verifier }) {
    let agent = process.env.REVIEW_TIER_AGENT?.trim();
    const agentsByLens = new Map();
    for (const text of [...given, ...(verifier?.trim() ? [`verify=${verifier}`] : [])]) {
        const [, lens, command = text] = AGENT_OF_LENS.exec(text) ?? [];
        if (!command.trim())
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(NAME_AN_AGENT);
        if (lens === undefined)
            agent = command.trim();
        else
            agentsByLens.set(lens, command.trim());
    }
    if (!agent && given.length === 0)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(NAME_AN_AGENT);
    return { agent: agent || undefined, agentsByLens };
}
function readAgentOptions(flags) {
    const { jobs, timeout, lens } = flags;
    return {
        ...readAgents(flags),
        jobs: jobs === undefined ? undefined : readJobs(jobs),
        timeoutMs: timeout === undefined ? undefined : readTimeout(timeout),
        lenses: lens?.flatMap((names) => names.split(',')).map((name) => name.trim().toLowerCase()),
    };
}
/** Returns false if a check failed. The result is then "blocked", so that earlier reviews cannot make it pass. */
function showChecks({ before, checks }, flags) {
    (0,_progress_js__WEBPACK_IMPORTED_MODULE_17__/* .warnOfSkippedChecks */ .T1)(checks);
    const { failed } = checks;
    if (!failed)
        return true;
    const blocked = { ...before, gate: { ...before.gate, verdict: 'blocked', failedCheck: failed.name } };
    (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_9__.writeArtifacts)(flags, blocked);
    if (flags.json) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .printToStderr */ .jt)((0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_2__/* .failedCheckText */ .tn)(failed));
        (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .printJson */ .Q2)({ ...(0,_render_result_js__WEBPACK_IMPORTED_MODULE_5__/* .resultJson */ .y3)(blocked), failedCheck: failed.name });
    }
    else {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .print */ .yy)((0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_2__/* .failedCheckText */ .tn)(failed));
    }
    return false;
}
/** Throws if the change was edited after its checks ran. A small edit may need no review but still break the build. */
function refuseUncheckedEdit({ before: { change }, checks }, current) {
    if (checks.passed.length === 0 || current.headCommit === change.headCommit)
        return;
    if ((0,_diff_file_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprintOf */ .ax)(change) !== undefined && (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprintOf */ .ax)(change) === (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprintOf */ .ax)(current))
        return;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4('The change was edited after its checks ran. The reports are stored, so run this again.');
}
/** Throws if another branch was checked out, because the verdict would then be about a different change. */
function refuseBranchSwitch(reviewed, current) {
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(reviewed, current))
        return;
    const remedy = `Their reports are stored. Go back to ${reviewed?.branch ?? 'what they reviewed'}, and run "review-tier check".`;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(`Another change was checked out while the agents worked. ${remedy}`);
}
const RUN = {
    declare(command) {
        command
            .summary('have agents review the change, then check it')
            .description("Runs the policy's checks, gives each lens that is due to a fresh agent, stores the reports, and ends as check does. It takes any target but --from.")
            .option('--agent <agent>', 'claude, codex, gemini, copilot, or a shell command that reads a brief and prints a report (default: REVIEW_TIER_AGENT); as LENS=AGENT, for one lens; may be repeated', _subcommand_js__WEBPACK_IMPORTED_MODULE_15__/* .collect */ .F)
            .option('--verifier <agent>', 'the same as --agent verify=AGENT')
            .option('--checks', _flags_js__WEBPACK_IMPORTED_MODULE_12__/* .CHECKS_HELP */ .aV)
            .option('--no-checks', "review without running the policy's checks")
            .option('--jobs <number>', 'how many agents work at once (default: 3)')
            .option('--timeout <time>', 'for each agent and check, in minutes, or as in 90s (default: 20)')
            .option('--lens <lens>', 'only this lens; may be repeated', _subcommand_js__WEBPACK_IMPORTED_MODULE_15__/* .collect */ .F);
        (0,_flags_js__WEBPACK_IMPORTED_MODULE_12__/* .addChangeFlags */ .TK)(command);
        (0,_flags_js__WEBPACK_IMPORTED_MODULE_12__/* .addResultFlags */ .o9)(command);
        (0,_flags_js__WEBPACK_IMPORTED_MODULE_12__/* .addPublishFlags */ .C9)(command);
    },
    async run(targets, flags) {
        const agentOptions = readAgentOptions(flags);
        if (flags.from !== undefined) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4('A saved pull request has no code to check out. Give --pr or a local target.');
        }
        const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_16__/* .openTarget */ .A)(targets, flags);
        const { source, store } = target;
        if (flags.publish && !target.forge)
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(`${_check_check_js__WEBPACK_IMPORTED_MODULE_10__/* .NOTHING_TO_PUBLISH_ON */ .M}.`);
        if (target.forge && !store)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .printToStderr */ .jt)('warning: This is not a git repository, so the reports will not be stored.');
        const review = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_11__/* .evaluateOptionsFor */ .VZ)(target, flags);
        const designDoc = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_11__/* .readDesignDoc */ .lj)(flags);
        const startedAt = Date.now();
        const view = new _progress_js__WEBPACK_IMPORTED_MODULE_17__/* .ProgressView */ .zc();
        const run = await (0,_interruption_js__WEBPACK_IMPORTED_MODULE_13__/* .untilInterrupted */ .t)((signal) => (0,_agents_run_reviewers_js__WEBPACK_IMPORTED_MODULE_1__/* .runReviewers */ .u)(source, {
            ...agentOptions,
            review,
            cwd: process.cwd(),
            store,
            signal,
            designDoc,
            allowsChecks: flags.checks,
            onCheck: _progress_js__WEBPACK_IMPORTED_MODULE_17__/* .showCheck */ .g5,
            onPlan: view.onPlan,
            onProgress: view.onProgress,
        }).finally(() => {
            view.stop();
        }), store ? 'Interrupted. The reports that came in are stored, so the next run goes on from here.' : 'Interrupted.');
        const effort = (0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_2__/* .effortLine */ .zf)(run.outcomes, Date.now() - startedAt);
        if (!showChecks(run, flags))
            return false;
        // Open the target again, because the change may have been edited while the agents worked.
        const current = await (0,_target_js__WEBPACK_IMPORTED_MODULE_16__/* .openTarget */ .A)(targets, flags);
        const unstored = run.outcomes.flatMap(({ report, whyNotStored }) => report && (!store || whyNotStored) ? report : []);
        const reports = unstored.map((report) => ({ name: report.lens, content: JSON.stringify(report) }));
        const readStored = async (change, policy) => {
            if (!target.forge)
                refuseBranchSwitch(await store?.locationOf(run.before.change), await current.store?.locationOf(change));
            refuseUncheckedEdit(run, change);
            return current.readStored?.(change, policy);
        };
        const options = { ...review, readStored, reports };
        const evaluation = await (0,_check_check_js__WEBPACK_IMPORTED_MODULE_10__/* .check */ .z)(current, options, targets, flags);
        const { result } = evaluation;
        // Ignore errors: cleanup does not affect the verdict, and an unwritable store has already caused a warning.
        for (const notice of (await current.store?.tidy(result.change).catch(() => undefined)) ?? [])
            (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .printToStderr */ .jt)((0,_render_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(notice));
        if (run.held.length > 0)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .printToStderr */ .jt)((0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_2__/* .heldLine */ .wH)(run.held));
        const remedy = (0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_2__/* .adviceRemedy */ .fP)(result);
        if (remedy !== undefined)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .printToStderr */ .jt)(remedy);
        const { length } = (0,_apply_suggestions_js__WEBPACK_IMPORTED_MODULE_8__/* .chooseSuggestions */ .$)((await current.store?.readRevisions(result.change)) ?? [], evaluation, []);
        if (length > 0)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .printToStderr */ .jt)(`Reviewers suggested code for ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .plural */ .LS)(length, 'finding')}. "review-tier apply" shows it, and asks.`);
        (0,_output_js__WEBPACK_IMPORTED_MODULE_14__/* .printToStderr */ .jt)(effort);
        return result.gate.verdict === 'pass';
    },
};


/***/ }),

/***/ 51821:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T1: () => (/* binding */ warnOfSkippedChecks),
/* harmony export */   g5: () => (/* binding */ showCheck),
/* harmony export */   zc: () => (/* binding */ ProgressView)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var log_update__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92210);
/* harmony import */ var _agents_run_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81601);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95312);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13633);
// Shows what the checks and the agents are doing. A terminal gets a live list, and a log gets a plain line per event.







function keepOutput({ lens, output }) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'review-tier-')), `${lens}.txt`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, output);
    return file;
}
/** As in "2:05". */
function elapsedSince(start) {
    const seconds = Math.floor((Date.now() - start) / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
function showCheck(name, isOnBase) {
    (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printToStderr */ .jt)(`check ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(name)}: ${isOnBase ? 'running on the base, to compare' : 'running'}`);
}
function warnOfSkippedChecks({ whySkipped }) {
    if (whySkipped !== undefined)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printToStderr */ .jt)(`warning: The checks were not run, since ${whySkipped}.`);
}
class ProgressView {
    /** When each reviewer that has not ended was started, or undefined while it waits for its turn. */
    startTimes = new Map();
    /** A terminal without a size, as in some containers, has no room for the list. */
    live = (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .isStderrLive */ .VD)() && process.stderr.rows > 0 ? (0,log_update__WEBPACK_IMPORTED_MODULE_6__/* .createLogUpdate */ .SY)(process.stderr, { showCursor: true }) : undefined;
    timer;
    onPlan = (result, due) => {
        for (const line of (0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_3__/* .openingLines */ .QY)(result, due))
            (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printToStderr */ .jt)(line);
        for (const assignment of due)
            this.startTimes.set((0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewerName */ .JG)(assignment), undefined);
    };
    onProgress = (progress) => {
        const name = (0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewerName */ .JG)(progress);
        const start = this.startTimes.get(name);
        if (progress.step === 'started')
            this.startTimes.set(name, Date.now());
        if (progress.step === 'ended')
            this.startTimes.delete(name);
        this.live?.clear();
        const time = this.live && start !== undefined ? ` (${elapsedSince(start)})` : '';
        if (!this.live || progress.step !== 'started')
            (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printToStderr */ .jt)((0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_3__/* .progressLine */ .oz)(progress) + time);
        if (progress.step === 'ended' && !progress.report && progress.output !== '') {
            (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printToStderr */ .jt)(`  Its output is in ${keepOutput(progress)}`);
        }
        if (this.live)
            this.timer ??= setInterval(this.draw, 1000).unref();
        this.draw();
    };
    stop() {
        clearInterval(this.timer);
        this.live?.clear();
    }
    draw = () => {
        const lines = [...this.startTimes].map(([name, start]) => start === undefined ? `${name}: waiting` : `${name}: reviewing (${elapsedSince(start)})`);
        if (lines.length > 0)
            this.live?.(lines.join('\n'));
    };
}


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
