export const id = 570;
export const ids = [570];
export const modules = {

/***/ 1655:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AUDIT: () => (/* binding */ AUDIT)
});

// EXTERNAL MODULE: ./.build/src/forge/github/kind.js
var kind = __webpack_require__(353);
// EXTERNAL MODULE: ./.build/src/forge/github/merged/history.js + 2 modules
var merged_history = __webpack_require__(2666);
// EXTERNAL MODULE: ./.build/src/forge/github/session.js + 8 modules
var session = __webpack_require__(9265);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/cli/forge.js
var forge = __webpack_require__(7837);
// EXTERNAL MODULE: ./.build/src/cli/local-policy.js
var local_policy = __webpack_require__(4500);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
// EXTERNAL MODULE: ./.build/src/cli/subcommand.js
var subcommand = __webpack_require__(3835);
// EXTERNAL MODULE: ./.build/src/forge/github/merged/pull-request.js
var pull_request = __webpack_require__(9237);
// EXTERNAL MODULE: ./.build/src/gate/approvals/reviews.js
var reviews = __webpack_require__(309);
// EXTERNAL MODULE: ./.build/src/load/evaluate.js + 5 modules
var evaluate = __webpack_require__(8367);
// EXTERNAL MODULE: ./.build/src/publish/publish.js + 4 modules
var publish = __webpack_require__(6738);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(3057);
// EXTERNAL MODULE: ./.build/src/render/wording/verdict.js
var verdict = __webpack_require__(6242);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(1704);
// EXTERNAL MODULE: ./.build/src/cli/backtest/reverts.js
var backtest_reverts = __webpack_require__(6735);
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
            const reason = (0,publish/* failureOf */.g5)(error).gate.error;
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
var sync = __webpack_require__(6789);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
// EXTERNAL MODULE: ./.build/src/render/wording/people.js
var people = __webpack_require__(1696);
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

/***/ 6735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ findReverts)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2883);
/* harmony import */ var _gate_credit_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5619);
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

/***/ 5861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ linkToChangedFile),
/* harmony export */   Zd: () => (/* binding */ linkToTargetFile),
/* harmony export */   zR: () => (/* binding */ linkToChanges)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
// Builds links from the templates in the forge's traits. Each function returns undefined if there is no such page.

function fill(template, { change }, parts) {
    const { url } = change;
    if (template === undefined || url === undefined)
        return undefined;
    return new URL(template.replace(/\{(\w+)\}/g, (_, name) => (name === 'url' ? url : (parts[name] ?? '')))).href;
}
/** `encodeURIComponent` throws on a lone surrogate, so a round trip through a buffer replaces those first. */
function encodePath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
/** Links to the changes between a commit and the head. */
function linkToChanges(from, result) {
    const { headCommit: to, commits } = result.change;
    const { inHistory, rewritten } = result.terms.links ?? {};
    if (to === undefined)
        return undefined;
    const template = commits.some(({ id }) => id === from) ? inHistory : rewritten;
    return fill(template, result, { from: encodePath(from), to: encodePath(to) });
}
function linkToChangedFile(path, { line, removed }, result) {
    const { changedFile, changedLine, removedLine } = result.terms.links ?? {};
    const toLine = line === undefined ? undefined : removed ? removedLine : changedLine;
    const hashOf = (algorithm) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm).update(path).digest('hex');
    return fill(toLine ?? changedFile, result, { sha1: hashOf('sha1'), sha256: hashOf('sha256'), line: String(line) });
}
/** Links to the file on the branch, not at a commit, so that a comment is not edited whenever the branch moves. */
function linkToTargetFile(path, result) {
    const branch = result.policy.fromDefaultBranch ? 'HEAD' : (result.change.base ?? 'HEAD');
    return fill(result.terms.links?.fileOnBranch, result, { branch: encodePath(branch), path: encodePath(path) });
}


/***/ }),

/***/ 845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   As: () => (/* binding */ riskGrid),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   PK: () => (/* binding */ findingsHeading),
/* harmony export */   We: () => (/* binding */ reportNotes),
/* harmony export */   Wm: () => (/* binding */ reviewerLine),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   ZG: () => (/* binding */ GRID_COLUMNS),
/* harmony export */   xi: () => (/* binding */ findingFacts)
/* harmony export */ });
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(215);
/* harmony import */ var _gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3943);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4633);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1696);







