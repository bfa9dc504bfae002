export const id = 7414;
export const ids = [7414];
export const modules = {

/***/ 75410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ combineEdits),
/* harmony export */   o: () => (/* binding */ reverseDiff)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);
// Combines the diffs of several changes, and reverses a diff.



function joinEdits(edits) {
    if (edits.length === 1)
        return edits[0];
    const patches = edits.flatMap(({ patch }) => patch ?? []);
    return {
        ...edits[0],
        previousPath: edits.flatMap(_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ).find((name) => name !== edits[0].path),
        additions: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(edits, ({ additions }) => additions),
        deletions: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(edits, ({ deletions }) => deletions),
        patch: patches.length > 0 ? patches.join('\n') : undefined,
        patchWithheld: edits.some(({ patchWithheld }) => patchWithheld),
        sizeWithheld: edits.some(({ sizeWithheld }) => sizeWithheld),
        blob: edits.at(-1)?.blob,
    };
}
/** Combines the edits to each path into one changed file. `edits` must be ordered oldest first. */
function combineEdits(edits) {
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(edits, ({ path }) => path).values()].map(joinEdits);
}
const OPPOSITE_STATUS = { added: 'removed', removed: 'added', modified: 'modified', renamed: 'renamed' };
/** Reverses a hunk. In each run of changed lines the removals come first, as in git's output. */
function reverseHunk({ heading = '', lines }) {
    const reversed = [`@@ -1 +1 @@${heading}`];
    let additions = [];
    for (const { sign, text, ending } of lines) {
        if (sign === '-')
            additions.push(`+${text}${ending}`);
        else if (sign === '+')
            reversed.push(`-${text}${ending}`);
        else {
            for (const line of [...additions, ` ${text}${ending}`])
                reversed.push(line);
            additions = [];
        }
    }
    return [...reversed, ...additions];
}
/** Returns the diff that reverts `files`. The line numbers in its hunks are placeholders. */
function reverseDiff(files) {
    return files.map((file) => ({
        ...file,
        path: file.previousPath ?? file.path,
        previousPath: file.previousPath && file.path,
        status: OPPOSITE_STATUS[file.status],
        additions: file.deletions,
        deletions: file.additions,
        patch: file.patch && (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).sides.flatMap(reverseHunk).join('\n'),
        // `blob` identifies the content after the change. The content before it is known only for a pure rename.
        blob: (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isRenameOnly */ .fl)(file) ? file.blob : undefined,
    }));
}


/***/ }),

/***/ 23366:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ interdiffOf),
/* harmony export */   y: () => (/* binding */ withoutContext)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61318);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);
// The interdiff is the difference between a pull request's diff when it was reviewed and its diff now. It is computed
// by diffing the two patches of each file. A changed line counts as the same in both only if it is also in the same
// place. A rebase changes line numbers, so the place is identified by the surrounding lines of the base.




/** The lines of context that git and the forges show on each side of a change. */
const CONTEXT_LINES = 3;
/** Diffing is quadratic in the number of differences. Above this limit, every changed line of the file counts. */
const MAX_DIFFERENCES = 1000;
/** Marks the start or end of the file. It cannot equal a real line, because a patch is split at line breaks. */
const FILE_EDGE = '\n';
/** Joins lines with a line break on both sides of each, so that a substring search matches only whole lines. */
function asText(lines) {
    return lines.map((line) => `\n${JSON.stringify(line)}\n`).join('');
}
function placeOfRun(base, start, end, heading) {
    const before = asText(base.slice(Math.max(0, start - CONTEXT_LINES), start));
    const after = asText(base.slice(end, end + CONTEXT_LINES));
    return { before, after, excerpt: before + asText(base.slice(start, end)) + after, heading };
}
/** Returns a hunk's header and lines, and gives each changed line the place of the run that it belongs to. */
function placedLines({ heading, lines: hunkLines }) {
    const lines = heading === undefined ? [] : [{ sign: '@', text: heading }];
    const base = [FILE_EDGE];
    const runs = [];
    let run;
    for (const { sign, text, ending } of hunkLines) {
        const line = { sign, text: text + ending };
        lines.push(line);
        if (sign === ' ')
            run = undefined;
        else if (!run)
            runs.push((run = { start: base.length, end: base.length, lines: [] }));
        if (sign !== '+')
            base.push(line.text);
        if (!run)
            continue;
        run.lines.push(line);
        run.end = base.length;
    }
    base.push(FILE_EDGE);
    for (const [index, { start, end, lines: changed }] of runs.entries()) {
        const place = placeOfRun(base, start, end, index === 0 ? heading : undefined);
        for (const line of changed)
            line.place = place;
    }
    return lines;
}
/** A run keeps its place when it removes more or fewer of the base's lines, or is joined with the next run. */
function isSamePlace(one, other) {
    const startsAlike = one.before === other.before;
    const headingsDiffer = one.heading !== undefined && other.heading !== undefined && one.heading !== other.heading;
    if (startsAlike && headingsDiffer)
        return false;
    if (startsAlike && one.after === other.after)
        return true;
    return one.excerpt.includes(other.excerpt) || other.excerpt.includes(one.excerpt);
}
function lineComparator() {
    // All lines of a run share one `Place`, so caching the last comparison avoids nearly all the others.
    let last;
    return ({ sign, text, place: one }, { sign: otherSign, text: otherText, place: other }) => {
        if (sign !== otherSign || text !== otherText)
            return false;
        if (!one || !other)
            return true;
        if (last?.one !== one || last.other !== other)
            last = { one, other, isSame: isSamePlace(one, other) };
        return last.isSame;
    };
}
/** A line's sign in the interdiff, by which patches contain it. A line that both patches remove is dropped. */
const SIGN_IN_INTERDIFF = {
    both: { '@': '@', ' ': ' ', '+': ' ', '-': undefined },
    earlier: { '@': '@', ' ': ' ', '+': '-', '-': '+' },
    current: { '@': '@', ' ': ' ', '+': '+', '-': '-' },
};
function linesAlsoIn(lines, others) {
    const texts = new Set(others.map(({ text }) => text));
    return lines.filter(({ text }) => texts.has(text));
}
/** Returns the lines of both patches that the other has too. Dropping unique lines first keeps a rewrite linear. */
function commonLines(allEarlier, allCurrent) {
    const [earlier, current] = [linesAlsoIn(allEarlier, allCurrent), linesAlsoIn(allCurrent, allEarlier)];
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .diffArrays */ .E)(earlier, current, { comparator: lineComparator(), maxEditLength: MAX_DIFFERENCES });
    if (!parts)
        return new Set();
    const different = new Set(parts.flatMap(({ value, added, removed }) => (added || removed ? value : [])));
    return new Set([...earlier, ...current].filter((line) => !different.has(line)));
}
function inInterdiff({ sign, text }, side) {
    const newSign = SIGN_IN_INTERDIFF[side][sign];
    if (newSign === undefined)
        return [];
    return [newSign === '@' ? `@@ -1 +1 @@${text}` : newSign + text];
}
/** Returns one file's interdiff as a patch. Its line numbers are placeholders, since it mixes two revisions. */
function patchBetween(earlierFile, currentFile) {
    const earlier = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(earlierFile).sides.flatMap(placedLines);
    const current = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(currentFile).sides.flatMap(placedLines);
    const common = commonLines(earlier, current);
    const lines = [];
    let next = 0;
    const addCurrentUpToCommon = () => {
        for (let line = current[next++]; line && !common.has(line); line = current[next++]) {
            lines.push(...inInterdiff(line, 'current'));
        }
    };
    for (const line of earlier) {
        if (common.has(line))
            addCurrentUpToCommon();
        lines.push(...inInterdiff(line, common.has(line) ? 'both' : 'earlier'));
    }
    addCurrentUpToCommon();
    return lines.join('\n');
}
function statusBetween(earlier, current) {
    if (current.status === 'removed')
        return earlier.status === 'removed' ? 'modified' : 'removed';
    if (earlier.status === 'removed')
        return 'added';
    if (earlier.path !== current.path)
        return 'renamed';
    // A file that is not on the target branch counts as added, even if the earlier revision already had it.
    return current.status === 'added' ? 'added' : 'modified';
}
function hasKnownLines(file) {
    return (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isRenameOnly */ .fl)(file) || (!file.patchWithheld && file.patch !== undefined);
}
function isBinary(file) {
    return !file.patchWithheld && ((0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnsized */ .R_)(file) || (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isRenameOnly */ .fl)(file) || file.patch === '');
}
function fileBetween(earlier, current) {
    const status = statusBetween(earlier, current);
    const names = { path: current.path, previousPath: earlier.path === current.path ? undefined : earlier.path, status };
    if (hasKnownLines(earlier) && hasKnownLines(current)) {
        return (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .withLineCounts */ .lL)({ ...names, patch: patchBetween(earlier, current) });
    }
    if (isBinary(earlier) && isBinary(current))
        return { ...names, additions: 0, deletions: 0 };
    // Without both patches, assume the worst case: every changed line of either one differs.
    const additions = current.additions + earlier.deletions;
    const deletions = current.deletions + earlier.additions;
    const sizeWithheld = current.sizeWithheld ?? earlier.sizeWithheld;
    return { ...names, additions, deletions, patchWithheld: true, sizeWithheld };
}
/** Returns an empty diff, which represents a file that the current revision no longer changes. */
function untouched({ path, previousPath, status }) {
    const unchanged = { additions: 0, deletions: 0, patch: '' };
    return { path: previousPath ?? path, status: status === 'added' ? 'removed' : 'modified', ...unchanged };
}
/** Keys that pair a file across two diffs, most reliable first. The last finds an added file that was renamed. */
const PAIRING_KEYS = [
    ({ path, previousPath }) => JSON.stringify([path, previousPath]),
    ({ path, previousPath }) => previousPath ?? path,
    (file) => (file.status === 'added' ? (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .fileFingerprint */ .hC)(file) : undefined),
];
/** Maps each current file to the same file in the earlier diff, if there is one. */
function pairFiles(earlier, current) {
    const pairs = new Map();
    const unpaired = new Set(earlier);
    for (const keyOf of PAIRING_KEYS) {
        const candidates = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(unpaired, keyOf);
        candidates.delete(undefined);
        for (const file of current.filter((one) => !pairs.has(one))) {
            const match = candidates.get(keyOf(file))?.shift();
            if (!match)
                continue;
            pairs.set(file, match);
            unpaired.delete(match);
        }
    }
    return pairs;
}
/** Removes the context lines from a patch, so that an interdiff does not depend on them. */
function withoutContext(file) {
    if (!file.patch || file.patchWithheld)
        return file;
    const lines = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.map(({ sign, text }) => sign + text);
    return { ...file, patch: ['@@ -1 +1 @@', ...lines].join('\n') };
}
/** Returns the files of the interdiff. The list is empty exactly when the two diffs have the same fingerprint. */
function interdiffOf(earlier, current) {
    const pairs = pairFiles(earlier, current);
    const changed = current.flatMap((file) => {
        const before = pairs.get(file);
        if (!before)
            return file;
        return (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameFileDiff */ .YY)(before, file) ? [] : fileBetween(before, file);
    });
    const paired = new Set(pairs.values());
    const withdrawn = earlier.filter((file) => !paired.has(file)).map((file) => fileBetween(file, untouched(file)));
    return [...changed, ...withdrawn];
}


/***/ }),

/***/ 96165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ possibleObjectors),
/* harmony export */   b: () => (/* binding */ checkChangeRequests)
/* harmony export */ });
/* harmony import */ var _policy_bots_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1530);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41442);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77081);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36244);
// Tells whose request for changes blocks the change.





/**
 * Returns who can block the change without being able to push: the approvers of any lens. A team that the token may
 * not read is left out unless this change needs it, so that a stranger's review cannot turn the verdict into an error.
 */
function possibleObjectors({ plan, policy }, directory) {
    const required = new Set(plan.lenses.flatMap((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .lensOf */ .mw)(policy, lens).approvers));
    const all = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...policy.lenses.values()].flatMap(({ approvers }) => approvers));
    return all.filter((entry) => required.has(entry) || !(0,_people_js__WEBPACK_IMPORTED_MODULE_3__/* .isRefusedTeam */ .SB)((0,_policy_names_js__WEBPACK_IMPORTED_MODULE_1__/* .teamOf */ .Ld)(entry) ?? '', directory));
}
/** A request that `screening` lists as an objection is not also listed as ignored. */
function checkChangeRequests(requests, planned, directory, screening) {
    const objectors = possibleObjectors(planned, directory);
    const bots = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewBotsOf */ .Cj)(planned.policy);
    const changesRequestedBy = [];
    const ignored = [];
    for (const { review } of requests) {
        const { author: from, canPush } = review;
        const isReviewBot = bots.some((bot) => (0,_policy_bots_js__WEBPACK_IMPORTED_MODULE_0__/* .writesAs */ .Xn)(bot, from));
        if ((canPush && !isReviewBot) || (0,_people_js__WEBPACK_IMPORTED_MODULE_3__/* .isOneOf */ .EK)(review, objectors, directory, 'hinders'))
            changesRequestedBy.push(from);
        else if (!screening?.objections.some(({ kind, by }) => kind === 'request for changes' && by === from)) {
            ignored.push({ kind: 'request for changes', from, reason: isReviewBot ? 'review-bot' : 'cannot-object' });
        }
    }
    return { changesRequestedBy, ignored };
}


/***/ }),

/***/ 33252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $F: () => (/* binding */ barsByName),
/* harmony export */   Id: () => (/* binding */ commitsBy),
/* harmony export */   YI: () => (/* binding */ barTest),
/* harmony export */   no: () => (/* binding */ whyExcluded)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _diff_edits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75410);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9341);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84431);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71704);
// Keeps people from approving a change that they opened, wrote or asked a bot for.







const commitsByWriter = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((change) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)((0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .allCommitsOf */ .l3)(change).flatMap((commit) => (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .writersOf */ .kO)(commit).map((login) => ({ login, commit }))), ({ login }) => login.toLowerCase()));
function commitsBy(login, change) {
    return (commitsByWriter(change).get(login.toLowerCase()) ?? []).map(({ commit }) => commit);
}
function excludesRequesters(change, policy) {
    return policy.approvals['exclude-requesters'] && (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_6__/* .isBot */ .w)(change.author ?? '');
}
/** A bot names whoever asked it for a commit as a co-author. A commit whose writer is unknown may be the bot's. */
function isRequester(login, { author: bot, commits }) {
    return commits.some((commit) => {
        const { authors = [], coAuthors } = commit;
        const writers = (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .writersOf */ .kO)(commit);
        const isByBot = coAuthors === undefined || writers.length === 0 || writers.some((one) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_6__/* .sameLogin */ .U)(one, bot));
        return isByBot && (coAuthors ?? authors).some((coAuthor) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_6__/* .sameLogin */ .U)(coAuthor, login));
    });
}
/** Whether the policy bars people merely because a commit names them. */
function barsByName(change, policy) {
    return policy.approvals['exclude-contributors'] === true || excludesRequesters(change, policy);
}
/** Returns why the policy bars a person for their role in the change, however little of it they wrote. */
function whyExcluded(login, change, policy) {
    const excludesContributors = policy.approvals['exclude-contributors'] === true;
    const isContributor = ({ authors = [] }) => authors.some((one) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_6__/* .sameLogin */ .U)(one, login));
    if ((0,_util_logins_js__WEBPACK_IMPORTED_MODULE_6__/* .sameLogin */ .U)(login, change.author))
        return 'author';
    if (excludesContributors && change.commits.some(isContributor))
        return 'contributor';
    if (excludesRequesters(change, policy) && isRequester(login, change))
        return 'requester';
    if (!barsByName(change, policy) || change.unlisted.commits === 0)
        return undefined;
    return excludesContributors ? 'maybe-contributor' : 'maybe-requester';
}
/** Returns the lenses that a person's commits would need as a pull request of their own, or undefined if one is unread. */
function lensesOfOwnWork(author, change, policy, commitDiffs) {
    const isInChange = (file) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(file).some((name) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_2__/* .touches */ .yI)(change.files, name));
    // A merge can bring the other branch's work with it, so of a merge only the files of this change count.
    const diffs = commitsBy(author, change).map(({ id = '', isMerge }) => commitDiffs[id]?.filter((file) => !isMerge || isInChange(file)));
    if (diffs.includes(undefined))
        return undefined;
    const files = (0,_diff_edits_js__WEBPACK_IMPORTED_MODULE_1__/* .combineEdits */ .R)(diffs.flatMap((diff) => diff ?? []));
    if (files.length === 0)
        return [];
    const { base, attributes } = change;
    // `screen-up-to` spares a change a person. It does not let a person approve more of their own work.
    const strict = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .withReports */ .UX)(policy, { 'screen-up-to': 'inline' });
    return (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .planChange */ .A)({ ..._diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .changeSchema */ .Kr.parse({ files: [] }), files, author, base, attributes }, strict).lenses;
}
/** If `approvalReplacesScreening`, a person is also barred for code that would only need screening. */
function barTest(change, policy, commitDiffs, approvalReplacesScreening) {
    const whyOwnWork = (login) => {
        if (policy.approvals['exclude-contributors'] !== 'own-work')
            return undefined;
        const lenses = lensesOfOwnWork(login, change, policy, commitDiffs);
        if (!lenses)
            return 'unread-commits';
        return lenses.some((lens) => approvalReplacesScreening || !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .isScreening */ .vC)(policy, lens)) ? 'own-work' : undefined;
    };
    const known = new Map();
    return (given) => {
        const login = given.toLowerCase();
        if (!known.has(login))
            known.set(login, whyExcluded(login, change, policy) ?? whyOwnWork(login));
        return known.get(login);
    };
}


/***/ }),

/***/ 6413:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rr: () => (/* binding */ mayFill),
/* harmony export */   SQ: () => (/* binding */ isApprover),
/* harmony export */   U9: () => (/* binding */ approversOf),
/* harmony export */   pn: () => (/* binding */ eligibilityOf)
/* harmony export */ });
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71704);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36244);
/* harmony import */ var _contributors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33252);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47706);







