export const id = 2340;
export const ids = [2340,3567];
export const modules = {

/***/ 81655:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AUDIT: () => (/* binding */ AUDIT)
});

// EXTERNAL MODULE: ./.build/src/forge/github/kind.js
var kind = __webpack_require__(20353);
// EXTERNAL MODULE: ./.build/src/forge/github/merged/history.js + 2 modules
var merged_history = __webpack_require__(12666);
// EXTERNAL MODULE: ./.build/src/forge/github/session.js
var session = __webpack_require__(3567);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/cli/forge.js
var forge = __webpack_require__(17837);
// EXTERNAL MODULE: ./.build/src/cli/local-policy.js
var local_policy = __webpack_require__(14500);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(13633);
// EXTERNAL MODULE: ./.build/src/cli/subcommand.js
var subcommand = __webpack_require__(63835);
// EXTERNAL MODULE: ./.build/src/forge/github/merged/pull-request.js
var pull_request = __webpack_require__(49237);
// EXTERNAL MODULE: ./.build/src/gate/approvals/reviews.js
var reviews = __webpack_require__(309);
// EXTERNAL MODULE: ./.build/src/load/evaluate.js + 6 modules
var evaluate = __webpack_require__(81088);
// EXTERNAL MODULE: ./.build/src/publish/publish.js + 2 modules
var publish = __webpack_require__(81406);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(13057);
// EXTERNAL MODULE: ./.build/src/render/wording/verdict.js
var verdict = __webpack_require__(76242);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(71704);
// EXTERNAL MODULE: ./.build/src/cli/backtest/reverts.js
var backtest_reverts = __webpack_require__(56735);
;// CONCATENATED MODULE: ./.build/src/cli/audit/routes.js

const ROUTES = ['waived', 'screened', 'credited', 'agents', 'people', 'overridden', 'unreviewed'];
/** Returns undefined if the verdict is an error. */
function routeOf({ verdict, override, seats }) {
    if (verdict === 'error')
        return undefined;
    if (verdict !== 'pass')
        return 'unreviewed';
    if (override)
        return 'overridden';
    if (seats.length === 0)
        return 'waived';
    if (seats.some(({ filledBy }) => filledBy?.kind === 'credit'))
        return 'credited';
    if (seats.some(({ filledBy }) => filledBy?.kind === 'approval' && !(0,logins/* isBot */.w)(filledBy.name)))
        return 'people';
    return seats.every(({ lens }) => lens === 'risk') ? 'screened' : 'agents';
}
function countRoutes(merges) {
    return Object.fromEntries(ROUTES.map((route) => {
        const ofRoute = merges.filter((merge) => merge.route === route);
        return [route, { merged: ofRoute.length, reverted: ofRoute.filter(({ reverted }) => reverted).length }];
    }));
}

;// CONCATENATED MODULE: ./.build/src/cli/audit/audit.js











