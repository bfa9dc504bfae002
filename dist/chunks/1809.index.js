export const id = 1809;
export const ids = [1809];
export const modules = {

/***/ 69948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isSuggestionUsable)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43702);


/** These detect prose. Each is tested on the first line that has words, up to its first string or comment. */
const SIGNS_OF_PROSE = [
    // A sentence, such as "Add a guard". A declaration such as "String name;" is excluded by its last character.
    /^[A-Z][a-z']*,? [\w`](?!.*[;{([,]$)/,
    /(^|\s)(the|instead|should|here|please|rather|maybe)([\s,.]|$)/i,
    // Advice such as "Consider rewording", which is not a replacement even for a line of prose.
    /^(consider|perhaps|reword|rephrase|replace .+ with|(remove|delete|drop) (this|these))\b/i,
    /^(n\/a|none|null)\.?$/i,
];
const STRING_OR_COMMENT = /"|(?<!\w)'|\/\/|\/\*|#|--|^\s*\*/;
const MAX_READ_LINE_LENGTH = 500;
function hasWords(line) {
    return /[\p{L}\d]/u.test(line);
}
/** Whether a suggestion is prose. A sign of prose is ignored if the lines that it replaces have that sign too. */
function isProse(suggested, replaced) {
    const hasFence = (lines) => lines.some((line) => line.trimStart().startsWith('```'));
    if (hasFence(suggested) && !hasFence(replaced))
        return true;
    const openingOf = (lines) => {
        const first = lines.find(hasWords)?.slice(0, MAX_READ_LINE_LENGTH) ?? '';
        return (first.split(STRING_OR_COMMENT, 1)[0] ?? '').trimEnd();
    };
    const [opening, formerOpening] = [openingOf(suggested), openingOf(replaced)];
    return SIGNS_OF_PROSE.some((sign) => sign.test(opening) && !sign.test(formerOpening));
}
function openBrackets(lines) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, (line) => (line.match(/[{([]/g)?.length ?? 0) - (line.match(/[})\]]/g)?.length ?? 0));
}
/** Takes the lines above or below a range, nearest first. Returns the non-blank ones up to the first with words. */
function adjacentLines(lines) {
    const firstWithWords = lines.findIndex(hasWords);
    return (firstWithWords < 0 ? lines : lines.slice(0, firstWithWords + 1)).filter((line) => line.trim() !== '');
}
/** Whether a suggestion duplicates an adjacent line. Models often write a whole block but name only one line of it. */
function repeatsNeighbour(suggested, replaced, neighbours) {
    const timesIn = (lines, wanted) => lines.filter((line) => line.trim() === wanted).length;
    // A repeated bracket is fine if the balance is kept, since a new block may end like the one around it.
    const keepsBrackets = openBrackets(suggested) === openBrackets(replaced);
    return [...new Set(neighbours.map((line) => line.trim()))]
        .filter((line) => hasWords(line) || !keepsBrackets)
        .some((line) => timesIn(suggested, line) > timesIn(replaced, line));
}
/** Returns false if the suggestion looks unsafe to apply, or if the diff does not show all the lines it replaces. */
function isSuggestionUsable(file, finding) {
    const { suggestion, side, line = 0, endLine = line } = finding;
    const hunk = (0,_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAround */ .Ar)(file, finding);
    if (suggestion === undefined || side === 'old' || !hunk)
        return false;
    const shown = hunk.after.map(({ text }) => text);
    const [start, end] = [line - hunk.newStart, endLine - hunk.newStart + 1];
    const replaced = shown.slice(start, end);
    const neighbours = [...adjacentLines(shown.slice(0, start).reverse()), ...adjacentLines(shown.slice(end))];
    const suggested = suggestion.split(/\r?\n/);
    return !isProse(suggested, replaced) && !repeatsNeighbour(suggested, replaced, neighbours);
}


/***/ }),

