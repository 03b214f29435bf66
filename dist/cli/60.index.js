export const id = 60;
export const ids = [60];
export const modules = {

/***/ 9803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sn: () => (/* binding */ askHelm),
/* harmony export */   Uo: () => (/* binding */ replaceManifest),
/* harmony export */   ZY: () => (/* binding */ markFailed),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   hQ: () => (/* binding */ listLastRevisions),
/* harmony export */   iZ: () => (/* binding */ objectsOf),
/* harmony export */   je: () => (/* binding */ setLabel),
/* harmony export */   qd: () => (/* binding */ locateRecord),
/* harmony export */   uw: () => (/* binding */ listStoredReleases)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70370);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32716);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49567);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47436);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17190);
/* harmony import */ var _kubernetes_answer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74088);
/* harmony import */ var _helm_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84910);
// helm's record of each revision, which it keeps in a Secret or a ConfigMap (its pkg/storage/driver). A record is
// read from there where it can be: starting helm for a release costs as much as rendering it, and `helm list`
// downloads every revision whole. Whatever cannot be read so, helm is asked for.









const AS_US = { fieldManager: 'helmfile-gate' };
const NO_RECORD = { outcome: 'unavailable', message: 'only helm can reach its records' };
const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A)(2 * (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)());
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    info: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() }),
    chart: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ metadata: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() }) }),
    config: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J()).nullish(),
    manifest: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().default(''),
    hooks: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().default(''), manifest: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().default('') })).nullish(),
    apply_method: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(),
});
const listSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), revision: zod__WEBPACK_IMPORTED_MODULE_9__/* .number */ .ai() }));
// One call gives the version, the values and the manifest. Its templates have no toJson, so "flow" stands in.
const RECORD_TEMPLATE = `{{ define "flow" }}{{ $type := printf "%T" . }}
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
/** Runs a helm command that only reads. Rejects with helm's reason. */
async function askHelm(context, { namespace, connection }, args) {
    const exit = await limit(() => (0,_helm_js__WEBPACK_IMPORTED_MODULE_6__/* .helm */ .Fs)(context, [...args, `--namespace=${namespace}`, ...connection]));
    if (exit.code !== 0)
        throw new Error((0,_helm_js__WEBPACK_IMPORTED_MODULE_6__/* .readHelmError */ .BQ)(exit));
    return exit.stdout;
}
/** The installed releases of a namespace. Rejects with helm's reason. */
async function listStoredReleases(context, client, where) {
    const { recordKind, namespace } = where;
    const listed = recordKind ? await listLastRevisions(client, recordKind, namespace) : undefined;
    if (listed?.outcome === 'ok')
        return listed.value;
    const all = (0,_helm_js__WEBPACK_IMPORTED_MODULE_6__/* .isHelm4 */ .d7)(context) ? [] : ['--all'];
    const output = await askHelm(context, where, ['list', ...all, '--max=100000', '--output=json']);
    return listSchema.parse(JSON.parse(output)).filter(({ status }) => status !== 'uninstalled');
}
/** The installed releases of a namespace, without helm. */
async function listLastRevisions(client, kind, namespace) {
    const answer = await client.list({ apiVersion: 'v1', kind, namespace }, { labelSelector: 'owner=helm', metadataOnly: true });
    return (0,_kubernetes_answer_js__WEBPACK_IMPORTED_MODULE_5__/* .mapAnswer */ .Rn)(answer, (records) => {
        const newestFirst = records
            .map(({ metadata }) => {
            const { name = '', status = '', version } = metadata.labels ?? {};
            return { name, status, revision: Number(version) };
        })
            .filter(({ revision }) => revision > 0)
            .sort((a, b) => b.revision - a.revision);
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .ey)(newestFirst, ({ name }) => name).filter(({ status }) => status !== 'uninstalled');
    });
}
/** Rejects with helm's reason. */
async function readRecord(context, address, revision, client) {
    const ref = locateRecord(address, revision);
    const answer = ref && (await client.get(ref));
    const record = answer?.outcome === 'ok' ? parseRecord(answer.value) : undefined;
    if (record)
        return record;
    const template = `${(0,_helm_js__WEBPACK_IMPORTED_MODULE_6__/* .isHelm4 */ .d7)(context) ? '{{ .Release.ApplyMethod }}' : ''}\n${RECORD_TEMPLATE}`;
    const args = ['get', 'all', address.name, `--revision=${revision}`, `--template=${template}`];
    const text = await askHelm(context, address, args);
    const [method, version = '', labels = '', values = '', hooks = '', ...lines] = text.split('\n');
    return {
        version,
        manifest: lines.join('\n'),
        hookCount: Number(hooks),
        values: (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFields */ .L5)(values),
        labels: (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFields */ .L5)(labels),
        serverSide: method === 'ssa',
    };
}
/** With its hooks. Plan digest 1 covers the text, in which each hook lacks its last line break and the one before them has an extra one. */
function objectsOf({ manifest, hookCount }) {
    const documents = manifest.split('\n---\n');
    const hooks = documents.splice(documents.length - hookCount).map((hook) => `${hook}\n`);
    return [documents.join('\n---\n'), ...hooks].flatMap(_base_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .parseManifests */ .Ye);
}
/** Sets a label on a revision's record. The value null removes the label. */
async function setLabel(client, address, revision, label, value) {
    const ref = locateRecord(address, revision);
    if (!ref)
        return NO_RECORD;
    const patched = await client.write('merge-patch', ref, { metadata: { labels: { [label]: value } } }, AS_US);
    if (patched.outcome !== 'forbidden')
        return patched;
    // helm itself needs only the right to update.
    const answer = await client.get(ref);
    if (answer.outcome !== 'ok')
        return answer;
    const { metadata } = answer.value;
    const labels = { ...metadata.labels, [label]: value ?? undefined };
    return client.write('replace', ref, { ...answer.value, metadata: { ...metadata, labels } }, AS_US);
}
/** Changes which objects helm believes that a revision put in the cluster. */
async function replaceManifest(client, address, revision, objects) {
    const ref = locateRecord(address, revision);
    if (!ref)
        return NO_RECORD;
    const answer = await client.get(ref);
    if (answer.outcome !== 'ok')
        return answer;
    const manifest = objects
        .map(({ template, text }) => `---\n${template && `# Source: ${template}\n`}${text.replace(/\n?$/, '\n')}`)
        .join('');
    return client.write('replace', ref, amend(answer.value, { manifest }), AS_US);
}
/** Ends a revision on which helm was interrupted. It is refused if the revision's status is another by now. */
async function markFailed(client, address, { revision, status }, cause) {
    const ref = locateRecord(address, revision);
    if (!ref)
        return NO_RECORD;
    const answer = await client.get(ref);
    if (answer.outcome !== 'ok')
        return answer;
    const { metadata } = answer.value;
    if (metadata.labels?.status !== status)
        return { outcome: 'refused', message: `it is no longer ${status}` };
    // In helm's own words, which is how its history tells what never worked.
    const action = { 'pending-rollback': 'Rollback', uninstalling: 'Uninstallation' }[status] ?? 'Upgrade';
    const description = `${action} "${address.name}" failed: ${cause}`;
    const info = { ...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(decode(answer.value), 'info')), status: 'failed', description };
    const labels = { ...metadata.labels, status: 'failed' };
    const failed = { ...amend(answer.value, { info }), metadata: { ...metadata, labels } };
    return client.write('replace', ref, failed, AS_US);
}
function amend(object, fields) {
    const packed = (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gzipSync)(JSON.stringify({ ...decode(object), ...fields })).toString('base64');
    return { ...object, data: { release: object.kind === 'Secret' ? btoa(packed) : packed } };
}
function locateRecord({ name, namespace, recordKind: kind }, revision) {
    return kind
        ? { apiVersion: 'v1', kind, namespace, name: `sh.helm.release.v1.${name}.v${revision}` }
        : undefined;
}
/** helm's own base64 lies inside a Secret's. */
function decode({ kind, data }) {
    const stored = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(data, 'release'));
    const packed = Buffer.from(kind === 'Secret' ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .fromBase64 */ .Ey)(stored) : stored, 'base64');
    return JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.gunzipSync)(packed).toString());
}
/** Nothing when it is in a form that only helm knows. */
function parseRecord(object) {
    try {
        const record = recordSchema.parse(decode(object));
        const hooks = record.hooks?.map(({ path, manifest }) => `\n---\n# Source: ${path}\n${manifest}`) ?? [];
        return {
            version: record.chart.metadata.version,
            status: record.info.status,
            manifest: record.manifest + hooks.join(''),
            hookCount: hooks.length,
            values: record.config ?? {},
            labels: object.metadata.labels ?? {},
            serverSide: record.apply_method === 'ssa',
            readChart: () => unpackStoredChart((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(decode(object), 'chart')),
            createdAt: object.metadata.creationTimestamp,
        };
    }
    catch {
        return undefined;
    }
}
/**
 * The chart in a record, as the files that it was read from. helm stores no subchart, but it has merged the
 * defaults of those that were enabled into the chart's own.
 */
