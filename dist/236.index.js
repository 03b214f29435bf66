export const id = 236;
export const ids = [236];
export const modules = {

/***/ 18236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rehearse: () => (/* binding */ rehearse)
});

// EXTERNAL MODULE: ./src/adapters/helm/job.ts
var job = __webpack_require__(20634);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/model/release.ts
var model_release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/redaction/harvest.ts
var harvest = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/settings/policy.ts
var policy = __webpack_require__(11499);
// EXTERNAL MODULE: ./src/adapters/helm/call.ts
var call = __webpack_require__(38849);
// EXTERNAL MODULE: ./src/adapters/helm/deploy.ts
var deploy = __webpack_require__(14250);
// EXTERNAL MODULE: ./src/diff/inputs.ts
var inputs = __webpack_require__(66358);
// EXTERNAL MODULE: ./src/pipeline/stack.ts
var pipeline_stack = __webpack_require__(91162);
;// CONCATENATED MODULE: ./src/rehearsal/replay.ts
// What apply would hand to helm for a release, as far as it decides what is written.




/** A release that did not render has no objects until helm renders it on the control plane. */
function toReplay(one) {
    if (!('job' in one))
        return undefined;
    const { job, declaration } = one;
    const { release, chart, cwd, opaque, values } = job;
    const flags = (0,deploy/* writingFlags */.ku)(job.upgradeFlags);
    const objects = listWritten(job, (0,pipeline_stack/* isRendered */.Ih)(one) ? one.render.objects : []);
    return {
        ...{ job, release, chart, cwd, opaque, objects, layers: values.layers, values: values.values },
        flags: [...flags.map(call/* showFlag */.SH), ...values.flags],
        inputs: (0,pipeline_stack/* isRendered */.Ih)(one) ? one.inputs : (0,inputs/* collectInputs */.C)(job),
        reinstalls: declaration?.setting('updateStrategy') === 'reinstallIfForbidden',
    };
}
/** Without those that the flags of the upgrade leave out. */
function listWritten({ upgradeFlags: flags }, objects) {
    return objects.filter(({ fromCrdsFolder, hooks }) => !(fromCrdsFolder && (0,call/* has */.zy)({ flags }, '--skip-crds')) &&
        !(hooks.length > 0 && (0,call/* has */.zy)({ flags }, '--no-hooks')));
}
function namespaceOf(release) {
    return release.namespace || 'default';
}
/** What helm knows a release by. */
function slotOf(release) {
    return `${namespaceOf(release)}/${release.name}`;
}

;// CONCATENATED MODULE: ./src/rehearsal/blame.ts
// Whose fault a failure is, and what to do about it.



const BUILT_IN_GROUP = /^[^.]*$|(?<!gateway\.networking|snapshot\.storage|autoscaling)\.k8s\.io$/;
const SUPPLY = 'If the real cluster has it, supply it under rehearse.objects in the config.';
/** The release, of those at which helm gave up earlier, without which this fault was bound to come. */
function findEarlierCause(fault, release, stopped, graph) {
    const { object, owner } = fault;
    return stopped.find((earlier) => {
        // A template that reads with `lookup` what another release makes fails with no object to show for it.
        if (!object)
            return graph.dependsOn(release, earlier.release);
        // It would have let go of the object.
        if (owner)
            return (owner === earlier.release.name && !earlier.objects.some((kept) => (0,manifest/* nameOf */.Vb)(kept) === (0,manifest/* nameOf */.Vb)(object)));
        return brings(earlier, fault);
    });
}
/** The fault's message, with advice where something is missing. `head` is in apply's order. */
function explain(fault, release, head, kubeVersion) {
    const { message, missing, object } = fault;
    if (!missing || !object)
        return message;
    const position = head.findIndex((render) => render.release === release);
    const later = head.slice(position + 1).find((render) => brings(render, fault));
    if (later)
        return `${message} Release ${(0,model_release/* labelOf */.Wy)(later.release)} brings it, but later. Put that release first, with needs or in an earlier file.`;
    if (missing === 'namespace')
        return `${message} ${object.name === namespaceOf(release) ? 'Set createNamespace: true.' : 'Create it in an earlier release.'} ${SUPPLY}`;
    if (head[position] && brings(head[position], fault))
        return `${message} helm needs the CRD before it starts on this release. Move the CRD to crds/, or to an earlier release.`;
    const definesKind = (crd) => (0,manifest/* isCrd */.Ez)(crd) && (0,manifest/* kindDefinedBy */.Dr)(crd) === (0,manifest/* kindOf */.I)(object);
    const definer = head.find(({ objects }) => objects.some(definesKind));
    if (definer && !brings(definer, fault))
        return `${message} The CRD in release ${(0,model_release/* labelOf */.Wy)(definer.release)} does not serve that version.`;
    if (BUILT_IN_GROUP.test((0,manifest/* groupOf */.F8)(object)))
        return `${message} Kubernetes ${kubeVersion} does not serve that API. Use a chart or an apiVersion that is made for it.`;
    return `${message} No release brings a CRD that serves it. ${SUPPLY}`;
}
function brings({ release, objects }, { object, missing }) {
    if (!object)
        return false;
    if (missing !== 'namespace')
        return objects.flatMap(manifest/* servedApis */.Ri).includes(`${object.apiVersion}/${object.kind}`);
    if (release.createNamespace && release.namespace === object.name)
        return true;
    return objects.some((other) => (0,manifest/* nameOf */.Vb)(other) === (0,manifest/* nameOf */.Vb)(object));
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/adapters/helm/assumed-apis.ts
var assumed_apis = __webpack_require__(53661);
// EXTERNAL MODULE: ./src/adapters/helm/chart.ts
var helm_chart = __webpack_require__(88329);
// EXTERNAL MODULE: ./src/adapters/helm/renderer.ts + 2 modules
var helm_renderer = __webpack_require__(67391);
// EXTERNAL MODULE: ./src/adapters/kube/client.ts + 3 modules
var client = __webpack_require__(81402);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/adapters/kube/answer.ts
var kube_answer = __webpack_require__(38820);
// EXTERNAL MODULE: ./src/adapters/kube/refusal.ts
var refusal = __webpack_require__(77908);
;// CONCATENATED MODULE: ./src/rehearsal/faults.ts
// Reads what the server and helm said into faults, one for each object, with no object's content in them.




const MAX_FIELDS = 5;
/** `strict`: an unknown field is refused, as Helm 4 has it. `detail` is added to the server's reason. */
function faultsInReply({ object, answer }, strict, detail = '') {
    if (!answer)
        return [missingKind(object)];
    if (answer.status >= 400) {
        const reason = (0,refusal/* describeRefusal */.a2)((0,kube_answer/* readProblem */.K)(answer.status, answer.body), object.kind === 'Secret');
        return [
            missingNamespace(reason) ?? { object, message: `${(0,manifest/* nameOf */.Vb)(object)} is refused: ${reason}${detail}` },
        ];
    }
    const unknown = answer.warnings.filter((warning) => warning.startsWith('unknown field')).join(', ');
    if (!unknown)
        return [];
    const said = strict
        ? `is refused: ${unknown}`
        : `has an ${unknown}, which the server drops. Helm 4 refuses it`;
    return [{ object, message: `${(0,manifest/* nameOf */.Vb)(object)} ${said}.`, warning: !strict }];
}
/** For what helm finds before it writes anything. */
function faultsInHelmError(reason) {
    const unserved = /name: "([^"]*)" namespace: "[^"]*" from "[^"]*": no matches for kind "(.+?)" in version "(.+?)"/g;
    const kinds = [...reason.matchAll(unserved)].map(([, name = '', kind = '', apiVersion = '']) => missingKind({ apiVersion, kind, name }));
    if (kinds.length > 0)
        return kinds;
    const [, kind, name = ''] = /\b(\w+) "([^"]+)" in namespace "[^"]*" exists and cannot be imported/.exec(reason) ?? [];
    if (!kind)
        return [missingNamespace(reason) ?? { message: (0,refusal/* withoutContent */.gH)(reason) }];
    const ownedBy = (key) => new RegExp(`/release-${key}" must equal "[^"]*": current value is "([^"]*)"`);
    const owner = ownedBy('name').exec(reason)?.[1];
    const elsewhere = ownedBy('namespace').exec(reason)?.[1];
    const release = owner ? `release ${owner}` : 'a release of the same name';
    const where = elsewhere ? ` in namespace ${elsewhere}` : '';
    const whose = (owner ?? elsewhere) ? `belongs to ${release}${where}` : 'exists and belongs to no release';
    const message = `${kind}/${name} ${whose} (invalid ownership metadata). Rename it, or leave it out of this release.`;
    return [{ object: { apiVersion: '', kind, name }, owner, message }];
}
/** The server lists the fields of a StatefulSet that may change, and not the one that did. */
function frozenFields(reply, before, after) {
    const mutable = /statefulset spec for fields other than (.*)/.exec((0,data/* textOf */.b6)((0,data.at)(reply.answer?.body, 'message')))?.[1];
    if (!mutable)
        return '';
    const [old, next] = [before, after].map((objects) => (0,data.at)(objects.find((object) => (0,manifest/* nameOf */.Vb)(object) === (0,manifest/* nameOf */.Vb)(reply.object))?.outline, 'spec'));
    const paths = [...(0,data/* leafPaths */.$0)((0,data/* fieldsOf */.Pf)(next)), ...(0,data/* leafPaths */.$0)((0,data/* fieldsOf */.Pf)(old))]
        .filter((path) => !mutable.includes(`'${(0,data/* textOf */.b6)(path[0])}'`))
        // What only spells out a default differs from the old render, but not from the live object.
        .filter((path) => [old, (0,data.at)(reply.live, 'spec')].every((spec) => (0,data/* textOf */.b6)((0,data.at)(spec, ...path)) !== (0,data/* textOf */.b6)((0,data.at)(next, ...path))));
    const fields = [...new Set(paths.map((path) => (0,data/* showPath */.P8)(['spec', ...path])))];
    if (fields.length === 0)
        return '';
    return ` This change touches ${fields.slice(0, MAX_FIELDS).join(', ')}${fields.length > MAX_FIELDS ? ' and more' : ''}.`;
}
function missingKind(object) {
    const reason = `no matches for kind "${object.kind}" in version "${object.apiVersion}"`;
    return { object, missing: 'kind', message: `${(0,manifest/* nameOf */.Vb)(object)} is refused: ${reason}.` };
}
function missingNamespace(reason) {
    const name = /namespaces "([^"]+)" not found/.exec(reason)?.[1];
    if (!name)
        return undefined;
    const object = { apiVersion: 'v1', kind: 'Namespace', name };
    return { object, missing: 'namespace', message: `Namespace "${name}" does not exist.` };
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./src/support/calls.ts
var calls = __webpack_require__(99902);
// EXTERNAL MODULE: ./src/support/tether.ts
var tether = __webpack_require__(15051);
;// CONCATENATED MODULE: ./src/adapters/control-plane/daemon.ts
// A server that runs in the background and cannot outlive this process.





