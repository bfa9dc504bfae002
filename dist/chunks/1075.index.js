export const id = 1075;
export const ids = [1075];
export const modules = {

/***/ 79550:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ quoteFailure),
/* harmony export */   Dv: () => (/* binding */ keepOneComment),
/* harmony export */   Lb: () => (/* binding */ diffCommands),
/* harmony export */   Qe: () => (/* binding */ outage),
/* harmony export */   SK: () => (/* binding */ checkToken),
/* harmony export */   VT: () => (/* binding */ watchFeedback),
/* harmony export */   Xd: () => (/* binding */ MAX_THREAD_TEXT_LENGTH),
/* harmony export */   ZP: () => (/* binding */ isSameBody),
/* harmony export */   cq: () => (/* binding */ explainStatus),
/* harmony export */   cz: () => (/* binding */ checkFileSize),
/* harmony export */   lY: () => (/* binding */ validateReply),
/* harmony export */   mR: () => (/* binding */ optionalText),
/* harmony export */   u: () => (/* binding */ EMPTY_BLOB),
/* harmony export */   xx: () => (/* binding */ MAX_CLOSED_ISSUES)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52767);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51069);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70161);
// Code that the clients of all forges share: input checks, a few git helpers, and messages for failed requests.







const optionalText = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .nullish()
    .transform((text) => text ?? undefined);
/** Git's id for the content of an empty file. */
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';
const MAX_FILE_BYTES = 8 * _util_files_js__WEBPACK_IMPORTED_MODULE_2__/* .MEBIBYTE */ .g;
function checkFileSize(path, bytes) {
    if (bytes <= MAX_FILE_BYTES)
        return;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`${path} is over 8 MiB, the limit for a file that is read. Shorten it.`);
}
/** Returns the git commands that show a reviewer the change, in a clone that may not have fetched it yet. */
function diffCommands(base, head) {
    return {
        diffCommand: `git diff ${base}...${head} (git fetch origin either commit first, if the clone lacks it)`,
        diffSinceCommand: `git diff {from} ${head}`,
    };
}
function checkToken(forge, token) {
    if (/^[\x21-\x7e]+$/.test(token))
        return;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`The ${forge} token is missing, or holds spaces. Give a valid one.`);
}
/** Compares two bodies, ignoring line endings and surrounding white space, which a forge may change on storing. */
function isSameBody(stored, sent) {
    return stored.replaceAll('\r\n', '\n').trim() === sent.trim();
}
/**
 * Leaves exactly one comment, with the current text, and returns whether it wrote anything. Two concurrent runs may
 * each find no comment and post one, so each lists the comments again afterwards and keeps only the oldest.
 */
async function keepOneComment(retries, comments) {
    let hasWritten = false;
    await retries.retry(async () => {
        let existing = await comments.list();
        if (existing.length === 0) {
            hasWritten = true;
            await comments.create();
            existing = await comments.list();
        }
        const [oldest, ...repeats] = existing;
        if (oldest && !comments.isUpToDate(oldest)) {
            hasWritten = true;
            await comments.update(oldest);
        }
        for (const repeat of repeats)
            await comments.remove(repeat);
    });
    return hasWritten;
}
/** Makes an error message from a forge or the network safe to show: hides the token, and clips it to one line. */
function quoteFailure(message, token) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(message.replaceAll(token, '***').replace(/\s+/g, ' ').trim(), 300);
}
function outage(forge, what, waitMs = 0) {
    return new _retry_js__WEBPACK_IMPORTED_MODULE_5__/* .TransientError */ .N(`${what} ${forge} may be down or unreachable: run this again later.`, waitMs);
}
/** Builds the error for an HTTP status. No status means a broken connection. Each forge handles its rate limits. */
function explainStatus(forge, { status = 0, message, waitMs }, { to, needs }) {
    if (status === 401) {
        const advice = `Could not ${to}: ${forge} rejected the token (${message}). Give a valid one.`;
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(advice, { code: 'forbidden' });
    }
    if (status === 403) {
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`Could not ${to} (${message}). The token needs ${needs}.`, { code: 'forbidden' });
    }
    if (status === 404 || status === 410) {
        const advice = `Could not ${to} (${message}). Check that it exists, and that the token has ${needs}.`;
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(advice, { code: 'not-found' });
    }
    if (status >= 400 && status < 500 && status !== 408) {
        const advice = `Could not ${to}: ${forge} did not accept the request (${message}).`;
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(advice, { code: 'rejected' });
    }
    return outage(forge, `Could not ${to} (${message}).`, waitMs);
}
function validateReply(forge, schema, reply, { to }) {
    const result = schema.safeParse(reply, _util_validation_js__WEBPACK_IMPORTED_MODULE_4__/* .UNCOMPILED */ .Jk);
    if (result.success)
        return result.data;
    const field = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldName */ .w5)(result.error.issues[0]?.path ?? []);
    throw outage(forge, `Could not ${to}: the reply was cut short or of the wrong shape${field && ` at ${field}`}.`);
}
/** Only the start of a thread is kept, which is enough to recognise the gate's own findings. */
const MAX_THREAD_TEXT_LENGTH = 20;
/** Remembers the feedback that a snapshot has read, so that it can later tell whether that has changed. */
function watchFeedback(read) {
    let seen;
    return {
        async read(bots) {
            seen = { bots, feedback: await read(bots) };
            return seen.feedback;
        },
        hasChanged: async () => seen !== undefined && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(await read(seen.bots), seen.feedback),
    };
}
/** How many of the issues that a change closes are read. */
const MAX_CLOSED_ISSUES = 5;


/***/ }),

/***/ 10606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readBaseChanges),
/* harmony export */   w: () => (/* binding */ BASE_EVENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15862);
/* harmony import */ var _pagination_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70787);
// Reads when a pull request's base changed, and what the base was before.





const eventSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .discriminatedUnion */ .gMt('__typename', [
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('BaseRefChangedEvent'), createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('AutomaticBaseChangeSucceededEvent'), createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE, oldBase: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('BaseRefForcePushedEvent'), createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE, beforeCommit: _lists_js__WEBPACK_IMPORTED_MODULE_2__/* .commitIdSchema */ .wi }),
]);
const BASE_EVENTS = {
    field: 'timelineItems',
    filter: 'itemTypes: [BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT, BASE_REF_FORCE_PUSHED_EVENT]',
    selection: `__typename
    ... on BaseRefChangedEvent { createdAt }
    ... on AutomaticBaseChangeSucceededEvent { createdAt oldBase }
    ... on BaseRefForcePushedEvent { createdAt beforeCommit { oid } }`,
    node: eventSchema,
};
const mergedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    headRefOid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    mergedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.nullable(),
    isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
});
/**
 * Returns the last commit of a branch that was merged and deleted at `time`, which is the head of its pull request.
 * The branch's name cannot be used, since anyone who can push can create a branch of that name again.
 */
async function findLastTip(client, number, branch, time) {
    const document = `query($owner: String!, $repo: String!, $branch: String!) {
    repository(owner: $owner, name: $repo) {
      pullRequests(headRefName: $branch, states: [MERGED], orderBy: { field: UPDATED_AT, direction: DESC }, first: 20) {
        nodes { headRefOid mergedAt isCrossRepository }
      }
    }
  }`;
    const schema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ pullRequests: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(mergedSchema) }) }) });
    const { repository } = await client.query((0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .readingPullRequest */ .Xj)(client, number), {
        document,
        variables: { branch },
        schema,
    });
    const candidates = repository.pullRequests.nodes.filter(({ mergedAt, isCrossRepository }) => !isCrossRepository && mergedAt !== null && mergedAt <= time);
    return candidates.sort((a, b) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.mergedAt ?? '', b.mergedAt ?? '')).at(-1)?.headRefOid;
}
/** `events` are oldest first. A force push to the base counts as a change of base, since it can make the diff grow. */
async function readBaseChanges(client, number, events, reviews) {
    const byHand = events.findLastIndex(({ __typename }) => __typename === 'BaseRefChangedEvent');
    const oldBaseOf = async (event) => {
        if (event.__typename === 'BaseRefForcePushedEvent')
            return event.beforeCommit;
        const followsReview = reviews.some(({ submittedAt }) => submittedAt <= event.createdAt);
        if (event.__typename === 'BaseRefChangedEvent' || !followsReview)
            return undefined;
        return findLastTip(client, number, event.oldBase, event.createdAt);
    };
    const baseChanges = await Promise.all(events.slice(byHand + 1).map(async (event) => ({ at: event.createdAt, oldBase: await oldBaseOf(event) })));
    return { retargetedAt: events[byHand]?.createdAt, baseChanges };
}


/***/ }),

/***/ 41605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ ruleSchema),
/* harmony export */   FC: () => (/* binding */ readClassicSummary),
/* harmony export */   KP: () => (/* binding */ isSameStatusName),
/* harmony export */   Kc: () => (/* binding */ readRules),
/* harmony export */   Tt: () => (/* binding */ blocksUnreviewedPushes),
/* harmony export */   mV: () => (/* binding */ requirementsIn),
/* harmony export */   xO: () => (/* binding */ isBeyondPlan)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
// Reads what a branch requires of a merge. Rulesets and classic protection both apply, and each has its own endpoint.


/** A rule of any type. Only the parameters that affect the gate are listed. Others are kept, to be written back. */
const ruleSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ruleset_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    parameters: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
        required_status_checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), integration_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullish() })).optional(),
        dismiss_stale_reviews_on_push: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        dismissal_restriction: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ enabled: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY() }).nullish(),
        grouping_strategy: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    })
        .optional(),
});
function isSameStatusName(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}
/** Returns whether the error means that the repository is private and on the Free plan, so it can have no rules. */
function isBeyondPlan(error) {
    return (0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'forbidden') && /upgrade to GitHub/i.test(error.message);
}
/** The active rules of the repository's and the organization's rulesets. */
function readRules(client, branch) {
    const purpose = { to: `read the rules of ${branch}`, needs: '"metadata: read"' };
    return client.list(purpose, `/rules/branches/${encodeURIComponent(branch)}`, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(ruleSchema));
}
function requirementsIn(rules, statusName) {
    return rules.flatMap(({ ruleset_id: rulesetId, parameters }) => (parameters?.required_status_checks ?? [])
        .filter(({ context }) => isSameStatusName(context, statusName))
        .map(({ integration_id: appId }) => ({ rulesetId, appId: appId ?? undefined })));
}
const branchSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    protection: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        enabled: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
        required_status_checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            enforcement_level: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
            contexts: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
            checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ context: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), app_id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullable() })).optional(),
        })
            .optional(),
    }),
});
async function readClassicSummary(client, branch, statusName) {
    const purpose = { to: `read the protection of ${branch}`, needs: '"contents: read"' };
    const { protection } = await client.get(purpose, '/branches/{branch}', { branch }, branchSchema);
    const { enforcement_level: level, contexts = [], checks } = protection.required_status_checks ?? {};
    const required = level === 'off' ? [] : (checks ?? contexts.map((context) => ({ context, app_id: null })));
    const requirements = required
        .filter(({ context }) => isSameStatusName(context, statusName))
        // An id of -1 means any App.
        .map(({ app_id: appId }) => ({ appId: appId !== null && appId > 0 ? appId : undefined }));
    return { isEnabled: protection.enabled !== false, requirements };
}
/** Only admins can see whether classic protection dismisses approvals, so it counts only if it requires the status. */
async function blocksUnreviewedPushes(client, branch, statusName) {
    const rules = await readRules(client, branch).catch((error) => {
        // An older GitHub Enterprise Server has no rulesets.
        if (isBeyondPlan(error) || (0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'not-found'))
            return [];
        throw error;
    });
    if (rules.some(({ parameters }) => parameters?.dismiss_stale_reviews_on_push))
        return true;
    if (requirementsIn(rules, statusName).length > 0)
        return true;
    return (await readClassicSummary(client, branch, statusName)).requirements.length > 0;
}


/***/ }),

/***/ 62440:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ queryOfFields),
/* harmony export */   Kj: () => (/* binding */ Client),
/* harmony export */   md: () => (/* binding */ PAGE_SIZE),
/* harmony export */   rK: () => (/* binding */ DEFAULT_API_URL)
/* harmony export */ });
/* harmony import */ var _octokit_graphql__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19964);
/* harmony import */ var _octokit_request__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12560);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79550);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70161);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57928);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61698);









const DEFAULT_API_URL = 'https://api.github.com';
const PAGE_SIZE = 100;
function queryOfFields({ fields, ...rest }) {
    return { document: `query($owner: String!, $repo: String!) { ${fields} }`, ...rest };
}
/** GitHub's API for one run. Every request has a timeout, every reply is validated, and every error is explained. */
class Client {
    connection;
    retries;
    /** The time of GitHub's last reply by its own clock, in seconds. */
    serverTime = 0;
    waiting = [];
    request;
    repository;
    constructor(connection, retries = new _retry_js__WEBPACK_IMPORTED_MODULE_3__/* .Retries */ .f(connection.retryOptions)) {
        this.connection = connection;
        this.retries = retries;
        const [owner, repo] = connection.repository.split('/');
        this.repository = { owner, repo };
        this.request = (connection.request ?? _octokit_request__WEBPACK_IMPORTED_MODULE_6__/* .request */ .E).defaults({
            baseUrl: (connection.apiUrl ?? DEFAULT_API_URL).replace(/\/$/, ''),
            headers: { authorization: `token ${connection.token}`, 'user-agent': 'review-tier' },
            request: { hook: (send, options) => this.sendWithTimeout(send, options) },
        });
    }
    /** Returns a client that uses another token, and shares this run's deadline for retries. */
    withToken(token) {
        return new Client({ ...this.connection, token, quota: undefined }, this.retries);
    }
    get(purpose, path, parameters, schema) {
        return this.retries.retry(async () => {
            const reply = await this.send(purpose, `GET ${path}`, parameters);
            return (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .validateReply */ .lY)('GitHub', schema, reply, purpose);
        });
    }
    /** Fetches enough pages for `expected` items in parallel, and then further pages while the last one is full. */
    async list(purpose, path, schema, expected = 0, max = Infinity) {
        const readPage = (page) => this.get(purpose, path, { per_page: PAGE_SIZE, page }, schema);
        const pageCount = Math.max(1, Math.ceil(Math.min(expected, max) / PAGE_SIZE));
        const pageNumbers = Array.from({ length: pageCount }, (_, index) => index + 1);
        const pages = await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(pageNumbers, readPage, { concurrency: _traits_js__WEBPACK_IMPORTED_MODULE_5__/* .GITHUB_TRAITS */ .q.maxConcurrentRequests });
        while (pages.at(-1)?.length === PAGE_SIZE) {
            const itemCount = pages.length * PAGE_SIZE;
            if (itemCount === expected || itemCount === max)
                break;
            pages.push(await readPage(pages.length + 1));
        }
        return pages.flat();
    }
    /** Also sends any fields that `queryAlongside` has waiting. */
    async query(purpose, query) {
        const waiting = this.waiting.shift();
        if (!waiting)
            return this.queryAlone(purpose, query);
        const both = {
            document: query.document.replace(/}\s*$/, () => `${waiting.fields} }`),
            variables: query.variables,
            isExpected: (error) => query.isExpected?.(error) === true || waiting.isExpected?.(error) === true,
        };
        const sent = this.retries.retry(async () => {
            const reply = await this.sendQuery(purpose, both);
            return { reply, own: (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .validateReply */ .lY)('GitHub', query.schema, reply, purpose) };
        });
        // After a refusal each is asked by itself, so that it gets its own error and the other may still succeed.
        const answered = sent.catch((error) => {
            if (!(0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'forbidden', 'not-found', 'rejected', 'too-heavy'))
                throw error;
        });
        waiting.resolve(answered.then((answer) => answer?.reply));
        return (await answered)?.own ?? this.queryAlone(purpose, query);
    }
    /**
     * Adds top-level fields to the next query, if one starts at once, since each request costs a point of the rate limit.
     * They may use no variables but `$owner` and `$repo`, and need aliases that no other query has.
     */
    async queryAlongside(purpose, { fields, schema, isExpected }) {
        const reply = await new Promise((resolve) => {
            const entry = { fields, isExpected, resolve };
            this.waiting.push(entry);
            setImmediate(() => {
                if (!this.waiting.includes(entry))
                    return;
                this.waiting = this.waiting.filter((other) => other !== entry);
                resolve(undefined);
            });
        });
        const parsed = schema.safeParse(reply, _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .UNCOMPILED */ .Jk);
        return parsed.success ? parsed.data : this.queryAlone(purpose, queryOfFields({ fields, schema, isExpected }));
    }
    queryAlone(purpose, query) {
        return this.retries.retry(async () => (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .validateReply */ .lY)('GitHub', query.schema, await this.sendQuery(purpose, query), purpose));
    }
    /** Sends one request without retries. A path is below the repository's, except `/orgs/`, `/repos/` and `/apps/`. */
    async send(purpose, route, parameters) {
        const isWholePath = /^\w+ \/(orgs|repos|apps)\//.test(route);
        try {
            const reply = isWholePath
                ? await this.request(route, parameters)
                : await this.request(route.replace(' ', ' /repos/{owner}/{repo}'), { ...this.repository, ...parameters });
            return reply.data;
        }
        catch (error) {
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .explainError */ .U)(error, purpose, this.connection.token);
        }
    }
    async sendQuery(purpose, query) {
        const { document, variables, isExpected, canSplit } = query;
        const { graphqlUrl = '/graphql', token } = this.connection;
        const graphql = (0,_octokit_graphql__WEBPACK_IMPORTED_MODULE_8__/* .withCustomRequest */ .n)(this.request).defaults({ url: graphqlUrl });
        try {
            return await graphql(document, { ...this.repository, ...variables });
        }
        catch (error) {
            if (!(error instanceof _octokit_graphql__WEBPACK_IMPORTED_MODULE_8__/* .GraphqlResponseError */ .rp))
                throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .explainError */ .U)(error, purpose, token, canSplit);
            const errors = error.errors?.filter((one) => !isExpected?.(one)) ?? [];
            if (errors.length === 0)
                return error.data;
            const message = errors.map((one) => one.message).join(' ');
            throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .explainError */ .U)({ message, errors, headers: error.headers }, purpose, token);
        }
    }
    async sendWithTimeout(send, options) {
        const { url = '', request } = options;
        const reply = await this.retries.withTimeout((signal) => send(url, { ...options, request: { ...request, signal } }));
        this.serverTime = Date.parse(reply.headers.date ?? '') / 1000 || this.serverTime;
        const { 'x-ratelimit-resource': resource = 'core', 'x-ratelimit-remaining': remaining } = reply.headers;
        if (remaining !== undefined)
            this.connection.quota?.set(String(resource), Number(remaining));
        return reply;
    }
}


