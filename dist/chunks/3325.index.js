export const id = 3325;
export const ids = [3325,3057];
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

/***/ 13325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  announce: () => (/* binding */ announce)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./.build/src/agents/brief/brief.js + 3 modules
var brief = __webpack_require__(39241);
// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var findings_finding = __webpack_require__(73943);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(13057);
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(95312);
// EXTERNAL MODULE: ./.build/src/render/summary.js
var summary = __webpack_require__(47252);
// EXTERNAL MODULE: ./.build/src/render/terminal.js
var terminal = __webpack_require__(84022);
// EXTERNAL MODULE: ./.build/src/render/wording/next-steps.js
var next_steps = __webpack_require__(84692);
// EXTERNAL MODULE: ./.build/src/render/wording/verdict.js
var wording_verdict = __webpack_require__(76242);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/action/outcome.js
var outcome = __webpack_require__(27162);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/src/agents/report/json-schema.js
var json_schema = __webpack_require__(55283);
// EXTERNAL MODULE: ./.build/src/render/result.js
var render_result = __webpack_require__(71223);
;// CONCATENATED MODULE: ./.build/src/action/outputs.js





function planOutputs({ plan, gate, change }) {
    return {
        tier: plan.tier,
        'base-tier': plan.baseTier,
        bias: plan.bias,
        security: plan.security,
        lines: plan.lines,
        'code-lines': plan.codeLines,
        files: plan.files,
        lenses: plan.lenses,
        missing: gate.missing,
        dispatch: gate.dispatch,
        score: gate.score,
        scope: plan.scope,
        depth: plan.depth,
        'second-opinion': plan.secondOpinion,
        'head-sha': change.headCommit,
    };
}
/** The list outputs are set even without a plan, because `fromJSON('')` would fail the workflow and hide the error. */
const WITHOUT_PLAN = { lenses: [], missing: [], dispatch: [] };
const WITHOUT_PULL_REQUEST = { verdict: 'pass', ...WITHOUT_PLAN };
/** Saves the run's files in a new temporary folder, and returns the value of every output. */
function outputsOf({ result, number, brief, reportsDir }) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'review-tier-'));
    const save = (name, content) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), content);
        return (0,external_node_path_.join)(folder, name);
    };
    return {
        verdict: result.gate.verdict,
        'pull-request': number,
        'result-file': save('result.json', JSON.stringify((0,render_result/* resultJson */.y3)(result))),
        ...(reportsDir !== undefined && { 'reports-dir': reportsDir }),
        ...(result.plan ? planOutputs(result) : WITHOUT_PLAN),
        ...(brief !== undefined && {
            brief,
            'brief-file': save('brief.md', brief),
            'report-schema': (0,json_schema/* reportJsonSchema */.G)(true),
        }),
    };
}

;// CONCATENATED MODULE: ./.build/src/action/announce.js













/** GitHub shows ten annotations of each level for a step. */
const MAX_ANNOTATIONS = 30;
function sanitizeForLog(text) {
    return (0,plain/* withoutLogCommands */.n9)((0,plain/* linesOf */.Dx)((0,util_text/* clip */.$Q)(text, 10_000)).join('\n'));
}
function annotatorFor(finding) {
    if (finding.blocking)
        return core/* error */.z3;
    return (0,findings_finding/* isSerious */.$7)(finding) ? core/* warning */.$e : core/* notice */.lm;
}
function annotate(finding) {
    const { severity, title, path, line, endLine, side, evidence } = finding;
    const addAnnotation = annotatorFor(finding);
    const fix = evidence.find((reported) => reported.fix)?.fix;
    addAnnotation(sanitizeForLog((0,markdown/* blocks */.Bv)([(0,plain/* oneLine */.TN)((0,util_text/* clip */.$Q)(title, 500)), fix && (0,util_text/* clip */.$Q)(fix, 1000)])), {
        title: `${severity} finding`,
        file: path && sanitizeForLog((0,plain/* oneLine */.TN)((0,util_text/* clip */.$Q)(path, 500))),
        ...(side !== 'old' && { startLine: line, endLine }),
    });
}
function summaryOf({ result, overview }) {
    return (0,markdown/* blocks */.Bv)([overview, result.plan ? (0,summary/* renderSummary */.Br)(result, brief/* renderBrief */.d) : (0,summary/* renderFailure */.zt)(result.gate.error)]);
}
/** Reports the run to GitHub. The outputs and the summary come first, so that they exist even if the step fails. */
async function announce(run) {
    const outputs = run ? outputsOf(run) : WITHOUT_PULL_REQUEST;
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
    await core/* summary */.z.addRaw(run ? summaryOf(run) : 'No open pull request was found, so none was evaluated.').write();
    if (!run)
        return;
    const { result } = run;
    for (const warning of result.warnings.slice(0, MAX_ANNOTATIONS))
        core/* warning */.$e(sanitizeForLog((0,plain/* oneLine */.TN)(warning)));
    if (result.plan) {
        const paint = (0,format/* painter */.C2)(false);
        core/* info */.pq((0,plain/* withoutLogCommands */.n9)((0,markdown/* blocks */.Bv)([(0,terminal/* gateText */.bp)(result, paint), (0,terminal/* guideText */.Ap)(result, paint), (0,terminal/* planText */.Pt)(result, paint)])));
        for (const finding of result.gate.findings.filter(findings_finding/* isActive */.$m).slice(0, MAX_ANNOTATIONS))
            annotate(finding);
    }
    if (!(0,outcome/* failsStep */.u)(run))
        return;
    const verdict = result.plan ? [`${(0,wording_verdict/* headline */.Pl)(result, format/* PLAIN */.tZ)}.`, ...(0,next_steps/* nextSteps */.Zn)(result, format/* PLAIN */.tZ)].join(' ') : '';
    core/* setFailed */.C1(sanitizeForLog(result.gate.error ?? verdict));
}


/***/ }),

/***/ 55283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ reportJsonSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98439);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60215);


