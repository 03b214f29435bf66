export const id = 930;
export const ids = [930,509,315,996];
export const modules = {

/***/ 93315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createTunnel: () => (/* binding */ createTunnel),
/* harmony export */   findTunnel: () => (/* binding */ findTunnel)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46752);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
// Connections through a proxy's CONNECT.



const tunnels = new Map();
/** The one that downloads with these settings share. */
function findTunnel(tls, origin, login) {
    const byProxy = (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(tunnels, tls, () => new Map());
    return (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(byProxy, JSON.stringify([origin, login]), () => createTunnel({ uri: origin, token: login, requestTls: tls, proxyTls: tls }));
}
/** undici 6 connects again at once, without end, when a proxy hangs up on CONNECT (onError in its client.js). */
class TunnelPool extends undici__WEBPACK_IMPORTED_MODULE_0__.Pool {
    connect(options) {
        return super.connect(options).catch((error) => {
            throw new Error(`the proxy opened no tunnel: ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        });
    }
}
function createTunnel(options) {
    return new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent({ ...options, clientFactory: (origin, settings) => new TunnelPool(origin, settings) });
}


/***/ }),

/***/ 23476:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gu: () => (/* binding */ Clusters),
  tT: () => (/* binding */ OPAQUE_LABEL),
  RD: () => (/* binding */ SHOWN_LABEL),
  Cl: () => (/* binding */ UNTESTED_LABEL)
});

// UNUSED EXPORTS: Cluster

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/kubernetes/access.ts
var access = __webpack_require__(27340);
// EXTERNAL MODULE: ./src/kubernetes/client.ts + 3 modules
var kubernetes_client = __webpack_require__(26452);
// EXTERNAL MODULE: ./src/kubernetes/kubeconfig.ts
var kubeconfig = __webpack_require__(19741);
;// CONCATENATED MODULE: ./src/kubernetes/identity.ts
// Whether two connections lead to one cluster. The address does not say: a proxy may serve many clusters under one,
// and a cluster may have several.


class ClusterIds {
    #known = [];
    /** A run with one connection asks the server nothing for this. */
    identify(client, overrides, env) {
        let read;
        const marks = () => (read ??= readMarks(client, overrides, env));
        const earlier = [...this.#known];
        const match = async () => {
            for (const other of earlier) {
                const [ours, theirs] = await Promise.all([marks(), other.marks()]);
                // The first mark that both have decides.
                const shared = ours.findIndex((mark, index) => mark && theirs[index]);
                if (ours[shared] === theirs[shared])
                    return other.id;
            }
            return String(earlier.length);
        };
        const id = match();
        this.#known.push({ id, marks });
        return id;
    }
}
async function readMarks(client, overrides, env) {
    const [system, exemptLevel, root] = await Promise.all([
        client.get({ apiVersion: 'v1', kind: 'Namespace', name: 'kube-system' }),
        // Every user may ask this, and the server names the UID of the same priority level to each of them.
        client.send({ path: '/livez', accept: '*/*', answerHeader: 'x-kubernetes-pf-prioritylevel-uid' }),
        client.send({ path: '/api' }),
    ]);
    const read = (answer, ...path) => answer.outcome === 'ok' ? (0,data/* textOf */.b6)((0,data.at)(answer.value, ...path)) : '';
    // What a server calls itself is mostly a private address, which another cluster may have too.
    const advertised = read(root, 'serverAddressByClientCIDRs', 0, 'serverAddress');
    const { cluster, user } = (0,kubeconfig/* selectEntries */.XO)(overrides, env);
    return [
        read(system, 'metadata', 'uid'),
        read(exemptLevel),
        advertised && `${(0,kubeconfig/* findEndpoint */.vS)(overrides, env).server} ${advertised}`,
        JSON.stringify([cluster.fields, user.fields, { ...overrides, context: '' }]),
    ];
}

// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/connection.ts
var helm_connection = __webpack_require__(7722);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/helm/history.ts
var helm_history = __webpack_require__(82996);
// EXTERNAL MODULE: ./src/helm/record.ts
var helm_record = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
;// CONCATENATED MODULE: ./src/helm/cluster.ts
// A cluster as helm reaches it, and the releases in it. Nothing here changes it.














/** On a revision that apply made with values from a secret store, which a later helmfile may no longer name. */
const OPAQUE_LABEL = 'helmfile-gate/secret-store';
/** On the same revisions: the digest of the fields that no secret flowed into, by which a later plan may show their old values. */
const SHOWN_LABEL = 'helmfile-gate/shown-fields';
/** On a revision until its chart tests have passed, so that a job that is run again does not pass without them. */
const UNTESTED_LABEL = 'helmfile-gate/untested';
const PROBE_LIMIT_MS = 60_000;
const PROBE_TEMPLATE = '# facts: {{ dict "version" .Capabilities.KubeVersion.Version "apis" .Capabilities.APIVersions "namespace" .Release.Namespace | toJson }}';
const probeSchema = schemas/* object */.Ikc({ version: schemas/* string */.YjP(), apis: schemas/* array */.YOg(schemas/* string */.YjP()), namespace: schemas/* string */.YjP() });
class Cluster {
    #context;
    #listings = new Map();
    /** Within a run, equal exactly for the connections that lead to one cluster. */
    id;
    /** The helm flags that reach it. */
    connection;
    report;
    /** `group/version` and `group/version/Kind` */
    apis;
    client;
    /** What has been read of its objects, which is how they were before this run changed any. */
    live;
    /** Why `client` is of no use, although helm reaches the cluster. */
    outOfReach;
    /** The kind of helm's records, where `client` can read them. Whatever it cannot read, helm is asked for. */
    recordKind;
    #defaultNamespace;
    constructor(context, connection, reach, id) {
        const endpoint = (0,kubeconfig/* findEndpoint */.vS)((0,helm_connection/* readOverrides */.iP)(connection, context.env), context.env);
        this.#context = context;
        this.id = id;
        this.connection = connection;
        this.report = { ...endpoint, version: reach.version.replace(/^v/, '') };
        this.apis = reach.apis;
        this.client = reach.client;
        this.live = new kubernetes_client/* LiveObjects */.J(reach.client);
        this.outOfReach = reach.outOfReach;
        this.recordKind = reach.outOfReach ? undefined : (0,writing/* findStorageKind */.X1)(context.env);
        this.#defaultNamespace = reach.namespace;
    }
    /** The release's own, or else the kubeconfig's. */
    namespaceOf({ namespace }) {
        return namespace || this.#defaultNamespace;
    }
    addressOf(release) {
        const { connection, recordKind } = this;
        return { name: release.name, namespace: this.namespaceOf(release), connection, recordKind };
    }
    /** As it was when first asked, or when `refresh` was last called. Nothing when it is not installed. */
    async listing(release) {
        const listings = await (0,data/* remember */.kY)(this.#listings, this.namespaceOf(release), async () => {
            const listed = await this.#read(release, (address) => (0,helm_record/* listStoredReleases */.uw)(this.#context, this.client, address));
            return new Map(listed.map(({ name, status, revision }) => [name, { status, revision }]));
        });
        return listings.get(release.name);
    }
    refresh() {
        this.#listings.clear();
    }
    /**
     * The revision that an upgrade starts from: the last that was deployed, or with none the last of all
     * (prepareUpgrade in helm's pkg/action/upgrade.go). Nothing when the release is not installed.
     */
    async currentRevision(release) {
        const listing = await this.listing(release);
        if (!listing || listing.status === 'deployed')
            return listing?.revision;
        const history = await this.#read(release, (address) => (0,helm_history/* readHistory */.Lu)(this.#context, address));
        return history.findLast(({ status }) => status === 'deployed')?.number ?? listing.revision;
    }
    async stored(release, revision) {
        const record = await this.#read(release, (address) => (0,helm_record/* readRecord */.aE)(this.#context, address, revision, this.client));
        return {
            ...record,
            revision,
            objects: (0,helm_record/* objectsOf */.iZ)(record),
            opaque: record.labels[OPAQUE_LABEL] === 'true',
            shownDigest: record.labels[SHOWN_LABEL],
        };
    }
    /** What `--reuse-values` starts from. Nothing when the release is not installed. */
    async deployedValues(release) {
        const revision = await this.currentRevision(release);
        if (revision === undefined)
            return undefined;
        const args = ['get', 'values', release.name, `--revision=${revision}`, '--output=json'];
        const read = (...more) => this.#read(release, (address) => (0,helm_record/* askHelm */.Sn)(this.#context, address, [...args, ...more]));
        const [given, all] = await Promise.all([read(), read('--all')]);
        return { given, all };
    }
    /** Those that exist; nothing when the credentials may not read CRDs. */
    async crds(names) {
        if (this.outOfReach)
            return undefined;
        const answers = await Promise.all(names.map((name) => this.live.get({ ...manifest/* CRD_TYPE */.L9, name })));
        if (answers.some(({ outcome }) => outcome !== 'ok' && outcome !== 'missing'))
            return undefined;
        return answers.flatMap((answer) => (answer.outcome === 'ok' ? (0,manifest/* toManifests */.Yq)(answer.value) : []));
    }
    /** Turns helm's reason into a Failure. */
    async #read(release, read) {
        const address = this.addressOf(release);
        return read(address).catch((error) => {
            this.#context.signal.throwIfAborted();
            if (error instanceof failure/* Failure */.HR)
                throw error;
            const reason = (0,failure/* messageOf */.bD)(error);
            if (/unreachable/.test(reason))
                throw unreachable(this.report, reason);
            const advice = /forbidden/.test(reason)
                ? ' helm keeps releases in Secrets, so the credentials must be allowed to get and list Secrets there.'
                : '';
            throw new failure/* Failure */.HR('plan-failed', `Cannot read the releases in the namespace ${address.namespace}: ${reason}.${advice}`);
        });
    }
}
/** The clusters of a run, each connected to once. */
class Clusters {
    #context;
    #byConnection = new Map();
    #ids = new ClusterIds();
    reports = [];
    constructor(context) {
        this.#context = context;
    }
    /** Forgets all that was read, for when another run may have changed the clusters. Their ids stay the same. */
    reconnect() {
        this.#byConnection.clear();
    }
    /** Rejects with a Failure. */
    at(connection) {
        return (0,data/* remember */.kY)(this.#byConnection, connection.join('\0'), async () => {
            const { env, signal } = this.#context;
            (0,helm_connection/* requireOwnCluster */.AW)(this.#context, connection);
            const overrides = (0,helm_connection/* readOverrides */.iP)(connection, env);
            const reach = await connect(this.#context, connection, overrides).catch((error) => {
                signal.throwIfAborted();
                throw unreachable((0,kubeconfig/* findEndpoint */.vS)(overrides, env), (0,failure/* messageOf */.bD)(error));
            });
            const id = await this.#ids.identify(reach.client, overrides, env);
            const cluster = new Cluster(this.#context, connection, reach, id);
            const { context, server } = cluster.report;
            if (!this.reports.some((known) => known.context === context && known.server === server))
                this.reports.push(cluster.report);
            return cluster;
        });
    }
}
/** Rejects with helm's reason when helm cannot reach the cluster either. */
async function connect(context, connection, overrides) {
    const tryClient = async () => {
        const client = new kubernetes_client/* KubeClient */.B(context, overrides);
        const [version, discovery] = await Promise.all([client.version(), client.discover()]);
        if (version.outcome !== 'ok')
            return { client, outOfReach: version.message };
        if (discovery.outcome !== 'ok')
            return { client, outOfReach: discovery.message };
        const namespace = (0,access/* findDefaultNamespace */.CJ)(overrides, context.env);
        return { client, version: version.value, apis: discovery.value.apis, namespace };
    };
    const first = await tryClient();
    if ('version' in first)
        return first;
    const chart = (0,helm_chart/* writeProbeChart */.cw)(context.scratch, PROBE_TEMPLATE);
    const server = (0,helm/* isHelm4 */.d7)(context) ? ['--dry-run=server'] : ['--dry-run=server', '--validate'];
    const args = ['template', 'facts', chart, '--disable-openapi-validation', ...server, ...connection];
    const exit = await (0,helm/* helm */.Fs)(context, args, { timeoutMs: PROBE_LIMIT_MS });
    const answer = /^# facts: (.*)/m.exec(exit.stdout)?.[1];
    if (answer === undefined)
        throw new Error((0,helm/* readHelmError */.BQ)(exit));
    const facts = probeSchema.parse(JSON.parse(answer));
    // helm may have renewed a token in the kubeconfig, as it does for the auth-provider oidc.
    return { ...facts, apis: new Set(facts.apis), ...(await tryClient()) };
}
function unreachable({ context, server }, reason) {
    const why = reason.replace(/^.*cluster unreachable: /is, '').replace(/\.?$/, '.');
    const message = server
        ? `The cluster at ${server}${context && ` (context ${context})`} cannot be used: ${why}`
        : `No cluster is configured${context && ` for the context ${context}`}. Give the kubeconfig input, or set KUBECONFIG. helm says: ${why}`;
    return new failure/* Failure */.HR('cluster-unreachable', message);
}


/***/ }),

/***/ 82996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ formatFreeingCommand),
/* harmony export */   Fu: () => (/* binding */ rollBack),
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   qk: () => (/* binding */ findLastDeployed)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32716);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _helm_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84910);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9803);
// helm's history of a release, and going back in it.




const historySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ revision: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), status: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), description: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }));
/** A rollback that fails marks the revision before it as superseded, even one that never worked (action/rollback.go). */
const NEVER_FINISHED = /^(?:\w+ "[^"]*" failed|Preparing upgrade|Initial install underway)/;
/** Oldest first; empty when there is no such release. Rejects with helm's reason. */
async function readHistory(context, address) {
    try {
        const args = ['history', address.name, '--max=100000', '--output=json'];
        return parseHistory(await (0,_record_js__WEBPACK_IMPORTED_MODULE_2__/* .askHelm */ .Sn)(context, address, args));
    }
    catch (error) {
        if ((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) === 'release: not found')
            return [];
        throw error;
    }
}
function parseHistory(json) {
    return historySchema.parse(JSON.parse(json)).map(({ revision, status, description }) => {
        const to = /^Rollback to (\d+)$/.exec(description)?.[1];
        // An install that times out has the same words as a rollback that does, but only as a first revision.
        const isFailedRollback = revision > 1 && /^(?:Rollback|Release) "[^"]*" failed/.test(description);
        const rollback = to ? { to: Number(to) } : isFailedRollback && {};
        const wasDeployed = status === 'deployed' || (status === 'superseded' && !NEVER_FINISHED.test(description));
        return { number: revision, status, wasDeployed, ...(rollback && { rollback }) };
    });
}
/** The revision to go back to. `helm rollback` without a number takes the one before the last, even if that failed. */
function findLastDeployed(history) {
    const sinceInstall = history.slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1);
    const deployed = sinceInstall.findLast(({ status }) => status === 'deployed');
    return deployed ?? sinceInstall.findLast(({ wasDeployed }) => wasDeployed);
}
/** It prunes no revision, since a second attempt needs both the one that it leaves and the one that it goes to. */
async function rollBack(context, { name, namespace, connection }, revision, { timeoutMs, forceConflicts, skipsHooks }) {
    const args = ['rollback', name, String(revision), '--history-max=0', `--timeout=${timeoutMs}ms`];
    if (skipsHooks)
        args.push('--no-hooks');
    if (forceConflicts)
        args.push('--force-conflicts');
    const exit = await (0,_helm_js__WEBPACK_IMPORTED_MODULE_1__/* .helm */ .Fs)(context, [...args, `--namespace=${namespace}`, ...connection], {
        timeoutMs: undefined,
    });
    return exit.code === 0 ? {} : { error: (0,_helm_js__WEBPACK_IMPORTED_MODULE_1__/* .readHelmError */ .BQ)(exit) };
}
/** The command that frees a release on which helm was interrupted. */
function formatFreeingCommand({ name, namespace, kubeContext }, lastDeployed) {
    const command = lastDeployed ? `rollback ${name} ${lastDeployed}` : `uninstall ${name}`;
    return `helm ${command} --namespace ${namespace}${kubeContext ? ` --kube-context ${kubeContext}` : ''}`;
}


/***/ }),

/***/ 26452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ KubeClient),
  J: () => (/* binding */ LiveObjects)
});

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/kubernetes/answer.ts
var kubernetes_answer = __webpack_require__(74088);
// EXTERNAL MODULE: ./src/base/schema.ts
var schema = __webpack_require__(34);
;// CONCATENATED MODULE: ./src/kubernetes/discovery.ts
// The kinds that an API server serves.



/** Since Kubernetes 1.27 one answer holds every group. An older server sends the plain list of groups. */
const AGGREGATED = ['v2', 'v2beta1']
    .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
    .concat('application/json')
    .join(',');
const responseKind = (0,schema/* map */.Tj)({ kind: schema/* text */.Qq });
const subresources = (0,schema/* list */.p_)((0,schema/* map */.Tj)({ subresource: schema/* text */.Qq, responseKind }));
const resources = (0,schema/* list */.p_)((0,schema/* map */.Tj)({ resource: schema/* text */.Qq, scope: schema/* text */.Qq, responseKind, subresources }));
const versions = (0,schema/* list */.p_)((0,schema/* map */.Tj)({ version: schema/* text */.Qq, freshness: schema/* text */.Qq, resources }));
const aggregatedSchema = schemas/* object */.Ikc({ items: schemas/* array */.YOg((0,schema/* map */.Tj)({ metadata: (0,schema/* map */.Tj)({ name: schema/* text */.Qq }), versions })) });
const rootSchema = schemas/* union */.KCZ([
    aggregatedSchema,
    schemas/* object */.Ikc({ versions: schemas/* array */.YOg(schemas/* string */.YjP()) }),
    schemas/* object */.Ikc({ groups: schemas/* array */.YOg(schemas/* object */.Ikc({ versions: schemas/* array */.YOg(schemas/* object */.Ikc({ groupVersion: schemas/* string */.YjP() })) })) }),
]);
const resourceListSchema = schemas/* object */.Ikc({
    resources: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), kind: schemas/* string */.YjP(), namespaced: schemas/* boolean */.zMY() })),
});
async function discoverApis(transport) {
    const [core, named] = await Promise.all([readRoot(transport, '/api'), readRoot(transport, '/apis')]);
    if (core.outcome !== 'ok')
        return core;
    return (0,kubernetes_answer/* mapAnswer */.Rn)(named, (versions) => index([...core.value, ...versions]));
}
function apiPath(apiVersion) {
    return `${apiVersion.includes('/') ? '/apis' : '/api'}/${apiVersion}`;
}
async function readRoot(transport, path) {
    const answer = (0,kubernetes_answer/* parseAnswer */.Wp)(await transport.send({ path, accept: AGGREGATED }), rootSchema);
    if (answer.outcome !== 'ok')
        return answer;
    const root = answer.value;
    if ('items' in root)
        return { ...answer, value: readAggregated(root) };
    const names = 'groups' in root
        ? root.groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion))
        : root.versions;
    const read = async (apiVersion) => {
        const listed = (0,kubernetes_answer/* parseAnswer */.Wp)(await transport.send({ path: apiPath(apiVersion) }), resourceListSchema);
        return { apiVersion, resources: listed.outcome === 'ok' ? listed.value.resources : undefined };
    };
    return { ...answer, value: await Promise.all(names.map(read)) };
}
function readAggregated({ items }) {
    return items.flatMap(({ metadata, versions }) => versions.map(({ version, freshness, resources }) => {
        const apiVersion = metadata.name ? `${metadata.name}/${version}` : version;
        if (freshness === 'Stale')
            return { apiVersion };
        const flat = resources.flatMap(({ resource, scope, responseKind, subresources }) => {
            const entry = (name, { kind }) => kind ? [{ name, kind, namespaced: scope === 'Namespaced' }] : [];
            const below = subresources.flatMap((sub) => entry(`${resource}/${sub.subresource}`, sub.responseKind));
            return [...entry(resource, responseKind), ...below];
        });
        return { apiVersion, resources: flat };
    }));
}
function index(versions) {
    const discovery = { resources: new Map(), apis: new Set(), stale: new Set() };
    for (const { apiVersion, resources } of versions) {
        discovery[resources ? 'apis' : 'stale'].add(apiVersion);
        for (const { name, kind, namespaced } of resources ?? []) {
            const key = `${apiVersion}/${kind}`;
            discovery.apis.add(key);
            if (!name.includes('/'))
                discovery.resources.set(key, { apiVersion, kind, plural: name, namespaced });
        }
    }
    return discovery;
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/http.ts + 1 modules
var http = __webpack_require__(10660);
// EXTERNAL MODULE: ./src/kubernetes/access.ts
var kubernetes_access = __webpack_require__(27340);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __webpack_require__(41692);
var external_node_tls_default = /*#__PURE__*/__webpack_require__.n(external_node_tls_);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/tunnel.ts
var base_tunnel = __webpack_require__(93315);
;// CONCATENATED MODULE: ./src/kubernetes/dispatcher.ts
// Connections to an API server, with the trust and through the proxies that Go has.









// Where Go's crypto/x509 looks on Linux: the first of these files, and each of these folders.
const ROOT_FILES = [
    '/etc/ssl/certs/ca-certificates.crt',
    '/etc/pki/tls/certs/ca-bundle.crt',
    '/etc/ssl/ca-bundle.pem',
    '/etc/pki/tls/cacert.pem',
    '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem',
    '/etc/ssl/cert.pem',
];
const ROOT_FOLDERS = '/etc/ssl/certs:/etc/pki/tls/certs';
const SOCKS_LIMIT_MS = 10_000;
function createDispatcher(access, env, maxResponseSize) {
    const server = new URL(access.server);
    const proxy = access.proxy ? new URL(access.proxy) : (0,http/* findProxy */.EE)(server, env);
    const isSecure = server.protocol === 'https:';
    const options = isSecure || proxy?.protocol === 'https:' ? toTlsOptions(access.tls, env) : {};
    if (!proxy)
        return new undici.Agent({ connect: options, maxResponseSize });
    if (proxy.protocol.startsWith('socks'))
        return new undici.Agent({ connect: throughSocks(proxy, (0,undici.buildConnector)(options)), maxResponseSize });
    const tunnel = { uri: proxy.origin, token: (0,http/* loginIn */.Xj)(proxy), proxyTunnel: isSecure };
    return (0,base_tunnel.createTunnel)({ ...tunnel, requestTls: options, proxyTls: options, maxResponseSize });
}
function toTlsOptions({ ca, cert, key, servername, rejectUnauthorized }, env) {
    const texts = ca || !rejectUnauthorized ? [ca ?? ''] : readSystemRoots(env);
    // One by one, since OpenSSL stops at a certificate that it cannot read, and Go skips it.
    const roots = texts.flatMap((text) => text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []);
    const secureContext = external_node_tls_default().createSecureContext({
        ca: [...new Set(roots)],
        cert,
        key,
        // Go trusts whichever certificate it is given, also one that is not self-signed, and takes keys of 1024 bits.
        allowPartialTrustChain: true,
        ciphers: `${(external_node_tls_default()).DEFAULT_CIPHERS}:@SECLEVEL=1`,
    });
    return {
        secureContext,
        rejectUnauthorized,
        // An IP address is checked, but not sent.
        servername: servername && !(0,external_node_net_.isIP)(servername) ? servername : undefined,
        checkServerIdentity: (host, peer) => external_node_tls_default().checkServerIdentity(servername ?? host, peer),
    };
}
function readSystemRoots(env) {
    const read = (paths) => paths.filter(files/* isReadable */.hS).map((path) => (0,files/* readText */.yR)(path) ?? '');
    // On macOS Go asks the keychain, which Node can read from 22.15 on.
    if (process.platform === 'darwin') {
        const node = (external_node_tls_default());
        const keychain = node.getCACertificates?.('system') ?? [];
        return [...(external_node_tls_default()).rootCertificates, ...keychain, ...read([env.NODE_EXTRA_CA_CERTS ?? ''])];
    }
    const folders = (env.SSL_CERT_DIR || ROOT_FOLDERS).split(':').filter(files/* isReadable */.hS);
    return [
        ...read(env.SSL_CERT_FILE ? [env.SSL_CERT_FILE] : ROOT_FILES).slice(0, 1),
        ...read(folders.flatMap((folder) => (0,files/* namesIn */.wX)(folder).map((name) => (0,external_node_path_.join)(folder, name)))),
    ];
}
function throughSocks(proxy, secure) {
    return (target, callback) => {
        const isSecure = target.protocol === 'https:';
        const socket = (0,external_node_net_.connect)(Number(proxy.port) || 1080, proxy.hostname.replace(/^\[|\]$/g, ''));
        openSocksTunnel(socket, proxy, target.hostname, Number(target.port) || (isSecure ? 443 : 80)).then(() => (isSecure ? secure({ ...target, httpSocket: socket }, callback) : callback(null, socket)), (error) => {
            socket.destroy();
            callback(error, null);
        });
    };
}
/** SOCKS 5 (RFC 1928), with a password (RFC 1929). The proxy resolves the name. */
async function openSocksTunnel(socket, proxy, host, port) {
    const signal = AbortSignal.timeout(SOCKS_LIMIT_MS);
    const counted = (text) => [Buffer.byteLength(text), ...Buffer.from(text)];
    const read = async (length) => {
        for (;;) {
            const bytes = socket.read(length);
            if (bytes)
                return bytes;
            if (socket.readableEnded)
                throw new Error('the SOCKS proxy hung up');
            await (0,external_node_events_.once)(socket, 'readable', { signal });
        }
    };
    const ask = async (...bytes) => {
        socket.write(Buffer.from(bytes));
        return (await read(2))[1];
    };
    const method = await ask(5, ...(proxy.username ? [2, 0, 2] : [1, 0]));
    const login = [proxy.username, proxy.password].flatMap((text) => counted((0,external_node_querystring_.unescape)(text)));
    if ((method === 2 ? await ask(1, ...login) : method) !== 0)
        throw new Error('the SOCKS proxy refused the login');
    const address = (0,external_node_net_.isIP)(host) === 4 ? [1, ...host.split('.').map(Number)] : [3, ...counted(host)];
    const code = await ask(5, 1, 0, ...address, port >> 8, port & 0xff);
    if (code !== 0)
        throw new Error(`the SOCKS proxy opened no tunnel (code ${code ?? ''})`);
    // The rest is the proxy's own address and port.
    const [, type, first = 0] = await read(3);
    await read((type === 3 ? first : (type === 1 ? 4 : 16) - 1) + 2);
}

;// CONCATENATED MODULE: ./src/kubernetes/transport.ts
// Sends requests to one API server, with bounds on their number, their time and their retries.









const POLICY = { attempts: 3, delay: 0.25, timeout: 15 };
const CONCURRENCY = 24;
const MAX_RETRY_AFTER_SECONDS = 5;
const MAX_BODY_BYTES = 256 * 2 ** 20;
/** After this many requests in a row have used up their retries, the server is left alone for a while. */
const OUTAGES_BEFORE_PAUSE = 3;
const PAUSE_MS = 10_000;
const TRANSIENT = new Set([408, 429, 500, 502, 503, 504]);
class Transport {
    #context;
    #overrides;
    #policy;
    #limit = (0,p_limit/* default */.A)(CONCURRENCY);
    #aheadLimit = (0,p_limit/* default */.A)(CONCURRENCY);
    #session;
    #hasLoggedIn = false;
    #outages = { inARow: 0, until: 0, message: '' };
    constructor(context, overrides, policy = POLICY) {
        this.#context = context;
        this.#overrides = overrides;
        this.#policy = policy;
    }
    /** The body is parsed when it is JSON. Rejects only when the run is cancelled. */
    send(request) {
        const { signal } = this.#context;
        return this.#limit(async () => {
            const { inARow, until, message } = this.#outages;
            if (inARow >= OUTAGES_BEFORE_PAUSE && Date.now() < until)
                return { outcome: 'unavailable', message };
            try {
                const answer = await (0,base_async/* retry */.L5)(this.#policy, signal, () => this.#attempt(request));
                this.#outages.inARow = 0;
                return answer;
            }
            catch (error) {
                signal.throwIfAborted();
                const message = (0,failure/* messageOf */.bD)(error);
                if (error instanceof base_async/* Outage */.ad)
                    this.#outages = { inARow: this.#outages.inARow + 1, until: Date.now() + PAUSE_MS, message };
                return { outcome: 'unavailable', message };
            }
        });
    }
    /** One try that waits behind no other kind of request, and that is made even after a cancel: a lock depends on it. It never rejects. */
    async sendAhead(request, limitMs) {
        return this.#aheadLimit(() => this.#attempt(request, AbortSignal.timeout(limitMs))).catch((error) => ({ outcome: 'unavailable', message: (0,failure/* messageOf */.bD)(error) }));
    }
    /** One try, with no bound on its time and nothing decoded. Rejects when the server cannot be reached. */
    async forward(request, signal = this.#context.signal) {
        return dispatch(await this.#connect(), request, signal);
    }
    async #attempt(request, signal = this.#context.signal) {
        const session = await this.#connect();
        const { code, headers, body } = await this.#exchange(session, request, signal);
        const value = request.answerHeader ? String(headers[request.answerHeader] ?? '') : body;
        const answer = (0,kubernetes_answer/* readAnswer */.JN)(code, code < 300 ? value : body, headers.warning);
        if (answer.outcome === 'ok' || this.#policy.attempts === 1)
            return answer;
        // A hook, or helm itself, may have put a fresh token in the kubeconfig.
        if (code === 401) {
            session.expires = 0;
            throw new base_async/* Outage */.ad(answer.message);
        }
        // A webhook that is down says nothing about the server, and asking again would wait for it again.
        if (answer.outcome !== 'unavailable' || !TRANSIENT.has(code) || answer.message.includes('webhook'))
            return answer;
        throw new base_async/* Outage */.ad(answer.message, Math.min(Number(headers['retry-after']) || 0, MAX_RETRY_AFTER_SECONDS));
    }
    /** Requests share one login. One that has failed or expired is made again by the next request. */
    async #connect() {
        const pending = this.#session;
        const session = await pending;
        if (session && session.expires >= Date.now())
            return session;
        if (this.#session === pending)
            this.#session = undefined;
        return (this.#session ??= this.#open().catch((error) => {
            this.#session = undefined;
            // What has worked before may well work again.
            throw this.#hasLoggedIn ? new base_async/* Outage */.ad((0,failure/* messageOf */.bD)(error)) : error;
        }));
    }
    async #exchange(session, request, stop) {
        const deadline = AbortSignal.timeout(this.#policy.timeout * 1000);
        try {
            const signal = AbortSignal.any([stop, deadline]);
            const response = await dispatch(session, request, signal, { 'accept-encoding': 'gzip' });
            const { statusCode: code, headers } = response;
            const bytes = Buffer.from(await response.body.arrayBuffer());
            const isPacked = headers['content-encoding'] === 'gzip';
            const text = (isPacked ? (0,external_node_zlib_.gunzipSync)(bytes, { maxOutputLength: MAX_BODY_BYTES }) : bytes).toString();
            const isJson = headers['content-type']?.includes('json');
            return { code, headers, body: isJson ? JSON.parse(text) : text };
        }
        catch (error) {
            if (deadline.aborted)
                throw new base_async/* Outage */.ad(`no answer within ${this.#policy.timeout} s`);
            const code = error.code ?? '';
            throw (0,http/* isTlsFault */.WZ)(code) ? error : new base_async/* Outage */.ad((0,failure/* messageOf */.bD)(error) || code);
        }
    }
    async #open() {
        const access = await (0,kubernetes_access/* readAccess */.zS)(this.#context, this.#overrides);
        const dispatcher = createDispatcher(access, this.#context.env, MAX_BODY_BYTES);
        this.#hasLoggedIn = true;
        return { ...access, dispatcher };
    }
}
function dispatch(session, request, signal, headers = {}) {
    const { server, authorization, impersonation, dispatcher } = session;
    const { method = 'GET', path, query = {}, accept = 'application/json', contentType, body } = request;
    const url = new URL(server.replace(/\/$/, '') + path);
    for (const [name, value] of Object.entries(query))
        if (value !== undefined)
            url.searchParams.set(name, String(value));
    return dispatcher.request({
        origin: url.origin,
        path: url.pathname + url.search,
        method: method,
        headers: {
            accept,
            'user-agent': 'helmfile-gate',
            ...(body !== undefined && { 'content-type': contentType ?? 'application/json' }),
            ...(authorization && { authorization: authorization() }),
            ...impersonation,
            ...headers,
        },
        body: body === undefined || typeof body === 'string' || Buffer.isBuffer(body) ? body : (0,data/* toJson */.aB)(body),
        signal,
    });
}

;// CONCATENATED MODULE: ./src/kubernetes/client.ts
// The Kubernetes API, reached as client-go reaches it. No method here rejects unless the run is cancelled.







const PAGE_SIZE = 500;
const METADATA_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';
const WRITES = {
    create: { method: 'POST' },
    replace: { method: 'PUT' },
    apply: { method: 'PATCH', contentType: 'application/apply-patch+yaml' },
    'merge-patch': { method: 'PATCH', contentType: 'application/merge-patch+json' },
    'strategic-patch': { method: 'PATCH', contentType: 'application/strategic-merge-patch+json' },
};
// The server has validated its objects, so only what every caller relies on is checked.
const objectSchema = schemas/* looseObject */._H3({ metadata: schemas/* looseObject */._H3({ name: schemas/* string */.YjP().default('') }) });
const listSchema = schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({ continue: schemas/* string */.YjP().optional() }).prefault({}),
    items: schemas/* array */.YOg(objectSchema).nullable(),
});
const watchEventSchema = schemas/* object */.Ikc({ type: schemas/* string */.YjP(), object: objectSchema });
/** Nothing is read or sent before the first request. */
class KubeClient extends Transport {
    #documents = new Map();
    #discovery;
    /** As the server writes it, such as `v1.31.2-gke.1`. */
    async version() {
        const answer = await this.send({ path: '/version' });
        return (0,kubernetes_answer/* mapAnswer */.Rn)((0,kubernetes_answer/* parseAnswer */.Wp)(answer, schemas/* object */.Ikc({ gitVersion: schemas/* string */.YjP() })), (body) => body.gitVersion);
    }
    /** The answer is kept until `forgetKinds`; a failure is not. */
    async discover() {
        const answer = await (this.#discovery ??= discoverApis(this));
        if (answer.outcome !== 'ok')
            this.forgetKinds();
        return answer;
    }
    /** To be called once CRDs may have been added. */
    forgetKinds() {
        this.#discovery = undefined;
    }
    async resource({ apiVersion, kind }) {
        const answer = await this.discover();
        if (answer.outcome !== 'ok')
            return { ...answer, outcome: 'unavailable' };
        const value = answer.value.resources.get(`${apiVersion}/${kind}`);
        if (value)
            return { ...answer, value };
        return answer.value.stale.has(apiVersion)
            ? { outcome: 'unavailable', message: `the server of ${apiVersion} does not answer` }
            : { outcome: 'missing', message: `no matches for kind "${kind}" in version "${apiVersion}"` };
    }
    async get(ref) {
        return (0,kubernetes_answer/* parseAnswer */.Wp)(await this.#sendTo(ref, ref.name, {}), objectSchema);
    }
    async list(collection, options = {}) {
        const { labelSelector, fieldSelector, metadataOnly, atMost = Infinity } = options;
        const { apiVersion, kind } = collection;
        const accept = metadataOnly ? METADATA_ONLY : undefined;
        const found = [];
        let next;
        do {
            if (found.length >= atMost)
                return { outcome: 'unavailable', message: `there are over ${atMost} of them` };
            const query = { labelSelector, fieldSelector, limit: Math.min(PAGE_SIZE, atMost), continue: next };
            const page = (0,kubernetes_answer/* parseAnswer */.Wp)(await this.#sendTo(collection, '', { query, accept }), listSchema);
            if (page.outcome !== 'ok')
                return page;
            // The items of a built-in kind do not say what they are.
            for (const item of page.value.items ?? [])
                found.push({ ...item, apiVersion, kind });
            next = page.value.metadata.continue;
        } while (next);
        return { outcome: 'ok', value: found, warnings: [] };
    }
    /** Reports the pods that are selected now, and each change to one, until `signal` or a fault ends the watch. */
    async watchPods(namespace, fieldSelector, onPod, signal) {
        const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}/pods`;
        try {
            const { statusCode, body } = await this.forward({ path, query: { watch: true, fieldSelector } }, signal);
            if (statusCode >= 300)
                await body.dump();
            else
                for await (const line of (0,external_node_readline_.createInterface)({ input: body })) {
                    const event = watchEventSchema.safeParse(JSON.parse(line)).data;
                    if (event && event.type !== 'ERROR')
                        onPod(event.object);
                }
        }
        catch {
            // A watch only adds to what polling finds.
        }
    }
    /** Server-side apply. */
    apply(object, options) {
        const { apiVersion, kind, metadata } = object;
        const ref = { apiVersion, kind, name: metadata.name, namespace: metadata.namespace };
        return this.write('apply', ref, object, options);
    }
    /** A body that is text is YAML. */
    async write(method, ref, body, options) {
        const { fieldManager, force, dryRun, fieldValidation } = options;
        const query = {
            fieldManager,
            fieldValidation,
            dryRun: dryRun ? 'All' : undefined,
            force: method === 'apply' ? force : undefined,
        };
        const answer = await this.#sendTo(ref, method === 'create' ? '' : ref.name, {
            ...(typeof body === 'string' && { contentType: 'application/yaml' }),
            ...WRITES[method],
            query,
            body,
        });
        return (0,kubernetes_answer/* parseAnswer */.Wp)(answer, objectSchema);
    }
    async logs(pod, options) {
        const path = `/api/v1/namespaces/${encodeURIComponent(pod.namespace)}/pods/${encodeURIComponent(pod.name)}/log`;
        return (0,kubernetes_answer/* parseAnswer */.Wp)(await this.send({ path, query: { ...options }, accept: '*/*' }), schemas/* string */.YjP());
    }
    /** Whether the identity has a right. Every user may ask this, and the server stores nothing. */
    async can(verb, target) {
        const resource = await this.resource(target);
        if (resource.outcome !== 'ok')
            return resource;
        const { plural, namespaced } = resource.value;
        const { name, namespace } = target;
        const group = (0,manifest/* groupOf */.F8)(target);
        const resourceAttributes = { verb, group, resource: plural, namespace: namespaced ? namespace : '', name };
        const answer = await this.send({
            method: 'POST',
            path: '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
            query: { dryRun: 'All' },
            body: {
                apiVersion: 'authorization.k8s.io/v1',
                kind: 'SelfSubjectAccessReview',
                spec: { resourceAttributes },
            },
        });
        const review = (0,kubernetes_answer/* parseAnswer */.Wp)(answer, schemas/* object */.Ikc({ status: schemas/* object */.Ikc({ allowed: schemas/* boolean */.zMY() }) }));
        return (0,kubernetes_answer/* mapAnswer */.Rn)(review, ({ status }) => status.allowed);
    }
    /** The OpenAPI v3 document of one API version, which every user may read. */
    openApi(apiVersion) {
        return (0,data/* remember */.kY)(this.#documents, apiVersion, () => this.send({ path: `/openapi/v3${apiPath(apiVersion)}` }));
    }
    async #sendTo(collection, name, request) {
        const answer = await this.resource(collection);
        if (answer.outcome !== 'ok')
            return answer;
        const { apiVersion, plural, namespaced } = answer.value;
        const scope = namespaced && collection.namespace ? ['namespaces', collection.namespace] : [];
        const segments = [...scope, plural, ...(name ? [name] : [])];
        // A URL would resolve these, and so lead to another object.
        if (segments.some((segment) => /^\.\.?$/.test(segment)))
            return { outcome: 'refused', message: 'a name may not be "." or ".."' };
        const path = [apiPath(apiVersion), ...segments.map(encodeURIComponent)].join('/');
        return this.send({ ...request, path });
    }
}
/** With fewer objects of a kind than this, a list saves too little to be worth what else it brings. */
const WORTH_A_LIST = 3;
const MAX_LISTED = 500;
/** Reads many objects with few requests. */
class LiveObjects {
    #client;
    #answers = new Map();
    constructor(client) {
        this.#client = client;
    }
    /** Each object is asked for once. */
    get(ref) {
        return (0,data/* remember */.kY)(this.#answers, identify(ref), () => this.#client.get(ref));
    }
    /**
     * Starts to read objects that probably exist and match the selector, with one list for each kind and
     * namespace. What a list does not show, or the credentials may not list, is asked for by name.
     */
    expect(refs, labelSelector) {
        const unread = refs.filter((ref) => !this.#answers.has(identify(ref)));
        for (const group of (0,data/* groupBy */.$z)(unread, (ref) => identify({ ...ref, name: '' })).values()) {
            if (!group[0] || group.length < WORTH_A_LIST)
                continue;
            const listed = this.#client.list(group[0], { labelSelector, atMost: MAX_LISTED });
            for (const ref of group)
                this.#answers.set(identify(ref), this.#pick(listed, ref));
        }
    }
    async #pick(listed, ref) {
        const list = await listed;
        const value = list.outcome === 'ok' && list.value.find(({ metadata }) => metadata.name === ref.name);
        return value ? { outcome: 'ok', value, warnings: [] } : this.#client.get(ref);
    }
}
function identify({ apiVersion, kind, namespace = '', name }) {
    return [apiVersion, kind, namespace, name].join('\0');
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32716);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
// How a CRD in a chart's crds/ differs from the one in the cluster.




const texts = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()).nullish();
const crdSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    metadata: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), labels: texts, annotations: texts }),
    spec: zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({
        names: zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({ kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
        versions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })),
        conversion: zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({}).nullish(),
    }),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        storedVersions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).nullish(),
        conditions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })).nullish(),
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
        conversion: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .merge */ .h1)(live.spec.conversion ?? {}, conversion ?? {}),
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
        return { ..._base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .CRD_TYPE */ .L9, metadata: { name: metadata.name, ...pick('labels'), ...pick('annotations') }, spec };
    };
    const sides = [show(live), show(predicted)];
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(...sides) ? undefined : sides;
}
/** `holdsNames`: the keys are the user's own field names, and not words of the schema. */
function omitEmpty(value, holdsNames = false) {
    if (Array.isArray(value))
        return value.map((item) => omitEmpty(item));
    if (!(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(value))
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

/***/ 28226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  IY: () => (/* binding */ addressKey),
  Nh: () => (/* binding */ awaitsTests),
  ZD: () => (/* binding */ isStuck),
  e6: () => (/* binding */ planFromCluster),
  q8: () => (/* binding */ slotKey),
  K_: () => (/* binding */ toSlot)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/helm/cluster.ts + 1 modules
var cluster = __webpack_require__(23476);
// EXTERNAL MODULE: ./src/helm/harvest-secrets.ts
var harvest_secrets = __webpack_require__(20197);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/helm/release-state.ts
var release_state = __webpack_require__(79273);
// EXTERNAL MODULE: ./src/helm/run-log.ts
var run_log = __webpack_require__(70626);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/finding.ts
var base_finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/kubernetes/crds.ts
var crds = __webpack_require__(26626);
;// CONCATENATED MODULE: ./src/plan/crds.ts
// upgrade-crds: adds to a plan the CRDs that charts ship in crds/, which helm installs once and never upgrades.









/** Rejects with a Failure when a CRD cannot be read, since the plan would then hide a change. */
async function examineCrds(releases, isApplying) {
    const all = releases.flatMap((planned) => (planned.after?.objects ?? []).filter(manifest/* isCrd */.Ez).map((crd) => ({ planned, crd })));
    const namesakes = (0,data/* groupBy */.$z)(all, ({ planned, crd }) => `${planned.cluster.id} ${crd.name}`);
    const examined = await (0,base_async/* settle */.G9)([...namesakes.values()].flatMap(([first, ...others]) => 
    // What a release has as a template, helm does upgrade.
    first && [first, ...others].every(({ crd }) => crd.fromCrdsFolder)
        ? [examine(first, others, isApplying)]
        : []));
    const byRelease = [...(0,data/* groupBy */.$z)(examined, ({ planned }) => planned)];
    return {
        upgrades: new Map(byRelease.map(([planned, own]) => [planned.release, toUpgrade(planned, own)])),
        found: examined.flatMap(({ planned: { release }, crd, refusal: message }) => {
            if (!message)
                return [];
            const finding = (0,base_finding/* findingOn */.Vv)(release, { rule: 'cluster-refuses', severity: 'error', message }, release.place);
            return { ...finding, object: (0,manifest/* nameOf */.Vb)(crd) };
        }),
        unchecked: examined.flatMap(({ crd, omission }) => omission ? { cause: `upgrade-crds leaves ${crd.name} alone: ${omission}.` } : []),
    };
}
async function examine(shipped, others, isApplying) {
    const { planned, crd } = shipped;
    const { cluster, release } = planned;
    const body = (0,manifest/* parseBody */.OG)(crd);
    const ref = { apiVersion: 'apiextensions.k8s.io/v1', kind: crd.kind, name: crd.name };
    const answer = await cluster.live.get(ref);
    if (answer.outcome !== 'ok' && answer.outcome !== 'missing')
        throw new failure/* Failure */.HR(isApplying ? 'apply-failed' : 'plan-failed', `upgrade-crds cannot read the CRD ${crd.name}: ${cluster.outOfReach ?? answer.message}`, release.place);
    const state = (0,data/* sha256 */.sc)((0,data/* toJson */.aB)([crd.text, answer.outcome === 'ok' ? answer.value.spec : null]));
    const known = { ...shipped, state };
    if ('unparsedText' in body)
        return { ...known, omission: 'its schemas are no valid YAML' };
    if (answer.outcome !== 'ok')
        return { ...known, difference: { action: 'added', after: crd } };
    const different = others.find((other) => !(0,external_node_util_.isDeepStrictEqual)((0,manifest/* parseBody */.OG)(other.crd).spec, body.spec));
    if (different) {
        const names = [planned, different.planned].map(({ release }) => (0,base_release/* labelOf */.Wy)(release)).join(' and ');
        return { ...known, omission: `${names} ship different copies of it` };
    }
    const owner = answer.value.metadata.annotations?.['meta.helm.sh/release-name'];
    if (owner)
        return { ...known, omission: `the helm release ${owner} owns it` };
    const [live, next] = [crds/* crdSchema */.Tm.parse(answer.value), crds/* crdSchema */.Tm.safeParse(body).data];
    if (!next)
        return { ...known, refusal: `${(0,manifest/* nameOf */.Vb)(crd)} in the chart's crds/ lacks its names or its versions.` };
    const dropped = (0,crds/* findDroppedVersions */.Lf)(live, next).join(', ');
    if (dropped) {
        const refusal = `${(0,manifest/* nameOf */.Vb)(crd)} in the chart's crds/ drops the stored version ${dropped}, so it is not applied. Upgrade first to a chart that has both versions, write every object again, and remove ${dropped} from the CRD's status.storedVersions.`;
        return { ...known, refusal };
    }
    const tried = await cluster.client.apply(body, { ...writing/* AS_HELM */.E, dryRun: true });
    const predicted = tried.outcome === 'ok' ? crds/* crdSchema */.Tm.parse(tried.value) : (0,crds/* predictCrd */.ft)(live, next);
    const [before, after] = (0,crds/* compareCrds */.SM)(live, predicted, next)?.flatMap(manifest/* toManifests */.Yq) ?? [];
    if (!before || !after)
        return known;
    const isRefused = tried.outcome === 'refused' || (tried.outcome === 'forbidden' && isApplying);
    return {
        ...known,
        difference: { action: 'changed', before, after },
        refusal: isRefused ? `The cluster refuses the upgrade of ${(0,manifest/* nameOf */.Vb)(crd)}: ${tried.message}` : undefined,
    };
}
function toUpgrade({ before }, examined) {
    // At a first install, helm itself creates those that are missing, and the plan shows them already.
    const due = examined.flatMap(({ crd, difference }) => difference && (before ?? difference.action === 'changed') ? [{ crd, difference }] : []);
    return {
        states: examined.map(({ state }) => state),
        changes: due.map(({ crd }) => (0,manifest/* parseBody */.OG)(crd)),
        differences: due.map(({ difference }) => difference),
    };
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
    const observed = await (0,base_async/* settle */.G9)(releases.flatMap((resolved) => {
        if ((0,stack/* isRendered */.Ih)(resolved))
            return [observe(resolved, resolved)];
        return (0,base_release/* isToBeUninstalled */.Oe)(resolved.release) ? [observe(resolved)] : [];
    }));
    // A prepare hook may have applied CRDs since the cluster was first asked.
    for (const { cluster, release } of observed)
        if (release.settings.hookEvents.length > 0)
            cluster.client.forgetKinds();
    const live = await (0,live_release/* readLiveReleases */.H)(chooseSides(observed, (0,helm/* isHelm4 */.d7)(context), options.helmTest));
    for (const { release, objects } of live) {
        const found = objects.flatMap(({ ref, live }) => live.outcome === 'ok' && ref.kind === 'Secret' ? live.value : []);
        (0,harvest_secrets/* harvestObjects */.yJ)(secrets, found.flatMap(manifest/* toManifests */.Yq), release.name);
    }
    const withCrds = options.upgradeCrds ? live : [];
    const { upgrades, ...findings } = await examineCrds(withCrds, options.command === 'apply');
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
        const [before, after] = [isRepeat ? left.get(slot) : stored, target && (0,release_state/* toReleaseState */.sY)(target)];
        left.set(slot, after);
        const status = isRepeat ? [] : describeStatus(installed);
        const doubts = target?.caveat ? [...status, INEXACT] : status;
        const serverSide = (0,base_release/* appliesServerSide */.tP)(release.settings, installed?.last);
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
    if (unchecked.length === 0 && !cluster.outOfReach)
        return undefined;
    return `Its live objects could not all be read and ${wish}, so it is deployed again.`;
}
function describeStatus(installed) {
    if (!installed || installed.last.status === 'deployed')
        return [];
    const { last, current, abandonedBy } = installed;
    const unstuck = abandonedBy ? 'will be freed and' : 'will be';
    const fate = isStuck(installed) ? 'must be freed and' : unstuck;
    const from = current === last ? '' : ` helm upgrades from revision ${current.revision}, which the changes are against.`;
    return [`Its status is ${abandonedBy?.status ?? last.status}, so it ${fate} deployed again.${from}`];
}
/** An earlier apply deployed it, and ended before its chart tests had passed. */
function awaitsTests({ installed, target }) {
    return target !== undefined && cluster/* UNTESTED_LABEL */.Cl in (installed?.last.labels ?? {});
}
function isStuck(installed) {
    return (0,run_log/* isPending */.mm)(installed?.last.status);
}
function toSlot({ cluster, release }) {
    return { cluster, namespace: cluster.namespaceOf(release), name: release.name };
}
/** The same for two declarations of what helm takes for one release. */
function slotKey(located) {
    return addressKey(toSlot(located));
}
/** The same, where the namespace is known. */
function addressKey({ cluster, namespace, name }) {
    return `${cluster.id} ${namespace}/${name}`;
}


/***/ }),

/***/ 85861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ readLiveReleases),
/* harmony export */   y: () => (/* binding */ toSent)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _helm_writing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47032);
/* harmony import */ var _kubernetes_data_holders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7636);
/* harmony import */ var _kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11955);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81615);
// A release of the plan together with what the cluster holds of it. Preflight and drift both start from this.






