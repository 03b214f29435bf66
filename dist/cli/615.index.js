export const id = 615;
export const ids = [615];
export const modules = {

/***/ 8913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VG: () => (/* binding */ confirmRollouts),
/* harmony export */   Yl: () => (/* binding */ expectChanged),
/* harmony export */   v7: () => (/* binding */ pause)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92150);
/* harmony import */ var _rollout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60455);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60589);
// Waits until what a run has changed is ready, and stops as soon as something cannot become so.





/**
 * The workloads and custom resources that differ from `before`. With `includesUntouched` the others count too,
 * since an earlier run changed them and never saw them ready.
 */
async function expectChanged(observer, targets, before, includesUntouched) {
    const judged = targets.filter(_targets_js__WEBPACK_IMPORTED_MODULE_3__/* .isConfirmed */ .it);
    const now = await observer.readVersions(judged);
    return judged.flatMap((target) => {
        const key = (0,_targets_js__WEBPACK_IMPORTED_MODULE_3__/* .identifyTarget */ ._A)(target);
        const isUntouched = now.has(key) && now.get(key) === before.get(key);
        return isUntouched && !includesUntouched ? [] : [{ ...target, isUntouched }];
    });
}
/** Every release's timeout runs from now, since the last release may have brought what the first one needs. */
async function confirmRollouts(expectations) {
    const started = performance.now();
    const followed = expectations.map((expectation) => ({
        expectation,
        rollouts: expectation.targets.map((target) => new _rollout_js__WEBPACK_IMPORTED_MODULE_2__/* .Rollout */ .mp(expectation.observer, target)),
    }));
    const untouched = new Set(expectations.flatMap(({ targets }) => targets.filter(({ isUntouched }) => isUntouched)));
    const isLate = ({ timeoutMs, observer }) => timeoutMs === undefined
        ? followed
            .flatMap(({ rollouts }) => rollouts)
            .every(({ progressedAt }) => performance.now() - Math.max(started, progressedAt) >= observer.patience.progress)
        : performance.now() - started >= timeoutMs;
    const ended = new Map();
    for (;;) {
        const all = followed.flatMap(({ expectation, rollouts }) => (ended.has(expectation) ? [] : rollouts));
        const open = all.filter(({ isFinal }) => !isFinal);
        await Promise.all(open.map((rollout) => rollout.poll(untouched.has(rollout.target))));
        _rollout_js__WEBPACK_IMPORTED_MODULE_2__/* .Rollout */ .mp.excuseWhileOthersStart(open);
        if (open.every(({ isFinal }) => isFinal))
            await Promise.all(all.filter((rollout) => !open.includes(rollout)).map((rollout) => rollout.recheck()));
        const round = await Promise.all(followed.map(async ({ expectation, rollouts }) => [
            expectation,
            ended.get(expectation) ?? (await conclude(expectation, rollouts, isLate(expectation))),
        ]));
        const waited = round.find(([, { state }]) => state === 'open')?.[0];
        for (const [expectation, verdict] of round)
            if (verdict.state === 'failed')
                ended.set(expectation, verdict);
        if (!waited || [...ended.keys()].some(({ failsAlone }) => !failsAlone)) {
            for (const { expectation, rollouts } of followed)
                noteUnknown(expectation, rollouts);
            return new Map(round);
        }
        await pause(waited.observer, started);
    }
}
/** A long wait asks the server less often. */
function pause({ patience, context }, started, signal = context.signal) {
    const minutes = Math.floor((performance.now() - started) / 60_000);
    return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(patience.poll * Math.min(5, 1 + minutes), undefined, { signal });
}
async function conclude({ label, timeoutMs, observer }, rollouts, isLate) {
    const unready = rollouts.filter(({ isUnready }) => isUnready);
    const hopeless = unready.filter(({ isFinal }) => isFinal);
    // What is ready at the deadline may still finish showing that it stays so.
    const culprits = isLate && hopeless.length === 0 ? unready : hopeless;
    if (culprits.length === 0) {
        for (const rollout of unready)
            rollout.tell(label);
        return { state: rollouts.every(({ isFinal }) => isFinal) ? 'ready' : 'open' };
    }
    await (0,_rollout_js__WEBPACK_IMPORTED_MODULE_2__/* .collectAll */ ._U)(culprits);
    const late = timeoutMs === undefined
        ? `The rollout made no progress for ${observer.patience.progress / 1000} s.`
        : `The rollout was not done after ${timeoutMs / 1000} s.`;
    const outcome = hopeless.length > 0 ? 'The rollout failed.' : late;
    const headline = culprits.every(({ readError }) => readError)
        ? 'The rollout could not be confirmed.'
        : outcome;
    return { state: 'failed', explanation: `${headline}\n${(0,_rollout_js__WEBPACK_IMPORTED_MODULE_2__/* .explainAll */ .HU)(culprits)}` };
}
function noteUnknown({ label, observer }, rollouts) {
    const unconfirmed = rollouts.filter(({ verdict, isFinal, readError }) => readError ?? (isFinal && verdict.state === 'unknown'));
    for (const [reason, alike] of (0,_base_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(unconfirmed, ({ verdict }) => verdict.reason)) {
        const names = alike.map(({ target }) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(target)).join(', ');
        observer.noteUnchecked(`${label}: the rollout of ${names} was not confirmed, because ${reason}.`);
    }
}


/***/ }),

