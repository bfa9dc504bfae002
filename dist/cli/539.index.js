export const id = 539;
export const ids = [539];
export const modules = {

/***/ 1803:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ parseChangeNumber),
/* harmony export */   o: () => (/* binding */ parseAddress)
/* harmony export */ });
// The one parser of git remotes and of links.
/** As in `git@host:group/name.git`. */
const SCP_LIKE_REMOTE = /^(?:[^@/]*@)?([^:/]+):(?!\/\/)\/?(.*)$/;
/** Undefined if the text names no host, as a folder does not. */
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

/***/ 103:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ meaningfulLines),
/* harmony export */   QF: () => (/* binding */ LONGEST_PATTERN),
/* harmony export */   ch: () => (/* binding */ TOO_LONG),
/* harmony export */   hT: () => (/* binding */ skipped),
/* harmony export */   iX: () => (/* binding */ withoutNeedlessEscapes),
/* harmony export */   um: () => (/* binding */ splitAtPattern)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
// What the dialects of CODEOWNERS share.

/** No path is longer. */
const LONGEST_PATTERN = 4096;
const TOO_LONG = `its pattern has over ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(LONGEST_PATTERN)} characters. Shorten it`;
function meaningfulLines(text) {
    // Trimming also takes off a byte order mark and a carriage return.
    const lines = text.split('\n').map((line, index) => ({ number: index + 1, text: line.trim() }));
    return lines.filter((line) => line.text !== '' && !line.text.startsWith('#'));
}
/** The pattern ends at the first space that no backslash escapes. */
function splitAtPattern(text) {
    const escapesHidden = text.replace(/\\./g, '__');
    const end = `${escapesHidden} `.search(/\s/);
    return { pattern: text.slice(0, end), rest: text.slice(end) };
}
/** Keeps only the backslashes that minimatch needs, which are those before its wildcards. */
function withoutNeedlessEscapes(pattern) {
    return pattern.replace(/\\(.)/g, (escape, character) => ('*?[]\\'.includes(character) ? escape : character));
}
function skipped(path, line, fault) {
    return `${path}:${line.number}: this line is skipped, since ${fault}.`;
}


/***/ }),

/***/ 3207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ GITHUB_DIALECT)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
/* harmony import */ var _code_owners_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(103);



