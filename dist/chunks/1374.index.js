export const id = 1374;
export const ids = [1374];
export const modules = {

/***/ 19310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ readReportFiles)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52767);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60215);




const MAX_REPORTS = 100;
const ALL_REPORTS_MEBIBYTES = 32;
/** `locate` maps a file's name, as error messages show it, to its path. */
async function readReportFiles(names, locate = (name) => name) {
    const tooMany = new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`One run reads at most ${MAX_REPORTS} reports, of ${ALL_REPORTS_MEBIBYTES} MiB in all. Check that only reports are named.`);
    if (names.length > MAX_REPORTS)
        throw tooMany;
    const files = [];
    for (const name of names) {
        files.push({ name, content: await (0,_util_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readUserFile */ .E)(locate(name), 'report', _report_report_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_REPORT_MEBIBYTES */ .hY) });
        if ((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(files, ({ content }) => content.length) > ALL_REPORTS_MEBIBYTES * _util_files_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .g)
            throw tooMany;
    }
    return files;
}


/***/ }),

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

/***/ 62316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YB: () => (/* binding */ reviewedThisChange),
/* harmony export */   dd: () => (/* binding */ answeredBy),
/* harmony export */   ss: () => (/* binding */ reportsOnCurrentChange)
/* harmony export */ });
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _gate_findings_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18674);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20690);
/* harmony import */ var _git_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72018);




/** Whether the report reviewed exactly this diff or one of its commits. If so, it applies on any branch. */
function reviewedThisChange({ entry }, change) {
    if (!entry)
        return false;
    const isSameDiff = entry.diff !== undefined && entry.diff === (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .fingerprintOf */ .ax)(change);
    return isSameDiff || change.commits.some(({ id }) => id === entry.report.commit);
}
/** Whether the branch was recreated or reset to the base after the report. A reset to its own commit is ignored. */
async function predatesBranchReset(repository, start, { baseCommit }, { entry }) {
    if (!start || !entry || baseCommit === undefined || entry.branchStart === start.mark)
        return false;
    return (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repository, start.commit, baseCommit);
}
/** Whether the base contains the reviewed commit or, after a squash merge, the same content in every reviewed file. */
async function wasMerged(repository, { baseCommit }, { entry, folder }) {
    if (!entry || baseCommit === undefined || entry.baseCommit === baseCommit)
        return false;
    if (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repository, entry.report.commit, baseCommit))
        return true;
    const files = folder.diff(entry.diffFile) ?? [];
    const blobs = await (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .blobsIn */ .uo)(repository, baseCommit);
    return (files.length > 0 &&
        files.every(({ path, status, blob }) => blobs.get(path) === (status === 'removed' ? undefined : blob)));
}
/** Returns the reports that are left after dropping those on merged or abandoned work. `reports` are oldest first. */
async function reportsOnCurrentChange(repository, start, change, reports) {
    for (const last of reports.toReversed().filter((stored) => !reviewedThisChange(stored, change))) {
        const isObsolete = (await predatesBranchReset(repository, start, change, last)) || (await wasMerged(repository, change, last));
        // Older reports are dropped too. Otherwise their findings would reopen without the verdicts that answered them.
        if (isObsolete)
            return reports.filter((stored) => stored.time > last.time || reviewedThisChange(stored, change));
    }
    return reports;
}
/** Returns a test of whether a finding has been called fixed, refuted or overruled, under any of its ids. */
function answeredBy(reports, overrules) {
    const verdicts = reports.flatMap((report) => report.verdicts ?? []).filter(({ verdict }) => verdict !== 'confirmed');
    const ids = new Set([
        ...verdicts.map(({ finding }) => finding.toLowerCase()),
        ...overrules.map(({ findingId }) => findingId),
    ]);
    return (finding) => (0,_gate_findings_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .idsOf */ .UX)(finding).some((id) => ids.has(id));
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

/***/ 53661:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pr: () => (/* binding */ removeNote),
/* harmony export */   VC: () => (/* binding */ readNote),
/* harmony export */   gp: () => (/* binding */ addNote),
/* harmony export */   l9: () => (/* binding */ hasNote)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51806);
/* harmony import */ var _locations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46212);
// Records small facts, such as which checks passed or failed. A note is a file that is named after a digest.




const MAX_KEPT_MS = 30 * _locations_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY_MS */ .sO;
function directoryIn(repository) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .storeDirectory */ .he)(repository), 'notes');
}
function hasNote(repository, key) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directoryIn(repository), key));
}
function readNote(repository, key) {
    return hasNote(repository, key) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directoryIn(repository), key), 'utf8') : undefined;
}
function removeNote(repository, key) {
    if (hasNote(repository, key))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directoryIn(repository), key));
}
function addNote(repository, key, text = '') {
    const directory = directoryIn(repository);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(directory, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, key), text);
        const files = (0,_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(directory).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, name));
        for (const file of files.filter((one) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .ageOf */ .hy)(one) > MAX_KEPT_MS))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    }
    catch {
        // Without the note, the work is repeated. A store that cannot be written holds no new report either.
    }
}


/***/ }),

/***/ 54913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeArtifacts: () => (/* binding */ writeArtifacts),
  writeArtifactsOfFailure: () => (/* binding */ writeArtifactsOfFailure)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var finding = __webpack_require__(73943);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(95312);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/artifacts.js



const CODE_QUALITY_SEVERITIES = {
    critical: 'critical',
    major: 'major',
    minor: 'minor',
    nit: 'info',
    question: 'info',
};
/** GitLab's dotenv has no quoting, so no value may hold text from the change. With no result, only `error` is set. */
function renderDotenv(result) {
    if (!result)
        return 'REVIEW_TIER_VERDICT=error\n';
    const { plan, gate } = result;
    const variables = {
        REVIEW_TIER: plan.tier,
        REVIEW_TIER_VERDICT: gate.verdict,
        REVIEW_TIER_SECURITY: String(plan.security),
        REVIEW_TIER_LENSES: plan.lenses.join(),
        REVIEW_TIER_MISSING: gate.missing.join(),
        REVIEW_TIER_DISPATCH: gate.dispatch.join(),
    };
    return Object.entries(variables)
        .map(([name, value]) => `${name}=${value}\n`)
        .join('');
}
/** GitLab drops an entry that has no location, so a finding about the whole change is put on the repository's root. */
function asCodeQualityEntry({ id, title, severity, path = '.', line = 1, evidence }) {
    return {
        description: (0,plain/* oneLine */.TN)(title),
        check_name: `review-tier/${evidence[0]?.lens ?? 'review'}`,
        fingerprint: (0,util_text/* digest */.br)([id, path, line]),
        severity: CODE_QUALITY_SEVERITIES[severity],
        location: { path, lines: { begin: line } },
    };
}
/** Renders the active findings as a Code Quality report. */
function renderCodeQuality(result) {
    const findings = result?.gate.findings.filter(finding/* isActive */.$m) ?? [];
    return `${JSON.stringify(findings.map(asCodeQualityEntry), null, 2)}\n`;
}

// EXTERNAL MODULE: ./.build/src/util/write-file.js
var write_file = __webpack_require__(37798);
// EXTERNAL MODULE: ./.build/src/cli/flags.js
var flags = __webpack_require__(10765);
;// CONCATENATED MODULE: ./.build/src/cli/artifacts.js
// Writes the files that `--dotenv` and `--code-quality` ask for.




let hasWritten = false;
function writeArtifacts({ dotenv, codeQuality }, result) {
    hasWritten = true;
    if (dotenv !== undefined)
        (0,write_file/* writeUserFile */.f)(dotenv, renderDotenv(result));
    if (codeQuality !== undefined)
        (0,write_file/* writeUserFile */.f)(codeQuality, renderCodeQuality(result));
}
/** Writes the artifacts of a command that failed before it had a result, even if its other flags are invalid. */
function writeArtifactsOfFailure(args) {
    if (hasWritten)
        return;
    const lenient = new esm/* Command */.uB();
    (0,flags/* addResultFlags */.o9)(lenient);
    // The extra "-" is a placeholder, so that parsing succeeds even if the last flag has no value.
    lenient.parseOptions([...args, '-']);
    const { dotenv, codeQuality } = lenient.opts();
    const pathOf = (value) => (value?.startsWith('-') ? undefined : value);
    writeArtifacts({ dotenv: pathOf(dotenv), codeQuality: pathOf(codeQuality) }, undefined);
}


/***/ }),

/***/ 99211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ evaluateAndSave),
/* harmony export */   Q3: () => (/* binding */ tolerateGateError),
/* harmony export */   VZ: () => (/* binding */ evaluateOptionsFor),
/* harmony export */   a2: () => (/* binding */ briefCommand),
/* harmony export */   hx: () => (/* binding */ evaluateTarget),
/* harmony export */   lj: () => (/* binding */ readDesignDoc)
/* harmony export */ });
/* harmony import */ var _agents_run_report_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19310);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3920);
/* harmony import */ var _load_evaluate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81088);
/* harmony import */ var _load_saved_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22436);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95312);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81218);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52767);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84369);
/* harmony import */ var _util_write_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37798);
/* harmony import */ var _artifacts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54913);
/* harmony import */ var _local_policy_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14500);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(13633);