/** With credit, an approval is needed only for the new work, so what an approver wrote in other files does not bar them. */
function withoutCredited(commitDiffs, credit) {
    if (!credit?.newWork)
        return commitDiffs;
    const newWork = new Set(credit.newWork);
    const isNew = (file) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(file).some((name) => newWork.has(name));
    return Object.fromEntries(Object.entries(commitDiffs).map(([id, files]) => [id, files.filter(isNew)]));
}
function eligibilityOf({ change, policy, plan, credit }, { reviews, commitDiffs }, directory, approvalReplacesScreening) {
    const people = [change.author, ...reviews.map(({ author }) => author)];
    return {
        change,
        policy,
        directory,
        peopleOnly: plan.peopleOnly,
        knownPeople: new Set(people.map((login) => login?.toLowerCase())),
        whyBarred: (0,_contributors_js__WEBPACK_IMPORTED_MODULE_3__/* .barTest */ .YI)(change, policy, withoutCredited(commitDiffs, credit), approvalReplacesScreening),
        whyExcluded: (login) => (0,_contributors_js__WEBPACK_IMPORTED_MODULE_3__/* .whyExcluded */ .no)(login, change, policy),
    };
}
const withoutBots = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((approvers) => approvers.filter((entry) => !(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_6__/* .isBot */ .w)(entry)));
/** Returns the entries of the policy whose approval can fill a lens of this change. */
function approversOf(lens, { policy, peopleOnly }) {
    const { approvers } = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .lensOf */ .mw)(policy, lens);
    const people = withoutBots(approvers);
    // A lens that names only bots keeps them, since nobody could fill it otherwise.
    return peopleOnly && people.length > 0 ? people : approvers;
}
function isApprover(review, lens, eligibility) {
    return (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .isOneOf */ .EK)(review, approversOf(lens, eligibility), eligibility.directory);
}
/** Whether a person is an approver of a lens, or a code owner for it. With `path`, an owner must own that file. */
function mayFill(review, lens, eligibility, path) {
    if (isApprover(review, lens, eligibility))
        return true;
    return (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .takesCodeOwners */ .Am)(eligibility.policy, lens) && (0,_owners_js__WEBPACK_IMPORTED_MODULE_4__/* .isCodeOwner */ .Fp)(review, eligibility, path);
}


/***/ }),

/***/ 47706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fp: () => (/* binding */ isCodeOwner),
/* harmony export */   Fw: () => (/* binding */ owningTeams),
/* harmony export */   XT: () => (/* binding */ pathsOwnedBy),
/* harmony export */   xj: () => (/* binding */ coverFiles)
/* harmony export */ });
/* harmony import */ var _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64202);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71704);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36244);




/** Returns no groups if CODEOWNERS was not read. */
function ownedGroups({ change }) {
    return change.codeOwners ? (0,_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ownedFiles */ .$9)(change.files, change.codeOwners) : [];
}
function isListedOwner({ author }, owners) {
    return owners.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh) || owners.includes(`@${author.toLowerCase()}`);
}
/** Returns the name under which an owner's members are read, or undefined if the owner is a single person. */
function teamNameOf(owner, { change, directory, knownPeople }) {
    if (owner === _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh || (0,_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .isEmail */ .xf)(owner))
        return undefined;
    const name = owner.slice(1);
    if ((0,_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .isGroup */ .IZ)(owner))
        return name;
    // GitLab writes a top-level group like a user, so `@name` is a user only if no group of that name is found.
    const mayBeGroup = change.codeOwners?.groupsLookLikePeople && !(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefusedTeam */ .SB)(name, directory);
    return mayBeGroup && !knownPeople.has(name) ? name : undefined;
}
function isOwner(review, owners, ownership) {
    if (isListedOwner(review, owners))
        return true;
    const teams = owners.flatMap((owner) => teamNameOf(owner, ownership) ?? []);
    return teams.some((team) => (0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .isMember */ .NB)(review.author, team, ownership.directory));
}
/**
 * Returns the owners who are not barred, with each team replaced by its members. An e-mail address, an unread team
 * and an empty team are kept as they are, since nothing shows that they are barred.
 */
function eligibleOwners(owners, ownership, whyBarred) {
    const people = owners.flatMap((owner) => {
        const team = teamNameOf(owner, ownership);
        const members = team === undefined ? [] : [...((0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(team, ownership.directory) ?? [])];
        return members.length > 0 ? members.map((login) => `@${login}`) : [owner];
    });
    const isBarred = (owner) => owner.startsWith('@') && !(0,_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .isGroup */ .IZ)(owner) && whyBarred(owner.slice(1)) !== undefined;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(people).filter((owner) => !isBarred(owner));
}
/** Returns how many approvals must come from owners. If too few owners may approve, any writers give the rest. */
function approvalsFromOwners(group, ownership, whyBarred = ownership.whyBarred) {
    const eligible = eligibleOwners(group.owners, ownership, whyBarred);
    const hasUnknownSize = eligible.some((owner) => (0,_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .isGroup */ .IZ)(owner) || teamNameOf(owner, ownership) !== undefined);
    return hasUnknownSize ? group.approvals : Math.min(group.approvals, eligible.length);
}
function canOwn({ author, canPush }) {
    return canPush && !(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .isBot */ .w)(author);
}
/** Returns the groups of files for which a person's approval counts, as an owner or in place of one. */
function groupsOwnedBy(review, groups, ownership) {
    if (!canOwn(review))
        return [];
    return groups.filter((group) => isOwner(review, group.owners, ownership) || approvalsFromOwners(group, ownership) < group.approvals);
}
/** Whether a person owns the file at `path`. Without a path, or with one outside the change, any changed file will do. */
function isCodeOwner(review, ownership, path) {
    const groups = ownedGroups(ownership);
    const ofPath = groups.filter(({ paths }) => path !== undefined && paths.includes(path));
    return groupsOwnedBy(review, ofPath.length > 0 ? ofPath : groups, ownership).length > 0;
}
/** Returns the changed paths that a person owns, or undefined if they own none. */
function pathsOwnedBy(review, ownership) {
    const groups = groupsOwnedBy(review, ownedGroups(ownership), ownership);
    return groups.length > 0 ? groups.flatMap(({ paths }) => paths) : undefined;
}
function owningTeams(ownership) {
    const owners = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(ownedGroups(ownership).flatMap((group) => group.owners));
    return owners.flatMap((owner) => teamNameOf(owner, ownership) ?? []);
}
/**
 * Checks files that have the same owners and the same current approvals. An owner who wrote part of the change needs
 * another writer's approval too. They must still approve themselves, since anyone can put an owner's name on a commit.
 */
function coverageOf(group, current, ownership) {
    const { owners, approvals, paths } = group;
    const isByOwner = (review) => isOwner(review, owners, ownership);
    const unbarred = current.filter(({ author }) => ownership.whyBarred(author) === undefined);
    const hasApproved = (owner) => current.some(({ author }) => owner === `@${author.toLowerCase()}`);
    const stillNeeded = (reviews, whyBarred) => ({
        owners: owners.filter((owner) => !eligibleOwners([owner], ownership, whyBarred).every(hasApproved)),
        approvals: approvalsFromOwners(group, ownership, whyBarred) - reviews.filter(isByOwner).length,
        paths,
    });
    const fromOwners = stillNeeded(unbarred, ownership.whyBarred);
    const withContributors = stillNeeded(current, ownership.whyExcluded);
    const fromWriters = { owners: [_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh], approvals: approvals - unbarred.length, paths };
    const waiting = [
        withContributors.approvals > fromOwners.approvals ? withContributors : fromOwners,
        ...(fromWriters.approvals > fromOwners.approvals ? [fromWriters] : []),
    ];
    const counted = approvalsFromOwners(group, ownership) < approvals ? current : unbarred.filter(isByOwner);
    return { approvedBy: counted.map(({ author }) => author), waiting: waiting.filter((files) => files.approvals > 0) };
}
/** If `newWork` names any of the changed paths, only those need their owners. The rest was approved in a credited change. */
function groupsToCover(ownership, newWork) {
    const groups = ownedGroups(ownership);
    const uncredited = new Set(newWork);
    const ofNewWork = groups
        .map((group) => ({ ...group, paths: group.paths.filter((path) => uncredited.has(path)) }))
        .filter(({ paths }) => paths.length > 0);
    return ofNewWork.length > 0 ? ofNewWork : groups;
}
/** Returns undefined if owners cannot fill a lens, because the files or their owners are not all known. */
function coverFiles(approvals, ownership, newWork) {
    const { change } = ownership;
    if (!change.codeOwners || change.unlisted.files > 0)
        return undefined;
    const candidates = approvals.filter(({ review }) => canOwn(review) && !ownership.whyExcluded(review.author));
    const currentFor = (path) => candidates.filter(({ isCurrentFor }) => isCurrentFor(path)).map(({ review }) => review);
    const approversFor = (path) => JSON.stringify(currentFor(path).map(({ author }) => author));
    const parts = groupsToCover(ownership, newWork).flatMap((group) => {
        // An empty change has one group, with no paths.
        const alike = group.paths.length > 0 ? [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(group.paths, approversFor).values()] : [[]];
        return alike.map((paths) => coverageOf({ ...group, paths }, currentFor(paths[0] ?? ''), ownership));
    });
    return {
        approvedBy: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(parts.flatMap(({ approvedBy }) => approvedBy)),
        waiting: (0,_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByOwners */ .x2)(parts.flatMap(({ waiting }) => waiting)),
    };
}


/***/ }),

/***/ 309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ whyCommandInvalid),
/* harmony export */   u: () => (/* binding */ readPeopleHistory)
/* harmony export */ });
/* harmony import */ var _agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84612);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63042);
/* harmony import */ var _revisions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78385);
// Reads people's reviews: each person's last decision, and the `/review-tier` commands in their texts.




const OVERRIDE = /^\/review-tier[ \t]+override(?!\S)/i;
const OVERRULE = /^\/review-tier[ \t]+overrule(?!\S)[ \t]*(\S*)/i;
const FENCE = /^ {0,3}(```|~~~)/;
const MAX_REASON_LENGTH = 500;
function commandOf(given, reason) {
    const resolution = { by: given.review.author, reason: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(reason.trim(), MAX_REASON_LENGTH) };
    return { at: given.at, resolution, given, laterStates: new Set() };
}
/** Splits a review before each further overrule that starts a line. One in a code block is only quoted. */
function splitAtOverrules(body) {
    const parts = [];
    let isQuoted = false;
    for (const line of body.split('\n')) {
        if (FENCE.test(line))
            isQuoted = !isQuoted;
        if (parts.length === 0 || (!isQuoted && OVERRULE.test(line.replace(/^ {1,3}/, ''))))
            parts.push([line.trimStart()]);
        else
            parts.at(-1)?.push(line);
    }
    return parts.map((lines) => lines.join('\n'));
}
/** The review must start with a command. An override waives so much that it counts only there. */
function writtenCommands(given) {
    const body = given.review.body.trim();
    if (!OVERRIDE.test(body) && !OVERRULE.test(body))
        return [];
    return splitAtOverrules(body).map((text) => {
        const [words = '', target] = OVERRIDE.exec(text) ?? OVERRULE.exec(text) ?? [];
        const command = commandOf(given, text.slice(words.length));
        return target === undefined ? command : { ...command, target: target.toLowerCase().replace(/[`:,]/g, '') };
    });
}
/** An overrule covers only earlier findings. Times are compared as text, so a suffix puts it after the reports beside it. */
function recordedOverrules(given) {
    return ((0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsIn */ .Q0)(given.review)?.overrules ?? []).map(({ finding, reason }) => ({
        ...commandOf(given, reason),
        at: `${given.at}+`,
        target: finding,
    }));
}
function readPeopleHistory(change, evidence) {
    const lastByLogin = new Map();
    const commandsByLogin = new Map();
    const commands = [];
    for (const review of (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .signedReviews */ .gk)(evidence).sort((a, b) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.submittedAt, b.submittedAt))) {
        const { submittedAt: at, commit, state } = review;
        const login = review.author.toLowerCase();
        const dated = { at, revision: (0,_revisions_js__WEBPACK_IMPORTED_MODULE_3__/* .revisionOf */ .D)({ commit, at }, change, evidence), review };
        const own = commandsByLogin.get(login) ?? [];
        commandsByLogin.set(login, own);
        if (state !== 'commented') {
            lastByLogin.set(login, dated);
            for (const { laterStates } of own)
                laterStates.add(state);
        }
        // Commands are added last, so that a request for changes does not end one in its own text.
        for (const command of [...writtenCommands(dated), ...recordedOverrules(dated)]) {
            commands.push(command);
            own.push(command);
        }
    }
    const last = [...lastByLogin].sort(([a], [b]) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a, b)).map(([, dated]) => dated);
    return {
        approved: last.filter(({ review }) => review.state === 'approved'),
        changesRequested: last.filter(({ review }) => review.state === 'changes-requested'),
        overrides: commands.filter((command) => !('target' in command)),
        overrules: commands.filter((command) => 'target' in command),
    };
}
/** Returns why a command has no effect, whoever gave it and whatever it is about. */
function whyCommandInvalid({ given, resolution, laterStates }) {
    if (!given)
        return undefined;
    if (given.review.state === 'dismissed')
        return 'dismissed';
    if (given.review.editedByOther)
        return 'edited-by-other';
    if (resolution.reason === '')
        return 'no-reason';
    return laterStates.has('changes-requested') ? 'changes-requested-later' : undefined;
}


/***/ }),

/***/ 45619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ claimsToRevert),
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   hF: () => (/* binding */ revertedBy),
/* harmony export */   rr: () => (/* binding */ revertedIn)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);
// Reads which other changes a change's title, description and commit messages name.


/** Matches `#5`, `owner/repo#5`, a link to a pull request, and GitLab's `merge request !5`. */
const NUMBER = /(?<![\w.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/pull\/)|#|merge request !)(\d{1,9})\b/g;
const COMMIT = /\b(?:cherry.picked from commit|reverts commit|backport of) ([0-9a-f]{7,64})\b/gi;
const ABOUT_A_REVERT = /^\W{0,5}(this )?(reverts?|reapply)\b/i;
/** If `repository` is given, the numbers of other repositories are left out. */
function referencesIn(text, repository) {
    const numbers = [...text.matchAll(NUMBER)]
        .filter(([, named]) => !named || repository === undefined || named.toLowerCase() === repository.toLowerCase())
        .map(([, , number]) => Number(number));
    return { numbers: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(numbers), commits: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...text.matchAll(COMMIT)].flatMap(([, id]) => id ?? [])) };
}
function textOf(change) {
    return [change.title, (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleDescription */ .VW)(change), ...change.commits.map(({ message }) => message)].join('\n');
}
function namedBy(change) {
    return referencesIn(textOf(change), change.repository ?? '');
}
/** Returns what is named on the lines of a text that announce a revert. */
function revertedIn(text, repository) {
    const lines = text.split('\n').filter((line) => ABOUT_A_REVERT.test(line));
    return referencesIn(lines.join('\n'), repository);
}
function revertedBy(change) {
    return revertedIn(textOf(change), change.repository ?? '');
}
function hasReferences({ numbers, commits }) {
    return numbers.length + commits.length > 0;
}
function claimsToRevert(change) {
    return ABOUT_A_REVERT.test(change.title) || hasReferences(revertedBy(change));
}


/***/ }),

/***/ 56212:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ evaluateReviews),
  m: () => (/* binding */ verdictOf)
});

// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(75102);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(71704);
// EXTERNAL MODULE: ./.build/src/gate/people.js
var people = __webpack_require__(36244);
// EXTERNAL MODULE: ./.build/src/gate/approvals/eligibility.js
var approvals_eligibility = __webpack_require__(6413);
// EXTERNAL MODULE: ./.build/src/gate/approvals/owners.js
var owners = __webpack_require__(47706);
;// CONCATENATED MODULE: ./.build/src/gate/approvals/approvals.js
// This folder handles people's reviews: approvals, requests for changes and the override. It knows nothing of findings.
// `checkApprovals` sorts the approvals into those that count and those that do not, with the reasons.





function whyNoLens({ author, canPush }, lenses, eligibility) {
    const { policy, directory, peopleOnly } = eligibility;
    if ((0,logins/* isBot */.w)(author))
        return peopleOnly ? 'people-only' : 'unnamed-bot';
    if (!canPush && lenses.some((lens) => (0,policy_policy/* takesCodeOwners */.Am)(policy, lens)))
        return 'owner-cannot-push';
    const teams = lenses.flatMap((lens) => (0,people/* namesIn */.wX)((0,approvals_eligibility/* approversOf */.U9)(lens, eligibility)).teams);
    if (teams.some((team) => !(0,people/* membersOf */.lS)(team, directory)))
        return 'team-unread';
    return canPush ? 'not-approver' : 'cannot-push';
}
/** Returns, for each lens that an approval could fill, why it is stale, or undefined if it is current. */
function stalenessByLens(approval, lenses, { policy }, staleness) {
    const reasons = new Map();
    for (const history of lenses) {
        const owned = (0,policy_policy/* takesCodeOwners */.Am)(policy, history.lens) ? approval.ownedPaths : undefined;
        if (!owned && !approval.lenses.has(history.lens))
            continue;
        const isCurrentAsOwner = owned?.length && owned.every(staleness.currentPathTest(approval, history));
        reasons.set(history.lens, isCurrentAsOwner ? undefined : staleness.whyStale(approval, history));
    }
    return reasons;
}
/** Returns undefined if nothing was pushed since the approval, or if it was given against another base. */
function asEarlierReview({ review: { author: from, commit }, revision }, reasons, staleness) {
    if (commit === undefined || revision.otherBase !== undefined || !staleness.whyChanged(revision))
        return undefined;
    const kept = [...reasons.keys()].filter((lens) => reasons.get(lens) === undefined);
    const reopened = [...reasons.keys()].filter((lens) => reasons.get(lens) !== undefined);
    const guide = reopened.length > 0 ? staleness.guideSince(revision) : undefined;
    return { kind: 'approval', from, commit, kept, reopened, changedFiles: staleness.pathsChangedSince(revision), guide };
}
/** `lenses` are those that the change waits for. If there are none, no approval is needed and none is listed. */
function checkApprovals(approved, lenses, eligibility, staleness) {
    const names = lenses.map(({ lens }) => lens);
    const needsOwners = names.some((lens) => (0,policy_policy/* takesCodeOwners */.Am)(eligibility.policy, lens));
    const checked = { approvals: [], ignored: [], earlier: [] };
    const ignore = ({ author }, reason) => {
        checked.ignored.push({ kind: 'approval', from: author, reason });
    };
    for (const given of lenses.length === 0 ? [] : approved) {
        const { review } = given;
        const own = new Set(names.filter((lens) => (0,approvals_eligibility/* isApprover */.SQ)(review, lens, eligibility)));
        const ownedPaths = needsOwners ? (0,owners/* pathsOwnedBy */.XT)(review, eligibility) : undefined;
        const hasNoLens = own.size === 0 && !ownedPaths;
        const reason = eligibility.whyBarred(review.author) ?? (hasNoLens && whyNoLens(review, names, eligibility));
        if (reason)
            ignore(review, reason);
        else
            checked.approvals.push({ ...given, lenses: own, ownedPaths });
    }
    for (const approval of checked.approvals) {
        const reasons = stalenessByLens(approval, lenses, eligibility, staleness);
        const [first, ...others] = reasons.values();
        if (first !== undefined && !others.includes(undefined))
            ignore(approval.review, first);
        const earlier = asEarlierReview(approval, reasons, staleness);
        if (earlier)
            checked.earlier.push(earlier);
    }
    return checked;
}

// EXTERNAL MODULE: ./.build/src/gate/approvals/change-requests.js
var change_requests = __webpack_require__(96165);
// EXTERNAL MODULE: ./.build/src/gate/approvals/reviews.js
var reviews = __webpack_require__(309);
;// CONCATENATED MODULE: ./.build/src/gate/approvals/override.js


