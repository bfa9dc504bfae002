export const id = 867;
export const ids = [867];
export const modules = {

/***/ 9356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tV: () => (/* binding */ connectToGitLab),
  t1: () => (/* binding */ findProject),
  HX: () => (/* binding */ mergeRequestAt),
  lx: () => (/* binding */ mergeRequestIn)
});

// EXTERNAL MODULE: ./.build/src/change/evidence.js
var evidence = __webpack_require__(4607);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(4369);
// EXTERNAL MODULE: ./.build/src/forge/common.js
var common = __webpack_require__(9550);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/client.js
var gitlab_client = __webpack_require__(8928);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
// EXTERNAL MODULE: ./.build/src/forge/retry.js
var retry = __webpack_require__(161);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/people.js
// Who people are: their logins, their roles in the project, and the members of groups.




const GUEST = 10;
const DEVELOPER = 30;
const MAINTAINER = 40;
const OWNER = 50;
/** The roles that CODEOWNERS can name. */
const ROLES = new Map([
    ['@developer', DEVELOPER],
    ['@maintainer', MAINTAINER],
    ['@owner', OWNER],
]);
/** The usernames that GitLab gives to access tokens and service accounts. Most replies have no other sign of a bot. */
const BOT_USERNAME = /^(project|group)_\d+_bot(\d*|_\w+)$|^service_account_/;
const userSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    username: schemas/* string */.YjP().min(1),
    name: common/* optionalText */.mR,
    public_email: common/* optionalText */.mR,
    bot: schemas/* boolean */.zMY().nullish(),
});
const membershipSchema = schemas/* object */.Ikc({
    access_level: schemas/* int */.Whr(),
    state: common/* optionalText */.mR,
    membership_state: common/* optionalText */.mR,
    bot: schemas/* boolean */.zMY().nullish(),
});
/** A blocked account keeps its role, and so does one that still awaits admission. Neither can use it. */
function accessLevelOf({ access_level, state = 'active', membership_state = 'active' }) {
    return state === 'active' && membership_state === 'active' ? access_level : 0;
}
function loginOfUser({ username, bot }) {
    return bot === true || BOT_USERNAME.test(username) ? `${username}[bot]` : username;
}
/** The role counts whether it is held in the project itself or in a group above it. */
async function readPerson(client, user) {
    const purpose = { to: `read the role of ${user.username}`, needs: gitlab_client/* TO_READ */.Zy };
    const member = await (0,gitlab_client/* ifPresent */.xo)(client.get(purpose, `${client.project}/members/all/${user.id}`, membershipSchema));
    const level = member ? accessLevelOf(member) : 0;
    return { ...user, bot: user.bot ?? member?.bot, canPush: level >= DEVELOPER, isAdmin: level >= MAINTAINER };
}
/**
 * The direct members of a group, or for a name such as `@maintainer` those of the project who have just that role.
 * GitLab's own approval rules count no others. With those inherited, a subgroup would hold the whole company.
 */
async function readTeam(client, team) {
    const role = ROLES.get(team);
    const path = role === undefined ? `/groups/${encodeURIComponent(team)}/members` : `${client.project}/members`;
    const schema = membershipSchema.extend({ username: schemas/* string */.YjP(), access_level: schemas/* int */.Whr().default(GUEST) });
    const belongs = (member) => role === undefined ? accessLevelOf(member) >= GUEST : accessLevelOf(member) === role;
    try {
        const members = await client.list({ to: 'list its members', needs: gitlab_client/* TO_READ */.Zy }, path, schema);
        return { members: members.filter(belongs).map(({ username }) => username) };
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'not-found', 'forbidden')) {
            return { unreadable: "check the group's whole path, and give a token that can see its members" };
        }
        if (error instanceof util_error/* ReviewTierError */.J4)
            return { unreadable: error.message.replace(/\.$/, ''), outage: true };
        throw error;
    }
}
/** Whom the token speaks for. */
function readViewer(client) {
    return client.get({ to: 'read who you are', needs: gitlab_client/* TO_READ */.Zy }, '/user', userSchema);
}
async function findUser(client, username) {
    const purpose = { to: `find the user ${username}`, needs: gitlab_client/* TO_READ */.Zy };
    const users = await client.get(purpose, '/users', schemas/* array */.YOg(userSchema), { username });
    return users.find((user) => user.username.toLowerCase() === username.toLowerCase());
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/merge-request.js
// Reads a merge request and its lists, as GitLab gives them.






const diffRefsSchema = schemas/* object */.Ikc({ base_sha: common/* optionalText */.mR, start_sha: common/* optionalText */.mR, head_sha: common/* optionalText */.mR });
const mergeRequestSchema = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    description: common/* optionalText */.mR,
    state: schemas/* string */.YjP(),
    draft: schemas/* boolean */.zMY().nullish(),
    work_in_progress: schemas/* boolean */.zMY().nullish(),
    web_url: common/* optionalText */.mR,
    author: userSchema.nullish(),
    labels: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
    source_branch: common/* optionalText */.mR,
    target_branch: schemas/* string */.YjP().min(1),
    sha: common/* optionalText */.mR,
    diff_refs: diffRefsSchema.nullish(),
    /** A number as text, with a plus sign once GitLab has stopped counting. */
    changes_count: coerce/* string */.Yj().nullish(),
    detailed_merge_status: common/* optionalText */.mR,
    head_pipeline: schemas/* object */.Ikc({ id: schemas/* int */.Whr(), sha: common/* optionalText */.mR, ref: common/* optionalText */.mR, project_id: schemas/* int */.Whr().nullish() })
        .nullish(),
});
function readingMergeRequest({ address }, part = '') {
    return {
        to: `read ${part && `the ${part} of `}merge request ${address.number ?? ''} of ${address.repository}`,
        needs: gitlab_client/* TO_READ */.Zy,
    };
}
function readMergeRequest(client) {
    return client.get(readingMergeRequest(client), client.mergeRequest, mergeRequestSchema);
}
function stillPreparing() {
    return new retry/* TransientError */.N("GitLab has not worked out the merge request's diff yet. Run this again in a moment.");
}
/** For a while after a merge request is opened or pushed to, it has no diff, or that of the previous head. */
function readPreparedMergeRequest(client) {
    return client.retries.retry(async () => {
        const mergeRequest = await readMergeRequest(client);
        const { base_sha, start_sha = base_sha, head_sha } = mergeRequest.diff_refs ?? {};
        if (!base_sha || !start_sha || !head_sha || head_sha !== (mergeRequest.sha ?? head_sha))
            throw stillPreparing();
        return { ...mergeRequest, diff_refs: { base_sha, start_sha, head_sha } };
    });
}
const versionSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    head_commit_sha: common/* optionalText */.mR,
    created_at: validation/* timestamp */.vE,
    state: common/* optionalText */.mR,
    /** Written as `changes_count` is. */
    real_size: coerce/* string */.Yj().nullish(),
});
/** Newest first. */
async function readVersions(client) {
    const versions = await client.list(readingMergeRequest(client, 'versions'), `${client.mergeRequest}/versions`, versionSchema);
    return versions.sort((a, b) => b.id - a.id);
}
const noteSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    body: schemas/* string */.YjP(),
    author: userSchema.nullish(),
    /** GitLab wrote it itself, to log something that its author did. */
    system: schemas/* boolean */.zMY().nullish(),
    created_at: validation/* timestamp */.vE,
    updated_at: validation/* timestamp */.vE.nullish(),
});
/** Oldest first, so that a note which is written meanwhile does not shift the pages. */
async function readNotes(client) {
    const order = { order_by: 'created_at', sort: 'asc' };
    const notes = await client.list(readingMergeRequest(client, 'notes'), `${client.mergeRequest}/notes`, noteSchema, order);
    return notes.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at) || a.id - b.id);
}
const approvalSchema = schemas/* object */.Ikc({ user: userSchema, approved_at: validation/* timestamp */.vE.nullish() });
async function readApprovals(client) {
    const schema = schemas/* object */.Ikc({ approved_by: schemas/* array */.YOg(approvalSchema) });
    const reply = await client.get(readingMergeRequest(client, 'approvals'), `${client.mergeRequest}/approvals`, schema);
    return reply.approved_by;
}
const reviewerSchema = schemas/* object */.Ikc({ user: userSchema, state: common/* optionalText */.mR });
function readReviewers(client) {
    return client.list(readingMergeRequest(client, 'reviewers'), `${client.mergeRequest}/reviewers`, reviewerSchema);
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/commits.js
// A commit on GitLab has names and e-mail addresses, and no accounts. This finds the accounts among the reviewers.




const CO_AUTHOR = /^co-authored-by:([^<\n]*)<([^>\n]*)>/gim;
const APPLIED_SUGGESTION = /^Apply (\d+ )?suggestion/;
/** The address that GitLab gives someone for private commits starts with their id. */
const PRIVATE_ADDRESS = /^(\d+)-[^@]+@users\.noreply\./;
const commitSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    message: common/* optionalText */.mR,
    title: common/* optionalText */.mR,
    author_name: common/* optionalText */.mR,
    author_email: common/* optionalText */.mR,
});
/** Oldest first. */
async function readCommits(client) {
    const commits = await client.list(readingMergeRequest(client, 'commits'), `${client.mergeRequest}/commits`, commitSchema);
    return commits.reverse();
}
/** Makes "Rev A", "rev.a" and "rev-a" alike. */
function lettersOf(name = '') {
    return name
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '');
}
function isSignatureOf(user, { name, email = '' }) {
    if (PRIVATE_ADDRESS.exec(email)?.[1] === String(user.id))
        return true;
    if (email !== '' && email.toLowerCase() === user.public_email?.toLowerCase())
        return true;
    const ownNames = [user.username, user.name].map(lettersOf).filter(Boolean);
    const [mailbox] = email.split(/[+@]/);
    return [name, mailbox].some((signed) => ownNames.includes(lettersOf(signed)));
}
/** Names only those of the commit's authors who are among `users`. */
function describeCommit(commit, users) {
    const message = commit.message ?? commit.title ?? '';
    const loginsOf = (signatures) => users.filter((user) => signatures.some((signature) => isSignatureOf(user, signature))).map(loginOfUser);
    const author = { name: commit.author_name, email: commit.author_email };
    // Whoever suggested the lines is named as a co-author, and that was a reviewer's chore.
    const trailers = APPLIED_SUGGESTION.test(message) ? [] : [...message.matchAll(CO_AUTHOR)];
    const coAuthors = trailers.map(([, name, email]) => ({ name, email }));
    return { id: commit.id, message, authors: loginsOf([author, ...coAuthors]), coAuthors: loginsOf(coAuthors) };
}

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./.build/src/change/patch.js
var change_patch = __webpack_require__(9814);
// EXTERNAL MODULE: ./.build/src/plan/special-files.js
var special_files = __webpack_require__(2494);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/files.js
var files = __webpack_require__(2432);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/terms.js
var terms = __webpack_require__(5660);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/diff.js
// Lists the files that a merge request changes, now or in an earlier version.










