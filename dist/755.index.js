export const id = 755;
export const ids = [755];
export const modules = {

/***/ 77599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OA: () => (/* binding */ describeEdit),
/* harmony export */   VH: () => (/* binding */ predictEffect),
/* harmony export */   ZP: () => (/* binding */ describeDrift),
/* harmony export */   is: () => (/* binding */ findDriftAt),
/* harmony export */   kY: () => (/* binding */ nameManagers)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97184);
/* harmony import */ var _helm_patch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80990);
/* harmony import */ var _kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61752);
/* harmony import */ var _kubernetes_field_address_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37469);
/* harmony import */ var _plan_drift_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77056);
// Says what has drifted and what an upgrade does to it, with no value that may be secret.








const MAX_FIELDS_OF_AN_OBJECT = 20;
const MAX_SHOWN_VALUE = 200;
const EFFECTS = {
    stays: ['notice', 'This apply leaves it as it is.'],
    adopted: ['notice', 'With this apply the chart says the same.'],
    dropped: ['notice', 'With this apply the release no longer has it.'],
    overwritten: ['warning', 'This apply undoes that. To keep the change, put it in the values.'],
    conflicts: [
        'warning',
        'This apply would undo that, and conflicts with it. To keep the change, put it in the values.',
    ],
    recreated: ['warning', 'This apply creates it again.'],
    deleted: ['warning', 'This apply deletes the object.'],
};
const UNDO = 'Put it in the values to keep it, or apply once with "redeploy: drifted" to undo it.';
/** helm leaves a field that it never wrote, also in a redeploy. */
const REMOVE = 'Put it in the values to keep it, or else remove it by hand.';
const SURVIVES_REDEPLOY = [
    'warning',
    'helm does not undo that, even in a redeploy. Undo it by hand.',
];
function describeDrift(step, drifts, mayShow) {
    return [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(drifts, ({ object }) => object)].flatMap(([{ manifest }, own]) => {
        const faults = own.map((drift) => {
            const predicted = predictEffect(drift, step);
            const survives = predicted === 'stays' && step.undoesDrift && drift.difference;
            const [severity, effect] = survives ? SURVIVES_REDEPLOY : EFFECTS[predicted];
            const advice = drift.difference?.wanted === undefined ? REMOVE : UNDO;
            const wayOut = step.action === 'none' && drift.difference ? ` ${advice}` : '';
            return {
                render: { release: step.release },
                severity,
                message: `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(manifest)}${drift.difference ? ': ' : ' '}${describeEdit(drift, mayShow)} ${effect}${wayOut}`,
                object: manifest,
                field: findPath(drift),
            };
        });
        const worstFirst = faults.toSorted((a, b) => Number(b.severity === 'warning') - Number(a.severity === 'warning'));
        const [next, ...rest] = worstFirst.slice(MAX_FIELDS_OF_AN_OBJECT);
        if (!next)
            return faults;
        const message = `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(manifest)} differs from what helm deployed in ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(rest.length + 1, 'more field')}.`;
        return [...worstFirst.slice(0, MAX_FIELDS_OF_AN_OBJECT), { ...next, message, field: undefined }];
    });
}
function findDriftAt(drifts, object, field) {
    return drifts.find((drift) => field && drift.object.manifest === object && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(findPath(drift), field));
}
function findPath({ object: { rendered, stored }, difference }) {
    return difference && (0,_kubernetes_field_address_js__WEBPACK_IMPORTED_MODULE_6__/* .findField */ .UI)(rendered ?? stored, difference.address).path;
}
function predictEffect({ object, difference }, step) {
    if (step.action === 'none')
        return 'stays';
    const { rendered, stored, live, key } = object;
    const { settings } = step.release;
    if (!difference || live.outcome !== 'ok')
        return rendered ? 'recreated' : 'dropped';
    if (!rendered)
        return step.objects.find((other) => other.key === key)?.fate === 'deleted' ? 'deleted' : 'stays';
    const { address } = difference;
    const next = (0,_kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .foldStringData */ .DM)(rendered);
    const clash = (0,_kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .listDifferences */ .bY)(next, live.value).find((other) => (0,_kubernetes_field_address_js__WEBPACK_IMPORTED_MODULE_6__/* .overlap */ .EF)(other.address, address));
    const isStillSet = ((0,_kubernetes_field_address_js__WEBPACK_IMPORTED_MODULE_6__/* .findField */ .UI)(next, address).value ?? undefined) !== undefined;
    if (difference.wanted === undefined && !isStillSet) {
        // helm leaves what it never wrote, unless it replaces the object or patches with a null, such as a bare `env:`.
        const isNulled = address.some((_, end) => (0,_kubernetes_field_address_js__WEBPACK_IMPORTED_MODULE_6__/* .findField */ .UI)(next, address.slice(0, end + 1)).value === null);
        return (settings.force || isNulled) && !step.serverSide ? 'overwritten' : 'stays';
    }
    if (!clash && (isStillSet || difference.live === undefined))
        return 'adopted';
    if (step.serverSide) {
        if (!clash)
            return 'stays';
        // `stringData` has no owner to conflict with, since the server has moved it to `data`.
        const isSent = (0,_kubernetes_field_address_js__WEBPACK_IMPORTED_MODULE_6__/* .findField */ .UI)(rendered, address).value !== undefined;
        return isSent && !step.forcesConflicts && (0,_plan_drift_js__WEBPACK_IMPORTED_MODULE_7__/* .listOthers */ .gI)(clash.managers).length > 0
            ? 'conflicts'
            : 'overwritten';
    }
    if (settings.force || (0,_helm_patch_js__WEBPACK_IMPORTED_MODULE_4__/* .hasGoType */ .n)(rendered))
        return 'overwritten';
    // A custom resource is patched only where the chart has changed, and a list is then replaced whole.
    const item = address.findIndex((step) => typeof step !== 'string');
    const [was, is] = [stored, rendered].map((side) => (0,_kubernetes_field_address_js__WEBPACK_IMPORTED_MODULE_6__/* .findField */ .UI)(side, item < 0 ? address : address.slice(0, item)).value);
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(was, is) ? 'stays' : 'overwritten';
}
/** Such as `kubectl-edit`, or `kube-controller-manager (scale)`. */
function nameManagers(managers) {
    return managers
        .map(({ manager = '', subresource }) => (subresource ? `${manager} (${subresource})` : manager))
        .join(' and ');
}
/** It starts with the field, or else follows the object's name. */
function describeEdit({ object: { stored, live }, difference }, mayShow) {
    if (!difference || !stored || live.outcome !== 'ok')
        return 'is gone from the cluster, although helm deployed it.';
    const { address, managers } = difference;
    const deployed = (0,_kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_5__/* .foldStringData */ .DM)(stored);
    const isAdded = difference.wanted === undefined;
    const field = nameField(isAdded ? live.value : deployed, address, mayShow);
    // Whatever has replaced a secret is one too, and the other way round.
    const sides = [deployed, live.value].map((side) => ({ side, ...(0,_kubernetes_field_address_js__WEBPACK_IMPORTED_MODULE_6__/* .findField */ .UI)(side, address) }));
    const isShown = sides.every(({ side, path, value }) => value === undefined || (mayShow(side, path) && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(value).length <= MAX_SHOWN_VALUE));
    const was = isShown ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(difference.wanted) : 'it';
    if (difference.live === undefined)
        return `${field} was removed in the cluster; helm deployed ${was}.`;
    const times = managers.flatMap(({ time }) => time ?? []);
    const last = times.sort().at(-1);
    const when = last ? `, last seen at ${last}` : '';
    const who = managers.length > 0 ? ` It was changed by ${nameManagers(managers)}${when}.` : '';
    // Nothing says whether a value that was typed into the cluster is a secret.
    if (isAdded)
        return `${field} was added in the cluster, and helm did not deploy it.${who}`;
    return isShown
        ? `${field} is ${(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(difference.live)} in the cluster; helm deployed ${was}.${who}`
        : `${field} differs from what helm deployed.${who}`;
}
/** An index alone does not tell a reader which variable or container is meant. */
function nameField(object, address, mayShow) {
    const { path } = (0,_kubernetes_field_address_js__WEBPACK_IMPORTED_MODULE_6__/* .findField */ .UI)(object, address);
    const namePath = [...path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1), 'name'];
    const name = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(object, ...namePath));
    return name && mayShow(object, namePath) ? `${(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .showPath */ .P8)(path)} (${name})` : (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .showPath */ .P8)(path);
}


/***/ }),

/***/ 20166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ preflight)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var base_manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/checks/cluster/drift.ts
var drift = __webpack_require__(77599);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/words.ts
var base_words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/kubernetes/data-holders.ts
var data_holders = __webpack_require__(7636);
// EXTERNAL MODULE: ./src/kubernetes/quantity.ts
var quantity = __webpack_require__(41231);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/kubernetes/differences.ts
var kubernetes_differences = __webpack_require__(61752);
// EXTERNAL MODULE: ./src/kubernetes/field-address.ts
var field_address = __webpack_require__(37469);
// EXTERNAL MODULE: ./src/plan/drift.ts
var plan_drift = __webpack_require__(77056);
;// CONCATENATED MODULE: ./src/checks/cluster/preflight/reads.ts
// The refusals that the live objects give away, so that read-only credentials find them too.









