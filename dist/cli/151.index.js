export const id = 151;
export const ids = [151];
export const modules = {

/***/ 44151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rehearse: () => (/* binding */ rehearse)
});

// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/checks/placeholders.ts
var placeholders = __webpack_require__(76159);
// EXTERNAL MODULE: ./src/checks/verdict.ts
var verdict = __webpack_require__(29948);
// EXTERNAL MODULE: ./src/helm/release-state.ts
var release_state = __webpack_require__(79273);
// EXTERNAL MODULE: ./src/kubernetes/kinds.ts
var kinds = __webpack_require__(11955);
// EXTERNAL MODULE: ./src/plan/plan.ts + 2 modules
var plan = __webpack_require__(81615);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack_stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/deploy/rehearsal/plans.ts
// The two plans of a rehearsal: from an empty cluster to the base revision, and from there to the checkout.






/** Gives nothing for a release that apply neither deploys nor uninstalls. */
function readWanted(finished) {
    const { release } = finished;
    if (!('job' in finished))
        return (0,base_release/* isToBeUninstalled */.Oe)(release) ? [{ release, after: undefined }] : [];
    const { job } = finished;
    const [rendered, inputs] = (0,stack_stack/* isRendered */.Ih)(finished)
        ? [finished.render.objects, finished.inputs]
        : [[], (0,release_state/* collectInputs */.Cm)(job)];
    const objects = listWritten(release, rendered);
    return [{ release, after: { job, inputs, objects, version: job.chart.version, opaque: job.opaque } }];
}
/** Without those that the flags of the upgrade leave out. */
function listWritten({ settings }, objects) {
    return objects.filter((object) => !(object.fromCrdsFolder && settings.skipsCrds) && !((0,manifest/* isHook */.IA)(object) && settings.skipsHooks));
}
/** For one cluster that has `deployed`. */
function planRehearsal(deployed, wanted, upgradesCrds) {
    const listApis = (stack) => new Set(stack.flatMap(({ after }) => after?.objects.flatMap(manifest/* servedApis */.Ri) ?? []));
    const [old, next] = [listApis(deployed), listApis(wanted)];
    const changedApis = new Set([...old, ...next].filter((api) => old.has(api) !== next.has(api)));
    const listDoubts = ({ objects, job }) => {
        if (objects.length === 0)
            return ['It renders only on a cluster.'];
        const usesChanged = objects.some(({ apiVersion, kind }) => changedApis.has(`${apiVersion}/${kind}`));
        const mayReadChanged = job.chart.readsCluster && changedApis.size > 0;
        return usesChanged || mayReadChanged ? ["The cluster's APIs change."] : [];
    };
    // Two state files may declare one release, and the second finds it as the first has left it.
    const left = new Map(deployed.map(({ release, after }) => [slotOf(release), after]));
    return (0,plan/* buildPlan */.G)(wanted.map(({ release, after }) => {
        const before = left.get(slotOf(release));
        left.set(slotOf(release), after);
        return draftStep({ release, before, after }, { upgradesCrds, doubts: after && listDoubts(after) });
    }));
}
function draftStep(sides, options) {
    const { release, before, after } = sides;
    const namespace = namespaceOf(release);
    const scope = (0,kinds/* readScope */.hx)([...(before?.objects ?? []), ...(after?.objects ?? [])]);
    return {
        ...sides,
        ...(0,plan/* pairObjects */.j)(sides, '', (object) => scope(object, namespace) ?? ''),
        options: { ...options, namespace },
        serverSide: (0,base_release/* appliesServerSide */.tP)(release.settings),
    };
}
function namespaceOf(release) {
    return release.namespace || 'default';
}
/** What helm knows a release by. */
function slotOf(release) {
    return `${namespaceOf(release)}/${release.name}`;
}

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/helm/harvest-secrets.ts
var harvest_secrets = __webpack_require__(20197);
// EXTERNAL MODULE: ./src/deploy/execute.ts
var execute = __webpack_require__(53584);
// EXTERNAL MODULE: ./src/kubernetes/refusal.ts
var refusal = __webpack_require__(37784);
;// CONCATENATED MODULE: ./src/deploy/rehearsal/rejections.ts
// What the server and helm have refused: one fault for each object, with no object's content in it, and its cause.