/** Older servers answer 500 to a larger page. */
const FILES_PER_PAGE = 30;
/** How many of a diff's files without a patch are looked at one by one. */
const MOST_FILES_TO_IDENTIFY = 30;
const flag = schemas/* boolean */.zMY().nullish();
const listedFileSchema = schemas/* object */.Ikc({
    old_path: common/* optionalText */.mR,
    new_path: schemas/* string */.YjP().min(1),
    a_mode: common/* optionalText */.mR,
    b_mode: common/* optionalText */.mR,
    new_file: flag,
    renamed_file: flag,
    deleted_file: flag,
    collapsed: flag,
    too_large: flag,
    diff: common/* optionalText */.mR,
});
function statusOf({ new_file, deleted_file, renamed_file }) {
    if (new_file)
        return 'added';
    if (deleted_file)
        return 'removed';
    return renamed_file ? 'renamed' : 'modified';
}
function hunksIn({ diff = '', collapsed, too_large }) {
    const start = diff.search(/^@@ /m);
    return start < 0 || collapsed || too_large ? undefined : diff.slice(start).replace(/\n$/, '');
}
/** A new name or a new mode explains why a file is listed without a patch. */
function mayBeUnchanged(listed) {
    const { a_mode, b_mode, diff } = listed;
    const status = statusOf(listed);
    return !diff && (status === 'renamed' || (status === 'modified' && a_mode !== b_mode));
}
/** A server that has no flag for a withheld patch lists a file that was renamed and rewritten as only renamed. */
function needsComparing(listed) {
    return mayBeUnchanged(listed) && listed.collapsed === undefined;
}
function asChangedFile(listed, { before, after } = {}) {
    const status = statusOf(listed);
    const path = listed.new_path;
    const named = { path, previousPath: status === 'renamed' ? listed.old_path : undefined, status };
    const patch = hunksIn(listed);
    if (patch !== undefined)
        return { ...named, ...(0,change_patch/* countLines */.lt)(patch), patch };
    const file = { ...named, additions: 0, deletions: 0, blob: after ?? before };
    const withheld = { ...file, patchWithheld: true, sizeWithheld: true };
    if (listed.diff?.startsWith('Binary files ') || ((0,special_files/* isBinaryFormat */.rs)(path) && !mayBeUnchanged(listed)))
        return file;
    if (listed.collapsed || listed.too_large)
        return withheld;
    if (needsComparing(listed))
        return before !== undefined && before === after ? { ...file, patch: '' } : withheld;
    if (mayBeUnchanged(listed))
        return { ...file, patch: '' };
    const isEmptyFile = status !== 'modified' && file.blob === common/* EMPTY_BLOB */.u;
    return isEmptyFile ? { ...file, patch: '' } : withheld;
}
async function readBlobId(client, path, ref) {
    if (ref === undefined)
        return undefined;
    const schema = schemas/* object */.Ikc({ blob_id: schemas/* string */.YjP() });
    try {
        return (await client.getOnce(readingMergeRequest(client, 'files'), (0,files/* filePath */.s$)(client.project, path), schema, { ref }))
            .blob_id;
    }
    catch (error) {
        // The reply holds the whole file, which may be too large to arrive in time. That must not stop the run.
        if (error instanceof util_error/* ReviewTierError */.J4)
            return undefined;
        throw error;
    }
}
async function readBlobs(client, listed, { base, head }) {
    const needsBefore = listed.deleted_file === true || needsComparing(listed);
    return {
        before: needsBefore ? await readBlobId(client, listed.old_path ?? listed.new_path, base) : undefined,
        after: listed.deleted_file ? undefined : await readBlobId(client, listed.new_path, head),
    };
}
/** A file without a patch gets the id of its content, without which no approval could outlive a rebase. */
async function readFiles(client, listed, range) {
    // A page served twice must not stand in for one that is missing.
    const distinct = [...new Map(listed.map((file) => [`${statusOf(file)} ${file.new_path}`, file])).values()];
    const toIdentify = new Set(distinct.filter((file) => hunksIn(file) === undefined).slice(0, MOST_FILES_TO_IDENTIFY));
    const read = async (file) => asChangedFile(file, toIdentify.has(file) ? await readBlobs(client, file, range) : undefined);
    return (0,p_map/* default */.Ay)(distinct, read, { concurrency: terms/* GITLAB_TERMS */.M.mostRequestsAtOnce });
}
/** Once GitLab has stopped counting, all that is known is that at least one file is missing. */
function countUnlisted(files, counts, state) {
    const hasOverflowed = counts.some((count) => count?.endsWith('+')) || state?.startsWith('overflow') === true;
    const missing = counts.map((count) => (parseInt(count ?? '') || 0) - files.length);
    return Math.max(Number(hasOverflowed), ...missing);
}
function listFiles(client) {
    const path = `${client.mergeRequest}/diffs`;
    return client.list(readingMergeRequest(client, 'diff'), path, listedFileSchema, { per_page: FILES_PER_PAGE });
}
/** Compares the list of files with the counts of the merge request and of its version. */
async function readDiff(client, listed, { diff_refs, changes_count }, versions) {
    const version = versions.find(({ head_commit_sha }) => head_commit_sha === diff_refs.head_sha);
    const counts = [changes_count, version?.real_size];
    const isKnownEmpty = version?.state === 'empty' || diff_refs.base_sha === diff_refs.head_sha;
    if (listed.length === 0 && !counts.some(Boolean) && !isKnownEmpty)
        throw stillPreparing();
    const files = await readFiles(client, listed, { base: diff_refs.base_sha, head: diff_refs.head_sha });
    return { files, unlistedFiles: countUnlisted(files, counts, version?.state) };
}
/** The diff of the version that had this head. An outage is an error, since it must not pass for a version that is gone. */
async function readDiffAt(client, head) {
    const version = (await readVersions(client)).find(({ head_commit_sha }) => head_commit_sha === head);
    // GitLab deletes the files of the old versions of a merged merge request.
    if (!version || version.state === 'without_files')
        return undefined;
    const schema = schemas/* object */.Ikc({ base_commit_sha: common/* optionalText */.mR, diffs: schemas/* array */.YOg(listedFileSchema) });
    const path = `${client.mergeRequest}/versions/${version.id}`;
    const reply = await (0,gitlab_client/* ifPresent */.xo)(client.get(readingMergeRequest(client, 'earlier diff'), path, schema));
    if (!reply)
        return undefined;
    const files = await readFiles(client, reply.diffs, { base: reply.base_commit_sha, head });
    return countUnlisted(files, [version.real_size], version.state) === 0 ? files : undefined;
}

// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/change/file.js
var change_file = __webpack_require__(1692);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/position.js
// Says where a thread goes, in the way that GitLab wants it.

/** The number on the other side of a line that did not change. `sign` is that of the changed lines on its own side. */
function counterpartOf(line, sign, changed) {
    let counterpart = line - changed.filter((one) => one.sign === sign && one.number < line).length;
    for (const other of changed) {
        if (other.sign !== sign && other.number <= counterpart)
            counterpart++;
    }
    return counterpart;
}
/** A changed line is given by its number on its own side, and a line of context by its numbers on both. */
function positionOf({ path, line, side }, { refs, files }) {
    const file = files.find((one) => one.path === path);
    if (!file || line === undefined)
        return undefined;
    const sign = side === 'old' ? '-' : '+';
    const { lines: changed } = (0,change_file/* patchOf */.gn)(file);
    const isChanged = changed.some((one) => one.sign === sign && one.number === line);
    const counterpart = isChanged ? undefined : counterpartOf(line, sign, changed);
    const lines = side === 'old' ? { old_line: line, new_line: counterpart } : { old_line: counterpart, new_line: line };
    return { ...refs, position_type: 'text', old_path: file.previousPath ?? path, new_path: path, ...lines };
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/quick-actions.js
// GitLab runs a line such as `/approve` or `/merge` with the rights of whoever posts it.
//
// It spares code, but its releases disagree on where code ends. So no such line is posted, not even in a fence.

/**
 * The indent of a line that could be a quick action. A path such as `/usr/bin` and a comment such as `// x` cannot.
 * A line of only `>>>` is among them, since it opens or ends a quotation and with it any fence inside.
 */
const INDENT_OF_COMMAND = /^[^\S\n]*(?=\/[a-z][\w-]*(?![\w/.-])|>{3,}[^\S\n]*$)/gim;
const SUGGESTION = /^(`{3,})suggestion\S*\n([^]*?)\n\1$/gm;
/** Turns each suggestion that `applies` picks into plain code, which GitLab does not offer to commit. */
function withoutSuggestions(text, applies = () => true) {
    return text.replace(SUGGESTION, (whole, fence, lines) => applies(lines) ? `${fence}\n${lines}\n${fence}` : whole);
}
function defuse(text) {
    return text.replace(INDENT_OF_COMMAND, `$&${markdown/* BREAK */.sP}`);
}
/** Puts an invisible character before each command. A suggestion that gets one would commit it, so it is not offered. */
function withoutQuickActions(given) {
    // GitLab drops these before it looks for commands.
    const text = given.replaceAll('\r', '');
    return defuse(withoutSuggestions(text, (lines) => defuse(lines) !== lines));
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/notes.js
// Writes notes: the summary, records, and findings as threads on the diff.









const WRITING = { to: 'write the note', needs: gitlab_client/* TO_WRITE */.Ux };
const RECORDING = { to: 'record the report', needs: gitlab_client/* TO_WRITE */.Ux };
const COMMENTING = { to: 'post a finding', needs: gitlab_client/* TO_WRITE */.Ux };
/** Starts a finding that GitLab would not take on its line, and holds the place that it was meant for. */
const UNPLACED = /^<!-- review-tier:finding (\d+) ([\w-]+) -->/;
/** Every text that is posted goes through here. */
function write(client, purpose, method, route, note) {
    const body = { ...note, body: withoutQuickActions(note.body) };
    return client.send(purpose, { method, path: `${client.mergeRequest}/${route}`, body });
}
function hasBody(note, text) {
    return (0,common/* isSameBody */.ZP)(note.body, withoutQuickActions(text));
}
async function readOwnNotes(client) {
    const [viewer, notes] = await Promise.all([readViewer(client), readNotes(client)]);
    return notes.filter(({ author, system }) => !system && author?.id === viewer.id);
}
/** Makes one try. Another run may have removed the note first. */
async function removeNote(client, { id }) {
    await (0,gitlab_client/* ifPresent */.xo)(client.send(WRITING, { method: 'DELETE', path: `${client.mergeRequest}/notes/${id}` }));
}
function setNote(client, marker, text) {
    return (0,common/* keepOneComment */.Dv)(client.retries, {
        list: async () => (await readOwnNotes(client)).filter(({ body }) => body.startsWith(marker)),
        isUpToDate: (note) => hasBody(note, text),
        create: () => write(client, WRITING, 'POST', 'notes', { body: text }),
        update: ({ id }) => write(client, WRITING, 'PUT', `notes/${id}`, { body: text }),
        remove: (note) => removeNote(client, note),
    });
}
function postNoteOnce(client, purpose, text) {
    return client.retries.retryWrite(() => write(client, purpose, 'POST', 'notes', { body: text }), async () => (await readOwnNotes(client)).some((note) => hasBody(note, text)));
}
const line = schemas/* int */.Whr().nullish();
const positionSchema = schemas/* object */.Ikc({ new_path: common/* optionalText */.mR, old_path: common/* optionalText */.mR, new_line: line, old_line: line });
async function readThreads(client) {
    const schema = schemas/* object */.Ikc({
        notes: schemas/* array */.YOg(noteSchema.pick({ body: true }).extend({ position: positionSchema.nullish() })),
    });
    const threads = await client.list(readingMergeRequest(client, 'threads'), `${client.mergeRequest}/discussions`, schema);
    return threads.flatMap(({ notes: [first] }) => {
        const { new_path, old_path, new_line, old_line } = first?.position ?? {};
        const path = new_path ?? old_path;
        return first && path ? { path, line: new_line ?? old_line ?? undefined, body: first.body } : [];
    });
}
function asUnplacedNote({ path, line = 0, body }) {
    const marker = `<!-- review-tier:finding ${line} ${Buffer.from(path).toString('base64url')} -->`;
    return `${marker}\n\nOn ${(0,markdown/* code */.aY)(`${path}:${line}`)}:\n\n${withoutSuggestions(body)}`;
}
function readUnplacedNote({ body }) {
    const [, line, path] = UNPLACED.exec(body) ?? [];
    return path === undefined ? undefined : { path: Buffer.from(path, 'base64url').toString(), line: Number(line), body };
}
async function readLineComments(client) {
    const [threads, notes] = await Promise.all([readThreads(client), readNotes(client)]);
    return [...threads, ...notes.flatMap((note) => readUnplacedNote(note) ?? [])];
}
/** Tells whether GitLab took the place. */
async function startThread(client, comment, position) {
    const isThisComment = (thread) => thread.path === comment.path && thread.line === comment.line && hasBody(thread, comment.body);
    try {
        await client.retries.retryWrite(() => write(client, COMMENTING, 'POST', 'discussions', { body: comment.body, position }), async () => (await readThreads(client)).some(isThisComment));
        return true;
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'rejected'))
            return false;
        throw error;
    }
}
/** The record goes first, since the gate depends on it and each thread after it is one more request that can fail. */
async function postRecord(client, record, diff) {
    await postNoteOnce(client, RECORDING, record.body);
    const isOfThisDiff = diff !== undefined && diff.refs.head_sha === record.commit;
    for (const comment of record.comments) {
        const position = isOfThisDiff ? positionOf(comment, diff) : undefined;
        const isPlaced = position !== undefined && (await startThread(client, comment, position));
        if (!isPlaced)
            await postNoteOnce(client, COMMENTING, asUnplacedNote(comment));
    }
}

// EXTERNAL MODULE: ./.build/src/findings/record.js + 1 modules
var record = __webpack_require__(1776);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/edits.js
// Tells which notes were edited. REST gives only the time of a note's last activity, which also moves when someone
// replies to it or resolves its thread. The author of a change can do both, and must not void a record that way.





/** GraphQL lies beside the root of the REST API. */
const GRAPHQL_PATH = '/../graphql';
const editorReplySchema = schemas/* object */.Ikc({
    data: schemas/* object */.Ikc({ note: schemas/* object */.Ikc({ lastEditedBy: schemas/* object */.Ikc({ id: schemas/* string */.YjP() }).nullable() }).nullable() }),
    errors: schemas/* undefined */.Vxk().optional(),
});
const unknownFieldSchema = schemas/* object */.Ikc({
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP().includes("doesn't exist") })).min(1),
});
/** Where a server cannot tell, or the note is gone, the note is taken as edited. An outage is thrown. */
async function hasEditor(client, { id }) {
    const purpose = { to: 'read who edited a note', needs: gitlab_client/* TO_READ */.Zy };
    const query = `{ note(id: "gid://gitlab/Note/${id}") { lastEditedBy { id } } }`;
    try {
        const reply = await client.get(purpose, GRAPHQL_PATH, schemas/* union */.KCZ([editorReplySchema, unknownFieldSchema]), { query });
        return !('data' in reply) || reply.data.note?.lastEditedBy !== null;
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'not-found', 'forbidden', 'rejected'))
            return true;
        throw error;
    }
}
async function findEdited(client, notes) {
    const touched = notes.filter(({ created_at, updated_at }) => (updated_at ?? created_at) !== created_at);
    const answers = await (0,p_map/* default */.Ay)(touched, (note) => hasEditor(client, note), {
        concurrency: terms/* GITLAB_TERMS */.M.mostRequestsAtOnce,
    });
    return new Set(touched.filter((_, index) => answers[index]));
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/reviews.js
// GitLab has no reviews as the gate knows them. This makes them from approvals, reviewers' states and notes.








/** The time of whatever cannot be dated. It comes before every version and every change of the target branch. */
const UNDATED = new Date(0).toISOString();
/** How the system notes start. */
const APPROVED = 'approved this merge request';
const UNAPPROVED = 'unapproved this merge request';
const REQUESTED_CHANGES = 'requested changes';
const RETARGETED = /^(changed target branch from|deleted the .* branch.*target branch)/;
/** The head of the version that stood at a time. At the very moment of a push, that is still the one before. */
function headAt(time, versions) {
    return versions.find(({ created_at }) => created_at < time)?.head_commit_sha;
}
function isSystemNote(note, ...starts) {
    return note.system === true && starts.some((start) => note.body.startsWith(start));
}
/** Other notes mean nothing to the gate, and their authors' roles need not be read. */
function isCommandOrRecord({ system, body }) {
    return !system && (/^\s*\/review-tier\s/i.test(body) || (0,record/* claimsToBeRecord */.XX)(body));
}
function isGateApprovalNote({ system, body }) {
    return !system && body.startsWith(evidence/* GATE_APPROVAL_MARKER */.z);
}
/** Older servers give no time with an approval. Its system note has one, unless the person has acted again since. */
function timeOfApproval({ approved_at }, ownNotes) {
    const lastAct = ownNotes.findLast((note) => isSystemNote(note, APPROVED, UNAPPROVED, REQUESTED_CHANGES));
    return approved_at ?? (lastAct && isSystemNote(lastAct, APPROVED) ? lastAct.created_at : undefined);
}
/**
 * A person's approval or request for changes, if one stands. Only their own approval ends a request. Their state as
 * a reviewer cannot tell that alone, since the author can reset it, or remove them from the reviewers.
 */
function decisionOf(person, ownNotes, activity) {
    const approval = activity.approvals.find(({ user }) => user.id === person.id);
    const approvedAt = approval && timeOfApproval(approval, ownNotes);
    const lastDecision = ownNotes.findLast((note) => isSystemNote(note, APPROVED, REQUESTED_CHANGES));
    const requestedAt = lastDecision && isSystemNote(lastDecision, REQUESTED_CHANGES) ? lastDecision.created_at : undefined;
    const isMarked = activity.reviewers.some(({ user, state }) => user.id === person.id && state === 'requested_changes');
    if (isMarked && requestedAt === undefined) {
        // With no time of its own, the request is taken for the person's last word.
        return { state: 'changes-requested', submittedAt: ownNotes.at(-1)?.created_at ?? UNDATED, body: '' };
    }
    // A request for changes drops that person's approval, so an approval that stands and has no time came after it.
    const isAnswered = approval !== undefined && (approvedAt === undefined ? !isMarked : approvedAt > (requestedAt ?? ''));
    if (requestedAt !== undefined && !isAnswered)
        return { state: 'changes-requested', submittedAt: requestedAt, body: '' };
    if (!approval)
        return undefined;
    // The gate explains its own approval in a note, by which the approval is known.
    const body = ownNotes.findLast(isGateApprovalNote)?.body ?? '';
    return { state: 'approved', submittedAt: approvedAt ?? UNDATED, body };
}
/**
 * A request for changes ends the commands that its author gave before it. The gate sees only a request that still
 * stands, so after any other those commands are left out here.
 */
function notesInForce(ownNotes, decision) {
    const lastRequest = ownNotes.findLastIndex((note) => isSystemNote(note, REQUESTED_CHANGES));
    const isEnded = (note, position) => decision?.state !== 'changes-requested' && position < lastRequest && !(0,record/* claimsToBeRecord */.XX)(note.body);
    return ownNotes.filter((note, position) => isCommandOrRecord(note) && !isEnded(note, position));
}
function reviewsBy(person, activity) {
    const author = loginOfUser(person);
    const byPerson = { author, alias: author === person.username ? undefined : person.username, canPush: person.canPush };
    const ownNotes = activity.notes.filter((note) => note.author?.id === person.id);
    const decision = decisionOf(person, ownNotes, activity);
    const reviews = notesInForce(ownNotes, decision).map((note) => ({
        ...byPerson,
        state: 'commented',
        submittedAt: note.created_at,
        body: note.body,
        // A Maintainer can edit anybody's note, and GitLab names only the last editor. So no edit is trusted.
        editedByOther: activity.editedNotes.has(note),
        withApproval: decision?.state === 'approved',
    }));
    if (decision)
        reviews.push({ ...byPerson, ...decision, editedByOther: false });
    return reviews.map((review) => ({ ...review, commit: headAt(review.submittedAt, activity.versions) }));
}
function participantsIn({ approvals, reviewers, notes }) {
    const relevant = notes.filter((note) => isCommandOrRecord(note) || isSystemNote(note, REQUESTED_CHANGES));
    const users = [
        ...relevant.flatMap(({ author }) => author ?? []),
        ...reviewers.filter(({ state }) => state === 'requested_changes').map(({ user }) => user),
        ...approvals.map(({ user }) => user),
    ];
    return [...new Map(users.map((user) => [user.id, user])).values()];
}
/** Who the token is matters only once the gate has written something. One that may not ask has written nothing. */
async function readViewerIfNeeded(client, notes) {
    if (!notes.some((note) => (0,record/* claimsToBeRecord */.XX)(note.body) || isGateApprovalNote(note)))
        return undefined;
    try {
        return await readViewer(client);
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'forbidden', 'not-found'))
            return undefined;
        throw error;
    }
}
async function readReviews(client) {
    const [approvals, reviewers] = await Promise.all([readApprovals(client), readReviewers(client)]);
    // These come second, so that they hold the note and the version of every approval that was read.
    const [notes, versions] = await Promise.all([readNotes(client), readVersions(client)]);
    const editedNotes = await findEdited(client, notes.filter(isCommandOrRecord));
    const activity = { approvals, reviewers, notes, editedNotes, versions };
    const sideBySide = { concurrency: terms/* GITLAB_TERMS */.M.mostRequestsAtOnce };
    const [people, viewer] = await Promise.all([
        (0,p_map/* default */.Ay)(participantsIn(activity), (user) => readPerson(client, user), sideBySide),
        readViewerIfNeeded(client, notes),
    ]);
    const own = people.filter(({ id }) => id === viewer?.id).flatMap((person) => reviewsBy(person, activity));
    return {
        reviews: people.flatMap((person) => reviewsBy(person, activity)),
        // An account has one approval at most, so there is nothing for an id to tell apart.
        ownReviews: own.map((review) => ({ ...review, id: '' })),
        retargetedAt: notes.findLast(({ system, body }) => system && RETARGETED.test(body))?.created_at,
        people,
        versions,
    };
}

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/writes.js









const STATES = { pass: 'success', waiting: 'pending', blocked: 'failed', error: 'failed' };
const LONGEST_DESCRIPTION = 255;
function refusal(message) {
    return new util_error/* ReviewTierError */.J4(message, { code: 'rejected' });
}
/** A status becomes a job of a pipeline. In a pipeline of its own it could hide one that failed, so it joins the head's. */
async function writeStatus(client, { commit, name, verdict, description, url }) {
    const { head_pipeline: pipeline, source_branch } = await readMergeRequest(client);
    if (pipeline && (pipeline.sha ?? commit) !== commit) {
        const problem = "No status was set, since the merge request's pipeline is not of its head commit";
        throw refusal(`${problem} and a new one could hide its failure. Run "review-tier check" as a job of that pipeline.`);
    }
    // The pipeline of a fork may belong to the fork.
    const project = pipeline?.project_id ? (0,gitlab_client/* projectPath */.DZ)(pipeline.project_id) : client.project;
    const body = {
        name,
        state: STATES[verdict],
        description: (0,util_text/* clip */.$Q)(description, LONGEST_DESCRIPTION),
        target_url: url,
        pipeline_id: pipeline?.id,
        ref: pipeline?.ref ?? source_branch,
    };
    const purpose = { to: 'set the commit status', needs: gitlab_client/* TO_WRITE */.Ux };
    await client.retries.retry(async () => {
        try {
            await client.send(purpose, { method: 'POST', path: `${project}/statuses/${commit}`, body });
        }
        catch (error) {
            if (!(0,util_error/* hasCode */.up)(error, 'rejected'))
                throw error;
            if (/another update|conflict|\b409\b/i.test(error.message))
                throw new retry/* TransientError */.N(error.message);
            const isPendingAlready = verdict === 'waiting' && error.message.includes('Cannot transition status');
            if (!isPendingAlready)
                throw error;
        }
    });
}
/** Sending the same change twice does no harm. */
async function update(client, purpose, body) {
    await client.retries.retry(() => client.send(purpose, { method: 'PUT', path: client.mergeRequest, body }));
}
async function changeLabels(client, labels) {
    const present = (await readMergeRequest(client)).labels ?? [];
    const add = labels.add.filter((label) => !present.includes(label));
    const remove = present.filter((label) => labels.remove.includes(label.toLowerCase()));
    if (add.length + remove.length === 0)
        return;
    await update(client, { to: 'set the labels', needs: gitlab_client/* TO_WRITE */.Ux }, { add_labels: add.join(), remove_labels: remove.join() });
}
async function readReviewerNames(client) {
    return (await readReviewers(client)).map(({ user }) => `@${user.username.toLowerCase()}`);
}
/** The REST API cannot ask a reviewer again, so every reviewer counts as asked, even after their review. */
async function readReviewRequests(client) {
    const [pending, notes] = await Promise.all([readReviewerNames(client), readNotes(client)]);
    const past = notes.flatMap(({ system, body, created_at }) => {
        const asked = system ? /^requested review from (.*?)(removed review request|$)/.exec(body)?.[1] : undefined;
        const names = asked?.toLowerCase().match(/@[\w.-]+/g) ?? [];
        return names.map((reviewer) => ({ reviewer, requestedAt: created_at }));
    });
    return { pending, past };
}
async function requestReviews(client, people) {
    const ids = [];
    for (const login of people.flatMap((person) => (0,names/* loginOf */.DQ)(person) ?? [])) {
        const user = await findUser(client, login);
        if (user)
            ids.push(user.id);
    }
    if (ids.length > 0) {
        // The list replaces the reviewers. Those already there go first, since the Free plan may keep only one.
        const present = (await readReviewers(client)).map(({ user }) => user.id);
        await update(client, { to: 'request reviews', needs: gitlab_client/* TO_WRITE */.Ux }, { reviewer_ids: [...present, ...ids] });
    }
    const asked = await readReviewerNames(client);
    const left = people.filter((person) => !asked.includes(person));
    if (left.length === 0)
        return;
    const reason = 'GitLab takes no group as a reviewer, nobody who cannot see the project, and on the Free plan one person';
    throw refusal(`Could not request a review from ${left.join(', ')}: ${reason}. Ask them by hand.`);
}
const APPROVING = { to: 'approve the merge request', needs: `${gitlab_client/* TO_WRITE */.Ux}, and an account that may approve it` };
const WITHDRAWING = { to: 'withdraw its approval', needs: `${gitlab_client/* TO_WRITE */.Ux}. Revoke the approval by hand meanwhile` };
async function hasApproved(client) {
    const [viewer, approvals] = await Promise.all([readViewer(client), readApprovals(client)]);
    return approvals.some(({ user }) => user.id === viewer.id);
}
/** The note goes last, since without it the approval would pass for a reviewer's. */
async function withdrawApproval(client) {
    await client.retries.retry(async () => {
        await (0,gitlab_client/* ifPresent */.xo)(client.send(WITHDRAWING, { method: 'POST', path: `${client.mergeRequest}/unapprove` }));
        if (await hasApproved(client))
            throw refusal('GitLab did not withdraw the approval of review-tier. Revoke it by hand.');
        for (const note of (await readOwnNotes(client)).filter(isGateApprovalNote))
            await removeNote(client, note);
    });
}
async function sendApproval(client, commit) {
    const { detailed_merge_status: status } = await readMergeRequest(client);
    if (status === 'checking' || status === 'approvals_syncing') {
        throw new retry/* TransientError */.N('Could not approve the merge request, since GitLab is still checking it. Run this again.');
    }
    await client.send(APPROVING, { method: 'POST', path: `${client.mergeRequest}/approve`, body: { sha: commit } });
}
/** An approval has no text, so `body` goes into a note. That comes first, since it marks the approval as the gate's. */
async function approve(client, commit, body) {
    if (await hasApproved(client)) {
        const isTheGates = (await readOwnNotes(client)).some(isGateApprovalNote);
        if (!isTheGates)
            throw refusal("The token's owner has approved in person. Give review-tier an account of its own.");
        // GitLab takes no second approval.
        await withdrawApproval(client);
    }
    const [marker = body] = body.split('\n');
    await setNote(client, marker, body);
    try {
        await client.retries.retryWrite(() => sendApproval(client, commit), () => hasApproved(client));
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'forbidden', 'rejected'))
            throw error;
        // Another run may have approved first.
        if (await hasApproved(client))
            return;
        await withdrawApproval(client);
        // GitLab answers 401 to a valid token whose account may not approve.
        throw error.code === 'forbidden' ? refusal(`Could not ${APPROVING.to}. The token needs ${APPROVING.needs}.`) : error;
    }
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/forge.js














/** A digest of all that the diff depends on. */
function diffKeyOf({ sha, diff_refs, target_branch }) {
    return (0,util_text/* digest */.br)([sha, diff_refs?.head_sha, diff_refs?.base_sha, target_branch]);
}
function isDraft({ draft, work_in_progress }) {
    return draft ?? work_in_progress ?? false;
}
/** A digest of all that bears on the verdict, besides the policy. */
function digestOf({ mergeRequest, reviews, retargetedAt }) {
    const { title, description, labels } = mergeRequest;
    return (0,util_text/* digest */.br)([diffKeyOf(mergeRequest), isDraft(mergeRequest), title, description, labels, reviews, retargetedAt]);
}
/** One merge request on GitLab. */
class forge_GitLabForge {
    address;
    terms = terms/* GITLAB_TERMS */.M;
    client;
    /** From the latest reading: the diff that threads are placed on, and the people with their roles. */
    diff;
    people = [];
    constructor(address) {
        this.address = address;
        this.client = new gitlab_client/* Client */.Kj(address);
    }
    startRun() {
        return new forge_GitLabForge(this.address);
    }
    async read(policyPaths) {
        const { client } = this;
        const { reading, diff, commits } = await client.retries.retry(async () => {
            const mergeRequest = await readPreparedMergeRequest(client);
            const [reading, listed, commits] = await Promise.all([
                this.readReviewsAndTarget(mergeRequest),
                listFiles(client),
                readCommits(client),
            ]);
            return { reading, commits, diff: await readDiff(client, listed, mergeRequest, reading.versions) };
        });
        const { mergeRequest, reviews, retargetedAt } = reading;
        this.diff = { refs: mergeRequest.diff_refs, files: diff.files };
        this.people = reading.people;
        const reader = this.readerFor(reading);
        return {
            ...this.outlineOf(reading),
            change: this.describe(reading, diff, commits),
            evidence: { reviews, retargetedAt, admins: {}, teams: {}, comparisons: {}, earlierDiffs: {} },
            warnings: reader.warnings,
            readFiles: (paths) => reader.read(paths),
            wasOvertaken: async () => diffKeyOf(await readMergeRequest(client)) !== diffKeyOf(mergeRequest),
            hasChanged: () => this.hasChangedSince(reading, policyPaths),
        };
    }
    async readOutline() {
        return this.outlineOf(await this.readReviewsAndTarget(await readPreparedMergeRequest(this.client)));
    }
    async readViewer() {
        try {
            return (await readViewer(this.client)).username;
        }
        catch (error) {
            if (error instanceof util_error/* ReviewTierError */.J4)
                return undefined;
            throw error;
        }
    }
    async isAdmin(login) {
        const known = this.people.find(({ username }) => (0,evidence/* sameLogin */.Up)(username, login));
        if (known)
            return known.isAdmin;
        const user = await findUser(this.client, login);
        return user !== undefined && (await readPerson(this.client, user)).isAdmin;
    }
    readTeam(team) {
        return readTeam(this.client, team);
    }
    async readDiffAt(commit, change) {
        return change.unlisted.files > 0 ? undefined : readDiffAt(this.client, commit);
    }
    readSharedFile(file) {
        return (0,files/* readSharedFile */.Qc)(this.client, file);
    }
    gitRemote() {
        const { number, token } = this.address;
        return {
            url: `${this.projectUrl()}.git`,
            headRef: `refs/merge-requests/${number}/head`,
            user: 'oauth2',
            password: token,
        };
    }
    /** A status is a job of one pipeline, and each new pipeline needs it again. So it is always written. */
    compareStatus() {
        return Promise.resolve('outdated');
    }
    writeStatus(status) {
        return writeStatus(this.client, status);
    }
    setComment(marker, body) {
        return setNote(this.client, marker, `${marker}\n\n${body}`);
    }
    changeLabels(labels) {
        return changeLabels(this.client, labels);
    }
    readReviewRequests() {
        return readReviewRequests(this.client);
    }
    requestReviews(people) {
        return requestReviews(this.client, people);
    }
    approve(commit, body) {
        return approve(this.client, commit, body);
    }
    dismissReview() {
        return withdrawApproval(this.client);
    }
    readLineComments() {
        return readLineComments(this.client);
    }
    postRecord(record) {
        return postRecord(this.client, record, this.diff);
    }
    projectUrl() {
        const { apiUrl, repository } = this.address;
        return `${apiUrl.replace(/\/api\/v4$/, '')}/${repository}`;
    }
    async readReviewsAndTarget(mergeRequest) {
        const readAt = this.client.serverTime;
        const [reviews, target] = await Promise.all([
            readReviews(this.client),
            (0,files/* readBranch */.pG)(this.client, mergeRequest.target_branch),
        ]);
        return { ...reviews, mergeRequest, target, readAt };
    }
    /** A tag can have the name of a branch, so the branch is given by its tip wherever that is known. */
    readerFor({ mergeRequest, target }) {
        const refs = { target: target.tip ?? mergeRequest.target_branch, proposed: mergeRequest.diff_refs.head_sha };
        return new files/* FileReader */.qg(this.client, refs);
    }
    /** A new commit on the target branch is no change, unless it changes the policy. */
    async hasChangedSince(earlier, policyPaths) {
        const now = await this.readReviewsAndTarget(await readPreparedMergeRequest(this.client));
        if (digestOf(now) !== digestOf(earlier))
            return true;
        if (now.target.tip === earlier.target.tip)
            return false;
        const policyOf = async (reading) => {
            const { target } = await this.readerFor(reading).read({ target: policyPaths, proposed: [] });
            return (0,util_text/* digest */.br)([...target]);
        };
        return (await policyOf(now)) !== (await policyOf(earlier));
    }
    outlineOf({ mergeRequest, target, readAt, ownReviews }) {
        const state = {
            url: mergeRequest.web_url ?? `${this.projectUrl()}/-/merge_requests/${this.address.number}`,
            head: mergeRequest.diff_refs.head_sha,
            target: mergeRequest.target_branch,
            defaultBranch: target.isDefault === false ? undefined : mergeRequest.target_branch,
            isOpen: mergeRequest.state === 'opened',
            isDraft: isDraft(mergeRequest),
            readAt,
        };
        return { state, ownReviews };
    }
    describe(reading, { files, unlistedFiles }, commits) {
        const { mergeRequest, target, people } = reading;
        const { base_sha: base, start_sha: start, head_sha: head } = mergeRequest.diff_refs;
        // A role's reply may be the only one that tells a bot, and the author must be spelt as their reviews are.
        const author = people.find(({ id }) => id === mergeRequest.author?.id) ?? mergeRequest.author;
        return {
            files,
            commits: commits.map((commit) => describeCommit(commit, people)),
            unlisted: { files: unlistedFiles, lines: 0, commits: 0 },
            title: mergeRequest.title,
            description: mergeRequest.description ?? '',
            author: author ? loginOfUser(author) : undefined,
            labels: mergeRequest.labels ?? [],
            branch: mergeRequest.source_branch,
            base: mergeRequest.target_branch,
            attributes: {},
            repository: this.address.repository,
            number: this.address.number,
            url: this.outlineOf(reading).state.url,
            targetCommit: target.tip ?? start,
            baseCommit: base,
            headCommit: head,
            ...(0,common/* diffCommands */.Lb)(base, head),
        };
    }
}

;// CONCATENATED MODULE: ./.build/src/forge/gitlab/open.js
// Checks what a user gave to find a merge request by, before anything is sent.





const optionsSchema = schemas/* object */.Ikc({
    token: schemas/* string */.YjP().default(''),
    repository: schemas/* string */.YjP(),
    number: schemas/* int */.Whr().positive(),
    apiUrl: common/* optionalText */.mR,
    fetch: schemas/* custom */.IeY((given) => typeof given === 'function', 'must be a function').nullish(),
});
function checkConnection(connection) {
    const { token, repository, apiUrl } = connection;
    (0,common/* checkToken */.SK)('GitLab', token);
    if (!/^\d+$|^[\w.-]+(\/[\w.-]+)+$/.test(repository)) {
        throw new util_error/* ReviewTierError */.J4(`"${repository}" is not a project. Write its whole path, as in group/subgroup/name.`);
    }
    if (!/^https?:\/\/./.test(apiUrl) || !URL.canParse(apiUrl)) {
        throw new util_error/* ReviewTierError */.J4(`"${apiUrl}" is not the address of GitLab's API. Write it as https://HOST/api/v4.`);
    }
    return { ...connection, apiUrl: apiUrl.replace(/\/$/, '') };
}
/** A merge request on GitLab. Only `reviewAndPublish` writes to it. */
function gitlabSource(options) {
    const given = validate(optionsSchema, options, 'The options of gitlabSource are not valid');
    const { token, repository, number, apiUrl = 'https://gitlab.com/api/v4', fetch } = given;
    return new GitLabForge({ ...checkConnection({ token, repository, apiUrl }), number, fetch: fetch ?? undefined });
}

// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(7449);
;// CONCATENATED MODULE: ./.build/src/cli/merge-request.js




const MERGE_REQUEST_PATH = /^(\/.+?)(?:\/-)?\/merge_requests\/([1-9]\d{0,8})(?:\/|$)/;
/** As in `git@host:group/name.git`. */
const SCP_LIKE_REMOTE = /^(?:[^@/]*@)?([^:/]+):(?!\/\/)\/?(.*)$/;
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:|\/|$)/;
function readServer(variable) {
    const given = process.env[variable]?.trim();
    if (!given)
        return undefined;
    const address = /^https?:\/\//i.test(given) ? given : `${LOOPBACK.test(given) ? 'http' : 'https'}://${given}`;
    if (!URL.canParse(address)) {
        throw new util_error/* ReviewTierError */.J4(`${variable} is not an address. Write it as in https://gitlab.example.com.`);
    }
    const { origin, pathname } = new URL(address);
    return origin + pathname.replace(/(\/api\/v4)?\/*$/, '');
}
/** The only servers that the token is sent to. A pasted link or a remote must not be able to choose another. */
function knownServers() {
    return [readServer('CI_API_V4_URL'), readServer('GITLAB_HOST'), 'https://gitlab.com'].flatMap((server) => server ?? []);
}
/** `url` leads to a project, over HTTP or SSH. The token goes to the server as it was configured, whatever the scheme. */
function projectAt(url) {
    const isHttp = url.protocol.startsWith('http');
    const path = url.pathname.replace(/(\.git)?\/*$/, '');
    const hostname = url.hostname.toLowerCase().replace(/^(www|altssh)\.(?=gitlab\.com$)/, '');
    for (const server of knownServers()) {
        const known = new URL(server);
        // SSH has a port of its own, and knows nothing of a sub-path.
        const root = isHttp ? known.pathname.replace(/\/?$/, '/') : '/';
        const isSameHost = hostname === known.hostname && (!isHttp || url.port === known.port);
        if (isSameHost && path.startsWith(root))
            return { server, repository: path.slice(root.length) };
    }
    return undefined;
}
/** The project of the GitLab pipeline that this runs in. For a fork's merge request, that is the target's. */
function projectOfPipeline() {
    const { CI_MERGE_REQUEST_PROJECT_PATH, CI_MERGE_REQUEST_PROJECT_ID, CI_PROJECT_PATH, CI_PROJECT_ID } = process.env;
    const server = readServer('CI_API_V4_URL');
    const repository = CI_MERGE_REQUEST_PROJECT_PATH || CI_MERGE_REQUEST_PROJECT_ID || CI_PROJECT_PATH || CI_PROJECT_ID;
    return server && repository ? { server, repository } : undefined;
}
async function projectOfOrigin() {
    const remote = (await (0,run/* tryGit */.Ii)(['config', '--get', 'remote.origin.url'], { cwd: process.cwd() })) ?? '';
    const address = remote.trim().replace(SCP_LIKE_REMOTE, 'ssh://$1/$2');
    return URL.canParse(address) ? projectAt(new URL(address)) : undefined;
}
/** The GitLab project that the command runs in, if it runs in one. Outside a merge request's pipeline, GITHUB_REPOSITORY wins. */
async function findProject() {
    if (process.env.GITHUB_REPOSITORY && !process.env.CI_MERGE_REQUEST_IID)
        return undefined;
    return projectOfPipeline() ?? projectOfOrigin();
}
function connectToGitLab({ server, repository }) {
    const token = process.env.GITLAB_TOKEN?.trim();
    if (token)
        return checkConnection({ token, repository, apiUrl: `${server}/api/v4` });
    throw new util_error/* ReviewTierError */.J4('Reading from GitLab takes a token with the read_api scope. Set GITLAB_TOKEN. CI_JOB_TOKEN is not enough.');
}
function mergeRequestIn(project, number) {
    return new forge_GitLabForge({ ...connectToGitLab(project), number });
}
/** Undefined if the text is not the URL of a merge request. */
function mergeRequestAt(given) {
    if (!/^https?:/i.test(given) || !URL.canParse(given))
        return undefined;
    const url = new URL(given);
    const [, path, digits] = MERGE_REQUEST_PATH.exec(url.pathname) ?? [];
    if (path === undefined)
        return undefined;
    url.pathname = path;
    const project = projectAt(url);
    if (project)
        return mergeRequestIn(project, Number(digits));
    throw new util_error/* ReviewTierError */.J4(`${url.host} is not gitlab.com, so the token is not sent there. ` +
        `If it is your GitLab, set GITLAB_HOST to ${url.origin}, with its sub-path if it has one.`);
}


/***/ }),

/***/ 867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ findGitHubRepository),
/* harmony export */   connectAsUser: () => (/* binding */ connectAsUser),
/* harmony export */   pullRequestFor: () => (/* binding */ pullRequestFor)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var _forge_github_forge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6340);
/* harmony import */ var _forge_github_open_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1075);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7449);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1218);
/* harmony import */ var _merge_request_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9356);







