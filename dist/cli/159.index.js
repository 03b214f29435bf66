export const id = 159;
export const ids = [159];
export const modules = {

/***/ 62638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   history: () => (/* binding */ history),
/* harmony export */   listReleases: () => (/* binding */ listReleases)
/* harmony export */ });
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71893);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
/* harmony import */ var _deploy_record_holders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38382);
/* harmony import */ var _helm_cluster_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23476);
/* harmony import */ var _plan_past_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91424);
/* harmony import */ var _stack_discover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61509);
/* harmony import */ var _stack_targets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48978);








async function history(context, report) {
    const clusters = new _helm_cluster_js__WEBPACK_IMPORTED_MODULE_4__/* .Clusters */ .gu(context);
    const listed = await listReleases(context, report, clusters, 'validation-failed');
    if (!listed)
        return;
    const past = await (0,_plan_past_js__WEBPACK_IMPORTED_MODULE_5__/* .readPast */ .rj)(context, listed, clusters);
    if (past.namespaces.length === 0)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)('The helmfile and the selectors give no release, so there is no namespace in which to look for runs.');
    const live = await findLiveRuns(past);
    report.runs = past.runs.map((run) => describeRun(run, live.has(run.id), past));
    // A list with a gap would lead a rollback astray.
    for (const message of past.unread)
        report.add({ found: [{ rule: 'plan-failed', severity: 'error', message }] });
    if (past.unread.length > 0)
        report.failureReason = 'plan-failed';
}
/** For the commands that go by the records of runs, and need no chart. Gives nothing if helmfile cannot load. */
async function listReleases(context, report, clusters, reason) {
    report.clusters = clusters.reports;
    const targets = (0,_stack_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .listTargets */ .n)(context.options, context.env);
    const listed = await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_0__/* .settle */ .G9)(targets.map((target) => (0,_stack_discover_js__WEBPACK_IMPORTED_MODULE_6__/* .listDeclared */ .zc)(context, target)));
    report.add({ found: listed.flatMap(({ found }) => found) });
    if (report.found.length === 0)
        return listed;
    report.failureReason = reason;
    return undefined;
}
async function findLiveRuns({ namespaces }) {
    const open = namespaces.filter(({ logs }) => logs.some(({ runs }) => runs.some(({ outcome }) => outcome === 'unfinished')));
    const places = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .ey)(open, ({ cluster, namespace }) => `${cluster.id} ${namespace}`);
    const live = await Promise.all(places.map(({ cluster, namespace }) => (0,_deploy_record_holders_js__WEBPACK_IMPORTED_MODULE_3__/* .listLiveRuns */ .BE)(cluster, namespace)));
    return new Set(live.flat());
}
function describeRun(run, isLive, { namespaces }) {
    const { id, time, command, commit, actor, workflowRun, attempt, undoes, stepCount } = run;
    const open = isLive ? 'running' : 'interrupted';
    const outcome = run.outcome === 'unfinished' ? open : run.outcome;
    const steps = run.steps.map((step) => {
        const { name, namespace, action, outcome, revisionBefore, revisionAfter, chart, images, hooks, crds } = step;
        const { kubeContext } = namespaces.find(({ cluster }) => cluster === step.cluster) ?? {};
        const release = { name, namespace, kubeContext };
        return { ...release, action, outcome, revisionBefore, revisionAfter, chart, images, hooks, crds };
    });
    return { id, time, command, commit, actor, workflowRun, attempt, outcome, undoes, stepCount, steps };
}


/***/ }),

/***/ 38382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ listLiveRuns),
/* harmony export */   Vb: () => (/* binding */ LEASE_SECONDS),
/* harmony export */   kJ: () => (/* binding */ Holders)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32716);
/* harmony import */ var _helm_run_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70626);
/* harmony import */ var _kubernetes_shared_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14415);
// The entries of a lock object, and which of their runs have died. No two machines' clocks are compared: an entry is
// dead when this process has watched it stand still for its lease.



