export const id = 900;
export const ids = [900];
export const modules = {

/***/ 76159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   QH: () => (/* binding */ excuseStack),
/* harmony export */   qz: () => (/* binding */ excuseFindings)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35668);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90564);
/* harmony import */ var _helm_helm_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84910);
/* harmony import */ var _origin_field_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82858);
// Without a key, validate and rehearse run on placeholders. A failure that one may have caused is no error.







/** Enough of a placeholder to know it again after a template has cut it. */
const START = 8;
const NEAR_LINES = 4;
/** The template asks for something that the real files do not have either. */
const NOT_BY_A_VALUE = /nil pointer|map has no entry|no template "/;
const NOT_A_FIELD = /is not a field|unknown field|field not declared/;
const DECODES = /\bfrom(?:Json|Yaml|Toml)|\bmustFrom|\bregex|\bsplit|\burlParse/;
const OF_A_GAP = /^(?:empty-|lockstep-|missing-reference|unused-value)/;
const OF_A_FIELD = ['invalid-field', 'image-invalid', 'image-not-found', 'rehearsal-failed'];
const MISSING = /\b(?:required|missing|empty|null|nil|lacks|has no|needs|at least one|no tag)\b|""|<no value>/i;
const SKIPPED = 'It fails with placeholders, which may be the cause.';
/** Moves the findings that a placeholder may have caused to `unchecked`. `files` are all that were decrypted. */
function excuseFindings(result, stack, files) {
    const madeUp = withPlaceholders(files);
    if (madeUp.length === 0)
        return result;
    const releases = new Map(stack.releases.map((entry) => [(0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .releaseKey */ .DR)(entry.release), entry]));
    const excused = new Set(result.found?.filter((finding) => {
        const { release: name = '', namespace = '', environment = '', kubeContext } = finding;
        const entry = releases.get((0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .releaseKey */ .DR)({ name, namespace, environment, kubeContext }));
        return finding.severity !== 'notice' && mayBeCaused(finding, entry, madeUp);
    }));
    const sentences = [...excused].map(({ rule, message, release: name, namespace = '' }) => {
        const subject = name ? (0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)({ name, namespace }) : 'The stack';
        return { cause: `${subject} gets ${rule} with placeholders, which may be the cause: ${message}` };
    });
    const found = result.found?.filter((finding) => !excused.has(finding));
    return { ...result, found, unchecked: [...(result.unchecked ?? []), ...sentences] };
}
/** The same for a stack, in which a release that is left with no error counts as skipped. */
function excuseStack(stack, files) {
    const excused = excuseFindings(stack, stack, files);
    if (excused.found.length === stack.found.length)
        return stack;
    const faulty = new Set(excused.found.filter(({ severity }) => severity === 'error').map(({ release }) => release));
    const releases = stack.releases.map((entry) => ['invalid', 'unrenderable'].includes(entry.state) && !faulty.has(entry.release.name)
        ? { ...entry, state: 'skipped', reason: SKIPPED }
        : entry);
    return { ...excused, releases, isExcused: true };
}
function mayBeCaused(finding, entry, files) {
    const { rule, message } = finding;
    const holds = matchPlaceholders(files);
    if (entry?.state === 'unrenderable')
        return rule === 'render-failed' && mayFailRender(entry.job, message);
    if (entry?.state === 'rendered') {
        const own = withPlaceholders(entry.job.secrecy?.files);
        // An object's name differs from the base's when the ciphertext that it is made from does.
        if (rule === 'data-loss')
            return holds(message) && !matchPlaceholders(own)(message);
        if (own.some(({ documents }) => !documents) && mayLackValue(finding))
            return true;
        return holds(message) || concernsPlaceholder(finding, entry.render.objects, own);
    }
    if (rule === 'helmfile-error')
        return holds(message) || mayFailHelmfile(finding, files);
    // A repository's address and password, or a version, may be among the secrets.
    const repository = entry?.pin && 'repository' in entry.pin ? entry.pin.repository : undefined;
    return /^(?:pin|repo)-/.test(rule) && [message, JSON.stringify(repository ?? '')].some(holds);
}
/** A file that was encrypted as a whole counts as empty, so all that it can cause is that something is missing. */
function mayLackValue({ rule, message }) {
    if (NOT_A_FIELD.test(message))
        return false;
    return OF_A_GAP.test(rule) || (OF_A_FIELD.includes(rule) && MISSING.test(message));
}
/** A function of a template refused something, near a line that reads an encrypted value. */
function mayFailHelmfile({ message, file = '', line = 0 }, files) {
    if (message.includes('could not make its chart'))
        return /execution error|schema|error calling/.test(message) && !NOT_BY_A_VALUE.test(message);
    if (files.some(({ documents }) => !documents))
        return message.startsWith('The template fails');
    const near = ((0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file) ?? '').split('\n').slice(Math.max(0, line - NEAR_LINES), line);
    const words = new Set([message, ...near].join('\n').split(/[^\w-]+/));
    return (/error calling (?!required|readFile)/.test(message) &&
        files.some(({ encrypted }) => encrypted.some(({ path }) => words.has(lastKey(path)))));
}
function lastKey(path) {
    return path.findLast((key) => typeof key === 'string') ?? '';
}
function mayFailRender({ secrecy, chart, values }, message) {
    const files = withPlaceholders(secrecy?.files);
    if (files.length === 0 || /parse error at|no template "|chart requires kubeVersion/.test(message))
        return false;
    // Not even the keys of a file that was encrypted as a whole are known.
    if (files.some(({ documents }) => !documents))
        return true;
    const madeUp = new Set(listValues(files));
    const holds = matchPlaceholders(files);
    const paths = [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(values.values)].flatMap(([path, value]) => madeUp.has(value) || holds((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value)) ? [path] : []);
    const { valuePath, template, blamesValues } = (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRenderError */ .GL)(message);
    if (valuePath) {
        const pointers = new Set(paths.map((path) => path.join('/')));
        const refused = message.split('\n').flatMap((line) => (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRenderError */ .GL)(line).valuePath?.join('/') ?? []);
        return refused.every((pointer) => pointers.has(pointer));
    }
    if (!template)
        return paths.length > 0;
    const source = String((0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .filesOf */ .R8)(chart).get(template.path) ?? '');
    const line = source.split('\n')[template.line - 1] ?? '';
    const words = new Set(source.split(/[^\w-]+/));
    const readsOne = paths.some((path) => words.has(lastKey(path)));
    if (readsOne && DECODES.test(source))
        return true;
    // A placeholder is never empty, so it satisfies `required`.
    if (NOT_BY_A_VALUE.test(message) || (blamesValues && /\brequired\b/.test(line)))
        return false;
    return readsOne || !source || (paths.length > 0 && /\b(?:include|template|tpl|range)\b/.test(line));
}
/** The message names a field that holds a placeholder, or repeats a number that is one. */
function concernsPlaceholder({ rule, message, object: name }, objects, files) {
    if (files.length === 0 || NOT_A_FIELD.test(message))
        return false;
    const holds = matchPlaceholders(files);
    const numbers = new Set(listValues(files).filter((value) => typeof value === 'number'));
    const words = new Set(message.split(/[^\w-]+/));
    const named = objects.filter((object) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(object) === name);
    const fields = (named.length > 0 ? named : objects).flatMap((object) => [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(object.outline)].map(([path, value]) => ({ object, path, value })));
    return fields.some(({ object, path, value }) => {
        const text = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value);
        const isNumber = text !== '' && numbers.has(Number(text));
        if (!isNumber && !holds(text) && !holds((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fromBase64 */ .Ey)(text)))
            return false;
        if (rule.startsWith('image-') && path.includes('image'))
            return true;
        // The real number has the same type, so it is as wrong where text is wanted.
        if (isNumber && /\b(?:string|text|quote)\b/i.test(message))
            return false;
        if (isNumber && text.length > 1 && words.has(text))
            return true;
        // The API server does not say which quantity it cannot read.
        if (path.includes('resources') && message.includes('quantities must match'))
            return true;
        const tail = path.slice(-3);
        const forms = [
            `${(0,_origin_field_name_js__WEBPACK_IMPORTED_MODULE_6__/* .showField */ .w)(object, path)} `,
            (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(tail),
            `${(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(tail.slice(0, -1))}[${String(path.at(-1))}]`,
        ];
        return forms.some((form) => message.includes(form));
    });
}
function withPlaceholders(files = []) {
    return [...files].filter(({ hasPlaceholders }) => hasPlaceholders);
}
function listValues(files) {
    return files.flatMap(({ encrypted }) => encrypted.map(({ value }) => value));
}
/** Whether a text holds the start of a placeholder, in any case. */
function matchPlaceholders(files) {
    const texts = listValues(files).filter((value) => typeof value === 'string');
    const starts = new Set(texts.map((text) => text.slice(0, START)));
    return (text) => {
        const lower = text.toLowerCase();
        return [...starts].some((start) => lower.includes(start));
    };
}


/***/ }),

