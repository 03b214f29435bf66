export const id = 615;
export const ids = [615];
export const modules = {

/***/ 89884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vp: () => (/* binding */ formatEvidence),
/* harmony export */   h$: () => (/* binding */ showText),
/* harmony export */   mE: () => (/* binding */ collectEvidence)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93179);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97184);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20197);
/* harmony import */ var _secrets_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16394);
/* harmony import */ var _kinds_pod_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68366);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15625);








const LOG_LINES = 25;
const LOG_BYTES = 256 * 1024;
const MAX_EVENTS = 6;
const LINE_LENGTH = 400;
/** `owner` is the uid of the workload. The log is asked for at once, since a failed hook is about to go. */
async function collectEvidence(observer, namespace, owner, pod) {
    const [log, ...events] = await Promise.all([
        pod && observer.showsLogs ? readLog(observer, namespace, pod) : undefined,
        ...[...new Set([owner, pod?.metadata?.uid])].map((uid) => observer.readEvents(namespace, uid)),
    ]);
    // Events and termination messages can repeat a Secret too.
    const unread = pod && (await harvestPodSecrets(observer, namespace, pod));
    const isWithheld = log?.text !== undefined && unread;
    return { pod, events: events.flat(), log: isWithheld ? { container: log.container, problem: unread } : log };
}
async function readLog({ client }, namespace, pod) {
    const started = (0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_6__/* .listContainers */ .ts)(pod).filter(({ state, lastState }) => !state?.waiting || lastState?.terminated);
    const unwell = started.filter(({ ready, state }) => !ready && state?.terminated?.exitCode !== 0);
    const hasCrashed = ({ state, lastState }) => state?.terminated ?? lastState?.terminated;
    const chosen = unwell.find(hasCrashed) ?? unwell[0] ?? started.find(({ restartCount }) => restartCount > 0);
    if (!chosen)
        return undefined;
    const container = chosen.name;
    // Of a container that is not running, the kubelet gives the last run anyway.
    const previous = Boolean(chosen.state?.running && chosen.lastState?.terminated);
    const options = { container, previous, tailLines: LOG_LINES, limitBytes: LOG_BYTES };
    const answer = await client.logs({ namespace, name: pod.metadata?.name ?? '' }, options);
    if (answer.outcome !== 'ok')
        return { container, problem: answer.message };
    // The limit may fall in the middle of a secret, and half of one is not recognised.
    const isCut = Buffer.byteLength(answer.value) >= LOG_BYTES;
    const text = isCut ? `${answer.value.slice(0, answer.value.lastIndexOf('\n') + 1)}…` : answer.value;
    return { container, text };
}
/** A pod can print a Secret that no chart renders. Gives the reason when one of them cannot be learnt. */
async function harvestPodSecrets({ client, context: { secrets } }, namespace, pod) {
    const { initContainers = [], containers: main = [], volumes = [] } = pod.spec ?? {};
    const containers = [...initContainers, ...main];
    (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .harvestValues */ .Yj)(secrets, containers.map(({ env }) => env));
    const names = [
        ...containers.flatMap(({ env = [] }) => env.map(({ valueFrom }) => valueFrom?.secretKeyRef?.name)),
        ...containers.flatMap(({ envFrom = [] }) => envFrom.map(({ secretRef }) => secretRef?.name)),
        ...volumes.flatMap(({ secret, projected }) => [
            secret?.secretName,
            ...(projected?.sources ?? []).map((source) => source.secret?.name),
        ]),
    ].filter((name) => name !== undefined);
    const read = async (name) => {
        const answer = await client.get({ apiVersion: 'v1', kind: 'Secret', namespace, name });
        if (answer.outcome === 'ok')
            (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .harvestObjects */ .yJ)(secrets, (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .toManifests */ .Yq)(answer.value));
        const isKnown = answer.outcome === 'ok' || answer.outcome === 'missing';
        return isKnown ? undefined : `it may hold values of the Secret ${name}, which cannot be read`;
    };
    return (await Promise.all([...new Set(names)].map(read))).find(Boolean);
}
/** Lines to stand under a verdict, indented, redacted and of a bounded length. */
function formatEvidence({ pod, events, log }, secrets) {
    const section = (title, lines) => lines.length > 0 ? [`  ${title}`, ...lines.map((line) => `    ${line}`)] : [];
    const show = (text) => showText(text, secrets);
    const latest = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctBy */ .ey)(events.toReversed(), _readiness_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD);
    const warnings = latest.filter(({ type }) => type === 'Warning');
    const chosen = (warnings.length > 0 ? warnings : latest).slice(0, MAX_EVENTS).reverse();
    const logLines = log?.text
        ? (0,_secrets_text_js__WEBPACK_IMPORTED_MODULE_5__/* .redactOutput */ .nJ)(hide(log.text, secrets)).trimEnd().split('\n').slice(-LOG_LINES)
        : [];
    const states = pod ? (0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_6__/* .listContainers */ .ts)(pod).map(describeContainer) : [];
    const quoted = logLines.map((line) => `| ${(0,_base_log_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(line, LINE_LENGTH)}`);
    return [
        ...section(`Pod ${pod?.metadata?.name ?? ''}:`, states.map(show)),
        ...section('Events:', chosen.map(_readiness_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD).map(show)),
        ...section(`The log of ${log?.container ?? ''} ends:`, quoted),
        ...(log?.problem ? [`  ${show(`The log of ${log.container} is not shown: ${log.problem}`)}`] : []),
    ];
}
/** One line of what the cluster says. It is cut only after it is redacted. */
function showText(text, secrets) {
    return (0,_base_log_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(hide(text, secrets).replace(/\s+/g, ' ').trim(), LINE_LENGTH);
}
/** Colour codes can stand inside a secret, and a secret can hold characters that are not printable. */
function hide(text, secrets) {
    return secrets.redact((0,_base_log_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(secrets.redact(text)));
}
function describeContainer({ name, ready, state, lastState, restartCount }) {
    // A termination message can be the end of the log, so it is left out with the rest of it.
    const describeEnd = ({ exitCode, reason = '', message }) => `exit code ${exitCode} (${/StartError|CannotRun/.test(reason) ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)({ reason, message }) : reason})`;
    return [
        state?.running && `${name} is running${ready ? '' : ', but not ready'}`,
        state?.waiting && `${name} is waiting: ${state.waiting.reason ?? ''}`,
        state?.terminated && `${name} ended with ${describeEnd(state.terminated)}`,
        restartCount > 0 && (0,_base_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(restartCount, 'restart'),
        !state?.terminated && lastState?.terminated && `last ended with ${describeEnd(lastState.terminated)}`,
    ]
        .filter(Boolean)
        .join('; ');
}


/***/ }),

/***/ 68073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NJ: () => (/* binding */ judgeRemovedJob),
/* harmony export */   YH: () => (/* binding */ SUPPORT),
/* harmony export */   vZ: () => (/* binding */ WORKLOADS)
/* harmony export */ });
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15625);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68366);


