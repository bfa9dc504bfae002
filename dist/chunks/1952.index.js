export const id = 1952;
export const ids = [1952];
export const modules = {

/***/ 51806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hy: () => (/* binding */ ageOf),
/* harmony export */   vd: () => (/* binding */ Folder),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26921);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42883);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51069);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60215);
// Defines the store's format: one folder for each change, and one file for each report, overrule and diff.
// Each file is written atomically under a unique name and never modified, so runs need no lock and a killed run leaves
// no partial file. The name ends with a digest of the content, which is used to detect damage.











const FORMAT = 'review-tier/store';
const VERSION = 1;
const DIGEST_LENGTH = 16;
/** Some folders hold a backup of each report and overrule, with this suffix. Backups are read but never written. */
const BACKUP_SUFFIX = '.spare';
const REPORT_NAME = /^report\.(\d{1,15})\.([\w-]+)\.\w+\.json$/;
const OVERRULE_NAME = /^overruling\.(\d{1,15})\.\w+\.json$/;
const reportEntrySchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    report: _report_report_js__WEBPACK_IMPORTED_MODULE_8__/* .reportSchema */ .Qh,
    /** The target branch and the commit that the diff was taken from. */
    base: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    baseCommit: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    /** The fingerprint of the diff, and the name of the file that holds it. */
    diff: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    diffFile: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().regex(/^diff\.\w+\.json$/),
    /** Identifies the branch's most recent creation or reset when the report was stored. */
    branchStart: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
});
const overruleEntrySchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ findingId: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), by: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP() });
const diffSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ files: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(_diff_change_js__WEBPACK_IMPORTED_MODULE_4__/* .fileSchema */ .Mz) });
function suffixFor(content) {
    return `.${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .br)(content).slice(0, DIGEST_LENGTH)}.json`;
}
function readJson(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8'));
    }
    catch {
        return undefined;
    }
}
function namesIn(directory) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(directory).sort();
    }
    catch (error) {
        if ((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .pi)(error) && error.code === 'ENOENT')
            return [];
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(`Could not read the stored reviews (${(0,_util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Fix or remove ${directory}.`);
    }
}
/** Returns the milliseconds since the file was modified, or 0 if another run has just removed it. */
function ageOf(path) {
    return Date.now() - ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
}
class Folder {
    path;
    constructor(path) {
        this.path = path;
    }
    reports() {
        return this.list(REPORT_NAME).map(([name, time, lens = '']) => {
            return { folder: this, name, time: Number(time), lens, entry: this.read(name, reportEntrySchema) };
        });
    }
    overrulings() {
        return this.list(OVERRULE_NAME).map(([name, time]) => {
            return { folder: this, name, time: Number(time), entry: this.read(name, overruleEntrySchema) };
        });
    }
    /** Returns undefined if the file is damaged. The gate then asks git for the diff, or treats the report as stale. */
    diff(name) {
        return this.read(name, diffSchema)?.files;
    }
    /** Returns the path of the git bundle that holds the reviewed uncommitted work, if there is one. */
    findSnapshot(commit) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, snapshotName(commit));
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file) ? file : undefined;
    }
    async addSnapshot(commit, write) {
        await this.writeAtomically(snapshotName(commit), write);
    }
    async addReport(entry, files, time) {
        const diffFile = await this.write('diff', { files });
        await this.write(`report.${time ?? this.nextTime()}.${entry.report.lens}`, { ...entry, diffFile });
    }
    async addOverrule(entry, time) {
        await this.write(`overruling.${time ?? this.nextTime()}`, entry);
    }
    /** Removes the diffs and bundles that no report needs, and the temporary files of killed runs. */
    removeUnusedFiles(olderThanMs) {
        const entries = this.reports().flatMap(({ entry }) => entry ?? []);
        const used = new Set(entries.flatMap(({ diffFile, report }) => [diffFile, snapshotName(report.commit)]));
        for (const name of namesIn(this.path).filter((one) => /^(diff|snapshot|unfinished)\./.test(one) && !used.has(one))) {
            if (ageOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, name)) > olderThanMs)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, name), { force: true });
        }
    }
    list(pattern) {
        const names = namesIn(this.path).map((name) => name.endsWith(BACKUP_SUFFIX) ? name.slice(0, -BACKUP_SUFFIX.length) : name);
        return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(names)
            .map((name) => pattern.exec(name))
            .filter((match) => match !== null);
    }
    /** Returns a time after that of every file, even if the clock was set back, since verdicts depend on the order. */
    nextTime() {
        const times = [...this.list(REPORT_NAME), ...this.list(OVERRULE_NAME)].map(([, time]) => Number(time));
        return Math.max(Date.now(), ...times.map((time) => time + 1));
    }
    read(name, schema) {
        for (const copy of [name, name + BACKUP_SUFFIX]) {
            const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, copy);
            const content = readJson(file);
            if (!(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .pi)(content))
                continue;
            if (name.endsWith(suffixFor(content)) && content.version === VERSION)
                return schema.safeParse(content).data;
            if (Number(content.version) > VERSION) {
                throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(`${file} was stored by a later release. Update review-tier.`);
            }
        }
        return undefined;
    }
    async write(prefix, fields) {
        const content = { format: FORMAT, version: VERSION, ...fields };
        const name = prefix + suffixFor(content);
        const text = `${JSON.stringify(content)}\n`;
        await this.writeAtomically(name, (file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(file, text, { flush: true }));
        return name;
    }
    async writeAtomically(name, write) {
        const unfinished = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, `unfinished.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(this.path, { recursive: true });
            await write(unfinished);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(unfinished, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, name));
        }
        catch (error) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(`Could not store a review (${(0,_util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}). Check that you can write to ${this.path}.`);
        }
    }
}
function snapshotName(commit) {
    return `snapshot.${commit}.bundle`;
}


/***/ }),

/***/ 46212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ localFolders),
/* harmony export */   gZ: () => (/* binding */ ownFolders),
/* harmony export */   he: () => (/* binding */ storeDirectory),
/* harmony export */   kg: () => (/* binding */ branchFolders),
/* harmony export */   n2: () => (/* binding */ folderToWrite),
/* harmony export */   sO: () => (/* binding */ DAY_MS),
/* harmony export */   xg: () => (/* binding */ findLocation),
/* harmony export */   xp: () => (/* binding */ expiredFolders),
/* harmony export */   zl: () => (/* binding */ allFolders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);
/* harmony import */ var _git_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81534);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20690);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37449);
/* harmony import */ var _git_target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94355);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84369);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51806);
// Decides which of the store's folders belong to a change, and when a folder has expired.








const BRANCH = 'named-';
/** The prefix of folders that `branch.<name>.reviewTierId` in git's configuration points to. They are only read. */
const BRANCH_BY_ID = 'branch-';
const PULL_REQUEST = 'pull-';
/** The prefix of folders for commits, ranges and files that do not belong to a branch. */
const OTHER = 'other-';
const DAY_MS = 24 * 60 * 60 * 1000;
/** Folders expire by age, since git cannot tell when a change is finished and a deleted branch may be fetched again. */
const MAX_UNUSED_MS = 90 * DAY_MS;
function storeDirectory({ commonDirectory }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(commonDirectory, 'review-tier');
}
function folderNamed(repository, name) {
    return new _folder_js__WEBPACK_IMPORTED_MODULE_6__/* .Folder */ .vd((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(storeDirectory(repository), name));
}
function nameFor(kind, identity) {
    return kind + (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .br)(identity).slice(0, 16);
}
/** A fork's branch may share its name with a local one, so the local one must also contain the first or last commit. */
async function pullRequestLocation(repository, change) {
    const { branch, commits, headCommit = '', number } = change;
    const isOnBranch = (commit) => (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repository, commit, `refs/heads/${branch ?? ''}`);
    const isPushedFromHere = branch !== undefined && ((await isOnBranch(headCommit)) || (await isOnBranch(commits[0]?.id ?? headCommit)));
    const ownName = nameFor(PULL_REQUEST, [change.repository?.toLowerCase(), number]);
    return { ownName, branch: isPushedFromHere ? branch : undefined };
}
/** `target` is undefined for a pull request. */
async function findLocation(repository, target, change) {
    if (!target)
        return pullRequestLocation(repository, change);
    const { paths, endName = 'HEAD' } = await (0,_git_target_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveTarget */ .u)(repository, target);
    if (paths)
        return { ownName: nameFor(OTHER, paths.toSorted()) };
    const branch = await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .branchOf */ .W0)(repository, endName);
    if (branch !== undefined)
        return { branch };
    // Without a branch, the first commit's author and date identify the change, since they survive an amend or a rebase.
    const first = change.commits[0]?.id;
    const authorship = first && (await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(['show', '--no-patch', '--format=%ae %at', first], repository));
    return { ownName: nameFor(OTHER, authorship ?? change.baseCommit ?? '') };
}
async function branchFolders(repository, branch) {
    if (branch === undefined)
        return [];
    const [{ formerNames }, ids = ''] = await Promise.all([
        (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .readBranchHistory */ .tp)(repository, branch),
        (0,_git_run_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(['config', '--local', '--get-all', `branch.${branch}.reviewTierId`], repository),
    ]);
    const untilByName = new Map([
        ...formerNames.toReversed().map(({ name, until }) => [nameFor(BRANCH, name), until]),
        [nameFor(BRANCH, branch), Infinity],
        ...(ids.match(/^[0-9a-f]+$/gm) ?? []).map((id) => [BRANCH_BY_ID + id, Infinity]),
    ]);
    return [...untilByName].map(([name, until]) => ({ folder: folderNamed(repository, name), until }));
}
function ownFolders(repository, { ownName }) {
    return ownName === undefined ? [] : [folderNamed(repository, ownName)];
}
function folderToWrite(repository, { ownName, branch = '' }) {
    return folderNamed(repository, ownName ?? nameFor(BRANCH, branch));
}
function foldersOfKind(repository, ...kinds) {
    const names = (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .wX)(storeDirectory(repository)).filter((name) => kinds.some((kind) => name.startsWith(kind)));
    return names.map((name) => folderNamed(repository, name));
}
function allFolders(repository) {
    return foldersOfKind(repository, BRANCH, BRANCH_BY_ID, PULL_REQUEST, OTHER);
}
/** Returns every folder except those of pull requests. */
function localFolders(repository) {
    return { ofBranches: foldersOfKind(repository, BRANCH, BRANCH_BY_ID), others: foldersOfKind(repository, OTHER) };
}
/** Returns the folders that have been unused for too long and belong to no existing branch. */
async function expiredFolders(repository) {
    const unused = allFolders(repository).filter(({ path }) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .ageOf */ .hy)(path) > MAX_UNUSED_MS);
    if (unused.length === 0)
        return [];
    const ofBranches = await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .listBranches */ .jr)(repository), (branch) => branchFolders(repository, branch), {
        concurrency: 4,
    });
    const kept = new Set(ofBranches.flat().map(({ folder }) => folder.path));
    return unused.filter(({ path }) => !kept.has(path));
}


/***/ }),

/***/ 30379:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OVERRULE: () => (/* binding */ OVERRULE)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./.build/src/gate/findings/merge.js
var merge = __webpack_require__(18674);
// EXTERNAL MODULE: ./.build/src/git/branches.js
var branches = __webpack_require__(81534);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(37449);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/agents/store/locations.js
var locations = __webpack_require__(46212);
;// CONCATENATED MODULE: ./.build/src/agents/store/overrule.js
// Records that the user has overruled a stored finding, so that it no longer blocks.






const ON_A_PULL_REQUEST = 'On a pull request, write "/review-tier overrule <id> <reason>" in a review.';
/** Looks up a finding by its id. If its own report is lost, a verdict on it supplies the title. */
function findingIn(folder, id) {
    const reports = folder.reports().flatMap(({ entry }) => entry?.report ?? []);
    const reported = reports.flatMap(({ findings }) => findings).findLast((finding) => (0,merge/* idsOf */.UX)(finding).includes(id));
    const verdict = reports.flatMap(({ verdicts = [] }) => verdicts).find(({ finding }) => finding.toLowerCase() === id);
    return reported ?? (verdict && { title: verdict.reason ?? id });
}
/** Returns the finding and the folders to overrule it in. If the current branch has it, other branches are skipped. */
async function locate(repository, id) {
    const branch = await (0,branches/* branchOf */.W0)(repository, 'HEAD');
    const own = (await (0,locations/* branchFolders */.kg)(repository, branch)).map(({ folder }) => findingIn(folder, id)).find(Boolean);
    const { ofBranches, others } = (0,locations/* localFolders */.$R)(repository);
    const folders = (own ? others : [...ofBranches, ...others]).filter((folder) => findingIn(folder, id));
    if (own)
        return { finding: own, folders: [(0,locations/* folderToWrite */.n2)(repository, { branch }), ...folders] };
    return { finding: folders[0] && findingIn(folders[0], id), folders };
}
/** Returns the finding that was overruled. */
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
        await folder.addOverrule({ findingId, by, reason });
    return finding;
}

// EXTERNAL MODULE: ./.build/src/git/repository.js
var repository = __webpack_require__(20690);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(13057);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(13633);
;// CONCATENATED MODULE: ./.build/src/cli/overrule/command.js
// `review-tier overrule` dismisses an agent's finding on a local change, and stores the reason.






const OVERRULE = {
    declare(command) {
        command
            .summary('set a finding of a local change aside')
            .description(`Sets aside a finding that "review-tier run" has stored on a local change. ${ON_A_PULL_REQUEST}`)
            .usage('<id> <reason...>')
            .argument('[id]', 'as "review-tier check" shows it')
            .argument('[reason...]', 'why the finding does not hold')
            // `--pr` is declared only so that its error message can say what to do instead.
            .addOption(new esm/* Option */.c$('--pr <number>').hideHelp());
    },
    async run([id, ...words], flags) {
        if (flags.pr !== undefined)
            throw new error/* ReviewTierError */.J4(`overrule is for local changes. ${ON_A_PULL_REQUEST}`);
        const reason = words.join(' ').trim();
        if (id === undefined || reason === '') {
            throw new error/* ReviewTierError */.J4('Give a finding\'s id and a reason, as in: review-tier overrule ID "the caller checks it".');
        }
        const { title } = await overrule(await (0,repository/* openRepository */.h_)(process.cwd()), id, reason);
        (0,output/* print */.yy)(`Overruled: ${format/* PLAIN */.tZ.text(title)}\nOn a pull request it counts once you publish it, with --publish.`);
        return true;
    },
};


/***/ }),

/***/ 18674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M8: () => (/* binding */ unknownFinding),
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   ls: () => (/* binding */ identify),
/* harmony export */   wi: () => (/* binding */ occurrencesIn)
/* harmony export */ });
/* unused harmony export titleKeyOf */
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60215);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
// Decides which reported findings are duplicates, both within a revision and across revisions.




const ID_LENGTH = 12;
function normalize(text) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .IDENTIFYING_LENGTH */ .A9).normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
}
function idsOf({ cause, path, line, title }) {
    const byLocation = `place ${JSON.stringify([path, line, normalize(title)])}`;
    const keys = cause?.trim() ? [`cause ${normalize(cause)}`, byLocation] : [byLocation];
    return keys.map((key) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(key).slice(0, ID_LENGTH));
}
/** Returns a key for matching findings across revisions. It leaves out the line number, which a push can change. */
function titleKeyOf({ path, title }) {
    return JSON.stringify([path, normalize(title)]);
}
const occurrencesIn = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)(({ lens, reviewer, findings }) => findings.map((finding) => ({ reported: { ...finding, lens, reviewer }, ids: idsOf(finding) })));
/** Creates a placeholder for a confirmed finding whose report is lost. It is assumed to be severe enough to block. */
function unknownFinding(id, reason, { lens, reviewer }, policy) {
    const severity = policy.reports['block-on'] === 'critical' ? 'critical' : 'major';
    const title = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(`Confirmed, though its first report is missing${reason && `: ${reason}`}`, _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .IDENTIFYING_LENGTH */ .A9);
    return { reported: { severity, title, detail: reason || undefined, lens, reviewer }, ids: [id] };
}
/** Groups occurrences that share an id, directly or transitively, using union-find. Each group keeps their order. */
function groupByIds(occurrences) {
    const parents = new Map();
    const rootOf = (id) => {
        const trail = [];
        let root = id;
        for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) {
            trail.push(root);
            root = parent;
        }
        for (const step of trail)
            parents.set(step, root);
        return root;
    };
    for (const { ids } of occurrences) {
        const [one, other] = ids.map(rootOf);
        if (one !== undefined && other !== undefined && one !== other)
            parents.set(other, one);
    }
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(occurrences, ({ ids }) => rootOf(ids[0] ?? '')).values()];
}
/**
 * Groups one revision's occurrences that share a cause, or a location and title. An advisory occurrence can join a
 * counted finding, but never merges two of them, since that would change the score.
 */
function groupOccurrences(occurrences, policy) {
    const isCounted = ({ lens }) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentLens */ .g0)(policy, lens);
    const countedGroups = groupByIds(occurrences.filter(({ reported }) => isCounted(reported)));
    const groupsById = new Map();
    for (const group of countedGroups) {
        for (const id of group.flatMap(({ ids }) => ids))
            groupsById.set(id, group);
    }
    const otherAdvice = [];
    for (const advice of occurrences.filter(({ reported }) => !isCounted(reported))) {
        const group = advice.ids.map((id) => groupsById.get(id)).find(Boolean) ?? otherAdvice;
        group.push(advice);
    }
    return [...countedGroups, ...groupByIds(otherAdvice)];
}
/**
 * Gives findings stable ids. `byRevision` lists each revision's occurrences, oldest first. A finding matches one from
 * an earlier revision by id, or failing that by file and title, and then keeps the earlier id.
 */
function identify(byRevision, policy) {
    const byOccurrence = new Map();
    const byId = new Map();
    const byTitle = new Map();
    for (const ofRevision of byRevision) {
        const groups = groupOccurrences(ofRevision, policy);
        const knownById = groups.map((group) => group.flatMap(({ ids }) => ids.map((id) => byId.get(id))).find(Boolean));
        const taken = new Set(knownById);
        for (const [index, group] of groups.entries()) {
            const withSameTitle = () => group.flatMap(({ reported }) => [...(byTitle.get(titleKeyOf(reported)) ?? [])]);
            const shown = knownById[index] ?? withSameTitle().find((id) => !taken.has(id)) ?? group[0]?.ids[0] ?? '';
            taken.add(shown);
            for (const occurrence of group)
                byOccurrence.set(occurrence, shown);
        }
        for (const occurrence of ofRevision) {
            const shown = byOccurrence.get(occurrence) ?? '';
            for (const id of occurrence.ids)
                if (!byId.has(id))
                    byId.set(id, shown);
            const key = titleKeyOf(occurrence.reported);
            byTitle.set(key, (byTitle.get(key) ?? new Set()).add(shown));
        }
    }
    return {
        idOfOccurrence: (occurrence) => byOccurrence.get(occurrence) ?? '',
        shownId: (id) => byId.get(id.toLowerCase()) ?? id.toLowerCase(),
    };
}


/***/ }),

/***/ 81534:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   jr: () => (/* binding */ listBranches),
/* harmony export */   tp: () => (/* binding */ readBranchHistory)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37449);

const HEADS = 'refs/heads/';
/** Resolves a name such as `HEAD` or `feature` to a local branch. It works for `HEAD` on a branch with no commits. */
async function branchOf(repository, name) {
    const command = name === 'HEAD' ? ['symbolic-ref'] : ['rev-parse', '--verify', '--symbolic-full-name'];
    const ref = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)([...command, '--quiet', name], repository);
    return ref?.startsWith(HEADS) ? ref.slice(HEADS.length) : undefined;
}
async function listBranches(repository) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(['for-each-ref', '--format=%(refname:lstrip=2)', HEADS], repository)).split('\n');
}
async function readBranchHistory(repository, branch) {
    const reflog = ['log', '--walk-reflogs', '--date=unix', '--format=%H %gd %gs', HEADS + branch, '--'];
    const entries = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(reflog, repository)) ?? '';
    const [, commit, time, kind] = /^(\w+) \S+@\{(\d+)\} branch: (Created|Reset) /m.exec(entries) ?? [];
    const renames = entries.matchAll(/^\w+ \S+@\{(\d+)\} Branch: renamed refs\/heads\/(\S+) to /gim);
    return {
        start: commit === undefined ? undefined : { commit, mark: [kind, time, commit].join(' ') },
        // The reflog has whole seconds only, so round up.
        formerNames: [...renames].map(([, second, name = '']) => ({ name, until: (Number(second) + 1) * 1000 })),
    };
}


/***/ }),

/***/ 94355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ defaultBranchTip),
/* harmony export */   u: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37449);





/** `A..B` or `A...B`, but not a path such as `../file`. */
const RANGE = /^(.*?)(\.{2,3})(?![/\\])(.*)$/;
const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];
const USUAL_BASES = [
    ...['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`),
    ...USUAL_NAMES.map((name) => `refs/heads/${name}`),
];
const UPSTREAM_BASES = ['HEAD', ...USUAL_NAMES].map((name) => `refs/remotes/upstream/${name}`);
async function mergeBase(repository, base, head) {
    const commit = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(['merge-base', base, head], repository);
    if (commit !== undefined)
        return commit;
    const remedy = repository.isShallow ? 'This clone is shallow: run git fetch --unshallow.' : 'Name another base.';
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`The change and its base share no history. ${remedy}`);
}
/** Resolves a base to its full ref name, so that a rule on the base branch also matches an alias like `origin/HEAD`. */
async function namedBase(repository, name) {
    const tip = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveCommit */ .WL)(repository, name);
    const ref = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(['rev-parse', '--symbolic-full-name', name], repository)) ?? '';
    return { name: /^refs\/(heads|remotes)\//.test(ref) ? ref : name, tip };
}
async function firstRef(repository, refs) {
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(['for-each-ref', '--format=%(refname) %(objectname) %(symref)', ...refs], repository);
    const rows = listed.split('\n').map((line) => line.split(' '));
    for (const ref of refs) {
        const [, tip, pointsTo] = rows.find(([name]) => name === ref) ?? [];
        if (tip)
            return { name: pointsTo || ref, tip };
    }
    return undefined;
}
/**
 * Whether the branch has commits from `upstream` that the fork lacks. They are not part of the change, so `upstream`
 * is then the base. A fork that has diverged from `upstream` is itself the base.
 */