const UNNAMED = { outcome: 'unavailable', message: 'it has no name' };
async function readLiveReleases(targets) {
    const paired = await Promise.all(targets.map(async (target) => {
        const { before, after, cluster, namespace } = target;
        const manifests = [before, after].flatMap((state) => state?.objects ?? []);
        const findNamespace = await readNamespaces(cluster.client, manifests, namespace);
        return { target, ...(0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .pairObjects */ .j)(target, cluster.id, findNamespace) };
    }));
    for (const [live, group] of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(paired, ({ target }) => target.cluster.live)) {
        const refs = group.flatMap(({ objects }) => objects.flatMap(({ before, ref }) => (before?.name ? ref : [])));
        live.expect(refs, _helm_writing_js__WEBPACK_IMPORTED_MODULE_2__/* .DEPLOYED_BY_HELM */ .u$);
    }
    return Promise.all(paired.map(async ({ target, objects, hooks }) => ({
        ...target,
        objects: await Promise.all(objects.map((object) => readLiveObject(target, object))),
        // A hook deletes whatever has its name, which matters only where that holds data.
        hooks: await Promise.all(hooks.map(async (hook) => ((0,_kubernetes_data_holders_js__WEBPACK_IMPORTED_MODULE_3__/* .describeLoss */ .$4)(hook.manifest) ? readLiveObject(target, hook) : hook))),
    })));
}
/** The server knows which kinds have a namespace. For one that it does not serve yet, the release's own CRDs do. */
async function readNamespaces(client, manifests, namespace) {
    const answers = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .distinctBy */ .ey)(manifests, _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I).map(async (manifest) => [(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(manifest), await client.resource(manifest)]);
    const resources = new Map(await Promise.all(answers));
    const scope = (0,_kubernetes_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .readScope */ .hx)(manifests);
    return (manifest) => {
        const resource = resources.get((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(manifest));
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
    const isOtherVersion = (api) => api.startsWith(`${(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(ref)}/`) && api.endsWith(`/${ref.kind}`);
    return (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .isBuiltIn */ .qi)(ref) || [...apis].some(isOtherVersion);
}
/** The object as helm sends it. */
function toSent({ release: { name }, namespace }, manifest, ref) {
    const object = (0,_helm_writing_js__WEBPACK_IMPORTED_MODULE_2__/* .buildObject */ .eo)(manifest, { name, namespace });
    return { ...object, metadata: { ...object.metadata, namespace: ref.namespace || undefined } };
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


/***/ }),

/***/ 61509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ declareRelease),
  k4: () => (/* binding */ discover),
  M7: () => (/* binding */ findWrongNeeds),
  zc: () => (/* binding */ listDeclared),
  Iy: () => (/* binding */ openRun),
  d7: () => (/* binding */ requireOwnClusters),
  f2: () => (/* binding */ reviewInventory)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/charts/helm-home.ts