function startDaemon(name, command, dir) {
    const logFile = (0,external_node_path_.join)(dir, `${name}.log`);
    const log = (0,external_node_fs_.openSync)(logFile, 'w', 0o600);
    // etcd reads its flags from ETCD_* too, so little is inherited: what a version manager's shim needs.
    const { PATH, HOME } = process.env;
    const env = { PATH, HOME, GOGC: '200', ETCD_UNSUPPORTED_ARCH: process.arch };
    const [program = '', ...args] = command;
    const announce = (0,calls/* announceCall */.aN)('program', command);
    const child = (0,external_node_child_process_.spawn)(program, args, { cwd: dir, env, detached: true, stdio: ['ignore', log, log] });
    const release = (0,tether/* tether */.R)(child.pid);
    (0,external_node_fs_.closeSync)(log);
    child.on('error', (error) => (0,external_node_fs_.appendFileSync)(logFile, error.message));
    let ended = false;
    const end = new Promise((resolve) => child.on('exit', resolve).on('error', resolve)).then(() => {
        ended = true;
        release();
        announce('ended');
    });
    return {
        name,
        hasEnded: () => ended,
        tail: () => (0,external_node_fs_.readFileSync)(logFile, 'utf8').trim().split('\n').slice(-8).join('\n').slice(-2000),
        kill() {
            if (child.pid && !ended)
                (0,tether/* signalGroup */.i)(child.pid, 'SIGKILL');
            return end;
        },
    };
}

;// CONCATENATED MODULE: ./src/adapters/control-plane/control-plane.ts
// A throwaway etcd and kube-apiserver. There is no controller and no kubelet, so nothing ever runs on it.












/** The first half of every Service's address. */
const SERVICE_NETWORK = '10.96';
const START_LIMIT_SECONDS = 120;
const PORT_ATTEMPTS = 3;
const CERTIFICATE = 'apiserver.crt';
// Sockets in the private folder. etcd 3.4 wants them to look like host:port, and a relative path is never too long.
const ETCD_SOCKET = 'client:0';
const ETCD_PEER = 'unix://peer:0';
/** Each of these waits for a controller or a pod, or for an object that only a real cluster has. */
const DISABLED_ADMISSION = [
    'ServiceAccount',
    'MutatingAdmissionWebhook',
    'ValidatingAdmissionWebhook',
    'StorageObjectInUseProtection',
    'PersistentVolumeClaimResize',
    'Priority',
    'RuntimeClass',
];
/** Its files go in a private folder inside `dir`. It stops by itself on `signal`, and when this process ends. */
async function startControlPlane(programs, dir, signal) {
    (0,external_node_fs_.mkdirSync)(dir, { recursive: true });
    for (let attempt = 1;; attempt++) {
        try {
            return await start(programs, (0,external_node_path_.resolve)(dir), await freePort(), signal);
        }
        catch (error) {
            signal.throwIfAborted();
            const lostPort = error instanceof failure/* Failure */.HR && error.message.includes('address already in use');
            if (!lostPort || attempt === PORT_ATTEMPTS)
                throw error;
        }
    }
}
function buildKubeconfig(cluster, user) {
    const name = 'rehearsal';
    return JSON.stringify({
        apiVersion: 'v1',
        kind: 'Config',
        clusters: [{ name, cluster }],
        users: [{ name, user }],
        contexts: [{ name, context: { cluster: name, user: name } }],
        'current-context': name,
    });
}
function warningsIn(response) {
    const headers = response.headersDistinct.warning ?? [];
    return headers.map((header) => header.replace(/^\d+ \S+ "|"$/g, '').replace(/\\(.)/g, '$1'));
}
async function start(programs, parent, port, signal) {
    signal.throwIfAborted();
    const dir = (0,files/* newFolder */.lC)(parent, 'control-plane');
    const save = (name, content) => (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, name), content, { mode: 0o600 });
    const server = `https://127.0.0.1:${port}`;
    const token = (0,external_node_crypto_.randomBytes)(24).toString('hex');
    const daemons = [];
    const agent = new external_node_https_.Agent({ keepAlive: true });
    const stop = async () => {
        signal.removeEventListener('abort', onAbort);
        agent.destroy();
        await Promise.all(daemons.map((daemon) => daemon.kill()));
        (0,external_node_fs_.rmSync)(dir, { recursive: true, force: true });
    };
    const onAbort = () => void stop();
    signal.addEventListener('abort', onAbort);
    try {
        const { privateKey } = (0,external_node_crypto_.generateKeyPairSync)('ec', { namedCurve: 'P-256' });
        save('accounts.key', privateKey.export({ type: 'sec1', format: 'pem' }));
        save('tokens.csv', `${token},admin,admin,system:masters\n`);
        daemons.push(startDaemon('etcd', [programs.etcd, ...ETCD_FLAGS], dir));
        await until(daemons, signal, () => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, ETCD_SOCKET)));
        daemons.push(startDaemon('kube-apiserver', [programs.kubeApiserver, ...serverFlags(port)], dir));
        // Only the certificate that the server writes for itself is trusted, so whatever else took the port gets no token.
        const certificate = () => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, CERTIFICATE));
        const isUp = async (path) => (await createClient(server, token, certificate(), agent).request('GET', path)).status === 200;
        await until(daemons, signal, () => isUp('/readyz'));
        await until(daemons, signal, () => isUp('/api/v1/namespaces/default'));
        const client = createClient(server, token, certificate(), agent);
        const authority = certificate().toString('base64');
        save('kubeconfig', buildKubeconfig({ server, 'certificate-authority-data': authority }, { token }));
        const { body } = await client.request('GET', '/version');
        const version = (0,data/* textOf */.b6)((0,data.at)(body, 'gitVersion')).replace(/^v|[-+].*/g, '');
        return { kubeconfig: (0,external_node_path_.join)(dir, 'kubeconfig'), server, version, ...client, stop };
    }
    catch (error) {
        await stop();
        throw error;
    }
}
const ETCD_FLAGS = [
    '--data-dir=etcd',
    `--listen-client-urls=unix://${ETCD_SOCKET}`,
    `--advertise-client-urls=unix://${ETCD_SOCKET}`,
    `--listen-peer-urls=${ETCD_PEER}`,
    `--initial-advertise-peer-urls=${ETCD_PEER}`,
    `--initial-cluster=default=${ETCD_PEER}`,
    '--unsafe-no-fsync',
    // The only member still waits out an election.
    '--heartbeat-interval=10',
    '--election-timeout=100',
];
function serverFlags(port) {
    return [
        `--etcd-servers=unix://${ETCD_SOCKET}`,
        '--bind-address=127.0.0.1',
        '--advertise-address=127.0.0.1',
        `--secure-port=${port}`,
        '--cert-dir=.',
        '--token-auth-file=tokens.csv',
        '--anonymous-auth=false',
        '--authorization-mode=RBAC',
        '--service-account-issuer=https://kubernetes.default.svc',
        '--service-account-key-file=accounts.key',
        '--service-account-signing-key-file=accounts.key',
        `--service-cluster-ip-range=${SERVICE_NETWORK}.0.0/16,fd00:10:96::/112`,
        '--endpoint-reconciler-type=none',
        '--allow-privileged',
        `--disable-admission-plugins=${DISABLED_ADMISSION.join(',')}`,
        '--enable-priority-and-fairness=false',
        '--watch-cache=false',
        '--profiling=false',
    ];
}
function createClient(server, token, ca, agent) {
    const send = (method, path, given, body) => new Promise((resolve, reject) => {
        const headers = { ...given, authorization: `Bearer ${token}`, 'content-length': body?.length ?? 0 };
        (0,external_node_https_.request)(server, { method, path, headers, ca, agent }, resolve).on('error', reject).end(body);
    });
    const ask = async (method, path, body = '', contentType = 'application/json') => {
        const content = typeof body === 'string' ? body : (0,data/* toJson */.aB)(body);
        const response = await send(method, path, { 'content-type': contentType }, Buffer.from(content));
        const answer = await (0,consumers_.text)(response);
        return {
            status: response.statusCode ?? 0,
            body: response.headers['content-type']?.includes('json') ? JSON.parse(answer) : answer,
            warnings: warningsIn(response),
        };
    };
    return { send, request: ask };
}
async function until(daemons, signal, isReady) {
    const deadline = Date.now() + START_LIMIT_SECONDS * 1000;
    for (;;) {
        // A program that took the port may accept the connection and never answer.
        const ready = Promise.resolve()
            .then(isReady)
            .catch(() => false);
        if (await Promise.race([ready, (0,promises_.setTimeout)(2000, false, { ref: false })]))
            return;
        await (0,promises_.setTimeout)(50, undefined, { signal });
        const ended = daemons.find((daemon) => daemon.hasEnded());
        const failed = ended ?? (Date.now() > deadline ? daemons.at(-1) : undefined);
        if (!failed)
            continue;
        const what = ended ? 'did not start' : `was not ready after ${START_LIMIT_SECONDS} s`;
        throw new failure/* Failure */.HR('install-failed', `${failed.name} ${what}. Its log ends:\n${failed.tail()}`);
    }
}
async function freePort() {
    const probe = (0,external_node_net_.createServer)().listen(0, '127.0.0.1');
    await (0,external_node_events_.once)(probe, 'listening');
    const { port } = probe.address();
    await (0,external_node_events_.once)(probe.close(), 'close');
    return port;
}

