export const id = 9295;
export const ids = [9295];
export const modules = {

/***/ 84612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ recordsIn),
/* harmony export */   XX: () => (/* binding */ claimsToBeRecord),
/* harmony export */   fm: () => (/* binding */ idOfReport),
/* harmony export */   jc: () => (/* binding */ encodeRecords)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60215);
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
    /** The findings that the review's author overrules. `storedAt` tells a repeated overrule from the first. */
    overrules: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), storedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() }))
        .default([]),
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

/***/ 97054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ attributeTest),
/* harmony export */   fT: () => (/* binding */ attributePaths),
/* harmony export */   gq: () => (/* binding */ isAttributesFile),
/* harmony export */   qZ: () => (/* binding */ generatedByAttributes)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18921);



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

/***/ 54503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openSession: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18928);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2432);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61692);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23563);
/* harmony import */ var _protect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35584);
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
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`Reading from GitLab takes a token with the read_api scope, and CI_JOB_TOKEN is not enough. ${whyNoToken()}`);
    }
    const connection = (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .checkConnection */ .j)({ token, repository, apiUrl: `${server}/api/v4` });
    return {
        openChange: (number) => new _forge_js__WEBPACK_IMPORTED_MODULE_3__/* .GitLabForge */ .L({ ...connection, number }),
        readSharedFile: (file) => (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readSharedFile */ .Qc)(new _client_js__WEBPACK_IMPORTED_MODULE_1__/* .Client */ .Kj(connection), file),
        readProtection: () => (0,_protect_js__WEBPACK_IMPORTED_MODULE_5__/* .readProtection */ .m)(new _client_js__WEBPACK_IMPORTED_MODULE_1__/* .Client */ .Kj(connection)),
    };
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