function unpackStoredChart(chart) {
    const files = ['templates', 'files']
        .flatMap((key) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(chart, key)))
        .map((file) => [(0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(file, 'name')), Buffer.from((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(file, 'data')), 'base64')]);
    const parsed = { 'Chart.yaml': 'metadata', 'Chart.lock': 'lock', 'values.yaml': 'values' };
    const written = Object.entries(parsed).map(([name, key]) => [name, Buffer.from((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(chart, key) ?? {}))]);
    return new Map([...files, ...written]);
}


/***/ }),

/***/ 70626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   Sb: () => (/* binding */ withoutOldRuns),
/* harmony export */   TB: () => (/* binding */ listRunLogs),
/* harmony export */   Z: () => (/* binding */ addRun),
/* harmony export */   bA: () => (/* binding */ readStack),
/* harmony export */   k6: () => (/* binding */ findLogKind),
/* harmony export */   mm: () => (/* binding */ isPending),
/* harmony export */   t0: () => (/* binding */ KEPT),
/* harmony export */   ud: () => (/* binding */ findPendingRun),
/* harmony export */   zB: () => (/* binding */ LOG_LABELS)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32716);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _kubernetes_answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74088);
/* harmony import */ var _kubernetes_shared_object_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14415);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90869);
// Where the records of runs lie: beside helm's own, in one object for each stack and namespace. That object tells
// only of its own namespace, so it needs no further right, and whoever may write it can mislead no run elsewhere.






