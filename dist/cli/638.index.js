export const id = 638;
export const ids = [638];
export const modules = {

/***/ 62638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explainNoRelease: () => (/* binding */ explainNoRelease),
/* harmony export */   history: () => (/* binding */ history),
/* harmony export */   listReleases: () => (/* binding */ listReleases)
/* harmony export */ });
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71893);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
/* harmony import */ var _deploy_record_holders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38382);
/* harmony import */ var _helm_cluster_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23476);
/* harmony import */ var _helmfile_states_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53414);
/* harmony import */ var _plan_past_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91424);
/* harmony import */ var _stack_discover_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61509);
/* harmony import */ var _stack_targets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48978);









async function history(context, report) {
    const clusters = new _helm_cluster_js__WEBPACK_IMPORTED_MODULE_4__/* .Clusters */ .gu(context);
    const listed = await listReleases(context, report, clusters, 'validation-failed');
    if (!listed)
        return;
    const past = await (0,_plan_past_js__WEBPACK_IMPORTED_MODULE_6__/* .readPast */ .rj)(context, listed, clusters);
    if (past.namespaces.length === 0)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(explainNoRelease(context, listed, 'there is no namespace in which to look for runs'));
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
    const targets = (0,_stack_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .listTargets */ .n)(context.options, context.env);
    const listed = await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_0__/* .settle */ .G9)(targets.map((target) => (0,_stack_discover_js__WEBPACK_IMPORTED_MODULE_7__/* .listDeclared */ .zc)(context, target)));
    report.add({ found: listed.flatMap(({ found }) => found) });
    if (report.found.length === 0)
        return listed;
    report.failureReason = reason;
    return undefined;
}
/** Most often the environment is misspelt, and helmfile skips each state file that does not declare it. */
function explainNoRelease({ options: { selectors } }, listed, effect) {
    const environment = listed[0]?.inventory.target.environment ?? 'default';
    const skipped = listed.flatMap(({ inventory }) => inventory.states.filter(({ skipped }) => skipped));
    const declared = (0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_5__/* .listDeclaredEnvironments */ .l)(...skipped);
    const chosen = selectors.length > 0 ? ` for the selector ${selectors.join(' or ')}` : '';
    const hint = declared.length > 0 ? ` helmfile skipped the state files that declare only ${declared.join(', ')}.` : '';
    return `The environment "${environment}" has no release${chosen}, so ${effect}.${hint}`;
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


/***/ })

};
