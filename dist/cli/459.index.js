export const id = 459;
export const ids = [459];
export const modules = {

/***/ 7459:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AUDIT: () => (/* binding */ AUDIT)
});

// EXTERNAL MODULE: ./.build/src/pipeline/publish.js + 4 modules
var publish = __webpack_require__(7822);
// EXTERNAL MODULE: ./.build/src/pipeline/review.js + 1 modules
var review = __webpack_require__(3128);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(3057);
// EXTERNAL MODULE: ./.build/src/render/gate-words.js
var gate_words = __webpack_require__(4529);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
;// CONCATENATED MODULE: ./.build/src/commands/audit/audit.js





/** A query for more would risk the 10 s after which GitHub gives up. */
const LARGEST_BATCH = 20;
const LIMITS = [
    'Team membership, who can push and who is an admin are as they are today. GitHub keeps no history of them.',
    'A shared policy at a branch or tag of another repository is read as it is today, and so are descriptions.',
    "The workflow's policy and policy-file inputs are not seen. Without a policy file or --policy, the defaults apply.",
    'A report that was handed to a run and not recorded is not seen, nor is a commit pushed without a pull request.',
];
function outcomeOf({ verdict, override }) {
    if (verdict === 'error')
        return 'error';
    if (verdict !== 'pass')
        return 'unreviewed';
    return override ? 'overridden' : 'passed';
}
function asAudited(merge, result) {
    const { change, plan, gate, policy, warnings } = result;
    const { seats, missing, override, ignored } = gate;
    return {
        ...merge,
        title: change.title,
        outcome: outcomeOf(gate),
        reason: gate.error ?? (0,gate_words/* headline */.Pl)(result, format/* PLAIN */.tZ),
        tier: plan.tier,
        seats,
        missing,
        override,
        ignored,
        head: change.headCommit,
        baseCommit: change.baseCommit,
        policy,
        warnings,
    };
}
async function judgeBatch(history, merges, choice) {
    const judgeOne = async ([merge, source]) => {
        try {
            return [asAudited(merge, (await (0,review/* judgeChange */.s)(source, choice)).result)];
        }
        catch (error) {
            // A batch shares its queries, so the fault may be another pull request's, or the query may have been too large.
            const mayWorkAlone = merges.length > 1 && (0,util_error/* hasCode */.up)(error, 'unavailable', 'not-found', 'forbidden', 'rejected');
            if (mayWorkAlone)
                return judgeBatch(history, [merge], choice);
            return [{ ...merge, outcome: 'error', reason: (0,publish/* failureOf */.g5)(error).gate.error, warnings: [] }];
        }
    };
    const sources = await history.open(merges);
    return (await Promise.all([...sources].map(judgeOne))).flat();
}
/** Stops at the first pull request that a spent rate limit or an outage may have kept from being judged. */
async function judgeInOrder(history, merges, options) {
    const done = [];
    // A batch that is cut short is lost, so the first ones are small. A nearly spent rate limit then still makes progress.
    for (let size = 1; done.length < merges.length; size = Math.min(2 * size, LARGEST_BATCH)) {
        options.progress?.('Judging merged pull requests', done.length, merges.length);
        for (const audited of await judgeBatch(history, merges.slice(done.length, done.length + size), options)) {
            if (history.stoppedBy && audited.outcome === 'error')
                return done;
            done.push(audited);
        }
    }
    return done;
}
/** Throws only if the merged pull requests cannot be listed. */
async function audit(history, options) {
    const merges = await history.list(options);
    const pullRequests = await judgeInOrder(history, merges, options);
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
        pullRequests,
        cutShort: next && stoppedBy && { reason: stoppedBy.message, remaining, resumeSince: next.mergedAt },
        limits: LIMITS,
    };
}

// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(6789);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(4369);
;// CONCATENATED MODULE: ./.build/src/commands/audit/text.js
// An audit as a table for a terminal, and as CSV.






