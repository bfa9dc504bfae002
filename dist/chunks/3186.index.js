export const id = 3186;
export const ids = [3186];
export const modules = {

/***/ 1053:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BACKTEST: () => (/* binding */ BACKTEST)
/* harmony export */ });
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22584);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20690);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75102);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93143);
/* harmony import */ var _local_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14500);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13633);
/* harmony import */ var _subcommand_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63835);
/* harmony import */ var _backtest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88464);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(21369);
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

/***/ 17837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ readSharedFile),
/* harmony export */   yd: () => (/* binding */ ownPlace),
/* harmony export */   zJ: () => (/* binding */ openChange)
/* harmony export */ });
/* harmony import */ var _forge_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11803);
/* harmony import */ var _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38864);
/* harmony import */ var _git_remotes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66539);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
// Connects to the forge named by a URL, the environment or the clone's remote.





const OFFLINE_REMEDY = 'To work offline, give --policy a copy of the policy that extends only local files.';
async function findOwnPlace() {
    const named = (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfEnvironment */ .M4)();
    if (named)
        return named;
    const origin = await (0,_git_remotes_js__WEBPACK_IMPORTED_MODULE_1__/* .readRemote */ .Z)({ cwd: process.cwd() }, 'origin');
    return origin && (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .placeAt */ .BW)(origin);
}
/** Returns the repository that the command runs in, from the environment or else the `origin` remote. */
async function ownPlace() {
    const place = await findOwnPlace();
    if (place)
        return place;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4('There is no origin remote to tell the repository by. Set GITHUB_REPOSITORY, or for one pull request give its URL.');
}
/** Opens a pull request by its URL or number. */
async function openChange(given) {
    const linked = (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .changeAt */ .cL)(given);
    const number = linked?.number ?? (0,_forge_address_js__WEBPACK_IMPORTED_MODULE_4__/* .parseChangeNumber */ .Z)(given);
    if (number === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(`"${given}" is not a pull request. Give its number or its URL.`);
    const place = linked?.place ?? (await ownPlace());
    return (await place.forge.connect(place)).openChange(number);
}
/** Reads from this repository's own server, because on another server a stranger could own the same repository name. */
async function readSharedFile(file) {
    try {
        const { forge, server } = (await findOwnPlace()) ?? { forge: _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_FORGE */ .cg, server: _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_FORGE */ .cg.defaultServer() };
        const session = await forge.connect({ forge, server, repository: file.repository });
        return await session.readSharedFile(file);
    }
    catch (error) {
        if (!(0,_util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCode */ .up)(error, 'invalid-input', 'unavailable'))
            throw error;
        const message = `The policy extends ${(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file)}. ${error.message} ${OFFLINE_REMEDY}`;
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(message, { code: error.code });
    }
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

/***/ 14500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ loadLocalPolicy),
/* harmony export */   eM: () => (/* binding */ readNamedPolicy),
/* harmony export */   fT: () => (/* binding */ readPolicyFlag),
/* harmony export */   i6: () => (/* binding */ findPolicy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20690);
/* harmony import */ var _git_traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36787);
/* harmony import */ var _load_extends_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59529);
/* harmony import */ var _load_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76940);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75102);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52767);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17837);
// Reads the policy from the file that a flag names, or from the working tree.








/** Returns the path from the repository's root, which `review-gate` matches on. A path outside it is left unchanged. */
async function nameInRepository(path) {
    const top = (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .findRepository */ .W1)(process.cwd()))?.cwd;
    const inside = top === undefined ? '..' : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, path);
    return inside.startsWith('..') || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(inside) ? path : inside.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
}
async function readNamedPolicy(path) {
    return (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .givenFile */ .Kk)(await nameInRepository(path), await (0,_util_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readUserFile */ .E)(path, 'policy', 1));
}
/** Parses the file that `--policy` names, if any. The files that it extends are read later, with the change. */
async function readPolicyFlag(path) {
    if (path === undefined)
        return undefined;
    const { content, name } = await readNamedPolicy(path);
    return (0,_load_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicy */ .T4)(content, name);
}
/** Returns the file that the user named, or else the repository's own policy file, if it has one. */
async function findPolicy(repository, named) {
    if (named !== undefined)
        return readNamedPolicy(named);
    const [found] = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readCurrentFiles */ .N4)(repository, _git_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_TRAITS */ .W.policyPaths);
    return found && (0,_load_extends_js__WEBPACK_IMPORTED_MODULE_3__/* .ownFile */ .PV)(...found);
}
/** Reads the files that the policy extends from the working tree, and from other repositories. */
function loadLocalPolicy(repository, file) {
    return (0,_load_extends_js__WEBPACK_IMPORTED_MODULE_3__/* .loadWithExtends */ .GR)(file, {
        readOwnFiles: (paths) => (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readCurrentFiles */ .N4)(repository, paths),
        sharedFiles: new _load_extends_js__WEBPACK_IMPORTED_MODULE_3__/* .SharedFiles */ .HC({ readSharedFile: _forge_js__WEBPACK_IMPORTED_MODULE_7__/* .readSharedFile */ .Qc }),
        defaultPaths: _git_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_TRAITS */ .W.policyPaths,
    });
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


/***/ })

};
