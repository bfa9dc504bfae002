export const id = 549;
export const ids = [549];
export const modules = {

/***/ 5343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isSuggestionUsable)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3581);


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
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, (line) => (line.match(/[{([]/g)?.length ?? 0) - (line.match(/[})\]]/g)?.length ?? 0));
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
/** False also where the diff does not show all the lines that the suggestion is for. */
function isSuggestionUsable(file, finding) {
    const { suggestion, side, line = 0, endLine = line } = finding;
    const hunk = (0,_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAround */ .Ar)(file, finding);
    if (suggestion === undefined || side === 'old' || !hunk)
        return false;
    const shown = hunk.after.map(({ text }) => text);
    const [start, end] = [line - hunk.newStart, endLine - hunk.newStart + 1];
    const replaced = shown.slice(start, end);
    const neighbours = [...nearest(shown.slice(0, start).reverse()), ...nearest(shown.slice(end))];
    const suggested = suggestion.split(/\r?\n/);
    return !isProse(suggested, replaced) && !repeatsNeighbour(suggested, replaced, neighbours);
}


/***/ }),

/***/ 2549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g5: () => (/* binding */ failureOf),
  Uh: () => (/* binding */ judgeAndPublish)
});

// UNUSED EXPORTS: CHANNELS

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var util_lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/render/account-words.js
var account_words = __webpack_require__(983);
// EXTERNAL MODULE: ./.build/src/render/brief/brief.js + 4 modules
var brief = __webpack_require__(650);
// EXTERNAL MODULE: ./.build/src/render/credit-words.js
var credit_words = __webpack_require__(8783);
// EXTERNAL MODULE: ./.build/src/render/finding-words.js
var finding_words = __webpack_require__(6733);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(3057);
// EXTERNAL MODULE: ./.build/src/render/gate-words.js
var gate_words = __webpack_require__(4529);
// EXTERNAL MODULE: ./.build/src/render/guide-words.js
var guide_words = __webpack_require__(6744);
// EXTERNAL MODULE: ./.build/src/render/inline-comments.js
var inline_comments = __webpack_require__(9114);
// EXTERNAL MODULE: ./.build/src/render/lens-words.js
var lens_words = __webpack_require__(4686);
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/render/next-steps.js
var next_steps = __webpack_require__(9449);
// EXTERNAL MODULE: ./.build/src/render/owner-words.js
var owner_words = __webpack_require__(6140);
// EXTERNAL MODULE: ./.build/src/render/people-words.js
var people_words = __webpack_require__(8053);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
// EXTERNAL MODULE: ./.build/src/render/plan-words.js
var plan_words = __webpack_require__(3889);
// EXTERNAL MODULE: ./.build/src/render/risk-words.js
var risk_words = __webpack_require__(6441);
// EXTERNAL MODULE: ./.build/src/render/round-words.js
var round_words = __webpack_require__(1912);
;// CONCATENATED MODULE: ./.build/src/render/summary.js


