/** The name of each band of scores, with the lowest score in the band. */
const SCORE_NAMES = [
    [95, 'excellent'],
    [90, 'fit to merge'],
    [80, 'fit to commit'],
];
const MAX_DECISIONS = 10;
const GRID_COLUMNS = ['', ..._agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map((level) => `${level} probability`)];
function findingsHeading({ score, verdict }) {
    if (score === null)
        return 'Findings';
    const praise = SCORE_NAMES.find(([least]) => score >= least)?.[1];
    if (praise && verdict !== 'pass')
        return `Findings: score ${score} so far`;
    return `Findings: score ${score} (${praise ?? 'needs work'})`;
}
/** As in "Introduced: 1 critical, 2 minor. Pre-existing: 1 major." */
function tally(findings) {
    const byOrigin = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .ORIGINS */ .o9.flatMap((origin) => {
        const counts = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.flatMap((severity) => {
            const { length } = findings.filter((one) => (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(one) && one.origin === origin && one.severity === severity);
            return length > 0 ? [`${length} ${severity}`] : [];
        });
        return counts.length > 0 ? [`${origin.charAt(0).toUpperCase()}${origin.slice(1)}: ${counts.join(', ')}.`] : [];
    });
    const setAside = findings.filter((finding) => !(0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding)).length;
    return [...byOrigin, ...(setAside > 0 ? [`Set aside: ${setAside}.`] : [])].join(' ') || 'No findings.';
}
function placeOf({ path, line, endLine, side }, format) {
    if (path === undefined)
        return '';
    const lines = line ? `:${line}${endLine ? `-${endLine}` : ''}` : '';
    return format.code(path + lines) + (side === 'old' ? ' (old)' : '');
}
function statusOf({ blocking, refuted, overruled, counted }) {
    if (refuted)
        return 'refuted';
    if (overruled)
        return 'overruled';
    if (blocking)
        return 'blocks';
    return counted ? undefined : 'advice';
}
/** As in "major (pre-existing, advice)". */
function labelOf(finding) {
    const remarks = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([finding.origin !== 'introduced' && finding.origin, statusOf(finding)]);
    return remarks.length > 0 ? `${finding.severity} (${remarks.join(', ')})` : finding.severity;
}
/** Says who reported a finding, with any details of their report that the merged finding's heading lacks. */
function reviewerLine(reported, finding, format) {
    const { lens, reviewer, severity, title, category, impact, probability } = reported;
    const place = placeOf(reported, format);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        `From ${format.code(lens)}${reviewer ? ` by ${format.text(reviewer)}` : ''}`,
        severity !== finding.severity && severity,
        title !== finding.title && format.text(title),
        place !== placeOf(finding, format) && place,
        category && format.text(category, 60),
        impact && probability && `${impact} impact, ${probability} probability`,
    ]).join(' \u00b7 ');
}
/** Lists a finding's location, id and reporter, and whether it was corrected, lowered, refuted or overruled. */
function findingFacts(finding, format) {
    const { id, evidence, originalSeverity, outsideChange, reportedEarlier, corrected, refuted, overruled } = finding;
    const [only] = evidence.length === 1 ? evidence : [];
    const contexts = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(evidence.flatMap(({ context }) => context ?? [])).join(', ');
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        placeOf(finding, format),
        `id ${format.code(id)}`,
        only ? reviewerLine(only, finding, format) : `Merged from ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(evidence.length, 'finding')}.`,
        reportedEarlier && 'An earlier review found it too.',
        corrected
            ? `Corrected from ${originalSeverity ?? ''} by ${format.text(corrected.by)}. ${format.text(corrected.reason, 2000)}`
            : originalSeverity && `Lowered from ${originalSeverity} by commit context (${contexts}).`,
        outsideChange && 'Its place is outside the diff, not part of the change.',
        refuted && `Refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason, 2000)}`,
        overruled && `Overruled by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLogin */ .vy)(overruled.by, format)}: ${format.text(overruled.reason)}`,
    ]);
}
/** Returns a table of finding numbers by impact (rows, highest first) and probability. Empty if no finding has both. */
function riskGrid(findings) {
    const rated = findings.flatMap((finding, index) => {
        const rating = (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding) && finding.evidence.find(({ impact, probability }) => impact && probability);
        return rating ? [{ ...rating, number: index + 1 }] : [];
    });
    const cell = (impact, probability) => {
        const inCell = rated.filter((one) => one.impact === impact && one.probability === probability);
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(inCell, 8, ({ number }) => String(number)).join(', ');
    };
    if (rated.length === 0)
        return [];
    return _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.toReversed().map((impact) => [
        `${impact} impact`,
        ..._agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map((probability) => cell(impact, probability)),
    ]);
}
/** Lists the `spec` reviewer's open questions. Only a person can settle them, so even a pass does not approve them. */
function openDecisionLines({ gate }, format) {
    const open = gate.findings.filter((finding) => (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding) && finding.evidence.some(({ lens, severity }) => lens === 'spec' && severity === 'question'));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(open, MAX_DECISIONS, ({ title }) => `Not approved, and for a person to decide: "${format.text(title)}".`);
}
/** Returns notes on what the reports leave unresolved, and what to do about it. */
function reportNotes(result, format) {
    const { gate, settings } = result;
    const lensesWhere = (test) => (0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .lensList */ .T1)((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(gate.reports.filter(test).map(({ lens }) => lens)), format);
    const unfinished = lensesWhere(({ status }) => status === 'incomplete');
    const unlisted = lensesWhere(({ lens }) => !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentLens */ .g0)(settings, lens));
    const wantsVerifier = (0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .letsAgentsReview */ .Rk)(result) && gate.dispatch.includes('verify');
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        ...openDecisionLines(result, format),
        unfinished && `The reviewer of ${unfinished} could not finish, and an incomplete report fills nothing.`,
        unlisted &&
            `Reports for ${unlisted} are advice. To make them count, list the lens under ${format.code('reports.lenses')} in the policy.`,
        wantsVerifier && `A second opinion is advised and there is none yet: dispatch the ${format.code('verify')} lens.`,
    ]);
}


