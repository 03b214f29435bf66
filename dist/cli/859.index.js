export const id = 859;
export const ids = [859];
export const modules = {

/***/ 76892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ replaceManifest),
/* harmony export */   j: () => (/* binding */ setLabel)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32716);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44018);
// Edits the Secret or ConfigMap in which helm keeps one revision (its pkg/storage/driver).



const AS_US = { fieldManager: 'helmfile-gate' };
const NO_RECORD = { outcome: 'unavailable', message: 'only helm can reach its records' };
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ data: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ release: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) });
/** null removes it. */
async function setLabel(client, address, revision, label, value) {
    const ref = locate(address, revision);
    return ref
        ? client.write('merge-patch', ref, { metadata: { labels: { [label]: value } } }, AS_US)
        : NO_RECORD;
}
/** Changes which objects helm believes that a revision put in the cluster. */
async function replaceManifest(client, address, revision, manifest) {
    const ref = locate(address, revision);
    if (!ref)
        return NO_RECORD;
    const answer = await client.get(ref);
    if (answer.outcome !== 'ok')
        return answer;
    // helm's own base64 lies inside a Secret's.
    const isSecret = ref.kind === 'Secret';
    const stored = recordSchema.parse(answer.value).data.release;
    const record = JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(isSecret ? (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .fromBase64 */ .Ey)(stored) : stored, 'base64')).toString());
    const release = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify({ ...record, manifest })).toString('base64');
    return client.write('replace', ref, { ...answer.value, data: { release: isSecret ? btoa(release) : release } }, AS_US);
}
function locate({ name, namespace, recordKind: kind }, revision) {
    return kind
        ? { apiVersion: 'v1', kind, namespace, name: `sh.helm.release.v1.${name}.v${revision}` }
        : undefined;
}


/***/ }),

/***/ 14246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OG: () => (/* binding */ readWaiting),
/* harmony export */   SO: () => (/* binding */ withWait)
/* harmony export */ });
/* unused harmony export DEFAULT_TIMEOUT_MS */
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38849);
// What the flags of a `helm upgrade` say about waiting.

const DEFAULT_TIMEOUT_MS = 300_000;
const UNIT_MS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
function readWaiting(call) {
    const undoes = (0,_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(call, '--atomic') || (0,_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(call, '--rollback-on-failure');
    return {
        waits: undoes || ((0,_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(call, '--wait') && (0,_call_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(call, '--wait') !== 'hookOnly'),
        undoes,
        runsHooks: !(0,_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(call, '--no-hooks'),
        timeoutMs: parseDuration((0,_call_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(call, '--timeout') ?? '') || DEFAULT_TIMEOUT_MS,
    };
}
/** The call, with helm waiting for workloads and Jobs. */
function withWait(call) {
    const wait = readWaiting(call).waits ? [] : [{ name: '--wait' }];
    return { ...call, flags: [...call.flags, ...wait, { name: '--wait-for-jobs' }] };
}
/** Go's form, such as `1m30s`. */
function parseDuration(text) {
    const parts = [...text.matchAll(/([\d.]{1,20})(ms|h|m|s)/g)];
    return parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}


/***/ }),

/***/ 56212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ Observers)
/* harmony export */ });
/* harmony import */ var _adapters_helm_waiting_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14246);
/* harmony import */ var _adapters_helmfile_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65301);
/* harmony import */ var _adapters_helm_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38849);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41500);
/* harmony import */ var _rollout_observer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63987);





class Observers {
    #context;
    #byCluster = new Map();
    constructor(context) {
        this.#context = context;
    }
    get unchecked() {
        return [...this.#byCluster.values()].flatMap(({ unchecked }) => [...unchecked]);
    }
    /** All that it takes to watch a release, or to roll it back. */
    locate({ release, declaration, cluster }) {
        const context = this.#context;
        const create = () => new _rollout_observer_js__WEBPACK_IMPORTED_MODULE_3__/* .Observer */ .n(context, cluster.client, context.options.podLogs);
        const address = {
            name: release.name,
            namespace: cluster.namespaceOf(release),
            connection: cluster.connection,
            recordKind: cluster.recordKind,
        };
        const call = { flags: (0,_adapters_helmfile_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .predictRollbackFlags */ .Rs)(context, declaration) };
        return {
            ...{ release, address, observer: (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(this.#byCluster, cluster, create) },
            outOfReach: cluster.outOfReach,
            settings: { timeoutMs: (0,_adapters_helm_waiting_js__WEBPACK_IMPORTED_MODULE_0__/* .readWaiting */ .OG)(call).timeoutMs, forceConflicts: (0,_adapters_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)(call, '--force-conflicts') },
        };
    }
}


/***/ }),

/***/ 29047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readJournal),
/* harmony export */   f: () => (/* binding */ writeJournal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32716);
/* harmony import */ var _adapters_kube_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38820);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44018);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88896);
// What a run did that leaves no revision in helm's history, and that a rollback cannot undo. Without this
// record, a rollback after a run that only uninstalled a release would undo the run before it.




/** A Secret, because that is what helm's credentials are sure to be allowed to write. It has a key for each release. */
const JOURNAL = { apiVersion: 'v1', kind: 'Secret', name: 'helmfile-gate.journal' };
const AS_US = { fieldManager: 'helmfile-gate' };
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    run: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** As in the label by which a stack knows its releases. */
    stack: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    deleted: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** The names of the CRDs that it upgraded. */
    crds: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).optional(),
});
async function writeJournal(client, { name, namespace }, entry) {
    const ref = { ...JOURNAL, namespace };
    const stringData = { [name]: JSON.stringify(entry) };
    const patched = await client.write('merge-patch', ref, { stringData }, AS_US);
    if (patched.outcome !== 'missing')
        return patched;
    const secret = { metadata: { name: JOURNAL.name }, type: 'helmfile-gate/journal', stringData };
    return client.write('create', ref, secret, AS_US);
}
/** By the name of the release. */
async function readJournal(client, namespace) {
    const answer = await client.get({ ...JOURNAL, namespace });
    if (answer.outcome === 'missing')
        return { outcome: 'ok', value: new Map(), warnings: [] };
    return (0,_adapters_kube_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .mapAnswer */ .Rn)(answer, ({ data = {} }) => {
        const entries = Object.entries(data).flatMap(([name, text]) => {
            const entry = entrySchema.safeParse((0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFields */ .L5)((0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .fromBase64 */ .Ey)(text))).data;
            return entry ? [[name, entry]] : [];
        });
        return new Map(entries);
    });
}


/***/ }),

/***/ 11099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jQ: () => (/* binding */ RUN_LABEL),
/* harmony export */   lw: () => (/* binding */ parseMark),
/* harmony export */   nq: () => (/* binding */ createRunId),
/* harmony export */   ry: () => (/* binding */ formatMark),
/* harmony export */   tf: () => (/* binding */ isRunOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44018);
// The label by which `rollback` finds what one run of `apply` did, with nothing but the cluster to go by.


