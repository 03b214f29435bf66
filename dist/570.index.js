export const id = 570;
export const ids = [570];
export const modules = {

/***/ 53703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IV: () => (/* binding */ hideOldValues),
/* harmony export */   gL: () => (/* binding */ callFor),
/* harmony export */   xY: () => (/* binding */ changeWatched)
/* harmony export */ });
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35668);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87370);
/* harmony import */ var _helm_deploy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59881);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20197);
/* harmony import */ var _helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25766);
/* harmony import */ var _plan_compare_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68512);
/* harmony import */ var _rollout_helm_watch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16691);
/* harmony import */ var _rollout_targets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59991);
/* harmony import */ var _rollout_wait_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26056);
// Runs helm on one release, watched if helm is going to wait for a workload or a hook.









/** `revision` is the one that helm will make. An uninstall makes none. */
async function changeWatched(step, observer, call, revision) {
    const { release, cluster, target, installed, comparison } = step;
    const { context } = step.run;
    const namespace = cluster.namespaceOf(release);
    const { wait, atomic: undoes, cleanupOnFail, skipsHooks, timeoutMs } = (0,_helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .readUpgradeFlags */ .M)(call);
    const isAwaited = ({ role }) => role === 'hook' ? !skipsHooks : wait && revision !== undefined;
    const objects = (revision ? target?.render.objects : installed?.last.objects) ?? [];
    const targets = (0,_rollout_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .listRolloutTargets */ .KG)(objects, namespace).filter(isAwaited);
    const runHelm = (stop) => (0,_helm_deploy_js__WEBPACK_IMPORTED_MODULE_2__/* .changeRelease */ .CH)(context, call, (line) => context.log.info(hideOldValues(step, line)), stop);
    if (cluster.outOfReach || targets.length === 0) {
        const result = await runHelm();
        if (targets.length > 0 && 'error' in result)
            observer.noteUnchecked(`${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(release)}: its pods were not looked at, since only helm reaches the cluster.`);
        return result;
    }
    const readTargets = async () => {
        const stored = revision ? await (0,_rollout_wait_js__WEBPACK_IMPORTED_MODULE_8__/* .readDeployed */ .BJ)(context, step, revision).catch(() => undefined) : objects;
        return stored && (0,_rollout_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .listRolloutTargets */ .KG)(stored, namespace).filter(isAwaited);
    };
    // The plan compares with the last deployed revision, but after a failed one the cluster holds that.
    const { objects: differences } = (0,_plan_compare_js__WEBPACK_IMPORTED_MODULE_5__/* .compareReleases */ .c)(installed?.last, comparison.after, comparison.options);
    const rewritten = differences.flatMap((change) => (change.action === 'removed' ? [] : change.after));
    // After an interrupt, helm's first wait goes on beside its rollback, sees that succeed, and would start the
    // post-upgrade hooks (releasingUpgrade in pkg/action/upgrade.go, 3.19 and 4.2).
    const wouldRunHooks = undoes && !skipsHooks && installed && objects.some(({ hooks }) => hooks.includes('post-upgrade'));
    const stopsFor = wouldRunHooks ? ['hook'] : ['hook', 'workload'];
    // An interrupted helm ignores --cleanup-on-fail.
    const wouldLeaveObjects = cleanupOnFail && !undoes && installed;
    const watch = new _rollout_helm_watch_js__WEBPACK_IMPORTED_MODULE_6__/* .HelmWatch */ .I(observer, {
        ...{ label: (0,_base_release_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(release), targets, readTargets, undoes, timeoutMs },
        rewritten: new Set((0,_rollout_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .listRolloutTargets */ .KG)(rewritten, namespace).map(_rollout_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .identifyTarget */ ._A)),
        stopsFor: revision && context.options.waitForRollout && !wouldLeaveObjects ? stopsFor : [],
    });
    const { result, explanation, wasStopped } = await watch.during(runHelm);
    if (!('error' in result))
        return result;
    const stopped = `The rollout failed, so helm was stopped.${undoes ? ` helm says: ${result.error}` : ''}`;
    return { error: [wasStopped ? stopped : result.error, explanation].filter(Boolean).join('\n') };
}
/** A helm call that helmfile has no part in, and that therefore has helm's defaults. */
function callFor({ release, cluster, run }, command, ...flags) {
    const destination = [`--namespace=${cluster.namespaceOf(release)}`, ...cluster.connection];
    return (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .parseCall */ .Mf)([command, release.name, ...destination, ...flags], run.context.options.workingDirectory);
}
/** helm may quote the values that a release had, which came from a secret store. */
function hideOldValues({ installed, target, release }, text) {
    const stored = installed?.current;
    const isOpaque = stored?.opaque || target?.job.opaque;
    return isOpaque ? (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .hideReplaced */ .HX)(text, release, stored?.values, target?.job.values.values) : text;
}


/***/ }),

/***/ 53584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(980);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35668);
/* harmony import */ var _rollout_wait_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26056);
// The executor: the one way in which a Plan is carried out, for apply, destroy, rollback and rehearse.
//
// To add a command that changes a cluster:
//
// 1. Make a `Plan` with `buildPlan` (plan/plan.ts), and pass it through the checks and the consent, as
//    commands/apply.ts does.
// 2. Choose a `Driver`, which says how a step reaches helm. apply/driver.ts goes through `helmfile apply`, and
//    rollback.ts calls helm itself.
// 3. In a new file in commands/, call `execute` inside `withRun` (record/recorder.ts), which holds the lock and the
//    run's record. Name the command in base/commands.ts, and its file in `STEPS` of commands/run.ts.
//
// The executor does the rest. It lets no step start after a failure or a cancel. It reports and records each step as it
// starts and as it ends, so the run may die at any moment. Once every step has passed, it waits for the rollouts.




/** Its findings are in the report by the time it returns. A rehearsal has no `recording`. */
async function execute(context, { steps }, driver, report, recording) {
    const { signal, log } = context;
    const results = new Map();
    let isStopped = false;
    const listFailed = () => [...results].filter(([, { status }]) => status === 'failed');
    const error = () => ({ rule: signal.aborted ? 'cancelled' : execution.failureReason, severity: 'error' });
    const show = ({ release, installed }, { status, reason, ...result }) => {
        const revisionBefore = installed?.last.revision;
        const revisionAfter = 'revisionAfter' in result ? result.revisionAfter : revisionBefore;
        report.update(release, { status, reason, revisionBefore, revisionAfter });
    };
    const execution = {
        steps,
        results,
        failureReason: driver.rule ?? 'apply-failed',
        get isWell() {
            return !isStopped && !signal.aborted && listFailed().length === 0;
        },
        async take(step, write) {
            const isHeldUp = !driver.goesOn && listFailed().some(([failed]) => failed !== step);
            if (isHeldUp || isStopped || signal.aborted)
                return { status: 'not-attempted' };
            let endRecord;
            const announce = async (start) => {
                endRecord = await recording?.start(step, start);
                const reason = `The run ended while helm was changing ${step.release.name}, which may be left pending. Look at it with "helm status".`;
                show(step, { status: 'failed', reason, revisionAfter: undefined });
            };
            const result = await write(announce).catch((cause) => {
                if (signal.aborted)
                    return { status: 'failed', reason: 'The run was cancelled.' };
                if (!(cause instanceof _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR) || endRecord)
                    return { status: 'failed', reason: (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause) };
                execution.failureReason = cause.reason;
                execution.stop({ message: cause.message, ...cause.place });
                return { status: 'not-attempted' };
            });
            execution.end(step, result);
            const { status, revisionAfter, crds = [] } = result;
            await endRecord?.({ outcome: status === 'failed' ? 'failed' : 'done', revisionAfter, crds });
            return result;
        },
        end(step, result) {
            if (results.get(step)?.status !== result.status)
                log.info(`${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(step.release)}: ${result.status}`);
            results.set(step, result);
            show(step, result);
        },
        fail: (step, reason) => execution.end(step, { ...results.get(step), status: 'failed', reason }),
        stop(finding) {
            isStopped = true;
            report.add({ found: [{ ...error(), ...finding }] });
        },
    };
    async function awaitRollouts() {
        const pending = [...results].flatMap(([step, { rollout }]) => (rollout ? { ...rollout, step } : []));
        try {
            for (const [{ step, release }, message] of await (0,_rollout_wait_js__WEBPACK_IMPORTED_MODULE_3__/* .waitForRollouts */ .hS)(context, pending))
                if (driver.keepsOutcome)
                    execution.stop({ message, ...(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .about */ .Cv)(release), ...release.place });
                else
                    execution.fail(step, message);
        }
        catch (cause) {
            const message = signal.aborted
                ? 'The run was cancelled while it waited for the rollouts. helm had finished, so no release is pending.'
                : `The rollouts could not be confirmed. ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause)}`;
            execution.stop({ message });
        }
    }
    for (const step of steps)
        show(step, { status: 'not-attempted' });
    try {
        await driver.run(execution);
        if (execution.isWell)
            await awaitRollouts();
        const late = execution.isWell ? await driver.verify?.(results) : undefined;
        for (const [step, reason] of late ?? [])
            execution.fail(step, reason);
    }
    finally {
        for (const [{ release }, { reason: message = '' }] of driver.rule ? listFailed() : [])
            report.add({ found: [(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOn */ .Vv)(release, { ...error(), message }, release.place)] });
    }
    return execution;
}