/** Rewrites a JSON schema to use only the keywords that every model with structured output accepts. */
function reshape(schema, isStrict, name = '') {
    if (typeof schema === 'boolean')
        return {};
    const { type, description, enum: words, items, properties, required = [] } = schema;
    const shape = { ...(description && { description }), type, ...(words && { enum: words }) };
    if (items && !Array.isArray(items))
        shape.items = reshape(items, isStrict, name);
    if (!properties)
        return shape;
    // Anthropic accepts at most 16 fields with a union type, so most fields outside findings use '' or [] for absent.
    shape.properties = {};
    for (const [key, field] of Object.entries(properties)) {
        const reshaped = reshape(field, isStrict, key);
        const allowsNull = !isStrict || name === 'findings' || key === 'severity' || key === 'risk';
        shape.properties[key] = allowsNull && !required.includes(key) ? orNull(reshaped) : reshaped;
    }
    return { ...shape, required: isStrict ? Object.keys(properties) : required, additionalProperties: !isStrict };
}
function orNull({ description, ...shape }) {
    return { ...(description && { description }), anyOf: [shape, { type: 'null' }] };
}
/** Returns the JSON schema of a report. In the strict form every key is required, and no other key is allowed. */
function reportJsonSchema(isStrict = false) {
    const { $schema, ...schema } = zod__WEBPACK_IMPORTED_MODULE_1__/* .toJSONSchema */ .bl(_report_js__WEBPACK_IMPORTED_MODULE_0__/* .reportSchema */ .Qh, { io: 'input', target: 'draft-7' });
    // A model is never asked for `part`. The caller that splits a lens among reviewers fills it in.
    if (isStrict)
        delete schema.properties?.part;
    return { ...(!isStrict && { $schema, title: 'review-tier report' }), ...reshape(schema, isStrict) };
}


/***/ }),

/***/ 69948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isSuggestionUsable)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43702);


/** These detect prose. Each is tested on the first line that has words, up to its first string or comment. */
const SIGNS_OF_PROSE = [
    // A sentence, such as "Add a guard". A declaration such as "String name;" is excluded by its last character.
    /^[A-Z][a-z']*,? [\w`](?!.*[;{([,]$)/,
    /(^|\s)(the|instead|should|here|please|rather|maybe)([\s,.]|$)/i,
    // Advice such as "Consider rewording", which is not a replacement even for a line of prose.
    /^(consider|perhaps|reword|rephrase|replace .+ with|(remove|delete|drop) (this|these))\b/i,
    /^(n\/a|none|null)\.?$/i,
];
const STRING_OR_COMMENT = /"|(?<!\w)'|\/\/|\/\*|#|--|^\s*\*/;
const MAX_READ_LINE_LENGTH = 500;
function hasWords(line) {
    return /[\p{L}\d]/u.test(line);
}
/** Whether a suggestion is prose. A sign of prose is ignored if the lines that it replaces have that sign too. */
function isProse(suggested, replaced) {
    const hasFence = (lines) => lines.some((line) => line.trimStart().startsWith('```'));
    if (hasFence(suggested) && !hasFence(replaced))
        return true;
    const openingOf = (lines) => {
        const first = lines.find(hasWords)?.slice(0, MAX_READ_LINE_LENGTH) ?? '';
        return (first.split(STRING_OR_COMMENT, 1)[0] ?? '').trimEnd();
    };
    const [opening, formerOpening] = [openingOf(suggested), openingOf(replaced)];
    return SIGNS_OF_PROSE.some((sign) => sign.test(opening) && !sign.test(formerOpening));
}
function openBrackets(lines) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, (line) => (line.match(/[{([]/g)?.length ?? 0) - (line.match(/[})\]]/g)?.length ?? 0));
}
/** Takes the lines above or below a range, nearest first. Returns the non-blank ones up to the first with words. */
function adjacentLines(lines) {
    const firstWithWords = lines.findIndex(hasWords);
    return (firstWithWords < 0 ? lines : lines.slice(0, firstWithWords + 1)).filter((line) => line.trim() !== '');
}
/** Whether a suggestion duplicates an adjacent line. Models often write a whole block but name only one line of it. */
function repeatsNeighbour(suggested, replaced, neighbours) {
    const timesIn = (lines, wanted) => lines.filter((line) => line.trim() === wanted).length;
    // A repeated bracket is fine if the balance is kept, since a new block may end like the one around it.
    const keepsBrackets = openBrackets(suggested) === openBrackets(replaced);
    return [...new Set(neighbours.map((line) => line.trim()))]
        .filter((line) => hasWords(line) || !keepsBrackets)
        .some((line) => timesIn(suggested, line) > timesIn(replaced, line));
}
/** Returns false if the suggestion looks unsafe to apply, or if the diff does not show all the lines it replaces. */
function isSuggestionUsable(file, finding) {
    const { suggestion, side, line = 0, endLine = line } = finding;
    const hunk = (0,_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAround */ .Ar)(file, finding);
    if (suggestion === undefined || side === 'old' || !hunk)
        return false;
    const shown = hunk.after.map(({ text }) => text);
    const [start, end] = [line - hunk.newStart, endLine - hunk.newStart + 1];
    const replaced = shown.slice(start, end);
    const neighbours = [...adjacentLines(shown.slice(0, start).reverse()), ...adjacentLines(shown.slice(end))];
    const suggested = suggestion.split(/\r?\n/);
    return !isProse(suggested, replaced) && !repeatsNeighbour(suggested, replaced, neighbours);
}


/***/ }),

/***/ 73943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   $m: () => (/* binding */ isActive),
/* harmony export */   DQ: () => (/* binding */ awaitsVerdict),
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60215);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);


/** Returns 0 for the highest severity, and larger numbers for lower ones. */
function rankOf(severity) {
    return _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity);
}
function isAtLeast(severity, threshold) {
    return rankOf(severity) <= rankOf(threshold);
}
/** Sorts the most severe first. */
function bySeverity(findings) {
    return findings.toSorted((a, b) => rankOf(a.severity) - rankOf(b.severity));
}
function isSerious({ severity }) {
    return isAtLeast(severity, 'major');
}
function isActive(finding) {
    return !finding.refuted && !finding.overruled;
}
/** Whether the finding is serious or blocking, and the verifier has yet to confirm or refute it. */
function awaitsVerdict(finding) {
    const isVerifiersOwn = finding.evidence.every(({ lens }) => lens === 'verify');
    const isWorthIt = finding.blocking || (isSerious(finding) && finding.keptFrom === undefined);
    return isWorthIt && isActive(finding) && !finding.verified && !isVerifiersOwn;
}
const FULL_SCORE = 100;
const COSTS = { major: 10, minor: 3 };
/** Returns the points that a finding takes off the score. A kept one takes none, so that it cannot block by `min-score`. */
function costOf(finding) {
    if (!finding.counted || !isActive(finding) || finding.keptFrom !== undefined)
        return 0;
    if (finding.severity === 'critical')
        return FULL_SCORE;
    return finding.origin === 'pre-existing' ? 0 : (COSTS[finding.severity] ?? 0);
}
function scoreOf(findings) {
    return Math.max(0, FULL_SCORE - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(findings, costOf));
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

/***/ 69114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ findingHeading),
/* harmony export */   Qb: () => (/* binding */ explanation),
/* harmony export */   Uu: () => (/* binding */ MAX_EXPLANATION_LENGTH),
/* harmony export */   kX: () => (/* binding */ inlineBody),
/* harmony export */   ky: () => (/* binding */ placeFindings)
/* harmony export */ });
/* harmony import */ var _agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43702);
/* harmony import */ var _agents_report_suggestions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69948);
/* harmony import */ var _gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73943);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95312);
// Turns open findings into comments on the lines of a pull request.





