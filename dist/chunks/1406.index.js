export const id = 1406;
export const ids = [1406];
export const modules = {

/***/ 69948:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isSuggestionUsable)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43702);


/** These detect prose. Each is tested on the first line that has words, up to its first string or comment. */
const SIGNS_OF_PROSE = [
    // A sentence, such as "Add a guard". A declaration such as "String name;" is excluded by its last character.
    /^[A-Z][a-z']*,? [\w`](?!.*[;{([,]$)/,
    /(^|\s)(the|instead|should|here|please|rather|maybe)([\s,.]|$)/i,
    // Advice such as "Consider rewording", which is not a replacement even for a line of prose.
    /^(consider|perhaps|reword|rephrase|replace .+ with|(remove|delete|drop) (this|these))\b/i,
    /^(n\/a|none|null)\.?$/i,
];
const STRING_OR_COMMENT = /"|(?<!\w)'|\/\/|\/\*|#|--|^\s*\*/;
const MAX_READ_LINE_LENGTH = 500;
function hasWords(line) {
    return /[\p{L}\d]/u.test(line);
}
/** Whether a suggestion is prose. A sign of prose is ignored if the lines that it replaces have that sign too. */
function isProse(suggested, replaced) {
    const hasFence = (lines) => lines.some((line) => line.trimStart().startsWith('```'));
    if (hasFence(suggested) && !hasFence(replaced))
        return true;
    const openingOf = (lines) => {
        const first = lines.find(hasWords)?.slice(0, MAX_READ_LINE_LENGTH) ?? '';
        return (first.split(STRING_OR_COMMENT, 1)[0] ?? '').trimEnd();
    };
    const [opening, formerOpening] = [openingOf(suggested), openingOf(replaced)];
    return SIGNS_OF_PROSE.some((sign) => sign.test(opening) && !sign.test(formerOpening));
}
function openBrackets(lines) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(lines, (line) => (line.match(/[{([]/g)?.length ?? 0) - (line.match(/[})\]]/g)?.length ?? 0));
}
/** Takes the lines above or below a range, nearest first. Returns the non-blank ones up to the first with words. */
function adjacentLines(lines) {
    const firstWithWords = lines.findIndex(hasWords);
    return (firstWithWords < 0 ? lines : lines.slice(0, firstWithWords + 1)).filter((line) => line.trim() !== '');
}
/** Whether a suggestion duplicates an adjacent line. Models often write a whole block but name only one line of it. */
function repeatsNeighbour(suggested, replaced, neighbours) {
    const timesIn = (lines, wanted) => lines.filter((line) => line.trim() === wanted).length;
    // A repeated bracket is fine if the balance is kept, since a new block may end like the one around it.
    const keepsBrackets = openBrackets(suggested) === openBrackets(replaced);
    return [...new Set(neighbours.map((line) => line.trim()))]
        .filter((line) => hasWords(line) || !keepsBrackets)
        .some((line) => timesIn(suggested, line) > timesIn(replaced, line));
}
/** Returns false if the suggestion looks unsafe to apply, or if the diff does not show all the lines it replaces. */
function isSuggestionUsable(file, finding) {
    const { suggestion, side, line = 0, endLine = line } = finding;
    const hunk = (0,_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAround */ .Ar)(file, finding);
    if (suggestion === undefined || side === 'old' || !hunk)
        return false;
    const shown = hunk.after.map(({ text }) => text);
    const [start, end] = [line - hunk.newStart, endLine - hunk.newStart + 1];
    const replaced = shown.slice(start, end);
    const neighbours = [...adjacentLines(shown.slice(0, start).reverse()), ...adjacentLines(shown.slice(end))];
    const suggested = suggestion.split(/\r?\n/);
    return !isProse(suggested, replaced) && !repeatsNeighbour(suggested, replaced, neighbours);
}


/***/ }),

/***/ 91384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ approvalChangesAfterError),
/* harmony export */   PA: () => (/* binding */ giveApproval),
/* harmony export */   qM: () => (/* binding */ approvalMarker),
/* harmony export */   vM: () => (/* binding */ approvalChanges)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63042);
/* harmony import */ var _render_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13057);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);
/* harmony import */ var _render_wording_verdict_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76242);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81218);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96053);






/** Marks this gate's approvals, as other workflows share the account. Encoding keeps `-->` out of the status name. */
function approvalMarker({ statusName }) {
    return `${_gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .GATE_APPROVAL_MARKER */ .z}${encodeURI((0,_status_js__WEBPACK_IMPORTED_MODULE_5__/* .statusNameFor */ .TA)({}, { statusName }))} -->`;
}
/** Returns this gate's approvals. Those edited by someone else count too, because the edit may remove the marker. */
function activeApprovals(ownReviews, options) {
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
/** Returns the approvals to give or withdraw, or undefined if nothing needs to change. */
function approvalChanges(result, outline, options) {
    const { state, ownReviews } = outline;
    if (!state.isOpen)
        return undefined;
    const active = activeApprovals(ownReviews, options);
    const reason = whyNoApproval(result, outline);
    if (reason !== undefined)
        return active.length > 0 ? { toWithdraw: active, reason } : undefined;
    if (active.some(({ commit }) => commit === state.head))
        return undefined;
    const { tier, rationale } = result.plan;
    const body = (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        approvalMarker(options),
        `${(0,_render_wording_verdict_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(result, _render_format_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKDOWN */ .yQ)}. The tier is **${tier}**: ${(0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(rationale)}`,
    ]);
    return { toWithdraw: [], reason: '', toGive: { state, body } };
}
/** Approves only if the branch blocks later pushes. Otherwise a push whose run is skipped or cancelled could merge. */
async function giveApproval(forge, { state, body }, options, isStale) {
    const statusName = (0,_status_js__WEBPACK_IMPORTED_MODULE_5__/* .statusNameFor */ .TA)(state, options);
    if (await forge.holdsPushesBack(state.target, statusName))
        return forge.approve(state.head, body, isStale);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`No approval was given, since it would outlive a later push: ${state.target} neither requires ${statusName} nor ` +
        'dismisses approvals on a push. Have it do either, as "review-tier protect" does for the default branch.');
}
function approvalChangesAfterError({ state, ownReviews }, options) {
    return {
        toWithdraw: state.isOpen ? activeApprovals(ownReviews, options) : [],
        reason: 'review-tier could not decide.',
    };
}


/***/ }),

/***/ 81406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ evaluateAndPublish),
  failureOf: () => (/* binding */ failureOf)
});

// EXTERNAL MODULE: ./.build/src/load/evaluate.js + 6 modules
var load_evaluate = __webpack_require__(81088);
// EXTERNAL MODULE: ./.build/src/load/evidence.js
var evidence = __webpack_require__(64139);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(41442);
// EXTERNAL MODULE: ./.build/src/render/summary.js
var summary = __webpack_require__(47252);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var util_lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/publish/approval.js
var publish_approval = __webpack_require__(91384);
// EXTERNAL MODULE: ./.build/src/publish/records.js + 3 modules
var records = __webpack_require__(46464);
// EXTERNAL MODULE: ./.build/src/diff/ownership.js
var ownership = __webpack_require__(64202);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(11498);
// EXTERNAL MODULE: ./.build/src/load/owners-file.js
var owners_file = __webpack_require__(34513);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(71704);
// EXTERNAL MODULE: ./.build/src/plan/people.js
var people = __webpack_require__(32424);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
;// CONCATENATED MODULE: ./.build/src/publish/choose-reviewers.js
// Chooses the fewest people to ask for the missing reviews. Names have the policy's form, such as `@user`.