/** The fields that no supported Kubernetes lets an update change. A dry run finds all the others. */
const IMMUTABLE = {
    'apps/Deployment': ['spec.selector'],
    'apps/DaemonSet': ['spec.selector'],
    'apps/ReplicaSet': ['spec.selector'],
    'apps/StatefulSet': [
        'spec.selector',
        'spec.serviceName',
        'spec.podManagementPolicy',
        'spec.volumeClaimTemplates',
    ],
    'batch/Job': ['spec.selector', 'spec.template', 'spec.completionMode'],
    '/Service': ['spec.clusterIP'],
    '/Secret': ['type'],
    '/PersistentVolumeClaim': [
        'spec.accessModes',
        'spec.storageClassName',
        'spec.volumeMode',
        'spec.volumeName',
    ],
    'rbac.authorization.k8s.io/RoleBinding': ['roleRef'],
    'rbac.authorization.k8s.io/ClusterRoleBinding': ['roleRef'],
    'storage.k8s.io/StorageClass': ['provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode'],
    'scheduling.k8s.io/PriorityClass': ['value'],
    'networking.k8s.io/IngressClass': ['spec.controller'],
    'apiextensions.k8s.io/CustomResourceDefinition': ['spec.scope'],
};
/** Where a key that the chart drops is dropped from the object, and no default takes its place. */
const PLAIN_MAP = /^(matchLabels|labels|annotations|data|binaryData|parameters)$/;
const CLAIM_SIZE = ['spec', 'resources', 'requests', 'storage'];
function findForeignOwner(step, object, live) {
    const { release, namespace } = step;
    if (object.stored || release.settings.takeOwnership || (0,writing/* isOwnedBy */.D0)(live, { name: release.name, namespace }))
        return [];
    const owner = (0,writing/* readOwner */.A7)(live);
    const whose = owner ? `the release ${owner.name} in the namespace ${owner.namespace}` : 'no release';
    const reason = `it exists and belongs to ${whose} (invalid ownership metadata).`;
    return [{ ground: 'foreign', object, field: ['metadata', 'name'], reason }];
}
/** Server-side apply refuses to change a field that someone else has written last. */
function findConflicts({ serverSide, forcesConflicts }, object, live) {
    const { rendered } = object;
    if (!serverSide || forcesConflicts)
        return [];
    return (0,kubernetes_differences/* listDifferences */.bY)(rendered, live).flatMap(({ address, managers }) => {
        const others = (0,plan_drift/* listOthers */.gI)(managers);
        const { path } = (0,field_address/* findField */.UI)(rendered, address);
        const reason = `${(0,data/* showPath */.P8)(path)}: conflict with ${(0,drift/* nameManagers */.kY)(others)}.`;
        return others.length > 0 ? [{ ground: 'conflict', object, field: path, reason }] : [];
    });
}
function findImmutableChanges(object, live) {
    const rendered = (0,kubernetes_differences/* foldStringData */.DM)(object.rendered);
    const stored = object.stored && (0,kubernetes_differences/* foldStringData */.DM)(object.stored);
    const differences = (0,kubernetes_differences/* listDifferences */.bY)(rendered, live).filter(({ address, live }) => {
        // A webhook that changed the field once will do so again, and a field that was never set may often be set once.
        if ((0,external_node_util_.isDeepStrictEqual)((0,field_address/* findField */.UI)(stored, address).value, (0,field_address/* findField */.UI)(rendered, address).value))
            return false;
        const isEntry = address.some((step) => PLAIN_MAP.test((0,data/* textOf */.b6)(step))) || typeof address.at(-1) !== 'string';
        return live !== undefined || isEntry;
    });
    const fields = listFrozenFields(rendered, live).flatMap((frozen) => {
        const changed = differences.find(({ address }) => (0,field_address/* overlap */.EF)(address, frozen));
        const path = changed
            ? (0,field_address/* findField */.UI)(rendered, changed.address).path
            : findDropped(frozen, stored, rendered, live);
        return path ? [path] : [];
    });
    const refusals = fields.map((field) => ({ field, reason: `${(0,data/* showPath */.P8)(field)}: field is immutable.` }));
    if (isShrunk(rendered, live))
        refusals.push({ field: CLAIM_SIZE, reason: `${(0,data/* showPath */.P8)(CLAIM_SIZE)}: a claim cannot shrink.` });
    return refusals.map((refusal) => ({ ground: 'immutable', object, ...refusal }));
}
function listFrozenFields(rendered, live) {
    // A suspended Job may still be moved or resized, and an ExternalName has no address to keep.
    if ((0,data.at)(live, 'spec', 'suspend') === true || (0,data.at)(rendered, 'spec', 'type') === 'ExternalName')
        return [];
    const isSealed = live.apiVersion === 'v1' && live.immutable === true;
    const sealed = isSealed ? ['data', 'binaryData', 'immutable'] : [];
    return [...(IMMUTABLE[(0,base_manifest/* kindOf */.I)(live)] ?? []), ...sealed].map((field) => field.split('.'));
}
function findDropped(path, stored, rendered, live) {
    const [was, next, is] = [stored, rendered, live].map((side) => (0,data.at)(side, ...path));
    if (was === undefined || is === undefined)
        return undefined;
    if (next === undefined && PLAIN_MAP.test((0,data/* textOf */.b6)(path.at(-2))))
        return path;
    if ((0,data/* listOf */.c3)(next).length < (0,data/* listOf */.c3)(was).length && (0,data/* listOf */.c3)(is).length === (0,data/* listOf */.c3)(was).length)
        return path;
    for (const key of (0,data/* keysOf */.YD)(was)) {
        const dropped = findDropped([...path, key], stored, rendered, live);
        if (dropped)
            return dropped;
    }
    return undefined;
}
/** A request may fall, as long as it stays above what the volume has. */
function isShrunk(rendered, live) {
    const read = (object, path) => (0,quantity/* parseQuantity */.L)((0,data/* textOf */.b6)((0,data.at)(object, ...path)));
    const size = read(rendered, CLAIM_SIZE);
    const isBelowVolume = !(size > read(live, ['status', 'capacity', 'storage']));
    return (0,base_manifest/* kindOf */.I)(live) === '/PersistentVolumeClaim' && size < read(live, CLAIM_SIZE) && isBelowVolume;
}

;// CONCATENATED MODULE: ./src/checks/cluster/preflight/advice.ts
// The way out of each refusal. None of them loses data, and the advice tests follow them as they are worded.







