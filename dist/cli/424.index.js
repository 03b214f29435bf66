export const id = 424;
export const ids = [424];
export const modules = {

/***/ 91424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RY: () => (/* binding */ isInNamespace),
  L: () => (/* binding */ listRemembered),
  bO: () => (/* binding */ listStack),
  rj: () => (/* binding */ readPast)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/helm/run-log.ts
var run_log = __webpack_require__(70626);
// EXTERNAL MODULE: ./src/stack/identity.ts
var stack_identity = __webpack_require__(60432);
// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(28226);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/kubernetes/shared-object.ts
var shared_object = __webpack_require__(14415);
;// CONCATENATED MODULE: ./src/plan/version-1.ts
// Version 1 kept no record of a run. It labelled helm's revisions, and wrote what leaves no revision to a journal.
// This reads both as runs and remembered releases, and nothing else knows of them. They are never changed.






/** `time-environment-random.order.revision.deployedBefore`. helm copies a label to the later revisions. */
const RUN_LABEL = 'helmfile-gate/run';
const MARK = /^([\da-z]{9}-[\da-f]{8}-[\da-f]{4})\.(\d+)\.(\d+)\.(\d+)$/;
/** `copy.repository`, both hashed. */
const STACK_LABEL = 'helmfile-gate/stack';
/** Short hashes of the stack's namespaces. */
const NAMESPACES_LABEL = 'helmfile-gate/namespaces';
/** It has a key for each release. */
const JOURNAL = { apiVersion: 'v1', kind: 'Secret', name: 'helmfile-gate.journal' };
/** The journal does not say when in its run a step came. */
const UNORDERED = -1;
/** Version 1 noted none of these. */
const UNKNOWN = { images: [], hooks: [], crds: [] };
const entrySchema = schemas/* object */.Ikc({
    run: schemas/* string */.YjP().regex(/^[\da-z]{9}-/),
    stack: schemas/* string */.YjP().optional(),
    deleted: schemas/* boolean */.zMY().optional(),
    crds: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
/** By namespace. `declared` are the stack's releases in this cluster, and `used` the namespaces that it deploys to. */
async function convertVersion1(context, inventory, cluster, declared, used, isWhole) {
    const unread = new Map();
    if (!cluster.recordKind)
        return { converted: new Map(), unread };
    const [revisions, journals] = await Promise.all([
        listRevisions(cluster, cluster.recordKind, used, isWhole, unread),
        Promise.all(used.map((namespace) => readJournal(cluster, namespace, unread))),
    ]);
    const isDeclared = ({ namespace, name }) => declared.get(namespace)?.some((own) => own.name === name);
    const isOfStack = createStackTest(context, inventory);
    // A copy that has never shared a namespace with this one is another, whatever made it differ.
    const listHashes = ({ labels }) => labels[NAMESPACES_LABEL]?.split('.') ?? [];
    const hashes = new Set([
        ...used.map((namespace) => (0,data/* sha256 */.sc)(namespace).slice(0, 5)),
        ...revisions.filter(isDeclared).flatMap(listHashes),
    ]);
    const near = revisions.filter((revision) => isDeclared(revision) === true || listHashes(revision).some((hash) => hashes.has(hash)));
    const deployed = (0,data/* distinctBy */.ey)(near, ({ namespace, name }) => `${namespace}/${name}`).filter((last) => isOfStack(last.labels[STACK_LABEL], last));
    const environment = (0,data/* sha256 */.sc)(inventory.target.environment).slice(0, 8);
    const traces = [...near.flatMap(readMark), ...journals.flat()].filter((trace) => trace.run.split('-')[1] === environment &&
        (isDeclared(trace) === true || (isWhole && isOfStack(trace.stack, trace))));
    const byNamespace = (0,data/* groupBy */.$z)(traces, ({ namespace }) => namespace);
    const convert = (namespace) => ({
        releases: deployed.flatMap((last) => (last.namespace === namespace ? last.name : [])),
        runs: [...(0,data/* groupBy */.$z)(byNamespace.get(namespace) ?? [], ({ run }) => run)].map(toRun),
    });
    const namespaces = new Set([...deployed, ...traces].map(({ namespace }) => namespace));
    return { converted: new Map([...namespaces].map((name) => [name, convert(name)])), unread };
}
/** Newest first. A release that has left the helmfile may be in any namespace. */
async function listRevisions({ client }, kind, used, isWhole, unread) {
    const options = { labelSelector: `owner=helm,${RUN_LABEL}`, metadataOnly: true };
    const list = (namespace) => client.list({ apiVersion: 'v1', kind, namespace }, options);
    const everywhere = isWhole ? await list() : undefined;
    const listIn = async (namespace) => {
        const answer = await list(namespace);
        if (answer.outcome !== 'ok')
            unread.set(namespace, answer.message);
        return answer.outcome === 'ok' ? answer.value : [];
    };
    const records = everywhere?.outcome === 'ok' ? everywhere.value : (await Promise.all(used.map(listIn))).flat();
    return records
        .map(({ metadata: { namespace = '', labels = {} } }) => ({ namespace, name: labels.name ?? '', labels }))
        .sort((a, b) => Number(b.labels.version) - Number(a.labels.version));
}
function readMark({ labels, ...release }) {
    const [, run, ...numbers] = MARK.exec(labels[RUN_LABEL] ?? '') ?? [];
    const [order = 0, revision = 0, deployed = 0] = numbers.map(Number);
    const hasFailed = Number(labels.version) === revision && /^(failed|pending)/.test(labels.status ?? '');
    const step = {
        ...UNKNOWN,
        name: release.name,
        order,
        action: revision > 1 ? 'upgrade' : 'install',
        outcome: hasFailed ? 'failed' : 'done',
        revisionBefore: revision - 1 || undefined,
        deployedBefore: deployed || undefined,
        revisionAfter: revision,
    };
    return run ? [{ ...release, run, stack: labels[STACK_LABEL], step }] : [];
}
async function readJournal({ client, recordKind }, namespace, unread) {
    const answer = await client.get({ ...JOURNAL, namespace });
    // Credentials that may not read Secrets have written no journal.
    const isAbsent = answer.outcome === 'missing' || (answer.outcome === 'forbidden' && recordKind !== 'Secret');
    if (answer.outcome !== 'ok' && !isAbsent)
        unread.set(namespace, answer.message);
    const data = answer.outcome === 'ok' ? (0,shared_object/* readData */.v)(answer.value) : {};
    return Object.entries(data).flatMap(([name, text]) => {
        const entry = (0,run_log/* tryParseJson */.Bl)(entrySchema, () => text);
        if (!entry)
            return [];
        const { run, stack, deleted, crds } = entry;
        // The mark of an upgrade that got past its CRDs takes the place of this outcome.
        const what = deleted
            ? { action: 'uninstall', outcome: 'done' }
            : { action: 'upgrade', outcome: 'failed', crds };
        return [{ name, namespace, run, stack, step: { ...UNKNOWN, name, order: UNORDERED, ...what } }];
    });
}
function toRun([id, traces]) {
    const order = parseInt(id, 36);
    const steps = [...(0,data/* groupBy */.$z)(traces, ({ name }) => name).values()].flatMap((same) => {
        // The last revision that the run made. Of those that bear its mark, only the oldest has that one's status.
        const own = same.map(({ step }) => step);
        const [last] = own.toReversed().sort((a, b) => b.order - a.order);
        return last ? { ...last, crds: own.flatMap(({ crds }) => crds) } : [];
    });
    const outcome = steps.some((step) => step.outcome === 'failed') ? 'failed' : 'passed';
    const time = new Date(order).toISOString();
    return { id, time, order, command: 'apply', outcome, undoes: [], stepCount: steps.length, steps };
}
/** Version 1 took any variable for a part of the stack whose value began with letters that a name held. */
function createStackTest(context, { states, target, entries }) {
    const { env } = context;
    const variables = (0,stack_identity/* listVariables */.ce)(context, states.map(({ file }) => (0,files/* readText */.yR)(file) ?? '').join('\n'));
    const { key } = (0,stack_identity/* readEntry */.hB)(context, target);
    const repository = env.GITHUB_REPOSITORY && (0,data/* sha256 */.sc)(env.GITHUB_REPOSITORY).slice(0, 16);
    const slug = ({ name, namespace }) => `${(0,stack_identity/* toSlug */.BF)(namespace)} ${(0,stack_identity/* toSlug */.BF)(name)}`;
    const declared = entries.map(({ release }) => slug(release)).join(' ');
    return (label, bearer) => {
        const names = `${declared} ${slug(bearer)}`;
        const naming = variables.filter(([, value]) => (0,stack_identity/* toSlug */.BF)(value) && names.includes((0,stack_identity/* toSlug */.BF)(value).slice(0, 8)));
        const copy = (0,data/* sha256 */.sc)(JSON.stringify([...key, naming.sort()])).slice(0, 32);
        const [itsCopy, itsRepository] = label?.split('.') ?? [];
        return copy === itsCopy && (!repository || !itsRepository || repository === itsRepository);
    };
}

;// CONCATENATED MODULE: ./src/plan/past.ts
// What the clusters remember of a stack: its runs, and the releases that it has left behind.






function isInNamespace({ cluster, namespace }) {
    return (other) => other.cluster.id === cluster.id && other.namespace === namespace;
}
function listStack({ releases }) {
    const byInventory = (0,data/* groupBy */.$z)(releases, ({ run }) => run.inventory);
    return [...byInventory].map(([inventory, releases]) => ({ inventory, releases }));
}
/** It only reads. Rejects with a Failure when a cluster cannot be reached. */
async function readPast(context, listed, clusters) {
    const namespaces = (await (0,base_async/* settle */.G9)(listed.map((stack) => readNamespaces(context, stack, clusters)))).flat();
    const unread = namespaces.flatMap(({ namespace, unread }) => unread ? `The records of runs in the namespace ${namespace} cannot be read: ${unread}` : []);
    const orphans = context.options.selectors.length > 0 ? [] : await findOrphans(namespaces);
    return { namespaces, runs: joinRuns(namespaces), orphans, unread: [...new Set(unread)] };
}
async function readNamespaces(context, { inventory, releases }, clusters) {
    const isWhole = context.options.selectors.length === 0;
    const identity = await (0,stack_identity/* identifyStack */.bg)(context, inventory);
    const enabled = releases.filter(({ release }) => release.enabled);
    const reached = await (0,base_async/* settle */.G9)(enabled.map(async (listed) => ({ ...listed, cluster: await clusters.at(listed.connection) })));
    const byConnection = new Map(reached.map(({ connection, cluster }) => [connection.join('\0'), cluster]));
    const inCluster = async ({ cluster, release: { kubeContext, environment } }) => {
        // A release that is switched off, in a cluster that this run has not connected to, may be in this one.
        const here = releases
            .filter(({ connection }) => (byConnection.get(connection.join('\0')) ?? cluster).id === cluster.id)
            .map(({ release }) => release);
        const byNamespace = (0,data/* groupBy */.$z)(here, (release) => (reached.find((other) => other.release === release)?.cluster ?? cluster).namespaceOf(release));
        const used = [...byNamespace.keys()].filter((name) => byNamespace.get(name)?.some(({ enabled }) => enabled));
        const readLogs = async (namespace) => {
            const answer = await (0,run_log/* listRunLogs */.TB)(cluster, namespace);
            const logs = answer.outcome === 'ok' ? answer.value : [];
            const error = answer.outcome === 'ok' ? undefined : answer.message;
            return { namespace, releases: byNamespace.get(namespace) ?? [], logs, error };
        };
        const [first, old] = await Promise.all([
            Promise.all(used.map(readLogs)),
            convertVersion1(context, inventory, cluster, byNamespace, used, isWhole),
        ]);
        const isOwn = createOwnerTest(identity, first);
        const named = first.flatMap(({ logs }) => logs.filter(isOwn).flatMap(({ stack }) => stack.namespaces));
        const former = [...new Set(isWhole ? [...named, ...old.converted.keys()] : [])];
        const rest = await Promise.all(former.filter((namespace) => !used.includes(namespace)).map(readLogs));
        return [...first, ...rest].map(({ namespace, releases, logs, error }) => {
            const damaged = logs.find((log) => !log.stack || (isOwn(log) && log.isDamaged))?.object;
            const damage = damaged &&
                `the ${damaged.kind} ${damaged.metadata.name} is damaged, or a later version of helmfile-gate wrote it.`;
            return {
                ...{ identity, environment, cluster, kubeContext, namespace, releases },
                logs: logs.filter(isOwn),
                foreign: logs.flatMap((log) => (isOwn(log) ? [] : (log.stack?.declared ?? []))),
                converted: old.converted.get(namespace) ?? { runs: [], releases: [] },
                unread: error ?? damage ?? old.unread.get(namespace),
            };
        });
    };
    return (await (0,base_async/* settle */.G9)((0,data/* distinctBy */.ey)(reached, ({ cluster }) => cluster.id).map(inCluster))).flat();
}
/**
 * Two repositories may have the same entry file and environment. Off a runner the repository is only a guess, so
 * there a release in common shows that two are one.
 */
function createOwnerTest(identity, namespaces) {
    const { repository, onRunner } = identity.stored;
    const matches = (log) => log.stack !== undefined && identity.matches(log.stack.identity);
    const repositories = new Set([repository]);
    for (const { releases, logs } of namespaces)
        for (const { identity: other, declared } of logs.filter(matches).map(({ stack }) => stack))
            if (!(onRunner && other.onRunner) && releases.some(({ name }) => declared.includes(name)))
                repositories.add(other.repository);
    return (log) => matches(log) && repositories.has(log.stack.identity.repository);
}
function joinRuns(namespaces) {
    const parts = namespaces.flatMap(({ cluster, namespace, logs, converted }) => [...logs.flatMap(({ runs }) => runs), ...converted.runs].map((part) => ({ cluster, namespace, part })));
    const runs = [...(0,data/* groupBy */.$z)(parts, ({ part }) => part.id).values()].flatMap((same) => {
        const steps = same.flatMap(({ part, ...where }) => part.steps.map((step) => ({ ...step, ...where })));
        const distinct = (0,data/* distinctBy */.ey)(steps, ({ order, namespace, name }) => `${order} ${namespace} ${name}`);
        // A run that was cut off as it ended has told only some namespaces of its outcome.
        const rank = ({ outcome }) => ['failed', 'cancelled', 'passed', 'unfinished'].indexOf(outcome);
        const [header] = same.map(({ part }) => part).sort((a, b) => rank(a) - rank(b));
        const stepCount = Math.max(distinct.length, ...same.map(({ part }) => part.stepCount));
        return header ? { ...header, stepCount, steps: distinct.sort((a, b) => a.order - b.order) } : [];
    });
    const seen = { changing: 0, idle: 0 };
    return runs
        .sort((a, b) => b.order - a.order)
        .filter(({ stepCount }) => (stepCount > 0 ? ++seen.changing <= run_log/* KEPT */.t0.changing : ++seen.idle <= run_log/* KEPT */.t0.idle));
}
/** Every release that the stack has declared there, as far as its records tell. */
function listRemembered({ logs, converted }) {
    const recorded = logs.flatMap(({ stack }) => [...stack.declared, ...stack.dropped]);
    return [...new Set([...recorded, ...converted.releases])];
}
async function findOrphans(namespaces) {
    const found = namespaces.flatMap((place) => {
        const { cluster, namespace, environment, kubeContext, identity, foreign } = place;
        // A release may have moved from one entry file to another.
        const declared = namespaces.filter(isInNamespace(place)).flatMap(({ releases }) => releases);
        const taken = new Set([...declared.map(({ name }) => name), ...foreign]);
        return listRemembered(place)
            .filter((name) => !taken.has(name) && !place.unread)
            .map((name) => ({ cluster, namespace, name, environment, kubeContext, file: identity.file }));
    });
    const distinct = (0,data/* distinctBy */.ey)(found, from_cluster/* addressKey */.IY);
    const listings = await (0,base_async/* settle */.G9)(distinct.map((orphan) => orphan.cluster.listing(orphan)));
    return distinct.filter((_, index) => listings[index]);
}


/***/ }),

/***/ 60432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ toSlug),
/* harmony export */   Cd: () => (/* binding */ traceNames),
/* harmony export */   bg: () => (/* binding */ identifyStack),
/* harmony export */   ce: () => (/* binding */ listVariables),
/* harmony export */   hB: () => (/* binding */ readEntry)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _github_git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75636);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87370);
/* harmony import */ var _helmfile_states_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53414);
// Which stack a run is of. One helmfile makes several by its environment, by `--namespace`, or by a variable such as
// the number of a pull request. Such a variable shows in the names. Any other, such as an image's tag, makes none.
// A name may also come from where this cannot look, such as a program. Then the name itself tells the copies apart.







