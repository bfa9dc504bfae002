export const id = 9911;
export const ids = [9911,3057,2601,895];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 42883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ changeSchema),
/* harmony export */   Mz: () => (/* binding */ fileSchema),
/* harmony export */   Nl: () => (/* binding */ isHead),
/* harmony export */   VW: () => (/* binding */ visibleDescription),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   jh: () => (/* binding */ isCommitId),
/* harmony export */   kO: () => (/* binding */ writersOf),
/* harmony export */   l3: () => (/* binding */ allCommitsOf),
/* harmony export */   rB: () => (/* binding */ shortCommitId),
/* harmony export */   y3: () => (/* binding */ FILE_STATUSES),
/* harmony export */   z5: () => (/* binding */ storedChangeSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16229);
// This folder models a change (a pull request or a local diff) and works on its files: it parses patches, matches path
// patterns, reads `.gitattributes`, finds code owners and computes interdiffs. This file defines `Change`.


const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative();
const FILE_STATUSES = ['added', 'modified', 'removed', 'renamed'];
/** A changed file as it is given in the input. One with neither a patch nor line counts is treated as binary. */
const rawFileSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
    /** The old path, which a renamed file must have. */
    previousPath: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(FILE_STATUSES).default('modified'),
    /** If `additions` or `deletions` is omitted, it is counted from the patch. */
    additions: count.optional(),
    deletions: count.optional(),
    /** The hunks of a unified diff. Empty for a file that is known to have no changed lines. */
    patch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The file has changed lines, but the source could not provide its patch. */
    patchWithheld: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The source could not provide the number of changed lines either. */
    sizeWithheld: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** Identifies the content, so that a file without a patch can be compared. */
    blob: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const fileSchema = rawFileSchema.transform(_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .withLineCounts */ .lL);
const commitSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Logins, co-authors included. */
    authors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** The `authors` that the message names as co-authors. If this is omitted, any author may be a co-author. */
    coAuthors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    isMerge: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The ids of a merge's parents: the branch's own commit, then the one that was merged in. */
    parents: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
});
/** This is not validated, because only `parseCodeOwners` creates such a value. */
const codeOwnersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY();
const closedIssueSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: count,
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    isByMaintainer: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false),
});
/** The schema of a change that comes from a source or from a saved file. */
const storedChangeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    files: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(fileSchema),
    commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commitSchema).default([]),
    /** Counts the files, lines and commits that the source could not list, such as files past the forge's limit. */
    unlisted: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ files: count.default(0), lines: count.default(0), commits: count.default(0) }).prefault({}),
    /** The unlisted commits, if they could be read another way. Their co-authors are unknown. */
    laterCommits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commitSchema).optional(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    description: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    author: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
    branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** `branch` is in a fork, so its name cannot be trusted: anyone can choose it. */
    fork: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The author cannot push to the repository. For a fork, this is assumed unless it is set to false. */
    outside: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The target branch. */
    base: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The text of the target branch's `.gitattributes` files, by path. */
    attributes: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default({}),
    /** The target branch's CODEOWNERS. Absent if it was not read, and then no code owner can fill a lens. */
    codeOwners: codeOwnersSchema.optional(),
    /** Maps the path of each lockfile that was read in full to its new download hosts and repositories. */
    newSources: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())).optional(),
    designDoc: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** What the maintainer says that the change is meant to do. The `spec` reviewer takes it as a decision. */
    intent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    closedIssues: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(closedIssueSchema).optional(),
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    number: count.optional(),
    /** The pull request's page, for links in the summary. */
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5({ protocol: /^https?$/ }).optional(),
    /** The tip of the target branch, and the commit that the diff is taken from. They differ in a stack. */
    targetCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    baseCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The commit that reviews and reports must refer to. For uncommitted work, this is a digest. */
    headCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The shell command that shows the diff to a reviewer. */
    diffCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The shell command that shows what changed since an earlier commit. `{from}` is a placeholder for that commit. */
    diffSinceCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** Normalizes a Windows or shell path to git's form. For example, `.\src\a.ts` becomes `src/a.ts`. */
function asGitPath(path) {
    return path
        .replaceAll('\\', '/')
        .replace(/\/+(\.\/+)*/g, '/')
        .replace(/^\.?\//, '');
}
const callerFileSchema = rawFileSchema
    .refine(({ status, previousPath }) => status !== 'renamed' || previousPath !== undefined, {
    path: ['previousPath'],
    error: 'is missing. A renamed file needs it, since rules apply to both of its names.',
})
    .transform((file) => (0,_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .withLineCounts */ .lL)(Object.assign(file, {
    path: asGitPath(file.path),
    previousPath: file.previousPath && asGitPath(file.previousPath),
})));
/** The schema of a change that a library caller passes in. It also normalizes paths and checks renames. */
const changeSchema = storedChangeSchema.extend({ files: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(callerFileSchema) });
function subjectOf({ message }) {
    return (message.split('\n', 1)[0] ?? '').trim();
}
/** The commit's authors without its co-authors. */
function writersOf({ authors = [], coAuthors = [] }) {
    return authors.filter((login) => !coAuthors.includes(login));
}
function allCommitsOf({ commits, laterCommits = [] }) {
    return [...commits, ...laterCommits];
}
function isHead(commit, { headCommit }) {
    return commit !== undefined && commit === headCommit?.toLowerCase();
}
function shortCommitId(commit) {
    return commit.slice(0, 7);
}
function isCommitId(text) {
    return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
}
/** Returns the description without its HTML comments, which come from a template and not from the author. */
function visibleDescription({ description }) {
    return description.replace(/<!--[^]*?(-->|$)/g, (comment, end) => (end === '' ? comment : ''));
}


/***/ }),

