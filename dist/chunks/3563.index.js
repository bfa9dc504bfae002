export const id = 3563;
export const ids = [3563];
export const modules = {

/***/ 18928:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ projectPath),
/* harmony export */   Kj: () => (/* binding */ Client),
/* harmony export */   Ux: () => (/* binding */ TO_WRITE),
/* harmony export */   Zy: () => (/* binding */ TO_READ),
/* harmony export */   xo: () => (/* binding */ ifPresent)
/* harmony export */ });
/* unused harmony export PAGE_SIZE */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51069);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79550);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70161);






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
    constructor(address, retries = new _retry_js__WEBPACK_IMPORTED_MODULE_4__/* .Retries */ .f(address.retryOptions)) {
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
        return (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .validateReply */ .lY)('GitLab', schema, jsonIn(reply), purpose);
    }
    async list(purpose, path, item, query = {}) {
        const pageSize = Number(query.per_page ?? PAGE_SIZE);
        const items = [];
        for (let page = 1; page <= MAX_PAGES; page++) {
            const { onPage, nextPage } = await this.retries.retry(async () => {
                const reply = await this.send(purpose, { method: 'GET', path, query: { ...query, per_page: pageSize, page } });
                const onPage = (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .validateReply */ .lY)('GitLab', zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(item), jsonIn(reply), purpose);
                return { onPage, nextPage: reply.headers.get('x-next-page') };
            });
            items.push(...onPage);
            // A short page is not always the last, since GitLab removes the items that the token may not see.
            const isLast = nextPage === null ? onPage.length < pageSize : nextPage === '';
            if (isLast)
                return items;
        }
        const problem = `Could not ${purpose.to}: the list has more than ${MAX_PAGES} pages.`;
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`${problem} Open a smaller merge request.`, { code: 'rejected' });
    }
    /** Sends one request, without retries. */
    async send(purpose, request) {
        const exchange = this.retries.withTimeout((signal) => this.exchange(request, signal));
        const reply = await exchange.catch((error) => {
            if (error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4)
                throw error;
            const cause = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(error) && error.cause !== undefined ? error.cause : error;
            throw (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .outage */ .Qe)('GitLab', `Could not ${purpose.to} (${(0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteFailure */ .$K)((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause), this.address.token)}).`);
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
                throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`${problem} If that is your GitLab, give its address.`, { code: 'unavailable' });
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
            return new _retry_js__WEBPACK_IMPORTED_MODULE_4__/* .TransientError */ .N(message, seconds * 1000, 'rate-limited');
        }
        const message = (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .quoteFailure */ .$K)(errorMessageIn(reply), this.address.token);
        return (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .explainStatus */ .cq)('GitLab', { status, message, waitMs: (askedSeconds || 0) * 1000 }, purpose);
    }
}
/** Returns undefined if the body is not JSON. The reply then fails validation. */
function jsonIn({ content }) {
    try {
        return JSON.parse((0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(content));
    }
    catch {
        return undefined;
    }
}
/** Returns GitLab's error message, which it sends either as text or as a list of messages for each field. */
function errorMessageIn(reply) {
    const json = jsonIn(reply);
    const message = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(json) ? (json.message ?? json.error_description ?? json.error) : undefined;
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
        const isNotFound = (0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'not-found');
        if (isNotFound && !/\(404 (project|commit|ref) not found\)/i.test(error.message))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 2432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pk: () => (/* binding */ readRawFile),
/* harmony export */   Qc: () => (/* binding */ readSharedFile),
/* harmony export */   pG: () => (/* binding */ readBranch),
/* harmony export */   qg: () => (/* binding */ FileReader),
/* harmony export */   s$: () => (/* binding */ filePath),
/* harmony export */   yt: () => (/* binding */ readDefaultBranch)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97054);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79550);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18928);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49194);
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
    const purpose = { to: `read ${path}`, needs: _client_js__WEBPACK_IMPORTED_MODULE_4__/* .TO_READ */ .Zy };
    return client.retries.retry(async () => {
        const { content, headers } = await client.send(purpose, {
            method: 'GET',
            path: `${filePath(project, path)}/raw`,
            query: { ref },
        });
        // GitLab never serves a raw file as HTML, so this must be a proxy's page or a sign-in page.
        if (headers.get('content-type')?.startsWith('text/html')) {
            throw (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .outage */ .Qe)('GitLab', `Could not read ${path}: the reply was a web page.`);
        }
        (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .checkFileSize */ .cz)(path, content.length);
        return content;
    });
}
/** Groups nest, so a name does not show where the project's path ends and the file's begins. This tries each split. */
async function readSharedFile(client, file) {
    const steps = file.path.split('/');
    for (let end = 0; end < steps.length; end++) {
        const repository = [file.repository, ...steps.slice(0, end)].join('/');
        try {
            const content = await readRawFile(client, (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .projectPath */ .DZ)(repository), steps.slice(end).join('/'), file.ref);
            return { repository, content };
        }
        catch (error) {
            if (!(0,_util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, 'not-found'))
                throw error;
        }
    }
    const remedy = 'Check its name, and that the token can read that project.';
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`Could not find ${(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(file)}. ${remedy}`, { code: 'not-found' });
}
async function readBranch(client, name) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().min(1) }), default: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional() });
    const path = `${client.project}/repository/branches/${encodeURIComponent(name)}`;
    const branch = await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPresent */ .xo)(client.get({ to: `read the branch ${name}`, needs: _client_js__WEBPACK_IMPORTED_MODULE_4__/* .TO_READ */ .Zy }, path, schema));
    return { tip: branch?.commit.id, isDefault: branch?.default };
}
async function readAll(client, paths, ref) {
    const contents = await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(paths, (path) => (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPresent */ .xo)(readRawFile(client, client.project, path, ref)), {
        concurrency: _traits_js__WEBPACK_IMPORTED_MODULE_5__/* .GITLAB_TRAITS */ .A.maxConcurrentRequests,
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
    const schema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ default_branch: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().min(1) });
    const { default_branch: name } = await client.get({ to: 'read the project', needs: _client_js__WEBPACK_IMPORTED_MODULE_4__/* .TO_READ */ .Zy }, client.project, schema);
    return readAll(client, paths, (await readBranch(client, name)).tip ?? name);
}
/** Returns the attributes files that exceed the limit. Those nearest the root are read, since they cover the most. */
function attributesToSkip(paths) {
    const depthOf = (path) => path.split('/').length;
    const byDepth = paths.filter(_diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributesFile */ .gq).sort((a, b) => depthOf(a) - depthOf(b));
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
        if (skipped.size > 0 && [...target.keys()].some(_diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributesFile */ .gq)) {
            for (const path of skipped)
                target.set(path, COUNT_EVERYTHING);
            this.warnings.push(`Only ${MAX_ATTRIBUTE_FILES} folders were searched for .gitattributes, so the files in the others count ` +
                'towards the size even if they are marked as generated. List such files under "generated" in the policy.');
        }
        return { target, proposed };
    }
}


