export const id = 218;
export const ids = [218];
export const modules = {

/***/ 9218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishFindings: () => (/* binding */ publishFindings)
});

// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(6848);
// EXTERNAL MODULE: ./.build/src/change/error.js
var error = __webpack_require__(1662);
// EXTERNAL MODULE: ./.build/src/change/evidence.js
var evidence = __webpack_require__(4607);
// EXTERNAL MODULE: ./.build/src/change/lists.js
var lists = __webpack_require__(5445);
// EXTERNAL MODULE: ./.build/src/change/text.js + 1 modules
var change_text = __webpack_require__(643);
// EXTERNAL MODULE: ./.build/src/findings/finding.js
var findings_finding = __webpack_require__(3999);
// EXTERNAL MODULE: ./.build/src/github/people.js
var people = __webpack_require__(3596);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./.build/src/findings/record.js + 1 modules
var record = __webpack_require__(1776);
// EXTERNAL MODULE: ./.build/src/gate/reports.js
var gate_reports = __webpack_require__(4908);
// EXTERNAL MODULE: ./.build/src/findings/placement.js
var placement = __webpack_require__(3581);
// EXTERNAL MODULE: ./.build/src/gate/inquiry.js
var inquiry = __webpack_require__(7950);
// EXTERNAL MODULE: ./.build/src/render/finding-words.js
var finding_words = __webpack_require__(6733);
// EXTERNAL MODULE: ./.build/src/render/ink.js
var ink = __webpack_require__(6072);
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
;// CONCATENATED MODULE: ./.build/src/render/findings.js





const MOST_FINDINGS = 200;
/** A reviewer's own words on a finding. A suggestion is left out rather than cut. */
function explanation({ detail, fix, suggestion }, longest, language = '') {
    const replacement = suggestion !== undefined && suggestion.length <= longest && suggestion.replace(/\r?\n$/, '');
    return (0,markdown/* blocks */.Bv)([
        detail && (0,markdown/* prose */.CS)(detail, longest),
        fix && (0,markdown/* prose */.CS)(`**Fix:**${fix.includes('\n') ? '\n\n' : ' '}${fix}`, longest),
        replacement !== false && language === '' && 'Suggested line:',
        replacement !== false && (0,markdown/* fenced */.OF)((0,plain/* linesOf */.Dx)(replacement).join('\n'), language),
    ]);
}
function overview(findings) {
    const rows = findings.map((finding, index) => {
        const { severity, origin, title } = finding;
        const standing = standingOf(finding);
        const label = standing ? `${severity} (${standing})` : severity;
        const shown = finding.blocking ? `**${label}**` : label;
        return [
            String(index + 1),
            shown,
            origin,
            placeOf(finding, MARKDOWN),
            text(title, 120),
            text(directionOf(finding), 80),
        ];
    });
    return table(OVERVIEW_COLUMNS, rows);
}
function evidenceOf(finding, index, scale) {
    const longest = Math.max(500, 50_000 * scale);
    return blocks([
        `#### ${index + 1}. ${text(finding.title)}`,
        [placeOf(finding, MARKDOWN), `id ${code(finding.id)}`, ...findingNotes(finding, MARKDOWN)]
            .filter(Boolean)
            .join(' \u00b7 '),
        ...some(finding.evidence, 50 * scale, (sighting) => blocks([`> ${sightingLine(sighting, finding, MARKDOWN)}`, explanation(sighting, longest)])),
    ]);
}
function findings_findingsSection(result, scale) {
    const { findings, reports } = result.gate;
    if (reports.length === 0)
        return '';
    const shown = findings.slice(0, Math.ceil(Math.min(1, 4 * scale) * MOST_FINDINGS));
    const grid = riskGrid(findings);
    const summaries = some(reports.filter(({ summary }) => summary), 40 * scale, ({ lens, summary = '' }) => `${code(lens)}: ${text(summary.replace(/\s+/g, ' '), 2000)}`);
    return blocks([
        `### ${findingsHeading(result.gate)}`,
        [tally(findings), ...reportNotes(result, MARKDOWN)].join(' '),
        shown.length > 0 && overview(shown),
        findings.length > shown.length &&
            `\u2026 and ${formatNumber(findings.length - shown.length)} more, all in the result file.`,
        ...shown.map((finding, index) => evidenceOf(finding, index, scale)),
        grid.length > 0 && folded('Impact and probability', table(GRID_COLUMNS, grid)),
        folded('What the reviewers checked', bullets(summaries)),
    ]);
}

