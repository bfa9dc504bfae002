export const id = 537;
export const ids = [537];
export const modules = {

/***/ 8537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OVERRULE: () => (/* binding */ OVERRULE)
});

// EXTERNAL MODULE: ./.build/src/findings/merge.js
var merge = __webpack_require__(3322);
// EXTERNAL MODULE: ./.build/src/git/branches.js
var branches = __webpack_require__(1534);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(7449);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(4369);
// EXTERNAL MODULE: ./.build/src/commands/store/locations.js
var locations = __webpack_require__(4044);
;// CONCATENATED MODULE: ./.build/src/commands/store/overrule.js
// Sets a stored finding aside.






const ON_A_PULL_REQUEST = 'On a pull request, write "/review-tier overrule <id> <reason>" in a review.';
function findingIn(folder, id) {
    const findings = folder.reports().flatMap(({ entry }) => entry?.report.findings ?? []);
    return findings.findLast((finding) => (0,merge/* idsOf */.UX)(finding).includes(id));
}
/** Every local target that has the finding. If the current branch has it, other branches are left alone. */
async function locate(repository, id) {
    const branch = await (0,branches/* branchOf */.W0)(repository, 'HEAD');
    const own = (await (0,locations/* branchFolders */.kg)(repository, branch)).map((folder) => findingIn(folder, id)).find(Boolean);
    const { ofBranches, others } = (0,locations/* localFolders */.$R)(repository);
    const folders = (own ? others : [...ofBranches, ...others]).filter((folder) => findingIn(folder, id));
    if (own)
        return { finding: own, folders: [await (0,locations/* folderToWrite */.n2)(repository, { branch }), ...folders] };
    return { finding: folders[0] && findingIn(folders[0], id), folders };
}
/** Gives the finding that was set aside. */
async function overrule(repository, id, reason) {
    const findingId = id.toLowerCase();
    const { finding, folders } = await locate(repository, findingId);
    if (!finding) {
        const problem = `No stored finding of a local change has the id "${(0,util_text/* clip */.$Q)(id, 60)}".`;
        throw new error/* ReviewTierError */.J4(`${problem} "review-tier check" shows the ids. ${ON_A_PULL_REQUEST}`, {
            code: 'not-found',
        });
    }
    const by = (await (0,run/* tryGit */.Ii)(['config', 'user.name'], repository)) || 'you';
    for (const folder of folders)
        await folder.addOverruling({ findingId, by, reason });
    return finding;
}

// EXTERNAL MODULE: ./.build/src/git/repository.js
var repository = __webpack_require__(690);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(3057);
// EXTERNAL MODULE: ./.build/src/cli/command.js
var command = __webpack_require__(7855);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
;// CONCATENATED MODULE: ./.build/src/cli/overrule.js






const OVERRULE = {
    usage: `Usage: review-tier overrule ID REASON

Sets aside a finding that "review-tier run" has stored on a local change. "review-tier check" shows the ids.
${ON_A_PULL_REQUEST}`,
    async run(args) {
        const { values, positionals } = (0,command/* readArguments */.lR)(args, { pr: { type: 'string' } });
        if (values.pr !== undefined)
            throw new error/* ReviewTierError */.J4(`overrule is for local changes. ${ON_A_PULL_REQUEST}`);
        const [id, ...words] = positionals;
        const reason = words.join(' ').trim();
        if (id === undefined || reason === '') {
            throw new error/* ReviewTierError */.J4('Give a finding\'s id and a reason, as in: review-tier overrule ID "the caller checks it".');
        }
        const { title } = await overrule(await (0,repository/* openRepository */.h_)(process.cwd()), id, reason);
        (0,output/* print */.yy)(`Overruled: ${format/* PLAIN */.tZ.text(title)}\nThis holds for the local change, and not for its pull request.`);
        return true;
    },
};


/***/ })

};
