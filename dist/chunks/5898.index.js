export const id = 5898;
export const ids = [5898];
export const modules = {

/***/ 47481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ parseDiff),
/* harmony export */   J: () => (/* binding */ MAX_DIFF_BYTES),
/* harmony export */   Sy: () => (/* binding */ withHiddenLines),
/* harmony export */   iH: () => (/* binding */ readDiff),
/* harmony export */   rm: () => (/* binding */ LISTING_FLAGS),
/* harmony export */   uT: () => (/* binding */ DIFF_FLAGS)
/* harmony export */ });
/* harmony import */ var _classify_special_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55415);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52767);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96936);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37449);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4362);






/** The most that is read of one commit's diff, or of one file's diff when it is read again as text. */
const MAX_DIFF_BYTES = 32 * _util_files_js__WEBPACK_IMPORTED_MODULE_2__/* .MEBIBYTE */ .g;
/** Git treats a file as binary if there is a NUL in this many bytes at its start. */
const BINARY_TEST_LENGTH = 8000;
/** Flags for any diff or listing. They override the user's settings: show every moved submodule, use no order file. */
const LISTING_FLAGS = ['--ignore-submodules=dirty', '-O/dev/null'];
/** Flags that make `git diff` and `git diff-tree` print the format that `parseDiff` reads, under any user settings. */
const DIFF_FLAGS = [
    ...LISTING_FLAGS,
    '--patch',
    '--unified=3',
    '--inter-hunk-context=0',
    '--diff-algorithm=myers',
    '--find-renames',
    '--full-index',
    '--src-prefix=a/',
    '--dst-prefix=b/',
    '--submodule=short',
    '--indent-heuristic',
    '--no-color',
    '--no-ext-diff',
    '--no-textconv',
    '--no-relative',
];
const FILE_START = 'diff --git ';
function parseFile(section) {
    const firstHunk = section.indexOf('\n@@ ');
    const [names = '', ...header] = section.slice(0, firstHunk < 0 ? undefined : firstHunk).split('\n');
    const field = (name) => header.find((line) => line.startsWith(name))?.slice(name.length);
    const [from, to] = [field('rename from '), field('rename to ') ?? field('copy to ')];
    // Unless the file was renamed, the line is `a/NAME b/NAME`, and a name may hold spaces.
    const secondName = names.slice((names.length + 1) / 2);
    const path = to === undefined ? (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .unquoteName */ .Lh)(secondName).slice('b/'.length) : (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .unquoteName */ .Lh)(to);
    const [oldBlob, newBlob] = field('index ')?.split(/\.\.| /) ?? [];
    const isBinary = field('Binary files ') !== undefined;
    const patch = firstHunk < 0 ? '' : section.slice(firstHunk + 1);
    let status = from === undefined ? 'modified' : 'renamed';
    if (field('new file ') !== undefined)
        status = 'added';
    if (field('deleted file ') !== undefined)
        status = 'removed';
    return (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .withLineCounts */ .lL)({
        path,
        ...(from !== undefined && { previousPath: (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .unquoteName */ .Lh)(from) }),
        status,
        ...(!isBinary && { patch }),
        ...(isBinary && from !== undefined && { patchWithheld: true }),
        blob: (status === 'removed' ? oldBlob : newBlob) ?? 'unchanged',
    });
}
/** Git shows a file that became a link, or the reverse, as one removed and one added. */
function joinTypeChange(removed, added) {
    const patch = [removed.patch, added.patch].filter(Boolean).join('\n');
    const isWhole = removed.patch !== undefined && added.patch !== undefined;
    return { ...added, status: 'modified', deletions: removed.deletions, patch, ...(!isWhole && { patchWithheld: true }) };
}
function joinTypeChanges(parsed) {
    const files = new Map();
    for (const file of parsed) {
        const earlier = files.get(file.path);
        files.set(file.path, earlier ? joinTypeChange(earlier, file) : file);
    }
    return [...files.values()];
}
/** Parses git's output under `DIFF_FLAGS`. Every line of a hunk has a prefix, so none can be confused with a header. */
function parseDiff(output) {
    const sections = `\n${output.replace(/\n$/, '')}`.split(`\n${FILE_START}`).slice(1);
    return joinTypeChanges(sections.map(parseFile));
}
function lacksLines(file) {
    return file.patch === undefined || file.patchWithheld === true;
}
/** Returns the paths that have a `diff` attribute, which can make git treat a text file as binary. */
async function pathsWithDiffAttribute(paths, options) {
    const answers = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .gitList */ .xZ)(['check-attr', '-z', '--stdin', 'diff'], { ...options, input: paths.join('\0') });
    // Each answer has three entries: the path, the attribute and its value.
    return new Set(paths.filter((_path, position) => answers[3 * position + 2] !== 'unspecified'));
}
/** Streams a `--text` diff, which real binaries can make very long, and returns the wanted files that are text. */
async function readAsText(wanted, command, options) {
    const files = [];
    const binaries = new Set();
    let bytesLeft = _run_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_OUTPUT_BYTES */ .$q;
    for await (const { text, isCut } of (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .splitSections */ .n)((0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .streamGit */ .t1)(command, options), MAX_DIFF_BYTES, FILE_START)) {
        const file = parseFile(text.replace(/\n$/, ''));
        if (!wanted.has(file.path))
            continue;
        if (text.slice(0, BINARY_TEST_LENGTH).includes('\0')) {
            binaries.add(file.path);
            continue;
        }
        bytesLeft -= text.length;
        files.push(isCut || bytesLeft < 0 ? { ...file, patch: undefined, patchWithheld: true } : file);
    }
    return joinTypeChanges(files).filter(({ path }) => !binaries.has(path));
}
/**
 * An attribute can make git treat any file as binary, and no flag disables attributes. So such files, and source
 * files that git treated as binary, are read again with `textCommand`, which is the same diff with `--text`.
 */