/***/ }),

/***/ 57184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   Km: () => (/* binding */ listFilesOfCommit),
/* harmony export */   Nh: () => (/* binding */ withUnlisted),
/* harmony export */   R4: () => (/* binding */ listFilesAt),
/* harmony export */   TQ: () => (/* binding */ listFilesEarly),
/* harmony export */   kC: () => (/* binding */ compareCommits)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26921);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79550);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62440);
// Lists the files that a pull request changes, now or at an earlier commit.







const MAX_LISTED_FILES = 3000;
const MAX_COMPARED_FILES = 300;
const STATUSES = {
    added: 'added',
    copied: 'added',
    removed: 'removed',
    renamed: 'renamed',
};
const listedFilesSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    filename: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().min(1),
    previous_filename: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    additions: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nonnegative(),
    deletions: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nonnegative(),
    patch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    sha: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    contents_url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
}));
function asChangedFile(listed) {
    const { filename, previous_filename: previous, status, additions, deletions, patch, sha } = listed;
    const isEmpty = sha === _common_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY_BLOB */ .u && deletions === 0;
    const file = {
        path: filename,
        previousPath: status === 'renamed' && previous ? previous : undefined,
        status: STATUSES[status] ?? 'modified',
        additions,
        deletions,
        patch: patch ?? (isEmpty ? '' : undefined),
        blob: sha ?? undefined,
    };
    if ((0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.length < (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(file))
        file.patchWithheld = true;
    return file;
}
function listingFiles(number) {
    return { to: `list the files of pull request ${number}`, needs: '"pull-requests: read"' };
}
async function listFiles(client, number, expected, onPage) {
    const pageSchema = listedFilesSchema.transform((listed) => {
        const page = listed.map(asChangedFile);
        if (expected > _client_js__WEBPACK_IMPORTED_MODULE_4__/* .PAGE_SIZE */ .md)
            onPage?.(page);
        return page;
    });
    const files = await client.list(listingFiles(number), `/pulls/${number}/files`, pageSchema, expected, MAX_LISTED_FILES);
    // Remove duplicates, so that a page that was served twice cannot hide a missing one.
    return [...new Map(files.map((file) => [`${file.status} ${file.path}`, file])).values()];
}
/**
 * Requests the first page of files before the pull request itself is read, which saves a round trip for a small one.
 * The returned function returns those files only if they are certainly the complete list for the head that was read:
 * the event named the same head and base, the totals match, and no file links to another commit.
 */
function listFilesEarly(client, number, announced) {
    const parameters = { per_page: _client_js__WEBPACK_IMPORTED_MODULE_4__/* .PAGE_SIZE */ .md, page: 1 };
    const firstPage = client.get(listingFiles(number), `/pulls/${number}/files`, parameters, listedFilesSchema);
    // The returned function throws any failure. Until it is called, Node must not report an unhandled rejection.
    firstPage.catch(() => undefined);
    return async ({ head, baseBranch, fileCount, lines }) => {
        const listed = await firstPage;
        const files = listed.map(asChangedFile);
        const isAsAnnounced = head === announced.head && baseBranch === announced.baseBranch;
        const isWhole = files.length === fileCount && (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(files, _diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d) === lines;
        const isOfHead = listed.every(({ status, contents_url: url }) => status === 'removed' || !url || url.endsWith(head));
        return isAsAnnounced && isWhole && isOfHead ? files : undefined;
    };
}
/** Compares the listed files with the pull request's totals, to count what GitHub left out of the list. */
function withUnlisted(listed, pull) {
    const unlisted = {
        files: Math.max(0, pull.fileCount - listed.length),
        lines: Math.max(0, pull.lines - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(listed, _diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)),
        commits: Math.max(0, pull.commitCount - pull.commits.length),
    };
    if (unlisted.lines === 0)
        return { files: listed, unlisted };
    // Past a size limit for the whole diff, GitHub lists text files like binaries. Any of them may hold the lines.
    const files = listed.map((file) => (file.patch === undefined ? { ...file, patchWithheld: true } : file));
    return { files, unlisted };
}
/** Returns one commit's diff, or undefined if the commit is gone or has more files than GitHub returns at once. */
async function listFilesOfCommit(client, commit) {
    const purpose = { to: `read commit ${commit.slice(0, 7)}`, needs: '"contents: read"' };
    return listComparedFiles(client, purpose, '/commits/{commit}', { commit });
}
/** Returns undefined if a commit is gone or the diff is too large. Throws on an outage, which means neither. */
function compareCommits(client, base, commit) {
    const purpose = { to: `compare the change with commit ${commit.slice(0, 7)}`, needs: '"contents: read"' };
    return listComparedFiles(client, purpose, '/compare/{base}...{commit}', { base, commit, per_page: 1 });
}
async function listFilesAt(client, commit, change) {
    const { baseCommit, files, unlisted } = change;
    if (baseCommit === undefined || unlisted.files > 0 || files.length >= MAX_COMPARED_FILES)
        return undefined;
    return compareCommits(client, baseCommit, commit);
}
async function listComparedFiles(client, purpose, path, parameters) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ files: listedFilesSchema });
    try {
        const { files } = await client.get(purpose, path, parameters, schema);
        return files.length < MAX_COMPARED_FILES ? files.map(asChangedFile) : undefined;
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, 'not-found', 'rejected'))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 57928:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ explainError)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79550);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70161);




/** The wait that GitHub recommends when a secondary rate limit does not specify one. */
const DEFAULT_WAIT_SECONDS = 60;
function readFailure(error, token) {
    const fields = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(error) ? error : {};
    const response = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(fields.response) ? fields.response : {};
    const status = typeof response.status === 'number' ? response.status : undefined;
    const headers = fields.headers ?? response.headers;
    return {
        message: (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteFailure */ .$K)((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), token) || `HTTP ${status ?? 'error'}`,
        status,
        headers: (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(headers) ? headers : {},
        types: Array.isArray(fields.errors) ? fields.errors.map((one) => (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(one) && one.type) : [],
    };
}
function isRateLimit({ message, status, headers, types }) {
    if (status === 429 || types.includes('RATE_LIMITED'))
        return true;
    if (status !== 403 && types.length === 0)
        return false;
    return /rate limit|abuse/i.test(message) || 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0';
}
/** The primary rate limit is an hourly quota. A secondary limit only asks for a pause, while quota is still left. */
function isSecondaryLimit({ message, status, headers }) {
    const remaining = headers['x-ratelimit-remaining'];
    if (remaining === '0')
        return false;
    return Number(remaining) > 0 || status === 429 || 'retry-after' in headers || /secondary|abuse/i.test(message);
}
function explainRateLimit(failure, { to }) {
    const { headers } = failure;
    if (isSecondaryLimit(failure)) {
        const asked = Number(headers['retry-after']);
        const seconds = asked >= 0 ? asked : DEFAULT_WAIT_SECONDS;
        const message = `Could not ${to}: GitHub's secondary rate limit asks for a wait of ${seconds} s. Run this again then.`;
        return new _retry_js__WEBPACK_IMPORTED_MODULE_3__/* .TransientError */ .N(message, seconds * 1000, 'rate-limited');
    }
    const reset = new Date(Number(headers['x-ratelimit-reset']) * 1000);
    const when = Number.isNaN(reset.getTime()) ? 'within the hour' : `at ${reset.toISOString().replace('.000', '')}`;
    const message = `Could not ${to}: GitHub's rate limit is spent. It resets ${when}; run this again then.`;
    return new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(message, { code: 'rate-limited' });
}
/** Maps a GraphQL error, which arrives with HTTP 200, to the status that the REST API would have returned. */
function statusOf({ message, status, types }) {
    if (types.includes('FORBIDDEN') || types.includes('INSUFFICIENT_SCOPES'))
        return 403;
    if (types.includes('NOT_FOUND'))
        return 404;
    return /cannot query field|doesn't exist on type/i.test(message) ? 400 : status;
}
/** GitHub ends a query after 10 s with a 502 or 504, which looks like an outage. Only a smaller query can tell. */
function isTooHeavy({ status, types }, canSplit) {
    return types.includes('RESOURCE_LIMITS_EXCEEDED') || (canSplit && (status === 502 || status === 504));
}
/** Converts whatever Octokit threw into an error that tells the user what to do. `canSplit` is as in `Query`. */
function explainError(error, purpose, token, canSplit = false) {
    const failure = readFailure(error, token);
    if (isRateLimit(failure))
        return explainRateLimit(failure, purpose);
    if (isTooHeavy(failure, canSplit)) {
        const message = `Could not ${purpose.to}: GitHub found the query too heavy (${failure.message}). Its limits move, so run this again later.`;
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(message, { code: 'too-heavy' });
    }
    const waitMs = (Number(failure.headers['retry-after']) || 0) * 1000;
    return (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .explainStatus */ .cq)('GitHub', { status: statusOf(failure), message: failure.message, waitMs }, purpose);
}


/***/ }),

/***/ 31312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readFeedback)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26921);
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63042);
/* harmony import */ var _policy_bots_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1530);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(71704);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51069);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79550);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62440);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15862);
/* harmony import */ var _pagination_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70787);
// Reads what screening and objections need: review threads, the named bots' results and summaries, and the author's
// comments. One query has the first hundred of each.










const firstCommentSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    author: _lists_js__WEBPACK_IMPORTED_MODULE_5__/* .actorSchema */ .zH,
    body: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .timestamp */ .vE,
    url: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    pullRequestReview: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ authorCanPushToRepository: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY() }).nullable(),
});
/** A thread gives no item if it is a draft, which only its author's token can see. */
const THREADS = {
    field: 'reviewThreads',
    selection: `path line isResolved isOutdated resolvedBy { login } comments(first: 1) {
    nodes { author ${_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .ACTOR */ .W1} body createdAt url state pullRequestReview { authorCanPushToRepository } }
  }`,
    node: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        path: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
        line: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().nullable(),
        isResolved: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
        isOutdated: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
        resolvedBy: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() }).nullable(),
        comments: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(firstCommentSchema) }),
    })
        .transform(({ comments, line, resolvedBy, ...thread }) => comments.nodes
        .filter(({ state }) => state !== 'PENDING')
        .map(({ author, body, createdAt, url, pullRequestReview }) => ({
        ...thread,
        author,
        canPush: pullRequestReview?.authorCanPushToRepository ?? true,
        createdAt,
        body: body.slice(0, _common_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_THREAD_TEXT_LENGTH */ .Xd),
        line: line ?? undefined,
        url,
        resolvedBy: resolvedBy?.login,
    }))),
    // The resolver is typed as a user, so a bot may come back as null with an error.
    isExpected: ({ path }) => path?.includes('resolvedBy') === true,
};
const COMMENTS = {
    field: 'comments',
    selection: `author ${_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .ACTOR */ .W1} body`,
    node: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ author: _lists_js__WEBPACK_IMPORTED_MODULE_5__/* .actorSchema */ .zH, body: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() }),
};
const STATUS = `context state description createdAt targetUrl creator ${_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .ACTOR */ .W1}`;
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    context: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    description: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .timestamp */ .vE,
    targetUrl: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    creator: _lists_js__WEBPACK_IMPORTED_MODULE_5__/* .actorSchema */ .zH,
})
    .transform(({ context: name, state, description = '', createdAt: at, targetUrl: url, creator: app }) => {
    return {
        kind: 'status',
        name,
        app,
        state: state.toLowerCase(),
        text: description,
        startedAt: at,
        finishedAt: at,
        url,
    };
});
const optionalTime = _util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .timestamp */ .vE.nullable().transform((time) => time ?? undefined);
const checkRunSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    databaseId: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    conclusion: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    title: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    summary: _common_js__WEBPACK_IMPORTED_MODULE_3__/* .optionalText */ .mR,
    startedAt: optionalTime,
    completedAt: optionalTime,
    url: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    checkSuite: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ app: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ slug: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() }).nullable() }),
});
/** The list also holds the statuses, of which nothing is selected here. */
const CHECK_RUNS = {
    field: 'contexts',
    selection: '... on CheckRun { databaseId name conclusion title summary startedAt completedAt url checkSuite { app { slug } } }',
    node: zod__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([checkRunSchema, zod__WEBPACK_IMPORTED_MODULE_7__/* .strictObject */ .rej({}).transform(() => undefined)]),
};
function asCheck(run) {
    const { name, conclusion = 'pending', title, summary, startedAt, completedAt: finishedAt, url, checkSuite } = run;
    const app = checkSuite.app ? `${checkSuite.app.slug}[bot]` : undefined;
    const text = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([title, summary]).join('\n');
    return { kind: 'check', name, app, state: conclusion.toLowerCase(), text, startedAt, finishedAt, url };
}
const replySchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    feedback: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        head: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
            status: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ contexts: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(statusSchema) }).nullish(),
            statusCheckRollup: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ contexts: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_6__/* .pageSchema */ .vD)(CHECK_RUNS) }).nullish(),
        })
            .nullish(),
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ reviewThreads: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_6__/* .pageSchema */ .vD)(THREADS).optional(), comments: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_6__/* .pageSchema */ .vD)(COMMENTS).optional() })
            .optional(),
    }),
});
async function readFeedback(client, query) {
    const { number, head, author, bots, onlyChecks } = query;
    const kinds = bots.map(({ reportsIn }) => reportsIn?.kind);
    const needsComments = bots.some(({ settingsInText, resolveCommand, summary }) => settingsInText ?? resolveCommand ?? summary);
    const ofCommit = (after) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([
        kinds.includes('status') && `status { contexts { ${STATUS} } }`,
        kinds.includes('check') && `statusCheckRollup { ${(0,_pagination_js__WEBPACK_IMPORTED_MODULE_6__/* .selectPage */ .s0)(CHECK_RUNS, after)} }`,
    ]);
    const ofPull = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([(0,_pagination_js__WEBPACK_IMPORTED_MODULE_6__/* .selectPage */ .s0)(THREADS), needsComments && (0,_pagination_js__WEBPACK_IMPORTED_MODULE_6__/* .selectPage */ .s0)(COMMENTS)]);
    if (onlyChecks && ofCommit().length === 0)
        return _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FEEDBACK */ .QR;
    const purpose = {
        to: `read the review threads${ofCommit().length > 0 ? " and the review bots' results" : ''}`,
        needs: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([
            '"pull-requests: read"',
            ofCommit().length > 0 && '"statuses: read"',
            kinds.includes('check') && '"checks: read"',
        ]).join(' and '),
    };
    const read = async (after) => {
        // A bot posts its threads and then its result. So the result is asked for first, and cannot be newer than they are.
        const fields = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .present */ .Eb)([
            ofCommit().length > 0 &&
                `head: object(expression: ${JSON.stringify(head)}) {
          ... on Commit { ${ofCommit(after === null ? undefined : JSON.stringify(after)).join(' ')} }
        }`,
            after === null && !onlyChecks && `pullRequest(number: ${number}) { ${ofPull.join(' ')} }`,
        ]);
        const selection = `feedback: repository(owner: $owner, name: $repo) { ${fields.join(' ')} }`;
        const query = { fields: selection, schema: replySchema, isExpected: THREADS.isExpected };
        // Merged pull requests are read many at a time, and their batches must stay as they are.
        const reply = onlyChecks ? client.query(purpose, (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .queryOfFields */ .$E)(query)) : client.queryAlongside(purpose, query);
        return (await reply).feedback;
    };
    const checkRunsIn = (reply) => reply.head?.statusCheckRollup?.contexts ?? { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } };
    const first = await read(null);
    const { reviewThreads, comments: firstComments } = first.pullRequest ?? {};
    const [checkRuns, threads, comments] = await Promise.all([
        (0,_pagination_js__WEBPACK_IMPORTED_MODULE_6__/* .readAllPages */ .s$)(async (after) => checkRunsIn(await read(after)), checkRunsIn(first)),
        reviewThreads ? (0,_pagination_js__WEBPACK_IMPORTED_MODULE_6__/* .readList */ .LD)(client, number, THREADS, reviewThreads) : [],
        firstComments ? (0,_pagination_js__WEBPACK_IMPORTED_MODULE_6__/* .readList */ .LD)(client, number, COMMENTS, firstComments) : [],
    ]);
    const oldestFirst = checkRuns.filter((run) => run !== undefined).sort((a, b) => a.databaseId - b.databaseId);
    const checks = [...(first.head?.status?.contexts ?? []), ...oldestFirst.map(asCheck)];
    return {
        threads: threads.flat(),
        checks: checks.filter((check) => bots.some((bot) => (0,_policy_bots_js__WEBPACK_IMPORTED_MODULE_1__/* .isResultOf */ .xu)(bot, check))),
        authorComments: comments.filter((comment) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_9__/* .sameLogin */ .U)(comment.author, author)).map(({ body }) => body),
        summaries: bots.flatMap((bot) => {
            const last = comments.findLast(({ author: by, body }) => (0,_policy_bots_js__WEBPACK_IMPORTED_MODULE_1__/* .writesAs */ .Xn)(bot, by) && bot.summary?.sign.test(body));
            return last ? { author: bot.logins[0], body: last.body } : [];
        }),
    };
}


