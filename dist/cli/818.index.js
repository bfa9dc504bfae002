export const id = 818;
export const ids = [818];
export const modules = {

/***/ 9388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ globTest),
/* harmony export */   Yp: () => (/* binding */ literalPartOf),
/* harmony export */   sR: () => (/* binding */ indexByGlob)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(100);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);


/** Git's wildcards and no others, read alike on every platform. */
const AS_GIT = {
    dot: true,
    nobrace: true,
    nocomment: true,
    nonegate: true,
    optimizationLevel: 0,
    platform: 'linux',
    preserveMultipleSlashes: true,
};
/** A word is a run of letters and digits. All that lies beyond ASCII counts as a letter. */
const BETWEEN_WORDS = /[^a-zA-Z0-9\u0080-\uffff]/;
const WORD_WITH_STARS = /[*a-zA-Z0-9\u0080-\uffff]+/g;
/** A glob without a whole word, such as `*auth*`, is filed here, where every path looks. */
const NO_WORD = '';
/** Compiles on first use, which for most globs never comes. */
function globTest(glob, { extglobs = false } = {}) {
    const getMatcher = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(glob, { ...AS_GIT, noext: !extglobs }));
    return (path) => getMatcher().match(path);
}
/** Writes classes, extglobs and escapes as `*` too. That can only let more paths match. */
function withStarsOnly(glob) {
    return glob.replace(/(\[|[@+!]?\().*[\])]|[?\\]/gs, '*');
}
/**
 * The longest text that every matching path contains, once the path is put between slashes: `.ts/` for `*.ts`, and
 * `/test/` for `test`. Looking for it is many times as fast as matching, and rules out nearly every other path.
 */
function literalPartOf(glob) {
    const parts = `/${withStarsOnly(glob)}/`.split('*');
    return parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
}
/** The words that no wildcard touches, so that every matching path has them: `src` and `ts` for `src/auth*.ts`. */
function wholeWordsOf(glob) {
    const words = withStarsOnly(glob).match(WORD_WITH_STARS) ?? [];
    return words.filter((word) => !word.includes('*'));
}
/**
 * For lists of thousands of globs, where even a look at each would take too long. Each item is filed under the rarest
 * word of its glob, and a path looks only under the words that it has.
 *
 * The result gives the few items that could match a path, in their order. The caller still has to test them.
 */
function indexByGlob(items) {
    const entries = items.map((item, position) => ({
        item,
        position,
        words: wholeWordsOf(item.glob),
        literalPart: literalPartOf(item.glob),
    }));
    const uses = new Map();
    for (const word of entries.flatMap(({ words }) => words))
        uses.set(word, (uses.get(word) ?? 0) + 1);
    const rarestOf = (words) => words.toSorted((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0))[0] ?? NO_WORD;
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

/***/ 9789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ preparePath),
/* harmony export */   $N: () => (/* binding */ isSubtractedBy),
/* harmony export */   KU: () => (/* binding */ isIncludedBy),
/* harmony export */   PH: () => (/* binding */ expandBraces),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   dS: () => (/* binding */ MOST_EXPANSIONS),
/* harmony export */   hK: () => (/* binding */ filesNamed),
/* harmony export */   uG: () => (/* binding */ patternFor),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(100);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7081);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9388);