const LONGEST_CELL = 60;
const STYLES = { passed: 'green', overridden: 'yellow', unreviewed: 'red', error: 'red' };
/** An audit is a record, so it names every code owner who approved, where a summary stops after a few. */
function whoFilled(seat) {
    if (seat.filledBy?.kind !== 'approval')
        return (0,gate_words/* seatHolder */.sG)(seat, format/* PLAIN */.tZ);
    const { name, others = [] } = seat.filledBy;
    const accounts = [name, ...others].map((login) => (0,gate_words/* account */.ct)(login, format/* PLAIN */.tZ));
    return `approved by ${(0,util_text/* formatList */.ki)(accounts, 'and')}`;
}
function filledLenses({ seats = [] }) {
    const filled = seats.filter(({ filledBy }) => filledBy);
    return filled.map((seat) => `${seat.lens}: ${whoFilled(seat)}`).join(', ');
}
/** The title comes last, so that wide characters in it move no column. */
const TABLE_COLUMNS = {
    Number: ({ number }) => `#${number}`,
    Merged: ({ mergedAt }) => mergedAt.slice(0, 10),
    Into: ({ base }) => base,
    Tier: ({ tier }) => tier,
    Outcome: ({ outcome }) => outcome,
    Title: ({ title }) => title,
};
/** The lines under a pull request's row. */
function detailsOf(merge) {
    const { outcome, reason, override, mergedBy, ignored = [], warnings } = merge;
    const merger = mergedBy === undefined ? '' : ` by ${(0,gate_words/* account */.ct)(mergedBy, format/* PLAIN */.tZ)}`;
    const isUnreviewed = outcome === 'unreviewed';
    return (0,lists/* present */.Eb)([
        ...(outcome === 'error' ? (0,plain/* linesOf */.Dx)(`Could not be judged: ${reason}`) : []),
        outcome === 'overridden' && override && `Overridden by ${(0,gate_words/* account */.ct)(override.by, format/* PLAIN */.tZ)}: ${override.reason}`,
        isUnreviewed && `Merged${merger} without its reviews. ${reason}.`,
        filledLenses(merge),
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
/** `policyName` is that of a policy which was given in place of each day's own. */
function auditText(audit, policyName, paint) {
    const { repository, base, since, pullRequests, summary, cutShort, limits } = audit;
    const count = pullRequests.length + (cutShort?.remaining ?? 0);
    const range = `merged ${base === undefined ? 'in' : `into ${(0,plain/* oneLine */.TN)(base)} of`} ${repository} since ${since.slice(0, 10)}`;
    if (count === 0)
        return `No pull request was ${range}.`;
    const policy = policyName === undefined ? 'the policy of its day' : (0,plain/* oneLine */.TN)(policyName);
    const sections = [
        [paint('bold', `${(0,util_text/* plural */.LS)(count, 'pull request')} ${range}, each under ${policy}`)],
        table(pullRequests, paint),
        (0,lists/* present */.Eb)([totals(summary), cutShort && `The audit was cut short, with ${(0,util_text/* formatNumber */.ZV)(cutShort.remaining)} to go.`]),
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
};
function auditCsv({ pullRequests }) {
    // The library looks for a formula at the first character only, and a spreadsheet may skip white space before one.
    const asCell = (text = '') => (0,plain/* oneLine */.TN)(text.trim());
    const rows = pullRequests.map((merge) => Object.values(CSV_COLUMNS).map((read) => asCell(read(merge))));
    return (0,sync/* stringify */.A)([Object.keys(CSV_COLUMNS), ...rows], { escape_formulas: true, quoted_match: ';' });
}

// EXTERNAL MODULE: ./node_modules/dataloader/index.js
var dataloader = __webpack_require__(2139);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./.build/src/forge/retry.js
var retry = __webpack_require__(161);
// EXTERNAL MODULE: ./.build/src/forge/github/client.js + 1 modules
var client = __webpack_require__(7610);
// EXTERNAL MODULE: ./.build/src/forge/github/diff.js
var diff = __webpack_require__(7184);
// EXTERNAL MODULE: ./.build/src/forge/github/people.js
var people = __webpack_require__(2820);
// EXTERNAL MODULE: ./.build/src/forge/github/pull-request.js
var pull_request = __webpack_require__(1532);
// EXTERNAL MODULE: ./.build/src/forge/github/shared-file.js
var shared_file = __webpack_require__(1981);
// EXTERNAL MODULE: ./.build/src/forge/github/terms.js
var terms = __webpack_require__(8916);
// EXTERNAL MODULE: ./.build/src/change/model.js
var model = __webpack_require__(9073);
;// CONCATENATED MODULE: ./.build/src/forge/github/merged/base.js
// Finds the commit at which the base branch stood just before a merge. GitHub does not tell it: `baseRefOid` can lag
// by months, and the parent of the merge commit may be one of the pull request's own, with its edit to the policy.


function unknownBase(why) {
    return new util_error/* ReviewTierError */.J4(`The policy of its day cannot be found, since ${why}. Check this one by hand.`);
}
function firstParent({ parents: [parent] }) {
    if (parent === undefined)
        throw unknownBase('its commits have no parent');
    return parent;
}
/** The commits themselves were pushed to the branch. If one of them merged the branch in, that is where it stood. */
async function baseOfPush(pull, last, objects) {
    if (pull.commits.length < pull.commitCount)
        throw unknownBase('it has too many commits to list');
    const ownIds = new Set(pull.commits.map(({ id }) => id));
    for (let commit = last;; commit = await objects.readCommit(firstParent(commit))) {
        const base = commit.parents.find((parent) => !ownIds.has(parent));
        if (base !== undefined)
            return base;
    }
}
/**
 * A rebase gives each commit a new id and keeps its message. It leaves out some, such as empty ones, so they cannot
 * be counted. A squash makes a single commit, whose message is mostly none of the pull request's. A stacked pull
 * request also lists the commits of the one below it, so the walk ends at a commit that merged another.
 */
async function baseOfRebaseOrSquash(pull, last, objects, mergeCommits) {
    const unmatched = pull.commits.map(model/* subjectOf */.et);
    /** Tells whether the commit is a rebased one of the pull request's. Each of those is matched only once. */
    const takeMatch = (commit) => {
        const index = commit.parents.length === 1 ? unmatched.indexOf((0,model/* subjectOf */.et)(commit)) : -1;
        if (index >= 0)
            unmatched.splice(index, 1);
        return index >= 0;
    };
    let base = firstParent(last);
    if (!takeMatch(last))
        return base;
    await objects.readAhead(last.id, unmatched.length);
    while (unmatched.length > 0 && !mergeCommits.has(base)) {
        const commit = await objects.readCommit(base);
        if (!takeMatch(commit))
            break;
        base = firstParent(commit);
    }
    return base;
}
/**
 * A merge queue lands a pull request in one of the same ways, on top of the one before it in the queue.
 * `mergeCommits` are the commits that are known to have merged a pull request.
 */
async function findBaseBeforeMerge(pull, objects, mergeCommits) {
    const { mergeCommit, head } = pull;
    if (!mergeCommit)
        throw unknownBase('GitHub no longer has the commit that merged it');
    if (mergeCommit.id === head || mergeCommit.parents[0] === head)
        return baseOfPush(pull, mergeCommit, objects);
    if (mergeCommit.parents.length > 1)
        return firstParent(mergeCommit);
    return baseOfRebaseOrSquash(pull, mergeCommit, objects, mergeCommits);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
// EXTERNAL MODULE: ./.build/src/forge/github/lists.js
var github_lists = __webpack_require__(5862);
// EXTERNAL MODULE: ./.build/src/forge/github/pagination.js
var pagination = __webpack_require__(787);
;// CONCATENATED MODULE: ./.build/src/forge/github/merged/list.js
// Lists the pull requests that were merged since a date. The search API would stop at 1,000 of them.






const listedSchema = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    url: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    author: github_lists/* actorSchema */.zH,
    baseRefName: schemas/* string */.YjP(),
    mergedAt: validation/* timestamp */.vE,
    mergedBy: github_lists/* actorSchema */.zH,
    updatedAt: validation/* timestamp */.vE,
})
    .transform(({ baseRefName, updatedAt, ...merge }) => ({ merge: { ...merge, base: baseRefName }, updatedAt }));
const LIST = `query($owner: String!, $repo: String!, $base: String, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(
      states: [MERGED], baseRefName: $base, orderBy: { field: UPDATED_AT, direction: DESC }, first: 100, after: $after
    ) {
      pageInfo { hasNextPage endCursor }
      nodes { number url title author ${github_lists/* ACTOR */.W1} baseRefName mergedAt mergedBy ${github_lists/* ACTOR */.W1} updatedAt }
    }
  }
}`;
/** A slip in the name would otherwise give an audit that finds nothing wrong. */
async function refuseUnknownBranch(client, name) {
    const document = `query($owner: String!, $repo: String!, $ref: String!) {
    repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) { name } }
  }`;
    const schema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ ref: schemas/* object */.Ikc({}).nullable() }) });
    const purpose = { to: `read the branch ${name}`, needs: '"contents: read"' };
    const { repository } = await client.query(purpose, { document, variables: { ref: `refs/heads/${name}` }, schema });
    if (repository.ref)
        return;
    const message = `${client.connection.repository} has no branch "${name}", and nothing was merged into one. Check --base.`;
    throw new util_error/* ReviewTierError */.J4(message, { code: 'not-found' });
}
/** Oldest first. */
async function listMerges(client, { since, base }) {
    const start = since.toISOString();
    const schema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequests: (0,pagination/* pageSchema */.vD)({ node: listedSchema }) }) });
    const purpose = { to: `list the pull requests of ${client.connection.repository}`, needs: '"pull-requests: read"' };
    const readPage = async (after) => {
        const { repository } = await client.query(purpose, { document: LIST, variables: { base, after }, schema });
        return repository.pullRequests;
    };
    // GitHub cannot order by the time of the merge. But a merge is an update, so the reading can stop at the first pull
    // request that was last updated before the start.
    const pages = [];
    for await (const page of (0,pagination/* followPages */.kv)(readPage)) {
        pages.push(page);
        if (page.some(({ updatedAt }) => updatedAt < start))
            break;
    }
    // A pull request that is updated meanwhile moves to the front, from a page that may not have been read yet.
    if (pages.length > 1)
        pages.push((await readPage(null)).nodes);
    const merges = new Map(pages.flat().map(({ merge }) => [merge.number, merge]));
    if (merges.size === 0 && base !== undefined)
        await refuseUnknownBranch(client, base);
    return [...merges.values()]
        .filter(({ mergedAt }) => mergedAt >= start)
        .sort((a, b) => (0,util_text/* compareText */.n6)(a.mergedAt, b.mergedAt) || a.number - b.number);
}