const RUN_LABEL = 'helmfile-gate/run';
const MARK = /^([\da-z]{9}-[\da-f]{8}-[\da-f]{4})\.(\d+)\.(\d+)\.(\d+)$/;
/** The new run sorts after the `earlier` ones even if this machine's clock is behind. */
function createRunId(environment, earlier, now = Date.now()) {
    const time = earlier.reduce((latest, run) => Math.max(latest, parseInt(run, 36) + 1), now);
    return [time.toString(36).padStart(9, '0'), hash(environment), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(2).toString('hex')].join('-');
}
function isRunOf(environment, run) {
    return run.split('-')[1] === hash(environment);
}
function formatMark({ run, order, revision, before }) {
    return [run, order, revision, before].join('.');
}
function parseMark(label = '') {
    const [, run, order, revision, before] = MARK.exec(label) ?? [];
    return run ? { run, order: Number(order), revision: Number(revision), before: Number(before) } : undefined;
}
/** An environment's name need not be a valid label value. */
function hash(environment) {
    return (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .sc)(environment).slice(0, 8);
}


/***/ }),

/***/ 87298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ readPasts),
/* harmony export */   _: () => (/* binding */ findStrays)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70370);
/* harmony import */ var _adapters_helm_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82409);
/* harmony import */ var _adapters_kube_release_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56886);
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4937);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41500);
/* harmony import */ var _support_promises_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32281);
/* harmony import */ var _orphans_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11516);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29047);
/* harmony import */ var _mark_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11099);
// Reads what the cluster remembers of each release.










/** Rejects with a Failure when a history cannot be read, since a rollback must know the whole run. */
function readPasts(context, candidates) {
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A)(2 * (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)());
    const read = async (candidate) => {
        const { release, address } = candidate;
        try {
            const history = await (0,_adapters_helm_history_js__WEBPACK_IMPORTED_MODULE_1__/* .readHistory */ .Lu)(context, address);
            const [mark, entry] = await Promise.all([findMark(context, candidate, history), findEntry(candidate)]);
            return { ...candidate, history, mark, entry };
        }
        catch (error) {
            context.signal.throwIfAborted();
            const message = `The history of ${release.name} cannot be read, so nothing was rolled back: ${(0,_support_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`;
            throw new _support_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('rollback-failed', message, release.place);
        }
    };
    return (0,_support_promises_js__WEBPACK_IMPORTED_MODULE_8__/* .settle */ .G)(candidates.map((candidate) => limit(() => read(candidate))));
}
/** Of every stack, in the namespaces of the candidates. The last run may have changed nothing else. */
async function findStrays(candidates) {
    const identify = ({ connection, namespace }, name = '') => JSON.stringify([connection, namespace, name]);
    const listed = new Set(candidates.map(({ address }) => identify(address, address.name)));
    const search = async ({ address, observer }) => {
        const { namespace, recordKind } = address;
        const [journal, records] = await Promise.all([
            (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .readJournal */ .a)(observer.client, namespace),
            recordKind ? (0,_adapters_kube_release_records_js__WEBPACK_IMPORTED_MODULE_2__/* .listLastRevisions */ .h)(observer.client, recordKind, namespace, _orphans_js__WEBPACK_IMPORTED_MODULE_4__/* .STACK_LABEL */ .GF) : undefined,
        ]);
        if (records && records.outcome !== 'ok')
            observer.unchecked.add(`Releases that have left the helmfile were not looked for in the namespace ${namespace}: ${records.message}`);
        // `findEntry` tells of a journal that cannot be read.
        const entries = journal.outcome === 'ok' ? [...journal.value] : [];
        for (const { name, labels } of records?.outcome === 'ok' ? records.value : []) {
            const run = (0,_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .parseMark */ .lw)(labels[_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .RUN_LABEL */ .jQ])?.run;
            if (run)
                entries.push([name, { run, stack: labels[_orphans_js__WEBPACK_IMPORTED_MODULE_4__/* .STACK_LABEL */ .GF] }]);
        }
        return entries.flatMap(([name, entry]) => listed.has(identify(address, name)) ? [] : [{ name, namespace, entry, observer }]);
    };
    return (await (0,_support_promises_js__WEBPACK_IMPORTED_MODULE_8__/* .settle */ .G)((0,_support_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .distinctBy */ .ey)([...candidates], ({ address }) => identify(address)).map(search))).flat();
}
/**
 * An upgrade inherits the labels of the revision before it, so the latest has the mark even when the history is
 * cut short. But a rollback brings back older labels, and another environment's run writes its own over them.
 */
async function findMark(context, { release, address }, history) {
    const marks = [];
    for (const [index, { number, rollback }] of [...history.entries()].reverse()) {
        if (rollback?.to)
            continue;
        const mark = (0,_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .parseMark */ .lw)(await (0,_adapters_helm_history_js__WEBPACK_IMPORTED_MODULE_1__/* .readLabel */ .V8)(context, address, number, _mark_js__WEBPACK_IMPORTED_MODULE_6__/* .RUN_LABEL */ .jQ));
        const isOurs = mark && (0,_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunOf */ .tf)(release.environment, mark.run);
        if (isOurs)
            marks.push(mark);
        const mayHideAnother = history.slice(0, index + 1).some((revision) => revision.rollback);
        if (isOurs && mark.revision === number)
            break;
        if ((isOurs || !mark) && !mayHideAnother)
            break;
    }
    return marks.sort((a, b) => a.revision - b.revision).at(-1);
}
async function findEntry({ release, address, observer }) {
    const answer = await (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .readJournal */ .a)(observer.client, address.namespace);
    if (answer.outcome !== 'ok') {
        observer.unchecked.add(`Whether the last apply uninstalled a release or upgraded a CRD in the namespace ${address.namespace} is not known: ${answer.message}`);
        return undefined;
    }
    const entry = answer.value.get(address.name);
    return entry && (0,_mark_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunOf */ .tf)(release.environment, entry.run) ? entry : undefined;
}


/***/ }),

/***/ 2146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ undoRun)
});

// EXTERNAL MODULE: ./src/adapters/helm/history.ts
var helm_history = __webpack_require__(82409);
// EXTERNAL MODULE: ./src/adapters/helm/record.ts
var record = __webpack_require__(76892);
// EXTERNAL MODULE: ./src/adapters/kube/cluster.ts + 2 modules
var cluster = __webpack_require__(7735);
// EXTERNAL MODULE: ./src/adapters/kube/refusal.ts
var refusal = __webpack_require__(77908);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/model/release.ts
var model_release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/redaction/harvest.ts
var harvest = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/deploy/rollout/confirm.ts
var rollout_confirm = __webpack_require__(8913);
// EXTERNAL MODULE: ./src/deploy/rollout/helm-watch.ts + 1 modules
var helm_watch = __webpack_require__(30979);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts + 6 modules
var rollout_targets = __webpack_require__(13242);
;// CONCATENATED MODULE: ./src/deploy/rollback/choose.ts
function findLastRun(pasts) {
    return pasts
        .flatMap(({ mark, entry }) => [mark?.run ?? [], entry?.run ?? []].flat())
        .sort()
        .at(-1);
}
function decide({ history, mark, entry }, run) {
    if (mark?.run !== run)
        return { action: entry?.run === run && entry.deleted ? 'stays-deleted' : 'untouched' };
    const { revision, before: to } = mark;
    if (to === 0)
        return { action: 'stays-installed' };
    const later = history.filter(({ number }) => number > revision);
    const foreign = later.findIndex(({ rollback }) => !rollback || (rollback.to ?? to) !== to);
    const attempts = foreign < 0 ? later : later.slice(0, foreign);
    const isBack = attempts.at(-1)?.wasDeployed ?? false;
    const last = history.at(-1);
    if (foreign >= 0 || last?.status.startsWith('uninstall')) {
        const objection = `Someone else has changed it since the apply, which made revision ${revision}: it is now at revision ${last?.number ?? 0} (${last?.status ?? ''}).`;
        return isBack ? { action: 'already-back', to, objection } : { action: 'refuse', objection };
    }
    if (isBack)
        return { action: 'already-back', to };
    if (!history.some(({ number }) => number === to))
        return {
            action: 'refuse',
            objection: `helm no longer has revision ${to}, which was deployed before the apply.`,
        };
    return { action: 'roll-back', to, isResumed: attempts.length > 0 };
}
function chooseUndo(pasts, run) {
    const order = ({ mark }) => (mark?.run === run ? mark.order : -1);
    const decisions = pasts
        .toSorted((a, b) => order(b) - order(a))
        .map((past) => [past, decide(past, run)]);
    const isAnyLeft = decisions.some(([, { action }]) => action === 'roll-back' || action === 'refuse');
    const objections = decisions.flatMap(([past, decision]) => isAnyLeft && 'objection' in decision && decision.objection ? [[past, decision.objection]] : []);
    return { decisions, objections };
}

