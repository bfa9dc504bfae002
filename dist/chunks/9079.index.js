export const id = 9079;
export const ids = [9079];
export const modules = {

/***/ 60031:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewWithAgent: () => (/* binding */ reviewWithAgent)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var _agents_run_reviewers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88609);
/* harmony import */ var _agents_run_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81601);
/* harmony import */ var _publish_publish_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81406);
// Implements the `agent` input. It works like `review-tier run`, but writes reports to a folder, not the local store.







/** The runner sends these on cancellation. Agents have their own process groups, so they must be stopped explicitly. */
const CANCEL_SIGNALS = ['SIGINT', 'SIGTERM'];
/** Logs none of the agent's own text, because the runner would execute any workflow command in it. */
function logProgress({ step, lens }) {
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(`${lens} review: ${step}`);
}
/** Runs the reviewers. An error is returned rather than thrown, so that the reports that did arrive are recorded. */
async function reviewWithAgent(source, agent, readOptions) {
    const reportsDir = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'review-tier-reports-'));
    const work = { reportsDir, reports: [], warnings: [] };
    const onReport = (report) => {
        // One lens can produce several reports (one per part, or two runs of `verify`), so later files are numbered.
        const earlier = work.reports.filter(({ name }) => name.startsWith(`${report.lens}.`)).length;
        const file = {
            name: `${report.lens}${earlier > 0 ? `.${earlier + 1}` : ''}.json`,
            content: JSON.stringify(report),
        };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(reportsDir, file.name), file.content);
        work.reports.push(file);
    };
    const cancellation = new AbortController();
    const cancel = () => {
        cancellation.abort();
    };
    for (const name of CANCEL_SIGNALS)
        process.on(name, cancel);
    try {
        const { outcomes, held } = await (0,_agents_run_reviewers_js__WEBPACK_IMPORTED_MODULE_4__/* .runReviewers */ .u)(source, {
            agent,
            review: await readOptions(),
            cwd: process.env.GITHUB_WORKSPACE ?? '.',
            signal: cancellation.signal,
            onProgress: logProgress,
            onReport,
        });
        if (held.length > 0)
            work.warnings.push((0,_agents_run_text_js__WEBPACK_IMPORTED_MODULE_5__/* .heldLine */ .wH)(held));
        for (const { lens, problem } of outcomes) {
            if (problem !== undefined)
                work.warnings.push(`The ${lens} reviewer gave no report. ${problem}`);
        }
    }
    catch (error) {
        work.error = (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_6__.failureOf)(error).gate.error;
    }
    finally {
        for (const name of CANCEL_SIGNALS)
            process.off(name, cancel);
    }
    return work;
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

/***/ 96936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ decodeNames),
/* harmony export */   BM: () => (/* binding */ encodeNames),
/* harmony export */   Lh: () => (/* binding */ unquoteName)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
// To git a file's name is bytes, which need not be UTF-8. Decoding such a name in the usual way would make
// different names equal. So each of its bytes over 127 becomes a lone surrogate, which no valid name can hold.
// Python's "surrogateescape" does the same.


const SURROGATE_OFFSET = 0xdc00;
/** Decodes one segment of a path, given as Latin-1 so that each character is one byte. */
function decodeSegment(segment) {
    const bytes = Buffer.from(segment, 'latin1');
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    return segment.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(SURROGATE_OFFSET + byte.charCodeAt(0)));
}
/** Decodes a path, or a NUL-separated list of paths. Segments that are valid UTF-8 stay readable in an invalid path. */
function decodeNames(bytes) {
    return bytes.toString('latin1').replace(/[^/\0]+/g, decodeSegment);
}
/** Reverses `decodeNames`: returns the bytes that git and the file system use for these names. */
function encodeNames(text) {
    const pieces = text.split(/([\udc80-\udcff])/u);
    const isEscapedByte = (position) => position % 2 === 1;
    return Buffer.concat(pieces.map((piece, position) => isEscapedByte(position) ? Buffer.of(piece.charCodeAt(0) - SURROGATE_OFFSET) : Buffer.from(piece)));
}
/** Reads a name from a diff, where git writes each byte over 127 as an octal escape. */
function unquoteName(quoted) {
    if (!quoted.startsWith('"'))
        return quoted;
    const withBytes = quoted.replace(/\\([23][0-7]{2})|\\./g, (escape, octal) => octal === undefined ? escape : String.fromCharCode(parseInt(octal, 8)));
    return decodeNames(Buffer.from((0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoteGitPath */ .Lh)(withBytes), 'latin1'));
}


/***/ }),

