export const id = 372;
export const ids = [372];
export const modules = {

/***/ 21408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G1: () => (/* binding */ MOMENTS),
/* harmony export */   KS: () => (/* binding */ survivesUninstall),
/* harmony export */   LC: () => (/* binding */ findOperation),
/* harmony export */   O8: () => (/* binding */ RESOURCE_POLICY),
/* harmony export */   er: () => (/* binding */ readLifetime),
/* harmony export */   yz: () => (/* binding */ survivesUpgrade)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
// When helm creates and deletes an object: the only reader of its hook and resource policies. They are alike in
// Helm 3 and 4 (pkg/action/hooks.go, pkg/action/resource_policy.go and pkg/kube/client.go).


const RESOURCE_POLICY = 'helm.sh/resource-policy';
/** A step of a release's life: the event of a hook, or the writing of the ordinary objects. */
const MOMENTS = [
    'pre-install',
    'install',
    'post-install',
    'pre-upgrade',
    'upgrade',
    'post-upgrade',
    'pre-delete',
    'post-delete',
];
function readLifetime(object) {
    const isHook = object.hooks.length > 0;
    const events = isHook ? object.hooks : ['install', 'upgrade'];
    const weight = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(readAnnotation(object.outline, 'helm.sh/hook-weight'));
    const given = readAnnotation(object.outline, 'helm.sh/hook-delete-policy');
    const policies = (given === undefined ? 'before-hook-creation' : (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(given)).toLowerCase().split(',');
    // helm never deletes a CRD that is a hook.
    const has = (policy) => isHook && !(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .isCrd */ .Ez)(object) && policies.some((word) => word.trim() === policy);
    return {
        isHook,
        moments: MOMENTS.filter((moment) => events.includes(moment)),
        weight: /^[-+]?\d+$/.test(weight) ? Number(weight) : 0,
        isTransient: has('hook-succeeded'),
        isRecreated: has('before-hook-creation'),
    };
}
/** Whether an upgrade leaves an object that the release no longer renders. helm asks the live object, for "keep" exactly. */
function survivesUpgrade(live) {
    return readAnnotation(live, RESOURCE_POLICY) === 'keep';
}
/** An uninstall asks the stored manifest instead, and leaves an object that has any resource policy at all. */
function survivesUninstall({ outline }) {
    return readAnnotation(outline, RESOURCE_POLICY) !== undefined;
}
/** The helm command that a moment belongs to. */
function findOperation(moment) {
    return moment.replace(/^\w+-/, '');
}
function readAnnotation(object, name) {
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object, 'metadata', 'annotations', name);
}


/***/ }),

/***/ 47032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ readOwner),
/* harmony export */   D0: () => (/* binding */ isOwnedBy),
/* harmony export */   E: () => (/* binding */ AS_HELM),
/* harmony export */   X1: () => (/* binding */ findStorageKind),
/* harmony export */   eo: () => (/* binding */ buildObject),
/* harmony export */   lO: () => (/* binding */ HELM_MANAGER),
/* harmony export */   u$: () => (/* binding */ DEPLOYED_BY_HELM)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34);
// How helm writes the objects of a release (pkg/action/install.go, upgrade.go and validate.go).



/** The name under which both majors appear in `managedFields`. */
const HELM_MANAGER = 'helm';
/** To write an object so that helm later finds no other manager to conflict with. */
const AS_HELM = { fieldManager: HELM_MANAGER, force: true };
const MANAGED_BY = 'app.kubernetes.io/managed-by';
const RELEASE_NAME = 'meta.helm.sh/release-name';
const RELEASE_NAMESPACE = 'meta.helm.sh/release-namespace';
/** Selects what helm has deployed, but for hooks and `crds/`. */
const DEPLOYED_BY_HELM = `${MANAGED_BY}=Helm`;
/** The object as helm sends it, which for all but a hook includes the marks of its owner. */
function buildObject(manifest, owner) {
    const { apiVersion, kind, name } = manifest;
    const body = (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBody */ .OG)(manifest);
    const metadata = { ...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(body.metadata), name };
    if ((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .isHook */ .IA)(manifest))
        return { ...body, apiVersion, kind, metadata };
    const labels = { ..._base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te.parse((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(metadata, 'labels')), [MANAGED_BY]: 'Helm' };
    const annotations = {
        ..._base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te.parse((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(metadata, 'annotations')),
        [RELEASE_NAME]: owner.name,
        [RELEASE_NAMESPACE]: owner.namespace,
    };
    return { ...body, apiVersion, kind, metadata: { ...metadata, labels, annotations } };
}
/** The release that a live object says it belongs to. */
function readOwner({ metadata: { labels, annotations } }) {
    const [name, namespace] = [annotations?.[RELEASE_NAME], annotations?.[RELEASE_NAMESPACE]];
    return labels?.[MANAGED_BY] === 'Helm' && name && namespace ? { name, namespace } : undefined;
}
function isOwnedBy(live, { name, namespace }) {
    const owner = readOwner(live);
    return owner?.name === name && owner.namespace === namespace;
}
/** The kind in which helm stores releases. Nothing when it keeps them outside the cluster. */
function findStorageKind({ HELM_DRIVER: driver = '' }) {
    if (/^(secrets?)?$/.test(driver))
        return 'Secret';
    return /^configmaps?$/.test(driver) ? 'ConfigMap' : undefined;
}


/***/ }),