/***/ }),

/***/ 1696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jn: () => (/* binding */ seatsForNobody),
/* harmony export */   Rk: () => (/* binding */ letsAgentsReview),
/* harmony export */   T1: () => (/* binding */ lensList),
/* harmony export */   UI: () => (/* binding */ loginList),
/* harmony export */   Wr: () => (/* binding */ approvalsNeeded),
/* harmony export */   fT: () => (/* binding */ whoseApprovals),
/* harmony export */   l1: () => (/* binding */ leavesAllToAgents),
/* harmony export */   nj: () => (/* binding */ reviewsSoFar),
/* harmony export */   q6: () => (/* binding */ lensesOf),
/* harmony export */   tL: () => (/* binding */ describePeople),
/* harmony export */   vy: () => (/* binding */ formatLogin),
/* harmony export */   z1: () => (/* binding */ openSeats)
/* harmony export */ });
/* harmony import */ var _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4202);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1704);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4633);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);
// Wording for people: who has approved, and whose approval is still needed.






const GROUPS = new Map([
    ['writers', 'anyone who can push'],
    ['admins', 'an admin'],
    ['codeowners', "the files' code owners"],
]);
const MAX_NAMES = 8;
const MAX_APPROVER_GROUPS = 4;
function letsAgentsReview({ settings, gate }) {
    return settings.reports.lenses.length > 0 || gate.seats.some(({ agents }) => agents);
}
/** Whether agents may fill every lens. That indicates a solo maintainer, who must not be told to find more people. */
function leavesAllToAgents({ settings, gate }) {
    return settings.reports.lenses.includes('all') && openSeats(gate).every(({ agents }) => agents);
}
function formatLogin(login, format) {
    return format.code((0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .isBot */ .w)(login) ? login : `@${login}`);
}
/** As in "a, b and 3 more". */
function listOfFew(items, maxItems, word, show) {
    const rest = items.length > maxItems ? [`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(items.length - maxItems)} more`] : [];
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)([...items.slice(0, maxItems).map(show), ...rest], word);
}
function loginList(logins, format, maxItems = MAX_NAMES) {
    return listOfFew(logins, maxItems, 'and', (login) => formatLogin(login, format));
}
function describePeople(people, format) {
    return listOfFew(people, MAX_NAMES, 'or', (entry) => GROUPS.get(entry) ?? format.code(entry));
}
function lensList(lenses, format) {
    return listOfFew(lenses, MAX_NAMES, 'and', (lens) => format.code(lens));
}
function openSeats({ seats }) {
    return seats.filter(({ filledBy }) => !filledBy);
}
function lensesOf(seats) {
    return seats.map(({ lens }) => lens);
}
function seatsForNobody(gate) {
    return openSeats(gate).filter(({ agents, candidates = [], waitingFiles: files }) => !agents && !files && candidates.length === 0);
}
function approversSoFar({ seats }) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(seats.flatMap(({ filledBy }) => (filledBy?.kind === 'approval' ? [filledBy.name, ...(filledBy.others ?? [])] : [])));
}
/** Returns the groups whose approval is needed. A lens that anyone who can push may fill adds no group. */
function groupsToAsk({ gate, settings }) {
    const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople = Infinity } = settings.approvals;
    // Once `max-people` have approved, each fills every lens that they may, so a lens no longer uses up an approval.
    const usesUpApproval = approversSoFar(gate).length + gate.peopleNeeded < maxPeople;
    const ofLenses = openSeats(gate).flatMap(({ candidates = [], waitingFiles: files }) => files ? [] : { people: candidates, usesUpApproval });
    const ofFiles = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate).map(({ owners }) => ({ people: owners, usesUpApproval: false }));
    const restricted = [...ofLenses, ...ofFiles].filter(({ people }) => people.length > 0 && !people.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh));
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(restricted, ({ people }) => people.toSorted().join()).values()].map((alike) => {
        const lenses = alike.filter((one) => one.usesUpApproval).length;
        return { people: alike[0].people, approvals: Math.max(1, Math.ceil(lenses / lensesPerPerson)) };
    });
}
/** As in "2 approvals", or "1 more approval". */
function approvalsNeeded({ seats, peopleNeeded }) {
    const hasSome = seats.some(({ filledBy }) => filledBy?.kind === 'approval');
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(peopleNeeded, hasSome ? 'more approval' : 'approval');
}
/** As in "2 approvals, one from @sec-a or @sec-b". */
function whoseApprovals(result, format) {
    const { gate } = result;
    const count = gate.peopleNeeded;
    const groups = groupsToAsk(result);
    // One person may well be in several teams of code owners.
    const different = count > 1 && (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate).length === 0 ? ', each from a different person' : '';
    const allFrom = (people) => `${approvalsNeeded(gate)} from ${describePeople(people, format)}${different}`;
    const [first] = groups;
    if (!first)
        return allFrom([_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh]);
    const inAll = first.people.filter((person) => groups.every(({ people }) => people.includes(person)));
    const fromOthers = count - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(groups, ({ approvals }) => approvals);
    if (count === 1 && inAll.length > 0)
        return allFrom(inAll);
    if (groups.length === 1 && fromOthers <= 0)
        return allFrom(first.people);
    const inWords = (approvals) => (approvals === 1 ? 'one' : String(approvals));
    const parts = listOfFew(groups, MAX_APPROVER_GROUPS, 'and', ({ people, approvals }) => `${inWords(approvals)} from ${describePeople(people, format)}`);
    if (fromOthers < 0)
        return `approvals: ${parts}. One person may count for several of these`;
    const takesWriters = openSeats(gate).some(({ candidates }) => candidates?.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh));
    const rest = fromOthers > 0 && takesWriters ? `, and ${inWords(fromOthers)} from anyone else who can push` : '';
    return `${approvalsNeeded(gate)}${different}: ${parts}${rest}`;
}
/** Lists the reviews so far. An approval's lens is not shown, since it can change as other approvals arrive. */
function reviewsSoFar({ gate }, format) {
    const names = loginList(approversSoFar(gate), format);
    const reported = gate.seats.filter(({ filledBy }) => filledBy?.kind === 'report');
    const byAgent = [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(reported, ({ filledBy }) => filledBy?.name ?? '')].map(([name, seats]) => {
        return `Reviewed for ${lensList(lensesOf(seats), format)} by ${format.text(name)}.`;
    });
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([names !== '' && `Approved by ${names}.`]), ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(byAgent, MAX_NAMES, String)];
}


