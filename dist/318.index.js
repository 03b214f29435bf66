export const id = 318;
export const ids = [318];
export const modules = {

/***/ 28943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GC: () => (/* binding */ explainRefusal),
/* harmony export */   US: () => (/* binding */ isForbidden),
/* harmony export */   X3: () => (/* binding */ askGitHub),
/* harmony export */   mN: () => (/* binding */ readLogin)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92413);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86856);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32716);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71893);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
// GitHub's API: its client, who the token is, and why a request failed.





/** The next version of the API has no `merge_commit_sha`. */
const API_VERSION = '2022-11-28';
const POLICY = { attempts: 3, delay: 0.5, timeout: 20 };
/** In seconds. */
const LONGEST_RATE_LIMIT = 65;
const viewerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }) });
/** What Octokit throws for a request that failed. It gives a failed connection the status 500 and no response. */
const refusalSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    response: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ data: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).catch({ message: '' }) }).optional(),
})
    .catch({ status: 0 });
/** Runs `work` again after an outage. With `waitsForRateLimit`, it also sits out a limit that ends within a minute. */
async function askGitHub({ token, env, signal }, work, { waitsForRateLimit = false } = {}) {
    if (!token)
        throw new Error('github-token is empty');
    const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
    const baseUrl = (env.GITHUB_API_URL ?? 'https://api.github.com').replace(/\/$/, '');
    const waits = (seconds, _request, _client, retries) => seconds <= LONGEST_RATE_LIMIT && retries === 0;
    const throttle = { enabled: waitsForRateLimit, onRateLimit: waits, onSecondaryRateLimit: waits };
    const timeout = POLICY.timeout + (waitsForRateLimit ? LONGEST_RATE_LIMIT : 0);
    return (0,_base_async_js__WEBPACK_IMPORTED_MODULE_1__/* .retry */ .L5)(POLICY, signal, async () => {
        const deadline = AbortSignal.timeout(timeout * 1000);
        const github = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token, { baseUrl, throttle }, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_4__/* .throttling */ .A);
        github.hook.before('request', (options) => {
            options.headers['x-github-api-version'] = API_VERSION;
            options.request = { ...options.request, signal: AbortSignal.any([signal, deadline]) };
        });
        try {
            return await work(github, { owner, repo });
        }
        catch (error) {
            if (deadline.aborted)
                throw new _base_async_js__WEBPACK_IMPORTED_MODULE_1__/* .Outage */ .ad(`no answer in ${timeout} s`);
            throw statusOf(error) >= 500 ? new _base_async_js__WEBPACK_IMPORTED_MODULE_1__/* .Outage */ .ad(describeAnswer(error)) : error;
        }
    });
}
/** REST tells only a person who they are. The job's token and an app's have to ask GraphQL. */
async function readLogin(github) {
    try {
        return (await github.rest.users.getAuthenticated()).data.login;
    }
    catch (error) {
        if (!isForbidden(error))
            throw error;
        const { login } = viewerSchema.parse(await github.graphql('{ viewer { login } }')).viewer;
        return login.endsWith('[bot]') ? login : `${login}[bot]`;
    }
}
/** GitHub answers 404 for what a token may not see, and 403 for a rate limit too. */
function isForbidden(error) {
    return [403, 404].includes(statusOf(error)) && !isRateLimit(error);
}
/** The end of a sentence. `permission` is the one that the request needs. */
function explainRefusal(error, signal, permission) {
    if (signal.aborted)
        return 'the run was cancelled or ran out of time.';
    if (error instanceof _base_async_js__WEBPACK_IMPORTED_MODULE_1__/* .Outage */ .ad)
        return `GitHub's API is not available (${error.message}).`;
    const answer = describeAnswer(error);
    if (isRateLimit(error))
        return `the token has reached GitHub's rate limit (${answer}).`;
    if (statusOf(error) === 401)
        return `GitHub does not accept github-token (${answer}).`;
    return isForbidden(error)
        ? `the token lacks a permission (${answer}). Give the job the permission "${permission}".`
        : `${answer}.`;
}
function statusOf(error) {
    return refusalSchema.parse(error).status;
}
function isRateLimit(error) {
    return statusOf(error) === 429 || /rate limit/i.test(describeAnswer(error));
}
function describeAnswer(error) {
    const { status, response } = refusalSchema.parse(error);
    const said = response?.data.message.slice(0, 200) ?? '';
    return response ? `HTTP ${status}${said && `, ${said}`}` : (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
}


/***/ }),

/***/ 47318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readOwnBody),
/* harmony export */   upsertComment: () => (/* binding */ upsertComment)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28943);
// The pull request comment. Its first line is a marker, by which the next run finds it.


const MARKER = /^<!-- helmfile-gate \w+ -->\r?\n/;
const NOT_WRITTEN = 'The pull request comment was not written:';
const OF_A_FORK = " A fork's pull request always has a read-only token; the job summary has the same report.";
/** Writes or updates the comment. Gives the sentence for a notice when it could not, and never throws. */
async function upsertComment(access, comment) {
    const marker = `<!-- helmfile-gate ${(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(comment.key).slice(0, 32)} -->`;
    const body = `${marker}\n${comment.body}`;
    try {
        // Each try looks again first, so a comment whose answer was lost is not written twice.
        return await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .askGitHub */ .X3)(access, async (github, repository) => {
            const { issues, pulls } = github.rest;
            const issue = { ...repository, issue_number: comment.pullRequest };
            const all = await github.paginate(issues.listComments, { ...issue, per_page: 100 });
            const marked = all.filter((other) => other.body?.startsWith(marker));
            const login = marked.length > 0 ? await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .readLogin */ .mN)(github) : undefined;
            const own = marked.find(({ user }) => user?.login === login);
            if (comment.isPlan) {
                const { data } = await pulls.get({ ...repository, pull_number: comment.pullRequest });
                if (data.merged_at)
                    return `${NOT_WRITTEN} the pull request is merged, and a merge approves only a plan that was shown before it.`;
            }
            if (!own)
                await issues.createComment({ ...issue, body });
            else if (own.body !== body)
                await issues.updateComment({ ...repository, comment_id: own.id, body });
            return undefined;
        });
    }
    catch (error) {
        const cause = (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .explainRefusal */ .GC)(error, access.signal, 'pull-requests: write');
        return `${NOT_WRITTEN} ${cause}${(0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .isForbidden */ .US)(error) ? OF_A_FORK : ''}`;
    }
}
/** The `body` that `upsertComment` was given. Nothing for a comment of another kind. */
function readOwnBody(text) {
    return MARKER.test(text) ? text.replace(MARKER, '') : undefined;
}


/***/ })

};
