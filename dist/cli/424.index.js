export const id = 424;
export const ids = [424,247];
export const modules = {

/***/ 77247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  plan: () => (/* binding */ plan),
  planStack: () => (/* binding */ planStack)
});

// EXTERNAL MODULE: ./src/base/commands.ts
var commands = __webpack_require__(40711);
// EXTERNAL MODULE: ./src/base/promises.ts
var promises = __webpack_require__(26823);
// EXTERNAL MODULE: ./src/base/release.ts
var release = __webpack_require__(35668);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/maps.ts
var maps = __webpack_require__(92150);
// EXTERNAL MODULE: ./src/helm/chart.ts
var chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/plan/drift.ts
var drift = __webpack_require__(77056);
// EXTERNAL MODULE: ./src/secrets/fields.ts
var fields = __webpack_require__(17160);
// EXTERNAL MODULE: ./src/checks/origin/field.ts + 2 modules
var field = __webpack_require__(58582);
// EXTERNAL MODULE: ./src/checks/origin/place.ts
var origin_place = __webpack_require__(77539);
// EXTERNAL MODULE: ./src/checks/rules/replicas-reset.ts
var replicas_reset = __webpack_require__(81602);
// EXTERNAL MODULE: ./src/checks/cluster/drift.ts
var cluster_drift = __webpack_require__(77599);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
;// CONCATENATED MODULE: ./src/checks/cluster/orphans.ts
// release-orphaned: the releases that the stack's records know, and that it no longer declares.


function describeOrphan({ name, namespace, environment, kubeContext, file }) {
    const message = `This stack deployed ${name} to the namespace ${namespace} and no longer declares it, so it runs on and nothing updates it. To uninstall it, apply with prune: true, or declare it with installed: false for one apply.`;
    return (0,finding/* findingOn */.Vv)({ name, namespace, environment, kubeContext }, { rule: 'release-orphaned', severity: 'warning', message }, (0,files/* isFile */.fo)(file) ? { file, line: 1 } : undefined);
}

// EXTERNAL MODULE: ./src/checks/cluster/preflight/preflight.ts + 9 modules
var preflight = __webpack_require__(52716);
// EXTERNAL MODULE: ./src/checks/cluster/rolled-back.ts
var rolled_back = __webpack_require__(94258);
;// CONCATENATED MODULE: ./src/checks/cluster/check.ts
// Holds a plan against the live cluster: drift, refusals and orphaned releases.















/** The helmfile hooks that run around a release that is changed. */
const SYNC_EVENTS = ['presync', 'postsync', 'preuninstall', 'postuninstall'];
async function checkLive(context, stack, { steps }, past) {
    const charts = new Map();
    const filesOf = ({ path }) => (0,maps/* remember */.kY)(charts, path, () => (0,chart/* readChart */.VR)(path));
    const inspected = steps
        .filter(({ isRepeat, cluster }) => !isRepeat && !cluster.outOfReach)
        .map((step) => {
        const mayShow = (object, path) => (0,fields/* mayShowField */.F)(context.secrets, step.release, object, path);
        return { step, mayShow };
    });
    // Whoever switches the rule off is spared the dry runs too.
    const isWanted = context.config.rules['cluster-refuses'] !== 'off';
    const changed = inspected.filter(({ step }) => isWanted && step.action !== 'none');
    const isDeployer = createDeployerTest(context);
    const pending = changed.map(async ({ step, mayShow }) => {
        const { target } = step;
        return {
            ...step,
            mayShow,
            isDeployer: await isDeployer(step),
            followsHook: followsHook(step, steps),
            doubt: target?.caveat && 'helm will render it otherwise when it deploys',
            mentions: (word) => target !== undefined &&
                [(0,data/* toJson */.aB)(target.job.values.values), ...filesOf(target.job.chart).values()].some((text) => text.includes(word)),
        };
    });
    const [tried, rolledBack] = await Promise.all([
        Promise.all(pending).then((all) => (0,preflight/* preflight */.M)(all, (0,writing/* findStorageKind */.X1)(context.env))),
        (0,rolled_back/* findRolledBack */.p)(steps, past, context.secrets),
    ]);
    const place = (rule, step, faults = []) => faults.map(({ severity = 'error', ...rest }) => {
        const fault = { ...rest, rule, severity, render: step.target?.render ?? rest.render };
        return (0,origin_place/* placeFault */.U)({ ...fault, ...(0,field/* traceField */.Qo)({ filesOf }, fault) }, step);
    });
    // A hand edit that makes the cluster refuse a write is told in that refusal.
    const refusals = tried.flatMap(({ faults }) => faults);
    const listUntold = (step) => {
        const conflicts = step.drift.drifts.filter((drift) => (0,cluster_drift/* predictEffect */.VH)(drift, step) === 'conflicts');
        const told = new Set(refusals.map(({ object, field }) => (0,cluster_drift/* findDriftAt */.is)(conflicts, object, field)));
        return listDrifts(step).filter((drift) => !told.has(drift));
    };
    const found = [
        ...changed.flatMap(({ step }, turn) => place('cluster-refuses', step, tried[turn]?.faults)),
        ...inspected.flatMap(({ step, mayShow }) => place('drift', step, (0,cluster_drift/* describeDrift */.ZP)(step, listUntold(step), mayShow))),
        ...rolledBack,
        // A state file that does not load may declare them.
        ...(stack.incomplete ? [] : past.orphans.map(describeOrphan)),
    ];
    const unchecked = [
        ...[...tried, ...steps.map(({ drift }) => drift)].flatMap((result) => result.unchecked),
        ...past.unread.map((cause) => ({
            cause: `Orphaned releases and earlier rollbacks were not looked for everywhere. ${cause}`,
        })),
    ];
    return { found, unchecked: [...steps.flatMap(explainOmission), ...unchecked] };
}
/** Replicas that an autoscaler has set and that the step resets are reported by `replicas-reset`. */
function listDrifts(step) {
    const added = step.objects.flatMap((object) => (0,drift/* listAddedByHand */.Ze)(object).map((difference) => ({ object, difference })));
    const isReset = ({ object: { key }, difference }) => (0,external_node_util_.isDeepStrictEqual)(difference?.address, ['spec', 'replicas']) &&
        step.action === 'upgrade' &&
        step.objects.some((change) => change.key === key && (0,replicas_reset/* findReset */.L)(step, change));
    return [...step.drift.drifts.filter((drift) => !isReset(drift)), ...added];
}
function explainOmission({ cluster: { outOfReach }, isRepeat, release }) {
    const reason = outOfReach
        ? `Refusals and drift were not checked, because only helm reaches the cluster (${outOfReach})`
        : isRepeat && 'Refusals were checked only for the first declaration of these releases';
    return reason ? [{ cause: reason, subject: release.name }] : [];
}
/** A plan often runs with lesser credentials than its apply. Those that may store a release are taken to be the same. */
function createDeployerTest({ options, env }) {
    const answers = new Map();
    const kind = (0,writing/* findStorageKind */.X1)(env);
    return ({ cluster, namespace, release }) => (0,maps/* remember */.kY)(answers, `${release.kubeContext ?? ''} ${namespace}`, async () => {
        const deploys = commands/* COMMANDS */.Lo[options.command].cluster === 'changes' && !options.dryRun;
        if (deploys || !kind)
            return deploys;
        const rights = ['create', 'update'].map((verb) => cluster.client.can(verb, { apiVersion: 'v1', kind, namespace }));
        return (await Promise.all(rights)).every((answer) => answer.outcome === 'ok' && answer.value);
    });
}
function followsHook(step, steps) {
    const turn = steps.indexOf(step);
    return steps.some(({ release: { settings }, action }, index) => {
        const has = (event) => settings.hookEvents.includes(event);
        if (settings.hasHookBeforeApply)
            return true;
        if (index === turn)
            return has(action === 'uninstall' ? 'preuninstall' : 'presync');
        return index < turn && action !== 'none' && SYNC_EVENTS.some(has);
    });
}

