export const id = 6480;
export const ids = [6480];
export const modules = {

/***/ 36244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ isOneOf),
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   SB: () => (/* binding */ isRefusedTeam),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   nD: () => (/* binding */ teamNamed),
/* harmony export */   qc: () => (/* binding */ isAdmin),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   yy: () => (/* binding */ isListed),
/* harmony export */   zb: () => (/* binding */ ADMINS)
/* harmony export */ });
/* harmony import */ var _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64202);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41442);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71704);
// Tells whether someone is among the people whom a list in the policy names.




const ADMINS = 'admins';
/** Splits one of the policy's lists into logins and teams. */
const namesIn = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((people) => ({
    logins: new Set(people.flatMap((entry) => (0,_policy_names_js__WEBPACK_IMPORTED_MODULE_1__/* .loginOf */ .DQ)(entry)?.toLowerCase() ?? [])),
    teams: people.flatMap((entry) => (0,_policy_names_js__WEBPACK_IMPORTED_MODULE_1__/* .teamOf */ .Ld)(entry) ?? []),
}));
const lowerCaseLogins = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((members) => new Set(members.map((login) => login.toLowerCase())));
function teamNamed(name, { teams }) {
    return Object.hasOwn(teams, name) ? teams[name] : undefined;
}
/** Returns the logins in lower case, or undefined if the team could not be read. */
function membersOf(name, directory) {
    const team = teamNamed(name, directory);
    return team && 'members' in team ? lowerCaseLogins(team.members) : undefined;
}
/** Whether the forge refused to show the team to this token, as opposed to failing to answer. */
function isRefusedTeam(name, directory) {
    const team = teamNamed(name, directory);
    return team !== undefined && 'unreadable' in team && !team.outage;
}
function isMember(login, team, directory, effect = 'helps') {
    const members = membersOf(team, directory);
    if (members)
        return members.has(login.toLowerCase());
    return effect === (directory.isOptimistic ? 'helps' : 'hinders');
}
/** Returns undefined if the person's role was not read. */
function isAdmin(login, { admins }) {
    return Object.hasOwn(admins, login.toLowerCase()) ? admins[login.toLowerCase()] : undefined;
}
/** Whether the list has the person by name or as one of `writers`, which can be told without a request to the forge. */
function isListed({ author, alias, canPush }, people) {
    const { logins } = namesIn(people);
    if (logins.has(author.toLowerCase()) || (alias !== undefined && logins.has(alias.toLowerCase())))
        return true;
    return canPush && !(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .isBot */ .w)(author) && people.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh);
}
/** `people` are entries of a policy's list, such as `@user`, `@org/team` or `writers`. */
function isOneOf(person, people, directory, effect = 'helps') {
    const { author, canPush } = person;
    if (isListed(person, people))
        return true;
    if ((0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .isBot */ .w)(author))
        return false;
    if (canPush && isAdmin(author, directory) && people.includes(ADMINS))
        return true;
    return namesIn(people).teams.some((team) => isMember(author, team, directory, effect));
}


/***/ }),

/***/ 32424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: () => (/* binding */ fewestPeople),
/* harmony export */   W4: () => (/* binding */ filesNeedingOwners),
/* harmony export */   fF: () => (/* binding */ fewApprovers)
/* harmony export */ });
/* harmony import */ var _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64202);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41442);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71704);





/**
 * Chooses few people who together can fill the lenses, each of which is given as a list of its approvers. An undefined
 * entry in the result is someone whom the shortlist could not name.
 *
 * It takes the lens with the fewest approvers first, and chooses whoever can fill the most open lenses. Where many long
 * lists overlap, that can be one person too many. An exact answer would take exponential time.
 */