/***/ 89884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vp: () => (/* binding */ formatEvidence),
/* harmony export */   h$: () => (/* binding */ showText),
/* harmony export */   mE: () => (/* binding */ collectEvidence)
/* harmony export */ });
/* harmony import */ var _base_log_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84271);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47436);
/* harmony import */ var _base_maps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92150);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97184);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20197);
/* harmony import */ var _secrets_fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17160);
/* harmony import */ var _kinds_pod_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68366);
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15625);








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
    const started = (0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_4__/* .listContainers */ .ts)(pod).filter(({ state, lastState }) => !state?.waiting || lastState?.terminated);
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
async function harvestPodSecrets(observer, namespace, { spec }) {
    const containers = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])];
    (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .harvestValues */ .Yj)(observer.context.secrets, containers.map(({ env }) => env));
    const names = [
        ...containers.flatMap(({ env = [] }) => env.map(({ valueFrom }) => valueFrom?.secretKeyRef?.name)),
        ...containers.flatMap(({ envFrom = [] }) => envFrom.map(({ secretRef }) => secretRef?.name)),
        ...(spec?.volumes ?? []).flatMap(({ secret, projected }) => [
            secret?.secretName,
            ...(projected?.sources ?? []).map((source) => source.secret?.name),
        ]),
    ].filter((name) => name !== undefined);
    const read = async (name) => {
        const answer = await observer.client.get({ apiVersion: 'v1', kind: 'Secret', namespace, name });
        if (answer.outcome === 'ok')
            (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .harvestObjects */ .yJ)(observer.context.secrets, (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .parseManifests */ .Ye)(JSON.stringify(answer.value)));
        const isKnown = answer.outcome === 'ok' || answer.outcome === 'missing';
        return isKnown ? undefined : `it may hold values of the Secret ${name}, which cannot be read`;
    };
    return (await Promise.all([...new Set(names)].map(read))).find(Boolean);
}
/** Lines to stand under a verdict, indented, redacted and of a bounded length. */
function formatEvidence({ pod, events, log }, secrets) {
    const section = (title, lines) => lines.length > 0 ? [`  ${title}`, ...lines.map((line) => `    ${line}`)] : [];
    const show = (text) => showText(text, secrets);
    const latest = (0,_base_maps_js__WEBPACK_IMPORTED_MODULE_6__/* .distinctBy */ .ey)(events.toReversed(), _readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD);
    const warnings = latest.filter(({ type }) => type === 'Warning');
    const chosen = (warnings.length > 0 ? warnings : latest).slice(0, MAX_EVENTS).reverse();
    const logLines = log?.text
        ? (0,_secrets_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .redactOutput */ .n)(hide(log.text, secrets)).trimEnd().split('\n').slice(-LOG_LINES)
        : [];
    return [
        ...section(`Pod ${pod?.metadata?.name ?? ''}:`, pod ? (0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_4__/* .listContainers */ .ts)(pod).map(describeContainer).map(show) : []),
        ...section('Events:', chosen.map((event) => show((0,_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(event)))),
        ...section(`The log of ${log?.container ?? ''} ends:`, logLines.map((line) => `| ${(0,_base_log_text_js__WEBPACK_IMPORTED_MODULE_7__/* .shorten */ .ml)(line, LINE_LENGTH)}`)),
        ...(log?.problem ? [`  ${show(`The log of ${log.container} is not shown: ${log.problem}`)}`] : []),
    ];
}
/** One line of what the cluster says. It is cut only after it is redacted. */
function showText(text, secrets) {
    return (0,_base_log_text_js__WEBPACK_IMPORTED_MODULE_7__/* .shorten */ .ml)(hide(text, secrets).replace(/\s+/g, ' ').trim(), LINE_LENGTH);
}
/** Colour codes can stand inside a secret, and a secret can hold characters that are not printable. */
function hide(text, secrets) {
    return secrets.redact((0,_base_log_text_js__WEBPACK_IMPORTED_MODULE_7__/* .printable */ .g$)(secrets.redact(text)));
}
function describeContainer({ name, ready, state, lastState, restartCount }) {
    // A termination message can be the end of the log, so it is left out with the rest of it.
    const describeEnd = ({ exitCode, reason = '', message }) => `exit code ${exitCode} (${/StartError|CannotRun/.test(reason) ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)({ reason, message }) : reason})`;
    return [
        state?.running && `${name} is running${ready ? '' : ', but not ready'}`,
        state?.waiting && `${name} is waiting: ${state.waiting.reason ?? ''}`,
        state?.terminated && `${name} ended with ${describeEnd(state.terminated)}`,
        restartCount > 0 && (0,_base_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(restartCount, 'restart'),
        !state?.terminated && lastState?.terminated && `last ended with ${describeEnd(lastState.terminated)}`,
    ]
        .filter(Boolean)
        .join('; ');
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
    const deciding = DECIDING.map((types) => all.filter(({ type }) => types.includes(type))).find(({ length }) => length > 0) ?? [];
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

/***/ 34974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ judgeJob),
/* harmony export */   N: () => (/* binding */ judgeRemovedJob)
/* harmony export */ });
/* harmony import */ var _readiness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15625);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68366);


const FAILURE_EVENTS = new Set([
    'BackoffLimitExceeded',
    'DeadlineExceeded',
    'PodFailurePolicy',
    'FailedIndexes',
]);
function judgeJob(job, { pods, events }) {
    if ((0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .findCondition */ .fS)(job.status, 'Complete', 'True'))
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)();
    const own = pods.filter((pod) => (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .isControlledBy */ .Q6)(pod, job));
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
    const end = events.findLast(({ reason = '' }) => reason === 'Completed' || FAILURE_EVENTS.has(reason));
    if (!end)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('it was removed before it was seen to finish', 'settle');
    return end.reason === 'Completed' ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)() : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)((0,_readiness_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(end));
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
    const isMeantToEnd = (pod.spec?.restartPolicy ?? 'Always') !== 'Always';
    if (!isMeantToEnd && isReady(pod))
        return judgeWithPods((0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .ready */ .Gc)(), [pod], events);
    return judgeWithPods((0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`it is ${pod.status?.phase ?? 'Pending'}`), [pod], events);
}
/** Refines what a workload's own status says by its pods, which must be those of the new revision alone. */
function judgeWithPods(own, all, events) {
    const pods = all.filter(({ metadata }) => !metadata?.deletionTimestamp);
    const troubles = pods.flatMap((pod) => {
        const trouble = findTrouble(pod, events);
        return trouble ? [{ ...trouble, pod }] : [];
    });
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
function findTrouble(pod, events) {
    // A controller replaces a pod that was evicted, and a Job one that failed.
    if (pod.status?.phase === 'Failed' || pod.status?.phase === 'Succeeded')
        return undefined;
    const unscheduled = (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .findCondition */ .fS)(pod.status, 'PodScheduled', 'False');
    if (unscheduled)
        return (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`a pod has no node (${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(unscheduled)})`);
    const own = events.filter(({ involvedObject }) => involvedObject.uid === pod.metadata?.uid);
    const troubles = listContainers(pod).flatMap((container) => judgeContainer(pod, container, own) ?? []);
    return troubles.find(({ state }) => state === 'failed') ?? troubles[0];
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
    const isMeantToEnd = isInit || (pod.spec?.restartPolicy ?? 'Always') !== 'Always';
    if (!end || (state?.terminated?.exitCode === 0 && isMeantToEnd))
        return undefined;
    const why = end.reason && end.reason !== 'Error' ? ` (${end.reason})` : '';
    const exit = `exited with code ${end.exitCode}${why}`;
    return restartCount < RESTARTS_OF_A_LOOP
        ? { ...(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`container ${name} ${exit}`), after: 'crash' }
        : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(`container ${name} keeps crashing: it ${exit} after ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(restartCount, 'restart')}`, 'crash');
}
/** In back-off an older kubelet no longer says why the pull failed, so the events are asked too. */
function judgePull({ name, image, state }, events) {
    const latest = (start) => events.findLast(({ message }) => message?.startsWith(`${start} "${image}"`));
    const [attempt, failure] = [latest('Pulling image'), latest('Failed to pull image')];
    // The state stays as it is while a later pull is under way, which takes long for a large image.
    if (failure && (attempt?.lastTimestamp ?? '') > (failure.lastTimestamp ?? ''))
        return { ...(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`the image ${image} is being pulled again`), after: 'retry' };
    const messages = [failure?.message ?? '', state?.waiting?.message ?? ''];
    return messages.some((message) => NO_SUCH_IMAGE.test(message))
        ? (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(`the registry has no image ${image} for container ${name} (${state?.waiting?.reason ?? ''})`, 'retry')
        : (0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`container ${name} cannot pull its image (${(0,_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)({ message: messages.find(Boolean) ?? image })})`);
}


/***/ }),

/***/ 15625:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ NOT_OBSERVED),
/* harmony export */   Gc: () => (/* binding */ ready),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   Q6: () => (/* binding */ isControlledBy),
/* harmony export */   XJ: () => (/* binding */ isObserved),
/* harmony export */   aZ: () => (/* binding */ PATIENCE),
/* harmony export */   eO: () => (/* binding */ readyWith),
/* harmony export */   eg: () => (/* binding */ waiting),
/* harmony export */   fS: () => (/* binding */ findCondition),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _secrets_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17160);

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
const ready = (after) => ({ state: 'ready', reason: 'ready', after });
const readyWith = (pods) => ready(pods > 0 ? 'settle' : undefined);
const waiting = (reason) => ({ state: 'waiting', reason });
const failed = (reason, after) => ({
    state: 'failed',
    reason,
    after,
});
const unknown = (reason, after) => ({
    state: 'unknown',
    reason,
    after,
});
const NOT_OBSERVED = waiting('its controller has not seen the change yet');
/** With these the kubelet names a Secret, as in `secret "db" not found`, and the name must not be taken for its value. */
const NAMES_ONLY = new Set(['FailedMount', 'CreateContainerConfigError']);
function findCondition(status, type, value) {
    return status?.conditions?.find((condition) => condition.type === type && condition.status === value);
}
/** `Reason: message`, of a condition, an event or a container's state. */
function quote({ reason, message = '' }) {
    // A probe or an operator can print anything.
    const text = NAMES_ONLY.has(reason ?? '') ? message : (0,_secrets_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .redactOutput */ .n)(message);
    return [reason, text.trim()].filter(Boolean).join(': ');
}
/** Until the controller has seen the latest spec, the status is that of the one before. */
function isObserved(object) {
    return (object.status?.observedGeneration ?? 0) >= (object.metadata?.generation ?? 0);
}
function isControlledBy({ metadata }, owner) {
    return metadata?.ownerReferences?.some(({ uid }) => uid === owner.metadata?.uid) ?? false;
}