const REVISION = 'deployment.kubernetes.io/revision';
const FAILURE_EVENTS = ['BackoffLimitExceeded', 'DeadlineExceeded', 'PodFailurePolicy', 'FailedIndexes'];
const ON_DELETE = (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('with the strategy OnDelete, its pods change only when they are deleted');
/** By `kindOf`. */
const WORKLOADS = {
    'apps/Deployment': onceObserved(judgeDeployment),
    'apps/StatefulSet': onceObserved(judgeStatefulSet),
    'apps/DaemonSet': onceObserved(judgeDaemonSet),
    'apps/ReplicaSet': onceObserved(judgeReplicaSet),
    '/ReplicationController': onceObserved(judgeReplicaSet),
    'batch/Job': judgeJob,
    '/Pod': (pod, { events }) => (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .judgePod */ .Hg)(pod, events),
};
/** What helm's own wait covers besides workloads. */
const SUPPORT = {
    '/PersistentVolumeClaim': judgeClaim,
    '/Service': judgeService,
};
/** Until the controller has seen the latest spec, the status is that of the one before. */
function onceObserved(judge) {
    const isObserved = ({ metadata, status }) => (status?.observedGeneration ?? 0) >= (metadata?.generation ?? 0);
    return (object, surroundings) => (isObserved(object) ? judge(object, surroundings) : _readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_OBSERVED */ .Dm);
}
function readyWith(pods) {
    return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)(pods > 0 ? 'settle' : undefined);
}
function listOwn(all, owner) {
    return all.filter(({ metadata }) => metadata?.ownerReferences?.some(({ uid }) => uid === owner.metadata?.uid));
}
function judgeDeployment(deployment, { replicaSets, pods, events }) {
    if (deployment.spec?.paused)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('it is paused');
    const revisionOf = ({ metadata }) => metadata?.annotations?.[REVISION];
    const current = listOwn(replicaSets, deployment).find((set) => revisionOf(set) === revisionOf(deployment));
    return (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeWithPods */ .UD)(judgeDeploymentStatus(deployment), current ? listOwn(pods, current) : [], events);
}
function judgeDeploymentStatus({ spec, status }) {
    const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status ?? {};
    const wanted = spec?.replicas ?? 1;
    if (updatedReplicas >= wanted && replicas <= updatedReplicas && availableReplicas >= updatedReplicas)
        return readyWith(wanted);
    const stalled = (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .findCondition */ .fS)(status, 'Progressing', 'False');
    // For a moment, the condition may still be that of the rollout before.
    if (stalled?.reason === 'ProgressDeadlineExceeded')
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)((0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(stalled), 'settle');
    const refused = (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .findCondition */ .fS)(status, 'ReplicaFailure', 'True');
    if (refused)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`its pods cannot be created (${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(refused)})`);
    if (updatedReplicas < wanted)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`${updatedReplicas} of ${wanted} pods are updated`);
    return replicas > updatedReplicas
        ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)('its new pods have not replaced the old ones yet')
        : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`${availableReplicas} of ${wanted} pods are available`);
}
function judgeStatefulSet(set, { pods, events }) {
    const own = listOwn(pods, set);
    const isNew = ({ metadata }) => metadata?.labels?.['controller-revision-hash'] === set.status?.updateRevision;
    const verdict = (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeWithPods */ .UD)(judgeStatefulSetStatus(set), own.filter(isNew), events);
    const blocker = own.find((pod) => !isNew(pod) && !(0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .isReady */ .i_)(pod) && !pod.metadata?.deletionTimestamp);
    const isHeldUp = verdict.state === 'waiting' && (!verdict.pod || (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .isReady */ .i_)(verdict.pod));
    return blocker && isHeldUp ? judgeBlocker(blocker, events) : verdict;
}
function judgeStatefulSetStatus({ spec, status }) {
    const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status ?? {};
    const wanted = spec?.replicas ?? 1;
    const toUpdate = wanted - (spec?.updateStrategy?.rollingUpdate?.partition ?? 0);
    if (spec?.updateStrategy?.type === 'OnDelete' && updatedReplicas < replicas)
        return ON_DELETE;
    if (updatedReplicas >= toUpdate && availableReplicas >= wanted && replicas <= wanted)
        return readyWith(wanted);
    return updatedReplicas < toUpdate
        ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`${updatedReplicas} of ${toUpdate} pods are updated`)
        : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`${availableReplicas} of ${wanted} pods are available`);
}
/**
 * The controller waits for a broken pod even after its template was mended (kubernetes/kubernetes#67250).
 * One that crashes may yet recover by what this deploy brought, but not one that can never start.
 */