const LIMITS = [
    'Team membership, who can push and who is an admin are as they are today. GitHub keeps no history of them.',
    'A shared policy at a branch or tag of another repository is read as it is today, and so are descriptions and the policy that a branch without one takes from the default branch.',
    "The workflow's policy and policy-file inputs are not seen. Without a policy file or --policy, the defaults apply.",
    "Objections are not seen, since GitHub does not say when a thread was resolved. Nor is a bot's result that it replaced after the merge.",
    'A report that was handed to a run and not recorded is not seen, nor is a commit pushed without a pull request.',
];
function asLoggedChange({ number, title, mergeCommit = `#${number}` }, change) {
    const merged = (change?.commits ?? []).map(({ id = '', message }) => ({ id, message }));
    return { id: mergeCommit, title, message: `${title} (#${number})\n\n${change?.description ?? ''}\n`, merged };
}
function outcomeOf({ verdict, override }) {
    if (verdict === 'error')
        return 'error';
    if (verdict !== 'pass')
        return 'unreviewed';
    return override ? 'overridden' : 'passed';
}
function asAudited(merge, { result, input, snapshot }) {
    const { change, plan, gate, policy, warnings } = result;
    const { seats, missing, override, ignored, credited } = gate;
    const writersAmong = (reviews) => (0,lists/* unique */.Am)(reviews.flatMap(({ author, canPush }) => (author && canPush && !(0,logins/* isBot */.w)(author) ? author : []))).filter((login) => !(0,logins/* sameLogin */.U)(login, change.author));
    const approvals = (0,reviews/* readPeopleHistory */.u)(change, input.evidence).approved.map(({ review }) => review);
    return {
        ...merge,
        title: change.title,
        outcome: outcomeOf(gate),
        route: routeOf(gate),
        reason: gate.error ?? (0,verdict/* headline */.Pl)(result, format/* PLAIN */.tZ),
        tier: plan.tier,
        lines: plan.lines,
        files: plan.files,
        approvedBy: writersAmong(approvals),
        reviewedAfterMergeBy: writersAmong(snapshot.reviewsAfterMerge ?? []).filter((login) => login !== override?.by),
        seats,
        missing,
        override,
        ignored,
        credited,
        head: change.headCommit,
        baseCommit: change.baseCommit,
        policy,
        warnings,
    };
}
async function evaluateBatch(history, merges, choice) {
    const evaluateOne = async ([merge, source]) => {
        try {
            const evaluation = await (0,evaluate/* evaluateChange */.q)(source, choice);
            const { result, originals } = evaluation;
            // The credit that could not be read might have made it pass, so report an error rather than "unreviewed".
            if (originals?.failure && result.gate.verdict === 'waiting')
                throw new util_error/* ReviewTierError */.J4(originals.failure);
            return [{ audited: asAudited(merge, evaluation), logged: asLoggedChange(merge, result.change) }];
        }
        catch (error) {
            // A batch shares its queries, so another pull request or the query's size may be the cause. Retry this one alone.
            const mayWorkAlone = merges.length > 1 && (0,util_error/* hasCode */.up)(error, 'unavailable', 'not-found', 'forbidden', 'rejected');
            if (mayWorkAlone)
                return evaluateBatch(history, [merge], choice);
            const reason = (0,publish.failureOf)(error).gate.error;
            return [{ audited: { ...merge, outcome: 'error', reason, warnings: [] }, logged: asLoggedChange(merge) }];
        }
    };
    const sources = await history.open(merges);
    return (await Promise.all([...sources].map(evaluateOne))).flat();
}
/** Stops at the first pull request whose error may be due to an exhausted rate limit or an outage. */
async function evaluateInOrder(history, merges, options) {
    const done = [];
    // An interrupted batch is lost, so batches start small. The audit then progresses even with few requests left.
    for (let size = 1; done.length < merges.length; size = Math.min(2 * size, pull_request/* MAX_MERGES_PER_QUERY */._)) {
        options.progress?.('Evaluating merged pull requests', done.length, merges.length);
        for (const evaluation of await evaluateBatch(history, merges.slice(done.length, done.length + size), options)) {
            if (history.stoppedBy && evaluation.audited.outcome === 'error')
                return done;
            done.push(evaluation);
        }
    }
    return done;
}
/** Throws only if the merged pull requests cannot be listed. */
async function audit(history, options) {
    const merges = await history.list(options);
    const evaluations = await evaluateInOrder(history, merges, options);
    const reverts = (0,backtest_reverts/* findReverts */.j)(evaluations.map(({ logged }) => logged));
    const pullRequests = evaluations.map(({ audited, logged }) => ({ ...audited, reverted: reverts.has(logged.id) }));
    const summary = { passed: 0, overridden: 0, unreviewed: 0, error: 0 };
    for (const { outcome } of pullRequests)
        summary[outcome]++;
    const next = merges[pullRequests.length];
    const remaining = merges.length - pullRequests.length;
    const { repository, stoppedBy } = history;
    return {
        schemaVersion: 1,
        repository,
        since: options.since.toISOString(),
        base: options.base,
        summary,
        routes: countRoutes(pullRequests),
        pullRequests,
        cutShort: next && stoppedBy && { reason: stoppedBy.message, remaining, resumeSince: next.mergedAt },
        limits: LIMITS,
    };
}

// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(96789);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(95312);
// EXTERNAL MODULE: ./.build/src/render/wording/people.js
var people = __webpack_require__(51696);
;// CONCATENATED MODULE: ./.build/src/cli/audit/text.js
// Renders an audit as a table for a terminal, or as CSV.







const MAX_CELL_LENGTH = 60;
const STYLES = { passed: 'green', overridden: 'yellow', unreviewed: 'red', error: 'red' };
/** Names every code owner who approved. Unlike the summary, an audit must be complete. */
function accountList(logins) {
    return (0,util_text/* formatList */.ki)(logins.map((login) => (0,people/* formatLogin */.vy)(login, format/* PLAIN */.tZ)), 'and');
}
function whoFilled(lens, { kind, name, others = [] }) {
    if (kind === 'credit')
        return `credited from ${name}`;
    if (kind === 'report')
        return `${lens === 'risk' ? 'screened' : 'report'} by ${format/* PLAIN */.tZ.text(name)}`;
    return `approved by ${accountList([name, ...others])}`;
}
function filledLenses({ seats = [] }) {
    return seats.flatMap(({ lens, filledBy }) => (filledBy ? `${lens}: ${whoFilled(lens, filledBy)}` : [])).join(', ');
}
/** The title comes last, so that wide characters in it cannot misalign other columns. */
const TABLE_COLUMNS = {
    Number: ({ number }) => `#${number}`,
    Merged: ({ mergedAt }) => mergedAt.slice(0, 10),
    Into: ({ base }) => base,
    Tier: ({ tier }) => tier,
    Outcome: ({ outcome, route }) => (route === 'credited' || route === 'screened' ? route : outcome),
    Title: ({ title }) => title,
};
function waivedLine({ lines = 0, files = 0, approvedBy = [] }) {
    const approved = approvedBy.length > 0 ? `, and was approved by ${accountList(approvedBy)}` : '';
    return `Needed no review, with ${(0,util_text/* plural */.LS)(lines, 'line')} in ${(0,util_text/* plural */.LS)(files, 'file')}${approved}.`;
}
function followUpLine({ reviewedAfterMergeBy: logins = [] }) {
    return logins.length > 0
        ? `Reviewed after the merge by ${accountList(logins)}.`
        : 'Nobody else has reviewed it since the merge.';
}
function linesUnderRow(merge) {
    const { outcome, reason, override, mergedBy, ignored = [], warnings } = merge;
    const merger = mergedBy === undefined ? '' : ` by ${(0,people/* formatLogin */.vy)(mergedBy, format/* PLAIN */.tZ)}`;
    const isUnreviewed = outcome === 'unreviewed';
    return (0,lists/* present */.Eb)([
        ...(outcome === 'error' ? (0,plain/* linesOf */.Dx)(`Could not be evaluated: ${reason}`) : []),
        outcome === 'overridden' && override && `Overridden by ${(0,people/* formatLogin */.vy)(override.by, format/* PLAIN */.tZ)}: ${override.reason}`,
        isUnreviewed && `Merged${merger} without its reviews. ${reason}.`,
        (isUnreviewed || outcome === 'overridden') && followUpLine(merge),
        merge.route === 'waived' && waivedLine(merge),
        filledLenses(merge),
        merge.reverted && 'It was reverted later.',
        ...(isUnreviewed ? ignored.map((entry) => `Not counted: ${(0,verdict/* ignoredLine */.DK)(entry, format/* PLAIN */.tZ)}`) : []),
        ...warnings.map((warning) => `Warning: ${warning}`),
    ]);
}
function table(merges, paint) {
    const columns = Object.entries(TABLE_COLUMNS).map(([heading, read]) => {
        const cellOf = (merge) => (0,plain/* oneLine */.TN)((0,util_text/* clip */.$Q)(read(merge) ?? '', MAX_CELL_LENGTH));
        const width = merges.reduce((widest, merge) => Math.max(widest, cellOf(merge).length), heading.length);
        return { heading, cellOf, width };
    });
    const line = (cells) => cells.join('  ').trimEnd();
    const rows = merges.flatMap((merge) => {
        const cells = columns.map(({ heading, cellOf, width }) => {
            const cell = cellOf(merge).padEnd(width);
            return heading === 'Outcome' ? paint(STYLES[merge.outcome], cell) : cell;
        });
        return [line(cells), ...linesUnderRow(merge).map((detail) => `    ${paint('dim', (0,plain/* oneLine */.TN)(detail))}`)];
    });
    return [paint('bold', line(columns.map(({ heading, width }) => heading.padEnd(width)))), ...rows];
}
function totals({ passed, overridden, unreviewed, error }) {
    const parts = (0,lists/* present */.Eb)([
        `${(0,util_text/* formatNumber */.ZV)(passed)} passed`,
        `${(0,util_text/* formatNumber */.ZV)(overridden)} overridden`,
        `${(0,util_text/* formatNumber */.ZV)(unreviewed)} merged without ${unreviewed === 1 ? 'its' : 'their'} reviews`,
        error > 0 && `${(0,util_text/* formatNumber */.ZV)(error)} could not be evaluated`,
    ]);
    return `${(0,util_text/* formatList */.ki)(parts, 'and')}.`;
}
const ROUTE_NAMES = { agents: 'reviewed by agents', people: 'reviewed by people' };
function routeTable(routes, paint) {
    const line = (route, merged, reverted) => `${route.padEnd(18)}  ${merged.padStart(6)}  ${reverted.padStart(8)}`;
    const taken = Object.entries(routes).filter(([, { merged }]) => merged > 0);
    const rows = taken.map(([route, { merged, reverted }]) => line(ROUTE_NAMES[route] ?? route, (0,util_text/* formatNumber */.ZV)(merged), (0,util_text/* formatNumber */.ZV)(reverted)));
    return [paint('bold', line('Route', 'Merged', 'Reverted')), ...rows];
}
/** `policyName` is the `--policy` file, if one was used instead of the policy at the time of each merge. */
function auditText(audit, policyName, paint) {
    const { repository, base, since, pullRequests, summary, routes, cutShort, limits } = audit;
    const count = pullRequests.length + (cutShort?.remaining ?? 0);
    const range = `merged ${base === undefined ? 'in' : `into ${(0,plain/* oneLine */.TN)(base)} of`} ${repository} since ${since.slice(0, 10)}`;
    if (count === 0)
        return `No pull request was ${range}.`;
    const policy = policyName === undefined ? 'the policy of its day' : (0,plain/* oneLine */.TN)(policyName);
    const sections = [
        [paint('bold', `${(0,util_text/* plural */.LS)(count, 'pull request')} ${range}, each under ${policy}`)],
        table(pullRequests, paint),
        (0,lists/* present */.Eb)([totals(summary), cutShort && `The audit was cut short, with ${(0,util_text/* formatNumber */.ZV)(cutShort.remaining)} to go.`]),
        routeTable(routes, paint),
        limits.map((limit) => paint('dim', limit)),
    ];
    return sections.map((lines) => lines.join('\n')).join('\n\n');
}
function cutShortMessage({ reason, remaining, resumeSince }, done) {
    const progress = `The audit was cut short after ${(0,util_text/* formatNumber */.ZV)(done)} of ${(0,util_text/* plural */.LS)(done + remaining, 'pull request')}.`;
    return `${progress} ${reason}\nTo go on from there, run the same command with --since ${resumeSince}`;
}
const CSV_COLUMNS = {
    number: ({ number }) => String(number),
    title: ({ title }) => title,
    url: ({ url }) => url,
    author: ({ author }) => author,
    base: ({ base }) => base,
    merged_at: ({ mergedAt }) => mergedAt,
    merged_by: ({ mergedBy }) => mergedBy,
    tier: ({ tier }) => tier,
    outcome: ({ outcome }) => outcome,
    reason: ({ reason }) => reason,
    filled: filledLenses,
    missing: ({ missing }) => missing?.join(', '),
    override_by: ({ override }) => override?.by,
    override_reason: ({ override }) => override?.reason,
    head: ({ head }) => head,
    policy_digest: ({ policy }) => policy?.digest,
    warnings: ({ warnings }) => warnings.join(' '),
    route: ({ route }) => route,
    credited: ({ credited }) => credited?.map(({ number }) => `#${number}`).join(' '),
    reverted: ({ reverted }) => String(reverted),
    lines: ({ lines }) => lines?.toString(),
    files: ({ files }) => files?.toString(),
    approved_by: ({ approvedBy }) => approvedBy?.join(' '),
    reviewed_after_merge_by: ({ reviewedAfterMergeBy }) => reviewedAfterMergeBy?.join(' '),
};
function auditCsv({ pullRequests }) {
    // Trim first: csv-stringify detects a formula only at the first character, but a spreadsheet may skip white space.
    const asCell = (text = '') => (0,plain/* oneLine */.TN)(text.trim());
    const rows = pullRequests.map((merge) => Object.values(CSV_COLUMNS).map((read) => asCell(read(merge))));
    return (0,sync/* stringify */.A)([Object.keys(CSV_COLUMNS), ...rows], { escape_formulas: true, quoted_match: ';' });
}