/** Returns the people who can be asked, best suited first. */
function inOrder(people, { engaged, mayBeAsked, rankOf, turn }) {
    const able = (0,util_lists/* unique */.Am)(people).filter((person) => engaged.includes(person) || mayBeAsked(person));
    const rank = (person) => (engaged.includes(person) ? -Infinity : rankOf(person));
    const sorted = able.sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)) || (0,util_text/* compareText */.n6)(a, b));
    const tied = sorted.filter((person) => rank(person) === rank(sorted[0] ?? ''));
    const start = turn % Math.max(1, tied.length);
    return [...tied.slice(start), ...tied.slice(0, start), ...sorted.slice(tied.length)];
}
/** Owners who are already reviewing cover their own files. The other files go to as few further owners as possible. */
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
function chooseForLenses(seats, owners, capacity, pool) {
    const shortlist = (lens, isFree) => {
        const people = lens.includes(ownership/* ANY_WRITER */.rh) ? [...pool.engaged, ...pool.writers, ...lens] : lens;
        const free = inOrder(people.filter(isFree), pool);
        const [best] = free;
        if (best === undefined)
            return [];
        const isEqual = (person) => capacity > 1 && pool.rankOf(person) === pool.rankOf(best);
        return pool.engaged.includes(best) ? [best] : free.filter((person) => person === best || isEqual(person));
    };
    // A team counts as however many people it takes.
    const capacityOf = (person) => ((0,ownership/* isGroup */.IZ)(person) ? Infinity : capacity);
    return (0,util_lists/* present */.Eb)((0,people/* fewApprovers */.fF)(seats, { owners, capacityOf, shortlist }));
}
/** Returns the people whose review is still to be requested. */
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

;// CONCATENATED MODULE: ./.build/src/publish/requests.js
// Requests reviews from the fewest people who could fill the open lenses, counting those who were already asked.