// EXTERNAL MODULE: ./.build/src/forge/github/files.js
var github_files = __webpack_require__(7448);
;// CONCATENATED MODULE: ./.build/src/forge/github/merged/objects.js
// Reads the commits and files of the past. What is asked for at the same time goes into one query.





/** Fewer than the files per query, since each text may be half a megabyte long. */
const MOST_TEXTS_PER_QUERY = 20;
const PAST_COMMIT = '{ oid message parents(first: 2) { nodes { oid } } }';
const pastCommitSchema = schemas/* object */.Ikc({
    oid: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
    parents: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ oid: schemas/* string */.YjP() })) }),
})
    .transform(({ oid, message, parents }) => ({ id: oid, message, parents: parents.nodes.map((parent) => parent.oid) }))
    .nullable();
/** A directory or a submodule has no id here. */
const BLOB_ID = '{ __typename ... on Blob { oid } }';
const blobIdSchema = schemas/* object */.Ikc({ oid: schemas/* string */.YjP().optional() }).nullable();
/** Loads git objects by expressions such as `commit:path`. */
function objectLoader(client, selection, node, maxBatchSize) {
    const purpose = { to: "read the repository's history", needs: '"contents: read"' };
    const readAll = async (expressions) => {
        const variables = Object.fromEntries(expressions.map((expression, index) => [`o${index}`, expression]));
        const aliases = Object.keys(variables);
        const document = `query($owner: String!, $repo: String!${(0,github_files/* declareStrings */.ZW)(aliases)}) {
      repository(owner: $owner, name: $repo) { ${(0,github_files/* selectObjects */.zO)(aliases, selection)} }
    }`;
        const schema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc(Object.fromEntries(aliases.map((alias) => [alias, node]))) });
        const { repository } = await client.query(purpose, { document, variables, schema });
        return Object.values(repository);
    };
    return new dataloader(readAll, { maxBatchSize, batchScheduleFn: (send) => setTimeout(send) });
}
function unreadable(what) {
    return new util_error/* ReviewTierError */.J4(`GitHub names ${what}, but does not give it. Run this again.`, { code: 'not-found' });
}
class ObjectReader {
    client;
    contents;
    commits;
    blobIds;
    blobs;
    /** `contents` holds files by their blob's id, and may be shared. Most commits have the same policy as the last. */
    constructor(client, contents) {
        this.client = client;
        this.contents = contents;
        this.commits = objectLoader(client, `{ ... on Commit ${PAST_COMMIT} }`, pastCommitSchema, github_files/* MOST_FILES_PER_QUERY */.bj);
        this.blobIds = objectLoader(client, BLOB_ID, blobIdSchema, github_files/* MOST_FILES_PER_QUERY */.bj);
        this.blobs = objectLoader(client, github_files/* BLOB */.we, github_files/* objectSchema */.x0, MOST_TEXTS_PER_QUERY);
    }
    async readCommit(id) {
        const commit = await this.commits.load(id);
        if (!commit)
            throw unreadable(`the commit ${id}`);
        return commit;
    }
    /** Reads a commit's first parents in one query, so that following them one by one takes no more. */
    async readAhead(id, count) {
        const ancestors = Array.from({ length: count }, (_, index) => this.commits.load(`${id}~${index + 1}`));
        for (const commit of await Promise.all(ancestors))
            if (commit)
                this.commits.prime(commit.id, commit);
    }
    async readFiles(commit, paths) {
        const wanted = paths.length > github_files/* MOST_PATHS_TO_TRY */.Ph ? await (0,github_files/* existingPaths */.UV)(this.client, commit, paths) : paths;
        const files = new Map();
        const readFile = async (path) => {
            const blob = await this.blobIds.load(`${commit}:${path}`);
            if (blob?.oid !== undefined)
                files.set(path, await this.readContent(blob.oid, commit, path));
        };
        await Promise.all(wanted.map(readFile));
        return files;
    }
    readContent(blobId, commit, path) {
        return (0,lists/* loadOnce */.Ed)(this.contents, blobId, async () => {
            const blob = await this.blobs.load(`${commit}:${path}`);
            if (!blob)
                throw unreadable(`the file ${path}`);
            return (0,github_files/* readBlob */.gm)(this.client, path, blob);
        });
    }
}