const ADVICE = {
    immutable: 'Keep the old value.',
    conflict: 'To keep the live value, put it in the values. To overwrite it, apply once with "redeploy: drifted", which undoes the other edits to the selected releases too, or set forceConflicts: true on the release for good.',
    foreign: 'Rename it, leave it out of this release, or set takeOwnership: true on the release to adopt it.',
    invalid: 'Correct that field.',
    quota: 'Ask for less, or have the quota raised.',
    policy: 'Change the object so that it meets the policy.',
    webhook: 'Change the object so that the webhook admits it.',
    admission: 'Change it so that it meets the rules of its namespace.',
    rights: 'Grant that right to the credentials that deploy.',
    escalation: 'The credentials that deploy must hold those rights themselves, or the verbs escalate and bind.',
    kind: 'Install its CRD in an earlier release, or use an API version that the cluster serves.',
    namespace: 'Create the namespace first, or let a release of the stack create it.',
    flags: '',
};
const COPY = 'add a second one under a new name, and copy the data over before you remove this one.';
/** Commands follow on lines of their own. */
function advise(step, { ground, object, reason }) {
    if (!object)
        return ADVICE[ground];
    const { manifest } = object;
    if (ground === 'foreign' && holdsData(manifest))
        return 'To keep it with its data, set takeOwnership: true on the release to adopt it. Under another name it would start empty.';
    if ((0,base_manifest/* kindOf */.I)(manifest) === '/PersistentVolumeClaim' && reason.includes('can be resized'))
        return `Keep the old size, or set allowVolumeExpansion: true on its StorageClass if its driver supports that. Otherwise ${COPY}`;
    if (ground !== 'immutable')
        return ADVICE[ground];
    if ((0,base_manifest/* kindOf */.I)(manifest) === 'apps/StatefulSet')
        return adviseOnStatefulSet(step, object);
    const loss = (0,data_holders/* describeLoss */.$4)(manifest);
    if (loss)
        return `Keep the old value: deleting or renaming it would lose ${loss}. To make the change, ${COPY}`;
    if ((0,base_manifest/* kindOf */.I)(manifest) === '/Secret')
        return 'Keep the old value, or give the Secret a new name. First put what its chart generated into the values, or it is generated anew.';
    const type = [manifest.kind.toLowerCase(), (0,base_manifest/* groupOf */.F8)(manifest)].filter(Boolean).join('.');
    const command = kubectl(step, object, 'delete', type, manifest.name);
    return `Keep the old value, or give the object a new name. Or delete it, which takes it out of service until the next apply:\n  ${command}`;
}
/** Whether a new object of its kind would lack something that the live one has gathered. */
function holdsData(manifest) {
    return ((0,data_holders/* describeLoss */.$4)(manifest) !== undefined ||
        (0,base_manifest/* kindOf */.I)(manifest) === '/Secret' ||
        (0,data/* listOf */.c3)((0,data.at)(manifest.outline, 'spec', 'volumeClaimTemplates')).length > 0);
}
/** With `--cascade=orphan` the claims stay, even those of a StatefulSet that has `whenDeleted: Delete`. */
function adviseOnStatefulSet(step, object) {
    const { name } = object.ref;
    const live = object.live.outcome === 'ok' ? object.live.value : undefined;
    const [old, next] = [object.stored ?? live, object.rendered].map((side) => (0,data.at)(side, 'spec'));
    const { replicas = 1, ordinals } = data_holders/* statefulSet */.ll.parse(live?.spec);
    const pods = Array.from({ length: replicas }, (_, index) => `${name}-${index + (ordinals.start ?? 0)}`);
    const orphan = kubectl(step, object, 'delete', 'statefulset', name, '--cascade=orphan');
    const resizes = [];
    for (const was of (0,data/* listOf */.c3)((0,data.at)(old, 'volumeClaimTemplates'))) {
        const claim = (0,data/* textOf */.b6)((0,data.at)(was, 'metadata', 'name'));
        const template = (0,data/* listOf */.c3)((0,data.at)(next, 'volumeClaimTemplates')).find((other) => (0,data.at)(other, 'metadata', 'name') === claim);
        const size = (0,data/* textOf */.b6)((0,data.at)(template, ...CLAIM_SIZE));
        const growth = (0,quantity/* parseQuantity */.L)(size) - (0,quantity/* parseQuantity */.L)((0,data/* textOf */.b6)((0,data.at)(was, ...CLAIM_SIZE)));
        if (!(growth >= 0) || describeClaim(was) !== describeClaim(template))
            return `Keep the old value: the claims that exist cannot follow that change, and under a new name the pods would start empty. To make it, ${COPY.replace('one', 'StatefulSet')}`;
        const patch = (0,data/* toJson */.aB)({ spec: { resources: { requests: { storage: size } } } });
        const claims = pods.map((pod) => `${claim}-${pod}`);
        if (growth > 0 && pods.length > 0)
            resizes.push(kubectl(step, object, 'patch', 'pvc', ...claims, '--patch', patch));
    }
    // The new StatefulSet cannot adopt pods that its selector does not match, nor make others of the same names.
    const stopsPods = pods.length > 0 && !(0,external_node_util_.isDeepStrictEqual)((0,data.at)(old, 'selector'), (0,data.at)(next, 'selector'));
    const commands = [...resizes, orphan];
    if (stopsPods)
        commands.push(kubectl(step, object, 'delete', 'pod', ...pods, '--ignore-not-found'));
    const resize = resizes.length > 0 ? 'resize the claims, ' : '';
    const effect = stopsPods ? 'Its claims stay, but its pods are down until then' : 'Its pods and claims stay';
    const condition = resize && '. The storage class must allow volume expansion';
    return `Keep the old value, or ${resize}delete the StatefulSet with --cascade=orphan, and apply again. ${effect}${condition}:\n  ${commands.join(' &&\n  ')}`;
}
/** All of a claim template's spec but its size and what only spells out a default. */
function describeClaim(template) {
    const isLeftOut = ([path, value]) => typeof value === 'object' || value === 'Filesystem' || (0,data/* showPath */.P8)(path) === (0,data/* showPath */.P8)(CLAIM_SIZE);
    return [...(0,data/* leaves */.FQ)((0,data.at)(template, 'spec'), ['spec'])]
        .filter((leaf) => !isLeftOut(leaf))
        .map(data/* toJson */.aB)
        .sort()
        .join();
}
function kubectl({ release }, { ref }, ...words) {
    const flags = Object.entries({ '--namespace': ref.namespace, '--context': release.kubeContext });
    return ['kubectl', ...words, ...flags.flatMap(([flag, value]) => (value ? [flag, value] : []))]
        .map((word) => (/^[\w.:/@=-]+$/.test(word) ? word : (0,base_words/* quoteForShell */.eC)(word)))
        .join(' ');
}

// EXTERNAL MODULE: ./src/kubernetes/kinds.ts
var kinds = __webpack_require__(11955);
// EXTERNAL MODULE: ./src/kubernetes/refusal.ts
var kubernetes_refusal = __webpack_require__(37784);
// EXTERNAL MODULE: ./src/checks/readers/roles.ts
var roles = __webpack_require__(67795);
;// CONCATENATED MODULE: ./src/checks/cluster/preflight/cures.ts






