export const id = 333;
export const ids = [333];
export const modules = {

/***/ 53584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g7: () => (/* binding */ execute)
/* harmony export */ });
/* unused harmony exports inOrder, Execution */
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(980);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35668);
/* harmony import */ var _rollout_wait_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26056);
// The executor: the one way in which a Plan is carried out, for apply, rollback and rehearse.
//
// To add a command that changes a cluster:
//
// 1. Make a `Plan` with `buildPlan` (plan/plan.ts), and pass it through the checks and the consent, as
//    commands/apply.ts does.
// 2. Choose a `Driver`, which says how a step reaches helm. apply/driver.ts goes through `helmfile apply`. For plain
//    helm calls, `inOrder` makes one from a function of a step, and needs nothing else.
// 3. In a new file in commands/, call `execute` inside `withRun` (record/recorder.ts), which holds the lock and the
//    run's record. Name the file in base/commands.ts and commands/index.ts.
//
// The executor does the rest. It lets no step start after a failure or a cancel. It reports and records each step as it
// starts and as it ends, so the run may die at any moment. Once every step has passed, it waits for the rollouts.




/** Its findings are in the report by the time it returns. */
async function execute(context, { steps }, driver, report, recording) {
    const execution = new Execution(context, steps, driver, report, recording);
    await execution.complete();
    return execution;
}
/** The `run` of a driver that calls helm itself. */
function inOrder(write) {
    return async (execution) => {
        for (const step of execution.steps)
            if (step.action === 'none')
                execution.end(step, { status: 'unchanged' });
            else
                await execution.take(step, (announce) => write(step, announce));
    };
}
class Execution {
    steps;
    #results = new Map();
    #context;
    #driver;
    #report;
    #recording;
    #isStopped = false;
    #failureReason;
    constructor(context, steps, driver, report, recording) {
        this.#context = context;
        this.steps = steps;
        this.#driver = driver;
        this.#report = report;
        this.#recording = recording;
    }
    /** Of the steps that have ended. */
    get results() {
        return this.#results;
    }
    get failures() {
        return [...this.#results].flatMap(([step, { status }]) => (status === 'failed' ? step : []));
    }
    /** Nothing has failed so far, and the run was not cancelled. */
    get isWell() {
        return !this.#isStopped && !this.#context.signal.aborted && this.failures.length === 0;
    }
    /** For the report, once the run is not well. */
    get failureReason() {
        return this.#failureReason ?? this.#driver.rule ?? 'apply-failed';
    }
    /** Runs `write` unless the run has stopped. The step that has failed may be taken again. A rejection fails it. */
    async take(step, write) {
        const { signal } = this.#context;
        const isHeldUp = !this.#driver.goesOn && this.failures.some((failed) => failed !== step);
        if (isHeldUp || this.#isStopped || signal.aborted)
            return { status: 'not-attempted' };
        let endRecord;
        const announce = async (start) => {
            endRecord = await this.#recording?.start(step, start);
            const reason = `The run ended while helm was changing ${step.release.name}, which may be left pending. Look at it with "helm status".`;
            this.#show(step, { status: 'failed', reason, revisionAfter: undefined });
        };
        const result = await write(announce).catch((error) => {
            if (signal.aborted)
                return { status: 'failed', reason: 'The run was cancelled.' };
            if (!(error instanceof _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR) || endRecord)
                return { status: 'failed', reason: (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) };
            this.#failureReason = error.reason;
            this.stop({ message: error.message, ...error.place });
            return { status: 'not-attempted' };
        });
        this.end(step, result);
        const { status, revisionAfter, crds } = result;
        await endRecord?.({ outcome: status === 'failed' ? 'failed' : 'done', revisionAfter, crds });
        return result;
    }
    end(step, result) {
        if (this.#results.get(step)?.status !== result.status)
            this.#context.log.info(`${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(step.release)}: ${result.status}`);
        this.#results.set(step, result);
        this.#show(step, result);
    }
    /** Fails a step outside `take`, also one that had passed. */
    fail(step, reason) {
        this.end(step, { ...this.#results.get(step), status: 'failed', reason });
    }
    /** Ends the run for a cause that is no step's. */
    stop(finding) {
        this.#isStopped = true;
        this.#report.add({ found: [{ rule: this.#rule, severity: 'error', ...finding }] });
    }
    /** For `execute` alone. */
    async complete() {
        for (const step of this.steps)
            this.#show(step, { status: 'not-attempted' });
        try {
            await this.#driver.run(this);
            if (this.isWell)
                await this.#waitForRollouts();
            const late = this.isWell ? await this.#driver.verify?.(this) : undefined;
            for (const [step, reason] of late ?? [])
                this.fail(step, reason);
        }
        finally {
            const found = (this.#driver.rule ? this.failures : []).map((step) => {
                const message = this.#results.get(step)?.reason ?? '';
                return (0,_base_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOn */ .Vv)(step.release, { rule: this.#rule, severity: 'error', message }, step.release.place);
            });
            this.#report.add({ found });
        }
    }
    async #waitForRollouts() {
        const pending = [...this.#results].flatMap(([step, { rollout }]) => (rollout ? { ...rollout, step } : []));
        try {
            for (const [{ step }, reason] of await (0,_rollout_wait_js__WEBPACK_IMPORTED_MODULE_2__/* .waitForRollouts */ .hS)(this.#context, pending))
                if (this.#driver.keepsOutcome)
                    this.stop({ message: reason, ...(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .about */ .Cv)(step.release), ...step.release.place });
                else
                    this.fail(step, reason);
        }
        catch (error) {
            const message = this.#context.signal.aborted
                ? 'The run was cancelled while it waited for the rollouts. helm had finished, so no release is pending.'
                : `The rollouts could not be confirmed. ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`;
            this.stop({ message });
        }
    }
    get #rule() {
        return this.#context.signal.aborted ? 'cancelled' : this.failureReason;
    }
    #show({ release, installed }, { status, reason, ...result }) {
        const revisionBefore = installed?.last.revision;
        const revisionAfter = 'revisionAfter' in result ? result.revisionAfter : revisionBefore;
        this.#report.update(release, { status, reason, revisionBefore, revisionAfter });
    }
}


/***/ }),

/***/ 59142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ findTaken),
/* harmony export */   YH: () => (/* binding */ letGoOfTakenObjects),
/* harmony export */   Yq: () => (/* binding */ withoutAtomic),
/* harmony export */   bV: () => (/* binding */ undoSparing),
/* harmony export */   xO: () => (/* binding */ findAdopted)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87370);
/* harmony import */ var _helm_deploy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59881);
/* harmony import */ var _helm_history_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82996);
/* harmony import */ var _helm_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13313);
/* harmony import */ var _helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25766);
/* harmony import */ var _helm_writing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47032);
// helm deletes whatever a revision's manifest lists, whoever owns it by now and whoever made it. So an object
// that must stay is taken out of that manifest before helm reads it.