/***/ 16229:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   gn: () => (/* binding */ patchOf),
/* harmony export */   lL: () => (/* binding */ withLineCounts),
/* harmony export */   rT: () => (/* binding */ withoutLineNumbers)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77081);

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** Matches the file header that git prints before the hunks. Patches from forges have none. */
const FILE_HEADER = /^(diff |--- .*\n\+\+\+ )/;
function isChanged({ sign }) {
    return sign !== ' ';
}
function emptyBody(heading) {
    return { heading, lines: [], before: [], after: [] };
}
function parseHunkHeader(line) {
    const header = HUNK_HEADER.exec(line);
    if (!header)
        return undefined;
    const [numbers, oldStart, oldCount = 1, newStart, newCount = 1] = header;
    return {
        heading: line.slice(numbers.length),
        lines: [],
        before: [],
        after: [],
        oldStart: Number(oldStart),
        oldCount: Number(oldCount),
        newStart: Number(newStart),
        newCount: Number(newCount),
    };
}
function parsePatch(patch) {
    const parsed = { hunks: [], sides: [], lines: [] };
    const hasFileHeader = FILE_HEADER.test(patch);
    let body = emptyBody();
    let [oldNumber, newNumber] = [1, 1];
    if (!hasFileHeader && !patch.startsWith('@'))
        parsed.sides.push(body);
    for (const rawLine of patch === '' ? [] : patch.replace(/\n$/, '').split('\n')) {
        const ending = rawLine.endsWith('\r') ? '\r' : '';
        // Some tools strip the leading space from a blank line of context.
        const sign = rawLine === ending ? ' ' : rawLine[0];
        const text = rawLine.slice(1, rawLine.length - ending.length);
        if (sign === '@') {
            const hunk = parseHunkHeader(rawLine);
            body = hunk ?? emptyBody(rawLine);
            parsed.sides.push(body);
            if (!hunk)
                continue;
            parsed.hunks.push(hunk);
            oldNumber = hunk.oldStart;
            newNumber = hunk.newStart;
        }
        else if (hasFileHeader && parsed.hunks.length === 0) {
            continue;
        }
        else if (sign === '+' || sign === '-') {
            const line = { sign, text, ending, number: sign === '+' ? newNumber++ : oldNumber++ };
            parsed.lines.push(line);
            body.lines.push(line);
            body[sign === '+' ? 'after' : 'before'].push(line);
        }
        else if (sign === ' ') {
            const line = { sign, text, ending };
            oldNumber++;
            newNumber++;
            for (const list of [body.lines, body.before, body.after])
                list.push(line);
        }
        else if (sign === '\\') {
            const last = body.lines.at(-1);
            if (last)
                last.ending += `\n${rawLine}`;
        }
    }
    return parsed;
}
/** Parses one file's unified diff. The result is cached for each file object. */
const patchOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(({ patch = '' }) => parsePatch(patch));
/** Fills in missing line counts from the patch. It mutates the file, because `patchOf` caches by object identity. */
function withLineCounts(file) {
    const count = (sign) => patchOf(file).lines.filter((line) => line.sign === sign).length;
    return Object.assign(file, { additions: file.additions ?? count('+'), deletions: file.deletions ?? count('-') });
}
/** Removes the line numbers from hunk headers. Stored fingerprints depend on this output, so it must not change. */
function withoutLineNumbers(patch) {
    return patch
        .split('\n')
        .map((line) => line.replace(HUNK_HEADER, '@@'))
        .join('\n');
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

/***/ 64066:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ReviewTierError: () => (/* reexport */ error/* ReviewTierError */.J4),
  evaluateGate: () => (/* reexport */ evaluateGate),
  gitSource: () => (/* reexport */ source/* gitSource */.Y),
  githubSource: () => (/* reexport */ github_open/* githubSource */.C),
  gitlabSource: () => (/* reexport */ gitlab_open/* gitlabSource */.F),
  parsePolicy: () => (/* reexport */ parse.parsePolicy),
  planReview: () => (/* reexport */ planReview),
  renderBrief: () => (/* reexport */ renderBrief),
  renderSummary: () => (/* reexport */ renderSummary),
  reviewAndPublish: () => (/* reexport */ reviewAndPublish),
  reviewChange: () => (/* reexport */ reviewChange)
});