/** How much of each part a summary shows when it has all the room that it wants. */
const MOST = {
    guides: 5,
    filesInSight: 7,
    filesOfGuide: 200,
    questions: 100,
    checklistCharacters: 5000,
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
    const steps = (0,next_steps/* nextSteps */.Zn)(result, format/* MARKDOWN */.yQ).map((step, index) => `**${index === 0 ? 'Next' : 'Also'}:** ${step}`);
    const problem = gate.error ?? gate.brokenPolicy;
    return (0,markdown/* blocks */.Bv)([
        `## ${ICONS[gate.verdict]} ${(0,gate_words/* headline */.Pl)(result, format/* MARKDOWN */.yQ)}`,
        (0,plan_words/* tierLine */.rC)(result.plan, format/* MARKDOWN */.yQ),
        ...steps,
        problem !== undefined && errorBlock(problem),
        (0,account_words/* waiverLine */.f)(result),
        ...(0,credit_words/* creditLines */.r)(result, format/* MARKDOWN */.yQ),
        (0,risk_words/* riskLine */.Y)(result, format/* MARKDOWN */.yQ),
        (0,people_words/* reviewsSoFar */.nj)(result, format/* MARKDOWN */.yQ).join(' '),
        ...(0,markdown/* firstFew */.Dt)((0,round_words/* earlierReviewLines */.ki)(result, format/* MARKDOWN */.yQ), room.limit(MOST.earlierReviews), String),
        labelledList('Files that wait for their owners', (0,owner_words/* waitingFileLines */.Bo)(result, room.limit(MOST.owners), format/* MARKDOWN */.yQ)),
        labelledList('Did not count', (0,gate_words/* ignoredLines */.QN)(result, room.limit(MOST.ignored), format/* MARKDOWN */.yQ)),
    ]);
}
function guideSection({ title, lead, entries, rest }, result, room) {
    const inSight = room.limit(MOST.filesInSight, 1);
    const lines = (0,markdown/* firstFew */.Dt)(entries, Math.max(inSight, room.limit(MOST.filesOfGuide)), (entry, index) => `${index + 1}. ${(0,guide_words/* guideLine */.zV)(entry, result, format/* MARKDOWN */.yQ)}`);
    return (0,markdown/* blocks */.Bv)([
        `### ${title}`,
        lead,
        lines.slice(0, inSight).join('\n'),
        (0,markdown/* folded */.TM)((0,guide_words/* restOf */.Y6)(entries.slice(inSight)), lines.slice(inSight).join('\n')),
        rest,
    ]);
}
function questionsSection(result, room) {
    const questions = (0,lens_words/* questionsOf */.P)(result, format/* MARKDOWN */.yQ);
    const checklists = questions.flatMap(({ checklist }) => checklist ?? []);
    const longest = room.limit(MOST.checklistCharacters);
    const texts = (0,markdown/* firstFew */.Dt)(checklists, room.limit(MOST.briefs), ({ path, text }) => (0,markdown/* blocks */.Bv)([`**${(0,markdown/* code */.aY)(path)}**`, (0,markdown/* safeMarkdown */.fH)(text, longest)]));
    return (questions.length > 0 &&
        (0,markdown/* blocks */.Bv)([
            '### What to look for',
            (0,markdown/* bullets */.e5)((0,markdown/* firstFew */.Dt)(questions, room.limit(MOST.questions), ({ text }) => text)),
            (0,markdown/* folded */.TM)("Your team's checklist", (0,markdown/* blocks */.Bv)(texts)),
        ]));
}
function warningsSection({ warnings }, room) {
    const lines = (0,markdown/* firstFew */.Dt)(warnings, room.limit(MOST.warnings), (warning) => (0,markdown/* escapeText */.X1)(warning, 1000));
    return lines.length > 0 && `> [!WARNING]\n${lines.map((line) => `> ${line}`).join('\n>\n')}`;
}
function ruleLine(rule, result) {
    const found = (0,markdown/* firstFew */.Dt)(rule.matches, MOST.matchesOfRule, (match) => (0,plan_words/* matchLabel */.G2)(match, result, format/* MARKDOWN */.yQ)).join(', ');
    const details = (0,util_lists/* present */.Eb)([rule.why && (0,markdown/* escapeText */.X1)(rule.why), found]).join(' ');
    return `${(0,markdown/* code */.aY)(rule.name)} (${(0,plan_words/* effectsOf */.w7)(rule, result.plan, format/* MARKDOWN */.yQ)})${details && `: ${details}`}`;
}
function reasonsSection(result, room) {
    const { plan, policy } = result;
    const rules = (0,markdown/* firstFew */.Dt)((0,plan_words/* decidingRules */.BE)(plan), room.limit(MOST.rules), (rule) => ruleLine(rule, result));
    const reasons = (0,markdown/* blocks */.Bv)([
        (0,util_lists/* present */.Eb)([`Why the tier is ${plan.tier}: ${(0,markdown/* escapeText */.X1)(plan.rationale)}`, (0,plan_words/* codeLine */.U_)(plan)]).join(' '),
        (0,markdown/* bullets */.e5)([...rules, ...(0,plan_words/* caveats */.oW)(plan, format/* MARKDOWN */.yQ)]),
        labelledList('Advice', (0,plan_words/* adviceLines */.CY)(result, format/* MARKDOWN */.yQ)),
        policy.fromDefaultBranch && "The target branch has no policy, so the default branch's applies.",
        policy.files.length > 1 && `Policy: ${policy.files.map((file) => (0,markdown/* code */.aY)(file)).join(', then ')}.`,
    ]);
    return (0,markdown/* folded */.TM)('How this was decided', reasons);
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
/** Findings that block are what someone has to act on first, so they come before what a reviewer has to read. */
function body(result, room) {
    const guides = (0,guide_words/* guidesOf */.fj)(result, format/* MARKDOWN */.yQ).slice(-MOST.guides);
    const forReviewers = (0,markdown/* blocks */.Bv)([
        ...guides.map((guide) => guideSection(guide, result, room)),
        questionsSection(result, room),
    ]);
    const override = (0,next_steps/* overrideHint */.qq)(result, format/* MARKDOWN */.yQ) ?? '';
    const findings = (0,markdown/* blocks */.Bv)([findingsSection(result, room), earlierFindingsSection(result, room)]);
    return (0,markdown/* blocks */.Bv)([
        verdictSection(result, room),
        warningsSection(result, room),
        ...(result.gate.verdict === 'blocked' ? [findings, forReviewers] : [forReviewers, findings]),
        (0,next_steps/* waysOut */.ZN)(result, format/* MARKDOWN */.yQ).join(result.gate.override ? '\n\n' : ' '),
        (0,next_steps/* isOverrideNeeded */.qw)(result) ? override : (0,markdown/* folded */.TM)('If this cannot wait', override),
        reasonsSection(result, room),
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
// EXTERNAL MODULE: ./.build/src/pipeline/status.js
var pipeline_status = __webpack_require__(7962);
;// CONCATENATED MODULE: ./.build/src/pipeline/approval.js
// Under `publish: approval` the gate approves what passes, so that a team can keep its forge's "one approval required".






/** Other workflows, and other gates, post as the same account. The name is encoded so that it cannot end the comment. */
function approvalMarker({ statusName }) {
    return `${change_evidence/* GATE_APPROVAL_MARKER */.z}${encodeURI((0,pipeline_status/* statusNameFor */.TA)({}, { statusName }))} -->`;
}
/** An approval that someone has edited may have lost its marker, and would then never be withdrawn. */
function standingApprovals(ownReviews, options) {
    const marker = approvalMarker(options);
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
        approvalMarker(options),
        `${(0,gate_words/* headline */.Pl)(result, format/* MARKDOWN */.yQ)}. The tier is **${tier}**: ${(0,markdown/* escapeText */.X1)(rationale)}`,
    ]);
    return { toWithdraw: [], reason: '', toGive: { state, body } };
}
/** The run after a push can be skipped or cancelled, and the approval would then let that push merge unjudged. */
async function giveApproval(forge, { state, body }, options) {
    const statusName = (0,pipeline_status/* statusNameFor */.TA)(state, options);
    if (await forge.holdsPushesBack(state.target, statusName))
        return forge.approve(state.head, body);
    throw new util_error/* ReviewTierError */.J4(`No approval was given, since it would outlive a later push: ${state.target} neither requires ${statusName} nor ` +
        'dismisses approvals on a push. Have it do either, as "review-tier protect" does for the default branch.');
}
function approvalChangesAfterError({ state, ownReviews }, options) {
    return {
        toWithdraw: state.isOpen ? standingApprovals(ownReviews, options) : [],
        reason: 'review-tier could not decide.',
    };
}

// EXTERNAL MODULE: ./.build/src/pipeline/evidence.js + 1 modules
var evidence = __webpack_require__(975);
// EXTERNAL MODULE: ./.build/src/pipeline/records.js + 2 modules
var records = __webpack_require__(3569);
// EXTERNAL MODULE: ./.build/src/change/ownership.js
var ownership = __webpack_require__(8813);
// EXTERNAL MODULE: ./.build/src/gate/contributors.js
var contributors = __webpack_require__(9077);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(1498);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
;// CONCATENATED MODULE: ./.build/src/pipeline/choose-reviewers.js
// Chooses the fewest people who could fill what is open. People are written as the policy writes them.



/** The best suited first. */
function inOrder(people, { engaged, mayBeAsked, rankOf, turn }) {
    const able = (0,util_lists/* unique */.Am)(people).filter((person) => engaged.includes(person) || mayBeAsked(person));
    const rank = (person) => (engaged.includes(person) ? -Infinity : rankOf(person));
    const sorted = able.sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)) || (0,util_text/* compareText */.n6)(a, b));
    const tied = sorted.filter((person) => rank(person) === rank(sorted[0] ?? ''));
    const start = turn % Math.max(1, tied.length);
    return [...tied.slice(start), ...tied.slice(0, start), ...sorted.slice(tied.length)];
}
/** An owner who is engaged covers their files. The rest go to as few owners as can cover them. */
function chooseOwners(files, pool) {
    const groups = files
        .filter(({ owners }) => !owners.includes(ownership/* ANY_WRITER */.rh))
        .map((group) => {
        const able = inOrder(group.owners, pool);
        const engaged = able.filter((owner) => pool.engaged.includes(owner));
        return { ...group, owners: able.slice(engaged.length), approvals: group.approvals - engaged.length, engaged };
    });
    const chosen = (0,ownership/* fewOwners */.Ze)(groups, pool.rankOf).filter((owner) => owner !== ownership/* ANY_WRITER */.rh);
    return (0,util_lists/* unique */.Am)([...groups.flatMap(({ engaged }) => engaged), ...chosen]);
}
/** Takes the lens with the fewest candidates first. A team stands for as many people as it takes. */
function chooseForLenses(seats, owners, capacity, pool) {
    const load = new Map(owners.map((owner) => [owner, 0]));
    const takesWriters = (people) => Number(people.includes(ownership/* ANY_WRITER */.rh));
    const open = seats.toSorted((a, b) => takesWriters(a) - takesWriters(b) || a.length - b.length);
    for (const people of open) {
        const chosen = [...load.keys()];
        const candidates = takesWriters(people) ? [...chosen, ...pool.engaged, ...pool.writers, ...people] : people;
        const free = inOrder(candidates, pool).filter((person) => (0,ownership/* isGroup */.IZ)(person) || (load.get(person) ?? 0) < capacity);
        const seatsOf = (person) => capacity > 1 ? open.filter((other) => other.includes(person)).length : 0;
        const [best] = free;
        const equals = free.filter((person) => best !== undefined && pool.rankOf(person) === pool.rankOf(best));
        const person = free.find((one) => load.has(one) || pool.engaged.includes(one)) ??
            equals.sort((a, b) => seatsOf(b) - seatsOf(a))[0];
        if (person !== undefined)
            load.set(person, (load.get(person) ?? 0) + 1);
    }
    return [...load.keys()];
}
/** Those still to ask. */
function chooseReviewers({ seats, files, lensesPerPerson, enoughPeople }, pool) {
    const owners = chooseOwners(files, pool);
    const forAnyWriter = owners.length === 0 && files.some((group) => group.owners.includes(ownership/* ANY_WRITER */.rh));
    const all = forAnyWriter && seats.length === 0 ? [[ownership/* ANY_WRITER */.rh]] : seats;
    const oneEach = chooseForLenses(all, owners, lensesPerPerson, pool);
    const fewest = chooseForLenses(all, owners, Infinity, pool);
    const chosen = oneEach.length <= enoughPeople
        ? oneEach
        : (0,util_lists/* unique */.Am)([...fewest, ...oneEach]).slice(0, Math.max(fewest.length, enoughPeople));
    return chosen.filter((person) => !pool.engaged.includes(person));
}