// EXTERNAL MODULE: ./src/deploy/rollback/past.ts
var past = __webpack_require__(87298);
;// CONCATENATED MODULE: ./src/deploy/rollback/undo.ts
// Undoes one run of `apply`: last release first, each to the revision that was deployed before.















/** Without `run`, it takes the last that changed one of these releases, or one of the `strays`. */
async function undoRun(context, candidates, { run, strays = [] }) {
    // Two state files may declare one release.
    const pasts = await (0,past/* readPasts */.O)(context, (0,maps/* distinctBy */.ey)([...candidates], ({ address }) => JSON.stringify(address)));
    const chosen = run ?? findLastRun([...pasts, ...strays]);
    for (const { name, entry, observer } of strays)
        if (entry.run === chosen)
            observer.unchecked.add(`The last apply ${entry.deleted ? 'uninstalled' : 'changed'} ${name}, which the helmfile no longer lists, so it was left as it is.`);
    const { decisions, objections } = chooseUndo(pasts, chosen ?? '');
    const results = new Map(decisions.map(([past, decision]) => [past.release, describe(past, decision, chosen)]));
    const found = [];
    const update = ({ release, history }, result, to) => {
        const { version } = history.findLast(({ number }) => number === (to ?? number)) ?? {};
        const revisionBefore = history.at(-1)?.number;
        results.set(release, { result: { ...result, revisionBefore }, isBack: to !== undefined, version });
    };
    const complain = (release, message) => {
        const rule = context.signal.aborted ? 'cancelled' : 'rollback-failed';
        found.push((0,finding/* findingOn */.Vv)(release, { rule, severity: 'error', message }, release.place));
    };
    for (const [{ release }, objection] of objections)
        complain(release, `${objection} So nothing was rolled back.`);
    const expectations = [];
    for (const [past, decision] of decisions) {
        if (found.length > 0 || context.signal.aborted)
            break;
        const { release } = past;
        // The rollback that took it back may have failed for the very reason that it did not become ready.
        if (decision.action === 'already-back' && !decision.objection && context.options.waitForRollout)
            try {
                const { observer, targets } = await readRevisions(context, past, past.history.at(-1)?.number ?? 0);
                expectations.push(...(await expectRestored(past, observer, targets, await observer.readVersions(targets), true)));
            }
            catch (error) {
                complain(release, `It had been rolled back, but its rollout could not be confirmed. ${(0,failure/* messageOf */.bD)(error)}`);
            }
        if (decision.action !== 'roll-back')
            continue;
        context.log.section(`Roll back ${(0,model_release/* labelOf */.Wy)(release)} to revision ${decision.to}`);
        try {
            const { revision, expected } = await undoRelease(context, past, decision.to);
            const reason = `It was rolled back to revision ${decision.to}.${describeCrds(past, chosen)}`;
            update(past, { status: 'rolled-back', reason, revisionAfter: revision }, decision.to);
            context.log.info(`${(0,model_release/* labelOf */.Wy)(release)}: rolled back`);
            expectations.push(...expected);
        }
        catch (error) {
            const last = (await (0,helm_history/* readHistory */.Lu)(context, past.address).catch(() => [])).at(-1);
            const reason = describeFailure(context, decision.to, error, last?.status);
            update(past, { status: 'failed', reason, revisionAfter: last?.number });
            complain(release, reason);
        }
    }
    if (found.length === 0 && expectations.length > 0 && !context.signal.aborted) {
        context.log.section('Wait for the rollouts of the rollback');
        // It rejects only when the run is cancelled, which must not cost the results.
        for (const [{ release }, confirmation] of await (0,rollout_confirm/* confirmRollouts */.VG)(expectations).catch(() => []))
            if (confirmation.state === 'failed')
                complain(release, `It was rolled back, but does not work. ${confirmation.explanation}`);
    }
    return { results, found, hasRun: chosen !== undefined };
}
class Overtaken extends Error {
}
/** Reads the revision that the run made, and the one that takes its place. */
async function readRevisions(context, { release, address, mark, observer }, to) {
    const read = (revision) => Promise.all([
        (0,helm_history/* readObjects */.$I)(context, address, revision),
        (0,helm_history/* readLabel */.V8)(context, address, revision, cluster/* OPAQUE_LABEL */.tT),
    ]);
    const [[left, wasOpaque], [restored, willBeOpaque]] = await Promise.all([
        read(mark?.revision ?? 0),
        read(to),
    ]);
    const objects = [...left, ...restored];
    // helm's errors can quote them, and nothing has rendered them in this run.
    (0,harvest/* harvestObjects */.yJ)(context.secrets, objects, release.name);
    // Only a render can tell which values came from a secret store, and a pod or an error may print any of them.
    const isOpaque = [wasOpaque, willBeOpaque].includes('true');
    const targets = (0,rollout_targets/* listTargets */.nJ)(restored, address.namespace);
    return { objects, restored, targets, isOpaque, observer: isOpaque ? observer.withoutLogs() : observer };
}
async function expectRestored({ release, outOfReach, settings }, observer, all, before, includesUntouched) {
    const label = (0,model_release/* labelOf */.Wy)(release);
    if (outOfReach) {
        observer.unchecked.add(`${label}: its rollout was not confirmed, since only helm reaches the cluster (${outOfReach}).`);
        return [];
    }
    const targets = await (0,rollout_confirm/* expectChanged */.Yl)(observer, all, before, includesUntouched);
    return [{ release, label, observer, targets, timeoutMs: settings.timeoutMs }];
}
async function undoRelease(context, past, to) {
    const { release, address, settings, mark } = past;
    const { objects, restored, targets, isOpaque, observer } = await readRevisions(context, past, to);
    const label = (0,model_release/* labelOf */.Wy)(release);
    const hooks = (0,rollout_targets/* listTargets */.nJ)(restored.filter(({ hooks }) => hooks.some((one) => one.endsWith('-rollback'))), address.namespace);
    const before = await observer.readVersions(context.options.waitForRollout ? targets : hooks);
    const finish = async (revision, includesUntouched) => ({
        revision,
        expected: context.options.waitForRollout
            ? await expectRestored(past, observer, targets, before, includesUntouched)
            : [],
    });
    for (let attempt = 1;; attempt++) {
        // Earlier releases may have taken minutes.
        const history = await (0,helm_history/* readHistory */.Lu)(context, address);
        const decision = decide({ history, mark }, mark?.run ?? '');
        const last = history.at(-1)?.number ?? 0;
        if ('objection' in decision && decision.objection)
            throw new Overtaken(decision.objection);
        if (decision.action !== 'roll-back')
            return finish(last, true);
        if (decision.isResumed)
            await recordLeftovers(past, last, objects);
        const watch = new helm_watch/* HelmWatch */.I(observer, {
            ...{ label, before, targets: hooks, timeoutMs: settings.timeoutMs },
            ...{ rewritten: new Set(), undoes: false, stopsFor: [] },
            readTargets: () => Promise.resolve(hooks),
        });
        const { result: { error }, explanation, } = await watch.during(() => (0,helm_history/* rollBack */.Fu)(context, address, to, settings));
        if (error && attempt === 1 && (0,helm_history/* isSurprisedByObject */.EV)(error))
            continue;
        if (error)
            throw new Error([(0,refusal/* withoutContent */.gH)(error, isOpaque), explanation].filter(Boolean).join('\n'));
        return finish(last + 1, decision.isResumed);
    }
}
/**
 * helm works out a rollback from the manifest of the last revision. After a rollback that did not finish, that is
 * already the old manifest, so helm would keep every object and field that the run added. The record of the
 * unfinished revision is therefore made to say all that the cluster may hold.
 */