const LEASE_SECONDS = 40;
const MAX_LEASE_SECONDS = 300;
/** Where the server's own times say that the lease has run out, this part of it is enough. It covers two renewals. */
const SHORT_WATCH = 1 / 4;
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    who: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    releases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    leaseSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive().max(MAX_LEASE_SECONDS),
});
/** The lock object of one namespace, and what this process has seen of its entries. */
class Holders {
    object;
    #client;
    /** By the id of each run. */
    #seen = new Map();
    /** Each run writes as a field manager of its own, so the server notes when it last did. */
    constructor(cluster, namespace, id = '') {
        const labels = { 'helmfile-gate/lock': '1' };
        const site = { kind: (0,_helm_run_log_js__WEBPACK_IMPORTED_MODULE_0__/* .findLogKind */ .k6)(cluster), namespace, name: 'helmfile-gate.lock', labels };
        this.object = new _kubernetes_shared_object_js__WEBPACK_IMPORTED_MODULE_1__/* .SharedObject */ .T(cluster.client, site, managerOf(id));
        this.#client = cluster.client;
    }
    get hasDead() {
        return [...this.#seen.values()].some(({ isDead }) => isDead);
    }
    /** Reads the object, and gives the entries that are not dead. Nothing when the server does not say. */
    async observe() {
        const asked = performance.now();
        const answer = await this.object.read();
        // The outage may have kept the holder from writing too, so the watch starts again.
        if (answer.outcome !== 'ok') {
            this.#seen.clear();
            return undefined;
        }
        const entries = Object.entries(answer.value);
        const answered = performance.now();
        const date = entries.length > 0 && (await this.#client.send({ path: '/version', answerHeader: 'date' }));
        const serverNow = date && date.outcome === 'ok' ? Date.parse(String(date.value)) : NaN;
        const managers = this.object.object?.metadata.managedFields ?? [];
        const seen = entries.map(([id, text]) => {
            const since = this.#find(id, text)?.since ?? answered;
            const leaseMs = (readEntry(text)?.leaseSeconds ?? LEASE_SECONDS) * 1000;
            const written = managers.find(({ manager }) => manager === managerOf(id));
            const isOverdue = serverNow - Date.parse(written?.time ?? '') > leaseMs;
            const isDead = asked - since >= leaseMs * (isOverdue ? SHORT_WATCH : 1);
            return [id, { text, since, isOverdue, isDead }];
        });
        this.#seen = new Map(seen);
        return this.withoutDead(answer.value);
    }
    withoutDead(data) {
        return Object.fromEntries(Object.entries(data).filter(([id, text]) => !this.#find(id, text)?.isDead));
    }
    list(data) {
        return Object.entries(data).map(([id, text]) => {
            const { who = 'its entry cannot be read', releases } = readEntry(text) ?? {};
            return { id, who, releases, isOverdue: this.#find(id, text)?.isOverdue ?? false };
        });
    }
    #find(id, text) {
        const seen = this.#seen.get(id);
        return seen?.text === text ? seen : undefined;
    }
}
/** The ids of the runs that hold a lock in the namespace, and have written it within their lease. */
async function listLiveRuns(cluster, namespace) {
    const holders = new Holders(cluster, namespace);
    return holders.list((await holders.observe()) ?? {}).flatMap(({ id, isOverdue }) => (isOverdue ? [] : id));
}
function readEntry(text) {
    return (0,_helm_run_log_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(entrySchema, () => text);
}
function managerOf(id) {
    return `helmfile-gate-${id}`;
}


/***/ }),

/***/ 79273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ collectInputs),
/* harmony export */   gk: () => (/* binding */ areSameInputs),
/* harmony export */   sY: () => (/* binding */ toReleaseState)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _chart_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90564);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34675);
// A release at one moment, and everything that can alter its render.



