export const id = 592;
export const ids = [592];
export const modules = {

/***/ 8813:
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
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7081);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1692);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9388);
// Finds who owns each file of a change.



/** Stands in a list of owners for anyone who can push, as it does in a policy. */
const ANY_WRITER = 'writers';
const testOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)(({ glob, coversContents }) => {
    const [isItself, isInside] = [(0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(glob), (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(`${glob}/**`)];
    return (path) => (coversContents && isInside(path)) || isItself(path);
});
/** A path inside a directory has all the words of the directory's path, so the index also finds a rule for its contents. */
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
/** What each required section asks for a path. A path that none of them gives an owner takes any writer. */
function requirementsOf(path, sections) {
    const required = sections.filter(({ approvals }) => approvals > 0);
    const requirements = required.map((section) => ({ owners: ownersIn(section, path), approvals: section.approvals }));
    const owned = requirements.filter(({ owners }) => owners.length > 0);
    return owned.length > 0 ? owned : [{ owners: [ANY_WRITER], approvals: 1 }];
}
/** Joins the entries that ask the same of the same owners. */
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
/** The changed files by their owners. A renamed file appears under both its names. */
function ownedFiles(files, codeOwners) {
    // A required lens takes somebody's approval even if no file has changed.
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
 * A small set of owners who together cover all these files. It is chosen greedily: each step takes whoever owns the
 * most of what is left. A team or a role is listed once for each approval that is needed from it. Of two
 * owners who own as much, the one with the lower rank is taken.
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

/***/ 6244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ isOneOf),
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   SB: () => (/* binding */ isRefusedTeam),
/* harmony export */   U9: () => (/* binding */ approversOf),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   nD: () => (/* binding */ teamNamed),
/* harmony export */   qc: () => (/* binding */ isAdmin),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   yy: () => (/* binding */ isListed),
/* harmony export */   zb: () => (/* binding */ ADMINS)
/* harmony export */ });
/* harmony import */ var _change_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4607);
/* harmony import */ var _change_ownership_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8813);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1442);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
// Tells whether someone is among the people whom a policy names.





const ADMINS = 'admins';
/** The logins and the teams in one of the policy's lists. */
const namesIn = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((people) => ({
    logins: new Set(people.flatMap((entry) => (0,_policy_names_js__WEBPACK_IMPORTED_MODULE_2__/* .loginOf */ .DQ)(entry)?.toLowerCase() ?? [])),
    teams: people.flatMap((entry) => (0,_policy_names_js__WEBPACK_IMPORTED_MODULE_2__/* .teamOf */ .Ld)(entry) ?? []),
}));
const lowerCaseLogins = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((members) => new Set(members.map((login) => login.toLowerCase())));
function teamNamed(name, { evidence: { teams } }) {
    return Object.hasOwn(teams, name) ? teams[name] : undefined;
}
/** In lower case. Undefined if the team could not be read. */
function membersOf(name, input) {
    const team = teamNamed(name, input);
    return team && 'members' in team ? lowerCaseLogins(team.members) : undefined;
}
/** Whether the token may not read the team. A team that an outage hid is not refused. */
function isRefusedTeam(name, input) {
    const team = teamNamed(name, input);
    return team !== undefined && 'unreadable' in team && !team.outage;
}
function isMember(login, team, input, effect = 'helps') {
    const members = membersOf(team, input);
    if (members)
        return members.has(login.toLowerCase());
    return input.hasBenefitOfDoubt ? effect === 'helps' : effect === 'hinders';
}
/** Undefined if that was not read. */
function isAdmin(login, { evidence: { admins } }) {
    return Object.hasOwn(admins, login.toLowerCase()) ? admins[login.toLowerCase()] : undefined;
}
/** Whether a list has the person by name, or as one of the `writers`. Neither takes a request to tell. */
function isListed({ author, alias, canPush }, people) {
    const { logins } = namesIn(people);
    if (logins.has(author.toLowerCase()) || (alias !== undefined && logins.has(alias.toLowerCase())))
        return true;
    return canPush && !(0,_change_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isBot */ .w2)(author) && people.includes(_change_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_WRITER */ .rh);
}
/** `people` are entries of a policy's list, such as `@user`, `@org/team` or `writers`. */
function isOneOf(person, people, input, effect = 'helps') {
    const { author, canPush } = person;
    if (isListed(person, people))
        return true;
    if ((0,_change_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isBot */ .w2)(author))
        return false;
    if (canPush && isAdmin(author, input) && people.includes(ADMINS))
        return true;
    return namesIn(people).teams.some((team) => isMember(author, team, input, effect));
}
const withoutBots = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((approvers) => approvers.filter((entry) => !(0,_change_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isBot */ .w2)(entry)));
/** The entries of the policy whose approval can fill a lens of this change. */
function approversOf(lens, { policy, plan }) {
    const { approvers } = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .lensOf */ .mw)(policy, lens);
    const people = withoutBots(approvers);
    // A lens that names only bots could otherwise never be filled.
    return plan.peopleOnly && people.length > 0 ? people : approvers;
}