/***/ }),

/***/ 27448:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ branchSchema),
/* harmony export */   UV: () => (/* binding */ existingPaths),
/* harmony export */   ZW: () => (/* binding */ declareStrings),
/* harmony export */   ct: () => (/* binding */ MAX_PATHS_TO_TRY),
/* harmony export */   g0: () => (/* binding */ MAX_FILES_PER_QUERY),
/* harmony export */   gm: () => (/* binding */ readBlob),
/* harmony export */   pG: () => (/* binding */ readBranch),
/* harmony export */   qH: () => (/* binding */ isAbsentPolicy),
/* harmony export */   qg: () => (/* binding */ FileReader),
/* harmony export */   tk: () => (/* binding */ policyQuery),
/* harmony export */   uN: () => (/* binding */ readBranchTip),
/* harmony export */   we: () => (/* binding */ BLOB),
/* harmony export */   x0: () => (/* binding */ objectSchema),
/* harmony export */   zO: () => (/* binding */ selectObjects)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(606);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79550);
/* harmony import */ var _pagination_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70787);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61698);
// Reads the files that configure the evaluation of a pull request: the policy, attributes and instructions.







const MAX_FILES_PER_QUERY = 200;
/** Past this many paths, it is cheaper to list the whole tree and ask only for those that exist. */
const MAX_PATHS_TO_TRY = 3 * MAX_FILES_PER_QUERY;
const NEEDS = '"contents: read"';
const BLOB = '{ __typename ... on Blob { oid byteSize isTruncated text } }';
const blobSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    oid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    byteSize: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    isTruncated: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
    text: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullable(),
});
/** Parses to null if the path is not a file: it does not exist, or is a directory or a submodule. */
const objectSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .union */ .KCZ([
    blobSchema,
    zod__WEBPACK_IMPORTED_MODULE_4__/* ["null"] */ .chJ(),
    zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['Tree', 'Commit']) }).transform(() => null),
]);
/** Declares a query's string variables. The result goes after the query's other declarations. */
function declareStrings(names) {
    return names.map((name) => `, $${name}: String!`).join('');
}
/** Selects one git object for each name. The variable of the same name holds an expression such as `commit:path`. */
function selectObjects(names, selection) {
    return names.map((name) => `${name}: object(expression: $${name}) ${selection}`).join(' ');
}
/** The parts of a query that select a branch's tip together with the policy. */
function policyQuery(paths) {
    const aliases = paths.map((_, index) => `policy${index}`);
    const files = aliases.map((alias) => `${alias}: file(path: $${alias}) { object ${BLOB} }`);
    return {
        declarations: declareStrings(aliases),
        selection: `{ target { ... on Commit { oid ${files.join(' ')} } } }`,
        variables: Object.fromEntries(paths.map((path, index) => [`policy${index}`, path])),
    };
}
function isAbsentPolicy({ type, path }) {
    return type === 'NOT_FOUND' && /^policy\d$/.test(String(path?.at(-1)));
}
const branchSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ target: zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({ oid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().min(1) }) }).nullable();
/** Parses the reply to `policyQuery`. A path that the reply omits gets no entry, and is requested again later. */
function readBranch(branch, name, policyPaths) {
    if (!branch) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`The branch ${name} is gone. Give the pull request another base.`, { code: 'not-found' });
    }
    const entrySchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ object: objectSchema }).nullable();
    const policies = new Map();
    for (const [index, path] of policyPaths.entries()) {
        const entry = entrySchema.safeParse(branch.target[`policy${index}`]);
        if (entry.success)
            policies.set(path, entry.data?.object ?? null);
    }
    return { commit: branch.target.oid, policies };
}
async function readBranchTip(client, name, policyPaths) {
    const policy = policyQuery(policyPaths);
    const document = `query($owner: String!, $repo: String!, $ref: String!${policy.declarations}) {
    repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) ${policy.selection} }
  }`;
    const variables = { ref: `refs/heads/${name}`, ...policy.variables };
    const schema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ ref: branchSchema }) });
    const purpose = { to: `read the branch ${name}`, needs: NEEDS };
    const { repository } = await client.query(purpose, { document, variables, schema, isExpected: isAbsentPolicy });
    return readBranch(repository.ref, name, policyPaths);
}
/** Returns a file's content. GraphQL truncates long text and treats UTF-16 as binary, so REST fetches those files. */
async function readBlob(client, path, blob) {
    if (blob.text !== null && !blob.isTruncated && !blob.text.includes('\0'))
        return Buffer.from(blob.text);
    (0,_common_js__WEBPACK_IMPORTED_MODULE_1__/* .checkFileSize */ .cz)(path, blob.byteSize);
    const schema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ encoding: zod__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz('base64'), content: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() });
    const purpose = { to: `read ${path}`, needs: NEEDS };
    const { content } = await client.get(purpose, '/git/blobs/{oid}', { oid: blob.oid }, schema);
    return Buffer.from(content, 'base64');
}
/** Returns the paths that exist at the commit, or all of them if the repository is too large to list. */
async function existingPaths(client, commit, paths) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ truncated: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), tree: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })) });
    const purpose = { to: "list the target branch's files", needs: NEEDS };
    const { truncated, tree } = await client.get(purpose, '/git/trees/{commit}', { commit, recursive: 1 }, schema);
    const present = new Set(tree.map(({ path }) => path));
    return truncated ? paths : paths.filter((path) => present.has(path));
}
/**
 * Reads files for one snapshot. GitHub cannot list a pull request's files at a given commit, so the head must be
 * checked again after that listing. Each query for files also checks the head, which saves a request.
 */
class FileReader {
    client;
    position;
    hasMoved;
    renamedToAsk;
    renamedBinaries = [];
    constructor(client, position) {
        this.client = client;
        this.position = position;
        this.renamedToAsk = [...(position.renamed ?? [])];
    }
    async read(paths) {
        const { commit, policies } = this.position.target;
        const files = { target: new Map(), proposed: new Map() };
        for (const path of paths.target) {
            const blob = policies.get(path);
            if (blob)
                files.target.set(path, await readBlob(this.client, path, blob));
        }
        let unread = paths.target.filter((path) => !policies.has(path));
        if (unread.length > MAX_PATHS_TO_TRY)
            unread = await existingPaths(this.client, commit, unread);
        const wanted = [
            ...unread.map((path) => ({ side: 'target', path })),
            ...paths.proposed.map((path) => ({ side: 'proposed', path })),
        ];
        await (0,p_map__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .Ay)((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .chunk */ .iv)(wanted, MAX_FILES_PER_QUERY), (batch) => this.readBatch(batch, files), {
            concurrency: _traits_js__WEBPACK_IMPORTED_MODULE_3__/* .GITHUB_TRAITS */ .q.maxConcurrentRequests,
        });
        return files;
    }
    async hasHeadMoved() {
        if (this.hasMoved === undefined)
            await this.readBatch([], { target: new Map(), proposed: new Map() });
        return this.hasMoved === true;
    }
    /** Each query for files also checks some of the renamed files, so this usually needs no request of its own. */
    async findRenamedBinaries() {
        while (this.renamedToAsk.length > 0)
            await this.readBatch([], { target: new Map(), proposed: new Map() });
        return this.renamedBinaries;
    }
    async readBatch(batch, into) {
        const { number, head, baseBranch, target } = this.position;
        const commits = { target: target.commit, proposed: head };
        const aliased = batch.map((file, index) => ({ ...file, alias: `f${index}` }));
        const aliases = aliased.map(({ alias }) => alias);
        const renamed = this.renamedToAsk
            .splice(0, MAX_FILES_PER_QUERY - batch.length)
            .map((path, index) => ({ side: 'proposed', path, alias: `r${index}` }));
        const renamedAliases = renamed.map(({ alias }) => alias);
        const document = `query($owner: String!, $repo: String!, $number: Int!${declareStrings([...aliases, ...renamedAliases])}) {
      renamed: repository(owner: $owner, name: $repo) { name ${selectObjects(renamedAliases, '{ ... on Blob { isBinary } }')} }
      state: repository(owner: $owner, name: $repo) { pullRequest(number: $number) { headRefOid baseRefName } }
      files: repository(owner: $owner, name: $repo) { name ${selectObjects(aliases, BLOB)} }
    }`;
        const expressions = Object.fromEntries([...aliased, ...renamed].map(({ alias, side, path }) => [alias, `${commits[side]}:${path}`]));
        const schema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
            state: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ headRefOid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), baseRefName: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }) }),
            files: zod__WEBPACK_IMPORTED_MODULE_4__/* .looseRecord */ .qWX(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(aliases), objectSchema),
            renamed: zod__WEBPACK_IMPORTED_MODULE_4__/* .looseRecord */ .qWX(zod__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(renamedAliases), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ isBinary: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY().nullish() }).nullable()),
        });
        const query = { document, variables: { number, ...expressions }, schema };
        const { state, files, renamed: kinds } = await this.client.query((0,_pagination_js__WEBPACK_IMPORTED_MODULE_2__/* .readingPullRequest */ .Xj)(this.client, number), query);
        // `isBinary` is null if GitHub cannot tell, and such a file is treated as binary.
        const binaries = renamed.filter(({ alias }) => kinds[alias]?.isBinary === true || kinds[alias]?.isBinary === null);
        this.renamedBinaries.push(...binaries.map(({ path }) => path));
        this.hasMoved ||= state.pullRequest.headRefOid !== head || state.pullRequest.baseRefName !== baseBranch;
        for (const { alias, side, path } of aliased) {
            const blob = files[alias];
            if (blob)
                into[side].set(path, await readBlob(this.client, path, blob));
        }
    }
}


/***/ }),

/***/ 95726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ GitHubForge)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/src/classify/special-files.js
var special_files = __webpack_require__(55415);
// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var evidence = __webpack_require__(63042);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/forge/common.js
var common = __webpack_require__(79550);
// EXTERNAL MODULE: ./.build/src/forge/github/branch-rules.js
var branch_rules = __webpack_require__(41605);
// EXTERNAL MODULE: ./.build/src/forge/github/client.js
var github_client = __webpack_require__(62440);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/forge/github/lists.js
var lists = __webpack_require__(15862);
// EXTERNAL MODULE: ./.build/src/forge/github/pagination.js
var pagination = __webpack_require__(70787);
;// CONCATENATED MODULE: ./.build/src/forge/github/conversation.js
// Writes what GitHub shows on a pull request's conversation tab: the summary comment and the labels.





const COMMENTING = { to: 'write the comment', needs: '"pull-requests: write"' };
const LABELLING = {
    to: 'set the labels',
    needs: '"pull-requests: write", and "issues: write" to create a label that the repository does not have yet',
};
const commentSchema = schemas/* object */.Ikc({ fullDatabaseId: schemas/* string */.YjP(), viewerDidAuthor: schemas/* boolean */.zMY(), body: schemas/* string */.YjP() });
const COMMENTS = {
    field: 'comments',
    selection: 'fullDatabaseId viewerDidAuthor body',
    node: commentSchema,
};
async function remove(client, purpose, path, values) {
    try {
        await client.send(purpose, `DELETE ${path}`, values);
    }
    catch (error) {
        // Another run may have removed it already.
        if (!(0,util_error/* hasCode */.up)(error, 'not-found'))
            throw error;
    }
}
function setComment(client, number, marker, text) {
    const body = `${marker}\n\n${text}`;
    return (0,common/* keepOneComment */.Dv)(client.retries, {
        async list() {
            const comments = await (0,pagination/* readList */.LD)(client, number, COMMENTS);
            return comments.filter((comment) => comment.viewerDidAuthor && comment.body.startsWith(marker));
        },
        isUpToDate: (comment) => (0,common/* isSameBody */.ZP)(comment.body, body),
        create: () => client.send(COMMENTING, `POST /issues/${number}/comments`, { body }),
        update: ({ fullDatabaseId: id }) => client.send(COMMENTING, 'PATCH /issues/comments/{id}', { id, body }),
        remove: ({ fullDatabaseId: id }) => remove(client, COMMENTING, '/issues/comments/{id}', { id }),
    });
}
/** Removes labels before adding any, so that a wrong label does not stay if the token may not create the new one. */
function changeLabels(client, number, labels) {
    return client.retries.retry(async () => {
        const current = (await (0,pagination/* readList */.LD)(client, number, lists/* LABELS */.kg)).map((label) => label.toLowerCase());
        for (const name of labels.remove.filter((label) => current.includes(label))) {
            await remove(client, LABELLING, `/issues/${number}/labels/{name}`, { name });
        }
        const absent = labels.add.filter((label) => !current.includes(label));
        if (absent.length > 0)
            await client.send(LABELLING, `POST /issues/${number}/labels`, { labels: absent });
    });
}

// EXTERNAL MODULE: ./.build/src/forge/github/diff.js
var diff = __webpack_require__(57184);
// EXTERNAL MODULE: ./.build/src/forge/github/feedback.js
var github_feedback = __webpack_require__(31312);
// EXTERNAL MODULE: ./.build/src/forge/github/files.js
var github_files = __webpack_require__(27448);
// EXTERNAL MODULE: ./.build/src/forge/github/status.js
var github_status = __webpack_require__(25121);
;// CONCATENATED MODULE: ./.build/src/forge/github/layers-below.js
// A status belongs to a commit, and the head of a layer in a stack contains all the layers below it. So a layer may
// pass only if the layer below it has passed, which in turn depends on the one below that.


/** Checks the layers below a pull request, for one snapshot of it. */
class LayersBelow {
    client;
    commits;
    lastCheck;
    constructor(client, commits) {
        this.client = client;
        this.commits = commits;
    }
    async havePassed(statusName) {
        const passed = (await this.isTipGreen(statusName)) && (await this.isBuiltOnTip());
        this.lastCheck = { statusName, passed };
        return passed;
    }
    /** Returns whether the result of `havePassed` has changed, since the run for the layer below may overlap this one. */
    async haveChanged() {
        const { lastCheck } = this;
        return lastCheck !== undefined && (await this.havePassed(lastCheck.statusName)) !== lastCheck.passed;
    }
    isTipGreen(name) {
        return (0,github_status/* hasPassed */.Pc)(this.client, { commit: this.commits.baseTip, name });
    }
    /** A head that is built on an earlier revision of the layer below has code that the tip's status does not cover. */
    async isBuiltOnTip() {
        const { baseTip, head } = this.commits;
        const purpose = { to: 'compare the pull request with the one below it', needs: '"contents: read"' };
        const schema = schemas/* object */.Ikc({ merge_base_commit: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }) });
        const comparison = await this.client.get(purpose, `/compare/${baseTip}...${head}`, { per_page: 1 }, schema);
        return comparison.merge_base_commit.sha === baseTip;
    }
}