;// CONCATENATED MODULE: ./.build/src/cli/audit/command.js
// `review-tier audit` lists merged pull requests, and whether each had its required reviews.











async function openHistory() {
    const place = await (0,forge/* ownPlace */.yd)();
    if (place.forge === kind/* GITHUB */.U)
        return new merged_history/* MergedPullReader */.Z(await (0,session.connectAsUser)(place));
    throw new util_error/* ReviewTierError */.J4(`audit works on GitHub only. On ${place.forge.traits.name}, "review-tier backtest" replays a policy on history.`);
}
const AUDIT = {
    declare(command) {
        command
            .summary('list merged pull requests, and whether each had its reviews')
            .description('Lists the merged pull requests of a GitHub repository, each evaluated on the reviews given before its merge and the ' +
            "policy of its day. The repository is GITHUB_REPOSITORY or origin's, read with GITHUB_TOKEN, GH_TOKEN or gh auth token.\n\n" +
            'Exits 1 if any was merged without its reviews, and 2 if any could not be evaluated or the audit was cut short.')
            .option('--since <date>', 'those merged from this date on: 2025-01-31, or "6 months ago"', '30 days ago')
            .option('--base <branch>', 'only those merged into this branch (default: any)')
            .option('--policy <file>', "this policy in place of each day's own, to see what it would have held")
            .option('--json', 'print JSON in place of the table')
            .option('--csv', 'print CSV in place of the table');
    },
    async run(_operands, flags) {
        if (flags.json && flags.csv)
            throw new util_error/* ReviewTierError */.J4('Give --json or --csv, not both.');
        if (flags.base === '')
            throw new util_error/* ReviewTierError */.J4('--base takes the name of a branch, but got none.');
        const since = (0,subcommand/* readSince */.$)(flags.since);
        const policy = await (0,local_policy/* readPolicyFlag */.fT)(flags.policy);
        const history = await openHistory();
        const result = await (0,output/* withProgress */.E0)((progress) => audit(history, { since, base: flags.base, policy, progress }));
        if (flags.json)
            (0,output/* printJson */.Q2)(result);
        else if (flags.csv)
            (0,output/* print */.yy)(auditCsv(result));
        else
            (0,output/* print */.yy)(auditText(result, flags.policy, output/* paint */.nI));
        // CSV has no place for the audit's limits, so they go to standard error.
        if (flags.csv)
            result.limits.forEach(output/* printToStderr */.jt);
        const { cutShort, pullRequests, summary } = result;
        if (cutShort)
            throw new util_error/* ReviewTierError */.J4(cutShortMessage(cutShort, pullRequests.length));
        if (summary.error > 0) {
            throw new util_error/* ReviewTierError */.J4(`${(0,util_text/* plural */.LS)(summary.error, 'pull request')} could not be evaluated. The list says why.`);
        }
        return summary.unreviewed === 0;
    },
};