/***/ }),

/***/ 60455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mp: () => (/* binding */ Rollout),
  _U: () => (/* binding */ collectAll),
  HU: () => (/* binding */ explainAll)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/maps.ts
var maps = __webpack_require__(92150);
// EXTERNAL MODULE: ./src/deploy/rollout/kinds/pod.ts
var kinds_pod = __webpack_require__(68366);
;// CONCATENATED MODULE: ./src/deploy/rollout/clocks.ts
// Decides when a verdict has held for long enough to count.


class Clocks {
    #patience;
    /** By pod. A container that crashes is running now and then, which must not set its clock back. */
    #crashes = new Map();
    #current = { key: '', since: 0 };
    #wasExcused = false;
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
        const restarts = pod ? (0,kinds_pod/* countRestarts */.cF)(pod) : 0;
        const key = state === 'ready' ? `ready ${after ?? ''} ${restarts}` : (after ?? '');
        if (key !== this.#current.key)
            this.#current = { key, since: now };
        if (hasOldPods && state === 'failed' && after && after !== 'crash')
            return false;
        if (after !== 'crash')
            return state !== 'waiting' && (!after || now - this.#current.since >= this.#patience[after]);
        this.hasSeenCrash = true;
        const first = (0,maps/* remember */.kY)(this.#crashes, pod?.metadata?.uid, () => ({ since: now, restarts }));
        const hasHadItsChance = !(hasOldPods || this.#wasExcused) || restarts > first.restarts;
        return state === 'failed' && hasHadItsChance && now - first.since >= this.#patience.crash;
    }
    /** What has been seen so far does not count. Of a pod that is in back-off, only a further crash will. */
    excuse() {
        this.#wasExcused = true;
        this.#crashes.clear();
        this.#current = { key: '', since: 0 };
    }
}

// EXTERNAL MODULE: ./src/deploy/rollout/evidence.ts
var rollout_evidence = __webpack_require__(89884);
// EXTERNAL MODULE: ./src/deploy/rollout/kinds/job.ts
var job = __webpack_require__(34974);
// EXTERNAL MODULE: ./src/deploy/rollout/readiness.ts
var readiness = __webpack_require__(15625);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts + 5 modules
var targets = __webpack_require__(60589);
;// CONCATENATED MODULE: ./src/deploy/rollout/rollout.ts
// Follows one object: its latest verdict, whether that is final, and the evidence for it.







/** The log repeats a reason that keeps changing, and evidence is renewed, once in this many polls. */
const POLLS_BETWEEN = 5;
const POD_COUNTS = ['updatedReplicas', 'availableReplicas', 'updatedNumberScheduled', 'numberAvailable'];
class Rollout {
    target;
    /** As it was last seen. */
    object;
    verdict = (0,readiness/* waiting */.eg)('it has not been seen yet');
    evidence;
    /** Why the last look showed nothing. */
    readError;
    isFinal = false;
    /** When it last had a number of updated or available pods that it had not had before. */
    progressedAt = 0;
    #stages = new Set();
    #observer;
    #clocks;
    #told = { reason: '', at: -Infinity };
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
    async poll(hasOldPods) {
        const seen = await this.#observer.observe(this.target);
        this.readError = seen.outcome === 'ok' || seen.outcome === 'missing' ? undefined : seen;
        if (seen.outcome === 'ok')
            this.accept(seen.verdict, seen.object, hasOldPods);
        else if (seen.outcome === 'missing')
            this.accept(await this.judgeMissing(this.object?.metadata.uid));
        else
            this.accept((0,readiness/* failed */.gz)(`its state could not be read (${seen.message})`, 'outage'));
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
        const stage = POD_COUNTS.map((field) => Number((0,data.at)(object, 'status', field) ?? 0)).join();
        if (!this.#stages.has(stage))
            this.progressedAt = performance.now();
        this.#stages.add(stage);
    }
    /**
     * A container may crash until its database is up, and a custom resource has no condition until its operator is.
     * So neither counts while something else is still starting.
     */
    static excuseWhileOthersStart(rollouts) {
        const isStarting = (rollout) => (0,targets/* isConfirmed */.it)(rollout.target) && rollout.verdict.state === 'waiting' && !rollout.#clocks.hasSeenCrash;
        if (!rollouts.some(isStarting))
            return;
        for (const rollout of rollouts)
            if (rollout.verdict.after === 'crash' || rollout.verdict.after === 'condition') {
                rollout.#clocks.excuse();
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
            return (0,readiness/* failed */.gz)('it does not exist', 'settle');
        return (0,job/* judgeRemovedJob */.N)(await this.#observer.readEvents(target.namespace, uid ?? target));
    }
    /** Says in the log what is being waited for, when that is news. */
    tell(label) {
        if (!this.isUnready || this.verdict.reason === this.#told.reason || !this.#isDue(this.#told))
            return;
        this.#told = { reason: this.verdict.reason, at: performance.now() };
        this.#observer.context.log.info(`${label}: waiting for ${this.describe()}`);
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
        const fresh = await (0,rollout_evidence/* collectEvidence */.mE)(this.#observer, target.namespace, object?.metadata.uid, pod);
        this.evidence = {
            pod,
            events: fresh.events.length > 0 ? fresh.events : (earlier?.events ?? []),
            log: fresh.log?.text === undefined && earlier?.log?.text ? earlier.log : fresh.log,
        };
    }
    /** `Kind/name: reason` */
    describe() {
        const { target, verdict } = this;
        const name = target.role === 'hook' ? `${(0,manifest/* nameOf */.Vb)(target)} (a hook)` : (0,manifest/* nameOf */.Vb)(target);
        return (0,rollout_evidence/* showText */.h$)(`${name}: ${verdict.reason}`, this.#observer.context.secrets);
    }
    explain() {
        const { evidence, target } = this;
        const { context } = this.#observer;
        if (evidence?.log?.problem)
            this.#observer.noteUnchecked((0,rollout_evidence/* showText */.h$)(`The log of ${(0,manifest/* nameOf */.Vb)(target)} was not read: ${evidence.log.problem}`, context.secrets));
        return [this.describe(), ...(evidence ? (0,rollout_evidence/* formatEvidence */.Vp)(evidence, context.secrets) : [])].join('\n');
    }
    #isDue(last) {
        return performance.now() - last.at >= POLLS_BETWEEN * this.#observer.patience.poll;
    }
}
const MAX_EXPLAINED = 3;
/** The worst few in full, and the others by name. */
function explainAll(rollouts) {
    const sorted = rankRollouts(rollouts);
    const others = sorted.slice(MAX_EXPLAINED).map(({ target }) => (0,manifest/* nameOf */.Vb)(target));
    return [
        ...sorted.slice(0, MAX_EXPLAINED).map((rollout) => rollout.explain()),
        ...(others.length > 0 ? [`Not ready either: ${others.join(', ')}`] : []),
    ].join('\n');
}
/** Collects fresh evidence for those that `explainAll` will show in full. */
async function collectAll(rollouts) {
    await Promise.all(rankRollouts(rollouts)
        .slice(0, MAX_EXPLAINED)
        .map((rollout) => rollout.collect()));
}
function rankRollouts(rollouts) {
    const weigh = ({ verdict }) => 2 * Number(verdict.state === 'failed') + Number(Boolean(verdict.pod));
    return rollouts.toSorted((a, b) => weigh(b) - weigh(a));
}


/***/ }),

/***/ 60589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _A: () => (/* binding */ identifyTarget),
  it: () => (/* binding */ isConfirmed),
  qs: () => (/* binding */ judgeReadiness),
  KG: () => (/* binding */ listRolloutTargets),
  xy: () => (/* binding */ listTestTargets)
});

// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/deploy/rollout/kinds/custom-resource.ts
var custom_resource = __webpack_require__(77847);
// EXTERNAL MODULE: ./src/deploy/rollout/readiness.ts
var readiness = __webpack_require__(15625);
// EXTERNAL MODULE: ./src/deploy/rollout/kinds/pod.ts
var kinds_pod = __webpack_require__(68366);
;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/daemon-set.ts


function judgeDaemonSet(set, { pods, events }) {
    if (!(0,readiness/* isObserved */.XJ)(set))
        return readiness/* NOT_OBSERVED */.Dm;
    const generation = set.metadata?.annotations?.['deprecated.daemonset.template.generation'];
    const own = pods.filter((pod) => (0,readiness/* isControlledBy */.Q6)(pod, set) && pod.metadata?.labels?.['pod-template-generation'] === generation);
    return (0,kinds_pod/* judgeWithPods */.UD)(judgeStatus(set), own, events);
}
function judgeStatus({ spec, status }) {
    const { desiredNumberScheduled: wanted = 0, updatedNumberScheduled: updated = 0 } = status ?? {};
    const available = status?.numberAvailable ?? 0;
    if (spec?.updateStrategy?.type === 'OnDelete' && updated < (status?.currentNumberScheduled ?? 0))
        return (0,readiness/* unknown */.L5)('with the strategy OnDelete, its pods change only when they are deleted');
    if (updated < wanted)
        return (0,readiness/* waiting */.eg)(`${updated} of ${wanted} pods are updated`);
    return available < wanted ? (0,readiness/* waiting */.eg)(`${available} of ${wanted} pods are available`) : (0,readiness/* readyWith */.eO)(wanted);
}

;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/deployment.ts


const REVISION = 'deployment.kubernetes.io/revision';
function judgeDeployment(deployment, { replicaSets, pods, events }) {
    if (!(0,readiness/* isObserved */.XJ)(deployment))
        return readiness/* NOT_OBSERVED */.Dm;
    if (deployment.spec?.paused)
        return (0,readiness/* unknown */.L5)('it is paused');
    const isNew = (set) => (0,readiness/* isControlledBy */.Q6)(set, deployment) &&
        set.metadata?.annotations?.[REVISION] === deployment.metadata?.annotations?.[REVISION];
    const current = replicaSets.find(isNew);
    const own = pods.filter((pod) => current && (0,readiness/* isControlledBy */.Q6)(pod, current));
    return (0,kinds_pod/* judgeWithPods */.UD)(deployment_judgeStatus(deployment), own, events);
}
function deployment_judgeStatus({ spec, status }) {
    const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status ?? {};
    const wanted = spec?.replicas ?? 1;
    if (updatedReplicas >= wanted && replicas <= updatedReplicas && availableReplicas >= updatedReplicas)
        return (0,readiness/* readyWith */.eO)(wanted);
    const stalled = (0,readiness/* findCondition */.fS)(status, 'Progressing', 'False');
    // For a moment, the condition may still be that of the rollout before.
    if (stalled?.reason === 'ProgressDeadlineExceeded')
        return (0,readiness/* failed */.gz)((0,readiness/* quote */.hD)(stalled), 'settle');
    const refused = (0,readiness/* findCondition */.fS)(status, 'ReplicaFailure', 'True');
    if (refused)
        return (0,readiness/* waiting */.eg)(`its pods cannot be created (${(0,readiness/* quote */.hD)(refused)})`);
    if (updatedReplicas < wanted)
        return (0,readiness/* waiting */.eg)(`${updatedReplicas} of ${wanted} pods are updated`);
    return replicas > updatedReplicas
        ? (0,readiness/* waiting */.eg)('its new pods have not replaced the old ones yet')
        : (0,readiness/* waiting */.eg)(`${availableReplicas} of ${wanted} pods are available`);
}

// EXTERNAL MODULE: ./src/deploy/rollout/kinds/job.ts
var job = __webpack_require__(34974);
;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/replica-set.ts


/** Also for a ReplicationController. Neither replaces its pods when its template changes. */
function judgeReplicaSet(set, { pods, events }) {
    if (!(0,readiness/* isObserved */.XJ)(set))
        return readiness/* NOT_OBSERVED */.Dm;
    const [available, wanted] = [set.status?.availableReplicas ?? 0, set.spec?.replicas ?? 1];
    const status = available < wanted ? (0,readiness/* waiting */.eg)(`${available} of ${wanted} pods are available`) : (0,readiness/* readyWith */.eO)(wanted);
    return (0,kinds_pod/* judgeWithPods */.UD)(status, pods.filter((pod) => (0,readiness/* isControlledBy */.Q6)(pod, set)), events);
}

;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/stateful-set.ts


function judgeStatefulSet(set, { pods, events }) {
    if (!(0,readiness/* isObserved */.XJ)(set))
        return readiness/* NOT_OBSERVED */.Dm;
    const own = pods.filter((pod) => (0,readiness/* isControlledBy */.Q6)(pod, set));
    const isNew = ({ metadata }) => metadata?.labels?.['controller-revision-hash'] === set.status?.updateRevision;
    const verdict = (0,kinds_pod/* judgeWithPods */.UD)(stateful_set_judgeStatus(set), own.filter(isNew), events);
    const blocker = own.find((pod) => !isNew(pod) && !(0,kinds_pod/* isReady */.i_)(pod) && !pod.metadata?.deletionTimestamp);
    const isHeldUp = verdict.state === 'waiting' && (!verdict.pod || (0,kinds_pod/* isReady */.i_)(verdict.pod));
    return blocker && isHeldUp ? judgeBlocker(blocker, events) : verdict;
}
function stateful_set_judgeStatus({ spec, status }) {
    const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status ?? {};
    const wanted = spec?.replicas ?? 1;
    const toUpdate = wanted - (spec?.updateStrategy?.rollingUpdate?.partition ?? 0);
    if (spec?.updateStrategy?.type === 'OnDelete' && updatedReplicas < replicas)
        return (0,readiness/* unknown */.L5)('with the strategy OnDelete, its pods change only when they are deleted');
    if (updatedReplicas >= toUpdate && availableReplicas >= wanted && replicas <= wanted)
        return (0,readiness/* readyWith */.eO)(wanted);
    return updatedReplicas < toUpdate
        ? (0,readiness/* waiting */.eg)(`${updatedReplicas} of ${toUpdate} pods are updated`)
        : (0,readiness/* waiting */.eg)(`${availableReplicas} of ${wanted} pods are available`);
}
/**
 * The controller waits for a broken pod even after its template was mended (kubernetes/kubernetes#67250).
 * One that crashes may yet recover by what this deploy brought, but not one that can never start.
 */
function judgeBlocker(pod, events) {
    const reason = `the pod ${pod.metadata?.name ?? ''} of an earlier revision is not readyWith, and may have to be deleted before it is replaced`;
    const { state, after } = (0,kinds_pod/* judgePod */.Hg)(pod, events);
    return {
        ...(state === 'failed' && after && after !== 'crash' ? (0,readiness/* failed */.gz)(reason, 'retry') : (0,readiness/* waiting */.eg)(reason)),
        pod,
    };
}

;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/support.ts

function judgeClaim({ status }) {
    return status?.phase === 'Bound' ? (0,readiness/* ready */.Gc)() : (0,readiness/* waiting */.eg)('it is not bound to a volume');
}
function judgeService({ spec, status }) {
    const hasAddress = spec?.externalIPs?.length ?? status?.loadBalancer?.ingress?.length;
    return spec?.type === 'LoadBalancer' && !hasAddress ? (0,readiness/* waiting */.eg)('its load balancer has no address') : (0,readiness/* ready */.Gc)();
}

;// CONCATENATED MODULE: ./src/deploy/rollout/targets.ts
// Which objects of a release have a rollout, and the judge of each kind.









const KINDS = {
    'apps/Deployment': { judge: judgeDeployment, role: 'workload' },
    'apps/StatefulSet': { judge: judgeStatefulSet, role: 'workload' },
    'apps/DaemonSet': { judge: judgeDaemonSet, role: 'workload' },
    'apps/ReplicaSet': { judge: judgeReplicaSet, role: 'workload' },
    '/ReplicationController': { judge: judgeReplicaSet, role: 'workload' },
    'batch/Job': { judge: job/* judgeJob */.J, role: 'workload' },
    '/Pod': { judge: (pod, { events }) => (0,kinds_pod/* judgePod */.Hg)(pod, events), role: 'workload' },
    '/PersistentVolumeClaim': { judge: judgeClaim, role: 'support' },
    '/Service': { judge: judgeService, role: 'support' },
};
function judgeReadiness(object, surroundings) {
    return (KINDS[(0,manifest/* kindOf */.I)(object)]?.judge ?? custom_resource/* judgeCustomResource */.t)(object, surroundings);
}
/** `namespace` is the release's. */
function listRolloutTargets(objects, namespace) {
    return objects.flatMap((object) => {
        const role = chooseRole(object);
        const { apiVersion, kind, name } = object;
        return role && name ? [{ apiVersion, kind, name, namespace: object.namespace || namespace, role }] : [];
    });
}
/** Of a chart's tests, those that `helm test` waits for. */
function listTestTargets(tests, namespace) {
    return listRolloutTargets(tests.map((test) => ({ ...test, hooks: ['hook'] })), namespace);
}
function chooseRole(object) {
    if (object.fromCrdsFolder || (0,manifest/* isTest */.Nu)(object))
        return undefined;
    // helm waits for no other kind of hook.
    if (object.hooks.length > 0)
        return ['batch/Job', '/Pod'].includes((0,manifest/* kindOf */.I)(object)) ? 'hook' : undefined;
    return KINDS[(0,manifest/* kindOf */.I)(object)]?.role ?? ((0,manifest/* isBuiltIn */.qi)(object) ? undefined : 'custom');
}
/** Whether wait-for-rollout covers it. */
function isConfirmed({ role }) {
    return role === 'workload' || role === 'custom';
}
/** With the group, since a chart may hold a Service and a Knative Service of one name. */
function identifyTarget(target) {
    return `${(0,manifest/* kindOf */.I)(target)}/${target.namespace}/${target.name}`;
}


/***/ }),

/***/ 26056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GP: () => (/* binding */ UNCONFIRMED_LABEL),
/* harmony export */   Lg: () => (/* binding */ awaitsConfirmation),
/* harmony export */   f2: () => (/* binding */ wasLeftOpen),
/* harmony export */   hS: () => (/* binding */ waitForRollouts),
/* harmony export */   r6: () => (/* binding */ describeDeclinedWait)
/* harmony export */ });
/* harmony import */ var _base_maps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92150);
/* harmony import */ var _base_promises_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26823);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35668);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20197);
/* harmony import */ var _helm_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13313);
/* harmony import */ var _plan_from_cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83091);
/* harmony import */ var _confirm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8913);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60589);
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
    return `${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(release)}: its rollout was not confirmed, because the release says wait: false.`;
}
/** Gives the reason for each release that is not ready. Of two rollouts of one release, the last counts. */
async function waitForRollouts(context, rollouts) {
    const expect = async (rollout) => {
        const { release, cluster, observer, revision } = rollout;
        const { saysNoWait, hasTimeout, timeoutMs } = release.settings;
        const [label, address] = [(0,_base_release_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(release), cluster.addressOf(release)];
        if (saysNoWait || cluster.outOfReach) {
            const unseen = `${label}: its rollout was not confirmed, since only helm reaches the cluster (${cluster.outOfReach ?? ''}).`;
            observer.noteUnchecked(saysNoWait ? describeDeclinedWait(release) : unseen);
            return [];
        }
        // A chart, a hook or an operator may have added kinds.
        cluster.client.forgetKinds();
        const objects = (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_1__/* .objectsOf */ .iZ)(await (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_1__/* .readRecord */ .aE)(context, address, revision, cluster.client));
        (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .harvestObjects */ .yJ)(context.secrets, objects, release.name);
        const all = (0,_targets_js__WEBPACK_IMPORTED_MODULE_4__/* .listRolloutTargets */ .KG)(objects, address.namespace);
        const before = rollout.before ?? (await observer.readVersions(all));
        const targets = await (0,_confirm_js__WEBPACK_IMPORTED_MODULE_3__/* .expectChanged */ .Yl)(observer, all, before, rollout.wasLeftOpen);
        // What an earlier run has left unready must not keep this run's own changes from being confirmed.
        const failsAlone = !rollout.before;
        return [
            {
                rollout,
                address,
                label,
                observer,
                targets,
                failsAlone,
                timeoutMs: hasTimeout ? timeoutMs : undefined,
            },
        ];
    };
    const expectations = (await (0,_base_promises_js__WEBPACK_IMPORTED_MODULE_6__/* .settle */ .G)((0,_base_maps_js__WEBPACK_IMPORTED_MODULE_7__/* .distinctBy */ .ey)(rollouts.toReversed(), _plan_from_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .slotKey */ .q8).reverse().map(expect))).flat();
    if (expectations.some(({ targets }) => targets.length > 0))
        context.log.section('Wait for the rollouts');
    const failures = [];
    for (const [{ rollout, address, label, observer, targets }, verdict] of await (0,_confirm_js__WEBPACK_IMPORTED_MODULE_3__/* .confirmRollouts */ .VG)(expectations))
        if (verdict.state === 'failed')
            failures.push([rollout, rollout.describe(verdict.explanation)]);
        else if (verdict.state === 'open')
            observer.noteUnchecked(`${label}: its rollout was still under way when another failed.`);
        else {
            if (targets.length > 0)
                context.log.info(`${label}: ready`);
            // If the label stays, the next apply only confirms the release once more.
            await (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_1__/* .setLabel */ .je)(observer.client, address, rollout.revision, UNCONFIRMED_LABEL, null);
        }
    return failures;
}


/***/ }),