const PULL_URL = /^https?:\/\/([^/]+)\/([^/]+\/[^/]+)\/pull\/(\d+)([/?#]|$)/;
const API_OF_A_SITE = /^https:\/\/(?:api\.([^/]+)|([^/]+)\/api\/v3)\/?$/i;
async function findToken(apiUrl) {
    const given = process.env.GITHUB_TOKEN || process.env.GH_TOKEN;
    if (given)
        return given.trim();
    const host = (/^https?:\/\/([^/]+)/.exec(apiUrl ?? '')?.[1] ?? 'github.com').replace(/^api\./, '');
    const { stdout } = await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('gh', ['auth', 'token', '--hostname', host]).catch(() => ({
        stdout: '',
    }));
    if (stdout.trim())
        return stdout.trim();
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4('Reading from GitHub takes a token. Set GITHUB_TOKEN or GH_TOKEN, or run gh auth login.');
}
async function findGitHubRepository() {
    if (process.env.GITHUB_REPOSITORY)
        return { repository: process.env.GITHUB_REPOSITORY };
    const remote = await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(['config', '--get', 'remote.origin.url'], { cwd: process.cwd() });
    const repository = /[:/]([^:/]+\/[^/]+?)(?:\.git)?\/?$/.exec(remote ?? '')?.[1];
    // A name without a dot is an alias in the user's SSH settings, which says nothing of the host.
    const host = /^(?:\w+:\/\/)?(?:[^@/]*@)?([\w-]+\.[\w.-]+)[:/]/.exec(remote ?? '')?.[1];
    if (repository)
        return { host, repository };
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4('There is no origin remote to tell the repository by. Set GITHUB_REPOSITORY, or for one pull request give its URL.');
}
/** Connects with the user's own token. `host` is where the repository is said to be. */
async function connectAsUser(repository, host) {
    const apiUrl = process.env.GITHUB_API_URL || undefined;
    // A pasted link must not be able to send the token to a host of its choice.
    if (apiUrl === undefined && host !== undefined && !/^(www\.|ssh\.)?github\.com(-[\w-]+)?$/i.test(host)) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(`${host} is not github.com. For GitHub Enterprise Server, set GITHUB_API_URL to https://${host}/api/v3. ` +
            `For GitLab, set GITLAB_HOST to https://${host}.`);
    }
    const graphqlUrl = apiUrl && process.env.GITHUB_GRAPHQL_URL;
    const connection = { token: await findToken(apiUrl), repository, apiUrl, graphqlUrl };
    (0,_forge_github_open_js__WEBPACK_IMPORTED_MODULE_3__/* .checkConnection */ .jo)(connection);
    return connection;
}
/** Two sites can each have a repository of one name. The address of a proxy does not tell which site it leads to. */
function refuseLinkToOtherSite(linkHost) {
    const [, cloudHost, serverHost] = API_OF_A_SITE.exec(process.env.GITHUB_API_URL ?? '') ?? [];
    const site = cloudHost ?? serverHost;
    if (site === undefined || site.toLowerCase() === linkHost.toLowerCase().replace(/^www\./, ''))
        return;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(`The link is to ${linkHost}, but GITHUB_API_URL is that of ${site}. Correct or unset it, or give only the number.`);
}
async function pullRequestFor(given) {
    const mergeRequest = (0,_merge_request_js__WEBPACK_IMPORTED_MODULE_6__/* .mergeRequestAt */ .HX)(given);
    if (mergeRequest)
        return mergeRequest;
    const [, urlHost, urlRepository, digits = given] = PULL_URL.exec(given) ?? [];
    // GitLab writes a merge request's number as `!7`.
    const number = (0,_forge_github_open_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePullNumber */ .Y_)(digits.replace(/^!/, ''));
    if (number === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(`"${given}" is not a pull request. Give its number or its URL.`);
    if (urlHost)
        refuseLinkToOtherSite(urlHost);
    const project = urlRepository ? undefined : await (0,_merge_request_js__WEBPACK_IMPORTED_MODULE_6__/* .findProject */ .t1)();
    if (project)
        return (0,_merge_request_js__WEBPACK_IMPORTED_MODULE_6__/* .mergeRequestIn */ .lx)(project, number);
    const { host, repository } = urlRepository
        ? { host: urlHost, repository: urlRepository }
        : await findGitHubRepository();
    return new _forge_github_forge_js__WEBPACK_IMPORTED_MODULE_2__/* .GitHubForge */ .R({ ...(await connectAsUser(repository, host)), number });
}


/***/ }),