function checkOverrides(overrides, policy, directory, staleness) {
    const whyNot = ({ given, laterStates }) => {
        // The dismissed review may have been a request for changes, and anyone who can push can dismiss one.
        if (laterStates.has('dismissed'))
            return 'later-review-dismissed';
        return (0,people/* isOneOf */.EK)(given.review, policy.override, directory) ? staleness.whyChanged(given.revision) : 'may-not-override';
    };
    let override;
    const ignored = [];
    for (const command of overrides) {
        const reason = (0,reviews/* whyCommandInvalid */.d)(command) ?? whyNot(command);
        if (reason === undefined)
            override = command.resolution;
        else
            ignored.push({ kind: 'override', from: command.resolution.by, reason });
    }
    return { override, ignored };
}

// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(11498);
// EXTERNAL MODULE: ./.build/src/gate/findings/assess.js + 1 modules
var assess = __webpack_require__(19313);
// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var findings_finding = __webpack_require__(73943);
// EXTERNAL MODULE: ./.build/src/gate/findings/reports.js
var findings_reports = __webpack_require__(20093);
;// CONCATENATED MODULE: ./.build/src/gate/findings/lenses.js





function isSuperseded(source, { whole }, change) {
    return whole.some((other) => (0,findings_reports/* isOfLaterRevision */.by)(other, source, change));
}
/** Whether a lens has reviewed a later revision than the one with this finding, after its last report on that one. */
function hasReviewedSince({ last }, state, change) {
    const lastOnRevision = state.reports.findLast(({ revision }) => revision.id === last.revision.id);
    return isSuperseded(lastOnRevision && lastOnRevision.number > last.number ? lastOnRevision : last, state, change);
}
/** Returns the findings that blocked an earlier revision. Under too low a score, that is every one that cost points. */
function earlierBlocks(assessments, { policy }) {
    const earlier = assessments.filter(({ revision }) => !revision.isCurrent);
    return [...(0,lists/* groupBy */.$z)(earlier, ({ revision }) => revision.id).values()].flatMap((ofRevision) => {
        const isScoreLow = (0,model/* isScoreTooLow */.VS)((0,findings_finding/* scoreOf */.uw)(ofRevision.map(({ finding }) => finding)), policy);
        return ofRevision.filter(({ finding }) => finding.blocking || (isScoreLow && (0,findings_finding/* costOf */.ho)(finding) > 0));
    });
}
/**
 * Returns the lenses that need a new review because a record is void. An edit can change the lens that a record names,
 * so it may have been that of any required lens with no report. If it names no lens, one new review has to do.
 */
function lensesVoidedBy({ at, lens }, reports, { plan, policy }) {
    const forAgents = (lenses) => [...lenses].filter((one) => (0,policy_policy/* isAgentLens */.g0)(policy, one));
    const required = forAgents(plan.lenses);
    if (lens === undefined || !policy.lenses.has(lens) || !(0,policy_policy/* isAgentLens */.g0)(policy, lens)) {
        return required.length > 0
            ? required
            : forAgents((0,lists/* unique */.Am)([...plan.suggested, 'code', ...policy.lenses.keys()])).slice(0, 1);
    }
    const reported = reports.flatMap((source) => (source.at <= at ? source.report.lens : []));
    return [lens, ...required.filter((one) => !reported.includes(one))];
}
function whyReportStale(source, state, { change, policy }, staleness) {
    const { at, report, recordedOn, origin } = source;
    if (isSuperseded(source, state, change))
        return 'superseded';
    if ((0,policy_policy/* isScreening */.vC)(policy, report.lens) && report.status === 'complete' && report.risk === undefined) {
        return 'no-risk-rating';
    }
    // A report on uncommitted work counts as one on the head, once exactly that work is committed.
    const isCommittedSince = origin === 'store' && source.revision.isCurrent && report.commit === source.revision.id;
    const revision = isCommittedSince ? { ...source.revision, commit: change.headCommit } : source.revision;
    return staleness.whyReportStale({ at, revision: recordedOn?.wasCurrent ? recordedOn.head : revision }, state);
}
function lensStatesOf({ reports, voids, highRisk }, assessments, planned, staleness) {
    const states = new Map();
    const newState = (lens, own = []) => {
        const takesPerson = highRisk !== undefined && (0,policy_policy/* isScreening */.vC)(planned.policy, lens);
        return { lens, reports: own, whole: (0,findings_reports/* wholeReviews */.RK)(own), takesPerson };
    };
    const findOrAdd = (lens) => {
        const state = states.get(lens) ?? newState(lens);
        states.set(lens, state);
        return state;
    };
    for (const [lens, own] of (0,lists/* groupBy */.$z)(reports, ({ report }) => report.lens))
        states.set(lens, newState(lens, own));
    for (const lost of voids) {
        for (const state of lensesVoidedBy(lost, reports, planned).map(findOrAdd)) {
            state.voidedAt = lost.at;
            state.takesPerson = (0,policy_policy/* isScreening */.vC)(planned.policy, state.lens);
        }
    }
    for (const block of earlierBlocks(assessments, planned).sort((a, b) => a.last.number - b.last.number)) {
        for (const state of block.lenses.map(findOrAdd)) {
            if (!hasReviewedSince(block, state, planned.change))
                state.block = block.last;
        }
    }
    const staleReports = new Map();
    for (const source of reports) {
        const reason = whyReportStale(source, findOrAdd(source.report.lens), planned, staleness);
        if (reason !== undefined)
            staleReports.set(source, reason);
    }
    const currentReports = reports.filter((source) => !staleReports.has(source));
    for (const source of (0,findings_reports/* wholeReviews */.RK)(currentReports)) {
        const state = findOrAdd(source.report.lens);
        if (!state.block && !state.takesPerson)
            state.filledBy ??= source;
    }
    return {
        reporting: [...states.values()],
        of: (lens) => states.get(lens) ?? newState(lens),
        currentReports,
        staleReports,
    };
}

// EXTERNAL MODULE: ./.build/src/gate/findings/lines.js
var findings_lines = __webpack_require__(60009);
// EXTERNAL MODULE: ./.build/src/gate/findings/weigh.js
var weigh = __webpack_require__(95210);
;// CONCATENATED MODULE: ./.build/src/gate/findings/outcomes.js






/** Whether a finding that does not block outlives its report. It does until it is answered or its lines change. */
function isKept({ finding }) {
    return !finding.blocking && finding.counted && (0,findings_finding/* isActive */.$m)(finding);
}
function hasCurrentReport({ occurrences }, { staleReports }) {
    return occurrences.some(({ source }) => !staleReports.has(source));
}
/** Returns those of one finding's assessments that apply to the current revision. */
function applyingNow(assessments, states, change, staleness) {
    const last = assessments.findLast(({ finding }) => finding.counted);
    return assessments.filter((assessment) => {
        const { revision, occurrences, finding, lenses, answer } = assessment;
        if (answer)
            return false;
        if (isKept(assessment)) {
            const hasSameLines = occurrences.some(({ reported, lines }) => !(0,findings_lines/* haveLinesChanged */.Um)(reported, lines, change.files));
            return revision.isCurrent || (assessment === last && hasSameLines);
        }
        if (!finding.blocking)
            return hasCurrentReport(assessment, states);
        // A finding that blocks the current diff applies even if its report is stale.
        if (revision.isCurrent)
            return true;
        return (staleness.keepsBlocking(revision) && !lenses.some((lens) => hasReviewedSince(assessment, states.of(lens), change)));
    });
}
function asCurrentFinding(assessment, states) {
    const { finding, last } = assessment;
    return isKept(assessment) && !hasCurrentReport(assessment, states)
        ? { ...finding, keptFrom: last.report.commit }
        : finding;
}
function asEarlierFinding({ finding, last, answer }, lenses) {
    const earlier = { ...finding, blocking: false, lenses, commit: last.report.commit };
    if (!answer || !finding.blocking)
        return earlier;
    const resolution = { by: answer.by, reason: answer.reason };
    return answer.verdict === 'fixed' ? { ...earlier, fixed: resolution } : { ...earlier, refuted: resolution };
}
/** A finding is listed as an earlier one only if it blocked before, and its current entry does not already say so. */
function outcomeOf(assessments, applying, states, policy) {
    const now = assessments.filter((one) => applying.has(one));
    const latest = now.findLast(assess/* isUnanswered */.Ni) ?? now.at(-1);
    const current = latest && asCurrentFinding(latest, states);
    const blockedOrWasOverruled = ({ finding: { counted, severity, blocking, overruled } }) => blocking || (counted && overruled !== undefined && (0,findings_finding/* isAtLeast */.du)(severity, policy.reports['block-on']));
    const earlier = assessments.filter((one) => blockedOrWasOverruled(one) && !applying.has(one));
    const open = earlier.filter(assess/* isUnanswered */.Ni);
    const last = open.at(-1) ?? earlier.at(-1);
    if (!last || current?.blocking)
        return { current };
    const isReportedAgain = current?.counted && (0,findings_finding/* isAtLeast */.du)(current.severity, last.finding.severity);
    if (isReportedAgain && open.length === 0)
        return { current };
    return { current, earlier: asEarlierFinding(last, (0,lists/* unique */.Am)([last, ...open].flatMap((one) => one.lenses))) };
}
/** `applying` are the assessments that apply to the current revision. */
function listFindings(assessments, applying, states, policy) {
    const outcomes = assessments.map((ofFinding) => outcomeOf(ofFinding, applying, states, policy));
    return {
        findings: (0,weigh/* sortFindings */.Tc)(outcomes.flatMap(({ current }) => current ?? [])),
        earlierFindings: (0,weigh/* sortFindings */.Tc)(outcomes.flatMap(({ earlier }) => earlier ?? [])),
    };
}

;// CONCATENATED MODULE: ./.build/src/gate/findings/overrules.js








function namesLens({ target }, { requiredLenses, eligibility: { policy } }) {
    return policy.lenses.has(target) && (requiredLenses.includes(target) || (0,policy_policy/* isAgentLens */.g0)(policy, target));
}
/** Returns why an overrule is not an approval by someone who may fill the lens. A code owner must own `path`, if given. */
function whyNotApprover(overrule, lens, eligibility, path) {
    const review = overrule.given?.review;
    if (!review || (review.state !== 'approved' && !review.withApproval))
        return 'not-an-approval';
    if (overrule.laterStates.has('dismissed'))
        return 'approval-dismissed';
    if ((0,logins/* isBot */.w)(review.author))
        return 'overruled-by-bot';
    const barred = eligibility.whyBarred(review.author);
    if (barred !== undefined || (0,approvals_eligibility/* mayFill */.Rr)(review, lens, eligibility, path))
        return barred;
    return (0,approvals_eligibility/* mayFill */.Rr)(review, lens, eligibility) ? 'not-file-owner' : 'may-not-fill-lens';
}
/** Returns why an overrule can set aside no finding at all. */
function whyInvalid(overrule, context) {
    const needsApprover = overrule.given !== undefined && namesLens(overrule, context);
    const notApprover = needsApprover ? whyNotApprover(overrule, overrule.target, context.eligibility) : undefined;
    return (0,reviews/* whyCommandInvalid */.d)(overrule) ?? notApprover;
}
/** A handed-in report has no date. It counts as the oldest, unless its lens also has a dated report. */
function timeOf({ source: { at, report } }, reports) {
    if (at !== findings_reports/* NOW */.rE)
        return at;
    return reports.some((other) => other.at !== findings_reports/* NOW */.rE && other.report.lens === report.lens) ? findings_reports/* NOW */.rE : '';
}
/** Returns the first occurrence of each lens and severity, which is enough to tell what a person could have seen. */
const firstOccurrences = (0,lists/* memoize */.Bj)(({ occurrences }) => {
    const alike = (0,lists/* groupBy */.$z)(occurrences, ({ reported }) => `${reported.lens} ${reported.severity}`);
    return [...alike.values()].map(([first]) => first);
});
/** An overrule covers only what its author could have seen: an earlier occurrence that was at least as severe. */
function whyUnseen({ at }, severity, all, context) {
    const seen = all.filter((occurrence) => timeOf(occurrence, context.reports) < at);
    if (seen.length === 0)
        return 'before-finding';
    return seen.some(({ reported }) => (0,findings_finding/* isAtLeast */.du)(reported.severity, severity)) ? undefined : 'more-severe-later';
}
/** Checks an overrule that names one finding. It holds across pushes, and whoever may override may also give it. */
function whyNotById(overrule, { occurrence, finding }, context) {
    const { lens, path, severity } = occurrence.reported;
    const { eligibility } = context;
    const { given } = overrule;
    const mayOverride = !given || (0,people/* isOneOf */.EK)(given.review, eligibility.policy.override, eligibility.directory);
    const notApprover = mayOverride ? undefined : whyNotApprover(overrule, lens, eligibility, path);
    if (notApprover !== undefined)
        return { cannotOverrideEither: notApprover };
    return whyUnseen(overrule, severity, finding.revisions.flatMap(firstOccurrences), context);
}
/** Checks an overrule that names a lens. It goes stale like an approval, but still covers findings on earlier revisions. */
function whyNotByLens(overrule, subject, context) {
    const { occurrence, onRevision, finding } = subject;
    const { lens, path, severity } = occurrence.reported;
    const { given } = overrule;
    const { id, isCurrent } = onRevision.revision;
    // A confirmation only repeats a finding, so whoever saw it on an earlier revision has seen this occurrence too.
    const isRepeat = occurrence.isConfirmation && (isCurrent || given?.revision.id === id);
    const seen = (isRepeat ? finding.revisions : [onRevision]).flatMap(firstOccurrences);
    const byThisLens = seen.filter(({ reported }) => reported.lens === lens);
    return (whyNotApprover(overrule, lens, context.eligibility, path) ??
        (isCurrent && given ? context.staleness.whyStale(given, { lens }) : undefined) ??
        whyUnseen(overrule, severity, byThisLens, context));
}
function subjectsIn({ byId }) {
    return [...byId.values()].flatMap((finding) => finding.revisions.flatMap((onRevision) => onRevision.occurrences.map((occurrence) => ({ occurrence, onRevision, finding }))));
}
/** `overrules` are oldest first. */
function applyOverrules(overrules, context) {
    const { findings } = context;
    const valid = overrules.filter((overrule) => whyInvalid(overrule, context) === undefined);
    const byTarget = (0,lists/* groupBy */.$z)(valid, ({ target }) => findings.shownId(target));
    const overruled = new Map();
    const used = new Set();
    const lastRefusal = new Map();
    for (const subject of valid.length === 0 ? [] : subjectsIn(findings)) {
        const apply = (target, whyNot) => {
            for (const overrule of byTarget.get(target) ?? []) {
                const reason = whyNot(overrule, subject, context);
                if (reason !== undefined) {
                    lastRefusal.set(overrule, reason);
                    continue;
                }
                overruled.set(subject.occurrence, overrule.resolution);
                used.add(overrule);
            }
        };
        apply(subject.occurrence.reported.lens, whyNotByLens);
        apply(subject.finding.id, whyNotById);
    }
    const unused = overrules.filter((overrule) => overrule.given && !used.has(overrule));
    const ignored = unused.flatMap((overrule) => {
        const unknown = namesLens(overrule, context) ? undefined : 'unknown-target';
        const reason = whyInvalid(overrule, context) ?? lastRefusal.get(overrule) ?? unknown;
        return reason === undefined ? [] : [{ kind: 'overrule', from: overrule.resolution.by, reason }];
    });
    return { overruled, ignored };
}

;// CONCATENATED MODULE: ./.build/src/gate/findings/findings.js
// This folder handles agents' reviews: their reports, the findings in them, and people's overrules of those.
// `checkAgentReviews` runs its steps in order.








/** Each push leaves stale records behind. So only a lens's last one is listed, and none if it has a current report. */
function listStaleReports({ currentReports, staleReports }) {
    const renewed = new Set(currentReports.map(({ report }) => report.lens));
    const stale = [...staleReports].map(([{ report, origin }, reason]) => ({ from: report.lens, origin, reason }));
    const dated = stale.filter(({ from, origin }) => origin !== 'handed in' && !renewed.has(from));
    const lastOfEach = new Map(dated.map((entry) => [entry.from, entry])).values();
    const shown = [...lastOfEach, ...stale.filter(({ origin }) => origin === 'handed in')];
    return shown.map(({ from, reason }) => ({ kind: 'report', from, reason }));
}
function checkAgentReviews(history, overrules, planned, eligibility, staleness) {
    const { change, policy, plan } = planned;
    const { overruled, ignored } = applyOverrules(overrules, {
        ...history,
        requiredLenses: plan.lenses,
        eligibility,
        staleness,
    });
    const assessments = (0,assess/* assessFindings */.VI)(history.findings.byId.values(), { change, policy, overruled });
    const lenses = lensStatesOf(history, assessments.flat(), planned, staleness);
    const applying = new Set(assessments.flatMap((ofFinding) => applyingNow(ofFinding, lenses, change, staleness)));
    const { findings, earlierFindings } = listFindings(assessments, applying, lenses, policy);
    const reports = lenses.currentReports.map(({ id, report, origin }) => {
        const { lens, reviewer, status, summary, risk, part } = report;
        const counted = plan.lenses.includes(lens) && (0,policy_policy/* isAgentLens */.g0)(policy, lens);
        return { id, lens, reviewer, status, summary, risk, part, counted, recorded: origin === 'record' };
    });
    const isScored = reports.some(({ lens, counted, status }) => counted && status === 'complete' && !(0,policy_policy/* isScreening */.vC)(policy, lens)) ||
        findings.some(({ counted, keptFrom }) => counted && keptFrom === undefined);
    const rated = history.highRisk?.report;
    const highRisk = rated && { risk: rated.risk, summary: rated.summary };
    const shown = { highRisk, reports, findings, earlierFindings, score: isScored ? (0,findings_finding/* scoreOf */.uw)(findings) : null };
    return {
        history,
        assessments,
        applying,
        lenses,
        overruled,
        shown,
        ignoredOverrules: ignored,
        ignoredReports: listStaleReports(lenses),
    };
}
/** Returns the lenses that an agent should review next. `missing` are the required lenses that are open. */
function lensesToDispatch(missing, { lenses, shown }, { plan, policy }) {
    const suggested = plan.suggested.filter((lens) => (0,policy_policy/* hasOwnAgentIfSuggested */.mc)(policy, lens));
    const withOpenFinding = [
        ...shown.earlierFindings.filter(model/* isOpen */.nT).flatMap((finding) => finding.lenses),
        // Under `stale: never`, a finding on an earlier revision still blocks.
        ...shown.findings.flatMap(({ blocking, evidence }) => (blocking ? evidence.map(({ lens }) => lens) : [])),
    ];
    const blockedEarlier = lenses.reporting.flatMap(({ lens, block }) => (block ? lens : []));
    const toReviewAgain = blockedEarlier.filter((lens) => plan.lenses.includes(lens) || withOpenFinding.includes(lens));
    // No agent is paid for a change that only a person can pass.
    const isWasted = (lens) => lenses.of(lens).takesPerson || (plan.peopleOnly && (0,policy_policy/* isAgentLens */.g0)(policy, lens));
    const unreported = [...missing, ...suggested, ...toReviewAgain].filter((lens) => !lenses.of(lens).filledBy && !isWasted(lens));
    const owingAnswers = (0,model/* awaitedFindings */.Ew)(shown, policy).flatMap((finding) => finding.lenses);
    const needsSecondOpinion = shown.findings
        .filter(findings_finding/* awaitsVerdict */.DQ)
        .some(({ blocking }) => plan.secondOpinion || (blocking && (0,policy_policy/* isAgentLens */.g0)(policy, 'verify')));
    return (0,lists/* unique */.Am)([...unreported, ...owingAnswers, ...(needsSecondOpinion ? ['verify'] : [])]);
}
/** Returns each lens's last report on an earlier revision, if it still counts or the lens is to be dispatched again. */
function earlierReports(lenses, dispatch, required, staleness) {
    return lenses.reporting.flatMap(({ lens, reports, whole, filledBy, voidedAt }) => {
        const last = reports.findLast(({ revision }) => !revision.isCurrent && revision.id !== 'unknown');
        const isKept = last !== undefined && filledBy !== undefined && !lenses.staleReports.has(last);
        if (!last || (!isKept && !dispatch.includes(lens)))
            return [];
        const kept = required.includes(lens) && isKept ? [lens] : [];
        const reopened = required.includes(lens) && !filledBy ? [lens] : [];
        const revision = last.recordedOn?.wasCurrent ? last.recordedOn.head : last.revision;
        const changedFiles = staleness.pathsChangedSince(revision);
        const isWhole = voidedAt === undefined && whole.some((one) => one.revision.id === last.revision.id);
        const commit = revision.commit ?? last.report.commit;
        return {
            kind: 'report',
            from: lens,
            commit,
            kept,
            reopened,
            changedFiles,
            isWhole: isWhole && revision === last.revision,
        };
    });
}