// EXTERNAL MODULE: ./src/helm/history.ts
var helm_history = __webpack_require__(82996);
// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(83091);
;// CONCATENATED MODULE: ./src/checks/cluster/stuck.ts
// Releases on which helm was interrupted: those that apply will free, and the command that frees each of the others.



function findStuckReleases(plan, severity) {
    return plan
        .filter(({ installed, target }) => (0,from_cluster/* isStuck */.ZD)(installed) && (target ?? installed?.last.status !== 'uninstalling'))
        .map((step) => {
        const { release, installed } = step;
        const message = `${release.name} is ${installed?.last.status ?? ''}: helm is at work on it, or was killed. If no deploy is running, free it with: ${freeingCommand(step)}`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'release-stuck', severity, message }, release.place);
    });
}
/** For a plan, which cannot tell whether the run has died. */
function findAbandonedReleases(plan) {
    return plan.flatMap(({ release, installed }) => {
        if (!installed?.abandonedBy)
            return [];
        const { id, status } = installed.abandonedBy;
        const message = `Run ${id} has left ${release.name} ${status}. If that run is still at work, apply will wait for it. If it has died, apply will free the release by marking revision ${installed.last.revision} as failed, which deletes nothing.`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'release-recovered', severity: 'notice', message }, release.place);
    });
}
/** It names the revision, since helm would take the one before the last, which may have failed. */
function freeingCommand({ release, cluster, installed }) {
    const where = { ...release, namespace: cluster.namespaceOf(release) };
    if (!installed || installed.last.status === 'uninstalling')
        return (0,helm_history/* formatFreeingCommand */.B)(where, undefined);
    // The usual cure, an uninstall, would delete the claims that the install has made.
    if (installed.last.status === 'pending-install')
        return (0,helm_history/* formatFreeingCommand */.B)(where, installed.last.revision);
    const { last, current } = installed;
    const revision = (0,from_cluster/* isStuck */.ZD)(installed) && current === last ? last.revision - 1 : current.revision;
    return (0,helm_history/* formatFreeingCommand */.B)(where, revision);
}

// EXTERNAL MODULE: ./src/deploy/rollout/wait.ts
var wait = __webpack_require__(26056);
// EXTERNAL MODULE: ./src/helm/cluster.ts + 2 modules
var cluster = __webpack_require__(9658);
// EXTERNAL MODULE: ./src/plan/past.ts + 2 modules
var plan_past = __webpack_require__(4797);
// EXTERNAL MODULE: ./src/stack/removals.ts
var removals = __webpack_require__(4111);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack_stack = __webpack_require__(92080);
// EXTERNAL MODULE: ./src/commands/approve.ts + 2 modules
var approve = __webpack_require__(70909);
// EXTERNAL MODULE: ./src/commands/validate.ts + 25 modules
var validate = __webpack_require__(20779);
;// CONCATENATED MODULE: ./src/commands/plan.ts