/***/ 74088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ readAnswer),
/* harmony export */   Rn: () => (/* binding */ mapAnswer),
/* harmony export */   Wp: () => (/* binding */ parseAnswer),
/* harmony export */   XA: () => (/* binding */ isMisfit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32716);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34);
// What an API server says to a request, sorted by what the caller can conclude from it.


/**
 * How the authorizer words its 403 (apiserver, responsewriters/errors.go). It gives no words to a server-side
 * apply that may patch but not create. Admission says 403 in other words.
 */
const NOT_AUTHORIZED = /\bUser ".{0,500}?" cannot \S+ (?:resource|path) "| is forbidden: $/;
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    reason: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    details: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .map */ .Tj)({ kind: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, causes: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .map */ .Tj)({ reason: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, field: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, message: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq })) }),
});
/** Each `Warning` header reads `299 - "text"`. */
function readAnswer(code, body, headers = []) {
    if (code >= 300)
        return readApiError(code, body);
    const warnings = [headers].flat().map((line) => line.replace(/^\d+ \S+ "|"$/g, '').replace(/\\(.)/g, '$1'));
    return { outcome: 'ok', value: body, warnings, ...(code === 201 && { isNew: true }) };
}
function readApiError(code, body) {
    const status = statusSchema.safeParse(body).data;
    // Anything but a Status comes from a proxy on the way, or from a path that nothing serves.
    if (!status)
        return { outcome: code === 404 ? 'missing' : 'unavailable', message: `HTTP ${code}` };
    return { outcome: classify(code, status.message), message: status.message, status };
}
function classify(code, message) {
    // A webhook or a policy chooses its own code.
    if (code < 500 && /^admission webhook "|ValidatingAdmissionPolicy '/.test(message))
        return 'refused';
    if (code === 404)
        return 'missing';
    if (code === 403 && NOT_AUTHORIZED.test(message))
        return 'forbidden';
    if (code >= 500)
        return isMisfit(message) ? 'refused' : 'unavailable';
    return [401, 408, 410, 429].includes(code) ? 'unavailable' : 'refused';
}
/** Server-side apply answers 500 to an object that does not fit its schema. */
function isMisfit(message) {
    return /^failed to create (?:typed patch object|manager for existing fields)/.test(message);
}
function mapAnswer(answer, convert) {
    return answer.outcome === 'ok' ? { ...answer, value: convert(answer.value) } : answer;
}
/** Checks the shape of a body. One that does not fit says nothing about the cluster. */
function parseAnswer(answer, schema) {
    if (answer.outcome !== 'ok')
        return answer;
    const parsed = schema.safeParse(answer.value);
    return parsed.success
        ? { ...answer, value: parsed.data }
        : { outcome: 'unavailable', message: 'the answer is not that of a Kubernetes API server' };
}


/***/ }),

/***/ 7636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ describeLoss),
/* harmony export */   Vj: () => (/* binding */ findForbiddenChange),
/* harmony export */   ll: () => (/* binding */ statefulSet)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34);
// The objects whose deletion destroys data.