const MAX_EXPLANATION_LENGTH = 20_000;
function findingHeading({ severity, title }, id) {
    return `**${severity}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeText */ .X1)(title)} (id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(id)})`;
}
function suggestionBlock({ suggestion = '', line, endLine }, suggestionTag = '') {
    const replacement = (0,_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(suggestion.replace(/\r?\n$/, '')).join('\n');
    if (suggestionTag)
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(replacement, suggestionTag);
    const label = line && endLine ? `Suggestion for lines ${line} to ${endLine}:` : 'Suggestion:';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)([label, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(replacement, '')]);
}
/** Renders a finding's detail, fix and suggestion. A suggestion that is too long is omitted, never truncated. */
function explanation(finding, maxLength, suggestionTag) {
    const { detail, fix, suggestion } = finding;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)([
        detail && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .safeMarkdown */ .fH)(detail, maxLength),
        fix && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .safeMarkdown */ .fH)(`**Fix:**${fix.includes('\n') ? '\n\n' : ' '}${fix}`, maxLength),
        suggestion !== undefined && suggestion.length <= maxLength && suggestionBlock(finding, suggestionTag),
    ]);
}
function inlineBody({ finding, id, suggestionTag }, traits) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .shrinkToFit */ .w7)(traits.largestComment, (room) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)([findingHeading(finding, id), explanation(finding, room.limit(MAX_EXPLANATION_LENGTH), suggestionTag)]));
}
/** Whether an existing comment makes the same point. A finding from an earlier revision may have moved lines. */
function repeats({ path, line, body }, comment, merged) {
    const { title } = comment.finding;
    const says = (words) => body.toLowerCase().includes(words.toLowerCase());
    const hasTitle = path === comment.path && (says(title) || says((0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeText */ .X1)(title)));
    if (merged.reportedEarlier)
        return hasTitle || says((0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(merged.id));
    const isOnSameLines = line === undefined || (line >= (comment.startLine ?? comment.line) && line <= comment.line);
    return hasTitle && isOnSameLines;
}
function commentOnLines({ finding, id }, isExact, { change, terms }) {
    const { path, line, endLine, side } = finding;
    const file = (0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .fileWithChangedLine */ .HW)(change.files, finding);
    if (!file || !line)
        return undefined;
    // A forge refuses a range that does not lie in one hunk. The comment then goes on its first line, if that changed.
    const isRange = endLine !== undefined && (0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAround */ .Ar)(file, finding) !== undefined;
    if (!isRange && !(0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .fileWithChangedLine */ .HW)(change.files, { path, line, side }))
        return undefined;
    const lines = isRange ? { startLine: line, line: endLine } : { line };
    const suggestionTag = isExact && (0,_agents_report_suggestions_js__WEBPACK_IMPORTED_MODULE_1__/* .isSuggestionUsable */ .L)(file, finding)
        ? terms.suggestionTag.replace('{above}', String(lines.line - line))
        : undefined;
    const content = { finding, id, suggestionTag };
    return { path: file.path, ...lines, side, ...content, body: inlineBody(content, terms) };
}
/** Puts each finding on its lines if it can. `existing` are the comments that are there, or undefined if that is not known. */
function placeFindings(open, result, existing) {
    const { plan, terms } = result;
    const shown = { inline: [], listed: [] };
    const all = open.map((one) => ({ ...one, severity: (one.merged.corrected ? one.merged : one.finding).severity }));
    for (const { finding, merged, placed, severity } of (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .bySeverity */ .Np)(all)) {
        const one = { finding: { ...finding, severity }, id: merged.id };
        const isWanted = shown.inline.length < terms.mostInlineComments && (severity !== 'nit' || plan.depth === 'thorough');
        const comment = isWanted && placed && commentOnLines(one, placed === 'exactly', result);
        if (comment && existing?.every((other) => !repeats(other, comment, merged)))
            shown.inline.push(comment);
        else
            shown.listed.push(one);
    }
    return shown;
}


/***/ }),

/***/ 65861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ linkToChangedFile),
/* harmony export */   Zd: () => (/* binding */ linkToTargetFile),
/* harmony export */   zR: () => (/* binding */ linkToChanges)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
// Builds links from the templates in the forge's traits. Each function returns undefined if there is no such page.

function fill(template, { change }, parts) {
    const { url } = change;
    if (template === undefined || url === undefined)
        return undefined;
    return new URL(template.replace(/\{(\w+)\}/g, (_, name) => (name === 'url' ? url : (parts[name] ?? '')))).href;
}
/** `encodeURIComponent` throws on a lone surrogate, so a round trip through a buffer replaces those first. */
function encodePath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
/** Links to the changes between a commit and the head. */
function linkToChanges(from, result) {
    const { headCommit: to, commits } = result.change;
    const { inHistory, rewritten } = result.terms.links ?? {};
    // Uncommitted work is named by a digest, which is longer than a commit id and unknown to the forge.
    if (to === undefined || from.length > to.length)
        return undefined;
    const template = commits.some(({ id }) => id === from) ? inHistory : rewritten;
    return fill(template, result, { from: encodePath(from), to: encodePath(to) });
}
function linkToChangedFile(path, { line, removed }, result) {
    const { changedFile, changedLine, removedLine } = result.terms.links ?? {};
    const toLine = line === undefined ? undefined : removed ? removedLine : changedLine;
    const hashOf = (algorithm) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm).update(path).digest('hex');
    return fill(toLine ?? changedFile, result, { sha1: hashOf('sha1'), sha256: hashOf('sha256'), line: String(line) });
}
/** Links to the file on the branch, not at a commit, so that a comment is not edited whenever the branch moves. */
function linkToTargetFile(path, result) {
    const branch = result.policy.fromDefaultBranch ? 'HEAD' : (result.change.base ?? 'HEAD');
    return fill(result.terms.links?.fileOnBranch, result, { branch: encodePath(branch), path: encodePath(path) });
}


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

