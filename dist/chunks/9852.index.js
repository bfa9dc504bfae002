export const id = 9852;
export const ids = [9852];
export const modules = {

/***/ 55621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ chooseRatedFiles)
/* harmony export */ });
/* harmony import */ var _classify_special_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55415);
// Chooses the files that a rating of risk rests on. The brief shows them, and the gate asks whether they are enough.

/** This keeps the brief near 120 KB. A workflow may pass it in a variable, which Linux limits to 128 KiB. */
const MAX_BYTES = 110_000;
/** What a file's heading takes besides its names. */
const HEADING_BYTES = 20;
/**
 * Takes each file whole if it still fits. Those that can change behaviour go first, and then the tests.
 * `pushed` is the interdiff of a push after the required reviews. Only that is rated then, and all of it must fit.
 */
function chooseRatedFiles({ change, plan }, pushed) {
    const nonInert = new Set(pushed?.map(({ path }) => path) ?? plan.nonInert);
    const source = new Set(plan.triage.source);
    const tests = new Set(plan.triage.test);
    const generated = new Set(plan.triage.generated);
    const rankOf = ({ path }) => {
        if (!nonInert.has(path))
            return tests.has(path) ? 3 : 4;
        return source.has(path) ? 0 : generated.has(path) ? 2 : 1;
    };
    const shown = [];
    const leftOut = [];
    let bytesLeft = MAX_BYTES;
    for (const file of (pushed ?? change.files).toSorted((a, b) => rankOf(a) - rankOf(b))) {
        const { path, previousPath = '', patch = '' } = file;
        const bytes = HEADING_BYTES + Buffer.byteLength(path + previousPath + patch);
        const isWanted = nonInert.has(path) || !generated.has(path);
        if (isWanted && !(0,_classify_special_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithheld */ .Ys)(file) && bytes <= bytesLeft) {
            shown.push(file);
            bytesLeft -= bytes;
        }
        else {
            leftOut.push(path);
        }
    }
    return { shown, leftOut, isEnough: plan.unread.files === 0 && !leftOut.some((path) => nonInert.has(path)) };
}


/***/ }),

/***/ 84612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ recordsIn),
/* harmony export */   XX: () => (/* binding */ claimsToBeRecord),
/* harmony export */   fm: () => (/* binding */ idOfReport),
/* harmony export */   jc: () => (/* binding */ encodeRecords)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60215);
// Encodes and decodes records: the reports, and overrules of their findings, that a review holds in an HTML comment.





