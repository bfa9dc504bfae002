export const id = 214;
export const ids = [214];
export const modules = {

/***/ 7670:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ writtenReports),
/* harmony export */   k: () => (/* binding */ UnusableAnswer)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4633);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1069);
/* harmony import */ var _embedded_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6721);
/* harmony import */ var _envelopes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4259);
// Finds what was meant as a report in whatever an agent answered.





const RUN_AGAIN = 'A report is one JSON object with lens, commit, status and findings. Run the reviewer again.';
const REASONING_TAG = /^<(think|thinking|thought|reasoning)>/i;
/** What is left of a report that does not parse: in any kind of quotes or none, or escaped in a broken envelope. */
const SIGNS_OF_A_REPORT = [
    /[{,]\s*["'\u201c]?lens["'\u201d]?\s*:\s*["'\u201c]/i,
    /findings["'\u201d]?\s*:\s*\[\s*\{/i,
    /\\"(lens|findings)\\"\s*:/i,
];
/** Why an answer holds no usable report. `parseReport` adds the name of the file. */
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
    throw new UnusableAnswer(`it has over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(_embedded_json_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_OBJECTS */ .TZ)} JSON objects, the limit. Keep only the report.`);
}
/** The JSON parser's error message, in brackets. Empty if there is no broken text. */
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
/** A report that cannot be read may hold a finding, so no other report of the answer may stand in for it. */
function refuseBrokenReport({ rest, isCutOff, broken }) {
    if (isCutOff || SIGNS_OF_A_REPORT.some((sign) => sign.test(rest))) {
        throw new UnusableAnswer(`it holds a report that is cut off or is not complete JSON${syntaxErrorIn(broken)}. ${RUN_AGAIN}`);
    }
}
/** Parts the reasoning that some models print first, between tags, from the reply that follows it. */
function splitReasoning(text) {
    const tag = REASONING_TAG.exec(text)?.[1];
    if (tag === undefined)
        return { reasoning: '', reply: text };
    const end = text.indexOf(`</${tag}>`);
    if (end < 0)
        throw new UnusableAnswer(`it is cut off before the end of its reasoning. ${RUN_AGAIN}`);
    return { reasoning: text.slice(0, end), reply: text.slice(end) };
}
/** The reports in a model's own words. Its reasoning may sketch one, and only a whole one counts there. */
function reportsInText(text) {
    const { reasoning, reply } = splitReasoning(text.trim());
    const found = scan(reply);
    refuseBrokenReport(found);
    return reportsAmong([...scan(reasoning).objects, ...found.objects]);
}
/** The reports in a file, which holds a model's words either bare or in the envelope of the agent's command. */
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
        throw new UnusableAnswer(`the agent failed with "${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(failure, 300)}". Mend that, and run the reviewer again.`);
    }
    if (!isProse)
        refuseBrokenReport(found);
    const inEvents = answers.flatMap((answer) => typeof answer === 'string' ? reportsInText(answer) : reportsAmong([answer]));
    return [...(isProse ? reportsInText(text) : bare), ...inEvents];
}
/** Everything in an answer that was meant as a report, not yet validated. */
function writtenReports(text) {
    if (text.trim() === '')
        throw new UnusableAnswer(`it is empty. ${RUN_AGAIN}`);
    const whole = (0,_embedded_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryJson */ .MR)(text);
    if (isMeantAsReport(whole))
        return [whole];
    const reports = reportsInOutput(text);
    if (reports.length > 0)
        return reports;
    // For JSON of another shape, validation can name the fields that it lacks.
    if (whole !== undefined && ![whole].flat().some(_envelopes_js__WEBPACK_IMPORTED_MODULE_4__/* .isEvent */ .x))
        return [whole];
    throw new UnusableAnswer(`the answer holds no report, or one that is not complete JSON. ${RUN_AGAIN}`);
}


/***/ }),

/***/ 6721:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MR: () => (/* binding */ tryJson),
/* harmony export */   TZ: () => (/* binding */ MOST_OBJECTS),
/* harmony export */   es: () => (/* binding */ findJsonObjects)
/* harmony export */ });
// Finds JSON objects in text that also holds prose, code and Markdown.
/** Each object that does not parse costs an exception, so their number is bounded. */
const MOST_OBJECTS = 100_000;
/** White space, punctuation, numbers, and the letters of `true`, `false` and `null`. */
const CHARACTERS_BETWEEN_STRINGS = new Set(' \t\r\n{}[]:,0123456789+-.eEtruefalsn');
/** The text ends just after a brace, or in the first key that follows one. */
const UNFINISHED_START = /\{\s*("\w*"?)?$/;
/** The value of a JSON text, or undefined if it is not one. */
function tryJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Where the object that opens at `start` closes, or else the first character that JSON does not allow. */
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
 * The search goes on from where each attempt ended and never turns back, so its time is linear in the text.
 * Undefined if the text holds more than `MOST_OBJECTS`.
 */
function findJsonObjects(text) {
    const opening = /\{\s*"[^"\n]{0,100}"\s*:/g;
    const found = { objects: [], rest: '', broken: '', isCutOff: UNFINISHED_START.test(text) };
    let restStart = 0;
    let attempts = 0;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        if (++attempts > MOST_OBJECTS)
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

/***/ 4259:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ readEvents),
/* harmony export */   x: () => (/* binding */ isEvent)
/* harmony export */ });
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1069);
// What the commands of Claude Code, Codex, Gemini, Copilot and opencode print around a model's answer.

