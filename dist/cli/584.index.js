export const id = 584;
export const ids = [584];
export const modules = {

/***/ 9584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pullRequestFor: () => (/* binding */ pullRequestFor)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./.build/src/change/error.js
var error = __webpack_require__(1662);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(7449);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(702);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@octokit/graphql/dist-bundle/index.js
var dist_bundle = __webpack_require__(9964);
// EXTERNAL MODULE: ./node_modules/@octokit/request/dist-bundle/index.js + 4 modules
var request_dist_bundle = __webpack_require__(2560);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./.build/src/change/source.js
var source = __webpack_require__(8347);
// EXTERNAL MODULE: ./.build/src/change/validation.js
var validation = __webpack_require__(5105);
// EXTERNAL MODULE: ./.build/src/github/faults.js
var faults = __webpack_require__(362);
;// CONCATENATED MODULE: ./.build/src/github/client.js








const PATIENCE = { requestMs: 12_000, retryingMs: 30_000, pausesMs: [250, 1000, 3000] };
const PAGE_SIZE = 100;
/** Every reply is validated, every request has a timeout, and every fault becomes a `GitHubError`. */
class Client {
    connection;
    patience;
    /** GitHub's clock at its last reply, in seconds. Runners' own clocks may disagree with each other. */
    serverTime = 0;
    deadline = Infinity;
    request;
    repository;
    constructor(connection, patience = PATIENCE) {
        this.connection = connection;
        this.patience = patience;
        const [owner, repo] = connection.repository.split('/');
        this.repository = { owner, repo };
        this.request = request_dist_bundle/* request */.E.defaults({
            baseUrl: (connection.apiUrl ?? 'https://api.github.com').replace(/\/$/, ''),
            headers: { authorization: `token ${connection.token}`, 'user-agent': 'review-tier' },
            request: { fetch: (url, init) => this.fetch(url, init) },
        });
    }
    withToken(token) {
        return new Client({ ...this.connection, token }, this.patience);
    }
    /** Repeats work that met a passing fault. Work that writes must look first, as its last try may have gone through. */
    async persist(work) {
        for (let tries = 0;; tries++) {
            const started = Date.now();
            try {
                return await work();
            }
            catch (error) {
                if (!(0,faults/* isFault */.Zh)(error, 'passing'))
                    throw error;
                this.deadline = Math.min(this.deadline, started + this.patience.retryingMs);
                const pause = Math.max(this.patience.pausesMs[tries] ?? Infinity, error.waitMs);
                if (Date.now() + pause >= this.deadline) {
                    throw new faults/* GitHubError */.y_('outage', `${error.message} GitHub may be down or unreachable: run this again later.`);
                }
                await (0,promises_.setTimeout)(pause);
            }
        }
    }
    get(purpose, path, parameters, schema) {
        return this.persist(async () => checked(schema, await this.send(purpose, `GET ${path}`, parameters), purpose));
    }
    /** Reads the expected pages side by side, then goes on for as long as the last one read is full. */
    async list(purpose, path, schema, expected = 0, most = Infinity) {
        const read = (page) => this.get(purpose, path, { per_page: PAGE_SIZE, page }, schema);
        const count = Math.max(1, Math.ceil(Math.min(expected, most) / PAGE_SIZE));
        const pages = await (0,p_map/* default */.Ay)(Array.from({ length: count }), (_, index) => read(index + 1), {
            concurrency: source/* MOST_AT_ONCE */.S,
        });
        while (pages.at(-1)?.length === PAGE_SIZE && ![expected, most].includes(pages.length * PAGE_SIZE)) {
            pages.push(await read(pages.length + 1));
        }
        return pages.flat();
    }
    /** Partial data is a fault, unless every error is one that `tolerates` expects. */
    query(purpose, document, variables, schema, tolerates) {
        const { graphqlUrl, token } = this.connection;
        const graphql = (0,dist_bundle/* withCustomRequest */.n)(this.request).defaults({ url: graphqlUrl ?? '/graphql' });
        return this.persist(async () => {
            const data = await graphql(document, { ...this.repository, ...variables }).catch((error) => {
                if (!(error instanceof dist_bundle/* GraphqlResponseError */.rp))
                    throw (0,faults/* explainFault */.Oy)(error, purpose, token);
                const errors = error.errors?.filter((fault) => !tolerates?.(fault)) ?? [];
                if (errors.length === 0)
                    return error.data;
                const message = errors.map((fault) => fault.message).join(' ');
                throw (0,faults/* explainFault */.Oy)({ message, errors, headers: error.headers }, purpose, token);
            });
            return checked(schema, data, purpose);
        });
    }
    /** One try. A path is below the repository's, unless it starts with `/orgs`. */
    async send(purpose, route, parameters) {
        const [url, where] = route.includes(' /orgs/')
            ? [route, {}]
            : [route.replace(' ', ' /repos/{owner}/{repo}'), this.repository];
        // Octokit's own parser looks for big integers, which takes three times as long on pages of patches.
        const isRead = route.startsWith('GET ');
        try {
            const reply = await this.request(url, { ...where, ...parameters, request: { parseSuccessResponseBody: !isRead } });
            const body = reply.data;
            return isRead && isStream(body) ? await (0,consumers_.json)(body) : body;
        }
        catch (error) {
            throw (0,faults/* explainFault */.Oy)(error, purpose, this.connection.token);
        }
    }
    async fetch(url, init) {
        const { requestMs } = this.patience;
        // After the time for retries is spent, a short try is still allowed, so that the error can be published.
        const timeout = Math.max(requestMs / 4, Math.min(requestMs, this.deadline - Date.now()));
        const response = await (this.connection.fetch ?? fetch)(url, { ...init, signal: AbortSignal.timeout(timeout) });
        this.serverTime = Date.parse(response.headers.get('date') ?? '') / 1000 || this.serverTime;
        return response;
    }
}
function isStream(body) {
    return (0,validation/* isMapping */.pi)(body) && Symbol.asyncIterator in body;
}
function checked(schema, data, { to }) {
    const result = schema.safeParse(data);
    if (result.success)
        return result.data;
    const field = (0,validation/* fieldName */.w5)(result.error.issues[0]?.path ?? []);
    throw new faults/* GitHubError */.y_('passing', `Could not ${to}: the reply was cut short or of the wrong shape${field && ` at ${field}`}.`);
}

// EXTERNAL MODULE: ./.build/src/change/file.js
var change_file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/change/lists.js
var lists = __webpack_require__(5445);
// EXTERNAL MODULE: ./.build/src/change/text.js + 1 modules
var change_text = __webpack_require__(643);
// EXTERNAL MODULE: ./.build/src/findings/record.js + 1 modules
var record = __webpack_require__(1776);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
;// CONCATENATED MODULE: ./.build/src/github/files.js





const MOST_LISTED_FILES = 3000;
const MOST_COMPARED_FILES = 300;
const EMPTY_BLOB = 'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391';
const STATUSES = {
    added: 'added',
    copied: 'added',
    removed: 'removed',
    renamed: 'renamed',
};
const fileSchema = schemas/* object */.Ikc({
    filename: schemas/* string */.YjP().min(1),
    previous_filename: schemas/* string */.YjP().nullish(),
    status: schemas/* string */.YjP(),
    additions: schemas/* int */.Whr().nonnegative(),
    deletions: schemas/* int */.Whr().nonnegative(),
    patch: schemas/* string */.YjP().nullish(),
    sha: schemas/* string */.YjP().nullish(),
})
    .transform(({ filename, previous_filename: previous, status, additions, deletions, patch, sha }) => {
    const file = {
        path: filename,
        previousPath: (status === 'renamed' && previous) || undefined,
        status: STATUSES[status] ?? 'modified',
        additions,
        deletions,
        patch: patch ?? (sha === EMPTY_BLOB && deletions === 0 ? '' : undefined),
        blob: sha ?? undefined,
    };
    if ((0,change_file/* patchOf */.gn)(file).lines.length < (0,change_file/* sizeOf */.$d)(file))
        file.patchWithheld = true;
    return file;
});
function listing(number) {
    return [{ to: `list the files of pull request ${number}`, needs: '"pull-requests: read"' }, `/pulls/${number}/files`];
}
async function readFiles(client, number, expected) {
    const files = await client.list(...listing(number), schemas/* array */.YOg(fileSchema), expected, MOST_LISTED_FILES);
    // A page served twice must not stand in for one that is missing.
    return [...new Map(files.map((file) => [`${file.status} ${file.path}`, file])).values()];
}
/**
 * Starts on the first page of files before the pull request itself is read, which saves a small one a round trip.
 * The function returned gives the files only if all says that they are the whole list of the head that was then read:
 * the event saw that head earlier, the totals agree, and no file links to another commit.
 */
function readFilesEarly(client, number, announced) {
    const linkSchema = schemas/* object */.Ikc({ status: schemas/* string */.YjP(), contents_url: schemas/* string */.YjP().nullish() });
    const schema = schemas/* array */.YOg(schemas/* unknown */.L5J())
        .transform((page) => ({ files: page, links: page }))
        .pipe(schemas/* object */.Ikc({ files: schemas/* array */.YOg(fileSchema), links: schemas/* array */.YOg(linkSchema) }));
    const page = client.get(...listing(number), { per_page: PAGE_SIZE, page: 1 }, schema);
    // A fault surfaces below, once the head that an error status goes on is known.
    page.catch(() => undefined);
    return async ({ head, baseBranch, fileCount, lines }) => {
        const { files, links } = await page;
        const isOfHead = links.every(({ status, contents_url: url }) => status === 'removed' || !url || url.endsWith(head));
        const isWhole = files.length === fileCount && (0,lists/* sum */.cz)(files, change_file/* sizeOf */.$d) === lines;
        return isOfHead && isWhole && head === announced.head && baseBranch === announced.baseBranch ? files : undefined;
    };
}
/** Compares the change's diff at an earlier commit with today's. An outage is an error, not a stale approval. */
async function compareWith(client, commit, change) {
    if (change.files.length + change.unlisted.files >= MOST_COMPARED_FILES)
        return 'unknown';
    const purpose = { to: `compare the change with commit ${commit.slice(0, 7)}`, needs: '"contents: read"' };
    try {
        const parameters = { base: change.baseCommit, commit, per_page: 1 };
        const { files } = await client.get(purpose, '/compare/{base}...{commit}', parameters, schemas/* object */.Ikc({ files: schemas/* array */.YOg(fileSchema) }));
        return change.unlisted.files > 0 ? 'unknown' : (0,change_file/* compareDiffs */.ai)(files, change.files);
    }
    catch (error) {
        if ((0,faults/* isFault */.Zh)(error, 'missing', 'invalid'))
            return 'unknown';
        throw error;
    }
}

// EXTERNAL MODULE: ./.build/src/github/people.js
var people = __webpack_require__(3596);
// EXTERNAL MODULE: ./.build/src/github/pull.js
var github_pull = __webpack_require__(6352);
// EXTERNAL MODULE: ./.build/src/change/attributes.js
var change_attributes = __webpack_require__(2911);
// EXTERNAL MODULE: ./.build/src/github/blobs.js
var blobs = __webpack_require__(1987);
// EXTERNAL MODULE: ./.build/src/github/connections.js
var connections = __webpack_require__(4542);
;// CONCATENATED MODULE: ./.build/src/github/target-files.js









const MOST_FILES_PER_QUERY = 200;
async function store(client, { path, into }, found) {
    if (found)
        into.set(path, await (0,blobs/* textOf */.b6)(client, path, found));
}
/** Reads files and, in the same request, looks whether the pull request is still where it was. */
async function readBatch(client, number, pull, batch) {
    const aliased = batch.map((wanted, index) => ({ ...wanted, alias: `f${index}` }));
    const document = `query($owner: String!, $repo: String!, $number: Int!, $target: String!${aliased.map(({ alias }) => `, $${alias}: String!`).join('')}) {
    state: repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) { headRefOid baseRefName }
      ref(qualifiedName: $target) { target { oid } }
    }
    files: repository(owner: $owner, name: $repo) {
      name ${aliased.map(({ alias }) => `${alias}: object(expression: $${alias}) ${blobs/* BLOB */.we}`).join(' ')}
    }
  }`;
    const schema = schemas/* object */.Ikc({
        state: schemas/* object */.Ikc({
            pullRequest: schemas/* object */.Ikc({ headRefOid: schemas/* string */.YjP(), baseRefName: schemas/* string */.YjP() }),
            ref: schemas/* object */.Ikc({ target: schemas/* object */.Ikc({ oid: schemas/* string */.YjP() }) }).nullable(),
        }),
        files: schemas/* object */.Ikc(Object.fromEntries(aliased.map(({ alias }) => [alias, blobs/* objectSchema */.x0]))),
    });
    const expressions = Object.fromEntries(aliased.map(({ alias, commit, path }) => [alias, `${commit}:${path}`]));
    const variables = { number, target: `refs/heads/${pull.target}`, ...expressions };
    const { state, files } = await client.query((0,connections/* readingPull */.y2)(client, number), document, variables, schema);
    if (!state.ref)
        throw new error/* ReviewTierError */.J(`The target branch, ${pull.target}, is gone. Give the pull request another base.`);
    for (const wanted of aliased)
        await store(client, wanted, files[wanted.alias]);
    const { headRefOid, baseRefName } = state.pullRequest;
    return { hasMoved: headRefOid !== pull.head || baseRefName !== pull.baseBranch, targetCommit: state.ref.target.oid };
}
/**
 * Reads the policy, attributes and instructions. GitHub cannot list a pull request's files as of a commit,
 * so this must run after that listing: it gives undefined if the head or the base has moved meanwhile.
 */
async function readJudgingFiles(client, number, pull, files, { policyPaths, further }) {
    const isStacked = pull.target !== pull.baseBranch;
    const found = {
        targetFiles: new Map(),
        proposedFiles: new Map(),
        targetCommit: isStacked ? `refs/heads/${pull.target}` : pull.baseTip,
    };
    const asked = new Set();
    for (const [path, object] of isStacked ? [] : pull.policies) {
        asked.add(path);
        await store(client, { path, into: found.targetFiles }, object);
    }
    const fromTarget = async (paths) => (0,lists/* unique */.Am)([...paths, ...(await further(found.targetFiles))])
        .filter((path) => !asked.has(path) && asked.add(path))
        .map((path) => ({ commit: found.targetCommit, path, into: found.targetFiles }));
    let attributes = (0,change_attributes/* attributePaths */.fT)(files);
    if (attributes.length > 3 * MOST_FILES_PER_QUERY)
        attributes = await (0,blobs/* existingPaths */.UV)(client, isStacked ? pull.target : pull.baseTip, attributes);
    const touched = policyPaths.filter((path) => (0,change_file/* touches */.yI)(files, path));
    let wanted = [
        ...(await fromTarget([...policyPaths, ...attributes])),
        ...touched.map((path) => ({ commit: pull.head, path, into: found.proposedFiles })),
    ];
    do {
        const batches = Array.from({ length: Math.max(1, Math.ceil(wanted.length / MOST_FILES_PER_QUERY)) }, (_, index) => wanted.slice(index * MOST_FILES_PER_QUERY, (index + 1) * MOST_FILES_PER_QUERY));
        for (const look of await (0,p_map/* default */.Ay)(batches, (batch) => readBatch(client, number, pull, batch), {
            concurrency: source/* MOST_AT_ONCE */.S,
        })) {
            if (look.hasMoved)
                return undefined;
            if (isStacked)
                found.targetCommit = look.targetCommit;
        }
        wanted = await fromTarget([]);
    } while (wanted.length > 0);
    return found;
}

;// CONCATENATED MODULE: ./.build/src/github/source.js









const MOST_READINGS = 3;
/** A pull request on GitHub. It remembers its last reading, which is what gets published on. */
class PullRequest {
    client;
    number;
    teamClient;
    announced;
    last;
    constructor(client, number, teamClient = client, announced) {
        this.client = client;
        this.number = number;
        this.teamClient = teamClient;
        this.announced = announced;
    }
    async read(request) {
        const { client, number } = this;
        for (let reading = 0; reading < MOST_READINGS; reading++) {
            const early = this.announced && !this.last ? readFilesEarly(client, number, this.announced) : undefined;
            const pull = await this.look(request.policyPaths);
            const files = (await early?.(pull)) ?? (await readFiles(client, number, pull.fileCount));
            const judging = await readJudgingFiles(client, number, pull, files, request);
            if (!judging)
                continue;
            const { targetFiles, proposedFiles, targetCommit } = judging;
            const evidence = {
                reviews: pull.reviews,
                retargetedAt: pull.retargetedAt,
                admins: {},
                teams: {},
                comparisons: {},
            };
            return { change: { ...this.describe(pull, files), targetCommit }, evidence, targetFiles, proposedFiles };
        }
        throw keptChanging(number);
    }
    /** Reads the pull request without its files, which is enough to publish on. */
    async look(policyPaths = []) {
        const pull = await (0,github_pull/* readPull */.Es)(this.client, this.number, policyPaths);
        this.last = { pull, policyPaths, at: this.client.serverTime };
        return pull;
    }
    isAdmin(login) {
        return (0,people/* isAdmin */.qc)(this.client, login);
    }
    readTeam(team) {
        return (0,people/* readTeam */.EH)(this.teamClient, team);
    }
    compare(commit, change) {
        return compareWith(this.client, commit, change);
    }
    /** Whether anything that bears on the verdict differs from the last reading, its own records of these reports aside. */
    async hasChanged(reportIds) {
        if (!this.last)
            return true;
        const state = ({ head, target, baseBranch, title, description, labels, reviews, retargetedAt, policies, }) => {
            const others = reviews.filter(({ isOwn, body }) => !isOwn || !reportIds.includes((0,record/* decodeRecord */.eT)(body)?.id ?? ''));
            return (0,change_text/* digest */.br)([head, target, baseBranch, title, description, labels, others, retargetedAt, policies]);
        };
        return state(await (0,github_pull/* readPull */.Es)(this.client, this.number, this.last.policyPaths)) !== state(this.last.pull);
    }
    describe(pull, files) {
        const { title, description, author, labels, branch, commits, head, baseTip } = pull;
        const unlistedFiles = Math.max(0, pull.fileCount - files.length);
        return {
            files,
            commits,
            unlisted: {
                files: unlistedFiles,
                lines: unlistedFiles > 0 ? Math.max(0, pull.lines - (0,lists/* sum */.cz)(files, change_file/* sizeOf */.$d)) : 0,
                commits: Math.max(0, pull.commitCount - commits.length),
            },
            title,
            description,
            author,
            labels,
            branch,
            base: pull.target,
            attributes: {},
            repository: this.client.connection.repository,
            number: this.number,
            baseCommit: baseTip,
            headCommit: head,
            diffCommand: `git diff ${baseTip}...${head} (git fetch origin either commit first, if the clone lacks it)`,
        };
    }
}
function keptChanging(number) {
    return new error/* ReviewTierError */.J(`Pull request ${number} kept changing while it was read. Run this again once it is quiet.`);
}

;// CONCATENATED MODULE: ./.build/src/github/open.js




function connect(connection) {
    const { token, repository, apiUrl } = connection;
    if (!token || !/^[\x21-\x7e]+$/.test(token))
        throw new error/* ReviewTierError */.J('The GitHub token is missing, or holds spaces. Give a valid one.');
    if (!/^[\w.-]+\/[\w.-]+$/.test(repository))
        throw new error/* ReviewTierError */.J(`"${repository}" is not a repository. Write it as owner/name.`);
    if (apiUrl !== undefined && !/^https?:\/\/./.test(apiUrl)) {
        throw new error/* ReviewTierError */.J(`"${apiUrl}" is not the address of GitHub's API. Write it as https://HOST/api/v3.`);
    }
    return new Client(connection);
}
function parsePullNumber(text) {
    return /^#?[1-9]\d{0,8}$/.test(text) ? Number(text.replace('#', '')) : undefined;
}
function openPullRequest({ number, teamToken, ...connection }, announced) {
    const client = connect(connection);
    return new PullRequest(client, number, teamToken ? client.withToken(teamToken) : client, announced);
}
/** Reads a pull request from GitHub. It never writes. */
function githubSource(options) {
    return openPullRequest(options);
}
/** The open pull requests from a branch. Events give no numbers for forks, and commits of forks are not searchable. */
async function findPullRequests(client, headRepository, branch) {
    const head = `${headRepository.replace(/\/.*/, '')}:${branch}`;
    const purpose = { to: `find the pull request from ${head}`, needs: '"pull-requests: read"' };
    const schema = z.array(z.object({ number: z.int(), head: z.object({ repo: z.object({ full_name: z.string() }).nullable() }) }));
    const pulls = await client.get(purpose, '/pulls', { head, state: 'open', per_page: 100 }, schema);
    return pulls
        .filter((pull) => pull.head.repo?.full_name.toLowerCase() === headRepository.toLowerCase())
        .map(({ number }) => number);
}

;// CONCATENATED MODULE: ./.build/src/cli/pull-request.js





const PULL_URL = /^https?:\/\/([^/]+)\/([^/]+\/[^/]+)\/pull\/(\d+)([/?#]|$)/;
async function findToken(apiUrl) {
    const given = process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
    if (given)
        return given.trim();
    const host = (/^https?:\/\/([^/]+)/.exec(apiUrl ?? '')?.[1] ?? 'github.com').replace(/^api\./, '');
    const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('gh', ['auth', 'token', '--hostname', host]).catch(() => ({
        stdout: '',
    }));
    if (stdout.trim())
        return stdout.trim();
    throw new error/* ReviewTierError */.J('Reading a pull request takes a token. Set GITHUB_TOKEN or GH_TOKEN, or run gh auth login.');
}
async function findRepository() {
    if (process.env.GITHUB_REPOSITORY)
        return { repository: process.env.GITHUB_REPOSITORY };
    const remote = await (0,run/* tryGit */.Ii)(['config', '--get', 'remote.origin.url'], { cwd: process.cwd() });
    const repository = /[:/]([^:/]+\/[^/]+?)(?:\.git)?\/?$/.exec(remote ?? '')?.[1];
    // A name without a dot is an alias in the user's SSH settings, which says nothing of the host.
    const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([\w-]+\.[\w.-]+)[:/]/.exec(remote ?? '')?.[1];
    if (repository)
        return { host, repository };
    throw new error/* ReviewTierError */.J("There is no origin remote to tell the repository by. Give the pull request's URL, or set GITHUB_REPOSITORY.");
}
async function pullRequestFor(given) {
    const [, urlHost, urlRepository, digits = given] = PULL_URL.exec(given) ?? [];
    const number = parsePullNumber(digits);
    if (number === undefined)
        throw new error/* ReviewTierError */.J(`"${given}" is not a pull request. Give its number or its URL.`);
    const { host, repository } = urlRepository ? { host: urlHost, repository: urlRepository } : await findRepository();
    const apiUrl = process.env.GITHUB_API_URL || undefined;
    // A pasted link must not be able to send the token to a host of its choice.
    if (apiUrl === undefined && host !== undefined && !/^(www\.|ssh\.)?github\.com(-[\w-]+)?$/i.test(host)) {
        throw new error/* ReviewTierError */.J(`${host} is not github.com. For GitHub Enterprise Server, set GITHUB_API_URL to https://${host}/api/v3.`);
    }
    const graphqlUrl = apiUrl && process.env.GITHUB_GRAPHQL_URL;
    return openPullRequest({ token: await findToken(apiUrl), repository, number, apiUrl, graphqlUrl });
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
