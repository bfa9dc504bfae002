export const id = 822;
export const ids = [822];
export const modules = {

/***/ 5343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isSuggestionUsable)
/* harmony export */ });
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1692);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7081);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3581);
// Whether a reviewer's suggestion can be put in place of its lines as it is. A wrong yes breaks someone's code with
// one click, while a wrong no only means that the suggestion is shown and not offered.



/** Each is tried on the first line of a text, up to its first string or comment. */
const SIGNS_OF_PROSE = [
    // A sentence, such as "Add a guard". A declaration such as "String name;" ends otherwise.
    /^[A-Z][a-z']*,? [\w`](?!.*[;{([,]$)/,
    /(^|\s)(the|instead|should|here|please|rather|maybe)([\s,.]|$)/i,
    // Advice, which is no replacement even for a line of prose.
    /^(consider|perhaps|reword|rephrase|replace .+ with|(remove|delete|drop) (this|these))\b/i,
    /^(n\/a|none|null)\.?$/i,
];
const STRING_OR_COMMENT = /"|(?<!\w)'|\/\/|\/\*|#|--|^\s*\*/;
const LONGEST_LINE_READ = 500;
function hasWords(line) {
    return /[\p{L}\d]/u.test(line);
}
/** The replaced lines may be prose too, or code that looks like it, so a sign counts only if they do not have it. */
function isProse(suggested, replaced) {
    const hasFence = (lines) => lines.some((line) => line.trimStart().startsWith('```'));
    if (hasFence(suggested) && !hasFence(replaced))
        return true;
    const openingOf = (lines) => {
        const first = lines.find(hasWords)?.slice(0, LONGEST_LINE_READ) ?? '';
        return (first.split(STRING_OR_COMMENT, 1)[0] ?? '').trimEnd();
    };
    const [opening, formerOpening] = [openingOf(suggested), openingOf(replaced)];
    return SIGNS_OF_PROSE.some((sign) => sign.test(opening) && !sign.test(formerOpening));
}
function openBrackets(lines) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(lines, (line) => (line.match(/[{([]/g)?.length ?? 0) - (line.match(/[})\]]/g)?.length ?? 0));
}
/** Takes the lines on one side of a place, nearest first, and keeps them up to the first that has any words. */
function nearest(lines) {
    const firstWithWords = lines.findIndex(hasWords);
    return (firstWithWords < 0 ? lines : lines.slice(0, firstWithWords + 1)).filter((line) => line.trim() !== '');
}
/** Models often write out the whole block, although they name only one line of it. */
function repeatsNeighbour(suggested, replaced, neighbours) {
    const timesIn = (lines, wanted) => lines.filter((line) => line.trim() === wanted).length;
    // A new block rightly ends with the same bracket as the one around it.
    const keepsBrackets = openBrackets(suggested) === openBrackets(replaced);
    return [...new Set(neighbours.map((line) => line.trim()))]
        .filter((line) => hasWords(line) || !keepsBrackets)
        .some((line) => timesIn(suggested, line) > timesIn(replaced, line));
}
/** The lines of the new file that one hunk shows, changed or not. */
function newLinesOf(file, hunkIndex) {
    const hunk = (file.patch ?? '').split(/(?:^|\n)@@ [^\n]*/)[hunkIndex + 1] ?? '';
    const lines = hunk.split(/\r?\n/).slice(1);
    return lines.filter((line) => !/^[-\\]/.test(line)).map((line) => line.slice(1));
}
/** False also where the diff does not show all the lines that the suggestion is for. */
function isSuggestionUsable(file, finding) {
    const { suggestion, side, line = 0, endLine = line } = finding;
    const hunk = (0,_placement_js__WEBPACK_IMPORTED_MODULE_1__/* .hunkAround */ .Ar)(file, finding);
    if (suggestion === undefined || side === 'old' || !hunk)
        return false;
    const shown = newLinesOf(file, (0,_change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .patchOf */ .gn)(file).hunks.indexOf(hunk));
    const [start, end] = [line - hunk.newStart, endLine - hunk.newStart + 1];
    const replaced = shown.slice(start, end);
    const neighbours = [...nearest(shown.slice(0, start).reverse()), ...nearest(shown.slice(end))];
    const suggested = suggestion.split(/\r?\n/);
    return !isProse(suggested, replaced) && !repeatsNeighbour(suggested, replaced, neighbours);
}


/***/ }),

/***/ 7822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g5: () => (/* binding */ failureOf),
  Uh: () => (/* binding */ judgeAndPublish)
});

// UNUSED EXPORTS: CHANNELS

// EXTERNAL MODULE: ./.build/src/gate/reports.js
var gate_reports = __webpack_require__(4908);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/render/brief/brief.js + 4 modules
var brief = __webpack_require__(726);
// EXTERNAL MODULE: ./.build/src/render/finding-words.js
var finding_words = __webpack_require__(6733);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(3057);
// EXTERNAL MODULE: ./.build/src/render/gate-words.js
var gate_words = __webpack_require__(4529);
// EXTERNAL MODULE: ./.build/src/render/inline-comments.js
var inline_comments = __webpack_require__(9114);
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/render/owner-words.js
var owner_words = __webpack_require__(6140);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
// EXTERNAL MODULE: ./.build/src/render/plan-words.js
var plan_words = __webpack_require__(3889);
// EXTERNAL MODULE: ./.build/src/render/round-words.js
var round_words = __webpack_require__(1912);
;// CONCATENATED MODULE: ./.build/src/render/summary.js