var helm_home = __webpack_require__(76489);
// EXTERNAL MODULE: ./src/helm/call.ts
var call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/connection.ts
var helm_connection = __webpack_require__(7722);
// EXTERNAL MODULE: ./src/helmfile/errors.ts + 1 modules
var helmfile_errors = __webpack_require__(78606);
// EXTERNAL MODULE: ./src/helmfile/inventory.ts
var helmfile_inventory = __webpack_require__(84358);
// EXTERNAL MODULE: ./src/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(83266);
// EXTERNAL MODULE: ./src/helmfile/locate.ts + 1 modules
var locate = __webpack_require__(24228);
// EXTERNAL MODULE: ./src/helmfile/declaration.ts
var helmfile_declaration = __webpack_require__(53402);
// EXTERNAL MODULE: ./src/helmfile/release-graph.ts
var release_graph = __webpack_require__(80578);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var helmfile_states = __webpack_require__(53414);
;// CONCATENATED MODULE: ./src/helmfile/needs.ts
// Needs that name no release. Each stops helmfile at that state file, whatever is selected.






/** It goes by what is written, since the graph has only the selected releases. `siblings` share a state file. */
function undefinedNeeds(siblings, oneNamespace) {
    const findNamed = (0,helmfile_declaration/* indexByName */.f3)(siblings);
    return siblings.flatMap((declaration) => declaration.items('needs').flatMap((item) => {
        const need = (0,data/* textOf */.b6)(item.value);
        const { name, namespace = declaration.text('namespace') } = (0,release_graph/* parseNeed */.QX)(need);
        const anywhere = oneNamespace || (0,helmfile_states/* stateSetting */.K7)(declaration.state, 'namespace') !== undefined;
        const isNeeded = (other) => anywhere || namespace.includes('{{') || (0,helmfile_declaration/* couldBecome */.d$)(other.text('namespace'), namespace);
        if (need.includes('{{') || findNamed(name).some(isNeeded))
            return [];
        const written = (other) => need.includes('/') || other.text('namespace') !== namespace
            ? `${other.text('namespace')}/${other.text('name')}`
            : other.text('name');
        const others = siblings.filter((other) => other !== declaration);
        const namesake = others.find((other) => other.text('name') === name);
        const advice = namesake
            ? ` Did you mean "${written(namesake)}"?`
            : (0,words/* didYouMean */.au)(need, others.map(written)) || ' It must be in the same state file.';
        const message = `needs names "${need}", which is no release.${advice}`;
        return [{ declaration, message, place: (0,lines/* locate */.x5)(item) }];
    }));
}