async function isLagging(repository, fork, upstream) {
    const [inFork, inUpstream] = await Promise.all([fork, upstream].map(({ tip }) => (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(['merge-base', tip, 'HEAD'], repository)));
    if (inFork === undefined || inUpstream === undefined || inFork === inUpstream)
        return false;
    return (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(repository, inFork, inUpstream);
}
async function findBase(repository, named) {
    if (named !== undefined)
        return namedBase(repository, named);
    const [own, upstream] = await Promise.all([firstRef(repository, USUAL_BASES), firstRef(repository, UPSTREAM_BASES)]);
    if (!own || !upstream)
        return own ?? upstream;
    return (await isLagging(repository, own, upstream)) ? upstream : own;
}
async function defaultBranchTip(repository) {
    return (await findBase(repository, undefined))?.tip;
}
function branchName(ref) {
    return ref.replace(/^refs\/heads\/|^refs\/remotes\/[^/]+\/|^(origin|upstream)\//, '');
}
/** Returns the range from the merge base to the working tree, or from `HEAD` if only uncommitted work is wanted. */
async function workingRange(repository, target) {
    const [head, base] = await Promise.all([(0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .findCommit */ .fq)(repository, 'HEAD'), findBase(repository, target.base)]);
    if (head === undefined)
        return { from: await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyTree */ ["in"])(repository), revisions: [] };
    if (target.uncommitted)
        return { from: head, head, targetCommit: head, revisions: [] };
    if (!base) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4('There is no main or master branch to compare with. Name the base with --base, or use --uncommitted.');
    }
    const from = await mergeBase(repository, base.tip, head);
    return { from, head, targetCommit: base.tip, baseBranch: branchName(base.name), revisions: [`${base.tip}..${head}`] };
}
async function namedRange(repository, start, dots, end) {
    const [{ name, tip }, to] = await Promise.all([
        namedBase(repository, start || 'HEAD'),
        (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveCommit */ .WL)(repository, end || 'HEAD'),
    ]);
    const from = dots === '...' ? await mergeBase(repository, tip, to) : tip;
    return {
        from,
        to,
        endName: end || 'HEAD',
        targetCommit: tip,
        baseBranch: branchName(name),
        revisions: [`${tip}..${to}`],
    };
}
async function oneCommit(repository, to) {
    const parent = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .findCommit */ .fq)(repository, `${to}^`);
    if (parent)
        return { from: parent, to, targetCommit: parent, revisions: [`${parent}..${to}`] };
    if (repository.isShallow) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4("This clone is shallow and lacks that commit's parent. Run git fetch --deepen=1.");
    }
    return { from: await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyTree */ ["in"])(repository), to, revisions: [to] };
}
async function resolveTarget(repository, options) {
    const { targets = [], base, uncommitted } = options;
    const choices = [targets.length > 0, base !== undefined, uncommitted === true].filter(Boolean);
    if (choices.length > 1) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4('Give only one of a target, --base and --uncommitted. For a base and a commit, write BASE...COMMIT.');
    }
    const [first] = targets;
    if (first === undefined)
        return workingRange(repository, options);
    const locate = (target) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository.cwd, repository.prefix, target);
    const absent = targets.find((target) => target === '' || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(locate(target)));
    if (targets.length === 1) {
        const [, start = '', dots, end = ''] = RANGE.exec(first) ?? [];
        if (dots && absent !== undefined)
            return namedRange(repository, start, dots, end);
        const commit = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .findCommit */ .fq)(repository, first);
        if (commit && absent === undefined) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`"${first}" is both a file and a git ref. Write ./${first} for the one, or ${first}^0 for the other.`);
        }
        if (commit)
            return { ...(await oneCommit(repository, commit)), endName: first };
    }
    if (absent !== undefined) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`"${absent}" is not a commit, a range or a file here. See --help for commands and targets.`);
    }
    const paths = targets.map((target) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(repository.cwd, locate(target)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/') || '.');
    return { from: await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyTree */ ["in"])(repository), revisions: [], paths };
}