/***/ }),

/***/ 61692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ GitLabForge)
});

// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var evidence = __webpack_require__(63042);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(71704);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/forge/common.js
var common = __webpack_require__(79550);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/client.js
var gitlab_client = __webpack_require__(18928);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
// EXTERNAL MODULE: ./.build/src/forge/retry.js
var retry = __webpack_require__(70161);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/people.js
var gitlab_people = __webpack_require__(62764);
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
    author: gitlab_people/* userSchema */.vJ.nullish(),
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
        needs: gitlab_client/* TO_READ */.Zy,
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
    author: gitlab_people/* userSchema */.vJ.nullish(),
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
const approvalSchema = schemas/* object */.Ikc({ user: gitlab_people/* userSchema */.vJ, approved_at: validation/* timestamp */.vE.nullish() });
async function readApprovals(client) {
    const schema = schemas/* object */.Ikc({ approved_by: schemas/* array */.YOg(approvalSchema) });
    const reply = await client.get(readingMergeRequest(client, 'approvals'), `${client.mergeRequest}/approvals`, schema);
    return reply.approved_by;
}
const reviewerSchema = schemas/* object */.Ikc({ user: gitlab_people/* userSchema */.vJ, state: common/* optionalText */.mR });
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
    const loginsOf = (identities) => users.filter((user) => identities.some((identity) => isIdentityOf(user, identity))).map(gitlab_people/* loginOfUser */.ID);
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

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./.build/src/classify/special-files.js
var special_files = __webpack_require__(55415);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var diff_patch = __webpack_require__(16229);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/files.js
var files = __webpack_require__(2432);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/traits.js
var traits = __webpack_require__(49194);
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
        return (await client.getOnce(readingMergeRequest(client, 'files'), (0,files/* filePath */.s$)(client.project, path), schema, { ref }))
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
    const reply = await (0,gitlab_client/* ifPresent */.xo)(client.get(readingMergeRequest(client, 'earlier diff'), path, schema));
    if (!reply)
        return undefined;
    const files = await readFiles(client, reply.diffs, { base: reply.base_commit_sha, head });
    return countUnlisted(files, [version.real_size], version.state) === 0 ? files : undefined;
}

