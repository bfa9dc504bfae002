export const id = 8861;
export const ids = [8861];
export const modules = {

/***/ 17837:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ readSharedFile),
/* harmony export */   yd: () => (/* binding */ ownPlace),
/* harmony export */   zJ: () => (/* binding */ openChange)
/* harmony export */ });
/* harmony import */ var _forge_address_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11803);
/* harmony import */ var _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38864);
/* harmony import */ var _git_remotes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66539);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
// Connects to the forge named by a URL, the environment or the clone's remote.





const OFFLINE_REMEDY = 'To work offline, give --policy a copy of the policy that extends only local files.';
async function findOwnPlace() {
    const named = (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOfEnvironment */ .M4)();
    if (named)
        return named;
    const origin = await (0,_git_remotes_js__WEBPACK_IMPORTED_MODULE_1__/* .readRemote */ .Z)({ cwd: process.cwd() }, 'origin');
    return origin && (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .placeAt */ .BW)(origin);
}
/** Returns the repository that the command runs in, from the environment or else the `origin` remote. */
async function ownPlace() {
    const place = await findOwnPlace();
    if (place)
        return place;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4('There is no origin remote to tell the repository by. Set GITHUB_REPOSITORY, or for one pull request give its URL.');
}
/** Opens a pull request by its URL or number. */
async function openChange(given) {
    const linked = (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .changeAt */ .cL)(given);
    const number = linked?.number ?? (0,_forge_address_js__WEBPACK_IMPORTED_MODULE_4__/* .parseChangeNumber */ .Z)(given);
    if (number === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(`"${given}" is not a pull request. Give its number or its URL.`);
    const place = linked?.place ?? (await ownPlace());
    return (await place.forge.connect(place)).openChange(number);
}
/** Reads from this repository's own server, because on another server a stranger could own the same repository name. */
async function readSharedFile(file) {
    try {
        const { forge, server } = (await findOwnPlace()) ?? { forge: _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_FORGE */ .cg, server: _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_FORGE */ .cg.defaultServer() };
        const session = await forge.connect({ forge, server, repository: file.repository });
        return await session.readSharedFile(file);
    }
    catch (error) {
        if (!(0,_util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCode */ .up)(error, 'invalid-input', 'unavailable'))
            throw error;
        const message = `The policy extends ${(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(file)}. ${error.message} ${OFFLINE_REMEDY}`;
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(message, { code: error.code });
    }
}


/***/ }),

/***/ 70494:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LINT: () => (/* binding */ LINT)
});

// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(20690);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(75102);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/cli/local-policy.js
var local_policy = __webpack_require__(14500);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(13633);
// EXTERNAL MODULE: ./.build/src/cli/who-reads.js
var who_reads = __webpack_require__(97298);
// EXTERNAL MODULE: ./.build/src/git/history.js
var git_history = __webpack_require__(22584);
// EXTERNAL MODULE: ./.build/src/git/listing.js
var listing = __webpack_require__(74712);
// EXTERNAL MODULE: ./.build/src/git/log.js
var log = __webpack_require__(2406);
// EXTERNAL MODULE: ./.build/src/git/tree.js
var git_tree = __webpack_require__(72018);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(95312);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var patterns = __webpack_require__(56700);
// EXTERNAL MODULE: ./.build/src/policy/conditions.js
var conditions = __webpack_require__(74318);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
;// CONCATENATED MODULE: ./.build/src/cli/lint/dead-patterns.js






const MAX_TYPOS = 2;
function writtenAt(key, patterns) {
    return patterns.map((pattern) => ({ key, pattern }));
}
/** Expands `src/{a,b}.ts`, where each file must exist, but not `*.{js,ts}`, which only lists kinds of file. */
function partsThatMustMatch(pattern) {
    return /(?<!\\)[*?]/.test(pattern) || pattern.includes('\\') ? [pattern] : (0,lists/* unique */.Am)((0,patterns/* expandBraces */.PH)(pattern));
}
/** Returns a test for whether the pattern matches a path, either to include it or to exclude it. */
function matcherFor(pattern) {
    const list = [pattern];
    return (path) => (0,patterns/* isIncludedBy */.KU)(list, path) || (0,patterns/* isSubtractedBy */.$N)(list, path);
}
function findDeadPatterns({ generated, except, rules, weights }, paths) {
    const preparedPaths = paths.map(patterns/* preparePath */.$A);
    return [
        ...writtenAt('generated', generated),
        ...writtenAt('weights', Object.keys(weights)),
        ...Object.entries(except).flatMap(([name, patterns = []]) => writtenAt(`except.${name}`, patterns)),
        ...Object.entries(rules).flatMap(([name, rule]) => (0,conditions/* patternsIn */.fv)(rule).map(({ key, pattern }) => ({ key: `rules.${name}.${key}`, pattern }))),
    ]
        .flatMap(({ key, pattern }) => writtenAt(key, partsThatMustMatch(pattern)))
        .filter(({ pattern }) => !preparedPaths.some(matcherFor(pattern)));
}
/** Returns where the files that a pattern once matched are now. For a directory or wildcard, it names their folder. */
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
/** Returns the path that a pattern probably means: the same name in another folder, or one that differs by a typo. */
function lookAlike(pattern, paths) {
    const wanted = pattern.replace(/^!?\.?\/?/, '').replace(/\/\*{0,2}$/, '');
    const stem = stemOf(wanted);
    const [nearest] = (0,lists/* unique */.Am)([...paths, ...paths.flatMap(file/* directoriesAbove */.jH)])
        .map((path) => ({ path, edits: (0,mod/* distance */.Io)(wanted, path.replace(/\/$/, '')) }))
        .filter(({ path, edits }) => edits <= Math.min(MAX_TYPOS, wanted.length / 4) || stemOf(path) === stem)
        .sort((a, b) => a.edits - b.edits);
    return nearest?.path;
}