// EXTERNAL MODULE: ./.build/src/render/brief/brief.js + 4 modules
var brief = __webpack_require__(1355);
// EXTERNAL MODULE: ./.build/src/render/gate-words.js
var gate_words = __webpack_require__(4529);
// EXTERNAL MODULE: ./.build/src/render/plan-words.js
var plan_words = __webpack_require__(3889);
;// CONCATENATED MODULE: ./.build/src/render/summary.js







/** GitHub drops a summary over 1 MiB, and refuses a comment over 65,536 characters. */
const LARGEST_SUMMARY = 900_000;
const LARGEST_COMMENT = 65_000;
const ICONS = { pass: '\u2705', waiting: '\u23f3', blocked: '\u26d4', error: '\u26a0\ufe0f' };
function message(given) {
    return fenced(linesOf(given.slice(0, 10_000)).join('\n'));
}
function verdictSection(result, scale) {
    const { gate } = result;
    const steps = nextSteps(result, MARKDOWN);
    const seats = gate.seats.map((seat) => [
        `${seat.filledBy ? ICONS.pass : ICONS.waiting} ${code(seat.lens)}`,
        seatHolder(seat, MARKDOWN),
    ]);
    const problem = gate.error ?? gate.brokenPolicy;
    return blocks([
        `## ${ICONS[gate.verdict]} ${headline(result, MARKDOWN)}`,
        steps.length > 0 && (steps.length > 1 ? `**Next:**\n\n${bullets(steps)}` : `**Next:** ${steps.join('')}`),
        problem !== undefined && message(problem),
        seats.length > 0 && table(['Lens', 'Review'], seats.slice(0, 100)),
        gate.ignored.length > 0 &&
            `**Did not count:**\n\n${bullets(some(gate.ignored, 20 * scale, (entry) => ignoredLine(entry, MARKDOWN)))}`,
        ...(gate.override ? waysOut(result, MARKDOWN) : [waysOut(result, MARKDOWN).join(' ')]),
    ]);
}
function tierSection({ plan }, scale) {
    const rules = decidingRules(plan);
    const notes = caveats(plan, 5, MARKDOWN);
    if (plan.lenses.length === 0 && rules.length === 0) {
        return blocks([`Tier **${plan.tier}**: ${sizeLine(plan)}.`, bullets(notes)]);
    }
    const lines = some(rules, 50 * scale, (rule) => {
        const found = some(rule.matches, 5, (match) => matchLabel(match, MARKDOWN)).join(', ');
        const parts = [
            `${code(rule.name)} (${effectsOf(rule, plan, MARKDOWN)})${rule.why || found ? ':' : ''}`,
            rule.why && text(rule.why),
            found,
        ];
        return parts.filter(Boolean).join(' ');
    });
    return blocks([`### Why ${plan.tier}`, `${sizeLine(plan)}: ${text(plan.rationale)}`, bullets([...lines, ...notes])]);
}
function body(result, scale) {
    const { plan, warnings } = result;
    const advice = adviceLines(plan, MARKDOWN);
    return blocks([
        verdictSection(result, scale),
        warnings.length > 0 &&
            `> [!WARNING]\n${some(warnings, 20 * scale, (warning) => `> ${text(warning, 1000)}`).join('\n>\n')}`,
        tierSection(result, scale),
        advice.length > 1 ? `**Advice:**\n\n${bullets(advice)}` : advice[0],
        plan.tier === 'inline' && `Spot check: ${spotCheck(MARKDOWN).join('; ')}.`,
        findingsSection(result, scale),
    ]);
}
/** The job summary, in GitHub's Markdown. */
function renderSummary(result) {
    return fit(LARGEST_SUMMARY, (scale) => {
        const briefs = some(result.gate.dispatch, 20 * scale, (lens) => folded(`Brief for the <code>${lens}</code> reviewer`, fenced(renderBrief(result, lens), 'markdown')));
        return `${blocks([body(result, scale), ...briefs])}\n`;
    });
}
/** The summary without the briefs, which name the head commit and would make every push an edit. */
function renderComment(result) {
    return fit(LARGEST_COMMENT, (scale) => body(result, scale));
}
/** For a run that could not even make a plan. */
function renderFailure(error) {
    return `${blocks([`## ${ICONS.error} Error: review-tier could not decide`, message(error), 'Mend the cause, then run the job again.'])}\n`;
}

;// CONCATENATED MODULE: ./.build/src/render/record.js