/***/ 74900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadCheckout: () => (/* binding */ loadCheckout),
  validate: () => (/* binding */ validate)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/charts/store.ts + 4 modules
var charts_store = __webpack_require__(1856);
// EXTERNAL MODULE: ./src/checks/placeholders.ts
var placeholders = __webpack_require__(76159);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/github/git/git.ts
var git = __webpack_require__(75636);
;// CONCATENATED MODULE: ./src/github/git/revision.ts
// Writes out another revision of the checkout, without touching its files or its index.




const MAX_COPIED_FILES = 2000;
const MAX_COPIED_BYTES = 50 * 2 ** 20;
/** The `events` of a hook, and a template's `exec` or `envExec`, as patterns for `git grep -E`. */
const RUNS_PROGRAMS = ['(^|[ {,"])events"? *:', '[{][{].*[eE]xec '];
const HELMFILES = ['*.yaml', '*.yml', '*.gotmpl', '*.tpl'];
async function output(checkout, args, more) {
    const { code, stdout, stderr } = await (0,git/* git */.$Y)(checkout, args, more);
    if (code !== 0)
        throw new Error(/^(?:fatal|error): (.*)/im.exec(stderr)?.[1] ?? stderr.trim());
    return stdout.trim();
}
/** `credentials` are for the second try, since a server refuses them beside those that the checkout has kept. */
function runFetching(checkout, args, credentials, more) {
    return output(checkout, args, more).catch(() => output(checkout, args, { ...more, ...credentials }));
}
/** The parents come from the commit's own text, since a shallow clone hides them everywhere else. */
async function readHead(checkout) {
    const commit = await output(checkout, ['rev-parse', 'HEAD']);
    const [header = ''] = (await output(checkout, ['cat-file', 'commit', commit])).split('\n\n');
    return { commit, parents: header.match(/(?<=^parent )\w+$/gm) ?? [] };
}
/** The commit that a revision names. One that the clone lacks is fetched, with `credentials` for git. */
async function resolveCommit(checkout, revision, credentials) {
    const [, name = '', steps = ''] = /^(?:origin\/)?(.*?)((?:[~^]\d{0,9}){0,20})$/.exec(revision) ?? [];
    const isOfHead = /^(HEAD|@)([~^]|$)/.test(revision);
    for (const known of isOfHead ? [revision] : [revision, `origin/${revision}`]) {
        const commit = await (0,git/* askGit */.gG)(checkout, 'rev-parse', '--verify', '--quiet', `${known}^{commit}`);
        if (commit)
            return commit;
    }
    // To fetch, these would name a branch to write to, or many.
    if (/[:*]/.test(name))
        throw new Error('there is no such revision');
    const isShallow = (await output(checkout, ['rev-parse', '--is-shallow-repository'])) === 'true';
    const distance = [...steps.matchAll(/~(\d+)|[~^]/g)].reduce((sum, [, count = 1]) => sum + Number(count), 0);
    const depth = isShallow ? [`--depth=${distance + 1}`] : [];
    const wanted = isOfHead ? await output(checkout, ['rev-parse', 'HEAD']) : name;
    const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth, '--', 'origin', wanted];
    await runFetching(checkout, fetch, credentials);
    return output(checkout, ['rev-parse', '--verify', `FETCH_HEAD${steps}^{commit}`]).catch(() => {
        throw new Error('the history does not go back so far');
    });
}
/** `to` becomes a checkout that borrows the objects of the real one, since helmfiles ask git for their root. */
async function writeRevision(checkout, commit, to, credentials) {
    (0,external_node_fs_.mkdirSync)(to, { recursive: true });
    const objects = (0,external_node_path_.resolve)(checkout.root, await output(checkout, ['rev-parse', '--git-path', 'objects']));
    await output(checkout, ['init', '--quiet', '--template=', to]);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(to, '.git/objects/info/alternates'), `${objects}\n`);
    for (const name of ['HEAD', 'shallow'])
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(to, '.git', name), `${commit}\n`);
    // Run in the real checkout, whose config has the filters that decrypt or download files.
    const index = { GIT_INDEX_FILE: (0,external_node_path_.join)(to, '.git/index') };
    const plain = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false'];
    // A sparse checkout is a partial clone, which fetches what it lacks only now. So does Git LFS.
    for (const args of [
        ['read-tree', commit],
        ['checkout-index', '--all', '--force', `--prefix=${to}/`],
    ])
        await runFetching(checkout, [...plain, ...args], credentials, index);
    // What earlier steps generated, and submodules, are in no commit; the base gets those of the checkout.
    const ignored = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
    const generated = (await output(checkout, ignored)).split('\0').filter(Boolean);
    const staged = await output(checkout, ['ls-files', '-z', '--stage'], index);
    const submodules = staged.match(/(?<=(?:^|\0)160000 \w+ \d\t)[^\0]+/g) ?? [];
    let mayWrite;
    for (const path of [...generated, ...submodules]) {
        const [source, copy] = [(0,external_node_path_.resolve)(checkout.root, path), (0,external_node_path_.resolve)(to, path)];
        const isTaken = (0,external_node_fs_.existsSync)(copy) && !submodules.includes(path);
        if (isTaken || !(0,external_node_fs_.existsSync)(source) || !(0,base_files/* isFolder */.lQ)((0,external_node_path_.dirname)(copy)))
            continue;
        // The base's hooks would write through a link, so only a base that runs no program gets one.
        const mustCopy = (0,external_node_fs_.existsSync)(copy) || isSmall(source) || (mayWrite ??= await runsPrograms(checkout, commit));
        if (mustCopy)
            (0,external_node_fs_.cpSync)(source, copy, {
                recursive: true,
                verbatimSymlinks: true,
                mode: external_node_fs_.constants.COPYFILE_FICLONE,
                filter: canBeCopied,
            });
        else
            (0,external_node_fs_.symlinkSync)(source, copy);
    }
}
async function runsPrograms(checkout, commit) {
    const patterns = RUNS_PROGRAMS.flatMap((pattern) => ['-e', pattern]);
    return (await (0,git/* git */.$Y)(checkout, ['grep', '--quiet', '-E', ...patterns, commit, '--', ...HELMFILES])).code !== 1;
}
function canBeCopied(path) {
    const stat = (0,external_node_fs_.lstatSync)(path);
    return stat.isDirectory() || stat.isFile() || stat.isSymbolicLink();
}
function isSmall(root) {
    const paths = [root];
    let bytes = 0;
    for (const path of paths) {
        const stat = (0,external_node_fs_.lstatSync)(path);
        if (stat.isDirectory())
            for (const name of (0,external_node_fs_.readdirSync)(path))
                paths.push((0,external_node_path_.join)(path, name));
        else if (!canBeCopied(path))
            return false;
        if ((bytes += stat.size) > MAX_COPIED_BYTES || paths.length > MAX_COPIED_FILES)
            return false;
    }
    return true;
}

