export const id = 817;
export const ids = [817];
export const modules = {

/***/ 77539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ placeFault)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(980);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47436);
/* harmony import */ var _helmfile_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83266);
// Makes a finding of a fault, on the line that a person must edit.





/** `fault` has been through `traceField`. */
function placeFault(fault, declared) {
    const { render, object, sharedCause } = fault;
    const place = findPlace(fault, declared) ?? render.release.place;
    return {
        ...(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOn */ .Vv)(render.release, fault, place),
        ...(object && { object: (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(object) }),
        ...(sharedCause && { sharedCause }),
    };
}
function findPlace(fault, declared) {
    const { render, valuesPath, inChart } = fault;
    if (fault.isAboutVersion)
        return declared?.placeOfVersion();
    if (!('chart' in render)) {
        const installed = render.release.installed ? undefined : declared?.declaration?.field('installed');
        return installed && (0,_helmfile_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(installed);
    }
    // Only a chart in the checkout has files that its user can edit.
    const { origin } = render.chart;
    const file = origin && inChart && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(origin, inChart.file);
    return ((valuesPath && declared?.placeOfValue(valuesPath)) ??
        (file && (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(file) ? { ...inChart, file } : undefined));
}


/***/ }),

/***/ 42946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ listUnchecked),
/* harmony export */   QI: () => (/* binding */ ALREADY_THERE),
/* harmony export */   hM: () => (/* binding */ checkStack),
/* harmony export */   yq: () => (/* binding */ findAlreadyThere)
/* harmony export */ });
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47436);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35668);
/* harmony import */ var _helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80578);
/* harmony import */ var _origin_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58582);
/* harmony import */ var _readers_pods_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28637);
/* harmony import */ var _readers_sent_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13482);
/* harmony import */ var _readers_services_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49904);
/* harmony import */ var _rule_ids_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51980);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7901);









/** `only` names the rules to run. */
function checkStack(rendered, only) {
    const objects = (0,_stack_js__WEBPACK_IMPORTED_MODULE_6__/* .placeObjects */ .Y)(rendered);
    const pods = (0,_readers_pods_js__WEBPACK_IMPORTED_MODULE_2__/* .listPods */ .BG)(objects);
    const graph = new _helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .ReleaseGraph */ .aJ(rendered.renders.map(({ release }) => release));
    const stack = { ...rendered, graph, objects, pods, services: (0,_readers_services_js__WEBPACK_IMPORTED_MODULE_4__/* .listServices */ .TD)(objects, pods) };
    return _rule_ids_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_RULES */ .gf.filter(({ id }) => only?.has(id) ?? true).flatMap((rule) => [...rule.check(stack)].map((fault) => ({
        ...(0,_origin_field_js__WEBPACK_IMPORTED_MODULE_1__/* .traceField */ .Qo)(stack, fault),
        ...fault,
        rule: rule.id,
        severity: fault.severity ?? rule.severity,
    })));
}
/** What the rules could not look at in this stack. */
function listUnchecked(stack) {
    return _rule_ids_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_RULES */ .gf.flatMap((rule) => rule.unchecked?.(stack) ?? []);
}
const ALREADY_THERE = 'This was already there, and the change leaves the release alone.';
/**
 * An old fault must not block new work. These are the errors, in releases that the change leaves alone, that `base`
 * has too. Without `base`, the state before is the one that the plan starts from.
 */
function findAlreadyThere(stack, faults, { rules }, base) {
    const mayBeError = new Set(_rule_ids_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_RULES */ .gf.filter(({ id, severity }) => (rules[id] ?? severity) === 'error').map(({ id }) => id));
    const candidates = faults.filter(({ rule, render }) => mayBeError.has(rule) && (0,_readers_sent_js__WEBPACK_IMPORTED_MODULE_3__/* .findStep */ .MR)(stack, render.release)?.action === 'none');
    if (candidates.length === 0)
        return new Set();
    const before = { ...stack, steps: undefined, renders: base ?? listDeployed(stack) };
    const old = new Set(checkStack(before, new Set(candidates.map(({ rule }) => rule))).map(identify));
    return new Set(candidates.filter((fault) => old.has(identify(fault))));
}
/** helm stores no crds/, so those of the render stand in for them. */
function listDeployed(stack) {
    return stack.renders.flatMap((render) => {
        const step = (0,_readers_sent_js__WEBPACK_IMPORTED_MODULE_3__/* .findStep */ .MR)(stack, render.release);
        const stored = step?.comparison.before?.objects;
        if (!stored || step.action === 'none')
            return stored ? render : [];
        return { ...render, objects: [...render.objects.filter((object) => object.fromCrdsFolder), ...stored] };
    });
}
function identify({ rule, render, object, field, valuesPath }) {
    return JSON.stringify([rule, (0,_base_release_js__WEBPACK_IMPORTED_MODULE_8__/* .releaseKey */ .DR)(render.release), object && (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(object), field ?? valuesPath]);
}


/***/ }),

/***/ 68512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ compareReleases)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92150);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97184);
/* harmony import */ var _helm_release_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79273);
// Decides whether a release changes. base-ref, plan, apply and rehearse all ask here, and nowhere else.
// Unchanged must be proven, by equal inputs or by equal objects. Any doubt is a change.