/** GitHub times out on a review with very many. */
const MOST_INLINE_COMMENTS = 50;
const LEAST_READABLE_TEXT = 5000;
function bySeverity(findings) {
    return findings.toSorted((a, b) => (0,findings_finding/* rankOf */.IQ)(a.severity) - (0,findings_finding/* rankOf */.IQ)(b.severity));
}
function heading({ severity, title }) {
    return `**${severity}:** ${(0,markdown/* text */.Qq)(title)}`;
}
function inlineBody(finding) {
    return (0,markdown/* fit */.Uj)(LARGEST_COMMENT, (scale) => (0,markdown/* blocks */.Bv)([heading(finding), explanation(finding, 20_000 * scale, finding.side === 'old' ? '' : 'suggestion')]));
}
function repeats({ path, line, body }, comment) {
    const { title } = comment.finding;
    const says = (words) => body.toLowerCase().includes(words.toLowerCase());
    return path === comment.path && (line ?? comment.line) === comment.line && (says(title) || says((0,markdown/* text */.Qq)(title)));
}
function place(finding, files) {
    const file = (0,placement/* fileWithChangedLine */.H)(files, finding);
    return file && finding.line ? { path: file.path, line: finding.line, body: inlineBody(finding), finding } : undefined;
}
function inlineComments(report, { change, plan }, existing) {
    // The lines of a report on an earlier commit may have moved, even if the diff is the same.
    if (report.commit !== change.headCommit)
        return [];
    const comments = [];
    for (const finding of bySeverity(report.findings)) {
        if (comments.length === MOST_INLINE_COMMENTS)
            break;
        const comment = finding.severity === 'nit' && plan.depth !== 'thorough' ? undefined : place(finding, change.files);
        if (comment && ![...existing, ...comments].some((other) => repeats(other, comment)))
            comments.push(comment);
    }
    return comments;
}
/** The body of the review that records a report. Undefined if its findings are too many for one. */
function recordBody(report, { change }, inline) {
    const { lens, reviewer, status, summary, findings, verdicts = [], commit } = report;
    const diff = commit === change.headCommit ? (0,inquiry/* diffOf */.n)(change) : undefined;
    const marker = (0,record/* encodeRecord */.Ym)(report, diff, LARGEST_COMMENT - LEAST_READABLE_TEXT);
    if (marker === undefined)
        return undefined;
    const unplaced = bySeverity(findings).filter((finding) => !inline.some((comment) => comment.finding === finding));
    const count = (0,change_text/* plural */.LS)(findings.length, 'finding') + (inline.length > 0 ? `, ${inline.length} inline` : '');
    return (0,markdown/* fit */.Uj)(LARGEST_COMMENT, (scale) => (0,markdown/* blocks */.Bv)([
        marker,
        `### ${(0,markdown/* code */.aY)(lens)} review${reviewer ? ` by ${(0,markdown/* text */.Qq)(reviewer)}` : ''}: ${count}`,
        status === 'incomplete' && 'The reviewer could not finish, so this fills no lens.',
        summary && (0,markdown/* text */.Qq)(summary.replace(/\s+/g, ' '), 8000 * scale),
        ...(0,markdown/* some */.zN)(unplaced, 2000 * scale, (finding) => (0,markdown/* blocks */.Bv)([`${heading(finding)} ${(0,finding_words/* placeOf */.$t)(finding, ink/* MARKDOWN */.yQ)}`, explanation(finding, 20_000 * scale)])),
        ...(0,markdown/* some */.zN)(verdicts, 200 * scale, ({ finding, verdict, reason = '' }) => `${(0,markdown/* code */.aY)(finding)} is **${verdict}**. ${(0,markdown/* text */.Qq)(reason)}`),
    ]));
}

// EXTERNAL MODULE: ./.build/src/github/connections.js
var connections = __webpack_require__(4542);
// EXTERNAL MODULE: ./.build/src/github/faults.js
var faults = __webpack_require__(362);
// EXTERNAL MODULE: ./.build/src/github/pull.js
var pull = __webpack_require__(6352);
;// CONCATENATED MODULE: ./.build/src/github/publish/findings.js








const PURPOSE = { to: 'record the report', needs: '"pull-requests: write"' };
const commentSchema = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), line: schemas/* number */.aig().nullish(), body: schemas/* string */.YjP() })
    .transform(({ line, ...comment }) => ({ ...comment, line: line ?? undefined }));
