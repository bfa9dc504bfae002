export const id = 567;
export const ids = [567];
export const modules = {

/***/ 5948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connectAsUser: () => (/* binding */ connectAsUser),
/* harmony export */   openSession: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1218);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1803);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7577);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(754);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1075);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1532);
/* harmony import */ var _shared_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1981);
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
        findOpenChanges: (head) => (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_6__/* .findPullRequests */ .JV)(new _client_js__WEBPACK_IMPORTED_MODULE_3__/* .Client */ .Kj(connection), head),
        readProtection: async () => (await Promise.all(/* import() */[__webpack_require__.e(231), __webpack_require__.e(496)]).then(__webpack_require__.bind(__webpack_require__, 3496))).readProtection(new _client_js__WEBPACK_IMPORTED_MODULE_3__/* .Client */ .Kj(connection), place.server),
    };
}


/***/ })

};
