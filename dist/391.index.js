export const id = 391;
export const ids = [391];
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

/***/ 75391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rollback: () => (/* binding */ rollback),
  undoFailedApply: () => (/* binding */ undoFailedApply)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/secrets/fields.ts + 1 modules
var fields = __webpack_require__(10121);
// EXTERNAL MODULE: ./src/checks/cluster/drift.ts
var drift = __webpack_require__(77599);
// EXTERNAL MODULE: ./src/checks/cluster/preflight/preflight.ts + 8 modules
var preflight = __webpack_require__(20166);
// EXTERNAL MODULE: ./src/checks/origin/field.ts + 1 modules
var field = __webpack_require__(95795);
// EXTERNAL MODULE: ./src/checks/run-rules.ts
var run_rules = __webpack_require__(42946);
;// CONCATENATED MODULE: ./src/checks/rollback.ts
// Holds a rollback's plan against the checks of an apply that need no chart, and says what it cannot undo.









const STAYS = {
    'holds-data': 'These hold data, so they stay in the cluster, and the release no longer lists them',
    adopted: 'These were there before, so they stay in the cluster, and the release no longer lists them',
    grown: 'These claims have grown and cannot shrink, so they stay as they are',
};
/** With any of these, nothing may be rolled back, whatever the config says. */
function findObjections({ steps, undone }) {
    const object = ({ release }, objection) => {
        const message = `${objection} So nothing was rolled back. Choose a run-id from the history command, or leave this release out with a selector.`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'rollback-failed', severity: 'error', message }, release.place);
    };
    const isUndone = (owner) => undone.some(({ release, cluster }) => release.name === owner.name && cluster.namespaceOf(release) === owner.namespace);
    return [
        ...undone.flatMap((entry) => entry.decision.action === 'refuse' ? object(entry, entry.decision.objection) : []),
        ...steps.flatMap((step) => step.objects.flatMap(({ after, owner }) => after && owner && !isUndone(owner)
            ? object(step, `It would take ${(0,manifest/* nameOf */.Vb)(after)} from the release ${owner.name}, which owns it now.`)
            : [])),
    ];
}
/** The rest is undone all the same, but the stack is not back. */
function findLostReleases({ undone }, severity) {
    return undone.flatMap(({ release, decision }) => {
        const message = `${release.name} was uninstalled, and helm's revisions went with it, so a rollback cannot bring it back. Revert the change in the repository, and apply.`;
        return decision.action === 'lost'
            ? (0,finding/* findingOn */.Vv)(release, { rule: 'rollback-failed', severity, message }, release.place)
            : [];
    });
}
async function checkRollback({ config, env, secrets }, plan) {
    const steps = plan.steps
        .filter(({ action }) => action === 'rollback')
        .map((step) => {
        const mayShow = (object, path) => !step.after?.opaque && (0,fields/* mayShowField */.Fq)(secrets, step.release, object, path);
        return { ...step, mayShow, isDeployer: true, followsHook: false, mentions: () => false };
    });
    const stack = {
        steps,
        renders: steps.map(toRender),
        config,
        complete: false,
        filesOf: () => new Map(),
    };
    const isWanted = config.rules['cluster-refuses'] !== 'off';
    const tried = await (0,preflight/* preflight */.M)(steps.filter(({ cluster }) => isWanted && !cluster.outOfReach), (0,writing/* findStorageKind */.X1)(env));
    const place = (rule, faults) => faults.map(({ severity = 'error', ...fault }) => (0,field/* placeFault */.UV)({ ...fault, rule, severity }));
    const edits = steps.flatMap((step) => (0,drift/* describeDrift */.ZP)(step, step.drift.drifts, step.mayShow).map((fault) => ({
        ...fault,
        // First aid by hand must not hold up a rollback, even with fail-on: warning.
        severity: 'notice',
        message: fault.message.replace(/(this) apply/i, '$1 rollback'),
    })));
    return {
        found: [
            ...place('data-loss', [
                ...(0,run_rules/* checkStack */.hM)(stack, new Set(['data-loss'])),
                ...steps.flatMap(findEmptyClaims),
            ]),
            ...place('cluster-refuses', tried.flatMap(({ faults }) => faults)),
            ...place('drift', edits),
        ],
        unchecked: [...tried, ...steps.map(({ drift }) => drift)].flatMap(({ unchecked }) => unchecked),
    };
}
function findEmptyClaims({ release, objects }) {
    return objects.flatMap(({ manifest: object, isMissing, fate }) => {
        const name = (0,manifest/* nameOf */.Vb)(object);
        const message = `${name} has been deleted, so it comes back empty. Restore it first. If it may start empty, add "allow-data-loss: ${name}" to the step, or the flag --allow-data-loss=${name}.`;
        const isEmpty = isMissing && fate === 'created' && (0,manifest/* kindOf */.I)(object) === '/PersistentVolumeClaim';
        return isEmpty ? { render: { release }, object, message } : [];
    });
}
/** A stored revision has no files and no values that a finding could point at. */
function toRender({ release, restored: { version }, after }) {
    const chart = {
        path: '',
        name: '',
        version,
        digest: '',
        readsCluster: false,
        tellsUpgrades: false,
        generated: true,
    };
    const objects = [...(after?.objects ?? [])];
    return { release, chart, objects, flags: [], layers: [], values: {}, opaque: after?.opaque ?? false };
}
/** Sentences on all that stays of what the runs did to a release. */
function describeStaying({ done, decision }, spared = []) {
    const forward = done.filter(({ action }) => action !== 'rollback');
    const hooks = 'to' in decision ? forward.flatMap((step) => step.hooks) : [];
    const list = (lead, names) => names.length > 0 ? [`${lead}: ${(0,words/* listSome */.XT)([...new Set(names)], 20)}.`] : [];
    return [
        ...(decision.action === 'new' ? ['No revision was deployed before, so it stays installed.'] : []),
        ...(decision.action === 'lost' ? ['It was uninstalled, and what it had stays deleted.'] : []),
        ...Object.entries(STAYS).flatMap(([kind, lead]) => list(lead, spared.flatMap(({ object, why }) => (why === kind ? (0,manifest/* nameOf */.Vb)(object) : [])))),
        ...list('These CRDs stay upgraded', forward.flatMap(({ crds }) => crds)),
        ...list('What these hooks did stays, such as a migration', hooks),
    ];
}