/** `addedApis` are those that earlier releases will have brought. */
function collectInputs(job, addedApis = []) {
    const { chart, values, patches, valuesMode, capabilities } = job;
    return {
        chart: chart.digest,
        values: values.digest,
        exactValues: values.exactDigest,
        patches: patches.text,
        valuesMode,
        capabilities: [...capabilities.map(({ value = '' }) => value), ...addedApis],
        isComplete: patches.isComplete && !values.unreadable && !values.hasPostRenderer,
        conditionalOn: (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .readsCluster */ .Ku)(job) || chart.tellsUpgrades || chart.wasConditional ? values.values : undefined,
    };
}
function areSameInputs(before, after) {
    return before?.isComplete === true && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, after);
}
function toReleaseState(rendering) {
    const { job, render, inputs } = rendering;
    const { chart, opaque } = render;
    const skipsCrds = job.release.settings.skipsCrds;
    const objects = render.objects.filter(({ fromCrdsFolder }) => !(fromCrdsFolder && skipsCrds));
    return {
        version: chart.version,
        objects,
        opaque,
        inputs,
        values: render.values,
        readChart: () => (0,_chart_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(chart),
    };
}


/***/ }),

/***/ 61509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ declareRelease),
  k4: () => (/* binding */ discover),
  M7: () => (/* binding */ findWrongNeeds),
  zc: () => (/* binding */ listDeclared),
  Iy: () => (/* binding */ openRun),
  d7: () => (/* binding */ requireOwnClusters),
  f2: () => (/* binding */ reviewInventory)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/charts/helm-home.ts
var helm_home = __webpack_require__(76489);
// EXTERNAL MODULE: ./src/helm/call.ts
var call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/connection.ts
var helm_connection = __webpack_require__(7722);
// EXTERNAL MODULE: ./src/helmfile/errors.ts + 1 modules
var helmfile_errors = __webpack_require__(78606);
// EXTERNAL MODULE: ./src/helmfile/inventory.ts
var helmfile_inventory = __webpack_require__(84358);
// EXTERNAL MODULE: ./src/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(83266);
// EXTERNAL MODULE: ./src/helmfile/locate.ts + 1 modules
var locate = __webpack_require__(24228);
// EXTERNAL MODULE: ./src/helmfile/declaration.ts
var helmfile_declaration = __webpack_require__(53402);
// EXTERNAL MODULE: ./src/helmfile/release-graph.ts
var release_graph = __webpack_require__(80578);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var helmfile_states = __webpack_require__(53414);
;// CONCATENATED MODULE: ./src/helmfile/needs.ts
// Needs that name no release. Each stops helmfile at that state file, whatever is selected.






/** It goes by what is written, since the graph has only the selected releases. `siblings` share a state file. */
function undefinedNeeds(siblings, oneNamespace) {
    const findNamed = (0,helmfile_declaration/* indexByName */.f3)(siblings);
    return siblings.flatMap((declaration) => declaration.items('needs').flatMap((item) => {
        const need = (0,data/* textOf */.b6)(item.value);
        const { name, namespace = declaration.text('namespace') } = (0,release_graph/* parseNeed */.QX)(need);
        const anywhere = oneNamespace || (0,helmfile_states/* stateSetting */.K7)(declaration.state, 'namespace') !== undefined;
        const isNeeded = (other) => anywhere || namespace.includes('{{') || (0,helmfile_declaration/* couldBecome */.d$)(other.text('namespace'), namespace);
        if (need.includes('{{') || findNamed(name).some(isNeeded))
            return [];
        const written = (other) => need.includes('/') || other.text('namespace') !== namespace
            ? `${other.text('namespace')}/${other.text('name')}`
            : other.text('name');
        const others = siblings.filter((other) => other !== declaration);
        const namesake = others.find((other) => other.text('name') === name);
        const advice = namesake
            ? ` Did you mean "${written(namesake)}"?`
            : (0,words/* didYouMean */.au)(need, others.map(written)) || ' It must be in the same state file.';
        const message = `needs names "${need}", which is no release.${advice}`;
        return [{ declaration, message, place: (0,lines/* locate */.x5)(item) }];
    }));
}

// EXTERNAL MODULE: ./src/helmfile/repositories.ts
var repositories = __webpack_require__(41408);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var run = __webpack_require__(90429);
// EXTERNAL MODULE: ./src/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(36736);
// EXTERNAL MODULE: ./src/secrets/harvest.ts
var harvest = __webpack_require__(87484);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/discover.ts
// The first stage: which releases one entry file declares in one environment. No hook runs, and no chart is fetched.



















