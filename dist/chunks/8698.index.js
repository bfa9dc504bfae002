export const id = 8698;
export const ids = [8698];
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

/***/ 7047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ parseCodeOwners)
/* harmony export */ });
// The common model of a CODEOWNERS file. Each forge parses its own dialect into it.
function parseCodeOwners(dialect, path, text) {
    const { sections, problems } = dialect.parse(path, text);
    const isIgnored = sections.length === 0;
    if (!isIgnored && !sections.some(({ rules }) => rules.some(({ owners }) => owners.length > 0))) {
        const noRule = `${path} has no rule that names an owner, so anyone who can push counts as a code owner.`;
        problems.unshift(`${noRule} Add a line such as "* @org/team", and save the file as UTF-8.`);
    }
    return { path, text, dialect: dialect.name, groupsLookLikePeople: dialect.groupsLookLikePeople, sections, problems };
}


/***/ }),

/***/ 59529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GR: () => (/* binding */ loadWithExtends),
/* harmony export */   HC: () => (/* binding */ SharedFiles),
/* harmony export */   Mr: () => (/* binding */ readFirstOf),
/* harmony export */   PV: () => (/* binding */ ownFile)
/* harmony export */ });
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);


/** Caches the files that a run reads from other repositories, so that every use sees the same text. */
class SharedFiles {
    source;
    /** Keyed by `keyOf(file)`. */
    readings = new Map();
    constructor(source) {
        this.source = source;
    }
    async read(file) {
        const result = this.readings.get((0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(file)) ?? (await this.readFromSource(file));
        this.readings.set((0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(file), result);
        return result;
    }
    /**
     * A broken reference is an error in the policy that a change may fix, so it is returned as `unreadable`. An outage
     * or a rejected token says nothing about the policy, so it is thrown.
     */
    async readFromSource(file) {
        if (!this.source.readSharedFile) {
            const remedy = 'Give its text to parsePolicy as the third argument, and pass the result as the policy option.';
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`The policy extends ${(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file)}, which this source cannot read. ${remedy}`);
        }
        try {
            return await this.source.readSharedFile(file);
        }
        catch (error) {
            if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCode */ .up)(error, 'not-found', 'invalid-policy'))
                return { unreadable: error.message };
            throw error;
        }
    }
}
function ownFile(path, content) {
    return { name: path, content, place: { path }, path };
}
async function readFirstOf(paths, origin) {
    const files = await origin.readOwnFiles(paths);
    for (const path of paths) {
        const content = files.get(path);
        if (content)
            return ownFile(path, content);
    }
    return undefined;
}
/** A supplied policy serves many repositories, so a default path that it extends may match any default file or none. */
async function findOwnFile(path, from, origin) {
    const isOptional = from.place === undefined && origin.defaultPaths.includes(path);
    const file = await readFirstOf(isOptional ? [path, ...origin.defaultPaths] : [path], origin);
    if (file)
        return file;
    if (isOptional)
        return 'skipped';
    return {
        unreadable: `there is no file ${path}. Add it, or correct its path, which starts at the top of the repository.`,
    };
}
/** If a shared reference names the change's own repository, returns the file's path within that repository. */
function pathInOwnRepository({ repository, path }, { change }) {
    if (change?.repository === undefined)
        return undefined;
    const whole = `${repository}/${path}`;
    const prefix = `${change.repository.toLowerCase()}/`;
    return whole.toLowerCase().startsWith(prefix) ? whole.slice(prefix.length) : undefined;
}
async function findFile({ reference, from }, origin) {
    if (!(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .isShared */ .yM)(reference))
        return findOwnFile(reference.path, from, origin);
    // The repository that hosts a shared policy often runs the same workflow. There, treat the file as a local one.
    const ownPath = pathInOwnRepository(reference, origin);
    const isOnTarget = reference.ref.replace(/^refs\/heads\//, '') === origin.change?.base;
    if (ownPath !== undefined && isOnTarget)
        return findOwnFile(ownPath, from, origin);
    const result = await origin.sharedFiles.read(reference);
    if ('unreadable' in result)
        return result;
    const { repository, content } = result;
    // On GitLab only the forge can tell where the repository's name ends and the file's path begins.
    const path = `${reference.repository}/${reference.path}`.slice(`${repository}/`.length);
    const place = { repository, path, ref: reference.ref };
    return { name: (0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(reference), content, place, path: ownPath, isSecret: origin.isSecret?.(reference) };
}
/** Replaces an error about a file that a secret file extends, because even that file's name is secret. */
function withoutSecrets(error, { from }) {
    if (!from.isSecret || !(error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4))
        return error;
    const remedy = 'Run this again, or run review-tier lint to see which.';
    return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`Could not read a policy that this change extends. ${remedy}`, { code: error.code });
}
/** Imports the YAML parser only when there is a policy to parse, because it adds a tenth to the start-up time. */
async function loadWithExtends(root, origin) {
    const { followExtends } = await __webpack_require__.e(/* import() */ 895).then(__webpack_require__.bind(__webpack_require__, 20895));
    const walk = followExtends(root);
    let step = walk.next();
    while (!step.done) {
        const request = step.value;
        const answer = await findFile(request, origin).catch((error) => {
            throw withoutSecrets(error, request);
        });
        step = walk.next(answer);
    }
    return step.value;
}


/***/ }),

