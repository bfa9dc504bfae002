export const id = 3567;
export const ids = [3567];
export const modules = {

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


/***/ })

};