// EXTERNAL MODULE: ./.build/src/diff/code-owners.js
var code_owners = __webpack_require__(7047);
// EXTERNAL MODULE: ./.build/src/diff/ownership.js
var ownership = __webpack_require__(64202);
// EXTERNAL MODULE: ./.build/src/forge/registry.js
var registry = __webpack_require__(38864);
// EXTERNAL MODULE: ./.build/src/git/remotes.js
var remotes = __webpack_require__(66539);
;// CONCATENATED MODULE: ./.build/src/cli/lint/owner-problems.js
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
/** Returns no problems if the policy does not use CODEOWNERS. */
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

// EXTERNAL MODULE: ./.build/src/cli/lint/sensitive-files.js
var sensitive_files = __webpack_require__(1576);
;// CONCATENATED MODULE: ./.build/src/cli/lint/lint.js










const CHANGES_SEARCHED_FOR_MOVES = 2000;
const MAX_SHOWN = 50;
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
/** Skips shared policies, because they serve many repositories and no single one matches all their patterns. */
function deadPatternsOf({ layers }, paths) {
    const ownLayers = layers.filter(({ path }) => path !== undefined);
    return ownLayers.flatMap((layer) => {
        const prefix = layer === layers.at(-1) ? '' : `${layer.name}: `;
        return findDeadPatterns(layer.settings, paths).map(({ key, pattern }) => ({ key: prefix + key, pattern }));
    });
}
async function findProblems(repository, policy, { paths }) {
    const dead = deadPatternsOf(policy, paths).map((found) => ({ ...found, problem: 'matches no tracked file' }));
    const missing = Object.entries(policy.written.lenses).flatMap(([lens, { brief }]) => brief === undefined || paths.includes(brief)
        ? []
        : { key: `lenses.${lens}.brief`, pattern: brief, problem: 'is not a tracked file' });
    const problems = [...dead, ...missing];
    const changed = problems.length > 0 ? await recentlyChanged(repository) : [];
    return problems.map(({ key, pattern, problem }, position) => {
        // Suggest a fix only for the problems that are shown, because each suggestion searches every path.
        const remedy = position < MAX_SHOWN ? ` ${remedyFor(pattern, changed, paths)}` : '';
        return `${key}: "${pattern}" ${problem}.${remedy}`;
    });
}
/** Matches a whole directory under `generated`. The trailing comment identifies it as an entry that `init` wrote. */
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
    const rest = lines.length > MAX_SHOWN ? [`and ${lines.length - MAX_SHOWN} more, which --json lists`] : [];
    return [...lines.slice(0, MAX_SHOWN), ...rest].map((line) => `  ${(0,plain/* oneLine */.TN)(line)}`);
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
var policy_document = __webpack_require__(79281);
// EXTERNAL MODULE: ./.build/src/policy/merge.js
var merge = __webpack_require__(87562);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
;// CONCATENATED MODULE: ./.build/src/cli/lint/origins.js
// Lists each setting of the effective policy, with where its value came from.




function parsedLayers({ layers }) {
    return layers.flatMap((layer) => {
        const document = (0,policy_document/* readDocument */.u)(layer);
        return Array.isArray(document) ? [] : { ...layer, document };
    });
}
function placeIn({ name, document }, keys) {
    return `${name}:${document.lineOf(keys)}`;
}
/** Returns every value that is not a mapping, with the keys that lead to it. */
function leavesOf(value, keys = []) {
    if (!(0,validation/* isMapping */.pi)(value))
        return [{ keys, value }];
    return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...keys, key]));
}
/** Returns the settings for which a later file's value replaces an earlier file's. */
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
/** Returns one file's cumulative settings. Rules come from the raw document, as `settings` holds them compiled. */
function addedSettings(layer) {
    const { settings, document } = layer;
    const lists = ['disable', 'generated']
        .filter((key) => settings[key].length > 0)
        .map((key) => ({ key, value: settings[key], from: placeIn(layer, [key]) }));
    const mappings = ['except', 'weights'].flatMap((key) => Object.entries(settings[key]).map(([name, value]) => {
        return { key: `${key}.${name}`, value, from: placeIn(layer, [key, name]) };
    }));
    const rules = Object.entries((0,merge/* valueAt */.fK)(document.written, ['rules']) ?? {}).map(([name, value]) => {
        return { key: `rules.${name}`, value, from: placeIn(layer, ['rules', name]) };
    });
    return [...lists, ...mappings, ...rules];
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

;// CONCATENATED MODULE: ./.build/src/cli/lint/command.js
// `review-tier lint` checks the policy and CODEOWNERS against the repository's files.








/** Returns an invalid policy's errors as lint problems. Every other command throws them. */
async function policyOrErrors(repository, policyFile) {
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
        const read = file ? await policyOrErrors(repository, file) : (0,policy_policy/* defaultPolicy */.G4)();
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
        else {
            const whoReads = 'problems' in read ? [] : ['', (0,output/* paint */.nI)('bold', 'Who reads a change'), ...(0,who_reads/* whoReadsLines */.R)(read)];
            (0,output/* print */.yy)([lintText(result, file?.name, output/* paint */.nI), ...whoReads].join('\n'));
        }
        return result.problems.length === 0;
    },
};


/***/ }),

/***/ 1576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ LAUNCHES),
/* harmony export */   Lh: () => (/* binding */ findUncovered),
/* harmony export */   yV: () => (/* binding */ uncoveredUnder)
/* harmony export */ });
/* harmony import */ var _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42883);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84431);
/* harmony import */ var _rules_expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11540);
/* harmony import */ var _util_expressions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33903);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);






