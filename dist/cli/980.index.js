export const id = 980;
export const ids = [980];
export const modules = {

/***/ 5980:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pullRequestUrls: () => (/* binding */ pullRequestUrls)
/* harmony export */ });
/* harmony import */ var _forge_github_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7610);
/* harmony import */ var _forge_github_open_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1075);
/* harmony import */ var _forge_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1532);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7449);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1218);
/* harmony import */ var _merges_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5928);
// Works out which pull request a merge is of, in the way that gh does.






const PREFERRED_REMOTES = ['upstream', 'github', 'origin'];
/** `OWNER/NAME`, with or without a host before it, or the URL of a clone. */
const REPOSITORY = /^(?:(?:\w+:\/\/)?(?:[^@/]*@)?([\w.-]+)(?::\d+\/|[:/]))?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
function askGit({ cwd }, ...args) {
    if (cwd === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`It is not clear which folder the merge runs in. ${_merges_js__WEBPACK_IMPORTED_MODULE_5__/* .WRITE_IT_OUT */ .L}`);
    return (0,_git_run_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(args, { cwd });
}
function parsePlace(text) {
    const [, host, repository] = REPOSITORY.exec(text) ?? [];
    // A name without a dot is an alias in the user's SSH settings, which says nothing of the host.
    return repository === undefined ? undefined : { host: host?.includes('.') ? host : undefined, repository };
}
async function placeOfRemotes(merge) {
    // `gh repo set-default` marks a remote with "base", or with the name of a repository that has no remote.
    const marked = await askGit(merge, 'config', '--get-regexp', '^remote\\..*\\.gh-resolved$');
    const [, chosen, resolved = 'base'] = /^remote\.(.+)\.gh-resolved (.+)/.exec(marked ?? '') ?? [];
    if (resolved !== 'base')
        return parsePlace(resolved);
    for (const remote of chosen === undefined ? PREFERRED_REMOTES : [chosen]) {
        const url = await askGit(merge, 'config', '--get', `remote.${remote}.url`);
        const place = url?.includes(':') ? parsePlace(url) : undefined;
        if (place)
            return place;
    }
    return undefined;
}
async function findPlace(merge, { defaultRepository = '' }) {
    const place = merge.repository === undefined
        ? ((await placeOfRemotes(merge)) ?? parsePlace(defaultRepository))
        : parsePlace(merge.repository);
    if (!place)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`It is not clear which repository is meant. ${_merges_js__WEBPACK_IMPORTED_MODULE_5__/* .WRITE_IT_OUT */ .L}`);
    return { ...place, host: place.host ?? merge.host };
}
/** The name of the checked-out branch on the forge, or the number that `gh pr checkout` noted for it. */
async function currentSelector(merge) {
    const branch = await askGit(merge, 'branch', '--show-current');
    if (!branch)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`No branch is checked out. ${_merges_js__WEBPACK_IMPORTED_MODULE_5__/* .WRITE_IT_OUT */ .L}`);
    const tracked = await askGit(merge, 'config', '--get', `branch.${branch}.merge`);
    const number = /^refs\/pull\/(\d+)\/head$/.exec(tracked ?? '')?.[1];
    const pushedTo = await askGit(merge, 'rev-parse', '--symbolic-full-name', '@{push}');
    return number ?? /^refs\/remotes\/[^/]+\/(.+)/.exec(pushedTo ?? '')?.[1] ?? branch;
}
/** The selector is `BRANCH`, or `OWNER:BRANCH` for a fork's. */
async function numbersOfBranch(merge, selector, connection) {
    const [branch = '', owner = connection.repository.split('/')[0]] = selector.split(':').reverse();
    // A branch that is checked out may have been pushed to a fork, where only its commit tells it from others.
    const head = merge.selector === undefined ? await askGit(merge, 'rev-parse', 'HEAD') : undefined;
    try {
        return await (0,_forge_github_pull_request_js__WEBPACK_IMPORTED_MODULE_2__/* .findPullRequests */ .JV)(new _forge_github_client_js__WEBPACK_IMPORTED_MODULE_0__/* .Client */ .Kj(connection), { branch, owner, commit: head ?? '' });
    }
    catch (error) {
        if (!(0,_util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCode */ .up)(error, 'not-found'))
            throw error;
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`Found no open pull request from ${selector} in ${connection.repository}. ${_merges_js__WEBPACK_IMPORTED_MODULE_5__/* .WRITE_IT_OUT */ .L}`);
    }
}
/** A branch may have several pull requests, one for each target, and gh could take any of them. */
async function pullRequestUrls(merge, surroundings) {
    const selector = merge.selector ?? (await currentSelector(merge));
    if (/^https?:\/\//.test(selector))
        return [selector];
    const { host, repository } = await findPlace(merge, surroundings);
    const urlOf = (number) => `https://${host ?? 'github.com'}/${repository}/pull/${number}`;
    const number = (0,_forge_github_open_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePullNumber */ .Y_)(selector);
    if (number !== undefined)
        return [urlOf(number)];
    const connection = await surroundings.connect(repository, host);
    return (await numbersOfBranch(merge, selector, connection)).map(urlOf);
}


/***/ })

};
