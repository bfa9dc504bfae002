export const id = 868;
export const ids = [868];
export const modules = {

/***/ 4612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ recordsIn),
/* harmony export */   XX: () => (/* binding */ claimsToBeRecord),
/* harmony export */   fm: () => (/* binding */ idOfReport),
/* harmony export */   jc: () => (/* binding */ encodeRecords)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6921);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4633);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(215);
// Encodes and decodes records: the reports, and overrules of their findings, that a review holds in an HTML comment.





const MARKER = '<!-- review-tier:record ';
const ENCODED = /^<!-- review-tier:record v([12]) ([A-Za-z0-9+/=]+) -->/;
/** Length limits for a report's text fields, tried in turn until the record fits. */
const PROSE_LENGTHS = [Infinity, 16_000, 4000, 1000, 250, 60, 1];
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The digest of the report before any shortening. It prevents the same report from being posted twice. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The fingerprint of the diff that was reviewed, which saves later runs a comparison. */
    diff: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** For unpushed work, which the forge cannot compare: the head when posted, and whether the report was current. */
    carried: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ to: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), stands: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() }).optional(),
    /** For each finding that the report calls fixed, and that was still fixed when posted: digests of the fix's lines. */
    fixes: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())).optional(),
    /** True if the change's base at the time of posting was not the one that the report was made against. */
    otherBase: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** For each finding, in order: digests of its lines, which show when they have changed. */
    lines: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())).optional(),
    report: zod__WEBPACK_IMPORTED_MODULE_3__/* .custom */ .IeY((report) => !(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .hasTooManyEntries */ .mW)(report)).pipe(_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportSchema */ .Qh),
});
/** Format 2 holds several reports, oldest first. Format 1 holds a single one. */
const recordsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    records: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(recordSchema),
    /** The findings that the review's author overrules. */
    overrules: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).default([]),
});
const idOfReport = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br);
function shorten(report, length) {
    const cut = (text, min = 0) => text && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, Math.max(min, length));
    return {
        ...report,
        summary: cut(report.summary),
        findings: report.findings.map((finding) => ({
            ...finding,
            title: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(finding.title, Math.max(_report_js__WEBPACK_IMPORTED_MODULE_2__/* .IDENTIFYING_LENGTH */ .A9, length)),
            cause: cut(finding.cause, _report_js__WEBPACK_IMPORTED_MODULE_2__/* .IDENTIFYING_LENGTH */ .A9),
            category: cut(finding.category),
            detail: cut(finding.detail),
            fix: cut(finding.fix),
            // Half a suggestion would be wrong code.
            suggestion: cut(finding.suggestion) === finding.suggestion ? finding.suggestion : undefined,
        })),
        verdicts: report.verdicts?.map((verdict) => ({ ...verdict, reason: cut(verdict.reason?.trim()) })),
    };
}
/** Encodes records as an HTML comment. Returns undefined if it exceeds `maxLength` even with their prose removed. */
function encodeRecords({ records, overrules }, maxLength = Infinity) {
    for (const length of PROSE_LENGTHS) {
        const shortened = records.map((record) => ({ ...record, report: shorten(record.report, length) }));
        // Base64 cannot contain `-->`, so a record cannot close the comment that hides it.
        const encoded = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify({ records: shortened, overrules })).toString('base64');
        const marker = `${MARKER}v2 ${encoded} -->`;
        if (marker.length <= maxLength)
            return marker;
    }
    return undefined;
}
function claimsToBeRecord(body) {
    return body.startsWith(MARKER);
}
function decode(body) {
    const [, version, encoded] = ENCODED.exec(body) ?? [];
    if (encoded === undefined)
        return undefined;
    try {
        const maxOutputLength = 2 * _report_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_REPORT_MEBIBYTES */ .hY * 1024 * 1024;
        const json = JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(encoded, 'base64'), { maxOutputLength }).toString());
        return recordsSchema.parse(version === '1' ? { records: [json] } : json);
    }
    catch {
        return undefined;
    }
}
/** Returns undefined if the review holds no record, or one that is damaged or in the format of a later release. */
const recordsIn = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(({ body }) => decode(body));


/***/ }),

/***/ 7054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ attributeTest),
/* harmony export */   fT: () => (/* binding */ attributePaths),
/* harmony export */   gq: () => (/* binding */ isAttributesFile),
/* harmony export */   qZ: () => (/* binding */ generatedByAttributes)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8921);



const MACRO = '[attr]';
/** Git ignores lines of this length or longer. */
const MAX_LINE_LENGTH = 2048;
/** Without this limit, a few thousand very deep paths would mean millions of `.gitattributes` files to look up. */
const MAX_DIRECTORY_DEPTH = 32;
function parseSetting(text) {
    const [name = '', ...value] = text.replace(/^[-!]/, '').split('=');
    if (/^[-!]/.test(text))
        return { name, value: false };
    return { name, value: value.length > 0 ? value.join('=') : true };
}
/** Returns undefined for a line that git ignores: a blank, a comment, a `!` pattern or an invalid attribute name. */
function parseLine(text) {
    if (text.length >= MAX_LINE_LENGTH)
        return undefined;
    const [, rawPattern, rest = ''] = /^[ \t\r]*("(?:[^"\\]|\\.)*"|[^ \t\r]+)(.*)$/s.exec(text) ?? [];
    if (rawPattern === undefined || rawPattern.startsWith('#'))
        return undefined;
    const pattern = rawPattern.length > 1 && rawPattern.endsWith('"') ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .unquoteGitPath */ .Lh)(rawPattern) : rawPattern;
    const settings = (rest.match(/[^ \t\r]+/g) ?? []).map(parseSetting);
    const hasValidNames = settings.every(({ name }) => /^[\w.][\w.-]*$/.test(name));
    return hasValidNames && !pattern.startsWith('!') ? { pattern, settings } : undefined;
}
function parseLines(text) {
    return text.split('\n').flatMap((line) => parseLine(line) ?? []);
}
function lookupFor(lines) {
    // A pattern that ends in a slash names a directory, and git applies attributes only to files.
    const forFiles = lines.filter(({ pattern }) => !pattern.endsWith('/') && !pattern.startsWith(MACRO));
    const candidatesFor = (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .indexByGlob */ .sR)(forFiles.map(({ pattern, settings }) => {
        const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
        return { glob, settings, test: (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .globTest */ .FX)(asBytes(glob).replace(/\*{3,}/g, '**')) };
    }));
    return (path) => candidatesFor(path)
        .filter(({ test }) => test(asBytes(path)))
        .flatMap(({ settings }) => settings);
}
function macrosOf(rootFile) {
    const definitions = parseLines(rootFile).filter(({ pattern }) => pattern.startsWith(MACRO));
    return new Map(definitions.map(({ pattern, settings }) => [pattern.slice(MACRO.length), settings]));
}
/** Whether the attribute is on. The last setting of a name wins, and a macro that is set expands to its definition. */
function isOn(attributeName, settings, macros) {
    const pending = [...settings];
    const seen = new Set();
    for (let setting = pending.pop(); setting; setting = pending.pop()) {
        const { name, value } = setting;
        if (name === attributeName)
            return value !== false && value !== 'false';
        if (value === true && !seen.has(name))
            pending.push(...(macros.get(name) ?? []));
        seen.add(name);
    }
    return false;
}
/** Converts text to one character per UTF-8 byte, because in git `?` and a character class each match one byte. */
function asBytes(text) {
    return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1');
}
function isAttributesFile(path) {
    return (0,_file_js__WEBPACK_IMPORTED_MODULE_1__/* .baseNameOf */ .mv)(path) === '.gitattributes';
}
/** Returns the path of every `.gitattributes` file that could apply to these files. */
function attributePaths(files) {
    const paths = new Set();
    for (const directory of new Set(files.flatMap(_file_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ).map(_file_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt))) {
        const steps = directory === '' ? [] : directory.split('/', MAX_DIRECTORY_DEPTH);
        for (let depth = 0; depth <= steps.length; depth++)
            paths.add([...steps.slice(0, depth), '.gitattributes'].join('/'));
    }
    return [...paths];
}
function generatedByAttributes(attributeFiles) {
    return attributeTest(attributeFiles, 'linguist-generated');
}
/** Returns a test for whether an attribute is on for a path, like `git check-attr`. The value `false` counts as off. */
function attributeTest(attributeFiles, attributeName) {
    const lookups = new Map();
    for (const [path, text] of Object.entries(attributeFiles))
        lookups.set((0,_file_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(path), lookupFor(parseLines(text)));
    if (lookups.size === 0)
        return () => false;
    const macros = macrosOf(attributeFiles['.gitattributes'] ?? '');
    const longestDirectory = [...lookups.keys()].reduce((longest, { length }) => Math.max(longest, length), 0);
    return (path) => {
        // Go from the root down, so that the settings of the nearest file come last and win.
        let settings = lookups.get('')?.(path) ?? [];
        for (const { index } of path.slice(0, longestDirectory + 1).matchAll(/\//g)) {
            const lookup = lookups.get(path.slice(0, index));
            if (lookup)
                settings = settings.concat(lookup(path.slice(index + 1)));
        }
        return isOn(attributeName, settings, macros);
    };
}


/***/ }),

/***/ 9550:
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
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2767);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4633);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1069);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(161);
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

/***/ 4868:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openSession: () => (/* binding */ openSession)
});

// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
// EXTERNAL MODULE: ./.build/src/forge/common.js
var common = __webpack_require__(9550);
// EXTERNAL MODULE: ./.build/src/forge/retry.js
var retry = __webpack_require__(161);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/client.js