/***/ 26626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ findDroppedVersions),
/* harmony export */   SM: () => (/* binding */ compareCrds),
/* harmony export */   Tm: () => (/* binding */ crdSchema),
/* harmony export */   ft: () => (/* binding */ predictCrd)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32716);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52361);
// How a CRD in a chart's crds/ differs from the one in the cluster.



const texts = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).nullish();
const crdSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    metadata: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), labels: texts, annotations: texts }),
    spec: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
        names: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
        versions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
        conversion: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({}).nullish(),
    }),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        storedVersions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).nullish(),
        conditions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).nullish(),
    })
        .nullish(),
});
/** The fields that the server leaves out when they are false, zero or empty (apiextensions/v1, `omitempty`). */
const OMITTED = /^(?:description|format|pattern|title|nullable|uniqueItems|exclusiveM\w+|required|properties|enum|priority|deprecated|preserveUnknownFields|shortNames|categories|additionalPrinterColumns|x-kubernetes-(?:int-or-string|embedded-resource|validations))$/;
/** The versions in which objects may be stored, and that `next` no longer has. They could never be read again. */
function findDroppedVersions(live, next) {
    return (live.status?.storedVersions ?? []).filter((name) => !next.spec.versions.some((version) => version.name === name));
}
/** What the server would make of `next`, for credentials that may not ask it with a dry run. */
function predictCrd(live, next) {
    const { names, conversion } = next.spec;
    const spec = {
        ...next.spec,
        names: { singular: names.kind.toLowerCase(), listKind: `${names.kind}List`, ...names },
        // An injector adds the authority of a conversion webhook, and the server its port.
        conversion: overlay(live.spec.conversion, conversion ?? {}),
    };
    return { metadata: next.metadata, spec: omitEmpty(spec) };
}
/** The two sides as a reader should see them, or nothing when they are the same. */
function compareCrds(live, predicted, shipped) {
    const show = ({ metadata, spec }) => {
        const pick = (field) => {
            const entries = Object.entries(metadata[field] ?? {}).filter(([key]) => key in (shipped.metadata[field] ?? {}));
            return entries.length > 0 ? { [field]: Object.fromEntries(entries) } : {};
        };
        const type = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition' };
        return { ...type, metadata: { name: metadata.name, ...pick('labels'), ...pick('annotations') }, spec };
    };
    const sides = [show(live), show(predicted)];
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(...sides) ? undefined : sides;
}
function overlay(base, top) {
    if (!(0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(base) || !(0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(top))
        return top;
    return {
        ...base,
        ...Object.fromEntries(Object.entries(top).map(([key, value]) => [key, overlay(base[key], value)])),
    };
}
/** `holdsNames`: the keys are the user's own field names, and not words of the schema. */
function omitEmpty(value, holdsNames = false) {
    if (Array.isArray(value))
        return value.map((item) => omitEmpty(item));
    if (!(0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(value))
        return value;
    const isEmpty = (item) => !item || (typeof item === 'object' && Object.keys(item).length === 0);
    const kept = Object.entries(value).flatMap(([key, item]) => {
        if (holdsNames)
            return [[key, omitEmpty(item)]];
        if (item === null || (OMITTED.test(key) && isEmpty(item)))
            return [];
        return [
            [key, ['default', 'example', 'enum'].includes(key) ? item : omitEmpty(item, key === 'properties')],
        ];
    });
    return Object.fromEntries(kept);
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


/***/ }),

/***/ 63339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ AS_HELM),
/* harmony export */   k: () => (/* binding */ examineCrds)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52361);
/* harmony import */ var _base_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22708);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(980);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47436);
/* harmony import */ var _base_maps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92150);
/* harmony import */ var _base_promises_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26823);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35668);
/* harmony import */ var _kubernetes_crds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26626);
// upgrade-crds: adds to a plan the CRDs that charts ship in crds/, which helm installs once and never upgrades.










