export const id = 206;
export const ids = [206];
export const modules = {

/***/ 7206:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  APPLY: () => (/* binding */ APPLY)
});

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/apply.js + 4 modules
var apply = __webpack_require__(7662);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(1318);
// EXTERNAL MODULE: ./.build/src/findings/suggestions.js
var suggestions = __webpack_require__(5343);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(690);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/util/write-file.js
var write_file = __webpack_require__(7798);
;// CONCATENATED MODULE: ./.build/src/commands/apply/edits.js
// Puts suggestions into the working tree's files, wherever their lines have moved to since the review.









const BYTE_ORDER_MARK = '\uFEFF';
function splitLines(text) {
    return text.replace(/^\uFEFF/, '').split(/\r?\n/);
}
/** Undefined unless it is a regular UTF-8 file that no link leads to, since a link could lead out of the repository. */
function readText({ cwd }, path) {
    const file = (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(cwd), path);
    if (!(0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false })?.isFile() || (0,external_node_fs_.realpathSync)(file) !== file)
        return undefined;
    const content = (0,external_node_fs_.readFileSync)(file);
    return (0,external_node_buffer_.isUtf8)(content) ? content.toString() : undefined;
}
/** The whole file as the reviewer saw it, from its base and its stored diff. */
async function reviewedLines(repository, { reviewed, baseCommit }) {
    if (!reviewed?.patch)
        return undefined;
    const basePath = reviewed.previousPath ?? reviewed.path;
    const isNew = baseCommit === undefined || reviewed.status === 'added';
    const base = isNew ? undefined : (await (0,git_repository/* readCommittedFiles */.GA)(repository, baseCommit, [basePath])).get(basePath);
    const text = (0,apply/* applyPatch */.X)(Buffer.from(base ?? '').toString(), `${reviewed.patch}\n`);
    return text === false ? undefined : splitLines(text);
}
/** Where the lines from `start` up to `end` begin today. Undefined unless they are still there, side by side. */
function follow(reviewed, current, start, end) {
    let [then, now] = [0, 0];
    for (const { added, removed, count } of (0,array/* diffArrays */.E)(reviewed, current)) {
        if (!added && !removed && then <= start && end <= then + count)
            return now + start - then;
        if (!added)
            then += count;
        if (!removed)
            now += count;
    }
    return undefined;
}
/** A suggestion that only adds lines leaves its own lines as they were, and must not be applied twice. */
function isInPlace({ start, end, lines }, current) {
    for (let first = end - lines.length; first <= start; first++) {
        if (lines.every((line, index) => current[first + index] === line))
            return true;
    }
    return false;
}
/** Gives the reason if the suggestion cannot be applied. */
async function place(repository, suggestion, current) {
    const { reviewed, line = 0, endLine = line } = suggestion;
    if (!reviewed || !(0,suggestions/* isSuggestionUsable */.L)(reviewed, suggestion))
        return 'it is not a replacement for lines of the diff';
    const then = await reviewedLines(repository, suggestion);
    const start = then && follow(then, current, line - 1, endLine);
    if (start === undefined)
        return 'its lines have changed since the review';
    const lines = splitLines(suggestion.suggestion.replace(/\r?\n$/, ''));
    const replacement = { start, end: start + endLine - line + 1, lines };
    return isInPlace(replacement, current) ? 'it is in place already' : replacement;
}
/** Keeps the file's byte order mark and line endings. */
function withReplacements(text, replacements) {
    const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
    const usualEnding = text.includes('\r\n') ? '\r\n' : '\n';
    const withEndings = text.slice(mark.length).split(/(?<=\n)/);
    for (const { start, end, lines } of replacements.toSorted((a, b) => b.start - a.start)) {
        const ending = /\r?\n$/.exec(withEndings[end - 1] ?? '')?.[0] ?? '';
        withEndings.splice(start, end - start, lines.join(ending || usualEnding) + ending);
    }
    return mark + withEndings.join('');
}
/** Writes nothing. Of two suggestions for the same lines, the one that comes first wins. */
async function planEdits(repository, suggestions) {
    const edits = [];
    const skipped = [];
    // The path is the diff's, and never the reviewer's own word.
    for (const [path, own] of (0,lists/* groupBy */.$z)(suggestions, ({ reviewed }) => reviewed?.path)) {
        const before = path === undefined ? undefined : readText(repository, path);
        if (path === undefined || before === undefined) {
            skipped.push(...own.map((suggestion) => ({ suggestion, reason: 'it is not for a text file of the change' })));
            continue;
        }
        const placed = new Map();
        for (const suggestion of own) {
            const found = await place(repository, suggestion, splitLines(before));
            if (typeof found === 'string')
                skipped.push({ suggestion, reason: found });
            else if ([...placed.values()].some(({ start, end }) => start < found.end && found.start < end)) {
                skipped.push({ suggestion, reason: 'another suggestion replaces the same lines' });
            }
            else
                placed.set(suggestion, found);
        }
        if (placed.size > 0) {
            edits.push({ path, before, after: withReplacements(before, [...placed.values()]), applied: [...placed.keys()] });
        }
    }
    return { edits, skipped };
}
/** The user may have saved a file while the question was open. */
function writeEdits(repository, edits) {
    const changed = edits.find(({ path, before }) => readText(repository, path) !== before);
    if (changed)
        throw new error/* ReviewTierError */.J4(`${changed.path} has just changed, so nothing was applied. Run this again.`);
    for (const { path, after } of edits)
        (0,write_file/* writeUserFile */.f)((0,external_node_path_.join)(repository.cwd, path), after, path);
}