/** How much of each part a summary shows when it has all the room that it wants. */
const MOST = {
    seats: 100,
    owners: 50,
    ignored: 20,
    earlierReviews: 20,
    rules: 50,
    matchesOfRule: 5,
    warnings: 20,
    briefs: 20,
    findings: 200,
    reviewersOfFinding: 50,
    reportSummaries: 40,
    explanationCharacters: 50_000,
    errorCharacters: 10_000,
};
const LEAST_EXPLANATION_CHARACTERS = 500;
const ICONS = { pass: '\u2705', waiting: '\u23f3', blocked: '\u26d4', error: '\u26a0\ufe0f' };
function errorBlock(message) {
    return (0,markdown/* fenced */.OF)((0,plain/* linesOf */.Dx)(message.slice(0, MOST.errorCharacters)).join('\n'));
}
function labelledList(label, items) {
    return items.length > 0 && `**${label}:**\n\n${(0,markdown/* bullets */.e5)(items)}`;
}
function verdictSection(result, room) {
    const { gate } = result;
    const steps = (0,gate_words/* nextSteps */.Zn)(result, format/* MARKDOWN */.yQ);
    const problem = gate.error ?? gate.brokenPolicy;
    const seats = gate.seats.slice(0, MOST.seats).map((seat) => {
        return [`${ICONS[(0,gate_words/* seatVerdict */.rJ)(seat, gate)]} ${(0,markdown/* code */.aY)(seat.lens)}`, (0,gate_words/* seatHolder */.sG)(seat, format/* MARKDOWN */.yQ)];
    });
    const earlierReviews = (0,markdown/* firstFew */.Dt)((0,round_words/* earlierReviewLines */.ki)(result, format/* MARKDOWN */.yQ), room.limit(MOST.earlierReviews), String);
    return (0,markdown/* blocks */.Bv)([
        `## ${ICONS[gate.verdict]} ${(0,gate_words/* headline */.Pl)(result, format/* MARKDOWN */.yQ)}`,
        steps.length === 1 ? `**Next:** ${steps.join('')}` : labelledList('Next', steps),
        problem !== undefined && errorBlock(problem),
        labelledList('Since earlier reviews', earlierReviews),
        seats.length > 0 && (0,markdown/* table */.tp)(['Lens', 'Review'], seats),
        labelledList('Files that wait for their owners', (0,owner_words/* waitingFileLines */.Bo)(result, room.limit(MOST.owners), format/* MARKDOWN */.yQ)),
        labelledList('Did not count', (0,gate_words/* ignoredLines */.QN)(result, room.limit(MOST.ignored), format/* MARKDOWN */.yQ)),
        (0,gate_words/* waysOut */.ZN)(result, format/* MARKDOWN */.yQ).join(gate.override ? '\n\n' : ' '),
    ]);
}
function warningsSection({ warnings }, room) {
    const lines = (0,markdown/* firstFew */.Dt)(warnings, room.limit(MOST.warnings), (warning) => (0,markdown/* escapeText */.X1)(warning, 1000));
    return lines.length > 0 && `> [!WARNING]\n${lines.map((line) => `> ${line}`).join('\n>\n')}`;
}
function ruleLine(rule, { plan }) {
    const found = (0,markdown/* firstFew */.Dt)(rule.matches, MOST.matchesOfRule, (match) => (0,plan_words/* matchLabel */.G2)(match, format/* MARKDOWN */.yQ)).join(', ');
    const details = (0,lists/* present */.Eb)([rule.why && (0,markdown/* escapeText */.X1)(rule.why), found]).join(' ');
    return `${(0,markdown/* code */.aY)(rule.name)} (${(0,plan_words/* effectsOf */.w7)(rule, plan, format/* MARKDOWN */.yQ)})${details && `: ${details}`}`;
}
function tierSection(result, room) {
    const { plan } = result;
    const rules = (0,plan_words/* decidingRules */.BE)(plan);
    const notes = (0,plan_words/* caveats */.oW)(plan, format/* MARKDOWN */.yQ);
    if (plan.lenses.length === 0 && rules.length === 0) {
        return (0,markdown/* blocks */.Bv)([(0,lists/* present */.Eb)([`Tier **${plan.tier}**: ${(0,plan_words/* sizeLine */.Od)(plan)}.`, (0,plan_words/* codeLine */.U_)(plan)]).join(' '), (0,markdown/* bullets */.e5)(notes)]);
    }
    return (0,markdown/* blocks */.Bv)([
        `### Why ${plan.tier}`,
        (0,lists/* present */.Eb)([`${(0,plan_words/* sizeLine */.Od)(plan)}: ${(0,markdown/* escapeText */.X1)(plan.rationale)}`, (0,plan_words/* codeLine */.U_)(plan)]).join(' '),
        (0,markdown/* bullets */.e5)([...(0,markdown/* firstFew */.Dt)(rules, room.limit(MOST.rules), (rule) => ruleLine(rule, result)), ...notes]),
    ]);
}
function findingSection(finding, index, room) {
    const longest = room.limit(MOST.explanationCharacters, LEAST_EXPLANATION_CHARACTERS);
    const isMerged = finding.evidence.length > 1;
    const explanations = (0,markdown/* firstFew */.Dt)(finding.evidence, room.limit(MOST.reviewersOfFinding), (reported) => (0,markdown/* blocks */.Bv)([isMerged && `> ${(0,finding_words/* reviewerLine */.Wm)(reported, finding, format/* MARKDOWN */.yQ)}`, (0,inline_comments/* explanation */.Qb)(reported, longest)]));
    return (0,markdown/* blocks */.Bv)([
        `#### ${index + 1}. ${finding.blocking ? `${ICONS.blocked} ` : ''}${(0,finding_words/* labelOf */.Wy)(finding)}: ${(0,markdown/* escapeText */.X1)(finding.title)}`,
        (0,finding_words/* findingFacts */.xi)(finding, format/* MARKDOWN */.yQ).join(' \u00b7 '),
        ...explanations,
    ]);
}
function findingsSection(result, room) {
    const { findings, reports } = result.gate;
    if (reports.length + findings.length === 0)
        return false;
    const grid = (0,finding_words/* riskGrid */.As)(findings);
    const summaries = (0,markdown/* firstFew */.Dt)(reports.filter(({ summary }) => summary), room.limit(MOST.reportSummaries), ({ lens, summary = '' }) => `${(0,markdown/* code */.aY)(lens)}: ${(0,markdown/* escapeText */.X1)(summary.replace(/\s+/g, ' '), 2000)}`);
    const mostFindings = room.priorityLimit(MOST.findings);
    return (0,markdown/* blocks */.Bv)([
        `### ${(0,finding_words/* findingsHeading */.PK)(result.gate)}`,
        [(0,finding_words/* tally */.N4)(findings), ...(0,finding_words/* reportNotes */.We)(result, format/* MARKDOWN */.yQ)].join(' '),
        ...(0,markdown/* firstFew */.Dt)(findings, mostFindings, (finding, index) => findingSection(finding, index, room)),
        findings.length > mostFindings && 'The result file has them all.',
        grid.length > 0 && (0,markdown/* folded */.TM)('Impact and probability', (0,markdown/* table */.tp)(finding_words/* GRID_COLUMNS */.ZG, grid)),
        (0,markdown/* folded */.TM)('What the reviewers checked', (0,markdown/* bullets */.e5)(summaries)),
    ]);
}
function earlierFindingsSection(result, room) {
    const findings = (0,round_words/* earlierFindingsInOrder */.Yo)(result);
    const lines = (0,markdown/* firstFew */.Dt)(findings, room.priorityLimit(MOST.findings), (finding) => (0,round_words/* earlierFindingLine */.af)(finding, format/* MARKDOWN */.yQ));
    return lines.length > 0 && (0,markdown/* blocks */.Bv)(['### Earlier findings', (0,round_words/* earlierFindingsNote */.pg)(result), (0,markdown/* bullets */.e5)(lines)]);
}
function body(result, room) {
    const { policy } = result;
    const advice = (0,plan_words/* adviceLines */.CY)(result, format/* MARKDOWN */.yQ);
    return (0,markdown/* blocks */.Bv)([
        verdictSection(result, room),
        warningsSection(result, room),
        findingsSection(result, room),
        earlierFindingsSection(result, room),
        tierSection(result, room),
        advice.length > 1 ? labelledList('Advice', advice) : advice[0],
        result.plan.tier === 'inline' && `Spot check: ${(0,plan_words/* spotCheck */.fC)(format/* MARKDOWN */.yQ).join('; ')}.`,
        policy.files.length > 1 && `Policy: ${policy.files.map((file) => (0,markdown/* code */.aY)(file)).join(', then ')}.`,
    ]);
}
/** The job summary. Where agents review, it ends with the brief of each lens that is still to be dispatched. */
function renderSummary(result) {
    const lenses = letsAgentsReview(result) ? result.gate.dispatch : [];
    return shrinkToFit(result.terms.largestSummary, (room) => {
        const briefs = firstFew(lenses, room.limit(MOST.briefs), (lens) => folded(`Brief for the <code>${lens}</code> reviewer`, fenced(renderBrief(result, lens), 'markdown')));
        return `${blocks([body(result, room), ...briefs])}\n`;
    });
}
/** The summary without the briefs, which name the head commit and would make every push an edit. */
function renderComment(result) {
    return (0,markdown/* shrinkToFit */.w7)(result.terms.largestComment, (room) => body(result, room));
}
/** For a run that could not even make a plan. */
function renderFailure(error) {
    const heading = `## ${ICONS.error} ${gate_words/* ERROR_HEADLINE */.OF}`;
    return `${(0,markdown/* blocks */.Bv)([heading, errorBlock(error), 'Mend the cause, then run the job again.'])}\n`;
}

// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/change/evidence.js
var change_evidence = __webpack_require__(4607);
;// CONCATENATED MODULE: ./.build/src/pipeline/status.js


const DEFAULT_NAME = 'review-tier/gate';
/** Pull requests that share a commit share its statuses, so each target has a name of its own. */
function statusNameFor({ target, defaultBranch }, options) {
    if (options.statusName !== undefined)
        return options.statusName;
    return target === undefined || target === defaultBranch ? DEFAULT_NAME : `${DEFAULT_NAME} (${target})`;
}
function descriptionOf(result) {
    if (result.plan && result.gate.error === undefined)
        return `${(0,gate_words/* headline */.Pl)(result, format/* PLAIN */.tZ)} (${result.plan.tier})`;
    return (result.gate.error ?? '').replace(/\s+/g, ' ');
}
/** Undefined where no status is to be set. A closed pull request gets none, since an open one may share its head. */
function statusFor(result, state, options) {
    const commit = options.queueCommit ?? state.head;
    if (commit === undefined || state.isOpen === false)
        return undefined;
    // Nothing can approve a queued commit, so a pending status would only stall the queue.
    const isStuckInQueue = result.gate.verdict === 'waiting' && options.queueCommit !== undefined;
    return {
        commit,
        name: statusNameFor(state, options),
        verdict: isStuckInQueue ? 'blocked' : result.gate.verdict,
        description: descriptionOf(result),
        url: options.statusUrl ?? state.url,
        readAt: state.readAt ?? 0,
    };
}

;// CONCATENATED MODULE: ./.build/src/pipeline/approval.js
// Under `publish: approval` the gate approves what passes, so that a team can keep its forge's "one approval required".