/***/ }),

/***/ 56735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ findReverts)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _gate_credit_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45619);
// Finds the changes that were later reverted, from the messages that git and the forges write for a revert.


const REVERTED_TITLE = /^revert:? "(.+)"/i;
const OWN_NUMBER = /^Merge pull request #(\d+)|\(#(\d+)\)$|^See merge request \S*!(\d+)$/;
/** Returns the names by which a revert can refer to a change: short commit ids, its number and its title. */
function namesOf(change) {
    const lines = [(0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(change), change.message.slice(change.message.lastIndexOf('\n') + 1)];
    const numbers = lines.flatMap((line) => OWN_NUMBER.exec(line)?.slice(1).filter(Boolean) ?? []);
    const ids = [change, ...change.merged].map(({ id }) => (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB)(id));
    return [...ids, ...numbers.map((number) => `#${number}`), change.title];
}
function namesRevertedBy(change) {
    const messages = [change, ...change.merged].map(({ message }) => message).join('\n');
    const { numbers, commits } = (0,_gate_credit_references_js__WEBPACK_IMPORTED_MODULE_1__/* .revertedIn */ .rr)(messages);
    return [
        ...commits.map(_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB),
        ...numbers.map((number) => `#${number}`),
        ...(REVERTED_TITLE.exec(change.title)?.slice(1) ?? []),
    ];
}
/** Maps the id of each reverted change to that of the first change that reverted it. `history` is oldest first. */
function findReverts(history) {
    const idByName = new Map();
    const reverts = new Map();
    for (const change of history) {
        for (const name of namesRevertedBy(change)) {
            const id = idByName.get(name);
            if (id !== undefined && !reverts.has(id))
                reverts.set(id, change.id);
        }
        for (const name of namesOf(change))
            idByName.set(name, change.id);
    }
    return reverts;
}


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


/***/ }),