const CONDITIONAL = 'Its chart or values differ, and the chart renders otherwise on a cluster or in an upgrade, so it may change although these two renders are the same.';
function compareReleases(before, after, options) {
    const sides = { before, after, options };
    const { crds = [], missing = [] } = options;
    const notes = [
        crds.length > 0 &&
            `upgrade-crds first applies ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(crds.length, 'CRD')} from the chart's crds/. A rollback does not undo that.`,
        missing.length > 0 &&
            `The cluster lacks ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(missing.length, 'object')} of the release, so it is deployed again.`,
    ].filter((note) => note !== false);
    const withCluster = (differences) => {
        const known = [...crds, ...missing.map((object) => ({ action: 'added', after: object }))];
        const name = (difference) => 'after' in difference ? `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(difference.after)} ${difference.after.namespace}` : '';
        const names = new Set(known.map(name));
        return [...known, ...differences.filter((difference) => !names.has(name(difference)))];
    };
    if (!before || !after) {
        const action = (before && 'delete') ?? (after && 'install') ?? 'unchanged';
        return { ...sides, action, objects: withCluster(compareObjects(before, after, options)), doubts: notes };
    }
    // Equal inputs make the same release, whatever random values and times its chart renders.
    const objects = withCluster((0,_helm_release_state_js__WEBPACK_IMPORTED_MODULE_3__/* .areSameInputs */ .g)(before.inputs, after.inputs) ? [] : compareObjects(before, after, options));
    const differs = objects.length > 0 || before.version !== after.version;
    const doubts = [
        ...(options.doubts ?? []),
        ...notes,
        ...(!differs && mayHideChange(before, after) ? [CONDITIONAL] : []),
    ];
    return { ...sides, action: differs || doubts.length > 0 ? 'upgrade' : 'unchanged', objects, doubts };
}
/** Two renders that no cluster had a part in do not show the branches that only a cluster opens. */
function mayHideChange({ inputs: before }, { inputs: after }) {
    if (!before || !after || !(before.conditionalOn ?? after.conditionalOn))
        return false;
    return !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)([before.chart, before.patches, before.conditionalOn], [after.chart, after.patches, after.conditionalOn]);
}
function compareObjects(before, after, { namespace, hooks, upgradesCrds = false }) {
    const counts = (object) => {
        // helm installs a chart's crds/ once, and neither upgrades nor removes it.
        if (object.fromCrdsFolder)
            return !before || upgradesCrds;
        if (object.hooks.length === 0)
            return true;
        // An uninstall does not touch what hooks created.
        return after !== undefined && hooks !== 'none' && (hooks === 'all' || !(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(object));
    };
    const old = indexObjects(before?.objects.filter(counts) ?? [], namespace);
    const next = indexObjects(after?.objects.filter(counts) ?? [], namespace);
    return [
        ...[...next].flatMap(([identity, object]) => {
            const was = old.get(identity);
            if (!was)
                return [{ action: 'added', after: object }];
            return isSameObject(was, object) ? [] : [{ action: 'changed', before: was, after: object }];
        }),
        ...[...old].flatMap(([identity, object]) => next.has(identity) || object.fromCrdsFolder ? [] : [{ action: 'removed', before: object }]),
    ];
}
function isSameObject(before, after) {
    if (before.text === after.text)
        return true;
    return !after.unreadable && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBody */ .OG)(before), (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBody */ .OG)(after));
}
/** In a fixed order, because a stored release and a render list their hooks differently. */
function indexObjects(objects, namespace) {
    const sorted = objects
        .map((object) => {
        const identity = [object.kind, object.name, object.namespace || namespace, (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(object)].join('\0');
        return { object, identity, order: `${identity}\0${object.hooks.join()}` };
    })
        .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order));
    // Two hooks may share a name, one for installs and one for upgrades.
    const namesakes = [...(0,_base_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(sorted, ({ identity }) => identity).values()];
    return new Map(namesakes.flatMap((twins) => twins.map(({ identity, object }, index) => [`${identity}\0${index}`, object])));
}


/***/ }),

/***/ 81615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ buildPlan),
  j: () => (/* binding */ pairObjects)
});

// EXTERNAL MODULE: ./src/base/manifest.ts
var base_manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/plan/compare.ts
var compare = __webpack_require__(68512);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/helm/policies.ts
var policies = __webpack_require__(21408);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/kubernetes/data-holders.ts
var data_holders = __webpack_require__(7636);
;// CONCATENATED MODULE: ./src/plan/fate.ts
// What will happen to an object. A forecast follows the cluster through the steps of a plan, so that each step
// finds the objects as the earlier ones have left them.