/** The most attempts at choosing reviewers. Each retry replaces those who are busy or whom the forge rejected. */
const MAX_TRIES = 5;
/** Up to this many writers, any of them may be asked. In a larger team, only those who know the files are. */
const MAX_SMALL_TEAM_SIZE = 20;
function asPerson(login) {
    return `@${login.toLowerCase()}`;
}
/** Returns the reviews that could answer a request. Any person but the author can answer for a team. */
function reviewsFrom(person, { input: { evidence, change } }) {
    const login = (0,names/* loginOf */.DQ)(person);
    if (login !== undefined)
        return evidence.reviews.filter(({ author }) => (0,logins/* sameLogin */.U)(author, login));
    return evidence.reviews.filter(({ author }) => author && !(0,logins/* isBot */.w)(author) && !(0,logins/* sameLogin */.U)(author, change.author));
}
/** Someone is asked again only if they answered the last request and the head has changed since. */
function isDue(person, { past }, evaluation) {
    const isTeam = (0,names/* teamOf */.Ld)(person) !== undefined;
    const lastRequest = past.findLast(({ reviewer }) => reviewer === person || (isTeam && reviewer === undefined));
    if (!lastRequest)
        return true;
    const answers = reviewsFrom(person, evaluation).filter(({ submittedAt }) => submittedAt >= lastRequest.requestedAt);
    return answers.length > 0 && answers.every(({ commit }) => commit !== evaluation.result.change.headCommit);
}
/** Whether it is worth requesting this review. A forge can ask an account or a team, but not a role or an email. */
function couldHelp(person, { input, whyBarred, result: { gate } }) {
    if (!person.startsWith('@') || person.startsWith('@@'))
        return false;
    const login = (0,names/* loginOf */.DQ)(person);
    if (login === undefined)
        return true;
    const mayPush = input.evidence.reviews.every(({ author, canPush }) => canPush || !(0,logins/* sameLogin */.U)(author, login));
    if ((0,model/* waitingFiles */.NT)(gate).some(({ owners }) => owners.includes(person)))
        return mayPush;
    if ((0,logins/* isBot */.w)(login) || whyBarred(login) !== undefined)
        return false;
    const isNamed = gate.seats.some(({ candidates }) => candidates?.includes(person));
    const hasSeat = gate.seats.some(({ filledBy }) => filledBy?.kind === 'approval' && (0,logins/* sameLogin */.U)(filledBy.name, login));
    return isNamed || (mayPush && !hasSeat);
}
/** Returns those with a pending request, and those who requested changes on the head or commented on it when asked. */
function engagedPeople({ pending, past }, evaluation) {
    const { evidence, change } = evaluation.input;
    const wasAsked = (author) => past.some(({ reviewer }) => reviewer === asPerson(author));
    const reviewing = evidence.reviews.flatMap(({ author, commit, state }) => {
        const isReviewing = author !== undefined && (state === 'changes-requested' || (state === 'commented' && wasAsked(author)));
        return isReviewing && commit === change.headCommit ? asPerson(author) : [];
    });
    return (0,util_lists/* unique */.Am)([...pending, ...reviewing]).filter((person) => couldHelp(person, evaluation));
}
/** Returns what people still have to approve. A lens open to both agents and any writer is left to an agent. */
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
    const codeOwners = change.codeOwners ?? (await (0,owners_file/* readCodeOwners */.kj)(snapshot));
    const owners = codeOwners ? (0,ownership/* ownedFiles */.$9)(change.files, codeOwners).flatMap((group) => group.owners) : [];
    return owners.filter((owner) => owner !== ownership/* ANY_WRITER */.rh);
}
/** Returns the people who know the files, and those who could be asked for a lens that any writer may fill. */
async function findPeople(forge, needs, evaluation) {
    const [suggested, owners] = await Promise.all([forge.suggestReviewers?.() ?? [], ownersOfChange(evaluation)]);
    const earlier = evaluation.input.evidence.reviews.flatMap(({ author, canPush }) => author && canPush ? asPerson(author) : []);
    const knowing = (0,util_lists/* unique */.Am)([...earlier, ...suggested.map(asPerson), ...owners]);
    const lists = [...needs.seats, ...needs.files.map((group) => group.owners)];
    const areTooFew = knowing.filter((person) => couldHelp(person, evaluation)).length < needs.enoughPeople;
    if (!areTooFew || !lists.some((people) => people.includes(ownership/* ANY_WRITER */.rh)))
        return { knowing, writers: knowing };
    const team = (await forge.listWriters?.()) ?? [];
    return { knowing, writers: [...knowing, ...(team.length <= MAX_SMALL_TEAM_SIZE ? team.map(asPerson) : [])] };
}
/** Requests the reviews, and returns the error message for each person whom the forge rejected. */
async function tryRequestReviews(people, forge) {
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
async function publishRequests(forge, evaluation) {
    const { gate, change } = evaluation.result;
    const { isOpen, isDraft } = evaluation.snapshot.state;
    const needs = needsOf(evaluation);
    if (!isOpen || isDraft || gate.verdict === 'pass' || needs.seats.length + needs.files.length === 0)
        return;
    const requests = await forge.readReviewRequests();
    const engaged = engagedPeople(requests, evaluation);
    const { knowing, writers } = await findPeople(forge, needs, evaluation);
    const knowsFiles = new Set(knowing);
    const isBusy = new Map();
    const refusals = new Map();
    const pool = {
        engaged,
        writers,
        turn: (change.number ?? 1) - 1,
        mayBeAsked: (person) => !refusals.has(person) && couldHelp(person, evaluation) && isDue(person, requests, evaluation),
        rankOf(person) {
            const hasReviewed = !(0,ownership/* isGroup */.IZ)(person) && reviewsFrom(person, evaluation).some(({ canPush }) => canPush);
            // Each drawback outweighs all later ones. People rank before teams, since not every token may request a team.
            const drawbacks = [isBusy.get(person) === true, !hasReviewed, !knowsFiles.has(person), (0,ownership/* isGroup */.IZ)(person)];
            return drawbacks.reduce((rank, applies) => 2 * rank + Number(applies), 0);
        },
    };
    for (let tries = 1; tries <= MAX_TRIES; tries++) {
        const people = chooseReviewers(needs, pool);
        const unknown = people.filter((person) => !isBusy.has(person)).flatMap((person) => (0,names/* loginOf */.DQ)(person) ?? []);
        const busy = unknown.length > 0 ? ((await forge.findBusy?.(unknown)) ?? []) : [];
        for (const login of unknown)
            isBusy.set(asPerson(login), busy.includes(login));
        if (busy.length > 0 && tries < MAX_TRIES)
            continue;
        const refused = await tryRequestReviews(people, forge);
        for (const [person, reason] of refused)
            refusals.set(person, reason);
        engaged.push(...people.filter((person) => !refused.has(person)));
        if (refused.size === 0)
            break;
    }
    if (refusals.size > 0)
        throw new util_error/* ReviewTierError */.J4((0,util_lists/* unique */.Am)(refusals.values()).join(' '), { code: 'rejected' });
}

// EXTERNAL MODULE: ./.build/src/publish/status.js
var publish_status = __webpack_require__(96053);
;// CONCATENATED MODULE: ./.build/src/publish/publish.js










/** The most attempts that one run makes. Each write, by this run or an overlapping one, can cause one restart. */
const MAX_STARTS = 8;
const COMMENT_MARKER = '<!-- review-tier:summary -->';
const SECURITY_LABEL = 'lens:security';
const OWN_LABELS = [...names/* TIERS */.iB.map((tier) => `tier:${tier}`), SECURITY_LABEL];
/** A person removes this label after following up. The gate never removes it, and never adds it to a closed change. */
const OVERRIDE_LABEL = 'review:overridden';
function failureOf(error) {
    const isExplained = error instanceof util_error/* ReviewTierError */.J4;
    const message = isExplained ? error.message : `Unexpected error, please report it: ${(0,util_error/* messageOf */.bD)(error)}`;
    return { plan: null, gate: { verdict: 'error', error: message }, warnings: [] };
}
/** Whether the forge refused the request, as it does a fork's token. A retry would not help, so the verdict is kept. */
function isRefusal(error) {
    return (0,util_error/* hasCode */.up)(error, 'forbidden', 'not-found', 'rejected');
}
function stalePassError({ name }, refusal) {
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
    hasTriedDraft = false;
    latest;
    constructor(forge, options) {
        this.forge = forge;
        this.options = options;
    }
    async run(evaluate) {
        let published;
        try {
            published = { result: await this.publishVerdict(evaluate) };
        }
        catch (error) {
            published = { result: await this.publishError(error), thrown: error };
        }
        if (this.latest)
            await this.publishAdvice(this.latest);
        const { result } = published;
        return { ...published, result: { ...result, warnings: [...result.warnings, ...this.warnings] } };
    }
    async publishVerdict(evaluate) {
        for (let starts = 0; starts < MAX_STARTS; starts++) {
            const evaluation = await evaluate();
            this.latest = evaluation;
            // Posting a record changes the pull request, so evaluate again to get a verdict that includes the record.
            if (await this.recordReports(evaluation))
                continue;
            const { result, snapshot } = evaluation;
            const status = await this.statusToWrite(result, snapshot.state, snapshot);
            const approval = this.wants('approval') ? (0,publish_approval/* approvalChanges */.vM)(result, snapshot, this.options) : undefined;
            const decidesMerge = status !== undefined || approval !== undefined;
            // Look before each try to write a pass, so that a stale one is not published even briefly. Other verdicts are safe.
            const allowsMerge = status?.verdict === 'pass' || approval?.toGive !== undefined;
            const look = { sawChange: false };
            const isStale = async () => (look.sawChange ||= allowsMerge && (await snapshot.hasChanged()));
            if (await isStale())
                continue;
            if (status)
                await this.writeStatus(status, isStale);
            if (approval && !look.sawChange)
                await this.writeApproval(approval, isStale);
            if (look.sawChange)
                continue;
            const hasCommented = await this.writeComment((0,summary/* renderComment */.wQ)(result));
            const hasWritten = decidesMerge || hasCommented;
            if (!hasWritten || !(await snapshot.hasChanged()))
                return result;
        }
        throw (0,load_evaluate/* keptChanging */._)(this.forge.traits);
    }
    /** Publishes an error so that it replaces any earlier pass, even if the pull request was never read. */
    async publishError(error) {
        const failure = failureOf(error);
        const earlier = this.latest?.result;
        const result = earlier ? { ...earlier, gate: (0,evidence/* withErrors */.u$)(earlier.gate, [failure.gate.error]) } : failure;
        const outline = await this.readOutlineAfterError(error);
        await this.attempt('status', async () => {
            const status = await this.statusToWrite(result, outline?.state ?? this.options.fallbackState ?? {});
            if (status)
                await this.writeStatus(status);
        });
        if (outline) {
            await this.attempt('approval', () => this.writeApproval((0,publish_approval/* approvalChangesAfterError */.Dc)(outline, this.options)));
        }
        await this.writeComment(result.plan ? (0,summary/* renderComment */.wQ)(result) : (0,summary/* renderFailure */.zt)(failure.gate.error));
        return result;
    }
    /** Reads the state again, because the error may have come before the first read or after this run approved. */
    async readOutlineAfterError(error) {
        const known = this.latest?.snapshot;
        const isNeeded = this.wants('approval') || (this.wants('status') && !known);
        if (!isNeeded || (0,util_error/* hasCode */.up)(error, 'rate-limited'))
            return known;
        return this.forge.readOutline().catch(() => known);
    }
    /** Publishes the labels and review requests. They do not affect merging, so a failure is only a warning. */
    async publishAdvice(evaluation) {
        await this.attempt('labels', () => this.forge.changeLabels(labelsFor(evaluation)));
        await this.attempt('requests', () => publishRequests(this.forge, evaluation));
        if (!this.wants('findings') && hasUnrecordedReports(evaluation.result)) {
            this.warnings.add('The reports are not recorded, so later runs will forget them. Add "findings" to publish.');
        }
    }
    /** Returns whether it tried to post. Failing to record a blocking report is an error, as later runs would pass. */
    async recordReports(evaluation) {
        if (!this.wants('findings'))
            return false;
        const { chosen } = this.options;
        const draft = chosen ? chosen.draft : await this.draftOrFallBack(evaluation);
        if (!draft || this.hasTriedDraft)
            return false;
        this.hasTriedDraft = chosen !== undefined;
        const postErrors = [];
        for (const review of (0,records/* splitReview */.BX)(draft, evaluation.result)) {
            for (const { record } of review.reports)
                this.triedReports.add(record.id);
            try {
                await (0,records/* postReview */.Xc)(this.forge, evaluation.result, review);
            }
            catch (error) {
                if (chosen)
                    throw error;
                const holdsChangeBack = review.reports.some((report) => report.holdsChangeBack);
                if (holdsChangeBack && !(0,util_error/* hasCode */.up)(error, 'forbidden'))
                    postErrors.push(error);
                else
                    this.warnings.add((0,util_error/* messageOf */.bD)(error));
            }
        }
        if (postErrors.length > 0)
            throw postErrors[0];
        return true;
    }
    /** If the existing comments cannot be read, findings go in the review's body to avoid duplicate inline comments. */
    async draftOrFallBack(evaluation) {
        const reports = (0,records/* reportsToRecord */.Co)(evaluation).filter(({ record }) => !this.triedReports.has(record.id));
        try {
            return await (0,records/* draftReview */.c9)(evaluation, reports, () => this.forge.readLineComments());
        }
        catch (error) {
            this.warnings.add((0,util_error/* messageOf */.bD)(error));
            return (0,records/* draftReview */.c9)(evaluation, reports);
        }
    }
    async statusToWrite(result, state, snapshot) {
        const own = this.wants('status') ? (0,publish_status/* statusFor */.SR)(result, state, this.options) : undefined;
        if (!own)
            return undefined;
        const status = snapshot ? await (0,publish_status/* waitForLowerLayers */.o_)(own, snapshot, this.options) : own;
        const comparison = await this.forge.compareStatus(status);
        // A status from a run that read the pull request later wins, unless this run has reports that are not recorded.
        const hasExtraReports = result.plan !== null && hasUnrecordedReports(result);
        const defersToLaterRun = comparison === 'from-later-reading' && !hasExtraReports;
        const isUpToDate = comparison === 'same' && !this.options.rewritesStatus;
        return isUpToDate || defersToLaterRun ? undefined : status;
    }
    /** A refusal is only a warning, unless it leaves a stale pass in place. Other failures might too, so they throw. */
    async writeStatus(status, isStale) {
        try {
            await this.forge.writeStatus(status, isStale);
        }
        catch (error) {
            if (!isRefusal(error))
                throw error;
            if (status.verdict !== 'pass' && (await this.forge.hasPassed(status)))
                throw stalePassError(status, error);
            this.warnings.add((0,util_error/* messageOf */.bD)(error));
        }
    }
    /** Failing to approve is a warning. Failing to withdraw an approval is an error, because it would allow a merge. */
    async writeApproval({ toWithdraw, reason, toGive }, isStale) {
        for (const { id } of toWithdraw)
            await this.forge.dismissReview(id, reason);
        if (toGive)
            await this.attempt('approval', () => (0,publish_approval/* giveApproval */.PA)(this.forge, toGive, this.options, isStale));
    }
    async writeComment(body) {
        return (await this.attempt('comment', () => this.forge.setComment(COMMENT_MARKER, body))) ?? false;
    }
    /** Calls `write` only if the channel is enabled, and turns a failure into a warning. */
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
/** `evaluate` must read the pull request from `forge` on every call. Errors are published and returned, not thrown. */
function evaluateAndPublish(forge, evaluate, options) {
    return new Publisher(forge, options).run(evaluate);
}


/***/ }),