const PAGE_SIZE = 100;
const MAX_PAGES = 200;
const MAX_REDIRECTS = 3;
/** The wait if a rate limit does not specify one. GitLab counts its limits per minute. */
const DEFAULT_WAIT_SECONDS = 60;
const TO_READ = 'the read_api scope and at least the Reporter role. CI_JOB_TOKEN is not enough';
const TO_WRITE = 'the api scope and at least the Developer role';
function projectPath(pathOrId) {
    return `/projects/${encodeURIComponent(pathOrId)}`;
}
/** GitLab's API for one run. Every request has a timeout, every reply is validated, and every error is explained. */
class Client {
    address;
    retries;
    /** The API paths of the project and of the merge request. */
    project;
    mergeRequest;
    /** The time of GitLab's last reply by its own clock, in seconds. */
    serverTime = 0;
    constructor(address, retries = new retry/* Retries */.f(address.retryOptions)) {
        this.address = address;
        this.retries = retries;
        this.project = projectPath(address.repository);
        this.mergeRequest = `${this.project}/merge_requests/${address.number ?? ''}`;
    }
    /** A client for another merge request of the project, which shares this run's deadline. */
    forMergeRequest(number) {
        return new Client({ ...this.address, number }, this.retries);
    }
    get(purpose, path, schema, query) {
        return this.retries.retry(() => this.getOnce(purpose, path, schema, query));
    }
    async getOnce(purpose, path, schema, query) {
        const reply = await this.send(purpose, { method: 'GET', path, query });
        return (0,common/* validateReply */.lY)('GitLab', schema, jsonIn(reply), purpose);
    }
    async list(purpose, path, item, query = {}) {
        const pageSize = Number(query.per_page ?? PAGE_SIZE);
        const items = [];
        for (let page = 1; page <= MAX_PAGES; page++) {
            const { onPage, nextPage } = await this.retries.retry(async () => {
                const reply = await this.send(purpose, { method: 'GET', path, query: { ...query, per_page: pageSize, page } });
                const onPage = (0,common/* validateReply */.lY)('GitLab', schemas/* array */.YOg(item), jsonIn(reply), purpose);
                return { onPage, nextPage: reply.headers.get('x-next-page') };
            });
            items.push(...onPage);
            // A short page is not always the last, since GitLab removes the items that the token may not see.
            const isLast = nextPage === null ? onPage.length < pageSize : nextPage === '';
            if (isLast)
                return items;
        }
        const problem = `Could not ${purpose.to}: the list has more than ${MAX_PAGES} pages.`;
        throw new util_error/* ReviewTierError */.J4(`${problem} Open a smaller merge request.`, { code: 'rejected' });
    }
    /** Sends one request, without retries. */
    async send(purpose, request) {
        const exchange = this.retries.withTimeout((signal) => this.exchange(request, signal));
        const reply = await exchange.catch((error) => {
            if (error instanceof util_error/* ReviewTierError */.J4)
                throw error;
            const cause = (0,validation/* isMapping */.pi)(error) && error.cause !== undefined ? error.cause : error;
            throw (0,common/* outage */.Qe)('GitLab', `Could not ${purpose.to} (${(0,common/* quoteFailure */.$K)((0,util_error/* messageOf */.bD)(cause), this.address.token)}).`);
        });
        this.serverTime = Date.parse(reply.headers.get('date') ?? '') / 1000 || this.serverTime;
        if (reply.status >= 300)
            throw this.explain(reply, purpose);
        return reply;
    }
    /** Follows redirects manually, since `fetch` would send the token's header on to any host. */
    async exchange({ method, path, query = {}, body }, signal) {
        const { token, apiUrl, fetch: send = fetch } = this.address;
        let url = new URL(apiUrl + path);
        for (const [name, value] of Object.entries(query))
            url.searchParams.set(name, String(value));
        const headers = {
            'private-token': token,
            'user-agent': 'review-tier',
            ...(body && { 'content-type': 'application/json' }),
        };
        for (let redirects = 0;; redirects++) {
            const response = await send(url.href, { method, headers, body: JSON.stringify(body), redirect: 'manual', signal });
            const content = new Uint8Array(await response.arrayBuffer());
            const location = response.status >= 300 && response.status < 400 ? response.headers.get('location') : null;
            if (location === null || redirects === MAX_REDIRECTS) {
                return { status: response.status, headers: response.headers, content };
            }
            const next = new URL(location, url);
            if (next.origin !== url.origin) {
                const problem = `${url.origin} redirects to ${next.origin}, and the token is not sent there.`;
                throw new util_error/* ReviewTierError */.J4(`${problem} If that is your GitLab, give its address.`, { code: 'unavailable' });
            }
            url = next;
        }
    }
    explain(reply, purpose) {
        const { status, headers } = reply;
        const askedSeconds = Number(headers.get('retry-after') ?? NaN);
        if (status === 429) {
            const seconds = askedSeconds >= 0 ? askedSeconds : DEFAULT_WAIT_SECONDS;
            const message = `Could not ${purpose.to}: GitLab's rate limit asks for a wait of ${seconds} s. Run this again then.`;
            return new retry/* TransientError */.N(message, seconds * 1000, 'rate-limited');
        }
        const message = (0,common/* quoteFailure */.$K)(errorMessageIn(reply), this.address.token);
        return (0,common/* explainStatus */.cq)('GitLab', { status, message, waitMs: (askedSeconds || 0) * 1000 }, purpose);
    }
}
/** Returns undefined if the body is not JSON. The reply then fails validation. */
function jsonIn({ content }) {
    try {
        return JSON.parse((0,util_text/* decodeText */.g7)(content));
    }
    catch {
        return undefined;
    }
}
/** Returns GitLab's error message, which it sends either as text or as a list of messages for each field. */
function errorMessageIn(reply) {
    const json = jsonIn(reply);
    const message = (0,validation/* isMapping */.pi)(json) ? (json.message ?? json.error_description ?? json.error) : undefined;
    if (message === undefined)
        return `HTTP ${reply.status}`;
    return typeof message === 'string' ? message : JSON.stringify(message);
}
/** Returns undefined for a 404. Still throws if what is missing is the project, commit or ref, not the item in it. */
async function ifPresent(request) {
    try {
        return await request;
    }
    catch (error) {
        const isNotFound = (0,util_error/* hasCode */.up)(error, 'not-found');
        if (isNotFound && !/\(404 (project|commit|ref) not found\)/i.test(error.message))
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./.build/src/diff/attributes.js
var attributes = __webpack_require__(7054);
// EXTERNAL MODULE: ./.build/src/policy/references.js
var references = __webpack_require__(2818);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/traits.js
var traits = __webpack_require__(9194);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/files.js
// Reads the files that configure the evaluation of a merge request: policy, attributes, code owners and instructions.








/** Each attributes file costs a request, whether it exists or not. */
const MAX_ATTRIBUTE_FILES = 60;
/** Used in place of an attributes file that was not read. It counts every file, which requires the most review. */
const COUNT_EVERYTHING = Buffer.from('* -linguist-generated -linguist-vendored\n');
/** `project` is the path of a project in the API. */
function filePath(project, path) {
    return `${project}/repository/files/${encodeURIComponent(path)}`;
}
function readRawFile(client, project, path, ref) {
    const purpose = { to: `read ${path}`, needs: TO_READ };
    return client.retries.retry(async () => {
        const { content, headers } = await client.send(purpose, {
            method: 'GET',
            path: `${filePath(project, path)}/raw`,
            query: { ref },
        });
        // GitLab never serves a raw file as HTML, so this must be a proxy's page or a sign-in page.
        if (headers.get('content-type')?.startsWith('text/html')) {
            throw (0,common/* outage */.Qe)('GitLab', `Could not read ${path}: the reply was a web page.`);
        }
        (0,common/* checkFileSize */.cz)(path, content.length);
        return content;
    });
}
/** Groups nest, so a name does not show where the project's path ends and the file's begins. This tries each split. */
async function readSharedFile(client, file) {
    const steps = file.path.split('/');
    for (let end = 0; end < steps.length; end++) {
        const repository = [file.repository, ...steps.slice(0, end)].join('/');
        try {
            const content = await readRawFile(client, projectPath(repository), steps.slice(end).join('/'), file.ref);
            return { repository, content };
        }
        catch (error) {
            if (!(0,util_error/* hasCode */.up)(error, 'not-found'))
                throw error;
        }
    }
    const remedy = 'Check its name, and that the token can read that project.';
    throw new util_error/* ReviewTierError */.J4(`Could not find ${(0,references/* nameOf */.Vb)(file)}. ${remedy}`, { code: 'not-found' });
}
async function readBranch(client, name) {
    const schema = schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ id: schemas/* string */.YjP().min(1) }), default: schemas/* boolean */.zMY().optional() });
    const path = `${client.project}/repository/branches/${encodeURIComponent(name)}`;
    const branch = await ifPresent(client.get({ to: `read the branch ${name}`, needs: TO_READ }, path, schema));
    return { tip: branch?.commit.id, isDefault: branch?.default };
}
async function readAll(client, paths, ref) {
    const contents = await (0,p_map/* default */.Ay)(paths, (path) => ifPresent(readRawFile(client, client.project, path, ref)), {
        concurrency: traits/* GITLAB_TRAITS */.A.maxConcurrentRequests,
    });
    const files = new Map();
    for (const [index, path] of paths.entries()) {
        const content = contents[index];
        if (content)
            files.set(path, content);
    }
    return files;
}
async function readDefaultBranch(client, paths) {
    const schema = schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().min(1) });
    const { default_branch: name } = await client.get({ to: 'read the project', needs: TO_READ }, client.project, schema);
    return readAll(client, paths, (await readBranch(client, name)).tip ?? name);
}
/** Returns the attributes files that exceed the limit. Those nearest the root are read, since they cover the most. */
function attributesToSkip(paths) {
    const depthOf = (path) => path.split('/').length;
    const byDepth = paths.filter(attributes/* isAttributesFile */.gq).sort((a, b) => depthOf(a) - depthOf(b));
    return byDepth.slice(MAX_ATTRIBUTE_FILES);
}
class FileReader {
    client;
    refs;
    warnings = [];
    constructor(client, refs) {
        this.client = client;
        this.refs = refs;
    }
    async read(paths) {
        const skipped = new Set(attributesToSkip(paths.target));
        const wanted = paths.target.filter((path) => !skipped.has(path));
        const target = await readAll(this.client, wanted, this.refs.target);
        const proposed = await readAll(this.client, paths.proposed, this.refs.proposed);
        // A skipped file could undo a parent folder's attributes. If no parent has any, it could only lower the size.
        if (skipped.size > 0 && [...target.keys()].some(attributes/* isAttributesFile */.gq)) {
            for (const path of skipped)
                target.set(path, COUNT_EVERYTHING);
            this.warnings.push(`Only ${MAX_ATTRIBUTE_FILES} folders were searched for .gitattributes, so the files in the others count ` +
                'towards the size even if they are marked as generated. List such files under "generated" in the policy.');
        }
        return { target, proposed };
    }
}

// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var evidence = __webpack_require__(3042);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(1704);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/people.js
// Reads users: their logins, their roles in the project, and the members of groups.




const GUEST = 10;
const DEVELOPER = 30;
const MAINTAINER = 40;
const OWNER = 50;
/** The roles that CODEOWNERS can name. */
const ROLES = new Map([
    ['@developer', DEVELOPER],
    ['@maintainer', MAINTAINER],
    ['@owner', OWNER],
]);
/** The usernames that GitLab gives to access tokens and service accounts. Most replies have no other sign of a bot. */
const BOT_USERNAME = /^(project|group)_\d+_bot(\d*|_\w+)$|^service_account_/;
const userSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    username: schemas/* string */.YjP().min(1),
    name: common/* optionalText */.mR,
    public_email: common/* optionalText */.mR,
    bot: schemas/* boolean */.zMY().nullish(),
});
const membershipSchema = schemas/* object */.Ikc({
    access_level: schemas/* int */.Whr(),
    state: common/* optionalText */.mR,
    membership_state: common/* optionalText */.mR,
    bot: schemas/* boolean */.zMY().nullish(),
});
/** Returns 0 for an account that is blocked or awaits admission. GitLab lists its role, but it cannot use it. */
function accessLevelOf({ access_level, state = 'active', membership_state = 'active' }) {
    return state === 'active' && membership_state === 'active' ? access_level : 0;
}
function loginOfUser({ username, bot }) {
    return bot === true || BOT_USERNAME.test(username) ? `${username}[bot]` : username;
}
/** Reads a user's role, whether they hold it in the project itself or inherit it from a parent group. */
async function readPerson(client, user) {
    const purpose = { to: `read the role of ${user.username}`, needs: TO_READ };
    const member = await ifPresent(client.get(purpose, `${client.project}/members/all/${user.id}`, membershipSchema));
    const level = member ? accessLevelOf(member) : 0;
    return { ...user, bot: user.bot ?? member?.bot, canPush: level >= DEVELOPER, isAdmin: level >= MAINTAINER };
}
/**
 * Returns a group's direct members, or for a role such as `@maintainer`, the project's direct members with exactly that
 * role. GitLab's approval rules count no others. With inherited members, a subgroup could be the whole company.
 */
