export const id = 902;
export const ids = [902];
export const modules = {

/***/ 55902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findApprover: () => (/* binding */ findApprover),
  listMergedPullRequests: () => (/* binding */ listMergedPullRequests)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var lib_github = __webpack_require__(92413);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
;// CONCATENATED MODULE: ./src/github/api.ts
// GitHub's API: its client, who the token is, and why a request failed.





/** The next version of the API has no `merge_commit_sha`. */
const API_VERSION = '2022-11-28';
const POLICY = { attempts: 3, delay: 0.5, timeout: 20 };
/** In seconds. */
const LONGEST_RATE_LIMIT = 65;
const viewerSchema = schemas/* object */.Ikc({ viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) });
/** What Octokit throws for a request that failed. It gives a failed connection the status 500 and no response. */
const refusalSchema = schemas/* object */.Ikc({
    status: schemas/* number */.aig(),
    response: schemas/* object */.Ikc({ data: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }).catch({ message: '' }) }).optional(),
})
    .catch({ status: 0 });
/** Runs `work` again after an outage. With `waitsForRateLimit`, it also sits out a limit that ends within a minute. */
async function api_askGitHub({ token, env, signal }, work, { waitsForRateLimit = false } = {}) {
    if (!token)
        throw new Error('github-token is empty');
    const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/');
    const baseUrl = (env.GITHUB_API_URL ?? 'https://api.github.com').replace(/\/$/, '');
    const waits = (seconds, _request, _client, retries) => seconds <= LONGEST_RATE_LIMIT && retries === 0;
    const throttle = { enabled: waitsForRateLimit, onRateLimit: waits, onSecondaryRateLimit: waits };
    const timeout = POLICY.timeout + (waitsForRateLimit ? LONGEST_RATE_LIMIT : 0);
    return (0,base_async/* retry */.L5)(POLICY, signal, async () => {
        const deadline = AbortSignal.timeout(timeout * 1000);
        const github = (0,lib_github/* getOctokit */.Q)(token, { baseUrl, throttle }, dist_bundle/* throttling */.A);
        github.hook.before('request', (options) => {
            options.headers['x-github-api-version'] = API_VERSION;
            options.request = { ...options.request, signal: AbortSignal.any([signal, deadline]) };
        });
        try {
            return await work(github, { owner, repo });
        }
        catch (error) {
            if (deadline.aborted)
                throw new base_async/* Outage */.ad(`no answer in ${timeout} s`);
            throw statusOf(error) >= 500 ? new base_async/* Outage */.ad(describeAnswer(error)) : error;
        }
    });
}
/** REST tells only a person who they are. The job's token and an app's have to ask GraphQL. */
async function api_readLogin(github) {
    try {
        return (await github.rest.users.getAuthenticated()).data.login;
    }
    catch (error) {
        if (!api_isForbidden(error))
            throw error;
        const { login } = viewerSchema.parse(await github.graphql('{ viewer { login } }')).viewer;
        return login.endsWith('[bot]') ? login : `${login}[bot]`;
    }
}
/** GitHub answers 404 for what a token may not see, and 403 for a rate limit too. */
function api_isForbidden(error) {
    return [403, 404].includes(statusOf(error)) && !isRateLimit(error);
}
/** The end of a sentence. `permission` is the one that the request needs. */
function api_explainRefusal(error, signal, permission) {
    if (signal.aborted)
        return 'the run was cancelled or ran out of time.';
    if (error instanceof base_async/* Outage */.ad)
        return `GitHub's API is not available (${error.message}).`;
    const answer = describeAnswer(error);
    if (isRateLimit(error))
        return `the token has reached GitHub's rate limit (${answer}).`;
    if (statusOf(error) === 401)
        return `GitHub does not accept github-token (${answer}).`;
    return api_isForbidden(error)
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
    return response ? `HTTP ${status}${said && `, ${said}`}` : (0,failure/* messageOf */.bD)(error);
}

;// CONCATENATED MODULE: ./src/github/comment.ts
// The pull request comment. Its first line is a marker, by which the next run finds it.


