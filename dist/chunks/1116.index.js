export const id = 1116;
export const ids = [1116,3057];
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

/***/ 81804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   evaluateOpenPullRequests: () => (/* binding */ evaluateOpenPullRequests)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95071);
/* harmony import */ var _forge_github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62440);
/* harmony import */ var _forge_github_open_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2662);
/* harmony import */ var _publish_publish_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81406);
/* harmony import */ var _publish_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96053);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3327);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77081);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51069);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27162);
// Evaluates every open pull request, for `pull-request: open`.










/** This many requests of the hourly rate limit are kept for the runs that pushes and reviews trigger. */
const RESERVED_REQUESTS = 100;
const MAX_LISTED = 200;
function listNumbers(pulls) {
    return (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)(pulls, MAX_LISTED, ({ number }) => `#${String(number)}`).join(', ');
}
/** Sorts pull requests with a passing status first, because only a stale pass can let an unreviewed change merge. */
function passesFirst(pulls, statusName = _publish_status_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_STATUS_NAME */ .l6) {
    const hasPass = ({ passedStatuses }) => passedStatuses.some((name) => name.startsWith(statusName));
    return pulls.toSorted((a, b) => Number(hasPass(b)) - Number(hasPass(a)));
}
function rateLimitFailure(skipped) {
    const problem = `GitHub's rate limit is nearly spent, so these were not evaluated and keep their statuses: ${listNumbers(skipped)}.`;
    const remedy = 'Each is evaluated on its next event. Run this again in an hour, or for one of them by its number.';
    return { result: (0,_publish_publish_js__WEBPACK_IMPORTED_MODULE_3__.failureOf)(new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(`${problem} ${remedy}`)) };
}
function overviewOf(runs, shown) {
    const byVerdict = [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(runs, ({ result }) => result.gate.verdict)];
    const lines = byVerdict.map(([verdict, group]) => `- ${verdict}: ${listNumbers(group)}`);
    const closing = shown.number === undefined ? [] : ['', `What follows is about #${shown.number}.`];
    return ['The verdicts on the open pull requests:', '', ...lines, ...closing].join('\n');
}
/** A workflow may take the `pull-request` input from the triggering run's title, which a fork could set to "open". */
function refuseRelayedTitle() {
    const run = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.payload.workflow_run;
    if (!(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .pi)(run) || String(run.display_title).trim().toLowerCase() !== 'open')
        return;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4('The pull-request input must be a number where it is the title of another run.');
}
/** Returns the worst run, or undefined if none is open. Runs are sequential, as GitHub asks of clients that write. */
async function evaluateOpenPullRequests(connection, { statusName, errors }, evaluate) {
    refuseRelayedTitle();
    if (errors.length > 0)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(errors.join('\n'));
    const pulls = passesFirst(await (0,_forge_github_open_pull_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .listOpenPullRequests */ .oh)(new _forge_github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .Client */ .Kj(connection)), statusName);
    const runs = [];
    for (const { number } of pulls) {
        const remaining = Math.min(...(connection.quota?.values() ?? []));
        if (remaining <= RESERVED_REQUESTS || (0,_util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .hasCode */ .up)(runs.at(-1)?.thrown, 'rate-limited'))
            break;
        runs.push(await evaluate(number));
    }
    const shown = runs.length < pulls.length ? rateLimitFailure(pulls.slice(runs.length)) : (0,_outcome_js__WEBPACK_IMPORTED_MODULE_8__/* .worstOf */ .h)(runs);
    return shown && runs.length > 0 ? { ...shown, overview: overviewOf(runs, shown) } : shown;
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


/***/ })

};