async function recordLeftovers({ release, address, observer }, revision, objects) {
    const key = (object) => [(0,manifest/* kindOf */.I)(object), object.namespace || address.namespace, object.name].join('/');
    const kept = (0,maps/* distinctBy */.ey)(objects.filter(({ hooks }) => hooks.length === 0), key);
    const answer = await (0,record/* replaceManifest */.U)(observer.client, address, revision, kept.map(({ text }) => `---\n${text}\n`).join(''));
    if (answer.outcome !== 'ok')
        observer.unchecked.add(`${(0,model_release/* labelOf */.Wy)(release)}: an earlier rollback did not finish, so objects and fields that the apply added may remain. Its record could not be completed: ${answer.message}`);
}
function describe(past, decision, run) {
    const { number, version } = past.history.at(-1) ?? {};
    const isDue = decision.action === 'roll-back' || decision.action === 'refuse';
    const reason = {
        'roll-back': '',
        refuse: '',
        'already-back': `It had already been rolled back to revision ${past.mark?.before ?? 0}.`,
        'stays-installed': 'No revision was deployed before the apply, so it stays installed.',
        'stays-deleted': 'The apply uninstalled it, and it stays deleted.',
        untouched: '',
    }[decision.action];
    const result = {
        status: isDue ? 'not-attempted' : 'unchanged',
        reason: `${reason}${describeCrds(past, run)}`.trim() || undefined,
        revisionBefore: number,
        revisionAfter: number,
    };
    return { result, version, isBack: decision.action === 'already-back' };
}
function describeCrds({ entry }, run) {
    return entry?.crds && entry.run === run ? ` These CRDs stay upgraded: ${entry.crds.join(', ')}.` : '';
}
/** `status` is the release's now, if that is known. */
function describeFailure({ signal }, to, error, status) {
    if (error instanceof Overtaken)
        return `The rollback stopped before this release. ${error.message}`;
    const state = status ? `its status is ${status}` : 'it may be left pending';
    const outcome = signal.aborted ? 'was cancelled' : 'failed';
    const advice = `Its rollback to revision ${to} ${outcome}, and ${state}. Run the rollback command again to finish.`;
    return signal.aborted ? advice : `${advice}\n${(0,failure/* messageOf */.bD)(error)}`;
}


/***/ }),

/***/ 8913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VG: () => (/* binding */ confirmRollouts),
/* harmony export */   Yl: () => (/* binding */ expectChanged),
/* harmony export */   v7: () => (/* binding */ pause)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89452);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41500);
/* harmony import */ var _rollout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60455);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13242);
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
        rollouts: expectation.targets.map((target) => ({
            target,
            rollout: new _rollout_js__WEBPACK_IMPORTED_MODULE_2__/* .Rollout */ .mp(expectation.observer, target),
        })),
    }));
    for (;;) {
        const isLate = ({ timeoutMs }) => performance.now() - started >= timeoutMs;
        const round = await Promise.all(followed.map(async ({ expectation, rollouts }) => {
            const open = rollouts.filter(({ rollout }) => !rollout.isFinal);
            await Promise.all(open.map(({ target, rollout }) => rollout.poll(target.isUntouched ?? false)));
            const all = rollouts.map(({ rollout }) => rollout);
            return [expectation, await conclude(expectation, all, isLate(expectation))];
        }));
        const waited = round.find(([, { state }]) => state === 'open')?.[0];
        if (!waited || round.some(([, { state }]) => state === 'failed')) {
            for (const { expectation, rollouts } of followed)
                noteUnknown(expectation, rollouts.map(({ rollout }) => rollout));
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
async function conclude({ label, timeoutMs }, rollouts, isLate) {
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
    const late = hopeless.length > 0 ? 'The rollout failed.' : `The rollout was not done after ${timeoutMs / 1000} s.`;
    const headline = culprits.every(({ problem }) => problem) ? 'The rollout could not be confirmed.' : late;
    return { state: 'failed', explanation: `${headline}\n${(0,_rollout_js__WEBPACK_IMPORTED_MODULE_2__/* .explainAll */ .HU)(culprits)}` };
}
function noteUnknown({ label, observer }, rollouts) {
    const unknown = rollouts.filter(({ verdict, isFinal, problem }) => problem ?? (isFinal && verdict.state === 'unknown'));
    for (const [reason, alike] of (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(unknown, ({ verdict }) => verdict.reason)) {
        const names = alike.map(({ target }) => (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(target)).join(', ');
        observer.unchecked.add(`${label}: the rollout of ${names} was not confirmed, because ${reason}.`);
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
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89452);
/* harmony import */ var _redaction_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44248);
/* harmony import */ var _redaction_harvest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81772);
/* harmony import */ var _reporters_log_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9246);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41500);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _kinds_pod_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68366);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23040);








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
    (0,_redaction_harvest_js__WEBPACK_IMPORTED_MODULE_2__/* .harvestValues */ .Yj)(observer.context.secrets, containers.map(({ env }) => env));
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
            (0,_redaction_harvest_js__WEBPACK_IMPORTED_MODULE_2__/* .harvestObjects */ .yJ)(observer.context.secrets, (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .parseManifests */ .Ye)(JSON.stringify(answer.value)));
        const isKnown = answer.outcome === 'ok' || answer.outcome === 'missing';
        return isKnown ? undefined : `it may hold values of the Secret ${name}, which cannot be read`;
    };
    return (await Promise.all([...new Set(names)].map(read))).find(Boolean);
}
/** Lines to stand under a verdict, indented, redacted and of a bounded length. */
function formatEvidence({ pod, events, log }, secrets) {
    const section = (title, lines) => lines.length > 0 ? [`  ${title}`, ...lines.map((line) => `    ${line}`)] : [];
    const show = (text) => showText(text, secrets);
    const latest = (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_6__/* .distinctBy */ .ey)(events.toReversed(), _verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD);
    const warnings = latest.filter(({ type }) => type === 'Warning');
    const chosen = (warnings.length > 0 ? warnings : latest).slice(0, MAX_EVENTS).reverse();
    const logLines = log?.text
        ? (0,_redaction_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .redactOutput */ .n)(hide(log.text, secrets)).trimEnd().split('\n').slice(-LOG_LINES)
        : [];
    return [
        ...section(`Pod ${pod?.metadata?.name ?? ''}:`, pod ? (0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_4__/* .listContainers */ .ts)(pod).map(describeContainer).map(show) : []),
        ...section('Events:', chosen.map((event) => show((0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(event)))),
        ...section(`The log of ${log?.container ?? ''} ends:`, logLines.map((line) => `| ${(0,_reporters_log_text_js__WEBPACK_IMPORTED_MODULE_7__/* .shorten */ .ml)(line, LINE_LENGTH)}`)),
        ...(log?.problem ? [`  ${show(`The log of ${log.container} is not shown: ${log.problem}`)}`] : []),
    ];
}
/** One line of what the cluster says. It is cut only after it is redacted. */
function showText(text, secrets) {
    return (0,_reporters_log_text_js__WEBPACK_IMPORTED_MODULE_7__/* .shorten */ .ml)(hide(text, secrets).replace(/\s+/g, ' ').trim(), LINE_LENGTH);
}
/** Colour codes can stand inside a secret, and a secret can hold characters that are not printable. */
function hide(text, secrets) {
    return secrets.redact((0,_reporters_log_text_js__WEBPACK_IMPORTED_MODULE_7__/* .printable */ .g$)(secrets.redact(text)));
}
function describeContainer({ name, ready, state, lastState, restartCount }) {
    // A termination message can be the end of the log, so it is left out with the rest of it.
    const describeEnd = ({ exitCode, reason = '', message }) => `exit code ${exitCode} (${/StartError|CannotRun/.test(reason) ? (0,_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)({ reason, message }) : reason})`;
    return [
        state?.running && `${name} is running${ready ? '' : ', but not ready'}`,
        state?.waiting && `${name} is waiting: ${state.waiting.reason ?? ''}`,
        state?.terminated && `${name} ended with ${describeEnd(state.terminated)}`,
        restartCount > 0 && (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(restartCount, 'restart'),
        !state?.terminated && lastState?.terminated && `last ended with ${describeEnd(lastState.terminated)}`,
    ]
        .filter(Boolean)
        .join('; ');
}


/***/ }),