;// CONCATENATED MODULE: ./src/rehearsal/stand-ins.ts
// What a healthy stack needs from pods and controllers, supplied without them.



const intoNetwork = (address) => typeof address === 'string' ? address.replace(/^\d+\.\d+(?=\.\d+\.\d+$)/, SERVICE_NETWORK) : address;
/** By resource, the fields of `spec` to replace. They serve a whole object and a patch alike. */
const REPLACEMENTS = {
    // No pod answers a conversion webhook or an aggregated API.
    customresourcedefinitions: (spec) => ({ conversion: spec.conversion ? { strategy: 'None' } : undefined }),
    apiservices: () => ({ service: undefined, caBundle: undefined, insecureSkipTLSVerify: undefined }),
    // A fixed address lies in the real cluster's network, which is not known here.
    services: ({ clusterIP, clusterIPs }) => ({
        clusterIP: intoNetwork(clusterIP),
        clusterIPs: Array.isArray(clusterIPs) ? clusterIPs.map(intoNetwork) : clusterIPs,
    }),
};
/** The body to write in place of this one, or nothing when it can go as it is. */
function adapt(path, body) {
    const resource = /^\/apis\/api(?:extensions|registration)\.k8s\.io\/v1\/(\w+)|^\/api\/v1\/namespaces\/[^/]+\/(services)\b/;
    const [, extension, service] = resource.exec(path) ?? [];
    const replace = REPLACEMENTS[extension ?? service ?? ''];
    const object = replace && (0,data/* fieldsOf */.Pf)(body());
    if (!object || !(0,data/* isFields */.Ce)(object.spec))
        return undefined;
    return { ...object, spec: { ...object.spec, ...replace(object.spec) } };
}
/** `group/version` of each API that one of these objects hands to a pod. */
function aggregatedApis(objects) {
    return objects
        .filter(({ kind, outline }) => kind === 'APIService' && (0,data.at)(outline, 'spec', 'service'))
        .map(({ outline }) => `${(0,data/* textOf */.b6)((0,data.at)(outline, 'spec', 'group'))}/${(0,data/* textOf */.b6)((0,data.at)(outline, 'spec', 'version'))}`);
}
/** A CRD that accepts any object of this kind, in place of the pod that would serve it. */
function openCrdFor(object, aggregated) {
    const group = (0,manifest/* groupOf */.F8)(object);
    const plural = `${object.kind.toLowerCase()}s`;
    const versions = [...aggregated]
        .filter((api) => api.startsWith(`${group}/`))
        .map((api, index) => ({
        name: api.slice(group.length + 1),
        served: true,
        storage: index === 0,
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
    }));
    return {
        apiVersion: 'apiextensions.k8s.io/v1',
        kind: manifest/* CRD */.mm,
        metadata: { name: `${plural}.${group}`, annotations: { 'api-approved.kubernetes.io': 'unapproved' } },
        spec: { group, scope: 'Namespaced', names: { kind: object.kind, plural }, versions },
    };
}
/** Only a bound claim may grow. */
async function bindClaims(plane) {
    const { body } = await plane.request('GET', '/api/v1/persistentvolumeclaims');
    for (const claim of (0,data/* listOf */.c3)((0,data.at)(body, 'items'))) {
        const { namespace, name } = (0,data/* fieldsOf */.Pf)((0,data.at)(claim, 'metadata'));
        const path = `/api/v1/namespaces/${(0,data/* textOf */.b6)(namespace)}/persistentvolumeclaims/${(0,data/* textOf */.b6)(name)}/status`;
        const status = { phase: 'Bound', capacity: (0,data.at)(claim, 'spec', 'resources', 'requests') };
        await plane.request('PATCH', path, { status }, 'application/merge-patch+json');
    }
}

;// CONCATENATED MODULE: ./src/rehearsal/objects.ts
// Writes the objects that helm does not: hooks, and what the real cluster already has.