const LAUNCHES = 'launches processes';
/** The calls that indicate each action. Code that only passes a token or a password along is left out on purpose. */
const SENSITIVE_ACTIONS = {
    'checks or issues credentials': (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .joinExpressions */ .u)(/\b(jwt|jws|jose|jsonwebtoken)(\.|::)(sign|verify|decode|encode|parse|new)|\b(jwtVerify|SignJWT|Jwts\.|JwtSecurityTokenHandler)/, /timingSafeEqual|compare_digest|ConstantTimeCompare|secure_compare|hash_equals|FixedTimeEquals|MessageDigest\.isEqual|\.ct_eq\(/, /\b(bcrypt|argon2|scrypt)(\.|::|\()|pbkdf2|\bpassword_(hash|verify)\(|(check|verify|hash)_?password\(|passwordEncoder\.|has_secure_password/, /createHmac\(|\bhmac(\.|::)(new|digest|hexdigest)|hash_hmac\(|\bMac\.getInstance|new HMACSHA|subtle\.(sign|verify)\(|\bcreate(Sign|Verify)\(/, /\bassume_?role(WithWebIdentity|WithSAML)?(Command|Request|Input)?[({]|get_?(authorization|session|federation)_?token(Command|Request|Input)?[({]/),
    'resolves secrets': (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .joinExpressions */ .u)(/(get_?secret_?value|access_?secret_?version)(Command|Request|Input|Async|WithContext)?[({]|\bget_?secret(async)?\(|\.secrets\([^()]{0,80}\)\.get\(|with_?decryption/, /\b(keyring|keytar)(\.|::)(get|set|entry)|createDecipheriv\(|\bCipher\.getInstance|\baes\.NewCipher|openssl_decrypt\(|\bFernet\(|[.>]decrypt\(/),
    [LAUNCHES]: _rules_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .PROCESS_LAUNCH */ .EB,
};
/** Plans a one-line change to the file with an empty patch, so that the result does not depend on the line's text. */
function planForFile(path, policy, attributes) {
    return (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planChange */ .A)(_diff_change_js__WEBPACK_IMPORTED_MODULE_1__/* .changeSchema */ .Kr.parse({ files: [{ path, additions: 1, patch: '' }], attributes }), policy);
}
/** Returns a multiline version of an expression, so that one search of the whole text can rule out most files. */
const inAnyLine = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((expression) => new RegExp(expression, 'im'));
function examine(path, text) {
    const found = Object.entries(SENSITIVE_ACTIONS)
        .filter(([, expression]) => inAnyLine(expression).test(text))
        .map(([action, expression]) => ({
        action,
        line: text.split(/\r?\n/).findIndex((line) => (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesWords */ .J)(expression, line) && !_rules_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LINE */ .Ng.test(line)) + 1,
    }))
        .filter(({ line }) => line > 0);
    return found[0] && { path, does: found.map(({ action }) => action), line: found[0].line };
}
/** Finds the files that handle credentials, secrets or processes, but can be changed without the security lens. */
async function findUncovered(tree, isUncovered, progress) {
    const paths = tree.paths.filter(_classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isProductCode */ .te);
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
/** Returns a test for whether a file is not generated and can be changed without the security lens. */
function uncoveredUnder(policy, attributes) {
    return (path) => {
        const { security, generatedLines } = planForFile(path, policy, attributes);
        return !security && generatedLines === 0;
    };
}


/***/ }),

/***/ 14500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ loadLocalPolicy),
/* harmony export */   eM: () => (/* binding */ readNamedPolicy),
/* harmony export */   fT: () => (/* binding */ readPolicyFlag),
/* harmony export */   i6: () => (/* binding */ findPolicy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20690);
/* harmony import */ var _git_traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36787);
/* harmony import */ var _load_extends_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59529);
/* harmony import */ var _load_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76940);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75102);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52767);
/* harmony import */ var _forge_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17837);
// Reads the policy from the file that a flag names, or from the working tree.








/** Returns the path from the repository's root, which `review-gate` matches on. A path outside it is left unchanged. */
async function nameInRepository(path) {
    const top = (await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .findRepository */ .W1)(process.cwd()))?.cwd;
    const inside = top === undefined ? '..' : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, path);
    return inside.startsWith('..') || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(inside) ? path : inside.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
}
async function readNamedPolicy(path) {
    return (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .givenFile */ .Kk)(await nameInRepository(path), await (0,_util_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readUserFile */ .E)(path, 'policy', 1));
}
/** Parses the file that `--policy` names, if any. The files that it extends are read later, with the change. */
async function readPolicyFlag(path) {
    if (path === undefined)
        return undefined;
    const { content, name } = await readNamedPolicy(path);
    return (0,_load_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicy */ .T4)(content, name);
}
/** Returns the file that the user named, or else the repository's own policy file, if it has one. */
async function findPolicy(repository, named) {
    if (named !== undefined)
        return readNamedPolicy(named);
    const [found] = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readCurrentFiles */ .N4)(repository, _git_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_TRAITS */ .W.policyPaths);
    return found && (0,_load_extends_js__WEBPACK_IMPORTED_MODULE_3__/* .ownFile */ .PV)(...found);
}
/** Reads the files that the policy extends from the working tree, and from other repositories. */
function loadLocalPolicy(repository, file) {
    return (0,_load_extends_js__WEBPACK_IMPORTED_MODULE_3__/* .loadWithExtends */ .GR)(file, {
        readOwnFiles: (paths) => (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .readCurrentFiles */ .N4)(repository, paths),
        sharedFiles: new _load_extends_js__WEBPACK_IMPORTED_MODULE_3__/* .SharedFiles */ .HC({ readSharedFile: _forge_js__WEBPACK_IMPORTED_MODULE_7__/* .readSharedFile */ .Qc }),
        defaultPaths: _git_traits_js__WEBPACK_IMPORTED_MODULE_2__/* .LOCAL_TRAITS */ .W.policyPaths,
    });
}


/***/ }),

/***/ 64202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ ownedFiles),
/* harmony export */   IZ: () => (/* binding */ isGroup),
/* harmony export */   Nr: () => (/* binding */ rulesMatching),
/* harmony export */   Ze: () => (/* binding */ fewOwners),
/* harmony export */   rh: () => (/* binding */ ANY_WRITER),
/* harmony export */   x2: () => (/* binding */ groupByOwners),
/* harmony export */   xf: () => (/* binding */ isEmail)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18921);
// Finds who owns each file of a change.



/** The owner that means anyone who can push. A policy uses the same word. */
const ANY_WRITER = 'writers';
const testOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)(({ glob, coversContents }) => {
    const [isItself, isInside] = [(0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(glob), (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(`${glob}/**`)];
    return (path) => (coversContents && isInside(path)) || isItself(path);
});
/** Indexes a section's rules. A directory's rule is found for its files too, as their paths contain its words. */
const candidatesIn = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)(({ rules }) => (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .indexByGlob */ .sR)(rules));
function rulesMatching(section, path) {
    return candidatesIn(section)(path).filter((rule) => testOf(rule)(path));
}
function ownersIn(section, path) {
    const candidates = candidatesIn(section)(path);
    if (candidates.some((rule) => rule.excludes && testOf(rule)(path)))
        return [];
    return candidates.findLast((rule) => testOf(rule)(path))?.owners ?? [];
}
/** Returns the owners and approval count of each required section. If none owns the path, any writer may approve. */
function requirementsOf(path, sections) {
    const required = sections.filter(({ approvals }) => approvals > 0);
    const requirements = required.map((section) => ({ owners: ownersIn(section, path), approvals: section.approvals }));
    const owned = requirements.filter(({ owners }) => owners.length > 0);
    return owned.length > 0 ? owned : [{ owners: [ANY_WRITER], approvals: 1 }];
}
/** Merges the entries that need the same number of approvals from the same owners. */
function groupByOwners(entries) {
    const groups = new Map();
    for (const { owners, approvals, paths } of entries) {
        const key = `${approvals} ${owners.toSorted().join(' ')}`;
        const group = groups.get(key) ?? { owners, approvals, paths: [] };
        groups.set(key, group);
        for (const path of paths)
            group.paths.push(path);
    }
    return [...groups.values()].map((group) => ({ ...group, paths: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(group.paths).sort() }));
}
const ownedFilesUnder = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)(({ sections }) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((files) => {
    const paths = files.flatMap(_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ);
    return groupByOwners(paths.flatMap((path) => requirementsOf(path, sections).map((needed) => ({ ...needed, paths: [path] }))));
}));
/** Groups the changed files by their owners. A renamed file appears under both its names. */
function ownedFiles(files, codeOwners) {
    // A required lens needs somebody's approval even if no file has changed.
    if (files.length === 0)
        return [{ owners: [ANY_WRITER], approvals: 1, paths: [] }];
    return ownedFilesUnder(codeOwners)(files);
}
/** Whether an owner stands for several people: a team, a role or `writers`. */
function isGroup(owner) {
    return owner === ANY_WRITER || owner.startsWith('@@') || owner.includes('/');
}
function isEmail(owner) {
    return owner.indexOf('@') > 0;
}
/**
 * Greedily picks a small set of owners who together cover all the groups. Each step picks whoever owns the most
 * remaining groups, and the lower rank wins a tie. A team or a role is listed once for each approval needed from it.
 */
function fewOwners(groups, rankOf) {
    const needs = groups.flatMap(({ owners, approvals }) => (approvals > 0 ? { owners, approvals } : []));
    const entries = needs.flatMap((need) => need.owners.filter((owner) => owner !== ANY_WRITER).map((owner) => ({ owner, need })));
    const candidates = new Map([...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(entries, ({ owner }) => owner)].map(([owner, own]) => {
        return [owner, { owner, rank: rankOf(owner), needs: own.map(({ need }) => need), open: own.length }];
    }));
    const chosen = [];
    while (candidates.size > 0) {
        const best = [...candidates.values()].reduce((one, other) => (other.open - one.open || one.rank - other.rank) > 0 ? other : one);
        if (best.open === 0)
            break;
        chosen.push(best.owner);
        if (!isGroup(best.owner))
            candidates.delete(best.owner);
        const met = best.needs.filter((need) => --need.approvals === 0);
        for (const candidate of met.flatMap(({ owners }) => owners.flatMap((owner) => candidates.get(owner) ?? [])))
            candidate.open--;
    }
    // Every owner is a writer too, so further writers are needed only if the owners are too few.
    const mostApprovals = Math.max(0, ...groups.map(({ approvals }) => approvals));
    while (chosen.length < mostApprovals)
        chosen.push(ANY_WRITER);
    return chosen;
}


/***/ }),

/***/ 43798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ locatePolicy)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41442);

