export const id = 79;
export const ids = [79];
export const modules = {

/***/ 39566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aq: () => (/* binding */ NEVER_REACHED),
  ff: () => (/* binding */ failWith),
  f4: () => (/* binding */ requireHelmDiff),
  ol: () => (/* binding */ throughHelmfile)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/helm/call.ts
var helm_call = __webpack_require__(87370);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/helmfile/inventory.ts
var inventory = __webpack_require__(84358);
// EXTERNAL MODULE: ./src/helmfile/list.ts
var list = __webpack_require__(94664);
// EXTERNAL MODULE: ./src/helmfile/relay.ts
var relay = __webpack_require__(54891);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var run = __webpack_require__(90429);
;// CONCATENATED MODULE: ./src/helmfile/apply.ts
// Runs `helmfile apply`, and turns the helm calls that it makes into questions about one release each.






/** helm-diff's exit code, under --detailed-exitcode, for a change. */
const CHANGED = { ...relay/* DONE */.DH, code: 2 };
/** With `only`, helmfile is pointed at those releases. It may still ask about others, such as a namesake. */
function runApply(context, target, preparation, handler, only) {
    const { helmfileFlags } = context.options;
    const { selectors, flags } = apply_select(context.options, only);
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
            ...flags,
            ...helmfileFlags.apply,
        ],
        selectors,
        answer,
        onLine: (0,run/* showHookLogs */.Ep)(context),
    });
}
function apply_select({ selectors, helmfileFlags: { render } }, only) {
    if (!only)
        return { selectors, flags: render };
    const flags = render.filter((flag) => !(0,inventory/* isNeedsFlag */.wb)(flag));
    const names = only.map(list/* releaseSelector */.Tg);
    // A release that is included as a need does not match the user's selectors.
    const narrows = selectors.length > 0 && flags.length === render.length;
    return {
        selectors: narrows ? selectors.flatMap((selector) => names.map((name) => `${selector},${name}`)) : names,
        flags: [...flags, '--skip-needs'],
    };
}
/** helmfile only warns when a hook fails after an uninstall. This gives that warning as its error. */
function findHookWarning(exit) {
    const warning = /^warn: (hook\[[^]*)/m.exec(exit.stderr)?.[1];
    return warning === undefined ? undefined : { ...exit, code: 1, stderr: `Error: ${warning}` };
}
/** helmfile reads from helm's table whether the release exists, and its version. */
function formatListing({ release, version }) {
    const { name, namespace, chart } = release;
    const row = `${name}\t${namespace}\t1\t-\tdeployed\t${(0,external_node_path_.basename)(chart)}-${version ?? ''}\t-\n`;
    return { ...relay/* DONE */.DH, stdout: `NAME\n${version === undefined ? '' : row}` };
}

// EXTERNAL MODULE: ./src/helmfile/errors.ts + 1 modules
var errors = __webpack_require__(78606);
// EXTERNAL MODULE: ./src/stack/prepare.ts + 1 modules
var prepare = __webpack_require__(66339);
// EXTERNAL MODULE: ./src/deploy/verify.ts
var verify = __webpack_require__(12538);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/helm/deploy.ts
var deploy = __webpack_require__(59881);
// EXTERNAL MODULE: ./src/helm/job.ts
var helm_job = __webpack_require__(34675);
// EXTERNAL MODULE: ./src/helm/values.ts
var values = __webpack_require__(81680);
// EXTERNAL MODULE: ./src/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(36736);
// EXTERNAL MODULE: ./src/plan/compare.ts
var compare = __webpack_require__(68512);
;// CONCATENATED MODULE: ./src/deploy/apply/late-changes.ts
// What can have moved between the plan and helmfile's call for a release.








/** helmfile has made a patched chart again, from the chart that was validated. */
function regeneratedChart({ job, call, preparation }) {
    const path = job.chart.generated ? (0,helm_call/* chartPath */.YB)(call) : undefined;
    return path && preparation.isGenerated(path) ? path : undefined;
}
async function wasPatchedOtherwise(request) {
    const path = regeneratedChart(request);
    return !!path && (await request.preparation.chartAt(path, false)).digest !== request.job.chart.digest;
}
function withValidatedChart(request) {
    const { step, job, call } = request;
    return regeneratedChart(request) ? call : (0,deploy/* withChart */.fu)(call, job.chart.path, step.pin?.verify !== undefined);
}
/**
 * The plan's answer. Where that was "unchanged" and something has moved since, the comparison is made again,
 * with a doubt unless helm-diff clears it. Rejects when helm-diff fails.
 */
async function needsUpgrade(request, hasClusterChanged) {
    const { step, job, call } = request;
    const { context } = step.run;
    const { before, after, options } = step.comparison;
    if (step.action !== 'none')
        return true;
    const hasMoved = (hasClusterChanged && ((0,helm_job/* readsCluster */.Ku)(job) || job.chart.generated === true)) ||
        (0,values/* readValues */.N)((0,upgrade_flags/* asInUpgrade */.G7)(context, step.declaration, call), context.root).digest !== job.values.digest ||
        (await wasPatchedOtherwise(request));
    if (!hasMoved)
        return false;
    const isSame = await (0,deploy/* isSameByHelmDiff */.LT)(context, withValidatedChart(request));
    const doubts = isSame ? [] : ['helm-diff finds a change.'];
    return (0,compare/* compareReleases */.c)(before, after, { ...options, doubts }).action !== 'unchanged';
}
/** The digests of the checkout's charts, from before helmfile ran hooks that could edit them. */
class ChartSources {
    // By the pass that took them, since only a release's own pass builds its chart's dependencies.
    #digests = new Map();
    /** A hook may also edit the chart of a later pass. One that a prepare hook is yet to make must wait for that. */
    async note(asked, steps, preparation) {
        const siblings = steps.filter((step) => step.declaration?.state === asked.declaration?.state &&
            !step.release.settings.hookEvents.includes('prepare') &&
            ![...this.#digests.values()].some((digests) => digests.has(step)));
        const digests = (0,data/* remember */.kY)(this.#digests, preparation, () => new Map());
        for (const step of [asked, ...siblings])
            if (!digests.has(step))
                digests.set(step, await digestSource(step, preparation));
    }
    async wasEdited(step) {
        for (const [preparation, digests] of this.#digests) {
            const digest = digests.get(step);
            if (digest !== undefined && digest !== (await digestSource(step, preparation)))
                return true;
        }
        return false;
    }
}
/** Of a release's chart as it lies in the checkout now; nothing for any other chart. */
async function digestSource({ target }, preparation) {
    const origin = target?.job.chart.origin;
    // A cleanup hook may have removed a chart that it made.
    const chart = origin ? await preparation.chartAt(origin, false).catch(() => undefined) : undefined;
    return chart?.digest;
}
/** Why an upgrade would not be the one that was planned. */
async function findLateChange(request, sources) {
    const { step, job, call } = request;
    const { options, root } = step.run.context;
    if ((0,deploy/* isDryRun */.vG)(call))
        return 'helm was given --dry-run, so nothing would be deployed. Remove it; plan shows what would change.';
    if (await sources.wasEdited(step))
        return 'A hook changed the chart after it was validated, so it was not deployed. Make that a prepare hook, which runs before validation too.';
    if (!options.planDigest)
        return undefined;
    const hasOtherValues = !(0,external_node_util_.isDeepStrictEqual)((0,values/* readValues */.N)(call, root).values, job.values.values);
    if (hasOtherValues || (await wasPatchedOtherwise(request)))
        return 'Its values are no longer those of the approved plan, so it was not deployed. A hook or a template must have changed them.';
    return undefined;
}

// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(28226);
;// CONCATENATED MODULE: ./src/deploy/apply/passes.ts

/** `steps` are those of one entry point, in the plan's order. A release that does not change never causes a cut. */
function splitIntoPasses(steps, graph) {
    const lastPositions = new Map(steps.map((step, position) => [(0,from_cluster/* slotKey */.q8)(step), position]));
    const passes = [[]];
    let previous;
    // Nothing in helmfile's calls tells two declarations of one release apart, so they stay in one pass.
    let togetherUntil = -1;
    for (const [position, step] of steps.entries()) {
        if (step.action !== 'none') {
            if (previous && position > togetherUntil && needsCut(previous, step, graph))
                passes.push([]);
            previous = step;
        }
        passes.at(-1)?.push(step);
        togetherUntil = Math.max(togetherUntil, lastPositions.get((0,from_cluster/* slotKey */.q8)(step)) ?? position);
    }
    return passes;
}
function needsCut(previous, next, graph) {
    // helmfile only warns when this one fails.
    if (!previous.target && previous.release.settings.hookEvents.includes('postsync'))
        return true;
    const stopsByItself = previous.declaration?.state !== next.declaration?.state ||
        (previous.target !== undefined && graph.dependsOn(next.release, previous.release));
    return !stopsByItself && (hasSyncHook(previous) || hasSyncHook(next));
}
function hasSyncHook({ release: { settings }, target }) {
    const ofUninstall = !target || settings.reinstalls ? ['preuninstall', 'postuninstall'] : [];
    return ['presync', 'postsync', ...ofUninstall].some((event) => settings.hookEvents.includes(event));
}

// EXTERNAL MODULE: ./src/deploy/apply/watch.ts
var watch = __webpack_require__(53703);
;// CONCATENATED MODULE: ./src/deploy/apply/driver.ts
// How the steps of an apply reach helm: `helmfile apply` runs, and the relay hands its helm calls to this driver.










const NEVER_REACHED = 'helmfile ended without an error, but it never got to this release.';
function requireHelmDiff({ tools }, steps) {
    const needy = steps.find(({ installed, target }) => installed && target);
    if (!needy || tools.helmDiff)
        return;
    const message = `${needy.release.name} is installed, so apply needs the helm-diff plugin, and helm has none. Install it, or set helm-diff-version to a version.`;
    throw new failure/* Failure */.HR('install-failed', message);
}
function throughHelmfile(graph, writer) {
    return {
        rule: 'apply-failed',
        async run(execution) {
            const answer = answerHelmfile(execution, writer);
            for (const [run, steps] of (0,data/* groupBy */.$z)(execution.steps, (step) => step.run))
                for (const pass of splitIntoPasses(steps, graph)) {
                    if (!execution.isWell)
                        return;
                    const preparation = (0,prepare/* startPreparation */.Aj)(run, steps);
                    const only = pass.length < steps.length ? pass.map(({ release }) => release) : undefined;
                    const handler = answer(run, pass, preparation);
                    const exit = await runApply(run.context, run.inventory.target, preparation, handler, only);
                    checkExit(execution, run, pass, exit);
                }
        },
        verify: verify/* verifyReleases */.C,
    };
}
function checkExit(execution, run, pass, exit) {
    if (!execution.isWell)
        return;
    if (exit.code !== 0) {
        failWith(execution, (0,errors/* explainError */.UW)(exit, run.inventory, pass));
        return;
    }
    const warning = findHookWarning(exit);
    for (const step of pass) {
        const status = execution.results.get(step)?.status;
        if (!status)
            execution.fail(step, NEVER_REACHED);
        else if (warning && status === 'deleted' && step.release.settings.hookEvents.includes('postsync'))
            execution.fail(step, (0,errors/* explainError */.UW)(warning, run.inventory, [step]).message);
    }
}
function failWith(execution, error) {
    if (error.entry)
        execution.fail(error.entry, error.message);
    else
        execution.stop({ message: error.message, ...error.place });
}
/** Gives a function that makes the relay's handler for one pass. */
function answerHelmfile(execution, writer) {
    const { steps, results } = execution;
    const byName = (0,data/* groupBy */.$z)(steps, ({ release }) => release.name);
    const hasHooks = steps.some(({ release }) => release.settings.hookEvents.length > 0);
    /** Those that helmfile was told need a change, and has not asked for yet. */
    const due = new Set();
    const sources = new ChartSources();
    let hasWritten = false;
    function refuse({ name }) {
        const message = `${name} was not validated, so the apply stopped there. The helmfile must give the same releases each time it is loaded.`;
        if (execution.isWell)
            execution.stop({ message });
        throw new Error('a release was not validated');
    }
    async function lookUp(step, preparation) {
        const { release } = step;
        if (hasHooks)
            await sources.note(step, steps, preparation);
        const version = writer.versionOf(step);
        // helmfile asks for no diff of a release that it is to install or to uninstall.
        if (!results.has(step)) {
            if (release.installed === (version === undefined))
                due.add(step);
            else if (!release.installed)
                execution.end(step, writer.leave(step));
        }
        return { release, version };
    }
    /** Rejects with what helmfile is to take for helm's error. */
    async function take(step, write) {
        due.delete(step);
        hasWritten = true;
        const { status, reason } = await execution.take(step, write);
        if (status === 'failed' || status === 'not-attempted')
            throw new Error(reason ?? 'not attempted, because the run has stopped');
    }
    return (run, pass, preparation) => {
        /** A release that two state files declare is deployed twice; the first that is still open is meant. */
        const find = ({ name, namespace, kubeContext }, mayOpen = true) => {
            const namesakes = (byName.get(name) ?? [])
                .filter((step) => step.run === run && step.release.namespace === namespace)
                .filter(({ connection }) => (0,helm_call/* readDestination */.FD)((0,helm_call/* parseFlags */.bQ)(connection)).kubeContext === kubeContext);
            const open = mayOpen ? namesakes.find((step) => !results.has(step)) : undefined;
            return namesakes.find((step) => due.has(step)) ?? open ?? namesakes.at(-1);
        };
        return {
            lookUp(destination) {
                const step = find(destination, due.size === 0);
                if (!step)
                    return undefined;
                const { release, target } = step;
                // helmfile is told that a release of another pass is as it should be, so it runs none of its sync hooks.
                if (!pass.includes(step))
                    return Promise.resolve({ release, version: target?.job.chart.version });
                return lookUp(step, preparation);
            },
            async isChanged(destination, call) {
                const step = find(destination) ?? refuse(destination);
                if (!pass.includes(step))
                    return false;
                const request = { step, job: step.target?.job ?? refuse(destination), call, preparation };
                const isChanged = await needsUpgrade(request, hasWritten).catch((error) => {
                    if (!run.context.signal.aborted)
                        execution.fail(step, (0,watch/* hideOldValues */.IV)(step, (0,failure/* messageOf */.bD)(error)));
                    throw error;
                });
                if (isChanged)
                    due.add(step);
                else
                    execution.end(step, writer.leave(step));
                return isChanged;
            },
            upgrade(destination, call) {
                const step = find(destination) ?? refuse(destination);
                const request = { step, job: step.target?.job ?? refuse(destination), call, preparation };
                return take(step, async (announce) => {
                    const reason = await findLateChange(request, sources);
                    return reason
                        ? { status: 'failed', reason }
                        : writer.write(step, withValidatedChart(request), announce);
                });
            },
            // With reinstallIfForbidden, helmfile uninstalls the release whose upgrade has failed, and upgrades it again.
            uninstall(destination, call) {
                const step = find(destination) ?? refuse(destination);
                return take(step, (announce) => writer.write(step, call, announce));
            },
        };
    };
}


/***/ }),

/***/ 39417:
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
var helm_call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/cluster.ts + 1 modules
var cluster = __webpack_require__(23476);
// EXTERNAL MODULE: ./src/helm/deploy.ts
var deploy = __webpack_require__(59881);
// EXTERNAL MODULE: ./src/helm/history.ts
var helm_history = __webpack_require__(82996);
// EXTERNAL MODULE: ./src/helm/record.ts
var record = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/helm/run-log.ts
var run_log = __webpack_require__(70626);
// EXTERNAL MODULE: ./src/helm/run.ts
var run = __webpack_require__(90869);
// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(28226);
// EXTERNAL MODULE: ./src/deploy/ownership.ts
var ownership = __webpack_require__(59142);
// EXTERNAL MODULE: ./src/deploy/rollout/observer.ts
var observer = __webpack_require__(63987);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts
var rollout_targets = __webpack_require__(59991);
// EXTERNAL MODULE: ./src/deploy/rollout/wait.ts
var wait = __webpack_require__(26056);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/kubernetes/crds.ts
var crds = __webpack_require__(26626);
;// CONCATENATED MODULE: ./src/deploy/apply/crds.ts
// Applies the CRDs of a chart's crds/, and waits until the server serves them.



/** As long as helm waits for the CRDs that it installs. */
const ESTABLISH_LIMIT_MS = 60_000;
/** A CRD stays established through an update, and nothing says when the server has taken up its new schema. */
const PAUSE_MS = 1000;
/** `names` are those that were applied, also when a later one fails. */
async function applyCrds({ log, signal }, client, changes) {
    const names = [];
    for (const body of changes) {
        const { name } = body.metadata;
        const answer = await client.apply(body, writing/* AS_HELM */.E);
        if (answer.outcome !== 'ok')
            return { names, error: `The CRD ${name} could not be applied: ${answer.message}` };
        names.push(name);
        log.info(`CustomResourceDefinition/${name}: applied`);
    }
    const isEstablished = async ({ apiVersion, kind, metadata: { name } }) => {
        const answer = await client.get({ apiVersion, kind, name });
        const conditions = answer.outcome === 'ok' ? crds/* crdSchema */.Tm.parse(answer.value).status?.conditions : [];
        return conditions?.some(({ type, status }) => type === 'Established' && status === 'True') ?? false;
    };
    const deadline = performance.now() + ESTABLISH_LIMIT_MS;
    for (let open = changes; open[0];) {
        if (performance.now() > deadline)
            return { names, error: `The CRD ${open[0].metadata.name} was applied, but is not established.` };
        await (0,promises_.setTimeout)(PAUSE_MS, undefined, { signal });
        const established = await Promise.all(open.map(isEstablished));
        open = open.filter((_, index) => !established[index]);
        client.forgetKinds();
    }
    return { names };
}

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
        context.log.section(`${VERBS[action]} ${(0,base_release/* labelOf */.Wy)(release)} ${target?.job.chart.version ?? ''}`.trim());
        // Someone else may have added a revision since the plan.
        const history = action === 'install' ? [] : await (0,helm_history/* readHistory */.Lu)(context, cluster.addressOf(release));
        const [revisionBefore, deployedBefore] = [history.at(-1)?.number, (0,helm_history/* findLastDeployed */.qk)(history)?.number];
        await announce({ action, revisionBefore, deployedBefore, labelled: !removes && (0,deploy/* takesLabels */.OQ)(context) });
        await (0,ownership/* disownTakenObjects */.__)(step, removes);
        const changes = removes ? [] : (step.crdUpgrade?.changes ?? []);
        const { names: crds, error } = await applyCrds(context, cluster.client, changes);
        if (error)
            return { status: 'failed', reason: error, revisionAfter: revisionBefore, crds };
        const next = (revisionBefore ?? 0) + 1;
        const result = await (removes ? this.#uninstall(step, call) : this.#upgrade(step, call, next));
        const deployed = removes ? undefined : target?.job.chart.version;
        const version = result.status === 'failed' ? this.versionOf(step) : deployed;
        this.#written.set((0,from_cluster/* slotKey */.q8)(step), { ...result, version });
        return { ...result, crds, reason: result.reason && (0,watch/* hideOldValues */.IV)(step, result.reason) };
    }
    async #uninstall(step, call) {
        const result = await (0,watch/* changeWatched */.xY)(step, this.#observe(step), call);
        if ('error' in result)
            return this.#explainFailure(step, result.error);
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
            call = (0,helm_call/* withFlag */.zW)((0,deploy/* withWait */.SO)(call), '--wait-for-jobs');
            observer.noteUnchecked(`Only helm reaches the cluster (${cluster.outOfReach ?? ''}), so helm's own wait stood in for wait-for-rollout. It does not stop early, and confirms no custom resource.`);
        }
        if (step.forcesConflicts && !release.settings.forceConflicts)
            call = (0,helm_call/* withFlag */.zW)(call, '--force-conflicts');
        if (!release.settings.hasTrackMode)
            call = (0,deploy/* withLegacyWait */.Z$)(context, call);
        const adopted = await (0,ownership/* findAdopted */.xO)(step, call);
        const versions = this.#written.get(slot)?.rollout?.before ?? (confirms && (await observer.readVersions(targets)));
        const result = await (0,watch/* changeWatched */.xY)(step, observer, adopted.length > 0 ? (0,ownership/* withoutAtomic */.Yq)(call) : call, next);
        if (target?.render.objects.some(manifest/* isCrd */.Ez))
            cluster.client.forgetKinds();
        if ('error' in result) {
            const spares = adopted.length > 0 && !context.signal.aborted;
            const undone = spares ? await (0,ownership/* undoKeepingAdopted */.JQ)(step, call, next, adopted) : '';
            return this.#explainFailure(step, `${result.error}\n${undone}`.trim(), next);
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
        const describe = (explanation) => (0,watch/* hideOldValues */.IV)(step, explanation);
        const observer = this.#observe(step);
        return { release, cluster, revision, describe, observer, wasLeftOpen: (0,wait/* wasLeftOpen */.f2)(step) };
    }
    /** Adds to helm's reason what state the release is left in. `ours` is the revision that this run has made. */
    async #explainFailure(step, error, ours) {
        const { release, cluster, run } = step;
        const advice = cluster.recordKind ? 'The next apply frees it.' : 'The next plan says how to free it.';
        if (this.#context.signal.aborted) {
            const reason = `Cancelled while helm was changing ${release.name}, which may be left pending. ${advice}`;
            return { status: 'failed', reason, revisionAfter: undefined };
        }
        const history = await (0,helm_history/* readHistory */.Lu)(run.context, cluster.addressOf(release)).catch(() => undefined);
        const last = history?.at(-1);
        // Someone else's upgrade may be the one that is pending.
        const isLeftPending = last && last.number === ours && (0,run_log/* isPending */.mm)(last.status);
        const state = history
            ? isLeftPending && `${release.name} is left ${last.status}.`
            : `The cluster no longer answers, so ${release.name} may be left pending.`;
        const reason = state ? `${state} ${advice}\n${error}` : error;
        return { status: 'failed', reason, revisionAfter: last?.number };
    }
}
/** What a `waitTemplate` comes to shows only in helmfile's call. */
function declinesWait({ release, declaration }, upgrade) {
    return declaration?.text('waitTemplate') ? !(0,helm_call/* has */.zy)(upgrade, '--wait') : release.settings.saysNoWait;
}