const MAX_DESIGN_DOC_MEBIBYTES = 1;
async function readDesignDoc({ designDoc }) {
    if (designDoc === undefined)
        return undefined;
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)(await (0,_util_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readUserFile */ .E)(designDoc, 'design doc', MAX_DESIGN_DOC_MEBIBYTES));
}
async function evaluateOptionsFor({ readStored }, flags) {
    const { policy, report = [], label: labels, intent, designDoc } = flags;
    // Check that the design doc exists, since it can affect the tier and briefs refer to it.
    await readDesignDoc(flags);
    return {
        policy: await (0,_local_policy_js__WEBPACK_IMPORTED_MODULE_10__/* .readPolicyFlag */ .fT)(policy),
        reports: await (0,_agents_run_report_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readReportFiles */ .A)(report),
        readStored,
        labels,
        intent,
        designDoc,
    };
}
/** Warns where the forge's verdict differs because it lacks the store's reports. With `asPublished`, the stricter one holds. */
async function compareWithForge({ result, input }, readForge, { asPublished }) {
    const { number } = input.change;
    const { verdict, failedCheck, findings } = result.gate;
    if (number === undefined || !input.local || verdict === 'error' || failedCheck !== undefined)
        return;
    const passesHere = verdict === 'pass';
    // The store also has diffs that the forge may lack, so only a second reading gives exactly the forge's verdict.
    const exact = asPublished && passesHere ? (await readForge()).result.gate : undefined;
    const onForge = exact ?? (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateGate */ .D)({ ...input, local: undefined }).gate;
    const command = `"review-tier check --pr ${number} --publish"`;
    if (findings.some(({ id, blocking }) => blocking && input.local?.unpublishedOverrules?.includes(id))) {
        result.warnings.push(`What you overruled on this machine is not yet published. ${command} does that.`);
    }
    if (passesHere === (onForge.verdict === 'pass'))
        return;
    const problem = `Reports that ${passesHere ? 'pass' : 'hold'} this change are stored only in this clone, and are not yet published.`;
    result.warnings.push(`${problem} The ${result.terms.changeNoun}'s own check does not count them until ${command} has recorded them.`);
    if (exact)
        result.gate = exact;
}
async function evaluateAndSave(source, options, flags) {
    const evaluation = await (0,_load_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluateChange */ .q)(source, options);
    const readForge = () => (0,_load_evaluate_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluateChange */ .q)(source, { ...options, readStored: undefined });
    if (!flags.publish)
        await compareWithForge(evaluation, readForge, flags);
    if (flags.save !== undefined)
        (0,_util_write_file_js__WEBPACK_IMPORTED_MODULE_8__/* .writeUserFile */ .f)(flags.save, (0,_load_saved_js__WEBPACK_IMPORTED_MODULE_3__/* .savedText */ .X)(evaluation));
    (0,_artifacts_js__WEBPACK_IMPORTED_MODULE_9__.writeArtifacts)(flags, evaluation.result);
    for (const warning of evaluation.result.warnings)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .printToStderr */ .jt)(`warning: ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(warning)}`);
    return evaluation;
}
/** Evaluates a change as `check` does, including stored reports. It prints only the warnings. */
async function evaluateTarget(target, flags, briefs) {
    return evaluateAndSave(target.source, { ...(await evaluateOptionsFor(target, flags)), briefs }, flags);
}
/** Prints a gate error as a warning, since a plan or a brief needs no verdict. Throws if the user passed reports. */
function tolerateGateError({ gate }, { report }) {
    if (gate.error === undefined)
        return;
    if (report)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(gate.error);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .printToStderr */ .jt)(`warning: ${gate.error}`);
}
function shellWord(word) {
    return /^[\w./:@=,+-]+$/.test(word) ? word : `'${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(word).replaceAll("'", "'\\''")}'`;
}
/** Returns a function that builds the `review-tier brief` command for a lens of the same change. */
function briefCommand(targets, { base, uncommitted, pr, from, policy, designDoc, intent, label = [], report = [] }) {
    const flags = Object.entries({ base, pr, from, policy, 'design-doc': designDoc, intent, label }).flatMap(([name, values = []]) => [values].flat().flatMap((value) => [`--${name}`, value]));
    const words = [...targets, ...flags, ...(uncommitted ? ['--uncommitted'] : [])];
    return (lens) => {
        const reports = lens === 'verify' ? report.flatMap((file) => ['--report', file]) : [];
        return ['review-tier', 'brief', lens, ...words, ...reports].map(shellWord).join(' ');
    };
}


/***/ }),

/***/ 10765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C9: () => (/* binding */ addPublishFlags),
/* harmony export */   TK: () => (/* binding */ addChangeFlags),
/* harmony export */   aV: () => (/* binding */ CHECKS_HELP),
/* harmony export */   my: () => (/* binding */ addTargetFlags),
/* harmony export */   o9: () => (/* binding */ addResultFlags),
/* harmony export */   qC: () => (/* binding */ addReportFlag)
/* harmony export */ });
/* harmony import */ var _subcommand_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63835);

const TARGETS = `
Targets:
  (none)       your branch since it left the base branch, with uncommitted and
               untracked files
  COMMIT       the changes of one commit
  A..B, A...B  what git diff shows for the range
  FILE...      files or directories, as if all of their content were new
  URL          a pull request, as for --pr`;
const CHECKS_HELP = "run the policy's checks even on a pull request, or where the branch changes the policy";
function addTargetFlags(command) {
    command
        .option('--base <ref>', "the branch to compare with (default: the remote's default branch, else main or master)")
        .option('--uncommitted', 'only the changes that are not committed yet')
        .option('--pr <number>', 'a pull request, read with GITHUB_TOKEN, GH_TOKEN or gh auth token, or a merge request, read with GITLAB_TOKEN')
        .option('--policy <file>', "use this policy in place of the repository's own");
}
function addChangeFlags(command) {
    addTargetFlags(command);
    command
        .argument('[target...]', 'the change, as listed below')
        .addHelpText('after', TARGETS)
        .option('--from <file>', 'a pull request saved with --save, offline')
        .option('--save <file>', 'save the change and its reviews, to be read again with --from')
        .option('--label <name>', 'evaluate the change as if it had this label; may be repeated', _subcommand_js__WEBPACK_IMPORTED_MODULE_0__/* .collect */ .F)
        .option('--design-doc <path>', 'the file that says what was decided')
        .option('--intent <text>', 'what the change is meant to do, which the spec reviewer takes as your decision');
}
function addReportFlag(command) {
    command.option('--report <file>', "an agent's report; may be repeated", _subcommand_js__WEBPACK_IMPORTED_MODULE_0__/* .collect */ .F);
}
function addResultFlags(command) {
    command
        .option('--json', 'print the result as JSON')
        .option('--dotenv <file>', 'write the tier and the verdict as variables for later GitLab jobs')
        .option('--code-quality <file>', 'write the findings as a GitLab Code Quality report');
}
function addPublishFlags(command) {
    command
        .option('--publish', 'post the reports on the pull request, after a preview, and on GitLab the summary too')
        .option('--yes', 'post without asking');
}


/***/ }),

/***/ 17837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ readSharedFile),
/* harmony export */   yd: () => (/* binding */ ownPlace),
/* harmony export */   zJ: () => (/* binding */ openChange)
/* harmony export */ });
/* harmony import */ var _forge_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11803);
/* harmony import */ var _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38864);
/* harmony import */ var _git_remotes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66539);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
// Connects to the forge named by a URL, the environment or the clone's remote.





const OFFLINE_REMEDY = 'To work offline, give --policy a copy of the policy that extends only local files.';
async function findOwnPlace() {
    const named = (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfEnvironment */ .M4)();
    if (named)
        return named;
    const origin = await (0,_git_remotes_js__WEBPACK_IMPORTED_MODULE_1__/* .readRemote */ .Z)({ cwd: process.cwd() }, 'origin');
    return origin && (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .placeAt */ .BW)(origin);
}
/** Returns the repository that the command runs in, from the environment or else the `origin` remote. */
async function ownPlace() {
    const place = await findOwnPlace();
    if (place)
        return place;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4('There is no origin remote to tell the repository by. Set GITHUB_REPOSITORY, or for one pull request give its URL.');
}
/** Opens a pull request by its URL or number. */
async function openChange(given) {
    const linked = (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .changeAt */ .cL)(given);
    const number = linked?.number ?? (0,_forge_address_js__WEBPACK_IMPORTED_MODULE_4__/* .parseChangeNumber */ .Z)(given);
    if (number === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(`"${given}" is not a pull request. Give its number or its URL.`);
    const place = linked?.place ?? (await ownPlace());
    return (await place.forge.connect(place)).openChange(number);
}
/** Reads from this repository's own server, because on another server a stranger could own the same repository name. */
async function readSharedFile(file) {
    try {
        const { forge, server } = (await findOwnPlace()) ?? { forge: _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_FORGE */ .cg, server: _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_FORGE */ .cg.defaultServer() };
        const session = await forge.connect({ forge, server, repository: file.repository });
        return await session.readSharedFile(file);
    }
    catch (error) {
        if (!(0,_util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCode */ .up)(error, 'invalid-input', 'unavailable'))
            throw error;
        const message = `The policy extends ${(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file)}. ${error.message} ${OFFLINE_REMEDY}`;
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(message, { code: error.code });
    }
}


/***/ }),

