export const id = 530;
export const ids = [530];
export const modules = {

/***/ 44530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ MANIFEST_RULES),
  y: () => (/* binding */ RULES)
});

// NAMESPACE OBJECT: ./src/checks/table.ts
var checks_table_namespaceObject = {};
__webpack_require__.r(checks_table_namespaceObject);
__webpack_require__.d(checks_table_namespaceObject, {
  apiDeprecated: () => (apiDeprecated),
  apiRemoved: () => (apiRemoved),
  caOnPlaintext: () => (caOnPlaintext),
  clusterRules: () => (clusterRules),
  conflict: () => (conflict),
  crdOrder: () => (crdOrder),
  dataLoss: () => (dataLoss),
  duplicateObject: () => (duplicateObject),
  emptyRender: () => (emptyRender),
  emptyRequired: () => (emptyRequired),
  grpcProbeField: () => (grpcProbeField),
  grpcProbeTls: () => (grpcProbeTls),
  imageInvalid: () => (imageInvalid),
  imageNotFound: () => (imageNotFound),
  injectorOrder: () => (injectorOrder),
  invalidField: () => (invalidField),
  lockstepRules: () => (lockstepRules),
  majorUpgrade: () => (majorUpgrade),
  missingReference: () => (missingReference),
  pinRules: () => (pinRules),
  podsNotRestarted: () => (podsNotRestarted),
  probePort: () => (probePort),
  rehearsalRules: () => (rehearsalRules),
  releaseTooLarge: () => (releaseTooLarge),
  replicasReset: () => (replicas_reset/* replicasReset */.t),
  rolloutDeadlock: () => (rolloutDeadlock),
  runRules: () => (runRules),
  scrapePort: () => (scrapePort),
  secretRegenerated: () => (secretRegenerated),
  servicePort: () => (servicePort),
  serviceSelector: () => (serviceSelector),
  stackRules: () => (stackRules),
  staleCrd: () => (staleCrd),
  trafficLost: () => (trafficLost),
  unusedValue: () => (unusedValue),
  valueNoEffect: () => (valueNoEffect),
  valueRemoved: () => (valueRemoved)
});

// EXTERNAL MODULE: ./src/base/manifest.ts
var base_manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/checks/rule.ts
var rule = __webpack_require__(80083);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/base/data.ts
var base_data = __webpack_require__(52361);
;// CONCATENATED MODULE: ./src/checks/schema/custom.ts
// The CRDs that will be in force when a custom resource is applied, and their schemas.



const SPEC = schemas/* object */.Ikc({
    scope: schemas/* string */.YjP(),
    names: schemas/* object */.Ikc({ plural: schemas/* string */.YjP() }),
    versions: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        served: schemas/* boolean */.zMY().nullish(),
        storage: schemas/* boolean */.zMY().nullish(),
        deprecated: schemas/* boolean */.zMY().nullish(),
        schema: schemas/* object */.Ikc({ openAPIV3Schema: schemas/* unknown */.L5J() }).nullish(),
    })),
});
/** Keyed by the CRD's text, which several environments mostly share, since parsing one can take long. */
const parsed = new Map();
/**
 * Finds the CRDs of an object's kind. helm upgrades one that is a template, and leaves one of crds/ as the
 * cluster has it, unless `upgrade-crds` is on. Where several releases bring one, there is no telling which of them holds.
 */
function indexCrds({ objects, liveCrds = [], upgradesCrds, }) {
    const rendered = objects.map(({ object }) => object).filter(base_manifest/* isCrd */.Ez);
    const ranks = [
        rendered.filter(({ fromCrdsFolder }) => !fromCrdsFolder || upgradesCrds),
        liveCrds,
        rendered.filter(({ fromCrdsFolder }) => fromCrdsFolder),
    ].map((crds) => (0,base_data/* groupBy */.$z)(crds, base_manifest/* kindDefinedBy */.Dr));
    return (object) => ranks.map((rank) => rank.get((0,base_manifest/* kindOf */.I)(object))).find(Boolean) ?? [];
}
/** Without the schemas. A CRD that cannot be read has a finding of its own. */
function readSpec(crd) {
    return SPEC.safeParse(crd.outline.spec).data;
}
function findSchema(crd, { apiVersion }) {
    const spec = (0,base_data/* remember */.kY)(parsed, crd.text, () => {
        const body = (0,base_manifest/* parseBody */.OG)({ ...crd, text: withoutDescriptions(crd.text) }, 'rounded');
        return SPEC.safeParse(('unparsedText' in body ? (0,base_manifest/* parseBody */.OG)(crd, 'rounded') : body).spec).data;
    });
    const version = spec?.versions.find(({ name, served }) => served && apiVersion.endsWith(`/${name}`));
    const schema = version?.schema?.openAPIV3Schema;
    return (0,base_data/* isFields */.Ce)(schema) ? { ...schema, namespaced: spec?.scope === 'Namespaced' } : undefined;
}
/** Descriptions are most of a CRD's text. A field that is itself named `description` has no text after it. */
function withoutDescriptions(text) {
    let depth = Infinity;
    const kept = [];
    for (const line of text.split('\n')) {
        const indent = line.search(/\S/);
        if (depth < Infinity && (indent === -1 || indent > depth))
            continue;
        const isDescription = line.startsWith('description: ', indent) && /^[\w|>"']/.test(line.charAt(indent + 13));
        depth = isDescription ? indent : Infinity;
        kept.push(isDescription ? `${line.slice(0, indent)}description: x` : line);
    }
    return kept.join('\n');
}
/** Tells whether a mutating webhook gets to change a custom resource before the server judges it. */
function indexMutators({ objects, liveWebhooks = [], }) {
    const rules = [...objects.map(({ object }) => object), ...liveWebhooks]
        .filter(({ kind }) => kind === 'MutatingWebhookConfiguration')
        .flatMap(({ outline }) => (0,base_data/* listOf */.c3)(outline.webhooks).flatMap((hook) => (0,base_data/* listOf */.c3)((0,base_data.at)(hook, 'rules'))));
    const covers = (list, name) => (0,base_data/* listOf */.c3)(list).some((item) => ['*', '*/*', name].includes((0,base_data/* textOf */.b6)(item)));
    return (object, crd) => rules.some((rule) => covers((0,base_data.at)(rule, 'apiGroups'), (0,base_manifest/* groupOf */.F8)(object)) &&
        covers((0,base_data.at)(rule, 'resources'), readSpec(crd)?.names.plural ?? ''));
}

;// CONCATENATED MODULE: ./src/checks/schema/lifecycle.ts
// The APIs that Kubernetes has dropped or is due to drop, from its servers' warnings and its deprecation guide.


const APPS = 'DaemonSet Deployment ReplicaSet StatefulSet ControllerRevision';
const FLOWS = 'FlowSchema PriorityLevelConfiguration';
const DEVICES = 'DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice';
const WEBHOOKS = 'MutatingWebhookConfiguration ValidatingWebhookConfiguration';
const POLICIES = 'ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding';
/** The successor is v1 of the same group, unless a row says otherwise. */
const ROWS = [
    ['extensions/v1beta1', 'DaemonSet Deployment ReplicaSet', 9, 16, 'apps/v1'],
    ['extensions/v1beta1', 'NetworkPolicy', 9, 16, 'networking.k8s.io/v1'],
    ['extensions/v1beta1', 'PodSecurityPolicy', 11, 16],
    ['apps/v1beta1', APPS, 9, 16],
    ['apps/v1beta2', APPS, 9, 16],
    ['extensions/v1beta1', 'Ingress', 14, 22, 'networking.k8s.io/v1'],
    ['networking.k8s.io/v1beta1', 'Ingress IngressClass', 19, 22],
    ['admissionregistration.k8s.io/v1beta1', WEBHOOKS, 16, 22],
    ['apiextensions.k8s.io/v1beta1', 'CustomResourceDefinition', 16, 22],
    ['apiregistration.k8s.io/v1beta1', 'APIService', 19, 22],
    ['certificates.k8s.io/v1beta1', 'CertificateSigningRequest', 19, 22],
    ['coordination.k8s.io/v1beta1', 'Lease', 19, 22],
    ['rbac.authorization.k8s.io/v1beta1', 'ClusterRole ClusterRoleBinding Role RoleBinding', 17, 22],
    ['scheduling.k8s.io/v1beta1', 'PriorityClass', 14, 22],
    ['storage.k8s.io/v1beta1', 'CSIDriver StorageClass VolumeAttachment', 19, 22],
    ['storage.k8s.io/v1beta1', 'CSINode', 17, 22],
    ['batch/v1beta1', 'CronJob', 21, 25],
    ['discovery.k8s.io/v1beta1', 'EndpointSlice', 21, 25],
    ['events.k8s.io/v1beta1', 'Event', 22, 25],
    ['autoscaling/v2beta1', 'HorizontalPodAutoscaler', 22, 25, 'autoscaling/v2'],
    ['policy/v1beta1', 'PodDisruptionBudget', 21, 25],
    ['policy/v1beta1', 'PodSecurityPolicy', 21, 25],
    ['node.k8s.io/v1beta1', 'RuntimeClass', 22, 25],
    ['autoscaling/v2beta2', 'HorizontalPodAutoscaler', 23, 26, 'autoscaling/v2'],
    ['flowcontrol.apiserver.k8s.io/v1beta1', FLOWS, 23, 26],
    ['storage.k8s.io/v1beta1', 'CSIStorageCapacity', 24, 27],
    ['flowcontrol.apiserver.k8s.io/v1beta2', FLOWS, 26, 29],
    ['flowcontrol.apiserver.k8s.io/v1beta3', FLOWS, 29, 32],
    ['admissionregistration.k8s.io/v1beta1', POLICIES, 31, 34],
    ['networking.k8s.io/v1beta1', 'IPAddress ServiceCIDR', 34, 37],
    ['storage.k8s.io/v1beta1', 'VolumeAttributesClass', 34, 37],
    ['resource.k8s.io/v1beta1', DEVICES, 35, 38],
    ['resource.k8s.io/v1beta2', DEVICES, 36, 39],
];
/** By `apiVersion/Kind`. */
const RETIREMENTS = new Map(ROWS.flatMap(([apiVersion, kinds, deprecated, removed, next = `${(0,base_manifest/* groupOf */.F8)({ apiVersion })}/v1`]) => {
    const retirement = { deprecated, removed, successor: kinds === 'PodSecurityPolicy' ? undefined : next };
    return kinds.split(' ').map((kind) => [`${apiVersion}/${kind}`, retirement]);
}));
function findRetirement({ apiVersion, kind }) {
    return RETIREMENTS.get(`${apiVersion}/${kind}`);
}
function offerSuccessor({ successor }) {
    return successor
        ? `Use ${successor}, whose fields may differ, or a version of the chart that does.`
        : "It has no successor: switch it off in the chart's values, and use Pod Security Admission.";
}
/** The custom resources whose version every CRD of their kind has given up, or is giving up. */
function* listRetiredVersions(stack) {
    const findCrds = indexCrds(stack);
    for (const placed of stack.objects) {
        const [group = '', wanted] = placed.object.apiVersion.split('/');
        const specs = findCrds(placed.object).map(readSpec);
        if (specs.length === 0 || specs.includes(undefined))
            continue;
        const served = specs.flatMap((spec) => spec?.versions.filter((version) => version.served) ?? []);
        const own = served.filter(({ name }) => name === wanted);
        if (own.some(({ deprecated }) => !deprecated))
            continue;
        const current = served.filter(({ deprecated }) => !deprecated);
        const best = current.find(({ storage }) => storage) ?? current[0] ?? served.find(({ name }) => name !== wanted);
        const advice = best
            ? `Use ${group}/${best.name}, whose fields may differ.`
            : 'The CRD has no other version.';
        yield { placed, state: own.length > 0 ? 'deprecated' : 'unserved', advice };
    }
}

;// CONCATENATED MODULE: ./src/checks/schema/kubernetes.json
const kubernetes_namespaceObject = /*#__PURE__*/JSON.parse('{"oldest":29,"newest":34,"kinds":{"admissionregistration.k8s.io/v1/MutatingWebhookConfiguration":{"$ref":"admissionregistration.MutatingWebhookConfiguration","namespaced":false},"admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy":{"$ref":"admissionregistration.ValidatingAdmissionPolicy","namespaced":false,"since":30},"admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding":{"$ref":"admissionregistration.ValidatingAdmissionPolicyBinding","namespaced":false,"since":30},"admissionregistration.k8s.io/v1/ValidatingWebhookConfiguration":{"$ref":"admissionregistration.ValidatingWebhookConfiguration","namespaced":false},"apiextensions.k8s.io/v1/CustomResourceDefinition":{"$ref":"apiextensions.CustomResourceDefinition","namespaced":false},"apiregistration.k8s.io/v1/APIService":{"$ref":"apiregistration.APIService","namespaced":false},"apps/v1/ControllerRevision":{"$ref":"apps.ControllerRevision","namespaced":true},"apps/v1/DaemonSet":{"$ref":"apps.DaemonSet","namespaced":true},"apps/v1/Deployment":{"$ref":"apps.Deployment","namespaced":true},"apps/v1/ReplicaSet":{"$ref":"apps.ReplicaSet","namespaced":true},"apps/v1/StatefulSet":{"$ref":"apps.StatefulSet","namespaced":true},"autoscaling/v1/HorizontalPodAutoscaler":{"$ref":"autoscaling.HorizontalPodAutoscaler","namespaced":true},"autoscaling/v2/HorizontalPodAutoscaler":{"$ref":"autoscaling.v2.HorizontalPodAutoscaler","namespaced":true},"batch/v1/CronJob":{"$ref":"batch.CronJob","namespaced":true},"batch/v1/Job":{"$ref":"batch.Job","namespaced":true},"certificates.k8s.io/v1/CertificateSigningRequest":{"$ref":"certificates.CertificateSigningRequest","namespaced":false},"coordination.k8s.io/v1/Lease":{"$ref":"coordination.Lease","namespaced":true},"discovery.k8s.io/v1/EndpointSlice":{"$ref":"discovery.EndpointSlice","namespaced":true},"events.k8s.io/v1/Event":{"$ref":"events.Event","namespaced":true},"flowcontrol.apiserver.k8s.io/v1/FlowSchema":{"$ref":"flowcontrol.FlowSchema","namespaced":false},"flowcontrol.apiserver.k8s.io/v1/PriorityLevelConfiguration":{"$ref":"flowcontrol.PriorityLevelConfiguration","namespaced":false},"flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema":{"$ref":"flowcontrol.v1beta3.FlowSchema","namespaced":false,"until":31},"flowcontrol.apiserver.k8s.io/v1beta3/PriorityLevelConfiguration":{"$ref":"flowcontrol.v1beta3.PriorityLevelConfiguration","namespaced":false,"until":31},"networking.k8s.io/v1/IPAddress":{"$ref":"networking.IPAddress","namespaced":false,"since":33},"networking.k8s.io/v1/Ingress":{"$ref":"networking.Ingress","namespaced":true},"networking.k8s.io/v1/IngressClass":{"$ref":"networking.IngressClass","namespaced":false},"networking.k8s.io/v1/NetworkPolicy":{"$ref":"networking.NetworkPolicy","namespaced":true},"networking.k8s.io/v1/ServiceCIDR":{"$ref":"networking.ServiceCIDR","namespaced":false,"since":33},"node.k8s.io/v1/RuntimeClass":{"$ref":"node.RuntimeClass","namespaced":false},"policy/v1/PodDisruptionBudget":{"$ref":"policy.PodDisruptionBudget","namespaced":true},"rbac.authorization.k8s.io/v1/ClusterRole":{"$ref":"rbac.ClusterRole","namespaced":false},"rbac.authorization.k8s.io/v1/ClusterRoleBinding":{"$ref":"rbac.ClusterRoleBinding","namespaced":false},"rbac.authorization.k8s.io/v1/Role":{"$ref":"rbac.Role","namespaced":true},"rbac.authorization.k8s.io/v1/RoleBinding":{"$ref":"rbac.RoleBinding","namespaced":true},"resource.k8s.io/v1/DeviceClass":{"$ref":"resource.DeviceClass","namespaced":false,"since":34},"resource.k8s.io/v1/ResourceClaim":{"$ref":"resource.ResourceClaim","namespaced":true,"since":34},"resource.k8s.io/v1/ResourceClaimTemplate":{"$ref":"resource.ResourceClaimTemplate","namespaced":true,"since":34},"resource.k8s.io/v1/ResourceSlice":{"$ref":"resource.ResourceSlice","namespaced":false,"since":34},"scheduling.k8s.io/v1/PriorityClass":{"$ref":"scheduling.PriorityClass","namespaced":false},"storage.k8s.io/v1/CSIDriver":{"$ref":"storage.CSIDriver","namespaced":false},"storage.k8s.io/v1/CSINode":{"$ref":"storage.CSINode","namespaced":false},"storage.k8s.io/v1/CSIStorageCapacity":{"$ref":"storage.CSIStorageCapacity","namespaced":true},"storage.k8s.io/v1/StorageClass":{"$ref":"storage.StorageClass","namespaced":false},"storage.k8s.io/v1/VolumeAttachment":{"$ref":"storage.VolumeAttachment","namespaced":false},"storage.k8s.io/v1/VolumeAttributesClass":{"$ref":"storage.VolumeAttributesClass","namespaced":false,"since":34},"v1/ConfigMap":{"$ref":"ConfigMap","namespaced":true},"v1/Endpoints":{"$ref":"Endpoints","namespaced":true},"v1/Event":{"$ref":"Event","namespaced":true},"v1/LimitRange":{"$ref":"LimitRange","namespaced":true},"v1/Namespace":{"$ref":"Namespace","namespaced":false},"v1/Node":{"$ref":"Node","namespaced":false},"v1/PersistentVolume":{"$ref":"PersistentVolume","namespaced":false},"v1/PersistentVolumeClaim":{"$ref":"PersistentVolumeClaim","namespaced":true},"v1/Pod":{"$ref":"Pod","namespaced":true},"v1/PodTemplate":{"$ref":"PodTemplate","namespaced":true},"v1/ReplicationController":{"$ref":"ReplicationController","namespaced":true},"v1/ResourceQuota":{"$ref":"ResourceQuota","namespaced":true},"v1/Secret":{"$ref":"Secret","namespaced":true},"v1/Service":{"$ref":"Service","namespaced":true},"v1/ServiceAccount":{"$ref":"ServiceAccount","namespaced":true}},"definitions":{"AWSElasticBlockStoreVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"partition":{"type":"integer","format":"int32"},"readOnly":{"type":"boolean"},"volumeID":{"type":"string"}}},"Affinity":{"type":"object","properties":{"nodeAffinity":{"$ref":"NodeAffinity"},"podAffinity":{"$ref":"PodAffinity"},"podAntiAffinity":{"$ref":"PodAntiAffinity"}}},"AppArmorProfile":{"type":"object","properties":{"localhostProfile":{"type":"string"},"type":{"type":"string","enum":["Localhost","RuntimeDefault","Unconfined"]}},"since":30},"AttachedVolume":{"type":"object","properties":{"devicePath":{"type":"string"},"name":{"type":"string"}}},"AzureDiskVolumeSource":{"type":"object","properties":{"cachingMode":{"type":"string","enum":["None","ReadOnly","ReadWrite"],"default":"ReadWrite"},"diskName":{"type":"string"},"diskURI":{"type":"string"},"fsType":{"type":"string","default":"ext4"},"kind":{"type":"string","enum":["Dedicated","Managed","Shared"],"default":"Shared"},"readOnly":{"type":"boolean"}}},"AzureFilePersistentVolumeSource":{"type":"object","properties":{"readOnly":{"type":"boolean"},"secretName":{"type":"string"},"secretNamespace":{"type":"string"},"shareName":{"type":"string"}}},"AzureFileVolumeSource":{"type":"object","properties":{"readOnly":{"type":"boolean"},"secretName":{"type":"string"},"shareName":{"type":"string"}}},"CSIPersistentVolumeSource":{"type":"object","properties":{"controllerExpandSecretRef":{"$ref":"SecretReference"},"controllerPublishSecretRef":{"$ref":"SecretReference"},"driver":{"type":"string"},"fsType":{"type":"string"},"nodeExpandSecretRef":{"$ref":"SecretReference"},"nodePublishSecretRef":{"$ref":"SecretReference"},"nodeStageSecretRef":{"$ref":"SecretReference"},"readOnly":{"type":"boolean"},"volumeAttributes":{"type":"object","additionalProperties":{"type":"string"}},"volumeHandle":{"type":"string"}}},"CSIVolumeSource":{"type":"object","properties":{"driver":{"type":"string"},"fsType":{"type":"string"},"nodePublishSecretRef":{"$ref":"LocalObjectReference"},"readOnly":{"type":"boolean"},"volumeAttributes":{"type":"object","additionalProperties":{"type":"string"}}}},"Capabilities":{"type":"object","properties":{"add":{"type":"array","items":{"type":"string"}},"drop":{"type":"array","items":{"type":"string"}}}},"CephFSPersistentVolumeSource":{"type":"object","properties":{"monitors":{"type":"array","items":{"type":"string"}},"path":{"type":"string"},"readOnly":{"type":"boolean"},"secretFile":{"type":"string"},"secretRef":{"$ref":"SecretReference"},"user":{"type":"string"}}},"CephFSVolumeSource":{"type":"object","properties":{"monitors":{"type":"array","items":{"type":"string"}},"path":{"type":"string"},"readOnly":{"type":"boolean"},"secretFile":{"type":"string"},"secretRef":{"$ref":"LocalObjectReference"},"user":{"type":"string"}}},"CinderPersistentVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"SecretReference"},"volumeID":{"type":"string"}}},"CinderVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"LocalObjectReference"},"volumeID":{"type":"string"}}},"ClaimSource":{"type":"object","properties":{"resourceClaimName":{"type":"string"},"resourceClaimTemplateName":{"type":"string"}},"until":30},"ClientIPConfig":{"type":"object","properties":{"timeoutSeconds":{"type":"integer","format":"int32"}}},"ClusterTrustBundleProjection":{"type":"object","properties":{"labelSelector":{"$ref":"LabelSelector"},"name":{"type":"string"},"optional":{"type":"boolean"},"path":{"type":"string"},"signerName":{"type":"string"}}},"Condition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"observedGeneration":{"type":"integer"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"ConfigMap":{"type":"object","properties":{"apiVersion":{"type":"string"},"binaryData":{"type":"object","additionalProperties":{"type":"string","format":"byte"}},"data":{"type":"object","additionalProperties":{"type":"string"}},"immutable":{"type":"boolean"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"}}},"ConfigMapEnvSource":{"type":"object","properties":{"name":{"type":"string"},"optional":{"type":"boolean"}}},"ConfigMapKeySelector":{"type":"object","properties":{"key":{"type":"string"},"name":{"type":"string"},"optional":{"type":"boolean"}}},"ConfigMapNodeConfigSource":{"type":"object","properties":{"kubeletConfigKey":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"resourceVersion":{"type":"string"},"uid":{"type":"string"}}},"ConfigMapProjection":{"type":"object","properties":{"items":{"type":"array","items":{"$ref":"KeyToPath"}},"name":{"type":"string"},"optional":{"type":"boolean"}}},"ConfigMapVolumeSource":{"type":"object","properties":{"defaultMode":{"type":"integer","format":"int32"},"items":{"type":"array","items":{"$ref":"KeyToPath"}},"name":{"type":"string"},"optional":{"type":"boolean"}}},"Container":{"type":"object","properties":{"args":{"type":"array","items":{"type":"string"}},"command":{"type":"array","items":{"type":"string"}},"env":{"type":"array","items":{"$ref":"EnvVar"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"envFrom":{"type":"array","items":{"$ref":"EnvFromSource"}},"image":{"type":"string"},"imagePullPolicy":{"type":"string","enum":["Always","IfNotPresent","Never"]},"lifecycle":{"$ref":"Lifecycle"},"livenessProbe":{"$ref":"Probe"},"name":{"type":"string"},"ports":{"type":"array","items":{"$ref":"ContainerPort"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["containerPort","protocol"]},"readinessProbe":{"$ref":"Probe"},"resizePolicy":{"type":"array","items":{"$ref":"ContainerResizePolicy"}},"resources":{"$ref":"ResourceRequirements"},"restartPolicy":{"type":"string"},"securityContext":{"$ref":"SecurityContext"},"startupProbe":{"$ref":"Probe"},"stdin":{"type":"boolean"},"stdinOnce":{"type":"boolean"},"terminationMessagePath":{"type":"string"},"terminationMessagePolicy":{"type":"string","enum":["FallbackToLogsOnError","File"]},"tty":{"type":"boolean"},"volumeDevices":{"type":"array","items":{"$ref":"VolumeDevice"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["devicePath"]},"volumeMounts":{"type":"array","items":{"$ref":"VolumeMount"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["mountPath"]},"workingDir":{"type":"string"},"restartPolicyRules":{"type":"array","items":{"$ref":"ContainerRestartRule"},"since":34}}},"ContainerExtendedResourceRequest":{"type":"object","properties":{"containerName":{"type":"string"},"requestName":{"type":"string"},"resourceName":{"type":"string"}},"since":34},"ContainerImage":{"type":"object","properties":{"names":{"type":"array","items":{"type":"string"}},"sizeBytes":{"type":"integer"}}},"ContainerPort":{"type":"object","properties":{"containerPort":{"type":"integer","format":"int32"},"hostIP":{"type":"string"},"hostPort":{"type":"integer","format":"int32"},"name":{"type":"string"},"protocol":{"type":"string","enum":["SCTP","TCP","UDP"],"default":"TCP"}}},"ContainerResizePolicy":{"type":"object","properties":{"resourceName":{"type":"string"},"restartPolicy":{"type":"string"}}},"ContainerRestartRule":{"type":"object","properties":{"action":{"type":"string"},"exitCodes":{"$ref":"ContainerRestartRuleOnExitCodes"}},"since":34},"ContainerRestartRuleOnExitCodes":{"type":"object","properties":{"operator":{"type":"string"},"values":{"type":"array","items":{"type":"integer","format":"int32"},"x-kubernetes-list-type":"set"}},"since":34},"ContainerState":{"type":"object","properties":{"running":{"$ref":"ContainerStateRunning"},"terminated":{"$ref":"ContainerStateTerminated"},"waiting":{"$ref":"ContainerStateWaiting"}}},"ContainerStateRunning":{"type":"object","properties":{"startedAt":{"$ref":"Time"}}},"ContainerStateTerminated":{"type":"object","properties":{"containerID":{"type":"string"},"exitCode":{"type":"integer","format":"int32"},"finishedAt":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"signal":{"type":"integer","format":"int32"},"startedAt":{"$ref":"Time"}}},"ContainerStateWaiting":{"type":"object","properties":{"message":{"type":"string"},"reason":{"type":"string"}}},"ContainerStatus":{"type":"object","properties":{"allocatedResources":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"containerID":{"type":"string"},"image":{"type":"string"},"imageID":{"type":"string"},"lastState":{"$ref":"ContainerState"},"name":{"type":"string"},"ready":{"type":"boolean"},"resources":{"$ref":"ResourceRequirements"},"restartCount":{"type":"integer","format":"int32"},"started":{"type":"boolean"},"state":{"$ref":"ContainerState"},"volumeMounts":{"type":"array","items":{"$ref":"VolumeMountStatus"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["mountPath"],"since":30},"allocatedResourcesStatus":{"type":"array","items":{"$ref":"ResourceStatus"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"],"since":31},"user":{"$ref":"ContainerUser","since":31},"stopSignal":{"type":"string","enum":["SIGABRT","SIGALRM","SIGBUS","SIGCHLD","SIGCLD","SIGCONT","SIGFPE","SIGHUP","SIGILL","SIGINT","SIGIO","SIGIOT","SIGKILL","SIGPIPE","SIGPOLL","SIGPROF","SIGPWR","SIGQUIT","SIGRTMAX","SIGRTMAX-1","SIGRTMAX-10","SIGRTMAX-11","SIGRTMAX-12","SIGRTMAX-13","SIGRTMAX-14","SIGRTMAX-2","SIGRTMAX-3","SIGRTMAX-4","SIGRTMAX-5","SIGRTMAX-6","SIGRTMAX-7","SIGRTMAX-8","SIGRTMAX-9","SIGRTMIN","SIGRTMIN+1","SIGRTMIN+10","SIGRTMIN+11","SIGRTMIN+12","SIGRTMIN+13","SIGRTMIN+14","SIGRTMIN+15","SIGRTMIN+2","SIGRTMIN+3","SIGRTMIN+4","SIGRTMIN+5","SIGRTMIN+6","SIGRTMIN+7","SIGRTMIN+8","SIGRTMIN+9","SIGSEGV","SIGSTKFLT","SIGSTOP","SIGSYS","SIGTERM","SIGTRAP","SIGTSTP","SIGTTIN","SIGTTOU","SIGURG","SIGUSR1","SIGUSR2","SIGVTALRM","SIGWINCH","SIGXCPU","SIGXFSZ"],"since":33}}},"ContainerUser":{"type":"object","properties":{"linux":{"$ref":"LinuxContainerUser"}},"since":31},"DaemonEndpoint":{"type":"object","properties":{"Port":{"type":"integer","format":"int32"}}},"DownwardAPIProjection":{"type":"object","properties":{"items":{"type":"array","items":{"$ref":"DownwardAPIVolumeFile"}}}},"DownwardAPIVolumeFile":{"type":"object","properties":{"fieldRef":{"$ref":"ObjectFieldSelector"},"mode":{"type":"integer","format":"int32"},"path":{"type":"string"},"resourceFieldRef":{"$ref":"ResourceFieldSelector"}}},"DownwardAPIVolumeSource":{"type":"object","properties":{"defaultMode":{"type":"integer","format":"int32"},"items":{"type":"array","items":{"$ref":"DownwardAPIVolumeFile"}}}},"EmptyDirVolumeSource":{"type":"object","properties":{"medium":{"type":"string"},"sizeLimit":{"$ref":"Quantity"}}},"EndpointAddress":{"type":"object","properties":{"hostname":{"type":"string"},"ip":{"type":"string"},"nodeName":{"type":"string"},"targetRef":{"$ref":"ObjectReference"}}},"EndpointPort":{"type":"object","properties":{"appProtocol":{"type":"string"},"name":{"type":"string"},"port":{"type":"integer","format":"int32"},"protocol":{"type":"string","enum":["SCTP","TCP","UDP"]}}},"EndpointSubset":{"type":"object","properties":{"addresses":{"type":"array","items":{"$ref":"EndpointAddress"}},"notReadyAddresses":{"type":"array","items":{"$ref":"EndpointAddress"}},"ports":{"type":"array","items":{"$ref":"EndpointPort"}}}},"Endpoints":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"subsets":{"type":"array","items":{"$ref":"EndpointSubset"}}}},"EnvFromSource":{"type":"object","properties":{"configMapRef":{"$ref":"ConfigMapEnvSource"},"prefix":{"type":"string"},"secretRef":{"$ref":"SecretEnvSource"}}},"EnvVar":{"type":"object","properties":{"name":{"type":"string"},"value":{"type":"string"},"valueFrom":{"$ref":"EnvVarSource"}}},"EnvVarSource":{"type":"object","properties":{"configMapKeyRef":{"$ref":"ConfigMapKeySelector"},"fieldRef":{"$ref":"ObjectFieldSelector"},"resourceFieldRef":{"$ref":"ResourceFieldSelector"},"secretKeyRef":{"$ref":"SecretKeySelector"},"fileKeyRef":{"$ref":"FileKeySelector","since":34}}},"EphemeralContainer":{"type":"object","properties":{"args":{"type":"array","items":{"type":"string"}},"command":{"type":"array","items":{"type":"string"}},"env":{"type":"array","items":{"$ref":"EnvVar"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"envFrom":{"type":"array","items":{"$ref":"EnvFromSource"}},"image":{"type":"string"},"imagePullPolicy":{"type":"string","enum":["Always","IfNotPresent","Never"]},"lifecycle":{"$ref":"Lifecycle"},"livenessProbe":{"$ref":"Probe"},"name":{"type":"string"},"ports":{"type":"array","items":{"$ref":"ContainerPort"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["containerPort","protocol"]},"readinessProbe":{"$ref":"Probe"},"resizePolicy":{"type":"array","items":{"$ref":"ContainerResizePolicy"}},"resources":{"$ref":"ResourceRequirements"},"restartPolicy":{"type":"string"},"securityContext":{"$ref":"SecurityContext"},"startupProbe":{"$ref":"Probe"},"stdin":{"type":"boolean"},"stdinOnce":{"type":"boolean"},"targetContainerName":{"type":"string"},"terminationMessagePath":{"type":"string"},"terminationMessagePolicy":{"type":"string","enum":["FallbackToLogsOnError","File"]},"tty":{"type":"boolean"},"volumeDevices":{"type":"array","items":{"$ref":"VolumeDevice"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["devicePath"]},"volumeMounts":{"type":"array","items":{"$ref":"VolumeMount"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["mountPath"]},"workingDir":{"type":"string"},"restartPolicyRules":{"type":"array","items":{"$ref":"ContainerRestartRule"},"since":34}}},"EphemeralVolumeSource":{"type":"object","properties":{"volumeClaimTemplate":{"$ref":"PersistentVolumeClaimTemplate"}}},"Event":{"type":"object","properties":{"action":{"type":"string"},"apiVersion":{"type":"string"},"count":{"type":"integer","format":"int32"},"eventTime":{"$ref":"MicroTime"},"firstTimestamp":{"$ref":"Time"},"involvedObject":{"$ref":"ObjectReference"},"kind":{"type":"string"},"lastTimestamp":{"$ref":"Time"},"message":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"reason":{"type":"string"},"related":{"$ref":"ObjectReference"},"reportingComponent":{"type":"string"},"reportingInstance":{"type":"string"},"series":{"$ref":"EventSeries"},"source":{"$ref":"EventSource"},"type":{"type":"string"}}},"EventSeries":{"type":"object","properties":{"count":{"type":"integer","format":"int32"},"lastObservedTime":{"$ref":"MicroTime"}}},"EventSource":{"type":"object","properties":{"component":{"type":"string"},"host":{"type":"string"}}},"ExecAction":{"type":"object","properties":{"command":{"type":"array","items":{"type":"string"}}}},"FCVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"lun":{"type":"integer","format":"int32"},"readOnly":{"type":"boolean"},"targetWWNs":{"type":"array","items":{"type":"string"}},"wwids":{"type":"array","items":{"type":"string"}}}},"FieldsV1":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"FileKeySelector":{"type":"object","properties":{"key":{"type":"string"},"optional":{"type":"boolean"},"path":{"type":"string"},"volumeName":{"type":"string"}},"since":34},"FlexPersistentVolumeSource":{"type":"object","properties":{"driver":{"type":"string"},"fsType":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"SecretReference"}}},"FlexVolumeSource":{"type":"object","properties":{"driver":{"type":"string"},"fsType":{"type":"string"},"options":{"type":"object","additionalProperties":{"type":"string"}},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"LocalObjectReference"}}},"FlockerVolumeSource":{"type":"object","properties":{"datasetName":{"type":"string"},"datasetUUID":{"type":"string"}}},"GCEPersistentDiskVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"partition":{"type":"integer","format":"int32"},"pdName":{"type":"string"},"readOnly":{"type":"boolean"}}},"GRPCAction":{"type":"object","properties":{"port":{"type":"integer","format":"int32"},"service":{"type":"string"}}},"GitRepoVolumeSource":{"type":"object","properties":{"directory":{"type":"string"},"repository":{"type":"string"},"revision":{"type":"string"}}},"GlusterfsPersistentVolumeSource":{"type":"object","properties":{"endpoints":{"type":"string"},"endpointsNamespace":{"type":"string"},"path":{"type":"string"},"readOnly":{"type":"boolean"}}},"GlusterfsVolumeSource":{"type":"object","properties":{"endpoints":{"type":"string"},"path":{"type":"string"},"readOnly":{"type":"boolean"}}},"HTTPGetAction":{"type":"object","properties":{"host":{"type":"string"},"httpHeaders":{"type":"array","items":{"$ref":"HTTPHeader"}},"path":{"type":"string"},"port":{"$ref":"IntOrString"},"scheme":{"type":"string","enum":["HTTP","HTTPS"]}}},"HTTPHeader":{"type":"object","properties":{"name":{"type":"string"},"value":{"type":"string"}}},"HostAlias":{"type":"object","properties":{"hostnames":{"type":"array","items":{"type":"string"}},"ip":{"type":"string"}}},"HostIP":{"type":"object","properties":{"ip":{"type":"string"}}},"HostPathVolumeSource":{"type":"object","properties":{"path":{"type":"string"},"type":{"type":"string","enum":["","BlockDevice","CharDevice","Directory","DirectoryOrCreate","File","FileOrCreate","Socket"]}}},"ISCSIPersistentVolumeSource":{"type":"object","properties":{"chapAuthDiscovery":{"type":"boolean"},"chapAuthSession":{"type":"boolean"},"fsType":{"type":"string"},"initiatorName":{"type":"string"},"iqn":{"type":"string"},"iscsiInterface":{"type":"string","default":"default"},"lun":{"type":"integer","format":"int32"},"portals":{"type":"array","items":{"type":"string"}},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"SecretReference"},"targetPortal":{"type":"string"}}},"ISCSIVolumeSource":{"type":"object","properties":{"chapAuthDiscovery":{"type":"boolean"},"chapAuthSession":{"type":"boolean"},"fsType":{"type":"string"},"initiatorName":{"type":"string"},"iqn":{"type":"string"},"iscsiInterface":{"type":"string","default":"default"},"lun":{"type":"integer","format":"int32"},"portals":{"type":"array","items":{"type":"string"}},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"LocalObjectReference"},"targetPortal":{"type":"string"}}},"ImageVolumeSource":{"type":"object","properties":{"pullPolicy":{"type":"string","enum":["Always","IfNotPresent","Never"]},"reference":{"type":"string"}},"since":31},"IntOrString":{"type":["integer","string"]},"KeyToPath":{"type":"object","properties":{"key":{"type":"string"},"mode":{"type":"integer","format":"int32"},"path":{"type":"string"}}},"LabelSelector":{"type":"object","properties":{"matchExpressions":{"type":"array","items":{"$ref":"LabelSelectorRequirement"}},"matchLabels":{"type":"object","additionalProperties":{"type":"string"}}}},"LabelSelectorRequirement":{"type":"object","properties":{"key":{"type":"string"},"operator":{"type":"string"},"values":{"type":"array","items":{"type":"string"}}}},"Lifecycle":{"type":"object","properties":{"postStart":{"$ref":"LifecycleHandler"},"preStop":{"$ref":"LifecycleHandler"},"stopSignal":{"type":"string","enum":["SIGABRT","SIGALRM","SIGBUS","SIGCHLD","SIGCLD","SIGCONT","SIGFPE","SIGHUP","SIGILL","SIGINT","SIGIO","SIGIOT","SIGKILL","SIGPIPE","SIGPOLL","SIGPROF","SIGPWR","SIGQUIT","SIGRTMAX","SIGRTMAX-1","SIGRTMAX-10","SIGRTMAX-11","SIGRTMAX-12","SIGRTMAX-13","SIGRTMAX-14","SIGRTMAX-2","SIGRTMAX-3","SIGRTMAX-4","SIGRTMAX-5","SIGRTMAX-6","SIGRTMAX-7","SIGRTMAX-8","SIGRTMAX-9","SIGRTMIN","SIGRTMIN+1","SIGRTMIN+10","SIGRTMIN+11","SIGRTMIN+12","SIGRTMIN+13","SIGRTMIN+14","SIGRTMIN+15","SIGRTMIN+2","SIGRTMIN+3","SIGRTMIN+4","SIGRTMIN+5","SIGRTMIN+6","SIGRTMIN+7","SIGRTMIN+8","SIGRTMIN+9","SIGSEGV","SIGSTKFLT","SIGSTOP","SIGSYS","SIGTERM","SIGTRAP","SIGTSTP","SIGTTIN","SIGTTOU","SIGURG","SIGUSR1","SIGUSR2","SIGVTALRM","SIGWINCH","SIGXCPU","SIGXFSZ"],"since":33}}},"LifecycleHandler":{"type":"object","properties":{"exec":{"$ref":"ExecAction"},"httpGet":{"$ref":"HTTPGetAction"},"sleep":{"$ref":"SleepAction"},"tcpSocket":{"$ref":"TCPSocketAction"}}},"LimitRange":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"LimitRangeSpec"}}},"LimitRangeItem":{"type":"object","properties":{"default":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"defaultRequest":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"max":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"maxLimitRequestRatio":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"min":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"type":{"type":"string"}}},"LimitRangeSpec":{"type":"object","properties":{"limits":{"type":"array","items":{"$ref":"LimitRangeItem"}}}},"LinuxContainerUser":{"type":"object","properties":{"gid":{"type":"integer"},"supplementalGroups":{"type":"array","items":{"type":"integer"}},"uid":{"type":"integer"}},"since":31},"LoadBalancerIngress":{"type":"object","properties":{"hostname":{"type":"string"},"ip":{"type":"string"},"ipMode":{"type":"string"},"ports":{"type":"array","items":{"$ref":"PortStatus"}}}},"LoadBalancerStatus":{"type":"object","properties":{"ingress":{"type":"array","items":{"$ref":"LoadBalancerIngress"}}}},"LocalObjectReference":{"type":"object","properties":{"name":{"type":"string"}}},"LocalVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"path":{"type":"string"}}},"ManagedFieldsEntry":{"type":"object","properties":{"apiVersion":{"type":"string"},"fieldsType":{"type":"string"},"fieldsV1":{"$ref":"FieldsV1"},"manager":{"type":"string"},"operation":{"type":"string"},"subresource":{"type":"string"},"time":{"$ref":"Time"}}},"MicroTime":{"type":"string"},"ModifyVolumeStatus":{"type":"object","properties":{"status":{"type":"string","enum":["InProgress","Infeasible","Pending"]},"targetVolumeAttributesClassName":{"type":"string"}}},"NFSVolumeSource":{"type":"object","properties":{"path":{"type":"string"},"readOnly":{"type":"boolean"},"server":{"type":"string"}}},"Namespace":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"NamespaceSpec"},"status":{"$ref":"NamespaceStatus"}}},"NamespaceCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"NamespaceSpec":{"type":"object","properties":{"finalizers":{"type":"array","items":{"type":"string"}}}},"NamespaceStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"NamespaceCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"phase":{"type":"string","enum":["Active","Terminating"]}}},"Node":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"NodeSpec"},"status":{"$ref":"NodeStatus"}}},"NodeAddress":{"type":"object","properties":{"address":{"type":"string"},"type":{"type":"string"}}},"NodeAffinity":{"type":"object","properties":{"preferredDuringSchedulingIgnoredDuringExecution":{"type":"array","items":{"$ref":"PreferredSchedulingTerm"}},"requiredDuringSchedulingIgnoredDuringExecution":{"$ref":"NodeSelector"}}},"NodeCondition":{"type":"object","properties":{"lastHeartbeatTime":{"$ref":"Time"},"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"NodeConfigSource":{"type":"object","properties":{"configMap":{"$ref":"ConfigMapNodeConfigSource"}}},"NodeConfigStatus":{"type":"object","properties":{"active":{"$ref":"NodeConfigSource"},"assigned":{"$ref":"NodeConfigSource"},"error":{"type":"string"},"lastKnownGood":{"$ref":"NodeConfigSource"}}},"NodeDaemonEndpoints":{"type":"object","properties":{"kubeletEndpoint":{"$ref":"DaemonEndpoint"}}},"NodeFeatures":{"type":"object","properties":{"supplementalGroupsPolicy":{"type":"boolean"}},"since":31},"NodeRuntimeHandler":{"type":"object","properties":{"features":{"$ref":"NodeRuntimeHandlerFeatures"},"name":{"type":"string"}},"since":30},"NodeRuntimeHandlerFeatures":{"type":"object","properties":{"recursiveReadOnlyMounts":{"type":"boolean"},"userNamespaces":{"type":"boolean","since":31}},"since":30},"NodeSelector":{"type":"object","properties":{"nodeSelectorTerms":{"type":"array","items":{"$ref":"NodeSelectorTerm"}}}},"NodeSelectorRequirement":{"type":"object","properties":{"key":{"type":"string"},"operator":{"type":"string","enum":["DoesNotExist","Exists","Gt","In","Lt","NotIn"]},"values":{"type":"array","items":{"type":"string"}}}},"NodeSelectorTerm":{"type":"object","properties":{"matchExpressions":{"type":"array","items":{"$ref":"NodeSelectorRequirement"}},"matchFields":{"type":"array","items":{"$ref":"NodeSelectorRequirement"}}}},"NodeSpec":{"type":"object","properties":{"configSource":{"$ref":"NodeConfigSource"},"externalID":{"type":"string"},"podCIDR":{"type":"string"},"podCIDRs":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"providerID":{"type":"string"},"taints":{"type":"array","items":{"$ref":"Taint"}},"unschedulable":{"type":"boolean"}}},"NodeStatus":{"type":"object","properties":{"addresses":{"type":"array","items":{"$ref":"NodeAddress"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"allocatable":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"capacity":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"conditions":{"type":"array","items":{"$ref":"NodeCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"config":{"$ref":"NodeConfigStatus"},"daemonEndpoints":{"$ref":"NodeDaemonEndpoints"},"images":{"type":"array","items":{"$ref":"ContainerImage"}},"nodeInfo":{"$ref":"NodeSystemInfo"},"phase":{"type":"string","enum":["Pending","Running","Terminated"]},"volumesAttached":{"type":"array","items":{"$ref":"AttachedVolume"}},"volumesInUse":{"type":"array","items":{"type":"string"}},"runtimeHandlers":{"type":"array","items":{"$ref":"NodeRuntimeHandler"},"since":30},"features":{"$ref":"NodeFeatures","since":31}}},"NodeSwapStatus":{"type":"object","properties":{"capacity":{"type":"integer"}},"since":33},"NodeSystemInfo":{"type":"object","properties":{"architecture":{"type":"string"},"bootID":{"type":"string"},"containerRuntimeVersion":{"type":"string"},"kernelVersion":{"type":"string"},"kubeProxyVersion":{"type":"string"},"kubeletVersion":{"type":"string"},"machineID":{"type":"string"},"operatingSystem":{"type":"string"},"osImage":{"type":"string"},"systemUUID":{"type":"string"},"swap":{"$ref":"NodeSwapStatus","since":33}}},"ObjectFieldSelector":{"type":"object","properties":{"apiVersion":{"type":"string"},"fieldPath":{"type":"string"}}},"ObjectMeta":{"type":"object","properties":{"annotations":{"type":"object","additionalProperties":{"type":"string"}},"creationTimestamp":{"$ref":"Time"},"deletionGracePeriodSeconds":{"type":"integer"},"deletionTimestamp":{"$ref":"Time"},"finalizers":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"generateName":{"type":"string"},"generation":{"type":"integer"},"labels":{"type":"object","additionalProperties":{"type":"string"}},"managedFields":{"type":"array","items":{"$ref":"ManagedFieldsEntry"}},"name":{"type":"string"},"namespace":{"type":"string"},"ownerReferences":{"type":"array","items":{"$ref":"OwnerReference"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["uid"]},"resourceVersion":{"type":"string"},"selfLink":{"type":"string"},"uid":{"type":"string"}}},"ObjectReference":{"type":"object","properties":{"apiVersion":{"type":"string"},"fieldPath":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"resourceVersion":{"type":"string"},"uid":{"type":"string"}}},"OwnerReference":{"type":"object","properties":{"apiVersion":{"type":"string"},"blockOwnerDeletion":{"type":"boolean"},"controller":{"type":"boolean"},"kind":{"type":"string"},"name":{"type":"string"},"uid":{"type":"string"}}},"PersistentVolume":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"PersistentVolumeSpec"},"status":{"$ref":"PersistentVolumeStatus"}}},"PersistentVolumeClaim":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"PersistentVolumeClaimSpec"},"status":{"$ref":"PersistentVolumeClaimStatus"}}},"PersistentVolumeClaimCondition":{"type":"object","properties":{"lastProbeTime":{"$ref":"Time"},"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"PersistentVolumeClaimSpec":{"type":"object","properties":{"accessModes":{"type":"array","items":{"type":"string","enum":["ReadOnlyMany","ReadWriteMany","ReadWriteOnce","ReadWriteOncePod"]}},"dataSource":{"$ref":"TypedLocalObjectReference"},"dataSourceRef":{"$ref":"TypedObjectReference"},"resources":{"$ref":"VolumeResourceRequirements"},"selector":{"$ref":"LabelSelector"},"storageClassName":{"type":"string"},"volumeAttributesClassName":{"type":"string"},"volumeMode":{"type":"string","enum":["Block","Filesystem"]},"volumeName":{"type":"string"}}},"PersistentVolumeClaimStatus":{"type":"object","properties":{"accessModes":{"type":"array","items":{"type":"string","enum":["ReadOnlyMany","ReadWriteMany","ReadWriteOnce","ReadWriteOncePod"]}},"allocatedResourceStatuses":{"type":"object","additionalProperties":{"type":"string","enum":["ControllerResizeInProgress","ControllerResizeInfeasible","NodeResizeInProgress","NodeResizeInfeasible","NodeResizePending"]}},"allocatedResources":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"capacity":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"conditions":{"type":"array","items":{"$ref":"PersistentVolumeClaimCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"currentVolumeAttributesClassName":{"type":"string"},"modifyVolumeStatus":{"$ref":"ModifyVolumeStatus"},"phase":{"type":"string","enum":["Bound","Lost","Pending"]}}},"PersistentVolumeClaimTemplate":{"type":"object","properties":{"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"PersistentVolumeClaimSpec"}}},"PersistentVolumeClaimVolumeSource":{"type":"object","properties":{"claimName":{"type":"string"},"readOnly":{"type":"boolean"}}},"PersistentVolumeSpec":{"type":"object","properties":{"accessModes":{"type":"array","items":{"type":"string","enum":["ReadOnlyMany","ReadWriteMany","ReadWriteOnce","ReadWriteOncePod"]}},"awsElasticBlockStore":{"$ref":"AWSElasticBlockStoreVolumeSource"},"azureDisk":{"$ref":"AzureDiskVolumeSource"},"azureFile":{"$ref":"AzureFilePersistentVolumeSource"},"capacity":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"cephfs":{"$ref":"CephFSPersistentVolumeSource"},"cinder":{"$ref":"CinderPersistentVolumeSource"},"claimRef":{"$ref":"ObjectReference"},"csi":{"$ref":"CSIPersistentVolumeSource"},"fc":{"$ref":"FCVolumeSource"},"flexVolume":{"$ref":"FlexPersistentVolumeSource"},"flocker":{"$ref":"FlockerVolumeSource"},"gcePersistentDisk":{"$ref":"GCEPersistentDiskVolumeSource"},"glusterfs":{"$ref":"GlusterfsPersistentVolumeSource"},"hostPath":{"$ref":"HostPathVolumeSource"},"iscsi":{"$ref":"ISCSIPersistentVolumeSource"},"local":{"$ref":"LocalVolumeSource"},"mountOptions":{"type":"array","items":{"type":"string"}},"nfs":{"$ref":"NFSVolumeSource"},"nodeAffinity":{"$ref":"VolumeNodeAffinity"},"persistentVolumeReclaimPolicy":{"type":"string","enum":["Delete","Recycle","Retain"]},"photonPersistentDisk":{"$ref":"PhotonPersistentDiskVolumeSource"},"portworxVolume":{"$ref":"PortworxVolumeSource"},"quobyte":{"$ref":"QuobyteVolumeSource"},"rbd":{"$ref":"RBDPersistentVolumeSource"},"scaleIO":{"$ref":"ScaleIOPersistentVolumeSource"},"storageClassName":{"type":"string"},"storageos":{"$ref":"StorageOSPersistentVolumeSource"},"volumeAttributesClassName":{"type":"string"},"volumeMode":{"type":"string","enum":["Block","Filesystem"]},"vsphereVolume":{"$ref":"VsphereVirtualDiskVolumeSource"}}},"PersistentVolumeStatus":{"type":"object","properties":{"lastPhaseTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"phase":{"type":"string","enum":["Available","Bound","Failed","Pending","Released"]},"reason":{"type":"string"}}},"PhotonPersistentDiskVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"pdID":{"type":"string"}}},"Pod":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"PodSpec"},"status":{"$ref":"PodStatus"}}},"PodAffinity":{"type":"object","properties":{"preferredDuringSchedulingIgnoredDuringExecution":{"type":"array","items":{"$ref":"WeightedPodAffinityTerm"}},"requiredDuringSchedulingIgnoredDuringExecution":{"type":"array","items":{"$ref":"PodAffinityTerm"}}}},"PodAffinityTerm":{"type":"object","properties":{"labelSelector":{"$ref":"LabelSelector"},"matchLabelKeys":{"type":"array","items":{"type":"string"}},"mismatchLabelKeys":{"type":"array","items":{"type":"string"}},"namespaceSelector":{"$ref":"LabelSelector"},"namespaces":{"type":"array","items":{"type":"string"}},"topologyKey":{"type":"string"}}},"PodAntiAffinity":{"type":"object","properties":{"preferredDuringSchedulingIgnoredDuringExecution":{"type":"array","items":{"$ref":"WeightedPodAffinityTerm"}},"requiredDuringSchedulingIgnoredDuringExecution":{"type":"array","items":{"$ref":"PodAffinityTerm"}}}},"PodCertificateProjection":{"type":"object","properties":{"certificateChainPath":{"type":"string"},"credentialBundlePath":{"type":"string"},"keyPath":{"type":"string"},"keyType":{"type":"string"},"maxExpirationSeconds":{"type":"integer","format":"int32"},"signerName":{"type":"string"}},"since":34},"PodCondition":{"type":"object","properties":{"lastProbeTime":{"$ref":"Time"},"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"},"observedGeneration":{"type":"integer","since":33}}},"PodDNSConfig":{"type":"object","properties":{"nameservers":{"type":"array","items":{"type":"string"}},"options":{"type":"array","items":{"$ref":"PodDNSConfigOption"}},"searches":{"type":"array","items":{"type":"string"}}}},"PodDNSConfigOption":{"type":"object","properties":{"name":{"type":"string"},"value":{"type":"string"}}},"PodExtendedResourceClaimStatus":{"type":"object","properties":{"requestMappings":{"type":"array","items":{"$ref":"ContainerExtendedResourceRequest"}},"resourceClaimName":{"type":"string"}},"since":34},"PodIP":{"type":"object","properties":{"ip":{"type":"string"}}},"PodOS":{"type":"object","properties":{"name":{"type":"string"}}},"PodReadinessGate":{"type":"object","properties":{"conditionType":{"type":"string"}}},"PodResourceClaim":{"type":"object","properties":{"name":{"type":"string"},"source":{"$ref":"ClaimSource","until":30},"resourceClaimName":{"type":"string","since":31},"resourceClaimTemplateName":{"type":"string","since":31}}},"PodResourceClaimStatus":{"type":"object","properties":{"name":{"type":"string"},"resourceClaimName":{"type":"string"}}},"PodSchedulingGate":{"type":"object","properties":{"name":{"type":"string"}}},"PodSecurityContext":{"type":"object","properties":{"fsGroup":{"type":"integer"},"fsGroupChangePolicy":{"type":"string","enum":["Always","OnRootMismatch"]},"runAsGroup":{"type":"integer"},"runAsNonRoot":{"type":"boolean"},"runAsUser":{"type":"integer"},"seLinuxOptions":{"$ref":"SELinuxOptions"},"seccompProfile":{"$ref":"SeccompProfile"},"supplementalGroups":{"type":"array","items":{"type":"integer"}},"sysctls":{"type":"array","items":{"$ref":"Sysctl"}},"windowsOptions":{"$ref":"WindowsSecurityContextOptions"},"appArmorProfile":{"$ref":"AppArmorProfile","since":30},"supplementalGroupsPolicy":{"type":"string","enum":["Merge","Strict"],"since":31},"seLinuxChangePolicy":{"type":"string","since":32}}},"PodSpec":{"type":"object","properties":{"activeDeadlineSeconds":{"type":"integer"},"affinity":{"$ref":"Affinity"},"automountServiceAccountToken":{"type":"boolean"},"containers":{"type":"array","items":{"$ref":"Container"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"dnsConfig":{"$ref":"PodDNSConfig"},"dnsPolicy":{"type":"string","enum":["ClusterFirst","ClusterFirstWithHostNet","Default","None"]},"enableServiceLinks":{"type":"boolean"},"ephemeralContainers":{"type":"array","items":{"$ref":"EphemeralContainer"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"hostAliases":{"type":"array","items":{"$ref":"HostAlias"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["ip"]},"hostIPC":{"type":"boolean"},"hostNetwork":{"type":"boolean"},"hostPID":{"type":"boolean"},"hostUsers":{"type":"boolean"},"hostname":{"type":"string"},"imagePullSecrets":{"type":"array","items":{"$ref":"LocalObjectReference"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"initContainers":{"type":"array","items":{"$ref":"Container"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"nodeName":{"type":"string"},"nodeSelector":{"type":"object","additionalProperties":{"type":"string"}},"os":{"$ref":"PodOS"},"overhead":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"preemptionPolicy":{"type":"string","enum":["Never","PreemptLowerPriority"]},"priority":{"type":"integer","format":"int32"},"priorityClassName":{"type":"string"},"readinessGates":{"type":"array","items":{"$ref":"PodReadinessGate"}},"resourceClaims":{"type":"array","items":{"$ref":"PodResourceClaim"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"restartPolicy":{"type":"string","enum":["Always","Never","OnFailure"]},"runtimeClassName":{"type":"string"},"schedulerName":{"type":"string"},"schedulingGates":{"type":"array","items":{"$ref":"PodSchedulingGate"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"securityContext":{"$ref":"PodSecurityContext"},"serviceAccount":{"type":"string"},"serviceAccountName":{"type":"string"},"setHostnameAsFQDN":{"type":"boolean"},"shareProcessNamespace":{"type":"boolean"},"subdomain":{"type":"string"},"terminationGracePeriodSeconds":{"type":"integer"},"tolerations":{"type":"array","items":{"$ref":"Toleration"}},"topologySpreadConstraints":{"type":"array","items":{"$ref":"TopologySpreadConstraint"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["topologyKey","whenUnsatisfiable"]},"volumes":{"type":"array","items":{"$ref":"Volume"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"resources":{"$ref":"ResourceRequirements","since":32},"hostnameOverride":{"type":"string","since":34}}},"PodStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"PodCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"containerStatuses":{"type":"array","items":{"$ref":"ContainerStatus"}},"ephemeralContainerStatuses":{"type":"array","items":{"$ref":"ContainerStatus"}},"hostIP":{"type":"string"},"hostIPs":{"type":"array","items":{"$ref":"HostIP"}},"initContainerStatuses":{"type":"array","items":{"$ref":"ContainerStatus"}},"message":{"type":"string"},"nominatedNodeName":{"type":"string"},"phase":{"type":"string","enum":["Failed","Pending","Running","Succeeded","Unknown"]},"podIP":{"type":"string"},"podIPs":{"type":"array","items":{"$ref":"PodIP"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["ip"]},"qosClass":{"type":"string","enum":["BestEffort","Burstable","Guaranteed"]},"reason":{"type":"string"},"resize":{"type":"string"},"resourceClaimStatuses":{"type":"array","items":{"$ref":"PodResourceClaimStatus"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"startTime":{"$ref":"Time"},"observedGeneration":{"type":"integer","since":33},"extendedResourceClaimStatus":{"$ref":"PodExtendedResourceClaimStatus","since":34}}},"PodTemplate":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"template":{"$ref":"PodTemplateSpec"}}},"PodTemplateSpec":{"type":"object","properties":{"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"PodSpec"}}},"PortStatus":{"type":"object","properties":{"error":{"type":"string"},"port":{"type":"integer","format":"int32"},"protocol":{"type":"string","enum":["SCTP","TCP","UDP"]}}},"PortworxVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"readOnly":{"type":"boolean"},"volumeID":{"type":"string"}}},"PreferredSchedulingTerm":{"type":"object","properties":{"preference":{"$ref":"NodeSelectorTerm"},"weight":{"type":"integer","format":"int32"}}},"Probe":{"type":"object","properties":{"exec":{"$ref":"ExecAction"},"failureThreshold":{"type":"integer","format":"int32"},"grpc":{"$ref":"GRPCAction"},"httpGet":{"$ref":"HTTPGetAction"},"initialDelaySeconds":{"type":"integer","format":"int32"},"periodSeconds":{"type":"integer","format":"int32"},"successThreshold":{"type":"integer","format":"int32"},"tcpSocket":{"$ref":"TCPSocketAction"},"terminationGracePeriodSeconds":{"type":"integer"},"timeoutSeconds":{"type":"integer","format":"int32"}}},"ProjectedVolumeSource":{"type":"object","properties":{"defaultMode":{"type":"integer","format":"int32"},"sources":{"type":"array","items":{"$ref":"VolumeProjection"}}}},"Quantity":{"type":["string","number"]},"QuobyteVolumeSource":{"type":"object","properties":{"group":{"type":"string"},"readOnly":{"type":"boolean"},"registry":{"type":"string"},"tenant":{"type":"string"},"user":{"type":"string"},"volume":{"type":"string"}}},"RBDPersistentVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"image":{"type":"string"},"keyring":{"type":"string","default":"/etc/ceph/keyring"},"monitors":{"type":"array","items":{"type":"string"}},"pool":{"type":"string","default":"rbd"},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"SecretReference"},"user":{"type":"string","default":"admin"}}},"RBDVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"image":{"type":"string"},"keyring":{"type":"string","default":"/etc/ceph/keyring"},"monitors":{"type":"array","items":{"type":"string"}},"pool":{"type":"string","default":"rbd"},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"LocalObjectReference"},"user":{"type":"string","default":"admin"}}},"RawExtension":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"ReplicationController":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"ReplicationControllerSpec"},"status":{"$ref":"ReplicationControllerStatus"}}},"ReplicationControllerCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"ReplicationControllerSpec":{"type":"object","properties":{"minReadySeconds":{"type":"integer","format":"int32"},"replicas":{"type":"integer","format":"int32"},"selector":{"type":"object","additionalProperties":{"type":"string"}},"template":{"$ref":"PodTemplateSpec"}}},"ReplicationControllerStatus":{"type":"object","properties":{"availableReplicas":{"type":"integer","format":"int32"},"conditions":{"type":"array","items":{"$ref":"ReplicationControllerCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"fullyLabeledReplicas":{"type":"integer","format":"int32"},"observedGeneration":{"type":"integer"},"readyReplicas":{"type":"integer","format":"int32"},"replicas":{"type":"integer","format":"int32"}}},"ResourceClaim":{"type":"object","properties":{"name":{"type":"string"},"request":{"type":"string","since":31}}},"ResourceFieldSelector":{"type":"object","properties":{"containerName":{"type":"string"},"divisor":{"$ref":"Quantity"},"resource":{"type":"string"}}},"ResourceHealth":{"type":"object","properties":{"health":{"type":"string"},"resourceID":{"type":"string"}},"since":31},"ResourceQuota":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"ResourceQuotaSpec"},"status":{"$ref":"ResourceQuotaStatus"}}},"ResourceQuotaSpec":{"type":"object","properties":{"hard":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"scopeSelector":{"$ref":"ScopeSelector"},"scopes":{"type":"array","items":{"type":"string","enum":["BestEffort","CrossNamespacePodAffinity","NotBestEffort","NotTerminating","PriorityClass","Terminating","VolumeAttributesClass"]}}}},"ResourceQuotaStatus":{"type":"object","properties":{"hard":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"used":{"type":"object","additionalProperties":{"$ref":"Quantity"}}}},"ResourceRequirements":{"type":"object","properties":{"claims":{"type":"array","items":{"$ref":"ResourceClaim"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"limits":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"requests":{"type":"object","additionalProperties":{"$ref":"Quantity"}}}},"ResourceStatus":{"type":"object","properties":{"name":{"type":"string"},"resources":{"type":"array","items":{"$ref":"ResourceHealth"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["resourceID"]}},"since":31},"SELinuxOptions":{"type":"object","properties":{"level":{"type":"string"},"role":{"type":"string"},"type":{"type":"string"},"user":{"type":"string"}}},"ScaleIOPersistentVolumeSource":{"type":"object","properties":{"fsType":{"type":"string","default":"xfs"},"gateway":{"type":"string"},"protectionDomain":{"type":"string"},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"SecretReference"},"sslEnabled":{"type":"boolean"},"storageMode":{"type":"string","default":"ThinProvisioned"},"storagePool":{"type":"string"},"system":{"type":"string"},"volumeName":{"type":"string"}}},"ScaleIOVolumeSource":{"type":"object","properties":{"fsType":{"type":"string","default":"xfs"},"gateway":{"type":"string"},"protectionDomain":{"type":"string"},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"LocalObjectReference"},"sslEnabled":{"type":"boolean"},"storageMode":{"type":"string","default":"ThinProvisioned"},"storagePool":{"type":"string"},"system":{"type":"string"},"volumeName":{"type":"string"}}},"ScopeSelector":{"type":"object","properties":{"matchExpressions":{"type":"array","items":{"$ref":"ScopedResourceSelectorRequirement"}}}},"ScopedResourceSelectorRequirement":{"type":"object","properties":{"operator":{"type":"string","enum":["DoesNotExist","Exists","In","NotIn"]},"scopeName":{"type":"string","enum":["BestEffort","CrossNamespacePodAffinity","NotBestEffort","NotTerminating","PriorityClass","Terminating","VolumeAttributesClass"]},"values":{"type":"array","items":{"type":"string"}}}},"SeccompProfile":{"type":"object","properties":{"localhostProfile":{"type":"string"},"type":{"type":"string","enum":["Localhost","RuntimeDefault","Unconfined"]}}},"Secret":{"type":"object","properties":{"apiVersion":{"type":"string"},"data":{"type":"object","additionalProperties":{"type":"string","format":"byte"}},"immutable":{"type":"boolean"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"stringData":{"type":"object","additionalProperties":{"type":"string"}},"type":{"type":"string"}}},"SecretEnvSource":{"type":"object","properties":{"name":{"type":"string"},"optional":{"type":"boolean"}}},"SecretKeySelector":{"type":"object","properties":{"key":{"type":"string"},"name":{"type":"string"},"optional":{"type":"boolean"}}},"SecretProjection":{"type":"object","properties":{"items":{"type":"array","items":{"$ref":"KeyToPath"}},"name":{"type":"string"},"optional":{"type":"boolean"}}},"SecretReference":{"type":"object","properties":{"name":{"type":"string"},"namespace":{"type":"string"}}},"SecretVolumeSource":{"type":"object","properties":{"defaultMode":{"type":"integer","format":"int32"},"items":{"type":"array","items":{"$ref":"KeyToPath"}},"optional":{"type":"boolean"},"secretName":{"type":"string"}}},"SecurityContext":{"type":"object","properties":{"allowPrivilegeEscalation":{"type":"boolean"},"capabilities":{"$ref":"Capabilities"},"privileged":{"type":"boolean"},"procMount":{"type":"string","enum":["Default","Unmasked"]},"readOnlyRootFilesystem":{"type":"boolean"},"runAsGroup":{"type":"integer"},"runAsNonRoot":{"type":"boolean"},"runAsUser":{"type":"integer"},"seLinuxOptions":{"$ref":"SELinuxOptions"},"seccompProfile":{"$ref":"SeccompProfile"},"windowsOptions":{"$ref":"WindowsSecurityContextOptions"},"appArmorProfile":{"$ref":"AppArmorProfile","since":30}}},"Service":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"ServiceSpec"},"status":{"$ref":"ServiceStatus"}}},"ServiceAccount":{"type":"object","properties":{"apiVersion":{"type":"string"},"automountServiceAccountToken":{"type":"boolean"},"imagePullSecrets":{"type":"array","items":{"$ref":"LocalObjectReference"}},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"secrets":{"type":"array","items":{"$ref":"ObjectReference"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]}}},"ServiceAccountTokenProjection":{"type":"object","properties":{"audience":{"type":"string"},"expirationSeconds":{"type":"integer"},"path":{"type":"string"}}},"ServicePort":{"type":"object","properties":{"appProtocol":{"type":"string"},"name":{"type":"string"},"nodePort":{"type":"integer","format":"int32"},"port":{"type":"integer","format":"int32"},"protocol":{"type":"string","enum":["SCTP","TCP","UDP"],"default":"TCP"},"targetPort":{"$ref":"IntOrString"}}},"ServiceSpec":{"type":"object","properties":{"allocateLoadBalancerNodePorts":{"type":"boolean"},"clusterIP":{"type":"string"},"clusterIPs":{"type":"array","items":{"type":"string"}},"externalIPs":{"type":"array","items":{"type":"string"}},"externalName":{"type":"string"},"externalTrafficPolicy":{"type":"string","enum":["Cluster","Local"]},"healthCheckNodePort":{"type":"integer","format":"int32"},"internalTrafficPolicy":{"type":"string","enum":["Cluster","Local"]},"ipFamilies":{"type":"array","items":{"type":"string","enum":["","IPv4","IPv6"]}},"ipFamilyPolicy":{"type":"string","enum":["PreferDualStack","RequireDualStack","SingleStack"]},"loadBalancerClass":{"type":"string"},"loadBalancerIP":{"type":"string"},"loadBalancerSourceRanges":{"type":"array","items":{"type":"string"}},"ports":{"type":"array","items":{"$ref":"ServicePort"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["port","protocol"]},"publishNotReadyAddresses":{"type":"boolean"},"selector":{"type":"object","additionalProperties":{"type":"string"}},"sessionAffinity":{"type":"string","enum":["ClientIP","None"]},"sessionAffinityConfig":{"$ref":"SessionAffinityConfig"},"type":{"type":"string","enum":["ClusterIP","ExternalName","LoadBalancer","NodePort"]},"trafficDistribution":{"type":"string","since":30}}},"ServiceStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"Condition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"loadBalancer":{"$ref":"LoadBalancerStatus"}}},"SessionAffinityConfig":{"type":"object","properties":{"clientIP":{"$ref":"ClientIPConfig"}}},"SleepAction":{"type":"object","properties":{"seconds":{"type":"integer"}}},"StorageOSPersistentVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"ObjectReference"},"volumeName":{"type":"string"},"volumeNamespace":{"type":"string"}}},"StorageOSVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"readOnly":{"type":"boolean"},"secretRef":{"$ref":"LocalObjectReference"},"volumeName":{"type":"string"},"volumeNamespace":{"type":"string"}}},"Sysctl":{"type":"object","properties":{"name":{"type":"string"},"value":{"type":"string"}}},"TCPSocketAction":{"type":"object","properties":{"host":{"type":"string"},"port":{"$ref":"IntOrString"}}},"Taint":{"type":"object","properties":{"effect":{"type":"string","enum":["NoExecute","NoSchedule","PreferNoSchedule"]},"key":{"type":"string"},"timeAdded":{"$ref":"Time"},"value":{"type":"string"}}},"Time":{"type":"string"},"Toleration":{"type":"object","properties":{"effect":{"type":"string","enum":["NoExecute","NoSchedule","PreferNoSchedule"]},"key":{"type":"string"},"operator":{"type":"string","enum":["Equal","Exists"]},"tolerationSeconds":{"type":"integer"},"value":{"type":"string"}}},"TopologySelectorLabelRequirement":{"type":"object","properties":{"key":{"type":"string"},"values":{"type":"array","items":{"type":"string"}}}},"TopologySelectorTerm":{"type":"object","properties":{"matchLabelExpressions":{"type":"array","items":{"$ref":"TopologySelectorLabelRequirement"}}}},"TopologySpreadConstraint":{"type":"object","properties":{"labelSelector":{"$ref":"LabelSelector"},"matchLabelKeys":{"type":"array","items":{"type":"string"}},"maxSkew":{"type":"integer","format":"int32"},"minDomains":{"type":"integer","format":"int32"},"nodeAffinityPolicy":{"type":"string","enum":["Honor","Ignore"]},"nodeTaintsPolicy":{"type":"string","enum":["Honor","Ignore"]},"topologyKey":{"type":"string"},"whenUnsatisfiable":{"type":"string","enum":["DoNotSchedule","ScheduleAnyway"]}}},"TypedLocalObjectReference":{"type":"object","properties":{"apiGroup":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}}},"TypedObjectReference":{"type":"object","properties":{"apiGroup":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"}}},"Volume":{"type":"object","properties":{"awsElasticBlockStore":{"$ref":"AWSElasticBlockStoreVolumeSource"},"azureDisk":{"$ref":"AzureDiskVolumeSource"},"azureFile":{"$ref":"AzureFileVolumeSource"},"cephfs":{"$ref":"CephFSVolumeSource"},"cinder":{"$ref":"CinderVolumeSource"},"configMap":{"$ref":"ConfigMapVolumeSource"},"csi":{"$ref":"CSIVolumeSource"},"downwardAPI":{"$ref":"DownwardAPIVolumeSource"},"emptyDir":{"$ref":"EmptyDirVolumeSource"},"ephemeral":{"$ref":"EphemeralVolumeSource"},"fc":{"$ref":"FCVolumeSource"},"flexVolume":{"$ref":"FlexVolumeSource"},"flocker":{"$ref":"FlockerVolumeSource"},"gcePersistentDisk":{"$ref":"GCEPersistentDiskVolumeSource"},"gitRepo":{"$ref":"GitRepoVolumeSource"},"glusterfs":{"$ref":"GlusterfsVolumeSource"},"hostPath":{"$ref":"HostPathVolumeSource"},"iscsi":{"$ref":"ISCSIVolumeSource"},"name":{"type":"string"},"nfs":{"$ref":"NFSVolumeSource"},"persistentVolumeClaim":{"$ref":"PersistentVolumeClaimVolumeSource"},"photonPersistentDisk":{"$ref":"PhotonPersistentDiskVolumeSource"},"portworxVolume":{"$ref":"PortworxVolumeSource"},"projected":{"$ref":"ProjectedVolumeSource"},"quobyte":{"$ref":"QuobyteVolumeSource"},"rbd":{"$ref":"RBDVolumeSource"},"scaleIO":{"$ref":"ScaleIOVolumeSource"},"secret":{"$ref":"SecretVolumeSource"},"storageos":{"$ref":"StorageOSVolumeSource"},"vsphereVolume":{"$ref":"VsphereVirtualDiskVolumeSource"},"image":{"$ref":"ImageVolumeSource","since":31}}},"VolumeDevice":{"type":"object","properties":{"devicePath":{"type":"string"},"name":{"type":"string"}}},"VolumeMount":{"type":"object","properties":{"mountPath":{"type":"string"},"mountPropagation":{"type":"string","enum":["Bidirectional","HostToContainer","None"]},"name":{"type":"string"},"readOnly":{"type":"boolean"},"subPath":{"type":"string"},"subPathExpr":{"type":"string"},"recursiveReadOnly":{"type":"string","since":30}}},"VolumeMountStatus":{"type":"object","properties":{"mountPath":{"type":"string"},"name":{"type":"string"},"readOnly":{"type":"boolean"},"recursiveReadOnly":{"type":"string"}},"since":30},"VolumeNodeAffinity":{"type":"object","properties":{"required":{"$ref":"NodeSelector"}}},"VolumeProjection":{"type":"object","properties":{"clusterTrustBundle":{"$ref":"ClusterTrustBundleProjection"},"configMap":{"$ref":"ConfigMapProjection"},"downwardAPI":{"$ref":"DownwardAPIProjection"},"secret":{"$ref":"SecretProjection"},"serviceAccountToken":{"$ref":"ServiceAccountTokenProjection"},"podCertificate":{"$ref":"PodCertificateProjection","since":34}}},"VolumeResourceRequirements":{"type":"object","properties":{"limits":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"requests":{"type":"object","additionalProperties":{"$ref":"Quantity"}}}},"VsphereVirtualDiskVolumeSource":{"type":"object","properties":{"fsType":{"type":"string"},"storagePolicyID":{"type":"string"},"storagePolicyName":{"type":"string"},"volumePath":{"type":"string"}}},"WeightedPodAffinityTerm":{"type":"object","properties":{"podAffinityTerm":{"$ref":"PodAffinityTerm"},"weight":{"type":"integer","format":"int32"}}},"WindowsSecurityContextOptions":{"type":"object","properties":{"gmsaCredentialSpec":{"type":"string"},"gmsaCredentialSpecName":{"type":"string"},"hostProcess":{"type":"boolean"},"runAsUserName":{"type":"string"}}},"admissionregistration.AuditAnnotation":{"type":"object","properties":{"key":{"type":"string"},"valueExpression":{"type":"string"}},"since":30},"admissionregistration.ExpressionWarning":{"type":"object","properties":{"fieldRef":{"type":"string"},"warning":{"type":"string"}},"since":30},"admissionregistration.MatchCondition":{"type":"object","properties":{"expression":{"type":"string"},"name":{"type":"string"}}},"admissionregistration.MatchResources":{"type":"object","properties":{"excludeResourceRules":{"type":"array","items":{"$ref":"admissionregistration.NamedRuleWithOperations"}},"matchPolicy":{"type":"string","enum":["Equivalent","Exact"]},"namespaceSelector":{"$ref":"LabelSelector"},"objectSelector":{"$ref":"LabelSelector"},"resourceRules":{"type":"array","items":{"$ref":"admissionregistration.NamedRuleWithOperations"}}},"since":30},"admissionregistration.MutatingWebhook":{"type":"object","properties":{"admissionReviewVersions":{"type":"array","items":{"type":"string"}},"clientConfig":{"$ref":"admissionregistration.WebhookClientConfig"},"failurePolicy":{"type":"string","enum":["Fail","Ignore"]},"matchConditions":{"type":"array","items":{"$ref":"admissionregistration.MatchCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"matchPolicy":{"type":"string","enum":["Equivalent","Exact"]},"name":{"type":"string"},"namespaceSelector":{"$ref":"LabelSelector"},"objectSelector":{"$ref":"LabelSelector"},"reinvocationPolicy":{"type":"string"},"rules":{"type":"array","items":{"$ref":"admissionregistration.RuleWithOperations"}},"sideEffects":{"type":"string","enum":["None","NoneOnDryRun","Some","Unknown"]},"timeoutSeconds":{"type":"integer","format":"int32"}}},"admissionregistration.MutatingWebhookConfiguration":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"webhooks":{"type":"array","items":{"$ref":"admissionregistration.MutatingWebhook"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]}}},"admissionregistration.NamedRuleWithOperations":{"type":"object","properties":{"apiGroups":{"type":"array","items":{"type":"string"}},"apiVersions":{"type":"array","items":{"type":"string"}},"operations":{"type":"array","items":{"type":"string","enum":["*","CONNECT","CREATE","DELETE","UPDATE"]}},"resourceNames":{"type":"array","items":{"type":"string"}},"resources":{"type":"array","items":{"type":"string"}},"scope":{"type":"string"}},"since":30},"admissionregistration.ParamKind":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"}},"since":30},"admissionregistration.ParamRef":{"type":"object","properties":{"name":{"type":"string"},"namespace":{"type":"string"},"parameterNotFoundAction":{"type":"string"},"selector":{"$ref":"LabelSelector"}},"since":30},"admissionregistration.RuleWithOperations":{"type":"object","properties":{"apiGroups":{"type":"array","items":{"type":"string"}},"apiVersions":{"type":"array","items":{"type":"string"}},"operations":{"type":"array","items":{"type":"string","enum":["*","CONNECT","CREATE","DELETE","UPDATE"]}},"resources":{"type":"array","items":{"type":"string"}},"scope":{"type":"string"}}},"admissionregistration.ServiceReference":{"type":"object","properties":{"name":{"type":"string"},"namespace":{"type":"string"},"path":{"type":"string"},"port":{"type":"integer","format":"int32"}}},"admissionregistration.TypeChecking":{"type":"object","properties":{"expressionWarnings":{"type":"array","items":{"$ref":"admissionregistration.ExpressionWarning"}}},"since":30},"admissionregistration.ValidatingAdmissionPolicy":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"admissionregistration.ValidatingAdmissionPolicySpec"},"status":{"$ref":"admissionregistration.ValidatingAdmissionPolicyStatus"}},"since":30},"admissionregistration.ValidatingAdmissionPolicyBinding":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"admissionregistration.ValidatingAdmissionPolicyBindingSpec"}},"since":30},"admissionregistration.ValidatingAdmissionPolicyBindingSpec":{"type":"object","properties":{"matchResources":{"$ref":"admissionregistration.MatchResources"},"paramRef":{"$ref":"admissionregistration.ParamRef"},"policyName":{"type":"string"},"validationActions":{"type":"array","items":{"type":"string","enum":["Audit","Deny","Warn"]},"x-kubernetes-list-type":"set"}},"since":30},"admissionregistration.ValidatingAdmissionPolicySpec":{"type":"object","properties":{"auditAnnotations":{"type":"array","items":{"$ref":"admissionregistration.AuditAnnotation"}},"failurePolicy":{"type":"string","enum":["Fail","Ignore"]},"matchConditions":{"type":"array","items":{"$ref":"admissionregistration.MatchCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"matchConstraints":{"$ref":"admissionregistration.MatchResources"},"paramKind":{"$ref":"admissionregistration.ParamKind"},"validations":{"type":"array","items":{"$ref":"admissionregistration.Validation"}},"variables":{"type":"array","items":{"$ref":"admissionregistration.Variable"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]}},"since":30},"admissionregistration.ValidatingAdmissionPolicyStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"Condition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"observedGeneration":{"type":"integer"},"typeChecking":{"$ref":"admissionregistration.TypeChecking"}},"since":30},"admissionregistration.ValidatingWebhook":{"type":"object","properties":{"admissionReviewVersions":{"type":"array","items":{"type":"string"}},"clientConfig":{"$ref":"admissionregistration.WebhookClientConfig"},"failurePolicy":{"type":"string","enum":["Fail","Ignore"]},"matchConditions":{"type":"array","items":{"$ref":"admissionregistration.MatchCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]},"matchPolicy":{"type":"string","enum":["Equivalent","Exact"]},"name":{"type":"string"},"namespaceSelector":{"$ref":"LabelSelector"},"objectSelector":{"$ref":"LabelSelector"},"rules":{"type":"array","items":{"$ref":"admissionregistration.RuleWithOperations"}},"sideEffects":{"type":"string","enum":["None","NoneOnDryRun","Some","Unknown"]},"timeoutSeconds":{"type":"integer","format":"int32"}}},"admissionregistration.ValidatingWebhookConfiguration":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"webhooks":{"type":"array","items":{"$ref":"admissionregistration.ValidatingWebhook"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]}}},"admissionregistration.Validation":{"type":"object","properties":{"expression":{"type":"string"},"message":{"type":"string"},"messageExpression":{"type":"string"},"reason":{"type":"string"}},"since":30},"admissionregistration.Variable":{"type":"object","properties":{"expression":{"type":"string"},"name":{"type":"string"}},"since":30},"admissionregistration.WebhookClientConfig":{"type":"object","properties":{"caBundle":{"type":"string","format":"byte"},"service":{"$ref":"admissionregistration.ServiceReference"},"url":{"type":"string"}}},"apiextensions.CustomResourceColumnDefinition":{"type":"object","properties":{"description":{"type":"string"},"format":{"type":"string"},"jsonPath":{"type":"string"},"name":{"type":"string"},"priority":{"type":"integer","format":"int32"},"type":{"type":"string"}}},"apiextensions.CustomResourceConversion":{"type":"object","properties":{"strategy":{"type":"string"},"webhook":{"$ref":"apiextensions.WebhookConversion"}}},"apiextensions.CustomResourceDefinition":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"apiextensions.CustomResourceDefinitionSpec"},"status":{"$ref":"apiextensions.CustomResourceDefinitionStatus"}}},"apiextensions.CustomResourceDefinitionCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"apiextensions.CustomResourceDefinitionNames":{"type":"object","properties":{"categories":{"type":"array","items":{"type":"string"}},"kind":{"type":"string"},"listKind":{"type":"string"},"plural":{"type":"string"},"shortNames":{"type":"array","items":{"type":"string"}},"singular":{"type":"string"}}},"apiextensions.CustomResourceDefinitionSpec":{"type":"object","properties":{"conversion":{"$ref":"apiextensions.CustomResourceConversion"},"group":{"type":"string"},"names":{"$ref":"apiextensions.CustomResourceDefinitionNames"},"preserveUnknownFields":{"type":"boolean"},"scope":{"type":"string"},"versions":{"type":"array","items":{"$ref":"apiextensions.CustomResourceDefinitionVersion"}}}},"apiextensions.CustomResourceDefinitionStatus":{"type":"object","properties":{"acceptedNames":{"$ref":"apiextensions.CustomResourceDefinitionNames"},"conditions":{"type":"array","items":{"$ref":"apiextensions.CustomResourceDefinitionCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"storedVersions":{"type":"array","items":{"type":"string"}}}},"apiextensions.CustomResourceDefinitionVersion":{"type":"object","properties":{"additionalPrinterColumns":{"type":"array","items":{"$ref":"apiextensions.CustomResourceColumnDefinition"}},"deprecated":{"type":"boolean"},"deprecationWarning":{"type":"string"},"name":{"type":"string"},"schema":{"$ref":"apiextensions.CustomResourceValidation"},"served":{"type":"boolean"},"storage":{"type":"boolean"},"subresources":{"$ref":"apiextensions.CustomResourceSubresources"},"selectableFields":{"type":"array","items":{"$ref":"apiextensions.SelectableField"},"since":30}}},"apiextensions.CustomResourceSubresourceScale":{"type":"object","properties":{"labelSelectorPath":{"type":"string"},"specReplicasPath":{"type":"string"},"statusReplicasPath":{"type":"string"}}},"apiextensions.CustomResourceSubresourceStatus":{"type":"object","x-kubernetes-preserve-unknown-fields":true},"apiextensions.CustomResourceSubresources":{"type":"object","properties":{"scale":{"$ref":"apiextensions.CustomResourceSubresourceScale"},"status":{"$ref":"apiextensions.CustomResourceSubresourceStatus"}}},"apiextensions.CustomResourceValidation":{"type":"object","properties":{"openAPIV3Schema":{"$ref":"apiextensions.JSONSchemaProps"}}},"apiextensions.JSONSchemaProps":{"x-kubernetes-preserve-unknown-fields":true},"apiextensions.SelectableField":{"type":"object","properties":{"jsonPath":{"type":"string"}},"since":30},"apiextensions.ServiceReference":{"type":"object","properties":{"name":{"type":"string"},"namespace":{"type":"string"},"path":{"type":"string"},"port":{"type":"integer","format":"int32"}}},"apiextensions.WebhookClientConfig":{"type":"object","properties":{"caBundle":{"type":"string","format":"byte"},"service":{"$ref":"apiextensions.ServiceReference"},"url":{"type":"string"}}},"apiextensions.WebhookConversion":{"type":"object","properties":{"clientConfig":{"$ref":"apiextensions.WebhookClientConfig"},"conversionReviewVersions":{"type":"array","items":{"type":"string"}}}},"apiregistration.APIService":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"apiregistration.APIServiceSpec"},"status":{"$ref":"apiregistration.APIServiceStatus"}}},"apiregistration.APIServiceCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"apiregistration.APIServiceSpec":{"type":"object","properties":{"caBundle":{"type":"string","format":"byte"},"group":{"type":"string"},"groupPriorityMinimum":{"type":"integer","format":"int32"},"insecureSkipTLSVerify":{"type":"boolean"},"service":{"$ref":"apiregistration.ServiceReference"},"version":{"type":"string"},"versionPriority":{"type":"integer","format":"int32"}}},"apiregistration.APIServiceStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"apiregistration.APIServiceCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]}}},"apiregistration.ServiceReference":{"type":"object","properties":{"name":{"type":"string"},"namespace":{"type":"string"},"port":{"type":"integer","format":"int32"}}},"apps.ControllerRevision":{"type":"object","properties":{"apiVersion":{"type":"string"},"data":{"$ref":"RawExtension"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"revision":{"type":"integer"}}},"apps.DaemonSet":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"apps.DaemonSetSpec"},"status":{"$ref":"apps.DaemonSetStatus"}}},"apps.DaemonSetCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"apps.DaemonSetSpec":{"type":"object","properties":{"minReadySeconds":{"type":"integer","format":"int32"},"revisionHistoryLimit":{"type":"integer","format":"int32"},"selector":{"$ref":"LabelSelector"},"template":{"$ref":"PodTemplateSpec"},"updateStrategy":{"$ref":"apps.DaemonSetUpdateStrategy"}}},"apps.DaemonSetStatus":{"type":"object","properties":{"collisionCount":{"type":"integer","format":"int32"},"conditions":{"type":"array","items":{"$ref":"apps.DaemonSetCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"currentNumberScheduled":{"type":"integer","format":"int32"},"desiredNumberScheduled":{"type":"integer","format":"int32"},"numberAvailable":{"type":"integer","format":"int32"},"numberMisscheduled":{"type":"integer","format":"int32"},"numberReady":{"type":"integer","format":"int32"},"numberUnavailable":{"type":"integer","format":"int32"},"observedGeneration":{"type":"integer"},"updatedNumberScheduled":{"type":"integer","format":"int32"}}},"apps.DaemonSetUpdateStrategy":{"type":"object","properties":{"rollingUpdate":{"$ref":"apps.RollingUpdateDaemonSet"},"type":{"type":"string","enum":["OnDelete","RollingUpdate"]}}},"apps.Deployment":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"apps.DeploymentSpec"},"status":{"$ref":"apps.DeploymentStatus"}}},"apps.DeploymentCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"lastUpdateTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"apps.DeploymentSpec":{"type":"object","properties":{"minReadySeconds":{"type":"integer","format":"int32"},"paused":{"type":"boolean"},"progressDeadlineSeconds":{"type":"integer","format":"int32"},"replicas":{"type":"integer","format":"int32"},"revisionHistoryLimit":{"type":"integer","format":"int32"},"selector":{"$ref":"LabelSelector"},"strategy":{"$ref":"apps.DeploymentStrategy"},"template":{"$ref":"PodTemplateSpec"}}},"apps.DeploymentStatus":{"type":"object","properties":{"availableReplicas":{"type":"integer","format":"int32"},"collisionCount":{"type":"integer","format":"int32"},"conditions":{"type":"array","items":{"$ref":"apps.DeploymentCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"observedGeneration":{"type":"integer"},"readyReplicas":{"type":"integer","format":"int32"},"replicas":{"type":"integer","format":"int32"},"unavailableReplicas":{"type":"integer","format":"int32"},"updatedReplicas":{"type":"integer","format":"int32"},"terminatingReplicas":{"type":"integer","format":"int32","since":33}}},"apps.DeploymentStrategy":{"type":"object","properties":{"rollingUpdate":{"$ref":"apps.RollingUpdateDeployment"},"type":{"type":"string","enum":["Recreate","RollingUpdate"]}}},"apps.ReplicaSet":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"apps.ReplicaSetSpec"},"status":{"$ref":"apps.ReplicaSetStatus"}}},"apps.ReplicaSetCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"apps.ReplicaSetSpec":{"type":"object","properties":{"minReadySeconds":{"type":"integer","format":"int32"},"replicas":{"type":"integer","format":"int32"},"selector":{"$ref":"LabelSelector"},"template":{"$ref":"PodTemplateSpec"}}},"apps.ReplicaSetStatus":{"type":"object","properties":{"availableReplicas":{"type":"integer","format":"int32"},"conditions":{"type":"array","items":{"$ref":"apps.ReplicaSetCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"fullyLabeledReplicas":{"type":"integer","format":"int32"},"observedGeneration":{"type":"integer"},"readyReplicas":{"type":"integer","format":"int32"},"replicas":{"type":"integer","format":"int32"},"terminatingReplicas":{"type":"integer","format":"int32","since":33}}},"apps.RollingUpdateDaemonSet":{"type":"object","properties":{"maxSurge":{"$ref":"IntOrString"},"maxUnavailable":{"$ref":"IntOrString"}}},"apps.RollingUpdateDeployment":{"type":"object","properties":{"maxSurge":{"$ref":"IntOrString"},"maxUnavailable":{"$ref":"IntOrString"}}},"apps.RollingUpdateStatefulSetStrategy":{"type":"object","properties":{"maxUnavailable":{"$ref":"IntOrString"},"partition":{"type":"integer","format":"int32"}}},"apps.StatefulSet":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"apps.StatefulSetSpec"},"status":{"$ref":"apps.StatefulSetStatus"}}},"apps.StatefulSetCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"apps.StatefulSetOrdinals":{"type":"object","properties":{"start":{"type":"integer","format":"int32"}}},"apps.StatefulSetPersistentVolumeClaimRetentionPolicy":{"type":"object","properties":{"whenDeleted":{"type":"string"},"whenScaled":{"type":"string"}}},"apps.StatefulSetSpec":{"type":"object","properties":{"minReadySeconds":{"type":"integer","format":"int32"},"ordinals":{"$ref":"apps.StatefulSetOrdinals"},"persistentVolumeClaimRetentionPolicy":{"$ref":"apps.StatefulSetPersistentVolumeClaimRetentionPolicy"},"podManagementPolicy":{"type":"string","enum":["OrderedReady","Parallel"]},"replicas":{"type":"integer","format":"int32"},"revisionHistoryLimit":{"type":"integer","format":"int32"},"selector":{"$ref":"LabelSelector"},"serviceName":{"type":"string"},"template":{"$ref":"PodTemplateSpec"},"updateStrategy":{"$ref":"apps.StatefulSetUpdateStrategy"},"volumeClaimTemplates":{"type":"array","items":{"$ref":"PersistentVolumeClaim"}}}},"apps.StatefulSetStatus":{"type":"object","properties":{"availableReplicas":{"type":"integer","format":"int32"},"collisionCount":{"type":"integer","format":"int32"},"conditions":{"type":"array","items":{"$ref":"apps.StatefulSetCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"currentReplicas":{"type":"integer","format":"int32"},"currentRevision":{"type":"string"},"observedGeneration":{"type":"integer"},"readyReplicas":{"type":"integer","format":"int32"},"replicas":{"type":"integer","format":"int32"},"updateRevision":{"type":"string"},"updatedReplicas":{"type":"integer","format":"int32"}}},"apps.StatefulSetUpdateStrategy":{"type":"object","properties":{"rollingUpdate":{"$ref":"apps.RollingUpdateStatefulSetStrategy"},"type":{"type":"string","enum":["OnDelete","RollingUpdate"]}}},"autoscaling.CrossVersionObjectReference":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}}},"autoscaling.HorizontalPodAutoscaler":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"autoscaling.HorizontalPodAutoscalerSpec"},"status":{"$ref":"autoscaling.HorizontalPodAutoscalerStatus"}}},"autoscaling.HorizontalPodAutoscalerSpec":{"type":"object","properties":{"maxReplicas":{"type":"integer","format":"int32"},"minReplicas":{"type":"integer","format":"int32"},"scaleTargetRef":{"$ref":"autoscaling.CrossVersionObjectReference"},"targetCPUUtilizationPercentage":{"type":"integer","format":"int32"}}},"autoscaling.HorizontalPodAutoscalerStatus":{"type":"object","properties":{"currentCPUUtilizationPercentage":{"type":"integer","format":"int32"},"currentReplicas":{"type":"integer","format":"int32"},"desiredReplicas":{"type":"integer","format":"int32"},"lastScaleTime":{"$ref":"Time"},"observedGeneration":{"type":"integer"}}},"autoscaling.v2.ContainerResourceMetricSource":{"type":"object","properties":{"container":{"type":"string"},"name":{"type":"string"},"target":{"$ref":"autoscaling.v2.MetricTarget"}}},"autoscaling.v2.ContainerResourceMetricStatus":{"type":"object","properties":{"container":{"type":"string"},"current":{"$ref":"autoscaling.v2.MetricValueStatus"},"name":{"type":"string"}}},"autoscaling.v2.CrossVersionObjectReference":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}}},"autoscaling.v2.ExternalMetricSource":{"type":"object","properties":{"metric":{"$ref":"autoscaling.v2.MetricIdentifier"},"target":{"$ref":"autoscaling.v2.MetricTarget"}}},"autoscaling.v2.ExternalMetricStatus":{"type":"object","properties":{"current":{"$ref":"autoscaling.v2.MetricValueStatus"},"metric":{"$ref":"autoscaling.v2.MetricIdentifier"}}},"autoscaling.v2.HPAScalingPolicy":{"type":"object","properties":{"periodSeconds":{"type":"integer","format":"int32"},"type":{"type":"string"},"value":{"type":"integer","format":"int32"}}},"autoscaling.v2.HPAScalingRules":{"type":"object","properties":{"policies":{"type":"array","items":{"$ref":"autoscaling.v2.HPAScalingPolicy"}},"selectPolicy":{"type":"string"},"stabilizationWindowSeconds":{"type":"integer","format":"int32"},"tolerance":{"$ref":"Quantity","since":33}}},"autoscaling.v2.HorizontalPodAutoscaler":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"autoscaling.v2.HorizontalPodAutoscalerSpec"},"status":{"$ref":"autoscaling.v2.HorizontalPodAutoscalerStatus"}}},"autoscaling.v2.HorizontalPodAutoscalerBehavior":{"type":"object","properties":{"scaleDown":{"$ref":"autoscaling.v2.HPAScalingRules"},"scaleUp":{"$ref":"autoscaling.v2.HPAScalingRules"}}},"autoscaling.v2.HorizontalPodAutoscalerCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"autoscaling.v2.HorizontalPodAutoscalerSpec":{"type":"object","properties":{"behavior":{"$ref":"autoscaling.v2.HorizontalPodAutoscalerBehavior"},"maxReplicas":{"type":"integer","format":"int32"},"metrics":{"type":"array","items":{"$ref":"autoscaling.v2.MetricSpec"}},"minReplicas":{"type":"integer","format":"int32"},"scaleTargetRef":{"$ref":"autoscaling.v2.CrossVersionObjectReference"}}},"autoscaling.v2.HorizontalPodAutoscalerStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"autoscaling.v2.HorizontalPodAutoscalerCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"currentMetrics":{"type":"array","items":{"$ref":"autoscaling.v2.MetricStatus"}},"currentReplicas":{"type":"integer","format":"int32"},"desiredReplicas":{"type":"integer","format":"int32"},"lastScaleTime":{"$ref":"Time"},"observedGeneration":{"type":"integer"}}},"autoscaling.v2.MetricIdentifier":{"type":"object","properties":{"name":{"type":"string"},"selector":{"$ref":"LabelSelector"}}},"autoscaling.v2.MetricSpec":{"type":"object","properties":{"containerResource":{"$ref":"autoscaling.v2.ContainerResourceMetricSource"},"external":{"$ref":"autoscaling.v2.ExternalMetricSource"},"object":{"$ref":"autoscaling.v2.ObjectMetricSource"},"pods":{"$ref":"autoscaling.v2.PodsMetricSource"},"resource":{"$ref":"autoscaling.v2.ResourceMetricSource"},"type":{"type":"string"}}},"autoscaling.v2.MetricStatus":{"type":"object","properties":{"containerResource":{"$ref":"autoscaling.v2.ContainerResourceMetricStatus"},"external":{"$ref":"autoscaling.v2.ExternalMetricStatus"},"object":{"$ref":"autoscaling.v2.ObjectMetricStatus"},"pods":{"$ref":"autoscaling.v2.PodsMetricStatus"},"resource":{"$ref":"autoscaling.v2.ResourceMetricStatus"},"type":{"type":"string"}}},"autoscaling.v2.MetricTarget":{"type":"object","properties":{"averageUtilization":{"type":"integer","format":"int32"},"averageValue":{"$ref":"Quantity"},"type":{"type":"string"},"value":{"$ref":"Quantity"}}},"autoscaling.v2.MetricValueStatus":{"type":"object","properties":{"averageUtilization":{"type":"integer","format":"int32"},"averageValue":{"$ref":"Quantity"},"value":{"$ref":"Quantity"}}},"autoscaling.v2.ObjectMetricSource":{"type":"object","properties":{"describedObject":{"$ref":"autoscaling.v2.CrossVersionObjectReference"},"metric":{"$ref":"autoscaling.v2.MetricIdentifier"},"target":{"$ref":"autoscaling.v2.MetricTarget"}}},"autoscaling.v2.ObjectMetricStatus":{"type":"object","properties":{"current":{"$ref":"autoscaling.v2.MetricValueStatus"},"describedObject":{"$ref":"autoscaling.v2.CrossVersionObjectReference"},"metric":{"$ref":"autoscaling.v2.MetricIdentifier"}}},"autoscaling.v2.PodsMetricSource":{"type":"object","properties":{"metric":{"$ref":"autoscaling.v2.MetricIdentifier"},"target":{"$ref":"autoscaling.v2.MetricTarget"}}},"autoscaling.v2.PodsMetricStatus":{"type":"object","properties":{"current":{"$ref":"autoscaling.v2.MetricValueStatus"},"metric":{"$ref":"autoscaling.v2.MetricIdentifier"}}},"autoscaling.v2.ResourceMetricSource":{"type":"object","properties":{"name":{"type":"string"},"target":{"$ref":"autoscaling.v2.MetricTarget"}}},"autoscaling.v2.ResourceMetricStatus":{"type":"object","properties":{"current":{"$ref":"autoscaling.v2.MetricValueStatus"},"name":{"type":"string"}}},"batch.CronJob":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"batch.CronJobSpec"},"status":{"$ref":"batch.CronJobStatus"}}},"batch.CronJobSpec":{"type":"object","properties":{"concurrencyPolicy":{"type":"string","enum":["Allow","Forbid","Replace"]},"failedJobsHistoryLimit":{"type":"integer","format":"int32"},"jobTemplate":{"$ref":"batch.JobTemplateSpec"},"schedule":{"type":"string"},"startingDeadlineSeconds":{"type":"integer"},"successfulJobsHistoryLimit":{"type":"integer","format":"int32"},"suspend":{"type":"boolean"},"timeZone":{"type":"string"}}},"batch.CronJobStatus":{"type":"object","properties":{"active":{"type":"array","items":{"$ref":"ObjectReference"}},"lastScheduleTime":{"$ref":"Time"},"lastSuccessfulTime":{"$ref":"Time"}}},"batch.Job":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"batch.JobSpec"},"status":{"$ref":"batch.JobStatus"}}},"batch.JobCondition":{"type":"object","properties":{"lastProbeTime":{"$ref":"Time"},"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"batch.JobSpec":{"type":"object","properties":{"activeDeadlineSeconds":{"type":"integer"},"backoffLimit":{"type":"integer","format":"int32"},"backoffLimitPerIndex":{"type":"integer","format":"int32"},"completionMode":{"type":"string","enum":["Indexed","NonIndexed"]},"completions":{"type":"integer","format":"int32"},"manualSelector":{"type":"boolean"},"maxFailedIndexes":{"type":"integer","format":"int32"},"parallelism":{"type":"integer","format":"int32"},"podFailurePolicy":{"$ref":"batch.PodFailurePolicy"},"podReplacementPolicy":{"type":"string","enum":["Failed","TerminatingOrFailed"]},"selector":{"$ref":"LabelSelector"},"suspend":{"type":"boolean"},"template":{"$ref":"PodTemplateSpec"},"ttlSecondsAfterFinished":{"type":"integer","format":"int32"},"managedBy":{"type":"string","since":30},"successPolicy":{"$ref":"batch.SuccessPolicy","since":30}}},"batch.JobStatus":{"type":"object","properties":{"active":{"type":"integer","format":"int32"},"completedIndexes":{"type":"string"},"completionTime":{"$ref":"Time"},"conditions":{"type":"array","items":{"$ref":"batch.JobCondition"}},"failed":{"type":"integer","format":"int32"},"failedIndexes":{"type":"string"},"ready":{"type":"integer","format":"int32"},"startTime":{"$ref":"Time"},"succeeded":{"type":"integer","format":"int32"},"terminating":{"type":"integer","format":"int32"},"uncountedTerminatedPods":{"$ref":"batch.UncountedTerminatedPods"}}},"batch.JobTemplateSpec":{"type":"object","properties":{"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"batch.JobSpec"}}},"batch.PodFailurePolicy":{"type":"object","properties":{"rules":{"type":"array","items":{"$ref":"batch.PodFailurePolicyRule"}}}},"batch.PodFailurePolicyOnExitCodesRequirement":{"type":"object","properties":{"containerName":{"type":"string"},"operator":{"type":"string","enum":["In","NotIn"]},"values":{"type":"array","items":{"type":"integer","format":"int32"},"x-kubernetes-list-type":"set"}}},"batch.PodFailurePolicyOnPodConditionsPattern":{"type":"object","properties":{"status":{"type":"string"},"type":{"type":"string"}}},"batch.PodFailurePolicyRule":{"type":"object","properties":{"action":{"type":"string","enum":["Count","FailIndex","FailJob","Ignore"]},"onExitCodes":{"$ref":"batch.PodFailurePolicyOnExitCodesRequirement"},"onPodConditions":{"type":"array","items":{"$ref":"batch.PodFailurePolicyOnPodConditionsPattern"}}}},"batch.SuccessPolicy":{"type":"object","properties":{"rules":{"type":"array","items":{"$ref":"batch.SuccessPolicyRule"}}},"since":30},"batch.SuccessPolicyRule":{"type":"object","properties":{"succeededCount":{"type":"integer","format":"int32"},"succeededIndexes":{"type":"string"}},"since":30},"batch.UncountedTerminatedPods":{"type":"object","properties":{"failed":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"succeeded":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"}}},"certificates.CertificateSigningRequest":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"certificates.CertificateSigningRequestSpec"},"status":{"$ref":"certificates.CertificateSigningRequestStatus"}}},"certificates.CertificateSigningRequestCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"lastUpdateTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"certificates.CertificateSigningRequestSpec":{"type":"object","properties":{"expirationSeconds":{"type":"integer","format":"int32"},"extra":{"type":"object","additionalProperties":{"type":"array","items":{"type":"string"}}},"groups":{"type":"array","items":{"type":"string"}},"request":{"type":"string","format":"byte"},"signerName":{"type":"string"},"uid":{"type":"string"},"usages":{"type":"array","items":{"type":"string","enum":["any","cert sign","client auth","code signing","content commitment","crl sign","data encipherment","decipher only","digital signature","email protection","encipher only","ipsec end system","ipsec tunnel","ipsec user","key agreement","key encipherment","microsoft sgc","netscape sgc","ocsp signing","s/mime","server auth","signing","timestamping"]}},"username":{"type":"string"}}},"certificates.CertificateSigningRequestStatus":{"type":"object","properties":{"certificate":{"type":"string","format":"byte"},"conditions":{"type":"array","items":{"$ref":"certificates.CertificateSigningRequestCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]}}},"coordination.Lease":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"coordination.LeaseSpec"}}},"coordination.LeaseSpec":{"type":"object","properties":{"acquireTime":{"$ref":"MicroTime"},"holderIdentity":{"type":"string"},"leaseDurationSeconds":{"type":"integer","format":"int32"},"leaseTransitions":{"type":"integer","format":"int32"},"renewTime":{"$ref":"MicroTime"},"preferredHolder":{"type":"string","since":31},"strategy":{"type":"string","since":31}}},"discovery.Endpoint":{"type":"object","properties":{"addresses":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"conditions":{"$ref":"discovery.EndpointConditions"},"deprecatedTopology":{"type":"object","additionalProperties":{"type":"string"}},"hints":{"$ref":"discovery.EndpointHints"},"hostname":{"type":"string"},"nodeName":{"type":"string"},"targetRef":{"$ref":"ObjectReference"},"zone":{"type":"string"}}},"discovery.EndpointConditions":{"type":"object","properties":{"ready":{"type":"boolean"},"serving":{"type":"boolean"},"terminating":{"type":"boolean"}}},"discovery.EndpointHints":{"type":"object","properties":{"forZones":{"type":"array","items":{"$ref":"discovery.ForZone"}},"forNodes":{"type":"array","items":{"$ref":"discovery.ForNode"},"since":33}}},"discovery.EndpointPort":{"type":"object","properties":{"appProtocol":{"type":"string"},"name":{"type":"string"},"port":{"type":"integer","format":"int32"},"protocol":{"type":"string","enum":["SCTP","TCP","UDP"]}}},"discovery.EndpointSlice":{"type":"object","properties":{"addressType":{"type":"string","enum":["FQDN","IPv4","IPv6"]},"apiVersion":{"type":"string"},"endpoints":{"type":"array","items":{"$ref":"discovery.Endpoint"}},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"ports":{"type":"array","items":{"$ref":"discovery.EndpointPort"}}}},"discovery.ForNode":{"type":"object","properties":{"name":{"type":"string"}},"since":33},"discovery.ForZone":{"type":"object","properties":{"name":{"type":"string"}}},"events.Event":{"type":"object","properties":{"action":{"type":"string"},"apiVersion":{"type":"string"},"deprecatedCount":{"type":"integer","format":"int32"},"deprecatedFirstTimestamp":{"$ref":"Time"},"deprecatedLastTimestamp":{"$ref":"Time"},"deprecatedSource":{"$ref":"EventSource"},"eventTime":{"$ref":"MicroTime"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"note":{"type":"string"},"reason":{"type":"string"},"regarding":{"$ref":"ObjectReference"},"related":{"$ref":"ObjectReference"},"reportingController":{"type":"string"},"reportingInstance":{"type":"string"},"series":{"$ref":"events.EventSeries"},"type":{"type":"string"}}},"events.EventSeries":{"type":"object","properties":{"count":{"type":"integer","format":"int32"},"lastObservedTime":{"$ref":"MicroTime"}}},"flowcontrol.ExemptPriorityLevelConfiguration":{"type":"object","properties":{"lendablePercent":{"type":"integer","format":"int32"},"nominalConcurrencyShares":{"type":"integer","format":"int32"}}},"flowcontrol.FlowDistinguisherMethod":{"type":"object","properties":{"type":{"type":"string"}}},"flowcontrol.FlowSchema":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"flowcontrol.FlowSchemaSpec"},"status":{"$ref":"flowcontrol.FlowSchemaStatus"}}},"flowcontrol.FlowSchemaCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"flowcontrol.FlowSchemaSpec":{"type":"object","properties":{"distinguisherMethod":{"$ref":"flowcontrol.FlowDistinguisherMethod"},"matchingPrecedence":{"type":"integer","format":"int32"},"priorityLevelConfiguration":{"$ref":"flowcontrol.PriorityLevelConfigurationReference"},"rules":{"type":"array","items":{"$ref":"flowcontrol.PolicyRulesWithSubjects"}}}},"flowcontrol.FlowSchemaStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"flowcontrol.FlowSchemaCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]}}},"flowcontrol.GroupSubject":{"type":"object","properties":{"name":{"type":"string"}}},"flowcontrol.LimitResponse":{"type":"object","properties":{"queuing":{"$ref":"flowcontrol.QueuingConfiguration"},"type":{"type":"string"}}},"flowcontrol.LimitedPriorityLevelConfiguration":{"type":"object","properties":{"borrowingLimitPercent":{"type":"integer","format":"int32"},"lendablePercent":{"type":"integer","format":"int32"},"limitResponse":{"$ref":"flowcontrol.LimitResponse"},"nominalConcurrencyShares":{"type":"integer","format":"int32"}}},"flowcontrol.NonResourcePolicyRule":{"type":"object","properties":{"nonResourceURLs":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"verbs":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"}}},"flowcontrol.PolicyRulesWithSubjects":{"type":"object","properties":{"nonResourceRules":{"type":"array","items":{"$ref":"flowcontrol.NonResourcePolicyRule"}},"resourceRules":{"type":"array","items":{"$ref":"flowcontrol.ResourcePolicyRule"}},"subjects":{"type":"array","items":{"$ref":"flowcontrol.Subject"}}}},"flowcontrol.PriorityLevelConfiguration":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"flowcontrol.PriorityLevelConfigurationSpec"},"status":{"$ref":"flowcontrol.PriorityLevelConfigurationStatus"}}},"flowcontrol.PriorityLevelConfigurationCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}}},"flowcontrol.PriorityLevelConfigurationReference":{"type":"object","properties":{"name":{"type":"string"}}},"flowcontrol.PriorityLevelConfigurationSpec":{"type":"object","properties":{"exempt":{"$ref":"flowcontrol.ExemptPriorityLevelConfiguration"},"limited":{"$ref":"flowcontrol.LimitedPriorityLevelConfiguration"},"type":{"type":"string"}}},"flowcontrol.PriorityLevelConfigurationStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"flowcontrol.PriorityLevelConfigurationCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]}}},"flowcontrol.QueuingConfiguration":{"type":"object","properties":{"handSize":{"type":"integer","format":"int32"},"queueLengthLimit":{"type":"integer","format":"int32"},"queues":{"type":"integer","format":"int32"}}},"flowcontrol.ResourcePolicyRule":{"type":"object","properties":{"apiGroups":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"clusterScope":{"type":"boolean"},"namespaces":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"resources":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"verbs":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"}}},"flowcontrol.ServiceAccountSubject":{"type":"object","properties":{"name":{"type":"string"},"namespace":{"type":"string"}}},"flowcontrol.Subject":{"type":"object","properties":{"group":{"$ref":"flowcontrol.GroupSubject"},"kind":{"type":"string"},"serviceAccount":{"$ref":"flowcontrol.ServiceAccountSubject"},"user":{"$ref":"flowcontrol.UserSubject"}}},"flowcontrol.UserSubject":{"type":"object","properties":{"name":{"type":"string"}}},"flowcontrol.v1beta3.ExemptPriorityLevelConfiguration":{"type":"object","properties":{"lendablePercent":{"type":"integer","format":"int32"},"nominalConcurrencyShares":{"type":"integer","format":"int32"}},"until":31},"flowcontrol.v1beta3.FlowDistinguisherMethod":{"type":"object","properties":{"type":{"type":"string"}},"until":31},"flowcontrol.v1beta3.FlowSchema":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"flowcontrol.v1beta3.FlowSchemaSpec"},"status":{"$ref":"flowcontrol.v1beta3.FlowSchemaStatus"}},"until":31},"flowcontrol.v1beta3.FlowSchemaCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}},"until":31},"flowcontrol.v1beta3.FlowSchemaSpec":{"type":"object","properties":{"distinguisherMethod":{"$ref":"flowcontrol.v1beta3.FlowDistinguisherMethod"},"matchingPrecedence":{"type":"integer","format":"int32"},"priorityLevelConfiguration":{"$ref":"flowcontrol.v1beta3.PriorityLevelConfigurationReference"},"rules":{"type":"array","items":{"$ref":"flowcontrol.v1beta3.PolicyRulesWithSubjects"}}},"until":31},"flowcontrol.v1beta3.FlowSchemaStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"flowcontrol.v1beta3.FlowSchemaCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]}},"until":31},"flowcontrol.v1beta3.GroupSubject":{"type":"object","properties":{"name":{"type":"string"}},"until":31},"flowcontrol.v1beta3.LimitResponse":{"type":"object","properties":{"queuing":{"$ref":"flowcontrol.v1beta3.QueuingConfiguration"},"type":{"type":"string"}},"until":31},"flowcontrol.v1beta3.LimitedPriorityLevelConfiguration":{"type":"object","properties":{"borrowingLimitPercent":{"type":"integer","format":"int32"},"lendablePercent":{"type":"integer","format":"int32"},"limitResponse":{"$ref":"flowcontrol.v1beta3.LimitResponse"},"nominalConcurrencyShares":{"type":"integer","format":"int32"}},"until":31},"flowcontrol.v1beta3.NonResourcePolicyRule":{"type":"object","properties":{"nonResourceURLs":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"verbs":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"}},"until":31},"flowcontrol.v1beta3.PolicyRulesWithSubjects":{"type":"object","properties":{"nonResourceRules":{"type":"array","items":{"$ref":"flowcontrol.v1beta3.NonResourcePolicyRule"}},"resourceRules":{"type":"array","items":{"$ref":"flowcontrol.v1beta3.ResourcePolicyRule"}},"subjects":{"type":"array","items":{"$ref":"flowcontrol.v1beta3.Subject"}}},"until":31},"flowcontrol.v1beta3.PriorityLevelConfiguration":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"flowcontrol.v1beta3.PriorityLevelConfigurationSpec"},"status":{"$ref":"flowcontrol.v1beta3.PriorityLevelConfigurationStatus"}},"until":31},"flowcontrol.v1beta3.PriorityLevelConfigurationCondition":{"type":"object","properties":{"lastTransitionTime":{"$ref":"Time"},"message":{"type":"string"},"reason":{"type":"string"},"status":{"type":"string"},"type":{"type":"string"}},"until":31},"flowcontrol.v1beta3.PriorityLevelConfigurationReference":{"type":"object","properties":{"name":{"type":"string"}},"until":31},"flowcontrol.v1beta3.PriorityLevelConfigurationSpec":{"type":"object","properties":{"exempt":{"$ref":"flowcontrol.v1beta3.ExemptPriorityLevelConfiguration"},"limited":{"$ref":"flowcontrol.v1beta3.LimitedPriorityLevelConfiguration"},"type":{"type":"string"}},"until":31},"flowcontrol.v1beta3.PriorityLevelConfigurationStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"flowcontrol.v1beta3.PriorityLevelConfigurationCondition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]}},"until":31},"flowcontrol.v1beta3.QueuingConfiguration":{"type":"object","properties":{"handSize":{"type":"integer","format":"int32"},"queueLengthLimit":{"type":"integer","format":"int32"},"queues":{"type":"integer","format":"int32"}},"until":31},"flowcontrol.v1beta3.ResourcePolicyRule":{"type":"object","properties":{"apiGroups":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"clusterScope":{"type":"boolean"},"namespaces":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"resources":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"verbs":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"}},"until":31},"flowcontrol.v1beta3.ServiceAccountSubject":{"type":"object","properties":{"name":{"type":"string"},"namespace":{"type":"string"}},"until":31},"flowcontrol.v1beta3.Subject":{"type":"object","properties":{"group":{"$ref":"flowcontrol.v1beta3.GroupSubject"},"kind":{"type":"string"},"serviceAccount":{"$ref":"flowcontrol.v1beta3.ServiceAccountSubject"},"user":{"$ref":"flowcontrol.v1beta3.UserSubject"}},"until":31},"flowcontrol.v1beta3.UserSubject":{"type":"object","properties":{"name":{"type":"string"}},"until":31},"networking.HTTPIngressPath":{"type":"object","properties":{"backend":{"$ref":"networking.IngressBackend"},"path":{"type":"string"},"pathType":{"type":"string","enum":["Exact","ImplementationSpecific","Prefix"]}}},"networking.HTTPIngressRuleValue":{"type":"object","properties":{"paths":{"type":"array","items":{"$ref":"networking.HTTPIngressPath"}}}},"networking.IPAddress":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"networking.IPAddressSpec"}},"since":33},"networking.IPAddressSpec":{"type":"object","properties":{"parentRef":{"$ref":"networking.ParentReference"}},"since":33},"networking.IPBlock":{"type":"object","properties":{"cidr":{"type":"string"},"except":{"type":"array","items":{"type":"string"}}}},"networking.Ingress":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"networking.IngressSpec"},"status":{"$ref":"networking.IngressStatus"}}},"networking.IngressBackend":{"type":"object","properties":{"resource":{"$ref":"TypedLocalObjectReference"},"service":{"$ref":"networking.IngressServiceBackend"}}},"networking.IngressClass":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"networking.IngressClassSpec"}}},"networking.IngressClassParametersReference":{"type":"object","properties":{"apiGroup":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"scope":{"type":"string"}}},"networking.IngressClassSpec":{"type":"object","properties":{"controller":{"type":"string"},"parameters":{"$ref":"networking.IngressClassParametersReference"}}},"networking.IngressLoadBalancerIngress":{"type":"object","properties":{"hostname":{"type":"string"},"ip":{"type":"string"},"ports":{"type":"array","items":{"$ref":"networking.IngressPortStatus"}}}},"networking.IngressLoadBalancerStatus":{"type":"object","properties":{"ingress":{"type":"array","items":{"$ref":"networking.IngressLoadBalancerIngress"}}}},"networking.IngressPortStatus":{"type":"object","properties":{"error":{"type":"string"},"port":{"type":"integer","format":"int32"},"protocol":{"type":"string","enum":["SCTP","TCP","UDP"]}}},"networking.IngressRule":{"type":"object","properties":{"host":{"type":"string"},"http":{"$ref":"networking.HTTPIngressRuleValue"}}},"networking.IngressServiceBackend":{"type":"object","properties":{"name":{"type":"string"},"port":{"$ref":"networking.ServiceBackendPort"}}},"networking.IngressSpec":{"type":"object","properties":{"defaultBackend":{"$ref":"networking.IngressBackend"},"ingressClassName":{"type":"string"},"rules":{"type":"array","items":{"$ref":"networking.IngressRule"}},"tls":{"type":"array","items":{"$ref":"networking.IngressTLS"}}}},"networking.IngressStatus":{"type":"object","properties":{"loadBalancer":{"$ref":"networking.IngressLoadBalancerStatus"}}},"networking.IngressTLS":{"type":"object","properties":{"hosts":{"type":"array","items":{"type":"string"}},"secretName":{"type":"string"}}},"networking.NetworkPolicy":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"networking.NetworkPolicySpec"}}},"networking.NetworkPolicyEgressRule":{"type":"object","properties":{"ports":{"type":"array","items":{"$ref":"networking.NetworkPolicyPort"}},"to":{"type":"array","items":{"$ref":"networking.NetworkPolicyPeer"}}}},"networking.NetworkPolicyIngressRule":{"type":"object","properties":{"from":{"type":"array","items":{"$ref":"networking.NetworkPolicyPeer"}},"ports":{"type":"array","items":{"$ref":"networking.NetworkPolicyPort"}}}},"networking.NetworkPolicyPeer":{"type":"object","properties":{"ipBlock":{"$ref":"networking.IPBlock"},"namespaceSelector":{"$ref":"LabelSelector"},"podSelector":{"$ref":"LabelSelector"}}},"networking.NetworkPolicyPort":{"type":"object","properties":{"endPort":{"type":"integer","format":"int32"},"port":{"$ref":"IntOrString"},"protocol":{"type":"string","enum":["SCTP","TCP","UDP"]}}},"networking.NetworkPolicySpec":{"type":"object","properties":{"egress":{"type":"array","items":{"$ref":"networking.NetworkPolicyEgressRule"}},"ingress":{"type":"array","items":{"$ref":"networking.NetworkPolicyIngressRule"}},"podSelector":{"$ref":"LabelSelector"},"policyTypes":{"type":"array","items":{"type":"string","enum":["Egress","Ingress"]}}}},"networking.ParentReference":{"type":"object","properties":{"group":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"},"resource":{"type":"string"}},"since":33},"networking.ServiceBackendPort":{"type":"object","properties":{"name":{"type":"string"},"number":{"type":"integer","format":"int32"}}},"networking.ServiceCIDR":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"networking.ServiceCIDRSpec"},"status":{"$ref":"networking.ServiceCIDRStatus"}},"since":33},"networking.ServiceCIDRSpec":{"type":"object","properties":{"cidrs":{"type":"array","items":{"type":"string"}}},"since":33},"networking.ServiceCIDRStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"Condition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]}},"since":33},"node.Overhead":{"type":"object","properties":{"podFixed":{"type":"object","additionalProperties":{"$ref":"Quantity"}}}},"node.RuntimeClass":{"type":"object","properties":{"apiVersion":{"type":"string"},"handler":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"overhead":{"$ref":"node.Overhead"},"scheduling":{"$ref":"node.Scheduling"}}},"node.Scheduling":{"type":"object","properties":{"nodeSelector":{"type":"object","additionalProperties":{"type":"string"}},"tolerations":{"type":"array","items":{"$ref":"Toleration"}}}},"policy.PodDisruptionBudget":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"policy.PodDisruptionBudgetSpec"},"status":{"$ref":"policy.PodDisruptionBudgetStatus"}}},"policy.PodDisruptionBudgetSpec":{"type":"object","properties":{"maxUnavailable":{"$ref":"IntOrString"},"minAvailable":{"$ref":"IntOrString"},"selector":{"$ref":"LabelSelector"},"unhealthyPodEvictionPolicy":{"type":"string","enum":["AlwaysAllow","IfHealthyBudget"]}}},"policy.PodDisruptionBudgetStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"Condition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"currentHealthy":{"type":"integer","format":"int32"},"desiredHealthy":{"type":"integer","format":"int32"},"disruptedPods":{"type":"object","additionalProperties":{"$ref":"Time"}},"disruptionsAllowed":{"type":"integer","format":"int32"},"expectedPods":{"type":"integer","format":"int32"},"observedGeneration":{"type":"integer"}}},"rbac.AggregationRule":{"type":"object","properties":{"clusterRoleSelectors":{"type":"array","items":{"$ref":"LabelSelector"}}}},"rbac.ClusterRole":{"type":"object","properties":{"aggregationRule":{"$ref":"rbac.AggregationRule"},"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"rules":{"type":"array","items":{"$ref":"rbac.PolicyRule"}}}},"rbac.ClusterRoleBinding":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"roleRef":{"$ref":"rbac.RoleRef"},"subjects":{"type":"array","items":{"$ref":"rbac.Subject"}}}},"rbac.PolicyRule":{"type":"object","properties":{"apiGroups":{"type":"array","items":{"type":"string"}},"nonResourceURLs":{"type":"array","items":{"type":"string"}},"resourceNames":{"type":"array","items":{"type":"string"}},"resources":{"type":"array","items":{"type":"string"}},"verbs":{"type":"array","items":{"type":"string"}}}},"rbac.Role":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"rules":{"type":"array","items":{"$ref":"rbac.PolicyRule"}}}},"rbac.RoleBinding":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"roleRef":{"$ref":"rbac.RoleRef"},"subjects":{"type":"array","items":{"$ref":"rbac.Subject"}}}},"rbac.RoleRef":{"type":"object","properties":{"apiGroup":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"}}},"rbac.Subject":{"type":"object","properties":{"apiGroup":{"type":"string"},"kind":{"type":"string"},"name":{"type":"string"},"namespace":{"type":"string"}}},"resource.AllocatedDeviceStatus":{"type":"object","properties":{"conditions":{"type":"array","items":{"$ref":"Condition"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["type"]},"data":{"$ref":"RawExtension"},"device":{"type":"string"},"driver":{"type":"string"},"networkData":{"$ref":"resource.NetworkDeviceData"},"pool":{"type":"string"},"shareID":{"type":"string"}},"since":34},"resource.AllocationResult":{"type":"object","properties":{"allocationTimestamp":{"$ref":"Time"},"devices":{"$ref":"resource.DeviceAllocationResult"},"nodeSelector":{"$ref":"NodeSelector"}},"since":34},"resource.CELDeviceSelector":{"type":"object","properties":{"expression":{"type":"string"}},"since":34},"resource.CapacityRequestPolicy":{"type":"object","properties":{"default":{"$ref":"Quantity"},"validRange":{"$ref":"resource.CapacityRequestPolicyRange"},"validValues":{"type":"array","items":{"$ref":"Quantity"}}},"since":34},"resource.CapacityRequestPolicyRange":{"type":"object","properties":{"max":{"$ref":"Quantity"},"min":{"$ref":"Quantity"},"step":{"$ref":"Quantity"}},"since":34},"resource.CapacityRequirements":{"type":"object","properties":{"requests":{"type":"object","additionalProperties":{"$ref":"Quantity"}}},"since":34},"resource.Counter":{"type":"object","properties":{"value":{"$ref":"Quantity"}},"since":34},"resource.CounterSet":{"type":"object","properties":{"counters":{"type":"object","additionalProperties":{"$ref":"resource.Counter"}},"name":{"type":"string"}},"since":34},"resource.Device":{"type":"object","properties":{"allNodes":{"type":"boolean"},"allowMultipleAllocations":{"type":"boolean"},"attributes":{"type":"object","additionalProperties":{"$ref":"resource.DeviceAttribute"}},"bindingConditions":{"type":"array","items":{"type":"string"}},"bindingFailureConditions":{"type":"array","items":{"type":"string"}},"bindsToNode":{"type":"boolean"},"capacity":{"type":"object","additionalProperties":{"$ref":"resource.DeviceCapacity"}},"consumesCounters":{"type":"array","items":{"$ref":"resource.DeviceCounterConsumption"}},"name":{"type":"string"},"nodeName":{"type":"string"},"nodeSelector":{"$ref":"NodeSelector"},"taints":{"type":"array","items":{"$ref":"resource.DeviceTaint"}}},"since":34},"resource.DeviceAllocationConfiguration":{"type":"object","properties":{"opaque":{"$ref":"resource.OpaqueDeviceConfiguration"},"requests":{"type":"array","items":{"type":"string"}},"source":{"type":"string"}},"since":34},"resource.DeviceAllocationResult":{"type":"object","properties":{"config":{"type":"array","items":{"$ref":"resource.DeviceAllocationConfiguration"}},"results":{"type":"array","items":{"$ref":"resource.DeviceRequestAllocationResult"}}},"since":34},"resource.DeviceAttribute":{"type":"object","properties":{"bool":{"type":"boolean"},"int":{"type":"integer"},"string":{"type":"string"},"version":{"type":"string"}},"since":34},"resource.DeviceCapacity":{"type":"object","properties":{"requestPolicy":{"$ref":"resource.CapacityRequestPolicy"},"value":{"$ref":"Quantity"}},"since":34},"resource.DeviceClaim":{"type":"object","properties":{"config":{"type":"array","items":{"$ref":"resource.DeviceClaimConfiguration"}},"constraints":{"type":"array","items":{"$ref":"resource.DeviceConstraint"}},"requests":{"type":"array","items":{"$ref":"resource.DeviceRequest"}}},"since":34},"resource.DeviceClaimConfiguration":{"type":"object","properties":{"opaque":{"$ref":"resource.OpaqueDeviceConfiguration"},"requests":{"type":"array","items":{"type":"string"}}},"since":34},"resource.DeviceClass":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"resource.DeviceClassSpec"}},"since":34},"resource.DeviceClassConfiguration":{"type":"object","properties":{"opaque":{"$ref":"resource.OpaqueDeviceConfiguration"}},"since":34},"resource.DeviceClassSpec":{"type":"object","properties":{"config":{"type":"array","items":{"$ref":"resource.DeviceClassConfiguration"}},"extendedResourceName":{"type":"string"},"selectors":{"type":"array","items":{"$ref":"resource.DeviceSelector"}}},"since":34},"resource.DeviceConstraint":{"type":"object","properties":{"distinctAttribute":{"type":"string"},"matchAttribute":{"type":"string"},"requests":{"type":"array","items":{"type":"string"}}},"since":34},"resource.DeviceCounterConsumption":{"type":"object","properties":{"counterSet":{"type":"string"},"counters":{"type":"object","additionalProperties":{"$ref":"resource.Counter"}}},"since":34},"resource.DeviceRequest":{"type":"object","properties":{"exactly":{"$ref":"resource.ExactDeviceRequest"},"firstAvailable":{"type":"array","items":{"$ref":"resource.DeviceSubRequest"}},"name":{"type":"string"}},"since":34},"resource.DeviceRequestAllocationResult":{"type":"object","properties":{"adminAccess":{"type":"boolean"},"bindingConditions":{"type":"array","items":{"type":"string"}},"bindingFailureConditions":{"type":"array","items":{"type":"string"}},"consumedCapacity":{"type":"object","additionalProperties":{"$ref":"Quantity"}},"device":{"type":"string"},"driver":{"type":"string"},"pool":{"type":"string"},"request":{"type":"string"},"shareID":{"type":"string"},"tolerations":{"type":"array","items":{"$ref":"resource.DeviceToleration"}}},"since":34},"resource.DeviceSelector":{"type":"object","properties":{"cel":{"$ref":"resource.CELDeviceSelector"}},"since":34},"resource.DeviceSubRequest":{"type":"object","properties":{"allocationMode":{"type":"string"},"capacity":{"$ref":"resource.CapacityRequirements"},"count":{"type":"integer"},"deviceClassName":{"type":"string"},"name":{"type":"string"},"selectors":{"type":"array","items":{"$ref":"resource.DeviceSelector"}},"tolerations":{"type":"array","items":{"$ref":"resource.DeviceToleration"}}},"since":34},"resource.DeviceTaint":{"type":"object","properties":{"effect":{"type":"string","enum":["NoExecute","NoSchedule"]},"key":{"type":"string"},"timeAdded":{"$ref":"Time"},"value":{"type":"string"}},"since":34},"resource.DeviceToleration":{"type":"object","properties":{"effect":{"type":"string","enum":["NoExecute","NoSchedule"]},"key":{"type":"string"},"operator":{"type":"string","enum":["Equal","Exists"],"default":"Equal"},"tolerationSeconds":{"type":"integer"},"value":{"type":"string"}},"since":34},"resource.ExactDeviceRequest":{"type":"object","properties":{"adminAccess":{"type":"boolean"},"allocationMode":{"type":"string"},"capacity":{"$ref":"resource.CapacityRequirements"},"count":{"type":"integer"},"deviceClassName":{"type":"string"},"selectors":{"type":"array","items":{"$ref":"resource.DeviceSelector"}},"tolerations":{"type":"array","items":{"$ref":"resource.DeviceToleration"}}},"since":34},"resource.NetworkDeviceData":{"type":"object","properties":{"hardwareAddress":{"type":"string"},"interfaceName":{"type":"string"},"ips":{"type":"array","items":{"type":"string"}}},"since":34},"resource.OpaqueDeviceConfiguration":{"type":"object","properties":{"driver":{"type":"string"},"parameters":{"$ref":"RawExtension"}},"since":34},"resource.ResourceClaim":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"resource.ResourceClaimSpec"},"status":{"$ref":"resource.ResourceClaimStatus"}},"since":34},"resource.ResourceClaimConsumerReference":{"type":"object","properties":{"apiGroup":{"type":"string"},"name":{"type":"string"},"resource":{"type":"string"},"uid":{"type":"string"}},"since":34},"resource.ResourceClaimSpec":{"type":"object","properties":{"devices":{"$ref":"resource.DeviceClaim"}},"since":34},"resource.ResourceClaimStatus":{"type":"object","properties":{"allocation":{"$ref":"resource.AllocationResult"},"devices":{"type":"array","items":{"$ref":"resource.AllocatedDeviceStatus"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["driver","device","pool","shareID"]},"reservedFor":{"type":"array","items":{"$ref":"resource.ResourceClaimConsumerReference"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["uid"]}},"since":34},"resource.ResourceClaimTemplate":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"resource.ResourceClaimTemplateSpec"}},"since":34},"resource.ResourceClaimTemplateSpec":{"type":"object","properties":{"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"resource.ResourceClaimSpec"}},"since":34},"resource.ResourcePool":{"type":"object","properties":{"generation":{"type":"integer"},"name":{"type":"string"},"resourceSliceCount":{"type":"integer"}},"since":34},"resource.ResourceSlice":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"resource.ResourceSliceSpec"}},"since":34},"resource.ResourceSliceSpec":{"type":"object","properties":{"allNodes":{"type":"boolean"},"devices":{"type":"array","items":{"$ref":"resource.Device"}},"driver":{"type":"string"},"nodeName":{"type":"string"},"nodeSelector":{"$ref":"NodeSelector"},"perDeviceNodeSelection":{"type":"boolean"},"pool":{"$ref":"resource.ResourcePool"},"sharedCounters":{"type":"array","items":{"$ref":"resource.CounterSet"}}},"since":34},"scheduling.PriorityClass":{"type":"object","properties":{"apiVersion":{"type":"string"},"description":{"type":"string"},"globalDefault":{"type":"boolean"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"preemptionPolicy":{"type":"string","enum":["Never","PreemptLowerPriority"]},"value":{"type":"integer","format":"int32"}}},"storage.CSIDriver":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"storage.CSIDriverSpec"}}},"storage.CSIDriverSpec":{"type":"object","properties":{"attachRequired":{"type":"boolean"},"fsGroupPolicy":{"type":"string"},"podInfoOnMount":{"type":"boolean"},"requiresRepublish":{"type":"boolean"},"seLinuxMount":{"type":"boolean"},"storageCapacity":{"type":"boolean"},"tokenRequests":{"type":"array","items":{"$ref":"storage.TokenRequest"}},"volumeLifecycleModes":{"type":"array","items":{"type":"string"},"x-kubernetes-list-type":"set"},"nodeAllocatableUpdatePeriodSeconds":{"type":"integer","since":33}}},"storage.CSINode":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"storage.CSINodeSpec"}}},"storage.CSINodeDriver":{"type":"object","properties":{"allocatable":{"$ref":"storage.VolumeNodeResources"},"name":{"type":"string"},"nodeID":{"type":"string"},"topologyKeys":{"type":"array","items":{"type":"string"}}}},"storage.CSINodeSpec":{"type":"object","properties":{"drivers":{"type":"array","items":{"$ref":"storage.CSINodeDriver"},"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["name"]}}},"storage.CSIStorageCapacity":{"type":"object","properties":{"apiVersion":{"type":"string"},"capacity":{"$ref":"Quantity"},"kind":{"type":"string"},"maximumVolumeSize":{"$ref":"Quantity"},"metadata":{"$ref":"ObjectMeta"},"nodeTopology":{"$ref":"LabelSelector"},"storageClassName":{"type":"string"}}},"storage.StorageClass":{"type":"object","properties":{"allowVolumeExpansion":{"type":"boolean"},"allowedTopologies":{"type":"array","items":{"$ref":"TopologySelectorTerm"}},"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"mountOptions":{"type":"array","items":{"type":"string"}},"parameters":{"type":"object","additionalProperties":{"type":"string"}},"provisioner":{"type":"string"},"reclaimPolicy":{"type":"string","enum":["Delete","Recycle","Retain"]},"volumeBindingMode":{"type":"string","enum":["Immediate","WaitForFirstConsumer"]}}},"storage.TokenRequest":{"type":"object","properties":{"audience":{"type":"string"},"expirationSeconds":{"type":"integer"}}},"storage.VolumeAttachment":{"type":"object","properties":{"apiVersion":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"spec":{"$ref":"storage.VolumeAttachmentSpec"},"status":{"$ref":"storage.VolumeAttachmentStatus"}}},"storage.VolumeAttachmentSource":{"type":"object","properties":{"inlineVolumeSpec":{"$ref":"PersistentVolumeSpec"},"persistentVolumeName":{"type":"string"}}},"storage.VolumeAttachmentSpec":{"type":"object","properties":{"attacher":{"type":"string"},"nodeName":{"type":"string"},"source":{"$ref":"storage.VolumeAttachmentSource"}}},"storage.VolumeAttachmentStatus":{"type":"object","properties":{"attachError":{"$ref":"storage.VolumeError"},"attached":{"type":"boolean"},"attachmentMetadata":{"type":"object","additionalProperties":{"type":"string"}},"detachError":{"$ref":"storage.VolumeError"}}},"storage.VolumeAttributesClass":{"type":"object","properties":{"apiVersion":{"type":"string"},"driverName":{"type":"string"},"kind":{"type":"string"},"metadata":{"$ref":"ObjectMeta"},"parameters":{"type":"object","additionalProperties":{"type":"string"}}},"since":34},"storage.VolumeError":{"type":"object","properties":{"message":{"type":"string"},"time":{"$ref":"Time"},"errorCode":{"type":"integer","format":"int32","since":33}}},"storage.VolumeNodeResources":{"type":"object","properties":{"count":{"type":"integer","format":"int32"}}}}}');
;// CONCATENATED MODULE: ./src/checks/schema/schema.ts

const BUILT_IN = kubernetes_namespaceObject;
function resolve(schema) {
    return schema.$ref === undefined ? schema : (BUILT_IN.definitions[schema.$ref] ?? {});
}
/** 34 for `1.34.3`. */
function parseMinor(kubeVersion) {
    const minor = /^v?1\.(\d+)/.exec(kubeVersion ?? '')?.[1];
    return minor === undefined ? undefined : Number(minor);
}
function refuse(field, text, more) {
    return { field: typeof field === 'string' ? [field] : field, text, ...more };
}

;// CONCATENATED MODULE: ./src/checks/rules/api-deprecated.ts




const apiDeprecated = (0,rule/* defineRule */.Km)({
    id: 'api-deprecated',
    severity: 'warning',
    needs: 'a render',
    docs: {
        finds: 'An object uses an API that Kubernetes or its CRD marks as deprecated.',
        fix: 'Move to its successor before you upgrade the cluster, since helm cannot upgrade a release that holds a removed API.',
    },
    check,
});
function* check(stack) {
    for (const placed of stack.objects) {
        const { object } = placed;
        const retirement = findRetirement(object);
        if (!retirement)
            continue;
        const { deprecated, removed } = retirement;
        const minor = parseMinor(stack.kubeVersion) ?? BUILT_IN.newest;
        const isServed = minor < removed || stack.clusterApis?.has(`${object.apiVersion}/${object.kind}`);
        if (minor < deprecated || !isServed)
            continue;
        const message = `${(0,base_manifest/* nameOf */.Vb)(object)} uses ${object.apiVersion}, which Kubernetes stops serving in 1.${removed}. ${offerSuccessor(retirement)}`;
        yield (0,rule/* faultAt */.ux)(placed, ['apiVersion'], message);
    }
    for (const { placed, state, advice } of listRetiredVersions(stack)) {
        if (state !== 'deprecated')
            continue;
        const message = `${(0,base_manifest/* nameOf */.Vb)(placed.object)} uses ${placed.object.apiVersion}, which its CRD marks as deprecated. ${advice}`;
        yield (0,rule/* faultAt */.ux)(placed, ['apiVersion'], message);
    }
}

// EXTERNAL MODULE: ./src/checks/readers/lookups.ts
var lookups = __webpack_require__(77197);
// EXTERNAL MODULE: ./src/checks/readers/steps.ts
var steps = __webpack_require__(19097);
;// CONCATENATED MODULE: ./src/checks/rules/api-removed.ts






const apiRemoved = (0,rule/* defineRule */.Km)({
    id: 'api-removed',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'An object uses an API that the cluster, `kube-version` or its CRD no longer serves. With no known Kubernetes version it is a warning.',
        fix: 'Use its successor. If the chart asks the cluster which API to use, name the successor in `api-versions`.',
    },
    check: api_removed_check,
    unchecked,
});
function* api_removed_check(stack) {
    for (const [placed, retirement] of listRemoved(stack)) {
        if (picksApiInCluster(stack, placed, retirement))
            continue;
        const { object } = placed;
        const doubt = stack.kubeVersion ? '' : ' Set kube-version to be sure.';
        const message = `${(0,base_manifest/* nameOf */.Vb)(object)} uses ${object.apiVersion}, which Kubernetes stopped serving in 1.${retirement.removed}. ${offerSuccessor(retirement)}${doubt}`;
        const severity = !doubt && (0,steps/* isSent */.xb)(stack, placed) ? 'error' : 'warning';
        yield (0,rule/* faultAt */.ux)(placed, ['apiVersion'], message, { severity });
    }
    // helm upgrades a CRD that is a template. Any other may be older in the cluster, and still serve the version.
    const upgraded = stack.objects.filter(({ object }) => (0,base_manifest/* isCrd */.Ez)(object) && !object.fromCrdsFolder);
    const turns = new Map(upgraded.map(({ object, turn }) => [(0,base_manifest/* kindDefinedBy */.Dr)(object), turn]));
    for (const { placed, state, advice } of listRetiredVersions(stack)) {
        if (state !== 'unserved')
            continue;
        const { object, turn } = placed;
        const isGone = (turns.get((0,base_manifest/* kindOf */.I)(object)) ?? Infinity) < turn ||
            !stack.clusterApis?.has(`${object.apiVersion}/${object.kind}`);
        const message = `${(0,base_manifest/* nameOf */.Vb)(object)} uses ${object.apiVersion}, which its CRD does not serve. ${advice}`;
        yield (0,rule/* faultAt */.ux)(placed, ['apiVersion'], message, {
            severity: isGone && (0,steps/* isSent */.xb)(stack, placed) ? 'error' : 'warning',
        });
    }
}
function unchecked(stack) {
    return [...listRemoved(stack)]
        .filter(([placed, retirement]) => picksApiInCluster(stack, placed, retirement))
        .map(([{ object, render }, { successor }]) => {
        const advice = successor ? ` List ${successor} and ${successor}/${object.kind} under api-versions.` : '';
        return {
            cause: `The API of ${(0,base_manifest/* nameOf */.Vb)(object)} in release ${render.release.name} was not checked: its chart picks one by asking the cluster, and with none to ask it picked ${object.apiVersion}.${advice}`,
        };
    });
}
function* listRemoved(stack) {
    const minor = parseMinor(stack.kubeVersion);
    for (const placed of (0,rule/* placeObjects */.YX)(stack)) {
        const { apiVersion, kind } = placed.object;
        const retirement = findRetirement(placed.object);
        if (!retirement || retirement.removed > (minor ?? BUILT_IN.newest))
            continue;
        if (!stack.clusterApis?.has(`${apiVersion}/${kind}`))
            yield [placed, retirement];
    }
}
/** With no cluster, helm's `.Capabilities.APIVersions` has groups that are long gone, lacks others, and has no kinds. */
function picksApiInCluster(stack, placed, { successor }) {
    const { render, object } = placed;
    const wasTold = ['v1/Pod', `${successor ?? ''}/${object.kind}`].some((api) => stack.clusterApis?.has(api));
    if (wasTold)
        return false;
    if (!render.chart.readsCluster)
        return render.chart.wasConditional === true;
    const files = stack.filesOf(render.chart);
    const template = (0,lookups/* readTemplate */.xV)(stack, placed);
    const isWrittenOut = template.includes(`apiVersion: ${object.apiVersion}`);
    const helpers = isWrittenOut
        ? []
        : [...files].flatMap(([name, content]) => (name.endsWith('.tpl') ? [content] : []));
    const questions = [successor ?? [], object.apiVersion].flat().map((api) => `APIVersions.Has "${api}`);
    return [template, ...helpers].some((content) => questions.some((question) => content.includes(question)));
}

// EXTERNAL MODULE: ./src/checks/readers/settings.ts
var readers_settings = __webpack_require__(12221);
;// CONCATENATED MODULE: ./src/checks/rules/ca-on-plaintext.ts


const caOnPlaintext = (0,rule/* defineRule */.Km)({
    id: 'ca-on-plaintext',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'A container is given a CA for an endpoint that it calls in plaintext, such as `VAULT_CACERT` with an `http://` address in `VAULT_ADDR`.',
        fix: 'Use `https://`, or remove the CA.',
        more: [
            "Names that share a stem give a warning. A listed pair gives an error, also for an address with no scheme. NVIDIA Pylon's pair is built in, and you can add more:",
            '',
            '```yaml',
            '# .helmfile-gate.yaml',
            'ca-pairs:',
            '  - ca: [--broker-ca, TRUST_FILE]',
            '    address: [--broker, BROKER_URL] # a flag wins, then the first variable that is set',
            '```',
        ],
    },
    check: ca_on_plaintext_check,
});
/** NVIDIA's Pylon worker, which stops at start on this mix. */
const BUILT_IN_PAIRS = [
    {
        ca: ['--grpc-tls-ca-cert-path', 'STARGATE_GRPC_TLS_CA_CERT_PATH'],
        address: ['--stargate-address', 'LLM_REQUEST_ROUTER_ADDRESS', 'STARGATE_ADDRESS'],
    },
];
const CA = /^(.+?)(?:-tls|-ssl)?(?:-root)?-ca(?:-?(?:certs?|certificate|crt|bundle|pem|file|path))*$/;
const ADDRESS = /-(?:url|uri|addr|address|endpoint|host|server)s?$/;
/** Trust for the whole process, for its proxy, or for the clients of its own server. */
const NOT_ONE_ENDPOINT = /^(?:tls|ssl|node-extra|requests|curl|aws)$|(?:^|-)(?:proxy|client|server)$/;
function* ca_on_plaintext_check({ config, pods }) {
    for (const pod of pods) {
        for (const container of pod.containers) {
            const settings = (0,readers_settings/* readContainerSettings */.B_)(pod, container);
            const fault = (severity, ca, address) => {
                const message = `In ${container.label}, ${ca.name} gives a CA, but ${address.name} is a plaintext address. Start the address with https://, or remove the CA.`;
                return (0,rule/* faultAt */.ux)(pod, address.field, message, { severity, part: address.value });
            };
            const paired = new Set();
            for (const pair of [...config['ca-pairs'], ...BUILT_IN_PAIRS]) {
                const [ca, address] = [winner(settings, pair.ca), winner(settings, pair.address)];
                if (!ca || !address || paired.has(ca))
                    continue;
                paired.add(ca);
                if (ca.value && address.value && /^http:\/\/|^(?!.*:\/\/)/i.test(address.value))
                    yield fault('error', ca, address);
            }
            const live = (0,readers_settings/* inForce */.Nm)(settings);
            for (const ca of live) {
                const stem = ca.value && !paired.has(ca) && CA.exec(ca.key)?.[1];
                if (!stem || NOT_ONE_ENDPOINT.test(stem))
                    continue;
                const addresses = live.filter(({ key }) => ADDRESS.test(key) && key.replace(ADDRESS, '') === stem);
                if (addresses[0] && addresses.every(({ value }) => /^http:\/\/(?!.*https:)/i.test(value ?? '')))
                    yield fault('warning', ca, addresses[0]);
            }
        }
    }
}
/** Go programs take `-flag` and `--flag` alike. An empty variable counts as unset. */
function winner(settings, names) {
    const bare = (name) => name.replace(/^--/, '-');
    const set = names.flatMap((name) => settings.filter((setting) => bare(setting.name) === bare(name)));
    return set.find(({ isFlag }) => isFlag) ?? set.find(({ value }) => value !== '');
}

// EXTERNAL MODULE: ./src/base/glob.ts
var glob = __webpack_require__(67987);
// EXTERNAL MODULE: ./src/base/yaml/select.ts
var yaml_select = __webpack_require__(64841);
// EXTERNAL MODULE: ./src/checks/readers/chart-values.ts
var chart_values = __webpack_require__(87541);
;// CONCATENATED MODULE: ./src/checks/rules/conflict.ts





const conflict = (0,rule/* defineRule */.Km)({
    id: 'conflict',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'One release has all the values that an entry of `conflicts` forbids together.',
        fix: 'Change one of them.',
        more: [
            'Each [path](lockstep.md#a-side) is looked up in the release\'s values, the chart\'s defaults and the rendered objects. `"*"` matches anything but empty or false.',
            '',
            '```yaml',
            '# .helmfile-gate.yaml',
            'conflicts:',
            '  - release: agent-* # optional',
            '    values:',
            '      quic.insecure: true',
            '      tls.trustMode: [bundle, system] # any of these',
            '    reason: Insecure QUIC ignores the trust mode.',
            '```',
        ],
    },
    check: conflict_check,
});
function* conflict_check(stack) {
    for (const render of stack.renders) {
        const conflicts = stack.config.conflicts.filter(({ release }) => (0,glob/* admits */.t5)(release, render.release.name));
        if (conflicts.length === 0)
            continue;
        const merged = (0,base_data/* merge */.h1)((0,chart_values/* readDefaults */.D8)(stack.filesOf(render.chart)), render.values);
        const outlines = render.objects.map(({ outline }) => outline);
        for (const { values, reason } of conflicts) {
            const found = Object.entries(values).map(([path, wanted]) => {
                const matches = (documents) => (0,yaml_select/* select */.L)(documents, path).filter(({ value }) => wanted.some((each) => fits(value, each)));
                const inValues = matches([merged]);
                return { inValues, isMet: inValues.length > 0 || matches(outlines).length > 0 };
            });
            if (!found.every(({ isMet }) => isMet))
                continue;
            // The value that came last is the one that made the conflict.
            const paths = found.flatMap(({ inValues }) => inValues.map(({ path }) => path));
            const valuesPath = render.layers
                .flatMap((layer) => paths.filter((path) => (0,base_data.at)(layer, ...path) !== undefined))
                .at(-1);
            const message = `The config forbids the values that this release has at ${Object.keys(values).join(' and ')}. ${reason ?? 'Change one of them.'}`;
            yield { message, render, valuesPath };
        }
    }
}
function fits(value, wanted) {
    if (wanted === '*')
        return (0,base_data/* keysOf */.YD)(value).length > 0 || !['', 'false'].includes((0,base_data/* textOf */.b6)(value));
    if (Array.isArray(value))
        return value.some((item) => fits(item, wanted));
    if (typeof wanted === 'boolean')
        return (wanted ? /^(true|yes|on)$/i : /^(false|no|off)$/i).test((0,base_data/* textOf */.b6)(value));
    return typeof value !== 'object' && (0,base_data/* textOf */.b6)(value) === String(wanted);
}

// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/helm/policies.ts
var policies = __webpack_require__(21408);
;// CONCATENATED MODULE: ./src/checks/rules/crd-order.ts






const crdOrder = (0,rule/* defineRule */.Km)({
    id: 'crd-order',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'A custom resource is applied before the release that brings its CRD, or the CRD is a template of the same release.',
        fix: 'Add that release to `needs`, or put its state file first. Within one chart, move the CRD to `crds/`.',
    },
    check: crd_order_check,
});
function* crd_order_check(stack) {
    const { objects } = stack;
    const definitions = (0,base_data/* groupBy */.$z)(objects.filter(({ object }) => (0,base_manifest/* isCrd */.Ez)(object)), ({ object }) => (0,base_manifest/* kindDefinedBy */.Dr)(object));
    const reported = new Set();
    for (const user of objects) {
        const { object, turn, render } = user;
        const kind = (0,base_manifest/* kindOf */.I)(object);
        const crds = definitions.get(kind);
        if (!crds || reported.has(`${turn} ${kind}`) || !isInstalled(object))
            continue;
        if (crds.some((crd) => comesBefore(crd, user)) || isInCluster(object, stack.clusterApis))
            continue;
        reported.add(`${turn} ${kind}`);
        const severity = stack.complete ? 'error' : 'warning';
        const later = crds.find((crd) => crd.turn > turn)?.render.release;
        if (later) {
            const message = `${(0,base_manifest/* nameOf */.Vb)(object)} is applied before release ${(0,base_release/* labelOf */.Wy)(later)} brings its CRD, so a first install fails. ${(0,steps/* adviseOrder */.dH)(stack, render.release, later)}`;
            const sharedCause = [
                kind,
                render.release.stateFile,
                stack.graph.dependsOn(later, render.release),
            ].join();
            // With no field it lands on the release, where its needs are.
            yield { render, object, message, severity, sharedCause };
        }
        else {
            // With nothing to compare, both may be deployed, and helm deletes what leaves the templates.
            const caution = stack.steps
                ? ''
                : ` If it is deployed already, first deploy it with "${policies/* RESOURCE_POLICY */.O8}: keep".`;
            const message = `${(0,base_manifest/* nameOf */.Vb)(object)} and its CRD are templates of one release, so helm rejects it on a first install. Move the CRD to crds/ or to an earlier release.${caution}`;
            yield (0,rule/* faultAt */.ux)(user, ['kind'], message, { severity });
        }
    }
}
function isInstalled({ hooks }) {
    return hooks.length === 0 || hooks.some((event) => event.endsWith('-install'));
}
function comesBefore(crd, { object, turn }) {
    if (crd.turn !== turn)
        return crd.turn < turn;
    if (crd.object.fromCrdsFolder)
        return true;
    // helm checks a release's ordinary objects before it runs any hook, but a hook only when it is due.
    return object.hooks.includes('pre-install') ? crd.object.hooks.includes('pre-install') : (0,base_manifest/* isHook */.IA)(object);
}
function isInCluster({ apiVersion, kind }, apis = new Set()) {
    if (apis.has(`${apiVersion}/${kind}`))
        return true;
    // A group that is listed without any of its kinds stands for all of them.
    return apis.has(apiVersion) && ![...apis].some((api) => api.startsWith(`${apiVersion}/`));
}

// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/kubernetes/data-holders.ts
var data_holders = __webpack_require__(7636);
// EXTERNAL MODULE: ./src/checks/origin/field.ts + 1 modules
var origin_field = __webpack_require__(95795);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/kubernetes/kinds.ts
var kinds = __webpack_require__(11955);
;// CONCATENATED MODULE: ./src/checks/readers/mounts.ts
// Where a folder of a container really is: in which claim, and where in that.


function locateFolder(pod, container, folder) {
    const mounts = [...container.path, 'volumeMounts'];
    const [mount] = container.volumeMounts
        .filter(({ mountPath }) => isInFolder(folder, mountPath))
        .sort((a, b) => b.mountPath.length - a.mountPath.length);
    if (!mount)
        return { folder, isTransient: true, volumeField: mounts, mountField: mounts };
    const { name, mountPath, subPath, subPathExpr } = mount;
    const mounted = {
        mount,
        folder: external_node_path_.posix.resolve('/', subPath || subPathExpr, relate(mountPath, folder)),
        mountField: [...mounts, container.volumeMounts.indexOf(mount), subPath ? 'subPath' : 'mountPath'],
    };
    const template = pod.claimTemplates.findIndex((claim) => claim.name === name);
    if (template >= 0) {
        const volumeField = ['spec', 'volumeClaimTemplates', template, 'metadata', 'name'];
        const claim = `${name}-${pod.object.name}-0`;
        return { ...mounted, claim, isOfTemplate: true, isTransient: false, volumeField };
    }
    const index = pod.spec.volumes.findIndex((volume) => volume.name === name);
    const volume = [...pod.path, 'spec', 'volumes', index];
    const claim = pod.spec.volumes[index]?.persistentVolumeClaim?.claimName;
    // A volume that names no source is an emptyDir.
    const sources = (0,base_data/* keysOf */.YD)((0,base_data.at)(pod.object.outline, ...volume)).filter((key) => key !== 'name');
    const isTransient = index >= 0 && sources.every((key) => key === 'emptyDir' || key === 'ephemeral');
    const volumeField = claim ? [...volume, 'persistentVolumeClaim', 'claimName'] : volume;
    return { ...mounted, claim, isTransient, volumeField };
}
function locateMounts(pod, container) {
    return container.volumeMounts.map(({ mountPath }) => locateFolder(pod, container, mountPath));
}
function relate(from, to) {
    return external_node_path_.posix.relative(external_node_path_.posix.resolve('/', from), external_node_path_.posix.resolve('/', to));
}
function isInFolder(folder, parent) {
    return !/^\.\.(?:\/|$)/.test(relate(parent, folder));
}

// EXTERNAL MODULE: ./src/checks/readers/pods.ts
var readers_pods = __webpack_require__(81632);
;// CONCATENATED MODULE: ./src/checks/readers/left-behind.ts
// Data that a change does not delete but leaves behind: a container that had it starts on an empty folder.







const DATA_VARIABLE = /^PGDATA$|DATA_?(?:DIR|DIRECTORY|FOLDER|PATH)$/i;
const FILLS_CLAIM = ['volumeName', 'selector', 'dataSource', 'dataSourceRef'];
function findLeftBehind(stack) {
    const steps = stack.steps?.filter(({ action }) => action !== 'none') ?? [];
    const oldPods = [
        ...steps.flatMap(({ release, action, comparison: { before } }) => listOldPods({ release, objects: before?.objects ?? [] }, action === 'uninstall')),
        ...(stack.dropped ?? []).flatMap((dropped) => listOldPods(dropped, true)),
    ];
    const changed = new Set(steps.map(({ release }) => release));
    const pods = stack.pods.filter(({ render }) => changed.has(render.release));
    const changes = steps.flatMap(({ objects }) => objects);
    const added = new Set(changes.flatMap(({ before, after }) => (before ? [] : (after ?? []))));
    /** A claim is known to be empty only if this deploy creates it, from nothing. */
    const isEmpty = (pod, { claim, isOfTemplate, volumeField }) => {
        const isFilled = (object) => FILLS_CLAIM.some((key) => (0,base_data.at)(object, 'spec', key));
        const rendered = changes.find(({ manifest, ref }) => isClaim(manifest, claim) && areNeighbours(ref, pod));
        if (rendered)
            return !rendered.before && rendered.fate === 'created' && !isFilled(rendered.manifest.outline);
        const isNew = isOfTemplate === true && listUsers(oldPods, pod, { claim }).length === 0;
        return isNew && !isFilled((0,base_data.at)(pod.object.outline, ...volumeField.slice(0, -2)));
    };
    const found = oldPods.flatMap(listData).flatMap((data) => {
        const { old, was, variable } = data;
        // A container that newly mounts the data copies it, or takes it over.
        const users = listUsers(oldPods, old, was);
        if (!variable && listUsers(pods, old, was).some((user) => !users.includes(user)))
            return [];
        const lasting = stack.pods.filter(({ object }) => (0,kinds/* findWorkloadKind */.br)(object)?.rolls);
        const same = lasting.find(({ object, ...pod }) => object.name === old.object.name &&
            areNeighbours(pod, old) &&
            (object.kind === old.object.kind || added.has(object)));
        const others = lasting.filter(({ object, render }) => added.has(object) && (old.isGone || render.release === old.release));
        const remoteness = ({ object }) => (0,mod/* distance */.Io)(object.name, old.object.name);
        return (same ? [same] : others.sort((a, b) => remoteness(a) - remoteness(b))).flatMap((successor) => {
            const loss = compare(data, successor, successor === same, (location) => isEmpty(successor, location));
            const holder = old.objects.find((object) => isClaim(object, was.claim)) ?? old.object;
            const claims = `${was.isOfTemplate ? `the claims of ${(0,base_manifest/* nameOf */.Vb)(old.object)}, such as` : 'the claim'} ${was.claim ?? ''}`;
            return loss ? { ...loss, holder, claims, successor } : [];
        });
    });
    const certainFirst = found.toSorted((a, b) => Number(a.isDoubtful ?? 0) - Number(b.isDoubtful ?? 0));
    return [
        ...(0,base_data/* distinctBy */.ey)(certainFirst, ({ holder }) => holder),
        ...steps.flatMap((step) => findInMonitoring(stack, step)),
    ];
}
function listOldPods(dropped, isGone) {
    return (0,readers_pods/* listPods */.BG)(dropped.objects
        .filter(({ text }) => /persistentVolumeClaim|volumeClaimTemplates/.test(text))
        .map((object) => ({
        ...dropped,
        isGone,
        object,
        namespace: object.namespace || dropped.release.namespace,
    })));
}
function listData(old) {
    if (!(0,kinds/* findWorkloadKind */.br)(old.object)?.rolls || old.isIdle || (0,base_manifest/* isHook */.IA)(old.object))
        return [];
    return old.containers
        .filter(readers_pods/* isMain */.CA)
        .flatMap((container) => [
        ...container.volumeMounts.map(({ mountPath }) => ({ folder: mountPath })),
        ...[...listDataVariables(container)].map(([variable, folder]) => ({ folder, variable })),
    ]
        .map((data) => ({ ...data, old, container, was: locateFolder(old, container, data.folder) }))
        .filter(({ was }) => was.claim && !was.mount?.readOnly));
}
/** The containers that see this folder of a claim, or without one any part of it. */
function listUsers(pods, near, { claim, folder }) {
    const sees = (mount) => mount.claim === claim && (!folder || isInFolder(folder, mount.folder));
    return pods
        .filter((pod) => areNeighbours(pod, near))
        .flatMap((pod) => pod.containers.filter((container) => locateMounts(pod, container).some(sees)))
        .map(({ label }) => label);
}
/** `isSame`: the workload has the old one's name. Any other must show by its image or its mounts that it succeeds it. */
function compare(data, pod, isSame, isEmpty) {
    const { old, container, folder, was } = data;
    const main = pod.containers.filter(readers_pods/* isMain */.CA);
    const namesake = main.find(({ name }) => name === container.name);
    const alike = main.find(({ image }) => nameImage(image) === nameImage(container.image));
    const next = isSame ? (namesake ?? alike ?? (main.length === 1 ? main[0] : undefined)) : alike;
    if (!next)
        return undefined;
    const [now, mounted] = [locateFolder(pod, next, folder), locateMounts(pod, next)];
    const kept = mounted.filter(({ claim }) => claim === was.claim && areNeighbours(pod, old));
    if (kept.length > 0)
        return data.variable ? compareVariable(data, pod, next) : compareMounts(data, pod, next, kept);
    if (data.variable)
        return undefined;
    const empty = (now.mount ? [now] : mounted).find((location) => location.claim && isEmpty(location));
    if (empty) {
        const isRenamed = empty.isOfTemplate && pod.object.name !== old.object.name;
        const advice = areNeighbours(pod, old)
            ? `keep the old name${isRenamed ? ', as with fullnameOverride' : ', or mount the old claim'}`
            : 'keep the old namespace, since no other can mount a claim';
        const effect = `starts on the new, empty claim ${empty.claim ?? ''}`;
        return { field: isRenamed ? ['metadata', 'name'] : empty.volumeField, effect, advice };
    }
    if (!now.isTransient || !(isSame || now.mount))
        return undefined;
    return {
        field: now.volumeField,
        effect: now.mount ? 'starts on a volume that is empty in each new pod' : 'no longer mounts its claim',
        advice: 'keep the claim mounted',
        isDoubtful: !now.mount && mounted.some(({ claim }) => claim),
    };
}
/** `kept` are the container's mounts of the old claim. */
function compareMounts(data, pod, next, kept) {
    const { container, folder, was } = data;
    const pathOf = ({ mount }) => mount?.mountPath ?? '';
    if (kept.some((now) => relate(folder, pathOf(now)) === relate(was.folder, now.folder)))
        return undefined;
    const advice = 'keep the mountPath and the subPath as they were';
    const moved = kept.find((now) => isInFolder(was.folder, now.folder));
    if (!moved) {
        const field = kept.find((now) => isInFolder(folder, pathOf(now)))?.mountField;
        return field && { field, effect: 'mounts another subPath, which is empty', advice };
    }
    // Another image may look in the new place by itself, and a setting may name that.
    const settings = pod.containers.map(({ fields }) => ({ ...fields, volumeMounts: [] }));
    const place = external_node_path_.posix.resolve('/', pathOf(moved), relate(moved.folder, was.folder));
    if (next.image !== container.image || JSON.stringify([settings, [...pod.stores.values()]]).includes(place))
        return undefined;
    const effect = 'mounts its data in another place, which no setting names, so it starts empty';
    return { field: moved.mountField, effect, advice };
}
function compareVariable({ old, folder, variable = '', was }, pod, next) {
    const value = listDataVariables(next).get(variable) ?? folder;
    const now = locateFolder(pod, next, value);
    const isElsewhere = now.claim === was.claim ? now.folder !== was.folder : now.isTransient;
    // A new init container may be there to move the files.
    if (value === folder || !isElsewhere || pod.spec.initContainers.length > old.spec.initContainers.length)
        return undefined;
    const effect = `gets another ${variable}, so it starts in an empty folder`;
    const index = next.env.findIndex(({ name }) => name === variable);
    const field = [...next.path, 'env', ...(index < 0 ? [] : [index, 'value'])];
    return { field, effect, advice: `keep ${variable} as it was` };
}
/** The Prometheus operator names the claims of a resource after it, and leaves them when it goes. */
function findInMonitoring({ renders }, { release, objects }) {
    const hasClaims = ({ apiVersion, outline }) => apiVersion.startsWith('monitoring.coreos.com/') &&
        (0,base_data/* leafPaths */.$0)((0,base_data.at)(outline, 'spec', 'storage')).some(([key]) => key === 'volumeClaimTemplate');
    return objects.flatMap(({ before, after }) => {
        if (!before || !hasClaims(before) || (after && hasClaims(after)))
            return [];
        const render = renders.find((other) => other.release === release);
        const object = after ?? objects.find((other) => !other.before && (0,base_manifest/* kindOf */.I)(other.manifest) === (0,base_manifest/* kindOf */.I)(before))?.after;
        if (!render || !object)
            return [];
        return {
            holder: before,
            successor: { render, object },
            effect: 'starts empty',
            claims: `the claims that the operator made for ${(0,base_manifest/* nameOf */.Vb)(before)}`,
            field: after ? ['spec', 'storage'] : ['metadata', 'name'],
            advice: after ? 'keep its storage' : 'keep the old name',
        };
    });
}
/** The variables that name a folder of data, with the one that PostgreSQL's own image sets before version 18. */
function listDataVariables({ image, env, envFrom }) {
    const isPostgres = /^(?:.*\/library\/|library\/|docker\.io\/)?postgres:(?:9|1[0-7])\b/.test(image);
    const ofImage = isPostgres && envFrom.length === 0 ? [{ name: 'PGDATA', value: '/var/lib/postgresql/data' }] : [];
    const variables = new Map([...ofImage, ...env].map(({ name, value }) => [name, value]));
    return new Map([...variables].filter(([name, value]) => DATA_VARIABLE.test(name) && /^\/[^$]*$/.test(value)));
}
function isClaim({ kind, name }, claim) {
    return kind === 'PersistentVolumeClaim' && name === claim;
}
/** A namespace that the kubeconfig gives may be any. */
function areNeighbours(a, b) {
    return !a.namespace || !b.namespace || a.namespace === b.namespace;
}
/** Without its registry, folders and version. */
function nameImage(image) {
    return image.replace(/^.*\//, '').replace(/[:@].*/, '');
}

// EXTERNAL MODULE: ./src/checks/readers/references.ts
var readers_references = __webpack_require__(94254);
;// CONCATENATED MODULE: ./src/checks/rules/data-loss.ts










const dataLoss = (0,rule/* defineRule */.Km)({
    id: 'data-loss',
    severity: 'error',
    needs: 'a comparison',
    docs: {
        finds: 'The change deletes data, or leaves it behind so that a workload starts empty. `apply` then changes nothing, whatever `fail-on` says.',
        fix: "If the data may go, add the message's line, such as `allow-data-loss: PersistentVolumeClaim/data`, to each step that checks or deploys the change, or add an [exception](config.md#exceptions-and-severities).",
        more: [
            'To let go of an object and keep its data, first deploy it with the annotation `helm.sh/resource-policy: keep`. helm reads that from what is deployed, so adding it in the same change is too late. Only `plan` and `apply` see a `keep` that was added by hand.',
            '',
            'These hold data:',
            '',
            '- A claim, a volume with the reclaim policy `Delete`, a snapshot, a Namespace, a CRD, and a StatefulSet whose retention policy deletes its claims.',
            '- The databases, queues and stores of well-known operators, such as CloudNativePG, Strimzi, Elastic, Rook, Crossplane, ACK and Config Connector.',
            '- An application of Argo CD or Flux that deletes what it deployed.',
            '',
            'Data is deleted when:',
            '',
            '- The object is no longer rendered, is renamed, becomes a hook, or moves to `crds/`, another namespace or another release.',
            '- Its release gets `installed: false`, or `reinstallIfForbidden` reinstalls it.',
            '- It is a hook that helm recreates, or a hook runs `kubectl delete` on claims, namespaces or CRDs.',
            '- A StatefulSet with `whenScaled: Delete` gets fewer replicas. If the cluster does not say how many it has, any number may be fewer.',
            '',
            'Data is left behind when:',
            '',
            '- A StatefulSet, its claim template or a release with claims is renamed or moved.',
            '- A resource of the Prometheus operator is renamed or loses its storage.',
            '- A new claim, an `emptyDir` or nothing replaces a claim. Giving up one claim of several is a warning.',
            '- A `subPath` or a variable such as `PGDATA` changes, or a `mountPath` changes while the image and settings stay.',
            '',
            'A new claim is not taken for empty if it has a `dataSource`, `volumeName` or `selector`, or if the stack does not render it. Nothing is left behind if a new Job or init container mounts the old claim, or if the workload had no replicas. A release that only leaves the helmfile stays installed, so it loses nothing.',
        ],
    },
    check: data_loss_check,
});
const DELETION = /\b(?:kubectl|oc)\b[^\n;|&]{0,200}?\bdelete\b[^\n;|&]{0,200}?[\s,](pvc|pv|persistentvolume(?:claim)?|ns|namespace|crd|customresourcedefinition)s?\b/;
function* data_loss_check(stack) {
    const renders = new Map(stack.renders.map((render) => [render.release, render]));
    const leftBehind = findLeftBehind(stack);
    const losses = (stack.steps ?? []).flatMap((step) => {
        const render = renders.get(step.release);
        return [
            ...step.objects.flatMap((change) => checkDeletion(stack, step, change, leftBehind, render) ?? []),
            ...step.objects.flatMap((object) => (render && checkScale(object, render)) ?? []),
            ...step.hooks.flatMap((hook) => checkHook(stack, step, hook, render) ?? []),
        ];
    });
    const others = leftBehind.filter(({ holder }) => !losses.some(({ object }) => object === holder));
    for (const loss of [...losses, ...others.map((data) => describeLeftBehind(stack, data))]) {
        const name = (0,base_manifest/* nameOf */.Vb)(loss.object);
        const consent = `If the data may go, add "allow-data-loss: ${name}" to the step, or the flag --allow-data-loss=${name}.`;
        yield { ...loss, message: `${loss.message} ${consent}` };
    }
}
function describeLeftBehind(stack, data) {
    const { holder, successor, field, effect, claims, advice, isDoubtful } = data;
    const { render, object } = successor;
    const message = `${(0,base_manifest/* nameOf */.Vb)(object)} ${effect}, and the data stays behind in ${claims}. To go on with that data, ${advice}.`;
    const place = (0,origin_field/* traceField */.Qo)(stack, { render, object, field });
    return { render, object: holder, message, ...place, ...(isDoubtful && { severity: 'warning' }) };
}
function checkDeletion(stack, step, change, leftBehind, render) {
    const { before: object, fate, isMissing } = change;
    const loss = object && !isMissing && (fate === 'deleted' || fate === 'recreated') && (0,data_holders/* describeLoss */.$4)(object);
    if (!loss)
        return undefined;
    const { release } = step;
    const heir = findHeir(stack, step, change);
    const left = leftBehind.find(({ holder }) => holder === object);
    const keep = `To keep the data, ${adviseOnKeeping(step, heir, left)}.`;
    if (!render || step.reinstall) {
        const message = `${describeUninstall(step)}, so helm deletes ${(0,base_manifest/* nameOf */.Vb)(object)}, and with it ${loss}. ${keep}`;
        return { render: { release }, object, message };
    }
    const isRenamed = heir !== undefined && heir.object.name !== object.name;
    const message = `${describeCause(object, step, heir)}, so helm deletes ${isRenamed ? 'the old one' : 'it'}, and with it ${loss}. ${keep}`;
    const field = ['metadata', heir?.isSuccessor && !isRenamed ? 'namespace' : 'name'];
    const place = heir?.release === release
        ? (0,origin_field/* traceField */.Qo)(stack, { render, object: heir.object, field })
        : { valuesPath: (0,origin_field/* traceCondition */.NF)(stack, render, object) };
    return { render, object, message, ...place };
}
function adviseOnKeeping({ release, action }, heir, left) {
    const adopter = heir?.release === release ? undefined : heir?.release;
    if (action === 'uninstall' && adopter?.settings.takeOwnership)
        return `first let release ${(0,base_release/* labelOf */.Wy)(adopter)} adopt it, and uninstall this one in a later apply`;
    // To keep the object is no way out where its workload would still start empty.
    if (left)
        return left.advice;
    if (heir?.object.hooks.length)
        return 'leave it an ordinary object, since no resource policy protects a hook';
    const annotate = `first deploy it with the annotation "${policies/* RESOURCE_POLICY */.O8}: keep"`;
    return adopter
        ? `${annotate}, and then move it with takeOwnership: true on release ${(0,base_release/* labelOf */.Wy)(adopter)}`
        : `${annotate}, or leave it as it was`;
}
/** The same object in another role or release, or else the only new object of its kind. */
function findHeir({ steps = [] }, step, { key, manifest }) {
    const isNamesake = (object) => (0,base_manifest/* kindOf */.I)(object) === (0,base_manifest/* kindOf */.I)(manifest) && object.name === manifest.name;
    const own = step.comparison.after?.objects.find((object) => isNamesake(object) && (object.fromCrdsFolder || (0,base_manifest/* isHook */.IA)(object)));
    if (own)
        return { release: step.release, object: own };
    for (const { release, objects } of steps) {
        const object = release !== step.release && objects.find((other) => other.key === key)?.after;
        if (object)
            return { release, object };
    }
    const added = step.objects.flatMap(({ before, after }) => after && !before && (0,base_manifest/* kindOf */.I)(after) === (0,base_manifest/* kindOf */.I)(manifest) ? after : []);
    const [object] = added.length === 1 && !(0,base_manifest/* isCrd */.Ez)(manifest) ? added : [];
    return object && { release: step.release, object, isSuccessor: true };
}
function describeUninstall({ release, reinstall }) {
    return reinstall
        ? `${reinstall}, so helmfile reinstalls release ${(0,base_release/* labelOf */.Wy)(release)}`
        : `Release ${(0,base_release/* labelOf */.Wy)(release)} has "installed: false"`;
}
function describeCause(object, { release }, heir) {
    const name = (0,base_manifest/* nameOf */.Vb)(object);
    if (!heir)
        return `Release ${(0,base_release/* labelOf */.Wy)(release)} no longer renders ${name}`;
    if (heir.release !== release)
        return `${name} moves to release ${(0,base_release/* labelOf */.Wy)(heir.release)}`;
    if (heir.object.name !== object.name)
        return `${(0,base_manifest/* nameOf */.Vb)(heir.object)} takes the place of ${name}`;
    if (heir.object.fromCrdsFolder)
        return `${name} moves from the templates to crds/`;
    return (0,base_manifest/* isHook */.IA)(heir.object) ? `${name} becomes a hook` : `${name} moves to another namespace`;
}
function checkScale({ before, after: object, fate, live }, render) {
    if (!before || !object || fate !== 'changed' || (0,base_manifest/* kindOf */.I)(object) !== 'apps/StatefulSet')
        return undefined;
    const [old, next] = [data_holders/* statefulSet */.ll.parse(before.outline.spec), data_holders/* statefulSet */.ll.parse(object.outline.spec)];
    const deletesClaims = next.persistentVolumeClaimRetentionPolicy.whenScaled === 'Delete';
    // Without replicas in either, an autoscaler decides. Kubernetes goes back to one when the field is removed.
    const isAutoscaled = (old.replicas ?? next.replicas) === undefined;
    if (!deletesClaims || next.volumeClaimTemplates.length === 0 || isAutoscaled)
        return undefined;
    // Someone may have scaled it up since it was deployed.
    const running = (live?.outcome === 'ok' ? data_holders/* statefulSet */.ll.parse(live.value.spec) : old).replicas ?? 0;
    const [from, to] = [old.ordinals.start ?? 0, next.ordinals.start ?? 0];
    const lost = running - Math.max(0, Math.min(from + running, to + (next.replicas ?? 1)) - Math.max(from, to));
    const isUnread = live !== undefined && live.outcome !== 'ok' && live.outcome !== 'missing';
    if (lost <= 0 && !isUnread)
        return undefined;
    const cause = lost > 0
        ? `loses ${(0,words/* count */.U9)(lost, 'pod')} and has whenScaled: Delete, so Kubernetes deletes the claims of each, and their data`
        : `is set to ${(0,words/* count */.U9)(next.replicas ?? 1, 'pod')} and has whenScaled: Delete, but how many it has now cannot be read. If it has more, Kubernetes deletes their claims, and their data`;
    const message = `${(0,base_manifest/* nameOf */.Vb)(object)} ${cause}. To keep them, set persistentVolumeClaimRetentionPolicy.whenScaled to Retain.`;
    return {
        render,
        object,
        message,
        field: from === to ? ['spec', 'replicas'] : ['spec', 'ordinals', 'start'],
    };
}
function checkHook(stack, step, hook, render) {
    const { manifest: object, event, before, fate, key } = hook;
    const name = (0,base_manifest/* nameOf */.Vb)(object);
    const deleted = findDeletion(object);
    if (deleted && event.endsWith('-delete')) {
        const message = `${describeUninstall(step)}, so its hook ${name} runs "delete ${deleted}", which takes data with it. To keep the data, first deploy the release without that hook.`;
        return { render: { release: step.release }, object, message };
    }
    // A hook that has run with every upgrade so far is the chart's housekeeping.
    const hasRun = (old) => (0,base_manifest/* isHook */.IA)(old) && (0,base_manifest/* nameOf */.Vb)(old) === name && findDeletion(old);
    if (deleted && render && event.endsWith('-upgrade') && !step.comparison.before?.objects.some(hasRun)) {
        const message = `The new ${event} hook ${name} runs "delete ${deleted}", which takes data with it. Remove the hook, or back the data up first.`;
        return { render, object, message, field: ['metadata', 'name'] };
    }
    const loss = before && fate === 'recreated' && (0,data_holders/* describeLoss */.$4)(before);
    const isReported = step.objects.some((other) => other.key === key && other.fate === 'deleted');
    if (!loss || isReported || isScratchSpace(stack, hook))
        return undefined;
    return {
        render: render ?? { release: step.release },
        object,
        field: ['metadata', 'annotations', 'helm.sh/hook'],
        message: `${name} is a ${event} hook, so helm deletes it before it creates it again, and with it ${loss}. Take ${event} out of its helm.sh/hook, or make it an ordinary object and set takeOwnership: true on the release.`,
    };
}
function findDeletion(hook) {
    const spec = (0,readers_pods/* readWorkload */.Ez)(hook)?.spec;
    if (!spec)
        return undefined;
    // A container without a command runs its image's, which for these arguments is kubectl.
    const commands = [...spec.initContainers, ...spec.containers].map((each) => [
        ...(each?.command.length ? each.command : ['kubectl']),
        ...(each?.args ?? []),
    ]);
    return DELETION.exec(commands.map((words) => words.join(' ')).join('\n'))?.[1];
}
/** A claim that a hook made, and that only hooks use. */
function isScratchSpace({ pods }, { before, ref }) {
    if (ref.kind !== 'PersistentVolumeClaim' || !before?.hooks.length)
        return false;
    return !pods.some((pod) => !(0,base_manifest/* isHook */.IA)(pod.object) &&
        (!pod.namespace || pod.namespace === ref.namespace) &&
        (0,readers_references/* listReferences */.X)(pod).some(({ kind, name }) => kind === ref.kind && name === ref.name));
}

;// CONCATENATED MODULE: ./src/checks/rules/duplicate-object.ts








const duplicateObject = (0,rule/* defineRule */.Km)({
    id: 'duplicate-object',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'One object is rendered twice for a cluster, as when two releases of one chart both make the IngressClass `nginx`.',
        fix: 'Rename the one that is not deployed yet, or switch it off. helm deletes an object that its release no longer renders.',
        more: [
            'Between two releases it is an error, since helm refuses the second. That becomes a warning with `takeOwnership`, if both have the object already, or if a template looks at the cluster first. It is also a warning within one release, and when one of the two is a hook or a file of `crds/`. Two copies in `crds/` are fine, since helm skips the second.',
        ],
    },
    check: duplicate_object_check,
});
const FIX = 'Give one of them another name, or switch one off.';
function* duplicate_object_check(stack) {
    const named = stack.objects.filter(({ object }) => object.kind && object.name);
    const scope = (0,kinds/* readScope */.hx)(named.map(({ object }) => object));
    const groups = (0,base_data/* groupBy */.$z)(named, ({ object, render }) => (0,kinds/* identifyObject */.yL)(object, scope(object, render.release.namespace)));
    for (const group of groups.values()) {
        if (group.length < 2)
            continue;
        // A copy is compared only with the first of each sort, so that many copies do not take quadratic time.
        const firsts = new Map();
        for (const placed of group) {
            const copy = { ...placed, ...(0,policies/* readLifetime */.er)(placed.object) };
            const faults = [...firsts.values()].flatMap((first) => duplicate_object_compare(stack, first, copy) ?? []);
            const worst = faults.find(({ severity }) => severity === 'error') ?? faults[0];
            if (worst)
                yield worst;
            const sort = `${String(copy.object.fromCrdsFolder)} ${copy.moments.join()}`;
            if (!firsts.has(sort))
                firsts.set(sort, copy);
        }
    }
}
function duplicate_object_compare(stack, first, second) {
    const name = (0,base_manifest/* nameOf */.Vb)(second.object);
    const isOneRelease = first.turn === second.turn;
    // Two state files may declare one release, and the second then upgrades the first.
    if (!isOneRelease && (0,base_release/* releaseKey */.DR)(first.render.release) === (0,base_release/* releaseKey */.DR)(second.render.release))
        return undefined;
    const [early, late] = [first, second].map(({ render, object }) => isOneRelease ? object.template : `release ${(0,base_release/* labelOf */.Wy)(render.release)}`);
    const both = early === late
        ? `${name} is rendered twice by ${early ?? ''}`
        : `${name} is rendered by both ${early ?? ''} and ${late ?? ''}`;
    const report = (effect, edited = second, severity = 'warning') => (0,rule/* faultAt */.ux)(edited, ['metadata', 'name'], `${both}${effect}`, { severity });
    // helm deletes what a release no longer renders, so the edit must never fall on a copy that is deployed.
    const isDeployed = (copy) => (0,steps/* findBefore */.fV)(stack, copy) !== undefined;
    if (second.object.fromCrdsFolder)
        return undefined;
    if (first.object.fromCrdsFolder) {
        if (second.isHook || (0,lookups/* mayDependOnCluster */.BS)(stack, second))
            return undefined;
        const fix = isDeployed(second)
            ? 'Skip the crds/, since helm would delete the CRD with its template.'
            : 'Switch the template off.';
        return report(`. The first is in crds/, which no release owns, so helm refuses the second on a first install. ${fix}`);
    }
    if (first.isHook && second.isHook) {
        const meet = !isOneRelease || first.moments.some((moment) => second.moments.includes(moment));
        const differ = first.object.text !== second.object.text;
        const isOver = !isOneRelease && first.isTransient;
        return meet && differ && !isOver
            ? report(`, as hooks that differ, so one replaces the other. ${FIX}`)
            : undefined;
    }
    if (first.isHook || second.isHook) {
        const hook = first.isHook ? first : second;
        const standsIn = hook.isTransient || !hook.moments.includes('pre-install');
        if (isOneRelease && standsIn)
            return undefined;
        return report(`, once as a hook, which deletes or collides with the other. Give the hook another name, or switch it off.`, hook);
    }
    if (isOneRelease)
        return report(`. Helm 3 fails on that in a first install, and otherwise only one of them counts. ${FIX}`);
    // helm asks who owns an object only when it is new to the release.
    const overwrite = ', so they overwrite each other, and either can delete it.';
    if (isDeployed(first) && isDeployed(second))
        return report(`${overwrite} First deploy both with the annotation "${policies/* RESOURCE_POLICY */.O8}: keep", and then switch it off in ${early ?? ''}.`);
    const added = isDeployed(second) ? first : second;
    const fix = `Give it another name in release ${(0,base_release/* labelOf */.Wy)(added.render.release)}, or switch it off there.`;
    if ([added, second].some(({ render }) => render.release.settings.takeOwnership))
        return report(`${overwrite} ${fix}`, added);
    const isCertain = [first, second].every((copy) => !(0,lookups/* mayDependOnCluster */.BS)(stack, copy));
    return report(`, and helm refuses an object that another release owns. ${fix}`, added, isCertain ? 'error' : 'warning');
}

;// CONCATENATED MODULE: ./src/checks/rules/empty-render.ts


const emptyRender = (0,rule/* defineRule */.Km)({
    id: 'empty-render',
    severity: 'warning',
    needs: 'a render',
    docs: {
        finds: 'An enabled release renders no objects.',
        fix: 'Switch its templates on, or set `installed: false`.',
    },
    check: empty_render_check,
});
function* empty_render_check(stack) {
    for (const render of stack.renders) {
        if (render.objects.length > 0 || !(0,base_release/* isDeployed */.Nj)(render.release))
            continue;
        const message = `Release ${render.release.name} renders no objects, so it installs nothing. Set the values that switch its templates on, or mark it "installed: false".`;
        yield { message, render };
    }
}

// EXTERNAL MODULE: ./src/checks/readers/images.ts
var readers_images = __webpack_require__(57606);
;// CONCATENATED MODULE: ./src/checks/rules/empty-required.ts




const emptyRequired = (0,rule/* defineRule */.Km)({
    id: 'empty-required',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'An unset value left a name, an image or a reference empty, as in the image `web:`. A stray `<no value>`, `<nil>` or `%!s(` is a warning.',
        fix: 'Set the value, and read it with `requiredEnv` or `required`.',
    },
    check: empty_required_check,
});
const empty_required_FIX = 'Set the value that fills it.';
function* empty_required_check(stack) {
    const { objects, pods } = stack;
    // helm deletes "<no value>" from what it prints, so one from a values template shows only here.
    for (const render of stack.renders)
        for (const [valuesPath, value] of (0,base_data/* leaves */.FQ)(render.values))
            if (/(?<!["'])<no value>/.test((0,base_data/* textOf */.b6)(value))) {
                const message = `The value ${(0,base_data/* showPath */.P8)(valuesPath)} holds "<no value>", which a template prints for something unset. ${empty_required_FIX}`;
                yield { severity: 'warning', message, render, valuesPath };
            }
    for (const placed of objects)
        yield* inName(placed);
    for (const pod of pods) {
        for (const container of pod.containers)
            yield* inContainer(pod, container);
        yield* inReferences(pod);
    }
}
function* inName(placed) {
    const { kind, name, template, outline } = placed.object;
    if (!kind || kind.endsWith('List') || (0,base_data.at)(outline, 'metadata', 'generateName'))
        return;
    const field = ['metadata', 'name'];
    if (!name)
        yield (0,rule/* faultAt */.ux)(placed, field, `A ${kind} of ${template} has no name. ${empty_required_FIX}`);
    else if (readers_images/* UNSET_MARK */.Is.test(name)) {
        const message = `The name of ${kind}/${name} holds the mark of an unset value. ${empty_required_FIX}`;
        yield (0,rule/* faultAt */.ux)(placed, field, message, { severity: 'warning' });
    }
    else if (lacksPartOfName(placed.object)) {
        const message = `The name of ${kind}/${name} lacks a part, and Kubernetes rejects a hyphen at either end. ${empty_required_FIX}`;
        yield (0,rule/* faultAt */.ux)(placed, field, message, { part: '' });
    }
}
/** Other groups may allow such a name. */
function lacksPartOfName({ name, apiVersion }) {
    return /^-|-$/.test(name) && /^(?:apps\/|batch\/)?v1$/.test(apiVersion);
}
function* inContainer(pod, { label, path, image, command, args, env }) {
    const gap = (0,readers_images/* describeGap */.e4)(image);
    if (gap && !(0,readers_images/* hasImageTrigger */.CO)(pod))
        yield (0,rule/* faultAt */.ux)(pod, [...path, 'image'], `The image of ${label} ${gap}. ${empty_required_FIX}`, { part: '' });
    const texts = [
        { what: 'The image', field: ['image'], text: image },
        { what: 'The command', field: ['command'], text: command.join(' ') },
        { what: 'An argument', field: ['args'], text: args.join(' ') },
        ...env.map(({ name, value }, index) => ({
            what: `The variable ${name}`,
            field: ['env', index, 'value'],
            text: value,
        })),
    ];
    for (const { what, field, text } of texts) {
        const marker = readers_images/* UNSET_MARK */.Is.exec(text)?.[0];
        if (!marker)
            continue;
        const message = `${what} of ${label} holds "${marker}", which a template prints for a value that is unset or of another type. ${empty_required_FIX}`;
        yield (0,rule/* faultAt */.ux)(pod, [...path, ...field], message, { severity: 'warning' });
    }
}
function* inReferences(pod) {
    for (const { label, holder, name, field, keys } of (0,readers_references/* listReferences */.X)(pod)) {
        // The server lets a projected source and an image pull Secret go without a name.
        const start = field.findIndex((step) => step === 'env' || step === 'envFrom' || step === 'volumes');
        if (start < 0 || field.includes('projected') || field.includes('csi'))
            continue;
        const empty = [
            ...(name ? [] : [field]),
            ...keys.flatMap((each) => (each.key || field[start] !== 'env' ? [] : [each.field])),
        ];
        for (const path of empty) {
            const shown = `${String(path[start])}${holder && `[name=${holder}]`}.${(0,base_data/* showPath */.P8)(path.slice(start + 2))}`;
            yield (0,rule/* faultAt */.ux)(pod, path, `In ${label}, ${shown} is empty, which Kubernetes rejects. ${empty_required_FIX}`);
        }
    }
}

;// CONCATENATED MODULE: ./src/checks/rules/grpc-probe-field.ts



const grpcProbeField = (0,rule/* defineRule */.Km)({
    id: 'grpc-probe-field',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'A `grpc` probe has `useTLS`, `tls` or a named port, which no Kubernetes accepts, or `mode`, which needs 1.37 and a feature gate.',
        fix: 'Remove the field. If your cluster has that gate, put `feature-gates: [GRPCContainerProbeTLS]` in the config.',
        more: [
            '`mode: TLS` is a warning on an unknown version or one past 1.37, as is `mode: Plaintext` before 1.37.',
        ],
    },
    check: grpc_probe_field_check,
});
const TLS_GATE = 'GRPCContainerProbeTLS';
/** The minor version of Kubernetes that brought `grpc.mode`, with its gate off. */
const MODE_SINCE = 37;
function* grpc_probe_field_check(stack) {
    for (const [pod, container, probe] of (0,readers_pods/* listProbes */.kk)(stack.pods)) {
        if (!probe.grpc)
            continue;
        const grpc = { port: null, ...probe.grpc };
        for (const [field, value] of Object.entries(grpc)) {
            const [severity, text] = judgeField(stack, field, value) ?? [];
            if (!severity)
                continue;
            const message = `The ${probe.name} of ${container.label} ${text ?? ''}`;
            yield (0,rule/* faultAt */.ux)(pod, [...probe.path, 'grpc', field], message, { severity });
        }
    }
}
function judgeField(stack, field, value) {
    if (field === 'port' && !Number.isInteger(value))
        return ['error', 'needs a number as grpc.port. Kubernetes takes no name there, and no quotes.'];
    if (field === 'port' || field === 'service' || value === null)
        return undefined;
    if (field === 'mode')
        return judgeMode(stack, value);
    const fix = /tls/i.test(field) ? readers_pods/* TLS_PROBE_FIX */.FX : 'Remove it.';
    return ['error', `has grpc.${field}, which no version of Kubernetes knows. ${fix}`];
}
function judgeMode({ kubeVersion, config }, mode) {
    if (mode !== 'TLS' && mode !== 'Plaintext')
        return ['error', 'has a grpc.mode that Kubernetes rejects. Write TLS or Plaintext.'];
    const minor = parseMinor(kubeVersion);
    if (minor !== undefined && minor < MODE_SINCE) {
        const text = `has grpc.mode, which Kubernetes 1.${minor} does not know; it came in 1.${MODE_SINCE}.`;
        return mode === 'TLS' ? ['error', `${text} ${readers_pods/* TLS_PROBE_FIX */.FX}`] : ['warning', `${text} Remove it.`];
    }
    if (mode === 'Plaintext' || config['feature-gates'].includes(TLS_GATE))
        return undefined;
    return [
        minor === MODE_SINCE ? 'error' : 'warning',
        `has grpc.mode: TLS, which needs Kubernetes 1.${MODE_SINCE} or later with the feature gate ${TLS_GATE}. If the gate is on, list it under feature-gates in the config. ${readers_pods/* TLS_PROBE_FIX */.FX}`,
    ];
}

// EXTERNAL MODULE: ./src/checks/readers/services.ts
var readers_services = __webpack_require__(49904);
;// CONCATENATED MODULE: ./src/checks/rules/grpc-probe-tls.ts






const grpcProbeTls = (0,rule/* defineRule */.Km)({
    id: 'grpc-probe-tls',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'A plaintext gRPC probe addresses a port that speaks TLS, so it never passes.',
        fix: 'Use `grpc_health_probe -tls -tls-no-verify`, a `tcpSocket` probe, or a plaintext health port.',
        more: [
            "It is an error when TLS is certain: a webhook or an APIService calls the port, another probe uses TLS on it, or a flag such as `--secure-port` says so. It is a warning on a hint, such as the port name `grpcs` or an Ingress's `backend-protocol`. Declare a port whose TLS no manifest shows:",
            '',
            '```yaml',
            '# .helmfile-gate.yaml',
            'tls-ports:',
            '  - { port: 7233, release: temporal, object: Deployment/*-frontend } # only port is required',
            '```',
        ],
    },
    check: grpc_probe_tls_check,
});
function* grpc_probe_tls_check(stack) {
    const { objects, pods, services } = stack;
    for (const [pod, container, probe] of (0,readers_pods/* listProbes */.kk)(pods)) {
        const target = readGrpcTarget(probe);
        if (!target || target.tls)
            continue;
        const evidence = [
            ...declared(stack, pod),
            ...fromContainer(container),
            ...fromSettings((0,readers_settings/* inForce */.Nm)((0,readers_settings/* readContainerSettings */.B_)(pod, container)), container),
            ...services.flatMap((service) => [...fromService(service, pod, objects)]),
        ].filter(({ port }) => port === target.port);
        const best = evidence.find(({ severity }) => severity === 'error') ?? evidence[0];
        if (!best)
            continue;
        const speaks = best.severity === 'error' ? 'speaks' : 'seems to speak';
        const message = `The ${probe.name} of ${container.label} is plaintext gRPC, but port ${target.port} ${speaks} TLS (${best.why}), and then the probe never passes. ${readers_pods/* TLS_PROBE_FIX */.FX}`;
        const field = [...probe.path, ...(probe.grpc ? ['grpc', 'port'] : ['exec', 'command'])];
        yield (0,rule/* faultAt */.ux)(pod, field, message, { severity: best.severity });
    }
}
function readGrpcTarget(probe) {
    const { port, mode } = probe.grpc ?? {};
    if (typeof port === 'number')
        return { port, tls: mode === 'TLS' };
    const command = probe.exec?.command ?? [];
    if (!/grpc[_-]health[_-]probe/.test(command.join(' ')))
        return undefined;
    const flags = (0,readers_settings/* readFlagWords */.Sc)(command);
    const flag = (name) => flags.get(`-${name}`) ?? flags.get(`--${name}`);
    const address = /^(?:localhost|[\d.]*|\[::1?\]):(\d+)$/.exec(flag('addr') ?? '');
    // Flags may also come from a variable of the shell.
    if (!address || command.join(' ').includes('$'))
        return undefined;
    return { port: Number(address[1]), tls: (flag('tls') ?? flag('spiffe') ?? 'false') !== 'false' };
}
function declared({ config }, { render, object }) {
    return config['tls-ports']
        .filter((entry) => (0,glob/* admits */.t5)(entry.release, render.release.name) && (0,glob/* admits */.t5)(entry.object, (0,base_manifest/* nameOf */.Vb)(object)))
        .map(({ port }) => ({ port, severity: 'error', why: 'the config lists it under tls-ports' }));
}
function* fromContainer(container) {
    const { ports } = container;
    for (const probe of (0,readers_pods/* readProbes */.UE)(container)) {
        const { name } = probe;
        const { port, scheme, host } = probe.httpGet ?? {};
        const grpc = readGrpcTarget(probe);
        if (scheme === 'HTTPS' && !host)
            yield { port: (0,readers_pods/* resolvePort */.UH)(port, ports), severity: 'error', why: `the ${name} uses HTTPS there` };
        if (grpc?.tls)
            yield { port: grpc.port, severity: 'error', why: `the ${name} uses TLS there` };
    }
    for (const { name, number, protocol } of ports)
        if (protocol === 'TCP' && /^(https|grpcs|tls|(?!no-|non-).+(?<!-no|-non)-tls)$/.test(name))
            yield { port: number, severity: 'warning', why: `it is named "${name}"` };
}
function* fromSettings(settings, container) {
    const find = (key) => settings.find((setting) => new RegExp(`^${key}$`).test(setting.key));
    const given = (key) => (find(key)?.value ? find(key) : undefined);
    for (const { name, scope, port } of (0,readers_settings/* listenersIn */.rV)(settings)) {
        if (name.startsWith('-') && scope === 'secure')
            yield { port, severity: 'error', why: `${name} gives it` };
        const prefix = `${scope ? `${scope}-` : ''}(server-)?`;
        const toggle = find(`${prefix}(tls|tls-enabled?|(enable|use)-tls)`);
        if (toggle && !(0,readers_settings/* isOn */.Mp)(toggle.value))
            continue;
        if (/(^|-)grpc$/.test(scope)) {
            const cause = toggle ?? given(`${prefix}tls-cert(-path|-file)?`);
            if (cause)
                yield { port, severity: 'error', why: `${cause.name} is set, and ${name} gives the port` };
        }
        else if (scope === '') {
            const [cert, key] = ['cert', '(private-)?key'].map((part) => given(`(tls-)?${part}(-path|-file)?`));
            // A certificate beside a QUIC listener may be for that alone.
            const hasQuic = container.ports.some(({ protocol }) => protocol === 'UDP') ||
                settings.some((setting) => setting.key.includes('quic'));
            if (cert && key && !hasQuic)
                yield { port, severity: 'warning', why: `${cert.name} and ${key.name} are set, and ${name} gives it` };
        }
    }
}
function* fromService(service, pod, objects) {
    if (!service.pods.includes(pod))
        return;
    for (const { appProtocol, target } of service.ports)
        if (/^(https|grpcs|tls|kubernetes\.io\/wss)$/i.test(appProtocol)) {
            const why = `the appProtocol in ${(0,base_manifest/* nameOf */.Vb)(service.object)} says so`;
            yield { port: (0,readers_pods/* resolvePort */.UH)(target, pod.ports), severity: 'warning', why };
        }
    for (const caller of objects.filter(({ object }) => usesTls(object)))
        for (const { name, namespace, port } of (0,readers_services/* listBackends */.YH)(caller)) {
            if (name !== service.object.name || namespace !== service.namespace)
                continue;
            const { target } = service.ports.find((own) => own.protocol === 'TCP' && (own.number === port || own.name === port)) ??
                {};
            const severity = caller.object.kind === 'Ingress' ? 'warning' : 'error';
            yield {
                port: (0,readers_pods/* resolvePort */.UH)(target, pod.ports),
                severity,
                why: `${(0,base_manifest/* nameOf */.Vb)(caller.object)} calls it over TLS`,
            };
        }
}
/** Of an object that calls a Service. The API server always does, and an Ingress when it is told to. */
function usesTls(object) {
    if (object.kind !== 'Ingress')
        return !object.kind.endsWith('Route');
    return Object.entries((0,base_manifest/* readAnnotations */.ti)(object)).some(([key, value]) => key.endsWith('/backend-protocol') && /^(GRPCS|HTTPS)$/i.test(value));
}

// EXTERNAL MODULE: ./src/charts/registry/image.ts
var registry_image = __webpack_require__(23100);
// EXTERNAL MODULE: ./src/checks/origin/value.ts
var value = __webpack_require__(75889);
;// CONCATENATED MODULE: ./src/checks/rules/image-invalid.ts





const imageInvalid = (0,rule/* defineRule */.Km)({
    id: 'image-invalid',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: "No runtime can parse an image's reference. It is a warning for a workload that is suspended or has no replicas.",
        fix: 'Write the repository in lower case, and quote a numeric tag, or helm prints 4417302 as `4.417302e+06`.',
    },
    check: image_invalid_check,
});
/** The commonest causes, each with its way out. */
const ADVICE = [
    [/map\[/, 'The chart expects text where the values have a map. Write the image as one text.'],
    [
        /\{\{|\$[{(A-Z]/,
        'Nothing fills in its placeholder. Write the value itself, or use a values file that ends in .gotmpl.',
    ],
    [/:\/\//, 'Remove the scheme.'],
    [/\s/, 'Remove the white space.'],
    [/\+/, 'A tag cannot hold "+"; publishers write "_" or "-" in its place.'],
    [/(?<!@)sha256:/, 'Write "@" before "sha256:", or give the digest in the value that the chart has for it.'],
    [/:[\w.-]{1,128}:[^/]{0,128}$/, 'Give the tag only once, and not in the repository too.'],
];
function* image_invalid_check({ pods }) {
    for (const use of (0,readers_images/* listImages */.v8)(pods)) {
        const { pod, image, field } = use;
        // Another rule reports a gap, and a field that is no text.
        if ((0,readers_images/* describeGap */.e4)(image) || readers_images/* UNSET_MARK */.Is.test(image) || typeof (0,base_data.at)(pod.object.outline, ...field) !== 'string')
            continue;
        const fault = (0,registry_image/* parseImage */.zZ)(image);
        if (!('problem' in fault))
            continue;
        const message = `${(0,readers_images/* describeImage */.hu)(use)} ${fault.problem}, so no runtime can pull it. ${advise(image, fault)}`;
        yield (0,rule/* faultAt */.ux)(pod, field, message, { part: fault.part, severity: pod.isIdle ? 'warning' : 'error' });
    }
}
function advise(image, { part, problem }) {
    if (value/* WITH_EXPONENT */.j.test(part))
        return 'YAML reads the tag as a number, which helm prints with an exponent. Put the tag in quotes.';
    const advice = ADVICE.find(([cause]) => cause.test(image))?.[1];
    if (advice && !problem.includes('hexadecimal'))
        return advice;
    return problem.includes('capitals')
        ? 'Write the repository in lower case.'
        : 'Write it as registry/repository:tag, or with @sha256:… for a digest.';
}

;// CONCATENATED MODULE: ./src/checks/rules/image-not-found.ts




const imageNotFound = (0,rule/* defineRule */.Km)({
    id: 'image-not-found',
    severity: 'error',
    needs: 'check-images',
    docs: {
        finds: 'The registry says that it has no such image. It is a warning for a workload that is suspended or has no replicas.',
        fix: 'Push the image, or correct its name.',
        more: [
            'The request counts as no pull. It uses the logins and credential helpers of `config.json` in `DOCKER_CONFIG` or `~/.docker`. Images with the pull policy `Never` are left out. A registry that is down or refuses access is listed as not checked. Some refuse access to a misspelt repository, so read that list too.',
        ],
    },
    check: image_not_found_check,
});
function* image_not_found_check(stack) {
    if (!stack.missingImages?.size)
        return;
    for (const use of (0,readers_images/* listImagesToCheck */.uh)(stack.pods, stack.steps)) {
        if (!stack.missingImages.has(use.image))
            continue;
        const { pod, field, parsed } = use;
        const fault = (0,rule/* faultAt */.ux)(pod, field, '', {
            part: parsed.version,
            severity: pod.isIdle ? 'warning' : 'error',
        });
        // The tag is the likeliest to be wrong, but the user may have set only the repository.
        const valuesPath = (0,origin_field/* traceField */.Qo)(stack, fault).valuesPath ?? (0,origin_field/* traceField */.Qo)(stack, { ...fault, part: undefined }).valuesPath;
        const isNumber = valuesPath && typeof (0,base_data.at)(pod.render.values, ...valuesPath) === 'number';
        const hint = isNumber
            ? ' YAML reads the tag as a number, which makes 1.10 into 1.1, so put it in quotes.'
            : '';
        const message = `${(0,readers_images/* describeImage */.hu)(use)} is not in its registry, so the pod cannot start. Push it, or correct its name or tag.${hint}`;
        yield { ...fault, message, valuesPath };
    }
}

// EXTERNAL MODULE: ./src/base/schema.ts
var schema = __webpack_require__(34);
;// CONCATENATED MODULE: ./src/checks/rules/injector-order.ts






const injectorOrder = (0,rule/* defineRule */.Km)({
    id: 'injector-order',
    severity: 'warning',
    needs: 'a render',
    docs: {
        finds: 'A pod asks for an injector that a later release installs, so it starts without its sidecar or secrets.',
        fix: 'Add that release to `needs`.',
        more: [
            'The rule knows Vault, OpenBao, Consul, Istio, Linkerd, Kuma, Dapr and OpenTelemetry, by the marks on a pod but not on a namespace.',
        ],
    },
    check: injector_order_check,
});
const webhooks = (0,schema/* list */.p_)((0,schema/* map */.Tj)({ name: schema/* text */.Qq }));
function* injector_order_check(stack) {
    const { objects, pods } = stack;
    const configurations = objects
        .filter(({ object }) => object.kind === 'MutatingWebhookConfiguration')
        .map((placed) => ({ ...placed, hooks: webhooks.parse(placed.object.outline.webhooks) }));
    for (const pod of pods) {
        for (const { key, webhook } of (0,readers_pods/* findInjections */._g)(pod)) {
            const injector = configurations.find(({ hooks }) => hooks.some(({ name }) => webhook.test(name)));
            if (!injector || injector.turn <= pod.turn)
                continue;
            const { release } = injector.render;
            const message = `${(0,base_manifest/* nameOf */.Vb)(pod.object)} asks for injection with ${key}, but release ${(0,base_release/* labelOf */.Wy)(release)} installs the injector later, so its first pods start without it. ${(0,steps/* adviseOrder */.dH)(stack, pod.render.release, release)}`;
            const field = [...pod.path, 'metadata', key in pod.labels ? 'labels' : 'annotations', key];
            // No edit of the chart mends the order, so without a value that asks it lands on the release.
            yield { ...(0,rule/* faultAt */.ux)(pod, field, message), inChart: undefined };
        }
    }
}

// EXTERNAL MODULE: ./src/base/yaml/outline.ts
var outline = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/checks/upgrade/charts.ts
var charts = __webpack_require__(89529);
;// CONCATENATED MODULE: ./src/checks/rules/major-upgrade.ts









const majorUpgrade = (0,rule/* defineRule */.Km)({
    id: 'major-upgrade',
    severity: 'warning',
    needs: 'a comparison',
    docs: {
        finds: "The major version changes of a chart, of a local chart's dependency, or of an image that keeps data on a volume.",
        fix: 'Read the upgrade notes in the summary, and back up the volume. With `fail-on: warning`, add an exception for the release, and remove it after the deploy.',
        more: [
            'A step such as 0.3 to 0.4 is a notice. Init containers, Jobs and tags that are no version, such as dates, are not judged.',
        ],
    },
    check: major_upgrade_check,
});
/** From here on, the first number is a year or a build's. */
const NO_MAJOR = 1000;
const MAJORS = [
    /^v?(\d{1,3})\.\d/,
    /^v?(\d{1,2})(?:$|[-_][a-z]|-\d+\.\d)/i,
    // PostgreSQL under an extension's own version, and SQL Server.
    /(?:^|[-_])pg(\d\d)(?!\d)/,
    /^(20\d\d)-(?:latest|CU|GA)/,
];
function* major_upgrade_check(stack) {
    for (const { step, render } of (0,steps/* listUpgrades */.wJ)(stack)) {
        yield* checkCharts(step, render);
        yield* checkImages(step, render);
    }
}
function* checkCharts(step, render) {
    for (const { name, from, to, prefix, field } of (0,charts/* findChartPair */.Kr)(step, render)?.versions ?? []) {
        const [old, next] = [(0,charts/* parseVersion */.ot)(from), (0,charts/* parseVersion */.ot)(to)];
        if (!old || !next || Math.min(old.major, next.major) >= NO_MAJOR)
            continue;
        const change = `Chart ${name} goes from ${from} to ${to}`;
        const { origin } = render.chart;
        const line = origin && (0,outline/* placeInFile */.ZU)((0,external_node_path_.join)(origin, 'Chart.yaml'), field).line;
        const place = line ? { inChart: { file: 'Chart.yaml', line } } : { isAboutVersion: true };
        if (old.major !== next.major) {
            const message = `${change}, which is another major version and may break what is running. Read its upgrade notes first.`;
            yield { message, render, ...place };
        }
        else if (old.major === 0 && old.minor !== next.minor && (prefix || !origin)) {
            const message = `${change}. Below 1.0.0, such a step may break what is running.`;
            yield { severity: 'notice', message, render, ...place };
        }
    }
}
function* checkImages({ objects }, render) {
    for (const { before, after } of objects) {
        if (!before || !after || before.text === after.text)
            continue;
        const earlier = listImagesWithData(before);
        for (const { name, repository, tag, field } of listImagesWithData(after)) {
            const old = earlier.find((image) => image.name === name) ??
                earlier.find((image) => image.repository === repository);
            if (!old || !differInMajor(old.tag, tag))
                continue;
            const message = `The image of ${name && `container "${name}" of `}${(0,base_manifest/* nameOf */.Vb)(after)} goes from ${old.tag} to ${tag}, which is another major version on the same volume. It may refuse the data, or convert it for good. Back the volume up, and read how that program is upgraded.`;
            yield (0,rule/* faultAt */.ux)({ render, object: after }, field, message, { part: tag });
        }
    }
}
function differInMajor(...tags) {
    const [old, next] = tags.map((tag) => {
        const [dotted, bare, ...others] = MAJORS.map((form) => form.exec(tag)?.[1]);
        return [dotted ?? bare, ...others];
    });
    return old?.some((major, index) => major && next?.[index] && Number(major) !== Number(next[index])) ?? false;
}
/** Those of the containers that mount a claim, or the image of an operator's resource that has storage. */
function listImagesWithData(object) {
    const describe = (name, field) => {
        const [, repository = '', tag = ''] = /(?:^|\/)([^/:@]+):([\w.-]+)(?:@|$)/.exec((0,base_data/* textOf */.b6)((0,base_data.at)(object.outline, ...field))) ?? [];
        return { name, field, repository, tag };
    };
    const pod = (0,readers_pods/* readWorkload */.Ez)(object);
    if (!pod) {
        const hasStorage = !(0,base_manifest/* isBuiltIn */.qi)(object) && (0,base_data.at)(object.outline, 'spec', 'storage');
        const key = (0,base_data.at)(object.outline, 'spec', 'imageName') ? 'imageName' : 'image';
        return hasStorage ? [describe('', ['spec', key])] : [];
    }
    const hasClaims = pod.claimTemplates.length > 0 || pod.spec.volumes.some((volume) => volume.persistentVolumeClaim);
    if (!hasClaims || object.kind.endsWith('Job'))
        return [];
    const main = pod.containers.filter(readers_pods/* isMain */.CA);
    const mounting = main.filter((container) => locateMounts(pod, container).some(({ claim }) => claim));
    return (mounting.length > 0 ? mounting : main).map(({ name, path }) => describe(name, [...path, 'image']));
}

;// CONCATENATED MODULE: ./src/checks/readers/availability.ts
// Whether what a stack renders for a pod is there at the moment of the deploy when the pod starts.

function listStarts(pod, { kind }) {
    const lifetime = (0,policies/* readLifetime */.er)(pod.object);
    const { wait, waitForJobs } = pod.render.release.settings;
    const workload = pod.object.kind;
    // The API server refuses a bare Pod outright that lacks one of these.
    const isRefused = workload === 'Pod' && ['ServiceAccount', 'PriorityClass', 'RuntimeClass'].includes(kind);
    const isWaitedFor = workload === 'Job' ? wait && waitForJobs : wait && workload !== 'CronJob' && workload !== 'Rollout';
    const isAwaited = lifetime.isHook ? workload === 'Job' || workload === 'Pod' : isRefused || isWaitedFor;
    return lifetime.moments.map((moment) => ({ ...lifetime, pod, moment, isAwaited: isAwaited && !pod.isIdle }));
}
/** `wasThere`: an earlier deploy has left it, with the keys that the pod reads. */
function findAbsence(supplier, start, wasThere) {
    const { pod, moment, isAwaited } = start;
    const operation = (0,policies/* findOperation */.LC)(moment);
    const isOwn = supplier.turn === pod.turn;
    const created = supplier.moments.filter((each) => (0,policies/* findOperation */.LC)(each) === operation);
    const comesFirst = (each) => {
        if (!isOwn)
            return supplier.turn < pod.turn;
        if (each !== moment)
            return policies/* MOMENTS */.G1.indexOf(each) < policies/* MOMENTS */.G1.indexOf(moment);
        return !supplier.isHook || runsBefore(supplier, start);
    };
    if (supplier.isTransient) {
        if (!isOwn || !created.includes(moment) || !isAwaited)
            return 'deleted';
        return comesFirst(moment) ? undefined : 'later';
    }
    if (moment === 'post-delete' && isOwn && !supplier.isHook && !(0,policies/* survivesUninstall */.KS)(supplier.object))
        return 'deleted';
    if (operation !== 'install' && wasThere)
        return undefined;
    // Another release may be installed while this one is upgraded, or the other way round.
    const coming = isOwn ? created : supplier.moments.filter((each) => (0,policies/* findOperation */.LC)(each) !== 'delete');
    if (coming.length === 0)
        return 'never';
    return !isAwaited || coming.some(comesFirst) ? undefined : 'later';
}
/** Hooks run by weight, then by name, then by kind, where all that a pod can name comes before the pod. */
function runsBefore(supplier, { weight, pod }) {
    if (supplier.weight !== weight)
        return supplier.weight < weight;
    if (supplier.object.name !== pod.object.name)
        return supplier.object.name < pod.object.name;
    // helm puts the kinds that it does not know last.
    return (!supplier.object.apiVersion.includes('/') ||
        ['PriorityClass', 'StorageClass'].includes(supplier.object.kind));
}

// EXTERNAL MODULE: ./src/checks/readers/suppliers.ts
var readers_suppliers = __webpack_require__(32755);
// EXTERNAL MODULE: ./src/checks/readers/roles.ts
var roles = __webpack_require__(67795);
;// CONCATENATED MODULE: ./src/checks/readers/surroundings.ts
// What a stack shows of the world outside its own render: what was there before, and what may write at run time.






/** Each part is read on first use, since most stacks give no cause to ask. */
class StackSurroundings {
    #stack;
    #writable = new Map();
    #earlier;
    #withJobs;
    #mentioned;
    constructor(stack) {
        this.#stack = stack;
    }
    /** The helm command that this deploy runs for a release, or would run if it changed. Nothing when it is not known. */
    findOperation(release) {
        const step = (0,steps/* findStep */.MR)(this.#stack, release);
        return step && (step.comparison.before ? 'upgrade' : 'install');
    }
    findEarlier(pod, reference) {
        this.#earlier ??= new Map((this.#stack.steps ?? []).flatMap(({ release, comparison, objects }) => {
            const deleted = new Set(objects.flatMap(({ before, fate }) => (fate === 'deleted' ? before : [])));
            return (comparison.before?.objects ?? []).flatMap((object) => {
                const supply = (0,readers_suppliers/* readSupply */.Wp)(object);
                if (!supply || (0,policies/* readLifetime */.er)(object).isTransient)
                    return [];
                const id = (0,readers_suppliers/* identifyNeeded */.Ej)(supply, object.namespace || release.namespace);
                const isDeleted = deleted.has(object) && object.kind === supply.kind;
                return [[id, { release, keys: supply.keys, isDeleted }]];
            });
        }));
        return this.#earlier.get((0,readers_suppliers/* identifyNeeded */.Ej)(reference, pod.namespace));
    }
    hasJob(render) {
        this.#withJobs ??= new Set(this.#stack.pods.flatMap((pod) => (pod.object.kind === 'Job' ? pod.render : [])));
        return this.#withJobs.has(render);
    }
    /** Whether a release has a role that lets its programs write this Secret or ConfigMap. */
    mayWrite(render, { kind, name }) {
        const writable = this.#listWritable(render);
        return [`${kind.toLowerCase()}s`, '*'].some((resource) => writable.has(`${resource}/`) || writable.has(`${resource}/${name}`));
    }
    /**
     * Whether something of the stack may create it at run time: a script or a custom resource names it, or its
     * name starts as an operator or a StatefulSet would start it.
     */
    mayCreate({ name }) {
        const { objects, pods } = this.#stack;
        this.#mentioned ??= new Set([
            ...this.#listInstructions().flatMap((each) => each.split(/[^\w.-]+/)),
            ...objects.flatMap(({ object }) => (mayBeOperated(object) ? `${object.name}-` : [])),
            ...pods.flatMap(({ object, claimTemplates }) => claimTemplates.map((claim) => `${claim.name}-${object.name}-`)),
        ]);
        const starts = [...name.slice(0, 253).matchAll(/[-.]/g)].map(({ index }) => `${name.slice(0, index)}-`);
        return [name, ...starts].some((each) => this.#mentioned?.has(each));
    }
    /**
     * The texts that may tell a program to create an object. A host in a setting often has the name of a Secret, so
     * settings count only in a release that has the rights to write.
     */
    #listInstructions() {
        const writes = (render) => this.#listWritable(render).size > 0;
        const ofPods = this.#stack.pods.flatMap(({ render, object, containers }) => containers.flatMap(({ command, args, env }) => {
            if (writes(render))
                return [...command, ...args, ...env.map(({ value }) => value)];
            return object.kind.endsWith('Job') ? [...command, ...args] : [];
        }));
        const ofOthers = this.#stack.objects.flatMap(({ render, object }) => {
            const { kind, outline } = object;
            if (kind === 'ConfigMap')
                return writes(render) ? (0,base_data/* leafTexts */.Vj)(outline.data) : [];
            // cert-manager and OpenShift make the certificates that these ask for.
            if (kind === 'Ingress')
                return (0,base_data/* leafTexts */.Vj)((0,base_data.at)(outline, 'spec', 'tls'));
            if (kind === 'Service')
                return Object.values((0,base_manifest/* readAnnotations */.ti)(object));
            return mayBeOperated(object) ? [object.name, ...(0,base_data/* leafTexts */.Vj)(outline.spec)] : [];
        });
        return [...ofPods, ...ofOthers];
    }
    /** `resource/name`, with an empty name for all. */
    #listWritable(render) {
        return (0,base_data/* remember */.kY)(this.#writable, render, () => {
            const rules = (0,roles/* listRulesWith */.CW)(render.objects, ['create', 'update', 'patch']);
            const pairs = rules.flatMap(({ resources, resourceNames }) => resources
                .filter((resource) => ['secrets', 'configmaps', '*'].includes(resource))
                .flatMap((resource) => (resourceNames.length > 0 ? resourceNames : ['']).map((each) => `${resource}/${each}`)));
            return new Set(pairs);
        });
    }
}
/** Routes, monitors and scalers bear the name of their chart, but create nothing that a pod could name. */
function mayBeOperated(object) {
    const group = (0,base_manifest/* groupOf */.F8)(object);
    const isInert = /(?:k8s\.io|istio\.io|keda\.sh|traefik\.io|cilium\.io|route\.openshift\.io)$/.test(group);
    return (group.includes('.') && !isInert && !/(?:Monitor|PrometheusRule)$/.test(object.kind) && !(0,readers_suppliers/* readSupply */.Wp)(object));
}

;// CONCATENATED MODULE: ./src/checks/rules/missing-reference.ts











const missingReference = (0,rule/* defineRule */.Km)({
    id: 'missing-reference',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'A pod needs a Secret, a ConfigMap, a key of one, a ServiceAccount, a claim or a class that will not be there when it starts.',
        fix: 'Correct the name or the order, or add `optional: true`.',
        more: [
            '| Fault | Severity |',
            '|---|---|',
            '| The stack renders the object without that key | Error, or a warning if something may add the key or the workload has no replicas |',
            '| The object is a hook that helm has deleted by then | Error if every deploy deletes it, else a warning |',
            "| It comes too late for a pod that helm waits for, such as a hook's | Error if the cluster lacks it, else a warning |",
            '| This change removes it, or neither the stack nor the cluster has it | Warning, or a notice for a missing pull Secret |',
            '',
            'With no cluster, an object that the stack does not render is assumed to exist. So is one that a script, a Job or a custom resource may create, such as the Secret of a Certificate.',
        ],
    },
    check: missing_reference_check,
});
const MAX_KEYS_SHOWN = 8;
function* missing_reference_check(stack) {
    const index = (0,readers_suppliers/* indexSuppliers */.I7)(stack.objects);
    const surroundings = new StackSurroundings(stack);
    for (const pod of stack.pods) {
        const faults = (0,readers_suppliers/* listRequirements */.rv)(pod).flatMap((reference) => {
            const suppliers = index.get((0,readers_suppliers/* identifyNeeded */.Ej)(reference, pod.namespace)) ?? [];
            const needed = (0,readers_suppliers/* toNeeded */.B4)(pod, reference);
            const need = { stack, surroundings, pod, reference, suppliers, live: needed && stack.held?.(needed) };
            if (suppliers.length === 0)
                return [...checkUnrendered(need)];
            const keys = checkKeys(need);
            return keys.length > 0 ? keys : checkTiming(need);
        });
        yield* (0,base_data/* distinctBy */.ey)(faults, ({ message }) => message);
    }
}
function checkKeys({ stack, surroundings, pod, reference, suppliers, live }) {
    const [first] = suppliers;
    const lacking = reference.keys.filter(({ key }) => key && suppliers.every(({ supply }) => supply.keys?.has(key) === false));
    return lacking.flatMap(({ key, field }) => {
        // helm leaves a key that someone else has added to the live object.
        const isForeign = typeof live === 'object' &&
            live.keys.includes(key) &&
            !surroundings.findEarlier(pod, reference)?.keys?.has(key);
        if (!first || isForeign)
            return [];
        const isCertain = first.object.kind === reference.kind &&
            !pod.isIdle &&
            !(0,lookups/* mayCopyKeys */.fw)(stack, first) &&
            ![first.render, pod.render].some((render) => surroundings.mayWrite(render, reference));
        const maker = first.object.kind === reference.kind
            ? `release ${(0,base_release/* labelOf */.Wy)(first.render.release)} renders`
            : `${(0,base_manifest/* nameOf */.Vb)(first.object)} makes`;
        const message = `The ${reference.label} reads the key "${key}" of ${(0,base_manifest/* nameOf */.Vb)(reference)}, which ${maker} without it, so the pod cannot start. ${offerKeys(key, first.supply.keys ?? [])}`;
        return (0,rule/* faultAt */.ux)(pod, field, message, { severity: isCertain ? 'error' : 'warning' });
    });
}
function offerKeys(key, keys) {
    const all = [...keys];
    const shown = all.slice(0, MAX_KEYS_SHOWN).join(', ') + (all.length > MAX_KEYS_SHOWN ? ', …' : '');
    const choice = all.length > 0 ? `, or use one of: ${shown}` : '';
    return (0,words/* didYouMean */.au)(key, all).trim() || `Add that key${choice}.`;
}
function checkTiming(need) {
    const { stack, surroundings, pod, reference, live } = need;
    const hasKeys = (keys) => reference.keys.every(({ key }) => keys?.has(key) ?? true);
    const suppliers = need.suppliers.filter(({ supply }) => hasKeys(supply.keys));
    const isLive = typeof live === 'object' && reference.keys.every(({ key }) => live.keys.includes(key));
    const operation = surroundings.findOperation(pod.render.release);
    const earlier = operation === 'upgrade' ? surroundings.findEarlier(pod, reference) : undefined;
    const wasThere = isLive || operation !== 'upgrade' || (!live && earlier !== undefined && hasKeys(earlier.keys));
    const failures = listStarts(pod, reference).flatMap((start) => {
        const absences = suppliers.map((supplier) => findAbsence(supplier, start, wasThere));
        // A supplier that stays says more about the way out than a passing copy of it.
        const lasting = suppliers.findIndex(({ isTransient }) => !isTransient);
        const index = Math.max(0, lasting);
        const [supplier, absence] = [suppliers[index], absences[index]];
        if (!supplier || !absence || absences.includes(undefined) || (isLive && absence !== 'deleted'))
            return [];
        return { start, supplier, absence };
    });
    const failure = failures.find(({ start }) => (0,policies/* findOperation */.LC)(start.moment) === operation) ?? failures[0];
    if (!failure)
        return [];
    const { start, supplier, absence } = failure;
    const isAlwaysDeleted = absence === 'deleted' &&
        // What an operator made for a hook, such as a Certificate's Secret, may outlive that hook.
        supplier.object.kind === reference.kind &&
        !start.isHook &&
        supplier.moments.includes('pre-install') &&
        supplier.moments.includes('pre-upgrade');
    const isDue = (0,policies/* findOperation */.LC)(start.moment) === operation && !(0,steps/* isUnchanged */._5)(stack, pod.render.release);
    const failsNow = isDue && live !== undefined && !isLive;
    const isCertain = (isAlwaysDeleted || failsNow) && !reference.isForPull && !pod.isIdle && !surroundings.mayCreate(reference);
    const message = `${(0,base_manifest/* nameOf */.Vb)(pod.object)} needs ${(0,base_manifest/* nameOf */.Vb)(reference)}${explain(stack, absence, supplier, start)}`;
    const fault = (0,rule/* faultAt */.ux)(pod, reference.field, message, { severity: isCertain ? 'error' : 'warning' });
    // The order of two releases is not mended in a chart.
    return [supplier.turn > pod.turn && absence === 'later' ? { ...fault, inChart: undefined } : fault];
}
function explain(stack, absence, supplier, start) {
    const { pod, moment, weight } = start;
    const name = (0,base_manifest/* nameOf */.Vb)(supplier.object);
    const occasion = moment.endsWith('install') ? 'a first install' : `this ${(0,policies/* findOperation */.LC)(moment)}`;
    // Under the same name, an upgrade would delete the hook along with the ordinary object that it replaces.
    const asHook = `Give the pod a copy of ${name} under another name, as a ${moment} hook with a helm.sh/hook-weight below ${weight}`;
    if (absence === 'deleted')
        return supplier.isHook
            ? `, but ${name} is a hook that helm deletes as soon as its hooks have succeeded, so the pod cannot start. Remove hook-succeeded from its helm.sh/hook-delete-policy.`
            : ` in a post-delete hook, when helm has deleted it. ${asHook}.`;
    if (absence === 'never')
        return `, but ${name} is a ${supplier.object.hooks.join(',')} hook, which ${occasion} does not create. Add ${start.isHook ? moment : `pre-${moment}`} to its helm.sh/hook.`;
    if (supplier.turn !== pod.turn)
        return `, which release ${(0,base_release/* labelOf */.Wy)(supplier.render.release)} brings later, and helm waits for the pod first, so ${occasion} fails. ${(0,steps/* adviseOrder */.dH)(stack, pod.render.release, supplier.render.release)}`;
    if (!start.isHook)
        return `, but ${name} is a hook that runs only after helm has waited for the pod, so ${occasion} fails. Make it a pre-${moment} hook or an ordinary object.`;
    if (supplier.moments.includes(moment))
        return `, but ${name} is a later ${moment} hook, so ${occasion} fails. Give it a helm.sh/hook-weight below ${weight}.`;
    return ` in a ${moment} hook, before helm writes ${name} with what the pod reads, so ${occasion} fails. ${asHook}, or run the pod as a post-${(0,policies/* findOperation */.LC)(moment)} hook.`;
}
function* checkUnrendered({ stack, surroundings, pod, reference, live }) {
    if (pod.isIdle || (!live && !stack.steps))
        return;
    const [workload, name] = [(0,base_manifest/* nameOf */.Vb)(pod.object), (0,base_manifest/* nameOf */.Vb)(reference)];
    const warn = (message, field = reference.field) => (0,rule/* faultAt */.ux)(pod, field, message, { severity: reference.isForPull ? 'notice' : 'warning' });
    const earlier = surroundings.findEarlier(pod, reference);
    const isRemoved = earlier?.isDeleted && stack.complete;
    if ((!isRemoved && !live) || surroundings.mayCreate(reference))
        return;
    if (isRemoved) {
        const message = `${workload} needs ${name}, which this change removes from release ${(0,base_release/* labelOf */.Wy)(earlier.release)}, so helm deletes it and no new pod can start. Correct the name, or keep rendering it.`;
        yield warn(message);
    }
    else if (typeof live === 'object') {
        for (const { key, field } of reference.keys.filter(({ key }) => key && !live.keys.includes(key))) {
            const message = `The ${reference.label} reads the key "${key}" of ${name}, which the cluster has without it, so the pod cannot start. ${offerKeys(key, live.keys)}`;
            yield warn(message, field);
        }
    }
    else {
        // Such a Job makes certificates and passwords under names of its own.
        if (surroundings.hasJob(pod.render) && surroundings.mayWrite(pod.render, reference))
            return;
        const where = (0,readers_suppliers/* toNeeded */.B4)(pod, reference)?.namespace ? ` in the namespace ${pod.namespace}` : '';
        const message = `${workload} needs ${name}, which neither the stack nor the cluster has${where}. Correct the name, or create it before the deploy.`;
        yield warn(message);
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/checks/origin/field-name.ts
var field_name = __webpack_require__(82858);
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__(42463);
// EXTERNAL MODULE: ./node_modules/re2js/build/index.js
var build = __webpack_require__(2856);
;// CONCATENATED MODULE: ./src/checks/schema/keywords.ts
// Holds one value against the keywords of its own schema, with ajv. Compiling the schema of a whole workload
// takes longer than rendering a chart, so the walk asks for one node at a time. Most nodes have the same few
// keywords, and each combination is compiled once, when it is first met.





const LIMITS = /^(?:type|enum|pattern|required|multipleOf|(?:min|max)(?:imum|Length|Items|Properties))$/;
const COMBINATIONS = ['allOf', 'anyOf', 'oneOf', 'not'];
const INT32 = { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 };
const TYPE_NAMES = {
    string: 'a string',
    integer: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
    array: 'a list',
    object: 'a map',
};
const byKeywords = new Map();
const bySchema = new WeakMap();
const keywords_ajv = new ajv.Ajv({
    meta: false,
    validateSchema: false,
    strict: false,
    allErrors: true,
    ownProperties: true,
    multipleOfPrecision: 9,
    code: { optimize: false, regExp: Object.assign(compilePattern, { code: 'compilePattern' }) },
});
/** A CRD's patterns are Go's, and anyone's to write, so they must not reach an engine that backtracks. */
function compilePattern(pattern) {
    const compiled = build/* RE2JS */.L3.compile(pattern);
    return { test: (text) => compiled.test(text), toString: () => pattern };
}
function compile(keywords) {
    try {
        return keywords_ajv.compile(keywords);
    }
    catch {
        // The server refuses a CRD with such a schema, so no object is ever held against it.
        return undefined;
    }
}
/** From OpenAPI 3.0 to JSON Schema. Inside a combination, the fields and items are not left to the walk. */
function translate(schema, isCombined = false) {
    const keywords = Object.fromEntries(Object.entries(schema).filter(([key, value]) => LIMITS.test(key) && value !== null));
    const inner = (part) => ((0,base_data/* isFields */.Ce)(part) ? translate(part, true) : {});
    if (schema.format === 'int32')
        Object.assign(keywords, { ...INT32, ...keywords });
    if (schema.exclusiveMinimum === true)
        keywords.exclusiveMinimum = schema.minimum;
    if (schema.exclusiveMaximum === true)
        keywords.exclusiveMaximum = schema.maximum;
    if (schema['x-kubernetes-int-or-string'])
        return { ...keywords, type: ['integer', 'string'] };
    for (const key of COMBINATIONS) {
        const parts = schema[key];
        // Formats are not checked, so branches that differ only in them could not be told apart.
        if (!parts || JSON.stringify(parts).includes('"format":'))
            continue;
        keywords[key] = Array.isArray(parts) ? parts.map(inner) : inner(parts);
    }
    if (isCombined && (0,base_data/* isFields */.Ce)(schema.items))
        keywords.items = inner(schema.items);
    if (isCombined && (0,base_data/* isFields */.Ce)(schema.properties))
        keywords.properties = Object.fromEntries(Object.entries(schema.properties).map(([name, part]) => [name, inner(part)]));
    return keywords;
}
/** What the value breaks. After a wrong type, the other keywords say nothing of use. */
function findBreaches(value, schema) {
    const validate = (0,base_data/* remember */.kY)(bySchema, schema, () => {
        const keywords = translate({ ...schema });
        return (0,base_data/* remember */.kY)(byKeywords, JSON.stringify(keywords), () => compile(keywords));
    });
    if (!validate || validate(value))
        return [];
    const errors = (validate.errors ?? []).filter(({ schemaPath }) => !/^#\/(?:any|one)Of\//.test(schemaPath));
    const wrongType = errors.find(({ keyword }) => keyword === 'type');
    return wrongType ? [wrongType] : errors;
}
function explainBreach({ keyword, params, instancePath, message }, value) {
    const { type, allowedValues, missingProperty, pattern, limit } = params;
    const field = instancePath.split('/').slice(1);
    switch (keyword) {
        case 'type':
            return refuse(field, explainType([type].flat().map(String), value), { isEarly: true });
        case 'required':
            return refuse([...field, String(missingProperty)], 'is required. Set it.');
        case 'enum':
            return refuse(field, explainChoice(value, allowedValues.map(String)));
        case 'pattern':
            return refuse(field, `must match the pattern ${String(pattern)}.`);
        case 'minItems':
            return refuse(field, `must have at least ${(0,words/* count */.U9)(Number(limit), 'item')}.`);
        case 'maxItems':
            return refuse(field, `must have at most ${(0,words/* count */.U9)(Number(limit), 'item')}.`);
        case 'anyOf':
        case 'oneOf':
        case 'not':
            return refuse(field, `has none of the forms that its CRD allows. Compare it with the CRD's ${keyword}.`);
        default:
            return refuse(field, `${(message ?? 'is not valid').replace('NOT', 'not')}.`);
    }
}
function explainChoice(value, choices) {
    const offered = choices.filter(Boolean);
    return `must be one of: ${offered.join(', ')}.${(0,words/* didYouMean */.au)(String(value), offered)}`;
}
function explainType(wanted, value) {
    const actual = Array.isArray(value) ? 'array' : typeof value;
    const is = actual === 'boolean' ? 'a boolean' : (TYPE_NAMES[actual] ?? actual);
    const must = `must be ${wanted.map((type) => TYPE_NAMES[type] ?? type).join(' or ')}, but is`;
    if (wanted.includes('string') && typeof value !== 'object')
        return `${must} ${is}. Put it in quotes; if it has them in the values, the template needs "| quote".`;
    if (typeof value === 'string' &&
        /^(?:-?\d+(?:\.\d+)?|true|false)$/.test(value) &&
        !/^(?:array|object)$/.test(wanted.join()))
        return `${must} ${is}. Remove the quotes.`;
    if (wanted.includes('array'))
        return `${must} ${is}. Start each item with "- ".`;
    if (wanted.includes('object') && actual === 'array')
        return `${must} ${is}. Write "key: value", with no "- ".`;
    if (wanted.includes('object'))
        return `${must} ${is}. Write "key: value" pairs, as in "name: x".`;
    return `${must} ${actual === 'number' && !Number.isInteger(value) ? 'a fraction' : is}.`;
}

;// CONCATENATED MODULE: ./src/checks/schema/formats.ts
// The syntax of names, numbers and encodings, as the API server has it. A format gives what is wrong with a
// value, or nothing.

const LOWER_WORD = /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/;
const WORD = /^[a-z\d](?:[\w.-]*[a-z\d])?$/i;
const WORD_SHAPE = 'may hold only letters, digits, "-", "_" and ".", with a letter or digit at each end';
const BASE64_ADVICE = 'is not base64. Encode it, as "| b64enc" does in a template; a Secret takes plain text under stringData.';
function limit(text, most) {
    return text.length > most ? `has ${text.length} characters, and may have ${most}. Shorten it.` : undefined;
}
function shape(fits, rule) {
    return fits ? undefined : `${rule}.`;
}
const dnsLabel = (name) => limit(name, 63) ??
    shape(LOWER_WORD.test(name), 'may hold only lower-case letters, digits and "-", with a letter or digit at each end');
const dnsName = (name) => limit(name, 253) ??
    shape(name.split('.').every((word) => LOWER_WORD.test(word)), 'may hold only lower-case letters, digits, "-" and ".", with a letter or digit at each end');
const host = (name) => dnsName(name.replace(/^\*\./, '')) &&
    'must be a host name in lower case, with no scheme, port or path, and "*" only as its first part.';
const labelValue = (text) => limit(text, 63) ?? shape(text === '' || WORD.test(text), WORD_SHAPE);
/** The key of a label or an annotation. */
const qualifiedName = (key) => {
    const [name = '', prefix, more] = key.split('/').reverse();
    const isValid = more === undefined && (prefix === undefined || !dnsName(prefix)) && name.length <= 63 && WORD.test(name);
    return shape(isValid, `is not a valid key. After an optional domain and "/", it has at most 63 characters, and ${WORD_SHAPE}`);
};
/** The key of a ConfigMap or a Secret. */
const dataKey = (key) => limit(key, 253) ??
    shape(/^[\w.-]+$/.test(key) && !/^\.(?:$|\.)/.test(key), 'is not a valid key. Use only letters, digits, "-", "_" and "."');
const portName = (name) => limit(name, 15) ??
    shape(!/^\d+$/.test(name), 'is a number in quotes, which makes it a port name. Remove the quotes') ??
    shape(LOWER_WORD.test(name) && /[a-z]/.test(name) && !name.includes('--'), 'must be a port name: lower-case letters, digits and single hyphens between them');
const between = (least, most) => (value) => shape(value >= least && value <= most, `must be between ${least} and ${most}`);
const atLeast = (least) => (value) => shape(value >= least, `must be at least ${least}`);
const choice = (...choices) => (value) => choices.includes(value) ? undefined : explainChoice(value, choices);
const formats_port = between(1, 65535);
/** Go cannot tell 0 from a port that is not set. */
const optionalPort = (value) => (value === 0 ? undefined : formats_port(value));
const portOrName = (value) => typeof value === 'number' ? formats_port(value) : portName(value);
const fileMode = (mode) => shape(mode >= 0 && mode <= 0o777, 'is not a file mode. Write it in octal with a leading zero, as in 0644, or in decimal, as in 420');
const countOrPercent = (value) => typeof value === 'number'
    ? between(0, 2 ** 31 - 1)(value)
    : shape(/^\d+%$/.test(value), 'must be a number with no quotes, or a percentage such as 25%');
const relativePath = (path) => shape(!path.startsWith('/') && !path.split('/').includes('..'), 'must be a relative path, with no ".." in it');
function isBase64(text) {
    const bare = text.replace(/[\r\n]/g, '');
    return bare.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(bare);
}

;// CONCATENATED MODULE: ./src/checks/schema/kinds/define.ts

/** The walk has held a value against the schema of `T` before it hands it to these. */
function define_define(checks) {
    return checks;
}
function* hold(field, value, format) {
    const text = format(value);
    if (text)
        yield refuse(field, text);
}
/** Of fields that exclude each other. helm merges maps, so a second one mostly comes from the chart's defaults. */
function* atMostOne(value, fields) {
    const [first, second] = fields.filter((field) => field in value);
    if (first && second)
        yield refuse(second, `cannot be set beside ${first}. If the chart sets one of them, set that one to null in the values.`);
}
function* exactlyOne(value, fields) {
    if (!fields.some((field) => field in value))
        yield refuse([], `needs one of: ${fields.join(', ')}.`);
    yield* atMostOne(value, fields);
}
/** Of a list whose items must differ in one field. */
function* distinct(list, listName, key) {
    const seen = new Set();
    for (const [index, item] of (list ?? []).entries()) {
        if (item[key] && seen.has(item[key]))
            yield refuse([listName, index, key], `repeats the ${key} of an earlier item. Give each its own.`);
        seen.add(item[key]);
    }
}
/** Of ports on a node, which two entries can share only with different protocols or addresses. */
function* checkTaken(ports) {
    const seen = new Set();
    for (const [field, port, protocol = '', address = ''] of ports) {
        const identity = [port, protocol === '' ? 'TCP' : protocol, address].join();
        if (port && seen.has(identity))
            yield refuse(field, 'is taken by an earlier port. Give each its own.');
        seen.add(identity);
    }
}

;// CONCATENATED MODULE: ./src/checks/schema/kinds/access.ts



const RBAC_GROUP = 'rbac.authorization.k8s.io';
function* checkPolicyRule(rule, { object }) {
    const { apiGroups = [], resources = [], nonResourceURLs = [] } = rule;
    if (nonResourceURLs.length > 0) {
        if (object.kind === 'Role')
            yield refuse('nonResourceURLs', 'is only for a ClusterRole. Move the rule to one.');
        else if (apiGroups.length + resources.length > 0)
            yield refuse('nonResourceURLs', 'needs a rule of its own, with no apiGroups or resources.');
        return;
    }
    if (apiGroups.length === 0)
        yield refuse('apiGroups', 'is required. Write [""] for the core group.');
    if (resources.length === 0)
        yield refuse('resources', 'is required. Set it.');
}
function* checkSubject({ kind, name, namespace, apiGroup }, { object }) {
    if (kind !== 'ServiceAccount') {
        if (apiGroup && apiGroup !== RBAC_GROUP)
            yield refuse('apiGroup', `must be ${RBAC_GROUP}.`);
        return;
    }
    const wrong = name && dnsName(name);
    if (wrong)
        yield refuse('name', wrong);
    if (apiGroup)
        yield refuse('apiGroup', 'must be empty for a ServiceAccount. Remove it.');
    if (!namespace && object.kind === 'ClusterRoleBinding')
        yield refuse('namespace', 'is required for a ServiceAccount in a ClusterRoleBinding. Set it.');
}
function* checkDefinition({ metadata, spec, }) {
    const { names, group, versions = [] } = spec ?? {};
    if (metadata?.name && names?.plural && group && metadata.name !== `${names.plural}.${group}`)
        yield refuse(['metadata', 'name'], 'must be spec.names.plural, a dot, and spec.group.');
    if (versions.length > 0 && versions.filter(({ storage }) => storage).length !== 1)
        yield refuse(['spec', 'versions'], 'must have exactly one version with "storage: true".');
}
const webhook = define_define({
    required: ['name', 'clientConfig', 'sideEffects', 'admissionReviewVersions'],
    notEmpty: ['failurePolicy'],
    formats: {
        name: (name) => dnsName(name) ??
            (name.split('.').length < 3 ? 'must be a domain of at least three parts.' : undefined),
        timeoutSeconds: between(1, 30),
    },
});
const binding = define_define({ required: ['roleRef'] });
const ACCESS_CHECKS = {
    'rbac.PolicyRule': define_define({ required: ['verbs'], check: checkPolicyRule }),
    'rbac.RoleBinding': binding,
    'rbac.ClusterRoleBinding': binding,
    'rbac.RoleRef': define_define({
        required: ['kind', 'name'],
        formats: { apiGroup: choice(RBAC_GROUP), kind: choice('Role', 'ClusterRole') },
        *check({ kind }, { object }) {
            if (kind === 'Role' && object.kind === 'ClusterRoleBinding')
                yield refuse('kind', 'must be ClusterRole. Bind a Role with a RoleBinding.');
        },
    }),
    'rbac.Subject': define_define({
        required: ['kind', 'name'],
        formats: { kind: choice('ServiceAccount', 'User', 'Group') },
        check: checkSubject,
    }),
    'admissionregistration.ValidatingWebhook': webhook,
    'admissionregistration.MutatingWebhook': webhook,
    'admissionregistration.WebhookClientConfig': define_define({
        check: (config) => exactlyOne(config, ['url', 'service']),
    }),
    'admissionregistration.ServiceReference': define_define({
        required: ['name', 'namespace'],
    }),
    'apiextensions.CustomResourceDefinition': define_define({
        required: ['spec'],
        check: checkDefinition,
    }),
    'apiextensions.CustomResourceDefinitionSpec': define_define({
        required: ['group', 'names', 'scope', 'versions'],
        formats: { scope: choice('Namespaced', 'Cluster') },
    }),
};

// EXTERNAL MODULE: ./src/kubernetes/quantity.ts
var kubernetes_quantity = __webpack_require__(41231);
;// CONCATENATED MODULE: ./src/checks/schema/kinds/containers.ts




/** The Kubernetes version from which a variable's name may hold any printable character but "=". */
const RELAXED_VARIABLE_NAMES = 32;
const POD_FIELDS = /^(?:metadata\.(?:name|namespace|uid|labels|annotations|(?:labels|annotations)\['.*'\])|spec\.(?:nodeName|host|serviceAccountName)|status\.(?:host|pod)IPs?)$/;
const OWN_RESOURCES = ['cpu', 'memory', 'ephemeral-storage'];
const userId = between(0, 2 ** 31 - 1);
const seconds = atLeast(0);
/** A port that is given by name is probe-port's to judge. */
const probedPort = (port) => typeof port === 'number' ? formats_port(port) : undefined;
function* checkContainer(container) {
    yield* distinct(container.ports, 'ports', 'name');
    for (const [index, { mountPropagation }] of (container.volumeMounts ?? []).entries())
        if (mountPropagation === 'Bidirectional' && !container.securityContext?.privileged)
            yield refuse(['volumeMounts', index, 'mountPropagation'], 'can be Bidirectional only in a privileged container.');
    if (container.readinessProbe?.terminationGracePeriodSeconds !== undefined)
        yield refuse(['readinessProbe', 'terminationGracePeriodSeconds'], 'is not for a readinessProbe. Remove it.');
    for (const probe of ['livenessProbe', 'startupProbe'])
        if ((container[probe]?.successThreshold ?? 1) > 1)
            yield refuse([probe, 'successThreshold'], 'must be 1. Only a readinessProbe may have more.');
}
function* checkVariable({ name = '', value, valueFrom }, { minor }) {
    if (!/^[ -<>-~]*$/.test(name))
        yield refuse('name', 'may hold only printable ASCII characters, and no "=".');
    else if (minor && minor < RELAXED_VARIABLE_NAMES && /^\d|[^\w.-]/.test(name))
        yield refuse('name', `may hold only letters, digits, "_", "-" and ".", and not start with a digit, in Kubernetes 1.${minor}.`);
    if (value && valueFrom)
        yield refuse('valueFrom', 'cannot be set beside value. Remove one of them.');
}
function* checkResources({ limits = {}, requests = {} }) {
    for (const [side, amounts] of Object.entries({ limits, requests }))
        for (const [name, amount] of Object.entries(amounts)) {
            if (!name.includes('/') && !name.startsWith('hugepages-'))
                yield* hold([side, name], name, resourceName);
            if (isExtended(name))
                yield* hold([side, name], name, qualifiedName);
            const thousandths = countThousandths(amount) ?? 0;
            if (thousandths < 0)
                yield refuse([side, name], 'must not be negative.');
            else if (isExtended(name) && thousandths % 1000 > 0)
                yield refuse([side, name], 'must be a whole number.');
        }
    for (const [name, amount] of Object.entries(requests)) {
        const [request, limit] = [amount, limits[name] ?? ''].map(countThousandths);
        const isExclusive = name.startsWith('hugepages-') || isExtended(name);
        if (request === undefined)
            continue;
        if (isExclusive && request !== limit)
            yield refuse(['requests', name], 'needs a limit of the same amount. Set one.');
        else if (limit === 0 && request > 0)
            yield refuse(['limits', name], 'is null or 0, which the server takes for a limit below the request. Leave it out.');
        else if (limit !== undefined && request > limit)
            yield refuse(['requests', name], "is above its limit, which may be the chart's default. Raise the limit, or lower the request.");
    }
}
/** A device, such as nvidia.com/gpu. */
const isExtended = (name) => name.includes('/') && !name.includes('kubernetes.io/');
const resourceName = (name) => choice(...OWN_RESOURCES)(name)
    ?.replace('must be', 'is not a resource. Without a domain, a resource is');
/** The server rounds up to a thousandth. Twelve digits leave out the error of floating point. */
function countThousandths(quantity) {
    const amount = (0,kubernetes_quantity/* parseQuantity */.L)(quantity);
    return Number.isNaN(amount) ? undefined : Math.ceil(Number((amount * 1000).toPrecision(12)));
}
/** The server checks this name as a prefix, which may end in a hyphen. */
const source = define_define({
    formats: { name: (name) => dnsName(name.replace(/(?<=.)-$/, 'a')) },
});
const CONTAINER_CHECKS = {
    Quantity: define_define({
        *check(quantity) {
            if (Number.isNaN((0,kubernetes_quantity/* parseQuantity */.L)(quantity)))
                yield refuse([], 'is not a quantity. Write a number and a unit with no space, as in 500m, 512Mi or 2Gi.');
        },
    }),
    Container: define_define({
        required: ['name'],
        formats: { name: dnsLabel },
        check: checkContainer,
    }),
    ContainerPort: define_define({
        required: ['containerPort'],
        formats: { containerPort: formats_port, hostPort: optionalPort, name: portName },
    }),
    EnvVar: define_define({ required: ['name'], check: checkVariable }),
    EnvVarSource: define_define({
        check: (source) => exactlyOne(source, ['fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef', 'fileKeyRef']),
    }),
    EnvFromSource: define_define({
        check: (source) => exactlyOne(source, ['configMapRef', 'secretRef']),
    }),
    SecretKeySelector: define_define({ formats: { name: dnsName, key: dataKey } }),
    ConfigMapKeySelector: define_define({ formats: { name: dnsName, key: dataKey } }),
    ConfigMapEnvSource: source,
    SecretEnvSource: source,
    ObjectFieldSelector: define_define({
        required: ['fieldPath'],
        formats: {
            fieldPath: (path) => POD_FIELDS.test(path)
                ? undefined
                : 'is not a field that a pod can read, as metadata.name, spec.nodeName and status.podIP are.',
        },
    }),
    ResourceRequirements: define_define({ check: checkResources }),
    Probe: define_define({
        formats: {
            initialDelaySeconds: seconds,
            timeoutSeconds: seconds,
            periodSeconds: seconds,
            successThreshold: atLeast(0),
            failureThreshold: atLeast(0),
        },
    }),
    ExecAction: define_define({ required: ['command'] }),
    HTTPGetAction: define_define({ required: ['port'], formats: { port: probedPort } }),
    TCPSocketAction: define_define({ required: ['port'], formats: { port: probedPort } }),
    GRPCAction: define_define({ formats: { port: formats_port } }),
    HTTPHeader: define_define({
        required: ['name'],
        formats: {
            name: (name) => (/^[a-z\d-]+$/i.test(name) ? undefined : 'may hold only letters, digits and "-".'),
        },
    }),
    LifecycleHandler: define_define({
        check: (handler) => exactlyOne(handler, ['exec', 'httpGet', 'tcpSocket', 'sleep']),
    }),
    VolumeMount: define_define({
        required: ['name', 'mountPath'],
        formats: { subPath: relativePath },
    }),
    SecurityContext: define_define({
        formats: { runAsUser: userId, runAsGroup: userId },
        *check({ privileged, allowPrivilegeEscalation }) {
            if (privileged && allowPrivilegeEscalation === false)
                yield refuse('privileged', 'cannot be true while allowPrivilegeEscalation is false. Set both to the same.');
        },
    }),
    SeccompProfile: define_define({
        required: ['type'],
        *check({ type, localhostProfile }) {
            if ((type === 'Localhost') !== (localhostProfile !== undefined))
                yield refuse('localhostProfile', 'must be set with the type Localhost, and with no other.');
        },
    }),
};

;// CONCATENATED MODULE: ./src/checks/schema/kinds/metadata.ts




const MAX_ANNOTATION_BYTES = 256 * 1024;
/** The kinds whose names need only fit into a URL. */
const FREELY_NAMED = /^(?:rbac\.|policy\.|certificates\.|apiregistration\.|storage\.CSIDriver|networking\.IPAddress|Event$|events\.)/;
/** The Kubernetes version from which a Service's name may start with a digit. */
const RELAXED_SERVICE_NAMES = 36;
const atMost = (most, why) => (name) => name.length > most
    ? `has ${name.length} characters, and may have ${most}, ${why}. Shorten it.`
    : dnsName(name);
const NAMES = {
    Namespace: dnsLabel,
    Service: dnsLabel,
    'apps.StatefulSet': dnsLabel,
    'batch.Job': atMost(63, "since it becomes a label of the Job's pods"),
    'batch.CronJob': atMost(52, "since the names of the CronJob's Jobs are made from it"),
};
/** The name and namespace of a whole object. Those in a template are not judged. */
function* checkIdentity(object, schema, minor) {
    const { name, namespace, outline } = object;
    const definition = schema.$ref ?? '';
    const field = ['metadata', 'name'];
    if (schema.namespaced && namespace)
        yield* hold(['metadata', 'namespace'], namespace, dnsLabel);
    if ((0,base_data/* listOf */.c3)((0,base_data.at)(outline, 'metadata', 'managedFields')).length > 0)
        yield refuse(['metadata', 'managedFields'], "is the server's to write. Remove it.", {
            clientSide: 'tolerates',
        });
    if (!name || typeof (0,base_data.at)(outline, ...field) !== 'string')
        return;
    if (FREELY_NAMED.test(definition)) {
        if (/[/%]/.test(name))
            yield refuse(field, 'may not hold "/" or "%".');
        return;
    }
    const isManual = (0,base_data.at)(outline, 'spec', 'manualSelector') === true;
    const wrong = (isManual ? dnsName : (NAMES[definition] ?? dnsName))(name);
    if (wrong)
        yield refuse(field, wrong);
    else if (definition === 'Service' && /^\d/.test(name) && (minor ?? 0) < RELAXED_SERVICE_NAMES)
        yield refuse(field, `must start with a letter before Kubernetes 1.${RELAXED_SERVICE_NAMES}.`, minor ? {} : { atMost: 'warning' });
    else if (definition === 'apps.StatefulSet' && name.length > 52) {
        const text = `has ${name.length} characters. With more than 52, the label that names the revision is mostly too long, and then no pod is made. Shorten it.`;
        yield refuse(field, text, { atMost: 'warning' });
    }
}
function* checkLabels(field, labels = {}) {
    for (const [key, value] of Object.entries(labels)) {
        const wrong = qualifiedName(key) ?? labelValue(value);
        if (wrong)
            yield refuse([...field, key], wrong);
    }
}
function* checkOperands({ operator, values = [] }) {
    if (/^(?:Not)?In$/.test(operator) && values.length === 0)
        yield refuse('values', `is required with the operator ${operator}.`);
    if (/^(?:Exists|DoesNotExist)$/.test(operator) && values.length > 0)
        yield refuse('values', `cannot be set with the operator ${operator}. Remove it.`);
}
const METADATA_CHECKS = {
    ObjectMeta: define_define({
        *check({ labels, annotations = {} }) {
            yield* checkLabels(['labels'], labels);
            for (const key of Object.keys(annotations))
                yield* hold(['annotations', key], key.toLowerCase(), qualifiedName);
            if (Buffer.byteLength(Object.entries(annotations).flat().join('')) > MAX_ANNOTATION_BYTES)
                yield refuse('annotations', 'hold more than 256 KiB. Move the large one into a ConfigMap.');
        },
    }),
    LabelSelector: define_define({
        check: ({ matchLabels }) => checkLabels(['matchLabels'], matchLabels),
    }),
    LabelSelectorRequirement: define_define({
        required: ['key', 'operator'],
        formats: { key: qualifiedName, operator: choice('In', 'NotIn', 'Exists', 'DoesNotExist') },
        check: checkOperands,
    }),
};

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/checks/schema/kinds/network.ts
// Services, Ingresses and NetworkPolicies.





/** The server has long taken leading zeros in an address, which Node does not. */
const isAddress = (text) => (text.includes(':') ? external_node_net_.isIPv6 : external_node_net_.isIPv4)(text.replace(/\b0+(?=\d)/g, ''));
const address = (text) => (isAddress(text) ? undefined : 'must be an IP address.');
const range = (text) => {
    const [, start = '', bits] = /^([^/]+)\/(\d+)$/.exec(text.trim()) ?? [];
    const fits = isAddress(start) && Number(bits) <= (start.includes(':') ? 128 : 32);
    return fits ? undefined : 'must be a range of addresses, as in 10.0.0.0/8, or 10.1.2.3/32 for a single one.';
};
function* checkService(spec) {
    const { ports = [], clusterIP = spec.clusterIPs?.[0] } = spec;
    const type = spec.type === '' ? 'ClusterIP' : (spec.type ?? 'ClusterIP');
    const isExposed = type === 'NodePort' || type === 'LoadBalancer';
    // When an upgrade changes the type, the server itself clears the fields of the old one.
    const onlyFor = (field, types) => refuse(field, `is only for a Service of type ${types}. Remove it, or change the type.`, {
        isSparedIfKept: true,
    });
    yield* checkLabels(['selector'], spec.selector);
    yield* distinct(ports, 'ports', 'name');
    if (ports.length === 0 && clusterIP !== 'None' && type !== 'ExternalName')
        yield refuse('ports', 'is required, unless clusterIP is None. Add a port.');
    for (const [index, { name, nodePort }] of ports.entries()) {
        if (!name && ports.length > 1)
            yield refuse(['ports', index, 'name'], 'is required, since the Service has several ports. Set it.');
        if (nodePort && type === 'ClusterIP')
            yield onlyFor(['ports', index, 'nodePort'], 'NodePort or LoadBalancer');
        else if (nodePort && isExposed && !formats_port(nodePort) && between(30000, 32767)(nodePort))
            yield refuse(['ports', index, 'nodePort'], 'must be between 30000 and 32767, unless the cluster has another range.', { atMost: 'warning' });
    }
    if (clusterIP === 'None' && isExposed)
        yield refuse('clusterIP', `cannot be None in a Service of type ${type}. Remove it.`);
    if (clusterIP && type === 'ExternalName')
        yield onlyFor(['clusterIP'], 'ClusterIP, NodePort or LoadBalancer');
    if (isExposed)
        yield* checkTaken(ports.map((port, index) => [['ports', index, 'nodePort'], port.nodePort, port.protocol]));
    if (type === 'ExternalName' && !spec.externalName)
        yield refuse('externalName', 'is required for this type. Set it.');
    if (type === 'ClusterIP' && spec.externalTrafficPolicy && !spec.externalIPs?.length)
        yield onlyFor(['externalTrafficPolicy'], 'NodePort or LoadBalancer');
    if (type !== 'ClusterIP' && type !== 'NodePort')
        return;
    if (spec.loadBalancerSourceRanges?.length)
        yield onlyFor(['loadBalancerSourceRanges'], 'LoadBalancer');
    for (const field of ['loadBalancerClass', 'allocateLoadBalancerNodePorts'])
        if (field in spec)
            yield onlyFor([field], 'LoadBalancer');
}
const NETWORK_CHECKS = {
    Service: define_define({ required: ['spec'] }),
    ServiceSpec: define_define({
        formats: {
            clusterIP: (text) => text === 'None' || isAddress(text) ? undefined : 'must be an IP address, or None.',
            externalIPs: address,
            externalName: (name) => dnsName(name.replace(/\.$/, '')),
            loadBalancerSourceRanges: range,
        },
        check: checkService,
    }),
    ServicePort: define_define({
        required: ['port'],
        formats: {
            name: dnsLabel,
            port: formats_port,
            nodePort: optionalPort,
            targetPort: (port) => (port === 0 ? undefined : portOrName(port)),
        },
    }),
    HostAlias: define_define({ required: ['ip'], formats: { ip: address, hostnames: dnsName } }),
    'networking.Ingress': define_define({
        required: ['spec'],
        *check({ metadata, spec }) {
            const annotated = metadata?.annotations?.['kubernetes.io/ingress.class'];
            // An Ingress that exists already may keep both.
            if (annotated !== undefined && spec?.ingressClassName && spec.ingressClassName !== annotated)
                yield refuse(['spec', 'ingressClassName'], 'differs from the annotation kubernetes.io/ingress.class. Remove the annotation.', { atMost: 'warning' });
        },
    }),
    'networking.IngressSpec': define_define({
        notEmpty: ['ingressClassName'],
        formats: { ingressClassName: dnsName },
        *check({ rules = [], defaultBackend }) {
            if (rules.length === 0 && !defaultBackend)
                yield refuse('rules', 'is required, unless there is a defaultBackend. Add a host.');
        },
    }),
    'networking.IngressRule': define_define({
        formats: {
            host: (name) => (isAddress(name) ? 'must be a host name, and not an address.' : host(name)),
        },
    }),
    'networking.IngressTLS': define_define({
        formats: { hosts: host, secretName: dnsName },
    }),
    'networking.HTTPIngressRuleValue': define_define({ required: ['paths'] }),
    'networking.HTTPIngressPath': define_define({
        required: ['pathType', 'backend'],
        *check({ path = '', pathType }) {
            if (!path.startsWith('/') && (path || /^(?:Exact|Prefix)$/.test(pathType)))
                yield refuse('path', 'must start with "/".');
        },
    }),
    'networking.IngressBackend': define_define({
        check: (backend) => exactlyOne(backend, ['service', 'resource']),
    }),
    'networking.IngressServiceBackend': define_define({
        required: ['name', 'port'],
        formats: { name: dnsLabel },
    }),
    'networking.ServiceBackendPort': define_define({
        formats: { name: portName, number: optionalPort },
        *check({ name, number }) {
            if (!name === !number)
                yield refuse([], 'needs either a name or a number.');
        },
    }),
    'networking.NetworkPolicyPort': define_define({
        notEmpty: ['port', 'protocol'],
        formats: { port: portOrName },
    }),
    'networking.NetworkPolicyPeer': define_define({
        *check({ ipBlock, podSelector, namespaceSelector }) {
            if (!ipBlock === !(podSelector ?? namespaceSelector))
                yield refuse([], 'needs either an ipBlock, or a podSelector or namespaceSelector.');
        },
    }),
    'networking.IPBlock': define_define({
        required: ['cidr'],
        formats: { cidr: range, except: range },
    }),
};

;// CONCATENATED MODULE: ./src/checks/schema/kinds/pods.ts







const ONLY_WHILE_RUNNING = ['livenessProbe', 'readinessProbe', 'startupProbe', 'lifecycle'];
/** A near name is looked for among this many volumes at most, since each wrong mount is compared with all of them. */
const MAX_OFFERED = 100;
const weight = between(1, 100);
function* checkPod(spec, { object }) {
    const { containers = [], initContainers = [] } = spec;
    const claims = (0,base_data/* listOf */.c3)((0,base_data.at)(object, 'spec', 'volumeClaimTemplates')).map((claim) => (0,base_data/* textOf */.b6)((0,base_data.at)(claim, 'metadata', 'name')));
    const volumes = new Set([...claims, ...(spec.volumes ?? []).map(({ name }) => (0,base_data/* textOf */.b6)(name))]);
    const offered = [...volumes].slice(0, MAX_OFFERED);
    for (const [list, members] of Object.entries({ containers, initContainers }))
        for (const [index, { volumeMounts = [], ports = [] }] of members.entries()) {
            for (const [place, { name }] of volumeMounts.entries())
                if (name && !volumes.has(name))
                    yield refuse([list, index, 'volumeMounts', place, 'name'], `names no volume of the pod.${(0,words/* didYouMean */.au)(name, offered) || ' Add the volume, or remove the mount.'}`);
            for (const [place, { hostPort, containerPort }] of ports.entries())
                if (spec.hostNetwork && list === 'containers' && hostPort && hostPort !== containerPort)
                    yield refuse([list, index, 'ports', place, 'hostPort'], 'must equal containerPort, since hostNetwork is true.');
        }
    yield* checkTaken(containers.flatMap(({ ports = [] }, index) => ports.map(({ hostPort, protocol, hostIP }, place) => [
        ['containers', index, 'ports', place, 'hostPort'],
        hostPort,
        protocol,
        hostIP,
    ])));
    const names = new Set(containers.map(({ name }) => name));
    for (const [index, container] of initContainers.entries()) {
        if (container.name && names.has(container.name))
            yield refuse(['initContainers', index, 'name'], 'is also the name of a container. Give each its own.');
        for (const field of ONLY_WHILE_RUNNING)
            if (container[field] && container.restartPolicy !== 'Always')
                yield refuse(['initContainers', index, field], 'cannot be set on an init container, unless its restartPolicy is Always.');
    }
    yield* checkLabels(['nodeSelector'], spec.nodeSelector);
    if (spec.dnsPolicy === 'None' && !spec.dnsConfig?.nameservers?.length)
        yield refuse('dnsPolicy', 'is None, which needs dnsConfig.nameservers. Set them.');
}
function* checkToleration(toleration) {
    const { key, operator, value, effect, tolerationSeconds } = toleration;
    if (!key && operator !== 'Exists')
        yield refuse('operator', 'must be Exists in a toleration that has no key.');
    if (operator === 'Exists' && value)
        yield refuse('value', 'cannot be set with the operator Exists. Remove it, or use Equal.');
    if (tolerationSeconds !== undefined && effect !== 'NoExecute')
        yield refuse('tolerationSeconds', 'needs the effect NoExecute. Set that, or remove it.');
}
const POD_CHECKS = {
    PodSpec: define_define({
        required: ['containers'],
        formats: {
            serviceAccountName: dnsName,
            priorityClassName: dnsName,
            hostname: dnsLabel,
            subdomain: dnsLabel,
            activeDeadlineSeconds: atLeast(1),
        },
        check: checkPod,
    }),
    PodSecurityContext: define_define({
        formats: { runAsUser: userId, runAsGroup: userId, fsGroup: userId, supplementalGroups: userId },
    }),
    Toleration: define_define({
        formats: { key: qualifiedName, value: labelValue },
        check: checkToleration,
    }),
    NodeSelector: define_define({ required: ['nodeSelectorTerms'] }),
    NodeSelectorRequirement: define_define({
        required: ['key', 'operator'],
        formats: { key: qualifiedName },
        check: checkOperands,
    }),
    PreferredSchedulingTerm: define_define({
        required: ['weight'],
        formats: { weight },
    }),
    WeightedPodAffinityTerm: define_define({
        required: ['weight', 'podAffinityTerm'],
        formats: { weight },
    }),
    PodAffinityTerm: define_define({
        required: ['topologyKey'],
        formats: { topologyKey: qualifiedName },
    }),
    TopologySpreadConstraint: define_define({
        required: ['maxSkew', 'topologyKey', 'whenUnsatisfiable'],
        formats: { maxSkew: atLeast(1) },
    }),
    Volume: define_define({
        required: ['name'],
        formats: { name: dnsLabel },
        check: (volume) => atMostOne(volume, Object.keys(volume).filter((field) => field !== 'name')),
    }),
    HostPathVolumeSource: define_define({ required: ['path'] }),
    NFSVolumeSource: define_define({ required: ['server', 'path'] }),
    CSIVolumeSource: define_define({ required: ['driver'] }),
    SecretVolumeSource: define_define({ formats: { defaultMode: fileMode } }),
    ConfigMapVolumeSource: define_define({ formats: { defaultMode: fileMode } }),
    ProjectedVolumeSource: define_define({ formats: { defaultMode: fileMode } }),
    KeyToPath: define_define({
        required: ['key', 'path'],
        formats: { path: relativePath, mode: fileMode },
    }),
};

;// CONCATENATED MODULE: ./src/checks/schema/kinds/storage.ts





const MAX_DATA_BYTES = 2 ** 20;
const DOCKER_CONFIG = '.dockerconfigjson';
/** The fields of a PersistentVolume that are not its source. */
const VOLUME_SETTINGS = /^(?:accessModes|capacity|claimRef|mountOptions|nodeAffinity|volumeMode|\w+(?:Policy|ClassName))$/;
const KEYS_BY_TYPE = new Map([
    ['kubernetes.io/tls', ['tls.crt', 'tls.key']],
    ['kubernetes.io/dockerconfigjson', [DOCKER_CONFIG]],
    ['kubernetes.io/dockercfg', ['.dockercfg']],
    ['kubernetes.io/ssh-auth', ['ssh-privatekey']],
]);
/** `encoded` names the map that holds base64. Where both have a key, it counts once. */
function* checkData(maps, encoded) {
    const sizes = new Map();
    for (const [field, data] of Object.entries(maps))
        for (const [key, value] of Object.entries(data)) {
            yield* hold([field, key], key, dataKey);
            sizes.set(key, field === encoded ? Buffer.from(value, 'base64').length : Buffer.byteLength(value));
        }
    if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_DATA_BYTES)
        yield refuse('data', 'holds more than 1 MiB. Split it into several objects.');
}
function* checkSecret({ type = '', data = {}, stringData = {} }) {
    yield* checkData({ data, stringData }, 'data');
    for (const key of KEYS_BY_TYPE.get(type) ?? [])
        if (!(key in data) && !(key in stringData))
            yield refuse(['data', key], `is required in a Secret of type ${type}. Add it.`);
    const [plain, encoded] = [stringData[DOCKER_CONFIG], data[DOCKER_CONFIG]];
    const config = plain ?? (encoded !== undefined && isBase64(encoded) ? (0,base_data/* fromBase64 */.Ey)(encoded) : '{}');
    if (type === 'kubernetes.io/dockerconfigjson' && !isJson(config))
        yield refuse([plain === undefined ? 'data' : 'stringData', DOCKER_CONFIG], 'must hold JSON, encoded once under data and not at all under stringData.');
}
function* checkSize(field, size = 0) {
    if ((0,kubernetes_quantity/* parseQuantity */.L)(size) <= 0)
        yield refuse(field, 'is required, and must be above zero. Set the size.');
}
function isJson(text) {
    try {
        return typeof JSON.parse(text) === 'object';
    }
    catch {
        return false;
    }
}
const STORAGE_CHECKS = {
    ConfigMap: define_define({
        check: ({ data = {}, binaryData = {} }) => checkData({ data, binaryData }, 'binaryData'),
    }),
    Secret: define_define({ check: checkSecret }),
    PersistentVolume: define_define({ required: ['spec'] }),
    PersistentVolumeSpec: define_define({
        required: ['accessModes'],
        *check(spec) {
            yield* checkSize(['capacity', 'storage'], spec.capacity?.storage);
            if (Object.keys(spec).every((field) => VOLUME_SETTINGS.test(field)))
                yield refuse([], 'needs a source, such as csi, nfs or local. Set one.');
            if (spec.local && !spec.nodeAffinity?.required)
                yield refuse('nodeAffinity', 'is required for a local volume. Name its node.');
        },
    }),
    LocalVolumeSource: define_define({ required: ['path'] }),
    'storage.StorageClass': define_define({ required: ['provisioner'] }),
    PersistentVolumeClaim: define_define({ required: ['spec'] }),
    PersistentVolumeClaimSpec: define_define({
        required: ['accessModes'],
        formats: { storageClassName: dnsName },
        check: ({ resources }) => checkSize(['resources', 'requests', 'storage'], resources?.requests?.storage),
    }),
};

;// CONCATENATED MODULE: ./src/checks/schema/cron.ts
const MONTHS = ['', 'jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const PARTS = [
    { name: 'minute', least: 0, most: 59 },
    { name: 'hour', least: 0, most: 23 },
    { name: 'day of the month', least: 1, most: 31 },
    { name: 'month', least: 1, most: 12, words: MONTHS },
    { name: 'day of the week', least: 0, most: 6, words: ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] },
];
/** In nanoseconds. Micro has two signs. */
const UNITS = { ns: 1, us: 1e3, '\u00B5s': 1e3, '\u03BCs': 1e3, ms: 1e6, s: 1e9, m: 60e9, h: 3600e9 };
const DURATION_PART = new RegExp(`(?=\\.?\\d)(\\d*)(\\.\\d*)?(${Object.keys(UNITS).join('|')})`, 'gy');
const MAX_INT64 = 2n ** 63n - 1n;
/** The words of the time zone database that are written in capitals. */
const ABBREVIATION = /^(?:US|GB|NZ|W|SU|PRC|RO[CK]|UTC|UCT|GMT|[CEMW]ET|[CEHMP]ST|[CEMP]DT|CHAT|ACT|LHI|NSW)$/;
/** Node knows these from ICU and ECMAScript, and the time zone database does not. */
const NOT_IN_DATABASE = /^(?:[+\u2212-]|SystemV\/|(?:ACT|[CP]ST|US\/Pacific-New|Canada\/East-Saskatchewan)$)/;
const schedule = (text) => {
    const [, zone, rest] = /^(?:CRON_)?TZ=([^ ]*) (.*)/s.exec(text) ?? [];
    if (zone && zone !== 'Local' && timeZone(zone))
        return 'names a time zone that does not exist.';
    const plain = rest?.trim() ?? text;
    if (/^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly)$/.test(plain))
        return undefined;
    if (plain.startsWith('@every '))
        return isDuration(plain.slice('@every '.length))
            ? undefined
            : 'must give @every a duration with its unit, as in "@every 5m" or "@every 1h30m".';
    const fields = plain.match(/\P{White_Space}+/gu) ?? [];
    if (fields.length !== PARTS.length)
        return 'must have five fields, from the minute to the day of the week, as in "0 3 * * *".';
    const wrong = PARTS.find((part, index) => fields[index]?.split(',').some((range) => range && !isRange(range, part)));
    return wrong && `has a ${wrong.name} that is not valid. Use numbers from ${wrong.least} to ${wrong.most}.`;
};
function isRange(text, { least, most, words = [] }) {
    const [range = '', step = '1', more] = text.split('/');
    if (more !== undefined || !/^\+?\d+$/.test(step) || Number(step) === 0 || BigInt(step) > MAX_INT64)
        return false;
    if (/^[*?](?:-|$)/.test(range))
        return true;
    const ends = range
        .split('-')
        .map((end) => (/^\+?\d+$/.test(end) ? Number(end) : words.indexOf(end.toLowerCase())));
    const [from = -1, to = from] = ends;
    return ends.length <= 2 && from >= least && to <= most && from <= to;
}
/** As Go's time.ParseDuration has it. */
function isDuration(text) {
    const unsigned = text.replace(/^[-+]/, '');
    let [length, nanoseconds] = [0, 0n];
    for (const [part, whole = '', fraction = '', name] of unsigned.matchAll(DURATION_PART)) {
        const unit = UNITS[name];
        length += part.length;
        nanoseconds += BigInt(whole) * BigInt(unit) + BigInt(Math.trunc(Number(`0${fraction}`) * unit));
    }
    const fits = nanoseconds <= MAX_INT64 + (text.startsWith('-') ? 1n : 0n);
    return unsigned === '0' || (length > 0 && length === unsigned.length && fits);
}
const timeZone = (name) => isTimeZone(name) ? undefined : 'must be the name of a time zone, such as Europe/Paris.';
/** The server minds the case of a name. Node does not, and tells the right case only of a zone's main name. */
function isTimeZone(name) {
    let main;
    try {
        main = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
    }
    catch {
        return false;
    }
    if (NOT_IN_DATABASE.test(name))
        return false;
    if (main.toLowerCase() === name.toLowerCase())
        return main === name;
    return (name.match(/[a-z]+/gi) ?? []).every((word) => ABBREVIATION.test(word.toUpperCase())
        ? ABBREVIATION.test(word)
        : name.length > 3 && /^(?:(?:[A-Z][a-z]+)+|of)$/.test(word));
}

;// CONCATENATED MODULE: ./src/checks/schema/kinds/workloads.ts





const count = atLeast(0);
const isZero = (amount) => /^0%?$/.test(String(amount));
const hasSpec = define_define({ required: ['spec'] });
/** For the kinds that keep their pods running. */
function* checkController({ selector, template }) {
    if (!selector || !template)
        return;
    const { matchLabels = {}, matchExpressions = [] } = selector;
    const labels = new Map(Object.entries(template.metadata?.labels ?? {}));
    if (Object.keys(matchLabels).length + matchExpressions.length === 0)
        yield refuse('selector', "is empty. Put some of the pod template's labels under matchLabels.");
    for (const [key, value] of Object.entries(matchLabels))
        if (labels.get(key) !== value)
            yield labels.has(key)
                ? refuse(['template', 'metadata', 'labels', key], `differs from ${(0,base_data/* showPath */.P8)(['spec', 'selector', 'matchLabels', key])}. Give both the same value.`)
                : refuse(['selector', 'matchLabels', key], 'is not a label of the pod template. Add it there.');
    for (const [index, { key, operator, values = [] }] of matchExpressions.entries()) {
        const isListed = values.some((value) => value === labels.get(key));
        const fits = { In: isListed, NotIn: !isListed, Exists: labels.has(key), DoesNotExist: !labels.has(key) }[operator];
        if (fits === false)
            yield refuse(['selector', 'matchExpressions', index], "does not match the pod template's labels.");
    }
    const { restartPolicy = '', activeDeadlineSeconds } = template.spec ?? {};
    if (/^(?:Never|OnFailure)$/.test(restartPolicy))
        yield refuse(['template', 'spec', 'restartPolicy'], 'must be Always. For a pod that ends, use a Job.');
    if (activeDeadlineSeconds !== undefined)
        yield refuse(['template', 'spec', 'activeDeadlineSeconds'], 'is only for a Job or a bare pod. Remove it.');
}
const controller = {
    required: ['selector', 'template'],
    formats: { replicas: count, minReadySeconds: count },
    check: checkController,
};
function* checkStrategy({ type = '', rollingUpdate }) {
    if (rollingUpdate && /^(?:Recreate|OnDelete)$/.test(type))
        yield refuse('type', `is ${type}, so rollingUpdate cannot be set. If the chart sets it, write "rollingUpdate: null" in the values.`);
}
function* checkJob({ template, selector, manualSelector }) {
    if (!manualSelector && Object.keys(selector?.matchLabels ?? {}).length > 0)
        yield refuse('selector', 'is made by the server, unless manualSelector is true. Remove it.');
    if (template?.spec && ['', 'Always'].includes(template.spec.restartPolicy ?? ''))
        yield refuse(['template', 'spec', 'restartPolicy'], 'must be Never or OnFailure in a Job. Set one of them.');
}
function* checkMetric(metric) {
    const sources = ['resource', 'containerResource', 'pods', 'object', 'external'];
    const source = sources.find((name) => name.toLowerCase() === metric.type?.toLowerCase());
    if (source && !(source in metric))
        yield refuse(source, 'is required for this type of metric. Set it.');
    else
        yield* atMostOne(metric, sources);
}
const WORKLOAD_CHECKS = {
    Pod: hasSpec,
    PodTemplateSpec: hasSpec,
    'apps.Deployment': hasSpec,
    'apps.StatefulSet': hasSpec,
    'apps.DaemonSet': hasSpec,
    'autoscaling.v2.HorizontalPodAutoscaler': hasSpec,
    'batch.Job': hasSpec,
    'batch.CronJob': hasSpec,
    'batch.JobTemplateSpec': hasSpec,
    'apps.DeploymentSpec': define_define({
        ...controller,
        *check(spec) {
            yield* checkController(spec);
            if ((spec.progressDeadlineSeconds ?? 600) <= (spec.minReadySeconds ?? 0))
                yield refuse('progressDeadlineSeconds', 'must be above minReadySeconds, and is 600 unless it is set.');
        },
    }),
    'apps.ReplicaSetSpec': define_define(controller),
    'apps.DaemonSetSpec': define_define({ ...controller, formats: { minReadySeconds: count } }),
    'apps.StatefulSetSpec': define_define({
        ...controller,
        formats: { ...controller.formats, serviceName: dnsLabel },
    }),
    'apps.RollingUpdateStatefulSetStrategy': define_define({
        formats: { partition: count },
    }),
    'apps.DeploymentStrategy': define_define({ check: checkStrategy }),
    'apps.StatefulSetUpdateStrategy': define_define({ check: checkStrategy }),
    'apps.RollingUpdateDeployment': define_define({
        notEmpty: ['maxSurge', 'maxUnavailable'],
        formats: { maxSurge: countOrPercent, maxUnavailable: countOrPercent },
        *check({ maxSurge, maxUnavailable }) {
            if ([maxSurge, maxUnavailable].every(isZero))
                yield refuse('maxUnavailable', 'cannot be 0 while maxSurge is 0. Raise one of them.');
        },
    }),
    'apps.RollingUpdateDaemonSet': define_define({
        formats: { maxSurge: countOrPercent, maxUnavailable: countOrPercent },
        *check({ maxSurge = 0, maxUnavailable = 1 }) {
            if (isZero(maxSurge) === isZero(maxUnavailable))
                yield refuse([], 'needs one of maxSurge and maxUnavailable to be 0, and the other not. maxUnavailable is 1 unless it is set.');
        },
    }),
    'batch.JobSpec': define_define({
        required: ['template'],
        formats: { backoffLimit: count, parallelism: count, completions: count, ttlSecondsAfterFinished: count },
        check: checkJob,
    }),
    'batch.CronJobSpec': define_define({
        required: ['schedule', 'jobTemplate'],
        notEmpty: ['timeZone'],
        formats: { schedule: schedule, timeZone: timeZone, successfulJobsHistoryLimit: count, failedJobsHistoryLimit: count },
        *check(spec) {
            if (!spec.schedule?.includes('TZ='))
                return;
            if (spec.timeZone)
                yield refuse('schedule', 'names a time zone, and so does spec.timeZone. Keep only that.');
            // A CronJob that has it already may keep it.
            else
                yield refuse('schedule', 'names a time zone, which a new CronJob may not. Use spec.timeZone.', {
                    atMost: 'warning',
                });
        },
    }),
    'policy.PodDisruptionBudgetSpec': define_define({
        notEmpty: ['minAvailable', 'maxUnavailable'],
        formats: { minAvailable: countOrPercent, maxUnavailable: countOrPercent },
        check: (spec) => atMostOne(spec, ['minAvailable', 'maxUnavailable']),
    }),
    'autoscaling.v2.HorizontalPodAutoscalerSpec': define_define({
        required: ['scaleTargetRef', 'maxReplicas'],
        formats: { minReplicas: count, maxReplicas: atLeast(1) },
        *check({ minReplicas = 1, maxReplicas, metrics = [] }) {
            if (minReplicas === 0 && !metrics.some((metric) => metric.object ?? metric.external))
                yield refuse('minReplicas', 'must be at least 1, since no pods leave nothing to measure.');
            if (maxReplicas > 0 && minReplicas > maxReplicas)
                yield refuse('minReplicas', 'is above maxReplicas. Raise that, or lower this.');
        },
    }),
    'autoscaling.v2.CrossVersionObjectReference': define_define({
        required: ['kind', 'name'],
    }),
    'autoscaling.v2.MetricSpec': define_define({
        required: ['type'],
        formats: { type: choice('Resource', 'ContainerResource', 'Pods', 'Object', 'External') },
        check: checkMetric,
    }),
    'autoscaling.v2.ResourceMetricSource': define_define({
        required: ['name', 'target'],
        *check({ target }) {
            for (const error of target ? exactlyOne(target, ['averageUtilization', 'averageValue']) : [])
                yield { ...error, field: ['target', ...error.field] };
        },
    }),
    'autoscaling.v2.MetricTarget': define_define({
        required: ['type'],
        formats: { type: choice('Utilization', 'Value', 'AverageValue'), averageUtilization: atLeast(1) },
    }),
};

;// CONCATENATED MODULE: ./src/checks/schema/kinds/table.ts
// The commonest checks that the API server makes in code, and that its schemas do not hold.










const CHECKS = {
    ...ACCESS_CHECKS,
    ...CONTAINER_CHECKS,
    ...METADATA_CHECKS,
    ...NETWORK_CHECKS,
    ...POD_CHECKS,
    ...STORAGE_CHECKS,
    ...WORKLOAD_CHECKS,
};
function* checkBuiltIn(definition, value, around) {
    const { required = [], notEmpty = [], formats = {}, check } = CHECKS[definition] ?? {};
    const fields = value;
    for (const field of required)
        if ((fields[field] ?? '') === '' || (0,base_data.at)(fields[field], 'length') === 0)
            yield refuse(field, 'is required. Set it.');
    for (const field of notEmpty)
        if (fields[field] === '')
            yield refuse(field, 'is an empty string. Give it a value, or leave it out.');
    for (const [field, format] of Object.entries(formats)) {
        const given = fields[field] ?? '';
        if (Array.isArray(given))
            for (const [index, item] of given.entries())
                yield* hold([field, index], item, format);
        else if (given !== '')
            yield* hold([field], given, format);
    }
    if (check)
        yield* check(value, around);
}
function isRequired(definition = '', field) {
    return CHECKS[definition]?.required?.includes(field) ?? false;
}
/** The server refuses two of these with the same key. In other lists, only server-side apply does. */
function isAlwaysUnique(definition = '') {
    return /^(?:Container|Volume|VolumeMount|ServicePort|TopologySpreadConstraint|admissionregistration\.\w+Webhook)$/.test(definition);
}

;// CONCATENATED MODULE: ./src/checks/schema/unknown.ts
// What to say of a field that its schema does not have, and how sure that is.



/** Kubernetes has two security contexts, and charts have a value for each. */
const TWINS = {
    PodSecurityContext: ['SecurityContext', "a container's"],
    SecurityContext: ['PodSecurityContext', "the pod's"],
};
/** As deep as a CronJob's containers. */
const MAX_DEPTH = 6;
/** A name that more maps have, such as `name`, says nothing of where it was meant to be. */
const MAX_HOMES = 5;
const homesByKind = new WeakMap();
const listFields = (schema = {}) => Object.keys(resolve(schema).properties ?? {});
/** The field that the name most likely stands for. */
function findMeant({ name, owner, schemas }) {
    const fields = listFields(schemas[0]);
    const unset = fields.filter((field) => !(field in owner));
    return (0,words/* nearest */.pA)(name, unset) ?? (0,words/* nearest */.pA)(name, fields);
}
/** Where the field would be at home, as a sentence. */
function findHome({ name, schemas: [schema = {}, outer] }) {
    const [twin, whose] = TWINS[schema.$ref ?? ''] ?? [];
    if (twin && listFields({ $ref: twin }).includes(name))
        return `It belongs in ${whose ?? ''} securityContext.`;
    if (listFields(outer).includes(name))
        return 'It belongs one level further out.';
    const homes = Object.entries(resolve(schema).properties ?? {})
        .filter(([field, inner]) => field !== 'status' && (0,base_data/* isFields */.Ce)(inner) && listFields(inner.items ?? inner).includes(name))
        .map(([field]) => field);
    return homes.length > 0 && homes.length <= 3 ? `It belongs under ${homes.join(' or ')}.` : undefined;
}
/** The nearest map of the whole object that has such a field. */
function findFarHome({ name, path, schemas }) {
    const root = schemas.at(-1);
    const homes = (root && (0,base_data/* remember */.kY)(homesByKind, root, () => indexHomes(root)).get(name)) ?? [];
    const keys = path.filter((step) => typeof step === 'string');
    const distance = (home) => {
        const fork = home.findIndex((key, depth) => key !== keys[depth]);
        return home.length - 2 * (fork < 0 ? home.length : fork);
    };
    const [home] = homes.length <= MAX_HOMES ? homes.toSorted((a, b) => distance(a) - distance(b)) : [];
    return (home && (home.length > 0 ? `It belongs under ${home.join('.')}.` : 'It belongs at the top of the object.'));
}
function indexHomes(root) {
    const homes = new Map();
    const visit = (schema, path) => {
        for (const [field, inner] of Object.entries(resolve(schema).properties ?? {})) {
            if (field === 'status' || field === 'ephemeralContainers')
                continue;
            (0,base_data/* remember */.kY)(homes, field, () => []).push(path);
            if (path.length < MAX_DEPTH && (0,base_data/* isFields */.Ce)(inner))
                visit(inner.items ?? inner, [...path, field]);
        }
    };
    visit(root, []);
    return homes;
}
function explainStray(stray) {
    const meant = findMeant(stray);
    const advice = findHome(stray) ?? (meant ? `Did you mean "${meant}"?` : (findFarHome(stray) ?? 'Remove it.'));
    return `is not a known field. ${advice}`;
}
/** A version whose schemas are not built in may have fields that no known one has. A typo is none of them. */
function doubtStray(stray, minor) {
    const { oldest, newest } = BUILT_IN;
    if (minor !== undefined && minor >= oldest && minor <= newest)
        return {};
    const meant = findMeant(stray);
    // Kubernetes has added plurals before, as `clusterIPs` beside `clusterIP`.
    if (meant && stray.name !== `${meant}s` && !findHome(stray))
        return {};
    const advice = minor === undefined ? ', so set kube-version to be sure' : '';
    return {
        atMost: minor !== undefined && minor > newest && !findHome(stray) ? 'notice' : 'warning',
        text: `${explainStray(stray)} Only the fields of Kubernetes 1.${oldest} to 1.${newest} are known here${advice}.`,
    };
}
/** For a built-in field that the target does not have yet, or no longer has. */
function explainAbsence({ since, until }, minor) {
    if (minor === undefined)
        return undefined;
    if (since !== undefined && minor < since)
        return `is not a field in Kubernetes 1.${minor}; it came in 1.${since}. Remove it until the cluster is upgraded.`;
    if (until !== undefined && minor > until)
        return `is not a field in Kubernetes 1.${minor}; 1.${until} was the last to have it. Remove it.`;
    return undefined;
}

;// CONCATENATED MODULE: ./src/checks/schema/walk.ts
// Reads an object as the API server does: it drops the fields that the schema lacks, drops nulls, fills in
// defaults, and then judges what is left.







/** A custom resource has these, whatever its schema says. */
const HEADER = {
    apiVersion: { type: 'string' },
    kind: { type: 'string' },
    metadata: { $ref: 'ObjectMeta' },
};
const ZERO = { string: '', integer: 0, object: {} };
const EMPTY_ITEM = 'is an empty item. Remove it.';
function findFieldErrors(schema, around) {
    const walk = new Walk(around);
    // The server ignores a status that comes with the object.
    const object = Object.fromEntries(Object.entries(around.object).filter(([key]) => key !== 'status'));
    const root = { ...schema, 'x-kubernetes-embedded-resource': schema.$ref === undefined };
    root.required &&= root.required.filter((name) => name !== 'status');
    walk.visit(object, root, { path: [], outer: [], isBuiltIn: false });
    return walk.errors;
}
function mendQuotes(value, { type, format }) {
    if (type === 'string' && format !== 'byte' && typeof value !== 'object')
        return (0,base_data/* textOf */.b6)(value);
    return type === 'integer' && typeof value === 'string' && /^\d{1,9}$/.test(value)
        ? Number(value)
        : undefined;
}
class Walk {
    errors = [];
    #around;
    /** The fields that need no further error: an empty item, and a required one that was found under a mistyped name. */
    #explained = new Set();
    /** How many values so far had the wrong type. The checks of a value that holds one are not run. */
    #mistyped = 0;
    constructor(around) {
        this.#around = around;
    }
    /** Returns the value as the server would keep it. */
    visit(given, declared, outside) {
        const spot = declared.$ref === undefined ? outside : { ...outside, isBuiltIn: true };
        const schema = resolve(declared);
        const mistyped = this.#mistyped;
        let value = given;
        if (Array.isArray(given) && (0,base_data/* isFields */.Ce)(schema.items))
            value = this.#visitList(given, schema, spot);
        if ((0,base_data/* isFields */.Ce)(given) && schema.type === 'object')
            value = this.#visitMap(given, declared, spot);
        // Go cannot tell an empty string from a missing one.
        const isUnset = spot.isBuiltIn && value === '' && schema.type === 'string' && typeof spot.path.at(-1) === 'string';
        let mended;
        for (const breach of isUnset ? [] : findBreaches(value, schema)) {
            if (breach.keyword === 'type' && breach.instancePath === '') {
                // With only its quotes wrong, the value can still be judged along with the others.
                mended = mendQuotes(value, schema);
                if (mended === undefined)
                    this.#mistyped++;
            }
            const doubt = breach.keyword === 'enum' && spot.isBuiltIn ? this.#doubtChoice(value, declared, spot) : {};
            // Go also reads a list of numbers as bytes.
            const isBytes = spot.isBuiltIn && schema.format === 'byte' && Array.isArray(value) && value.every(Number.isInteger);
            this.#add(spot, {
                ...explainBreach(breach, value),
                ...doubt,
                ...(isBytes && { clientSide: 'tolerates' }),
            });
        }
        if (schema.format === 'byte' && typeof value === 'string' && !isBase64(value))
            this.#add(spot, refuse([], BASE64_ADVICE));
        value = mended ?? value;
        if (declared.$ref !== undefined && this.#mistyped === mistyped)
            for (const error of checkBuiltIn(declared.$ref, value, this.#around))
                this.#add(spot, error);
        return value;
    }
    #visitMap(given, declared, spot) {
        const schema = resolve(declared);
        const isResource = declared['x-kubernetes-embedded-resource'];
        const properties = isResource ? { ...schema.properties, ...HEADER } : (schema.properties ?? {});
        const others = (0,base_data/* isFields */.Ce)(schema.additionalProperties) ? schema.additionalProperties : undefined;
        const keepsOthers = schema['x-kubernetes-preserve-unknown-fields'] ?? schema.additionalProperties === true;
        const outer = [declared, ...spot.outer];
        const kept = [];
        for (const [name, value] of Object.entries(given)) {
            const inner = { ...spot, path: [...spot.path, name], outer };
            const field = (Object.hasOwn(properties, name) ? properties[name] : others) ?? undefined;
            const absence = field && spot.isBuiltIn && explainAbsence(field, this.#around.minor);
            if (absence)
                this.#add(inner, refuse([], absence, { clientSide: 'drops' }));
            else if (!field && keepsOthers)
                kept.push([name, value]);
            else if (!field)
                this.#addStray(name, given, inner);
            else if (value !== null)
                kept.push([name, this.visit(value, field, inner)]);
            else if (field.nullable)
                kept.push([name, null]);
            else if (!spot.isBuiltIn)
                this.#addNull(field, inner);
            else if (field === others)
                kept.push([name, field.$ref === 'Quantity' ? 0 : '']);
        }
        const value = Object.fromEntries(kept);
        if (isResource && spot.path.length > 0)
            for (const name of ['apiVersion', 'kind'])
                if (!value[name])
                    this.#add(spot, refuse(name, 'is required. Set it.'));
        if (!spot.isBuiltIn)
            for (const [name, field] of Object.entries(properties))
                if ((0,base_data.at)(field, 'default') !== undefined && !Object.hasOwn(value, name))
                    value[name] = field.default;
        return value;
    }
    /** The server drops a null from a custom resource, but not when it comes by server-side apply (1.29 to 1.34). */
    #addNull(field, spot) {
        if (field.default !== undefined || !(field.type ?? field['x-kubernetes-int-or-string']))
            return;
        const { minor = Infinity } = this.#around;
        const text = 'is null, which its CRD does not allow. Give it a value, or leave the field out.';
        const isUnknown = minor > BUILT_IN.newest;
        this.#add(spot, refuse([], text, { clientSide: 'drops', ...(isUnknown && { atMost: 'warning' }) }));
    }
    #addStray(name, owner, spot) {
        const stray = { name, owner, path: spot.path, schemas: spot.outer };
        const [declared = {}] = spot.outer;
        const meant = findMeant(stray);
        // Dropping it would leave out a field that the server insists on, which is then reported as missing.
        const isNeeded = (field) => spot.isBuiltIn
            ? isRequired(declared.$ref, field)
            : (0,base_data/* listOf */.c3)(declared.required).includes(field) && (0,base_data.at)(declared.properties, field, 'default') === undefined;
        const ofKey = { isEarly: true, isOfKey: true };
        if (meant && !(meant in owner) && isNeeded(meant)) {
            this.#add(spot, refuse([], `is not a known field. Did you mean "${meant}"?`, ofKey));
            this.#explained.add(JSON.stringify([...spot.path.slice(0, -1), meant]));
            return;
        }
        const doubt = spot.isBuiltIn ? doubtStray(stray, this.#around.minor) : {};
        // Server-side apply takes a map with no declared fields for one that may hold any.
        const isOpen = Object.keys(resolve(declared).properties ?? {}).length === 0;
        const drops = { clientSide: 'drops', ...(isOpen && { serverSide: 'drops' }) };
        this.#add(spot, refuse([], explainStray(stray), { ...ofKey, ...drops, ...doubt }));
    }
    #visitList(given, schema, spot) {
        const items = schema.items ?? {};
        const list = given.map((item, index) => {
            const inner = { ...spot, path: [...spot.path, index] };
            if (item !== null)
                return this.visit(item, items, inner);
            if (spot.isBuiltIn)
                return this.#visitEmptyItem(items, inner);
            if (!items.nullable && items.type && items.default === undefined)
                this.#add(inner, refuse([], EMPTY_ITEM));
            return item;
        });
        this.#checkKeys(given, list, schema, spot);
        return list;
    }
    /** Go reads a null item as one with nothing set. If the server refuses that, the cure is still to remove it. */
    #visitEmptyItem(schema, spot) {
        const known = this.errors.length;
        const value = this.visit(ZERO[String(resolve(schema).type)], schema, spot);
        const [error] = this.errors.splice(known);
        if (error) {
            this.#add(spot, { ...error, field: [], text: EMPTY_ITEM });
            this.#explained.add(JSON.stringify(spot.path));
        }
        return value;
    }
    #checkKeys(given, list, schema, spot) {
        const keys = schema['x-kubernetes-list-type'] === 'set' ? [] : schema['x-kubernetes-list-map-keys'];
        if (!Array.isArray(keys))
            return;
        const item = schema.items ?? {};
        const lenient = spot.isBuiltIn && !isAlwaysUnique(item.$ref) ? { clientSide: 'tolerates' } : {};
        const seen = new Set();
        for (const [index, value] of list.entries()) {
            const parts = keys.map((key) => (0,base_data.at)(value, key) ?? (0,base_data.at)(resolve(item), 'properties', key, 'default'));
            if (spot.isBuiltIn && given[index] === null)
                this.#add(spot, refuse([index], EMPTY_ITEM, { clientSide: 'tolerates' }));
            if (parts.includes(undefined) || keys.some((key) => (0,base_data.at)(given[index], key) === null))
                continue;
            const identity = JSON.stringify(keys.length > 0 ? parts : value);
            const repeats = keys.length > 0 ? `repeats the ${keys.join(' and ')} of` : 'repeats';
            if (seen.has(identity))
                this.#add(spot, refuse([index, ...keys.slice(0, 1)], `${repeats} an earlier item. Keep one of them.`, lenient));
            seen.add(identity);
        }
    }
    /** A version that is newer than the schemas may have a further choice. A typo is none. */
    #doubtChoice(value, { enum: choices = [] }, { outer }) {
        const { minor } = this.#around;
        // Kubernetes 1.35 adds operators to tolerations.
        const mayBeNew = minor === undefined
            ? outer[0]?.$ref === 'Toleration' && /^[GL]t$/.test(String(value))
            : minor > BUILT_IN.newest;
        return mayBeNew && !(0,words/* nearest */.pA)(String(value), choices.map(String)) ? { atMost: 'warning' } : {};
    }
    #add({ path }, error) {
        const field = [...path, ...error.field];
        if (!this.#explained.has(JSON.stringify(field)))
            this.errors.push({ ...error, field });
    }
}

;// CONCATENATED MODULE: ./src/checks/readers/stale-crds.ts
// The CRDs of a chart's crds/ that are newer than the installed ones, which helm leaves as they are.






const found = new WeakMap();
/** Those that differ from the installed one at all, and that nothing in the stack is known to upgrade. */
function listLeftAlone(stack) {
    return (0,base_data/* remember */.kY)(found, stack, () => {
        const earlier = new Map(stack.upgradesCrds ? [] : stack.earlierCrds?.map((crd) => [crd.name, crd]));
        const crds = stack.objects.filter(({ object }) => (0,base_manifest/* isCrd */.Ez)(object));
        // What a release has as a template, helm does upgrade. A server-side install writes its crds/ too.
        for (const { object, render } of crds) {
            const step = (0,steps/* findStep */.MR)(stack, render.release);
            if (!object.fromCrdsFolder || (step?.serverSide && step.crds.includes(object)))
                earlier.delete(object.name);
        }
        return crds.flatMap((crd) => {
            const { object, render } = crd;
            const installed = earlier.get(object.name);
            if (!installed || installed.text === object.text || render.objects.some(upgradesCrds))
                return [];
            // A release that is missing from the render may be the one that upgrades it.
            const isLive = (0,base_data.at)(installed.outline, 'metadata', 'uid') !== undefined;
            return stack.complete || isLive ? [{ crd, installed }] : [];
        });
    });
}
/** `news` is what the chart's has and the installed one lacks, as the object of a sentence. */
function listStaleCrds(stack) {
    return listLeftAlone(stack).flatMap(({ crd, installed }) => {
        const news = newVersion(crd.object, installed) ?? newFields(crd.object, installed);
        return news ? [{ crd, news }] : [];
    });
}
/** Gives what the installed CRD holds against a custom resource, and the chart's newer one does not. */
function indexStaleUses(stack) {
    const byKind = new Map(listLeftAlone(stack).map((pair) => [(0,base_manifest/* kindDefinedBy */.Dr)(pair.crd.object), pair]));
    return ({ object }) => {
        const { crd, installed } = byKind.get((0,base_manifest/* kindOf */.I)(object)) ?? {};
        const [next, old] = [crd?.object, installed].map((side) => side && findSchema(side, object));
        if (!next)
            return [];
        if (!old)
            return [{ field: ['apiVersion'], text: 'is not served.' }];
        const around = { object: object.outline, minor: undefined };
        const errors = findFieldErrors(old, around);
        if (errors.length === 0)
            return [];
        const remaining = new Set(findFieldErrors(next, around).map(({ field }) => (0,base_data/* toJson */.aB)(field)));
        return errors.filter(({ field }) => !remaining.has((0,base_data/* toJson */.aB)(field)) && (0,base_data.at)(object.outline, ...field) !== null);
    };
}
function upgradesCrds({ kind, name, hooks }) {
    return kind === 'Job' && /crd/i.test(name) && hooks.some((event) => event.endsWith('-upgrade'));
}
function newVersion(crd, before) {
    const [newest, newestBefore] = [crd, before].map(({ outline }) => (0,base_data/* listOf */.c3)((0,base_data.at)(outline, 'spec', 'versions'))
        .map((version) => (0,base_data/* textOf */.b6)((0,base_data.at)(version, 'name')))
        .sort(byAge)
        .at(-1));
    return newest && newestBefore && byAge(newest, newestBefore) > 0 ? `version ${newest}` : undefined;
}
/** v1alpha1, v1beta1, v1, v2alpha1 */
function byAge(a, b) {
    const padded = (version) => version.replace(/^v\d+$/, '$&stable');
    return a === b ? 0 : padded(a).localeCompare(padded(b), 'en', { numeric: true });
}
/** Fields come and go, so the newer schema is taken to be the one that gained more than it lost. */
function newFields(crd, before) {
    if (looksAlike(crd.text, before.text))
        return undefined;
    const [schemas, schemasBefore] = [schemasOf(crd), schemasOf(before)];
    if (newVersion(before, crd))
        return undefined;
    const pairs = [...schemas].map(([version, schema]) => [schema, schemasBefore.get(version)]);
    const gained = pairs.flatMap(([schema, old]) => missingFrom(old, schema, ''));
    const lost = pairs.flatMap(([schema, old]) => missingFrom(schema, old, ''));
    if (gained.length <= lost.length)
        return undefined;
    const [first, ...others] = new Set(gained);
    return `the field ${first ?? ''}${others.length > 0 ? ` and ${(0,words/* count */.U9)(others.length, 'other')}` : ''}`;
}
/** The server rewrites a CRD's text but keeps its types. Counting them spares parsing megabytes twice. */
function looksAlike(text, other) {
    const types = /type["']?: ?["']?(?:string|integer|number|boolean|object|array)\b|x-kubernetes-[ip]/g;
    return text.match(types)?.length === other.match(types)?.length;
}
function schemasOf(crd) {
    const versions = (0,base_data/* listOf */.c3)((0,base_data.at)((0,base_manifest/* parseBody */.OG)(crd), 'spec', 'versions'));
    return new Map(versions.map((version) => [(0,base_data.at)(version, 'name'), (0,base_data.at)(version, 'schema', 'openAPIV3Schema')]));
}
/** The paths of the fields of `schema` that `other` would prune. */
function missingFrom(other, schema, path) {
    if (!(0,base_data/* isFields */.Ce)(other) || !(0,base_data/* isFields */.Ce)(schema))
        return [];
    const fields = Object.entries((0,base_data/* fieldsOf */.Pf)(schema.properties)).flatMap(([name, field]) => {
        const twin = (0,base_data.at)(other, 'properties', name);
        const inner = path ? `${path}.${name}` : name;
        if (twin)
            return missingFrom(twin, field, inner);
        return other['x-kubernetes-preserve-unknown-fields'] || other.additionalProperties ? [] : inner;
    });
    return [
        ...fields,
        ...missingFrom(other.items, schema.items, `${path}[*]`),
        ...missingFrom(other.additionalProperties, schema.additionalProperties, `${path}.*`),
    ];
}

;// CONCATENATED MODULE: ./src/checks/rules/invalid-field.ts














const invalidField = (0,rule/* defineRule */.Km)({
    id: 'invalid-field',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'The API server would refuse an object or drop one of its fields, as with `limit` for `limits`, or an unquoted number in `env`.',
        fix: 'Write what the message says, and set `kube-version`.',
        more: [
            "The rule uses the schemas of Kubernetes 1.29 to 1.34, the CRDs of the stack and the cluster, and the server's commonest other checks, as of names, labels and ports. It does not know CEL rules, formats or webhooks; [`rehearse`](rehearse.md) asks a real server. These are only warnings:",
            '',
            '- An unknown field, a repeated list key or a `null` in a custom resource, if it is deployed already or helm does not use server-side apply.',
            '- An unknown field that is no near miss of a known one, if the Kubernetes version is unknown or outside that range. On a newer version it is a notice.',
            '- A value that a mutating webhook of the stack may still change.',
            '- A fault of an object that the deploy does not send, such as a `pre-delete` hook.',
            '',
            'With no cluster, the rule judges a first install. Add an exception if Helm 3 installed the release, or if the cluster has a newer CRD than the chart.',
        ],
    },
    check: invalid_field_check,
    prepare({ objects }, { kubeVersion }) {
        for (const object of objects)
            judgeBuiltIn(object, parseMinor(kubeVersion));
    },
});
const builtInVerdicts = new WeakMap();
/** Nothing when the object is of another kind. */
function judgeBuiltIn(object, minor) {
    const schema = BUILT_IN.kinds[`${object.apiVersion}/${object.kind}`];
    if (!schema)
        return undefined;
    const byMinor = (0,base_data/* remember */.kY)(builtInVerdicts, object, () => new Map());
    return (0,base_data/* remember */.kY)(byMinor, minor, () => findErrors(object, schema, minor));
}
function findErrors(object, schema, minor) {
    if (!schema)
        return [];
    return [
        ...checkIdentity(object, schema, minor),
        ...findFieldErrors(schema, { object: object.outline, minor }),
    ];
}
function* invalid_field_check(stack) {
    const minor = parseMinor(stack.kubeVersion);
    const findCrds = indexCrds(stack);
    const isMutated = indexMutators(stack);
    const listStaleUses = indexStaleUses(stack);
    const judge = (object, isServerSide) => {
        const ofBuiltIn = judgeBuiltIn(object, minor);
        if (ofBuiltIn)
            return ofBuiltIn;
        const verdicts = findCrds(object).map((crd) => findErrors(object, findSchema(crd, object), minor).map((error) => {
            const mayBeMended = !(error.isEarly && isServerSide) && isMutated(object, crd);
            // Since Kubernetes 1.30 an upgrade passes with a value that was there before its CRD became stricter.
            const isSparedIfKept = !error.isEarly && (0,base_data.at)(object.outline, ...error.field) !== undefined;
            return { ...(mayBeMended && { atMost: 'warning' }), isSparedIfKept, ...error };
        }));
        return verdicts.sort((a, b) => a.length - b.length)[0] ?? checkHeader(object);
    };
    for (const placed of stack.objects) {
        const { object, render } = placed;
        if (object.unreadable !== undefined)
            continue;
        const isServerSide = (0,steps/* isSentServerSide */.NP)(stack, render.release);
        const ofStaleCrd = new Set(listStaleUses(placed).map((error) => identify(object, error)));
        const errors = judge(object, isServerSide).filter((error) => !belongsToAnotherRule(object, error) && !ofStaleCrd.has(identify(object, error)));
        const before = errors.length > 0 ? (0,steps/* findBefore */.fV)(stack, placed) : undefined;
        const old = new Set(before && judge(before, isServerSide).map((error) => identify(before, error)));
        for (const error of errors) {
            // An old fault has got past helm, if Helm 3 installed the release or if only an install sends the object.
            const isOld = old.has(identify(object, error));
            const isKept = !!before && (0,external_node_util_.isDeepStrictEqual)((0,base_data.at)(before.outline, ...error.field), (0,base_data.at)(object.outline, ...error.field));
            const isSpared = isKept && error.isSparedIfKept === true;
            const canFail = !isSpared && (0,steps/* isSent */.xb)(stack, placed, isOld ? ['upgrade'] : undefined);
            const fault = report(placed, error, isServerSide && !isOld, canFail);
            if (fault)
                yield error.isOfKey ? blameKey(fault, placed, (0,origin_field/* traceKey */.zz)(stack, placed, error.field)) : fault;
        }
    }
}
/** A key that a template prints is mended there, whichever value it is given. */
function blameKey(fault, { render }, key) {
    if (!key)
        return fault;
    if (render.chart.origin)
        return { ...fault, valuesPath: undefined, inChart: key };
    const where = `That is an edit to the chart, whose ${key.file} prints it on line ${key.line ?? 1}.`;
    return { ...fault, message: `${fault.message} ${where}` };
}
function identify(object, { field, text }) {
    return `${(0,field_name/* showField */.w)(object, field)} ${text}`;
}
function checkHeader(object) {
    return ['apiVersion', 'kind']
        .filter((field) => !object[field])
        .map((field) => refuse(field, 'is required. A "-}}" or "{{-" in the template may have joined it to a comment.'));
}
/** grpc-probe-field has a probe's `grpc`, but for the range of its port. empty-required has incomplete names. */
function belongsToAnotherRule(object, { field, text }) {
    const path = field.join('.');
    if (/Probe\.grpc\./.test(path))
        return !text.startsWith('must be between');
    if (path !== 'metadata.name')
        return false;
    return readers_images/* UNSET_MARK */.Is.test(object.name) || lacksPartOfName(object);
}
function report(placed, error, isServerSide, canFail) {
    const { object } = placed;
    const { field, text, clientSide, serverSide, atMost } = error;
    const outcome = (isServerSide ? serverSide : clientSide) ?? 'refuses';
    // Nothing is lost when a null is dropped.
    if (outcome === 'drops' && (0,base_data.at)(object.outline, ...field) === null)
        return undefined;
    const subject = `${(0,base_manifest/* isHook */.IA)(object) ? 'the hook ' : ''}${object.kind ? (0,base_manifest/* nameOf */.Vb)(object) : `an object of ${object.template}`}`;
    const verb = atMost ? 'may refuse' : 'refuses';
    const lead = {
        refuses: `Kubernetes ${verb} ${subject}`,
        drops: `Kubernetes ${atMost ? 'may drop' : 'drops'} a field of ${subject}${serverSide ? '' : ', which a first install with Helm 4 refuses'}`,
        tolerates: `A first install with Helm 4 ${verb} ${subject}`,
    }[outcome];
    const severity = atMost ?? (outcome === 'refuses' && canFail ? 'error' : 'warning');
    return (0,rule/* faultAt */.ux)(placed, field, `${lead}: ${(0,field_name/* showField */.w)(object, field)} ${text}`, { severity });
}

// EXTERNAL MODULE: ./src/plan/restarts.ts
var restarts = __webpack_require__(24987);
// EXTERNAL MODULE: ./src/checks/readers/credentials.ts
var credentials = __webpack_require__(7612);
;// CONCATENATED MODULE: ./src/checks/rules/pods-not-restarted.ts











const podsNotRestarted = (0,rule/* defineRule */.Km)({
    id: 'pods-not-restarted',
    severity: 'warning',
    needs: 'a comparison',
    docs: {
        finds: 'A key of a ConfigMap or Secret changes that a pod reads only at its start, through `env`, `envFrom`, a `subPath` or an init container, and nothing restarts the pod.',
        fix: "Change an annotation of the pod's template in the same deploy, or run `kubectl rollout restart` afterwards.",
        more: [
            'It is silent for other mounts, for `OnDelete`, and where Reloader, Wave or a hook restarts the workload.',
        ],
    },
    check: pods_not_restarted_check,
});
function* pods_not_restarted_check(stack) {
    for (const { step, render } of (0,steps/* listUpgrades */.wJ)(stack))
        for (const change of (0,base_data/* distinctBy */.ey)([...step.objects, ...step.hooks], ({ key }) => key)) {
            const { before, after: store, ref } = change;
            if (!before || !store || change.fate === 'unchanged' || !/^(?:ConfigMap|Secret)$/.test(ref.kind))
                continue;
            const readers = stack.pods.filter((pod) => (!pod.namespace || pod.namespace === ref.namespace) &&
                pod.object.text.includes(store.name) &&
                keepsRunning(stack, pod, store));
            const changed = readers.length > 0 ? listChangedKeys(stack, step, { render, object: store }, before) : [];
            for (const pod of readers) {
                const keys = changed.filter((key) => readsOnce(pod, store, key) && !losesNeededKey(pod, store, key));
                if (!keys[0])
                    continue;
                const message = `${(0,base_manifest/* nameOf */.Vb)(store)} changes in ${(0,words/* listSome */.XT)(keys.map(base_data/* toJson */.aB))}, but the pods of ${(0,base_manifest/* nameOf */.Vb)(pod.object)} read that only at their start, and nothing restarts them. Change an annotation of the pod's template too, such as a checksum of the ${store.kind}.`;
                const field = (0,credentials/* readStore */.uz)(store).get(keys[0])?.field ?? ['data'];
                yield { render, object: pod.object, message, ...(0,origin_field/* traceField */.Qo)(stack, { render, object: store, field }) };
            }
        }
}
/** Without those that the chart generates, which `secret-regenerated` reports, or may keep through `lookup`. */
function listChangedKeys(stack, step, { render: { chart }, object }, before) {
    const second = (0,credentials/* findSecondRender */.mt)(stack, step, object);
    const isBlind = !second && (0,steps/* isAgainstBase */.tc)(step) && chart.readsCluster && !chart.generated;
    if (isBlind && (0,lookups/* readGenerators */.j)(stack.filesOf(chart), object).looksUp)
        return [];
    const [old, next, again] = [(0,credentials/* readStore */.uz)(before), (0,credentials/* readStore */.uz)(object), (0,credentials/* readStore */.uz)(second ?? object)];
    return [...new Set([...next.keys(), ...old.keys()])].filter((key) => {
        const value = next.get(key)?.value;
        return value !== old.get(key)?.value && value === again.get(key)?.value;
    });
}
function keepsRunning(stack, pod, store) {
    const { object, render, isIdle } = pod;
    if (!(0,kinds/* findWorkloadKind */.br)(object)?.rolls || isIdle)
        return false;
    const change = (0,steps/* findStep */.MR)(stack, render.release)?.objects.find(({ after }) => after === object);
    if (!change || !wasRunning(change) || (0,restarts/* changesPods */.Kd)(change))
        return false;
    const isRestartedByHook = stack.steps?.some(({ hooks }) => hooks.some(({ manifest }) => /rollout\W+restart|delete\W+pods?\b/.test(manifest.text)));
    const isByHand = (0,base_data.at)(object.outline, 'spec', 'updateStrategy', 'type') === 'OnDelete';
    return !isRestartedByHook && !isByHand && !isWatched(stack, pod, store);
}
/** A restart would then break the pod, which is for `missing-reference` to say. */
function losesNeededKey(pod, store, key) {
    const needsIt = ({ kind, name, keys, optional }) => kind === store.kind && name === store.name && !optional && keys.some((read) => read.key === key);
    return !(0,credentials/* readStore */.uz)(store).has(key) && (0,readers_references/* listReferences */.X)(pod).some(needsIt);
}
function wasRunning({ before, fate }) {
    const isReplaced = fate === 'created' || fate === 'recreated';
    return before !== undefined && !isReplaced && (0,base_data.at)(before.outline, 'spec', 'replicas') !== 0;
}
function isWatched({ pods }, pod, store) {
    const [own, ofStore] = [{ ...pod.annotations, ...(0,base_manifest/* readAnnotations */.ti)(pod.object) }, (0,base_manifest/* readAnnotations */.ti)(store)];
    const prefix = `${store.kind.toLowerCase()}.reloader.stakater.com`;
    const isOn = (key) => own[key] === 'true';
    if (isOn('wave.pusher.com/update-on-config-change'))
        return true;
    if (ofStore['reloader.stakater.com/ignore'] === 'true')
        return false;
    // The list may hold patterns.
    const named = own[`${prefix}/reload`]?.split(',').map((name) => name.trim()) ?? [];
    return (['reloader.stakater.com/auto', `${prefix}/auto`].some(isOn) ||
        named.some((name) => name === store.name || /[*+[]/.test(name)) ||
        (isOn('reloader.stakater.com/search') && ofStore['reloader.stakater.com/match'] === 'true') ||
        pods.some(({ containers }) => containers.some(({ args }) => args.includes('--auto-reload-all=true'))));
}
function readsOnce(pod, store, key) {
    const references = (0,readers_references/* listReferences */.X)(pod).filter(({ kind, name }) => kind === store.kind && name === store.name);
    return references.some(({ field, keys, holder, label }) => {
        const item = keys.find((read) => read.key === key);
        if (keys.length > 0 && !item)
            return false;
        if (field.includes('envFrom')) {
            const prefix = (0,base_data.at)(pod.object.outline, ...field.slice(0, -2), 'prefix');
            const { env = [] } = pod.containers.find((container) => container.label === label) ?? {};
            return Boolean(prefix) || !env.some(({ name }) => name === key);
        }
        if (!field.includes('volumes'))
            return field.includes('env');
        const file = item ? (0,base_data.at)(pod.object.outline, ...item.field.slice(0, -1), 'path') : key;
        const mounts = pod.containers.flatMap(({ volumeMounts, path, restartPolicy }) => volumeMounts
            .filter(({ name, subPath }) => name === holder && (!subPath || subPath === file))
            .map(({ subPath }) => ({
            subPath,
            isInit: path.includes('initContainers') && restartPolicy !== 'Always',
        })));
        return mounts.length > 0 && mounts.every(({ subPath, isInit }) => subPath || isInit);
    });
}

// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
;// CONCATENATED MODULE: ./src/checks/rules/probe-port.ts





const probePort = (0,rule/* defineRule */.Km)({
    id: 'probe-port',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'A probe uses a port name that its container does not declare, or has no handler or several.',
        fix: "Use the declared name. If helm merged your probe into the chart's, set the chart's handler to `null` in the release's values.",
    },
    check: probe_port_check,
});
const HANDLERS = ['exec', 'httpGet', 'tcpSocket', 'grpc'];
function* probe_port_check(stack) {
    for (const [pod, container, probe] of (0,readers_pods/* listProbes */.kk)(stack.pods)) {
        const fault = (text, ...field) => {
            const whole = (0,rule/* faultAt */.ux)(pod, probe.path, `The ${probe.name} of ${container.label} ${text}`);
            // In a chart it lands on the probe's first line, since the cure may be anywhere in the probe.
            return { ...whole, field: [...probe.path, ...field], inChart: (0,origin_field/* traceField */.Qo)(stack, whole).inChart };
        };
        const handlers = HANDLERS.filter((handler) => probe[handler]);
        const port = probe.httpGet?.port ?? probe.tcpSocket?.port;
        if (handlers.length === 0)
            yield fault(`has no handler, so Kubernetes rejects it. Add one of: ${HANDLERS.join(', ')}.`);
        else if (handlers.length > 1)
            yield fault(`has ${handlers.join(' and ')}, and Kubernetes allows one handler. ${explainNull(stack, pod, probe) ?? "helm merges your values into the chart's, so set the unwanted one to null."}`);
        else if (typeof port === 'string' && (0,readers_pods/* resolvePort */.UH)(port, container.ports) === undefined)
            yield fault(/^\d+$/.test(port)
                ? `has its port ${port} in quotes, which makes it a name that Kubernetes rejects. Remove the quotes.`
                : `uses the port name "${port}", which that container does not declare. ${(0,readers_pods/* offer */.x)(port, container.ports)}`, ...handlers, 'port');
    }
}
/** Why a handler is still there, where a null has been written for it. */
function explainNull(stack, pod, probe) {
    const { render, object } = pod;
    const handlers = HANDLERS.filter((handler) => probe[handler]);
    const template = (0,origin_field/* locateTemplate */.nV)(object);
    for (const kept of handlers) {
        const { valuesPath } = (0,origin_field/* traceField */.Qo)(stack, (0,rule/* faultAt */.ux)(pod, [...probe.path, kept], ''));
        const given = valuesPath?.slice(0, -1);
        const unwanted = given &&
            (0,base_data.at)(render.values, ...given, kept) &&
            handlers.find((handler) => (0,base_data.at)(render.values, ...given, handler) === null);
        if (given && typeof unwanted === 'string')
            return `Your values set ${(0,base_data/* showPath */.P8)([...given, unwanted])} to null, but the chart's ${template} does not take ${unwanted} from there. Remove your ${kept}, or use a value of the chart that replaces the whole probe.`;
    }
    const subcharts = (0,origin_field/* nameSubcharts */.hG)(template);
    for (const [depth, subchart] of render.chart.generated ? [] : subcharts.entries()) {
        const parents = subcharts.slice(0, depth);
        const file = [...parents.flatMap((name) => ['charts', name]), 'values.yaml'].join('/');
        const defaults = (0,parse/* parseValuesFile */.gX)(stack.filesOf(render.chart).get(file)?.toString() ?? '').data;
        const [path] = [...(0,base_data/* leaves */.FQ)((0,base_data.at)(defaults, subchart), [...parents, subchart])].find(([path, value]) => value === null &&
            handlers.some((handler) => handler === path.at(-1)) &&
            path.join().toLowerCase().includes(probe.name.replace('Probe', ''))) ?? [];
        if (path)
            return `The null in the chart's ${file} has no effect, because Helm 4 drops a chart's own nulls before it merges them into a subchart. Set ${(0,base_data/* showPath */.P8)(path)} to null in the release's values.`;
    }
    return undefined;
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/checks/rules/release-too-large.ts







const releaseTooLarge = (0,rule/* defineRule */.Km)({
    id: 'release-too-large',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: "helm's record of the release, with the chart's files, will not fit into the 1 MiB of a Secret.",
        fix: 'List unused files in `.helmignore`, or split the release.',
        more: ['Within 1.5% of the limit it is a warning. It is silent with `HELM_DRIVER=sql`.'],
    },
    check: release_too_large_check,
});
const LIMIT = 2 ** 20;
const TOLERANCE = 0.015;
/** Less than this fits even if nothing of it compresses. */
const SURELY_FITS = 700_000;
/** The record has these parsed, and nothing of a subchart. */
const NOT_AS_FILE = /^(?:charts\/|Chart\.(?:yaml|lock)$|values\.yaml$)/;
function* release_too_large_check(stack) {
    for (const render of stack.storesElsewhere ? [] : stack.renders) {
        const { release, chart, values } = render;
        const size = (0,steps/* isUnchanged */._5)(stack, release) ? undefined : findCriticalSize(render, stack);
        if (size === undefined)
            continue;
        const isCertain = size > LIMIT * (1 + TOLERANCE);
        const largest = findLargest(stack.filesOf(chart), values, printManifest(render));
        const message = `helm's record of ${(0,base_release/* labelOf */.Wy)(release)} will take about ${Math.round(size / 1024)} KiB, and ${isCertain ? 'does' : 'may'} not fit into the 1024 KiB of a Secret. The largest part is ${largest}. List the files that no template reads in the chart's .helmignore, or split the release.`;
        yield { render, message, severity: isCertain ? 'error' : 'warning' };
    }
}
/** The size of the release's record, unless it is well below the limit. */
function findCriticalSize(render, stack) {
    const { chart, values } = render;
    const manifest = printManifest(render);
    if ((chart.bytes ?? 0) + manifest.length + (0,base_data/* toJson */.aB)(values).length < SURELY_FITS)
        return undefined;
    const record = buildRecord(stack.filesOf(chart), values, manifest);
    // The fastest level takes a tenth of the time, and never packs tighter than helm.
    if (measure(record, 1) < LIMIT * (1 - TOLERANCE))
        return undefined;
    const size = measure(record, 9);
    return size < LIMIT * (1 - TOLERANCE) ? undefined : size;
}
function printManifest({ objects }) {
    return objects
        .filter(({ fromCrdsFolder }) => !fromCrdsFolder)
        .map(({ template, text }) => `---\n# Source: ${template}\n${text}`)
        .join('');
}
/** As helm's pkg/storage/driver encodes it, but for the notes and a few short fields. */
function buildRecord(files, values, manifest) {
    const own = [...files].filter(([name]) => !NOT_AS_FILE.test(name));
    const metadata = (0,parse/* parseFields */.L5)(files.get('Chart.yaml')?.toString() ?? '');
    // Base64 needs no escapes, and it is most of the text.
    const packed = own.map(([name, data]) => `{"name":${(0,base_data/* toJson */.aB)(name)},"data":"${data.toString('base64')}"}`);
    return `"files":[${packed.join()}],${(0,base_data/* asGoJson */.Tz)((0,base_data/* toJson */.aB)({ metadata, values: (0,chart_values/* readDefaults */.D8)(files), config: values, manifest }))}`;
}
function measure(text, level) {
    return Math.ceil((0,external_node_zlib_.gzipSync)(text, { level, memLevel: 9 }).length / 3) * 4;
}
function findLargest(files, values, manifest) {
    const own = [...files].filter(([name]) => !name.startsWith('charts/'));
    const parts = [
        ...[...(0,base_data/* groupBy */.$z)(own, ([name]) => name.replace(/\/.*/, '/'))].map(([name, group]) => ({
            name: `the chart's ${name}`,
            text: group.map(([, data]) => data.toString('base64')).join(),
        })),
        { name: 'the manifest', text: manifest },
        { name: 'the values', text: (0,base_data/* toJson */.aB)(values) },
    ].map(({ name, text }) => ({ name, size: measure(text, 1) }));
    return parts.reduce((a, b) => (b.size > a.size ? b : a)).name;
}

// EXTERNAL MODULE: ./src/checks/rules/replicas-reset.ts
var replicas_reset = __webpack_require__(81602);
;// CONCATENATED MODULE: ./src/checks/rules/rollout-deadlock.ts








const rolloutDeadlock = (0,rule/* defineRule */.Km)({
    id: 'rollout-deadlock',
    severity: 'warning',
    needs: 'a comparison',
    docs: {
        finds: 'A rolling update must start a new pod before it stops the old one, but only one of them can have the claim, the host port or the node that both need.',
        fix: 'Set `maxSurge: 0` and `maxUnavailable: 1`. `Recreate` works too, but Helm 4 can switch a running Deployment to it only if the manifest spelt out its `rollingUpdate`.',
        more: [
            'A `ReadWriteOncePod` claim is always reported. `ReadWriteOnce` is not if the pods must share a node, or the storage class is named as local or NFS. Only `plan` and `apply` know the claims that the stack does not render.',
        ],
    },
    check: rollout_deadlock_check,
});
const strategy = (0,schema/* map */.Tj)({ type: schema/* text */.Qq, rollingUpdate: (0,schema/* map */.Tj)({ maxSurge: schema/* text */.Qq, maxUnavailable: schema/* text */.Qq }) });
const workload = (0,schema/* map */.Tj)({ replicas: schema/* number */.ai, strategy, updateStrategy: strategy });
const claimSpec = (0,schema/* map */.Tj)({ accessModes: (0,schema/* list */.p_)(schema/* text */.Qq), storageClassName: schema/* text */.Qq });
const HOST = 'kubernetes.io/hostname';
const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
function* rollout_deadlock_check(stack) {
    for (const { step, render } of (0,steps/* listUpgrades */.wJ)(stack))
        for (const change of step.objects) {
            const { before, after: object, ref, fate } = change;
            if (!before || !object || fate !== 'changed' || !startsBeforeStopping(object) || !(0,restarts/* restartsPods */.Js)(change))
                continue;
            const [old, pod] = (0,readers_pods/* listPods */.BG)([before, object].map((side) => ({ object: side, namespace: ref.namespace })));
            const contested = old && pod && (findClaim(stack, old, pod) ?? findOnNode(old, pod));
            if (!contested)
                continue;
            const key = object.kind === 'DaemonSet' ? 'updateStrategy' : 'strategy';
            const message = `${(0,base_manifest/* nameOf */.Vb)(object)} starts a new pod before it stops the old one, but ${contested}, so the rollout can hang. In its ${key}.rollingUpdate, set maxSurge to 0 and maxUnavailable to 1.`;
            yield (0,rule/* faultAt */.ux)({ render, object }, ['spec', key], message);
        }
}
function startsBeforeStopping({ kind, outline }) {
    const { replicas = 1, strategy, updateStrategy } = workload.parse(outline.spec);
    const isNone = (amount) => Number.parseInt(amount) === 0;
    if (kind === 'DaemonSet')
        return !isNone(updateStrategy.rollingUpdate.maxSurge || '0');
    const { maxSurge, maxUnavailable } = strategy.rollingUpdate;
    if (kind !== 'Deployment' || strategy.type === 'Recreate' || isNone(maxSurge))
        return false;
    const allowed = maxUnavailable || '25%';
    // Kubernetes rounds a percentage down.
    return Number.parseInt(allowed) * (allowed.endsWith('%') ? replicas / 100 : 1) < 1;
}
function findClaim(stack, old, pod) {
    const listClaims = ({ spec }) => spec.volumes.flatMap((v) => v.persistentVolumeClaim?.claimName ?? []);
    const sharesNode = isOnOneNode(pod) || (0,base_data/* listOf */.c3)(rollout_deadlock_readSpec(pod, 'affinity', 'podAffinity', REQUIRED)).length > 0;
    for (const name of listClaims(pod).filter((claim) => listClaims(old).includes(claim))) {
        const needed = { kind: 'PersistentVolumeClaim', namespace: pod.namespace, name };
        const rendered = stack.objects.find(({ object, namespace }) => (0,base_manifest/* nameOf */.Vb)(object) === (0,base_manifest/* nameOf */.Vb)(needed) && (!namespace || namespace === pod.namespace));
        const spec = rendered?.object.outline.spec ?? (0,base_data.at)(stack.held?.(needed), 'spec');
        const { accessModes, storageClassName } = claimSpec.parse(spec);
        if (accessModes.includes('ReadWriteOncePod'))
            return `only one pod can mount the claim ${name}`;
        const isShared = sharesNode || /local|hostpath|nfs/i.test(storageClassName);
        if (accessModes.join() === 'ReadWriteOnce' && !isShared)
            return `only one node can mount the ReadWriteOnce claim ${name}`;
    }
    return undefined;
}
function findOnNode(old, pod) {
    if (!isOnOneNode(pod))
        return undefined;
    const port = listHostPorts(pod).find((number) => listHostPorts(old).includes(number));
    if (port)
        return `both need the port ${port} of one node`;
    const repels = (0,base_data/* listOf */.c3)(rollout_deadlock_readSpec(pod, 'affinity', 'podAntiAffinity', REQUIRED)).some((term) => !(0,base_data.at)(term, 'matchLabelKeys') && (0,readers_services/* matchesSelector */.B5)(old.labels, (0,base_data.at)(term, 'labelSelector')));
    return repels ? 'its anti-affinity keeps it off the only node that it may use' : undefined;
}
function isOnOneNode(pod) {
    return (pod.object.kind === 'DaemonSet' ||
        Boolean(rollout_deadlock_readSpec(pod, 'nodeName') ?? rollout_deadlock_readSpec(pod, 'nodeSelector', HOST)));
}
function listHostPorts(pod) {
    const key = rollout_deadlock_readSpec(pod, 'hostNetwork') === true ? 'containerPort' : 'hostPort';
    return pod.containers
        .flatMap(({ fields }) => (0,base_data/* listOf */.c3)(fields.ports).map((port) => (0,base_data/* textOf */.b6)((0,base_data.at)(port, key))))
        .filter(Number);
}
function rollout_deadlock_readSpec({ object, path }, ...field) {
    return (0,base_data.at)(object.outline, ...path, 'spec', ...field);
}

;// CONCATENATED MODULE: ./src/checks/rules/scrape-port.ts





const scrapePort = (0,rule/* defineRule */.Km)({
    id: 'scrape-port',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: 'A monitor or `prometheus.io/port` names a port where nothing is served.',
        fix: "Give the annotation the container port's number, a ServiceMonitor the Service port's name, and a PodMonitor the container port's name.",
        more: ['It is an error only for a monitor with no working endpoint, or a number out of range.'],
    },
    check: scrape_port_check,
});
const ANNOTATION = 'prometheus.io/port';
/** Istio's and Linkerd's proxies, which a whole namespace can ask for. */
const MESH_PORTS = [15000, 15020, 15090, 4191];
const endpoints = (0,schema/* list */.p_)((0,schema/* map */.Tj)({ port: schema/* text */.Qq }));
const monitorSpec = (0,schema/* map */.Tj)({
    selector: (0,schema/* ifPresent */.xo)(schema/* fields */.OA),
    namespaceSelector: (0,schema/* map */.Tj)({ any: schema/* isTrue */.Hn, matchNames: (0,schema/* list */.p_)(schema/* text */.Qq) }),
    endpoints,
    podMetricsEndpoints: endpoints,
});
function* scrape_port_check(stack) {
    const { objects, pods, services } = stack;
    for (const pod of pods)
        yield* annotated(stack, pod, [pod]);
    for (const service of services)
        yield* annotated(stack, service, service.pods, service);
    for (const placed of objects.filter(({ object }) => (0,base_manifest/* groupOf */.F8)(object) === 'monitoring.coreos.com')) {
        const monitor = { ...placed, ...monitorSpec.parse(placed.object.outline.spec) };
        if (monitor.object.kind === 'ServiceMonitor') {
            const selected = services.filter((service) => selects(monitor, service));
            if ((0,readers_services/* areAllKnown */.lH)(stack, monitor, selected))
                yield* monitored(stack, monitor, 'endpoints', selected);
        }
        else if (monitor.object.kind === 'PodMonitor') {
            const selected = pods.filter((pod) => selects(monitor, pod));
            if ((0,readers_services/* canJudge */.e0)(stack, monitor, selected))
                yield* monitored(stack, monitor, 'podMetricsEndpoints', selected);
        }
    }
}
function* annotated(stack, owner, pods, service) {
    const { annotations } = owner;
    const written = annotations[ANNOTATION];
    if (annotations['prometheus.io/scrape'] !== 'true' || !written)
        return;
    const field = [...('path' in owner ? owner.path : []), 'metadata', 'annotations', ANNOTATION];
    const fault = (severity, what) => (0,rule/* faultAt */.ux)(owner, field, `${ANNOTATION} on ${(0,base_manifest/* nameOf */.Vb)(owner.object)} ${what}`, { severity });
    const port = Number(written);
    const isNumber = /^\d+$/.test(written);
    if (!isNumber || port < 1 || port > 65535) {
        // The usual scrape config ignores what is not digits and tries every declared port. That does no harm
        // when the text only wraps one of those, as stray quotes do.
        const meant = Number(/\d+/.exec(written)?.[0]);
        const isWrapped = (service ? [service] : pods).some(({ ports }) => ports.some(({ number }) => number === meant));
        const advice = 'is not a port number. Write the bare number of the container port.';
        if (isNumber)
            yield fault('error', advice);
        else
            yield fault(isWrapped ? 'notice' : 'warning', advice);
        return;
    }
    if (MESH_PORTS.includes(port) || service?.ports.some(({ target }) => target === port))
        return;
    const declared = pods.flatMap(({ ports }) => ports);
    if (declared.some(({ number }) => number === port) || !(0,readers_services/* canJudge */.e0)(stack, owner, pods))
        return;
    if (pods.some((pod) => (0,readers_pods/* mayListenOn */.wT)(pod, port)))
        return;
    const target = (0,readers_pods/* resolvePort */.UH)(service?.ports.find(({ number }) => number === port)?.target, declared);
    const other = pods.flatMap((pod) => (0,readers_services/* offeredAs */.I3)(pod, (role) => /metrics|prometheus|exporter/.test(role)))[0];
    const warn = (text) => fault('warning', `is ${port}, ${text}`);
    if (target)
        yield warn(`the Service's port, but Prometheus calls the pods. Set it to ${target}.`);
    else if (other)
        yield warn(`but ${other.where}, and never mentions ${port}. Set it to ${other.port}, or correct that port.`);
}
function selects(monitor, { namespace, labels }) {
    const { selector, namespaceSelector } = monitor;
    const namespaces = namespaceSelector.matchNames;
    // A monitor of several namespaces may be meant for objects that are not rendered.
    if (namespaceSelector.any || namespaces.length > 1)
        return false;
    return namespace === (namespaces[0] ?? monitor.namespace) && (0,readers_services/* matchesSelector */.B5)(labels, selector);
}
function* monitored({ complete }, monitor, field, selected) {
    const ports = selected.flatMap((each) => each.ports);
    const wanted = monitor[field].map(({ port }) => port);
    const missing = wanted.filter((port) => port && !ports.some(({ name }) => name === port));
    const severity = missing.length === wanted.length && complete ? 'error' : 'warning';
    const owners = selected.map(({ object }) => (0,base_manifest/* nameOf */.Vb)(object)).join(' or ');
    for (const port of new Set(missing)) {
        const message = `${(0,base_manifest/* nameOf */.Vb)(monitor.object)} scrapes the port name "${port}", which is no port of ${owners}. ${(0,readers_pods/* offer */.x)(port, ports)}`;
        yield (0,rule/* faultAt */.ux)(monitor, ['spec', field, wanted.indexOf(port), 'port'], message, { severity });
    }
}

;// CONCATENATED MODULE: ./src/checks/rules/secret-regenerated.ts






const secretRegenerated = (0,rule/* defineRule */.Km)({
    id: 'secret-regenerated',
    severity: 'warning',
    needs: 'a comparison',
    docs: {
        finds: 'An upgrade replaces a credential that the chart generated, as with `randAlphaNum`, while a database or encrypted data still needs the old one.',
        fix: 'Read the deployed value from the cluster, and give it to the chart through `secrets:`. In your own chart, keep it with `lookup`.',
        more: [
            "The rule looks at Secrets, and at other keys and variables that are named like a credential. A value counts as generated when a second render gives yet another one. Times, salted hashes, a webhook's renewed certificate and releases that helmfile patches are not judged.",
        ],
    },
    check: secret_regenerated_check,
});
/** These differ in each render and mean the same. */
const HARMLESS = /\$2[aby]\$\d\d\$|^\d{4}-\d\d-\d\d[T ]\d\d:/;
function* secret_regenerated_check(stack) {
    for (const { step, render } of (0,steps/* listUpgrades */.wJ)(stack)) {
        if (!stack.secondRenders?.has(step.release))
            continue;
        const renewsBundle = step.objects.some(({ after, fate }) => fate === 'changed' && after?.text.includes('caBundle'));
        const generated = (0,credentials/* listChangedCredentials */.fe)(step).filter(({ object, key, value, old }) => {
            const second = (0,credentials/* findSecondRender */.mt)(stack, step, object);
            const again = second && (0,credentials/* readCredentialValues */.ax)(second).get(key)?.value;
            if (!again || again === value || again === old)
                return false;
            return !HARMLESS.test(value) && !(renewsBundle && value.startsWith('-----BEGIN '));
        });
        for (const [object, values] of (0,base_data/* groupBy */.$z)(generated, ({ object }) => object)) {
            const message = `The chart generates ${(0,words/* listSome */.XT)(values.map(({ key }) => (0,base_data/* toJson */.aB)(key)))} of ${(0,base_manifest/* nameOf */.Vb)(object)} anew in this upgrade, so whatever still holds the old value, such as a database, no longer matches. Give the chart the value that is deployed, or let it keep that with lookup.`;
            yield (0,rule/* faultAt */.ux)({ render, object }, values[0]?.field ?? [], message);
        }
    }
}

;// CONCATENATED MODULE: ./src/checks/rules/service-port.ts





const servicePort = (0,rule/* defineRule */.Km)({
    id: 'service-port',
    severity: 'error',
    needs: 'a render',
    docs: {
        finds: "A Service's `targetPort` is not a port of the pods that it selects.",
        fix: "Set it to the pod's port.",
        more: [
            'A name that no pod declares is an error. It is milder if the Service is headless, or if its other ports reach all that the pods declare. A number is a warning if the pods never mention it and have another port for the same role. Pods that ask for an injector are not judged.',
        ],
    },
    check: service_port_check,
});
function* service_port_check(stack) {
    for (const service of stack.services.filter((service) => (0,readers_services/* canJudge */.e0)(stack, service, service.pods)))
        for (const port of service.ports) {
            const { target } = port;
            const verdict = typeof target === 'string' ? misnamed(service, port, target) : drifted(service, port, target);
            if (!verdict)
                continue;
            const message = `${(0,base_manifest/* nameOf */.Vb)(service.object)} sends port ${port.number} to ${verdict.text}`;
            yield (0,rule/* faultAt */.ux)(service, port.field, message, {
                severity: verdict.isCertain && stack.complete ? 'error' : 'warning',
            });
        }
}
function misnamed(service, { protocol }, target) {
    const { pods } = service;
    const declared = pods.flatMap(({ ports }) => ports);
    const reached = service.ports.flatMap((port) => (0,readers_pods/* resolvePort */.UH)(port.target, declared) ?? []);
    // Charts leave in a Service the ports of features that are off. That costs a headless one nothing.
    if (service.isHeadless && reached.length > 0)
        return undefined;
    const mayBeOff = reached.length > 0 && declared.every(({ number }) => reached.includes(number));
    const namesakes = declared.filter(({ name }) => name === target);
    if (namesakes.some((port) => port.protocol === protocol))
        return undefined;
    const workloads = pods.map(({ object }) => (0,base_manifest/* nameOf */.Vb)(object)).join(' or ');
    const text = namesakes[0]
        ? `the ${protocol} port "${target}", but in ${workloads} that is ${namesakes[0].protocol}. Give both the same protocol.`
        : `the port name "${target}", which no container of ${workloads} declares. ${(0,readers_pods/* offer */.x)(target, declared)}`;
    return { text, isCertain: !service.isHeadless && !mayBeOff };
}
function drifted(service, port, target) {
    const { pods } = service;
    const declared = pods.flatMap(({ ports }) => ports);
    if (declared.length === 0 || declared.some(({ number }) => number === target))
        return undefined;
    if (service.isHeadless)
        return undefined;
    const roles = [(0,readers_settings/* hyphenated */.$7)(port.name), ...(service.ports.length === 1 ? [''] : [])];
    const other = pods.flatMap((pod) => (0,readers_services/* offeredAs */.I3)(pod, (role) => roles.includes(role), port.protocol))[0];
    if (!other || pods.some((pod) => (0,readers_pods/* mayListenOn */.wT)(pod, target)))
        return undefined;
    return {
        text: `port ${target}, but ${other.where}, and never mentions ${target}. Set targetPort to ${other.port}.`,
    };
}

;// CONCATENATED MODULE: ./src/checks/rules/service-selector.ts










const serviceSelector = (0,rule/* defineRule */.Km)({
    id: 'service-selector',
    severity: 'warning',
    needs: 'a render',
    docs: {
        finds: 'A Service selects no pod, and the stack has pods that it nearly selects, or that it selected before the change.',
        fix: "Correct the Service's selector. Kubernetes refuses a change to the workload's.",
        more: ['It is silent under a `selector`, and where an operator may make or label the pods.'],
    },
    check: service_selector_check,
});
/** The labels that controllers give to pods. */
const ADDED = /(?:pod-template-hash|controller-revision-hash|kubernetes\.io\/pod-(?:name|index)|job-name)$/;
function* service_selector_check(stack) {
    for (const service of stack.complete ? stack.services : []) {
        const { spec } = service.object.outline;
        if (service.pods.length > 0 || (0,base_data.at)(spec, 'type') === 'ExternalName')
            continue;
        const labels = Object.entries(schema/* texts */.Te.parse((0,base_data.at)(spec, 'selector'))).filter(([key]) => !ADDED.test(key));
        const listWrong = (pod) => labels.flatMap(([key, value]) => (pod.labels[key] === value ? [] : key));
        const neighbours = stack.pods.filter(({ namespace }) => namespace === service.namespace);
        if (neighbours.some((pod) => listWrong(pod).length === 0))
            continue;
        const isNear = (pod) => {
            const isNamesake = pod.render === service.render && pod.object.name === service.object.name;
            const isMeant = isNamesake || (listWrong(pod).length === 1 && labels.length > 1);
            return isMeant && hasPorts(service, pod) && !mayBeMadeLater(stack, service, labels);
        };
        const [pod] = neighbours
            .filter(readers_services/* isLasting */.dJ)
            .filter((pod) => wasSelected(stack, service, pod) || isNear(pod))
            .sort((a, b) => listWrong(a).length - listWrong(b).length);
        if (!pod || [service, pod].every(({ render }) => (0,steps/* isUnchanged */._5)(stack, render.release)))
            continue;
        const wrong = listWrong(pod);
        // A program may give the pods a label that they lack, as to mark a leader.
        if (wrong.every((key) => !(key in pod.labels)) && mayWrite(pod.render, ['patch', 'update'], ['pods']))
            continue;
        const message = `${(0,base_manifest/* nameOf */.Vb)(service.object)} selects no pod. Those of ${(0,base_manifest/* nameOf */.Vb)(pod.object)} differ in ${(0,words/* listSome */.XT)(wrong.map(base_data/* toJson */.aB))}. Give the Service's selector the labels that they have.`;
        yield (0,rule/* faultAt */.ux)(service, ['spec', 'selector', ...wrong.slice(0, 1)], message);
    }
}
function wasSelected(stack, service, pod) {
    const selector = (0,base_data.at)((0,steps/* findBefore */.fV)(stack, service)?.outline, 'spec', 'selector');
    const labels = (0,base_data.at)((0,steps/* findBefore */.fV)(stack, pod)?.outline, ...pod.path, 'metadata', 'labels');
    return (0,base_data/* keysOf */.YD)(selector).length > 0 && (0,readers_services/* hasLabels */.cP)(schema/* texts */.Te.parse(labels), schema/* texts */.Te.parse(selector));
}
/** A chart may leave in the Service of a part that is off, whose labels are nearly those of its other parts. */
function hasPorts({ ports }, pod) {
    const isDeclared = (target) => pod.ports.some(({ number }) => number === (0,readers_pods/* resolvePort */.UH)(target, pod.ports));
    return pod.ports.length === 0 || ports.some(({ target }) => isDeclared(target));
}
/** By an operator: the release is one, or has a custom resource, or the selector names one. */
function mayBeMadeLater({ objects }, { render, namespace }, labels) {
    return (mayWrite(render, ['create'], ['pods', 'deployments', 'statefulsets', 'daemonsets']) ||
        objects.some((other) => mayBeOperated(other.object) &&
            (other.render === render ||
                (other.namespace === namespace && labels.some(([, value]) => value.startsWith(other.object.name))))));
}
function mayWrite({ objects }, verbs, resources) {
    const granted = (0,roles/* listRulesWith */.CW)(objects, verbs).flatMap((rule) => rule.resources);
    return [...resources, '*'].some((resource) => granted.includes(resource));
}

;// CONCATENATED MODULE: ./src/checks/rules/stale-crd.ts







const staleCrd = (0,rule/* defineRule */.Km)({
    id: 'stale-crd',
    severity: 'error',
    needs: 'a comparison',
    docs: {
        finds: "A chart's `crds/` has a version or fields that the installed CRD lacks, and helm never upgrades it. It is an error if an object of this deploy uses them and nothing may upgrade the CRD first.",
        fix: 'Set [`upgrade-crds`](deploy.md#crds).',
        more: [
            'It is silent if a release has the CRD as a template, or the chart has an upgrade hook Job with `crd` in its name.',
        ],
    },
    check: stale_crd_check,
});
const stale_crd_FIX = `Set upgrade-crds, or apply it first with "kubectl apply --server-side --force-conflicts -f" and the chart's crds/ folder.`;
function* stale_crd_check(stack) {
    for (const [first, ...others] of (0,base_data/* groupBy */.$z)(listStaleCrds(stack), ({ crd }) => crd.render).values()) {
        if (!first)
            continue;
        const names = others.map(({ crd }) => crd.object.name).join(', ');
        const also = others.length > 0 ? ` The same goes for ${names}.` : '';
        const message = `${(0,base_manifest/* nameOf */.Vb)(first.crd.object)} in the chart's crds/ has ${first.news}, which the installed one lacks, and helm never upgrades crds/. ${stale_crd_FIX}${also}`;
        yield { render: first.crd.render, object: first.crd.object, message, severity: 'warning' };
    }
    const listUses = indexStaleUses(stack);
    for (const placed of stack.objects)
        for (const { field, clientSide } of listUses(placed)) {
            const { object, render } = placed;
            const drops = clientSide === 'drops' && !(0,steps/* isSentServerSide */.NP)(stack, render.release);
            const message = `Kubernetes ${drops ? 'drops' : 'refuses'} ${(0,field_name/* showField */.w)(object, field)} of ${(0,base_manifest/* nameOf */.Vb)(object)}: it needs the CRD in the chart's crds/, and helm never upgrades the installed one. ${stale_crd_FIX}`;
            const isCertain = (0,steps/* isSent */.xb)(stack, placed) && !mayBeUpgradedFirst(stack, placed, drops);
            yield (0,rule/* faultAt */.ux)(placed, field, message, { severity: isCertain ? 'error' : 'warning' });
        }
}
/** A refusal fails the deploy by itself. A dropped field would go unseen, so a hook must then show that it is for CRDs. */
function mayBeUpgradedFirst({ renders }, { turn }, drops) {
    return renders.some(({ release: { settings }, objects }, index) => {
        const hasHook = drops ? settings.hookMentionsCrds : settings.hookEvents.length > 0;
        const isHookFirst = hasHook && (index <= turn || settings.hasHookBeforeApply);
        return isHookFirst || (index < turn && (0,roles/* writesCrds */.nZ)(objects));
    });
}

;// CONCATENATED MODULE: ./src/checks/rules/traffic-lost.ts






const trafficLost = (0,rule/* defineRule */.Km)({
    id: 'traffic-lost',
    severity: 'warning',
    needs: 'a comparison',
    docs: {
        finds: 'Requests that reach their pods today will fail after the change.',
        fix: 'Each message names the way out.',
        more: [
            '- An Ingress, a route of the Gateway API or a webhook calls a Service, or a port of one, that the change removes.',
            '- A Service of type `LoadBalancer` is renamed, and asks for no fixed address.',
            '- A new workload has the labels that a Service selects, and does not serve its port.',
        ],
    },
    check: traffic_lost_check,
});
/** The annotations that ask a cloud or MetalLB for an address, or that have DNS follow a new one. */
const KEEPS_ADDRESS = /loadBalancerIPs|[-/]ips$|ipv[46]$|[-/][ep]ip-|ip-addresses$|^external-dns\./;
function* traffic_lost_check(stack) {
    yield* checkBackends(stack);
    for (const service of stack.services) {
        const step = (0,steps/* findStep */.MR)(stack, service.render.release);
        if (!step)
            continue;
        yield* (0,steps/* findBefore */.fV)(stack, service) ? checkNewPods(stack, service) : checkAddress(step, service);
    }
}
function* checkBackends({ steps = [], objects, services, complete }) {
    const changed = steps.flatMap(({ release, objects }) => objects.flatMap(({ before, fate }) => before && (0,base_manifest/* kindOf */.I)(before) === '/Service' && fate !== 'unchanged'
        ? { before, fate, namespace: before.namespace || release.namespace }
        : []));
    for (const caller of changed.length > 0 ? objects : [])
        for (const { name, namespace, port, field } of (0,readers_services/* listBackends */.YH)(caller)) {
            const old = changed.find((other) => other.before.name === name && other.namespace === namespace);
            const now = services.find((other) => other.object.name === name && other.namespace === namespace);
            // A release that is not rendered may bring it back.
            const isGone = now ? !hasPort(now.object, port) : old?.fate === 'deleted' && complete;
            if (!old || !hasPort(old.before, port) || !isGone)
                continue;
            const what = `${now ? 'a port of ' : ''}${(0,base_manifest/* nameOf */.Vb)(old.before)}`;
            const message = `${(0,base_manifest/* nameOf */.Vb)(caller.object)} sends requests to ${what} that this change removes, so they will fail. Point it at what takes its place, or keep the old one.`;
            yield (0,rule/* faultAt */.ux)(caller, field, message);
        }
}
/** Of a Service that is new to its release. */
function* checkAddress({ objects }, service) {
    const isBalanced = ({ outline }) => (0,base_data.at)(outline, 'spec', 'type') === 'LoadBalancer';
    const { object, ports, annotations } = service;
    const isFixed = (0,base_data/* textOf */.b6)((0,base_data.at)(object.outline, 'spec', 'loadBalancerIP')) !== '' ||
        Object.keys(annotations).some((key) => KEEPS_ADDRESS.test(key));
    const old = objects.find(({ before, fate }) => fate === 'deleted' &&
        before &&
        isBalanced(before) &&
        ports.some(({ number }) => hasPort(before, number)));
    if (!old || !isBalanced(object) || isFixed)
        return;
    const message = `${(0,base_manifest/* nameOf */.Vb)(object)} takes the place of ${(0,base_manifest/* nameOf */.Vb)(old.ref)}, so the load balancer is deleted, and the new one gets another address. Keep the old name, or add the new Service first and remove the old one once its clients have moved.`;
    yield (0,rule/* faultAt */.ux)(service, ['metadata', 'name'], message);
}
/** A pod that lacks a port of that name is left out of the endpoints, but any pod is sent a port number. */
function* checkNewPods(stack, service) {
    if (service.isHeadless || !(0,readers_services/* canJudge */.e0)(stack, service, service.pods))
        return;
    const isNew = (pod) => {
        const action = (0,steps/* findStep */.MR)(stack, pod.render.release)?.action;
        return action && (0,steps/* isSent */.xb)(stack, pod, [action]) && !pod.isIdle && !(0,steps/* findBefore */.fV)(stack, pod);
    };
    const served = service.ports.flatMap(({ target }) => service.pods.some(({ ports }) => ports.some(({ number }) => number === target)) ? Number(target) : []);
    for (const pod of service.pods.filter(isNew)) {
        if (served.length === 0 || served.some((port) => (0,readers_pods/* mayListenOn */.wT)(pod, port)))
            continue;
        const message = `${(0,base_manifest/* nameOf */.Vb)(service.object)} also selects the pods of the new ${(0,base_manifest/* nameOf */.Vb)(pod.object)}, which never mention port ${served.join(' or ')}, so the requests that they get will fail. Give them labels that the Service does not select.`;
        yield (0,rule/* faultAt */.ux)(pod, [...pod.path, 'metadata', 'labels'], message);
    }
}
function hasPort({ outline }, port) {
    return (0,base_data/* listOf */.c3)((0,base_data.at)(outline, 'spec', 'ports')).some((own) => (0,base_data.at)(own, 'port') === port || (0,base_data.at)(own, 'name') === port);
}

// EXTERNAL MODULE: ./src/helm/template-text.ts
var template_text = __webpack_require__(84666);
// EXTERNAL MODULE: ./src/checks/upgrade/chart-keys.ts
var chart_keys = __webpack_require__(63399);
;// CONCATENATED MODULE: ./src/checks/upgrade/new-key.ts
// Where a key has most likely gone in the next version of its chart.


/** The least score of a likely key, and its least lead over the next. A wrong key is worse advice than none. */
const LIKELY = 1.2;
const LEAD = 0.1;
const new_key_MAX_DEPTH = 12;
const EVERYWHERE = /^(?:enabled|create|name)$/;
/** By the new chart, and then by the old, since releases may come to one chart from different versions. */
const differences = new WeakMap();
function findNewKey(old, next, path) {
    const byOld = (0,base_data/* remember */.kY)(differences, next, () => new WeakMap());
    const { added, removed } = (0,base_data/* remember */.kY)(byOld, old, () => ({
        added: [...listPaths(next, [])].filter((key) => !old.has(key)),
        removed: [...listPaths(old, [])].filter((key) => !next.has(key)),
    }));
    const score = createScorer(old, next, path);
    const [best, second] = added.map((key) => ({ key, score: score(key) })).sort((a, b) => b.score - a.score);
    if (!best || best.score < Math.max(LIKELY, (second?.score ?? 0) + LEAD))
        return undefined;
    // The new key may be the successor of another that is gone.
    return removed.some((rival) => createScorer(old, next, rival)(best.key) > best.score) ? undefined : best.key;
}
/** Gives how likely it is that a key of the new chart takes the place of `path`. */
function createScorer(old, next, path) {
    const [words, name, value] = [splitWords(path), splitWords(path.slice(-1)), (0,base_data.at)(old.defaults, ...path)];
    const siblings = old.listChildren(path.slice(0, -1)).filter((key) => key !== path.at(-1));
    const labels = [...(old.find(path)?.labels ?? [])];
    return (candidate) => {
        const other = (0,base_data.at)(next.defaults, ...candidate);
        if (shapeOf(value) && shapeOf(other) && shapeOf(value) !== shapeOf(other))
            return 0;
        if (value === '' && typeof other === 'boolean')
            return 0;
        if (old.listChildren(path).length === 0 && next.listChildren(candidate).length > 0)
            return 0;
        const sameName = overlap(name, splitWords(candidate.slice(-1)));
        const sameLabel = labels.some((label) => next.find(candidate)?.labels.has(label));
        if (!sameLabel && overlap(name, splitWords(candidate)) === 0)
            return 0;
        const parent = candidate.slice(0, -1);
        const cameAlong = siblings.filter((key) => next.has([...parent, key]) && !old.has([...parent, key]));
        // Every part of a chart has its own `enabled` and `name`.
        const context = overlap(splitWords(path.slice(-2, -1)), splitWords(parent.slice(-1)));
        if (EVERYWHERE.test(path.at(-1) ?? '') && context === 0 && cameAlong.length === 0)
            return 0;
        const stays = path.length > 1 && path.slice(0, -1).every((key, index) => key === candidate[index]);
        const sameDefault = Number((0,external_node_util_.isDeepStrictEqual)(value, other)) * (isTelling(value) ? 0.5 : 0.1);
        return (overlap(words, splitWords(candidate)) +
            0.5 * sameName +
            (sameLabel ? 0.75 : 0) +
            sameDefault +
            (stays ? 0.3 : 0) +
            (0.5 * cameAlong.length) / Math.max(1, siblings.length));
    };
}
function* listPaths(chart, path) {
    for (const name of path.length < new_key_MAX_DEPTH ? chart.listChildren(path) : []) {
        yield [...path, name];
        yield* listPaths(chart, [...path, name]);
    }
}
function splitWords(path) {
    const text = path
        .join(' ')
        .replace(/([a-z\d])([A-Z])/g, '$1 $2')
        .replace(/\bcreate$/, 'enabled');
    return new Set(text
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.map((word) => word.replace(/(?:s|e?d|e)$/, '')));
}
/** From 0 for no word in common, to 1 for the same words. */
function overlap(ours, theirs) {
    return (2 * [...ours].filter((word) => theirs.has(word)).length) / (ours.size + theirs.size || 1);
}
/** Empty where a default says nothing of the type. */
function shapeOf(value) {
    if (value === undefined || value === null || value === '')
        return '';
    if (Array.isArray(value))
        return 'list';
    if ((0,base_data/* isFields */.Ce)(value))
        return 'map';
    return typeof value === 'boolean' ? 'switch' : 'text';
}
/** A default that two keys are unlikely to share by chance. */
function isTelling(value) {
    return typeof value !== 'boolean' && (0,base_data/* textOf */.b6)(value) !== '';
}

;// CONCATENATED MODULE: ./src/checks/upgrade/removed-values.ts
// The user's values that the old chart read and the new one does not. In doubt, a value counts as read.






const removed_values_found = new WeakMap();
function findRemovedValues(step, render) {
    const { chart, values } = render;
    const pair = chart.generated || Object.keys(values).length === 0 ? undefined : (0,charts/* findChartPair */.Kr)(step, render);
    const old = pair?.old;
    return old ? (0,base_data/* remember */.kY)(removed_values_found, pair, () => removed_values_compare(chart_keys/* ChartKeys */.N.of(old), chart_keys/* ChartKeys */.N.of(pair.next), render)) : [];
}
function removed_values_compare(old, next, { values, objects }) {
    const merged = (0,base_data/* merge */.h1)(next.defaults, values);
    const templates = (0,base_data/* leafTexts */.Vj)(values).filter((text) => text.includes('{{'));
    const isRemoved = (path) => {
        const name = path.at(-1) ?? '';
        if (next.find(path) || templates.some((text) => (0,template_text/* usesWord */.zT)(text, name.replace(/\W.*/, ''))))
            return false;
        // No template is known to have read it, as in a subchart of helm's record, so only the defaults can tell.
        if (old.find(path)?.files.size === 0 && next.has(path))
            return false;
        const [oldHolder, holder] = [old.findHandedOn(path), next.findHandedOn(path)];
        const wasNamed = old.find(path) !== undefined || old.isNamedLoosely(path);
        const wasHandedOn = oldHolder !== undefined && (oldHolder.path.length > 0 || old.has(path));
        if (!holder)
            return wasNamed || wasHandedOn;
        if (!wasNamed || next.has(path) || next.isNamedLoosely(path))
            return false;
        if (holder.path.length === 0)
            return true;
        // The map may be printed whole. Only the render can tell, and only where that part of the chart is on.
        const isFreeForm = Object.keys((0,base_data/* fieldsOf */.Pf)((0,base_data.at)(next.defaults, ...path.slice(0, -1)))).length === 0;
        const texts = [name, ...(0,base_data/* leafTexts */.Vj)((0,base_data.at)(values, ...path)).filter((text) => /^[\w./-]+$/.test(text))];
        const isPrinted = objects.some((object) => object.kind === 'Secret'
            ? (0,credentials/* readTexts */.Z7)(object).some((text) => text.includes(name))
            : texts.every((text) => object.text.includes(text)));
        return !isFreeForm && !isPrinted && !(0,chart_keys/* isSwitchedOff */.r)(merged, path);
    };
    const listSettings = (path) => {
        const names = listGiven((0,base_data.at)(values, ...path));
        const [key, holder] = [old.find(path), old.findHandedOn(path)];
        if (names.length === 0)
            return [path];
        const below = (known) => known.flatMap((name) => listSettings([...path, name]));
        if (!key?.isHandedOn && !holder)
            return below(names.filter((name) => key?.children.has(name)));
        const isSpelledOut = names.every((name) => old.has([...path, name]));
        return isSpelledOut && !(key?.isHandedOn && findNewKey(old, next, path)) ? below(names) : [path];
    };
    const describeMove = (path) => {
        const newPath = findNewKey(old, next, path);
        const takesList = newPath !== undefined && Array.isArray((0,base_data.at)(next.defaults, ...newPath));
        return { path, newPath, becomesList: takesList && !Array.isArray((0,base_data.at)(values, ...path)) };
    };
    const visit = (path) => {
        if (path.length > 0 && isRemoved(path)) {
            const settings = listSettings(path)
                .map(describeMove)
                // Values that serve both versions have the old key and the new one.
                .filter(({ newPath }) => !newPath || (0,base_data.at)(values, ...newPath) === undefined);
            return settings.length > 0 ? [{ path, settings }] : [];
        }
        return listGiven((0,base_data.at)(values, ...path)).flatMap((name) => visit([...path, name]));
    };
    return visit([]);
}
/** A null or an empty map sets nothing that could be lost. */
function listGiven(value) {
    const setsAnything = (child) => ((0,base_data/* isFields */.Ce)(child) ? listGiven(child).length > 0 : child !== null);
    return Object.entries((0,base_data/* fieldsOf */.Pf)(value)).flatMap(([name, child]) => (setsAnything(child) ? name : []));
}

;// CONCATENATED MODULE: ./src/checks/rules/unused-value.ts








const unusedValue = (0,rule/* defineRule */.Km)({
    id: 'unused-value',
    severity: 'warning',
    needs: 'a render',
    docs: {
        finds: 'The chart never names a key that you set.',
        fix: 'Use the key that the finding suggests.',
        more: [
            'It is silent under `global`, a feature that is off, an empty default and a map that the chart prints whole. In a file that several charts share, only a misspelling is reported.',
        ],
    },
    check: unused_value_check,
    prepare: findUnusedIn,
});
const LOOK_UP = "Look up its name in the chart's values.yaml, since a new version may have moved it. If the chart has no such setting, remove it.";
/** A template such as `{{ toYaml .Values }}` gives many keys on one line, and that line gets one finding. */
function unused_value_check(stack) {
    const byLine = (0,base_data/* groupBy */.$z)(findUnused(stack), (unused) => {
        if (!stack.placeOfValue)
            return unused;
        const place = stack.placeOfValue(unused.render, unused.path) ?? unused.render.release.place;
        return place ? `${place.file}:${place.line ?? ''}` : unused;
    });
    return [...byLine.values()].flatMap((group) => {
        const faults = group.map(({ render, path, meant }) => {
            const fix = meant ? `Did you mean "${meant}"?` : LOOK_UP;
            const message = `Chart ${render.chart.name} never reads the value ${(0,base_data/* showPath */.P8)(path)}, so it has no effect. ${fix}`;
            return { message, render, valuesPath: path };
        });
        const typosFirst = group.toSorted((a, b) => Number(!a.meant) - Number(!b.meant));
        const keys = new Set(typosFirst.map(({ path, meant }) => (0,base_data/* showPath */.P8)(path) + (meant ? ` (did you mean "${meant}"?)` : '')));
        if (keys.size === 1)
            return faults;
        return faults.slice(0, 1).map((fault) => ({
            ...fault,
            message: `This line gives ${keys.size} values that the chart never reads, so they have no effect: ${(0,words/* listSome */.XT)([...keys])}. Give the chart only the keys that its values.yaml has.`,
        }));
    });
}
const unusedByStack = new WeakMap();
/** It reads every chart of the stack, and another rule asks it again for each release. */
function findUnused(stack) {
    return (0,base_data/* remember */.kY)(unusedByStack, stack, () => [...listUnused(stack)]);
}
const unusedByRender = new WeakMap();
const readers = new WeakMap();
/** What the chart does not read, whether or not another release does. */
function findUnusedIn(render, stack) {
    if (render.chart.generated || Object.keys(render.values).length === 0)
        return [];
    return (0,base_data/* remember */.kY)(unusedByRender, render, () => {
        const files = stack.filesOf(render.chart);
        return (0,base_data/* remember */.kY)(readers, files, () => new ChartReader(files)).unusedIn(render);
    });
}
function* listUnused(stack) {
    const results = stack.renders.map((render) => ({
        render,
        layers: render.layers.map((layer) => JSON.stringify(layer)),
        unused: findUnusedIn(render, stack),
    }));
    const sharing = (0,base_data/* groupBy */.$z)(results.flatMap(({ render, layers, unused }) => {
        const ignored = new Set(unused.map(({ path }) => JSON.stringify(path)));
        return layers.map((layer) => ({ layer, ignored, chart: render.chart.name }));
    }), ({ layer }) => layer);
    for (const { render, layers, unused } of results) {
        for (const { path, meant } of unused) {
            const source = layers[render.layers.findLastIndex((layer) => (0,base_data.at)(layer, ...path) !== undefined)] ?? '';
            const sharers = sharing.get(source) ?? [];
            const starts = path.map((_, index) => JSON.stringify(path.slice(0, index + 1)));
            const isUsedElsewhere = sharers.some(({ ignored }) => !starts.some((start) => ignored.has(start)));
            // A shared file may also serve a release that is off or not rendered, so only a misspelling counts.
            const mayBeShared = !stack.complete || sharers.some(({ chart }) => chart !== render.chart.name);
            if (isUsedElsewhere || (mayBeShared && !meant))
                continue;
            const removed = findRemovedValues((0,steps/* findStep */.MR)(stack, render.release), render);
            const overlaps = (other) => other.every((key, index) => (path[index] ?? key) === key);
            if (!removed.some((value) => overlaps(value.path)))
                yield { render, path, meant };
        }
    }
}
class ChartReader {
    #files;
    #defaults;
    #vocabulary;
    constructor(files) {
        this.#files = files;
        this.#defaults = (0,chart_values/* readDefaults */.D8)(files);
    }
    unusedIn(render) {
        const merged = (0,base_data/* merge */.h1)(this.#defaults, render.values);
        const strays = [
            ...this.#strays(render.values, merged, { path: [], parents: ['Values'], isOff: false }, ''),
        ];
        if (strays.length === 0)
            return [];
        const chart = (this.#vocabulary ??= chart_values/* Vocabulary */.VI.of(this.#files));
        // Charts pass many values through `tpl`, so one value may read another.
        const own = new chart_values/* Vocabulary */.VI();
        const texts = (0,base_data/* groupBy */.$z)((0,base_data/* leafTexts */.Vj)(render.values), (text) => text);
        for (const text of texts.keys())
            own.addTemplate(text);
        return strays.flatMap((stray) => {
            const { path, parents, siblings, value } = stray;
            const key = path.at(-1) ?? '';
            const read = chart.children.get(parents.at(-1) ?? '') ?? [];
            const isNamed = [...read].includes(key) || chart.children.get(path.at(-2) ?? '')?.has(key);
            if (isNamed || chart.unbound.has(key) || own.names.has(key))
                return [];
            if (parents.slice(1).some((name) => own.handedOn.has(name)))
                return [];
            const given = (0,base_data/* fieldsOf */.Pf)((0,base_data.at)(render.values, ...path.slice(0, -1)));
            const near = (0,words/* nearest */.pA)(key, [...siblings, ...read]);
            const meant = near && isMisspelling(key, near, given) ? near : undefined;
            if (stray.isOff && meant !== 'enabled')
                return [];
            if (!meant && (isAnchor(key, value, texts) || (0,base_data.at)(value, 'enabled') === false))
                return [];
            const handedOn = [...path.slice(0, -1), ...parents].filter((name) => chart.handedOn.has(name));
            if (handedOn.length > 0 && (chart.names.has(key) || showsIn(render, key, value)))
                return [];
            return meant || handedOn.every((name) => name === 'Values') ? { path, meant } : [];
        });
    }
    /** `prefix` is the folder of the chart whose root these values are, if they are one. */
    *#strays(values, merged, { path, parents, isOff }, prefix) {
        const defaults = (0,base_data/* fieldsOf */.Pf)((0,base_data.at)(this.#defaults, ...path));
        const siblings = Object.keys(defaults);
        const isRoot = prefix !== undefined;
        if (siblings.length === 0 && !isRoot)
            return;
        const subcharts = isRoot ? (0,chart_values/* listSubcharts */.yk)(this.#files, prefix) : [];
        for (const [key, value] of Object.entries(values)) {
            if (value === null || (isRoot && (key === 'global' || key === 'tags' || key === 'enabled')))
                continue;
            if (!Object.hasOwn(defaults, key))
                yield { path: [...path, key], value, siblings, parents, isOff };
            else if ((0,base_data/* isFields */.Ce)(value)) {
                const subchart = subcharts.find((each) => each.key === key);
                const switches = [...(subchart?.conditions.map((each) => each.split('.')) ?? []), [key, 'enabled']];
                const isOn = switches.map((each) => (0,base_data.at)(merged, ...each)).find((each) => typeof each === 'boolean');
                const inner = {
                    path: [...path, key],
                    parents: subchart ? ['Values'] : [...parents, key],
                    isOff: isOff || isOn === false,
                };
                yield* this.#strays(value, (0,base_data/* fieldsOf */.Pf)(merged[key]), inner, subchart?.prefix);
            }
        }
    }
}
/** `worker2` beside the chart's `worker1` is one more of a kind, and so is a key given beside its like. */
function isMisspelling(key, near, given) {
    return key.replace(/\d/g, '') !== near.replace(/\d/g, '') && !Object.hasOwn(given, near);
}
/** A key that only holds a YAML anchor: it is marked as private, or all its text is repeated elsewhere. */
function isAnchor(key, value, texts) {
    const own = (0,base_data/* leafTexts */.Vj)(value);
    const isRepeated = ([text, here]) => (texts.get(text)?.length ?? 0) > here.length;
    const isTelling = own.some((text) => !/^(true|false|.{0,2})$/.test(text));
    return /^([_.]|x-)/.test(key) || (isTelling && [...(0,base_data/* groupBy */.$z)(own, (text) => text)].every(isRepeated));
}
/** Whether the key came out in the render, in any spelling of case and separators, or all of its text did. */
function showsIn({ objects }, key, value) {
    const letters = key.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).join('[-_.]?');
    const word = new RegExp(`(?<![a-z])${letters}(?![a-z])`, 'i');
    const own = (0,base_data/* leafTexts */.Vj)(value).filter((text) => text.length > 5);
    const texts = objects.filter((object) => !(0,base_manifest/* isCrd */.Ez)(object)).flatMap(credentials/* readTexts */.Z7);
    return texts.some((text) => word.test(text) || (own.length > 0 && own.every((part) => text.includes(part))));
}

;// CONCATENATED MODULE: ./src/checks/rules/value-no-effect.ts









const valueNoEffect = (0,rule/* defineRule */.Km)({
    id: 'value-no-effect',
    severity: 'warning',
    needs: 'a comparison',
    docs: {
        finds: 'You change a value, and no object changes. Either its feature is off, or the chart keeps the deployed value through `lookup`, as many do with a password.',
        fix: 'Switch the feature on, or [rotate the password](changing-a-stack.md#rotate-a-password) by hand.',
        more: ['Without `lookup`, it is reported only when the chart and the whole render stay the same.'],
    },
    check: value_no_effect_check,
});
function* value_no_effect_check(stack) {
    for (const render of stack.renders) {
        const step = (0,steps/* findStep */.MR)(stack, render.release);
        const earlier = step?.comparison.before?.values;
        if (!step || !earlier || render.chart.generated)
            continue;
        const changed = [...listChanged(earlier, render.values)];
        if (changed.length === 0)
            continue;
        const overridden = render.chart.readsCluster ? findOverridden(stack, step, render, changed) : [];
        const idle = overridden.length === 0 && rendersAsBefore(step) ? findIdle(stack, render, earlier, changed) : [];
        const paths = [...overridden, ...idle].map(({ path }) => path);
        if (!paths[0])
            continue;
        const named = (0,words/* listSome */.XT)(paths.map((path) => `"${(0,base_data/* showPath */.P8)(path)}"`));
        const message = overridden.length > 0
            ? `The new value of ${named} has no effect, because the chart keeps what is deployed through lookup. Take it back until the program and its Secret have the new one.`
            : `The change of ${named} has no effect on any object. Either the chart keeps what is deployed, or it reads that only for a feature that is off. Switch that on, or take the change back.`;
        yield { render, message, valuesPath: paths[0] };
    }
}
/** Those that are set now. A list is one value. */
function* listChanged(before, after, parent = []) {
    for (const [key, now] of Object.entries(after)) {
        const [path, was] = [[...parent, key], (0,base_data.at)(before, key)];
        if ((0,base_data/* isFields */.Ce)(now))
            yield* listChanged(was, now, path);
        else if (!isUnset(now) && !areSame(was, now))
            yield { path, was, now };
    }
}
function findOverridden(stack, step, render, changed) {
    const real = (0,steps/* isAgainstBase */.tc)(step) ? stack.secondRenders?.get(render.release) : render.objects;
    if (!real)
        return [];
    const holds = (objects, text) => objects.some((object) => object.kind === 'Secret' && (0,credentials/* readTexts */.Z7)(object).includes(text));
    return changed.filter(({ was, now }) => {
        if (typeof now !== 'string' || holds(real, now))
            return false;
        return (0,steps/* isAgainstBase */.tc)(step)
            ? holds(render.objects, now)
            : typeof was === 'string' && was !== '' && holds(real, was) && !shows(real, now);
    });
}
function rendersAsBefore({ comparison: { before, after, objects, doubts } }) {
    const listTests = (state = after) => state?.objects
        .filter(base_manifest/* isTest */.Nu)
        .map(({ text }) => text.trim())
        .sort();
    const isSameChart = before?.version === after?.version && (!before?.inputs || before.inputs.chart === after?.inputs?.chart);
    return (isSameChart &&
        objects.length + doubts.length === 0 &&
        (0,external_node_util_.isDeepStrictEqual)(listTests(before), listTests(after)));
}
function findIdle(stack, render, earlier, changed) {
    const files = stack.filesOf(render.chart);
    const effective = (0,base_data/* merge */.h1)((0,chart_values/* readDefaults */.D8)(files), earlier);
    const unused = findUnused(stack).filter((value) => value.render === render);
    const others = stack.renders.filter(({ release }) => (0,steps/* findStep */.MR)(stack, release)?.comparison.objects.length);
    const dropsValues = [...listChanged(render.values, earlier)].some(({ was }) => was === undefined);
    return changed.filter(({ path, now }) => {
        // A key that comes as others go may be a new way to write them.
        if (dropsValues && (0,base_data.at)(earlier, ...path) === undefined)
            return false;
        const was = (0,base_data.at)(effective, ...path);
        const isUnused = unused.some((value) => value.path.every((key, index) => key === path[index]));
        if (areSame(was, now) || isUnused)
            return false;
        // A file that several releases share holds values for each.
        if (others.some(({ values }) => areSame((0,base_data.at)(values, ...path), now)))
            return false;
        if (![...files.values()].some((text) => text.includes(path[0] ?? '')))
            return false;
        // It may spell out what the chart generated, or worked out from other values.
        return !isUnset(was) || (now !== false && !(0,base_data/* leafTexts */.Vj)(now).every((text) => shows(render.objects, text)));
    });
}
function shows(objects, text) {
    return objects.some((object) => !(0,base_manifest/* isCrd */.Ez)(object) && (0,credentials/* readTexts */.Z7)(object).some((own) => own.includes(text)));
}
function isUnset(value) {
    return ['null', '""', '[]', '{}'].includes((0,base_data/* toJson */.aB)(value));
}
/** helm stores every number as a float. */
function areSame(a, b) {
    return typeof a === 'object' ? (0,external_node_util_.isDeepStrictEqual)(a, b) : (0,base_data/* textOf */.b6)(a) === (0,base_data/* textOf */.b6)(b);
}

;// CONCATENATED MODULE: ./src/checks/rules/value-removed.ts







const valueRemoved = (0,rule/* defineRule */.Km)({
    id: 'value-removed',
    severity: 'warning',
    needs: 'a comparison',
    docs: {
        finds: 'You set a key that the old chart read and the new one does not, so your setting is lost.',
        fix: 'Move it to the key that the finding suggests, and check in the diff that it is back.',
        more: ['In doubt a key counts as read. A chart that helmfile patches is not checked.'],
    },
    check: value_removed_check,
    unchecked: (stack) => stack.renders.flatMap((render) => {
        const pair = (0,charts/* findChartPair */.Kr)((0,steps/* findStep */.MR)(stack, render.release), render);
        const cause = "The deployed chart could not be read from helm's record, so it was not compared with the new one";
        return pair?.versions.length && !pair.old ? { cause, subject: (0,base_release/* labelOf */.Wy)(render.release) } : [];
    }),
});
function* value_removed_check(stack) {
    for (const render of stack.renders)
        for (const removed of findRemovedValues((0,steps/* findStep */.MR)(stack, render.release), render)) {
            const { name, version } = render.chart;
            const [first, second] = removed.settings;
            const path = first && !second ? first.path : removed.path;
            const message = `Chart ${name} ${version} no longer reads the value ${(0,base_data/* showPath */.P8)(path)}, so your setting is lost. ${value_removed_advise(removed)}`;
            yield { message, render, valuesPath: path };
        }
}
function value_removed_advise({ path, settings }) {
    const moves = settings.flatMap(({ newPath, ...move }) => (newPath ? { ...move, newPath } : []));
    const lost = settings.flatMap(({ path, newPath }) => (newPath ? [] : (0,base_data/* showPath */.P8)(path)));
    const lookUp = "Look in the chart's upgrade notes for what replaces";
    const [first] = moves;
    if (!first)
        return `${lookUp} it. If nothing does, remove it.`;
    if (settings.length === 1)
        return `Move it to ${(0,base_data/* showPath */.P8)(first.newPath)}, which is most likely its new key${first.becomesList ? ' and takes a list' : ''}.`;
    const below = (move) => move.path.slice(path.length);
    const root = first.newPath.slice(0, -below(first).length);
    const isWhole = moves.every((move) => (0,base_data/* showPath */.P8)(move.newPath) === (0,base_data/* showPath */.P8)([...root, ...below(move)]));
    const steps = isWhole && moves.length > 3 && root.length > 0
        ? `its keys to ${(0,base_data/* showPath */.P8)(root)}`
        : (0,words/* listSome */.XT)(moves.map((move) => `${(0,base_data/* showPath */.P8)(move.path)} to ${(0,base_data/* showPath */.P8)(move.newPath)}`));
    return `Most likely you should move ${steps}.${lost.length > 0 ? ` ${lookUp} ${(0,words/* listSome */.XT)(lost)}.` : ''}`;
}

;// CONCATENATED MODULE: ./src/checks/other-rules/pins.ts
// What resolving and fetching the charts reports.

const pinRules = (0,rule/* describeRules */.NH)('pins', {
    'pin-not-found': {
        finds: 'The chart, version, digest, git tag or folder does not exist, or its archive is gone.',
        fix: 'Pin one of the versions that the finding names.',
    },
    'pin-not-exact': {
        finds: 'The pin has no version, is a range such as `1.2`, or follows a git branch, so it can give another chart tomorrow.',
        fix: 'Write one version, or commit the lock file of `helmfile deps`. For git, set `?ref=` to a tag or a commit.',
    },
    'pin-mismatch': {
        finds: "The pin gives another version than it says: its digest or archive is another version's, several builds share the number, or a dependency's local copy differs.",
        fix: 'Make them agree, as with `helm dependency update`.',
    },
    'pin-unauthorized': {
        finds: 'The repository or registry answered 401 or 403.',
        fix: "Give the step the credentials. For OCI, check the chart's name too.",
    },
    'pin-unreachable': {
        finds: 'The chart could not be fetched, after the [retries](config.md#retries).',
        fix: 'Check the address, its TLS settings and the proxy.',
    },
    'pin-corrupt': {
        finds: "The download does not match the index's digest, fails `verify`, is no chart, or is past a [size limit](helmfile.md#sizes-and-times).",
        fix: 'Pin another version. If only the index is wrong, an exception lets `apply` take the archive. No exception skips `verify`.',
    },
    'pin-ignored': {
        severity: 'warning',
        finds: 'A version has no effect, as on a local chart, or in an OCI address that `version` overrides.',
        fix: 'Remove it.',
    },
    'lock-stale': {
        finds: "A local chart's `Chart.lock` does not fit its `Chart.yaml`.",
        fix: 'Run `helm dependency update` and commit the lock.',
    },
    'repo-unknown': {
        finds: 'A chart names a repository that is not declared.',
        fix: 'Correct the name, or declare it.',
    },
    'repo-conflict': {
        finds: 'Two state files or catalogue entries give one repository name to different addresses, and helmfile keeps the first.',
        fix: 'Rename one.',
    },
    'chart-shadowed': {
        finds: "A folder has the name of a repository's chart, so helm takes the folder. It is a warning if the release has no version.",
        fix: 'Rename the folder, or start the path with `./`.',
    },
    'catalogue-invalid': "An entry of `charts-file` does not fit the [catalogue's keys](config.md#the-chart-catalogue).",
});

;// CONCATENATED MODULE: ./src/checks/other-rules/stack.ts
// What loading and rendering the helmfile reports, and what its lockstep contracts do.

const stackRules = (0,rule/* describeRules */.NH)('stack', {
    'helmfile-error': {
        finds: 'helmfile could not load or process the state: a template or a hook fails, a file is missing, or `needs` names no release of that state file.',
        fix: 'Fix it first, since it can [hide other findings](helmfile.md#errors-that-hide-others).',
    },
    'state-skipped': {
        severity: 'warning',
        finds: 'A state file does not declare the environment, so helmfile silently skips its releases.',
        fix: 'Declare it there, or add an exception.',
    },
    'setting-overridden': {
        severity: 'notice',
        finds: '`helmBinary` or `HELMFILE_HELM_BINARY` is ignored, since `helm-version` chooses the helm.',
        fix: 'For a wrapper, put it on the `PATH` as `helm` and set `helm-version: system`.',
    },
    'value-unstable': {
        severity: 'warning',
        needs: 'a render',
        finds: 'A helmfile template makes a value from the time or by chance, as with `now` or `htpasswd`. Every run then upgrades the release, and no approval holds.',
        fix: "Use a fixed value, or the commit's SHA.",
    },
    'no-releases': {
        finds: 'Nothing is selected, or everything is disabled. `installed: false` counts as disabled only in `validate`.',
        fix: 'Check `selector`, `environment` and `file`.',
    },
    'render-failed': {
        finds: "`helm template` fails with the release's values.",
        fix: "If the chart needs a newer Kubernetes or one of the cluster's APIs, set `kube-version` or `api-versions`.",
    },
    'render-inexact': {
        severity: 'notice',
        finds: "The deploy may differ from the render. Either the chart refuses helm's default Kubernetes version, or it could not be rendered with the cluster, so `lookup` found nothing.",
        fix: 'Set `kube-version`, or check the [rights of `plan`](credentials.md#rights).',
    },
    'base-unusable': {
        severity: 'warning',
        finds: 'The base revision does not load, or one of its releases does not render or deploy. That part is not compared, so only `plan` and `apply` will see a loss of data.',
    },
});
const lockstepRules = (0,rule/* describeRules */.NH)('lockstep', {
    'lockstep-mismatch': {
        finds: 'A place that [must move with a pin](lockstep.md) did not.',
        fix: 'Update the line that the finding is on.',
    },
    'lockstep-stale': {
        finds: 'A contract matches nothing, or its source cannot be read.',
        fix: 'Update or remove it.',
    },
});

;// CONCATENATED MODULE: ./src/checks/other-rules/cluster.ts
// What plan and apply learn from the live objects and from dry runs, and rehearse from its control plane.

const clusterRules = (0,rule/* describeRules */.NH)('cluster', {
    'cluster-refuses': {
        needs: 'a cluster',
        finds: 'The API server or helm [will refuse](deploy.md#refusals) a write of this apply, or the pods that it makes. `plan` fails with `plan-failed`, and `apply` with `apply-failed` before any change.',
        fix: 'Each message names the way out.',
    },
    drift: {
        severity: 'warning',
        needs: 'a cluster',
        finds: 'A live object [differs from what helm deployed](changing-a-stack.md#drift), or is gone. It is a notice unless this apply would overwrite the change.',
        fix: 'Put a change that is to stay into the values.',
    },
    'release-orphaned': {
        severity: 'warning',
        needs: 'a cluster',
        finds: 'This stack deployed a release that it no longer declares, so it runs on and nothing updates it.',
        fix: '[Remove it](changing-a-stack.md#remove-a-release) with `installed: false` or `prune`.',
    },
    'was-rolled-back': {
        severity: 'warning',
        needs: 'a cluster',
        finds: 'The plan deploys again what a rollback undid.',
        fix: 'Revert or fix the change. If the cause lay elsewhere, deploy, and the warning ends.',
    },
    'release-recovered': {
        severity: 'notice',
        needs: 'a cluster',
        finds: 'A run that died left a release pending, and `apply` [frees it](rollback.md#when-a-run-dies). There is nothing to do.',
    },
});
const rehearsalRules = (0,rule/* describeRules */.NH)('rehearsal', {
    'rehearsal-failed': {
        finds: 'The throwaway API server refused a release. An unknown field that it only drops is a warning.',
        fix: 'If the real cluster has an object that the rehearsal lacks, [supply it](rehearse.md#supply-what-the-real-cluster-has).',
    },
});

;// CONCATENATED MODULE: ./src/checks/other-rules/run.ts
// What ends a run, or is said about the run itself.

const runRules = (0,rule/* describeRules */.NH)('run', {
    'bad-input': 'An input, the config or the catalogue is unusable, or git cannot get `base-ref`.',
    'install-failed': 'A [tool](tools.md) could not be installed, or is not one that works here.',
    'tool-version': {
        severity: 'notice',
        finds: "A version in `.tool-versions` or mise's config is [not used as written](tools.md#the-repositorys-own-versions).",
    },
    'validation-failed': 'Validation has findings at or above `fail-on`, or a release to deploy does not resolve or render. Nothing was deployed.',
    'cluster-unreachable': 'The cluster cannot be used. Check `kubeconfig`, `kube-context` and the route to the API server.',
    locked: 'Another run held [the lock](rollback.md#the-lock) for longer than `lock-timeout`, or this run lost it. Run the job again, unless the message says that a newer run went first.',
    'release-stuck': 'A helm outside helmfile-gate left a release `pending-*` or `uninstalling`. It fails `plan`, and stops `apply`. Make sure that this helm has ended, then run the command in the message.',
    'plan-failed': 'The stack could not be compared with the cluster, or the cluster would refuse it.',
    'plan-changed': 'The plan no longer has the approved [digest](approval.md#the-digest). Nothing was changed. Plan and approve again.',
    'not-approved': "The [approval](approval.md) is missing, or GitHub's API could not be read. Nothing was changed.",
    'apply-failed': 'A release, a hook, a chart test or a rollout [failed](deploy.md#when-a-release-fails).',
    'rollback-failed': 'A [rollback](rollback.md#when-it-fails) did not finish. The message says whether anything was changed.',
    cancelled: 'The step was [cancelled](deploy.md#cancelling).',
    'untrusted-code': "The job has secrets, and its checkout holds [a fork's code](security.md#untrusted-code). Use the `pull_request` event.",
    'comment-failed': {
        severity: 'notice',
        finds: 'The comment was not written. Give the job `pull-requests: write`, which a fork never gets.',
    },
});

;// CONCATENATED MODULE: ./src/checks/table.ts
// Every rule. The ids that a config may name, config.schema.json and docs/rules.md all come from here: after
// a change, run `node scripts/generate.js`.
// The rules that read the rendered objects.































// The rules that other steps report.





;// CONCATENATED MODULE: ./src/checks/all-rules.ts
// The rules of table.ts as lists.

const RULES = Object.values(checks_table_namespaceObject).flat();
const MANIFEST_RULES = RULES.filter((rule) => rule.step === 'manifests').sort((a, b) => a.id < b.id ? -1 : 1);


/***/ }),

/***/ 95795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nV: () => (/* binding */ locateTemplate),
  hG: () => (/* binding */ nameSubcharts),
  UV: () => (/* binding */ placeFault),
  NF: () => (/* binding */ traceCondition),
  Qo: () => (/* binding */ traceField),
  zz: () => (/* binding */ traceKey)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/yaml/outline.ts
var outline = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
// EXTERNAL MODULE: ./src/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(83266);
;// CONCATENATED MODULE: ./src/checks/origin/template.ts
// Finds the line of a template that prints a field. A template is no YAML until it is rendered, so this goes
// by the indentation of the keys that it spells out.

const KEY = /^([ -]*)(?![ -])["']?([\w./-]+)["']?:(?: |$)/;
function findLineOfField(template, object, field) {
    const lines = template.split(/\r?\n/);
    const ranked = readKeys(lines).flatMap((key) => {
        const match = matchKey(key, object, field);
        return match ? { key, ...match } : [];
    });
    const [best, second] = ranked.sort((a, b) => b.depth - a.depth || b.score - a.score);
    if (!best)
        return undefined;
    const { line, rest } = best.key;
    const isWhole = field.slice(best.depth).every((step) => typeof step === 'number');
    const isExact = isWhole && (second?.depth !== best.depth || second.score !== best.score);
    // The branches of a condition may each print the key.
    const near = ranked
        .filter(({ depth, score }) => depth === best.depth && score === best.score)
        .map(({ key }) => key.rest || lines.slice(Math.max(0, key.line - 2), key.line + 1).join('\n'));
    const reads = near.flatMap(listValuesRead);
    const value = (0,data/* textOf */.b6)((0,data.at)(object.outline, ...field));
    return { line, isExact, isLiteral: isExact && value !== '' && unquote(rest) === value, reads };
}
function listValuesRead(template) {
    return [...template.matchAll(/\.Values\.([\w.]+)/g)].map(([, chain = '']) => chain.split('.'));
}
function readKeys(lines) {
    const keys = [];
    let last;
    for (const [index, text] of lines.entries()) {
        if (text.startsWith('---'))
            last = undefined;
        const [start, lead = '', name] = KEY.exec(text) ?? [];
        if (!start || !name)
            continue;
        while (last && last.indent > lead.length)
            last = last.parent;
        const previous = last?.indent === lead.length ? last : undefined;
        const siblings = previous && !lead.includes('-') ? previous.siblings : new Map();
        const parent = previous ? previous.parent : last;
        const rest = text.slice(start.length).trim();
        last = { name, indent: lead.length, line: index + 1, rest, parent, siblings };
        siblings.set(name, last);
        keys.push(last);
    }
    return keys;
}
/** How many steps of the field lead to this key, and how well what is spelt out around it fits the object. */
function matchKey(key, object, field) {
    const chain = [];
    for (let each = key; each; each = each.parent)
        if (chain.unshift(each) > field.length)
            return undefined;
    let [depth, score] = [0, 0];
    for (const { name, siblings } of chain) {
        while (typeof field[depth] === 'number')
            depth++;
        if (field[depth] !== name)
            return undefined;
        const around = (0,data.at)(object.outline, ...field.slice(0, depth++));
        for (const telling of new Set(['kind', 'name', name])) {
            const written = unquote(siblings.get(telling)?.rest ?? '');
            const rendered = (0,data/* textOf */.b6)((0,data.at)(around, telling));
            if (!written || !rendered || written.includes('{{'))
                continue;
            if (written !== rendered && (telling === 'kind' || telling === 'name'))
                return undefined;
            score += written === rendered ? 1 : -1;
        }
    }
    return { depth, score };
}
function unquote(text) {
    const [written = ''] = text.split(' #');
    return written.trim().replace(/^["']|["']$/g, '');
}

// EXTERNAL MODULE: ./src/checks/origin/value.ts
var value = __webpack_require__(75889);
;// CONCATENATED MODULE: ./src/checks/origin/field.ts
// From a field of a rendered object back to the line that a person must edit.










/** Makes a finding of a fault that has been through `traceField`. */
function placeFault(fault, declared) {
    const { render, object, sharedCause } = fault;
    const place = findPlace(fault, declared) ?? render.release.place;
    return {
        ...(0,finding/* findingOn */.Vv)(render.release, fault, place),
        ...(object && { object: (0,manifest/* nameOf */.Vb)(object) }),
        ...(sharedCause && { sharedCause }),
    };
}
function findPlace(fault, declared) {
    const { render, valuesPath, inChart } = fault;
    if (fault.isAboutVersion)
        return declared?.placeOfVersion();
    if (!('chart' in render)) {
        const installed = render.release.installed ? undefined : declared?.declaration?.field('installed');
        return installed && (0,lines/* locate */.x5)(installed);
    }
    // Only a chart in the checkout has files that its user can edit.
    const { origin } = render.chart;
    const file = origin && inChart && (0,external_node_path_.join)(origin, inChart.file);
    return ((valuesPath && declared?.placeOfValue(valuesPath)) ??
        (file && (0,files/* isFile */.fo)(file) ? { ...inChart, file } : undefined));
}
const defaultsByChart = new WeakMap();
/** The user's value that gave the field; else the chart's default that did; else the template's line. */
function traceField(stack, { render, object, field, part }) {
    if (!object || !field || !('chart' in render))
        return {};
    const file = locateTemplate(object);
    const text = readSource(stack, render, object);
    const written = findLineOfField(text ?? '', object, field);
    const line = { file, line: written?.line ?? 1, ...(!written?.isExact && { approximate: true }) };
    const inChart = text === undefined ? undefined : line;
    if (written?.isLiteral)
        return { inChart };
    const reads = (written?.reads ?? []).map((chain) => findScope(file, chain));
    const clues = { object, field, part, reads };
    const valuesPath = (0,value/* findValue */.C)(render.values, clues);
    if (valuesPath || !render.chart.origin || render.chart.generated)
        return { valuesPath, inChart };
    const files = stack.filesOf(render.chart);
    const chart = (0,data/* remember */.kY)(defaultsByChart, files, () => {
        const source = files.get('values.yaml')?.toString() ?? '';
        return { defaults: (0,parse/* parseValuesFile */.gX)(source).data ?? {}, outline: new outline/* Outline */.Rc(source) };
    });
    const path = (0,value/* findValue */.C)(chart.defaults, clues);
    return { inChart: path ? { file: 'values.yaml', line: chart.outline.find(path).line } : inChart };
}
/** The line of the template that spells out the field's key. No value of the user's can then mend that key. */
function traceKey(stack, { render, object }, field) {
    const written = findLineOfField(readSource(stack, render, object) ?? '', object, field);
    return written?.isExact ? { file: locateTemplate(object), line: written.line } : undefined;
}
/** The user's value that keeps a template from rendering the object, among those that its conditions read. */
function traceCondition(stack, render, object) {
    const { values } = render;
    const [guard = ''] = readSource(stack, render, object)?.split(`kind: ${object.kind}`) ?? [];
    const given = listValuesRead(guard)
        .map((chain) => findScope(locateTemplate(object), chain))
        .filter((path) => (0,data.at)(values, ...path) !== undefined);
    return (given.find((path) => (0,data.at)(values, ...path) === false) ?? given.find((path) => (0,data.at)(values, ...path) !== true));
}
/** The object's template. A chart that helmfile generated has none that the user wrote. */
function readSource(stack, { chart }, object) {
    return chart.generated ? undefined : stack.filesOf(chart).get(locateTemplate(object))?.toString();
}
/** A subchart's template reads its values without the subchart's name, but for the global ones. */
function findScope(file, chain) {
    return chain[0] === 'global' ? chain : [...nameSubcharts(file), ...chain];
}
/** The subcharts that a file lies in, from the outermost. */
function nameSubcharts(file) {
    return file.split('/').filter((_, index, steps) => steps[index - 1] === 'charts');
}
/** The path of the object's template from the root of its chart. */
function locateTemplate({ template }) {
    return template.slice(template.indexOf('/') + 1);
}


/***/ }),

/***/ 75889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ findValue),
/* harmony export */   j: () => (/* binding */ WITH_EXPONENT)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
// Finds the user's value that a field of a rendered object came from. helm keeps no record of that, so the
// values that could have given the field are ranked by how much of their surroundings came along.

/** More values alike than this cannot be told apart, and ranking them for each finding would be slow. */
const MAX_CANDIDATES = 200;
const MAX_PIECES = 12;
/** Go prints a large number from a values file as `4.417302e+06`. */
const WITH_EXPONENT = /^\d(?:\.\d+)?e\+\d+$/;
const indexes = new WeakMap();
/** For a field that is absent, it gives the map that lacks it. It gives nothing when two are equally likely. */
function findValue(values, clues) {
    const { object, field, part, reads } = clues;
    const value = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object.outline, ...field);
    if (value === undefined)
        return field.length > 1 ? findValue(values, { object, reads, field: field.slice(0, -1) }) : undefined;
    const index = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(indexes, values, () => indexValues(values));
    const named = new Set(field.slice(-3).flatMap(splitWords));
    if (named.has('image'))
        for (const word of ['tag', 'repository', 'registry', 'digest'])
            named.add(word);
    named.delete('spec');
    named.delete('container');
    const context = describeContext(object, field);
    const key = field.findLast((step) => typeof step === 'string') ?? '';
    const pick = (candidates, isWhole) => {
        const ranked = candidates.slice(0, MAX_CANDIDATES).flatMap((candidate) => {
            const depth = isWhole ? countSharedSteps(values, candidate.path, object.outline, field) : 0;
            const words = new Set(candidate.path.flatMap(splitWords));
            const related = [...words].filter((word) => named.has(word)).length;
            const isRead = reads.some((chain) => chain.every((step, index) => step === candidate.path[index]));
            if (!isRead && depth === 0 && related === 0 && !(isWhole && isTelling(candidate.value)))
                return [];
            const near = [...words].filter((word) => context.has(word)).length;
            return { path: candidate.path, score: (isRead ? 40 : 0) + depth * 4 + related * 2 + near * 3 };
        });
        const [best, second] = ranked.sort((a, b) => b.score - a.score);
        return best?.score === second?.score ? undefined : best?.path;
    };
    const withText = (text) => index.byText.get(normalise(text)) ?? [];
    if (typeof value === 'object') {
        const copies = (index.byKey.get(key) ?? []).slice(0, MAX_CANDIDATES);
        const same = copies.filter((candidate) => isWithin(candidate.value, value));
        return pick(same, true) ?? findRenamed(values, clues);
    }
    const text = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value);
    const whole = pick(withText(text), true);
    if (whole)
        return whole;
    const pieces = part === undefined ? listPieces(text) : [part, ...listPieces(part)];
    for (const piece of pieces) {
        const found = pick(withText(piece), false);
        if (found)
            return found;
    }
    return undefined;
}
/** A map or list that a chart prints under another name, as `extraEnv` under `env`, is found by its content. */
function findRenamed(values, { object, field, reads }) {
    const value = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object.outline, ...field);
    for (const key of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value).slice(0, 3)) {
        const parent = findValue(values, { object, reads, field: [...field, key] })?.slice(0, -1);
        if (parent?.length && isWithin((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(values, ...parent), value))
            return parent;
    }
    return undefined;
}
function indexValues(values) {
    const index = { byKey: new Map(), byText: new Map() };
    const visit = (value, path, key) => {
        if (typeof value === 'object')
            (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(index.byKey, key, () => []).push({ path, value });
        if (typeof value !== 'object' || value === null)
            (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(index.byText, normalise((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value)), () => []).push({ path, value });
        for (const step of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value))
            visit((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(value, step), [...path, step], typeof step === 'string' ? step : key);
    };
    for (const [key, value] of Object.entries(values))
        visit(value, [key], key);
    return index;
}
function normalise(text) {
    return WITH_EXPONENT.test(text) ? String(Number(text)) : text;
}
/** How far up the two paths have the same keys, with a point for each level whose content is the same too. */
function countSharedSteps(values, path, outline, field) {
    let shared = 0;
    for (let up = 1; up <= Math.min(path.length, field.length); up++) {
        const [ours, theirs] = [path.at(-up), field.at(-up)];
        const around = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(outline, ...field.slice(0, -up));
        // A chart turns `env: {PORT: 80}` into `{name: PORT, value: 80}`.
        if (ours !== theirs && typeof ours === 'string' && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(around, 'name') === ours)
            return shared + 2;
        if (ours !== theirs && (typeof ours !== 'number' || typeof theirs !== 'number'))
            break;
        if (typeof ours === 'string')
            shared++;
        const given = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(values, ...path.slice(0, -up));
        if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(given) && up <= 3 && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(given).length > 1 && isWithin(given, around))
            shared++;
    }
    return shared;
}
/** Whether the rendered value has all of the given one. The chart's defaults may have added to a map. */
function isWithin(given, rendered) {
    if (typeof given !== 'object' || given === null)
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(given) === (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(rendered);
    if (typeof rendered !== 'object' || rendered === null)
        return false;
    const keys = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(given);
    if (keys.length === 0)
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(rendered).length === 0;
    return keys.every((key) => isWithin((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(given, key), (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(rendered, key)));
}
/** The words that tell one workload or container of a chart from another. */
function describeContext(object, field) {
    const names = field.map((_, length) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object.outline, ...field.slice(0, length), 'name')));
    const folders = object.template.split('/').slice(1);
    return new Set([object.kind, object.name, ...folders, ...names].flatMap(splitWords));
}
function splitWords(step) {
    if (typeof step === 'number')
        return [];
    const words = step.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
    return (words.match(/[a-z\d]+/g) ?? []).map((word) => word.replace(/s$/, ''));
}
/** A value that is unlikely to be the same by chance. */
function isTelling(value) {
    return typeof value !== 'boolean' && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value).length >= 4;
}
/** The runs of whole words that a template may have joined into this text, longest first. */
function listPieces(text) {
    const tokens = text.split(/([-/:@=\s])/);
    if (tokens.length > MAX_PIECES * 2)
        return [];
    const pieces = [];
    for (let from = 0; from < tokens.length; from += 2)
        for (let to = from + 1; to <= tokens.length; to += 2)
            pieces.push(tokens.slice(from, to).join(''));
    return pieces.filter((piece) => piece && piece !== text).sort((a, b) => b.length - a.length);
}


/***/ }),

/***/ 87541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D8: () => (/* binding */ readDefaults),
/* harmony export */   VI: () => (/* binding */ Vocabulary),
/* harmony export */   yk: () => (/* binding */ listSubcharts)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17190);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90564);
/* harmony import */ var _helm_template_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84666);
// The values that a chart knows: its defaults, and the names that its templates can read.




const defaultsByChart = new WeakMap();
/** With those of its subcharts. */
function readDefaults(files) {
    const readAt = (prefix) => {
        const inherited = listSubcharts(files, prefix).map((sub) => [sub.key, readAt(sub.prefix)]);
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .merge */ .h1)(Object.fromEntries(inherited), read(files, `${prefix}values.yaml`));
    };
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(defaultsByChart, files, () => readAt(''));
}
function listSubcharts(files, prefix) {
    const folders = [...files.keys()]
        .filter((file) => file.startsWith(prefix) && /^charts\/[^/]+\/Chart\.yaml$/.test(file.slice(prefix.length)))
        .map((file) => file.slice(0, -'Chart.yaml'.length));
    if (folders.length === 0)
        return [];
    const dependencies = ['Chart.yaml', 'requirements.yaml']
        .flatMap((file) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(read(files, prefix + file).dependencies))
        .map(_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf);
    return folders.flatMap((folder) => {
        const name = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(read(files, `${folder}Chart.yaml`).name);
        const uses = dependencies.filter((dependency) => dependency.name === name);
        return (uses.length > 0 ? uses : [{}]).map((use) => ({
            key: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(use, 'alias')) || name,
            prefix: folder,
            conditions: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(use, 'condition')).match(/[^\s,]+/g) ?? [],
        }));
    });
}
function read(files, name) {
    return (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseValuesFile */ .gX)(files.get(name)?.toString() ?? '').data ?? {};
}
/** The names that templates can read. It goes by names and not by scopes, and errs towards "used". */
class Vocabulary {
    /** Every name, however it is used. */
    names = new Set();
    /** The names that could be read from any map: `.name` in a `with`, `$x.name`, `"name"`, a schema's. */
    unbound = new Set();
    /** What follows each name in a chain from `.Values`. */
    children = new Map();
    /** The names whose whole value is handed on, to `toYaml`, `range` or a helper, where any key may count. */
    handedOn = new Set();
    static of(files) {
        const vocabulary = new Vocabulary();
        for (const [file, content] of files) {
            if (/(^|\/)(values\.schema\.json|Chart\.yaml|requirements\.yaml)$/.test(file))
                vocabulary.#addUnbound(content.toString().match(file.endsWith('.json') ? SCHEMA_KEY : DEPENDENCY_KEY));
            else if ((0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeTemplate */ .Lz)(file)) {
                if (/(^|\/)values\.yaml$/.test(file))
                    vocabulary.#addUnbound(content.toString().match(COMMENTED_KEY));
                if (content.includes('{{'))
                    vocabulary.addTemplate(content.toString());
            }
        }
        return vocabulary;
    }
    addTemplate(text) {
        for (const action of new Set(Array.from((0,_helm_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listActions */ .kP)(text), ({ code }) => code))) {
            const onlyTests = /^-?\s*(else\s+)?if\b(?!.*(:=|range|keys|len|values) )/s.test(action);
            for (const [, quoted, lookup, chain] of action.matchAll(TERM)) {
                const steps = (quoted ?? (lookup ?? chain)?.slice(1) ?? '').split('.');
                const root = quoted === undefined ? steps.indexOf('Values') : -1;
                for (const [index, step] of steps.entries()) {
                    this.names.add(step);
                    const parent = root >= 0 && index > root ? steps[index - 1] : undefined;
                    if (parent)
                        (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.children, parent, () => new Set()).add(step);
                    else
                        this.unbound.add(step);
                }
                if (quoted)
                    this.#addUnbound([quoted]);
                if (!onlyTests && !lookup && quoted !== 'Values')
                    this.handedOn.add(steps.at(-1) ?? '');
            }
        }
    }
    #addUnbound(names) {
        for (const text of new Set(names))
            for (const name of [text, ...text.split(/[^\w-]+/)]) {
                this.names.add(name);
                this.unbound.add(name);
            }
    }
}
/** A word in quotes; a chain in which such a word is looked up; any other chain. */
const TERM = /["`]([^"`\s]*)["`]|\b(?:index|get|hasKey) \$?((?:\.[A-Za-z_]\w*)+)(?= ")|((?:\.[A-Za-z_]\w*)+)/g;
const SCHEMA_KEY = /"[^"\s]+"\s*:/g;
const DEPENDENCY_KEY = /\b(?:condition|alias|name|parent|child):.*/g;
const COMMENTED_KEY = /#[ \t-]*[\w./][\w./-]*:/g;


/***/ }),

/***/ 7612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z7: () => (/* binding */ readTexts),
/* harmony export */   ax: () => (/* binding */ readCredentialValues),
/* harmony export */   fe: () => (/* binding */ listChangedCredentials),
/* harmony export */   mt: () => (/* binding */ findSecondRender),
/* harmony export */   uz: () => (/* binding */ readStore)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34);
/* harmony import */ var _pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81632);
// What Secrets and ConfigMaps hold, and the credentials that an upgrade changes.




const CREDENTIAL = /pass(?:word|wd|phrase)?$|secret|token|cookie|key$|salt$/i;
/** By key, and decoded. It is empty for any other kind. */
function readStore({ apiVersion, kind, outline }) {
    if (apiVersion !== 'v1' || (kind !== 'Secret' && kind !== 'ConfigMap'))
        return new Map();
    return new Map(['data', 'binaryData', 'stringData'].flatMap((map) => Object.entries(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te.parse(outline[map])).map(([key, text]) => {
        const value = kind === 'Secret' && map === 'data' ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fromBase64 */ .Ey)(text) : text;
        return [key, { value, field: [map, key] }];
    })));
}
/** The object's YAML, and what a Secret holds in base64. */
function readTexts(object) {
    return [object.text, ...[...readStore(object).values()].map(({ value }) => value)];
}
/** All of a Secret, and the keys of a ConfigMap and the variables of a pod that are named like one. */
function readCredentialValues(object) {
    if (object.kind === 'Secret')
        return readStore(object);
    const variables = ((0,_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .readWorkload */ .Ez)(object)?.containers ?? []).flatMap(({ env, path }) => env.map(({ name, value }, index) => [
        name,
        { value, field: [...path, 'env', index, 'value'] },
    ]));
    return new Map([...readStore(object), ...variables].filter(([key]) => CREDENTIAL.test(key)));
}
function listChangedCredentials({ action, objects, hooks }) {
    if (action !== 'upgrade')
        return [];
    const deleted = objects.flatMap(({ before, fate }) => fate === 'deleted' && before?.kind === 'Secret' ? before : []);
    const stores = hooks.filter(({ ref }) => ref.kind === 'Secret');
    return [...objects, ...stores].flatMap(({ before, after: object, fate }) => {
        // A Secret that is renamed has the keys of one that is deleted.
        const renamed = object?.kind === 'Secret' ? deleted : [];
        const earlier = before ? [before] : renamed;
        if (!object || fate === 'unchanged' || earlier.length === 0)
            return [];
        const was = new Map(earlier.flatMap((manifest) => [...readCredentialValues(manifest)]));
        return [...readCredentialValues(object)].flatMap(([key, now]) => {
            const old = was.get(key)?.value;
            return old && old !== now.value ? { ...now, object, key, old } : [];
        });
    });
}
/** The object in the second render of its release, where there was cause to make one. */
function findSecondRender({ secondRenders }, { release }, object) {
    return secondRenders
        ?.get(release)
        ?.find((other) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(other) === (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(object) && other.namespace === object.namespace);
}


/***/ }),

/***/ 57606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CO: () => (/* binding */ hasImageTrigger),
/* harmony export */   Is: () => (/* binding */ UNSET_MARK),
/* harmony export */   e4: () => (/* binding */ describeGap),
/* harmony export */   hu: () => (/* binding */ describeImage),
/* harmony export */   uh: () => (/* binding */ listImagesToCheck),
/* harmony export */   v8: () => (/* binding */ listImages)
/* harmony export */ });
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47436);
/* harmony import */ var _charts_registry_image_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23100);
/* harmony import */ var _pods_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81632);



/** What Go prints for a missing value. A script that compares with one puts it in quotes. */
const UNSET_MARK = /(?<!["'])(?:<no value>|%![a-z]\(|(?<!\()<nil>)/;
const GAPS = [
    [/^$/, 'is empty'],
    [/:$|:@/, 'has an empty tag'],
    [/@$/, 'has an empty digest'],
    [/^[/:@]|(?<!:)\/[/:@]|\/$/, 'has an empty registry or repository'],
];
function listImages(pods) {
    return pods
        .filter((pod) => !hasImageTrigger(pod))
        .flatMap((pod) => [
        ...pod.containers.map(({ image, imagePullPolicy: pullPolicy, label, path }) => ({
            pod,
            image,
            pullPolicy,
            label,
            field: [...path, 'image'],
        })),
        ...pod.spec.volumes.flatMap(({ name, image }, index) => {
            const label = `volume "${name}" of ${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(pod.object)}`;
            const field = [...pod.path, 'spec', 'volumes', index, 'image', 'reference'];
            return image ? { pod, image: image.reference, pullPolicy: image.pullPolicy, label, field } : [];
        }),
    ]);
}
/** Those that a node will pull, and that their release did not have before. */
function listImagesToCheck(pods, steps = []) {
    const known = new Map(steps.map(({ release, comparison: { before } }) => {
        const old = (before?.objects ?? []).flatMap((object) => (0,_pods_js__WEBPACK_IMPORTED_MODULE_1__/* .readWorkload */ .Ez)(object) ?? []);
        return [release, new Set(listImages(old).map(({ image }) => image))];
    }));
    return listImages(pods).flatMap((use) => {
        const { image, pullPolicy, pod } = use;
        // Istio's injector fills in the image "auto".
        if (pullPolicy === 'Never' || image === 'auto' || known.get(pod.render.release)?.has(image))
            return [];
        const parsed = (0,_charts_registry_image_js__WEBPACK_IMPORTED_MODULE_2__/* .parseImage */ .zZ)(image);
        return 'problem' in parsed ? [] : { ...use, parsed };
    });
}
/** What an unset value has left out of an image's reference, if anything. */
function describeGap(image) {
    return GAPS.find(([shape]) => shape.test(image.trim()))?.[1];
}
/** OpenShift fills in the image from a trigger. */
function hasImageTrigger({ object }) {
    return 'image.openshift.io/triggers' in (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .readAnnotations */ .ti)(object);
}
/** The subject of a sentence. It quotes the image unless that may hold a login, a map or a secret value. */
function describeImage({ pod, image, label }) {
    const isPlain = /^[\w.:/+-]{1,300}(?:@[\w:]{1,140})?$/.test(image) && !pod.render.opaque;
    return `The image ${isPlain ? `${image} ` : ''}of ${label}`;
}


/***/ }),

/***/ 77197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BS: () => (/* binding */ mayDependOnCluster),
/* harmony export */   SZ: () => (/* binding */ looksUp),
/* harmony export */   fw: () => (/* binding */ mayCopyKeys),
/* harmony export */   j: () => (/* binding */ readGenerators),
/* harmony export */   xV: () => (/* binding */ readTemplate)
/* harmony export */ });
/* harmony import */ var _helm_template_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84666);
/* harmony import */ var _origin_field_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95795);


const GENERATES = /\b(?:rand(?:AlphaNum|Alpha|Numeric|Ascii|Bytes|Int)|uuidv4|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)\w*)\b/;
function looksUp(template) {
    return /\blookup\b/.test(template);
}
/** Whether the object may be rendered only when the cluster lacks it, by its template or by a helper. */
function mayDependOnCluster(stack, placed) {
    if (placed.render.chart.wasConditional)
        return true;
    const template = readTemplate(stack, placed);
    const [guard = ''] = template.split(/^kind:/m);
    return looksUp(template) || /APIVersions\.Has|\bif (?:not|empty) \(include\b/.test(guard);
}
/** Whether the template may copy the keys of a live object, and not only their values. */
function mayCopyKeys(stack, placed) {
    const template = readTemplate(stack, placed);
    return looksUp(template) && /\b(?:range|toYaml)\b[^}\n]{0,80}\.data\b/.test(template);
}
/** What the object's template calls, itself or through the helpers that it names. */
function readGenerators(files, object) {
    const own = findTemplate(files, object);
    const reached = (0,_helm_template_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withHelpers */ .UQ)(files, [own]);
    const generating = reached.filter((text) => GENERATES.test(text));
    return {
        generates: generating.length > 0,
        looksUp: reached.some(looksUp),
        /** Only helpers generate, and each of them first looks for a value to keep. */
        helperKeeps: generating.every((text) => text !== own && looksUp(text)),
    };
}
/** It is empty for a chart that cannot look at the cluster. */
function readTemplate(stack, { render: { chart }, object }) {
    return !chart.readsCluster || chart.generated ? '' : findTemplate(stack.filesOf(chart), object);
}
/** The path of a subchart's template has the subchart's alias, so it may be that of any subchart. */
function findTemplate(files, object) {
    const path = (0,_origin_field_js__WEBPACK_IMPORTED_MODULE_1__/* .locateTemplate */ .nV)(object);
    const tail = path.slice(path.indexOf('/templates/'));
    const aliased = () => [...files].flatMap(([name, text]) => (name.startsWith('charts/') && name.endsWith(tail) ? [text] : []));
    return files.get(path)?.toString() ?? aliased().join('\n');
}


/***/ }),

/***/ 81632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ listPods),
/* harmony export */   CA: () => (/* binding */ isMain),
/* harmony export */   Ez: () => (/* binding */ readWorkload),
/* harmony export */   FX: () => (/* binding */ TLS_PROBE_FIX),
/* harmony export */   UE: () => (/* binding */ readProbes),
/* harmony export */   UH: () => (/* binding */ resolvePort),
/* harmony export */   _g: () => (/* binding */ findInjections),
/* harmony export */   kk: () => (/* binding */ listProbes),
/* harmony export */   wT: () => (/* binding */ mayListenOn),
/* harmony export */   x: () => (/* binding */ offer)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97184);
/* harmony import */ var _kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11955);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94254);






const named = { name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, optional: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn };
const items = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ key: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq }));
const whole = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)(named));
const oneKey = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ ...named, key: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq }));
const files = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ ...named, items }));
const probe = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    exec: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ command: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq) })),
    httpGet: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ port: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .numberOrName */ .ez, scheme: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, host: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq })),
    tcpSocket: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ port: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .numberOrName */ .ez })),
    grpc: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA),
});
const container = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    image: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    imagePullPolicy: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    restartPolicy: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    command: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq),
    args: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq),
    env: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
        name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        value: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        valueFrom: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ secretKeyRef: oneKey, configMapKeyRef: oneKey })),
    })),
    envFrom: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ prefix: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, secretRef: whole, configMapRef: whole })),
    ports: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, containerPort: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, protocol: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq })),
    volumeMounts: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, mountPath: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, subPath: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, subPathExpr: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, readOnly: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn })),
    startupProbe: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(probe),
    readinessProbe: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(probe),
    livenessProbe: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(probe),
});
const volume = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    secret: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ secretName: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, optional: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn, items })),
    configMap: files,
    projected: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ sources: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ secret: files, configMap: files })) })),
    persistentVolumeClaim: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ claimName: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq })),
    csi: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ nodePublishSecretRef: whole, volumeAttributes: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ secretProviderClass: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq }) })),
    image: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ reference: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, pullPolicy: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq })),
});
const podTemplate = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    metadata: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .metadata */ .yu,
    spec: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
        containers: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(container)),
        initContainers: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .ifPresent */ .xo)(container)),
        volumes: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(volume),
        imagePullSecrets: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq })),
        serviceAccountName: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        serviceAccount: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        priorityClassName: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        runtimeClassName: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    }),
});
const store = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ data: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te, stringData: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te, binaryData: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te });
const workload = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    replicas: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai,
    suspend: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrue */ .Hn,
    volumeClaimTemplates: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ metadata: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq }), spec: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ storageClassName: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq }) })),
});
function listPods(objects) {
    const stores = new Map();
    return objects.flatMap((placed) => {
        const { object, namespace } = placed;
        const nearby = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(stores, namespace, () => new Map());
        if (object.kind === 'ConfigMap' || object.kind === 'Secret')
            nearby.set((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(object), store.parse(object.outline));
        const path = (0,_kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkloadKind */ .br)(object)?.template;
        const template = path && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object.outline, ...path);
        if (!path || !(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(template))
            return [];
        const { metadata, spec } = podTemplate.parse(template);
        const read = (key) => spec[key].flatMap((each, index) => each ? readContainer(object, [...path, 'spec', key, index], each) : []);
        const [main, init] = [read('containers'), read('initContainers')];
        const sidecars = init.filter(({ restartPolicy }) => restartPolicy === 'Always');
        const { replicas, suspend, volumeClaimTemplates } = workload.parse(object.outline.spec);
        return {
            ...placed,
            ...metadata,
            path,
            spec,
            containers: [...main, ...init],
            ports: [...main, ...sidecars].flatMap(({ ports }) => ports),
            isIdle: replicas === 0 || suspend,
            claimTemplates: volumeClaimTemplates.map((claim) => ({
                name: claim.metadata.name,
                storageClass: claim.spec.storageClassName,
            })),
            stores: nearby,
        };
    });
}
/** For an object on its own, such as one that is deployed. The result has no namespace and no stores. */
function readWorkload(object) {
    return listPods([{ object, namespace: '' }])[0];
}
/** Whether it is no init container. */
function isMain({ path }) {
    return path.includes('containers');
}
function readContainer(object, path, spec) {
    return {
        ...spec,
        label: `container "${spec.name}" of ${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(object)}`,
        path,
        fields: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object.outline, ...path)),
        ports: spec.ports.map(({ name, containerPort, protocol }) => ({
            name,
            number: containerPort ? Number(containerPort) : NaN,
            protocol: protocol || 'TCP',
        })),
    };
}
/** The number that a port, given by name or by number, stands for. */
function resolvePort(port, declared) {
    return typeof port === 'number' ? port : declared.find(({ name }) => name && name === port)?.number;
}
/** What to write in place of a port name that does not exist. */
function offer(missing, ports) {
    const names = [...new Set(ports.map(({ name }) => name).filter(Boolean))];
    if (names.length === 0)
        return 'Give the port that name.';
    return (0,_base_words_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .au)(missing, names).trim() || `Add that port, or use one of: ${names.join(', ')}.`;
}
/** Whether the number occurs in the pod's containers or config, or may occur in config that is not rendered. */
function mayListenOn(pod, port) {
    const pattern = new RegExp(`(?<!\\d|\\d\\.)${port}(?!\\w|\\.\\d)`);
    const holds = (value) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leafTexts */ .Vj)(value).some((each) => pattern.test(each));
    if (holds(pod.containers.map(({ fields }) => ({ ...fields, image: '', resources: '' }))))
        return true;
    return (0,_references_js__WEBPACK_IMPORTED_MODULE_5__/* .listReferences */ .X)(pod).some(({ kind, name, field, isForPull }) => {
        if ((kind !== 'Secret' && kind !== 'ConfigMap') || isForPull)
            return false;
        const found = pod.stores.get(`${kind}/${name}`);
        // Nearly every pod takes a password or a certificate from a Secret that is made elsewhere.
        if (!found)
            return kind !== 'Secret' || field.includes('envFrom');
        const data = Object.values(found.data);
        return holds([kind === 'Secret' ? data.map(_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fromBase64 */ .Ey) : data, found.stringData]);
    });
}
const TLS_PROBE_FIX = 'Use an exec probe with "grpc_health_probe -tls -tls-no-verify", a tcpSocket probe, or a plaintext health port.';
function readProbes(container) {
    return ['startupProbe', 'readinessProbe', 'livenessProbe'].flatMap((name) => {
        const probe = container[name];
        return probe ? { ...probe, name, path: [...container.path, name] } : [];
    });
}
function* listProbes(pods) {
    for (const pod of pods)
        for (const container of pod.containers)
            for (const probe of readProbes(container))
                yield [pod, container, probe];
}
/** The well-known webhooks that add containers to a pod: the annotation or label that asks, and the webhook's name. */
const INJECTORS = [
    [/^(vault\.hashicorp\.com|openbao\.org)\/agent-inject$/, /^(vault\.hashicorp\.com|openbao\.org)$/],
    [/^consul\.hashicorp\.com\/connect-inject$/, /connect-injector\.consul\.hashicorp\.com$/],
    [/^sidecar\.istio\.io\/inject$|^inject\.istio\.io\/templates$/, /sidecar-injector\.istio\.io$/],
    [/^linkerd\.io\/inject$/, /proxy-injector\.linkerd\.io$/],
    [/^kuma\.io\/sidecar-injection$/, /kuma-injector\.kuma\.io$/],
    [/^dapr\.io\/enabled$/, /^sidecar-injector\.dapr\.io$/],
    [/^(sidecar|instrumentation)\.opentelemetry\.io\/inject(-[a-z-]+)?$/, /^mpod\.kb\.io$/],
];
function findInjections(pod) {
    const asked = Object.entries({ ...pod.annotations, ...pod.labels })
        .filter(([key, value]) => key.includes('/') && !/^(false|disabled|no|off|0|)$/i.test(value))
        .map(([key]) => key);
    return INJECTORS.flatMap(([asks, webhook]) => {
        const key = asked.find((name) => asks.test(name));
        return key ? { key, webhook } : [];
    });
}


/***/ }),

/***/ 94254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ listReferences)
/* harmony export */ });
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47436);

function listReferences(pod) {
    const { spec } = pod;
    const references = [];
    const adder = (label, holder, base, more = {}) => (kind, source, path, nameKey = 'name') => {
        if (!source)
            return;
        const { name, optional = false, key, items = [] } = source;
        const keys = items.map((item, index) => ({ ...item, field: [...base, ...path, 'items', index, 'key'] }));
        if (key !== undefined)
            keys.push({ key, field: [...base, ...path, 'key'] });
        const field = [...base, ...path, nameKey];
        references.push({ kind, name, keys, field, label, holder, optional, ...more });
    };
    for (const { label, path, env, envFrom } of pod.containers) {
        for (const [index, { name, valueFrom }] of env.entries()) {
            if (!valueFrom)
                continue;
            const add = adder(label, name, [...path, 'env', index, 'valueFrom']);
            add('Secret', valueFrom.secretKeyRef, ['secretKeyRef']);
            add('ConfigMap', valueFrom.configMapKeyRef, ['configMapKeyRef']);
        }
        for (const [index, { secretRef, configMapRef }] of envFrom.entries()) {
            const add = adder(label, '', [...path, 'envFrom', index]);
            add('Secret', secretRef, ['secretRef']);
            add('ConfigMap', configMapRef, ['configMapRef']);
        }
    }
    const [workload, root] = [(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(pod.object), [...pod.path, 'spec']];
    const replaced = new Set(pod.claimTemplates.map(({ name }) => name));
    const mounted = new Set(pod.containers.flatMap(({ volumeMounts }) => volumeMounts.map(({ name }) => name)));
    for (const [index, volume] of spec.volumes.entries()) {
        const { name, secret, configMap, projected, persistentVolumeClaim: claim, csi } = volume;
        const base = [...root, 'volumes', index];
        // A StatefulSet replaces a volume that has the name of a claim template.
        const isReplaced = replaced.has(name);
        // The kubelet sets up only the volumes that are mounted, but the scheduler waits for every claim.
        const add = adder(workload, name, base, mounted.has(name) && !isReplaced ? {} : { optional: true });
        add('Secret', secret && { ...secret, name: secret.secretName }, ['secret'], 'secretName');
        add('ConfigMap', configMap, ['configMap']);
        for (const [position, source] of projected?.sources.entries() ?? []) {
            add('Secret', source.secret, ['projected', 'sources', position, 'secret']);
            add('ConfigMap', source.configMap, ['projected', 'sources', position, 'configMap']);
        }
        add('Secret', csi?.nodePublishSecretRef, ['csi', 'nodePublishSecretRef']);
        const provider = csi?.volumeAttributes.secretProviderClass;
        if (provider)
            add('SecretProviderClass', { name: provider }, ['csi', 'volumeAttributes'], 'secretProviderClass');
        const claimed = claim && { name: claim.claimName, optional: isReplaced };
        adder(workload, name, base)('PersistentVolumeClaim', claimed, ['persistentVolumeClaim'], 'claimName');
    }
    for (const [index, secret] of spec.imagePullSecrets.entries())
        adder(workload, '', root, { isForPull: true })('Secret', secret, ['imagePullSecrets', index]);
    for (const [kind, key] of [
        ['ServiceAccount', spec.serviceAccountName ? 'serviceAccountName' : 'serviceAccount'],
        ['PriorityClass', 'priorityClassName'],
        ['RuntimeClass', 'runtimeClassName'],
    ])
        if (spec[key])
            adder(workload, '', root)(kind, { name: spec[key] }, [], key);
    for (const [index, { storageClass }] of pod.claimTemplates.entries()) {
        const add = adder(workload, '', ['spec', 'volumeClaimTemplates', index, 'spec']);
        if (storageClass)
            add('StorageClass', { name: storageClass }, [], 'storageClassName');
    }
    return references;
}


/***/ }),

/***/ 67795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CW: () => (/* binding */ listRulesWith),
/* harmony export */   Kc: () => (/* binding */ readRules),
/* harmony export */   VP: () => (/* binding */ mayGrantRights),
/* harmony export */   YM: () => (/* binding */ readBinding),
/* harmony export */   nZ: () => (/* binding */ writesCrds),
/* harmony export */   yf: () => (/* binding */ hookMayWrite)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34);
/* harmony import */ var _kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11955);
// What the roles and bindings of a release allow.




const READS = ['get', 'list', 'watch', 'use'];
const words = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq);
const named = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ kind: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq });
const binding = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ roleRef: named, subjects: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(named) });
const rules = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ apiGroups: words, resources: words, nonResourceURLs: words, resourceNames: words, verbs: words }));
/** It is empty for any kind but a role. */
function readRules({ kind, outline }) {
    return kind === 'Role' || kind === 'ClusterRole' ? rules.parse(outline.rules) : [];
}
function readBinding({ kind, outline }) {
    return kind.endsWith('RoleBinding') ? binding.parse(outline) : undefined;
}
/** The rules that give one of these verbs. */
function listRulesWith(objects, verbs) {
    return objects
        .flatMap(readRules)
        .filter((rule) => [...verbs, '*'].some((verb) => rule.verbs.includes(verb)));
}
function writesCrds(objects) {
    const writing = listRulesWith(objects, ['update', 'patch']);
    return writing.some(({ resources }) => resources.includes('customresourcedefinitions'));
}
/** Whether the pod of a hook may be able to write one of these kinds. It is, unless the release shows otherwise. */
function hookMayWrite(hook, release, kinds) {
    const spec = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(hook.outline, ...((0,_kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .findWorkloadKind */ .br)(hook)?.template ?? []), 'spec');
    const account = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'serviceAccountName') ?? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'serviceAccount'));
    if (/kubectl|kubeconfig|\bdelete\b/i.test(JSON.stringify(spec ?? null)))
        return true;
    if (!account)
        return false;
    if (!release.some(({ kind, name }) => kind === 'ServiceAccount' && name === account))
        return true;
    // Without its last letter, a kind is how its plural starts: `networkpolic` fits `networkpolicies`.
    const isAmongKinds = (resource) => resource === '*' || kinds.some((kind) => resource.startsWith(kind.toLowerCase().slice(0, -1)));
    const allowsWrite = (role) => readRules(role).some(({ verbs, resources }) => verbs.some((verb) => !READS.includes(verb)) && resources.some(isAmongKinds));
    return release.map(readBinding).some((bound) => {
        if (!bound?.subjects.some(({ name }) => name === account))
            return false;
        const role = release.find((object) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(object) === (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(bound.roleRef));
        return !role || allowsWrite(role);
    });
}
/** Whether writing this object may give the deployer a right. `isInUse` says that it may be bound already. */
function mayGrantRights(manifest, release, isInUse) {
    if (/^(Cluster)?Role$/.test(manifest.kind))
        return isInUse || manifest.text.includes('aggregate-to-');
    const subjects = readBinding(manifest)?.subjects ?? [];
    return subjects.some((subject) => isInUse || !release.some((own) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(own) === (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(subject)));
}


/***/ }),

/***/ 49904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B5: () => (/* binding */ matchesSelector),
/* harmony export */   I3: () => (/* binding */ offeredAs),
/* harmony export */   TD: () => (/* binding */ listServices),
/* harmony export */   YH: () => (/* binding */ listBackends),
/* harmony export */   cP: () => (/* binding */ hasLabels),
/* harmony export */   dJ: () => (/* binding */ isLasting),
/* harmony export */   e0: () => (/* binding */ canJudge),
/* harmony export */   lH: () => (/* binding */ areAllKnown)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34);
/* harmony import */ var _pods_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81632);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12221);
// Services with the pods that they select.





const service = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    metadata: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .metadata */ .yu,
    spec: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
        type: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        clusterIP: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
        selector: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te,
        ports: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, port: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, targetPort: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .numberOrName */ .ez, protocol: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, appProtocol: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq })),
    }),
});
const labelSelector = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    matchLabels: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .texts */ .Te,
    matchExpressions: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ key: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, operator: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, values: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq) })),
});
const CALLS_SERVICES = /^(?:Ingress|(?:HTTP|GRPC|TCP|TLS|UDP)Route|\w+WebhookConfiguration|CustomResourceDefinition|APIService)$/;
function listServices(objects, pods) {
    const labelled = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(pods.flatMap((pod) => Object.entries(pod.labels).map((label) => ({ pod, label }))), ({ pod, label }) => [pod.namespace, ...label].join('='));
    return objects
        .filter(({ object }) => object.kind === 'Service' && object.apiVersion === 'v1')
        .map((placed) => {
        const { metadata, spec } = service.parse(placed.object.outline);
        const [fewest = []] = Object.entries(spec.type === 'ExternalName' ? {} : spec.selector)
            .map((label) => labelled.get([placed.namespace, ...label].join('=')) ?? [])
            .sort((a, b) => a.length - b.length);
        return {
            ...placed,
            ...metadata,
            isHeadless: spec.clusterIP === 'None',
            ports: spec.ports.map(({ name, port, targetPort, protocol, appProtocol }, index) => ({
                name,
                number: Number(port),
                target: targetPort || Number(port),
                protocol: protocol || 'TCP',
                appProtocol,
                field: ['spec', 'ports', index, targetPort ? 'targetPort' : 'port'],
            })),
            pods: fewest.map(({ pod }) => pod).filter((pod) => hasLabels(pod.labels, spec.selector)),
        };
    });
}
function hasLabels(labels, wanted) {
    return Object.entries(wanted).every(([key, value]) => labels[key] === value);
}
/** A selector that is absent selects nothing, and an empty one everything. */
function matchesSelector(labels, selector) {
    if (!(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(selector))
        return false;
    const { matchLabels, matchExpressions } = labelSelector.parse(selector);
    const fits = matchExpressions.every(({ key, operator, values }) => {
        const label = Object.hasOwn(labels, key) ? labels[key] : undefined;
        const isIn = label !== undefined && values.includes(label);
        if (operator === 'In' || operator === 'NotIn')
            return isIn === (operator === 'In');
        return (label !== undefined) === (operator === 'Exists');
    });
    return fits && hasLabels(labels, matchLabels);
}
/** The Services to which an Ingress, a route, a webhook or an APIService sends requests. A port is a name or a number. */
function listBackends({ object: { kind, outline }, namespace }) {
    return [...(CALLS_SERVICES.test(kind) ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(outline) : [])].flatMap(([field, name]) => {
        if (field.at(-1) !== 'name' || (field.at(-2) !== 'service' && field.at(-3) !== 'backendRefs'))
            return [];
        const backend = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(outline, ...field.slice(0, -1)));
        if ((backend.kind ?? 'Service') !== 'Service')
            return [];
        const port = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(backend.port, 'number') ?? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(backend.port, 'name') ?? backend.port ?? 443;
        return { name, namespace: backend.namespace ?? namespace, port, field };
    });
}
/** Whether these are all that a selector reaches. A release that is not rendered may add to another's. */
function areAllKnown(stack, selecting, selected) {
    return selected.some(({ render }) => stack.complete || render === selecting.render);
}
function isLasting({ object }) {
    return !object.kind.endsWith('Job') && !(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .isHook */ .IA)(object);
}
/** Whether the pods' ports can be judged. A Job that shares their labels does not stand for the real ones. */
function canJudge(stack, selecting, pods) {
    const lasting = pods.filter(isLasting);
    return areAllKnown(stack, selecting, lasting) && pods.every((pod) => (0,_pods_js__WEBPACK_IMPORTED_MODULE_3__/* .findInjections */ ._g)(pod).length === 0);
}
/** The ports that a pod has for a role, which is a port's name or the `scope` of a setting such as `--grpc-addr`. */
function offeredAs(pod, fits, protocol = 'TCP') {
    const workload = (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(pod.object);
    const named = pod.ports
        .filter((port) => port.name && port.protocol === protocol && fits(port.name))
        .map(({ name, number }) => ({ port: number, where: `${workload} has "${name}" on ${number}` }));
    const set = pod.containers
        .flatMap((container) => (0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .listenersIn */ .rV)((0,_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readContainerSettings */ .B_)(pod, container)))
        .filter(({ scope, port }) => port > 0 && fits(scope))
        .map(({ name, port }) => ({ port, where: `${workload} listens on ${port}, by ${name}` }));
    return [...named, ...set];
}


/***/ }),

/***/ 12221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ hyphenated),
/* harmony export */   B_: () => (/* binding */ readContainerSettings),
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   Nm: () => (/* binding */ inForce),
/* harmony export */   Sc: () => (/* binding */ readFlagWords),
/* harmony export */   rV: () => (/* binding */ listenersIn)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
// A container's flags and variables, as far as the render shows them.

/** Flags come first, since a flag beats its variable. Of one that is repeated, the last counts. */
function readContainerSettings(pod, { path, env, envFrom, command, args }) {
    const read = (source) => (source && pod.stores.get(`ConfigMap/${source.name}`)?.data) ?? {};
    const variables = new Map();
    const expand = (text) => {
        const expanded = text.replace(/\$\((\w+)\)/g, (whole, name) => variables.get(name)?.value ?? whole);
        return expanded.startsWith('$') ? undefined : expanded;
    };
    for (const [index, { prefix, configMapRef }] of envFrom.entries())
        for (const [name, value] of Object.entries(read(configMapRef)))
            variables.set(prefix + name, { value, field: [...path, 'envFrom', index] });
    for (const [index, { name, value, valueFrom }] of env.entries()) {
        const reference = valueFrom?.configMapKeyRef;
        const stored = reference && Object.hasOwn(read(reference), reference.key) && read(reference)[reference.key];
        variables.set(name, {
            value: valueFrom ? stored || undefined : expand(value),
            field: [...path, 'env', index, 'value'],
        });
    }
    const flags = [...readFlagWords([...command, ...args])].map(([name, value]) => ({
        name,
        isFlag: true,
        value: expand(value),
        get field() {
            const index = args.findLastIndex((arg) => arg.includes(value));
            return index < 0 ? [...path, 'command'] : [...path, 'args', index];
        },
        key: hyphenated(name),
    }));
    return [
        ...flags,
        ...[...variables].map(([name, given]) => ({ name, key: hyphenated(name), isFlag: false, ...given })),
    ];
}
/** Without the variables that a flag beats, as `--vault-addr` does `VAULT_ADDR` and `APP_VAULT_ADDR`. */
function inForce(settings) {
    const flags = settings.filter(({ isFlag }) => isFlag);
    return settings.filter(({ isFlag, key }) => isFlag || !flags.some((flag) => `-${key}`.endsWith(`-${flag.key}`)));
}
/** `--a=b`, `--a b` and `-a`, also inside a shell script. One without a value is `true`. */
function readFlagWords(command) {
    const words = command
        .map((part) => part.trim().replace(/["']/g, ''))
        .flatMap((part) => part.split(/[\s\\;]+/));
    const flags = new Map();
    for (const [index, word] of words.entries()) {
        const [, name, value] = /^(--?[A-Za-z][\w.-]*)(?:=(.*))?$/.exec(word) ?? [];
        const next = words[index + 1];
        if (name)
            flags.set(name, value ?? (next === undefined || next.startsWith('-') ? 'true' : next));
    }
    return flags;
}
function hyphenated(name) {
    const words = name.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();
    return words.replace(/[^a-z\d]+/g, '-').replace(/^-/, '');
}
function isOn(value) {
    return /^(true|1|yes|on)$/i.test(value ?? '');
}
const ADDRESS = /(?:^|-)(?:(?:server|listen|bind)-){0,3}(?:port|addr|address|listen|bind)$/;
const LOCAL_HOST = /^(?:0\.0\.0\.0|\[?::1?\]?|localhost|127\.0\.0\.1|\$\(POD_IP\))?$/;
/** The settings that give a port of this container, and not of a server that it calls. */
function listenersIn(settings) {
    const listeners = settings.flatMap(({ name, key, value }) => {
        const [, host = '', port] = /^(?:(.*):)?(\d{1,5})$/.exec(value ?? '') ?? [];
        if (!port || !ADDRESS.test(key))
            return [];
        const scope = key.replace(ADDRESS, '');
        const apart = settings.find((other) => other.key === hyphenated(`${scope}-host`));
        const isLocal = LOCAL_HOST.test(host) && (!apart || LOCAL_HOST.test(apart.value ?? 'unknown'));
        return isLocal ? { name, scope, port: Number(port) } : [];
    });
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctBy */ .ey)(listeners, ({ scope }) => scope);
}


/***/ }),

/***/ 19097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MR: () => (/* binding */ findStep),
/* harmony export */   NP: () => (/* binding */ isSentServerSide),
/* harmony export */   _5: () => (/* binding */ isUnchanged),
/* harmony export */   dH: () => (/* binding */ adviseOrder),
/* harmony export */   fV: () => (/* binding */ findBefore),
/* harmony export */   tc: () => (/* binding */ isAgainstBase),
/* harmony export */   wJ: () => (/* binding */ listUpgrades),
/* harmony export */   xb: () => (/* binding */ isSent)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35668);
/* harmony import */ var _helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80578);
// What the plan says of a rendered release, with the likeliest answer where there is no plan.





const indexes = new WeakMap();
function findStep({ steps }, release) {
    if (!steps)
        return undefined;
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(indexes, steps, () => new Map(steps.map((step) => [step.release, step]))).get(release);
}
function isUnchanged(stack, release) {
    return findStep(stack, release)?.action === 'none';
}
/** Whether "before" is the render of a base revision, and not what helm has stored in a cluster. */
function isAgainstBase({ comparison }) {
    return comparison.before?.inputs !== undefined;
}
/** The object as its release had it before the change. */
function findBefore(stack, { render: { release }, object, namespace }) {
    return findStep(stack, release)?.comparison.before?.objects.find((old) => old.kind === object.kind &&
        old.name === object.name &&
        (old.namespace || release.namespace) === namespace);
}
function listUpgrades(stack) {
    return stack.renders.flatMap((render) => {
        const step = findStep(stack, render.release);
        return step?.action === 'upgrade' ? { step, render } : [];
    });
}
function isSentServerSide(stack, release) {
    return findStep(stack, release)?.serverSide ?? (0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .appliesServerSide */ .tP)(release.settings);
}
/** Whether a deploy sends the object to the server. A hook of a rollback or an uninstall cannot fail one. */
function isSent(stack, { object, render }, actions = ['install', 'upgrade']) {
    if (isUnchanged(stack, render.release))
        return false;
    const { skipsHooks, skipsCrds } = render.release.settings;
    if (object.fromCrdsFolder)
        return !skipsCrds && actions.includes('install');
    if (!(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .isHook */ .IA)(object))
        return true;
    return !skipsHooks && object.hooks.some((event) => actions.some((action) => event.endsWith(`-${action}`)));
}
/** What to write so that `late` is applied before `early`. */
function adviseOrder(stack, early, late) {
    if (early.stateFile && late.stateFile && early.stateFile !== late.stateFile) {
        const depth = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(early.stateFile) === (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(late.stateFile) ? 2 : 1;
        const show = (file) => file.split('/').slice(-depth).join('/');
        return `Order the state files so that ${show(late.stateFile)} comes before ${show(early.stateFile)}; needs do not reach across files.`;
    }
    if (stack.graph.dependsOn(late, early))
        return `${late.name} needs ${early.name}, so turn that need around, or move this object to a later release.`;
    return `Add "${(0,_helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNeed */ .U8)(late, early)}" to the needs of ${early.name}.`;
}


/***/ }),

/***/ 32755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B4: () => (/* binding */ toNeeded),
/* harmony export */   Ej: () => (/* binding */ identifyNeeded),
/* harmony export */   I7: () => (/* binding */ indexSuppliers),
/* harmony export */   Wp: () => (/* binding */ readSupply),
/* harmony export */   oZ: () => (/* binding */ listNeeded),
/* harmony export */   rv: () => (/* binding */ listRequirements)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34);
/* harmony import */ var _helm_policies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21408);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80083);
/* harmony import */ var _pods_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81632);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94254);
// What pods cannot start without, and the rendered objects that supply it, themselves or through an operator.







const PLAIN = new Map([
    ['/ServiceAccount', 'ServiceAccount'],
    ['/PersistentVolumeClaim', 'PersistentVolumeClaim'],
    ['scheduling.k8s.io/PriorityClass', 'PriorityClass'],
    ['node.k8s.io/RuntimeClass', 'RuntimeClass'],
    ['storage.k8s.io/StorageClass', 'StorageClass'],
    ['secrets-store.csi.x-k8s.io/SecretProviderClass', 'SecretProviderClass'],
]);
/** The annotations and labels that ask a controller to add keys. */
const FILLED = /generat|inject|replicat|reflect|sealedsecrets|openshift\.io/;
const store = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ type: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, metadata: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .metadata */ .yu, data: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA, stringData: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA, binaryData: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA });
const maker = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    secretName: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq,
    encryptedData: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA,
    template: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ data: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA }),
    data: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ secretKey: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq })),
    dataFrom: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA),
    target: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, creationPolicy: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, template: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA }),
});
/** Suppliers by `identifyNeeded`. */
function indexSuppliers(objects) {
    const suppliers = objects.flatMap((placed) => {
        const supply = readSupply(placed.object);
        return supply ? { ...placed, ...(0,_helm_policies_js__WEBPACK_IMPORTED_MODULE_3__/* .readLifetime */ .er)(placed.object), supply } : [];
    });
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(suppliers, ({ supply, namespace }) => identifyNeeded(supply, namespace));
}
function identifyNeeded({ kind, name }, namespace) {
    return `${kind}/${hasNamespace(kind) ? namespace : ''}/${name}`;
}
function hasNamespace(kind) {
    return !['PriorityClass', 'RuntimeClass', 'StorageClass'].includes(kind);
}
function readSupply(object) {
    const { name, outline } = object;
    const secret = (keys, named = name) => ({
        kind: 'Secret',
        name: named,
        keys: keys?.length ? new Set(keys) : undefined,
    });
    switch ((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(object)) {
        case '/Secret':
            return secret(listKeys(object));
        case '/ConfigMap':
            return { ...secret(listKeys(object)), kind: 'ConfigMap' };
        case 'cert-manager.io/Certificate':
            return secret(undefined, maker.parse(outline.spec).secretName);
        case 'bitnami.com/SealedSecret': {
            const { encryptedData, template } = maker.parse(outline.spec);
            return secret(Object.keys({ ...encryptedData, ...template.data }));
        }
        case 'external-secrets.io/ExternalSecret': {
            const { data, dataFrom, target } = maker.parse(outline.spec);
            const isOpen = dataFrom.length > 0 || Object.keys(target.template).length > 0 || target.creationPolicy === 'Merge';
            return secret(isOpen ? undefined : data.map(({ secretKey }) => secretKey), target.name || name);
        }
        default: {
            const kind = PLAIN.get((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(object));
            return kind && { kind, name };
        }
    }
}
/** One with no keys at all is a placeholder that something else fills. */
function listKeys(object) {
    const { type, metadata, data, stringData, binaryData } = store.parse(object.outline);
    const marks = Object.keys({ ...metadata.annotations, ...metadata.labels });
    if (type === 'kubernetes.io/service-account-token' || marks.some((mark) => FILLED.test(mark)))
        return undefined;
    return Object.keys({ ...data, ...stringData, ...binaryData });
}
/** What Kubernetes, or the cluster's own controllers, put into every namespace or cluster. */
const ALWAYS_THERE = /^(?:ServiceAccount\/default|PriorityClass\/system-(?:cluster|node)-critical|ConfigMap\/(?:kube-root-ca\.crt|openshift-service-ca\.crt|istio-ca-root-cert))$/;
function listRequirements(pod) {
    return (0,_references_js__WEBPACK_IMPORTED_MODULE_6__/* .listReferences */ .X)(pod).filter(({ kind, name, optional }) => name && !optional && !ALWAYS_THERE.test(`${kind}/${name}`));
}
/** The objects to ask a cluster about, for `RenderedStack.held`. */
function listNeeded(renders) {
    const needed = (0,_pods_js__WEBPACK_IMPORTED_MODULE_5__/* .listPods */ .BG)((0,_rule_js__WEBPACK_IMPORTED_MODULE_4__/* .placeObjects */ .YX)({ renders })).flatMap((pod) => listRequirements(pod).flatMap((reference) => toNeeded(pod, reference) ?? []));
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctBy */ .ey)(needed, (each) => JSON.stringify(each));
}
/** A claim can be bound without its StorageClass, and a SecretProviderClass is no kind of Kubernetes. */
function toNeeded({ namespace }, { kind, name }) {
    if (kind === 'StorageClass' || kind === 'SecretProviderClass')
        return undefined;
    return { kind, namespace: hasNamespace(kind) ? namespace : '', name };
}


/***/ }),

/***/ 80083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Km: () => (/* binding */ defineRule),
/* harmony export */   NH: () => (/* binding */ describeRules),
/* harmony export */   YX: () => (/* binding */ placeObjects),
/* harmony export */   ux: () => (/* binding */ faultAt)
/* harmony export */ });
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47436);

/** A rule that reads the rendered objects. */
function defineRule(rule) {
    return { ...rule, step: 'manifests' };
}
/**
 * Rules that another step reports, and that are here for their ids and documentation. Each is an error unless it
 * says otherwise, and a text alone is what it finds.
 */
function describeRules(step, rules) {
    return Object.entries(rules).map(([id, given]) => {
        const { severity = 'error', needs, ...docs } = typeof given === 'string' ? { finds: given } : given;
        return { id, severity, needs, docs, step };
    });
}
/** Every object but the tests. */
function placeObjects(stack) {
    return stack.renders.flatMap((render, turn) => render.objects
        .filter((object) => !(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(object))
        .map((object) => ({ render, object, turn, namespace: object.namespace || render.release.namespace })));
}
/** A fault in one field of an object, which lands on the value or the template line that made the field. */
function faultAt({ render, object }, field, message, more = {}) {
    return { render, object, field, message, ...more };
}


/***/ }),

/***/ 81602:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ findReset),
/* harmony export */   t: () => (/* binding */ replicasReset)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97184);
/* harmony import */ var _kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11955);
/* harmony import */ var _kubernetes_managed_fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49595);
/* harmony import */ var _plan_drift_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77056);
/* harmony import */ var _readers_lookups_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77197);
/* harmony import */ var _readers_steps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19097);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80083);










const replicasReset = (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .defineRule */ .Km)({
    id: 'replicas-reset',
    severity: 'warning',
    needs: 'a comparison',
    docs: {
        finds: 'The change takes pods from a running workload, down to a number that nobody asked for.',
        fix: 'Each message names the way out. It happens when:',
        more: [
            '- `replicas` leaves the manifest, as when you switch autoscaling on, or the release has `force` and no `replicas`.',
            '- The manifest has `replicas` although a HorizontalPodAutoscaler or KEDA is in charge, so each upgrade writes it again.',
            '- The autoscaler goes or the chart changes, and a lower default takes over.',
        ],
    },
    check,
});
const workload = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ replicas: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai });
const autoscaler = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({
    scaleTargetRef: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .map */ .Tj)({ kind: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq, name: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq }),
    minReplicas: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai,
    minReplicaCount: _base_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai,
});
function* check(stack) {
    for (const { step, render } of (0,_readers_steps_js__WEBPACK_IMPORTED_MODULE_8__/* .listUpgrades */ .wJ)(stack))
        for (const change of step.objects) {
            const [object, message] = [change.after, findReset(step, change)];
            if (!object || !message)
                continue;
            // Against a base, `lookup` does not find the live number that the real upgrade will print.
            const isBlind = (0,_readers_steps_js__WEBPACK_IMPORTED_MODULE_8__/* .isAgainstBase */ .tc)(step) && (0,_readers_lookups_js__WEBPACK_IMPORTED_MODULE_7__/* .looksUp */ .SZ)((0,_readers_lookups_js__WEBPACK_IMPORTED_MODULE_7__/* .readTemplate */ .xV)(stack, { render, object }));
            if (!isBlind)
                yield (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .faultAt */ .ux)({ render, object }, ['spec', 'replicas'], message);
        }
}
/** The message, if the step resets the object's replicas. */
function findReset(step, change) {
    const { before, after, live, fate } = change;
    if (!before || !after || fate === 'created')
        return undefined;
    if (!(0,_kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkloadKind */ .br)(after)?.rolls || after.kind === 'DaemonSet')
        return undefined;
    const [was, next] = [before, after].map(({ outline }) => workload.parse(outline.spec).replicas);
    const { before: earlier, after: later } = step.comparison;
    const [oldLeast, least] = [earlier, later].map((state) => findLeast(state?.objects ?? [], after));
    const current = live?.outcome === 'ok' ? live.value : undefined;
    const running = workload.parse(current?.spec).replicas ?? Math.max(was ?? 1, oldLeast ?? 0);
    if (running <= (next ?? 1) || (was === 0 && !current))
        return undefined;
    const falls = `${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(after)} falls from ${running} to ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(next ?? 1, 'pod')}`;
    if (next === undefined) {
        // Server-side apply leaves a field that someone else has written since.
        const owners = current && _kubernetes_managed_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .Ownership */ .Q.read(current).field('spec', false).field('replicas', false).managers;
        if (step.release.settings.force && !step.serverSide && was === undefined)
            return `${falls}, because force replaces it with a manifest that has no replicas. Remove force from the release.`;
        if (was === undefined || (step.serverSide && (0,_plan_drift_js__WEBPACK_IMPORTED_MODULE_6__/* .listOthers */ .gI)(owners ?? []).length > 0))
            return undefined;
        return least === undefined
            ? `${falls}, because replicas leaves its manifest. Keep replicas set.`
            : `${falls} until its autoscaler acts, because replicas leaves its manifest. Let the chart print the live number with lookup, or deploy this when one pod can carry the load.`;
    }
    if (least !== undefined && oldLeast !== undefined)
        return `${falls} until its autoscaler acts, because each upgrade writes the replicas of its manifest again. Let the chart print the live number with lookup.`;
    const isNewDefault = was !== undefined && was > next && earlier?.version !== later?.version;
    const isByDefault = oldLeast === undefined ? isNewDefault && !asksFor(earlier?.values, was) : was === undefined;
    return isByDefault && !asksFor(later?.values, next)
        ? `${falls}, which is the chart's default and now takes over. Set the replicas in the release's values.`
        : undefined;
}
/** The fewest pods that the workload's autoscaler allows, if it has one. */
function findLeast(objects, { kind, name }) {
    return objects.flatMap((object) => {
        if (object.kind !== 'HorizontalPodAutoscaler' && object.kind !== 'ScaledObject')
            return [];
        const { scaleTargetRef: target, ...limits } = autoscaler.parse(object.outline.spec);
        if (target.name !== name || (target.kind || 'Deployment') !== kind)
            return [];
        return object.kind === 'ScaledObject' ? (limits.minReplicaCount ?? 0) : (limits.minReplicas ?? 1);
    })[0];
}
function asksFor(values, replicas) {
    return [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(values)].some(([path, value]) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value) === String(replicas) &&
        /^(?!min|max).*(?:replica|count|size|instance|node)/i.test((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(path.at(-1))));
}


/***/ }),

/***/ 63399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ ChartKeys),
/* harmony export */   r: () => (/* binding */ isSwitchedOff)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _helm_template_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84666);
/* harmony import */ var _readers_chart_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87541);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89529);
// The keys of its values that a chart reads, by their whole paths, so that two versions can be compared.




/** A chain from `.Values`, with the words that `index` adds to it; any other name; a word in quotes. */
const TERM = /(\b(?:index|get|hasKey) [$\w.]*?)?\.Values\b((?:\)*\.\w+)*)((?: "[^"\s]+")*)|\.([A-Za-z_]\w*)|["`]([^"`\s]+)["`]/g;
const ONLY_TESTS = /^-?\s*(?:else\s+)?if\b(?!.*(?::=|\b(?:include|keys|len|values|dig|pluck|get|index)) )/s;
/** The notes only warn of a key, and change nothing. */
const NO_TEMPLATE = /^(?:charts\/|crds\/|ci\/|tests\/|templates\/NOTES\.txt$|[^/]*\.md$)/;
const LABEL = /^[\s-]*(\w[\w./-]*[:=]) *["']?$/;
const MAX_LABEL = 80;
const MAX_WORDS = 100;
/** Two versions of a chart have most of their actions in common. */
const actions = new Map();
const known = new WeakMap();
class ChartKeys {
    defaults;
    /** The names that are read from something other than `.Values`, which may be any value that was handed on. */
    #looseNames = new Set();
    #root = newKey([]);
    static of(files) {
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(known, files, () => new ChartKeys(files));
    }
    constructor(files) {
        this.defaults = (0,_readers_chart_values_js__WEBPACK_IMPORTED_MODULE_2__/* .readDefaults */ .D8)(files);
        this.#addChart(files, '', []);
    }
    find(path) {
        return path.reduce((key, name) => key?.children.get(name), this.#root);
    }
    /** The nearest key above the path that is handed on. */
    findHandedOn(path) {
        return path.map((_, length) => this.find(path.slice(0, length))).findLast((key) => key?.isHandedOn);
    }
    /** Whether the names that lead to the key from what is handed on all occur, but for the first, which may be computed. */
    isNamedLoosely(path) {
        const from = this.findHandedOn(path)?.path.length;
        if (from === undefined)
            return false;
        return path.slice(Math.min(from + 1, path.length - 1)).every((name) => this.#looseNames.has(name));
    }
    /** Whether the templates or the defaults have the key. */
    has(path) {
        return this.find(path) !== undefined || (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(this.defaults, ...path) !== undefined;
    }
    listChildren(path) {
        const inDefaults = Object.keys((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(this.defaults, ...path)));
        return [...new Set([...inDefaults, ...(this.find(path)?.children.keys() ?? [])])];
    }
    #addChart(files, prefix, scope) {
        for (const [file, content] of files)
            if (file.startsWith(prefix) && !NO_TEMPLATE.test(file.slice(prefix.length)) && content.includes('{{'))
                this.#addTemplate(content.toString(), scope, file);
        const subcharts = (0,_readers_chart_values_js__WEBPACK_IMPORTED_MODULE_2__/* .listSubcharts */ .yk)(files, prefix);
        for (const subchart of subcharts) {
            // A library's helpers read the values of the chart that calls them.
            const isLibrary = (0,_charts_js__WEBPACK_IMPORTED_MODULE_3__/* .readChartYaml */ .iY)(files, subchart.prefix).type === 'library';
            this.#addChart(files, subchart.prefix, isLibrary ? scope : [...scope, subchart.key]);
        }
        for (const dependency of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)((0,_charts_js__WEBPACK_IMPORTED_MODULE_3__/* .readChartYaml */ .iY)(files, prefix).dependencies)) {
            const field = (name) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(dependency, name));
            for (const condition of field('condition').match(/[^\s,]+/g) ?? [])
                this.#add([...scope, ...condition.split('.')]);
            for (const tag of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(dependency, 'tags')))
                this.#add(['tags', (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(tag)]);
            const key = field('alias') || field('name');
            if (!subcharts.some((subchart) => subchart.key === key))
                this.#addDefaults([...scope, key]);
        }
    }
    /** Of a subchart in helm's record, only the defaults are known. */
    #addDefaults(path) {
        const value = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(this.defaults, ...path);
        this.#add(path);
        for (const name of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(value) ? Object.keys(value) : [])
            this.#addDefaults([...path, name]);
    }
    #addTemplate(text, scope, file) {
        for (const { code, start } of (0,_helm_template_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listActions */ .kP)(text)) {
            const action = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(actions, code, () => parseAction(code));
            for (const name of action.looseNames)
                this.#looseNames.add(name);
            if (action.paths.length === 0)
                continue;
            const before = text.slice(Math.max(0, start - MAX_LABEL), start);
            const label = LABEL.exec(before.slice(before.lastIndexOf('\n') + 1))?.[1];
            for (const path of action.paths)
                for (const root of path[0] === 'global' ? [scope, []] : [scope]) {
                    const key = this.#add([...root, ...path]);
                    key.isHandedOn ||= !action.onlyTests;
                    key.files.add(file);
                    if (label)
                        key.labels.add(label);
                }
        }
    }
    #add(path) {
        let key = this.#root;
        for (const name of path)
            key = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(key.children, name, () => newKey([...key.path, name]));
        return key;
    }
}
function parseAction(code) {
    const [paths, looseNames] = [[], []];
    for (const [, indexes, chain, words = '', name, quoted] of code.matchAll(TERM)) {
        const quotedWords = words.match(/[^"\s]+/g) ?? [];
        for (const word of [name, quoted, ...(indexes ? [] : quotedWords)])
            if (word)
                looseNames.push(...new Set([word, ...word.split(/[^\w-]+/, MAX_WORDS)]));
        if (chain === undefined)
            continue;
        const steps = [...(chain.match(/\w+/g) ?? []), ...(indexes ? quotedWords : [])];
        paths.push(steps[0] === 'AsMap' ? steps.slice(1) : steps);
    }
    return { paths, looseNames, onlyTests: ONLY_TESTS.test(code) };
}
function newKey(path) {
    return { path, children: new Map(), isHandedOn: false, files: new Set(), labels: new Set() };
}
/** Whether `enabled: false` stands above the path, in values that have the chart's defaults merged in. */
function isSwitchedOff(merged, path) {
    const switches = path.map((_, length) => [...path.slice(0, length), 'enabled']).slice(1);
    return switches.some((flag) => flag.join() !== path.join() && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(merged, ...flag) === false);
}


/***/ }),

/***/ 89529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ findChartPair),
/* harmony export */   iY: () => (/* binding */ readChartYaml),
/* harmony export */   ot: () => (/* binding */ parseVersion)
/* harmony export */ });
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62088);
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17190);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90564);
/* harmony import */ var _readers_chart_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87541);
// The two charts of an upgrade. Neither is read for a release that keeps its chart.





const pairs = new WeakMap();
function findChartPair(step, render) {
    const { chart } = render;
    const before = step?.action === 'upgrade' ? step.comparison.before : undefined;
    if (!step || !before)
        return undefined;
    const isNewVersion = before.version !== chart.version;
    // helm's record has no digest, so a chart of the checkout may always have been edited.
    const mayBeEdited = before.inputs ? before.inputs.chart !== chart.digest : chart.origin !== undefined;
    if (!isNewVersion && (!mayBeEdited || chart.generated))
        return undefined;
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(pairs, step.comparison, () => {
        const [old, next] = [before.readChart?.(), (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R8)(chart)];
        const own = { name: chart.name, from: before.version, to: chart.version, prefix: '', field: ['version'] };
        const inner = old && chart.origin ? listDependencySteps(old, next, render) : [];
        return { old, next, versions: [own, ...inner].filter(({ from, to }) => from !== to) };
    });
}
function listDependencySteps(old, next, { objects }) {
    const earlier = [
        ...(0,_readers_chart_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listSubcharts */ .yk)(old, '').map(({ prefix }) => readChartYaml(old, prefix)),
        ...['Chart.lock', 'Chart.yaml'].flatMap((file) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(readYaml(old, file).dependencies)),
    ];
    const declared = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(readChartYaml(next, '').dependencies);
    return (0,_readers_chart_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listSubcharts */ .yk)(next, '').flatMap(({ key, prefix }) => {
        const { name, version } = readChartYaml(next, prefix);
        const was = earlier.find((entry) => [name, key].includes((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(entry, 'name')));
        const from = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(was, 'version'));
        const isRendered = objects.some(({ template }) => template.split('/', 3)[2] === key);
        const field = ['dependencies', declared.findIndex((entry) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(entry, 'name') === name), 'version'];
        return isRendered && semver__WEBPACK_IMPORTED_MODULE_0___default().valid(from)
            ? { name: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(name), from, to: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(version), prefix, field }
            : [];
    });
}
function readChartYaml(files, prefix) {
    return readYaml(files, `${prefix}Chart.yaml`);
}
function readYaml(files, name) {
    return (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFields */ .L5)(files.get(name)?.toString() ?? '');
}
/** helm also takes `v1.2` and `1`. */
function parseVersion(version) {
    return semver__WEBPACK_IMPORTED_MODULE_0___default().coerce(version, { includePrerelease: true, loose: true }) ?? undefined;
}


/***/ }),

/***/ 24987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ restartsPods),
/* harmony export */   Kd: () => (/* binding */ changesPods),
/* harmony export */   z$: () => (/* binding */ listRestarts)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61752);
/* harmony import */ var _kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11955);
// Which workloads replace their running pods in a step.



/** The workloads as they are afterwards. One that is new starts its pods, and restarts none. */
function listRestarts({ objects }) {
    return objects.flatMap((object) => (object.after && restartsPods(object) ? object.after : []));
}
function restartsPods(change) {
    const { before, after, fate } = change;
    if (!before || !after || !(0,_kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .findWorkloadKind */ .br)(after)?.rolls)
        return false;
    const { spec } = after.outline;
    if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'replicas') === 0 || (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(before.outline, 'spec', 'replicas') === 0)
        return false;
    if (fate !== 'changed')
        return fate === 'recreated';
    const isHeldBack = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'paused') === true || (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(spec, 'updateStrategy', 'type') === 'OnDelete';
    return !isHeldBack && changesPods(change) && !isAlreadyLive(change);
}
/** As when a hotfix is put into the values, or a rollback follows an upgrade that failed before it wrote. */
function isAlreadyLive({ before, after, live }) {
    if (live?.outcome !== 'ok' || !after)
        return false;
    const [old, next, now] = [before?.outline, after.outline, live.value].map((side) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(side, 'spec', 'template'));
    const isDropped = (path) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(next, ...path) === undefined && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(now, ...path) !== undefined;
    const differences = (0,_kubernetes_differences_js__WEBPACK_IMPORTED_MODULE_1__/* .listDifferences */ .bY)(after.outline, live.value);
    return !(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leafPaths */ .$0)(old).some(isDropped) && differences.every(({ address }) => address[1] !== 'template');
}
function changesPods({ before, after, fate }) {
    if (!before || !after || fate === 'unchanged')
        return false;
    return flattenTemplate(before) !== flattenTemplate(after);
}
/** The server stores a null, or an empty list, map of labels or of resources, as if it were not there. */
function flattenTemplate({ outline }) {
    return [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(outline, 'spec', 'template'))]
        .filter(([, value]) => typeof value !== 'object')
        .map(_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)
        .sort()
        .join();
}


/***/ })

};