/** Other workflows, and other gates, post as the same account. The name is encoded so that it cannot end the comment. */
function markerFor({ statusName }) {
    return `${change_evidence/* GATE_APPROVAL_MARKER */.z}${encodeURI(statusNameFor({}, { statusName }))} -->`;
}
/** An approval that someone has edited may have lost its marker, and would then never be withdrawn. */
function standingApprovals(ownReviews, options) {
    const marker = markerFor(options);
    return ownReviews.filter(({ state, body, editedByOther }) => state === 'approved' && (body.startsWith(marker) || editedByOther));
}
function whyNoApproval({ gate }, { state }) {
    if (gate.verdict !== 'pass')
        return `review-tier's verdict is now "${gate.verdict}".`;
    if (gate.override)
        return 'An override is no review, so review-tier does not approve on it.';
    return state.isDraft ? 'review-tier does not approve a draft.' : undefined;
}
/** Undefined if the gate's approvals are already as they should be. */
function approvalChanges(result, outline, options) {
    const { state, ownReviews } = outline;
    if (!state.isOpen)
        return undefined;
    const standing = standingApprovals(ownReviews, options);
    const reason = whyNoApproval(result, outline);
    if (reason !== undefined)
        return standing.length > 0 ? { toWithdraw: standing, reason } : undefined;
    if (standing.some(({ commit }) => commit === state.head))
        return undefined;
    const { tier, rationale } = result.plan;
    const body = (0,markdown/* blocks */.Bv)([
        markerFor(options),
        `${(0,gate_words/* headline */.Pl)(result, format/* MARKDOWN */.yQ)}. The tier is **${tier}**: ${(0,markdown/* escapeText */.X1)(rationale)}`,
    ]);
    return { toWithdraw: [], reason: '', toGive: { commit: state.head, body } };
}
function approvalChangesAfterError({ state, ownReviews }, options) {
    return {
        toWithdraw: state.isOpen ? standingApprovals(ownReviews, options) : [],
        reason: 'review-tier could not decide.',
    };
}

// EXTERNAL MODULE: ./.build/src/pipeline/evidence.js
var evidence = __webpack_require__(2445);
// EXTERNAL MODULE: ./.build/src/pipeline/records.js + 1 modules
var records = __webpack_require__(900);
// EXTERNAL MODULE: ./.build/src/change/ownership.js
var ownership = __webpack_require__(8813);
// EXTERNAL MODULE: ./.build/src/gate/approvals.js
var approvals = __webpack_require__(3051);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(1498);
;// CONCATENATED MODULE: ./.build/src/pipeline/requests.js
// Requests reviews from the named approvers of open lenses, and from as few code owners as the waiting files need.






/** The reviews that can be the answer to a request. Anyone but the author may answer for a team. */
function reviewsFrom(person, { input: { evidence, change } }) {
    const login = (0,names/* loginOf */.DQ)(person);
    if (login !== undefined)
        return evidence.reviews.filter(({ author }) => (0,change_evidence/* sameLogin */.Up)(author, login));
    return evidence.reviews.filter(({ author }) => author && !(0,change_evidence/* isBot */.w2)(author) && !(0,change_evidence/* sameLogin */.Up)(author, change.author));
}
function isWorthAsking(person, judgement) {
    const login = (0,names/* loginOf */.DQ)(person);
    if (login === undefined)
        return (0,names/* teamOf */.Ld)(person) !== undefined;
    if ((0,change_evidence/* isBot */.w2)(login) || (0,approvals/* disqualification */.EB)(login, judgement.input) !== undefined)
        return false;
    const { gate, change } = judgement.result;
    const hasSeenHead = reviewsFrom(person, judgement).some(({ commit }) => commit === change.headCommit);
    const hasSeat = gate.seats.some(({ filledBy }) => filledBy?.kind === 'approval' && (0,change_evidence/* sameLogin */.Up)(filledBy.name, login));
    return !hasSeenHead && !hasSeat;
}
/** Someone is asked again only if they answered the last request, and the change has moved on since. */
function isDue(person, { pending, past }, judgement) {
    if (pending.includes(person))
        return false;
    const isTeam = (0,names/* teamOf */.Ld)(person) !== undefined;
    const lastRequest = past.findLast(({ reviewer }) => reviewer === person || (isTeam && reviewer === undefined));
    if (!lastRequest)
        return true;
    const answers = reviewsFrom(person, judgement).filter(({ submittedAt }) => submittedAt >= lastRequest.requestedAt);
    return answers.length > 0 && answers.every(({ commit }) => commit !== judgement.result.change.headCommit);
}
/** A forge takes a request for an account or a team, but not for a role or an address. */
function canBeAsked(owner) {
    return owner !== ownership/* ANY_WRITER */.rh && !(0,ownership/* isEmail */.xf)(owner) && !owner.startsWith('@@');
}
/** Picks few owners to cover the waiting files. An owner who has been asked, or has reviewed the head, covers theirs. */
function ownersToAsk(askedAnyway, requests, judgement) {
    const { gate, change } = judgement.result;
    const reviewsBy = (owner) => ((0,ownership/* isGroup */.IZ)(owner) ? [] : reviewsFrom(owner, judgement));
    const cannotPush = (owner) => reviewsBy(owner).some(({ canPush }) => !canPush);
    const isAskedOrHasReviewed = (owner) => askedAnyway.includes(owner) ||
        requests.pending.includes(owner) ||
        reviewsBy(owner).some(({ commit, state }) => commit === change.headCommit && state !== 'dismissed');
    const stillNeeded = (0,model/* waitingFiles */.NT)(gate).map(({ owners, approvals, paths }) => {
        const able = owners.filter((owner) => canBeAsked(owner) && !cannotPush(owner));
        const due = able.filter((owner) => !isAskedOrHasReviewed(owner) && isDue(owner, requests, judgement));
        const expectedApprovals = able.filter(isAskedOrHasReviewed).length;
        return { owners: due, approvals: approvals - expectedApprovals, paths };
    });
    const groups = stillNeeded.filter(({ approvals }) => approvals > 0);
    const earlierReviewers = groups.flatMap(({ owners }) => owners).filter((owner) => reviewsBy(owner).length > 0);
    return (0,lists/* unique */.Am)((0,ownership/* fewOwners */.Ze)(groups, earlierReviewers).filter(canBeAsked));
}
async function publishRequests(forge, judgement) {
    const { gate } = judgement.result;
    const { isOpen, isDraft } = judgement.snapshot.state;
    if (!isOpen || isDraft || gate.verdict === 'pass')
        return;
    const approvers = (0,lists/* unique */.Am)(gate.seats.filter(({ filledBy }) => !filledBy).flatMap((seat) => seat.approvers));
    const wanted = approvers.filter((person) => isWorthAsking(person, judgement));
    const waitsForOwners = (0,model/* waitingFiles */.NT)(gate).some(({ owners }) => owners.some(canBeAsked));
    if (wanted.length === 0 && !waitsForOwners)
        return;
    const requests = await forge.readReviewRequests();
    const due = wanted.filter((person) => isDue(person, requests, judgement));
    const people = [...due, ...ownersToAsk(due, requests, judgement)];
    if (people.length > 0)
        await forge.requestReviews(people);
}

