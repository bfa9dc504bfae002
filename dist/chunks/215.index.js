export const id = 215;
export const ids = [215];
export const modules = {

/***/ 28635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ extractReports),
/* harmony export */   k: () => (/* binding */ UnusableAnswer)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51069);
/* harmony import */ var _embedded_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64142);
/* harmony import */ var _envelopes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53344);
// Extracts the reports from an agent's answer, which may be bare JSON, prose or the output of the agent's command.





const RUN_AGAIN = 'A report is one JSON object with lens, commit, status and findings. Run the reviewer again.';
const REASONING_TAG = /^<(think|thinking|thought|reasoning)>/i;
/** These detect a report that did not parse: its keys with any quotes or none, or escaped in a broken envelope. */
const SIGNS_OF_A_REPORT = [
    /[{,]\s*["'\u201c]?lens["'\u201d]?\s*:\s*["'\u201c]/i,
    /findings["'\u201d]?\s*:\s*\[\s*\{/i,
    /\\"(lens|findings)\\"\s*:/i,
];
/** Thrown when an answer holds no usable report. `parseReport` adds the file's name to the message. */
class UnusableAnswer extends Error {
}
/** Whether a value was meant as a report, valid or not. */
function isMeantAsReport(value) {
    const fields = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .withLowerCaseKeys */ .YO)(value);
    if (!(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(fields))
        return false;
    return 'lens' in fields || (Array.isArray(fields.findings) && fields.findings.length > 0);
}
/** Also finds a wrapped report, as in `{ "report": \u2026 }`. JSON may nest too deeply for recursion, so it uses a queue. */
function reportsAmong(values) {
    const reports = [];
    const pending = [...values];
    for (const value of pending) {
        if (isMeantAsReport(value)) {
            reports.push(value);
        }
        else if ((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(value) || Array.isArray(value)) {
            for (const inner of Object.values(value))
                pending.push(inner);
        }
    }
    return reports;
}
function scan(text) {
    const found = (0,_embedded_json_js__WEBPACK_IMPORTED_MODULE_3__/* .findJsonObjects */ .es)(text.trim());
    if (found)
        return found;
    throw new UnusableAnswer(`it has over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(_embedded_json_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_OBJECTS */ .w2)} JSON objects, the limit. Keep only the report.`);
}
/** Returns the JSON parser's error message in parentheses, or an empty string if there is no broken text. */
function syntaxErrorIn(broken) {
    try {
        if (broken !== '')
            JSON.parse(broken);
        return '';
    }
    catch (error) {
        return ` (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 120)})`;
    }
}
/** Throws if the text holds a broken report. It may have had a finding, so a valid one beside it is not enough. */
function refuseBrokenReport({ rest, isCutOff, broken }) {
    if (isCutOff || SIGNS_OF_A_REPORT.some((sign) => sign.test(rest))) {
        throw new UnusableAnswer(`it holds a report that is cut off or is not complete JSON${syntaxErrorIn(broken)}. ${RUN_AGAIN}`);
    }
}
/** Splits the reasoning that some models print first, in tags such as `<think>`, from the reply that follows. */
function splitReasoning(text) {
    const tag = REASONING_TAG.exec(text)?.[1];
    if (tag === undefined)
        return { reasoning: '', reply: text };
    const end = text.indexOf(`</${tag}>`);
    if (end < 0)
        throw new UnusableAnswer(`it is cut off before the end of its reasoning. ${RUN_AGAIN}`);
    return { reasoning: text.slice(0, end), reply: text.slice(end) };
}
/** Returns the reports in a model's text. Its reasoning may hold drafts, so broken JSON there is not an error. */
function reportsInText(text) {
    const { reasoning, reply } = splitReasoning(text.trim());
    const found = scan(reply);
    refuseBrokenReport(found);
    return reportsAmong([...scan(reasoning).objects, ...found.objects]);
}
/** Returns the reports in a file that holds a model's text, either bare or in the JSON events of an agent's command. */
function reportsInOutput(text) {
    const found = scan(text);
    const bare = found.objects.filter(isMeantAsReport);
    const events = found.objects.filter((object) => !isMeantAsReport(object)).filter(_envelopes_js__WEBPACK_IMPORTED_MODULE_4__/* .isEvent */ .x);
    if (events.length === 0)
        return reportsInText(text);
    const { answers, failure } = (0,_envelopes_js__WEBPACK_IMPORTED_MODULE_4__/* .readEvents */ .w)(events);
    // Prose around a report may quote JSON that only looks like a failure, such as the error of some API.
    const isProse = bare.length > 0 && /\p{L}/u.test(found.rest);
    if (failure !== undefined && !isProse) {
        throw new UnusableAnswer(`the agent failed with "${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(failure, 300)}". Fix that, and run the reviewer again.`);
    }
    if (!isProse)
        refuseBrokenReport(found);
    const inEvents = answers.flatMap((answer) => typeof answer === 'string' ? reportsInText(answer) : reportsAmong([answer]));
    return [...(isProse ? reportsInText(text) : bare), ...inEvents];
}
/** Returns every value in an answer that was meant as a report, not yet validated. Throws if there is none. */
function extractReports(text) {
    if (text.trim() === '')
        throw new UnusableAnswer(`it is empty. ${RUN_AGAIN}`);
    const whole = (0,_embedded_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)(text);
    if (isMeantAsReport(whole))
        return [whole];
    const reports = reportsInOutput(text);
    if (reports.length > 0)
        return reports;
    // Return JSON of any other shape too, so that validation can name the missing fields.
    if (whole !== undefined && ![whole].flat().some(_envelopes_js__WEBPACK_IMPORTED_MODULE_4__/* .isEvent */ .x))
        return [whole];
    throw new UnusableAnswer(`the answer holds no report, or one that is not complete JSON. ${RUN_AGAIN}`);
}


/***/ }),

/***/ 64142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MR: () => (/* binding */ tryJson),
/* harmony export */   es: () => (/* binding */ findJsonObjects),
/* harmony export */   w2: () => (/* binding */ MAX_OBJECTS)
/* harmony export */ });
// Finds JSON objects in text that also holds prose, code and Markdown.
/** Each object that fails to parse throws an exception, which is slow, so the number of attempts is limited. */
const MAX_OBJECTS = 100_000;
/** White space, punctuation, numbers, and the letters of `true`, `false` and `null`. */
const CHARACTERS_BETWEEN_STRINGS = new Set(' \t\r\n{}[]:,0123456789+-.eEtruefalsn');
/** Matches text that ends just after an opening brace, or in the first key after one. */
const UNFINISHED_START = /\{\s*("\w*"?)?$/;
/** Parses JSON. Returns undefined if the text is not valid JSON. */
function tryJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Returns the index just past the object that opens at `start`, or that of the first character that JSON forbids. */
function endOfObject(text, start) {
    let depth = 0;
    let isInString = false;
    for (let position = start; position < text.length; position++) {
        const character = text.charAt(position);
        if (character === '"') {
            isInString = !isInString;
        }
        else if (isInString) {
            if (character === '\n')
                return position;
            if (character === '\\')
                position++;
        }
        else {
            if (!CHARACTERS_BETWEEN_STRINGS.has(character))
                return position;
            if (character === '{')
                depth++;
            if (character === '}')
                depth--;
            if (depth === 0)
                return position + 1;
        }
    }
    return text.length;
}
/**
 * Each attempt resumes where the last one ended and never backtracks, so the search takes linear time.
 * Returns undefined if the text holds more than `MAX_OBJECTS` objects.
 */
function findJsonObjects(text) {
    const opening = /\{\s*"[^"\n]{0,100}"\s*:/g;
    const found = { objects: [], rest: '', broken: '', isCutOff: UNFINISHED_START.test(text) };
    let restStart = 0;
    let attempts = 0;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        if (++attempts > MAX_OBJECTS)
            return undefined;
        const end = endOfObject(text, match.index);
        const object = tryJson(text.slice(match.index, end));
        if (object !== undefined) {
            found.objects.push(object);
            found.rest += `${text.slice(restStart, match.index)}{}`;
            restStart = end;
        }
        else {
            if (end === text.length)
                found.isCutOff = true;
            if (end - match.index > found.broken.length)
                found.broken = text.slice(match.index, end + 1);
        }
        opening.lastIndex = end;
    }
    found.rest += text.slice(restStart);
    return found;
}