function field(value, ...path) {
    return path.reduce((parent, key) => ((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(parent) ? parent[key] : undefined), value);
}
/** An event of a stream, or the one object of a whole run. Gemini's is the only one without a `type`. */
function isEvent(value) {
    return (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value) && (typeof value.type === 'string' || 'response' in value || 'error' in value);
}
/** What the model itself said. What its tools read or printed may come from the change, and is left out. */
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
    const places = [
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
    const message = places.find((place) => typeof place === 'string' && place !== '');
    return message ?? (typeof event.exitCode === 'number' ? `exit code ${event.exitCode}` : 'no cause given');
}
function readEvents(events) {
    // Codex also prints an `error` each time that it reconnects, and then goes on to complete its turn.
    const lastCompletion = events.findLastIndex(({ type }) => type === 'turn.completed');
    const failed = events.find((event, position) => isFailure(event) && !(event.type === 'error' && position < lastCompletion));
    return { answers: events.flatMap(answersIn), failure: failed && failureMessage(failed) };
}


/***/ }),

/***/ 3581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ hunkAround),
/* harmony export */   E7: () => (/* binding */ withChangedPath),
/* harmony export */   HW: () => (/* binding */ fileWithChangedLine),
/* harmony export */   Y$: () => (/* binding */ isOutsideChange),
/* harmony export */   iW: () => (/* binding */ withReadablePlace)
/* harmony export */ });
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1692);
/* harmony import */ var _change_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9814);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1069);
// Where a finding is: how reviewers write a place, and how it lies in the change.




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
/** The first and the last line of a number or a range, in any of the forms that models use. */
function endsOf(written) {
    if (Array.isArray(written))
        return written.length <= 2 ? written : [];
    if ((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(written))
        return [written.start, written.end];
    const range = typeof written === 'string' && LINE_RANGE.exec(written.trim());
    return range ? range.slice(1) : [written];
}
/** A range that ends before it starts is read as its first line, unless a suggestion would then replace too little. */
function readLines(written, writtenEnd, hasSuggestion) {
    const [first, last = writtenEnd] = endsOf(written);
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
/** Takes a finding with keys in lower case, and leaves out whatever part of its place cannot be read. */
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
const byName = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((files) => new Map(files.flatMap((file) => (0,_change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(file).map((name) => [name, file]))));
const changedLines = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((file) => new Set((0,_change_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.map(({ sign, number }) => sign + String(number))));
const namesByBaseName = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((files) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(byName(files).keys(), _change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .baseNameOf */ .mv));
/** The name in the change that a path stands for: an absolute one, one with git's `a/` or `b/`, or a bare name. */
function changedName(files, written) {
    const path = written.replaceAll('\\', '/').replace(/^\.\//, '');
    const names = namesByBaseName(files).get((0,_change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .baseNameOf */ .mv)(path)) ?? [];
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
    // A file that was moved has the same bare name twice, and is still one file.
    const [file, another] = new Set(names.map((name) => byName(files).get(name)));
    return another ? undefined : (names.find((name) => name === file?.path) ?? names[0]);
}
/** Spells a finding's path as the change does. A path that names no changed file stays as it was written. */
function withChangedPath(files, finding) {
    if (finding.path === undefined || byName(files).has(finding.path))
        return finding;
    const written = finding.path.trim().replace(/^`|`$/g, '');
    const suffix = LINES_AFTER_PATH.exec(written);
    const path = changedName(files, written.slice(0, suffix?.index));
    if (path === undefined)
        return finding;
    if (!suffix || finding.line)
        return { ...finding, path };
    return { ...finding, path, ...readLines(suffix[1], undefined, finding.suggestion !== undefined) };
}
/** The hunk that holds all the lines of a place. */
function hunkAround(file, { line = 0, endLine = line, side }) {
    return (0,_change_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).hunks.find((hunk) => {
        const [start, count] = side === 'old' ? [hunk.oldStart, hunk.oldCount] : [hunk.newStart, hunk.newCount];
        return line >= start && endLine < start + count;
    });
}
/** Whether the change adds or removes any line of a place. */
function hasChangedLine(file, { line = 0, endLine = line, side }) {
    const sign = side === 'old' ? '-' : '+';
    if (endLine === line)
        return changedLines(file).has(`${sign}${line}`);
    return (0,_change_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.some((changed) => changed.sign === sign && changed.number >= line && changed.number <= endLine);
}
/** A finding about the change as a whole names no file, and is not outside it. */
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
/** The file, if the place has a line that the change adds or removes. */
function fileWithChangedLine(files, place) {
    const file = place.path === undefined ? undefined : byName(files).get(place.path);
    return file && hasChangedLine(file, place) ? file : undefined;
}


/***/ }),

/***/ 9214:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ LEVELS),
/* harmony export */   MM: () => (/* binding */ parseReport),
/* harmony export */   Qh: () => (/* binding */ reportSchema),
/* harmony export */   VX: () => (/* binding */ LARGEST_REPORT_MEBIBYTES),
/* harmony export */   mW: () => (/* binding */ hasTooManyEntries),
/* harmony export */   o9: () => (/* binding */ ORIGINS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8532);
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9073);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4633);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1069);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7670);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3581);







