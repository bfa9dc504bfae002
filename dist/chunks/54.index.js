export const id = 54;
export const ids = [54];
export const modules = {

/***/ 54:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkAndPublish: () => (/* binding */ checkAndPublish)
/* harmony export */ });
/* harmony import */ var _gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73943);
/* harmony import */ var _load_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81088);
/* harmony import */ var _publish_publish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81406);
/* harmony import */ var _publish_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46464);
/* harmony import */ var _render_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13057);
/* harmony import */ var _render_inline_comments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69114);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95312);
/* harmony import */ var _render_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60845);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(84369);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(13633);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(66867);
/* harmony import */ var _viewer_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(20394);














const ASKS_FIRST = '--publish asks before it posts';
function show({ finding }) {
    const { severity, title, detail, fix, suggestion } = finding;
    const parts = [
        `${(0,_render_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$t)(finding, _render_format_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAIN */ .tZ)} [${severity}] ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(title)}`.trim(),
        detail,
        fix && `Fix: ${fix}`,
        suggestion && `Suggestion: ${suggestion}`,
    ];
    (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printToStderr */ .jt)(parts.filter(Boolean).join('\n'));
}
async function pick(user, findings) {
    const picked = [];
    for (const shown of findings) {
        show(shown);
        const letter = await user.choose('Post this one? [y]es, [n]o, [e]dit:', 'yne');
        const detail = letter === 'e' ? await user.ask('New text, in place of the detail and the fix:') : '';
        if (detail.trim())
            picked.push({ ...shown, finding: { ...shown.finding, detail, fix: undefined } });
        else if (letter !== 'n')
            picked.push(shown);
    }
    return picked;
}
/** Returns the draft with only the findings that the user chose, or undefined if the user cancels. */
function confirm(draft, traits) {
    return (0,_questions_js__WEBPACK_IMPORTED_MODULE_11__/* .askUser */ .t)(ASKS_FIRST, async (user) => {
        const letter = await user.choose('Post [a]ll, only the [s]erious ones, [p]ick and edit, or [c]ancel?', 'aspc');
        if (letter === 'c')
            return undefined;
        const choose = async (findings) => letter === 'p' ? pick(user, findings) : findings.filter(({ finding }) => letter === 'a' || (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(finding));
        const inline = (await choose(draft.inline)).map((comment) => ({ ...comment, body: (0,_render_inline_comments_js__WEBPACK_IMPORTED_MODULE_5__/* .inlineBody */ .kX)(comment, traits) }));
        return { ...draft, inline, listed: await choose(draft.listed) };
    });
}
async function warnIfIgnored(forge, { settings }) {
    const recorders = settings.reports['recorded-by'];
    const login = (await forge.readViewer()) ?? 'your-login';
    const isRecorder = await (0,_viewer_js__WEBPACK_IMPORTED_MODULE_12__/* .isViewerAmong */ .F)(recorders, login, forge);
    if (isRecorder === 'yes')
        return;
    const condition = isRecorder === 'maybe' ? ` unless you are one of ${recorders.join(', ')}` : '';
    (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printToStderr */ .jt)(`warning: The gate will ignore what you record${condition}. Add '@${login}' to reports.recorded-by in the policy.`);
}
function contentsOf({ reports, inline, overrules }) {
    const comments = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(reports.length, 'report')} with ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(inline.length, 'inline comment')}`;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_13__/* .present */ .Eb)([reports.length > 0 && comments, overrules.length > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(overrules.length, 'overruling')]).join(', and ');
}
/** Returns the review to post, if there is one, or undefined if the user wants nothing posted. */
async function askToPost(forge, evaluation, skipQuestion) {
    const { result } = evaluation;
    const { changeNoun, commandPostsSummary } = result.terms;
    const draft = await (0,_publish_records_js__WEBPACK_IMPORTED_MODULE_3__/* .draftReview */ .c9)(evaluation, (0,_publish_records_js__WEBPACK_IMPORTED_MODULE_3__/* .reportsToRecord */ .Co)(evaluation), () => forge.readLineComments());
    if (!draft) {
        const question = `Post the summary on the ${changeNoun}? [y]es or [n]o:`;
        const isWanted = skipQuestion || !commandPostsSummary || (await (0,_questions_js__WEBPACK_IMPORTED_MODULE_11__/* .askUser */ .t)(ASKS_FIRST, (user) => user.choose(question, 'yn'))) === 'y';
        return isWanted ? {} : undefined;
    }
    const what = `${contentsOf(draft)}${commandPostsSummary ? ', and the summary' : ''}`;
    const where = `${changeNoun} ${result.change.number ?? ''}`;
    (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printToStderr */ .jt)(`To post on ${where}: ${what}. A finding that you drop is not shown, but is recorded and still counts.`);
    for (const shown of [...draft.inline, ...draft.listed])
        show(shown);
    for (const { finding, reason } of draft.overrules)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printToStderr */ .jt)(`Overrules ${finding}: ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(reason)}`);
    await warnIfIgnored(forge, result);
    const chosen = skipQuestion ? draft : await confirm(draft, result.terms);
    return chosen && { draft: chosen };
}
/** Runs `check` and posts the reports. On a forge with no action, such as GitLab, it also posts the summary. */
async function checkAndPublish(forge, check, options, skipQuestion) {
    const channels = forge.traits.commandPostsSummary ? ['findings', 'comment'] : ['findings'];
    const evaluation = await check().catch(async (error) => {
        const fail = () => {
            throw error;
        };
        // Publish the error, so that it replaces the summary of an earlier pass.
        if (skipQuestion)
            await (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluateAndPublish */ .e)(forge, fail, { channels });
        return fail();
    });
    const toPost = await askToPost(forge, evaluation, skipQuestion);
    if (!toPost) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printToStderr */ .jt)('Cancelled. Nothing was posted.');
        return evaluation;
    }
    const { draft } = toPost;
    const reusable = [evaluation];
    // From here on the overrules must count by the forge's own rules.
    const readStored = (0,_viewer_js__WEBPACK_IMPORTED_MODULE_12__/* .withAllowedOverrules */ .w)(options.readStored, forge, false);
    const evaluate = async () => reusable.pop() ?? (0,_load_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateChange */ .q)(forge, { ...options, readStored });
    const { result, thrown } = await (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluateAndPublish */ .e)(forge, evaluate, { channels, chosen: toPost });
    if (thrown instanceof Error)
        throw thrown;
    const shown = evaluation.result;
    for (const warning of result.warnings.filter((one) => !shown.warnings.includes(one))) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printToStderr */ .jt)(`warning: ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(warning)}`);
    }
    if (draft)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printToStderr */ .jt)(`Posted ${contentsOf(draft)}.`);
    else if (!channels.includes('comment'))
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printToStderr */ .jt)('Nothing to post: the forge has all that the verdict rests on.');
    if (shown.gate.verdict === 'pass' && result.gate.verdict !== 'pass') {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_8__/* .ReviewTierError */ .J4(`The verdict became "${result.gate.verdict}" while this was being posted. Run this again.`);
    }
    return evaluation;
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


/***/ })

};