// EXTERNAL MODULE: ./.build/src/pipeline/review.js + 1 modules
var review = __webpack_require__(3128);
;// CONCATENATED MODULE: ./.build/src/pipeline/publish.js











const CHANNELS = (/* unused pure expression or super */ null && (['status', 'comment', 'labels', 'requests', 'findings', 'approval']));
/** How often a run may start over. Each write, by this run or by one that overlaps it, can make it do so once. */
const MOST_STARTS = 8;
const COMMENT_MARKER = '<!-- review-tier:summary -->';
const SECURITY_LABEL = 'lens:security';
const OWN_LABELS = [...names/* TIERS */.iB.map((tier) => `tier:${tier}`), SECURITY_LABEL];
/** Whoever follows an override up removes this label. The gate never does, and never adds it to a closed change. */
const OVERRIDE_LABEL = 'review:overridden';
function failureOf(error) {
    const isExplained = error instanceof util_error/* ReviewTierError */.J4;
    const message = isExplained ? error.message : `Unexpected fault, please report it: ${(0,util_error/* messageOf */.bD)(error)}`;
    return { plan: null, gate: { verdict: 'error', error: message }, warnings: [] };
}
/** The forge said no, as it does to a fork's token. Running again would not help, so the verdict is left alone. */
function isRefusal(error) {
    return (0,util_error/* hasCode */.up)(error, 'forbidden', 'not-found', 'rejected');
}
function labelsFor({ result: { plan, gate }, snapshot }) {
    const isOverridden = gate.override !== undefined && snapshot.state.isOpen;
    const add = (0,lists/* present */.Eb)([`tier:${plan.tier}`, plan.security && SECURITY_LABEL, isOverridden && OVERRIDE_LABEL]);
    return { add, remove: OWN_LABELS.filter((label) => !add.includes(label)) };
}
function hasUnrecordedReports({ gate }) {
    return gate.reports.some(({ recorded }) => !recorded);
}
class Publisher {
    forge;
    options;
    warnings = new Set();
    /** The ids of the reports that this run has tried to record, so that it tries each only once. */
    triedReports = new Set();
    latest;
    constructor(forge, options) {
        this.forge = forge;
        this.options = options;
    }
    async run(judge) {
        let published;
        try {
            published = { result: await this.publishVerdict(judge) };
        }
        catch (error) {
            published = { result: await this.publishError(error), thrown: error };
        }
        if (this.latest)
            await this.publishAdvice(this.latest);
        const { result } = published;
        return { ...published, result: { ...result, warnings: [...result.warnings, ...this.warnings] } };
    }
    async publishVerdict(judge) {
        for (let starts = 0; starts < MOST_STARTS; starts++) {
            const judged = await judge();
            this.latest = judged;
            // A new record changes the pull request, so the verdict must come from a reading that includes it.
            if (await this.recordReports(judged))
                continue;
            const { result, snapshot } = judged;
            const status = await this.statusToWrite(result, snapshot.state);
            const approval = this.wants('approval') ? approvalChanges(result, snapshot, this.options) : undefined;
            const decidesMerge = status !== undefined || approval !== undefined;
            // Looking before the write keeps an outdated pass from standing even for a moment.
            if (decidesMerge && (await snapshot.hasChanged()))
                continue;
            if (status)
                await this.writeStatus(status);
            if (approval)
                await this.writeApproval(approval);
            const hasCommented = await this.writeComment(renderComment(result));
            const hasWritten = decidesMerge || hasCommented;
            if (!hasWritten || !(await snapshot.hasChanged()))
                return result;
        }
        throw (0,review/* keptChanging */._)(this.forge.terms);
    }
    /** An error must replace an earlier pass, even if it came before the pull request was read. */
    async publishError(error) {
        const failure = failureOf(error);
        const earlier = this.latest?.result;
        const result = earlier ? { ...earlier, gate: (0,evidence/* withErrors */.u)(earlier.gate, [failure.gate.error]) } : failure;
        const outline = await this.outlineAfter(error);
        await this.attempt('status', async () => {
            const status = await this.statusToWrite(result, outline?.state ?? this.options.fallbackState ?? {});
            if (status)
                await this.writeStatus(status);
        });
        if (outline) {
            await this.attempt('approval', () => this.writeApproval(approvalChangesAfterError(outline, this.options)));
        }
        await this.writeComment(result.plan ? renderComment(result) : renderFailure(failure.gate.error));
        return result;
    }
    /** The error may have come before anything was read, or after this run gave an approval, so this reads again. */
    async outlineAfter(error) {
        const known = this.latest?.snapshot;
        const isNeeded = this.wants('approval') || (this.wants('status') && !known);
        if (!isNeeded || (0,util_error/* hasCode */.up)(error, 'rate-limited'))
            return known;
        return this.forge.readOutline().catch(() => known);
    }
    /** Publishes what does not decide a merge. A failure here is only a warning. */
    async publishAdvice(judged) {
        await this.attempt('labels', () => this.forge.changeLabels(labelsFor(judged)));
        await this.attempt('requests', () => publishRequests(this.forge, judged));
        if (!this.wants('findings') && !this.options.recordsItself && hasUnrecordedReports(judged.result)) {
            this.warnings.add('The reports are not recorded, so later runs will forget them. Add "findings" to publish.');
        }
    }
    /** Tells whether it posted anything. Losing a report that blocks is an error, since later runs would pass. */
    async recordReports(judged) {
        if (!this.wants('findings'))
            return false;
        const reports = (0,records/* unrecordedReports */.LR)(judged).filter((report) => !this.triedReports.has((0,gate_reports/* idOf */.TH)(report)));
        for (const report of reports)
            this.triedReports.add((0,gate_reports/* idOf */.TH)(report));
        const losses = [];
        for (const draft of await this.draftOrFallBack(judged.result, reports)) {
            try {
                await (0,records/* postRecord */.uj)(this.forge, judged.result, draft);
            }
            catch (error) {
                if ((0,records/* holdsChangeBack */.Wh)(draft.report, judged.result) && !(0,util_error/* hasCode */.up)(error, 'forbidden'))
                    losses.push(error);
                else
                    this.warnings.add((0,util_error/* messageOf */.bD)(error));
            }
        }
        if (losses.length > 0)
            throw losses[0];
        return reports.length > 0;
    }
    /** If the existing comments cannot be read, an inline comment might repeat one. So the findings go into the body. */
    async draftOrFallBack(result, reports) {
        try {
            return await (0,records/* draftRecords */.ax)(this.forge, result, reports);
        }
        catch (error) {
            this.warnings.add((0,util_error/* messageOf */.bD)(error));
            return reports.map((report) => ({ report, inline: [] }));
        }
    }
    async statusToWrite(result, state) {
        const status = this.wants('status') ? statusFor(result, state, this.options) : undefined;
        if (!status)
            return undefined;
        const comparison = await this.forge.compareStatus(status);
        // A later reading knows all that this one does, except for reports that only this run has.
        const knowsMore = result.plan !== null && hasUnrecordedReports(result);
        const defersToLaterRun = comparison === 'from-later-reading' && !knowsMore;
        return comparison === 'same' || defersToLaterRun ? undefined : status;
    }
    /** A refusal is a warning. Any other failure is an error, since it may leave an outdated pass standing. */
    async writeStatus(status) {
        try {
            await this.forge.writeStatus(status);
        }
        catch (error) {
            if (!isRefusal(error))
                throw error;
            this.warnings.add((0,util_error/* messageOf */.bD)(error));
        }
    }
    /** An approval that cannot be given is a warning. One that cannot be withdrawn is an error, as it would let a merge through. */
    async writeApproval({ toWithdraw, reason, toGive }) {
        for (const { id } of toWithdraw)
            await this.forge.dismissReview(id, reason);
        if (toGive)
            await this.attempt('approval', () => this.forge.approve(toGive.commit, toGive.body));
    }
    async writeComment(body) {
        return (await this.attempt('comment', () => this.forge.setComment(COMMENT_MARKER, body))) ?? false;
    }
    /** Writes only if the channel is wanted, and turns a failure into a warning. */
    async attempt(channel, write) {
        if (!this.wants(channel))
            return undefined;
        try {
            return await write();
        }
        catch (error) {
            this.warnings.add((0,util_error/* messageOf */.bD)(error));
            return undefined;
        }
    }
    wants(channel) {
        return this.options.channels.includes(channel);
    }
}
/** `judge` reads the pull request from `forge` afresh each time. Nothing is thrown: a fault is published as an error. */
function judgeAndPublish(forge, judge, options) {
    return new Publisher(forge, options).run(judge);
}