/***/ 2662:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GD: () => (/* binding */ findPullRequestsAt),
/* harmony export */   JV: () => (/* binding */ findPullRequests),
/* harmony export */   oh: () => (/* binding */ listOpenPullRequests)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71704);
/* harmony import */ var _pagination_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70787);
// Lists open pull requests, for events that name none and for runs that evaluate several.




/** Returns them oldest first. `branch` and `base` keep only those from that branch, or into that one. */
function readOpen(client, purpose, list, filter) {
    const document = `query($owner: String!, $repo: String!, $branch: String, $base: String, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(states: [OPEN], headRefName: $branch, baseRefName: $base, first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { ${list.selection} }
      }
    }
  }`;
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequests: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_1__/* .pageSchema */ .vD)(list) }) });
    return (0,_pagination_js__WEBPACK_IMPORTED_MODULE_1__/* .readAllPages */ .s$)(async (after) => {
        const { repository } = await client.query(purpose, { document, variables: { ...filter, after }, schema });
        return repository.pullRequests;
    });
}
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ contexts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) });
const WITH_STATUSES = {
    selection: 'number commits(last: 1) { nodes { commit { status { contexts { context state } } } } }',
    node: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        commits: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ status: statusSchema.nullable() }) })) }),
    }),
};
/** Lists the open pull requests, newest first. With `base`, lists only those whose base is that branch. */
async function listOpenPullRequests(client, base) {
    const purpose = { to: 'list the open pull requests', needs: '"pull-requests: read" and "statuses: read"' };
    const pulls = await readOpen(client, purpose, WITH_STATUSES, { base });
    return pulls.toReversed().map(({ number, commits }) => {
        const statuses = commits.nodes[0]?.commit.status?.contexts ?? [];
        return { number, passedStatuses: statuses.filter(({ state }) => state === 'SUCCESS').map(({ context }) => context) };
    });
}
const WITH_HEADS = {
    selection: 'number headRefOid headRepositoryOwner { login }',
    node: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
        headRefOid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        headRepositoryOwner: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable(),
    }),
};
/** Finds the open pull requests from a branch. For a fork, events have no number and commits cannot be searched. */
async function findPullRequests(client, { branch, commit, owner }) {
    const purpose = { to: `find the pull request from ${branch}`, needs: '"pull-requests: read"' };
    const candidates = await readOpen(client, purpose, WITH_HEADS, { branch });
    const atCommit = candidates.filter(({ headRefOid }) => headRefOid === commit);
    const ofOwner = candidates.filter(({ headRepositoryOwner }) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .sameLogin */ .U)(headRepositoryOwner?.login, owner));
    const found = atCommit.length > 0 ? atCommit : ofOwner;
    if (found.length > 0)
        return found.map(({ number }) => number);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`No open pull request comes from ${branch}. If it is closed, nothing is needed. Otherwise set the pull-request input.`, { code: 'not-found' });
}
/** Finds the open pull requests whose head is a commit. An event about a fork's commit does not even name its branch. */
async function findPullRequestsAt(client, commit) {
    const purpose = { to: `find the pull request at ${commit}`, needs: '"pull-requests: read"' };
    const candidates = await readOpen(client, purpose, WITH_HEADS, {});
    return candidates.filter(({ headRefOid }) => headRefOid === commit).map(({ number }) => number);
}