// EXTERNAL MODULE: ./src/helmfile/release-graph.ts
var release_graph = __webpack_require__(80578);
// EXTERNAL MODULE: ./src/stack/load.ts + 4 modules
var load = __webpack_require__(58974);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack_stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/base.ts
// The stack as it is at the base revision.














const EMPTY = { ...stack_stack/* NOTHING */.K$, catalogue: [], graph: new release_graph/* ReleaseGraph */.aJ([]) };
/** Starts to load the base beside the head. `finish` writes its log and gives it, and `cancel` stops it. */
function startBase(context, revision, store, head) {
    const { log } = context;
    const cancelled = new AbortController();
    const signal = AbortSignal.any([context.signal, cancelled.signal]);
    (0,external_node_events_.setMaxListeners)(0, signal);
    const held = [];
    const later = (name) => (text) => void held.push(() => log[name](text));
    const own = { ...context, signal, log: { ...log, info: later('info'), section: later('section') } };
    const folder = (0,base_files/* newFolder */.lC)(context.scratch, 'base');
    const loading = (0,base_async/* awaitedLater */.kW)(loadBase(own, revision, folder, store, head));
    return {
        holds: (path) => path.startsWith(`${folder}/`),
        finish: () => loading.finally(() => {
            for (const write of held)
                write();
        }),
        cancel: async () => {
            cancelled.abort();
            await loading.catch(() => undefined);
        },
    };
}
async function loadBase(context, revision, folder, store, head) {
    const { options, root, log } = context;
    const unusable = (why) => ({
        found: [
            { rule: 'base-unusable', severity: 'warning', message: `Nothing is compared with ${revision}: ${why}` },
        ],
    });
    const checkout = (0,external_node_path_.join)(folder, 'checkout');
    try {
        await writeRevision(context, await findBaseCommit(context, revision), checkout, (0,github_event/* gitCredentials */.ji)(context));
    }
    catch (error) {
        context.signal.throwIfAborted();
        const message = `git cannot get the base revision ${revision} (${(0,failure/* messageOf */.bD)(error)}). Without it a loss of data would pass unseen. Correct base-ref, or let the job fetch that commit.`;
        throw new failure/* Failure */.HR('bad-input', message);
    }
    // What lies outside the checkout, or is remote, is the same for both.
    const moved = (path) => {
        const whole = (0,external_node_path_.resolve)(options.workingDirectory, path);
        return `${whole}/`.startsWith(`${root}/`) ? checkout + whole.slice(root.length) : whole;
    };
    const files = options.files.flatMap((file) => ((0,base_files/* isRemote */.Vx)(file) ? file : [moved(file)].filter(external_node_fs_.existsSync)));
    const chartsFile = options.chartsFile && (0,base_files/* isFile */.fo)(moved(options.chartsFile)) ? moved(options.chartsFile) : undefined;
    if (!(0,base_files/* isFolder */.lQ)(moved('.')) || (options.files.length > 0 && files.length === 0))
        return { stack: EMPTY, found: [] };
    if (await mayRunPrograms({ ...context, root: checkout }))
        await head.loading;
    log.section(`Base revision ${revision}`);
    const there = {
        ...options,
        workingDirectory: moved('.'),
        files,
        chartsFile,
        enabledOnly: !chartsFile || options.enabledOnly,
    };
    const env = { ...context.env };
    for (const name of ['GITHUB_WORKSPACE', 'HELMFILE_FILE_PATH'])
        env[name] &&= moved(env[name]);
    const scratch = (0,base_files/* newFolder */.lC)(folder, 'scratch');
    let stack;
    try {
        stack = await (0,load/* loadStack */.f)({ ...context, options: there, env, root: checkout, scratch }, store, {
            findTwin: async (job, apis) => head.twins?.find(job, apis, head.loading),
        });
    }
    catch (error) {
        if (!(error instanceof failure/* Failure */.HR) || error.reason !== 'bad-input')
            throw error;
        // Without a place, it is that the base has no helmfile yet.
        return error.place ? unusable(error.message) : { stack: EMPTY, found: [] };
    }
    const errors = stack.found.filter(({ severity, rule }) => severity === 'error' && rule !== 'pin-not-exact');
    const errorOf = (release) => errors.find((error) => error.release === release?.name)?.message.replaceAll(`${checkout}/`, '') ?? '';
    if (stack.incomplete)
        return unusable(`it does not load. ${errorOf()}`);
    const found = (0,stack_stack/* allReleases */.EY)(stack)
        .filter(stack_stack/* lacksRender */.t2)
        .map(({ release }) => {
        const message = `${(0,base_release/* labelOf */.Wy)(release)} is not compared with ${revision}, where it does not render. ${errorOf(release)}`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'base-unusable', severity: 'warning', message });
    });
    return { stack, found };
}
/** What a file has when helmfile runs a hook, or a template's program, for it: any of some words, and all of others. */
const SIGNS_OF_PROGRAMS = [
    { any: ['prepare', 'cleanup'], all: ['hooks', 'events'] },
    { any: ['exec "', 'exec `', 'exec $', 'exec .', 'exec (', 'envExec '], all: ['{{'] },
];
/** The programs of two revisions could write to one path outside their checkouts, so they must take turns. */
async function mayRunPrograms(checkout) {
    const asPatterns = (words) => words.flatMap((word) => ['-e', word]);
    const searches = SIGNS_OF_PROGRAMS.map(({ any, all }) => (0,git/* git */.$Y)(checkout, [
        ...['grep', '--no-index', '--quiet', '--fixed-strings', '--all-match'],
        ...['(', ...asPatterns(any), ')', ...asPatterns(all)],
        ...['--', '*.yaml', '*.yml', '*.gotmpl', '*.tpl'],
    ]));
    return (await Promise.all(searches)).some(({ code }) => code !== 1);
}
/**
 * A pull request's checkout is its merge with the base branch as that stood a moment after the event. Against
 * any other commit of that branch, what others merged in between would be shown as this pull request's.
 */