/** Gives nothing when a release cannot be deployed. With `lock`, it reads the clusters only once that is held. */
async function plan(context, report, clusters = new cluster/* Clusters */.gu(context), lock) {
    report.clusters = clusters.reports;
    const loaded = await (0,validate.addBase)(context, report, await (0,validate.loadCheckout)(context, report, clusters, lock));
    return planStack(context, report, { ...loaded, clusters });
}
/** Holds a stack against the cluster: the plan, its checks, its diff and its digest. */
async function planStack(context, report, loaded) {
    const { clusters } = loaded;
    const isApplying = commands/* COMMANDS */.Lo[context.options.command].cluster === 'changes';
    let { stack } = loaded;
    let plan;
    let remembering;
    try {
        // A plan still shows what it can; an apply that will not start has nothing to show.
        if ((0,stack_stack/* isBlocked */.lT)(stack) && isApplying)
            return undefined;
        remembering = (0,promises/* awaitedLater */.k)((0,plan_past/* readPast */.rj)(context, (0,plan_past/* listStack */.bO)(stack), clusters));
        if (context.options.prune)
            stack = withOrphans(context, report, stack, await remembering);
        plan = await (0,from_cluster/* planFromCluster */.e6)(context, stack, clusters);
        report.add(plan);
    }
    finally {
        // The rules want to know what changes, but have their say also when that cannot be known.
        await (0,validate.check)(context, report, { ...loaded, stack, plan, orphans: async () => (await remembering).orphans });
    }
    const { steps } = plan;
    await (0,validate.showPlan)(context, report, plan, [stack]);
    if (steps.length > 0)
        report.comparedWith = 'the cluster';
    // In a plan, helm may simply be at work on it.
    report.add({ found: findStuckReleases(steps, isApplying ? 'error' : 'warning') });
    if (!isApplying)
        report.add({ found: findAbandonedReleases(steps) });
    const past = await remembering;
    const orphans = steps.some(({ isOrphan }) => isOrphan) ? [] : past.orphans;
    report.add(await checkLive(context, stack, plan, { ...past, orphans }));
    if (!isApplying)
        reportUnfinished(context, report, steps);
    if ((0,stack_stack/* isBlocked */.lT)(stack) || steps.length === 0)
        return undefined;
    report.planDigest = (0,from_cluster/* digestPlan */.w0)(plan, stack, context.root);
    if (!isApplying && context.options.comment)
        await (0,approve/* addFingerprints */.h_)(context, report, steps);
    return { stack, planned: steps, past };
}
/** Orphans may need what is declared, and never the other way round. So `destroy` takes them first. */
function withOrphans(context, report, stack, { orphans }) {
    const [first, doubt] = [stack.releases[0], (0,removals/* findDoubtOnPruning */.kF)(context, stack)];
    if (doubt)
        report.unchecked.push({ cause: `No release is pruned, because ${doubt}.` });
    if (doubt || !first)
        return stack;
    const pruned = orphans.toReversed().map((orphan) => (0,removals/* toPruned */.C2)(orphan, first));
    const parts = context.options.command === 'destroy' ? [pruned, stack.releases] : [stack.releases, pruned];
    return { ...stack, releases: parts.flat() };
}
/** What an earlier apply has left undone, so that a job that skips the apply would pass in error. */
function reportUnfinished({ options }, report, steps) {
    for (const step of steps.filter(({ action }) => action === 'none')) {
        const causes = [
            (0,wait/* awaitsConfirmation */.Lg)(step) && 'never saw it ready, so apply will check its rollout again',
            options.helmTest && (0,from_cluster/* awaitsTests */.Nh)(step) && 'never saw its chart tests pass, so apply will run them',
        ];
        for (const cause of causes.filter((cause) => cause !== false)) {
            report.hasOpenRollout = true;
            report.unchecked.push({ cause: `${(0,release/* labelOf */.Wy)(step.release)}: an earlier apply ${cause}.` });
        }
    }
}


/***/ }),

/***/ 53703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ hideOldValues),
/* harmony export */   x: () => (/* binding */ changeWatched)
/* harmony export */ });
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35668);
/* harmony import */ var _helm_deploy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59881);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20197);
/* harmony import */ var _helm_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13313);
/* harmony import */ var _helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25766);
/* harmony import */ var _plan_compare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68512);
/* harmony import */ var _rollout_helm_watch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30979);
/* harmony import */ var _rollout_targets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60589);
// Runs helm on one release, watched if helm is going to wait for a workload or a hook.