/***/ }),

/***/ 815:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ LOCAL_TERMS)
/* harmony export */ });
/* harmony import */ var _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2295);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);


/** Nothing is posted for a local change, so the sizes only keep its summary fit to paste into a forge. */
const LOCAL_TERMS = {
    name: 'git',
    changeNoun: 'change',
    commandPlace: 'a review of its pull request',
    policyPaths: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FORGES */ .tu.flatMap(({ terms }) => terms.policyPaths)),
    largestSummary: 900_000,
    largestComment: 65_000,
    mostInlineComments: 0,
    suggestionTag: '',
    mostRequestsAtOnce: 8,
};


/***/ }),

/***/ 2424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fewestPeople),
/* harmony export */   W: () => (/* binding */ filesNeedingOwners)
/* harmony export */ });
/* harmony import */ var _change_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4607);
/* harmony import */ var _change_ownership_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8813);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1442);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);





function namedApproversOf(lenses) {
    const entries = lenses.flatMap((lens) => lens.map((name) => ({ name, lens })));
    const approvers = new Map();
    for (const [name, own] of (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(entries, (entry) => entry.name)) {
        approvers.set(name, { name, lenses: own.map(({ lens }) => lens), stillUseful: own.length });
    }
    return approvers;
}
/**
 * Takes the lens with the fewest approvers first, and gives it to whichever of them may fill the most. Where many
 * long lists overlap, that can count a person too many; an exact answer would take exponential time.
 * `owners` have to approve in any case, so they fill what they can before anyone else is asked.
 */
function countPeople(lenses, owners, lensesPerPerson) {
    const namedLenses = lenses.filter((list) => list.every((entry) => (0,_policy_names_js__WEBPACK_IMPORTED_MODULE_2__/* .loginOf */ .DQ)(entry) !== undefined));
    const open = new Set(namedLenses.toSorted((a, b) => a.length - b.length));
    const unasked = namedApproversOf([...open]);
    let people = 0;
    let openGroupLenses = lenses.length - namedLenses.length;
    const ask = (name) => {
        const filled = (unasked.get(name)?.lenses ?? []).filter((other) => open.has(other)).slice(0, lensesPerPerson);
        unasked.delete(name);
        for (const other of filled)
            open.delete(other);
        for (const approver of filled.flat().flatMap((other) => unasked.get(other) ?? []))
            approver.stillUseful--;
        if (!(0,_change_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .isBot */ .w2)(name))
            openGroupLenses -= lensesPerPerson - filled.length;
    };
    for (const owner of owners) {
        people++;
        ask(owner);
    }
    for (const lens of open) {
        people++;
        const [chosen] = lens.flatMap((name) => unasked.get(name) ?? []).sort((a, b) => b.stillUseful - a.stillUseful);
        if (chosen)
            ask(chosen.name);
    }
    return people + Math.ceil(Math.max(0, openGroupLenses) / lensesPerPerson);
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
 * The fewest people whose approvals could fill these lenses. Teams and permissions are not known here, so anyone is
 * taken to be able to belong to any group, except that each team of code owners counts as a person of its own.
 * `waiting` are the files that need their owners, and `approved` is how many approvals already count towards `max-people`.
 */
function fewestPeople(lenses, policy, waiting, approved = 0) {
    const approversOf = (lens) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)((0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .lensOf */ .mw)(policy, lens).approvers).filter((entry) => entry !== _policy_names_js__WEBPACK_IMPORTED_MODULE_2__/* .CODE_OWNERS */ .$n);
    const listsOf = (some) => some.map(approversOf).filter((list) => list.length > 0);
    const withoutOwners = countWithinLimit(listsOf(lenses), [], policy, approved);
    if (waiting.length === 0)
        return withoutOwners;
    const otherLenses = listsOf(lenses.filter((lens) => !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .takesCodeOwners */ .Am)(policy, lens)));
    const neededAnyway = new Set(otherLenses.flat());
    const owners = (0,_change_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .fewOwners */ .Ze)(waiting, (owner) => (neededAnyway.has(owner) ? 0 : 1));
    const withOwners = countWithinLimit(otherLenses, owners, policy, approved);
    const needsOwners = lenses.some((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .takesCodeOwners */ .Am)(policy, lens) && approversOf(lens).length === 0);
    return needsOwners ? withOwners : Math.min(withOwners, withoutOwners);
}
/** The files that need their owners before anyone has approved. If the owners are not known, it takes one person. */
function filesNeedingOwners(change, lenses, policy) {
    if (!lenses.some((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .takesCodeOwners */ .Am)(policy, lens)))
        return [];
    if (!change.codeOwners)
        return [{ owners: [_change_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_WRITER */ .rh], approvals: 1, paths: [] }];
    const author = `@${change.author?.toLowerCase() ?? ''}`;
    return (0,_change_ownership_js__WEBPACK_IMPORTED_MODULE_1__/* .ownedFiles */ .$9)(change.files, change.codeOwners).map((group) => {
        return { ...group, owners: group.owners.filter((owner) => owner !== author) };
    });
}