// EXTERNAL MODULE: ./.build/src/forge/github/merged/history.js + 2 modules
var merged_history = __webpack_require__(12666);
// EXTERNAL MODULE: ./.build/src/forge/github/merged/merged-into-branch.js
var merged_into_branch = __webpack_require__(60838);
// EXTERNAL MODULE: ./.build/src/forge/github/owners-dialect.js
var owners_dialect = __webpack_require__(82580);
// EXTERNAL MODULE: ./.build/src/forge/github/people.js
var people = __webpack_require__(32820);
// EXTERNAL MODULE: ./.build/src/forge/github/pull-request.js
var pull_request = __webpack_require__(51532);
;// CONCATENATED MODULE: ./.build/src/forge/github/reviewers.js
// Finds people to ask for a review. These are only suggestions, so anything that the token may not see is skipped.




const FINDING = { to: 'find reviewers', needs: '"pull-requests: read"' };
const accountSchema = schemas/* object */.Ikc({ login: schemas/* string */.YjP() });
async function suggestReviewers(client, number) {
    const document = `query($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { suggestedReviewers { reviewer { login } } } }
  }`;
    const suggestedReviewers = schemas/* array */.YOg(schemas/* object */.Ikc({ reviewer: accountSchema }).nullable()).nullable();
    const schema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ suggestedReviewers }) }) });
    const { repository } = await client.query(FINDING, { document, variables: { number }, schema });
    return (repository.pullRequest.suggestedReviewers ?? []).flatMap((one) => one?.reviewer.login ?? []);
}
async function findBusy(client, logins) {
    const aliases = logins.map((_, index) => `u${index}`);
    const users = aliases.map((alias) => `${alias}: user(login: $${alias}) { status { indicatesLimitedAvailability } }`);
    const document = `query($owner: String!, $repo: String!${(0,github_files/* declareStrings */.ZW)(aliases)}) {
    repository(owner: $owner, name: $repo) { name } ${users.join(' ')}
  }`;
    const variables = Object.fromEntries(aliases.map((alias, index) => [alias, logins[index]]));
    const status = schemas/* object */.Ikc({ indicatesLimitedAvailability: schemas/* boolean */.zMY() }).nullish();
    const schema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ status }).nullable());
    const reply = await client.query(FINDING, {
        document,
        variables,
        schema,
        isExpected: ({ path }) => path !== undefined,
    });
    return logins.filter((_, index) => reply[`u${index}`]?.status?.indicatesLimitedAvailability);
}
async function listWriters(client) {
    const parameters = { permission: 'push', per_page: github_client/* PAGE_SIZE */.md };
    try {
        return (await client.get(FINDING, '/collaborators', parameters, schemas/* array */.YOg(accountSchema))).map(({ login }) => login);
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'not-found', 'forbidden'))
            return [];
        throw error;
    }
}

;// CONCATENATED MODULE: ./.build/src/forge/github/issues.js
// Reads the issues that a pull request closes.


const MAINTAINERS = ['OWNER', 'MEMBER', 'COLLABORATOR'];
const issueSchema = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    authorAssociation: schemas/* string */.YjP(),
    repository: schemas/* object */.Ikc({ nameWithOwner: schemas/* string */.YjP() }),
});
const replySchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        pullRequest: schemas/* object */.Ikc({ closingIssuesReferences: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(issueSchema.nullable()) }).nullable() }),
    }),
});
/** Leaves out the issues of other repositories, which may be private, since a brief appears in the job summary. */
async function readClosedIssues(client, number) {
    const document = `query($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        closingIssuesReferences(first: ${common/* MAX_CLOSED_ISSUES */.xx}) { nodes { number title body authorAssociation repository { nameWithOwner } } }
      }
    }
  }`;
    const purpose = { to: 'read the issues that the pull request closes', needs: '"issues: read"' };
    const { repository } = await client.query(purpose, { document, variables: { number }, schema: replySchema });
    return (repository.pullRequest.closingIssuesReferences?.nodes ?? []).flatMap((issue) => {
        if (issue?.repository.nameWithOwner.toLowerCase() !== client.connection.repository.toLowerCase())
            return [];
        const { title, body, authorAssociation } = issue;
        return { number: issue.number, title, body, isByMaintainer: MAINTAINERS.includes(authorAssociation) };
    });
}

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(41442);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
;// CONCATENATED MODULE: ./.build/src/forge/github/reviews.js
// Posts the gate's own reviews, and requests reviews from people.







const RECORDING = { to: 'record the report', needs: '"pull-requests: write"' };
function readLineComments(client, number) {
    const commentSchema = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), line: schemas/* number */.aig().nullish(), body: schemas/* string */.YjP() })
        .transform(({ line, ...comment }) => ({ ...comment, line: line ?? undefined }));
    return client.list(RECORDING, `/pulls/${number}/comments`, schemas/* array */.YOg(commentSchema));
}
function asGitHubComment({ path, line, startLine, side, body }) {
    const gitHubSide = side === 'old' ? 'LEFT' : 'RIGHT';
    const range = startLine === undefined ? {} : { start_line: startLine, start_side: gitHubSide };
    return { path, line, side: gitHubSide, ...range, body };
}
function postRecord(client, number, { commit, body, comments }) {
    const review = { commit_id: commit, event: 'COMMENT', body, comments: comments.map(asGitHubComment) };
    return client.retries.retryWrite(() => client.send(RECORDING, `POST /pulls/${number}/reviews`, review), async () => (await (0,pagination/* readList */.LD)(client, number, lists/* REVIEWS */.Cr)).some((one) => one.isOwn && (0,common/* isSameBody */.ZP)(one.body, body)));
}
const APPROVING = {
    to: 'approve the pull request',
    needs: '"pull-requests: write"',
};
const APPROVAL_SETTING = 'Allow GitHub Actions to create and approve pull requests';
async function approve(client, number, commit, body, isStale) {
    const isThisApproval = (review) => review.isOwn && review.state === 'approved' && review.commit === commit && (0,common/* isSameBody */.ZP)(review.body, body);
    try {
        await client.retries.retryWrite(() => client.send(APPROVING, `POST /pulls/${number}/reviews`, { commit_id: commit, event: 'APPROVE', body }), async () => (await (0,pagination/* readList */.LD)(client, number, lists/* REVIEWS */.Cr)).some(isThisApproval), isStale);
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'rejected', 'forbidden'))
            throw error;
        const remedy = `For the default token, turn on "${APPROVAL_SETTING}" under Settings, Actions, General.`;
        throw new util_error/* ReviewTierError */.J4(`${error.message} ${remedy}`, { code: error.code });
    }
}
async function dismissReview(client, number, id, message) {
    const purpose = {
        to: 'withdraw its approval',
        needs: '"pull-requests: write", and leave to dismiss reviews if the branch restricts that. Dismiss it by hand meanwhile',
    };
    const isDismissed = async () => (await (0,pagination/* readList */.LD)(client, number, lists/* REVIEWS */.Cr)).some((review) => review.id === id && review.state === 'dismissed');
    try {
        const dismiss = () => client.send(purpose, `PUT /pulls/${number}/reviews/{id}/dismissals`, { id, message });
        await client.retries.retryWrite(dismiss, isDismissed);
    }
    catch (error) {
        // GitHub refuses to dismiss a review that another run has already dismissed.
        if (!(0,util_error/* hasCode */.up)(error, 'rejected') || !(await isDismissed()))
            throw error;
    }
}
function requesting(people) {
    const to = people.length === 1 ? `request a review from ${people.join('')}` : 'request reviews';
    return { to, needs: '"pull-requests: write", and for a team a token that can see it (members: read, or read:org)' };
}
const pastRequestSchema = schemas/* object */.Ikc({
    createdAt: validation/* timestamp */.vE,
    requestedReviewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP().optional(), slug: schemas/* string */.YjP().optional() }).nullable(),
});
function pastRequests(ofTeam) {
    return {
        field: 'timelineItems',
        filter: 'itemTypes: [REVIEW_REQUESTED_EVENT]',
        selection: `... on ReviewRequestedEvent { createdAt requestedReviewer { ... on User { login } ${ofTeam} } }`,
        node: pastRequestSchema,
        // If the default token may not see a team, GitHub returns null for it, along with an error.
        isExpected: ({ path }) => path?.includes('requestedReviewer') === true,
    };
}
/** A classic token without `read:org` may not even ask for a team's name. The teams are then read as unknown. */
async function readPastRequests(client, number) {
    try {
        return await (0,pagination/* readList */.LD)(client, number, pastRequests('... on Team { slug }'));
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'forbidden'))
            throw error;
        return (0,pagination/* readList */.LD)(client, number, pastRequests(''));
    }
}
/** Returns `@user` or `@org/team`. GitHub names a team only by its slug, as it must be in the repository's own org. */
function asPerson(client, { login, slug }) {
    const [organization = ''] = client.connection.repository.split('/');
    return (slug === undefined ? `@${login ?? ''}` : `@${organization}/${slug}`).toLowerCase();
}
async function readPending(client, number) {
    const schema = schemas/* object */.Ikc({
        users: schemas/* array */.YOg(schemas/* object */.Ikc({ login: schemas/* string */.YjP() })),
        teams: schemas/* array */.YOg(schemas/* object */.Ikc({ slug: schemas/* string */.YjP() })),
    });
    const { users, teams } = await client.get(requesting([]), `/pulls/${number}/requested_reviewers`, {}, schema);
    return [...users, ...teams].map((reviewer) => asPerson(client, reviewer));
}
async function readReviewRequests(client, number) {
    const [pending, events] = await Promise.all([readPending(client, number), readPastRequests(client, number)]);
    const past = events.map(({ createdAt, requestedReviewer }) => ({
        reviewer: (requestedReviewer?.login ?? requestedReviewer?.slug) === undefined
            ? undefined
            : asPerson(client, { ...requestedReviewer }),
        requestedAt: createdAt,
    }));
    return { pending, past };
}
function sendRequest(client, number, people) {
    const logins = people.flatMap((person) => (0,names/* loginOf */.DQ)(person) ?? []);
    const slugs = people.flatMap((person) => (0,names/* teamOf */.Ld)(person)?.split('/')[1] ?? []);
    const reviewers = logins.length > 0 ? { reviewers: logins } : { team_reviewers: slugs };
    return client.retries.retryWrite(() => client.send(requesting(people), `POST /pulls/${number}/requested_reviewers`, reviewers), async () => {
        const pending = await readPending(client, number);
        return people.every((person) => pending.includes(person));
    });
}
/** Returns the refusals. GitHub rejects the whole request if one reviewer is invalid, so then each is asked alone. */
async function askEach(client, number, people) {
    if (people.length === 0)
        return [];
    try {
        await sendRequest(client, number, people);
        return [];
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'rejected'))
            throw error;
        if (people.length === 1)
            return [(0,util_error/* messageOf */.bD)(error)];
    }
    const refusals = [];
    for (const person of people)
        refusals.push(...(await askEach(client, number, [person])));
    return refusals;
}
/** Asks users first, in a separate request, so that they are asked even if the token cannot ask teams. */
async function requestReviews(client, number, people) {
    const teams = people.filter((person) => (0,names/* teamOf */.Ld)(person) !== undefined);
    const users = people.filter((person) => !teams.includes(person));
    const refusals = [...(await askEach(client, number, users)), ...(await askEach(client, number, teams))];
    if (refusals.length > 0)
        throw new util_error/* ReviewTierError */.J4(refusals.join(' '), { code: 'rejected' });
}

// EXTERNAL MODULE: ./.build/src/forge/github/shared-file.js
var shared_file = __webpack_require__(31981);
// EXTERNAL MODULE: ./.build/src/forge/github/traits.js
var traits = __webpack_require__(61698);
;// CONCATENATED MODULE: ./.build/src/forge/github/forge.js
// This folder implements `Forge` for GitHub, on its GraphQL and REST APIs. This file joins the other modules together.























/** Hashes everything that affects the verdict. A new commit on the base branch counts only if it changes the policy. */
function digestOf(pull) {
    const { state, baseTip, defaultTip, title, description, baseBranch, labels, reviews } = pull;
    const position = [state.head, state.target, state.isDraft, baseBranch, pull.retargetedAt, pull.baseChanges];
    return (0,util_text/* digest */.br)([position, title, description, labels, reviews, [...baseTip.policies, ...defaultTip.policies]]);
}
function outlineOf({ state, reviews }) {
    return { state, ownReviews: reviews.filter(({ isOwn }) => isOwn) };
}
class GitHubForge {
    address;
    traits = traits/* GITHUB_TRAITS */.q;
    client;
    number;
    readingAhead;
    onPage;
    constructor(address) {
        this.address = address;
        this.client = new github_client/* Client */.Kj(address);
        this.number = address.number;
    }
    startRun() {
        return new GitHubForge(this.address);
    }
    /** Sends the requests of the next `read` now, so that the caller can load the rest of the program meanwhile. */
    readAhead(policyPaths) {
        this.readingAhead = { policyPaths, snapshot: this.readSnapshot(policyPaths) };
        // `read` throws any failure. Until it is called, Node must not report an unhandled rejection.
        this.readingAhead.snapshot.catch(() => undefined);
    }
    read(policyPaths, onPage) {
        const ahead = this.readingAhead;
        this.readingAhead = undefined;
        this.onPage = onPage;
        return ahead && (0,external_node_util_.isDeepStrictEqual)(ahead.policyPaths, policyPaths) ? ahead.snapshot : this.readSnapshot(policyPaths);
    }
    async readSnapshot(policyPaths) {
        const { client, number } = this;
        const { announced } = this.address;
        const earlyFiles = announced && (0,diff/* listFilesEarly */.TQ)(client, number, announced);
        const pull = await (0,pull_request/* readPullRequest */.DQ)(client, number, policyPaths);
        const files = (await earlyFiles?.(pull)) ?? (await (0,diff/* listFiles */.CS)(client, number, pull.fileCount, this.onPage));
        const { state, baseBranch } = pull;
        const isStacked = state.target !== baseBranch;
        const target = isStacked ? await (0,github_files/* readBranchTip */.uN)(client, state.target, policyPaths) : pull.baseTip;
        const position = { number, head: state.head, baseBranch };
        const renamed = files.filter(special_files/* isRenamedProgram */.zC).map(({ path }) => path);
        const reader = new github_files/* FileReader */.qg(client, { ...position, target, renamed });
        const readDefaultBranch = async (paths) => {
            const ofDefault = new github_files/* FileReader */.qg(client, { ...position, target: pull.defaultTip });
            return (await ofDefault.read({ target: paths, proposed: [] })).target;
        };
        const below = isStacked ? new LayersBelow(client, { baseTip: pull.baseTip.commit, head: state.head }) : undefined;
        const feedback = (0,common/* watchFeedback */.VT)((bots) => (0,github_feedback/* readFeedback */.C)(client, { number, head: state.head, author: pull.author, bots }));
        const hasChanged = async () => {
            const [hasNewFeedback, now] = await Promise.all([
                feedback.hasChanged(),
                (0,pull_request/* readPullRequest */.DQ)(client, number, policyPaths, { withCommits: false }),
            ]);
            return hasNewFeedback || digestOf(now) !== digestOf(pull) || (await below?.haveChanged()) === true;
        };
        return {
            ...outlineOf(pull),
            change: (0,pull_request/* describeChange */.uQ)(pull, files, {
                repository: this.address.repository,
                number,
                base: state.target,
                targetCommit: target.commit,
                baseCommit: pull.baseTip.commit,
                outside: await (0,people/* isOutside */._K)(client, pull),
            }),
            evidence: (0,evidence/* evidenceOf */.X1)(pull),
            dialect: owners_dialect/* GITHUB_DIALECT */.f,
            readFiles: (paths) => reader.read(paths),
            readFeedback: feedback.read,
            ...(state.target !== state.defaultBranch && { readDefaultBranch }),
            findRenamedBinaries: () => reader.findRenamedBinaries(),
            hasHeadMoved: () => reader.hasHeadMoved(),
            hasChanged,
            ...(below && { haveLayersBelowPassed: (statusName) => below.havePassed(statusName) }),
        };
    }
    async readOutline() {
        return outlineOf(await (0,pull_request/* readPullRequest */.DQ)(this.client, this.number, [], { withCommits: false }));
    }
    gitRemote() {
        const { apiUrl = github_client/* DEFAULT_API_URL */.rK, repository, token } = this.address;
        const site = new URL(apiUrl).origin.replace('//api.', '//');
        const headRef = `refs/pull/${this.number}/head`;
        return { url: `${site}/${repository}.git`, headRef, user: 'x-access-token', password: token };
    }
    readClosedIssues() {
        return readClosedIssues(this.client, this.number);
    }
    readViewer() {
        return (0,people/* readViewer */.n)(this.client);
    }
    isAdmin(login) {
        return (0,people/* isAdmin */.qc)(this.client, login);
    }
    readTeam(team) {
        const { teamToken } = this.address;
        return (0,people/* readTeam */.EH)(teamToken ? this.client.withToken(teamToken) : this.client, team);
    }
    readSharedFile(file) {
        const { policyToken } = this.address;
        return (0,shared_file/* readSharedFile */.Q)(policyToken ? this.client.withToken(policyToken) : this.client, file);
    }
    readDiffAt(commit, change) {
        return (0,diff/* listFilesAt */.R4)(this.client, commit, change);
    }
    readCommitDiff(commit) {
        return (0,diff/* listFilesOfCommit */.Km)(this.client, commit);
    }
    compareCommits(base, head) {
        return (0,diff/* compareCommits */.kC)(this.client, base, head);
    }
    findMergedChanges(commits) {
        return (0,merged_into_branch/* findMergedChanges */.J)(this.client, this.number, commits);
    }
    mergedHistory() {
        return new merged_history/* MergedPullReader */.Z(this.address).past();
    }
    hasPassed(status) {
        return (0,github_status/* hasPassed */.Pc)(this.client, status);
    }
    compareStatus(status) {
        return (0,github_status/* compareStatus */.oA)(this.client, status);
    }
    writeStatus(status, isStale) {
        return (0,github_status/* writeStatus */.Kn)(this.client, status, isStale);
    }
    setComment(marker, body) {
        return setComment(this.client, this.number, marker, body);
    }
    changeLabels(labels) {
        return changeLabels(this.client, this.number, labels);
    }
    readReviewRequests() {
        return readReviewRequests(this.client, this.number);
    }
    suggestReviewers() {
        return suggestReviewers(this.client, this.number);
    }
    listWriters() {
        return listWriters(this.client);
    }
    findBusy(logins) {
        return findBusy(this.client, logins);
    }
    requestReviews(people) {
        return requestReviews(this.client, this.number, people);
    }
    readLineComments() {
        return readLineComments(this.client, this.number);
    }
    holdsPushesBack(branch, statusName) {
        return (0,branch_rules/* blocksUnreviewedPushes */.Tt)(this.client, branch, statusName);
    }
    approve(commit, body, isStale) {
        return approve(this.client, this.number, commit, body, isStale);
    }
    dismissReview(id, reason) {
        return dismissReview(this.client, this.number, id, reason);
    }
    postRecord(record) {
        return postRecord(this.client, this.number, record);
    }
}