/** GitHub ignores a file of this many bytes. */
const TOO_LARGE = 3 * 1024 * 1024;
const OWNER = /^(@[\w-]+(\/[\w.-]+)?|[\w.%+'-]+@[\w-]+(\.[\w-]+)+)$/;
/** As in gitignore, except that brackets are literal and `docs/*` stops at the directory's own files. */
function globOf(pattern) {
    const literalBrackets = (0,_code_owners_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNeedlessEscapes */ .iX)(pattern).replace(/\\.|[[\]]/g, (found) => `\\${found.slice(-1)}`);
    const withoutEnd = literalBrackets.replace(/\/$/, '');
    const isAnchored = pattern.startsWith('/') || withoutEnd.includes('/');
    const glob = isAnchored ? withoutEnd.replace(/^\//, '') : `**/${withoutEnd}`;
    if (pattern.endsWith('/'))
        return { glob: `${glob}/**`, coversContents: false };
    return { glob, coversContents: !pattern.endsWith('/*') };
}
function faultIn(pattern, owners) {
    if (pattern.length > _code_owners_js__WEBPACK_IMPORTED_MODULE_1__/* .LONGEST_PATTERN */ .QF)
        return _code_owners_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LONG */ .ch;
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
    for (const line of (0,_code_owners_js__WEBPACK_IMPORTED_MODULE_1__/* .meaningfulLines */ .KV)(text)) {
        const { pattern, rest } = (0,_code_owners_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtPattern */ .um)(line.text);
        const [beforeComment = ''] = rest.split('#', 1);
        const owners = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(beforeComment.toLowerCase().match(/\S+/g) ?? []);
        const fault = faultIn(pattern, owners);
        if (fault === undefined) {
            rules.push({ line: line.number, pattern, ...globOf(pattern), owners, excludes: false });
        }
        else {
            problems.push((0,_code_owners_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(path, line, fault));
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

/***/ 353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ GITHUB)
/* harmony export */ });
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1218);
/* harmony import */ var _code_owners_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3207);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8916);



const PULL_PATH = /^(\/[^/]+\/[^/]+)\/pull\/([1-9]\d{0,8})(?:\/|$)/;
const API_OF_A_SITE = /^https:\/\/(?:api\.([^/]+)|([^/]+)\/api\/v3)\/?$/i;
/** `github.com-work` is a usual alias for a second SSH key. */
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
/** The server whose API GITHUB_API_URL names. The address of a proxy does not tell which one it leads to. */
function configuredServer() {
    const [, cloudHost, serverHost = cloudHost] = API_OF_A_SITE.exec(process.env.GITHUB_API_URL ?? '') ?? [];
    return serverHost && `https://${serverHost.toLowerCase()}`;
}
function serverAt({ hostname, isHttp, site }) {
    if (PUBLIC_HOST.test(hostname))
        return PUBLIC_SERVER;
    // A name without a dot is an alias in the user's SSH settings, which says nothing of the host.
    if (!isHttp && !hostname.includes('.'))
        return GITHUB.defaultServer();
    return process.env.GITHUB_API_URL ? site : undefined;
}
/** Two servers can each have a repository of one name. */
function refuseOtherServer(link) {
    const server = configuredServer();
    if (server === undefined || new URL(server).hostname === link.hostname.replace(/^www\./, ''))
        return;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`The link is to ${link.hostname}, but GITHUB_API_URL is that of ${server}. Correct or unset it, or give only the number.`);
}
const GITHUB = {
    terms: _terms_js__WEBPACK_IMPORTED_MODULE_2__/* .GITHUB_TERMS */ ._,
    dialect: _code_owners_js__WEBPACK_IMPORTED_MODULE_1__/* .GITHUB_DIALECT */ .f,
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
    howToAllow: (site) => `For GitHub Enterprise Server, set GITHUB_API_URL to ${site}/api/v3.`,
    readLink(link) {
        const [, path, digits] = PULL_PATH.exec(link.path) ?? [];
        if (path === undefined)
            return undefined;
        refuseOtherServer(link);
        return { repository: { ...link, path }, number: Number(digits) };
    },
    linkTo: ({ server, repository }, number) => `${server}/${repository}/pull/${number}`,
    connect: async (place) => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(815), __webpack_require__.e(606), __webpack_require__.e(775), __webpack_require__.e(818), __webpack_require__.e(234), __webpack_require__.e(593), __webpack_require__.e(236)]).then(__webpack_require__.bind(__webpack_require__, 6974))).openSession(place),
};


/***/ }),

/***/ 8916:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ GITHUB_TERMS)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1442);

const GITHUB_TERMS = {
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
    mostRequestsAtOnce: 8,
};


/***/ }),

/***/ 9311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ GITLAB_DIALECT)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);
/* harmony import */ var _code_owners_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(103);


