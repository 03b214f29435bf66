export const id = 989;
export const ids = [989,347];
export const modules = {

/***/ 96347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  plan: () => (/* binding */ plan),
  planStack: () => (/* binding */ planStack)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/commands.ts
var commands = __webpack_require__(40711);
// EXTERNAL MODULE: ./src/base/release.ts
var release = __webpack_require__(35668);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/helm/chart.ts
var chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/plan/drift.ts
var drift = __webpack_require__(77056);
// EXTERNAL MODULE: ./src/secrets/fields.ts + 1 modules
var fields = __webpack_require__(10121);
// EXTERNAL MODULE: ./src/checks/origin/field.ts + 2 modules
var field = __webpack_require__(58582);
// EXTERNAL MODULE: ./src/checks/rules/replicas-reset.ts
var replicas_reset = __webpack_require__(81602);
// EXTERNAL MODULE: ./src/checks/cluster/drift.ts
var cluster_drift = __webpack_require__(77599);
// EXTERNAL MODULE: ./src/checks/cluster/preflight/preflight.ts + 8 modules
var preflight = __webpack_require__(20166);
// EXTERNAL MODULE: ./src/checks/cluster/rolled-back.ts
var rolled_back = __webpack_require__(94258);
;// CONCATENATED MODULE: ./src/checks/cluster/check.ts
// Holds a plan against the live cluster: drift, refusals and orphaned releases.














/** The helmfile hooks that run around a release that is changed. */
const SYNC_EVENTS = ['presync', 'postsync', 'preuninstall', 'postuninstall'];
async function checkLive(context, stack, { steps }, past) {
    const charts = new Map();
    const filesOf = ({ path }) => (0,data/* remember */.kY)(charts, path, () => (0,chart/* readChart */.VR)(path));
    const inspected = steps.filter(({ isRepeat, cluster }) => !isRepeat && !cluster.outOfReach);
    const mayShowIn = ({ release }) => fields/* mayShowField */.Fq.bind(null, context.secrets, release);
    // Whoever switches the rule off is spared the dry runs too.
    const isWanted = context.config.rules['cluster-refuses'] !== 'off';
    const changed = inspected.filter(({ action }) => isWanted && action !== 'none');
    const isDeployer = createDeployerTest(context);
    const pending = changed.map(async (step) => {
        const { target } = step;
        return {
            ...step,
            mayShow: mayShowIn(step),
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
        return (0,field/* placeFault */.UV)({ ...fault, ...(0,field/* traceField */.Qo)({ filesOf }, fault) }, step);
    });
    // A hand edit that makes the cluster refuse a write is told in that refusal.
    const refusals = tried.flatMap(({ faults }) => faults);
    const listUntold = (step) => {
        const conflicts = step.drift.drifts.filter((drift) => (0,cluster_drift/* predictEffect */.VH)(drift, step) === 'conflicts');
        const told = new Set(refusals.map(({ object, field }) => (0,cluster_drift/* findDriftAt */.is)(conflicts, object, field)));
        return listDrifts(step).filter((drift) => !told.has(drift));
    };
    const found = [
        ...changed.flatMap((step, turn) => place('cluster-refuses', step, tried[turn]?.faults)),
        ...inspected.flatMap((step) => place('drift', step, (0,cluster_drift/* describeDrift */.ZP)(step, listUntold(step), mayShowIn(step)))),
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
function describeOrphan({ name, namespace, environment, kubeContext, file }) {
    const message = `This stack deployed ${name} to the namespace ${namespace} and no longer declares it, so it runs on and nothing updates it. To uninstall it, apply with prune: true, or declare it with installed: false for one apply.`;
    return (0,finding/* findingOn */.Vv)({ name, namespace, environment, kubeContext }, { rule: 'release-orphaned', severity: 'warning', message }, (0,files/* isFile */.fo)(file) ? { file, line: 1 } : undefined);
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
    return ({ cluster, namespace, release }) => (0,data/* remember */.kY)(answers, `${release.kubeContext ?? ''} ${namespace}`, async () => {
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
// EXTERNAL MODULE: ./src/plan/from-cluster.ts
var from_cluster = __webpack_require__(29768);
;// CONCATENATED MODULE: ./src/checks/cluster/stuck.ts
// Releases on which helm was interrupted: those that apply will free, and the command that frees each of the others.



function findStuckReleases(plan) {
    return plan.flatMap((step) => {
        const { release, installed, target } = step;
        const status = installed?.last.status ?? '';
        if (!(0,from_cluster/* isStuck */.ZD)(installed) || (!target && status === 'uninstalling'))
            return [];
        const message = `${release.name} is ${status}: helm is at work on it, or was killed. If no deploy is running, free it with: ${freeingCommand(step)}`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'release-stuck', severity: 'error', message }, release.place);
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
    const revision = current === last ? last.revision - 1 : current.revision;
    return (0,helm_history/* formatFreeingCommand */.B)(where, revision);
}

// EXTERNAL MODULE: ./src/deploy/rollout/wait.ts
var wait = __webpack_require__(26056);
// EXTERNAL MODULE: ./src/helm/cluster.ts + 1 modules
var cluster = __webpack_require__(23476);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/helmfile/patches.ts
var helmfile_patches = __webpack_require__(85420);
;// CONCATENATED MODULE: ./src/plan/digest.ts
// The digest of a plan. It covers the inputs and not the rendered text, in which a random value would differ.
// Its form is a promise: a digest that an earlier version of helmfile-gate gave must still open the gate.



const VALUES_MODES = { reset: false, reuse: true, 'reset-then-reuse': 'reset-then-reuse' };
/** The releases are in the order of the stack, where an uninstall stands as it is written. */
function digestPlan({ steps }, stack, root) {
    const byRelease = new Map(steps.map((step) => [step.release, step]));
    const written = stack.releases.flatMap(({ release }) => byRelease.get(release) ?? []);
    const covered = written.map((step) => listCovered(step, root));
    // The digest is public and values hold secrets, so trying out guesses must be slow.
    return (0,external_node_crypto_.scryptSync)(JSON.stringify(covered), 'helmfile-gate plan 1', 16).toString('hex');
}
function listCovered(step, root) {
    const { release, cluster, target, declaration, installed, crdUpgrade } = step;
    const { chart, values, valuesMode } = target?.inputs ?? {};
    const patches = target ? target.inputs.patches : (0,helmfile_patches/* readPatches */.f)(declaration, root).text;
    const drifts = step.drift.drifts.map(({ object: { ref }, difference }) => (0,data/* toJson */.aB)([ref.kind, ref.namespace, ref.name, difference?.address ?? []]));
    return [
        [release.environment, cluster.report.server, cluster.namespaceOf(release), release.name],
        [chart, values, valuesMode && VALUES_MODES[valuesMode], patches],
        // A release that was removed and installed again has the same revision, but not the same manifest.
        [installed?.last.revision, installed?.last.status, (0,data/* sha256 */.sc)(installed?.last.manifest ?? '')],
        ...(crdUpgrade ? [crdUpgrade.states] : []),
        ...(step.undoesDrift ? [{ redeploy: [step.action, ...drifts.sort()] }] : []),
    ];
}

// EXTERNAL MODULE: ./src/plan/past.ts + 1 modules
var plan_past = __webpack_require__(91424);
// EXTERNAL MODULE: ./src/stack/removals.ts
var removals = __webpack_require__(4111);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack_stack = __webpack_require__(92080);
// EXTERNAL MODULE: ./src/commands/approve.ts
var approve = __webpack_require__(91051);
// EXTERNAL MODULE: ./src/commands/validate.ts + 21 modules
var validate = __webpack_require__(18062);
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
        remembering = (0,base_async/* awaitedLater */.kW)((0,plan_past/* readPast */.rj)(context, (0,plan_past/* listStack */.bO)(stack), clusters));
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
    report.add({ found: findStuckReleases(steps) });
    if (!isApplying)
        report.add({ found: findAbandonedReleases(steps) });
    const past = await remembering;
    const orphans = steps.some(({ isOrphan }) => isOrphan) ? [] : past.orphans;
    report.add(await checkLive(context, stack, plan, { ...past, orphans }));
    if (!isApplying)
        reportUnfinished(context, report, steps);
    if ((0,stack_stack/* isBlocked */.lT)(stack) || steps.length === 0)
        return undefined;
    report.planDigest = digestPlan(plan, stack, context.root);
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

// EXTERNAL MODULE: ./src/plan/from-cluster.ts
var from_cluster = __webpack_require__(29768);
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
var call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/cluster.ts + 1 modules
var cluster = __webpack_require__(23476);
// EXTERNAL MODULE: ./src/helm/deploy.ts
var deploy = __webpack_require__(59881);
// EXTERNAL MODULE: ./src/helm/history.ts
var helm_history = __webpack_require__(82996);
// EXTERNAL MODULE: ./src/helm/record.ts
var record = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/helm/run.ts
var run = __webpack_require__(90869);
// EXTERNAL MODULE: ./src/helm/upgrade-flags.ts
var upgrade_flags = __webpack_require__(25766);
// EXTERNAL MODULE: ./src/plan/from-cluster.ts
var from_cluster = __webpack_require__(29768);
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
// EXTERNAL MODULE: ./src/kubernetes/crds.ts
var crds = __webpack_require__(26626);
// EXTERNAL MODULE: ./src/plan/crds.ts
var plan_crds = __webpack_require__(63339);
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
        const answer = await client.apply(body, plan_crds/* AS_HELM */.E);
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
            call = withWait(call);
            observer.noteUnchecked(`Only helm reaches the cluster (${cluster.outOfReach ?? ''}), so helm's own wait stood in for wait-for-rollout. It does not stop early, and confirms no custom resource.`);
        }
        if (step.forcesConflicts && !release.settings.forceConflicts)
            call = { ...call, flags: [...call.flags, { name: '--force-conflicts' }] };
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
        const isPending = last?.status.startsWith('pending') && last.number === ours;
        const state = history
            ? isPending && `${release.name} is left ${last?.status ?? ''}.`
            : `The cluster no longer answers, so ${release.name} may be left pending.`;
        const reason = state ? `${state} ${advice}\n${error}` : error;
        return { status: 'failed', reason, revisionAfter: last?.number };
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
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71893);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35668);
/* harmony import */ var _charts_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1856);
/* harmony import */ var _helm_renderer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63898);
/* harmony import */ var _helmfile_inventory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84358);
/* harmony import */ var _helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80578);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61509);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60432);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66395);
/* harmony import */ var _secret_messages_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(37403);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(92080);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(48978);
// Releases that are uninstalled although no state file says `installed: false`: by `destroy`, and by `prune`.
// They take the form of one that says so, and the plan and its checks then treat them alike.














