export const id = 8391;
export const ids = [8391,3057,2601,895];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 61031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishOutage: () => (/* binding */ publishOutage),
  runOnStack: () => (/* binding */ runOnStack)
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
var client = __webpack_require__(62440);
// EXTERNAL MODULE: ./.build/src/forge/github/open-pull-requests.js
var open_pull_requests = __webpack_require__(2662);
// EXTERNAL MODULE: ./.build/src/forge/github/status.js
var github_status = __webpack_require__(25121);
// EXTERNAL MODULE: ./.build/src/load/evaluate.js + 6 modules
var evaluate = __webpack_require__(81088);
// EXTERNAL MODULE: ./.build/src/load/evidence.js
var evidence = __webpack_require__(64139);
// EXTERNAL MODULE: ./.build/src/load/policy.js
var policy = __webpack_require__(76940);
// EXTERNAL MODULE: ./.build/src/policy/parse.js
var parse = __webpack_require__(62601);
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
// EXTERNAL MODULE: ./.build/src/action/connect.js
var connect = __webpack_require__(46636);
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

;// CONCATENATED MODULE: ./.build/src/action/pull-request.js
// Evaluates one pull request for the action, with its agents and the layers stacked above it, and publishes the result.


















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
    const policy = inputs.policy === undefined ? undefined : (0,parse.parsePolicy)(inputs.policy, 'the policy input');
    return { policy, policyFile, reports, designDoc, warnings };
}
async function pull_request_evaluate(forge, inputs, work) {
    const { reports, warnings, ...options } = await readOptions(inputs);
    const evaluation = await (0,evaluate/* evaluateChange */.q)(forge, {
        ...options,
        briefs: (0,lists/* present */.Eb)([inputs.lens]),
        reports: [...reports, ...(work?.reports ?? [])],
    });
    const { result } = evaluation;
    const hidden = (0,policy/* hiddenPolicyWarnings */.AI)(options, evaluation.files.target, result);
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
        await (0,publish_publish/* evaluateAndPublish */.e)(forge, () => pull_request_evaluate(forge, inputs), { ...options, channels });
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
/** If an outage prevents finding the pull request, an error status on the event's commit replaces any earlier pass. */
async function publishOutage(error, client, event, inputs) {
    const status = (0,publish_status/* statusFor */.SR)((0,publish_publish.failureOf)(error), event.fallbackState, publishOptionsFor(client.connection, event, inputs));
    if (!status || !inputs.publish.includes('status') || !(0,util_error/* hasCode */.up)(error, 'unavailable', 'rate-limited'))
        return;
    // Ignore a failure here, so that the original error is the one reported.
    await (0,github_status/* writeStatus */.Kn)(client, status).catch(() => undefined);
}
async function runOn(number, connection, event, inputs, forge = (0,connect/* openForge */.y)(number, connection, inputs, event.announced)) {
    const { agent, lens } = inputs;
    const options = publishOptionsFor(connection, event, inputs);
    // The agents get a separate forge run, because the deadline for retries would expire while they work.
    const work = agent === undefined ? undefined : await callAgent(forge.startRun(), agent, inputs, options);
    let brief;
    let last;
    const publish = (run) => {
        // The brief is rendered as part of the evaluation, so that an unknown lens is also published as an error.
        const evaluateAndBrief = async () => {
            last = await pull_request_evaluate(run, inputs, work);
            if (lens !== undefined)
                brief = (0,brief_brief/* renderBrief */.d)(last.result, lens);
            return last;
        };
        return (0,publish_publish/* evaluateAndPublish */.e)(run, evaluateAndBrief, options);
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
async function runOnStack(number, connection, event, inputs, forge) {
    const run = await runOn(number, connection, event, inputs, forge);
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
        const above = stackedBranch === undefined ? [] : await (0,open_pull_requests/* listOpenPullRequests */.oh)(new client/* Client */.Kj(connection), stackedBranch);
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

/***/ 79281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51069);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53151);
// Reads the YAML of one policy file, and finds the line of each error.





const MAX_POLICY_BYTES = 1024 * 1024;
const MAX_ISSUES = 1000;
function yamlErrors(text, document) {
    const pasted = document.errors.length > 0 ? (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .pastingErrors */ .w7)(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxError */ .Ip)(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .quotingError */ .Gt)(text, range?.[0] ?? 0));
        },
        Map(_, { anchor, items }) {
            anchors.add(anchor);
            // YAML's own check takes quadratic time, and takes `Paths` and `paths` for two keys.
            const seen = new Set();
            for (const key of items.map((pair) => pair.key).filter((key) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key))) {
                const name = key.source?.toLowerCase();
                if (seen.has(name) || name === '__proto__') {
                    found.push({ offset: key.range?.[0] ?? 0, message: 'this key is given twice, or is reserved. Rename it.' });
                }
                seen.add(name);
            }
        },
    });
    return found;
}
/** Whether a value is a sentence or a shell command, and neither a list nor an expression. */
function isFreeText(ancestors) {
    const keys = ancestors.filter(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO).map(({ key }) => ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? String(key.value).toLowerCase() : ''));
    return keys[0] === 'checks' || keys.at(-1) === 'why';
}
/** YAML joins the lines of an unquoted value with spaces. This keeps the line breaks, which separate entries. */
function keepLineBreaks(document, text) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Scalar(position, scalar, ancestors) {
            const { type, range, value } = scalar;
            const isFolded = type === 'PLAIN' || type === 'BLOCK_FOLDED';
            if (position === 'key' || !range || typeof value !== 'string' || !isFolded || isFreeText(ancestors))
                return;
            const written = text.slice(range[0], range[1]).split('\n');
            const lines = written.slice(type === 'PLAIN' ? 0 : 1).map((line) => line.trim());
            scalar.value = lines.filter((line) => line !== '').join('\n');
        },
    });
}
function readDocument({ name, content }) {
    if (content.length > MAX_POLICY_BYTES) {
        return [{ file: name, line: 1, message: `${name} is over 1 MiB, the limit for a policy. Shorten it.` }];
    }
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) {
        return [{ file: name, line: 1, message: `${name} holds NUL bytes, so it is not text. Save it as UTF-8.` }];
    }
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset) => Math.max(1, lineCounter.linePos(offset).line);
    const withLineNumbers = (errors) => errors
        .toSorted((a, b) => a.offset - b.offset)
        .map(({ offset, message }) => ({ file: name, line: lineAt(offset), message }));
    function unlessTooDeep(read) {
        try {
            return read();
        }
        catch (error) {
            const [cause = ''] = (0,_util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split('\n');
            return [
                { file: name, line: 1, message: `too many aliases or too much nesting (${cause}). Write the values out.` },
            ];
        }
    }
    return unlessTooDeep(() => {
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
        const errors = yamlErrors(text, document);
        if (errors.length > 0)
            return withLineNumbers(errors);
        keepLineBreaks(document, text);
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const check = (schema) => {
            const result = schema.safeParse(written, { ..._util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .UNCOMPILED */ .Jk, error: _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .describeIssue */ .n6 });
            return result.data ?? withLineNumbers((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaErrors */ .d0)(document, result.error.issues.slice(0, MAX_ISSUES)));
        };
        return {
            written,
            lineOf: (path) => lineAt((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(document, path)),
            check: (schema) => unlessTooDeep(() => check(schema)),
        };
    });
}


/***/ }),