/***/ }),

/***/ 900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ax: () => (/* binding */ draftRecords),
  Wh: () => (/* binding */ holdsChangeBack),
  uj: () => (/* binding */ postRecord),
  LR: () => (/* binding */ unrecordedReports)
});

// EXTERNAL MODULE: ./.build/src/findings/finding.js
var findings_finding = __webpack_require__(3999);
// EXTERNAL MODULE: ./.build/src/findings/record.js + 1 modules
var record = __webpack_require__(1776);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(1498);
// EXTERNAL MODULE: ./.build/src/gate/reports.js
var reports = __webpack_require__(4908);
// EXTERNAL MODULE: ./.build/src/render/inline-comments.js
var inline_comments = __webpack_require__(9114);
// EXTERNAL MODULE: ./.build/src/change/file.js
var file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(4369);
// EXTERNAL MODULE: ./.build/src/render/finding-words.js
var finding_words = __webpack_require__(6733);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(3057);
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
;// CONCATENATED MODULE: ./.build/src/render/record.js








/** The bytes of a review that are kept for what people read, however long the hidden record is. */
const LEAST_READABLE_TEXT = 5000;
const LONGEST_SUMMARY = 8000;
const MOST_FINDINGS = 2000;
const MOST_VERDICTS = 200;
/** The body of the review that records a report. Undefined if its findings are too many for one. */
function recordBody(report, result, inline) {
    const { change, terms } = result;
    const { lens, reviewer, status, summary, findings, verdicts = [], commit } = report;
    const diff = commit === change.headCommit ? (0,file/* fingerprintOf */.ax)(change) : undefined;
    const marker = (0,record/* encodeRecord */.Ym)(report, diff, terms.largestComment - LEAST_READABLE_TEXT);
    if (marker === undefined)
        return undefined;
    const unplaced = (0,findings_finding/* bySeverity */.Np)(findings).filter((finding) => !inline.some((comment) => comment.finding === finding));
    const count = (0,util_text/* plural */.LS)(findings.length, 'finding') + (inline.length > 0 ? `, ${inline.length} inline` : '');
    return (0,markdown/* shrinkToFit */.w7)(terms.largestComment, (room) => {
        const findingTexts = (0,markdown/* firstFew */.Dt)(unplaced, room.limit(MOST_FINDINGS), (finding) => (0,markdown/* blocks */.Bv)([
            `${(0,inline_comments/* findingHeading */.Ir)(finding, (0,inline_comments/* mergedFinding */.o)(finding, result)?.id)} ${(0,finding_words/* placeOf */.$t)(finding, format/* MARKDOWN */.yQ)}`,
            (0,inline_comments/* explanation */.Qb)(finding, room.limit(inline_comments/* LONGEST_EXPLANATION */.TH)),
        ]));
        const verdictTexts = (0,markdown/* firstFew */.Dt)(verdicts, room.limit(MOST_VERDICTS), ({ finding, verdict, reason = '' }) => `${(0,markdown/* code */.aY)(finding)} is **${verdict}**. ${(0,markdown/* escapeText */.X1)(reason)}`);
        return (0,markdown/* blocks */.Bv)([
            marker,
            `### ${(0,markdown/* code */.aY)(lens)} review${reviewer ? ` by ${(0,markdown/* escapeText */.X1)(reviewer)}` : ''}: ${count}`,
            status === 'incomplete' && 'The reviewer could not finish, so this fills no lens.',
            summary && (0,markdown/* escapeText */.X1)(summary.replace(/\s+/g, ' '), room.limit(LONGEST_SUMMARY)),
            ...findingTexts,
            ...verdictTexts,
        ]);
    });
}

// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
;// CONCATENATED MODULE: ./.build/src/pipeline/records.js







/** If `recorded-by` leaves this account out, the gate ignores its records. They must still not be posted twice. */
function idsPostedBefore({ ownReviews, evidence }) {
    const since = evidence.retargetedAt ?? '';
    return ownReviews
        .filter(({ editedByOther, submittedAt }) => !editedByOther && submittedAt > since)
        .flatMap(({ body }) => (0,record/* decodeRecord */.eT)(body)?.id ?? []);
}
/** The reports that were stored or handed in, have no record yet, and either count today or hold a finding that is still open. */
function unrecordedReports({ result: { gate }, input, snapshot }) {
    const posted = idsPostedBefore(snapshot);
    const countingIds = gate.reports.filter(({ recorded }) => !recorded).map(({ id }) => id);
    const offered = [...(input.local?.reports ?? []).map(({ report }) => report), ...input.reports];
    const counting = countingIds.flatMap((id) => offered.find((report) => (0,reports/* idOf */.TH)(report) === id) ?? []);
    // A push can overtake a reviewer. What that reviewer found must not be lost with its stale report.
    const overtaken = offered.filter((report) => !countingIds.includes((0,reports/* idOf */.TH)(report)) && hasOpenEarlierFinding(report, gate));
    return [...overtaken, ...counting].filter((report) => !posted.includes((0,reports/* idOf */.TH)(report)));
}
function hasOpenEarlierFinding({ lens, commit }, { earlierFindings }) {
    return earlierFindings.some((finding) => (0,model/* isOpen */.nT)(finding) && finding.commit === commit && finding.lenses.includes(lens));
}
async function draftRecords(forge, result, reports) {
    const hasFindings = reports.some(({ findings }) => findings.length > 0);
    const existing = hasFindings ? await forge.readLineComments() : [];
    return reports.map((report) => {
        const inline = (0,inline_comments/* inlineComments */.Uw)(report, result, existing);
        existing.push(...inline);
        return { report, inline };
    });
}
async function postRecord(forge, result, { report, inline }) {
    const post = async (commit, comments) => {
        const body = recordBody(report, result, comments);
        if (body === undefined) {
            const problem = `The ${report.lens} report has too many findings for one review, so it was not recorded.`;
            throw new util_error/* ReviewTierError */.J4(`${problem} Split it.`, { code: 'invalid-report' });
        }
        await forge.postRecord({ commit, body, comments });
    };
    try {
        await post(report.commit, inline);
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'rejected'))
            throw error;
        // A line could not be placed, or a rebase dropped the commit. The record still names the commit that it is about.
        await post(result.change.headCommit, []);
    }
}
/** Whether later runs could pass the change for want of this report. */
function holdsChangeBack(report, { gate, settings }) {
    if (gate.verdict === 'pass')
        return false;
    const isScoreLow = (0,model/* isScoreTooLow */.VS)(gate.score, settings);
    const holding = gate.findings.filter((finding) => finding.blocking || (isScoreLow && (0,findings_finding/* costOf */.ho)(finding) > 0));
    const isFromItsLens = holding.some(({ evidence }) => evidence.some(({ lens }) => lens === report.lens));
    const confirmsFinding = report.verdicts?.some(({ verdict }) => verdict === 'confirmed') ?? false;
    return confirmsFinding || (isFromItsLens && report.findings.length > 0) || hasOpenEarlierFinding(report, gate);
}