/***/ }),

/***/ 53344:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readEvents),
/* harmony export */   x: () => (/* binding */ isEvent)
/* harmony export */ });
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51069);
// Parses the JSON events that Claude Code, Codex, Gemini, Copilot and opencode print around a model's answer.

function field(value, ...path) {
    return path.reduce((parent, key) => ((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(parent) ? parent[key] : undefined), value);
}
/** Whether a value is a streamed event, or the single result object of a run. Only Gemini's has no `type`. */
function isEvent(value) {
    return (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value) && (typeof value.type === 'string' || 'response' in value || 'error' in value);
}
/** Returns what the model itself said. Tool input and output are skipped, because they may quote the change. */
function answersIn(event) {
    switch (event.type) {
        case 'result': // Claude Code
            return [event.structured_output, event.result];
        case 'item.completed': // Codex
            return field(event, 'item', 'type') === 'agent_message' ? [field(event, 'item', 'text')] : [];
        case 'assistant.message': // Copilot
            return [field(event, 'data', 'content')];
        case 'text': // opencode
            return [field(event, 'part', 'text')];
        case undefined: // Gemini
            return [event.response];
        default:
            return [];
    }
}
function hasErrorSubtype({ subtype }) {
    return typeof subtype === 'string' && subtype.startsWith('error');
}
function isFailure(event) {
    switch (event.type) {
        case 'result': // Claude Code and Copilot
            return event.is_error === true || hasErrorSubtype(event) || Boolean(event.exitCode);
        case 'turn.failed': // Codex
        case 'session.error': // Copilot
        case 'error': // Codex and opencode
            return true;
        case undefined: // Gemini
            return Boolean(event.error);
        default:
            return false;
    }
}
function failureMessage(event) {
    const candidates = [
        field(event, 'error', 'message'),
        field(event, 'error', 'data', 'message'),
        field(event, 'error', 'name'),
        field(event, 'data', 'message'),
        event.error,
        event.message,
        event.result,
        [event.errors].flat()[0],
        event.subtype,
    ];
    const message = candidates.find((text) => typeof text === 'string' && text !== '');
    return message ?? (typeof event.exitCode === 'number' ? `exit code ${event.exitCode}` : 'no cause given');
}
function readEvents(events) {
    // Codex also prints an `error` each time that it reconnects, and then goes on to complete its turn.
    const lastCompletion = events.findLastIndex(({ type }) => type === 'turn.completed');
    const failed = events.find((event, position) => isFailure(event) && !(event.type === 'error' && position < lastCompletion));
    return { answers: events.flatMap(answersIn), failure: failed && failureMessage(failed) };
}


/***/ }),