// EXTERNAL MODULE: ./.build/src/findings/finding.js
var finding = __webpack_require__(3999);
// EXTERNAL MODULE: ./.build/src/findings/merge.js
var merge = __webpack_require__(3322);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(1498);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
;// CONCATENATED MODULE: ./.build/src/commands/apply/suggestions.js





function isReportedAs({ evidence }, ids) {
    return evidence.some((reported) => (0,merge/* idsOf */.UX)(reported).some((id) => ids.includes(id)));
}
/** The ids of findings that someone has overruled, refuted or called fixed, in whichever round. */
function answeredIds(versions, { input }) {
    const verdicts = versions.flatMap(({ report }) => report.verdicts ?? []);
    return new Set([
        ...verdicts.filter(({ verdict }) => verdict !== 'confirmed').map(({ finding }) => finding.toLowerCase()),
        ...(input.local?.overrulings ?? []).map(({ findingId }) => findingId),
    ]);
}
/**
 * Newest first. Applying one suggestion makes its report stale, and the gate then forgets the report's lesser findings.
 * Those stay on offer until their lens reports again.
 */
function listSuggestions(versions, judgement) {
    const { findings, earlierFindings } = judgement.result.gate;
    const open = [...findings.filter(finding/* stands */.Ed), ...earlierFindings.filter(model/* isOpen */.nT)];
    const answered = answeredIds(versions, judgement);
    const lastCommits = new Map(versions.map(({ report }) => [report.lens, report.commit]));
    return versions.toReversed().flatMap(({ report, files, baseCommit }) => report.findings.flatMap((finding) => {
        const { suggestion, path } = finding;
        if (suggestion === undefined)
            return [];
        const ownIds = (0,merge/* idsOf */.UX)(finding);
        const shown = [...findings, ...earlierFindings].find((known) => isReportedAs(known, ownIds));
        const ids = shown ? [shown.id, ...ownIds] : ownIds;
        const isLatest = lastCommits.get(report.lens) === report.commit;
        const isOnOffer = shown ? open.includes(shown) : isLatest && !ids.some((id) => answered.has(id));
        const reviewed = files.find((file) => file.path === path);
        return { ...finding, suggestion, ids, reviewed, baseCommit, isOnOffer };
    }));
}
/** One for each finding, the most serious first. A finding that is named is taken even if it was set aside. */
function chooseSuggestions(versions, judgement, named) {
    const all = listSuggestions(versions, judgement);
    const findNamed = (id) => {
        const found = all.find(({ ids }) => ids.includes(id.toLowerCase()));
        if (found)
            return found;
        const problem = `No stored finding with a suggestion has the id "${(0,util_text/* clip */.$Q)(id, 60)}".`;
        throw new error/* ReviewTierError */.J4(`${problem} "review-tier check" shows the findings.`, { code: 'not-found' });
    };
    const wanted = named.length > 0 ? named.map(findNamed) : all.filter(({ isOnOffer }) => isOnOffer);
    return (0,finding/* bySeverity */.Np)(wanted.filter((one, index) => wanted.findIndex(({ ids }) => ids[0] === one.ids[0]) === index));
}

// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(3057);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
// EXTERNAL MODULE: ./.build/src/cli/flags.js
var flags = __webpack_require__(765);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
// EXTERNAL MODULE: ./.build/src/cli/questions.js
var questions = __webpack_require__(6867);
// EXTERNAL MODULE: ./.build/src/cli/review.js + 2 modules
var review = __webpack_require__(4852);
// EXTERNAL MODULE: ./.build/src/cli/target.js + 4 modules
var cli_target = __webpack_require__(7201);
;// CONCATENATED MODULE: ./.build/src/cli/apply.js













const STYLES = { '+': 'green', '-': 'red', '@': 'cyan' };
function nameOf({ ids, title }) {
    return `${ids[0] ?? ''} (${format/* PLAIN */.tZ.text(title, 100)})`;
}
function editText({ path, before, after, applied }) {
    const options = { context: 3, headerOptions: create/* FILE_HEADERS_ONLY */.jr };
    const patch = (0,create/* createTwoFilesPatch */.ss)(`a/${path}`, `b/${path}`, before, after, undefined, undefined, options);
    const lines = (0,plain/* linesOf */.Dx)(patch).map((line) => {
        const style = STYLES[line.charAt(0)];
        return style ? (0,output/* paint */.nI)(style, line) : line;
    });
    return [...applied.map((suggestion) => (0,output/* paint */.nI)('bold', `For ${nameOf(suggestion)}:`)), ...lines].join('\n');
}
async function isConfirmed(count) {
    const answer = await (0,questions/* askUser */.t)('apply asks before it writes', (user) => user.choose(`Apply ${count}? [y]es, [n]o:`, 'yn'));
    return answer === 'y';
}
const APPLY = {
    declare(command) {
        command
            .summary("put reviewers' suggestions into the working tree")
            .description('Puts the suggestions that "review-tier run" has stored into the working tree, where their lines are still as ' +
            'reviewed. Name the change and the policy as you did to run. It never commits. Exits 1 if a suggestion was left out.')
            .argument('[id...]', 'only these findings (default: all that stand)')
            .option('--yes', 'apply without asking');
        (0,flags/* addTargetFlags */.my)(command);
    },
    async run(ids, flags) {
        const repository = await (0,git_repository/* openRepository */.h_)(process.cwd());
        const target = await (0,cli_target/* openTarget */.A)([], flags);
        const judgement = await (0,review.judgeTarget)(target, flags);
        const versions = (await target.store?.readVersions(judgement.result.change)) ?? [];
        const { edits, skipped } = await planEdits(repository, chooseSuggestions(versions, judgement, ids));
        for (const { suggestion, reason } of skipped)
            (0,output/* printAside */.Yf)(`Left out ${nameOf(suggestion)}: ${reason}.`);
        if (edits.length === 0) {
            (0,output/* print */.yy)(`There is no suggestion to apply.${versions.length > 0 ? '' : ' "review-tier run" gets them from agents.'}`);
            return skipped.length === 0;
        }
        (0,output/* print */.yy)(edits.map(editText).join('\n'));
        const count = (0,util_text/* plural */.LS)((0,lists/* sum */.cz)(edits, ({ applied }) => applied.length), 'suggestion');
        if (!flags.yes && !(await isConfirmed(count))) {
            (0,output/* printAside */.Yf)('Cancelled. Nothing was changed.');
            return true;
        }
        writeEdits(repository, edits);
        (0,output/* print */.yy)(`Applied ${count}. Nothing is committed. Check the result, and use "review-tier run" again.`);
        return skipped.length === 0;
    },
};


/***/ }),

/***/ 6867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ askUser)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4467);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);
// Asks the user on the terminal.