// EXTERNAL MODULE: ./src/checks/verdict.ts
var verdict = __webpack_require__(29948);
// EXTERNAL MODULE: ./src/deploy/execute.ts
var execute = __webpack_require__(53584);
// EXTERNAL MODULE: ./src/deploy/record/recorder.ts + 3 modules
var recorder = __webpack_require__(14265);
// EXTERNAL MODULE: ./src/helm/history.ts
var helm_history = __webpack_require__(82996);
// EXTERNAL MODULE: ./src/helm/record.ts
var record = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/kubernetes/refusal.ts
var refusal = __webpack_require__(37784);
// EXTERNAL MODULE: ./src/deploy/ownership.ts
var ownership = __webpack_require__(59142);
// EXTERNAL MODULE: ./src/deploy/rollout/helm-watch.ts
var helm_watch = __webpack_require__(16691);
// EXTERNAL MODULE: ./src/deploy/rollout/observer.ts
var observer = __webpack_require__(63987);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts
var targets = __webpack_require__(59991);
// EXTERNAL MODULE: ./src/deploy/verify.ts
var verify = __webpack_require__(12538);
;// CONCATENATED MODULE: ./src/deploy/rollback.ts
// How the steps of a rollback reach helm: `helm rollback`, from the manifest that the plan has worked out.