function fewApprovers(lenses, { owners, capacityOf, shortlist }) {
    const forAnyone = lenses.filter((lens) => lens.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh));
    const open = new Set(lenses.filter((lens) => !lens.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh)).sort((a, b) => a.length - b.length));
    const entries = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)([...open].flatMap((lens) => lens.map((person) => ({ person, lens }))), ({ person }) => person);
    const openCounts = new Map([...entries].map(([person, own]) => [person, own.length]));
    const openCountOf = (person) => openCounts.get(person) ?? 0;
    const chosen = [];
    const taken = new Set();
    const isFree = (person) => !taken.has(person);
    const choose = (person) => {
        chosen.push(person);
        taken.add(person);
        const own = (entries.get(person) ?? []).map(({ lens }) => lens);
        const filled = own.filter((lens) => open.has(lens)).slice(0, capacityOf(person));
        for (const lens of filled)
            open.delete(lens);
        for (const approver of filled.flat())
            openCounts.set(approver, openCountOf(approver) - 1);
        if (!(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_4__/* .isBot */ .w)(person))
            forAnyone.splice(0, capacityOf(person) - filled.length);
    };
    owners.forEach(choose);
    for (const lens of open) {
        const [best] = shortlist(lens, isFree).sort((a, b) => openCountOf(b) - openCountOf(a));
        if (best === undefined)
            chosen.push(undefined);
        else
            choose(best);
    }
    for (let lens = forAnyone.shift(); lens; lens = forAnyone.shift()) {
        const [best] = shortlist(lens, isFree);
        chosen.push(best);
        if (best !== undefined)
            taken.add(best);
        if (!(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_4__/* .isBot */ .w)(best ?? ''))
            forAnyone.splice(0, capacityOf(best ?? '') - 1);
    }
    return chosen;
}
/** Who is in a team is not known here, so a lens that names a group counts as open to anyone. */
function countPeople(lenses, owners, lensesPerPerson) {
    const lists = lenses.map((list) => (list.every((entry) => (0,_policy_names_js__WEBPACK_IMPORTED_MODULE_1__/* .loginOf */ .DQ)(entry) !== undefined) ? list : [_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh]));
    const shortlist = (lens, isFree) => (lens.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh) ? [] : lens.filter(isFree));
    return fewApprovers(lists, { owners, capacityOf: () => lensesPerPerson, shortlist }).length;
}
/** `max-people` can lower the count, but never below one person for each of `owners`. */
function countWithinLimit(lenses, owners, policy, approved) {
    const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople } = policy.approvals;
    const withoutLimit = countPeople(lenses, owners, lensesPerPerson);
    if (maxPeople === undefined || withoutLimit === 0)
        return withoutLimit;
    const eachFillingAll = countPeople(lenses, owners, Math.max(1, lenses.length));
    return Math.min(withoutLimit, Math.max(maxPeople - approved, eachFillingAll));
}
/**
 * Returns the fewest people whose approvals could fill these lenses. Each team of code owners counts as one person.
 * `waiting` are the files that need their owners, and `approved` is how many approvals already count towards `max-people`.
 */
function fewestPeople(lenses, policy, waiting, approved = 0) {
    const approversOf = (lens) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .lensOf */ .mw)(policy, lens).approvers).filter((entry) => entry !== _policy_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE_OWNERS */ .$n);
    const listsOf = (some) => some.map(approversOf).filter((list) => list.length > 0);
    const withoutOwners = countWithinLimit(listsOf(lenses), [], policy, approved);
    if (waiting.length === 0)
        return withoutOwners;
    const otherLenses = listsOf(lenses.filter((lens) => !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .takesCodeOwners */ .Am)(policy, lens)));
    const neededAnyway = new Set(otherLenses.flat());
    const owners = (0,_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .fewOwners */ .Ze)(waiting, (owner) => (neededAnyway.has(owner) ? 0 : 1));
    const withOwners = countWithinLimit(otherLenses, owners, policy, approved);
    const needsOwners = lenses.some((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .takesCodeOwners */ .Am)(policy, lens) && approversOf(lens).length === 0);
    return needsOwners ? withOwners : Math.min(withOwners, withoutOwners);
}
/** Returns the files that need a code owner's approval. If CODEOWNERS was not read, it assumes that one person will do. */
function filesNeedingOwners(change, lenses, policy) {
    if (!lenses.some((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .takesCodeOwners */ .Am)(policy, lens)))
        return [];
    if (!change.codeOwners)
        return [{ owners: [_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh], approvals: 1, paths: [] }];
    const author = `@${change.author?.toLowerCase() ?? ''}`;
    return (0,_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ownedFiles */ .$9)(change.files, change.codeOwners).map((group) => {
        return { ...group, owners: group.owners.filter((owner) => owner !== author) };
    });
}


/***/ }),

/***/ 84431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ planChange)
});

// EXTERNAL MODULE: ./.build/src/classify/classify.js + 2 modules
var classify = __webpack_require__(93567);
// EXTERNAL MODULE: ./.build/src/classify/inert.js
var inert = __webpack_require__(79314);
// EXTERNAL MODULE: ./.build/src/classify/size.js
var classify_size = __webpack_require__(30573);
// EXTERNAL MODULE: ./.build/src/classify/special-files.js
var special_files = __webpack_require__(55415);
// EXTERNAL MODULE: ./.build/src/diff/change.js
var diff_change = __webpack_require__(42883);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(75102);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var diff_file = __webpack_require__(9341);
;// CONCATENATED MODULE: ./.build/src/plan/advice.js