async function withHiddenLines(files, textCommand, options) {
    const binaries = files.filter(lacksLines);
    if (binaries.length === 0)
        return files;
    const binaryPaths = binaries.map(({ path }) => path);
    const marked = await pathsWithDiffAttribute(binaryPaths, options);
    const suspects = new Set(binaries.filter((file) => marked.has(file.path) || (0,_classify_special_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithheld */ .Ys)(file)).map(({ path }) => path));
    if (suspects.size === 0)
        return files;
    const texts = new Map((await readAsText(suspects, textCommand, options)).map((file) => [file.path, file]));
    return files.map((file) => texts.get(file.path) ?? file);
}
async function readDiff(args, options) {
    const files = parseDiff(await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(['diff', ...DIFF_FLAGS, ...args], options));
    return withHiddenLines(files, ['diff', ...DIFF_FLAGS, '--text', ...args], options);
}


/***/ }),

/***/ 4362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ splitSections)
/* harmony export */ });
// Reads git's output a commit or a file at a time, since the whole of it may not fit in memory.
/** Splits a stream at each line that starts with the marker, and keeps at most `limit` bytes of each section. */
async function* splitSections(chunks, limit, marker = '\0') {
    const boundary = Buffer.from(`\n${marker}`);
    /** Undefined before the first marker. */
    let parts;
    let size = 0;
    const keep = (part) => {
        if (size < limit)
            parts?.push(part.subarray(0, limit - size));
        size += part.length;
    };
    const sectionOf = (kept) => ({ text: Buffer.concat(kept).toString(), isCut: size > limit });
    // Each chunk's end is held back, since a boundary may begin there. The first newline lets a leading marker match.
    let heldBack = Buffer.from('\n');
    for await (const chunk of chunks) {
        let unread = Buffer.concat([heldBack, chunk]);
        for (let found = unread.indexOf(boundary); found >= 0; found = unread.indexOf(boundary)) {
            keep(unread.subarray(0, found + 1));
            if (parts)
                yield sectionOf(parts);
            parts = [];
            size = 0;
            unread = unread.subarray(found + boundary.length);
        }
        keep(unread.subarray(0, -marker.length));
        heldBack = unread.subarray(-marker.length);
    }
    keep(heldBack);
    if (parts)
        yield sectionOf(parts);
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

/***/ 77684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cD: () => (/* binding */ readWorkingTree),
/* harmony export */   nc: () => (/* binding */ mayBeDigestOfWork),
/* harmony export */   pJ: () => (/* binding */ writeWorkingTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _agents_report_own_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47243);
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60215);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9341);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52767);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84369);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47481);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(96936);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(37449);
// Reads the change that ends in the working tree, untracked files included.













