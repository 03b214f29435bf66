export const id = 347;
export const ids = [347];
export const modules = {

/***/ 70909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addFingerprints: () => (/* binding */ addFingerprints),
  approve: () => (/* binding */ approve),
  requireApprovedRun: () => (/* binding */ requireApprovedRun),
  requireApprovedSteps: () => (/* binding */ requireApprovedSteps)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/yaml/select.ts
var yaml_select = __webpack_require__(64841);
// EXTERNAL MODULE: ./src/helm/record.ts
var helm_record = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/helm/run-log.ts
var run_log = __webpack_require__(70626);
;// CONCATENATED MODULE: ./src/plan/fingerprint.ts
// What a step deploys, and onto what, in a form that a pull request's comment can carry.
//
// Values hold secrets, and whoever reads the comment must not be able to test guesses of one. So each part is
// an HMAC, whose key is the UID of an object in the cluster: it is random, and only cluster access reveals it.







const PARTS = ['state', 'chart', 'values', 'objects', 'settings', 'crds'];
const MAX_REVISIONS = 20;
/** `unreviewed` are the paths of values that do not count. */
async function fingerprintStep(step, unreviewed, root) {
    const { release, action, cluster, target } = step;
    const revisions = await readEqualRevisions(step, unreviewed);
    const [deployed] = revisions;
    const name = [release.environment, cluster.namespaceOf(release), release.name];
    const inputs = describeInputs(step, deployed, unreviewed, root);
    const change = deployed ? 'change' : 'first';
    const kind = action === 'none' ? action : change;
    const onto = async (stored) => {
        const parts = {
            ...inputs,
            state: stored ? [stored.revision, stored.manifest] : [await findLastUninstall(step)],
        };
        return (await readKeys(step, stored)).map((key) => {
            const sign = (part) => (0,external_node_crypto_.createHmac)('sha256', key).update((0,data/* toJson */.aB)([name, part, parts[part]]));
            const entries = PARTS.map((part) => [part, parts[part] ? sign(part).digest('hex') : '']);
            const signed = Object.fromEntries(entries);
            return { release: (0,data/* sha256 */.sc)((0,data/* toJson */.aB)(name)), kind, ...signed };
        });
    };
    const [current, ...earlier] = await Promise.all([onto(deployed), ...revisions.slice(1).map(onto)]);
    const [before, after] = [deployed?.values, target?.job.values.values].map((values = {}) => splitValues(values, unreviewed).unreviewed);
    return { current, earlier: earlier.flat(), changesUnreviewedValues: !(0,external_node_util_.isDeepStrictEqual)(before, after) };
}
/** A part that is absent says nothing. */
function describeInputs(step, deployed, unreviewed, root) {
    const { release, target, crdUpgrade } = step;
    const { force, takeOwnership, skipsHooks, skipsCrds, reinstalls } = release.settings;
    if (!target)
        return { chart: 'uninstall', values: 'uninstall', settings: 'uninstall', objects: '', crds: '' };
    const { chart, patches, valuesMode } = target.inputs;
    const { values, unreadable, digest, otherFlags } = target.job.values;
    const { reviewed } = splitValues(values, unreviewed);
    // With no value at all, helm reuses the deployed ones. An unreviewed value ends that, which may not matter.
    const hasNoValues = reviewed.length + splitValues(deployed?.values ?? {}, unreviewed).reviewed.length === 0;
    const mode = hasNoValues && valuesMode === 'reset-then-reuse' ? 'reset' : valuesMode;
    return {
        chart: [chart, patches],
        // The list is covered, so that a direct push cannot add to it.
        values: [unreadable ? digest : (0,data/* toJson */.aB)([reviewed, otherFlags]).replaceAll(root, ''), mode, unreviewed],
        objects: !target.caveat && [target.render.chart.version, target.render.objects.map(({ text }) => text)],
        settings: [force, takeOwnership, skipsHooks, skipsCrds, reinstalls],
        crds: crdUpgrade?.differences.length ? crdUpgrade.states : '',
    };
}
/** The leaves of the values by their paths, in a fixed order. */
function splitValues(values, selectors) {
    const chosen = selectors
        .flatMap((selector) => (0,yaml_select/* select */.L)([values], selector))
        // A match inside a text has the path of the whole text.
        .filter(({ path, value }) => (0,data.at)(values, ...path) === value);
    const split = { reviewed: [], unreviewed: [] };
    for (const [path, value] of (0,data/* leaves */.FQ)(values)) {
        const isChosen = chosen.some((match) => match.path.every((key, index) => key === path[index]));
        if (path.length > 0)
            split[isChosen ? 'unreviewed' : 'reviewed'].push([(0,data/* showPath */.P8)(path), value]);
    }
    for (const list of Object.values(split))
        list.sort(([a], [b]) => (a < b ? -1 : 1));
    return split;
}
/**
 * The deployed revision, and then those before it for as long as they are the same deploy. A failed one is passed
 * over, so that an apply can be tried again. Any other ends the list, so a rollback uses an approval up.
 */
async function readEqualRevisions(step, unreviewed) {
    const { cluster, release, installed } = step;
    const found = [];
    let stored = installed?.current;
    for (let read = 0; stored && stored.status !== 'uninstalled' && read < MAX_REVISIONS; read++) {
        if (!/^(?:failed|pending)/.test(stored.status ?? '')) {
            if (found[0] && !isSameDeploy(found[0], stored, unreviewed))
                break;
            found.push(stored);
        }
        // helm drops old revisions.
        const previous = stored.revision - 1;
        stored = previous > 0 ? await cluster.stored(release, previous).catch(() => undefined) : undefined;
    }
    return found;
}
/** The id of the run. helm forgets an uninstalled release, whose first approval would otherwise hold again. */
async function findLastUninstall({ cluster, release }) {
    const logs = await (0,run_log/* listRunLogs */.TB)(cluster, cluster.namespaceOf(release));
    return (logs.outcome === 'ok' ? logs.value : [])
        .flatMap(({ runs }) => runs)
        .filter(({ steps }) => steps.some(({ name, action }) => name === release.name && action === 'uninstall'))
        .sort((a, b) => b.order - a.order)[0]?.id;
}
/** Whether two revisions differ only in unreviewed values, and in the Secrets that a chart makes up each time. */
function isSameDeploy(a, b, unreviewed) {
    const [first, second] = [splitValues(a.values, unreviewed), splitValues(b.values, unreviewed)];
    if (a.version !== b.version || !(0,external_node_util_.isDeepStrictEqual)(first.reviewed, second.reviewed))
        return false;
    // A local chart changes without a new version, which only its objects show.
    const texts = [...first.unreviewed, ...second.unreviewed]
        .map(([, value]) => (0,data/* textOf */.b6)(value))
        .sort((x, y) => y.length - x.length);
    const essence = (object) => texts.reduce((rest, text) => rest.replaceAll(text, ''), object.kind === 'Secret' ? (0,manifest/* nameOf */.Vb)(object) : object.text.replace(/^ *checksum\/.*/gm, ''));
    return (0,external_node_util_.isDeepStrictEqual)(a.objects.map(essence), b.objects.map(essence));
}
/** The nearest to the release first, since whoever may deploy it can read that one too. */
async function readKeys({ cluster, release }, stored) {
    const address = cluster.addressOf(release);
    const { namespace } = address;
    const record = stored && (0,helm_record/* locateRecord */.qd)(address, stored.revision);
    const answers = await Promise.all([
        ...(record ? [cluster.client.get(record)] : []),
        ...[
            { kind: 'ConfigMap', namespace, name: 'kube-root-ca.crt' },
            { kind: 'Namespace', namespace: '', name: namespace },
            { kind: 'Namespace', namespace: '', name: 'kube-system' },
        ].map((ref) => cluster.live.get({ apiVersion: 'v1', ...ref })),
    ]);
    return answers.flatMap((answer) => (answer.outcome === 'ok' && answer.value.metadata.uid) || []);
}

;// CONCATENATED MODULE: ./src/checks/approval.ts
// Approval by pull request: a plan's comment carries the fingerprints of its steps, and `apply` looks for its own.
//
// They are the comment's first line after its marker: `<!-- helmfile-gate plan 1 SEAL STEP STEP ... -->`. The seal
// is a hash of the pull request's number and of the text below. Each part of a step is hashed once more with the
// seal, so it is of no use on another pull request or above another text.


const LINE = /^<!-- helmfile-gate plan 1 ([\w.+/ ]+) -->\r?\n/;
const KINDS = { first: 'f', change: 'c', none: 'n' };
const STEP_LENGTH = 66;
/** They take about half of a comment. */
const MAX_STEPS = 500;
/** How much longer `withFingerprints` makes a text, at most. */
function measureFingerprints(fingerprints) {
    return (fingerprints.length + 1) * STEP_LENGTH;
}
function withFingerprints(text, pullRequest, fingerprints) {
    if (fingerprints.length === 0)
        return text;
    const seal = computeSeal(pullRequest, text);
    const steps = fingerprints.map((fingerprint) => Object.values(encode(fingerprint, seal)).join('.'));
    return `<!-- helmfile-gate plan 1 ${[seal, ...steps].join(' ')} -->\n${text}`;
}
/**
 * Judges each step. `pullRequests` are the newest first, and their comments are read only until all are approved.
 * `isMerge`: the merge of one of them started this deploy.
 */
async function judgeSteps(steps, pullRequests, isMerge) {
    const cases = steps.map((step) => ({ step, judgement: {}, isClosed: false }));
    for (const pull of pullRequests) {
        const open = cases.filter(({ isClosed }) => !isClosed);
        if (open.length === 0)
            break;
        const plans = (await pull.readComments()).flatMap((text) => parseComment(text, pull.number));
        for (const entry of open) {
            const { current, earlier, changesUnreviewedValues } = entry.step;
            // What nobody reviewed may differ only in a deploy that a merge started.
            const own = isMerge ? [...current, ...earlier] : current;
            const pairs = plans.flatMap(({ seal, isEdited, steps }) => own.flatMap((fingerprint) => {
                const wanted = encode(fingerprint, seal);
                return steps
                    .filter(({ release }) => release === wanted.release)
                    .filter(({ kind }) => kind !== KINDS.none || (isMerge && changesUnreviewedValues))
                    .map((shown) => ({
                    shown,
                    differs: isEdited ? 'edited' : findDifference(shown, wanted),
                }));
            }));
            const differences = pairs.flatMap(({ differs }) => differs ?? []);
            const differs = differences.find((part) => part !== 'state') ?? differences[0];
            if (differences.length < pairs.length) {
                entry.judgement = { approvedBy: pull.number };
                entry.isClosed = true;
            }
            else if (differs) {
                entry.judgement = { nearest: { pullRequest: pull.number, differs }, ...entry.judgement };
                // The release was there since any older approval of its install, which is therefore used up.
                entry.isClosed =
                    current[0]?.kind === 'first' && pairs.every(({ shown }) => shown.kind !== KINDS.first);
            }
        }
    }
    return cases.map(({ judgement }) => judgement);
}
/** Other inputs that render the very same objects are the same change, as after an edit to a shared values file. */
function findDifference(shown, wanted) {
    const differs = (part) => shown[part] !== wanted[part];
    const rendersAlike = wanted.objects !== '' && !differs('objects');
    const inputs = rendersAlike ? [] : ['chart', 'values'];
    // A failed apply may have upgraded the CRDs already.
    const crds = wanted.crds ? ['crds'] : [];
    return ['state', ...inputs, 'settings', ...crds].find(differs);
}
function encode(fingerprint, seal) {
    const parts = PARTS.map((part) => [part, fingerprint[part] && shorten(seal + fingerprint[part])]);
    return {
        release: shorten(fingerprint.release),
        kind: KINDS[fingerprint.kind],
        ...Object.fromEntries(parts),
    };
}
function parseComment(comment, pullRequest) {
    const [seal, ...words] = LINE.exec(comment)?.[1]?.split(' ') ?? [];
    if (!seal)
        return [];
    const steps = words.map((word) => {
        const fields = word.split('.');
        const names = ['release', 'kind', ...PARTS];
        return Object.fromEntries(names.map((name, index) => [name, fields[index] ?? '']));
    });
    return [{ seal, steps, isEdited: seal !== computeSeal(pullRequest, comment.replace(LINE, '')) }];
}
/** GitHub may change line ends and trim the text, so only its visible ASCII counts. */
function computeSeal(pullRequest, text) {
    return shorten(`${pullRequest} ${text.replace(/[^!-~]/g, '')}`, 32);
}
function shorten(text, length = 8) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('base64').slice(0, length);
}