const holder = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    metadata: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ annotations: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te, finalizers: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq) }),
    spec: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
        persistentVolumeReclaimPolicy: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        deletionPolicy: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        managementPolicies: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq),
        forProvider: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA),
        prune: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn,
        volumeClaimDeletePolicy: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        dataVolumeTemplates: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA),
        databaseReclaimPolicy: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    }),
});
const statefulSet = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    replicas: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai,
    ordinals: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ start: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai }),
    volumeClaimTemplates: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA),
    persistentVolumeClaimRetentionPolicy: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ whenDeleted: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, whenScaled: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq }),
});
const VOLUMES = 'the volumes that its operator made for it';
const CONTENT = 'the data that it stands for';
/** What goes with an object, by its `group/Kind`. */
const LOSSES = new Map([
    ['/PersistentVolumeClaim', () => 'the data of its volume, unless that has the reclaim policy Retain'],
    ['/PersistentVolume', ({ spec }) => spec.persistentVolumeReclaimPolicy === 'Delete' && 'its storage'],
    ['/Namespace', () => 'everything in it, claims and other releases too'],
    ['apiextensions.k8s.io/CustomResourceDefinition', () => 'every object of that kind in the cluster'],
    [
        'apps/StatefulSet',
        (_, { outline }) => deletesClaims(outline.spec) && "its pods' claims, since it has whenDeleted: Delete",
    ],
    ['snapshot.storage.k8s.io/VolumeSnapshot', () => 'the snapshot, unless its class retains that'],
    [
        'snapshot.storage.k8s.io/VolumeSnapshotContent',
        ({ spec }) => spec.deletionPolicy === 'Delete' && 'the snapshot',
    ],
    [
        'argoproj.io/Application',
        ({ metadata }) => metadata.finalizers.some((name) => name.startsWith('resources-finalizer.')) && 'all that it deployed',
    ],
    ['helm.toolkit.fluxcd.io/HelmRelease', () => 'all that it deployed'],
    [
        'kustomize.toolkit.fluxcd.io/Kustomization',
        ({ spec }) => spec.prune && spec.deletionPolicy !== 'Orphan' && 'all that it deployed',
    ],
    ['kubevirt.io/VirtualMachine', ({ spec }) => spec.dataVolumeTemplates.length > 0 && VOLUMES],
    ['postgresql.cnpg.io/Database', ({ spec }) => spec.databaseReclaimPolicy === 'delete' && CONTENT],
    [
        'kafka.strimzi.io/KafkaTopic',
        ({ metadata }) => metadata.annotations['strimzi.io/managed'] !== 'false' && 'the topic and its messages',
    ],
    ...forKinds('kafka.strimzi.io/Kafka kafka.strimzi.io/KafkaNodePool', (_, { outline }) => [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(outline.spec)].some(([path, value]) => path.at(-1) === 'deleteClaim' && value === true) &&
        VOLUMES),
    ...forKinds(`postgresql.cnpg.io/Cluster acid.zalan.do/postgresql postgres-operator.crunchydata.com/PostgresCluster
    rabbitmq.com/RabbitmqCluster cassandra.datastax.com/CassandraDatacenter k8ssandra.io/K8ssandraCluster
    clickhouse.altinity.com/ClickHouseInstallation cdi.kubevirt.io/DataVolume`, () => VOLUMES),
    [
        'elasticsearch.k8s.elastic.co/Elasticsearch',
        ({ spec }) => spec.volumeClaimDeletePolicy !== 'DeleteOnScaledownOnly' && VOLUMES,
    ],
    ...forKinds(`longhorn.io/Volume objectbucket.io/ObjectBucketClaim rabbitmq.com/Queue rabbitmq.com/Vhost ceph.rook.io/CephCluster
    ceph.rook.io/CephBlockPool ceph.rook.io/CephFilesystem ceph.rook.io/CephObjectStore`, () => CONTENT),
]);
/** The kinds of a cloud's stores, as Crossplane, ACK and Config Connector name them. */
const CLOUD_STORE = /(?:Bucket|Database|(?:DB|RDS|SQL|Database|Spanner|Bigtable|Filestore|Redis)(?:Instance|Cluster)|(?<!Route)Table|Dataset|Disk|Volume|FileSystem)$/;
/** What is lost when the object is deleted, as the object of a sentence; nothing if it holds no data. */
function describeLoss(manifest) {
    const loss = LOSSES.get((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(manifest)) ?? (manifest.apiVersion.includes('.') ? describeCloudLoss : undefined);
    return loss?.(holder.parse(manifest.outline), manifest) || undefined;
}
function describeCloudLoss({ metadata: { annotations }, spec }, manifest) {
    const group = (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(manifest);
    const isDatabase = /^(?:rds|docdb|sql)\./.test(group) && ['Instance', 'Cluster'].includes(manifest.kind);
    if (!isDatabase && !CLOUD_STORE.test(manifest.kind))
        return false;
    const mayDelete = spec.managementPolicies.length === 0 ||
        spec.managementPolicies.some((verb) => verb === '*' || verb === 'Delete');
    const isDeleted = (spec.forProvider !== undefined && spec.deletionPolicy !== 'Orphan' && mayDelete) ||
        (group.endsWith('.services.k8s.aws') && annotations['services.k8s.aws/deletion-policy'] !== 'retain') ||
        (group.endsWith('.cnrm.cloud.google.com') &&
            annotations['cnrm.cloud.google.com/deletion-policy'] !== 'abandon');
    return isDeleted && 'the store that it stands for in the cloud';
}
function deletesClaims(spec) {
    const { volumeClaimTemplates, persistentVolumeClaimRetentionPolicy: policy } = statefulSet.parse(spec);
    return volumeClaimTemplates.length > 0 && policy.whenDeleted === 'Delete';
}
function forKinds(kinds, loss) {
    return kinds.split(/\s+/).map((kind) => [kind, loss]);
}
/** The first field of a StatefulSet that differs and that the API server forbids to change. */
function findForbiddenChange(before, after) {
    if ((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(before) !== 'apps/StatefulSet')
        return undefined;
    const flatten = ({ outline }, field) => [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(outline, 'spec', field))]
        .flatMap((leaf) => (leaf[1] == null ? [] : JSON.stringify(leaf)))
        .sort()
        .join();
    return ['volumeClaimTemplates', 'selector', 'serviceName', 'podManagementPolicy'].find((field) => flatten(before, field) !== flatten(after, field));
}


/***/ }),

