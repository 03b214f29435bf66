export const id = 179;
export const ids = [179];
export const modules = {

/***/ 44520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readAccess)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32716);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49567);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88896);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88020);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38849);
// Which server helm talks to, and as whom. The rules are those of client-go's tools/clientcmd.







const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';
const GO_TRUE = /^(1|t|true)$/i;
/** Go reads a null, and a field that is left out, as the empty value. */
const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .nullish()
    .transform((value) => value ?? '');
const list = (item) => zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(item)
    .nullish()
    .transform((value) => value ?? []);
const clusterSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    server: text,
    'certificate-authority': text,
    'certificate-authority-data': text,
    'insecure-skip-tls-verify': zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().nullish(),
    'tls-server-name': text,
    'proxy-url': text,
    extensions: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, extension: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J() })),
});
const execSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    apiVersion: text,
    command: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    args: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    env: list(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, value: text })),
    provideClusterInfo: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().nullish(),
});
const userSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    token: text,
    tokenFile: text,
    username: text,
    password: text,
    'client-certificate': text,
    'client-certificate-data': text,
    'client-key': text,
    'client-key-data': text,
    as: text,
    'as-uid': text,
    'as-groups': list(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    'as-user-extra': zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())).nullish(),
    'auth-provider': zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: text, config: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ 'id-token': text }).nullish() }).nullish(),
    exec: execSchema.nullish(),
});
const contextSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ cluster: text, user: text, namespace: text });
// Only the entries in use are parsed further, so that an odd one for another cluster does no harm.
const entries = list(zod__WEBPACK_IMPORTED_MODULE_6__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .Yj() }));
const fileSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ 'current-context': text, clusters: entries, users: entries, contexts: entries });
/** Throws when the kubeconfig cannot be read, or asks for a login that only Go has. */
function readAccess(connection, env) {
    const { flags } = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_5__/* .parseFlags */ .bQ)(connection);
    const setting = (flag, variable) => (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_5__/* .flagValue */ .y6)({ flags }, flag) ?? env[variable] ?? '';
    const files = readKubeconfigs((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_5__/* .flagValue */ .y6)({ flags }, '--kubeconfig'), env);
    const contextName = setting('--kube-context', 'HELM_KUBECONTEXT') ||
        (files.map((file) => file['current-context']).find(Boolean) ?? '');
    const context = findEntry(files, 'context', contextName, contextSchema);
    if (contextName && !context.found)
        throw new Error(`the kubeconfig has no context "${contextName}"`);
    const cluster = findEntry(files, 'cluster', context.cluster, clusterSchema);
    const user = findEntry(files, 'user', context.user, userSchema);
    const givenServer = setting('--kube-apiserver', 'HELM_KUBEAPISERVER');
    const pod = givenServer || cluster.server ? undefined : readPodAccess(env);
    const address = givenServer || cluster.server || pod?.server;
    if (!address)
        throw new Error('no cluster is configured');
    const server = address.includes('://') ? address : `http://${address}`;
    const namespace = env.HELM_NAMESPACE || context.namespace || pod?.namespace || 'default';
    const groupFlags = flags.filter(({ name }) => name === '--kube-as-group').map(({ value = '' }) => value);
    const groups = [groupFlags, env.HELM_KUBEASGROUPS?.split(',').filter(Boolean), user['as-groups']].find((given) => given?.length);
    const as = setting('--kube-as-user', 'HELM_KUBEASUSER') || user.as;
    const common = {
        server,
        namespace,
        proxy: cluster['proxy-url'],
        impersonation: impersonate(as, groups, user),
    };
    // client-go sends no credentials over plain HTTP.
    if (!server.startsWith('https:'))
        return { ...common, tls: { rejectUnauthorized: true } };
    const insecureFlag = flags.findLast(({ name }) => name === '--kube-insecure-skip-tls-verify');
    const insecure = GO_TRUE.test(insecureFlag ? (insecureFlag.value ?? 'true') : (env.HELM_KUBEINSECURE_SKIP_TLS_VERIFY ?? ''));
    const caFile = setting('--kube-ca-file', 'HELM_KUBECAFILE') || pod?.caFile;
    const trust = insecure || caFile
        ? { ca: caFile && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(caFile, 'utf8'), rejectUnauthorized: !insecure }
        : {
            ca: readPem(cluster['certificate-authority-data'], cluster['certificate-authority'], cluster.folder),
            rejectUnauthorized: !cluster['insecure-skip-tls-verify'],
        };
    const servername = setting('--kube-tls-server-name', 'HELM_KUBETLS_SERVER_NAME') ||
        (givenServer ? '' : cluster['tls-server-name']);
    const cert = readPem(user['client-certificate-data'], user['client-certificate'], user.folder);
    const key = readPem(user['client-key-data'], user['client-key'], user.folder);
    const tls = { ...trust, cert, key, servername: servername || undefined };
    const tokenFile = user.tokenFile ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(user.folder, user.tokenFile) : pod?.tokenFile;
    const authorization = chooseAuthorization(setting('--kube-token', 'HELM_KUBETOKEN'), tokenFile, user);
    if (authorization || cert || !user.exec)
        return { ...common, tls, authorization };
    const { command } = user.exec;
    const exec = {
        ...user.exec,
        command: command.includes('/') ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(user.folder, command) : command,
        config: cluster.extensions.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension,
    };
    return { ...common, tls, exec };
}
function readKubeconfigs(explicit, env) {
    const listed = (env.KUBECONFIG || (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.kube', 'config')).split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter);
    return (explicit ? [explicit] : listed.filter(_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)).map((path) => {
        const parsed = fileSchema.safeParse((0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFields */ .L5)((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(path) ?? ''));
        if (!parsed.success)
            throw new Error(`${path} is not a kubeconfig`);
        return { ...parsed.data, folder: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(path)) };
    });
}
/** The first file that has the name gives the whole entry, and its relative paths start at that file. */
function findEntry(files, kind, name, schema) {
    const isNamed = (entry) => entry.name === name;
    const file = files.find((candidate) => candidate[`${kind}s`].some(isNamed));
    const parsed = schema.safeParse(file?.[`${kind}s`].find(isNamed)?.[kind] ?? {});
    if (!parsed.success)
        throw new Error(`the ${kind} "${name}" of the kubeconfig cannot be read`);
    return { ...parsed.data, found: file !== undefined, folder: file?.folder ?? '' };
}
/** A runner inside a cluster needs no kubeconfig: helm then uses the service account of its pod. */
function readPodAccess({ KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, POD_NAMESPACE }) {
    const tokenFile = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(SERVICE_ACCOUNT, 'token');
    if (!host || !port || !(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)(tokenFile))
        return undefined;
    return {
        server: `https://${host.includes(':') ? `[${host}]` : host}:${port}`,
        namespace: POD_NAMESPACE || (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(SERVICE_ACCOUNT, 'namespace'))?.trim(),
        caFile: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(SERVICE_ACCOUNT, 'ca.crt'),
        tokenFile,
    };
}
function readPem(data, file, folder) {
    if (data)
        return Buffer.from(data, 'base64').toString();
    return file ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, file), 'utf8') : undefined;
}
function chooseAuthorization(given, tokenFile, user) {
    if (given)
        return () => `Bearer ${given}`;
    if (tokenFile && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)(tokenFile))
        return () => `Bearer ${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(tokenFile, 'utf8').trim()}`;
    const provider = user['auth-provider'];
    const token = user.token || provider?.config?.['id-token'];
    if (token)
        return () => `Bearer ${token}`;
    if (provider)
        throw new Error(`the kubeconfig logs in with the auth-provider ${provider.name}`);
    if (!user.username)
        return undefined;
    return () => `Basic ${Buffer.from(`${user.username}:${user.password}`).toString('base64')}`;
}
function impersonate(name, groups, user) {
    if (!name)
        return {};
    const extras = Object.entries(user['as-user-extra'] ?? {}).map(([key, values]) => [
        `impersonate-extra-${encodeURIComponent(key)}`,
        values,
    ]);
    return {
        'impersonate-user': name,
        ...(groups && { 'impersonate-group': groups }),
        ...(user['as-uid'] && { 'impersonate-uid': user['as-uid'] }),
        ...Object.fromEntries(extras),
    };
}