/***/ 20895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   followExtends: () => (/* binding */ followExtends)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79281);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53151);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87562);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75102);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92818);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81438);







const MAX_FILES = 10;
/** In a file of another repository, `./path.yml` means that repository at the same ref. */
function seenFrom({ place }, reference) {
    return place && (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isShared */ .yM)(place) && !(0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isShared */ .yM)(reference) ? { ...place, path: reference.path } : reference;
}
function placeKey({ place }) {
    return place ? (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(place) : '';
}
function secrecyMessage({ name }) {
    const reason = 'Its errors are not shown, since only this change names it and it may be private.';
    return `${name} is not a valid policy. ${reason} Run review-tier lint to see them.`;
}
/** Collects all the files of a policy, and the errors that prevented any from being read. */
class FileWalk {
    /** The files in merge order: each comes after all the files that it extends. */
    parsed = [];
    errors = [];
    /** Whether a file is missing from `parsed`, in which case the lenses that it defines are unknown. */
    hasMissingFiles = false;
    seen = new Set();
    report({ redactedError }, errors) {
        for (const problem of errors)
            this.errors.push(redactedError ?? problem);
    }
    /** `chain` lists the files whose `extends` led to this one, for detecting cycles. */
    *visit(found, chain) {
        const { file } = found;
        this.seen.add(placeKey(file));
        const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u)(file);
        if (Array.isArray(document)) {
            this.hasMissingFiles = true;
            this.report(found, document);
            return;
        }
        // A reference that is not valid is reported when the whole file is checked.
        const named = _references_js__WEBPACK_IMPORTED_MODULE_4__/* .references */ .Ft.safeParse((0,_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(document.written, ['extends']));
        this.hasMissingFiles ||= !named.success;
        for (const [index, reference] of (named.data ?? []).entries()) {
            if (this.seen.size > MAX_FILES)
                break;
            const line = document.lineOf(['extends', index]);
            yield* this.follow(found, seenFrom(file, reference), line, [...chain, file]);
        }
        this.parsed.push({ ...found, document });
    }
    *follow(found, reference, line, chain) {
        const problem = (message) => ({
            file: found.file.name,
            line,
            message: `extends: ${message}`,
        });
        const refuse = (message) => {
            this.hasMissingFiles = true;
            this.report(found, [problem(message)]);
        };
        const answer = yield { reference, from: found.file };
        if (answer === 'skipped')
            return;
        if ('unreadable' in answer) {
            this.seen.add((0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(reference));
            refuse(answer.unreadable);
            return;
        }
        const key = placeKey(answer);
        const cycleStart = chain.findIndex((file) => placeKey(file) === key);
        if (cycleStart >= 0) {
            const cycle = [...chain.slice(cycleStart), answer].map(({ name }) => name).join(' \u2192 ');
            refuse(`these files make a circle: ${cycle}. Remove one of its steps.`);
            return;
        }
        // A file that two others extend applies once, in its first position.
        if (this.seen.has(key))
            return;
        this.seen.add(key);
        if (this.seen.size > MAX_FILES) {
            refuse(`a policy may have ${MAX_FILES} files, and ${answer.name} is one more. Join some of them.`);
            return;
        }
        const redactedError = found.redactedError ?? (answer.isSecret ? problem(secrecyMessage(answer)) : undefined);
        yield* this.visit({ file: { ...answer, isSecret: redactedError !== undefined }, redactedError }, chain);
    }
}
function lensNamesIn(files) {
    return files.flatMap(({ document }) => (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .ownLensNames */ .JY)(document.written));
}
function byFileAndLine(errors) {
    const byFile = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(errors, ({ file }) => file);
    return [...byFile.values()].flatMap((ofFile) => ofFile.toSorted((a, b) => a.line - b.line));
}
/**
 * Throws a `ReviewTierError` that lists every error. Each file is validated separately, so an error is reported with
 * its file and line even if a later file replaces the value. Only lens names are shared between the files.
 */
function* followExtends(root) {
    const walk = new FileWalk();
    yield* walk.visit({ file: root }, []);
    const { parsed, hasMissingFiles } = walk;
    const allLenses = lensNamesIn(parsed);
    const quotableLenses = lensNamesIn(parsed.filter(({ file }) => !file.isSecret));
    const schema = (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .policySchema */ .wh)(quotableLenses, (lens) => hasMissingFiles || allLenses.includes(lens));
    const layers = [];
    for (const found of parsed) {
        const settings = found.document.check(schema);
        if (Array.isArray(settings))
            walk.report(found, settings);
        else
            layers.push({ ...found.file, settings });
    }
    if (walk.errors.length > 0)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidPolicy */ .U4)(byFileAndLine(walk.errors));
    const merged = schema.parse((0,_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeFiles */ .Ai)(parsed.map(({ document }) => document.written)));
    return (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePolicy */ .nZ)(merged, layers);
}


/***/ }),