// EXTERNAL MODULE: ./.build/src/forge/github/open.js
var github_open = __webpack_require__(41075);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/open.js
var gitlab_open = __webpack_require__(23563);
// EXTERNAL MODULE: ./.build/src/git/source.js
var source = __webpack_require__(65187);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./.build/src/agents/brief/brief.js + 3 modules
var brief = __webpack_require__(39241);
// EXTERNAL MODULE: ./.build/src/agents/report/report.js
var report = __webpack_require__(60215);
// EXTERNAL MODULE: ./.build/src/diff/change.js
var change = __webpack_require__(42883);
// EXTERNAL MODULE: ./.build/src/diff/code-owners.js
var code_owners = __webpack_require__(7047);
// EXTERNAL MODULE: ./.build/src/forge/registry.js
var registry = __webpack_require__(38864);
// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var gate_evidence = __webpack_require__(63042);
// EXTERNAL MODULE: ./.build/src/gate/gate.js
var gate = __webpack_require__(3920);
// EXTERNAL MODULE: ./.build/src/load/evaluate.js + 6 modules
var evaluate = __webpack_require__(81088);
// EXTERNAL MODULE: ./.build/src/plan/plan.js + 5 modules
var plan_plan = __webpack_require__(84431);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(75102);
// EXTERNAL MODULE: ./.build/src/publish/approval.js
var approval = __webpack_require__(91384);
// EXTERNAL MODULE: ./.build/src/publish/channels.js
var channels = __webpack_require__(26063);
// EXTERNAL MODULE: ./.build/src/publish/publish.js + 2 modules
var publish = __webpack_require__(81406);
// EXTERNAL MODULE: ./.build/src/render/summary.js
var summary = __webpack_require__(47252);
// EXTERNAL MODULE: ./.build/src/render/wording/reasons.js
var reasons = __webpack_require__(8694);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
;// CONCATENATED MODULE: ./.build/src/library.js
// The library's functions that take arguments from a program. Its caller may have no types, so each is checked here.


















const codeOwnersSchema = schemas/* object */.Ikc({
    /** Empty if the target branch has no such file. */
    text: schemas/* string */.YjP(),
    dialect: schemas/* enum */.k5n(registry/* FORGES */.tu.map(({ dialect }) => dialect.name)).optional(),
    /** For messages. */
    path: schemas/* string */.YjP().default('CODEOWNERS'),
})
    .transform(({ text, dialect, path }) => {
    const forge = registry/* FORGES */.tu.find((one) => one.dialect.name === dialect) ?? registry/* DEFAULT_FORGE */.cg;
    return (0,code_owners/* parseCodeOwners */.d)(forge.dialect, path, text);
});
const givenChangeSchema = change/* changeSchema */.Kr.extend({ codeOwners: codeOwnersSchema.optional() });
const reportFilesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    name: schemas/* string */.YjP().default('A report'),
    content: schemas/* custom */.IeY((content) => typeof content === 'string' || ArrayBuffer.isView(content), "must be the agent's answer, as text or bytes"),
}));
const reviewOptionsSchema = schemas/* object */.Ikc({
    policyFile: schemas/* string */.YjP().min(1).optional(),
    reports: reportFilesSchema.optional(),
    designDoc: schemas/* string */.YjP().nullish(),
});
const publishOptionsSchema = schemas/* object */.Ikc({
    publish: schemas/* array */.YOg(schemas/* enum */.k5n(channels/* CHANNELS */.l)),
    statusName: schemas/* string */.YjP().min(1).optional(),
    statusUrl: schemas/* url */.OZ5({ protocol: /^https?$/ }).optional(),
});
function readChange(change) {
    return (0,validation/* validate */.tf)(givenChangeSchema, change, 'The change is not valid');
}
function checkSource(source) {
    if ((0,validation/* isMapping */.pi)(source) && typeof source.read === 'function' && (0,validation/* isMapping */.pi)(source.traits))
        return;
    throw new error/* ReviewTierError */.J4('The source must come from a function such as githubSource or gitSource.');
}
function isForge(source) {
    return 'writeStatus' in source;
}
function readReviewOptions(options) {
    const { designDoc, ...checked } = (0,validation/* validate */.tf)(reviewOptionsSchema, options, 'The options are not valid');
    if (options.policy !== undefined)
        (0,policy_policy/* checkPolicy */.hM)(options.policy);
    return { ...checked, designDoc: designDoc ?? undefined, policy: options.policy };
}
function checkResult(result) {
    const parts = ['policy', 'plan', 'gate', 'change', 'settings', 'terms'];
    const isWhole = (0,validation/* isMapping */.pi)(result) && parts.every((part) => (0,validation/* isMapping */.pi)(result[part]));
    if (isWhole && (0,validation/* isMapping */.pi)(result.plan) && 'nonInert' in result.plan)
        return;
    throw new error/* ReviewTierError */.J4("The result must be a whole one from this version's reviewChange or reviewAndPublish, or its JSON parsed.");
}
/** Decides how much review a change needs. Pure: the same change and policy give the same plan. */
function planReview(change, policy = (0,policy_policy/* defaultPolicy */.G4)()) {
    return (0,plan_plan/* planChange */.A)(readChange(change), policy);
}
/**
 * Plans a change and evaluates its reviews and reports. Pure. Missing `evidence` never helps the change: an earlier
 * commit is stale, nobody is an admin, and an unknown team that affects the verdict is an `error`.
 */
function evaluateGate(change, evidence = {}, policy = (0,policy_policy/* defaultPolicy */.G4)()) {
    const known = readChange(change);
    const plan = (0,plan_plan/* planChange */.A)(known, policy);
    const schema = gate_evidence/* evidenceSchema */.jU.extend({ reports: reportFilesSchema.default([]) });
    const { reports: files, ...facts } = (0,validation/* validate */.tf)(schema, evidence, 'The evidence is not valid');
    if (known.author === undefined && facts.reviews.length > 0) {
        throw new error/* ReviewTierError */.J4("The change has no author, so the author's own approval would count. Give their login.");
    }
    const reports = files.map((file) => (0,report/* parseReport */.MM)(file, [...policy.lenses.keys()], known));
    return (0,reasons/* describeGate */.l)(gate/* evaluateGate */.D({ change: known, policy, plan, evidence: facts, reports })).gate;
}
/**
 * Reads a change, its policy and its evidence, and evaluates the gate. It writes nothing. Throws a `ReviewTierError` if
 * no plan can be made. After a later error, it returns the plan with the verdict `error`.
 */