/***/ 61752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: () => (/* binding */ foldStringData),
/* harmony export */   a1: () => (/* binding */ listAdditions),
/* harmony export */   bY: () => (/* binding */ listDifferences)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _field_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37469);
/* harmony import */ var _managed_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49595);
/* harmony import */ var _quantity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41231);
// Where a live object departs from a manifest, in the fields that the manifest sets.




const HOLDS_QUANTITIES = /^(resources|limits|hard|capacity|overhead|sizeLimit|divisor|target)$/;
/** Here an empty text is a value. Elsewhere it asks the server or a controller to choose. */
const HOLDS_TEXTS = /^(data|labels|annotations|env|args|command)$/;
/** The server replaces these maps whole. */
const ATOMIC_MAP = /^(selector|nodeSelector)$/;
/** A false or a zero that the server keeps. It drops most others, which then mean the same as none. */
const KEEPS_ZERO = /^(securityContext|automountServiceAccountToken)$/;
function listDifferences(wanted, live) {
    const { labels, annotations } = wanted.metadata;
    const settable = { ...wanted, status: undefined, metadata: { labels, annotations } };
    return [...compare(settable, live, [], _managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .Ownership */ .Q.read(live))];
}
/** The fields and items below `path` that only the live object has. */
function listAdditions(wanted, live, path) {
    const owners = path.reduce((above, key) => above.field(String(key), false), _managed_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .Ownership */ .Q.read(live));
    return [...findAdded((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(wanted, ...path), (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(live, ...path), path, owners)];
}
function* findAdded(wanted, live, address, owners) {
    const managers = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(address.at(-1)) ? owners.itemManagers : owners.managers;
    const keys = owners.listKeys;
    const isEmpty = typeof live === 'object' && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(live).length === 0;
    if (keys)
        for (const item of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(live)) {
            const step = (0,_field_address_js__WEBPACK_IMPORTED_MODULE_1__/* .readKeys */ .x4)(item, keys);
            yield* findAdded((0,_field_address_js__WEBPACK_IMPORTED_MODULE_1__/* .findField */ .UI)(wanted, [step]).value, item, [...address, step], owners.item(step));
        }
    else if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(live) && !isEmpty && (wanted || !(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(address.at(-1))))
        for (const [key, value] of Object.entries(live))
            yield* findAdded((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(wanted, key), value, [...address, key], owners.field(key, false));
    else if ((wanted ?? undefined) === undefined && !isEmpty)
        yield { address, wanted: undefined, live, managers };
}
/** The server stores a Secret's `stringData` under `data`, and writes base64 in one way only. */
function foldStringData(object) {
    if (object.kind !== 'Secret' || object.apiVersion !== 'v1')
        return object;
    const encode = (map, encoding) => Object.entries((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(map)).map(([key, value]) => [
        key,
        Buffer.from((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value), encoding).toString('base64'),
    ]);
    const data = Object.fromEntries([...encode(object.data, 'base64'), ...encode(object.stringData, 'utf8')]);
    return { ...object, data, stringData: undefined };
}
function* compare(wanted, live, address, owners) {
    const isUnder = (names) => address.some((step) => names.test((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(step)));
    if (wanted === undefined || wanted === null || (wanted === '' && !isUnder(HOLDS_TEXTS)))
        return;
    const isAbsent = live === undefined || live === null;
    const isItem = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(address.at(-1));
    const managers = isItem ? owners.itemManagers : owners.managers;
    const difference = { address, wanted, live: live ?? undefined, managers };
    if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(wanted) && ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(live) || (isAbsent && !isItem))) {
        const isAtomic = address.some((step) => typeof step === 'number' || ATOMIC_MAP.test((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(step)));
        for (const [key, value] of Object.entries(wanted)) {
            const below = owners.field(key, isAtomic || Object.hasOwn((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(live), key));
            yield* compare(value, (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(live, key), [...address, key], below);
        }
    }
    else if (Array.isArray(wanted) && (Array.isArray(live) || isAbsent))
        yield* compareLists(wanted, (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(live), difference, owners);
    else if (isAbsent) {
        if (wanted === false || wanted === 0 ? isUnder(KEEPS_ZERO) : wanted !== '')
            yield difference;
    }
    else if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(typeof wanted === 'bigint' ? Number(wanted) : wanted) !== (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(live)) {
        const isSameAmount = isUnder(HOLDS_QUANTITIES) && (0,_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseQuantity */ .L)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(wanted)) === (0,_quantity_js__WEBPACK_IMPORTED_MODULE_3__/* .parseQuantity */ .L)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(live));
        if (!isSameAmount)
            yield difference;
    }
}
function* compareLists(wanted, live, whole, owners) {
    const { address } = whole;
    const keys = owners.listKeys ?? (owners.managers.length === 0 ? guessKeys(wanted) : undefined);
    if (keys) {
        // Items that only the live list has are someone else's. Where a key repeats, helm and the server may keep either.
        const identify = (item) => JSON.stringify((0,_field_address_js__WEBPACK_IMPORTED_MODULE_1__/* .readKeys */ .x4)(item, keys));
        const present = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(live, identify);
        for (const [id, [item, twin]] of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(wanted, identify)) {
            const step = (0,_field_address_js__WEBPACK_IMPORTED_MODULE_1__/* .readKeys */ .x4)(item, keys);
            if (!twin)
                yield* compare(item, present.get(id)?.at(-1), [...address, step], owners.item(step));
        }
    }
    else if (owners.isSet) {
        const present = new Set(live);
        if (!wanted.every((item) => present.has(item)))
            yield { ...whole, managers: [] };
    }
    else if (wanted.length === live.length)
        for (const [index, item] of wanted.entries())
            yield* compare(item, live[index], [...address, index], owners);
    else if (wanted.length > 0)
        yield whole;
}
/** For a list that nobody owns, because it or the object's `managedFields` were removed. */
function guessKeys(items) {
    return items.every((item) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(item, 'name')) ? ['name'] : undefined;
}


/***/ }),

/***/ 37469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   UI: () => (/* binding */ findField),
/* harmony export */   YZ: () => (/* binding */ readKey),
/* harmony export */   cn: () => (/* binding */ parseField),
/* harmony export */   x4: () => (/* binding */ readKeys)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
// Names a field in a way that holds for every state of an object, however its lists are ordered.

/** The server fills in a port's protocol, which is one of its keys. */
function readKey(item, key) {
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(item, key)) || (key === 'protocol' ? 'TCP' : '');
}
function readKeys(item, keys) {
    return Object.fromEntries(keys.map((key) => [key, readKey(item, key)]));
}
/** The field in one state of the object. Where it is absent, the path ends at the last list that exists. */
function findField(object, address) {
    const path = [];
    let value = object;
    for (const step of address) {
        const key = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(step) ? findItem(value, step) : step;
        if (key === undefined)
            return { path, value: undefined };
        path.push(key);
        value = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(value, key);
    }
    return { path, value };
}
/** Whether the two name one field, or one lies inside the other. */
function overlap(a, b) {
    return a.every((step, index) => index >= b.length || JSON.stringify(step) === JSON.stringify(b[index]));
}
/**
 * Reads a field as the server writes it in an error: `spec.ports[0].port`, or
 * `.spec.containers[name="web"].image`. Keys may hold dots, so they are matched against the object.
 */
function parseField(text, object) {
    const path = [];
    for (let rest = text.replace(/^\./, ''); rest;) {
        const value = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object, ...path);
        const bracketed = /^\[([^\]]*)\]/.exec(rest);
        const key = bracketed ? readBracket(bracketed[1] ?? '', value) : readName(rest, value);
        if (key === undefined)
            break;
        path.push(key);
        rest = rest.slice((bracketed?.[0] ?? String(key)).length).replace(/^\./, '');
    }
    return path;
}
function findItem(list, keys) {
    const fits = (item) => Object.keys(keys).every((key) => readKey(item, key) === readKey(keys, key));
    const index = Array.isArray(list) ? list.findIndex(fits) : -1;
    return index < 0 ? undefined : index;
}
function readBracket(inside, value) {
    if (!Array.isArray(value))
        return inside;
    if (/^\d+$/.test(inside))
        return Number(inside);
    const pairs = inside.split(',').map((pair) => pair.replaceAll('"', '').split('='));
    return findItem(value, Object.fromEntries(pairs));
}
function readName(rest, value) {
    const known = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value)
        .map(String)
        .filter((key) => key && rest.startsWith(key) && /^[.[]?$/.test(rest.charAt(key.length)));
    return known.sort((a, b) => b.length - a.length)[0] ?? /^[^.[]+/.exec(rest)?.[0];
}


/***/ }),