/***/ 81809:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  APPLY: () => (/* binding */ APPLY)
});

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(85725);
// EXTERNAL MODULE: ./.build/src/agents/run/reviewers.js + 5 modules
var reviewers = __webpack_require__(88609);
// EXTERNAL MODULE: ./.build/src/agents/run/text.js
var run_text = __webpack_require__(81601);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(20690);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(13057);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(95312);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/cli/evaluate.js
var evaluate = __webpack_require__(99211);
// EXTERNAL MODULE: ./.build/src/cli/flags.js
var flags = __webpack_require__(10765);
// EXTERNAL MODULE: ./.build/src/cli/interruption.js
var interruption = __webpack_require__(93143);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(13633);
// EXTERNAL MODULE: ./.build/src/cli/questions.js
var questions = __webpack_require__(66867);
// EXTERNAL MODULE: ./.build/src/cli/run/progress.js
var progress = __webpack_require__(51821);
// EXTERNAL MODULE: ./.build/src/cli/target.js + 2 modules
var cli_target = __webpack_require__(94195);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/apply.js + 4 modules
var apply = __webpack_require__(95281);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
// EXTERNAL MODULE: ./.build/src/agents/report/suggestions.js
var suggestions = __webpack_require__(69948);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/write-file.js
var write_file = __webpack_require__(37798);
;// CONCATENATED MODULE: ./.build/src/cli/apply/edits.js
// Applies suggestions to files in the working tree, even if their lines have moved since the review.