// EXTERNAL MODULE: ./.build/src/gate/screening/screening.js + 2 modules
var screening_screening = __webpack_require__(68381);
// EXTERNAL MODULE: ./.build/src/diff/ownership.js
var ownership = __webpack_require__(64202);
// EXTERNAL MODULE: ./.build/src/plan/people.js
var plan_people = __webpack_require__(32424);
// EXTERNAL MODULE: ./.build/src/gate/staleness.js
var gate_staleness = __webpack_require__(2017);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(41442);
;// CONCATENATED MODULE: ./.build/src/gate/seats/matching.js
// Assigns people to seats so that as many as possible are filled, using bipartite matching with augmenting paths.
/**
 * Returns the person assigned to each lens. `capacity` is how many seats one person may hold. A filled seat never
 * becomes empty again, so if not all seats can be filled, those listed first take priority.
 */
function matchSeats(seats, capacity) {
    const holders = new Map();
    const seatsHeld = new Map();
    const heldBy = (person) => seatsHeld.get(person) ?? [];
    /** People whose seats we already tried to reassign. Retrying is pointless until another seat is filled. */
    const tried = new Set();
    /** Tries to reassign one of the person's seats to someone else, and returns whether it succeeded. */
    const makeRoom = (person) => {
        if (tried.has(person))
            return false;
        tried.add(person);
        const moved = heldBy(person).find(place);
        const kept = heldBy(person).filter((seat) => seat !== moved);
        seatsHeld.set(person, kept);
        return moved !== undefined;
    };
    function place(seat) {
        // Prefer the person with the fewest seats, so that the summary credits everyone who approved.
        const free = seat.people.filter((person) => heldBy(person).length < capacity);
        const person = free.sort((a, b) => heldBy(a).length - heldBy(b).length)[0] ?? seat.people.find(makeRoom);
        if (person === undefined)
            return false;
        holders.set(seat.lens, person);
        seatsHeld.set(person, [...heldBy(person), seat]);
        return true;
    }
    for (const seat of seats)
        if (place(seat))
            tried.clear();
    return holders;
}

;// CONCATENATED MODULE: ./.build/src/gate/seats/candidates.js
// Works out exactly whose approval would help to fill an open lens.





/** Returns the seat's approvers who could still add an approval. A team with unknown members is assumed to have one. */
function entriesThatCanHelp({ approvers }, approved, eligibility) {
    const canHelp = (login) => eligibility.whyBarred(login) === undefined && !approved.some((one) => (0,logins/* sameLogin */.U)(one, login));
    return approvers.filter((entry) => {
        const login = (0,names/* loginOf */.DQ)(entry);
        const members = (0,people/* membersOf */.lS)((0,names/* teamOf */.Ld)(entry) ?? '', eligibility.directory);
        if (login !== undefined)
            return canHelp(login);
        return members ? [...members].some(canHelp) : entry !== names/* CODE_OWNERS */.$n;
    });
}
/** Returns the lenses that cannot be filled because too few people are named, as when two name the same person. */
function lensesShortOfPeople(seats, { policy: { approvals } }) {
    if (approvals['max-people'] !== undefined)
        return [];
    const named = seats.flatMap(({ lens, candidates, agents, waitingFiles }) => {
        const takesNamedPeople = !agents && !waitingFiles && candidates?.every((entry) => (0,names/* loginOf */.DQ)(entry) !== undefined);
        return candidates && takesNamedPeople ? [{ lens, people: candidates }] : [];
    });
    const holders = matchSeats(named, approvals['lenses-per-person']);
    return named.flatMap(({ lens }) => (holders.has(lens) ? [] : lens));
}
/**
 * Returns the seats where another approval would help to fill `seat`: the seat itself, and those whose holder could
 * move to it if replaced. Under `max-people` any approval can help, since one person may then fill several seats.
 */
function seatsThatHelp(seat, seats, approvedFor, { policy }) {
    const matched = seats.filter(({ lens }) => approvedFor.has(lens));
    if (policy.approvals['max-people'] !== undefined && approvedFor.get(seat.lens)?.length)
        return matched;
    // Iterating over a Set also visits the seats that are added during the loop.
    const helping = new Set([seat]);
    for (const { lens } of helping) {
        const approved = approvedFor.get(lens) ?? [];
        for (const other of matched)
            if (other.filledBy && approved.includes(other.filledBy.name))
                helping.add(other);
    }
    return [...helping];
}
/** `approvedFor` maps each lens to the people whose approval is valid for it, even if they fill another lens. */
function withCandidates(seats, approvedFor, eligibility) {
    const ownEntries = (0,lists/* memoize */.Bj)((seat) => entriesThatCanHelp(seat, approvedFor.get(seat.lens) ?? [], eligibility));
    const offered = seats.map((seat) => {
        if (seat.filledBy)
            return seat;
        return { ...seat, candidates: (0,lists/* unique */.Am)(seatsThatHelp(seat, seats, approvedFor, eligibility).flatMap(ownEntries)) };
    });
    const short = lensesShortOfPeople(offered, eligibility);
    return offered.map((seat) => (short.includes(seat.lens) ? { ...seat, candidates: [] } : seat));
}

;// CONCATENATED MODULE: ./.build/src/gate/seats/seats.js
// This folder fills the seats. A seat is a lens that the change waits for. A report fills it if agents may, and
// otherwise credit, the code owners or an approval.












/** Returns the required lenses, `risk` once it takes a person, and any lens that had no review since its record became void. */
function awaitedLenses(required, lenses, approved, eligibility) {
    const lacksReview = (state) => {
        if (state.takesPerson)
            return true;
        if (state.voidedAt === undefined || state.filledBy)
            return false;
        const approvals = approved.filter(({ review }) => !eligibility.whyBarred(review.author) && (0,approvals_eligibility/* mayFill */.Rr)(review, state.lens, eligibility));
        const sinceVoid = { lens: state.lens, voidedAt: state.voidedAt };
        return [...state.whole, ...approvals].every((review) => (0,gate_staleness/* whyTooOld */.gc)(review, sinceVoid) !== undefined);
    };
    return (0,lists/* unique */.Am)([...required, ...lenses.reporting.filter(lacksReview).map(({ lens }) => lens)]).map(lenses.of);
}
/** Returns the bots and the agent that fill a seat together. It is empty unless all that the policy asks for are done. */
function readersOf({ filledBy }, needsAgent, bots) {
    if ((needsAgent && !filledBy) || bots.some(({ outcome }) => outcome !== 'clean'))
        return [];
    return [...bots.map(({ name }) => name), ...(needsAgent ? [filledBy?.report.reviewer ?? 'an agent'] : [])];
}
/** Fills a seat in any way that does not use up an approval. */
function fillWithoutMatching(state, reviews) {
    const { approved, credit, eligibility, staleness } = reviews;
    const { lens, block, voidedAt } = state;
    const { policy, peopleOnly } = eligibility;
    const screening = lens === 'risk' ? reviews.screening : undefined;
    const takesPerson = state.takesPerson || (screening !== undefined && (0,screening_screening/* needsApproval */.vb)(screening));
    const agents = (0,policy_policy/* isAgentLens */.g0)(policy, lens) && !peopleOnly && !takesPerson;
    const seat = { lens, approvers: (0,approvals_eligibility/* approversOf */.U9)(lens, eligibility), agents };
    const readers = peopleOnly || takesPerson || block ? [] : readersOf(state, agents, screening?.bots ?? []);
    if (readers.length > 0)
        return { ...seat, filledBy: { kind: 'report', name: readers.join(', ') } };
    // A review of another pull request does not answer what this lens has found in this one.
    const usableCredit = block || voidedAt !== undefined ? undefined : credit;
    if (usableCredit?.lenses.includes(lens) && !takesPerson) {
        const [first, ...others] = usableCredit.credited.map(({ number }) => `#${number}`);
        const name = others.length === 0 ? `${first}` : `${first} and ${others.length} more`;
        return { ...seat, filledBy: { kind: 'credit', name } };
    }
    if (!(0,policy_policy/* takesCodeOwners */.Am)(policy, lens))
        return seat;
    const byPath = approved.map((one) => ({ review: one.review, isCurrentFor: staleness.currentPathTest(one, state) }));
    const coverage = (0,owners/* coverFiles */.xj)(byPath, eligibility, usableCredit?.newWork);
    if (!coverage)
        return seat;
    const [name, ...others] = coverage.approvedBy;
    if (name === undefined || coverage.waiting.length > 0)
        return { ...seat, waitingFiles: coverage.waiting };
    return { ...seat, filledBy: { kind: 'approval', name, ...(others.length > 0 && { others }) } };
}
/** Approvals go first to the seats that agents cannot fill, and among those to the ones that not every writer can. */
function byPriority({ seat: a }, { seat: b }) {
    const isOpenToWriters = ({ approvers }) => Number(approvers.includes(ownership/* ANY_WRITER */.rh));
    return Number(a.agents) - Number(b.agents) || isOpenToWriters(a) - isOpenToWriters(b);
}
function fillSeats(awaited, reviews) {
    const { approvals, screening, eligibility, staleness } = reviews;
    const { policy } = eligibility;
    const isForScreening = (lens) => (0,policy_policy/* isScreening */.vC)(policy, lens) || (lens === 'risk' && screening !== undefined);
    const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople = Infinity } = policy.approvals;
    const beforeMatching = awaited.map((state) => ({ state, seat: fillWithoutMatching(state, reviews) }));
    const open = beforeMatching.filter(({ seat }) => !seat.filledBy).sort(byPriority);
    const candidates = open.map(({ state }) => {
        const current = approvals.filter((approval) => staleness.whyStale(approval, state) === undefined);
        const people = current.filter(({ lenses }) => lenses.has(state.lens)).map(({ review }) => review.author);
        return { lens: state.lens, people, approved: current.filter(({ review }) => !(0,logins/* isBot */.w)(review.author)).length };
    });
    // Once `max-people` have approved, a lens no longer uses up the approval that fills it. `risk` never does.
    const free = candidates.filter(({ lens, approved }) => approved >= maxPeople || isForScreening(lens));
    const others = candidates.filter((candidate) => !free.includes(candidate));
    const holders = new Map([...matchSeats(free, Infinity), ...matchSeats(others, lensesPerPerson)]);
    const seats = beforeMatching.map(({ seat, state: { voidedAt } }) => {
        const { lens, approvers, agents, filledBy } = seat;
        const name = holders.get(lens);
        if (name !== undefined)
            return { lens, approvers, agents, filledBy: { kind: 'approval', name } };
        return filledBy || voidedAt === undefined ? seat : { ...seat, voidedAt };
    });
    const missing = seats.filter(({ filledBy }) => !filledBy).map(({ lens }) => lens);
    const approved = Math.min(...candidates.filter(({ lens }) => !holders.has(lens)).map((seat) => seat.approved));
    const needOwnPerson = missing.length > 1 ? missing.filter((lens) => !isForScreening(lens)) : missing;
    const approvedFor = new Map(candidates.map(({ lens, people }) => [lens, people]));
    const peopleNeeded = (0,plan_people/* fewestPeople */.G0)(needOwnPerson, policy, (0,model/* waitingFiles */.NT)({ seats }), approved);
    return { seats: withCandidates(seats, approvedFor, eligibility), missing, peopleNeeded };
}

;// CONCATENATED MODULE: ./.build/src/gate/evaluate.js









function verdictOf(gate, policy) {
    if (gate.brokenPolicy !== undefined)
        return 'blocked';
    if (gate.override)
        return 'pass';
    const hasBlockers = gate.failedCheck !== undefined ||
        gate.changesRequestedBy.length > 0 ||
        gate.findings.some(({ blocking }) => blocking);
    if (hasBlockers || (0,model/* isScoreTooLow */.VS)(gate.score, policy))
        return 'blocked';
    return gate.missing.length > 0 || (0,model/* awaitedFindings */.Ew)(gate, policy).length > 0 ? 'waiting' : 'pass';
}
function evaluateReviews(input, history) {
    const { change, policy, plan, evidence, brokenPolicy, credit, local } = input;
    const { people, eligibility } = history;
    const { directory } = eligibility;
    const planned = { change, policy, plan };
    const staleness = new gate_staleness/* Staleness */.ZQ(planned);
    // Agents come first, since a lens that blocked or lost its record makes older approvals stale.
    const agents = checkAgentReviews(history.agents, people.overrules, planned, eligibility, staleness);
    const fill = (awaited, screening) => {
        const checked = checkApprovals(people.approved, awaited, eligibility, staleness);
        const reviews = {
            approved: people.approved,
            approvals: checked.approvals,
            credit,
            screening,
            eligibility,
            staleness,
        };
        return { approved: checked, seats: fillSeats(awaited, reviews) };
    };
    // Whether the change needs screening, or a person for an objection, depends on how its other lenses are filled.
    const awaited = awaitedLenses(plan.lenses, agents.lenses, people.approved, eligibility);
    const first = fill(awaited);
    const others = first.seats.seats.filter(({ lens }) => lens !== 'risk');
    const reviews = { approvals: first.approved.approvals, lenses: agents.lenses, credit, staleness };
    const screening = (0,screening_screening/* screeningNeeded */.EC)(history.screening, others, planned, reviews);
    const second = screening
        ? fill([...awaited.filter(({ lens }) => lens !== 'risk'), agents.lenses.of('risk')], screening)
        : first;
    const { seats } = second;
    // Once a push has been screened, it would only confuse to list the approvals as stale for `risk`.
    const { approved } = screening?.isForPush && seats.missing.length === 0 ? first : second;
    const requests = (0,change_requests/* checkChangeRequests */.b)(people.changesRequested, planned, directory, screening);
    const overrides = checkOverrides(people.overrides, policy, directory, staleness);
    const isForAgent = ({ lens, agents: mayFill }) => lens !== 'risk' || !screening || mayFill;
    const toDispatch = seats.seats.filter((seat) => !seat.filledBy && isForAgent(seat)).map(({ lens }) => lens);
    const dispatch = lensesToDispatch(toDispatch, agents, planned);
    const gate = {
        ...seats,
        dispatch,
        changesRequestedBy: requests.changesRequestedBy,
        brokenPolicy,
        failedCheck: Object.keys(policy.checks ?? {}).find((name) => name === local?.failedCheck),
        override: overrides.override,
        ...(screening && { screening }),
        ignored: [
            ...requests.ignored,
            ...approved.ignored,
            ...overrides.ignored,
            ...agents.ignoredOverrules,
            ...(0,findings_reports/* ignoredRecords */.DF)(evidence, policy.reports['recorded-by'], directory),
            ...agents.ignoredReports,
        ],
        ...(credit && { credited: credit.credited, notCredited: credit.notCredited, newWork: credit.newWork }),
        ...agents.shown,
        earlierReviews: [...approved.earlier, ...earlierReports(agents.lenses, dispatch, plan.lenses, staleness)],
    };
    return { gate: { verdict: verdictOf(gate, policy), ...gate }, agents, whyBarred: eligibility.whyBarred };
}


/***/ }),

/***/ 19313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VI: () => (/* binding */ assessFindings),
  BW: () => (/* binding */ fixOf),
  Ni: () => (/* binding */ isUnanswered)
});

// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(75102);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var findings_finding = __webpack_require__(73943);
// EXTERNAL MODULE: ./.build/src/diff/interdiff.js
var interdiff = __webpack_require__(23366);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var patch = __webpack_require__(16229);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
;// CONCATENATED MODULE: ./.build/src/gate/findings/fixes.js




const DIGEST_LENGTH = 10;
/** If a fix changes more lines than this in a file, one digest covers the whole file so that the record stays small. */
const MAX_LINES = 500;
function keyOf(path, part) {
    return (0,util_text/* digest */.br)([path, part]).slice(0, DIGEST_LENGTH);
}
/** Ignores indentation and lines such as a lone bracket, which do not show whether a fix is still present. */
function lineKeysOf(file) {
    const lines = (0,patch/* patchOf */.gn)(file).lines.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
    return lines.map(({ sign, text }) => keyOf(file.path, sign + text.trim()));
}
/** Returns the fix between two diffs. If the earlier one could not be read, the whole later diff counts as the fix. */
function fixBetween(beforeFix, fixed) {
    const keys = (0,interdiff/* interdiffOf */.V)(beforeFix ?? [], fixed).flatMap((file) => {
        const lines = lineKeysOf(file);
        // A binary file, a rename or a withheld patch has no lines to track, so any later edit counts as undoing the fix.
        const isWhole = lines.length === 0 || lines.length > MAX_LINES;
        return isWhole ? keyOf(file.path, 'any edit') : [...lines, keyOf(file.path, 'unread edit')];
    });
    return (0,lists/* unique */.Am)(keys);
}
const undoneKeys = (0,lists/* memoize */.Bj)((change) => (0,lists/* memoize */.Bj)((fixed) => {
    const keys = (0,interdiff/* interdiffOf */.V)(change.files, fixed).flatMap((file) => [
        ...lineKeysOf(file),
        keyOf(file.path, 'any edit'),
        ...(file.patchWithheld ? [keyOf(file.path, 'unread edit')] : []),
    ]);
    return new Set(keys);
}));
function isTakenBack(fix, fixed, change) {
    return fix.some((key) => undoneKeys(change)(fixed).has(key));
}

