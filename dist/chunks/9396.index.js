export const id = 9396;
export const ids = [9396];
export const modules = {

/***/ 97298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ whoReadsLines)
/* harmony export */ });
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75102);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95312);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
// Says in plain words what a policy lets merge unread, what it screens and what it sends to a reviewer.




const INERT = "prose, pictures, styles, translations, tests and bots' routine bumps";
function sizeOf({ code, lines, files }, word) {
    const extent = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(lines)} changed lines${files > 1 ? ` ${word} ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(files)} files` : ''}`;
    return code === undefined ? extent : `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(code)} new lines of code, or ${extent}`;
}
function describeRoutes(policy) {
    const { tiers, reports, rules } = policy;
    const readers = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        ...(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewBotsOf */ .Cj)(policy).map(({ name }) => name),
        reports['max-risk'] !== undefined && 'an agent',
    ]);
    const reviewers = reports.lenses.length > 0 ? 'by a person or an agent' : 'by a person';
    const unscreened = 'nothing, since the policy sets neither reports.bots nor reports.max-risk';
    if (tiers.inline.require.length > 0)
        return { unread: 'nothing', screened: 'nothing', reviewed: `${reviewers}: everything` };
    if (rules.some(({ name, builtIn }) => builtIn && name === 'any-code')) {
        return { unread: `small changes to ${INERT}`, screened: 'nothing', reviewed: `${reviewers}: everything else` };
    }
    const screens = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .isScreening */ .vC)(policy, 'risk');
    const from = screens && reports['screen-up-to'] !== 'inline' ? sizeOf(tiers['3-axis'], 'or') : sizeOf(tiers['1-reviewer'], 'and');
    return {
        unread: screens ? `small changes to ${INERT}` : 'small changes, to code too',
        screened: screens ? `by ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(readers, 'and'))}: the rest. One approval will also do` : unscreened,
        reviewed: `${reviewers}: what a rule catches, and any change from ${from}`,
    };
}
/** `shareOf` gives the share of past changes that took each route. */
function whoReadsLines(policy, shareOf) {
    const described = describeRoutes(policy);
    const line = (route, label) => `  ${label.padEnd(9)}${shareOf ? shareOf(route).padStart(5) : ''}  ${described[route]}.`;
    return [line('unread', 'Unread'), line('reviewed', 'Reviewed'), line('screened', 'Screened')];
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

/***/ 22584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ followMoves),
/* harmony export */   Lr: () => (/* binding */ SHALLOW_CLONE),
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   TU: () => (/* binding */ findTip),
/* harmony export */   ho: () => (/* binding */ listMoves),
/* harmony export */   w0: () => (/* binding */ streamChanges)
/* harmony export */ });
/* harmony import */ var _diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97054);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42883);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9341);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74712);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2406);
/* harmony import */ var _log_diffs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82411);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20690);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72018);









const SHALLOW_CLONE = 'This is a shallow clone, so its history is cut short. Run "git fetch --unshallow" to get all of it.';
async function findTip(repository, name) {
    const tip = await (name === undefined ? (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .findCommit */ .fq)(repository, 'HEAD') : (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveCommit */ .WL)(repository, name));
    if (tip === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4('This branch has no commits yet. Commit something first.');
    return tip;
}
/** Git records no logins, so this takes one from a GitHub noreply address, or else uses the name, which suits bots. */
function loginOf({ authorName, authorEmail }) {
    return /^(?:\d+\+)?([^@]+)@users\.noreply\.github\.com$/i.exec(authorEmail)?.[1] ?? authorName;
}
function asPullRequest(commit) {
    const subject = (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(commit);
    const branch = /^Merge pull request #\d+ from [^/]+\/(.+)/.exec(subject)?.[1];
    // In a merge commit, GitHub generates the subject and puts the pull request's title on the third line.
    const title = (branch && commit.message.split('\n')[2]?.trim()) || subject;
    return { ...commit, title, branch, author: loginOf(commit.merged[0] ?? commit) };
}
/** Returns the changes on the first-parent line, oldest first. */
async function readHistory(repository, range) {
    const commits = await (0,_log_js__WEBPACK_IMPORTED_MODULE_5__/* .readFirstParents */ .y3)(repository, range);
    // The commit at which a shallow clone stops would seem to add every file.
    const whole = commits.filter(({ parents }) => parents.length > 0 || !repository.isShallow);
    return (await (0,_log_js__WEBPACK_IMPORTED_MODULE_5__/* .withMergedCommits */ .xG)(repository, whole)).map(asPullRequest);
}
/** Yields each change as the action would have read it, with the `.gitattributes` that the branch had before it. */
async function* streamChanges(repository, history) {
    const base = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .currentBranch */ .eR)(repository);
    let attributes;
    for await (const [past, diff] of (0,_log_diffs_js__WEBPACK_IMPORTED_MODULE_6__/* .streamDiffs */ .Z)(repository, history)) {
        const { title, message, author, branch, merged, parents } = past;
        attributes ??= parents[0] ? await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .readAttributes */ .wb)(await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .committedTree */ .j$)(repository, parents[0])) : {};
        const commits = merged.length > 0 ? merged : [past];
        yield [past, { ...diff, title, description: message, author, branch, base, commits, attributes, labels: [] }];
        const mayChangeAttributes = diff.unlisted.files > 0 || diff.files.flatMap(_diff_file_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ).some(_diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributesFile */ .gq);
        if (mayChangeAttributes)
            attributes = undefined;
    }
}
/** Lists the files that these commits changed, and detects renames even if the file was also edited. */
function listMoves(repository, commits) {
    // Detecting an edited rename needs the files' contents. If the clone lacks them, fall back to exact renames.
    return (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .listChangedFiles */ .AC)(repository, commits, '50%').catch(() => (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .listChangedFiles */ .AC)(repository, commits));
}
/** Follows the renames of files whose path matched `isWanted`. Returns the final paths. `changed` is oldest first. */
function followMoves(isWanted, changed) {
    const names = new Set();
    for (const { previousPath, path } of changed) {
        if (previousPath === undefined)
            continue;
        const wasFollowed = names.delete(previousPath);
        if (wasFollowed || isWanted(previousPath))
            names.add(path);
    }
    return names;
}


/***/ }),

/***/ 74712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ listChangedFiles),
/* harmony export */   I8: () => (/* binding */ listStagedFiles),
/* harmony export */   P: () => (/* binding */ DIFF_TREE),
/* harmony export */   Rh: () => (/* binding */ againstFirstParents)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47481);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37449);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72018);



/** The git command that compares each pair of commits on its standard input. */
const DIFF_TREE = ['diff-tree', '--stdin', '-r', '--root'];
const RAW_FLAGS = [..._diff_js__WEBPACK_IMPORTED_MODULE_0__/* .LISTING_FLAGS */ .rm, '--raw', '-z'];
const STATUSES = { A: 'added', D: 'removed' };
/** Under `--raw -z`, git prints modes, blobs and a status for each file, and then its one or two names. */
async function listFiles(command, options) {
    const fields = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitList */ .xZ)(command, options)).reverse();
    const files = [];
    for (let entry = fields.pop(); entry; entry = fields.pop()) {
        const [oldMode = '', newMode = '', oldBlob = '', newBlob = '', letter = ''] = entry.slice(1).split(' ');
        const previousPath = letter.startsWith('R') ? fields.pop() : undefined;
        const status = previousPath === undefined ? (STATUSES[letter] ?? 'modified') : 'renamed';
        const blobs = [...((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegularFile */ .Ze)(oldMode) ? [oldBlob] : []), ...((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegularFile */ .Ze)(newMode) ? [newBlob] : [])];
        files.push({ path: fields.pop() ?? '', previousPath, status, blobs });
    }
    return files;
}
function listStagedFiles(repository) {
    return listFiles(['diff-index', '--cached', ...RAW_FLAGS, '--find-renames', 'HEAD', '--'], repository);
}
/** Returns the options that make `DIFF_TREE` compare each commit with its first parent. */
function againstFirstParents(repository, commits) {
    const input = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`).join('');
    return { ...(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutWorkingTree */ .s8)(repository), input };
}
/** Lists the files that these commits changed, in commit order. `similarity` is the threshold for a rename. */
function listChangedFiles(repository, commits, similarity = '100%') {
    const flags = ['--no-commit-id', ...RAW_FLAGS, `--find-renames=${similarity}`];
    return listFiles([...DIFF_TREE, ...flags], againstFirstParents(repository, commits));
}