// EXTERNAL MODULE: ./.build/src/pipeline/code-owners.js
var code_owners = __webpack_require__(8970);
;// CONCATENATED MODULE: ./.build/src/pipeline/requests.js
// Requests reviews from the fewest people who could fill what is open, counting those who have been asked already.









/** How often someone else is chosen in place of a person who is busy, or whom the forge refuses. */
const MOST_TRIES = 5;
/** Among more writers than this, one who is not known to know the files would be a stranger to them. */
const LARGEST_SMALL_TEAM = 20;
function asPerson(login) {
    return `@${login.toLowerCase()}`;
}
/** The reviews that can be the answer to a request. Anyone but the author may answer for a team. */
function reviewsFrom(person, { input: { evidence, change } }) {
    const login = (0,names/* loginOf */.DQ)(person);
    if (login !== undefined)
        return evidence.reviews.filter(({ author }) => (0,change_evidence/* sameLogin */.Up)(author, login));
    return evidence.reviews.filter(({ author }) => author && !(0,change_evidence/* isBot */.w2)(author) && !(0,change_evidence/* sameLogin */.Up)(author, change.author));
}
/** Someone is asked again only if they answered the last request, and the change has moved on since. */
function isDue(person, { past }, judged) {
    const isTeam = (0,names/* teamOf */.Ld)(person) !== undefined;
    const lastRequest = past.findLast(({ reviewer }) => reviewer === person || (isTeam && reviewer === undefined));
    if (!lastRequest)
        return true;
    const answers = reviewsFrom(person, judged).filter(({ submittedAt }) => submittedAt >= lastRequest.requestedAt);
    return answers.length > 0 && answers.every(({ commit }) => commit !== judged.result.change.headCommit);
}
/** A forge takes a request for an account or a team, but not for a role or an address. */
function couldHelp(person, { input, result: { gate } }) {
    if (!person.startsWith('@') || person.startsWith('@@'))
        return false;
    const login = (0,names/* loginOf */.DQ)(person);
    if (login === undefined)
        return true;
    const mayPush = input.evidence.reviews.every(({ author, canPush }) => canPush || !(0,change_evidence/* sameLogin */.Up)(author, login));
    if ((0,model/* waitingFiles */.NT)(gate).some(({ owners }) => owners.includes(person)))
        return mayPush;
    if ((0,change_evidence/* isBot */.w2)(login) || (0,contributors/* whyBarred */.rP)(login, input) !== undefined)
        return false;
    const isNamed = gate.seats.some(({ candidates }) => candidates?.includes(person));
    const hasSeat = gate.seats.some(({ filledBy }) => filledBy?.kind === 'approval' && (0,change_evidence/* sameLogin */.Up)(filledBy.name, login));
    return isNamed || (mayPush && !hasSeat);
}
/** Those who are asked, and those who were asked or objected and have seen the head without approving it. */
function engagedPeople({ pending, past }, judged) {
    const { evidence, change } = judged.input;
    const wasAsked = (author) => past.some(({ reviewer }) => reviewer === asPerson(author));
    const reviewing = evidence.reviews.flatMap(({ author, commit, state }) => {
        const isInTalks = author !== undefined && (state === 'changes-requested' || (state === 'commented' && wasAsked(author)));
        return isInTalks && commit === change.headCommit ? asPerson(author) : [];
    });
    return (0,util_lists/* unique */.Am)([...pending, ...reviewing]).filter((person) => couldHelp(person, judged));
}
/** A lens that an agent may fill and that names nobody is left to the agent. */
function needsOf({ result: { gate }, input: { policy } }) {
    const open = gate.seats.filter((seat) => !seat.filledBy && !seat.waitingFiles);
    const forPeople = open.filter(({ agents, candidates }) => !agents || !candidates?.includes(ownership/* ANY_WRITER */.rh));
    return {
        seats: forPeople.map(({ candidates = [] }) => candidates),
        files: (0,model/* waitingFiles */.NT)(gate),
        lensesPerPerson: policy.approvals['lenses-per-person'],
        enoughPeople: gate.peopleNeeded,
    };
}
async function ownersOfChange({ snapshot, input: { change } }) {
    const codeOwners = change.codeOwners ?? (await (0,code_owners/* readCodeOwners */.kj)(snapshot));
    const owners = codeOwners ? (0,ownership/* ownedFiles */.$9)(change.files, codeOwners).flatMap((group) => group.owners) : [];
    return owners.filter((owner) => owner !== ownership/* ANY_WRITER */.rh);
}
/** Who knows the files, and who could be asked for a lens that takes anyone who can push. */
async function findPeople(forge, needs, judged) {
    const [suggested, owners] = await Promise.all([forge.suggestReviewers?.() ?? [], ownersOfChange(judged)]);
    const earlier = judged.input.evidence.reviews.flatMap(({ author, canPush }) => author && canPush ? asPerson(author) : []);
    const knowing = (0,util_lists/* unique */.Am)([...earlier, ...suggested.map(asPerson), ...owners]);
    const lists = [...needs.seats, ...needs.files.map((group) => group.owners)];
    const areTooFew = knowing.filter((person) => couldHelp(person, judged)).length < needs.enoughPeople;
    if (!areTooFew || !lists.some((people) => people.includes(ownership/* ANY_WRITER */.rh)))
        return { knowing, writers: knowing };
    const team = (await forge.listWriters?.()) ?? [];
    return { knowing, writers: [...knowing, ...(team.length <= LARGEST_SMALL_TEAM ? team.map(asPerson) : [])] };
}
/** Asks them, and gives the reason for each whom the forge would not ask. */
async function refusalsOf(people, forge) {
    try {
        if (people.length > 0)
            await forge.requestReviews(people);
        return new Map();
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'rejected'))
            throw error;
        const { pending } = await forge.readReviewRequests();
        return new Map(people.filter((person) => !pending.includes(person)).map((person) => [person, (0,util_error/* messageOf */.bD)(error)]));
    }
}
async function publishRequests(forge, judged) {
    const { gate, change } = judged.result;
    const { isOpen, isDraft } = judged.snapshot.state;
    const needs = needsOf(judged);
    if (!isOpen || isDraft || gate.verdict === 'pass' || needs.seats.length + needs.files.length === 0)
        return;
    const requests = await forge.readReviewRequests();
    const engaged = engagedPeople(requests, judged);
    const { knowing, writers } = await findPeople(forge, needs, judged);
    const knowsFiles = new Set(knowing);
    const isBusy = new Map();
    const refusals = new Map();
    const pool = {
        engaged,
        writers,
        turn: (change.number ?? 1) - 1,
        mayBeAsked: (person) => !refusals.has(person) && couldHelp(person, judged) && isDue(person, requests, judged),
        rankOf(person) {
            const hasReviewed = !(0,ownership/* isGroup */.IZ)(person) && reviewsFrom(person, judged).some(({ canPush }) => canPush);
            // Each outweighs all that follow it. Not every token may ask a team, so a person goes before one.
            const drawbacks = [isBusy.get(person) === true, !hasReviewed, !knowsFiles.has(person), (0,ownership/* isGroup */.IZ)(person)];
            return drawbacks.reduce((rank, applies) => 2 * rank + Number(applies), 0);
        },
    };
    for (let tries = 1; tries <= MOST_TRIES; tries++) {
        const people = chooseReviewers(needs, pool);
        const unknown = people.filter((person) => !isBusy.has(person)).flatMap((person) => (0,names/* loginOf */.DQ)(person) ?? []);
        const busy = unknown.length > 0 ? ((await forge.findBusy?.(unknown)) ?? []) : [];
        for (const login of unknown)
            isBusy.set(asPerson(login), busy.includes(login));
        if (busy.length > 0 && tries < MOST_TRIES)
            continue;
        const refused = await refusalsOf(people, forge);
        for (const [person, reason] of refused)
            refusals.set(person, reason);
        engaged.push(...people.filter((person) => !refused.has(person)));
        if (refused.size === 0)
            break;
    }
    if (refusals.size > 0)
        throw new util_error/* ReviewTierError */.J4((0,util_lists/* unique */.Am)(refusals.values()).join(' '), { code: 'rejected' });
}