async function reviewChange(source, options = {}) {
    const reviewOptions = readReviewOptions(options);
    checkSource(source);
    const { result } = await (0,evaluate/* evaluateChange */.q)(source.startRun?.() ?? source, reviewOptions);
    return result;
}
/** Does what `reviewChange` does, and publishes as the action would. An error is published before it is thrown. */
async function reviewAndPublish(source, options) {
    const reviewOptions = readReviewOptions(options);
    const { publish: channels, ...status } = (0,validation/* validate */.tf)(publishOptionsSchema, options, 'The options are not valid');
    checkSource(source);
    if (!isForge(source))
        throw new error/* ReviewTierError */.J4('Only a pull request can be published on. Use reviewChange.');
    const forge = source.startRun(channels.includes('approval') ? (0,approval/* approvalMarker */.qM)(status) : undefined);
    const { result, thrown } = await (0,publish/* evaluateAndPublish */.e)(forge, () => (0,evaluate/* evaluateChange */.q)(forge, reviewOptions), {
        channels,
        ...status,
    });
    if (!result.plan)
        throw thrown;
    return result;
}
/** The job summary, in Markdown. */
function renderSummary(result) {
    checkResult(result);
    return summary/* renderSummary */.Br(result, brief/* renderBrief */.d);
}
/** The whole prompt for one lens's reviewer: Markdown, under 16 KB. That of `risk` holds the diff, in about 120 KB at most. */
function renderBrief(result, lens) {
    checkResult(result);
    return brief/* renderBrief */.d(result, (0,validation/* validate */.tf)(schemas/* string */.YjP(), lens, 'The lens is not valid'));
}

// EXTERNAL MODULE: ./.build/src/policy/parse.js
var parse = __webpack_require__(62601);
;// CONCATENATED MODULE: ./.build/src/index.js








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

/***/ 79281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51069);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53151);
// Reads the YAML of one policy file, and finds the line of each error.





const MAX_POLICY_BYTES = 1024 * 1024;
const MAX_ISSUES = 1000;
function yamlErrors(text, document) {
    const pasted = document.errors.length > 0 ? (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .pastingErrors */ .w7)(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxError */ .Ip)(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .quotingError */ .Gt)(text, range?.[0] ?? 0));
        },
        Map(_, { anchor, items }) {
            anchors.add(anchor);
            // YAML's own check takes quadratic time, and takes `Paths` and `paths` for two keys.
            const seen = new Set();
            for (const key of items.map((pair) => pair.key).filter((key) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key))) {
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
/** Whether a value is a sentence or a shell command, and neither a list nor an expression. */
function isFreeText(ancestors) {
    const keys = ancestors.filter(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO).map(({ key }) => ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? String(key.value).toLowerCase() : ''));
    return keys[0] === 'checks' || keys.at(-1) === 'why';
}
/** YAML joins the lines of an unquoted value with spaces. This keeps the line breaks, which separate entries. */
function keepLineBreaks(document, text) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Scalar(position, scalar, ancestors) {
            const { type, range, value } = scalar;
            const isFolded = type === 'PLAIN' || type === 'BLOCK_FOLDED';
            if (position === 'key' || !range || typeof value !== 'string' || !isFolded || isFreeText(ancestors))
                return;
            const written = text.slice(range[0], range[1]).split('\n');
            const lines = written.slice(type === 'PLAIN' ? 0 : 1).map((line) => line.trim());
            scalar.value = lines.filter((line) => line !== '').join('\n');
        },
    });
}
function readDocument({ name, content }) {
    if (content.length > MAX_POLICY_BYTES) {
        return [{ file: name, line: 1, message: `${name} is over 1 MiB, the limit for a policy. Shorten it.` }];
    }
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) {
        return [{ file: name, line: 1, message: `${name} holds NUL bytes, so it is not text. Save it as UTF-8.` }];
    }
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset) => Math.max(1, lineCounter.linePos(offset).line);
    const withLineNumbers = (errors) => errors
        .toSorted((a, b) => a.offset - b.offset)
        .map(({ offset, message }) => ({ file: name, line: lineAt(offset), message }));
    function unlessTooDeep(read) {
        try {
            return read();
        }
        catch (error) {
            const [cause = ''] = (0,_util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split('\n');
            return [
                { file: name, line: 1, message: `too many aliases or too much nesting (${cause}). Write the values out.` },
            ];
        }
    }
    return unlessTooDeep(() => {
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
        const errors = yamlErrors(text, document);
        if (errors.length > 0)
            return withLineNumbers(errors);
        keepLineBreaks(document, text);
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const check = (schema) => {
            const result = schema.safeParse(written, { ..._util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .UNCOMPILED */ .Jk, error: _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .describeIssue */ .n6 });
            return result.data ?? withLineNumbers((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaErrors */ .d0)(document, result.error.issues.slice(0, MAX_ISSUES)));
        };
        return {
            written,
            lineOf: (path) => lineAt((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(document, path)),
            check: (schema) => unlessTooDeep(() => check(schema)),
        };
    });
}


/***/ }),

/***/ 20895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   followExtends: () => (/* binding */ followExtends)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79281);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53151);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87562);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75102);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92818);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81438);







