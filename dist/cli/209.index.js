export const id = 209;
export const ids = [209];
export const modules = {

/***/ 8209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AUDIT: () => (/* binding */ AUDIT)
});

// EXTERNAL MODULE: ./.build/src/forge/github/merged/pull-request.js
var pull_request = __webpack_require__(9237);
// EXTERNAL MODULE: ./.build/src/pipeline/publish.js + 4 modules
var publish = __webpack_require__(2549);
// EXTERNAL MODULE: ./.build/src/pipeline/review.js + 5 modules
var review = __webpack_require__(6629);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(3057);
// EXTERNAL MODULE: ./.build/src/render/gate-words.js
var gate_words = __webpack_require__(4529);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/commands/backtest/reverts.js
var backtest_reverts = __webpack_require__(8019);
// EXTERNAL MODULE: ./.build/src/change/evidence.js
var evidence = __webpack_require__(4607);
;// CONCATENATED MODULE: ./.build/src/commands/audit/routes.js
// Tells by which route each pull request got in, and how often each route ended in a revert.

const ROUTES = ['waived', 'screened', 'credited', 'agents', 'people', 'overridden', 'unreviewed'];
/** Undefined if the gate could not decide. */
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
    if (seats.some(({ filledBy }) => filledBy?.kind === 'approval' && !(0,evidence/* isBot */.w2)(filledBy.name)))
        return 'people';
    return seats.every(({ lens }) => lens === 'risk') ? 'screened' : 'agents';
}
function countRoutes(merges) {
    return Object.fromEntries(ROUTES.map((route) => {
        const ofRoute = merges.filter((merge) => merge.route === route);
        return [route, { merged: ofRoute.length, reverted: ofRoute.filter(({ reverted }) => reverted).length }];
    }));
}

;// CONCATENATED MODULE: ./.build/src/commands/audit/audit.js