/** Rejects with a Failure when a CRD cannot be read, since the plan would then hide a change. */
async function examineCrds(releases, isApplying) {
    const all = releases.flatMap((planned) => (planned.after?.objects ?? []).filter(_base_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .isCrd */ .Ez).map((crd) => ({ planned, crd })));
    const namesakes = (0,_base_maps_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(all, ({ planned, crd }) => `${planned.cluster.id} ${crd.name}`);
    const examined = await (0,_base_promises_js__WEBPACK_IMPORTED_MODULE_7__/* .settle */ .G)([...namesakes.values()].flatMap(([first, ...others]) => 
    // What a release has as a template, helm does upgrade.
    first && [first, ...others].every(({ crd }) => crd.fromCrdsFolder)
        ? [examine(first, others, isApplying)]
        : []));
    const byRelease = [...(0,_base_maps_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(examined, ({ planned }) => planned)];
    return {
        upgrades: new Map(byRelease.map(([planned, own]) => [planned.release, toUpgrade(planned, own)])),
        found: examined.flatMap(({ planned: { release }, crd, refusal: message }) => message
            ? [
                {
                    ...(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .findingOn */ .Vv)(release, { rule: 'cluster-refuses', severity: 'error', message }, release.place),
                    object: (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(crd),
                },
            ]
            : []),
        unchecked: examined.flatMap(({ crd, omission }) => omission ? { cause: `upgrade-crds leaves ${crd.name} alone: ${omission}.` } : []),
    };
}
async function examine(shipped, others, isApplying) {
    const { planned, crd } = shipped;
    const { cluster, release } = planned;
    const body = (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .parseBody */ .OG)(crd);
    const answer = await cluster.live.get({
        apiVersion: 'apiextensions.k8s.io/v1',
        kind: crd.kind,
        name: crd.name,
    });
    if (answer.outcome !== 'ok' && answer.outcome !== 'missing')
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(isApplying ? 'apply-failed' : 'plan-failed', `upgrade-crds cannot read the CRD ${crd.name}: ${cluster.outOfReach ?? answer.message}`, release.place);
    const state = (0,_base_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_8__/* .toJson */ .aB)([crd.text, answer.outcome === 'ok' ? answer.value.spec : null]));
    const known = { ...shipped, state };
    if ('unparsedText' in body)
        return { ...known, omission: 'its schemas are no valid YAML' };
    if (answer.outcome !== 'ok')
        return { ...known, difference: { action: 'added', after: crd } };
    const rival = others.find((other) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .parseBody */ .OG)(other.crd).spec, body.spec));
    if (rival) {
        const names = [planned, rival.planned].map(({ release }) => (0,_base_release_js__WEBPACK_IMPORTED_MODULE_9__/* .labelOf */ .Wy)(release)).join(' and ');
        return { ...known, omission: `${names} ship different copies of it` };
    }
    const owner = answer.value.metadata.annotations?.['meta.helm.sh/release-name'];
    if (owner)
        return { ...known, omission: `the helm release ${owner} owns it` };
    const [live, next] = [_kubernetes_crds_js__WEBPACK_IMPORTED_MODULE_5__/* .crdSchema */ .Tm.parse(answer.value), _kubernetes_crds_js__WEBPACK_IMPORTED_MODULE_5__/* .crdSchema */ .Tm.safeParse(body).data];
    if (!next)
        return { ...known, refusal: `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(crd)} in the chart's crds/ lacks its names or its versions.` };
    const dropped = (0,_kubernetes_crds_js__WEBPACK_IMPORTED_MODULE_5__/* .findDroppedVersions */ .Lf)(live, next).join(', ');
    if (dropped) {
        const refusal = `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(crd)} in the chart's crds/ drops the stored version ${dropped}, so it is not applied. Upgrade first to a chart that has both versions, write every object again, and remove ${dropped} from the CRD's status.storedVersions.`;
        return { ...known, refusal };
    }
    const tried = await cluster.client.apply(body, { ...AS_HELM, dryRun: true });
    const predicted = tried.outcome === 'ok' ? _kubernetes_crds_js__WEBPACK_IMPORTED_MODULE_5__/* .crdSchema */ .Tm.parse(tried.value) : (0,_kubernetes_crds_js__WEBPACK_IMPORTED_MODULE_5__/* .predictCrd */ .ft)(live, next);
    const [before, after] = (0,_kubernetes_crds_js__WEBPACK_IMPORTED_MODULE_5__/* .compareCrds */ .SM)(live, predicted, next)?.flatMap((side) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .parseManifests */ .Ye)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_8__/* .toJson */ .aB)(side))) ?? [];
    if (!before || !after)
        return known;
    const isRefused = tried.outcome === 'refused' || (tried.outcome === 'forbidden' && isApplying);
    return {
        ...known,
        difference: { action: 'changed', before, after },
        refusal: isRefused ? `The cluster refuses the upgrade of ${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(crd)}: ${tried.message}` : undefined,
    };
}
function toUpgrade({ before }, examined) {
    // At a first install, helm itself creates those that are missing, and the plan shows them already.
    const due = examined.flatMap(({ crd, difference }) => difference && (before ?? difference.action === 'changed') ? [{ crd, difference }] : []);
    return {
        states: examined.map(({ state }) => state),
        changes: due.map(({ crd }) => ({ name: crd.name, body: (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .parseBody */ .OG)(crd) })),
        differences: due.map(({ difference }) => difference),
    };
}
/** Under helm's name, so that a later `helm install` of the chart meets no conflict. */
const AS_HELM = { fieldManager: 'helm', force: true };