// EXTERNAL MODULE: ./.build/src/gate/findings/reports.js
var reports = __webpack_require__(20093);
// EXTERNAL MODULE: ./.build/src/gate/findings/tracking.js
var tracking = __webpack_require__(85153);
// EXTERNAL MODULE: ./.build/src/gate/findings/weigh.js
var weigh = __webpack_require__(95210);
;// CONCATENATED MODULE: ./.build/src/gate/findings/assess.js







/** Applies the verdicts on the revision that has the finding. Nothing can be fixed there, and only `verify` may refute. */
function withSecondOpinion(finding, answers, { id }, policy) {
    const opinions = answers.filter(({ verdict, source }) => source.report.lens === 'verify' && verdict !== 'fixed' && source.revision.id === id);
    const [first] = opinions;
    if (!first)
        return finding;
    // All verifiers must agree, so that running the verifier again cannot erase a confirmation.
    const isRefuted = (0,policy_policy/* isAgentLens */.g0)(policy, 'verify') && opinions.every(({ verdict }) => verdict === 'refuted');
    if (!isRefuted)
        return { ...finding, verified: true };
    const reason = (0,lists/* unique */.Am)(opinions.map((opinion) => opinion.reason)).join(' ');
    return { ...finding, verified: true, blocking: false, refuted: { by: first.by, reason } };
}
/**
 * Applies a verifier's correction of the severity. If verifiers disagree, the most severe wins. A finding that was not
 * verified before a push takes its correction from after the push, since it could otherwise never be downgraded.
 */
function withCorrectedSeverity(finding, answers, first, context) {
    const { change, policy } = context;
    const confirmations = answers.filter(({ verdict, source }) => source.report.lens === 'verify' && verdict === 'confirmed');
    const opinions = confirmations.filter(({ source }) => finding.verified ? source.revision.id === first.revision.id : (0,reports/* isOfLaterRevision */.by)(source, first, change));
    const [worst] = (0,findings_finding/* bySeverity */.Np)(opinions.map((one) => ({ ...one, severity: one.severity ?? finding.severity })));
    if (!worst || worst.severity === finding.severity || !(0,policy_policy/* isAgentLens */.g0)(policy, 'verify'))
        return finding;
    const { severity, by, reason } = worst;
    return {
        ...finding,
        severity,
        originalSeverity: finding.originalSeverity ?? finding.severity,
        blocking: finding.counted && !finding.overruled && (0,weigh/* isSevereEnough */.Nw)(severity, finding.origin, policy),
        corrected: { by, reason },
    };
}
/** Returns the fix that an answer confirmed, and a revision that has it. A record of unpushed work holds the fix itself. */
function fixOf({ beforeFix, source }, id) {
    const { recordedOn, revision, fixes } = source;
    const recorded = fixes?.[id];
    if (recorded)
        return { fix: recorded, on: revision.files ? revision : (recordedOn?.head ?? revision) };
    return revision.files && { fix: fixBetween(beforeFix?.files, revision.files), on: revision };
}
/** A refutation is final. A fix holds until a push undoes it, and one that cannot be read is assumed to be undone. */
function endsFinding(answer, id, change) {
    if (answer.verdict !== 'fixed')
        return answer.verdict === 'refuted';
    if (answer.source.revision.isCurrent)
        return true;
    const { fix = [], on } = fixOf(answer, id) ?? {};
    return on?.files !== undefined && !isTakenBack(fix, on.files, change);
}
/** Returns one assessment, or several if the lenses that reported the finding have answered it differently. */
function assess(tracked, onRevision, context) {
    const { change, policy, overruled } = context;
    const { revision, occurrences } = onRevision;
    const weighed = (0,weigh/* weigh */.vi)(tracked.id, occurrences, change.files, policy, (occurrence) => overruled.get(occurrence));
    if (!weighed)
        return [];
    // A verdict does not apply to a more severe occurrence that was reported after it.
    const reportedSeverity = weighed.originalSeverity ?? weighed.severity;
    const first = occurrences.find(({ reported }) => (0,findings_finding/* isAtLeast */.du)(reported.severity, reportedSeverity))?.source;
    if (!first)
        return [];
    const answers = tracked.answers.filter(({ source }) => source.number >= first.number);
    const verified = withSecondOpinion(weighed, answers, revision, policy);
    const finding = verified.refuted ? verified : withCorrectedSeverity(verified, answers, first, context);
    if (revision !== tracked.revisions[0]?.revision)
        finding.reportedEarlier = true;
    // Lenses that name one cause may mean different bugs, such as a wrong sign and its missing test. Each answers for its own.
    const endings = answers.filter((one) => (0,reports/* isOfLaterRevision */.by)(one.source, first, change) && endsFinding(one, finding.id, change));
    const answerTo = (occurrence) => endings.findLast(({ source }) => (0,tracking/* mayAnswer */.o)(source.report.lens, occurrence, policy));
    const counted = occurrences.filter(({ reported }) => (0,policy_policy/* isAgentLens */.g0)(policy, reported.lens));
    const answer = endings.findLast(({ source }) => occurrences.some((one) => (0,tracking/* mayAnswer */.o)(source.report.lens, one, policy)));
    const needsAnswer = (one) => (0,policy_policy/* isAgentLens */.g0)(policy, one.reported.lens) && !overruled.has(one);
    const byAnswer = (0,lists/* groupBy */.$z)(occurrences, (one) => (needsAnswer(one) ? answerTo(one) : answer));
    if (byAnswer.size > 1) {
        const openLast = [...byAnswer].sort(([a], [b]) => Number(a === undefined) - Number(b === undefined));
        return openLast.flatMap(([, part]) => assess(tracked, { revision, occurrences: part }, context));
    }
    const lenses = (0,lists/* unique */.Am)(counted.map(({ reported }) => reported.lens));
    return [{ ...onRevision, finding, lenses, last: occurrences.at(-1)?.source ?? first, answer }];
}
/** A finding that the verifier has confirmed needs no second confirmation after a push, unless it comes back more severe. */
function keepVerified(assessments) {
    for (const [index, { finding, lenses }] of assessments.entries()) {
        const before = assessments[index - 1];
        if (!before?.finding.verified || before.finding.refuted || before.answer)
            continue;
        const isSame = (0,findings_finding/* isAtLeast */.du)(before.finding.severity, finding.severity) && lenses.every((one) => before.lenses.includes(one));
        finding.verified ||= isSame;
    }
    return assessments;
}
/** Returns one list for each finding, with its assessment on each revision, oldest first. */
function assessFindings(findings, context) {
    return [...findings].map((tracked) => keepVerified(tracked.revisions.flatMap((one) => assess(tracked, one, context))));
}
function isUnanswered({ finding, answer }) {
    return finding.blocking && !answer;
}


/***/ }),

/***/ 73943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   $m: () => (/* binding */ isActive),
/* harmony export */   DQ: () => (/* binding */ awaitsVerdict),
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60215);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);


/** Returns 0 for the highest severity, and larger numbers for lower ones. */
function rankOf(severity) {
    return _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity);
}
function isAtLeast(severity, threshold) {
    return rankOf(severity) <= rankOf(threshold);
}
/** Sorts the most severe first. */
function bySeverity(findings) {
    return findings.toSorted((a, b) => rankOf(a.severity) - rankOf(b.severity));
}
function isSerious({ severity }) {
    return isAtLeast(severity, 'major');
}
function isActive(finding) {
    return !finding.refuted && !finding.overruled;
}
/** Whether the finding is serious or blocking, and the verifier has yet to confirm or refute it. */
function awaitsVerdict(finding) {
    const isVerifiersOwn = finding.evidence.every(({ lens }) => lens === 'verify');
    const isWorthIt = finding.blocking || (isSerious(finding) && finding.keptFrom === undefined);
    return isWorthIt && isActive(finding) && !finding.verified && !isVerifiersOwn;
}
const FULL_SCORE = 100;
const COSTS = { major: 10, minor: 3 };
/** Returns the points that a finding takes off the score. A kept one takes none, so that it cannot block by `min-score`. */
function costOf(finding) {
    if (!finding.counted || !isActive(finding) || finding.keptFrom !== undefined)
        return 0;
    if (finding.severity === 'critical')
        return FULL_SCORE;
    return finding.origin === 'pre-existing' ? 0 : (COSTS[finding.severity] ?? 0);
}
function scoreOf(findings) {
    return Math.max(0, FULL_SCORE - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(findings, costOf));
}


/***/ }),

/***/ 60009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ findLines),
/* harmony export */   Um: () => (/* binding */ haveLinesChanged),
/* harmony export */   aI: () => (/* binding */ digestLines)
/* harmony export */ });
/* harmony import */ var _agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43702);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
// Follows the lines that a finding points to, from the diff that was reviewed into the current one.




const DIGEST_LENGTH = 8;
const MAX_LINES = 20;
/** The changed lines of a file, by their sign and number. */
const textsOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((file) => new Map((0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.map(({ sign, number, text }) => [`${sign}${number}`, text])));
function digestOf(text) {
    return text === undefined ? '' : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(text.trim()).slice(0, DIGEST_LENGTH);
}
const linesByDigest = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((file) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)((0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines, ({ sign, text }) => sign + digestOf(text)));
function signOf({ side }) {
    return side === 'old' ? '-' : '+';
}
function digestsAt(file, sign, line, count) {
    return Array.from({ length: count }, (_, index) => digestOf(textsOf(file).get(`${sign}${line + index}`)));
}
/** `reviewed` is the diff that the finding's reviewer saw. */
function digestLines(finding, reviewed) {
    const { path, line, endLine = line } = finding;
    const file = (0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFileAt */ .wJ)(reviewed, path);
    if (!file || !line || !endLine)
        return [];
    const digests = digestsAt(file, signOf(finding), line, Math.min(endLine - line + 1, MAX_LINES));
    return digests.some(Boolean) ? digests : [];
}
function findInFile(finding, digests, file) {
    const { line = 0 } = finding;
    const offset = digests.findIndex(Boolean);
    const sign = signOf(finding);
    const candidates = linesByDigest(file).get(`${sign}${digests[offset] ?? ''}`) ?? [];
    return candidates
        .map(({ number }) => number - offset)
        .sort((a, b) => Math.abs(a - line) - Math.abs(b - line))
        .find((start) => digestsAt(file, sign, start, digests.length).join() === digests.join());
}
/** Returns where a finding starts in this diff, or undefined if its lines are not there or not known. */
function findLines(finding, digests, files) {
    if (digests.length === 0)
        return undefined;
    const own = (0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFileAt */ .wJ)(files, finding.path);
    // A diff does not show that a file was renamed after the change had added it.
    for (const file of own ? [own] : files.filter(({ status }) => status === 'added' || status === 'renamed')) {
        const line = findInFile(finding, digests, file);
        if (line !== undefined)
            return { path: file.path, line };
    }
    return undefined;
}
/** Whether the finding's lines are known to have changed. */
function haveLinesChanged(finding, digests, files) {
    const isUnread = (0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .changedFileAt */ .wJ)(files, finding.path)?.patchWithheld === true;
    return digests.length > 0 && !isUnread && findLines(finding, digests, files) === undefined;
}


/***/ }),

/***/ 18674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M8: () => (/* binding */ unknownFinding),
/* harmony export */   UX: () => (/* binding */ idsOf),
/* harmony export */   ls: () => (/* binding */ identify),
/* harmony export */   wi: () => (/* binding */ occurrencesIn)
/* harmony export */ });
/* unused harmony export titleKeyOf */
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60215);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
// Decides which reported findings are duplicates, both within a revision and across revisions.




const ID_LENGTH = 12;
function normalize(text) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .IDENTIFYING_LENGTH */ .A9).normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
}
function idsOf({ cause, path, line, title }) {
    const byLocation = `place ${JSON.stringify([path, line, normalize(title)])}`;
    const keys = cause?.trim() ? [`cause ${normalize(cause)}`, byLocation] : [byLocation];
    return keys.map((key) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)(key).slice(0, ID_LENGTH));
}
/** Returns a key for matching findings across revisions. It leaves out the line number, which a push can change. */
function titleKeyOf({ path, title }) {
    return JSON.stringify([path, normalize(title)]);
}
const occurrencesIn = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)(({ lens, reviewer, findings }) => findings.map((finding) => ({ reported: { ...finding, lens, reviewer }, ids: idsOf(finding) })));
/** Creates a placeholder for a confirmed finding whose report is lost. It is assumed to be severe enough to block. */
function unknownFinding(id, reason, { lens, reviewer }, policy) {
    const severity = policy.reports['block-on'] === 'critical' ? 'critical' : 'major';
    const title = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(`Confirmed, though its first report is missing${reason && `: ${reason}`}`, _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .IDENTIFYING_LENGTH */ .A9);
    return { reported: { severity, title, detail: reason || undefined, lens, reviewer }, ids: [id] };
}
/** Groups occurrences that share an id, directly or transitively, using union-find. Each group keeps their order. */
function groupByIds(occurrences) {
    const parents = new Map();
    const rootOf = (id) => {
        const trail = [];
        let root = id;
        for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) {
            trail.push(root);
            root = parent;
        }
        for (const step of trail)
            parents.set(step, root);
        return root;
    };
    for (const { ids } of occurrences) {
        const [one, other] = ids.map(rootOf);
        if (one !== undefined && other !== undefined && one !== other)
            parents.set(other, one);
    }
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(occurrences, ({ ids }) => rootOf(ids[0] ?? '')).values()];
}
/**
 * Groups one revision's occurrences that share a cause, or a location and title. An advisory occurrence can join a
 * counted finding, but never merges two of them, since that would change the score.
 */
function groupOccurrences(occurrences, policy) {
    const isCounted = ({ lens }) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentLens */ .g0)(policy, lens);
    const countedGroups = groupByIds(occurrences.filter(({ reported }) => isCounted(reported)));
    const groupsById = new Map();
    for (const group of countedGroups) {
        for (const id of group.flatMap(({ ids }) => ids))
            groupsById.set(id, group);
    }
    const otherAdvice = [];
    for (const advice of occurrences.filter(({ reported }) => !isCounted(reported))) {
        const group = advice.ids.map((id) => groupsById.get(id)).find(Boolean) ?? otherAdvice;
        group.push(advice);
    }
    return [...countedGroups, ...groupByIds(otherAdvice)];
}
/**
 * Gives findings stable ids. `byRevision` lists each revision's occurrences, oldest first. A finding matches one from
 * an earlier revision by id, or failing that by file and title, and then keeps the earlier id.
 */
function identify(byRevision, policy) {
    const byOccurrence = new Map();
    const byId = new Map();
    const byTitle = new Map();
    for (const ofRevision of byRevision) {
        const groups = groupOccurrences(ofRevision, policy);
        const knownById = groups.map((group) => group.flatMap(({ ids }) => ids.map((id) => byId.get(id))).find(Boolean));
        const taken = new Set(knownById);
        for (const [index, group] of groups.entries()) {
            const withSameTitle = () => group.flatMap(({ reported }) => [...(byTitle.get(titleKeyOf(reported)) ?? [])]);
            const shown = knownById[index] ?? withSameTitle().find((id) => !taken.has(id)) ?? group[0]?.ids[0] ?? '';
            taken.add(shown);
            for (const occurrence of group)
                byOccurrence.set(occurrence, shown);
        }
        for (const occurrence of ofRevision) {
            const shown = byOccurrence.get(occurrence) ?? '';
            for (const id of occurrence.ids)
                if (!byId.has(id))
                    byId.set(id, shown);
            const key = titleKeyOf(occurrence.reported);
            byTitle.set(key, (byTitle.get(key) ?? new Set()).add(shown));
        }
    }
    return {
        idOfOccurrence: (occurrence) => byOccurrence.get(occurrence) ?? '',
        shownId: (id) => byId.get(id.toLowerCase()) ?? id.toLowerCase(),
    };
}


/***/ }),

/***/ 20093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ possibleRecords),
/* harmony export */   DF: () => (/* binding */ ignoredRecords),
/* harmony export */   Kp: () => (/* binding */ isOfHead),
/* harmony export */   MH: () => (/* binding */ collectReports),
/* harmony export */   RK: () => (/* binding */ wholeReviews),
/* harmony export */   by: () => (/* binding */ isOfLaterRevision),
/* harmony export */   rE: () => (/* binding */ NOW)
/* harmony export */ });
/* harmony import */ var _agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84612);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63042);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36244);
/* harmony import */ var _revisions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78385);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60009);
// Collects agents' reports in the order of time: records on the forge, the local store's, and those that are handed in.








/** The time of a report that is handed in. It has no date, and sorts after everything that has one. */
const NOW = '9999';
/** Returns the reviews that are records, and the edited comments, since an edit can also remove a record's marker. */
function possibleRecords(evidence) {
    return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .signedReviews */ .gk)(evidence).filter(({ body, state, editedByOther }) => (0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .claimsToBeRecord */ .XX)(body) || (editedByOther && state === 'commented'));
}
function whyVoid(review) {
    if (review.editedByOther)
        return 'record-edited';
    if (review.state === 'dismissed')
        return 'dismissed';
    return (0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsIn */ .Q0)(review) ? undefined : 'record-damaged';
}
/** Digests the lines of each finding, if the diff that the report saw is at hand. */
function linesOf({ commit, findings }, change, evidence) {
    const reviewed = isOfHead(commit, change) ? change.files : evidence.earlierDiffs[commit];
    return reviewed && findings.map((finding) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .digestLines */ .aI)(finding, reviewed));
}
/** Whether a report's line numbers are those of the head. An earlier commit's may not be, even if the diff is the same. */
function isOfHead(commit, change) {
    return commit === change.headCommit || commit === (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprintOf */ .ax)(change);
}
function readRecords(review, change, evidence) {
    const { submittedAt: at, editedAt = at } = review;
    const records = (0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsIn */ .Q0)(review)?.records;
    if (records && whyVoid(review) === undefined)
        return records.map((one) => readRecord(one, at, change, evidence));
    const lenses = records?.length ? (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(records.map(({ report }) => report.lens)) : [undefined];
    return lenses.map((lens) => ({ at: editedAt, lens }));
}
function readRecord(record, at, change, evidence) {
    const { id, diff, report, carried, fixes, lines } = record;
    const otherBase = record.otherBase ? 'other-base' : undefined;
    const revision = (0,_revisions_js__WEBPACK_IMPORTED_MODULE_5__/* .revisionOf */ .D)({ commit: report.commit, at, diff, otherBase }, change, evidence);
    const given = { at, id, report, origin: 'record', fixes, lines, revision };
    if (!carried)
        return given;
    // The head at the time of recording is only a substitute. It is not needed if the forge has the reviewed diff itself.
    const head = (0,_revisions_js__WEBPACK_IMPORTED_MODULE_5__/* .revisionOf */ .D)({ commit: carried.to, at }, change, evidence);
    if (head.id === revision.id && revision.otherBase === undefined)
        return { ...given, revision: head };
    return revision.files && !revision.isCurrent ? given : { ...given, recordedOn: { head, wasCurrent: carried.stands } };
}
/** Returns the last record of each author that does not count. `recorders` is the policy's `reports.recorded-by`. */
function ignoredRecords(evidence, recorders, directory) {
    const byAuthor = new Map();
    for (const review of possibleRecords(evidence).sort((a, b) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.submittedAt, b.submittedAt))) {
        const { author: from, canPush, body } = review;
        const mayBeAdmin = canPush && (0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .isAdmin */ .qc)(from, directory) === undefined && recorders.includes(_people_js__WEBPACK_IMPORTED_MODULE_4__/* .ADMINS */ .zb);
        const whyNoRecorder = mayBeAdmin ? 'admin-unread' : 'not-recorder';
        const reason = (0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .isOneOf */ .EK)(review, recorders, directory) ? whyVoid(review) : (0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .claimsToBeRecord */ .XX)(body) && whyNoRecorder;
        if (reason)
            byAuthor.set(from, { kind: 'record', from, reason });
    }
    return [...byAuthor.values()];
}
/**
 * This machine's clock may be ahead of the forge's. So a stored report is dated no later than the record of any
 * report that was stored after it, which keeps the two in order.
 */
