export const id = 7293;
export const ids = [7293];
export const modules = {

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

/***/ 17293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PROTECT: () => (/* binding */ PROTECT)
});

// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(95312);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/cli/forge.js
var forge = __webpack_require__(17837);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(13633);
// EXTERNAL MODULE: ./.build/src/cli/questions.js
var questions = __webpack_require__(66867);
// EXTERNAL MODULE: ./.build/src/cli/subcommand.js
var subcommand = __webpack_require__(63835);
;// CONCATENATED MODULE: ./.build/src/cli/protect/protect.js

/** Returns whether a merge requires the gate to pass, or null if that is unknown. */
function isRequired({ ways }) {
    const state = ways.find(({ name }) => name === 'merge-without-gate')?.state;
    return state === 'unknown' ? null : state === 'closed';
}
async function planProtection(protection, options) {
    const { obstacles } = protection.survey;
    if (obstacles.length === 0)
        return protection.plan(options);
    throw new util_error/* ReviewTierError */.J4(['The gate cannot run yet, so requiring it would stop all merges.', ...obstacles].join('\n'));
}
/** Reports each step as it finishes, so that the user knows what was done even if they interrupt the rest. */
async function performSteps(steps, log) {
    for (const [index, step] of steps.entries()) {
        try {
            await step.perform(log);
        }
        catch (error) {
            const done = index === 0 ? '' : 'The steps before it are done. ';
            const advice = `${done}Merging is not held up, and running this again takes up what is left.`;
            throw new util_error/* ReviewTierError */.J4(`Step ${index + 1} failed. ${(0,util_error/* messageOf */.bD)(error)}\n${advice}`, { cause: error });
        }
        log(`Step ${index + 1} is done.`);
    }
}

// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
;// CONCATENATED MODULE: ./.build/src/cli/protect/text.js




const TITLES = {
    'merge-without-gate': 'Merging without the gate',
    'direct-push': 'Pushing straight to the branch',
    'force-push': 'Rewriting the branch',
    bypass: 'Bypassing the rule',
    'edited-workflow': 'Editing what runs the gate',
    'forged-status': 'Forging the status',
    'dismissed-review': 'Dismissing a review',
    'outdated-pass': 'Merging on an outdated pass',
};
const COLOURS = { closed: 'green', open: 'red', unknown: 'yellow' };
const STATE_WIDTH = 'unknown  '.length;
function wayLines({ name, state, reason, remedy }, paint) {
    return (0,lists/* present */.Eb)([
        `  ${paint(COLOURS[state], state.padEnd(STATE_WIDTH))}${TITLES[name]}: ${(0,plain/* oneLine */.TN)(reason)}`,
        remedy && `  ${' '.repeat(STATE_WIDTH)}${(0,plain/* oneLine */.TN)(remedy)}`,
    ]);
}
function headline(survey) {
    const place = (0,plain/* oneLine */.TN)(`${survey.branch} of ${survey.repository}`);
    const required = isRequired(survey);
    if (required === null)
        return `Whether the gate is required on ${place} is unknown.`;
    return `The gate is ${required ? 'required' : 'not required'} on ${place}.`;
}
function surveyText(survey, paint) {
    return (0,markdown/* blocks */.Bv)([
        paint('bold', headline(survey)),
        ...survey.obstacles.map((obstacle) => paint('red', (0,plain/* oneLine */.TN)(obstacle))),
        ['Ways to bypass it:', ...survey.ways.flatMap((way) => wayLines(way, paint))].join('\n'),
    ]);
}
function stepsText({ repository }, steps) {
    const lines = steps.map(({ title }, index) => `  ${index + 1}. ${(0,plain/* oneLine */.TN)(title)}`);
    return [`To make the gate binding in ${repository}:`, ...lines].join('\n');
}

;// CONCATENATED MODULE: ./.build/src/cli/protect/command.js