/** helm builds on these, so it must know when one is refused. */
const FOUNDATIONS = [manifest/* CRD */.mm, 'Namespace'];
const DISCOVERY_LIMIT_MS = 10_000;
const DISCOVERY = ['v2', 'v2beta1']
    .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList,`)
    .join('');
async function write(plane, object, defaultNamespace, how) {
    const collection = await findCollection(plane, object, object.namespace || defaultNamespace);
    if (!collection)
        return { object };
    // As text where possible, so that the server reads YAML 1.1 (`0644`, `yes`) as helm does.
    const body = adapt(collection, () => (0,manifest/* parseBody */.OG)(object)) ?? object.text;
    // Under helm's name, so that Helm 4 finds no other manager to conflict with.
    const query = '?fieldManager=helm&fieldValidation=Warn';
    const path = `${collection}/${encodeURIComponent(object.name)}`;
    const dryRun = how === 'dry-run' ? '&dryRun=All' : '';
    const answer = await (how === 'apply'
        ? plane.request('PATCH', `${path}${query}&force=true`, body, 'application/apply-patch+yaml')
        : plane.request('POST', collection + query + dryRun, body, 'application/yaml'));
    if ((0,data.at)(answer.body, 'reason') === 'AlreadyExists')
        return { object, answer: { ...answer, status: 200 } };
    if (how !== 'dry-run')
        await untilServed(plane, answer.body);
    return { object, answer };
}
function foundationsFirst(objects) {
    const rank = ({ kind }) => (FOUNDATIONS.includes(kind) ? 0 : 1);
    return objects.toSorted((a, b) => rank(a) - rank(b));
}
function toManifests(body) {
    return (0,manifest/* parseManifests */.Ye)((0,data/* toJson */.aB)(body));
}
/** When `written` is a CRD, waits until helm can discover its kind, which lags behind the write. */
async function untilServed(plane, written) {
    if ((0,data.at)(written, 'kind') !== manifest/* CRD */.mm)
        return;
    const spec = (0,data.at)(written, 'spec');
    const served = (0,data/* listOf */.c3)((0,data.at)(spec, 'versions')).filter((version) => (0,data.at)(version, 'served'));
    const among = (list, wanted, ...key) => (0,data/* listOf */.c3)(list).find((item) => (0,data.at)(item, ...key) === wanted);
    for (const deadline = Date.now() + DISCOVERY_LIMIT_MS; Date.now() < deadline;) {
        const groups = (0,data.at)(await (0,consumers_.json)(await plane.send('GET', '/apis', { accept: `${DISCOVERY}*/*` })), 'items');
        // A server older than 1.27 has no such list.
        if (!groups) {
            await (0,promises_.setTimeout)(200);
            return;
        }
        const versions = (0,data.at)(among(groups, (0,data.at)(spec, 'group'), 'metadata', 'name'), 'versions');
        const isListed = (version) => {
            const resources = (0,data.at)(among(versions, (0,data.at)(version, 'name'), 'version'), 'resources');
            return among(resources, (0,data.at)(spec, 'names', 'plural'), 'resource');
        };
        if (served.every(isListed))
            return;
        await (0,promises_.setTimeout)(20);
    }
}
async function findCollection(plane, object, namespace) {
    if (!/^([\w.-]+\/)?\w+$/.test(object.apiVersion))
        return undefined;
    const root = `/${object.apiVersion.includes('/') ? 'apis' : 'api'}/${object.apiVersion}`;
    const resource = (0,data/* listOf */.c3)((0,data.at)((await plane.request('GET', root)).body, 'resources')).find((candidate) => (0,data.at)(candidate, 'kind') === object.kind && !(0,data/* textOf */.b6)((0,data.at)(candidate, 'name')).includes('/'));
    if (!resource)
        return undefined;
    const scope = (0,data.at)(resource, 'namespaced') ? `/namespaces/${encodeURIComponent(namespace)}` : '';
    return `${root}${scope}/${(0,data/* textOf */.b6)((0,data.at)(resource, 'name'))}`;
}

;// CONCATENATED MODULE: ./src/rehearsal/bystanders.ts
// A release that the change leaves alone matters only by its objects, which others may need or collide with.
// So those are written straight to the control plane, at a fraction of the cost of a helm install.












/** These change what the server does with the objects that come after them. */
const SHAPING_KINDS = [
    ...FOUNDATIONS,
    'APIService',
    'LimitRange',
    'ResourceQuota',
    'IngressClass',
    'StorageClass',
];
/** Well below the size at which helm can no longer store a release. */
const MAX_BYTES = 2 ** 19;
const CONCURRENCY = 8;
/** Whether helm would do nothing for it but create these objects, in any order. */
function isPlain({ release, chart, values, objects, inputs }) {
    const stored = [...(0,helm_chart/* readChart */.VR)(chart.path).values(), (0,data/* toJson */.aB)(values), ...objects.map(({ text }) => text)];
    return (objects.length > 0 &&
        objects.every((object) => isPlainObject(object, release)) &&
        inputs.isComplete &&
        !(0,helm_chart/* readTemplates */.QT)(chart, values).some((text) => text.includes('lookup')) &&
        stored.reduce((sum, text) => sum + text.length, 0) < MAX_BYTES);
}
function isPlainObject(object, release) {
    if ((0,manifest/* isTest */.Nu)(object))
        return true;
    // Another namespace may be one that only a later release brings.
    if (object.namespace && object.namespace !== namespaceOf(release))
        return false;
    const shapesOthers = SHAPING_KINDS.includes(object.kind) ||
        ((0,manifest/* groupOf */.F8)(object) === 'admissionregistration.k8s.io' && object.kind.includes('Policy'));
    return (object.name !== '' &&
        object.hooks.length === 0 &&
        !object.fromCrdsFolder &&
        !object.unreadable &&
        !shapesOthers);
}
/**
 * Each with the objects that helm would create now, since validation had to assume the server's version and APIs.
 * One that turns out not to be plain is left out.
 */
async function renderBystanders(context, plane, replays) {
    const discovery = await new client/* KubeClient */.B(context, []).discover();
    if (discovery.outcome !== 'ok')
        return new Map();
    const options = { ...context.options, kubeVersion: plane.version, apiVersions: [...discovery.value.apis] };
    const renderer = new helm_renderer/* Renderer */.A({ ...context, options });
    const assumedApis = new assumed_apis/* AssumedApis */.W(context);
    const render = async (replay) => {
        const { job, release, chart, values } = replay;
        const texts = (0,helm_chart/* readTemplates */.QT)(chart, values);
        const mayDiffer = (text) => text.includes('Capabilities') || text.includes('kubeVersion');
        if (release.namespace && !texts.some(mayDiffer))
            return [[replay, replay.objects]];
        if (await assumedApis.mayMislead(texts, discovery.value.apis))
            return [];
        const again = await renderer.render({ ...job, capabilities: [] });
        const objects = 'render' in again && listWritten(job, again.render.objects);
        return objects && objects.every((object) => isPlainObject(object, release)) ? [[replay, objects]] : [];
    };
    return new Map((await (0,promises/* settle */.G)(replays.map(render))).flat());
}
/** False at any doubt that helm would have installed them all. Some objects are then on the server. */
async function placeBystanders(plane, bystanders) {
    for (const { release } of (0,maps/* distinctBy */.ey)(bystanders, ({ release }) => namespaceOf(release)))
        if (!(await provideNamespace(plane, release)))
            return false;
    const limit = (0,p_limit/* default */.A)(CONCURRENCY);
    const create = async (release, object) => {
        const reply = await write(plane, ownedBy(release, object), namespaceOf(release), 'apply');
        return reply.answer?.status === 201 && faultsInReply(reply, true).length === 0;
    };
    const created = bystanders.flatMap(({ release, objects }) => objects.filter((object) => !(0,manifest/* isTest */.Nu)(object)).map((object) => limit(create, release, object)));
    return (await (0,promises/* settle */.G)(created)).every(Boolean);
}
async function provideNamespace(plane, release) {
    const name = namespaceOf(release);
    const { status } = await plane.request('GET', `/api/v1/namespaces/${encodeURIComponent(name)}`);
    if (status === 200 || !release.createNamespace)
        return status === 200;
    const namespace = { metadata: { name, labels: { name } } };
    return (await plane.request('POST', '/api/v1/namespaces?fieldManager=helm', namespace)).status === 201;
}
/** With the marks by which helm knows whose object it is. */
function ownedBy(release, object) {
    const metadata = {
        labels: { 'app.kubernetes.io/managed-by': 'Helm' },
        annotations: {
            'meta.helm.sh/release-name': release.name,
            'meta.helm.sh/release-namespace': namespaceOf(release),
        },
    };
    const outline = (0,data/* merge */.h1)((0,manifest/* parseBody */.OG)(object), { metadata });
    return { ...object, outline, text: (0,data/* toJson */.aB)(outline) };
}