// EXTERNAL MODULE: ./.build/src/change/evidence.js
var evidence = __webpack_require__(4607);
;// CONCATENATED MODULE: ./.build/src/forge/github/merged/pull-request.js
// Reads merged pull requests, many to a query, and undoes what happened to each after its merge.









/** GitHub charges for each commit that a query could return, and most pull requests have few. */
const COMMITS_AT_FIRST = 30;
const eventSchema = schemas/* discriminatedUnion */.gMt('__typename', [
    schemas/* object */.Ikc({
        __typename: schemas/* enum */.k5n(['LabeledEvent', 'UnlabeledEvent']),
        createdAt: validation/* timestamp */.vE,
        label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullable(),
    }),
    schemas/* object */.Ikc({ __typename: schemas/* literal */.euz('RenamedTitleEvent'), createdAt: validation/* timestamp */.vE, previousTitle: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({
        __typename: schemas/* literal */.euz('ReviewDismissedEvent'),
        createdAt: validation/* timestamp */.vE,
        previousReviewState: github_lists/* reviewStateSchema */.Xz,
        review: schemas/* object */.Ikc({ fullDatabaseId: schemas/* string */.YjP() }).nullable(),
    }),
]);
const EVENTS = {
    field: 'timelineItems',
    filter: 'itemTypes: [LABELED_EVENT, UNLABELED_EVENT, RENAMED_TITLE_EVENT, REVIEW_DISMISSED_EVENT]',
    selection: `__typename
    ... on LabeledEvent { createdAt label { name } }
    ... on UnlabeledEvent { createdAt label { name } }
    ... on RenamedTitleEvent { createdAt previousTitle }
    ... on ReviewDismissedEvent { createdAt previousReviewState review { fullDatabaseId } }`,
    node: eventSchema,
};
function withoutEvent(pull, event) {
    if (event.__typename === 'RenamedTitleEvent')
        return { ...pull, title: event.previousTitle };
    if (event.__typename === 'ReviewDismissedEvent') {
        const restore = (review) => review.id === event.review?.fullDatabaseId ? { ...review, state: event.previousReviewState } : review;
        return { ...pull, reviews: pull.reviews.map(restore) };
    }
    if (!event.label)
        return pull;
    const { name } = event.label;
    const others = pull.labels.filter((label) => label !== name);
    return { ...pull, labels: event.__typename === 'LabeledEvent' ? others : [...others, name] };
}
/** One version of a review's text. Despite its name `diff` holds the whole text, unless that version was deleted. */
const versionSchema = schemas/* object */.Ikc({ editedAt: validation/* timestamp */.vE, editor: github_lists/* actorSchema */.zH, diff: schemas/* string */.YjP().nullable() });
const VERSIONS = {
    field: 'reviews',
    selection: `fullDatabaseId userContentEdits(first: 100) { nodes { editedAt editor ${github_lists/* ACTOR */.W1} diff } }`,
    node: schemas/* object */.Ikc({ fullDatabaseId: schemas/* string */.YjP(), userContentEdits: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(versionSchema) }).nullable() })
        .transform(({ fullDatabaseId, userContentEdits }) => [fullDatabaseId, userContentEdits?.nodes ?? []]),
    isExpected: ({ path }) => path?.includes('userContentEdits') === true,
};
/** Text that was written after the merge must not pass for an override or a record from before it. */
async function withoutLaterEdits(client, { number, mergedAt }, reviews) {
    const wasEditedLater = ({ editedAt = '' }) => editedAt > mergedAt;
    if (!reviews.some(wasEditedLater))
        return { reviews, warnings: [] };
    const versionsById = new Map(await (0,pagination/* readList */.LD)(client, number, VERSIONS));
    const warnings = [];
    const restore = (review) => {
        const versions = (versionsById.get(review.id) ?? []).toSorted((a, b) => (0,util_text/* compareText */.n6)(a.editedAt, b.editedAt));
        const atMerge = versions.findLast(({ editedAt }) => editedAt <= mergedAt);
        if (atMerge && atMerge.diff !== null) {
            return { ...review, body: atMerge.diff, editedByOther: !(0,evidence/* sameLogin */.Up)(atMerge.editor, review.author) };
        }
        const author = review.author ?? 'a deleted account';
        warnings.push(`A review by ${author} was edited after the merge. Its earlier text is gone, so no text counts.`);
        return { ...review, body: '', editedByOther: true };
    };
    const restored = reviews.map((review) => (wasEditedLater(review) ? restore(review) : review));
    return { reviews: restored, warnings: (0,lists/* unique */.Am)(warnings) };
}
const replySchema = pull_request/* detailsSchema */.Kf.extend({ mergeCommit: pastCommitSchema, events: (0,pagination/* pageSchema */.vD)(EVENTS) });
async function asAtMerge(client, merge, reply) {
    const { number, mergedAt } = merge;
    const today = await (0,pull_request/* readDetails */.LF)(client, number, reply);
    const events = await (0,pagination/* readList */.LD)(client, number, EVENTS, reply.events);
    const laterEvents = events.filter(({ createdAt }) => createdAt > mergedAt);
    const then = laterEvents.reduceRight(withoutEvent, today);
    const reviews = then.reviews.filter(({ submittedAt }) => submittedAt <= mergedAt);
    return { ...then, ...(await withoutLaterEdits(client, merge, reviews)), mergeCommit: reply.mergeCommit };
}
/** In the order of `merges`. */
async function readMergedPullRequests(client, merges) {
    const pulls = merges.map(({ number }) => `p${number}: pullRequest(number: ${number}) { ...merged }`);
    const document = `query($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${pulls.join(' ')} }
  }
  fragment merged on PullRequest {
    ${(0,pull_request/* selectDetails */.Ni)(COMMITS_AT_FIRST)}
    mergeCommit ${PAST_COMMIT}
    events: ${(0,pagination/* selectPage */.s0)(EVENTS)}
  }`;
    const replies = merges.map((merge) => [`p${merge.number}`, replySchema.transform((reply) => ({ merge, reply }))]);
    const schema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc(Object.fromEntries(replies)) });
    const purpose = { to: 'read the pull request', needs: '"pull-requests: read" and "contents: read"' };
    const { repository } = await client.query(purpose, { document, schema });
    return Promise.all(Object.values(repository).map(({ merge, reply }) => asAtMerge(client, merge, reply)));
}

