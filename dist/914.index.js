export const id = 914;
export const ids = [914];
export const modules = {

/***/ 66914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  apply: () => (/* binding */ apply_apply)
});

// EXTERNAL MODULE: ./src/adapters/helm/deploy.ts
var deploy = __webpack_require__(14250);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/adapters/helm/call.ts
var helm_call = __webpack_require__(38849);
// EXTERNAL MODULE: ./src/adapters/helmfile/relay.ts
var relay = __webpack_require__(66354);
// EXTERNAL MODULE: ./src/adapters/helmfile/run.ts
var run = __webpack_require__(7458);
;// CONCATENATED MODULE: ./src/adapters/helmfile/apply.ts
// Runs `helmfile apply`, and turns the helm calls that it makes into questions about one release each.




/** helm-diff's exit code, under --detailed-exitcode, for a change. */
const CHANGED = { ...relay/* DONE */.DH, code: 2 };
function runApply(context, target, preparation, handler) {
    const { helmfileFlags, selectors } = context.options;
    const answer = (call) => {
        if (!['list', 'diff upgrade', 'upgrade', 'delete'].includes(call.command))
            return preparation.answer(call);
        if (context.signal.aborted)
            return (0,relay/* refusal */.x5)('cancelled');
        const name = call.operands[0] ?? (0,helm_call/* flagValue */.y6)(call, '--filter')?.slice(1, -1) ?? '';
        const release = { name, ...(0,helm_call/* readDestination */.FD)(call) };
        if (call.command === 'list')
            return handler.lookUp(release)?.then(formatListing);
        if (call.command === 'diff upgrade')
            return handler.isChanged(release, call).then((isChanged) => (isChanged ? CHANGED : relay/* DONE */.DH));
        return handler[call.command === 'delete' ? 'uninstall' : 'upgrade'](release, call).then(() => relay/* DONE */.DH);
    };
    return (0,run/* runHelmfile */._6)(context, target, {
        args: [
            'apply',
            '--skip-diff-on-install',
            '--concurrency=1',
            ...preparation.flags,
            ...helmfileFlags.render,
            ...helmfileFlags.apply,
        ],
        selectors,
        answer,
        onLine: (line) => {
            if (/^hook\[[^\]]*\] logs \|/.test(line))
                context.log.info(line);
        },
    });
}
/** helmfile reads from helm's table whether the release exists, and its version. */
function formatListing({ release, version }) {
    const { name, namespace, chart } = release;
    const row = `${name}\t${namespace}\t1\t-\tdeployed\t${(0,external_node_path_.basename)(chart)}-${version ?? ''}\t-\n`;
    return { ...relay/* DONE */.DH, stdout: `NAME\n${version === undefined ? '' : row}` };
}

// EXTERNAL MODULE: ./src/adapters/helmfile/errors.ts + 2 modules
var errors = __webpack_require__(30456);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/pipeline/prepare.ts + 1 modules
var prepare = __webpack_require__(54645);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/adapters/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(65301);
// EXTERNAL MODULE: ./src/adapters/kube/cluster.ts + 2 modules
var cluster = __webpack_require__(7735);
// EXTERNAL MODULE: ./src/model/release.ts
var model_release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/redaction/harvest.ts
var harvest = __webpack_require__(81772);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/adapters/helm/job.ts
var helm_job = __webpack_require__(20634);
// EXTERNAL MODULE: ./src/adapters/helm/values.ts
var values = __webpack_require__(33279);
// EXTERNAL MODULE: ./src/diff/compare.ts
var compare = __webpack_require__(15312);
;// CONCATENATED MODULE: ./src/deploy/departures.ts
// What can have moved between the plan and helmfile's call for a release.







/** helmfile has made a patched chart again, from the chart that was validated. */
function regeneratedChart({ job, call, preparation }) {
    const path = job.chart.generated ? (0,helm_call/* chartPath */.YB)(call) : undefined;
    return path && preparation.isGenerated(path) ? path : undefined;
}
async function wasPatchedOtherwise(request) {
    const path = regeneratedChart(request);
    return (path !== undefined && (await request.preparation.chartAt(path, false)).digest !== request.job.chart.digest);
}
function withValidatedChart(request) {
    const { planned, job, call } = request;
    return regeneratedChart(request) ? call : (0,deploy/* withChart */.fu)(call, job.chart.path, planned.pin?.verify !== undefined);
}
/**
 * The plan's answer. Where that was "unchanged" and something has moved since, the comparison is made again,
 * with a doubt unless helm-diff clears it. Rejects when helm-diff fails.
 */
