export const id = 636;
export const ids = [636];
export const modules = {

/***/ 1255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LINT: () => (/* binding */ LINT)
});

// EXTERNAL MODULE: ./.build/src/git/history.js
var git_history = __webpack_require__(2584);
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
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/change/code-owners.js
var code_owners = __webpack_require__(5352);
// EXTERNAL MODULE: ./.build/src/change/ownership.js
var ownership = __webpack_require__(8813);
// EXTERNAL MODULE: ./.build/src/forge/registry.js + 1 modules
var registry = __webpack_require__(2295);
// EXTERNAL MODULE: ./.build/src/git/remotes.js
var remotes = __webpack_require__(6539);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(5102);
;// CONCATENATED MODULE: ./.build/src/commands/lint/code-owners.js
// Checks CODEOWNERS against the tracked files, since a pattern that matches nothing leaves its files to other owners.






async function readCodeOwners(repository, tree) {
    const { dialect } = (0,registry/* forgeOfClone */.Sr)(await (0,remotes/* readRemote */.Z)(repository, 'origin'), tree.paths);
    for (const path of dialect.paths) {
        for await (const [, text] of tree.read([path]))
            return (0,code_owners/* parseCodeOwners */.d)(dialect, path, text);
    }
    return undefined;
}
function deadRules(section, paths) {
    const alive = new Set(paths.flatMap((path) => (0,ownership/* rulesMatching */.Nr)(section, path)));
    return section.rules.filter((rule) => !alive.has(rule));
}
/** There are none under a policy that does not use the file. */
async function findCodeOwnersProblems(repository, policy, tree) {
    if (!(0,policy_policy/* usesCodeOwners */.sD)(policy))
        return [];
    const file = await readCodeOwners(repository, tree);
    if (!file)
        return ['A lens has "approvers: codeowners", but no CODEOWNERS file is tracked. Add one.'];
    const { sections, problems } = file;
    const dead = sections.flatMap((section) => deadRules(section, tree.paths)).sort((a, b) => a.line - b.line);
    const remedy = 'Correct it, letter case included, or remove it.';
    return [
        ...problems,
        ...dead.map(({ line, pattern }) => `${file.path}:${line}: "${(0,util_text/* clip */.$Q)(pattern, 200)}" matches no tracked file. ${remedy}`),
    ];
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./.build/src/change/file.js
var file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/change/patterns.js
var patterns = __webpack_require__(9789);
// EXTERNAL MODULE: ./.build/src/policy/conditions.js
var conditions = __webpack_require__(4318);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
;// CONCATENATED MODULE: ./.build/src/commands/lint/dead-patterns.js






const MOST_TYPOS = 2;
function writtenAt(key, patterns) {
    return patterns.map((pattern) => ({ key, pattern }));
}
/** Each name in `src/{a,b}.ts` must exist, while `*.{js,ts}` only says what kinds of file are meant. */
function partsThatMustMatch(pattern) {
    return /(?<!\\)[*?]/.test(pattern) || pattern.includes('\\') ? [pattern] : (0,lists/* unique */.Am)((0,patterns/* expandBraces */.PH)(pattern));
}
/** Tells whether the pattern matches a path, be it to add or to subtract. */
function matcherFor(pattern) {
    const list = [pattern];
    return (path) => (0,patterns/* isIncludedBy */.KU)(list, path) || (0,patterns/* isSubtractedBy */.$N)(list, path);
}
/** The patterns of one policy file that match none of these files. */
function findDeadPatterns({ generated, except, rules }, paths) {
    const preparedPaths = paths.map(patterns/* preparePath */.$A);
    return [
        ...writtenAt('generated', generated),
        ...Object.entries(except).flatMap(([name, patterns = []]) => writtenAt(`except.${name}`, patterns)),
        ...Object.entries(rules).flatMap(([name, rule]) => (0,conditions/* patternsIn */.fv)(rule).map(({ key, pattern }) => ({ key: `rules.${name}.${key}`, pattern }))),
    ]
        .flatMap(({ key, pattern }) => writtenAt(key, partsThatMustMatch(pattern)))
        .filter(({ pattern }) => !preparedPaths.some(matcherFor(pattern)));
}
/** Where the files that a pattern once matched are now. Those of a directory or a wildcard are named by their directory. */
function movedTo(pattern, changed, paths) {
    const isMatched = matcherFor(pattern);
    const names = (0,git_history/* followMoves */.AU)((path) => isMatched((0,patterns/* preparePath */.$A)(path)), changed);
    const moved = paths.filter((path) => names.has(path));
    if (moved.length === 1 && !/\*|\/$/.test(pattern))
        return moved;
    const shared = (0,file/* directoriesAbove */.jH)(moved[0] ?? '').findLast((one) => moved.every((path) => path.startsWith(one)));
    return shared ? [shared] : moved;
}
function stemOf(path) {
    return (path.split('/').findLast(Boolean) ?? '').replace(/(?<=.)\.\w+$/, '').toLowerCase();
}
/** The file or directory that a pattern most likely means: one of the same name elsewhere, or one that differs by a typo. */
function lookAlike(pattern, paths) {
    const wanted = pattern.replace(/^!?\.?\/?/, '').replace(/\/\*{0,2}$/, '');
    const stem = stemOf(wanted);
    const [nearest] = (0,lists/* unique */.Am)([...paths, ...paths.flatMap(file/* directoriesAbove */.jH)])
        .map((path) => ({ path, edits: (0,mod/* distance */.Io)(wanted, path.replace(/\/$/, '')) }))
        .filter(({ path, edits }) => edits <= Math.min(MOST_TYPOS, wanted.length / 4) || stemOf(path) === stem)
        .sort((a, b) => a.edits - b.edits);
    return nearest?.path;
}

// EXTERNAL MODULE: ./.build/src/commands/lint/sensitive-files.js
var sensitive_files = __webpack_require__(9028);
;// CONCATENATED MODULE: ./.build/src/commands/lint/lint.js










const CHANGES_SEARCHED_FOR_MOVES = 2000;
const MOST_SHOWN = 50;
async function recentlyChanged(repository) {
    const tip = await (0,git_repository/* findCommit */.fq)(repository, 'HEAD');
    if (tip === undefined)
        return [];
    const commits = await (0,log/* readFirstParents */.y3)(repository, { tip, last: CHANGES_SEARCHED_FOR_MOVES });
    const staged = repository.isBare ? [] : await (0,listing/* listStagedFiles */.I8)(repository);
    return [...(await (0,git_history/* listMoves */.ho)(repository, commits)), ...staged];
}
function remedyFor(pattern, changed, paths) {
    const [moved, ...others] = movedTo(pattern, changed, paths);
    if (moved && others.length === 0)
        return `It moved to ${moved}.`;
    if (moved)
        return `Its files moved to ${moved} and ${(0,util_text/* plural */.LS)(others.length, 'other path')}.`;
    const alike = lookAlike(pattern, paths);
    return alike ? `Did you mean ${alike}?` : 'Correct it or remove it.';
}
/** A shared policy serves many repositories, and none of them has a use for all its patterns. So it is left out. */
function deadPatternsOf({ layers }, paths) {
    const ownLayers = layers.filter(({ path }) => path !== undefined);
    return ownLayers.flatMap((layer) => {
        const prefix = layer === layers.at(-1) ? '' : `${layer.name}: `;
        return findDeadPatterns(layer.settings, paths).map(({ key, pattern }) => ({ key: prefix + key, pattern }));
    });
}
async function findProblems(repository, policy, { paths }) {
    const dead = deadPatternsOf(policy, paths).map((found) => ({ ...found, fault: 'matches no tracked file' }));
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
/** A directory that `init` once proposed for `generated`, which is known by the comment that it wrote after it. */
const GENERATED_DIRECTORY = /^ *- ['"]?(\/.*\/)['"]? # [\d,]+ files? (?:marked as|in a directory named) generated *\r?$/gm;
function findGeneratedDirectories({ layers }) {
    const found = layers.flatMap(({ content, isSecret }) => isSecret ? [] : [...(0,util_text/* decodeText */.g7)(content).matchAll(GENERATED_DIRECTORY)]);
    return found.map(([, directory = '']) => `generated: "${directory}" is a whole directory, so code that is written there by hand needs no review. ` +
        'Replace it with the files that "review-tier init --print" lists, or delete its comment to keep it.');
}
async function lint(repository, policy, progress) {
    const tree = await (repository.isBare
        ? (0,git_tree/* committedTree */.j$)(repository, await (0,git_history/* findTip */.TU)(repository))
        : (0,git_tree/* workingTree */.cn)(repository));
    return {
        schemaVersion: 1,
        problems: [
            ...(await findProblems(repository, policy, tree)),
            ...findGeneratedDirectories(policy),
            ...(await findCodeOwnersProblems(repository, policy, tree)),
        ],
        uncovered: await (0,sensitive_files/* findUncovered */.Lh)(tree, (0,sensitive_files/* uncoveredUnder */.yV)(policy, await (0,git_tree/* readAttributes */.wb)(tree)), progress),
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
        ? [paint('red', `${name} has ${(0,util_text/* plural */.LS)(problems.length, 'problem')}:`), ...listed(problems)]
        : [paint('green', fine)];
    if (uncovered.length === 0)
        return verdict.join('\n');
    return [
        ...verdict,
        '',
        paint('yellow', `No security rule covers ${(0,util_text/* plural */.LS)(uncovered.length, 'sensitive file')}:`),
        ...listed(uncovered.map(({ path, line, does }) => `${path}:${line} ${(0,util_text/* formatList */.ki)(does, 'and')}`)),
        'To cover one, name it under paths in a rule with "require: [security]". This list does not fail the check.',
    ].join('\n');
}

// EXTERNAL MODULE: ./.build/src/policy/document.js
var policy_document = __webpack_require__(9281);
// EXTERNAL MODULE: ./.build/src/policy/merge.js
var merge = __webpack_require__(7562);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
;// CONCATENATED MODULE: ./.build/src/commands/lint/origins.js
// The policy in force, setting by setting, with where each value came from.




function parsedLayers({ layers }) {
    return layers.flatMap((layer) => {
        const document = (0,policy_document/* readDocument */.u)(layer);
        return Array.isArray(document) ? [] : { ...layer, document };
    });
}
function placeIn({ name, document }, keys) {
    return `${name}:${document.lineOf(keys)}`;
}
/** Every value that is no mapping, with the keys that lead to it. */
function leavesOf(value, keys = []) {
    if (!(0,validation/* isMapping */.pi)(value))
        return [{ keys, value }];
    return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...keys, key]));
}
/** The settings in which a later file replaces an earlier one. */
function mergedSettings({ written }, layers) {
    const ofPreset = (0,merge/* mergeFiles */.Ai)([{ preset: written.preset }]);
    const originOf = (keys) => {
        const layer = layers.findLast(({ document }) => (0,merge/* valueAt */.fK)(document.written, keys) !== undefined);
        if (layer)
            return placeIn(layer, keys);
        return keys[0] !== 'preset' && (0,merge/* valueAt */.fK)(ofPreset, keys) !== undefined ? 'preset' : 'default';
    };
    const leaves = leavesOf((0,merge/* withoutUnmergedKeys */.ol)(written));
    return leaves.map(({ keys, value }) => ({ key: keys.join('.'), value, from: originOf(keys) }));
}
/** What one file adds. A rule is shown as it is written, since its expressions are compiled in the settings. */
function addedSettings(layer) {
    const { settings, document } = layer;
    const lists = ['disable', 'generated']
        .filter((key) => settings[key].length > 0)
        .map((key) => ({ key, value: settings[key], from: placeIn(layer, [key]) }));
    const exceptions = Object.entries(settings.except).map(([name, value]) => {
        return { key: `except.${name}`, value, from: placeIn(layer, ['except', name]) };
    });
    const rules = Object.entries((0,merge/* valueAt */.fK)(document.written, ['rules']) ?? {}).map(([name, value]) => {
        return { key: `rules.${name}`, value, from: placeIn(layer, ['rules', name]) };
    });
    return [...lists, ...exceptions, ...rules];
}
function settingOrigins(policy) {
    const layers = parsedLayers(policy);
    return [...mergedSettings(policy, layers), ...layers.flatMap(addedSettings)];
}
function originsText(settings, paint) {
    const lines = settings.map(({ key, value, from }) => {
        return `${(0,plain/* oneLine */.TN)(`${key}: ${JSON.stringify(value)}`)}  ${paint('dim', `# ${(0,plain/* oneLine */.TN)(from)}`)}`;
    });
    return lines.join('\n');
}

// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/cli/local-policy.js
var local_policy = __webpack_require__(4500);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
;// CONCATENATED MODULE: ./.build/src/cli/lint.js







/** To every other command an invalid policy is an error. To this one it is a finding. */
async function policyOrMistakes(repository, policyFile) {
    try {
        return await (0,local_policy/* loadLocalPolicy */.Ii)(repository, policyFile);
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'invalid-policy'))
            throw error;
        const problems = error.mistakes.map(({ file, line, message }) => `${file}:${line}: ${message}`);
        return { schemaVersion: 1, problems, uncovered: [] };
    }
}
const LINT = {
    declare(command) {
        command
            .summary('check the policy against the repository')
            .description('Checks the policy against the tracked files. Exits with 1 if the policy is invalid, one of its patterns matches ' +
            'no file, or a brief file is missing. If a lens takes code owners, it checks CODEOWNERS in the same way. ' +
            'Also lists the sensitive files that no security rule covers.')
            .option('--policy <file>', "this policy in place of the repository's")
            .option('--print-policy', 'in place of the checks, each setting in force and where it came from')
            .option('--json', 'the problems and the uncovered files as JSON');
    },
    async run(_operands, flags) {
        const repository = await (0,git_repository/* openRepository */.h_)(process.cwd());
        const file = await (0,local_policy/* findPolicy */.i6)(repository, flags.policy);
        const read = file ? await policyOrMistakes(repository, file) : (0,policy_policy/* defaultPolicy */.G4)();
        if (flags.printPolicy && !('problems' in read)) {
            const settings = settingOrigins(read);
            if (flags.json)
                (0,output/* printJson */.Q2)({ schemaVersion: 1, settings });
            else
                (0,output/* print */.yy)(originsText(settings, output/* paint */.nI));
            return true;
        }
        const result = 'problems' in read ? read : await (0,output/* withProgress */.E0)((progress) => lint(repository, read, progress));
        if (flags.json)
            (0,output/* printJson */.Q2)(result);
        else
            (0,output/* print */.yy)(lintText(result, file?.name, output/* paint */.nI));
        return result.problems.length === 0;
    },
};