/***/ 30979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ HelmWatch)
});

// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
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
// EXTERNAL MODULE: ./src/deploy/rollout/rollout.ts + 1 modules
var rollout = __webpack_require__(60455);
// EXTERNAL MODULE: ./src/deploy/rollout/targets.ts + 6 modules
var targets = __webpack_require__(13242);
// EXTERNAL MODULE: ./src/deploy/rollout/verdict.ts
var rollout_verdict = __webpack_require__(23040);
;// CONCATENATED MODULE: ./src/deploy/rollout/helm-watch.ts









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
                this.#observer.unchecked.add(`${this.#plan.label} was not watched to the end: ${String(error)}`);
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
            const fleeting = current.filter((one) => !this.#undone.has(one) && (undoes || one.target.role === 'hook'));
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
        return hooks.length > 0 ? hooks : unready;
    }
    async #update(rollout) {
        const { target, object: last } = rollout;
        const isHook = target.role === 'hook';
        const isDone = !isHook && rollout.isFinal && !rollout.isUnready && this.#isWritten(rollout);
        if (isDone || this.#undone.has(rollout))
            return;
        const seen = await this.#observer.observe(target);
        rollout.problem = seen.outcome === 'ok' || seen.outcome === 'missing' ? undefined : seen;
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
        const byPod = caught ? (0,rollout_verdict/* failed */.gz)((0,pod/* describeEnd */.lA)(caught.pod)) : { ...rollout.verdict, state: 'unknown' };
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
        const lingering = all.filter((one) => one.target.role === 'hook' ? one.verdict.state === 'unknown' : one.object && one.isUnready);
        const culprits = current.length === 0 && this.#hasTimedOut() ? lingering : current;
        for (const rollout of culprits)
            rollout.evidence = (await this.#findCaught(rollout.target)?.evidence) ?? rollout.evidence;
        await (0,rollout/* collectAll */._U)(culprits.filter((one) => one.target.role === 'hook' || !this.#undone.has(one)));
        const problem = all.find((rollout) => rollout.problem)?.problem;
        if (problem)
            this.#observer.unchecked.add(`${this.#plan.label}: its workloads could not be read to explain the failure: ${problem.message}`);
        return (0,rollout/* explainAll */.HU)(culprits);
    }
}
function hasSameTemplate(a, b) {
    const [first, second] = [a, b].map(({ spec }) => JSON.stringify((0,data.at)(spec, 'template') ?? spec));
    return first === second;
}


/***/ }),

/***/ 34974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ judgeJob),
/* harmony export */   N: () => (/* binding */ judgeRemovedJob)
/* harmony export */ });
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20830);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23040);
/* harmony import */ var _pod_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68366);