const MARKER = '<!-- review-tier:record ';
const ENCODED = /^<!-- review-tier:record v([12]) ([A-Za-z0-9+/=]+) -->/;
/** Length limits for a report's text fields, tried in turn until the record fits. */
const PROSE_LENGTHS = [Infinity, 16_000, 4000, 1000, 250, 60, 1];
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The digest of the report before any shortening. It prevents the same report from being posted twice. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The fingerprint of the diff that was reviewed, which saves later runs a comparison. */
    diff: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** For unpushed work, which the forge cannot compare: the head when posted, and whether the report was current. */
    carried: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ to: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), stands: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() }).optional(),
    /** For each finding that the report calls fixed, and that was still fixed when posted: digests of the fix's lines. */
    fixes: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())).optional(),
    /** True if the change's base at the time of posting was not the one that the report was made against. */
    otherBase: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** For each finding, in order: digests of its lines, which show when they have changed. */
    lines: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())).optional(),
    report: zod__WEBPACK_IMPORTED_MODULE_3__/* .custom */ .IeY((report) => !(0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .hasTooManyEntries */ .mW)(report)).pipe(_report_js__WEBPACK_IMPORTED_MODULE_2__/* .reportSchema */ .Qh),
});
/** Format 2 holds several reports, oldest first. Format 1 holds a single one. */
const recordsSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    records: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(recordSchema),
    /** The findings that the review's author overrules. `storedAt` tells a repeated overrule from the first. */
    overrules: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), storedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() }))
        .default([]),
});
const idOfReport = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br);
function shorten(report, length) {
    const cut = (text, min = 0) => text && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, Math.max(min, length));
    return {
        ...report,
        summary: cut(report.summary),
        findings: report.findings.map((finding) => ({
            ...finding,
            title: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(finding.title, Math.max(_report_js__WEBPACK_IMPORTED_MODULE_2__/* .IDENTIFYING_LENGTH */ .A9, length)),
            cause: cut(finding.cause, _report_js__WEBPACK_IMPORTED_MODULE_2__/* .IDENTIFYING_LENGTH */ .A9),
            category: cut(finding.category),
            detail: cut(finding.detail),
            fix: cut(finding.fix),
            // Half a suggestion would be wrong code.
            suggestion: cut(finding.suggestion) === finding.suggestion ? finding.suggestion : undefined,
        })),
        verdicts: report.verdicts?.map((verdict) => ({ ...verdict, reason: cut(verdict.reason?.trim()) })),
    };
}
/** Encodes records as an HTML comment. Returns undefined if it exceeds `maxLength` even with their prose removed. */
function encodeRecords({ records, overrules }, maxLength = Infinity) {
    for (const length of PROSE_LENGTHS) {
        const shortened = records.map((record) => ({ ...record, report: shorten(record.report, length) }));
        // Base64 cannot contain `-->`, so a record cannot close the comment that hides it.
        const encoded = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify({ records: shortened, overrules })).toString('base64');
        const marker = `${MARKER}v2 ${encoded} -->`;
        if (marker.length <= maxLength)
            return marker;
    }
    return undefined;
}
function claimsToBeRecord(body) {
    return body.startsWith(MARKER);
}
function decode(body) {
    const [, version, encoded] = ENCODED.exec(body) ?? [];
    if (encoded === undefined)
        return undefined;
    try {
        const maxOutputLength = 2 * _report_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_REPORT_MEBIBYTES */ .hY * 1024 * 1024;
        const json = JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(encoded, 'base64'), { maxOutputLength }).toString());
        return recordsSchema.parse(version === '1' ? { records: [json] } : json);
    }
    catch {
        return undefined;
    }
}
/** Returns undefined if the review holds no record, or one that is damaged or in the format of a later release. */
const recordsIn = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(({ body }) => decode(body));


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

/***/ 11498:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ew: () => (/* binding */ awaitedFindings),
/* harmony export */   NT: () => (/* binding */ waitingFiles),
/* harmony export */   VS: () => (/* binding */ isScoreTooLow),
/* harmony export */   cs: () => (/* binding */ lastReportOf),
/* harmony export */   nT: () => (/* binding */ isOpen)
/* harmony export */ });
function isOpen({ fixed, refuted, overruled }) {
    return !fixed && !refuted && !overruled;
}
function waitingFiles({ seats }) {
    return seats.flatMap((seat) => seat.waitingFiles ?? []);
}
/** Returns the lens's last report on an earlier revision, if it still counts or the lens must be dispatched again. */
function lastReportOf(lens, { earlierReviews }) {
    return earlierReviews.find(({ kind, from }) => kind === 'report' && from === lens);
}
function isScoreTooLow(score, { reports }) {
    return score !== null && score < reports['min-score'];
}
/** Returns the earlier findings that must be answered before the change can pass. */
function awaitedFindings({ earlierFindings }, { reports }) {
    return reports['earlier-findings'] === 'require' ? earlierFindings.filter(isOpen) : [];
}


/***/ }),

/***/ 68381:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vb: () => (/* binding */ needsApproval),
  HI: () => (/* binding */ readScreening),
  EC: () => (/* binding */ screeningNeeded)
});

// EXTERNAL MODULE: ./.build/src/agents/report/rated-files.js
var rated_files = __webpack_require__(55621);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(75102);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(71704);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/classify/file-kinds.js
var file_kinds = __webpack_require__(51768);
// EXTERNAL MODULE: ./.build/src/diff/change.js
var diff_change = __webpack_require__(42883);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var patterns = __webpack_require__(56700);
// EXTERNAL MODULE: ./.build/src/policy/bots.js
var policy_bots = __webpack_require__(1530);
// EXTERNAL MODULE: ./.build/src/rules/file-kinds.js
var rules_file_kinds = __webpack_require__(66311);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var gate_evidence = __webpack_require__(63042);
;// CONCATENATED MODULE: ./.build/src/gate/screening/bots.js
// Tells whether each named review bot has found the head commit clean. Anything but positive evidence is a wait.