// EXTERNAL MODULE: ./src/checks/verdict.ts
var verdict = __webpack_require__(29948);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
;// CONCATENATED MODULE: ./src/commands/approve.ts
// Whether a command may change the cluster. checks/verdict.ts says which findings stop it.








const NO_REVIEWERS = 'GitHub asks for an approval only if that environment has required reviewers, and a private repository has those only on the Enterprise plan. Add reviewers, or set "approval: pull-request" to deploy what a merged pull request showed, which works on every plan, or "approval: none" to deploy without an approval.';
const HOW_TO_APPROVE = 'To get the changes below approved, open a pull request from the tip of the branch; an empty commit will do. Let plan comment on it, with the same environment, inputs and secrets as this job, and merge it once you have read that comment.';
const NO_KEY = 'These credentials may read neither the namespace of a new release, nor its ConfigMap kube-root-ca.crt, nor the namespace kube-system, and approval by pull request needs one of them.';
const MISMATCHES = {
    state: 'was made for another deployed state: the release has since been deployed or rolled back, or is in another cluster.',
    chart: 'had another chart, other patches or another action.',
    values: 'had other values. A value that is known only after the merge, such as an image tag, belongs under approval.unreviewed-values in the config.',
    settings: 'had another setting for force, takeOwnership, reinstallIfForbidden, hooks or CRDs.',
    crds: 'did not show this upgrade of its CRDs. Give upgrade-crds to the plan too.',
    edited: 'does not count, since its comment was edited.',
};
/** Gives the plan back if it may be applied. If not, the report's findings or a `Failure` say why. */
function approve({ options, config }, { found, planDigest }, plan) {
    const { failureReason } = (0,verdict/* judge */.S)(found, config, options);
    // A refusal by the cluster may be owed to the very change that makes the digest differ.
    if (failureReason && failureReason !== 'apply-failed')
        return undefined;
    if (!plan)
        throw new failure/* Failure */.HR('validation-failed', `${options.command} needs at least one release, and each must ${options.command === 'destroy' ? 'load' : 'resolve and render'}, whatever fail-on and the config say.`);
    if (options.planDigest && options.planDigest !== planDigest)
        throw new failure/* Failure */.HR('plan-changed', 'A chart, a value, the set of releases, a deployed revision, the environment or the cluster is not what it was in the plan. The changes below are what would be applied now.');
    return failureReason ? undefined : plan;
}
/** For `approval: environment`: throws `not-approved` unless a person has approved this workflow run. */
async function requireApprovedRun(context) {
    const { githubEnvironment = '', githubToken: token } = context.options;
    const { env, signal, log } = context;
    const { findApprover } = await loadGitHub(env.GITHUB_RUN_ID);
    const approver = await findApprover({ token, env, signal }, githubEnvironment);
    if (!approver)
        throw new failure/* Failure */.HR('not-approved', `Nobody approved this run for the GitHub environment ${githubEnvironment}. ${NO_REVIEWERS}`);
    log.info(`${approver} approved this run for ${githubEnvironment}.`);
}
/** For `approval: pull-request`: throws `not-approved` unless merged pull requests have shown these steps. */
async function requireApprovedSteps(context, report, steps) {
    const { approval, githubToken: token } = context.options;
    const { env, signal, log } = context;
    const changing = steps.filter(({ action }) => action !== 'none');
    if (approval !== 'pull-request' || changing.length === 0)
        return;
    const { listMergedPullRequests } = await loadGitHub(env.GITHUB_REPOSITORY);
    const branch = (0,github_event/* readDeployedBranch */.hj)(env);
    const pullRequests = await listMergedPullRequests({ token, env, signal }, branch);
    const position = pullRequests.findIndex(({ commit }) => commit === env.GITHUB_SHA);
    // Running an overtaken merge again would take the unreviewed values back to its own.
    const isMerge = position === 0 || (position > 0 && Number(env.GITHUB_RUN_ATTEMPT ?? 1) === 1);
    const fingerprints = await fingerprintAll(context, changing);
    const judgements = await judgeSteps(fingerprints, pullRequests, isMerge);
    const found = changing.flatMap(({ release, action }, index) => {
        const { approvedBy, nearest } = judgements[index] ?? {};
        const change = `${action} of ${(0,base_release/* labelOf */.Wy)(release)}`;
        if (approvedBy !== undefined) {
            log.info(`Pull request #${approvedBy} approved the ${change}.`);
            return [];
        }
        const mismatch = nearest &&
            ` The last plan with this release, in #${nearest.pullRequest}, ${MISMATCHES[nearest.differs]}`;
        const why = fingerprints[index]?.current.length ? (mismatch ?? '') : ` ${NO_KEY}`;
        const message = `No pull request that was merged into ${branch} showed this ${change} in its plan comment.${why}`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'not-approved', severity: 'error', message }, release.place);
    });
    if (found.length === 0)
        return;
    report.add({ found });
    const lead = position >= 0 ? '' : 'This commit is not the merge of a pull request. ';
    throw new failure/* Failure */.HR('not-approved', lead + HOW_TO_APPROVE);
}
/** For a plan's comment: the fingerprint of each step that its merge approves. */
async function addFingerprints(context, report, steps) {
    const changing = steps.filter(({ action }) => action !== 'none');
    // After the merge, an unreviewed value may change a release that is unchanged now.
    const mayChange = context.config.approval['unreviewed-values'].length > 0;
    const unchanged = steps.filter(({ action, target }) => mayChange && action === 'none' && target);
    const all = await fingerprintAll(context, [...changing, ...unchanged].slice(0, MAX_STEPS));
    report.fingerprints = all.flatMap(({ current }) => current[0] ?? []);
    for (const [index, { release }] of changing.entries()) {
        const why = index < MAX_STEPS ? NO_KEY : `A comment holds only ${MAX_STEPS} changes.`;
        const cause = `${why} So a merge cannot approve the change of`;
        if (!all[index]?.current.length)
            report.unchecked.push({ cause, subject: (0,base_release/* labelOf */.Wy)(release) });
    }
}
/** GitHub's client takes a while to load, and most runs have no use for it. `variable` is one that a runner sets. */
function loadGitHub(variable) {
    if (!variable)
        throw new failure/* Failure */.HR('not-approved', 'An approval can be checked only in a workflow run on GitHub.');
    return Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(476), __webpack_require__.e(902)]).then(__webpack_require__.bind(__webpack_require__, 55902));
}
function fingerprintAll({ config, root }, steps) {
    return (0,base_async/* settle */.G9)(steps.map((step) => fingerprintStep(step, config.approval['unreviewed-values'], root)));
}


