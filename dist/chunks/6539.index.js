export const id = 6539;
export const ids = [6539];
export const modules = {

/***/ 11803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ parseChangeNumber),
/* harmony export */   o: () => (/* binding */ parseAddress)
/* harmony export */ });
// Parses git remotes and links, for every forge.
/** Matches a remote such as `git@host:group/name.git`. */
const SCP_LIKE_REMOTE = /^(?:[^@/]*@)?([^:/]+):(?!\/\/)\/?(.*)$/;
/** Returns undefined if the text has no host, as with the path of a local folder. */
function parseAddress(text) {
    const written = text.trim().replace(SCP_LIKE_REMOTE, 'ssh://$1/$2');
    if (!URL.canParse(written))
        return undefined;
    const { protocol, hostname, port, origin, pathname } = new URL(written);
    if (hostname === '')
        return undefined;
    const isHttp = protocol === 'http:' || protocol === 'https:';
    const site = isHttp ? origin : `https://${hostname}`;
    return { isHttp, hostname: hostname.toLowerCase(), port, site, path: pathname.replace(/(\.git)?\/*$/, '') };
}
/** GitHub writes a number as `#7`, and GitLab as `!7`. */
function parseChangeNumber(text) {
    const digits = /^[#!]?([1-9]\d{0,8})$/.exec(text)?.[1];
    return digits === undefined ? undefined : Number(digits);
}


/***/ }),

/***/ 20353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ GITHUB)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _owners_dialect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82580);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61698);



const PULL_PATH = /^(\/[^/]+\/[^/]+)\/pull\/([1-9]\d{0,8})(?:\/|$)/;
const API_OF_A_SITE = /^https:\/\/(?:api\.([^/]+)|([^/]+)\/api\/v3)\/?$/i;
/** Also matches names such as `github.com-work`, a common SSH alias for a second key. */
const PUBLIC_HOST = /^(www\.|ssh\.)?github\.com(-[\w-]+)?$/;
const PUBLIC_SERVER = 'https://github.com';
const GH = {
    name: 'gh',
    mergeCommands: ['pr merge'],
    valueFlags: {
        'author-email': { type: 'string', short: 'A' },
        body: { type: 'string', short: 'b' },
        'body-file': { type: 'string', short: 'F' },
        'match-head-commit': { type: 'string' },
        subject: { type: 'string', short: 't' },
    },
    mergeEndpoint: /(?:^|\/)repos\/(?<repository>[^/]+\/[^/]+)\/pulls\/(?<number>[^/]+)\/merge(?:-async)?\/?(?:\?|$)/,
    repositoryVariable: 'GH_REPO',
    hostVariable: 'GH_HOST',
    remotes: ['upstream', 'github', 'origin'],
};
/** Returns the server that GITHUB_API_URL belongs to. Returns undefined if it is unset, or is a proxy's address. */
function configuredServer() {
    const [, cloudHost, serverHost = cloudHost] = API_OF_A_SITE.exec(process.env.GITHUB_API_URL ?? '') ?? [];
    return serverHost && `https://${serverHost.toLowerCase()}`;
}
function serverAt({ hostname, isHttp, site }) {
    if (PUBLIC_HOST.test(hostname))
        return PUBLIC_SERVER;
    // A name without a dot is an alias in the user's SSH settings, so the real host is unknown.
    if (!isHttp && !hostname.includes('.'))
        return GITHUB.defaultServer();
    return process.env.GITHUB_API_URL ? site : undefined;
}
/** Throws if the link is not to the configured server, which may have a different repository of the same name. */
function refuseOtherServer(link) {
    const server = configuredServer();
    if (server === undefined || new URL(server).hostname === link.hostname.replace(/^www\./, ''))
        return;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`The link is to ${link.hostname}, but GITHUB_API_URL is that of ${server}. Correct or unset it, or give only the number.`);
}
const GITHUB = {
    traits: _traits_js__WEBPACK_IMPORTED_MODULE_2__/* .GITHUB_TRAITS */ .q,
    dialect: _owners_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .GITHUB_DIALECT */ .f,
    marks: ['.github/CODEOWNERS'],
    program: GH,
    defaultServer: () => configuredServer() ?? PUBLIC_SERVER,
    placeOfEnvironment() {
        const repository = process.env.GITHUB_REPOSITORY;
        return repository ? { forge: GITHUB, server: GITHUB.defaultServer(), repository } : undefined;
    },
    placeAt(address) {
        const server = serverAt(address);
        const repository = address.path.split('/').slice(-2).join('/');
        return server === undefined ? undefined : { forge: GITHUB, server, repository };
    },
    isOwnHost: ({ hostname }) => PUBLIC_HOST.test(hostname) || configuredServer() === `https://${hostname}`,
    howToAllow: (site) => `For GitHub Enterprise Server, set GITHUB_API_URL to ${site}/api/v3.`,
    readLink(link) {
        const [, path, digits] = PULL_PATH.exec(link.path) ?? [];
        if (path === undefined)
            return undefined;
        refuseOtherServer(link);
        return { repository: { ...link, path }, number: Number(digits) };
    },
    linkTo: ({ server, repository }, number) => `${server}/${repository}/pull/${number}`,
    connect: async (place) => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(8775), __webpack_require__.e(2818), __webpack_require__.e(6662), __webpack_require__.e(1075), __webpack_require__.e(3567)]).then(__webpack_require__.bind(__webpack_require__, 3567))).openSession(place),
};


