export const id = 79;
export const ids = [79];
export const modules = {

/***/ 5079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LINT: () => (/* binding */ LINT)
});

// EXTERNAL MODULE: ./.build/src/change/error.js
var change_error = __webpack_require__(1662);
// EXTERNAL MODULE: ./.build/src/change/text.js + 1 modules
var change_text = __webpack_require__(643);
// EXTERNAL MODULE: ./.build/src/git/listing.js
var listing = __webpack_require__(4712);
// EXTERNAL MODULE: ./.build/src/git/log.js
var log = __webpack_require__(2406);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(690);
// EXTERNAL MODULE: ./.build/src/git/tree.js
var git_tree = __webpack_require__(2018);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./.build/src/change/lists.js
var lists = __webpack_require__(5445);
// EXTERNAL MODULE: ./.build/src/change/patterns.js
var patterns = __webpack_require__(9789);
// EXTERNAL MODULE: ./.build/src/history/moves.js
var moves = __webpack_require__(9914);
;// CONCATENATED MODULE: ./.build/src/history/dead-patterns.js




const MOST_SLIPS = 2;
function at(key, patterns = []) {
    return patterns.map((pattern) => ({ key, pattern }));
}
function patternsOf(key, conditions) {
    const { paths, 'only-paths': onlyPaths = [], unless } = conditions;
    return [
        ...at(`${key}.paths`, paths),
        ...onlyPaths.flatMap(({ path }) => at(`${key}.only-paths`, path)),
        ...(unless ? patternsOf(`${key}.unless`, unless) : []),
    ];
}
/** Each name in `src/{a,b}.ts` is a promise of its own, while `*.{js,ts}` only says what kinds of file are meant. */
function promisesOf(pattern) {
    return /(?<!\\)[*?]/.test(pattern) || pattern.includes('\\') ? [pattern] : (0,lists/* unique */.Am)((0,patterns/* expandBraces */.PH)(pattern));
}
/** Whether the pattern has a say on a path, be it to add or to subtract. */
function testFor(pattern) {
    const word = (0,patterns/* lastMatch */.c_)([pattern]);
    return (path) => word(path) !== undefined;
}
/** The patterns of the user's own that match none of these files. */
function findDeadPatterns({ written }, paths) {
    return [
        ...at('generated', written.generated),
        ...Object.entries(written.rules).flatMap(([name, rule]) => patternsOf(`rules.${name}`, rule)),
    ]
        .flatMap(({ key, pattern }) => at(key, promisesOf(pattern)))
        .filter(({ pattern }) => !paths.some(testFor(pattern)));
}
/** Where the files that a pattern once matched are now. Those of a directory or a wildcard are named by their directory. */
function movedTo(pattern, changed, paths) {
    const names = (0,moves/* followMoves */.A)(testFor(pattern), changed);
    const moved = paths.filter((path) => names.has(path));
    if (moved.length === 1 && !/\*|\/$/.test(pattern))
        return moved;
    const shared = directoriesAbove(moved[0] ?? '').findLast((one) => moved.every((path) => path.startsWith(one)));
    return shared ? [shared] : moved;
}
function directoriesAbove(path) {
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
function stemOf(path) {
    return (path.split('/').findLast(Boolean) ?? '').replace(/(?<=.)\.\w+$/, '').toLowerCase();
}
/** The file or directory that a pattern most likely means: one of the same name elsewhere, or a slip away. */
function lookAlike(pattern, paths) {
    const wanted = pattern.replace(/^!?\.?\/?/, '').replace(/\/\*{0,2}$/, '');
    const stem = stemOf(wanted);
    const [nearest] = (0,lists/* unique */.Am)([...paths, ...paths.flatMap(directoriesAbove)])
        .map((path) => ({ path, edits: (0,mod/* distance */.Io)(wanted, path.replace(/\/$/, '')) }))
        .filter(({ path, edits }) => edits <= Math.min(MOST_SLIPS, wanted.length / 4) || stemOf(path) === stem)
        .sort((a, b) => a.edits - b.edits);
    return nearest?.path;
}

// EXTERNAL MODULE: ./.build/src/history/history.js
var history_history = __webpack_require__(4176);
// EXTERNAL MODULE: ./.build/src/history/survey.js
var survey = __webpack_require__(6328);
;// CONCATENATED MODULE: ./.build/src/history/lint.js










const CHANGES_SEARCHED_FOR_MOVES = 2000;
const MOST_SHOWN = 50;
async function recentlyChanged(repository) {
    const tip = await (0,git_repository/* findCommit */.fq)(repository, 'HEAD');
    if (tip === undefined)
        return [];
    const commits = await (0,log/* readFirstParents */.y3)(repository, { tip, last: CHANGES_SEARCHED_FOR_MOVES });
    const staged = repository.isBare ? [] : await (0,listing/* listStagedFiles */.I)(repository);
    return [...(await (0,moves/* listMoves */.h)(repository, commits)), ...staged];
}
function remedyFor(pattern, changed, paths) {
    const [moved, ...others] = movedTo(pattern, changed, paths);
    if (moved && others.length === 0)
        return `It moved to ${moved}.`;
    if (moved)
        return `Its files moved to ${moved} and ${(0,change_text/* plural */.LS)(others.length, 'other path')}.`;
    const alike = lookAlike(pattern, paths);
    return alike ? `Did you mean ${alike}?` : 'Correct it or remove it.';
}
async function findProblems(repository, policy, { paths }) {
    const dead = findDeadPatterns(policy, paths).map((found) => ({ ...found, fault: 'matches no tracked file' }));
    const missing = Object.entries(policy.written.lenses).flatMap(([lens, { brief }]) => brief === undefined || paths.includes(brief)
        ? []
        : { key: `lenses.${lens}.brief`, pattern: brief, fault: 'is not a tracked file' });
    const faults = [...dead, ...missing];
    const changed = faults.length > 0 ? await recentlyChanged(repository) : [];
    return faults.map(({ key, pattern, fault }, position) => {
        // Each remedy takes a search through every path.
        const remedy = position < MOST_SHOWN ? ` ${remedyFor(pattern, changed, paths)}` : '';
        return `${key}: "${pattern}" ${fault}.${remedy}`;
    });
}
async function lint(repository, policy, progress) {
    const tree = await (repository.isBare
        ? (0,git_tree/* committedTree */.j$)(repository, await (0,history_history/* findTip */.TU)(repository))
        : (0,git_tree/* workingTree */.cn)(repository));
    return {
        schemaVersion: 1,
        problems: await findProblems(repository, policy, tree),
        uncovered: await (0,survey/* findUncovered */.Lh)(tree, (0,survey/* uncoveredUnder */.yV)(policy, await (0,git_tree/* readAttributes */.wb)(tree)), progress),
    };
}
function listed(lines) {
    const rest = lines.length > MOST_SHOWN ? [`and ${lines.length - MOST_SHOWN} more, which --json lists`] : [];
    return [...lines.slice(0, MOST_SHOWN), ...rest].map((line) => `  ${(0,plain/* oneLine */.TN)(line)}`);
}
function lintText({ problems, uncovered }, policyPath, paint) {
    const name = (0,plain/* oneLine */.TN)(policyPath ?? '');
    const fine = policyPath ? `${name} has no problems.` : 'There is no policy file, so the defaults apply.';
    const verdict = problems.length > 0
        ? [paint('red', `${name} has ${(0,change_text/* plural */.LS)(problems.length, 'problem')}:`), ...listed(problems)]
        : [paint('green', fine)];
    if (uncovered.length === 0)
        return verdict.join('\n');
    return [
        ...verdict,
        '',
        paint('yellow', `No security rule covers ${(0,change_text/* plural */.LS)(uncovered.length, 'sensitive file')}:`),
        ...listed(uncovered.map(({ path, line, does }) => `${path}:${line} ${(0,change_text/* series */.Ul)(does, 'and')}`)),
        'To cover one, name it under paths in a rule with "require: [security]". This list does not fail the check.',
    ].join('\n');
}

// EXTERNAL MODULE: ./.build/src/policy/parse.js + 1 modules
var parse = __webpack_require__(9646);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy = __webpack_require__(5102);
// EXTERNAL MODULE: ./.build/src/cli/command.js
var command = __webpack_require__(7855);
// EXTERNAL MODULE: ./.build/src/cli/history/shared.js
var shared = __webpack_require__(376);
// EXTERNAL MODULE: ./.build/src/cli/output.js + 1 modules
var output = __webpack_require__(7410);
;// CONCATENATED MODULE: ./.build/src/cli/history/lint.js







/** To every other command an invalid policy is an error. To this one it is a finding. */
function policyOrMistakes({ text, path }) {
    try {
        return (0,parse.parsePolicy)(text, path);
    }
    catch (error) {
        if (!(error instanceof change_error/* ReviewTierError */.J))
            throw error;
        const [heading = '', ...mistakes] = error.message.split('\n');
        return { schemaVersion: 1, problems: mistakes.length > 0 ? mistakes : [heading], uncovered: [] };
    }
}
const LINT = {
    usage: `Usage: review-tier lint [flags]

Checks the policy against the tracked files. Exits with 1 if the policy is invalid, one of its patterns matches
no file, or a brief file is missing. Also lists the sensitive files that no security rule covers.

  --policy FILE  this policy in place of the repository's
  --json         the problems and the uncovered files as JSON`,
    async run(args) {
        const { values, positionals } = (0,command/* readArguments */.l)(args, { policy: { type: 'string' }, json: { type: 'boolean' } });
        const repository = await (0,shared/* openHere */.Pw)('lint', positionals);
        const file = await (0,shared/* findPolicy */.i6)(repository, values.policy);
        const read = file ? policyOrMistakes(file) : (0,policy/* defaultPolicy */.G4)();
        const result = 'problems' in read ? read : await (0,shared/* withProgress */.E0)((progress) => lint(repository, read, progress));
        if (values.json)
            (0,output/* printJson */.Q2)(result);
        else
            (0,output/* print */.yy)(lintText(result, file?.path, output/* paint */.nI));
        return result.problems.length === 0;
    },
};


/***/ }),

