export const id = 615;
export const ids = [615];
export const modules = {

/***/ 68512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ compareReleases)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97184);
/* harmony import */ var _helm_release_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79273);
// Decides whether a release changes. base-ref, plan, apply and rehearse all ask here, and nowhere else.
// Unchanged must be proven, by equal inputs or by equal objects. Any doubt is a change.





const CONDITIONAL = 'Its chart or values differ, and the chart renders otherwise on a cluster or in an upgrade, so it may change although these two renders are the same.';
function compareReleases(before, after, options) {
    const sides = { before, after, options };
    const { crds = [], missing = [] } = options;
    const notes = [
        crds.length > 0 &&
            `upgrade-crds first applies ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(crds.length, 'CRD')} from the chart's crds/. A rollback does not undo that.`,
        missing.length > 0 &&
            `The cluster lacks ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(missing.length, 'object')} of the release, so it is deployed again.`,
    ].filter((note) => note !== false);
    const withCluster = (differences) => {
        const known = [...crds, ...missing.map((object) => ({ action: 'added', after: object }))];
        const name = (difference) => 'after' in difference ? `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(difference.after)} ${difference.after.namespace}` : '';
        const names = new Set(known.map(name));
        return [...known, ...differences.filter((difference) => !names.has(name(difference)))];
    };
    if (!before || !after) {
        const action = (before && 'delete') ?? (after && 'install') ?? 'unchanged';
        return { ...sides, action, objects: withCluster(compareObjects(before, after, options)), doubts: notes };
    }
    // Equal inputs make the same release, whatever random values and times its chart renders.
    const objects = withCluster((0,_helm_release_state_js__WEBPACK_IMPORTED_MODULE_4__/* .areSameInputs */ .gk)(before.inputs, after.inputs) ? [] : compareObjects(before, after, options));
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
        if (!(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isHook */ .IA)(object))
            return true;
        // An uninstall does not touch what hooks created.
        return after !== undefined && hooks !== 'none' && (hooks === 'all' || !(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(object));
    };
    const old = indexObjects(before?.objects.filter(counts) ?? [], namespace);
    const next = indexObjects(after?.objects.filter(counts) ?? [], namespace);
    const differences = [];
    for (const [identity, object] of next) {
        const was = old.get(identity);
        if (!was)
            differences.push({ action: 'added', after: object });
        else if (!isSameObject(was, object))
            differences.push({ action: 'changed', before: was, after: object });
    }
    for (const [identity, object] of old)
        if (!next.has(identity) && !object.fromCrdsFolder)
            differences.push({ action: 'removed', before: object });
    return differences;
}
function isSameObject(before, after) {
    if (before.text === after.text)
        return true;
    return !after.unreadable && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBody */ .OG)(before), (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBody */ .OG)(after));
}
/** In a fixed order, because a stored release and a render list their hooks differently. */
function indexObjects(objects, namespace) {
    const sorted = objects
        .map((object) => {
        const identity = [object.kind, object.name, object.namespace || namespace, (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8)(object)].join('\0');
        return { object, identity, order: `${identity}\0${object.hooks.join()}` };
    })
        .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order));
    // Two hooks may share a name, one for installs and one for upgrades.
    const indexed = new Map();
    for (const [identity, namesakes] of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(sorted, ({ identity }) => identity))
        for (const [index, { object }] of namesakes.entries())
            indexed.set(`${identity}\0${index}`, object);
    return indexed;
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
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/plan/compare.ts
var compare = __webpack_require__(68512);
// EXTERNAL MODULE: ./src/helm/policies.ts
var policies = __webpack_require__(21408);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/kubernetes/data-holders.ts
var data_holders = __webpack_require__(7636);
;// CONCATENATED MODULE: ./src/plan/fate.ts
// What will happen to an object. A forecast follows the cluster through the steps of a plan, so that each step
// finds the objects as the earlier ones have left them.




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
    /** Those that the release has deployed and still renders, and that are gone by its turn. A Job may be cleared away. */
    listMissing({ objects }) {
        return objects.flatMap((object) => {
            const { before, after } = object;
            return before && after && !(0,base_manifest/* runsOnce */.Ot)(after) && !this.#find(object) ? after : [];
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
    return live?.outcome === 'ok' ? (0,base_manifest/* toManifests */.Yq)(live.value)[0] : undefined;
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
function chooseAction(release, { action }) {
    if (action === 'delete')
        return (0,base_release/* isToBeUninstalled */.Oe)(release) ? 'uninstall' : 'none';
    return action === 'unchanged' ? 'none' : action;
}
/** Joins the two sides of a release object by object. `findNamespace` says where an object ends up in `cluster`. */
function pairObjects(sides, cluster, findNamespace) {
    const locate = (manifest) => {
        const { apiVersion, kind, name } = manifest;
        const ref = { apiVersion, kind, name, namespace: findNamespace(manifest) };
        return { key: [cluster, (0,base_manifest/* kindOf */.I)(ref), ref.namespace, name].join('\0'), ref, manifest };
    };
    const objects = new Map();
    const hooks = [];
    for (const side of ['before', 'after'])
        for (const manifest of sides[side]?.objects ?? []) {
            if (manifest.fromCrdsFolder)
                continue;
            const object = { ...locate(manifest), [side]: manifest };
            if ((0,base_manifest/* isHook */.IA)(manifest))
                hooks.push(object);
            else
                objects.set(object.key, { ...objects.get(object.key), ...object });
        }
    return { objects: [...objects.values()], hooks };
}


/***/ })

};