function listMoves(step) {
    const isMoved = ({ fate, rendered, live }) => {
        if (fate !== 'unchanged')
            return fate !== 'kept' && fate !== 'taken-over';
        return !rendered || live.outcome !== 'ok' || (0,kubernetes_differences/* listDifferences */.bY)(rendered, live.value).length > 0;
    };
    return [
        ...step.objects.filter(isMoved).map((object) => ({ step, manifest: object.manifest, object })),
        ...[...step.crds, ...step.hooks.map(({ manifest }) => manifest)].map((manifest) => ({ step, manifest })),
    ];
}
/** With `--create-namespace`, helm writes the namespace on an install, even when it exists. */
function createsNamespace({ action, release }) {
    return action === 'install' && release.settings.createNamespace;
}
/** `moves` are those of the releases before this one, and its own. */
async function findCure(step, refusal, moves) {
    const { ground, object, ofPods } = refusal;
    // Within one release, helm deletes only after all its writes have succeeded.
    const before = moves.filter((move) => move.step !== step || !(isRemoval(move) || move.manifest === object?.manifest));
    const policy = await readPolicy(step, refusal);
    const change = before.find(chooseTest(step, refusal, policy));
    const makesOwn = createsNamespace(step) && object?.ref.namespace === step.namespace;
    if (ground === 'namespace' && (change ?? makesOwn))
        return { by: 'change', why: 'this run first creates their namespace' };
    if (change)
        return { by: 'change', why: `this run first changes ${(0,base_manifest/* nameOf */.Vb)(change.manifest)}` };
    const isCustom = object !== undefined && !(0,base_manifest/* isBuiltIn */.qi)(object.ref);
    const isNew = object?.live.outcome !== 'ok';
    if (ground === 'flags' || ((ground === 'invalid' || ground === 'kind') && isNew && !isCustom))
        return undefined;
    if (step.followsHook)
        return { by: 'hook', why: 'a helmfile hook runs first and may cure it' };
    const hook = before.find((move) => isPowerfulHook(move, step, refusal));
    if (hook)
        return { by: 'hook', why: `the hook ${(0,base_manifest/* nameOf */.Vb)(hook.manifest)} runs first and may cure it` };
    // helm looks up the kind of a hook only when its turn comes, and by then the release's own pods may run.
    const events = object?.manifest.hooks ?? [];
    const isLate = events.includes(`post-${step.action}`) && !events.includes(`pre-${step.action}`);
    const installsCrds = ({ step: other, manifest }) => (other !== step || isLate) &&
        (manifest.kind === 'APIService' ||
            (manifest.kind !== 'CronJob' && (0,kinds/* findWorkloadKind */.br)(manifest) !== undefined)) &&
        (ground === 'kind' || (0,roles/* writesCrds */.nZ)(listManifests(other)));
    const operator = isCustom && (ground === 'kind' || ground === 'invalid') && before.find(installsCrds);
    if (operator) {
        const name = operator.step === step ? (0,base_manifest/* nameOf */.Vb)(operator.manifest) : `the release ${operator.step.release.name}`;
        return { by: 'hook', why: `${name} comes first and may install the CRD as it starts` };
    }
    const request = ground === 'namespace' &&
        before.find((move) => !(0,base_manifest/* isBuiltIn */.qi)(move.manifest) && (move.step !== step || isLate));
    if (request)
        return { by: 'hook', why: `an operator may create it for ${(0,base_manifest/* nameOf */.Vb)(request.manifest)}` };
    const mayAskWho = ground === 'policy' && (!policy || (0,data/* toJson */.aB)(policy).includes('userInfo'));
    return mayAskWho && (ofPods || !step.isDeployer)
        ? { by: 'hook', why: 'the policy may treat the real writer otherwise than these credentials' }
        : undefined;
}
function listManifests({ after }) {
    return after?.objects ?? [];
}
function existed({ object }) {
    return object?.live.outcome === 'ok';
}
function isRemoval({ object }) {
    return object !== undefined && !object.rendered;
}
async function readPolicy({ cluster }, { reason }) {
    const ref = (0,kubernetes_refusal/* findPolicy */.i6)(reason);
    const answer = ref && (await cluster.live.get(ref));
    return answer?.outcome === 'ok' ? answer.value.spec : undefined;
}
/** For each ground, the test of whether a move may lift it. */
function chooseTest(step, { ground, object, reason, ofPods }, policy) {
    const namespace = object?.ref.namespace ?? step.namespace;
    const isEarlier = (move) => move.step !== step;
    const isBeside = ({ manifest, step: owner }, kind) => manifest.kind === kind && (manifest.namespace || owner.namespace) === namespace;
    const isNamespace = ({ manifest }) => manifest.kind === 'Namespace' && manifest.name === namespace;
    const isAdmission = (manifest) => (0,base_manifest/* groupOf */.F8)(manifest) === 'admissionregistration.k8s.io';
    const mutates = (move) => move.manifest.kind.startsWith('Mutating') && (isEarlier(move) || Boolean(ofPods));
    const shapes = (move) => isNamespace(move) || mutates(move) || isBeside(move, 'LimitRange');
    const definesKind = ({ manifest }) => (0,base_manifest/* isCrd */.Ez)(manifest) && object !== undefined && (0,base_manifest/* kindDefinedBy */.Dr)(manifest) === (0,base_manifest/* kindOf */.I)(object.ref);
    // An earlier release deletes the object, or a hook of the same name takes its place.
    const replaces = (move) => move.object
        ? isRemoval(move) && move.object.key === object?.key
        : object?.manifest.hooks.length === 0 &&
            isBeside(move, object.ref.kind) &&
            move.manifest.name === object.ref.name;
    switch (ground) {
        case 'foreign':
        case 'conflict':
            return replaces;
        case 'immutable':
        case 'invalid':
            return (move) => replaces(move) ||
                definesKind(move) ||
                (ground === 'invalid' && mutates(move)) ||
                (reason.includes('already allocated') && move.manifest.kind === 'Service' && existed(move));
        case 'kind':
            // helm looks up the kinds of a release's objects before it writes any but its crds/.
            return (move) => definesKind(move) &&
                (isEarlier(move) || move.manifest.fromCrdsFolder || Boolean(object?.manifest.hooks.length));
        case 'namespace':
            return (move) => isNamespace(move) ||
                (createsNamespace(move.step) && move.step.namespace === namespace && isEarlier(move));
        case 'quota':
            return (move) => shapes(move) ||
                (existed(move) && isBeside(move, 'ResourceQuota')) ||
                (!ofPods && isBeside(move, object?.ref.kind) && mayFree(move));
        case 'rights':
        case 'escalation':
            return (move) => isNamespace(move) ||
                (0,roles/* mayGrantRights */.VP)(move.manifest, listManifests(move.step), isEarlier(move) && existed(move)) ||
                (ground === 'escalation' &&
                    move.manifest.kind.endsWith('Role') &&
                    Boolean(object?.ref.kind.endsWith('Binding')));
        case 'admission':
            return (move) => shapes(move) ||
                (!ofPods &&
                    /^(Storage|Priority|Runtime)Class$|^ServiceAccount$/.test(move.manifest.kind) &&
                    /^(Pod|PersistentVolumeClaim)$/.test(object?.ref.kind ?? ''));
        case 'policy':
            return (move) => shapes(move) ||
                (isAdmission(move.manifest) && existed(move)) ||
                (policy
                    ? move.manifest.kind === policy.paramKind?.kind
                    : move.manifest.kind === 'ConfigMap' || !(0,base_manifest/* isBuiltIn */.qi)(move.manifest));
        case 'webhook': {
            // A webhook may consult what it names, or any custom resource, and its own release may change what it does.
            const words = new Set(reason.split(/[^\w.-]+|\.$/));
            return (move) => shapes(move) ||
                (words.has(move.manifest.name) && (isRemoval(move) || move.manifest.name !== object?.ref.name)) ||
                (!(0,base_manifest/* isBuiltIn */.qi)(move.manifest) && (isEarlier(move) || move.manifest.kind !== object?.ref.kind)) ||
                move.step.before?.objects.some(isAdmission) === true;
        }
        case 'flags':
            return () => false;
    }
}
/** A Service that changes may give up a load balancer or a node port. */
function mayFree(move) {
    return isRemoval(move) || (move.manifest.kind === 'Service' && existed(move));
}
function isPowerfulHook({ manifest, object: regular, step: owner }, step, refusal) {
    const { ground, object } = refusal;
    if (regular || !/^(Job|Pod)$/.test(manifest.kind))
        return false;
    const isOfHook = Boolean(object?.manifest.hooks.length);
    // helm looks at the kinds and the owners of a release's objects before it runs any of its hooks.
    const isInTime = owner !== step ||
        isOfHook ||
        (manifest.hooks.includes(`pre-${step.action}`) && ground !== 'foreign' && ground !== 'kind');
    const release = [...listManifests(owner), ...(owner.before?.objects ?? [])];
    return isInTime && (0,roles/* hookMayWrite */.yf)(manifest, release, listRemedies(refusal));
}
/** The kinds that a hook would have to write to lift the refusal. */
function listRemedies({ ground, object }) {
    const own = object ? [object.ref.kind, ...((0,base_manifest/* isBuiltIn */.qi)(object.ref) ? [] : [base_manifest/* CRD */.mm])] : [];
    if (['foreign', 'conflict', 'immutable', 'invalid', 'kind'].includes(ground))
        return own;
    const admission = ground === 'webhook' ? 'ValidatingWebhookConfiguration' : 'ValidatingAdmissionPolicy';
    return [...own, admission, 'Namespace', 'ResourceQuota', 'LimitRange', 'RoleBinding', 'ClusterRoleBinding'];
}

// EXTERNAL MODULE: ./src/helm/patch.ts
var helm_patch = __webpack_require__(80990);
// EXTERNAL MODULE: ./src/kubernetes/answer.ts
var answer = __webpack_require__(74088);
;// CONCATENATED MODULE: ./src/checks/cluster/preflight/refusal.ts
function isRefusal(outcome) {
    return 'ground' in outcome;
}

;// CONCATENATED MODULE: ./src/checks/cluster/preflight/dry-run.ts
// Sends the server the request that helm will send, as a dry run.









const READ_ONLY = "The server's validation, admission and the deployer's rights were not checked, because a dry run needs the right to write";
const TAKEN = { outcome: 'ok', value: undefined, warnings: [] };
async function checkWrite(step, object) {
    const { live } = object;
    if (live.outcome === 'ok')
        return checkUpdate(step, object, live.value);
    if (live.outcome !== 'missing')
        return [explainApiError(step, object, live)];
    return checkCreate(step, object);
}
async function checkCreate(step, object) {
    const resource = await step.cluster.client.resource(object.ref);
    if (resource.outcome === 'missing')
        return [{ ground: 'kind', object, field: ['kind'], reason: `${resource.message}.` }];
    if (await lacksNamespace(step, object))
        return checkElsewhere(step, object);
    const answer = await create(step, object);
    // Only a hook can be there already, and helm deletes that first.
    if (answer.outcome === 'ok' || answer.status?.reason === 'AlreadyExists')
        return [];
    if (answer.outcome !== 'missing')
        return [explainApiError(step, object, answer)];
    if (answer.status?.details.kind === 'namespaces')
        return checkElsewhere(step, object);
    const reason = 'These objects were not tried, because they refer to what does not exist yet';
    return [{ cause: reason, subject: (0,base_manifest/* nameOf */.Vb)(object.ref) }];
}
async function lacksNamespace({ cluster }, { ref }) {
    if (!ref.namespace)
        return false;
    const answer = await cluster.live.get({
        apiVersion: 'v1',
        kind: 'Namespace',
        namespace: '',
        name: ref.namespace,
    });
    return answer.outcome === 'missing';
}
async function checkElsewhere(step, object) {
    const { ref, rendered } = object;
    // Validation is the same in every namespace, so one that exists can stand in. Admission is not.
    const moved = { ...rendered, metadata: { ...rendered.metadata, namespace: 'default' } };
    const elsewhere = await create(step, { ...object, ref: { ...ref, namespace: 'default' }, rendered: moved });
    const isInvalid = elsewhere.outcome === 'refused' && (0,kubernetes_refusal/* findRefuser */.eQ)(elsewhere) === 'invalid';
    return [
        { ground: 'namespace', object, reason: `the namespace ${ref.namespace} does not exist.` },
        ...(isInvalid ? [explainApiError(step, object, elsewhere)] : []),
    ];
}
/**
 * Server-side apply is stricter about the object's form. Any other refusal of it may be owed to a namesake, such
 * as the hook of the last run, and so stands only if a plain create meets it too.
 */
