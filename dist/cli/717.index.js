export const id = 717;
export const ids = [717];
export const modules = {

/***/ 95717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  apply: () => (/* binding */ apply)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/maps.ts
var maps = __webpack_require__(92150);
// EXTERNAL MODULE: ./src/helm/call.ts
var helm_call = __webpack_require__(87370);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
    const flags = render.filter((flag) => !/^--include-.*needs/.test(flag));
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

// EXTERNAL MODULE: ./src/helmfile/errors.ts + 2 modules
var errors = __webpack_require__(12827);
// EXTERNAL MODULE: ./src/stack/prepare.ts + 3 modules
var prepare = __webpack_require__(81244);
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
    return (path !== undefined && (await request.preparation.chartAt(path, false)).digest !== request.job.chart.digest);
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
    const doubts = (await (0,deploy/* isSameByHelmDiff */.LT)(context, withValidatedChart(request)))
        ? []
        : ['helm-diff finds a change.'];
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
        const digests = (0,maps/* remember */.kY)(this.#digests, preparation, () => new Map());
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
    if (!(0,external_node_util_.isDeepStrictEqual)((0,values/* readValues */.N)(call, root).values, job.values.values) ||
        (await wasPatchedOtherwise(request)))
        return 'Its values are no longer those of the approved plan, so it was not deployed. A hook or a template must have changed them.';
    return undefined;
}

// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(83091);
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
            const relay = new ApplyRelay(execution, writer);
            for (const [run, steps] of (0,maps/* groupBy */.$z)(execution.steps, (step) => step.run))
                for (const pass of splitIntoPasses(steps, graph))
                    if (execution.isWell)
                        await relay.applyPass(run, steps, pass);
        },
        verify: ({ results }) => (0,verify/* verifyReleases */.C)(results),
    };
}
class ApplyRelay {
    #execution;
    #writer;
    #byName;
    #hasHooks;
    /** Those that helmfile was told need a change, and has not asked for yet. */
    #due = new Set();
    #sources = new ChartSources();
    #hasWritten = false;
    constructor(execution, writer) {
        this.#execution = execution;
        this.#writer = writer;
        this.#byName = (0,maps/* groupBy */.$z)(execution.steps, ({ release }) => release.name);
        this.#hasHooks = execution.steps.some(({ release }) => release.settings.hookEvents.length > 0);
    }
    /** Runs helmfile once, for `pass`, which is all or part of the `steps` of one entry point. */
    async applyPass(run, steps, pass) {
        const { context, inventory } = run;
        const execution = this.#execution;
        const preparation = (0,prepare/* startPreparation */.A)(run, steps);
        const only = pass.length < steps.length ? pass.map(({ release }) => release) : undefined;
        const exit = await runApply(context, inventory.target, preparation, this.#answer(run, pass, preparation), only);
        if (!execution.isWell)
            return;
        if (exit.code !== 0) {
            const { message, place, entry } = (0,errors/* explainError */.UW)(exit, inventory, pass);
            if (entry)
                execution.fail(entry, message);
            else
                execution.stop({ message, ...place });
            return;
        }
        const warning = findHookWarning(exit);
        for (const step of pass) {
            const status = execution.results.get(step)?.status;
            if (!status)
                execution.fail(step, 'helmfile ended without an error, but it never got to this release.');
            else if (warning && status === 'deleted' && step.release.settings.hookEvents.includes('postsync'))
                execution.fail(step, (0,errors/* explainError */.UW)(warning, inventory, [step]).message);
        }
    }
    /** helmfile is told that a release of another pass is as it should be, so it runs none of its sync hooks. */
    #answer(run, pass, preparation) {
        const require = (destination) => this.#find(run, destination) ?? this.#refuse(destination);
        const request = (destination, call) => {
            const step = require(destination);
            return { step, job: step.target?.job ?? this.#refuse(destination), call, preparation };
        };
        return {
            lookUp: (destination) => {
                const step = this.#find(run, destination, this.#due.size === 0);
                if (!step || pass.includes(step))
                    return step && this.#lookUp(step, preparation);
                return Promise.resolve({ release: step.release, version: step.target?.job.chart.version });
            },
            isChanged: async (destination, call) => pass.includes(require(destination)) && this.#isChanged(request(destination, call)),
            upgrade: (destination, call) => this.#upgrade(request(destination, call)),
            // With reinstallIfForbidden, helmfile uninstalls the release whose upgrade has failed, and upgrades it again.
            uninstall: (destination, call) => {
                const step = require(destination);
                return this.#take(step, (announce) => this.#writer.write(step, call, announce));
            },
        };
    }
    /** A release that two state files declare is deployed twice; the first that is still open is meant. */
    #find(run, { name, namespace, kubeContext }, mayOpen = true) {
        const namesakes = (this.#byName.get(name) ?? []).filter((step) => step.run === run &&
            step.release.namespace === namespace &&
            (0,helm_call/* readDestination */.FD)((0,helm_call/* parseFlags */.bQ)(step.connection)).kubeContext === kubeContext);
        const open = mayOpen ? namesakes.find((step) => !this.#execution.results.has(step)) : undefined;
        return namesakes.find((step) => this.#due.has(step)) ?? open ?? namesakes.at(-1);
    }
    #refuse({ name }) {
        const message = `${name} was not validated, so the apply stopped there. The helmfile must give the same releases each time it is loaded.`;
        if (this.#execution.isWell)
            this.#execution.stop({ message });
        throw new Error('a release was not validated');
    }
    async #lookUp(step, preparation) {
        if (this.#hasHooks)
            await this.#sources.note(step, this.#execution.steps, preparation);
        const version = this.#writer.versionOf(step);
        // helmfile asks for no diff of a release that it is to install or to uninstall.
        if (!this.#execution.results.has(step)) {
            if (step.release.installed === (version === undefined))
                this.#due.add(step);
            else if (!step.release.installed)
                this.#execution.end(step, this.#writer.leave(step));
        }
        return { release: step.release, version };
    }
    async #isChanged(request) {
        const { step } = request;
        const isChanged = await needsUpgrade(request, this.#hasWritten).catch((error) => {
            if (!step.run.context.signal.aborted)
                this.#execution.fail(step, (0,watch/* hideOldValues */.I)(step, (0,failure/* messageOf */.bD)(error)));
            throw error;
        });
        if (isChanged)
            this.#due.add(step);
        else
            this.#execution.end(step, this.#writer.leave(step));
        return isChanged;
    }
    #upgrade(request) {
        return this.#take(request.step, async (announce) => {
            const reason = await findLateChange(request, this.#sources);
            return reason
                ? { status: 'failed', reason }
                : this.#writer.write(request.step, withValidatedChart(request), announce);
        });
    }
    /** Rejects with what helmfile is to take for helm's error. */
    async #take(step, write) {
        this.#due.delete(step);
        this.#hasWritten = true;
        const { status, reason = 'not attempted, because the run has stopped' } = await this.#execution.take(step, write);
        if (status === 'failed' || status === 'not-attempted')
            throw new Error(reason);
    }
}