/** Covers a poster whom `recorded-by` ignores, whose records the gate does not know as such. */
function hasPosted(reviews, report, { basis }) {
    const since = basis.evidence.retargetedAt ?? '';
    return reviews.some(({ isOwn, editedByOther, submittedAt, body }) => isOwn && !editedByOther && submittedAt > since && (0,record/* decodeRecord */.eT)(body)?.id === (0,gate_reports/* idOf */.T)(report));
}
/** The current reports that were handed in and have no record yet. */
async function draftRecords({ client, number, last }, result) {
    const reports = result.gate.reports
        .filter(({ recorded }) => !recorded)
        .flatMap(({ id }) => result.basis.reports.find((report) => (0,gate_reports/* idOf */.T)(report) === id) ?? [])
        .filter((report) => !hasPosted(last?.pull.reviews ?? [], report, result));
    const hasFindings = reports.some(({ findings }) => findings.length > 0);
    const existing = hasFindings ? await client.list(PURPOSE, `/pulls/${number}/comments`, schemas/* array */.YOg(commentSchema)) : [];
    return reports.map((report) => {
        const inline = inlineComments(report, result, existing);
        existing.push(...inline);
        return { report, inline };
    });
}
async function postRecord({ client, number }, result, { report, inline }) {
    const post = async (comments, commit) => {
        const body = recordBody(report, result, comments);
        if (body === undefined) {
            throw new error/* ReviewTierError */.J(`The ${report.lens} report has too many findings for one review, so it was not recorded. Split it.`);
        }
        const placed = comments.map(({ path, line, body, finding }) => ({
            path,
            line,
            side: finding.side === 'old' ? 'LEFT' : 'RIGHT',
            body,
        }));
        await client.send(PURPOSE, `POST /pulls/${number}/reviews`, {
            commit_id: commit,
            event: 'COMMENT',
            body,
            comments: placed,
        });
    };
    let hasTried = false;
    await client.persist(async () => {
        if (hasTried && hasPosted(await (0,connections/* readList */.LD)(client, number, pull/* REVIEWS */.Cr), report, result))
            return;
        hasTried = true;
        await post(inline, report.commit).catch((error) => {
            // GitHub refuses a whole review for one line that it cannot place, or a commit that a rebase dropped.
            // The record still names the commit that it is about.
            if ((0,faults/* isFault */.Zh)(error, 'invalid'))
                return post([], result.change.headCommit);
            throw error;
        });
    });
}

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
// EXTERNAL MODULE: ./.build/src/cli/output.js + 1 modules
var output = __webpack_require__(7410);
;// CONCATENATED MODULE: ./.build/src/cli/publish.js












/** Asks until the answer starts with one of the letters. The end of input, or Ctrl-C, rejects. */
async function choose(terminal, signal, question, letters) {
    for (;;) {
        const letter = (await terminal.question(`${question} `, { signal })).trim().charAt(0).toLowerCase();
        if (letter && letters.includes(letter))
            return letter;
    }
}
function show({ path, line, finding }) {
    const { severity, title, detail, fix, suggestion } = finding;
    const parts = [
        `${(0,plain/* oneLine */.TN)(path)}:${line} [${severity}] ${(0,plain/* oneLine */.TN)(title)}`,
        detail,
        fix && `Fix: ${fix}`,
        suggestion && `Suggestion: ${suggestion}`,
    ];
    (0,output/* printAside */.Yf)(parts.filter(Boolean).join('\n'));
}
async function pick(terminal, signal, comments) {
    const picked = [];
    for (const comment of comments) {
        show(comment);
        const letter = await choose(terminal, signal, 'Post this one? [y]es, [n]o, [e]dit:', 'yne');
        if (letter === 'y')
            picked.push(comment);
        if (letter !== 'e')
            continue;
        const detail = await terminal.question('New text, in place of the detail and the fix: ', { signal });
        picked.push(detail.trim() ? { ...comment, body: inlineBody({ ...comment.finding, detail, fix: undefined }) } : comment);
    }
    return picked;
}
/** The drafts with the inline comments that the user wants, or none if they cancel. */
async function publish_confirm(drafts) {
    if (!process.stdin.isTTY)
        throw new error/* ReviewTierError */.J('--publish asks before it posts, and there is no terminal to ask in. Add --yes.');
    const terminal = (0,promises_.createInterface)({ input: process.stdin, output: process.stderr });
    const closed = new AbortController();
    terminal.on('close', () => {
        closed.abort();
    });
    try {
        const letter = await choose(terminal, closed.signal, 'Post [a]ll, only the [s]erious ones, [p]ick and edit, or [c]ancel?', 'aspc');
        const chosen = [];
        for (const { report, inline } of letter === 'c' ? [] : drafts) {
            const kept = letter === 's' ? inline.filter(({ finding }) => (0,findings_finding/* isSerious */.$7)(finding)) : inline;
            chosen.push({ report, inline: letter === 'p' ? await pick(terminal, closed.signal, inline) : kept });
        }
        return chosen;
    }
    catch (error) {
        if (closed.signal.aborted || (error instanceof Error && error.name === 'AbortError'))
            return [];
        throw error;
    }
    finally {
        terminal.close();
    }
}
async function warnIfIgnored(pull, { basis }) {
    const recorders = basis.policy.reports['recorded-by'];
    const login = (await (0,people/* readViewer */.n)(pull.client)) ?? 'your-login';
    if (recorders.some((entry) => (0,evidence/* sameLogin */.Up)((0,names/* loginOf */.DQ)(entry), login)))
        return;
    const condition = recorders.some((entry) => (0,names/* loginOf */.DQ)(entry) === undefined)
        ? ` unless you are one of ${recorders.join(', ')}`
        : '';
    (0,output/* printAside */.Yf)(`warning: The gate will ignore what you record${condition}. Add '@${login}' to reports.recorded-by in the policy.`);
}
async function publishFindings(pull, result, skipQuestion) {
    const drafts = await draftRecords(pull, result);
    if (drafts.length === 0) {
        (0,output/* printAside */.Yf)('Nothing to post: each report is recorded already, or is about other code.');
        return;
    }
    const count = (some) => `${(0,change_text/* plural */.LS)(some.length, 'report')} with ${(0,change_text/* plural */.LS)((0,lists/* sum */.cz)(some, ({ inline }) => inline.length), 'inline comment')}`;
    (0,output/* printAside */.Yf)(`To post on pull request ${pull.number}: ${count(drafts)}. Each report is recorded whole, whichever comments you keep.`);
    drafts.flatMap(({ inline }) => inline).forEach(show);
    await warnIfIgnored(pull, result);
    const chosen = skipQuestion ? drafts : await publish_confirm(drafts);
    for (const draft of chosen)
        await postRecord(pull, result, draft);
    (0,output/* printAside */.Yf)(chosen.length > 0 ? `Posted ${count(chosen)}.` : 'Cancelled. Nothing was posted.');
}