const BYTE_ORDER_MARK = '\uFEFF';
function splitLines(text) {
    return text.replace(/^\uFEFF/, '').split(/\r?\n/);
}
/** Reads a regular UTF-8 file, or returns undefined. Symlinks are refused, as they could lead out of the repository. */
function readText({ cwd }, path) {
    const file = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(cwd), path);
    if (!(0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isFile() || (0,external_node_fs_.realpathSync)(file) !== file)
        return undefined;
    const content = (0,external_node_fs_.readFileSync)(file);
    return (0,external_node_buffer_.isUtf8)(content) ? content.toString() : undefined;
}
/** Rebuilds the file as the reviewer saw it, by applying the stored diff to its base. */
async function reviewedLines(repository, { reviewed, baseCommit }) {
    if (!reviewed?.patch)
        return undefined;
    const basePath = reviewed.previousPath ?? reviewed.path;
    const isNew = baseCommit === undefined || reviewed.status === 'added';
    const base = isNew ? undefined : (await (0,git_repository/* readCommittedFiles */.GA)(repository, baseCommit, [basePath])).get(basePath);
    const text = (0,apply/* applyPatch */.X)(Buffer.from(base ?? '').toString(), `${reviewed.patch}\n`);
    return text === false ? undefined : splitLines(text);
}
/** Returns where the reviewed lines from `start` up to `end` begin now, or undefined if they were changed or split. */
function findCurrentStart(reviewed, current, start, end) {
    let [reviewedAt, currentAt] = [0, 0];
    for (const { added, removed, count } of (0,array/* diffArrays */.E)(reviewed, current)) {
        if (!added && !removed && reviewedAt <= start && end <= reviewedAt + count)
            return currentAt + start - reviewedAt;
        if (!added)
            reviewedAt += count;
        if (!removed)
            currentAt += count;
    }
    return undefined;
}
/** Detects an applied suggestion. One that only adds lines keeps the originals, so it could be applied twice. */
function isInPlace({ start, end, lines }, current) {
    for (let first = end - lines.length; first <= start; first++) {
        if (lines.every((line, index) => current[first + index] === line))
            return true;
    }
    return false;
}
/** Returns the replacement for the current file, or the reason why the suggestion cannot be applied. */
async function place(repository, suggestion, current) {
    const { reviewed, line = 0, endLine = line } = suggestion;
    if (!reviewed || !(0,suggestions/* isSuggestionUsable */.L)(reviewed, suggestion))
        return 'it is not a replacement for lines of the diff';
    const reviewedText = await reviewedLines(repository, suggestion);
    const start = reviewedText && findCurrentStart(reviewedText, current, line - 1, endLine);
    if (start === undefined)
        return 'its lines have changed since the review';
    const lines = splitLines(suggestion.suggestion.replace(/\r?\n$/, ''));
    const replacement = { start, end: start + endLine - line + 1, lines };
    return isInPlace(replacement, current) ? 'it is in place already' : replacement;
}
/** Keeps the file's byte order mark and line endings. */
function withReplacements(text, replacements) {
    const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    const usualEnding = text.includes('\r\n') ? '\r\n' : '\n';
    const withEndings = text.slice(mark.length).split(/(?<=\n)/);
    for (const { start, end, lines } of replacements.toSorted((a, b) => b.start - a.start)) {
        const ending = /\r?\n$/.exec(withEndings[end - 1] ?? '')?.[0] ?? '';
        withEndings.splice(start, end - start, lines.join(ending || usualEnding) + ending);
    }
    return mark + withEndings.join('');
}
/** Computes the edits without writing them. If two suggestions overlap, the first one wins. */
async function planEdits(repository, suggestions) {
    const edits = [];
    const skipped = [];
    // Use the path from the diff, never one that the reviewer supplied.
    for (const [path, forFile] of (0,lists/* groupBy */.$z)(suggestions, ({ reviewed }) => reviewed?.path)) {
        const before = path === undefined ? undefined : readText(repository, path);
        if (path === undefined || before === undefined) {
            skipped.push(...forFile.map((suggestion) => ({ suggestion, reason: 'it is not for a text file of the change' })));
            continue;
        }
        const placed = new Map();
        for (const suggestion of forFile) {
            const found = await place(repository, suggestion, splitLines(before));
            if (typeof found === 'string')
                skipped.push({ suggestion, reason: found });
            else if ([...placed.values()].some(({ start, end }) => start < found.end && found.start < end)) {
                skipped.push({ suggestion, reason: 'another suggestion replaces the same lines' });
            }
            else
                placed.set(suggestion, found);
        }
        if (placed.size > 0) {
            edits.push({ path, before, after: withReplacements(before, [...placed.values()]), applied: [...placed.keys()] });
        }
    }
    return { edits, skipped };
}
/** Writes nothing if any file has changed, because the user may have saved one while the prompt was open. */
function writeEdits(repository, edits) {
    const changed = edits.find(({ path, before }) => readText(repository, path) !== before);
    if (changed)
        throw new error/* ReviewTierError */.J4(`${changed.path} has just changed, so nothing was applied. Run this again.`);
    for (const { path, after } of edits)
        (0,write_file/* writeUserFile */.f)((0,external_node_path_.join)(repository.cwd, path), after, path);
}

// EXTERNAL MODULE: ./.build/src/cli/apply/suggestions.js
var apply_suggestions = __webpack_require__(59144);
;// CONCATENATED MODULE: ./.build/src/cli/apply/command.js
// `review-tier apply` writes the code that reviewers suggested into the working tree.

