const FAILURE_EVENTS = new Set([
    'BackoffLimitExceeded',
    'DeadlineExceeded',
    'PodFailurePolicy',
    'FailedIndexes',
]);
function judgeJob(job, { pods, events }) {
    if ((0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .findCondition */ .fS)(job.status, 'Complete', 'True'))
        return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)();
    const own = pods.filter((pod) => (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwnedBy */ .D)(pod, job));
    const lastFailed = own.findLast(({ status }) => status?.phase === 'Failed');
    const failure = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .findCondition */ .fS)(job.status, 'Failed', 'True');
    if (failure)
        return { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(failure)), pod: lastFailed ?? own.at(-1) };
    if (job.spec?.suspend)
        return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('it is suspended');
    const verdict = (0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeWithPods */ .UD)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)('it has not finished'), own, events);
    // How often a Job may crash is for its backoffLimit to say.
    if (verdict.after === 'crash')
        return { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(verdict.reason), pod: verdict.pod };
    return lastFailed && verdict.state === 'waiting'
        ? { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .waiting */ .eg)(`it has not finished, and in its last try ${(0,_pod_js__WEBPACK_IMPORTED_MODULE_1__/* .describeEnd */ .lA)(lastFailed)}`), pod: lastFailed }
        : verdict;
}
/** `ttlSecondsAfterFinished` removes a Job however it ended. Its events stay for an hour. */
function judgeRemovedJob(events) {
    const end = events.findLast(({ reason = '' }) => reason === 'Completed' || FAILURE_EVENTS.has(reason));
    if (!end)
        return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)('it was removed before it was seen to finish', 'settle');
    return end.reason === 'Completed' ? (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .ready */ .Gc)() : (0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(end));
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
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69886);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23040);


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
        return { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .ready */ .Gc)(), pod };
    if (pod.status?.phase === 'Failed')
        return { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(describeEnd(pod)), pod };
    const isDone = (pod.spec?.restartPolicy ?? 'Always') === 'Always' && isReady(pod);
    return judgeWithPods(isDone ? (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .ready */ .Gc)() : (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`it is ${pod.status?.phase ?? 'Pending'}`), [pod], events);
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
    const pod = worst?.pod ?? pods.find((one) => !isReady(one)) ?? pods[0];
    if (own.state === 'failed')
        return { ...own, pod };
    if (worst && (own.state !== 'ready' || worst.after === 'crash'))
        return worst;
    if (own.state !== 'ready' || pods.length === 0)
        return { ...own, pod };
    return { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .ready */ .Gc)(pods.some(hasJustRestarted) ? 'recovery' : 'settle'), pod };
}
function isReady(pod) {
    return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .findCondition */ .fS)(pod.status, 'Ready', 'True') !== undefined;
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
        : (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(pod.status ?? {}) || 'its pod failed';
}
function findTrouble(pod, events) {
    // A controller replaces a pod that was evicted, and a Job one that failed.
    if (pod.status?.phase === 'Failed' || pod.status?.phase === 'Succeeded')
        return undefined;
    const unscheduled = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .findCondition */ .fS)(pod.status, 'PodScheduled', 'False');
    if (unscheduled)
        return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`a pod has no node (${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(unscheduled)})`);
    const own = events.filter(({ involvedObject }) => involvedObject.uid === pod.metadata?.uid);
    const troubles = listContainers(pod).flatMap((container) => judgeContainer(pod, container, own) ?? []);
    return troubles.find(({ state }) => state === 'failed') ?? troubles[0];
}
function judgeContainer(pod, container, events) {
    const { name, state, lastState, restartCount } = container;
    const { reason = '', message = '' } = state?.waiting ?? {};
    const cannotStart = `container ${name} cannot start (${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)({ reason, message })})`;
    if (reason === 'InvalidImageName')
        return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(cannotStart, 'settle');
    if (cannotPull(container))
        return judgePull(container, events);
    if (CANNOT_START.has(reason))
        return reason === 'CreateContainerConfigError' && NOT_THERE_YET.test(message)
            ? (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(cannotStart)
            : (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(cannotStart, 'retry');
    const end = state?.terminated ?? (state?.waiting && lastState?.terminated);
    const isInit = pod.status?.initContainerStatuses?.includes(container) ?? false;
    const isMeantToEnd = isInit || (pod.spec?.restartPolicy ?? 'Always') !== 'Always';
    if (!end || (state?.terminated?.exitCode === 0 && isMeantToEnd))
        return undefined;
    const why = end.reason && end.reason !== 'Error' ? ` (${end.reason})` : '';
    const exit = `exited with code ${end.exitCode}${why}`;
    return restartCount < RESTARTS_OF_A_LOOP
        ? { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`container ${name} ${exit}`), after: 'crash' }
        : (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(`container ${name} keeps crashing: it ${exit} after ${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(restartCount, 'restart')}`, 'crash');
}
/** In back-off an older kubelet no longer says why the pull failed, so the events are asked too. */
function judgePull({ name, image, state }, events) {
    const latest = (start) => events.findLast(({ message }) => message?.startsWith(`${start} "${image}"`));
    const [attempt, failure] = [latest('Pulling image'), latest('Failed to pull image')];
    // The state stays as it is while a later pull is under way, which takes long for a large image.
    if (failure && (attempt?.lastTimestamp ?? '') > (failure.lastTimestamp ?? ''))
        return { ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`the image ${image} is being pulled again`), after: 'retry' };
    const messages = [failure?.message ?? '', state?.waiting?.message ?? ''];
    return messages.some((message) => NO_SUCH_IMAGE.test(message))
        ? (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .failed */ .gz)(`the registry has no image ${image} for container ${name} (${state?.waiting?.reason ?? ''})`, 'retry')
        : (0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .waiting */ .eg)(`container ${name} cannot pull its image (${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)({ message: messages.find(Boolean) ?? image })})`);
}


/***/ }),

/***/ 63987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ computeVersion),
/* harmony export */   n: () => (/* binding */ Observer)
/* harmony export */ });
/* harmony import */ var _kinds_pod_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68366);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20830);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13242);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23040);




class Observer {
    context;
    client;
    showsLogs;
    patience;
    /** Sentences for the report. */
    unchecked = new Set();
    constructor(context, client, showsLogs, patience = _verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .PATIENCE */ .aZ) {
        this.context = context;
        this.client = client;
        this.showsLogs = showsLogs;
        this.patience = patience;
    }
    withoutLogs() {
        return Object.assign(new Observer(this.context, this.client, false, this.patience), {
            unchecked: this.unchecked,
        });
    }
    async observe(target) {
        const answer = await this.client.get(target);
        if (answer.outcome !== 'ok')
            return answer;
        const object = answer.value;
        const { namespace, kind, role } = target;
        const hasPods = (role === 'workload' || role === 'hook') && kind !== 'Pod';
        const options = { labelSelector: hasPods ? (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_3__/* .formatSelector */ .V)(object.spec?.selector) : '' };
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
        const judgeWith = (events) => (0,_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(object, { pods: pods.value, replicaSets: replicaSets.value, events });
        const verdict = judgeWith([]);
        const { pod } = verdict;
        if (!pod || !(0,_kinds_pod_js__WEBPACK_IMPORTED_MODULE_0__/* .listContainers */ .ts)(pod).some(_kinds_pod_js__WEBPACK_IMPORTED_MODULE_0__/* .cannotPull */ .Zi))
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
            return answer.outcome === 'ok' ? [[(0,_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .identifyTarget */ ._A)(target), computeVersion(answer.value)]] : [];
        };
        return new Map((await Promise.all(targets.map(read))).flat());
    }
    /** Without the right to list, a workload is still judged by its own status. */
    async #list(apiVersion, kind, namespace, options) {
        const answer = await this.client.list({ apiVersion, kind, namespace }, options);
        if (answer.outcome === 'forbidden') {
            this.unchecked.add(`The credentials may not list ${kind}s in the namespace ${namespace}, so rollouts there were judged and explained without them.`);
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


/***/ }),

/***/ 60455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mp: () => (/* binding */ Rollout),
  _U: () => (/* binding */ collectAll),
  HU: () => (/* binding */ explainAll)
});

// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/deploy/rollout/kinds/pod.ts
var kinds_pod = __webpack_require__(68366);
;// CONCATENATED MODULE: ./src/deploy/rollout/clocks.ts
// Decides when a verdict has held for long enough to count.


class Clocks {
    #patience;
    /** By pod. A container that crashes is running now and then, which must not set its clock back. */
    #crashes = new Map();
    #current = { key: '', since: 0 };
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
        const first = (0,maps/* remember */.kY)(this.#crashes, pod?.metadata?.uid, () => ({ since: now, restarts }));
        const hasHadItsChance = !hasOldPods || restarts > first.restarts;
        return state === 'failed' && hasHadItsChance && now - first.since >= this.#patience.crash;
    }
}

// EXTERNAL MODULE: ./src/deploy/rollout/evidence.ts
var rollout_evidence = __webpack_require__(89884);
// EXTERNAL MODULE: ./src/deploy/rollout/kinds/job.ts
var job = __webpack_require__(34974);
// EXTERNAL MODULE: ./src/deploy/rollout/verdict.ts
var verdict = __webpack_require__(23040);
;// CONCATENATED MODULE: ./src/deploy/rollout/rollout.ts