const LARGEST_REPORT_MEBIBYTES = 8;
const MOST_FINDINGS = 10_000;
const SHORTEST_COMMIT_ID = 7;
const FINDING_ID = /^[0-9a-f]{12}$/i;
/** Most serious first. */
const SEVERITIES = ['critical', 'major', 'minor', 'nit', 'question'];
const ORIGINS = ['introduced', 'activated', 'pre-existing'];
const LEVELS = ['low', 'medium', 'high'];
/** Models write `null` or an empty text for what they leave out, and capitalise as they please. */
function lenientObject(shape, mend = (fields) => fields) {
    const tidy = (given) => {
        if (!(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(given))
            return given;
        const present = Object.entries(given).filter(([, value]) => value !== null && value !== '');
        return mend(Object.fromEntries(present.map(([key, value]) => [key.toLowerCase(), value])));
    };
    return zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY(tidy, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc(shape));
}
/** One of these words or a synonym, in any letter case, and with a space or an underscore for a hyphen. */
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
    category: optionalText('A word or two for the kind of fault.'),
    cause: optionalText('The root of the fault, as path:line. Findings that share one are merged.'),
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
/** Other reviewers may well write a `risk` of their own, such as "low". It means nothing. */
function withReadableRisk({ risk, ...fields }) {
    if (risk === undefined || typeof fields.lens !== 'string' || fields.lens.trim().toLowerCase() !== 'risk')
        return fields;
    return { findings: [], ...fields, risk: typeof risk === 'string' && /^\d+$/.test(risk) ? Number(risk) : risk };
}
/** Which of how many reviewers of one lens gave a report. */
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
/** Counted before validation, which takes memory for every faulty entry. */
function hasTooManyEntries(report) {
    return (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(report) && Object.values(report).some((list) => Array.isArray(list) && list.length > MOST_FINDINGS);
}
/** Reviewers shorten the head's id as git does. */
function wholeCommit(commit, { headCommit = '' }) {
    const isShortened = commit.length >= SHORTEST_COMMIT_ID && (0,_change_model_js__WEBPACK_IMPORTED_MODULE_0__/* .isCommitId */ .jh)(headCommit) && headCommit.startsWith(commit);
    return isShortened ? headCommit : commit;
}
function readReport(written, problem, change) {
    if (hasTooManyEntries(written)) {
        throw new _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .UnusableAnswer */ .k(`findings: has over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(MOST_FINDINGS)} entries, the limit. Split it.`);
    }
    const report = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(reportSchema, written, problem, 'invalid-report');
    // To confirm a finding blocks the change even if the gate has not seen that finding, so a slip must not pass for one.
    const slip = report.verdicts?.find(({ verdict, finding }) => verdict === 'confirmed' && !FINDING_ID.test(finding));
    if (slip) {
        const remedy = 'Give the id that the brief lists, or report it under findings.';
        throw new _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .UnusableAnswer */ .k(`verdicts: "${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(slip.finding, 60)}" is not the id of a finding. ${remedy}`);
    }
    return {
        ...report,
        commit: wholeCommit(report.commit, change),
        findings: report.findings.map((finding) => (0,_placement_js__WEBPACK_IMPORTED_MODULE_5__/* .withChangedPath */ .E7)(change.files, finding)),
    };
}
/** An answer may give its report several times. An empty list of verdicts says the same as none. */
function areSame(one, other) {
    const meaningOf = ({ verdicts = [], ...report }) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)([report, verdicts]);
    return meaningOf(one) === meaningOf(other);
}
/** Reads the report in an agent's answer, with its commit and paths spelt as the change spells them. */
function parseReport({ name, content }, lenses, change) {
    const problem = `${name} is not a valid report`;
    try {
        if (content.length > LARGEST_REPORT_MEBIBYTES * 1024 * 1024) {
            throw new _answer_js__WEBPACK_IMPORTED_MODULE_4__/* .UnusableAnswer */ .k(`it is over ${LARGEST_REPORT_MEBIBYTES} MiB, the limit. Shorten or split it.`);
        }
        const [first, ...others] = (0,_answer_js__WEBPACK_IMPORTED_MODULE_4__/* .writtenReports */ .N)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content));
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