/***/ 78165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readFeedback)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63042);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75102);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);



/** A failure is returned as part of the feedback, since it makes no difference to a change that a person approves. */
async function readFeedback(snapshot, policy) {
    if (!snapshot.readFeedback || !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .heedsObjections */ .c$)(policy))
        return snapshot.evidence.feedback;
    try {
        return await snapshot.readFeedback((0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewBotsOf */ .Cj)(policy));
    }
    catch (error) {
        if (!(error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4))
            throw error;
        return { ..._gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FEEDBACK */ .QR, unreadable: error.message };
    }
}


/***/ }),

/***/ 34513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ codeOwnersIn),
/* harmony export */   Yl: () => (/* binding */ codeOwnersPaths),
/* harmony export */   kj: () => (/* binding */ readCodeOwners),
/* harmony export */   vl: () => (/* binding */ codeOwnersWarnings)
/* harmony export */ });
/* harmony import */ var _diff_code_owners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7047);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75102);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
// Finds the target branch's CODEOWNERS among the files that were read, and reports its problems.



const MAX_WARNINGS = 5;
/** Returns the paths where CODEOWNERS may be, or none if the policy does not use code owners. */
function codeOwnersPaths(policy, { dialect }) {
    return dialect && (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .usesCodeOwners */ .sD)(policy) ? dialect.paths : [];
}
function parseFirstOf(files, dialect) {
    const path = dialect.paths.find((one) => files.has(one)) ?? dialect.paths[0];
    return (0,_diff_code_owners_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCodeOwners */ .d)(dialect, path, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(files.get(path) ?? ''));
}
/** Returns undefined if CODEOWNERS was not read for this policy. A missing file is treated as an empty one. */
function codeOwnersIn(files, policy, { dialect }) {
    return dialect && (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .usesCodeOwners */ .sD)(policy) ? parseFirstOf(files, dialect) : undefined;
}
/** Reads CODEOWNERS even if the policy does not use it, to find people who know the changed files. */
async function readCodeOwners(snapshot) {
    const { dialect } = snapshot;
    return dialect && parseFirstOf((await snapshot.readFiles({ target: dialect.paths, proposed: [] })).target, dialect);
}
function codeOwnersWarnings(file) {
    if (!file)
        return [];
    if (file.text === '') {
        return [`${file.path} is missing or empty on the target branch, so anyone who can push counts as a code owner.`];
    }
    const { problems } = file;
    if (problems.length <= MAX_WARNINGS)
        return problems;
    const rest = `${file.path} has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(problems.length - MAX_WARNINGS, 'more problem')}. Run review-tier lint.`;
    return [...problems.slice(0, MAX_WARNINGS), rest];
}


/***/ }),

/***/ 76940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ hiddenPolicyWarnings),
/* harmony export */   I9: () => (/* binding */ defaultBranchPolicy),
/* harmony export */   T4: () => (/* binding */ readPolicy),
/* harmony export */   kE: () => (/* binding */ readPolicyInputs),
/* harmony export */   lN: () => (/* binding */ policyInForce),
/* harmony export */   wB: () => (/* binding */ guardOwnPolicy),
/* harmony export */   zx: () => (/* binding */ locatePolicy)
/* harmony export */ });
/* harmony import */ var _diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97054);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _gate_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36244);
/* harmony import */ var _plan_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62820);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41442);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75102);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(77081);
/* harmony import */ var _extends_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59529);
/* harmony import */ var _feedback_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78165);
/* harmony import */ var _owners_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(34513);
// Finds the policy that applies to a change, and reads the files that the policy needs.