/***/ 20690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ readCommittedFiles),
/* harmony export */   N4: () => (/* binding */ readCurrentFiles),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   sp: () => (/* binding */ filesKeptOffDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42883);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77081);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51069);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96936);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37449);









/** Git reads `:0:<path>` from the index, as it reads `<commit>:<path>` from a commit. */
const INDEX = ':0';
async function openRepository(cwd) {
    const flags = [
        '--is-inside-work-tree',
        '--is-shallow-repository',
        '--absolute-git-dir',
        '--git-common-dir',
        '--show-prefix',
        '--show-cdup',
    ];
    const output = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .git */ .$Y)(['rev-parse', ...flags], { cwd });
    const [inTree, shallow, gitDirectory = '', common = '', prefix = '', up = ''] = output.split('\n');
    // Git's relative paths start from the real directory, and `cwd` may be a symlink to it.
    const start = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd);
    return {
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(start, up),
        gitDirectory,
        commonDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(start, common),
        isBare: inTree !== 'true',
        isShallow: shallow === 'true',
        prefix,
    };
}
/** Like `openRepository`, but returns undefined outside a repository or if git cannot be run. */
async function findRepository(cwd) {
    try {
        return await openRepository(cwd);
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCode */ .up)(error, 'git-failed'))
            return undefined;
        throw error;
    }
}
/** Returns the branch that is checked out, or undefined if `HEAD` is detached. */
function currentBranch(repository) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)(['symbolic-ref', '--quiet', '--short', 'HEAD'], repository);
}
async function isAncestor(repository, commit, descendant) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)(['merge-base', '--is-ancestor', commit, descendant], repository)) !== undefined;
}
async function findCommit(repository, name) {
    if (name.startsWith('-')) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`"${name}" is not a git ref, since it starts with a dash. For a file, write ./${name}.`);
    }
    const found = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)(['rev-parse', '--verify', '--quiet', `${name}^{commit}`], repository);
    // Git also accepts `^HEAD`, and prints the id with a leading `^`.
    return found !== undefined && (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_3__/* .isCommitId */ .jh)(found) ? found : undefined;
}
async function resolveCommit(repository, name) {
    const commit = await findCommit(repository, name);
    if (commit === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`"${name}" is not a commit here. Check the name, or fetch it.`);
    return commit;
}
/** Returns the id of the empty tree, which a first commit or a whole file is compared with. */
function emptyTree(repository) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .git */ .$Y)(['hash-object', '-t', 'tree', '--stdin'], repository);
}
/** Reads the files that exist among these paths at a commit, with one process. */
async function readCommittedFiles(repository, commit, paths) {
    // Git reads one name per line, so a path that contains a newline is treated as absent.
    const asked = paths.filter((path) => !path.includes('\n'));
    const input = asked.map((path) => `${commit}:${path}\n`).join('');
    const output = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gitBytes */ .s0)(['cat-file', '--batch'], { ...repository, input });
    const files = new Map();
    // Each answer is a line `<id> <type> <size>`, the content and a line break. A missing file gets one line alone.
    let offset = 0;
    for (const path of asked) {
        const start = output.indexOf('\n', offset) + 1;
        const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', offset, start)) ?? [];
        offset = size === undefined ? start : start + Number(size) + 1;
        if (type === 'blob')
            files.set(path, output.subarray(start, offset - 1));
    }
    return files;
}
/** Returns the tracked files that a sparse checkout leaves off the disk. They still count as in the working tree. */
const filesKeptOffDisk = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)(async (repository) => {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.gitDirectory, 'info', 'sparse-checkout')))
        return new Set();
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gitList */ .xZ)(['ls-files', '-t', '-z'], repository);
    return new Set(entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice('S '.length)));
});
/** Reads files from the working tree, or from `HEAD` in a bare repository. */
async function readCurrentFiles(repository, paths) {
    if (repository.isBare)
        return readCommittedFiles(repository, 'HEAD', paths);
    const offDisk = await filesKeptOffDisk(repository);
    const inIndex = paths.filter((path) => offDisk.has(path));
    const staged = inIndex.length > 0 ? await readCommittedFiles(repository, INDEX, inIndex) : undefined;
    const files = new Map();
    for (const path of paths) {
        try {
            files.set(path, staged?.get(path) ?? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .encodeNames */ .BM)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.cwd, path)))));
        }
        catch (error) {
            const isAbsent = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(error) && ['ENOENT', 'ENOTDIR', 'EISDIR'].includes(String(error.code));
            if (!isAbsent)
                throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`Could not read ${path}: ${(0,_util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
    return files;
}


/***/ }),

/***/ 37449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   $q: () => (/* binding */ MAX_OUTPUT_BYTES),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   s0: () => (/* binding */ gitBytes),
/* harmony export */   t1: () => (/* binding */ streamGit),
/* harmony export */   xZ: () => (/* binding */ gitList)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52767);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96936);





const MAX_OUTPUT_BYTES = 256 * _util_files_js__WEBPACK_IMPORTED_MODULE_2__/* .MEBIBYTE */ .g;
/** These override the user's configuration, which could otherwise hide lines or change the format of the output. */
const SETTINGS = [
    'core.bigFileThreshold=512m',
    'core.checkStat=default',
    'core.fsmonitor=',
    'core.hooksPath=/dev/null',
    'core.ignoreStat=false',
    'core.quotePath=true',
    'core.splitIndex=false',
    'core.trustctime=true',
    'core.untrackedCache=false',
    'diff.autoRefreshIndex=true',
    'diff.default.binary=auto',
    'diff.renameLimit=1000',
    'diff.suppressBlankEmpty=false',
    'i18n.logOutputEncoding=UTF-8',
    'log.showSignature=false',
];
/** These override the user's environment. Grafts and replace refs would make commits differ from what a forge sees. */
const ENVIRONMENT = {
    LC_ALL: 'C',
    GIT_DIFF_OPTS: '',
    GIT_GLOB_PATHSPECS: '0',
    GIT_GRAFT_FILE: '',
    GIT_ICASE_PATHSPECS: '0',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_NOGLOB_PATHSPECS: '0',
    GIT_OPTIONAL_LOCKS: '0',
};
/** Git ran and exited with an error. Callers may catch this where failure is an expected answer, as `tryGit` does. */
class GitError extends _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4 {
    constructor(message) {
        super(message, { code: 'git-failed' });
    }
}
function explain(args, stderr, cwd) {
    if (/not a git repository/i.test(stderr)) {
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`${cwd} is not in a git repository. Run this inside one. With --pr or --from, plan, check and brief need none.`, { code: 'git-failed' });
    }
    if (/must be run in a work tree/i.test(stderr)) {
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4('This repository has no working tree. Name a commit or a range.', { code: 'git-failed' });
    }
    if (/from promisor remote/i.test(stderr)) {
        return new GitError('This partial clone lacks files, and git could not fetch them. Go online, or use a full clone.');
    }
    return new GitError(`git ${args.find((arg) => !arg.startsWith('-')) ?? ''} failed: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(stderr.trim(), 500)}`);
}
/** Yields git's output as it comes. Leaving the loop early ends the process. */
async function* streamGit(args, options) {
    const { cwd, env, input = '', signal } = options;
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', ['--literal-pathspecs', ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
        cwd,
        signal,
        env: { ...process.env, ...ENVIRONMENT, ...env },
    });
    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-4000)));
    // Git may end before it has read its input, and its exit code then tells why.
    child.stdin.on('error', () => undefined).end((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeNames */ .BM)(input));
    const ended = new Promise((resolve) => {
        child.on('error', (error) => {
            const message = `Could not run git in ${cwd} (${(0,_util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}). Install it and put it on PATH.`;
            resolve(new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(message, { code: 'git-failed' }));
        });
        child.on('close', (code) => {
            resolve(code === 0 ? undefined : explain(args, stderr, cwd));
        });
    });
    try {
        const chunks = child.stdout;
        yield* chunks;
        const failure = await ended;
        if (failure)
            throw failure;
    }
    finally {
        child.kill();
    }
}
async function gitBytes(args, options) {
    const chunks = [];
    let size = 0;
    for await (const chunk of streamGit(args, options)) {
        size += chunk.length;
        if (size > MAX_OUTPUT_BYTES) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4('Git gave over 256 MiB, the limit. Name a smaller change, or ignore the large files.');
        }
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
/** Runs git and returns its output without the final line break. */
async function git(args, options) {
    return (await gitBytes(args, options)).toString().replace(/\n$/, '');
}
/** Runs a git command that has `-z`, and returns its NUL-separated entries, decoded as file names. */
async function gitList(args, options) {
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeNames */ .$R)(await gitBytes(args, options))
        .split('\0')
        .slice(0, -1);
}
/** Like `git`, but returns undefined if git fails. Commands such as `merge-base --is-ancestor` fail to mean "no". */
async function tryGit(args, options) {
    try {
        return await git(args, options);
    }
    catch (error) {
        if (error instanceof GitError)
            return undefined;
        throw error;
    }
}


/***/ })

};