// EXTERNAL MODULE: ./src/adapters/helm/helm.ts
var helm = __webpack_require__(7221);
// EXTERNAL MODULE: ./src/diff/compare.ts
var compare = __webpack_require__(15312);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
;// CONCATENATED MODULE: ./src/rehearsal/gateway.ts
// Stands between helm and the control plane. It adapts the objects that would need a pod, and it keeps the
// server's refusals from helm, which would stop at the first and print whole objects with it.









/** helm handles these itself: "already exists" and "slow down". */
const NO_REFUSAL = [409, 429];
async function openGateway(plane) {
    const prefix = `/${(0,external_node_crypto_.randomBytes)(24).toString('hex')}`;
    const replies = [];
    async function serve(request, response) {
        const { method = 'GET', url = '' } = request;
        if (!url.startsWith(`${prefix}/`))
            return response.writeHead(401).end();
        const path = url.slice(prefix.length);
        const { accept = '*/*', 'content-type': type = 'application/json' } = request.headers;
        const headers = { accept, 'content-type': type };
        const sent = await (0,consumers_.buffer)(request);
        // helm names itself when it writes a chart's object, and not when it stores its own record.
        if (!/[?&]fieldManager=/.test(path)) {
            const upstream = await plane.send(method, path, headers, sent);
            return (0,external_node_stream_promises_.pipeline)(upstream, response.writeHead(upstream.statusCode ?? 502, upstream.headers));
        }
        const adapted = adapt(path, () => parse(sent));
        const body = adapted ? Buffer.from(JSON.stringify(adapted)) : sent;
        const upstream = await plane.send(method, path, headers, body);
        const received = await (0,consumers_.buffer)(upstream);
        const answer = {
            status: upstream.statusCode ?? 502,
            body: parse(received),
            warnings: warningsIn(upstream),
        };
        const pass = () => response.writeHead(answer.status, upstream.headers).end(received);
        if (NO_REFUSAL.includes(answer.status))
            return pass();
        if (answer.status < 400) {
            if (answer.warnings.length > 0)
                replies.push({ object: idOf(answer.body), answer });
            await untilServed(plane, answer.body);
            return pass();
        }
        // A patch does not say which object it is for.
        const current = method === 'POST' ? undefined : await plane.request('GET', path.replace(/\?.*/, ''));
        const live = current?.status === 200 ? current.body : undefined;
        const object = live ?? parse(sent);
        replies.push({ object: idOf(object), answer, live });
        if (FOUNDATIONS.includes(idOf(object).kind))
            return pass();
        return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(object));
    }
    const server = (0,external_node_http_.createServer)({ keepAliveTimeout: 0 }, (request, response) => {
        serve(request, response).catch(() => response.headersSent ? response.destroy() : response.writeHead(502).end());
    });
    await (0,external_node_events_.once)(server.listen(0, '127.0.0.1'), 'listening');
    return {
        url: `http://127.0.0.1:${server.address().port}${prefix}`,
        takeReplies: () => replies.splice(0),
        close: () => server.close().closeAllConnections(),
    };
}
function parse(body) {
    try {
        return JSON.parse(body.toString());
    }
    catch {
        return undefined;
    }
}
function idOf(object) {
    return {
        apiVersion: (0,data/* textOf */.b6)((0,data.at)(object, 'apiVersion')),
        kind: (0,data/* textOf */.b6)((0,data.at)(object, 'kind')),
        name: (0,data/* textOf */.b6)((0,data.at)(object, 'metadata', 'name')),
    };
}

;// CONCATENATED MODULE: ./src/rehearsal/hooks.ts
// A chart's hooks would never finish, so helm runs without them and they are written here.



/** What the hooks that run first leave for the release's own objects. */
function groundwork(objects, event, namespace, upgradeCrds) {
    const first = objects.filter(({ hooks }) => hooks.includes(`pre-${event}`));
    // helm stores the release in its namespace before any hook runs, so that one comes too late.
    const namespaces = first.filter(({ kind, name }) => kind === 'Namespace' && name !== namespace);
    // helm never upgrades crds/, so some charts bring a Job that does.
    const upgradesCrds = event === 'upgrade' &&
        (upgradeCrds || first.some(({ kind, name }) => kind === 'Job' && /crd/i.test(name)));
    return [
        ...namespaces,
        ...objects.filter((object) => upgradesCrds && object.fromCrdsFolder && (0,manifest/* isCrd */.Ez)(object)),
    ];
}
/** The hooks that this event runs, each after any that it may build on. */
function listHooks(objects, event) {
    return foundationsFirst(objects.filter(({ hooks }) => hooks.includes(`pre-${event}`) || hooks.includes(`post-${event}`)));
}
/** What a hook leaves behind is created, since a later release or a `lookup` may count on it. */
function writeFor(hook) {
    if (FOUNDATIONS.includes(hook.kind))
        return 'apply';
    const policy = (0,data/* textOf */.b6)((0,data.at)(hook.outline, 'metadata', 'annotations', 'helm.sh/hook-delete-policy'));
    return policy.includes('hook-succeeded') ? 'dry-run' : 'create';
}

// EXTERNAL MODULE: ./src/yaml/outline.ts
var outline = __webpack_require__(54498);
// EXTERNAL MODULE: ./src/yaml/parse.ts + 3 modules
var yaml_parse = __webpack_require__(88896);
;// CONCATENATED MODULE: ./src/rehearsal/supplied.ts
// The objects that the real cluster already has: `rehearse.objects` in the config.