function judgeBlocker(pod, events) {
    const reason = `the pod ${pod.metadata?.name ?? ''} of an earlier revision is not ready, and may have to be deleted before it is replaced`;
    const { state, after } = (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .judgePod */ .Hg)(pod, events);
    const isHopeless = state === 'failed' && after && after !== 'crash';
    return { ...(isHopeless ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(reason, 'retry') : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(reason)), pod };
}
function judgeDaemonSet(set, { pods, events }) {
    const generation = set.metadata?.annotations?.['deprecated.daemonset.template.generation'];
    const own = listOwn(pods, set).filter((pod) => pod.metadata?.labels?.['pod-template-generation'] === generation);
    return (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeWithPods */ .UD)(judgeDaemonSetStatus(set), own, events);
}
function judgeDaemonSetStatus({ spec, status }) {
    const { desiredNumberScheduled: wanted = 0, updatedNumberScheduled: updated = 0 } = status ?? {};
    const available = status?.numberAvailable ?? 0;
    if (spec?.updateStrategy?.type === 'OnDelete' && updated < (status?.currentNumberScheduled ?? 0))
        return ON_DELETE;
    if (updated < wanted)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`${updated} of ${wanted} pods are updated`);
    return available < wanted ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`${available} of ${wanted} pods are available`) : readyWith(wanted);
}
/** Also for a ReplicationController. Neither replaces its pods when its template changes. */
function judgeReplicaSet(set, { pods, events }) {
    const [available, wanted] = [set.status?.availableReplicas ?? 0, set.spec?.replicas ?? 1];
    const status = available < wanted ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`${available} of ${wanted} pods are available`) : readyWith(wanted);
    return (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeWithPods */ .UD)(status, listOwn(pods, set), events);
}
function judgeJob(job, { pods, events }) {
    if ((0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .findCondition */ .fS)(job.status, 'Complete', 'True'))
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)();
    const own = listOwn(pods, job);
    const lastFailed = own.findLast(({ status }) => status?.phase === 'Failed');
    const failure = (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .findCondition */ .fS)(job.status, 'Failed', 'True');
    if (failure)
        return { ...(0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)((0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(failure)), pod: lastFailed ?? own.at(-1) };
    if (job.spec?.suspend)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('it is suspended');
    const verdict = (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeWithPods */ .UD)((0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)('it has not finished'), own, events);
    // How often a Job may crash is for its backoffLimit to say.
    if (verdict.after === 'crash')
        return { ...(0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(verdict.reason), pod: verdict.pod };
    return lastFailed && verdict.state === 'waiting'
        ? { ...(0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`it has not finished, and in its last try ${(0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .describeEnd */ .lA)(lastFailed)}`), pod: lastFailed }
        : verdict;
}
/** `ttlSecondsAfterFinished` removes a Job however it ended. Its events stay for an hour. */
function judgeRemovedJob(events) {
    const end = events.findLast(({ reason = '' }) => reason === 'Completed' || FAILURE_EVENTS.includes(reason));
    if (!end)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('it was removed before it was seen to finish', 'settle');
    return end.reason === 'Completed' ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)() : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)((0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(end));
}
function judgeClaim({ status }) {
    return status?.phase === 'Bound' ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)() : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)('it is not bound to a volume');
}
function judgeService({ spec, status }) {
    const hasAddress = spec?.externalIPs?.length ?? status?.loadBalancer?.ingress?.length;
    return spec?.type === 'LoadBalancer' && !hasAddress ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)('its load balancer has no address') : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)();
}


/***/ }),

/***/ 77847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ CONDITION_FIELDS),
/* harmony export */   t: () => (/* binding */ judgeCustomResource)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32716);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15625);
// The conditions are those of kstatus (kubernetes-sigs/cli-utils) and of the Gateway API.


// A CRD may give these fields any shape, and one that is not the standard one says nothing.
const generation = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional().catch(undefined);
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().catch(undefined);
const conditionSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().catch(''),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().catch(''),
    reason: text,
    message: text,
    observedGeneration: generation,
});
const conditions = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(conditionSchema).catch([]);
/** A route has conditions for each of its Gateways, and a policy for each of its ancestors. */
const attachments = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ conditions })).catch([]);
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    observedGeneration: generation,
    conditions,
    parents: attachments,
    ancestors: attachments,
});
const resourceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    metadata: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ generation }),
    spec: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({}).catch({}),
    status: statusSchema.catch(statusSchema.parse({})),
});
/** The fields of `status` that can hold conditions. */
const CONDITION_FIELDS = ['conditions', 'parents', 'ancestors'];
/** The first of these of which an object has any condition decides. */
const DECIDING = [['Ready'], ['Available'], ['Accepted', 'ResolvedRefs', 'Programmed']];
function judgeCustomResource(object) {
    const { metadata, spec, status } = resourceSchema.parse(object);
    if (spec.suspend === true)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('it is suspended');
    if (spec.paused === true)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('it is paused');
    const isStale = ({ observedGeneration = Infinity }) => observedGeneration < (metadata.generation ?? 0);
    // A controller may leave behind the entry of a Gateway that the route no longer names.
    const attached = [...status.parents, ...status.ancestors].flatMap((attachment) => attachment.conditions);
    const current = attached.filter((condition) => !isStale(condition));
    const all = [...status.conditions, ...(current.length > 0 ? current : attached)];
    const types = DECIDING.find((group) => all.some(({ type }) => group.includes(type))) ?? [];
    const deciding = all.filter(({ type }) => types.includes(type));
    if (isStale(status) || deciding.some(isStale))
        return _readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_OBSERVED */ .Dm;
    const stalled = (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .findCondition */ .fS)(status, 'Stalled', 'True');
    if (stalled && !isStale(stalled))
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(`it is Stalled (${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(stalled)})`, 'settle');
    const busy = (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .findCondition */ .fS)(status, 'Reconciling', 'True');
    if (busy)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`it is Reconciling (${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(busy)})`);
    const unmet = deciding.find((condition) => condition.status !== 'True');
    if (unmet)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`${unmet.type} is ${unmet.status}${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(unmet) && ` (${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(unmet)})`}`);
    if (!deciding[0])
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('no condition says whether it is ready', 'condition');
    // Without a generation, the condition may still be about the spec before.
    return (deciding[0].observedGeneration ?? status.observedGeneration) ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)() : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)('settle');
}


/***/ }),

/***/ 68366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hg: () => (/* binding */ judgePod),
/* harmony export */   UD: () => (/* binding */ judgeWithPods),
/* harmony export */   Zi: () => (/* binding */ cannotPull),
/* harmony export */   cF: () => (/* binding */ countRestarts),
/* harmony export */   i_: () => (/* binding */ isReady),
/* harmony export */   lA: () => (/* binding */ describeEnd),
/* harmony export */   ts: () => (/* binding */ listContainers)
/* harmony export */ });
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97184);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15625);