const DIGEST_LENGTH = 64;
/** Whether a report's `commit` has the length of a digest of uncommitted work, as a SHA-256 commit id also does. */
function mayBeDigestOfWork(commit) {
    return commit.length === DIGEST_LENGTH;
}
function locate({ cwd }, path) {
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_9__/* .encodeNames */ .BM)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, path));
}
/** If the file is a brief, a report or a result, returns the commit or digest that it is about. */
function subjectOfFile(repository, path) {
    const file = locate(repository, path);
    const found = (0,_agents_report_own_output_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBeOwnOutput */ .yQ)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file) : undefined;
    if (!found?.isFile() || found.size > _agents_report_report_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_REPORT_MEBIBYTES */ .hY * _util_files_js__WEBPACK_IMPORTED_MODULE_6__/* .MEBIBYTE */ .g)
        return undefined;
    return (0,_agents_report_own_output_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOfOutput */ .BD)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)));
}
/** Accepts this work's digest, a commit of this repository, or any full digest, as earlier ones cannot be checked. */
async function isAboutThisWork(repository, subject, digest = '') {
    if (digest.startsWith(subject) || mayBeDigestOfWork(subject))
        return true;
    return (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .findCommit */ .fq)(repository, subject)) !== undefined;
}
async function untrackedFiles(repository, named) {
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .gitList */ .xZ)(['ls-files', '-z', '--others', '--exclude-standard', '--', ...named], repository);
    // A file that the user named is included even if git ignores it.
    // The filter drops nested repositories, which git also lists, and files that were removed after the listing.
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)([...named, ...listed]).filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(locate(repository, path), { throwIfNoEntry: false })?.isDirectory() === false);
}
/** Clears the assume-unchanged and skip-worktree flags, since git would not see edits to those files. */
async function unmarkFiles(repository) {
    const assumedUnchanged = [];
    const skipped = [];
    for (const entry of await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .gitList */ .xZ)(['ls-files', '-v', '-z'], repository)) {
        const [tag, path] = [entry.charAt(0), entry.slice(2)];
        if (tag === 'h' || tag === 's')
            assumedUnchanged.push(path);
        // A sparse checkout also flags the files that it leaves off the disk. They keep the flag, or would look deleted.
        if (tag.toUpperCase() === 'S' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(locate(repository, path)))
            skipped.push(path);
    }
    const unmark = async (flag, paths) => {
        if (paths.length > 0)
            await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['update-index', flag, '-z', '--stdin'], { ...repository, input: paths.join('\0') });
    };
    await unmark('--no-assume-unchanged', assumedUnchanged);
    await unmark('--no-skip-worktree', skipped);
}
/** Modifies the index, so `repository` must come from `withIndexCopy`. */
async function readWithUntracked(repository, { from, paths = [] }, untracked) {
    // In `command > report.json`, the shell creates an empty file first. Empty untracked files must not alter the digest.
    const placeholders = new Set(untracked.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(locate(repository, path)).size === 0));
    const isCommitted = placeholders.size === untracked.length &&
        (await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .tryGit */ .Ii)(['diff', ..._diff_js__WEBPACK_IMPORTED_MODULE_8__/* .DIFF_FLAGS */ .uT, '--quiet', 'HEAD', '--'], repository)) !== undefined;
    if (untracked.length > 0) {
        const add = ['add', '--intent-to-add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul'];
        // Git would refuse a file outside a sparse checkout.
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['-c', 'core.sparseCheckout=false', ...add], { ...repository, input: untracked.join('\0') });
    }
    const files = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_8__/* .readDiff */ .iH)([from, '--', ...paths], repository);
    return { files, isCommitted, digest: (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprint */ .Rj)(files.filter(({ path }) => !placeholders.has(path))) };
}
/** Reads the change without review-tier's own output about it, which is recognised by the digest of the other files. */
async function readThroughIndex(repository, range) {
    const { paths: named = [] } = range;
    const [untracked] = await Promise.all([untrackedFiles(repository, named), unmarkFiles(repository)]);
    const found = untracked.map((path) => ({
        path,
        subject: named.includes(path) ? undefined : subjectOfFile(repository, path),
    }));
    const ordinary = found.filter(({ subject }) => subject === undefined).map(({ path }) => path);
    const change = await readWithUntracked(repository, range, ordinary);
    const aboutOtherWork = [];
    for (const { path, subject } of found) {
        if (subject !== undefined && !(await isAboutThisWork(repository, subject, change.digest)))
            aboutOtherWork.push(path);
    }
    return aboutOtherWork.length === 0 ? change : readWithUntracked(repository, range, [...ordinary, ...aboutOtherWork]);
}
/** Runs `work` with a copy of the index, so that nothing is staged in the user's repository. */
async function withIndexCopy(repository, work) {
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'review-tier-'));
    try {
        const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.gitDirectory, 'index');
        const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index');
        // Git trusts an entry that is older than the index file, so a copy with a new timestamp would hide a recent edit.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(index, copy, { preserveTimestamps: true });
        return await work({ ...repository, env: { ...repository.env, GIT_INDEX_FILE: copy } });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    }
}
function readWorkingTree(repository, range) {
    return withIndexCopy(repository, (withCopy) => readThroughIndex(withCopy, range));
}
/**
 * Writes the tracked files and the change's untracked ones as a tree, and returns its id. New objects go to
 * `objectDirectory`, so the repository is not modified. That directory must have the repository's as an alternate.
 */
function writeWorkingTree(repository, files, objectDirectory) {
    const isOnDisk = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(locate(repository, path), { throwIfNoEntry: false }) !== undefined;
    const newPaths = files.filter(({ status }) => status !== 'removed').map(({ path }) => path);
    return withIndexCopy({ ...repository, env: { GIT_OBJECT_DIRECTORY: objectDirectory } }, async (withCopy) => {
        await unmarkFiles(withCopy);
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['add', '--update'], withCopy);
        const input = newPaths.filter(isOnDisk).join('\0');
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['update-index', '--add', '--replace', '-z', '--stdin'], { ...withCopy, input });
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['write-tree'], withCopy);
    });
}


/***/ })

};