/***/ 62601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicy: () => (/* binding */ parsePolicy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79281);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53151);
/* harmony import */ var _extends_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20895);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41442);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75102);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92818);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81438);










function isYaml(given) {
    return typeof given === 'string' || ArrayBuffer.isView(given);
}
const extendedSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .custom */ .IeY(isYaml, 'must be YAML, as text or bytes'));
function findAmong(given, reference) {
    const extended = new Map(Object.entries((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(extendedSchema, given, 'The extended files are not valid')));
    const name = (0,_references_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(reference);
    const content = extended.get(name) ?? extended.get(`./${name}`);
    if (content === undefined)
        return { unreadable: `${name} is not among the files given to parsePolicy. Add it.` };
    return { name, content, place: reference, path: (0,_references_js__WEBPACK_IMPORTED_MODULE_7__/* .isShared */ .yM)(reference) ? undefined : reference.path };
}
/** Validates only this file, and leaves the files that it extends for `reviewChange` to read. */
function unresolvedPolicy(name, yaml) {
    const file = (0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .givenFile */ .Kk)(name, yaml);
    const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u)(file);
    // Any lens may be defined in one of the files that are not read yet.
    const checked = Array.isArray(document) ? document : document.check((0,_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .policySchema */ .wh)([], () => true));
    if (Array.isArray(checked))
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidPolicy */ .U4)(checked);
    return { ...(0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultPolicy */ .G4)(), unresolved: file };
}
/**
 * Parses a policy from YAML. Throws a `ReviewTierError` that lists every error with its file and line.
 * `file` is the policy's name in messages, and the `review-gate` rule fires on changes to that path.
 * `extended` maps the names of the files that it extends to their contents. Without it, a policy with `extends` works
 * only with `reviewChange` and `reviewAndPublish`, which read those files themselves.
 */