/***/ 71223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ subjectOfChange),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   y3: () => (/* binding */ resultJson)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);


function settingsOf({ tiers, approvals, reports, override, lenses }) {
    return { tiers, approvals, reports, override, lenses: [...lenses].map(([name, lens]) => ({ name, ...lens })) };
}
function subjectOfChange({ repository, number, headCommit, base }) {
    return { repository, number, head: headCommit, target: base };
}
function identityOf({ layers, written }) {
    // JSON would write every regular expression as an empty object.
    const settings = JSON.stringify(written, (_, value) => (value instanceof RegExp ? String(value) : value));
    return { files: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(layers.map(({ name }) => name)), digest: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(settings) };
}
/** What `--json` prints and `result-file` holds. */
function resultJson(result) {
    const { plan, gate, warnings } = result;
    const evaluation = result.plan && { subject: result.subject, policy: result.policy };
    return { schemaVersion: 1, ...evaluation, plan, gate, warnings };
}


/***/ }),

/***/ 47252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ renderSummary),
/* harmony export */   wQ: () => (/* binding */ renderComment),
/* harmony export */   zt: () => (/* binding */ renderFailure)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(77081);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13057);
/* harmony import */ var _inline_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69114);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95312);
/* harmony import */ var _wording_contents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39773);
/* harmony import */ var _wording_credit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18758);
/* harmony import */ var _wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29903);
/* harmony import */ var _wording_findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60845);
/* harmony import */ var _wording_guide_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14391);
/* harmony import */ var _wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(84692);
/* harmony import */ var _wording_owners_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6155);
/* harmony import */ var _wording_people_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51696);
/* harmony import */ var _wording_plan_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(40000);
/* harmony import */ var _wording_questions_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(56854);
/* harmony import */ var _wording_screening_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(33779);
/* harmony import */ var _wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(76242);

