/***/ }),

/***/ 565:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ planChange)
});

// EXTERNAL MODULE: ./.build/src/account/account.js + 1 modules
var account_account = __webpack_require__(4082);
// EXTERNAL MODULE: ./.build/src/change/file-formats.js
var file_formats = __webpack_require__(9085);
// EXTERNAL MODULE: ./.build/src/change/file-kinds.js
var file_kinds = __webpack_require__(7250);
// EXTERNAL MODULE: ./.build/src/change/file.js
var change_file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/change/patterns.js
var patterns = __webpack_require__(9789);
// EXTERNAL MODULE: ./.build/src/account/bots.js
var bots = __webpack_require__(5281);
;// CONCATENATED MODULE: ./.build/src/account/inert.js
// Tells whether a change can alter behaviour. This must be conservative: a file is inert only if it is known to be.





const FONTS = ['*.{woff,woff2,ttf,otf,eot}'];
const INERT_FILES = [...(0,patterns/* filesNamed */.hK)([...file_kinds/* PICTURES */.q$, ...FONTS, ...file_kinds/* TRANSLATION_DATA */.$b, ...file_kinds/* TEST_SNAPSHOTS */.bK]), ...file_kinds/* NAMED_TESTS */.YN];
const LOCKFILE_NAMES = (0,patterns/* filesNamed */.hK)(file_kinds/* LOCKFILES */.JA);
/** Prose that an agent acts on has the kind `code`. */
function isInertPath(path) {
    const format = (0,file_formats/* formatOf */.b)(path);
    return format === 'style' || (format === 'prose' && (0,file_kinds/* kindOf */.I)(path) !== 'code') || (0,patterns/* matches */.cK)(INERT_FILES, path);
}
function isRoutineBump(change) {
    const { author = '', files } = change;
    const isPartOfBump = (file) => file.status === 'modified' && ((0,patterns/* matches */.cK)(LOCKFILE_NAMES, file.path) || (0,bots/* changesOnlyVersions */.tC)(file));
    return ((0,bots/* isDependencyBot */.zt)(author) &&
        (0,bots/* isRoutineOf */.og)(author, change) &&
        files.every((file) => isPartOfBump(file) || isInertFile(file)));
}
function isInertFile(file) {
    return (0,change_file/* namesOf */.eZ)(file).every(isInertPath);
}
/** The listed files that can change behaviour. */
function nonInertFiles({ change }) {
    return isRoutineBump(change) ? [] : change.files.filter((file) => !isInertFile(file));
}