// EXTERNAL MODULE: ./.build/src/pipeline/review.js + 5 modules
var review = __webpack_require__(6629);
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
function staleGreen({ name }, refusal) {
    const problem = `The status ${name} is green, though this change no longer passes, and it could not be taken back.`;
    const remedy = 'Do not merge on it. Push a new commit, which has no status yet.';
    return new util_error/* ReviewTierError */.J4(`${problem} ${remedy} ${refusal.message}`, { code: refusal.code });
}
function labelsFor({ result: { plan, gate }, snapshot }) {
    const isOverridden = gate.override !== undefined && snapshot.state.isOpen;
    const add = (0,util_lists/* present */.Eb)([`tier:${plan.tier}`, plan.security && SECURITY_LABEL, isOverridden && OVERRIDE_LABEL]);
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
            const status = await this.statusToWrite(result, snapshot.state, snapshot);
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
        const result = earlier ? { ...earlier, gate: (0,evidence/* withErrors */.u$)(earlier.gate, [failure.gate.error]) } : failure;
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
        if (!this.wants('findings') && hasUnrecordedReports(judged.result)) {
            this.warnings.add('The reports are not recorded, so later runs will forget them. Add "findings" to publish.');
        }
    }
    /** Tells whether it posted anything. Losing a report that blocks is an error, since later runs would pass. */
    async recordReports(judged) {
        if (!this.wants('findings'))
            return false;
        const isUntried = ({ record }) => !this.triedReports.has(record.id);
        const chosen = this.options.drafts?.filter(isUntried);
        const drafts = chosen ?? (await this.draftOrFallBack(judged.result, (0,records/* reportsToRecord */.Co)(judged).filter(isUntried)));
        const losses = [];
        for (const draft of drafts) {
            this.triedReports.add(draft.record.id);
            try {
                await (0,records/* postRecord */.uj)(this.forge, judged.result, draft);
            }
            catch (error) {
                if (chosen)
                    throw error;
                if (draft.holdsChangeBack && !(0,util_error/* hasCode */.up)(error, 'forbidden'))
                    losses.push(error);
                else
                    this.warnings.add((0,util_error/* messageOf */.bD)(error));
            }
        }
        if (losses.length > 0)
            throw losses[0];
        return drafts.length > 0;
    }
    /** If the existing comments cannot be read, an inline comment might repeat one. So the findings go into the body. */
    async draftOrFallBack(result, reports) {
        try {
            return await (0,records/* draftRecords */.ax)(this.forge, result, reports);
        }
        catch (error) {
            this.warnings.add((0,util_error/* messageOf */.bD)(error));
            return reports.map((report) => ({ ...report, inline: [] }));
        }
    }
    async statusToWrite(result, state, snapshot) {
        const own = this.wants('status') ? (0,pipeline_status/* statusFor */.SR)(result, state, this.options) : undefined;
        if (!own)
            return undefined;
        const status = snapshot ? await (0,pipeline_status/* heldByLayersBelow */.uf)(own, snapshot, this.options) : own;
        const comparison = await this.forge.compareStatus(status);
        // A later reading knows all that this one does, except for reports that only this run has.
        const knowsMore = result.plan !== null && hasUnrecordedReports(result);
        const defersToLaterRun = comparison === 'from-later-reading' && !knowsMore;
        const isUpToDate = comparison === 'same' && !this.options.rewritesStatus;
        return isUpToDate || defersToLaterRun ? undefined : status;
    }
    /** A refusal is a warning, unless it leaves an outdated pass standing. Any other failure may do that too. */
    async writeStatus(status) {
        try {
            await this.forge.writeStatus(status);
        }
        catch (error) {
            if (!isRefusal(error))
                throw error;
            if (status.verdict !== 'pass' && (await this.forge.hasPassed(status)))
                throw staleGreen(status, error);
            this.warnings.add((0,util_error/* messageOf */.bD)(error));
        }
    }
    /** An approval that cannot be given is a warning. One that cannot be withdrawn is an error, as it would let a merge through. */
    async writeApproval({ toWithdraw, reason, toGive }) {
        for (const { id } of toWithdraw)
            await this.forge.dismissReview(id, reason);
        if (toGive)
            await this.attempt('approval', () => giveApproval(this.forge, toGive, this.options));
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

/***/ 3569:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ax: () => (/* binding */ draftRecords),
  uj: () => (/* binding */ postRecord),
  Co: () => (/* binding */ reportsToRecord)
});