/** The log repeats a reason that keeps changing, and evidence is renewed, once in this many polls. */
const POLLS_BETWEEN = 5;
class Rollout {
    target;
    /** As it was last seen. */
    object;
    verdict = (0,verdict/* waiting */.eg)('it has not been seen yet');
    evidence;
    /** Why the last look showed nothing. */
    problem;
    isFinal = false;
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
        this.problem = seen.outcome === 'ok' || seen.outcome === 'missing' ? undefined : seen;
        if (seen.outcome === 'ok')
            this.accept(seen.verdict, seen.object, hasOldPods);
        else if (seen.outcome === 'missing')
            this.accept(await this.judgeMissing(this.object?.metadata.uid));
        else
            this.accept((0,verdict/* failed */.gz)(`its state could not be read (${seen.message})`, 'outage'));
    }
    accept(verdict, object = this.object, hasOldPods = false) {
        this.verdict = verdict;
        this.object = object;
        this.isFinal = this.#clocks.isFinal(verdict, performance.now(), hasOldPods);
    }
    /** What has been seen so far does not count against it. */
    restartClocks() {
        this.#clocks = new Clocks(this.#observer.patience);
        this.isFinal = false;
    }
    async judgeMissing(uid) {
        const { target } = this;
        if (target.kind !== 'Job')
            return (0,verdict/* failed */.gz)('it does not exist', 'settle');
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
        const { context, unchecked } = this.#observer;
        if (evidence?.log?.problem)
            unchecked.add((0,rollout_evidence/* showText */.h$)(`The log of ${(0,manifest/* nameOf */.Vb)(target)} was not read: ${evidence.log.problem}`, context.secrets));
        return [this.describe(), ...(evidence ? (0,rollout_evidence/* formatEvidence */.Vp)(evidence, context.secrets) : [])].join('\n');
    }
    #isDue({ at }) {
        return performance.now() - at >= POLLS_BETWEEN * this.#observer.patience.poll;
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

/***/ 20830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isOwnedBy),
/* harmony export */   V: () => (/* binding */ formatSelector)
/* harmony export */ });
function isOwnedBy({ metadata }, owner) {
    return metadata?.ownerReferences?.some(({ uid }) => uid === owner.metadata?.uid) ?? false;
}
/** It may select more than the workload does, since ownership decides. */
function formatSelector({ matchLabels = {}, matchExpressions = [] } = {}) {
    return [
        ...Object.entries(matchLabels).map(([key, value]) => `${key}=${value}`),
        ...matchExpressions.flatMap(({ key, operator, values = [] }) => operator === 'In' ? `${key} in (${values.join(',')})` : []),
    ].join(',');
}


/***/ }),

/***/ 13242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _A: () => (/* binding */ identifyTarget),
  it: () => (/* binding */ isConfirmed),
  S4: () => (/* binding */ judge),
  nJ: () => (/* binding */ listTargets)
});

// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/deploy/rollout/verdict.ts
var rollout_verdict = __webpack_require__(23040);
;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/claim.ts

function judgeClaim({ status }) {
    return status?.phase === 'Bound' ? (0,rollout_verdict/* ready */.Gc)() : (0,rollout_verdict/* waiting */.eg)('it is not bound to a volume');
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/custom-resource.ts
// The conditions are those of kstatus (kubernetes-sigs/cli-utils), with Available for a kind that has no Ready.


// A CRD may give these fields any shape, and one that is not the standard one says nothing.
const generation = schemas/* number */.aig().optional().catch(undefined);
const custom_resource_text = schemas/* string */.YjP().optional().catch(undefined);
const conditionSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().catch(''),
    status: schemas/* string */.YjP().catch(''),
    reason: custom_resource_text,
    message: custom_resource_text,
    observedGeneration: generation,
});
const resourceSchema = schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({ generation }),
    status: schemas/* object */.Ikc({ observedGeneration: generation, conditions: schemas/* array */.YOg(conditionSchema).catch([]) })
        .catch({ conditions: [] }),
});
function judgeCustomResource(object) {
    const { metadata, status } = resourceSchema.parse(object);
    const isStale = ({ observedGeneration = Infinity }) => observedGeneration < (metadata.generation ?? 0);
    const [main] = ['Ready', 'Available'].flatMap((type) => status.conditions.filter((one) => one.type === type));
    if (isStale(status) || (main && isStale(main)))
        return rollout_verdict/* NOT_OBSERVED */.Dm;
    const stalled = (0,rollout_verdict/* findCondition */.fS)(status, 'Stalled', 'True');
    if (stalled && !isStale(stalled))
        return (0,rollout_verdict/* failed */.gz)(`it is Stalled (${(0,rollout_verdict/* quote */.hD)(stalled)})`, 'settle');
    const busy = (0,rollout_verdict/* findCondition */.fS)(status, 'Reconciling', 'True');
    if (busy)
        return (0,rollout_verdict/* waiting */.eg)(`it is Reconciling (${(0,rollout_verdict/* quote */.hD)(busy)})`);
    if (!main)
        return (0,rollout_verdict/* unknown */.L5)('it has no Ready or Available condition', 'condition');
    if (main.status !== 'True')
        return (0,rollout_verdict/* waiting */.eg)(`${main.type} is ${main.status}${(0,rollout_verdict/* quote */.hD)(main) && ` (${(0,rollout_verdict/* quote */.hD)(main)})`}`);
    // Without a generation, the condition may still be about the spec before.
    return (main.observedGeneration ?? status.observedGeneration) ? (0,rollout_verdict/* ready */.Gc)() : (0,rollout_verdict/* ready */.Gc)('settle');
}

// EXTERNAL MODULE: ./src/deploy/rollout/surroundings.ts
var surroundings = __webpack_require__(20830);
// EXTERNAL MODULE: ./src/deploy/rollout/kinds/pod.ts
var kinds_pod = __webpack_require__(68366);
;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/daemon-set.ts



function judgeDaemonSet(set, { pods, events }) {
    if (!(0,rollout_verdict/* isObserved */.XJ)(set))
        return rollout_verdict/* NOT_OBSERVED */.Dm;
    const generation = set.metadata?.annotations?.['deprecated.daemonset.template.generation'];
    const own = pods.filter((pod) => (0,surroundings/* isOwnedBy */.D)(pod, set) && pod.metadata?.labels?.['pod-template-generation'] === generation);
    return (0,kinds_pod/* judgeWithPods */.UD)(judgeStatus(set), own, events);
}
function judgeStatus({ spec, status }) {
    const { desiredNumberScheduled: wanted = 0, updatedNumberScheduled: updated = 0 } = status ?? {};
    const available = status?.numberAvailable ?? 0;
    if (spec?.updateStrategy?.type === 'OnDelete' && updated < (status?.currentNumberScheduled ?? 0))
        return (0,rollout_verdict/* unknown */.L5)('with the strategy OnDelete, its pods change only when they are deleted');
    if (updated < wanted)
        return (0,rollout_verdict/* waiting */.eg)(`${updated} of ${wanted} pods are updated`);
    return available < wanted ? (0,rollout_verdict/* waiting */.eg)(`${available} of ${wanted} pods are available`) : (0,rollout_verdict/* ready */.Gc)();
}

;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/deployment.ts