async function create(step, object) {
    if (step.serverSide) {
        const applied = await send(step, object, 'apply', object.rendered, true);
        if (applied.outcome !== 'refused' || (0,answer/* isMisfit */.XA)(applied.message))
            return applied;
    }
    return send(step, object, 'create', object.rendered);
}
async function checkUpdate(step, object, live) {
    const foreign = findForeignOwner(step, object, live);
    if (foreign.length > 0)
        return foreign;
    // Server-side apply stops at a conflict, so the rest is only found by forcing it.
    const isExact = step.serverSide && !hasClientSideFields(step, live);
    const first = await update(step, object, live, step.forcesConflicts);
    const hasConflict = first.outcome === 'refused' && (0,kubernetes_refusal/* findRefuser */.eQ)(first) === 'conflict';
    const answer = hasConflict ? await update(step, object, live, true) : first;
    const outcome = answer.outcome === 'ok' ? undefined : explainApiError(step, object, answer);
    const isJudged = first.outcome === 'ok' || first.outcome === 'refused';
    const conflicts = hasConflict ? listConflicts(object, first) : [];
    if (!isExact || !isJudged)
        conflicts.push(...findConflicts(step, object, live));
    if (!outcome)
        return conflicts;
    const frozen = findImmutableChanges(object, live);
    if (!isRefusal(outcome) || outcome.ground === 'rights')
        return [...conflicts, ...frozen, outcome];
    // The server lists the fields of a StatefulSet that may change, and not the one that did.
    const [field] = outcome.ground === 'immutable' ? frozen.map((refusal) => refusal.field) : [];
    const detail = field && outcome.field?.length === 1 ? ` This change touches ${(0,data/* showPath */.P8)(field)}.` : '';
    return [...conflicts, { ...outcome, field: field ?? outcome.field, reason: outcome.reason + detail }];
}
/** helm takes these over in a write of its own, which no dry run can build on. The old patch then comes closest. */
function hasClientSideFields({ migrates }, { metadata }) {
    const entries = metadata.managedFields ?? [];
    return (migrates && entries.some(({ manager, operation }) => manager === writing/* HELM_MANAGER */.lO && operation === 'Update'));
}
async function update(step, object, live, force) {
    const { rendered, stored = rendered } = object;
    if (step.serverSide && !hasClientSideFields(step, live))
        return send(step, object, 'apply', rendered, force);
    if (step.release.settings.force) {
        const metadata = { ...rendered.metadata, resourceVersion: live.metadata.resourceVersion };
        return send(step, object, 'replace', { ...rendered, metadata });
    }
    const patch = (0,helm_patch/* buildPatch */.R)(rendered, { stored, rendered, live });
    if (!patch)
        return { outcome: 'unavailable', message: 'a list has two items with one key' };
    return Object.keys(patch.body).length > 0 ? send(step, object, patch.method, patch.body) : TAKEN;
}
function send({ cluster, serverSide, helm4 }, { ref }, method, body, force) {
    const isStrict = serverSide || (helm4 && method === 'replace');
    const fieldValidation = isStrict ? 'Strict' : 'Warn';
    const options = { fieldManager: writing/* HELM_MANAGER */.lO, dryRun: true, force, fieldValidation };
    return cluster.client.write(method, ref, body, options);
}
function listConflicts(object, { status }) {
    return (status?.details.causes ?? []).map(({ field, message }) => ({
        ground: 'conflict',
        object,
        field: (0,field_address/* parseField */.cn)(field, object.rendered),
        reason: `${field.slice(1)}: ${message}.`,
    }));
}
function explainApiError(step, object, error) {
    const { rendered, ref } = object;
    const refuser = error.outcome === 'refused' ? (0,kubernetes_refusal/* findRefuser */.eQ)(error) : undefined;
    const lacksRights = error.outcome === 'forbidden' || refuser === 'escalation';
    if (lacksRights && !step.isDeployer)
        return { cause: READ_ONLY, subject: (0,base_manifest/* nameOf */.Vb)(ref) };
    if (!lacksRights && !refuser)
        return describeSilence(error, (0,base_manifest/* nameOf */.Vb)(ref));
    const fields = (0,kubernetes_refusal/* listRefusedFields */.KD)(error).map((field) => (0,field_address/* parseField */.cn)(field, rendered));
    const hidesValues = ref.kind === 'Secret' ||
        !(fields.length > 0 ? fields : [[]]).every((field) => step.mayShow(rendered, field));
    return {
        ground: refuser ?? 'rights',
        object,
        field: fields[0],
        reason: (0,kubernetes_refusal/* describeRefusal */.a2)(error, hidesValues),
    };
}
function describeSilence(error, subject) {
    const why = (0,kubernetes_refusal/* describeRefusal */.a2)(error, true).slice(0, -1);
    return { cause: `It is not known whether the cluster takes these objects (${why})`, subject };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/checks/cluster/preflight/pods.ts
// A workload is taken even when its pods will be forbidden, so one of its pods is tried as well.







const DRY_RUN = { fieldManager: 'helmfile-gate', dryRun: true };
const FORBIDDEN = 'Pod security and other admission of pods were not checked, because the credentials may not create pods';
/** What a pod names may arrive with the run. If it does not, `missing-reference` says so. */
const REFERENCES = [
    { missing: /error looking up service account/, fields: ['serviceAccountName', 'serviceAccount'] },
    { missing: /no PriorityClass with name/, fields: ['priorityClassName'] },
    { missing: /RuntimeClass "[^"]*" not found/, fields: ['runtimeClassName'] },
];
async function checkPods(step, object) {
    const { rendered, ref } = object;
    const { template: field, podOwner: owner } = (0,kinds/* findWorkloadKind */.br)(ref) ?? {};
    if (!field || !owner || !startsPods(object, field) || (await lacksNamespace(step, object)))
        return [];
    const pod = buildPod(object, (0,data.at)(rendered, ...field) ?? {}, owner);
    const dropped = [];
    const send = async () => {
        const spec = Object.fromEntries(Object.entries(pod.spec).filter(([key]) => !dropped.includes(key)));
        const target = { ...ref, apiVersion: 'v1', kind: 'Pod' };
        const answer = await step.cluster.client.write('create', target, { ...pod, spec }, DRY_RUN);
        const missing = listMissing(answer).filter((key) => key in spec);
        dropped.push(...missing);
        return missing.length > 0 ? send() : answer;
    };
    const answer = await send();
    // The workload's own dry run has told of a missing namespace, and of an invalid template.
    if (answer.outcome === 'ok' || answer.outcome === 'missing')
        return [];
    if (answer.outcome === 'forbidden')
        return [{ cause: FORBIDDEN, subject: (0,base_manifest/* nameOf */.Vb)(ref) }];
    const ground = answer.outcome === 'refused' ? (0,kubernetes_refusal/* findRefuser */.eQ)(answer) : undefined;
    if (ground === 'invalid')
        return [];
    if (!ground || listMissing(answer).length > 0)
        return [describeSilence(answer, `the pods of ${(0,base_manifest/* nameOf */.Vb)(ref)}`)];
    const reason = (0,kubernetes_refusal/* describeRefusal */.a2)(answer, true).replace(/^pods "[^"]*" is forbidden: /, '');
    const blamed = findBlamed(rendered, [...field, 'spec'], reason);
    const refusal = { ground, object, ofPods: true, field: blamed, reason };
    if (reason.startsWith('exceeded quota') && !exceedsWholeQuota(reason))
        return makesRoom(object) ? [] : [{ ...refusal, doubt: 'other pods may end and make room' }];
    return [{ ...refusal, doubt: findDoubt(refusal, pod.spec, dropped) }];
}
/** The fields of a pod that name what the server does not have. */
function listMissing(answer) {
    if (answer.outcome !== 'refused')
        return [];
    return REFERENCES.find(({ missing }) => missing.test(answer.message))?.fields ?? [];
}
/** PodSecurity names a field as `securityContext.privileged=true`, and a quota as `limits.cpu`. */
function findBlamed(workload, spec, reason) {
    const isNamed = ([path, value]) => {
        const [parent = '', key = ''] = path.slice(-2).map(String);
        const ofHost = [parent, key].filter((name) => name === 'hostPath' || name === 'hostPort');
        const ofQuota = parent === 'securityContext' ? [] : [`${parent}.${key}=`];
        return [`${key}=${(0,data/* textOf */.b6)(value)}`, ...ofQuota, ...ofHost].some((words) => reason.includes(words));
    };
    return [...(0,data/* leaves */.FQ)((0,data.at)(workload, ...spec), spec)].find(isNamed)?.[0] ?? spec;
}
/** With an unchanged template, the pods that run stay. */
function startsPods({ rendered, stored, live, manifest }, template) {
    const spec = (0,data/* fieldsOf */.Pf)(rendered.spec);
    if (spec.replicas === 0 || spec.suspend === true || spec.paused === true)
        return false;
    if (live.outcome !== 'ok' || (0,base_manifest/* isHook */.IA)(manifest))
        return true;
    const isScaledDown = spec.replicas === undefined && (0,data.at)(live.value, 'spec', 'replicas') === 0;
    if (isScaledDown || (0,data.at)(spec, 'updateStrategy', 'type') === 'OnDelete')
        return false;
    const grows = Number(spec.replicas) > Number((0,data.at)(live.value, 'spec', 'replicas'));
    return grows || (0,data/* toJson */.aB)((0,data.at)(stored, ...template)) !== (0,data/* toJson */.aB)((0,data.at)(rendered, ...template));
}
/** As the controller would make it, since policies often forbid a pod that nothing owns. */
function buildPod({ rendered, ref }, { metadata, spec }, owner) {
    const claims = (0,data/* listOf */.c3)((0,data.at)(rendered, 'spec', 'volumeClaimTemplates')).map((claim) => (0,data/* textOf */.b6)((0,data.at)(claim, 'metadata', 'name')));
    const volumes = [
        ...(0,data/* listOf */.c3)(spec?.volumes).filter((volume) => !claims.includes((0,data/* textOf */.b6)((0,data.at)(volume, 'name')))),
        ...claims.map((name) => ({ name, persistentVolumeClaim: { claimName: `${name}-${ref.name}-0` } })),
    ];
    const ownerReferences = [
        { apiVersion: ref.apiVersion, kind: owner, name: ref.name, uid: (0,external_node_crypto_.randomUUID)(), controller: true },
    ];
    const { labels, annotations } = metadata ?? {};
    return {
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { generateName: `${ref.name}-`, labels, annotations, ownerReferences },
        spec: { ...spec, volumes },
    };
}
/** The server writes `requested: cpu=2,memory=1Gi, used: …, limited: cpu=1,memory=4Gi`. */
function exceedsWholeQuota(reason) {
    const read = (part) => {
        const pairs = new RegExp(`${part}: (\\S+)`).exec(reason)?.[1]?.replace(/[,.]$/, '').split(',') ?? [];
        return pairs.map((pair) => (0,quantity/* parseQuantity */.L)(pair.split('=')[1] ?? ''));
    };
    const limits = read('limited');
    return read('requested').some((amount, index) => amount > (limits[index] ?? Infinity));
}
/** Only a rolling update of a Deployment starts a new pod before it ends an old one. */
function makesRoom({ live, rendered }) {
    const strategy = (0,data.at)(rendered, 'spec', 'strategy');
    const surges = (0,data.at)(strategy, 'type') !== 'Recreate' && !/^0%?$/.test((0,data/* textOf */.b6)((0,data.at)(strategy, 'rollingUpdate', 'maxSurge')));
    return live.outcome === 'ok' && !(rendered.kind === 'Deployment' && surges);
}
function findDoubt({ ground, reason, object }, spec, dropped) {
    // A policy may ask for the very field that was left out, and pod security can exempt a runtime class.
    if (dropped.includes('runtimeClassName') || (ground === 'policy' && dropped.length > 0))
        return `the pod was tried without its ${dropped.join(' and ')}, which the cluster does not have yet`;
    if (ground === 'webhook' || reason.includes('security context constraint'))
        return 'the pods are created by a controller, which may be treated otherwise than these credentials';
    const choosesNodes = Object.keys((0,data/* fieldsOf */.Pf)((0,data.at)(spec, 'nodeSelector'))).length > 0 || (0,data.at)(spec, 'affinity', 'nodeAffinity');
    return object?.ref.kind === 'DaemonSet' && choosesNodes ? 'it may match no node' : undefined;
}

;// CONCATENATED MODULE: ./src/checks/cluster/preflight/quota.ts




const UNREAD = 'Quotas were not added up, because they could not be read in these namespaces';
async function checkQuotas(steps) {
    const answers = new Map();
    const readLimits = ({ cluster }, namespace) => (0,data/* remember */.kY)(answers, `${cluster.id} ${namespace}`, async () => (0,answer/* mapAnswer */.Rn)(await cluster.client.list({ apiVersion: 'v1', kind: 'ResourceQuota', namespace }), listLimits));
    // helm creates what is new before it deletes what is dropped.
    const bookings = steps.flatMap((step) => step.objects
        .filter(({ ref, fate }) => ref.namespace && ['created', 'changed', 'deleted'].includes(fate))
        .toSorted((a, b) => Number(!a.rendered) - Number(!b.rendered))
        .map((object) => ({ step, object, limits: readLimits(step, object.ref.namespace) })));
    const outcomes = new Map();
    for (const { step, object, limits: pending } of bookings) {
        const [limits, resource] = await Promise.all([pending, step.cluster.client.resource(object.ref)]);
        const own = (0,data/* remember */.kY)(outcomes, step, () => []);
        if (limits.outcome !== 'ok')
            own.push({ cause: UNREAD, subject: object.ref.namespace });
        else if (resource.outcome === 'ok')
            own.push(...book(object, resource.value.plural, limits.value), ...checkReplicas(object, limits.value));
    }
    return outcomes;
}
/** A quota with scopes counts only some pods, and one with no status is not in force yet. */
function listLimits(quotas) {
    return quotas
        .filter(({ spec }) => !spec?.scopes?.length && !spec?.scopeSelector)
        .flatMap(({ metadata, status }) => Object.entries(status?.hard ?? {}).map(([resource, amount]) => {
        const hard = (0,quantity/* parseQuantity */.L)(amount);
        const used = (0,quantity/* parseQuantity */.L)(status?.used?.[resource] ?? '');
        return { quota: metadata?.name ?? '', resource, hard, left: hard - used };
    }));
}
function book(object, plural, limits) {
    const { rendered, live } = object;
    if (live.outcome !== 'ok' && live.outcome !== 'missing')
        return [];
    const [before, after] = [live.outcome === 'ok' ? live.value : undefined, rendered].map((state) => state && measure(state, plural));
    return limits.flatMap((limit) => {
        const more = (after?.[limit.resource] ?? 0) - (before?.[limit.resource] ?? 0);
        limit.left -= more;
        const reason = `exceeded quota: ${limit.quota}, which has no room for ${limit.resource} once all that this run creates is counted.`;
        return more > 0 && limit.left < 0 ? [{ ground: 'quota', object, reason }] : [];
    });
}
function measure(object, plural) {
    const group = (0,base_manifest/* groupOf */.F8)(object);
    if (group)
        return { [`count/${plural}.${group}`]: 1 };
    return {
        [`count/${plural}`]: 1,
        [plural]: 1,
        'services.loadbalancers': Number((0,data.at)(object, 'spec', 'type') === 'LoadBalancer'),
        'requests.storage': plural === 'persistentvolumeclaims' ? readAmount(object.spec, 'requests', 'storage') : 0,
    };
}
/** What else runs in the namespace comes and goes, so only a workload that outgrows the whole quota is certain. */
function checkReplicas(object, limits) {
    const [before, after] = [object.stored, object.rendered].map(measurePods);
    return limits
        .filter(({ resource, hard }) => (after?.[resource] ?? 0) > Math.max(hard, before?.[resource] ?? 0))
        .map(({ quota, resource }) => {
        const reason = `exceeded quota: ${quota}, since together they need more ${resource} than it allows in all.`;
        return { ground: 'quota', object, ofPods: true, field: ['spec', 'replicas'], reason };
    });
}
/** Init containers and a namespace's defaults could only add to this. */
function measurePods(workload) {
    if (workload?.apiVersion !== 'apps/v1' || !/^(?:Deployment|StatefulSet)$/.test(workload.kind))
        return {};
    const replicas = Number((0,data.at)(workload, 'spec', 'replicas') ?? 1);
    const containers = (0,data/* listOf */.c3)((0,data.at)(workload, 'spec', 'template', 'spec', 'containers'));
    const add = (read) => {
        const ofPod = containers.reduce((sum, container) => sum + (read(container) ?? 0), 0);
        return Number((replicas * ofPod).toPrecision(12));
    };
    const amounts = { pods: replicas, 'count/pods': replicas };
    for (const name of ['cpu', 'memory']) {
        amounts[`limits.${name}`] = add((container) => readAmount(container, 'limits', name));
        amounts[name] = amounts[`requests.${name}`] = add((container) => readAmount(container, 'requests', name) ?? readAmount(container, 'limits', name));
    }
    return amounts;
}
function readAmount(holder, sort, name) {
    const text = (0,data/* textOf */.b6)((0,data.at)(holder, 'resources', sort, name));
    return text ? (0,quantity/* parseQuantity */.L)(text) : undefined;
}

// EXTERNAL MODULE: ./src/helm/policies.ts
var policies = __webpack_require__(21408);
// EXTERNAL MODULE: ./src/plan/live-release.ts
var live_release = __webpack_require__(85861);
;// CONCATENATED MODULE: ./src/checks/cluster/preflight/release-checks.ts
// What helm needs for a release besides the writes of its objects.










function checkFlags({ release, serverSide, action, objects }) {
    const updates = action === 'upgrade' || objects.some(({ rendered, live }) => rendered && live.outcome === 'ok');
    if (!updates || action === 'uninstall' || !serverSide || !release.settings.force)
        return [];
    const reason = 'Helm 4 cannot use server-side apply and force replace together.';
    return [{ ground: 'flags', reason, advice: 'Remove force, or set forceConflicts in its place.' }];
}
/** helm reads the stored manifest before it upgrades, and gives up on an API that is gone. */
async function checkStoredApis({ action, objects, cluster, helm4 }) {
    if (action !== 'upgrade')
        return [];
    const advice = 'Rewrite the stored release with the helm plugin mapkubeapis.';
    const kinds = (0,data/* distinctBy */.ey)([...objects], ({ stored }) => stored && `${stored.apiVersion}/${stored.kind}`);
    const refusals = kinds.map(async (object) => {
        const answer = object.stored && (await cluster.client.resource(object.stored));
        if (answer?.outcome !== 'missing')
            return [];
        const reason = `Helm ${helm4 ? 4 : 3} cannot read the deployed revision: ${answer.message}.`;
        return [{ ground: 'kind', object, reason, advice }];
    });
    return (await Promise.all(refusals)).flat();
}
async function checkHooks(step) {
    const outcomes = (0,data/* distinctBy */.ey)([...step.hooks], ({ manifest }) => manifest)
        .filter(({ after }) => after?.name)
        .map(async (run) => {
        const hook = asNew(step, run);
        return (await Promise.all([checkHook(step, hook), checkPods(step, hook)])).flat();
    });
    // A hook that is left from an earlier run fills a quota in the dry run, but helm deletes it first.
    return (await Promise.all(outcomes))
        .flat()
        .filter((outcome) => !isRefusal(outcome) || outcome.ground !== 'quota' || outcome.ofPods);
}
/** helm deletes a hook that is left from an earlier run, unless the hook names only other delete policies. */
async function checkHook(step, hook) {
    const { isRecreated } = (0,policies/* readLifetime */.er)(hook.manifest);
    const live = !isRecreated && !(0,base_manifest/* isCrd */.Ez)(hook.manifest) && (await step.cluster.live.get(hook.ref));
    if (!live || live.outcome !== 'ok')
        return checkCreate(step, hook);
    const object = { ...hook, stored: hook.rendered, live };
    if (step.serverSide)
        return checkWrite(step, object);
    const advice = holdsData(hook.manifest)
        ? 'Deleting it would lose what it holds, so leave only pre-install in its helm.sh/hook.'
        : 'Delete it, or add before-hook-creation to its helm.sh/hook-delete-policy.';
    return [{ ground: 'foreign', object, reason: 'the hook of an earlier run already exists.', advice }];
}
async function checkNamespace(step) {
    const { namespace: name, serverSide } = step;
    const body = { apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels: { name } } };
    const [manifest] = createsNamespace(step) ? (0,base_manifest/* toManifests */.Yq)(body) : [];
    if (!manifest)
        return [];
    const object = {
        ...asNew(step, { key: name, ref: { ...body, name, namespace: '' }, manifest }),
        rendered: body,
    };
    const options = { fieldManager: writing/* HELM_MANAGER */.lO, dryRun: true };
    const answer = await step.cluster.client.write(serverSide ? 'apply' : 'create', object.ref, body, options);
    if (answer.outcome === 'ok' || answer.status?.reason === 'AlreadyExists')
        return [];
    const outcome = explainApiError(step, object, answer);
    const advice = 'helm writes the namespace on every install. If it exists, set createNamespace: false.';
    return [isRefusal(outcome) ? { ...outcome, object: undefined, field: undefined, advice } : outcome];
}
/** The rights that no dry run of an object has shown. `storage` is the kind in which helm keeps releases. */
async function checkRights(step, storage) {
    const { action, namespace, objects, crds, helm4, serverSide, cluster, isDeployer } = step;
    const needs = [];
    if (storage) {
        const verbs = action === 'uninstall' ? ['update'] : ['create', 'update'];
        for (const verb of verbs)
            needs.push([verb, { apiVersion: 'v1', kind: storage, namespace }]);
    }
    // In an upgrade, Helm 3 goes on when it cannot delete an object.
    for (const { fate, live, ref } of action === 'uninstall' || helm4 ? objects : [])
        if (fate === 'deleted' && live.outcome === 'ok')
            needs.push(['delete', ref]);
    const crd = action === 'install' && crds.find(base_manifest/* isCrd */.Ez);
    if (crd)
        needs.push([serverSide ? 'patch' : 'create', crd]);
    const outcomes = needs.map(async ([verb, target]) => {
        const subject = target.name
            ? (0,base_manifest/* nameOf */.Vb)({ kind: target.kind, name: target.name })
            : `the ${target.kind}s in which helm stores the release`;
        if (!isDeployer)
            return target.name ? [{ cause: READ_ONLY, subject }] : [];
        const answer = await cluster.client.can(verb, target);
        if (answer.outcome !== 'ok')
            return [describeSilence(answer, subject)];
        const where = target.namespace ? ` in the namespace ${target.namespace}` : '';
        return answer.value
            ? []
            : [{ ground: 'rights', reason: `the credentials may not ${verb} ${subject}${where}.` }];
    });
    return (await Promise.all(outcomes)).flat();
}
function asNew(step, { key, ref, manifest }) {
    const live = { outcome: 'missing', message: '' };
    return { key, ref, manifest, live, rendered: (0,live_release/* toSent */.y)(step, manifest, ref) };
}