const MAX_FILE_MIB = 32;
/** What `kubectl get -o yaml` prints, and a server refuses in a new object. */
const SERVER_FIELDS = ['resourceVersion', 'uid', 'managedFields'];
/** In the order in which they can be created. */
function readSupplied({ config, root }) {
    const objects = config.rehearse.objects.flatMap((entry, index) => {
        try {
            const found = filesIn((0,external_node_path_.resolve)(config.file ? (0,external_node_path_.dirname)(config.file) : root, entry)).flatMap(objectsIn);
            if (found.length === 0)
                throw new Error('it holds no object in a .yaml, .yml or .json file');
            return found;
        }
        catch (error) {
            if (error instanceof failure/* Failure */.HR)
                throw error;
            const reason = (0,data.at)(error, 'code') === 'ENOENT' ? 'there is no such file or folder' : (0,failure/* messageOf */.bD)(error);
            const place = config.file ? (0,outline/* placeInFile */.ZU)(config.file, ['rehearse', 'objects', index]) : undefined;
            throw (0,failure/* badInput */.AN)(`Cannot use "${entry}" of rehearse.objects: ${reason}.`, place);
        }
    });
    return foundationsFirst(objects);
}
async function createSupplied(plane, objects) {
    // A cluster that has an object has its namespace.
    for (const name of new Set(objects.map((object) => object.namespace).filter(Boolean))) {
        await plane.request('POST', '/api/v1/namespaces', { metadata: { name } });
    }
    for (const object of objects) {
        const [fault] = faultsInReply(await write(plane, object, 'default', 'apply'), true);
        if (fault)
            throw (0,failure/* badInput */.AN)(`In rehearse.objects, ${fault.message}`, object.place);
    }
}
function filesIn(path) {
    if (!(0,external_node_fs_.statSync)(path).isDirectory())
        return [path];
    return (0,external_node_fs_.readdirSync)(path, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() || /\.(ya?ml|json)$/.test(entry.name))
        .flatMap((entry) => (entry.isDirectory() ? filesIn((0,external_node_path_.join)(path, entry.name)) : (0,external_node_path_.join)(path, entry.name)))
        .sort();
}
function objectsIn(file) {
    const stats = (0,external_node_fs_.statSync)(file);
    if (!stats.isFile())
        throw new Error(`${file} is not a file`);
    if (stats.size > MAX_FILE_MIB * 2 ** 20)
        throw (0,failure/* badInput */.AN)(`A file of rehearse.objects may be at most ${MAX_FILE_MIB} MiB.`, { file });
    const text = (0,external_node_fs_.readFileSync)(file, 'utf8').replace(/^\uFEFF|\r(?=\n)/g, '');
    let next = 1;
    return text.split(/^---(?=\s|$)/m).flatMap((document) => {
        const lines = document.split('\n');
        const first = next;
        next += lines.length - 1;
        const refuse = (reason, line) => (0,failure/* badInput */.AN)(`In rehearse.objects, ${reason}.`, { file, line });
        let content;
        try {
            content = (0,yaml_parse/* parseAll */.bg)(document)[0];
        }
        catch (error) {
            // Later lines of the message quote the file, which may hold a Secret.
            const reason = (0,failure/* messageOf */.bD)(error)
                .replace(/\n[^]*/, '')
                .replace(/ \(\d+:\d+\)$/, '');
            throw refuse(`this is not valid YAML: ${reason}`, first + ((0,yaml_parse/* lineOfError */.O6)(error) ?? 1) - 1);
        }
        if (content === undefined || content === null)
            return [];
        const line = first + lines.findIndex((each) => /^\s*[^\s#]/.test(each));
        const objects = (0,manifest/* parseManifests */.Ye)(document);
        if (!(0,data/* isFields */.Ce)(content) || objects.some(({ apiVersion, kind, name }) => !apiVersion || !kind || !name))
            throw refuse('each object needs apiVersion, kind and metadata.name', line);
        return objects.flatMap(asNew).map((object) => ({ ...object, place: { file, line } }));
    });
}
function asNew(object) {
    const fields = Object.entries((0,data/* fieldsOf */.Pf)(object.outline.metadata));
    const kept = fields.filter(([key]) => !SERVER_FIELDS.includes(key));
    if (kept.length === fields.length)
        return [object];
    return toManifests({ ...(0,manifest/* parseBody */.OG)(object), metadata: Object.fromEntries(kept) });
}

;// CONCATENATED MODULE: ./src/rehearsal/stage.ts
// One throwaway cluster, and helm pointed at it and at nothing else.

















/** Each of these could lead helm to another cluster, or to another store of releases. */
const CONNECTION = /^(HELM_KUBE|HELM_DRIVER|HELM_NAMESPACE$|KUBERNETES_(MASTER|SERVICE_))/;
/** Runs `play` on a new cluster that has the supplied objects, and removes the cluster whatever happens. */
async function onStage(context, starting, supplied, play) {
    const dir = (0,files/* newFolder */.lC)(context.scratch, 'rehearsal');
    let plane;
    let gateway;
    try {
        plane = await starting;
        context.log.info(`Started a throwaway Kubernetes ${plane.version}`);
        gateway = await openGateway(plane);
        await createSupplied(plane, supplied);
        return await play(new Stage(context, plane, gateway, dir, supplied));
    }
    catch (error) {
        context.signal.throwIfAborted();
        if (plane && !(error instanceof failure/* Failure */.HR))
            await assertAlive(plane);
        throw error;
    }
    finally {
        gateway?.close();
        await plane?.stop();
        (0,external_node_fs_.rmSync)(dir, { recursive: true, force: true });
    }
}
class Stage {
    plane;
    #context;
    #gateway;
    #supplied;
    #aggregated;
    /** By slot: what was installed, and what helm made of it with the server's help. */
    #installed = new Map();
    constructor(context, plane, gateway, dir, supplied) {
        const kubeconfig = (0,external_node_path_.join)(dir, 'kubeconfig');
        (0,external_node_fs_.writeFileSync)(kubeconfig, buildKubeconfig({ server: gateway.url }, {}), { mode: 0o600 });
        const env = {
            ...Object.fromEntries(Object.entries(context.env).filter(([name]) => !CONNECTION.test(name))),
            KUBECONFIG: kubeconfig,
            KUBECACHEDIR: (0,external_node_path_.join)(dir, 'cache'),
            HELM_QPS: '1000',
            HELM_BURST_LIMIT: '1000',
        };
        this.plane = plane;
        this.#context = { ...context, env };
        this.#gateway = gateway;
        this.#supplied = supplied;
        this.#aggregated = new Set(aggregatedApis(supplied));
    }
    installed(release) {
        return this.#installed.get(slotOf(release))?.render;
    }
    /** Makes a fresh install look like one that has been running. */
    async settle() {
        await bindClaims(this.plane);
        // Helm 4 writes a chart's crds/ over CRDs that exist.
        const crds = this.#supplied.filter(manifest/* isCrd */.Ez);
        await createSupplied(this.plane, crds);
    }
    /**
     * Installs them without helm, up to the first that turns out to need it, and names all that do.
     * After a doubt it gives nothing, and the stage is of no more use.
     */
    async place(bystanders) {
        const rendered = await renderBystanders(this.#context, this.plane, bystanders);
        const placed = [];
        for (const render of bystanders) {
            const objects = rendered.get(render);
            if (!objects)
                break;
            placed.push({ ...render, objects });
            const stored = { version: render.chart.version, opaque: render.opaque, objects };
            this.#installed.set(slotOf(render.release), { render, stored });
        }
        return (await placeBystanders(this.plane, placed))
            ? bystanders.filter((one) => !rendered.has(one))
            : undefined;
    }
    async deploy(replay) {
        const first = await this.#upgrade(replay);
        // helmfile looks for these words too.
        const isForbidden = first.faults.some(({ message }) => message.includes('Forbidden: updates'));
        if (!replay.reinstalls || !isForbidden)
            return first;
        const removal = await this.uninstall(replay.release);
        if (removal.stopped)
            return removal;
        const note = 'The server forbids this update, so apply uninstalls the release and installs it again.';
        return { ...(await this.#upgrade(replay)), status: 'upgraded', note };
    }
    async #upgrade(render) {
        const { release, chart, flags, cwd, objects } = render;
        const before = this.#installed.get(slotOf(release));
        const event = before ? 'upgrade' : 'install';
        const strict = (0,helm/* isHelm4 */.d7)(this.#context);
        await this.#prepare(render, event);
        const result = await this.#helm(release, { chart: chart.path, flags, cwd });
        const stopped = 'error' in result;
        const replies = this.#gateway.takeReplies();
        const faults = replies.flatMap((reply) => faultsInReply(reply, false, frozenFields(reply, before?.render.objects ?? [], objects)));
        const isExplained = replies.some(({ object, answer }) => FOUNDATIONS.includes(object.kind) && Number(answer?.status) >= 400);
        if (stopped && !isExplained)
            faults.push(...faultsInHelmError(result.error));
        const stored = {
            version: chart.version,
            opaque: render.opaque,
            objects: stopped ? objects : result.objects,
        };
        const { action } = (0,compare/* compareReleases */.c)(before?.stored, stored, { namespace: namespaceOf(release) });
        if (action === 'unchanged' && !stopped)
            return { status: 'unchanged', faults, stopped };
        for (const hook of listHooks(stored.objects, event)) {
            const reply = await write(this.plane, hook, namespaceOf(release), stopped ? 'dry-run' : writeFor(hook));
            for (const fault of faultsInReply(reply, strict)) {
                if (stopped && fault.missing)
                    continue;
                const message = fault.missing === 'namespace' ? fault.message : `The hook ${fault.message}`;
                faults.push({ ...fault, message });
            }
        }
        if (!stopped) {
            this.#installed.set(slotOf(release), { render, stored });
            for (const api of aggregatedApis(objects))
                this.#aggregated.add(api);
        }
        return { status: before ? 'upgraded' : 'installed', faults, stopped };
    }
    async uninstall(release) {
        const result = await this.#helm(release);
        const stopped = 'error' in result;
        if (!stopped)
            this.#installed.delete(slotOf(release));
        return { status: 'deleted', faults: stopped ? faultsInHelmError(result.error) : [], stopped };
    }
    /** A refusal here is not reported: it comes again, from the hook or from the object that needed this. */
    async #prepare({ release, objects }, event) {
        const kinds = new Map();
        for (const object of objects) {
            if (this.#aggregated.has(object.apiVersion))
                kinds.set(`${object.apiVersion}/${object.kind}`, object);
        }
        const openCrds = [...kinds.values()].flatMap((object) => toManifests(openCrdFor(object, this.#aggregated)));
        for (const object of [
            ...openCrds,
            ...groundwork(objects, event, namespaceOf(release), this.#context.options.upgradeCrds),
        ])
            await write(this.plane, object, '', 'apply');
    }
    async #helm(release, upgrade) {
        const { name, createNamespace } = release;
        const result = await (0,deploy/* deployWithoutHooks */.g_)(this.#context, { name, createNamespace, namespace: namespaceOf(release) }, upgrade);
        if ('error' in result)
            await assertAlive(this.plane);
        return result;
    }
}
/** The end of the server is no fault of a release. */
async function assertAlive(plane) {
    const answer = await plane.request('GET', '/livez/etcd').catch(() => undefined);
    if (answer?.status === 200)
        return;
    const message = 'The throwaway control plane stopped during the rehearsal. The machine may be out of memory or disk.';
    throw new failure/* Failure */.HR('cluster-unreachable', message);
}

;// CONCATENATED MODULE: ./src/rehearsal/turns.ts
// Which releases an apply touches, and in what order.




/** apply takes one state file at a time: it uninstalls, dependents first, and then upgrades. */
function orderTurns({ base, head, removed }) {
    const inBase = (release) => base.findIndex((render) => slotOf(render.release) === slotOf(release));
    const position = (gone) => {
        const sibling = head.findIndex(({ release }) => release.stateFile === gone.stateFile);
        if (sibling >= 0)
            return sibling;
        // Nothing else is left in its file, so only the base tells where that file comes.
        return head.findLastIndex(({ release }) => inBase(release) >= 0 && inBase(release) < inBase(gone)) + 1;
    };
    const uninstalls = removed.filter((release) => inBase(release) >= 0).sort((a, b) => inBase(b) - inBase(a));
    const uninstallsAt = (index) => uninstalls.filter((release) => position(release) === index).map((release) => ({ release }));
    return [
        ...head.flatMap((render, index) => [...uninstallsAt(index), { release: render.release, render }]),
        ...uninstallsAt(head.length),
    ];
}
/** The base's releases that helm is not asked about again when the head is applied. */
function listLeftAlone(revisions) {
    const shifted = shiftedApis(revisions);
    const turns = (0,maps/* groupBy */.$z)(orderTurns(revisions), ({ release }) => slotOf(release));
    return [...(0,maps/* groupBy */.$z)(revisions.base, ({ release }) => slotOf(release))].flatMap(([slot, [before, twin]]) => {
        if (!before || twin)
            return [];
        const stays = (turns.get(slot) ?? []).every(({ render }) => render && isUntouched(before, render, shifted));
        return stays ? [before] : [];
    });
}
/** The APIs that the CRDs of only one of the two revisions serve. */
function shiftedApis({ base, head }) {
    const apis = (stack) => new Set(stack.flatMap(({ objects }) => objects.flatMap(manifest/* servedApis */.Ri)));
    const [before, after] = [apis(base), apis(head)];
    return new Set([...before, ...after].filter((api) => before.has(api) !== after.has(api)));
}
/** Whether helm need not be asked: the release is unchanged, and the server still knows each of its kinds. */
function isUntouched(before, after, shifted) {
    const { objects, chart, release } = after;
    const usesShifted = objects.some(({ apiVersion, kind }) => shifted.has(`${apiVersion}/${kind}`));
    const doubts = [
        ...(objects.length === 0 ? ['It renders only on a cluster.'] : []),
        ...(usesShifted || (chart.readsCluster && shifted.size > 0) ? ["The cluster's APIs change."] : []),
    ];
    const [old, next] = [before, after].map((replay) => ({ ...replay, version: replay.chart.version }));
    return (0,compare/* compareReleases */.c)(old, next, { namespace: namespaceOf(release), doubts }).action === 'unchanged';
}

;// CONCATENATED MODULE: ./src/rehearsal/rehearse.ts
// Installs the base revision on a throwaway control plane, then takes it to the head as apply would.









const UNCHECKED = [
    'No pod ran in the rehearsal, so it does not show that images pull, workloads become ready or hooks succeed.',
    'Admission and conversion webhooks, aggregated APIs and storage were not asked, so what only they would refuse has passed.',
    'It began from a fresh install and the supplied objects, so it knows nothing of the drift, quotas and permissions of the real cluster.',
];
const ACCEPTED = 'The config accepts what the server refused here. A real apply will be refused in the same way.';
const STOPPED = 'helm stopped at a fault that the config accepts, so the rest of this release was not rehearsed.';
/** The server did not simply take a bystander's objects, so only helm can say what becomes of that release. */
const ASK_HELM = Symbol('ask helm');
async function rehearseRevisions(context, planes, revisions, supplied) {
    const rehearsal = { outcomes: new Map(), findings: [], unchecked: [...UNCHECKED], clusters: [] };
    for (const [name, own] of byCluster(revisions)) {
        const finish = async (stage) => {
            const { server, version } = stage.plane;
            rehearsal.clusters.push({ context: name, server, version, throwaway: true });
            await applyHead(context, stage, own, rehearsal);
        };
        const fromBase = (bystanders) => onStage(context, planes.take(), supplied, async (stage) => {
            const setback = await installBase(context, stage, own.base, new Set(bystanders));
            if (!setback)
                await finish(stage);
            return setback;
        });
        let setback = await fromBase(listLeftAlone(own).filter(isPlain));
        if (setback === ASK_HELM) {
            context.log.info('Starting again, to install every release of the base with helm');
            setback = await fromBase([]);
        }
        if (setback && setback !== ASK_HELM) {
            rehearsal.findings.push(setback);
            await onStage(context, planes.take(), supplied, finish);
        }
    }
    const [ran, wanted] = [rehearsal.clusters[0]?.version, context.options.kubeVersion];
    const minor = (version) => /(?<!\d)\d+\.\d+/.exec(version)?.[0];
    if (ran && wanted && minor(ran) !== minor(wanted))
        rehearsal.unchecked.push(`kube-version is ${wanted}, but the control plane on the PATH is ${ran}, and its APIs were the ones rehearsed.`);
    return rehearsal;
}
/** By kubeContext, leaving out those where apply has nothing to do. */
function byCluster({ base, head, removed, graph }) {
    const clusterOf = (release) => release.kubeContext ?? '';
    const names = new Set([...head.map(({ release }) => release), ...removed].map(clusterOf));
    return [...names]
        .map((name) => [
        name,
        {
            graph,
            base: base.filter(({ release }) => clusterOf(release) === name),
            head: head.filter(({ release }) => clusterOf(release) === name),
            removed: removed.filter((release) => clusterOf(release) === name),
        },
    ])
        .filter(([, revisions]) => orderTurns(revisions).length > 0);
}
/** Gives a notice when the base does not deploy. */
async function installBase(context, stage, base, bystanders) {
    if (base.length === 0)
        return undefined;
    for (const [index, replay] of base.entries()) {
        const { release } = replay;
        if (bystanders.has(replay) && !stage.installed(release)) {
            const end = base.findIndex((one, at) => at > index && !bystanders.has(one));
            const needingHelm = await stage.place(base.slice(index, end < 0 ? undefined : end));
            if (!needingHelm)
                return ASK_HELM;
            for (const one of needingHelm)
                bystanders.delete(one);
        }
        if (bystanders.has(replay)) {
            context.log.info(`Base: ${(0,model_release/* labelOf */.Wy)(release)} installed`);
            continue;
        }
        const { faults, stopped } = await stage.deploy(replay);
        const found = faults.map((fault) => reportFault(fault, release, base, stage));
        const error = stopped ? found.find(isError) : errorIn(context, found);
        context.log.info(`Base: ${(0,model_release/* labelOf */.Wy)(release)} ${error ? 'failed' : 'installed'}`);
        if (!error)
            continue;
        const message = `The base revision does not deploy, so this is a first install and no upgrade was rehearsed. In the base, ${(0,model_release/* labelOf */.Wy)(release)} fails: ${error.message}`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'base-unusable', severity: 'notice', message });
    }
    await stage.settle();
    return undefined;
}
async function applyHead(context, stage, revisions, rehearsal) {
    const shifted = shiftedApis(revisions);
    const stopped = [];
    const notAttempted = (reason) => ({ status: 'not-attempted', reason });
    async function takeTurn(release, render) {
        const before = stage.installed(release);
        if (!render && !before)
            return notAttempted('The base did not deploy.');
        if (render && before && isUntouched(before, render, shifted))
            return { status: 'unchanged' };
        const attempt = await (render ? stage.deploy(render) : stage.uninstall(release));
        const own = new Map();
        let cause;
        for (const fault of attempt.faults) {
            const earlier = findEarlierCause(fault, release, stopped, revisions.graph);
            if (!fault.warning)
                cause ??= earlier;
            if (earlier)
                continue;
            const finding = reportFault(fault, release, revisions.head, stage);
            own.set(finding.message, finding);
        }
        const found = [...own.values()];
        rehearsal.findings.push(...found);
        if (render && attempt.stopped)
            stopped.push(render);
        const error = errorIn(context, found);
        if (error)
            return { status: 'failed', reason: error.message };
        if (cause)
            return notAttempted(`It depends on ${(0,model_release/* labelOf */.Wy)(cause.release)}, which did not deploy.`);
        if (attempt.stopped)
            return notAttempted(STOPPED);
        return { status: attempt.status, reason: found.some(isError) ? ACCEPTED : attempt.note };
    }
    for (const { release, render } of orderTurns(revisions)) {
        const outcome = await takeTurn(release, render);
        rehearsal.outcomes.set((0,model_release/* releaseKey */.DR)(release), outcome);
        context.log.info(`${(0,model_release/* labelOf */.Wy)(release)}: ${outcome.status}`);
    }
}
function reportFault(fault, release, stack, { plane }) {
    const message = explain(fault, release, stack, plane.version);
    const render = stack.find((one) => one.release === release);
    return {
        rule: 'rehearsal-failed',
        severity: fault.warning ? 'warning' : 'error',
        message: render?.opaque ? (0,harvest/* hideValues */.X8)(message, render.values, [release.name, release.namespace]) : message,
        ...(0,finding/* about */.Cv)(release),
        ...release.place,
        ...(fault.object && { object: (0,manifest/* nameOf */.Vb)(fault.object) }),
    };
}
/** The first that is still an error once the config has had its say. */
function errorIn({ config, options }, found) {
    return (0,policy/* judge */.S)(found, config, options).findings.find(isError);
}
function isError({ severity }) {
    return severity === 'error';
}

;// CONCATENATED MODULE: ./src/rehearsal/planes.ts
// Hands out throwaway control planes. One takes seconds to start, so the first can start ahead of its use.


class ControlPlanes {
    #start;
    #unwanted = new AbortController();
    #next;
    constructor({ scratch, signal }, programs) {
        this.#start = () => startControlPlane(programs, scratch, AbortSignal.any([signal, this.#unwanted.signal]));
    }
    startAhead() {
        this.#next ??= (0,promises/* awaitedLater */.k)(this.#start());
    }
    /** A fresh one, which the caller stops. */
    take() {
        const plane = this.#next ?? this.#start();
        this.#next = undefined;
        return plane;
    }
    /** Ends one that was started ahead and never taken. */
    async close() {
        this.#unwanted.abort();
        await (await this.#next?.catch(() => undefined))?.stop();
    }
}

// EXTERNAL MODULE: ./src/adapters/tools/install.ts + 1 modules
var install = __webpack_require__(97795);
// EXTERNAL MODULE: ./src/pipeline/placeholders.ts
var placeholders = __webpack_require__(42566);
// EXTERNAL MODULE: ./src/commands/validate.ts + 23 modules
var commands_validate = __webpack_require__(97002);
;// CONCATENATED MODULE: ./src/commands/rehearse.ts














async function rehearse(context, report) {
    const { options, env, log, signal, scratch } = context;
    const supplied = readSupplied(context);
    const programs = await (0,install/* installControlPlane */.B2)(options, { dir: (0,files/* newFolder */.lC)(scratch, 'tools'), env, log, signal });
    const planes = new ControlPlanes(context, programs);
    await validateAndRehearse(context, report, planes, supplied).finally(() => planes.close());
}
async function validateAndRehearse(context, report, planes, supplied) {
    const { options, log } = context;
    const apiVersions = [...options.apiVersions, ...supplied.flatMap(manifest/* servedApis */.Ri)];
    const withSupplied = { ...context, options: { ...options, apiVersions } };
    const validate = async () => {
        const checkout = await (0,commands_validate.loadCheckout)(withSupplied, report);
        if (!(0,pipeline_stack/* isBlocked */.lT)(checkout.stack))
            planes.startAhead();
        const loaded = await (0,commands_validate.addBase)(withSupplied, report, checkout);
        await (0,commands_validate.check)(withSupplied, report, loaded);
        return loaded;
    };
    const { stack, base } = await validate().finally(() => report.markNotAttempted());
    // Validation's lookup finds nothing, so a release that may need a supplied object is left to the server.
    const awaitsServer = (one) => one.state === 'unrenderable' && supplied.length > 0 && (0,job/* readsCluster */.Ku)(one.job);
    if ((0,pipeline_stack/* isBlocked */.lT)({ ...stack, releases: stack.releases.filter((one) => !awaitsServer(one)) })) {
        giveUp(context, report, stack);
        return;
    }
    leaveToServer(report, stack.releases.filter(awaitsServer));
    if (!base)
        report.unchecked.push(`There is no ${options.baseRef ? 'usable base' : 'base-ref'}, so this was a first install, and no upgrade was rehearsed.`);
    log.section('Rehearse');
    const replays = (revision) => (revision?.releases ?? [])
        .filter((one) => (0,pipeline_stack/* isRendered */.Ih)(one) || awaitsServer(one))
        .flatMap((one) => toReplay(one) ?? []);
    const removed = stack.releases.flatMap(({ release }) => release.enabled && !release.installed ? release : []);
    const revisions = { base: replays(base), head: replays(stack), removed, graph: stack.graph };
    const rehearsal = await rehearseRevisions(context, planes, revisions, supplied);
    record(report, stack, revisions, excuseRehearsal(context, stack, rehearsal));
}
/** A run that rehearsed nothing must not look clean. */
function giveUp({ config, options }, report, stack) {
    const message = 'Nothing was rehearsed, because not every release resolves and renders.';
    if (!stack.isExcused &&
        !(0,policy/* judge */.S)(report.found, config, options).findings.some(({ severity }) => severity === 'error'))
        throw new failure/* Failure */.HR('validation-failed', message);
    report.unchecked.push(message);
}
function excuseRehearsal({ decryptor }, stack, rehearsal) {
    const { found, unchecked } = (0,placeholders/* excuseFindings */.qz)({ found: rehearsal.findings, unchecked: rehearsal.unchecked }, stack, decryptor.files.values());
    if (found.length === rehearsal.findings.length)
        return rehearsal;
    const blamed = new Set(found.map(({ release }) => release));
    const outcomes = new Map(rehearsal.outcomes);
    for (const { release } of stack.releases)
        if (outcomes.get((0,model_release/* releaseKey */.DR)(release))?.status === 'failed' && !blamed.has(release.name))
            outcomes.set((0,model_release/* releaseKey */.DR)(release), { status: 'not-attempted', reason: placeholders/* SKIPPED */.$O });
    return { ...rehearsal, findings: found, unchecked, outcomes };
}
function leaveToServer(report, releases) {
    const names = releases.map(({ release }) => release.name);
    if (names.length === 0)
        return;
    report.found = report.found.filter(({ rule, release = '' }) => rule !== 'render-failed' || !names.includes(release));
    report.unchecked.push(`The manifest rules did not see what renders only on a cluster: ${names.join(', ')}.`);
}
function record(report, stack, { base, head }, rehearsal) {
    const { outcomes } = rehearsal;
    const releases = stack.releases.map(({ release }) => release);
    for (const { release, chart } of head)
        report.update(release, { version: chart.version });
    for (const release of releases)
        report.update(release, outcomes.get((0,model_release/* releaseKey */.DR)(release)) ?? {});
    for (const { release } of base.filter((replay) => !outcomes.has((0,model_release/* releaseKey */.DR)(replay.release)))) {
        const reason = 'It is no longer declared or enabled, so it stays installed, as it would after apply.';
        const listed = releases.find((other) => (0,model_release/* releaseKey */.DR)(other) === (0,model_release/* releaseKey */.DR)(release)) ?? release;
        report.update(listed, { status: 'skipped', reason, change: undefined });
    }
    report.found = [...withoutPredictions(report.found, rehearsal.findings), ...rehearsal.findings];
    report.unchecked.push(...rehearsal.unchecked);
    report.clusters = rehearsal.clusters;
}
/** Where the server has judged an object, the rules' prediction of its answer would say the same again. */
function withoutPredictions(found, refusals) {
    const identify = ({ environment, kubeContext, namespace, release, object }) => JSON.stringify([environment, kubeContext, namespace, release, object]);
    const judged = new Set(refusals.map(identify));
    return found.filter((one) => !(['invalid-field', 'api-removed'].includes(one.rule) && judged.has(identify(one))));
}


/***/ })

};