/***/ 11955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   br: () => (/* binding */ findWorkloadKind),
/* harmony export */   hx: () => (/* binding */ readScope),
/* harmony export */   yL: () => (/* binding */ identifyObject)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
// What is known of a kind without a cluster: whether it has a namespace, and whether it makes pods.


/** The kinds without a namespace: those of Kubernetes, and custom ones whose CRD a stack often lacks. */
const CLUSTER_WIDE = new Set(Object.entries({
    '': 'Namespace Node PersistentVolume',
    'admissionregistration.k8s.io': 'MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding',
    'apiextensions.k8s.io': 'CustomResourceDefinition',
    'apiregistration.k8s.io': 'APIService',
    'certificates.k8s.io': 'CertificateSigningRequest ClusterTrustBundle',
    'flowcontrol.apiserver.k8s.io': 'FlowSchema PriorityLevelConfiguration',
    'networking.k8s.io': 'IngressClass IPAddress ServiceCIDR',
    'node.k8s.io': 'RuntimeClass',
    policy: 'PodSecurityPolicy',
    'rbac.authorization.k8s.io': 'ClusterRole ClusterRoleBinding',
    'resource.k8s.io': 'DeviceClass ResourceSlice',
    'scheduling.k8s.io': 'PriorityClass',
    'storage.k8s.io': 'CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass',
    'cert-manager.io': 'ClusterIssuer',
    'external-secrets.io': 'ClusterExternalSecret ClusterSecretStore',
    'gateway.networking.k8s.io': 'GatewayClass',
    'karpenter.sh': 'NodePool',
    'kyverno.io': 'ClusterPolicy',
    'security.openshift.io': 'SecurityContextConstraints',
    'snapshot.storage.k8s.io': 'VolumeSnapshotClass VolumeSnapshotContent',
}).flatMap(([group, kinds]) => kinds.split(' ').map((kind) => `${group}/${kind}`)));
function readScope(objects) {
    const crds = objects.filter((object) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .isCrd */ .Ez)(object) && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object.outline, 'spec', 'scope') === 'Cluster');
    const defined = new Set(crds.map(_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindDefinedBy */ .Dr));
    return (object, releaseNamespace) => CLUSTER_WIDE.has((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(object)) || defined.has((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(object))
        ? undefined
        : object.namespace || releaseNamespace;
}
/** The version of an object's API is no part of its identity. */
function identifyObject(object, namespace) {
    return `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(object)}/${namespace ?? ''}/${object.name}`;
}
const template = ['spec', 'template'];
const WORKLOADS = new Map([
    ['/Pod', { template: [] }],
    ['/ReplicationController', { template }],
    ['apps/Deployment', { template, podOwner: 'ReplicaSet', rolls: true }],
    ['apps/StatefulSet', { template, podOwner: 'StatefulSet', rolls: true }],
    ['apps/DaemonSet', { template, podOwner: 'DaemonSet', rolls: true }],
    ['apps/ReplicaSet', { template, podOwner: 'ReplicaSet' }],
    ['batch/Job', { template, podOwner: 'Job' }],
    ['batch/CronJob', { template: ['spec', 'jobTemplate', ...template], podOwner: 'Job' }],
    ['argoproj.io/Rollout', { template, rolls: true }],
]);
function findWorkloadKind(object) {
    return WORKLOADS.get((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(object));
}


/***/ }),