// EXTERNAL MODULE: ./.build/src/agents/report/record.js
var record = __webpack_require__(84612);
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
    const purpose = { to: 'read who edited a note', needs: gitlab_client/* TO_READ */.Zy };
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
    const isSuspect = isByOther || isCommandOrRecord(note) || !author || (0,logins/* isBot */.w)((0,gitlab_people/* loginOfUser */.ID)(author));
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
    const author = (0,gitlab_people/* loginOfUser */.ID)(person);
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
        return await (0,gitlab_people/* readViewer */.n)(client);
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
        approvalMarker === undefined ? readViewerIfNeeded(client, notes) : (0,gitlab_people/* readViewer */.n)(client),
    ]);
    const gate = viewer && approvalMarker !== undefined ? { id: viewer.id, marker: approvalMarker } : undefined;
    const activity = { approvals, reviewers, notes, editedNotes, versions, gate };
    const inParallel = { concurrency: traits/* GITLAB_TRAITS */.A.maxConcurrentRequests };
    const people = await (0,p_map/* default */.Ay)(participantsIn(activity), (user) => (0,gitlab_people/* readPerson */.c1)(client, user), inParallel);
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
    const found = (await (0,gitlab_client/* ifPresent */.xo)(client.list(readingMergeRequest(client, 'commits'), path, listedSchema))) ?? [];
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
        isByMaintainer: author ? (await (0,gitlab_people/* readPerson */.c1)(client, author)).canPush : false,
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
    const people = await (0,p_map/* default */.Ay)(authors.values(), (author) => (0,gitlab_people/* readPerson */.c1)(client, author), inParallel);
    const peopleById = new Map(people.map((person) => [person.id, person]));
    const threads = firstNotes.map(({ id, author, body, created_at, position }) => {
        const person = author ? peopleById.get(author.id) : undefined;
        return {
            ...position,
            author: person && (0,gitlab_people/* loginOfUser */.ID)(person),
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









const WRITING = { to: 'write the note', needs: gitlab_client/* TO_WRITE */.Ux };
const RECORDING = { to: 'record the report', needs: gitlab_client/* TO_WRITE */.Ux };
const COMMENTING = { to: 'post a finding', needs: gitlab_client/* TO_WRITE */.Ux };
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
    const [viewer, notes] = await Promise.all([(0,gitlab_people/* readViewer */.n)(client), readNotes(client)]);
    return notes.filter(({ author, system }) => !system && author?.id === viewer.id);
}
/** Deletes a note, without retries. It is no error if another run has already deleted it. */
async function removeNote(client, { id }) {
    await (0,gitlab_client/* ifPresent */.xo)(client.send(WRITING, { method: 'DELETE', path: `${client.mergeRequest}/notes/${id}` }));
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
var owners_dialect = __webpack_require__(33276);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/protect.js
var protect = __webpack_require__(35584);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(41442);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/writes.js
// Writes everything except notes: the status, labels, review requests and the gate's own approval.










const STATES = { pass: 'success', waiting: 'pending', blocked: 'failed', error: 'failed' };
const MAX_DESCRIPTION_LENGTH = 255;
function refusal(message) {
    return new util_error/* ReviewTierError */.J4(message, { code: 'rejected' });
}
/** Adds the status to the head's pipeline. Otherwise GitLab would create a new one, which could hide a failed one. */
async function writeStatus(client, { commit, name, verdict, description, url }, isStale) {
    const { head_pipeline: pipeline, source_branch } = await readMergeRequest(client);
    if (pipeline && (pipeline.sha ?? commit) !== commit) {
        const problem = "No status was set, since the merge request's pipeline is not of its head commit";
        throw refusal(`${problem} and a new one could hide its failure. Run "review-tier check" as a job of that pipeline.`);
    }
    // The pipeline of a fork may belong to the fork.
    const project = pipeline?.project_id ? (0,gitlab_client/* projectPath */.DZ)(pipeline.project_id) : client.project;
    const body = {
        name,
        state: STATES[verdict],
        description: (0,util_text/* clip */.$Q)(description, MAX_DESCRIPTION_LENGTH),
        target_url: url,
        pipeline_id: pipeline?.id,
        ref: pipeline?.ref ?? source_branch,
    };
    const purpose = { to: 'set the commit status', needs: gitlab_client/* TO_WRITE */.Ux };
    const write = async () => {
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
    };
    // Setting the same status twice does no harm, so a retry need not look for the first.
    await client.retries.retryWrite(write, () => Promise.resolve(false), isStale);
}
async function hasPassed(client, { commit, name }) {
    const purpose = { to: 'read the commit status', needs: gitlab_client/* TO_READ */.Zy };
    const path = `${client.project}/repository/commits/${commit}/statuses`;
    const statuses = await (0,gitlab_client/* ifPresent */.xo)(client.list(purpose, path, schemas/* object */.Ikc({ status: schemas/* string */.YjP() }), { name }));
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
    await update(client, { to: 'set the labels', needs: gitlab_client/* TO_WRITE */.Ux }, { add_labels: add.join(), remove_labels: remove.join() });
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
        const user = await (0,gitlab_people/* findUser */.Hr)(client, login);
        if (user)
            ids.push(user.id);
    }
    if (ids.length > 0) {
        // This list replaces the reviewers. The existing ones go first, since the Free plan may keep only one.
        const present = (await readReviewers(client)).map(({ user }) => user.id);
        await update(client, { to: 'request reviews', needs: gitlab_client/* TO_WRITE */.Ux }, { reviewer_ids: [...present, ...ids] });
    }
    const asked = await readReviewerNames(client);
    const left = people.filter((person) => !asked.includes(person));
    if (left.length === 0)
        return;
    const reason = 'GitLab takes no group as a reviewer, nobody who cannot see the project, and on the Free plan one person';
    throw refusal(`Could not request a review from ${left.join(', ')}: ${reason}. Ask them by hand.`);
}
const APPROVING = { to: 'approve the merge request', needs: `${gitlab_client/* TO_WRITE */.Ux}, and an account that may approve it` };
const WITHDRAWING = { to: 'withdraw its approval', needs: `${gitlab_client/* TO_WRITE */.Ux}. Revoke the approval by hand meanwhile` };
async function hasApproved(client) {
    const [viewer, approvals] = await Promise.all([(0,gitlab_people/* readViewer */.n)(client), readApprovals(client)]);
    return approvals.some(({ user }) => user.id === viewer.id);
}
/** Removes the note last. Without it, a run that posts no approvals would treat this approval as a reviewer's. */
async function withdrawApproval(client) {
    await client.retries.retry(async () => {
        await (0,gitlab_client/* ifPresent */.xo)(client.send(WITHDRAWING, { method: 'POST', path: `${client.mergeRequest}/unapprove` }));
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
async function approve(client, commit, body, isStale) {
    // GitLab refuses a second approval from the same account.
    if (await hasApproved(client))
        await withdrawApproval(client);
    const [marker = body] = body.split('\n');
    await setNote(client, marker, body);
    try {
        await client.retries.retryWrite(() => sendApproval(client, commit), () => hasApproved(client), isStale);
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
class GitLabForge {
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
        this.client = new gitlab_client/* Client */.Kj(address);
    }
    startRun(approvalMarker) {
        return new GitLabForge(this.address, approvalMarker);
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
                readDefaultBranch: (paths) => (0,files/* readDefaultBranch */.yt)(client, paths),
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
            return (await (0,gitlab_people/* readViewer */.n)(this.client)).username;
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
        const user = await (0,gitlab_people/* findUser */.Hr)(this.client, login);
        return user !== undefined && (await (0,gitlab_people/* readPerson */.c1)(this.client, user)).isAdmin;
    }
    readTeam(team) {
        return (0,gitlab_people/* readTeam */.EH)(this.client, team);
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
        return (0,files/* readSharedFile */.Qc)(this.client, file);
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
    writeStatus(status, isStale) {
        return writeStatus(this.client, status, isStale);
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
        return (0,gitlab_people/* listWriters */.VP)(this.client);
    }
    findBusy(logins) {
        return (0,gitlab_people/* findBusy */.BZ)(this.client, logins);
    }
    requestReviews(people) {
        return requestReviews(this.client, people);
    }
    holdsPushesBack(branch) {
        return (0,protect/* blocksUnreviewedPushes */.T)(this.client, branch);
    }
    approve(commit, body, isStale) {
        return approve(this.client, commit, body, isStale);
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
            (0,files/* readBranch */.pG)(this.client, mergeRequest.target_branch),
        ]);
        return { ...reviews, mergeRequest, target, readAt };
    }
    /** Reads the target by its tip commit if that is known, since a tag can have the same name as the branch. */
    readerFor({ mergeRequest, target }) {
        const refs = { target: target.tip ?? mergeRequest.target_branch, proposed: mergeRequest.diff_refs.head_sha };
        return new files/* FileReader */.qg(this.client, refs);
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
        return { fork: true, outside: !author || !(await (0,gitlab_people/* readPerson */.c1)(this.client, author)).canPush };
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
            author: author ? (0,gitlab_people/* loginOfUser */.ID)(author) : undefined,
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


/***/ }),

/***/ 23563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ gitlabSource),
/* harmony export */   j: () => (/* binding */ checkConnection)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79550);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61692);
// Validates the options that identify a merge request, before any request is sent.





const optionsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    token: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().default(''),
    repository: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    number: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().positive(),
    apiUrl: _common_js__WEBPACK_IMPORTED_MODULE_2__/* .optionalText */ .mR,
    fetch: zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY((given) => typeof given === 'function', 'must be a function').nullish(),
});
function checkConnection(connection) {
    const { token, repository, apiUrl } = connection;
    (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .checkToken */ .SK)('GitLab', token);
    if (!/^\d+$|^[\w.-]+(\/[\w.-]+)+$/.test(repository)) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`"${repository}" is not a project. Write its whole path, as in group/subgroup/name.`);
    }
    if (!/^https?:\/\/./.test(apiUrl) || !URL.canParse(apiUrl)) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`"${apiUrl}" is not the address of GitLab's API. Write it as https://HOST/api/v4.`);
    }
    return { ...connection, apiUrl: apiUrl.replace(/\/$/, '') };
}
/** A merge request on GitLab. Only `reviewAndPublish` writes to it. */
function gitlabSource(options) {
    const given = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(optionsSchema, options, 'The options of gitlabSource are not valid');
    const { token, repository, number, apiUrl = 'https://gitlab.com/api/v4', fetch } = given;
    return new _forge_js__WEBPACK_IMPORTED_MODULE_3__/* .GitLabForge */ .L({ ...checkConnection({ token, repository, apiUrl }), number, fetch: fetch ?? undefined });
}