/***/ }),

/***/ 83091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nh: () => (/* binding */ awaitsTests),
  w0: () => (/* binding */ digestPlan),
  ZD: () => (/* binding */ isStuck),
  e6: () => (/* binding */ planFromCluster),
  q8: () => (/* binding */ slotKey)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/promises.ts
var promises = __webpack_require__(26823);
// EXTERNAL MODULE: ./src/base/release-settings.ts
var release_settings = __webpack_require__(49812);
// EXTERNAL MODULE: ./src/helm/cluster.ts + 2 modules
var cluster = __webpack_require__(9658);
// EXTERNAL MODULE: ./src/helm/harvest-secrets.ts
var harvest_secrets = __webpack_require__(20197);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/helm/run-log.ts
var run_log = __webpack_require__(70626);
// EXTERNAL MODULE: ./src/helmfile/patches.ts
var patches = __webpack_require__(85420);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
// EXTERNAL MODULE: ./src/plan/crds.ts
var crds = __webpack_require__(63339);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/encoding.ts
var encoding = __webpack_require__(22708);
;// CONCATENATED MODULE: ./src/plan/digest.ts
// The digest of a plan. It covers the inputs and not the rendered text, in which a random value would differ.
// Its form is a promise: a digest that an earlier version of helmfile-gate gave must still open the gate.