function byHelmRollback(context, unchecked) {
    // A pod or an error may print any value, and which came from a secret store is not known.
    const observe = ({ cluster, after }) => new observer/* Observer */.n(context, cluster.client, context.options.podLogs && !after?.opaque, unchecked);
    return {
        rule: 'rollback-failed',
        keepsOutcome: true,
        async run(execution) {
            for (const step of execution.steps)
                if (step.action === 'rollback')
                    await execution.take(step, (announce) => restore(context, step, observe(step), announce));
                else
                    execution.end(step, leave(context, step, observe(step)));
        },
        verify: verify/* verifyReleases */.C,
    };
}
/** The rollback that took it back may have failed for the very reason that it did not become ready. */
function leave(context, step, observer) {
    const { rollback, number = 0 } = step.history.at(-1) ?? {};
    if (!rollback?.to)
        return { status: 'unchanged' };
    const reason = `It had already been rolled back to revision ${rollback.to}.`;
    return { status: 'unchanged', reason, rollout: expectRollout(context, step, observer, number) };
}
async function restore(context, step, observer, announce) {
    const { release, cluster, restored, objects } = step;
    const { last } = step.installed;
    const [address, label, to] = [cluster.addressOf(release), (0,base_release/* labelOf */.Wy)(release), restored.revision];
    const readLast = async () => (await (0,helm_history/* readHistory */.Lu)(context, address)).at(-1);
    context.log.section(`Roll back ${label} to revision ${to}`);
    // Earlier releases may have taken minutes, and the lock does not hold someone's own helm.
    const revisionAfter = (await readLast())?.number;
    if (revisionAfter !== last.revision) {
        const reason = `Someone else has changed it during this rollback, which found revision ${last.revision} and stopped before it.`;
        return { status: 'failed', reason, revisionAfter };
    }
    const deployedBefore = (0,helm_history/* findLastDeployed */.qk)(step.history)?.number;
    await announce({ action: 'rollback', revisionBefore: last.revision, deployedBefore, restored: to });
    const dropped = objects.filter(({ after }) => !after);
    const taken = cluster.outOfReach ? [] : await (0,ownership/* findTaken */.N)(context.log, step, dropped);
    const held = objects.flatMap(({ before }) => (before && !taken.includes(before) ? before : []));
    // After an interrupted uninstall, the last revision is itself the one to restore.
    const from = to === last.revision ? (0,manifest/* withoutHooks */.bz)(last.objects) : held;
    const wanted = objects.flatMap(({ after }) => after ?? []);
    const hooks = step.hooks.flatMap(({ manifest }) => (0,targets/* listRolloutTargets */.KG)([manifest], address.namespace));
    const workloads = (0,targets/* listRolloutTargets */.KG)(restored.objects, address.namespace).filter(targets/* isConfirmed */.it);
    const before = await observer.readVersions(workloads);
    const watch = new helm_watch/* HelmWatch */.I(observer, { label, targets: hooks, timeoutMs: release.settings.timeoutMs });
    const runHelm = () => (0,helm_history/* rollBack */.Fu)(context, address, to, { ...release.settings, forceConflicts: step.forcesConflicts });
    try {
        const { result, explanation } = await withManifest(step, last, from, () => withManifest(step, restored, wanted, () => watch.during(runHelm)));
        if (result.error)
            throw new Error(`${(0,refusal/* withoutContent */.gH)(result.error, step.after?.opaque ?? true)}\n${explanation}`.trim());
    }
    catch (error) {
        const now = await readLast().catch(() => undefined);
        const state = now ? `its status is ${now.status}` : 'it may be left pending';
        const { aborted } = context.signal;
        const advice = `Its rollback to revision ${to} ${aborted ? 'was cancelled' : 'failed'}, and ${state}. Once the cause is gone, run the rollback command again to finish.`;
        const reason = aborted ? advice : `${advice}\n${(0,failure/* messageOf */.bD)(error)}`;
        return { status: 'failed', reason, revisionAfter: now?.number };
    }
    const rollout = expectRollout(context, step, observer, last.revision + 1, before);
    const reason = `It was rolled back to revision ${to}.`;
    return { status: 'rolled-back', reason, revisionAfter: last.revision + 1, rollout };
}
/** Lets helm take `objects` for the manifest of a revision, and afterwards puts back what that said. */
async function withManifest({ cluster, release, objects: all }, { revision, objects: stored }, objects, runHelm) {
    const own = (0,manifest/* withoutHooks */.bz)(stored);
    const [had, has] = [own, objects].map((side) => new Set(side.map(({ text }) => text)));
    const dropped = own.filter(({ text }) => !has?.has(text));
    if (dropped.length === 0 && objects.every(({ text }) => had?.has(text)))
        return runHelm();
    const store = (manifest) => (0,record/* replaceManifest */.Uo)(cluster.client, cluster.addressOf(release), revision, manifest);
    const answer = await store(objects);
    if (answer.outcome === 'ok')
        return runHelm().finally(() => store(own));
    // Where only helm can reach its records, it may still go ahead if it deletes nothing that must stay.
    const isRestored = (object) => all.some(({ after }) => after && (0,manifest/* nameOf */.Vb)(after) === (0,manifest/* nameOf */.Vb)(object));
    if (!cluster.recordKind && dropped.every(isRestored))
        return runHelm();
    throw new Error(`helm was not called, because its record of revision ${revision} could not be amended: ${answer.message}`);
}
function expectRollout({ options }, { release, cluster, restored, history }, observer, revision, before) {
    if (!options.waitForRollout || !(0,targets/* listRolloutTargets */.KG)(restored.objects, '').some(targets/* isConfirmed */.it))
        return undefined;
    const describe = (explanation) => `It was rolled back, but does not work. ${explanation}`;
    return { release, cluster, observer, revision, before, describe, wasLeftOpen: !!history.at(-1)?.rollback };
}