/***/ 14500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ loadLocalPolicy),
/* harmony export */   eM: () => (/* binding */ readNamedPolicy),
/* harmony export */   fT: () => (/* binding */ readPolicyFlag),
/* harmony export */   i6: () => (/* binding */ findPolicy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20690);
/* harmony import */ var _git_traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36787);
/* harmony import */ var _load_extends_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59529);
/* harmony import */ var _load_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76940);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75102);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52767);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17837);
// Reads the policy from the file that a flag names, or from the working tree.








/** Returns the path from the repository's root, which `review-gate` matches on. A path outside it is left unchanged. */
async function nameInRepository(path) {
    const top = (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .findRepository */ .W1)(process.cwd()))?.cwd;
    const inside = top === undefined ? '..' : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, path);
    return inside.startsWith('..') || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(inside) ? path : inside.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
}
async function readNamedPolicy(path) {
    return (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .givenFile */ .Kk)(await nameInRepository(path), await (0,_util_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readUserFile */ .E)(path, 'policy', 1));
}
/** Parses the file that `--policy` names, if any. The files that it extends are read later, with the change. */
async function readPolicyFlag(path) {
    if (path === undefined)
        return undefined;
    const { content, name } = await readNamedPolicy(path);
    return (0,_load_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicy */ .T4)(content, name);
}
/** Returns the file that the user named, or else the repository's own policy file, if it has one. */
async function findPolicy(repository, named) {
    if (named !== undefined)
        return readNamedPolicy(named);
    const [found] = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readCurrentFiles */ .N4)(repository, _git_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_TRAITS */ .W.policyPaths);
    return found && (0,_load_extends_js__WEBPACK_IMPORTED_MODULE_3__/* .ownFile */ .PV)(...found);
}
/** Reads the files that the policy extends from the working tree, and from other repositories. */
function loadLocalPolicy(repository, file) {
    return (0,_load_extends_js__WEBPACK_IMPORTED_MODULE_3__/* .loadWithExtends */ .GR)(file, {
        readOwnFiles: (paths) => (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readCurrentFiles */ .N4)(repository, paths),
        sharedFiles: new _load_extends_js__WEBPACK_IMPORTED_MODULE_3__/* .SharedFiles */ .HC({ readSharedFile: _forge_js__WEBPACK_IMPORTED_MODULE_7__/* .readSharedFile */ .Qc }),
        defaultPaths: _git_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_TRAITS */ .W.policyPaths,
    });
}


/***/ }),

/***/ 63835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readSince),
/* harmony export */   F: () => (/* binding */ collect)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64377);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);


const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 };
/** Collects the values of a flag that may be repeated. */
function collect(value, earlier = []) {
    return [...earlier, value];
}
/** Parses `--since` strictly. Git and `Date` accept almost any text, and would silently select all or nothing. */
function readSince(text) {
    const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? [];
    if (count)
        return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * DAY_MS);
    const [day] = text.split('T');
    if (zod__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6().safeParse(day).success && !Number.isNaN(Date.parse(text)))
        return new Date(text);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`);
}


/***/ }),

/***/ 94195:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ openTarget)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var diff_file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var findings_finding = __webpack_require__(73943);
// EXTERNAL MODULE: ./.build/src/git/branches.js
var branches = __webpack_require__(81534);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/agents/report/record.js
var record = __webpack_require__(84612);
// EXTERNAL MODULE: ./.build/src/agents/store/history.js
var store_history = __webpack_require__(62316);
// EXTERNAL MODULE: ./.build/src/agents/store/locations.js
var locations = __webpack_require__(46212);
// EXTERNAL MODULE: ./.build/src/agents/store/notes.js
var notes = __webpack_require__(53661);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var patch = __webpack_require__(16229);
// EXTERNAL MODULE: ./.build/src/gate/findings/merge.js
var merge = __webpack_require__(18674);
// EXTERNAL MODULE: ./.build/src/git/working-tree.js
var working_tree = __webpack_require__(77684);
;// CONCATENATED MODULE: ./.build/src/agents/store/uncommitted.js







/** Matches words and operators. It skips the whitespace and punctuation that a formatter may change. */
const TOKEN = /[\p{L}\p{N}_]+|[^\s'"`;,(){}]/gu;
/** Each comparison searches a whole diff, so a large diff is compared by an evenly spaced sample of its lines. */
const MAX_COMPARED_LINES = 200;
function linesOf(diff) {
    return diff.flatMap((file) => (0,patch/* patchOf */.gn)(file).lines).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}
function tokensOf({ text }) {
    return (text.match(TOKEN) ?? []).map((token) => ` ${token} `).join('');
}
const tokensBySign = (0,lists/* memoize */.Bj)((file) => {
    const { lines } = (0,patch/* patchOf */.gn)(file);
    const join = (sign) => lines.map((line) => (line.sign === sign ? tokensOf(line) : '')).join('');
    return { '+': join('+'), '-': join('-') };
});
/** Returns the share of these reviewed lines that the later diff also adds or removes, ignoring formatting. */
function shareKept(lines, reviewed, later) {
    // Any edit of a line removes it, so removed lines are compared only if there are no added ones.
    const [sign, opposite] = lines.some((line) => line.sign === '+') ? ['+', '-'] : ['-', '+'];
    const signed = lines.filter((line) => line.sign === sign);
    const sample = signed.filter((_, index) => index % Math.ceil(signed.length / MAX_COMPARED_LINES) === 0);
    const kept = sample.map(tokensOf).filter((tokens) => {
        const count = (diff, side) => (0,lists/* sum */.cz)(diff, (file) => tokensBySign(file)[side].split(tokens).length - 1);
        // A diff that removes a new line as often as it adds it has only moved or reformatted code that is already merged.
        const isNewIn = (diff) => count(diff, sign) > count(diff, opposite);
        return count(later, sign) > 0 && (isNewIn(later) || !isNewIn(reviewed));
    });
    return kept.length / Math.max(1, sample.length);
}
/** Whether the later diff keeps one of the finding's lines. If it names no changed line, any in its file counts. */
function keepsLineOf({ path, line = 0, endLine = line, side }, reviewed, later) {
    const inFile = (diff) => diff.filter((file) => path === undefined || (0,diff_file/* namesOf */.eZ)(file).includes(path));
    const all = linesOf(inFile(reviewed));
    const own = all.filter(({ sign, number }) => (sign === '-') === (side === 'old') && line <= number && number <= endLine);
    return shareKept(own.length > 0 ? own : all, inFile(reviewed), inFile(later)) > 0;
}
/** Whether the later diff contains a report's work: half of the reviewed lines, or a line with a serious finding. */
function containsWork({ entry }, reviewed, later) {
    const findings = entry?.report.findings.filter(findings_finding/* isSerious */.$7) ?? [];
    return (shareKept(linesOf(reviewed), reviewed, later) >= 0.5 || findings.some((one) => keepsLineOf(one, reviewed, later)));
}
function sharesFile(reviewed, later) {
    const names = new Set(later.flatMap(diff_file/* namesOf */.eZ));
    return reviewed.flatMap(diff_file/* namesOf */.eZ).some((name) => names.has(name));
}
function isOnUncommittedWork({ entry, folder }) {
    if (!entry || !(0,working_tree/* mayBeDigestOfWork */.nc)(entry.report.commit))
        return false;
    if (!(0,working_tree/* mayBeDigestOfWork */.nc)(entry.baseCommit ?? ''))
        return true;
    // In a SHA-256 repository, commit ids look like digests. A digest equals the diff's fingerprint, unless it leaves out
    // an empty untracked file. In that case the snapshot decides, since only uncommitted work has one.
    return entry.report.commit === entry.diff || folder.findSnapshot(entry.report.commit) !== undefined;
}
function diffOf({ entry, folder }) {
    return entry && folder.diff(entry.diffFile);
}
/**
 * Returns the reports whose work continues in the change, or in the next report that is returned. Comparing with the
 * next report keeps a series of small edits from losing a finding. `reports` are oldest first.
 */