/***/ }),

/***/ 82580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ GITHUB_DIALECT)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87091);



/** GitHub ignores a CODEOWNERS file of this many bytes or more. */
const TOO_LARGE = 3 * 1024 * 1024;
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[\w.%+'-]+@[\w-]+(\.[\w-]+)+)$/;
/** Patterns work as in gitignore, except that brackets are literal and `docs/*` does not match in subdirectories. */
function globOf(pattern) {
    const literalBrackets = (0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNeedlessEscapes */ .iX)(pattern).replace(/\\.|[[\]]/g, (found) => `\\${found.slice(-1)}`);
    const withoutEnd = literalBrackets.replace(/\/$/, '');
    const isAnchored = pattern.startsWith('/') || withoutEnd.includes('/');
    const glob = isAnchored ? withoutEnd.replace(/^\//, '') : `**/${withoutEnd}`;
    if (pattern.endsWith('/'))
        return { glob: `${glob}/**`, coversContents: false };
    return { glob, coversContents: !pattern.endsWith('/*') };
}
function findProblem(pattern, owners) {
    if (pattern.length > _owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_PATTERN_LENGTH */ .n7)
        return _owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LONG */ .ch;
    if (pattern.startsWith('!'))
        return 'GitHub has no "!". To take the owners from a path, list it without any';
    if (pattern.startsWith('\\#'))
        return 'GitHub cannot escape "#". Write "?" in its place';
    if (pattern.includes('***'))
        return '"***" is not a wildcard. Write "*" or "**"';
    const invalid = owners.find((owner) => !OWNER.test(owner));
    return invalid && `"${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(invalid, 60)}" is not an owner. Write @user or @org/team, with spaces between owners`;
}
function parse(path, text) {
    if (Buffer.byteLength(text) >= TOO_LARGE) {
        return { sections: [], problems: [`${path} has 3 MB or more, so it is ignored, as GitHub ignores it. Shorten it.`] };
    }
    const rules = [];
    const problems = [];
    for (const line of (0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningfulLines */ .KV)(text)) {
        const { pattern, rest } = (0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtPattern */ .um)(line.text);
        const [beforeComment = ''] = rest.split('#', 1);
        const owners = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(beforeComment.toLowerCase().match(/\S+/g) ?? []);
        const problem = findProblem(pattern, owners);
        if (problem === undefined) {
            rules.push({ line: line.number, pattern, ...globOf(pattern), owners, excludes: false });
        }
        else {
            problems.push((0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(path, line, problem));
        }
    }
    return { sections: [{ approvals: 1, rules }], problems };
}
const GITHUB_DIALECT = {
    name: 'github',
    paths: ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'],
    groupsLookLikePeople: false,
    parse,
};


/***/ }),

/***/ 61698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ GITHUB_TRAITS)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41442);