async function readTeam(client, team) {
    const role = ROLES.get(team);
    const path = role === undefined ? `/groups/${encodeURIComponent(team)}/members` : `${client.project}/members`;
    const schema = membershipSchema.extend({ username: schemas/* string */.YjP(), access_level: schemas/* int */.Whr().default(GUEST) });
    const belongs = (member) => role === undefined ? accessLevelOf(member) >= GUEST : accessLevelOf(member) === role;
    try {
        const members = await client.list({ to: 'list its members', needs: TO_READ }, path, schema);
        return { members: members.filter(belongs).map(({ username }) => username) };
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'not-found', 'forbidden')) {
            return { unreadable: "check the group's whole path, and give a token that can see its members" };
        }
        if (error instanceof util_error/* ReviewTierError */.J4)
            return { unreadable: error.message.replace(/\.$/, ''), outage: true };
        throw error;
    }
}
/** Returns the account that the token belongs to. */
function readViewer(client) {
    return client.get({ to: 'read who you are', needs: TO_READ }, '/user', userSchema);
}
async function findUser(client, username) {
    const purpose = { to: `find the user ${username}`, needs: TO_READ };
    const users = await client.get(purpose, '/users', schemas/* array */.YOg(userSchema), { username });
    return users.find((user) => user.username.toLowerCase() === username.toLowerCase());
}
async function listWriters(client) {
    const schema = schemas/* array */.YOg(userSchema.extend(membershipSchema.shape));
    const path = `${client.project}/members/all`;
    const members = await ifPresent(client.get({ to: 'find reviewers', needs: TO_READ }, path, schema, { per_page: '100' }));
    return (members ?? []).filter((member) => accessLevelOf(member) >= DEVELOPER).map(loginOfUser);
}
async function findBusy(client, logins) {
    const schema = schemas/* object */.Ikc({ availability: common/* optionalText */.mR });
    const busy = [];
    for (const login of logins) {
        const path = `/users/${encodeURIComponent(login)}/status`;
        const status = await ifPresent(client.get({ to: 'find reviewers', needs: TO_READ }, path, schema));
        if (status?.availability === 'busy')
            busy.push(login);
    }
    return busy;
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/merge-request.js
// Reads a merge request and its lists, in GitLab's own format.






const diffRefsSchema = schemas/* object */.Ikc({ base_sha: common/* optionalText */.mR, start_sha: common/* optionalText */.mR, head_sha: common/* optionalText */.mR });
const mergeRequestSchema = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    description: common/* optionalText */.mR,
    state: schemas/* string */.YjP(),
    draft: schemas/* boolean */.zMY().nullish(),
    work_in_progress: schemas/* boolean */.zMY().nullish(),
    web_url: common/* optionalText */.mR,
    author: userSchema.nullish(),
    labels: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    source_branch: common/* optionalText */.mR,
    target_branch: schemas/* string */.YjP().min(1),
    source_project_id: schemas/* int */.Whr().nullish(),
    target_project_id: schemas/* int */.Whr().nullish(),
    sha: common/* optionalText */.mR,
    diff_refs: diffRefsSchema.nullish(),
    /** The number of changed files, as text. It ends in a plus sign, as in "1000+", if GitLab stopped counting. */
    changes_count: coerce/* string */.Yj().nullish(),
    detailed_merge_status: common/* optionalText */.mR,
    head_pipeline: schemas/* object */.Ikc({ id: schemas/* int */.Whr(), sha: common/* optionalText */.mR, ref: common/* optionalText */.mR, project_id: schemas/* int */.Whr().nullish() })
        .nullish(),
});
function readingMergeRequest({ address }, part = '') {
    return {
        to: `read ${part && `the ${part} of `}merge request ${address.number ?? ''} of ${address.repository}`,
        needs: TO_READ,
    };
}
function readMergeRequest(client) {
    return client.get(readingMergeRequest(client), client.mergeRequest, mergeRequestSchema);
}
function stillPreparing() {
    return new retry/* TransientError */.N("GitLab has not worked out the merge request's diff yet. Run this again in a moment.");
}
/** Retries until the diff is ready. Just after an opening or a push, GitLab has none, or that of the previous head. */
function readPreparedMergeRequest(client) {
    return client.retries.retry(async () => {
        const mergeRequest = await readMergeRequest(client);
        const { base_sha, start_sha = base_sha, head_sha } = mergeRequest.diff_refs ?? {};
        if (!base_sha || !start_sha || !head_sha || head_sha !== (mergeRequest.sha ?? head_sha))
            throw stillPreparing();
        return { ...mergeRequest, diff_refs: { base_sha, start_sha, head_sha } };
    });
}
const versionSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    head_commit_sha: common/* optionalText */.mR,
    /** The tip of the target branch when the version was created. */
    start_commit_sha: common/* optionalText */.mR,
    created_at: validation/* timestamp */.vE,
    state: common/* optionalText */.mR,
    /** The number of changed files, in the same format as `changes_count`. */
    real_size: coerce/* string */.Yj().nullish(),
});
/** Returns the merge request's versions, newest first. */
async function readVersions(client) {
    const versions = await client.list(readingMergeRequest(client, 'versions'), `${client.mergeRequest}/versions`, versionSchema);
    return versions.sort((a, b) => b.id - a.id);
}
const noteSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    body: schemas/* string */.YjP(),
    author: userSchema.nullish(),
    /** Whether GitLab generated the note to log an action by its author, such as an approval. */
    system: schemas/* boolean */.zMY().nullish(),
    type: common/* optionalText */.mR,
    created_at: validation/* timestamp */.vE,
    updated_at: validation/* timestamp */.vE.nullish(),
});
/** Returns the notes oldest first. In that order, a note that is added during paging does not shift the pages. */
async function readNotes(client) {
    const order = { order_by: 'created_at', sort: 'asc' };
    const notes = await client.list(readingMergeRequest(client, 'notes'), `${client.mergeRequest}/notes`, noteSchema, order);
    return notes.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at) || a.id - b.id);
}
const approvalSchema = schemas/* object */.Ikc({ user: userSchema, approved_at: validation/* timestamp */.vE.nullish() });
async function readApprovals(client) {
    const schema = schemas/* object */.Ikc({ approved_by: schemas/* array */.YOg(approvalSchema) });
    const reply = await client.get(readingMergeRequest(client, 'approvals'), `${client.mergeRequest}/approvals`, schema);
    return reply.approved_by;
}
const reviewerSchema = schemas/* object */.Ikc({ user: userSchema, state: common/* optionalText */.mR });
function readReviewers(client) {
    return client.list(readingMergeRequest(client, 'reviewers'), `${client.mergeRequest}/reviewers`, reviewerSchema);
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/commits.js
// GitLab's commits have names and e-mail addresses, but no accounts. This matches them to the author and reviewers.




const CO_AUTHOR = /^co-authored-by:([^<\n]*)<([^>\n]*)>/gim;
const APPLIED_SUGGESTION = /^Apply (\d+ )?suggestion/;
/** GitLab's private commit e-mail address for a user starts with the user's id. */
const PRIVATE_ADDRESS = /^(\d+)-[^@]+@users\.noreply\./;
const commitSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    message: common/* optionalText */.mR,
    title: common/* optionalText */.mR,
    parent_ids: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    author_name: common/* optionalText */.mR,
    author_email: common/* optionalText */.mR,
});
/** Returns the merge request's commits, oldest first. */
async function readCommits(client) {
    const commits = await client.list(readingMergeRequest(client, 'commits'), `${client.mergeRequest}/commits`, commitSchema);
    return commits.reverse();
}
/** Normalises a name, so that "Rev A", "rev.a" and "rev-a" are equal. */
function normalizeName(name = '') {
    return name
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '');
}
function isIdentityOf(user, { name, email = '' }) {
    if (PRIVATE_ADDRESS.exec(email)?.[1] === String(user.id))
        return true;
    if (email !== '' && email.toLowerCase() === user.public_email?.toLowerCase())
        return true;
    const ownNames = [user.username, user.name].map(normalizeName).filter(Boolean);
    const [mailbox] = email.split(/[+@]/);
    return [name, mailbox].some((given) => ownNames.includes(normalizeName(given)));
}
/** Converts a commit. Only the authors who match one of `users` are listed. */
function describeCommit(commit, users) {
    const message = commit.message ?? commit.title ?? '';
    const loginsOf = (identities) => users.filter((user) => identities.some((identity) => isIdentityOf(user, identity))).map(loginOfUser);
    const author = { name: commit.author_name, email: commit.author_email };
    // An applied suggestion names the reviewer who made it as a co-author, but suggesting does not count as authorship.
    const trailers = APPLIED_SUGGESTION.test(message) ? [] : [...message.matchAll(CO_AUTHOR)];
    const coAuthors = trailers.map(([, name, email]) => ({ name, email }));
    const parents = commit.parent_ids ?? [];
    const ofMerge = parents.length > 1 && { isMerge: true, parents };
    const authors = loginsOf([author]);
    const others = loginsOf(coAuthors).filter((login) => !authors.includes(login));
    return { id: commit.id, message, authors: [...authors, ...others], coAuthors: others, ...ofMerge };
}

// EXTERNAL MODULE: ./.build/src/classify/special-files.js
var special_files = __webpack_require__(5415);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var diff_patch = __webpack_require__(6229);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/diff.js
// Lists the files that a merge request changes, now or in an earlier version.