const MOST_EXPANSIONS = 1000;
/** Ends a built-in pattern that matches no directory. No path can hold this character. */
const FILES_ONLY = '\0';
/** Stops one past the limit, so that a caller can tell that the limit was passed. */
function expandBraces(pattern) {
    return (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .braceExpand */ .KA)(pattern, { braceExpandMax: MOST_EXPANSIONS + 1 });
}
/** The pattern that matches this path and nothing else. */
function patternFor(path) {
    return `/${path.replace(/[\\*?[\]{}|,]|(?<=[@+!])\(/g, '\\$&')}`;
}
/** A pattern without an inner slash matches at any depth. */
function globOf(pattern) {
    const isAnchored = pattern.slice(0, -1).includes('/');
    const body = pattern
        .replace(FILES_ONLY, '')
        .replace(/^\.(\/|$)|^\//, '')
        .replace(/\/$/, '') || '**';
    return isAnchored ? body : `**/${body}`;
}
/** `pattern` has its braces expanded already. */
function patternTest(pattern) {
    const glob = globOf(pattern);
    const isDirectory = pattern.endsWith('/');
    const mayBeDirectory = !pattern.endsWith(FILES_ONLY);
    const tests = [];
    const addReading = (reading, { extglobs = false, withContents = true } = {}) => {
        if (!isDirectory)
            tests.push((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(reading, { extglobs }));
        if (isDirectory || (mayBeDirectory && withContents))
            tests.push((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(`${reading}/**/*`, { extglobs }));
    };
    addReading(glob);
    // `app/[id]/` is a character class to git, and a directory to whoever wrote it. Both readings match.
    if (/(?<!\\)\[/.test(glob))
        addReading(glob.replace(/(?<!\\)[[\]]/g, '\\$&'));
    if (/[@+?*!]\(/.test(glob)) {
        // `docs/!(*.js)` is about files. Read as a directory too, it would let `docs/a/b.js` in through `docs/a`.
        const lastName = glob.slice(glob.lastIndexOf('/') + 1);
        const excludesFiles = lastName.includes('!(') && (lastName.includes('.') || glob.includes('**'));
        addReading(glob, { extglobs: true, withContents: !excludesFiles });
    }
    return (path) => tests.some((test) => test(path));
}
/** Letter case does not count, nor how an accent is encoded, nor whether a space is a no-break one. */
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
/** A name with a star before or after it, or with a slash after it: `*.ts`, `Dockerfile*`, `test/`. */
const SIMPLE_PATTERN = /^(\*?)(?!\.\/?$)([^*?[(\\/\0]+)([*/]?)\0?$/;
/** What a path that is put between slashes must have after a simple pattern's name, as a regular expression. */
function afterNameOf(ending, isFilesOnly) {
    if (isFilesOnly)
        return ending === '*' ? '[^/]*/$' : '/$';
    if (ending === '*')
        return '';
    return ending === '/' ? '/[^]' : '/';
}
/** Patterns of one shape share an expression, such as `/(?:test|tests)/`, whose names are then tried as one set. */
function expressionsFor(simplePatterns) {
    const parsed = simplePatterns.map((pattern) => {
        const [, leadingStar, name = '', ending = ''] = SIMPLE_PATTERN.exec(pattern) ?? [];
        return { before: leadingStar ? '' : '/', name, after: afterNameOf(ending, pattern.endsWith(FILES_ONLY)) };
    });
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(parsed, ({ before, after }) => `${before} ${after}`).values()].map((alike) => {
        const names = alike.map(({ name }) => escapeForRegExp(name)).join('|');
        return `${alike[0].before}(?:${names})${alike[0].after}`;
    });
}
/**
 * Tells whether any of the patterns matches. Trying each glob on each of 3,000 paths takes seconds, so the simple
 * patterns share one regular expression, and any other is tried only on a path that holds its literal part.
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
 * Reads a list of patterns like `.gitignore`, with braces and extglobs and without regard to case. The last pattern
 * that matches a path decides whether it is included. If none matches, the path stays as it was.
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
/** Patterns for files of these names alone. Otherwise a pattern also takes in a directory such as `next.js/`. */
function filesNamed(patterns) {
    return patterns.map((pattern) => `${pattern}${FILES_ONLY}`);
}


/***/ }),

/***/ 8443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mv: () => (/* binding */ additions),
  Qf: () => (/* binding */ approver),
  cy: () => (/* binding */ author),
  LD: () => (/* binding */ branchList),
  Yq: () => (/* binding */ choice),
  dn: () => (/* binding */ expression),
  KA: () => (/* binding */ expressionOverLines),
  Pf: () => (/* binding */ label),
  c3: () => (/* binding */ listOf),
  pq: () => (/* binding */ mapping),
  MG: () => (/* binding */ nameAmong),
  B2: () => (/* binding */ patternList),
  kM: () => (/* binding */ patternSchema),
  MV: () => (/* binding */ person),
  SH: () => (/* binding */ repositoryPath),
  _3: () => (/* binding */ staysInRepository)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(8532);
// EXTERNAL MODULE: ./.build/src/change/patterns.js
var patterns = __webpack_require__(9789);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/policy/reading.js
var policy_reading = __webpack_require__(6442);
;// CONCATENATED MODULE: ./.build/src/policy/expressions.js
// Reads a regular expression of a policy. It is what JavaScript makes of it, without regard to letter case.



/** A line break beside a `|` or inside a parenthesis only lays a long expression out. */
const LAYOUT_BREAK = /(?<=(?<!\\)(?:\||\((?:\?:)?))[\n\0]|[\n\0](?=[|)])/g;
/** A line that starts and ends with a word, and so hardly goes on from the line before or into the next. */
const WORDS = /^(\\b)?[\p{L}\d_](.*((?<!\\)[\p{L}\d_]|\\[b(]))?$/u;
function joinLines(text, matchesLines) {
    const lines = text
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line !== '');
    const unfolded = (text.includes('\n') ? lines.join('\n') : text).replace(LAYOUT_BREAK, '').replaceAll(policy_reading/* FOLD */.C7, ' ');
    const pieces = unfolded.split('\n');
    if (pieces.length === 1)
        return { meaning: unfolded };
    const anyOne = pieces.join('|');
    const remedy = `Write it on one line: ${(0,policy_reading/* quoted */.TL)(anyOne)} for any of them, or ${(0,policy_reading/* quoted */.TL)(pieces.join(matchesLines ? '\\n' : ''))} for all in a row.`;
    if (!matchesLines && pieces.every((line) => line.startsWith('^')))
        return { meaning: anyOne };
    if (!matchesLines && pieces.every((line) => WORDS.test(line)))
        return { meaning: anyOne, doubt: remedy };
    return { mistake: `its lines could be alternatives or pieces of one expression. ${remedy}` };
}
/** As JavaScript writes an expression. A comment or a division starts otherwise, and `img` is a directory's name. */
const BETWEEN_SLASHES = /^\/(?!\s|\\\*|\[\*)((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/(?!img$)([gimsuv]{0,4})$/s;
/** No path has anchors, spaces, word boundaries or a call, and a `|` outside parentheses would part its slashes. */
const NO_PATH = /^\^|(?<!\\)\$$|\s|\\[sb]|\w\\\(|^[^(]*\|/;
function withoutSlashes(text) {
    const [, source, flags = ''] = BETWEEN_SLASHES.exec(text) ?? [];
    if (source !== undefined && NO_PATH.test(source))
        return { meaning: { source, flags } };
    if (source === undefined || flags === '')
        return { meaning: { source: text, flags: '' } };
    const remedy = `Write ${(0,policy_reading/* quoted */.TL)(source)} for what is between the slashes, or ${(0,policy_reading/* quoted */.TL)(`\\${text}`)} for the path.`;
    if (/^g?i$/.test(flags))
        return { meaning: { source, flags }, doubt: remedy };
    return { mistake: `could be a path, or an expression with flags. ${remedy}` };
}
/** An escape, a class or the name of a group, which stay as they are, or else a character that has look-alikes. */
const CHARACTER_OR_SYNTAX = /\\k<[^>]*>|\\.|\[(?:\\.|[^\]\\])*\]|\(\?<\p{L}[^>]*>|(\p{L}\p{M}*|\u00a0)/gsu;
/** An accent may be composed with its letter or follow it, and pasting may turn a space into a no-break one. */
function withLookAlikes(source) {
    return source.replace(CHARACTER_OR_SYNTAX, (text, character) => {
        const forms = new Set([text, text.normalize('NFC'), text.normalize('NFD'), text.replace('\u00a0', ' ')]);
        return character === undefined || forms.size === 1 ? text : `(?:${[...forms].join('|')})`;
    });
}
/** `matchesLines` is for an expression that is tried on a text of several lines. */
function readExpression(text, matchesLines) {
    // In double quotes, YAML reads `\b` as a backspace.
    const line = joinLines(text.replaceAll('\b', '\\b'), matchesLines);
    if ('mistake' in line)
        return line;
    if (line.meaning === '')
        return { mistake: 'must not be empty' };
    const bare = withoutSlashes(line.meaning);
    if ('mistake' in bare)
        return bare;
    const { source, flags } = bare.meaning;
    try {
        // `g` would make each test start where the last one ended.
        const meaning = new RegExp(withLookAlikes(source), `i${flags.replace(/[gi]/g, '')}`);
        return { meaning, doubt: line.doubt ?? bare.doubt };
    }
    catch (error) {
        const reason = (0,util_error/* messageOf */.bD)(error).split(': ').at(-1) ?? '';
        return { mistake: `"${(0,util_text/* clip */.$Q)(line.meaning, 60)}" is not a JavaScript regular expression (${reason})` };
    }
}

// EXTERNAL MODULE: ./.build/src/policy/lists.js
var lists = __webpack_require__(1991);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
;// CONCATENATED MODULE: ./.build/src/policy/fields.js








const MOST_PATTERNS = 20_000;
/** A mapping with these keys and no others, in any letter case. A key with nothing under it is an empty one. */
function mapping(shape) {
    const object = schemas/* strictObject */.rej(shape, {
        // One line for each key, in the order of `keys`, so that each can be given its own line number.
        error: (issue) => issue.code === 'unrecognized_keys'
            ? issue.keys.map((key) => (0,util_text/* unknownName */.U0)('key', key.replaceAll('\n', ' '), Object.keys(shape))).join('\n')
            : undefined,
    });
    return schemas/* preprocess */.vkY((value) => (0,validation/* withLowerCaseKeys */.YO)(value) ?? {}, object);
}
/** A list, for which a single text may stand. */
function listOf(item, atLeast = 0, split = lists/* splitNames */.bZ) {
    // An issue before the entries are read would keep them from being read, so a doubt is added after that.
    let doubt;
    function entriesOf(value, context) {
        doubt = undefined;
        if (Array.isArray(value)) {
            value.forEach((entry, index) => {
                const message = typeof entry === 'string' && (0,lists/* mistakeInEntry */.qs)(entry, split);
                if (message)
                    context.addIssue({ code: 'custom', path: [index], message });
            });
        }
        if (typeof value !== 'string')
            return value;
        const reading = split(value);
        if ('mistake' in reading) {
            context.addIssue(reading.mistake);
            return core/* NEVER */.tm;
        }
        doubt = reading.doubt;
        return reading.meaning.length > 1 ? reading.meaning : (reading.meaning[0] ?? '');
    }
    const list = schemas/* union */.KCZ([item.transform((one) => [one]), schemas/* array */.YOg(item).min(atLeast, 'must not be empty')]);
    return schemas/* preprocess */.vkY(entriesOf, list).superRefine((_, context) => {
        (0,policy_reading/* addDoubt */._H)(context, doubt);
    });
}
/** A list that only adds to something, so that a key whose entries are all commented out does no harm. */
function additions(item, split) {
    return schemas/* preprocess */.vkY((value) => value ?? [], listOf(item, 0, split)).default([]);
}
/** One of these words, in any letter case. `isUnlisted` admits further ones, which no message suggests. */
function nameAmong(kind, words, isUnlisted) {
    return schemas/* string */.YjP().transform((given, context) => {
        const word = given.trim().toLowerCase();
        const found = isUnlisted?.(word) ? word : words.find((candidate) => candidate === word);
        if (found === undefined)
            context.addIssue((0,util_text/* unknownName */.U0)(kind, given, words));
        return found ?? core/* NEVER */.tm;
    });
}
/** Like `nameAmong`, and editors are told that there are no others. */
function choice(kind, words) {
    return nameAmong(kind, words).meta({ enum: [...words] });
}
function expressionSchema(matchesLines) {
    return schemas/* string */.YjP().transform((text, context) => {
        const reading = readExpression(text, matchesLines);
        if ('mistake' in reading) {
            context.addIssue(reading.mistake);
            return core/* NEVER */.tm;
        }
        (0,policy_reading/* addDoubt */._H)(context, reading.doubt);
        return reading.meaning;
    });
}
/** An expression that is tried on one line at a time. */
const expression = expressionSchema(false);
const expressionOverLines = expressionSchema(true);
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
function staysInRepository(path) {
    return path.split(/[\\/]/).every((step) => !['', '.', '..'].includes(step));
}
const repositoryPath = schemas/* string */.YjP()
    .transform((path) => path.trim().replace(/^\.?\//, ''))
    .refine(staysInRepository, 'must be the path of a file inside the repository');
/** Drops the spaces from ` a `, `! a`, `*.{js, ts}` and `@(a | b)`, and writes `(a|b)` and `@(a/b|c)` with braces. */
function plainPattern(pattern) {
    return pattern
        .replaceAll(policy_reading/* FOLD */.C7, ' ')
        .trim()
        .replace(/^!\s+/, '!')
        .replace(/(?<!\\)\{.*\}/s, (braces) => braces.replace(/\s*([{,])\s*|\s+(?=\})/g, '$1'))
        .replace(/([@+?*!\\]?)\(([^()|]*(?<!\\)\|[^()]*)\)/g, (_, sign, written) => {
        const choices = written.split('|').map((one) => one.trim());
        // An extglob needs its sign, and cannot hold a slash.
        const needsBraces = sign === '' || (sign === '@' && written.includes('/'));
        return needsBraces ? `{${choices.join(',')}}` : `${sign}(${choices.join('|')})`;
    });
}
/** Makes the schema of a path pattern. The patterns that one schema reads share one limit. */
function patternSchema() {
    let total = 0;
    const written = schemas/* string */.YjP()
        .overwrite((pattern) => (pattern.length > lists/* LONGEST_PATTERN */.QF ? pattern : plainPattern(pattern)));
    return written.superRefine((pattern, context) => {
        // Past the limit the policy is refused already, and expanding more would only take time.
        if (total > MOST_PATTERNS)
            return;
        const expansions = pattern.length > lists/* LONGEST_PATTERN */.QF ? 1 : (0,patterns/* expandBraces */.PH)(pattern).length;
        total += expansions;
        if (/^!?\s*$/.test(pattern))
            context.addIssue('must not be empty');
        else if (pattern.length > lists/* LONGEST_PATTERN */.QF) {
            context.addIssue(`a pattern may have ${(0,util_text/* formatNumber */.ZV)(lists/* LONGEST_PATTERN */.QF)} characters. Split it.`);
        }
        else if (expansions > patterns/* MOST_EXPANSIONS */.dS) {
            context.addIssue(`its braces expand to more than ${(0,util_text/* formatNumber */.ZV)(patterns/* MOST_EXPANSIONS */.dS)} patterns. Use a wildcard.`);
        }
        else if (total > MOST_PATTERNS) {
            context.addIssue(`a policy may have ${(0,util_text/* formatNumber */.ZV)(MOST_PATTERNS)} patterns, braces expanded. Use wildcards.`);
        }
        else if (/\\[a-z0-9]/i.test(pattern)) {
            context.addIssue('a backslash only escapes a wildcard. Separate directories with "/".');
        }
    });
}
const ONLY_SUBTRACTS = "only subtracts, so it matches nothing. Start it with '**'.";
function addsSomething(patterns) {
    // An empty list is refused already.
    return patterns.length === 0 || patterns.some((pattern) => !pattern.startsWith('!'));
}
function patternList(pattern) {
    return listOf(pattern, 1, lists/* splitPatterns */.sb).refine(addsSomething, ONLY_SUBTRACTS);
}
function branchList(pattern) {
    const branch = pattern.transform((name) => name.replace(/^(!?)refs\/heads\//, '$1'));
    return listOf(branch, 1, lists/* splitBranches */.Z1).refine(addsSomething, ONLY_SUBTRACTS);
}


/***/ }),

/***/ 1991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QF: () => (/* binding */ LONGEST_PATTERN),
/* harmony export */   Z1: () => (/* binding */ splitBranches),
/* harmony export */   bZ: () => (/* binding */ splitNames),
/* harmony export */   qs: () => (/* binding */ mistakeInEntry),
/* harmony export */   sb: () => (/* binding */ splitPatterns),
/* harmony export */   u_: () => (/* binding */ splitLabels)
/* harmony export */ });
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6442);
// Reads a single text that stands where a list is expected.

const LONGEST_PATTERN = 1000;
const MOST_ENTRIES_SHOWN = 5;
const LINE_BREAK = /[\n\0]/;
function asYamlList(entries) {
    const shown = entries.slice(0, MOST_ENTRIES_SHOWN).map(_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL);
    return `[${shown.join(', ')}${entries.length > shown.length ? ', \u2026' : ''}]`;
}
function bothSpellings(text, parts) {
    return `Write ${asYamlList(parts)} for several entries, or ${asYamlList([text.replaceAll(_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .FOLD */ .C7, ' ')])} for one.`;
}
function ambiguous(text, parts) {
    return { mistake: `could be one entry or several. ${bothSpellings(text, parts)}` };
}
function trimmed(parts) {
    return parts.map((part) => part.trim()).filter((part) => part !== '');
}
/** Braces, parentheses and classes, whose commas and spaces separate no patterns, and escaped characters. */
const ENCLOSED = /\\.|\{[^{}]*\}|\([^()]*\)|\[[^[\]]*\]/gs;
const DEEPEST_NESTING = 10;
function splitOutsideBrackets(text, separator) {
    let masked = text;
    for (let depth = 0; depth < DEEPEST_NESTING; depth++) {
        masked = masked.replace(ENCLOSED, (enclosed) => '_'.repeat(enclosed.length));
    }
    const parts = [];
    let start = 0;
    for (const { index } of masked.matchAll(separator)) {
        parts.push(text.slice(start, index));
        start = index + 1;
    }
    return trimmed([...parts, text.slice(start)]);
}
/** Inside a block, YAML takes dashes, quotes and comments for text. */
const LIST_SYNTAX = /^(- |['"])|(^| )#( |$)/;
/** Each line of a block is read by itself. */
function byLine(splitLine) {
    return (text) => {
        if (LINE_BREAK.test(text) && trimmed(text.split(LINE_BREAK)).some((line) => LIST_SYNTAX.test(line))) {
            return { mistake: 'in a block, dashes, quotes and comments are text. Write a list, with "- " before each entry.' };
        }
        const readings = splitOutsideBrackets(text, /\n/g).map(splitLine);
        const meant = readings.filter((reading) => 'meaning' in reading);
        const doubt = meant.find((reading) => reading.doubt)?.doubt;
        return (readings.find((reading) => 'mistake' in reading) ?? { meaning: meant.flatMap(({ meaning }) => meaning), doubt });
    };
}
/** Commas between single words most likely make a list. With a space in a part, the text may well be one phrase. */
function wordsBetweenCommas(line, parts) {
    if (parts.some((part) => /\s/.test(part)))
        return ambiguous(line, parts);
    return { meaning: parts, doubt: bothSpellings(line, parts) };
}
/** The names of people, lenses and rules hold no spaces or commas. */
const splitNames = byLine((line) => ({ meaning: trimmed(line.split(/[\s,\0]/)) }));
/** A label may hold both. */
const splitLabels = byLine((line) => {
    const parts = trimmed(line.replaceAll(_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .FOLD */ .C7, ',').split(/,(?!\d{3})/));
    return parts.length < 2 ? { meaning: parts } : wordsBetweenCommas(line, parts);
});
/** In `!a/, b/` nobody can tell whether `b/` is to be added or taken out. */
function withClearNegation(line, reading) {
    if ('mistake' in reading || !line.startsWith('!'))
        return reading;
    if (reading.meaning.every((part) => part.startsWith('!')))
        return reading;
    return {
        mistake: `its "!" could be for the first pattern or for all. Write a list, as in ${asYamlList(reading.meaning)}.`,
    };
}
/** The name of a branch has no spaces. */
const splitBranches = byLine((line) => withClearNegation(line, { meaning: splitOutsideBrackets(line, /[\s,\0]/g) }));
/** As a whole pattern ends, and no part of a name does: in a slash, in `/*` or `**`, or in a file's extension. */
const PATTERN_END = /(\/|[/*]\*|\.[a-z]\w*|\.\{.*\})$/i;
function areWhole(parts) {
    return parts.slice(0, -1).every((part) => PATTERN_END.test(part));
}
/** `src/ lib/` and `*.js *.ts` are two patterns each, but `docs/my file.md` is one. */
function splitAtSpaces(text) {
    const words = splitOutsideBrackets(text, /\s/g);
    return areWhole(words) && words.every((word) => /[/*]/.test(word)) ? words : [text];
}
/** `a/, b/` and `src/a,src/b` are two patterns each, but `a,b.ts` is one. */
function splitPatternLine(line) {
    // It is refused for its length, and looking into it would take long.
    if (line.length > LONGEST_PATTERN)
        return { meaning: line.split(_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .FOLD */ .C7) };
    const parts = splitOutsideBrackets(line, /[,\0]/g).flatMap(splitAtSpaces);
    if (areWhole(parts) || parts.every((part) => part.includes('/')))
        return { meaning: parts };
    if (line.includes(_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .FOLD */ .C7))
        return ambiguous(line, parts);
    if (!/,\s/.test(line))
        return { meaning: [line] };
    const couldBeOneFile = /^[^.]*, [^/*]*\.\w+$/.test(line);
    return couldBeOneFile ? ambiguous(line, parts) : wordsBetweenCommas(line, parts);
}
const splitPatterns = byLine((line) => withClearNegation(line, splitPatternLine(line)));
/** The name of a file from the root, as `init` writes it: no comma or space stands beside a slash or a wildcard. */
const PATH_FROM_ROOT = /^\/(?!.*([/*][\s,]|[\s,][/*!]|,$))/s;
/** An entry of a list is never split. So one that is surely several would match nothing, and is a mistake. */
function mistakeInEntry(entry, split) {
    if (PATH_FROM_ROOT.test(entry) && !entry.includes(_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .FOLD */ .C7))
        return undefined;
    const text = entry.trim();
    if (LINE_BREAK.test(text))
        return 'one entry has several lines. Write each on one line, after "- ".';
    const sign = text.startsWith('!') ? '!' : '';
    const reading = split(text.slice(sign.length));
    if ('mistake' in reading || reading.doubt)
        return undefined;
    if (reading.meaning.length < 2 && !/(?<!\\),$/.test(text))
        return undefined;
    const entries = reading.meaning.map((part, index) => (index === 0 ? sign + part : part));
    const remedy = `Write ${asYamlList(entries)}, or a backslash before a comma or space in a file's name.`;
    return `an entry of a list is never split. ${remedy}`;
}


/***/ }),

/***/ 6442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ FOLD),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   _H: () => (/* binding */ addDoubt),
/* harmony export */   nt: () => (/* binding */ isDoubt)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);

/** Marks where YAML folded two lines into one, since a space would hide that they may be two entries. No name holds it. */
const FOLD = '\0';
function addDoubt(context, doubt) {
    if (doubt === undefined)
        return;
    const message = `nothing may be in doubt where it can lower review. ${doubt}`;
    context.addIssue({ code: 'custom', message, params: { isDoubt: true }, continue: true });
}
function isDoubt(issue) {
    return issue.code === 'custom' && issue.params?.isDoubt === true;
}
/** As YAML writes a text between single quotes. */
function quoted(text) {
    return `'${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, 60).replaceAll("'", "''")}'`;
}


/***/ }),

/***/ 2818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ references),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   yM: () => (/* binding */ isShared)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8532);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6921);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8443);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1991);
// The names by which one policy file extends another.




/** The ref starts at the first `@` that does not start a directory's name, since a tag may hold one too. */
const SHARED_FILE = /^([\w.-]+\/[\w.-]+)\/(.+?)(?<!\/)@([^\s:?*~^]+)$/;
function isShared(reference) {
    return 'repository' in reference;
}
/** How messages and results name the file. */
function nameOf(reference) {
    return isShared(reference) ? `${reference.repository}/${reference.path}@${reference.ref}` : reference.path;
}
/** The same for two references to one file. Forges ignore the letter case of a repository's name. */
function keyOf(reference) {
    if (!isShared(reference))
        return `./${reference.path}`;
    return nameOf({ ...reference, repository: reference.repository.toLowerCase() });
}
function parseReference(text) {
    if (text.length > _lists_js__WEBPACK_IMPORTED_MODULE_2__/* .LONGEST_PATTERN */ .QF || /[\\\p{Cc}]/u.test(text))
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
/** A path may hold spaces, so only commas and line breaks separate references. */
function splitReferences(text) {
    const parts = text.split(/[,\n\0]/).map((part) => part.trim());
    return { meaning: parts.filter((part) => part !== '') };
}
const references = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .additions */ .mv)(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().transform(readReference), splitReferences);


/***/ })

};