/** `revision` is the one that helm will make. An uninstall makes none. */
async function changeWatched(step, observer, call, revision) {
    const { release, cluster, target, installed, comparison } = step;
    const { context } = step.run;
    const address = cluster.addressOf(release);
    const { wait, atomic: undoes, cleanupOnFail, skipsHooks, timeoutMs } = (0,_helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .readUpgradeFlags */ .M)(call);
    const isAwaited = ({ role }) => role === 'hook' ? !skipsHooks : wait && revision !== undefined;
    const objects = (revision ? target?.render.objects : installed?.last.objects) ?? [];
    const targets = (0,_rollout_targets_js__WEBPACK_IMPORTED_MODULE_6__/* .listRolloutTargets */ .KG)(objects, address.namespace).filter(isAwaited);
    const runHelm = (stop) => (0,_helm_deploy_js__WEBPACK_IMPORTED_MODULE_0__/* .changeRelease */ .CH)(context, call, (line) => context.log.info(hideOldValues(step, line)), stop);
    if (cluster.outOfReach || targets.length === 0) {
        const result = await runHelm();
        if (targets.length > 0 && 'error' in result)
            observer.noteUnchecked(`${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(release)}: its pods were not looked at, since only helm reaches the cluster.`);
        return result;
    }
    const readTargets = async () => {
        const stored = revision
            ? await (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_2__/* .readRecord */ .aE)(context, address, revision, cluster.client).then(_helm_record_js__WEBPACK_IMPORTED_MODULE_2__/* .objectsOf */ .iZ, () => undefined)
            : objects;
        // A password that the chart generates is not the one in the plan's render.
        (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .harvestObjects */ .yJ)(context.secrets, stored ?? [], release.name);
        return stored && (0,_rollout_targets_js__WEBPACK_IMPORTED_MODULE_6__/* .listRolloutTargets */ .KG)(stored, address.namespace).filter(isAwaited);
    };
    // The plan compares with the last deployed revision, but after a failed one the cluster holds that.
    const { objects: differences } = (0,_plan_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .compareReleases */ .c)(installed?.last, comparison.after, comparison.options);
    const rewritten = differences.flatMap((change) => (change.action === 'removed' ? [] : change.after));
    // After an interrupt, helm's first wait goes on beside its rollback, sees that succeed, and would start the
    // post-upgrade hooks (releasingUpgrade in pkg/action/upgrade.go, 3.19 and 4.2).
    const wouldRunHooks = undoes && !skipsHooks && installed && objects.some(({ hooks }) => hooks.includes('post-upgrade'));
    const stopsFor = wouldRunHooks ? ['hook'] : ['hook', 'workload'];
    // An interrupted helm ignores --cleanup-on-fail.
    const wouldLeaveObjects = cleanupOnFail && !undoes && installed;
    const watch = new _rollout_helm_watch_js__WEBPACK_IMPORTED_MODULE_5__/* .HelmWatch */ .I(observer, {
        ...{ label: (0,_base_release_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(release), targets, readTargets, undoes, timeoutMs },
        before: await observer.readVersions(targets),
        rewritten: new Set((0,_rollout_targets_js__WEBPACK_IMPORTED_MODULE_6__/* .listRolloutTargets */ .KG)(rewritten, address.namespace).map(_rollout_targets_js__WEBPACK_IMPORTED_MODULE_6__/* .identifyTarget */ ._A)),
        stopsFor: revision && context.options.waitForRollout && !wouldLeaveObjects ? stopsFor : [],
    });
    const { result, explanation, wasStopped } = await watch.during(runHelm);
    if (!('error' in result))
        return result;
    const stopped = `The rollout failed, so helm was stopped.${undoes ? ` helm says: ${result.error}` : ''}`;
    return { error: [wasStopped ? stopped : result.error, explanation].filter(Boolean).join('\n') };
}
/** helm may quote the values that a release had, which came from a secret store. */
function hideOldValues({ installed, target, release }, text) {
    const stored = installed?.current;
    const isOpaque = stored?.opaque || target?.job.opaque;
    return isOpaque ? (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .hideReplaced */ .HX)(text, release, stored?.values, target?.job.values.values) : text;
}


/***/ }),

/***/ 98728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Writer)
});

// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/helm/call.ts
var call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/cluster.ts + 2 modules
var cluster = __webpack_require__(9658);
// EXTERNAL MODULE: ./src/helm/deploy.ts
var deploy = __webpack_require__(59881);
// EXTERNAL MODULE: ./src/helm/history.ts
var helm_history = __webpack_require__(82996);
// EXTERNAL MODULE: ./src/helm/record.ts + 1 modules
var record = __webpack_require__(13313);
// EXTERNAL MODULE: ./src/helm/run.ts
var run = __webpack_require__(90869);
// EXTERNAL MODULE: ./src/helm/upgrade-flags.ts
var upgrade_flags = __webpack_require__(25766);
// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(83091);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/kubernetes/crds.ts
var crds = __webpack_require__(26626);
// EXTERNAL MODULE: ./src/plan/crds.ts
var plan_crds = __webpack_require__(63339);
;// CONCATENATED MODULE: ./src/deploy/crds.ts
// Applies the CRDs of a chart's crds/, and waits until the server serves them.