const MAX_FILES = 10;
/** In a file of another repository, `./path.yml` means that repository at the same ref. */
function seenFrom({ place }, reference) {
    return place && (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isShared */ .yM)(place) && !(0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isShared */ .yM)(reference) ? { ...place, path: reference.path } : reference;
}
function placeKey({ place }) {
    return place ? (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(place) : '';
}
function secrecyMessage({ name }) {
    const reason = 'Its errors are not shown, since only this change names it and it may be private.';
    return `${name} is not a valid policy. ${reason} Run review-tier lint to see them.`;
}
/** Collects all the files of a policy, and the errors that prevented any from being read. */
class FileWalk {
    /** The files in merge order: each comes after all the files that it extends. */
    parsed = [];
    errors = [];
    /** Whether a file is missing from `parsed`, in which case the lenses that it defines are unknown. */
    hasMissingFiles = false;
    seen = new Set();
    report({ redactedError }, errors) {
        for (const problem of errors)
            this.errors.push(redactedError ?? problem);
    }
    /** `chain` lists the files whose `extends` led to this one, for detecting cycles. */
    *visit(found, chain) {
        const { file } = found;
        this.seen.add(placeKey(file));
        const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u)(file);
        if (Array.isArray(document)) {
            this.hasMissingFiles = true;
            this.report(found, document);
            return;
        }
        // A reference that is not valid is reported when the whole file is checked.
        const named = _references_js__WEBPACK_IMPORTED_MODULE_4__/* .references */ .Ft.safeParse((0,_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(document.written, ['extends']));
        this.hasMissingFiles ||= !named.success;
        for (const [index, reference] of (named.data ?? []).entries()) {
            if (this.seen.size > MAX_FILES)
                break;
            const line = document.lineOf(['extends', index]);
            yield* this.follow(found, seenFrom(file, reference), line, [...chain, file]);
        }
        this.parsed.push({ ...found, document });
    }
    *follow(found, reference, line, chain) {
        const problem = (message) => ({
            file: found.file.name,
            line,
            message: `extends: ${message}`,
        });
        const refuse = (message) => {
            this.hasMissingFiles = true;
            this.report(found, [problem(message)]);
        };
        const answer = yield { reference, from: found.file };
        if (answer === 'skipped')
            return;
        if ('unreadable' in answer) {
            this.seen.add((0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(reference));
            refuse(answer.unreadable);
            return;
        }
        const key = placeKey(answer);
        const cycleStart = chain.findIndex((file) => placeKey(file) === key);
        if (cycleStart >= 0) {
            const cycle = [...chain.slice(cycleStart), answer].map(({ name }) => name).join(' \u2192 ');
            refuse(`these files make a circle: ${cycle}. Remove one of its steps.`);
            return;
        }
        // A file that two others extend applies once, in its first position.
        if (this.seen.has(key))
            return;
        this.seen.add(key);
        if (this.seen.size > MAX_FILES) {
            refuse(`a policy may have ${MAX_FILES} files, and ${answer.name} is one more. Join some of them.`);
            return;
        }
        const redactedError = found.redactedError ?? (answer.isSecret ? problem(secrecyMessage(answer)) : undefined);
        yield* this.visit({ file: { ...answer, isSecret: redactedError !== undefined }, redactedError }, chain);
    }
}
function lensNamesIn(files) {
    return files.flatMap(({ document }) => (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .ownLensNames */ .JY)(document.written));
}
function byFileAndLine(errors) {
    const byFile = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(errors, ({ file }) => file);
    return [...byFile.values()].flatMap((ofFile) => ofFile.toSorted((a, b) => a.line - b.line));
}
/**
 * Throws a `ReviewTierError` that lists every error. Each file is validated separately, so an error is reported with
 * its file and line even if a later file replaces the value. Only lens names are shared between the files.
 */
function* followExtends(root) {
    const walk = new FileWalk();
    yield* walk.visit({ file: root }, []);
    const { parsed, hasMissingFiles } = walk;
    const allLenses = lensNamesIn(parsed);
    const quotableLenses = lensNamesIn(parsed.filter(({ file }) => !file.isSecret));
    const schema = (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .policySchema */ .wh)(quotableLenses, (lens) => hasMissingFiles || allLenses.includes(lens));
    const layers = [];
    for (const found of parsed) {
        const settings = found.document.check(schema);
        if (Array.isArray(settings))
            walk.report(found, settings);
        else
            layers.push({ ...found.file, settings });
    }
    if (walk.errors.length > 0)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidPolicy */ .U4)(byFileAndLine(walk.errors));
    const merged = schema.parse((0,_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeFiles */ .Ai)(parsed.map(({ document }) => document.written)));
    return (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePolicy */ .nZ)(merged, layers);
}


/***/ }),

/***/ 62601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicy: () => (/* binding */ parsePolicy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79281);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53151);
/* harmony import */ var _extends_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20895);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41442);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75102);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92818);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81438);