function readStored(stored, records, change, evidence) {
    const recordedAt = new Map(records.map(({ id, at }) => [id, at]));
    const reports = [];
    let latest = NOW;
    for (const { report, storedAt, diff, otherBase } of stored.toReversed()) {
        const id = (0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfReport */ .fm)(report);
        const at = storedAt < latest ? storedAt : latest;
        const reviewed = { commit: report.commit, at, diff, otherBase: otherBase ? 'other-base' : undefined };
        reports.unshift({ at, revision: (0,_revisions_js__WEBPACK_IMPORTED_MODULE_5__/* .revisionOf */ .D)(reviewed, change, evidence), id, report, origin: 'store' });
        const recorded = recordedAt.get(id) ?? NOW;
        latest = recorded < latest ? recorded : latest;
    }
    return reports;
}
/** Orders handed-in reports whatever their files are called, with the verifier after the reports that it checks. */
function inReadingOrder(a, b) {
    return (Number(a.lens === 'verify') - Number(b.lens === 'verify') ||
        (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.lens, b.lens) ||
        (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)((0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfReport */ .fm)(a), (0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfReport */ .fm)(b)));
}
/** A handed-in report has no date, so only its commit and an earlier record of it can tell which base it saw. */
function readHandedIn(report, change, evidence) {
    const id = (0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfReport */ .fm)(report);
    const oldRecord = evidence.reviews
        .flatMap((review) => (0,_agents_report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsIn */ .Q0)(review)?.records ?? [])
        .findLast((record) => record.id === id);
    const isOfOtherDiff = report.commit !== change.headCommit || (oldRecord && oldRecord.diff !== (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprintOf */ .ax)(change));
    const otherBase = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_3__/* .lastBaseChange */ .AR)(evidence) && isOfOtherDiff ? 'maybe-other-base' : undefined;
    const reviewed = { commit: report.commit, at: NOW, diff: otherBase && oldRecord?.diff, otherBase };
    return { at: NOW, revision: (0,_revisions_js__WEBPACK_IMPORTED_MODULE_5__/* .revisionOf */ .D)(reviewed, change, evidence), id, report, origin: 'handed in' };
}
/**
 * Overlapping runs may record a report twice, and a stored or handed-in report may also have a record. Only the first
 * record is kept. A copy counts as a new review if the agent gave the same answer again, or if a change of base or a
 * void record had made the gate ask for one.
 */
function withoutCopies(reports, voids) {
    const isNewReview = (copy, original) => (copy.origin === 'store' && original.origin === 'store') ||
        (copy.revision.otherBase === undefined &&
            (original.revision.otherBase !== undefined || voids.some(({ at }) => original.at <= at && at < copy.at)));
    const recordsFirst = reports.toSorted((a, b) => Number(b.origin === 'record') - Number(a.origin === 'record'));
    const needless = new Set();
    for (const copies of (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(recordsFirst, ({ id }) => id).values()) {
        for (const [index, copy] of copies.entries()) {
            if (!copies.slice(0, index).every((original) => isNewReview(copy, original)))
                needless.add(copy);
        }
    }
    return reports.filter((report) => !needless.has(report));
}
function collectReports({ change, policy, evidence, local, reports: handedIn }, directory) {
    const byTime = (a, b) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(a.at, b.at);
    const recorded = possibleRecords(evidence)
        .filter((review) => (0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .isOneOf */ .EK)(review, policy.reports['recorded-by'], directory))
        .flatMap((review) => readRecords(review, change, evidence));
    const records = recorded.filter((one) => 'report' in one);
    const lost = (local?.lost ?? []).map(({ lens, storedAt }) => ({ at: storedAt, lens }));
    const voids = [...lost, ...recorded.filter((one) => !('report' in one))].sort(byTime);
    const all = [
        ...readStored(local?.reports ?? [], records, change, evidence),
        ...records,
        ...handedIn.toSorted(inReadingOrder).map((report) => readHandedIn(report, change, evidence)),
    ];
    const reports = withoutCopies(all.sort(byTime), voids).map((one, number) => ({
        ...one,
        number,
        lines: one.lines ?? linesOf(one.report, change, evidence),
    }));
    return { reports, voids };
}
/** Returns the reports that review the whole change: alone, or together with all the other parts of their lens. */
function wholeReviews(reports) {
    const complete = reports.filter(({ report }) => report.status === 'complete');
    const keyOf = ({ report, revision }) => JSON.stringify([report.lens, revision.id, report.part?.of]);
    const bySet = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(complete, keyOf);
    return complete.filter((source) => {
        const parts = new Set(bySet.get(keyOf(source))?.map(({ report }) => report.part?.number));
        return parts.size === (source.report.part?.of ?? 1);
    });
}
/** Whether one report is of a later revision than another. A slow reviewer can report last on the older of two commits. */
function isOfLaterRevision(one, other, { commits }) {
    if (other.revision.isCurrent || one.revision.id === other.revision.id)
        return false;
    if (one.revision.isCurrent)
        return true;
    const placeOf = ({ revision }) => commits.findIndex(({ id }) => id === revision.commit);
    const areListed = placeOf(one) >= 0 && placeOf(other) >= 0 && placeOf(one) !== placeOf(other);
    return areListed ? placeOf(one) > placeOf(other) : one.number > other.number;
}


/***/ }),

/***/ 85153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ mayAnswer),
/* harmony export */   s: () => (/* binding */ trackFindings)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60009);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18674);
/* harmony import */ var _weigh_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95210);






/** Returns none for a report without a full commit id, since nothing says which code it is about. */
function occurrencesOf({ report, revision: { isCurrent, commit = '' } }) {
    return isCurrent || (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isCommitId */ .jh)(commit) ? (0,_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .occurrencesIn */ .wi)(report) : [];
}
function findOrAdd(id, { byId }) {
    const finding = byId.get(id) ?? { id, revisions: [], answers: [] };
    byId.set(id, finding);
    return finding;
}
function addOccurrence({ revisions }, occurrence) {
    const { revision } = occurrence.source;
    const known = revisions.find((one) => one.revision.id === revision.id);
    if (known)
        known.occurrences.push(occurrence);
    else
        revisions.push({ revision, occurrences: [occurrence] });
}
/** Only `verify` and the lens that reported an occurrence can answer it. */
function mayAnswer(lens, { reported }, policy) {
    return (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentLens */ .g0)(policy, lens) && (lens === 'verify' || reported.lens === lens);
}
/**
 * Returns the occurrences that a report's verdict is about. It prefers a revision on which they blocked, since a milder
 * bug on the same line can have the same id.
 */
function answeredBy(source, { revisions }, policy) {
    const others = revisions.flatMap(({ revision, occurrences: all }) => {
        const occurrences = all.filter((occurrence) => mayAnswer(source.report.lens, occurrence, policy));
        return revision.id !== source.revision.id && occurrences.length > 0 ? { revision, occurrences } : [];
    });
    return others.findLast(({ occurrences }) => (0,_weigh_js__WEBPACK_IMPORTED_MODULE_4__/* .wouldBlock */ .hv)(occurrences, policy)) ?? others.at(-1);
}
/** Confirming a finding reports it again, so its earlier occurrences are copied to the confirming report's revision. */
function confirm(finding, earlier, source) {
    const keyOf = ({ reported: { lens, severity, origin, context } }) => JSON.stringify([lens, severity, origin, context]);
    const here = finding.revisions.find(({ revision }) => revision.id === source.revision.id);
    const reportedAgain = new Set(here?.occurrences.map(keyOf));
    const { files } = source.revision;
    for (const occurrence of earlier.occurrences.filter((one) => !reportedAgain.has(keyOf(one)))) {
        // If the bug has outlived a change to its lines, they no longer show whether it is still there.
        const lines = files && (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .haveLinesChanged */ .Um)(occurrence.reported, occurrence.lines, files) ? [] : occurrence.lines;
        addOccurrence(finding, { ...occurrence, source, lines, isConfirmation: true });
    }
}
function addAnswers(findings, source, policy) {
    const { report } = source;
    const { lens, status, reviewer, verdicts = [] } = report;
    if (status !== 'complete')
        return;
    for (const { finding: id, verdict, reason = '', severity } of verdicts) {
        const finding = findOrAdd(findings.shownId(id), findings);
        const earlier = answeredBy(source, finding, policy);
        if (verdict === 'confirmed' && finding.revisions.length === 0) {
            addOccurrence(finding, { ...(0,_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownFinding */ .M8)(finding.id, reason, report, policy), source, lines: [] });
        }
        else if (verdict === 'confirmed' && earlier) {
            confirm(finding, earlier, source);
        }
        finding.answers.push({ verdict, by: reviewer ?? lens, reason, severity, source, beforeFix: earlier?.revision });
    }
}
/** `reports` are oldest first. */
function trackFindings(reports, policy) {
    const byRevision = [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(reports, ({ revision }) => revision.id).values()];
    const occurrences = byRevision.map((ofRevision) => ofRevision.flatMap(occurrencesOf));
    const { idOfOccurrence, shownId } = (0,_merge_js__WEBPACK_IMPORTED_MODULE_3__/* .identify */ .ls)(occurrences, policy);
    const findings = { byId: new Map(), shownId };
    for (const source of reports) {
        for (const [index, occurrence] of occurrencesOf(source).entries()) {
            const lines = source.lines?.[index] ?? [];
            addOccurrence(findOrAdd(idOfOccurrence(occurrence), findings), { ...occurrence, source, lines });
        }
        addAnswers(findings, source, policy);
    }
    return findings;
}


/***/ }),

/***/ 95210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nw: () => (/* binding */ isSevereEnough),
/* harmony export */   Tc: () => (/* binding */ sortFindings),
/* harmony export */   hv: () => (/* binding */ wouldBlock),
/* harmony export */   vi: () => (/* binding */ weigh)
/* harmony export */ });
/* harmony import */ var _agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43702);
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60215);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75102);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73943);
// Combines a finding's occurrences on one revision, and decides how severe it is and whether it blocks.





const ONE_LOWER = { critical: 'major', major: 'minor', minor: 'nit' };
/** Returns the severity, lowered by the finding's commit context if the policy allows that. */
function effectiveSeverity({ severity, context }, policy) {
    if (context === undefined || !policy.reports['commit-context'])
        return severity;
    if (context === 'justified-suppression')
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isSerious */ .$7)({ severity }) ? 'minor' : severity;
    return ONE_LOWER[severity] ?? severity;
}
function isSevereEnough(severity, origin, policy) {
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isAtLeast */ .du)(severity, origin === 'pre-existing' ? 'critical' : policy.reports['block-on']);
}
/**
 * Merges occurrences into one finding, or returns undefined if there are none. Advisory and overruled occurrences stay
 * visible, but cannot raise the severity of those that count.
 */
function weigh(id, occurrences, files, policy, overruleOf) {
    const counted = occurrences.filter(({ reported }) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentLens */ .g0)(policy, reported.lens));
    const active = counted.filter((occurrence) => !overruleOf(occurrence));
    const weighed = [active, counted].find((some) => some.length > 0) ?? occurrences;
    const rank = ({ reported }) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .rankOf */ .IQ)(effectiveSeverity(reported, policy));
    const [lead] = weighed.toSorted((a, b) => rank(a) - rank(b) || (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.reported.title, b.reported.title));
    if (!lead)
        return undefined;
    const severity = effectiveSeverity(lead.reported, policy);
    const mostSevere = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC.find((level) => weighed.some(({ reported }) => reported.severity === level));
    const origins = new Set(weighed.map(({ reported }) => reported.origin ?? 'introduced'));
    const origin = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_1__/* .ORIGINS */ .o9.find((one) => origins.has(one)) ?? 'introduced';
    const { title, path, line, endLine, side } = lead.reported;
    return {
        id,
        title,
        severity,
        originalSeverity: mostSevere === severity ? undefined : mostSevere,
        origin,
        path,
        line,
        endLine,
        side,
        outsideChange: (0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .isOutsideChange */ .Y$)(files, lead.reported),
        counted: counted.length > 0,
        blocking: active.length > 0 && isSevereEnough(severity, origin, policy),
        verified: false,
        overruled: overruleOf(lead),
        evidence: occurrences.map(({ reported }) => reported),
    };
}
/** Whether these occurrences would block if none were refuted or overruled. */
function wouldBlock(occurrences, policy) {
    return weigh('', occurrences, [], policy, () => undefined)?.blocking === true;
}
/** Sorts by severity, then origin, then location. */
function sortFindings(findings) {
    return findings.toSorted((a, b) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .rankOf */ .IQ)(a.severity) - (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .rankOf */ .IQ)(b.severity) ||
        _agents_report_report_js__WEBPACK_IMPORTED_MODULE_1__/* .ORIGINS */ .o9.indexOf(a.origin) - _agents_report_report_js__WEBPACK_IMPORTED_MODULE_1__/* .ORIGINS */ .o9.indexOf(b.origin) ||
        (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.path ?? '', b.path ?? '') ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.id, b.id));
}


/***/ }),

/***/ 3920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ evaluateGate)
/* harmony export */ });
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75102);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56212);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68298);
/* harmony import */ var _needs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79762);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36244);
// This folder decides whether a change has the reviews that its plan requires.
//
//   history.ts    what people and agents have said        staleness.ts  which reviews a push has made stale
//   approvals/    people's reviews                        findings/     agents' reports and their findings
//   seats/        who fills which lens                    credit/       reviews of merged changes
//   screening/    review bots and objections              needs.ts      what must be read from the forge first
//   evaluate.ts   joins these into the verdict
//
// `evaluateGate` is the entry point. It makes the verdict an error if something that was not read could change it.





function evaluateGate(input) {
    const { change, policy, evidence } = input;
    const history = (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .readHistory */ .L)(input);
    const evaluated = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateReviews */ .V)(input, history);
    const { verdict, missing, screening } = evaluated.gate;
    const asError = (unread) => ({
        ...evaluated,
        gate: { ...evaluated.gate, verdict: 'error' },
        unread,
    });
    const verdictUnder = (directory) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateReviews */ .V)(input, (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .readHistory */ .L)(input, directory)).gate.verdict;
    const waitsForOwners = verdict === 'waiting' && missing.some((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .takesCodeOwners */ .Am)(policy, lens));
    if (waitsForOwners && !change.codeOwners)
        return asError([{ codeOwners: true }]);
    const feedback = screening?.unreadable;
    if (feedback !== undefined && verdict === 'waiting' && missing.includes('risk'))
        return asError([{ feedback }]);
    // If the input does not say who is an admin, assume that nobody is. Report an error if a pass depends on that.
    const needed = (0,_needs_js__WEBPACK_IMPORTED_MODULE_3__/* .neededPeople */ .xL)(input, history);
    const unreadAdmins = needed.admins.filter((login) => (0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .isAdmin */ .qc)(login, evidence) === undefined);
    if (verdict === 'pass' && unreadAdmins.length > 0) {
        const admins = { ...evidence.admins, ...Object.fromEntries(unreadAdmins.map((login) => [login, true])) };
        if (verdictUnder({ ...evidence, admins }) !== 'pass')
            return asError([{ admins: unreadAdmins }]);
    }
    const unreadTeams = needed.teams
        .filter((name) => !(0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .membersOf */ .lS)(name, evidence))
        .map((name) => {
        const team = (0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .teamNamed */ .nD)(name, evidence);
        return { team: name, cause: team && 'unreadable' in team ? team.unreadable : undefined };
    });
    const dependsOnTeams = unreadTeams.length > 0 && verdictUnder({ ...evidence, isOptimistic: true }) !== verdict;
    return dependsOnTeams ? asError(unreadTeams) : { ...evaluated, unread: unreadTeams };
}


/***/ }),

/***/ 68298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ readHistory)
});

// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/gate/approvals/eligibility.js
var approvals_eligibility = __webpack_require__(6413);
// EXTERNAL MODULE: ./.build/src/gate/approvals/reviews.js
var reviews = __webpack_require__(309);
// EXTERNAL MODULE: ./.build/src/gate/findings/reports.js
var findings_reports = __webpack_require__(20093);
;// CONCATENATED MODULE: ./.build/src/gate/findings/risk.js
/** Returns the first report that put the risk above `reports.max-risk`. No later push or report takes that back. */
function highRiskReport(reports, policy) {
    const { 'max-risk': maxRisk = Infinity } = policy.reports;
    return reports.find(({ report }) => (report.risk ?? 0) > maxRisk);
}

// EXTERNAL MODULE: ./.build/src/gate/findings/tracking.js
var tracking = __webpack_require__(85153);
// EXTERNAL MODULE: ./.build/src/gate/screening/screening.js + 2 modules
var screening = __webpack_require__(68381);
;// CONCATENATED MODULE: ./.build/src/gate/history.js
// Puts together what people and agents have said about a change, and who may approve it. Nothing is decided yet.







function readHistory(input, directory = input.evidence) {
    const { change, policy, plan, evidence, local } = input;
    const people = (0,reviews/* readPeopleHistory */.u)(change, evidence);
    const stored = (local?.overrulings ?? []).map(({ findingId: target, by, reason, storedAt: at }) => {
        return { at, target, resolution: { by, reason }, laterStates: new Set() };
    });
    const overrules = [...people.overrules, ...stored].sort((a, b) => (0,util_text/* compareText */.n6)(a.at, b.at));
    const { reports, voids } = (0,findings_reports/* collectReports */.MH)(input, directory);
    const highRisk = highRiskReport(reports, policy);
    const agents = { reports, voids, highRisk, findings: (0,tracking/* trackFindings */.s)(reports, policy) };
    const approvalReplacesScreening = plan.lenses.includes('risk') || highRisk !== undefined || voids.length > 0;
    const eligibility = (0,approvals_eligibility/* eligibilityOf */.pn)(input, evidence, directory, approvalReplacesScreening);
    return { people: { ...people, overrules }, agents, screening: (0,screening/* readScreening */.HI)(input, evidence, people), eligibility };
}