/** Older servers return HTTP 500 for a larger page. */
const FILES_PER_PAGE = 30;
/** The limit on how many files without a patch get their blob ids read, which takes a request for each. */
const MAX_FILES_TO_IDENTIFY = 30;
const flag = schemas/* boolean */.zMY().nullish();
const listedFileSchema = schemas/* object */.Ikc({
    old_path: common/* optionalText */.mR,
    new_path: schemas/* string */.YjP().min(1),
    a_mode: common/* optionalText */.mR,
    b_mode: common/* optionalText */.mR,
    new_file: flag,
    renamed_file: flag,
    deleted_file: flag,
    collapsed: flag,
    too_large: flag,
    diff: common/* optionalText */.mR,
});
function statusOf({ new_file, deleted_file, renamed_file }) {
    if (new_file)
        return 'added';
    if (deleted_file)
        return 'removed';
    return renamed_file ? 'renamed' : 'modified';
}
function hunksIn({ diff = '', collapsed, too_large }) {
    const start = diff.search(/^@@ /m);
    return start < 0 || collapsed || too_large ? undefined : diff.slice(start).replace(/\n$/, '');
}
/** Returns whether a rename or a change of mode could explain why the file is listed without a patch. */
function mayBeUnchanged(listed) {
    const { a_mode, b_mode, diff } = listed;
    const status = statusOf(listed);
    return !diff && (status === 'renamed' || (status === 'modified' && a_mode !== b_mode));
}
/** Before GitLab 18.4, no flag marks a withheld patch. Only blob ids then show whether a renamed file was edited. */
function needsComparing(listed) {
    return mayBeUnchanged(listed) && listed.collapsed === undefined;
}
function asChangedFile(listed, { before, after } = {}) {
    const status = statusOf(listed);
    const path = listed.new_path;
    const named = { path, previousPath: status === 'renamed' ? listed.old_path : undefined, status };
    const patch = hunksIn(listed);
    if (patch !== undefined)
        return (0,diff_patch/* withLineCounts */.lL)({ ...named, patch });
    const file = { ...named, additions: 0, deletions: 0, blob: after ?? before };
    const withheld = { ...file, patchWithheld: true, sizeWithheld: true };
    if (listed.diff?.startsWith('Binary files ') || ((0,special_files/* isBinaryFormat */.rs)(path) && !mayBeUnchanged(listed)))
        return file;
    if (listed.collapsed || listed.too_large)
        return withheld;
    if (needsComparing(listed))
        return before !== undefined && before === after ? { ...file, patch: '' } : withheld;
    if (mayBeUnchanged(listed))
        return { ...file, patch: '' };
    const isEmptyFile = status !== 'modified' && file.blob === common/* EMPTY_BLOB */.u;
    return isEmptyFile ? { ...file, patch: '' } : withheld;
}
async function readBlobId(client, path, ref) {
    if (ref === undefined)
        return undefined;
    const schema = schemas/* object */.Ikc({ blob_id: schemas/* string */.YjP() });
    try {
        return (await client.getOnce(readingMergeRequest(client, 'files'), filePath(client.project, path), schema, { ref }))
            .blob_id;
    }
    catch (error) {
        // The reply holds the whole file, which may be too large to arrive in time. That must not stop the run.
        if (error instanceof util_error/* ReviewTierError */.J4)
            return undefined;
        throw error;
    }
}
async function readBlobs(client, listed, { base, head }) {
    const needsBefore = listed.deleted_file === true || needsComparing(listed);
    return {
        before: needsBefore ? await readBlobId(client, listed.old_path ?? listed.new_path, base) : undefined,
        after: listed.deleted_file ? undefined : await readBlobId(client, listed.new_path, head),
    };
}
/** Files without a patch get their blob id, which is needed to keep an approval current after a rebase. */
async function readFiles(client, listed, range) {
    // Remove duplicates, so that a page that was served twice cannot hide a missing one.
    const distinct = [...new Map(listed.map((file) => [`${statusOf(file)} ${file.new_path}`, file])).values()];
    const toIdentify = new Set(distinct.filter((file) => hunksIn(file) === undefined).slice(0, MAX_FILES_TO_IDENTIFY));
    const read = async (file) => asChangedFile(file, toIdentify.has(file) ? await readBlobs(client, file, range) : undefined);
    return (0,p_map/* default */.Ay)(distinct, read, { concurrency: traits/* GITLAB_TRAITS */.A.maxConcurrentRequests });
}
/** Counts the files that the list lacks. If GitLab stopped counting, as in "1000+", at least one is missing. */
function countUnlisted(files, counts, state) {
    const hasOverflowed = counts.some((count) => count?.endsWith('+')) || state?.startsWith('overflow') === true;
    const missing = counts.map((count) => (parseInt(count ?? '') || 0) - files.length);
    return Math.max(Number(hasOverflowed), ...missing);
}
function listFiles(client) {
    const path = `${client.mergeRequest}/diffs`;
    return client.list(readingMergeRequest(client, 'diff'), path, listedFileSchema, { per_page: FILES_PER_PAGE });
}
/** Builds the diff, and checks the list of files against the counts of the merge request and of its version. */
async function readDiff(client, listed, { diff_refs, changes_count }, versions) {
    const version = versions.find(({ head_commit_sha }) => head_commit_sha === diff_refs.head_sha);
    const counts = [changes_count, version?.real_size];
    const isKnownEmpty = version?.state === 'empty' || diff_refs.base_sha === diff_refs.head_sha;
    if (listed.length === 0 && !counts.some(Boolean) && !isKnownEmpty)
        throw stillPreparing();
    const files = await readFiles(client, listed, { base: diff_refs.base_sha, head: diff_refs.head_sha });
    return { files, unlistedFiles: countUnlisted(files, counts, version?.state) };
}
/** Returns one commit's diff, or undefined if the commit is gone. */
async function readCommitDiff(client, commit) {
    const path = `${client.project}/repository/commits/${commit}/diff`;
    try {
        const listed = await client.list(readingMergeRequest(client, 'commits'), path, listedFileSchema);
        return listed.map((file) => asChangedFile(file));
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'not-found'))
            return undefined;
        throw error;
    }
}
/** Returns what `head` changed since it branched off `base`, or undefined if a commit is gone or GitLab timed out. */
async function compareCommits(client, base, head) {
    const schema = schemas/* object */.Ikc({ diffs: schemas/* array */.YOg(listedFileSchema), compare_timeout: flag });
    const path = `${client.project}/repository/compare`;
    // GitLab answers 404 for a commit that it no longer has.
    const reply = await client
        .get(readingMergeRequest(client, 'commits'), path, schema, { from: base, to: head })
        .catch((error) => {
        if (!(0,util_error/* hasCode */.up)(error, 'not-found'))
            throw error;
    });
    return reply && !reply.compare_timeout ? readFiles(client, reply.diffs, { head }) : undefined;
}
/** Returns the diff of the version with this head, or undefined if it is gone or incomplete. Throws on an outage. */
async function readDiffAt(client, head) {
    const version = (await readVersions(client)).find(({ head_commit_sha }) => head_commit_sha === head);
    // Once a merge request is merged, GitLab deletes the diffs of its old versions.
    if (!version || version.state === 'without_files')
        return undefined;
    const schema = schemas/* object */.Ikc({ base_commit_sha: common/* optionalText */.mR, diffs: schemas/* array */.YOg(listedFileSchema) });
    const path = `${client.mergeRequest}/versions/${version.id}`;
    const reply = await ifPresent(client.get(readingMergeRequest(client, 'earlier diff'), path, schema));
    if (!reply)
        return undefined;
    const files = await readFiles(client, reply.diffs, { base: reply.base_commit_sha, head });
    return countUnlisted(files, [version.real_size], version.state) === 0 ? files : undefined;
}

// EXTERNAL MODULE: ./.build/src/agents/report/record.js
var record = __webpack_require__(4612);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/edits.js
// Finds the notes that were edited. REST has only `updated_at`, which also changes when someone replies to a note or
// resolves its thread. The change's author can do both, and must not be able to invalidate a record that way.









/** The GraphQL endpoint, relative to the root of the REST API: `/api/v4/../graphql`. */
const GRAPHQL_PATH = '/../graphql';
const editSchema = schemas/* object */.Ikc({
    lastEditedBy: schemas/* object */.Ikc({ id: schemas/* string */.YjP() }).nullable(),
    lastEditedAt: validation/* timestamp */.vE.nullish(),
});
const editorReplySchema = schemas/* object */.Ikc({
    data: schemas/* object */.Ikc({ note: editSchema.nullable() }),
    errors: schemas/* undefined */.Vxk().optional(),
});
const unknownFieldSchema = schemas/* object */.Ikc({
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP().includes("doesn't exist") })).min(1),
});
/** Matches the start of the gate's notes that are not records. The gate edits some of those itself. */
const OTHER_NOTE = /^<!-- review-tier:(summary|approval|finding) /;
function isCommandOrRecord({ system, body }) {
    return !system && (/^\s*\/review-tier\s/i.test(body) || (0,record/* claimsToBeRecord */.XX)(body));
}
/** Returns undefined if the server does not reveal the last edit. Throws on an outage. */
async function readLastEdit(client, { id }) {
    const purpose = { to: 'read who edited a note', needs: TO_READ };
    const query = `{ note(id: "gid://gitlab/Note/${id}") { lastEditedBy { id } lastEditedAt } }`;
    try {
        const reply = await client.get(purpose, GRAPHQL_PATH, schemas/* union */.KCZ([editorReplySchema, unknownFieldSchema]), { query });
        return 'data' in reply ? (reply.data.note ?? undefined) : undefined;
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'not-found', 'forbidden', 'rejected'))
            return undefined;
        throw error;
    }
}
/**
 * Returns the time of a suspicious edit. A Maintainer can edit any note and GitLab names only the last editor, so no
 * edit of a command, record or bot's note is trusted. Nor is an edit by someone else, who may have erased a marker.
 */