/** How containerd, CRI-O and Docker say that the registry answered, and has no such image. */
const NO_SUCH_IMAGE = /code = NotFound|: not found$|manifest unknown|name unknown|no match for platform/i;
/** The kubelet's words for a Secret or ConfigMap that may still arrive, or gain the key. */
const NOT_THERE_YET = /not found|couldn't find key|failed to sync/i;
const CANNOT_START = new Set(['CreateContainerConfigError', 'CreateContainerError', 'ErrImageNeverPull']);
const RESTARTS_OF_A_LOOP = 2;
/** After this long the kubelet, too, forgets that a container has crashed. */
const STABLE_MS = 10 * 60_000;
/** A pod that a chart renders itself. It is done when it has ended well, or is ready and meant to keep running. */
function judgePod(pod, events) {
    if (pod.status?.phase === 'Succeeded')
        return { ...(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .ready */ .Gc)(), pod };
    if (pod.status?.phase === 'Failed')
        return { ...(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(describeEnd(pod)), pod };
    const isUp = keepsRunning(pod) && isReady(pod);
    return judgeWithPods(isUp ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .ready */ .Gc)() : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`it is ${pod.status?.phase ?? 'Pending'}`), [pod], events);
}
function keepsRunning({ spec }) {
    return (spec?.restartPolicy ?? 'Always') === 'Always';
}
/** Refines what a workload's own status says by its pods, which must be those of the new revision alone. */
function judgeWithPods(own, all, events) {
    const pods = all.filter(({ metadata }) => !metadata?.deletionTimestamp);
    const troubles = pods.flatMap((pod) => listTroubles(pod, events).map((trouble) => ({ ...trouble, pod })));
    // A status that still says "ready" may lag behind a crash.
    const worst = troubles.find(({ state }) => state === 'failed') ?? troubles[0];
    const pod = worst?.pod ?? pods.find((candidate) => !isReady(candidate)) ?? pods[0];
    if (own.state === 'failed')
        return { ...own, pod };
    if (worst && (own.state !== 'ready' || worst.after === 'crash'))
        return worst;
    if (own.state !== 'ready' || pods.length === 0)
        return { ...own, pod };
    return { ...(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .ready */ .Gc)(pods.some(hasJustRestarted) ? 'recovery' : 'settle'), pod };
}
function isReady(pod) {
    return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .findCondition */ .fS)(pod.status, 'Ready', 'True') !== undefined;
}
function listContainers({ status }) {
    return [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])];
}
function cannotPull({ state }) {
    return state?.waiting?.reason === 'ErrImagePull' || state?.waiting?.reason === 'ImagePullBackOff';
}
function countRestarts(pod) {
    return listContainers(pod).reduce((sum, { restartCount }) => sum + restartCount, 0);
}
/** An init container that has succeeded at last will not crash again. */
function hasJustRestarted(pod) {
    return listContainers(pod).some(({ restartCount, state }) => restartCount > 0 &&
        state?.running &&
        !(Date.parse(state.running.startedAt ?? '') < Date.now() - STABLE_MS));
}
function describeEnd(pod) {
    const container = listContainers(pod).find(({ state }) => state?.terminated?.exitCode);
    return container
        ? `container ${container.name} exited with code ${container.state?.terminated?.exitCode ?? 0}`
        : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(pod.status ?? {}) || 'its pod failed';
}
function listTroubles(pod, events) {
    // A controller replaces a pod that was evicted, and a Job one that failed.
    if (pod.status?.phase === 'Failed' || pod.status?.phase === 'Succeeded')
        return [];
    const unscheduled = (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .findCondition */ .fS)(pod.status, 'PodScheduled', 'False');
    if (unscheduled)
        return [(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`a pod has no node (${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(unscheduled)})`)];
    const own = events.filter(({ involvedObject }) => involvedObject.uid === pod.metadata?.uid);
    return listContainers(pod).flatMap((container) => judgeContainer(pod, container, own) ?? []);
}
function judgeContainer(pod, container, events) {
    const { name, state, lastState, restartCount } = container;
    const { reason = '', message = '' } = state?.waiting ?? {};
    const cannotStart = `container ${name} cannot start (${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)({ reason, message })})`;
    if (reason === 'InvalidImageName')
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(cannotStart, 'settle');
    if (cannotPull(container))
        return judgePull(container, events);
    if (CANNOT_START.has(reason))
        return reason === 'CreateContainerConfigError' && NOT_THERE_YET.test(message)
            ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(cannotStart)
            : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(cannotStart, 'retry');
    const end = state?.terminated ?? (state?.waiting && lastState?.terminated);
    const isInit = pod.status?.initContainerStatuses?.includes(container) ?? false;
    if (!end || (state?.terminated?.exitCode === 0 && (isInit || !keepsRunning(pod))))
        return undefined;
    const why = end.reason && end.reason !== 'Error' ? ` (${end.reason})` : '';
    const exit = `exited with code ${end.exitCode}${why}`;
    return restartCount < RESTARTS_OF_A_LOOP
        ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`container ${name} ${exit}`, 'crash')
        : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(`container ${name} keeps crashing: it ${exit} after ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(restartCount, 'restart')}`, 'crash');
}
/** In back-off an older kubelet no longer says why the pull failed, so the events are asked too. */
function judgePull({ name, image, state }, events) {
    const latest = (start) => events.findLast(({ message }) => message?.startsWith(`${start} "${image}"`));
    const [attempt, failure] = [latest('Pulling image'), latest('Failed to pull image')];
    // The state stays as it is while a later pull is under way, which takes long for a large image.
    if (failure && (attempt?.lastTimestamp ?? '') > (failure.lastTimestamp ?? ''))
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`the image ${image} is being pulled again`, 'retry');
    const messages = [failure?.message ?? '', state?.waiting?.message ?? ''];
    const reason = state?.waiting?.reason ?? '';
    if (messages.some((message) => NO_SUCH_IMAGE.test(message)))
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(`the registry has no image ${image} for container ${name} (${reason})`, 'retry');
    const message = messages.find(Boolean) ?? image;
    return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`container ${name} cannot pull its image (${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)({ message })})`);
}


/***/ }),

/***/ 15625:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ NOT_OBSERVED),
/* harmony export */   Gc: () => (/* binding */ ready),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   aZ: () => (/* binding */ PATIENCE),
/* harmony export */   eg: () => (/* binding */ waiting),
/* harmony export */   fS: () => (/* binding */ findCondition),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _secrets_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16394);