const LIMITS = [
    'Team membership, who can push and who is an admin are as they are today. GitHub keeps no history of them.',
    'A shared policy at a branch or tag of another repository is read as it is today, and so are descriptions and the policy that a branch without one takes from the default branch.',
    "The workflow's policy and policy-file inputs are not seen. Without a policy file or --policy, the defaults apply.",
    'A report that was handed to a run and not recorded is not seen, nor is a commit pushed without a pull request.',
];
function toldOf({ number, title, mergeCommit = `#${number}` }, change) {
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
function asAudited(merge, result) {
    const { change, plan, gate, policy, warnings } = result;
    const { seats, missing, override, ignored, credited } = gate;
    return {
        ...merge,
        title: change.title,
        outcome: outcomeOf(gate),
        route: routeOf(gate),
        reason: gate.error ?? (0,gate_words/* headline */.Pl)(result, format/* PLAIN */.tZ),
        tier: plan.tier,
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
async function judgeBatch(history, merges, choice) {
    const judgeOne = async ([merge, source]) => {
        try {
            const { result, originals } = await (0,review/* judgeChange */.s)(source, choice);
            // It may have had the credit that could not be read.
            if (originals?.failure && result.gate.verdict === 'waiting')
                throw new util_error/* ReviewTierError */.J4(originals.failure);
            return [{ audited: asAudited(merge, result), told: toldOf(merge, result.change) }];
        }
        catch (error) {
            // A batch shares its queries, so the fault may be another pull request's, or the query may have been too large.
            const mayWorkAlone = merges.length > 1 && (0,util_error/* hasCode */.up)(error, 'unavailable', 'not-found', 'forbidden', 'rejected');
            if (mayWorkAlone)
                return judgeBatch(history, [merge], choice);
            const reason = (0,publish/* failureOf */.g5)(error).gate.error;
            return [{ audited: { ...merge, outcome: 'error', reason, warnings: [] }, told: toldOf(merge) }];
        }
    };
    const sources = await history.open(merges);
    return (await Promise.all([...sources].map(judgeOne))).flat();
}
/** Stops at the first pull request that a spent rate limit or an outage may have kept from being judged. */
async function judgeInOrder(history, merges, options) {
    const done = [];
    // A batch that is cut short is lost, so the first ones are small. A nearly spent rate limit then still makes progress.
    for (let size = 1; done.length < merges.length; size = Math.min(2 * size, pull_request/* MOST_MERGES_PER_QUERY */.n)) {
        options.progress?.('Judging merged pull requests', done.length, merges.length);
        for (const judged of await judgeBatch(history, merges.slice(done.length, done.length + size), options)) {
            if (history.stoppedBy && judged.audited.outcome === 'error')
                return done;
            done.push(judged);
        }
    }
    return done;
}
/** Throws only if the merged pull requests cannot be listed. */
async function audit(history, options) {
    const merges = await history.list(options);
    const judged = await judgeInOrder(history, merges, options);
    const reverts = (0,backtest_reverts/* findReverts */.j)(judged.map(({ told }) => told));
    const pullRequests = judged.map(({ audited, told }) => ({ ...audited, reverted: reverts.has(told.id) }));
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
// EXTERNAL MODULE: ./.build/src/render/people-words.js
var people_words = __webpack_require__(8053);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
;// CONCATENATED MODULE: ./.build/src/commands/audit/text.js
// An audit as a table for a terminal, and as CSV.







const LONGEST_CELL = 60;
const STYLES = { passed: 'green', overridden: 'yellow', unreviewed: 'red', error: 'red' };
/** An audit is a record, so it names every code owner who approved, where a summary stops after a few. */
function whoFilled({ kind, name, others = [] }) {
    if (kind === 'credit')
        return `credited from ${name}`;
    if (kind === 'report')
        return `report by ${format/* PLAIN */.tZ.text(name)}`;
    const accounts = [name, ...others].map((login) => (0,people_words/* account */.ct)(login, format/* PLAIN */.tZ));
    return `approved by ${(0,util_text/* formatList */.ki)(accounts, 'and')}`;
}
function filledLenses({ seats = [] }) {
    return seats.flatMap(({ lens, filledBy }) => (filledBy ? `${lens}: ${whoFilled(filledBy)}` : [])).join(', ');
}
/** The title comes last, so that wide characters in it move no column. */
const TABLE_COLUMNS = {
    Number: ({ number }) => `#${number}`,
    Merged: ({ mergedAt }) => mergedAt.slice(0, 10),
    Into: ({ base }) => base,
    Tier: ({ tier }) => tier,
    Outcome: ({ outcome, route }) => (route === 'credited' || route === 'screened' ? route : outcome),
    Title: ({ title }) => title,
};
/** The lines under a pull request's row. */
function detailsOf(merge) {
    const { outcome, reason, override, mergedBy, ignored = [], warnings } = merge;
    const merger = mergedBy === undefined ? '' : ` by ${(0,people_words/* account */.ct)(mergedBy, format/* PLAIN */.tZ)}`;
    const isUnreviewed = outcome === 'unreviewed';
    return (0,lists/* present */.Eb)([
        ...(outcome === 'error' ? (0,plain/* linesOf */.Dx)(`Could not be judged: ${reason}`) : []),
        outcome === 'overridden' && override && `Overridden by ${(0,people_words/* account */.ct)(override.by, format/* PLAIN */.tZ)}: ${override.reason}`,
        isUnreviewed && `Merged${merger} without its reviews. ${reason}.`,
        filledLenses(merge),
        merge.reverted && 'It was reverted later.',
        ...(isUnreviewed ? ignored.map((entry) => `Not counted: ${(0,gate_words/* ignoredLine */.DK)(entry, format/* PLAIN */.tZ)}`) : []),
        ...warnings.map((warning) => `Warning: ${warning}`),
    ]);
}
function table(merges, paint) {
    const columns = Object.entries(TABLE_COLUMNS).map(([heading, read]) => {
        const cellOf = (merge) => (0,plain/* oneLine */.TN)((0,util_text/* clip */.$Q)(read(merge) ?? '', LONGEST_CELL));
        const width = merges.reduce((widest, merge) => Math.max(widest, cellOf(merge).length), heading.length);
        return { heading, cellOf, width };
    });
    const line = (cells) => cells.join('  ').trimEnd();
    const rows = merges.flatMap((merge) => {
        const cells = columns.map(({ heading, cellOf, width }) => {
            const cell = cellOf(merge).padEnd(width);
            return heading === 'Outcome' ? paint(STYLES[merge.outcome], cell) : cell;
        });
        return [line(cells), ...detailsOf(merge).map((detail) => `    ${paint('dim', (0,plain/* oneLine */.TN)(detail))}`)];
    });
    return [paint('bold', line(columns.map(({ heading, width }) => heading.padEnd(width)))), ...rows];
}
function totals({ passed, overridden, unreviewed, error }) {
    const parts = (0,lists/* present */.Eb)([
        `${(0,util_text/* formatNumber */.ZV)(passed)} passed`,
        `${(0,util_text/* formatNumber */.ZV)(overridden)} overridden`,
        `${(0,util_text/* formatNumber */.ZV)(unreviewed)} merged without ${unreviewed === 1 ? 'its' : 'their'} reviews`,
        error > 0 && `${(0,util_text/* formatNumber */.ZV)(error)} could not be judged`,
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
/** `policyName` is that of a policy which was given in place of each day's own. */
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
};
function auditCsv({ pullRequests }) {
    // The library looks for a formula at the first character only, and a spreadsheet may skip white space before one.
    const asCell = (text = '') => (0,plain/* oneLine */.TN)(text.trim());
    const rows = pullRequests.map((merge) => Object.values(CSV_COLUMNS).map((read) => asCell(read(merge))));
    return (0,sync/* stringify */.A)([Object.keys(CSV_COLUMNS), ...rows], { escape_formulas: true, quoted_match: ';' });
}

// EXTERNAL MODULE: ./.build/src/forge/github/kind.js
var kind = __webpack_require__(353);
// EXTERNAL MODULE: ./.build/src/forge/github/merged/history.js + 2 modules
var merged_history = __webpack_require__(2666);
// EXTERNAL MODULE: ./.build/src/forge/github/session.js + 7 modules
var session = __webpack_require__(6974);
// EXTERNAL MODULE: ./.build/src/cli/command.js
var command = __webpack_require__(7855);
// EXTERNAL MODULE: ./.build/src/cli/forge.js
var forge = __webpack_require__(7837);
// EXTERNAL MODULE: ./.build/src/cli/local-policy.js
var local_policy = __webpack_require__(4500);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
;// CONCATENATED MODULE: ./.build/src/cli/audit.js











async function openHistory() {
    const place = await (0,forge/* ownPlace */.yd)();
    if (place.forge === kind/* GITHUB */.U)
        return new merged_history/* MergeHistory */.B(await (0,session.connectAsUser)(place));
    throw new util_error/* ReviewTierError */.J4(`audit works on GitHub only. On ${place.forge.terms.name}, "review-tier backtest" replays a policy on history.`);
}
const AUDIT = {
    declare(command) {
        command
            .summary('list merged pull requests, and whether each had its reviews')
            .description('Lists the merged pull requests of a GitHub repository, each judged on the reviews given before its merge and the ' +
            "policy of its day. The repository is GITHUB_REPOSITORY or origin's, read with GITHUB_TOKEN, GH_TOKEN or gh auth token.\n\n" +
            'Exits 1 if any was merged without its reviews, and 2 if any could not be judged or the audit was cut short.')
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
        const since = (0,command/* readSince */.$)(flags.since);
        const policy = await (0,local_policy/* readPolicyFlag */.fT)(flags.policy);
        const history = await openHistory();
        const result = await (0,output/* withProgress */.E0)((progress) => audit(history, { since, base: flags.base, policy, progress }));
        if (flags.json)
            (0,output/* printJson */.Q2)(result);
        else if (flags.csv)
            (0,output/* print */.yy)(auditCsv(result));
        else
            (0,output/* print */.yy)(auditText(result, flags.policy, output/* paint */.nI));
        // CSV has no place for these.
        if (flags.csv)
            result.limits.forEach(output/* printAside */.Yf);
        const { cutShort, pullRequests, summary } = result;
        if (cutShort)
            throw new util_error/* ReviewTierError */.J4(cutShortMessage(cutShort, pullRequests.length));
        if (summary.error > 0) {
            throw new util_error/* ReviewTierError */.J4(`${(0,util_text/* plural */.LS)(summary.error, 'pull request')} could not be judged. The list says why.`);
        }
        return summary.unreviewed === 0;
    },
};


/***/ }),

/***/ 8019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ findReverts)
/* harmony export */ });
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9073);
// Finds the changes that a later one took back, from what git and the forges write on a revert.