const FORMAT_LABEL = 'helmfile-gate/runs';
const LOG_LABELS = { [FORMAT_LABEL]: '1' };
/** How many runs are kept, of those that changed something and of those that did not. */
const KEPT = { changing: 50, idle: 5 };
/** For all the runs of one object together, since the object is sent whole for each step. */
const MAX_BYTES = 256 * 1024;
const MAX_UNPACKED_BYTES = 16 * 2 ** 20;
const RUN_KEY = 'run.';
const identitySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    /** A hash of the entry file's path, the environment and the flags that make a copy of the stack. */
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** Each variable that shows in a name, with as much of it as shows. */
    variables: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    /** Hashes of the parts of names that come from neither the state files nor a variable. */
    untraced: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional(),
    repository: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    onRunner: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
});
const stackSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    identity: identitySchema,
    /** The releases of this namespace that the stack declared at its last run. */
    declared: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    /** Those that it declared earlier, and that were still installed. */
    dropped: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    /** The other namespaces of this cluster in which the stack has records. */
    namespaces: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
});
const listings = new WeakMap();
/** With helm's records in a database, Secrets are the best guess. */
function findLogKind({ recordKind }) {
    return recordKind ?? 'Secret';
}
/** Those of every stack, as they were when first asked for. */
function listRunLogs(cluster, namespace) {
    const known = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(listings, cluster, () => new Map());
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(known, namespace, async () => {
        if (cluster.outOfReach)
            return { outcome: 'unavailable', message: `only helm reaches the cluster (${cluster.outOfReach})` };
        const collection = { apiVersion: 'v1', kind: findLogKind(cluster), namespace };
        const answer = await cluster.client.list(collection, { labelSelector: FORMAT_LABEL });
        return (0,_kubernetes_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .mapAnswer */ .Rn)(answer, (objects) => objects.map(parseLog));
    });
}
function parseLog(object) {
    const data = object.metadata.labels?.[FORMAT_LABEL] === LOG_LABELS[FORMAT_LABEL] ? (0,_kubernetes_shared_object_js__WEBPACK_IMPORTED_MODULE_3__/* .readData */ .v)(object) : {};
    const runs = listRunKeys(data).map((key) => unpack(data[key]));
    const whole = runs.filter((run) => run !== undefined);
    return { object, stack: readStack(data), runs: whole, isDamaged: whole.length < runs.length };
}
function readStack(data) {
    return tryParseJson(stackSchema, () => data.stack ?? '');
}
function tryParseJson(schema, read) {
    try {
        return schema.parse(JSON.parse(read()));
    }
    catch {
        return undefined;
    }
}
/** The object's data with this run in it. */
function addRun(data, run) {
    return { ...data, [RUN_KEY + run.id]: (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify(run)).toString('base64') };
}
/** Drops runs only from the far end, since a gap would let a rollback pass over one. */
function withoutOldRuns(data) {
    const runs = listRunKeys(data).map((key) => ({ key, run: unpack(data[key]) }));
    const damaged = runs.findLastIndex(({ run }) => !run);
    const newestFirst = runs.slice(damaged + 1).sort((a, b) => (b.run?.order ?? 0) - (a.run?.order ?? 0));
    const kept = Object.entries(data).filter(([key]) => !key.startsWith(RUN_KEY));
    const seen = { changing: 0, idle: 0, bytes: 0 };
    for (const { key, run } of newestFirst) {
        const [sort, text = ''] = [run?.stepCount === 0 ? 'idle' : 'changing', data[key]];
        if (++seen[sort] > KEPT[sort])
            continue;
        // The last run that changed something is kept whatever its size.
        if ((seen.bytes += text.length) <= MAX_BYTES || seen.changing <= 1)
            kept.push([key, text]);
    }
    return Object.fromEntries(kept);
}
/** An id begins with its time. */
function listRunKeys(data) {
    return Object.keys(data)
        .filter((key) => key.startsWith(RUN_KEY))
        .sort();
}
function unpack(text = '') {
    const options = { maxOutputLength: MAX_UNPACKED_BYTES };
    return tryParseJson(_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runSchema */ .L, () => (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(Buffer.from(text, 'base64'), options).toString());
}
function isPending(status = '') {
    return /^(pending|uninstalling)/.test(status);
}
/** The recorded run, of whichever stack, whose helm has left the release pending or uninstalling. */
async function findPendingRun(cluster, release) {
    const listing = await cluster.listing(release);
    if (!listing || !isPending(listing.status) || !cluster.recordKind)
        return undefined;
    const { status, revision } = listing;
    const [logs, { labels }] = await Promise.all([
        listRunLogs(cluster, cluster.namespaceOf(release)),
        cluster.stored(release, revision),
    ]);
    const hasLeftIt = (run, { action, revisionBefore = 0, atomic, labelled }) => {
        const isOurs = !labelled || labels[_run_js__WEBPACK_IMPORTED_MODULE_4__/* .RUN_ID_LABEL */ .p] === run.id;
        if (action === 'uninstall')
            return status === 'uninstalling' && revision === revisionBefore;
        if (status === 'pending-rollback')
            return action === 'rollback'
                ? revision === revisionBefore + 1
                : atomic && revision === revisionBefore + 2;
        // helm uninstalls an atomic install that fails.
        const isExpected = status === 'uninstalling' ? atomic : action !== 'rollback';
        return isExpected && isOurs && revision === revisionBefore + 1;
    };
    // Only the last run that was at work on the release can have left it so.
    const last = (logs.outcome === 'ok' ? logs.value : [])
        .flatMap(({ runs }) => runs)
        .filter(({ steps }) => steps.some(({ name }) => name === release.name))
        .sort((a, b) => a.order - b.order)
        .at(-1);
    const step = last?.steps.findLast(({ name }) => name === release.name);
    return last && step && step.outcome !== 'done' && hasLeftIt(last, step) ? last : undefined;
}


/***/ }),

