export const id = 269;
export const ids = [269];
export const modules = {

/***/ 82409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ readObjects),
/* harmony export */   B: () => (/* binding */ formatFreeingCommand),
/* harmony export */   EV: () => (/* binding */ isSurprisedByObject),
/* harmony export */   Fu: () => (/* binding */ rollBack),
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   V8: () => (/* binding */ readLabel),
/* harmony export */   qk: () => (/* binding */ findLastDeployed),
/* harmony export */   se: () => (/* binding */ readLabelledObjects)
/* harmony export */ });
/* unused harmony export parseHistory */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32716);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89452);
/* harmony import */ var _helm_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7221);
// helm's history of a release, and going back in it.



const historySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ revision: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), status: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), chart: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }));
/** A rollback that fails marks the revision before it as superseded, even one that never worked (action/rollback.go). */
const NEVER_FINISHED = /^(?:\w+ "[^"]*" failed|Preparing upgrade|Initial install underway)/;
const WITH_HOOKS = '{{ .Release.Manifest }}{{ range .Release.Hooks }}\n---\n{{ .Manifest }}{{ end }}';
/** Oldest first; empty when there is no such release. Rejects with helm's reason. */
async function readHistory(context, address) {
    const exit = await ask(context, address, ['history'], ['--max=100000', '--output=json']);
    if (exit.code !== 0 && (0,_helm_js__WEBPACK_IMPORTED_MODULE_1__/* .readHelmError */ .BQ)(exit) === 'release: not found')
        return [];
    return parseHistory(requireOutput(exit));
}
function parseHistory(json) {
    return historySchema.parse(JSON.parse(json)).map(({ revision, status, chart, description }) => {
        const to = /^Rollback to (\d+)$/.exec(description)?.[1];
        // An install that times out has the same words as a rollback that does, but only as a first revision.
        const isFailedRollback = revision > 1 && /^(?:Rollback|Release) "[^"]*" failed/.test(description);
        const rollback = to ? { to: Number(to) } : isFailedRollback && {};
        const wasDeployed = status === 'deployed' || (status === 'superseded' && !NEVER_FINISHED.test(description));
        return {
            number: revision,
            status,
            version: /-(v?\d+\.\d+\.\d[^\n]{0,200})$/.exec(chart)?.[1] ?? '',
            wasDeployed,
            ...(rollback && { rollback }),
        };
    });
}
/** The revision to go back to. `helm rollback` without a number takes the one before the last, even if that failed. */
function findLastDeployed(history) {
    const sinceInstall = history.slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1);
    const deployed = sinceInstall.findLast(({ status }) => status === 'deployed');
    return deployed ?? sinceInstall.findLast(({ wasDeployed }) => wasDeployed);
}
async function readLabel(context, address, revision, label) {
    const flags = [`--revision=${revision}`, `--template={{ index .Release.Labels "${label}" }}`];
    return requireOutput(await ask(context, address, ['get', 'all'], flags)).trim();
}
/** With its hooks. Rejects when helm has no such revision. */
async function readObjects(context, address, revision) {
    const flags = [`--revision=${revision}`, `--template=${WITH_HOOKS}`];
    return (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .parseManifests */ .Ye)(requireOutput(await ask(context, address, ['get', 'all'], flags)));
}
/** The objects of the last revision, if that has this label. */
async function readLabelledObjects(context, address, label, value) {
    const template = `{{ if eq (index .Release.Labels "${label}") "${value}" }}---\n${WITH_HOOKS}{{ end }}`;
    const { code, stdout } = await ask(context, address, ['get', 'all'], [`--template=${template}`]);
    return code === 0 && stdout.trim() ? (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .parseManifests */ .Ye)(stdout) : undefined;
}
/** It prunes no revision, since a second attempt needs both the one that it leaves and the one that it goes to. */
async function rollBack(context, address, revision, { timeoutMs, forceConflicts }) {
    const flags = [String(revision), '--history-max=0', `--timeout=${timeoutMs}ms`];
    if (forceConflicts)
        flags.push('--force-conflicts');
    const exit = await ask(context, address, ['rollback'], flags, { timeoutMs: undefined });
    return exit.code === 0 ? {} : { error: (0,_helm_js__WEBPACK_IMPORTED_MODULE_1__/* .readHelmError */ .BQ)(exit) };
}
/** Helm 3 fails so when the revision that it leaves was to delete an object, and did not get that far (kube/client.go). */
function isSurprisedByObject(error) {
    return / with the name "[^"]*" (?:not )?found/.test(error);
}
/** The command that frees a release on which helm was interrupted. */
function formatFreeingCommand({ name, namespace, kubeContext }, lastDeployed) {
    const command = lastDeployed ? `rollback ${name} ${lastDeployed}` : `uninstall ${name}`;
    return `helm ${command} --namespace ${namespace}${kubeContext ? ` --kube-context ${kubeContext}` : ''}`;
}
function ask(context, address, command, rest, options) {
    const { name, namespace, connection } = address;
    return (0,_helm_js__WEBPACK_IMPORTED_MODULE_1__/* .helm */ .Fs)(context, [...command, name, ...rest, `--namespace=${namespace}`, ...connection], options);
}
function requireOutput(exit) {
    if (exit.code !== 0)
        throw new Error((0,_helm_js__WEBPACK_IMPORTED_MODULE_1__/* .readHelmError */ .BQ)(exit));
    return exit.stdout;
}