async function timeOfTampering(client, note) {
    const edit = await readLastEdit(client, note);
    if (edit?.lastEditedBy === null)
        return undefined;
    const { author } = note;
    const isByOther = edit !== undefined && edit.lastEditedBy.id !== `gid://gitlab/User/${author?.id ?? ''}`;
    const isSuspect = isByOther || isCommandOrRecord(note) || !author || (0,logins/* isBot */.w)(loginOfUser(author));
    return isSuspect ? (edit?.lastEditedAt ?? note.updated_at ?? note.created_at) : undefined;
}
/** A record is never a note on the diff. */
function mayBeOrHaveBeenRecord({ system, body, type }) {
    return !system && type !== 'DiffNote' && !OTHER_NOTE.test(body);
}
/** Returns the notes that may have been tampered with, each mapped to the time of its edit. */
async function findEdited(client, notes) {
    const touched = notes
        .filter(({ created_at, updated_at }) => (updated_at ?? created_at) !== created_at)
        .filter((note) => isCommandOrRecord(note) || mayBeOrHaveBeenRecord(note));
    const times = await (0,p_map/* default */.Ay)(touched, (note) => timeOfTampering(client, note), {
        concurrency: traits/* GITLAB_TRAITS */.A.maxConcurrentRequests,
    });
    return new Map(touched.flatMap((note, index) => (times[index] === undefined ? [] : [[note, times[index]]])));
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/reviews.js
// GitLab has no review objects like GitHub's. This builds reviews from approvals, reviewers' states and notes.








/** The time used for an event that has no date. It is before every version and every change of the target branch. */
const UNDATED = new Date(0).toISOString();
/** The text that each kind of system note starts with. */
const APPROVED = 'approved this merge request';
const UNAPPROVED = 'unapproved this merge request';
const REQUESTED_CHANGES = 'requested changes';
const RETARGETED = /^(changed target branch from|deleted the .* branch.*(now targets|target branch))/;
/** Returns the head of the version that was current at `time`. At the exact time of a push, that is the older one. */
function headAt(time, versions) {
    return versions.find(({ created_at }) => created_at < time)?.head_commit_sha;
}
function isSystemNote(note, ...starts) {
    return note.system === true && starts.some((start) => note.body.startsWith(start));
}
/** Only commands, records and edited notes, which may have been records, matter. Other authors' roles are not read. */
function affectsGate(note, { editedNotes }) {
    return isCommandOrRecord(note) || editedNotes.has(note);
}
function isGateApprovalNote({ system, body }) {
    return !system && body.startsWith(evidence/* GATE_APPROVAL_MARKER */.z);
}
/** Older servers omit an approval's time. Its system note's time is used then, unless the person has acted since. */
function timeOfApproval({ approved_at }, theirNotes) {
    const lastAct = theirNotes.findLast((note) => isSystemNote(note, APPROVED, UNAPPROVED, REQUESTED_CHANGES));
    return approved_at ?? (lastAct && isSystemNote(lastAct, APPROVED) ? lastAct.created_at : undefined);
}
/**
 * Returns a person's current approval or request for changes, if any. Only their own approval ends a request. Their
 * reviewer state is not enough to tell, since the author can reset it or remove them from the reviewers.
 */
function decisionOf(person, theirNotes, activity) {
    const approval = activity.approvals.find(({ user }) => user.id === person.id);
    const approvedAt = approval && timeOfApproval(approval, theirNotes);
    const lastDecision = theirNotes.findLast((note) => isSystemNote(note, APPROVED, REQUESTED_CHANGES));
    const requestedAt = lastDecision && isSystemNote(lastDecision, REQUESTED_CHANGES) ? lastDecision.created_at : undefined;
    const isMarked = activity.reviewers.some(({ user, state }) => user.id === person.id && state === 'requested_changes');
    if (isMarked && requestedAt === undefined) {
        // The request has no time of its own, so it is treated as the person's latest action.
        return { state: 'changes-requested', submittedAt: theirNotes.at(-1)?.created_at ?? UNDATED, body: '' };
    }
    // Requesting changes removes the person's approval, so an undated approval that still exists came after the request.
    const isResolved = approval !== undefined && (approvedAt === undefined ? !isMarked : approvedAt > (requestedAt ?? ''));
    if (requestedAt !== undefined && !isResolved)
        return { state: 'changes-requested', submittedAt: requestedAt, body: '' };
    if (!approval)
        return undefined;
    // Other runs recognise the gate's approval by its note. This run uses the account, as a Maintainer can alter notes.
    const body = person.id === activity.gate?.id ? activity.gate.marker : (theirNotes.findLast(isGateApprovalNote)?.body ?? '');
    return { state: 'approved', submittedAt: approvedAt ?? UNDATED, body };
}
/**
 * Returns the person's notes that still count. A request for changes cancels the commands that its author wrote before
 * it. The gate sees only a request that is still open, so this drops the commands before a resolved one.
 */
function currentNotes(theirNotes, decision, activity) {
    const lastRequest = theirNotes.findLastIndex((note) => isSystemNote(note, REQUESTED_CHANGES));
    const isEnded = (note, position) => decision?.state !== 'changes-requested' &&
        position < lastRequest &&
        !(0,record/* claimsToBeRecord */.XX)(note.body) &&
        !activity.editedNotes.has(note);
    return theirNotes.filter((note, position) => affectsGate(note, activity) && !isEnded(note, position));
}
function reviewsBy(person, activity) {
    const author = loginOfUser(person);
    const byPerson = { author, alias: author === person.username ? undefined : person.username, canPush: person.canPush };
    const theirNotes = activity.notes.filter((note) => note.author?.id === person.id);
    const decision = decisionOf(person, theirNotes, activity);
    const reviews = currentNotes(theirNotes, decision, activity).map((note) => ({
        ...byPerson,
        state: 'commented',
        submittedAt: note.created_at,
        body: note.body,
        editedByOther: activity.editedNotes.has(note),
        editedAt: activity.editedNotes.get(note),
        withApproval: decision?.state === 'approved',
    }));
    if (decision)
        reviews.push({ ...byPerson, ...decision, editedByOther: false });
    return reviews.map((review) => ({ ...review, commit: headAt(review.submittedAt, activity.versions) }));
}
function participantsIn(activity) {
    const { approvals, reviewers, notes } = activity;
    const relevant = notes.filter((note) => affectsGate(note, activity) || isSystemNote(note, REQUESTED_CHANGES));
    const users = [
        ...relevant.flatMap(({ author }) => author ?? []),
        ...reviewers.filter(({ state }) => state === 'requested_changes').map(({ user }) => user),
        ...approvals.map(({ user }) => user),
    ];
    return [...new Map(users.map((user) => [user.id, user])).values()];
}
/** Reads the token's account only if the gate has written a note. A token that may not ask cannot have written one. */
async function readViewerIfNeeded(client, notes) {
    if (!notes.some((note) => (0,record/* claimsToBeRecord */.XX)(note.body) || isGateApprovalNote(note)))
        return undefined;
    try {
        return await readViewer(client);
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'forbidden', 'not-found'))
            return undefined;
        throw error;
    }
}
async function readReviews(client, approvalMarker) {
    const [approvals, reviewers] = await Promise.all([readApprovals(client), readReviewers(client)]);
    // Read these after the approvals, so that they include the note and the version of every approval that was read.
    const [notes, versions] = await Promise.all([readNotes(client), readVersions(client)]);
    const [editedNotes, viewer] = await Promise.all([
        findEdited(client, notes),
        approvalMarker === undefined ? readViewerIfNeeded(client, notes) : readViewer(client),
    ]);
    const gate = viewer && approvalMarker !== undefined ? { id: viewer.id, marker: approvalMarker } : undefined;
    const activity = { approvals, reviewers, notes, editedNotes, versions, gate };
    const inParallel = { concurrency: traits/* GITLAB_TRAITS */.A.maxConcurrentRequests };
    const people = await (0,p_map/* default */.Ay)(participantsIn(activity), (user) => readPerson(client, user), inParallel);
    const own = people.filter(({ id }) => id === viewer?.id).flatMap((person) => reviewsBy(person, activity));
    return {
        reviews: people.flatMap((person) => reviewsBy(person, activity)),
        // An account has at most one approval, so no id is needed to dismiss it.
        ownReviews: own.map((review) => ({ ...review, id: '' })),
        retargetedAt: notes.findLast(({ system, body }) => system && RETARGETED.test(body))?.created_at,
        people,
        versions,
    };
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/merged.js
// Finds the merged merge requests that brought commits into a branch, and reads their reviews.








/** GitLab ends the message of its own merge commits with this. */
const MERGED_BY_GITLAB = /^See merge request /m;
const listedSchema = schemas/* object */.Ikc({
    iid: schemas/* int */.Whr(),
    state: schemas/* string */.YjP(),
    sha: common/* optionalText */.mR,
    merge_commit_sha: common/* optionalText */.mR,
    squash_commit_sha: common/* optionalText */.mR,
});
/** GitLab lists only the merge requests whose target is this project. */
async function findMatches(client, commit) {
    const path = `${client.project}/repository/commits/${commit.id ?? ''}/merge_requests`;
    const found = (await ifPresent(client.list(readingMergeRequest(client, 'commits'), path, listedSchema))) ?? [];
    const merged = found.filter(({ iid, state }) => state === 'merged' && iid !== client.address.number);
    return merged.map((listed) => ({ commit, listed }));
}
async function readMerged(client, matches) {
    const { iid, sha: head = '', merge_commit_sha: merge, squash_commit_sha: squash } = matches[0].listed;
    const { reviews, versions, retargetedAt } = await readReviews(client.forMergeRequest(iid));
    return {
        commits: matches.flatMap(({ commit }) => commit.id ?? []),
        head,
        mergeCommit: merge ?? squash,
        isMergedByForge: matches.some(({ commit }) => commit.id === merge && MERGED_BY_GITLAB.test(commit.message)),
        base: versions[0]?.start_commit_sha,
        reviews,
        baseChangedAt: retargetedAt,
    };
}
async function findMergedChanges(client, commits) {
    const limit = { concurrency: traits/* GITLAB_TRAITS */.A.maxConcurrentRequests };
    const matches = await (0,p_map/* default */.Ay)(commits, (commit) => findMatches(client, commit), limit);
    const byMergeRequest = (0,lists/* groupBy */.$z)(matches.flat(), ({ listed }) => listed.iid);
    return (0,p_map/* default */.Ay)(byMergeRequest.values(), (ofOne) => readMerged(client, ofOne), limit);
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/issues.js
// Reads the issues that a merge request closes.





/** An issue in an outside tracker has only an id and a title. */
const issueSchema = schemas/* object */.Ikc({
    iid: schemas/* int */.Whr().optional(),
    title: schemas/* string */.YjP(),
    description: common/* optionalText */.mR,
    author: noteSchema.shape.author,
    confidential: schemas/* boolean */.zMY().optional(),
    web_url: common/* optionalText */.mR,
});
/** Leaves out confidential issues and those of other projects, since a finding may quote them. */
async function readClosedIssues(client, projectUrl) {
    const all = await client.list(readingMergeRequest(client, 'issues'), `${client.mergeRequest}/closes_issues`, issueSchema);
    const own = all.filter(({ confidential, web_url }) => !confidential && web_url?.startsWith(`${projectUrl}/-/`));
    return (0,p_map/* default */.Ay)(own.slice(0, common/* MAX_CLOSED_ISSUES */.xx), async ({ iid = 0, title, description = '', author }) => ({
        number: iid,
        title,
        body: description,
        isByMaintainer: author ? (await readPerson(client, author)).canPush : false,
    }));
}

// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/position.js

/** Maps an unchanged line's number to the other side of the diff. `sign` is `+` for a new number, `-` for an old. */
function counterpartOf(line, sign, changed) {
    let counterpart = line - changed.filter((one) => one.sign === sign && one.number < line).length;
    for (const other of changed) {
        if (other.sign !== sign && other.number <= counterpart)
            counterpart++;
    }
    return counterpart;
}
/** GitLab needs one line number for a changed line, and both the old and the new number for a line of context. */
function positionOf({ path, line, side }, { refs, files }) {
    const file = files.find((one) => one.path === path);
    if (!file || line === undefined)
        return undefined;
    const sign = side === 'old' ? '-' : '+';
    const { lines: changed } = (0,diff_patch/* patchOf */.gn)(file);
    const isChanged = changed.some((one) => one.sign === sign && one.number === line);
    const counterpart = isChanged ? undefined : counterpartOf(line, sign, changed);
    const lines = side === 'old' ? { old_line: line, new_line: counterpart } : { old_line: counterpart, new_line: line };
    return { ...refs, position_type: 'text', old_path: file.previousPath ?? path, new_path: path, ...lines };
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/quick-actions.js
// GitLab runs a line such as `/approve` or `/merge` as a quick action, with the rights of whoever posts it. It skips
// code blocks, but its releases disagree on where those end. So no such line is posted, not even in a code fence.

/**
 * Matches the indent of a line that could be a quick action, which `/usr/bin` and `// x` cannot be. It also matches a
 * line of only `>>>`, since that opens or closes a quotation, and so ends any code fence inside it.
 */
const INDENT_OF_COMMAND = /^[^\S\n]*(?=\/[a-z][\w-]*(?![\w/.-])|>{3,}[^\S\n]*$)/gim;
const SUGGESTION = /^(`{3,})suggestion\S*\n([^]*?)\n\1$/gm;
/** Turns each suggestion for which `applies` is true into a plain code block, which GitLab does not offer to commit. */
function withoutSuggestions(text, applies = () => true) {
    return text.replace(SUGGESTION, (whole, fence, lines) => applies(lines) ? `${fence}\n${lines}\n${fence}` : whole);
}
function defuse(text) {
    return text.replace(INDENT_OF_COMMAND, `$&${markdown/* BREAK */.sP}`);
}
/** Puts an invisible character before each command. A suggestion that would commit one becomes plain code. */
function withoutQuickActions(given) {
    // GitLab removes carriage returns before it looks for commands.
    const text = given.replaceAll('\r', '');
    return defuse(withoutSuggestions(text, (lines) => defuse(lines) !== lines));
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/threads.js
// Reads a merge request's threads.







const line = schemas/* int */.Whr().nullish();
const positionSchema = schemas/* object */.Ikc({ new_path: common/* optionalText */.mR, old_path: common/* optionalText */.mR, new_line: line, old_line: line })
    .transform((at) => ({ path: at.new_path ?? at.old_path, line: at.new_line ?? at.old_line ?? undefined }));
const threadNoteSchema = noteSchema.extend({
    position: positionSchema.nullish(),
    resolvable: schemas/* boolean */.zMY().nullish(),
    resolved: schemas/* boolean */.zMY().nullish(),
});
/** Returns the notes of each thread. A plain note is a thread that cannot be resolved. */
async function readThreads(client) {
    const schema = schemas/* object */.Ikc({ notes: schemas/* array */.YOg(threadNoteSchema) }).transform(({ notes }) => notes);
    return client.list(readingMergeRequest(client, 'threads'), `${client.mergeRequest}/discussions`, schema);
}
async function readThreadsOnLines(client) {
    return (await readThreads(client)).flatMap(([first]) => {
        const { path, line } = first?.position ?? {};
        return first && path ? { path, line, body: first.body } : [];
    });
}
/** Reads the unresolved threads, and the roles of those who started them. `url` is the merge request's page. */
async function readFeedback(client, url) {
    const open = (await readThreads(client)).filter((notes) => notes.some((note) => note.resolvable && !note.resolved));
    const firstNotes = open.flatMap(([first]) => first ?? []);
    const authors = new Map(firstNotes.flatMap(({ author }) => (author ? [[author.id, author]] : [])));
    const inParallel = { concurrency: traits/* GITLAB_TRAITS */.A.maxConcurrentRequests };
    const people = await (0,p_map/* default */.Ay)(authors.values(), (author) => readPerson(client, author), inParallel);
    const peopleById = new Map(people.map((person) => [person.id, person]));
    const threads = firstNotes.map(({ id, author, body, created_at, position }) => {
        const person = author ? peopleById.get(author.id) : undefined;
        return {
            ...position,
            author: person && loginOfUser(person),
            canPush: person?.canPush ?? false,
            createdAt: created_at,
            body: body.slice(0, common/* MAX_THREAD_TEXT_LENGTH */.Xd),
            url: `${url}#note_${id}`,
            isResolved: false,
            isOutdated: false,
        };
    });
    return { ...evidence/* NO_FEEDBACK */.QR, threads };
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/notes.js
// Writes notes: the summary, records, and findings as threads on the diff.









const WRITING = { to: 'write the note', needs: TO_WRITE };
const RECORDING = { to: 'record the report', needs: TO_WRITE };
const COMMENTING = { to: 'post a finding', needs: TO_WRITE };
/** Marks a finding that could not be posted on its line, and stores the line and path that it was meant for. */
const UNPLACED = /^<!-- review-tier:finding (\d+) ([\w-]+) -->/;
/** Posts or updates a note. All text goes through here, so that no note can run a quick action. */
function write(client, purpose, method, route, note) {
    const body = { ...note, body: withoutQuickActions(note.body) };
    return client.send(purpose, { method, path: `${client.mergeRequest}/${route}`, body });
}
function hasBody(note, text) {
    return (0,common/* isSameBody */.ZP)(note.body, withoutQuickActions(text));
}
async function readOwnNotes(client) {
    const [viewer, notes] = await Promise.all([readViewer(client), readNotes(client)]);
    return notes.filter(({ author, system }) => !system && author?.id === viewer.id);
}
/** Deletes a note, without retries. It is no error if another run has already deleted it. */
async function removeNote(client, { id }) {
    await ifPresent(client.send(WRITING, { method: 'DELETE', path: `${client.mergeRequest}/notes/${id}` }));
}
function setNote(client, marker, text) {
    return (0,common/* keepOneComment */.Dv)(client.retries, {
        list: async () => (await readOwnNotes(client)).filter(({ body }) => body.startsWith(marker)),
        isUpToDate: (note) => hasBody(note, text),
        create: () => write(client, WRITING, 'POST', 'notes', { body: text }),
        update: ({ id }) => write(client, WRITING, 'PUT', `notes/${id}`, { body: text }),
        remove: (note) => removeNote(client, note),
    });
}
function postNoteOnce(client, purpose, text) {
    return client.retries.retryWrite(() => write(client, purpose, 'POST', 'notes', { body: text }), async () => (await readOwnNotes(client)).some((note) => hasBody(note, text)));
}
function asUnplacedNote({ path, line = 0, body }) {
    const marker = `<!-- review-tier:finding ${line} ${Buffer.from(path).toString('base64url')} -->`;
    return `${marker}\n\nOn ${(0,markdown/* code */.aY)(`${path}:${line}`)}:\n\n${withoutSuggestions(body)}`;
}
function readUnplacedNote({ body }) {
    const [, line, path] = UNPLACED.exec(body) ?? [];
    return path === undefined ? undefined : { path: Buffer.from(path, 'base64url').toString(), line: Number(line), body };
}
async function readLineComments(client) {
    const [threads, notes] = await Promise.all([readThreadsOnLines(client), readNotes(client)]);
    return [...threads, ...notes.flatMap((note) => readUnplacedNote(note) ?? [])];
}
/** Starts a thread on the diff. Returns false if GitLab rejects the position. */
async function startThread(client, comment, position) {
    const isThisComment = (thread) => thread.path === comment.path && thread.line === comment.line && hasBody(thread, comment.body);
    try {
        await client.retries.retryWrite(() => write(client, COMMENTING, 'POST', 'discussions', { body: comment.body, position }), async () => (await readThreadsOnLines(client)).some(isThisComment));
        return true;
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'rejected'))
            return false;
        throw error;
    }
}
/** Posts the record before its threads, since the gate depends on the record and any later request may fail. */
async function postRecord(client, record, diff) {
    await postNoteOnce(client, RECORDING, record.body);
    const isOfThisDiff = diff !== undefined && diff.refs.head_sha === record.commit;
    for (const comment of record.comments) {
        const position = isOfThisDiff ? positionOf(comment, diff) : undefined;
        const isPlaced = position !== undefined && (await startThread(client, comment, position));
        if (!isPlaced)
            await postNoteOnce(client, COMMENTING, asUnplacedNote(comment));
    }
}