function discover(context, inventory, services) {
    (0,harvest/* harvestStates */.ML)(context, inventory);
    if (inventory.failure) {
        const { target } = inventory;
        const errors = (0,helmfile_errors/* explainLoad */.qW)(inventory.failure, inventory);
        const found = errors.map(({ message, place }) => (0,stack/* helmfileError */.Zh)(message, target.environment, place));
        const cause = `helmfile could not load the state${describeTarget(context, target)}, so none of its releases was checked.`;
        return { releases: [], found, unchecked: [{ cause }], incomplete: true };
    }
    const run = openRun(context, inventory, services);
    const wrongNeeds = findWrongNeeds(context, inventory);
    const blocked = new Set(context.options.mode === 'render' ? wrongNeeds.map(({ state }) => state) : []);
    const releases = inventory.entries.map((entry) => declareRelease(run, entry, entry.declaration && blocked.has(entry.declaration.state)));
    const { found, unchecked } = reviewInventory(run);
    requireOwnClusters(context, releases);
    return {
        releases,
        found: [...wrongNeeds.map(({ finding }) => finding), ...found],
        unchecked,
        incomplete: false,
    };
}
function describeTarget({ options, root }, target) {
    const entryPoint = (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(options.workingDirectory, target.file ?? ''));
    return ` in the environment ${target.environment}${entryPoint && ` of ${entryPoint}`}`;
}
function openRun(context, inventory, services) {
    const helmHome = new helm_home/* HelmHome */.A((0,files/* newFolder */.lC)(context.scratch, 'helm'), context.env, context.options.workingDirectory);
    helmHome.declare((0,repositories/* repositoriesSeenBy */.Jh)(undefined, inventory.repositories, []));
    const env = { ...context.env, ...helmHome.env };
    return { ...services, store: services.store.within(env), inventory, helmHome, context: { ...context, env } };
}
/** For the commands that need neither charts nor repositories. */
async function listDeclared(context, target) {
    const inventory = await (0,helmfile_inventory/* takeInventory */.O1)(context, target);
    (0,harvest/* harvestStates */.ML)(context, inventory);
    const errors = inventory.failure ? (0,helmfile_errors/* explainLoad */.qW)(inventory.failure, inventory) : [];
    const releases = inventory.entries.map((entry) => connect(context, entry));
    for (const { release } of releases)
        for (const name of [release.name, release.namespace])
            context.secrets.allow(name);
    return {
        releases,
        inventory,
        found: errors.map(({ message, place }) => (0,stack/* helmfileError */.Zh)(message, target.environment, place)),
    };
}
function connect(context, { release, declaration }) {
    // `helmDefaults.args` come last, so they can choose another cluster.
    const own = release.kubeContext ? [{ name: '--kube-context', value: release.kubeContext }] : [];
    const flags = [...own, ...(0,upgrade_flags/* extraArgs */.e_)(context, declaration, 'args')];
    const { kubeContext } = (0,call/* readDestination */.FD)({ flags });
    return {
        release: (0,base_release/* amendRelease */.pC)(release, { kubeContext }),
        declaration,
        connection: (0,call/* connectionFlags */.Kk)({ flags }),
    };
}
function declareRelease(run, entry, isBlocked = false) {
    const { context } = run;
    const { release, declaration, connection } = connect(context, entry);
    for (const name of [release.name, release.namespace, release.version])
        context.secrets.allow(name);
    return {
        ...{ release, declaration, run, connection },
        leftOut: whyOff(release) ??
            (isBlocked ? 'helmfile renders nothing of a state file with a wrong need.' : undefined),
        placeOfVersion: () => (0,locate/* placeOfVersion */.Lm)(context, entry).place,
        placeOfValue: (path) => (0,locate/* locateValue */.QZ)(entry, path),
    };
}
/** Before any hook runs, since it may use the cluster before this process does. */
function requireOwnClusters(context, releases) {
    const enabled = releases.filter(({ release }) => release.enabled);
    for (const { connection } of (0,data/* distinctBy */.ey)(enabled, ({ connection }) => connection.join('\0')))
        (0,helm_connection/* requireOwnCluster */.AW)(context, connection);
}
/** Logs how many releases there are, and gives what there is to say of the state files as a whole. */
function reviewInventory({ context, inventory, }) {
    const { entries, target } = inventory;
    context.log.info(`Checking ${(0,words/* count */.U9)(entries.length, 'release')}${describeTarget(context, target)}`);
    return {
        found: [...findSkippedStates(context.root, inventory), ...findOtherHelm(context, inventory)],
        unchecked: [...describeUntraced(context, entries), ...describeUnreadable(context.root, inventory)],
    };
}
function whyOff({ enabled, installed }) {
    if (!enabled)
        return 'Its condition is off.';
    return installed ? undefined : 'It is set to installed: false.';
}
function describeUntraced({ tools }, entries) {
    const labels = entries.flatMap(({ release, declaration }) => (declaration ? [] : (0,base_release/* labelOf */.Wy)(release)));
    if (labels.length === 0)
        return [];
    const cause = `helmfile ${tools.helmfile?.version ?? ''} lists ${labels.join(', ')}, but its debug log does not show where they are declared. Their findings have no line, and their needs and settings were not read.`;
    return [{ cause }];
}
function describeUnreadable(root, { states }) {
    return states
        .flatMap(({ skipped, layers }) => (skipped ? [] : layers.flat()))
        .filter(({ unreadable }) => unreadable)
        .map(({ file, offset, unreadable = '' }) => ({
        cause: `Only helmfile can read the part of ${(0,external_node_path_.relative)(root, file)} that starts at line ${offset + 1}: ${unreadable}. It is deployed, but no check saw its settings.`,
    }));
}
/** Of the state files that have a selected release. */
function findWrongNeeds(context, { declarations, entries, target }) {
    // A release that was not found in the state files may be the one that is needed.
    if (entries.some(({ declaration }) => !declaration))
        return [];
    const oneNamespace = (0,run/* flagOverride */.NL)(context, '--namespace') !== undefined;
    const releases = new Map(entries.map(({ declaration, release }) => [declaration, release]));
    return [...(0,data/* groupBy */.$z)(declarations, ({ state }) => state)]
        .filter(([, siblings]) => siblings.some((declaration) => releases.has(declaration)))
        .flatMap(([state, siblings]) => undefinedNeeds(siblings, oneNamespace).map(({ declaration, message, place }) => ({
        state,
        finding: (0,stack/* helmfileError */.Zh)(message, releases.get(declaration) ?? target.environment, place),
    })));
}
function findOtherHelm({ env, tools }, { states }) {
    const settings = [
        { name: 'HELMFILE_HELM_BINARY', value: env.HELMFILE_HELM_BINARY, place: undefined },
        ...states
            .flatMap((state) => (0,helmfile_states/* settingsAt */.z1)(state, 'helmBinary').slice(-1))
            .map((written) => ({ name: 'helmBinary', value: written.value, place: (0,lines/* locate */.x5)(written) })),
    ];
    return settings
        .filter(({ value }) => value && value !== 'helm' && value !== tools.helm.path)
        .map(({ name, place }) => ({
        rule: 'setting-overridden',
        severity: 'notice',
        message: `${name} is not used: every call goes to helm ${tools.helm.version}, which helm-version chose. To use another program, put it on the PATH as helm and set helm-version to system.`,
        ...place,
    }));
}
function findSkippedStates(root, { states, target: { environment } }) {
    return states
        .filter(({ skipped }) => skipped)
        .map((state) => {
        const lists = (0,helmfile_states/* settingsAt */.z1)(state, 'environments');
        const declared = lists.flatMap(({ value }) => Object.keys((0,data/* fieldsOf */.Pf)(value)));
        const hint = (0,words/* didYouMean */.au)(environment, declared);
        const message = `${(0,external_node_path_.relative)(root, state.file)} does not declare the environment "${environment}", so helmfile skips its releases without a word.`;
        return {
            rule: 'state-skipped',
            severity: 'warning',
            message: message + (hint || ' Declare it under environments, or except this finding.'),
            environment,
            ...(lists[0] ? (0,lines/* locate */.x5)(lists[0]) : { file: state.file, line: 1 }),
        };
    });
}


/***/ })

};