async function needsUpgrade(request, hasClusterChanged) {
    const { planned, job, call } = request;
    const { context } = planned.run;
    const { action, before, after, options } = planned.comparison;
    if (action !== 'unchanged')
        return true;
    const hasMoved = (hasClusterChanged && ((0,helm_job/* readsCluster */.Ku)(job) || job.chart.generated === true)) ||
        (0,values/* readValues */.N$)((0,upgrade_flags/* asInUpgrade */.G7)(context, planned.declaration, call), context.root).digest !== job.values.digest ||
        (await wasPatchedOtherwise(request));
    if (!hasMoved)
        return false;
    const doubts = (await (0,deploy/* isSameByHelmDiff */.LT)(context, withValidatedChart(request)))
        ? []
        : ['helm-diff finds a change.'];
    return (0,compare/* compareReleases */.c)(before, after, { ...options, doubts }).action !== 'unchanged';
}
/** Of a release's chart as it lies in the checkout now; nothing for any other chart. */
async function digestSource({ target }, preparation) {
    const origin = target?.job.chart.origin;
    // A cleanup hook may have removed a chart that it made.
    const chart = origin ? await preparation.chartAt(origin, false).catch(() => undefined) : undefined;
    return chart?.digest;
}
/** Why an upgrade would not be the one that was planned. `source` is from before helmfile ran its hooks. */
async function findDeparture(request, source) {
    const { planned, job, call, preparation } = request;
    const { options, root } = planned.run.context;
    if ((0,deploy/* isDryRun */.vG)(call))
        return 'helm was given --dry-run, so nothing would be deployed. Remove it; plan shows what would change.';
    if (source !== undefined && source !== (await digestSource(planned, preparation)))
        return 'A hook changed the chart after it was validated, so it was not deployed. Make that a prepare hook, which runs before validation too.';
    if (!options.planDigest)
        return undefined;
    if (!(0,external_node_util_.isDeepStrictEqual)((0,values/* readValues */.N$)(call, root).values, job.values.values) ||
        (await wasPatchedOtherwise(request)))
        return 'Its values are no longer those of the approved plan, so it was not deployed. A hook or a template must have changed them.';
    return undefined;
}

// EXTERNAL MODULE: ./src/deploy/orphans.ts
var orphans = __webpack_require__(11516);
// EXTERNAL MODULE: ./src/deploy/plan.ts + 1 modules
var deploy_plan = __webpack_require__(15299);
;// CONCATENATED MODULE: ./src/deploy/applier.ts
// Does what `helmfile apply` asks for each release, if the plan has it, and keeps what became of each.