/**
 * Before an uninstall or an upgrade: lets go of each object that helm would delete and another release owns. The
 * plan foresees that, but only the live object can say so now. Rejects when helm must not be called.
 */
async function letGoOfTakenObjects(context, step, uninstalls) {
    const address = step.cluster.addressOf(step.release);
    const doomed = step.objects.filter(({ after }) => uninstalls || !after);
    const taken = await findTaken(step, doomed);
    if (taken.length === 0)
        return;
    const history = await (0,_helm_history_js__WEBPACK_IMPORTED_MODULE_4__/* .readHistory */ .Lu)(context, address);
    const deployed = uninstalls ? undefined : history.findLast(({ status }) => status === 'deployed');
    const revision = deployed ?? history.at(-1);
    if (revision)
        await removeFromManifest(context, step, revision.number, taken);
    for (const object of taken)
        context.log.info(`${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(object)} stays, since another release owns it now.`);
}
/** Those that another release owns right now. Rejects when one cannot be read. */
function findTaken(step, objects) {
    const address = step.cluster.addressOf(step.release);
    return filterLive(step, objects, (live) => !!(0,_helm_writing_js__WEBPACK_IMPORTED_MODULE_7__/* .readOwner */ .A7)(live) && !(0,_helm_writing_js__WEBPACK_IMPORTED_MODULE_7__/* .isOwnedBy */ .D0)(live, address));
}
/** What an atomic install or upgrade will adopt, and helm would delete as it undoes a failure. */
async function findAdopted(step, call) {
    // Without that flag, helm adopts only what already bears this release's name.
    if (!(0,_helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .readUpgradeFlags */ .M)(call).atomic || (step.cluster.outOfReach && !(0,_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(call, '--take-ownership')))
        return [];
    return filterLive(step, step.objects.filter(({ before }) => !before), () => true);
}
/** helm still waits, but leaves a failure to `undoSparing`. */
function withoutAtomic(call) {
    const plain = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)(call, '--atomic', '--rollback-on-failure');
    return (0,_helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .readUpgradeFlags */ .M)(plain).wait ? plain : { ...plain, flags: [...plain.flags, { name: '--wait' }] };
}
/** Does what `atomic` does after the failure of `call`, but leaves the adopted objects. Gives a sentence on it. */
async function undoSparing(context, step, call, { revision, adopted }) {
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
        await removeFromManifest(context, step, revision, adopted);
        const { error } = back
            ? await (0,_helm_history_js__WEBPACK_IMPORTED_MODULE_4__/* .rollBack */ .Fu)(context, address, back, step.release.settings)
            : { error: undefined, ...(await uninstall(context, address, call)) };
        if (error)
            throw new Error(error);
        return `It is atomic, so it was ${back ? `rolled back to revision ${back}` : 'uninstalled'}. ${stay}`;
    }
    catch (error) {
        return `It is atomic, but could not be undone. ${stay} ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`;
    }
}
function uninstall(context, address, call) {
    const flags = [
        ...(0,_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFlags */ .bQ)([...address.connection]).flags,
        { name: '--namespace', value: address.namespace },
        ...call.flags.filter(({ name }) => name === '--timeout' || name === '--no-hooks'),
    ];
    return (0,_helm_deploy_js__WEBPACK_IMPORTED_MODULE_3__/* .changeRelease */ .CH)(context, { ...call, command: 'delete', operands: [address.name], flags }, () => undefined);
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
async function removeFromManifest(context, { release, cluster }, revision, spared) {
    const address = cluster.addressOf(release);
    const identify = (object) => [(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(object), object.namespace || address.namespace, object.name].join('/');
    const gone = new Set(spared.map(identify));
    const stored = (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_5__/* .objectsOf */ .iZ)(await (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_5__/* .readRecord */ .aE)(context, address, revision, cluster.client));
    const rest = stored.filter((object) => object.hooks.length === 0 && !gone.has(identify(object)));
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
/* harmony export */   kJ: () => (/* binding */ Holders),
/* harmony export */   qB: () => (/* binding */ openLock)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32716);
/* harmony import */ var _base_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92150);
/* harmony import */ var _helm_run_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70626);
/* harmony import */ var _kubernetes_shared_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14415);
// The entries of a lock object, and which of their runs have died. No two machines' clocks are compared: an entry is
// dead when this process has watched it stand still for its lease.