// EXTERNAL MODULE: ./src/deploy/apply/writer.ts + 1 modules
var apply_writer = __webpack_require__(98728);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/helm/cluster.ts + 2 modules
var helm_cluster = __webpack_require__(9658);
// EXTERNAL MODULE: ./src/helm/harvest-secrets.ts
var harvest_secrets = __webpack_require__(20197);
// EXTERNAL MODULE: ./src/helm/record.ts + 1 modules
var record = __webpack_require__(13313);
// EXTERNAL MODULE: ./src/deploy/rollout/helm-watch.ts + 1 modules
var helm_watch = __webpack_require__(30979);
// EXTERNAL MODULE: ./src/deploy/rollout/observer.ts
var rollout_observer = __webpack_require__(63987);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts + 5 modules
var rollout_targets = __webpack_require__(60589);
;// CONCATENATED MODULE: ./src/deploy/chart-tests.ts
// helm-test: once the rollouts are through, runs `helm test` on each release that the apply has changed.












/** Every release is tested, also after one has failed. */
function withChartTests(driver, unchecked) {
    return {
        ...driver,
        async verify(execution) {
            const failures = (await driver.verify?.(execution)) ?? [];
            for (const [step, revision] of failures.length > 0 ? [] : listUntested(execution.results)) {
                const { context } = step.run;
                const reason = await testRelease(step, revision, unchecked).catch((error) => `Its chart tests could not be run. ${(0,failure/* messageOf */.bD)(error)}`);
                context.signal.throwIfAborted();
                if (reason)
                    failures.push([step, (0,watch/* hideOldValues */.I)(step, reason)]);
            }
            return failures;
        },
    };
}
/** With the revision that each is at. Of two steps of one release, the last that changed it counts. */
function listUntested(results) {
    const due = new Map();
    for (const [step, { status, revisionAfter = step.installed?.last.revision }] of results) {
        const isDue = status !== 'unchanged' || ((0,from_cluster/* awaitsTests */.Nh)(step) && !step.isRepeat);
        if (!step.target)
            due.delete((0,from_cluster/* slotKey */.q8)(step));
        else if (isDue && revisionAfter)
            due.set((0,from_cluster/* slotKey */.q8)(step), [step, revisionAfter]);
    }
    return [...due.values()];
}
/** Gives the reason when a test fails. */
async function testRelease(step, revision, unchecked) {
    const { release, cluster } = step;
    const { context } = step.run;
    const address = cluster.addressOf(release);
    const mark = (value) => (0,record/* setLabel */.je)(cluster.client, address, revision, helm_cluster/* UNTESTED_LABEL */.Cl, value);
    const objects = (0,record/* objectsOf */.iZ)(await (0,record/* readRecord */.aE)(context, address, revision, cluster.client));
    // A password that the chart generates is not the one in the plan's render.
    (0,harvest_secrets/* harvestObjects */.yJ)(context.secrets, objects, release.name);
    const tests = objects.filter(({ hooks }) => hooks.some((event) => /^test(-success)?$/.test(event)));
    if (tests.length > 0) {
        if (!(0,deploy/* takesLabels */.OQ)(context))
            await mark('true');
        const reason = await runTests(step, tests, unchecked);
        if (reason)
            return reason;
    }
    context.log.info(`${(0,base_release/* labelOf */.Wy)(release)}: ${tests.length > 0 ? 'its tests passed' : 'its chart has no tests'}`);
    // If the label stays, the next apply only tests the release once more.
    await mark(null);
    return undefined;
}
async function runTests({ release, cluster, run: { context } }, tests, unchecked) {
    const [label, namespace, { timeoutMs }] = [(0,base_release/* labelOf */.Wy)(release), cluster.namespaceOf(release), release.settings];
    context.log.section(`Test ${label}`);
    const flags = [`--namespace=${namespace}`, `--timeout=${timeoutMs}ms`, ...cluster.connection];
    const call = (0,helm_call/* parseCall */.Mf)(['test', release.name, ...flags], context.options.workingDirectory);
    const observer = new rollout_observer/* Observer */.n(context, cluster.client, context.options.podLogs, unchecked);
    const targets = cluster.outOfReach ? [] : (0,rollout_targets/* listTestTargets */.xy)(tests, namespace);
    const watch = new helm_watch/* HelmWatch */.I(observer, {
        ...{ label, targets, timeoutMs, undoes: false, stopsFor: ['hook'], rewritten: new Set() },
        readTargets: () => Promise.resolve(targets),
        before: await observer.readVersions(targets),
    });
    const { result, explanation, wasStopped } = await watch.during((stop) => (0,deploy/* changeRelease */.CH)(context, call, () => undefined, stop));
    if (!('error' in result))
        return undefined;
    if (cluster.outOfReach)
        observer.noteUnchecked(`${label}: the log of its test was not read, since only helm reaches the cluster.`);
    const cause = wasStopped ? 'It cannot succeed, so helm was stopped.' : result.error;
    return `A chart test of ${release.name} failed. ${cause}\n${explanation}`.trim();
}