/** In milliseconds. */
const PATIENCE = {
    /** A container without a probe is ready from its start, even one that is about to crash. */
    settle: 5000,
    /** The kubelet tries a failed pull or start again after ten to fifteen seconds. */
    retry: 20_000,
    /** From the first crash: enough for a sidecar or a database to come up. */
    crash: 60_000,
    /** A container that has crashed must stay up for this long. */
    recovery: 30_000,
    /** For a controller to write a custom resource's first condition. */
    condition: 10_000,
    /** For an API server that does not answer. */
    outage: 30_000,
    /** For a further pod to be updated or available, where a release sets no timeout. It is helm's default. */
    progress: 300_000,
    /** Between two looks at the cluster. */
    poll: 1000,
};
function withState(state) {
    return (reason, after) => ({ state, reason, after });
}
const ready = (after) => withState('ready')('ready', after);
const waiting = withState('waiting');
const failed = withState('failed');
const unknown = withState('unknown');
const NOT_OBSERVED = waiting('its controller has not seen the change yet');
/** With these the kubelet names a Secret, as in `secret "db" not found`, and the name must not be taken for its value. */
const NAMES_ONLY = new Set(['FailedMount', 'CreateContainerConfigError']);
function findCondition(status, type, value) {
    return status?.conditions?.find((condition) => condition.type === type && condition.status === value);
}
/** `Reason: message`, of a condition, an event or a container's state. */
function quote({ reason, message = '' }) {
    // A probe or an operator can print anything.
    const text = NAMES_ONLY.has(reason ?? '') ? message : (0,_secrets_text_js__WEBPACK_IMPORTED_MODULE_0__/* .redactOutput */ .nJ)(message);
    return [reason, text.trim()].filter(Boolean).join(': ');
}


/***/ }),

/***/ 5428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ explainAll),
/* harmony export */   _U: () => (/* binding */ collectAll),
/* harmony export */   mp: () => (/* binding */ Rollout)
/* harmony export */ });
/* unused harmony export Clocks */
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89884);
/* harmony import */ var _kinds_built_in_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68073);
/* harmony import */ var _kinds_pod_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68366);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15625);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59991);
// Follows one object: its latest verdict, whether that is final, and the evidence for it.