/***/ }),

/***/ 79762:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ neededDiffs),
/* harmony export */   Ug: () => (/* binding */ neededCommits),
/* harmony export */   xL: () => (/* binding */ neededPeople)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(71704);
/* harmony import */ var _approvals_contributors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33252);
/* harmony import */ var _approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6413);
/* harmony import */ var _approvals_change_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96165);
/* harmony import */ var _approvals_owners_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47706);
/* harmony import */ var _findings_reports_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20093);
/* harmony import */ var _findings_weigh_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95210);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36244);
/* harmony import */ var _revisions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78385);
/* harmony import */ var _screening_screening_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(68381);
/* harmony import */ var _staleness_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2017);
// Lists what the reviews refer to, so that it can be read before the gate is evaluated. Nothing else is ever read.














/** Returns the approvals and the reviews that hold an overrule, each with the lenses on which it could have an effect. */
function reviewsWithLenses({ change, plan, policy }, { people, agents: { reports, voids, highRisk }, screening }) {
    const reported = voids.length > 0 ? [...policy.lenses.keys()] : reports.map(({ report }) => report.lens);
    const withReported = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)([...plan.lenses, ...reported.filter((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentLens */ .g0)(policy, lens))]);
    const mayNeedRisk = (0,_screening_screening_js__WEBPACK_IMPORTED_MODULE_10__/* .needsApproval */ .vb)(screening) || ((0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .isScreening */ .vC)(policy, 'risk') && plan.lenses.length > 0);
    const required = voids.length > 0 || highRisk ? withReported : plan.lenses;
    const forApprovals = mayNeedRisk ? (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)([...required, 'risk']) : required;
    return [
        ...people.approved.map((given) => ({ given, lenses: forApprovals })),
        ...people.overrules.flatMap(({ given }) => (given ? { given, lenses: withReported } : [])),
    ].filter(({ given, lenses }) => lenses.length > 0 && !(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_13__/* .sameLogin */ .U)(given.review.author, change.author));
}
/** Returns the lower-case logins of the people who may be admins, and the teams that a reviewer may be in. */
function neededPeople(input, history) {
    const { policy, evidence } = input;
    const { people, eligibility } = history;
    const reviews = reviewsWithLenses(input, history);
    const objectors = (0,_approvals_change_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .possibleObjectors */ .R)(input, evidence);
    // Each entry asks whether a person is on one of the policy's lists.
    const questions = [
        ...reviews.flatMap(({ given, lenses }) => lenses.map((lens) => ({ person: given.review, list: (0,_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_3__/* .approversOf */ .U9)(lens, eligibility) }))),
        ...people.changesRequested.flatMap(({ review }) => (review.canPush ? [] : { person: review, list: objectors })),
        ...[...people.overrides, ...people.overrules].flatMap(({ given }) => given ? { person: given.review, list: policy.override } : []),
        ...(0,_findings_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .possibleRecords */ .Ad)(evidence).map((person) => ({ person, list: policy.reports['recorded-by'] })),
    ].filter(({ person, list }) => !(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_13__/* .isBot */ .w)(person.author) && !(0,_people_js__WEBPACK_IMPORTED_MODULE_8__/* .isListed */ .yy)(person, list));
    const aboutAdmins = questions.filter(({ person, list }) => person.canPush && list.includes(_people_js__WEBPACK_IMPORTED_MODULE_8__/* .ADMINS */ .zb));
    const asksForOwners = reviews.some(({ given, lenses }) => given.review.canPush && lenses.some((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .takesCodeOwners */ .Am)(policy, lens)));
    return {
        admins: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)(aboutAdmins.map(({ person }) => person.author.toLowerCase())),
        teams: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)([
            ...questions.flatMap(({ list }) => (0,_people_js__WEBPACK_IMPORTED_MODULE_8__/* .namesIn */ .wX)(list).teams),
            ...(asksForOwners ? (0,_approvals_owners_js__WEBPACK_IMPORTED_MODULE_5__/* .owningTeams */ .Fw)(eligibility) : []),
        ]),
    };
}
/** Leaves out the reviews of people who can fill no lens, so that a stranger's review costs no request. */
function reviewsThatMayCount(planned, history) {
    return reviewsWithLenses(planned, history).flatMap(({ given, lenses }) => lenses.some((lens) => (0,_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_3__/* .mayFill */ .Rr)(given.review, lens, history.eligibility)) ? given : []);
}
function lastOfEachLens(reports) {
    return [...new Map(reports.map((source) => [source.report.lens, source])).values()];
}
/** A record has its diff's fingerprint. The diff itself is needed only to work out an interdiff or to check a fix. */
function revisionsOfReports({ reports, findings }, policy) {
    const last = [...lastOfEachLens(reports), ...lastOfEachLens((0,_findings_reports_js__WEBPACK_IMPORTED_MODULE_6__/* .wholeReviews */ .RK)(reports))];
    const withoutFingerprint = reports.filter(({ revision }) => revision.id === revision.commit);
    const fixes = [...findings.byId.values()]
        .filter(({ revisions }) => revisions.some(({ occurrences }) => (0,_findings_weigh_js__WEBPACK_IMPORTED_MODULE_7__/* .wouldBlock */ .hv)(occurrences, policy)))
        .flatMap(({ answers }) => answers.filter(({ verdict, source }) => verdict === 'fixed' && !source.revision.isCurrent));
    const sources = [...last, ...withoutFingerprint, ...fixes.map(({ source }) => source)];
    return [
        ...sources.flatMap(({ revision, recordedOn }) => (recordedOn ? [revision, recordedOn.head] : revision)),
        ...fixes.flatMap(({ beforeFix }) => beforeFix ?? []),
    ];
}
/** Returns the diffs to read, by their keys in the evidence. Read the people first, since they decide which reviews count. */
function neededDiffs(input, history) {
    const { policy, evidence } = input;
    const overrides = history.people.overrides.map(({ given }) => given);
    const ofPeople = [
        ...reviewsThatMayCount(input, history),
        ...overrides.filter(({ review }) => (0,_people_js__WEBPACK_IMPORTED_MODULE_8__/* .isOneOf */ .EK)(review, policy.override, evidence)),
    ]
        .map(({ revision }) => revision)
        .filter(({ diffsToRead }) => diffsToRead !== undefined || (0,_staleness_js__WEBPACK_IMPORTED_MODULE_11__/* .canSurvivePush */ .NO)(policy));
    const ranges = [...ofPeople, ...revisionsOfReports(history.agents, policy)].flatMap(({ commit = '', isCurrent, otherBase, diffsToRead }) => diffsToRead ?? (isCurrent || otherBase ? [] : { commit }));
    const unread = ranges.filter((range) => (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isCommitId */ .jh)(range.commit) && !((0,_revisions_js__WEBPACK_IMPORTED_MODULE_9__/* .keyOfRange */ .G)(range) in evidence.earlierDiffs));
    return new Map(unread.map((range) => [(0,_revisions_js__WEBPACK_IMPORTED_MODULE_9__/* .keyOfRange */ .G)(range), range]));
}
/** Returns the commits of those who approved or whom a lens names, to check whether they would approve their own work. */
function neededCommits(input, history) {
    const { change, policy, plan, evidence } = input;
    if (policy.approvals['exclude-contributors'] !== 'own-work')
        return [];
    const named = plan.lenses.flatMap((lens) => [...(0,_people_js__WEBPACK_IMPORTED_MODULE_8__/* .namesIn */ .wX)((0,_approvals_eligibility_js__WEBPACK_IMPORTED_MODULE_3__/* .approversOf */ .U9)(lens, history.eligibility)).logins]);
    const people = [...reviewsThatMayCount(input, history).map(({ review }) => review.author), ...named];
    const commits = people.flatMap((login) => ((0,_util_logins_js__WEBPACK_IMPORTED_MODULE_13__/* .sameLogin */ .U)(login, change.author) ? [] : (0,_approvals_contributors_js__WEBPACK_IMPORTED_MODULE_2__/* .commitsBy */ .Id)(login, change)));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)(commits).filter(({ id }) => id !== undefined && !(id in evidence.commitDiffs));
}


/***/ }),

/***/ 78385:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ revisionOf),
/* harmony export */   G: () => (/* binding */ keyOfRange)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
// Works out which revision of a change a review saw. A revision is the change's own diff at one point in time.


function currentId(change) {
    return (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprintOf */ .ax)(change) ?? change.headCommit ?? '';
}
/** Returns the key under which the evidence holds a diff. */
function keyOfRange({ commit, oldBase }) {
    return oldBase === undefined ? commit : `${oldBase}...${commit}`;
}
/** A diff that may be the current one counts as current, so that a change of base lets no finding be called fixed. */
function revisionOnOtherBase({ commit, diff }, otherBase, change) {
    const id = diff ?? ((0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isHead */ .Nl)(commit, change) ? currentId(change) : (commit ?? 'unknown'));
    return { id, commit, isCurrent: id === currentId(change), otherBase };
}
function revisionOf(reviewed, change, evidence) {
    const { commit, at, diff, otherBase } = reviewed;
    const current = { id: currentId(change), commit, isCurrent: true, files: change.files };
    if (evidence.retargetedAt !== undefined && at <= evidence.retargetedAt) {
        return revisionOnOtherBase(reviewed, 'base-changed', change);
    }
    if (otherBase !== undefined)
        return revisionOnOtherBase(reviewed, otherBase, change);
    // When the base is replaced or rewritten, the head stays and the diff can grow. A review survives that only if its
    // commit has the same diff against the new base, or if the change has that diff now.
    const baseChange = evidence.baseChanges.find((one) => at <= one.at);
    if (baseChange) {
        const fingerprintAt = (range) => {
            const files = range && evidence.earlierDiffs[keyOfRange(range)];
            return files && (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(files);
        };
        const { oldBase } = baseChange;
        const before = commit && oldBase && !diff ? { commit, oldBase } : undefined;
        const after = commit && !(0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isHead */ .Nl)(commit, change) ? { commit } : undefined;
        const seen = diff ?? fingerprintAt(before);
        if (seen !== undefined && seen === (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprintOf */ .ax)(change))
            return current;
        if (seen === undefined || seen !== fingerprintAt(after)) {
            const revision = revisionOnOtherBase({ ...reviewed, diff: seen }, 'base-changed', change);
            return { ...revision, diffsToRead: [before, after].filter((range) => range !== undefined) };
        }
    }
    if ((0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isHead */ .Nl)(commit, change))
        return current;
    // A name such as HEAD would always compare as the same.
    if (commit === undefined || !(0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .isCommitId */ .jh)(commit))
        return { id: 'unknown', commit, isCurrent: false };
    const files = evidence.earlierDiffs[commit];
    const id = diff ?? (files && (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .fingerprint */ .Rj)(files)) ?? commit;
    if (id === current.id || files === change.files)
        return current;
    return { id, commit, isCurrent: false, files: change.unlisted.files > 0 ? undefined : files };
}


/***/ }),

/***/ 2017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NO: () => (/* binding */ canSurvivePush),
/* harmony export */   RW: () => (/* binding */ asPlannedLenses),
/* harmony export */   ZQ: () => (/* binding */ Staleness),
/* harmony export */   gc: () => (/* binding */ whyTooOld),
/* harmony export */   rC: () => (/* binding */ planPart)
/* harmony export */ });
/* harmony import */ var _classify_special_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55415);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42883);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9341);
/* harmony import */ var _diff_interdiff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23366);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84431);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
// Decides when a push makes an approval, an override or a report stale. Only this file reads `approvals.stale`.
//
//   on-push    any push makes it stale
//   on-change  any change to the pull request's own diff does, so a clean rebase does not
//   on-risk    it is stale only for the lenses that the interdiff would need as a pull request of its own
//   never      no push does
//
// The interdiff is the difference between the diff that was reviewed and the diff now, so small pushes add up.







/** Plans part of a change as a pull request of its own, with the same title, labels and commits. */
function planPart(files, { change, plan, policy }) {
    // Lines that no file's counts include belong to some file whose patch was withheld.
    const unlisted = { ...change.unlisted, lines: files.some(_classify_special_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithheld */ .Ys) ? change.unlisted.lines : 0 };
    return (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .planChange */ .A)({ ...change, files, unlisted, designDoc: plan.designDoc }, policy);
}
/**
 * Maps the lenses that part of a change needs onto the plan's. A part can need a lens that the whole does not, as
 * when a push deletes a permission check that an earlier push added. `code` then reviews that part instead.
 */
function asPlannedLenses(needed, { lenses }) {
    const substitute = lenses.includes('code') ? 'code' : lenses[0];
    return needed.flatMap((lens) => (lenses.includes(lens) ? lens : (substitute ?? [])));
}
/** Whether a person's review can survive a push, so that it is worth reading the diff that they saw. */
function canSurvivePush({ approvals }) {
    return approvals.stale !== 'on-push';
}
/** Returns why a review is too old to count for a lens, even if the diff is unchanged. */
function whyTooOld({ at, revision }, { block, voidedAt }) {
    if (voidedAt !== undefined && at <= voidedAt)
        return 'older-than-void-record';
    // Otherwise a trivial push would turn a blocking finding into a pass, on an approval from before the finding.
    const followsBlock = !block || revision.isCurrent || (revision.id !== block.revision.id && at > block.at);
    return followsBlock ? undefined : 'on-blocked-revision';
}
class Staleness {
    planned;
    mode;
    /** Many reviews share a revision, so each interdiff is worked out and planned once. */
    interdiffFrom = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .Bj)((earlier) => (0,_diff_interdiff_js__WEBPACK_IMPORTED_MODULE_3__/* .interdiffOf */ .V)(earlier, this.planned.change.files));
    planFrom = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .Bj)((earlier) => planPart(this.interdiffFrom(earlier), this.planned));
    constructor(planned) {
        this.planned = planned;
        this.mode = planned.policy.approvals.stale;
    }
    /** Returns why an approval or an overrule no longer counts for a lens, or undefined if it still does. */
    whyStale(review, lens) {
        const reason = this.whyChanged(review.revision);
        const reviewed = this.diffToCompare(review.revision);
        const isCurrent = reason === undefined || (reviewed && !this.lensesReopenedSince(reviewed).includes(lens.lens));
        return isCurrent ? whyTooOld(review, lens) : reason;
    }
    /** The same for a report. Under `never`, one that blocked stays current so that it is shown, though it fills no lens. */
    whyReportStale(report, lens) {
        return this.whyStale(report, this.mode === 'never' ? { ...lens, block: undefined } : lens);
    }
    /** Whether a finding on this earlier revision still blocks, instead of only waiting for an answer. */
    keepsBlocking({ otherBase }) {
        return this.mode === 'never' && otherBase === undefined;
    }
    /** Returns why a revision does not count as the current one. Under `on-risk` any interdiff is a reason. */
    whyChanged(revision) {
        const { id, commit, files, otherBase, isCurrent } = revision;
        const { change } = this.planned;
        if (otherBase !== undefined)
            return otherBase;
        if ((0,_diff_change_js__WEBPACK_IMPORTED_MODULE_1__/* .isHead */ .Nl)(commit, change))
            return undefined;
        if (commit !== undefined && !(0,_diff_change_js__WEBPACK_IMPORTED_MODULE_1__/* .isCommitId */ .jh)(commit))
            return 'short-commit-id';
        if (this.mode === 'never')
            return undefined;
        if (commit === undefined)
            return 'unknown-commit';
        if (this.mode === 'on-push')
            return { onCommit: commit, since: 'push' };
        if (isCurrent)
            return undefined;
        const hasFingerprint = id !== commit || (files !== undefined && (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(files) !== undefined);
        const isComparable = hasFingerprint && (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprintOf */ .ax)(change) !== undefined;
        return { onCommit: commit, since: isComparable ? 'changed-diff' : 'unknown-diff' };
    }
    /** Returns a test of the paths for which a code owner's approval counts. Under `on-risk` those are the untouched ones. */
    currentPathTest(approval, lens) {
        if (this.whyStale(approval, lens) === undefined)
            return () => true;
        if (!this.diffToCompare(approval.revision) || whyTooOld(approval, lens) !== undefined)
            return () => false;
        const changed = new Set(this.pathsChangedSince(approval.revision));
        const names = this.planned.change.files.map(_diff_file_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ);
        const touched = new Set(names.filter((ofFile) => ofFile.some((name) => changed.has(name))).flat());
        return (path) => !touched.has(path);
    }
    /** Returns the paths in the interdiff, or undefined if the two diffs cannot be compared. */
    pathsChangedSince({ files, isCurrent }) {
        return isCurrent ? [] : files && (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(this.interdiffFrom(files).flatMap(_diff_file_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ));
    }
    interdiffSince({ files }) {
        return files && this.interdiffFrom(files);
    }
    /** Returns what to read of the interdiff. It leaves out line numbers, since an interdiff has no true ones. */
    guideSince({ files }) {
        return files && this.planFrom(files).guide.map(({ path, lines, reasons }) => ({ path, lines, reasons }));
    }
    /** Returns the reviewed diff if a review can survive a change to it, which it can only under `on-risk`. */
    diffToCompare({ files }) {
        return this.mode === 'on-risk' ? files : undefined;
    }
    lensesReopenedSince(reviewed) {
        const { plan, policy } = this.planned;
        const needed = this.interdiffFrom(reviewed).length === 0 ? [] : this.planFrom(reviewed).lenses;
        const reviews = needed.filter((lens) => !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .isScreening */ .vC)(policy, lens));
        // An interdiff that needs any review also reopens the seat of screening and objections.
        const isOrdinaryLens = plan.lenses.includes('risk') && !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .isScreening */ .vC)(policy, 'risk');
        const screening = needed.length > 0 && !isOrdinaryLens ? ['risk'] : [];
        return [...reviews, ...asPlannedLenses(reviews, plan), ...screening];
    }
}


/***/ }),

/***/ 65861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ linkToChangedFile),
/* harmony export */   Zd: () => (/* binding */ linkToTargetFile),
/* harmony export */   zR: () => (/* binding */ linkToChanges)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
// Builds links from the templates in the forge's traits. Each function returns undefined if there is no such page.

function fill(template, { change }, parts) {
    const { url } = change;
    if (template === undefined || url === undefined)
        return undefined;
    return new URL(template.replace(/\{(\w+)\}/g, (_, name) => (name === 'url' ? url : (parts[name] ?? '')))).href;
}
/** `encodeURIComponent` throws on a lone surrogate, so a round trip through a buffer replaces those first. */
function encodePath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
/** Links to the changes between a commit and the head. */
function linkToChanges(from, result) {
    const { headCommit: to, commits } = result.change;
    const { inHistory, rewritten } = result.terms.links ?? {};
    // Uncommitted work is named by a digest, which is longer than a commit id and unknown to the forge.
    if (to === undefined || from.length > to.length)
        return undefined;
    const template = commits.some(({ id }) => id === from) ? inHistory : rewritten;
    return fill(template, result, { from: encodePath(from), to: encodePath(to) });
}
function linkToChangedFile(path, { line, removed }, result) {
    const { changedFile, changedLine, removedLine } = result.terms.links ?? {};
    const toLine = line === undefined ? undefined : removed ? removedLine : changedLine;
    const hashOf = (algorithm) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm).update(path).digest('hex');
    return fill(toLine ?? changedFile, result, { sha1: hashOf('sha1'), sha256: hashOf('sha256'), line: String(line) });
}
/** Links to the file on the branch, not at a commit, so that a comment is not edited whenever the branch moves. */
function linkToTargetFile(path, result) {
    const branch = result.policy.fromDefaultBranch ? 'HEAD' : (result.change.base ?? 'HEAD');
    return fill(result.terms.links?.fileOnBranch, result, { branch: encodePath(branch), path: encodePath(path) });
}