const MAX_FIELDS = 5;
const SUPPLY = 'If the real cluster has it, supply it under rehearse.objects in the config.';
/** `strict`: an unknown field is refused, as Helm 4 has it. `detail` is added to the server's reason. */
function faultsInReply({ object, answer }, strict, detail = '') {
    if (!answer)
        return [missingKind(object)];
    if (answer.outcome !== 'ok') {
        const reason = (0,refusal/* describeRefusal */.a2)(answer, object.kind === 'Secret');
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
    const message = `${kind}/${name} ${whose} (invalid ownership metadata). To keep it with its data, set takeOwnership: true on the release to adopt it. Or leave it out of this release, or give it another name, under which it starts empty.`;
    return [{ object: { apiVersion: '', kind, name }, owner, message }];
}
/** The server lists the fields of a StatefulSet that may change, and not the one that did. */
function frozenFields(reply, before, after) {
    const mutable = /statefulset spec for fields other than (.*)/.exec((0,data/* textOf */.b6)((0,data.at)(reply.answer, 'message')))?.[1];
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
/** The release, of those at which helm gave up earlier, without which this fault was bound to come. */
function findEarlierCause(fault, release, stopped, graph) {
    const { object, owner } = fault;
    return stopped.find((earlier) => {
        // A template that reads with `lookup` what another release makes fails with no object to show for it.
        if (!object)
            return graph.dependsOn(release, earlier.release);
        const keepsIt = earlier.after?.objects.some((kept) => (0,manifest/* nameOf */.Vb)(kept) === (0,manifest/* nameOf */.Vb)(object));
        // It would have let go of the object.
        if (owner)
            return owner === earlier.release.name && !keepsIt;
        return brings(earlier, fault);
    });
}
/** The fault's message, with advice where something is missing. `head` is in apply's order. */
function explain(fault, release, head, kubeVersion) {
    const { message, missing, object } = fault;
    if (!missing || !object)
        return message;
    const position = head.findIndex((step) => step.release === release);
    const later = head.slice(position + 1).find((step) => brings(step, fault));
    if (later)
        return `${message} Release ${(0,base_release/* labelOf */.Wy)(later.release)} brings it, but later. Put that release first, with needs or in an earlier file.`;
    if (missing === 'namespace')
        return `${message} ${object.name === namespaceOf(release) ? 'Set createNamespace: true.' : 'Create it in an earlier release.'} ${SUPPLY}`;
    if (head[position] && brings(head[position], fault))
        return `${message} helm needs the CRD before it starts on this release. Move the CRD to crds/, or to an earlier release.`;
    const definesKind = (crd) => (0,manifest/* isCrd */.Ez)(crd) && (0,manifest/* kindDefinedBy */.Dr)(crd) === (0,manifest/* kindOf */.I)(object);
    const definer = head.find(({ after }) => after?.objects.some(definesKind));
    if (definer && !brings(definer, fault))
        return `${message} The CRD in release ${(0,base_release/* labelOf */.Wy)(definer.release)} does not serve that version.`;
    if ((0,manifest/* isBuiltIn */.qi)(object))
        return `${message} Kubernetes ${kubeVersion} does not serve that API. Use a chart or an apiVersion that is made for it.`;
    return `${message} No release brings a CRD that serves it. ${SUPPLY}`;
}
function brings({ release, after }, { object, missing }) {
    if (!object || !after)
        return false;
    const { objects } = after;
    if (missing !== 'namespace')
        return objects.flatMap(manifest/* servedApis */.Ri).includes(`${object.apiVersion}/${object.kind}`);
    if (release.settings.createNamespace && release.namespace === object.name)
        return true;
    return objects.some((other) => (0,manifest/* nameOf */.Vb)(other) === (0,manifest/* nameOf */.Vb)(object));
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/log.ts
var base_log = __webpack_require__(93179);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/kubernetes/client.ts + 3 modules
var kubernetes_client = __webpack_require__(26452);
;// CONCATENATED MODULE: ./src/kubernetes/control-plane.ts
// A throwaway etcd and kube-apiserver. There is no controller and no kubelet, so nothing ever runs on it.












/** How each Service's address begins. Two more bytes follow. */
const SERVICE_NETWORKS = { ipv4: '10.96.', ipv6: 'fd00:10:96::' };
/** A write is not made twice, and a server on loopback is either slow or gone. */
const ONE_TRY = { attempts: 1, delay: 0, timeout: 300 };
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
async function start(programs, parent, port, signal) {
    signal.throwIfAborted();
    const dir = (0,files/* newFolder */.lC)(parent, 'control-plane');
    const save = (name, content) => (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, name), content, { mode: 0o600 });
    const server = `https://127.0.0.1:${port}`;
    const token = (0,external_node_crypto_.randomBytes)(24).toString('hex');
    const daemons = [];
    const stop = async () => {
        signal.removeEventListener('abort', onAbort);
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
        const kubeconfig = (0,external_node_path_.join)(dir, 'kubeconfig');
        const connect = () => {
            const authority = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(dir, CERTIFICATE), 'base64');
            save('kubeconfig', buildKubeconfig({ server, 'certificate-authority-data': authority }, { token }));
            return new kubernetes_client/* KubeClient */.B({ env: {}, signal, secrets: { add: () => undefined } }, { kubeconfig }, ONE_TRY);
        };
        for (const path of ['/readyz', '/api/v1/namespaces/default'])
            await until(daemons, signal, async () => (await connect().send({ path })).outcome === 'ok');
        const client = connect();
        const version = await client.version();
        if (version.outcome !== 'ok')
            throw new failure/* Failure */.HR('install-failed', `kube-apiserver did not start: ${version.message}`);
        return { kubeconfig, server, version: version.value.replace(/^v|[-+].*/g, ''), client, stop };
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
        `--service-cluster-ip-range=${SERVICE_NETWORKS.ipv4}0.0/16,${SERVICE_NETWORKS.ipv6}/112`,
        '--endpoint-reconciler-type=none',
        '--allow-privileged',
        `--disable-admission-plugins=${DISABLED_ADMISSION.join(',')}`,
        '--enable-priority-and-fairness=false',
        '--watch-cache=false',
        '--profiling=false',
    ];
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
function startDaemon(name, command, dir) {
    const logFile = (0,external_node_path_.join)(dir, `${name}.log`);
    const log = (0,external_node_fs_.openSync)(logFile, 'w', 0o600);
    // etcd reads its flags from ETCD_* too, so little is inherited: what a version manager's shim needs.
    const { PATH, HOME } = process.env;
    const env = { PATH, HOME, GOGC: '200', ETCD_UNSUPPORTED_ARCH: process.arch };
    const [program = '', ...args] = command;
    const announce = (0,base_log/* announceCall */.aN)('program', command);
    const child = (0,external_node_child_process_.spawn)(program, args, { cwd: dir, env, detached: true, stdio: ['ignore', log, log] });
    const release = (0,base_process/* tether */.RW)(child.pid);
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
                (0,base_process/* signalGroup */.i8)(child.pid, 'SIGKILL');
            return end;
        },
    };
}

;// CONCATENATED MODULE: ./src/deploy/rehearsal/stand-ins.ts
// What a healthy stack needs from pods and controllers, supplied without them.




/** Of each control plane: the address that a Service has there, by the one that it asks for. */
const addressTables = new WeakMap();
/** The body to write in place of this object or patch, or nothing when it can go as it is. */
async function adapt(plane, ref, read) {
    const isAdapted = [`apiextensions.k8s.io/v1/${manifest/* CRD */.mm}`, 'apiregistration.k8s.io/v1/APIService', 'v1/Service'];
    const body = isAdapted.includes(`${ref.apiVersion}/${ref.kind}`) ? (0,data/* fieldsOf */.Pf)(read()) : {};
    const { spec } = body;
    if (!(0,data/* isFields */.Ce)(spec))
        return undefined;
    const replacing = (fields) => ({ ...body, spec: { ...spec, ...fields } });
    // No pod answers a conversion webhook or an aggregated API.
    if (ref.kind === manifest/* CRD */.mm)
        return replacing({ conversion: spec.conversion ? { strategy: 'None' } : undefined });
    if (ref.kind === 'APIService')
        return replacing({ service: undefined, caBundle: undefined, insecureSkipTLSVerify: undefined });
    return replacing(await moveClusterIps(plane, ref, spec));
}
/**
 * A fixed address lies in the real cluster's network, which is not known here. So each is given its own from the
 * start of this one, which the server hands out last. Two Services then collide exactly where they really would.
 */