function keepContinuedWork(reports, change, continuesIn) {
    const kept = [];
    for (const stored of reports.toReversed()) {
        const [next] = kept;
        const isKept = (0,store_history/* reviewedThisChange */.YB)(stored, change) ||
            continuesIn(stored, change.files) ||
            (next && continuesIn(stored, diffOf(next) ?? []));
        if (isKept)
            kept.unshift(stored);
    }
    return kept;
}
/** Returns a branch's reports, except those on uncommitted work that is clearly no longer there. */
function reportsStillOnBranch(reports, change) {
    return keepContinuedWork(reports, change, (stored, later) => {
        const reviewed = isOnUncommittedWork(stored) ? diffOf(stored) : undefined;
        if (!reviewed)
            return true;
        // Sharing a file is not enough if there are no commits and the base has moved, as on `main` after a merge.
        const mayBeNewWork = change.commits.length === 0 && stored.entry?.baseCommit !== change.baseCommit;
        return (!mayBeNewWork && sharesFile(reviewed, later)) || containsWork(stored, reviewed, later);
    });
}
/** Returns those of another folder's reports that are on uncommitted work that has moved into this change. */
function reportsOnMovedWork(reports, change) {
    // A review of whole files has no base commit. Its diff adds every line, so it would match unrelated work.
    const candidates = reports.filter((stored) => isOnUncommittedWork(stored) && stored.entry?.baseCommit && change.baseCommit);
    return keepContinuedWork(candidates, change, (stored, later) => {
        const reviewed = diffOf(stored) ?? [];
        return sharesFile(reviewed, later) && containsWork(stored, reviewed, later);
    });
}
/**
 * Returns the later reports among `all`, which are oldest first, that give a verdict on a finding on uncommitted work
 * in `reports`. The gate reopens a finding if the change lacks its fix, but it cannot check a refutation or a new
 * finding in that way. A report that has one of those is returned only if the change contains its work.
 */