/***/ }),

/***/ 1987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UV: () => (/* binding */ existingPaths),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   we: () => (/* binding */ BLOB),
/* harmony export */   x0: () => (/* binding */ objectSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _change_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1662);
/* harmony import */ var _change_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(643);



const LARGEST_FILE = 8 * 1024 * 1024;
const NEEDS = '"contents: read"';
const BLOB = '{ __typename ... on Blob { oid byteSize isTruncated text } }';
const blobSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    oid: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    byteSize: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    isTruncated: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable(),
});
/** Null where there is no file: nothing at that path, or a directory or submodule. */
const objectSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    blobSchema,
    zod__WEBPACK_IMPORTED_MODULE_1__/* ["null"] */ .chJ(),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['Tree', 'Commit']) }).transform(() => null),
]);
/** GraphQL cuts a long text short and takes UTF-16 for a binary. Those files are read again, whole. */
async function textOf(client, path, blob) {
    if (blob.text !== null && !blob.isTruncated && !blob.text.includes('\0'))
        return (0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(blob.text);
    if (blob.byteSize > LARGEST_FILE)
        throw new _change_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J(`${path} is over 8 MiB, the limit for a file that is read. Shorten it.`);
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ encoding: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('base64'), content: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
    const { content } = await client.get({ to: `read ${path}`, needs: NEEDS }, '/git/blobs/{oid}', { oid: blob.oid }, schema);
    return (0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(Buffer.from(content, 'base64'));
}
/** Those of the paths that exist, or all of them if the repository is too large to list. */
async function existingPaths(client, revision, paths) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ truncated: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), tree: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })) });
    const purpose = { to: "list the target branch's files", needs: NEEDS };
    const { truncated, tree } = await client.get(purpose, '/git/trees/{revision}', { revision, recursive: 1 }, schema);
    const present = new Set(tree.map(({ path }) => path));
    return truncated ? paths : paths.filter((path) => present.has(path));
}


/***/ }),

/***/ 4542:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ readList),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   s0: () => (/* binding */ selectPage),
/* harmony export */   vD: () => (/* binding */ pageSchema),
/* harmony export */   y2: () => (/* binding */ readingPull),
/* harmony export */   zH: () => (/* binding */ actorSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(362);


const actorSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })
    .nullable()
    // GraphQL drops the suffix that tells a bot from the person of the same name.
    .transform((actor) => (actor?.__typename === 'Bot' ? `${actor.login.replace(/\[bot\]$/, '')}[bot]` : actor?.login));
