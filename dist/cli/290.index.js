export const id = 290;
export const ids = [290,567];
export const modules = {

/***/ 5392:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSharedFileAsUser: () => (/* binding */ readSharedFileAsUser)
/* harmony export */ });
/* harmony import */ var _forge_github_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7610);
/* harmony import */ var _forge_github_shared_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1981);
/* harmony import */ var _forge_gitlab_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8928);
/* harmony import */ var _forge_gitlab_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2432);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1218);
/* harmony import */ var _merge_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9356);
/* harmony import */ var _pull_request_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(867);








const OFFLINE_REMEDY = 'To work offline, give --policy a copy of the policy that extends only local files.';
/** The file lies on the same host as this repository. On another host, a stranger could own the same name. */
async function readFromOwnHost(file) {
    const project = await (0,_merge_request_js__WEBPACK_IMPORTED_MODULE_6__/* .findProject */ .t1)();
    if (project)
        return (0,_forge_gitlab_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readSharedFile */ .Qc)(new _forge_gitlab_client_js__WEBPACK_IMPORTED_MODULE_2__/* .Client */ .Kj((0,_merge_request_js__WEBPACK_IMPORTED_MODULE_6__/* .connectToGitLab */ .tV)(project)), file);
    const origin = await (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_7__/* .findGitHubRepository */ .L)().catch(() => undefined);
    return (0,_forge_github_shared_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readSharedFile */ .Q)(new _forge_github_client_js__WEBPACK_IMPORTED_MODULE_0__/* .Client */ .Kj(await (0,_pull_request_js__WEBPACK_IMPORTED_MODULE_7__.connectAsUser)(file.repository, origin?.host)), file);
}
async function readSharedFileAsUser(file) {
    try {
        return await readFromOwnHost(file);
    }
    catch (error) {
        if (!(0,_util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .hasCode */ .up)(error, 'invalid-input', 'unavailable'))
            throw error;
        const message = `The policy extends ${(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(file)}. ${error.message} ${OFFLINE_REMEDY}`;
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(message, { code: error.code });
    }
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