const VALUES_MODES = { reset: false, reuse: true, 'reset-then-reuse': 'reset-then-reuse' };
function computeDigest(entries) {
    const covered = entries.map(({ environment, server, namespace, name, inputs, last, crds, redeploy }) => [
        [environment, server, namespace, name],
        [inputs.chart, inputs.values, inputs.valuesMode && VALUES_MODES[inputs.valuesMode], inputs.patches],
        [last?.revision, last?.status, (0,encoding/* sha256 */.sc)(last?.manifest ?? '')],
        ...(crds ? [crds] : []),
        ...(redeploy ? [{ redeploy }] : []),
    ]);
    // The digest is public and values hold secrets, so trying out guesses must be slow.
    return (0,external_node_crypto_.scryptSync)(JSON.stringify(covered), 'helmfile-gate plan 1', 16).toString('hex');
}

// EXTERNAL MODULE: ./src/plan/drift.ts
var drift = __webpack_require__(77056);
// EXTERNAL MODULE: ./src/plan/live-release.ts
var live_release = __webpack_require__(85861);
// EXTERNAL MODULE: ./src/plan/plan.ts + 2 modules
var plan = __webpack_require__(81615);
;// CONCATENATED MODULE: ./src/plan/from-cluster.ts
// The plan that takes a cluster from what it holds to a validated stack.















const INEXACT = 'Its render is not the one that helm will make, so it cannot be shown to be unchanged.';
/** It has a step for each release that apply would deploy or uninstall. */
async function planFromCluster(context, { releases }, clusters) {
    const { options, secrets } = context;
    const observe = async (resolved, target) => {
        const { release, connection } = resolved;
        const cluster = await clusters.at(connection);
        const installed = await readInstalled(cluster, resolved);
        // A secret that is being rotated is known only from what helm has stored.
        for (const stored of new Set(installed ? [installed.last, installed.current] : []))
            (0,harvest_secrets/* harvestStored */.ZY)(secrets, release, stored, target?.job);
        return { ...resolved, cluster, target, installed };
    };
    const observed = await (0,promises/* settle */.G)(releases.flatMap((resolved) => {
        if ((0,stack/* isRendered */.Ih)(resolved))
            return [observe(resolved, resolved)];
        return resolved.release.enabled && !resolved.release.installed ? [observe(resolved)] : [];
    }));
    // A prepare hook may have applied CRDs since the cluster was first asked.
    for (const { cluster, release } of observed)
        if (release.settings.hookEvents.length > 0)
            cluster.client.forgetKinds();
    const live = await (0,live_release/* readLiveReleases */.H)(chooseSides(observed, (0,helm/* isHelm4 */.d7)(context), options.helmTest));
    for (const { release, objects } of live) {
        const found = objects.flatMap(({ ref, live }) => live.outcome === 'ok' && ref.kind === 'Secret' ? live.value : []);
        (0,harvest_secrets/* harvestObjects */.yJ)(secrets, found.map(data/* toJson */.aB).flatMap(manifest/* parseManifests */.Ye), release.name);
    }
    const { upgrades, ...findings } = await (0,crds/* examineCrds */.k)(options.upgradeCrds ? live : [], options.command === 'apply');
    const drafts = live.map(async (draft) => {
        const [drift, crdUpgrade] = [await checkDrift(draft), upgrades.get(draft.release)];
        return {
            ...draft,
            drift,
            crdUpgrade,
            redeploy: explainRedeploy(options.redeploy, draft, drift),
            undoesDrift: options.redeploy !== 'changed',
            options: { ...draft.options, crds: crdUpgrade?.differences },
        };
    });
    return { ...(0,plan/* buildPlan */.G)(await Promise.all(drafts)), ...findings };
}
async function readInstalled(cluster, { release }) {
    const listing = await cluster.listing(release);
    if (!listing)
        return undefined;
    const stored = { ...listing, ...(await cluster.stored(release, listing.revision)) };
    const run = await (0,run_log/* findPendingRun */.ud)(cluster, release);
    const last = run ? { ...stored, status: 'failed' } : stored;
    const revision = (await cluster.currentRevision(release)) ?? last.revision;
    const current = revision === last.revision ? last : await cluster.stored(release, revision);
    return { last, current, abandonedBy: run && { id: run.id, status: listing.status } };
}
/** Two state files may declare one release, and the second finds it as the first has left it. */
function chooseSides(observed, helm4, runsTests) {
    const left = new Map();
    return observed.map((step) => {
        const { target, installed, cluster, release } = step;
        const [slot, namespace] = [slotKey(step), cluster.namespaceOf(release)];
        const isRepeat = left.has(slot);
        const stored = target ? installed?.current : installed?.last;
        const [before, after] = [isRepeat ? left.get(slot) : stored, target && (0,stack/* toReleaseState */.sY)(target)];
        left.set(slot, after);
        const doubts = [isRepeat ? undefined : describeStatus(installed), target?.caveat && INEXACT].flatMap((doubt) => doubt ?? []);
        const serverSide = (0,release_settings/* appliesServerSide */.t)(release.settings, installed?.last);
        const migrates = serverSide && !installed?.last.serverSide;
        // helm runs the tests that it has stored, so the repair of a failed one must be deployed.
        const hooks = runsTests && awaitsTests(step) ? 'all' : release.settings.diffsHooks;
        const options = { namespace, hooks, doubts };
        return { ...step, namespace, before, after, options, isRepeat, helm4, serverSide, migrates };
    });
}
async function checkDrift(draft) {
    const { target, installed, release, cluster, isRepeat } = draft;
    if (!target || !installed || isRepeat || cluster.outOfReach)
        return { drifts: [], unchecked: [] };
    if (installed.last.status === 'deployed')
        return (0,drift/* findDrift */.L1)(draft);
    const reason = 'Drift was not checked in releases whose last revision was not deployed whole';
    return { drifts: [], unchecked: [{ cause: reason, subject: release.name }] };
}
function explainRedeploy(redeploy, { release, cluster, target, isRepeat }, { drifts, unchecked }) {
    if (!target)
        return undefined;
    if (redeploy === 'all')
        return 'redeploy is all, so it is deployed again.';
    const { diffsLiveObjects } = release.settings;
    if (isRepeat || (redeploy === 'changed' && !diffsLiveObjects))
        return undefined;
    const wish = diffsLiveObjects ? 'a three-way merge was asked for' : 'redeploy is drifted';
    // A missing object is a change in any case, and a Job that was cleared away is none.
    if (drifts.some(({ difference }) => difference !== undefined || diffsLiveObjects))
        return `Its live objects have drifted and ${wish}, so it is deployed again.`;
    const isUnknown = unchecked.length > 0 || cluster.outOfReach;
    return isUnknown
        ? `Its live objects could not all be read and ${wish}, so it is deployed again.`
        : undefined;
}
function describeStatus(installed) {
    if (!installed || installed.last.status === 'deployed')
        return undefined;
    const { last, current, abandonedBy } = installed;
    const unstuck = abandonedBy ? 'will be freed and' : 'will be';
    const fate = isStuck(installed) ? 'must be freed and' : unstuck;
    const from = current === last ? '' : ` helm upgrades from revision ${current.revision}, which the changes are against.`;
    return `Its status is ${abandonedBy?.status ?? last.status}, so it ${fate} deployed again.${from}`;
}
/** An earlier apply deployed it, and ended before its chart tests had passed. */
function awaitsTests({ installed, target }) {
    return target !== undefined && cluster/* UNTESTED_LABEL */.Cl in (installed?.last.labels ?? {});
}
function isStuck(installed) {
    return (0,run_log/* isPending */.mm)(installed?.last.status);
}
/** The same for two declarations of what helm takes for one release. */
function slotKey({ cluster, release, }) {
    return JSON.stringify([cluster.id, cluster.namespaceOf(release), release.name]);
}
function nameDrift({ object: { ref }, difference }) {
    return (0,data/* toJson */.aB)([ref.kind, ref.namespace, ref.name, difference?.address ?? []]);
}
/** Plan digest 1 has the releases in the order of the stack, where an uninstall stands as it is written. */
function digestPlan({ steps }, stack, root) {
    const byRelease = new Map(steps.map((step) => [step.release, step]));
    const written = stack.releases.flatMap(({ release }) => byRelease.get(release) ?? []);
    return computeDigest(written.map(({ release, cluster, target, declaration, installed, crdUpgrade, ...step }) => ({
        environment: release.environment,
        server: cluster.report.server,
        namespace: cluster.namespaceOf(release),
        name: release.name,
        inputs: target?.inputs ?? { patches: (0,patches/* readPatches */.f)(declaration, root).text },
        last: installed?.last,
        crds: crdUpgrade?.states,
        redeploy: step.undoesDrift ? [step.action, ...step.drift.drifts.map(nameDrift).sort()] : undefined,
    })));
}