// EXTERNAL MODULE: ./.build/src/forge/gitlab/owners-dialect.js
var owners_dialect = __webpack_require__(3276);
// EXTERNAL MODULE: ./.build/src/forge/protection.js
var protection = __webpack_require__(3196);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/protect.js
// Implements `review-tier protect` for GitLab, where the gate is a job and the project must require its pipeline.







const AS_MAINTAINER = 'the api scope and at least the Maintainer role';
const NO_ACCESS = 0;
const projectSchema = schemas/* object */.Ikc({
    default_branch: schemas/* string */.YjP(),
    only_allow_merge_if_pipeline_succeeds: schemas/* boolean */.zMY().nullish(),
    allow_merge_on_skipped_pipeline: schemas/* boolean */.zMY().nullish(),
    ci_config_path: schemas/* string */.YjP().nullish(),
});
/** `access_level` is null if the entry names a person, a group or a key instead of a role. */
const levelsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ access_level: schemas/* int */.Whr().nullable() }));
const branchRuleSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    push_access_levels: levelsSchema,
    merge_access_levels: levelsSchema,
    allow_force_push: schemas/* boolean */.zMY(),
});
function readProject(client) {
    return client.get({ to: `read ${client.address.repository}`, needs: TO_READ }, client.project, projectSchema);
}
async function readBranchRules(client, branch) {
    const purpose = { to: 'read the protected branches', needs: AS_MAINTAINER };
    const rules = await client.list(purpose, `${client.project}/protected_branches`, branchRuleSchema);
    const asExpression = (name) => name.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*');
    return rules.filter(({ name }) => new RegExp(`^${asExpression(name)}$`).test(branch));
}
/** Uses GitLab's CI linter, which returns the pipeline with its includes expanded, wherever its file is stored. */
async function readHasGateJob(client, branch) {
    const purpose = { to: `read the pipeline of ${branch}`, needs: TO_READ };
    const schema = schemas/* object */.Ikc({ merged_yaml: schemas/* string */.YjP().nullish(), errors: schemas/* array */.YOg(schemas/* string */.YjP()).default([]) });
    const pipeline = await client.get(purpose, `${client.project}/ci/lint`, schema, { content_ref: branch });
    if (pipeline.merged_yaml)
        return /\breview-tier\s+check\b/.test(pipeline.merged_yaml);
    // GitLab reports this error for a project that has no pipeline.
    const [lintError] = pipeline.errors.filter((error) => !error.startsWith('Please provide content'));
    if (lintError === undefined)
        return false;
    throw new util_error/* ReviewTierError */.J4(`Could not ${purpose.to} (${(0,util_text/* clip */.$Q)(lintError, 200)}). Fix it first.`);
}
/** Returns false if the project has no such variable, which is no error, since its group may define it. */
async function readIsTokenProtected(client) {
    const purpose = { to: 'read the variable GITLAB_TOKEN', needs: AS_MAINTAINER };
    const schema = schemas/* object */.Ikc({ protected: schemas/* boolean */.zMY() });
    return (await (0,protection/* ifFound */.MW)(client.get(purpose, `${client.project}/variables/GITLAB_TOKEN`, schema)))?.protected ?? false;
}
function noGateJob(branch) {
    return `The pipeline on ${branch} does not run "review-tier check".`;
}
const ADD_GATE_JOB = "Merge review-tier's examples/gitlab/gitlab-ci.yml into it.";
function mergeWithoutGate({ project, hasGateJob }) {
    if (hasGateJob === false)
        return (0,protection/* open */.ho)(noGateJob(project.default_branch), ADD_GATE_JOB);
    if (project.only_allow_merge_if_pipeline_succeeds === undefined) {
        return (0,protection/* unknown */.L5)("GitLab does not show this token the project's settings for merging.");
    }
    if (!project.only_allow_merge_if_pipeline_succeeds)
        return (0,protection/* open */.ho)('A pipeline need not succeed.', protection/* RUN_PROTECT */.SD);
    if (project.allow_merge_on_skipped_pipeline)
        return (0,protection/* open */.ho)('A skipped pipeline counts as a success.', protection/* RUN_PROTECT */.SD);
    return (0,protection/* closed */.$h)('The pipeline must succeed.');
}
function waysByBranchRules({ project, branchRules }) {
    const branch = project.default_branch;
    const assess = (allows, ifOpen, ifClosed) => {
        if ((0,protection/* isUnread */.KJ)(branchRules))
            return (0,protection/* unknown */.L5)(branchRules.message);
        return branchRules.length === 0 || branchRules.some(allows) ? ifOpen : ifClosed;
    };
    const where = 'Under Settings, Repository, Protected branches,';
    return [
        {
            name: 'direct-push',
            ...assess((rule) => rule.push_access_levels.some(({ access_level: level }) => level !== NO_ACCESS), (0,protection/* open */.ho)(`Some accounts may push to ${branch}.`, `${where} allow no one to push.`), (0,protection/* closed */.$h)(`No one may push to ${branch}.`)),
        },
        {
            name: 'force-push',
            ...assess((rule) => rule.allow_force_push, (0,protection/* open */.ho)(`${branch} takes force pushes.`, `${where} forbid them.`), (0,protection/* closed */.$h)(`${branch} takes no force push.`)),
        },
        {
            name: 'forged-status',
            ...assess((rule) => rule.merge_access_levels.some(({ access_level: level }) => level === DEVELOPER), (0,protection/* open */.ho)("A Developer can post a green status of the job's name, and merge.", `${where} let only Maintainers merge.`), (0,protection/* unknown */.L5)("A Developer can post a green status of the job's name, but cannot merge. Whoever merges must look.")),
        },
    ];
}
function editedPipeline({ ci_config_path: path }) {
    if (path && /@|^https?:/.test(path))
        return (0,protection/* closed */.$h)("The pipeline's file lies outside the project.");
    const remedy = 'Keep the file in another project, and name it under Settings, CI/CD, General pipelines.';
    return (0,protection/* open */.ho)('A merge request runs its own copy of the pipeline, and can drop the job.', remedy);
}
const STALE_PASS = (0,protection/* open */.ho)('A job that has passed stays green when an approval is revoked.', 'Have a webhook on approvals retry the job.');
function planSteps(client, settings, withApp) {
    if (withApp)
        throw new util_error/* ReviewTierError */.J4('Only GitHub has Apps. Leave out --app.');
    if (mergeWithoutGate(settings).state === 'closed')
        return [];
    (0,protection/* known */.eO)(settings.hasGateJob);
    const purpose = { to: "change the project's settings", needs: AS_MAINTAINER };
    const body = { only_allow_merge_if_pipeline_succeeds: true, allow_merge_on_skipped_pipeline: false };
    const perform = async () => {
        await client.retries.retry(() => client.send(purpose, { method: 'PUT', path: client.project, body }));
    };
    return [{ title: 'Let a merge request be merged only if its pipeline has run and succeeded.', perform }];
}
/** Only Premium can remove approvals on a push. On any plan, requiring the gate's job also stops a push merging. */
async function blocksUnreviewedPushes(client, branch) {
    const purpose = { to: "read the project's settings for approvals", needs: TO_READ };
    const schema = schemas/* object */.Ikc({ reset_approvals_on_push: schemas/* boolean */.zMY().nullish() });
    const approvals = await (0,protection/* tryToRead */.hL)(client.get(purpose, `${client.project}/approvals`, schema));
    if (!(0,protection/* isUnread */.KJ)(approvals) && approvals.reset_approvals_on_push)
        return true;
    const [project, hasGateJob] = await Promise.all([readProject(client), readHasGateJob(client, branch)]);
    return mergeWithoutGate({ project, hasGateJob }).state === 'closed';
}
async function readProtection(client) {
    const { repository } = client.address;
    const project = await readProject(client);
    const branch = project.default_branch;
    const [branchRules, hasGateJob, isTokenProtected] = await Promise.all([
        (0,protection/* tryToRead */.hL)(readBranchRules(client, branch)),
        (0,protection/* tryToRead */.hL)(readHasGateJob(client, branch)),
        (0,protection/* tryToRead */.hL)(readIsTokenProtected(client)),
    ]);
    const settings = { project, branchRules, hasGateJob };
    const ways = [
        { name: 'merge-without-gate', ...mergeWithoutGate(settings) },
        ...waysByBranchRules(settings),
        { name: 'edited-workflow', ...editedPipeline(project) },
        { name: 'outdated-pass', ...STALE_PASS },
    ];
    const obstacles = (0,lists/* present */.Eb)([
        hasGateJob === false && `${noGateJob(branch)} ${ADD_GATE_JOB}`,
        isTokenProtected === true &&
            'The variable GITLAB_TOKEN is protected, which hides it from merge requests. Clear its "Protect variable".',
    ]);
    return {
        survey: { repository, branch, ways, obstacles },
        plan: ({ withApp }) => Promise.resolve(planSteps(client, settings, withApp)),
    };
}

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/writes.js
// Writes everything except notes: the status, labels, review requests and the gate's own approval.