/***/ 90869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ runSchema),
/* harmony export */   p: () => (/* binding */ RUN_ID_LABEL)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32716);
// One run of a command that changes a cluster, as its record tells of it. docs/report.md describes each field.

const revision = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional();
const move = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ from: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), to: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() });
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Its place among the steps of the run, from 0. */
    order: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    action: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['install', 'upgrade', 'uninstall', 'rollback']),
    /** With `started`, the run has not lived to say what helm did, and only helm's history knows. */
    outcome: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['started', 'done', 'failed']),
    /** helm's last revision as the step began, whatever its status. */
    revisionBefore: revision,
    /** The last one that was deployed by then, which is where a rollback goes. */
    deployedBefore: revision,
    revisionAfter: revision,
    /** For a rollback: the revision that it brought back. */
    restored: revision,
    /** The chart's version, if it moved. */
    chart: move.optional(),
    images: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(move).default([]),
    /** `event Kind/name` of the chart's hooks that the step set off, and the events of helmfile's. */
    hooks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    /** The names of the CRDs that it upgraded. */
    crds: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    /** helm was told to undo it on a failure, which makes one more revision. */
    atomic: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** The revision that it makes has the run's id in `RUN_ID_LABEL`. */
    labelled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** ISO 8601, by the runner's clock. */
    time: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Greater than that of every run that it found recorded, whatever the clocks say. */
    order: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    actor: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** GITHUB_WORKFLOW, GITHUB_RUN_ID and GITHUB_RUN_ATTEMPT. */
    workflow: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    workflowRun: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** An `unfinished` run is still at work, or has died. */
    outcome: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['unfinished', 'passed', 'failed', 'cancelled']),
    /** For a rollback: the ids of the runs that it set out to undo. */
    undoes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    /** In all namespaces together. */
    stepCount: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    steps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(stepSchema),
});
/** Proves that a pending revision is a recorded run's, and not that of someone's own helm. */
const RUN_ID_LABEL = 'helmfile-gate/run-id';