const HEADING = /^(?<optional>\^)?\[(?<name>[^\]]+)\](\[\s*(?<count>\d*)\s*\])?(?<defaults>\s.*)?$/;
const OWNER = /^(@@(developer|maintainer|owner)|@\w[\w./-]*|[\w.%+'-]+@[\w-]+(\.[\w-]+)+)$/;
/** GitLab takes every name that it finds, even after a `#`, and passes over other words. */
function ownersIn(text) {
    const words = text.toLowerCase().match(/[\w@.%+'/-]+/g) ?? [];
    const names = words.map((word) => word.replace(/\.$/, '').replace(/^(@@\w+)s$/, '$1'));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(names.filter((name) => OWNER.test(name)));
}
/** Only a leading slash anchors a pattern, and only a trailing one makes it a directory. */
function globOf(pattern) {
    const plain = (0,_code_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutNeedlessEscapes */ .iX)(pattern);
    const glob = plain.startsWith('/') ? plain.slice(1) : `**/${plain}`;
    return plain.endsWith('/') ? `${glob}**` : glob;
}
function parse(path, text) {
    let section = { approvals: 1, rules: [] };
    let defaultOwners = [];
    const sections = new Map([['', section]]);
    const problems = [];
    for (const line of (0,_code_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .meaningfulLines */ .KV)(text)) {
        const heading = HEADING.exec(line.text)?.groups;
        if (heading) {
            const { optional, name = '', count, defaults = '' } = heading;
            // Headings of one name make one section, and the strictest of them holds.
            section = sections.get(name.toLowerCase()) ?? { approvals: 0, rules: [] };
            sections.set(name.toLowerCase(), section);
            if (!optional)
                section.approvals = Math.max(section.approvals, Number(count ?? 1), 1);
            defaultOwners = ownersIn(defaults);
            continue;
        }
        const { pattern, rest } = (0,_code_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .splitAtPattern */ .um)(line.text);
        const excludes = pattern.startsWith('!');
        const glob = globOf(excludes ? pattern.slice(1) : pattern);
        const named = ownersIn(rest);
        const owners = named.length > 0 ? named : defaultOwners;
        if (pattern.length > _code_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_PATTERN */ .QF)
            problems.push((0,_code_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .skipped */ .hT)(path, line, _code_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .TOO_LONG */ .ch));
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

/***/ 5660:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ GITLAB_TERMS)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1442);

const GITLAB_TERMS = {
    name: 'GitLab',
    changeNoun: 'merge request',
    commandPlace: 'a note, never edited afterwards',
    policyPaths: ['.gitlab/review-tier.yml', '.gitlab/review-tier.yaml', ..._policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_POLICY_PATHS */ .aj],
    // A note may hold 1,000,000 characters, but every run reads all the notes.
    largestSummary: 900_000,
    largestComment: 250_000,
    // Each is a note of its own, and gitlab.com takes 60 notes a minute.
    mostInlineComments: 50,
    suggestionTag: 'suggestion:-{above}+0',
    links: {
        inHistory: '{url}/diffs?start_sha={from}',
        rewritten: '{url}/diffs?start_sha={from}',
        changedFile: '{url}/diffs#{sha1}',
        fileOnBranch: '{url}/../../blob/{branch}/{path}',
    },
    mostRequestsAtOnce: 8,
    plainApprovals: {
        howToOverrule: 'approve and then write a note that starts',
        howToRenew: 'Someone whose approval has gone stale must revoke it first, and then approve again.',
        howToEndObjection: 'Make the requested changes, and ask whoever requested them to approve.',
    },
    contributorsWarning: 'GitLab does not say which account wrote a commit, so the contributors and requesters that the policy excludes ' +
        'are known by name and e-mail address alone. Someone who commits under another name is not recognised.',
    commandPostsSummary: true,
};


/***/ }),

/***/ 2295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cg: () => (/* binding */ DEFAULT_FORGE),
  tu: () => (/* binding */ FORGES),
  cL: () => (/* binding */ changeAt),
  Sr: () => (/* binding */ forgeOfClone),
  BW: () => (/* binding */ placeAt),
  M4: () => (/* binding */ placeOfEnvironment)
});

// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/forge/address.js
var address = __webpack_require__(1803);
// EXTERNAL MODULE: ./.build/src/forge/github/kind.js
var kind = __webpack_require__(353);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/code-owners.js
var code_owners = __webpack_require__(9311);
// EXTERNAL MODULE: ./.build/src/forge/gitlab/terms.js
var terms = __webpack_require__(5660);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/kind.js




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
        throw new error/* ReviewTierError */.J4(`${variable} is not an address. Write it as in https://gitlab.example.com.`);
    }
    const { origin, pathname } = new URL(address);
    return origin + pathname.replace(/(\/api\/v4)?\/*$/, '');
}
/** The only servers that the token is sent to. */
function knownServers() {
    return (0,lists/* present */.Eb)([readServer('CI_API_V4_URL'), readServer('GITLAB_HOST'), PUBLIC_SERVER]);
}
const GITLAB = {
    terms: terms/* GITLAB_TERMS */.M,
    dialect: code_owners/* GITLAB_DIALECT */.p,
    marks: ['.gitlab-ci.yml', '.gitlab/'],
    program: GLAB,
    defaultServer: () => knownServers()[0] ?? PUBLIC_SERVER,
    /** For a fork's merge request, that is the target's project. */
    placeOfEnvironment() {
        const { CI_MERGE_REQUEST_PROJECT_PATH, CI_MERGE_REQUEST_PROJECT_ID, CI_PROJECT_PATH, CI_PROJECT_ID } = process.env;
        // A pipeline may serve a repository that is mirrored from GitHub, unless it is a merge request's.
        if (process.env.GITHUB_REPOSITORY && !process.env.CI_MERGE_REQUEST_IID)
            return undefined;
        const server = readServer('CI_API_V4_URL');
        const repository = CI_MERGE_REQUEST_PROJECT_PATH || CI_MERGE_REQUEST_PROJECT_ID || CI_PROJECT_PATH || CI_PROJECT_ID;
        return server && repository ? { forge: GITLAB, server, repository } : undefined;
    },
    /** The place has the server as it was configured, whatever the scheme of the address. */
    placeAt({ isHttp, hostname, port, path }) {
        const host = hostname.replace(/^(www|altssh)\.(?=gitlab\.com$)/, '');
        for (const server of knownServers()) {
            const known = new URL(server);
            // SSH has a port of its own, and knows nothing of a sub-path.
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
    connect: async (place) => (await Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(815), __webpack_require__.e(202), __webpack_require__.e(606), __webpack_require__.e(818), __webpack_require__.e(234), __webpack_require__.e(102), __webpack_require__.e(214), __webpack_require__.e(353)]).then(__webpack_require__.bind(__webpack_require__, 2353))).openSession(place),
};

;// CONCATENATED MODULE: ./.build/src/forge/registry.js
// The forges, and how a link or a remote leads to one of them.




/** A repository is taken to be here unless something shows otherwise. */
const DEFAULT_FORGE = kind/* GITHUB */.U;
const OTHER_FORGES = [GITLAB];
/** The default comes last, since it also takes a host that it cannot tell, such as an alias for SSH. */
const FORGES = [...OTHER_FORGES, DEFAULT_FORGE];
function findPlaceAt(address, forges) {
    return forges.map((forge) => forge.placeAt(address)).find((place) => place !== undefined);
}
/** A link or a remote must not be able to send a token to a host of its choice. */
function placeAt(address, forges = FORGES) {
    const place = findPlaceAt(address, forges);
    if (place)
        return place;
    const remedies = forges.map((forge) => forge.howToAllow(address.site)).join(' ');
    throw new error/* ReviewTierError */.J4(`${address.site} is not a known server, so no token is sent there. ${remedies}`);
}
/** A repository that is mirrored may have the marks of several forges, and then the default's count first. */
function forgeOfClone(origin, trackedPaths) {
    const isTracked = (mark) => trackedPaths.some((path) => path.startsWith(mark));
    const marked = [DEFAULT_FORGE, ...OTHER_FORGES].find(({ marks }) => marks.some(isTracked));
    return (origin && findPlaceAt(origin, OTHER_FORGES))?.forge ?? marked ?? DEFAULT_FORGE;
}
function placeOfEnvironment() {
    return FORGES.map((forge) => forge.placeOfEnvironment()).find((place) => place !== undefined);
}
/** Undefined if the text is not a link to a change. */
function changeAt(text) {
    const link = (0,address/* parseAddress */.o)(text);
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

/***/ 6539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ dialectOfClone),
/* harmony export */   Z: () => (/* binding */ readRemote)
/* harmony export */ });
/* harmony import */ var _forge_address_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1803);
/* harmony import */ var _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2295);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7449);



/** Undefined if there is no such remote, or if it is a folder. */
async function readRemote(repository, name) {
    return (0,_forge_address_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAddress */ .o)((await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)(['config', '--get', `remote.${name}.url`], repository)) ?? '');
}
/** The files of `commit` count beside the tracked ones, since a bare repository has no others. */
async function dialectOfClone(repository, commit) {
    const withCommit = commit === undefined ? [] : [`--with-tree=${commit}`];
    const [origin, marks] = await Promise.all([
        readRemote(repository, 'origin'),
        (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitList */ .xZ)(['ls-files', '-z', ...withCommit, '--', ..._forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FORGES */ .tu.flatMap((forge) => forge.marks)], repository),
    ]);
    return (0,_forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .forgeOfClone */ .Sr)(origin, marks).dialect;
}


/***/ }),

/***/ 1442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ CODE_OWNERS),
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   L7: () => (/* binding */ REVIEW_RULES_PATH),
/* harmony export */   Ld: () => (/* binding */ teamOf),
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
/** The entry of a lens's `approvers` that stands for the owners of the changed files. */
const CODE_OWNERS = 'codeowners';
/** The `org/team` that an entry of a list of people names, if it names one. */
function teamOf(entry) {
    return entry.includes('/') ? entry.slice(1) : undefined;
}
/** The login that an entry of a list of people names, if it names one. */
function loginOf(entry) {
    return ['writers', 'admins', CODE_OWNERS].includes(entry) || teamOf(entry) ? undefined : entry.replace(/^@/, '');
}


/***/ })

};