// EXTERNAL MODULE: ./src/helm/cluster.ts + 1 modules
var cluster = __webpack_require__(23476);
// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(28226);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/helm/deploy.ts
var deploy = __webpack_require__(59881);
// EXTERNAL MODULE: ./src/helm/harvest-secrets.ts
var harvest_secrets = __webpack_require__(20197);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/helm/run.ts
var run = __webpack_require__(90869);
// EXTERNAL MODULE: ./src/plan/drift.ts
var plan_drift = __webpack_require__(77056);
// EXTERNAL MODULE: ./src/plan/live-release.ts
var live_release = __webpack_require__(85861);
// EXTERNAL MODULE: ./src/plan/plan.ts + 2 modules
var plan = __webpack_require__(81615);
// EXTERNAL MODULE: ./src/plan/rollback-manifests.ts
var rollback_manifests = __webpack_require__(68364);
;// CONCATENATED MODULE: ./src/plan/undo.ts
// Which runs a rollback undoes, and what that means for one release. It goes by the records of the runs and by
// helm's history, and reads neither itself.


/** `runs` and the result are newest first. Each run has only the steps of the selected releases. */
function chooseRuns(runs, target) {
    if ('workflowRun' in target)
        return chooseOwn(runs, target.workflowRun);
    if (target.runId === 'last')
        return chooseLast(runs);
    const index = runs.findIndex(({ id }) => id === target.runId);
    if (index >= 0)
        return runs.slice(0, index + 1);
    const message = `No run of this stack and environment has the id ${target.runId}, so nothing was rolled back. The history command lists those that are recorded.`;
    throw new failure/* Failure */.HR('rollback-failed', message);
}
/** Every attempt, but not past another workflow's run that changed the same releases in between. */
function chooseOwn(runs, workflowRun) {
    const chosen = [];
    const names = new Set();
    for (const run of runs) {
        const own = run.steps.map(from_cluster/* addressKey */.IY);
        if (run.workflowRun !== workflowRun) {
            if (own.some((name) => names.has(name)))
                break;
        }
        else if (run.command !== 'rollback') {
            chosen.push(run);
            for (const name of own)
                names.add(name);
        }
    }
    return chosen;
}
function chooseLast(runs) {
    const index = runs.findIndex(({ stepCount }) => stepCount > 0);
    const last = runs[index];
    if (!last)
        return [];
    // It is finished or found done. Any other target would go further back, or forward again.
    if (last.command === 'rollback')
        return runs.filter(({ id }) => last.undoes.includes(id));
    const earlier = runs.slice(index + 1);
    const end = earlier.findIndex((run) => run.outcome === 'passed' || run.command === 'rollback' || hasUndoneItself(run));
    return [last, ...earlier.slice(0, end < 0 ? undefined : end)];
}
/** By `on-failure: rollback`, which ends with the release that the run changed first. */
function hasUndoneItself({ steps }) {
    const [first, last] = [steps.find(({ deployedBefore }) => deployedBefore), steps.at(-1)];
    return last?.action === 'rollback' && last.outcome === 'done' && last.name === first?.name;
}
/**
 * `steps` are those that the chosen runs took for the release, oldest first. `isForeign` says that the revision after
 * the last of them is not that run's, by its label.
 */
function decide(steps, history, isForeign) {
    const [to, last, head] = [steps[0]?.deployedBefore, steps.at(-1), history.at(-1)];
    const isInstalled = head !== undefined && head.status !== 'uninstalled';
    // Version 1 did not note a revision for an uninstall, or for a step that ended with its CRDs.
    if (!to && steps[0]?.action !== 'uninstall')
        return { action: isInstalled ? 'new' : 'absent' };
    const wasUninstalled = steps.some(({ action, outcome }) => action === 'install' || (action === 'uninstall' && (outcome === 'done' || !isInstalled)));
    if (wasUninstalled)
        return { action: 'lost' };
    if (!isInstalled)
        return { action: 'refuse', objection: 'Someone has uninstalled it since.' };
    if (!to || !last)
        return { action: 'new' };
    const originOf = (number) => {
        const source = history.find((revision) => revision.number === number)?.rollback?.to;
        return source && source < number ? originOf(source) : number;
    };
    const own = (last.revisionBefore ?? 0) + Number(last.action === 'upgrade' && !isForeign);
    const expected = [to, last.restored, last.atomic ? last.deployedBefore : undefined];
    // A rollback that has failed no longer says where it went.
    const isExpected = ({ number, rollback }) => number <= own || (rollback && (!rollback.to || expected.includes(rollback.to)));
    if (!history.every(isExpected) || head.number < (last.revisionAfter ?? last.revisionBefore ?? 0)) {
        const objection = `It has been changed since, by hand or by a later run: it is now at revision ${head.number} (${head.status}).`;
        return { action: 'refuse', objection };
    }
    if (head.status === 'deployed' && originOf(head.number) === originOf(to))
        return { action: 'is-back', to };
    return history.some(({ number }) => number === to)
        ? { action: 'roll-back', to }
        : { action: 'refuse', objection: `helm no longer has revision ${to}, which was deployed before.` };
}