function locatePolicy({ policy: given, policyFile = _policy_names_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_POLICY_PATH */ .lo }, traits) {
    const path = policyFile.replace(/^\.?\//, '');
    if (path === _policy_names_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_POLICY_PATH */ .lo)
        return { paths: traits.policyPaths, mustExist: false, given };
    return { paths: [path], mustExist: true, given };
}
/** Imports the YAML parser only when there is a policy to parse, because it adds a tenth to the start-up time. */
async function readPolicy(yaml, file) {
    const { parsePolicy } = await __webpack_require__.e(/* import() */ 2601).then(__webpack_require__.bind(__webpack_require__, 62601));
    return parsePolicy(yaml, file);
}
async function findAndLoad({ paths, mustExist, given }, origin) {
    if (given)
        return given.unresolved ? (0,_extends_js__WEBPACK_IMPORTED_MODULE_8__/* .loadWithExtends */ .GR)(given.unresolved, origin) : given;
    const file = await (0,_extends_js__WEBPACK_IMPORTED_MODULE_8__/* .readFirstOf */ .Mr)(paths, origin);
    if (file)
        return (0,_extends_js__WEBPACK_IMPORTED_MODULE_8__/* .loadWithExtends */ .GR)(file, origin);
    if (!mustExist)
        return (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultPolicy */ .G4)();
    const message = `The policy file ${paths.join('')} is not on the target branch. Add it, or correct policy-file.`;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4(message, { code: 'invalid-policy' });
}
async function loadPolicy(location, origin, traits) {
    try {
        const policy = await findAndLoad(location, origin);
        if (!traits.lacksReviewBots || policy.reports.bots.length === 0)
            return policy;
        const message = `reports.bots works only on GitHub. On ${traits.name}, remove it, and screen with reports.max-risk.`;
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4(message, { code: 'invalid-policy' });
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .hasCode */ .up)(error, 'invalid-policy'))
            return error;
        throw error;
    }
}
/** Caches the files read from one snapshot. No path is requested twice, even if the file is missing. */
class FileCache {
    snapshot;
    files = { target: new Map(), proposed: new Map() };
    asked = { target: new Set(), proposed: new Set() };
    borrowed = new Set();
    constructor(snapshot) {
        this.snapshot = snapshot;
    }
    async read(paths) {
        const target = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)(paths.target).filter((path) => !this.asked.target.has(path));
        const proposed = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)(paths.proposed).filter((path) => !this.asked.proposed.has(path));
        if (target.length + proposed.length === 0)
            return;
        const found = await this.snapshot.readFiles({ target, proposed });
        for (const side of ['target', 'proposed']) {
            for (const path of paths[side])
                this.asked[side].add(path);
            for (const [path, content] of found[side])
                this.files[side].set(path, content);
        }
    }
    async onTarget(paths) {
        await this.read({ target: paths, proposed: [] });
        return this.files.target;
    }
    /** Reads these files from the default branch, and caches them as if they were on the target branch. */
    async borrow(paths) {
        const wanted = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)(paths).filter((path) => !this.borrowed.has(path));
        const found = wanted.length > 0 ? await this.snapshot.readDefaultBranch?.(wanted) : undefined;
        for (const path of wanted) {
            this.borrowed.add(path);
            this.asked.target.add(path);
        }
        for (const [path, content] of found ?? [])
            this.files.target.set(path, content);
        return this.files.target;
    }
    hasAnyOf(paths) {
        return paths.some((path) => this.files.target.has(path));
    }
    /** Returns the files as they would be after the merge: the change's version if it touches one, else the target's. */
    async afterMerge(paths) {
        const isTouched = (path) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .touches */ .yI)(this.snapshot.change.files, path);
        await this.read({ target: paths.filter((path) => !isTouched(path)), proposed: paths.filter(isTouched) });
        const untouched = [...this.files.target].filter(([path]) => !isTouched(path));
        return new Map([...untouched, ...this.files.proposed]);
    }
}
/** Returns whether the default branch's policy applies, which it does if the target branch has none. */
async function borrowsPolicy(cache, snapshot, { paths, given }) {
    if (!snapshot.readDefaultBranch || (given && !given.unresolved))
        return false;
    await cache.onTarget(paths);
    if (cache.hasAnyOf(paths))
        return false;
    await cache.borrow(paths);
    return cache.hasAnyOf(paths);
}
/** Reads the policy first, since it names some of the other files and says whether feedback is needed. */
async function readPolicyInputs(source, snapshot, location) {
    const { change } = snapshot;
    const cache = new FileCache(snapshot);
    const sharedFiles = new _extends_js__WEBPACK_IMPORTED_MODULE_8__/* .SharedFiles */ .HC(source);
    const origin = { sharedFiles, change, defaultPaths: source.traits.policyPaths };
    const isBorrowed = await borrowsPolicy(cache, snapshot, location);
    // The paths that were looked up. Missing files count too, because adding one would fix or change the policy.
    const consulted = [];
    const readOnTarget = (paths) => {
        consulted.push(...paths);
        return isBorrowed ? cache.borrow(paths) : cache.onTarget(paths);
    };
    const target = await loadPolicy(location, { ...origin, readOwnFiles: readOnTarget }, source.traits);
    const lacksSharedFile = [...sharedFiles.readings.values()].some((result) => 'unreadable' in result);
    const policies = { target, proposed: target, isBorrowed, lacksSharedFile };
    const isTouched = (path) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .touches */ .yI)(change.files, path);
    const instructions = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .instructionPaths */ .rd)(target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4 ? [] : target.lenses.values());
    const codeOwners = target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4 ? [] : (0,_owners_file_js__WEBPACK_IMPORTED_MODULE_10__/* .codeOwnersPaths */ .Yl)(target, snapshot);
    const [feedback] = await Promise.all([
        target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4 ? undefined : (0,_feedback_js__WEBPACK_IMPORTED_MODULE_9__/* .readFeedback */ .C)(snapshot, target),
        cache.read({
            target: [...location.paths, ...(0,_diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .attributePaths */ .fT)(change.files), ...instructions, ...codeOwners],
            proposed: [...location.paths, ...consulted].filter(isTouched),
        }),
    ]);
    if (isBorrowed)
        await cache.borrow([...instructions, ...(cache.hasAnyOf(codeOwners) ? [] : codeOwners)]);
    if (!consulted.some(isTouched))
        return { files: cache.files, sharedFiles, policies, feedback };
    // Newly referenced shared files are secret, or an author could read a private file through the error messages.
    const namedByTarget = new Set(sharedFiles.readings.keys());
    const proposed = await loadPolicy(location, {
        ...origin,
        readOwnFiles: (paths) => cache.afterMerge(paths),
        isSecret: (file) => !namedByTarget.has((0,_policy_references_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(file)),
    }, source.traits);
    return { files: cache.files, sharedFiles, policies: { ...policies, proposed }, feedback };
}
/** Loads the policy from the default branch. Returns undefined if it is invalid, or if that branch is the target. */
async function defaultBranchPolicy(snapshot, sharedFiles, choice, traits) {
    const readOwnFiles = snapshot.readDefaultBranch?.bind(snapshot);
    if (!readOwnFiles)
        return undefined;
    const origin = { sharedFiles, change: snapshot.change, defaultPaths: traits.policyPaths, readOwnFiles };
    const policy = await loadPolicy(locatePolicy(choice, traits), origin, traits);
    return policy instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4 ? undefined : policy;
}
/** Warns if the `policy` input prevents the repository's own policy file from applying. */
function hiddenPolicyWarnings(choice, files, { policy, terms }) {
    const hidden = locatePolicy(choice, terms).paths.find((path) => files.has(path));
    // `policy.files` is empty while a change fixes a broken policy, because the defaults apply then.
    if (!choice.policy || hidden === undefined || policy.files.length === 0 || policy.files.includes(hidden))
        return [];
    const remedy = `To apply both, add "extends: ./${hidden}" to the input.`;
    return [`The policy input hides ${hidden}, which does not apply. ${remedy}`];
}
/** Lets only admins fill `security`, which a change that fixes the policy needs. */
function withSecurityByAdmins(policy) {
    // A shared file that the token may not read looks missing, so any writer could otherwise remove it as a "fix".
    return { ...policy, lenses: new Map([...policy.lenses, ['security', { approvers: [_gate_people_js__WEBPACK_IMPORTED_MODULE_2__/* .ADMINS */ .zb], required: false }]]) };
}
function policyInForce({ target, proposed, lacksSharedFile }) {
    if (proposed instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4) {
        if (target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4)
            throw proposed;
        return { policy: target, brokenPolicy: proposed.message, imposed: [] };
    }
    const quotable = proposed.layers.some(({ isSecret }) => isSecret) ? undefined : proposed;
    if (target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4) {
        const why = "Repairs the target branch's policy, which cannot be read, so the defaults apply.";
        const policy = lacksSharedFile ? withSecurityByAdmins((0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultPolicy */ .G4)()) : (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultPolicy */ .G4)();
        return { policy, proposed: quotable, imposed: [(0,_plan_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .strictestRule */ .O9)('policy-repair', why)] };
    }
    return { policy: target, proposed: quotable, imposed: [] };
}
/** A local change is evaluated under its own policy, so this fires `review-gate` even if the change disables it. */
function guardOwnPolicy({ change, hasOwnPolicy }, policy, traits) {
    const isGuarded = policy.rules.some(({ builtIn, name }) => builtIn && name === 'review-gate');
    const edited = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)([...(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsOf */ .wG)(policy.layers), ...traits.policyPaths]).filter((path) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .touches */ .yI)(change.files, path));
    if (!hasOwnPolicy || isGuarded || edited.length === 0)
        return [];
    const rule = (0,_plan_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .strictestRule */ .O9)('review-gate', 'Changes how changes are checked.');
    return [{ ...rule, floor: undefined, bias: 'up', matches: edited.map((path) => ({ path })) }];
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