const LEASE_SECONDS = 40;
const MAX_LEASE_SECONDS = 300;
/** Where the server's own times say that the lease has run out, this part of it is enough. It covers two beats. */
const SHORT_WATCH = 1 / 4;
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    who: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    releases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    leaseSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive().max(MAX_LEASE_SECONDS),
});
/** Each run writes as a field manager of its own, so the server notes when it last did. */
function openLock(cluster, namespace, id = '') {
    const labels = { 'helmfile-gate/lock': '1' };
    const site = { kind: (0,_helm_run_log_js__WEBPACK_IMPORTED_MODULE_0__/* .findLogKind */ .k6)(cluster), namespace, name: 'helmfile-gate.lock', labels };
    return new _kubernetes_shared_object_js__WEBPACK_IMPORTED_MODULE_1__/* .SharedObject */ .T(cluster.client, site, managerOf(id));
}
class Holders {
    #sightings = new Map();
    /** Reads the object, and gives the entries that are not dead. Nothing when the server does not say. */
    async observe({ client }, lock) {
        const asked = performance.now();
        const answer = await lock.read();
        const earlier = this.#of(lock);
        // The outage may have kept the holder from writing too, so the watch starts again.
        if (answer.outcome !== 'ok') {
            earlier.clear();
            return undefined;
        }
        const entries = Object.entries(answer.value);
        const seen = performance.now();
        const date = entries.length > 0 && (await client.send({ path: '/version', answerHeader: 'date' }));
        const serverNow = date && date.outcome === 'ok' ? Date.parse(String(date.value)) : NaN;
        const sightings = entries.map(([id, text]) => {
            const known = earlier.get(id);
            const since = known?.text === text ? known.since : seen;
            const leaseMs = (readEntry(text)?.leaseSeconds ?? LEASE_SECONDS) * 1000;
            const written = lock.object?.metadata.managedFields?.find(({ manager }) => manager === managerOf(id));
            const isOverdue = serverNow - Date.parse(written?.time ?? '') > leaseMs;
            const isDead = asked - since >= leaseMs * (isOverdue ? SHORT_WATCH : 1);
            return [id, { text, since, isOverdue, isDead }];
        });
        this.#sightings.set(lock, new Map(sightings));
        return this.withoutDead(lock, answer.value);
    }
    hasDead(lock) {
        return [...this.#of(lock).values()].some(({ isDead }) => isDead);
    }
    withoutDead(lock, data) {
        return Object.fromEntries(Object.entries(data).filter(([id, text]) => !this.#find(lock, id, text)?.isDead));
    }
    list(lock, data) {
        return Object.entries(data).map(([id, text]) => {
            const { who = 'its entry cannot be read', releases } = readEntry(text) ?? {};
            return { id, who, releases, isOverdue: this.#find(lock, id, text)?.isOverdue ?? false };
        });
    }
    #find(lock, id, text) {
        const sighting = this.#of(lock).get(id);
        return sighting?.text === text ? sighting : undefined;
    }
    #of(lock) {
        return (0,_base_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.#sightings, lock, () => new Map());
    }
}
/** The ids of the runs that hold a lock in the namespace, and have written it within their lease. */
async function listLiveRuns(cluster, namespace) {
    const [holders, lock] = [new Holders(), openLock(cluster, namespace)];
    const living = await holders.observe(cluster, lock);
    return holders.list(lock, living ?? {}).flatMap(({ id, isOverdue }) => (isOverdue ? [] : id));
}
function readEntry(text) {
    return (0,_helm_run_log_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(entrySchema, () => text);
}
function managerOf(id) {
    return `helmfile-gate-${id}`;
}


/***/ }),

/***/ 69446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ withRun)
});

// UNUSED EXPORTS: Recorder

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/commands.ts
var commands = __webpack_require__(40711);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/maps.ts
var maps = __webpack_require__(92150);
// EXTERNAL MODULE: ./src/base/promises.ts
var promises = __webpack_require__(26823);
// EXTERNAL MODULE: ./src/helm/record.ts + 1 modules
var record = __webpack_require__(13313);
// EXTERNAL MODULE: ./src/helm/run-log.ts
var run_log = __webpack_require__(70626);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/deploy/record/holders.ts
var holders = __webpack_require__(38382);
;// CONCATENATED MODULE: ./src/deploy/record/lock.ts
// The lock on releases: one object in each namespace, with an entry for each run that holds releases there.
//
// A run takes all that it needs or nothing, so two runs never wait for each other. It rewrites its entry every few
// seconds. One whose entry stands still has died, and the next run removes that entry; should it live after all, it
// finds its entry gone before its next write. A namespace that does not exist yet is locked in `default`.