/***/ }),

/***/ 9114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ findingHeading),
/* harmony export */   Qb: () => (/* binding */ explanation),
/* harmony export */   TH: () => (/* binding */ LONGEST_EXPLANATION),
/* harmony export */   Uw: () => (/* binding */ inlineComments),
/* harmony export */   kX: () => (/* binding */ inlineBody),
/* harmony export */   o: () => (/* binding */ mergedFinding)
/* harmony export */ });
/* harmony import */ var _findings_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3999);
/* harmony import */ var _findings_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3322);
/* harmony import */ var _findings_placement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3581);
/* harmony import */ var _findings_suggestions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5343);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7081);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5312);







const LONGEST_EXPLANATION = 20_000;
function findingHeading({ severity, title }, id) {
    return `**${severity}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeText */ .X1)(title)}${id === undefined ? '' : ` (id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(id)})`}`;
}
const findingsByOwnId = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .Bj)(({ findings, earlierFindings }) => {
    const all = [...earlierFindings, ...findings];
    return new Map(all.flatMap((merged) => merged.evidence.map((reported) => [(0,_findings_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .idsOf */ .UX)(reported)[0], merged])));
});
/** What the gate made of one reported finding. */
function mergedFinding(finding, { gate }) {
    return findingsByOwnId(gate).get((0,_findings_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .idsOf */ .UX)(finding)[0]);
}
function suggestionBlock({ suggestion = '', line, endLine }, suggestionTag = '') {
    const replacement = (0,_plain_js__WEBPACK_IMPORTED_MODULE_5__/* .linesOf */ .Dx)(suggestion.replace(/\r?\n$/, '')).join('\n');
    if (suggestionTag)
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .fenced */ .OF)(replacement, suggestionTag);
    const label = line && endLine ? `Suggestion for lines ${line} to ${endLine}:` : 'Suggestion:';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)([label, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .fenced */ .OF)(replacement, '')]);
}
/** A reviewer's own words on a finding. A suggestion is left out rather than cut. */
function explanation(finding, longest, suggestionTag) {
    const { detail, fix, suggestion } = finding;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)([
        detail && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .safeMarkdown */ .fH)(detail, longest),
        fix && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .safeMarkdown */ .fH)(`**Fix:**${fix.includes('\n') ? '\n\n' : ' '}${fix}`, longest),
        suggestion !== undefined && suggestion.length <= longest && suggestionBlock(finding, suggestionTag),
    ]);
}
function inlineBody({ finding, id, suggestionTag }, terms) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .shrinkToFit */ .w7)(terms.largestComment, (room) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)([findingHeading(finding, id), explanation(finding, room.limit(LONGEST_EXPLANATION), suggestionTag)]));
}
/** Whether an existing comment makes the same point. One from an earlier round may be on any line, as lines move. */
function repeats({ path, line, body }, comment, merged) {
    const { title } = comment.finding;
    const says = (words) => body.toLowerCase().includes(words.toLowerCase());
    const hasTitle = path === comment.path && (says(title) || says((0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeText */ .X1)(title)));
    if (merged?.reportedEarlier)
        return hasTitle || says((0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(merged.id));
    const isThere = line === undefined || (line >= (comment.startLine ?? comment.line) && line <= comment.line);
    return hasTitle && isThere;
}
function commentOnLines(finding, id, { change, terms }) {
    const { path, line, endLine, side } = finding;
    const file = (0,_findings_placement_js__WEBPACK_IMPORTED_MODULE_2__/* .fileWithChangedLine */ .HW)(change.files, finding);
    if (!file || !line)
        return undefined;
    // A forge refuses a range that does not lie in one hunk. The comment then goes on its first line, if that changed.
    const isRange = endLine !== undefined && (0,_findings_placement_js__WEBPACK_IMPORTED_MODULE_2__/* .hunkAround */ .Ar)(file, finding) !== undefined;
    if (!isRange && !(0,_findings_placement_js__WEBPACK_IMPORTED_MODULE_2__/* .fileWithChangedLine */ .HW)(change.files, { path, line, side }))
        return undefined;
    const lines = isRange ? { startLine: line, line: endLine } : { line };
    const suggestionTag = (0,_findings_suggestions_js__WEBPACK_IMPORTED_MODULE_3__/* .isSuggestionUsable */ .L)(file, finding)
        ? terms.suggestionTag.replace('{above}', String(lines.line - line))
        : undefined;
    const content = { finding, id, suggestionTag };
    return { path: file.path, ...lines, side, ...content, body: inlineBody(content, terms) };
}
function inlineComments(report, result, existing) {
    const { change, plan, terms } = result;
    // The lines of a report on an earlier commit may have moved, even if the diff is the same.
    if (report.commit !== change.headCommit)
        return [];
    const comments = [];
    for (const finding of (0,_findings_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .bySeverity */ .Np)(report.findings)) {
        if (comments.length === terms.mostInlineComments)
            break;
        if (finding.severity === 'nit' && plan.depth !== 'thorough')
            continue;
        const merged = mergedFinding(finding, result);
        const comment = commentOnLines(finding, merged?.id, result);
        if (!comment)
            continue;
        const isRepeat = existing.some((other) => repeats(other, comment, merged)) ||
            comments.some((other) => repeats(other, comment, undefined));
        if (!isRepeat)
            comments.push(comment);
    }
    return comments;
}


/***/ })

};