/** The log repeats a reason that keeps changing, and evidence is renewed, once in this many polls. */
const POLLS_BETWEEN = 5;
const MAX_EXPLAINED = 3;
const POD_COUNTS = ['updatedReplicas', 'availableReplicas', 'updatedNumberScheduled', 'numberAvailable'];
class Rollout {
    target;
    /** As it was last seen. */
    object;
    verdict = (0,_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .waiting */ .eg)('it has not been seen yet');
    evidence;
    /** Why the last look showed nothing. */
    readError;
    isFinal = false;
    /** When it last had a number of updated or available pods that it had not had before. */
    progressedAt = 0;
    #stages = new Set();
    #observer;
    #clocks;
    #logged = { reason: '', at: -Infinity };
    #collected = { reason: '', at: -Infinity };
    constructor(observer, target) {
        this.#observer = observer;
        this.target = target;
        this.#clocks = new Clocks(observer.patience);
    }
    get isUnready() {
        return this.verdict.state === 'waiting' || this.verdict.state === 'failed';
    }
    /** Looks at the object, which is expected to exist. */
    async poll() {
        const seen = await this.#observer.observe(this.target);
        this.readError = seen.outcome === 'ok' || seen.outcome === 'missing' ? undefined : seen;
        if (seen.outcome === 'ok')
            this.accept(seen.verdict, seen.object, this.target.isUntouched);
        else if (seen.outcome === 'missing')
            this.accept(await this.judgeMissing(this.object?.metadata.uid));
        else
            this.accept((0,_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)(`its state could not be read (${seen.message})`, 'outage'));
    }
    /** Opens it again if a container has crashed since it was found ready. */
    async recheck() {
        const { state, pod, after } = this.verdict;
        if (state !== 'ready' || !pod)
            return;
        const seen = await this.#observer.observe(this.target);
        if (seen.outcome !== 'ok' || seen.verdict.after === after)
            return;
        if (seen.verdict.after === 'crash' || seen.verdict.after === 'recovery')
            this.accept(seen.verdict, seen.object);
    }
    accept(verdict, object = this.object, hasOldPods = false) {
        this.verdict = verdict;
        this.object = object;
        this.isFinal = this.#clocks.isFinal(verdict, performance.now(), hasOldPods);
        const stage = POD_COUNTS.map((field) => Number((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object, 'status', field) ?? 0)).join();
        if (!this.#stages.has(stage))
            this.progressedAt = performance.now();
        this.#stages.add(stage);
    }
    /**
     * A container may crash until its database is up, and a custom resource has no condition until its operator is.
     * So neither counts while something else is still starting.
     */
    static deferWhileOthersStart(rollouts) {
        const isStarting = (rollout) => (0,_targets_js__WEBPACK_IMPORTED_MODULE_6__/* .isConfirmed */ .it)(rollout.target) && rollout.verdict.state === 'waiting' && !rollout.#clocks.hasSeenCrash;
        if (!rollouts.some(isStarting))
            return;
        for (const rollout of rollouts)
            if (rollout.verdict.after === 'crash' || rollout.verdict.after === 'condition') {
                rollout.#clocks.defer();
                rollout.isFinal = false;
            }
    }
    /** What has been seen so far does not count against it. */
    restartClocks() {
        this.#clocks = new Clocks(this.#observer.patience);
        this.isFinal = false;
    }
    async judgeMissing(uid) {
        const { target } = this;
        if (target.kind !== 'Job')
            return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .failed */ .gz)('it does not exist', 'settle');
        return (0,_kinds_built_in_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRemovedJob */ .NJ)(await this.#observer.readEvents(target.namespace, uid ?? target));
    }
    /** Says in the log what is being waited for, when that is news. */
    logProgress(label) {
        if (!this.isUnready || this.verdict.reason === this.#logged.reason || !this.#isDue(this.#logged))
            return;
        this.#logged = { reason: this.verdict.reason, at: performance.now() };
        this.#observer.context.log.info(`${label}: waiting for ${this.#describe()}`);
    }
    /** For evidence that helm may remove at any moment. */
    async keepEvidence() {
        if (this.isUnready && (this.verdict.reason !== this.#collected.reason || this.#isDue(this.#collected)))
            await this.collect();
    }
    async collect() {
        const { verdict, object, target, evidence: earlier } = this;
        this.#collected = { reason: verdict.reason, at: performance.now() };
        const pod = verdict.pod ?? earlier?.pod;
        const fresh = await (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .collectEvidence */ .mE)(this.#observer, target.namespace, object?.metadata.uid, pod);
        this.evidence = {
            pod,
            events: fresh.events.length > 0 ? fresh.events : (earlier?.events ?? []),
            log: fresh.log?.text === undefined && earlier?.log?.text ? earlier.log : fresh.log,
        };
    }
    /** `Kind/name: reason` */
    #describe() {
        const { target, verdict } = this;
        const name = target.role === 'hook' ? `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(target)} (a hook)` : (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(target);
        return (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .showText */ .h$)(`${name}: ${verdict.reason}`, this.#observer.context.secrets);
    }
    explain() {
        const { evidence, target } = this;
        const { context } = this.#observer;
        if (evidence?.log?.problem)
            this.#observer.noteUnchecked((0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .showText */ .h$)(`The log of ${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(target)} was not read: ${evidence.log.problem}`, context.secrets));
        return [this.#describe(), ...(evidence ? (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .formatEvidence */ .Vp)(evidence, context.secrets) : [])].join('\n');
    }
    #isDue(last) {
        return performance.now() - last.at >= POLLS_BETWEEN * this.#observer.patience.poll;
    }
}
/** The worst few in full, and the others by name. */
function explainAll(rollouts) {
    const sorted = rankRollouts(rollouts);
    const others = sorted.splice(MAX_EXPLAINED).map(({ target }) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(target));
    const rest = others.length > 0 ? [`Not ready either: ${others.join(', ')}`] : [];
    return [...sorted.map((rollout) => rollout.explain()), ...rest].join('\n');
}
/** Collects fresh evidence for those that `explainAll` will show in full. */
async function collectAll(rollouts) {
    const worst = rankRollouts(rollouts).slice(0, MAX_EXPLAINED);
    await Promise.all(worst.map((rollout) => rollout.collect()));
}
function rankRollouts(rollouts) {
    const weigh = ({ verdict }) => 2 * Number(verdict.state === 'failed') + Number(Boolean(verdict.pod));
    return rollouts.toSorted((a, b) => weigh(b) - weigh(a));
}
/** Decides when a verdict has held for long enough to count. */
class Clocks {
    #patience;
    /** By pod. A container that crashes is running now and then, which must not set its clock back. */
    #crashes = new Map();
    #current = { key: '', since: 0 };
    #wasDeferred = false;
    hasSeenCrash = false;
    constructor(patience) {
        this.#patience = patience;
    }
    /**
     * Takes each verdict of one object in turn. `hasOldPods` says that its pods are from before this deploy,
     * which may have brought what they lacked. The kubelet can take minutes to try again, so a state that could
     * pass is left to the timeout, and only a further crash counts against them.
     */
    isFinal({ state, after, pod }, now, hasOldPods = false) {
        const restarts = pod ? (0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_4__/* .countRestarts */ .cF)(pod) : 0;
        const key = state === 'ready' ? `ready ${after ?? ''} ${restarts}` : (after ?? '');
        if (key !== this.#current.key)
            this.#current = { key, since: now };
        if (hasOldPods && state === 'failed' && after && after !== 'crash')
            return false;
        if (after !== 'crash')
            return state !== 'waiting' && (!after || now - this.#current.since >= this.#patience[after]);
        this.hasSeenCrash = true;
        const first = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.#crashes, pod?.metadata?.uid, () => ({ since: now, restarts }));
        const counts = !(hasOldPods || this.#wasDeferred) || restarts > first.restarts;
        return state === 'failed' && counts && now - first.since >= this.#patience.crash;
    }
    /** What has been seen so far does not count. Of a pod that is in back-off, only a further crash will. */
    defer() {
        this.#wasDeferred = true;
        this.#crashes.clear();
        this.#current = { key: '', since: 0 };
    }
}


/***/ }),

/***/ 59991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KG: () => (/* binding */ listRolloutTargets),
/* harmony export */   _A: () => (/* binding */ identifyTarget),
/* harmony export */   it: () => (/* binding */ isConfirmed),
/* harmony export */   qs: () => (/* binding */ judgeReadiness)
/* harmony export */ });
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47436);
/* harmony import */ var _kinds_built_in_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68073);
/* harmony import */ var _kinds_custom_resource_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77847);
// Which objects of a release have a rollout.



function judgeReadiness(object, surroundings) {
    const judge = _kinds_built_in_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKLOADS */ .vZ[(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(object)] ?? _kinds_built_in_js__WEBPACK_IMPORTED_MODULE_1__/* .SUPPORT */ .YH[(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(object)] ?? _kinds_custom_resource_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeCustomResource */ .t;
    return judge(object, surroundings);
}
/** `namespace` is the release's. */
function listRolloutTargets(objects, namespace) {
    return objects.flatMap((object) => {
        const role = chooseRole(object);
        const { apiVersion, kind, name } = object;
        return role && name ? [{ apiVersion, kind, name, namespace: object.namespace || namespace, role }] : [];
    });
}
function chooseRole(object) {
    if (object.fromCrdsFolder || (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(object))
        return undefined;
    if ((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .isHook */ .IA)(object))
        return (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .runsOnce */ .Ot)(object) ? 'hook' : undefined;
    if (!(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .isBuiltIn */ .qi)(object))
        return 'custom';
    if ((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(object) in _kinds_built_in_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKLOADS */ .vZ)
        return 'workload';
    return (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(object) in _kinds_built_in_js__WEBPACK_IMPORTED_MODULE_1__/* .SUPPORT */ .YH ? 'support' : undefined;
}
/** Whether wait-for-rollout covers it. */
function isConfirmed({ role }) {
    return role === 'workload' || role === 'custom';
}
/** With the group, since a chart may hold a Service and a Knative Service of one name. */
function identifyTarget(target) {
    return `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(target)}/${target.namespace}/${target.name}`;
}


/***/ }),

/***/ 26056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ readDeployed),
/* harmony export */   GP: () => (/* binding */ UNCONFIRMED_LABEL),
/* harmony export */   Lg: () => (/* binding */ awaitsConfirmation),
/* harmony export */   f2: () => (/* binding */ wasLeftOpen),
/* harmony export */   hS: () => (/* binding */ waitForRollouts),
/* harmony export */   r6: () => (/* binding */ describeDeclinedWait)
/* harmony export */ });
/* unused harmony export confirmRollouts */
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71893);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35668);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20197);
/* harmony import */ var _helm_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9803);
/* harmony import */ var _plan_from_cluster_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28226);
/* harmony import */ var _rollout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5428);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59991);
// wait-for-rollout: once helm has done every step, confirms that what the run changed is ready.