async function findBaseCommit(context, revision) {
    const { name, baseSha, baseBranch, headSha } = (0,github_event/* readEvent */.j_)(context.env);
    const branch = revision.replace(/^(?:refs\/(?:remotes|heads)\/)?(?:origin\/)?/, '');
    const namesBase = branch === baseBranch || (revision.length >= 7 && baseSha?.startsWith(revision));
    const head = namesBase ? await readHead(context) : undefined;
    const [first, second] = head?.parents ?? [];
    const isEventsMerge = name === 'pull_request' && head?.commit === context.env.GITHUB_SHA && head?.commit !== headSha;
    const isMerge = first && second && (second === headSha || isEventsMerge);
    return resolveCommit(context, isMerge ? first : revision, (0,github_event/* gitCredentials */.ji)(context));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/data.ts
var base_data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
// EXTERNAL MODULE: ./src/helm/chart.ts
var chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/release-state.ts
var release_state = __webpack_require__(79273);
// EXTERNAL MODULE: ./src/helm/template-text.ts
var template_text = __webpack_require__(84666);
;// CONCATENATED MODULE: ./src/helm/template-usage.ts
// Follows the root context (`.`, `$`) through a chart's templates. While it is only handed on to helpers, the
// chains that go through `.Values` are the only way to the values.

/** A string or a character; a bracket with the chain that follows it; a word or a chain; a sign. */
const TOKEN = /"(?:\\.|[^"\\])*"|`[^`]*`|'(?:\\.|[^'\\])+'|\)[\w.]*|[\w$.+-]+|:=|\S/g;
/** Those of helm's type for values, which is also the type of the root context. */
const METHOD = /^(?:AsMap|Encode|PathValue|Table|YAML)$/;
const LOOKS_UP = ['get', 'hasKey', 'index'];
const PLAIN_STRING = /^"[^\\]*"$/;
const ANY_HELPER = '*';
/** Each pass can find that more names hold the root. */
const MAX_PASSES = 8;
/** The templates do something that cannot be followed. */
class Doubt extends Error {
}
/** Nothing when the root context goes where it cannot be followed, as in `toYaml .`. */
function followTemplates(templates) {
    const tokenize = (code) => code.replace(/^-\s|\s-$/g, '').match(TOKEN) ?? [];
    const holders = new Set(['$']);
    try {
        const files = templates.map((text) => Array.from((0,template_text/* listActions */.kP)(text), ({ code }) => tokenize(code)));
        for (let pass = 0; pass < MAX_PASSES; pass++) {
            const [known, reader] = [holders.size, new Reader(holders)];
            for (const actions of files)
                reader.readFile(actions);
            const { paths, functions, fields, strings } = reader;
            if (holders.size === known)
                return { paths: [...paths.values()], functions, fields, strings };
        }
    }
    catch (error) {
        // A RangeError says that brackets nest deeper than the stack.
        if (!(error instanceof Doubt || error instanceof RangeError))
            throw error;
    }
    return undefined;
}
class Reader {
    paths = new Map();
    functions = new Set();
    fields = new Set();
    strings = new Set();
    /** The variables (`$top`), keys of a dict (`.context`) and helpers (`"labels"`) that anywhere get the root. */
    #holders;
    /** Whether `.` may hold the root, in each open block from the outside in. */
    #dots = [];
    /** What is left of the action, last token first. */
    #tokens = [];
    constructor(holders) {
        this.#holders = holders;
    }
    readFile(actions) {
        this.#dots = [true];
        for (const tokens of actions) {
            this.#tokens = tokens.toReversed();
            this.#readAction();
            if (this.#tokens.length > 0 || this.#dots.length === 0)
                throw new Doubt();
        }
    }
    #readAction() {
        const dots = this.#dots;
        const isElse = this.#take('else');
        if (isElse || this.#take('end'))
            dots.pop();
        const outer = dots.at(-1) ?? true;
        if (this.#take('with'))
            dots.push(this.#readPipeline());
        else if (this.#take('if')) {
            this.#readPipeline();
            dots.push(outer);
        }
        else if (this.#take('range')) {
            if (this.#readPipeline())
                throw new Doubt();
            dots.push(false);
        }
        else if (this.#take('define')) {
            const name = this.#tokens.pop() ?? '';
            dots.push(!PLAIN_STRING.test(name) || this.#holders.has(name) || this.#holders.has(ANY_HELPER));
        }
        else if (this.#take('template')) {
            const name = this.#tokens.pop() ?? '';
            if (this.#readPipeline())
                this.#giveRootTo(name);
        }
        else if (isElse)
            dots.push(outer);
        else {
            const isSilent = /^:?=$/.test(this.#tokens.at(-2) ?? '');
            if (this.#tokens.at(-1) === 'block' || (this.#readPipeline() && !isSilent))
                throw new Doubt();
        }
    }
    /** Gives whether its result may hold the root. */
    #readPipeline() {
        const variables = [];
        while (/^(?::?=|,)$/.test(this.#tokens.at(-2) ?? ''))
            variables.push(this.#tokens.splice(-2)[1] ?? '');
        let piped;
        do {
            const operands = [];
            while (!/^[|)]/.test(this.#tokens.at(-1) ?? '|'))
                operands.push(this.#readOperand(operands));
            piped = { text: '', holdsRoot: this.#call(piped ? [...operands, piped] : operands) };
        } while (this.#take('|'));
        for (const variable of piped.holdsRoot ? variables : [])
            this.#holders.add(variable);
        return piped.holdsRoot;
    }
    #readOperand(before) {
        const text = this.#tokens.pop() ?? '';
        if (/^["`']./s.test(text)) {
            this.strings.add(text);
            return { text, holdsRoot: false };
        }
        if (text === '.')
            return { text, holdsRoot: this.#dots.at(-1) ?? true };
        const inner = text === '(' && this.#readPipeline();
        const [head = '', ...steps] = (text === '(' ? (this.#tokens.pop() ?? '') : text).split('.');
        if (!(text === '(' ? head === ')' : /^[\w$+-]*$/.test(head)))
            throw new Doubt();
        if (/^[a-z]/i.test(head))
            this.functions.add(head);
        // `get .Values "key"` reads that key alone.
        const key = this.#tokens.at(-1) ?? '';
        const isLookup = before.length === 1 && LOOKS_UP.includes(before[0]?.text ?? '') && PLAIN_STRING.test(key);
        this.#readChain(steps, isLookup ? [key.slice(1, -1)] : []);
        const name = steps.length > 0 ? `.${steps.at(-1) ?? ''}` : head;
        return { text, holdsRoot: name === ')' ? inner : this.#holders.has(name) };
    }
    #call([callee, ...args]) {
        if (args.length === 0)
            return callee?.holdsRoot ?? false;
        if (!args.some(({ holdsRoot }) => holdsRoot))
            return false;
        if (callee?.text === 'dict') {
            for (const [index, { holdsRoot }] of args.entries()) {
                const key = index % 2 === 1 ? (args[index - 1]?.text ?? '') : '';
                if (holdsRoot && !PLAIN_STRING.test(key))
                    throw new Doubt();
                if (holdsRoot)
                    this.#holders.add(`.${key.slice(1, -1)}`);
            }
            return true;
        }
        if (args[0]?.holdsRoot || !['include', 'tpl'].includes(callee?.text ?? ''))
            throw new Doubt();
        if (callee?.text === 'include')
            this.#giveRootTo(args[0]?.text ?? '');
        return false;
    }
    #giveRootTo(helper) {
        this.#holders.add(PLAIN_STRING.test(helper) ? helper : ANY_HELPER);
    }
    #readChain(steps, lookedUp) {
        const start = steps.indexOf('Values');
        if (start !== steps.lastIndexOf('Values') || steps.some((step) => METHOD.test(step)))
            throw new Doubt();
        for (const step of steps)
            this.fields.add(step);
        const path = [...steps.slice(start + 1), ...lookedUp];
        if (start >= 0)
            this.paths.set(JSON.stringify(path), path);
    }
    #take(token) {
        return this.#tokens.at(-1) === token && this.#tokens.pop() !== undefined;
    }
}

;// CONCATENATED MODULE: ./src/helm/values-read.ts
// Which values a chart can read at all. A wrong "no" would hide a change, so whatever is not understood reads all.




const TEMPLATE = /^(?:charts\/[^/]+\/)*templates\//;
const METADATA = /^(?:charts\/[^/]+\/)*(?:Chart|requirements)\.yaml$/;
const DEFAULTS = /^(?:charts\/[^/]+\/)*values\.yaml$/;
/** They can make a template of a text that does not look like one. */
const DECODES = /^(?:b\d\ddec|decryptAES|(?:mustF|f)rom[A-Z]\w+)$/;
/** A brace in a string, also as an escape. */
const BRACE = /\{|\\[xu\d]/i;
const usages = new WeakMap();
/** Whether the chart is sure to render the same with these values, whatever their files hold at the `changed` paths. */
function isIndifferent(files, { layers, setPaths }, changed) {
    const usage = (0,base_data/* remember */.kY)(usages, files, () => readUsage(files));
    if (!usage)
        return false;
    // `--set a.b=1` fails when a file has made `a` a scalar.
    const paths = [...usage.paths, ...setPaths];
    const isRead = (path) => paths.some((read) => read.every((key, index) => index >= path.length || path[index] === key));
    const givesTemplate = (layer) => [...(0,base_data/* leaves */.FQ)(layer)].some(([path, value]) => holdsAction([path, value]) && isRead(path));
    return !changed.some(isRead) && !(usage.functions.has('tpl') && layers.some(givesTemplate));
}
function readUsage(files) {
    // A schema can refuse any value. That of a subchart sees only the subchart's part.
    if (files.has('values.schema.json'))
        return undefined;
    const usage = followTemplates(textsOf(files, TEMPLATE));
    if (!usage || [...usage.functions].some((name) => template_text/* UNSTEADY */.kh.test(name)))
        return undefined;
    if (usage.functions.has('tpl') && mayMakeTemplate(files, usage))
        return undefined;
    const ofHelm = listKeysOfSubcharts(files);
    return ofHelm && { ...usage, paths: [...usage.paths, ...ofHelm.map((key) => [key])] };
}
/**
 * helm itself reads the tags and each dependency's conditions, and hands a subchart `global` and what stands under
 * its name or alias. Any text in the metadata is taken for one of those.
 */
function listKeysOfSubcharts(files) {
    if (![...files.keys()].some((name) => name.startsWith('charts/')))
        return [];
    const metadata = textsOf(files, METADATA).map((text) => (0,parse/* parseValuesFile */.gX)(text).data);
    if (metadata.includes(undefined))
        return undefined;
    const keys = (0,base_data/* leafTexts */.Vj)(metadata).flatMap((text) => [text, ...text.trim().split(/[,.]/)]);
    return [...new Set(['global', 'tags', ...keys, ...keys.map((key) => key.trim())])];
}
/** What `tpl` is given is not followed, so it must be plain text. */
function mayMakeTemplate(files, { functions, fields, strings }) {
    const offersTemplate = ([name, data]) => {
        if (TEMPLATE.test(name) || !data.includes('{'))
            return false;
        if (DEFAULTS.test(name))
            return holdsAction((0,parse/* parseValuesFile */.gX)(String(data)).data ?? '{{');
        return (METADATA.test(name) || fields.has('Files')) && data.includes('{{');
    };
    return ([...functions].some((name) => DECODES.test(name)) ||
        [...strings].some((text) => BRACE.test(text)) ||
        [...files].some(offersTemplate));
}
/** JSON has two opening braces in a row only within a string. */
function holdsAction(data) {
    return (0,base_data/* toJson */.aB)(data).includes('{{');
}
function textsOf(files, pattern) {
    return [...files].flatMap(([name, data]) => (pattern.test(name) ? String(data) : []));
}

;// CONCATENATED MODULE: ./src/stack/twins.ts
// Lends the head's renders to the base revision, for each release of which helm would make the same in both.








/** helm refuses a value that does not fit its tag, and Helm 4 a line that goes on after `---`. */
const TAG_OR_ODD_MARKER = /![!<]|^---[ \t]*[^\s#]/m;
/** Null, or an integer that may be too large for a key. */
const REFUSED_KEY = /^(?:null|\d{19,})$/;
class Twins {
    #offers = new Map();
    offer(job, apis, rendered) {
        this.#slotOf(job, apis).make({ job, rendered });
    }
    /** Waits until the head has rendered the release with the same added APIs, or has loaded. */
    async find(job, apis, head) {
        const twin = await Promise.race([this.#slotOf(job, apis).first, head.then(() => undefined)]);
        return twin && 'render' in twin.rendered && rendersAlike(job, twin.job) ? twin.rendered : undefined;
    }
    #slotOf({ release }, apis) {
        return (0,base_data/* remember */.kY)(this.#offers, [(0,base_release/* releaseKey */.DR)(release), ...apis].join(), () => {
            let make = () => undefined;
            const first = new Promise((resolve) => (make = resolve));
            return { first, make };
        });
    }
}
/**
 * With the same inputs, a release is unchanged whatever it renders. And many stacks give one file to all their
 * releases, of which each chart reads only its own part.
 */
function rendersAlike(job, other) {
    const [inputs, others] = [(0,release_state/* collectInputs */.Cm)(job), (0,release_state/* collectInputs */.Cm)(other)];
    if ((0,release_state/* areSameInputs */.gk)(inputs, others))
        return true;
    const { values, exactValues, conditionalOn } = others;
    if (!(0,release_state/* areSameInputs */.gk)({ ...inputs, values, exactValues, conditionalOn }, others))
        return false;
    // A patched chart has its values worked in, and its digest cannot tell those that differ by the checkout's path.
    if (inputs.values === values || !differOnlyInFiles(job.values, other.values))
        return false;
    const changed = job.values.layers.flatMap((layer, index) => listDifferences(layer, other.values.layers[index]));
    return isIndifferent((0,chart/* filesOf */.R8)(job.chart), job.values, changed);
}
function differOnlyInFiles(...sides) {
    const [flags, others] = sides.map((side) => side.flags.map((flag) => flag.replace(/^--values=.*/s, '--values')));
    return (0,external_node_util_.isDeepStrictEqual)(flags, others) && sides.every(isReadAsParsed);
}
/** Whether every helm is sure to take the files, and to make the same layers of them. */
function isReadAsParsed({ files, layers }) {
    const isOddText = (text) => TAG_OR_ODD_MARKER.test(text) || hasSeveralDocuments(text);
    const isOddLeaf = ([path, leaf]) => path.some((key) => REFUSED_KEY.test(String(key))) || (typeof leaf === 'number' && !Number.isFinite(leaf));
    return !(0,base_files/* readAll */.yw)(files).some(isOddText) && ![...(0,base_data/* leaves */.FQ)(layers)].some(isOddLeaf);
}
/** Helm 3 reads only the first, even if that is empty. */
function hasSeveralDocuments(text) {
    const [beforeMarker = '', ...rest] = (0,parse/* splitDocuments */.ZF)(text);
    return rest.length > (/^[ \t]*[^\s#]/m.test(beforeMarker) ? 0 : 1);
}
/** The shortest paths at which the two differ. */
function listDifferences(before, after, path = []) {
    if (!(0,base_data/* isFields */.Ce)(before) || !(0,base_data/* isFields */.Ce)(after))
        return (0,external_node_util_.isDeepStrictEqual)(before, after) ? [] : [path];
    return Object.keys({ ...before, ...after }).flatMap((key) => listDifferences((0,base_data.at)(before, key), (0,base_data.at)(after, key), [...path, key]));
}

;// CONCATENATED MODULE: ./src/commands/validate.ts







/** By then helmfile is starting, and this process has nothing else to do. */
const LOAD_RULES_AFTER_MS = 50;
async function validate(context, report) {
    const rules = (0,promises_.setTimeout)(LOAD_RULES_AFTER_MS).then(() => Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(563), __webpack_require__.e(372), __webpack_require__.e(530), __webpack_require__.e(168), __webpack_require__.e(529), __webpack_require__.e(615)]).then(__webpack_require__.bind(__webpack_require__, 80529)));
    // What goes wrong here goes wrong again in `check`, which reports it.
    const prepare = (render) => void (0,base_async/* awaitedLater */.kW)(rules.then(({ prepareRules }) => prepareRules(render, context.options.kubeVersion)));
    const [checkout, { addBase, check }] = await Promise.all([
        loadCheckout(context, report, { prepare }),
        rules,
    ]);
    await check(context, report, await addBase(context, report, checkout));
}
async function loadCheckout(context, report, { clusters, lock, prepare, } = {}) {
    const store = new charts_store/* ChartStore */.E(context);
    context.log.section('Validate');
    const { baseRef, manifestsDir } = context.options;
    // The base is rendered without a cluster.
    const twins = baseRef && !clusters ? new Twins() : undefined;
    const onRender = (job, apis, rendered) => {
        twins?.offer(job, apis, rendered);
        if ('render' in rendered)
            prepare?.(rendered.render);
    };
    const loading = (0,load/* loadStack */.f)(context, store, { clusters, lock, onRender });
    const base = baseRef ? startBase(context, baseRef, store, { loading, twins }) : undefined;
    try {
        const loaded = await loading;
        const secretFiles = [...context.decryptor.files.values()].filter(({ path }) => !base?.holds(path));
        const stack = (0,placeholders/* excuseStack */.QH)(loaded, secretFiles);
        report.addStack(stack);
        if (manifestsDir) {
            const { writeManifests } = await __webpack_require__.e(/* import() */ 371).then(__webpack_require__.bind(__webpack_require__, 51752));
            report.add({ unchecked: await writeManifests(context, stack, clusters) });
        }
        return { stack, secretFiles, clusters, finishBase: base?.finish };
    }
    catch (error) {
        await base?.cancel();
        throw error;
    }
}


/***/ })

};