;// CONCATENATED MODULE: ./src/checks/cluster/preflight/preflight.ts
// Finds the writes of a run that the cluster or helm will refuse. It changes nothing.










/**
 * `steps` are those that change a release, in the plan's order, and the result has that order too.
 * `storage` is the kind in which helm keeps releases.
 */
async function preflight(steps, storage) {
    const [quotas, checks] = await Promise.all([
        checkQuotas(steps),
        Promise.all(steps.map((step) => checkRelease(step, storage))),
    ]);
    const moves = steps.map(listMoves);
    const judging = steps.map((step, turn) => {
        const outcomes = [...(checks[turn] ?? []), ...(quotas.get(step) ?? [])];
        const before = outcomes.some(isRefusal) ? moves.slice(0, turn + 1).flat() : [];
        return judge(step, outcomes, before.filter((move) => move.step.cluster.id === step.cluster.id));
    });
    return Promise.all(judging);
}
async function checkRelease(step, storage) {
    const written = step.objects.flatMap(({ rendered, ...object }) => (rendered ? { ...object, rendered } : []));
    const outcomes = await Promise.all([
        ...written.flatMap((object) => [checkWrite(step, object), checkPods(step, object)]),
        checkHooks(step),
        checkNamespace(step),
        checkStoredApis(step),
        checkRights(step, storage),
    ]);
    const skipped = (step.after?.objects ?? [])
        .filter((object) => !object.name && !(0,base_manifest/* isTest */.Nu)(object))
        .map(({ template }) => ({
        cause: 'Objects that have no name or cannot be parsed were not tried',
        subject: template,
    }));
    return [...checkFlags(step), ...outcomes.flat(), ...skipped];
}
async function judge(step, outcomes, before) {
    const unchecked = outcomes.filter((outcome) => !isRefusal(outcome));
    const faults = [];
    // A dry run and the sum of the run may both find one quota full. The one with no doubt is kept.
    const certainFirst = outcomes
        .filter(isRefusal)
        .sort((a, b) => Number(Boolean(a.doubt)) - Number(Boolean(b.doubt)));
    const refusals = (0,data/* distinctBy */.ey)(certainFirst, (refusal) => refusal.ground === 'quota' ? JSON.stringify([refusal.object?.key, refusal.ofPods]) : refusal);
    const isReinstalled = step.release.settings.reinstalls && refusals.some(isForbiddenUpdate);
    for (const refusal of refusals) {
        const { object, field } = refusal;
        const cure = await findCure(step, refusal, before);
        const isGoneByThen = isReinstalled && object?.stored && ['immutable', 'conflict', 'invalid'].includes(refusal.ground);
        if (isGoneByThen || cure?.by === 'change') {
            const why = cure?.why ?? 'helmfile will install their release afresh';
            unchecked.push({
                cause: `These objects cannot be fully tried yet, because ${why}`,
                subject: object ? (0,base_manifest/* nameOf */.Vb)(object.ref) : step.release.name,
            });
            continue;
        }
        const doubt = cure?.why ?? refusal.doubt ?? step.doubt ?? doubtObject(refusal) ?? doubtRender(step, refusal, before);
        const message = describe(step, refusal, doubt);
        faults.push({
            render: { release: step.release },
            severity: doubt ? 'warning' : 'error',
            message,
            object: object?.manifest,
            field,
            ...(refusal.ground === 'kind' &&
                !refusal.advice && { sharedCause: `${object?.ref.apiVersion ?? ''}/${object?.ref.kind ?? ''}` }),
        });
    }
    return { faults, unchecked };
}
/** helmfile reinstalls on the words "Forbidden: updates", which the server has for a StatefulSet. */
function isForbiddenUpdate({ ground, object, reason }) {
    const isOfStatefulSet = ground === 'immutable' && object?.ref.kind === 'StatefulSet';
    return isOfStatefulSet || reason.includes('Forbidden: updates');
}
function doubtObject({ object }) {
    const isGoing = object?.live.outcome === 'ok' && object.live.value.metadata.deletionTimestamp;
    return isGoing ? 'the live object is being deleted' : undefined;
}
/** A render always has the revision 1, and its `lookup` finds nothing that this run is yet to create. */
function doubtRender(step, { ground, object }, before) {
    const isNumbered = step.action === 'upgrade' && object?.live.outcome === 'ok' && /\d/.test(object.ref.name);
    if (isNumbered && step.mentions('.Revision'))
        return 'its name may hold the revision, which only the real upgrade knows';
    const mayFindMore = ground === 'invalid' && before.some((move) => move.step !== step) && step.mentions('lookup');
    return mayFindMore ? 'its chart may look up what an earlier release creates' : undefined;
}
function describe(step, refusal, doubt) {
    const { ground, object, ofPods, reason, field } = refusal;
    const named = object ? (0,base_manifest/* nameOf */.Vb)(object.ref) : `The release ${step.release.name}`;
    const subject = ofPods ? `The pods of ${named}` : named;
    const verb = doubt ? 'would be refused now' : 'will be refused';
    const edit = ground === 'conflict' && (0,drift/* findDriftAt */.is)(step.drift.drifts, object?.manifest, field);
    const sentences = [
        `${subject} ${verb}: ${reason}`,
        edit && (0,drift/* describeEdit */.OA)(edit, step.mayShow),
        doubt && `This is not certain, because ${doubt}.`,
        refusal.advice ?? advise(step, refusal),
    ];
    return sentences.filter(Boolean).join(' ');
}