/***/ }),

/***/ 85861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ readLiveReleases),
/* harmony export */   y: () => (/* binding */ toSent)
/* harmony export */ });
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47436);
/* harmony import */ var _base_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92150);
/* harmony import */ var _helm_writing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47032);
/* harmony import */ var _kubernetes_data_holders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7636);
/* harmony import */ var _kubernetes_scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68028);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81615);
// A release of the plan together with what the cluster holds of it. Preflight and drift both start from this.






const UNNAMED = { outcome: 'unavailable', message: 'it has no name' };
async function readLiveReleases(targets) {
    const paired = await Promise.all(targets.map(async (target) => {
        const { before, after, cluster, namespace } = target;
        const manifests = [before, after].flatMap((state) => state?.objects ?? []);
        const findNamespace = await readNamespaces(cluster.client, manifests, namespace);
        return { target, ...(0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .pairObjects */ .j)(target, cluster.id, findNamespace) };
    }));
    for (const [live, group] of (0,_base_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(paired, ({ target }) => target.cluster.live)) {
        const deployed = group.flatMap(({ objects }) => objects.filter(({ before }) => before?.name));
        live.expect(deployed.map(({ ref }) => ref), _helm_writing_js__WEBPACK_IMPORTED_MODULE_1__/* .DEPLOYED_BY_HELM */ .u$);
    }
    return Promise.all(paired.map(async ({ target, objects, hooks }) => ({
        ...target,
        objects: await Promise.all(objects.map((object) => readLiveObject(target, object))),
        // A hook deletes whatever has its name, which matters only where that holds data.
        hooks: await Promise.all(hooks.map(async (hook) => ((0,_kubernetes_data_holders_js__WEBPACK_IMPORTED_MODULE_2__/* .describeLoss */ .$4)(hook.manifest) ? readLiveObject(target, hook) : hook))),
    })));
}
/** The server knows which kinds have a namespace. For one that it does not serve yet, the release's own CRDs do. */
async function readNamespaces(client, manifests, namespace) {
    const answers = (0,_base_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .distinctBy */ .ey)(manifests, _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I).map(async (manifest) => [(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(manifest), await client.resource(manifest)]);
    const resources = new Map(await Promise.all(answers));
    const scope = (0,_kubernetes_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .readScope */ .h)(manifests);
    return (manifest) => {
        const resource = resources.get((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(manifest));
        if (resource?.outcome !== 'ok')
            return scope(manifest, namespace) ?? '';
        return resource.value.namespaced ? manifest.namespace || namespace : '';
    };
}
async function readLiveObject(target, object) {
    if (!object.ref.name)
        return { ...object, live: UNNAMED };
    const { before, after, ref } = object;
    const stored = before && toSent(target, before, ref);
    // Most objects are rendered as they are stored, and a CRD takes long to parse.
    const rendered = after && (stored && after.text === before.text ? stored : toSent(target, after, ref));
    const live = await target.cluster.live.get(ref);
    const isMissing = live.outcome === 'missing' && !isRetiredVersion(ref, target.cluster.apis);
    return { ...object, stored, rendered, live, isMissing };
}
/** The object may live on under another API version. */
function isRetiredVersion(ref, apis) {
    if (apis.has(`${ref.apiVersion}/${ref.kind}`))
        return false;
    const isOtherVersion = (api) => api.startsWith(`${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(ref)}/`) && api.endsWith(`/${ref.kind}`);
    return (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .isBuiltIn */ .qi)(ref) || [...apis].some(isOtherVersion);
}
/** The object as helm sends it. */
function toSent({ release: { name }, namespace }, manifest, ref) {
    const object = (0,_helm_writing_js__WEBPACK_IMPORTED_MODULE_1__/* .buildObject */ .eo)(manifest, { name, namespace });
    return { ...object, metadata: { ...object.metadata, namespace: ref.namespace || undefined } };
}


/***/ }),

/***/ 17160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ mayShowField),
/* harmony export */   n: () => (/* binding */ redactOutput)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52361);
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79475);
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59087);
/* harmony import */ var _object_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98885);
// For code that quotes a cluster's objects or a pod's output in a finding.




/** Whether the value at `path` of a release's object, be it live, deployed or rendered, may be shown whole. */
function mayShowField(secrets, release, object, path) {
    return [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_3__/* .leaves */ .FQ)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_3__.at)(object, ...path), path)].every(([leaf]) => {
        const place = findPlace(object, leaf);
        return (place !== undefined &&
            !(0,_object_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretValue */ .w2)(place, secrets, release.name) &&
            secrets.isFreeOfStore(release, object, leaf));
    });
}
/** Hides the secrets that a program's output gives away by their names. The gate hides the known ones. */
function redactOutput(text) {
    const withoutKeys = text.replace(/(?<=PRIVATE KEY-----\n)(?:[\w+/=]{1,100}(?:\n|$)){1,500}/g, `${_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .HIDDEN */ .RG}\n`);
    return (0,_config_text_js__WEBPACK_IMPORTED_MODULE_1__/* .hideInLines */ .n)(withoutKeys.split('\n')).join('\n');
}
function findPlace(object, path) {
    return path.reduce((parent, key) => {
        const holder = parent ? parent.value : object;
        return { parent, key, holder, value: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_3__.at)(holder, key) };
    }, undefined);
}


/***/ })

};