function isYaml(given) {
    return typeof given === 'string' || ArrayBuffer.isView(given);
}
const extendedSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .custom */ .IeY(isYaml, 'must be YAML, as text or bytes'));
function findAmong(given, reference) {
    const extended = new Map(Object.entries((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(extendedSchema, given, 'The extended files are not valid')));
    const name = (0,_references_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(reference);
    const content = extended.get(name) ?? extended.get(`./${name}`);
    if (content === undefined)
        return { unreadable: `${name} is not among the files given to parsePolicy. Add it.` };
    return { name, content, place: reference, path: (0,_references_js__WEBPACK_IMPORTED_MODULE_7__/* .isShared */ .yM)(reference) ? undefined : reference.path };
}
/** Validates only this file, and leaves the files that it extends for `reviewChange` to read. */
function unresolvedPolicy(name, yaml) {
    const file = (0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .givenFile */ .Kk)(name, yaml);
    const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u)(file);
    // Any lens may be defined in one of the files that are not read yet.
    const checked = Array.isArray(document) ? document : document.check((0,_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .policySchema */ .wh)([], () => true));
    if (Array.isArray(checked))
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidPolicy */ .U4)(checked);
    return { ...(0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultPolicy */ .G4)(), unresolved: file };
}
/**
 * Parses a policy from YAML. Throws a `ReviewTierError` that lists every error with its file and line.
 * `file` is the policy's name in messages, and the `review-gate` rule fires on changes to that path.
 * `extended` maps the names of the files that it extends to their contents. Without it, a policy with `extends` works
 * only with `reviewChange` and `reviewAndPublish`, which read those files themselves.
 */
function parsePolicy(yaml, file = _names_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_POLICY_PATH */ .lo, extended) {
    if (!isYaml(yaml))
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4('A policy is YAML, as text or bytes.');
    (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), file, "The name of the policy's file is not valid");
    const walk = (0,_extends_js__WEBPACK_IMPORTED_MODULE_4__.followExtends)((0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .givenFile */ .Kk)(file, yaml));
    let step = walk.next();
    while (!step.done) {
        if (!extended)
            return unresolvedPolicy(file, yaml);
        step = walk.next(findAmong(extended, step.value.reference));
    }
    return step.value;
}


/***/ }),

/***/ 26063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ CHANNELS)
/* harmony export */ });
/** What can be written to a forge. */
const CHANNELS = ['status', 'comment', 'labels', 'requests', 'findings', 'approval'];


/***/ }),

/***/ 13057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ painter),
/* harmony export */   CN: () => (/* binding */ pathList),
/* harmony export */   _P: () => (/* binding */ terminalFormat),
/* harmony export */   tZ: () => (/* binding */ PLAIN),
/* harmony export */   yQ: () => (/* binding */ MARKDOWN)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95312);




function painter(inColour) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_3__.createColors(inColour);
    return (style, text) => colours[style](text);
}
/** Lists the first few paths, separated by commas, and counts the rest. */
function pathList(paths, maxItems, format) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(paths, maxItems, (path) => format.code(path)).join(', ');
}
const MARKDOWN = {
    text: _markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeText */ .X1,
    code: (given) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(given),
    strong: (escaped) => `**${escaped}**`,
    link: (label, url) => `[${label}](${url.replace(/[()\\]/g, '\\$&')})`,
    linked: (escaped, url) => (url === undefined ? escaped : MARKDOWN.link(escaped, url)),
};
function terminalFormat(paint) {
    return {
        text: (given, maxLength = 500) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength)),
        code: (given) => paint('cyan', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, 200))),
        strong: (escaped) => paint('bold', escaped),
        link: (label, url) => `${label}: ${url}`,
        linked: (escaped) => escaped,
    };
}
const PLAIN = terminalFormat(painter(false));


/***/ }),

/***/ 3327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   X1: () => (/* binding */ escapeText),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   fH: () => (/* binding */ safeMarkdown),
/* harmony export */   sP: () => (/* binding */ BREAK),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   w7: () => (/* binding */ shrinkToFit)
/* harmony export */ });
/* unused harmony export SizeBudget */
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95312);



