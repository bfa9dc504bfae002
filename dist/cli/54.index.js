export const id = 54;
export const ids = [54];
export const modules = {

/***/ 54:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkAndPublish: () => (/* binding */ checkAndPublish)
/* harmony export */ });
/* harmony import */ var _gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3943);
/* harmony import */ var _load_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8367);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1442);
/* harmony import */ var _publish_publish_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6738);
/* harmony import */ var _publish_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8410);
/* harmony import */ var _render_inline_comments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9114);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5312);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1704);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4633);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3633);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6867);













const ASKS_FIRST = '--publish asks before it posts';
function show({ path, line, finding }) {
    const { severity, title, detail, fix, suggestion } = finding;
    const parts = [
        `${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(path)}:${line} [${severity}] ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(title)}`,
        detail,
        fix && `Fix: ${fix}`,
        suggestion && `Suggestion: ${suggestion}`,
    ];
    (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printToStderr */ .jt)(parts.filter(Boolean).join('\n'));
}
async function pick(user, comments, traits) {
    const picked = [];
    for (const comment of comments) {
        show(comment);
        const letter = await user.choose('Post this one? [y]es, [n]o, [e]dit:', 'yne');
        if (letter === 'y')
            picked.push(comment);
        if (letter !== 'e')
            continue;
        const detail = await user.ask('New text, in place of the detail and the fix:');
        picked.push(detail.trim()
            ? {
                ...comment,
                body: (0,_render_inline_comments_js__WEBPACK_IMPORTED_MODULE_5__/* .inlineBody */ .kX)({ ...comment, finding: { ...comment.finding, detail, fix: undefined } }, traits),
            }
            : comment);
    }
    return picked;
}
/** Returns the drafts with only the inline comments that the user chose, or no drafts if the user cancels. */
async function confirm(drafts, traits) {
    const wanted = await (0,_questions_js__WEBPACK_IMPORTED_MODULE_10__/* .askUser */ .t)(ASKS_FIRST, async (user) => {
        const letter = await user.choose('Post [a]ll, only the [s]erious ones, [p]ick and edit, or [c]ancel?', 'aspc');
        const chosen = [];
        for (const draft of letter === 'c' ? [] : drafts) {
            const { inline } = draft;
            const kept = letter === 's' ? inline.filter(({ finding }) => (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isSerious */ .$7)(finding)) : inline;
            chosen.push({ ...draft, inline: letter === 'p' ? await pick(user, inline, traits) : kept });
        }
        return chosen;
    });
    return wanted ?? [];
}
async function warnIfIgnored(forge, { settings }) {
    const recorders = settings.reports['recorded-by'];
    const login = (await forge.readViewer()) ?? 'your-login';
    // The policy may name a GitLab bot with or without its suffix.
    if (recorders.some((entry) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_11__/* .sameLogin */ .U)((0,_policy_names_js__WEBPACK_IMPORTED_MODULE_2__/* .loginOf */ .DQ)(entry), login) || (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_11__/* .sameLogin */ .U)(entry, `${login}[bot]`)))
        return;
    // This check only produces a warning, so failing to read the permission must not prevent posting.
    if (recorders.includes('admins') && (await forge.isAdmin?.(login).catch(() => false)))
        return;
    const condition = recorders.some((entry) => (0,_policy_names_js__WEBPACK_IMPORTED_MODULE_2__/* .loginOf */ .DQ)(entry) === undefined)
        ? ` unless you are one of ${recorders.join(', ')}`
        : '';
    (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printToStderr */ .jt)(`warning: The gate will ignore what you record${condition}. Add '@${login}' to reports.recorded-by in the policy.`);
}
function countOf(drafts) {
    const comments = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .sum */ .cz)(drafts, ({ inline }) => inline.length);
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(drafts.length, 'report')} with ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(comments, 'inline comment')}`;
}
/** Returns the drafts to post, or undefined if the user wants nothing posted. */
async function askToPost(forge, evaluation, skipQuestion) {
    const { result } = evaluation;
    const { changeNoun, commandPostsSummary } = result.terms;
    const drafts = await (0,_publish_records_js__WEBPACK_IMPORTED_MODULE_4__/* .draftRecords */ .ax)(forge, result, (0,_publish_records_js__WEBPACK_IMPORTED_MODULE_4__/* .reportsToRecord */ .Co)(evaluation));
    if (drafts.length === 0) {
        const question = `Post the summary on the ${changeNoun}? [y]es or [n]o:`;
        const isWanted = skipQuestion || !commandPostsSummary || (await (0,_questions_js__WEBPACK_IMPORTED_MODULE_10__/* .askUser */ .t)(ASKS_FIRST, (user) => user.choose(question, 'yn'))) === 'y';
        return isWanted ? [] : undefined;
    }
    const what = `${countOf(drafts)}${commandPostsSummary ? ', and the summary' : ''}`;
    const where = `${changeNoun} ${result.change.number ?? ''}`;
    (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printToStderr */ .jt)(`To post on ${where}: ${what}. Each report is recorded whole, whichever comments you keep.`);
    drafts.flatMap(({ inline }) => inline).forEach(show);
    await warnIfIgnored(forge, result);
    const chosen = skipQuestion ? drafts : await confirm(drafts, result.terms);
    return chosen.length > 0 ? chosen : undefined;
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
            await (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluateAndPublish */ .ep)(forge, fail, { channels });
        return fail();
    });
    const drafts = await askToPost(forge, evaluation, skipQuestion);
    if (!drafts) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printToStderr */ .jt)('Cancelled. Nothing was posted.');
        return evaluation;
    }
    const reusable = [evaluation];
    const evaluate = async () => reusable.pop() ?? (0,_load_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateChange */ .q)(forge, options);
    const { result, thrown } = await (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluateAndPublish */ .ep)(forge, evaluate, { channels, drafts });
    if (thrown instanceof Error)
        throw thrown;
    const shown = evaluation.result;
    for (const warning of result.warnings.filter((one) => !shown.warnings.includes(one))) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printToStderr */ .jt)(`warning: ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(warning)}`);
    }
    if (drafts.length > 0)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printToStderr */ .jt)(`Posted ${countOf(drafts)}.`);
    else if (!channels.includes('comment'))
        (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printToStderr */ .jt)('Nothing to post: the forge has all that the verdict rests on.');
    if (shown.gate.verdict === 'pass' && result.gate.verdict !== 'pass') {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4(`The verdict became "${result.gate.verdict}" while this was being posted. Run this again.`);
    }
    return evaluation;
}


/***/ }),

/***/ 6867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ askUser)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4467);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);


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