const STATES = { pass: 'success', waiting: 'pending', blocked: 'failed', error: 'failed' };
const MAX_DESCRIPTION_LENGTH = 255;
function refusal(message) {
    return new util_error/* ReviewTierError */.J4(message, { code: 'rejected' });
}
/** Adds the status to the head's pipeline. Otherwise GitLab would create a new one, which could hide a failed one. */
async function writeStatus(client, { commit, name, verdict, description, url }) {
    const { head_pipeline: pipeline, source_branch } = await readMergeRequest(client);
    if (pipeline && (pipeline.sha ?? commit) !== commit) {
        const problem = "No status was set, since the merge request's pipeline is not of its head commit";
        throw refusal(`${problem} and a new one could hide its failure. Run "review-tier check" as a job of that pipeline.`);
    }
    // The pipeline of a fork may belong to the fork.
    const project = pipeline?.project_id ? projectPath(pipeline.project_id) : client.project;
    const body = {
        name,
        state: STATES[verdict],
        description: (0,util_text/* clip */.$Q)(description, MAX_DESCRIPTION_LENGTH),
        target_url: url,
        pipeline_id: pipeline?.id,
        ref: pipeline?.ref ?? source_branch,
    };
    const purpose = { to: 'set the commit status', needs: TO_WRITE };
    await client.retries.retry(async () => {
        try {
            await client.send(purpose, { method: 'POST', path: `${project}/statuses/${commit}`, body });
        }
        catch (error) {
            if (!(0,util_error/* hasCode */.up)(error, 'rejected'))
                throw error;
            if (/another update|conflict|\b409\b/i.test(error.message))
                throw new retry/* TransientError */.N(error.message);
            const isPendingAlready = verdict === 'waiting' && error.message.includes('Cannot transition status');
            if (!isPendingAlready)
                throw error;
        }
    });
}
async function hasPassed(client, { commit, name }) {
    const purpose = { to: 'read the commit status', needs: TO_READ };
    const path = `${client.project}/repository/commits/${commit}/statuses`;
    const statuses = await ifPresent(client.list(purpose, path, schemas/* object */.Ikc({ status: schemas/* string */.YjP() }), { name }));
    return statuses?.some(({ status }) => status === STATES.pass) ?? false;
}
/** Updates the merge request. A plain retry is safe, since sending the same update twice does no harm. */
async function update(client, purpose, body) {
    await client.retries.retry(() => client.send(purpose, { method: 'PUT', path: client.mergeRequest, body }));
}
async function changeLabels(client, labels) {
    const present = (await readMergeRequest(client)).labels ?? [];
    const add = labels.add.filter((label) => !present.includes(label));
    const remove = present.filter((label) => labels.remove.includes(label.toLowerCase()));
    if (add.length + remove.length === 0)
        return;
    await update(client, { to: 'set the labels', needs: TO_WRITE }, { add_labels: add.join(), remove_labels: remove.join() });
}
async function readReviewerNames(client) {
    return (await readReviewers(client)).map(({ user }) => `@${user.username.toLowerCase()}`);
}
/** The REST API cannot ask a reviewer again, so every reviewer counts as pending, even after their review. */
async function readReviewRequests(client) {
    const [pending, notes] = await Promise.all([readReviewerNames(client), readNotes(client)]);
    const past = notes.flatMap(({ system, body, created_at }) => {
        const asked = system ? /^requested review from (.*?)(removed review request|$)/.exec(body)?.[1] : undefined;
        const names = asked?.toLowerCase().match(/@[\w.-]+/g) ?? [];
        return names.map((reviewer) => ({ reviewer, requestedAt: created_at }));
    });
    return { pending, past };
}
async function requestReviews(client, people) {
    const ids = [];
    for (const login of people.flatMap((person) => (0,names/* loginOf */.DQ)(person) ?? [])) {
        const user = await findUser(client, login);
        if (user)
            ids.push(user.id);
    }
    if (ids.length > 0) {
        // This list replaces the reviewers. The existing ones go first, since the Free plan may keep only one.
        const present = (await readReviewers(client)).map(({ user }) => user.id);
        await update(client, { to: 'request reviews', needs: TO_WRITE }, { reviewer_ids: [...present, ...ids] });
    }
    const asked = await readReviewerNames(client);
    const left = people.filter((person) => !asked.includes(person));
    if (left.length === 0)
        return;
    const reason = 'GitLab takes no group as a reviewer, nobody who cannot see the project, and on the Free plan one person';
    throw refusal(`Could not request a review from ${left.join(', ')}: ${reason}. Ask them by hand.`);
}
const APPROVING = { to: 'approve the merge request', needs: `${TO_WRITE}, and an account that may approve it` };
const WITHDRAWING = { to: 'withdraw its approval', needs: `${TO_WRITE}. Revoke the approval by hand meanwhile` };
async function hasApproved(client) {
    const [viewer, approvals] = await Promise.all([readViewer(client), readApprovals(client)]);
    return approvals.some(({ user }) => user.id === viewer.id);
}
/** Removes the note last. Without it, a run that posts no approvals would treat this approval as a reviewer's. */
async function withdrawApproval(client) {
    await client.retries.retry(async () => {
        await ifPresent(client.send(WITHDRAWING, { method: 'POST', path: `${client.mergeRequest}/unapprove` }));
        if (await hasApproved(client))
            throw refusal('GitLab did not withdraw the approval of review-tier. Revoke it by hand.');
        for (const note of (await readOwnNotes(client)).filter(isGateApprovalNote))
            await removeNote(client, note);
    });
}
async function sendApproval(client, commit) {
    const { detailed_merge_status: status } = await readMergeRequest(client);
    if (status === 'checking' || status === 'approvals_syncing') {
        throw new retry/* TransientError */.N('Could not approve the merge request, since GitLab is still checking it. Run this again.');
    }
    await client.send(APPROVING, { method: 'POST', path: `${client.mergeRequest}/approve`, body: { sha: commit } });
}
/** An approval has no text, so `body` goes into a note. The note comes first, as it marks the approval as ours. */
async function approve(client, commit, body) {
    // GitLab refuses a second approval from the same account.
    if (await hasApproved(client))
        await withdrawApproval(client);
    const [marker = body] = body.split('\n');
    await setNote(client, marker, body);
    try {
        await client.retries.retryWrite(() => sendApproval(client, commit), () => hasApproved(client));
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'forbidden', 'rejected'))
            throw error;
        // Another run may have approved first.
        if (await hasApproved(client))
            return;
        await withdrawApproval(client);
        // GitLab returns 401 for a valid token whose account may not approve.
        throw error.code === 'forbidden' ? refusal(`Could not ${APPROVING.to}. The token needs ${APPROVING.needs}.`) : error;
    }
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/forge.js





