/** A zero-width space. Inserting it stops a forge from recognising a mention, a link or a tag. */
const BREAK = '\u200B';
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0);
}
/** Escapes text so that it shows literally on one line, and creates no markup, mention, reference or link. */
function escapeText(given, maxLength = 500) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength))
        .trim()
        .replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=#]/gi, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2')
        .replace(/&/g, '&amp;')
        .replace(/</g, '&lt;')
        .replace(/>/g, '&gt;')
        .replace(/@(?=[\w.\\])|#(?=\d)|:(?=\/\/)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${BREAK}`);
}
function code(given, maxLength = 200) {
    const shown = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength));
    const ticks = '`'.repeat(longestBacktickRun(shown) + 1);
    const space = /^[` ]|[` ]$|^$/.test(shown) ? ' ' : '';
    return ticks + space + shown + space + ticks;
}
/** Wraps content in a code fence that is longer than any run of backticks in it, so the content cannot close it. */
function fenced(content, language = 'text') {
    const fence = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1));
    return `${fence}${language}\n${content}\n${fence}`;
}
/** Markdown splits cells before it parses code spans, so `|` is escaped inside code spans too. */
function table(header, rows) {
    const row = (cells) => `| ${cells.map((cell) => cell.replace(/\\?\|/g, '\\|')).join(' | ')} |`;
    return [header, header.map(() => ':--'), ...rows].map(row).join('\n');
}
function bullets(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
/** Renders a collapsed section. `title` is inserted as HTML, so it must be trusted text. */
function folded(title, content) {
    return content && `<details>\n<summary>${title}</summary>\n\n${content}\n\n</details>`;
}
function blocks(parts) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(parts).join('\n\n');
}
/** Renders up to `maxItems` items, followed by "\u2026 and 3 more" if there are others. */
function firstFew(items, maxItems, show) {
    const shown = items.slice(0, maxItems).map(show);
    return items.length > shown.length ? [...shown, `\u2026 and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(items.length - shown.length)} more`] : shown;
}
/** Scales down the limits of a text's lists and quotations. `share` runs from 1, for full length, to 0. */
class SizeBudget {
    share;
    constructor(share) {
        this.share = share;
    }
    /** Returns the scaled limit for one list or quotation, which is never below `min`. */
    limit(full, min = 0) {
        return Math.max(min, Math.ceil(full * this.share));
    }
    /** Like `limit`, for the most important content. It shrinks only once the share is below an eighth. */
    priorityLimit(full) {
        return Math.min(full, this.limit(8 * full));
    }
}
/** The shares to try in turn. At 0, a list shows only how many items it has. */
const SHARES = [1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 64, 1 / 128, 0];
/** Renders with smaller and smaller limits until the text fits. Returns the last attempt if none fits. */
function shrinkToFit(maxBytes, render) {
    let rendered = '';
    for (const share of SHARES) {
        rendered = render(new SizeBudget(share));
        if (Buffer.byteLength(rendered) <= maxBytes)
            break;
    }
    return rendered;
}
const ESCAPE_SEQUENCE = /\\[\\`]/;
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)[^`\n]{1,500}\1(?!`)/;
/** A backtick that opens no span, or a tilde that could open a fence. */
const FENCE_CHARACTER = /`|~(?=~~)/;
/** The first character of a tag, an entity, a mention or an image. */
const MARKUP_START = /<(?=\S)|&(?=#|\w{1,40};)|@(?=[\w.\\])|!(?=\[)/g;
const PROSE_TOKEN = new RegExp([ESCAPE_SEQUENCE, CODE_SPAN, FENCE_CHARACTER, MARKUP_START].map(({ source }) => source).join('|'), 'g');
function safeParagraphs(source) {
    // In a table, link or URL, a renderer may not recognise a code span that this code does, so spans are escaped too.
    const trustsSpans = !/\||\][(:]|:\/\/|www\./i.test(source);
    return source.replace(PROSE_TOKEN, (token, ticksOfSpan) => {
        if (token.startsWith('\\'))
            return token;
        if (ticksOfSpan !== undefined)
            return trustsSpans ? token : token.replace(MARKUP_START, `$&${BREAK}`);
        if (token === '<')
            return '&lt;';
        if (token === '&')
            return '&amp;';
        return '`~'.includes(token) ? `\\${token}` : token + BREAK;
    });
}
/** Sanitises a reviewer's Markdown: disables HTML, images and mentions, and closes every code fence. */
function safeMarkdown(given, maxLength) {
    const parts = [{ lines: [] }];
    for (const line of (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength))) {
        const open = parts.at(-1);
        const [, fence, language] = /^ {0,8}(`{3,}|~{3,}) ?([\w+#-]*)[ \t]?$/.exec(line) ?? [];
        const opensFence = fence && !open?.fence;
        const closesFence = open?.fence && fence?.startsWith(open.fence) && !language;
        // A forge would offer to commit a fence that is tagged as a suggestion.
        const safeLanguage = language?.startsWith('suggestion') ? '' : language;
        if (opensFence)
            parts.push({ fence, language: safeLanguage, lines: [] });
        else if (closesFence)
            parts.push({ lines: [] });
        else
            open?.lines.push(line);
    }
    return blocks(parts.map(({ fence, language, lines }) => fence ? fenced(lines.join('\n'), language) : safeParagraphs(lines.join('\n').trim())));
}


/***/ }),

/***/ 95312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   n9: () => (/* binding */ withoutLogCommands)
/* harmony export */ });
const NAMED = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** Control characters, line separators, and the marks that reorder the text around them. */
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
/** Puts text on one line, and writes characters that could move the cursor or hide text as escapes such as `\n`. */
function oneLine(text) {
    return text.replace(INVISIBLE, (mark) => NAMED[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function linesOf(text) {
    return text.split(/\r\n?|\n/).map((line) => line.split('\t').map(oneLine).join('\t'));
}
/** Escapes workflow commands. A GitHub runner obeys `::command` at the start of a line and `##[command]` anywhere. */
function withoutLogCommands(text) {
    return text.replace(/^([^\S\n]*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}


/***/ }),

/***/ 81218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ ReviewTierError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   up: () => (/* binding */ hasCode)
/* harmony export */ });
/** An error that the user can fix. Its message gives the cause and the remedy, and is shown without a stack trace. */
class ReviewTierError extends Error {
    name = 'ReviewTierError';
    code;
    /** For `invalid-policy`, lists each error with its file and line. It is empty for other codes. */
    mistakes;
    constructor(message, { code = 'invalid-input', mistakes = [], ...options } = {}) {
        super(message, options);
        this.code = code;
        this.mistakes = mistakes;
    }
}
function hasCode(error, ...codes) {
    return error instanceof ReviewTierError && codes.includes(error.code);
}
function messageOf(error) {
    // `instanceof Error` would miss Node's own errors in a sandbox, where they come from another realm.
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}


/***/ }),

/***/ 52767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ readUserFile),
/* harmony export */   g: () => (/* binding */ MEBIBYTE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51069);




const MEBIBYTE = 1024 * 1024;
const CAUSES = {
    ENOENT: 'there is no such file. Check the path.',
    EISDIR: 'it is a directory. Name a file.',
};
/** Reads a file or pipe that the user named. Stops reading and throws as soon as it exceeds the size limit. */
async function readUserFile(path, kind, maxMebibytes) {
    const limit = maxMebibytes * MEBIBYTE;
    const content = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: limit })).catch((error) => {
        const cause = ((0,_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(error) && CAUSES[String(error.code)]) || (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`Could not read the ${kind} ${path}: ${cause}`);
    });
    if (content.length > limit) {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`${path} is over ${maxMebibytes} MiB, the limit for a ${kind}. Shorten or split it.`);
    }
    return content;
}