/** A template may cut a value short, or hash it. This much must be left of it. */
const SIGNIFICANT = { text: 8, hash: 5 };
const CUT = '*';
const RUNS_PROGRAM = /(?<![\w.$"-])(?:exec|envExec)\s/;
async function identifyStack(context, inventory) {
    const { file, key } = readEntry(context, inventory.target);
    const id = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(JSON.stringify(key)).slice(0, 32);
    const { values, variables, untraced } = traceNames(context, inventory);
    const hashes = untraced.map((name) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(name).slice(0, 8)).sort();
    const gives = (name, shown) => spell(values.get(name) ?? '').some((form) => shown.endsWith(CUT) ? form.startsWith(shown.slice(0, -1)) : form === shown);
    return {
        file,
        stored: {
            id,
            variables: Object.fromEntries(variables.sort()),
            untraced: hashes,
            ...(await findRepository(context)),
        },
        matches(other) {
            // Of two variables with one value, either may be the one that made the name.
            const theirs = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(Object.entries(other.variables), ([, shown]) => shown);
            return (other.id === id &&
                mayBeOneList(hashes, other.untraced ?? hashes) &&
                [...theirs.values()].every((twins) => twins.some(([name, shown]) => gives(name, shown))) &&
                variables.every(([name]) => [...theirs.keys()].some((shown) => gives(name, shown))));
        },
    };
}
/** A list of releases, as `readDir` gives, grows and shrinks. Two previews each have a name that the other lacks. */
function mayBeOneList(...lists) {
    const [shorter, longer] = lists.sort((a, b) => a.length - b.length);
    return shorter.length > 0 ? shorter.every((name) => longer.includes(name)) : longer.length === 0;
}
/** The variables that show in the names of releases and namespaces, and the parts of names whose origin is unknown. */
function traceNames(context, inventory) {
    const sources = readSources(inventory);
    const values = new Map(listVariables(context, sources));
    const names = listComputedNames(inventory, sources);
    const variables = [...values].flatMap(([name, value]) => {
        const shown = findShown(value, names);
        // A secret may happen to begin like a name, which must not be stored.
        const isTelling = name in context.options.secretEnv && shown?.endsWith(CUT);
        return shown && !isTelling ? [[name, shown]] : [];
    });
    const split = (text) => text.toLowerCase().match(/[a-z\d]+/g) ?? [];
    // A number is in some file by chance, and so may be any word that a program prints.
    const written = RUNS_PROGRAM.test(sources) ? [] : split(sources).filter((word) => /\D/.test(word));
    const given = [inventory.target.environment, ...listFlagValues(context, /^--namespace$/)].flatMap(split);
    const known = new Set(['', ...written, ...given]);
    const shown = variables.map(([, text]) => text.replace(CUT, ''));
    const isTraced = (word) => known.has(word) ||
        shown.some((text) => text.includes(word)) ||
        known.has(shown.reduce((rest, text) => rest.replace(text, ''), word));
    return { values, variables, untraced: [...new Set(names)].filter((name) => !split(name).every(isTraced)) };
}
/** The entry file, and what makes a copy of the stack whatever its names are. */
function readEntry(context, target) {
    const { root, env, options } = context;
    const file = (0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_6__/* .findEntryPoint */ .ch)(target.file, options.workingDirectory, env) ?? options.workingDirectory;
    const flags = listFlagValues(context, /^--(namespace|state-values-file)$/);
    return { file, key: [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, file).replace(/\.gotmpl$/, ''), target.environment, flags] };
}
function listFlagValues({ options }, name) {
    const { flags } = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_5__/* .parseFlags */ .bQ)(options.helmfileFlags.load);
    return flags.filter((flag) => name.test(flag.name)).map(({ value = '' }) => value);
}
/** Those that the user gave to this run, or that `sources` name. */
function listVariables(context, sources) {
    const { env, options } = context;
    const pairs = [
        ...Object.entries(env).filter(([name]) => name in options.env || sources.includes(`"${name}"`)),
        ...listFlagValues(context, /^--state-values-set/).flatMap((list) => list.split(',').map((pair) => pair.split('='))),
    ];
    return pairs.map(([name = '', value = '']) => [name, value]);
}
/** A template may lower a value, or replace its punctuation, on the way into a name. */
function toSlug(text) {
    return text.toLowerCase().replace(/[^a-z\d]/g, '');
}
/** The state files with their bases, and their values files, as they are written. */
function readSources({ states }) {
    const texts = states.flatMap((state) => [
        ...state.layers.flat().map(({ source }) => source),
        ...[
            ...(0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_6__/* .stateItems */ .KJ)(state, 'values'),
            ...(0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_6__/* .stateItems */ .KJ)(state, 'environments', state.environment, 'values'),
        ].map(({ value }) => (typeof value === 'string' ? (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(state.file), value)) : '')),
    ]);
    return [...new Set(texts)].join('\n');
}
/** What is left of the names of releases and namespaces without the text that the sources spell out. */
function listComputedNames({ declarations, entries }, sources) {
    // Those that a selector leaves out count too, or a run with one would be of another stack.
    const names = [
        ...declarations.flatMap((declaration) => [declaration.text('name'), declaration.text('namespace')]),
        ...entries.flatMap(({ release }) => [release.name, release.namespace]),
    ];
    const words = new Set(sources.match(/[\w.-]+/g));
    const [starts, ends] = [/(?<![\w.-])[\w.-]+(?=\{\{)/g, /(?<=\}\})[\w.-]+/g].map((pattern) => [...new Set(sources.match(pattern))].sort((a, b) => b.length - a.length));
    return [...new Set(names)]
        .filter((name) => !words.has(name))
        .map((name) => {
        const rest = name.slice(starts?.find((start) => name.startsWith(start))?.length ?? 0);
        return rest.slice(0, rest.length - (ends?.find((end) => rest.endsWith(end))?.length ?? 0));
    });
}
/** As much of the value as the names show, which is therefore no secret. */
function findShown(value, names) {
    const [slug = '', ...hashes] = spell(value);
    if (!slug)
        return undefined;
    if (/^\d{1,7}$/.test(slug) && names.every((name) => !name.match(/\d+/g)?.includes(slug)))
        return findStart(hashes, SIGNIFICANT.hash);
    return findStart([slug], Math.min(SIGNIFICANT.text, slug.length)) ?? findStart(hashes, SIGNIFICANT.hash);
    function findStart(forms, least) {
        const text = names.map(toSlug).join(' ');
        const form = forms.find((form) => text.includes(form.slice(0, least)));
        if (!form)
            return undefined;
        let length = least;
        while (length < form.length && text.includes(form.slice(0, length + 1)))
            length++;
        return length < form.length ? form.slice(0, length) + CUT : form;
    }
}
function spell(value) {
    return [toSlug(value), (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(value), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(value).digest('hex')];
}
/** Off a runner, the last two parts of the remote's address, which a fork or a mirror may not share. */
async function findRepository(context) {
    const known = context.env.GITHUB_REPOSITORY;
    if (known)
        return { repository: known.toLowerCase(), onRunner: true };
    const { stdout } = await (0,_github_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(context, ['config', '--get', 'remote.origin.url']);
    const [, repository = ''] = /[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(stdout.trim().slice(-300)) ?? [];
    return { repository: repository.toLowerCase(), onRunner: false };
}


/***/ })

};