;// CONCATENATED MODULE: ./.build/src/forge/github/merged/history.js
// A repository's merged pull requests, each as a source that gives it as it was at its merge. It only reads.















const MOST_REQUESTS_AT_ONCE = 4;
/** After this many requests in a row have failed on every try, GitHub is taken to be down. */
const MOST_OUTAGES_IN_A_ROW = 8;
/**
 * The retries of a run of hundreds of requests. Each request gets a deadline of its own, and few are open at once.
 * Once the rate limit is spent or GitHub is down, no more are sent.
 */
class LongRunRetries extends retry/* Retries */.f {
    perRequest;
    /** Why nothing more is sent. */
    stoppedBy;
    outagesInARow = 0;
    limit = (0,p_limit/* default */.A)(MOST_REQUESTS_AT_ONCE);
    constructor(perRequest) {
        super(perRequest);
        this.perRequest = perRequest;
    }
    retry(work) {
        return this.limit(async () => {
            if (this.stoppedBy)
                throw this.stoppedBy;
            try {
                const reply = await new retry/* Retries */.f(this.perRequest).retry(work);
                this.outagesInARow = 0;
                return reply;
            }
            catch (error) {
                if ((0,util_error/* hasCode */.up)(error, 'unavailable'))
                    this.outagesInARow++;
                const isDown = this.outagesInARow >= MOST_OUTAGES_IN_A_ROW;
                if ((0,util_error/* hasCode */.up)(error, 'rate-limited') || (isDown && (0,util_error/* hasCode */.up)(error, 'unavailable')))
                    this.stoppedBy ??= error;
                throw error;
            }
        });
    }
}
class MergeHistory {
    repository;
    retries;
    client;
    contents = new Map();
    sharedFiles = new Map();
    admins = new Map();
    teams = new Map();
    /** Those of the pull requests that have been read so far. */
    mergeCommits = new Set();
    constructor(connection) {
        this.repository = connection.repository;
        this.retries = new LongRunRetries(connection.retryOptions);
        this.client = new client/* Client */.Kj(connection, this.retries);
    }
    /** Why nothing more can be read: the rate limit is spent, or GitHub is down. */
    get stoppedBy() {
        return this.retries.stoppedBy;
    }
    list(range) {
        return listMerges(this.client, range);
    }
    /**
     * Reads the pull requests together. Open them oldest first, and judge them side by side, so that they share the
     * queries for files too.
     */
    async open(merges) {
        const pulls = new dataloader((batch) => this.readPullRequests(batch));
        const objects = new ObjectReader(this.client, this.contents);
        const readings = merges.map((merge) => ({
            merge,
            snapshot: pulls.load(merge).then((pull) => this.snapshotOf(merge, pull, objects)),
        }));
        // One that failed throws when its source is read, which leaves the others alone.
        await Promise.allSettled(readings.map(({ snapshot }) => snapshot));
        return new Map(readings.map(({ merge, snapshot }) => [merge, this.sourceOf(snapshot)]));
    }
    async readPullRequests(merges) {
        const pulls = await readMergedPullRequests(this.client, merges);
        for (const { mergeCommit } of pulls)
            if (mergeCommit)
                this.mergeCommits.add(mergeCommit.id);
        return pulls;
    }
    sourceOf(snapshot) {
        const { client } = this;
        return {
            terms: terms/* GITHUB_TERMS */._,
            read: () => snapshot,
            readSharedFile: (file) => (0,lists/* loadOnce */.Ed)(this.sharedFiles, JSON.stringify(file), () => (0,shared_file/* readSharedFile */.Q)(client, file)),
            isAdmin: (login) => (0,lists/* loadOnce */.Ed)(this.admins, login, () => (0,people/* isAdmin */.qc)(client, login)),
            readTeam: (team) => this.readTeam(team),
            readDiffAt: (commit, change) => (0,diff/* listFilesAt */.R4)(client, commit, change),
        };
    }
    async readTeam(name) {
        const team = await (0,lists/* loadOnce */.Ed)(this.teams, name, () => (0,people/* readTeam */.EH)(this.client, name));
        if ('outage' in team)
            this.teams.delete(name);
        return team;
    }
    async snapshotOf({ number, base }, pull, objects) {
        const baseCommit = await findBaseBeforeMerge(pull, objects, this.mergeCommits);
        const files = await (0,diff/* listFiles */.CS)(this.client, number, pull.fileCount);
        const { head, reviews, retargetedAt, warnings } = pull;
        const place = { repository: this.repository, number, base, baseCommit, targetCommit: baseCommit };
        return {
            change: (0,pull_request/* describeChange */.uQ)(pull, files, place),
            evidence: { reviews, retargetedAt, admins: {}, teams: {}, comparisons: {}, earlierDiffs: {} },
            warnings,
            async readFiles(paths) {
                const [target, proposed] = await Promise.all([
                    objects.readFiles(baseCommit, paths.target),
                    objects.readFiles(head, paths.proposed),
                ]);
                return { target, proposed };
            },
        };
    }
}