const MAX_REPORTED_LENGTH = 200;
/** Returns the description, and the author's comments and reviews. A bot may take commands from any of them. */
function textsByAuthor({ description, author }, { feedback, reviews }) {
    const ownReviews = reviews.filter((review) => (0,logins/* sameLogin */.U)(review.author, author));
    return (0,lists/* present */.Eb)([description, ...(feedback?.authorComments ?? []), ...ownReviews.map(({ body }) => body)]);
}
/** Bots read their settings, and often the instructions of agents too, from the change's own branch. */
function changesSettings({ files }) {
    return files.flatMap(file/* namesOf */.eZ).some((path) => (0,patterns/* matches */.cK)(rules_file_kinds/* REVIEWER_SETTINGS */.Sh, path) || (0,patterns/* matches */.cK)(file_kinds/* AGENT_INSTRUCTIONS */.Sj, path));
}
function lastReported(bot, reviews, { feedback }) {
    if (bot.reportsIn)
        return feedback?.checks.findLast((check) => (0,policy_bots/* isResultOf */.xu)(bot, check));
    const review = reviews.at(-1);
    return review && { state: review.state, text: review.body, startedAt: review.submittedAt };
}
function outcomeOf(bot, reported, reviews, change, evidence) {
    const { clean, problemInReview, summary, settingsInText } = bot;
    const givesSettings = (text) => settingsInText?.every((sign) => sign.test(text)) === true;
    if (changesSettings(change) || textsByAuthor(change, evidence).some(givesSettings))
        return 'given-settings';
    if (!reported || reported.state === 'pending')
        return 'pending';
    const baseChangedAt = (0,gate_evidence/* lastBaseChange */.AR)(evidence);
    if (baseChangedAt !== undefined && (reported.startedAt ?? '') <= baseChangedAt)
        return 'other-base';
    if (reviews.some(({ editedByOther }) => editedByOther))
        return 'edited';
    if (reviews.some(({ body }) => problemInReview?.test(body)))
        return 'problem-in-review';
    if (!clean.states.includes(reported.state) || !clean.says.every((sign) => sign.test(reported.text)))
        return 'not-clean';
    const summaries = evidence.feedback?.summaries.filter(({ author }) => (0,policy_bots/* writesAs */.Xn)(bot, author)) ?? [];
    return summaries.some(({ body }) => summary?.problem.test(body)) ? 'problem-in-review' : 'clean';
}
/** Returns the line that gives the result. A review's is its verdict's heading, unless a note comes before that. */
function describe({ state, text }) {
    const line = text.split('\n').find((one) => /\w/.test(one) && !/^(<!--|## |> \[!)/.test(one));
    const isReview = ['commented', 'approved'].includes(state);
    return (0,util_text/* clip */.$Q)((0,lists/* present */.Eb)([!isReview && state, line?.replace(/^[#> ]+/, '')]).join(': '), MAX_REPORTED_LENGTH);
}
function checkBot(bot, change, evidence) {
    const reviews = evidence.reviews
        .filter(({ author, commit }) => (0,policy_bots/* writesAs */.Xn)(bot, author) && (0,diff_change/* isHead */.Nl)(commit, change))
        .sort((a, b) => (0,util_text/* compareText */.n6)(a.submittedAt, b.submittedAt));
    const reported = lastReported(bot, reviews, evidence);
    const outcome = outcomeOf(bot, reported, reviews, change, evidence);
    return { name: bot.name, outcome, reported: reported && describe(reported), url: reported?.url };
}

// EXTERNAL MODULE: ./.build/src/agents/report/record.js
var record = __webpack_require__(84612);
;// CONCATENATED MODULE: ./.build/src/gate/screening/objections.js
// Finds the objections to a change: open review threads that a bot or another writer started, and bots' requests for
// changes. A person's request for changes is no objection, since it blocks.




/** How the gate's own comment on a finding starts. */
const FINDING_HEADING = /^\*\*(critical|major|minor|nit|question):\*\* /;
/** `changesRequested` are the people and bots whose last review requests changes. */
function findObjections(change, evidence, bots, changesRequested) {
    const texts = textsByAuthor(change, evidence);
    const toldToResolve = bots.filter(({ resolveCommand }) => texts.some((text) => resolveCommand?.test(text)));
    const recorders = new Set(evidence.reviews.filter(({ body }) => (0,record/* claimsToBeRecord */.XX)(body)).map(({ author }) => author));
    /** The author cannot end a named bot's finding by resolving its thread, or by telling the bot to. */
    const isResolvedByAuthor = ({ author, resolvedBy }) => {
        const bot = bots.find((one) => (0,policy_bots/* writesAs */.Xn)(one, author));
        if (!bot)
            return false;
        // GitHub gives the resolver as a user, so a bot's login may lack its suffix, or be missing.
        const isByBot = resolvedBy === undefined || (0,policy_bots/* writesAs */.Xn)(bot, resolvedBy) || (0,policy_bots/* writesAs */.Xn)(bot, `${resolvedBy}[bot]`);
        const isByAuthor = [resolvedBy, `${resolvedBy ?? ''}[bot]`].some((login) => (0,logins/* sameLogin */.U)(login, change.author));
        return isByAuthor || (isByBot && toldToResolve.includes(bot));
    };
    const threads = (evidence.feedback?.threads ?? []).flatMap((thread) => {
        const { author: by, canPush, body, createdAt: at, path, line, url, isResolved, isOutdated } = thread;
        if (by === undefined || (recorders.has(by) && FINDING_HEADING.test(body)))
            return [];
        if (!(0,logins/* isBot */.w)(by) && (!canPush || (0,logins/* sameLogin */.U)(by, change.author)))
            return [];
        if (!isResolved)
            return [{ kind: 'thread', by, at, path, line, url, isOutdated }];
        return !isOutdated && isResolvedByAuthor(thread) ? [{ kind: 'resolved thread', by, at, path, line, url }] : [];
    });
    const requests = changesRequested.flatMap(({ review: { author: by }, at }) => (0,logins/* isBot */.w)(by) ? [{ kind: 'request for changes', by, at }] : []);
    return [...threads, ...requests];
}

;// CONCATENATED MODULE: ./.build/src/gate/screening/screening.js
// This folder keeps a change from merging unread. Review bots and an agent screen what would need no person, and an
// objection makes such a change take one approval. Both use the seat of the lens `risk`.






/** Returns what the bots have reported, and every objection. Nothing is decided yet. */
function readScreening({ change, policy }, evidence, { changesRequested }) {
    const bots = (0,policy_policy/* reviewBotsOf */.Cj)(policy);
    return {
        bots: bots.map((bot) => checkBot(bot, change, evidence)),
        objections: (0,policy_policy/* heedsObjections */.c$)(policy) ? findObjections(change, evidence, bots, changesRequested) : [],
        ...(evidence.feedback?.unreadable !== undefined && { unreadable: evidence.feedback.unreadable }),
    };
}
/** Whether only an approval can fill `risk`. Threads that could not be read may hold an objection. */
function needsApproval({ objections, unreadable, isTooLargeToRate }) {
    return objections.length > 0 || unreadable !== undefined || isTooLargeToRate === true;
}
function withSizeChecked(screening, planned) {
    const isRated = planned.policy.reports['max-risk'] !== undefined;
    return isRated && !(0,rated_files/* chooseRatedFiles */.j)(planned, screening.pushed).isEnough
        ? { ...screening, isTooLargeToRate: true }
        : screening;
}
/**
 * Returns what applies to the `risk` seat, or undefined if the change needs none. `seats` are those of the other lenses.
 * A change that has other lenses needs the seat for an objection that no person would see, or for an unread push.
 */
function screeningNeeded(all, seats, planned, { approvals, lenses, credit, staleness }) {
    const { plan, policy } = planned;
    if (plan.lenses.includes('risk')) {
        return (0,policy_policy/* isScreening */.vC)(policy, 'risk') || needsApproval(all) ? withSizeChecked(all, planned) : undefined;
    }
    const open = seats.filter(({ filledBy }) => !filledBy);
    if (open.some(({ agents }) => !agents))
        return undefined;
    const holders = seats.flatMap(({ filledBy: by }) => (by?.kind === 'approval' ? [by.name, ...(by.others ?? [])] : []));
    const approved = approvals.filter(({ review }) => holders.includes(review.author));
    const reported = seats.flatMap(({ lens, filledBy }) => filledBy?.kind === 'report' ? lenses.of(lens).whole.filter((one) => !lenses.staleReports.has(one)) : []);
    const hasReadAll = (review) => staleness.whyStale(review, { lens: 'risk' }) === undefined;
    const isRead = credit?.isRead === true || [...approved, ...reported].some(hasReadAll);
    const isForPush = (0,policy_policy/* isScreening */.vC)(policy, 'risk') && seats.length > 0 && open.length === 0 && !isRead;
    const byPeople = approved.filter(({ review }) => !(0,logins/* isBot */.w)(review.author));
    if (!isForPush)
        return byPeople.length === 0 && needsApproval(all) ? { ...all, bots: [] } : undefined;
    // A person who approved has seen the objections up to then.
    const objections = all.objections.filter(({ at }) => byPeople.every((approval) => approval.at < at));
    const last = [...approved, ...reported].sort((a, b) => (0,util_text/* compareText */.n6)(a.at, b.at)).at(-1);
    const pushed = last && staleness.interdiffSince(last.revision);
    return withSizeChecked({ ...all, objections, isForPush, pushed }, planned);
}


/***/ }),

/***/ 51696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jn: () => (/* binding */ seatsForNobody),
/* harmony export */   Rk: () => (/* binding */ letsAgentsReview),
/* harmony export */   T1: () => (/* binding */ lensList),
/* harmony export */   UI: () => (/* binding */ loginList),
/* harmony export */   Wr: () => (/* binding */ approvalsNeeded),
/* harmony export */   fT: () => (/* binding */ whoseApprovals),
/* harmony export */   l1: () => (/* binding */ leavesAllToAgents),
/* harmony export */   nj: () => (/* binding */ reviewsSoFar),
/* harmony export */   q6: () => (/* binding */ lensesOf),
/* harmony export */   tL: () => (/* binding */ describePeople),
/* harmony export */   vy: () => (/* binding */ formatLogin),
/* harmony export */   z1: () => (/* binding */ openSeats)
/* harmony export */ });
/* harmony import */ var _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64202);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71704);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);
// Wording for people: who has approved, and whose approval is still needed.