/** As long as helm waits for the CRDs that it installs. */
const ESTABLISH_LIMIT_MS = 60_000;
/** A CRD stays established through an update, and nothing says when the server has taken up its new schema. */
const PAUSE_MS = 1000;
/** `names` are those that were applied, also when a later one fails. */
async function applyCrds({ log, signal }, client, changes) {
    const names = [];
    for (const { name, body } of changes) {
        const answer = await client.apply(body, plan_crds/* AS_HELM */.E);
        if (answer.outcome !== 'ok')
            return { names, error: `The CRD ${name} could not be applied: ${answer.message}` };
        names.push(name);
        log.info(`CustomResourceDefinition/${name}: applied`);
    }
    const deadline = performance.now() + ESTABLISH_LIMIT_MS;
    for (let open = changes; open[0];) {
        if (performance.now() > deadline)
            return { names, error: `The CRD ${open[0].name} was applied, but is not established.` };
        await (0,promises_.setTimeout)(PAUSE_MS, undefined, { signal });
        const established = await Promise.all(open.map((change) => isEstablished(client, change)));
        open = open.filter((_, index) => !established[index]);
        client.forgetKinds();
    }
    return { names };
}
async function isEstablished(client, { name, body: { apiVersion, kind } }) {
    const answer = await client.get({ apiVersion, kind, name });
    const conditions = answer.outcome === 'ok' ? crds/* crdSchema */.Tm.parse(answer.value).status?.conditions : [];
    return conditions?.some(({ type, status }) => type === 'Established' && status === 'True') ?? false;
}

// EXTERNAL MODULE: ./src/deploy/ownership.ts
var ownership = __webpack_require__(59142);
// EXTERNAL MODULE: ./src/deploy/rollout/observer.ts
var observer = __webpack_require__(63987);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts + 5 modules
var rollout_targets = __webpack_require__(60589);
// EXTERNAL MODULE: ./src/deploy/rollout/wait.ts
var wait = __webpack_require__(26056);
// EXTERNAL MODULE: ./src/deploy/apply/watch.ts
var watch = __webpack_require__(53703);
;// CONCATENATED MODULE: ./src/deploy/apply/writer.ts
