function locatePolicy({ policy: given, policyFile = _policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATH */ .lo }, traits) {
    const path = policyFile.replace(/^\.?\//, '');
    if (path === _policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATH */ .lo)
        return { paths: traits.policyPaths, mustExist: false, given };
    return { paths: [path], mustExist: true, given };
}


/***/ }),

/***/ 79281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51069);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53151);
// Reads the YAML of one policy file, and finds the line of each error.





const MAX_POLICY_BYTES = 1024 * 1024;
const MAX_ISSUES = 1000;
function yamlErrors(text, document) {
    const pasted = document.errors.length > 0 ? (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .pastingErrors */ .w7)(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxError */ .Ip)(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .quotingError */ .Gt)(text, range?.[0] ?? 0));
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
    if (content.length > MAX_POLICY_BYTES) {
        return [{ file: name, line: 1, message: `${name} is over 1 MiB, the limit for a policy. Shorten it.` }];
    }
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) {
        return [{ file: name, line: 1, message: `${name} holds NUL bytes, so it is not text. Save it as UTF-8.` }];
    }
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset) => Math.max(1, lineCounter.linePos(offset).line);
    const withLineNumbers = (errors) => errors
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
        const errors = yamlErrors(text, document);
        if (errors.length > 0)
            return withLineNumbers(errors);
        keepLineBreaks(document, text);
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const check = (schema) => {
            const result = schema.safeParse(written, { ..._util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .UNCOMPILED */ .Jk, error: _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .describeIssue */ .n6 });
            return result.data ?? withLineNumbers((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaErrors */ .d0)(document, result.error.issues.slice(0, MAX_ISSUES)));
        };
        return {
            written,
            lineOf: (path) => lineAt((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(document, path)),
            check: (schema) => unlessTooDeep(() => check(schema)),
        };
    });
}


/***/ }),