/***/ 49595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ Ownership)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _field_address_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37469);


/** A position in the record, which is moved down the object one field at a time. */
class Ownership {
    #shares;
    #items;
    constructor(shares) {
        this.#shares = shares;
    }
    static read({ metadata }) {
        const entries = metadata.managedFields ?? [];
        return new Ownership(entries.map(({ fieldsV1, ...manager }) => ({ manager, owned: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(fieldsV1) })));
    }
    get managers() {
        return this.#shares.map(({ manager }) => manager);
    }
    /** Of a list's item. A manager may be left with a null field of an item that someone else has removed. */
    get itemManagers() {
        return this.#shares.filter(({ owned }) => '.' in owned).map(({ manager }) => manager);
    }
    /** Whether this is a list of scalars in which each has an owner of its own. */
    get isSet() {
        return this.#shares.some(({ owned }) => Object.keys(owned).some((name) => name.startsWith('v:')));
    }
    /** The names of the keys by which the server merges this list. Nothing for one that is replaced whole. */
    get listKeys() {
        const item = this.#shares.flatMap(({ owned }) => Object.keys(owned)).find((name) => name.startsWith('k:'));
        return item === undefined ? undefined : Object.keys((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(JSON.parse(item.slice(2))));
    }
    /** With `mayBeAtomic`, a field that nobody owns by name belongs to whoever owns its whole map. */
    field(name, mayBeAtomic) {
        const named = this.#shares.flatMap(({ manager, owned }) => {
            const below = owned[`f:${name}`];
            return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(below) ? [{ manager, owned: below }] : [];
        });
        const whole = this.#shares.filter(({ owned }) => Object.keys(owned).length === 0);
        return new Ownership(named.length === 0 && mayBeAtomic ? whole : named);
    }
    item(keys) {
        const identify = (item) => JSON.stringify(Object.keys(keys).map((key) => (0,_field_address_js__WEBPACK_IMPORTED_MODULE_1__/* .readKey */ .YZ)(item, key)));
        const listItems = ({ manager, owned }) => Object.keys(owned)
            .filter((name) => name.startsWith('k:'))
            .map((name) => ({ manager, owned: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(owned[name]), id: identify(JSON.parse(name.slice(2))) }));
        this.#items ??= (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(this.#shares.flatMap(listItems), ({ id }) => id);
        return new Ownership(this.#items.get(identify(keys)) ?? []);
    }
}


