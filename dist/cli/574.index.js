export const id = 574;
export const ids = [574,646];
export const modules = {

/***/ 376:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ withProgress),
/* harmony export */   Pw: () => (/* binding */ openHere),
/* harmony export */   eM: () => (/* binding */ readNamedPolicy),
/* harmony export */   i6: () => (/* binding */ findPolicy)
/* harmony export */ });
/* harmony import */ var _change_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1662);
/* harmony import */ var _change_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(643);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(690);
/* harmony import */ var _pipeline_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8321);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1442);





const CLEAR_LINE = '\r\u001b[K';
function openHere(command, positionals) {
    const [extra] = positionals;
    if (extra !== undefined)
        throw new _change_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J(`${command} takes only flags, but got "${extra}". See --help.`);
    return (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h_)(process.cwd());
}
async function readNamedPolicy(path) {
    return { path, text: await (0,_pipeline_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readUserFile */ .E)(path, 'policy', 1) };
}
/** The file that the user named, else the repository's own, if it has one. */
async function findPolicy(repository, named) {
    if (named !== undefined)
        return readNamedPolicy(named);
    const [found] = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readCurrentFiles */ .N4)(repository, _policy_names_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_POLICY_PATHS */ .aj);
    return found && { path: found[0], text: found[1] };
}
/** Shows one line of progress on a terminal while the work lasts, and nothing anywhere else. */
async function withProgress(work) {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb')
        return work(() => undefined);
    let shownAt = 0;
    try {
        return await work((step, done, total) => {
            if (Date.now() - shownAt < 100)
                return;
            shownAt = Date.now();
            process.stderr.write(`${CLEAR_LINE}${step}: ${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(done)} of ${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(total)}`);
        });
    }
    finally {
        process.stderr.write(CLEAR_LINE);
    }
}


/***/ }),

/***/ 4712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ listStagedFiles),
/* harmony export */   _: () => (/* binding */ parseListing)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7449);

const STATUSES = { A: 'added', D: 'removed' };
/** Reads what git prints under `--raw -z`. */
function parseListing(output) {
    const fields = output.split('\0').reverse();
    const files = [];
    for (let entry = fields.pop(); entry; entry = fields.pop()) {
        const [oldMode = '', newMode = '', oldBlob = '', newBlob = '', letter = ''] = entry.slice(1).split(' ');
        const previousPath = letter.startsWith('R') ? fields.pop() : undefined;
        const status = previousPath === undefined ? (STATUSES[letter] ?? 'modified') : 'renamed';
        const blobs = [...(oldMode.startsWith('100') ? [oldBlob] : []), ...(newMode.startsWith('100') ? [newBlob] : [])];
        files.push({ path: fields.pop() ?? '', previousPath, status, blobs });
    }
    return files;
}
/** What is staged and not yet committed. */
async function listStagedFiles(repository) {
    return parseListing(await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(['diff-index', '--cached', '--raw', '-z', '--find-renames', 'HEAD', '--'], repository));
}


/***/ }),

/***/ 9907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ listChangedFiles),
  Z: () => (/* binding */ streamDiffs)
});

// EXTERNAL MODULE: ./.build/src/change/file.js
var file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/change/lists.js
var lists = __webpack_require__(5445);
// EXTERNAL MODULE: ./.build/src/git/diff.js
var diff = __webpack_require__(7481);
// EXTERNAL MODULE: ./.build/src/git/listing.js
var listing = __webpack_require__(4712);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(7449);
;// CONCATENATED MODULE: ./.build/src/git/sections.js
const [NUL, LINE_FEED] = [0, 10];
/** Splits a stream at each NUL that starts a line, holding at most `limit` bytes at a time. */
async function* splitSections(chunks, limit) {
    let parts;
    let size = 0;
    let lastByte = LINE_FEED;
    const keep = (part) => {
        if (size < limit)
            parts?.push(part.subarray(0, limit - size));
        size += part.length;
    };
    for await (const chunk of chunks) {
        let start = 0;
        for (let at = chunk.indexOf(NUL); at >= 0; at = chunk.indexOf(NUL, at + 1)) {
            if ((chunk[at - 1] ?? lastByte) !== LINE_FEED)
                continue;
            keep(chunk.subarray(start, at));
            if (parts)
                yield { text: Buffer.concat(parts).toString(), isCut: size > limit };
            [parts, size, start] = [[], 0, at + 1];
        }
        keep(chunk.subarray(start));
        lastByte = chunk.at(-1) ?? lastByte;
    }
    if (parts)
        yield { text: Buffer.concat(parts).toString(), isCut: size > limit };
}

