export const id = 844;
export const ids = [844];
export const modules = {

/***/ 5619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ claimsToRevert),
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   hF: () => (/* binding */ revertedBy),
/* harmony export */   jh: () => (/* binding */ hasReferences),
/* harmony export */   rr: () => (/* binding */ revertedIn)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2883);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);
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

/***/ 3042:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ lastBaseChange),
/* harmony export */   Fw: () => (/* binding */ isGateApproval),
/* harmony export */   QR: () => (/* binding */ NO_FEEDBACK),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   gk: () => (/* binding */ signedReviews),
/* harmony export */   jU: () => (/* binding */ evidenceSchema),
/* harmony export */   z: () => (/* binding */ GATE_APPROVAL_MARKER)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6921);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2883);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1704);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1069);





const reviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** A login, with `[bot]` for a bot. Absent for a deleted account. */
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Another login for the same account: a bot's name without `[bot]`, if no person can have that name. */
    alias: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['approved', 'changes-requested', 'commented', 'dismissed']),
    /** The full id of the commit that was reviewed. */
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The time comes from the server's clock. */
    submittedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE,
    /** The review's text, which may contain an override, an overrule or a record. */
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    /** Whether the author can push. If omitted, a request for changes counts and an approval does not. */
    canPush: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Someone other than its author has edited the body. */
    editedByOther: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    editedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    /** Marks a comment by someone who currently approves, on a forge whose approvals have no text. */
    withApproval: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
})
    .transform((review) => ({ ...review, canPush: review.canPush ?? review.state === 'changes-requested' }));
const teamSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ members: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** Why its members could not be read. */
        unreadable: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        /** Whether the forge was unavailable, as opposed to refusing the token. */
        outage: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    }),
]);
const threadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** Who started it. Absent for a deleted account. */
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    canPush: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(true),
    createdAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE,
    /** The start of its first comment. */
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    isResolved: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    resolvedBy: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Whether its lines have changed since. */
    isOutdated: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
});
const checkSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['check', 'status']),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The login of the App that posted it, with `[bot]`. */
    app: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A check run's conclusion or a status's state, in lower case. It is `pending` until there is one. */
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** A check run's title and summary, or a status's description. */
    text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    startedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    finishedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** What screening and objections need, beside the reviews. It is read only under a policy that has either. */
const feedbackSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    threads: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(threadSchema).default([]),
    /** The named bots' check runs and statuses on the head commit, oldest first. */
    checks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(checkSchema).default([]),
    /** The texts of the author's comments, if a named bot takes commands from them. */
    authorComments: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).default([]),
    /** The last comment in which each named bot summed up its review. */
    summaries: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).default([]),
    /** Why these could not be read. */
    unreadable: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
const evidenceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    reviews: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(reviewSchema).default([]),
    feedback: feedbackSchema.optional(),
    /** When someone last changed the base branch by hand. */
    retargetedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE.optional(),
    /** Each time the forge retargeted the change or the base was force-pushed, oldest first, with the old base commit. */
    baseChanges: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ at: _util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .timestamp */ .vE, oldBase: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })).default([]),
    /** Whether each person administers the repository, keyed by lower-case login. */
    admins: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()).default({}),
    /** Each team's members, or why they could not be read, keyed by lower-case `org/team`. */
    teams: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), teamSchema).default({}),
    /** The change's diff at each earlier commit. The key is the commit, or `base...commit` for an old base. */
    earlierDiffs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .fileSchema */ .Mz)).default({}),
    /** The diff of each commit that an approver wrote, minus what someone else approved in another pull request. */
    commitDiffs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .fileSchema */ .Mz)).default({}),
});
const NO_FEEDBACK = { threads: [], checks: [], authorComments: [], summaries: [] };
/** Builds the evidence from the first read of a pull request. The rest is read later, if the reviews need it. */
function evidenceOf({ reviews, retargetedAt, baseChanges = [], }) {
    return { reviews, retargetedAt, baseChanges, admins: {}, teams: {}, earlierDiffs: {}, commitDiffs: {} };
}
/** Returns when the base last changed, whether by hand or otherwise. */
function lastBaseChange({ retargetedAt, baseChanges }) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([retargetedAt, baseChanges.at(-1)?.at])
        .sort()
        .at(-1);
}
/** The start of the approval that `publish: approval` posts. It is followed by the name of the gate's status. */
const GATE_APPROVAL_MARKER = '<!-- review-tier:approval ';
/** Whether the gate gave this approval. A bot's approval that someone edited is included: its marker may be gone. */
function isGateApproval({ author = '', state, body, editedByOther }) {
    const isMarked = body.startsWith(GATE_APPROVAL_MARKER);
    // Ignoring a dismissed review would restore the approval before it, so distrust a marker if someone else edited it.
    if (state === 'dismissed')
        return isMarked && !editedByOther;
    return state === 'approved' && (isMarked || (editedByOther && (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_4__/* .isBot */ .w)(author)));
}
/** Leaves out the reviews of deleted accounts, and the approvals that the gate itself gave. */
function signedReviews({ reviews }) {
    return reviews.filter((review) => review.author !== undefined && !isGateApproval(review));
}


/***/ })

};