const GITHUB_TRAITS = {
    name: 'GitHub',
    changeNoun: 'pull request',
    commandPlace: 'a review, not a plain comment',
    policyPaths: _policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATHS */ .aj,
    // GitHub drops a summary over 1 MiB, and refuses a comment over 65,536 characters.
    largestSummary: 900_000,
    largestComment: 65_000,
    // GitHub times out on a review with very many comments.
    mostInlineComments: 50,
    suggestionTag: 'suggestion',
    links: {
        inHistory: '{url}/files/{from}..{to}',
        rewritten: '{url}/../../compare/{from}..{to}',
        changedFile: '{url}/files#diff-{sha256}',
        changedLine: '{url}/files#diff-{sha256}R{line}',
        removedLine: '{url}/files#diff-{sha256}L{line}',
        fileOnBranch: '{url}/../../blob/{branch}/{path}',
    },
    // GitHub allows 100 requests at once, and asks for restraint.
    maxConcurrentRequests: 8,
    howToRunAgain: 'reply in a thread, submit a review with any comment, or re-run its job',
};


/***/ }),

/***/ 49961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ GITLAB)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _owners_dialect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33276);
/* harmony import */ var _traits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49194);




const MERGE_REQUEST_PATH = /^(\/.+?)(?:\/-)?\/merge_requests\/([1-9]\d{0,8})(?:\/|$)/;
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:|\/|$)/;
const PUBLIC_SERVER = 'https://gitlab.com';
const GLAB = {
    name: 'glab',
    mergeCommands: ['mr merge', 'mr accept'],
    valueFlags: {
        message: { type: 'string', short: 'm' },
        sha: { type: 'string' },
        'squash-message': { type: 'string' },
    },
    repositoryVariable: 'GITLAB_REPO',
    hostVariable: 'GITLAB_HOST',
    remotes: ['upstream', 'gitlab', 'origin'],
};
function readServer(variable) {
    const given = process.env[variable]?.trim();
    if (!given)
        return undefined;
    const address = /^https?:\/\//i.test(given) ? given : `${LOOPBACK.test(given) ? 'http' : 'https'}://${given}`;
    if (!URL.canParse(address)) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`${variable} is not an address. Write it as in https://gitlab.example.com.`);
    }
    const { origin, pathname } = new URL(address);
    return origin + pathname.replace(/(\/api\/v4)?\/*$/, '');
}
/** Returns the only servers that the token may be sent to. */
function knownServers() {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([readServer('CI_API_V4_URL'), readServer('GITLAB_HOST'), PUBLIC_SERVER]);
}
const GITLAB = {
    traits: _traits_js__WEBPACK_IMPORTED_MODULE_2__/* .GITLAB_TRAITS */ .A,
    dialect: _owners_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .GITLAB_DIALECT */ .p,
    marks: ['.gitlab-ci.yml', '.gitlab/'],
    program: GLAB,
    defaultServer: () => knownServers()[0] ?? PUBLIC_SERVER,
    /** For a merge request from a fork, this returns the target project. */
    placeOfEnvironment() {
        const { CI_MERGE_REQUEST_PROJECT_PATH, CI_MERGE_REQUEST_PROJECT_ID, CI_PROJECT_PATH, CI_PROJECT_ID } = process.env;
        // A GitLab pipeline may run for a mirror of a GitHub repository. Then GitHub wins, except in a merge request.
        if (process.env.GITHUB_REPOSITORY && !process.env.CI_MERGE_REQUEST_IID)
            return undefined;
        const server = readServer('CI_API_V4_URL');
        const repository = CI_MERGE_REQUEST_PROJECT_PATH || CI_MERGE_REQUEST_PROJECT_ID || CI_PROJECT_PATH || CI_PROJECT_ID;
        return server && repository ? { forge: GITLAB, server, repository } : undefined;
    },
    /** Returns the server as it was configured, even if the address uses another scheme. */
    placeAt({ isHttp, hostname, port, path }) {
        const host = hostname.replace(/^(www|altssh)\.(?=gitlab\.com$)/, '');
        for (const server of knownServers()) {
            const known = new URL(server);
            // An SSH address has a different port and no sub-path, so only its host is compared.
            const root = isHttp ? known.pathname.replace(/\/?$/, '/') : '/';
            const isSameHost = host === known.hostname && (!isHttp || port === known.port);
            if (isSameHost && path.startsWith(root))
                return { forge: GITLAB, server, repository: path.slice(root.length) };
        }
        return undefined;
    },
    howToAllow: (site) => `For your own GitLab, set GITLAB_HOST to ${site}, with its sub-path if it has one.`,
    readLink(link) {
        const [, path, digits] = MERGE_REQUEST_PATH.exec(link.path) ?? [];
        return path === undefined ? undefined : { repository: { ...link, path }, number: Number(digits) };
    },
    linkTo: ({ server, repository }, number) => `${server}/${repository}/-/merge_requests/${number}`,
    connect: async (place) => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(215), __webpack_require__.e(2818), __webpack_require__.e(6662), __webpack_require__.e(3563), __webpack_require__.e(9295)]).then(__webpack_require__.bind(__webpack_require__, 54503))).openSession(place),
};