/***/ }),

/***/ 77081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   Ed: () => (/* binding */ loadOnce),
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   iv: () => (/* binding */ chunk)
/* harmony export */ });
function unique(items) {
    return [...new Set(items)];
}
function sum(items, valueOf) {
    return items.reduce((total, item) => total + valueOf(item), 0);
}
function chunk(items, size) {
    const count = Math.ceil(items.length / size);
    return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
/** Map.groupBy, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Caches the result for each argument object, until that object is garbage collected. */
function memoize(compute) {
    const cache = new WeakMap();
    return (key) => {
        let value = cache.get(key);
        if (value === undefined)
            cache.set(key, (value = compute(key)));
        return value;
    };
}
/** Returns a function that computes its value on the first call and caches it. */
function lazy(compute) {
    let value;
    return () => (value ??= compute());
}
/** Caches the promise for each key. A rejected promise is evicted, so that the next caller tries again. */
function loadOnce(cache, key, load) {
    const cached = cache.get(key);
    if (cached)
        return cached;
    const loading = load();
    cache.set(key, loading);
    loading.catch(() => cache.delete(key));
    return loading;
}
/** Drops falsy entries, such as the `false` in `[isLate && 'Hurry.']`. */
function present(texts) {
    return texts.flatMap((text) => text || []);
}


/***/ }),

/***/ 84369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Lh: () => (/* binding */ unquoteGitPath),
/* harmony export */   U0: () => (/* binding */ unknownName),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   ki: () => (/* binding */ formatList),
/* harmony export */   n6: () => (/* binding */ compareText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24838);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);



/** Decodes as UTF-8, or as UTF-16 if a byte order mark says so. The mark is removed. */
function decodeText(content) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .legacyHookDecode */ .Jv)(typeof content === 'string' ? Buffer.from(content) : content);
}
function clip(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, Math.max(0, length - 1)).replace(/[\uD800-\uDBFF]$/, '')}\u2026`;
}
function formatNumber(count) {
    return count.toLocaleString('en-GB');
}
function plural(count, one, many = `${one}s`) {
    return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
function formatList(items, word) {
    return new Intl.ListFormat('en-GB', { type: word === 'and' ? 'conjunction' : 'disjunction' }).format(items);
}
/** Returns the error message for an unknown name. It suggests the closest valid name if this looks like a typo. */
function unknownName(kind, name, valid) {
    const given = clip(name, 60);
    const [nearest] = valid
        .map((candidate) => ({ candidate, edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(given.toLowerCase(), candidate) }))
        .sort((a, b) => a.edits - b.edits);
    const isTypo = nearest && nearest.edits <= Math.max(2, given.replace(/^-+/, '').length / 2);
    const remedy = isTypo ? `Did you mean "${nearest.candidate}"?` : `Use ${formatList(valid.slice(0, 30), 'or')}.`;
    return `unknown ${kind} "${given}". ${remedy}`;
}
const ESCAPED_BYTES = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
/** Undoes the C-style quoting that git gives to unusual paths. Text without quotes is returned as it is. */
function unquoteGitPath(text) {
    if (!text.startsWith('"'))
        return text;
    const bytes = Buffer.from(text.slice(1, -1))
        .toString('latin1')
        .replace(/\\([0-3][0-7]{2}|.)/gs, (_, code) => String.fromCharCode(code.length === 3 ? parseInt(code, 8) : (ESCAPED_BYTES[code] ?? code.charCodeAt(0))));
    return Buffer.from(bytes, 'latin1').toString();
}
function digest(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256').update(JSON.stringify(value)).digest('hex');
}
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}


/***/ }),

/***/ 51069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jk: () => (/* binding */ UNCOMPILED),
/* harmony export */   YO: () => (/* binding */ withLowerCaseKeys),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   vE: () => (/* binding */ timestamp),
/* harmony export */   w5: () => (/* binding */ fieldName)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);



const MAX_PROBLEMS_SHOWN = 10;
/** Parse options that stop Zod from compiling the schema, which is not worth the time for only a few values. */
const UNCOMPILED = { jitless: true };
/** An ISO 8601 time with any offset. It is normalized to UTC with milliseconds, so that times compare as strings. */
const timestamp = zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true })
    .transform((given) => new Date(given).toISOString());
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function withLowerCaseKeys(value) {
    if (!isMapping(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key.toLowerCase(), entry]));
}
function fieldName(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(String(step), 60)}`));
    return steps.join('').replace(/^\./, '');
}
/** Returns the parsed value, or throws an error that lists the invalid fields. */
function validate(schema, value, problem, code) {
    const result = schema.safeParse(value, { error: ({ input }) => (input === undefined ? 'is missing' : undefined) });
    if (result.success)
        return result.data;
    const { issues } = result.error;
    const lines = issues
        .slice(0, MAX_PROBLEMS_SHOWN)
        .map(({ path, message }) => `${fieldName(path) || 'the top level'}: ${message}`);
    if (issues.length > lines.length)
        lines.push(`and ${issues.length - lines.length} more`);
    throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4([`${problem}:`, ...lines].join('\n'), { code });
}
function parseJson(text, problem, remedy) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        const cause = text.trim() ? `it is not complete JSON (${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 120)})` : 'it is empty';
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`${problem}: ${cause}. ${remedy}`);
    }
}


/***/ })

};