/** The limit for each part of a summary. `shrinkToFit` lowers most of these if the summary is too long. */
const MAX = {
    guides: 5,
    visibleFiles: 7,
    filesOfGuide: 200,
    questions: 100,
    checklistCharacters: 5000,
    owners: 50,
    objections: 20,
    ignored: 20,
    earlierReviews: 20,
    rules: 50,
    matchesOfRule: 5,
    warnings: 20,
    briefs: 20,
    findings: 200,
    reviewersOfFinding: 50,
    reportSummaries: 40,
    explanationCharacters: 50_000,
    errorCharacters: 10_000,
};
const MIN_EXPLANATION_CHARACTERS = 500;
const ICONS = { pass: '\u2705', waiting: '\u23f3', blocked: '\u26d4', error: '\u26a0\ufe0f' };
function errorBlock(message) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(message.slice(0, MAX.errorCharacters)).join('\n'));
}
function labelledList(label, items) {
    return items.length > 0 && `**${label}:**\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(items)}`;
}
function verdictSection(result, room) {
    const { gate } = result;
    const steps = (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .nextSteps */ .Zn)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).map((step, index) => `**${index === 0 ? 'Next' : 'Also'}:** ${step}`);
    const problem = gate.error ?? gate.brokenPolicy;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `## ${ICONS[gate.verdict]} ${(0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .headline */ .Pl)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)}`,
        (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .tierLine */ .rC)(result.plan, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ),
        ...steps,
        problem !== undefined && errorBlock(problem),
        (0,_wording_contents_js__WEBPACK_IMPORTED_MODULE_4__/* .waiverLine */ .fk)(result),
        ...(0,_wording_credit_js__WEBPACK_IMPORTED_MODULE_5__/* .creditLines */ .r)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ),
        ...(0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .screeningLines */ .e3)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ),
        labelledList('Objections', (0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .objectionLines */ .N5)(result, room.limit(MAX.objections), _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)),
        (0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .reviewsSoFar */ .nj)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).join(' '),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierReviewLines */ .ki)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ), room.limit(MAX.earlierReviews), String),
        labelledList('Files that wait for their owners', (0,_wording_owners_js__WEBPACK_IMPORTED_MODULE_10__/* .waitingFileLines */ .Bo)(result, room.limit(MAX.owners), _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)),
        labelledList('Did not count', (0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .ignoredLines */ .QN)(result, room.limit(MAX.ignored), _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)),
    ]);
}
function guideSection({ title, lead, entries, rest }, result, room) {
    const visibleCount = room.limit(MAX.visibleFiles, 1);
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(entries, Math.max(visibleCount, room.limit(MAX.filesOfGuide)), (entry, index) => `${index + 1}. ${(0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guideLine */ .zV)(entry, result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)}`);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `### ${title}`,
        lead,
        lines.slice(0, visibleCount).join('\n'),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)((0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .restOf */ .Y6)(entries.slice(visibleCount)), lines.slice(visibleCount).join('\n')),
        rest,
    ]);
}
function questionsSection(result, room) {
    const questions = (0,_wording_questions_js__WEBPACK_IMPORTED_MODULE_13__/* .questionsOf */ .P)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ);
    const checklists = questions.flatMap(({ checklist }) => checklist ?? []);
    const maxLength = room.limit(MAX.checklistCharacters);
    const texts = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(checklists, room.limit(MAX.briefs), ({ path, text }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([`**${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)}**`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .safeMarkdown */ .fH)(text, maxLength)]));
    return (questions.length > 0 &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
            '### What to look for',
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(questions, room.limit(MAX.questions), ({ text }) => text)),
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)("Your team's checklist", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(texts)),
        ]));
}
function warningsSection({ warnings }, room) {
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(warnings, room.limit(MAX.warnings), (warning) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(warning, 1000));
    return lines.length > 0 && `> [!WARNING]\n${lines.map((line) => `> ${line}`).join('\n>\n')}`;
}
function ruleLine(rule, result) {
    const found = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(rule.matches, MAX.matchesOfRule, (match) => (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .matchLabel */ .G2)(match, result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)).join(', ');
    const details = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([rule.why && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(rule.why), found]).join(' ');
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(rule.name)} (${(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .effectsOf */ .w7)(rule, result.plan, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)})${details && `: ${details}`}`;
}
function reasonsSection(result, room) {
    const { plan, policy } = result;
    const rules = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .decidingRules */ .BE)(plan), room.limit(MAX.rules), (rule) => ruleLine(rule, result));
    const reasons = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([`Tier: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(plan.rationale)}`, (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .codeLine */ .U_)(plan)]).join(' '),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)([...rules, ...(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .caveats */ .oW)(plan, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)]),
        labelledList('Advice', (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .adviceLines */ .CY)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)),
        policy.fromDefaultBranch && "The target branch has no policy, so the default branch's applies.",
        policy.files.length > 1 && `Policy: ${policy.files.map((file) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)).join(', then ')}.`,
    ]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('How this was decided', reasons);
}
function findingSection(finding, index, room) {
    const maxLength = room.limit(MAX.explanationCharacters, MIN_EXPLANATION_CHARACTERS);
    const isMerged = finding.evidence.length > 1;
    const explanations = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(finding.evidence, room.limit(MAX.reviewersOfFinding), (reported) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([isMerged && `> ${(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewerLine */ .Wm)(reported, finding, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)}`, (0,_inline_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .explanation */ .Qb)(reported, maxLength)]));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `#### ${index + 1}. ${finding.blocking ? `${ICONS.blocked} ` : ''}${(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(finding)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(finding.title)}`,
        (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingFacts */ .xi)(finding, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).join(' \u00b7 '),
        ...explanations,
    ]);
}
function findingsSection(result, room) {
    const { findings, reports } = result.gate;
    if (reports.length + findings.length === 0)
        return false;
    const grid = (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .riskGrid */ .As)(findings);
    const summaries = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(reports.filter(({ summary }) => summary), room.limit(MAX.reportSummaries), ({ lens, summary = '' }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(lens)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(summary.replace(/\s+/g, ' '), 2000)}`);
    const maxFindings = room.priorityLimit(MAX.findings);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `### ${(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingsHeading */ .PK)(result.gate)}`,
        [(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .tally */ .N4)(findings), ...(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reportNotes */ .We)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)].join(' '),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(findings, maxFindings, (finding, index) => findingSection(finding, index, room)),
        findings.length > maxFindings && 'The result file has them all.',
        grid.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('Impact and probability', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .GRID_COLUMNS */ .ZG, grid)),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('What the reviewers checked', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(summaries)),
    ]);
}
function earlierFindingsSection(result, room) {
    const findings = (0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsInOrder */ .Yo)(result);
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(findings, room.priorityLimit(MAX.findings), (finding) => (0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingLine */ .af)(finding, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ));
    return lines.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(['### Earlier findings', (0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsNote */ .pg)(result), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines)]);
}
/** When the change is blocked, the findings need action first, so they come before the reading guide. */
function body(result, room) {
    const guides = (0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guidesOf */ .fj)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).slice(-MAX.guides);
    const forReviewers = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        ...guides.map((guide) => guideSection(guide, result, room)),
        questionsSection(result, room),
    ]);
    const override = (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .needsSoloOverride */ .r1)(result) ? '' : ((0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .overrideHint */ .qq)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ) ?? '');
    const findings = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([findingsSection(result, room), earlierFindingsSection(result, room)]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        verdictSection(result, room),
        warningsSection(result, room),
        ...(result.gate.verdict === 'blocked' ? [findings, forReviewers] : [forReviewers, findings]),
        (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .waysOut */ .ZN)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).join(result.gate.override ? '\n\n' : ' '),
        (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .isOverrideNeeded */ .qw)(result) ? override : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('If this cannot wait', override),
        reasonsSection(result, room),
    ]);
}
/** Renders the job summary. If agents may review, it ends with the brief of each lens that is still due. */
function renderSummary(result, renderBrief) {
    const lenses = (0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .letsAgentsReview */ .Rk)(result) ? result.gate.dispatch : [];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .shrinkToFit */ .w7)(result.terms.largestSummary, (room) => {
        const briefs = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(lenses, room.limit(MAX.briefs), (lens) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`Brief for the <code>${lens}</code> reviewer`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(renderBrief(result, lens), 'markdown')));
        return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([body(result, room), ...briefs])}\n`;
    });
}
/** Renders the summary without the briefs. They name the head commit, so every push would edit the comment. */
function renderComment(result) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .shrinkToFit */ .w7)(result.terms.largestComment, (room) => body(result, room));
}
/** Renders the summary of a run that failed before it had a plan. */
function renderFailure(error) {
    const heading = `## ${ICONS.error} ${_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .ERROR_HEADLINE */ .OF}`;
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([heading, errorBlock(error), 'Fix the cause, then run the job again.'])}\n`;
}


/***/ }),

/***/ 84022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ guideText),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   _g: () => (/* binding */ findingsText),
/* harmony export */   bp: () => (/* binding */ gateText)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13057);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95312);
/* harmony import */ var _wording_contents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39773);
/* harmony import */ var _wording_credit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18758);
/* harmony import */ var _wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29903);
/* harmony import */ var _wording_findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60845);
/* harmony import */ var _wording_guide_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14391);
/* harmony import */ var _wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(84692);
/* harmony import */ var _wording_owners_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6155);
/* harmony import */ var _wording_people_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51696);
/* harmony import */ var _wording_plan_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(40000);
/* harmony import */ var _wording_questions_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(56854);
/* harmony import */ var _wording_screening_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(33779);
/* harmony import */ var _wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(76242);

















const WIDTH = 100;
const MAX = {
    findings: 200,
    reviewersOfFinding: 50,
    rules: 50,
    matchesOfRule: 5,
    owners: 50,
    filesOfGuide: 10,
    questions: 100,
    objections: 20,
    ignored: 20,
    earlierReviews: 20,
    quotedCharacters: 20_000,
};
const MARKS = {
    pass: ['green', '\u2714'],
    waiting: ['yellow', '\u2026'],
    blocked: ['red', '\u2716'],
    error: ['red', '!'],
};
function indent(lines, by = '  ') {
    return lines.map((line) => by + line);
}
/** Breaks a long line of prose at spaces, so that a quotation keeps its margin. */
function wrap(line) {
    return line.length <= WIDTH ? [line] : (line.match(new RegExp(`.{1,${WIDTH}}(?: |$)|.{${WIDTH}}`, 'gu')) ?? [line]);
}
function alignedColumns(rows) {
    const widthOf = (column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
    const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
    const lines = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
    return indent(lines.map((line) => line.trimEnd())).join('\n');
}
function section(title, lines, paint) {
    return lines.length > 0 && [paint('bold', title), ...indent(lines)].join('\n');
}
function dispatchSection(result, paint, briefCommand) {
    const { dispatch } = result.gate;
    const [first] = dispatch;
    if (!(0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .letsAgentsReview */ .Rk)(result)) {
        const command = first === undefined ? undefined : briefCommand?.(first);
        return command !== undefined && paint('dim', `For an agent's advice, give it the output of: ${command}`);
    }
    const width = Math.max(...dispatch.map((lens) => lens.length));
    const lines = dispatch.map((lens) => briefCommand ? `${lens.padEnd(width)}  ${paint('dim', briefCommand(lens))}` : lens);
    return section('Dispatch: give each brief to a fresh reviewer', lines, paint);
}
/** `briefCommand`, if given, returns the command that prints a lens's brief. */
function planText(result, paint, briefCommand) {
    const { plan, policy } = result;
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const facts = [
        `Size       ${(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .sizeLine */ .Od)(plan), (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .codeLine */ .U_)(plan)]).join('. ')}`,
        `Base tier  ${plan.baseTier}`,
        `Bias       ${plan.bias}`,
        `Lenses     ${plan.lenses.join(', ') || 'none required'}`,
        `Why        ${format.text(plan.rationale)}`,
        ...(policy.fromDefaultBranch ? ["Policy     the default branch's, as this one has none"] : []),
        ...(policy.files.length > 1 ? [`Policy     ${format.text(policy.files.join(', then '))}`] : []),
    ];
    const rules = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .decidingRules */ .BE)(plan), MAX.rules, (rule) => {
        const why = rule.why ? `: ${format.text(rule.why)}` : '';
        const matches = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(rule.matches, MAX.matchesOfRule, (match) => (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .matchLabel */ .G2)(match, result, format));
        return [`${format.code(rule.name)} (${(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .effectsOf */ .w7)(rule, plan, format)})${why}`, ...indent(matches, '    ')].join('\n');
    });
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        section(`Tier: ${plan.tier}${plan.security ? ' + security' : ''}`, facts, paint),
        section('Factors', [...rules, ...(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .caveats */ .oW)(plan, format)], paint),
        section('Advice', (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .adviceLines */ .CY)(result, format), paint),
        dispatchSection(result, paint, briefCommand),
    ]);
}
function quote(lead, text) {
    return text ? indent((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(lead + (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, MAX.quotedCharacters)).flatMap(wrap), '\u2502 ') : [];
}
function findingText(finding, index, paint) {
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const isMerged = finding.evidence.length > 1;
    const evidence = finding.evidence
        .slice(0, MAX.reviewersOfFinding)
        .flatMap((reported) => [
        ...(isMerged ? [paint('dim', (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewerLine */ .Wm)(reported, finding, _format_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAIN */ .tZ))] : []),
        ...quote('', reported.detail),
        ...quote('Fix: ', reported.fix),
        ...quote('Suggestion:\n', reported.suggestion),
    ]);
    const label = paint(finding.blocking ? 'red' : 'yellow', `${(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(finding)}:`);
    const heading = `${index + 1}. ${label} ${format.strong(format.text(finding.title))}`;
    return [heading, ...indent([(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingFacts */ .xi)(finding, format).join(' \u00b7 '), ...evidence], '     ')].join('\n');
}
function findingsText(result, paint) {
    const { findings, reports } = result.gate;
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const grid = (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .riskGrid */ .As)(findings);
    const overview = reports.length + findings.length > 0 ? [(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .tally */ .N4)(findings), ...(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reportNotes */ .We)(result, format)] : [];
    const earlier = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsInOrder */ .Yo)(result), MAX.findings, (one) => `- ${(0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingLine */ .af)(one, format)}`);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        section((0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingsHeading */ .PK)(result.gate), overview, paint),
        ...indent((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(findings, MAX.findings, (finding, index) => findingText(finding, index, paint))),
        grid.length > 0 && alignedColumns([_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .GRID_COLUMNS */ .ZG, ...grid]),
        section('Earlier findings', (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([(0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsNote */ .pg)(result), ...earlier]), paint),
    ]);
}
/** Renders the files that a reviewer should read, and the questions to ask of them. */
function guideText(result, paint) {
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const guides = (0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guidesOf */ .fj)(result, format).map(({ title, lead, entries, rest }) => {
        const files = entries
            .slice(0, MAX.filesOfGuide)
            .map((entry, index) => `${index + 1}. ${(0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guideLine */ .zV)(entry, result, format)}`);
        const more = entries.slice(MAX.filesOfGuide);
        return section(title, (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([lead, ...files, more.length > 0 && `\u2026 and ${(0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .restOf */ .Y6)(more)}.`, rest]), paint);
    });
    const questions = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_questions_js__WEBPACK_IMPORTED_MODULE_13__/* .questionsOf */ .P)(result, format), MAX.questions, ({ text }) => text);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([...guides, section('What to look for', questions, paint)]);
}
function gateText(result, paint) {
    const { gate, change } = result;
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const lines = [
        (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .tierLine */ .rC)(result.plan, format),
        ...(0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .nextSteps */ .Zn)(result, format).map((step, index) => `${index === 0 ? 'Next' : 'Also'}: ${step}`),
        ...(gate.brokenPolicy === undefined ? [] : (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(gate.brokenPolicy)),
        ...indent((0,_wording_owners_js__WEBPACK_IMPORTED_MODULE_10__/* .waitingFileLines */ .Bo)(result, MAX.owners, format)),
        ...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([(0,_wording_contents_js__WEBPACK_IMPORTED_MODULE_4__/* .waiverLine */ .fk)(result)]),
        ...(0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .screeningLines */ .e3)(result, format),
        ...(0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .objectionLines */ .N5)(result, MAX.objections, format).map((line) => `Objection: ${line}`),
        ...(0,_wording_credit_js__WEBPACK_IMPORTED_MODULE_5__/* .creditLines */ .r)(result, format),
        ...(0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .reviewsSoFar */ .nj)(result, format),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierReviewLines */ .ki)(result, format), MAX.earlierReviews, String),
        ...(0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .ignoredLines */ .QN)(result, MAX.ignored, format).map((line) => `Did not count: ${line.replace(/^./, (first) => first.toLowerCase())}`),
        // These hints involve submitting a review, which is possible only on a pull request.
        ...(change.number === undefined ? [] : (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .waysOut */ .ZN)(result, format)),
        ...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([change.number !== undefined && (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .isOverrideNeeded */ .qw)(result) && (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .overrideHint */ .qq)(result, format)]),
    ];
    const title = `${paint(...MARKS[gate.verdict])} ${paint('bold', (0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .headline */ .Pl)(result, _format_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAIN */ .tZ))}`;
    return [title, ...indent(lines)].join('\n');
}