/***/ 43702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ hunkAround),
/* harmony export */   E7: () => (/* binding */ withChangedPath),
/* harmony export */   HW: () => (/* binding */ fileWithChangedLine),
/* harmony export */   Y$: () => (/* binding */ isOutsideChange),
/* harmony export */   iW: () => (/* binding */ withReadablePlace),
/* harmony export */   wJ: () => (/* binding */ changedFileAt)
/* harmony export */ });
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51069);




const SIDES = new Map([
    ['new', 'new'],
    ['right', 'new'],
    ['old', 'old'],
    ['left', 'old'],
]);
/** As in `L3`, `3-9`, `L3-L9`, `3..9` and `lines 3 to 9`. */
const LINE_RANGE = /^(?:lines? ?|L)?(\d{1,9})(?: ?(?:[-\u2013\u2014]|\.\.|to) ?L?(\d{1,9}))?$/i;
/** As in `a.ts:3`, `a.ts:3-9`, `a.ts#L3-L9`, and `a.ts:3:14` with a column. */
const LINES_AFTER_PATH = /[:#](L?\d{1,9}(?:[-\u2013]L?\d{1,9})?)(?::\d{1,9})?$/;
const ABSOLUTE_PATH = /^(\/|[a-z]:\/|file:\/)/i;
function lineNumber(written) {
    const number = typeof written === 'string' ? Number(written) : written;
    return typeof number === 'number' && Number.isSafeInteger(number) && number >= 0 ? number : undefined;
}
/** Returns the first and last line of a range, given as a number, a string, a pair or `{ start, end }`. */
function rangeBounds(written) {
    if (Array.isArray(written))
        return written.length <= 2 ? written : [];
    if ((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(written))
        return [written.start, written.end];
    const range = typeof written === 'string' && LINE_RANGE.exec(written.trim());
    return range ? range.slice(1) : [written];
}
/** An invalid range is reduced to its first line, or dropped if a suggestion would then replace too few lines. */
function readLines(written, writtenEnd, hasSuggestion) {
    const [first, last = writtenEnd] = rangeBounds(written);
    const line = lineNumber(first);
    if (!line || !last)
        return { line };
    const endLine = lineNumber(last);
    if (endLine !== undefined && endLine > line)
        return { line, endLine };
    return endLine === line || !hasSuggestion ? { line } : {};
}
function readSide(written) {
    return typeof written === 'string' ? SIDES.get(written.trim().toLowerCase()) : undefined;
}
/** Normalises a finding's path, lines and side, and drops any that cannot be parsed. Keys must be in lower case. */
function withReadablePlace(finding) {
    const { path, line, side, ...others } = finding;
    const name = path ?? others.file ?? others.file_path ?? others.filepath ?? others.filename;
    const start = line ?? others.lines ?? others.startline ?? others.start_line;
    const end = others.endline ?? others.end_line;
    const isSideUnknown = side !== undefined && readSide(side) === undefined;
    const place = {
        path: typeof name === 'string' ? name : undefined,
        ...(!isSideUnknown && readLines(start, end, others.suggestion !== undefined)),
        side: readSide(side),
    };
    return { ...others, ...Object.fromEntries(Object.entries(place).filter(([, value]) => value !== undefined)) };
}
const byName = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((files) => new Map(files.flatMap((file) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(file).map((name) => [name, file]))));
/** Finds a changed file by its new or its old path. */
function changedFileAt(files, path) {
    return path === undefined ? undefined : byName(files).get(path);
}
const changedLines = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((file) => new Set((0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.map(({ sign, number }) => sign + String(number))));
const namesByBaseName = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((files) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(byName(files).keys(), _diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .baseNameOf */ .mv));
/** Resolves a path to a changed file's. It may be absolute, start with git's `a/` or `b/`, or be a bare file name. */
function resolveChangedPath(files, written) {
    const path = written.replaceAll('\\', '/').replace(/^\.\//, '');
    const names = namesByBaseName(files).get((0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .baseNameOf */ .mv)(path)) ?? [];
    if (names.includes(path))
        return path;
    if (ABSOLUTE_PATH.test(path)) {
        const endings = names.filter((name) => path.endsWith(`/${name}`));
        return endings.sort((a, b) => b.length - a.length)[0];
    }
    if (/^[ab]\//.test(path))
        return names.find((name) => name === path.slice('a/'.length));
    if (path.includes('/'))
        return undefined;
    // A bare name must match exactly one file. The old and new paths of a moved file count as one.
    const [file, another] = new Set(names.map((name) => byName(files).get(name)));
    return another ? undefined : (names.find((name) => name === file?.path) ?? names[0]);
}
/** Rewrites a finding's path to that of the changed file. A path that matches no changed file is left as it is. */
function withChangedPath(files, finding) {
    if (finding.path === undefined || byName(files).has(finding.path))
        return finding;
    const written = finding.path.trim().replace(/^`|`$/g, '');
    const suffix = LINES_AFTER_PATH.exec(written);
    const path = resolveChangedPath(files, written.slice(0, suffix?.index));
    if (path === undefined)
        return finding;
    if (!suffix || finding.line)
        return { ...finding, path };
    return { ...finding, path, ...readLines(suffix[1], undefined, finding.suggestion !== undefined) };
}
/** Returns the hunk that contains all the given lines, if there is one. */
function hunkAround(file, { line = 0, endLine = line, side }) {
    return (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).hunks.find((hunk) => {
        const [start, count] = side === 'old' ? [hunk.oldStart, hunk.oldCount] : [hunk.newStart, hunk.newCount];
        return line >= start && endLine < start + count;
    });
}
/** Whether the change adds or removes any of the given lines. */
function hasChangedLine(file, { line = 0, endLine = line, side }) {
    const sign = side === 'old' ? '-' : '+';
    if (endLine === line)
        return changedLines(file).has(`${sign}${line}`);
    return (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.some((changed) => changed.sign === sign && changed.number >= line && changed.number <= endLine);
}
/** Whether a finding points outside the diff. One with no path is about the whole change, so it is not outside. */
function isOutsideChange(files, place) {
    const { path, line, side } = place;
    if (path === undefined)
        return false;
    const file = byName(files).get(path);
    if (!file)
        return true;
    if (!line || !file.patch)
        return false;
    return !hunkAround(file, { line, side }) && !hasChangedLine(file, place);
}
/** Returns the file at `place.path` if the change adds or removes any of the given lines. */
function fileWithChangedLine(files, place) {
    const file = changedFileAt(files, place.path);
    return file && hasChangedLine(file, place) ? file : undefined;
}


/***/ }),

/***/ 60215:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ IDENTIFYING_LENGTH),
/* harmony export */   A_: () => (/* binding */ LEVELS),
/* harmony export */   MM: () => (/* binding */ parseReport),
/* harmony export */   Qh: () => (/* binding */ reportSchema),
/* harmony export */   hY: () => (/* binding */ MAX_REPORT_MEBIBYTES),
/* harmony export */   mW: () => (/* binding */ hasTooManyEntries),
/* harmony export */   o9: () => (/* binding */ ORIGINS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88532);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51069);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28635);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43702);
// This folder turns an agent's answer into a validated report, and encodes reports as records for a pull request.
// This file holds the report's schema and `parseReport`.







