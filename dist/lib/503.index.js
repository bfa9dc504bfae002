export const id = 503;
export const ids = [503];
export const modules = {

/***/ 4503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openSession: () => (/* binding */ openSession)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1218);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8928);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2432);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1692);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3563);
/* harmony import */ var _protect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5584);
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


/***/ })

};