/** These run once and may be cleared away afterwards. */
const RUNS_ONCE = ['batch/Job', '/Pod'];
class Forecast {
    /** What the releases of the plan say is there at the start. A live object knows better. */
    #deployed = new Map();
    /** What the steps so far have written, and nothing for what they have deleted. */
    #written = new Map();
    constructor(drafts) {
        for (const draft of drafts) {
            const lasting = draft.hooks.filter(({ before }) => before && !(0,policies/* readLifetime */.er)(before).isTransient);
            for (const { key, before } of [...lasting, ...draft.objects]) {
                if (!before)
                    continue;
                // Of two releases that have an object, only one that adopts is known to be its owner.
                const owner = draft.release.settings.takeOwnership ? ownerOf(draft) : this.#deployed.get(key)?.owner;
                this.#deployed.set(key, { manifest: before, owner });
            }
        }
    }
    /** The objects that the release has deployed and still renders, and that are not there when its turn comes. */
    listMissing({ objects }) {
        return objects.flatMap((object) => {
            const { before, after } = object;
            return before && after && !RUNS_ONCE.includes((0,base_manifest/* kindOf */.I)(after)) && !this.#find(object) ? after : [];
        });
    }
    /** Takes one step. */
    run(draft, action, comparison) {
        if (action === 'none') {
            const objects = draft.objects.map((object) => ({ ...object, fate: 'unchanged' }));
            return { objects, hooks: [], crds: [], reinstall: undefined };
        }
        const reinstall = findReinstall(draft);
        const uninstalls = action === 'uninstall' || reinstall !== undefined;
        const deploys = action !== 'uninstall' && (reinstall ? 'install' : action);
        const changed = new Set(comparison.objects.flatMap((change) => ('after' in change ? change.after : [])));
        const hooks = this.#runHooks(draft, uninstalls && 'pre-delete', deploys && `pre-${deploys}`);
        const objects = draft.objects.map((object) => this.#write(draft, object, uninstalls, changed));
        hooks.push(...this.#runHooks(draft, uninstalls && 'post-delete', deploys && `post-${deploys}`));
        const { upgradesCrds, crds: upgraded = [] } = draft.options;
        const sendsCrds = deploys === 'install' || (deploys && (upgradesCrds === true || upgraded.length > 0));
        const crds = sendsCrds ? (draft.after?.objects.filter(({ fromCrdsFolder }) => fromCrdsFolder) ?? []) : [];
        return { objects, hooks, crds, reinstall };
    }
    #write(draft, object, uninstalls, changed) {
        const { key, before, after, live } = object;
        const [present, self] = [this.#find(object), ownerOf(draft)];
        const isOwn = present?.owner?.name === self.name && present.owner.namespace === self.namespace;
        const owner = isOwn ? undefined : present?.owner;
        /** Of an object that the release lets go of, for good or until it is installed again. */
        const letGo = (stored) => {
            if (owner)
                return 'taken-over';
            const current = live?.outcome === 'ok' ? live.value : stored.outline;
            return (uninstalls ? (0,policies/* survivesUninstall */.KS)(stored) : (0,policies/* survivesUpgrade */.yz)(current)) ? 'kept' : 'deleted';
        };
        const decide = () => {
            if (!after)
                return letGo(object.manifest);
            if (!present)
                return 'created';
            if (before && uninstalls && letGo(before) === 'deleted')
                return 'recreated';
            return !before || owner || changed.has(after) ? 'changed' : 'unchanged';
        };
        const fate = decide();
        if (after)
            this.#written.set(key, { manifest: after, owner: self });
        else if (fate === 'deleted')
            this.#written.set(key, undefined);
        return { ...object, fate, owner };
    }
    /** An uninstall runs the hooks that helm has stored, and the other actions those of the new render. */
    #runHooks({ hooks, release }, ...events) {
        return events.flatMap((event) => {
            if (!event)
                return [];
            const isDue = ({ before, after }) => event.endsWith('-delete')
                ? before?.hooks.includes(event)
                : !release.settings.skipsHooks && after?.hooks.includes(event);
            return hooks.filter(isDue).map((hook) => {
                const { key, manifest } = hook;
                const present = this.#find(hook);
                const { isRecreated, isTransient } = (0,policies/* readLifetime */.er)(manifest);
                this.#written.set(key, isTransient ? undefined : { manifest });
                const fate = present && (isRecreated || isTransient ? 'recreated' : 'changed');
                return { ...hook, event, fate: fate ?? 'created', before: present?.manifest ?? readLive(hook) };
            });
        });
    }
    #find({ key, live, isMissing }) {
        if (this.#written.has(key))
            return this.#written.get(key);
        const deployed = this.#deployed.get(key);
        if (live?.outcome === 'ok')
            return { ...deployed, owner: (0,writing/* readOwner */.A7)(live.value) };
        return isMissing ? undefined : deployed;
    }
}
function ownerOf({ release: { name }, options: { namespace } }) {
    return { name, namespace };
}
function readLive({ live }) {
    return live?.outcome === 'ok' ? (0,base_manifest/* parseManifests */.Ye)((0,data/* toJson */.aB)(live.value))[0] : undefined;
}
/** With `reinstallIfForbidden`, helmfile acts on the words "Forbidden: updates", which the server has for a StatefulSet. */
function findReinstall({ release, objects }) {
    for (const { before, after, isMissing } of release.settings.reinstalls ? objects : []) {
        const field = before && after && !isMissing && (0,data_holders/* findForbiddenChange */.Vj)(before, after);
        if (field)
            return `Kubernetes forbids the change to ${field} of ${(0,base_manifest/* nameOf */.Vb)(before)}`;
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/helmfile/release-graph.ts
var release_graph = __webpack_require__(80578);
;// CONCATENATED MODULE: ./src/plan/order.ts

function orderSteps(stack) {
    return splitByStateFile(stack).flatMap((siblings) => {
        const graph = new release_graph/* ReleaseGraph */.aJ(siblings.map(({ release }) => release));
        const depths = new Map();
        const depthOf = (release) => {
            if (!depths.has(release)) {
                // Set first, so that a cycle ends. helmfile reports the cycle.
                depths.set(release, 0);
                depths.set(release, Math.max(-1, ...graph.needs(release).map(depthOf)) + 1);
            }
            return depths.get(release) ?? 0;
        };
        const uninstalls = siblings
            .filter(({ release }) => !release.installed)
            .sort((a, b) => depthOf(b.release) - depthOf(a.release));
        return [...uninstalls, ...siblings.filter(({ release }) => release.installed)];
    });
}
/** One file may come twice, in two environments or from two parents. */
function splitByStateFile(stack) {
    const files = [];
    for (const item of stack) {
        const last = files.at(-1)?.[0]?.release;
        const { stateFile, environment } = item.release;
        if (last && last.stateFile === stateFile && last.environment === environment)
            files.at(-1)?.push(item);
        else
            files.push([item]);
    }
    return files;
}

;// CONCATENATED MODULE: ./src/plan/plan.ts
// The Plan: what a deploy will do, step by step. It is built once, from a base revision or from a cluster, and the
// diff, the rules, the preflight, the digest, the summary and the executor only read it.




/** `drafts` are in the order of the stack. Whatever else they hold is passed on in the steps. */
function buildPlan(drafts) {
    const forecast = new Forecast(drafts);
    const steps = orderSteps(drafts).map((draft) => {
        const { release, before, after, options, redeploy, serverSide, undoesDrift = false } = draft;
        // A release that is deployed again in any case, as after a failure, needs no further reason.
        const missing = options.doubts?.length ? [] : forecast.listMissing(draft);
        let comparison = (0,compare/* compareReleases */.c)(before, after, { ...options, missing });
        if (redeploy && comparison.action === 'unchanged')
            comparison = (0,compare/* compareReleases */.c)(before, after, { ...options, doubts: [redeploy] });
        const action = draft.restores ? 'rollback' : chooseAction(release, comparison);
        // helm refuses --force-conflicts without server-side apply, and beside --force-replace.
        const { forceConflicts, force } = release.settings;
        const forcesConflicts = forceConflicts || (undoesDrift && serverSide && !force);
        return { ...draft, action, comparison, forcesConflicts, ...forecast.run(draft, action, comparison) };
    });
    return { steps };
}
/** helmfile uninstalls only a release that says `installed: false`. One that has left the helmfile stays. */
function chooseAction({ enabled, installed }, { action }) {
    if (action === 'delete')
        return enabled && !installed ? 'uninstall' : 'none';
    return action === 'unchanged' ? 'none' : action;
}
/** Joins the two sides of a release object by object. `findNamespace` says where an object ends up in `cluster`. */
function pairObjects({ before, after }, cluster, findNamespace) {
    const locate = (manifest) => {
        const { apiVersion, kind, name } = manifest;
        const ref = { apiVersion, kind, name, namespace: findNamespace(manifest) };
        return { key: [cluster, (0,base_manifest/* kindOf */.I)(ref), ref.namespace, name].join('\0'), ref, manifest };
    };
    const objects = new Map();
    const hooks = [];
    for (const [side, state] of [
        ['before', before],
        ['after', after],
    ])
        for (const manifest of state?.objects ?? []) {
            if (manifest.fromCrdsFolder)
                continue;
            const object = { ...locate(manifest), [side]: manifest };
            if (manifest.hooks.length > 0)
                hooks.push(object);
            else
                objects.set(object.key, { ...objects.get(object.key), ...object });
        }
    return { objects: [...objects.values()], hooks };
}


/***/ }),

/***/ 74436:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ describeChange)
});

// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(62088);
var semver_default = /*#__PURE__*/__webpack_require__.n(semver);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/secrets/secret-names.ts
var secret_names = __webpack_require__(84602);
// EXTERNAL MODULE: ./src/base/secrets/secrets.ts + 1 modules
var secrets_secrets = __webpack_require__(79475);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/plan/restarts.ts
var restarts = __webpack_require__(24987);
// EXTERNAL MODULE: ./src/secrets/flow.ts
var flow = __webpack_require__(40541);
// EXTERNAL MODULE: ./src/secrets/object-lines.ts + 1 modules
var object_lines = __webpack_require__(98885);
;// CONCATENATED MODULE: ./src/secrets/views.ts



function chooseViews(before, after, releaseName) {
    const { trace } = after ?? {};
    const isUntraced = before?.opaque === true && !before.trace;
    const isSuspect = isUntraced || (before?.isDeployed === true && (after?.opaque || trace?.hasFlow()) === true);
    const isProven = isSuspect && trace !== undefined && before.shownDigest === trace.digest(before.objects);
    const isUnproven = isSuspect && !isProven;
    const isBlind = !trace && (after?.opaque === true || isUntraced);
    const namedBySecrets = new Set(after?.objects
        .filter((object) => trace?.showsName(object, releaseName) === false)
        .map(({ kind }) => kind));
    const showsName = (object, side) => {
        if (side?.trace)
            return side.trace.showsName(object, releaseName);
        const isDoubtful = side === before ? isUnproven : side?.opaque === true;
        return (!isDoubtful ||
            !(namedBySecrets.has(object.kind) || (0,secret_names/* looksGenerated */.At)(object.name.replace(releaseName, ''))));
    };
    if (isBlind)
        return { isUnproven, showsName };
    const view = (was, object) => {
        const next = trace?.view(object) ?? (0,manifest/* parseBody */.OG)(object);
        const old = before?.trace?.view(was) ?? (0,manifest/* parseBody */.OG)(was);
        if (trace && isUnproven)
            return [(0,flow/* concealUnproven */.JM)(old, next, trace.isSpelledOut), next];
        return trace || before?.trace ? [(0,flow/* concealAlike */.qH)(old, next), (0,flow/* concealAlike */.qH)(next, old)] : [old, next];
    };
    return { view, isUnproven, showsName };
}

// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
;// CONCATENATED MODULE: ./src/report/diff/hunks.ts

const CONTEXT = 3;
/** The time of a diff grows with the square of this, and nobody reads a longer one. */
const MAX_CHANGED_LINES = 2000;
/** Unified hunks, each headed by the path of its first change. Empty when too many lines differ, or none. */
function buildHunks(before, after) {
    const rows = alignRows(before, after);
    const hunks = [];
    for (const [index, row] of rows.entries()) {
        if (row.sign === ' ')
            continue;
        const [start, end] = [Math.max(0, index - CONTEXT), index + CONTEXT + 1];
        const last = hunks.at(-1);
        if (last && start <= last.end)
            last.end = end;
        else
            hunks.push({ start, end, first: row });
    }
    return hunks
        .flatMap(({ start, end, first }) => {
        const part = rows.slice(start, end);
        const size = (other) => part.filter((row) => row.sign !== other).length;
        const header = `@@ -${part[0]?.old ?? 0},${size('+')} +${part[0]?.next ?? 0},${size('-')} @@`;
        return [`${header} ${first.line.within()}`.trimEnd(), ...part.map((row) => row.sign + row.line.shown())];
    })
        .join('\n');
}
function alignRows(before, after) {
    const real = (lines) => lines.map((line) => line.real);
    const rows = [];
    let [old, next] = [0, 0];
    for (const run of (0,array/* diffArrays */.E)(real(before), real(after), { maxEditLength: MAX_CHANGED_LINES }) ?? []) {
        const sign = chooseSign(run);
        for (let left = run.count; left > 0; left--) {
            const line = sign === '+' ? after[next] : before[old];
            if (line)
                rows.push({ sign, line, old: old + 1, next: next + 1 });
            if (sign !== '+')
                old++;
            if (sign !== '-')
                next++;
        }
    }
    return rows;
}
function chooseSign({ added, removed }) {
    if (added)
        return '+';
    return removed ? '-' : ' ';
}

// EXTERNAL MODULE: ./src/base/maps.ts
var maps = __webpack_require__(92150);
;// CONCATENATED MODULE: ./src/report/diff/images.ts
// The images that a change moves. They are read from the very lines that a diff shows, so they hide what it hides.