/***/ 9914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ followMoves),
/* harmony export */   h: () => (/* binding */ listMoves)
/* harmony export */ });
/* harmony import */ var _git_log_diffs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9907);

/** The files that these commits changed, with a move told from a removal even if the file was edited on the way. */
function listMoves(repository, commits) {
    // Such a file is known by its content, which a clone may lack.
    return (0,_git_log_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .listChangedFiles */ .A)(repository, commits, '50%').catch(() => (0,_git_log_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .listChangedFiles */ .A)(repository, commits));
}
/** The last names of the files that were moved away from a wanted name. `changed` is oldest first. */
function followMoves(isWanted, changed) {
    const names = new Set();
    for (const { previousPath, path } of changed) {
        if (previousPath !== undefined && (names.delete(previousPath) || isWanted(previousPath)))
            names.add(path);
    }
    return names;
}


/***/ }),

/***/ 6328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ LAUNCHES),
/* harmony export */   Lh: () => (/* binding */ findUncovered),
/* harmony export */   u6: () => (/* binding */ PRODUCT_CODE),
/* harmony export */   yV: () => (/* binding */ uncoveredUnder)
/* harmony export */ });
/* harmony import */ var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7250);
/* harmony import */ var _change_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5445);
/* harmony import */ var _change_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9789);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2191);
/* harmony import */ var _policy_preset_common_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3103);
/* harmony import */ var _policy_preset_security_signs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(415);