// EXTERNAL MODULE: ./src/deploy/execute.ts
var execute = __webpack_require__(53584);
// EXTERNAL MODULE: ./src/deploy/record/recorder.ts + 4 modules
var recorder = __webpack_require__(69446);
// EXTERNAL MODULE: ./src/deploy/uninstall.ts + 1 modules
var uninstall = __webpack_require__(6415);
// EXTERNAL MODULE: ./src/commands/approve.ts + 2 modules
var approve = __webpack_require__(70909);
// EXTERNAL MODULE: ./src/commands/plan.ts + 3 modules
var plan = __webpack_require__(77247);
// EXTERNAL MODULE: ./src/commands/rollback.ts + 5 modules
var rollback = __webpack_require__(4506);
;// CONCATENATED MODULE: ./src/commands/apply.ts










async function apply(context, report) {
    const clusters = new helm_cluster/* Clusters */.gu(context);
    await (0,recorder/* withRun */.Y)(context, report, clusters, (run) => applyUnderLock(context, report, clusters, run));
}
async function applyUnderLock(context, report, clusters, run) {
    const planned = await (0,plan.plan)(context, report, clusters, (listed) => run.lock(listed)).finally(() => report.markNotAttempted());
    const approved = (0,approve/* approve */.SR)(context, report, planned);
    if (!approved)
        return;
    const { planned: steps, stack, past } = approved;
    await (0,approve/* requireApprovedSteps */.O$)(context, report, steps);
    requireHelmDiff(context, steps);
    context.log.section('Apply');
    await run.begin({ past, steps });
    const writer = new apply_writer/* Writer */.A(context, report.unchecked, run.id);
    const declared = steps.filter(({ isOrphan }) => !isOrphan);
    const orphans = steps.filter(({ isOrphan }) => isOrphan);
    const deploy = throughHelmfile(stack.graph, writer);
    const driver = context.options.helmTest ? withChartTests(deploy, report.unchecked) : deploy;
    const execution = await (0,execute/* execute */.g7)(context, { steps: declared }, driver, report, run);
    if (execution.isWell) {
        // A failure here is not rolled back: the old revisions may need a release that is gone by then.
        const pruning = await (0,execute/* execute */.g7)(context, { steps: orphans }, (0,uninstall/* uninstallInOrder */.m)(writer), report, run);
        if (!pruning.isWell)
            report.failureReason = pruning.failureReason;
        return;
    }
    report.failureReason = execution.failureReason;
    if (context.options.onFailure === 'rollback' && !context.signal.aborted)
        await (0,rollback.undoFailedApply)(context, report, execution, clusters, run);
}


/***/ })

};