function parsePolicy(yaml, file = _names_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_POLICY_PATH */ .lo, extended) {
    if (!isYaml(yaml))
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4('A policy is YAML, as text or bytes.');
    (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), file, "The name of the policy's file is not valid");
    const walk = (0,_extends_js__WEBPACK_IMPORTED_MODULE_4__.followExtends)((0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .givenFile */ .Kk)(file, yaml));
    let step = walk.next();
    while (!step.done) {
        if (!extended)
            return unresolvedPolicy(file, yaml);
        step = walk.next(findAmong(extended, step.value.reference));
    }
    return step.value;
}


/***/ }),

/***/ 13057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ painter),
/* harmony export */   CN: () => (/* binding */ pathList),
/* harmony export */   _P: () => (/* binding */ terminalFormat),
/* harmony export */   tZ: () => (/* binding */ PLAIN),
/* harmony export */   yQ: () => (/* binding */ MARKDOWN)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95312);




function painter(inColour) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_3__.createColors(inColour);
    return (style, text) => colours[style](text);
}
/** Lists the first few paths, separated by commas, and counts the rest. */
function pathList(paths, maxItems, format) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(paths, maxItems, (path) => format.code(path)).join(', ');
}
const MARKDOWN = {
    text: _markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeText */ .X1,
    code: (given) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(given),
    strong: (escaped) => `**${escaped}**`,
    link: (label, url) => `[${label}](${url.replace(/[()\\]/g, '\\$&')})`,
    linked: (escaped, url) => (url === undefined ? escaped : MARKDOWN.link(escaped, url)),
};
function terminalFormat(paint) {
    return {
        text: (given, maxLength = 500) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength)),
        code: (given) => paint('cyan', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, 200))),
        strong: (escaped) => paint('bold', escaped),
        link: (label, url) => `${label}: ${url}`,
        linked: (escaped) => escaped,
    };
}
const PLAIN = terminalFormat(painter(false));


/***/ }),

/***/ 3327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   X1: () => (/* binding */ escapeText),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   fH: () => (/* binding */ safeMarkdown),
/* harmony export */   sP: () => (/* binding */ BREAK),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   w7: () => (/* binding */ shrinkToFit)
/* harmony export */ });
/* unused harmony export SizeBudget */
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95312);