/***/ 46464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c9: () => (/* binding */ draftReview),
  Xc: () => (/* binding */ postReview),
  Co: () => (/* binding */ reportsToRecord),
  BX: () => (/* binding */ splitReview)
});

// EXTERNAL MODULE: ./.build/src/agents/report/record.js
var record = __webpack_require__(84612);
// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var gate_evidence = __webpack_require__(63042);
// EXTERNAL MODULE: ./.build/src/gate/findings/assess.js + 1 modules
var assess = __webpack_require__(19313);
// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var findings_finding = __webpack_require__(73943);
// EXTERNAL MODULE: ./.build/src/gate/findings/lines.js
var findings_lines = __webpack_require__(60009);
// EXTERNAL MODULE: ./.build/src/gate/findings/reports.js
var reports = __webpack_require__(20093);
;// CONCATENATED MODULE: ./.build/src/gate/findings/open.js




function onHead({ reported, lines, source, isConfirmation }, change) {
    if (!isConfirmation && (0,reports/* isOfHead */.Kp)(source.report.commit, change))
        return { finding: reported, placed: 'exactly' };
    const place = (0,findings_lines/* findLines */.L1)(reported, lines, change.files);
    if (!place)
        return { finding: reported };
    const length = reported.endLine === undefined ? 0 : reported.endLine - (reported.line ?? 0);
    const finding = { ...reported, ...place, endLine: length > 0 ? place.line + length : undefined };
    return { finding, placed: lines.filter(Boolean).length === length + 1 ? 'exactly' : 'roughly' };
}
/** Returns the open findings that these reports made or confirmed, with their places on the head if those can be found. */
function openFindingsOf(reportIds, agents, change) {
    const isOpen = (one) => (0,assess/* isUnanswered */.Ni)(one) || (agents.applying.has(one) && (0,findings_finding/* isActive */.$m)(one.finding));
    return agents.assessments.flatMap((ofFinding) => {
        const open = ofFinding
            .filter(isOpen)
            .flatMap(({ occurrences, finding: merged }) => occurrences
            .filter((occurrence) => reportIds.has(occurrence.source.id) && !agents.overruled.has(occurrence))
            .map((occurrence) => ({ ...onHead(occurrence, change), merged })));
        // Where several revisions or lenses have a finding under one title, only the last is shown.
        return [...new Map(open.map((one) => [one.finding.title, one])).values()];
    });
}
/** Returns the ids of the findings that these reports made or gave a verdict on. */
function findingIdsOf(reportIds, { history }) {
    const mentioned = [...history.findings.byId.values()].filter(({ revisions, answers }) => [...revisions.flatMap(({ occurrences }) => occurrences), ...answers].some(({ source }) => reportIds.has(source.id)));
    return new Set(mentioned.map(({ id }) => id));
}

// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(11498);
;// CONCATENATED MODULE: ./.build/src/gate/findings/unrecorded.js