const STYLES = { '+': 'green', '-': 'red', '@': 'cyan' };
function nameOf({ ids, title }) {
    return `${ids[0] ?? ''} (${format/* PLAIN */.tZ.text(title, 100)})`;
}
function editText({ path, before, after, applied }) {
    const options = { context: 3, headerOptions: create/* FILE_HEADERS_ONLY */.jr };
    const patch = (0,create/* createTwoFilesPatch */.ss)(`a/${path}`, `b/${path}`, before, after, undefined, undefined, options);
    const lines = (0,plain/* linesOf */.Dx)(patch).map((line) => {
        const style = STYLES[line.charAt(0)];
        return style ? (0,output/* paint */.nI)(style, line) : line;
    });
    return [...applied.map((suggestion) => (0,output/* paint */.nI)('bold', `For ${nameOf(suggestion)}:`)), ...lines].join('\n');
}
async function isConfirmed(count) {
    const answer = await (0,questions/* askUser */.t)('apply asks before it writes', (user) => user.choose(`Apply ${count}? [y]es, [n]o:`, 'yn'));
    return answer === 'y';
}
/** Runs the policy's checks on the working tree, where the suggestions are even if they came from a pull request. */
async function passesChecks(flags) {
    const target = await (0,cli_target/* openTarget */.A)([], { ...flags, pr: undefined });
    const { source, store } = target;
    const options = { review: await (0,evaluate/* evaluateOptionsFor */.VZ)(target, flags), cwd: process.cwd(), store, lenses: [] };
    const { checks } = await (0,interruption/* untilInterrupted */.t)((signal) => (0,reviewers/* runReviewers */.u)(source, { ...options, signal, allowsChecks: flags.checks, onCheck: progress/* showCheck */.g5 }), 'Interrupted. The suggestions are applied, and not checked.');
    (0,progress/* warnOfSkippedChecks */.T1)(checks);
    if (checks.failed)
        (0,output/* print */.yy)((0,run_text/* failedCheckText */.tn)(checks.failed, 'Fix or undo the suggestions, which are still in the working tree.'));
    return !checks.failed;
}
const APPLY = {
    declare(command) {
        command
            .summary("put reviewers' suggestions into the working tree")
            .description('Puts the suggestions that "review-tier run" has stored into the working tree, where their lines are still as ' +
            "reviewed. Name the change and the policy as you did to run. It then runs the policy's checks, and never commits. Exits 1 if a suggestion was left out, or a check fails.")
            .argument('[id...]', 'only these findings (default: all that are open)')
            .option('--yes', 'apply without asking')
            .option('--checks', flags/* CHECKS_HELP */.aV)
            .option('--no-checks', "do not run the policy's checks afterwards");
        (0,flags/* addTargetFlags */.my)(command);
    },
    async run(ids, flags) {
        const repository = await (0,git_repository/* openRepository */.h_)(process.cwd());
        const target = await (0,cli_target/* openTarget */.A)([], flags);
        const evaluation = await (0,evaluate/* evaluateTarget */.hx)(target, flags);
        const revisions = (await target.store?.readRevisions(evaluation.result.change)) ?? [];
        const { edits, skipped } = await planEdits(repository, (0,apply_suggestions/* chooseSuggestions */.$)(revisions, evaluation, ids));
        for (const { suggestion, reason } of skipped)
            (0,output/* printToStderr */.jt)(`Left out ${nameOf(suggestion)}: ${reason}.`);
        if (edits.length === 0) {
            (0,output/* print */.yy)(`There is no suggestion to apply.${revisions.length > 0 ? '' : ' "review-tier run" gets them from agents.'}`);
            return skipped.length === 0;
        }
        (0,output/* print */.yy)(edits.map(editText).join('\n'));
        const count = (0,util_text/* plural */.LS)((0,lists/* sum */.cz)(edits, ({ applied }) => applied.length), 'suggestion');
        if (!flags.yes && !(await isConfirmed(count))) {
            (0,output/* printToStderr */.jt)('Cancelled. Nothing was changed.');
            return true;
        }
        writeEdits(repository, edits);
        (0,output/* print */.yy)(`Applied ${count}. Nothing is committed. Check the result, and use "review-tier run" again.`);
        // The author of a pull request may be a stranger, whose code is checked only on request.
        const isAllowed = flags.checks ?? flags.pr === undefined;
        const hasChecks = isAllowed && Object.keys(evaluation.input.policy.checks ?? {}).length > 0;
        return (!hasChecks || (await passesChecks(flags))) && skipped.length === 0;
    },
};


/***/ }),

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


/***/ })

};