/***/ 8928:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ projectPath),
/* harmony export */   Kj: () => (/* binding */ Client),
/* harmony export */   Ux: () => (/* binding */ TO_WRITE),
/* harmony export */   Zy: () => (/* binding */ TO_READ),
/* harmony export */   xo: () => (/* binding */ ifPresent)
/* harmony export */ });
/* unused harmony export PAGE_SIZE */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1069);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9550);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(161);





const PAGE_SIZE = 100;
const MOST_PAGES = 200;
const MOST_REDIRECTS = 3;
/** GitLab's limits are counted by the minute. */
const DEFAULT_WAIT_SECONDS = 60;
const TO_READ = 'the read_api scope and at least the Reporter role. CI_JOB_TOKEN is not enough';
const TO_WRITE = 'the api scope and at least the Developer role';
function projectPath(pathOrId) {
    return `/projects/${encodeURIComponent(pathOrId)}`;
}
/** GitLab's API for one run. Every request has a timeout, every reply is validated, and every error is explained. */
class Client {
    address;
    retries;
    /** The paths of the project and of the merge request. */
    project;
    mergeRequest;
    /** GitLab's clock at its last reply, in seconds. */
    serverTime = 0;
    constructor(address) {
        this.address = address;
        this.retries = new _retry_js__WEBPACK_IMPORTED_MODULE_3__/* .Retries */ .f(address.retryOptions);
        this.project = projectPath(address.repository);
        this.mergeRequest = `${this.project}/merge_requests/${address.number ?? ''}`;
    }
    get(purpose, path, schema, query) {
        return this.retries.retry(() => this.getOnce(purpose, path, schema, query));
    }
    async getOnce(purpose, path, schema, query) {
        const reply = await this.send(purpose, { method: 'GET', path, query });
        return (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .validateReply */ .lY)('GitLab', schema, jsonIn(reply), purpose);
    }
    /** Reads a list to its end. */
    async list(purpose, path, item, query = {}) {
        const pageSize = Number(query.per_page ?? PAGE_SIZE);
        const items = [];
        for (let page = 1; page <= MOST_PAGES; page++) {
            const { onPage, nextPage } = await this.retries.retry(async () => {
                const reply = await this.send(purpose, { method: 'GET', path, query: { ...query, per_page: pageSize, page } });
                const onPage = (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .validateReply */ .lY)('GitLab', zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item), jsonIn(reply), purpose);
                return { onPage, nextPage: reply.headers.get('x-next-page') };
            });
            items.push(...onPage);
            // A page can be short without being the last, since GitLab drops from it what the token may not see.
            const isLast = nextPage === null ? onPage.length < pageSize : nextPage === '';
            if (isLast)
                return items;
        }
        const problem = `Could not ${purpose.to}: the list has more than ${MOST_PAGES} pages.`;
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`${problem} Open a smaller merge request.`, { code: 'rejected' });
    }
    /** Makes one try. */
    async send(purpose, request) {
        const exchange = this.retries.withTimeout((signal) => this.exchange(request, signal));
        const reply = await exchange.catch((error) => {
            if (error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4)
                throw error;
            const cause = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(error) && error.cause !== undefined ? error.cause : error;
            throw (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .outage */ .Qe)('GitLab', `Could not ${purpose.to} (${(0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteFailure */ .$K)((0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause), this.address.token)}).`);
        });
        this.serverTime = Date.parse(reply.headers.get('date') ?? '') / 1000 || this.serverTime;
        if (reply.status >= 300)
            throw this.explain(reply, purpose);
        return reply;
    }
    /** Redirects are followed by hand, since `fetch` would take the token's header along to any host. */
    async exchange({ method, path, query = {}, body }, signal) {
        const { token, apiUrl, fetch: send = fetch } = this.address;
        let url = new URL(apiUrl + path);
        for (const [name, value] of Object.entries(query))
            url.searchParams.set(name, String(value));
        const headers = {
            'private-token': token,
            'user-agent': 'review-tier',
            ...(body && { 'content-type': 'application/json' }),
        };
        for (let redirects = 0;; redirects++) {
            const response = await send(url.href, { method, headers, body: JSON.stringify(body), redirect: 'manual', signal });
            const content = new Uint8Array(await response.arrayBuffer());
            const location = response.status >= 300 && response.status < 400 ? response.headers.get('location') : null;
            if (location === null || redirects === MOST_REDIRECTS) {
                return { status: response.status, headers: response.headers, content };
            }
            const next = new URL(location, url);
            if (next.origin !== url.origin) {
                const problem = `${url.origin} redirects to ${next.origin}, and the token is not sent there.`;
                throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`${problem} If that is your GitLab, give its address.`, { code: 'unavailable' });
            }
            url = next;
        }
    }
    explain(reply, purpose) {
        const { status, headers } = reply;
        const askedSeconds = Number(headers.get('retry-after') ?? NaN);
        if (status === 429) {
            const seconds = askedSeconds >= 0 ? askedSeconds : DEFAULT_WAIT_SECONDS;
            const message = `Could not ${purpose.to}: GitLab's rate limit asks for a wait of ${seconds} s. Run this again then.`;
            return new _retry_js__WEBPACK_IMPORTED_MODULE_3__/* .TransientError */ .N(message, seconds * 1000, 'rate-limited');
        }
        const message = (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteFailure */ .$K)(complaintIn(reply), this.address.token);
        return (0,_common_js__WEBPACK_IMPORTED_MODULE_2__/* .explainStatus */ .cq)('GitLab', { status, message, waitMs: (askedSeconds || 0) * 1000 }, purpose);
    }
}
/** Undefined for anything but JSON, which the reply's schema then refuses. */
function jsonIn({ content }) {
    try {
        return JSON.parse(new TextDecoder().decode(content));
    }
    catch {
        return undefined;
    }
}
/** GitLab words a complaint as text, or as a list of them for each field. */
function complaintIn(reply) {
    const json = jsonIn(reply);
    const complaint = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(json) ? (json.message ?? json.error_description ?? json.error) : undefined;
    if (complaint === undefined)
        return `HTTP ${reply.status}`;
    return typeof complaint === 'string' ? complaint : JSON.stringify(complaint);
}
/** Gives undefined for a thing that does not exist. A 404 for the project or commit that should hold it stays an error. */
async function ifPresent(reading) {
    try {
        return await reading;
    }
    catch (error) {
        const isNotFound = (0,_util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCode */ .up)(error, 'not-found');
        if (isNotFound && !/\(404 (project|commit|ref) not found\)/i.test(error.message))
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 2432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ readSharedFile),
/* harmony export */   pG: () => (/* binding */ readBranch),
/* harmony export */   qg: () => (/* binding */ FileReader),
/* harmony export */   s$: () => (/* binding */ filePath)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6921);
/* harmony import */ var _change_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2911);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1218);
/* harmony import */ var _common_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9550);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8928);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5660);
// Reads the files that judge a merge request: the policy, attributes, code owners and instructions.