/***/ 62194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'AsciiDoc',
  type: 'prose',
  aceMode: 'asciidoc',
  extensions: ['.asciidoc', '.adoc', '.asc'],
  languageId: 22,
  tmScope: 'text.html.asciidoc',
  color: '#73a0c5',
  wrap: true,
});


/***/ }),

/***/ 25335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'BibTeX',
  type: 'markup',
  aceMode: 'bibtex',
  extensions: ['.bib', '.bibtex'],
  languageId: 982188347,
  tmScope: 'text.bibtex',
  codemirrorMode: 'stex',
  codemirrorMimeType: 'text/x-stex',
  color: '#778899',
  group: 'TeX',
});


/***/ }),

/***/ 6500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Browserslist',
  type: 'data',
  aceMode: 'text',
  filenames: ['.browserslistrc', 'browserslist'],
  languageId: 153503348,
  tmScope: 'text.browserslist',
  color: '#ffd539',
});


/***/ }),

/***/ 46544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'CODEOWNERS',
  type: 'data',
  aceMode: 'gitignore',
  filenames: ['CODEOWNERS'],
  languageId: 321684729,
  tmScope: 'text.codeowners',
});


/***/ }),

/***/ 5810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'CSS',
  type: 'markup',
  aceMode: 'css',
  extensions: ['.css'],
  languageId: 50,
  tmScope: 'source.css',
  codemirrorMode: 'css',
  codemirrorMimeType: 'text/css',
  color: '#663399',
});


/***/ }),

/***/ 97341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'CSV',
  type: 'data',
  aceMode: 'csv',
  extensions: ['.csv'],
  languageId: 51,
  tmScope: 'source.csv',
  color: '#237346',
});


/***/ }),

/***/ 14629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Checksums',
  type: 'data',
  aceMode: 'text',
  extensions: [
    '.crc32',
    '.md2',
    '.md4',
    '.md5',
    '.sha1',
    '.sha2',
    '.sha224',
    '.sha256',
    '.sha256sum',
    '.sha3',
    '.sha384',
    '.sha512',
  ],
  filenames: [
    'MD5SUMS',
    'SHA1SUMS',
    'SHA256SUMS',
    'SHA256SUMS.txt',
    'SHA512SUMS',
    'checksums.txt',
    'cksums',
    'md5sum.txt',
  ],
  languageId: 372063053,
  tmScope: 'text.checksums',
  aliases: ['checksum', 'hash', 'hashes', 'sum', 'sums'],
});


/***/ }),

/***/ 71167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Dotenv',
  type: 'data',
  aceMode: 'text',
  extensions: ['.env'],
  filenames: [
    '.env',
    '.env.ci',
    '.env.dev',
    '.env.development',
    '.env.development.local',
    '.env.example',
    '.env.local',
    '.env.prod',
    '.env.production',
    '.env.sample',
    '.env.staging',
    '.env.template',
    '.env.test',
    '.env.testing',
  ],
  languageId: 111148035,
  tmScope: 'source.dotenv',
  color: '#e5d559',
});


/***/ }),

/***/ 28610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'EditorConfig',
  type: 'data',
  aceMode: 'ini',
  extensions: ['.editorconfig'],
  filenames: ['.editorconfig'],
  languageId: 96139566,
  tmScope: 'source.editorconfig',
  aliases: ['editor-config'],
  codemirrorMode: 'properties',
  codemirrorMimeType: 'text/x-properties',
  color: '#fff1f2',
  group: 'INI',
});


/***/ }),

/***/ 155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Gettext Catalog',
  type: 'prose',
  aceMode: 'text',
  extensions: ['.po', '.pot'],
  languageId: 129,
  tmScope: 'source.po',
  aliases: ['pot'],
});


/***/ }),

/***/ 14560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Git Attributes',
  type: 'data',
  aceMode: 'gitignore',
  filenames: ['.gitattributes'],
  languageId: 956324166,
  tmScope: 'source.gitattributes',
  aliases: ['gitattributes'],
  codemirrorMode: 'shell',
  codemirrorMimeType: 'text/x-sh',
  color: '#F44D27',
});


/***/ }),

/***/ 15375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Git Config',
  type: 'data',
  aceMode: 'ini',
  extensions: ['.gitconfig'],
  filenames: ['.gitconfig', '.gitmodules', '.tgitconfig', 'config.worktree'],
  languageId: 807968997,
  tmScope: 'source.gitconfig',
  aliases: ['gitconfig', 'gitmodules'],
  codemirrorMode: 'properties',
  codemirrorMimeType: 'text/x-properties',
  color: '#F44D27',
  group: 'INI',
});


/***/ }),

/***/ 52428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Git Revision List',
  type: 'data',
  aceMode: 'text',
  filenames: ['.git-blame-ignore-revs'],
  languageId: 461881235,
  tmScope: 'source.git-revlist',
  aliases: ['Git Blame Ignore Revs'],
  color: '#F44D27',
});


/***/ }),

/***/ 45975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Go Module',
  type: 'data',
  aceMode: 'text',
  filenames: ['go.mod'],
  languageId: 947461016,
  tmScope: 'go.mod',
  aliases: ['go.mod', 'go mod'],
  color: '#00ADD8',
});


/***/ }),

/***/ 82446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Go Workspace',
  type: 'data',
  aceMode: 'text',
  filenames: ['go.work'],
  languageId: 934546256,
  tmScope: 'go.mod',
  aliases: ['go.work', 'go work'],
  color: '#00ADD8',
});


/***/ }),

/***/ 23851:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'INI',
  type: 'data',
  aceMode: 'ini',
  extensions: [
    '.ini',
    '.cfg',
    '.cnf',
    '.container',
    '.dof',
    '.frm',
    '.lektorproject',
    '.mount',
    '.network',
    '.prefs',
    '.pro',
    '.properties',
    '.service',
    '.socket',
    '.target',
    '.timer',
    '.url',
  ],
  filenames: [
    '.buckconfig',
    '.codespellrc',
    '.coveragerc',
    '.flake8',
    '.gitreview',
    '.perlcriticrc',
    '.pylintrc',
    'HOSTS',
    'buildozer.spec',
    'hosts',
    'pylintrc',
    'vlcrc',
  ],
  languageId: 163,
  tmScope: 'source.ini',
  aliases: ['conf', 'dosini'],
  codemirrorMode: 'properties',
  codemirrorMimeType: 'text/x-properties',
  color: '#d1dbe0',
});