/** The selected releases, last first. No chart is fetched, nothing is rendered, and no hook runs. */
async function loadForDestroy(given) {
    // --include-needs must not take along what others may need too.
    const helmfileFlags = { ...given.options.helmfileFlags, render: [] };
    const context = { ...given, options: { ...given.options, helmfileFlags } };
    const services = { store: new _charts_store_js__WEBPACK_IMPORTED_MODULE_4__/* .ChartStore */ .E(context), renderer: new _helm_renderer_js__WEBPACK_IMPORTED_MODULE_5__/* .Renderer */ .A(context) };
    const parts = await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_1__/* .settle */ .G9)((0,_targets_js__WEBPACK_IMPORTED_MODULE_13__/* .listTargets */ .n)(context.options, context.env).map(async (target) => {
        const inventory = await (0,_helmfile_inventory_js__WEBPACK_IMPORTED_MODULE_6__/* .takeInventory */ .O1)(context, target);
        const declared = (0,_discover_js__WEBPACK_IMPORTED_MODULE_8__/* .discover */ .k4)(context, inventory, services);
        const releases = declared.releases.map(toRemoval);
        const found = await (0,_secret_messages_js__WEBPACK_IMPORTED_MODULE_11__/* .hideInHelmfileErrors */ .z)(context, inventory, releases, declared.found);
        return { ...target, ...declared, releases, found };
    }));
    const { releases, found, ...rest } = (0,_stack_js__WEBPACK_IMPORTED_MODULE_12__/* .mergeResults */ .n0)(parts);
    return {
        ...rest,
        releases: releases.toReversed(),
        found: [...found, ...(0,_load_js__WEBPACK_IMPORTED_MODULE_10__/* .findEmptyEnvironments */ .n)(context, parts)],
        catalogue: [],
        graph: new _helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .ReleaseGraph */ .aJ(releases.map(({ release }) => release)),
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
    for (const { context, inventory } of new Set(stack.releases.map(({ run }) => run))) {
        const [name] = (0,_identity_js__WEBPACK_IMPORTED_MODULE_9__/* .traceNames */ .Cd)(context, inventory).untraced;
        if (name)
            return `"${name}" in a name cannot be traced to a state file or a variable, so an orphan may belong to another copy of the stack`;
    }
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
        ...(0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .toUndeclared */ .vF)({ name, namespace, environment, kubeContext }),
        place: (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(file) ? { file, line: 1 } : undefined,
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
        release: (0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .amendRelease */ .pC)(declared.release, { installed: false }),
        ...{ pin: undefined, dependencyPins: [], awaitsHook: false },
        resolution: Promise.resolve({ pinErrors: [], unresolved: false }),
        ...{ state: 'skipped', reason: declared.leftOut ?? 'It is to be uninstalled.' },
    };
}


/***/ })

};