/***/ }),

/***/ 33276:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ GITLAB_DIALECT)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77081);
/* harmony import */ var _owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87091);


const HEADING = /^(?<optional>\^)?\[(?<name>[^\]]+)\](\[\s*(?<count>\d*)\s*\])?(?<defaults>\s.*)?$/;
const OWNER = /^(@@(developer|maintainer|owner)|@\w[\w./-]*|[\w.%+'-]+@[\w-]+(\.[\w-]+)+)$/;
/** GitLab accepts every owner's name on the line, even after a `#`, and skips other words. */
function ownersIn(text) {
    const words = text.toLowerCase().match(/[\w@.%+'/-]+/g) ?? [];
    const names = words.map((word) => word.replace(/\.$/, '').replace(/^(@@\w+)s$/, '$1'));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(names.filter((name) => OWNER.test(name)));
}
/** Only a leading slash anchors a pattern, and only a trailing one makes it a directory. */
function globOf(pattern) {
    const plain = (0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNeedlessEscapes */ .iX)(pattern);
    const glob = plain.startsWith('/') ? plain.slice(1) : `**/${plain}`;
    return plain.endsWith('/') ? `${glob}**` : glob;
}
function parse(path, text) {
    let section = { approvals: 1, rules: [] };
    let defaultOwners = [];
    const sections = new Map([['', section]]);
    const problems = [];
    for (const line of (0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningfulLines */ .KV)(text)) {
        const heading = HEADING.exec(line.text)?.groups;
        if (heading) {
            const { optional, name = '', count, defaults = '' } = heading;
            // Headings with the same name form one section, which needs the highest of their counts of approvals.
            section = sections.get(name.toLowerCase()) ?? { approvals: 0, rules: [] };
            sections.set(name.toLowerCase(), section);
            if (!optional)
                section.approvals = Math.max(section.approvals, Number(count ?? 1), 1);
            defaultOwners = ownersIn(defaults);
            continue;
        }
        const { pattern, rest } = (0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtPattern */ .um)(line.text);
        const excludes = pattern.startsWith('!');
        const glob = globOf(excludes ? pattern.slice(1) : pattern);
        const named = ownersIn(rest);
        const owners = named.length > 0 ? named : defaultOwners;
        if (pattern.length > _owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_PATTERN_LENGTH */ .n7)
            problems.push((0,_owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(path, line, _owners_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LONG */ .ch));
        else
            section.rules.push({ line: line.number, pattern, glob, coversContents: false, owners, excludes });
        if (rest !== '' && owners.length === 0 && !excludes) {
            problems.push(`${path}:${line.number}: this line names no valid owner. Write @user, @group or @@role.`);
        }
    }
    return { sections: [...sections.values()], problems };
}
const GITLAB_DIALECT = {
    name: 'gitlab',
    paths: ['CODEOWNERS', 'docs/CODEOWNERS', '.gitlab/CODEOWNERS'],
    groupsLookLikePeople: true,
    parse,
};


/***/ }),

/***/ 49194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ GITLAB_TRAITS)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41442);

const GITLAB_TRAITS = {
    name: 'GitLab',
    changeNoun: 'merge request',
    commandPlace: 'a note, never edited afterwards',
    policyPaths: ['.gitlab/review-tier.yml', '.gitlab/review-tier.yaml', ..._policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATHS */ .aj],
    // A note may hold 1,000,000 characters, but every run reads all the notes.
    largestSummary: 900_000,
    largestComment: 250_000,
    // Each inline comment is a separate note, and gitlab.com accepts 60 notes a minute.
    mostInlineComments: 50,
    suggestionTag: 'suggestion:-{above}+0',
    links: {
        inHistory: '{url}/diffs?start_sha={from}',
        rewritten: '{url}/diffs?start_sha={from}',
        changedFile: '{url}/diffs#{sha1}',
        fileOnBranch: '{url}/../../blob/{branch}/{path}',
    },
    maxConcurrentRequests: 8,
    plainApprovals: {
        howToOverrule: 'approve and then write a note that starts',
        howToRenew: 'Someone whose approval has gone stale must revoke it first, and then approve again.',
        howToEndChangeRequest: 'Make the requested changes, and ask whoever requested them to approve.',
    },
    contributorsWarning: 'GitLab does not say which account wrote a commit, so the contributors and requesters that the policy excludes ' +
        'are known by name and e-mail address alone. Someone who commits under another name is not recognised.',
    lacksReviewBots: true,
    howToRunAgain: 'run its job again',
    commandPostsSummary: true,
};


/***/ }),