const WORDS = {
    delete: { doing: 'Uninstall', done: 'deleted' },
    upgrade: { doing: 'Upgrade', done: 'upgraded' },
    install: { doing: 'Install', done: 'installed' },
};
class Applier {
    results = new Map();
    /** By `slotKey`, for each release that exists. */
    standings = new Map();
    /** The release whose failure stops the others. */
    failed;
    /** A release that helmfile asked for, and that validation never saw. */
    stranger;
    #plan;
    #graph;
    #writer;
    #byName;
    #hasHooks;
    /** Those that helmfile was told need a change, and has not asked for yet. */
    #due = new Set();
    /** The digest of each chart in the checkout, from before helmfile ran the hooks of its state file. */
    #sources = new Map();
    #hasChanged = false;
    constructor(plan, graph, writer) {
        this.#writer = writer;
        this.#plan = plan;
        this.#graph = graph;
        this.#byName = (0,maps/* groupBy */.$z)(plan, ({ release }) => release.name);
        this.#hasHooks = plan.some(({ declaration }) => declaration?.hasHook());
        for (const planned of plan)
            if (planned.installed)
                this.standings.set((0,deploy_plan/* slotKey */.q8)(planned), planned.installed.last);
    }
    handlerFor(run, preparation) {
        const request = (destination, call) => {
            const planned = this.#require(run, destination);
            return { planned, job: planned.target?.job ?? this.#refuseStranger(destination), call, preparation };
        };
        return {
            lookUp: (destination) => {
                const planned = this.#find(run, destination, this.#due.size === 0);
                return planned && this.#lookUp(planned, preparation);
            },
            isChanged: (destination, call) => this.#isChanged(request(destination, call)),
            upgrade: (destination, call) => this.#upgrade(request(destination, call)),
            uninstall: (destination, call) => this.#change(this.#admit(this.#require(run, destination)), call),
        };
    }
    /** A release that two state files declare is deployed twice; the first that is still open is meant. */
    #find(run, { name, namespace, kubeContext }, mayOpen = true) {
        const namesakes = (this.#byName.get(name) ?? []).filter((one) => one.run === run &&
            one.release.namespace === namespace &&
            (0,helm_call/* readDestination */.FD)((0,helm_call/* parseFlags */.bQ)(one.connection)).kubeContext === kubeContext);
        const open = mayOpen ? namesakes.find((one) => !this.results.has(one)) : undefined;
        return namesakes.find((one) => this.#due.has(one)) ?? open ?? namesakes.at(-1);
    }
    #require(run, destination) {
        return (!this.stranger && this.#find(run, destination)) || this.#refuseStranger(destination);
    }
    #refuseStranger({ name }) {
        this.stranger ??= name;
        throw new Error('a release was not validated');
    }
    async #lookUp(planned, preparation) {
        if (this.#hasHooks && !this.#sources.has(planned))
            this.#sources.set(planned, await digestSource(planned, preparation));
        const { release } = planned;
        const standing = this.standings.get((0,deploy_plan/* slotKey */.q8)(planned));
        // helmfile asks for no diff of a release that it is to install or to uninstall.
        if (!this.results.has(planned) && release.installed === !standing)
            this.#due.add(planned);
        if (!this.results.has(planned) && !release.installed && !standing)
            this.results.set(planned, { status: 'unchanged' });
        return { release, version: standing?.version };
    }
    async #isChanged(request) {
        const { planned } = request;
        const { log, signal } = planned.run.context;
        const isChanged = await needsUpgrade(request, this.#hasChanged).catch((error) => {
            signal.throwIfAborted();
            return this.#fail(planned, (0,failure/* messageOf */.bD)(error));
        });
        if (isChanged)
            this.#due.add(planned);
        else {
            this.results.set(planned, { status: 'unchanged' });
            log.info(`${(0,model_release/* labelOf */.Wy)(planned.release)}: unchanged`);
        }
        return isChanged;
    }
    async #upgrade(request) {
        const { planned, job } = request;
        const { context } = this.#admit(planned).run;
        const departure = await findDeparture(request, this.#sources.get(planned));
        if (departure)
            this.#fail(planned, departure);
        let call = withValidatedChart(request);
        if (!(0,upgrade_flags/* hasTrackMode */.bx)(context, planned.declaration))
            call = (0,deploy/* withLegacyWait */.Z$)(context, call);
        if (job.opaque || planned.installed?.last.opaque || planned.installed?.current.opaque)
            call = (0,deploy/* withLabel */.nH)(context, call, cluster/* OPAQUE_LABEL */.tT, job.opaque ? 'true' : null);
        for (const [name, value] of Object.entries((0,orphans/* markRelease */.vJ)(planned, this.#plan)))
            call = (0,deploy/* withLabel */.nH)(context, call, name, value);
        const digest = context.secrets.findProof(planned.release)?.digest();
        if (digest)
            call = (0,deploy/* withLabel */.nH)(context, call, cluster/* SHOWN_LABEL */.RD, digest);
        return this.#change(planned, call);
    }
    /** Throws once another release has failed. With reinstallIfForbidden, helmfile goes on with the very one that did. */
    #admit(planned) {
        const cause = this.#findFailedHook(planned) ?? this.failed;
        if (cause && cause !== planned)
            throw new Error(`not attempted, because ${(0,model_release/* labelOf */.Wy)(cause.release)} failed`);
        return planned;
    }
    async #change(planned, call) {
        const { release, target, comparison } = planned;
        const { context } = planned.run;
        const version = target?.job.chart.version ?? '';
        const removes = call.command === 'delete';
        const deploys = comparison.before ? WORDS.upgrade : WORDS.install;
        const { doing, done: status } = removes ? WORDS.delete : deploys;
        context.log.section(`${doing} ${(0,model_release/* labelOf */.Wy)(release)} ${version}`.trim());
        this.#due.delete(planned);
        this.#hasChanged = true;
        const onProgress = (line) => context.log.info(hideOldValues(planned, line));
        const method = removes ? 'uninstall' : 'upgrade';
        const result = await this.#writer[method](planned, call, onProgress).catch((error) => ({
            error: context.signal.aborted ? 'The run was cancelled.' : (0,failure/* messageOf */.bD)(error),
        }));
        if ('error' in result)
            this.#fail(planned, result.error);
        if (removes)
            this.standings.delete((0,deploy_plan/* slotKey */.q8)(planned));
        else
            this.standings.set((0,deploy_plan/* slotKey */.q8)(planned), { version, revision: result.revision });
        if (removes && target)
            return;
        this.failed = undefined;
        this.results.set(planned, { status });
        context.log.info(`${(0,model_release/* labelOf */.Wy)(release)}: ${status}`);
    }
    #fail(planned, reason) {
        this.failed ??= planned;
        this.results.set(planned, { status: 'failed', reason: hideOldValues(planned, reason) });
        planned.run.context.log.info(`${(0,model_release/* labelOf */.Wy)(planned.release)}: failed`);
        throw new Error(reason);
    }
    /**
     * A release whose presync or preuninstall hook fails never reaches helm, and helmfile takes the next one.
     * Uninstalls come before upgrades, and the releases of one group come in the order of the file.
     */
    #findFailedHook(next) {
        if (!next.target || !this.#hasHooks)
            return undefined;
        const isOvertaken = ({ release, target }) => !target ||
            (this.#graph.areInOneGroup(release, next.release) && this.#graph.comesBefore(release, next.release));
        return [...this.#due].find((one) => one.declaration?.state === next.declaration?.state && one.declaration?.hasHook() && isOvertaken(one));
    }
}
function hideOldValues({ installed, target, release }, text) {
    const stored = installed?.current;
    const isOpaque = stored?.opaque || target?.job.opaque;
    return isOpaque ? (0,harvest/* hideReplaced */.HX)(text, release, stored?.values, target?.job.values.values) : text;
}

;// CONCATENATED MODULE: ./src/deploy/confirm.ts
// The last stage of an apply: each release must be as this run left it, whoever else was at work meanwhile.



/** Gives the reason for each release that is not. */
async function confirmReleases(plan, standings) {
    for (const { cluster } of plan)
        cluster.refresh();
    // Of two declarations of one release, the last has its way.
    const lasts = new Map(plan.map((planned) => [(0,deploy_plan/* slotKey */.q8)(planned), planned]));
    const reasons = await Promise.all([...lasts].map(async ([slot, planned]) => {
        const reason = await confirm_confirm(planned, standings.get(slot)).catch((error) => `Its status could not be confirmed after the apply. ${(0,failure/* messageOf */.bD)(error)}`);
        return reason ? [[planned, reason]] : [];
    }));
    return reasons.flat();
}
async function confirm_confirm({ release, cluster, target, comparison }, ours) {
    const listing = await cluster.listing(release);
    const [status, wanted] = [listing?.status ?? 'not installed', target ? 'deployed' : 'not installed'];
    if (status !== wanted)
        return `After the apply, ${release.name} is ${status}; it should be ${wanted}.`;
    if (!listing || !ours?.revision || listing.revision === ours.revision)
        return undefined;
    const [expected, found] = await Promise.all([
        // helm's history may be too short to have this run's revision still.
        cluster.stored(release, ours.revision).catch(() => comparison.after),
        cluster.stored(release, listing.revision),
    ]);
    if ((0,compare/* compareReleases */.c)(expected, found, { namespace: comparison.options.namespace }).action === 'unchanged')
        return undefined;
    return `Someone else changed ${release.name} during this apply: it is at revision ${listing.revision}, which is not what the helmfile says. Find out who with "helm history", and apply again.`;
}

// EXTERNAL MODULE: ./src/deploy/observers.ts
var deploy_observers = __webpack_require__(56212);
// EXTERNAL MODULE: ./src/adapters/helm/history.ts
var helm_history = __webpack_require__(82409);
// EXTERNAL MODULE: ./src/adapters/helm/record.ts
var record = __webpack_require__(76892);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/deploy/rollout/confirm.ts
var rollout_confirm = __webpack_require__(8913);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts + 6 modules
var rollout_targets = __webpack_require__(13242);
;// CONCATENATED MODULE: ./src/deploy/readiness.ts
// wait-for-rollout: at the end of an apply, confirms that what it changed is ready.









/**
 * On a revision until its rollout is confirmed. helm calls it deployed either way, so without this label a job
 * that is simply run again would find nothing to change, and pass.
 */
const UNCONFIRMED_LABEL = 'helmfile-gate/unconfirmed';
/** Gives the reason for each release that is not ready. `written` is by `slotKey`. */
async function confirmReadiness(context, plan, written, observers) {
    const expect = async (last) => {
        const ours = written.get((0,deploy_plan/* slotKey */.q8)(last));
        const planned = ours?.planned ?? last;
        const { address, observer, outOfReach, settings } = observers.locate(planned);
        const earlier = planned.installed?.last;
        const wasLeftOpen = earlier && (earlier.status !== 'deployed' || UNCONFIRMED_LABEL in earlier.labels);
        if (!last.target || !(ours ? ours.before : wasLeftOpen))
            return [];
        const label = (0,model_release/* labelOf */.Wy)(planned.release);
        if (outOfReach) {
            observer.unchecked.add(`${label}: an earlier apply never saw it ready, and only helm reaches the cluster.`);
            return [];
        }
        const revision = ours?.revision ?? earlier?.revision ?? 0;
        const objects = await (0,helm_history/* readObjects */.$I)(context, address, revision);
        (0,harvest/* harvestObjects */.yJ)(context.secrets, objects, planned.release.name);
        const all = (0,rollout_targets/* listTargets */.nJ)(objects, address.namespace);
        const before = ours?.before ?? (await observer.readVersions(all));
        const targets = await (0,rollout_confirm/* expectChanged */.Yl)(observer, all, before, Boolean(wasLeftOpen));
        return [{ planned, address, revision, label, observer, targets, timeoutMs: (ours ?? settings).timeoutMs }];
    };
    // A hook or an operator may have added kinds too.
    for (const { cluster } of plan)
        cluster.client.forgetKinds();
    const expectations = (await (0,promises/* settle */.G)((0,maps/* distinctBy */.ey)(plan.toReversed(), deploy_plan/* slotKey */.q8).reverse().map(expect))).flat();
    if (expectations.some(({ targets }) => targets.length > 0))
        context.log.section('Wait for the rollouts');
    const failures = [];
    for (const [{ planned, address, revision, label, observer, targets }, confirmation,] of await (0,rollout_confirm/* confirmRollouts */.VG)(expectations)) {
        if (confirmation.state === 'failed')
            failures.push([planned, confirmation.explanation]);
        else if (confirmation.state === 'open')
            observer.unchecked.add(`${label}: its rollout was still under way when another failed.`);
        else {
            if (targets.length > 0)
                context.log.info(`${label}: ready`);
            // If the label stays, the next apply only confirms the release once more.
            await (0,record/* setLabel */.j)(observer.client, address, revision, UNCONFIRMED_LABEL, null);
        }
    }
    return failures;
}

// EXTERNAL MODULE: ./src/deploy/rollback/undo.ts + 1 modules
var undo = __webpack_require__(2146);
;// CONCATENATED MODULE: ./src/deploy/rollback/on-failure.ts




async function undoFailedApply(context, outcomes, { run, revisions }, observers) {
    const touched = (0,maps/* distinctBy */.ey)([...outcomes.keys()], deploy_plan/* slotKey */.q8).filter((planned) => revisions.has((0,deploy_plan/* slotKey */.q8)(planned)));
    try {
        const { results, found } = await (0,undo/* undoRun */.u)(context, touched.map((planned) => observers.locate(planned)), { run });
        const bySlot = new Map(touched.map((planned) => [(0,deploy_plan/* slotKey */.q8)(planned), results.get(planned.release)]));
        const merged = [...outcomes].map(([planned, result]) => [planned, merge(result, bySlot.get((0,deploy_plan/* slotKey */.q8)(planned)))]);
        return { outcomes: new Map(merged), found };
    }
    catch (error) {
        const message = `The rollback command can undo this run once the cause is gone. ${(0,failure/* messageOf */.bD)(error)}`;
        const found = [
            { rule: context.signal.aborted ? 'cancelled' : 'rollback-failed', severity: 'error', message },
        ];
        return { outcomes: new Map(outcomes), found };
    }
}
/** A rollback that fails has a finding of its own. */
function merge(applied, undone) {
    if (!undone)
        return applied;
    const { result, isBack } = undone;
    const { revisionAfter } = result;
    if (result.status === 'failed')
        return { ...applied, status: 'failed', revisionAfter };
    // The first line is read as prose, and the others as a tool's output.
    const [first, ...rest] = applied.reason?.split('\n') ?? [];
    const lead = [first && result.reason ? first.replace(/\.?$/, '.') : first, result.reason]
        .filter(Boolean)
        .join(' ');
    const reason = [lead, ...rest].join('\n') || undefined;
    return { ...applied, status: isBack ? 'rolled-back' : applied.status, reason, revisionAfter };
}

// EXTERNAL MODULE: ./src/adapters/helm/waiting.ts
var waiting = __webpack_require__(14246);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/deploy/crds/apply.ts
var apply = __webpack_require__(47704);
// EXTERNAL MODULE: ./src/deploy/rollback/journal.ts
var journal = __webpack_require__(29047);
// EXTERNAL MODULE: ./src/deploy/rollback/mark.ts
var rollback_mark = __webpack_require__(11099);
// EXTERNAL MODULE: ./src/deploy/rollout/helm-watch.ts + 1 modules
var helm_watch = __webpack_require__(30979);
;// CONCATENATED MODULE: ./src/deploy/watched-change.ts









/** Without a mark, it is an uninstall. */
async function changeWatched(planned, { address, observer, outOfReach }, call, onProgress, mark) {
    const { release, target, installed, comparison } = planned;
    const { context } = planned.run;
    const { waits, undoes, runsHooks, timeoutMs } = (0,waiting/* readWaiting */.OG)(call);
    const isAwaited = ({ role }) => (role === 'hook' ? runsHooks : waits && mark !== undefined);
    const objects = (mark ? target?.render.objects : installed?.last.objects) ?? [];
    const targets = (0,rollout_targets/* listTargets */.nJ)(objects, address.namespace).filter(isAwaited);
    if (outOfReach || targets.length === 0) {
        const result = await (0,deploy/* changeRelease */.CH)(context, call, onProgress);
        if (outOfReach && targets.length > 0 && 'error' in result)
            observer.unchecked.add(`${(0,model_release/* labelOf */.Wy)(release)}: its pods were not looked at, since only helm reaches the cluster.`);
        return result;
    }
    // An old helm writes no label, so only the number tells that the revision is this run's.
    const readStored = (ours) => (0,deploy/* takesLabels */.OQ)(context)
        ? (0,helm_history/* readLabelledObjects */.se)(context, address, rollback_mark/* RUN_LABEL */.jQ, (0,rollback_mark/* formatMark */.ry)(ours))
        : (0,helm_history/* readObjects */.$I)(context, address, ours.revision).catch(() => undefined);
    const readTargets = async () => {
        const stored = mark ? await readStored(mark) : objects;
        // A password that the chart generates is not the one in the plan's render.
        (0,harvest/* harvestObjects */.yJ)(context.secrets, stored ?? [], release.name);
        return stored && (0,rollout_targets/* listTargets */.nJ)(stored, address.namespace).filter(isAwaited);
    };
    // The plan compares with the last deployed revision, but after a failed one the cluster holds that.
    const { objects: differences } = (0,compare/* compareReleases */.c)(installed?.last, comparison.after, comparison.options);
    const rewritten = differences.flatMap((one) => (one.action === 'removed' ? [] : one.after));
    // After an interrupt, helm's first wait goes on beside its rollback, sees that succeed, and would start the
    // post-upgrade hooks (releasingUpgrade in pkg/action/upgrade.go, 3.19 and 4.2).
    const wouldRunHooks = undoes && runsHooks && installed && objects.some(({ hooks }) => hooks.includes('post-upgrade'));
    const stopsFor = wouldRunHooks ? ['hook'] : ['hook', 'workload'];
    const watch = new helm_watch/* HelmWatch */.I(observer, {
        ...{ label: (0,model_release/* labelOf */.Wy)(release), targets, readTargets, undoes, timeoutMs },
        before: await observer.readVersions(targets),
        rewritten: new Set((0,rollout_targets/* listTargets */.nJ)(rewritten, address.namespace).map(rollout_targets/* identifyTarget */._A)),
        stopsFor: mark && context.options.waitForRollout ? stopsFor : [],
    });
    const { result, explanation, wasStopped } = await watch.during((stop) => (0,deploy/* changeRelease */.CH)(context, call, onProgress, stop));
    if (!('error' in result))
        return result;
    const stopped = `The rollout failed, so helm was stopped.${undoes ? ` helm says: ${result.error}` : ''}`;
    return { error: [wasStopped ? stopped : result.error, explanation].filter(Boolean).join('\n') };
}

;// CONCATENATED MODULE: ./src/deploy/writer.ts














class Writer {
    run;
    /** By `slotKey`, each release that helm has deployed. */
    written = new Map();
    /** By `slotKey`, the last revision of each release that helm was at work on; nothing when it has none, or it is not known. */
    revisions = new Map();
    #plan;
    #observers;
    #marks = new Map();
    #writes = 0;
    constructor(plan, observers) {
        const earlier = plan.flatMap(({ installed }) => (0,rollback_mark/* parseMark */.lw)(installed?.last.labels[rollback_mark/* RUN_LABEL */.jQ])?.run ?? []);
        this.run = (0,rollback_mark/* createRunId */.nq)(plan[0]?.release.environment ?? '', earlier);
        this.#plan = plan;
        this.#observers = observers;
    }
    async uninstall(planned, call, onProgress) {
        const { context } = planned.run;
        const slot = (0,deploy_plan/* slotKey */.q8)(planned);
        const result = await changeWatched(planned, this.#observers.locate(planned), call, onProgress);
        if ('error' in result)
            return this.#assess(planned, result.error);
        this.revisions.set(slot, undefined);
        this.written.delete(slot);
        this.#marks.delete(slot);
        if (!planned.target && !context.signal.aborted)
            await this.#record(planned, { deleted: true });
        return result;
    }
    async upgrade(planned, given, onProgress) {
        const { context } = planned.run;
        const slot = (0,deploy_plan/* slotKey */.q8)(planned);
        const { address, observer, outOfReach } = this.#observers.locate(planned);
        const upgraded = await (0,apply/* applyCrds */.z)(context, observer.client, planned.crds?.changes ?? []);
        if (upgraded.names.length > 0) {
            this.revisions.set(slot, planned.installed?.last.revision);
            await this.#record(planned, { crds: upgraded.names });
        }
        if (upgraded.error)
            return { error: upgraded.error };
        // Someone else may have added a revision since the plan.
        const history = planned.installed || this.revisions.has(slot) ? await (0,helm_history/* readHistory */.Lu)(context, address) : [];
        const lastDeployed = (0,helm_history/* findLastDeployed */.qk)(history)?.number;
        const mark = {
            run: this.run,
            order: this.#writes++,
            revision: (history.at(-1)?.number ?? 0) + 1,
            before: this.#marks.get(slot)?.before ?? lastDeployed ?? 0,
        };
        this.#marks.set(slot, mark);
        this.revisions.set(slot, undefined);
        const targets = (0,rollout_targets/* listTargets */.nJ)(planned.target?.render.objects ?? [], address.namespace);
        const confirms = context.options.waitForRollout && !outOfReach && targets.some(rollout_targets/* isConfirmed */.it);
        let call = (0,deploy/* withLabel */.nH)(context, given, rollback_mark/* RUN_LABEL */.jQ, (0,rollback_mark/* formatMark */.ry)(mark));
        if (confirms || planned.installed?.last.labels[UNCONFIRMED_LABEL])
            call = (0,deploy/* withLabel */.nH)(context, call, UNCONFIRMED_LABEL, confirms ? 'true' : null);
        if (context.options.waitForRollout && outOfReach) {
            call = (0,deploy/* withLegacyWait */.Z$)(context, (0,waiting/* withWait */.SO)(call));
            observer.unchecked.add(`Only helm reaches the cluster (${outOfReach}), so helm's own wait stood in for wait-for-rollout. It does not stop early, and confirms no custom resource.`);
        }
        const before = confirms ? await observer.readVersions(targets.filter(rollout_targets/* isConfirmed */.it)) : undefined;
        const result = await changeWatched(planned, this.#observers.locate(planned), call, onProgress, mark);
        if (planned.target?.render.objects.some(manifest/* isCrd */.Ez))
            observer.client.forgetKinds();
        if ('error' in result)
            return this.#assess(planned, result.error, lastDeployed ?? planned.installed?.last.revision);
        const revision = result.revision ?? mark.revision;
        this.revisions.set(slot, revision);
        if (confirms && !(0,deploy/* takesLabels */.OQ)(context)) {
            const answer = await (0,record/* setLabel */.j)(observer.client, address, revision, UNCONFIRMED_LABEL, 'true');
            if (answer.outcome !== 'ok')
                observer.unchecked.add(`${(0,model_release/* labelOf */.Wy)(planned.release)}: if its rollout fails, a later apply will not know, because its revision could not be labelled: ${answer.message}`);
        }
        const { timeoutMs } = (0,waiting/* readWaiting */.OG)(call);
        this.written.set(slot, { planned, revision, timeoutMs, before: this.written.get(slot)?.before ?? before });
        return result;
    }
    /** Adds to helm's reason what state the release is left in, when that needs a hand. */
    async #assess(planned, error, back) {
        const { release } = planned;
        const { context } = planned.run;
        const { address } = this.#observers.locate(planned);
        const command = (0,helm_history/* formatFreeingCommand */.B)({ ...release, namespace: address.namespace }, back);
        const advice = `If "helm status" shows it pending, free it with: ${command}`;
        if (context.signal.aborted)
            return {
                error: `Cancelled while helm was changing ${release.name}, which may be left pending. ${advice}`,
            };
        const history = await (0,helm_history/* readHistory */.Lu)(context, address).catch(() => undefined);
        const last = history?.at(-1);
        this.revisions.set((0,deploy_plan/* slotKey */.q8)(planned), last?.number);
        if (!history)
            return {
                error: `The cluster no longer answers, so ${release.name} may be left pending. ${advice}\n${error}`,
            };
        // Someone else's upgrade may be the one that is pending.
        const isOurs = last?.number === this.#marks.get((0,deploy_plan/* slotKey */.q8)(planned))?.revision;
        return last?.status.startsWith('pending') && isOurs
            ? { error: `${release.name} is left ${last.status}. Free it with: ${command}\n${error}` }
            : { error };
    }
    async #record(planned, entry) {
        const { address, observer } = this.#observers.locate(planned);
        const stack = (0,orphans/* markRelease */.vJ)(planned, this.#plan)[orphans/* STACK_LABEL */.GF];
        const answer = await (0,journal/* writeJournal */.f)(observer.client, address, { run: this.run, stack, ...entry });
        if (answer.outcome !== 'ok')
            observer.unchecked.add(`${(0,model_release/* labelOf */.Wy)(planned.release)}: a later rollback will not know that this run ${entry.deleted ? 'uninstalled it' : 'upgraded its CRDs'}, because that could not be recorded: ${answer.message}`);
    }
}

;// CONCATENATED MODULE: ./src/deploy/apply.ts
// Runs `helmfile apply` on a plan, one state file and one release at a time, and confirms what it did.













function requireHelmDiff({ tools }, plan) {
    const needy = plan.find(({ installed, target }) => installed && target);
    if (!needy || tools.helmDiff)
        return;
    const message = `${needy.release.name} is installed, so apply needs the helm-diff plugin, and helm has none. Install it, or set helm-diff-version to a version.`;
    throw new failure/* Failure */.HR('install-failed', message);
}
async function applyPlan(context, plan, graph) {
    const observers = new deploy_observers/* Observers */.G(context);
    const writer = new Writer(plan, observers);
    const applier = new Applier(plan, graph, writer);
    const { results } = applier;
    const found = [];
    const fail = (planned, reason) => results.set(planned, { status: 'failed', reason });
    for (const [run, own] of (0,maps/* groupBy */.$z)(plan, (planned) => planned.run)) {
        const preparation = (0,prepare/* startPreparation */.A)(run, own);
        const exit = await runApply(run.context, run.inventory.target, preparation, applier.handlerFor(run, preparation));
        if (context.signal.aborted || applier.failed)
            break;
        if (applier.stranger) {
            const message = `${applier.stranger} was not validated, so the apply stopped there. The helmfile must give the same releases each time it is loaded.`;
            found.push({ rule: 'apply-failed', severity: 'error', message });
            break;
        }
        const open = own.filter((planned) => !results.has(planned));
        if (exit.code === 0 && open.length === 0)
            continue;
        if (exit.code === 0) {
            for (const planned of open)
                fail(planned, 'helmfile ended without an error, but it never got to this release.');
            break;
        }
        const { message, place, entry } = (0,errors/* explainError */.UW)(exit, run.inventory, own);
        if (entry)
            fail(entry, message);
        else
            found.push({ rule: 'apply-failed', severity: 'error', message, ...place });
        break;
    }
    const isWell = () => !context.signal.aborted && found.length === 0 && listFailures(results).length === 0;
    if (isWell() && context.options.waitForRollout)
        try {
            for (const [planned, reason] of await confirmReadiness(context, plan, writer.written, observers))
                fail(planned, hideOldValues(planned, reason));
        }
        catch (error) {
            const message = context.signal.aborted
                ? 'The run was cancelled while it waited for the rollouts. helm had finished, so no release is pending.'
                : `The rollouts could not be confirmed. ${(0,failure/* messageOf */.bD)(error)}`;
            found.push({ rule: context.signal.aborted ? 'cancelled' : 'apply-failed', severity: 'error', message });
        }
    if (isWell())
        for (const [planned, reason] of await confirmReleases(plan, applier.standings))
            fail(planned, reason);
    let outcomes = new Map(plan.map((planned) => [planned, withRevisions(planned, results.get(planned), writer)]));
    const failures = listFailures(results);
    const afterwards = [];
    if (!isWell() && !context.signal.aborted && context.options.onFailure === 'rollback') {
        const undone = await undoFailedApply(context, outcomes, writer, observers);
        outcomes = undone.outcomes;
        afterwards.push(...undone.found);
    }
    const rule = context.signal.aborted && afterwards.length === 0 ? 'cancelled' : 'apply-failed';
    for (const planned of failures) {
        const { release } = planned;
        const message = outcomes.get(planned)?.reason ?? '';
        found.push((0,finding/* findingOn */.Vv)(release, { rule, severity: 'error', message }, release.place));
    }
    return { results: outcomes, found: [...found, ...afterwards], unchecked: observers.unchecked };
}
function listFailures(results) {
    return [...results].flatMap(([planned, { status }]) => (status === 'failed' ? planned : []));
}
function withRevisions(planned, result, { revisions }) {
    const slot = (0,deploy_plan/* slotKey */.q8)(planned);
    const revisionBefore = planned.installed?.last.revision;
    const revisionAfter = revisions.has(slot) ? revisions.get(slot) : revisionBefore;
    return { status: 'not-attempted', ...result, revisionBefore, revisionAfter };
}

// EXTERNAL MODULE: ./src/deploy/live-checks.ts + 18 modules
var live_checks = __webpack_require__(53555);
// EXTERNAL MODULE: ./src/settings/policy.ts
var policy = __webpack_require__(11499);
// EXTERNAL MODULE: ./src/commands/plan.ts + 2 modules
var plan = __webpack_require__(28034);
;// CONCATENATED MODULE: ./src/commands/apply.ts






async function apply_apply(context, report) {
    const { options, config } = context;
    if (options.onFailure === 'rollback')
        (0,deploy/* requireLabels */.tr)(context);
    const approved = await (0,plan.plan)(context, report).finally(() => report.markNotAttempted());
    const isStuck = report.found.some(({ rule }) => rule === 'release-stuck');
    const faults = report.found.filter((finding) => !(0,live_checks/* isRefusal */.vu)(finding));
    if (isStuck || (0,policy/* judge */.S)(faults, config, options).fails) {
        report.failureReason = isStuck ? 'release-stuck' : 'validation-failed';
        return;
    }
    if (!approved)
        throw new failure/* Failure */.HR('validation-failed', 'apply needs at least one release, and each must resolve and render, whatever fail-on and the config say.');
    if (options.planDigest && options.planDigest !== report.planDigest)
        throw new failure/* Failure */.HR('plan-changed', 'A chart, a value, the set of releases, a deployed revision, the environment or the cluster is not what it was in the plan. The changes below are what would be applied now.');
    if ((0,policy/* judge */.S)(report.found.filter(live_checks/* isRefusal */.vu), config, options).fails) {
        report.failureReason = 'apply-failed';
        return;
    }
    requireHelmDiff(context, approved.planned);
    context.log.section('Apply');
    const { results, found, unchecked } = await applyPlan(context, approved.planned, approved.stack.graph);
    for (const [{ release }, result] of results)
        report.update(release, result);
    report.add({ found, unchecked });
    if (found.length > 0)
        report.failureReason = 'apply-failed';
}


/***/ })

};