const ACTOR = '{ __typename login }';
function pageSchema({ node }) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        nodes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(node),
        pageInfo: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() }),
    });
}
function selectPage({ field, filter = '', selection }, paging = '') {
    return `${field}(first: 100${paging}${filter}) { pageInfo { hasNextPage endCursor } nodes { ${selection} } }`;
}
function readingPull(client, number) {
    const to = `read pull request ${number} of ${client.connection.repository}`;
    return { to, needs: '"pull-requests: read" and "contents: read"' };
}
/** The whole list, going on from its first page if that is at hand. */
async function readList(client, number, list, first) {
    const document = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { page: ${selectPage(list, ', after: $after')} } }
  }`;
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ page: pageSchema(list) }) }) });
    const read = async (after) => {
        const { repository } = await client.query(readingPull(client, number), document, { number, after }, schema, list.tolerates);
        return repository.pullRequest.page;
    };
    let page = first ?? (await read(null));
    const nodes = [...page.nodes];
    // A reply that repeats its cursor would otherwise be followed for ever.
    const cursors = new Set();
    while (page.pageInfo.hasNextPage) {
        if (cursors.has(page.pageInfo.endCursor))
            throw new _faults_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_('outage', `GitHub repeated a page of ${list.field}. Run this again.`);
        cursors.add(page.pageInfo.endCursor);
        page = await read(page.pageInfo.endCursor);
        nodes.push(...page.nodes);
    }
    return nodes;
}


/***/ }),

/***/ 362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oy: () => (/* binding */ explainFault),
/* harmony export */   Zh: () => (/* binding */ isFault),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _change_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1662);
/* harmony import */ var _change_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(643);
/* harmony import */ var _change_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5105);



class GitHubError extends _change_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J {
    kind;
    waitMs;
    constructor(kind, message, waitMs = 0) {
        super(message);
        this.kind = kind;
        this.waitMs = waitMs;
    }
}
function isFault(error, ...kinds) {
    return error instanceof GitHubError && kinds.includes(error.kind);
}
function replyOf(error) {
    if (!(0,_change_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(error))
        return { headers: {}, types: [] };
    const response = (0,_change_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(error.response) ? error.response : {};
    const headers = error.headers ?? response.headers;
    return {
        status: typeof response.status === 'number' ? response.status : undefined,
        headers: (0,_change_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(headers) ? headers : {},
        types: Array.isArray(error.errors) ? error.errors.map((one) => (0,_change_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(one) && one.type) : [],
    };
}
function rateLimit(failed, headers) {
    const seconds = Number(headers['retry-after']);
    const isSpent = headers['x-ratelimit-remaining'] === '0';
    if (!isSpent && seconds >= 0) {
        return new GitHubError('passing', `${failed}: GitHub's secondary rate limit asks for a wait of ${seconds} s.`, seconds * 1000);
    }
    const reset = new Date(Number(headers['x-ratelimit-reset']) * 1000);
    const when = isSpent && !Number.isNaN(reset.getTime()) ? `at ${reset.toISOString().replace('.000', '')}` : 'within the hour';
    return new GitHubError('outage', `${failed}: GitHub's rate limit is spent. It resets ${when}; run this again then.`);
}
/** Turns whatever Octokit threw into a sentence about what to do. */
function explainFault(error, { to, needs }, token) {
    if (error instanceof GitHubError)
        return error;
    const { status, headers, types } = replyOf(error);
    const cause = (0,_change_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)
        .replaceAll(token, '***')
        .replace(/^Request failed due to following response errors:\s*- /, '');
    const said = (0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(cause.replace(/\s+/g, ' ').trim(), 300) || `HTTP ${status ?? 'error'}`;
    const failed = `Could not ${to}`;
    const isLimited = /rate limit|abuse/i.test(said) || 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0';
    if (status === 429 || (isLimited && (status === 403 || types.length > 0)) || types.includes('RATE_LIMITED')) {
        return rateLimit(failed, headers);
    }
    if (status === 401)
        return new GitHubError('refused', `${failed}: GitHub rejected the token (${said}). Give a valid one.`);
    if (status === 403 || types.includes('FORBIDDEN') || types.includes('INSUFFICIENT_SCOPES')) {
        return new GitHubError('refused', `${failed} (${said}). The token needs ${needs}.`);
    }
    if (status === 404 || status === 410 || types.includes('NOT_FOUND')) {
        return new GitHubError('missing', `${failed} (${said}). Check that it exists, and that the token has ${needs}.`);
    }
    if ((status !== undefined && status >= 400 && status < 500 && status !== 408) ||
        /cannot query field|doesn't exist on type/i.test(said)) {
        return new GitHubError('invalid', `${failed}: GitHub did not accept the request (${said}).`);
    }
    return new GitHubError('passing', `${failed} (${said}).`, (Number(headers['retry-after']) || 0) * 1000);
}


/***/ }),