const MAX_REPORT_MEBIBYTES = 8;
const MAX_FINDINGS = 10_000;
const MIN_COMMIT_ID_LENGTH = 7;
const FINDING_ID = /^[0-9a-f]{12}$/i;
/** A finding's id uses only this many characters of its title or cause, so shortening a record keeps the ids. */
const IDENTIFYING_LENGTH = 200;
/** Ordered from most to least severe. */
const SEVERITIES = ['critical', 'major', 'minor', 'nit', 'question'];
const ORIGINS = ['introduced', 'activated', 'pre-existing'];
const LEVELS = ['low', 'medium', 'high'];
/** An object schema that ignores the case of keys and treats `null` and `''` as absent, since models write both. */
function lenientObject(shape, normalise = (fields) => fields) {
    const tidy = (given) => {
        if (!(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(given))
            return given;
        const present = Object.entries(given).filter(([, value]) => value !== null && value !== '');
        return normalise(Object.fromEntries(present.map(([key, value]) => [key.toLowerCase(), value])));
    };
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY(tidy, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc(shape));
}
/** An enum schema that also accepts synonyms, any letter case, and a space or underscore in place of a hyphen. */
function lenientEnum(words, synonyms = {}) {
    const read = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().transform((given, context) => {
        const spelling = given.trim().toLowerCase().replace(/[_ ]/g, '-');
        const word = words.find((one) => one === spelling || synonyms[one]?.includes(spelling));
        if (word === undefined)
            context.addIssue((0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownName */ .U0)('value', given, words));
        return word ?? zod__WEBPACK_IMPORTED_MODULE_7__/* .NEVER */ .tm;
    });
    return read.meta({ enum: [...words] });
}
function severityOf(impact, probability) {
    const risk = (LEVELS.indexOf(impact) + 1) * (LEVELS.indexOf(probability) + 1);
    if (risk >= 6)
        return 'critical';
    return risk >= 3 ? 'major' : 'minor';
}
const optionalText = (meaning) => zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional().describe(meaning);
const severitySchema = lenientEnum(SEVERITIES, {
    critical: ['p0', 'error', 'blocker', 'blocking', 'severe'],
    major: ['p1', 'warning', 'high', 'medium', 'moderate', 'important'],
    minor: ['p2', 'low'],
    nit: ['p3', 'info', 'nitpick', 'trivial', 'suggestion'],
});
// A report's id is the digest of its JSON, so the order of these keys must stay as it is.
const findingFields = {
    severity: severitySchema.optional(),
    title: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().trim().min(1, 'is empty').describe('The consequence, in one line of plain text.'),
    path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .transform((path) => path.replace(/^\.\//, ''))
        .optional()
        .describe('From the root of the repository.'),
    line: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().optional(),
    endLine: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().optional().describe('The last line, if the finding is about several.'),
    side: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['new', 'old']).optional().describe('old for a removed line.'),
    detail: optionalText('The evidence, in Markdown.'),
    fix: optionalText('What to do, or the precise question.'),
    suggestion: optionalText('Code that replaces exactly the lines from line to endLine.'),
    category: optionalText('A word or two for the kind of bug.'),
    cause: optionalText('The root of the bug, as path:line. Findings that share one are merged.'),
    impact: lenientEnum(LEVELS).optional(),
    probability: lenientEnum(LEVELS).optional(),
    origin: lenientEnum(ORIGINS, { 'pre-existing': ['preexisting'] }).optional(),
    context: lenientEnum(['tracked-deferral', 'justified-design', 'justified-suppression']).optional(),
};
const findingSchema = lenientObject(findingFields, _placement_js__WEBPACK_IMPORTED_MODULE_5__/* .withReadablePlace */ .iW).transform(({ severity, ...finding }, context) => {
    const { impact, probability } = finding;
    const known = severity ?? (impact && probability && severityOf(impact, probability));
    if (known)
        return { severity: known, ...finding };
    context.addIssue({ code: 'custom', path: ['severity'], message: 'is missing. Give it, or impact and probability.' });
    return zod__WEBPACK_IMPORTED_MODULE_7__/* .NEVER */ .tm;
});
const verdictSchema = lenientObject({
    finding: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().trim().describe('The id that the brief gives.'),
    verdict: lenientEnum(['confirmed', 'refuted', 'fixed']),
    reason: optionalText('Why, with file and line. Needed unless the finding is confirmed.'),
    severity: severitySchema.optional().describe('From verify: the right severity, if the reported one is wrong.'),
}).refine(({ verdict, reason }) => verdict === 'confirmed' || Boolean(reason?.trim()), {
    path: ['reason'],
    error: 'is missing. A finding is refuted or called fixed only with a reason.',
});
const RISK_RANGE = 'must be a whole number from 0 to 100.';
/** Keeps `risk` only in a report of the `risk` lens. Other reviewers may add their own, such as "low". */
function withReadableRisk({ risk, ...fields }) {
    if (risk === undefined || typeof fields.lens !== 'string' || fields.lens.trim().toLowerCase() !== 'risk')
        return fields;
    return { findings: [], ...fields, risk: typeof risk === 'string' && /^\d+$/.test(risk) ? Number(risk) : risk };
}
/** Identifies one of several reviewers that share a lens, as in part 2 of 3. */
const partSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().positive(), of: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().positive() })
    .refine(({ number, of }) => number <= of, 'has a number above its "of".');