const REVERTED_COMMIT = /\breverts commit ([0-9a-f]{7})/gi;
const REVERTED_NUMBER = /^(?:This r|R)everts? (?:merge request |[\w.-]+\/[\w.-]+)?[#!](\d+)/gm;
const REVERTED_TITLE = /^revert:? "(.+)"/i;
const OWN_NUMBER = /^Merge pull request #(\d+)|\(#(\d+)\)$|^See merge request \S*!(\d+)$/;
/** All that a revert may call a change: the start of a commit's id, its number and its title. */
function namesOf(change) {
    const lines = [(0,_change_model_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(change), change.message.slice(change.message.lastIndexOf('\n') + 1)];
    const numbers = lines.flatMap((line) => OWN_NUMBER.exec(line)?.slice(1).filter(Boolean) ?? []);
    const ids = [change, ...change.merged].map(({ id }) => id.slice(0, 7));
    return [...ids, ...numbers.map((number) => `#${number}`), change.title];
}
function namesRevertedBy(change) {
    const messages = [change, ...change.merged].map(({ message }) => message).join('\n');
    return [
        ...[...messages.matchAll(REVERTED_COMMIT)].map(([, id = '']) => id),
        ...[...messages.matchAll(REVERTED_NUMBER)].map(([, number = '']) => `#${number}`),
        ...(REVERTED_TITLE.exec(change.title)?.slice(1) ?? []),
    ];
}
/** By the id of each reverted change, the id of the change that reverted it. `history` is oldest first. */
function findReverts(history) {
    const idByName = new Map();
    const reverts = new Map();
    for (const change of history) {
        for (const name of namesRevertedBy(change)) {
            const id = idByName.get(name);
            if (id !== undefined)
                reverts.set(id, change.id);
        }
        for (const name of namesOf(change))
            idByName.set(name, change.id);
    }
    return reverts;
}


/***/ })

};