/***/ 3596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ readTeam),
/* harmony export */   n: () => (/* binding */ readViewer),
/* harmony export */   qc: () => (/* binding */ isAdmin)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2857);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(362);


async function isAdmin(client, login) {
    const purpose = {
        to: `read the permission of ${login}`,
        needs: '"metadata: read", or push access if it is a personal one',
    };
    try {
        const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
        return (await client.get(purpose, '/collaborators/{login}/permission', { login }, schema)).permission === 'admin';
    }
    catch (error) {
        if ((0,_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .isFault */ .Zh)(error, 'missing'))
            return false;
        throw error;
    }
}
/** Lists the team, since asking about one member gives the same 404 for "not a member" and "not allowed to know". */
async function readTeam(client, team) {
    const path = `/orgs/${team.replace('/', '/teams/')}/members`;
    const needs = 'the organization permission "members: read"';
    try {
        const members = await client.list({ to: 'list its members', needs }, path, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })));
        return { members: members.map(({ login }) => login) };
    }
    catch (error) {
        if ((0,_faults_js__WEBPACK_IMPORTED_MODULE_0__/* .isFault */ .Zh)(error, 'missing', 'refused')) {
            return {
                unreadable: `check its name, and give the team-token input a token with ${needs} (read:org), which the default token never has`,
            };
        }
        if (error instanceof _faults_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_)
            return { unreadable: error.message.replace(/\.$/, '') };
        throw error;
    }
}
/** Whom a personal token speaks for. Undefined if GitHub will not say. */
async function readViewer(client) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }) });
    try {
        return (await client.query({ to: 'read who you are', needs: 'no permission' }, '{ viewer { login } }', {}, schema))
            .viewer.login;
    }
    catch (error) {
        if (error instanceof _faults_js__WEBPACK_IMPORTED_MODULE_0__/* .GitHubError */ .y_)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 6352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cr: () => (/* binding */ REVIEWS),
/* harmony export */   Es: () => (/* binding */ readPull)
/* harmony export */ });
/* unused harmony export LABELS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2857);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4377);
/* harmony import */ var _change_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1662);
/* harmony import */ var _change_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4607);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1987);
/* harmony import */ var _connections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4542);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(362);