/***/ }),

/***/ 62764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ findBusy),
/* harmony export */   EH: () => (/* binding */ readTeam),
/* harmony export */   Hr: () => (/* binding */ findUser),
/* harmony export */   ID: () => (/* binding */ loginOfUser),
/* harmony export */   VP: () => (/* binding */ listWriters),
/* harmony export */   c1: () => (/* binding */ readPerson),
/* harmony export */   n: () => (/* binding */ readViewer),
/* harmony export */   rX: () => (/* binding */ DEVELOPER),
/* harmony export */   vJ: () => (/* binding */ userSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79550);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18928);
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
const userSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    username: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1),
    name: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    public_email: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    bot: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().nullish(),
});
const membershipSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    access_level: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    state: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    membership_state: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR,
    bot: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().nullish(),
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
    const purpose = { to: `read the role of ${user.username}`, needs: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .TO_READ */ .Zy };
    const member = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(client.get(purpose, `${client.project}/members/all/${user.id}`, membershipSchema));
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
    const schema = membershipSchema.extend({ username: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), access_level: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().default(GUEST) });
    const belongs = (member) => role === undefined ? accessLevelOf(member) >= GUEST : accessLevelOf(member) === role;
    try {
        const members = await client.list({ to: 'list its members', needs: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .TO_READ */ .Zy }, path, schema);
        return { members: members.filter(belongs).map(({ username }) => username) };
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'not-found', 'forbidden')) {
            return { unreadable: "check the group's whole path, and give a token that can see its members" };
        }
        if (error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4)
            return { unreadable: error.message.replace(/\.$/, ''), outage: true };
        throw error;
    }
}
/** Returns the account that the token belongs to. */
function readViewer(client) {
    return client.get({ to: 'read who you are', needs: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .TO_READ */ .Zy }, '/user', userSchema);
}
async function findUser(client, username) {
    const purpose = { to: `find the user ${username}`, needs: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .TO_READ */ .Zy };
    const users = await client.get(purpose, '/users', zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(userSchema), { username });
    return users.find((user) => user.username.toLowerCase() === username.toLowerCase());
}
async function listWriters(client) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(userSchema.extend(membershipSchema.shape));
    const path = `${client.project}/members/all`;
    const members = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(client.get({ to: 'find reviewers', needs: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .TO_READ */ .Zy }, path, schema, { per_page: '100' }));
    return (members ?? []).filter((member) => accessLevelOf(member) >= DEVELOPER).map(loginOfUser);
}
async function findBusy(client, logins) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ availability: _common_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalText */ .mR });
    const busy = [];
    for (const login of logins) {
        const path = `/users/${encodeURIComponent(login)}/status`;
        const status = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(client.get({ to: 'find reviewers', needs: _client_js__WEBPACK_IMPORTED_MODULE_2__/* .TO_READ */ .Zy }, path, schema));
        if (status?.availability === 'busy')
            busy.push(login);
    }
    return busy;
}