function scopeOf({ lines, files }) {
    if (lines > 5000 || files > 50)
        return 'excessive';
    return lines > 1000 || files > 15 ? 'large' : 'normal';
}
function depthOf({ lines, files }) {
    if (lines >= 500 || files >= 15)
        return 'essential';
    return lines < 200 && files <= 5 ? 'thorough' : 'focused';
}
function advise(size, generatedLines, files) {
    const secondOpinion = size.lines + generatedLines > 1000 || size.files > 20 || files.some(diff_file/* isUnsized */.R_);
    return { scope: scopeOf(size), depth: depthOf(size), secondOpinion };
}
const MAX_SEGMENT_LINES = 3000;
function skippedGroupOf(file) {
    if (file.status === 'removed')
        return 'deleted';
    if ((0,diff_file/* isRenameOnly */.fl)(file))
        return 'renameOnly';
    return (0,diff_file/* isUnsized */.R_)(file) ? 'unsized' : undefined;
}
const GROUP_BY_FORMAT = {
    program: 'source',
    style: 'style',
    data: 'config',
    compiled: 'config',
    prose: 'docs',
    media: 'docs',
};
function groupOf({ file, kind, format }) {
    if (kind === 'generated')
        return kind;
    if (kind === 'code')
        return skippedGroupOf(file) ?? 'source';
    return skippedGroupOf(file) ?? (kind === 'test' ? kind : GROUP_BY_FORMAT[format]);
}
function triage({ files }) {
    const groups = {
        source: [],
        style: [],
        test: [],
        config: [],
        docs: [],
        generated: [],
        unsized: [],
        renameOnly: [],
        deleted: [],
    };
    for (const entry of files)
        groups[groupOf(entry)].push(entry.file.path);
    return groups;
}
/** Splits the files into segments in the guide's order. A directory stays together unless it is too large for one. */
function segment(written, guide) {
    const places = new Map(guide.map(({ path }, place) => [path, place]));
    const placeOf = ({ path }) => places.get(path) ?? guide.length;
    const toRead = written.filter((file) => !skippedGroupOf(file)).sort((a, b) => placeOf(a) - placeOf(b));
    const directories = [...(0,lists/* groupBy */.$z)(toRead, ({ path }) => (0,diff_file/* directoryOf */.jt)(path))];
    const units = directories.flatMap(([, files]) => (0,lists/* sum */.cz)(files, diff_file/* sizeOf */.$d) <= MAX_SEGMENT_LINES ? [files] : files.map((file) => [file]));
    const segments = [];
    for (const unit of units) {
        const lines = (0,lists/* sum */.cz)(unit, diff_file/* sizeOf */.$d);
        let last = segments.at(-1);
        if (!last || last.lines + lines > MAX_SEGMENT_LINES) {
            last = { files: [], lines: 0 };
            segments.push(last);
        }
        for (const { path } of unit)
            last.files.push(path);
        last.lines += lines;
    }
    return segments;
}