/***/ }),

/***/ 38820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readProblem),
/* harmony export */   Rn: () => (/* binding */ mapAnswer),
/* harmony export */   Wp: () => (/* binding */ parseAnswer),
/* harmony export */   XA: () => (/* binding */ isMisfit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32716);
// What an API server says to a request, sorted by what the caller can conclude from it.

/**
 * How the authorizer words its 403 (apiserver, responsewriters/errors.go). It gives no words to a server-side
 * apply that may patch but not create. Admission says 403 in other words.
 */
const NOT_AUTHORIZED = /\bUser ".{0,500}?" cannot \S+ (?:resource|path) "| is forbidden: $/;
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
    details: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
        causes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
            reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
            field: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
            message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
        }))
            .default([]),
    })
        .prefault({}),
});
function readProblem(code, body) {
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

/***/ 81402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ KubeClient)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/adapters/kube/answer.ts
var kube_answer = __webpack_require__(38820);
;// CONCATENATED MODULE: ./src/adapters/kube/discovery.ts
// The kinds that an API server serves.


/** Since Kubernetes 1.27 one answer holds every group. An older server sends the plain list of groups. */
const AGGREGATED = ['v2', 'v2beta1']
    .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
    .concat('application/json')
    .join(',');
const responseKind = schemas/* object */.Ikc({ kind: schemas/* string */.YjP() }).nullish();
const aggregatedSchema = schemas/* object */.Ikc({
    items: schemas/* array */.YOg(schemas/* object */.Ikc({
        metadata: schemas/* object */.Ikc({ name: schemas/* string */.YjP().default('') }).prefault({}),
        versions: schemas/* array */.YOg(schemas/* object */.Ikc({
            version: schemas/* string */.YjP(),
            freshness: schemas/* string */.YjP().optional(),
            resources: schemas/* array */.YOg(schemas/* object */.Ikc({
                resource: schemas/* string */.YjP(),
                scope: schemas/* string */.YjP(),
                responseKind,
                subresources: schemas/* array */.YOg(schemas/* object */.Ikc({ subresource: schemas/* string */.YjP(), responseKind })).default([]),
            }))
                .default([]),
        }))
            .default([]),
    })),
});
const rootSchema = schemas/* union */.KCZ([
    aggregatedSchema,
    schemas/* object */.Ikc({ versions: schemas/* array */.YOg(schemas/* string */.YjP()) }),
    schemas/* object */.Ikc({ groups: schemas/* array */.YOg(schemas/* object */.Ikc({ versions: schemas/* array */.YOg(schemas/* object */.Ikc({ groupVersion: schemas/* string */.YjP() })) })) }),
]);
const resourceListSchema = schemas/* object */.Ikc({
    resources: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), kind: schemas/* string */.YjP(), namespaced: schemas/* boolean */.zMY() })),
});
async function discover(transport) {
    const [core, named] = await Promise.all([readRoot(transport, '/api'), readRoot(transport, '/apis')]);
    if (core.outcome !== 'ok')
        return core;
    return (0,kube_answer/* mapAnswer */.Rn)(named, (versions) => index([...core.value, ...versions]));
}
function apiPath(apiVersion) {
    return `${apiVersion.includes('/') ? '/apis' : '/api'}/${apiVersion}`;
}
async function readRoot(transport, path) {
    const answer = (0,kube_answer/* parseAnswer */.Wp)(await transport.send({ path, accept: AGGREGATED }), rootSchema);
    if (answer.outcome !== 'ok')
        return answer;
    const root = answer.value;
    if ('items' in root)
        return { ...answer, value: readAggregated(root) };
    const names = 'groups' in root
        ? root.groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion))
        : root.versions;
    const read = async (apiVersion) => {
        const list = (0,kube_answer/* parseAnswer */.Wp)(await transport.send({ path: apiPath(apiVersion) }), resourceListSchema);
        return { apiVersion, resources: list.outcome === 'ok' ? list.value.resources : undefined };
    };
    return { ...answer, value: await Promise.all(names.map(read)) };
}
function readAggregated({ items }) {
    return items.flatMap(({ metadata, versions }) => versions.map(({ version, freshness, resources }) => {
        const apiVersion = metadata.name ? `${metadata.name}/${version}` : version;
        if (freshness === 'Stale')
            return { apiVersion };
        const flat = resources.flatMap(({ resource, scope, responseKind, subresources }) => [
            { name: resource, kind: responseKind?.kind },
            ...subresources.map((sub) => ({
                name: `${resource}/${sub.subresource}`,
                kind: sub.responseKind?.kind,
            })),
        ].flatMap(({ name, kind }) => (kind ? [{ name, kind, namespaced: scope === 'Namespaced' }] : [])));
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

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/proxy.ts
var support_proxy = __webpack_require__(14879);
// EXTERNAL MODULE: ./src/support/retry.ts
var retry = __webpack_require__(39529);
// EXTERNAL MODULE: ./src/support/tunnel.ts
var tunnel = __webpack_require__(97637);
// EXTERNAL MODULE: ./src/adapters/kube/access.ts
var kube_access = __webpack_require__(44520);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/yaml/parse.ts + 3 modules
var parse = __webpack_require__(88896);
// EXTERNAL MODULE: ./src/support/process.ts
var process = __webpack_require__(98030);
;// CONCATENATED MODULE: ./src/adapters/kube/login.ts
// Logs in with a kubeconfig's exec plugin, by the protocol of client.authentication.k8s.io.



const LIMIT_MS = 60_000;
const credentialSchema = schemas/* object */.Ikc({
    status: schemas/* object */.Ikc({
        token: schemas/* string */.YjP().nullish(),
        clientCertificateData: schemas/* string */.YjP().nullish(),
        clientKeyData: schemas/* string */.YjP().nullish(),
        expirationTimestamp: coerce/* date */.p6().nullish(),
    }),
});
async function logIn({ env, signal, secrets }, { exec, tls, authorization, server, proxy }) {
    if (!exec)
        return { tls, authorization, expires: Infinity };
    const cluster = {
        server,
        'tls-server-name': tls.servername,
        'insecure-skip-tls-verify': !tls.rejectUnauthorized || undefined,
        'certificate-authority-data': tls.ca && Buffer.from(tls.ca).toString('base64'),
        'proxy-url': proxy || undefined,
        config: exec.config,
    };
    const spec = { interactive: false, ...(exec.provideClusterInfo && { cluster }) };
    const exit = await (0,process/* run */.eF)(exec.command, exec.args, {
        env: {
            ...env,
            ...Object.fromEntries(exec.env.map(({ name, value }) => [name, value])),
            KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion: exec.apiVersion, spec }),
        },
        signal,
        timeoutMs: LIMIT_MS,
    });
    // What the plugin printed is left out of both errors, because it may be a credential.
    if (exit.code !== 0)
        throw new Error(`the login plugin ${exec.command} ended with exit code ${exit.code}`);
    const status = credentialSchema.safeParse((0,parse/* parseFields */.L5)(exit.stdout)).data?.status;
    if (!status?.token && !status?.clientKeyData)
        throw new Error(`the login plugin ${exec.command} printed no credential`);
    const { token, clientCertificateData, clientKeyData, expirationTimestamp } = status;
    secrets.add(token ?? '');
    return {
        tls: { ...tls, cert: clientCertificateData || undefined, key: clientKeyData || undefined },
        authorization: token ? () => `Bearer ${token}` : undefined,
        expires: expirationTimestamp?.getTime() ?? Infinity,
    };
}

;// CONCATENATED MODULE: ./src/adapters/kube/transport.ts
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
    #connection;
    #policy;
    #limit = (0,p_limit/* default */.A)(CONCURRENCY);
    #session;
    #hasLoggedIn = false;
    #outages = { inARow: 0, until: 0, message: '' };
    constructor(context, connection, policy = POLICY) {
        this.#context = context;
        this.#connection = connection;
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
                const answer = await (0,retry/* retry */.L5)(this.#policy, signal, () => this.#attempt(request));
                this.#outages.inARow = 0;
                return answer;
            }
            catch (error) {
                signal.throwIfAborted();
                const message = (0,failure/* messageOf */.bD)(error);
                if (error instanceof retry/* Outage */.ad)
                    this.#outages = { inARow: this.#outages.inARow + 1, until: Date.now() + PAUSE_MS, message };
                return { outcome: 'unavailable', message };
            }
        });
    }
    /** Hands over each line of a long answer, until the server or `signal` ends it. It is tried once. */
    async stream(request, onLine, signal) {
        const { access, authorization, dispatcher } = await this.#connect();
        const headers = { ...(authorization && { authorization: authorization() }), ...access.impersonation };
        const url = locate(access, request);
        const target = { origin: url.origin, path: url.pathname + url.search };
        const { statusCode, body } = await dispatcher.request({ ...target, method: 'GET', headers, signal });
        if (statusCode >= 300)
            return body.dump();
        for await (const line of (0,external_node_readline_.createInterface)({ input: body }))
            onLine(line);
    }
    async #attempt(request) {
        const session = await this.#connect();
        const { code, headers, body } = await this.#exchange(session, request);
        if (code < 300)
            return { outcome: 'ok', value: body, warnings: readWarnings(headers.warning) };
        const problem = (0,kube_answer/* readProblem */.K)(code, body);
        // A hook, or helm itself, may have put a fresh token in the kubeconfig.
        if (code === 401) {
            session.expires = 0;
            throw new retry/* Outage */.ad(problem.message);
        }
        // A webhook that is down says nothing about the server, and asking again would wait for it again.
        if (problem.outcome !== 'unavailable' || !TRANSIENT.has(code) || problem.message.includes('webhook'))
            return problem;
        throw new retry/* Outage */.ad(problem.message, Math.min(Number(headers['retry-after']) || 0, MAX_RETRY_AFTER_SECONDS));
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
            throw this.#hasLoggedIn ? new retry/* Outage */.ad((0,failure/* messageOf */.bD)(error)) : error;
        }));
    }
    async #exchange({ access, authorization, dispatcher }, request) {
        const { method = 'GET', accept = 'application/json', contentType, body } = request;
        const url = locate(access, request);
        const deadline = AbortSignal.timeout(this.#policy.timeout * 1000);
        try {
            const response = await dispatcher.request({
                origin: url.origin,
                path: url.pathname + url.search,
                method,
                headers: {
                    accept,
                    'accept-encoding': 'gzip',
                    'user-agent': 'helmfile-gate',
                    ...(body !== undefined && { 'content-type': contentType ?? 'application/json' }),
                    ...(authorization && { authorization: authorization() }),
                    ...access.impersonation,
                },
                body: body === undefined ? undefined : (0,data/* toJson */.aB)(body),
                signal: AbortSignal.any([this.#context.signal, deadline]),
            });
            const { statusCode: code, headers } = response;
            const bytes = Buffer.from(await response.body.arrayBuffer());
            const isPacked = headers['content-encoding'] === 'gzip';
            const text = (isPacked ? (0,external_node_zlib_.gunzipSync)(bytes, { maxOutputLength: MAX_BODY_BYTES }) : bytes).toString();
            const isJson = headers['content-type']?.includes('json');
            return { code, headers, body: isJson ? JSON.parse(text) : text };
        }
        catch (error) {
            if (deadline.aborted)
                throw new retry/* Outage */.ad(`no answer within ${this.#policy.timeout} s`);
            const code = error.code ?? '';
            throw /CERT|SSL|TLS|UNABLE_TO_/.test(code) ? error : new retry/* Outage */.ad((0,failure/* messageOf */.bD)(error) || code);
        }
    }
    async #open() {
        const access = (0,kube_access/* readAccess */.z)(this.#connection, this.#context.env);
        const login = await logIn(this.#context, access);
        const proxy = access.proxy ? new URL(access.proxy) : (0,support_proxy/* findProxy */.E)(new URL(access.server), this.#context.env);
        if (proxy?.protocol.startsWith('socks'))
            throw new Error('it is reached through a SOCKS proxy');
        const limits = { maxResponseSize: MAX_BODY_BYTES };
        const dispatcher = proxy
            ? (0,tunnel/* createTunnel */.Z)({
                uri: proxy.href,
                requestTls: login.tls,
                proxyTunnel: !access.server.startsWith('http:'),
                ...limits,
            })
            : new undici.Agent({ connect: login.tls, ...limits });
        this.#hasLoggedIn = true;
        return { ...login, access, dispatcher };
    }
}
function locate({ server }, { path, query = {} }) {
    const url = new URL(server.replace(/\/$/, '') + path);
    for (const [name, value] of Object.entries(query))
        if (value !== undefined)
            url.searchParams.set(name, String(value));
    return url;
}
/** Each header reads `299 - "text"`. */
function readWarnings(headers = []) {
    return [headers].flat().map((header) => header.replace(/^\d+ \S+ "|"$/g, '').replace(/\\(.)/g, '$1'));
}

;// CONCATENATED MODULE: ./src/adapters/kube/client.ts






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
class KubeClient {
    #transport;
    #documents = new Map();
    #discovery;
    /** `connection` holds helm's `--kube*` flags. Nothing is read or sent before the first request. */
    constructor(context, connection, policy) {
        this.#transport = new Transport(context, connection, policy);
    }
    /** As the server writes it, such as `v1.31.2-gke.1`. */
    async version() {
        const answer = await this.#transport.send({ path: '/version' });
        return (0,kube_answer/* mapAnswer */.Rn)((0,kube_answer/* parseAnswer */.Wp)(answer, schemas/* object */.Ikc({ gitVersion: schemas/* string */.YjP() })), (body) => body.gitVersion);
    }
    /** The answer is kept until `forgetKinds`; a failure is not. */
    async discover() {
        const answer = await (this.#discovery ??= discover(this.#transport));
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
        return (0,kube_answer/* parseAnswer */.Wp)(await this.#send(ref, ref.name, {}), objectSchema);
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
            const page = (0,kube_answer/* parseAnswer */.Wp)(await this.#send(collection, '', { query, accept }), listSchema);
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
        const onLine = (line) => {
            const event = watchEventSchema.safeParse(JSON.parse(line)).data;
            if (event && event.type !== 'ERROR')
                onPod(event.object);
        };
        await this.#transport
            .stream({ path, query: { watch: true, fieldSelector } }, onLine, signal)
            .catch(() => undefined);
    }
    /** Server-side apply. */
    apply(object, options) {
        const { apiVersion, kind, metadata } = object;
        return this.write('apply', { apiVersion, kind, name: metadata.name, namespace: metadata.namespace }, object, options);
    }
    async write(method, ref, body, options) {
        const { fieldManager, force, dryRun, fieldValidation } = options;
        const query = {
            fieldManager,
            fieldValidation,
            dryRun: dryRun ? 'All' : undefined,
            force: method === 'apply' ? force : undefined,
        };
        const answer = await this.#send(ref, method === 'create' ? '' : ref.name, {
            ...WRITES[method],
            query,
            body,
        });
        return (0,kube_answer/* parseAnswer */.Wp)(answer, objectSchema);
    }
    async logs(pod, options) {
        const path = `/api/v1/namespaces/${encodeURIComponent(pod.namespace)}/pods/${encodeURIComponent(pod.name)}/log`;
        return (0,kube_answer/* parseAnswer */.Wp)(await this.#transport.send({ path, query: { ...options }, accept: '*/*' }), schemas/* string */.YjP());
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
        const answer = await this.#transport.send({
            method: 'POST',
            path: '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
            query: { dryRun: 'All' },
            body: {
                apiVersion: 'authorization.k8s.io/v1',
                kind: 'SelfSubjectAccessReview',
                spec: { resourceAttributes },
            },
        });
        const review = (0,kube_answer/* parseAnswer */.Wp)(answer, schemas/* object */.Ikc({ status: schemas/* object */.Ikc({ allowed: schemas/* boolean */.zMY() }) }));
        return (0,kube_answer/* mapAnswer */.Rn)(review, ({ status }) => status.allowed);
    }
    /** The OpenAPI v3 document of one API version, which every user may read. */
    openApi(apiVersion) {
        return (0,maps/* remember */.kY)(this.#documents, apiVersion, () => this.#transport.send({ path: `/openapi/v3${apiPath(apiVersion)}` }));
    }
    async #send(collection, name, request) {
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
        return this.#transport.send({ ...request, path });
    }
}


/***/ }),

/***/ 77908:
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

/***/ 97637:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ createTunnel)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46752);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4937);
// Requests through a proxy's CONNECT.


/** undici 6 connects again at once, without end, when a proxy hangs up on CONNECT (onError in its client.js). */
class TunnelPool extends undici__WEBPACK_IMPORTED_MODULE_0__.Pool {
    connect(options) {
        return super.connect(options).catch((error) => {
            throw new Error(`the proxy opened no tunnel: ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        });
    }
}
function createTunnel(options) {
    return new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent({ ...options, clientFactory: (origin, settings) => new TunnelPool(origin, settings) });
}


/***/ })

};