/***/ 87091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ meaningfulLines),
/* harmony export */   ch: () => (/* binding */ TOO_LONG),
/* harmony export */   hT: () => (/* binding */ skipped),
/* harmony export */   iX: () => (/* binding */ withoutNeedlessEscapes),
/* harmony export */   n7: () => (/* binding */ MAX_PATTERN_LENGTH),
/* harmony export */   um: () => (/* binding */ splitAtPattern)
/* harmony export */ });
// What the dialects of CODEOWNERS share.
/** No file path is longer than this, so no pattern needs to be. */
const MAX_PATTERN_LENGTH = 4096;
const TOO_LONG = `its pattern has over ${MAX_PATTERN_LENGTH} characters. Shorten it`;
function meaningfulLines(text) {
    // Trimming also removes a byte order mark and a carriage return.
    const lines = text.split('\n').map((line, index) => ({ number: index + 1, text: line.trim() }));
    return lines.filter((line) => line.text !== '' && !line.text.startsWith('#'));
}
/** Splits a line after its pattern, which ends at the first white space that is not escaped with a backslash. */
function splitAtPattern(text) {
    const escapesHidden = text.replace(/\\./g, '__');
    const end = `${escapesHidden} `.search(/\s/);
    return { pattern: text.slice(0, end), rest: text.slice(end) };
}
/** Keeps only the backslashes that minimatch needs, which are those before its wildcards. */
function withoutNeedlessEscapes(pattern) {
    return pattern.replace(/\\(.)/g, (escape, character) => ('*?[]\\'.includes(character) ? escape : character));
}
function skipped(path, line, problem) {
    return `${path}:${line.number}: this line is skipped, since ${problem}.`;
}


/***/ }),

/***/ 38864:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ placeAt),
/* harmony export */   M4: () => (/* binding */ placeOfEnvironment),
/* harmony export */   Sr: () => (/* binding */ forgeOfClone),
/* harmony export */   cL: () => (/* binding */ changeAt),
/* harmony export */   cg: () => (/* binding */ DEFAULT_FORGE),
/* harmony export */   tu: () => (/* binding */ FORGES)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11803);
/* harmony import */ var _github_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20353);
/* harmony import */ var _gitlab_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49961);
// This folder holds all network access, with a subfolder for each forge. This file lists the forges, and finds the one
// that a link or a git remote belongs to.