/***/ }),

/***/ 94258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ findRolledBack),
/* harmony export */   z: () => (/* binding */ listImageFields)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(980);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97184);
/* harmony import */ var _plan_compare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68512);
// was-rolled-back: the plan deploys again what a rollback undid, whichever commit brings it.





const IMAGE = /^\w[\w.:/@+-]{0,400}$/;
async function findRolledBack(steps, { runs }, secrets) {
    const rolledBack = runs.filter((run) => run.steps.some(({ action }) => action === 'rollback'));
    const undone = new Set(runs.flatMap(({ undoes }) => undoes));
    const lasting = runs.filter(({ id, outcome }) => outcome === 'passed' && !undone.has(id));
    const check = async (step) => {
        const { release, cluster, namespace } = step;
        const isOwn = (other) => other.name === release.name && other.namespace === namespace && other.cluster.id === cluster.id;
        for (const run of rolledBack) {
            const rollback = run.steps.findLast((other) => isOwn(other) && other.action === 'rollback');
            if (!rollback)
                continue;
            // What a later run has deployed again, and passed with, has been mended.
            const since = lasting
                .filter(({ order }) => order > run.order)
                .flatMap(({ steps }) => steps.filter((other) => isOwn(other) && other.action !== 'rollback'));
            const what = await describeReturn(step, rollback, since, secrets);
            if (!what)
                continue;
            const message = `This deploys ${what} of ${release.name} again, which run ${run.id} rolled back on ${run.time.slice(0, 10)}. Revert or fix that change in the repository first, unless its cause is gone.`;
            return [(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOn */ .Vv)(release, { rule: 'was-rolled-back', severity: 'warning', message }, release.place)];
        }
        return [];
    };
    return (await Promise.all(steps.filter(({ action }) => action === 'upgrade').map(check))).flat();
}
async function describeReturn({ release, cluster, namespace, comparison: { before, after } }, rollback, since, secrets) {
    // The record holds no value, so only helm's revisions can tell of those, for as long as it keeps them.
    const read = async (revision) => revision ? cluster.stored(release, revision).catch(() => undefined) : undefined;
    const [bad, good] = await Promise.all([read(rollback.revisionBefore), read(rollback.revisionAfter)]);
    const imagesOf = (state) => new Set(listImageFields(state).map(({ image }) => image));
    const [had, wanted, restored] = [imagesOf(before), imagesOf(after), imagesOf(good)];
    const recorded = rollback.images.flatMap(({ from }) => from ?? []);
    const undone = [...recorded, ...(good ? [...imagesOf(bad)].filter((image) => !restored.has(image)) : [])];
    const mended = since.flatMap(({ images }) => images.map(({ to }) => to));
    const images = [...new Set(undone)].filter((image) => wanted.has(image) && !had.has(image) && !mended.includes(image));
    const named = images.filter((image) => recorded.includes(image) && !secrets.isIn(image));
    if (images.length > 0)
        return named.length > 0 ? `the image ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(named)}` : 'an image';
    const version = rollback.chart?.from;
    const isMended = since.some(({ chart }) => chart?.to === version);
    if (version && after?.version === version && before?.version !== version && !isMended)
        return `version ${version} of the chart`;
    if (!bad || !good || !after)
        return undefined;
    const differing = (state) => new Set((0,_plan_compare_js__WEBPACK_IMPORTED_MODULE_4__/* .compareReleases */ .c)(bad, state, { namespace }).objects.map((difference) => 'before' in difference ? difference.before : difference.after.text));
    // Every object that the rollback changed will be as it was before that, and is not yet.
    const [changed, now, then] = [[...differing(good)], differing(before), differing(after)];
    const returns = changed.some((object) => now.has(object)) && changed.every((object) => !then.has(object));
    return returns ? `the changes of revision ${bad.revision}` : undefined;
}
/** Each field named `image` in a `spec`, which also finds those of custom resources. */
function listImageFields(state) {
    return (state?.objects ?? [])
        .filter((object) => !(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isCrd */ .Ez)(object) && !(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isTest */ .Nu)(object))
        .flatMap((object) => [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(object.outline.spec, ['spec'])].flatMap(([path, image]) => path.at(-1) === 'image' && typeof image === 'string' && IMAGE.test(image)
        ? { image, object, path }
        : []));
}