/***/ }),

/***/ 39330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ readInHalves)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
// Splits a batch that is too heavy for one GraphQL query. GitHub's limits move, so no batch size is always safe.

/** Reads the items in one query, or else each half in turn. `read` must pass `canSplit` on to its query. */
async function readInHalves(items, read) {
    const canSplit = items.length > 1;
    try {
        return await read(items, canSplit);
    }
    catch (error) {
        if (!canSplit || !(0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'too-heavy'))
            throw error;
        const middle = Math.ceil(items.length / 2);
        const first = await readInHalves(items.slice(0, middle), read);
        return [...first, ...(await readInHalves(items.slice(middle), read))];
    }
}


/***/ }),

/***/ 15862:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ FORCE_PUSHES),
/* harmony export */   Cr: () => (/* binding */ REVIEWS),
/* harmony export */   GE: () => (/* binding */ onReviewedCommit),
/* harmony export */   HX: () => (/* binding */ COMMITS),
/* harmony export */   W1: () => (/* binding */ ACTOR),
/* harmony export */   Xz: () => (/* binding */ reviewStateSchema),
/* harmony export */   kg: () => (/* binding */ LABELS),
/* harmony export */   wi: () => (/* binding */ commitIdSchema),
/* harmony export */   zH: () => (/* binding */ actorSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71704);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
// The paged lists of a pull request: what to select of each item, and how to read it into the model.





const ACTOR = '{ __typename login }';
const actorSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })
    .nullable()
    // GraphQL omits the `[bot]` suffix, which distinguishes a bot from a person of the same name.
    .transform((actor) => (actor?.__typename === 'Bot' && !(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .isBot */ .w)(actor.login) ? `${actor.login}[bot]` : actor?.login));
const commitIdSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })
    .nullable()
    .transform((commit) => commit?.oid);
const LABELS = {
    field: 'labels',
    selection: 'name',
    node: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).transform(({ name }) => name),
};
const commitSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    oid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    parents: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ totalCount: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) }),
    signature: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ isValid: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), wasSignedByGitHub: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() }).nullable(),
    /** The commit's author, then its co-authors. */
    authors: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(), user: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullable() })),
    }),
});
const UPDATE_BRANCH = /^Merge (remote-tracking )?branch '.+' into /;
const SQUASH_MERGE = /\(#\d+\)$/;
const USUAL_SUGGESTION = /^Apply suggestions? from |^Update \S+$/;
/** An accepted suggestion has its reviewer as co-author. Squash merges and some agents' commits have co-authors too. */
function looksLikeSuggestion(commit) {
    const [author, ...coAuthors] = commit.authors.nodes;
    if (coAuthors.length === 0)
        return false;
    const subject = (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(commit);
    return (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .isBot */ .w)(author?.name ?? '') ? USUAL_SUGGESTION.test(subject) : !SQUASH_MERGE.test(subject);
}
/** Detects "Update branch" and accepted suggestions, which are not authorship. Only GitHub's signature proves them. */
function isReviewChore(commit) {
    if (!commit.signature?.isValid || !commit.signature.wasSignedByGitHub)
        return false;
    return commit.parents.totalCount > 1 ? UPDATE_BRANCH.test(commit.message) : looksLikeSuggestion(commit);
}
/** Adds a bot's name too, since its pull requests use that name, while its commits may have a login like `Copilot`. */
function loginsOf(people) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(people.flatMap(({ user, name }) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([user?.login, name !== null && (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .isBot */ .w)(name) && name])));
}
function readCommit(commit) {
    const people = isReviewChore(commit) ? [] : commit.authors.nodes;
    const writers = loginsOf(people.slice(0, 1));
    const authors = loginsOf(people);
    return {
        id: commit.oid,
        message: commit.message,
        authors,
        coAuthors: authors.filter((login) => !writers.includes(login)),
        ...(commit.parents.totalCount > 1 && { isMerge: true, parents: commit.parents.nodes.map(({ oid }) => oid) }),
    };
}
const COMMITS = {
    field: 'commits',
    selection: `commit {
    oid message parents(first: 2) { totalCount nodes { oid } } signature { isValid wasSignedByGitHub }
    authors(first: 100) { nodes { name user { login } } }
  }`,
    // GitHub charges a point for every 100 lists that a query could return, and each commit has two.
    pageSize: 70,
    node: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commit: commitSchema }).transform(({ commit }) => readCommit(commit)),
};
const REVIEW_STATES = {
    APPROVED: 'approved',
    CHANGES_REQUESTED: 'changes-requested',
    COMMENTED: 'commented',
    DISMISSED: 'dismissed',
};
const reviewStateSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['APPROVED', 'CHANGES_REQUESTED', 'COMMENTED', 'DISMISSED'])
    .transform((state) => REVIEW_STATES[state]);
const REVIEWS = {
    field: 'reviews',
    filter: `states: [${Object.keys(REVIEW_STATES).join(', ')}]`,
    selection: `fullDatabaseId author ${ACTOR} editor ${ACTOR} lastEditedAt state body submittedAt commit { oid }
    authorCanPushToRepository viewerDidAuthor`,
    node: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        author: actorSchema,
        editor: actorSchema,
        lastEditedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.nullable(),
        state: reviewStateSchema,
        body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        submittedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE,
        commit: commitIdSchema,
        authorCanPushToRepository: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        viewerDidAuthor: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    })
        .transform((review) => ({
        id: review.fullDatabaseId,
        author: review.author,
        state: review.state,
        commit: review.commit,
        submittedAt: review.submittedAt,
        body: review.body,
        canPush: review.authorCanPushToRepository,
        // An editor whose account has since been deleted still counts as someone else.
        editedByOther: review.lastEditedAt !== null && !(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .sameLogin */ .U)(review.editor, review.author),
        editedAt: review.lastEditedAt ?? undefined,
        isOwn: review.viewerDidAuthor,
    })),
};
const FORCE_PUSHES = {
    field: 'timelineItems',
    filter: 'itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]',
    selection: '... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } afterCommit { oid } }',
    node: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE, beforeCommit: commitIdSchema, afterCommit: commitIdSchema }),
};
/**
 * After a force push, GitHub sometimes moves a review to the new head. A review cannot be of a commit that was pushed
 * after it, so this moves it back to the head that the first later push replaced. `forcePushes` is oldest first.
 */
function onReviewedCommit(review, forcePushes, head) {
    const later = forcePushes.filter(({ createdAt }) => review.submittedAt <= createdAt);
    const replacedHead = later[0]?.beforeCommit;
    const mayHaveMoved = review.commit !== undefined && later.some(({ afterCommit }) => afterCommit === review.commit);
    if (!mayHaveMoved || review.commit === replacedHead)
        return review;
    // A force push can also restore the commit that was really reviewed, and then nobody may have seen the replaced head.
    // Moving the review there is safe only while the restored commit is still the head. Otherwise its commit is unknown.
    return { ...review, commit: review.commit === head ? replacedHead : undefined };
}


/***/ }),

/***/ 77817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ listAllCommits),
/* harmony export */   u: () => (/* binding */ findMergedPulls)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26921);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27448);
/* harmony import */ var _halves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39330);
/* harmony import */ var _stacks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11462);
// Finds the merged pull requests that numbers and commits point to.







const MAX_COMMITS = 3000;
const MAX_COMMITS_PER_QUERY = 50;
const PURPOSE = {
    to: 'find the pull requests that this one is based on',
    needs: '"pull-requests: read" and "contents: read"',
};
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    baseRefName: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    stack: _stacks_js__WEBPACK_IMPORTED_MODULE_4__/* .stackSchema */ .E7,
    mergedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.nullable(),
    mergeCommit: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullable(),
});
const commitSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    oid: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    signature: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ isValid: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(), wasSignedByGitHub: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY() }).nullable(),
    associatedPullRequests: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(pullSchema) }),
});
const hitsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([
    pullSchema.transform((pull) => [{ pull }]),
    commitSchema.transform((commit) => commit.associatedPullRequests.nodes.map((pull) => ({ pull, commit }))),
    // An id that the author wrote may name a tree, or no object at all.
    zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({})
        .nullable()
        .transform(() => []),
]);
const replySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ own: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }), found: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), hitsSchema) });
/** Recognises the error for a number that is not a pull request's. That is expected, since it may be an issue's. */
function isNoPullRequest({ type, path }) {
    return type === 'NOT_FOUND' && path?.length === 2;
}
async function lookUp(client, references, stack, canSplit) {
    const numbers = references.filter((reference) => typeof reference === 'number');
    const commits = references.filter((reference) => typeof reference === 'string');
    const variables = Object.fromEntries(commits.map((commit, index) => [`c${index}`, commit]));
    const aliases = Object.keys(variables);
    const ofCommit = `{ ... on Commit {
    oid signature { isValid wasSignedByGitHub } associatedPullRequests(first: 10) { nodes { ...landing } }
  } }`;
    const document = `query($owner: String!, $repo: String!${(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .declareStrings */ .ZW)(aliases)}) {
    own: repository(owner: $owner, name: $repo) { url }
    found: repository(owner: $owner, name: $repo) {
      ${numbers.map((number) => `p${number}: pullRequest(number: ${number}) { ...landing }`).join(' ')}
      ${(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .selectObjects */ .zO)(aliases, ofCommit)}
    }
  }
  fragment landing on PullRequest { number url baseRefName ${stack} mergedAt mergeCommit { oid } }`;
    const { own, found } = await client.query(PURPOSE, {
        document,
        variables,
        schema: replySchema,
        isExpected: isNoPullRequest,
        canSplit,
    });
    // A commit is also associated with pull requests in forks. Drop those, since their numbers mean something else here.
    return Object.values(found)
        .flat()
        .filter(({ pull }) => pull.url.startsWith(`${own.url}/`));
}
/** Returns only the pull requests that were merged before `until`, which defaults to now. */
async function findMergedPulls(client, { numbers, commits }, until) {
    const batches = [numbers, ...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .chunk */ .iv)(commits, MAX_COMMITS_PER_QUERY)].filter(({ length }) => length > 0);
    const read = (some, canSplit) => (0,_stacks_js__WEBPACK_IMPORTED_MODULE_4__/* .withStackIfKnown */ .Fv)((stack) => lookUp(client, some, stack, canSplit));
    const hits = (await Promise.all(batches.map((batch) => (0,_halves_js__WEBPACK_IMPORTED_MODULE_3__/* .readInHalves */ .h)(batch, read)))).flat();
    const merged = [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(hits, ({ pull }) => pull.number).values()].flatMap((itsHits) => {
        const [{ pull }] = itsHits;
        const { number, mergedAt, mergeCommit } = pull;
        if (mergedAt === null || (until !== undefined && mergedAt >= until))
            return [];
        const associated = itsHits.flatMap(({ commit }) => commit?.oid ?? []);
        return [{ number, base: (0,_stacks_js__WEBPACK_IMPORTED_MODULE_4__/* .targetOf */ .$r)(pull), mergedAt, mergeCommit: mergeCommit?.oid, commits: associated }];
    });
    return {
        merged: merged.sort((a, b) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.mergedAt, b.mergedAt) || a.number - b.number),
        signed: hits.flatMap(({ commit }) => commit?.signature?.isValid && commit.signature.wasSignedByGitHub ? commit.oid : []),
        now: until ?? new Date(client.serverTime * 1000 || Date.now()).toISOString(),
    };
}
const comparedCommitsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    commits: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        sha: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
        author: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() }).nullish(),
        parents: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default('') })),
    })),
})
    .transform(({ commits }) => commits.map(({ sha, commit, author, parents }) => ({
    id: sha,
    message: commit.message,
    authors: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([author?.login]),
    isMerge: parents.length > 1,
    ...(parents.length > 1 && { parents: parents.map((parent) => parent.sha) }),
})));
/** Lists commits by comparing, as a pull request lists only 250. Returns undefined if too many or the counts differ. */
async function listAllCommits(client, change) {
    const { baseCommit, headCommit, commits, unlisted } = change;
    const count = commits.length + unlisted.commits;
    if (count > MAX_COMMITS)
        return undefined;
    const all = await client.list(PURPOSE, `/compare/${baseCommit}...${headCommit}`, comparedCommitsSchema, count);
    return new Set(all.map(({ id }) => id)).size === count ? all : undefined;
}


/***/ }),

/***/ 12666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ MergedPullReader)
});

// EXTERNAL MODULE: ./node_modules/dataloader/index.js
var dataloader = __webpack_require__(52139);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var evidence = __webpack_require__(63042);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/forge/retry.js
var retry = __webpack_require__(70161);
// EXTERNAL MODULE: ./.build/src/forge/github/client.js
var client = __webpack_require__(62440);
// EXTERNAL MODULE: ./.build/src/forge/github/diff.js
var diff = __webpack_require__(57184);
// EXTERNAL MODULE: ./.build/src/forge/github/feedback.js
var github_feedback = __webpack_require__(31312);
// EXTERNAL MODULE: ./.build/src/forge/github/owners-dialect.js
var owners_dialect = __webpack_require__(82580);
// EXTERNAL MODULE: ./.build/src/forge/github/people.js
var people = __webpack_require__(32820);
// EXTERNAL MODULE: ./.build/src/forge/github/pull-request.js
var pull_request = __webpack_require__(51532);
// EXTERNAL MODULE: ./.build/src/forge/github/shared-file.js
var shared_file = __webpack_require__(31981);
// EXTERNAL MODULE: ./.build/src/forge/github/traits.js
var traits = __webpack_require__(61698);
// EXTERNAL MODULE: ./.build/src/diff/change.js
var change = __webpack_require__(42883);
;// CONCATENATED MODULE: ./.build/src/forge/github/merged/base.js
// Finds the tip of the base branch just before a merge. GitHub does not report it: `baseRefOid` can be months old, and
// the merge commit's parent may be one of the pull request's own commits, which may have edited the policy.


function unknownBase(why) {
    return new util_error/* ReviewTierError */.J4(`The policy of its day cannot be found, since ${why}. Check this one by hand.`);
}
function firstParent({ parents: [parent] }) {
    if (parent === undefined)
        throw unknownBase('its commits have no parent');
    return parent;
}
/** Finds the base when the commits were pushed straight to the branch: the latest parent that is not one of them. */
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
 * Finds the base by walking back over the commits whose subjects match the pull request's. A rebase changes ids but
 * keeps messages, and drops some commits, such as empty ones, so counting would not work. A squash makes one commit,
 * whose subject usually matches none. A stacked pull request also lists the commits of the one below, so the walk stops
 * at another's merge commit. If that was merged before the audit's range, its commits may be treated as ours.
 */