const GROUPS = new Map([
    ['writers', 'anyone who can push'],
    ['admins', 'an admin'],
    ['codeowners', "the files' code owners"],
]);
const MAX_NAMES = 8;
const MAX_APPROVER_GROUPS = 4;
function letsAgentsReview({ settings, gate }) {
    return settings.reports.lenses.length > 0 || gate.seats.some(({ agents }) => agents);
}
/** Whether agents may fill every lens. That indicates a solo maintainer, who must not be told to find more people. */
function leavesAllToAgents({ settings, gate }) {
    return settings.reports.lenses.includes('all') && openSeats(gate).every(({ agents }) => agents);
}
function formatLogin(login, format) {
    return format.code((0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .isBot */ .w)(login) ? login : `@${login}`);
}
/** As in "a, b and 3 more". */
function listOfFew(items, maxItems, word, show) {
    const rest = items.length > maxItems ? [`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(items.length - maxItems)} more`] : [];
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)([...items.slice(0, maxItems).map(show), ...rest], word);
}
function loginList(logins, format, maxItems = MAX_NAMES) {
    return listOfFew(logins, maxItems, 'and', (login) => formatLogin(login, format));
}
function describePeople(people, format) {
    return listOfFew(people, MAX_NAMES, 'or', (entry) => GROUPS.get(entry) ?? format.code(entry));
}
function lensList(lenses, format) {
    return listOfFew(lenses, MAX_NAMES, 'and', (lens) => format.code(lens));
}
function openSeats({ seats }) {
    return seats.filter(({ filledBy }) => !filledBy);
}
function lensesOf(seats) {
    return seats.map(({ lens }) => lens);
}
function seatsForNobody(gate) {
    return openSeats(gate).filter(({ agents, candidates = [], waitingFiles: files }) => !agents && !files && candidates.length === 0);
}
function approversSoFar({ seats }) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(seats.flatMap(({ filledBy }) => (filledBy?.kind === 'approval' ? [filledBy.name, ...(filledBy.others ?? [])] : [])));
}
/** Returns the groups whose approval is needed. A lens that anyone who can push may fill adds no group. */
function groupsToAsk({ gate, settings }) {
    const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople = Infinity } = settings.approvals;
    // Once `max-people` have approved, each fills every lens that they may, so a lens no longer uses up an approval.
    const usesUpApproval = approversSoFar(gate).length + gate.peopleNeeded < maxPeople;
    const ofLenses = openSeats(gate).flatMap(({ candidates = [], waitingFiles: files }) => files ? [] : { people: candidates, usesUpApproval });
    const ofFiles = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate).map(({ owners }) => ({ people: owners, usesUpApproval: false }));
    const restricted = [...ofLenses, ...ofFiles].filter(({ people }) => people.length > 0 && !people.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh));
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(restricted, ({ people }) => people.toSorted().join()).values()].map((alike) => {
        const lenses = alike.filter((one) => one.usesUpApproval).length;
        return { people: alike[0].people, approvals: Math.max(1, Math.ceil(lenses / lensesPerPerson)) };
    });
}
/** As in "2 approvals", or "1 more approval". */
function approvalsNeeded({ seats, peopleNeeded }) {
    const hasSome = seats.some(({ filledBy }) => filledBy?.kind === 'approval');
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(peopleNeeded, hasSome ? 'more approval' : 'approval');
}
/** As in "2 approvals, one from @sec-a or @sec-b". */
function whoseApprovals(result, format) {
    const { gate } = result;
    const count = gate.peopleNeeded;
    const groups = groupsToAsk(result);
    // One person may well be in several teams of code owners.
    const different = count > 1 && (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate).length === 0 ? ', each from a different person' : '';
    const allFrom = (people) => `${approvalsNeeded(gate)} from ${describePeople(people, format)}${different}`;
    const [first] = groups;
    if (!first)
        return allFrom([_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh]);
    const inAll = first.people.filter((person) => groups.every(({ people }) => people.includes(person)));
    const fromOthers = count - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(groups, ({ approvals }) => approvals);
    if (count === 1 && inAll.length > 0)
        return allFrom(inAll);
    if (groups.length === 1 && fromOthers <= 0)
        return allFrom(first.people);
    const inWords = (approvals) => (approvals === 1 ? 'one' : String(approvals));
    const parts = listOfFew(groups, MAX_APPROVER_GROUPS, 'and', ({ people, approvals }) => `${inWords(approvals)} from ${describePeople(people, format)}`);
    if (fromOthers < 0)
        return `approvals: ${parts}. One person may count for several of these`;
    const takesWriters = openSeats(gate).some(({ candidates }) => candidates?.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh));
    const rest = fromOthers > 0 && takesWriters ? `, and ${inWords(fromOthers)} from anyone else who can push` : '';
    return `${approvalsNeeded(gate)}${different}: ${parts}${rest}`;
}
/** Lists the reviews so far. An approval's lens is not shown, since it can change as other approvals arrive. */
function reviewsSoFar({ gate }, format) {
    const names = loginList(approversSoFar(gate), format);
    const reported = gate.seats.filter(({ filledBy }) => filledBy?.kind === 'report');
    const byAgent = [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(reported, ({ filledBy }) => filledBy?.name ?? '')].map(([name, seats]) => {
        return `Reviewed for ${lensList(lensesOf(seats), format)} by ${format.text(name)}.`;
    });
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([names !== '' && `Approved by ${names}.`]), ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(byAgent, MAX_NAMES, String)];
}


/***/ })

};