function laterVerdictsOn(reports, all, change) {
    const followed = reports.filter(isOnUncommittedWork);
    const found = [];
    for (const stored of all) {
        const { verdicts = [], findings = [] } = stored.entry?.report ?? {};
        if (verdicts.length === 0)
            continue;
        const earlier = [...followed, ...found].filter(({ time }) => time < stored.time);
        const ids = earlier.flatMap(({ entry }) => entry?.report.findings.flatMap(merge/* idsOf */.UX) ?? []);
        if (!verdicts.some(({ finding }) => ids.includes(finding.toLowerCase())))
            continue;
        const hasOnlyFixes = !findings.some(findings_finding/* isSerious */.$7) && verdicts.every(({ verdict }) => verdict === 'fixed');
        if (hasOnlyFixes || containsWork(stored, diffOf(stored) ?? [], change.files))
            found.push(stored);
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/src/agents/store/store.js
// This folder stores agents' reports under `.git/review-tier/`, so that an open finding blocks until it is answered
// and no review is paid for twice. This file holds `Store`, which finds and saves the reports on one change.











const MAX_TITLES = 5;
function byTime(a, b) {
    return a.time - b.time;
}
/** Returns a key that is the same for a report and its copies in other folders, since they keep its time. */
function keyOf({ time, entry, name }) {
    return entry ? `${time} ${(0,record/* idOfReport */.fm)(entry.report)}` : name;
}
function uniqueOldestFirst(reports) {
    return [...new Map(reports.map((stored) => [keyOf(stored), stored])).values()].sort(byTime);
}
/** A commit has a different diff against each base, so a review against one base must not count for another. */
function usedOtherBase({ report, diff, base, baseCommit }, change) {
    if (diff !== undefined && diff === (0,diff_file/* fingerprintOf */.ax)(change))
        return false;
    return base !== change.base || (report.commit === change.headCommit && baseCommit !== change.baseCommit);
}
function dateOf({ time }) {
    return new Date(time).toISOString();
}
function asLocalReport(stored, change) {
    if (!stored.entry)
        return undefined;
    const { report, diff } = stored.entry;
    return { report, diff, storedAt: dateOf(stored), otherBase: usedOtherBase(stored.entry, change) };
}
function diffsByCommit(reports, change) {
    const latest = new Map();
    for (const { entry, folder } of reports) {
        if (entry && !usedOtherBase(entry, change))
            latest.set(entry.report.commit, { folder, name: entry.diffFile });
    }
    const diffs = {};
    for (const [commit, { folder, name }] of latest) {
        const files = folder.diff(name);
        if (files)
            diffs[commit] = files;
    }
    return diffs;
}
/** Returns a warning that names the findings, if there are any, so that an open finding is never dropped silently. */
function droppedFindingsWarning(findings, reason) {
    if (findings.length === 0)
        return [];
    const titles = findings.slice(0, MAX_TITLES).map(({ title }) => `"${(0,util_text/* clip */.$Q)(title, 100)}"`);
    return [`${reason}, with ${(0,util_text/* plural */.LS)(findings.length, 'unanswered finding')}: ${(0,util_text/* formatList */.ki)(titles, 'and')}.`];
}
function overrulesIn(folders) {
    // A damaged overrule is skipped. That is safe: its finding blocks again, and the user can overrule it again.
    return [...new Map(folders.map((folder) => [folder.path, folder])).values()]
        .flatMap((folder) => folder.overrulings())
        .sort(byTime)
        .flatMap((stored) => (stored.entry ? { ...stored.entry, storedAt: dateOf(stored) } : []));
}
function openFindingsIn(files, folders) {
    const reports = files.flatMap(({ entry }) => entry?.report ?? []);
    const isAnswered = (0,store_history/* answeredBy */.dd)(reports, overrulesIn(folders));
    return reports.flatMap(({ findings }) => findings).filter((finding) => (0,findings_finding/* isSerious */.$7)(finding) && !isAnswered(finding));
}
class Store {
    repository;
    target;
    location;
    /** `target` is undefined for a pull request. */
    constructor(repository, target) {
        this.repository = repository;
        this.target = target;
    }
    /** Whether anything was ever stored in this repository. */
    get exists() {
        return (0,external_node_fs_.existsSync)((0,locations/* storeDirectory */.he)(this.repository));
    }
    /** Returns undefined if nothing is stored about the change. */
    async read(change) {
        const { current, obsolete } = await this.reportsOn(change);
        const failureKeys = this.exists ? await this.failureKeys(change) : [];
        const failedCheck = failureKeys.map((key) => (0,notes/* readNote */.VC)(this.repository, key)).find(Boolean);
        if (current.length + obsolete.length === 0 && failedCheck === undefined)
            return undefined;
        const folders = [...(await this.folders(change)), ...current.map(({ folder }) => folder)];
        // The warning stops a day after the new change's first review, since the user will have seen it by then.
        const dropped = current.every(({ time }) => Date.now() - time < locations/* DAY_MS */.sO) ? openFindingsIn(obsolete, folders) : [];
        return {
            reports: current.flatMap((stored) => asLocalReport(stored, change) ?? []),
            overrulings: overrulesIn(folders),
            failedCheck,
            earlierDiffs: diffsByCommit(current, change),
            lost: current.flatMap((stored) => (stored.entry ? [] : { lens: stored.lens, storedAt: dateOf(stored) })),
            warnings: droppedFindingsWarning(dropped, 'Earlier work on this branch was merged or started over, and its reviews no longer apply'),
        };
    }
    /** Returns the change's reports with their diffs, oldest first. */
    async readRevisions(change) {
        return (await this.reportsOn(change)).current.flatMap(({ entry, folder }) => {
            const files = entry && folder.diff(entry.diffFile);
            return files ? { report: entry.report, baseCommit: entry.baseCommit, files } : [];
        });
    }
    async addReport(change, report) {
        const { base, baseCommit, files } = change;
        const branchStart = (await this.branchStart(change))?.mark;
        const entry = { report, base, baseCommit, diff: (0,diff_file/* fingerprintOf */.ax)(change), branchStart };
        await (await this.folderToWrite(change)).addReport(entry, files);
    }
    /** Notes which of the policy's checks failed, or that none did. That holds for later edits too, until they run again. */
    async setFailedCheck(change, name) {
        for (const key of await this.failureKeys(change)) {
            if (name === undefined)
                (0,notes/* removeNote */.Pr)(this.repository, key);
            else
                (0,notes/* addNote */.gp)(this.repository, key, name);
        }
    }
    /**
     * One key is the branch's, which its pull request shares, and which is new if the branch is created again. The other
     * is the diff's, so that a fix that was never pushed does not clear the failure of what was.
     */
    async failureKeys(change) {
        const { branch, ownName } = await this.locationOf(change);
        const ofBranch = [branch ?? ownName, (await this.branchStart(change))?.mark];
        return [ofBranch, (0,diff_file/* fingerprintOf */.ax)(change) ?? change.headCommit].map((subject) => (0,util_text/* digest */.br)(['failed check', subject]));
    }
    /** Returns the path of the git bundle that holds the uncommitted work with this digest. */
    findSnapshot(digest) {
        return (0,locations/* allFolders */.zl)(this.repository)
            .map((folder) => folder.findSnapshot(digest))
            .find(Boolean);
    }
    async addSnapshot(change, write) {
        await (await this.folderToWrite(change)).addSnapshot(change.headCommit ?? '', write);
    }
    /** Copies the change's reports and overrules from other folders, so that they still apply after further edits. */
    async copyFromOtherFolders(change) {
        const branchStart = (await this.branchStart(change))?.mark;
        const own = await this.folderToWrite(change);
        const known = new Set((await this.folders(change)).flatMap((folder) => folder.reports()).map(keyOf));
        const found = (await this.reportsOn(change)).current.filter((stored) => !known.has(keyOf(stored)));
        for (const { entry, folder, time } of found) {
            const files = entry && folder.diff(entry.diffFile);
            if (files)
                await own.addReport({ ...entry, branchStart }, files, time);
        }
        for (const { entry, time } of (0,lists/* unique */.Am)(found.map(({ folder }) => folder)).flatMap((folder) => folder.overrulings())) {
            if (entry)
                await own.addOverrule(entry, time);
        }
    }
    /** Gathers the change's reports in its folder and deletes expired data. Returns warnings about deleted findings. */
    async tidy(change) {
        await this.copyFromOtherFolders(change);
        // A recent file may belong to a run that has not stored its reports yet.
        for (const folder of await this.folders(change))
            folder.removeUnusedFiles(locations/* DAY_MS */.sO);
        const expired = await (0,locations/* expiredFolders */.xp)(this.repository);
        const unanswered = expired.flatMap((folder) => openFindingsIn(folder.reports(), [folder]));
        for (const { path } of expired)
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
        return droppedFindingsWarning(unanswered, 'Reviews that belong to no branch and were long unused have been removed');
    }
    /** The result is cached, so that reports go to the reviewed branch even if the user switches during a run. */
    locationOf(change) {
        return (this.location ??= (0,locations/* findLocation */.xg)(this.repository, this.target, change));
    }
    async branchStart(change) {
        const { branch } = await this.locationOf(change);
        return branch === undefined ? undefined : (await (0,branches/* readBranchHistory */.tp)(this.repository, branch)).start;
    }
    async folderToWrite(change) {
        return (0,locations/* folderToWrite */.n2)(this.repository, await this.locationOf(change));
    }
    async folders(change) {
        const location = await this.locationOf(change);
        const ofBranch = await (0,locations/* branchFolders */.kg)(this.repository, location.branch);
        return [...(0,locations/* ownFolders */.gZ)(this.repository, location), ...ofBranch.map(({ folder }) => folder)];
    }
    /** Returns the reports on the change, and the obsolete ones on earlier work on its branch. Both are oldest first. */
    async reportsOn(change) {
        const { repository } = this;
        if (!this.exists)
            return { current: [], obsolete: [] };
        const location = await this.locationOf(change);
        const ownPaths = new Set((await this.folders(change)).map(({ path }) => path));
        const otherFolders = (0,locations/* allFolders */.zl)(repository)
            .filter(({ path }) => !ownPaths.has(path))
            .map((folder) => folder.reports().filter(({ entry }) => entry && !usedOtherBase(entry, change)));
        const ofBranch = (await (0,locations/* branchFolders */.kg)(repository, location.branch))
            .flatMap(({ folder, until }) => folder.reports().filter(({ time }) => time < until))
            .sort(byTime);
        const kept = await (0,store_history/* reportsOnCurrentChange */.ss)(repository, await this.branchStart(change), change, ofBranch);
        const found = [
            ...(0,locations/* ownFolders */.gZ)(repository, location).flatMap((folder) => folder.reports()),
            ...otherFolders.flat().filter((stored) => (0,store_history/* reviewedThisChange */.YB)(stored, change)),
            ...otherFolders.flatMap((reports) => reportsOnMovedWork(reports.sort(byTime), change)),
            ...reportsStillOnBranch(kept, change),
        ];
        const answers = laterVerdictsOn(found, uniqueOldestFirst([...otherFolders.flat(), ...kept]), change);
        return {
            current: uniqueOldestFirst([...answers, ...found]),
            obsolete: ofBranch.filter((stored) => !kept.includes(stored)),
        };
    }
}

// EXTERNAL MODULE: ./.build/src/forge/registry.js
var registry = __webpack_require__(38864);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(20690);
// EXTERNAL MODULE: ./.build/src/git/source.js
var source = __webpack_require__(65187);
// EXTERNAL MODULE: ./.build/src/git/traits.js
var traits = __webpack_require__(36787);
// EXTERNAL MODULE: ./.build/src/load/saved.js + 1 modules
var saved = __webpack_require__(22436);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/files.js
var files = __webpack_require__(52767);
// EXTERNAL MODULE: ./.build/src/cli/forge.js
var cli_forge = __webpack_require__(17837);
// EXTERNAL MODULE: ./.build/src/cli/viewer.js
var viewer = __webpack_require__(20394);
;// CONCATENATED MODULE: ./.build/src/cli/target.js











const KNOWN = {
    traits: [registry/* DEFAULT_FORGE */.cg.traits, traits/* LOCAL_TRAITS */.W, ...registry/* FORGES */.tu.map(({ traits }) => traits)],
    dialects: [registry/* DEFAULT_FORGE */.cg.dialect, ...registry/* FORGES */.tu.map(({ dialect }) => dialect)],
};
const MAX_SAVED_MEBIBYTES = 256;
async function openSaved(path) {
    const content = await (0,files/* readUserFile */.E)(path, 'saved pull request', MAX_SAVED_MEBIBYTES);
    const source = (0,saved/* savedSource */.V)((0,util_text/* decodeText */.g7)(content), path, KNOWN);
    return { source, readStored: () => Promise.resolve(source.stored) };
}
/** `target` is undefined for a pull request. */
function openStore(repository, target) {
    const store = repository && new Store(repository, target);
    return { store, readStored: store && ((change) => store.read(change)) };
}
async function openLocal(target) {
    const repository = await (0,git_repository/* findRepository */.W1)(process.cwd());
    return { source: { ...(0,source/* gitSource */.Y)(target), readSharedFile: cli_forge/* readSharedFile */.Qc }, ...openStore(repository, target) };
}
async function openTarget(targets, flags) {
    const { pr, from, base, uncommitted, publish = false } = flags;
    const url = targets.find((target) => /^https?:\/\//.test(target));
    const remote = pr ?? url;
    if (remote === undefined && from === undefined)
        return openLocal({ targets, base, uncommitted });
    if (targets.length + [pr, from, base, uncommitted].filter((flag) => flag !== undefined).length > 1) {
        throw new error/* ReviewTierError */.J4('Give one target: a pull request, --from, or something local.');
    }
    if (remote === undefined)
        return openSaved(from ?? '');
    const forge = await (0,cli_forge/* openChange */.zJ)(remote);
    const { store, readStored } = openStore(await (0,git_repository/* findRepository */.W1)(process.cwd()));
    return { source: forge, forge, store, readStored: (0,viewer/* withAllowedOverrules */.w)(readStored, forge, publish) };
}


/***/ }),

/***/ 20394:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isViewerAmong),
/* harmony export */   w: () => (/* binding */ withAllowedOverrules)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41442);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71704);


/** Whether the token's account is among the people of a policy's list. A team or `writers` is not looked up. */
async function isViewerAmong(people, login, forge) {
    // The policy may name a GitLab bot with or without its suffix.
    if (people.some((entry) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .sameLogin */ .U)((0,_policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .loginOf */ .DQ)(entry), login) || (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .sameLogin */ .U)(entry, `${login}[bot]`)))
        return 'yes';
    // A failure must not prevent posting, and the gate looks for itself afterwards.
    const isAdmin = people.includes('admins') && (await forge.isAdmin?.(login).catch(() => undefined));
    if (isAdmin)
        return 'yes';
    const hasGroups = people.some((entry) => entry !== 'admins' && (0,_policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .loginOf */ .DQ)(entry) === undefined);
    return hasGroups || isAdmin === undefined ? 'maybe' : 'no';
}
/**
 * On a pull request, the policy says who may overrule a finding. So the store's overrules count only if they are about
 * to be published, by someone who may give them.
 */
function withAllowedOverrules(readStored, forge, isPublishing) {
    return async (change, policy) => {
        const stored = await readStored?.(change, policy);
        if (!stored || stored.overrulings.length === 0)
            return stored;
        const login = isPublishing ? await forge.readViewer() : undefined;
        if (login !== undefined && (await isViewerAmong(policy.override, login, forge)) !== 'no') {
            return { ...stored, overrulings: stored.overrulings.map((overrule) => ({ ...overrule, by: login })) };
        }
        const reason = 'The findings that you overruled here are not published, since you are not under "override" in the policy.';
        const unpublishedOverrules = stored.overrulings.map(({ findingId }) => findingId);
        return {
            ...stored,
            overrulings: [],
            unpublishedOverrules,
            warnings: isPublishing ? [...stored.warnings, reason] : stored.warnings,
        };
    };
}