const VERBS = { install: 'Install', upgrade: 'Upgrade', uninstall: 'Uninstall' };
class Writer {
    /** By `slotKey`, what this run has left of each release that it has written to. */
    #written = new Map();
    #context;
    #unchecked;
    #runId;
    constructor(context, unchecked, runId) {
        this.#context = context;
        this.#unchecked = unchecked;
        this.#runId = runId;
    }
    /** Of the chart that the release has by now. Nothing when it is not installed. */
    versionOf(step) {
        return (this.#written.get((0,from_cluster/* slotKey */.q8)(step)) ?? step.installed?.last)?.version;
    }
    /** The result of a step that needs no write. */
    leave(step) {
        const written = this.#written.get((0,from_cluster/* slotKey */.q8)(step));
        if (written)
            return { status: 'unchanged', revisionAfter: written.revisionAfter };
        const isOpen = this.#context.options.waitForRollout && step.target && (0,wait/* wasLeftOpen */.f2)(step);
        const revision = isOpen ? step.installed?.last.revision : undefined;
        return { status: 'unchanged', rollout: revision ? this.#expectRollout(step, revision) : undefined };
    }
    /** Calls helm, in such a way that it deletes nothing that is not this release's to delete. */
    async write(step, call, announce) {
        const { release, cluster, target } = step;
        const { context } = step.run;
        const removes = call.command === 'delete';
        const deploys = this.versionOf(step) === undefined ? 'install' : 'upgrade';
        const action = removes ? 'uninstall' : deploys;
        this.#context.log.section(`${VERBS[action]} ${(0,base_release/* labelOf */.Wy)(release)} ${target?.job.chart.version ?? ''}`.trim());
        // Someone else may have added a revision since the plan.
        const history = action === 'install' ? [] : await (0,helm_history/* readHistory */.Lu)(context, cluster.addressOf(release));
        const [revisionBefore, deployedBefore] = [history.at(-1)?.number, (0,helm_history/* findLastDeployed */.qk)(history)?.number];
        await announce({
            action,
            ...{ revisionBefore, deployedBefore, labelled: !removes && (0,deploy/* takesLabels */.OQ)(context) },
        });
        await (0,ownership/* letGoOfTakenObjects */.YH)(context, step, removes);
        const changes = removes ? [] : (step.crdUpgrade?.changes ?? []);
        const { names: crds, error } = await applyCrds(context, cluster.client, changes);
        if (error)
            return { status: 'failed', reason: error, revisionAfter: revisionBefore, crds };
        const result = await (removes
            ? this.#uninstall(step, call)
            : this.#upgrade(step, call, (revisionBefore ?? 0) + 1));
        const deployed = removes ? undefined : target?.job.chart.version;
        this.#written.set((0,from_cluster/* slotKey */.q8)(step), {
            ...result,
            version: result.status === 'failed' ? this.versionOf(step) : deployed,
        });
        return { ...result, crds, reason: result.reason && (0,watch/* hideOldValues */.I)(step, result.reason) };
    }
    async #uninstall(step, call) {
        const result = await (0,watch/* changeWatched */.x)(step, this.#observe(step), call);
        if ('error' in result)
            return this.#assess(step, result.error);
        return { status: 'deleted', revisionAfter: undefined };
    }
    async #upgrade(step, given, next) {
        const { release, cluster, target } = step;
        const { context } = step.run;
        const [slot, address, observer] = [(0,from_cluster/* slotKey */.q8)(step), cluster.addressOf(release), this.#observe(step)];
        const targets = (0,rollout_targets/* listRolloutTargets */.KG)(target?.render.objects ?? [], address.namespace).filter(rollout_targets/* isConfirmed */.it);
        const hasRollout = context.options.waitForRollout && targets.length > 0;
        const waits = hasRollout && !declinesWait(step, given);
        if (hasRollout && !waits)
            observer.noteUnchecked((0,wait/* describeDeclinedWait */.r6)(release));
        const confirms = waits && !cluster.outOfReach;
        let call = this.#label(step, given, confirms);
        if (waits && !confirms) {
            call = withWait(call);
            observer.noteUnchecked(`Only helm reaches the cluster (${cluster.outOfReach ?? ''}), so helm's own wait stood in for wait-for-rollout. It does not stop early, and confirms no custom resource.`);
        }
        if (step.forcesConflicts && !release.settings.forceConflicts)
            call = { ...call, flags: [...call.flags, { name: '--force-conflicts' }] };
        if (!release.settings.hasTrackMode)
            call = (0,deploy/* withLegacyWait */.Z$)(context, call);
        const adopted = await (0,ownership/* findAdopted */.xO)(step, call);
        const versions = this.#written.get(slot)?.rollout?.before ?? (confirms && (await observer.readVersions(targets)));
        const result = await (0,watch/* changeWatched */.x)(step, observer, adopted.length > 0 ? (0,ownership/* withoutAtomic */.Yq)(call) : call, next);
        if (target?.render.objects.some(manifest/* isCrd */.Ez))
            cluster.client.forgetKinds();
        if ('error' in result) {
            const spares = adopted.length > 0 && !context.signal.aborted;
            const undone = spares ? await (0,ownership/* undoSparing */.bV)(context, step, call, { revision: next, adopted }) : '';
            const error = `${result.error}\n${undone}`.trim();
            return this.#assess(step, error, next);
        }
        const revision = result.revision ?? next;
        if (confirms && !(0,deploy/* takesLabels */.OQ)(context)) {
            const answer = await (0,record/* setLabel */.je)(cluster.client, address, revision, wait/* UNCONFIRMED_LABEL */.GP, 'true');
            if (answer.outcome !== 'ok')
                observer.noteUnchecked(`${(0,base_release/* labelOf */.Wy)(release)}: if its rollout fails, a later apply will not know, because its revision could not be labelled: ${answer.message}`);
        }
        return {
            status: step.action === 'install' ? 'installed' : 'upgraded',
            revisionAfter: revision,
            rollout: versions ? { ...this.#expectRollout(step, revision), before: versions } : undefined,
        };
    }
    /** Adds what later runs must know of the new revision. */
    #label(step, call, confirms) {
        const { release, target, installed } = step;
        const proof = this.#context.secrets.findProof(release);
        const hasSecrets = target?.job.opaque === true || proof?.hasFlow() === true;
        const labels = { [run/* RUN_ID_LABEL */.p]: this.#runId };
        if (hasSecrets || installed?.last.opaque || installed?.current.opaque)
            labels[cluster/* OPAQUE_LABEL */.tT] = hasSecrets ? 'true' : null;
        const digest = proof?.digest();
        if (digest)
            labels[cluster/* SHOWN_LABEL */.RD] = digest;
        if (confirms || installed?.last.labels[wait/* UNCONFIRMED_LABEL */.GP])
            labels[wait/* UNCONFIRMED_LABEL */.GP] = confirms ? 'true' : null;
        if (this.#context.options.helmTest)
            labels[cluster/* UNTESTED_LABEL */.Cl] = 'true';
        return Object.entries(labels).reduce((sum, label) => (0,deploy/* withLabel */.nH)(this.#context, sum, ...label), call);
    }
    #observe({ cluster }) {
        return new observer/* Observer */.n(this.#context, cluster.client, this.#context.options.podLogs, this.#unchecked);
    }
    #expectRollout(step, revision) {
        const { release, cluster } = step;
        const describe = (explanation) => (0,watch/* hideOldValues */.I)(step, explanation);
        return {
            release,
            cluster,
            revision,
            describe,
            observer: this.#observe(step),
            wasLeftOpen: (0,wait/* wasLeftOpen */.f2)(step),
        };
    }
    /** Adds to helm's reason what state the release is left in. `ours` is the revision that this run has made. */
    async #assess({ release, cluster, run }, error, ours) {
        const failed = (reason, revisionAfter) => ({
            status: 'failed',
            reason,
            revisionAfter,
        });
        const advice = cluster.recordKind ? 'The next apply frees it.' : 'The next plan says how to free it.';
        if (this.#context.signal.aborted)
            return failed(`Cancelled while helm was changing ${release.name}, which may be left pending. ${advice}`);
        const history = await (0,helm_history/* readHistory */.Lu)(run.context, cluster.addressOf(release)).catch(() => undefined);
        if (!history)
            return failed(`The cluster no longer answers, so ${release.name} may be left pending. ${advice}\n${error}`);
        const last = history.at(-1);
        // Someone else's upgrade may be the one that is pending.
        const isPending = last?.status.startsWith('pending') && last.number === ours;
        return failed(isPending ? `${release.name} is left ${last?.status ?? ''}. ${advice}\n${error}` : error, last?.number);
    }
}
/** What a `waitTemplate` comes to shows only in helmfile's call. */
function declinesWait({ release, declaration }, upgrade) {
    return declaration?.text('waitTemplate') ? !(0,call/* has */.zy)(upgrade, '--wait') : release.settings.saysNoWait;
}
/** The call, with helm waiting for workloads and Jobs. */
function withWait(call) {
    const wait = (0,upgrade_flags/* readUpgradeFlags */.M)(call).wait ? [] : [{ name: '--wait' }];
    return { ...call, flags: [...call.flags, ...wait, { name: '--wait-for-jobs' }] };
}


/***/ }),

/***/ 6415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ uninstallInOrder)
});