/***/ }),

/***/ 60845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   As: () => (/* binding */ riskGrid),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   PK: () => (/* binding */ findingsHeading),
/* harmony export */   We: () => (/* binding */ reportNotes),
/* harmony export */   Wm: () => (/* binding */ reviewerLine),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   ZG: () => (/* binding */ GRID_COLUMNS),
/* harmony export */   xi: () => (/* binding */ findingFacts)
/* harmony export */ });
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60215);
/* harmony import */ var _gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73943);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51696);







/** The name of each band of scores, with the lowest score in the band. */
const SCORE_NAMES = [
    [95, 'excellent'],
    [90, 'fit to merge'],
    [80, 'fit to commit'],
];
const MAX_DECISIONS = 10;
const GRID_COLUMNS = ['', ..._agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map((level) => `${level} probability`)];
function findingsHeading({ score, verdict, findings }) {
    if (score === null)
        return 'Findings';
    const kept = findings.filter(({ keptFrom }) => keptFrom !== undefined).length;
    if (kept > 0)
        return `Findings: score ${score}, not counting ${kept} still open from earlier reviews`;
    const praise = SCORE_NAMES.find(([least]) => score >= least)?.[1];
    if (praise && verdict !== 'pass')
        return `Findings: score ${score} so far`;
    return `Findings: score ${score} (${praise ?? 'needs work'})`;
}
/** As in "Introduced: 1 critical, 2 minor. Pre-existing: 1 major." */
function tally(findings) {
    const byOrigin = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .ORIGINS */ .o9.flatMap((origin) => {
        const counts = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.flatMap((severity) => {
            const { length } = findings.filter((one) => (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(one) && one.origin === origin && one.severity === severity);
            return length > 0 ? [`${length} ${severity}`] : [];
        });
        return counts.length > 0 ? [`${origin.charAt(0).toUpperCase()}${origin.slice(1)}: ${counts.join(', ')}.`] : [];
    });
    const setAside = findings.filter((finding) => !(0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding)).length;
    return [...byOrigin, ...(setAside > 0 ? [`Set aside: ${setAside}.`] : [])].join(' ') || 'No findings.';
}
function placeOf({ path, line, endLine, side }, format) {
    if (path === undefined)
        return '';
    const lines = line ? `:${line}${endLine ? `-${endLine}` : ''}` : '';
    return format.code(path + lines) + (side === 'old' ? ' (old)' : '');
}
function statusOf({ blocking, refuted, overruled, counted }) {
    if (refuted)
        return 'refuted';
    if (overruled)
        return 'overruled';
    if (blocking)
        return 'blocks';
    return counted ? undefined : 'advice';
}
/** As in "major (pre-existing, advice)". */
function labelOf(finding) {
    const remarks = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([finding.origin !== 'introduced' && finding.origin, statusOf(finding)]);
    return remarks.length > 0 ? `${finding.severity} (${remarks.join(', ')})` : finding.severity;
}
/** Says who reported a finding, with any details of their report that the merged finding's heading lacks. */
function reviewerLine(reported, finding, format) {
    const { lens, reviewer, severity, title, category, impact, probability } = reported;
    const place = placeOf(reported, format);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        `From ${format.code(lens)}${reviewer ? ` by ${format.text(reviewer)}` : ''}`,
        severity !== finding.severity && severity,
        title !== finding.title && format.text(title),
        place !== placeOf(finding, format) && place,
        category && format.text(category, 60),
        impact && probability && `${impact} impact, ${probability} probability`,
    ]).join(' \u00b7 ');
}
/** Lists a finding's location, id and reporter, and whether it was corrected, lowered, refuted or overruled. */
function findingFacts(finding, format) {
    const { id, evidence, originalSeverity, outsideChange, reportedEarlier, corrected, refuted, overruled } = finding;
    const { keptFrom, verified } = finding;
    const [only] = evidence.length === 1 ? evidence : [];
    const contexts = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(evidence.flatMap(({ context }) => context ?? [])).join(', ');
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        placeOf(finding, format),
        `id ${format.code(id)}`,
        only ? reviewerLine(only, finding, format) : `Merged from ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(evidence.length, 'finding')}.`,
        keptFrom === undefined
            ? reportedEarlier && 'An earlier review found it too.'
            : 'Still open from an earlier review.',
        verified && !refuted && !corrected && 'Confirmed by the verifier.',
        corrected
            ? `Corrected from ${originalSeverity ?? ''} by ${format.text(corrected.by)}. ${format.text(corrected.reason, 2000)}`
            : originalSeverity && `Lowered from ${originalSeverity} by commit context (${contexts}).`,
        outsideChange && 'Its place is outside the diff, not part of the change.',
        refuted && `Refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason, 2000)}`,
        overruled && `Overruled by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLogin */ .vy)(overruled.by, format)}: ${format.text(overruled.reason)}`,
    ]);
}
/** Returns a table of finding numbers by impact (rows, highest first) and probability. Empty if no finding has both. */
function riskGrid(findings) {
    const rated = findings.flatMap((finding, index) => {
        const rating = (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding) && finding.evidence.find(({ impact, probability }) => impact && probability);
        return rating ? [{ ...rating, number: index + 1 }] : [];
    });
    const cell = (impact, probability) => {
        const inCell = rated.filter((one) => one.impact === impact && one.probability === probability);
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(inCell, 8, ({ number }) => String(number)).join(', ');
    };
    if (rated.length === 0)
        return [];
    return _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.toReversed().map((impact) => [
        `${impact} impact`,
        ..._agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map((probability) => cell(impact, probability)),
    ]);
}
/** Lists the `spec` reviewer's open questions. Only a person can settle them, so even a pass does not approve them. */
function openDecisionLines({ gate }, format) {
    const open = gate.findings.filter((finding) => (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding) && finding.evidence.some(({ lens, severity }) => lens === 'spec' && severity === 'question'));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(open, MAX_DECISIONS, ({ title }) => `Not approved, and for a person to decide: "${format.text(title)}".`);
}
/** Returns notes on what the reports leave unresolved, and what to do about it. */
function reportNotes(result, format) {
    const { gate, settings } = result;
    const lensesWhere = (test) => (0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .lensList */ .T1)((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(gate.reports.filter(test).map(({ lens }) => lens)), format);
    const unfinished = lensesWhere(({ status }) => status === 'incomplete');
    const unlisted = lensesWhere(({ lens }) => !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentLens */ .g0)(settings, lens));
    const wantsVerifier = (0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .letsAgentsReview */ .Rk)(result) && gate.dispatch.includes('verify');
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        ...openDecisionLines(result, format),
        unfinished && `The reviewer of ${unfinished} could not finish, and an incomplete report fills nothing.`,
        unlisted &&
            `Reports for ${unlisted} are advice. To make them count, list the lens under ${format.code('reports.lenses')} in the policy.`,
        wantsVerifier && `A second opinion is advised and there is none yet: dispatch the ${format.code('verify')} lens.`,
    ]);
}