/***/ }),

/***/ 46915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Ignore List',
  type: 'data',
  aceMode: 'gitignore',
  extensions: ['.gitignore'],
  filenames: [
    '.agignore',
    '.aiexclude',
    '.aiignore',
    '.atomignore',
    '.babelignore',
    '.bzrignore',
    '.ckignore',
    '.clang-format-ignore',
    '.coffeelintignore',
    '.cursorignore',
    '.cvsignore',
    '.dockerignore',
    '.easignore',
    '.eleventyignore',
    '.elpaignore',
    '.eslint-ignore',
    '.eslintignore',
    '.gitignore',
    '.ignore',
    '.markdownlintignore',
    '.nodemonignore',
    '.npmignore',
    '.nxignore',
    '.prettierignore',
    '.rgignore',
    '.stow-local-ignore',
    '.stylelintignore',
    '.vercelignore',
    '.vscodeignore',
    'gitignore-global',
    'gitignore_global',
  ],
  languageId: 74444240,
  tmScope: 'source.gitignore',
  aliases: ['ignore', 'gitignore', 'git-ignore'],
  codemirrorMode: 'shell',
  codemirrorMimeType: 'text/x-sh',
  color: '#000000',
});


/***/ }),

/***/ 17003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'JSON',
  type: 'data',
  aceMode: 'json',
  extensions: [
    '.json',
    '.4DForm',
    '.4DProject',
    '.avsc',
    '.geojson',
    '.gltf',
    '.har',
    '.ice',
    '.JSON-tmLanguage',
    '.json.example',
    '.jsonl',
    '.mcmeta',
    '.sarif',
    '.slnlaunch',
    '.tact',
    '.tfstate',
    '.tfstate.backup',
    '.topojson',
    '.webapp',
    '.webmanifest',
    '.yy',
    '.yyp',
  ],
  filenames: [
    '.all-contributorsrc',
    '.arcconfig',
    '.auto-changelog',
    '.autorc',
    '.c8rc',
    '.htmlhintrc',
    '.imgbotconfig',
    '.nycrc',
    '.releaserc',
    '.secrets.baseline',
    '.tern-config',
    '.tern-project',
    '.watchmanconfig',
    'MODULE.bazel.lock',
    'Package.resolved',
    'Pipfile.lock',
    'bun.lock',
    'composer.lock',
    'deno.lock',
    'flake.lock',
    'mcmod.info',
  ],
  languageId: 174,
  tmScope: 'source.json',
  aliases: ['geojson', 'jsonl', 'sarif', 'topojson'],
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'application/json',
  color: '#292929',
});


/***/ }),

/***/ 75688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'JSON5',
  type: 'data',
  aceMode: 'json5',
  extensions: ['.json5'],
  languageId: 175,
  tmScope: 'source.js',
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'application/json',
  color: '#267CB9',
});


/***/ }),

/***/ 87753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'JSON with Comments',
  type: 'data',
  aceMode: 'javascript',
  extensions: [
    '.jsonc',
    '.code-snippets',
    '.code-workspace',
    '.hujson',
    '.sublime-build',
    '.sublime-color-scheme',
    '.sublime-commands',
    '.sublime-completions',
    '.sublime-keymap',
    '.sublime-macro',
    '.sublime-menu',
    '.sublime-mousemap',
    '.sublime-project',
    '.sublime-settings',
    '.sublime-theme',
    '.sublime-workspace',
    '.sublime_metrics',
    '.sublime_session',
    '.tsconfig.json',
  ],
  filenames: [
    '.babelrc',
    '.devcontainer.json',
    '.eslintrc',
    '.eslintrc.json',
    '.jscsrc',
    '.jshintrc',
    '.jslintrc',
    '.oxlintrc.json',
    '.swcrc',
    'api-extractor.json',
    'devcontainer.json',
    'jsconfig.json',
    'language-configuration.json',
    'tsconfig.json',
    'tslint.json',
  ],
  languageId: 423,
  tmScope: 'source.json.comments',
  aliases: ['jsonc'],
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'text/javascript',
  color: '#292929',
  group: 'JSON',
});


/***/ }),

/***/ 48024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Java Properties',
  type: 'data',
  aceMode: 'properties',
  extensions: ['.properties'],
  languageId: 519377561,
  tmScope: 'source.java-properties',
  codemirrorMode: 'properties',
  codemirrorMimeType: 'text/x-properties',
  color: '#2A6277',
});


/***/ }),

/***/ 13208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Less',
  type: 'markup',
  aceMode: 'less',
  extensions: ['.less'],
  languageId: 198,
  tmScope: 'source.css.less',
  aliases: ['less-css'],
  codemirrorMode: 'css',
  codemirrorMimeType: 'text/x-less',
  color: '#1d365d',
});


/***/ }),

/***/ 29106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'MDX',
  type: 'markup',
  aceMode: 'markdown',
  extensions: ['.mdx'],
  languageId: 512838272,
  tmScope: 'source.mdx',
  codemirrorMode: 'gfm',
  codemirrorMimeType: 'text/x-gfm',
  color: '#fcb32c',
  wrap: true,
});


/***/ }),

/***/ 70452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Markdown',
  type: 'prose',
  aceMode: 'markdown',
  extensions: [
    '.md',
    '.livemd',
    '.markdown',
    '.mdown',
    '.mdwn',
    '.mkd',
    '.mkdn',
    '.mkdown',
    '.ronn',
    '.scd',
    '.workbook',
  ],
  filenames: ['contents.lr'],
  languageId: 222,
  tmScope: 'text.md',
  aliases: ['md', 'pandoc'],
  codemirrorMode: 'gfm',
  codemirrorMimeType: 'text/x-gfm',
  color: '#083fa1',
  wrap: true,
});