// EXTERNAL MODULE: ./.build/src/change/evidence.js
var change_evidence = __webpack_require__(4607);
// EXTERNAL MODULE: ./.build/src/change/file.js
var file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/findings/record.js
var findings_record = __webpack_require__(789);
// EXTERNAL MODULE: ./.build/src/findings/finding.js
var finding = __webpack_require__(3999);
// EXTERNAL MODULE: ./.build/src/gate/findings.js + 1 modules
var gate_findings = __webpack_require__(4130);
// EXTERNAL MODULE: ./.build/src/gate/history.js
var gate_history = __webpack_require__(7459);
// EXTERNAL MODULE: ./.build/src/gate/lenses.js
var lenses = __webpack_require__(7731);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(1498);
// EXTERNAL MODULE: ./.build/src/gate/outcomes.js
var outcomes = __webpack_require__(4626);
// EXTERNAL MODULE: ./.build/src/gate/risk.js
var risk = __webpack_require__(3636);
;// CONCATENATED MODULE: ./.build/src/gate/unrecorded.js
// Finds the reports that the verdict rests on and that the forge does not have, so that the two can be made to agree.







function sourcesOf({ sighting }) {
    return sighting.mentions.map(({ source }) => source);
}
/** Oldest first. A finding stays on this machine if no report that tells of it has to go. */
function unrecordedReports(gate, input) {
    const { reports, findings } = (0,gate_history/* historyOf */.om)(input);
    const all = (0,gate_findings/* assessmentsOf */.FO)(input);
    const isScoreLow = (0,model/* isScoreTooLow */.VS)(gate.score, input.policy);
    const holds = (one) => (0,outcomes/* isUnanswered */.Ni)(one) || (isScoreLow && (0,finding/* costOf */.ho)(one.finding) > 0 && (0,outcomes/* standsToday */.P$)(one, input));
    const holding = new Set(all.flat().filter(holds).flatMap(sourcesOf));
    const highRisk = (0,risk/* highRiskReport */.Ml)(input);
    if (highRisk)
        holding.add(highRisk);
    const wanted = new Set([...(0,lenses/* currentReports */.lO)(input), ...(0,lenses/* reportingLenses */.tK)(input).flatMap(({ block }) => block ?? [])]);
    // The forge must know all that was said of a finding, or nothing of it. Its reports may hold further findings.
    const isKnown = (source) => source.origin === 'record' || wanted.has(source) || holding.has(source);
    const stories = all.flatMap((assessments) => {
        const answers = findings.get(assessments[0]?.finding.id ?? '')?.answers ?? [];
        const isGrave = assessments.some(({ finding }) => finding.blocking || (finding.refuted ?? finding.corrected));
        return isGrave ? [[...assessments.flatMap(sourcesOf), ...answers.map(({ source }) => source)]] : [];
    });
    for (let known = -1; known < wanted.size;) {
        known = wanted.size;
        for (const story of stories)
            if (story.some(isKnown))
                for (const source of story)
                    wanted.add(source);
    }
    const fixesBy = (source) => all.flat().flatMap(({ answer, finding: { id } }) => {
        const fixed = answer?.source === source && answer.verdict === 'fixed' ? (0,gate_findings/* fixOf */.BW)(answer, id) : undefined;
        return fixed ? [[id, fixed.fix]] : [];
    });
    return reports
        .filter((source) => source.origin !== 'record' && isKnown(source))
        .map((source) => {
        const { id, report, version } = source;
        const { headCommit: to } = input.change;
        const stands = (0,lenses/* currentReports */.lO)(input).includes(source);
        const isLocalWork = source.origin === 'store' && to !== undefined && report.commit !== to;
        const fixes = source.origin === 'store' ? fixesBy(source) : [];
        const record = {
            id,
            report,
            diff: version.otherBase === undefined && version.id !== report.commit ? version.id : undefined,
            otherBase: version.otherBase !== undefined || undefined,
            carried: isLocalWork ? { to, stands } : undefined,
            fixes: fixes.length > 0 ? Object.fromEntries(fixes) : undefined,
        };
        return { record, holdsChangeBack: gate.verdict !== 'pass' && holding.has(source) };
    });
}