/** Of containers, and of custom resources that name an image for their operator to run. */
function pairImages(before, after) {
    const [old, next] = [indexImages(before), indexImages(after)];
    return [...new Set([...next.keys(), ...old.keys()])].flatMap((address) => {
        const [from, to] = [old.get(address), next.get(address)];
        if (from?.property.value === to?.property.value)
            return [];
        return { ...(from && { from: showImage(from) }), ...(to && { to: showImage(to) }) };
    });
}
function indexImages(lines) {
    const isImage = ({ property: { address, value } }) => /^\.spec\b.*\.image(?:Name)?$/.test(address) && typeof value === 'string' && /^[^\n]+$/.test(value);
    return new Map(lines.filter(isImage).map((line) => [line.property.address, line]));
}
function showImage(line) {
    return line.shown().replace(/^.*?: "?|"$/g, '');
}
/** The one value that is shown whatever a release is made from, since most changes are of nothing else. */
function readTags(path, ...sides) {
    if (!isContainerImage(path))
        return undefined;
    const [from, to] = sides.map((side) => /:([\w.-]+)(?:@|$)/.exec((0,data/* textOf */.b6)((0,data.at)(side, ...path)))?.[1]);
    return from && to && from !== to ? [from, to] : undefined;
}
/** For an object that shows only its paths. */
function pairTags(paths, ...sides) {
    return paths.filter(isContainerImage).map((path) => {
        const [from = secrets_secrets/* HIDDEN */.RG, to = secrets_secrets/* HIDDEN */.RG] = readTags(path, ...sides)?.map((tag) => `${secrets_secrets/* HIDDEN */.RG}:${tag}`) ?? [];
        return { from, to };
    });
}
function isContainerImage(path) {
    return path.at(-1) === 'image' && /containers$/i.test(String(path.at(-3)));
}
/** One entry for each move. A new container joins those that move to its image, as a Job named by its tag does. */
function groupImages(moves) {
    const sources = new Map(moves.filter(({ from, to }) => from && to).map(({ from, to }) => [to, from]));
    const joined = moves.map((move) => move.from || move.to?.includes(secrets_secrets/* HIDDEN */.RG) ? move : { ...move, from: sources.get(move.to) });
    return [...(0,maps/* groupBy */.$z)(joined, ({ from, to }) => JSON.stringify([from, to])).values()].map((same) => ({
        from: same[0]?.from,
        to: same[0]?.to,
        objects: [...new Set(same.map(({ object }) => object))],
    }));
}

;// CONCATENATED MODULE: ./src/report/diff/paths.ts

/** Where two values differ, as deep as both go. It names no value, not even that of a list item's `name`. */
function* differences(before, after, secrets, path = []) {
    if ((0,data/* isFields */.Ce)(before) && (0,data/* isFields */.Ce)(after)) {
        const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].sort();
        if (keys.some((key) => Object.hasOwn(before, key) !== Object.hasOwn(after, key) && secrets.redactName(key) !== key))
            yield { path, secretKey: true };
        else
            for (const key of keys)
                yield* differences((0,data.at)(before, key), (0,data.at)(after, key), secrets, [...path, key]);
    }
    else if (Array.isArray(before) && Array.isArray(after)) {
        yield* listDifferences(before, after, secrets, path);
    }
    else if (before !== after && !Object.is(before, after)) {
        yield { path };
    }
}
/** One item put in front of a list is one difference, not one for every item that it moved. */
function* listDifferences(before, after, secrets, path) {
    const shorter = Math.min(before.length, after.length);
    const isSame = (back) => differences(before.at(-back), after.at(-back), secrets).next().done;
    let sameAtEnd = 0;
    if (before.length !== after.length)
        while (sameAtEnd < shorter && isSame(sameAtEnd + 1))
            sameAtEnd++;
    const [old, next] = [before, after].map((list) => list.slice(0, list.length - sameAtEnd));
    for (let index = 0; index < Math.max(before.length, after.length) - sameAtEnd; index++)
        yield* differences(old?.[index], next?.[index], secrets, [...path, index]);
}

;// CONCATENATED MODULE: ./src/report/diff/version-labels.ts
// The labels that only repeat a chart's version. Diffs leave them out.

const STANDARD = new Set(['helm.sh/chart', 'chart', 'app.kubernetes.io/version']);
/** Tells whether the difference at a path of an object is such a label. */
function versionLabelTest(before, after) {
    let selected;
    return (path, old, next) => {
        const [metadata, labels, label] = path.slice(-3);
        // A claim template is immutable, so a new label there fails the upgrade and must be seen.
        if (metadata !== 'metadata' || labels !== 'labels' || path.includes('volumeClaimTemplates'))
            return false;
        const values = [old, next].map((side) => (0,data/* textOf */.b6)((0,data.at)(side, ...path)));
        // Service meshes route by `version`, and a word such as `blue` is there to route by, whatever its label.
        const repeatsVersion = label === 'version'
            ? values[0] === before?.version && values[1] === after?.version
            : STANDARD.has(String(label)) && values.every((value) => /^$|\d/.test(value));
        return repeatsVersion && !(selected ??= listSelectedLabels([before, after])).has(label);
    };
}
/** The labels that some selector of the release goes by, as keys or in an expression. */
function listSelectedLabels(states) {
    const fields = states
        .flatMap((state) => state?.objects ?? [])
        .flatMap(({ outline }) => [...(0,data/* leaves */.FQ)(outline)]);
    return new Set(fields
        .filter(([path]) => path.some((step) => /selector$|^subsets$/i.test(String(step))))
        .map(([path, value]) => (path.at(-1) === 'key' ? value : path.at(-1))));
}
/** A copy without the fields at these paths. */
function omitPaths(object, paths) {
    const copy = paths.length > 0 ? structuredClone(object) : object;
    for (const path of paths)
        Reflect.deleteProperty((0,data/* fieldsOf */.Pf)((0,data.at)(copy, ...path.slice(0, -1))), String(path.at(-1)));
    return copy;
}

;// CONCATENATED MODULE: ./src/report/diff/describe.ts
// What a reader may be shown of a comparison.