/***/ }),

/***/ 5616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ declaresField)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32716);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47436);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74088);
// The schemas of an API server.



const documentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    components: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ schemas: zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY((value) => Boolean(value)) }),
});
/** Whether the server knows a field. It drops one that it does not know, unless the write is strict. */
async function declaresField(client, type, address) {
    const answer = (0,_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAnswer */ .Wp)(await client.openApi(type.apiVersion), documentSchema);
    return (0,_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .mapAnswer */ .Rn)(answer, ({ components: { schemas } }) => {
        let schema = Object.values(schemas).find((candidate) => candidate['x-kubernetes-group-version-kind']?.some(({ group, kind }) => group === (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(type) && kind === type.kind));
        for (const step of address) {
            const reference = schema?.$ref ?? schema?.allOf?.[0]?.$ref;
            if (reference)
                schema = schemas[reference.slice(reference.lastIndexOf('/') + 1)];
            const below = typeof step === 'string'
                ? (schema?.properties?.[step] ?? schema?.additionalProperties)
                : schema?.items;
            if (typeof below !== 'object')
                return below ?? schema?.['x-kubernetes-preserve-unknown-fields'] ?? false;
            schema = below;
        }
        return true;
    });
}


/***/ }),

/***/ 41231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ parseQuantity)
/* harmony export */ });
const EXPONENTS = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const QUANTITY = /^(?=.)([+-]?)(\d*(?:\.\d*)?)(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/;
/** The number that a quantity such as `500m`, `1Gi` or `1e3` stands for. It is NaN for what the server refuses. */
function parseQuantity(quantity) {
    const [, sign, digits = '', binary, decimal = '', exponent] = QUANTITY.exec(String(quantity).trim()) ?? [];
    if (sign === undefined)
        return NaN;
    const amount = Number(`${sign}0${digits}e${exponent ?? EXPONENTS[decimal] ?? 0}`);
    return binary ? amount * 1024 ** ('KMGTPE'.indexOf(binary) + 1) : amount;
}


/***/ }),

/***/ 77056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ findDrift),
/* harmony export */   Ze: () => (/* binding */ listAddedByHand),
/* harmony export */   gI: () => (/* binding */ listOthers)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _helm_writing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47032);
/* harmony import */ var _kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61752);
/* harmony import */ var _kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11955);
/* harmony import */ var _kubernetes_openapi_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5616);
// What has changed in the cluster since helm deployed a release.






