export const id = 636;
export const ids = [636];
export const modules = {

/***/ 3636:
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
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(4369);
// EXTERNAL MODULE: ./.build/src/change/code-owners.js
var code_owners = __webpack_require__(5352);
// EXTERNAL MODULE: ./.build/src/change/ownership.js
var ownership = __webpack_require__(8813);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(5102);
;// CONCATENATED MODULE: ./.build/src/commands/lint/code-owners.js
// Checks CODEOWNERS against the tracked files, since a pattern that matches nothing leaves its files to other owners.




async function readCodeOwners(tree) {
    for (const place of (0,code_owners/* isOnGitLab */.dt)(tree.paths) ? code_owners/* GITLAB_CODE_OWNERS_FILES */.pD : code_owners/* GITHUB_CODE_OWNERS_FILES */.$4) {
        for await (const [, text] of tree.read([place.path]))
            return { ...place, text };
    }
    return undefined;
}
function deadRules(section, paths) {
    const alive = new Set(paths.flatMap((path) => (0,ownership/* rulesMatching */.Nr)(section, path)));
    return section.rules.filter((rule) => !alive.has(rule));
}
/** There are none under a policy that does not use the file. */
async function findCodeOwnersProblems(policy, tree) {
    if (!(0,policy_policy/* usesCodeOwners */.sD)(policy))
        return [];
    const file = await readCodeOwners(tree);
    if (!file)
        return ['A lens has "approvers: codeowners", but no CODEOWNERS file is tracked. Add one.'];
    const { sections, problems } = (0,code_owners/* parseCodeOwners */.dK)(file);
    const dead = sections.flatMap((section) => deadRules(section, tree.paths)).sort((a, b) => a.line - b.line);
    const remedy = 'Correct it, letter case included, or remove it.';
    return [
        ...problems,
        ...dead.map(({ line, pattern }) => `${file.path}:${line}: "${(0,util_text/* clip */.$Q)(pattern, 200)}" matches no tracked file. ${remedy}`),
    ];
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./.build/src/change/pattern-readings.js
var pattern_readings = __webpack_require__(2030);
// EXTERNAL MODULE: ./.build/src/change/patterns.js
var patterns = __webpack_require__(9789);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
;// CONCATENATED MODULE: ./.build/src/commands/lint/dead-patterns.js





const MOST_TYPOS = 2;
function writtenAt(key, patterns = []) {
    return patterns.map((pattern) => ({ key, pattern }));
}
function patternsOf(key, conditions) {
    const { paths, 'only-paths': onlyPaths = [], unless } = conditions;
    return [
        ...writtenAt(`${key}.paths`, paths),
        ...onlyPaths.flatMap(({ path }) => writtenAt(`${key}.only-paths`, path)),
        ...(unless ? patternsOf(`${key}.unless`, unless) : []),
    ];
}
/** Each name in `src/{a,b}.ts` must exist, while `*.{js,ts}` only says what kinds of file are meant. */
function partsThatMustMatch(pattern) {
    return /(?<!\\)[*?]/.test(pattern) || pattern.includes('\\') ? [pattern] : (0,lists/* unique */.Am)((0,patterns/* expandBraces */.PH)(pattern));
}
/** Tells whether the pattern matches a path, be it to add or to subtract. */
function matcherFor(pattern) {
    // The first half of `!a, b` may match, but the second does nothing unless the whole is one name.
    const list = [(0,pattern_readings/* hasUncertainPart */.VX)(pattern) ? pattern.replace(/[\s,]/g, '\\$&') : pattern];
    return (path) => (0,patterns/* isIncludedBy */.KU)(list, path) || (0,patterns/* isSubtractedBy */.$N)(list, path);
}
/** The patterns of one policy file that match none of these files. */
function findDeadPatterns({ generated, rules }, paths) {
    const preparedPaths = paths.map(patterns/* preparePath */.$A);
    return [
        ...writtenAt('generated', generated),
        ...Object.entries(rules).flatMap(([name, rule]) => patternsOf(`rules.${name}`, rule)),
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
    const shared = directoriesAbove(moved[0] ?? '').findLast((one) => moved.every((path) => path.startsWith(one)));
    return shared ? [shared] : moved;
}
function directoriesAbove(path) {
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
function stemOf(path) {
    return (path.split('/').findLast(Boolean) ?? '').replace(/(?<=.)\.\w+$/, '').toLowerCase();
}
/** The file or directory that a pattern most likely means: one of the same name elsewhere, or one that differs by a typo. */
function lookAlike(pattern, paths) {
    const wanted = pattern.replace(/^!?\.?\/?/, '').replace(/\/\*{0,2}$/, '');
    const stem = stemOf(wanted);
    const [nearest] = (0,lists/* unique */.Am)([...paths, ...paths.flatMap(directoriesAbove)])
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
async function lint(repository, policy, progress) {
    const tree = await (repository.isBare
        ? (0,git_tree/* committedTree */.j$)(repository, await (0,git_history/* findTip */.TU)(repository))
        : (0,git_tree/* workingTree */.cn)(repository));
    return {
        schemaVersion: 1,
        problems: [...(await findProblems(repository, policy, tree)), ...(await findCodeOwnersProblems(policy, tree))],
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

// EXTERNAL MODULE: ./.build/src/policy/document.js + 1 modules
var policy_document = __webpack_require__(4476);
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
    const rules = Object.entries((0,merge/* valueAt */.fK)(document.written, ['rules']) ?? {}).map(([name, value]) => {
        return { key: `rules.${name}`, value, from: placeIn(layer, ['rules', name]) };
    });
    return [...lists, ...rules];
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
// EXTERNAL MODULE: ./.build/src/cli/command.js
var command = __webpack_require__(7855);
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
    usage: `Usage: review-tier lint [flags]

Checks the policy against the tracked files. Exits with 1 if the policy is invalid, one of its patterns matches
no file, or a brief file is missing. If a lens takes code owners, it checks CODEOWNERS in the same way.
Also lists the sensitive files that no security rule covers.

  --policy FILE   this policy in place of the repository's
  --print-policy  in place of the checks, each setting in force and where it came from
  --json          the problems and the uncovered files as JSON`,
    async run(args) {
        const { values, positionals } = (0,command/* readArguments */.lR)(args, {
            policy: { type: 'string' },
            'print-policy': { type: 'boolean' },
            json: { type: 'boolean' },
        });
        const repository = await (0,command/* openHere */.Pw)('lint', positionals);
        const file = await (0,local_policy/* findPolicy */.i6)(repository, values.policy);
        const read = file ? await policyOrMistakes(repository, file) : (0,policy_policy/* defaultPolicy */.G4)();
        if (values['print-policy'] && !('problems' in read)) {
            const settings = settingOrigins(read);
            if (values.json)
                (0,output/* printJson */.Q2)({ schemaVersion: 1, settings });
            else
                (0,output/* print */.yy)(originsText(settings, output/* paint */.nI));
            return true;
        }
        const result = 'problems' in read ? read : await (0,output/* withProgress */.E0)((progress) => lint(repository, read, progress));
        if (values.json)
            (0,output/* printJson */.Q2)(result);
        else
            (0,output/* print */.yy)(lintText(result, file?.name, output/* paint */.nI));
        return result.problems.length === 0;
    },
};


/***/ })

};