/***/ }),

/***/ 80990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ buildPatch),
/* harmony export */   n: () => (/* binding */ hasGoType)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
// The patch that helm sends to upgrade an object without server-side apply (createPatch in pkg/kube/client.go).



/** The `patchMergeKey` tags of k8s.io/api, by the name of the list. */
const MERGE_KEYS = new Map([
    ...[
        ...['containers', 'initContainers', 'env', 'volumes', 'imagePullSecrets', 'resourceClaims'],
        ...['schedulingGates', 'webhooks', 'matchConditions', 'variables', 'secrets'],
    ].map((list) => [list, 'name']),
    ['volumeMounts', 'mountPath'],
    ['volumeDevices', 'devicePath'],
    ['hostAliases', 'ip'],
    ['topologySpreadConstraints', 'topologyKey'],
    ['ownerReferences', 'uid'],
]);
/** With the strategy `retainKeys`, what the patch does not name is cleared. */
const RETAINING = new Set(['strategy', 'volumes', 'resourceClaims']);
class Unpredictable extends Error {
}
/** helm patches a kind whose Go type it lacks as a custom resource. Of the built-in ones, that is APIService. */
function hasGoType(object) {
    return (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isBuiltIn */ .qi)(object) && (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .groupOf */ .F8)(object) !== 'apiregistration.k8s.io';
}
/**
 * A built-in kind gets a three-way patch, which undoes changes made by hand. A custom resource gets only what
 * differs from the stored manifest. There is no patch when a list changes whose keys repeat, since helm's
 * result then depends on details of its sorting.
 */
function buildPatch(object, states) {
    if (!hasGoType(object))
        return { method: 'merge-patch', body: diffMaps({ ...states, live: states.stored }, '', () => undefined) };
    const findMergeKey = (list, parent) => {
        if (object.kind === 'ServiceAccount' && list === 'imagePullSecrets')
            return undefined;
        if (list !== 'ports')
            return MERGE_KEYS.get(list);
        if (object.kind === 'Service')
            return 'port';
        return /containers$/i.test(parent) ? 'containerPort' : undefined;
    };
    try {
        return { method: 'strategic-patch', body: diffMaps(states, '', findMergeKey) };
    }
    catch (error) {
        if (error instanceof Unpredictable)
            return undefined;
        throw error;
    }
}
function diffMaps({ stored, rendered, live }, name, findMergeKey) {
    const removed = Object.keys((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(stored)).filter((key) => !Object.hasOwn(rendered, key));
    const changed = Object.entries(rendered).flatMap(([key, value]) => {
        const [was, is] = [(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(stored, key), (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(live, key)];
        const mergeKey = findMergeKey(key, name);
        if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(value) && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(is))
            return unlessEmpty(key, diffMaps({ stored: was, rendered: value, live: is }, key, findMergeKey));
        if (mergeKey && Array.isArray(value) && Array.isArray(is))
            return unlessEmpty(key, diffLists([(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(was), value, is], key, mergeKey, findMergeKey));
        return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(value ?? undefined, is ?? undefined) ? [] : [[key, value]];
    });
    const patch = Object.fromEntries([...removed.map((key) => [key, null]), ...changed]);
    if (!RETAINING.has(name) || Object.keys(patch).length === 0)
        return patch;
    return { ...patch, $retainKeys: Object.keys(rendered).filter((key) => rendered[key] !== null) };
}
function diffLists(lists, name, mergeKey, findMergeKey) {
    const keyed = lists.map((list) => new Map(list.map((item) => [(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(item, mergeKey), (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(item)])));
    const [stored, rendered, live] = keyed;
    if (!stored || !rendered || !live || keyed.some((map, index) => map.size !== lists[index]?.length)) {
        if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(lists[0], lists[1]))
            return [];
        throw new Unpredictable();
    }
    const removed = [...stored.keys()].filter((key) => !rendered.has(key));
    const changed = [...rendered].flatMap(([key, item]) => {
        if (!live.has(key))
            return [item];
        const patch = diffMaps({ stored: stored.get(key), rendered: item, live: live.get(key) }, name, findMergeKey);
        return Object.keys(patch).length > 0 ? [{ ...patch, [mergeKey]: key }] : [];
    });
    return [...changed, ...removed.map((key) => ({ [mergeKey]: key, $patch: 'delete' }))];
}
function unlessEmpty(key, patch) {
    return Object.keys(patch).length > 0 ? [[key, patch]] : [];
}


/***/ })

};
