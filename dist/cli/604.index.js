export const id = 604;
export const ids = [604];
export const modules = {

/***/ 9028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ LAUNCHES),
/* harmony export */   Lh: () => (/* binding */ findUncovered),
/* harmony export */   u6: () => (/* binding */ PRODUCT_CODE),
/* harmony export */   yV: () => (/* binding */ uncoveredUnder)
/* harmony export */ });
/* harmony import */ var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7250);
/* harmony import */ var _change_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9789);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5512);
/* harmony import */ var _policy_preset_expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8891);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);





/** Code that ships, as opposed to code that tests, shows or was copied in. */
const PRODUCT_CODE = [
    ..._change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .SOURCE_OUTSIDE_TESTS */ .qN,
    ...(0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .negate */ .ze)(['*.d.ts', '{node_modules,vendor,third_party,dist,fixtures,mocks,benchmarks}/']),
    // Anchored, since a Java package may be called `com.example`.
    ...(0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .negate */ .ze)(['/{doc,docs,example,examples,samples,demo,bench}/']),
];
const LAUNCHES = 'launches processes';
/** The calls by which each is done. Code that only passes a token or a password along is left out on purpose. */
const SENSITIVE_ACTIONS = {
    'checks or issues credentials': (0,_policy_preset_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .joinExpressions */ .uu)(/\b(jwt|jws|jose|jsonwebtoken)(\.|::)(sign|verify|decode|encode|parse|new)|\b(jwtVerify|SignJWT|Jwts\.|JwtSecurityTokenHandler)/, /timingSafeEqual|compare_digest|ConstantTimeCompare|secure_compare|hash_equals|FixedTimeEquals|MessageDigest\.isEqual|\.ct_eq\(/, /\b(bcrypt|argon2|scrypt)(\.|::|\()|pbkdf2|\bpassword_(hash|verify)\(|(check|verify|hash)_?password\(|passwordEncoder\.|has_secure_password/, /createHmac\(|\bhmac(\.|::)(new|digest|hexdigest)|hash_hmac\(|\bMac\.getInstance|new HMACSHA|subtle\.(sign|verify)\(|\bcreate(Sign|Verify)\(/, /\bassume_?role(WithWebIdentity|WithSAML)?(Command|Request|Input)?[({]|get_?(authorization|session|federation)_?token(Command|Request|Input)?[({]/),
    'resolves secrets': (0,_policy_preset_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .joinExpressions */ .uu)(/(get_?secret_?value|access_?secret_?version)(Command|Request|Input|Async|WithContext)?[({]|\bget_?secret(async)?\(|\.secrets\([^()]{0,80}\)\.get\(|with_?decryption/, /\b(keyring|keytar)(\.|::)(get|set|entry)|createDecipheriv\(|\bCipher\.getInstance|\baes\.NewCipher|openssl_decrypt\(|\bFernet\(|[.>]decrypt\(/),
    [LAUNCHES]: _policy_preset_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .PROCESS_LAUNCH */ .EB,
};
/** The plan for a change to one file, whatever the changed line says. */
function planForFile(path, policy, attributes) {
    return (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planChange */ .AS)((0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .readChange */ .pm)({ files: [{ path, additions: 1, patch: '' }], attributes }), policy);
}
/** Lets one search of the whole text rule out most files. */
const inAnyLine = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((expression) => new RegExp(expression, 'im'));
function examine(path, text) {
    const found = Object.entries(SENSITIVE_ACTIONS)
        .filter(([, expression]) => inAnyLine(expression).test(text))
        .map(([action, expression]) => ({
        action,
        line: text.split(/\r?\n/).findIndex((line) => expression.test(line) && !_policy_preset_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LINE */ .Ng.test(line)) + 1,
    }))
        .filter(({ line }) => line > 0);
    return found[0] && { path, does: found.map(({ action }) => action), line: found[0].line };
}
/** The files that handle credentials, secrets or processes, and yet can be changed without the security lens. */
async function findUncovered(tree, isUncovered, progress) {
    const paths = tree.paths.filter((path) => (0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(PRODUCT_CODE, path));
    const found = [];
    let done = 0;
    for await (const [path, text] of tree.read(paths)) {
        const file = examine(path, text);
        if (file && isUncovered(path))
            found.push(file);
        progress('Reading source files', ++done, paths.length);
    }
    return found;
}
/** Tells whether a file is written by hand and can be changed without the security lens. */
function uncoveredUnder(policy, attributes) {
    return (path) => {
        const { security, generatedLines } = planForFile(path, policy, attributes);
        return !security && generatedLines === 0;
    };
}


/***/ }),

/***/ 2584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ followMoves),
/* harmony export */   Lr: () => (/* binding */ SHALLOW_CLONE),
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   TU: () => (/* binding */ findTip),
/* harmony export */   ho: () => (/* binding */ listMoves),
/* harmony export */   w0: () => (/* binding */ streamChanges)
/* harmony export */ });
/* harmony import */ var _change_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2911);
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1692);
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9073);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1218);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4712);
/* harmony import */ var _log_diffs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2411);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2406);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(690);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2018);









const SHALLOW_CLONE = 'This is a shallow clone, so its history is cut short. Run "git fetch --unshallow" to get all of it.';
async function findTip(repository, name) {
    const tip = await (name === undefined ? (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .findCommit */ .fq)(repository, 'HEAD') : (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveCommit */ .WL)(repository, name));
    if (tip === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4('This branch has no commits yet. Commit something first.');
    return tip;
}
/** Git knows no logins, but GitHub's private addresses hold one, and a bot's name is its login. */
function loginOf({ authorName, authorEmail }) {
    return /^(?:\d+\+)?([^@]+)@users\.noreply\.github\.com$/i.exec(authorEmail)?.[1] ?? authorName;
}
function asPullRequest(commit) {
    const subject = (0,_change_model_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(commit);
    const branch = /^Merge pull request #\d+ from [^/]+\/(.+)/.exec(subject)?.[1];
    // GitHub puts the title of a merged pull request under a subject of its own making.
    const title = (branch && commit.message.split('\n')[2]?.trim()) || subject;
    return { ...commit, title, branch, author: loginOf(commit.merged[0] ?? commit) };
}
/** Oldest first. */
async function readHistory(repository, range) {
    const commits = await (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .readFirstParents */ .y3)(repository, range);
    // The commit at which a shallow clone stops would seem to add every file.
    const whole = commits.filter(({ parents }) => parents.length > 0 || !repository.isShallow);
    if (whole.length === 0 && commits.length > 0)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(SHALLOW_CLONE);
    return (await (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .withMergedCommits */ .xG)(repository, whole)).map(asPullRequest);
}
/** Yields each change as the action would have read it, with the `.gitattributes` that the branch had before it. */
async function* streamChanges(repository, history) {
    const base = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .currentBranch */ .eR)(repository);
    let attributes;
    for await (const [past, diff] of (0,_log_diffs_js__WEBPACK_IMPORTED_MODULE_5__/* .streamDiffs */ .Z)(repository, history)) {
        const { title, message, author, branch, merged, parents } = past;
        attributes ??= parents[0] ? await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .readAttributes */ .wb)(await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .committedTree */ .j$)(repository, parents[0])) : {};
        const commits = merged.length > 0 ? merged : [past];
        yield [past, { ...diff, title, description: message, author, branch, base, commits, attributes, labels: [] }];
        const mayChangeAttributes = diff.unlisted.files > 0 || diff.files.flatMap(_change_file_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ).some(_change_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributesFile */ .gq);
        if (mayChangeAttributes)
            attributes = undefined;
    }
}
/** The files that these commits changed, with a move told from a removal even if the file was edited on the way. */
function listMoves(repository, commits) {
    // Finding an edited move takes the files' contents. A clone that lacks them can still show exact moves.
    return (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .listChangedFiles */ .AC)(repository, commits, '50%').catch(() => (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .listChangedFiles */ .AC)(repository, commits));
}
/** The last names of the files that were moved away from a wanted name. `changed` is oldest first. */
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

/***/ 4712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ listChangedFiles),
/* harmony export */   I8: () => (/* binding */ listStagedFiles),
/* harmony export */   P: () => (/* binding */ DIFF_TREE),
/* harmony export */   Rh: () => (/* binding */ againstFirstParents)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7481);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7449);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2018);



/** Compares each pair of commits that it is given as input. */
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
/** What is staged and not yet committed. */
function listStagedFiles(repository) {
    return listFiles(['diff-index', '--cached', ...RAW_FLAGS, '--find-renames', 'HEAD', '--'], repository);
}
/** The input that makes `DIFF_TREE` compare each commit with its first parent. */
function againstFirstParents(repository, commits) {
    const input = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`).join('');
    return { ...(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutWorkingTree */ .s8)(repository), input };
}
/** The files that these commits changed, in the commits' order. Renames are found if at least this similar. */
function listChangedFiles(repository, commits, similarity = '100%') {
    const flags = ['--no-commit-id', ...RAW_FLAGS, `--find-renames=${similarity}`];
    return listFiles([...DIFF_TREE, ...flags], againstFirstParents(repository, commits));
}


/***/ }),

/***/ 2411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ streamDiffs)
/* harmony export */ });
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1692);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7481);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4712);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7449);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4362);






/** Starts each commit's output with a NUL. A patch may hold one too, but never at the start of a line. */
const MARK_COMMITS = ['--always', '--format=%x00'];
/** What the totals of `--shortstat` hold beyond the files that were read. */
function countUnlisted(totals, files) {
    const [allFiles = 0, ...allLines] = (totals.match(/\d+/g) ?? []).map(Number);
    return {
        files: Math.max(1, allFiles - files.length),
        lines: Math.max(0, (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(allLines, Number) - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(files, _change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)),
        commits: 0,
    };
}
/** One process gives the diffs of all the commits, and fails at the first file that the clone lacks. */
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
    for await (const { text, isCut } of (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .splitSections */ .n)(output, _diff_js__WEBPACK_IMPORTED_MODULE_1__/* .LARGEST_DIFF */ .dX)) {
        const thisCommit = (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .againstFirstParents */ .Rh)(repository, commits.slice(position, position + 1));
        position++;
        // The last file of a diff that was cut is not whole.
        const files = isCut ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDiff */ .FR)(text).slice(0, -1) : (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDiff */ .FR)(text);
        const unlisted = isCut
            ? countUnlisted(await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(diffTree(..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .LISTING_FLAGS */ .rm, '--find-renames', '--shortstat'), thisCommit), files)
            : { files: 0, lines: 0, commits: 0 };
        yield { files: await (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .withHiddenLines */ .Sy)(files, diffTree(..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .DIFF_FLAGS */ .uT, '--text'), thisCommit), unlisted };
    }
}
/** A clone may lack its large files. They count as patches that were withheld. */
async function readAroundMissing(repository, commit) {
    const listed = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .listChangedFiles */ .AC)(repository, [commit]);
    const input = listed.flatMap(({ blobs }) => blobs.map((blob) => `${blob}\n`)).join('');
    const answers = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(['cat-file', '--batch-check'], { ...repository, input });
    const missing = new Set(answers.match(/^\w+(?= missing$)/gm));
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
    for await (const { files, unlisted } of streamReadable(repository, [commit], withheld.flatMap(_change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ))) {
        return { files: [...files, ...withheld], unlisted };
    }
    throw new _run_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS(`Git shows no diff for ${commit.id}. Check the repository with "git fsck".`);
}
/** What each commit changed against its first parent. The files past the first 32 MiB of a diff are unlisted. */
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
        // Git stopped at this commit, most likely at a missing file. Any other fault happens again here, and is thrown.
        const stuck = pending.pop();
        if (stuck)
            yield [stuck, await readAroundMissing(repository, stuck)];
    }
}


/***/ }),

/***/ 2018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ isRegularFile),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   j$: () => (/* binding */ committedTree),
/* harmony export */   s8: () => (/* binding */ withoutWorkingTree),
/* harmony export */   wb: () => (/* binding */ readAttributes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _change_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2911);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7449);





const FILES_AT_ONCE = 500;
/** Tells a file from a link or a submodule. It takes git's mode, or an entry that starts with one. */
function isRegularFile(mode) {
    return mode.startsWith('100');
}
/** `ls-tree` and `ls-files --stage` both start an entry with the mode and end it with a tab and the path. */
function treeOf(entries, readBatch) {
    const pathOf = (entry) => entry.slice(entry.indexOf('\t') + 1);
    const regular = new Set(entries.filter(isRegularFile).map(pathOf));
    return {
        paths: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(entries.map(pathOf)),
        async *read(paths) {
            const wanted = paths.filter((path) => regular.has(path));
            for (const batch of (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .chunk */ .iv)(wanted, FILES_AT_ONCE)) {
                const files = await readBatch(batch);
                for (const [path, content] of files)
                    yield [path, new TextDecoder().decode(content)];
            }
        },
    };
}
/** Keeps today's `.gitattributes`, on disk or in the index, from deciding what was binary in the past. */
function withoutWorkingTree({ gitDirectory }) {
    const env = { GIT_DIR: gitDirectory, GIT_WORK_TREE: gitDirectory, GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(gitDirectory, 'no-index') };
    return { cwd: gitDirectory, env };
}
async function committedTree(repository, commit) {
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitList */ .xZ)(['ls-tree', '-r', '-z', '--full-tree', commit], repository);
    return treeOf(entries, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .readCommittedFiles */ .GA)(repository, commit, paths));
}
async function workingTree(repository) {
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitList */ .xZ)(['ls-files', '--stage', '-z'], repository);
    return treeOf(entries, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .readCurrentFiles */ .N4)(repository, paths));
}
/** The text of each `.gitattributes` file, by path. */
async function readAttributes(tree) {
    const attributes = {};
    for await (const [path, text] of tree.read(tree.paths.filter(_change_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .isAttributesFile */ .gq)))
        attributes[path] = text;
    return attributes;
}


/***/ }),

/***/ 4476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ readDocument)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(4369);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
// EXTERNAL MODULE: ./.build/src/policy/mistakes.js
var policy_mistakes = __webpack_require__(8261);
// EXTERNAL MODULE: ./.build/src/policy/expressions.js
var expressions = __webpack_require__(8837);
;// CONCATENATED MODULE: ./.build/src/policy/scalars.js
// YAML turns text of several lines into one string, and what the writer meant shows only in how it was laid out.
// So this step runs on the document, before the schema sees plain values.


const EXPRESSION_KEYS = ['diff', 'added', 'title', 'text', 'match', 'each-line'];
const AMBIGUOUS_LINES = 'each-line: its lines could be alternatives or parts of one expression. Write it on one line, with "|" between alternatives.';
/** The lines as they stand in the file, without indentation. A quoted text is taken as YAML gives it. */
function writtenLines({ type, range }, value, policyText) {
    if (!range || type === 'QUOTE_SINGLE' || type === 'QUOTE_DOUBLE')
        return [value];
    const lines = policyText.slice(range[0], range[1]).split('\n');
    const content = type === 'PLAIN' ? lines : lines.slice(1);
    return content.map((line) => line.trim()).filter((line) => line !== '');
}
/** Inside a block scalar, YAML takes comments, dashes and quotes for text. */
function withoutListSyntax(line) {
    return line
        .replace(/(^|\s)#(\s.*)?$/, '')
        .replace(/^- +/, '')
        .trim()
        .replace(/^(['"])([^'"]*)\1,?$/, '$2');
}
/** Gives one entry a line, so that a list without dashes reads like a block scalar. */
function listText(value, lines) {
    const endsInBreak = value.endsWith('\n');
    if (lines.length === 1 && !endsInBreak)
        return value;
    const entries = lines.map(withoutListSyntax).filter((line) => line !== '');
    return entries.join('\n') + (endsInBreak ? '\n' : '');
}
/** Undefined if the lines are ambiguous. */
function expressionText(key, { type }, value, lines) {
    // In double quotes, YAML reads `\b` as a backspace.
    if (type === 'QUOTE_DOUBLE')
        return value.replaceAll('\b', '\\b');
    const text = value.endsWith('\n') ? value.trimEnd().replace(/^\n+/, '') : value;
    if (lines.length < 2)
        return text;
    // A description has line breaks that an expression can match. A changed line or a title has none.
    if (key === 'text' && text.includes('\n'))
        return (0,expressions/* joinExpressionLines */.AM)(text.split('\n'), '\n');
    if (type !== 'BLOCK_LITERAL')
        return (0,expressions/* joinExpressionLines */.AM)(lines, ' ');
    if (!(0,expressions/* areAlternatives */.$b)(lines))
        return lines.join('');
    if (key !== 'each-line' || lines.every((line) => line.startsWith('^')))
        return (0,expressions/* joinAlternatives */.ft)(lines);
    // A wrong guess for `each-line` would let lines through. With a `|` it can match as it stands, so it stays.
    return text.includes('|') ? text : undefined;
}
/** Rewrites the document's texts as they were meant, and returns a mistake for each that is ambiguous. */
function readScalarsAsMeant(document, policyText) {
    const mistakes = [];
    (0,dist/* visit */.YR)(document, {
        Scalar(position, scalar, ancestors) {
            const { value } = scalar;
            const keyNode = ancestors.findLast((node) => (0,dist/* isPair */.tO)(node))?.key;
            if (position === 'key' || typeof value !== 'string' || !(0,dist/* isScalar */.jn)(keyNode))
                return;
            const key = String(keyNode.value).toLowerCase();
            const lines = writtenLines(scalar, value, policyText);
            if (EXPRESSION_KEYS.includes(key)) {
                const meant = expressionText(key, scalar, value, lines);
                if (meant === undefined)
                    mistakes.push({ offset: scalar.range?.[0] ?? 0, message: AMBIGUOUS_LINES });
                else
                    scalar.value = meant;
            }
            else if (key !== 'why' && key !== 'brief') {
                scalar.value = listText(value, lines);
            }
        },
    });
    return mistakes;
}

;// CONCATENATED MODULE: ./.build/src/policy/document.js
// Reads the YAML of one policy file, and places each mistake on its line.






const LARGEST_POLICY = 1024 * 1024;
const MOST_ISSUES = 1000;
function yamlMistakes(text, document) {
    const pasted = document.errors.length > 0 ? (0,policy_mistakes/* pastingMistakes */.sE)(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => (0,policy_mistakes/* syntaxMistake */.Wp)(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,dist/* visit */.YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push((0,policy_mistakes/* quotingMistake */.Qn)(text, range?.[0] ?? 0));
        },
        Map(_, { anchor, items }) {
            anchors.add(anchor);
            // YAML's own check takes quadratic time, and takes `Paths` and `paths` for two keys.
            const seen = new Set();
            for (const key of items.map((pair) => pair.key).filter((key) => (0,dist/* isScalar */.jn)(key))) {
                const name = key.source?.toLowerCase();
                if (seen.has(name) || name === '__proto__') {
                    found.push({ offset: key.range?.[0] ?? 0, message: 'this key is given twice, or is reserved. Rename it.' });
                }
                seen.add(name);
            }
        },
    });
    return found;
}
function readDocument({ name, content }) {
    if (content.length > LARGEST_POLICY) {
        return [{ file: name, line: 1, message: `${name} is over 1 MiB, the limit for a policy. Shorten it.` }];
    }
    const text = (0,util_text/* decodeText */.g7)(content).replace(/\r\n?/g, '\n');
    const lineCounter = new dist/* LineCounter */.HN();
    const lineAt = (offset) => Math.max(1, lineCounter.linePos(offset).line);
    const onTheirLines = (mistakes) => mistakes
        .toSorted((a, b) => a.offset - b.offset)
        .map(({ offset, message }) => ({ file: name, line: lineAt(offset), message }));
    function unlessTooDeep(read) {
        try {
            return read();
        }
        catch (error) {
            const [cause = ''] = (0,util_error/* messageOf */.bD)(error).split('\n');
            return [
                { file: name, line: 1, message: `too many aliases or too much nesting (${cause}). Write the values out.` },
            ];
        }
    }
    return unlessTooDeep(() => {
        const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
        const mistakes = yamlMistakes(text, document);
        if (mistakes.length > 0)
            return onTheirLines(mistakes);
        const ambiguities = readScalarsAsMeant(document, text);
        if (ambiguities.length > 0)
            return onTheirLines(ambiguities);
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const check = (schema) => {
            const result = schema.safeParse(written, { ...validation/* UNCOMPILED */.Jk, error: policy_mistakes/* describeIssue */.n6 });
            return result.data ?? onTheirLines((0,policy_mistakes/* schemaMistakes */.D6)(document, result.error.issues.slice(0, MOST_ISSUES)));
        };
        return {
            written,
            lineOf: (path) => lineAt((0,policy_mistakes/* locate */.x5)(document, path)),
            check: (schema) => unlessTooDeep(() => check(schema)),
        };
    });
}


/***/ }),

/***/ 8261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ schemaMistakes),
/* harmony export */   Qn: () => (/* binding */ quotingMistake),
/* harmony export */   U4: () => (/* binding */ invalidPolicy),
/* harmony export */   Wp: () => (/* binding */ syntaxMistake),
/* harmony export */   n6: () => (/* binding */ describeIssue),
/* harmony export */   sE: () => (/* binding */ pastingMistakes),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1069);




const MOST_MISTAKES_SHOWN = 50;
const KINDS = {
    string: 'text',
    array: 'a list',
    object: 'a mapping of keys to values',
    record: 'a mapping of names to settings',
    int: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
};
function describeIssue(issue) {
    if (issue.code === 'invalid_key')
        return 'a lens is named with up to 40 letters, digits, "-" and "_", and not "all"';
    if (issue.code !== 'invalid_type')
        return undefined;
    const kind = KINDS[issue.expected] ?? issue.expected;
    if (issue.input === undefined)
        return 'is missing';
    if (issue.input === null)
        return `has no value. Give it ${kind}, or remove it. A value that starts with # needs quotes.`;
    if (issue.expected === 'string' && typeof issue.input !== 'object')
        return `must be ${kind}. Put it in quotes.`;
    if (typeof issue.input === 'string' && issue.input.includes(':\u00a0')) {
        return 'has a no-break space after a colon, which YAML does not take for a space. Type it again.';
    }
    return `must be ${kind}${typeof issue.input === 'string' ? `, not the text "${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(issue.input, 40)}"` : ''}`;
}
/** The offset of a field in the text. For a field that is missing, it is that of the nearest field around it. */
function locate(document, path) {
    let node = document.contents;
    let offset = 0;
    for (const step of path) {
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            node = node.resolve(document);
        const name = String(step).toLowerCase();
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && key.source?.toLowerCase() === name) : null;
        node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items[Number(step)] : pair?.value;
        const written = pair ? pair.key : node;
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(written))
            offset = written.range?.[0] ?? offset;
    }
    return offset;
}
/** Whether a branch of a union failed only because the value is of another type. Its complaints would mislead. */
function isWrongShape(issues) {
    return issues.some((issue) => issue.path.length === 0 &&
        (issue.code === 'invalid_type' || (issue.code === 'invalid_union' && issue.errors.every(isWrongShape))));
}
function schemaMistakes(document, issues, parent = []) {
    return issues.flatMap((issue) => {
        const path = [...parent, ...issue.path];
        const field = path.length > 0 ? `${(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldName */ .w5)(path)}: ` : '';
        if (issue.code === 'invalid_union') {
            const reading = issue.errors.find((errors) => !isWrongShape(errors)) ?? issue.errors[0] ?? [];
            return schemaMistakes(document, reading, path);
        }
        if (issue.code === 'unrecognized_keys') {
            const messages = issue.message.split('\n');
            return issue.keys.map((key, index) => ({
                offset: locate(document, [...path, key]),
                message: field + (messages[index] ?? key),
            }));
        }
        return [{ offset: locate(document, path), message: (field || 'the policy ') + issue.message }];
    });
}
function quotingMistake(text, offset) {
    const message = `a value that starts with ${text.charAt(offset)} must be in quotes, as in '*.sql', '!docs/' or '@user'`;
    return { offset, message };
}
/** What comes along when a policy is pasted from elsewhere, and makes YAML complain of something else. */
const PASTED = [
    [/^ *\t/m, 'YAML cannot be indented with tabs. Use spaces.'],
    [/\u00a0/, 'this line has a no-break space, which YAML does not take for a space. Type it again.'],
    [/^```/m, 'this is a Markdown fence, not YAML. Remove it, and the closing one.'],
];
function pastingMistakes(text) {
    return PASTED.map(([sign, message]) => ({ offset: text.search(sign), message })).filter(({ offset }) => offset >= 0);
}
function syntaxMistake(text, { code, message, pos: [offset] }) {
    if (code === 'MULTIPLE_DOCS')
        return { offset, message: 'a policy is one YAML document. Remove the "---".' };
    if (code === 'RESOURCE_EXHAUSTION')
        return { offset, message: 'this is nested too deeply to read.' };
    if (code === 'BAD_DQ_ESCAPE')
        return { offset, message: `${message}. Put expressions in single quotes.` };
    if (/[*@!]/.test(text.charAt(offset)))
        return quotingMistake(text, offset);
    const hint = /[[{]/.test(text.charAt(offset)) ? '. A value that holds brackets or braces must be in quotes.' : '';
    return { offset, message: message + hint };
}
function invalidPolicy(found) {
    // Keyed by how each is shown, since YAML may complain of one thing several times.
    const mistakes = new Map(found.map((one) => [`${one.file}:${one.line}: ${one.message}`, one]));
    const heading = `The policy has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(mistakes.size, 'mistake')}:`;
    const shown = [...mistakes.keys()].slice(0, MOST_MISTAKES_SHOWN);
    return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4([heading, ...shown].join('\n'), {
        code: 'invalid-policy',
        mistakes: [...mistakes.values()],
    });
}


/***/ })

};