/***/ }),

/***/ 76246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Mermaid',
  type: 'markup',
  aceMode: 'text',
  extensions: ['.mmd', '.mermaid'],
  languageId: 385992043,
  tmScope: 'source.mermaid',
  aliases: ['mermaid example'],
  color: '#ff3670',
});


/***/ }),

/***/ 94593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'NEON',
  type: 'data',
  aceMode: 'text',
  extensions: ['.neon'],
  languageId: 481192983,
  tmScope: 'source.neon',
  aliases: ['nette object notation', 'ne-on'],
});


/***/ }),

/***/ 73058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'NPM Config',
  type: 'data',
  aceMode: 'text',
  filenames: ['.npmrc'],
  languageId: 685022663,
  tmScope: 'source.ini.npmrc',
  aliases: ['npmrc'],
  color: '#cb3837',
  group: 'INI',
});


/***/ }),

/***/ 19292:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Option List',
  type: 'data',
  aceMode: 'sh',
  filenames: [
    '.ackrc',
    '.ert-runner',
    '.perltidyrc',
    '.rspec',
    '.yardopts',
    'ackrc',
    'mocha.opts',
  ],
  languageId: 723589315,
  tmScope: 'source.opts',
  aliases: ['opts', 'ackrc'],
  codemirrorMode: 'shell',
  codemirrorMimeType: 'text/x-sh',
  color: '#476732',
});


/***/ }),

/***/ 49079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Org',
  type: 'prose',
  aceMode: 'text',
  extensions: ['.org'],
  languageId: 267,
  tmScope: 'none',
  color: '#77aa99',
  wrap: true,
});


/***/ }),

/***/ 66872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Pip Requirements',
  type: 'data',
  aceMode: 'text',
  filenames: [
    'dev-requirements.txt',
    'requirements-dev.txt',
    'requirements.lock.txt',
    'requirements.txt',
  ],
  languageId: 684385621,
  tmScope: 'source.pip-requirements',
  color: '#FFD343',
});


/***/ }),

/***/ 88668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'PlantUML',
  type: 'data',
  aceMode: 'text',
  extensions: ['.puml', '.iuml', '.plantuml'],
  languageId: 833504686,
  tmScope: 'source.wsd',
  color: '#fbbd16',
});


/***/ }),

/***/ 61918:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Pod',
  type: 'prose',
  aceMode: 'perl',
  extensions: ['.pod'],
  languageId: 288,
  tmScope: 'none',
  codemirrorMode: 'perl',
  codemirrorMimeType: 'text/x-perl',
  interpreters: ['perl'],
  wrap: true,
});


/***/ }),

/***/ 51272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'PostCSS',
  type: 'markup',
  aceMode: 'text',
  extensions: ['.pcss', '.postcss'],
  languageId: 262764437,
  tmScope: 'source.postcss',
  color: '#dc3a0c',
  group: 'CSS',
});


/***/ }),

/***/ 87249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'RDoc',
  type: 'prose',
  aceMode: 'rdoc',
  extensions: ['.rdoc'],
  languageId: 309,
  tmScope: 'text.rdoc',
  color: '#701516',
  wrap: true,
});


/***/ }),

/***/ 5009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'SCSS',
  type: 'markup',
  aceMode: 'scss',
  extensions: ['.scss'],
  languageId: 329,
  tmScope: 'source.css.scss',
  codemirrorMode: 'css',
  codemirrorMimeType: 'text/x-scss',
  color: '#c6538c',
});


/***/ }),

/***/ 16323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Sass',
  type: 'markup',
  aceMode: 'sass',
  extensions: ['.sass'],
  languageId: 340,
  tmScope: 'source.sass',
  codemirrorMode: 'sass',
  codemirrorMimeType: 'text/x-sass',
  color: '#a53b70',
});


/***/ }),

/***/ 48131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Stylus',
  type: 'markup',
  aceMode: 'stylus',
  extensions: ['.styl'],
  languageId: 359,
  tmScope: 'source.stylus',
  codemirrorMode: 'stylus',
  codemirrorMimeType: 'text/x-styl',
  color: '#ff6347',
});


/***/ }),

/***/ 35817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TOML',
  type: 'data',
  aceMode: 'toml',
  extensions: ['.toml', '.toml.example'],
  filenames: [
    'Cargo.lock',
    'Cargo.toml.orig',
    'Gopkg.lock',
    'Pipfile',
    'mise.local.lock',
    'mise.lock',
    'pdm.lock',
    'poetry.lock',
    'uv.lock',
  ],
  languageId: 365,
  tmScope: 'source.toml',
  codemirrorMode: 'toml',
  codemirrorMimeType: 'text/x-toml',
  color: '#9c4221',
});


/***/ }),

/***/ 18524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TSV',
  type: 'data',
  aceMode: 'tsv',
  extensions: ['.tsv', '.vcf'],
  languageId: 1035892117,
  tmScope: 'source.tsv',
  aliases: ['tab-seperated values'],
  color: '#237346',
});


/***/ }),

/***/ 23316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TeX',
  type: 'markup',
  aceMode: 'tex',
  extensions: [
    '.tex',
    '.aux',
    '.bbx',
    '.cbx',
    '.cls',
    '.dtx',
    '.ins',
    '.lbx',
    '.ltx',
    '.mkii',
    '.mkiv',
    '.mkvi',
    '.sty',
    '.toc',
  ],
  languageId: 369,
  tmScope: 'text.tex.latex',
  aliases: ['latex'],
  codemirrorMode: 'stex',
  codemirrorMimeType: 'text/x-stex',
  color: '#3D6117',
  wrap: true,
});


/***/ }),

/***/ 80240:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Texinfo',
  type: 'prose',
  aceMode: 'text',
  extensions: ['.texinfo', '.texi', '.txi'],
  languageId: 988020015,
  tmScope: 'text.texinfo',
  interpreters: ['makeinfo'],
  wrap: true,
});


/***/ }),