/***/ }),

/***/ 0:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ decidingRules),
/* harmony export */   CY: () => (/* binding */ adviceLines),
/* harmony export */   G2: () => (/* binding */ matchLabel),
/* harmony export */   Od: () => (/* binding */ sizeLine),
/* harmony export */   U_: () => (/* binding */ codeLine),
/* harmony export */   oW: () => (/* binding */ caveats),
/* harmony export */   rC: () => (/* binding */ tierLine),
/* harmony export */   w7: () => (/* binding */ effectsOf)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3057);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5861);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1696);






function sizeLine({ lines, files }) {
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(lines, 'line')} in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(files, 'file')}`;
}
/** Returns the line under every verdict: the tier, the bias, whether a security review is required, and the size. */
function tierLine(plan, format) {
    return [
        `Tier ${format.strong(plan.tier)}`,
        `bias ${format.strong(plan.bias)}`,
        `security review ${format.strong(plan.security ? 'required' : 'not required')}`,
        sizeLine(plan),
    ].join(' \u00b7 ');
}
/** Returns undefined unless the policy has a threshold for lines of code. */
function codeLine({ codeLines, codeThreshold, weighted }) {
    if (codeThreshold === undefined)
        return undefined;
    const byWeight = weighted && weighted.codeLines !== codeLines ? ` (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(weighted.codeLines)} by weight)` : '';
    return `It adds ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(codeLines, 'line')} of code${byWeight}; review starts at ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(codeThreshold)}.`;
}
/** Returns the rules that affect the tier or the required lenses, omitting those that only suggest a lens. */
function decidingRules(plan) {
    return plan.rules.filter(({ bias, floor, ceiling, require, suggest, peopleOnly }) => (bias ?? floor ?? ceiling) !== undefined ||
        peopleOnly ||
        [...require, ...suggest].some((lens) => plan.lenses.includes(lens)));
}
const BIAS_WORDS = { up: 'tier up', down: 'tier down', hold: 'no discount' };
function effectsOf(rule, plan, format) {
    const { bias, floor, ceiling, require, suggest, peopleOnly } = rule;
    const added = [...require, ...suggest].filter((lens) => plan.lenses.includes(lens));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        bias && BIAS_WORDS[bias],
        floor && `at least ${floor}`,
        ceiling && `at most ${ceiling} by size`,
        added.length > 0 && `adds ${(0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .lensList */ .T1)(added, format)}`,
        peopleOnly && 'people only',
    ]).join(', ');
}
function matchLabel(match, result, format) {
    const { path, line, removed, text, unread } = match;
    const label = format.code((path !== undefined && line ? `${path}:${line}` : path) ?? text ?? '');
    const link = path !== undefined && line ? (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .linkToChangedFile */ .C7)(path, match, result) : undefined;
    return format.linked(label, link) + (unread ? ' (could not be read)' : removed ? ' (removed)' : '');
}
const MAX_PATHS = 5;
const MAX_SUPPRESSIONS = 3;
function leftOutLine({ leftOut, triage }) {
    if (!leftOut)
        return false;
    const files = leftOut.files - triage.generated.length;
    const amounts = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([leftOut.lines > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(leftOut.lines, 'line'), files > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(files, 'file')]);
    return (amounts.length > 0 &&
        `Left out as translations, changelogs, vendored files, renames or white space: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(amounts, 'and')}.`);
}
/** Returns notes on what the size excludes, and on what could not be read. */
function caveats(plan, format) {
    const { triage, unread, generatedLines } = plan;
    const listed = (paths) => (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pathList */ .CN)(paths, MAX_PATHS, format);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        triage.generated.length > 0 &&
            `Left out as generated: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(generatedLines, 'line')} in ${listed(triage.generated)}.`,
        leftOutLine(plan),
        triage.unsized.length > 0 && `Unsized (binary): ${listed(triage.unsized)}.`,
        unread.patches.length > 0 &&
            `The patch of ${listed(unread.patches)} is missing, or opens or closes a block comment without its other end. ` +
                'Rules that would have read it count as fired.',
        unread.commits > 0 &&
            `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unread.commits, 'commit')} could not be listed. Rules that read commits count as fired.`,
    ]);
}
/** Returns advice for the reviewer. An ordinary change gets none. */
function adviceLines(result, format) {
    const { plan } = result;
    const { scope, suggested, story } = plan;
    const suppressions = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .firstFew */ .Dt)(story.suppressions, MAX_SUPPRESSIONS, (match) => matchLabel(match, result, format)).join(', ');
    const unreported = suggested.filter((lens) => !result.gate.reports.some((report) => report.lens === lens));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        scope === 'large' && story.commits.length > 1 && 'This is a large change: review it commit by commit.',
        unreported.length > 0 && `Also worth a look, not required: ${(0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .lensList */ .T1)(unreported, format)}.`,
        suppressions &&
            `Check that ${story.suppressions.length === 1 ? 'this lint suppression is' : 'these lint suppressions are'} needed: ${suppressions}.`,
    ]);
}


/***/ })

};