/** Code that ships, as opposed to code that tests, shows or was copied in. */
const PRODUCT_CODE = [
    ..._change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .SOURCE */ .u2,
    ...(0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .negate */ .ze)([..._change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .TESTS */ .mp, '*.d.ts', '{node_modules,vendor,third_party,dist,fixtures,mocks,benchmarks}/']),
    // Anchored, since a Java package may be called `com.example`.
    ...(0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .negate */ .ze)(['/{doc,docs,example,examples,samples,demo,bench}/']),
];
const LAUNCHES = 'launches processes';
/** Calls that do the deed themselves. Code that only passes a token or a password along is left out on purpose. */
const DEEDS = {
    'checks or issues credentials': (0,_policy_preset_common_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)(/\b(jwt|jws|jose|jsonwebtoken)(\.|::)(sign|verify|decode|encode|parse|new)|\b(jwtVerify|SignJWT|Jwts\.|JwtSecurityTokenHandler)/, /timingSafeEqual|compare_digest|ConstantTimeCompare|secure_compare|hash_equals|FixedTimeEquals|MessageDigest\.isEqual|\.ct_eq\(/, /\b(bcrypt|argon2|scrypt)(\.|::|\()|pbkdf2|\bpassword_(hash|verify)\(|(check|verify|hash)_?password\(|passwordEncoder\.|has_secure_password/, /createHmac\(|\bhmac(\.|::)(new|digest|hexdigest)|hash_hmac\(|\bMac\.getInstance|new HMACSHA|subtle\.(sign|verify)\(|\bcreate(Sign|Verify)\(/, /\bassume_?role(WithWebIdentity|WithSAML)?(Command|Request|Input)?[({]|get_?(authorization|session|federation)_?token(Command|Request|Input)?[({]/),
    'resolves secrets': (0,_policy_preset_common_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)(/(get_?secret_?value|access_?secret_?version)(Command|Request|Input|Async|WithContext)?[({]|\bget_?secret(async)?\(|\.secrets\([^()]{0,80}\)\.get\(|with_?decryption/, /\b(keyring|keytar)(\.|::)(get|set|entry)|createDecipheriv\(|\bCipher\.getInstance|\baes\.NewCipher|openssl_decrypt\(|\bFernet\(|[.>]decrypt\(/),
    [LAUNCHES]: _policy_preset_security_signs_js__WEBPACK_IMPORTED_MODULE_4__/* .PROCESS_LAUNCH */ .EB,
};
/** The plan for a change to one file, whatever the changed line says. */
function planForFile(path, policy, attributes) {
    return (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planChange */ .AS)((0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .readChange */ .pm)({ files: [{ path, additions: 1, patch: '' }], attributes }), policy);
}
/** Lets one search of the whole text rule out most files. */
const inAnyLine = (0,_change_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((expression) => new RegExp(expression, 'im'));
function examine(path, text) {
    const found = Object.entries(DEEDS)
        .filter(([, expression]) => inAnyLine(expression).test(text))
        .map(([deed, expression]) => ({
        deed,
        line: text.split(/\r?\n/).findIndex((line) => expression.test(line) && !_policy_preset_common_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LINE */ .Ng.test(line)) + 1,
    }))
        .filter(({ line }) => line > 0);
    return found[0] && { path, does: found.map(({ deed }) => deed), line: found[0].line };
}
/** The files that handle credentials, secrets or processes, and yet can be changed without the security lens. */
async function findUncovered(tree, isUncovered, progress) {
    const paths = tree.paths.filter((path) => (0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(PRODUCT_CODE, path));
    const found = [];
    let done = 0;
    for await (const [path, text] of tree.read(paths)) {
        const file = examine(path, text);
        if (file && isUncovered(path))
            found.push(file);
        progress('Reading source files', ++done, paths.length);
    }
    return found;
}
/** Tells whether a file is written by hand and can be changed without the security lens. */
function uncoveredUnder(policy, attributes) {
    return (path) => {
        const { security, generatedLines } = planForFile(path, policy, attributes);
        return !security && generatedLines === 0;
    };
}


/***/ })

};