// EXTERNAL MODULE: ./.build/src/git/tree.js
var tree = __webpack_require__(2018);
;// CONCATENATED MODULE: ./.build/src/git/log-diffs.js







const LARGEST_DIFF = 32 * 1024 * 1024;
const DIFF_TREE = ['diff-tree', '--stdin', '-r', '--root'];
/** Starts each commit's output with a NUL. A patch may hold one too, but never at the start of a line. */
const MARK_COMMITS = ['--always', '--format=%x00'];
function againstFirstParents(repository, commits) {
    const input = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`).join('');
    return { ...(0,tree/* withoutWorkingTree */.s8)(repository), input };
}
/** The files that these commits changed, in the commits' order. Renames are found if at least this similar. */
async function listChangedFiles(repository, commits, similarity = '100%') {
    const flags = ['--no-commit-id', '--raw', '-z', `--find-renames=${similarity}`];
    return (0,listing/* parseListing */._)(await (0,run/* git */.$Y)([...DIFF_TREE, ...flags], againstFirstParents(repository, commits)));
}
async function* streamReadable(repository, commits, leftOut = []) {
    const paths = ['--', ...leftOut.map((path) => `:(top,literal,exclude)${path}`)];
    const diffTree = (...flags) => [
        '--no-literal-pathspecs',
        ...DIFF_TREE,
        ...MARK_COMMITS,
        ...flags,
        ...paths,
    ];
    const output = (0,run/* streamGit */.t1)(diffTree(...diff/* DIFF_FLAGS */.uT), againstFirstParents(repository, commits));
    let position = 0;
    for await (const { text, isCut } of splitSections(output, LARGEST_DIFF)) {
        const files = (0,diff/* parseDiff */.FR)(text);
        const unlisted = { files: 0, lines: 0, commits: 0 };
        if (isCut) {
            files.pop();
            const alone = againstFirstParents(repository, commits.slice(position, position + 1));
            const totals = await (0,run/* git */.$Y)(diffTree('--find-renames', '--shortstat'), alone);
            const [allFiles = 0, ...allLines] = (totals.match(/\d+/g) ?? []).map(Number);
            unlisted.files = Math.max(1, allFiles - files.length);
            unlisted.lines = Math.max(0, (0,lists/* sum */.cz)(allLines, Number) - (0,lists/* sum */.cz)(files, file/* sizeOf */.$d));
        }
        position++;
        yield { files, unlisted };
    }
}
/** A clone may lack its large files. They count as patches that were withheld. */
async function readAroundMissing(repository, commit) {
    const listed = await listChangedFiles(repository, [commit]);
    const input = listed.flatMap(({ blobs }) => blobs.map((blob) => `${blob}\n`)).join('');
    const missing = new Set((await (0,run/* git */.$Y)(['cat-file', '--batch-check'], { ...repository, input })).match(/^\w+(?= missing$)/gm));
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
    for await (const { files, unlisted } of streamReadable(repository, [commit], withheld.flatMap(file/* namesOf */.eZ))) {
        return { files: [...files, ...withheld], unlisted };
    }
    throw new run/* GitError */.XS(`Git shows no diff for ${commit.id}. Check the repository with "git fsck".`);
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
            if (!(error instanceof run/* GitError */.XS))
                throw error;
        }
        // Git gives up at a file that it cannot read. Any other fault shows again on this commit alone.
        const stuck = pending.pop();
        if (stuck)
            yield [stuck, await readAroundMissing(repository, stuck)];
    }
}


/***/ }),

/***/ 2018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   j$: () => (/* binding */ committedTree),
/* harmony export */   s8: () => (/* binding */ withoutWorkingTree),
/* harmony export */   wb: () => (/* binding */ readAttributes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _change_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2911);
/* harmony import */ var _change_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5445);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7449);





const FILES_AT_ONCE = 500;
/** `ls-tree` and `ls-files --stage` both start an entry with the mode and end it with a tab and the path. */
function treeOf(listing, readBatch) {
    const entries = listing.split('\0').filter(Boolean);
    const pathOf = (entry) => entry.slice(entry.indexOf('\t') + 1);
    const regular = new Set(entries.filter((entry) => entry.startsWith('100')).map(pathOf));
    return {
        paths: (0,_change_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(entries.map(pathOf)),
        async *read(paths) {
            const wanted = paths.filter((path) => regular.has(path));
            for (let start = 0; start < wanted.length; start += FILES_AT_ONCE) {
                yield* await readBatch(wanted.slice(start, start + FILES_AT_ONCE));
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
    const listing = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(['ls-tree', '-r', '-z', '--full-tree', commit], repository);
    return treeOf(listing, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .readCommittedFiles */ .GA)(repository, commit, paths));
}
async function workingTree(repository) {
    const listing = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(['ls-files', '--stage', '-z'], repository);
    return treeOf(listing, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .readCurrentFiles */ .N4)(repository, paths));
}
/** The text of each `.gitattributes` file, by path. */
async function readAttributes(tree) {
    const attributes = {};
    for await (const [path, text] of tree.read(tree.paths.filter(_change_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .isAttributesFile */ .gq)))
        attributes[path] = text;
    return attributes;
}


/***/ }),

/***/ 4176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   TU: () => (/* binding */ findTip),
/* harmony export */   Xu: () => (/* binding */ SHALLOW),
/* harmony export */   w0: () => (/* binding */ streamChanges)
/* harmony export */ });
/* harmony import */ var _change_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2911);
/* harmony import */ var _change_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1662);
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1692);
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9073);
/* harmony import */ var _git_log_diffs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9907);
/* harmony import */ var _git_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2406);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(690);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7449);
/* harmony import */ var _git_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2018);









const SHALLOW = 'This is a shallow clone, so its history is cut short. Run "git fetch --unshallow" to get all of it.';
async function findTip(repository, name) {
    const tip = await (name === undefined ? (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .findCommit */ .fq)(repository, 'HEAD') : (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveCommit */ .WL)(repository, name));
    if (tip === undefined)
        throw new _change_error_js__WEBPACK_IMPORTED_MODULE_8__/* .ReviewTierError */ .J('This branch has no commits yet. Commit something first.');
    return tip;
}
/** Git knows no logins, but GitHub's private addresses hold one, and a bot's name is its login. */
function loginOf({ authorName, authorEmail }) {
    return /^(?:\d+\+)?([^@]+)@users\.noreply\.github\.com$/i.exec(authorEmail)?.[1] ?? authorName;
}
function asPullRequest(landing) {
    const subject = (0,_change_model_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(landing);
    const branch = /^Merge pull request #\d+ from [^/]+\/(.+)/.exec(subject)?.[1];
    // GitHub puts the title of a merged pull request under a subject of its own making.
    const title = (branch && landing.message.split('\n')[2]?.trim()) || subject;
    return { ...landing, title, branch, author: loginOf(landing.merged[0] ?? landing) };
}
/** Oldest first. */
async function readHistory(repository, span) {
    const line = await (0,_git_log_js__WEBPACK_IMPORTED_MODULE_4__/* .readFirstParents */ .y3)(repository, span);
    // The commit at which a shallow clone stops would seem to add every file.
    const whole = line.filter(({ parents }) => parents.length > 0 || !repository.isShallow);
    if (whole.length === 0 && line.length > 0)
        throw new _change_error_js__WEBPACK_IMPORTED_MODULE_8__/* .ReviewTierError */ .J(SHALLOW);
    return (await (0,_git_log_js__WEBPACK_IMPORTED_MODULE_4__/* .withMergedCommits */ .xG)(repository, whole)).map(asPullRequest);
}
/** Yields each change as the action would have read it, with the `.gitattributes` that the branch had before it. */
async function* streamChanges(repository, history) {
    const base = await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_6__/* .tryGit */ .Ii)(['symbolic-ref', '--quiet', '--short', 'HEAD'], repository);
    let attributes;
    for await (const [past, diff] of (0,_git_log_diffs_js__WEBPACK_IMPORTED_MODULE_3__/* .streamDiffs */ .Z)(repository, history)) {
        const { title, message, author, branch, merged, parents } = past;
        attributes ??= parents[0] ? await (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .readAttributes */ .wb)(await (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .committedTree */ .j$)(repository, parents[0])) : {};
        const commits = merged.length > 0 ? merged : [past];
        yield [past, { ...diff, title, description: message, author, branch, base, commits, attributes, labels: [] }];
        if (diff.unlisted.files > 0 || diff.files.flatMap(_change_file_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ).some(_change_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributesFile */ .gq))
            attributes = undefined;
    }
}


/***/ }),

/***/ 9646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parsePolicy: () => (/* binding */ parsePolicy)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.build/src/change/error.js
var change_error = __webpack_require__(1662);
// EXTERNAL MODULE: ./.build/src/change/lists.js
var lists = __webpack_require__(5445);
// EXTERNAL MODULE: ./.build/src/change/text.js + 1 modules
var change_text = __webpack_require__(643);
// EXTERNAL MODULE: ./.build/src/change/validation.js
var validation = __webpack_require__(5105);
;// CONCATENATED MODULE: ./.build/src/policy/mistakes.js



const KINDS = {
    string: 'text',
    array: 'a list',
    object: 'a mapping of keys to values',
    record: 'a mapping of names to settings',
    int: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
};
function wordIssue(issue) {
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
    return `must be ${kind}${typeof issue.input === 'string' ? `, not the text "${(0,change_text/* clip */.$Q)(issue.input, 40)}"` : ''}`;
}
/** Where the deepest part of the path that exists is written. */
function locate(document, path) {
    let node = document.contents;
    let offset = 0;
    for (const step of path) {
        if ((0,dist/* isAlias */.Vj)(node))
            node = node.resolve(document);
        const name = String(step).toLowerCase();
        const pair = (0,dist/* isMap */.jh)(node) ? node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.source?.toLowerCase() === name) : null;
        node = (0,dist/* isSeq */.oP)(node) ? node.items[Number(step)] : pair?.value;
        const written = pair ? pair.key : node;
        if ((0,dist/* isNode */.Ll)(written))
            offset = written.range?.[0] ?? offset;
    }
    return offset;
}
/** Of a union's readings, the complaints worth showing are those of the one that the value has the shape of. */
function isWrongShape(issues) {
    return issues.some((issue) => issue.path.length === 0 &&
        (issue.code === 'invalid_type' || (issue.code === 'invalid_union' && issue.errors.every(isWrongShape))));
}
function schemaMistakes(document, issues, parent = []) {
    return issues.flatMap((issue) => {
        const path = [...parent, ...issue.path];
        const field = path.length > 0 ? `${(0,validation/* fieldName */.w5)(path)}: ` : '';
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

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy = __webpack_require__(5102);
// EXTERNAL MODULE: ./.build/src/policy/schema.js + 1 modules
var schema = __webpack_require__(1438);
;// CONCATENATED MODULE: ./.build/src/policy/parse.js








const LARGEST_POLICY = 1024 * 1024;
const MOST_MISTAKES_SHOWN = 50;
function yamlMistakes(text, document) {
    const pasted = document.errors.length > 0 ? pastingMistakes(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => syntaxMistake(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,dist/* visit */.YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push(quotingMistake(text, range?.[0] ?? 0));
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
function readSettings(text, lineCounter) {
    try {
        const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
        const mistakes = yamlMistakes(text, document);
        if (mistakes.length > 0)
            return mistakes;
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const result = (0,schema/* policySchema */.wh)((0,schema/* ownLensNames */.JY)(written)).safeParse(written, { error: wordIssue });
        return result.data ?? schemaMistakes(document, result.error.issues.slice(0, 1000));
    }
    catch (error) {
        const [cause] = (0,change_error/* messageOf */.b)(error).split('\n');
        return [{ offset: 0, message: `too many aliases or too much nesting (${cause ?? ''}). Write the values out.` }];
    }
}
/**
 * Reads a policy from YAML. Throws a `ReviewTierError` that lists every mistake with its line.
 * `file` names the policy in messages, and is guarded by the `review-gate` rule.
 */
function parsePolicy(yaml, file = names/* DEFAULT_POLICY_PATH */.lo) {
    if (typeof yaml !== 'string' && !ArrayBuffer.isView(yaml))
        throw new change_error/* ReviewTierError */.J('A policy is YAML, as text or bytes.');
    if (yaml.length > LARGEST_POLICY)
        throw new change_error/* ReviewTierError */.J(`${file} is over 1 MiB, the limit for a policy. Shorten it.`);
    const lineCounter = new dist/* LineCounter */.HN();
    const settings = readSettings((0,change_text/* decodeText */.g7)(yaml).replace(/\r\n?/g, '\n'), lineCounter);
    if (!Array.isArray(settings))
        return (0,policy/* resolvePolicy */.nZ)(settings, file);
    const lines = (0,lists/* unique */.Am)(settings
        .sort((a, b) => a.offset - b.offset)
        .map(({ offset, message }) => `${file}:${Math.max(1, lineCounter.linePos(offset).line)}: ${message}`));
    const heading = `The policy has ${(0,change_text/* plural */.LS)(lines.length, 'mistake')}:`;
    throw new change_error/* ReviewTierError */.J([heading, ...lines.slice(0, MOST_MISTAKES_SHOWN)].join('\n'));
}


/***/ })

};