/***/ }),

/***/ 7735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gu: () => (/* binding */ Clusters),
  tT: () => (/* binding */ OPAQUE_LABEL),
  RD: () => (/* binding */ SHOWN_LABEL)
});

// UNUSED EXPORTS: Cluster

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/adapters/helm/helm.ts
var helm = __webpack_require__(7221);
// EXTERNAL MODULE: ./src/adapters/helm/writing.ts
var writing = __webpack_require__(31369);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/yaml/parse.ts + 3 modules
var parse = __webpack_require__(88896);
// EXTERNAL MODULE: ./src/adapters/kube/belonging.ts
var belonging = __webpack_require__(32117);
// EXTERNAL MODULE: ./src/adapters/kube/client.ts + 3 modules
var kube_client = __webpack_require__(81402);
// EXTERNAL MODULE: ./src/adapters/helm/assumed-apis.ts
var assumed_apis = __webpack_require__(53661);
// EXTERNAL MODULE: ./src/adapters/kube/access.ts
var access = __webpack_require__(44520);
;// CONCATENATED MODULE: ./src/adapters/kube/facts.ts
// What a render needs to know of a cluster.




const LIMIT_MS = 60_000;
const TEMPLATE = '# facts: {{ dict "version" .Capabilities.KubeVersion.Version "apis" .Capabilities.APIVersions "namespace" .Release.Namespace | toJson }}';
const factsSchema = schemas/* object */.Ikc({ version: schemas/* string */.YjP(), apis: schemas/* array */.YOg(schemas/* string */.YjP()), namespace: schemas/* string */.YjP() });
/** Rejects with helm's reason when helm cannot reach the cluster either. */
async function readFacts(context, connection, client) {
    const [version, discovery] = await Promise.all([client.version(), client.discover()]);
    if (version.outcome !== 'ok')
        return { ...(await askHelm(context, connection)), outOfReach: version.message };
    if (discovery.outcome !== 'ok')
        return { ...(await askHelm(context, connection)), outOfReach: discovery.message };
    const { namespace } = (0,access/* readAccess */.z)(connection, context.env);
    return { version: version.value, apis: discovery.value.apis, namespace };
}
/** Go has ways in that Node lacks, such as a SOCKS proxy or the system's trust store. */
async function askHelm(context, connection) {
    const chart = (0,assumed_apis/* writeProbeChart */.c)(context.scratch, TEMPLATE);
    const server = (0,helm/* isHelm4 */.d7)(context) ? ['--dry-run=server'] : ['--dry-run=server', '--validate'];
    const args = ['template', 'facts', chart, '--disable-openapi-validation', ...server, ...connection];
    const exit = await (0,helm/* helm */.Fs)(context, args, { timeoutMs: LIMIT_MS });
    const answer = /^# facts: (.*)/m.exec(exit.stdout)?.[1];
    if (answer === undefined)
        throw new Error((0,helm/* readHelmError */.BQ)(exit));
    const facts = factsSchema.parse(JSON.parse(answer));
    return { ...facts, apis: new Set(facts.apis) };
}

// EXTERNAL MODULE: ./src/adapters/kube/kubeconfig.ts
var kubeconfig = __webpack_require__(95121);
;// CONCATENATED MODULE: ./src/adapters/kube/live.ts
// Reads many objects with few requests.