/***/ }),

/***/ 6415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ uninstallInOrder)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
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

// EXTERNAL MODULE: ./src/helmfile/errors.ts + 1 modules
var errors = __webpack_require__(78606);
// EXTERNAL MODULE: ./src/deploy/apply/driver.ts + 3 modules
var driver = __webpack_require__(39566);
// EXTERNAL MODULE: ./src/deploy/apply/watch.ts
var watch = __webpack_require__(53703);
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
                    calls.set(step, (0,watch/* callFor */.gL)(step, 'uninstall'));
            const plain = due.filter((step) => !step.isOrphan && !mayHaveHooks(step));
            for (const [run, steps] of (0,data/* groupBy */.$z)(plain, (step) => step.run))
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
                    execution.fail(step, driver/* NEVER_REACHED */.aq);
            }
        },
        verify: verify/* verifyReleases */.C,
    };
}
async function destroy(execution, { context, inventory }, steps, uninstall) {
    const exit = await runDestroy(context, inventory.target, steps, uninstall);
    if (exit.code === 0 || !execution.isWell)
        return;
    const error = (0,errors/* explainError */.UW)(exit, inventory, steps);
    (0,driver/* failWith */.ff)(execution, { ...error, entry: error.entry ?? (steps.length === 1 ? steps[0] : undefined) });
}
function mayHaveHooks({ declaration, release }) {
    return !declaration || release.settings.hookEvents.some((event) => event.endsWith('uninstall'));
}


/***/ })

};