function sourcesOf({ occurrences }) {
    return occurrences.map(({ source }) => source);
}
/** Returns the reports that keep the change from passing. */
function blockingReports({ history, assessments, applying, shown }, policy) {
    const isScoreLow = (0,model/* isScoreTooLow */.VS)(shown.score, policy);
    const blocks = (one) => (0,assess/* isUnanswered */.Ni)(one) || (isScoreLow && (0,findings_finding/* costOf */.ho)(one.finding) > 0 && applying.has(one));
    return new Set([
        ...assessments.flat().filter(blocks).flatMap(sourcesOf),
        ...(history.highRisk ? [history.highRisk] : []),
    ]);
}
/** The forge must have all reports on a severe finding or none. Each of those may hold further findings, so this repeats. */
function addRelatedReports(wanted, { history, assessments }) {
    const byFinding = assessments.flatMap((ofFinding) => {
        const answers = history.findings.byId.get(ofFinding[0]?.finding.id ?? '')?.answers ?? [];
        const isSevere = ofFinding.some(({ finding }) => finding.blocking || (finding.refuted ?? finding.corrected));
        return isSevere ? [[...ofFinding.flatMap(sourcesOf), ...answers.map(({ source }) => source)]] : [];
    });
    for (let known = -1; known < wanted.size;) {
        known = wanted.size;
        for (const related of byFinding) {
            if (related.some((source) => wanted.has(source)))
                for (const source of related)
                    wanted.add(source);
        }
    }
}
function recordOf(source, { assessments, lenses }, head) {
    const { id, report, revision, origin, lines } = source;
    const isLocalWork = origin === 'store' && head !== undefined && report.commit !== head;
    const fixes = (origin === 'store' ? assessments.flat() : []).flatMap(({ answer, finding }) => {
        const fixed = answer?.source === source && answer.verdict === 'fixed' ? (0,assess/* fixOf */.BW)(answer, finding.id) : undefined;
        return fixed ? [[finding.id, fixed.fix]] : [];
    });
    return {
        id,
        report,
        diff: revision.otherBase === undefined && revision.id !== report.commit ? revision.id : undefined,
        otherBase: revision.otherBase !== undefined || undefined,
        carried: isLocalWork ? { to: head, stands: !lenses.staleReports.has(source) } : undefined,
        lines: lines?.some(({ length }) => length > 0) ? lines : undefined,
        fixes: fixes.length > 0 ? Object.fromEntries(fixes) : undefined,
    };
}
/** Returns them oldest first. A finding that was raised and fixed on this machine stays here. */
function unrecordedReports(agents, verdict, { change, policy }) {
    const { history, lenses, applying } = agents;
    const blocking = blockingReports(agents, policy);
    const wanted = new Set([
        ...history.reports.filter(({ origin }) => origin === 'record'),
        ...lenses.currentReports,
        ...[...applying].flatMap(sourcesOf),
        ...lenses.reporting.flatMap(({ block }) => block ?? []),
        ...blocking,
    ]);
    addRelatedReports(wanted, agents);
    return history.reports
        .filter((source) => source.origin !== 'record' && wanted.has(source))
        .map((source) => ({
        record: recordOf(source, agents, change.headCommit),
        holdsChangeBack: verdict !== 'pass' && blocking.has(source),
    }));
}
/**
 * Returns the stored overrules to record beside these reports. A recorded one covers all that the forge has of its
 * finding, so it is left out if the finding came back more severe after it.
 */
function unrecordedOverrules({ history: { findings }, assessments }, stored, reportIds) {
    const latest = new Map(stored.map((overrule) => [findings.shownId(overrule.findingId), overrule]));
    return assessments.flatMap((ofFinding) => {
        const finding = ofFinding[0]?.finding.id ?? '';
        const { reason, storedAt } = latest.get(finding) ?? {};
        const isOnForge = ofFinding.flatMap(sourcesOf).some(({ id, origin }) => origin === 'record' || reportIds.has(id));
        const isOverruled = ofFinding.every((one) => one.finding.overruled ?? one.answer ?? !one.finding.counted);
        return reason !== undefined && isOnForge && isOverruled ? { finding, reason, storedAt } : [];
    });
}

// EXTERNAL MODULE: ./.build/src/render/inline-comments.js
var inline_comments = __webpack_require__(69114);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/render/format.js
var format = __webpack_require__(13057);
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/render/wording/earlier-reviews.js
var earlier_reviews = __webpack_require__(29903);
// EXTERNAL MODULE: ./.build/src/render/wording/findings.js
var findings = __webpack_require__(60845);
// EXTERNAL MODULE: ./.build/src/render/wording/people.js
var people = __webpack_require__(51696);
;// CONCATENATED MODULE: ./.build/src/render/record.js
// Renders the review that records agents' reports. It shows what is open now, and folds the rest.











/** The bytes of a review that are reserved for visible text, however long the hidden record is. */
const MIN_VISIBLE_BYTES = 5000;
const MAX = { summaryCharacters: 8000, findings: 2000, closedFindings: 200, reports: 100 };
function maxRecordLength({ largestComment }) {
    return largestComment - MIN_VISIBLE_BYTES;
}
function heading(reports, { inline, listed, overrules }) {
    if (reports.length === 0)
        return `### ${(0,util_text/* plural */.LS)(overrules.length, 'finding')} overruled`;
    const rating = reports.findLast(({ risk }) => risk !== undefined)?.risk;
    const open = inline.length + listed.length;
    const facts = (0,lists/* present */.Eb)([
        rating !== undefined && `a risk of ${rating} of 100`,
        open > 0 && (0,util_text/* plural */.LS)(open, 'open finding'),
        inline.length > 0 && `${inline.length} inline`,
    ]);
    const lenses = (0,people/* lensList */.T1)((0,lists/* unique */.Am)(reports.map(({ lens }) => lens)), format/* MARKDOWN */.yQ);
    return (0,lists/* present */.Eb)([`### Review of ${lenses}`, facts.join(', ')]).join(': ');
}
function closedFindings({ findingIds }, { gate }) {
    const setAside = gate.findings.filter((finding) => findingIds.has(finding.id) && !(0,findings_finding/* isActive */.$m)(finding));
    const answered = gate.earlierFindings.filter((finding) => findingIds.has(finding.id) && !(0,model/* isOpen */.nT)(finding));
    return [
        ...setAside.map((one) => [`${one.severity}: ${(0,markdown/* escapeText */.X1)(one.title)}`, ...(0,findings/* findingFacts */.xi)(one, format/* MARKDOWN */.yQ)].join(' \u00b7 ')),
        ...answered.map((finding) => (0,earlier_reviews/* earlierFindingLine */.af)(finding, format/* MARKDOWN */.yQ)),
    ];
}
function reportLine({ lens, reviewer, part, status, summary = '' }, room) {
    const who = (0,lists/* present */.Eb)([
        (0,markdown/* code */.aY)(lens),
        part && `part ${part.number} of ${part.of}`,
        reviewer && `by ${(0,markdown/* escapeText */.X1)(reviewer)}`,
    ]);
    return (0,lists/* present */.Eb)([
        `${who.join(', ')}.`,
        status === 'incomplete' && 'It could not finish, so this fills no lens.',
        (0,markdown/* escapeText */.X1)(summary.replace(/\s+/g, ' '), room.limit(MAX.summaryCharacters)),
    ]).join(' ');
}
/** Returns undefined if the records do not fit in one review. */
function reviewBody(records, content, result) {
    const { terms, gate } = result;
    const marker = (0,record/* encodeRecords */.jc)({ records, overrules: content.overrules }, maxRecordLength(terms));
    if (marker === undefined)
        return undefined;
    const reports = records.map(({ report }) => report);
    const current = records.filter(({ id }) => gate.reports.some((report) => report.id === id));
    const open = [...gate.findings.filter(findings_finding/* isActive */.$m), ...gate.earlierFindings.filter(model/* isOpen */.nT)];
    const shown = new Set([...content.inline, ...content.listed].map(({ id }) => id));
    const others = (0,lists/* unique */.Am)(open.map(({ id }) => id)).filter((id) => !shown.has(id)).length;
    const described = current.filter(({ report }) => report.summary ?? report.reviewer ?? report.status === 'incomplete');
    const closed = closedFindings(content, result);
    return (0,markdown/* shrinkToFit */.w7)(terms.largestComment, (room) => (0,markdown/* blocks */.Bv)([
        marker,
        heading(reports, content),
        shown.size === 0 &&
            reports.some(({ risk }) => risk === undefined) &&
            (others > 0 ? 'No new finding is shown.' : 'No finding is open.'),
        ...(0,markdown/* firstFew */.Dt)(content.listed, room.priorityLimit(MAX.findings), ({ finding, id }) => (0,markdown/* blocks */.Bv)([
            `${(0,inline_comments/* findingHeading */.Ir)(finding, id)} ${(0,findings/* placeOf */.$t)(finding, format/* MARKDOWN */.yQ)}`,
            (0,inline_comments/* explanation */.Qb)(finding, room.limit(inline_comments/* MAX_EXPLANATION_LENGTH */.Uu)),
        ])),
        others > 0 && `Still open, and not shown here: ${(0,util_text/* plural */.LS)(others, 'finding')}.`,
        (0,markdown/* folded */.TM)((0,util_text/* plural */.LS)(closed.length, 'closed finding'), (0,markdown/* bullets */.e5)((0,markdown/* firstFew */.Dt)(closed, room.limit(MAX.closedFindings), String))),
        (0,markdown/* folded */.TM)('What the reviewers checked', (0,markdown/* bullets */.e5)((0,markdown/* firstFew */.Dt)(described, room.limit(MAX.reports), ({ report }) => reportLine(report, room)))),
    ]));
}

// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
;// CONCATENATED MODULE: ./.build/src/publish/records.js
// Stores agents' reports on the pull request, where later runs read them back. All that is new goes in one review.








/**
 * Returns what this account has recorded, so that nothing is posted twice, even if `recorded-by` makes the gate ignore
 * it. Reviews from before a change of base or an edit are omitted, as the gate needs their reports again.
 */
function postedBefore({ ownReviews, evidence }) {
    const edits = evidence.reviews.filter(({ editedByOther }) => editedByOther);
    const resets = [(0,gate_evidence/* lastBaseChange */.AR)(evidence) ?? '', ...edits.map(({ editedAt, submittedAt }) => editedAt ?? submittedAt)];
    const since = resets.sort(util_text/* compareText */.n6).at(-1) ?? '';
    return ownReviews
        .filter(({ state, submittedAt }) => state !== 'dismissed' && submittedAt > since)
        .flatMap((review) => (0,record/* recordsIn */.Q0)(review) ?? []);
}
/** Returns the reports that still have to be recorded, oldest first. */
function reportsToRecord({ result, input, agents, snapshot }) {
    const posted = new Set(postedBefore(snapshot).flatMap(({ records }) => records.map(({ id }) => id)));
    return unrecordedReports(agents, result.gate.verdict, input).filter(({ record }) => !posted.has(record.id));
}
/** Without `readComments`, the findings go in the review's body. Returns undefined if there is nothing to post. */
async function draftReview({ result, input, agents, snapshot }, reports, readComments) {
    const ids = new Set(reports.map(({ record }) => record.id));
    const posted = postedBefore(snapshot).flatMap(({ overrules }) => overrules);
    const overrules = unrecordedOverrules(agents, input.local?.overrulings ?? [], ids).filter(({ finding, storedAt }) => !posted.some((other) => other.finding === finding && other.storedAt === storedAt));
    if (reports.length + overrules.length === 0)
        return undefined;
    const open = openFindingsOf(ids, agents, result.change);
    const existing = open.length > 0 ? await readComments?.() : undefined;
    const findingIds = new Set([...findingIdsOf(ids, agents), ...overrules.map(({ finding }) => finding)]);
    return { reports, overrules, findingIds, ...(0,inline_comments/* placeFindings */.ky)(open, result, existing) };
}
/** Splits reports that do not fit in one review, since shortening them to fit would lose their text. */
function inBatches(reports, maxLength) {
    const batches = [];
    let room = 0;
    for (const report of reports) {
        const length = (0,record/* encodeRecords */.jc)({ records: [report.record], overrules: [] })?.length ?? 0;
        if (length > room) {
            batches.push([]);
            room = maxLength;
        }
        batches.at(-1)?.push(report);
        room -= length;
    }
    return batches;
}
/** Returns the reviews to post, which is one unless the reports are very large. The last one shows the findings. */
function splitReview(draft, { terms }) {
    const batches = inBatches(draft.reports, maxRecordLength(terms));
    const first = batches
        .slice(0, -1)
        .map((reports) => ({ reports, overrules: [], findingIds: new Set(), inline: [], listed: [] }));
    return [...first, { ...draft, reports: batches.at(-1) ?? [] }];
}
async function postReview(forge, result, draft) {
    const records = draft.reports.map(({ record }) => record);
    const post = async (content) => {
        const body = reviewBody(records, content, result);
        if (body === undefined) {
            const problem = `The ${records[0]?.report.lens ?? ''} report has too many findings for one review, so it was not recorded.`;
            throw new util_error/* ReviewTierError */.J4(`${problem} Split it.`, { code: 'invalid-report' });
        }
        await forge.postRecord({ commit: result.change.headCommit, body, comments: content.inline });
    };
    try {
        await post(draft);
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'rejected') || draft.inline.length === 0)
            throw error;
        // The forge rejected the place of a comment.
        await post({ ...draft, inline: [], listed: [...draft.inline, ...draft.listed] });
    }
}


/***/ }),

/***/ 96053:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ statusFor),
/* harmony export */   TA: () => (/* binding */ statusNameFor),
/* harmony export */   l6: () => (/* binding */ DEFAULT_STATUS_NAME),
/* harmony export */   o_: () => (/* binding */ waitForLowerLayers)
/* harmony export */ });
/* harmony import */ var _render_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13057);
/* harmony import */ var _render_wording_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76242);


const DEFAULT_STATUS_NAME = 'review-tier/gate';
/** Each target branch gets its own status name, because pull requests with the same head commit share statuses. */
function statusNameFor({ target, defaultBranch }, options) {
    if (options.statusName !== undefined)
        return options.statusName;
    return target === undefined || target === defaultBranch ? DEFAULT_STATUS_NAME : `${DEFAULT_STATUS_NAME} (${target})`;
}
function descriptionOf(result) {
    if (result.plan && result.gate.error === undefined)
        return `${(0,_render_wording_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(result, _render_format_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN */ .tZ)} (${result.plan.tier})`;
    return (result.gate.error ?? '').replace(/\s+/g, ' ');
}
/** Returns undefined if the commit is unknown or the pull request is closed, since an open one may share its head. */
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
/** Turns a pass into "waiting" until the lower layers of the stack pass. A merge queue checks each layer itself. */
async function waitForLowerLayers(status, snapshot, options) {
    if (status.verdict !== 'pass' || options.queueCommit !== undefined)
        return status;
    if ((await snapshot.haveLayersBelowPassed?.(status.name)) ?? true)
        return status;
    const description = 'This layer passes. Waiting for those below it to pass, and for it to be rebased on them';
    return { ...status, verdict: 'waiting', description };
}