// EXTERNAL MODULE: ./.build/src/account/size.js
var account_size = __webpack_require__(9294);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(5102);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
;// CONCATENATED MODULE: ./.build/src/plan/advice.js
// Advice on how to read a change. None of it gates.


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
    const secondOpinion = size.lines + generatedLines > 1000 || size.files > 20 || files.some(change_file/* isUnsized */.R_);
    return { scope: scopeOf(size), depth: depthOf(size), secondOpinion };
}
/** In changed lines. */
const LONGEST_SEGMENT = 3000;
function skippedGroupOf(file) {
    if (file.status === 'removed')
        return 'deleted';
    if ((0,change_file/* isRenameOnly */.fl)(file))
        return 'renameOnly';
    return (0,change_file/* isUnsized */.R_)(file) ? 'unsized' : undefined;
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
/** Follows the guide, and keeps a directory together unless it is too large for one segment. */
function segment(written, guide) {
    const places = new Map(guide.map(({ path }, place) => [path, place]));
    const placeOf = ({ path }) => places.get(path) ?? guide.length;
    const toRead = written.filter((file) => !skippedGroupOf(file)).sort((a, b) => placeOf(a) - placeOf(b));
    const directories = [...(0,lists/* groupBy */.$z)(toRead, ({ path }) => (0,change_file/* directoryOf */.jt)(path))];
    const units = directories.flatMap(([, files]) => (0,lists/* sum */.cz)(files, change_file/* sizeOf */.$d) <= LONGEST_SEGMENT ? [files] : files.map((file) => [file]));
    const segments = [];
    for (const unit of units) {
        const lines = (0,lists/* sum */.cz)(unit, change_file/* sizeOf */.$d);
        let last = segments.at(-1);
        if (!last || last.lines + lines > LONGEST_SEGMENT) {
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
const LONGEST_PATH = 500;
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
    return path.length <= LONGEST_PATH && DESIGN_PATH.test(path) && PROSE_FILE.test(path);
}
function findDesignDoc({ designDoc, description, files }) {
    if (designDoc)
        return designDoc;
    const words = description.split(/[\s<>()[\]`'",]+/).map((word) => word.replace(/[.:;]$/, ''));
    const touched = files.filter(({ status }) => status !== 'removed').map(({ path }) => path);
    return NAMED_LINK.exec(description)?.[1] ?? words.find(isDesignDoc) ?? touched.find(isDesignDoc);
}

// EXTERNAL MODULE: ./.build/src/account/lines.js
var lines = __webpack_require__(708);
// EXTERNAL MODULE: ./.build/src/change/patch.js
var patch = __webpack_require__(9814);
;// CONCATENATED MODULE: ./.build/src/plan/guide.js




/** The kinds that are read even if no rule calls for it, in the order of reading. */
const KIND_ORDER = ['code', 'test', 'data', 'example', 'style', 'prose'];
function callsByPath(rules, lenses) {
    const calling = rules.filter(({ bias, floor, require, suggest }) => bias === 'up' || floor !== undefined || [...require, ...suggest].some((lens) => lenses.includes(lens)));
    const calls = calling.flatMap(({ name, why, matches }) => matches.map((match) => ({ ...match, why: why ?? `The rule ${name} names it.` })));
    return (0,lists/* groupBy */.$z)(calls, ({ path }) => path);
}
/** Comments, white space and moved lines of a file of code need no reader. */
function linesToRead({ file, kind, toRead, tests, unread }) {
    return kind === 'code' ? toRead.length + tests.length + unread.added + unread.removed : (0,change_file/* sizeOf */.$d)(file);
}
function needsReader({ entry: { file, kind }, calls, lines }) {
    return calls.length > 0 || (KIND_ORDER.includes(kind) && (lines > 0 || (0,change_file/* isWithheld */.Ys)(file)));
}
function rankOfKind({ entry }) {
    return KIND_ORDER.includes(entry.kind) ? KIND_ORDER.indexOf(entry.kind) : KIND_ORDER.length;
}
function inReadingOrder(a, b) {
    return (Number(b.calls.length > 0) - Number(a.calls.length > 0) ||
        rankOfKind(a) - rankOfKind(b) ||
        b.newCode - a.newCode ||
        b.lines - a.lines);
}
function ruleLinesOf({ calls }) {
    const lines = calls.flatMap(({ line, removed }) => (line === undefined ? [] : { line, ...(removed && { removed }) }));
    return [...new Map(lines.map((one) => [JSON.stringify(one), one])).values()].sort((a, b) => a.line - b.line);
}
function firstLineOf({ file, toRead }, ruleLines) {
    const called = ruleLines.find(({ removed }) => !removed);
    return called?.line ?? (toRead.find(lines/* isAdded */.N0) ?? (0,patch/* patchOf */.gn)(file).lines.find(lines/* isAdded */.N0))?.number;
}
/** First the files that called for review, then by lines of code, then tests and prose. `lenses` are the required ones. */
function guideTo({ files }, rules, lenses) {
    const callsAt = callsByPath(rules, lenses);
    const candidates = files.map((entry) => {
        const calls = (0,change_file/* namesOf */.eZ)(entry.file).flatMap((name) => callsAt.get(name) ?? []);
        const newCode = entry.kind === 'code' ? entry.toRead.filter(lines/* isAdded */.N0).length + entry.unread.added : 0;
        return { entry, calls, lines: linesToRead(entry), newCode };
    });
    return candidates
        .filter(needsReader)
        .sort(inReadingOrder)
        .map((candidate) => {
        const { entry, calls, lines } = candidate;
        const ruleLines = ruleLinesOf(candidate);
        const reasons = (0,lists/* unique */.Am)(calls.map(({ why }) => why));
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
var people = __webpack_require__(2424);
// EXTERNAL MODULE: ./.build/src/plan/rules.js
var plan_rules = __webpack_require__(2820);
// EXTERNAL MODULE: ./.build/src/plan/story.js
var story = __webpack_require__(4398);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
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
    if (byCode === 'inline' || isAbove(byExtent, byCode))
        return { tier: byExtent, reason: `${byExtent} by size` };
    return { tier: byCode, reason: `${byCode} for ${(0,util_text/* plural */.LS)(size.codeLines, 'line')} of code` };
}
function biasStep(from, bias, rule) {
    const tier = names/* TIERS */.iB[names/* TIERS */.iB.indexOf(from) + (bias === 'up' ? 1 : -1)];
    if (tier)
        return { tier, reason: `${bias} to ${tier} for ${rule.name}` };
    return { tier: from, reason: `with no tier ${bias === 'up' ? 'above' : 'below'} it for ${rule.name} to reach` };
}
function decideTier(size, rules, policy, hasDesignDoc) {
    const up = rules.find(({ bias }) => bias === 'up');
    const down = rules.find(({ bias }) => bias === 'down');
    const hold = rules.find(({ bias }) => bias === 'hold');
    const bySize = sizeStep(size, policy.tiers);
    let { tier } = bySize;
    const reasons = [bySize.reason];
    const take = (step) => {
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
            take({ tier: ceiling, reason: `at most ${ceiling} for ${name}` });
    }
    const baseTier = tier;
    let bias = 'none';
    if (up) {
        bias = 'up';
        take(biasStep(tier, bias, up));
    }
    else if (hold) {
        if (down || isCeilingHeld)
            reasons.push(`held there by ${hold.name}`);
    }
    else if (down) {
        bias = 'down';
        take(biasStep(tier, bias, down));
    }
    if (policy['without-design-doc'] === 'downgrade' && tier === '3-axis' && !up && !hasDesignDoc) {
        take({ tier: '1-reviewer', reason: 'down to 1-reviewer for want of a design doc' });
    }
    for (const { floor, name } of rules) {
        if (floor && isAbove(floor, tier))
            take({ tier: floor, reason: `at least ${floor} for ${name}` });
    }
    return { tier, baseTier, bias, rationale: `${reasons.join(', ')}.` };
}

;// CONCATENATED MODULE: ./.build/src/plan/plan.js














/** `imposed` are rules that hold for a reason outside the policy. */
function planChange(given, policy, imposed = []) {
    (0,policy_policy/* checkPolicy */.hM)(policy);
    (0,policy_policy/* checkResolved */.XA)(policy);
    const change = { ...given, files: given.files.toSorted((a, b) => (0,util_text/* compareText */.n6)(a.path, b.path)) };
    const account = (0,account_account/* accountOf */.XP)(change, policy.generated);
    const [total, totals] = [(0,account_size/* totalSize */.UT)(account), (0,account_size/* lineTotals */.wP)(account)];
    const size = policy.size === 'reviewable' ? (0,account_size/* reviewableSize */.iK)(account) : total;
    const written = (0,account_size/* writtenFiles */.$m)(account).map(({ file }) => file);
    const rules = [...(0,plan_rules/* fireRules */.sV)(policy, account), ...imposed];
    const codeThreshold = policy.tiers['1-reviewer'].code ?? policy.tiers['3-axis'].code;
    const unsized = (0,lists/* unique */.Am)([
        ...written.filter(({ sizeWithheld }) => sizeWithheld).map(({ path }) => path),
        ...(codeThreshold === undefined ? [] : (0,account_size/* codeSize */.Hj)(account).unsizedPaths),
    ]);
    if (unsized.length > 0)
        rules.push((0,plan_rules/* unsizedFilesRule */.q$)(unsized));
    const designDoc = findDesignDoc(change);
    const decision = decideTier({ ...size, codeLines: totals.code }, rules, policy, designDoc !== undefined);
    const suggestions = (0,lists/* unique */.Am)(rules.flatMap(({ suggest }) => suggest));
    const lenses = (0,lists/* unique */.Am)([
        ...policy.tiers[decision.tier].require,
        ...rules.flatMap(({ require }) => require),
        ...suggestions.filter((lens) => (0,policy_policy/* lensOf */.mw)(policy, lens).required),
    ]);
    if (lenses.length === 0 && (0,policy_policy/* isScreening */.vC)(policy, 'risk') && account.files.some(account_size/* changesCode */.TS))
        lenses.push('risk');
    const guide = guideTo(account, rules, lenses);
    const leftOut = { lines: total.lines - size.lines, files: total.files - size.files };
    return {
        ...decision,
        security: lenses.includes('security'),
        lines: size.lines,
        files: size.files,
        generatedLines: totals.generated,
        leftOut: policy.size === 'reviewable' ? leftOut : undefined,
        codeLines: totals.code,
        account: totals,
        nonInert: nonInertFiles(account).map(({ path }) => path),
        codeThreshold,
        lenses,
        people: (0,people/* fewestPeople */.G)(lenses, policy, (0,people/* filesNeedingOwners */.W)(given, lenses, policy)),
        suggested: suggestions.filter((lens) => !lenses.includes(lens)),
        peopleOnly: rules.some(({ peopleOnly }) => peopleOnly),
        rules,
        unread: {
            files: change.unlisted.files,
            commits: change.unlisted.commits,
            patches: written.filter(change_file/* isWithheld */.Ys).map(({ path }) => path),
        },
        ...advise(size, totals.generated, change.files),
        designDoc,
        guide,
        triage: triage(account),
        segments: segment(written, guide),
        story: (0,story/* tellStory */.F)(change.commits, (0,account_size/* writtenFiles */.$m)(account)),
    };
}


/***/ }),

/***/ 2820:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gs: () => (/* binding */ demandingRule),
/* harmony export */   q$: () => (/* binding */ unsizedFilesRule),
/* harmony export */   sV: () => (/* binding */ fireRules)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var _account_account_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4082);
/* harmony import */ var _account_size_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9294);
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1692);
/* harmony import */ var _change_patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9789);
/* harmony import */ var _policy_conditions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4318);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5102);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4633);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1069);











const TIME_LIMIT_SECONDS = 5;
const getSandbox = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .lazy */ .RZ)(() => ({ script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('run()'), context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)() }));
/** A regular expression cannot be interrupted from JavaScript. Only a script's timeout can stop one. */
function testWithinTimeLimit(rule, account) {
    const sandbox = getSandbox();
    const finished = {};
    const run = () => {
        finished.result = (0,_policy_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .testConditions */ .lh)(rule, account);
    };
    try {
        sandbox.script.runInContext(Object.assign(sandbox.context, { run }), { timeout: TIME_LIMIT_SECONDS * 1000 });
    }
    catch (error) {
        const ranAway = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_9__/* .isMapping */ .pi)(error) && (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || error.name === 'RangeError');
        if (!ranAway)
            throw error;
    }
    if (finished.result)
        return finished.result;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4(`The rule "${rule.name}" did not finish within ${TIME_LIMIT_SECONDS} seconds on this change. Its regular ` +
        'expression most likely backtracks: remove nested repetition such as (a+)+, or bound it, as in .{0,80}.', { code: 'invalid-policy' });
}
function fireRule(rule, account) {
    const { truth, matches } = rule.builtIn ? (0,_policy_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .testConditions */ .lh)(rule, account) : testWithinTimeLimit(rule, account);
    if (truth === 'no')
        return undefined;
    const { name, builtIn, why, floor, require = [], suggest = [], 'people-only': peopleOnly = false } = rule;
    const mayLower = truth === 'yes';
    const bias = rule.bias === 'down' && !mayLower ? undefined : rule.bias;
    const ceiling = mayLower ? rule.ceiling : undefined;
    const hasEffect = Boolean(bias ?? floor ?? ceiling) || require.length + suggest.length > 0 || peopleOnly;
    return hasEffect ? { name, builtIn, why, bias, floor, ceiling, require, suggest, peopleOnly, matches } : undefined;
}
/** The account less the files that `except` keeps a rule off. A renamed file must be excepted under both names. */
function accountWithout(except, account, policy) {
    const { change } = account;
    const files = change.files.filter((file) => !(0,_change_file_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(file).every((name) => (0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .matches */ .cK)(except, name)));
    return files.length === change.files.length ? account : (0,_account_account_js__WEBPACK_IMPORTED_MODULE_1__/* .accountOf */ .XP)({ ...change, files }, policy.generated);
}
function fireRules(policy, account) {
    const without = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)((except) => accountWithout(except, account, policy));
    const fired = policy.rules.flatMap((rule) => {
        const seen = rule.except ? without(rule.except) : account;
        // A discount is for the whole change, so it cannot be earned by looking away from some of its files.
        const isKeptOff = seen !== account && (rule.bias === 'down' || (0,_account_size_js__WEBPACK_IMPORTED_MODULE_2__/* .totalSize */ .UT)(seen).files === 0);
        return isKeptOff ? [] : (fireRule(rule, seen) ?? []);
    });
    if (account.change.unlisted.files === 0)
        return fired;
    // Unlisted files could fire nearly every built-in rule, and a list of them all would tell the reader nothing.
    const possible = fired.filter(({ builtIn, matches }) => builtIn && matches.includes(_policy_conditions_js__WEBPACK_IMPORTED_MODULE_5__/* .UNLISTED_FILES */ .VP));
    return [unlistedFilesRule(possible, policy, account), ...fired.filter((rule) => !possible.includes(rule))];
}
/** Stands in for the `possible` rules. */
function unlistedFilesRule(possible, policy, account) {
    const listed = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .formatNumber */ .ZV)(account.files.length)} of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_8__/* .formatNumber */ .ZV)((0,_account_size_js__WEBPACK_IMPORTED_MODULE_2__/* .totalSize */ .UT)(account).files)} files`;
    const required = possible.flatMap(({ require }) => require);
    const suggested = possible.flatMap(({ suggest }) => suggest);
    return {
        ...demandingRule('unlisted-files', `Only ${listed} could be listed, and the rest are not assumed harmless.`),
        require: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(['security', ...required, ...suggested.filter((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .lensOf */ .mw)(policy, lens).required)]),
        peopleOnly: possible.some(({ peopleOnly }) => peopleOnly),
    };
}
/** A file of unknown size adds no lines, and would otherwise let a change of any size pass without a review. */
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
/** Asks for the top tier, a security review and people only. It is for a change that cannot be judged in the usual way. */
function demandingRule(name, why) {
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

/***/ 4398:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ tellStory),
/* harmony export */   K: () => (/* binding */ commitType)
/* harmony export */ });
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9073);
/* harmony import */ var _change_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9814);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4633);
/* harmony import */ var _account_truth_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7942);




const LONGEST_SUBJECT = 200;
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
        const subject = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_change_model_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(commit), LONGEST_SUBJECT);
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
    const lines = (0,_change_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.filter(({ sign, text }) => sign === '+' && SUPPRESSION.test(text));
    return lines.map(({ number, text }) => ({ path: file.path, line: number, text: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text.trim(), _account_truth_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_QUOTE */ .WP) }));
}
function tellStory(commits, files) {
    return { commits: annotateCommits(commits), suppressions: files.flatMap(suppressionsIn) };
}


/***/ })

};