const MAX_NAMED = 10;
const UNREADABLE = '(the document cannot be read, and its text differs)';
function describeChange(step, secrets, traces = new Map()) {
    const { comparison } = step;
    const releaseName = step.release.name;
    const { action, before, after, options, doubts } = comparison;
    const [oldSide, nextSide] = [before, after].map((state) => {
        if (!state?.inputs)
            return state && { ...state, isDeployed: true };
        const trace = traces.get(state.inputs);
        return {
            ...state,
            trace,
            opaque: state.opaque || (!trace && traces.has(state.inputs)),
            isDeployed: false,
        };
    });
    const { view, isUnproven, showsName } = chooseViews(oldSide, nextSide, releaseName);
    const isVersionLabel = versionLabelTest(before, after);
    const notes = new Set(doubts);
    const hasLostSecrets = before?.opaque === true && after?.opaque !== true && (isUnproven || before.inputs !== undefined);
    // A change of nothing but a store's values is a list of paths. One from `set` or a variable is a diff with ***.
    const listsSecrets = after?.opaque === true || hasLostSecrets;
    const detail = (was, object) => {
        if (was.unreadable ?? object.unreadable)
            return { paths: [UNREADABLE] };
        const real = [(0,manifest/* parseBody */.OG)(was), (0,manifest/* parseBody */.OG)(object)];
        const all = [...differences(...real, secrets)];
        const changed = all.filter(({ path }) => !isVersionLabel(path, ...real));
        if (changed.length === 0)
            return { labelsOnly: true };
        const labels = all.map(({ path }) => path).filter((path) => isVersionLabel(path, ...real));
        const leftOut = labels.length > 0 && { labelsLeftOut: true };
        if (!view) {
            notes.add(wording/* WHY_HIDDEN */.yP.opaque);
            const paths = changed.map(({ path }) => path);
            const images = pairTags(paths, ...real).map(({ from = '', to = '' }) => ({
                from: secrets.redact(from),
                to: secrets.redact(to),
            }));
            const texts = paths.map((path) => (0,data/* showPath */.P8)(hideKeys(path, real)) + secrets.redact(describeTag(path, ...real)));
            return { ...listPaths(texts), ...leftOut, images };
        }
        const views = view(was, object);
        const [old, next] = [omitPaths(views[0], labels), omitPaths(views[1], labels)];
        const found = old === real[0] && next === real[1] ? changed : [...differences(old, next, secrets)];
        const isConcealedAt = (side) => (path) => [...(0,data/* leaves */.FQ)((0,data.at)(side, ...path))].some(([, leaf]) => (0,flow/* isConcealed */.hp)(leaf));
        const isSecret = ({ path }) => (hasLostSecrets && isConcealedAt(old)(path)) || [old, next].every((side) => isBlank((0,data.at)(side, ...path)));
        const paths = found.map(({ path }) => path);
        if (paths.some(isConcealedAt(next)))
            notes.add(wording/* WHY_HIDDEN */.yP.flow);
        if (paths.some((path) => isConcealedAt(old)(path) && !isConcealedAt(next)(path)))
            notes.add(isUnproven ? wording/* WHY_HIDDEN */.yP.unproven : wording/* WHY_HIDDEN */.yP.flow);
        const canShow = !(listsSecrets && found.every(isSecret)) && !found.some((difference) => difference.secretKey);
        const lines = canShow && (0,object_lines/* redactedLines */.kz)(old, next, secrets, releaseName);
        const diff = lines && buildHunks(...lines);
        const images = lines ? pairImages(...lines) : pairTags(paths, old, next);
        if (diff)
            return { diff, ...leftOut, images };
        return {
            ...listPaths(paths.map((path) => (0,data/* showPath */.P8)(path) + describeTag(path, old, next))),
            ...leftOut,
            images,
        };
    };
    // Of a new object only the images are shown, and only where the same proof would show its diff.
    const viewNew = chooseViews(undefined, nextSide, releaseName).view;
    const detailNew = (object) => {
        if (!viewNew || (0,manifest/* isCrd */.Ez)(object) || !object.text.includes('image'))
            return {};
        const [, next] = viewNew(object, object);
        return { images: pairImages([], (0,object_lines/* redactedLines */.kz)(next, next, secrets, releaseName)[1]) };
    };
    const listPaths = (paths) => ({
        paths: [...new Set(paths.map((path) => secrets.redactName(path)))],
    });
    const identify = (object, side) => {
        const { kind, name, namespace } = object;
        if (showsName(object, side))
            return { kind, namespace: namespace || options.namespace, name: secrets.redactName(name) };
        // Rules name objects too.
        secrets.addDerived(name);
        return { kind, namespace: options.namespace, name: secrets_secrets/* HIDDEN */.RG };
    };
    const staying = new Map(step.objects
        .filter(({ fate }) => fate === 'kept' || fate === 'taken-over')
        .map((object) => [object.before, object]));
    const objects = [];
    const moves = [];
    const kept = [];
    for (const difference of comparison.objects) {
        const { action } = difference;
        const id = action === 'removed' ? identify(difference.before, oldSide) : identify(difference.after, nextSide);
        if (action !== 'removed') {
            const { images = [], ...shown } = action === 'added' ? detailNew(difference.after) : detail(difference.before, difference.after);
            objects.push({ action, ...id, ...shown });
            moves.push(...images.map((move) => ({ ...move, object: id })));
            continue;
        }
        const { fate, owner } = staying.get(difference.before) ?? {};
        if (fate === 'kept')
            kept.push((0,manifest/* nameOf */.Vb)(id));
        else if (!fate)
            objects.push({ action, ...id });
        else
            notes.add(`${(0,manifest/* nameOf */.Vb)(id)} stays, because ${owner ? `the release ${owner.name}` : 'another release'} owns it now.`);
    }
    if (kept.length > 0)
        notes.add(describeKept(kept));
    const effects = {
        images: groupImages(moves),
        restarts: (0,restarts/* listRestarts */.z$)(step).map((workload) => identify(workload, nextSide)),
        hooks: [
            ...listHelmfileHooks(step, 'pre'),
            ...step.hooks.map(({ event, manifest }) => ({
                event,
                object: identify(manifest, event.endsWith('-delete') ? oldSide : nextSide),
            })),
            ...listHelmfileHooks(step, 'post'),
        ],
        deletes: step.objects.flatMap(({ fate, before: was }) => was && (fate === 'deleted' || fate === 'recreated')
            ? { ...identify(was, oldSide), ...(fate === 'recreated' && { recreated: true }) }
            : []),
    };
    const note = [...notes].join(' ');
    return {
        action,
        ...(before && { fromVersion: before.version }),
        ...(after && { toVersion: after.version }),
        ...(before && after && isDowngrade(before.version, after.version) && { downgrade: true }),
        ...(note && { note }),
        objects,
        ...Object.fromEntries(Object.entries(effects).filter(([, list]) => list.length > 0)),
    };
}
/** helmfile runs its sync hooks around an uninstall too. */
function listHelmfileHooks({ action, release }, when) {
    const events = action === 'uninstall' ? [`${when}sync`, `${when}uninstall`] : [`${when}sync`];
    return (when === 'pre' ? events : events.reverse())
        .filter((event) => action !== 'none' && release.settings.hookEvents.includes(event))
        .map((event) => ({ event }));
}
/** With no second render, a key that came or went may be one that a secret gave. */
function hideKeys(path, sides) {
    const key = path.at(-1);
    const isOneSided = sides.some((side) => (0,data.at)(side, ...path) === undefined);
    return isOneSided && typeof key === 'string' && (0,secret_names/* looksGenerated */.At)(key) ? [...path.slice(0, -1), secrets_secrets/* HIDDEN */.RG] : path;
}
/** It holds nothing that could be shown. */
function isBlank(value) {
    return value === undefined || [...(0,data/* leaves */.FQ)(value)].every(([, leaf]) => (0,flow/* isConcealed */.hp)(leaf));
}
function describeTag(path, ...sides) {
    const tags = readTags(path, ...sides);
    return tags ? ` (tag ${tags.join(' -> ')})` : '';
}
function describeKept(names) {
    return (`helm leaves ${(0,words/* count */.U9)(names.length, 'object')} in the cluster, no longer managed, ` +
        `because of helm.sh/resource-policy: keep: ${(0,words/* listSome */.XT)(names, MAX_NAMED)}.`);
}
function isDowngrade(from, to) {
    const [old, next] = [from, to].map((version) => semver_default().coerce(version, { includePrerelease: true, loose: true }));
    return Boolean(old && next && semver_default().lt(next, old));
}