/**
 * On a revision until its rollout is confirmed. helm calls it deployed either way, so without this label a job
 * that is simply run again would find nothing to change, and pass.
 */
const UNCONFIRMED_LABEL = 'helmfile-gate/unconfirmed';
function wasLeftOpen({ installed }) {
    return !!installed && (installed.last.status !== 'deployed' || UNCONFIRMED_LABEL in installed.last.labels);
}
/** An apply has work to do for it even if nothing changes, so a job that skips the apply would pass in error. */
function awaitsConfirmation({ installed, target, release, cluster }) {
    const isLabelled = UNCONFIRMED_LABEL in (installed?.last.labels ?? {});
    // With helm's SQL driver nothing can remove the label.
    const canClear = cluster.recordKind !== undefined;
    return isLabelled && canClear && target !== undefined && !release.settings.saysNoWait;
}
function describeDeclinedWait(release) {
    return `${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(release)}: its rollout was not confirmed, because the release says wait: false.`;
}
/** The objects of a revision that helm has just made. A password that its chart generates is not that of the plan. */
async function readDeployed(context, { release, cluster }, revision) {
    const objects = (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_5__/* .objectsOf */ .iZ)(await (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_5__/* .readRecord */ .aE)(context, cluster.addressOf(release), revision, cluster.client));
    (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .harvestObjects */ .yJ)(context.secrets, objects, release.name);
    return objects;
}
/** Gives the reason for each release that is not ready. Of two rollouts of one release, the last counts. */
async function waitForRollouts(context, rollouts) {
    const expect = async (rollout) => {
        const { release, cluster, observer, revision } = rollout;
        const { saysNoWait, hasTimeout, timeoutMs } = release.settings;
        const label = (0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(release);
        if (saysNoWait || cluster.outOfReach) {
            const unseen = `${label}: its rollout was not confirmed, since only helm reaches the cluster (${cluster.outOfReach ?? ''}).`;
            observer.noteUnchecked(saysNoWait ? describeDeclinedWait(release) : unseen);
            return [];
        }
        // A chart, a hook or an operator may have added kinds.
        cluster.client.forgetKinds();
        const objects = await readDeployed(context, rollout, revision);
        const targets = await listChanged(rollout, (0,_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .listRolloutTargets */ .KG)(objects, cluster.namespaceOf(release)));
        // What an earlier run has left unready must not keep this run's own changes from being confirmed.
        const failsAlone = !rollout.before;
        return [{ rollout, label, observer, targets, failsAlone, timeoutMs: hasTimeout ? timeoutMs : undefined }];
    };
    const expectations = (await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_0__/* .settle */ .G9)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .ey)(rollouts.toReversed(), _plan_from_cluster_js__WEBPACK_IMPORTED_MODULE_6__/* .slotKey */ .q8).reverse().map(expect))).flat();
    if (expectations.some(({ targets }) => targets.length > 0))
        context.log.section('Wait for the rollouts');
    const failures = [];
    for (const [{ rollout, label, observer, targets }, verdict] of await confirmRollouts(expectations))
        if (verdict.state === 'failed')
            failures.push([rollout, rollout.describe(verdict.explanation)]);
        else if (verdict.state === 'open')
            observer.noteUnchecked(`${label}: its rollout was still under way when another failed.`);
        else {
            if (targets.length > 0)
                context.log.info(`${label}: ready`);
            const { cluster, release, revision } = rollout;
            // If the label stays, the next apply only confirms the release once more.
            await (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_5__/* .setLabel */ .je)(observer.client, cluster.addressOf(release), revision, UNCONFIRMED_LABEL, null);
        }
    return failures;
}
/** The workloads and custom resources that this run has changed, or that an earlier one never saw ready. */
async function listChanged({ observer, before, wasLeftOpen }, all) {
    const targets = all.filter(_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .isConfirmed */ .it);
    const now = await observer.readVersions(targets);
    return targets.flatMap((target) => {
        const key = (0,_targets_js__WEBPACK_IMPORTED_MODULE_8__/* .identifyTarget */ ._A)(target);
        const isUntouched = now.has(key) && now.get(key) === (before ?? now).get(key);
        return isUntouched && !wasLeftOpen ? [] : { ...target, isUntouched };
    });
}
/** Every release's timeout runs from now, since the last release may have brought what the first one needs. */
async function confirmRollouts(expectations) {
    const started = performance.now();
    const followed = expectations.map((expectation) => {
        const rollouts = expectation.targets.map((target) => new _rollout_js__WEBPACK_IMPORTED_MODULE_7__/* .Rollout */ .mp(expectation.observer, target));
        return { expectation, rollouts, verdict: { state: 'open' } };
    });
    const isLate = ({ timeoutMs, observer }) => {
        if (timeoutMs !== undefined)
            return performance.now() - started >= timeoutMs;
        const times = followed.flatMap(({ rollouts }) => rollouts.map(({ progressedAt }) => progressedAt));
        return times.every((time) => performance.now() - Math.max(started, time) >= observer.patience.progress);
    };
    const judge = async (release) => {
        release.verdict = await conclude(release.expectation, release.rollouts, isLate(release.expectation));
    };
    for (;;) {
        const pending = followed.filter(({ verdict }) => verdict.state !== 'failed');
        await pollAll(pending.flatMap(({ rollouts }) => rollouts));
        await Promise.all(pending.map(judge));
        const waited = pending.find(({ verdict }) => verdict.state === 'open');
        const ends = pending.some(({ expectation, verdict }) => verdict.state === 'failed' && !expectation.failsAlone);
        if (!waited || ends)
            break;
        await waited.expectation.observer.pause(started);
    }
    for (const { expectation, rollouts } of followed)
        noteUnknown(expectation, rollouts);
    return new Map(followed.map(({ expectation, verdict }) => [expectation, verdict]));
}
async function pollAll(all) {
    const open = all.filter(({ isFinal }) => !isFinal);
    await Promise.all(open.map((rollout) => rollout.poll()));
    _rollout_js__WEBPACK_IMPORTED_MODULE_7__/* .Rollout */ .mp.deferWhileOthersStart(open);
    if (open.every(({ isFinal }) => isFinal))
        await Promise.all(all.filter((rollout) => !open.includes(rollout)).map((rollout) => rollout.recheck()));
}
async function conclude({ label, timeoutMs, observer }, rollouts, isLate) {
    const unready = rollouts.filter(({ isUnready }) => isUnready);
    const failed = unready.filter(({ isFinal }) => isFinal);
    // What is ready at the deadline may still finish showing that it stays so.
    const blamed = isLate && failed.length === 0 ? unready : failed;
    if (blamed.length === 0) {
        for (const rollout of unready)
            rollout.logProgress(label);
        return { state: rollouts.every(({ isFinal }) => isFinal) ? 'ready' : 'open' };
    }
    await (0,_rollout_js__WEBPACK_IMPORTED_MODULE_7__/* .collectAll */ ._U)(blamed);
    let headline = `The rollout made no progress for ${observer.patience.progress / 1000} s.`;
    if (blamed.every(({ readError }) => readError))
        headline = 'The rollout could not be confirmed.';
    else if (failed.length > 0)
        headline = 'The rollout failed.';
    else if (timeoutMs !== undefined)
        headline = `The rollout was not done after ${timeoutMs / 1000} s.`;
    return { state: 'failed', explanation: `${headline}\n${(0,_rollout_js__WEBPACK_IMPORTED_MODULE_7__/* .explainAll */ .HU)(blamed)}` };
}
function noteUnknown({ label, observer }, rollouts) {
    const unconfirmed = rollouts.filter(({ verdict, isFinal, readError }) => readError ?? (isFinal && verdict.state === 'unknown'));
    for (const [reason, alike] of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(unconfirmed, ({ verdict }) => verdict.reason)) {
        const names = alike.map(({ target }) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(target)).join(', ');
        observer.noteUnchecked(`${label}: the rollout of ${names} was not confirmed, because ${reason}.`);
    }
}