/***/ }),

/***/ 3567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connectAsUser: () => (/* binding */ connectAsUser),
/* harmony export */   openSession: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11803);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62440);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95726);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41075);
/* harmony import */ var _open_pull_requests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2662);
/* harmony import */ var _shared_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31981);
// Connects to GitHub with the user's own token, for the command line.









async function findToken(apiUrl = _client_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_API_URL */ .rK) {
    const given = process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
    if (given)
        return given.trim();
    const host = (0,_address_js__WEBPACK_IMPORTED_MODULE_8__/* .parseAddress */ .o)(apiUrl)?.site.replace(/^https?:\/\/(api\.)?/, '') ?? apiUrl;
    const { stdout } = await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('gh', ['auth', 'token', '--hostname', host]).catch(() => ({
        stdout: '',
    }));
    if (stdout.trim())
        return stdout.trim();
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4('Reading from GitHub takes a token. Set GITHUB_TOKEN or GH_TOKEN, or run gh auth login.');
}
/** The API's address comes only from the user's settings, so that a link or a remote cannot redirect the token. */
async function connectAsUser({ repository }) {
    const apiUrl = process.env.GITHUB_API_URL || undefined;
    const graphqlUrl = apiUrl && process.env.GITHUB_GRAPHQL_URL;
    const connection = { token: await findToken(apiUrl), repository, apiUrl, graphqlUrl };
    (0,_open_js__WEBPACK_IMPORTED_MODULE_5__/* .checkConnection */ .j)(connection);
    return connection;
}
async function openSession(place) {
    const connection = await connectAsUser(place);
    return {
        openChange: (number) => new _forge_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHubForge */ .R({ ...connection, number }),
        readSharedFile: (file) => (0,_shared_file_js__WEBPACK_IMPORTED_MODULE_7__/* .readSharedFile */ .Q)(new _client_js__WEBPACK_IMPORTED_MODULE_3__/* .Client */ .Kj(connection), file),
        findOpenChanges: (head) => (0,_open_pull_requests_js__WEBPACK_IMPORTED_MODULE_6__/* .findPullRequests */ .JV)(new _client_js__WEBPACK_IMPORTED_MODULE_3__/* .Client */ .Kj(connection), head),
        readProtection: async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(8013), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(9852), __webpack_require__.e(4832)]).then(__webpack_require__.bind(__webpack_require__, 84832))).readProtection(new _client_js__WEBPACK_IMPORTED_MODULE_3__/* .Client */ .Kj(connection), place.server),
    };
}


/***/ }),

/***/ 36787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ LOCAL_TRAITS)
/* harmony export */ });
/* harmony import */ var _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38864);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);


/** Nothing is posted for a local change. The size limits only keep its summary small enough to paste into a forge. */
const LOCAL_TRAITS = {
    name: 'git',
    changeNoun: 'change',
    commandPlace: 'a review of its pull request',
    policyPaths: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FORGES */ .tu.flatMap(({ traits }) => traits.policyPaths)),
    largestSummary: 900_000,
    largestComment: 65_000,
    mostInlineComments: 0,
    suggestionTag: '',
    maxConcurrentRequests: 8,
};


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
