export const id = 285;
export const ids = [285];
export const modules = {

/***/ 2285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkAndPublish: () => (/* binding */ checkAndPublish)
/* harmony export */ });
/* harmony import */ var _change_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4607);
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3999);
/* harmony import */ var _pipeline_publish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2549);
/* harmony import */ var _pipeline_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3569);
/* harmony import */ var _pipeline_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6629);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1442);
/* harmony import */ var _render_inline_comments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9114);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5312);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4633);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3633);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6867);
// Shows what --publish would post, asks the user, and hands their choice to the publisher.













const ASKS_FIRST = '--publish asks before it posts';
function show({ path, line, finding }) {
    const { severity, title, detail, fix, suggestion } = finding;
    const parts = [
        `${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(path)}:${line} [${severity}] ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(title)}`,
        detail,
        fix && `Fix: ${fix}`,
        suggestion && `Suggestion: ${suggestion}`,
    ];
    (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printAside */ .Yf)(parts.filter(Boolean).join('\n'));
}
async function pick(user, comments, terms) {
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
                body: (0,_render_inline_comments_js__WEBPACK_IMPORTED_MODULE_6__/* .inlineBody */ .kX)({ ...comment, finding: { ...comment.finding, detail, fix: undefined } }, terms),
            }
            : comment);
    }
    return picked;
}
/** The drafts with the inline comments that the user wants, or none if they cancel. */
async function confirm(drafts, terms) {
    const wanted = await (0,_questions_js__WEBPACK_IMPORTED_MODULE_11__/* .askUser */ .t)(ASKS_FIRST, async (user) => {
        const letter = await user.choose('Post [a]ll, only the [s]erious ones, [p]ick and edit, or [c]ancel?', 'aspc');
        const chosen = [];
        for (const draft of letter === 'c' ? [] : drafts) {
            const { inline } = draft;
            const kept = letter === 's' ? inline.filter(({ finding }) => (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isSerious */ .$7)(finding)) : inline;
            chosen.push({ ...draft, inline: letter === 'p' ? await pick(user, inline, terms) : kept });
        }
        return chosen;
    });
    return wanted ?? [];
}
async function warnIfIgnored(forge, { settings }) {
    const recorders = settings.reports['recorded-by'];
    const login = (await forge.readViewer()) ?? 'your-login';
    // The policy may name a GitLab bot with or without its suffix.
    if (recorders.some((entry) => (0,_change_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .sameLogin */ .Up)((0,_policy_names_js__WEBPACK_IMPORTED_MODULE_5__/* .loginOf */ .DQ)(entry), login) || (0,_change_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .sameLogin */ .Up)(entry, `${login}[bot]`)))
        return;
    // This is only advice, so a permission that cannot be read must not stop the posting.
    if (recorders.includes('admins') && (await forge.isAdmin?.(login).catch(() => false)))
        return;
    const condition = recorders.some((entry) => (0,_policy_names_js__WEBPACK_IMPORTED_MODULE_5__/* .loginOf */ .DQ)(entry) === undefined)
        ? ` unless you are one of ${recorders.join(', ')}`
        : '';
    (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printAside */ .Yf)(`warning: The gate will ignore what you record${condition}. Add '@${login}' to reports.recorded-by in the policy.`);
}
function countOf(drafts) {
    const comments = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .sum */ .cz)(drafts, ({ inline }) => inline.length);
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(drafts.length, 'report')} with ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(comments, 'inline comment')}`;
}
/** The drafts to post, or undefined if the user wants nothing posted. */
async function askToPost(forge, judgement, skipQuestion) {
    const { result } = judgement;
    const { changeNoun, commandPostsSummary } = result.terms;
    const drafts = await (0,_pipeline_records_js__WEBPACK_IMPORTED_MODULE_3__/* .draftRecords */ .ax)(forge, result, (0,_pipeline_records_js__WEBPACK_IMPORTED_MODULE_3__/* .reportsToRecord */ .Co)(judgement));
    if (drafts.length === 0) {
        const question = `Post the summary on the ${changeNoun}? [y]es or [n]o:`;
        const isWanted = skipQuestion || !commandPostsSummary || (await (0,_questions_js__WEBPACK_IMPORTED_MODULE_11__/* .askUser */ .t)(ASKS_FIRST, (user) => user.choose(question, 'yn'))) === 'y';
        return isWanted ? [] : undefined;
    }
    const what = `${countOf(drafts)}${commandPostsSummary ? ', and the summary' : ''}`;
    const where = `${changeNoun} ${result.change.number ?? ''}`;
    (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printAside */ .Yf)(`To post on ${where}: ${what}. Each report is recorded whole, whichever comments you keep.`);
    drafts.flatMap(({ inline }) => inline).forEach(show);
    await warnIfIgnored(forge, result);
    const chosen = skipQuestion ? drafts : await confirm(drafts, result.terms);
    return chosen.length > 0 ? chosen : undefined;
}
/** Runs `check`, posts the reports, and where no action does that also the summary. */
async function checkAndPublish(forge, check, options, skipQuestion) {
    const channels = forge.terms.commandPostsSummary ? ['findings', 'comment'] : ['findings'];
    const judgement = await check().catch(async (error) => {
        const fail = () => {
            throw error;
        };
        // The summary of an earlier pass must not outlive an error.
        if (skipQuestion)
            await (0,_pipeline_publish_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeAndPublish */ .Uh)(forge, fail, { channels });
        return fail();
    });
    const drafts = await askToPost(forge, judgement, skipQuestion);
    if (!drafts) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printAside */ .Yf)('Cancelled. Nothing was posted.');
        return judgement;
    }
    const unused = [judgement];
    const judge = async () => unused.pop() ?? (0,_pipeline_review_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeChange */ .s)(forge, options);
    const { result, thrown } = await (0,_pipeline_publish_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeAndPublish */ .Uh)(forge, judge, { channels, drafts });
    if (thrown instanceof Error)
        throw thrown;
    const shown = judgement.result;
    for (const warning of result.warnings.filter((one) => !shown.warnings.includes(one))) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printAside */ .Yf)(`warning: ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_7__/* .oneLine */ .TN)(warning)}`);
    }
    if (drafts.length > 0)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printAside */ .Yf)(`Posted ${countOf(drafts)}.`);
    else if (!channels.includes('comment'))
        (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printAside */ .Yf)('Nothing to post: the forge has all that the verdict rests on.');
    if (shown.gate.verdict === 'pass' && result.gate.verdict !== 'pass') {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_8__/* .ReviewTierError */ .J4(`The verdict became "${result.gate.verdict}" while this was being posted. Run this again.`);
    }
    return judgement;
}


/***/ }),

/***/ 6867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ askUser)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4467);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);
// Asks the user on the terminal.


/** Undefined if the user cancels, by Ctrl-C or the end of input. `purpose` begins the error if there is no terminal. */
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