/***/ }),

/***/ 40000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ decidingRules),
/* harmony export */   BF: () => (/* binding */ splitAdvice),
/* harmony export */   CY: () => (/* binding */ adviceLines),
/* harmony export */   G2: () => (/* binding */ matchLabel),
/* harmony export */   Od: () => (/* binding */ sizeLine),
/* harmony export */   U_: () => (/* binding */ codeLine),
/* harmony export */   oW: () => (/* binding */ caveats),
/* harmony export */   rC: () => (/* binding */ tierLine),
/* harmony export */   w7: () => (/* binding */ effectsOf)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13057);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65861);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51696);






function sizeLine({ lines, files }) {
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(lines, 'line')} in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(files, 'file')}`;
}
/** Returns the line under every verdict: the tier, the bias, whether a security review is required, and the size. */
function tierLine(plan, format) {
    return [
        `Tier ${format.strong(plan.tier)}`,
        `bias ${format.strong(plan.bias)}`,
        `security review ${format.strong(plan.security ? 'required' : 'not required')}`,
        sizeLine(plan),
    ].join(' \u00b7 ');
}
/** Returns undefined unless the policy has a threshold for lines of code. */
function codeLine({ codeLines, codeThreshold, weighted }) {
    if (codeThreshold === undefined)
        return undefined;
    const byWeight = weighted && weighted.codeLines !== codeLines ? ` (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(weighted.codeLines)} by weight)` : '';
    return `It adds ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(codeLines, 'line')} of code${byWeight}; review starts at ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(codeThreshold)}.`;
}
/** Returns the rules that affect the tier or the required lenses, omitting those that only suggest a lens. */
function decidingRules(plan) {
    return plan.rules.filter(({ bias, floor, ceiling, require, suggest, peopleOnly }) => (bias ?? floor ?? ceiling) !== undefined ||
        peopleOnly ||
        [...require, ...suggest].some((lens) => plan.lenses.includes(lens)));
}
const BIAS_WORDS = { up: 'tier up', down: 'tier down', hold: 'no discount' };
function effectsOf(rule, plan, format) {
    const { bias, floor, ceiling, require, suggest, peopleOnly } = rule;
    const added = [...require, ...suggest].filter((lens) => plan.lenses.includes(lens));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        bias && BIAS_WORDS[bias],
        floor && `at least ${floor}`,
        ceiling && `at most ${ceiling} by size`,
        added.length > 0 && `adds ${(0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .lensList */ .T1)(added, format)}`,
        peopleOnly && 'people only',
    ]).join(', ');
}
function matchLabel(match, result, format) {
    const { path, line, removed, text, unread } = match;
    const label = format.code((path !== undefined && line ? `${path}:${line}` : path) ?? text ?? '');
    const link = path !== undefined && line ? (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .linkToChangedFile */ .C7)(path, match, result) : undefined;
    return format.linked(label, link) + (unread ? ' (could not be read)' : removed ? ' (removed)' : '');
}
const MAX_PATHS = 5;
const MAX_SUPPRESSIONS = 3;
function leftOutLine({ leftOut, triage }) {
    if (!leftOut)
        return false;
    const files = leftOut.files - triage.generated.length;
    const amounts = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([leftOut.lines > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(leftOut.lines, 'line'), files > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(files, 'file')]);
    return (amounts.length > 0 &&
        `Left out as translations, changelogs, vendored files, renames or white space: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(amounts, 'and')}.`);
}
/** Returns notes on what the size excludes, and on what could not be read. */
function caveats(plan, format) {
    const { triage, unread, generatedLines } = plan;
    const listed = (paths) => (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pathList */ .CN)(paths, MAX_PATHS, format);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        triage.generated.length > 0 &&
            `Left out as generated: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(generatedLines, 'line')} in ${listed(triage.generated)}.`,
        leftOutLine(plan),
        triage.unsized.length > 0 && `Unsized (binary): ${listed(triage.unsized)}.`,
        unread.patches.length > 0 &&
            `The patch of ${listed(unread.patches)} is missing, or opens or closes a block comment without its other end. ` +
                'Rules that would have read it count as fired.',
        unread.commits > 0 &&
            `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unread.commits, 'commit')} could not be listed. Rules that read commits count as fired.`,
    ]);
}
/** Returns advice for the reviewer. An ordinary change gets none. */
function adviceLines(result, format) {
    const { plan } = result;
    const { scope, suggested, story } = plan;
    const suppressions = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .firstFew */ .Dt)(story.suppressions, MAX_SUPPRESSIONS, (match) => matchLabel(match, result, format)).join(', ');
    const unreported = suggested.filter((lens) => !result.gate.reports.some((report) => report.lens === lens));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        scope === 'large' && story.commits.length > 1 && 'This is a large change: review it commit by commit.',
        unreported.length > 0 && `Also worth a look, not required: ${(0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .lensList */ .T1)(unreported, format)}.`,
        suppressions &&
            `Check that ${story.suppressions.length === 1 ? 'this lint suppression is' : 'these lint suppressions are'} needed: ${suppressions}.`,
    ]);
}
function splitAdvice(plan) {
    return `Split this change if you can: ${sizeLine(plan)} is too much to review well.`;
}


/***/ })

};
