export const id = 8405;
export const ids = [8405];
export const modules = {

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