/***/ }),

/***/ 63042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ lastBaseChange),
/* harmony export */   Fw: () => (/* binding */ isGateApproval),
/* harmony export */   QR: () => (/* binding */ NO_FEEDBACK),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   gk: () => (/* binding */ signedReviews),
/* harmony export */   jU: () => (/* binding */ evidenceSchema),
/* harmony export */   z: () => (/* binding */ GATE_APPROVAL_MARKER)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71704);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);





const reviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** A login, with `[bot]` for a bot. Absent for a deleted account. */
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Another login for the same account: a bot's name without `[bot]`, if no person can have that name. */
    alias: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['approved', 'changes-requested', 'commented', 'dismissed']),
    /** The full id of the commit that was reviewed. */
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The time comes from the server's clock. */
    submittedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE,
    /** The review's text, which may contain an override, an overrule or a record. */
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    /** Whether the author can push. If omitted, a request for changes counts and an approval does not. */
    canPush: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Someone other than its author has edited the body. */
    editedByOther: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    editedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    /** Marks a comment by someone who currently approves, on a forge whose approvals have no text. */
    withApproval: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
})
    .transform((review) => ({ ...review, canPush: review.canPush ?? review.state === 'changes-requested' }));
const teamSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ members: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** Why its members could not be read. */
        unreadable: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        /** Whether the forge was unavailable, as opposed to refusing the token. */
        outage: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    }),
]);
const threadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** Who started it. Absent for a deleted account. */
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    canPush: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(true),
    createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE,
    /** The start of its first comment. */
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    isResolved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    resolvedBy: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Whether its lines have changed since. */
    isOutdated: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
});
const checkSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['check', 'status']),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The login of the App that posted it, with `[bot]`. */
    app: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A check run's conclusion or a status's state, in lower case. It is `pending` until there is one. */
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A check run's title and summary, or a status's description. */
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    startedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    finishedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** What screening and objections need, beside the reviews. It is read only under a policy that has either. */
const feedbackSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    threads: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(threadSchema).default([]),
    /** The named bots' check runs and statuses on the head commit, oldest first. */
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkSchema).default([]),
    /** The texts of the author's comments, if a named bot takes commands from them. */
    authorComments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).default([]),
    /** The last comment in which each named bot summed up its review. */
    summaries: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).default([]),
    /** Why these could not be read. */
    unreadable: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const evidenceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    reviews: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(reviewSchema).default([]),
    feedback: feedbackSchema.optional(),
    /** When someone last changed the base branch by hand. */
    retargetedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    /** Each time the forge retargeted the change or the base was force-pushed, oldest first, with the old base commit. */
    baseChanges: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ at: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE, oldBase: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })).default([]),
    /** Whether each person administers the repository, keyed by lower-case login. */
    admins: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()).default({}),
    /** Each team's members, or why they could not be read, keyed by lower-case `org/team`. */
    teams: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), teamSchema).default({}),
    /** The change's diff at each earlier commit. The key is the commit, or `base...commit` for an old base. */
    earlierDiffs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .fileSchema */ .Mz)).default({}),
    /** The diff of each commit that an approver wrote, minus what someone else approved in another pull request. */
    commitDiffs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .fileSchema */ .Mz)).default({}),
});
const NO_FEEDBACK = { threads: [], checks: [], authorComments: [], summaries: [] };
/** Builds the evidence from the first read of a pull request. The rest is read later, if the reviews need it. */
function evidenceOf({ reviews, retargetedAt, baseChanges = [], }) {
    return { reviews, retargetedAt, baseChanges, admins: {}, teams: {}, earlierDiffs: {}, commitDiffs: {} };
}
/** Returns when the base last changed, whether by hand or otherwise. */
function lastBaseChange({ retargetedAt, baseChanges }) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([retargetedAt, baseChanges.at(-1)?.at])
        .sort()
        .at(-1);
}
/** The start of the approval that `publish: approval` posts. It is followed by the name of the gate's status. */
const GATE_APPROVAL_MARKER = '<!-- review-tier:approval ';
/** Whether the gate gave this approval. A bot's approval that someone edited is included: its marker may be gone. */
function isGateApproval({ author = '', state, body, editedByOther }) {
    const isMarked = body.startsWith(GATE_APPROVAL_MARKER);
    // Ignoring a dismissed review would restore the approval before it, so distrust a marker if someone else edited it.
    if (state === 'dismissed')
        return isMarked && !editedByOther;
    return state === 'approved' && (isMarked || (editedByOther && (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_4__/* .isBot */ .w)(author)));
}
/** Leaves out the reviews of deleted accounts, and the approvals that the gate itself gave. */
function signedReviews({ reviews }) {
    return reviews.filter((review) => review.author !== undefined && !isGateApproval(review));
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

/***/ 2406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ readCommits),
/* harmony export */   xG: () => (/* binding */ withMergedCommits),
/* harmony export */   y3: () => (/* binding */ readFirstParents)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37449);

function parseCommit(entry) {
    const [ids = '', time, authorName = '', authorEmail = '', ...message] = entry.split('\n');
    const [id = '', ...parents] = ids.trim().split(' ');
    return { id, parents, time: Number(time), authorName, authorEmail, message: message.join('\n').trimEnd() };
}
async function log(repository, args) {
    const format = '--format=%H %P%n%ct%n%an%n%ae%n%B';
    const output = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(['log', '-z', '--reverse', format, ...args, '--'], repository);
    return output.split('\0').filter(Boolean).map(parseCommit);
}
/** Returns the id and message of each commit, oldest first. */
async function readCommits(repository, revisions) {
    return (await log(repository, revisions)).map(({ id, message }) => ({ id, message }));
}
/** Returns the commits of the first-parent line, oldest first. */
function readFirstParents(repository, { tip, last, since }) {
    const count = last === undefined ? [] : [`--max-count=${last}`];
    const age = since === undefined ? [] : [`--max-age=${Math.max(0, Math.floor(since.getTime() / 1000))}`];
    return log(repository, ['--first-parent', ...count, ...age, tip]);
}
/** Returns the commits that a merge brought, oldest first, and removes them from `unclaimed` so each counts once. */
function claimMergedCommits(merge, unclaimed) {
    const claimed = [];
    const pending = merge.parents.slice(1);
    for (let id = pending.pop(); id; id = pending.pop()) {
        const found = unclaimed.get(id);
        if (!found)
            continue;
        unclaimed.delete(id);
        claimed.push(found);
        pending.push(...found.commit.parents);
    }
    return claimed.sort((a, b) => a.position - b.position).map(({ commit }) => commit);
}
/** Adds to each merge on a first-parent line the commits that it brought. One git process serves all the merges. */
async function withMergedCommits(repository, line) {
    const merges = line.filter(({ parents }) => parents.length > 1);
    const [before, newest] = [merges[0]?.parents[0], merges.at(-1)?.id];
    const all = before && newest ? await log(repository, ['--topo-order', `${before}..${newest}`]) : [];
    const unclaimed = new Map(all.map((commit, position) => [commit.id, { commit, position }]));
    return line.map((commit) => {
        unclaimed.delete(commit.id);
        return { ...commit, merged: claimMergedCommits(commit, unclaimed) };
    });
}


/***/ }),