/** A zero-width space. Inserting it stops a forge from recognising a mention, a link or a tag. */
const BREAK = '\u200B';
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0);
}
/** Escapes text so that it shows literally on one line, and creates no markup, mention, reference or link. */
function escapeText(given, maxLength = 500) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength))
        .trim()
        .replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=#]/gi, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2')
        .replace(/&/g, '&amp;')
        .replace(/</g, '&lt;')
        .replace(/>/g, '&gt;')
        .replace(/@(?=[\w.\\])|#(?=\d)|:(?=\/\/)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${BREAK}`);
}
function code(given, maxLength = 200) {
    const shown = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength));
    const ticks = '`'.repeat(longestBacktickRun(shown) + 1);
    const space = /^[` ]|[` ]$|^$/.test(shown) ? ' ' : '';
    return ticks + space + shown + space + ticks;
}
/** Wraps content in a code fence that is longer than any run of backticks in it, so the content cannot close it. */
function fenced(content, language = 'text') {
    const fence = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1));
    return `${fence}${language}\n${content}\n${fence}`;
}
/** Markdown splits cells before it parses code spans, so `|` is escaped inside code spans too. */
function table(header, rows) {
    const row = (cells) => `| ${cells.map((cell) => cell.replace(/\\?\|/g, '\\|')).join(' | ')} |`;
    return [header, header.map(() => ':--'), ...rows].map(row).join('\n');
}
function bullets(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
/** Renders a collapsed section. `title` is inserted as HTML, so it must be trusted text. */
function folded(title, content) {
    return content && `<details>\n<summary>${title}</summary>\n\n${content}\n\n</details>`;
}
function blocks(parts) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(parts).join('\n\n');
}
/** Renders up to `maxItems` items, followed by "\u2026 and 3 more" if there are others. */
function firstFew(items, maxItems, show) {
    const shown = items.slice(0, maxItems).map(show);
    return items.length > shown.length ? [...shown, `\u2026 and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(items.length - shown.length)} more`] : shown;
}
/** Scales down the limits of a text's lists and quotations. `share` runs from 1, for full length, to 0. */
class SizeBudget {
    share;
    constructor(share) {
        this.share = share;
    }
    /** Returns the scaled limit for one list or quotation, which is never below `min`. */
    limit(full, min = 0) {
        return Math.max(min, Math.ceil(full * this.share));
    }
    /** Like `limit`, for the most important content. It shrinks only once the share is below an eighth. */
    priorityLimit(full) {
        return Math.min(full, this.limit(8 * full));
    }
}
/** The shares to try in turn. At 0, a list shows only how many items it has. */
const SHARES = [1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 64, 1 / 128, 0];
/** Renders with smaller and smaller limits until the text fits. Returns the last attempt if none fits. */
function shrinkToFit(maxBytes, render) {
    let rendered = '';
    for (const share of SHARES) {
        rendered = render(new SizeBudget(share));
        if (Buffer.byteLength(rendered) <= maxBytes)
            break;
    }
    return rendered;
}
const ESCAPE_SEQUENCE = /\\[\\`]/;
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)[^`\n]{1,500}\1(?!`)/;
/** A backtick that opens no span, or a tilde that could open a fence. */
const FENCE_CHARACTER = /`|~(?=~~)/;
/** The first character of a tag, an entity, a mention or an image. */
const MARKUP_START = /<(?=\S)|&(?=#|\w{1,40};)|@(?=[\w.\\])|!(?=\[)/g;
const PROSE_TOKEN = new RegExp([ESCAPE_SEQUENCE, CODE_SPAN, FENCE_CHARACTER, MARKUP_START].map(({ source }) => source).join('|'), 'g');
function safeParagraphs(source) {
    // In a table, link or URL, a renderer may not recognise a code span that this code does, so spans are escaped too.
    const trustsSpans = !/\||\][(:]|:\/\/|www\./i.test(source);
    return source.replace(PROSE_TOKEN, (token, ticksOfSpan) => {
        if (token.startsWith('\\'))
            return token;
        if (ticksOfSpan !== undefined)
            return trustsSpans ? token : token.replace(MARKUP_START, `$&${BREAK}`);
        if (token === '<')
            return '&lt;';
        if (token === '&')
            return '&amp;';
        return '`~'.includes(token) ? `\\${token}` : token + BREAK;
    });
}
/** Sanitises a reviewer's Markdown: disables HTML, images and mentions, and closes every code fence. */
function safeMarkdown(given, maxLength) {
    const parts = [{ lines: [] }];
    for (const line of (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength))) {
        const open = parts.at(-1);
        const [, fence, language] = /^ {0,8}(`{3,}|~{3,}) ?([\w+#-]*)[ \t]?$/.exec(line) ?? [];
        const opensFence = fence && !open?.fence;
        const closesFence = open?.fence && fence?.startsWith(open.fence) && !language;
        // A forge would offer to commit a fence that is tagged as a suggestion.
        const safeLanguage = language?.startsWith('suggestion') ? '' : language;
        if (opensFence)
            parts.push({ fence, language: safeLanguage, lines: [] });
        else if (closesFence)
            parts.push({ lines: [] });
        else
            open?.lines.push(line);
    }
    return blocks(parts.map(({ fence, language, lines }) => fence ? fenced(lines.join('\n'), language) : safeParagraphs(lines.join('\n').trim())));
}


/***/ })

};