/***/ }),

/***/ 59142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JQ: () => (/* binding */ undoKeepingAdopted),
/* harmony export */   N: () => (/* binding */ findTaken),
/* harmony export */   Yq: () => (/* binding */ withoutAtomic),
/* harmony export */   __: () => (/* binding */ disownTakenObjects),
/* harmony export */   xO: () => (/* binding */ findAdopted)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87370);
/* harmony import */ var _helm_deploy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59881);
/* harmony import */ var _helm_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82996);
/* harmony import */ var _helm_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9803);
/* harmony import */ var _helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25766);
/* harmony import */ var _helm_writing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47032);
/* harmony import */ var _plan_rollback_manifests_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68364);
/* harmony import */ var _apply_watch_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53703);
// helm deletes whatever a revision's manifest lists, whoever owns it by now and whoever made it. So an object
// that must stay is taken out of that manifest before helm reads it.










/**
 * Before an uninstall or an upgrade: lets go of each object that helm would delete and another release owns. The
 * plan foresees that, but only the live object can say so now. Rejects when helm must not be called.
 */
async function disownTakenObjects(step, uninstalls) {
    const { context } = step.run;
    const address = step.cluster.addressOf(step.release);
    const dropped = step.objects.filter(({ after }) => uninstalls || !after);
    const taken = await findTaken(context.log, step, dropped);
    if (taken.length === 0)
        return;
    const history = await (0,_helm_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readHistory */ .Lu)(context, address);
    const deployed = uninstalls ? undefined : history.findLast(({ status }) => status === 'deployed');
    const revision = deployed ?? history.at(-1);
    if (revision)
        await removeFromManifest(step, revision.number, taken);
}
/** Those that another release owns right now. Rejects when one cannot be read. */
async function findTaken(log, step, objects) {
    const address = step.cluster.addressOf(step.release);
    const taken = await filterLive(step, objects, (live) => !!(0,_helm_writing_js__WEBPACK_IMPORTED_MODULE_7__/* .readOwner */ .A7)(live) && !(0,_helm_writing_js__WEBPACK_IMPORTED_MODULE_7__/* .isOwnedBy */ .D0)(live, address));
    for (const object of taken)
        log.info(`${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(object)} stays, since another release owns it now.`);
    return taken;
}
/** What an atomic install or upgrade will adopt, and helm would delete as it undoes a failure. */
async function findAdopted(step, call) {
    // Without that flag, helm adopts only what already bears this release's name.
    if (!(0,_helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .readUpgradeFlags */ .M)(call).atomic || (step.cluster.outOfReach && !(0,_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(call, '--take-ownership')))
        return [];
    const added = step.objects.filter(({ before }) => !before);
    return filterLive(step, added, () => true);
}
/** helm still waits, but leaves a failure to `undoKeepingAdopted`. */
function withoutAtomic(call) {
    return (0,_helm_deploy_js__WEBPACK_IMPORTED_MODULE_3__/* .withWait */ .SO)((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(call, '--atomic', '--rollback-on-failure'));
}
/** Does what `atomic` does after the failure of `call`, but leaves the adopted objects. Gives a sentence on it. */
async function undoKeepingAdopted(step, call, revision, adopted) {
    const { context } = step.run;
    const address = step.cluster.addressOf(step.release);
    const stay = `What it adopted stays: ${adopted.map(_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb).join(', ')}.`;
    try {
        const history = await (0,_helm_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readHistory */ .Lu)(context, address);
        const last = history.at(-1);
        if (last?.number !== revision || last.status !== 'failed')
            return '';
        const back = (0,_helm_history_js__WEBPACK_IMPORTED_MODULE_4__/* .findLastDeployed */ .qk)(history)?.number;
        const wasInstall = (history.at(-2)?.status ?? 'uninstalled') === 'uninstalled';
        if (!back && !wasInstall)
            return '';
        await removeFromManifest(step, revision, adopted);
        const flags = call.flags.filter(({ name }) => name === '--timeout' || name === '--no-hooks');
        const uninstall = (0,_apply_watch_js__WEBPACK_IMPORTED_MODULE_9__/* .callFor */ .gL)(step, 'uninstall', ...flags.map(_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .showFlag */ .SH));
        const result = back
            ? await (0,_helm_history_js__WEBPACK_IMPORTED_MODULE_4__/* .rollBack */ .Fu)(context, address, back, step.release.settings)
            : await (0,_helm_deploy_js__WEBPACK_IMPORTED_MODULE_3__/* .changeRelease */ .CH)(context, { ...uninstall, cwd: call.cwd }, () => undefined);
        if ('error' in result)
            throw new Error(result.error);
        return `It is atomic, so it was ${back ? `rolled back to revision ${back}` : 'uninstalled'}. ${stay}`;
    }
    catch (error) {
        return `It is atomic, but could not be undone. ${stay} ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`;
    }
}
/** Those that exist and pass the test. Rejects when one cannot be read. */
async function filterLive({ cluster }, objects, test) {
    const read = async ({ ref, manifest }) => {
        const live = await cluster.client.get(ref);
        if (live.outcome === 'ok')
            return test(live.value) ? [manifest] : [];
        if (live.outcome === 'missing')
            return [];
        throw new Error(`helm could delete ${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(ref)}, and who owns that cannot be read, so helm was not called: ${live.message}`);
    };
    return (await Promise.all(objects.filter(({ ref }) => ref.name).map(read))).flat();
}
async function removeFromManifest(step, revision, spared) {
    const { release, cluster, run } = step;
    const address = cluster.addressOf(release);
    const identify = (0,_plan_rollback_manifests_js__WEBPACK_IMPORTED_MODULE_8__/* .identifyIn */ .i$)(address.namespace);
    const gone = new Set(spared.map(identify));
    const stored = (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_5__/* .objectsOf */ .iZ)(await (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_5__/* .readRecord */ .aE)(run.context, address, revision, cluster.client));
    const rest = (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutHooks */ .bz)(stored).filter((object) => !gone.has(identify(object)));
    const answer = await (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceManifest */ .Uo)(cluster.client, address, revision, rest);
    if (answer.outcome !== 'ok')
        throw new Error(`helm would delete ${spared.map(_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb).join(', ')}, which must stay, so it was not called. Its record of the release could not be amended: ${answer.message}`);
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

/***/ 14265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ withRun)
});

// UNUSED EXPORTS: Recorder

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/commands.ts
var commands = __webpack_require__(40711);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/github/git/git.ts
var git = __webpack_require__(75636);
// EXTERNAL MODULE: ./src/helm/record.ts
var record = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/helm/run-log.ts
var run_log = __webpack_require__(70626);
// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(28226);
// EXTERNAL MODULE: ./src/plan/past.ts + 1 modules
var plan_past = __webpack_require__(91424);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/deploy/record/holders.ts
var record_holders = __webpack_require__(38382);
;// CONCATENATED MODULE: ./src/deploy/record/lock.ts
// The lock on releases: one object in each namespace, with an entry for each run that holds releases there.
//
// A run takes all that it needs or nothing, so two runs never wait for each other. It rewrites its entry every few
// seconds. One whose entry stands still has died, and the next run removes that entry; should it live after all, it
// finds its entry gone before its next write. A namespace that does not exist yet is locked in `default`.