const reportFields = {
    lens: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().trim().toLowerCase().max(40),
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .trim()
        .toLowerCase()
        .max(200)
        .describe('The full id of the commit reviewed, as the brief gives it.'),
    status: lenientEnum(['complete', 'incomplete']).describe('incomplete if the change could not be reviewed whole.'),
    reviewer: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .transform((name) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(name, 100))
        .optional()
        .describe('Any name.'),
    summary: optionalText('What was checked, and whether the build was verified.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(findingSchema),
    verdicts: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(verdictSchema).optional().describe('Only on findings that the brief lists with their ids.'),
    risk: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr(RISK_RANGE)
        .min(0, RISK_RANGE)
        .max(100, RISK_RANGE)
        .optional()
        .describe('Only for the risk lens: from 0 to 100.'),
    part: partSchema
        .optional()
        .describe('Only where several reviewers share a lens, which is filled once all have reported.'),
};
const reportSchema = lenientObject(reportFields, withReadableRisk);
/** Check this before validating a report, because validation uses memory for every invalid entry. */
function hasTooManyEntries(report) {
    return (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(report) && Object.values(report).some((list) => Array.isArray(list) && list.length > MAX_FINDINGS);
}
/** Expands an abbreviated id of the head commit to the full id. Any other id is returned unchanged. */
function fullCommitId(commit, { headCommit = '' }) {
    const isShortened = commit.length >= MIN_COMMIT_ID_LENGTH && (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isCommitId */ .jh)(headCommit) && headCommit.startsWith(commit);
    return isShortened ? headCommit : commit;
}
function readReport(written, problem, change) {
    if (hasTooManyEntries(written)) {
        throw new _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .UnusableAnswer */ .k(`findings: has over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(MAX_FINDINGS)} entries, the limit. Split it.`);
    }
    const report = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(reportSchema, written, problem, 'invalid-report');
    // A confirmed finding blocks the change even if the gate has never seen it, so a malformed id is rejected.
    const invalid = report.verdicts?.find(({ verdict, finding }) => verdict === 'confirmed' && !FINDING_ID.test(finding));
    if (invalid) {
        const remedy = 'Give the id that the brief lists, or report it under findings.';
        throw new _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .UnusableAnswer */ .k(`verdicts: "${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(invalid.finding, 60)}" is not the id of a finding. ${remedy}`);
    }
    return {
        ...report,
        commit: fullCommitId(report.commit, change),
        findings: report.findings.map((finding) => (0,_placement_js__WEBPACK_IMPORTED_MODULE_5__/* .withChangedPath */ .E7)(change.files, finding)),
    };
}
/** Compares two reports from one answer, which may repeat its report. Empty and absent `verdicts` are equal. */
function areSame(one, other) {
    const meaningOf = ({ verdicts = [], ...report }) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)([report, verdicts]);
    return meaningOf(one) === meaningOf(other);
}
/** Parses the report in an agent's answer, and normalises its commit id and paths to match those of the change. */
function parseReport({ name, content }, lenses, change) {
    const problem = `${name} is not a valid report`;
    try {
        if (content.length > MAX_REPORT_MEBIBYTES * 1024 * 1024) {
            throw new _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .UnusableAnswer */ .k(`it is over ${MAX_REPORT_MEBIBYTES} MiB, the limit. Shorten or split it.`);
        }
        const [first, ...others] = (0,_answer_js__WEBPACK_IMPORTED_MODULE_4__/* .extractReports */ .H)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content));
        const report = readReport(first, problem, change);
        if (!others.every((other) => areSame(report, readReport(other, problem, change)))) {
            throw new _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .UnusableAnswer */ .k('it holds two different reports. Keep one in each file, or run the reviewer again.');
        }
        if (!lenses.includes(report.lens))
            throw new _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .UnusableAnswer */ .k(`lens: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownName */ .U0)('lens', report.lens, lenses)}`);
        return report;
    }
    catch (error) {
        if (!(error instanceof _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .UnusableAnswer */ .k))
            throw error;
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`${problem}: ${error.message}`, { code: 'invalid-report' });
    }
}


/***/ })

};
