export const id = 511;
export const ids = [511];
export const modules = {

/***/ 42511:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   upsertComment: () => (/* binding */ upsertComment)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92413);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32716);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44018);
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4937);
/* harmony import */ var _support_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39529);





const POLICY = { attempts: 3, delay: 0.5, timeout: 20 };
const MAX_PAGES = 100;
const viewerSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }) });
/** What Octokit throws for a request that failed. It gives a failed connection the status 500 and no response. */
const refusalSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    response: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ data: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).catch({ message: '' }) }).optional(),
})
    .catch({ status: 0 });
/** Writes or updates the comment. Gives the sentence for a notice when it could not, and never throws. */
async function upsertComment(request) {
    try {
        // Each try looks again first, so a comment whose answer was lost is not written twice.
        await (0,_support_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retry */ .L5)(POLICY, request.signal, async () => {
            const deadline = AbortSignal.timeout(POLICY.timeout * 1000);
            try {
                await upsert(request, AbortSignal.any([request.signal, deadline]));
            }
            catch (error) {
                if (deadline.aborted)
                    throw new _support_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .Outage */ .ad(`no answer in ${POLICY.timeout} s`);
                throw isOutage(error) ? new _support_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .Outage */ .ad(answerOf(error)) : error;
            }
        });
        return undefined;
    }
    catch (error) {
        return `The pull request comment was not written: ${explain(error, request.signal)}`;
    }
}
async function upsert(request, signal) {
    if (!request.token)
        throw new Error('github-token is empty');
    const github = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(request.token, { baseUrl: request.apiUrl.replace(/\/$/, '') });
    github.hook.before('request', (options) => {
        options.request = { ...options.request, signal };
    });
    const [owner = '', repo = ''] = request.repository.split('/');
    const issue = { owner, repo, issue_number: request.pullRequest };
    const marker = `<!-- helmfile-gate ${(0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(request.key).slice(0, 32)} -->`;
    const body = `${marker}\n${request.body}`;
    let me;
    let pages = 0;
    for await (const { data } of github.paginate.iterator(github.rest.issues.listComments, {
        ...issue,
        per_page: 100,
    })) {
        for (const comment of data.filter((comment) => comment.body?.startsWith(marker))) {
            me ??= await loginOf(github);
            if (comment.user?.login !== me)
                continue;
            if (comment.body !== body)
                await github.rest.issues.updateComment({ owner, repo, comment_id: comment.id, body });
            return;
        }
        if (++pages === MAX_PAGES)
            throw new Error(`the pull request has ${MAX_PAGES * 100} comments or more`);
    }
    await github.rest.issues.createComment({ ...issue, body });
}
/** REST tells only a person who they are. The job's token and an app's have to ask GraphQL. */
async function loginOf(github) {
    try {
        return (await github.rest.users.getAuthenticated()).data.login;
    }
    catch (error) {
        if (isOutage(error))
            throw error;
        const { login } = viewerSchema.parse(await github.graphql('{ viewer { login } }')).viewer;
        return login.endsWith('[bot]') ? login : `${login}[bot]`;
    }
}
function isOutage(error) {
    return refusalSchema.parse(error).status >= 500;
}
function answerOf(error) {
    const { status, response } = refusalSchema.parse(error);
    const said = response?.data.message.slice(0, 200) ?? '';
    return response ? `HTTP ${status}${said && `, ${said}`}` : (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
}
function explain(error, signal) {
    if (signal.aborted)
        return 'the run was cancelled or ran out of time.';
    if (error instanceof _support_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .Outage */ .ad)
        return `GitHub's API is not available (${error.message}).`;
    const [status, answer] = [refusalSchema.parse(error).status, answerOf(error)];
    if (status === 429 || /rate limit/i.test(answer))
        return `the token has reached GitHub's rate limit (${answer}).`;
    if (status === 401)
        return `GitHub does not accept github-token (${answer}).`;
    if (status !== 403 && status !== 404)
        return `${answer}.`;
    return (`the token may not write it (${answer}). Give the job the permission "pull-requests: write". ` +
        "A fork's pull request always has a read-only token; the job summary has the same report.");
}


/***/ })

};