async function baseOfRebaseOrSquash(pull, last, objects, mergeCommits) {
    const unmatched = pull.commits.map(change/* subjectOf */.et);
    /** Returns whether the commit is a rebased copy of one of the pull request's. Each of those matches only once. */
    const takeMatch = (commit) => {
        const index = commit.parents.length === 1 ? unmatched.indexOf((0,change/* subjectOf */.et)(commit)) : -1;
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
 * Handles a direct push, a merge commit, a rebase and a squash. A merge queue uses the same methods, on top of the
 * previous entry in the queue. `mergeCommits` holds the commits that are known to have merged a pull request.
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

// EXTERNAL MODULE: ./.build/src/forge/github/merged/find.js
var find = __webpack_require__(77817);
// EXTERNAL MODULE: ./.build/src/forge/github/halves.js
var halves = __webpack_require__(39330);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
// EXTERNAL MODULE: ./.build/src/forge/github/lists.js
var github_lists = __webpack_require__(15862);
// EXTERNAL MODULE: ./.build/src/forge/github/pagination.js
var pagination = __webpack_require__(70787);
// EXTERNAL MODULE: ./.build/src/forge/github/stacks.js
var stacks = __webpack_require__(11462);
;// CONCATENATED MODULE: ./.build/src/forge/github/merged/list.js
// Lists the pull requests that were merged since a date. The search API would stop at 1,000 of them.







const listedSchema = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    url: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    author: github_lists/* actorSchema */.zH,
    baseRefName: schemas/* string */.YjP(),
    stack: stacks/* stackSchema */.E7,
    mergedAt: validation/* timestamp */.vE,
    mergeCommit: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }).nullable(),
    mergedBy: github_lists/* actorSchema */.zH,
    updatedAt: validation/* timestamp */.vE,
})
    .transform(({ baseRefName, stack, mergeCommit, updatedAt, ...merge }) => ({
    merge: { ...merge, base: (0,stacks/* targetOf */.$r)({ baseRefName, stack }), mergeCommit: mergeCommit?.oid },
    updatedAt,
}));
/** The query does not filter by base, since GitHub's filter would leave out the upper layers of a stack. */
function listQuery(stack) {
    return `query($owner: String!, $repo: String!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequests(states: [MERGED], orderBy: { field: UPDATED_AT, direction: DESC }, first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          number url title author ${github_lists/* ACTOR */.W1} baseRefName ${stack} mergedAt mergeCommit { oid } mergedBy ${github_lists/* ACTOR */.W1} updatedAt
        }
      }
    }
  }`;
}
/** Throws if the branch does not exist. Otherwise a typo in its name would make an audit find nothing wrong. */
async function refuseUnknownBranch(client, name) {
    const document = `query($owner: String!, $repo: String!, $ref: String!) {
    repository(owner: $owner, name: $repo) { ref(qualifiedName: $ref) { name } }
  }`;
    const schema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ ref: schemas/* object */.Ikc({}).nullable() }) });
    const purpose = { to: `read the branch ${name}`, needs: '"contents: read"' };
    const { repository } = await client.query(purpose, { document, variables: { ref: `refs/heads/${name}` }, schema });
    if (repository.ref)
        return;
    const message = `${client.connection.repository} has no branch "${name}", and nothing was merged into one in that time. Check --base.`;
    throw new util_error/* ReviewTierError */.J4(message, { code: 'not-found' });
}
/** Lists the merges in the range, oldest first. */
async function listMerges(client, { since, base }) {
    const start = since.toISOString();
    const schema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequests: (0,pagination/* pageSchema */.vD)({ node: listedSchema }) }) });
    const purpose = { to: `list the pull requests of ${client.connection.repository}`, needs: '"pull-requests: read"' };
    const readPage = async (after) => {
        const { repository } = await (0,stacks/* withStackIfKnown */.Fv)((stack) => client.query(purpose, { document: listQuery(stack), variables: { after }, schema }));
        return repository.pullRequests;
    };
    // GitHub cannot sort by the time of the merge. But a merge is an update, so paging can stop at the first pull request
    // that was last updated before the start.
    const pages = [];
    for await (const page of (0,pagination/* followPages */.kv)(readPage)) {
        pages.push(page);
        if (page.some(({ updatedAt }) => updatedAt < start))
            break;
    }
    // Read the first page again: a pull request that was updated during paging has moved there, and may have been missed.
    if (pages.length > 1)
        pages.push((await readPage(null)).nodes);
    const all = new Map(pages.flat().map(({ merge }) => [merge.number, merge]));
    const merges = [...all.values()].filter((merge) => base === undefined || merge.base === base);
    if (merges.length === 0 && base !== undefined)
        await refuseUnknownBranch(client, base);
    return merges
        .filter(({ mergedAt }) => mergedAt >= start)
        .sort((a, b) => (0,util_text/* compareText */.n6)(a.mergedAt, b.mergedAt) || a.number - b.number);
}

// EXTERNAL MODULE: ./.build/src/forge/github/merged/merged-into-branch.js
var merged_into_branch = __webpack_require__(60838);
// EXTERNAL MODULE: ./.build/src/forge/github/merged/objects.js
var merged_objects = __webpack_require__(77980);
// EXTERNAL MODULE: ./.build/src/forge/github/merged/pull-request.js
var merged_pull_request = __webpack_require__(49237);
;// CONCATENATED MODULE: ./.build/src/forge/github/merged/history.js
// This folder reads merged pull requests as they were at the time of the merge, for audits and for credit. It writes
// nothing. This file presents each of them as a `Source`.





















const MAX_CONCURRENT_REQUESTS = 4;
/** GitHub is treated as down once this many requests in a row have failed all their retries. */
const MAX_OUTAGES_IN_A_ROW = 8;
/**
 * Retries for a run that makes hundreds of requests. Each request has its own deadline, and only a few run at once.
 * Once the rate limit is used up or GitHub is down, no more requests are sent.
 */
class LongRunRetries extends retry/* Retries */.f {
    perRequest;
    stoppedBy;
    outagesInARow = 0;
    limit = (0,p_limit/* default */.A)(MAX_CONCURRENT_REQUESTS);
    constructor(perRequest) {
        super(perRequest);
        this.perRequest = perRequest;
    }
    retry(work) {
        return this.limit(async () => {
            if (this.stoppedBy)
                throw this.stoppedBy;
            try {
                const reply = await new retry/* Retries */.f(this.perRequest, this.quiet).retry(work);
                this.outagesInARow = 0;
                return reply;
            }
            catch (error) {
                if ((0,util_error/* hasCode */.up)(error, 'unavailable'))
                    this.outagesInARow++;
                const isDown = this.outagesInARow >= MAX_OUTAGES_IN_A_ROW;
                if ((0,util_error/* hasCode */.up)(error, 'rate-limited') || (isDown && (0,util_error/* hasCode */.up)(error, 'unavailable')))
                    this.stoppedBy ??= error;
                throw error;
            }
        });
    }
}
class MergedPullReader {
    repository;
    retries;
    client;
    teamClient;
    contents = new Map();
    sharedFiles = new Map();
    admins = new Map();
    teams = new Map();
    /** The merge commits of the pull requests that have been read so far. */
    mergeCommits = new Set();
    constructor(connection) {
        this.repository = connection.repository;
        this.retries = new LongRunRetries(connection.retryOptions);
        this.client = new client/* Client */.Kj(connection, this.retries);
        this.teamClient = connection.teamToken ? this.client.withToken(connection.teamToken) : this.client;
    }
    /** The error that stopped all reading, if the rate limit is used up or GitHub is down. */
    get stoppedBy() {
        return this.retries.stoppedBy;
    }
    list(range) {
        return listMerges(this.client, range);
    }
    /** Returns the history of what was merged before `until`, which defaults to now. */
    past(until) {
        return {
            find: (references) => (0,find/* findMergedPulls */.u)(this.client, references, until),
            open: (mergedPulls) => this.open(mergedPulls),
            listCommits: (change) => (0,find/* listAllCommits */.W)(this.client, change),
        };
    }
    /**
     * Reads the pull requests in batches. Callers should pass them oldest first and evaluate them concurrently, so that
     * the queries for their files are batched too.
     */
    async open(merges) {
        const pulls = new dataloader((batch) => this.readPullRequests(batch), {
            maxBatchSize: merged_pull_request/* MAX_MERGES_PER_QUERY */._,
        });
        const objects = new merged_objects/* ObjectReader */.nR(this.client, this.contents);
        const pending = merges.map((merge) => ({
            merge,
            snapshot: pulls.load(merge).then((pull) => this.snapshotOf(merge, pull, objects)),
        }));
        // If one pull request fails, its error is thrown only when its source is read, so the others are not affected.
        await Promise.allSettled(pending.map(({ snapshot }) => snapshot));
        return new Map(pending.map(({ merge, snapshot }) => [merge, this.sourceOf(merge, snapshot)]));
    }
    async readPullRequests(merges) {
        const pulls = await (0,halves/* readInHalves */.h)(merges, (some, canSplit) => (0,merged_pull_request/* readMergedPullRequests */.W)(this.client, some, canSplit));
        for (const { mergeCommit } of pulls)
            if (mergeCommit)
                this.mergeCommits.add(mergeCommit.id);
        return pulls;
    }
    sourceOf({ number, mergedAt }, snapshot) {
        const { client } = this;
        return {
            traits: traits/* GITHUB_TRAITS */.q,
            read: () => snapshot,
            readSharedFile: (file) => (0,lists/* loadOnce */.Ed)(this.sharedFiles, JSON.stringify(file), () => (0,shared_file/* readSharedFile */.Q)(client, file)),
            isAdmin: (login) => (0,lists/* loadOnce */.Ed)(this.admins, login, () => (0,people/* isAdmin */.qc)(client, login)),
            readTeam: (team) => this.readTeam(team),
            readDiffAt: (commit, change) => (0,diff/* listFilesAt */.R4)(client, commit, change),
            readCommitDiff: (commit) => (0,diff/* listFilesOfCommit */.Km)(client, commit),
            compareCommits: (base, head) => (0,diff/* compareCommits */.kC)(client, base, head),
            findMergedChanges: (commits) => (0,merged_into_branch/* findMergedChanges */.J)(client, number, commits, mergedAt),
            mergedHistory: () => this.past(mergedAt),
        };
    }
    async readTeam(name) {
        const team = await (0,lists/* loadOnce */.Ed)(this.teams, name, () => (0,people/* readTeam */.EH)(this.teamClient, name));
        if ('outage' in team)
            this.teams.delete(name);
        return team;
    }
    async snapshotOf({ number, base, mergedAt }, pull, objects) {
        const baseCommit = await findBaseBeforeMerge(pull, objects, this.mergeCommits);
        const files = await (0,diff/* listFiles */.CS)(this.client, number, pull.fileCount);
        const { head, warnings, defaultBranch } = pull;
        const place = { repository: this.repository, number, base, baseCommit, targetCommit: baseCommit };
        return {
            change: (0,pull_request/* describeChange */.uQ)(pull, files, { ...place, outside: await (0,people/* isOutside */._K)(this.client, pull) }),
            evidence: (0,evidence/* evidenceOf */.X1)(pull),
            readFeedback: async (bots) => {
                const feedback = await (0,github_feedback/* readFeedback */.C)(this.client, { number, head, bots, onlyChecks: true });
                return { ...feedback, checks: feedback.checks.filter(({ finishedAt }) => finishedAt && finishedAt <= mergedAt) };
            },
            reviewsAfterMerge: pull.laterReviews,
            warnings,
            dialect: owners_dialect/* GITHUB_DIALECT */.f,
            ...(base !== defaultBranch && { readDefaultBranch: (paths) => objects.readFiles('HEAD', paths) }),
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


/***/ }),

/***/ 60838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ findMergedChanges)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26921);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77081);
/* harmony import */ var _base_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10606);
/* harmony import */ var _halves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39330);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15862);
/* harmony import */ var _pagination_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70787);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77817);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77980);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49237);
// Finds the merged pull requests that brought commits into a branch, and reads their reviews.









const pullSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    headRefOid: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    mergeCommit: _objects_js__WEBPACK_IMPORTED_MODULE_5__/* .pastCommitSchema */ .J$,
    reviews: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .pageSchema */ .vD)(_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWS */ .Cr),
    timelineItems: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .pageSchema */ .vD)(_base_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .BASE_EVENTS */ .w),
});
async function readMerged(client, own, mergedPulls, signed, canSplit) {
    const pulls = mergedPulls.map(({ number }) => `p${number}: pullRequest(number: ${number}) { ...reviewed }`);
    const document = `query($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${pulls.join(' ')} }
  }
  fragment reviewed on PullRequest {
    headRefOid mergeCommit ${_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .PAST_COMMIT */ .BD} ${(0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .selectPage */ .s0)(_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWS */ .Cr)} ${(0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .selectPage */ .s0)(_base_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .BASE_EVENTS */ .w)}
  }`;
    const replies = mergedPulls.map((mergedPull) => [`p${mergedPull.number}`, pullSchema.transform((pull) => ({ mergedPull, pull }))]);
    const schema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc(Object.fromEntries(replies)) });
    const { repository } = await client.query((0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .readingPullRequest */ .Xj)(client, own), { document, schema, canSplit });
    return Promise.all(Object.values(repository).map(async ({ mergedPull: { number, commits, mergeCommit }, pull }) => ({
        commits,
        head: pull.headRefOid,
        mergeCommit,
        isMergedByForge: signed.includes(mergeCommit ?? ''),
        base: pull.mergeCommit?.parents[0],
        reviews: await (0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .readList */ .LD)(client, number, _lists_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWS */ .Cr, pull.reviews),
        baseChangedAt: (await (0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .readList */ .LD)(client, number, _base_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .BASE_EVENTS */ .w, pull.timelineItems)).at(-1)?.createdAt,
    })));
}
/** Leaves out the pull request `own`, and those that were merged after `until`. */
async function findMergedChanges(client, own, commits, until) {
    const references = { numbers: [], commits: commits.flatMap(({ id }) => id ?? []) };
    const { merged, signed } = await (0,_find_js__WEBPACK_IMPORTED_MODULE_4__/* .findMergedPulls */ .u)(client, references, until);
    const others = merged.filter(({ number }) => number !== own);
    const batches = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .chunk */ .iv)(others, _pull_request_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_MERGES_PER_QUERY */ ._);
    const read = (some, canSplit) => readMerged(client, own, some, signed, canSplit);
    return (await Promise.all(batches.map((batch) => (0,_halves_js__WEBPACK_IMPORTED_MODULE_1__/* .readInHalves */ .h)(batch, read)))).flat();
}


/***/ }),

/***/ 77980:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ PAST_COMMIT),
/* harmony export */   J$: () => (/* binding */ pastCommitSchema),
/* harmony export */   nR: () => (/* binding */ ObjectReader)
/* harmony export */ });
/* harmony import */ var dataloader__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52139);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27448);
/* harmony import */ var _halves_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39330);
// Reads past commits and files. Reads that are made at the same time are batched into one query.






/** This is lower than `MAX_FILES_PER_QUERY`, since each text may be half a megabyte long. */
const MAX_TEXTS_PER_QUERY = 20;
const PAST_COMMIT = '{ oid message parents(first: 2) { nodes { oid } } }';
const pastCommitSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    oid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    parents: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() })) }),
})
    .transform(({ oid, message, parents }) => ({ id: oid, message, parents: parents.nodes.map((parent) => parent.oid) }))
    .nullable();