/** A chart leaves a placeholder in the first for a controller to fill. The server clears the second when it is unused. */
const SET_BY_CLUSTER = /^(caBundle|sessionAffinityConfig)$/;
/** The tools with which a person edits an object. Controllers and webhooks add to a pod's template by design. */
const EDITOR = /^(?:kubectl-(?:set|edit|patch)|k9s|(?:free|open)?lens|node-fetch|dashboard|headlamp|rancher|Mozilla)/i;
async function findDrift(step) {
    const checks = await Promise.all(step.objects.map((object) => checkObject(step, object)));
    const drifts = checks.flatMap((check) => check.drifts);
    return { drifts, unchecked: checks.flatMap(({ unchecked }) => unchecked) };
}
/** What someone has added to a pod's template. An upgrade leaves that, so it is no reason to deploy again. */
function listAddedByHand(object) {
    const { stored, live } = object;
    const path = stored && (0,_kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkloadKind */ .br)(stored)?.template;
    if (!path || live.outcome !== 'ok')
        return [];
    // Whoever creates an object owns its defaults too, so of an applied one only whole items count.
    const isByHand = ({ address, managers }) => managers.length > 0 &&
        managers.every(({ manager = '' }) => EDITOR.test(manager) || (manager.startsWith('kubectl') && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(address.at(-1))));
    const isEdited = listOthers(live.value.metadata.managedFields ?? []).some(({ subresource }) => !subresource);
    return isEdited ? (0,_kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_3__/* .listAdditions */ .a1)(stored, live.value, [...path, 'spec']).filter(isByHand) : [];
}
function listOthers(managers) {
    return managers.filter(({ manager }) => manager !== _helm_writing_js__WEBPACK_IMPORTED_MODULE_2__/* .HELM_MANAGER */ .lO);
}
async function checkObject(step, object) {
    const { stored, live, ref } = object;
    const check = { drifts: [], unchecked: [] };
    const skip = (why) => {
        check.unchecked.push({ cause: `Drift was not checked, because ${why}`, subject: (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(ref) });
        return check;
    };
    if (!stored)
        return check;
    if (object.isMissing)
        return removesItself(stored) ? check : { ...check, drifts: [{ object }] };
    if (live.outcome === 'missing')
        return skip('the cluster no longer serves the API version of these objects');
    if (live.outcome === 'forbidden')
        return skip('the credentials may not read these objects');
    if (live.outcome !== 'ok')
        return skip(`the cluster could not be asked (${live.message})`);
    const { apiVersion } = stored;
    const asStored = apiVersion === ref.apiVersion ? live : await step.cluster.live.get({ ...ref, apiVersion });
    if (asStored.outcome !== 'ok')
        return skip('these objects cannot be read in the API version that helm deployed');
    // Every helm release writes under one name, so that name says nothing once another release has taken the object.
    const isOurs = (0,_helm_writing_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwnedBy */ .D0)(live.value, { name: step.release.name, namespace: step.namespace });
    for (const difference of (0,_kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_3__/* .listDifferences */ .bY)((0,_kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_3__/* .foldStringData */ .DM)(stored), asStored.value)) {
        if (!wasChangedByOthers(difference, asStored.value, isOurs))
            continue;
        // Without server-side apply, an unknown field is dropped in silence and leaves the same trace as a removed one.
        if (difference.live === undefined && !isAppliedByHelm(live.value)) {
            const declared = await (0,_kubernetes_openapi_js__WEBPACK_IMPORTED_MODULE_5__/* .declaresField */ .a)(step.cluster.client, stored, difference.address);
            if (declared.outcome !== 'ok')
                return skip(`the cluster's schema could not be read (${declared.message})`);
            if (!declared.value)
                continue;
        }
        check.drifts.push({ object, difference });
    }
    return check;
}
/**
 * A field passes to whoever changes it, and to nobody when it is removed. So where helm still owns a field that
 * differs, the server or an admission webhook changed it during helm's own write.
 */
function wasChangedByOthers({ address, wanted, managers }, live, isOurs) {
    if (address.some((step) => SET_BY_CLUSTER.test((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(step))))
        return false;
    if (address[0] === 'rules' && live.aggregationRule)
        return false;
    if (address[0] === 'spec' && live.metadata.generation === 1 && listOthers(managers).length === 0)
        return false;
    if (isOurs && listOthers(managers).length < managers.length)
        return false;
    // The server puts its default in place of a zero, such as a node port of 0.
    return wanted !== 0 || managers.length > 0;
}
function isAppliedByHelm({ metadata }) {
    const managers = metadata.managedFields ?? [];
    return managers.some(({ manager, operation }) => manager === _helm_writing_js__WEBPACK_IMPORTED_MODULE_2__/* .HELM_MANAGER */ .lO && operation === 'Apply');
}
function removesItself(object) {
    return object.kind === 'Job' && typeof (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object, 'spec', 'ttlSecondsAfterFinished') === 'number';
}


/***/ })

};