/***/ }),

/***/ 71223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M6: () => (/* binding */ subjectOfChange),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   y3: () => (/* binding */ resultJson)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);


function settingsOf({ tiers, approvals, reports, override, lenses }) {
    return { tiers, approvals, reports, override, lenses: [...lenses].map(([name, lens]) => ({ name, ...lens })) };
}
function subjectOfChange({ repository, number, headCommit, base }) {
    return { repository, number, head: headCommit, target: base };
}
function identityOf({ layers, written }) {
    // JSON would write every regular expression as an empty object.
    const settings = JSON.stringify(written, (_, value) => (value instanceof RegExp ? String(value) : value));
    return { files: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(layers.map(({ name }) => name)), digest: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(settings) };
}
/** What `--json` prints and `result-file` holds. */
function resultJson(result) {
    const { plan, gate, warnings } = result;
    const evaluation = result.plan && { subject: result.subject, policy: result.policy };
    return { schemaVersion: 1, ...evaluation, plan, gate, warnings };
}


/***/ }),

/***/ 60845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   As: () => (/* binding */ riskGrid),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   PK: () => (/* binding */ findingsHeading),
/* harmony export */   We: () => (/* binding */ reportNotes),
/* harmony export */   Wm: () => (/* binding */ reviewerLine),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   ZG: () => (/* binding */ GRID_COLUMNS),
/* harmony export */   xi: () => (/* binding */ findingFacts)
/* harmony export */ });
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60215);
/* harmony import */ var _gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73943);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51696);







/** The name of each band of scores, with the lowest score in the band. */
const SCORE_NAMES = [
    [95, 'excellent'],
    [90, 'fit to merge'],
    [80, 'fit to commit'],
];
const MAX_DECISIONS = 10;
const GRID_COLUMNS = ['', ..._agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map((level) => `${level} probability`)];
function findingsHeading({ score, verdict, findings }) {
    if (score === null)
        return 'Findings';
    const kept = findings.filter(({ keptFrom }) => keptFrom !== undefined).length;
    if (kept > 0)
        return `Findings: score ${score}, not counting ${kept} still open from earlier reviews`;
    const praise = SCORE_NAMES.find(([least]) => score >= least)?.[1];
    if (praise && verdict !== 'pass')
        return `Findings: score ${score} so far`;
    return `Findings: score ${score} (${praise ?? 'needs work'})`;
}
/** As in "Introduced: 1 critical, 2 minor. Pre-existing: 1 major." */
function tally(findings) {
    const byOrigin = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .ORIGINS */ .o9.flatMap((origin) => {
        const counts = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.flatMap((severity) => {
            const { length } = findings.filter((one) => (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(one) && one.origin === origin && one.severity === severity);
            return length > 0 ? [`${length} ${severity}`] : [];
        });
        return counts.length > 0 ? [`${origin.charAt(0).toUpperCase()}${origin.slice(1)}: ${counts.join(', ')}.`] : [];
    });
    const setAside = findings.filter((finding) => !(0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding)).length;
    return [...byOrigin, ...(setAside > 0 ? [`Set aside: ${setAside}.`] : [])].join(' ') || 'No findings.';
}
function placeOf({ path, line, endLine, side }, format) {
    if (path === undefined)
        return '';
    const lines = line ? `:${line}${endLine ? `-${endLine}` : ''}` : '';
    return format.code(path + lines) + (side === 'old' ? ' (old)' : '');
}
function statusOf({ blocking, refuted, overruled, counted }) {
    if (refuted)
        return 'refuted';
    if (overruled)
        return 'overruled';
    if (blocking)
        return 'blocks';
    return counted ? undefined : 'advice';
}
/** As in "major (pre-existing, advice)". */
function labelOf(finding) {
    const remarks = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([finding.origin !== 'introduced' && finding.origin, statusOf(finding)]);
    return remarks.length > 0 ? `${finding.severity} (${remarks.join(', ')})` : finding.severity;
}
/** Says who reported a finding, with any details of their report that the merged finding's heading lacks. */
function reviewerLine(reported, finding, format) {
    const { lens, reviewer, severity, title, category, impact, probability } = reported;
    const place = placeOf(reported, format);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        `From ${format.code(lens)}${reviewer ? ` by ${format.text(reviewer)}` : ''}`,
        severity !== finding.severity && severity,
        title !== finding.title && format.text(title),
        place !== placeOf(finding, format) && place,
        category && format.text(category, 60),
        impact && probability && `${impact} impact, ${probability} probability`,
    ]).join(' \u00b7 ');
}
/** Lists a finding's location, id and reporter, and whether it was corrected, lowered, refuted or overruled. */
function findingFacts(finding, format) {
    const { id, evidence, originalSeverity, outsideChange, reportedEarlier, corrected, refuted, overruled } = finding;
    const { keptFrom, verified } = finding;
    const [only] = evidence.length === 1 ? evidence : [];
    const contexts = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(evidence.flatMap(({ context }) => context ?? [])).join(', ');
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        placeOf(finding, format),
        `id ${format.code(id)}`,
        only ? reviewerLine(only, finding, format) : `Merged from ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(evidence.length, 'finding')}.`,
        keptFrom === undefined
            ? reportedEarlier && 'An earlier review found it too.'
            : 'Still open from an earlier review.',
        verified && !refuted && !corrected && 'Confirmed by the verifier.',
        corrected
            ? `Corrected from ${originalSeverity ?? ''} by ${format.text(corrected.by)}. ${format.text(corrected.reason, 2000)}`
            : originalSeverity && `Lowered from ${originalSeverity} by commit context (${contexts}).`,
        outsideChange && 'Its place is outside the diff, not part of the change.',
        refuted && `Refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason, 2000)}`,
        overruled && `Overruled by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLogin */ .vy)(overruled.by, format)}: ${format.text(overruled.reason)}`,
    ]);
}
/** Returns a table of finding numbers by impact (rows, highest first) and probability. Empty if no finding has both. */
function riskGrid(findings) {
    const rated = findings.flatMap((finding, index) => {
        const rating = (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding) && finding.evidence.find(({ impact, probability }) => impact && probability);
        return rating ? [{ ...rating, number: index + 1 }] : [];
    });
    const cell = (impact, probability) => {
        const inCell = rated.filter((one) => one.impact === impact && one.probability === probability);
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(inCell, 8, ({ number }) => String(number)).join(', ');
    };
    if (rated.length === 0)
        return [];
    return _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.toReversed().map((impact) => [
        `${impact} impact`,
        ..._agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map((probability) => cell(impact, probability)),
    ]);
}
/** Lists the `spec` reviewer's open questions. Only a person can settle them, so even a pass does not approve them. */
function openDecisionLines({ gate }, format) {
    const open = gate.findings.filter((finding) => (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding) && finding.evidence.some(({ lens, severity }) => lens === 'spec' && severity === 'question'));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(open, MAX_DECISIONS, ({ title }) => `Not approved, and for a person to decide: "${format.text(title)}".`);
}
/** Returns notes on what the reports leave unresolved, and what to do about it. */
function reportNotes(result, format) {
    const { gate, settings } = result;
    const lensesWhere = (test) => (0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .lensList */ .T1)((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(gate.reports.filter(test).map(({ lens }) => lens)), format);
    const unfinished = lensesWhere(({ status }) => status === 'incomplete');
    const unlisted = lensesWhere(({ lens }) => !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentLens */ .g0)(settings, lens));
    const wantsVerifier = (0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .letsAgentsReview */ .Rk)(result) && gate.dispatch.includes('verify');
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        ...openDecisionLines(result, format),
        unfinished && `The reviewer of ${unfinished} could not finish, and an incomplete report fills nothing.`,
        unlisted &&
            `Reports for ${unlisted} are advice. To make them count, list the lens under ${format.code('reports.lenses')} in the policy.`,
        wantsVerifier && `A second opinion is advised and there is none yet: dispatch the ${format.code('verify')} lens.`,
    ]);
}


/***/ }),

/***/ 40000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ decidingRules),
/* harmony export */   BF: () => (/* binding */ splitAdvice),
/* harmony export */   CY: () => (/* binding */ adviceLines),
/* harmony export */   G2: () => (/* binding */ matchLabel),
/* harmony export */   Od: () => (/* binding */ sizeLine),
/* harmony export */   U_: () => (/* binding */ codeLine),
/* harmony export */   oW: () => (/* binding */ caveats),
/* harmony export */   rC: () => (/* binding */ tierLine),
/* harmony export */   w7: () => (/* binding */ effectsOf)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13057);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65861);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51696);






function sizeLine({ lines, files }) {
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(lines, 'line')} in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(files, 'file')}`;
}
/** Returns the line under every verdict: the tier, the bias, whether a security review is required, and the size. */
function tierLine(plan, format) {
    return [
        `Tier ${format.strong(plan.tier)}`,
        `bias ${format.strong(plan.bias)}`,
        `security review ${format.strong(plan.security ? 'required' : 'not required')}`,
        sizeLine(plan),
    ].join(' \u00b7 ');
}
/** Returns undefined unless the policy has a threshold for lines of code. */
function codeLine({ codeLines, codeThreshold, weighted }) {
    if (codeThreshold === undefined)
        return undefined;
    const byWeight = weighted && weighted.codeLines !== codeLines ? ` (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(weighted.codeLines)} by weight)` : '';
    return `It adds ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(codeLines, 'line')} of code${byWeight}; review starts at ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(codeThreshold)}.`;
}
/** Returns the rules that affect the tier or the required lenses, omitting those that only suggest a lens. */
function decidingRules(plan) {
    return plan.rules.filter(({ bias, floor, ceiling, require, suggest, peopleOnly }) => (bias ?? floor ?? ceiling) !== undefined ||
        peopleOnly ||
        [...require, ...suggest].some((lens) => plan.lenses.includes(lens)));
}
const BIAS_WORDS = { up: 'tier up', down: 'tier down', hold: 'no discount' };
function effectsOf(rule, plan, format) {
    const { bias, floor, ceiling, require, suggest, peopleOnly } = rule;
    const added = [...require, ...suggest].filter((lens) => plan.lenses.includes(lens));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        bias && BIAS_WORDS[bias],
        floor && `at least ${floor}`,
        ceiling && `at most ${ceiling} by size`,
        added.length > 0 && `adds ${(0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .lensList */ .T1)(added, format)}`,
        peopleOnly && 'people only',
    ]).join(', ');
}
function matchLabel(match, result, format) {
    const { path, line, removed, text, unread } = match;
    const label = format.code((path !== undefined && line ? `${path}:${line}` : path) ?? text ?? '');
    const link = path !== undefined && line ? (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .linkToChangedFile */ .C7)(path, match, result) : undefined;
    return format.linked(label, link) + (unread ? ' (could not be read)' : removed ? ' (removed)' : '');
}
const MAX_PATHS = 5;
const MAX_SUPPRESSIONS = 3;
function leftOutLine({ leftOut, triage }) {
    if (!leftOut)
        return false;
    const files = leftOut.files - triage.generated.length;
    const amounts = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([leftOut.lines > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(leftOut.lines, 'line'), files > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(files, 'file')]);
    return (amounts.length > 0 &&
        `Left out as translations, changelogs, vendored files, renames or white space: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(amounts, 'and')}.`);
}
/** Returns notes on what the size excludes, and on what could not be read. */
function caveats(plan, format) {
    const { triage, unread, generatedLines } = plan;
    const listed = (paths) => (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pathList */ .CN)(paths, MAX_PATHS, format);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        triage.generated.length > 0 &&
            `Left out as generated: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(generatedLines, 'line')} in ${listed(triage.generated)}.`,
        leftOutLine(plan),
        triage.unsized.length > 0 && `Unsized (binary): ${listed(triage.unsized)}.`,
        unread.patches.length > 0 &&
            `The patch of ${listed(unread.patches)} is missing, or opens or closes a block comment without its other end. ` +
                'Rules that would have read it count as fired.',
        unread.commits > 0 &&
            `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unread.commits, 'commit')} could not be listed. Rules that read commits count as fired.`,
    ]);
}
/** Returns advice for the reviewer. An ordinary change gets none. */
function adviceLines(result, format) {
    const { plan } = result;
    const { scope, suggested, story } = plan;
    const suppressions = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .firstFew */ .Dt)(story.suppressions, MAX_SUPPRESSIONS, (match) => matchLabel(match, result, format)).join(', ');
    const unreported = suggested.filter((lens) => !result.gate.reports.some((report) => report.lens === lens));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        scope === 'large' && story.commits.length > 1 && 'This is a large change: review it commit by commit.',
        unreported.length > 0 && `Also worth a look, not required: ${(0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .lensList */ .T1)(unreported, format)}.`,
        suppressions &&
            `Check that ${story.suppressions.length === 1 ? 'this lint suppression is' : 'these lint suppressions are'} needed: ${suppressions}.`,
    ]);
}
function splitAdvice(plan) {
    return `Split this change if you can: ${sizeLine(plan)} is too much to review well.`;
}


/***/ }),

/***/ 8694:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ describeCreditReason),
/* harmony export */   l: () => (/* binding */ describeGate)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
// Words the reasons that the gate returns as values.


const SQUASH = 'and there are too many commits to list them all, so squash some';
const REASONS = {
    'base-changed': 'the base branch was changed after it',
    'other-base': 'it saw the change against another base',
    'maybe-other-base': 'it may be from before the base branch was changed',
    'short-commit-id': 'it does not give the full id of a commit',
    'unknown-commit': 'its commit is gone, or not known',
    'older-than-void-record': 'it is older than a void record, which may have blocked',
    'on-blocked-revision': 'it is of code that its lens blocked',
    superseded: 'its lens has a later report',
    'no-risk-rating': 'it lacks "risk", a number from 0 to 100',
    author: 'they are the author',
    contributor: 'they authored a commit, and the policy excludes contributors',
    requester: 'they asked a bot for this change, and the policy excludes requesters',
    'maybe-contributor': `the policy excludes contributors, ${SQUASH}`,
    'maybe-requester': `the policy excludes requesters, ${SQUASH}`,
    'own-work': 'they authored commits that need review, and nobody approves their own work',
    'unread-commits': 'they authored commits that could not be read, and nobody approves their own work',
    'cannot-object': 'they cannot push and are no approver',
    'review-bot': 'a review bot never blocks',
    'people-only': 'only people can fill the lenses of this change',
    'unnamed-bot': 'a bot counts only for a lens that names it among its approvers',
    'owner-cannot-push': 'they cannot push, as a code owner must, and are not a named approver',
    'team-unread': 'they are not known to be an approver of a required lens',
    'not-approver': 'they are not an approver of a required lens',
    'cannot-push': 'they cannot push and are not a named approver',
    dismissed: 'it was dismissed',
    'edited-by-other': 'someone else edited it',
    'no-reason': 'it gives no reason',
    'changes-requested-later': 'they requested changes after it',
    'later-review-dismissed': 'a later review of theirs was dismissed',
    'may-not-override': 'they are not among those who may override',
    'not-an-approval': 'it must be an approval',
    'approval-dismissed': 'their approval no longer counts',
    'overruled-by-bot': 'only a person can overrule',
    'not-file-owner': "they do not own the finding's file",
    'may-not-fill-lens': 'they may not fill that lens',
    'before-finding': 'it was given before the finding was reported',
    'more-severe-later': 'the finding was reported as more severe after it',
    'unknown-target': 'it names no finding, and no lens that is required or that agents review',
    'record-edited': 'someone else may have edited it',
    'record-damaged': 'it is damaged, or from a later release',
    'not-recorder': 'they are not under reports.recorded-by',
    'admin-unread': 'whether they are an admin, as reports.recorded-by asks, was not read',
};
const SINCE_COMMIT = {
    push: 'and there was a push after it',
    'changed-diff': 'and the diff has changed since',
    'unknown-diff': 'which cannot be compared with the change as it is now',
};
const CREDIT_REASONS = {
    'outside-author': 'its author cannot push to this repository',
    'too-many-files': 'it has too many files to list',
    'revert-needs-security': 'the revert needs a security review',
    'original-needed-security': 'it needed a security review, so taking it back does too',
    'revert-of-revert': 'it is a revert itself, so this lands again what someone took back',
    'merged-while-blocked': 'it was merged over a request for changes or an open finding',
    'merged-by-override': 'it was merged by an override',
};
function describeReason(reason) {
    if (typeof reason === 'string')
        return REASONS[reason];
    if ('onCommit' in reason)
        return `it is on ${(0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB)(reason.onCommit)}, ${SINCE_COMMIT[reason.since]}`;
    return `${describeReason(reason.cannotOverrideEither)}, and they may not override`;
}
function describeUnread(unread) {
    const saveAgain = 'or save the pull request again under this policy.';
    if ('feedback' in unread)
        return unread.feedback;
    if ('team' in unread)
        return `Cannot read the team ${unread.team}: ${unread.cause ?? 'its members were not read'}.`;
    if ('admins' in unread) {
        const problem = `The verdict depends on who is an admin, which was not read for: ${unread.admins.join(', ')}.`;
        return `${problem} Pass that as the evidence's admins, ${saveAgain}`;
    }
    return `The policy asks for code owners, but CODEOWNERS was not read. Pass its text as the change's codeOwners, ${saveAgain}`;
}
function describeCreditReason(reason) {
    if (typeof reason === 'string')
        return CREDIT_REASONS[reason];
    if ('given' in reason)
        return reason.given;
    if ('unread' in reason)
        return `its reviews could not be evaluated: ${reason.unread.map(describeUnread).join('\n')}`;
    return `it was merged without a review for ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(reason.mergedWithout, 'and')} that this policy accepts`;
}
/** Returns the gate as the result shows it, and warnings about what was not read but made no difference. */
function describeGate({ gate: { notCredited, ...outcome }, unread }) {
    const ignored = outcome.ignored.map((entry) => ({ ...entry, reason: describeReason(entry.reason) }));
    const gate = { ...outcome, ignored: [...new Map(ignored.map((one) => [JSON.stringify(one), one])).values()] };
    if (notCredited)
        gate.notCredited = notCredited.map((one) => ({ ...one, reason: describeCreditReason(one.reason) }));
    const problems = unread.map(describeUnread);
    return gate.verdict === 'error'
        ? { gate: { ...gate, error: problems.join('\n') }, warnings: [] }
        : { gate, warnings: problems };
}


/***/ })

};