/** Selects a file's blob id. A directory or a submodule is returned without an id. */
const BLOB_ID = '{ __typename ... on Blob { oid } }';
const blobIdSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ oid: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().optional() }).nullable();
/** Loads git objects by expressions such as `commit:path`. */
function objectLoader(client, selection, node, maxBatchSize) {
    const purpose = { to: "read the repository's history", needs: '"contents: read"' };
    const readAll = async (expressions, canSplit) => {
        const variables = Object.fromEntries(expressions.map((expression, index) => [`o${index}`, expression]));
        const aliases = Object.keys(variables);
        const document = `query($owner: String!, $repo: String!${(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .declareStrings */ .ZW)(aliases)}) {
      repository(owner: $owner, name: $repo) { ${(0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .selectObjects */ .zO)(aliases, selection)} }
    }`;
        const schema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc(Object.fromEntries(aliases.map((alias) => [alias, node]))) });
        const { repository } = await client.query(purpose, { document, variables, schema, canSplit });
        return Object.values(repository);
    };
    return new dataloader__WEBPACK_IMPORTED_MODULE_0__((expressions) => (0,_halves_js__WEBPACK_IMPORTED_MODULE_3__/* .readInHalves */ .h)(expressions, readAll), {
        maxBatchSize,
        batchScheduleFn: (send) => setTimeout(send),
    });
}
function unreadable(what) {
    return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`GitHub names ${what}, but does not give it. Run this again.`, { code: 'not-found' });
}
class ObjectReader {
    client;
    contents;
    commits;
    blobIds;
    blobs;
    /** `contents` caches files by blob id. Readers may share it, since most commits have the same policy. */
    constructor(client, contents) {
        this.client = client;
        this.contents = contents;
        this.commits = objectLoader(client, `{ ... on Commit ${PAST_COMMIT} }`, pastCommitSchema, _files_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILES_PER_QUERY */ .g0);
        this.blobIds = objectLoader(client, BLOB_ID, blobIdSchema, _files_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILES_PER_QUERY */ .g0);
        this.blobs = objectLoader(client, _files_js__WEBPACK_IMPORTED_MODULE_2__/* .BLOB */ .we, _files_js__WEBPACK_IMPORTED_MODULE_2__/* .objectSchema */ .x0, MAX_TEXTS_PER_QUERY);
    }
    async readCommit(id) {
        const commit = await this.commits.load(id);
        if (!commit)
            throw unreadable(`the commit ${id}`);
        return commit;
    }
    /** Prefetches `count` first-parent ancestors in one query, so that walking them needs no further requests. */
    async readAhead(id, count) {
        const ancestors = Array.from({ length: count }, (_, index) => this.commits.load(`${id}~${index + 1}`));
        for (const commit of await Promise.all(ancestors))
            if (commit)
                this.commits.prime(commit.id, commit);
    }
    async readFiles(commit, paths) {
        const wanted = paths.length > _files_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PATHS_TO_TRY */ .ct ? await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .existingPaths */ .UV)(this.client, commit, paths) : paths;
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
        return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .loadOnce */ .Ed)(this.contents, blobId, async () => {
            const blob = await this.blobs.load(`${commit}:${path}`);
            if (!blob)
                throw unreadable(`the file ${path}`);
            return (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readBlob */ .gm)(this.client, path, blob);
        });
    }
}


/***/ }),

/***/ 49237:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readMergedPullRequests),
/* harmony export */   _: () => (/* binding */ MAX_MERGES_PER_QUERY)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71704);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15862);
/* harmony import */ var _pagination_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70787);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51532);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77980);
// Reads merged pull requests, many to a query, and undoes what happened to each after its merge.









/** A larger batch would risk GitHub's 10 s timeout. */
const MAX_MERGES_PER_QUERY = 20;
/** The first page of commits is small, since GitHub charges for each that a query could return, and most have few. */
const COMMITS_AT_FIRST = 30;
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .discriminatedUnion */ .gMt('__typename', [
    zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        __typename: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['LabeledEvent', 'UnlabeledEvent']),
        createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE,
        label: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }).nullable(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz('RenamedTitleEvent'), createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE, previousTitle: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        __typename: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz('ReviewDismissedEvent'),
        createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE,
        previousReviewState: _lists_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewStateSchema */ .Xz,
        review: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }).nullable(),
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
function undoEvent(pull, event) {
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
/** One version of a review's text. Despite its name, `diff` holds the whole text. It is null if that was deleted. */
const reviewTextSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ editedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE, editor: _lists_js__WEBPACK_IMPORTED_MODULE_2__/* .actorSchema */ .zH, diff: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullable() });
const REVIEW_TEXTS = {
    field: 'reviews',
    selection: `fullDatabaseId userContentEdits(first: 100) { nodes { editedAt editor ${_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .ACTOR */ .W1} diff } }`,
    node: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ fullDatabaseId: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), userContentEdits: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(reviewTextSchema) }).nullable() })
        .transform(({ fullDatabaseId, userContentEdits }) => [fullDatabaseId, userContentEdits?.nodes ?? []]),
    isExpected: ({ path }) => path?.includes('userContentEdits') === true,
};
/** Restores each review's text as of the merge, so that a later edit cannot count as an override or a record. */
async function withoutLaterEdits(client, { number, mergedAt }, reviews) {
    const wasEditedLater = ({ editedAt = '' }) => editedAt > mergedAt;
    if (!reviews.some(wasEditedLater))
        return { reviews, warnings: [] };
    const versionsById = new Map(await (0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .readList */ .LD)(client, number, REVIEW_TEXTS));
    const warnings = [];
    const restore = (review) => {
        const versions = (versionsById.get(review.id) ?? []).toSorted((a, b) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.editedAt, b.editedAt));
        const atMerge = versions.findLast(({ editedAt }) => editedAt <= mergedAt);
        if (atMerge && atMerge.diff !== null) {
            return { ...review, body: atMerge.diff, editedByOther: !(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_7__/* .sameLogin */ .U)(atMerge.editor, review.author) };
        }
        const author = review.author ?? 'a deleted account';
        warnings.push(`A review by ${author} was edited after the merge. Its earlier text is gone, so no text counts.`);
        return { ...review, body: '', editedByOther: true };
    };
    const restored = reviews.map((review) => (wasEditedLater(review) ? restore(review) : review));
    return { reviews: restored, warnings: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(warnings) };
}
const replySchema = _pull_request_js__WEBPACK_IMPORTED_MODULE_4__/* .detailsSchema */ .Kf.extend({
    mergeCommit: _objects_js__WEBPACK_IMPORTED_MODULE_5__/* .pastCommitSchema */ .J$,
    events: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .pageSchema */ .vD)(EVENTS),
});
async function asAtMerge(client, merge, reply, defaultBranch) {
    const { number, mergedAt } = merge;
    const current = await (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_4__/* .readDetails */ .LF)(client, number, reply);
    const events = await (0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .readList */ .LD)(client, number, EVENTS, reply.events);
    const laterEvents = events.filter(({ createdAt }) => createdAt > mergedAt);
    const restored = laterEvents.reduceRight(undoEvent, current);
    const reviews = restored.reviews.filter(({ submittedAt }) => submittedAt <= mergedAt);
    return {
        ...restored,
        ...(await withoutLaterEdits(client, merge, reviews)),
        laterReviews: current.reviews.filter(({ submittedAt }) => submittedAt > mergedAt),
        mergeCommit: reply.mergeCommit,
        defaultBranch,
    };
}
/** Returns the pull requests in the order of `merges`. */
async function readMergedPullRequests(client, merges, canSplit) {
    const pulls = merges.map(({ number }) => `p${number}: pullRequest(number: ${number}) { ...merged }`);
    const document = `query($owner: String!, $repo: String!) {
    own: repository(owner: $owner, name: $repo) { defaultBranchRef { name } }
    repository(owner: $owner, name: $repo) { ${pulls.join(' ')} }
  }
  fragment merged on PullRequest {
    ${(0,_pull_request_js__WEBPACK_IMPORTED_MODULE_4__/* .selectDetails */ .Ni)(COMMITS_AT_FIRST)}
    mergeCommit ${_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .PAST_COMMIT */ .BD}
    events: ${(0,_pagination_js__WEBPACK_IMPORTED_MODULE_3__/* .selectPage */ .s0)(EVENTS)}
  }`;
    const replies = merges.map((merge) => [`p${merge.number}`, replySchema.transform((reply) => ({ merge, reply }))]);
    const schema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        own: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ defaultBranchRef: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }) }),
        repository: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc(Object.fromEntries(replies)),
    });
    const purpose = { to: 'read the pull request', needs: '"pull-requests: read" and "contents: read"' };
    const { own, repository } = await client.query(purpose, { document, schema, canSplit });
    return Promise.all(Object.values(repository).map(({ merge, reply }) => asAtMerge(client, merge, reply, own.defaultBranchRef.name)));
}


/***/ }),

/***/ 41075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ githubSource),
/* harmony export */   j: () => (/* binding */ checkConnection)
/* harmony export */ });
/* harmony import */ var _octokit_request__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12560);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79550);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95726);
// Validates the options that identify a pull request, before any request is sent.






function checkConnection({ token, repository, apiUrl }) {
    (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .checkToken */ .SK)('GitHub', token);
    if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`"${repository}" is not a repository. Write it as owner/name.`);
    }
    if (apiUrl !== undefined && !/^https?:\/\/./.test(apiUrl)) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`"${apiUrl}" is not the address of GitHub's API. Write it as https://HOST/api/v3.`);
    }
}
const optionsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    token: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default(''),
    repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive(),
    teamToken: _common_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR,
    policyToken: _common_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR,
    apiUrl: _common_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR,
    graphqlUrl: _common_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR,
    fetch: zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY((given) => typeof given === 'function', 'must be a function').nullish(),
});
/** A pull request on GitHub. Only `reviewAndPublish` writes to it. */
function githubSource(options) {
    const { fetch, ...address } = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(optionsSchema, options, 'The options of githubSource are not valid');
    checkConnection(address);
    return new _forge_js__WEBPACK_IMPORTED_MODULE_3__/* .GitHubForge */ .R({ ...address, request: fetch ? _octokit_request__WEBPACK_IMPORTED_MODULE_5__/* .request */ .E.defaults({ request: { fetch } }) : _octokit_request__WEBPACK_IMPORTED_MODULE_5__/* .request */ .E });
}


/***/ }),

/***/ 70787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ readList),
/* harmony export */   Xj: () => (/* binding */ readingPullRequest),
/* harmony export */   kv: () => (/* binding */ followPages),
/* harmony export */   s$: () => (/* binding */ readAllPages),
/* harmony export */   s0: () => (/* binding */ selectPage),
/* harmony export */   vD: () => (/* binding */ pageSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62440);



function pageSchema({ node }) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(node),
        pageInfo: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ hasNextPage: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), endCursor: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }),
    });
}
/** The part of a query that selects one page. `after` is the variable that holds the cursor. */
function selectPage({ field, filter, selection, pageSize = _client_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_SIZE */ .md }, after) {
    const args = [`first: ${pageSize}`, after && `after: ${after}`, filter].filter(Boolean).join(', ');
    return `${field}(${args}) { pageInfo { hasNextPage endCursor } nodes { ${selection} } }`;
}
function readingPullRequest(client, number) {
    const to = `read pull request ${number} of ${client.connection.repository}`;
    return { to, needs: '"pull-requests: read" and "contents: read"' };
}
/** Yields the items of each page. Starts from `first` if the first page has already been read. */
async function* followPages(readPage, first) {
    let page = first ?? (await readPage(null));
    yield page.nodes;
    // Remember the cursors, since a reply that repeats one would otherwise cause an endless loop.
    const cursors = new Set();
    while (page.pageInfo.hasNextPage) {
        const { endCursor } = page.pageInfo;
        if (cursors.has(endCursor)) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4('GitHub repeated a page of a list. Run this again.', { code: 'unavailable' });
        }
        cursors.add(endCursor);
        page = await readPage(endCursor);
        yield page.nodes;
    }
}
async function readAllPages(readPage, first) {
    const items = [];
    for await (const nodes of followPages(readPage, first))
        items.push(...nodes);
    return items;
}
async function readList(client, number, list, first) {
    const document = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) { page: ${selectPage(list, '$after')} }
    }
  }`;
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ page: pageSchema(list) }) }) });
    const readPage = async (after) => {
        const query = { document, variables: { number, after }, schema, isExpected: list.isExpected };
        const { repository } = await client.query(readingPullRequest(client, number), query);
        return repository.pullRequest.page;
    };
    return readAllPages(readPage, first);
}


/***/ }),

/***/ 32820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ readTeam),
/* harmony export */   _K: () => (/* binding */ isOutside),
/* harmony export */   n: () => (/* binding */ readViewer),
/* harmony export */   qc: () => (/* binding */ isAdmin)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);


const accountSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/** Returns `admin`, `write`, `read` or `none`. */
async function readPermission(client, login) {
    const needs = '"metadata: read", or push access if it is a personal one';
    const purpose = { to: `read the permission of ${login}`, needs };
    const schema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
    try {
        const { permission } = await client.get(purpose, '/collaborators/{login}/permission', { login }, schema);
        return permission;
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'not-found'))
            return 'none';
        throw error;
    }
}
async function isAdmin(client, login) {
    return (await readPermission(client, login)) === 'admin';
}
/** Returns whether the author cannot push, or undefined if the token may not ask or the account was deleted. */
async function isOutside(client, pull) {
    if (!pull.fork)
        return false;
    if (pull.author === undefined)
        return undefined;
    try {
        return !['admin', 'write'].includes(await readPermission(client, pull.author));
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'forbidden'))
            return undefined;
        throw error;
    }
}
/** Lists the whole team, since asking about one member returns 404 both for "not a member" and for "no access". */
async function readTeam(client, team) {
    const path = `/orgs/${team.replace('/', '/teams/')}/members`;
    const needs = 'the organization permission "members: read"';
    try {
        const members = await client.list({ to: 'list its members', needs }, path, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(accountSchema));
        return { members: members.map(({ login }) => login) };
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'not-found', 'forbidden')) {
            const remedy = `check its name, and give the team-token input a token with ${needs} (read:org)`;
            return { unreadable: `${remedy}, which the default token never has` };
        }
        if (error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4)
            return { unreadable: error.message.replace(/\.$/, ''), outage: true };
        throw error;
    }
}
/** Returns the login of a personal token's owner, or undefined if GitHub does not reveal it. */
async function readViewer(client) {
    const query = { document: '{ viewer { login } }', schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ viewer: accountSchema }) };
    try {
        const { viewer } = await client.query({ to: 'read who you are', needs: 'no permission' }, query);
        return viewer.login;
    }
    catch (error) {
        if (error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 51532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ readPullRequest),
/* harmony export */   Kf: () => (/* binding */ detailsSchema),
/* harmony export */   LF: () => (/* binding */ readDetails),
/* harmony export */   Ni: () => (/* binding */ selectDetails),
/* harmony export */   uQ: () => (/* binding */ describeChange)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26921);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79550);
/* harmony import */ var _base_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10606);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57184);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27448);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15862);
/* harmony import */ var _pagination_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70787);
/* harmony import */ var _stacks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11462);








/** Returns the GraphQL selection for the details. Commits cost the most, so a batch may ask for fewer at first. */
function selectDetails(commitsAtFirst = _lists_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMITS */ .HX.pageSize) {
    return `url title body author ${_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .ACTOR */ .W1} additions deletions changedFiles headRefName headRefOid baseRefName
    isCrossRepository
    allCommits: commits(first: 1) { totalCount }
    ${(0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)(_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .LABELS */ .kg)}
    ${(0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)({ ..._lists_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMITS */ .HX, pageSize: commitsAtFirst })}
    ${(0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)(_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWS */ .Cr)}
    forcePushes: ${(0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)(_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .FORCE_PUSHES */ .BQ)}
    baseEvents: ${(0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .selectPage */ .s0)(_base_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .BASE_EVENTS */ .w)}`;
}
const countSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().nonnegative();
const detailsSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    title: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    author: _lists_js__WEBPACK_IMPORTED_MODULE_4__/* .actorSchema */ .zH,
    additions: countSchema,
    deletions: countSchema,
    changedFiles: countSchema,
    headRefName: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    headRefOid: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().min(1),
    baseRefName: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
    allCommits: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ totalCount: countSchema }),
    labels: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .pageSchema */ .vD)(_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .LABELS */ .kg),
    commits: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .pageSchema */ .vD)(_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMITS */ .HX),
    reviews: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .pageSchema */ .vD)(_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWS */ .Cr),
    forcePushes: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .pageSchema */ .vD)(_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .FORCE_PUSHES */ .BQ),
    baseEvents: (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .pageSchema */ .vD)(_base_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .BASE_EVENTS */ .w),
});
/** Parses the reply to `selectDetails`, and fetches the remaining pages of each list. */
async function readDetails(client, number, pull) {
    const [labels, commits, reviews, forcePushes, baseEvents] = await Promise.all([
        (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .readList */ .LD)(client, number, _lists_js__WEBPACK_IMPORTED_MODULE_4__/* .LABELS */ .kg, pull.labels),
        (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .readList */ .LD)(client, number, _lists_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMITS */ .HX, pull.commits),
        (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .readList */ .LD)(client, number, _lists_js__WEBPACK_IMPORTED_MODULE_4__/* .REVIEWS */ .Cr, pull.reviews),
        (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .readList */ .LD)(client, number, _lists_js__WEBPACK_IMPORTED_MODULE_4__/* .FORCE_PUSHES */ .BQ, pull.forcePushes),
        (0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .readList */ .LD)(client, number, _base_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .BASE_EVENTS */ .w, pull.baseEvents),
    ]);
    return {
        url: pull.url,
        title: pull.title,
        description: pull.body,
        author: pull.author,
        lines: pull.additions + pull.deletions,
        fileCount: pull.changedFiles,
        commitCount: pull.allCommits.totalCount,
        head: pull.headRefOid,
        branch: pull.headRefName,
        fork: pull.isCrossRepository,
        baseBranch: pull.baseRefName,
        labels,
        commits,
        reviews: reviews.map((review) => (0,_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .onReviewedCommit */ .GE)(review, forcePushes, pull.headRefOid)),
        ...(await (0,_base_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .readBaseChanges */ .D)(client, number, baseEvents, reviews)),
    };
}
function describeChange(pull, files, location) {
    const { url, title, description, author, labels, head, branch, fork, commits } = pull;
    return {
        ...(0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .withUnlisted */ .Nh)(files, pull),
        ...location,
        commits,
        title,
        description,
        author,
        labels,
        branch,
        fork,
        attributes: {},
        url,
        headCommit: head,
        ...(0,_common_js__WEBPACK_IMPORTED_MODULE_0__/* .diffCommands */ .Lb)(location.baseCommit, head),
    };
}
const replySchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        defaultBranchRef: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() }),
        defaultTip: _files_js__WEBPACK_IMPORTED_MODULE_3__/* .branchSchema */ .A0,
        pullRequest: detailsSchema.extend({
            state: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
            isDraft: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
            baseRef: _files_js__WEBPACK_IMPORTED_MODULE_3__/* .branchSchema */ .A0,
            stack: _stacks_js__WEBPACK_IMPORTED_MODULE_6__/* .stackSchema */ .E7,
        }),
    }),
});
function queryPullRequest(client, number, policyPaths, stack, commits) {
    const policy = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .policyQuery */ .tk)(policyPaths);
    const document = `query($owner: String!, $repo: String!, $number: Int!${policy.declarations}) {
    repository(owner: $owner, name: $repo) {
      defaultBranchRef { name }
      defaultTip: defaultBranchRef ${policy.selection}
      pullRequest(number: $number) {
        ${selectDetails(commits)}
        state isDraft
        baseRef ${policy.selection}
        ${stack}
      }
    }
  }`;
    const variables = { number, ...policy.variables };
    const query = { document, variables, schema: replySchema, isExpected: _files_js__WEBPACK_IMPORTED_MODULE_3__/* .isAbsentPolicy */ .qH };
    return client.query((0,_pagination_js__WEBPACK_IMPORTED_MODULE_5__/* .readingPullRequest */ .Xj)(client, number), query);
}
/**
 * Also fetches the files at `policyPaths` from the base branch and the default branch, which saves a request.
 * Commits cost the most, so a caller that only looks for a change leaves them out.
 */
async function readPullRequest(client, number, policyPaths, { withCommits = true } = {}) {
    const { repository } = await (0,_stacks_js__WEBPACK_IMPORTED_MODULE_6__/* .withStackIfKnown */ .Fv)((stack) => queryPullRequest(client, number, policyPaths, stack, withCommits ? undefined : 1));
    const readAt = client.serverTime;
    const pull = repository.pullRequest;
    if (!withCommits)
        pull.commits = { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } };
    const baseTip = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readBranch */ .pG)(pull.baseRef, pull.baseRefName, policyPaths);
    return {
        ...(await readDetails(client, number, pull)),
        state: {
            url: pull.url,
            head: pull.headRefOid,
            target: (0,_stacks_js__WEBPACK_IMPORTED_MODULE_6__/* .targetOf */ .$r)(pull),
            defaultBranch: repository.defaultBranchRef.name,
            isOpen: pull.state === 'OPEN',
            isDraft: pull.isDraft,
            isInStack: Boolean(pull.stack),
            readAt,
        },
        baseTip,
        defaultTip: (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readBranch */ .pG)(repository.defaultTip, repository.defaultBranchRef.name, policyPaths),
    };
}


/***/ }),

/***/ 31981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ readSharedFile)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
// Reads a policy from another repository.



const NEEDS = `"contents: read" there. A workflow's own token cannot read another private repository: give the action a policy-token`;
const replySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('file'), encoding: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['base64', 'none']), content: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['symlink', 'submodule']) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).transform(() => ({ type: 'directory' })),
]);
async function readSharedFile(client, file) {
    const { repository, path, ref } = file;
    const [owner, repo] = repository.split('/');
    const name = (0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file);
    const purpose = { to: `read ${name}`, needs: NEEDS };
    const route = '/repos/{owner}/{repo}/contents/{path}';
    const reply = await client.get(purpose, route, { owner, repo, path, ref }, replySchema);
    if (reply.type !== 'file') {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`${name} is a ${reply.type}. Name a file.`, { code: 'not-found' });
    }
    // GitHub leaves out the content of a file that is over 1 MiB.
    if (reply.encoding === 'none') {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`${name} is over 1 MiB, the limit for a policy. Shorten it.`, { code: 'invalid-policy' });
    }
    return { repository, content: Buffer.from(reply.content, 'base64') };
}