/** With fewer objects of a kind than this, a list saves too little to be worth what else it brings. */
const WORTH_A_LIST = 3;
const MAX_LISTED = 500;
class LiveObjects {
    #client;
    #answers = new Map();
    constructor(client) {
        this.#client = client;
    }
    /** Each object is asked for once. */
    get(ref) {
        return (0,maps/* remember */.kY)(this.#answers, identify(ref), () => this.#client.get(ref));
    }
    /**
     * Starts to read objects that probably exist and match the selector, with one list for each kind and
     * namespace. What a list does not show, or the credentials may not list, is asked for by name.
     */
    expect(refs, labelSelector) {
        const unread = refs.filter((ref) => !this.#answers.has(identify(ref)));
        for (const group of (0,maps/* groupBy */.$z)(unread, (ref) => identify({ ...ref, name: '' })).values()) {
            if (!group[0] || group.length < WORTH_A_LIST)
                continue;
            const listed = this.#client
                .list(group[0], { labelSelector, atMost: MAX_LISTED })
                .then((list) => new Map(list.outcome === 'ok' ? list.value.map((item) => [item.metadata.name, item]) : []));
            for (const ref of group)
                this.#answers.set(identify(ref), this.#pick(listed, ref));
        }
    }
    async #pick(listed, ref) {
        const value = (await listed).get(ref.name);
        return value ? { outcome: 'ok', value, warnings: [] } : this.#client.get(ref);
    }
}
function identify({ apiVersion, kind, namespace = '', name }) {
    return [apiVersion, kind, namespace, name].join('\0');
}

// EXTERNAL MODULE: ./src/adapters/kube/release-records.ts
var release_records = __webpack_require__(56886);
;// CONCATENATED MODULE: ./src/adapters/kube/cluster.ts
// What a cluster is, and what helm has stored in it. Nothing here changes it.
















/** On a revision that apply made with values from a secret store, which a later helmfile may no longer name. */
const OPAQUE_LABEL = 'helmfile-gate/secret-store';
/** Beside it: the digest of the fields that no secret flowed into, by which a later plan may show their old values. */
const SHOWN_LABEL = 'helmfile-gate/shown-fields';
const REVISION = schemas/* object */.Ikc({ status: schemas/* string */.YjP(), revision: coerce/* number */.ai() });
const HISTORY = schemas/* array */.YOg(REVISION);
const LIST = schemas/* array */.YOg(REVISION.extend({ name: schemas/* string */.YjP() }));
// One call gives the version, the values and the manifest. Its templates have no toJson, so "flow" stands in.
const STORED = `{{ define "flow" }}{{ $type := printf "%T" . }}
{{- if eq $type "map[string]interface {}" }}{ {{ range $key, $value := . }}{{ printf "%q" $key }}: {{ template "flow" $value }}, {{ end }}}
{{- else if eq $type "[]interface {}" }}[{{ range . }}{{ template "flow" . }}, {{ end }}]
{{- else if eq $type "string" }}{{ printf "%q" . }}{{ else if eq $type "<nil>" }}null{{ else }}{{ . }}{{ end }}
{{- end }}{{ .Release.Chart.Metadata.Version }}
{ {{ range $key, $value := .Release.Labels }}{{ printf "%q: %q" $key $value }}, {{ end }}}
{{ template "flow" .Release.Config }}
{{ len .Release.Hooks }}
{{ .Release.Manifest }}{{ range .Release.Hooks }}
---
# Source: {{ .Path }}
{{ .Manifest }}{{ end }}`;
/** Plan digest 1 covers this text, in which each hook lacks its last line break and the one before them has an extra one. */
function parseStored(text, hookCount) {
    const documents = text.split('\n---\n');
    const hooks = documents.splice(documents.length - hookCount).map((hook) => `${hook}\n`);
    return [documents.join('\n---\n'), ...hooks].flatMap(manifest/* parseManifests */.Ye);
}
class Cluster {
    #context;
    #helmLimit = (0,p_limit/* default */.A)(2 * (0,external_node_os_.availableParallelism)());
    #listings = new Map();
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
    constructor(context, connection, client, facts) {
        this.#context = context;
        this.connection = connection;
        this.report = { ...(0,kubeconfig/* findEndpoint */.vS)(connection, context.env), version: facts.version.replace(/^v/, '') };
        this.apis = facts.apis;
        this.client = client;
        this.live = new LiveObjects(client);
        this.outOfReach = facts.outOfReach;
        this.recordKind = facts.outOfReach ? undefined : (0,writing/* findStorageKind */.X1)(context.env);
        this.#defaultNamespace = facts.namespace;
    }
    /** The release's own, or else the kubeconfig's. */
    namespaceOf({ namespace }) {
        return namespace || this.#defaultNamespace;
    }
    /** As it was when first asked, or when `refresh` was last called. Nothing when it is not installed. */
    async listing(release) {
        const where = this.namespaceOf(release);
        return (await (0,maps/* remember */.kY)(this.#listings, where, () => this.#list(where))).get(release.name);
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
        const args = ['history', release.name, '--max=100000', '--output=json'];
        const history = HISTORY.parse(JSON.parse(await this.#read(this.namespaceOf(release), args)));
        return history.findLast(({ status }) => status === 'deployed')?.revision ?? listing.revision;
    }
    async stored(release, revision) {
        const id = { name: release.name, namespace: this.namespaceOf(release), revision };
        const read = this.recordKind ? await (0,release_records/* readRecord */.a)(this.client, this.recordKind, id) : undefined;
        const record = read ?? (await this.#askForRecord(id.name, id.namespace, revision));
        const { labels, manifest, hookCount } = record;
        return {
            ...record,
            revision,
            objects: parseStored(manifest, hookCount),
            opaque: labels[OPAQUE_LABEL] === 'true',
            shownDigest: labels[SHOWN_LABEL],
        };
    }
    /** What `--reuse-values` starts from. Nothing when the release is not installed. */
    async deployedValues(release) {
        const revision = await this.currentRevision(release);
        if (revision === undefined)
            return undefined;
        const args = ['get', 'values', release.name, `--revision=${revision}`, '--output=json'];
        const read = (...more) => this.#read(this.namespaceOf(release), [...args, ...more]);
        const [given, all] = await Promise.all([read(), read('--all')]);
        return { given, all };
    }
    /** Those that exist; nothing when the credentials may not read CRDs. */
    async crds(names) {
        if (this.outOfReach)
            return undefined;
        const type = { apiVersion: 'apiextensions.k8s.io/v1', kind: manifest/* CRD */.mm };
        const answers = await Promise.all(names.map((name) => this.live.get({ ...type, name })));
        if (answers.some(({ outcome }) => outcome !== 'ok' && outcome !== 'missing'))
            return undefined;
        return answers.flatMap((answer) => (answer.outcome === 'ok' ? (0,manifest/* parseManifests */.Ye)((0,data/* toJson */.aB)(answer.value)) : []));
    }
    async #askForRecord(name, namespace, revision) {
        const template = `${(0,helm/* isHelm4 */.d7)(this.#context) ? '{{ .Release.ApplyMethod }}' : ''}\n${STORED}`;
        const text = await this.#read(namespace, [
            'get',
            'all',
            name,
            `--revision=${revision}`,
            `--template=${template}`,
        ]);
        const [method, version = '', labels = '', values = '', hooks = '', ...lines] = text.split('\n');
        return {
            version,
            manifest: lines.join('\n'),
            hookCount: Number(hooks),
            values: (0,parse/* parseFields */.L5)(values),
            labels: (0,parse/* parseFields */.L5)(labels),
            serverSide: method === 'ssa',
        };
    }
    async #list(namespace) {
        const listed = this.recordKind
            ? await (0,release_records/* listLastRevisions */.h)(this.client, this.recordKind, namespace)
            : undefined;
        if (listed?.outcome === 'ok')
            return new Map(listed.value.map(({ name, status, revision }) => [name, { status, revision }]));
        const all = (0,helm/* isHelm4 */.d7)(this.#context) ? [] : ['--all'];
        const output = await this.#read(namespace, ['list', ...all, '--max=100000', '--output=json']);
        const items = LIST.parse(JSON.parse(output)).filter(({ status }) => status !== 'uninstalled');
        return new Map(items.map(({ name, ...listing }) => [name, listing]));
    }
    async #read(namespace, args) {
        const exit = await this.#helmLimit(() => (0,helm/* helm */.Fs)(this.#context, [...args, `--namespace=${namespace}`, ...this.connection]));
        if (exit.code === 0)
            return exit.stdout;
        this.#context.signal.throwIfAborted();
        const reason = (0,helm/* readHelmError */.BQ)(exit);
        if (/unreachable/.test(reason))
            throw unreachable(this.report, reason);
        const advice = /forbidden/.test(reason)
            ? ' helm keeps releases in Secrets, so the credentials must be allowed to get and list Secrets there.'
            : '';
        throw new failure/* Failure */.HR('plan-failed', `Cannot read the releases in the namespace ${namespace}: ${reason}.${advice}`);
    }
}
/** The clusters of a run, each connected to once. */
class Clusters {
    #context;
    #byConnection = new Map();
    reports = [];
    constructor(context) {
        this.#context = context;
    }
    /** Rejects with a Failure. */
    at(connection) {
        return (0,maps/* remember */.kY)(this.#byConnection, connection.join('\0'), async () => {
            (0,belonging/* requireOwnCluster */.A)(this.#context, connection);
            const client = new kube_client/* KubeClient */.B(this.#context, connection);
            const facts = await readFacts(this.#context, connection, client).catch((error) => {
                this.#context.signal.throwIfAborted();
                throw unreachable((0,kubeconfig/* findEndpoint */.vS)(connection, this.#context.env), (0,failure/* messageOf */.bD)(error));
            });
            const cluster = new Cluster(this.#context, connection, client, facts);
            const { context, server } = cluster.report;
            if (!this.reports.some((known) => known.context === context && known.server === server))
                this.reports.push(cluster.report);
            return cluster;
        });
    }
}
function unreachable({ context, server }, reason) {
    const why = reason.replace(/^.*cluster unreachable: /is, '').replace(/\.?$/, '.');
    const message = server
        ? `The cluster at ${server}${context && ` (context ${context})`} cannot be used: ${why}`
        : `No cluster is configured${context && ` for the context ${context}`}. Give the kubeconfig input, or set KUBECONFIG. helm says: ${why}`;
    return new failure/* Failure */.HR('cluster-unreachable', message);
}


/***/ }),

/***/ 56886:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readRecord),
/* harmony export */   h: () => (/* binding */ listLastRevisions)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32716);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41500);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38820);
// Reads the Secrets or ConfigMaps in which helm keeps each revision (its pkg/storage/driver). Starting helm for
// each release costs as much as rendering it, and `helm list` downloads every revision whole.




const recordSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    info: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    chart: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ metadata: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) }),
    config: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).nullish(),
    manifest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    hooks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''), manifest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('') })).nullish(),
    apply_method: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** The installed releases of one namespace, or of all. `label` keeps those that have it. */
async function listLastRevisions(client, kind, namespace, label) {
    const labelSelector = label ? `owner=helm,status!=superseded,${label}` : 'owner=helm';
    const answer = await client.list({ apiVersion: 'v1', kind, namespace }, { labelSelector, metadataOnly: true });
    return (0,_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .mapAnswer */ .Rn)(answer, (records) => {
        const newestFirst = records
            .map(({ metadata: { namespace = '', labels = {} } }) => {
            const { name = '', status = '', version } = labels;
            return { name, namespace, status, revision: Number(version), labels };
        })
            .filter(({ revision }) => revision > 0)
            .sort((a, b) => b.revision - a.revision);
        return (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(newestFirst, ({ namespace, name }) => `${namespace}/${name}`).filter(({ status }) => status !== 'uninstalled');
    });
}
/** Nothing when it cannot be had, or is in a form that only helm knows. */
async function readRecord(client, kind, { name, namespace, revision }) {
    const answer = await client.get({
        apiVersion: 'v1',
        kind,
        namespace,
        name: `sh.helm.release.v1.${name}.v${revision}`,
    });
    if (answer.outcome !== 'ok')
        return undefined;
    try {
        const { release } = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ release: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).parse(answer.value.data);
        // helm's own base64 lies inside the Secret's.
        const encoded = kind === 'Secret' ? Buffer.from(release, 'base64').toString() : release;
        const record = recordSchema.parse(JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(encoded, 'base64')).toString()));
        const hooks = record.hooks?.map(({ path, manifest }) => `\n---\n# Source: ${path}\n${manifest}`) ?? [];
        return {
            version: record.chart.metadata.version,
            status: record.info.status,
            manifest: record.manifest + hooks.join(''),
            hookCount: hooks.length,
            values: record.config ?? {},
            labels: answer.value.metadata.labels ?? {},
            serverSide: record.apply_method === 'ssa',
        };
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 11516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GF: () => (/* binding */ STACK_LABEL),
/* harmony export */   K6: () => (/* binding */ isOfStack),
/* harmony export */   tQ: () => (/* binding */ findOrphans),
/* harmony export */   vJ: () => (/* binding */ markRelease)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _adapters_helm_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38849);
/* harmony import */ var _adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39429);
/* harmony import */ var _adapters_kube_release_records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56886);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41300);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44018);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88020);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41500);
// Marks each release with the stack that deploys it, and finds the marked ones that the stack has dropped.