/***/ 65187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ gitSource)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(26921);
/* harmony import */ var _diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97054);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42883);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9341);
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63042);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51069);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47481);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2406);
/* harmony import */ var _remotes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66539);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(20690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(37449);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(94355);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(36787);
/* harmony import */ var _working_tree_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(77684);
// This folder reads changes and history from a local git repository, and makes throwaway checkouts for reviewers.
// This file holds `gitSource`, which presents a local change through the same `Source` interface as a forge.















function committedContent(files, from, to) {
    return { files, headCommit: to, diffCommand: `git diff ${from} ${to}`, diffSinceCommand: `git diff {from} ${to}` };
}
async function readContent(repository, range) {
    const { from, to, head, paths } = range;
    if (to !== undefined)
        return committedContent(await (0,_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .readDiff */ .iH)([from, to, '--'], repository), from, to);
    const { files, isCommitted, digest } = await (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_13__/* .readWorkingTree */ .cD)(repository, range);
    if (paths && files.length === 0) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`There is no file under ${paths.join(', ')} that git does not ignore. Name the files.`);
    }
    if (isCommitted && head)
        return committedContent(files, from, head);
    return {
        files,
        headCommit: digest,
        diffCommand: paths
            ? 'there is none: the files below are reviewed whole, as they are in the working tree'
            : `git diff ${from} (in the working tree; it leaves out untracked files, so read those whole)`,
        diffSinceCommand: 'git diff {from}',
    };
}
/** Reads attributes and CODEOWNERS from the base, like a forge, but policy and instructions from the working tree. */
async function readTargetFiles(repository, range, dialect, paths) {
    const isReadFromBase = (path) => (0,_diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributesFile */ .gq)(path) || dialect.paths.includes(path);
    const fromBase = range.paths ? [] : paths.filter(isReadFromBase);
    const fromWorkingTree = range.paths ? paths : paths.filter((path) => !isReadFromBase(path));
    const { targetCommit } = range;
    const [committed, current] = await Promise.all([
        targetCommit && fromBase.length > 0 ? (0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .readCommittedFiles */ .GA)(repository, targetCommit, fromBase) : [],
        (0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .readCurrentFiles */ .N4)(repository, fromWorkingTree),
    ]);
    return new Map([...committed, ...current]);
}
async function readSnapshot(repository, range) {
    const endsInWorkingTree = range.to === undefined && !range.paths;
    const [content, commits, branch, dialect] = await Promise.all([
        readContent(repository, range),
        range.revisions.length > 0 ? (0,_log_js__WEBPACK_IMPORTED_MODULE_7__/* .readCommits */ .Fe)(repository, range.revisions) : [],
        endsInWorkingTree ? (0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .currentBranch */ .eR)(repository) : undefined,
        (0,_remotes_js__WEBPACK_IMPORTED_MODULE_8__/* .dialectOfClone */ .F)(repository, range.targetCommit),
    ]);
    const { baseBranch: base, targetCommit, from } = range;
    const baseCommit = targetCommit && from;
    return {
        change: { ..._diff_change_js__WEBPACK_IMPORTED_MODULE_1__/* .changeSchema */ .Kr.parse({ files: [] }), ...content, commits, branch, base, targetCommit, baseCommit },
        evidence: _gate_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .evidenceSchema */ .jU.parse({}),
        hasOwnPolicy: true,
        dialect,
        async readDefaultBranch(paths) {
            const tip = await (0,_target_js__WEBPACK_IMPORTED_MODULE_11__/* .defaultBranchTip */ .F)(repository);
            return tip === undefined ? new Map() : (0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .readCommittedFiles */ .GA)(repository, tip, paths);
        },
        // The working tree's policy is both the one in force and the one proposed, so a broken one is always an error.
        readFiles: async (paths) => ({
            target: await readTargetFiles(repository, range, dialect, paths.target),
            proposed: await (0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .readCurrentFiles */ .N4)(repository, paths.proposed),
        }),
    };
}
const targetSchema = zod__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ikc({
    cwd: zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP().optional(),
    targets: zod__WEBPACK_IMPORTED_MODULE_14__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP()).optional(),
    base: zod__WEBPACK_IMPORTED_MODULE_14__/* .string */ .YjP().optional(),
    uncommitted: zod__WEBPACK_IMPORTED_MODULE_14__/* .boolean */ .zMY().optional(),
});
/** Reads a change from a local repository, with the working tree's policy. It has no reviews. */
function gitSource(options = {}) {
    const target = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_5__/* .validate */ .tf)(targetSchema, options, 'The options of gitSource are not valid');
    const open = () => (0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .openRepository */ .h_)(target.cwd ?? process.cwd());
    return {
        traits: _traits_js__WEBPACK_IMPORTED_MODULE_12__/* .LOCAL_TRAITS */ .W,
        async read() {
            const repository = await open();
            return readSnapshot(repository, await (0,_target_js__WEBPACK_IMPORTED_MODULE_11__/* .resolveTarget */ .u)(repository, target));
        },
        async readDiffAt(commit, { files, targetCommit }) {
            // A report on uncommitted work stays current once exactly that work is committed.
            if (commit === (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(files))
                return files;
            if (!targetCommit)
                return undefined;
            try {
                return await (0,_diff_js__WEBPACK_IMPORTED_MODULE_6__/* .readDiff */ .iH)([`${targetCommit}...${commit}`, '--'], await open());
            }
            catch (error) {
                if (error instanceof _run_js__WEBPACK_IMPORTED_MODULE_10__/* .GitError */ .XS)
                    return undefined;
                throw error;
            }
        },
    };
}


/***/ }),

/***/ 36787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ LOCAL_TRAITS)
/* harmony export */ });
/* harmony import */ var _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38864);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);


/** Nothing is posted for a local change. The size limits only keep its summary small enough to paste into a forge. */
const LOCAL_TRAITS = {
    name: 'git',
    changeNoun: 'change',
    commandPlace: 'a review of its pull request',
    policyPaths: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FORGES */ .tu.flatMap(({ traits }) => traits.policyPaths)),
    largestSummary: 900_000,
    largestComment: 65_000,
    mostInlineComments: 0,
    suggestionTag: '',
    maxConcurrentRequests: 8,
};


/***/ }),

/***/ 72018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ isRegularFile),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   j$: () => (/* binding */ committedTree),
/* harmony export */   s8: () => (/* binding */ withoutWorkingTree),
/* harmony export */   uo: () => (/* binding */ blobsIn),
/* harmony export */   wb: () => (/* binding */ readAttributes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _diff_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97054);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37449);






const FILES_AT_ONCE = 500;
/** Whether a git mode, or an entry that starts with one, is that of a regular file and not a symlink or submodule. */
function isRegularFile(mode) {
    return mode.startsWith('100');
}
/** `ls-tree` and `ls-files --stage` both start an entry with the mode and end it with a tab and the path. */
function pathOf(entry) {
    return entry.slice(entry.indexOf('\t') + 1);
}
function treeOf(entries, readBatch) {
    const regular = new Set(entries.filter(isRegularFile).map(pathOf));
    return {
        paths: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(entries.map(pathOf)),
        async *read(paths) {
            const wanted = paths.filter((path) => regular.has(path));
            for (const batch of (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .chunk */ .iv)(wanted, FILES_AT_ONCE)) {
                const files = await readBatch(batch);
                for (const [path, content] of files)
                    yield [path, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content)];
            }
        },
    };
}
/** Returns options that hide the working tree and index, so that today's `.gitattributes` do not affect past diffs. */
function withoutWorkingTree({ gitDirectory }) {
    const env = { GIT_DIR: gitDirectory, GIT_WORK_TREE: gitDirectory, GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(gitDirectory, 'no-index') };
    return { cwd: gitDirectory, env };
}
async function committedTree(repository, commit) {
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .gitList */ .xZ)(['ls-tree', '-r', '-z', '--full-tree', commit], repository);
    return treeOf(entries, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .readCommittedFiles */ .GA)(repository, commit, paths));
}
/** Returns the blob id of each file in a commit, by path. */
async function blobsIn(repository, commit) {
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .gitList */ .xZ)(['ls-tree', '-r', '-z', '--full-tree', commit], repository);
    return new Map(entries.map((entry) => [pathOf(entry), entry.split(/[ \t]/)[2]]));
}
async function workingTree(repository) {
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .gitList */ .xZ)(['ls-files', '--stage', '-z'], repository);
    return treeOf(entries, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .readCurrentFiles */ .N4)(repository, paths));
}
/** Returns the text of each `.gitattributes` file, by path. */
async function readAttributes(tree) {
    const attributes = {};
    for await (const [path, text] of tree.read(tree.paths.filter(_diff_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .isAttributesFile */ .gq)))
        attributes[path] = text;
    return attributes;
}


/***/ }),

/***/ 43798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ locatePolicy)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41442);

function locatePolicy({ policy: given, policyFile = _policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATH */ .lo }, traits) {
    const path = policyFile.replace(/^\.?\//, '');
    if (path === _policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATH */ .lo)
        return { paths: traits.policyPaths, mustExist: false, given };
    return { paths: [path], mustExist: true, given };
}


/***/ }),

/***/ 22436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ savedSource),
  X: () => (/* binding */ savedText)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./.build/src/agents/report/report.js
var report = __webpack_require__(60215);
// EXTERNAL MODULE: ./.build/src/diff/change.js
var change = __webpack_require__(42883);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(41442);
// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var evidence = __webpack_require__(63042);
;// CONCATENATED MODULE: ./.build/src/gate/credit/originals.js
// Types for originals: the merged changes whose reviews can count for a backport, a revert or a promotion.