/***/ }),

/***/ 41442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ CODE_OWNERS),
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   L7: () => (/* binding */ REVIEW_RULES_PATH),
/* harmony export */   Ld: () => (/* binding */ teamOf),
/* harmony export */   S4: () => (/* binding */ CREDIT_KINDS),
/* harmony export */   _K: () => (/* binding */ BUILT_IN_LENSES),
/* harmony export */   aj: () => (/* binding */ DEFAULT_POLICY_PATHS),
/* harmony export */   iB: () => (/* binding */ TIERS),
/* harmony export */   lo: () => (/* binding */ DEFAULT_POLICY_PATH)
/* harmony export */ });
const TIERS = ['inline', '1-reviewer', '3-axis'];
const BUILT_IN_LENSES = [
    'spec',
    'code',
    'test',
    'security',
    'dynamic',
    'architecture',
    'consumer',
    'performance',
    'database',
    'dependency',
    'infrastructure',
    'frontend',
    'docs',
    'verify',
    'risk',
];
const DEFAULT_POLICY_PATH = '.github/review-tier.yml';
const DEFAULT_POLICY_PATHS = [DEFAULT_POLICY_PATH, '.github/review-tier.yaml'];
/** Instructions that every brief includes, if the target branch has them. */
const REVIEW_RULES_PATH = '.claude/review-rules.md';
/** The entry in a lens's `approvers` that means the owners of the changed files. */
const CODE_OWNERS = 'codeowners';
/** Returns `org/team` for an entry such as `@org/team` in a list of people, and undefined for any other entry. */
function teamOf(entry) {
    return entry.includes('/') ? entry.slice(1) : undefined;
}
/** Returns the login for an entry such as `@user` or `name[bot]`, and undefined for a team or a keyword. */
function loginOf(entry) {
    return ['writers', 'admins', CODE_OWNERS].includes(entry) || teamOf(entry) ? undefined : entry.replace(/^@/, '');
}
/** The kinds of credit, in the order in which they are tried. */
const CREDIT_KINDS = ['promotions', 'reverts', 'backports'];


/***/ })

};