/***/ }),

/***/ 35584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ blocksUnreviewedPushes),
/* harmony export */   m: () => (/* binding */ readProtection)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
/* harmony import */ var _protection_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93196);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18928);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2432);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62764);
// Implements `review-tier protect` for GitLab, where the gate is a job and the project must require its pipeline.








const AS_MAINTAINER = 'the api scope and at least the Maintainer role';
const NO_ACCESS = 0;
const projectSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    default_branch: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    only_allow_merge_if_pipeline_succeeds: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().nullish(),
    allow_merge_on_skipped_pipeline: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().nullish(),
    ci_config_path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(),
});
/** `access_level` is null if the entry names a person, a group or a key instead of a role. */
const levelsSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ access_level: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().nullable() }));
const branchRuleSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    push_access_levels: levelsSchema,
    merge_access_levels: levelsSchema,
    allow_force_push: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
});
function readProject(client) {
    return client.get({ to: `read ${client.address.repository}`, needs: _client_js__WEBPACK_IMPORTED_MODULE_3__/* .TO_READ */ .Zy }, client.project, projectSchema);
}
async function readBranchRules(client, branch) {
    const purpose = { to: 'read the protected branches', needs: AS_MAINTAINER };
    const rules = await client.list(purpose, `${client.project}/protected_branches`, branchRuleSchema);
    const asExpression = (name) => name.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*');
    return rules.filter(({ name }) => new RegExp(`^${asExpression(name)}$`).test(branch));
}
const RUNS_GATE = /\breview-tier\s+(check|run)\b/;
/** Matches `path@group/project`, with an optional `:ref`. */
const IN_OTHER_PROJECT = /^(?<path>[^@]+)@(?<project>[^:]+)(:(?<ref>.+))?$/;
/** The linter cannot read a pipeline in another project. Returns undefined if the job may be in a file that it includes. */
async function readGateJobElsewhere(client, location) {
    const { path, project, ref = 'HEAD' } = IN_OTHER_PROJECT.exec(location)?.groups ?? {};
    if (path === undefined || project === undefined)
        return undefined;
    const content = await (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readRawFile */ .Pk)(client, (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .projectPath */ .DZ)(project), path, ref);
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(content).replace(/(^|[ \t])#.*/gm, '');
    return RUNS_GATE.test(text) || (/^include:/m.test(text) ? undefined : false);
}
function isOutsideProject(path) {
    return /@|^https?:/.test(path ?? '');
}
/** Uses GitLab's CI linter, which returns the pipeline with its includes expanded. */
async function readHasGateJob(client, branch, { ci_config_path: path }) {
    if (isOutsideProject(path))
        return readGateJobElsewhere(client, path);
    const purpose = { to: `read the pipeline of ${branch}`, needs: _client_js__WEBPACK_IMPORTED_MODULE_3__/* .TO_READ */ .Zy };
    const schema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ merged_yaml: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(), errors: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).default([]) });
    const pipeline = await client.get(purpose, `${client.project}/ci/lint`, schema, { content_ref: branch });
    if (pipeline.merged_yaml)
        return RUNS_GATE.test(pipeline.merged_yaml);
    // GitLab reports this error for a project that has no pipeline.
    const [lintError] = pipeline.errors.filter((error) => !error.startsWith('Please provide content'));
    if (lintError === undefined)
        return false;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`Could not ${purpose.to} (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(lintError, 200)}). Fix it first.`);
}
/** Returns false if the project has no such variable, which is no error, since its group may define it. */
async function readIsTokenProtected(client) {
    const purpose = { to: 'read the variable GITLAB_TOKEN', needs: AS_MAINTAINER };
    const schema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ protected: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY() });
    return (await (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .ifFound */ .MW)(client.get(purpose, `${client.project}/variables/GITLAB_TOKEN`, schema)))?.protected ?? false;
}
function noGateJob(branch) {
    return `The pipeline on ${branch} runs neither "review-tier check" nor "review-tier run".`;
}
const ADD_GATE_JOB = 'Run "review-tier init", and merge the files that it writes.';
function mergeWithoutGate({ project, hasGateJob }) {
    if (hasGateJob === false)
        return (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .open */ .ho)(noGateJob(project.default_branch), ADD_GATE_JOB);
    if (project.only_allow_merge_if_pipeline_succeeds === undefined) {
        return (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)("GitLab does not show this token the project's settings for merging.");
    }
    if (!project.only_allow_merge_if_pipeline_succeeds)
        return (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .open */ .ho)('A pipeline need not succeed.', _protection_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_PROTECT */ .SD);
    if (project.allow_merge_on_skipped_pipeline)
        return (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .open */ .ho)('A skipped pipeline counts as a success.', _protection_js__WEBPACK_IMPORTED_MODULE_2__/* .RUN_PROTECT */ .SD);
    if (hasGateJob === undefined) {
        return (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)('The pipeline must succeed, but not all of it can be read. Check for yourself that it runs the gate.');
    }
    return (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .closed */ .$h)('The pipeline must succeed.');
}
function waysByBranchRules({ project, branchRules }) {
    const branch = project.default_branch;
    const assess = (allows, ifOpen, ifClosed) => {
        if ((0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnread */ .KJ)(branchRules))
            return (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)(branchRules.message);
        return branchRules.length === 0 || branchRules.some(allows) ? ifOpen : ifClosed;
    };
    const where = 'Under Settings, Repository, Protected branches,';
    return [
        {
            name: 'direct-push',
            ...assess((rule) => rule.push_access_levels.some(({ access_level: level }) => level !== NO_ACCESS), (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .open */ .ho)(`Some accounts may push to ${branch}.`, `${where} allow no one to push.`), (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .closed */ .$h)(`No one may push to ${branch}.`)),
        },
        {
            name: 'force-push',
            ...assess((rule) => rule.allow_force_push, (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .open */ .ho)(`${branch} takes force pushes.`, `${where} forbid them.`), (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .closed */ .$h)(`${branch} takes no force push.`)),
        },
        {
            name: 'forged-status',
            ...assess((rule) => rule.merge_access_levels.some(({ access_level: level }) => level === _people_js__WEBPACK_IMPORTED_MODULE_5__/* .DEVELOPER */ .rX), (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .open */ .ho)("A Developer can post a green status of the job's name, and merge.", `${where} let only Maintainers merge.`), (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)("A Developer can post a green status of the job's name, but cannot merge. Whoever merges must look.")),
        },
    ];
}
function editedPipeline({ ci_config_path: path }) {
    if (isOutsideProject(path))
        return (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .closed */ .$h)("The pipeline's file lies outside the project.");
    const remedy = 'Keep the file in another project, and name it under Settings, CI/CD, General pipelines.';
    return (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .open */ .ho)('A merge request runs its own copy of the pipeline, and can drop the job.', remedy);
}
const STALE_PASS = (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .open */ .ho)('A job that has passed stays green when an approval is revoked.', 'Have a webhook on approvals retry the job.');
function planSteps(client, settings, { withApp, bypass }) {
    if (withApp || bypass.length > 0)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`Only GitHub has Apps. Leave out ${withApp ? '--app' : '--bypass'}.`);
    if (mergeWithoutGate({ ...settings, hasGateJob: true }).state === 'closed')
        return [];
    (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .known */ .eO)(settings.hasGateJob);
    const purpose = { to: "change the project's settings", needs: AS_MAINTAINER };
    const body = { only_allow_merge_if_pipeline_succeeds: true, allow_merge_on_skipped_pipeline: false };
    const perform = async () => {
        await client.retries.retry(() => client.send(purpose, { method: 'PUT', path: client.project, body }));
    };
    return [{ title: 'Let a merge request be merged only if its pipeline has run and succeeded.', perform }];
}
/** Only Premium can remove approvals on a push. On any plan, requiring the gate's job also stops a push merging. */
async function blocksUnreviewedPushes(client, branch) {
    const purpose = { to: "read the project's settings for approvals", needs: _client_js__WEBPACK_IMPORTED_MODULE_3__/* .TO_READ */ .Zy };
    const schema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ reset_approvals_on_push: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().nullish() });
    const approvals = await (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .tryToRead */ .hL)(client.get(purpose, `${client.project}/approvals`, schema));
    if (!(0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnread */ .KJ)(approvals) && approvals.reset_approvals_on_push)
        return true;
    const project = await readProject(client);
    const hasGateJob = (await readHasGateJob(client, branch, project)) === true;
    return mergeWithoutGate({ project, hasGateJob }).state === 'closed';
}
async function readProtection(client) {
    const { repository } = client.address;
    const project = await readProject(client);
    const branch = project.default_branch;
    const [branchRules, hasGateJob, isTokenProtected] = await Promise.all([
        (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .tryToRead */ .hL)(readBranchRules(client, branch)),
        (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .tryToRead */ .hL)(readHasGateJob(client, branch, project)),
        (0,_protection_js__WEBPACK_IMPORTED_MODULE_2__/* .tryToRead */ .hL)(readIsTokenProtected(client)),
    ]);
    const settings = { project, branchRules, hasGateJob };
    const ways = [
        { name: 'merge-without-gate', ...mergeWithoutGate(settings) },
        ...waysByBranchRules(settings),
        { name: 'edited-workflow', ...editedPipeline(project) },
        { name: 'outdated-pass', ...STALE_PASS },
    ];
    const obstacles = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([
        hasGateJob === false && `${noGateJob(branch)} ${ADD_GATE_JOB}`,
        isTokenProtected === true &&
            'The variable GITLAB_TOKEN is protected, which hides it from merge requests. Clear its "Protect variable".',
    ]);
    return {
        survey: { repository, branch, ways, obstacles },
        plan: (options) => Promise.resolve({ steps: planSteps(client, settings, options) }),
    };
}


/***/ }),

/***/ 93196:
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
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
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

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string)
/* harmony export */ });
/* unused harmony exports number, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);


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