;// CONCATENATED MODULE: ./.build/src/plan/design-doc.js
const MAX_PATH_LENGTH = 500;
const DESIGN_PATH = /(^|[/_-])(designs?|adrs?|rfcs?|specs?|specifications?|proposals?|decisions)[\d/._-]/i;
const PROSE_FILE = /\.(md|mdx|rst|adoc|txt|pdf)(#|$)/i;
const DESIGN_WORD = /\b(?:design|spec|specification|rfc|adr)/;
/** The rest of a Markdown link's text, as in `[the spec for carts](docs/cart.md)`. */
const REST_OF_LINK_TEXT = /(?![a-z])[^[\]\n]{0,80}\]\((?!#)/;
/** The rest of a label or a heading, as in `Design doc:` and `**Spec**:`. */
const REST_OF_LABEL = /(?: doc| document)?[*_]{0,2}(?::[*_]{0,2}|(?= {0,3}\r?\n))\s{0,8}/;
/** What may come between a label and its address: a bracket, or the text of a Markdown link. */
const BEFORE_ADDRESS = /(?:<?(?=https?:\/\/)|\[[^[\]\n]{0,80}\]\((?!#))/;
const ADDRESS = /[^\s<>()]{1,500}/;
const NAMED_LINK = new RegExp(`${DESIGN_WORD.source}(?:${REST_OF_LINK_TEXT.source}|${REST_OF_LABEL.source}${BEFORE_ADDRESS.source})(${ADDRESS.source})`, 'i');
function isDesignDoc(path) {
    return path.length <= MAX_PATH_LENGTH && DESIGN_PATH.test(path) && PROSE_FILE.test(path);
}
function findDesignDoc({ designDoc, description, files }) {
    if (designDoc)
        return designDoc;
    const words = description.split(/[\s<>()[\]`'",]+/).map((word) => word.replace(/[.:;]$/, ''));
    const touched = files.filter(({ status }) => status !== 'removed').map(({ path }) => path);
    return NAMED_LINK.exec(description)?.[1] ?? words.find(isDesignDoc) ?? touched.find(isDesignDoc);
}

// EXTERNAL MODULE: ./.build/src/classify/lines.js
var lines = __webpack_require__(48889);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var patch = __webpack_require__(16229);
// EXTERNAL MODULE: ./.build/src/rules/solo.js
var solo = __webpack_require__(65224);
;// CONCATENATED MODULE: ./.build/src/plan/guide.js






/** The kinds of file that are listed even if no rule matches them, in reading order. */
const KIND_ORDER = ['code', 'test', 'data', 'example', 'style', 'prose'];
/** Replaces the reason of a rule that is only assumed to fire, which may not be true of the file. */
const NOT_READ = 'Its patch does not show all that changes.';
function ruleMatchesByPath(rules, lenses) {
    const reviewRules = rules.filter(({ bias, floor, require, suggest }) => bias === 'up' || floor !== undefined || [...require, ...suggest].some((lens) => lenses.includes(lens)));
    const ruleMatches = reviewRules.flatMap(({ name, why, matches }) => matches.map((match) => ({ ...match, why: match.unread ? NOT_READ : (why ?? `The rule ${name} names it.`) })));
    return (0,lists/* groupBy */.$z)(ruleMatches, ({ path }) => path);
}
/** Counts the lines to review. In a file of code, comments, white space and moved lines are left out. */
function linesToRead({ file, kind, toRead, tests, unread }) {
    return kind === 'code' ? toRead.length + tests.length + unread.added + unread.removed : (0,diff_file/* sizeOf */.$d)(file);
}
function needsReview({ entry: { file, kind }, ruleMatches, lines }) {
    return ruleMatches.length > 0 || (KIND_ORDER.includes(kind) && (lines > 0 || (0,special_files/* isWithheld */.Ys)(file)));
}
function rankOfKind({ entry }) {
    return KIND_ORDER.includes(entry.kind) ? KIND_ORDER.indexOf(entry.kind) : KIND_ORDER.length;
}
function inReadingOrder(a, b) {
    return (Number(b.ruleMatches.length > 0) - Number(a.ruleMatches.length > 0) ||
        rankOfKind(a) - rankOfKind(b) ||
        b.newCode - a.newCode ||
        b.lines - a.lines);
}
function ruleLinesOf({ ruleMatches }) {
    const lines = ruleMatches.flatMap(({ line, removed }) => line === undefined ? [] : { line, ...(removed && { removed }) });
    return [...new Map(lines.map((one) => [JSON.stringify(one), one])).values()].sort((a, b) => a.line - b.line);
}
function firstLineOf({ file, toRead }, ruleLines) {
    const firstRuleLine = ruleLines.find(({ removed }) => !removed);
    return firstRuleLine?.line ?? (toRead.find(lines/* isAdded */.N0) ?? (0,patch/* patchOf */.gn)(file).lines.find(lines/* isAdded */.N0))?.number;
}
/** Sorts the files that rules matched first, then by kind, then by most new code. `lenses` are the required lenses. */
function guideTo({ files }, rules, lenses) {
    // `any-code` matches nearly every file. It puts them all in the guide, but tells nothing about any one of them.
    const anyCode = rules.find(({ name, builtIn }) => builtIn && name === solo/* ANY_CODE */.b.name);
    const required = new Set(anyCode?.matches.map(({ path }) => path));
    const matchesByPath = ruleMatchesByPath(rules.filter((rule) => rule !== anyCode), lenses);
    const candidates = files.map((entry) => {
        const ruleMatches = (0,diff_file/* namesOf */.eZ)(entry.file).flatMap((name) => matchesByPath.get(name) ?? []);
        const newCode = entry.kind === 'code' ? entry.toRead.filter(lines/* isAdded */.N0).length + entry.unread.added : 0;
        return { entry, ruleMatches, lines: linesToRead(entry), newCode };
    });
    return candidates
        .filter((candidate) => needsReview(candidate) || required.has(candidate.entry.file.path))
        .sort(inReadingOrder)
        .map((candidate) => {
        const { entry, ruleMatches, lines } = candidate;
        const ruleLines = ruleLinesOf(candidate);
        const reasons = (0,lists/* unique */.Am)(ruleMatches.map(({ why }) => why));
        return {
            path: entry.file.path,
            lines,
            reasons,
            ...(ruleLines.length > 0 && { ruleLines }),
            line: firstLineOf(entry, ruleLines),
        };
    });
}

// EXTERNAL MODULE: ./.build/src/plan/people.js
var people = __webpack_require__(32424);
// EXTERNAL MODULE: ./.build/src/plan/rules.js
var plan_rules = __webpack_require__(62820);
// EXTERNAL MODULE: ./.build/src/plan/story.js
var story = __webpack_require__(32017);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(41442);
;// CONCATENATED MODULE: ./.build/src/plan/tier.js


function isAbove(tier, other) {
    return names/* TIERS */.iB.indexOf(tier) > names/* TIERS */.iB.indexOf(other);
}
function tierByExtent({ lines, files }, tiers) {
    if (lines >= tiers['3-axis'].lines || files >= tiers['3-axis'].files)
        return '3-axis';
    return lines >= tiers['1-reviewer'].lines && files >= tiers['1-reviewer'].files ? '1-reviewer' : 'inline';
}
function tierByCode({ codeLines }, tiers) {
    if (codeLines >= (tiers['3-axis'].code ?? Infinity))
        return '3-axis';
    return codeLines >= (tiers['1-reviewer'].code ?? Infinity) ? '1-reviewer' : 'inline';
}
function sizeStep(size, tiers) {
    const byExtent = tierByExtent(size, tiers);
    const byCode = tierByCode(size, tiers);
    const weighted = size.isWeighted ? 'weighted ' : '';
    if (byCode === 'inline' || isAbove(byExtent, byCode))
        return { tier: byExtent, reason: `${byExtent} by ${weighted}size` };
    return { tier: byCode, reason: `${byCode} for ${(0,util_text/* plural */.LS)(size.codeLines, `${weighted}line`)} of code` };
}
function biasStep(from, bias, rule) {
    const tier = names/* TIERS */.iB[names/* TIERS */.iB.indexOf(from) + (bias === 'up' ? 1 : -1)];
    if (tier)
        return { tier, reason: `${bias} to ${tier} for ${rule.name}` };
    return { tier: from, reason: `with no tier ${bias === 'up' ? 'above' : 'below'} it for ${rule.name} to reach` };
}
function chooseTier(size, rules, policy, hasDesignDoc) {
    const up = rules.find(({ bias }) => bias === 'up');
    const down = rules.find(({ bias }) => bias === 'down');
    const hold = rules.find(({ bias }) => bias === 'hold');
    const bySize = sizeStep(size, policy.tiers);
    let { tier } = bySize;
    const reasons = [bySize.reason];
    const applyStep = (step) => {
        tier = step.tier;
        reasons.push(step.reason);
    };
    let isCeilingHeld = false;
    for (const { ceiling, name } of rules) {
        if (!ceiling || !isAbove(tier, ceiling))
            continue;
        if (hold)
            isCeilingHeld = true;
        else
            applyStep({ tier: ceiling, reason: `at most ${ceiling} for ${name}` });
    }
    const baseTier = tier;
    let bias = 'none';
    if (up) {
        bias = 'up';
        applyStep(biasStep(tier, bias, up));
    }
    else if (hold) {
        if (down || isCeilingHeld)
            reasons.push(`held there by ${hold.name}`);
    }
    else if (down) {
        bias = 'down';
        applyStep(biasStep(tier, bias, down));
    }
    if (policy['without-design-doc'] === 'downgrade' && tier === '3-axis' && !up && !hasDesignDoc) {
        applyStep({ tier: '1-reviewer', reason: 'down to 1-reviewer for want of a design doc' });
    }
    for (const { floor, name } of rules) {
        if (floor && isAbove(floor, tier))
            applyStep({ tier: floor, reason: `at least ${floor} for ${name}` });
    }
    return { tier, baseTier, bias, rationale: `${reasons.join(', ')}.` };
}

// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var diff_patterns = __webpack_require__(56700);
;// CONCATENATED MODULE: ./.build/src/plan/weights.js




/** The last pattern that matches decides. Where a file's folder is uncertain, the greater weight applies. */
const weigherOf = (0,lists/* memoize */.Bj)((weights) => {
    const entries = Object.entries(weights).map(([pattern, weight]) => ({ patterns: [pattern], weight }));
    const greatest = entries.reduce((most, { weight }) => Math.max(most, weight), 1);
    const weightOf = (name) => {
        const path = (0,diff_patterns/* preparePath */.$A)(name);
        return entries.findLast(({ patterns }) => (0,diff_patterns/* isIncludedBy */.KU)(patterns, path))?.weight ?? 1;
    };
    return (file) => (file ? Math.max(...(0,diff_file/* namesOf */.eZ)(file).map(weightOf)) : greatest);
});
/** Returns undefined if the policy has no weights. */
function weightedSize(classification, { weights, size }) {
    if (Object.keys(weights).length === 0)
        return undefined;
    const weigh = weigherOf(weights);
    return { lines: (0,classify_size/* measure */.xP)(classification, size, weigh).lines, codeLines: (0,classify_size/* linesOfCode */.ct)(classification, weigh) };
}

;// CONCATENATED MODULE: ./.build/src/plan/plan.js
// This folder works out how much review a change needs: it fires the policy's rules, chooses the tier and lenses, and
// orders the files for reading. `planChange` is the entry point. The gate then checks the reviews against the plan.
















/** Whether `screen-up-to` lets screening replace the tier's `code` review, which it does if only size asks for that. */
function mayScreenInstead({ tier, baseTier, bias }, rules, policy) {
    const isRaised = bias === 'up' || rules.some(({ floor = 'inline', peopleOnly }) => floor !== 'inline' || peopleOnly);
    const needsOnlyCode = policy.tiers[tier].require.join() === 'code' && policy.tiers.inline.require.length === 0;
    return tier === policy.reports['screen-up-to'] && baseTier === tier && needsOnlyCode && !isRaised;
}
/** `imposed` are rules that apply for a reason outside the policy, such as a change that repairs a broken policy. */
function planChange(given, policy, imposed = []) {
    (0,policy_policy/* checkPolicy */.hM)(policy);
    (0,policy_policy/* checkResolved */.XA)(policy);
    const files = given.files.toSorted((a, b) => (0,util_text/* compareText */.n6)(a.path, b.path));
    const change = { ...given, files, description: (0,diff_change/* visibleDescription */.VW)(given) };
    const classification = (0,classify/* classifyChange */.Fd)(change, policy.generated);
    const [total, totals] = [(0,classify_size/* totalSize */.UT)(classification), (0,classify_size/* lineTotals */.wP)(classification)];
    const size = (0,classify_size/* measure */.xP)(classification, policy.size);
    const weighted = weightedSize(classification, policy);
    const nonInert = (0,inert/* nonInertFiles */.D)(classification).map(({ file }) => file.path);
    const written = (0,classify_size/* nonGeneratedFiles */.cb)(classification).map(({ file }) => file);
    const rules = [...(0,plan_rules/* fireRules */.sV)(policy, classification), ...imposed];
    const codeThreshold = policy.tiers['1-reviewer'].code ?? policy.tiers['3-axis'].code;
    const unsized = (0,lists/* unique */.Am)([
        ...written.filter(({ sizeWithheld }) => sizeWithheld).map(({ path }) => path),
        ...(codeThreshold === undefined ? [] : (0,classify_size/* codeSize */.Hj)(classification).unsizedPaths),
    ]);
    if (unsized.length > 0)
        rules.push((0,plan_rules/* unsizedFilesRule */.q$)(unsized));
    const designDoc = findDesignDoc(change);
    const decision = chooseTier({ ...size, codeLines: totals.code, ...weighted, isWeighted: weighted !== undefined }, rules, policy, designDoc !== undefined);
    const suggestions = (0,lists/* unique */.Am)(rules.flatMap(({ suggest }) => suggest));
    const byRules = [
        ...rules.flatMap(({ require }) => require),
        ...suggestions.filter((lens) => (0,policy_policy/* lensOf */.mw)(policy, lens).required),
    ];
    const required = (0,lists/* unique */.Am)([...policy.tiers[decision.tier].require, ...byRules]);
    const isScreened = required.length === 0 ? nonInert.length > 0 : byRules.length === 0 && mayScreenInstead(decision, rules, policy);
    const lenses = isScreened && (0,policy_policy/* isScreening */.vC)(policy, 'risk') ? ['risk'] : required;
    const guide = guideTo(classification, rules, lenses);
    const leftOut = { lines: total.lines - size.lines, files: total.files - size.files };
    return {
        ...decision,
        security: lenses.includes('security'),
        lines: size.lines,
        files: size.files,
        generatedLines: totals.generated,
        leftOut: policy.size === 'reviewable' ? leftOut : undefined,
        codeLines: totals.code,
        weighted,
        account: totals,
        nonInert,
        codeThreshold,
        lenses,
        people: (0,people/* fewestPeople */.G0)(lenses, policy, (0,people/* filesNeedingOwners */.W4)(given, lenses, policy)),
        suggested: suggestions.filter((lens) => !lenses.includes(lens)),
        peopleOnly: rules.some(({ peopleOnly }) => peopleOnly),
        rules,
        unread: {
            files: change.unlisted.files,
            commits: change.unlisted.commits,
            patches: written.filter(special_files/* isWithheld */.Ys).map(({ path }) => path),
        },
        ...advise(size, totals.generated, change.files),
        designDoc,
        guide,
        triage: triage(classification),
        segments: segment(written, guide),
        story: (0,story/* summarizeHistory */.q)(change.commits, (0,classify_size/* nonGeneratedFiles */.cb)(classification)),
    };
}


/***/ }),

/***/ 62820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O9: () => (/* binding */ strictestRule),
/* harmony export */   q$: () => (/* binding */ unsizedFilesRule),
/* harmony export */   sV: () => (/* binding */ fireRules)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var _classify_classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93567);
/* harmony import */ var _classify_size_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30573);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9341);
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56700);
/* harmony import */ var _policy_conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74318);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75102);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51069);











const TIME_LIMIT_SECONDS = 5;
const getSandbox = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .lazy */ .RZ)(() => ({ script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('run()'), context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)() }));
/** Tests a user's rule in a `vm` script, because only a script's timeout can stop a runaway regular expression. */
function testWithinTimeLimit(rule, classification) {
    const sandbox = getSandbox();
    const finished = {};
    const run = () => {
        finished.result = (0,_policy_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .testConditions */ .lh)(rule, classification);
    };
    try {
        sandbox.script.runInContext(Object.assign(sandbox.context, { run }), { timeout: TIME_LIMIT_SECONDS * 1000 });
    }
    catch (error) {
        const isRunaway = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_9__/* .isMapping */ .pi)(error) && (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || error.name === 'RangeError');
        if (!isRunaway)
            throw error;
    }
    if (finished.result)
        return finished.result;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4(`The rule "${rule.name}" did not finish within ${TIME_LIMIT_SECONDS} seconds on this change. Its regular ` +
        'expression most likely backtracks: remove nested repetition such as (a+)+, or bound it, as in .{0,80}.', { code: 'invalid-policy' });
}
function fireRule(rule, classification) {
    const { truth, matches } = rule.builtIn
        ? (0,_policy_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .testConditions */ .lh)(rule, classification)
        : testWithinTimeLimit(rule, classification);
    if (truth === 'no')
        return undefined;
    const { name, builtIn, why, floor, require = [], suggest = [], 'people-only': peopleOnly = false } = rule;
    const mayLower = truth === 'yes';
    const bias = rule.bias === 'down' && !mayLower ? undefined : rule.bias;
    const ceiling = mayLower ? rule.ceiling : undefined;
    const hasEffect = Boolean(bias ?? floor ?? ceiling) || require.length + suggest.length > 0 || peopleOnly;
    return hasEffect ? { name, builtIn, why, bias, floor, ceiling, require, suggest, peopleOnly, matches } : undefined;
}
/** Reclassifies the change without the files in `except`. A renamed file is dropped only if both names match. */
function classificationWithout(except, classification, policy) {
    const { change } = classification;
    const files = change.files.filter((file) => !(0,_diff_file_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(file).every((name) => (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matches */ .cK)(except, name)));
    return files.length === change.files.length ? classification : (0,_classify_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyChange */ .Fd)({ ...change, files }, policy.generated);
}
function fireRules(policy, classification) {
    const without = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)((except) => classificationWithout(except, classification, policy));
    const fired = policy.rules.flatMap((rule) => {
        const visible = rule.except ? without(rule.except) : classification;
        // A `down` bias applies to the whole change, so a rule that skips some of the files must not grant it.
        const isSkipped = visible !== classification && (rule.bias === 'down' || (0,_classify_size_js__WEBPACK_IMPORTED_MODULE_2__/* .totalSize */ .UT)(visible).files === 0);
        return isSkipped ? [] : (fireRule(rule, visible) ?? []);
    });
    if (classification.change.unlisted.files === 0)
        return fired;
    // Unlisted files could fire nearly every built-in rule, and a list of them all would tell the reader nothing.
    const possible = fired.filter(({ builtIn, matches }) => builtIn && matches.includes(_policy_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .UNLISTED_FILES */ .VP));
    return [unlistedFilesRule(possible, policy, classification), ...fired.filter((rule) => !possible.includes(rule))];
}
/** Returns one rule that replaces the `possible` rules, which only unlisted files could have fired. */
function unlistedFilesRule(possible, policy, classification) {
    const listed = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .formatNumber */ .ZV)(classification.files.length)} of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .formatNumber */ .ZV)((0,_classify_size_js__WEBPACK_IMPORTED_MODULE_2__/* .totalSize */ .UT)(classification).files)} files`;
    const required = possible.flatMap(({ require }) => require);
    const suggested = possible.flatMap(({ suggest }) => suggest);
    return {
        ...strictestRule('unlisted-files', `Only ${listed} could be listed, and the rest are not assumed harmless.`),
        require: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(['security', ...required, ...suggested.filter((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .lensOf */ .mw)(policy, lens).required)]),
        peopleOnly: possible.some(({ peopleOnly }) => peopleOnly),
    };
}
/** Requires a review for files of unknown size. They count as 0 lines, so a large change could otherwise pass. */
function unsizedFilesRule(paths) {
    return {
        name: 'unsized-files',
        builtIn: true,
        why: 'No patch shows how many lines these files bring, and they are not assumed to be few.',
        floor: '1-reviewer',
        require: [],
        suggest: [],
        peopleOnly: false,
        matches: paths.map((path) => ({ path })),
    };
}
/** Requires the top tier, a security review and people only, for a change that cannot be evaluated as usual. */
function strictestRule(name, why) {
    return {
        name,
        builtIn: true,
        why,
        floor: '3-axis',
        require: ['security'],
        suggest: [],
        peopleOnly: true,
        matches: [],
    };
}


/***/ }),

/***/ 32017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ commitType),
/* harmony export */   q: () => (/* binding */ summarizeHistory)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);
/* harmony import */ var _rules_matching_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30622);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);




const MAX_SUBJECT_LENGTH = 200;
const REVIEW_REPLY = /\b(address|appl(y|ie)|respond|per\b|after\b).{0,30}\b(review|feedback|comment|suggestion)|\breview (fix|feedback|comment)/i;
const DEFERRAL = /\b(todo|follow[- ]?up|defer(s|red)?|out of scope|(later|separate|next) (pr|pull request|change|commit))\b/i;
const SUPPRESSION = /(es|style)lint-disable|@ts-(ignore|expect-error|nocheck)|biome-ignore|noqa|type: ignore|(pylint|rubocop): ?disable|nolint|nosec|#!?\[allow\(|@SuppressWarnings|#pragma warning disable|@phpstan-ignore/;
function commitType(subject) {
    const conventional = /^([a-z]{1,12})(\([^)]{0,100}\))?!?:/i.exec(subject)?.[1];
    const leadingWord = /^(fix|merge|revert)(e[sd]|up)?\b/i.exec(subject)?.[1];
    return (conventional ?? leadingWord ?? 'other').toLowerCase();
}
function annotateCommits(commits) {
    const annotated = [];
    const earlierSubjects = new Set();
    let followsFeature = false;
    for (const commit of commits) {
        const subject = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(commit), MAX_SUBJECT_LENGTH);
        const type = commitType(subject);
        const notes = [];
        if (type === 'fix' && followsFeature)
            notes.push('fixes-feature');
        if (REVIEW_REPLY.test(subject))
            notes.push('replies-to-review');
        if (DEFERRAL.test(commit.message))
            notes.push('defers');
        if (earlierSubjects.has(subject))
            notes.push('repeats-subject');
        annotated.push({ id: commit.id, subject, type, notes });
        earlierSubjects.add(subject);
        if (type === 'feat')
            followsFeature = true;
    }
    return annotated;
}
function suppressionsIn({ file, format }) {
    if (format !== 'program' || !SUPPRESSION.test(file.patch ?? ''))
        return [];
    const lines = (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.filter(({ sign, text }) => sign === '+' && SUPPRESSION.test(text));
    return lines.map(({ number, text }) => ({ path: file.path, line: number, text: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text.trim(), _rules_matching_result_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_QUOTE_LENGTH */ .dn) }));
}
function summarizeHistory(commits, files) {
    return { commits: annotateCommits(commits), suppressions: files.flatMap(suppressionsIn) };
}


/***/ })

};