/** Hashes everything that the diff depends on. */
function diffKeyOf({ sha, diff_refs, target_branch }) {
    return (0,util_text/* digest */.br)([sha, diff_refs?.head_sha, diff_refs?.base_sha, target_branch]);
}
function isDraft({ draft, work_in_progress }) {
    return draft ?? work_in_progress ?? false;
}
/** Hashes everything that affects the verdict, except the policy. */
function digestOf({ mergeRequest, reviews, retargetedAt }) {
    const { title, description, labels } = mergeRequest;
    return (0,util_text/* digest */.br)([diffKeyOf(mergeRequest), isDraft(mergeRequest), title, description, labels, reviews, retargetedAt]);
}
class forge_GitLabForge {
    address;
    approvalMarker;
    traits = traits/* GITLAB_TRAITS */.A;
    client;
    /** Kept from the last `read`: the diff on which threads are placed, and the people with their roles. */
    diff;
    people = [];
    constructor(address, approvalMarker) {
        this.address = address;
        this.approvalMarker = approvalMarker;
        this.client = new Client(address);
    }
    startRun(approvalMarker) {
        return new forge_GitLabForge(this.address, approvalMarker);
    }
    async read(policyPaths) {
        const { client } = this;
        const { current, diff, commits } = await client.retries.retry(async () => {
            const mergeRequest = await readPreparedMergeRequest(client);
            const [current, listed, commits] = await Promise.all([
                this.readReviewsAndTarget(mergeRequest),
                listFiles(client),
                readCommits(client),
            ]);
            return { current, commits, diff: await readDiff(client, listed, mergeRequest, current.versions) };
        });
        const { mergeRequest } = current;
        this.diff = { refs: mergeRequest.diff_refs, files: diff.files };
        this.people = current.people;
        const reader = this.readerFor(current);
        const outline = this.outlineOf(current);
        const feedback = (0,common/* watchFeedback */.VT)(() => readFeedback(client, outline.state.url));
        return {
            ...outline,
            change: { ...this.describe(current, diff, commits), ...(await this.readOrigin(mergeRequest)) },
            evidence: (0,evidence/* evidenceOf */.X1)(current),
            warnings: reader.warnings,
            dialect: owners_dialect/* GITLAB_DIALECT */.p,
            readFiles: (paths) => reader.read(paths),
            readFeedback: feedback.read,
            ...(current.target.isDefault === false && {
                readDefaultBranch: (paths) => readDefaultBranch(client, paths),
            }),
            hasHeadMoved: async () => diffKeyOf(await readMergeRequest(client)) !== diffKeyOf(mergeRequest),
            hasChanged: async () => (await Promise.all([this.hasChangedSince(current, policyPaths), feedback.hasChanged()])).includes(true),
        };
    }
    async readOutline() {
        return this.outlineOf(await this.readReviewsAndTarget(await readPreparedMergeRequest(this.client)));
    }
    async readViewer() {
        try {
            return (await readViewer(this.client)).username;
        }
        catch (error) {
            if (error instanceof util_error/* ReviewTierError */.J4)
                return undefined;
            throw error;
        }
    }
    readClosedIssues() {
        return readClosedIssues(this.client, this.projectUrl());
    }
    async isAdmin(login) {
        const known = this.people.find(({ username }) => (0,logins/* sameLogin */.U)(username, login));
        if (known)
            return known.isAdmin;
        const user = await findUser(this.client, login);
        return user !== undefined && (await readPerson(this.client, user)).isAdmin;
    }
    readTeam(team) {
        return readTeam(this.client, team);
    }
    async readDiffAt(commit, change) {
        return change.unlisted.files > 0 ? undefined : readDiffAt(this.client, commit);
    }
    readCommitDiff(commit) {
        return readCommitDiff(this.client, commit);
    }
    compareCommits(base, head) {
        return compareCommits(this.client, base, head);
    }
    findMergedChanges(commits) {
        return findMergedChanges(this.client, commits);
    }
    readSharedFile(file) {
        return readSharedFile(this.client, file);
    }
    gitRemote() {
        const { number, token } = this.address;
        return {
            url: `${this.projectUrl()}.git`,
            headRef: `refs/merge-requests/${number}/head`,
            user: 'oauth2',
            password: token,
        };
    }
    /** Always reports the status as stale, since a status belongs to one pipeline and each new one needs it again. */
    compareStatus() {
        return Promise.resolve('stale');
    }
    writeStatus(status) {
        return writeStatus(this.client, status);
    }
    hasPassed(status) {
        return hasPassed(this.client, status);
    }
    setComment(marker, body) {
        return setNote(this.client, marker, `${marker}\n\n${body}`);
    }
    changeLabels(labels) {
        return changeLabels(this.client, labels);
    }
    readReviewRequests() {
        return readReviewRequests(this.client);
    }
    listWriters() {
        return listWriters(this.client);
    }
    findBusy(logins) {
        return findBusy(this.client, logins);
    }
    requestReviews(people) {
        return requestReviews(this.client, people);
    }
    holdsPushesBack(branch) {
        return blocksUnreviewedPushes(this.client, branch);
    }
    approve(commit, body) {
        return approve(this.client, commit, body);
    }
    dismissReview() {
        return withdrawApproval(this.client);
    }
    readLineComments() {
        return readLineComments(this.client);
    }
    postRecord(record) {
        return postRecord(this.client, record, this.diff);
    }
    projectUrl() {
        const { apiUrl, repository } = this.address;
        return `${apiUrl.replace(/\/api\/v4$/, '')}/${repository}`;
    }
    async readReviewsAndTarget(mergeRequest) {
        const readAt = this.client.serverTime;
        const [reviews, target] = await Promise.all([
            readReviews(this.client, this.approvalMarker),
            readBranch(this.client, mergeRequest.target_branch),
        ]);
        return { ...reviews, mergeRequest, target, readAt };
    }
    /** Reads the target by its tip commit if that is known, since a tag can have the same name as the branch. */
    readerFor({ mergeRequest, target }) {
        const refs = { target: target.tip ?? mergeRequest.target_branch, proposed: mergeRequest.diff_refs.head_sha };
        return new FileReader(this.client, refs);
    }
    /** A new commit on the target branch counts as a change only if it changes the policy. */
    async hasChangedSince(earlier, policyPaths) {
        const now = await this.readReviewsAndTarget(await readPreparedMergeRequest(this.client));
        if (digestOf(now) !== digestOf(earlier))
            return true;
        if (now.target.tip === earlier.target.tip)
            return false;
        const policyOf = async (current) => {
            const { target } = await this.readerFor(current).read({ target: policyPaths, proposed: [] });
            return (0,util_text/* digest */.br)([...target]);
        };
        return (await policyOf(now)) !== (await policyOf(earlier));
    }
    outlineOf({ mergeRequest, target, readAt, ownReviews }) {
        const state = {
            url: mergeRequest.web_url ?? `${this.projectUrl()}/-/merge_requests/${this.address.number}`,
            head: mergeRequest.diff_refs.head_sha,
            target: mergeRequest.target_branch,
            defaultBranch: target.isDefault === false ? undefined : mergeRequest.target_branch,
            isOpen: mergeRequest.state === 'opened',
            isDraft: isDraft(mergeRequest),
            readAt,
        };
        return { state, ownReviews };
    }
    /** Reads whether the change comes from a fork, and if so, whether its author lacks push access. */
    async readOrigin(mergeRequest) {
        const { source_project_id: source, target_project_id: target, author } = mergeRequest;
        if (source === target)
            return { fork: false, outside: false };
        return { fork: true, outside: !author || !(await readPerson(this.client, author)).canPush };
    }
    describe(current, { files, unlistedFiles }, commits) {
        const { mergeRequest, target, people } = current;
        const { base_sha: base, start_sha: start, head_sha: head } = mergeRequest.diff_refs;
        // Prefer the entry in `people`: only the role lookup may reveal a bot, and the login must match their reviews.
        const author = people.find(({ id }) => id === mergeRequest.author?.id) ?? mergeRequest.author;
        const users = author ? (0,lists/* unique */.Am)([author, ...people]) : people;
        return {
            files,
            commits: commits.map((commit) => describeCommit(commit, users)),
            unlisted: { files: unlistedFiles, lines: 0, commits: 0 },
            title: mergeRequest.title,
            description: mergeRequest.description ?? '',
            author: author ? loginOfUser(author) : undefined,
            labels: mergeRequest.labels ?? [],
            branch: mergeRequest.source_branch,
            base: mergeRequest.target_branch,
            attributes: {},
            repository: this.address.repository,
            number: this.address.number,
            url: this.outlineOf(current).state.url,
            targetCommit: target.tip ?? start,
            baseCommit: base,
            headCommit: head,
            ...(0,common/* diffCommands */.Lb)(base, head),
        };
    }
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/open.js
// Validates the options that identify a merge request, before any request is sent.





const optionsSchema = schemas/* object */.Ikc({
    token: schemas/* string */.YjP().default(''),
    repository: schemas/* string */.YjP(),
    number: schemas/* int */.Whr().positive(),
    apiUrl: common/* optionalText */.mR,
    fetch: schemas/* custom */.IeY((given) => typeof given === 'function', 'must be a function').nullish(),
});
function checkConnection(connection) {
    const { token, repository, apiUrl } = connection;
    (0,common/* checkToken */.SK)('GitLab', token);
    if (!/^\d+$|^[\w.-]+(\/[\w.-]+)+$/.test(repository)) {
        throw new util_error/* ReviewTierError */.J4(`"${repository}" is not a project. Write its whole path, as in group/subgroup/name.`);
    }
    if (!/^https?:\/\/./.test(apiUrl) || !URL.canParse(apiUrl)) {
        throw new util_error/* ReviewTierError */.J4(`"${apiUrl}" is not the address of GitLab's API. Write it as https://HOST/api/v4.`);
    }
    return { ...connection, apiUrl: apiUrl.replace(/\/$/, '') };
}
/** A merge request on GitLab. Only `reviewAndPublish` writes to it. */
function gitlabSource(options) {
    const given = validate(optionsSchema, options, 'The options of gitlabSource are not valid');
    const { token, repository, number, apiUrl = 'https://gitlab.com/api/v4', fetch } = given;
    return new GitLabForge({ ...checkConnection({ token, repository, apiUrl }), number, fetch: fetch ?? undefined });
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/session.js
// Connects to GitLab with the user's own token, for the command line.






/** Explains a missing token. In a pipeline, the usual cause is that GitLab withholds a variable that was stored. */
function whyNoToken() {
    const { CI_MERGE_REQUEST_IID, CI_MERGE_REQUEST_PROJECT_ID, CI_PROJECT_ID } = process.env;
    if (!CI_MERGE_REQUEST_IID)
        return 'Set GITLAB_TOKEN.';
    const ofFork = "A fork's pipeline has none of the project's variables. A member of the project can read the change, and then " +
        'run the pipeline in the project from the tab Pipelines of the merge request.';
    const isInFork = CI_PROJECT_ID && CI_MERGE_REQUEST_PROJECT_ID && CI_PROJECT_ID !== CI_MERGE_REQUEST_PROJECT_ID;
    if (isInFork)
        return `This job has no GITLAB_TOKEN. ${ofFork}`;
    return ('This job has no GITLAB_TOKEN. Store it as a masked variable, and clear "Protect variable": GitLab protects a new ' +
        "variable by default, which hides it from merge requests. A fork's pipeline has none of the project's variables.");
}
function openSession({ server, repository }) {
    const token = process.env.GITLAB_TOKEN?.trim();
    if (!token) {
        throw new util_error/* ReviewTierError */.J4(`Reading from GitLab takes a token with the read_api scope, and CI_JOB_TOKEN is not enough. ${whyNoToken()}`);
    }
    const connection = checkConnection({ token, repository, apiUrl: `${server}/api/v4` });
    return {
        openChange: (number) => new forge_GitLabForge({ ...connection, number }),
        readSharedFile: (file) => readSharedFile(new Client(connection), file),
        readProtection: () => readProtection(new Client(connection)),
    };
}


/***/ }),

/***/ 3196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ closed),
/* harmony export */   KJ: () => (/* binding */ isUnread),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   MW: () => (/* binding */ ifFound),
/* harmony export */   SD: () => (/* binding */ RUN_PROTECT),
/* harmony export */   eO: () => (/* binding */ known),
/* harmony export */   hL: () => (/* binding */ tryToRead),
/* harmony export */   ho: () => (/* binding */ open)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1218);
// Describes how a repository is protected, in a form that all forges share.

const closed = (reason) => ({ state: 'closed', reason });
const open = (reason, remedy) => ({ state: 'open', reason, remedy });
const unknown = (reason) => ({ state: 'unknown', reason });
const RUN_PROTECT = 'Run "review-tier protect".';
function isUnread(setting) {
    return setting instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4;
}
/** Returns the error instead of throwing it, so that one unreadable setting does not hide the others. */
async function tryToRead(setting) {
    try {
        return await setting;
    }
    catch (error) {
        if (isUnread(error))
            return error;
        throw error;
    }
}
/** Returns the setting, or throws the error from reading it. Use it for a setting that a step depends on. */
function known(setting) {
    if (isUnread(setting))
        throw setting;
    return setting;
}
async function ifFound(setting) {
    try {
        return await setting;
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'not-found'))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ TransientError),
/* harmony export */   f: () => (/* binding */ Retries)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);


/** The request timeout is a little longer than the 10 s after which a forge itself gives up. */
const DEFAULT_RETRY_OPTIONS = {
    requestMs: 12_000,
    deadlineMs: 30_000,
    pausesMs: [250, 1000, 3000],
};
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
    deadline = Infinity;
    constructor(options = DEFAULT_RETRY_OPTIONS) {
        this.options = options;
    }
    /** Runs `work`, and retries it after a `TransientError`. The work must be safe to repeat. */
    async retry(work) {
        for (let tries = 0;; tries++) {
            const started = Date.now();
            try {
                return await work();
            }
            catch (error) {
                if (!(error instanceof TransientError))
                    throw error;
                this.deadline = Math.min(this.deadline, started + this.options.deadlineMs);
                const pause = Math.max(this.options.pausesMs[tries] ?? Infinity, error.waitMs);
                // Throw a plain error, so that an enclosing `retry` does not start over.
                if (Date.now() + pause >= this.deadline)
                    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(error.message, { code: error.code });
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause);
            }
        }
    }
    /** Retries a write. It may have succeeded with only its reply lost, so each retry first checks `isDone`. */
    async retryWrite(write, isDone) {
        let hasTried = false;
        await this.retry(async () => {
            if (hasTried && (await isDone()))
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

/***/ 3042:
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6921);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2883);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1704);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1069);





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


/***/ }),

/***/ 9567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string)
/* harmony export */ });
/* unused harmony exports number, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6921);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return core._coercedNumber(schemas.ZodNumber, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