/***/ }),

/***/ 14415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ SharedObject),
/* harmony export */   v: () => (/* binding */ readData)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74088);
// The data of a Secret or a ConfigMap that several runs change at once. Each write names the version that it
// replaces, so the server lets only one of two through, and the other starts again from what it then reads.



const REQUEST_LIMIT_MS = 10_000;
const MAX_RACES = 50;
class SharedObject {
    #client;
    #site;
    #fieldManager;
    #queue = Promise.resolve();
    /** As last seen. It is taken to be absent until the server says otherwise, which saves a request. */
    object;
    constructor(client, site, fieldManager = 'helmfile-gate') {
        this.#client = client;
        this.#site = site;
        this.#fieldManager = fieldManager;
    }
    async read() {
        const answer = await this.#send({}, this.#site.name);
        if (answer.outcome !== 'ok' && answer.outcome !== 'missing')
            return answer;
        this.object = answer.outcome === 'ok' ? answer.value : undefined;
        return { outcome: 'ok', value: readData(this.object), warnings: [] };
    }
    /**
     * `change` may be called again, also with its own result. It gives nothing to leave the object alone, and no keys
     * to remove it. An outage is waited out for `patienceMs`. The answer `missing` is about the namespace.
     */
    update(change, patienceMs = 0) {
        const work = this.#queue.then(() => this.#update(change, performance.now() + patienceMs));
        this.#queue = work.catch(() => undefined);
        return work;
    }
    /** Whether the namespace has been deleted, or is being. It needs no right to read namespaces. */
    async hasLostNamespace() {
        const answer = await this.#send({ method: 'POST', query: { dryRun: 'All' }, body: this.#build({}) });
        if (answer.outcome !== 'refused')
            return answer.outcome === 'missing';
        return answer.status?.details.causes.some(({ reason }) => reason === 'NamespaceTerminating') ?? false;
    }
    async #update(change, deadline) {
        for (let races = 0, isFresh = false;; isFresh = true) {
            let answer = isFresh ? await this.read() : undefined;
            if (!answer || answer.outcome === 'ok') {
                const data = change(readData(this.object));
                if (data)
                    answer = await this.#write(data);
            }
            if (!answer)
                continue;
            if (answer.outcome === 'ok')
                return answer;
            const isRace = /^(Conflict|AlreadyExists)$/.test(answer.status?.reason ?? '') ||
                (answer.outcome === 'missing' && this.object !== undefined) ||
                // A full quota refuses a create before the server sees that the object is there.
                (answer.outcome === 'refused' && !isFresh);
            if (isRace && races < MAX_RACES)
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.random() * 20 * races++);
            else if (answer.outcome === 'unavailable' && performance.now() < deadline)
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(500);
            else
                return answer;
        }
    }
    async #write(data) {
        const { name } = this.#site;
        const { resourceVersion } = this.object?.metadata ?? {};
        if (Object.keys(data).length === 0 && resourceVersion) {
            const body = { preconditions: { resourceVersion } };
            const answer = await this.#send({ method: 'DELETE', body }, name);
            // helm can install and upgrade without the right to delete.
            if (answer.outcome !== 'forbidden')
                return (0,_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .mapAnswer */ .Rn)(answer, () => (this.object = undefined));
        }
        const request = { query: { fieldManager: this.#fieldManager }, body: this.#build(data, resourceVersion) };
        const answer = await (resourceVersion
            ? this.#send({ ...request, method: 'PUT' }, name)
            : this.#send({ ...request, method: 'POST' }));
        return (0,_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .mapAnswer */ .Rn)(answer, (object) => (this.object = object));
    }
    #build(data, resourceVersion) {
        const { kind, name, labels } = this.#site;
        const encode = (text) => (kind === 'Secret' ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .toBase64 */ .nk)(text) : text);
        const encoded = Object.fromEntries(Object.entries(data).map(([key, text]) => [key, encode(text)]));
        return { apiVersion: 'v1', kind, metadata: { name, labels, resourceVersion }, data: encoded };
    }
    #send(request, name) {
        const { kind, namespace } = this.#site;
        const path = ['/api/v1/namespaces', encodeURIComponent(namespace), `${kind.toLowerCase()}s`, name ?? []];
        return this.#client.sendAhead({ ...request, path: path.flat().join('/') }, REQUEST_LIMIT_MS);
    }
}
function readData(object) {
    const decode = (text) => (object?.kind === 'Secret' ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fromBase64 */ .Ey)(text) : text);
    return Object.fromEntries(Object.entries((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(object?.data)).map(([key, text]) => [key, decode((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(text))]));
}


/***/ })

};