/***/ 53458:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Text',
  type: 'prose',
  aceMode: 'text',
  extensions: ['.txt', '.fr', '.nb', '.ncl', '.no'],
  filenames: [
    'CITATION',
    'CITATIONS',
    'COPYING',
    'COPYING.regex',
    'COPYRIGHT.regex',
    'FONTLOG',
    'INSTALL',
    'INSTALL.mysql',
    'LICENSE',
    'LICENSE.mysql',
    'NEWS',
    'README.me',
    'README.mysql',
    'README.nss',
    'README.pc',
    'click.me',
    'delete.me',
    'keep.me',
    'package.mask',
    'package.use.mask',
    'package.use.stable.mask',
    'read.me',
    'readme.1st',
    'test.me',
    'use.mask',
    'use.stable.mask',
  ],
  languageId: 372,
  tmScope: 'none',
  aliases: [
    'fundamental',
    'indented text',
    'plain text',
    'paragraph indent text',
    'parindent',
  ],
  codemirrorMimeType: 'text/plain',
  wrap: true,
});


/***/ }),

/***/ 71600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Textile',
  type: 'prose',
  aceMode: 'textile',
  extensions: ['.textile'],
  languageId: 373,
  tmScope: 'none',
  codemirrorMode: 'textile',
  codemirrorMimeType: 'text/x-textile',
  color: '#ffe7ac',
  wrap: true,
});


/***/ }),

/***/ 30700:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'XML',
  type: 'data',
  aceMode: 'xml',
  extensions: [
    '.xml',
    '.adml',
    '.admx',
    '.ant',
    '.axaml',
    '.axml',
    '.builds',
    '.ccproj',
    '.ccxml',
    '.clixml',
    '.cproject',
    '.cscfg',
    '.csdef',
    '.csl',
    '.csproj',
    '.ct',
    '.depproj',
    '.dita',
    '.ditamap',
    '.ditaval',
    '.dll.config',
    '.dotsettings',
    '.filters',
    '.fsproj',
    '.fxml',
    '.glade',
    '.gml',
    '.gmx',
    '.gpx',
    '.grxml',
    '.gst',
    '.hzp',
    '.icls',
    '.iml',
    '.ivy',
    '.jelly',
    '.jsproj',
    '.kml',
    '.launch',
    '.mdpolicy',
    '.meta4',
    '.mjml',
    '.mm',
    '.mod',
    '.mojo',
    '.mxml',
    '.natvis',
    '.ncl',
    '.ndproj',
    '.nproj',
    '.nuspec',
    '.odd',
    '.osm',
    '.pkgproj',
    '.pluginspec',
    '.proj',
    '.props',
    '.ps1xml',
    '.psc1',
    '.pt',
    '.pubxml',
    '.qhelp',
    '.rbxmx',
    '.rdf',
    '.res',
    '.resx',
    '.rs',
    '.rss',
    '.sch',
    '.scxml',
    '.sfproj',
    '.shproj',
    '.slnx',
    '.srdf',
    '.storyboard',
    '.sublime-snippet',
    '.sw',
    '.targets',
    '.tml',
    '.ts',
    '.tsx',
    '.typ',
    '.ui',
    '.urdf',
    '.ux',
    '.vbproj',
    '.vcxproj',
    '.vsixmanifest',
    '.vssettings',
    '.vstemplate',
    '.vxml',
    '.wixproj',
    '.workflow',
    '.wsb',
    '.wsdl',
    '.wsf',
    '.wxi',
    '.wxl',
    '.wxs',
    '.x3d',
    '.xacro',
    '.xaml',
    '.xib',
    '.xlf',
    '.xliff',
    '.xmi',
    '.xml.dist',
    '.xmp',
    '.xproj',
    '.xsd',
    '.xspec',
    '.xul',
    '.zcml',
  ],
  filenames: [
    '.classpath',
    '.cproject',
    '.project',
    'App.config',
    'NuGet.config',
    'Settings.StyleCop',
    'Web.Debug.config',
    'Web.Release.config',
    'Web.config',
    'packages.config',
  ],
  languageId: 399,
  tmScope: 'text.xml',
  aliases: ['rss', 'xsd', 'wsdl'],
  codemirrorMode: 'xml',
  codemirrorMimeType: 'text/xml',
  color: '#0060ac',
});


/***/ }),

/***/ 74233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'XML Property List',
  type: 'data',
  aceMode: 'xml',
  extensions: [
    '.plist',
    '.stTheme',
    '.tmCommand',
    '.tmLanguage',
    '.tmPreferences',
    '.tmSnippet',
    '.tmTheme',
  ],
  languageId: 75622871,
  tmScope: 'text.xml.plist',
  codemirrorMode: 'xml',
  codemirrorMimeType: 'text/xml',
  color: '#0060ac',
  group: 'XML',
});


/***/ }),

/***/ 20290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'YAML',
  type: 'data',
  aceMode: 'yaml',
  extensions: [
    '.yml',
    '.mir',
    '.reek',
    '.rviz',
    '.sublime-syntax',
    '.syntax',
    '.yaml',
    '.yaml-tmlanguage',
    '.yaml.sed',
    '.yml.mysql',
  ],
  filenames: [
    '.clang-format',
    '.clang-tidy',
    '.clangd',
    '.eslintrc',
    '.gemrc',
    '.releaserc',
    'CITATION.cff',
    'glide.lock',
    'pixi.lock',
    'yarn.lock',
  ],
  languageId: 407,
  tmScope: 'source.yaml',
  aliases: ['yml'],
  codemirrorMode: 'yaml',
  codemirrorMimeType: 'text/x-yaml',
  color: '#cb171e',
});


/***/ }),

/***/ 86876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'reStructuredText',
  type: 'prose',
  aceMode: 'rst',
  extensions: ['.rst', '.rest', '.rest.txt', '.rst.txt'],
  languageId: 419,
  tmScope: 'text.restructuredtext',
  aliases: ['rst'],
  codemirrorMode: 'rst',
  codemirrorMimeType: 'text/x-rst',
  color: '#141414',
  wrap: true,
});


/***/ })

};
