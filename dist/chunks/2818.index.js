export const id = 2818;
export const ids = [2818];
export const modules = {

/***/ 18921:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ globTest),
/* harmony export */   Yp: () => (/* binding */ literalPartOf),
/* harmony export */   sR: () => (/* binding */ indexByGlob)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);


/** Limits minimatch to git's wildcards, and makes it behave the same on every platform. */
const GIT_OPTIONS = {
    dot: true,
    nobrace: true,
    nocomment: true,
    nonegate: true,
    optimizationLevel: 0,
    platform: 'linux',
    preserveMultipleSlashes: true,
};
/** A word is a run of letters and digits. Every non-ASCII character counts as a letter. */
const BETWEEN_WORDS = /[^a-zA-Z0-9\u0080-\uffff]/;
const WORD_WITH_STARS = /[*a-zA-Z0-9\u0080-\uffff]+/g;
/** The index key for a glob without a whole word, such as `*auth*`. Every lookup checks this key. */
const NO_WORD = '';
/** Compiles the glob on first use, since most globs are never tested. */
function globTest(glob, { extglobs = false } = {}) {
    const getMatcher = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(glob, { ...GIT_OPTIONS, noext: !extglobs }));
    return (path) => getMatcher().match(path);
}
/** Replaces `?`, character classes, extglobs and escapes with `*`. The result can only match more paths. */
function withStarsOnly(glob) {
    return glob.replace(/(\[|[@+!]?\().*[\])]|[?\\]/gs, '*');
}
/**
 * Returns the longest text that `/${path}/` contains for every matching path: `.ts/` for `*.ts`, and `/test/` for
 * `test`. Searching for it is much faster than matching the glob, and rules out nearly every other path.
 */
function literalPartOf(glob) {
    const parts = `/${withStarsOnly(glob)}/`.split('*');
    return parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
}
/** Returns the words that touch no wildcard, which every matching path contains: `src` and `ts` for `src/auth*.ts`. */
function wholeWordsOf(glob) {
    const words = withStarsOnly(glob).match(WORD_WITH_STARS) ?? [];
    return words.filter((word) => !word.includes('*'));
}
/**
 * Indexes items by the rarest word of their glob, because testing thousands of globs on each path is too slow. The
 * returned function lists the few items that could match a path, in order. The caller must still test them.
 */
function indexByGlob(items) {
    const entries = items.map((item, position) => ({
        item,
        position,
        words: wholeWordsOf(item.glob),
        literalPart: literalPartOf(item.glob),
    }));
    const wordCounts = new Map();
    for (const word of entries.flatMap(({ words }) => words))
        wordCounts.set(word, (wordCounts.get(word) ?? 0) + 1);
    const rarestOf = (words) => words.toSorted((a, b) => (wordCounts.get(a) ?? 0) - (wordCounts.get(b) ?? 0))[0] ?? NO_WORD;
    const byWord = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries, ({ words }) => rarestOf(words));
    return (path) => {
        const betweenSlashes = `/${path}/`;
        return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([NO_WORD, ...path.split(BETWEEN_WORDS)])
            .flatMap((word) => byWord.get(word) ?? [])
            .filter(({ literalPart }) => betweenSlashes.includes(literalPart))
            .sort((a, b) => a.position - b.position)
            .map(({ item }) => item);
    };
}


/***/ }),

/***/ 56700:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ preparePath),
/* harmony export */   $N: () => (/* binding */ isSubtractedBy),
/* harmony export */   KM: () => (/* binding */ MAX_EXPANSIONS),
/* harmony export */   KU: () => (/* binding */ isIncludedBy),
/* harmony export */   PH: () => (/* binding */ expandBraces),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   hK: () => (/* binding */ filesNamed),
/* harmony export */   uG: () => (/* binding */ patternFor),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18921);