/** Ten times in each lease. */
const RENEW_MS = (record_holders/* LEASE_SECONDS */.Vb * 1000) / 10;
const POLL_MS = 500;
const FALLBACK_NAMESPACE = 'default';
/** How long an outage is waited out before a write. */
const PATIENCE_MS = 20_000;
class Lock {
    #id;
    #who;
    #locks = new Map();
    #timer = setInterval(() => this.#renew(), RENEW_MS).unref();
    #renewals = 0;
    #isReleased = false;
    #lost;
    /** `who` is for the runs that have to wait. */
    constructor(id, who) {
        this.#id = id;
        this.#who = who;
    }
    holds({ cluster, ...claim }) {
        const has = (namespace) => this.#lockIn(cluster, namespace).releases.includes(keyOf(claim));
        return has(claim.namespace) || has(FALLBACK_NAMESPACE);
    }
    /** Gives whether it had to wait. Where a namespace takes no lock, it goes on without, and `confirm` will say so. */
    async acquire(claims, seconds, log, signal) {
        const deadline = performance.now() + seconds * 1000;
        const told = new Set();
        for (let hasWaited = false;; hasWaited = true) {
            await this.#releaseAll();
            const refused = await this.#attempt(claims);
            if (refused.length === 0)
                return hasWaited;
            await this.#releaseAll();
            for (let blockers = await this.#poll(refused, claims); blockers.length > 0;) {
                const sentence = describe(blockers);
                // A run that died long ago must not outlast a short timeout for ever.
                if (performance.now() >= deadline && !blockers.every(({ isOverdue }) => isOverdue))
                    throw new failure/* Failure */.HR('locked', `${sentence} This run waited ${seconds} s for it, and changed nothing. Run it again, or raise lock-timeout.`);
                if (!told.has(sentence))
                    log.info(`Waiting for the lock. ${sentence}`);
                told.add(sentence);
                await (0,promises_.setTimeout)(POLL_MS, undefined, { signal });
                blockers = await this.#poll(blockers, claims);
            }
            // By chance, one of two runs that have got in each other's way goes first.
            await (0,promises_.setTimeout)(POLL_MS * Math.random(), undefined, { signal });
        }
    }
    /**
     * Makes sure that the release is still held, or takes it now if it is free. It cannot wait, since it holds others.
     * Gives the reason when the release's own namespace takes no lock. Rejects when another run has it, or has had it.
     */
    async confirm(claim, neighbours) {
        const lock = this.#lockIn(claim.cluster, claim.namespace);
        const others = [...this.#locks.values()].filter((other) => other !== lock && other.releases.length > 0);
        // The renewals tell of the other namespaces, unless they have failed or this machine has slept.
        const stale = others.filter(({ renewed }) => Math.abs(Date.now() - renewed) > 2 * RENEW_MS);
        // Those that were locked while their namespace did not exist move there with it.
        const claims = [claim, ...neighbours.filter((other) => other.name !== claim.name && this.holds(other))];
        const [{ answer, blockers }] = await Promise.all([
            this.#write(lock, claims, PATIENCE_MS),
            ...stale.map((other) => this.#write(other, [], PATIENCE_MS)),
        ]);
        if (this.#lost)
            throw new failure/* Failure */.HR('locked', `This run has lost its lock in the namespace ${this.#lost}, so it stopped. Another run has taken it for dead, or someone has deleted the lock.`);
        if (blockers.length > 0)
            throw new failure/* Failure */.HR('locked', `${describe(blockers)} So this run stopped before it.`);
        return answer.outcome === 'ok' ? undefined : answer;
    }
    /** With `lapse`, the entries stay until their lease ends. It never rejects. */
    async release(lapse = false) {
        clearInterval(this.#timer);
        this.#isReleased = true;
        if (!lapse)
            await this.#releaseAll();
    }
    #renew() {
        for (const lock of this.#locks.values())
            if (lock.releases.length > 0)
                lock.renewal ??= this.#write(lock, []).then(() => (lock.renewal = undefined));
    }
    async #attempt(claims) {
        const inCluster = async (cluster, own) => {
            const fallback = this.#lockIn(cluster, FALLBACK_NAMESPACE);
            const [elsewhere = [], ...results] = await Promise.all([
                // Another run may have locked a namespace there that has been created since.
                this.#findBlockers(fallback, own),
                ...[...(0,data/* groupBy */.$z)(own, ({ namespace }) => namespace)].map(async ([namespace, group]) => ({
                    group,
                    ...(await this.#write(this.#lockIn(cluster, namespace), group, PATIENCE_MS / 4)),
                })),
            ]);
            const blockers = [...elsewhere, ...results.flatMap((result) => result.blockers)];
            const withoutNamespace = results.flatMap(({ answer, group }) => answer.outcome === 'missing' ? group : []);
            if (blockers.length === 0 && (withoutNamespace.length > 0 || fallback.holders.hasDead))
                blockers.push(...(await this.#write(fallback, withoutNamespace)).blockers);
            return { blockers, answers: results.map(({ answer }) => answer) };
        };
        const byCluster = [...(0,data/* groupBy */.$z)(claims, ({ cluster }) => cluster.id).values()];
        const results = await Promise.all(byCluster.flatMap((own) => (own[0] ? inCluster(own[0].cluster, own) : [])));
        const outage = results.flatMap(({ answers }) => answers).find(({ outcome }) => outcome === 'unavailable');
        if (outage?.outcome === 'unavailable')
            throw new failure/* Failure */.HR('cluster-unreachable', `The releases could not be locked, so nothing was changed: ${outage.message}`);
        return results.flatMap(({ blockers }) => blockers);
    }
    /** Renews the run's entry, with `claims` added if nobody else has them. */
    async #write(lock, claims, patienceMs = 0) {
        const added = claims.map(keyOf).filter((key) => !lock.releases.includes(key));
        let [blockers, releases] = [[], []];
        const isGone = (data) => lock.releases.length > 0 && !(this.#id in data);
        let seen = {};
        const change = (data) => {
            seen = data;
            const living = lock.holders.withoutDead(data);
            blockers = this.#select(lock, living, added);
            releases = [...lock.releases, ...added];
            if (isGone(data) || blockers.length > 0 || this.#isReleased)
                return undefined;
            if (releases.length === 0)
                return Object.keys(living).length < Object.keys(data).length ? living : undefined;
            lock.isWritten = true;
            const entry = { who: this.#who, releases, leaseSeconds: record_holders/* LEASE_SECONDS */.Vb, beat: this.#renewals++ };
            return { ...living, [this.#id]: JSON.stringify(entry) };
        };
        let answer = await lock.holders.object.update(change, patienceMs);
        if (answer.outcome === 'ok' && isGone(seen)) {
            // A release that renders its own namespace takes the lock with it when it is uninstalled.
            if (await lock.holders.object.hasLostNamespace())
                answer = { outcome: 'missing', message: 'it was deleted' };
            else
                this.#lost = lock.namespace;
            lock.releases = [];
        }
        else if (answer.outcome === 'ok' && blockers.length === 0 && added.length > 0)
            lock.releases = releases;
        if (answer.outcome === 'ok')
            lock.renewed = Date.now();
        return { answer, blockers };
    }
    /** Those who are in the way now. Where the server does not say, they are taken to be still there. */
    async #poll(earlier, claims) {
        const polls = [...(0,data/* groupBy */.$z)(earlier, ({ lock }) => lock)].map(async ([lock, same]) => (await this.#findBlockers(lock, claims)) ?? same.map((blocker) => ({ ...blocker, isOverdue: false })));
        return (await Promise.all(polls)).flat();
    }
    /** Nothing when the server does not say. */
    async #findBlockers(lock, claims) {
        const wanted = claims.filter(({ cluster }) => cluster.id === lock.cluster.id).map(keyOf);
        const living = await lock.holders.observe();
        return living && this.#select(lock, living, wanted);
    }
    #select(lock, living, wanted) {
        return lock.holders.list(living).flatMap((holder) => {
            const shared = wanted.filter((key) => holder.releases?.includes(key) ?? true);
            return holder.id !== this.#id && shared.length > 0 ? { ...holder, lock, shared } : [];
        });
    }
    async #releaseAll() {
        const leave = async (lock) => {
            await lock.renewal;
            Object.assign(lock, { releases: [], isWritten: false });
            await lock.holders.object.update(({ [this.#id]: own, ...others }) => (own === undefined ? own : others));
        };
        await Promise.all([...this.#locks.values()].filter(({ isWritten }) => isWritten).map(leave));
    }
    #lockIn(cluster, namespace) {
        return (0,data/* remember */.kY)(this.#locks, `${cluster.id} ${namespace}`, () => {
            const holders = new record_holders/* Holders */.kJ(cluster, namespace, this.#id);
            return { cluster, namespace, holders, releases: [], isWritten: false, renewed: 0 };
        });
    }
}
function keyOf({ namespace, name }) {
    return `${namespace}/${name}`;
}
function describe(blockers) {
    const sentences = [...(0,data/* groupBy */.$z)(blockers, ({ id }) => id)].map(([id, same]) => {
        const releases = new Set(same.flatMap(({ shared }) => shared));
        return `Run ${id} (${same[0]?.who ?? ''}) holds ${(0,words/* listSome */.XT)([...releases])}.`;
    });
    return sentences.join(' ');
}

// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/kubernetes/shared-object.ts
var shared_object = __webpack_require__(14415);
;// CONCATENATED MODULE: ./src/deploy/record/log-writer.ts
// Writes a run to its stack's log in one namespace, together with the releases that the stack has there.





class LogWriter {
    place;
    #object;
    #stack;
    /** The run knows all that the stack has here, and not only some releases. */
    #isWhole;
    constructor(place, past, { selectors }) {
        const { cluster, namespace, identity, releases, logs } = place;
        const known = logs[0]?.object;
        const name = known?.metadata.name ?? `helmfile-gate.runs.${(0,data/* sha256 */.sc)(JSON.stringify(identity.stored)).slice(0, 16)}`;
        this.place = place;
        const site = { kind: (0,run_log/* findLogKind */.k6)(cluster), namespace, name, labels: run_log/* LOG_LABELS */.zB };
        this.#object = new shared_object/* SharedObject */.T(cluster.client, site);
        this.#object.object = known;
        this.#isWhole = selectors.length === 0 && !place.unread;
        const remembered = new Set((0,plan_past/* listRemembered */.L)(place));
        const neighbours = past.namespaces.filter((other) => other !== place && other.identity === identity && other.cluster.id === cluster.id);
        this.#stack = {
            identity: identity.stored,
            declared: releases.flatMap((release) => (0,base_release/* isDeployed */.Nj)(release) || remembered.has(release.name) ? release.name : []),
            dropped: past.orphans
                .filter((0,plan_past/* isInNamespace */.RY)(place))
                .flatMap(({ name }) => (remembered.has(name) ? name : [])),
            namespaces: neighbours.flatMap((other) => (isWorthReading(other, past) ? other.namespace : [])),
        };
    }
    knows(release) {
        return this.place.releases.some(({ name }) => name === release) || this.#stack.dropped.includes(release);
    }
    /** Gives the reason if it fails. */
    async write(run, patienceMs) {
        const { cluster, releases, logs } = this.place;
        if (cluster.outOfReach)
            return { outcome: 'unavailable', message: `only helm reaches the cluster (${cluster.outOfReach})` };
        // No record is started in a namespace in which the stack has neither a release nor a step.
        if (releases.length + logs.length + run.steps.length === 0)
            return undefined;
        const answer = await this.#object.update((data) => {
            const next = (0,run_log/* addRun */.Z)({ ...data, stack: JSON.stringify(this.#merge((0,run_log/* readStack */.bA)(data), run)) }, run);
            return run.outcome === 'unfinished' ? next : (0,run_log/* withoutOldRuns */.Sb)(next);
        }, patienceMs);
        return answer.outcome === 'ok' ? undefined : answer;
    }
    #merge(stored, { steps }) {
        const own = this.#stack;
        const last = new Map(steps.map((step) => [step.name, step]));
        const isGone = (name) => last.get(name)?.action === 'uninstall' && last.get(name)?.outcome === 'done';
        const join = (key) => [
            ...new Set([...own[key], ...(this.#isWhole ? [] : (stored?.[key] ?? []))]),
        ];
        // The identity may name a variable that no release shows any more, and a runner knows its repository best.
        const identity = { ...own.identity, ...stored?.identity, untraced: own.identity.untraced };
        if (own.identity.onRunner)
            Object.assign(identity, { repository: own.identity.repository, onRunner: true });
        return {
            identity,
            declared: join('declared').filter((name) => !isGone(name)),
            dropped: join('dropped').filter((name) => !isGone(name)),
            namespaces: join('namespaces'),
        };
    }
}
/** A namespace that the stack has left is forgotten with its last step, or when the right to read it has gone. */
function isWorthReading(place, past) {
    if (place.releases.length > 0)
        return true;
    if (place.unread)
        return !place.unread.includes('forbidden');
    const runs = place.logs.flatMap((log) => log.runs);
    return past.orphans.some((0,plan_past/* isInNamespace */.RY)(place)) || runs.some(({ steps }) => steps.length > 0);
}

// EXTERNAL MODULE: ./src/base/manifest.ts
var base_manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/charts/registry/image.ts
var registry_image = __webpack_require__(23100);
// EXTERNAL MODULE: ./src/checks/cluster/rolled-back.ts
var rolled_back = __webpack_require__(94258);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/secrets/fields.ts + 1 modules
var fields = __webpack_require__(10121);
;// CONCATENATED MODULE: ./src/deploy/record/step.ts
// What the record of a run says of one step, and the namespace in which it is stored.





/** Of images, and of hooks, in one step. */
const MAX_ITEMS = 20;
/** `earlier` runs vouch for the images of a stored release whose values came from a secret store. */
function describeStep(secrets, { release, comparison: { before, after }, hooks }, start, earlier) {
    const moves = earlier.flatMap(({ steps }) => steps).flatMap(({ images }) => images);
    const listNew = (state, other) => {
        const known = new Set((0,rolled_back/* listImageFields */.z)(other).map(({ image }) => image));
        const isJudged = state?.inputs !== undefined || !state?.opaque;
        const shown = (0,rolled_back/* listImageFields */.z)(state).filter(({ image, object, path }) => {
            if (known.has(image) || secrets.isIn(image))
                return false;
            const isRecorded = moves.some(({ from, to }) => image === from || image === to);
            return isRecorded || (isJudged && (0,fields/* mayShowField */.Fq)(secrets, release, object.outline, path));
        });
        return [...new Set(shown.map(({ image }) => image))];
    };
    const events = start.action === 'uninstall' ? /sync|uninstall/ : /sync/;
    const ofHelmfile = release.settings.hookEvents.filter((event) => events.test(event));
    const ofChart = hooks.map(({ event, manifest }) => `${event} ${secrets.redactName((0,base_manifest/* nameOf */.Vb)(manifest))}`);
    return {
        ...start,
        name: release.name,
        outcome: 'started',
        chart: before?.version === after?.version ? undefined : { from: before?.version, to: after?.version },
        images: pairImages(listNew(before, after), listNew(after, before)).slice(0, MAX_ITEMS),
        hooks: [...ofChart, ...ofHelmfile].slice(0, MAX_ITEMS),
        crds: [],
        atomic: release.settings.atomic || undefined,
    };
}
function pairImages(gone, added) {
    const left = new Set(gone);
    const moves = added.map((to) => {
        const from = [...left].find((image) => (0,registry_image/* splitImage */.s5)(image).name === (0,registry_image/* splitImage */.s5)(to).name);
        if (from)
            left.delete(from);
        return { from, to };
    });
    return [...moves, ...[...left].map((from) => ({ from }))];
}
/** Creates the namespace that helm is about to create, a moment earlier. Gives false if helm would not. */
async function createNamespace({ cluster, release, comparison }) {
    if (!release.settings.createNamespace || !comparison.after)
        return false;
    const name = cluster.namespaceOf(release);
    // helm adopts a namespace that its chart renders only if that bears the release's marks.
    const rendered = comparison.after.objects.find((object) => (0,base_manifest/* nameOf */.Vb)(object) === `Namespace/${name}`);
    const marks = rendered &&
        (0,writing/* buildObject */.eo)({ ...rendered, text: '', outline: {} }, { name: release.name, namespace: name }).metadata;
    const ref = { apiVersion: 'v1', kind: 'Namespace', name };
    const metadata = { ...marks, name, labels: { name, ...marks?.labels } };
    await cluster.client.write('create', ref, { metadata }, { fieldManager: 'helmfile-gate' });
    return true;
}

;// CONCATENATED MODULE: ./src/deploy/record/recorder.ts
// The record of a run that changes a cluster, from its lock to its outcome. A command calls `withRun`, and in it:
//
// 1. `lock`, before it reads the cluster;
// 2. `begin`, once its plan has passed, which writes the record and frees what dead runs left pending;
// 3. the executor, which calls `start` before each step.














const GRANTS = /^(ResourceQuota|(Cluster)?RoleBinding)$/;
/** The run has failed if `work` rejects, or gives the report a `failureReason`. */
async function withRun(context, report, clusters, work) {
    const recorder = new Recorder(context, report, clusters, await readOrigin(context));
    let outcome = 'failed';
    try {
        await work(recorder);
        if (!report.failureReason)
            outcome = 'passed';
    }
    finally {
        await recorder.finish(context.signal.aborted ? 'cancelled' : outcome);
    }
}
class Recorder {
    id;
    #context;
    #report;
    #clusters;
    #lock;
    #header;
    #steps = [];
    #claims = [];
    #writers = [];
    #past;
    #hasWaited = false;
    constructor(context, report, clusters, origin) {
        const time = new Date().toISOString();
        this.id = `${time.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${(0,external_node_crypto_.randomBytes)(3).toString('hex')}`;
        this.#context = context;
        this.#report = report;
        this.#clusters = clusters;
        this.#header = { id: this.id, time, order: 0, ...origin, outcome: 'unfinished', undoes: [] };
        this.#lock = new Lock(this.id, describeOrigin(origin));
    }
    /** This run so far, also where it could not be stored. */
    get run() {
        const steps = this.#steps.map(({ record, claim }) => ({ ...record, ...claim }));
        return { ...this.#header, stepCount: steps.length, steps };
    }
    /** Waits for the runs that hold any of these releases. Whatever `clusters` gave before is then out of date. */
    async lock(listed) {
        const { options, log, signal } = this.#context;
        const enabled = listed.flatMap(({ releases }) => releases).filter(({ release }) => release.enabled);
        const claim = async ({ release, connection }) => (0,from_cluster/* toSlot */.K_)({ release, cluster: await this.#clusters.at(connection) });
        const all = await (0,base_async/* settle */.G9)(enabled.map(claim));
        const reachable = all.filter(({ cluster }) => !cluster.outOfReach);
        const claims = (0,data/* distinctBy */.ey)([...this.#claims, ...reachable], from_cluster/* addressKey */.IY);
        const known = this.#claims.length;
        if (claims.length === known)
            return;
        this.#claims = claims;
        const hasWaited = await this.#lock.acquire(claims, options.lockTimeout, log, signal);
        this.#hasWaited ||= hasWaited;
        if (hasWaited || known > 0)
            this.#clusters.reconnect();
    }
    /** Rejects with a Failure, before any change, when a step that is to come could not be locked or recorded. */
    async begin({ past, steps, undoes = [] }) {
        const order = Math.max(Date.now(), (past.runs[0]?.order ?? 0) + 1);
        Object.assign(this.#header, { order, time: new Date().toISOString(), undoes });
        const changing = steps.filter(({ action }) => action !== 'none');
        if (this.#hasWaited && this.#header.command === 'apply')
            this.#throwIfOvertaken(past, changing);
        // An earlier step may grant the right, or raise the quota, that a later one needs.
        const granting = changing.findIndex(({ comparison }) => comparison.after?.objects.some(({ kind }) => GRANTS.test(kind)));
        const checkable = granting < 0 ? changing : changing.slice(0, granting + 1);
        const unlocked = checkable.filter((step) => !this.#lock.holds((0,from_cluster/* toSlot */.K_)(step)));
        for (const step of (0,data/* distinctBy */.ey)(unlocked, from_cluster/* slotKey */.q8))
            await this.#confirmLock(step);
        this.#past = past;
        this.#writers = past.namespaces.map((place) => new LogWriter(place, past, this.#context.options));
        const faults = await Promise.all(this.#writers.map((writer) => this.#write(writer, PATIENCE_MS)));
        for (const step of checkable)
            this.#throwUnlessOptional(step, faults[this.#writers.indexOf(this.#findWriter(step))]);
        if (faults.includes(undefined))
            this.#report.runId = this.id;
        for (const step of (0,data/* distinctBy */.ey)(changing, from_cluster/* slotKey */.q8))
            await this.#recover(step);
    }
    /** Rejects with a Failure when nothing may be written. What it gives ends the step, and never rejects. */
    async start(step, start) {
        const writer = this.#findWriter(step);
        await this.#confirmLock(step, start);
        const order = this.#steps.length;
        const record = describeStep(this.#context.secrets, step, { ...start, order }, this.#past?.runs ?? []);
        const entry = { record, writer, claim: (0,from_cluster/* toSlot */.K_)(step), isStored: true };
        this.#steps.push(entry);
        const fault = await this.#write(writer, PATIENCE_MS);
        try {
            this.#throwUnlessOptional(step, fault);
        }
        catch (error) {
            this.#steps.pop();
            throw error;
        }
        entry.isStored = !fault;
        if (!fault)
            this.#report.runId = this.id;
        return async (end) => {
            Object.assign(record, end);
            // If this write is lost, the next one makes up for it.
            await this.#write(writer);
        };
    }
    /** For `withRun` alone. It never rejects. */
    async finish(outcome) {
        this.#header.outcome = outcome;
        const patienceMs = outcome === 'cancelled' ? 0 : PATIENCE_MS / 10;
        const write = async (writer) => {
            const fault = await this.#write(writer, patienceMs);
            return fault?.outcome === 'unavailable' && !writer.place.cluster.outOfReach ? fault : [];
        };
        const [fault] = (await Promise.all(this.#writers.map(write))).flat();
        if (fault)
            this.#note(`The end of this run could not be recorded, so history may show it as interrupted: ${fault.message}`);
        // A helm that was interrupted may still be undoing its release.
        const last = this.#steps.at(-1)?.record;
        await this.#lock.release(outcome === 'cancelled' && last?.atomic === true && last.outcome !== 'done');
    }
    /** The lock is no queue, so a later push may have gone first. Its workflow run has the greater id. */
    #throwIfOvertaken({ runs }, changing) {
        const { workflow, workflowRun } = this.#header;
        const own = new Set(changing.map(from_cluster/* slotKey */.q8));
        for (const run of runs) {
            const isNewer = workflow && run.workflow === workflow && Number(run.workflowRun) > Number(workflowRun);
            const shared = isNewer && run.steps.find((step) => own.has((0,from_cluster/* addressKey */.IY)(step)));
            if (shared)
                throw new failure/* Failure */.HR('locked', `This run waited for the lock, and a newer run of its workflow (${describeOrigin(run)}) has changed ${shared.name}. This one would undo that, so it changed nothing. Run it again only if you want its older state back.`);
        }
    }
    /** Makes sure of the lock. With `start`, helm is next, and a namespace that it would create is created now. */
    async #confirmLock(step, start) {
        const claim = (0,from_cluster/* toSlot */.K_)(step);
        const { cluster, namespace, name } = claim;
        if (cluster.outOfReach)
            return;
        const wasHeld = this.#lock.holds(claim);
        const confirm = () => this.#lock.confirm(claim, this.#claims.filter((0,plan_past/* isInNamespace */.RY)(claim)));
        let fault = await confirm();
        if (fault?.outcome === 'missing' && start && (await createNamespace(step)))
            fault = await confirm();
        this.#throwUnlessOptional(step, fault);
        if (fault || wasHeld || !cluster.recordKind)
            return;
        const planned = (await cluster.listing(step.release))?.revision;
        const now = await (0,record/* listLastRevisions */.hQ)(cluster.client, cluster.recordKind, namespace);
        if (now.outcome === 'ok' && now.value.find((last) => last.name === name)?.revision !== planned)
            throw new failure/* Failure */.HR('locked', `Another run changed ${name} before this one could lock it, so this one stopped. Run it again.`);
    }
    /** Throws unless the step can do without what could not be written. */
    #throwUnlessOptional({ cluster, release }, fault) {
        // Without its namespace, helm can write nothing either.
        if (!fault || fault.outcome === 'missing')
            return;
        const namespace = cluster.namespaceOf(release);
        if (cluster.outOfReach ?? (!cluster.recordKind && fault.outcome === 'forbidden')) {
            this.#note(`This run has no lock and no record in the namespace ${namespace}, so a later rollback cannot undo it: ${fault.message}.`);
            return;
        }
        const advice = /quota/.test(fault.message)
            ? ' The quota must leave room for two more than helm needs.'
            : '';
        const message = `${release.name} was not changed, because the run's lock or record cannot be written in the namespace ${namespace}: ${fault.message}.${advice}`;
        throw new failure/* Failure */.HR(commands/* COMMANDS */.Lo[this.#context.options.command].failureReason, message, release.place);
    }
    /** As Flux does, it marks the revision as failed, which lets helm go on from there and deletes nothing. */
    async #recover({ cluster, release }) {
        const [dead, listing] = [await (0,run_log/* findPendingRun */.ud)(cluster, release), await cluster.listing(release)];
        if (!dead || !listing)
            return;
        const left = `Run ${dead.id} had left ${release.name} ${listing.status}`;
        const why = `run ${dead.id} was interrupted`;
        const answer = await (0,record/* markFailed */.ZY)(cluster.client, cluster.addressOf(release), listing, why);
        if (answer.outcome !== 'ok')
            throw new failure/* Failure */.HR('release-stuck', `${left}, and it could not be freed: ${answer.message}`, release.place);
        const message = `${left}. Its revision ${listing.revision} was marked as failed, so that helm can go on. Nothing was deleted.`;
        this.#context.log.info(message);
        const notice = { rule: 'release-recovered', severity: 'notice', message };
        this.#report.add({ found: [(0,finding/* findingOn */.Vv)(release, notice, release.place)] });
    }
    #write(writer, patienceMs = 0) {
        const stored = this.#steps.filter(({ isStored }) => isStored);
        const steps = stored.flatMap((entry) => (entry.writer === writer ? entry.record : []));
        return writer.write({ ...this.#header, stepCount: stored.length, steps }, patienceMs);
    }
    #findWriter(step) {
        const { release } = step;
        const near = this.#writers.filter(({ place }) => (0,plan_past/* isInNamespace */.RY)((0,from_cluster/* toSlot */.K_)(step))(place));
        const writer = near.find((writer) => writer.knows(release.name)) ?? near[0];
        if (!writer)
            throw new Error(`${release.name} is no release of the run that has begun`);
        return writer;
    }
    #note(cause) {
        this.#report.add({ unchecked: [{ cause }] });
    }
}
/** Who started the run, where, and from which commit. */
async function readOrigin(context) {
    const { env } = context;
    const first = (...names) => names.map((name) => env[name]?.slice(0, 100)).find(Boolean);
    return {
        command: context.options.command,
        // A workflow may have checked out another commit than that of its event.
        commit: (await (0,git/* askGit */.gG)(context, 'rev-parse', '--verify', '--quiet', 'HEAD')) ?? first('GITHUB_SHA'),
        actor: first('GITHUB_TRIGGERING_ACTOR', 'GITHUB_ACTOR', 'USER', 'LOGNAME'),
        workflow: first('GITHUB_WORKFLOW'),
        workflowRun: first('GITHUB_RUN_ID'),
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
    };
}
/** `apply by alice, workflow run 42, commit 1a2b3c4` */
function describeOrigin({ command, actor, workflowRun, commit }) {
    const details = [workflowRun && `workflow run ${workflowRun}`, commit && `commit ${commit.slice(0, 7)}`];
    return [actor ? `${command} by ${actor}` : command, ...details.filter(Boolean)].join(', ');
}


/***/ }),

/***/ 16691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ HelmWatch)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89884);
/* harmony import */ var _kinds_pod_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68366);
/* harmony import */ var _observer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63987);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15625);
/* harmony import */ var _rollout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5428);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59991);
// Watches a release while helm waits for it or for its hooks, so that a failure can be explained afterwards.








const FAILED = 'status.phase=Failed';
const MEANT_TO_END = 'spec.restartPolicy!=Always';
/** Other Jobs of a busy namespace fail meanwhile too. */
const MAX_CAUGHT = 50;
class HelmWatch {
    #observer;
    #plan;
    #rollouts = new Map();
    /** Those that helm has removed or put back. What was last seen of them is the evidence. */
    #undone = new Set();
    #ended = new AbortController();
    #stop = new AbortController();
    #started = performance.now();
    /** From before helm started. */
    #before = new Map();
    #stored;
    #failed = [];
    #findCaught = () => undefined;
    constructor(observer, plan) {
        this.#observer = observer;
        this.#plan = plan;
    }
    /** `runHelm` must interrupt helm on the signal, and wait for it. A result with an `error` is explained. */
    async during(runHelm) {
        const { signal } = this.#observer.context;
        if (this.#plan.targets.length === 0)
            return { result: await runHelm(this.#stop.signal), explanation: '', wasStopped: false };
        this.#before = await this.#observer.readVersions(this.#plan.targets);
        const ended = AbortSignal.any([this.#ended.signal, signal]);
        const namespaces = this.#plan.targets.flatMap(({ role, namespace }) => (role === 'hook' ? namespace : []));
        this.#findCaught = await catchFailedPods(this.#observer, namespaces, ended);
        const following = this.#follow(ended).catch((error) => {
            if (!ended.aborted)
                this.#observer.noteUnchecked(`${this.#plan.label} was not watched to the end: ${String(error)}`);
        });
        const result = await runHelm(this.#stop.signal).finally(() => this.#ended.abort());
        await following;
        const explanation = 'error' in result && !signal.aborted ? await this.#explain() : '';
        return { result, explanation, wasStopped: this.#stop.signal.aborted };
    }
    async #follow(ended) {
        const { label, undoes = false } = this.#plan;
        while (this.#failed.length === 0) {
            await this.#observer.pause(this.#started, ended);
            const current = await this.#look();
            const present = current.filter((rollout) => !this.#undone.has(rollout));
            for (const rollout of present)
                rollout.logProgress(label);
            const removable = present.filter(({ target }) => undoes || target.role === 'hook');
            await Promise.all(removable.map((rollout) => rollout.keepEvidence()));
            if (!ended.aborted)
                this.#failed = current.filter((rollout) => this.#isReasonToStop(rollout));
        }
        await (0,_rollout_js__WEBPACK_IMPORTED_MODULE_6__/* .collectAll */ ._U)(this.#failed);
        this.#observer.context.log.info(`${label}: stopping helm, since the rollout cannot succeed`);
        this.#stop.abort();
    }
    /** Gives those that helm is at, and that are not ready. */
    async #look() {
        this.#stored ??= await (this.#plan.readTargets?.() ?? this.#plan.targets);
        const rollouts = (this.#stored ?? this.#plan.targets).map((target) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(this.#rollouts, (0,_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .identifyTarget */ ._A)(target), () => new _rollout_js__WEBPACK_IMPORTED_MODULE_6__/* .Rollout */ .mp(this.#observer, target)));
        await Promise.all(rollouts.map((rollout) => this.#update(rollout)));
        const unready = rollouts.filter((rollout) => rollout.isUnready && this.#isCurrent(rollout));
        const hooks = unready.filter(({ target }) => target.role === 'hook');
        // A workload may be waiting for what a hook is still doing, such as a migration.
        for (const rollout of rollouts)
            if (!this.#isCurrent(rollout) || (hooks.length > 0 && rollout.target.role !== 'hook'))
                rollout.restartClocks();
        _rollout_js__WEBPACK_IMPORTED_MODULE_6__/* .Rollout */ .mp.deferWhileOthersStart(unready);
        return hooks.length > 0 ? hooks : unready;
    }
    async #update(rollout) {
        const { target, object: last } = rollout;
        const isHook = target.role === 'hook';
        const isDone = !isHook && rollout.isFinal && !rollout.isUnready && this.#isWritten(rollout);
        if (isDone || this.#undone.has(rollout))
            return;
        const seen = await this.#observer.observe(target);
        rollout.readError = seen.outcome === 'ok' || seen.outcome === 'missing' ? undefined : seen;
        if (seen.outcome === 'ok') {
            const wasWritten = !isHook && last && this.#isWritten(rollout);
            const isPutBack = wasWritten && this.#plan.undoes && templateOf(last) !== templateOf(seen.object);
            if (isPutBack)
                this.#undone.add(rollout);
            else
                rollout.accept(seen.verdict, seen.object, !this.#isWritten({ target, object: seen.object }));
        }
        else if (seen.outcome === 'missing' && isHook)
            await this.#settleRemovedHook(rollout);
        else if (seen.outcome === 'missing' && last)
            this.#undone.add(rollout);
    }
    /** A hook is removed when it has succeeded or failed, and before it is created again. */
    async #settleRemovedHook(rollout) {
        const { target, object } = rollout;
        const caught = this.#findCaught(target);
        const owner = caught?.owner ?? (this.#isWritten(rollout) ? object?.metadata.uid : undefined);
        if (!owner || (!caught && !rollout.isUnready))
            return;
        const told = target.kind === 'Job' ? await rollout.judgeMissing(owner) : undefined;
        const byPod = caught ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)((0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_3__/* .describeEnd */ .lA)(caught.pod)) : { ...rollout.verdict, state: 'unknown' };
        const verdict = told && told.state !== 'unknown' ? told : byPod;
        rollout.accept(verdict, { ...target, metadata: { name: target.name, uid: owner } });
        if (verdict.state === 'failed')
            this.#undone.add(rollout);
    }
    #isWritten({ target, object }) {
        return object !== undefined && (0,_observer_js__WEBPACK_IMPORTED_MODULE_4__/* .computeVersion */ .E)(object) !== this.#before.get((0,_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .identifyTarget */ ._A)(target));
    }
    /** What was seen of it belongs to the revision that is being deployed. */
    #isCurrent(rollout) {
        const { target, object } = rollout;
        const staysAsItIs = target.role !== 'hook' && !this.#plan.rewritten?.has((0,_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .identifyTarget */ ._A)(target));
        return this.#isWritten(rollout) || (object !== undefined && staysAsItIs && this.#stored !== undefined);
    }
    /**
     * A failure that needs no patience, such as a failed Job, ends helm's wait by itself. And once helm may be
     * undoing the release, an interrupt would start a second rollback and leave it pending.
     */
    #isReasonToStop({ verdict, isFinal, target }) {
        const { stopsFor = [], undoes } = this.#plan;
        if (undoes && (this.#undone.size > 0 || this.#hasTimedOut(2 * this.#observer.patience.poll)))
            return false;
        const hasFailed = isFinal && verdict.state === 'failed' && verdict.after !== undefined;
        return hasFailed && stopsFor.includes(target.role);
    }
    #hasTimedOut(marginMs = 0) {
        return performance.now() - this.#started + marginMs >= this.#plan.timeoutMs;
    }
    async #explain() {
        if (this.#failed.length > 0)
            return (0,_rollout_js__WEBPACK_IMPORTED_MODULE_6__/* .explainAll */ .HU)(this.#failed);
        const current = await this.#look();
        const all = [...this.#rollouts.values()];
        // There may be no sign that helm wrote a workload whose labels alone changed, or that a removed hook timed out.
        const unready = all.filter(({ target, verdict, object, isUnready }) => target.role === 'hook' ? verdict.state === 'unknown' : object && isUnready);
        const blamed = current.length === 0 && this.#hasTimedOut() ? unready : current;
        for (const rollout of blamed)
            rollout.evidence = (await this.#findCaught(rollout.target)?.evidence) ?? rollout.evidence;
        await (0,_rollout_js__WEBPACK_IMPORTED_MODULE_6__/* .collectAll */ ._U)(blamed.filter((rollout) => rollout.target.role === 'hook' || !this.#undone.has(rollout)));
        const readError = all.find((rollout) => rollout.readError)?.readError;
        if (readError)
            this.#observer.noteUnchecked(`${this.#plan.label}: its workloads could not be read to explain the failure: ${readError.message}`);
        return (0,_rollout_js__WEBPACK_IMPORTED_MODULE_6__/* .explainAll */ .HU)(blamed);
    }
}
function templateOf({ spec }) {
    return JSON.stringify((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(spec, 'template') ?? spec);
}
/**
 * With the delete policy hook-failed, helm removes a hook's pod sooner than a poll would come. So this watches until
 * `signal`, and gives a function that finds the last pod of a hook that has failed since.
 */
async function catchFailedPods(observer, namespaces, signal) {
    const caught = [];
    const watch = async (namespace) => {
        const pods = { apiVersion: 'v1', kind: 'Pod', namespace };
        const before = await observer.client.list(pods, { fieldSelector: FAILED, metadataOnly: true });
        if (before.outcome !== 'ok')
            return;
        const known = new Set(before.value.map(({ metadata }) => metadata?.uid));
        const onPod = (pod) => {
            const { uid, annotations } = pod.metadata ?? {};
            const owner = annotations?.['helm.sh/hook'] && !findJob(pod) ? uid : findJob(pod)?.uid;
            if (!hasFailed(pod) || known.has(uid) || !owner || caught.length >= MAX_CAUGHT)
                return;
            known.add(uid);
            const evidence = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .collectEvidence */ .mE)(observer, namespace, owner, pod).catch(() => undefined);
            caught.push({ pod, owner, evidence });
        };
        const keepWatching = async () => {
            for (;;) {
                await observer.client.watchPods(namespace, MEANT_TO_END, onPod, signal);
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(observer.patience.poll, undefined, { signal });
            }
        };
        // It ends by the signal.
        keepWatching().catch(() => undefined);
    };
    await Promise.all([...new Set(namespaces)].map(watch));
    const isOf = ({ kind, namespace, name }, pod) => pod.metadata?.namespace === namespace && name === (kind === 'Job' ? findJob(pod) : pod.metadata)?.name;
    return (hook) => caught.findLast(({ pod }) => isOf(hook, pod));
}
/** A kubelet reports a container's end a moment before the pod's, and that moment is the time to read the log. */
function hasFailed({ spec, status }) {
    if (status?.phase === 'Failed')
        return true;
    const hasCrashed = status?.containerStatuses?.some(({ state }) => state?.terminated?.exitCode) ?? false;
    return hasCrashed && spec?.restartPolicy === 'Never';
}
function findJob({ metadata }) {
    return metadata?.ownerReferences?.find(({ kind }) => kind === 'Job');
}


/***/ }),

/***/ 63987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ computeVersion),
/* harmony export */   n: () => (/* binding */ Observer)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kubernetes_openapi_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5616);
/* harmony import */ var _kinds_custom_resource_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77847);
/* harmony import */ var _kinds_pod_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68366);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15625);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59991);
// Reads from one cluster what verdicts and evidence rest on, and notes what it was not allowed to read.






class Observer {
    context;
    client;
    showsLogs;
    patience;
    #unchecked;
    constructor(context, client, showsLogs, unchecked, patience = _readiness_js__WEBPACK_IMPORTED_MODULE_4__/* .PATIENCE */ .aZ) {
        this.context = context;
        this.client = client;
        this.showsLogs = showsLogs;
        this.#unchecked = unchecked;
        this.patience = patience;
    }
    noteUnchecked(cause) {
        if (!this.#unchecked.some((known) => known.cause === cause))
            this.#unchecked.push({ cause });
    }
    /** Until the next look. A long wait asks the server less often. */
    pause(started, signal = this.context.signal) {
        const minutes = Math.floor((performance.now() - started) / 60_000);
        return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(this.patience.poll * Math.min(5, 1 + minutes), undefined, { signal });
    }
    async observe(target) {
        const answer = await this.client.get(target);
        if (answer.outcome !== 'ok')
            return answer;
        const object = answer.value;
        const { namespace, kind, role } = target;
        const hasPods = (role === 'workload' || role === 'hook') && kind !== 'Pod';
        const options = { labelSelector: hasPods ? formatSelector(object.spec?.selector) : '' };
        const none = { outcome: 'ok', value: [] };
        const sets = { apiVersion: 'apps/v1', kind: 'ReplicaSet', namespace };
        const [pods, replicaSets] = await Promise.all([
            hasPods ? this.#list({ apiVersion: 'v1', kind: 'Pod', namespace }, options) : none,
            hasPods && kind === 'Deployment' ? this.#list(sets, options) : none,
        ]);
        if (pods.outcome !== 'ok')
            return pods;
        if (replicaSets.outcome !== 'ok')
            return replicaSets;
        const judgeWith = (events) => (0,_targets_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeReadiness */ .qs)(object, { pods: pods.value, replicaSets: replicaSets.value, events });
        const verdict = judgeWith([]);
        if (verdict.after === 'condition' && !(await this.#canHaveConditions(target)))
            return { outcome: 'ok', object, verdict: { ...verdict, after: undefined } };
        const { pod } = verdict;
        if (!pod || !(0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_3__/* .listContainers */ .ts)(pod).some(_kinds_pod_js__WEBPACK_IMPORTED_MODULE_3__/* .cannotPull */ .Zi))
            return { outcome: 'ok', object, verdict };
        return { outcome: 'ok', object, verdict: judgeWith(await this.readEvents(namespace, pod.metadata?.uid)) };
    }
    /** Oldest first. Events outlive their object, so one that is gone can be asked for by its kind and name. */
    async readEvents(namespace, about) {
        if (!about)
            return [];
        const fieldSelector = typeof about === 'string'
            ? `involvedObject.uid=${about}`
            : `involvedObject.kind=${about.kind},involvedObject.name=${about.name}`;
        const answer = await this.#list({ apiVersion: 'v1', kind: 'Event', namespace }, { fieldSelector });
        const time = (event) => event.lastTimestamp ?? event.eventTime ?? '';
        return answer.outcome === 'ok' ? answer.value.sort((a, b) => time(a).localeCompare(time(b))) : [];
    }
    async readVersions(targets) {
        const read = async (target) => {
            const answer = await this.client.get(target);
            return answer.outcome === 'ok' ? [[(0,_targets_js__WEBPACK_IMPORTED_MODULE_5__/* .identifyTarget */ ._A)(target), computeVersion(answer.value)]] : [];
        };
        return new Map((await Promise.all(targets.map(read))).flat());
    }
    /** The server drops a field that the CRD lacks. It publishes a new CRD's schema a moment late. */
    async #canHaveConditions(target) {
        const lacks = async (...field) => {
            const answer = await (0,_kubernetes_openapi_js__WEBPACK_IMPORTED_MODULE_1__/* .declaresField */ .a)(this.client, target, field);
            return answer.outcome === 'ok' && !answer.value;
        };
        if (await lacks('metadata'))
            return true;
        return (await Promise.all(_kinds_custom_resource_js__WEBPACK_IMPORTED_MODULE_2__/* .CONDITION_FIELDS */ .i.map((field) => lacks('status', field)))).includes(false);
    }
    /** Without the right to list, a workload is still judged by its own status. */
    async #list({ apiVersion, kind, namespace }, options) {
        const answer = await this.client.list({ apiVersion, kind, namespace }, options);
        if (answer.outcome === 'forbidden') {
            this.noteUnchecked(`The credentials may not list ${kind}s in the namespace ${namespace}, so rollouts there were judged and explained without them.`);
            return { outcome: 'ok', value: [], warnings: [] };
        }
        const created = ({ metadata }) => metadata?.creationTimestamp ?? '';
        if (answer.outcome === 'ok')
            answer.value.sort((a, b) => created(a).localeCompare(created(b)));
        return answer;
    }
}
/** It changes when the object is replaced or its spec is. A Pod has no generation before Kubernetes 1.34. */
function computeVersion({ metadata, spec }) {
    return `${metadata.uid ?? ''} ${metadata.generation ?? JSON.stringify(spec)}`;
}
/** It may select more than the workload does, since ownership decides. */
function formatSelector({ matchLabels = {}, matchExpressions = [] } = {}) {
    return [
        ...Object.entries(matchLabels).map(([key, value]) => `${key}=${value}`),
        ...matchExpressions.flatMap(({ key, operator, values = [] }) => operator === 'In' ? `${key} in (${values.join(',')})` : []),
    ].join(',');
}


/***/ }),

/***/ 12538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ verifyReleases)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _plan_compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68512);
/* harmony import */ var _plan_from_cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28226);
// The last check of a run: each release must be as the run left it, whoever else was at work meanwhile.



/** Gives the reason for each release that is not. Of two steps of one release, the last has its way. */
async function verifyReleases(results) {
    for (const { cluster } of results.keys())
        cluster.refresh();
    const lasts = new Map([...results].map((entry) => [(0,_plan_from_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .slotKey */ .q8)(entry[0]), entry]));
    const reasons = [...lasts.values()].map(async ([step, result]) => {
        const reason = await verify(step, result.revisionAfter ?? step.installed?.last.revision).catch((error) => `Its status could not be confirmed after the run. ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`);
        return reason ? [[step, reason]] : [];
    });
    return (await Promise.all(reasons)).flat();
}
async function verify({ release, cluster, comparison }, revision) {
    const listing = await cluster.listing(release);
    const status = listing?.status ?? 'not installed';
    const wanted = comparison.after ? 'deployed' : 'not installed';
    if (status !== wanted)
        return `Afterwards, ${release.name} is ${status}; it should be ${wanted}.`;
    if (!listing || !revision || listing.revision === revision)
        return undefined;
    const [expected, found] = await Promise.all([
        // helm's history may be too short to have this run's revision still.
        cluster.stored(release, revision).catch(() => comparison.after),
        cluster.stored(release, listing.revision),
    ]);
    if ((0,_plan_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .compareReleases */ .c)(expected, found, { namespace: comparison.options.namespace }).action === 'unchanged')
        return undefined;
    return `Someone else changed ${release.name} during this run: it is at revision ${listing.revision}, which is not what the run deployed. Find out who with "helm history", and run it again.`;
}


/***/ }),

/***/ 68364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QY: () => (/* binding */ chooseManifests),
/* harmony export */   hW: () => (/* binding */ joinRevisions),
/* harmony export */   i$: () => (/* binding */ identifyIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
/* harmony import */ var _kubernetes_data_holders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7636);
/* harmony import */ var _kubernetes_quantity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41231);
// What a rollback starts from. helm goes by the manifest of the last revision: it deletes what that has and the
// target lacks, objects and fields alike. After a failure that manifest is not what the cluster holds, and it may list
// what must stay. So the plan works out the right one, and the driver stores it before it calls helm.





function identifyIn(namespace) {
    return (object) => [(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(object), object.namespace || namespace, object.name].join('/');
}
/** Every object and field of any of the `revisions`, of which the first has its way. */
function joinRevisions(revisions, target, namespace) {
    const identify = identifyIn(namespace);
    const wanted = new Map((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutHooks */ .bz)(target.objects).map((object) => [identify(object), object]));
    const joined = new Map();
    for (const object of (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutHooks */ .bz)(revisions.flatMap(({ objects }) => objects))) {
        const id = identify(object);
        const [known, goal] = [joined.get(id), wanted.get(id)];
        if (!known)
            joined.set(id, object);
        else if (goal && known.text !== object.text && known.apiVersion === object.apiVersion)
            joined.set(id, withBody(known, join((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBody */ .OG)(known), (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBody */ .OG)(object), (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBody */ .OG)(goal))));
    }
    return [...joined.values()];
}
/** helm patches a custom resource only where the two manifests differ, so a value that is not the goal's wins. */
function join(first, second, goal) {
    if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(first) && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(second)) {
        const keys = Object.keys({ ...first, ...second });
        return Object.fromEntries(keys.map((key) => [key, join((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(first, key), (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(second, key), (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(goal, key))]));
    }
    const nameOf = (item) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(item, 'name'));
    const items = [first, second].flatMap(_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3);
    const isKeyed = (list) => Array.isArray(list) && new Set(list.map(nameOf)).size === list.length;
    const find = (list, name) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(list).find((item) => nameOf(item) === name);
    if (isKeyed(first) && isKeyed(second) && items.every(nameOf))
        return [...new Set(items.map(nameOf))].map((name) => join(find(first, name), find(second, name), find(goal, name)));
    return first === undefined || (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(first, goal) ? (second ?? first) : first;
}
/**
 * Of a draft that goes from the joined revisions to the target: the two manifests that helm is to go by. `wasThere`
 * says whether a live object is older than the runs that are undone.
 */
function chooseManifests({ objects }, wasThere) {
    const chosen = { from: [], to: [], spared: [] };
    for (const { before, after, manifest, live, isMissing } of objects) {
        const present = live.outcome === 'ok' ? live.value : undefined;
        if (after && before && hasGrown(after, present)) {
            chosen.spared.push({ object: before, why: 'grown' });
            for (const side of [chosen.from, chosen.to])
                side.push(before);
        }
        else if (after) {
            chosen.to.push(after);
            // Helm 3 gives up on an object that exists, and that the last revision does not list.
            if (!isMissing && (before ?? present))
                chosen.from.push(withLiveReplicas(before ?? after, after, present));
        }
        else if (!isMissing) {
            const isAdopted = wasThere(present?.metadata.creationTimestamp ?? '');
            const why = (0,_kubernetes_data_holders_js__WEBPACK_IMPORTED_MODULE_3__/* .describeLoss */ .$4)(manifest) ? 'holds-data' : isAdopted && 'adopted';
            if (why)
                chosen.spared.push({ object: manifest, why });
            else
                chosen.from.push(manifest);
        }
    }
    return chosen;
}
/** Kubernetes does not shrink a claim. */
function hasGrown(claim, live) {
    const sizeOf = (object) => (0,_kubernetes_quantity_js__WEBPACK_IMPORTED_MODULE_4__/* .parseQuantity */ .L)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(object, 'spec', 'resources', 'requests', 'storage')));
    return (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(claim) === '/PersistentVolumeClaim' && sizeOf(live) > sizeOf(claim.outline);
}
/** So that the diff and the rules see how many pods go, when someone has scaled the workload. */
function withLiveReplicas(object, goal, live) {
    const [stored, wanted, replicas] = [object.outline, goal.outline, live].map((side) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(side, 'spec', 'replicas'));
    return wanted === undefined || replicas === undefined || replicas === stored
        ? object
        : withBody(object, (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .merge */ .h1)((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBody */ .OG)(object), { spec: { replicas } }));
}
function withBody(object, body) {
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(body, (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBody */ .OG)(object)))
        return object;
    return { ...object, ...(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .toManifests */ .Yq)(body)[0], template: object.template };
}


/***/ })

};