/** Each costs a request, whether it exists or not. */
const MOST_ATTRIBUTE_FILES = 60;
/** Stands in for an attributes file that was not read. It is the one that would ask for the most review. */
const COUNT_EVERYTHING = Buffer.from('* -linguist-generated -linguist-vendored\n');
/** `project` is the path of a project in the API. */
function filePath(project, path) {
    return `${project}/repository/files/${encodeURIComponent(path)}`;
}
function readRawFile(client, project, path, ref) {
    const purpose = { to: `read ${path}`, needs: _client_js__WEBPACK_IMPORTED_MODULE_4__/* .TO_READ */ .Zy };
    return client.retries.retry(async () => {
        const { content, headers } = await client.send(purpose, {
            method: 'GET',
            path: `${filePath(project, path)}/raw`,
            query: { ref },
        });
        // GitLab serves no file as HTML, so this is the page of a proxy or of a sign-in.
        if (headers.get('content-type')?.startsWith('text/html')) {
            throw (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .outage */ .Qe)('GitLab', `Could not read ${path}: the reply was a web page.`);
        }
        (0,_common_js__WEBPACK_IMPORTED_MODULE_3__/* .checkFileSize */ .cz)(path, content.length);
        return content;
    });
}
/** Groups nest, so nothing in a name says where the project's path ends and the file's begins. Each place is tried. */
async function readSharedFile(client, file) {
    const steps = file.path.split('/');
    for (let end = 0; end < steps.length; end++) {
        const repository = [file.repository, ...steps.slice(0, end)].join('/');
        try {
            const content = await readRawFile(client, (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .projectPath */ .DZ)(repository), steps.slice(end).join('/'), file.ref);
            return { repository, content };
        }
        catch (error) {
            if (!(0,_util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .hasCode */ .up)(error, 'not-found'))
                throw error;
        }
    }
    const remedy = 'Check its name, and that the token can read that project.';
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`Could not find ${(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(file)}. ${remedy}`, { code: 'not-found' });
}
async function readBranch(client, name) {
    const schema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().min(1) }), default: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional() });
    const path = `${client.project}/repository/branches/${encodeURIComponent(name)}`;
    const branch = await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPresent */ .xo)(client.get({ to: `read the branch ${name}`, needs: _client_js__WEBPACK_IMPORTED_MODULE_4__/* .TO_READ */ .Zy }, path, schema));
    return { tip: branch?.commit.id, isDefault: branch?.default };
}
async function readAll(client, paths, ref) {
    const contents = await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(paths, (path) => (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ifPresent */ .xo)(readRawFile(client, client.project, path, ref)), {
        concurrency: _terms_js__WEBPACK_IMPORTED_MODULE_5__/* .GITLAB_TERMS */ .M.mostRequestsAtOnce,
    });
    const files = new Map();
    for (const [index, path] of paths.entries()) {
        const content = contents[index];
        if (content)
            files.set(path, content);
    }
    return files;
}
/** The attributes files that are past the limit. Those nearest to the root are read, since they cover the most. */
function attributesToSkip(paths) {
    const depthOf = (path) => path.split('/').length;
    const byDepth = paths.filter(_change_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributesFile */ .gq).sort((a, b) => depthOf(a) - depthOf(b));
    return byDepth.slice(MOST_ATTRIBUTE_FILES);
}
/** Reads files for one snapshot. */
class FileReader {
    client;
    refs;
    warnings = [];
    constructor(client, refs) {
        this.client = client;
        this.refs = refs;
    }
    async read(paths) {
        const skipped = new Set(attributesToSkip(paths.target));
        const wanted = paths.target.filter((path) => !skipped.has(path));
        const target = await readAll(this.client, wanted, this.refs.target);
        const proposed = await readAll(this.client, paths.proposed, this.refs.proposed);
        // A file that was not read could take back what one above it says. If those say nothing, it can only lower the size.
        if (skipped.size > 0 && [...target.keys()].some(_change_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributesFile */ .gq)) {
            for (const path of skipped)
                target.set(path, COUNT_EVERYTHING);
            this.warnings.push(`Only ${MOST_ATTRIBUTE_FILES} folders were searched for .gitattributes, so the files in the others count ` +
                'towards the size even if they are marked as generated. List such files under "generated" in the policy.');
        }
        return { target, proposed };
    }
}


/***/ })

};