/***/ }),

/***/ 82411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ streamDiffs)
/* harmony export */ });
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77081);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47481);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74712);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37449);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4362);






/** Starts each commit's output with a NUL. A patch may hold one too, but never at the start of a line. */
const MARK_COMMITS = ['--always', '--format=%x00'];
/** Counts the files and lines that were not read, by subtracting those that were from the totals of `--shortstat`. */
function countUnlisted(totals, files) {
    const [allFiles = 0, ...allLines] = (totals.match(/\d+/g) ?? []).map(Number);
    return {
        files: Math.max(1, allFiles - files.length),
        lines: Math.max(0, (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(allLines, Number) - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(files, _diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)),
        commits: 0,
    };
}
/** Streams the diffs of all the commits from one git process. Throws at the first file that the clone lacks. */
async function* streamReadable(repository, commits, leftOut = []) {
    const paths = ['--', ...leftOut.map((path) => `:(top,literal,exclude)${path}`)];
    const diffTree = (...flags) => [
        '--no-literal-pathspecs',
        ..._listing_js__WEBPACK_IMPORTED_MODULE_2__/* .DIFF_TREE */ .P,
        ...MARK_COMMITS,
        ...flags,
        ...paths,
    ];
    const output = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .streamGit */ .t1)(diffTree(..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .DIFF_FLAGS */ .uT), (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .againstFirstParents */ .Rh)(repository, commits));
    let position = 0;
    for await (const { text, isCut } of (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .splitSections */ .n)(output, _diff_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DIFF_BYTES */ .J)) {
        const thisCommit = (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .againstFirstParents */ .Rh)(repository, commits.slice(position, position + 1));
        position++;
        // The last file of a truncated diff is incomplete, so drop it.
        const files = isCut ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDiff */ .FR)(text).slice(0, -1) : (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDiff */ .FR)(text);
        const unlisted = isCut
            ? countUnlisted(await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(diffTree(..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .LISTING_FLAGS */ .rm, '--find-renames', '--shortstat'), thisCommit), files)
            : { files: 0, lines: 0, commits: 0 };
        yield { files: await (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .withHiddenLines */ .Sy)(files, diffTree(..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .DIFF_FLAGS */ .uT, '--text'), thisCommit), unlisted };
    }
}
/** Reads a commit's diff in a clone that lacks some files, such as large ones. Their patches are marked as withheld. */
async function readAroundMissing(repository, commit) {
    const listed = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .listChangedFiles */ .AC)(repository, [commit]);
    const input = listed.flatMap(({ blobs }) => blobs.map((blob) => `${blob}\n`)).join('');
    const output = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(['cat-file', '--batch-check'], { ...repository, input });
    const missing = new Set(output.match(/^\w+(?= missing$)/gm));
    const withheld = listed
        .filter(({ blobs }) => blobs.some((blob) => missing.has(blob)))
        .map(({ path, previousPath, status }) => ({
        path,
        previousPath,
        status,
        additions: 0,
        deletions: 0,
        patchWithheld: true,
    }));
    for await (const { files, unlisted } of streamReadable(repository, [commit], withheld.flatMap(_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ))) {
        return { files: [...files, ...withheld], unlisted };
    }
    throw new _run_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS(`Git shows no diff for ${commit.id}. Check the repository with "git fsck".`);
}
/** Yields each commit's diff against its first parent. Files past the first 32 MiB of a diff count as unlisted. */
async function* streamDiffs(repository, commits) {
    const pending = commits.toReversed();
    while (pending.length > 0) {
        try {
            for await (const diff of streamReadable(repository, pending.toReversed())) {
                const commit = pending.pop();
                if (commit)
                    yield [commit, diff];
            }
        }
        catch (error) {
            if (!(error instanceof _run_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS))
                throw error;
        }
        // Git stopped at this commit, most likely at a missing file. Any other error will recur here and be thrown.
        const stuck = pending.pop();
        if (stuck)
            yield [stuck, await readAroundMissing(repository, stuck)];
    }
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


/***/ })

};