/***/ }),

/***/ 11462:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   E7: () => (/* binding */ stackSchema),
/* harmony export */   Fv: () => (/* binding */ withStackIfKnown)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
// A layer of a stack is based on the layer below it, but is evaluated against the branch that the whole stack targets.


const stackSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ baseRefName: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).nullish();
function targetOf(pull) {
    return pull.stack?.baseRefName ?? pull.baseRefName;
}
/** Runs a query with the `stack` field, and again without it if the server is too old to know the field. */
async function withStackIfKnown(query) {
    try {
        return await query('stack { baseRefName }');
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'rejected') && /\bstack\b/.test(error.message))
            return query('');
        throw error;
    }
}


/***/ }),

/***/ 25121:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kn: () => (/* binding */ writeStatus),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   oA: () => (/* binding */ compareStatus)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);



const STATES = { pass: 'success', waiting: 'pending', blocked: 'failure', error: 'error' };
const MAX_DESCRIPTION_LENGTH = 140;
const PURPOSE = {
    to: 'set the commit status',
    needs: `"statuses: write". On a fork's pull request it is read-only, so use the workflows that "review-tier init" writes`,
};
/** A status has no field for when the pull request was read, so that time is stored in this parameter of its link. */
const READ_AT_PARAMETER = 'as-of';
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    context: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    target_url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
});
function asGitHubStatus({ name, verdict, description, url, readAt }) {
    const link = url === undefined ? undefined : new URL(url);
    link?.searchParams.set(READ_AT_PARAMETER, String(readAt));
    // GitHub rejects a description with characters outside Unicode's Basic Multilingual Plane, such as most emoji.
    const accepted = description.replace(/[\u{10000}-\u{10FFFF}]/gu, '?');
    return {
        context: name,
        state: STATES[verdict],
        description: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(accepted, MAX_DESCRIPTION_LENGTH),
        target_url: link?.href,
    };
}
function readAtOf({ target_url: link }) {
    return link && URL.canParse(link) ? Number(new URL(link).searchParams.get(READ_AT_PARAMETER)) : 0;
}
async function findStatus(client, { commit, name }) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ statuses: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(statusSchema) }).transform(({ statuses }) => statuses);
    const statuses = await client.list(PURPOSE, `/commits/${commit}/status`, schema);
    return statuses.find(({ context }) => context.toLowerCase() === name.toLowerCase());
}
async function hasPassed(client, status) {
    try {
        return (await findStatus(client, status))?.state === STATES.pass;
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'forbidden', 'not-found'))
            return false;
        throw error;
    }
}
async function compareStatus(client, status) {
    const existing = await findStatus(client, status).catch((error) => {
        // If the status cannot be read, write it anyway. A duplicate does less harm than a stale status.
        if (error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4)
            return undefined;
        throw error;
    });
    if (!existing)
        return 'stale';
    const wanted = asGitHubStatus(status);
    if (existing.state === wanted.state && existing.description === wanted.description)
        return 'same';
    // Ignore a time in the future. It must be forged, and would stop every run from writing.
    const theirs = readAtOf(existing);
    const isLater = status.readAt > 0 && theirs > status.readAt && theirs <= client.serverTime;
    return isLater ? 'from-later-reading' : 'stale';
}
function writeStatus(client, status, isStale) {
    return client.retries.retryWrite(() => client.send(PURPOSE, 'POST /statuses/{commit}', { commit: status.commit, ...asGitHubStatus(status) }), async () => (await compareStatus(client, status)) === 'same', isStale);
}


/***/ }),

/***/ 70161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ TransientError),
/* harmony export */   f: () => (/* binding */ Retries)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);


/** The request timeout is a little longer than the 10 s after which a forge itself gives up. */
const DEFAULT_RETRY_OPTIONS = {
    requestMs: 12_000,
    deadlineMs: 30_000,
    pausesMs: [250, 1000, 3000],
    rateLimitMs: 310_000,
};
/** How often one request waits for a rate limit, however short the waits are. */
const MAX_RATE_LIMIT_WAITS = 5;
/** An error that may go away on a retry. Its message is shown to the user if all retries fail. */
class TransientError extends _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4 {
    waitMs;
    constructor(message, 
    /** How long the forge has asked us to wait before retrying. */
    waitMs = 0, code = 'unavailable') {
        super(message, { code });
        this.waitMs = waitMs;
    }
}
/** The retries of one run, which share one deadline. */
class Retries {
    options;
    quiet;
    deadline = Infinity;
    rateLimitDeadline = Infinity;
    /** Nothing is sent before `quiet.until`, since a request during a rate limit can prolong it. Runs may share that. */
    constructor(options = DEFAULT_RETRY_OPTIONS, quiet = { until: 0 }) {
        this.options = options;
        this.quiet = quiet;
    }
    /** Runs `work`, and retries it after a `TransientError`. The work must be safe to repeat. */
    async retry(work) {
        const pauses = [...this.options.pausesMs];
        for (let waits = 0;;) {
            await this.waitForRateLimit();
            const started = Date.now();
            try {
                return await work();
            }
            catch (error) {
                if (!(error instanceof TransientError))
                    throw error;
                const isRetried = error.code === 'rate-limited'
                    ? waits++ < MAX_RATE_LIMIT_WAITS && this.keepQuiet(error.waitMs)
                    : await this.pause(started, Math.max(pauses.shift() ?? Infinity, error.waitMs));
                // Throw a plain error, so that an enclosing `retry` does not start over.
                if (!isRetried)
                    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(error.message, { code: error.code });
            }
        }
    }
    /** Another request can move the end of the wait while this one sleeps, so it looks again afterwards. */
    async waitForRateLimit() {
        for (let waitedUntil = Date.now(); waitedUntil < this.quiet.until;) {
            waitedUntil = this.quiet.until;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, waitedUntil - Date.now()));
        }
    }
    /** Holds back every request of the run. Returns false if the wait would be too long. */
    keepQuiet(waitMs) {
        this.rateLimitDeadline = Math.min(this.rateLimitDeadline, Date.now() + this.options.rateLimitMs);
        const until = Date.now() + waitMs;
        if (until > this.rateLimitDeadline)
            return false;
        this.quiet.until = Math.max(this.quiet.until, until);
        // The wait does not count towards the deadline for outages.
        this.deadline = Infinity;
        return true;
    }
    /** Returns false, without waiting, if the pause would end after the deadline. */
    async pause(started, pauseMs) {
        this.deadline = Math.min(this.deadline, started + this.options.deadlineMs);
        if (Date.now() + pauseMs >= this.deadline)
            return false;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pauseMs);
        return true;
    }
    /** Retries a write. It may have succeeded with only its reply lost, so each retry first checks `isDone`. */
    async retryWrite(write, isDone, isStale) {
        let hasTried = false;
        await this.retry(async () => {
            if (hasTried && ((await isStale?.()) || (await isDone())))
                return;
            hasTried = true;
            await write();
        });
    }
    /** Aborts a slow request. Even past the deadline a request gets a short time, so that an error can be published. */
    async withTimeout(send) {
        const { requestMs } = this.options;
        const shortTry = requestMs / 4;
        const allowedMs = Math.max(shortTry, Math.min(requestMs, this.deadline - Date.now()));
        // `AbortSignal.timeout` does not keep Node alive, so the process would just exit if a connection dropped silently.
        const controller = new AbortController();
        const timer = setTimeout(() => {
            controller.abort(new Error('the request timed out'));
        }, allowedMs);
        try {
            return await send(controller.signal);
        }
        finally {
            clearTimeout(timer);
        }
    }
}


/***/ }),

/***/ 63042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ lastBaseChange),
/* harmony export */   Fw: () => (/* binding */ isGateApproval),
/* harmony export */   QR: () => (/* binding */ NO_FEEDBACK),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   gk: () => (/* binding */ signedReviews),
/* harmony export */   jU: () => (/* binding */ evidenceSchema),
/* harmony export */   z: () => (/* binding */ GATE_APPROVAL_MARKER)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71704);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);





const reviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** A login, with `[bot]` for a bot. Absent for a deleted account. */
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Another login for the same account: a bot's name without `[bot]`, if no person can have that name. */
    alias: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['approved', 'changes-requested', 'commented', 'dismissed']),
    /** The full id of the commit that was reviewed. */
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The time comes from the server's clock. */
    submittedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE,
    /** The review's text, which may contain an override, an overrule or a record. */
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    /** Whether the author can push. If omitted, a request for changes counts and an approval does not. */
    canPush: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Someone other than its author has edited the body. */
    editedByOther: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    editedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    /** Marks a comment by someone who currently approves, on a forge whose approvals have no text. */
    withApproval: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
})
    .transform((review) => ({ ...review, canPush: review.canPush ?? review.state === 'changes-requested' }));
const teamSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ members: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** Why its members could not be read. */
        unreadable: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        /** Whether the forge was unavailable, as opposed to refusing the token. */
        outage: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    }),
]);
const threadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** Who started it. Absent for a deleted account. */
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    canPush: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(true),
    createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE,
    /** The start of its first comment. */
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    isResolved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    resolvedBy: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Whether its lines have changed since. */
    isOutdated: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
});
const checkSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['check', 'status']),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The login of the App that posted it, with `[bot]`. */
    app: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A check run's conclusion or a status's state, in lower case. It is `pending` until there is one. */
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A check run's title and summary, or a status's description. */
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    startedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    finishedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** What screening and objections need, beside the reviews. It is read only under a policy that has either. */
const feedbackSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    threads: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(threadSchema).default([]),
    /** The named bots' check runs and statuses on the head commit, oldest first. */
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkSchema).default([]),
    /** The texts of the author's comments, if a named bot takes commands from them. */
    authorComments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).default([]),
    /** The last comment in which each named bot summed up its review. */
    summaries: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).default([]),
    /** Why these could not be read. */
    unreadable: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const evidenceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    reviews: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(reviewSchema).default([]),
    feedback: feedbackSchema.optional(),
    /** When someone last changed the base branch by hand. */
    retargetedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    /** Each time the forge retargeted the change or the base was force-pushed, oldest first, with the old base commit. */
    baseChanges: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ at: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE, oldBase: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })).default([]),
    /** Whether each person administers the repository, keyed by lower-case login. */
    admins: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()).default({}),
    /** Each team's members, or why they could not be read, keyed by lower-case `org/team`. */
    teams: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), teamSchema).default({}),
    /** The change's diff at each earlier commit. The key is the commit, or `base...commit` for an old base. */
    earlierDiffs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .fileSchema */ .Mz)).default({}),
    /** The diff of each commit that an approver wrote, minus what someone else approved in another pull request. */
    commitDiffs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .fileSchema */ .Mz)).default({}),
});
const NO_FEEDBACK = { threads: [], checks: [], authorComments: [], summaries: [] };
/** Builds the evidence from the first read of a pull request. The rest is read later, if the reviews need it. */
function evidenceOf({ reviews, retargetedAt, baseChanges = [], }) {
    return { reviews, retargetedAt, baseChanges, admins: {}, teams: {}, earlierDiffs: {}, commitDiffs: {} };
}
/** Returns when the base last changed, whether by hand or otherwise. */
function lastBaseChange({ retargetedAt, baseChanges }) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([retargetedAt, baseChanges.at(-1)?.at])
        .sort()
        .at(-1);
}
/** The start of the approval that `publish: approval` posts. It is followed by the name of the gate's status. */
const GATE_APPROVAL_MARKER = '<!-- review-tier:approval ';
/** Whether the gate gave this approval. A bot's approval that someone edited is included: its marker may be gone. */
function isGateApproval({ author = '', state, body, editedByOther }) {
    const isMarked = body.startsWith(GATE_APPROVAL_MARKER);
    // Ignoring a dismissed review would restore the approval before it, so distrust a marker if someone else edited it.
    if (state === 'dismissed')
        return isMarked && !editedByOther;
    return state === 'approved' && (isMarked || (editedByOther && (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_4__/* .isBot */ .w)(author)));
}
/** Leaves out the reviews of deleted accounts, and the approvals that the gate itself gave. */
function signedReviews({ reviews }) {
    return reviews.filter((review) => review.author !== undefined && !isGateApproval(review));
}


/***/ })

};