// EXTERNAL MODULE: ./src/base/maps.ts
var maps = __webpack_require__(92150);
// EXTERNAL MODULE: ./src/helm/call.ts
var helm_call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helmfile/list.ts
var list = __webpack_require__(94664);
// EXTERNAL MODULE: ./src/helmfile/relay.ts
var relay = __webpack_require__(54891);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var run = __webpack_require__(90429);
// EXTERNAL MODULE: ./src/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(36736);
;// CONCATENATED MODULE: ./src/helmfile/destroy.ts





/** helmfile is told that only `entries` are installed. A rejection of `uninstall` is passed to it as helm's error. */
function runDestroy(context, target, entries, uninstall) {
    const left = new Set(entries);
    const find = (call) => {
        const name = call.operands[0] ?? (0,helm_call/* flagValue */.y6)(call, '--filter')?.slice(1, -1);
        const { namespace, kubeContext } = (0,helm_call/* readDestination */.FD)(call);
        return [...left].find(({ release, declaration, connection }) => {
            // helmfile adds `helmDefaults.args` only once it has asked what is installed.
            const args = { flags: call.command === 'delete' ? [] : (0,upgrade_flags/* extraArgs */.e_)(context, declaration, 'args') };
            const destination = (0,helm_call/* readDestination */.FD)(args).kubeContext ?? kubeContext;
            const isThere = destination === (0,helm_call/* readDestination */.FD)((0,helm_call/* parseFlags */.bQ)(connection)).kubeContext;
            return release.name === name && release.namespace === namespace && isThere;
        });
    };
    const answer = (call) => {
        if (!['list', 'status', 'delete'].includes(call.command))
            return undefined;
        if (context.signal.aborted)
            return (0,relay/* refusal */.x5)('cancelled');
        const entry = find(call);
        if (call.command === 'list')
            return { ...relay/* DONE */.DH, stdout: `NAME\n${entry ? `${entry.release.name}\n` : ''}` };
        if (!entry)
            return (0,relay/* refusal */.x5)('release: not found');
        if (call.command === 'status')
            return relay/* DONE */.DH;
        left.delete(entry);
        return uninstall(entry, call).then(() => relay/* DONE */.DH);
    };
    return (0,run/* runHelmfile */._6)(context, target, {
        args: ['destroy', '--skip-charts', '--concurrency=1'],
        selectors: entries.map(({ release }) => (0,list/* releaseSelector */.Tg)(release)),
        answer,
        onLine: (0,run/* showHookLogs */.Ep)(context),
    });
}

// EXTERNAL MODULE: ./src/helmfile/errors.ts + 2 modules
var errors = __webpack_require__(12827);
// EXTERNAL MODULE: ./src/deploy/verify.ts
var verify = __webpack_require__(12538);
;// CONCATENATED MODULE: ./src/deploy/uninstall.ts
// The drivers of plans that only uninstall: those of `destroy` and of `prune`.





/**
 * After a failure, helmfile would go on with the rest of a `needs` group, hooks and all. So a release with hooks gets
 * a run of helmfile to itself. For all others one run says how helm is to be called, and changes nothing.
 */
function uninstallInOrder(writer) {
    return {
        rule: 'apply-failed',
        async run(execution) {
            const isWell = () => execution.isWell;
            const calls = new Map();
            const due = execution.steps.filter(({ action }) => action === 'uninstall');
            for (const step of due)
                if (step.isOrphan)
                    calls.set(step, callForOrphan(step));
            const plain = due.filter((step) => !step.isOrphan && !mayHaveHooks(step));
            for (const [run, steps] of (0,maps/* groupBy */.$z)(plain, (step) => step.run))
                await destroy(execution, run, steps, (step, call) => Promise.resolve(calls.set(step, call)));
            const take = (step, call) => execution.take(step, (announce) => writer.write(step, call, announce));
            const answer = async (step, call) => {
                if ((await take(step, call)).status !== 'deleted')
                    throw new Error('the release was not uninstalled');
            };
            for (const step of execution.steps) {
                if (!isWell())
                    return;
                const call = calls.get(step);
                if (step.action === 'none')
                    execution.end(step, { status: 'unchanged' });
                else if (call)
                    await take(step, call);
                else
                    await destroy(execution, step.run, [step], answer);
                if (isWell() && !execution.results.has(step))
                    execution.fail(step, 'helmfile ended without an error, but it never got to this release.');
            }
        },
        verify: ({ results }) => (0,verify/* verifyReleases */.C)(results),
    };
}
async function destroy(execution, { context, inventory }, steps, uninstall) {
    const exit = await runDestroy(context, inventory.target, steps, uninstall);
    if (exit.code === 0 || !execution.isWell)
        return;
    const { message, place, entry = steps.length === 1 ? steps[0] : undefined, } = (0,errors/* explainError */.UW)(exit, inventory, steps);
    if (entry)
        execution.fail(entry, message);
    else
        execution.stop({ message, ...place });
}
function mayHaveHooks({ declaration, release }) {
    return !declaration || release.settings.hookEvents.some((event) => event.endsWith('uninstall'));
}
/** helmfile no longer knows it, so it has helm's defaults. */
function callForOrphan({ release, cluster, run }) {
    const flags = [`--namespace=${release.namespace}`, ...cluster.connection];
    return (0,helm_call/* parseCall */.Mf)(['uninstall', release.name, ...flags], run.context.options.workingDirectory);
}