/***/ }),

/***/ 69114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ findingHeading),
/* harmony export */   Qb: () => (/* binding */ explanation),
/* harmony export */   Uu: () => (/* binding */ MAX_EXPLANATION_LENGTH),
/* harmony export */   kX: () => (/* binding */ inlineBody),
/* harmony export */   ky: () => (/* binding */ placeFindings)
/* harmony export */ });
/* harmony import */ var _agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43702);
/* harmony import */ var _agents_report_suggestions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69948);
/* harmony import */ var _gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73943);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95312);
// Turns open findings into comments on the lines of a pull request.





const MAX_EXPLANATION_LENGTH = 20_000;
function findingHeading({ severity, title }, id) {
    return `**${severity}:** ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeText */ .X1)(title)} (id ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(id)})`;
}
function suggestionBlock({ suggestion = '', line, endLine }, suggestionTag = '') {
    const replacement = (0,_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)(suggestion.replace(/\r?\n$/, '')).join('\n');
    if (suggestionTag)
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(replacement, suggestionTag);
    const label = line && endLine ? `Suggestion for lines ${line} to ${endLine}:` : 'Suggestion:';
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)([label, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .fenced */ .OF)(replacement, '')]);
}
/** Renders a finding's detail, fix and suggestion. A suggestion that is too long is omitted, never truncated. */
function explanation(finding, maxLength, suggestionTag) {
    const { detail, fix, suggestion } = finding;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)([
        detail && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .safeMarkdown */ .fH)(detail, maxLength),
        fix && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .safeMarkdown */ .fH)(`**Fix:**${fix.includes('\n') ? '\n\n' : ' '}${fix}`, maxLength),
        suggestion !== undefined && suggestion.length <= maxLength && suggestionBlock(finding, suggestionTag),
    ]);
}
function inlineBody({ finding, id, suggestionTag }, traits) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .shrinkToFit */ .w7)(traits.largestComment, (room) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .blocks */ .Bv)([findingHeading(finding, id), explanation(finding, room.limit(MAX_EXPLANATION_LENGTH), suggestionTag)]));
}
/** Whether an existing comment makes the same point. A finding from an earlier revision may have moved lines. */
function repeats({ path, line, body }, comment, merged) {
    const { title } = comment.finding;
    const says = (words) => body.toLowerCase().includes(words.toLowerCase());
    const hasTitle = path === comment.path && (says(title) || says((0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeText */ .X1)(title)));
    if (merged.reportedEarlier)
        return hasTitle || says((0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(merged.id));
    const isOnSameLines = line === undefined || (line >= (comment.startLine ?? comment.line) && line <= comment.line);
    return hasTitle && isOnSameLines;
}
function commentOnLines({ finding, id }, isExact, { change, terms }) {
    const { path, line, endLine, side } = finding;
    const file = (0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .fileWithChangedLine */ .HW)(change.files, finding);
    if (!file || !line)
        return undefined;
    // A forge refuses a range that does not lie in one hunk. The comment then goes on its first line, if that changed.
    const isRange = endLine !== undefined && (0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .hunkAround */ .Ar)(file, finding) !== undefined;
    if (!isRange && !(0,_agents_report_placement_js__WEBPACK_IMPORTED_MODULE_0__/* .fileWithChangedLine */ .HW)(change.files, { path, line, side }))
        return undefined;
    const lines = isRange ? { startLine: line, line: endLine } : { line };
    const suggestionTag = isExact && (0,_agents_report_suggestions_js__WEBPACK_IMPORTED_MODULE_1__/* .isSuggestionUsable */ .L)(file, finding)
        ? terms.suggestionTag.replace('{above}', String(lines.line - line))
        : undefined;
    const content = { finding, id, suggestionTag };
    return { path: file.path, ...lines, side, ...content, body: inlineBody(content, terms) };
}
/** Puts each finding on its lines if it can. `existing` are the comments that are there, or undefined if that is not known. */
function placeFindings(open, result, existing) {
    const { plan, terms } = result;
    const shown = { inline: [], listed: [] };
    const all = open.map((one) => ({ ...one, severity: (one.merged.corrected ? one.merged : one.finding).severity }));
    for (const { finding, merged, placed, severity } of (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .bySeverity */ .Np)(all)) {
        const one = { finding: { ...finding, severity }, id: merged.id };
        const isWanted = shown.inline.length < terms.mostInlineComments && (severity !== 'nit' || plan.depth === 'thorough');
        const comment = isWanted && placed && commentOnLines(one, placed === 'exactly', result);
        if (comment && existing?.every((other) => !repeats(other, comment, merged)))
            shown.inline.push(comment);
        else
            shown.listed.push(one);
    }
    return shown;
}


/***/ }),

/***/ 47252:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ renderSummary),
/* harmony export */   wQ: () => (/* binding */ renderComment),
/* harmony export */   zt: () => (/* binding */ renderFailure)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(77081);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13057);
/* harmony import */ var _inline_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69114);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95312);
/* harmony import */ var _wording_contents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39773);
/* harmony import */ var _wording_credit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18758);
/* harmony import */ var _wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29903);
/* harmony import */ var _wording_findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60845);
/* harmony import */ var _wording_guide_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14391);
/* harmony import */ var _wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(84692);
/* harmony import */ var _wording_owners_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6155);
/* harmony import */ var _wording_people_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51696);
/* harmony import */ var _wording_plan_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(40000);
/* harmony import */ var _wording_questions_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(56854);
/* harmony import */ var _wording_screening_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(33779);
/* harmony import */ var _wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(76242);

