/***/ }),

/***/ 37784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KD: () => (/* binding */ listRefusedFields),
/* harmony export */   a2: () => (/* binding */ describeRefusal),
/* harmony export */   eQ: () => (/* binding */ findRefuser),
/* harmony export */   gH: () => (/* binding */ withoutContent),
/* harmony export */   i6: () => (/* binding */ findPolicy)
/* harmony export */ });
const MAX_REASON = 1000;
const MAX_SHOWN_VALUE = 80;
const WORDINGS = [
    [/does not support dry run|status unknown for quota|not yet ready to handle request/, undefined],
    [/^admission webhook "/, 'webhook'],
    [/ValidatingAdmissionPolicy '/, 'policy'],
    [/ is forbidden: (?:exceeded|failed) quota: /, 'quota'],
    [/is attempting to grant RBAC permissions/, 'escalation'],
    [/^Apply failed with \d+ conflict/, 'conflict'],
];
const IMMUTABLE = /immutable|updates (?:to|may not)|may not (?:be )?change|cannot change|can not be less than/;
/** Nothing when the answer is no verdict on the write itself. */
function findRefuser({ message, status }) {
    const worded = WORDINGS.find(([wording]) => wording.test(message));
    if (worded)
        return worded[1];
    if (status?.reason === 'Forbidden')
        return 'admission';
    if (!['Invalid', 'BadRequest', 'RequestEntityTooLarge', ''].includes(status?.reason ?? ''))
        return undefined;
    return IMMUTABLE.test(message) ? 'immutable' : 'invalid';
}
/** The reason as a sentence. Short scalars stay in it, unless `hidesValues`. */
function describeRefusal({ message, status }, hidesValues) {
    const causes = listCauses(status)
        // Lines after the first are a diff of the object.
        .map(({ field, message }) => `${field}: ${message.split('\n')[0] ?? ''}`);
    const reason = causes.join('; ') || message;
    const plain = reason.replace(/^failed to create typed patch object \(.*?\): (?:errors:)?\s*/, '');
    return withoutContent(plain, hidesValues)
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean)
        .join('; ')
        .replace(/\.?$/, '.');
}
/** The fields at fault, as the server writes them. */
function listRefusedFields({ message, status }) {
    const misfit = /^failed to create typed patch object \(.*?\): (?:errors:\s*)?(\.[^\s:]+)/.exec(message);
    const unknown = /unknown field "([^"]+)"/.exec(message);
    return [...listCauses(status).map(({ field }) => field), ...(misfit ?? unknown ?? []).slice(1)];
}
/** The policy that a refusal names. */
function findPolicy(reason) {
    const name = /ValidatingAdmissionPolicy '([^']+)'/.exec(reason)?.[1];
    return name
        ? { apiVersion: 'admissionregistration.k8s.io/v1', kind: 'ValidatingAdmissionPolicy', name }
        : undefined;
}
function listCauses(status) {
    return (status?.details.causes ?? []).filter(({ field, message }) => field && !message.includes('some validation rules were not checked'));
}
/** Drops the values that an error quotes, unless they are short scalars of something that is no Secret. */
function withoutContent(reason, secret = false) {
    const text = reason.replace(/, got &.*/g, '');
    const quoting = /(?:Invalid|Unsupported|Duplicate) value: |(?=\[?map\[)/g;
    let kept = '';
    let from = 0;
    for (let match = quoting.exec(text); match && kept.length < MAX_REASON; match = quoting.exec(text)) {
        const start = quoting.lastIndex;
        const value = text.slice(start, endOfValue(text, start));
        const isShown = !secret && value.length <= MAX_SHOWN_VALUE && !/[[{]/.test(value);
        kept += text.slice(from, start) + (isShown ? value : '…');
        from = start + value.length;
        quoting.lastIndex = Math.max(from, start + 1);
    }
    kept += text.slice(from);
    // The cut falls between words, since half of a secret would no longer be recognised.
    return kept.length > MAX_REASON ? `${kept.slice(0, kept.lastIndexOf(' ', MAX_REASON) + 1)}…` : kept;
}
/** A value, in JSON or as Go prints it, runs to the first `:` or `;` outside its quotes and brackets. */
function endOfValue(text, start) {
    let depth = 0;
    let quoted = false;
    for (let index = start; index < text.length; index++) {
        const character = text.charAt(index);
        if (quoted && character === '\\')
            index++;
        else if (character === '"')
            quoted = !quoted;
        else if (quoted)
            continue;
        else if ('[{('.includes(character))
            depth++;
        else if (']})'.includes(character))
            depth--;
        else if (depth <= 0 && ':;\n'.includes(character))
            return index;
    }
    return text.length;
}


/***/ })

};