/***/ }),

/***/ 4111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ toPruned),
/* harmony export */   cu: () => (/* binding */ loadForDestroy),
/* harmony export */   kF: () => (/* binding */ findDoubtOnPruning)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_promises_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(26823);
/* harmony import */ var _base_release_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49812);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(35668);
/* harmony import */ var _charts_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1856);
/* harmony import */ var _helm_renderer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63898);
/* harmony import */ var _helmfile_inventory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29302);
/* harmony import */ var _helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(80578);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61509);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25388);
/* harmony import */ var _secret_messages_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37403);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92080);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(48978);
// Releases that are uninstalled although no state file says `installed: false`: by `destroy`, and by `prune`.
// They take the form of one that says so, and the plan and its checks then treat them alike.














/** The selected releases, last first. No chart is fetched, nothing is rendered, and no hook runs. */
async function loadForDestroy(given) {
    // --include-needs must not take along what others may need too.
    const helmfileFlags = { ...given.options.helmfileFlags, render: [] };
    const context = { ...given, options: { ...given.options, helmfileFlags } };
    const services = { store: new _charts_store_js__WEBPACK_IMPORTED_MODULE_3__/* .ChartStore */ .E(context), renderer: new _helm_renderer_js__WEBPACK_IMPORTED_MODULE_4__/* .Renderer */ .A(context) };
    const parts = await (0,_base_promises_js__WEBPACK_IMPORTED_MODULE_11__/* .settle */ .G)((0,_targets_js__WEBPACK_IMPORTED_MODULE_10__/* .listTargets */ .n)(context.options, context.env).map(async (target) => {
        const inventory = await (0,_helmfile_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .takeInventory */ .O)(context, target);
        const declared = (0,_discover_js__WEBPACK_IMPORTED_MODULE_6__/* .discover */ .k)(context, inventory, services);
        const releases = declared.releases.map(toRemoval);
        const found = await (0,_secret_messages_js__WEBPACK_IMPORTED_MODULE_8__/* .hideInHelmfileErrors */ .z)(context, inventory, releases, declared.found);
        return { ...target, ...declared, releases, found };
    }));
    const { releases, found, ...rest } = (0,_stack_js__WEBPACK_IMPORTED_MODULE_9__/* .mergeResults */ .n0)(parts);
    return {
        ...rest,
        releases: releases.toReversed(),
        found: [...found, ...(0,_load_js__WEBPACK_IMPORTED_MODULE_7__/* .findEmptyEnvironments */ .n)(context, parts)],
        catalogue: [],
        graph: new _helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_12__/* .ReleaseGraph */ .aJ(releases.map(({ release }) => release)),
    };
}
/** Why a release that the stack does not list may be wanted all the same. */
function findDoubtOnPruning({ options, root }, stack) {
    if (options.selectors.length > 0)
        return 'a selector chooses only part of the stack';
    if (stack.incomplete)
        return 'helmfile could not load the whole stack';
    const inventories = [...new Set(stack.releases.map(({ run }) => run.inventory))];
    if (inventories.length < Math.max(1, options.files.length))
        return 'an entry file lists no release';
    if (inventories.some(({ declarations, entries }) => entries.length < declarations.length))
        return 'helmfile does not list every release that is declared, as when a file is included with selectors';
    for (const state of inventories.flatMap(({ states }) => states)) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, state.file);
        if (state.skipped)
            return `helmfile skipped ${file}, which does not declare the environment`;
        if (state.unmatched)
            return `${file} includes ${state.unmatched}, which matches no file`;
    }
    return undefined;
}
function toPruned({ name, namespace, environment, kubeContext, cluster, file }, { run }) {
    const release = {
        ...{ name, namespace, environment, kubeContext, chart: '', version: '', needs: [] },
        ...{ enabled: true, installed: false, settings: _base_release_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_SETTINGS */ .a },
        place: (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(file) ? { file, line: 1 } : undefined,
    };
    const nowhere = { placeOfVersion: () => undefined, placeOfValue: () => undefined };
    const leftOut = 'The stack no longer declares it.';
    return {
        ...toRemoval({ release, run, connection: cluster.connection, leftOut, ...nowhere }),
        isOrphan: true,
    };
}
function toRemoval(declared) {
    return {
        ...declared,
        release: (0,_base_release_js__WEBPACK_IMPORTED_MODULE_13__/* .amendRelease */ .pC)(declared.release, { installed: false }),
        ...{ pin: undefined, dependencyPins: [], awaitsHook: false },
        resolution: Promise.resolve({ pinErrors: [], unresolved: false }),
        ...{ state: 'skipped', reason: declared.leftOut ?? 'It is to be uninstalled.' },
    };
}


/***/ })

};
