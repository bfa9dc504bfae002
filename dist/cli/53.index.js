export const id = 53;
export const ids = [53];
export const modules = {

/***/ 1053:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BACKTEST: () => (/* binding */ BACKTEST)
/* harmony export */ });
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2584);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(690);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5102);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1218);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3143);
/* harmony import */ var _local_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4500);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3633);
/* harmony import */ var _subcommand_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3835);
/* harmony import */ var _backtest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8464);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1369);
// `review-tier backtest` replays a policy over past changes, and shows how much review it would have required.










const DEFAULT_LAST = 1000;
const DEFAULT_SAMPLE = 60;
function readCount(flag, text) {
    if (/^[1-9]\d{0,8}$/.test(text))
        return Number(text);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(`${flag} takes a number of changes, 1 or more, but got "${text}".`);
}
const BACKTEST = {
    declare(command) {
        command
            .summary('show what the policy would have asked of past changes')
            .description('Replays the policy over the first-parent history of HEAD: one change for each squash, merge or direct commit.')
            .option('--last <number>', `the newest so many changes (default: ${DEFAULT_LAST}, unless --since is given)`)
            .option('--since <date>', 'changes from this date on: 2025-01-31, or "6 months ago"')
            .option('--policy <file>', "this policy in place of the repository's")
            .option('--against <file>', 'a second policy, and the changes whose tier differs under it')
            .option('--fixes', 'estimate which changes needed a fix later, and the tiers that they got')
            .option('--agent <agent>', 'have this agent screen waived changes, and show what each max-risk would catch and cost')
            .option('--sample <number>', `how many changes the agent screens, at one call each (default: ${DEFAULT_SAMPLE})`)
            .option('--json', 'every change and the totals as JSON');
    },
    async run(_operands, flags) {
        const since = flags.since === undefined ? undefined : (0,_subcommand_js__WEBPACK_IMPORTED_MODULE_7__/* .readSince */ .$)(flags.since);
        const defaultLast = since ? undefined : DEFAULT_LAST;
        const last = flags.last === undefined ? defaultLast : readCount('--last', flags.last);
        const { agent, fixes } = flags;
        if (agent?.trim() === '' || (agent === undefined && flags.sample !== undefined)) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4('Name who screens the sample with --agent: claude, codex, gemini, copilot, or a shell command.');
        }
        const sample = flags.sample === undefined ? DEFAULT_SAMPLE : readCount('--sample', flags.sample);
        const repository = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h_)(process.cwd());
        const file = await (0,_local_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .findPolicy */ .i6)(repository, flags.policy);
        const other = flags.against === undefined ? undefined : await (0,_local_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .readNamedPolicy */ .eM)(flags.against);
        const policy = file ? await (0,_local_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .loadLocalPolicy */ .Ii)(repository, file) : (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultPolicy */ .G4)();
        const against = other && (await (0,_local_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .loadLocalPolicy */ .Ii)(repository, other));
        const history = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .readHistory */ .Lu)(repository, { tip: await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .findTip */ .TU)(repository), last, since });
        if (repository.isShallow && history.length === 0)
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .SHALLOW_CLONE */ .Lr);
        if (repository.isShallow && history.length !== last)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .printToStderr */ .jt)(_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .SHALLOW_CLONE */ .Lr);
        const result = await (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .withProgress */ .E0)((progress) => {
            const options = { policy, against, fixes, progress };
            if (agent === undefined)
                return (0,_backtest_js__WEBPACK_IMPORTED_MODULE_8__/* .backtest */ .G)(repository, history, options);
            return (0,_interruption_js__WEBPACK_IMPORTED_MODULE_4__/* .untilInterrupted */ .t)((signal) => (0,_backtest_js__WEBPACK_IMPORTED_MODULE_8__/* .backtest */ .G)(repository, history, { ...options, screening: { agent, sample, progress, signal } }), 'Interrupted.');
        });
        const names = {
            policy: file?.name ?? 'the default policy',
            against: other && against && { name: other.name, policy: against },
        };
        if (flags.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .printJson */ .Q2)(result);
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)((0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .backtestText */ .L)(result, policy, names, _output_js__WEBPACK_IMPORTED_MODULE_6__/* .paint */ .nI));
        return true;
    },
};


/***/ }),

/***/ 3143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ untilInterrupted)
/* harmony export */ });
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3633);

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


/***/ })

};