/** A repository is treated as being on this forge unless something shows otherwise. */
const DEFAULT_FORGE = _github_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .GITHUB */ .U;
const OTHER_FORGES = [_gitlab_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .GITLAB */ .e];
/** The default forge comes last, since it also accepts hosts that it cannot identify, such as an SSH alias. */
const FORGES = [...OTHER_FORGES, DEFAULT_FORGE];
function findPlaceAt(address, forges) {
    return forges.map((forge) => forge.placeAt(address)).find((place) => place !== undefined);
}
/** Throws for an unknown host, so that a link or a remote cannot send the token to a server of its choice. */
function placeAt(address, forges = FORGES) {
    const place = findPlaceAt(address, forges);
    if (place)
        return place;
    const remedies = forges.map((forge) => forge.howToAllow(address.site)).join(' ');
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`${address.site} is not a known server, so no token is sent there. ${remedies}`);
}
/** Identifies a clone's forge by its remote, or else by its files. If they match several forges, the default wins. */
function forgeOfClone(origin, trackedPaths) {
    if (origin && DEFAULT_FORGE.isOwnHost?.(origin))
        return DEFAULT_FORGE;
    const isTracked = (mark) => trackedPaths.some((path) => path.startsWith(mark));
    const marked = [DEFAULT_FORGE, ...OTHER_FORGES].find(({ marks }) => marks.some(isTracked));
    return (origin && findPlaceAt(origin, OTHER_FORGES))?.forge ?? marked ?? DEFAULT_FORGE;
}
function placeOfEnvironment() {
    return FORGES.map((forge) => forge.placeOfEnvironment()).find((place) => place !== undefined);
}
/** Returns the repository and number that a link points to, or undefined if the text is not a link to a change. */
function changeAt(text) {
    const link = (0,_address_js__WEBPACK_IMPORTED_MODULE_3__/* .parseAddress */ .o)(text);
    if (!link?.isHttp)
        return undefined;
    for (const forge of FORGES) {
        const found = forge.readLink(link);
        if (found)
            return { place: placeAt(found.repository, [forge]), number: found.number };
    }
    return undefined;
}


/***/ }),

/***/ 66539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ dialectOfClone),
/* harmony export */   Z: () => (/* binding */ readRemote)
/* harmony export */ });
/* harmony import */ var _forge_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11803);
/* harmony import */ var _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38864);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37449);



/** Returns the address of a remote, or undefined if there is no such remote or it is a local folder. */
async function readRemote(repository, name) {
    return (0,_forge_address_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAddress */ .o)((await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(['config', '--get', `remote.${name}.url`], repository)) ?? '');
}
/** Returns the forge's CODEOWNERS dialect. The files of `commit` are checked too, as a bare repository tracks none. */
async function dialectOfClone(repository, commit) {
    const withCommit = commit === undefined ? [] : [`--with-tree=${commit}`];
    const [origin, marks] = await Promise.all([
        readRemote(repository, 'origin'),
        (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitList */ .xZ)(['ls-files', '-z', ...withCommit, '--', ..._forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FORGES */ .tu.flatMap((forge) => forge.marks)], repository),
    ]);
    return (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .forgeOfClone */ .Sr)(origin, marks).dialect;
}


/***/ }),

/***/ 41442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ CODE_OWNERS),
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   L7: () => (/* binding */ REVIEW_RULES_PATH),
/* harmony export */   Ld: () => (/* binding */ teamOf),
/* harmony export */   S4: () => (/* binding */ CREDIT_KINDS),
/* harmony export */   _K: () => (/* binding */ BUILT_IN_LENSES),
/* harmony export */   aj: () => (/* binding */ DEFAULT_POLICY_PATHS),
/* harmony export */   iB: () => (/* binding */ TIERS),
/* harmony export */   lo: () => (/* binding */ DEFAULT_POLICY_PATH)
/* harmony export */ });
const TIERS = ['inline', '1-reviewer', '3-axis'];
const BUILT_IN_LENSES = [
    'spec',
    'code',
    'test',
    'security',
    'dynamic',
    'architecture',
    'consumer',
    'performance',
    'database',
    'dependency',
    'infrastructure',
    'frontend',
    'docs',
    'verify',
    'risk',
];
const DEFAULT_POLICY_PATH = '.github/review-tier.yml';
const DEFAULT_POLICY_PATHS = [DEFAULT_POLICY_PATH, '.github/review-tier.yaml'];
/** Instructions that every brief includes, if the target branch has them. */
const REVIEW_RULES_PATH = '.claude/review-rules.md';
/** The entry in a lens's `approvers` that means the owners of the changed files. */
const CODE_OWNERS = 'codeowners';
/** Returns `org/team` for an entry such as `@org/team` in a list of people, and undefined for any other entry. */
function teamOf(entry) {
    return entry.includes('/') ? entry.slice(1) : undefined;
}
/** Returns the login for an entry such as `@user` or `name[bot]`, and undefined for a team or a keyword. */
function loginOf(entry) {
    return ['writers', 'admins', CODE_OWNERS].includes(entry) || teamOf(entry) ? undefined : entry.replace(/^@/, '');
}
/** The kinds of credit, in the order in which they are tried. */
const CREDIT_KINDS = ['promotions', 'reverts', 'backports'];


/***/ })

};