;// CONCATENATED MODULE: ./src/plan/from-runs.ts
// The plan that takes a cluster back to what it held before some runs. It needs no chart and no value: the records of
// the runs say where to go, and helm's revisions say what was there.
















/** `runs` are newest first. `locate` gives the release of a step, and a cluster that has not been read before. */
async function planFromRuns(context, runs, locate) {
    const all = runs.flatMap(({ id, steps }) => steps.map((step) => ({ ...step, id })).reverse());
    // By the changes that went forward, so that a second attempt keeps the order of the first.
    const forwardFirst = [...all.filter(({ action }) => action !== 'rollback'), ...all];
    const byRelease = (0,data/* groupBy */.$z)(all.toReversed(), from_cluster/* addressKey */.IY);
    const undone = await (0,base_async/* settle */.G9)([...new Set(forwardFirst.map(from_cluster/* addressKey */.IY))].flatMap((key) => {
        const done = byRelease.get(key) ?? [];
        return done.slice(-1).map(async (last) => examine(context, await locate(last), done, last));
    }));
    const drafts = await (0,base_async/* settle */.G9)(undone.map((release) => draftRestoration(context, release)));
    return { ...(0,plan/* buildPlan */.G)(await (0,live_release/* readLiveReleases */.H)(drafts.flat())), undone };
}
async function examine(context, { release, cluster }, done, last) {
    const history = await (0,helm_history/* readHistory */.Lu)(context, cluster.addressOf(release)).catch((error) => {
        context.signal.throwIfAborted();
        const message = `The history of ${release.name} cannot be read, so nothing was rolled back: ${(0,failure/* messageOf */.bD)(error)}`;
        throw new failure/* Failure */.HR('rollback-failed', message, release.place);
    });
    const made = last.labelled && history.find(({ number }) => number === (last.revisionBefore ?? 0) + 1);
    const isForeign = made && (await cluster.stored(release, made.number)).labels[run/* RUN_ID_LABEL */.p] !== last.id;
    return { release, cluster, done, history, decision: decide(done, history, isForeign === true) };
}
async function draftRestoration(context, undone) {
    const { cluster, history, decision } = undone;
    const head = history.at(-1);
    if (!('to' in decision) || !head)
        return [];
    const isBack = decision.action === 'is-back';
    const since = history.filter(({ number }) => !isBack && number > decision.to);
    // An upgrade starts from the last deployed revision, so what a failed one has created may be there still.
    const deployed = history.findLast(({ number, wasDeployed }) => wasDeployed && number >= decision.to) ?? head;
    const sources = [...new Set([deployed, ...since.filter(({ wasDeployed }) => !wasDeployed).reverse(), head])];
    const read = (number) => cluster.stored(undone.release, number);
    const [last, restored, first, revisions] = await Promise.all([
        read(head.number),
        read(isBack ? head.number : decision.to),
        since[0] && read(since[0].number),
        (0,base_async/* settle */.G9)(sources.map(({ number }) => read(number))),
    ]);
    for (const stored of [restored, ...revisions])
        (0,harvest_secrets/* harvestStored */.ZY)(context.secrets, undone.release, stored, undefined);
    const helm4 = (0,helm/* isHelm4 */.d7)(context);
    const serverSide = helm4 && restored.serverSide;
    // helm's rollback adopts whatever is in its way. Of the release's own flags, it takes none that changes a write.
    const { timeoutMs, hasTimeout, saysNoWait, skipsHooks, diffsHooks, takeOwnership } = undone.release.settings;
    const own = { timeoutMs, hasTimeout, saysNoWait, skipsHooks, diffsHooks };
    const settings = { ...base_release/* DEFAULT_SETTINGS */.a$, ...own, takeOwnership: true, createNamespace: false };
    const release = (0,base_release/* amendRelease */.pC)(undone.release, { enabled: true, installed: true, settings });
    const namespace = cluster.namespaceOf(release);
    // Only a render can tell which values came from a secret store, and an old helm has no label that says so.
    const opaque = !(0,deploy/* takesLabels */.OQ)(context) || [restored, ...revisions].some((stored) => stored.opaque);
    const toState = ({ version, objects: stored }, objects) => ({
        ...{ version, opaque },
        objects: [...objects, ...stored.filter(manifest/* isHook */.IA)],
    });
    const draft = {
        ...{ ...undone, undone, release, namespace, helm4, serverSide, restored, installed: { last } },
        ...{ migrates: serverSide && !last.serverSide, undoesDrift: true, restores: !isBack },
        options: { namespace, hooks: diffsHooks },
    };
    const unchanged = { ...draft, before: last, after: last, spared: [], drift: { drifts: [], unchecked: [] } };
    if (isBack)
        return [unchanged];
    const joined = toState(last, (0,rollback_manifests/* joinRevisions */.hW)(revisions, restored, namespace));
    const [whole, current] = await (0,live_release/* readLiveReleases */.H)([
        { ...draft, before: joined, after: restored },
        { ...draft, before: last, after: restored },
    ]);
    if (!whole || !current)
        return [];
    // Both times are the API server's, and helm stores a revision before it creates an object.
    const wasThere = (createdAt) => createdAt && first?.createdAt ? createdAt < first.createdAt : takeOwnership;
    const { from, to, spared } = (0,rollback_manifests/* chooseManifests */.QY)(whole, wasThere);
    const drift = head.status === 'deployed' && !cluster.outOfReach ? await (0,plan_drift/* findDrift */.L1)(current) : unchanged.drift;
    return [{ ...draft, before: toState(last, from), after: toState(restored, to), spared, drift }];
}