// EXTERNAL MODULE: ./.build/src/cli/command.js
var command = __webpack_require__(7855);
// EXTERNAL MODULE: ./.build/src/cli/local-policy.js
var local_policy = __webpack_require__(4500);
// EXTERNAL MODULE: ./.build/src/cli/merge-request.js + 12 modules
var merge_request = __webpack_require__(9356);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
// EXTERNAL MODULE: ./.build/src/cli/pull-request.js
var cli_pull_request = __webpack_require__(867);
;// CONCATENATED MODULE: ./.build/src/cli/audit.js










const DEFAULT_SINCE = '30 days ago';
async function openHistory() {
    if (await (0,merge_request/* findProject */.t1)()) {
        throw new util_error/* ReviewTierError */.J4('audit works on GitHub only. On GitLab, "review-tier backtest" replays a policy on history.');
    }
    const { host, repository } = await (0,cli_pull_request/* findGitHubRepository */.L)();
    return new MergeHistory(await (0,cli_pull_request.connectAsUser)(repository, host));
}
const AUDIT = {
    usage: `Usage: review-tier audit [flags]

Lists the merged pull requests of a GitHub repository, each judged on the reviews given before its merge and the policy
of its day. The repository is GITHUB_REPOSITORY or origin's, read with GITHUB_TOKEN, GH_TOKEN or gh auth token.

  --since DATE    those merged from this date on: 2025-01-31, or "6 months ago" (default: ${DEFAULT_SINCE})
  --base BRANCH   only those merged into this branch (default: any)
  --policy FILE   this policy in place of each day's own, to see what it would have held
  --json          print JSON in place of the table
  --csv           print CSV in place of the table

Exits 1 if any was merged without its reviews, and 2 if any could not be judged or the audit was cut short.`,
    async run(args) {
        const { values, positionals } = (0,command/* readArguments */.lR)(args, {
            since: { type: 'string', default: DEFAULT_SINCE },
            base: { type: 'string' },
            policy: { type: 'string' },
            json: { type: 'boolean' },
            csv: { type: 'boolean' },
        });
        (0,command/* refuseTargets */.TP)('audit', positionals);
        if (values.json && values.csv)
            throw new util_error/* ReviewTierError */.J4('Give --json or --csv, not both.');
        if (values.base === '')
            throw new util_error/* ReviewTierError */.J4('--base takes the name of a branch, but got none.');
        const since = (0,command/* readSince */.$Z)(values.since);
        const policy = await (0,local_policy/* readPolicyFlag */.fT)(values.policy);
        const history = await openHistory();
        const result = await (0,output/* withProgress */.E0)((progress) => audit(history, { since, base: values.base, policy, progress }));
        if (values.json)
            (0,output/* printJson */.Q2)(result);
        else if (values.csv)
            (0,output/* print */.yy)(auditCsv(result));
        else
            (0,output/* print */.yy)(auditText(result, values.policy, output/* paint */.nI));
        // CSV has no place for these.
        if (values.csv)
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


/***/ })

};