// EXTERNAL MODULE: ./src/helmfile/repositories.ts
var repositories = __webpack_require__(41408);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var run = __webpack_require__(90429);
// EXTERNAL MODULE: ./src/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(36736);
// EXTERNAL MODULE: ./src/secrets/harvest.ts
var harvest = __webpack_require__(87484);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/discover.ts
// The first stage: which releases one entry file declares in one environment. No hook runs, and no chart is fetched.



















function discover(context, inventory, services) {
    (0,harvest/* harvestStates */.ML)(context, inventory);
    if (inventory.failure) {
        const { target } = inventory;
        const errors = (0,helmfile_errors/* explainLoad */.qW)(inventory.failure, inventory);
        const found = errors.map(({ message, place }) => (0,stack/* helmfileError */.Zh)(message, target.environment, place));
        const cause = `helmfile could not load the state${describeTarget(context, target)}, so none of its releases was checked.`;
        return { releases: [], found, unchecked: [{ cause }], incomplete: true };
    }
    const run = openRun(context, inventory, services);
    const wrongNeeds = findWrongNeeds(context, inventory);
    const blocked = new Set(context.options.mode === 'render' ? wrongNeeds.map(({ state }) => state) : []);
    const releases = inventory.entries.map((entry) => declareRelease(run, entry, entry.declaration && blocked.has(entry.declaration.state)));
    const { found, unchecked } = reviewInventory(run);
    requireOwnClusters(context, releases);
    return {
        releases,
        found: [...wrongNeeds.map(({ finding }) => finding), ...found],
        unchecked,
        incomplete: false,
    };
}
function describeTarget({ options, root }, target) {
    const entryPoint = (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(options.workingDirectory, target.file ?? ''));
    return ` in the environment ${target.environment}${entryPoint && ` of ${entryPoint}`}`;
}
function openRun(context, inventory, services) {
    const helmHome = new helm_home/* HelmHome */.A((0,files/* newFolder */.lC)(context.scratch, 'helm'), context.env, context.options.workingDirectory);
    helmHome.declare((0,repositories/* repositoriesSeenBy */.Jh)(undefined, inventory.repositories, []));
    const env = { ...context.env, ...helmHome.env };
    return { ...services, store: services.store.within(env), inventory, helmHome, context: { ...context, env } };
}
/** For the commands that need neither charts nor repositories. */
async function listDeclared(context, target) {
    const inventory = await (0,helmfile_inventory/* takeInventory */.O1)(context, target);
    (0,harvest/* harvestStates */.ML)(context, inventory);
    const errors = inventory.failure ? (0,helmfile_errors/* explainLoad */.qW)(inventory.failure, inventory) : [];
    const releases = inventory.entries.map((entry) => connect(context, entry));
    for (const { release } of releases)
        for (const name of [release.name, release.namespace])
            context.secrets.allow(name);
    return {
        releases,
        inventory,
        found: errors.map(({ message, place }) => (0,stack/* helmfileError */.Zh)(message, target.environment, place)),
    };
}
function connect(context, { release, declaration }) {
    // `helmDefaults.args` come last, so they can choose another cluster.
    const own = release.kubeContext ? [{ name: '--kube-context', value: release.kubeContext }] : [];
    const flags = [...own, ...(0,upgrade_flags/* extraArgs */.e_)(context, declaration, 'args')];
    const { kubeContext } = (0,call/* readDestination */.FD)({ flags });
    return {
        release: (0,base_release/* amendRelease */.pC)(release, { kubeContext }),
        declaration,
        connection: (0,call/* connectionFlags */.Kk)({ flags }),
    };
}
function declareRelease(run, entry, isBlocked = false) {
    const { context } = run;
    const { release, declaration, connection } = connect(context, entry);
    for (const name of [release.name, release.namespace, release.version])
        context.secrets.allow(name);
    return {
        ...{ release, declaration, run, connection },
        leftOut: whyOff(release) ??
            (isBlocked ? 'helmfile renders nothing of a state file with a wrong need.' : undefined),
        placeOfVersion: () => (0,locate/* placeOfVersion */.Lm)(context, entry).place,
        placeOfValue: (path) => (0,locate/* locateValue */.QZ)(entry, path),
    };
}
/** Before any hook runs, since it may use the cluster before this process does. */
function requireOwnClusters(context, releases) {
    const enabled = releases.filter(({ release }) => release.enabled);
    for (const { connection } of (0,data/* distinctBy */.ey)(enabled, ({ connection }) => connection.join('\0')))
        (0,helm_connection/* requireOwnCluster */.AW)(context, connection);
}
/** Logs how many releases there are, and gives what there is to say of the state files as a whole. */
function reviewInventory({ context, inventory, }) {
    const { entries, target } = inventory;
    context.log.info(`Checking ${(0,words/* count */.U9)(entries.length, 'release')}${describeTarget(context, target)}`);
    return {
        found: [...findSkippedStates(context.root, inventory), ...findOtherHelm(context, inventory)],
        unchecked: [...describeUntraced(context, entries), ...describeUnreadable(context.root, inventory)],
    };
}
function whyOff({ enabled, installed }) {
    if (!enabled)
        return 'Its condition is off.';
    return installed ? undefined : 'It is set to installed: false.';
}
function describeUntraced({ tools }, entries) {
    const labels = entries.flatMap(({ release, declaration }) => (declaration ? [] : (0,base_release/* labelOf */.Wy)(release)));
    if (labels.length === 0)
        return [];
    const cause = `helmfile ${tools.helmfile?.version ?? ''} lists ${labels.join(', ')}, but its debug log does not show where they are declared. Their findings have no line, and their needs and settings were not read.`;
    return [{ cause }];
}
function describeUnreadable(root, { states }) {
    return states
        .flatMap(({ skipped, layers }) => (skipped ? [] : layers.flat()))
        .filter(({ unreadable }) => unreadable)
        .map(({ file, offset, unreadable = '' }) => ({
        cause: `Only helmfile can read the part of ${(0,external_node_path_.relative)(root, file)} that starts at line ${offset + 1}: ${unreadable}. It is deployed, but no check saw its settings.`,
    }));
}
/** Of the state files that have a selected release. */
function findWrongNeeds(context, { declarations, entries, target }) {
    // A release that was not found in the state files may be the one that is needed.
    if (entries.some(({ declaration }) => !declaration))
        return [];
    const oneNamespace = (0,run/* flagOverride */.NL)(context, '--namespace') !== undefined;
    const releases = new Map(entries.map(({ declaration, release }) => [declaration, release]));
    return [...(0,data/* groupBy */.$z)(declarations, ({ state }) => state)]
        .filter(([, siblings]) => siblings.some((declaration) => releases.has(declaration)))
        .flatMap(([state, siblings]) => undefinedNeeds(siblings, oneNamespace).map(({ declaration, message, place }) => ({
        state,
        finding: (0,stack/* helmfileError */.Zh)(message, releases.get(declaration) ?? target.environment, place),
    })));
}
function findOtherHelm({ env, tools }, { states }) {
    const settings = [
        { name: 'HELMFILE_HELM_BINARY', value: env.HELMFILE_HELM_BINARY, place: undefined },
        ...states
            .flatMap((state) => (0,helmfile_states/* settingsAt */.z1)(state, 'helmBinary').slice(-1))
            .map((written) => ({ name: 'helmBinary', value: written.value, place: (0,lines/* locate */.x5)(written) })),
    ];
    return settings
        .filter(({ value }) => value && value !== 'helm' && value !== tools.helm.path)
        .map(({ name, place }) => ({
        rule: 'setting-overridden',
        severity: 'notice',
        message: `${name} is not used: every call goes to helm ${tools.helm.version}, which helm-version chose. To use another program, put it on the PATH as helm and set helm-version to system.`,
        ...place,
    }));
}
function findSkippedStates(root, { states, target: { environment } }) {
    return states
        .filter(({ skipped }) => skipped)
        .map((state) => {
        const lists = (0,helmfile_states/* settingsAt */.z1)(state, 'environments');
        const declared = (0,helmfile_states/* listDeclaredEnvironments */.l)(state);
        const hint = (0,words/* didYouMean */.au)(environment, declared);
        const others = declared.length > 0 ? ` It declares ${(0,words/* listSome */.XT)(declared)}.` : '';
        const message = `${(0,external_node_path_.relative)(root, state.file)} does not declare the environment "${environment}", so helmfile skips its releases without a word.`;
        return {
            rule: 'state-skipped',
            severity: 'warning',
            message: message +
                (hint || `${others} Declare "${environment}" under environments, or except this finding.`),
            environment,
            ...(lists[0] ? (0,lines/* locate */.x5)(lists[0]) : { file: state.file, line: 1 }),
        };
    });
}


/***/ })

};
