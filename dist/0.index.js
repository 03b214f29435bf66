export const id = 0;
export const ids = [0];
export const modules = {

/***/ 7000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  apply: () => (/* binding */ apply)
});

// EXTERNAL MODULE: ./src/deploy/apply/driver.ts + 3 modules
var apply_driver = __webpack_require__(39566);
// EXTERNAL MODULE: ./src/deploy/apply/writer.ts + 1 modules
var apply_writer = __webpack_require__(39417);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/helm/cluster.ts + 1 modules
var helm_cluster = __webpack_require__(23476);
// EXTERNAL MODULE: ./src/helm/deploy.ts
var deploy = __webpack_require__(59881);
// EXTERNAL MODULE: ./src/helm/record.ts
var record = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(28226);
// EXTERNAL MODULE: ./src/deploy/apply/watch.ts
var apply_watch = __webpack_require__(53703);
// EXTERNAL MODULE: ./src/deploy/rollout/helm-watch.ts
var helm_watch = __webpack_require__(16691);
// EXTERNAL MODULE: ./src/deploy/rollout/observer.ts
var rollout_observer = __webpack_require__(63987);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts
var rollout_targets = __webpack_require__(59991);
// EXTERNAL MODULE: ./src/deploy/rollout/wait.ts
var wait = __webpack_require__(26056);
;// CONCATENATED MODULE: ./src/deploy/chart-tests.ts
// helm-test: once the rollouts are through, runs `helm test` on each release that the apply has changed.











/** Every release is tested, also after one has failed. */
function withChartTests(driver, unchecked) {
    return {
        ...driver,
        async verify(results) {
            const failures = (await driver.verify?.(results)) ?? [];
            for (const [step, revision] of failures.length > 0 ? [] : listUntested(results)) {
                const reason = await testRelease(step, revision, unchecked).catch((error) => `Its chart tests could not be run. ${(0,failure/* messageOf */.bD)(error)}`);
                step.run.context.signal.throwIfAborted();
                if (reason)
                    failures.push([step, (0,apply_watch/* hideOldValues */.IV)(step, reason)]);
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
    const objects = await (0,wait/* readDeployed */.BJ)(context, step, revision);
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
async function runTests(step, tests, unchecked) {
    const { release, cluster } = step;
    const { context } = step.run;
    const [label, namespace, { timeoutMs }] = [(0,base_release/* labelOf */.Wy)(release), cluster.namespaceOf(release), release.settings];
    context.log.section(`Test ${label}`);
    const call = (0,apply_watch/* callFor */.gL)(step, 'test', `--timeout=${timeoutMs}ms`);
    const observer = new rollout_observer/* Observer */.n(context, cluster.client, context.options.podLogs, unchecked);
    // `helm test` waits for a test as for any other hook.
    const asHooks = tests.map((test) => ({ ...test, hooks: ['hook'] }));
    const targets = cluster.outOfReach ? [] : (0,rollout_targets/* listRolloutTargets */.KG)(asHooks, namespace);
    const watch = new helm_watch/* HelmWatch */.I(observer, { label, targets, timeoutMs, stopsFor: ['hook'] });
    const runHelm = (stop) => (0,deploy/* changeRelease */.CH)(context, call, () => undefined, stop);
    const { result, explanation, wasStopped } = await watch.during(runHelm);
    if (!('error' in result))
        return undefined;
    if (cluster.outOfReach)
        observer.noteUnchecked(`${label}: the log of its test was not read, since only helm reaches the cluster.`);
    const cause = wasStopped ? 'It cannot succeed, so helm was stopped.' : result.error;
    return `A chart test of ${release.name} failed. ${cause}\n${explanation}`.trim();
}

// EXTERNAL MODULE: ./src/deploy/execute.ts
var execute = __webpack_require__(53584);
// EXTERNAL MODULE: ./src/deploy/record/recorder.ts + 3 modules
var recorder = __webpack_require__(14265);
// EXTERNAL MODULE: ./src/deploy/uninstall.ts + 1 modules
var uninstall = __webpack_require__(6415);
// EXTERNAL MODULE: ./src/commands/approve.ts
var approve = __webpack_require__(91051);
// EXTERNAL MODULE: ./src/commands/plan.ts + 3 modules
var plan = __webpack_require__(96347);
// EXTERNAL MODULE: ./src/commands/rollback.ts + 4 modules
var rollback = __webpack_require__(75391);
;// CONCATENATED MODULE: ./src/commands/apply.ts










async function apply(context, report) {
    const clusters = new helm_cluster/* Clusters */.gu(context);
    await (0,recorder/* withRun */.Y)(context, report, clusters, (run) => applyUnderLock(context, report, clusters, run));
}
async function applyUnderLock(context, report, clusters, run) {
    const planned = await (0,plan.plan)(context, report, clusters, (listed) => run.lock(listed)).finally(() => report.markNotAttempted());
    const approved = (0,approve.approve)(context, report, planned);
    if (!approved)
        return;
    const { steps, stack, past } = approved;
    await (0,approve.requireApprovedSteps)(context, report, steps);
    (0,apply_driver/* requireHelmDiff */.f4)(context, steps);
    context.log.section('Apply');
    await run.begin({ past, steps });
    const writer = new apply_writer/* Writer */.A(context, report.unchecked, run.id);
    const declared = steps.filter(({ isOrphan }) => !isOrphan);
    const orphans = steps.filter(({ isOrphan }) => isOrphan);
    const deploy = (0,apply_driver/* throughHelmfile */.ol)(stack.graph, writer);
    const driver = context.options.helmTest ? withChartTests(deploy, report.unchecked) : deploy;
    const execution = await (0,execute/* execute */.g)(context, { steps: declared }, driver, report, run);
    if (execution.isWell) {
        // A failure here is not rolled back: the old revisions may need a release that is gone by then.
        const pruning = await (0,execute/* execute */.g)(context, { steps: orphans }, (0,uninstall/* uninstallInOrder */.m)(writer), report, run);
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