// EXTERNAL MODULE: ./src/plan/past.ts + 1 modules
var plan_past = __webpack_require__(91424);
// EXTERNAL MODULE: ./src/report/diff/describe.ts + 2 modules
var describe = __webpack_require__(98987);
// EXTERNAL MODULE: ./src/commands/history.ts
var commands_history = __webpack_require__(62638);
;// CONCATENATED MODULE: ./src/commands/rollback.ts
// The rollback command, and `on-failure: rollback`. They differ only in how they choose the runs to undo.















const NO_RUN = 'No run has changed these releases in this environment, so there is none to undo. To go back by hand, find the revision with "helm history NAME" and run "helm rollback NAME REVISION".';
const NO_OWN_RUN = 'This workflow run has changed nothing, so nothing was undone. To undo another run, set run-id to last, or to an id from the history command.';
async function rollback(context, report) {
    const clusters = new cluster/* Clusters */.gu(context);
    const listed = await (0,commands_history.listReleases)(context, report, clusters, 'rollback-failed');
    if (!listed)
        return;
    if (!listed.some(({ releases }) => releases.some(({ release }) => release.enabled)))
        throw new failure/* Failure */.HR('rollback-failed', (0,commands_history.explainNoRelease)(context, listed, 'nothing was rolled back'));
    if (context.options.dryRun)
        return undoRuns(context, report, listed, clusters);
    await (0,recorder/* withRun */.Y)(context, report, clusters, async (recorder) => {
        await recorder.lock(listed);
        await undoRuns(context, report, listed, clusters, recorder);
    });
}
/** Without a recorder, it is a dry run. */
async function undoRuns(context, report, listed, clusters, recorder) {
    const { options, env, config, secrets } = context;
    const past = await (0,plan_past/* readPast */.rj)(context, listed, clusters);
    const workflowRun = options.runId ? undefined : env.GITHUB_RUN_ID;
    const runs = findRuns(context, past, workflowRun ? { workflowRun } : { runId: options.runId ?? 'last' });
    const plan = await planFromRuns(context, runs, (step) => ({ ...step, release: findRelease(past, step) }));
    if (plan.undone.length === 0)
        report.unchecked.push({ cause: workflowRun ? NO_OWN_RUN : NO_RUN });
    const reporter = withStaying(plan, report, ({ release }, result) => report.update(release, result));
    const due = plan.steps.filter(({ action }) => action === 'rollback');
    for (const step of due) {
        const change = { ...(0,describe/* describeChange */.u)(step, secrets), action: 'upgrade', downgrade: undefined };
        const status = recorder ? 'not-attempted' : 'upgrade';
        report.update(step.undone.release, { change, version: step.restored.version, status });
        report.comparedWith = 'the cluster';
    }
    const untouched = await showUntouched(report, past, plan);
    const goingBack = new Set(due.map(({ undone }) => undone));
    await showStoredVersions(report, [...plan.undone.filter((each) => !goingBack.has(each)), ...untouched]);
    const objections = findObjections(plan);
    report.add(objections.length > 0 ? { found: objections } : await checkRollback(context, plan));
    const refusal = objections.length > 0 ? 'rollback-failed' : (0,verdict/* judge */.S)(report.found, config, options).failureReason;
    if (refusal)
        report.failureReason = refusal;
    else if (recorder) {
        // A rollback that finds nothing left to do is no run.
        if (due.length > 0)
            await recorder.begin({ past, steps: plan.steps, undoes: runs.map(({ id }) => id) });
        const driver = byHelmRollback(context, report.unchecked);
        const execution = await (0,execute/* execute */.g)(context, plan, driver, reporter, recorder);
        if (!execution.isWell)
            report.failureReason = execution.failureReason;
    }
    const lost = findLostReleases(plan, recorder ? 'error' : 'warning');
    report.add({ found: lost });
    if (recorder && lost.length > 0)
        report.failureReason ??= 'rollback-failed';
    report.runId = runs.at(-1)?.id;
}
/** Newest first, with the steps of the selected releases alone. Throws unless they are known whole. */
function findRuns({ options, decryptor }, past, target) {
    const refuse = (cause) => new failure/* Failure */.HR('rollback-failed', `Nothing was rolled back. ${cause}`);
    if (past.unread.length > 0)
        throw refuse(past.unread.join('\n'));
    if (past.runs.length === 0 && [...decryptor.files.values()].some(({ hasPlaceholders }) => hasPlaceholders))
        throw refuse('No run was found, and sops has no key. If an encrypted value names a release or a namespace, give it one.');
    const select = (run) => {
        const steps = run.steps.filter((step) => findDeclared(past, step));
        return { ...run, steps, stepCount: steps.length };
    };
    const runs = chooseRuns(options.selectors.length > 0 ? past.runs.map(select) : past.runs, target);
    // To pass over such a run would undo an earlier, good one whenever its releases have only left the helmfile.
    const isLast = 'runId' in target && target.runId === 'last';
    const foreign = isLast && runs.find((run) => run.steps.length > 0 && select(run).stepCount === 0);
    if (foreign)
        throw refuse(`Run ${foreign.id} changed only releases that this helmfile does not declare, so it may be that of another copy of the stack. To undo it, give its id as run-id. To undo the last run of your own releases, choose them with a selector.`);
    const partial = runs.find(({ steps, stepCount }) => steps.length < stepCount);
    if (!partial)
        return runs;
    throw refuse(`Run ${partial.id} also changed releases whose records were not found, as in a namespace that has been deleted or a cluster that has left the helmfile. To undo the rest, choose those releases with a selector.`);
}
function findDeclared({ namespaces }, step) {
    const declared = namespaces.filter((0,plan_past/* isInNamespace */.RY)(step)).flatMap(({ releases }) => releases);
    return declared.findLast(({ name }) => name === step.name);
}
/** One that has left the helmfile since is rolled back too, with helm's defaults. */
function findRelease(past, step) {
    const { name, namespace } = step;
    const { environment = '', kubeContext } = past.namespaces.find((0,plan_past/* isInNamespace */.RY)(step)) ?? {};
    return findDeclared(past, step) ?? (0,base_release/* toUndeclared */.vF)({ name, namespace, environment, kubeContext });
}
/** Shows the releases that none of the runs changed, and gives them. */
async function showUntouched(report, { namespaces }, { undone }) {
    const known = new Set(undone.map(from_cluster/* slotKey */.q8));
    const untouched = namespaces
        .flatMap(({ cluster, releases }) => releases.map((release) => ({ cluster, release })))
        .filter((located) => located.release.enabled && !known.has((0,from_cluster/* slotKey */.q8)(located)));
    for (const { cluster, release } of untouched) {
        const revision = (await cluster.listing(release))?.revision;
        report.update(release, { status: 'unchanged', revisionBefore: revision, revisionAfter: revision });
    }
    return untouched;
}
/** The version that runs need not be the helmfile's. */
async function showStoredVersions(report, releases) {
    const show = async ({ cluster, release }) => {
        const revision = (await cluster.listing(release))?.revision;
        // A record that cannot be read must not stop the rollback of other releases.
        const stored = revision ? await cluster.stored(release, revision).catch(() => undefined) : undefined;
        report.update(release, { version: stored?.version ?? '' });
    };
    await (0,base_async/* settle */.G9)(releases.map(show));
}
/** Shows each release as it is now. Gives the executor's reporter, which adds to each result what stays. */
function withStaying(plan, report, show) {
    const update = (undone, result) => {
        const { spared } = plan.steps.find((step) => step.undone === undone) ?? {};
        const staying = result.status === 'failed' ? [] : describeStaying(undone, spared);
        show(undone, { ...result, reason: [result.reason ?? [], staying].flat().join(' ') || undefined });
    };
    for (const undone of plan.undone) {
        const revision = undone.history.at(-1)?.number;
        const status = ['roll-back', 'refuse'].includes(undone.decision.action) ? 'not-attempted' : 'unchanged';
        update(undone, { status, revisionBefore: revision, revisionAfter: revision });
    }
    return {
        add: (findings) => report.add(findings),
        update(release, result) {
            for (const step of plan.steps)
                if (step.release === release)
                    update(step.undone, result);
        },
    };
}
/** on-failure: rollback. It undoes the run that has just failed, as part of that run. */
async function undoFailedApply(context, report, { results }, clusters, recorder) {
    const failures = [...results].filter(([, { status }]) => status === 'failed');
    if (failures.length > 0 && failures.every(([, { rollout }]) => rollout && !rollout.before)) {
        const cause = 'Nothing was rolled back, because only releases that this run did not change have failed.';
        report.add({ unchecked: [{ cause }] });
        return;
    }
    const findSteps = (key) => [...results].filter(([step]) => (0,from_cluster/* slotKey */.q8)(step) === key);
    // The error of a release also says where the rollback has left it.
    const findError = ({ name }, { reason }) => report.found.find(({ release, message }) => release === name && message === reason);
    const errors = new Map(failures.map(([step, result]) => [step, findError(step.release, result)]));
    try {
        clusters.reconnect();
        const plan = await planFromRuns(context, [recorder.run], async (done) => {
            const [step] = findSteps((0,from_cluster/* addressKey */.IY)(done)).at(-1) ?? [];
            if (!step)
                throw new Error(`${done.name} is no release of this run`);
            return { release: step.release, cluster: await clusters.at(step.connection) };
        });
        const reporter = withStaying(plan, report, (undone, result) => {
            for (const [step, applied] of findSteps((0,from_cluster/* slotKey */.q8)(undone))) {
                const merged = merge(applied, result, undone);
                report.update(step.release, merged);
                Object.assign(errors.get(step) ?? {}, { message: merged.reason });
            }
        });
        const objections = findObjections(plan);
        const checked = objections.length > 0 ? { found: objections } : await checkRollback(context, plan);
        report.add(checked);
        if (objections.length > 0)
            return;
        if ((0,verdict/* judge */.S)(checked.found, context.config, { ...context.options, failOn: 'error' }).failureReason)
            throw new Error('Nothing was rolled back, because of the errors that its checks have found.');
        await (0,execute/* execute */.g)(context, plan, byHelmRollback(context, report.unchecked), reporter, recorder);
        report.add({ found: findLostReleases(plan, 'error') });
    }
    catch (error) {
        const message = `The rollback command can undo this run once the cause is gone. ${(0,failure/* messageOf */.bD)(error)}`;
        const rule = context.signal.aborted ? 'cancelled' : 'rollback-failed';
        report.add({ found: [{ rule, severity: 'error', message }] });
    }
}
/** A rollback that fails has a finding of its own. */
function merge(applied, rolledBack, { decision, history }) {
    const { status, reason, revisionAfter } = rolledBack;
    if (status === 'failed')
        return { status, reason: applied.reason, revisionAfter };
    // helm has already undone an atomic release.
    const isBack = status === 'rolled-back' || (decision.action === 'is-back' && !!history.at(-1)?.rollback);
    // The first line is read as prose, and the others as a tool's output.
    const [first, ...rest] = applied.reason?.split('\n') ?? [];
    const lead = [first && reason ? first.replace(/\.?$/, '.') : first, reason].filter(Boolean).join(' ');
    const text = [lead, ...rest].join('\n') || undefined;
    return { status: isBack ? 'rolled-back' : applied.status, reason: text, revisionAfter };
}


/***/ })

};