/***/ }),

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
// EXTERNAL MODULE: ./src/checks/origin/field.ts + 1 modules
var field = __webpack_require__(95795);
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
    const filesOf = (0,chart/* rememberFiles */.XL)();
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
// EXTERNAL MODULE: ./src/plan/from-cluster.ts + 1 modules
var from_cluster = __webpack_require__(28226);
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



/** As the first version spelled them, which a digest must keep. */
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
// EXTERNAL MODULE: ./src/commands/approve.ts + 2 modules
var approve = __webpack_require__(70909);
// EXTERNAL MODULE: ./src/commands/check.ts + 15 modules
var check = __webpack_require__(80529);
// EXTERNAL MODULE: ./src/commands/validate.ts + 5 modules
var validate = __webpack_require__(74900);
;// CONCATENATED MODULE: ./src/commands/plan.ts















/** Gives nothing when a release cannot be deployed. With `lock`, it reads the clusters only once that is held. */
async function plan(context, report, clusters = new cluster/* Clusters */.gu(context), lock) {
    report.clusters = clusters.reports;
    const loaded = await (0,check.addBase)(context, report, await (0,validate.loadCheckout)(context, report, { clusters, lock }));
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
        await (0,check.check)(context, report, { ...loaded, stack, plan, orphans: async () => (await remembering).orphans });
    }
    const { steps } = plan;
    await (0,check.showPlan)(context, report, plan, [stack]);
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
        await (0,approve.addFingerprints)(context, report, steps);
    return { stack, steps, past };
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
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58974);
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
    const { settings } = declared.release;
    // `helmfile destroy` runs no presync or postsync hook, unlike an apply that uninstalls.
    const hookEvents = settings.hookEvents.filter((event) => !event.endsWith('sync'));
    return {
        ...declared,
        release: (0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .amendRelease */ .pC)(declared.release, { installed: false, settings: { ...settings, hookEvents } }),
        ...{ pin: undefined, dependencyPins: [], awaitsHook: false },
        resolution: Promise.resolve({ pinErrors: [], unresolved: false }),
        ...{ state: 'skipped', reason: declared.leftOut ?? 'It is to be uninstalled.' },
    };
}


/***/ })

};