const BEAT_MS = holders/* LEASE_SECONDS */.Vb * 100;
const POLL_MS = 500;
const FALLBACK_NAMESPACE = 'default';
/** How long an outage is waited out before a write. */
const PATIENCE_MS = 20_000;
class Lock {
    #id;
    #who;
    #stakes = new Map();
    #holders = new holders/* Holders */.kJ();
    #timer = setInterval(() => this.#beat(), BEAT_MS).unref();
    #beats = 0;
    #isReleased = false;
    #lost;
    /** `who` is for the runs that have to wait. */
    constructor(id, who) {
        this.#id = id;
        this.#who = who;
    }
    holds({ cluster, ...claim }) {
        const has = (namespace) => this.#stake(cluster, namespace).releases.includes(keyOf(claim));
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
        const stake = this.#stake(claim.cluster, claim.namespace);
        const others = [...this.#stakes.values()].filter((other) => other !== stake && other.releases.length > 0);
        // Beats tell of the other namespaces, unless they have failed or this machine has slept.
        const stale = others.filter(({ renewed }) => Math.abs(Date.now() - renewed) > 2 * BEAT_MS);
        // Those that were locked while their namespace did not exist move there with it.
        const claims = [claim, ...neighbours.filter((other) => other.name !== claim.name && this.holds(other))];
        const [{ answer, blockers }] = await Promise.all([
            this.#write(stake, claims, PATIENCE_MS),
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
    #beat() {
        for (const stake of this.#stakes.values())
            if (stake.releases.length > 0)
                stake.renewal ??= this.#write(stake, []).then(() => (stake.renewal = undefined));
    }
    async #attempt(claims) {
        const inCluster = async (cluster, own) => {
            const fallback = this.#stake(cluster, FALLBACK_NAMESPACE);
            const [elsewhere = [], ...results] = await Promise.all([
                // Another run may have locked a namespace there that has been created since.
                this.#findBlockers(fallback, own),
                ...[...(0,maps/* groupBy */.$z)(own, ({ namespace }) => namespace)].map(async ([namespace, group]) => ({
                    group,
                    ...(await this.#write(this.#stake(cluster, namespace), group, PATIENCE_MS / 4)),
                })),
            ]);
            const blockers = [...elsewhere, ...results.flatMap((result) => result.blockers)];
            const homeless = results.flatMap(({ answer, group }) => (answer.outcome === 'missing' ? group : []));
            if (blockers.length === 0 && (homeless.length > 0 || this.#holders.hasDead(fallback.object)))
                blockers.push(...(await this.#write(fallback, homeless)).blockers);
            return {
                blockers,
                outages: results.flatMap(({ answer }) => (answer.outcome === 'unavailable' ? answer : [])),
            };
        };
        const byCluster = [...(0,maps/* groupBy */.$z)(claims, ({ cluster }) => cluster.id).values()];
        const results = await Promise.all(byCluster.flatMap((own) => (own[0] ? inCluster(own[0].cluster, own) : [])));
        const [outage] = results.flatMap(({ outages }) => outages);
        if (outage)
            throw new failure/* Failure */.HR('cluster-unreachable', `The releases could not be locked, so nothing was changed: ${outage.message}`);
        return results.flatMap(({ blockers }) => blockers);
    }
    /** Renews the run's entry, with `claims` added if nobody else has them. */
    async #write(stake, claims, patienceMs = 0) {
        const added = claims.map(keyOf).filter((key) => !stake.releases.includes(key));
        let [blockers, releases] = [[], []];
        const isGone = (data) => stake.releases.length > 0 && !(this.#id in data);
        let seen = {};
        const change = (data) => {
            seen = data;
            const living = this.#holders.withoutDead(stake.object, data);
            blockers = this.#select(stake, living, added);
            releases = [...stake.releases, ...added];
            if (isGone(data) || blockers.length > 0 || this.#isReleased)
                return undefined;
            if (releases.length === 0)
                return Object.keys(living).length < Object.keys(data).length ? living : undefined;
            stake.isWritten = true;
            const entry = { who: this.#who, releases, leaseSeconds: holders/* LEASE_SECONDS */.Vb, beat: this.#beats++ };
            return { ...living, [this.#id]: JSON.stringify(entry) };
        };
        let answer = await stake.object.update(change, patienceMs);
        if (answer.outcome === 'ok' && isGone(seen)) {
            // A release that renders its own namespace takes the lock with it when it is uninstalled.
            if (await stake.object.hasLostNamespace())
                answer = { outcome: 'missing', message: 'it was deleted' };
            else
                this.#lost = stake.namespace;
            stake.releases = [];
        }
        else if (answer.outcome === 'ok' && blockers.length === 0 && added.length > 0)
            stake.releases = releases;
        if (answer.outcome === 'ok')
            stake.renewed = Date.now();
        return { answer, blockers };
    }
    /** Those who are in the way now. Where the server does not say, they are taken to be still there. */
    async #poll(earlier, claims) {
        const polls = [...(0,maps/* groupBy */.$z)(earlier, ({ stake }) => stake)].map(async ([stake, same]) => (await this.#findBlockers(stake, claims)) ??
            same.map((blocker) => ({ ...blocker, isOverdue: false })));
        return (await Promise.all(polls)).flat();
    }
    /** Nothing when the server does not say. */
    async #findBlockers(stake, claims) {
        const wanted = claims.filter(({ cluster }) => cluster.id === stake.cluster.id).map(keyOf);
        const living = await this.#holders.observe(stake.cluster, stake.object);
        return living && this.#select(stake, living, wanted);
    }
    #select(stake, living, wanted) {
        return this.#holders.list(stake.object, living).flatMap((holder) => {
            const shared = wanted.filter((key) => holder.releases?.includes(key) ?? true);
            return holder.id !== this.#id && shared.length > 0 ? { ...holder, stake, shared } : [];
        });
    }
    async #releaseAll() {
        const leave = async (stake) => {
            await stake.renewal;
            Object.assign(stake, { releases: [], isWritten: false });
            await stake.object.update((data) => this.#id in data
                ? Object.fromEntries(Object.entries(data).filter(([id]) => id !== this.#id))
                : undefined);
        };
        await Promise.all([...this.#stakes.values()].filter(({ isWritten }) => isWritten).map(leave));
    }
    #stake(cluster, namespace) {
        return (0,maps/* remember */.kY)(this.#stakes, `${cluster.id} ${namespace}`, () => {
            const object = (0,holders/* openLock */.qB)(cluster, namespace, this.#id);
            return { cluster, namespace, object, releases: [], isWritten: false, renewed: 0 };
        });
    }
}
function keyOf({ namespace, name }) {
    return `${namespace}/${name}`;
}
function describe(blockers) {
    const sentences = [...(0,maps/* groupBy */.$z)(blockers, ({ id }) => id)].map(([id, same]) => {
        const releases = new Set(same.flatMap(({ shared }) => shared));
        return `Run ${id} (${same[0]?.who ?? ''}) holds ${(0,words/* listSome */.XT)([...releases])}.`;
    });
    return sentences.join(' ');
}

// EXTERNAL MODULE: ./src/github/git/git.ts
var git = __webpack_require__(75636);
;// CONCATENATED MODULE: ./src/deploy/record/origin.ts
// Who started a run, where, and from which commit.

async function readOrigin(context) {
    const { env } = context;
    const first = (...names) => names.map((name) => env[name]?.slice(0, 100)).find(Boolean);
    // A workflow may have checked out another commit than that of its event.
    const head = await (0,git/* git */.$)(context, ['rev-parse', '--verify', '--quiet', 'HEAD']);
    return {
        command: context.options.command,
        commit: head.code === 0 ? head.stdout.trim() : first('GITHUB_SHA'),
        actor: first('GITHUB_TRIGGERING_ACTOR', 'GITHUB_ACTOR', 'USER', 'LOGNAME'),
        workflowRun: first('GITHUB_RUN_ID'),
        attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
    };
}
/** `apply by alice, workflow run 42, commit 1a2b3c4` */
function describeOrigin({ command, actor, workflowRun, commit }) {
    return [
        actor ? `${command} by ${actor}` : command,
        workflowRun && `workflow run ${workflowRun}`,
        commit && `commit ${commit.slice(0, 7)}`,
    ]
        .filter(Boolean)
        .join(', ');
}

// EXTERNAL MODULE: ./src/base/manifest.ts
var base_manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/checks/cluster/rolled-back.ts
var rolled_back = __webpack_require__(94258);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/secrets/fields.ts
var fields = __webpack_require__(17160);
;// CONCATENATED MODULE: ./src/deploy/record/step.ts
// What a run does for a step before helm is called: it says what will move, and makes a place to record that.




/** Of images, and of hooks, in one step. */
const MAX_ITEMS = 20;
/** `earlier` runs vouch for the images of a stored release whose values came from a secret store. */
function describeStep(secrets, { release, comparison: { before, after }, hooks }, start, earlier) {
    const isRecorded = (image) => earlier.some(({ steps }) => steps.some(({ images }) => images.some(({ from, to }) => image === from || image === to)));
    const listNew = (state, other) => {
        const known = new Set((0,rolled_back/* listImageFields */.z)(other).map(({ image }) => image));
        const shown = (0,rolled_back/* listImageFields */.z)(state).filter(({ image, object, path }) => !known.has(image) &&
            !secrets.isIn(image) &&
            (isRecorded(image) ||
                ((state?.inputs !== undefined || !state?.opaque) &&
                    (0,fields/* mayShowField */.F)(secrets, release, object.outline, path))));
        return [...new Set(shown.map(({ image }) => image))];
    };
    const events = start.action === 'uninstall' ? /sync|uninstall/ : /sync/;
    const ofHelmfile = start.action === 'rollback' ? [] : release.settings.hookEvents.filter((event) => events.test(event));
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
    const repositoryOf = (image) => image.replace(/@.*/, '').replace(/:[^/:]*$/, '');
    const left = new Set(gone);
    const moves = added.map((to) => {
        const from = [...left].find((image) => repositoryOf(image) === repositoryOf(to));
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

// EXTERNAL MODULE: ./src/base/encoding.ts
var encoding = __webpack_require__(22708);
// EXTERNAL MODULE: ./src/kubernetes/shared-object.ts
var shared_object = __webpack_require__(14415);
// EXTERNAL MODULE: ./src/plan/past.ts + 2 modules
var plan_past = __webpack_require__(4797);
;// CONCATENATED MODULE: ./src/deploy/record/writer.ts
// Writes a run to its stack's log in one namespace, together with the releases that the stack has there.




class LogWriter {
    home;
    #object;
    #stack;
    /** The run knows all that the stack has here, and not only some releases. */
    #isWhole;
    constructor(home, past, { selectors }) {
        const { cluster, namespace, identity, releases, logs } = home;
        const known = logs[0]?.object;
        const name = known?.metadata.name ?? `helmfile-gate.runs.${(0,encoding/* sha256 */.sc)(JSON.stringify(identity.stored)).slice(0, 16)}`;
        this.home = home;
        this.#object = new shared_object/* SharedObject */.T(cluster.client, {
            kind: (0,run_log/* findLogKind */.k6)(cluster),
            namespace,
            name,
            labels: run_log/* LOG_LABELS */.zB,
        });
        this.#object.object = known;
        this.#isWhole = selectors.length === 0 && !home.unread;
        const remembered = new Set((0,plan_past/* listRemembered */.L)(home));
        const neighbours = past.homes.filter((other) => other !== home && other.identity === identity && other.cluster.id === cluster.id);
        this.#stack = {
            identity: identity.stored,
            declared: releases.flatMap(({ name, enabled, installed }) => (enabled && installed) || remembered.has(name) ? name : []),
            dropped: listOrphans(home, past).filter((name) => remembered.has(name)),
            namespaces: neighbours.flatMap((other) => (isWorthReading(other, past) ? other.namespace : [])),
        };
    }
    knows(release) {
        return this.home.releases.some(({ name }) => name === release) || this.#stack.dropped.includes(release);
    }
    /** Gives the reason if it fails. */
    async write(run, patienceMs) {
        const { cluster, releases, logs } = this.home;
        if (cluster.outOfReach)
            return { outcome: 'unavailable', message: `only helm reaches the cluster (${cluster.outOfReach})` };
        // Nothing is left in a namespace that the stack has no longer any business in.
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
        const identity = { ...own.identity, ...stored?.identity };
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
function listOrphans({ cluster, namespace }, { orphans }) {
    return orphans.flatMap((orphan) => orphan.cluster.id === cluster.id && orphan.namespace === namespace ? orphan.name : []);
}
/** A namespace that the stack has left is forgotten with its last step, or when the right to read it has gone. */
function isWorthReading(home, past) {
    if (home.releases.length > 0)
        return true;
    if (home.unread)
        return !home.unread.includes('forbidden');
    return (listOrphans(home, past).length > 0 ||
        home.logs.some(({ runs }) => runs.some(({ steps }) => steps.length > 0)));
}

;// CONCATENATED MODULE: ./src/deploy/record/recorder.ts
// The record of a run that changes a cluster, from its lock to its outcome. A command calls `withRun`, and in it:
//
// 1. `lock`, before it reads the cluster;
// 2. `begin`, once its plan has passed, which writes the record and frees what dead runs left pending;
// 3. the executor, which calls `start` before each step.












const CURES = /^(ResourceQuota|(Cluster)?RoleBinding)$/;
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
    constructor(context, report, clusters, origin) {
        const time = new Date().toISOString();
        this.id = `${time.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${(0,external_node_crypto_.randomBytes)(3).toString('hex')}`;
        this.#context = context;
        this.#report = report;
        this.#clusters = clusters;
        this.#header = { id: this.id, time, order: 0, ...origin, outcome: 'unfinished', undoes: [] };
        this.#lock = new Lock(this.id, describeOrigin(origin));
    }
    get run() {
        const steps = this.#steps.map(({ record, cluster, writer }) => ({
            ...record,
            cluster,
            namespace: writer.home.namespace,
        }));
        return { ...this.#header, stepCount: steps.length, steps };
    }
    /** Waits for the runs that hold any of these releases. Whatever `clusters` gave before is then out of date. */
    async lock(listed) {
        const { options, log, signal } = this.#context;
        const enabled = listed.flatMap(({ releases }) => releases).filter(({ release }) => release.enabled);
        const all = await (0,promises/* settle */.G)(enabled.map(async ({ release, connection }) => claimOf({ release, cluster: await this.#clusters.at(connection) })));
        const claims = (0,maps/* distinctBy */.ey)([...this.#claims, ...all.filter(({ cluster }) => !cluster.outOfReach)], recorder_keyOf);
        const known = this.#claims.length;
        if (claims.length === known)
            return;
        this.#claims = claims;
        const hasWaited = await this.#lock.acquire(claims, options.lockTimeout, log, signal);
        if (hasWaited || known > 0)
            this.#clusters.reconnect();
    }
    /** Rejects with a Failure, before any change, when a step that is to come could not be locked or recorded. */
    async begin({ past, steps, undoes = [] }) {
        const order = Math.max(Date.now(), (past.runs[0]?.order ?? 0) + 1);
        Object.assign(this.#header, { order, time: new Date().toISOString(), undoes });
        const changing = steps.filter(({ action }) => action !== 'none');
        // An earlier step may grant the right, or raise the quota, that a later one needs.
        const cure = changing.findIndex(({ comparison }) => comparison.after?.objects.some(({ kind }) => CURES.test(kind)));
        const certain = cure < 0 ? changing : changing.slice(0, cure + 1);
        const unlocked = certain.filter((step) => !this.#lock.holds(claimOf(step)));
        for (const step of (0,maps/* distinctBy */.ey)(unlocked, (step) => recorder_keyOf(claimOf(step))))
            await this.#secure(step);
        this.#past = past;
        this.#writers = past.homes.map((home) => new LogWriter(home, past, this.#context.options));
        const faults = new Map(await Promise.all(this.#writers.map(async (writer) => [writer, await this.#write(writer, PATIENCE_MS)])));
        for (const step of certain)
            this.#require(step, faults.get(this.#findWriter(step)));
        if ([...faults.values()].includes(undefined))
            this.#report.runId = this.id;
        for (const step of (0,maps/* distinctBy */.ey)(changing, (step) => recorder_keyOf(claimOf(step))))
            await this.#recover(step);
    }
    async start(step, start) {
        const writer = this.#findWriter(step);
        await this.#secure(step, start);
        const order = this.#steps.length;
        const record = describeStep(this.#context.secrets, step, { ...start, order }, this.#past?.runs ?? []);
        const entry = { record, writer, cluster: step.cluster, isStored: true };
        this.#steps.push(entry);
        const fault = await this.#write(writer, PATIENCE_MS);
        try {
            this.#require(step, fault);
        }
        catch (error) {
            this.#steps.pop();
            throw error;
        }
        entry.isStored = !fault;
        if (!fault)
            this.#report.runId = this.id;
        return async ({ hooks = [], crds = [], ...end }) => {
            Object.assign(record, end, { crds, hooks: [...record.hooks, ...hooks] });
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
            return fault?.outcome === 'unavailable' && !writer.home.cluster.outOfReach ? fault : [];
        };
        const [fault] = (await Promise.all(this.#writers.map(write))).flat();
        if (fault)
            this.#note(`The end of this run could not be recorded, so history may show it as interrupted: ${fault.message}`);
        // A helm that was interrupted may still be undoing its release.
        const last = this.#steps.at(-1)?.record;
        await this.#lock.release(outcome === 'cancelled' && last?.atomic === true && last.outcome !== 'done');
    }
    /** Makes sure of the lock. With `start`, helm is next, and a namespace that it would create is created now. */
    async #secure(step, start) {
        const claim = claimOf(step);
        const { cluster, namespace, name } = claim;
        if (cluster.outOfReach)
            return;
        const wasHeld = this.#lock.holds(claim);
        const neighbours = this.#claims.filter((other) => other.cluster.id === cluster.id && other.namespace === namespace);
        const confirm = () => this.#lock.confirm(claim, neighbours);
        let fault = await confirm();
        if (fault?.outcome === 'missing' && start && (await createNamespace(step)))
            fault = await confirm();
        this.#require(step, fault);
        if (fault || wasHeld || !cluster.recordKind)
            return;
        const planned = (await cluster.listing(step.release))?.revision;
        const now = await (0,record/* listLastRevisions */.hQ)(cluster.client, cluster.recordKind, namespace);
        if (now.outcome === 'ok' && now.value.find((last) => last.name === name)?.revision !== planned)
            throw new failure/* Failure */.HR('locked', `Another run changed ${name} before this one could lock it, so this one stopped. Run it again.`);
    }
    /** Throws unless the step can do without what could not be written. */
    #require({ cluster, release }, fault) {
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
        const answer = await (0,record/* markFailed */.ZY)(cluster.client, cluster.addressOf(release), listing, `run ${dead.id} was interrupted`);
        if (answer.outcome !== 'ok')
            throw new failure/* Failure */.HR('release-stuck', `${left}, and it could not be freed: ${answer.message}`, release.place);
        const message = `${left}. Its revision ${listing.revision} was marked as failed, so that helm can go on. Nothing was deleted.`;
        this.#context.log.info(message);
        this.#report.add({
            found: [(0,finding/* findingOn */.Vv)(release, { rule: 'release-recovered', severity: 'notice', message }, release.place)],
        });
    }
    #write(writer, patienceMs = 0) {
        const stored = this.#steps.filter(({ isStored }) => isStored);
        const steps = stored.flatMap((entry) => (entry.writer === writer ? entry.record : []));
        return writer.write({ ...this.#header, stepCount: stored.length, steps }, patienceMs);
    }
    #findWriter({ cluster, release }) {
        const near = this.#writers.filter(({ home }) => home.cluster.id === cluster.id && home.namespace === cluster.namespaceOf(release));
        const writer = near.find((writer) => writer.knows(release.name)) ?? near[0];
        if (!writer)
            throw new Error(`${release.name} is no release of the run that has begun`);
        return writer;
    }
    #note(cause) {
        this.#report.add({ unchecked: [{ cause }] });
    }
}
function claimOf({ cluster, release }) {
    return { cluster, namespace: cluster.namespaceOf(release), name: release.name };
}
function recorder_keyOf({ cluster, namespace, name }) {
    return `${cluster.id} ${namespace}/${name}`;
}


/***/ }),

/***/ 30979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ HelmWatch)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/maps.ts
var maps = __webpack_require__(92150);
// EXTERNAL MODULE: ./src/deploy/rollout/confirm.ts
var rollout_confirm = __webpack_require__(8913);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/deploy/rollout/evidence.ts
var evidence = __webpack_require__(89884);
;// CONCATENATED MODULE: ./src/deploy/rollout/failed-pods.ts
// Catches a hook's pod as it fails. With the delete policy hook-failed, helm removes it sooner than a poll would come.


const FAILED = 'status.phase=Failed';
const MEANT_TO_END = 'spec.restartPolicy!=Always';
/** Other Jobs of a busy namespace fail meanwhile too. */
const MAX_CAUGHT = 50;
/** Watches until `signal`. Gives a function that finds the last pod of a hook that has failed since. */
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
            caught.push({
                pod,
                owner,
                evidence: (0,evidence/* collectEvidence */.mE)(observer, namespace, owner, pod).catch(() => undefined),
            });
        };
        const keepWatching = async () => {
            for (;;) {
                await observer.client.watchPods(namespace, MEANT_TO_END, onPod, signal);
                await (0,promises_.setTimeout)(observer.patience.poll, undefined, { signal });
            }
        };
        // It ends by the signal.
        keepWatching().catch(() => undefined);
    };
    await Promise.all([...new Set(namespaces)].map(watch));
    return ({ kind, namespace, name }) => caught.findLast(({ pod }) => pod.metadata?.namespace === namespace &&
        name === (kind === 'Job' ? findJob(pod) : pod.metadata)?.name);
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

// EXTERNAL MODULE: ./src/deploy/rollout/kinds/pod.ts
var pod = __webpack_require__(68366);
// EXTERNAL MODULE: ./src/deploy/rollout/observer.ts
var observer = __webpack_require__(63987);
// EXTERNAL MODULE: ./src/deploy/rollout/readiness.ts
var readiness = __webpack_require__(15625);
// EXTERNAL MODULE: ./src/deploy/rollout/rollout.ts + 1 modules
var rollout = __webpack_require__(60455);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts + 5 modules
var targets = __webpack_require__(60589);
;// CONCATENATED MODULE: ./src/deploy/rollout/helm-watch.ts
// Watches a release while helm waits for it or for its hooks, so that a failure can be explained afterwards.









class HelmWatch {
    #observer;
    #plan;
    #rollouts = new Map();
    /** Those that helm has removed or put back. What was last seen of them is the evidence. */
    #undone = new Set();
    #ended = new AbortController();
    #stop = new AbortController();
    #started = performance.now();
    #stored;
    #hopeless = [];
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
        const { label, undoes } = this.#plan;
        while (this.#hopeless.length === 0) {
            await (0,rollout_confirm/* pause */.v7)(this.#observer, this.#started, ended);
            const current = await this.#look();
            for (const rollout of current)
                if (!this.#undone.has(rollout))
                    rollout.tell(label);
            const fleeting = current.filter((rollout) => !this.#undone.has(rollout) && (undoes || rollout.target.role === 'hook'));
            await Promise.all(fleeting.map((rollout) => rollout.keepEvidence()));
            if (!ended.aborted)
                this.#hopeless = current.filter((rollout) => this.#isReasonToStop(rollout));
        }
        await (0,rollout/* collectAll */._U)(this.#hopeless);
        this.#observer.context.log.info(`${label}: stopping helm, since the rollout cannot succeed`);
        this.#stop.abort();
    }
    /** Gives those that helm is at, and that are not ready. */
    async #look() {
        this.#stored ??= await this.#plan.readTargets();
        const rollouts = (this.#stored ?? this.#plan.targets).map((target) => (0,maps/* remember */.kY)(this.#rollouts, (0,targets/* identifyTarget */._A)(target), () => new rollout/* Rollout */.mp(this.#observer, target)));
        await Promise.all(rollouts.map((rollout) => this.#update(rollout)));
        const unready = rollouts.filter((rollout) => rollout.isUnready && this.#isCurrent(rollout));
        const hooks = unready.filter(({ target }) => target.role === 'hook');
        // A workload may be waiting for what a hook is still doing, such as a migration.
        for (const rollout of rollouts)
            if (!this.#isCurrent(rollout) || (hooks.length > 0 && rollout.target.role !== 'hook'))
                rollout.restartClocks();
        rollout/* Rollout */.mp.excuseWhileOthersStart(unready);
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
            const isPutBack = this.#plan.undoes &&
                !isHook &&
                last &&
                this.#isWritten(rollout) &&
                !hasSameTemplate(last, seen.object);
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
        const byPod = caught ? (0,readiness/* failed */.gz)((0,pod/* describeEnd */.lA)(caught.pod)) : { ...rollout.verdict, state: 'unknown' };
        const verdict = told && told.state !== 'unknown' ? told : byPod;
        rollout.accept(verdict, { ...target, metadata: { name: target.name, uid: owner } });
        if (verdict.state === 'failed')
            this.#undone.add(rollout);
    }
    #isWritten({ target, object }) {
        return object !== undefined && (0,observer/* computeVersion */.E)(object) !== this.#plan.before.get((0,targets/* identifyTarget */._A)(target));
    }
    /** What was seen of it belongs to the revision that is being deployed. */
    #isCurrent(rollout) {
        const { target, object } = rollout;
        const staysAsItIs = target.role !== 'hook' && !this.#plan.rewritten.has((0,targets/* identifyTarget */._A)(target));
        return this.#isWritten(rollout) || (object !== undefined && staysAsItIs && this.#stored !== undefined);
    }
    /**
     * A failure that needs no patience, such as a failed Job, ends helm's wait by itself. And once helm may be
     * undoing the release, an interrupt would start a second rollback and leave it pending.
     */
    #isReasonToStop({ verdict, isFinal, target }) {
        const { stopsFor, undoes } = this.#plan;
        if (undoes && (this.#undone.size > 0 || this.#hasTimedOut(2 * this.#observer.patience.poll)))
            return false;
        return (isFinal && verdict.state === 'failed' && verdict.after !== undefined && stopsFor.includes(target.role));
    }
    #hasTimedOut(marginMs = 0) {
        return performance.now() - this.#started + marginMs >= this.#plan.timeoutMs;
    }
    async #explain() {
        if (this.#hopeless.length > 0)
            return (0,rollout/* explainAll */.HU)(this.#hopeless);
        const current = await this.#look();
        const all = [...this.#rollouts.values()];
        // There may be no sign that helm wrote a workload whose labels alone changed, or that a removed hook timed out.
        const lingering = all.filter((rollout) => rollout.target.role === 'hook'
            ? rollout.verdict.state === 'unknown'
            : rollout.object && rollout.isUnready);
        const culprits = current.length === 0 && this.#hasTimedOut() ? lingering : current;
        for (const rollout of culprits)
            rollout.evidence = (await this.#findCaught(rollout.target)?.evidence) ?? rollout.evidence;
        await (0,rollout/* collectAll */._U)(culprits.filter((rollout) => rollout.target.role === 'hook' || !this.#undone.has(rollout)));
        const readError = all.find((rollout) => rollout.readError)?.readError;
        if (readError)
            this.#observer.noteUnchecked(`${this.#plan.label}: its workloads could not be read to explain the failure: ${readError.message}`);
        return (0,rollout/* explainAll */.HU)(culprits);
    }
}
function hasSameTemplate(a, b) {
    const [first, second] = [a, b].map(({ spec }) => JSON.stringify((0,data.at)(spec, 'template') ?? spec));
    return first === second;
}


/***/ }),

/***/ 63987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ computeVersion),
/* harmony export */   n: () => (/* binding */ Observer)
/* harmony export */ });
/* harmony import */ var _kubernetes_openapi_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5616);
/* harmony import */ var _kinds_custom_resource_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77847);
/* harmony import */ var _kinds_pod_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68366);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15625);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60589);





class Observer {
    context;
    client;
    showsLogs;
    patience;
    #unchecked;
    constructor(context, client, showsLogs, unchecked, patience = _readiness_js__WEBPACK_IMPORTED_MODULE_3__/* .PATIENCE */ .aZ) {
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
    async observe(target) {
        const answer = await this.client.get(target);
        if (answer.outcome !== 'ok')
            return answer;
        const object = answer.value;
        const { namespace, kind, role } = target;
        const hasPods = (role === 'workload' || role === 'hook') && kind !== 'Pod';
        const options = { labelSelector: hasPods ? formatSelector(object.spec?.selector) : '' };
        const none = { outcome: 'ok', value: [] };
        const [pods, replicaSets] = await Promise.all([
            hasPods ? this.#list('v1', 'Pod', namespace, options) : none,
            hasPods && kind === 'Deployment'
                ? this.#list('apps/v1', 'ReplicaSet', namespace, options)
                : none,
        ]);
        if (pods.outcome !== 'ok')
            return pods;
        if (replicaSets.outcome !== 'ok')
            return replicaSets;
        const judgeWith = (events) => (0,_targets_js__WEBPACK_IMPORTED_MODULE_4__/* .judgeReadiness */ .qs)(object, { pods: pods.value, replicaSets: replicaSets.value, events });
        const verdict = judgeWith([]);
        if (verdict.after === 'condition' && !(await this.#canHaveConditions(target)))
            return { outcome: 'ok', object, verdict: { ...verdict, after: undefined } };
        const { pod } = verdict;
        if (!pod || !(0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_2__/* .listContainers */ .ts)(pod).some(_kinds_pod_js__WEBPACK_IMPORTED_MODULE_2__/* .cannotPull */ .Zi))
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
        const answer = await this.#list('v1', 'Event', namespace, { fieldSelector });
        const time = (event) => event.lastTimestamp ?? event.eventTime ?? '';
        return answer.outcome === 'ok' ? answer.value.sort((a, b) => time(a).localeCompare(time(b))) : [];
    }
    async readVersions(targets) {
        const read = async (target) => {
            const answer = await this.client.get(target);
            return answer.outcome === 'ok' ? [[(0,_targets_js__WEBPACK_IMPORTED_MODULE_4__/* .identifyTarget */ ._A)(target), computeVersion(answer.value)]] : [];
        };
        return new Map((await Promise.all(targets.map(read))).flat());
    }
    /** The server drops a field that the CRD lacks. It publishes a new CRD's schema a moment late. */
    async #canHaveConditions(target) {
        const lacks = async (...field) => {
            const answer = await (0,_kubernetes_openapi_js__WEBPACK_IMPORTED_MODULE_0__/* .declaresField */ .a)(this.client, target, field);
            return answer.outcome === 'ok' && !answer.value;
        };
        if (await lacks('metadata'))
            return true;
        return (await Promise.all(_kinds_custom_resource_js__WEBPACK_IMPORTED_MODULE_1__/* .CONDITION_FIELDS */ .i.map((field) => lacks('status', field)))).includes(false);
    }
    /** Without the right to list, a workload is still judged by its own status. */
    async #list(apiVersion, kind, namespace, options) {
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
/* harmony import */ var _plan_from_cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83091);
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
    const [status, wanted] = [
        listing?.status ?? 'not installed',
        comparison.after ? 'deployed' : 'not installed',
    ];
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


/***/ })

};