// EXTERNAL MODULE: ./.build/src/render/inline-comments.js
var inline_comments = __webpack_require__(9114);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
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
function recordBody(record, result, inline) {
    const { terms } = result;
    const { lens, reviewer, status, summary, findings, verdicts = [], risk, part } = record.report;
    const marker = (0,findings_record/* encodeRecord */.Ym)(record, terms.largestComment - LEAST_READABLE_TEXT);
    if (marker === undefined)
        return undefined;
    const unplaced = (0,finding/* bySeverity */.Np)(findings).filter((finding) => !inline.some((comment) => comment.finding === finding));
    const share = part ? `, part ${part.number} of ${part.of}` : '';
    const count = (0,util_text/* plural */.LS)(findings.length, 'finding') + (inline.length > 0 ? `, ${inline.length} inline` : '');
    return (0,markdown/* shrinkToFit */.w7)(terms.largestComment, (room) => {
        const findingTexts = (0,markdown/* firstFew */.Dt)(unplaced, room.limit(MOST_FINDINGS), (finding) => (0,markdown/* blocks */.Bv)([
            `${(0,inline_comments/* findingHeading */.Ir)(finding, (0,inline_comments/* mergedFinding */.o)(finding, result)?.id)} ${(0,finding_words/* placeOf */.$t)(finding, format/* MARKDOWN */.yQ)}`,
            (0,inline_comments/* explanation */.Qb)(finding, room.limit(inline_comments/* LONGEST_EXPLANATION */.TH)),
        ]));
        const verdictTexts = (0,markdown/* firstFew */.Dt)(verdicts, room.limit(MOST_VERDICTS), ({ finding, verdict, reason = '' }) => `${(0,markdown/* code */.aY)(finding)} is **${verdict}**. ${(0,markdown/* escapeText */.X1)(reason)}`);
        return (0,markdown/* blocks */.Bv)([
            marker,
            `### ${(0,markdown/* code */.aY)(lens)} review${reviewer ? ` by ${(0,markdown/* escapeText */.X1)(reviewer)}` : ''}${share}: ${risk === undefined ? count : `${risk} of 100`}`,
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
// Stores agents' reports on the pull request, where later runs read them back.








/**
 * If `recorded-by` leaves this account out, the gate ignores its records. They must still not be posted twice, unless
 * a change of base or an edit has since made the gate ask for the review again.
 */
function idsPostedBefore({ ownReviews, evidence }) {
    const edits = evidence.reviews.filter(({ editedByOther }) => editedByOther);
    const resets = [(0,change_evidence/* lastBaseChange */.AR)(evidence) ?? '', ...edits.map(({ editedAt, submittedAt }) => editedAt ?? submittedAt)];
    const since = resets.sort(util_text/* compareText */.n6).at(-1) ?? '';
    return ownReviews
        .filter(({ state, submittedAt }) => state !== 'dismissed' && submittedAt > since)
        .flatMap(({ body }) => (0,findings_record/* decodeRecord */.eT)(body)?.id ?? []);
}
/** Oldest first. */
function reportsToRecord({ result, input, snapshot }) {
    const posted = idsPostedBefore(snapshot);
    return unrecordedReports(result.gate, input).filter(({ record }) => !posted.includes(record.id));
}
/** The lines of an earlier commit may have moved, even if the diff is the same. Those of uncommitted work have not. */
function hasLinesOfHead({ report: { commit } }, change) {
    return commit === change.headCommit || commit === (0,file/* fingerprintOf */.ax)(change);
}
async function draftRecords(forge, result, reports) {
    const hasFindings = reports.some(({ record }) => record.report.findings.length > 0);
    const existing = hasFindings ? await forge.readLineComments() : [];
    return reports.map((unrecorded) => {
        const { record } = unrecorded;
        const inline = hasLinesOfHead(record, result.change) ? (0,inline_comments/* inlineComments */.Uw)(record.report, result, existing) : [];
        existing.push(...inline);
        return { ...unrecorded, inline };
    });
}
async function postRecord(forge, result, { record, inline }) {
    const post = async (commit, comments) => {
        const body = recordBody(record, result, comments);
        if (body === undefined) {
            const problem = `The ${record.report.lens} report has too many findings for one review, so it was not recorded.`;
            throw new util_error/* ReviewTierError */.J4(`${problem} Split it.`, { code: 'invalid-report' });
        }
        await forge.postRecord({ commit, body, comments });
    };
    try {
        await post(record.carried?.to ?? record.report.commit, inline);
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'rejected'))
            throw error;
        // A line could not be placed, or a rebase dropped the commit. The record still names the commit that it is about.
        await post(result.change.headCommit, []);
    }
}


/***/ }),

/***/ 7962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ statusFor),
/* harmony export */   TA: () => (/* binding */ statusNameFor),
/* harmony export */   l6: () => (/* binding */ DEFAULT_STATUS_NAME),
/* harmony export */   uf: () => (/* binding */ heldByLayersBelow)
/* harmony export */ });
/* harmony import */ var _render_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3057);
/* harmony import */ var _render_gate_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4529);


const DEFAULT_STATUS_NAME = 'review-tier/gate';
/** Pull requests that share a commit share its statuses, so each target has a name of its own. */
function statusNameFor({ target, defaultBranch }, options) {
    if (options.statusName !== undefined)
        return options.statusName;
    return target === undefined || target === defaultBranch ? DEFAULT_STATUS_NAME : `${DEFAULT_STATUS_NAME} (${target})`;
}
function descriptionOf(result) {
    if (result.plan && result.gate.error === undefined)
        return `${(0,_render_gate_words_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(result, _render_format_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN */ .tZ)} (${result.plan.tier})`;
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
/** A queue has an entry, with a status of its own, for each layer. */
async function heldByLayersBelow(status, snapshot, options) {
    if (status.verdict !== 'pass' || options.queueCommit !== undefined)
        return status;
    if ((await snapshot.haveLayersBelowPassed?.(status.name)) ?? true)
        return status;
    const description = 'This layer passes. Waiting for those below it to pass, and for it to be rebased on them';
    return { ...status, verdict: 'waiting', description };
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
    const { plan, terms } = result;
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
