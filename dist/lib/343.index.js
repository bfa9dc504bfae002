export const id = 343;
export const ids = [343];
export const modules = {

/***/ 2343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectAsUser: () => (/* binding */ connectAsUser),
  openSession: () => (/* binding */ openSession)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/forge/address.js
var address = __webpack_require__(1803);
// EXTERNAL MODULE: ./.build/src/forge/github/client.js + 1 modules
var client = __webpack_require__(7577);
// EXTERNAL MODULE: ./.build/src/forge/github/forge.js + 23 modules
var forge = __webpack_require__(7130);
// EXTERNAL MODULE: ./.build/src/forge/github/open.js
var github_open = __webpack_require__(1075);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(1704);
// EXTERNAL MODULE: ./.build/src/forge/github/pagination.js
var pagination = __webpack_require__(787);
;// CONCATENATED MODULE: ./.build/src/forge/github/open-pull-requests.js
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
    const schema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequests: (0,pagination/* pageSchema */.vD)(list) }) });
    return (0,pagination/* readAllPages */.s$)(async (after) => {
        const { repository } = await client.query(purpose, { document, variables: { ...filter, after }, schema });
        return repository.pullRequests;
    });
}
const statusSchema = schemas/* object */.Ikc({ contexts: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP() })) });
const WITH_STATUSES = {
    selection: 'number commits(last: 1) { nodes { commit { status { contexts { context state } } } } }',
    node: schemas/* object */.Ikc({
        number: schemas/* int */.Whr(),
        commits: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ status: statusSchema.nullable() }) })) }),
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
    node: schemas/* object */.Ikc({
        number: schemas/* int */.Whr(),
        headRefOid: schemas/* string */.YjP(),
        headRepositoryOwner: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable(),
    }),
};
/** Finds the open pull requests from a branch. For a fork, events have no number and commits cannot be searched. */
async function findPullRequests(client, { branch, commit, owner }) {
    const purpose = { to: `find the pull request from ${branch}`, needs: '"pull-requests: read"' };
    const candidates = await readOpen(client, purpose, WITH_HEADS, { branch });
    const atCommit = candidates.filter(({ headRefOid }) => headRefOid === commit);
    const ofOwner = candidates.filter(({ headRepositoryOwner }) => (0,logins/* sameLogin */.U)(headRepositoryOwner?.login, owner));
    const found = atCommit.length > 0 ? atCommit : ofOwner;
    if (found.length > 0)
        return found.map(({ number }) => number);
    throw new error/* ReviewTierError */.J4(`No open pull request comes from ${branch}. If it is closed, nothing is needed. Otherwise set the pull-request input.`, { code: 'not-found' });
}
/** Finds the open pull requests whose head is a commit. An event about a fork's commit does not even name its branch. */
async function findPullRequestsAt(client, commit) {
    const purpose = { to: `find the pull request at ${commit}`, needs: '"pull-requests: read"' };
    const candidates = await readOpen(client, purpose, WITH_HEADS, {});
    return candidates.filter(({ headRefOid }) => headRefOid === commit).map(({ number }) => number);
}

// EXTERNAL MODULE: ./.build/src/forge/github/shared-file.js
var shared_file = __webpack_require__(1981);
;// CONCATENATED MODULE: ./.build/src/forge/github/session.js
// Connects to GitHub with the user's own token, for the command line.









async function findToken(apiUrl = client/* DEFAULT_API_URL */.rK) {
    const given = process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
    if (given)
        return given.trim();
    const host = (0,address/* parseAddress */.o)(apiUrl)?.site.replace(/^https?:\/\/(api\.)?/, '') ?? apiUrl;
    const { stdout } = await (0,external_node_util_.promisify)(external_node_child_process_.execFile)('gh', ['auth', 'token', '--hostname', host]).catch(() => ({
        stdout: '',
    }));
    if (stdout.trim())
        return stdout.trim();
    throw new error/* ReviewTierError */.J4('Reading from GitHub takes a token. Set GITHUB_TOKEN or GH_TOKEN, or run gh auth login.');
}
/** The API's address comes only from the user's settings, so that a link or a remote cannot redirect the token. */
async function connectAsUser({ repository }) {
    const apiUrl = process.env.GITHUB_API_URL || undefined;
    const graphqlUrl = apiUrl && process.env.GITHUB_GRAPHQL_URL;
    const connection = { token: await findToken(apiUrl), repository, apiUrl, graphqlUrl };
    (0,github_open/* checkConnection */.j)(connection);
    return connection;
}
async function openSession(place) {
    const connection = await connectAsUser(place);
    return {
        openChange: (number) => new forge/* GitHubForge */.R({ ...connection, number }),
        readSharedFile: (file) => (0,shared_file/* readSharedFile */.Q)(new client/* Client */.Kj(connection), file),
        findOpenChanges: (head) => findPullRequests(new client/* Client */.Kj(connection), head),
        readProtection: async () => (await Promise.all(/* import() */[__webpack_require__.e(231), __webpack_require__.e(496)]).then(__webpack_require__.bind(__webpack_require__, 3496))).readProtection(new client/* Client */.Kj(connection), place.server),
    };
}


/***/ })

};