const MAX_EXPANSIONS = 1000;
/** A suffix that makes a built-in pattern match only files, not directories. No path can contain this character. */
const FILES_ONLY = '\0';
/** Returns at most `MAX_EXPANSIONS + 1` patterns, so that a caller can tell when the limit is exceeded. */
function expandBraces(pattern) {
    return (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .braceExpand */ .KA)(pattern, { braceExpandMax: MAX_EXPANSIONS + 1 });
}
/** Escapes and anchors a path, so that as a pattern it matches only that path. */
function patternFor(path) {
    return `/${path.replace(/[\\*?[\]{}|,]|(?<=[@+!])\(/g, '\\$&')}`;
}
/** Converts a `.gitignore` pattern to a glob. A pattern without a leading or inner slash matches at any depth. */
function globOf(pattern) {
    const isAnchored = pattern.slice(0, -1).includes('/');
    const body = pattern
        .replace(FILES_ONLY, '')
        .replace(/^\.(\/|$)|^\//, '')
        .replace(/\/$/, '') || '**';
    return isAnchored ? body : `**/${body}`;
}
/** Compiles one pattern, whose braces must already be expanded. */
function patternTest(pattern) {
    const glob = globOf(pattern);
    const isDirectory = pattern.endsWith('/');
    const mayBeDirectory = !pattern.endsWith(FILES_ONLY);
    const tests = [];
    const addVariant = (variant, { extglobs = false, withContents = true } = {}) => {
        if (!isDirectory)
            tests.push((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(variant, { extglobs }));
        if (isDirectory || (mayBeDirectory && withContents))
            tests.push((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(`${variant}/**/*`, { extglobs }));
    };
    addVariant(glob);
    // Git reads `app/[id]/` as a character class, but the author may mean a literal directory. Match both.
    if (/(?<!\\)\[/.test(glob))
        addVariant(glob.replace(/(?<!\\)[[\]]/g, '\\$&'));
    if (/[@+?*!]\(/.test(glob)) {
        // `docs/!(*.js)` is meant for files. If it matched the directory `docs/a`, it would include `docs/a/b.js`.
        const lastName = glob.slice(glob.lastIndexOf('/') + 1);
        const excludesFiles = lastName.includes('!(') && (lastName.includes('.') || glob.includes('**'));
        addVariant(glob, { extglobs: true, withContents: !excludesFiles });
    }
    return (path) => tests.some((test) => test(path));
}
/** Normalizes text for comparison, ignoring letter case, the Unicode form of accents, and no-break spaces. */
function comparable(text) {
    return text.normalize().toLowerCase().replaceAll('\u00a0', ' ');
}
function preparePath(given) {
    const path = comparable(given);
    return { given, comparable: path, betweenSlashes: `/${path}/` };
}
function escapeForRegExp(text) {
    return text.replace(/[^\w/-]/g, '\\$&');
}
function alternatives(sources) {
    return new RegExp((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(sources).join('|') || '^(?!)');
}
/** Matches a pattern that is a name with only an outer `*` or a final slash: `*.ts`, `Dockerfile*`, `test/`. */
const SIMPLE_PATTERN = /^(\*?)(?!\.\/?$)([^*?[(\\/\0]+)([*/]?)\0?$/;
/** Returns the regular expression that must follow a simple pattern's name in `PreparedPath.betweenSlashes`. */
function afterNameOf(ending, isFilesOnly) {
    if (isFilesOnly)
        return ending === '*' ? '[^/]*/$' : '/$';
    if (ending === '*')
        return '';
    return ending === '/' ? '/[^]' : '/';
}
/** Builds one regular expression for each shape of simple pattern, such as `/(?:test|tests)/` for plain names. */
function expressionsFor(simplePatterns) {
    const parsed = simplePatterns.map((pattern) => {
        const [, leadingStar, name = '', ending = ''] = SIMPLE_PATTERN.exec(pattern) ?? [];
        return { before: leadingStar ? '' : '/', name, after: afterNameOf(ending, pattern.endsWith(FILES_ONLY)) };
    });
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(parsed, ({ before, after }) => `${before} ${after}`).values()].map((sameShape) => {
        const names = sameShape.map(({ name }) => escapeForRegExp(name)).join('|');
        return `${sameShape[0].before}(?:${names})${sameShape[0].after}`;
    });
}
/**
 * Returns a test for whether any of the patterns matches. Trying each glob on 3,000 paths takes seconds, so simple
 * patterns share one regular expression, and the others are tried only on paths that contain their literal part.
 */
function anyPatternTest(patterns) {
    const anySimplePattern = alternatives(expressionsFor(patterns.filter((pattern) => SIMPLE_PATTERN.test(pattern))));
    const others = patterns
        .filter((pattern) => !SIMPLE_PATTERN.test(pattern))
        .map((pattern) => ({ literalPart: (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .literalPartOf */ .Yp)(globOf(pattern)), getTest: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => patternTest(pattern)) }));
    const anyLiteralPart = alternatives(others.map(({ literalPart }) => escapeForRegExp(literalPart)));
    return ({ comparable: path, betweenSlashes }) => {
        if (anySimplePattern.test(betweenSlashes))
            return true;
        if (!anyLiteralPart.test(betweenSlashes))
            return false;
        return others.some(({ literalPart, getTest }) => betweenSlashes.includes(literalPart) && getTest()(path));
    };
}
const runsOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((list) => {
    const runs = [];
    for (const pattern of list) {
        const subtracts = pattern.startsWith('!');
        if (runs.at(-1)?.subtracts !== subtracts)
            runs.push({ subtracts, patterns: [] });
        runs.at(-1)?.patterns.push(subtracts ? pattern.slice(1) : pattern);
    }
    return runs.map(({ subtracts, patterns }) => ({
        subtracts,
        getTest: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => anyPatternTest(patterns.map(comparable).flatMap(expandBraces))),
    }));
});
/**
 * Matches a path against patterns as `.gitignore` does, but with braces and extglobs, and ignoring case. The last
 * matching pattern determines the result. If none matches, returns `wasIncluded`.
 */
function isIncludedBy(patterns, path, wasIncluded = false) {
    let isIncluded = wasIncluded;
    for (const { subtracts, getTest } of runsOf(patterns)) {
        const couldChange = subtracts ? isIncluded : !isIncluded;
        if (couldChange && getTest()(path))
            isIncluded = !subtracts;
    }
    return isIncluded;
}
/** Whether the last pattern that matches the path is a `!` pattern. */
function isSubtractedBy(patterns, path) {
    return !isIncludedBy(patterns, path, true);
}
function matches(patterns, path) {
    return isIncludedBy(patterns, preparePath(path));
}
function negate(patterns) {
    return patterns.map((pattern) => `!${pattern}`);
}
/** Makes patterns match only files. Otherwise `*.js` would also match everything in a directory `next.js/`. */
function filesNamed(patterns) {
    return patterns.map((pattern) => `${pattern}${FILES_ONLY}`);
}


/***/ }),

/***/ 1530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H8: () => (/* binding */ reviewBotOf),
/* harmony export */   VM: () => (/* binding */ BOT_NAMES),
/* harmony export */   Xn: () => (/* binding */ writesAs),
/* harmony export */   xu: () => (/* binding */ isResultOf)
/* harmony export */ });
// The review bots that `reports.bots` can name. Each is one row of data, which `gate/screening/bots.ts` applies.
// A row lists what a clean result must say, so a change in a vendor's wording causes a wait and never a pass.
const BOTS = {
    bugbot: {
        logins: ['cursor[bot]'],
        reportsIn: { kind: 'check', name: 'Cursor Bugbot' },
        clean: { states: ['success'], says: [] },
        reviewCommand: 'bugbot run',
        settingsFiles: ['.cursor/BUGBOT.md', '.cursor/config/bugbot.yaml'],
    },
    coderabbit: {
        logins: ['coderabbitai[bot]'],
        reportsIn: { kind: 'status', name: 'CodeRabbit' },
        // Its status is also green for a review that was skipped or rate limited.
        clean: { states: ['success'], says: [/^Review completed$/] },
        problemInReview: /outside diff range|comments failed to post|files not (fully )?reviewed|(duplicate|critical|major|minor|other) comments(:| \() ?\d/i,
        summary: {
            sign: /auto-generated comment: (summarize|failure|rate limited) by/,
            problem: /auto-generated comment: (failure|rate limited) by|failed to post review comments/i,
        },
        settingsInText: [
            /@coderabbitai\b/i,
            /--with-config|configuration override|(```|~~~) ?(ya?ml|\r?\n[\w-]{1,40}:\s)/i,
        ],
        resolveCommand: /@coderabbitai\s{1,9}(resolve|approve)/i,
        reviewCommand: '@coderabbitai review',
        settingsFiles: ['.coderabbit.yaml', '.coderabbit.yml', '.coderabbit.config.ts'],
    },
    copilot: {
        logins: ['copilot-pull-request-reviewer[bot]', 'copilot[bot]'],
        clean: {
            states: ['commented', 'approved'],
            says: [
                // A note before the marker says that the review did not run in full.
                /^\s*<!-- ccr-overview-v2 -->\s*(## .*\s+)?### \ud83d\udfe2 Approval recommended\s/u,
                /^\*\*(Findings:\*\* None|0 open findings\*\*|No open issues\*\*)/m,
            ],
        },
        problemInReview: /previously missed|suppressed comments|comments suppressed|\bopen \([1-9]|\(\d votes?\)|unable to run its full/i,
        settingsFiles: ['.github/copilot-instructions.md'],
    },
    greptile: {
        logins: ['greptile-apps[bot]'],
        reportsIn: { kind: 'check', name: 'Greptile Review' },
        clean: { states: ['success'], says: [/^[1-9]\d* files? reviewed, 0 comments added\.?$/m] },
        problemInReview: /credit limit/i,
        // Below the top score, it may describe a bug in its summary and add no comment.
        summary: { sign: /confidence score/i, problem: /confidence score\W{1,9}[0-4]\/5/i },
        reviewCommand: '@greptileai',
        settingsFiles: ['greptile.json', '.greptile/config.json'],
    },
};
const BOT_NAMES = Object.keys(BOTS).filter((name) => name in BOTS);
function reviewBotOf(setting) {
    if (typeof setting === 'string')
        return { name: setting, ...BOTS[setting] };
    return {
        name: setting.check,
        logins: [`${setting.app}[bot]`],
        reportsIn: { kind: 'check', name: setting.check },
        clean: { states: ['success'], says: [] },
        settingsFiles: [],
    };
}
function writesAs({ logins }, login) {
    return login !== undefined && logins.includes(login.toLowerCase());
}
/** Whether a check run or a status is the one in which the bot reports. A job can take its name, but not its App. */
function isResultOf(bot, { kind, name, app }) {
    const { reportsIn } = bot;
    return kind === reportsIn?.kind && name.toLowerCase() === reportsIn.name.toLowerCase() && writesAs(bot, app);
}


/***/ }),

/***/ 53151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gt: () => (/* binding */ quotingError),
/* harmony export */   Ip: () => (/* binding */ syntaxError),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   U4: () => (/* binding */ invalidPolicy),
/* harmony export */   d0: () => (/* binding */ schemaErrors),
/* harmony export */   n6: () => (/* binding */ describeIssue),
/* harmony export */   w7: () => (/* binding */ pastingErrors),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51069);




const MAX_ERRORS_SHOWN = 50;
/** Formats text as a single-quoted YAML string, clipped to 60 characters. */
function quoted(text) {
    return `'${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, 60).replaceAll("'", "''")}'`;
}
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
    if (issue.expected === 'string' && typeof issue.input === 'boolean') {
        return `must be ${kind}, and is no switch. Name what you mean, or put the word ${issue.input} in quotes.`;
    }
    if (issue.expected === 'string' && typeof issue.input !== 'object')
        return `must be ${kind}. Put it in quotes.`;
    if (typeof issue.input === 'string' && issue.input.includes(':\u00a0')) {
        return 'has a no-break space after a colon, which YAML does not take for a space. Type it again.';
    }
    return `must be ${kind}${typeof issue.input === 'string' ? `, not the text "${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(issue.input, 40)}"` : ''}`;
}
/** Returns a field's offset in the text. If the field is missing, returns the offset of its nearest parent. */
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
/** Whether a branch of a union failed only because the value has another type. Its errors would be misleading. */
function isWrongShape(issues) {
    return issues.some((issue) => issue.path.length === 0 &&
        (issue.code === 'invalid_type' || (issue.code === 'invalid_union' && issue.errors.every(isWrongShape))));
}
function schemaErrors(document, issues, parent = []) {
    return issues.flatMap((issue) => {
        const path = [...parent, ...issue.path];
        const field = path.length > 0 ? `${(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldName */ .w5)(path)}: ` : '';
        if (issue.code === 'invalid_union') {
            const branchIssues = issue.errors.find((errors) => !isWrongShape(errors)) ?? issue.errors[0] ?? [];
            return schemaErrors(document, branchIssues, path);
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
function quotingError(text, offset) {
    const message = `a value that starts with ${text.charAt(offset)} must be in quotes, as in '*.sql', '!docs/' or '@user'`;
    return { offset, message };
}
/** Typical leftovers from pasting a policy, for which the YAML parser's own errors are misleading. */
const PASTED = [
    [/^ *\t/m, 'YAML cannot be indented with tabs. Use spaces.'],
    [/\u00a0/, 'this line has a no-break space, which YAML does not take for a space. Type it again.'],
    [/^```/m, 'this is a Markdown fence, not YAML. Remove it, and the closing one.'],
];
function pastingErrors(text) {
    return PASTED.map(([sign, message]) => ({ offset: text.search(sign), message })).filter(({ offset }) => offset >= 0);
}
function syntaxError(text, { code, message, pos: [offset] }) {
    if (code === 'MULTIPLE_DOCS')
        return { offset, message: 'a policy is one YAML document. Remove the "---".' };
    if (code === 'RESOURCE_EXHAUSTION')
        return { offset, message: 'this is nested too deeply to read.' };
    if (code === 'BAD_DQ_ESCAPE')
        return { offset, message: `${message}. Put expressions in single quotes.` };
    if (/[*@!]/.test(text.charAt(offset)))
        return quotingError(text, offset);
    const hint = /[[{]/.test(text.charAt(offset)) ? '. A value that holds brackets or braces must be in quotes.' : '';
    return { offset, message: message + hint };
}
function invalidPolicy(found) {
    // Deduplicate by the displayed text, since the YAML parser may report one error several times.
    const errors = new Map(found.map((one) => [`${one.file}:${one.line}: ${one.message}`, one]));
    const heading = `The policy has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(errors.size, 'error')}:`;
    const shown = [...errors.keys()].slice(0, MAX_ERRORS_SHOWN);
    return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4([heading, ...shown].join('\n'), {
        code: 'invalid-policy',
        mistakes: [...errors.values()],
    });
}


/***/ }),

/***/ 28443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mv: () => (/* binding */ additions),
  Qf: () => (/* binding */ approver),
  cy: () => (/* binding */ author),
  LD: () => (/* binding */ branchList),
  Yq: () => (/* binding */ choice),
  dn: () => (/* binding */ expression),
  Pf: () => (/* binding */ label),
  c3: () => (/* binding */ listOf),
  pq: () => (/* binding */ mapping),
  MG: () => (/* binding */ nameAmong),
  B2: () => (/* binding */ patternList),
  kM: () => (/* binding */ patternSchema),
  MV: () => (/* binding */ person),
  SH: () => (/* binding */ repositoryPath),
  o8: () => (/* binding */ reviewBot),
  _3: () => (/* binding */ staysInRepository),
  hw: () => (/* binding */ weightsSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(88532);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var patterns = __webpack_require__(56700);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
// EXTERNAL MODULE: ./.build/src/policy/bots.js
var bots = __webpack_require__(1530);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/policy/errors.js
var errors = __webpack_require__(53151);
;// CONCATENATED MODULE: ./.build/src/policy/expressions.js



/** Matches a literal such as `/a+/i`. It excludes comments, divisions and `/x/img`, where `img` is a folder and not flags. */
const BETWEEN_SLASHES = /^\/(?!\s|\\\*|\[\*)((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/(?!img$)([gimsuv]{0,4})$/s;
/** Tells a literal from a path such as `/admin/`: paths have no anchors, spaces, word boundaries, calls or bare `|`. */
const NO_PATH = /^\^|(?<!\\)\$$|\s|\\[sb]|\w\\\(|^[^(]*\|/;
/** Refuses the spellings that JavaScript would accept, and that would silently never match. */
function errorIn(text) {
    if (text === '')
        return 'must not be empty';
    if (text.includes('\n')) {
        const anyLine = text.split('\n').flatMap((line) => line.trim().replace(/^\||\|$/g, '') || []);
        return `an expression has one line. Write ${(0,errors/* quoted */.TL)(anyLine.join('|'))} for any of them, or ${(0,errors/* quoted */.TL)(anyLine.join(' '))} for all in a row.`;
    }
    const [, source, flags] = BETWEEN_SLASHES.exec(text) ?? [];
    if (source === undefined || (flags === '' && !NO_PATH.test(source)))
        return undefined;
    return `an expression has no slashes around it. Write ${(0,errors/* quoted */.TL)(source)}, or ${(0,errors/* quoted */.TL)(`\\${text}`)} if they are part of it.`;
}
/** Captures a letter or a no-break space. Escapes, classes and group names are matched only so that they are skipped. */
const CHARACTER_OR_SYNTAX = /\\k<[^>]*>|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<\p{L}[^>]*>|(\p{L}\p{M}*|\u00a0)/gsu;
/** An accent may be composed with its letter or follow it, and pasting may turn a space into a no-break one. */
function withLookAlikes(source) {
    return source.replace(CHARACTER_OR_SYNTAX, (text, character) => {
        const forms = new Set([text, text.normalize('NFC'), text.normalize('NFD'), text.replace('\u00a0', ' ')]);
        return character === undefined || forms.size === 1 ? text : `(?:${[...forms].join('|')})`;
    });
}
function readExpression(written, context) {
    // A block ends in a line break, and in double quotes YAML reads `\b` as a backspace.
    const text = (written.includes('\n') ? written.trim() : written).replaceAll('\b', '\\b');
    let problem = errorIn(text);
    try {
        if (problem === undefined)
            return new RegExp(withLookAlikes(text), 'i');
    }
    catch (error) {
        const reason = (0,util_error/* messageOf */.bD)(error).split(': ').at(-1) ?? '';
        problem = `"${(0,util_text/* clip */.$Q)(text, 60)}" is not a JavaScript regular expression (${reason})`;
    }
    context.addIssue(problem);
    return undefined;
}

// EXTERNAL MODULE: ./.build/src/policy/lists.js
var lists = __webpack_require__(81991);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(41442);
;// CONCATENATED MODULE: ./.build/src/policy/fields.js








const MAX_PATTERNS = 20_000;
/** Built-in rules that no longer exist, and what to write instead. */
const REPLACED_RULES = new Map([
    ['destructive-migration', '"migration", and "deployment" for Terraform'],
    ['edits-migration', '"migration"'],
]);
function describeUnknown(kind, given, names) {
    const successor = names.includes('migration') ? REPLACED_RULES.get(given.trim().toLowerCase()) : undefined;
    return successor ? `the rule "${given}" has been replaced. Write ${successor}.` : (0,util_text/* unknownName */.U0)(kind, given, names);
}
/** The schema of a mapping with only these keys, in any letter case. A key with no value counts as an empty mapping. */
function mapping(shape) {
    const object = schemas/* strictObject */.rej(shape, {
        // Write one line per unknown key, in the order of `keys`, so that `schemaErrors` can locate each one.
        error: (issue) => issue.code === 'unrecognized_keys'
            ? issue.keys.map((key) => describeUnknown('key', key.replaceAll('\n', ' '), Object.keys(shape))).join('\n')
            : undefined,
    });
    return schemas/* preprocess */.vkY((value) => (0,validation/* withLowerCaseKeys */.YO)(value) ?? {}, object);
}
/** The schema of a list. It also accepts a single string, which is split at commas and line breaks. */
function listOf(item, atLeast = 0) {
    const isLabel = Object.is(item, label);
    function entriesOf(value, context) {
        for (const [index, entry] of Array.isArray(value) ? value.entries() : []) {
            const message = typeof entry === 'string' && (0,lists/* errorInEntry */._$)(entry, isLabel);
            if (message)
                context.addIssue({ code: 'custom', path: [index], message });
        }
        if (typeof value !== 'string')
            return value;
        const problem = (0,lists/* errorInText */.XN)(value, isLabel);
        if (problem !== undefined)
            context.addIssue(problem);
        const entries = (0,lists/* splitText */.Ad)(value);
        return entries.length > 1 ? entries : (entries[0] ?? '');
    }
    const list = schemas/* union */.KCZ([item.transform((one) => [one]), schemas/* array */.YOg(item).min(atLeast, 'must not be empty')]);
    return schemas/* preprocess */.vkY(entriesOf, list);
}
/** The schema of an additive list. It accepts an empty value, as when all the entries are commented out. */
function additions(item) {
    return schemas/* preprocess */.vkY((value) => value ?? [], listOf(item)).default([]);
}
/** Accepts one of `words`, in any letter case. `isUnlisted` accepts further words, which errors never suggest. */
function nameAmong(kind, words, isUnlisted) {
    return schemas/* string */.YjP().transform((given, context) => {
        const word = given.trim().toLowerCase();
        const found = isUnlisted?.(word) ? word : words.find((candidate) => candidate === word);
        if (found === undefined)
            context.addIssue(describeUnknown(kind, given, words));
        return found ?? core/* NEVER */.tm;
    });
}
/** Like `nameAmong`, but also lists the words as an enum in the JSON Schema, for editors. */
function choice(kind, words) {
    return nameAmong(kind, words).meta({ enum: [...words] });
}
const expression = schemas/* string */.YjP()
    .transform((text, context) => readExpression(text, context) ?? core/* NEVER */.tm);
const label = schemas/* string */.YjP().trim().min(1, 'must not be empty');
/** The name of a bot with up to three wildcards, as in `*[bot]` or `*renovate*[bot]`. */
const BOT_PATTERN = /^[\w-]*(\*[\w-]*){1,3}\[bot\]$/i;
function readPerson(given, context) {
    const name = given.trim().toLowerCase();
    if (/^(writers|admins|@[\w-][\w.-]*(\/[\w.-]+)*)$/.test(name))
        return name;
    if (/^@?[\w.-]+\[bot\]$/.test(name))
        return name.replace(/^@/, '');
    const shown = (0,util_text/* clip */.$Q)(given, 60);
    if (name === names/* CODE_OWNERS */.$n)
        context.addIssue(`"${shown}" is only for a lens's approvers. Name the people here.`);
    else if (BOT_PATTERN.test(name))
        context.addIssue(`"${shown}" is only for a rule's authors. Name each bot, as in 'name[bot]'.`);
    else
        context.addIssue(`"${shown}" names nobody. Write '@${shown}', '@org/team', 'name[bot]', writers or admins.`);
    return core/* NEVER */.tm;
}
const person = schemas/* string */.YjP().transform(readPerson);
const approver = schemas/* string */.YjP()
    .transform((given, context) => given.trim().toLowerCase() === names/* CODE_OWNERS */.$n ? names/* CODE_OWNERS */.$n : readPerson(given, context));
const author = schemas/* string */.YjP()
    .transform((given, context) => BOT_PATTERN.test(given.trim()) ? given.trim().toLowerCase() : readPerson(given, context))
    .refine((name) => (0,names/* loginOf */.DQ)(name) !== undefined, {
    error: "takes only '@user', 'name[bot]' and '*[bot]', since the plan is made before teams and permissions are read",
});
const appSlug = schemas/* string */.YjP()
    .transform((given) => given
    .trim()
    .toLowerCase()
    .replace(/\[bot\]$/, ''))
    .refine((slug) => /^[\w-]+$/.test(slug), "must be the App's name as in its address, such as github-advanced-security")
    .refine((slug) => slug !== 'github-actions', 'cannot be github-actions, since a pull request can add a job of any name');
const reviewBot = schemas/* union */.KCZ([
    choice('bot', bots/* BOT_NAMES */.VM),
    mapping({ app: appSlug, check: schemas/* string */.YjP().trim().min(1, 'must not be empty') }),
]);
function staysInRepository(path) {
    return path.split(/[\\/]/).every((step) => !['', '.', '..'].includes(step));
}
const repositoryPath = schemas/* string */.YjP()
    .transform((path) => path.trim().replace(/^\.?\//, ''))
    .refine(staysInRepository, 'must be the path of a file inside the repository');
/** Drops the spaces from ` a `, `! a`, `*.{js, ts}` and `@(a | b)`, and writes `(a|b)` and `@(a/b|c)` with braces. */
function normalizePattern(pattern) {
    return pattern
        .trim()
        .replace(/^!\s+/, '!')
        .replace(/(?<!\\)\{.*\}/s, (braces) => braces.replace(/\s*([{,])\s*|\s+(?=\})/g, '$1'))
        .replace(/([@+?*!\\]?)\(([^()|]*(?<!\\)\|[^()]*)\)/g, (_, sign, written) => {
        const choices = written.split('|').map((one) => one.trim());
        // An extglob needs a prefix such as `@`, and cannot contain a slash.
        const needsBraces = sign === '' || (sign === '@' && written.includes('/'));
        return needsBraces ? `{${choices.join(',')}}` : `${sign}(${choices.join('|')})`;
    });
}
/** Creates the schema of a path pattern. All patterns that one instance parses count towards `MAX_PATTERNS`. */
function patternSchema() {
    let total = 0;
    const written = schemas/* string */.YjP()
        .overwrite((pattern) => (pattern.length > lists/* MAX_PATTERN_LENGTH */.n7 ? pattern : normalizePattern(pattern)));
    return written.superRefine((pattern, context) => {
        // Past the limit the policy is already invalid, so do not spend time on expanding more patterns.
        if (total > MAX_PATTERNS)
            return;
        const expansions = pattern.length > lists/* MAX_PATTERN_LENGTH */.n7 ? 1 : (0,patterns/* expandBraces */.PH)(pattern).length;
        total += expansions;
        if (/^!?\s*$/.test(pattern))
            context.addIssue('must not be empty');
        else if (pattern.length > lists/* MAX_PATTERN_LENGTH */.n7) {
            context.addIssue(`a pattern may have ${(0,util_text/* formatNumber */.ZV)(lists/* MAX_PATTERN_LENGTH */.n7)} characters. Split it.`);
        }
        else if (expansions > patterns/* MAX_EXPANSIONS */.KM) {
            context.addIssue(`its braces expand to more than ${(0,util_text/* formatNumber */.ZV)(patterns/* MAX_EXPANSIONS */.KM)} patterns. Use a wildcard.`);
        }
        else if (total > MAX_PATTERNS) {
            context.addIssue(`a policy may have ${(0,util_text/* formatNumber */.ZV)(MAX_PATTERNS)} patterns, braces expanded. Use wildcards.`);
        }
        else if (/\\[a-z0-9]/i.test(pattern)) {
            context.addIssue('a backslash only escapes a wildcard. Separate directories with "/".');
        }
    });
}
const ONLY_SUBTRACTS = "only subtracts, so it matches nothing. Start it with '**'.";
function hasPositivePattern(patterns) {
    // `listOf` already rejects an empty list.
    return patterns.length === 0 || patterns.some((pattern) => !pattern.startsWith('!'));
}
function patternList(pattern) {
    return listOf(pattern, 1).refine(hasPositivePattern, ONLY_SUBTRACTS);
}
function branchList(pattern) {
    const branch = pattern.transform((name) => name.replace(/^(!?)refs\/heads\//, '$1'));
    const name = branch.refine((one) => !/^[^{]*[\s,]/.test(one), 'the name of a branch has no comma or space. Give each its own entry.');
    return listOf(name, 1).refine(hasPositivePattern, ONLY_SUBTRACTS);
}
const MAX_WEIGHT = 1000;
function weightsSchema(pattern) {
    const range = `a weight is a number from 0 to ${(0,util_text/* formatNumber */.ZV)(MAX_WEIGHT)}`;
    const weights = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig(range).min(0, range).max(MAX_WEIGHT, range))
        .transform((given, context) => {
        const entries = Object.entries(given).map(([key, weight]) => {
            const { data = key, error } = pattern.safeParse(key);
            const message = error?.issues[0]?.message ?? errorInWeightKey(key);
            if (message !== undefined)
                context.addIssue({ code: 'custom', path: [key], message });
            return [data, weight];
        });
        return Object.fromEntries(entries);
    });
    return schemas/* preprocess */.vkY((given) => given ?? {}, weights).default({});
}
function errorInWeightKey(key) {
    if (key.trim().startsWith('!'))
        return 'a weight takes no "!". Give those files a weight of their own, further down.';
    // JavaScript sorts such keys first, which would change which pattern is the last to match.
    if (/^\d+$/.test(key))
        return `write a folder that is named by a number as "${key}/".`;
    return (0,lists/* errorInEntry */._$)(key, false);
}


/***/ }),

/***/ 81991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ splitText),
/* harmony export */   XN: () => (/* binding */ errorInText),
/* harmony export */   _$: () => (/* binding */ errorInEntry),
/* harmony export */   n7: () => (/* binding */ MAX_PATTERN_LENGTH)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53151);
// Reads a single string that is given where a list is expected. It is split at commas and line breaks.

const MAX_PATTERN_LENGTH = 1000;
const MAX_ENTRIES_SHOWN = 5;
/** Matches braces, parentheses, character classes and escapes. A comma or a space in them is part of a pattern. */
const ENCLOSED = /\\.|\{[^{}]*\}|\([^()]*\)|\[[^[\]]*\]/gs;
const MAX_NESTING = 10;
/** Inside a block scalar, YAML treats dashes, quotes and comments as part of the string. */
const LIST_SYNTAX = /^ *(- |['"#])| # /m;
/** Replaces what is enclosed with as many underscores, so that only separators are left to find. */
function masked(text) {
    let rest = text;
    for (let depth = 0; depth < MAX_NESTING; depth++) {
        rest = rest.replace(ENCLOSED, (enclosed) => '_'.repeat(enclosed.length));
    }
    return rest;
}
function partsOf(text, part) {
    const parts = [...masked(text).matchAll(part)].map(({ index, 0: { length } }) => text.slice(index, index + length));
    return parts.map((one) => one.trim()).filter((one) => one !== '');
}
function asYamlList(entries) {
    const shown = entries.slice(0, MAX_ENTRIES_SHOWN).map(_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL);
    return `[${shown.join(', ')}${entries.length > shown.length ? ', \u2026' : ''}]`;
}
function splitText(text) {
    return partsOf(text, /[^,\n]+/g);
}
/** Refuses a space, which could be part of an entry or separate two. A label that is alone on its line may have one. */
function errorInText(text, isLabel) {
    if (text.includes('\n') && LIST_SYNTAX.test(text)) {
        return 'in a block, dashes, quotes and comments are text. Write a list, with "- " before each entry.';
    }
    for (const line of partsOf(text, /[^\n]+/g)) {
        const parts = splitText(line);
        if ((isLabel && parts.length === 1) || !parts.some((part) => /\s/.test(masked(part))))
            continue;
        const several = parts.length > 1 ? parts : partsOf(line, /\S+/g);
        return `a text with a space could be one entry or several. Write ${asYamlList(several)} for several, or ${asYamlList([line])} for one.`;
    }
    return undefined;
}
/** File names do not have a comma or a space beside a slash or a wildcard, and do not end in a comma. */
const SEPARATOR_BESIDE_PATTERN = /[/*][\s,]|[\s,][/*]|,\s*!|,$/;
/** Matches two paths in one entry. The names that `init` writes start with a slash, and are exempt. */
const SEPARATOR_AFTER_PATH = /^(?!\/)[^,]*(\.\w+,|\/[^,]*,[^/]*\/|\.[a-z]\w* +[^\s./]*[./])/;
/** An entry of a list is never split, so one that holds several would silently match nothing. */
function errorInEntry(entry, isLabel) {
    const text = entry.trim();
    if (text.includes('\n'))
        return 'one entry has several lines. Write each on one line, after "- ".';
    if (isLabel)
        return undefined;
    const bare = masked(text.slice(0, MAX_PATTERN_LENGTH));
    if (!SEPARATOR_BESIDE_PATTERN.test(bare) && !SEPARATOR_AFTER_PATH.test(bare))
        return undefined;
    const remedy = `Write ${asYamlList(partsOf(text, /[^\s,]+/g))}, or a backslash before a comma or space in a file's name.`;
    return `an entry of a list is never split. ${remedy}`;
}


/***/ }),

/***/ 92818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ references),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   yM: () => (/* binding */ isShared)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88532);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28443);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81991);
// Parses the file references in a policy's `extends`.




/** The ref starts at the first `@` that does not follow a slash, since directories and tags may also contain `@`. */
const SHARED_FILE = /^([\w.-]+\/[\w.-]+)\/(.+?)(?<!\/)@([^\s:?*~^]+)$/;
function isShared(reference) {
    return 'repository' in reference;
}
function nameOf(reference) {
    return isShared(reference) ? `${reference.repository}/${reference.path}@${reference.ref}` : reference.path;
}
/** Returns a key that is equal for references to the same file. Forges ignore the case of a repository's name. */
function keyOf(reference) {
    if (!isShared(reference))
        return `./${reference.path}`;
    return nameOf({ ...reference, repository: reference.repository.toLowerCase() });
}
function parseReference(text) {
    if (text.length > _lists_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_PATTERN_LENGTH */ .n7 || /[\\\p{Cc}]/u.test(text))
        return undefined;
    if (text.startsWith('./')) {
        const path = text.slice('./'.length);
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .staysInRepository */ ._3)(path) ? { path } : undefined;
    }
    const [, repository, path, ref] = SHARED_FILE.exec(text) ?? [];
    if (!repository || !path || !ref)
        return undefined;
    return (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .staysInRepository */ ._3)(`${repository}/${path}/${ref}`) ? { repository, path, ref } : undefined;
}
function readReference(text, context) {
    const reference = parseReference(text);
    if (reference)
        return reference;
    const forms = './path.yml, from the top of the repository, or owner/repo/path.yml@ref';
    context.addIssue(`"${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, 100)}" is not the name of a policy. Write ${forms}.`);
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .NEVER */ .tm;
}
const references = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .additions */ .mv)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().transform(readReference));


/***/ })

};