async function moveClusterIps(plane, service, { clusterIP, clusterIPs }) {
    if (![clusterIP, ...(0,data/* listOf */.c3)(clusterIPs)].some((address) => (0,external_node_net_.isIP)((0,data/* textOf */.b6)(address))))
        return {};
    const table = (0,data/* remember */.kY)(addressTables, plane, () => new Map());
    // A chart may repeat what `lookup` has found.
    const live = service.name ? await plane.client.get(service) : undefined;
    const own = live?.outcome === 'ok' ? (0,data/* listOf */.c3)((0,data.at)(live.value, 'spec', 'clusterIPs')) : [];
    const move = (address) => {
        if (typeof address !== 'string' || !(0,external_node_net_.isIP)(address))
            return address;
        if (own.includes(address) && !table.has(address))
            return address;
        return (0,data/* remember */.kY)(table, address, () => {
            // The first is the Service `kubernetes`.
            const index = table.size + 2;
            return (0,external_node_net_.isIP)(address) === 4
                ? `${SERVICE_NETWORKS.ipv4}${index >> 8}.${index & 0xff}`
                : SERVICE_NETWORKS.ipv6 + index.toString(16);
        });
    };
    return {
        clusterIP: move(clusterIP),
        clusterIPs: Array.isArray(clusterIPs) ? clusterIPs.map(move) : clusterIPs,
    };
}
/** The server's message, with the addresses that the user wrote. */
function restoreClusterIps(plane, message) {
    const originals = new Map([...(addressTables.get(plane) ?? [])].map(([asked, given]) => [given, asked]));
    return message.replace(/\b(?:10\.96\.\d+\.\d+|fd00:10:96::[\da-f]+)/g, (given) => originals.get(given) ?? given);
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
async function bindClaims({ client }) {
    const claims = await client.list({ apiVersion: 'v1', kind: 'PersistentVolumeClaim' });
    for (const { metadata, spec } of claims.outcome === 'ok' ? claims.value : [])
        await client.send({
            method: 'PATCH',
            path: `/api/v1/namespaces/${metadata.namespace ?? ''}/persistentvolumeclaims/${metadata.name}/status`,
            contentType: 'application/merge-patch+json',
            body: { status: { phase: 'Bound', capacity: (0,data.at)(spec, 'resources', 'requests') } },
        });
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/helm/assumed-apis.ts
var assumed_apis = __webpack_require__(98646);
// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/renderer.ts + 2 modules
var helm_renderer = __webpack_require__(63898);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
;// CONCATENATED MODULE: ./src/deploy/rehearsal/objects.ts
// Writes the objects that helm does not: hooks, and what the real cluster already has.





/** helm builds on these, so it must know when one is refused. */
const FOUNDATIONS = [manifest/* CRD */.mm, 'Namespace'];
const DISCOVERY_LIMIT_MS = 10_000;
async function write(plane, object, defaultNamespace, how) {
    const { client } = plane;
    const { apiVersion, kind, name } = object;
    const ref = { apiVersion, kind, name, namespace: object.namespace || defaultNamespace };
    const resource = await client.resource(ref);
    if (resource.outcome !== 'ok' && (await client.discover()).outcome === 'ok')
        return { object };
    // As text where possible, so that the server reads YAML 1.1 (`0644`, `yes`) as helm does.
    const body = (await adapt(plane, ref, () => (0,manifest/* parseBody */.OG)(object))) ?? object.text;
    const answer = await client.write(how === 'apply' ? 'apply' : 'create', ref, body, {
        ...writing/* AS_HELM */.E,
        fieldValidation: 'Warn',
        dryRun: how === 'dry-run',
    });
    if (answer.outcome === 'ok') {
        if (how !== 'dry-run')
            await untilServed(client, answer.value);
        return { object, answer };
    }
    if (answer.outcome === 'unavailable' && !answer.status)
        throw new Error(answer.message);
    if (answer.outcome === 'missing' && !answer.status)
        return { object };
    const exists = answer.status?.reason === 'AlreadyExists';
    return { object, answer: exists ? { outcome: 'ok', value: undefined, warnings: [] } : answer };
}
function foundationsFirst(objects) {
    const rank = ({ kind }) => (FOUNDATIONS.includes(kind) ? 0 : 1);
    return objects.toSorted((a, b) => rank(a) - rank(b));
}
/** When `written` is a CRD, waits until helm can discover its kind, which lags behind the write. */
async function untilServed(client, written) {
    if ((0,data.at)(written, 'kind') !== manifest/* CRD */.mm)
        return;
    const apis = (0,manifest/* toManifests */.Yq)(written).flatMap(manifest/* servedApis */.Ri);
    for (const deadline = Date.now() + DISCOVERY_LIMIT_MS; Date.now() < deadline;) {
        client.forgetKinds();
        const discovery = await client.discover();
        if (discovery.outcome !== 'ok' || apis.every((api) => discovery.value.apis.has(api)))
            return;
        await (0,promises_.setTimeout)(20);
    }
}

;// CONCATENATED MODULE: ./src/deploy/rehearsal/unchanged-releases.ts
// A release that the change leaves alone matters only by its objects, which others may need or collide with.
// So those are written straight to the control plane, at a fraction of the cost of a helm install.











/** These change what the server does with the objects that come after them. */
const SHAPING_KINDS = ['APIService', 'LimitRange', 'ResourceQuota', 'IngressClass', 'StorageClass'];
/** Well below the size at which helm can no longer store a release. */
const MAX_BYTES = 2 ** 19;
const CONCURRENCY = 8;
/** Whether helm would do nothing for it but create these objects, in any order. */
function isPlain({ job, objects, inputs }) {
    const [{ release, chart }, { values }] = [job, job.values];
    const stored = [...(0,helm_chart/* filesOf */.R8)(chart).values(), (0,data/* toJson */.aB)(values), ...objects.map(({ text }) => text)];
    return (objects.length > 0 &&
        objects.every((object) => isPlainObject(object, release)) &&
        inputs?.isComplete === true &&
        !(0,helm_chart/* readTemplates */.QT)(chart, values).some((text) => text.includes('lookup')) &&
        stored.reduce((sum, text) => sum + text.length, 0) < MAX_BYTES);
}
function isPlainObject(object, release) {
    if ((0,manifest/* isTest */.Nu)(object))
        return true;
    // Another namespace may be one that only a later release brings.
    if (object.namespace && object.namespace !== namespaceOf(release))
        return false;
    const shapesOthers = [...FOUNDATIONS, ...SHAPING_KINDS].includes(object.kind) ||
        ((0,manifest/* groupOf */.F8)(object) === 'admissionregistration.k8s.io' && object.kind.includes('Policy'));
    const isOrdinary = !(0,manifest/* isHook */.IA)(object) && !object.fromCrdsFolder && !object.unreadable;
    return object.name !== '' && isOrdinary && !shapesOthers;
}
/**
 * Each with the objects that helm would create now, since validation had to assume the server's version and APIs.
 * One that turns out not to be plain is left out.
 */
async function renderForServer(context, plane, releases) {
    plane.client.forgetKinds();
    const discovery = await plane.client.discover();
    if (discovery.outcome !== 'ok')
        return new Map();
    const options = { ...context.options, kubeVersion: plane.version, apiVersions: [...discovery.value.apis] };
    const renderer = new helm_renderer/* Renderer */.A({ ...context, options });
    const assumedApis = new assumed_apis/* AssumedApis */.W(context);
    const render = async (deployable) => {
        const { job } = deployable;
        const { release } = job;
        const texts = (0,helm_chart/* readTemplates */.QT)(job.chart, job.values.values);
        const mayDiffer = (text) => text.includes('Capabilities') || text.includes('kubeVersion');
        if (release.namespace && !texts.some(mayDiffer))
            return [[deployable, deployable.objects]];
        if (await assumedApis.mayMislead(texts, discovery.value.apis))
            return [];
        const again = await renderer.render({ ...job, capabilities: [] });
        const objects = 'render' in again && listWritten(release, again.render.objects);
        return objects && objects.every((object) => isPlainObject(object, release)) ? [[deployable, objects]] : [];
    };
    return new Map((await (0,base_async/* settle */.G9)(releases.map(render))).flat());
}
/** False at any doubt that helm would have installed them all. Some objects are then on the server. */
async function createObjects(plane, releases) {
    for (const { job } of (0,data/* distinctBy */.ey)(releases, ({ job }) => namespaceOf(job.release)))
        if (!(await provideNamespace(plane.client, job.release)))
            return false;
    const limit = (0,p_limit/* default */.A)(CONCURRENCY);
    const created = releases.flatMap(({ job: { release }, objects }) => {
        const owner = { name: release.name, namespace: namespaceOf(release) };
        const owned = objects.flatMap((object) => ((0,manifest/* isTest */.Nu)(object) ? [] : (0,manifest/* toManifests */.Yq)((0,writing/* buildObject */.eo)(object, owner))));
        return owned.map(async (object) => {
            const reply = await limit(write, plane, object, owner.namespace, 'apply');
            return reply.answer?.outcome === 'ok' && reply.answer.isNew && faultsInReply(reply, true).length === 0;
        });
    });
    return (await (0,base_async/* settle */.G9)(created)).every(Boolean);
}
async function provideNamespace(client, release) {
    const name = namespaceOf(release);
    const ref = { apiVersion: 'v1', kind: 'Namespace', name };
    const exists = (await client.get(ref)).outcome === 'ok';
    if (exists || !release.settings.createNamespace)
        return exists;
    const namespace = { metadata: { name, labels: { name } } };
    return (await client.write('create', ref, namespace, { fieldManager: writing/* HELM_MANAGER */.lO })).outcome === 'ok';
}

;// CONCATENATED MODULE: ./src/deploy/rehearsal/rehearse.ts
// Installs the base revision on a throwaway control plane, then takes it to the head as apply would.











const UNCHECKED = [
    'No pod ran in the rehearsal, so it does not show that images pull, workloads become ready or hooks succeed.',
    'Admission and conversion webhooks, aggregated APIs and storage were not asked, so what only they would refuse has passed.',
    'It began from a fresh install and the supplied objects, so it knows nothing of the drift, quotas and permissions of the real cluster.',
];
const ACCEPTED = 'The config accepts what the server refused here. A real apply will be refused in the same way.';
const STOPPED = 'helm stopped at a fault that the config accepts, so the rest of this release was not rehearsed.';
/** The server did not simply take an unchanged release's objects, so only helm can say what becomes of it. */
class NeedsHelm extends Error {
}
async function rehearseRevisions(context, planes, revisions) {
    const unchecked = UNCHECKED.map((cause) => ({ cause }));
    const rehearsal = { outcomes: new Map(), found: [], unchecked, clusters: [] };
    const keep = (outcomes) => {
        for (const { release, result, found } of outcomes) {
            rehearsal.outcomes.set((0,base_release/* releaseKey */.DR)(release), result);
            rehearsal.found.push(...found);
        }
    };
    const { upgradeCrds } = context.options;
    for (const [name, declared] of (0,data/* groupBy */.$z)(revisions.head, ({ release }) => release.kubeContext ?? '')) {
        let base = revisions.base.filter(({ release, after }) => after && (release.kubeContext ?? '') === name);
        const slots = new Set(base.map(({ release }) => slotOf(release)));
        const head = declared.filter(({ release, after }) => after ?? slots.has(slotOf(release)));
        // The gateway hides a refusal from helm, so a release that fails leaves the cluster unfit, and a new one is needed.
        for (let asksHelm = false; head.length > 0;) {
            const [toBase, toHead] = [planRehearsal([], base, upgradeCrds), planRehearsal(base, head, upgradeCrds)];
            const plain = new Set(asksHelm ? [] : listUnchanged(toBase, toHead).filter(isPlain));
            const rehearse = async (cluster) => {
                const failures = await installBase(context, cluster, toBase, plain);
                if (failures.size > 0)
                    return failures;
                const { server, version } = cluster.plane;
                rehearsal.clusters.push({ context: name, server, version, throwaway: true });
                keep(await applyHead(context, cluster, toHead, revisions.graph));
                return undefined;
            };
            const failures = await planes.use(rehearse).catch((error) => {
                if (error instanceof NeedsHelm)
                    return error;
                throw error;
            });
            if (!failures)
                break;
            if (failures instanceof NeedsHelm) {
                context.log.info('Starting again, to install every release of the base with helm');
                asksHelm = true;
            }
            else {
                rehearsal.found.push(...failures.values());
                base = base.filter(({ release }) => !failures.has(release));
            }
        }
        // A release that failed in the base may have passed only thanks to later ones, which apply never gets to.
        for (const { release } of base)
            slots.delete(slotOf(release));
        const passed = (release) => rehearsal.outcomes.get((0,base_release/* releaseKey */.DR)(release))?.status === 'installed';
        const suspects = head.map(({ release }) => release).filter((own) => slots.has(slotOf(own)) && passed(own));
        if (suspects.length === 0)
            continue;
        const fresh = await planes.use((cluster) => applyHead(context, cluster, planRehearsal([], head, upgradeCrds), revisions.graph));
        keep(fresh.filter(({ release }) => suspects.includes(release)));
    }
    const [ran, wanted] = [rehearsal.clusters[0]?.version, context.options.kubeVersion];
    const minor = (version) => /(?<!\d)\d+\.\d+/.exec(version)?.[0];
    if (ran && wanted && minor(ran) !== minor(wanted))
        rehearsal.unchecked.push({
            cause: `kube-version is ${wanted}, but the control plane on the PATH is ${ran}, and its APIs were the ones rehearsed.`,
        });
    return rehearsal;
}
/** The base's releases that helm is asked about only once, for their install. */
function listUnchanged(toBase, toHead) {
    const steps = [...toBase.steps, ...toHead.steps.filter(({ action }) => action !== 'none')];
    const bySlot = (0,data/* groupBy */.$z)(steps, ({ release }) => slotOf(release));
    return toBase.steps.flatMap(({ release, after }) => after && bySlot.get(slotOf(release))?.length === 1 ? after : []);
}
/** Gives a finding for each release that does not deploy. Those of `plain` are installed without helm. */
async function installBase(context, cluster, { steps }, plain) {
    const failures = new Map();
    if (steps.length === 0)
        return failures;
    const deployables = steps.flatMap(({ after }) => after ?? []);
    const log = { ...context.log, info: (line) => context.log.info(`Base: ${line}`) };
    await executeAll({ ...context, log }, steps, async (step) => {
        const { release, after } = step;
        const index = steps.indexOf(step);
        if (after && plain.has(after) && !cluster.has(release)) {
            const end = deployables.findIndex((later, at) => at > index && !plain.has(later));
            const batch = deployables.slice(index, end < 0 ? undefined : end);
            const needingHelm = await cluster.installWithoutHelm(batch);
            if (!needingHelm)
                throw new NeedsHelm();
            for (const other of needingHelm)
                plain.delete(other);
        }
        const attempt = after && plain.has(after) ? undefined : await cluster.run(step);
        const found = attempt?.faults.map((fault) => reportFault(fault, step, steps, cluster)) ?? [];
        const error = attempt?.stopped ? found.find(isError) : errorIn(context, found);
        if (!error)
            return { status: 'installed' };
        const message = `${(0,base_release/* labelOf */.Wy)(release)} does not deploy in the base revision, so this is its first install and its upgrade was not rehearsed: ${error.message}`;
        failures.set(release, (0,finding/* findingOn */.Vv)(release, { rule: 'base-unusable', severity: 'warning', message }));
        return { status: 'failed' };
    });
    await cluster.finishBase();
    return failures;
}
async function applyHead(context, cluster, { steps }, graph) {
    const findings = new Map();
    const stopped = [];
    const notAttempted = (reason) => ({ status: 'not-attempted', reason });
    async function runStep(step) {
        const { release, after, action } = step;
        if (!after && !cluster.has(release))
            return notAttempted('The base did not deploy.');
        if (action === 'none' && cluster.has(release))
            return { status: 'unchanged' };
        const attempt = await cluster.run(step);
        const causeOf = (fault) => findEarlierCause(fault, release, stopped, graph);
        const cause = attempt.faults.map((fault) => (fault.warning ? undefined : causeOf(fault))).find(Boolean);
        const own = attempt.faults.flatMap((fault) => causeOf(fault) ? [] : reportFault(fault, step, steps, cluster));
        const found = (0,data/* distinctBy */.ey)(own, ({ message }) => message);
        findings.set(step, found);
        if (after && attempt.stopped)
            stopped.push(step);
        const error = errorIn(context, found);
        if (error)
            return { status: 'failed', reason: error.message };
        if (cause)
            return notAttempted(`It depends on ${(0,base_release/* labelOf */.Wy)(cause.release)}, which did not deploy.`);
        if (attempt.stopped)
            return notAttempted(STOPPED);
        return { status: attempt.status, reason: found.some(isError) ? ACCEPTED : attempt.note };
    }
    const results = await executeAll(context, steps, runStep);
    return [...results].map(([step, result]) => ({ ...step, result, found: findings.get(step) ?? [] }));
}
/** It goes on after a refusal. Any other error is no release's fault, and ends the rehearsal with no results. */
async function executeAll(context, steps, runStep) {
    const run = async (execution) => {
        for (const step of steps) {
            let running;
            await execution.take(step, () => (running = runStep(step)));
            await running;
        }
    };
    const unreported = { update: () => undefined, add: () => undefined };
    const { results } = await (0,execute/* execute */.g)(context, { steps }, { goesOn: true, run }, unreported);
    context.signal.throwIfAborted();
    return results;
}
function reportFault(fault, { release, after }, stack, { plane }) {
    const explained = explain(fault, release, stack, plane.version);
    const message = restoreClusterIps(plane, explained);
    const names = [release.name, release.namespace];
    return {
        rule: 'rehearsal-failed',
        severity: fault.warning ? 'warning' : 'error',
        message: after?.opaque ? (0,harvest_secrets/* hideValues */.X8)(message, after.job.values.values, names) : message,
        ...(0,finding/* about */.Cv)(release),
        ...release.place,
        ...(fault.object && { object: (0,manifest/* nameOf */.Vb)(fault.object) }),
        // What follows the object's name says what is missing, and how to get it.
        ...(fault.missing && { sharedCause: explained.replace(/^.*? is refused: /, '') }),
    };
}
/** The first that is still an error once the config has had its say. */
function errorIn({ config, options }, found) {
    return (0,verdict/* judge */.S)(found, config, options).findings.find(isError);
}
function isError({ severity }) {
    return severity === 'error';
}

// EXTERNAL MODULE: ./src/base/yaml/outline.ts
var outline = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
;// CONCATENATED MODULE: ./src/deploy/rehearsal/supplied.ts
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
    for (const name of new Set(objects.map((object) => object.namespace).filter(Boolean)))
        await plane.client.send({ method: 'POST', path: '/api/v1/namespaces', body: { metadata: { name } } });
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
            content = (0,parse/* parseAll */.bg)(document)[0];
        }
        catch (error) {
            // Later lines of the message quote the file, which may hold a Secret.
            const reason = (0,failure/* messageOf */.bD)(error)
                .replace(/\n[^]*/, '')
                .replace(/ \(\d+:\d+\)$/, '');
            throw refuse(`this is not valid YAML: ${reason}`, first + ((0,parse/* lineOfError */.O6)(error) ?? 1) - 1);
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
    return (0,manifest/* toManifests */.Yq)({ ...(0,manifest/* parseBody */.OG)(object), metadata: Object.fromEntries(kept) });
}

// EXTERNAL MODULE: ./src/helm/call.ts
var call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/deploy.ts
var deploy = __webpack_require__(59881);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/helm/policies.ts
var policies = __webpack_require__(21408);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./src/kubernetes/answer.ts
var kubernetes_answer = __webpack_require__(74088);
;// CONCATENATED MODULE: ./src/deploy/rehearsal/gateway.ts
// Stands between helm and the control plane. It adapts the objects that would need a pod, and it keeps the
// server's refusals from helm, which would stop at the first and print whole objects with it.









/** helm handles these itself: "already exists" and "slow down". */
const NO_REFUSAL = [409, 429];
async function openGateway(plane) {
    const prefix = `/${(0,external_node_crypto_.randomBytes)(24).toString('hex')}`;
    const replies = [];
    const { client } = plane;
    async function serve(request, response) {
        const { method = 'GET', url = '' } = request;
        if (!url.startsWith(`${prefix}/`))
            return response.writeHead(401).end();
        const path = url.slice(prefix.length);
        const { accept = '*/*', 'content-type': contentType } = request.headers;
        const forward = (body) => client.forward({ method, path, accept, contentType, body });
        const sent = await (0,consumers_.buffer)(request);
        // helm names itself when it writes a chart's object, and not when it stores its own record.
        if (!/[?&]fieldManager=/.test(path)) {
            const { statusCode, headers, body } = await forward(sent.length > 0 ? sent : undefined);
            if (method === 'DELETE')
                client.forgetKinds();
            return (0,external_node_stream_promises_.pipeline)(body, response.writeHead(statusCode, headers));
        }
        const ref = await findTarget(client, path);
        const adapted = ref && (await adapt(plane, ref, () => gateway_parse(sent)));
        const { statusCode, headers, body } = await forward(adapted ?? sent);
        const received = await (0,consumers_.buffer)(body);
        const answer = (0,kubernetes_answer/* readAnswer */.JN)(statusCode, gateway_parse(received), headers.warning);
        const pass = () => response.writeHead(statusCode, headers).end(received);
        if (NO_REFUSAL.includes(statusCode))
            return pass();
        if (answer.outcome === 'ok') {
            if (answer.warnings.length > 0)
                replies.push({ object: idOf(answer.value), answer });
            await untilServed(client, answer.value);
            return pass();
        }
        // A patch does not say which object it is for.
        const current = method === 'POST' ? undefined : await client.send({ path: path.replace(/\?.*/, '') });
        const live = current?.outcome === 'ok' ? current.value : undefined;
        const object = live ?? gateway_parse(sent);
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
/** The name is empty when the path is a collection's. */
async function findTarget(client, path) {
    const [, core, grouped, namespace, plural, name = ''] = /^\/(?:api\/(v1)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/([^/?]+))?\/([^/?]+)(?:\/([^/?]+))?/.exec(path) ??
        [];
    const discovery = await client.discover();
    const resources = discovery.outcome === 'ok' ? [...discovery.value.resources.values()] : [];
    const resource = resources.find((served) => served.apiVersion === (core ?? grouped) && served.plural === plural);
    return resource && { ...resource, namespace, name: decodeURIComponent(name) };
}
function gateway_parse(body) {
    try {
        return JSON.parse(body.toString());
    }
    catch {
        return undefined;
    }
}
function idOf(object) {
    const read = (...path) => (0,data/* textOf */.b6)((0,data.at)(object, ...path));
    return { apiVersion: read('apiVersion'), kind: read('kind'), name: read('metadata', 'name') };
}

;// CONCATENATED MODULE: ./src/deploy/rehearsal/throwaway-cluster.ts
// One throwaway cluster, and helm pointed at it and at nothing else.




















/** Each of these could lead helm to another cluster, or to another store of releases. */
const CONNECTION = /^(HELM_KUBE|HELM_DRIVER|HELM_NAMESPACE$|KUBERNETES_(MASTER|SERVICE_))/;
class ThrowawayCluster {
    plane;
    #context;
    #gateway;
    #supplied;
    #aggregated;
    /** By slot: what helm has stored of each release, which it rendered with the server's help. */
    #stored = new Map();
    constructor(context, plane, gateway, supplied) {
        this.plane = plane;
        this.#context = context;
        this.#gateway = gateway;
        this.#supplied = supplied;
        this.#aggregated = new Set(aggregatedApis(supplied));
    }
    has(release) {
        return this.#stored.has(slotOf(release));
    }
    /** Makes a fresh install look like one that has been running. */
    async finishBase() {
        await bindClaims(this.plane);
        // Helm 4 writes a chart's crds/ over CRDs that exist.
        await createSupplied(this.plane, this.#supplied.filter(manifest/* isCrd */.Ez));
    }
    /**
     * Installs them without helm, up to the first that turns out to need it, and names all that do.
     * After a doubt it gives nothing, and the cluster is of no more use.
     */
    async installWithoutHelm(releases) {
        const rendered = await renderForServer(this.#context, this.plane, releases);
        const installed = [];
        for (const release of releases) {
            const objects = rendered.get(release);
            if (!objects)
                break;
            const stored = { ...release, objects, inputs: undefined };
            installed.push(stored);
            this.#stored.set(slotOf(release.job.release), stored);
        }
        const needingHelm = releases.filter((release) => !rendered.has(release));
        return (await createObjects(this.plane, installed)) ? needingHelm : undefined;
    }
    async run(step) {
        const { release, after } = step;
        if (!after)
            return this.#uninstall(release);
        const first = await this.#upgrade(step, after);
        // helmfile looks for these words too.
        const isForbidden = first.faults.some(({ message }) => message.includes('Forbidden: updates'));
        if (!release.settings.reinstalls || !isForbidden)
            return first;
        const removal = await this.#uninstall(release);
        if (removal.stopped)
            return removal;
        const note = 'The server forbids this update, so apply uninstalls the release and installs it again.';
        return { ...(await this.#upgrade(step, after)), status: 'upgraded', note };
    }
    async #upgrade(step, { job, objects, version, opaque }) {
        const { release } = step;
        const before = this.#stored.get(slotOf(release));
        await this.#prepare(step, objects);
        const flags = [...(0,deploy/* writingFlags */.ku)(job.upgradeFlags).map(call/* showFlag */.SH), ...job.values.flags];
        const result = await this.#helm(release, { chart: job.chart.path, flags, cwd: job.cwd });
        const stopped = 'error' in result;
        const replies = this.#gateway.takeReplies();
        const faults = replies.flatMap((reply) => faultsInReply(reply, false, frozenFields(reply, before?.objects ?? [], objects)));
        const isExplained = replies.some(({ object, answer }) => FOUNDATIONS.includes(object.kind) && answer?.outcome !== 'ok');
        if (stopped && !isExplained)
            faults.push(...faultsInHelmError(result.error));
        // helm's own render, which may have asked the server, says what changed and which hooks were due.
        const after = { job, version, opaque, objects: stopped ? objects : result.objects };
        const doubts = stopped ? ['helm stopped.'] : [];
        const [done] = (0,plan/* buildPlan */.G)([draftStep({ release, before, after }, { doubts })]).steps;
        if (!done || done.action === 'none')
            return { status: 'unchanged', faults, stopped };
        faults.push(...(await this.#writeHooks(done, stopped)));
        if (!stopped) {
            this.#stored.set(slotOf(release), after);
            for (const api of aggregatedApis(objects))
                this.#aggregated.add(api);
        }
        return { status: before ? 'upgraded' : 'installed', faults, stopped };
    }
    /** They would never finish, so helm runs without them. What one leaves behind is created, for later releases. */
    async #writeHooks({ release, hooks }, stopped) {
        const faults = [];
        for (const hook of foundationsFirst([...new Set(hooks.flatMap(({ after }) => after ?? []))])) {
            const lasting = (0,policies/* readLifetime */.er)(hook).isTransient ? 'dry-run' : 'create';
            const how = FOUNDATIONS.includes(hook.kind) ? 'apply' : lasting;
            const reply = await write(this.plane, hook, namespaceOf(release), stopped ? 'dry-run' : how);
            for (const fault of faultsInReply(reply, (0,helm/* isHelm4 */.d7)(this.#context))) {
                if (stopped && fault.missing)
                    continue;
                const message = fault.missing === 'namespace' ? fault.message : `The hook ${fault.message}`;
                faults.push({ ...fault, message });
            }
        }
        return faults;
    }
    async #uninstall(release) {
        const result = await this.#helm(release);
        const stopped = 'error' in result;
        if (!stopped)
            this.#stored.delete(slotOf(release));
        return { status: 'deleted', faults: stopped ? faultsInHelmError(result.error) : [], stopped };
    }
    /**
     * Writes what the release's objects build on: the kinds of aggregated APIs, and what its first hooks leave.
     * A refusal here is not reported: it comes again, from the hook or from the object that needed this.
     */
    async #prepare({ release, hooks }, objects) {
        const aggregated = objects.filter(({ apiVersion }) => this.#aggregated.has(apiVersion));
        const openCrds = (0,data/* distinctBy */.ey)(aggregated, ({ apiVersion, kind }) => `${apiVersion}/${kind}`).flatMap((object) => (0,manifest/* toManifests */.Yq)(openCrdFor(object, this.#aggregated)));
        const first = hooks.flatMap(({ event, after }) => (event.startsWith('pre-') && after ? after : []));
        // helm stores the release in its namespace before any hook runs, so that one comes too late.
        const namespaces = first.filter(({ kind, name }) => kind === 'Namespace' && name !== namespaceOf(release));
        // helm never upgrades crds/, so some charts bring a Job that does.
        const hasCrdJob = first.some(({ kind, name }) => kind === 'Job' && /crd/i.test(name));
        const upgradesCrds = this.has(release) && (this.#context.options.upgradeCrds || hasCrdJob);
        const crds = objects.filter((object) => upgradesCrds && object.fromCrdsFolder && (0,manifest/* isCrd */.Ez)(object));
        for (const object of [...openCrds, ...namespaces, ...crds])
            await write(this.plane, object, '', 'apply');
    }
    async #helm(release, upgrade) {
        const { name, settings } = release;
        const target = { name, createNamespace: settings.createNamespace, namespace: namespaceOf(release) };
        const result = await (0,deploy/* deployWithoutHooks */.g_)(this.#context, target, upgrade);
        if ('error' in result)
            await assertAlive(this.plane);
        return result;
    }
}
function pointHelmAt({ url }, env, dir) {
    const KUBECONFIG = (0,external_node_path_.join)(dir, 'kubeconfig');
    (0,external_node_fs_.writeFileSync)(KUBECONFIG, buildKubeconfig({ server: url }, {}), { mode: 0o600 });
    const others = Object.fromEntries(Object.entries(env).filter(([name]) => !CONNECTION.test(name)));
    return {
        ...others,
        KUBECONFIG,
        KUBECACHEDIR: (0,external_node_path_.join)(dir, 'cache'),
        HELM_QPS: '1000',
        HELM_BURST_LIMIT: '1000',
    };
}
/** The end of the server is no fault of a release. */
async function assertAlive(plane) {
    if ((await plane.client.send({ path: '/livez/etcd' })).outcome === 'ok')
        return;
    const message = 'The throwaway control plane stopped during the rehearsal. The machine may be out of memory or disk.';
    throw new failure/* Failure */.HR('cluster-unreachable', message);
}
/** Hands out throwaway clusters. One takes seconds to start, so the first can start ahead of its use. */
class ControlPlanes {
    #context;
    #supplied;
    #start;
    #unwanted = new AbortController();
    #next;
    constructor(context, programs, supplied) {
        const signal = AbortSignal.any([context.signal, this.#unwanted.signal]);
        this.#context = context;
        this.#supplied = supplied;
        this.#start = () => startControlPlane(programs, context.scratch, signal);
    }
    startAhead() {
        this.#next ??= (0,base_async/* awaitedLater */.kW)(this.#start());
    }
    /** Runs `work` on a new cluster that has the supplied objects, and removes the cluster whatever happens. */
    async use(work) {
        const [context, starting] = [this.#context, this.#next ?? this.#start()];
        this.#next = undefined;
        const dir = (0,files/* newFolder */.lC)(context.scratch, 'rehearsal');
        let plane;
        let gateway;
        try {
            plane = await starting;
            context.log.info(`Started a throwaway Kubernetes ${plane.version}`);
            gateway = await openGateway(plane);
            await createSupplied(plane, this.#supplied);
            const env = pointHelmAt(gateway, context.env, dir);
            return await work(new ThrowawayCluster({ ...context, env }, plane, gateway, this.#supplied));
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
    /** Ends one that was started ahead and never used. */
    async close() {
        this.#unwanted.abort();
        await (await this.#next?.catch(() => undefined))?.stop();
    }
}

// EXTERNAL MODULE: ./src/helm/job.ts
var job = __webpack_require__(34675);
// EXTERNAL MODULE: ./src/tools/install.ts + 12 modules
var install = __webpack_require__(43597);
// EXTERNAL MODULE: ./src/commands/check.ts + 15 modules
var check = __webpack_require__(80529);
// EXTERNAL MODULE: ./src/commands/validate.ts + 5 modules
var commands_validate = __webpack_require__(74900);
;// CONCATENATED MODULE: ./src/commands/rehearse.ts















async function rehearse(context, report) {
    const { options, env, log, signal, scratch } = context;
    const supplied = readSupplied(context);
    const programs = await (0,install/* installControlPlane */.B)(options, { dir: (0,files/* newFolder */.lC)(scratch, 'tools'), env, log, signal });
    const planes = new ControlPlanes(context, programs, supplied);
    await validateAndRehearse(context, report, planes, supplied).finally(() => planes.close());
}
async function validateAndRehearse(context, report, planes, supplied) {
    const { options, log } = context;
    const apiVersions = [...options.apiVersions, ...supplied.flatMap(manifest/* servedApis */.Ri)];
    const withSupplied = { ...context, options: { ...options, apiVersions } };
    const validate = async () => {
        const checkout = await (0,commands_validate.loadCheckout)(withSupplied, report);
        if (!(0,stack_stack/* isBlocked */.lT)(checkout.stack))
            planes.startAhead();
        const loaded = await (0,check.addBase)(withSupplied, report, checkout);
        await (0,check.check)(withSupplied, report, loaded);
        return loaded;
    };
    const { stack, base } = await validate().finally(() => report.markNotAttempted());
    // Validation's lookup finds nothing, so a release that may need a supplied object is left to the server.
    const awaitsServer = (release) => release.state === 'unrenderable' && supplied.length > 0 && (0,job/* readsCluster */.Ku)(release.job);
    if ((0,stack_stack/* isBlocked */.lT)({ ...stack, releases: stack.releases.filter((release) => !awaitsServer(release)) })) {
        giveUp(context, report, stack);
        return;
    }
    leaveToServer(report, stack.releases.filter(awaitsServer));
    if (!base)
        report.unchecked.push({
            cause: `There is no ${options.baseRef ? 'usable base' : 'base-ref'}, so this was a first install, and no upgrade was rehearsed.`,
        });
    log.section('Rehearse');
    const listWanted = (revision) => (revision?.releases ?? [])
        .filter((release) => !(0,stack_stack/* lacksRender */.t2)(release) || awaitsServer(release))
        .flatMap(readWanted);
    const revisions = { base: listWanted(base), head: listWanted(stack), graph: stack.graph };
    const rehearsal = await rehearseRevisions(context, planes, revisions);
    record(report, stack, revisions, excuseRehearsal(context, stack, rehearsal));
}
/** A run that rehearsed nothing must not look clean. */
function giveUp({ config, options }, report, stack) {
    const message = 'Nothing was rehearsed, because not every release resolves and renders.';
    if (!stack.isExcused && (0,verdict/* judge */.S)(report.found, config, options).errors.length === 0)
        throw new failure/* Failure */.HR('validation-failed', message);
    report.unchecked.push({ cause: message });
}
function excuseRehearsal({ decryptor }, stack, rehearsal) {
    const { found, unchecked } = (0,placeholders/* excuseFindings */.qz)(rehearsal, stack, decryptor.files.values());
    if (found.length === rehearsal.found.length)
        return rehearsal;
    const blamed = new Set(found.map(({ release }) => release));
    const outcomes = new Map(rehearsal.outcomes);
    for (const { release } of stack.releases)
        if (outcomes.get((0,base_release/* releaseKey */.DR)(release))?.status === 'failed' && !blamed.has(release.name))
            outcomes.set((0,base_release/* releaseKey */.DR)(release), { status: 'not-attempted', reason: placeholders/* SKIPPED */.$O });
    return { ...rehearsal, found, unchecked, outcomes };
}
function leaveToServer(report, releases) {
    const names = releases.map(({ release }) => release.name);
    if (names.length === 0)
        return;
    report.found = report.found.filter(({ rule, release = '' }) => rule !== 'render-failed' || !names.includes(release));
    report.unchecked.push({
        cause: `The manifest rules did not see what renders only on a cluster: ${names.join(', ')}.`,
    });
}
function record(report, stack, { base, head }, rehearsal) {
    const { outcomes } = rehearsal;
    const releases = stack.releases.map(({ release }) => release);
    for (const { release, after } of head)
        if (after)
            report.update(release, { version: after.version });
    for (const release of releases)
        report.update(release, outcomes.get((0,base_release/* releaseKey */.DR)(release)) ?? {});
    for (const { release, after } of base) {
        if (!after || outcomes.has((0,base_release/* releaseKey */.DR)(release)))
            continue;
        const reason = 'It is no longer declared or enabled, so it stays installed, as it would after apply.';
        const listed = releases.find((other) => (0,base_release/* releaseKey */.DR)(other) === (0,base_release/* releaseKey */.DR)(release)) ?? release;
        report.update(listed, { status: 'skipped', reason, change: undefined });
    }
    report.found = [...withoutPredictions(report.found, rehearsal.found), ...rehearsal.found];
    report.unchecked.push(...rehearsal.unchecked);
    report.clusters = rehearsal.clusters;
}
/** Where the server has judged an object, the rules' prediction of its answer would say the same again. */
function withoutPredictions(found, refusals) {
    const identify = ({ environment, kubeContext, namespace, release, object }) => JSON.stringify([environment, kubeContext, namespace, release, object]);
    const judged = new Set(refusals.map(identify));
    return found.filter((finding) => !(['invalid-field', 'api-removed'].includes(finding.rule) && judged.has(identify(finding))));
}


/***/ }),

/***/ 53584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ execute)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(980);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35668);
/* harmony import */ var _rollout_wait_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26056);
// The executor: the one way in which a Plan is carried out, for apply, destroy, rollback and rehearse.
//
// To add a command that changes a cluster:
//
// 1. Make a `Plan` with `buildPlan` (plan/plan.ts), and pass it through the checks and the consent, as
//    commands/apply.ts does.
// 2. Choose a `Driver`, which says how a step reaches helm. apply/driver.ts goes through `helmfile apply`, and
//    rollback.ts calls helm itself.
// 3. In a new file in commands/, call `execute` inside `withRun` (record/recorder.ts), which holds the lock and the
//    run's record. Name the command in base/commands.ts, and its file in `STEPS` of commands/run.ts.
//
// The executor does the rest. It lets no step start after a failure or a cancel. It reports and records each step as it
// starts and as it ends, so the run may die at any moment. Once every step has passed, it waits for the rollouts.




/** Its findings are in the report by the time it returns. A rehearsal has no `recording`. */
async function execute(context, { steps }, driver, report, recording) {
    const { signal, log } = context;
    const results = new Map();
    let isStopped = false;
    const listFailed = () => [...results].filter(([, { status }]) => status === 'failed');
    const error = () => ({ rule: signal.aborted ? 'cancelled' : execution.failureReason, severity: 'error' });
    const show = ({ release, installed }, { status, reason, ...result }) => {
        const revisionBefore = installed?.last.revision;
        const revisionAfter = 'revisionAfter' in result ? result.revisionAfter : revisionBefore;
        report.update(release, { status, reason, revisionBefore, revisionAfter });
    };
    const execution = {
        steps,
        results,
        failureReason: driver.rule ?? 'apply-failed',
        get isWell() {
            return !isStopped && !signal.aborted && listFailed().length === 0;
        },
        async take(step, write) {
            const isHeldUp = !driver.goesOn && listFailed().some(([failed]) => failed !== step);
            if (isHeldUp || isStopped || signal.aborted)
                return { status: 'not-attempted' };
            let endRecord;
            const announce = async (start) => {
                endRecord = await recording?.start(step, start);
                const reason = `The run ended while helm was changing ${step.release.name}, which may be left pending. Look at it with "helm status".`;
                show(step, { status: 'failed', reason, revisionAfter: undefined });
            };
            const result = await write(announce).catch((cause) => {
                if (signal.aborted)
                    return { status: 'failed', reason: 'The run was cancelled.' };
                if (!(cause instanceof _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR) || endRecord)
                    return { status: 'failed', reason: (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause) };
                execution.failureReason = cause.reason;
                execution.stop({ message: cause.message, ...cause.place });
                return { status: 'not-attempted' };
            });
            execution.end(step, result);
            const { status, revisionAfter, crds = [] } = result;
            await endRecord?.({ outcome: status === 'failed' ? 'failed' : 'done', revisionAfter, crds });
            return result;
        },
        end(step, result) {
            if (results.get(step)?.status !== result.status)
                log.info(`${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(step.release)}: ${result.status}`);
            results.set(step, result);
            show(step, result);
        },
        fail: (step, reason) => execution.end(step, { ...results.get(step), status: 'failed', reason }),
        stop(finding) {
            isStopped = true;
            report.add({ found: [{ ...error(), ...finding }] });
        },
    };
    async function awaitRollouts() {
        const pending = [...results].flatMap(([step, { rollout }]) => (rollout ? { ...rollout, step } : []));
        try {
            for (const [{ step, release }, message] of await (0,_rollout_wait_js__WEBPACK_IMPORTED_MODULE_3__/* .waitForRollouts */ .hS)(context, pending))
                if (driver.keepsOutcome)
                    execution.stop({ message, ...(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .about */ .Cv)(release), ...release.place });
                else
                    execution.fail(step, message);
        }
        catch (cause) {
            const message = signal.aborted
                ? 'The run was cancelled while it waited for the rollouts. helm had finished, so no release is pending.'
                : `The rollouts could not be confirmed. ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause)}`;
            execution.stop({ message });
        }
    }
    for (const step of steps)
        show(step, { status: 'not-attempted' });
    try {
        await driver.run(execution);
        if (execution.isWell)
            await awaitRollouts();
        const late = execution.isWell ? await driver.verify?.(results) : undefined;
        for (const [step, reason] of late ?? [])
            execution.fail(step, reason);
    }
    finally {
        for (const [{ release }, { reason: message = '' }] of driver.rule ? listFailed() : [])
            report.add({ found: [(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOn */ .Vv)(release, { ...error(), message }, release.place)] });
    }
    return execution;
}


/***/ })

};