async function command_confirm() {
    const answer = await (0,questions/* askUser */.t)("This changes the repository's settings", (user) => user.choose('Go ahead? [y/n]', 'yn'));
    return answer === 'y';
}
/** Applies the missing settings once the user agrees, and returns the protection that the forge then reports. */
async function protect(session, { app = false, yes = false, bypass }) {
    const protection = await session.readProtection();
    const { steps, warnings = [], stopsBot } = await planProtection(protection, { withApp: app, bypass: bypass || [] });
    if (steps.length > 0)
        (0,output/* print */.yy)(stepsText(protection.survey, steps));
    if (warnings.length > 0)
        (0,output/* print */.yy)(`\n${warnings.map(plain/* oneLine */.TN).join('\n')}`);
    if (stopsBot && yes && bypass === undefined) {
        throw new util_error/* ReviewTierError */.J4('Nothing was changed, since that would stop a bot. Add --bypass with its App, or --no-bypass.');
    }
    if (steps.length === 0 || !(yes || (await command_confirm()))) {
        (0,output/* print */.yy)('Nothing was changed.');
        return protection.survey;
    }
    await performSteps(steps, output/* print */.yy);
    return (await session.readProtection()).survey;
}
const PROTECT = {
    declare(command) {
        command
            .summary('make the default branch require the gate, or check that it does')
            .description('Shows what would make the gate binding on the default branch, asks, and does it. It weakens no rule that is there. ' +
            'It ends by listing each way to bypass the gate as closed, open or unknown.\n\n' +
            "The repository is GITHUB_REPOSITORY or origin's. Changing it takes an admin's GITHUB_TOKEN, GH_TOKEN or gh auth token, " +
            "or a Maintainer's GITLAB_TOKEN.\n\nExits 1 unless the gate is required.")
            .option('--check', 'only read, and list the ways to bypass the gate')
            .option('--json', 'with --check, print JSON in place of the list')
            .option('--app', 'also create a GitHub App, so that nobody who can push can forge the status')
            .option('--bypass <app>', 'let this GitHub App, such as a release bot, push to the branch; may be repeated', (app, earlier) => (0,subcommand/* collect */.F)(app, earlier || []))
            .option('--no-bypass', 'with --yes, go ahead although a bot pushes to the branch')
            .option('--yes', 'do not ask first');
    },
    async run(_operands, flags) {
        if (flags.json && !flags.check)
            throw new util_error/* ReviewTierError */.J4('--json goes with --check.');
        if (flags.check && (flags.app || flags.bypass)) {
            throw new util_error/* ReviewTierError */.J4(`--check only reads, and ${flags.app ? '--app' : '--bypass'} writes. Give one of them.`);
        }
        const place = await (0,forge/* ownPlace */.yd)();
        const session = await place.forge.connect(place);
        const survey = flags.check ? (await session.readProtection()).survey : await protect(session, flags);
        const required = isRequired(survey);
        if (flags.json)
            (0,output/* printJson */.Q2)({ required, ...survey });
        else
            (0,output/* print */.yy)(`${flags.check ? '' : '\n'}${surveyText(survey, output/* paint */.nI)}`);
        return required === true;
    },
};


/***/ }),

/***/ 66867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ askUser)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4467);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);


/** Returns undefined on Ctrl-C or end of input. Without a terminal, throws an error that starts with `purpose`. */
async function askUser(purpose, converse) {
    if (!process.stdin.isTTY)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`${purpose}, and there is no terminal to ask in. Add --yes.`);
    const terminal = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output: process.stderr });
    const closed = new AbortController();
    terminal.on('close', () => {
        closed.abort();
    });
    const ask = (question) => terminal.question(`${question} `, { signal: closed.signal });
    const choose = async (question, letters) => {
        for (;;) {
            const letter = (await ask(question)).trim().charAt(0).toLowerCase();
            if (letter && letters.includes(letter))
                return letter;
        }
    };
    try {
        return await converse({ ask, choose });
    }
    catch (error) {
        if (closed.signal.aborted || (error instanceof Error && error.name === 'AbortError'))
            return undefined;
        throw error;
    }
    finally {
        terminal.close();
    }
}


/***/ }),

/***/ 63835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readSince),
/* harmony export */   F: () => (/* binding */ collect)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64377);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);


const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 };
/** Collects the values of a flag that may be repeated. */
function collect(value, earlier = []) {
    return [...earlier, value];
}
/** Parses `--since` strictly. Git and `Date` accept almost any text, and would silently select all or nothing. */
function readSince(text) {
    const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? [];
    if (count)
        return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * DAY_MS);
    const [day] = text.split('T');
    if (zod__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6().safeParse(day).success && !Number.isNaN(Date.parse(text)))
        return new Date(text);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`);
}


/***/ })

};