/***/ }),

/***/ 9028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ LAUNCHES),
/* harmony export */   Lh: () => (/* binding */ findUncovered),
/* harmony export */   yV: () => (/* binding */ uncoveredUnder)
/* harmony export */ });
/* harmony import */ var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7250);
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9073);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(565);
/* harmony import */ var _policy_preset_expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8891);
/* harmony import */ var _util_expressions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3903);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7081);






const LAUNCHES = 'launches processes';
/** The calls by which each is done. Code that only passes a token or a password along is left out on purpose. */
const SENSITIVE_ACTIONS = {
    'checks or issues credentials': (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .joinExpressions */ .u)(/\b(jwt|jws|jose|jsonwebtoken)(\.|::)(sign|verify|decode|encode|parse|new)|\b(jwtVerify|SignJWT|Jwts\.|JwtSecurityTokenHandler)/, /timingSafeEqual|compare_digest|ConstantTimeCompare|secure_compare|hash_equals|FixedTimeEquals|MessageDigest\.isEqual|\.ct_eq\(/, /\b(bcrypt|argon2|scrypt)(\.|::|\()|pbkdf2|\bpassword_(hash|verify)\(|(check|verify|hash)_?password\(|passwordEncoder\.|has_secure_password/, /createHmac\(|\bhmac(\.|::)(new|digest|hexdigest)|hash_hmac\(|\bMac\.getInstance|new HMACSHA|subtle\.(sign|verify)\(|\bcreate(Sign|Verify)\(/, /\bassume_?role(WithWebIdentity|WithSAML)?(Command|Request|Input)?[({]|get_?(authorization|session|federation)_?token(Command|Request|Input)?[({]/),
    'resolves secrets': (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .joinExpressions */ .u)(/(get_?secret_?value|access_?secret_?version)(Command|Request|Input|Async|WithContext)?[({]|\bget_?secret(async)?\(|\.secrets\([^()]{0,80}\)\.get\(|with_?decryption/, /\b(keyring|keytar)(\.|::)(get|set|entry)|createDecipheriv\(|\bCipher\.getInstance|\baes\.NewCipher|openssl_decrypt\(|\bFernet\(|[.>]decrypt\(/),
    [LAUNCHES]: _policy_preset_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .PROCESS_LAUNCH */ .EB,
};
/** The plan for a change to one file, whatever the changed line says. */
function planForFile(path, policy, attributes) {
    return (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planChange */ .A)(_change_model_js__WEBPACK_IMPORTED_MODULE_1__/* .changeSchema */ .Kr.parse({ files: [{ path, additions: 1, patch: '' }], attributes }), policy);
}
/** Lets one search of the whole text rule out most files. */
const inAnyLine = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((expression) => new RegExp(expression, 'im'));
function examine(path, text) {
    const found = Object.entries(SENSITIVE_ACTIONS)
        .filter(([, expression]) => inAnyLine(expression).test(text))
        .map(([action, expression]) => ({
        action,
        line: text.split(/\r?\n/).findIndex((line) => expression.test(line) && !_policy_preset_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LINE */ .Ng.test(line)) + 1,
    }))
        .filter(({ line }) => line > 0);
    return found[0] && { path, does: found.map(({ action }) => action), line: found[0].line };
}
/** The files that handle credentials, secrets or processes, and yet can be changed without the security lens. */
async function findUncovered(tree, isUncovered, progress) {
    const paths = tree.paths.filter(_change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isProductCode */ .te);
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


/***/ }),

/***/ 9281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4633);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1069);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8261);
// Reads the YAML of one policy file, and places each mistake on its line.





const LARGEST_POLICY = 1024 * 1024;
const MOST_ISSUES = 1000;
function yamlMistakes(text, document) {
    const pasted = document.errors.length > 0 ? (0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .pastingMistakes */ .sE)(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => (0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxMistake */ .Wp)(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push((0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .quotingMistake */ .Qn)(text, range?.[0] ?? 0));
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
    if (content.length > LARGEST_POLICY) {
        return [{ file: name, line: 1, message: `${name} is over 1 MiB, the limit for a policy. Shorten it.` }];
    }
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) {
        return [{ file: name, line: 1, message: `${name} holds NUL bytes, so it is not text. Save it as UTF-8.` }];
    }
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset) => Math.max(1, lineCounter.linePos(offset).line);
    const onTheirLines = (mistakes) => mistakes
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
        const mistakes = yamlMistakes(text, document);
        if (mistakes.length > 0)
            return onTheirLines(mistakes);
        keepLineBreaks(document, text);
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const check = (schema) => {
            const result = schema.safeParse(written, { ..._util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .UNCOMPILED */ .Jk, error: _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .describeIssue */ .n6 });
            return result.data ?? onTheirLines((0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaMistakes */ .D6)(document, result.error.issues.slice(0, MOST_ISSUES)));
        };
        return {
            written,
            lineOf: (path) => lineAt((0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(document, path)),
            check: (schema) => unlessTooDeep(() => check(schema)),
        };
    });
}


/***/ })

};