/** The limit for each part of a summary. `shrinkToFit` lowers most of these if the summary is too long. */
const MAX = {
    guides: 5,
    visibleFiles: 7,
    filesOfGuide: 200,
    questions: 100,
    checklistCharacters: 5000,
    owners: 50,
    objections: 20,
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
const MIN_EXPLANATION_CHARACTERS = 500;
const ICONS = { pass: '\u2705', waiting: '\u23f3', blocked: '\u26d4', error: '\u26a0\ufe0f' };
function errorBlock(message) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(message.slice(0, MAX.errorCharacters)).join('\n'));
}
function labelledList(label, items) {
    return items.length > 0 && `**${label}:**\n\n${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(items)}`;
}
function verdictSection(result, room) {
    const { gate } = result;
    const steps = (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .nextSteps */ .Zn)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).map((step, index) => `**${index === 0 ? 'Next' : 'Also'}:** ${step}`);
    const problem = gate.error ?? gate.brokenPolicy;
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `## ${ICONS[gate.verdict]} ${(0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .headline */ .Pl)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)}`,
        (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .tierLine */ .rC)(result.plan, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ),
        ...steps,
        problem !== undefined && errorBlock(problem),
        (0,_wording_contents_js__WEBPACK_IMPORTED_MODULE_4__/* .waiverLine */ .fk)(result),
        ...(0,_wording_credit_js__WEBPACK_IMPORTED_MODULE_5__/* .creditLines */ .r)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ),
        ...(0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .screeningLines */ .e3)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ),
        labelledList('Objections', (0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .objectionLines */ .N5)(result, room.limit(MAX.objections), _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)),
        (0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .reviewsSoFar */ .nj)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).join(' '),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierReviewLines */ .ki)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ), room.limit(MAX.earlierReviews), String),
        labelledList('Files that wait for their owners', (0,_wording_owners_js__WEBPACK_IMPORTED_MODULE_10__/* .waitingFileLines */ .Bo)(result, room.limit(MAX.owners), _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)),
        labelledList('Did not count', (0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .ignoredLines */ .QN)(result, room.limit(MAX.ignored), _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)),
    ]);
}
function guideSection({ title, lead, entries, rest }, result, room) {
    const visibleCount = room.limit(MAX.visibleFiles, 1);
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(entries, Math.max(visibleCount, room.limit(MAX.filesOfGuide)), (entry, index) => `${index + 1}. ${(0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guideLine */ .zV)(entry, result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)}`);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `### ${title}`,
        lead,
        lines.slice(0, visibleCount).join('\n'),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)((0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .restOf */ .Y6)(entries.slice(visibleCount)), lines.slice(visibleCount).join('\n')),
        rest,
    ]);
}
function questionsSection(result, room) {
    const questions = (0,_wording_questions_js__WEBPACK_IMPORTED_MODULE_13__/* .questionsOf */ .P)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ);
    const checklists = questions.flatMap(({ checklist }) => checklist ?? []);
    const maxLength = room.limit(MAX.checklistCharacters);
    const texts = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(checklists, room.limit(MAX.briefs), ({ path, text }) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([`**${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path)}**`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .safeMarkdown */ .fH)(text, maxLength)]));
    return (questions.length > 0 &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
            '### What to look for',
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(questions, room.limit(MAX.questions), ({ text }) => text)),
            (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)("Your team's checklist", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(texts)),
        ]));
}
function warningsSection({ warnings }, room) {
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(warnings, room.limit(MAX.warnings), (warning) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(warning, 1000));
    return lines.length > 0 && `> [!WARNING]\n${lines.map((line) => `> ${line}`).join('\n>\n')}`;
}
function ruleLine(rule, result) {
    const found = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(rule.matches, MAX.matchesOfRule, (match) => (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .matchLabel */ .G2)(match, result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)).join(', ');
    const details = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([rule.why && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(rule.why), found]).join(' ');
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(rule.name)} (${(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .effectsOf */ .w7)(rule, result.plan, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)})${details && `: ${details}`}`;
}
function reasonsSection(result, room) {
    const { plan, policy } = result;
    const rules = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .decidingRules */ .BE)(plan), room.limit(MAX.rules), (rule) => ruleLine(rule, result));
    const reasons = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([`Tier: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(plan.rationale)}`, (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .codeLine */ .U_)(plan)]).join(' '),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)([...rules, ...(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .caveats */ .oW)(plan, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)]),
        labelledList('Advice', (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .adviceLines */ .CY)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)),
        policy.fromDefaultBranch && "The target branch has no policy, so the default branch's applies.",
        policy.files.length > 1 && `Policy: ${policy.files.map((file) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)).join(', then ')}.`,
    ]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('How this was decided', reasons);
}
function findingSection(finding, index, room) {
    const maxLength = room.limit(MAX.explanationCharacters, MIN_EXPLANATION_CHARACTERS);
    const isMerged = finding.evidence.length > 1;
    const explanations = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(finding.evidence, room.limit(MAX.reviewersOfFinding), (reported) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([isMerged && `> ${(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewerLine */ .Wm)(reported, finding, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)}`, (0,_inline_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .explanation */ .Qb)(reported, maxLength)]));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `#### ${index + 1}. ${finding.blocking ? `${ICONS.blocked} ` : ''}${(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(finding)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(finding.title)}`,
        (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingFacts */ .xi)(finding, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).join(' \u00b7 '),
        ...explanations,
    ]);
}
function findingsSection(result, room) {
    const { findings, reports } = result.gate;
    if (reports.length + findings.length === 0)
        return false;
    const grid = (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .riskGrid */ .As)(findings);
    const summaries = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(reports.filter(({ summary }) => summary), room.limit(MAX.reportSummaries), ({ lens, summary = '' }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(lens)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeText */ .X1)(summary.replace(/\s+/g, ' '), 2000)}`);
    const maxFindings = room.priorityLimit(MAX.findings);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        `### ${(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingsHeading */ .PK)(result.gate)}`,
        [(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .tally */ .N4)(findings), ...(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reportNotes */ .We)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ)].join(' '),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(findings, maxFindings, (finding, index) => findingSection(finding, index, room)),
        findings.length > maxFindings && 'The result file has them all.',
        grid.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('Impact and probability', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .GRID_COLUMNS */ .ZG, grid)),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('What the reviewers checked', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(summaries)),
    ]);
}
function earlierFindingsSection(result, room) {
    const findings = (0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsInOrder */ .Yo)(result);
    const lines = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(findings, room.priorityLimit(MAX.findings), (finding) => (0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingLine */ .af)(finding, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ));
    return lines.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)(['### Earlier findings', (0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsNote */ .pg)(result), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(lines)]);
}
/** When the change is blocked, the findings need action first, so they come before the reading guide. */
function body(result, room) {
    const guides = (0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guidesOf */ .fj)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).slice(-MAX.guides);
    const forReviewers = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        ...guides.map((guide) => guideSection(guide, result, room)),
        questionsSection(result, room),
    ]);
    const override = (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .needsSoloOverride */ .r1)(result) ? '' : ((0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .overrideHint */ .qq)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ) ?? '');
    const findings = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([findingsSection(result, room), earlierFindingsSection(result, room)]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        verdictSection(result, room),
        warningsSection(result, room),
        ...(result.gate.verdict === 'blocked' ? [findings, forReviewers] : [forReviewers, findings]),
        (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .waysOut */ .ZN)(result, _format_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKDOWN */ .yQ).join(result.gate.override ? '\n\n' : ' '),
        (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .isOverrideNeeded */ .qw)(result) ? override : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('If this cannot wait', override),
        reasonsSection(result, room),
    ]);
}
/** Renders the job summary. If agents may review, it ends with the brief of each lens that is still due. */
function renderSummary(result, renderBrief) {
    const lenses = (0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .letsAgentsReview */ .Rk)(result) ? result.gate.dispatch : [];
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .shrinkToFit */ .w7)(result.terms.largestSummary, (room) => {
        const briefs = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(lenses, room.limit(MAX.briefs), (lens) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)(`Brief for the <code>${lens}</code> reviewer`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .fenced */ .OF)(renderBrief(result, lens), 'markdown')));
        return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([body(result, room), ...briefs])}\n`;
    });
}
/** Renders the summary without the briefs. They name the head commit, so every push would edit the comment. */
function renderComment(result) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .shrinkToFit */ .w7)(result.terms.largestComment, (room) => body(result, room));
}
/** Renders the summary of a run that failed before it had a plan. */
function renderFailure(error) {
    const heading = `## ${ICONS.error} ${_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .ERROR_HEADLINE */ .OF}`;
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([heading, errorBlock(error), 'Fix the cause, then run the job again.'])}\n`;
}


/***/ })

};