/** A hash of what makes this copy of the stack the one that it is, and one of the repository where that is known. */
const STACK_LABEL = 'helmfile-gate/stack';
/** Short hashes of the namespaces that the stack had releases in. A label's value has room for ten. */
const NAMESPACES_LABEL = 'helmfile-gate/namespaces';
const MAX_NAMESPACES = 10;
const SIGNIFICANT_LETTERS = 8;
/** The labels for the revision that apply makes of `one`. */
function markRelease(one, plan) {
    const siblings = plan.filter(({ run }) => run === one.run);
    const namespaces = new Set([one, ...siblings].map(({ cluster, release }) => cluster.namespaceOf(release)));
    return {
        [STACK_LABEL]: identifyStack(one.run, siblings.map(({ release }) => release))
            .filter(Boolean)
            .join('.'),
        [NAMESPACES_LABEL]: [...namespaces].slice(0, MAX_NAMESPACES).map(hashNamespace).join('.'),
    };
}
async function findOrphans(stack, plan) {
    const byCluster = [...(0,_support_maps_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(plan, ({ cluster }) => cluster)].filter(([cluster]) => !cluster.outOfReach);
    const results = await Promise.all(byCluster.map(([cluster, own]) => checkCluster(stack, cluster, own)));
    return { found: results.flatMap(({ found }) => found), gaps: results.flatMap(({ gaps }) => gaps) };
}
async function checkCluster(stack, cluster, plan) {
    const namespaces = new Set(plan.map(({ release }) => cluster.namespaceOf(release)));
    const { releases, unread } = await listMarked(cluster, [...namespaces]);
    const gaps = unread.map((subject) => ({
        reason: "Orphaned releases were not looked for where helm's records could not be listed",
        subject,
    }));
    const declared = new Set(stack.releases.map(({ release }) => `${cluster.namespaceOf(release)}/${release.name}`));
    const isDeclared = ({ namespace, name }) => declared.has(`${namespace}/${name}`);
    const listNamespaces = ({ labels }) => labels[NAMESPACES_LABEL]?.split('.') ?? [];
    const ours = new Set([
        ...[...namespaces].map(hashNamespace),
        ...releases.filter(isDeclared).flatMap(listNamespaces),
    ]);
    // A copy that has never shared a namespace with this one is another, whatever made it differ.
    const candidates = releases.filter((one) => !isDeclared(one) && listNamespaces(one).some((hash) => ours.has(hash)));
    const found = [...(0,_support_maps_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(plan, ({ run }) => run)].flatMap(([run, siblings]) => candidates
        .filter((one) => isOfStack(one.labels[STACK_LABEL], run, [...siblings.map(({ release }) => release), one]))
        .map((orphan) => describeOrphan(orphan, run, siblings[0]?.release.kubeContext)));
    return { found, gaps };
}
/** Whether this copy of the stack wrote the label. `releases` are its own, and the one that bears the label. */
function isOfStack(label, origin, releases) {
    const [copy, repository] = identifyStack(origin, releases);
    const [itsCopy, itsRepository] = label?.split('.') ?? [];
    return copy === itsCopy && (!repository || !itsRepository || repository === itsRepository);
}
/** In every namespace, or else in those of the stack. `unread` says where it could not look. */
async function listMarked({ client, recordKind }, namespaces) {
    if (!recordKind)
        return { releases: [], unread: ['outside the cluster'] };
    const list = (namespace) => (0,_adapters_kube_release_records_js__WEBPACK_IMPORTED_MODULE_3__/* .listLastRevisions */ .h)(client, recordKind, namespace, STACK_LABEL);
    const everywhere = await list();
    if (everywhere.outcome === 'ok')
        return { releases: everywhere.value, unread: [] };
    const answers = await Promise.all(namespaces.map(list));
    const failed = namespaces.filter((_, index) => answers[index]?.outcome !== 'ok');
    return {
        releases: answers.flatMap((answer) => (answer.outcome === 'ok' ? answer.value : [])),
        unread: [...failed, 'the namespaces that the stack does not use'],
    };
}
function describeOrphan({ name, namespace }, run, kubeContext) {
    const message = `This stack deployed ${name} to the namespace ${namespace} and no longer declares it, so it runs on and nothing updates it. To uninstall it, declare it with installed: false for one apply.`;
    const file = findEntry(run);
    const release = { name, namespace, environment: run.inventory.target.environment, kubeContext };
    return (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .findingOn */ .Vv)(release, { rule: 'release-orphaned', severity: 'warning', message }, (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(file) ? { file, line: 1 } : undefined);
}
/**
 * One helmfile makes several copies by its environment, by `--namespace`, or by a variable such as the number of
 * a pull request. Such a variable shows in the names. One that does not, such as an image's tag, makes no new copy.
 */
function identifyStack(run, releases) {
    const { root, env, options } = run.context;
    const { flags } = (0,_adapters_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFlags */ .bQ)(options.helmfileFlags.load);
    const given = (pattern) => flags.filter(({ name }) => pattern.test(name)).map(({ value = '' }) => value);
    const sources = run.inventory.states.map(({ file }) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file) ?? '').join('\n');
    const variables = [
        ...Object.entries(env).filter(([name]) => name in options.env || sources.includes(`"${name}"`)),
        ...given(/^--state-values-set/).flatMap((list) => list.split(',').map((pair) => pair.split('='))),
    ];
    const names = releases.map(({ name, namespace }) => `${toSlug(namespace)} ${toSlug(name)}`).join(' ');
    const naming = variables.filter(([, value = '']) => {
        const start = toSlug(value).slice(0, SIGNIFICANT_LETTERS);
        return start !== '' && names.includes(start);
    });
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, findEntry(run)).replace(/\.gotmpl$/, '');
    const copy = [
        entry,
        run.inventory.target.environment,
        given(/^--(namespace|state-values-file)$/),
        naming.sort(),
    ];
    return [
        (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(JSON.stringify(copy)).slice(0, 32),
        env.GITHUB_REPOSITORY ? (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(env.GITHUB_REPOSITORY).slice(0, 16) : '',
    ];
}
function findEntry({ inventory, context: { options, env } }) {
    return (0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_2__/* .findEntryPoint */ .ch)(inventory.target.file, options.workingDirectory, env) ?? options.workingDirectory;
}
/** A template may lower a value, cut it short or replace its punctuation on the way into a name. */
function toSlug(text) {
    return text.toLowerCase().replace(/[^a-z\d]/g, '');
}
function hashNamespace(namespace) {
    return (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(namespace).slice(0, 5);
}


/***/ }),

/***/ 44248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ mayShowField),
/* harmony export */   n: () => (/* binding */ redactOutput)
/* harmony export */ });
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66131);
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77311);
/* harmony import */ var _object_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95751);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57105);




/** Whether the value at `path` of a release's object, be it live, deployed or rendered, may be shown whole. */
function mayShowField(secrets, release, object, path) {
    return [...(0,_support_data_js__WEBPACK_IMPORTED_MODULE_3__/* .leaves */ .FQ)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_3__.at)(object, ...path), path)].every(([leaf]) => {
        const place = findPlace(object, leaf);
        return (place !== undefined &&
            !(0,_object_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretValue */ .w)(place, secrets, release.name) &&
            secrets.isFreeOfStore(release, object, leaf));
    });
}
/** Hides the secrets that a program's output gives away by their names. The gate hides the known ones. */
function redactOutput(text) {
    const withoutKeys = text.replace(/(?<=PRIVATE KEY-----\n)(?:[\w+/=]{1,100}(?:\n|$)){1,500}/g, `${_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG}\n`);
    return (0,_config_text_js__WEBPACK_IMPORTED_MODULE_0__/* .hideInLines */ .n)(withoutKeys.split('\n')).join('\n');
}
function findPlace(object, path) {
    return path.reduce((parent, key) => {
        const holder = parent ? parent.value : object;
        return { parent, key, holder, value: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_3__.at)(holder, key) };
    }, undefined);
}


/***/ })

};