/***/ }),

/***/ 98885:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w2: () => (/* binding */ isSecretValue),
  yM: () => (/* binding */ redactField),
  kz: () => (/* binding */ redactedLines)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/secrets/secret-names.ts
var secret_names = __webpack_require__(84602);
// EXTERNAL MODULE: ./src/base/secrets/secrets.ts + 1 modules
var secrets_secrets = __webpack_require__(79475);
// EXTERNAL MODULE: ./src/secrets/config-text.ts
var config_text = __webpack_require__(59087);
// EXTERNAL MODULE: ./src/secrets/flow.ts
var flow = __webpack_require__(40541);
;// CONCATENATED MODULE: ./src/secrets/print.ts
// An object as YAML with sorted keys, in a form that lets each value be hidden before it is shown.


/** Charts hold whole dashboards on one line, where no reader would find the change. */
const LONG_JSON = /^\s*[[{].{200}/;
function listProperties(object) {
    const properties = [];
    const visit = (holder, parent, firstLead) => {
        const indent = ' '.repeat(firstLead.length);
        for (const [index, key] of keysInOrder(holder).entries()) {
            const value = (0,data.at)(holder, key);
            const isItem = typeof key === 'number';
            const lead = (index === 0 ? firstLead : indent) + (isItem ? '- ' : '');
            const isLeaf = (0,data/* keysOf */.YD)(value).length === 0;
            const property = { parent, key, value, holder, lead, address: buildAddress(parent, key, value), isLeaf };
            if (isLeaf || !isItem)
                properties.push(property);
            if (!isLeaf)
                visit(value, property, isItem ? lead : `${indent}  `);
        }
    };
    visit(object, undefined, '');
    return properties;
}
/** `name` comes first, where it tells the reader which container or variable this is. */
function keysInOrder(value) {
    if (!(0,data/* isFields */.Ce)(value))
        return (0,data/* keysOf */.YD)(value);
    const keys = Object.keys(value).sort();
    return Object.hasOwn(value, 'name') ? ['name', ...keys.filter((key) => key !== 'name')] : keys;
}
function buildAddress(parent, key, value) {
    if (typeof key === 'number')
        return `${parent?.address ?? ''}[${(0,data/* textOf */.b6)((0,data.at)(value, 'name'))}]`;
    if (key === 'name' && typeof parent?.key === 'number')
        return `${parent.parent?.address ?? ''}[].name`;
    return `${parent?.address ?? ''}.${key}`;
}
function tracePath(property) {
    return property ? [...tracePath(property.parent), property.key] : [];
}
function printProperty(property, hidden, clean) {
    const { key, value, lead } = property;
    const label = (show) => lead + (typeof key === 'number' ? '' : `${scalar(show(key))}: `);
    const line = (real, shown, holder = property.parent) => ({
        real,
        property,
        shown: () => visible(shown()),
        within: () => visible(clean.name((0,data/* showPath */.P8)(tracePath(holder)))),
    });
    const first = (real, shown = () => real) => line(label(String) + real, () => (label(clean.name) + shown()).trimEnd());
    if (!property.isLeaf)
        return [first('')];
    // The mark keeps a hidden line from passing as the context of a shown one.
    if (hidden)
        return [first(`\0${(0,data/* toJson */.aB)(value)}`, () => secrets_secrets/* HIDDEN */.RG)];
    if (typeof value !== 'string')
        return [first((0,data/* textOf */.b6)(value) || JSON.stringify(value))];
    const json = spreadJson(value);
    if (!json && !value.includes('\n'))
        return [first(scalar(value), () => scalar(clean.value([value]).join('')))];
    const indent = ' '.repeat(lead.length + (typeof key === 'number' ? 0 : 2));
    const rows = (json ?? value).replace(/\n$/, '').split('\n');
    const block = value.endsWith('\n') ? '|' : '|-';
    let cleaned;
    const show = (index) => (cleaned ??= clean.value(rows))[index] ?? secrets_secrets/* HIDDEN */.RG;
    return [
        first(json ? '| # one line of JSON, spread out' : block),
        ...rows.map((row, index) => line(indent + row, () => indent + show(index), property)),
    ];
}
function spreadJson(text) {
    if (!LONG_JSON.test(text) || text.trim().includes('\n'))
        return undefined;
    try {
        const spread = JSON.stringify(JSON.parse(text), undefined, 2);
        return spread.length < 10 * text.length ? spread : undefined;
    }
    catch {
        return undefined;
    }
}
/** Quoted when it could be taken for anything but this string. */
function scalar(text) {
    const isPlain = /^(?:[\w/$(]|--?\w)/.test(text) &&
        !/: | #|[\s:]$|\n/.test(text) &&
        !/^(?:true|false|null|yes|no|on|off)$/i.test(text) &&
        Number.isNaN(Number(text));
    return isPlain ? text : JSON.stringify(text);
}
/** A change of an invisible character must still be seen. */
function visible(text) {
    return text.replace(/(?!\t)[\p{Cc}\p{Cf}]/gu, (char) => `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`);
}

;// CONCATENATED MODULE: ./src/secrets/object-lines.ts
// Decides which values of two states of an object may be shown.







/** A copy of the object, or a hash against which guesses of a password can be tried. */
const TELLING_ANNOTATION = /last-applied|checksum|hash|sha\d/i;
/** Whether a diff would hide all or part of this value. */
function isSecretValue(place, secrets, owner) {
    const text = (0,data/* textOf */.b6)(place.value);
    return (holdsKnown(place, secrets, owner) ||
        isSecretPlace(place) ||
        isNamedSecret(place) ||
        (0,secrets_secrets/* hideUserInfo */.Mi)((0,config_text/* hideInLines */.n)(text.split('\n')).join('\n')) !== text);
}
/** What a diff would show of this value. `byName` is false where a name says nothing of it, as in a CRD. */
function redactField(place, secrets, owner, byName) {
    const isKnown = place.key !== 'image' && holdsKnown(place, secrets, owner);
    if (isKnown || isSecretPlace(place) || (byName && isNamedSecret(place)))
        return secrets_secrets/* HIDDEN */.RG;
    const lines = secrets.redactName((0,data/* textOf */.b6)(place.value)).split('\n');
    return (byName ? (0,config_text/* hideInLines */.n)(lines) : lines).join('\n');
}
/** `owner` is the name of the release. */
function redactedLines(before, after, secrets, owner) {
    const [old, next] = [listProperties(before), listProperties(after)];
    const known = new Set([...old, ...next].filter((property) => holdsKnown(property, secrets, owner)));
    // A CRD's `password` is the schema of a field, not a password.
    const byName = after.kind !== manifest/* CRD */.mm;
    const name = (text) => secrets.redactName(text);
    const clean = {
        name,
        value: (lines) => (byName ? (0,config_text/* hideInLines */.n)(lines.map(name)) : lines.map(name)),
    };
    const print = (side, other) => {
        const mayBeRotated = counterpartTest(side, other, known);
        const isHidden = (property) => (0,flow/* isConcealed */.hp)(property.value) ||
            // An image keeps its tag when its registry is also in a Secret.
            (known.has(property) ? property.key !== 'image' : mayBeRotated(property)) ||
            isSecretPlace(property) ||
            (byName && isNamedSecret(property));
        return side.flatMap((property) => printProperty(property, (0,data/* textOf */.b6)(property.value) !== '' && isHidden(property), clean));
    };
    return [print(old, next), print(next, old)];
}
/** helm's `toJson` writes `&`, `<` and `>` as escapes. */
function holdsKnown({ key, value }, secrets, owner) {
    const text = (0,data/* textOf */.b6)(value);
    const holds = (piece) => (key === 'image' ? secrets.redactName(piece) : secrets.redactValue(piece, owner)) !== (0,secrets_secrets/* hideUserInfo */.Mi)(piece);
    const unescaped = text.replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
    return holds(text) || (unescaped !== text && holds(unescaped));
}
/**
 * A secret that only the other side has may have replaced one that nobody knows. That one stood at the same
 * address or, if something was renamed, at an address that is gone.
 */
function counterpartTest(side, other, known) {
    if (known.size === 0)
        return () => false;
    const fact = (property) => `${property.address}\0${(0,data/* textOf */.b6)(property.value)}`;
    const ours = new Set(side.map(fact));
    const rotated = new Set(other
        .filter((property) => known.has(property) && !ours.has(fact(property)))
        .map((property) => property.address));
    if (rotated.size === 0)
        return () => false;
    const theirs = new Set(other.map(fact));
    const filled = other.filter((property) => (0,data/* textOf */.b6)(property.value) !== '');
    const addresses = new Set(filled.map((property) => property.address));
    const values = new Set(filled.map((property) => property.value));
    return (property) => rotated.has(property.address)
        ? !theirs.has(fact(property))
        : !addresses.has(property.address) && !values.has(property.value) && typeof property.value !== 'boolean';
}
function isSecretPlace(property) {
    const { key, parent } = property;
    if (parent?.key === 'annotations') {
        const onSecret = (0,data.at)(parent.parent?.holder, 'kind') === 'Secret';
        if (onSecret ? !String(key).startsWith('helm.sh/') : TELLING_ANNOTATION.test(String(key)))
            return true;
    }
    for (let above = property; above; above = above.parent) {
        const isData = above.key === 'data' || above.key === 'stringData';
        if (isData && (0,data.at)(above.holder, 'kind') === 'Secret')
            return true;
    }
    return false;
}
function isNamedSecret(property) {
    const text = (0,data/* textOf */.b6)(property.value);
    return (0,secret_names/* couldBeSecret */.Vx)(text) && (listNames(property).some(secret_names/* isSecretName */.eh) || (0,config_text/* holdsSecretBlock */.y)(text));
}
/** What a value goes by: its key, its variable's name, the flag before it, or the group that it is in. */
function listNames({ key, holder, parent }) {
    const above = String(parent?.key ?? '');
    if (typeof key === 'number')
        return [above, /^--?[\w.-]+$/.exec((0,data/* textOf */.b6)((0,data.at)(holder, key - 1)))?.[0] ?? ''];
    if (key === 'value')
        return [above, (0,data/* textOf */.b6)((0,data.at)(holder, 'name')), (0,data/* textOf */.b6)((0,data.at)(holder, 'key'))];
    const isGroup = /(?:passwords|keys|credentials)$/i.test(above) && !/^key$|name(?:space)?$/i.test(key);
    return isGroup ? [key, above] : [key];
}


/***/ })

};