/** Undefined if the user cancels, by Ctrl-C or the end of input. `purpose` begins the error if there is no terminal. */
async function askUser(purpose, converse) {
    if (!process.stdin.isTTY)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`${purpose}, and there is no terminal to ask in. Add --yes.`);
    const terminal = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output: process.stderr });
    const closed = new AbortController();
    terminal.on('close', () => {
        closed.abort();
    });
    const ask = (question) => terminal.question(`${question} `, { signal: closed.signal });
    const choose = async (question, letters) => {
        for (;;) {
            const letter = (await ask(question)).trim().charAt(0).toLowerCase();
            if (letter && letters.includes(letter))
                return letter;
        }
    };
    try {
        return await converse({ ask, choose });
    }
    catch (error) {
        if (closed.signal.aborted || (error instanceof Error && error.name === 'AbortError'))
            return undefined;
        throw error;
    }
    finally {
        terminal.close();
    }
}


/***/ }),

/***/ 5343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isSuggestionUsable)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3581);


/** Each is tried on the first line of a text, up to its first string or comment. */
const SIGNS_OF_PROSE = [
    // A sentence, such as "Add a guard". A declaration such as "String name;" ends otherwise.
    /^[A-Z][a-z']*,? [\w`](?!.*[;{([,]$)/,
    /(^|\s)(the|instead|should|here|please|rather|maybe)([\s,.]|$)/i,
    // Advice, which is no replacement even for a line of prose.
    /^(consider|perhaps|reword|rephrase|replace .+ with|(remove|delete|drop) (this|these))\b/i,
    /^(n\/a|none|null)\.?$/i,
];
const STRING_OR_COMMENT = /"|(?<!\w)'|\/\/|\/\*|#|--|^\s*\*/;
const LONGEST_LINE_READ = 500;
function hasWords(line) {
    return /[\p{L}\d]/u.test(line);
}
/** The replaced lines may be prose too, or code that looks like it, so a sign counts only if they do not have it. */
function isProse(suggested, replaced) {
    const hasFence = (lines) => lines.some((line) => line.trimStart().startsWith('```'));
    if (hasFence(suggested) && !hasFence(replaced))
        return true;
    const openingOf = (lines) => {
        const first = lines.find(hasWords)?.slice(0, LONGEST_LINE_READ) ?? '';
        return (first.split(STRING_OR_COMMENT, 1)[0] ?? '').trimEnd();
    };
    const [opening, formerOpening] = [openingOf(suggested), openingOf(replaced)];
    return SIGNS_OF_PROSE.some((sign) => sign.test(opening) && !sign.test(formerOpening));
}
function openBrackets(lines) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, (line) => (line.match(/[{([]/g)?.length ?? 0) - (line.match(/[})\]]/g)?.length ?? 0));
}
/** Takes the lines on one side of a place, nearest first, and keeps them up to the first that has any words. */
function nearest(lines) {
    const firstWithWords = lines.findIndex(hasWords);
    return (firstWithWords < 0 ? lines : lines.slice(0, firstWithWords + 1)).filter((line) => line.trim() !== '');
}
/** Models often write out the whole block, although they name only one line of it. */
function repeatsNeighbour(suggested, replaced, neighbours) {
    const timesIn = (lines, wanted) => lines.filter((line) => line.trim() === wanted).length;
    // A new block rightly ends with the same bracket as the one around it.
    const keepsBrackets = openBrackets(suggested) === openBrackets(replaced);
    return [...new Set(neighbours.map((line) => line.trim()))]
        .filter((line) => hasWords(line) || !keepsBrackets)
        .some((line) => timesIn(suggested, line) > timesIn(replaced, line));
}
/** False also where the diff does not show all the lines that the suggestion is for. */
function isSuggestionUsable(file, finding) {
    const { suggestion, side, line = 0, endLine = line } = finding;
    const hunk = (0,_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAround */ .Ar)(file, finding);
    if (suggestion === undefined || side === 'old' || !hunk)
        return false;
    const shown = hunk.after.map(({ text }) => text);
    const [start, end] = [line - hunk.newStart, endLine - hunk.newStart + 1];
    const replaced = shown.slice(start, end);
    const neighbours = [...nearest(shown.slice(0, start).reverse()), ...nearest(shown.slice(end))];
    const suggested = suggestion.split(/\r?\n/);
    return !isProse(suggested, replaced) && !repeatsNeighbour(suggested, replaced, neighbours);
}


/***/ })

};