const MARKER = /^<!-- helmfile-gate \w+ -->\r?\n/;
const NOT_WRITTEN = 'The pull request comment was not written:';
const OF_A_FORK = " A fork's pull request always has a read-only token; the job summary has the same report.";
/** Writes or updates the comment. Gives the sentence for a notice when it could not, and never throws. */
async function upsertComment(access, comment) {
    const marker = `<!-- helmfile-gate ${sha256(comment.key).slice(0, 32)} -->`;
    const body = `${marker}\n${comment.body}`;
    try {
        // Each try looks again first, so a comment whose answer was lost is not written twice.
        return await askGitHub(access, async (github, repository) => {
            const { issues, pulls } = github.rest;
            const issue = { ...repository, issue_number: comment.pullRequest };
            const all = await github.paginate(issues.listComments, { ...issue, per_page: 100 });
            const marked = all.filter((other) => other.body?.startsWith(marker));
            const login = marked.length > 0 ? await readLogin(github) : undefined;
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
        const cause = explainRefusal(error, access.signal, 'pull-requests: write');
        return `${NOT_WRITTEN} ${cause}${isForbidden(error) ? OF_A_FORK : ''}`;
    }
}
/** The `body` that `upsertComment` was given. Nothing for a comment of another kind. */
function readOwnBody(text) {
    return MARKER.test(text) ? text.replace(MARKER, '') : undefined;
}

;// CONCATENATED MODULE: ./src/github/approvals.ts
// What GitHub knows of approvals: the reviews of a workflow run, and the comments of merged pull requests.
// Whatever cannot be read ends the run as `not-approved`.




/** Each may cost a request, and a job's token has 1,000 an hour. */
const MAX_PULL_REQUESTS = 100;
const MAX_PAGES = 10;
/** The login of a person who approved this workflow run for the environment. */
async function findApprover(access, environment) {
    const { data } = await read(access, 'actions: read', (github, repository) => github.rest.actions.getReviewsForRun({ ...repository, run_id: Number(access.env.GITHUB_RUN_ID) }));
    return data.find(({ state, user, environments }) => state === 'approved' &&
        user.type !== 'Bot' &&
        environments.some(({ name }) => name?.toLowerCase() === environment.toLowerCase()))?.user.login;
}
/** The last that were merged into the branch, newest first. */
async function listMergedPullRequests(access, branch) {
    const merged = await read(access, 'pull-requests: read', async (github, repository) => {
        // GitHub cannot sort by the time of the merge, but a merge is an update.
        const query = {
            state: 'closed',
            base: branch,
            sort: 'updated',
            direction: 'desc',
            per_page: 100,
        };
        let [found, pages] = [0, 0];
        return github.paginate(github.rest.pulls.list, { ...repository, ...query }, ({ data }, done) => {
            const page = data.filter((pull) => pull.merged_at && pull.base.ref === branch);
            if ((found += page.length) >= MAX_PULL_REQUESTS || ++pages >= MAX_PAGES)
                done();
            return page;
        });
    });
    let login;
    return (0,data/* distinctBy */.ey)(merged, ({ number }) => number)
        .sort((a, b) => Date.parse(b.merged_at ?? '') - Date.parse(a.merged_at ?? ''))
        .slice(0, MAX_PULL_REQUESTS)
        .map(({ number, merge_commit_sha: commit }) => ({
        number,
        commit: commit ?? '',
        readComments: () => read(access, 'pull-requests: read', async (github, repository) => {
            login ??= await api_readLogin(github);
            const query = { ...repository, issue_number: number, per_page: 100 };
            const comments = await github.paginate(github.rest.issues.listComments, query);
            return comments.flatMap(({ user, body = '' }) => (user?.login === login && readOwnBody(body)) || []);
        }),
    }));
}
function read(access, permission, work) {
    return api_askGitHub(access, work, { waitsForRateLimit: true }).catch((error) => {
        const cause = api_explainRefusal(error, access.signal, permission);
        throw new failure/* Failure */.HR('not-approved', `The approval cannot be read from GitHub: ${cause}`);
    });
}


/***/ })

};