const REVISION = 'deployment.kubernetes.io/revision';
function judgeDeployment(deployment, { replicaSets, pods, events }) {
    if (!(0,rollout_verdict/* isObserved */.XJ)(deployment))
        return rollout_verdict/* NOT_OBSERVED */.Dm;
    if (deployment.spec?.paused)
        return (0,rollout_verdict/* unknown */.L5)('it is paused');
    const isNew = (set) => (0,surroundings/* isOwnedBy */.D)(set, deployment) &&
        set.metadata?.annotations?.[REVISION] === deployment.metadata?.annotations?.[REVISION];
    const current = replicaSets.find(isNew);
    const own = pods.filter((pod) => current && (0,surroundings/* isOwnedBy */.D)(pod, current));
    return (0,kinds_pod/* judgeWithPods */.UD)(deployment_judgeStatus(deployment), own, events);
}
function deployment_judgeStatus({ spec, status }) {
    const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status ?? {};
    const wanted = spec?.replicas ?? 1;
    if (updatedReplicas >= wanted && replicas <= updatedReplicas && availableReplicas >= updatedReplicas)
        return (0,rollout_verdict/* ready */.Gc)();
    const stalled = (0,rollout_verdict/* findCondition */.fS)(status, 'Progressing', 'False');
    // For a moment, the condition may still be that of the rollout before.
    if (stalled?.reason === 'ProgressDeadlineExceeded')
        return (0,rollout_verdict/* failed */.gz)((0,rollout_verdict/* quote */.hD)(stalled), 'settle');
    const refused = (0,rollout_verdict/* findCondition */.fS)(status, 'ReplicaFailure', 'True');
    if (refused)
        return (0,rollout_verdict/* waiting */.eg)(`its pods cannot be created (${(0,rollout_verdict/* quote */.hD)(refused)})`);
    if (updatedReplicas < wanted)
        return (0,rollout_verdict/* waiting */.eg)(`${updatedReplicas} of ${wanted} pods are updated`);
    return replicas > updatedReplicas
        ? (0,rollout_verdict/* waiting */.eg)('its new pods have not replaced the old ones yet')
        : (0,rollout_verdict/* waiting */.eg)(`${availableReplicas} of ${wanted} pods are available`);
}

// EXTERNAL MODULE: ./src/deploy/rollout/kinds/job.ts
var job = __webpack_require__(34974);
;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/service.ts

function judgeService({ spec, status }) {
    const hasAddress = spec?.externalIPs?.length ?? status?.loadBalancer?.ingress?.length;
    return spec?.type === 'LoadBalancer' && !hasAddress ? (0,rollout_verdict/* waiting */.eg)('its load balancer has no address') : (0,rollout_verdict/* ready */.Gc)();
}

;// CONCATENATED MODULE: ./src/deploy/rollout/kinds/stateful-set.ts



function judgeStatefulSet(set, { pods, events }) {
    if (!(0,rollout_verdict/* isObserved */.XJ)(set))
        return rollout_verdict/* NOT_OBSERVED */.Dm;
    const own = pods.filter((pod) => (0,surroundings/* isOwnedBy */.D)(pod, set));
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
        return (0,rollout_verdict/* unknown */.L5)('with the strategy OnDelete, its pods change only when they are deleted');
    if (updatedReplicas >= toUpdate && availableReplicas >= wanted && replicas <= wanted)
        return (0,rollout_verdict/* ready */.Gc)();
    return updatedReplicas < toUpdate
        ? (0,rollout_verdict/* waiting */.eg)(`${updatedReplicas} of ${toUpdate} pods are updated`)
        : (0,rollout_verdict/* waiting */.eg)(`${availableReplicas} of ${wanted} pods are available`);
}
/**
 * The controller waits for a broken pod even after its template was mended (kubernetes/kubernetes#67250).
 * One that crashes may yet recover by what this deploy brought, but not one that can never start.
 */
function judgeBlocker(pod, events) {
    const reason = `the pod ${pod.metadata?.name ?? ''} of an earlier revision is not ready, and may have to be deleted before it is replaced`;
    const { state, after } = (0,kinds_pod/* judgePod */.Hg)(pod, events);
    return {
        ...(state === 'failed' && after && after !== 'crash' ? (0,rollout_verdict/* failed */.gz)(reason, 'retry') : (0,rollout_verdict/* waiting */.eg)(reason)),
        pod,
    };
}

;// CONCATENATED MODULE: ./src/deploy/rollout/targets.ts









const KINDS = {
    'apps/Deployment': { judge: judgeDeployment, role: 'workload' },
    'apps/StatefulSet': { judge: judgeStatefulSet, role: 'workload' },
    'apps/DaemonSet': { judge: judgeDaemonSet, role: 'workload' },
    'batch/Job': { judge: job/* judgeJob */.J, role: 'workload' },
    '/Pod': { judge: (pod, { events }) => (0,kinds_pod/* judgePod */.Hg)(pod, events), role: 'workload' },
    '/PersistentVolumeClaim': { judge: judgeClaim, role: 'support' },
    '/Service': { judge: judgeService, role: 'support' },
};
function judge(object, surroundings) {
    return (KINDS[(0,manifest/* kindOf */.I)(object)]?.judge ?? judgeCustomResource)(object, surroundings);
}
/** `namespace` is the release's. */
function listTargets(objects, namespace) {
    return objects.flatMap((object) => {
        const role = chooseRole(object);
        const { apiVersion, kind, name } = object;
        return role && name ? [{ apiVersion, kind, name, namespace: object.namespace || namespace, role }] : [];
    });
}
function chooseRole(object) {
    if (object.fromCrdsFolder || (0,manifest/* isTest */.Nu)(object))
        return undefined;
    // helm waits for no other kind of hook.
    if (object.hooks.length > 0)
        return ['batch/Job', '/Pod'].includes((0,manifest/* kindOf */.I)(object)) ? 'hook' : undefined;
    const group = (0,manifest/* groupOf */.F8)(object);
    const isCustom = group.includes('.') && !group.endsWith('.k8s.io');
    return KINDS[(0,manifest/* kindOf */.I)(object)]?.role ?? (isCustom ? 'custom' : undefined);
}
/** Whether wait-for-rollout covers it. */
function isConfirmed({ role }) {
    return role === 'workload' || role === 'custom';
}
function identifyTarget({ kind, namespace, name, }) {
    return `${kind}/${namespace}/${name}`;
}


/***/ }),

/***/ 23040:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ NOT_OBSERVED),
/* harmony export */   Gc: () => (/* binding */ ready),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   XJ: () => (/* binding */ isObserved),
/* harmony export */   aZ: () => (/* binding */ PATIENCE),
/* harmony export */   eg: () => (/* binding */ waiting),
/* harmony export */   fS: () => (/* binding */ findCondition),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _redaction_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44248);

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
    /** Between two looks at the cluster. */
    poll: 1000,
};
const ready = (after) => ({ state: 'ready', reason: 'ready', after });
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
    const text = NAMES_ONLY.has(reason ?? '') ? message : (0,_redaction_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .redactOutput */ .n)(message);
    return [reason, text.trim()].filter(Boolean).join(': ');
}
/** Until the controller has seen the latest spec, the status is that of the one before. */
function isObserved(object) {
    return (object.status?.observedGeneration ?? 0) >= (object.metadata?.generation ?? 0);
}


/***/ })

};