const originalSchema = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    /** The change as it was when it was merged. */
    change: change/* storedChangeSchema */.z5,
    evidence: evidence/* evidenceSchema */.jU,
});
const refusalSchema = schemas/* object */.Ikc({ number: schemas/* int */.Whr().optional(), reason: schemas/* string */.YjP() });
/** Everything that was read to decide on credit. It is saved with the change. */
const originalsSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(names/* CREDIT_KINDS */.S4),
    /** Oldest first. */
    changes: schemas/* array */.YOg(originalSchema),
    /** The changes that were rejected while loading, and why. A reason without a number applies to all of them. */
    refusals: schemas/* array */.YOg(refusalSchema),
    /** The edits made by a promotion's other commits. Absent unless all of those commits were read. */
    otherEdits: schemas/* array */.YOg(change/* fileSchema */.Mz).optional(),
    hasMerges: schemas/* boolean */.zMY().optional(),
    /** The error message, if a change that might have earned credit could not be read. */
    failure: schemas/* string */.YjP().optional(),
});

// EXTERNAL MODULE: ./.build/src/policy/references.js
var references = __webpack_require__(92818);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
;// CONCATENATED MODULE: ./.build/src/load/saved.js
// Saves a pull request and everything that was read for it to a file, so that it can be evaluated again offline.









const FORMAT = 'review-tier/change';
const VERSION = 1;
const NOT_SAVED = 'it was not read when the pull request was saved. Save it again under this policy';
const textsSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({});
const sharedTextSchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ repository: schemas/* string */.YjP(), text: schemas/* string */.YjP() }),
    schemas/* object */.Ikc({ unreadable: schemas/* string */.YjP() }),
]);
/** The contents of the local store for the change. Its diffs are saved with the rest of the evidence. */
const storedSchema = schemas/* object */.Ikc({
    reports: schemas/* array */.YOg(schemas/* object */.Ikc({ report: report/* reportSchema */.Qh, storedAt: validation/* timestamp */.vE, diff: schemas/* string */.YjP().optional(), doubt: schemas/* string */.YjP().optional() })
        .transform(({ doubt, ...stored }) => ({ ...stored, otherBase: doubt !== undefined }))),
    overrulings: schemas/* array */.YOg(schemas/* object */.Ikc({ findingId: schemas/* string */.YjP(), by: schemas/* string */.YjP(), reason: schemas/* string */.YjP(), storedAt: validation/* timestamp */.vE })),
    // A lost report without a date is treated as the most recent one.
    lost: schemas/* array */.YOg(schemas/* object */.Ikc({ lens: schemas/* string */.YjP(), storedAt: validation/* timestamp */.vE.default('9998-01-01T00:00:00.000Z') })),
    failedCheck: schemas/* string */.YjP().optional(),
});
/** Instead of storing an earlier commit's diff, a file may mark it as the `same` as the current one. */
const savedEvidenceSchema = evidence/* evidenceSchema */.jU.extend({ comparisons: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({}) });
const savedSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(FORMAT),
    version: schemas/* literal */.euz(VERSION),
    /** The name in the source's `ForgeTraits`, optionally followed by a comma and a remark. */
    forge: schemas/* string */.YjP().optional(),
    hasOwnPolicy: schemas/* boolean */.zMY().optional(),
    /** Whether CODEOWNERS was looked for. If it was found, it is among `targetFiles`. */
    readCodeOwners: schemas/* boolean */.zMY().optional(),
    dialect: schemas/* string */.YjP().optional(),
    change: change/* storedChangeSchema */.z5,
    evidence: savedEvidenceSchema.prefault({}),
    stored: storedSchema.optional(),
    originals: originalsSchema.optional(),
    targetFiles: textsSchema,
    proposedFiles: textsSchema,
    /** The files of other repositories that the policy extends. */
    sharedFiles: schemas/* record */.g1P(schemas/* string */.YjP(), sharedTextSchema).default({}),
});
function asTexts(files) {
    return Object.fromEntries([...files].map(([path, content]) => [path, (0,util_text/* decodeText */.g7)(content)]));
}
function pick(texts, paths) {
    const wanted = new Set(paths);
    const found = Object.entries(texts).filter(([path]) => wanted.has(path));
    return new Map(found.map(([path, text]) => [path, Buffer.from(text)]));
}
function asSharedTexts({ readings }) {
    if (readings.size === 0)
        return undefined;
    const texts = {};
    for (const [key, reading] of readings) {
        texts[key] = 'content' in reading ? { repository: reading.repository, text: (0,util_text/* decodeText */.g7)(reading.content) } : reading;
    }
    return texts;
}
function pickShared(texts, file) {
    const saved = texts[(0,references/* keyOf */.TN)(file)];
    if (!saved)
        throw new error/* ReviewTierError */.J4(`Could not read ${(0,references/* nameOf */.Vb)(file)}: ${NOT_SAVED}.`);
    if ('unreadable' in saved)
        throw new error/* ReviewTierError */.J4(saved.unreadable, { code: 'not-found' });
    return { repository: saved.repository, content: Buffer.from(saved.text) };
}
/** The file format stores `otherBase` as a string in the `doubt` field. */
function asSavedStore({ reports, overrulings, lost, failedCheck }) {
    const saved = reports.map(({ otherBase, ...stored }) => ({ ...stored, doubt: otherBase ? 'other base' : undefined }));
    return { reports: saved, overrulings, lost, failedCheck };
}
function savedText({ result, input, originals, snapshot, files, sharedFiles }) {
    const saved = {
        format: FORMAT,
        version: VERSION,
        forge: result.terms.name,
        hasOwnPolicy: snapshot.hasOwnPolicy,
        readCodeOwners: result.change.codeOwners && true,
        dialect: result.change.codeOwners?.dialect,
        change: { ...result.change, attributes: undefined, codeOwners: undefined },
        // Parsing drops the extra fields that a forge adds to a review for its own use.
        evidence: evidence/* evidenceSchema */.jU.parse(input.evidence),
        stored: input.local && asSavedStore(input.local),
        originals: originalsSchema.optional().parse(originals),
        targetFiles: asTexts(files.target),
        proposedFiles: asTexts(files.proposed),
        sharedFiles: asSharedTexts(sharedFiles),
    };
    return `${JSON.stringify(saved, null, 2)}\n`;
}
/** Returns the CODEOWNERS dialect. If the file names none, it is inferred from `forge` or the path of CODEOWNERS. */
function dialectOf({ dialect, forge = '', targetFiles }, { dialects }) {
    return (dialects.find(({ name }) => (dialect ?? forge.toLowerCase()).endsWith(name)) ??
        dialects.find(({ paths }) => paths.some((path) => path in targetFiles)) ??
        dialects[0]);
}
/** Parses a saved pull request into a source. `name` identifies the file in error messages. */
function savedSource(text, name, known) {
    const problem = `${name} is not a saved pull request`;
    const remedy = 'Make one with --save.';
    const written = (0,validation/* parseJson */.qF)(text, problem, remedy);
    if (!(0,validation/* isMapping */.pi)(written) || written.format !== FORMAT)
        throw new error/* ReviewTierError */.J4(`${problem}. ${remedy}`);
    if (Number(written.version) > VERSION) {
        throw new error/* ReviewTierError */.J4(`${name} was saved by a later release. Update review-tier.`);
    }
    const saved = (0,validation/* validate */.tf)(savedSchema, written, problem);
    const { forge, hasOwnPolicy, readCodeOwners, change, targetFiles, proposedFiles, sharedFiles } = saved;
    const { comparisons, ...evidence } = saved.evidence;
    for (const [commit, comparison] of Object.entries(comparisons)) {
        if (comparison === 'same')
            evidence.earlierDiffs[commit] ??= change.files;
    }
    return {
        traits: known.traits.find((traits) => traits.name === forge?.split(',')[0]) ?? known.traits[0],
        stored: saved.stored && { ...saved.stored, earlierDiffs: {}, warnings: [] },
        read: () => Promise.resolve({
            change,
            evidence,
            originals: saved.originals,
            hasOwnPolicy,
            dialect: readCodeOwners ? dialectOf(saved, known) : undefined,
            readFiles: ({ target, proposed }) => Promise.resolve({ target: pick(targetFiles, target), proposed: pick(proposedFiles, proposed) }),
        }),
        readSharedFile: (file) => Promise.resolve(pickShared(sharedFiles, file)),
        readTeam: () => Promise.resolve({ unreadable: NOT_SAVED }),
    };
}


/***/ }),

/***/ 37798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30238);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);



/** Detects a device, a pipe or a dangling symlink. These have no content to lose and must not be replaced. */
function isSpecial(path) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
    return exists && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile();
}
/** Writes atomically, so a failure leaves the file unchanged. Keeps its mode, its owner and any symlink to it. */
function writeUserFile(path, text, name = path) {
    const writeText = (file) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    };
    try {
        if (isSpecial(path))
            writeText(path);
        // The library ignores a partial write on a full disk, so `writeText` fills the temporary file instead.
        else
            write_file_atomic__WEBPACK_IMPORTED_MODULE_1__.sync(path, '', { tmpfileCreated: writeText });
    }
    catch (error) {
        const cause = (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/, \w+( '.*)?$/s, '');
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`Could not write ${name} (${cause}). Check that its folder exists, that you may write there and that the disk has room.`);
    }
}


/***/ })

};