const LABELS = {
    field: 'labels',
    selection: 'name',
    node: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).transform(({ name }) => name),
};
const COMMITS = {
    field: 'commits',
    selection: 'commit { oid message authors(first: 100) { nodes { user { login } } } }',
    node: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            oid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            authors: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ user: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullable() })) }),
        }),
    })
        .transform(({ commit: { oid, message, authors } }) => ({
        id: oid,
        message,
        authors: authors.nodes.flatMap(({ user }) => user?.login ?? []),
    })),
};
const STATES = {
    APPROVED: 'approved',
    CHANGES_REQUESTED: 'changes-requested',
    COMMENTED: 'commented',
    DISMISSED: 'dismissed',
};
const REVIEWS = {
    field: 'reviews',
    filter: `, states: [${Object.keys(STATES).join(', ')}]`,
    selection: `author ${_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1} editor ${_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1} lastEditedAt state body submittedAt commit { oid } authorCanPushToRepository viewerDidAuthor`,
    node: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        author: _connections_js__WEBPACK_IMPORTED_MODULE_2__/* .actorSchema */ .zH,
        editor: _connections_js__WEBPACK_IMPORTED_MODULE_2__/* .actorSchema */ .zH,
        lastEditedAt: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
        state: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['APPROVED', 'CHANGES_REQUESTED', 'COMMENTED', 'DISMISSED']),
        body: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
        submittedAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$(),
        commit: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullable(),
        authorCanPushToRepository: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
        viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    })
        .transform((review) => ({
        author: review.author,
        state: STATES[review.state],
        commit: review.commit?.oid,
        submittedAt: review.submittedAt,
        body: review.body,
        canPush: review.authorCanPushToRepository,
        // An editor who has since deleted their account is still someone else.
        editedByOther: review.lastEditedAt !== null && !(0,_change_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .sameLogin */ .Up)(review.editor, review.author),
        isOwn: review.viewerDidAuthor,
    })),
};
const count = zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().nonnegative();
const entry = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ object: _blobs_js__WEBPACK_IMPORTED_MODULE_1__/* .objectSchema */ .x0 }).nullable().optional();
const replySchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        defaultBranchRef: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }),
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            title: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            body: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            state: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            isDraft: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
            author: _connections_js__WEBPACK_IMPORTED_MODULE_2__/* .actorSchema */ .zH,
            additions: count,
            deletions: count,
            changedFiles: count,
            headRefName: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            headRefOid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1),
            baseRefName: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
            baseRef: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ target: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1), policy0: entry, policy1: entry }) }).nullable(),
            stack: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ baseRefName: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).nullish(),
            allCommits: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ totalCount: count }),
            labels: (0,_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .pageSchema */ .vD)(LABELS),
            commits: (0,_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .pageSchema */ .vD)(COMMITS),
            reviews: (0,_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .pageSchema */ .vD)(REVIEWS),
            timelineItems: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ createdAt: zod__WEBPACK_IMPORTED_MODULE_5__/* .datetime */ .w$() })) }),
        }),
    }),
});
function document(policyPaths, withStack) {
    const aliases = policyPaths.map((_, index) => `policy${index}`);
    return `query($owner: String!, $repo: String!, $number: Int!${aliases.map((alias) => `, $${alias}: String!`).join('')}) {
    repository(owner: $owner, name: $repo) {
      defaultBranchRef { name }
      pullRequest(number: $number) {
        title body state isDraft author ${_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1} additions deletions changedFiles headRefName headRefOid baseRefName
        baseRef { target { ... on Commit { oid ${aliases.map((alias) => `${alias}: file(path: $${alias}) { object ${_blobs_js__WEBPACK_IMPORTED_MODULE_1__/* .BLOB */ .we} }`).join(' ')} } } }
        ${withStack ? 'stack { baseRefName }' : ''}
        allCommits: commits(first: 1) { totalCount }
        ${[LABELS, COMMITS, REVIEWS].map((list) => (0,_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .selectPage */ .s0)(list)).join('\n')}
        timelineItems(last: 1, itemTypes: [BASE_REF_CHANGED_EVENT]) { nodes { ... on BaseRefChangedEvent { createdAt } } }
      }
    }
  }`;
}
function isAbsentPolicy({ type, path }) {
    return type === 'NOT_FOUND' && /^policy\d$/.test(String(path?.at(-1)));
}
async function readPull(client, number, policyPaths) {
    const paths = policyPaths.slice(0, 2);
    const variables = { number, ...Object.fromEntries(paths.map((path, index) => [`policy${index}`, path])) };
    const ask = (withStack) => client.query((0,_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .readingPull */ .y2)(client, number), document(paths, withStack), variables, replySchema, isAbsentPolicy);
    const { repository } = await ask(true).catch((error) => {
        // GitHub Enterprise Server lags, and one unknown field fails the whole query.
        if ((0,_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .isFault */ .Zh)(error, 'invalid') && /\bstack\b/.test(error.message))
            return ask(false);
        throw error;
    });
    const pull = repository.pullRequest;
    if (!pull.baseRef) {
        throw new _change_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J(`The base branch of pull request ${number}, ${pull.baseRefName}, is gone. Give it another base.`);
    }
    const { oid, policy0, policy1 } = pull.baseRef.target;
    const [labels, commits, reviews] = await Promise.all([
        (0,_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .readList */ .LD)(client, number, LABELS, pull.labels),
        (0,_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .readList */ .LD)(client, number, COMMITS, pull.commits),
        (0,_connections_js__WEBPACK_IMPORTED_MODULE_2__/* .readList */ .LD)(client, number, REVIEWS, pull.reviews),
    ]);
    return {
        title: pull.title,
        description: pull.body,
        author: pull.author,
        isOpen: pull.state === 'OPEN',
        isDraft: pull.isDraft,
        lines: pull.additions + pull.deletions,
        fileCount: pull.changedFiles,
        commitCount: pull.allCommits.totalCount,
        branch: pull.headRefName,
        head: pull.headRefOid,
        baseBranch: pull.baseRefName,
        baseTip: oid,
        target: pull.stack?.baseRefName ?? pull.baseRefName,
        defaultBranch: repository.defaultBranchRef.name,
        labels,
        commits,
        reviews,
        retargetedAt: pull.timelineItems.nodes[0]?.createdAt,
        // A null entry means that there is no such file. One that the reply lacks says nothing, and is asked for again.
        policies: paths.flatMap((path, index) => {
            const found = [policy0, policy1][index];
            return found === undefined ? [] : [[path, found?.object ?? null]];
        }),
    };
}


/***/ })

};
