export const id = 62;
export const ids = [62];
export const modules = {

/***/ 82254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   Xw: () => (/* binding */ readReply),
/* harmony export */   bP: () => (/* binding */ RegistryClient),
/* harmony export */   c4: () => (/* binding */ isNotFound)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32716);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _base_http_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26065);
/* harmony import */ var _logins_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68795);
// A client of the OCI distribution protocol, for the charts and the images of one registry.







const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/;
const MAX_REPLY_BYTES = 2 ** 24;
/** A registry answers 404 for a manifest of a type that was not asked for. */
const MANIFEST_TYPES = [
    'application/vnd.oci.image.index.v1+json',
    'application/vnd.oci.image.manifest.v1+json',
    'application/vnd.docker.distribution.manifest.list.v2+json',
    'application/vnd.docker.distribution.manifest.v2+json',
].join(', ');
const TOKEN = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ token: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(), access_token: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional() });
const TAG_LIST = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ tags: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).catch([]) });
function isLoopback(address) {
    return LOOPBACK.test(new URL(address).hostname);
}
/** Each call rejects with Refused for a definite answer other than 200. */
class RegistryClient {
    #connection;
    #base;
    /** By repository. */
    #authorizations = new Map();
    /** The registry's WWW-Authenticate header, once that is known. */
    #challenge;
    constructor(connection) {
        const { host, plainHttp } = connection;
        this.#connection = connection;
        this.#base = `${plainHttp ? 'http' : 'https'}://${host.replace(/^docker\.io$/, 'registry-1.$&')}/v2`;
    }
    /** Rejects unless the host answers as a registry does. From then on, each request carries the login. */
    async ping(attempts = this.#connection.network.policy.attempts) {
        const policy = { ...this.#connection.network.policy, attempts };
        this.#challenge = await this.#send(`${this.#base}/`, { policy }).then(() => '', challengeOf);
        return this;
    }
    getManifest(repository, reference, method) {
        return this.#get(repository, `manifests/${reference}`, { method, headers: { accept: MANIFEST_TYPES } });
    }
    getBlob(repository, digest, maxBytes) {
        return this.#get(repository, `blobs/${digest}`, { maxBytes });
    }
    async listTags(repository) {
        return readReply(TAG_LIST, await this.#get(repository, 'tags/list?n=1000'), 'its list of tags').tags;
    }
    async #get(repository, path, request = {}) {
        const url = `${this.#base}/${repository}/${path}`;
        if (this.#challenge === undefined)
            try {
                return await this.#send(url, request);
            }
            catch (error) {
                this.#challenge = challengeOf(error);
            }
        const authorization = await (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(this.#authorizations, repository, () => this.#authorize(repository));
        return this.#send(url, { ...request, authorization });
    }
    async #authorize(repository) {
        const challenge = this.#challenge?.slice(0, 4096) ?? '';
        const login = await this.#connection.findLogin();
        const authorization = login && 'password' in login ? (0,_base_http_js__WEBPACK_IMPORTED_MODULE_4__/* .basicAuth */ .tB)(login.username, login.password) : undefined;
        if (!/^bearer\b/i.test(challenge))
            return authorization;
        const parameter = (name) => new RegExp(`[ ,]${name}="([^"]*)"`).exec(challenge)?.[1] ?? '';
        const [realm, service] = [new URL(parameter('realm')), parameter('service')];
        const mayBePlain = isLoopback(this.#base) ? isLoopback(realm.href) : this.#connection.plainHttp;
        if (realm.protocol !== 'https:' && !mayBePlain)
            throw new Error('it asks for a login over plain HTTP');
        const scope = `repository:${repository}:pull`;
        const query = new URLSearchParams({ ...(service && { service }), scope }).toString();
        const asking = login && 'identityToken' in login
            ? this.#send(realm.href, {
                method: 'POST',
                headers: { 'content-type': 'application/x-www-form-urlencoded' },
                body: `${query}&grant_type=refresh_token&client_id=helmfile-gate&refresh_token=${encodeURIComponent(login.identityToken)}`,
            })
            : this.#send(`${realm.href}${realm.search ? '&' : '?'}${query}`, { authorization });
        const reply = await asking.catch((error) => {
            // A 404 of the login service says nothing of what the registry holds.
            throw isNotFound(error) ? new Error(error.message) : error;
        });
        const { token, access_token: accessToken } = readReply(TOKEN, reply, 'the answer of its login service');
        const bearer = token || accessToken;
        if (!bearer)
            throw new Error('its login service gave no token');
        return `Bearer ${bearer}`;
    }
    async #send(url, request) {
        const { scratch, network } = this.#connection;
        // helm takes a file for a chart's archive by its name.
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .newFolder */ .lC)(scratch, 'registry'), 'reply.tgz');
        const sha256 = await (0,_base_http_js__WEBPACK_IMPORTED_MODULE_4__/* .download */ .RG)({ ...network, maxBytes: MAX_REPLY_BYTES, ...request, url, to: path });
        return { path, digest: `sha256:${sha256}` };
    }
}
function readReply(schema, { path }, what) {
    return (0,_logins_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(schema, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'), what);
}
/** Throws any error but a 401. */
function challengeOf(error) {
    if (error instanceof _base_http_js__WEBPACK_IMPORTED_MODULE_4__/* .Refused */ .Lw && error.status === 401)
        return error.challenge;
    throw error;
}
function isNotFound(error) {
    return error instanceof _base_http_js__WEBPACK_IMPORTED_MODULE_4__/* .Refused */ .Lw && error.status === 404;
}


/***/ }),

/***/ 1856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ ChartStore)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/http.ts
var http = __webpack_require__(26065);
// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/helm/call.ts
var call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/charts/pin.ts
var charts_pin = __webpack_require__(46134);
// EXTERNAL MODULE: ./src/charts/versions.ts
var charts_versions = __webpack_require__(95252);
;// CONCATENATED MODULE: ./src/charts/download.ts
// The ways to reach a chart's host: directly, and through helm or git for what only they know.












/** The APIs for release assets describe a file instead of serving it, unless they get helm's Accept header. */
const ARCHIVE_REQUEST = {
    maxBytes: helm_chart/* MAX_CHART_BYTES */.it,
    headers: { accept: 'application/gzip,application/octet-stream' },
};
const OUTAGE = /timed? ?out|deadline exceeded|connection (refused|reset)|no such host|could not resolve|unreachable|failed to connect|\bEOF\b|temporary failure|server misbehaving|too ?many ?requests|(status code|error:|:) (429|5\d\d)\b/i;
const UNAUTHORIZED = / 40[13]\b|unauthori[sz]ed|denied|forbidden|credential not found|authentication|could not read Username/i;
const NOT_FOUND = / 404\b|not found|unknown to registry|(name|manifest) unknown|no chart version|could not locate|any tags|improper constraint|not appear to be a git/i;
/** Reads a program's complaint about a download as what an HTTP client would have thrown. */
function asDownloadError(reason) {
    // Without addresses and quoted names: a chart may be called `timeout` or `authentication`.
    const words = reason.replace(/(?<=chart )"[^"]*"|(?<=found for )\S+|(?<!\S)\S*\/\S*/g, '');
    const refused = (status) => Object.assign(new http/* Refused */.Lw(status), { message: reason });
    if (OUTAGE.test(words))
        return new base_async/* Outage */.ad(reason);
    if (UNAUTHORIZED.test(words))
        return refused(401);
    return NOT_FOUND.test(words) ? refused(404) : new Error(reason);
}
/** helmfile's `--repo-retries` can ask for more attempts than the config does. */
function newDownloader({ tools, env, signal, scratch, config, options }) {
    const flags = (0,call/* parseFlags */.bQ)(options.helmfileFlags.load);
    const asked = Number((0,call/* flagValue */.y6)(flags, '--repo-retries') ?? env.HELMFILE_REPO_RETRIES) || 0;
    const retries = { ...config.retries, attempts: Math.max(config.retries.attempts, asked + 1) };
    return { tools, env, signal, scratch, retries, plainHttp: (0,call/* has */.zy)(flags, '--oci-plain-http') };
}
const tlsSettings = new Map();
/** The part of a download that a repository and the config decide. */
function network({ retries, signal, env, tools }, repository) {
    const settings = repository ? tlsFlags(repository).join() : '';
    const read = (file) => (file ? (0,external_node_fs_.readFileSync)(file) : undefined);
    const tls = () => ({
        ca: read(repository?.caFile),
        cert: read(repository?.certFile),
        key: read(repository?.keyFile),
        rejectUnauthorized: !repository?.insecure,
    });
    return {
        policy: retries,
        signal,
        env,
        helmVersion: tools.helm.version,
        tls: settings ? (0,data/* remember */.kY)(tlsSettings, settings, tls) : undefined,
    };
}
/** Runs a helm command that uses the network, riding out outages. */
function helmOnline(downloader, args, options = {}) {
    const policy = downloader.retries;
    return (0,base_async/* retry */.L5)(policy, downloader.signal, async () => {
        const exit = await (0,helm/* helm */.Fs)(downloader, args, { timeoutMs: policy.timeout * 1000, ...options });
        downloader.signal.throwIfAborted();
        if (exit.code !== 0)
            throw asDownloadError((0,helm/* readHelmError */.BQ)(exit));
    });
}
/** The path of the archive that `helm pull` saved. */
async function helmPull(downloader, pin, args) {
    const folder = (0,files/* newFolder */.lC)(downloader.scratch, 'pull');
    const verify = pin.verify === undefined ? [] : ['--verify', ...keyringFlags(pin)];
    // In an empty folder, where nothing can shadow the chart's name, and with no cache of charts that are gone.
    const env = { ...downloader.env, HELM_CONTENT_CACHE: (0,files/* newFolder */.lC)(downloader.scratch, 'content') };
    await helmOnline(downloader, ['pull', ...args, ...verify, ...(pin.flags ?? []), `--destination=${folder}`], {
        cwd: folder,
        env,
    });
    return (0,external_node_path_.join)(folder, (0,external_node_fs_.readdirSync)(folder).find((name) => !name.endsWith('.prov')) ?? '');
}
/** Why helm does not trust a chart of the checkout; nothing when it does. */
async function helmVerify(downloader, pin) {
    const exit = await (0,helm/* helm */.Fs)(downloader, ['verify', pin.path, ...keyringFlags(pin)]);
    downloader.signal.throwIfAborted();
    return exit.code === 0 ? undefined : (0,helm/* readHelmError */.BQ)(exit);
}
function keyringFlags({ verify }) {
    return verify ? [`--keyring=${(0,external_node_path_.resolve)(verify)}`] : [];
}
function tlsFlags({ caFile, certFile, keyFile, insecure }) {
    return [
        ...(caFile ? [`--ca-file=${(0,external_node_path_.resolve)(caFile)}`] : []),
        ...(certFile && keyFile ? [`--cert-file=${(0,external_node_path_.resolve)(certFile)}`, `--key-file=${(0,external_node_path_.resolve)(keyFile)}`] : []),
        ...(insecure ? ['--insecure-skip-tls-verify'] : []),
    ];
}
/** Throws unless the ref is a tag of the repository, or a commit, which only a clone can confirm. */
async function checkGitRef({ retries, env, signal }, { chart, url, ref }) {
    if (ref === '' || /^[\da-f]{7,64}$/.test(ref))
        return;
    // Only helmfile's own downloader uses a key that is given in the address.
    if (/[?&]sshkey=/.test(chart))
        return;
    const refs = await (0,base_async/* retry */.L5)(retries, signal, async () => {
        const exit = await (0,process/* run */.eF)('git', ['ls-remote', '--refs', '--', url], {
            env: { ...env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' },
            signal,
            timeoutMs: retries.timeout * 1000,
        });
        if (exit.code !== 0)
            throw asDownloadError(exit.stderr.trim());
        return exit.stdout.split('\n').map((line) => line.split('\t')[1] ?? '');
    });
    const tags = refs.flatMap((name) => /^refs\/tags\/(.*)/.exec(name)?.slice(1) ?? []);
    if (tags.includes(ref.replace(/^(refs\/)?tags\//, '')))
        return;
    const isBranch = refs.includes(`refs/heads/${ref}`) || refs.includes(ref) || ref === 'HEAD';
    const advice = 'Set ?ref= to a tag or a commit.';
    if (isBranch)
        throw new charts_pin/* PinError */.sM('pin-not-exact', 'chart', `${ref} is a branch of ${url}. ${advice}`);
    throw new charts_pin/* PinError */.sM('pin-not-found', 'chart', `${url} has no tag ${ref}.${(0,charts_versions/* nearestVersions */.Az)(ref, tags)}`);
}

// EXTERNAL MODULE: ./src/charts/helm-config.ts
var helm_config = __webpack_require__(82880);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/base/schema.ts
var schema = __webpack_require__(34);
// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
;// CONCATENATED MODULE: ./src/charts/index-reader.ts
// Reads a repository's index.yaml. Parsing a large one takes seconds and hundreds of megabytes, so one in
// helm's own layout is cut up as text and only the wanted entry is parsed. Any doubt means a full parse.




const DETAILS = schemas/* object */.Ikc({ urls: schemas/* array */.YOg(schema/* text */.Qq).catch([]), digest: schema/* text */.Qq });
/** Throws when the bytes are no index. */
function readIndex(bytes) {
    // One character a byte, so that offsets hold for both.
    const text = bytes.toString('latin1');
    let whole;
    const parsed = () => (whole ??= parseIndex(Buffer.from(text, 'latin1').toString()));
    const sections = splitSections(text);
    if (!sections)
        return parsed();
    const read = new Map();
    const entriesOf = (name) => {
        const items = sections
            .get(name)
            ?.split(/^ {2}- /m)
            .slice(1) ?? [];
        const entries = items.map((item, position) => {
            const block = `    ${item}`;
            const versions = [...block.matchAll(/^ {4}version: (["']?)(v?\d[\w.+-]*)\1\n(?!\s*^ {5})/gm)];
            const readItem = () => {
                try {
                    return DETAILS.parse((0,parse/* parseAsText */.vY)(Buffer.from(block, 'latin1').toString()));
                }
                catch {
                    return parsed().entries(name)[position]?.read() ?? DETAILS.parse({});
                }
            };
            return { version: versions.length === 1 ? (versions[0]?.[2] ?? '') : '', read: readItem };
        });
        return entries.every(({ version }) => version) ? entries : parsed().entries(name);
    };
    return { names: [...sections.keys()], entries: (name) => (0,data/* remember */.kY)(read, name, () => entriesOf(name)) };
}
function parseIndex(text) {
    const index = (0,parse/* parseAsText */.vY)(text);
    if (!index.apiVersion)
        throw new Error('it has no apiVersion');
    const entries = (0,data/* fieldsOf */.Pf)(index.entries);
    return {
        names: Object.keys(entries),
        entries: (name) => (0,data/* listOf */.c3)((0,data.at)(entries, name))
            .filter(data/* isFields */.Ce)
            .map((item) => ({ version: (0,data/* textOf */.b6)(item.version), read: () => DETAILS.parse(item) })),
    };
}
/** The text under each chart's name, or undefined when the layout is not helm's own. */
function splitSections(text) {
    const head = /^(?:---\n)?apiVersion: .+\nentries:\n(?= {2}\S)/.exec(text);
    if (!head || text.includes('\r'))
        return undefined;
    const sections = new Map();
    // Every line indented by less than an entry's fields, other than the start of an entry.
    const shallow = /\n(?! {4}| {2}- | *\n)(.*)/g;
    shallow.lastIndex = head[0].length - 1;
    let open;
    for (let match = shallow.exec(text); match; match = shallow.exec(text)) {
        const line = match[1] ?? '';
        if (open)
            sections.set(open.name, text.slice(open.from, match.index + 1));
        if (/^(generated: |serverInfo:)/.test(line))
            return text.includes('\nentries:', match.index) ? undefined : sections;
        const [, name, empty] = /^ {2}([a-zA-Z0-9][\w.-]*):( \[\])?$/.exec(line) ?? [];
        const hasItems = text.startsWith('\n  - ', shallow.lastIndex);
        if (!name || /^null$/i.test(name) || sections.has(name) || hasItems === Boolean(empty))
            return undefined;
        open = { name, from: shallow.lastIndex + 1 };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/charts/classic.ts
// A classic repository: its index, and the archive of a pin.












const MAX_INDEX_BYTES = 256 * 2 ** 20;
const ALIAS = 'repository';
async function openRepository(downloader, repository) {
    const home = (0,files/* newFolder */.lC)(downloader.scratch, 'repository');
    const indexFile = (0,external_node_path_.join)(home, `${ALIAS}-index.yaml`);
    const ownConfig = [`--repository-config=${(0,external_node_path_.join)(home, 'repositories.yaml')}`, `--repository-cache=${home}`];
    const { url, username, password, passCredentials } = repository;
    let added;
    const add = () => {
        if (repository.otherHelmFields) {
            (0,helm_config/* writeRepositories */.cF)((0,external_node_path_.join)(home, 'repositories.yaml'), [{ ...repository, name: ALIAS }]);
            return (added ??= helmOnline(downloader, ['repo', 'update', ALIAS, ...ownConfig]));
        }
        const login = username && password ? [`--username=${username}`, '--password-stdin'] : [];
        const flags = [
            ...ownConfig,
            ...tlsFlags(repository),
            ...login,
            ...(passCredentials ? ['--pass-credentials'] : []),
        ];
        return (added ??= helmOnline(downloader, ['repo', 'add', ALIAS, url, ...flags], { input: password }));
    };
    const pull = async (pin, version) => {
        await add();
        return helmPull(downloader, pin, [`${ALIAS}/${pin.name}`, `--version=${version}`, ...ownConfig]);
    };
    /** False when the address is one for helm. */
    const fetchDirectly = async (address, to, limits) => {
        if (repository.throughHelm || !/^https?:\/\//.test(url) || /^(?!https?:)[\w+.-]+:/.test(address))
            return false;
        const base = new URL(url);
        base.pathname = base.pathname.replace(/(?<!\/)\/*$/, '/');
        const target = new URL(address, base);
        if (!/^https?:/.test(address))
            target.search = base.search || target.search;
        const trusted = target.origin === base.origin || passCredentials;
        const authorization = trusted && username && password ? (0,http/* basicAuth */.tB)(username, password) : undefined;
        try {
            await (0,http/* download */.RG)({ ...network(downloader, repository), ...limits, url: target.href, to, authorization });
            return true;
        }
        catch (error) {
            if (error instanceof http/* Unsupported */.O0)
                return false;
            throw error;
        }
    };
    if (!(await fetchDirectly('index.yaml', indexFile, { maxBytes: MAX_INDEX_BYTES, compress: true })))
        await add();
    if ((0,external_node_fs_.statSync)(indexFile).size > MAX_INDEX_BYTES)
        throw new http/* TooLarge */.MF('it is larger than the limit of 256 MiB');
    return {
        index: indexIn(indexFile),
        indexFile,
        pull,
        archive: async (pin, address, version) => {
            const file = (0,external_node_path_.join)((0,files/* newFolder */.lC)(home, 'chart'), 'chart.tgz');
            const fetched = pin.verify === undefined && !pin.flags && (await fetchDirectly(address, file, ARCHIVE_REQUEST));
            return fetched ? file : pull(pin, version);
        },
    };
}
function indexIn(file) {
    try {
        return readIndex((0,external_node_fs_.readFileSync)(file));
    }
    catch (error) {
        throw new Error(`its index.yaml is no chart index (${(0,failure/* messageOf */.bD)(error).split('\n')[0] ?? ''})`, {
            cause: error,
        });
    }
}
/** The pin's archive, checked against the index's digest, which helm itself never does. */
async function fetchClassic(pin, repository) {
    const { chart, name, version } = pin;
    const entries = repository.index.entries(name);
    if (entries.length === 0) {
        const hint = (0,words/* didYouMean */.au)(name, repository.index.names);
        throw new charts_pin/* PinError */.sM('pin-not-found', 'chart', `${pin.repository.url} has no chart named ${name}.${hint}`);
    }
    const versions = entries.map((entry) => entry.version);
    const gone = (why, listed) => {
        const others = versions.filter((other) => other !== listed);
        const hint = listed ? (0,charts_versions/* nearestVersions */.Az)(version, others) : '';
        return new charts_pin/* PinError */.sM('pin-not-found', 'version', `The index lists ${chart} ${listed ?? version}, but ${why}.${hint}`);
    };
    if (!(0,charts_versions/* isExact */.u0)(version))
        return repository.pull(pin, version).then((path) => ({ path }), (error) => {
            if (!(error instanceof http/* Refused */.Lw) || error.status !== 404)
                throw error;
            throw error.message.includes('failed to fetch')
                ? gone('its archive is gone')
                : (0,charts_pin/* noSuchVersion */.lL)(pin, versions);
        });
    const fitting = entries.filter((entry) => (0,charts_versions/* isSame */.Ft)(version, entry.version));
    const bare = (text) => text.replace(/^=?\s*v?/, '');
    const literal = fitting.find((entry) => entry.version === version) ??
        fitting.find((entry) => bare(entry.version) === bare(version));
    const builds = new Set(fitting.map((entry) => entry.version));
    if (!literal && builds.size > 1) {
        const message = `${chart} has several builds of ${version}: ${[...builds].join(', ')}. Pin one of them.`;
        throw new charts_pin/* PinError */.sM('pin-mismatch', 'version', message);
    }
    const entry = literal ?? fitting[0];
    if (!entry)
        throw (0,charts_pin/* noSuchVersion */.lL)(pin, versions);
    const { urls, digest } = entry.read();
    const [url] = urls;
    if (!url)
        throw gone('gives no address for it', entry.version);
    const path = await repository.archive(pin, url, entry.version).catch((error) => {
        throw error instanceof http/* Refused */.Lw && [404, 410].includes(error.status)
            ? gone('its archive is gone', entry.version)
            : error;
    });
    // For an OCI address the digest is a manifest's, and helm-git packs its archives anew each time.
    const expected = /^(?:sha256:)?([\da-f]{64})$/i.exec(digest)?.[1]?.toLowerCase();
    const comparable = expected && !/^(oci:|git\+)/.test(url) && !pin.repository.url.startsWith('git+');
    if (comparable && (0,data/* sha256 */.sc)((0,external_node_fs_.readFileSync)(path)) !== expected) {
        const message = `The archive of ${chart} ${version} does not have the digest that the index gives: it was damaged or replaced. Ask its publisher, or pin another version.`;
        return { path, wrongDigest: new charts_pin/* PinError */.sM('pin-corrupt', 'version', message) };
    }
    return { path };
}

// EXTERNAL MODULE: ./src/charts/dependencies.ts
var dependencies = __webpack_require__(38692);
// EXTERNAL MODULE: ./src/charts/local.ts
var local = __webpack_require__(19250);
// EXTERNAL MODULE: ./src/charts/registry/client.ts
var registry_client = __webpack_require__(82254);
// EXTERNAL MODULE: ./src/charts/registry/logins.ts
var logins = __webpack_require__(68795);
;// CONCATENATED MODULE: ./src/charts/oci.ts
// Fetches a chart from an OCI registry. Whatever is not plain, or does not succeed at once, is left to helm.











const CHART_LAYER = 'application/vnd.cncf.helm.chart.content.v1.tar+gzip';
const SIGNATURE_LAYER = 'application/vnd.cncf.helm.chart.provenance.v1.prov';
const blob = (type) => schemas/* object */.Ikc({ mediaType: schemas/* literal */.euz(type), digest: schemas/* string */.YjP().regex(/^sha256:[\da-f]{64}$/), size: schemas/* number */.aig() });
/** What `helm push` writes. */
const MANIFEST = schemas/* object */.Ikc({
    config: blob('application/vnd.cncf.helm.config.v1+json'),
    layers: schemas/* array */.YOg(schemas/* union */.KCZ([blob(CHART_LAYER), blob(SIGNATURE_LAYER)])),
});
/** The path of the pin's archive, fetched with the user's logins unless the helmfile has its own. */
async function fetchOci(downloader, pin) {
    const { ref, digest } = pin;
    try {
        const archive = await pullDirectly(downloader, pin).catch((error) => {
            if ((0,registry_client/* isNotFound */.c4)(error))
                throw error;
        });
        return archive ?? (await pullWithHelm(downloader, pin));
    }
    catch (error) {
        if (!(0,registry_client/* isNotFound */.c4)(error))
            throw error;
        if (digest)
            throw new charts_pin/* PinError */.sM('pin-not-found', 'version', `${ref} has no chart with the digest ${digest}.`);
        const tags = await listTags(downloader, pin).catch((why) => ((0,registry_client/* isNotFound */.c4)(why) ? undefined : []));
        if (!tags)
            throw new charts_pin/* PinError */.sM('pin-not-found', 'chart', `The registry has no chart at ${ref}.`);
        throw (0,charts_pin/* noSuchVersion */.lL)(pin, tags);
    }
}
/** Spares a start of helm. It gives only a chart as helm pushes it, whole and unaltered. */
async function pullDirectly(downloader, pin) {
    const { repository, ref, digest, version } = pin;
    const isPlain = /^oci:\/\/[^/]+(?:\/[\da-z]+(?:[._-][\da-z]+)*)+$/.test(ref) &&
        (digest !== undefined || ((0,charts_versions/* isExact */.u0)(version) && (0,charts_versions/* isTag */.dz)(version)));
    if (!isPlain || pin.verify !== undefined || pin.flags || repository.throughHelm)
        return undefined;
    const { client, name } = connect(downloader, pin, downloader.retries.timeout);
    const manifest = await client.getManifest(name, digest ?? version.replace('+', '_'));
    const { config, layers } = (0,registry_client/* readReply */.Xw)(MANIFEST, manifest, 'the manifest');
    const [chart, second] = layers.filter(({ mediaType }) => mediaType === CHART_LAYER);
    if (!chart || second || (digest && digest !== manifest.digest))
        return undefined;
    const [archive, metadata] = await Promise.all([chart, config].map(({ digest, size }) => client.getBlob(name, digest, Math.min(size, helm_chart/* MAX_CHART_BYTES */.it)).catch(() => undefined)));
    if (archive?.digest !== chart.digest || metadata?.digest !== config.digest)
        return undefined;
    (0,registry_client/* readReply */.Xw)(schemas/* object */.Ikc({}), metadata, "the chart's metadata");
    return archive.path;
}
/** Only for a better message, so it does not wait long. */
async function listTags(downloader, pin) {
    const { username, password = '' } = pin.repository;
    const { client, name } = connect(downloader, pin, 10, username ? { username, password } : undefined);
    return (await client.listTags(name)).map((tag) => tag.replace('_', '+'));
}
/** A client that tries each request once. */
function connect(downloader, { ref, repository }, timeout, login) {
    const { env, scratch, plainHttp } = downloader;
    const [, , host = '', ...path] = ref.split('/');
    const client = new registry_client/* RegistryClient */.bP({
        host,
        scratch,
        plainHttp: plainHttp || repository.plainHttp === true,
        network: network({ ...downloader, retries: { attempts: 1, delay: 0, timeout } }, repository),
        findLogin: () => login ?? (0,logins/* findPlainLogin */.Vd)(readOwnConfig(repository) ?? (0,helm_config/* readRegistryConfig */.y)(env), env, host),
    });
    return { client, name: path.join('/') };
}
function pullWithHelm(downloader, pin) {
    const { repository, ref, digest, version } = pin;
    let { registryConfig } = repository;
    if (Object.keys((0,helm_config/* registryLogins */.Ko)([repository])).length > 0) {
        registryConfig = (0,external_node_path_.join)((0,files/* newFolder */.lC)(downloader.scratch, 'login'), 'config.json');
        (0,helm_config/* writeRegistryConfig */.$r)(registryConfig, readOwnConfig(repository) ?? {}, {});
    }
    return helmPull(downloader, pin, [
        ...(digest ? [`${ref}@${digest}`] : [ref, `--version=${version}`]),
        ...(downloader.plainHttp || repository.plainHttp ? ['--plain-http'] : tlsFlags(repository)),
        ...(registryConfig ? [`--registry-config=${registryConfig}`] : []),
    ]);
}
/** As under helmfile, a login in the repository's `registryConfig` wins over its username and password. */
function readOwnConfig(repository) {
    const { registryConfig } = repository;
    const logins = (0,helm_config/* registryLogins */.Ko)([repository]);
    if (!registryConfig && Object.keys(logins).length === 0)
        return undefined;
    const own = registryConfig ? (0,helm_config/* readRegistryConfig */.y)({ HELM_REGISTRY_CONFIG: registryConfig }) : {};
    return { ...own, auths: { ...logins, ...(0,data/* fieldsOf */.Pf)(own.auths) } };
}

;// CONCATENATED MODULE: ./src/charts/store.ts
// Fetches each chart once a run, and turns whatever goes wrong into a PinError.















const PARALLEL_DOWNLOADS = 8;
const SIGNATURE_FAULT = /openpgp|provenance|keyring|sha256 sum|signature/i;
function newCaches(scratch) {
    return {
        copies: new local/* ChartCopies */.IU(scratch),
        limit: (0,p_limit/* default */.A)(PARALLEL_DOWNLOADS),
        charts: new Map(),
        accepted: new Set(),
        refs: new Map(),
        repositories: new Map(),
    };
}
class ChartStore {
    #context;
    #downloader;
    #shared;
    constructor(context, shared = newCaches(context.scratch)) {
        this.#context = context;
        this.#downloader = newDownloader(context);
        this.#shared = shared;
    }
    /** The same store, whose helm runs with other variables: those of a helmfile run, whose hooks may log in. */
    within(env) {
        return new ChartStore({ ...this.#context, env }, this.#shared);
    }
    /** Rejects with a PinError, also for a wrong digest that was not accepted. */
    async fetch(pin) {
        const { chart, wrongDigest } = await this.inspect(pin);
        if (wrongDigest && !this.#shared.accepted.has(chart))
            throw wrongDigest;
        return chart;
    }
    /** As `fetch`, but it leaves a wrong digest to the caller, who may `accept` the chart. */
    inspect(pin) {
        const key = chartKey(pin);
        return (0,data/* remember */.kY)(this.#shared.charts, key, async () => {
            let archive;
            try {
                archive = await this.#inTwoPasses(pin, (pass) => this.#archive(pin, pass));
                return { chart: checked(pin, archive.path), wrongDigest: archive.wrongDigest };
            }
            catch (error) {
                // A hook may yet log in.
                if (error instanceof charts_pin/* PinError */.sM && error.rule === 'pin-unauthorized' && pin.kind === 'oci')
                    this.#shared.charts.delete(key);
                throw archive?.wrongDigest ?? error;
            }
        });
    }
    /** Fetches a chart with more flags for `helm pull`. What that gives is the pin's chart from then on. */
    fetchWithFlags(pin, flags) {
        const flagged = { ...pin, flags };
        this.#shared.charts.set(chartKey(pin), this.inspect(flagged));
        return this.fetch(flagged);
    }
    /** A chart on disk, read before this returns. With `repositories`, its dependencies are built in the copy. */
    copy(path, repositories) {
        const build = repositories && (0,files/* isFolder */.lQ)(path) && !(0,dependencies/* isSelfContained */.us)(path)
            ? (copy) => (0,local/* buildDependencies */.yZ)(path, copy, repositories, this)
            : undefined;
        return this.#shared.copies.copy(path, build);
    }
    accept(chart) {
        this.#shared.accepted.add(chart);
    }
    /** Rejects with a PinError unless the archive has a good signature beside it. */
    async checkSignature(pin) {
        const reason = await helmVerify(this.#downloader, pin);
        if (reason)
            throw unverified(pin, reason);
    }
    /** Rejects with a PinError. helmfile clones the chart itself. */
    checkRef(pin) {
        return (0,data/* remember */.kY)(this.#shared.refs, pin.chart, () => this.#inTwoPasses(pin, () => this.#shared.limit(() => checkGitRef(this.#downloader, pin))));
    }
    /** The repository's index as a pin has fetched it. Failing that, it is tried once, and no pin depends on that. */
    async findIndexFile(repository) {
        const opened = [2, 1]
            .map((pass) => this.#shared.repositories.get(`${pass} ${repositoryKey(repository)}`))
            .find(Boolean);
        return (await (opened ?? this.#open(repository, 0, { attempts: 1, delay: 0, timeout: 30 }))).indexFile;
    }
    #open(repository, pass, retries = this.#downloader.retries) {
        return (0,data/* remember */.kY)(this.#shared.repositories, `${pass} ${repositoryKey(repository)}`, () => openRepository({ ...this.#downloader, retries }, repository));
    }
    async #inTwoPasses(pin, attempt) {
        const { retries, signal } = this.#downloader;
        try {
            return await attempt(1).catch(async (error) => {
                if (!(error instanceof base_async/* Outage */.ad))
                    throw error;
                await (0,base_async/* waitOut */.ak)(error, retries.delay, signal);
                return attempt(2);
            });
        }
        catch (error) {
            signal.throwIfAborted();
            throw asPinError(pin, error);
        }
    }
    async #archive(pin, pass) {
        const downloader = this.#downloader;
        if (pin.kind === 'oci')
            return { path: await this.#shared.limit(() => fetchOci(downloader, pin)) };
        if (pin.kind === 'classic') {
            const repository = await this.#open(pin.repository, pass);
            return this.#shared.limit(() => fetchClassic(pin, repository));
        }
        const to = (0,external_node_path_.join)((0,files/* newFolder */.lC)(downloader.scratch, 'tarball'), 'chart.tgz');
        try {
            await this.#shared.limit(() => (0,http/* download */.RG)({ ...network(downloader), ...ARCHIVE_REQUEST, url: pin.chart, to }));
            return { path: to };
        }
        catch (error) {
            if (!(error instanceof http/* Unsupported */.O0))
                throw error;
            // Given a list of repositories, helm would want the index of each.
            return { path: await helmPull(downloader, pin, [pin.chart, `--repository-config=${to}.none`]) };
        }
    }
}
function chartKey(pin) {
    return JSON.stringify([...identifySource(pin), pin.version, pin.verify, pin.flags]);
}
function repositoryKey(repository) {
    const access = {
        ...repository,
        name: '',
        verify: false,
        keyring: '',
        url: repository.url.replace(/\/$/, ''),
    };
    return JSON.stringify(Object.entries(access)
        .filter(([, value]) => value)
        .sort());
}
/** What two pins share when they fetch from the same place with the same credentials. */
function identifySource(pin) {
    if (pin.kind === 'classic')
        return [repositoryKey(pin.repository), pin.name];
    return pin.kind === 'oci'
        ? [pin.ref, pin.digest, repositoryKey({ ...pin.repository, url: '' })]
        : [pin.chart];
}
function nameHost(pin) {
    if (pin.kind === 'classic')
        return pin.repository.url;
    return pin.kind === 'oci' ? pin.ref : pin.chart;
}
function checked(pin, archive) {
    let chart;
    try {
        chart = (0,helm_chart/* describeChart */.cL)(archive);
    }
    catch (error) {
        const at = pin.kind === 'tarball' ? 'chart' : 'version';
        const message = `What was fetched for ${pin.chart} is no usable chart: ${(0,failure/* messageOf */.bD)(error)}.`;
        throw new charts_pin/* PinError */.sM('pin-corrupt', at, message);
    }
    if (pin.kind === 'tarball' || !(0,charts_versions/* isExact */.u0)(pin.version) || (0,charts_versions/* isSame */.Ft)(pin.version, chart.version))
        return chart;
    const why = pin.kind === 'oci' && pin.digest ? 'the digest wins, and it points to' : 'what it serves is';
    const message = `${pin.chart} is pinned to ${pin.version}, but ${why} version ${chart.version}.`;
    throw new charts_pin/* PinError */.sM('pin-mismatch', 'version', message);
}
function unverified({ chart, kind }, reason) {
    const message = `The signature of ${chart} could not be verified: ${reason}.`;
    return new charts_pin/* PinError */.sM('pin-corrupt', kind === 'local' ? 'chart' : 'version', message);
}
function asPinError(pin, error) {
    if (error instanceof charts_pin/* PinError */.sM)
        return error;
    const reason = (0,failure/* messageOf */.bD)(error).replace(/\.$/, '');
    const host = nameHost(pin);
    const at = 'repository' in pin ? 'repository' : 'chart';
    const isVerified = pin.verify !== undefined || pin.flags?.includes('--verify');
    if (isVerified && !(error instanceof base_async/* Outage */.ad) && SIGNATURE_FAULT.test(reason))
        return unverified(pin, reason);
    if (error instanceof http/* TooLarge */.MF)
        return new charts_pin/* PinError */.sM('pin-corrupt', at, `A download from ${host} was refused: ${reason}.`);
    if (error instanceof http/* Refused */.Lw && [401, 403].includes(error.status)) {
        const orName = pin.kind === 'oci' ? ", and the chart's name: some registries answer so for one that they lack" : '';
        const message = `${host} refused access to ${pin.chart} (${reason}). Check the credentials${orName}.`;
        return new charts_pin/* PinError */.sM('pin-unauthorized', at, message);
    }
    if (error instanceof http/* Refused */.Lw && [404, 410].includes(error.status)) {
        const what = pin.kind === 'classic' ? 'has no index.yaml' : 'does not exist';
        return new charts_pin/* PinError */.sM('pin-not-found', at, `${host} ${what} (${reason}). Check the address.`);
    }
    const advice = error instanceof base_async/* Outage */.ad ? 'Check the address, or run again later.' : 'Check the address and its settings.';
    const message = `${pin.chart} could not be fetched from ${host}: ${reason}. ${advice}`;
    return new charts_pin/* PinError */.sM('pin-unreachable', at, message);
}


/***/ }),

/***/ 76159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   QH: () => (/* binding */ excuseStack),
/* harmony export */   qz: () => (/* binding */ excuseFindings)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47436);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35668);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90564);
/* harmony import */ var _helm_helm_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84910);
/* harmony import */ var _rules_invalid_field_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50651);
// Without a key, validate and rehearse run on placeholders. A failure that one may have caused is no error.







/** Enough of a placeholder to know it again after a template has cut it. */
const START = 8;
const NEAR_LINES = 4;
/** The template asks for something that the real files do not have either. */
const NOT_BY_A_VALUE = /nil pointer|map has no entry|no template "/;
const NOT_A_FIELD = /is not a field|unknown field|field not declared/;
const DECODES = /\bfrom(?:Json|Yaml|Toml)|\bmustFrom|\bregex|\bsplit|\burlParse/;
const OF_A_GAP = /^(?:empty-|lockstep-|missing-reference|unused-value)/;
const OF_A_FIELD = ['invalid-field', 'image-invalid', 'image-not-found', 'rehearsal-failed'];
const MISSING = /\b(?:required|missing|empty|null|nil|lacks|has no|needs|at least one|no tag)\b|""|<no value>/i;
const SKIPPED = 'It fails with placeholders, which may be the cause.';
/** Moves the findings that a placeholder may have caused to `unchecked`. `files` are all that were decrypted. */
function excuseFindings(result, stack, files) {
    const madeUp = [...files].filter(({ hasPlaceholders }) => hasPlaceholders);
    if (madeUp.length === 0)
        return result;
    const releases = new Map(stack.releases.map((entry) => [(0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .releaseKey */ .DR)(entry.release), entry]));
    const excused = new Set(result.found?.filter((finding) => {
        const { release: name = '', namespace = '', environment = '', kubeContext } = finding;
        const entry = releases.get((0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .releaseKey */ .DR)({ name, namespace, environment, kubeContext }));
        return finding.severity !== 'notice' && mayBeCaused(finding, entry, madeUp);
    }));
    const sentences = [...excused].map(({ rule, message, release: name, namespace = '' }) => {
        const subject = name ? (0,_base_release_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)({ name, namespace }) : 'The stack';
        return { cause: `${subject} gets ${rule} with placeholders, which may be the cause: ${message}` };
    });
    const found = result.found?.filter((finding) => !excused.has(finding));
    return { ...result, found, unchecked: [...(result.unchecked ?? []), ...sentences] };
}
/** The same for a stack, in which a release that is left with no error counts as skipped. */
function excuseStack(stack, files) {
    const excused = excuseFindings(stack, stack, files);
    if (excused.found.length === stack.found.length)
        return stack;
    const faulty = new Set(excused.found.filter(({ severity }) => severity === 'error').map(({ release }) => release));
    const releases = stack.releases.map((entry) => ['invalid', 'unrenderable'].includes(entry.state) && !faulty.has(entry.release.name)
        ? { ...entry, state: 'skipped', reason: SKIPPED }
        : entry);
    return { ...excused, releases, isExcused: true };
}
function mayBeCaused(finding, entry, files) {
    const { rule, message } = finding;
    const holds = matchPlaceholders(files);
    if (entry?.state === 'unrenderable')
        return rule === 'render-failed' && mayFailRender(entry.job, message);
    if (entry?.state === 'rendered') {
        const own = entry.job.secrecy?.files.filter(({ hasPlaceholders }) => hasPlaceholders) ?? [];
        // An object's name differs from the base's when the ciphertext that it is made from does.
        if (rule === 'data-loss')
            return holds(message) && !matchPlaceholders(own)(message);
        if (own.some(({ documents }) => !documents) && mayLackValue(finding))
            return true;
        return holds(message) || concernsPlaceholder(finding, entry.render.objects, own);
    }
    if (rule === 'helmfile-error')
        return holds(message) || mayFailHelmfile(finding, files);
    // A repository's address and password, or a version, may be among the secrets.
    const repository = entry?.pin && 'repository' in entry.pin ? entry.pin.repository : undefined;
    return /^(?:pin|repo)-/.test(rule) && [message, JSON.stringify(repository ?? '')].some(holds);
}
/** A file that was encrypted as a whole counts as empty, so all that it can cause is that something is missing. */
function mayLackValue({ rule, message }) {
    if (NOT_A_FIELD.test(message))
        return false;
    return OF_A_GAP.test(rule) || (OF_A_FIELD.includes(rule) && MISSING.test(message));
}
/** A function of a template refused something, near a line that reads an encrypted value. */
function mayFailHelmfile({ message, file = '', line = 0 }, files) {
    if (message.includes('could not make its chart'))
        return /execution error|schema|error calling/.test(message) && !NOT_BY_A_VALUE.test(message);
    if (files.some(({ documents }) => !documents))
        return message.startsWith('The template fails');
    const near = ((0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file) ?? '').split('\n').slice(Math.max(0, line - NEAR_LINES), line);
    const words = new Set([message, ...near].join('\n').split(/[^\w-]+/));
    return (/error calling (?!required|readFile)/.test(message) &&
        files.some(({ encrypted }) => encrypted.some(({ path }) => words.has(lastKey(path)))));
}
function lastKey(path) {
    return path.findLast((key) => typeof key === 'string') ?? '';
}
function mayFailRender({ secrecy, chart, values }, message) {
    const files = secrecy?.files.filter(({ hasPlaceholders }) => hasPlaceholders) ?? [];
    if (files.length === 0 || /parse error at|no template "|chart requires kubeVersion/.test(message))
        return false;
    // Not even the keys of a file that was encrypted as a whole are known.
    if (files.some(({ documents }) => !documents))
        return true;
    const madeUp = new Set(listValues(files));
    const holds = matchPlaceholders(files);
    const paths = [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(values.values)].flatMap(([path, value]) => madeUp.has(value) || holds((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value)) ? [path] : []);
    const { valuePath, template, blamesValues } = (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRenderError */ .GL)(message);
    if (valuePath) {
        const pointers = new Set(paths.map((path) => path.join('/')));
        const refused = message.split('\n').flatMap((line) => (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_5__/* .parseRenderError */ .GL)(line).valuePath?.join('/') ?? []);
        return refused.every((pointer) => pointers.has(pointer));
    }
    if (!template)
        return paths.length > 0;
    const source = String((0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .readChart */ .VR)(chart.path).get(template.path) ?? '');
    const line = source.split('\n')[template.line - 1] ?? '';
    const words = new Set(source.split(/[^\w-]+/));
    const readsOne = paths.some((path) => words.has(lastKey(path)));
    if (readsOne && DECODES.test(source))
        return true;
    // A placeholder is never empty, so it satisfies `required`.
    if (NOT_BY_A_VALUE.test(message) || (blamesValues && /\brequired\b/.test(line)))
        return false;
    return readsOne || !source || (paths.length > 0 && /\b(?:include|template|tpl|range)\b/.test(line));
}
/** The message names a field that holds a placeholder, or repeats a number that is one. */
function concernsPlaceholder({ rule, message, object: name }, objects, files) {
    if (files.length === 0 || NOT_A_FIELD.test(message))
        return false;
    const holds = matchPlaceholders(files);
    const numbers = new Set(listValues(files).filter((value) => typeof value === 'number'));
    const words = new Set(message.split(/[^\w-]+/));
    const named = objects.filter((object) => (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(object) === name);
    const fields = (named.length > 0 ? named : objects).flatMap((object) => [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(object.outline)].map(([path, value]) => ({ object, path, value })));
    return fields.some(({ object, path, value }) => {
        const text = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value);
        const isNumber = text !== '' && numbers.has(Number(text));
        if (!isNumber && !holds(text) && !holds((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fromBase64 */ .Ey)(text)))
            return false;
        if (rule.startsWith('image-') && path.includes('image'))
            return true;
        // The real number has the same type, so it is as wrong where text is wanted.
        if (isNumber && /\b(?:string|text|quote)\b/i.test(message))
            return false;
        if (isNumber && text.length > 1 && words.has(text))
            return true;
        // The API server does not say which quantity it cannot read.
        if (path.includes('resources') && message.includes('quantities must match'))
            return true;
        const tail = path.slice(-3);
        const forms = [
            `${(0,_rules_invalid_field_js__WEBPACK_IMPORTED_MODULE_6__/* .showField */ .t)(object, path)} `,
            (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(tail),
            `${(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(tail.slice(0, -1))}[${String(path.at(-1))}]`,
        ];
        return forms.some((form) => message.includes(form));
    });
}
function listValues(files) {
    return files.flatMap(({ encrypted }) => encrypted.map(({ value }) => value));
}
/** Whether a text holds the start of a placeholder, in any case. */
function matchPlaceholders(files) {
    const texts = listValues(files).filter((value) => typeof value === 'string');
    const starts = new Set(texts.map((text) => text.slice(0, START)));
    return (text) => {
        const lower = text.toLowerCase();
        return [...starts].some((start) => lower.includes(start));
    };
}


/***/ }),

/***/ 18062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addBase: () => (/* binding */ addBase),
  check: () => (/* binding */ check),
  loadCheckout: () => (/* binding */ loadCheckout),
  showPlan: () => (/* binding */ showPlan),
  validate: () => (/* binding */ validate)
});

// EXTERNAL MODULE: ./src/charts/store.ts + 4 modules
var charts_store = __webpack_require__(1856);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/yaml/outline.ts
var yaml_outline = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/helm/job.ts
var helm_job = __webpack_require__(34675);
// EXTERNAL MODULE: ./src/helm/renderer.ts + 2 modules
var helm_renderer = __webpack_require__(63898);
// EXTERNAL MODULE: ./src/settings/lockstep.ts
var lockstep = __webpack_require__(39236);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack_stack = __webpack_require__(92080);
// EXTERNAL MODULE: ./src/base/data.ts
var base_data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/yaml/select.ts
var yaml_select = __webpack_require__(64841);
;// CONCATENATED MODULE: ./src/checks/lockstep/compare.ts
// How two values relate: as versions, as text, or as maps and lists.



const VERSION = /^v?(\d+(?:\.\d+)*)(?:-([\w.-]+))?(?:\+[\w.-]+)?$/;
function isVersion(value) {
    return typeof value === 'string' && value.length <= 100 && VERSION.test(value.trim());
}
/** Semantic order, but with any number of parts and with leading zeros: 1.2 is 1.2.0, and 25.05 is 25.5. */
function isOlder(version, than) {
    const [, release = '', stage] = VERSION.exec(version.trim()) ?? [];
    const [, otherRelease = '', otherStage] = VERSION.exec(than.trim()) ?? [];
    const [ours, theirs] = [release.split('.'), otherRelease.split('.')];
    for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
        const apart = Number(ours[index] ?? 0) - Number(theirs[index] ?? 0);
        if (apart !== 0)
            return apart < 0;
    }
    if (!stage || !otherStage)
        return Boolean(stage);
    return stage.localeCompare(otherStage, 'en', { numeric: true }) < 0;
}
/** A match made ready for `unequalParts`. Each pattern that matches in it is added to `used`. */
function buildSubtree(value, ignore, used) {
    const whole = {
        value: typeof value === 'string' ? value.trim().replace(/^v(?=\d)/, '') : value,
        path: [],
        ignored: new Set(),
    };
    const mark = (part, pattern) => {
        if (typeof part.value !== 'object')
            return;
        for (const match of (0,yaml_select/* select */.L)([part.value], pattern.replace(lockstep/* ANY_DEPTH */.$u, ''))) {
            // A match inside a string of YAML would excuse the whole string.
            if (!Object.is((0,base_data.at)(part.value, ...match.path), match.value))
                continue;
            whole.ignored.add(JSON.stringify([...part.path, ...match.path]));
            used.add(pattern);
        }
        if (lockstep/* ANY_DEPTH */.$u.test(pattern))
            for (const child of childrenOf(part))
                mark(child, pattern);
    };
    for (const pattern of ignore)
        mark(whole, pattern);
    return whole;
}
/** The parts that differ, as deep as both values go, in the order in which `ours` is written. */
function* unequalParts(ours, theirs) {
    if (isIgnored(ours) || isIgnored(theirs))
        return;
    if ((0,base_data/* isFields */.Ce)(ours.value) && (0,base_data/* isFields */.Ce)(theirs.value)) {
        for (const key of new Set([...Object.keys(ours.value), ...Object.keys(theirs.value)]))
            yield* unequalParts(childOf(ours, key), childOf(theirs, key));
    }
    else if (Array.isArray(ours.value) && Array.isArray(theirs.value)) {
        const kept = (list) => childrenOf(list).filter((item) => !isIgnored(item));
        const [left, right] = [kept(ours), kept(theirs)];
        for (let index = 0; index < Math.max(left.length, right.length); index++)
            yield* unequalParts(left[index] ?? childOf(ours, ours.value.length + index - left.length), right[index] ?? childOf(theirs, theirs.value.length + index - right.length));
    }
    else if (!Object.is(ours.value, theirs.value) && !(isBlank(ours) && isBlank(theirs))) {
        yield [ours, theirs];
    }
}
function childOf(part, key) {
    return { ...part, value: (0,base_data.at)(part.value, key), path: [...part.path, key] };
}
function childrenOf(part) {
    return (0,base_data/* keysOf */.YD)(part.value).map((key) => childOf(part, key));
}
function isIgnored({ ignored, path }) {
    return ignored.size > 0 && ignored.has(JSON.stringify(path));
}
/** Absent, or there only to hold what is ignored. */
function isBlank(part) {
    if (part.value === undefined || isIgnored(part))
        return true;
    const children = childrenOf(part);
    return children.length > 0 && children.every(isBlank);
}

// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/glob.ts
var base_glob = __webpack_require__(67987);
// EXTERNAL MODULE: ./src/base/http.ts
var http = __webpack_require__(26065);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
;// CONCATENATED MODULE: ./src/checks/lockstep/sources.ts
// Gets the texts that one side of a contract names.










const MAX_BYTES = 8 * 2 ** 20;
const TOO_LARGE = 'is larger than the limit of 8 MiB';
const LOGGED_CHARACTERS = 4000;
/** The contract names something that is not there, or cannot be read. */
class Stale extends Error {
}
/** This run cannot tell. */
class Skipped extends Error {
}
class SourceReader {
    #context;
    #pins;
    #folder;
    #known = new Map();
    constructor(context, pins) {
        this.#context = context;
        this.#pins = pins;
        this.#folder = context.config.file ? (0,external_node_path_.dirname)(context.config.file) : context.options.workingDirectory;
    }
    /** One list of sources for each version that `{version}` stands for; a single list without it. */
    async of(side) {
        const lists = [];
        for (const version of side.of ? this.#exactVersions(side.of) : [''])
            lists.push(await this.#read(side, (text) => text.replaceAll(lockstep/* PLACEHOLDER */.Kx, version)));
        return lists;
    }
    async #read(side, fill) {
        const { pin, file, url, command, render = '', values = {} } = side;
        const once = async (key, read) => [
            await (0,base_data/* remember */.kY)(this.#known, JSON.stringify(key), read),
        ];
        if (pin)
            return this.#versions(pin).map(({ version, place }) => ({
                label: `the pin of ${pin}`,
                texts: [{ content: version, pinnedAt: place }],
            }));
        if (file)
            return file.map((pattern) => this.#files(fill(pattern)));
        if (url)
            return once(fill(url), () => this.#download(fill(url)));
        if (command)
            return once(command.map(fill), () => this.#run(command.map(fill)));
        return once({ render, values }, () => this.#render(render, values));
    }
    #absent(name) {
        const { complete, names } = this.#pins;
        return complete
            ? new Stale(`No release or catalogue entry is named "${name}".${(0,words/* didYouMean */.au)(name, names)}`)
            : new Skipped(`${name} is not among the releases of this run`);
    }
    #versions(name) {
        const versions = this.#pins.versions(name).filter(({ version }) => version);
        if (versions.length > 0)
            return versions;
        throw this.#pins.names.includes(name)
            ? new Stale(`${name} is not pinned to a version.`)
            : this.#absent(name);
    }
    #exactVersions(name) {
        return this.#versions(name).map(({ version }) => {
            const exact = /^=?\s*v?(\d[\w.+-]*)$/.exec(version)?.[1];
            if (exact && !/^[\d.]*\.x/i.test(exact))
                return exact;
            throw new Stale(`${lockstep/* PLACEHOLDER */.Kx} needs one version, but ${name} is pinned to "${version}".`);
        });
    }
    #files(pattern) {
        const { root } = this.#context;
        const confine = (base, path) => {
            const parts = (0,external_node_path_.relative)(base, path).toLowerCase().split(external_node_path_.sep);
            // The checkout's token is kept in .git.
            if (parts[0] === '..' || parts.includes('.git'))
                throw new Stale(`${pattern} leads out of the repository or into .git, which a contract may not read.`);
        };
        const glob = (0,external_node_path_.resolve)(this.#folder, pattern);
        confine(root, glob);
        const texts = (0,base_glob/* expand */.fT)(glob)
            .filter(base_files/* isFile */.fo)
            .map((file) => {
            confine((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)(file));
            const label = (0,external_node_path_.relative)(root, file);
            if ((0,external_node_fs_.statSync)(file).size > MAX_BYTES)
                throw new Stale(`${label} ${TOO_LARGE}.`);
            return { content: (0,base_files/* readText */.yR)(file) ?? '', file, label };
        });
        if (texts.length === 0)
            throw new Stale(`There is no file ${pattern}, relative to the config file.`);
        return { label: pattern, texts };
    }
    async #download(url) {
        const { options, config, scratch, env, signal } = this.#context;
        if (options.mode === 'offline')
            throw new Skipped('mode offline fetches no url');
        const to = (0,external_node_path_.join)((0,base_files/* newFolder */.lC)(scratch, 'lockstep'), 'text');
        const label = url.replace(/\?.*/, '');
        try {
            await (0,http/* download */.RG)({ url, to, maxBytes: MAX_BYTES, policy: config.retries, env, signal, compress: true });
        }
        catch (error) {
            throw new Stale(`Cannot fetch ${label}: ${(0,failure/* messageOf */.bD)(error)}.`);
        }
        return { label, texts: [{ content: (0,base_files/* readText */.yR)(to) ?? '', guarded: true }] };
    }
    async #run([program = '', ...args]) {
        const { options, config, env, signal, secrets, log } = this.#context;
        if (options.mode !== 'render')
            throw new Skipped(`mode ${options.mode} runs no command`);
        const line = [program, ...args].join(' ');
        const seconds = config.retries.timeout;
        const exit = await (0,process/* run */.eF)(program, args, { cwd: this.#folder, env, signal, timeoutMs: seconds * 1000 });
        const content = `${exit.stdout}\n${exit.stderr}`.replace(/\r\n?/g, '\n');
        const label = `the output of ${line}`;
        if (Buffer.byteLength(content) > MAX_BYTES)
            throw new Stale(`The output of ${line} ${TOO_LARGE}.`);
        if (exit.code === 0)
            return { label, texts: [{ content, guarded: true }] };
        log.info(secrets.redact(`${line}:\n${content.trim()}`).slice(-LOGGED_CHARACTERS));
        const endings = {
            124: `did not end within ${seconds} s (retries.timeout)`,
            127: 'could not be started',
        };
        const ending = endings[exit.code] ?? `exited with ${exit.code}`;
        throw new Stale(`The command ${line} ${ending}. The log has its output.`);
    }
    async #render(name, values) {
        if (!this.#pins.names.includes(name))
            throw this.#absent(name);
        const objects = await this.#pins.render(name, values).catch((error) => {
            throw new Stale(`${name} does not render with the contract's values: ${(0,failure/* messageOf */.bD)(error)}`);
        });
        if (!objects)
            throw new Skipped(`${name} is not rendered in this run`);
        const texts = objects.map(({ text, kind }) => ({ content: text, guarded: kind === 'Secret' }));
        return { label: `the render of ${name}`, texts };
    }
}

;// CONCATENATED MODULE: ./src/checks/lockstep/mismatches.ts
// Compares the matches of a contract's two sides, and describes each mismatch.





const MAX_QUOTED = 120;
const MAX_LISTED = 10;
/** All that a finding quotes of a guarded text. */
const PLAIN_VERSION = /^v?\d{1,4}(?:\.\d{1,4}){1,3}(?:-(?:alpha|beta|rc)\.?\d{0,3})?$/;
/** Each gives at most one mismatch. It gets a list of the other side's matches for each `{version}`. */
const COMPARISONS = { equals: findUnequal, atLeast: findOlder, in: findUnlisted };
function findUnequal({ root, secrets }, value, lists) {
    for (const other of lists.flat()) {
        const [first, ...rest] = unequalParts(value.part, other.part);
        if (!first)
            continue;
        const [ours, theirs] = first;
        const there = other.placeOf(theirs.path);
        const place = value.placeOf(ours.path) ?? there;
        // A key that only a guarded text has is its content too.
        const isOpen = (match, part) => !match.guarded && part.value !== undefined;
        const path = isOpen(value, ours) || isOpen(other, theirs) ? ours.path : [];
        const where = path.length > 0 ? `At ${(0,base_data/* showPath */.P8)(path)}, found` : 'Found';
        const more = rest.length > 0 ? ` They differ at ${(0,words/* count */.U9)(rest.length, 'more path')}.` : '';
        return {
            place,
            message: `${where} ${quote(secrets, value, ours)} in ${mismatches_name(root, value)}, but ${quote(secrets, other, theirs)} in ${mismatches_name(root, other, there)}.${more}`,
        };
    }
    return undefined;
}
function findOlder({ root, secrets }, value, lists) {
    const versionOf = (match) => {
        if (isVersion(match.value))
            return match.value;
        throw new Stale(`atLeast compares versions, but found ${quote(secrets, match)} in ${mismatches_name(root, match)}.`);
    };
    const newest = lists
        .flat()
        .reduce((best, other) => (isOlder(versionOf(best), versionOf(other)) ? other : best));
    if (!isOlder(versionOf(value), versionOf(newest)))
        return undefined;
    const there = newest.placeOf([]);
    return {
        place: value.placeOf([]) ?? there,
        message: `Found ${quote(secrets, value)} in ${mismatches_name(root, value)}, but ${mismatches_name(root, newest, there)} asks for at least ${quote(secrets, newest)}.`,
    };
}
function findUnlisted({ root, secrets }, value, lists) {
    const lacking = lists.find((list) => !list.some(({ part }) => unequalParts(value.part, part).next().done));
    if (!lacking)
        return undefined;
    const names = [...new Set(lacking.map(({ label }) => label))].join(' and ');
    const listed = [...new Set(lacking.slice(0, MAX_LISTED).map((other) => quote(secrets, other)))].join(', ');
    const more = lacking.length > MAX_LISTED ? ` and ${lacking.length - MAX_LISTED} more` : '';
    return {
        place: value.placeOf([]),
        message: `Found ${quote(secrets, value)} in ${mismatches_name(root, value)}, which is not among those in ${names}: ${listed}${more}.`,
    };
}
function mismatches_name(root, { label }, place) {
    if (!place)
        return label;
    const file = (0,external_node_path_.relative)(root, place.file);
    const spot = place.line ? `${file}:${place.line}` : file;
    return label === file ? spot : `${label} (${spot})`;
}
function quote(secrets, item, part) {
    const { value } = part?.path.length ? part : item;
    if (value === undefined)
        return 'nothing';
    if (typeof value === 'object' && value !== null)
        return Array.isArray(value) ? 'a list' : 'a map';
    const text = secrets.redact((0,base_data/* textOf */.b6)(value)).replace(/^\n+/, '').trimEnd();
    if (item.guarded && !PLAIN_VERSION.test(text))
        return 'a value that is not shown';
    if (typeof value !== 'string')
        return text || 'null';
    return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
}

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
;// CONCATENATED MODULE: ./src/checks/lockstep/narrow.ts
// Finds in a source what a side's `path` and `regex` name, and where each is written.







const MAX_MATCHES = 1000;
const REGEX_SECONDS = 2;
function narrow({ label, texts }, { path, regex }) {
    const pieces = texts.flatMap((text) => path ? piecesAt(text, text.label ?? label, path) : [whole(text, text.label ?? label)]);
    if (pieces.length === 0)
        throw new Stale(path ? `The path ${path} matches nothing in ${label}.` : `There is nothing in ${label}.`);
    if (regex && pieces.some(({ value }) => typeof value !== 'string'))
        throw new Stale(`The path ${path ?? ''} leads to a map or a list in ${label}, but regex needs text.`);
    const items = regex ? matchesIn(pieces, regex) : pieces;
    if (items.length === 0)
        throw new Stale(`The regex /${regex ?? ''}/ matches nothing in ${label}.`);
    if (items.length > MAX_MATCHES)
        throw new Stale(`There are more matches in ${label} than the limit of ${MAX_MATCHES}.`);
    return items;
}
function linesBefore(text, offset) {
    let lines = 0;
    for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1))
        lines++;
    return lines;
}
function whole({ content, file, pinnedAt, guarded = false }, label) {
    const placeAt = (offset) => (file ? { file, line: 1 + linesBefore(content, offset) } : pinnedAt);
    return { value: content, label, guarded, placeAt, placeOf: () => placeAt(0) };
}
function piecesAt({ content, file, guarded = false }, label, path) {
    let outline;
    return documentsOf(content, label).flatMap((document, index) => (0,yaml_select/* select */.L)([document], path).map((match) => {
        const find = (inner) => (outline ??= new yaml_outline/* Outline */.Rc(content)).find([...match.path, ...inner], index);
        const isEmbedded = !Object.is((0,base_data.at)(document, ...match.path), match.value);
        const placeOf = (inner) => file ? { file, line: find(inner).line, ...(isEmbedded && { approximate: true }) } : undefined;
        // YAML reads 1.10 as the number 1.1.
        const written = typeof match.value === 'number' && !isEmbedded ? find([]).text : undefined;
        const value = match.value && typeof match.value === 'object' ? match.value : (written ?? (0,base_data/* textOf */.b6)(match.value));
        const placeAt = (offset) => {
            const place = placeOf([]);
            const opening = place && !isEmbedded ? content.split('\n', place.line).at(-1) : undefined;
            // Only a literal block keeps the lines of its text.
            if (!place || !/\s\|[\d+-]*\s*(?:#|$)/.test(opening ?? ''))
                return place;
            return { ...place, line: place.line + 1 + linesBefore((0,base_data/* textOf */.b6)(value), offset) };
        };
        return { value, label, guarded, placeOf, placeAt };
    }));
}
function documentsOf(content, name) {
    try {
        return (0,parse/* parseAll */.bg)(content);
    }
    catch (error) {
        // The parser's message quotes the text.
        const line = (0,parse/* lineOfError */.O6)(error);
        const why = line ? `line ${line} is not valid` : (0,failure/* messageOf */.bD)(error);
        throw new Stale(`A path needs YAML or JSON, but in ${name} ${why}. Use regex for other text.`);
    }
}
function matchesIn(pieces, regex) {
    const pattern = new RegExp(regex, 'dgm');
    const items = [];
    const search = () => {
        for (const piece of pieces)
            for (const match of (0,base_data/* textOf */.b6)(piece.value).matchAll(pattern)) {
                const group = match.length > 1 ? match.findIndex((text, index) => index > 0 && text) : 0;
                const offset = match.indices?.[group]?.[0] ?? 0;
                if (match[group])
                    items.push({ ...piece, value: match[group], placeOf: () => piece.placeAt(offset) });
                if (items.length > MAX_MATCHES)
                    return;
            }
    };
    try {
        // Nothing else can interrupt a regular expression that backtracks without end.
        (0,external_node_vm_.runInNewContext)('search()', { search }, { timeout: REGEX_SECONDS * 1000 });
    }
    catch {
        throw new Stale(`The regex /${regex}/ backtracks too much: the limit is ${REGEX_SECONDS} s. Avoid a repeat inside a repeat.`);
    }
    return items;
}

;// CONCATENATED MODULE: ./src/checks/lockstep/check.ts
// Checks the contracts of the config file: places that must move with a pin.











/** The pins and renders of a stack, as contracts ask for them. */
function lookUpPins(context, stack) {
    const releases = (0,stack_stack/* allReleases */.EY)(stack);
    const named = (name) => releases.filter(({ release }) => release.name === name);
    const renderer = new helm_renderer/* Renderer */.A(context);
    return {
        names: releases.map(({ release }) => release.name),
        complete: !stack.incomplete && context.options.selectors.length === 0,
        versions: (name) => {
            const pins = named(name).map((pinned) => ({
                version: pinned.release.version || ((0,stack_stack/* isRendered */.Ih)(pinned) ? pinned.job.chart.version : ''),
                place: pinned.placeOfVersion(),
            }));
            return [...new Map(pins.filter(({ version }) => version).map((pin) => [pin.version, pin])).values()];
        },
        render: async (name, values) => {
            const job = named(name).find((pinned) => 'job' in pinned)?.job;
            const rendered = job && (await renderer.render((0,helm_job/* jobWith */.U9)(context, job, values)));
            if (rendered && 'reason' in rendered)
                throw new Error(rendered.reason);
            return rendered?.render.objects;
        },
    };
}
async function checkLockstep(context, pins) {
    const { config, root, secrets } = context;
    const found = [];
    const unchecked = [];
    const sources = new SourceReader(context, pins);
    for (const [index, contract] of config.lockstep.entries()) {
        const { mismatches, stale, skipped } = await checkContract(contract, sources, context);
        const file = config.file ?? '';
        const own = (0,yaml_outline/* placeInFile */.ZU)(file, ['lockstep', index]);
        const spot = `${(0,external_node_path_.relative)(root, file)}:${own.line ?? 1}`;
        const release = releaseOf(contract);
        const report = (rule, text, place = own) => {
            const message = secrets.redact(text);
            found.push({ rule, severity: 'error', message, ...place, ...(release && { release }) });
        };
        const advice = contract.reason ?? `The contract at ${spot} ties them together.`;
        for (const { message, place } of mismatches)
            report('lockstep-mismatch', `${message} ${advice}`, place);
        for (const message of new Set(stale))
            report('lockstep-stale', message);
        if (skipped.length > 0)
            unchecked.push({ cause: `The lockstep contract at ${spot}: ${[...new Set(skipped)].join('; ')}.` });
    }
    return { found, unchecked };
}
/** A side is read even when the other cannot be, so that an offline run finds a stale pattern too. */
async function checkContract(contract, sources, context) {
    const result = { mismatches: [], stale: [], skipped: [] };
    const record = (error) => {
        context.signal.throwIfAborted();
        if (error instanceof Skipped)
            result.skipped.push(error.message);
        else if (error instanceof Stale)
            result.stale.push(error.message);
        else
            result.stale.push(`Cannot check this contract: ${(0,failure/* messageOf */.bD)(error)}.`);
        return [];
    };
    const attempt = (work) => {
        try {
            return work();
        }
        catch (error) {
            return record(error);
        }
    };
    const read = async (side) => (await sources.of(side).catch(record)).map((list) => list.flatMap((source) => attempt(() => narrow(source, side))));
    const relation = lockstep/* RELATIONS */.mP.find((name) => contract[name]) ?? 'equals';
    const values = (await read(contract.value)).flat();
    const staleValues = result.stale.length;
    const others = await read(contract[relation] ?? {});
    if (values.length === 0 || others.length === 0 || result.stale.length > staleValues)
        return result;
    const { ignore = [] } = contract;
    const used = new Set();
    const toOperand = (excerpt) => ({ ...excerpt, part: buildSubtree(excerpt.value, ignore, used) });
    result.mismatches = attempt(() => {
        const lists = others.map((list) => list.map(toOperand));
        return values.map(toOperand).flatMap((value) => COMPARISONS[relation](context, value, lists) ?? []);
    });
    for (const pattern of ignore.filter((path) => !used.has(path)))
        result.stale.push(`The path ${pattern} under ignore matches nothing on either side. Remove it.`);
    return result;
}
/** The pin that a contract is about, so that an exception can name it. */
function releaseOf(contract) {
    return [...lockstep/* RELATIONS */.mP.map((name) => contract[name]), contract.value]
        .map((side) => side?.pin ?? side?.render ?? side?.of)
        .find(Boolean);
}

// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/charts/registry/client.ts
var registry_client = __webpack_require__(82254);
// EXTERNAL MODULE: ./src/charts/registry/logins.ts
var logins = __webpack_require__(68795);
;// CONCATENATED MODULE: ./src/charts/registry/registry.ts
// Asks registries whether they have images.






const MAX_SECONDS = 20;
class Registries {
    #network;
    #limit = (0,p_limit/* default */.A)(8);
    #endpoints = new Map();
    #answers = new Map();
    constructor(network) {
        this.#network = network;
    }
    /** Each image is asked for once, however it is spelt and however often it is used. */
    findImage(image) {
        return (0,base_data/* remember */.kY)(this.#answers, JSON.stringify(image), () => this.#limit(() => this.#ask(image)));
    }
    async #ask({ registry, repository, version }) {
        let endpoint;
        try {
            endpoint = await (0,base_data/* remember */.kY)(this.#endpoints, registry, () => this.#connect(registry));
            // Docker Hub counts a GET as a pull, and a HEAD not.
            await endpoint.client.getManifest(repository, version, 'HEAD');
            return 'found';
        }
        catch (error) {
            this.#network.signal.throwIfAborted();
            return endpoint && (0,registry_client/* isNotFound */.c4)(error) ? 'missing' : { unchecked: explain(error, endpoint) };
        }
    }
    /** A host that is no registry would give 404 for every image, so each is pinged first. */
    async #connect(host) {
        const { config, env, signal, scratch } = this.#network;
        const policy = { ...config.retries, timeout: Math.min(config.retries.timeout, MAX_SECONDS) };
        const found = await (0,logins/* findDockerLogin */.n2)({ env, signal }, host).then((login) => ({ login }), (error) => ({ loginFault: (0,failure/* messageOf */.bD)(error) }));
        const connection = { host, scratch, network: { policy, env, signal }, findLogin: () => found.login };
        const over = (scheme) => new registry_client/* RegistryClient */.bP({ ...connection, plainHttp: scheme === 'http' });
        // As with Docker, only a registry on this machine may speak plain HTTP.
        const client = (0,registry_client/* isLoopback */.U9)(`https://${host}`)
            ? over('https')
                .ping(1)
                .catch(() => over('http').ping())
            : over('https').ping();
        return { ...found, client: await client };
    }
}
function explain(error, endpoint) {
    if (!(error instanceof http/* Refused */.Lw) || ![401, 403].includes(error.status))
        return `it could not be asked (${(0,failure/* messageOf */.bD)(error)})`;
    if (endpoint?.login)
        return `it refused the job's login (${error.message}), as some do for a repository that they lack`;
    return `it refused access (${error.message}), and ${endpoint?.loginFault ?? 'the job has no Docker login for it'}`;
}

// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/checks/readers/roles.ts
var roles = __webpack_require__(67795);
// EXTERNAL MODULE: ./src/checks/readers/suppliers.ts
var suppliers = __webpack_require__(32755);
;// CONCATENATED MODULE: ./src/checks/cluster/view.ts
// What the manifest rules learn from a cluster: the objects that pods need, and the CRDs of custom resources.




const WEBHOOKS = { apiVersion: 'admissionregistration.k8s.io/v1', kind: 'MutatingWebhookConfiguration' };
const API_VERSIONS = {
    PriorityClass: 'scheduling.k8s.io/v1',
    RuntimeClass: 'node.k8s.io/v1',
};
async function viewCluster(cluster, renders, steps) {
    const [held, schemas] = await Promise.all([
        readHeld(cluster, renders),
        readSchemas(cluster, renders, steps),
    ]);
    return { ...held, ...schemas, unchecked: [...held.unchecked, ...schemas.unchecked] };
}
/** Only the names of an object's keys are kept. */
async function readHeld(cluster, renders) {
    const identify = ({ kind, namespace, name }) => [kind, namespace, name].join('/');
    const answers = (0,suppliers/* listNeeded */.oZ)(renders).map(async (needed) => {
        const { kind, name } = needed;
        const namespace = API_VERSIONS[kind] ? '' : cluster.namespaceOf(needed);
        const answer = await cluster.live.get({ apiVersion: API_VERSIONS[kind] ?? 'v1', kind, namespace, name });
        if (answer.outcome !== 'ok')
            return { needed, state: answer.outcome === 'missing' ? 'absent' : undefined };
        const { data, binaryData, spec } = answer.value;
        return { needed, state: { keys: Object.keys({ ...(0,base_data/* fieldsOf */.Pf)(data), ...(0,base_data/* fieldsOf */.Pf)(binaryData) }), spec } };
    });
    const states = await Promise.all(answers);
    const known = new Map(states.map(({ needed, state }) => [identify(needed), state]));
    const unread = new Set(states.flatMap(({ needed, state }) => (state ? [] : [needed.kind])));
    return {
        held: (needed) => known.get(identify(needed)),
        unchecked: [...unread].map((kind) => ({
            cause: `It is not known whether each ${kind} that a pod needs is in the cluster, because some could not be read.`,
        })),
    };
}
/** A CRD that the run may replace says nothing about what will be taken, so it is left out. */
async function readSchemas(cluster, renders, steps) {
    const custom = renders.flatMap(({ objects }) => objects).filter((object) => !(0,manifest/* isBuiltIn */.qi)(object));
    const resources = await Promise.all((0,base_data/* distinctBy */.ey)(custom, manifest/* kindOf */.I).map((object) => cluster.client.resource(object)));
    const replaced = new Set(
    // Helm 3 leaves a CRD that is there, also on an install.
    steps.flatMap(({ crds, action, serverSide, comparison }) => action === 'upgrade' || serverSide || comparison.options.crds ? crds.map(({ name }) => name) : []));
    const names = resources
        .flatMap((answer) => (answer.outcome === 'ok' ? [`${answer.value.plural}.${(0,manifest/* groupOf */.F8)(answer.value)}`] : []))
        .filter((name) => !replaced.has(name));
    if (names.length === 0)
        return { unchecked: [] };
    const skip = (why) => ({
        unchecked: [{ cause: `Custom resources were not held against the cluster's CRDs, because ${why}.` }],
    });
    const rewriter = steps.find(({ action, release: { settings }, comparison: { after } }) => {
        const hasHook = settings.hasHookBeforeApply || settings.hookEvents.some((event) => event.endsWith('sync'));
        return action !== 'none' && after && (hasHook || (0,roles/* writesCrds */.nZ)(after.objects));
    });
    if (rewriter)
        return skip(`a hook or a pod of ${rewriter.release.name} may replace those`);
    const [liveCrds, webhooks] = await Promise.all([cluster.crds(names), cluster.client.list(WEBHOOKS)]);
    if (!liveCrds)
        return skip('those could not be read');
    const liveWebhooks = webhooks.outcome === 'ok' ? webhooks.value.flatMap((webhook) => (0,manifest/* parseManifests */.Ye)((0,base_data/* toJson */.aB)(webhook))) : [];
    return { liveCrds, liveWebhooks, unchecked: [] };
}

// EXTERNAL MODULE: ./src/checks/origin/field.ts + 2 modules
var field = __webpack_require__(58582);
// EXTERNAL MODULE: ./src/checks/readers/images.ts
var readers_images = __webpack_require__(57606);
// EXTERNAL MODULE: ./src/checks/readers/pods.ts
var pods = __webpack_require__(81632);
// EXTERNAL MODULE: ./src/checks/rule.ts
var rule = __webpack_require__(80083);
// EXTERNAL MODULE: ./src/checks/run-rules.ts
var run_rules = __webpack_require__(42946);
// EXTERNAL MODULE: ./src/kubernetes/differences.ts
var differences = __webpack_require__(61752);
;// CONCATENATED MODULE: ./src/helm/as-upgrade.ts
// Renders a release with no cluster as it would be in an upgrade, by answering the chart's `lookup` from a manifest.




const HELPER = 'helmfile-gate.deployed';
const LOOKUP = /(?<=(?:\{\{-?|[(=]|\b(?:if|with|range))\s{0,80})lookup\s/g;
/** A piece of an action's argument: a string, a bracket, a word, or the space after it. */
const PIECE = /"(?:[^"\\]|\\.)*"|`[^`]*`|[()]|[^\s()"`|}]+|\s+/y;
/** A job for a copy of the chart, whose `lookup` finds the Secrets and ConfigMaps among `deployed` and nothing else. */
function jobAsUpgrade(job, deployed, scratch) {
    const { chart, release, values } = job;
    const owner = { name: release.name, namespace: release.namespace || 'default' };
    const stores = deployed
        .filter(({ kind }) => kind === 'Secret' || kind === 'ConfigMap')
        .reduce((all, manifest) => {
        const { apiVersion, kind, name, namespace } = manifest;
        const object = (0,differences/* foldStringData */.DM)((0,writing/* buildObject */.eo)(manifest, owner));
        return (0,base_data/* merge */.h1)(all, { [apiVersion]: { [kind]: { [namespace || owner.namespace]: { [name]: object } } } });
    }, {});
    const files = [...(0,helm_chart/* readChart */.VR)(chart.path)].map(([name, content]) => {
        const looksUp = name.includes('templates/') && content.includes('lookup');
        return [name, looksUp ? replaceLookups(content.toString()) : content];
    });
    const helper = `{{ define "${HELPER}" }}{{ b64dec "${(0,base_data/* toBase64 */.nk)((0,base_data/* toJson */.aB)(stores))}" }}{{ end }}`;
    const path = (0,helm_chart/* writeChart */.WI)(scratch, [...files, [`templates/_${HELPER}.tpl`, helper]]);
    return {
        ...job,
        chart: { ...chart, path },
        values: { ...values, flags: [...values.flags, '--is-upgrade'] },
    };
}
/** `dig` takes the same four arguments, and then a default and the map to look in. */
function replaceLookups(template) {
    let text = template;
    for (const { index } of [...template.matchAll(LOOKUP)].reverse()) {
        const start = index + 'lookup'.length;
        const end = findEndOfArguments(text, start);
        if (end)
            text = `${text.slice(0, index)}dig${text.slice(start, end)} (dict) (include "${HELPER}" "" | fromJson)${text.slice(end)}`;
    }
    return text;
}
function findEndOfArguments(text, start) {
    let [depth, count, end] = [0, 0, start];
    for (;;) {
        PIECE.lastIndex = end;
        const piece = PIECE.exec(text)?.[0] ?? (depth > 0 && text[end] === '|' ? '|' : undefined);
        const endsArgument = depth === 0 && (piece === undefined || /^[\s)]/.test(piece));
        if (endsArgument && count === 4)
            return end;
        if (piece === undefined || (depth === 0 && piece === ')'))
            return undefined;
        if (endsArgument)
            count++;
        depth += Number(piece === '(') - Number(piece === ')');
        end += piece.length;
    }
}

// EXTERNAL MODULE: ./src/checks/readers/credentials.ts
var credentials = __webpack_require__(7612);
// EXTERNAL MODULE: ./src/checks/readers/lookups.ts
var lookups = __webpack_require__(77197);
;// CONCATENATED MODULE: ./src/checks/second-look.ts
// Renders a changed release once more, where one render cannot tell a value that the chart generates anew from one
// that it keeps through `lookup`, or from one that the user has changed.




/** A release whose second render fails is left out. */
async function renderAgain(stack, renderings, renderer, scratch) {
    const byRelease = new Map(renderings.map((rendering) => [rendering.render.release, rendering]));
    const results = (stack.steps ?? []).map(async (step) => {
        const rendering = byRelease.get(step.release);
        if (!rendering || !isInDoubt(stack, step, rendering))
            return [];
        const { before } = step.comparison;
        const { job } = rendering;
        const isBlind = before?.inputs && (job.chart.readsCluster || job.chart.tellsUpgrades);
        // The renderer gives the same render again for the same job.
        const second = await renderer.render(isBlind ? jobAsUpgrade(job, before.objects, scratch) : { ...job });
        return 'render' in second ? [[step.release, second.render.objects]] : [];
    });
    return new Map((await Promise.all(results)).flat());
}
function isInDoubt(stack, step, { render, caveat }) {
    const isAgainstBase = step.comparison.before?.inputs !== undefined;
    if (render.chart.generated || (caveat && !isAgainstBase))
        return false;
    return (0,credentials/* listChangedCredentials */.fe)(step).some(({ object, value }) => {
        const { generates, looksUp, helperKeeps } = (0,lookups/* readGenerators */.j)(stack.filesOf(render.chart), object);
        if (!isAgainstBase)
            return generates;
        return (generates && !helperKeeps) || (looksUp && (0,base_data/* leafTexts */.Vj)(render.values).includes(value));
    });
}

;// CONCATENATED MODULE: ./src/checks/manifests.ts
// Runs the manifest rules on each cluster's releases, with all that they need from clusters and registries.















async function checkManifests(context, stack, { clusters, base, plan, orphans }) {
    const { options, config } = context;
    const charts = new Map();
    const filesOf = ({ path }) => (0,base_data/* remember */.kY)(charts, path, () => (0,helm_chart/* readChart */.VR)(path));
    const renderer = new helm_renderer/* Renderer */.A(context, clusters);
    const registries = new Registries(context);
    const check = async (group, connection) => {
        const byRelease = new Map(group.map((entry) => [entry.release, entry]));
        const rendered = group.filter(stack_stack/* isRendered */.Ih);
        const renders = rendered.map(({ render }) => render);
        if (!group[0])
            return stack_stack/* NOTHING */.K$;
        const cluster = connection && (await clusters?.at(connection));
        const objects = renders.flatMap((render) => render.objects);
        const shipped = objects.filter((object) => object.fromCrdsFolder);
        const ofBase = base && listRenders(base, group[0].release);
        const baseCrds = ofBase?.flatMap((render) => render.objects.filter(manifest/* isCrd */.Ez)) ?? [];
        const isWhole = connection !== undefined && !stack.incomplete && options.selectors.length === 0;
        const steps = plan?.steps.filter(({ release }) => byRelease.has(release));
        const live = cluster && !cluster.outOfReach ? await viewCluster(cluster, renders, steps ?? []) : undefined;
        const images = options.checkImages ? await findMissingImages(registries, { renders, steps }) : undefined;
        const secondRenders = await renderAgain({ steps, filesOf }, rendered, renderer, context.scratch);
        const checked = {
            renders,
            steps,
            dropped: cluster
                ? await readDropped(cluster, [...byRelease.keys()], steps ?? [], orphans)
                : listDropped(plan?.steps ?? [], group[0].release),
            secondRenders,
            storesElsewhere: !(0,writing/* findStorageKind */.X1)(context.env),
            config,
            complete: isWhole && !group.some(stack_stack/* lacksRender */.t2) && !objects.some(({ unreadable }) => unreadable),
            kubeVersion: options.kubeVersion ?? cluster?.report.version,
            clusterApis: new Set([
                ...options.apiVersions,
                ...(cluster?.apis ?? []),
                ...baseCrds.flatMap(manifest/* servedApis */.Ri),
            ]),
            earlierCrds: cluster && shipped.length > 0 ? await cluster.crds(shipped.map(({ name }) => name)) : baseCrds,
            upgradesCrds: options.upgradeCrds,
            held: live?.held,
            liveCrds: live?.liveCrds,
            liveWebhooks: live?.liveWebhooks,
            missingImages: images?.missingImages,
            filesOf,
            placeOfValue: ({ release }, path) => byRelease.get(release)?.placeOfValue(path),
        };
        const faults = (0,run_rules/* checkStack */.hM)(checked);
        const old = (0,run_rules/* findAlreadyThere */.yq)(checked, faults, config, ofBase);
        const found = faults.map((fault) => ({
            ...(0,field/* placeFault */.UV)(fault, byRelease.get(fault.render.release)),
            ...(old.has(fault) && { capped: true, message: `${fault.message} ${run_rules/* ALREADY_THERE */.QI}` }),
        }));
        const unchecked = [(0,run_rules/* listUnchecked */.DS)(checked), ...[live, images].map((part) => part?.unchecked ?? [])].flat();
        return { ...stack_stack/* NOTHING */.K$, found, unchecked };
    };
    return (0,stack_stack/* mergeResults */.n0)(await Promise.all([
        ...(0,stack_stack/* byCluster */.OB)(stack.releases).map((group) => check(group, group.find(stack_stack/* isRendered */.Ih)?.connection)),
        // A catalogue's entries stand alone.
        ...stack.catalogue.map((entry) => check([entry])),
    ]));
}
/** Those that go to the same cluster as the release. */
function listRenders(stack, release) {
    return (0,stack_stack/* allReleases */.EY)(stack)
        .filter(stack_stack/* isRendered */.Ih)
        .flatMap(({ render }) => ((0,stack_stack/* clusterKey */.MX)(render.release) === (0,stack_stack/* clusterKey */.MX)(release) ? render : []));
}
/** The releases that the base has and the stack no longer declares or enables, in the cluster of `neighbour`. */
function listDropped(steps, neighbour) {
    return steps.flatMap(({ release, action, comparison: { before, after } }) => action === 'none' && before && !after && (0,stack_stack/* clusterKey */.MX)(release) === (0,stack_stack/* clusterKey */.MX)(neighbour)
        ? { release, objects: before.objects }
        : []);
}
/** The same, from a cluster. They are read only where a step installs a release that may take the place of one. */
async function readDropped(cluster, releases, steps, orphans) {
    if (!steps.some(({ action }) => action === 'install'))
        return [];
    const candidates = [
        ...((await orphans?.()) ?? []).filter((orphan) => orphan.cluster.id === cluster.id),
        ...releases.filter(({ enabled }) => !enabled),
    ].map(({ name, namespace }) => ({ name, namespace: cluster.namespaceOf({ name, namespace }) }));
    const read = async (release) => {
        const isPlanned = steps.some((step) => step.release.name === release.name && cluster.namespaceOf(step.release) === release.namespace);
        const listing = isPlanned ? undefined : await cluster.listing(release);
        return listing ? [{ release, objects: (await cluster.stored(release, listing.revision)).objects }] : [];
    };
    // The credentials need not reach the namespace of a release that is switched off.
    const results = await Promise.allSettled(candidates.map(read));
    return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}
const MAX_NAMED = 5;
async function findMissingImages(registries, stack) {
    const uses = (0,readers_images/* listImagesToCheck */.uh)((0,pods/* listPods */.BG)((0,rule/* placeObjects */.YX)(stack)), stack.steps);
    const answers = await Promise.all(uses.map(async (use) => ({ ...use, answer: await registries.findImage(use.parsed) })));
    const open = answers.flatMap(({ answer, ...use }) => typeof answer === 'object' ? { ...use, cause: answer.unchecked } : []);
    const unchecked = [...(0,base_data/* groupBy */.$z)(open, ({ parsed, cause }) => `at ${parsed.registry}, since ${cause}`)].map(([why, group]) => {
        const all = new Set(group.map(({ image }) => image));
        const shown = group.flatMap(({ image, pod }) => (pod.render.opaque ? [] : image));
        const named = [...new Set(shown)].slice(0, MAX_NAMED);
        const list = named.length > 0 ? ` (${named.join(', ')}${all.size > named.length ? ', …' : ''})` : '';
        return { cause: `${(0,words/* count */.U9)(all.size, 'image')}${list} could not be checked ${why}.` };
    });
    return {
        missingImages: new Set(answers.flatMap(({ image, answer }) => (answer === 'missing' ? image : []))),
        unchecked,
    };
}

// EXTERNAL MODULE: ./src/checks/placeholders.ts
var placeholders = __webpack_require__(76159);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/helm/template-text.ts
var template_text = __webpack_require__(84666);
// EXTERNAL MODULE: ./src/secrets/secrecy.ts
var secrecy = __webpack_require__(43405);
;// CONCATENATED MODULE: ./src/checks/unstable-values.ts
// Finds the values that a helmfile's templates make anew in each run, from the clock or by chance.







const UNSTABLE = /(?<![\w.$])(?:now|rand(?:AlphaNum|Alpha|Numeric|Ascii|Bytes|Int)|uuidv4|shuffle|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)|htpasswd|bcrypt|encryptAES|exec date)\b/;
/** What stands before a `default` may be set from outside, and then it is that which counts. */
const FALLBACK = /\b(?:env|exec|fetchSecretValue)\b.*\|\s*default\b|\b(?:default|coalesce)\b.*\(env\b/;
function findUnstableValues({ releases }) {
    const tests = new Map();
    return releases.filter(stack_stack/* isRendered */.Ih).flatMap((entry) => {
        const { release, run, job } = entry;
        const isUnstable = (0,base_data/* remember */.kY)(tests, run.inventory, () => createTest((0,secrecy/* readSources */.tW)(run.inventory)));
        if (!isUnstable)
            return [];
        const found = [...(0,base_data/* leaves */.FQ)(job.values.values)].flatMap(([path, value]) => {
            // What is written somewhere was not made by the template, and what is still a template is the chart's.
            if ((0,base_data/* textOf */.b6)(value).includes('{{') || job.secrecy?.isWritten((0,base_data/* textOf */.b6)(value)))
                return [];
            const place = entry.placeOfValue(path);
            const line = place?.line && (0,base_files/* readText */.yR)(place.file)?.split('\n')[place.line - 1];
            return line && isUnstable(line) ? { path, place } : [];
        });
        if (!found[0])
            return [];
        const message = `The helmfile makes ${(0,words/* listSome */.XT)(found.map(({ path }) => (0,base_data/* showPath */.P8)(path)))} from the time or by chance, so it differs in each run. Every run upgrades the release, and an apply of an approved plan always fails. Write a fixed value, or take one that belongs to the commit, such as its SHA.`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'value-unstable', severity: 'warning', message }, found[0].place);
    });
}
/** Whether a line calls such a function, or reads a variable or a key that another line gives such a value. */
function createTest(sources) {
    const names = new Set();
    const isUnstable = (line) => listCode(line).some((action) => !FALLBACK.test(action) &&
        (UNSTABLE.test(action) || action.match(/[$.]\w+/g)?.some((name) => names.has(name))));
    const lines = sources.filter((text) => text.includes('{{')).flatMap((text) => text.split('\n'));
    if (!lines.some(isUnstable))
        return undefined;
    for (const line of lines) {
        if (!isUnstable(line))
            continue;
        const [variable, key] = [/(\$\w+)\s*:?=/.exec(line)?.[1], /^[\s-]*(\w+):/.exec(line)?.[1]];
        if (variable ?? key)
            names.add(variable ?? `.${key ?? ''}`);
    }
    return isUnstable;
}
/** Each action of a line without its strings, but for the program `date` and a template that helmfile runs later. */
function listCode(line) {
    const actions = (0,template_text/* listActions */.kP)(line.replace(/(?:^|\s)#.*/, '').replaceAll('exec "date"', 'exec date'));
    const blank = (string) => (string.includes('{{') ? string : '""');
    return Array.from(actions, ({ code }) => code.replace(/"[^"]*"|`[^`]*`?/g, blank));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/secrets/secret-names.ts
var secret_names = __webpack_require__(84602);
// EXTERNAL MODULE: ./src/base/secrets/secrets.ts + 1 modules
var secrets_secrets = __webpack_require__(79475);
// EXTERNAL MODULE: ./src/checks/upgrade/chart-keys.ts
var chart_keys = __webpack_require__(63399);
// EXTERNAL MODULE: ./src/checks/upgrade/charts.ts
var charts = __webpack_require__(89529);
;// CONCATENATED MODULE: ./src/checks/upgrade/notes.ts
// What a chart itself says of the versions that an upgrade crosses. It is only ever quoted.




const MAX_TEXT = 1500;
const MAX_TITLE = 120;
const ANNOTATION = 'artifacthub.io/changes';
const FILE = /^(?:docs\/)?(?:readme|upgrad|migrat|breaking|change|release.?notes)[\w-]*(?:\.md|\.txt)?$/i;
const ABOUT_UPGRADES = /upgrad|migrat|breaking|change|release.?notes/i;
const notes_VERSION = /(?<![\w.])v?\d+(?:\.(?:\d+|[x*])){1,2}(?:-(?:alpha|beta|rc)[\w.]*)?|(?<=\b(?:to|version) |\bv)\d+\b/gi;
/** A guide to upgrading comes before a list of changes, and a newer version before an older. */
function findNotes(files, { from, to, prefix }, secrets) {
    const [old, next] = [(0,charts/* parseVersion */.ot)(from), (0,charts/* parseVersion */.ot)(to)];
    if (!old || !next || old.compare(next) >= 0)
        return [];
    const isCrossed = (version) => old.compare(version) < 0 && version.compare(next) <= 0;
    const sections = [...files]
        .filter(([source]) => source.startsWith(prefix) && FILE.test(source.slice(prefix.length)))
        .flatMap(([source, content]) => {
        let within;
        return listSections(content.toString()).flatMap(({ title, trail, text }) => {
            const version = findTarget(title);
            if (!version || !isCrossed(version) || !ABOUT_UPGRADES.test(source.slice(prefix.length) + trail))
                return [];
            if (within !== undefined && trail.startsWith(within))
                return [];
            within = `${trail}\n`;
            return { source, title, text, version, rank: Number(/change[^/]*$/i.test(source)) };
        });
    })
        .sort((a, b) => a.rank - b.rank || b.version.compare(a.version));
    const changes = { source: prefix + ANNOTATION, title: to, text: readChanges(files, prefix) };
    return [...sections, changes]
        .filter(({ text }) => text.trim())
        .map(({ source, title, text }) => {
        // Secrets go first: once it is cut, a secret could not be found.
        const clean = (raw) => secrets.redact(toPlainText(raw.slice(0, 20 * MAX_TEXT)));
        const whole = clean(text);
        const lineEnd = whole.lastIndexOf('\n', MAX_TEXT);
        const cut = whole.slice(0, lineEnd > MAX_TEXT / 2 ? lineEnd : MAX_TEXT).trimEnd();
        const quote = whole.length > MAX_TEXT ? { text: cut, truncated: true } : { text: whole };
        return { source, title: clean(title).slice(0, MAX_TITLE), ...quote };
    });
}
/** Each heading of a Markdown text, with all that is below it. */
function listSections(markdown) {
    const sections = [];
    let open = [];
    let isCode = false;
    for (const line of markdown.split(/\r?\n/)) {
        if (/^\s*(?:```|~~~)/.test(line))
            isCode = !isCode;
        const [, marks, title = ''] = (!isCode && /^(#{1,6}) +(.*)/.exec(line)) || [];
        if (marks)
            open = open.filter(({ level }) => level < marks.length);
        for (const { section } of open)
            section.text += `${line}\n`;
        if (!marks)
            continue;
        const section = { title, trail: `${open.at(-1)?.section.trail ?? ''}\n${title}`, text: '' };
        sections.push(section);
        open.push({ level: marks.length, section });
    }
    return sections;
}
/** The version that a heading leads to: 6.0.0 for "From 5.x to 6.x" and for "6.0.0 (app version 2.1)". */
function findTarget(title) {
    const own = title.slice(0, MAX_TITLE).replace(/\((?![^()]*\bchart\b)[^()]*\)/gi, '');
    const version = own.match(notes_VERSION)?.at(-1);
    return version ? (0,charts/* parseVersion */.ot)(version.replace(/\.[x*]/gi, '.0')) : undefined;
}
/** It is about the new version alone. An entry is a sentence, or has a `kind` and a `description`. */
function readChanges(files, prefix) {
    const written = (0,base_data/* textOf */.b6)((0,base_data.at)((0,charts/* readChartYaml */.iY)(files, prefix), 'annotations', ANNOTATION));
    const entries = (0,base_data/* listOf */.c3)((0,parse/* parseFields */.L5)(`changes:\n${written}`).changes).map((entry) => (0,base_data/* textOf */.b6)(entry) || ['kind', 'description'].flatMap((key) => (0,base_data/* textOf */.b6)((0,base_data.at)(entry, key)) || []).join(': '));
    return entries.length > 0 && entries.every(Boolean)
        ? entries.map((entry) => `- ${entry}`).join('\n')
        : written;
}
/** Without what would move a terminal's cursor or turn the direction of the text. */
function toPlainText(text) {
    return (0,external_node_util_.stripVTControlCharacters)(text)
        .replace(/[^\P{C}\n\t]/gu, '')
        .trim();
}

;// CONCATENATED MODULE: ./src/checks/upgrade/rights.ts
// The rights that a release's roles and bindings give, and did not give before.



const CLUSTER = 'cluster';
function findNewRights({ comparison }, show) {
    const { before, after, options } = comparison;
    const [old, next] = [before, after].map((state) => listGrants(state?.objects ?? [], options.namespace));
    const added = next?.filter((grant) => !old?.some((earlier) => covers(earlier, grant))) ?? [];
    // One row has the verbs of a resource, and the resources of a role that have the same verbs share it.
    const identify = ({ role, scope, group, resource }) => [role, scope, group, resource].join();
    const byResource = (0,base_data/* groupBy */.$z)(added, identify);
    const listVerbs = (grant) => [...new Set(byResource.get(identify(grant))?.map(({ verb }) => verb))].filter(Boolean).sort();
    const rows = (0,base_data/* groupBy */.$z)((0,base_data/* distinctBy */.ey)(added, identify), (grant) => [grant.role, grant.scope, ...listVerbs(grant)].join());
    return [...rows.values()].flatMap((alike) => alike.slice(0, 1).map((first) => ({
        role: first.role.replace(/(?<=\/).*/s, show),
        scope: first.scope === CLUSTER ? CLUSTER : show(first.scope),
        resources: alike.map(nameResource).filter(Boolean).map(show),
        verbs: listVerbs(first).map(show),
    })));
}
/** As kubectl writes it: `deployments.apps/scale`. */
function nameResource({ group, resource }) {
    return group ? resource.replace(/^[^/]+/, (plural) => `${plural}.${group}`) : resource;
}
function listGrants(objects, namespace) {
    const all = objects.filter((object) => (0,manifest/* groupOf */.F8)(object) === 'rbac.authorization.k8s.io' && !(0,manifest/* isTest */.Nu)(object));
    const scopeOf = (object) => object.kind.startsWith('Cluster') ? CLUSTER : object.namespace || namespace;
    const bound = all.flatMap((object) => {
        const binding = (0,roles/* readBinding */.YM)(object);
        if (!binding)
            return [];
        const [name, scope] = [(0,manifest/* nameOf */.Vb)(binding.roleRef), scopeOf(object)];
        return {
            name,
            scope,
            role: all.find((role) => (0,manifest/* nameOf */.Vb)(role) === name && [CLUSTER, scope].includes(scopeOf(role))),
        };
    });
    // A role that the release does not bind is aggregated into another, or bound elsewhere.
    const unbound = all
        .filter((role) => !bound.some((binding) => binding.role === role))
        .map((role) => ({ name: (0,manifest/* nameOf */.Vb)(role), scope: scopeOf(role), role }));
    return [...bound, ...unbound].flatMap(({ name, scope, role }) => {
        const grant = { role: name, scope, group: '', resource: '', verb: '', names: [] };
        if (!role)
            return grant;
        return (0,roles/* readRules */.Kc)(role).flatMap(({ apiGroups, resources, nonResourceURLs, resourceNames: names, verbs }) => [
            ...apiGroups.flatMap((group) => resources.map((resource) => ({ group, resource }))),
            ...nonResourceURLs.map((resource) => ({ group: '', resource })),
        ].flatMap((target) => verbs.map((verb) => ({ ...grant, ...target, verb, names }))));
    });
}
function covers(old, grant) {
    if (old.scope !== CLUSTER && old.scope !== grant.scope)
        return false;
    if (!old.verb || !grant.verb)
        return old.role === grant.role || old.role === 'ClusterRole/cluster-admin';
    const fits = (key) => old[key] === '*' || old[key] === grant[key];
    const hasNames = grant.names.length > 0 && grant.names.every((name) => old.names.includes(name));
    return fits('verb') && fits('resource') && fits('group') && (old.names.length === 0 || hasNames);
}

;// CONCATENATED MODULE: ./src/checks/upgrade/review.ts
// What a new version of a chart brings, for the report: defaults, rights, CRDs and the chart's own notes.










const LIMITS = { defaults: 20, rights: 20, crds: 20, notes: 5 };
const MAX_VALUE = 200;
/** With `hasSecrets`, a secret may have flowed into any field of the release's objects. */
function reviewUpgrade(step, render, secrets, hasSecrets) {
    const pair = (0,charts/* findChartPair */.Kr)(step, render);
    if (!pair?.versions.length)
        return undefined;
    const { old, next, versions } = pair;
    const { name, namespace } = render.release;
    const isChartText = (word) => [name, namespace, ...next.values()].some((text) => text.includes(word));
    const show = (text) => (!hasSecrets || text.split(/[-./:]/).every(isChartText) ? text : secrets_secrets/* HIDDEN */.RG);
    const omitted = {};
    const limit = (list, items) => {
        if (items.length > LIMITS[list])
            omitted[list] = items.length - LIMITS[list];
        return items.slice(0, LIMITS[list]);
    };
    const defaults = old ? findChangedDefaults(step, render, chart_keys/* ChartKeys */.N.of(old), chart_keys/* ChartKeys */.N.of(next)) : [];
    const notes = versions.flatMap((version) => findNotes(next, version, secrets));
    return {
        defaults: limit('defaults', defaults),
        rights: limit('rights', findNewRights(step, show)),
        crds: limit('crds', findChangedCrds(step, old, show)),
        notes: limit('notes', notes),
        ...(Object.keys(omitted).length > 0 && { omitted }),
    };
}
function findChangedDefaults(step, render, old, next) {
    const { before, objects } = step.comparison;
    const merged = (0,base_data/* merge */.h1)(next.defaults, render.values);
    const changes = objects.flatMap((difference) => {
        const [was, now] = [(0,base_data.at)(difference, 'before'), (0,base_data.at)(difference, 'after')];
        const object = now ?? was;
        return object && !(0,manifest/* isCrd */.Ez)(object) ? { object, lines: listChangedLines(was?.text, now?.text) } : [];
    });
    /** The objects in whose changed lines the default shows: by its value, or else by its name. */
    const findReached = (path, values) => {
        const texts = values.flatMap((value) => [...(0,base_data/* leaves */.FQ)(value)].map(([, leaf]) => leaf)).filter(base_data/* textOf */.b6);
        if (texts.length === 0)
            return [];
        const words = texts.filter((leaf) => typeof leaf !== 'boolean').map(base_data/* textOf */.b6);
        const key = next.find(path);
        const marks = [
            ...words.filter((word) => word.length > 2),
            `${path.at(-1) ?? ''}:`,
            ...(key?.labels ?? []),
        ];
        const readers = [...(key?.files ?? [])];
        return changes.filter(({ object, lines }) => {
            const isReader = readers.some((file) => file === (0,field/* locateTemplate */.nV)(object) || file.includes('/_'));
            // A switch or a preset shows in neither way, but it adds or removes whole lines.
            const isDecided = isReader && key?.labels.size === 0 && words.every((word) => !/\d/.test(word));
            return lines && (isDecided || marks.some((mark) => lines.includes(mark)));
        });
    };
    const visit = (path) => {
        // helm's record has a copy of the global values under each subchart.
        if (path.includes('global', 1))
            return [];
        const [from, to] = [(0,base_data.at)(old.defaults, ...path), (0,base_data.at)(next.defaults, ...path)];
        const given = [render.values, before?.values].map((values) => (0,base_data.at)(values, ...path));
        const isOverridden = given.some((value) => value !== undefined && !(0,base_data/* isFields */.Ce)(value));
        if (isOverridden || (0,external_node_util_.isDeepStrictEqual)(from ?? null, to ?? null))
            return [];
        const isPrinted = [old, next].every((chart) => chart.find(path.slice(0, -1))?.isHandedOn && path.length > 1);
        if ((0,base_data/* isFields */.Ce)(from) && (0,base_data/* isFields */.Ce)(to))
            return Object.keys({ ...to, ...from }).flatMap((name) => visit([...path, name]));
        // A key that comes or goes is a changed default only in a map that both charts take whole.
        if ((from === undefined || to === undefined) && !isPrinted)
            return [];
        if ((0,chart_keys/* isSwitchedOff */.r)(merged, path) || !(next.find(path) ?? next.findHandedOn(path)))
            return [];
        const reached = findReached(path, [from, to]);
        const isSecret = reached.some(({ object }) => object.kind === 'Secret');
        const show = (value) => showDefault(path, value, isSecret);
        return reached.length > 0 ? [{ path: (0,base_data/* showPath */.P8)(path), from: show(from), to: show(to) }] : [];
    };
    return visit([]);
}
/** The lines that only one side has, but for the labels that change with every version. */
function listChangedLines(before = '', after = '') {
    const [old, next] = [new Set(before.split('\n')), new Set(after.split('\n'))];
    return [...old, ...next]
        .filter((line) => old.has(line) !== next.has(line))
        .filter((line) => !/^\s*(?:(?:helm\.sh\/)?chart|app\.kubernetes\.io\/version|checksum\S*):/.test(line))
        .join('\n');
}
/** A chart of the checkout may have a password for a default. A long value is not cut, which could cut a secret. */
function showDefault(path, value, isSecret) {
    const text = (0,base_data/* toJson */.aB)(value);
    const mayBeSecret = [...(0,base_data/* leaves */.FQ)(value, path)].some(([where, leaf]) => {
        const isNamed = [...where, leaf].some((name) => (0,secret_names/* isSecretName */.eh)((0,base_data/* textOf */.b6)(name)));
        return (0,secret_names/* couldBeSecret */.Vx)((0,base_data/* textOf */.b6)(leaf)) && (isSecret || isNamed);
    });
    if (mayBeSecret)
        return (0,base_data/* toJson */.aB)(secrets_secrets/* HIDDEN */.RG);
    return text.length > MAX_VALUE ? (0,base_data/* toJson */.aB)(`(${text.length} characters)`) : text;
}
function findChangedCrds(step, old, show) {
    const { before, after, options } = step.comparison;
    // helm stores the chart's own crds/ among its files, and nothing of a subchart's.
    const isStored = !before?.inputs;
    const shipped = isStored && old && !step.release.settings.skipsCrds ? readCrdsFolder(old) : [];
    const isComparable = (crd) => !isStored || !crd.fromCrdsFolder || (old !== undefined && !crd.template.includes('/charts/'));
    const index = (objects) => new Map(objects.filter((crd) => (0,manifest/* isCrd */.Ez)(crd) && isComparable(crd)).map((crd) => [crd.name, crd]));
    const [earlier, later] = [index([...shipped, ...(before?.objects ?? [])]), index(after?.objects ?? [])];
    const upgradesCrds = options.upgradesCrds === true || options.crds !== undefined;
    return [...new Set([...later.keys(), ...earlier.keys()])].flatMap((name) => {
        const [was, crd] = [earlier.get(name), later.get(name)];
        if (was && crd && readSpec(was) === readSpec(crd))
            return [];
        const [from, to] = [listVersions(was), listVersions(crd)];
        const action = crd ? 'changed' : 'removed';
        const isDeleted = step.objects.some((object) => object.before === was && object.fate === 'deleted');
        return [
            {
                name: show(name),
                action: was ? action : 'added',
                applied: crd ? !crd.fromCrdsFolder || upgradesCrds : isDeleted,
                addedVersions: to.filter((version) => !from.includes(version)).map(show),
                removedVersions: from.filter((version) => !to.includes(version)).map(show),
            },
        ];
    });
}
function readCrdsFolder(files) {
    return [...files]
        .filter(([name]) => /^crds\/.*\.(?:ya?ml|json)$/.test(name))
        .flatMap(([name, text]) => (0,manifest/* parseManifests */.Ye)(`# Source: chart/${name}\n${text.toString()}`));
}
/** As text, since parsing the schemas of a large chart takes seconds. */
function readSpec({ text }) {
    const spec = text.slice(Math.max(0, text.search(/^spec:/m)));
    return spec.slice(0, spec.search(/\n[a-z]+:|$/)).trim();
}
function listVersions(crd) {
    return [...new Set((crd ? (0,manifest/* servedApis */.Ri)(crd) : []).map((api) => api.split('/')[1] ?? ''))];
}

// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/kubernetes/kinds.ts
var kinds = __webpack_require__(11955);
// EXTERNAL MODULE: ./src/plan/plan.ts + 2 modules
var plan = __webpack_require__(81615);
;// CONCATENATED MODULE: ./src/plan/from-base.ts
// The plan that takes a stack from a base revision to the checkout.





/** A release that lacks a render on either side gets no step. One that only the base has is there as the base has it. */
function planFromBase(base, head, upgradesCrds = false) {
    const earlier = (0,base_data/* groupBy */.$z)((0,stack_stack/* allReleases */.EY)(base), ({ release }) => (0,base_release/* releaseKey */.DR)(release));
    const pairs = (0,stack_stack/* allReleases */.EY)(head).map((after) => ({
        before: earlier.get((0,base_release/* releaseKey */.DR)(after.release))?.shift(),
        after,
    }));
    const gone = head.incomplete
        ? []
        : [...earlier.values()].flat().map((before) => ({ before, after: undefined }));
    const state = (side) => (side && (0,stack_stack/* isRendered */.Ih)(side) ? (0,stack_stack/* toReleaseState */.sY)(side) : undefined);
    const known = [...pairs, ...gone]
        .filter(({ before, after }) => [before, after].every((side) => !side || !(0,stack_stack/* lacksRender */.t2)(side)))
        .map(({ before, after }) => ({
        release: (after ?? before).release,
        before: state(before),
        after: state(after),
    }))
        .filter(({ before, after }) => before ?? after);
    const clusters = nameClusters(head);
    const scope = (0,kinds/* readScope */.hx)(known.flatMap(({ before, after }) => [before, after].flatMap((s) => s?.objects ?? [])));
    return (0,plan/* buildPlan */.G)(known.map((sides) => {
        const { release } = sides;
        const { namespace, settings } = release;
        // Where the kubeconfig gives the namespace, naming one may or may not move an object.
        const objects = (0,plan/* pairObjects */.j)(sides, clusters.get(release) ?? (0,stack_stack/* clusterKey */.MX)(release), (object) => namespace ? (scope(object, namespace) ?? '') : '');
        const options = { namespace, upgradesCrds };
        return { ...sides, ...objects, options, serverSide: (0,base_release/* appliesServerSide */.tP)(settings) };
    }));
}
/** Entry files that declare the same release are meant for different clusters, and a catalogue's entries stand alone. */
function nameClusters({ releases, catalogue }) {
    const groups = [...(0,stack_stack/* byCluster */.OB)(releases), ...catalogue.map((entry) => [entry])];
    const namesakes = (0,base_data/* groupBy */.$z)(groups, (group) => group[0] && (0,stack_stack/* clusterKey */.MX)(group[0].release));
    return new Map([...namesakes.values()].flatMap(([, ...others]) => others.flatMap((group, index) => group.map(({ release }) => [release, (0,stack_stack/* clusterKey */.MX)(release) + String(index)]))));
}

// EXTERNAL MODULE: ./src/report/diff/describe.ts + 2 modules
var describe = __webpack_require__(98987);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/yaml/construct.ts
var construct = __webpack_require__(43324);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var states = __webpack_require__(53414);
// EXTERNAL MODULE: ./src/secrets/fields.ts + 1 modules
var fields = __webpack_require__(10121);
// EXTERNAL MODULE: ./src/secrets/flow.ts
var flow = __webpack_require__(40541);
// EXTERNAL MODULE: ./src/secrets/trace.ts
var trace = __webpack_require__(29596);
// EXTERNAL MODULE: ./src/secrets/variant.ts
var variant = __webpack_require__(23420);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var inputs = __webpack_require__(97428);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/stack/second-render.ts + 1 modules
var second_render = __webpack_require__(20163);
;// CONCATENATED MODULE: ./src/stack/repeat-render.ts
// Renders a release again from the same inputs, as if on another day, to see which fields are random or a time.














/** More than a year, and no whole number of weeks, days, hours or minutes. */
const LATER_SECONDS = ((402 * 24 + 5) * 60 + 7) * 60 + 11;
/** Text in quotes is matched too, so that a word in it is not taken for a function. */
const FUNCTION = /"(?:[^"\\]|\\.)*"|`[^`]*`|(?<![\w.$])[a-z]\w*/g;
const UNSTEADY = /^(?:now|ago|rand[A-Z]\w+|uuidv4|shuffle|gen[A-Z]\w+|htpasswd|bcrypt|encryptAES|exec|envExec)$/;
/** Two renders can agree on these by chance. Each replacement gives what the function itself never does. */
const REPLACEMENTS = new Map([
    ['now', `(dateModify "${LATER_SECONDS}s" now)`],
    ['randInt', 'add 1000003'],
    ...['Alpha', 'AlphaNum', 'Numeric', 'Ascii'].map((kind) => [`rand${kind}`, 'printf "%vq"']),
]);
/** Each release's renders to hold the first against. None when it need not, and nothing when it could not be. */
async function repeatRenders(context, stack, clusters) {
    const TZ = writeLaterZone(context.scratch);
    // A time in UTC, or in seconds since 1970, takes no notice of the zone.
    const nextSecond = (0,promises_.setTimeout)(1000);
    const releases = stack.releases.filter(stack_stack/* isRendered */.Ih);
    const reruns = new Map();
    for (const [run, ofRun] of (0,base_data/* groupBy */.$z)(releases, (release) => release.run)) {
        const isUnsteady = (0,secrecy/* readSources */.tW)(run.inventory).some(callsUnsteady);
        // helmfile has rendered a generated chart already, so only helmfile can repeat that.
        const wanted = ofRun.filter(({ job }) => isUnsteady || job.chart.generated);
        if (wanted.length === 0)
            continue;
        await nextSecond;
        const { jobs } = await (0,second_render/* rerun */.nt)({ ...run.context, env: { ...run.context.env, TZ } }, run, stack.releases, wanted);
        for (const release of wanted)
            reruns.set(release, jobs.get(release));
    }
    const renderer = new helm_renderer/* Renderer */.A({ ...context, env: { ...context.env, TZ } }, clusters);
    const repeat = async (release) => {
        const job = reruns.has(release) ? reruns.get(release) : release.job;
        if (!job)
            return undefined;
        const { chart, values } = job;
        const isSteady = !values.hasPostRenderer && !(0,helm_chart/* readTemplates */.QT)(chart, {}).map(String).some(callsUnsteady);
        if (job === release.job && isSteady && !(0,base_data/* toJson */.aB)(values.values).includes('{{'))
            return [];
        await nextSecond;
        const charts = new Set([chart, replaceFunctions(chart, context.scratch)]);
        const addedApis = release.inputs.capabilities.slice(job.capabilities.length);
        const renders = await (0,base_async/* settle */.G9)([...charts].map((variant) => renderer.render({ ...job, chart: variant }, addedApis)));
        const isSpelledOut = (0,variant/* indexChart */.$V)(release.job);
        const traces = renders.flatMap((again) => 'render' in again
            ? new trace/* Trace */.C(release.render.objects, { objects: again.render.objects, isSpelledOut })
            : []);
        return traces.length > 0 ? traces : undefined;
    };
    const all = [...releases, ...stack.catalogue.filter(stack_stack/* isRendered */.Ih)];
    return new Map(await (0,base_async/* settle */.G9)(all.map(async (release) => [release, await repeat(release)])));
}
function callsUnsteady(text) {
    return [...(0,template_text/* listActions */.kP)(text)].some(({ code }) => code.match(FUNCTION)?.some((word) => UNSTEADY.test(word)));
}
/** A private copy of the chart with `REPLACEMENTS` in its templates, or the chart itself if it needs none. */
function replaceFunctions(chart, scratch) {
    const files = (0,helm_chart/* readChart */.VR)(chart.path);
    let isChanged = false;
    for (const [name, content] of files) {
        if (chart.generated || !name.includes('templates/'))
            continue;
        const text = (0,template_text/* replaceActions */.K9)(String(content), (action) => action.replace(FUNCTION, (word) => REPLACEMENTS.get(word) ?? word));
        isChanged ||= text !== String(content);
        files.set(name, Buffer.from(text));
    }
    // An archive may name a path outside itself, which helm refuses too.
    if (!isChanged || [...files.keys()].some((name) => name.split('/').includes('..')))
        return chart;
    const path = (0,base_files/* newFolder */.lC)(scratch, 'chart');
    for (const [name, content] of files) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(path, name)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(path, name), content);
    }
    return { ...chart, path };
}
/** A time zone file (RFC 8536) with one offset and no transitions. Go takes its path from `TZ`. */
function writeLaterZone(scratch) {
    const zone = Buffer.alloc(54);
    zone.write('TZif');
    zone.writeInt32BE(1, 36);
    zone.writeInt32BE(4, 40);
    zone.writeInt32BE(LATER_SECONDS, 44);
    zone.write('UTC', 50);
    const file = (0,external_node_path_.join)((0,base_files/* newFolder */.lC)(scratch, 'zone'), 'later');
    (0,external_node_fs_.writeFileSync)(file, zone);
    return file;
}

// EXTERNAL MODULE: ./src/stack/targets.ts
var stack_targets = __webpack_require__(48978);
;// CONCATENATED MODULE: ./src/report/manifests-folder.ts
// The folder of `manifests-dir`. A file's first line shows that this product wrote it, there and as it is now, so
// the folder needs no index that other tools would stumble over, and may hold the user's own files too.





const FIRST_LINE = /^# Written by helmfile-gate: stack ([\da-f]+), content ([\da-f]+)\n/;
/** `environment/namespace/name.yaml`. Namesakes, even by case alone, are told apart by context, then by number. */
function assignPaths(releases) {
    const stemOf = ({ environment, namespace, name }) => [environment, namespace, name].map(toFileName).join('/');
    const stems = new Map(releases.map((release) => [release, stemOf(release)]));
    const tellApart = (suffix) => {
        for (const namesakes of (0,base_data/* groupBy */.$z)([...stems], ([, stem]) => stem.toLowerCase()).values())
            for (const [index, [release, stem]] of namesakes.length > 1 ? namesakes.entries() : [])
                stems.set(release, stem + suffix(release, index));
    };
    tellApart(({ kubeContext }) => (kubeContext ? `@${toFileName(kubeContext)}` : ''));
    tellApart((_, index) => (index > 0 ? `~${index + 1}` : ''));
    return new Map([...stems].map(([release, stem]) => [release, `${stem}.yaml`]));
}
/** No two names give the same one, and none gives a path or a hidden file. `_` stands for no name. */
function toFileName(name) {
    const escape = (text) => Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
    return name.replace(/^[._-]|[^\w.-]+/g, escape) || '_';
}
/** It changes nothing unless every file can be written. */
function updateFolder({ folder, root, stack, files, covers }) {
    const id = (0,base_data/* sha256 */.sc)(stack).slice(0, 8);
    const seal = (path, body) => (0,base_data/* sha256 */.sc)(`${path}\n${body}`).slice(0, 16);
    /** The stack that wrote it. Nothing for a file that someone has copied or edited. */
    const writerOf = (path) => {
        const text = ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(folder, path)).isFile() && (0,base_files/* readText */.yR)((0,external_node_path_.join)(folder, path))) || '';
        const [line = '', writer, digest] = FIRST_LINE.exec(text) ?? [];
        return digest === seal(path, text.slice(line.length)) ? writer : undefined;
    };
    const refuse = (path, why) => (0,failure/* badInput */.AN)(`manifests-dir: ${path} ${why}. Move it away, or choose another folder.`);
    try {
        // The way to the folder is the workflow's choice, but a pull request can put a link anywhere in the checkout.
        const start = `${folder}/`.startsWith(`${root}/`) ? root : folder;
        for (const file of [(0,external_node_path_.join)(folder, '_'), ...[...files.keys()].map((path) => (0,external_node_path_.join)(folder, path))])
            for (let above = (0,external_node_path_.dirname)(file); above !== start; above = (0,external_node_path_.dirname)(above))
                if ((0,external_node_fs_.lstatSync)(above, { throwIfNoEntry: false })?.isSymbolicLink())
                    throw refuse(above, 'is a link');
        for (const path of files.keys())
            if ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(folder, path), { throwIfNoEntry: false }) && !writerOf(path))
                throw refuse((0,external_node_path_.join)(folder, path), 'is in the way, and helmfile-gate did not write it as it is now');
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        const stale = listFiles(folder).filter((path) => !files.has(path) && covers(path) && writerOf(path) === id);
        for (const path of stale) {
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, path));
            for (const above of [(0,external_node_path_.dirname)(path), (0,external_node_path_.dirname)((0,external_node_path_.dirname)(path))].map((name) => (0,external_node_path_.join)(folder, name)))
                if ((0,external_node_fs_.readdirSync)(above).length === 0)
                    (0,external_node_fs_.rmdirSync)(above);
        }
        for (const [path, body] of files) {
            const file = (0,external_node_path_.join)(folder, path);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
            (0,external_node_fs_.rmSync)(file, { force: true });
            const text = `# Written by helmfile-gate: stack ${id}, content ${seal(path, body)}\n${body}`;
            (0,external_node_fs_.writeFileSync)(file, text, { flag: 'wx' });
        }
    }
    catch (error) {
        throw error instanceof failure/* Failure */.HR
            ? error
            : (0,failure/* badInput */.AN)(`manifests-dir: it cannot be written: ${(0,failure/* messageOf */.bD)(error)}.`);
    }
}
/** Those at the depth of a release's file. It follows no link. */
function listFiles(folder) {
    const entriesOf = (path) => (0,external_node_fs_.readdirSync)(path, { withFileTypes: true });
    const foldersIn = (path) => entriesOf(path).flatMap((entry) => (entry.isDirectory() ? (0,external_node_path_.join)(path, entry.name) : []));
    return foldersIn(folder)
        .flatMap(foldersIn)
        .flatMap((path) => entriesOf(path).map(({ name }) => (0,external_node_path_.relative)(folder, (0,external_node_path_.join)(path, name))))
        .filter((path) => path.endsWith('.yaml'));
}

;// CONCATENATED MODULE: ./src/report/manifests.ts
// `manifests-dir`: each release's manifests, without what is secret and without what differs from run to run.




















/** YAML 1.1 takes some of these for line breaks, and refuses the others unless they are escaped. */
const NOT_RAW = /[\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g;
const CAUSES = {
    unproven: 'manifests-dir has no values but names for releases that cannot be rendered with other secrets',
    unsteady: 'manifests-dir may hold random values or times of releases that could not be rendered twice',
    misleading: 'manifests-dir has 0 or false for a hidden value, or lacks a hidden key, as the comments say in the files of',
    unreadable: 'manifests-dir lacks a document that cannot be read, of',
};
/** Gives what a tool that reads the files cannot check. */
async function writeManifests(context, stack, clusters) {
    const { options, root, secrets, log } = context;
    const { workingDirectory, manifestsDir = '' } = options;
    const folder = (0,external_node_path_.resolve)(workingDirectory, manifestsDir);
    const all = (0,stack_stack/* allReleases */.EY)(stack);
    const rendered = all.filter(stack_stack/* isRendered */.Ih);
    const around = all.find(({ pin }) => pin?.kind === 'local' && `${folder}/`.startsWith(`${pin.path}/`));
    if (around)
        throw (0,failure/* badInput */.AN)(`manifests-dir: it is inside the chart of ${(0,base_release/* labelOf */.Wy)(around.release)}, so the files would become part of that chart. Choose a folder outside it.`);
    const states = stack.releases.filter(stack_stack/* isRendered */.Ih).map(async (release) => {
        const [after, cluster] = [(0,stack_stack/* toReleaseState */.sY)(release), await clusters?.at(release.connection)];
        const before = (await cluster?.listing(release.release)) && { ...after, inputs: undefined };
        return { cluster, comparison: { before, after, objects: release.render.objects } };
    });
    const traces = await (0,second_render/* traceSecrets */.bs)([stack], await (0,base_async/* settle */.G9)(states));
    const repeats = await repeatRenders(context, stack, clusters);
    const releases = all.map(({ release }) => release);
    const paths = assignPaths(releases.filter(base_release/* isDeployed */.Nj));
    const files = new Map();
    const unchecked = [];
    for (const rendering of rendered) {
        const [trace, again] = [traces.get(rendering.inputs), repeats.get(rendering)];
        const isUnproven = !trace && (rendering.render.opaque || traces.has(rendering.inputs));
        const { text, causes } = printRelease(rendering, [trace ?? [], again ?? []].flat(), isUnproven, secrets);
        const path = paths.get(rendering.release);
        if (path)
            files.set(path, text);
        if (!again)
            causes.add('unsteady');
        for (const cause of causes)
            unchecked.push({ cause: CAUSES[cause], subject: (0,base_release/* labelOf */.Wy)(rendering.release) });
    }
    updateFolder({ folder, root, files, ...describeScope(context, releases) });
    log.info(`Wrote the manifests of ${(0,words/* count */.U9)(files.size, 'release')} to ${folder}`);
    return unchecked;
}
/** Several steps may share a folder, so each answers only for its own stack, environments and selected releases. */
function describeScope({ options, root, env }, releases) {
    const { workingDirectory, chartsFile, selectors } = options;
    const targets = (0,stack_targets/* listTargets */.n)(options, env);
    const entries = targets.map(({ file }) => (0,states/* findEntryPoint */.ch)(file, workingDirectory, env) ?? '');
    const sources = new Set(chartsFile ? [...entries, (0,external_node_path_.resolve)(workingDirectory, chartsFile)] : entries);
    const selected = new Set(releases.flatMap((release) => [...assignPaths([release]).values()]));
    const environments = ['', ...targets.map(({ environment }) => environment)].map(toFileName);
    const isOfEnvironment = (path) => options.environments.includes(inputs/* EVERY_ENVIRONMENT */.Am) || environments.includes(path.split('/')[0] ?? '');
    return {
        stack: [...sources].map((source) => (0,external_node_path_.relative)(root, source)).join('\n'),
        covers: selectors.length > 0 ? (path) => selected.has(path) : isOfEnvironment,
    };
}
/** `isUnproven`: a secret may be in any field, and no second render has shown where. */
function printRelease(rendering, traces, isUnproven, secrets) {
    const { release, chart } = rendering.render;
    const causes = new Set(isUnproven ? ['unproven'] : []);
    // Against a render with no objects, only the keys and names that the chart spells out are shown.
    const nothing = { objects: [], isSpelledOut: (0,variant/* indexChart */.$V)(rendering.job) };
    const proofs = isUnproven ? [new trace/* Trace */.C(rendering.render.objects, nothing)] : traces;
    const documents = (0,stack_stack/* toReleaseState */.sY)(rendering).objects.map((object) => {
        // A generated chart's templates have temporary names.
        const source = object.template && !chart.generated ? [`Source: ${secrets.redactName(object.template)}`] : [];
        if (object.unreadable) {
            causes.add('unreadable');
            return toComments([...source, 'A document that cannot be read is left out here.']);
        }
        const real = (0,manifest/* parseBody */.OG)(object);
        const views = proofs.map((trace) => {
            const view = trace.view(object);
            const name = trace.showsName(object, release.name) ? object.name : (0,flow/* conceal */.Eq)(object.name);
            return { ...view, metadata: { ...(0,base_data/* fieldsOf */.Pf)(view.metadata), name } };
        });
        const { body, hidden, mayMislead } = (0,fields/* maskObject */.c)(real, views, secrets, release.name);
        if (mayMislead && !isUnproven)
            causes.add('misleading');
        const notes = isUnproven ? ['Hidden: every value'] : hidden.map((path) => `Hidden: ${(0,base_data/* showPath */.P8)(path)}`);
        return `---\n${toComments([...source, ...notes])}${toYaml(body)}`;
    });
    const text = documents.join('').replace(NOT_RAW, (char) => (0,base_data/* toJson */.aB)(char).slice(1, -1));
    return { text, causes };
}
function toComments(lines) {
    return lines.map((line) => `# ${line.replace(/\p{Cc}/gu, ' ')}\n`).join('');
}
/** Text that any reader of YAML 1.1 or 1.2 could take for something else is quoted. */
function toYaml(body) {
    const document = new dist/* Document */.yo(body, { version: '1.1', compat: 'core', aliasDuplicateObjects: false });
    (0,dist/* visit */.YR)(document, {
        Scalar(_, node) {
            const { value } = node;
            if (typeof value !== 'string')
                return;
            const isPlain = (0,construct/* resolveAsHelm */.L)(value) === value && !/^(?:=$|<<$|\s)/.test(value) && value.search(NOT_RAW) < 0;
            if (!isPlain)
                node.type = dist/* Scalar */.X5.QUOTE_DOUBLE;
        },
    });
    return document.toString({ lineWidth: 0, directives: false, doubleQuotedAsJSON: true });
}

;// CONCATENATED MODULE: ./src/secrets/encrypted-keys.ts
// What a change does to encrypted files. sops leaves keys readable, so naming them gives nothing away.


/** Lists each file that has placeholders, or whose keys differ from the base's. */
function compareSecretFiles(after, before) {
    const index = ({ root, files }) => new Map([...files].map((file) => [(0,external_node_path_.relative)(root, file.path), file]));
    const isOutside = (file) => file.startsWith('../');
    // helmfile makes a new copy of an inline or remote file each time that it runs, and so does our own mirror.
    const all = [...index(after)];
    const inside = all.filter(([file]) => !isOutside(file));
    const known = new Set(inside.map(([, { text }]) => text));
    const outside = all.filter(([file, { text }]) => isOutside(file) && !known.has(text));
    const head = new Map([...inside, ...(0,base_data/* distinctBy */.ey)(outside, ([, { text }]) => text)]);
    const base = before && new Map([...index(before)].filter(([file]) => !isOutside(file)));
    const names = [...new Set([...head.keys(), ...(base?.keys() ?? [])])].sort();
    return names.flatMap((file) => {
        const next = listKeys(head.get(file));
        const old = base && !isOutside(file) ? listKeys(base.get(file)) : next;
        const keys = {
            added: [...next.keys()].filter((key) => !old.has(key)),
            changed: [...next.keys()].filter((key) => old.has(key) && !Object.is(old.get(key), next.get(key))),
            removed: [...old.keys()].filter((key) => !next.has(key)),
        };
        const placeholders = head.get(file)?.hasPlaceholders ?? false;
        return placeholders || Object.values(keys).flat().length > 0 ? { file, placeholders, ...keys } : [];
    });
}
function listKeys(file) {
    return new Map(file?.encrypted.map(({ path, value }) => [(0,base_data/* showPath */.P8)(path), value]));
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/github/git/git.ts
var git = __webpack_require__(75636);
;// CONCATENATED MODULE: ./src/github/git/revision.ts
// Writes out another revision of the checkout, without touching its files or its index.




const MAX_COPIED_FILES = 2000;
const MAX_COPIED_BYTES = 50 * 2 ** 20;
/** The `events` of a hook, and a template's `exec` or `envExec`, as patterns for `git grep -E`. */
const RUNS_PROGRAMS = ['(^|[ {,"])events"? *:', '[{][{].*[eE]xec '];
const HELMFILES = ['*.yaml', '*.yml', '*.gotmpl', '*.tpl'];
async function output(checkout, args, more) {
    const { code, stdout, stderr } = await (0,git/* git */.$)(checkout, args, more);
    if (code !== 0)
        throw new Error(/^(?:fatal|error): (.*)/im.exec(stderr)?.[1] ?? stderr.trim());
    return stdout.trim();
}
/** `credentials` are for the second try, since a server refuses them beside those that the checkout has kept. */
function runFetching(checkout, args, credentials, more) {
    return output(checkout, args, more).catch(() => output(checkout, args, { ...more, ...credentials }));
}
/** The parents come from the commit's own text, since a shallow clone hides them everywhere else. */
async function readHead(checkout) {
    const commit = await output(checkout, ['rev-parse', 'HEAD']);
    const [header = ''] = (await output(checkout, ['cat-file', 'commit', commit])).split('\n\n');
    return { commit, parents: header.match(/(?<=^parent )\w+$/gm) ?? [] };
}
/** The commit that a revision names. One that the clone lacks is fetched, with `credentials` for git. */
async function resolveCommit(checkout, revision, credentials) {
    const [, name = '', steps = ''] = /^(?:origin\/)?(.*?)((?:[~^]\d{0,9}){0,20})$/.exec(revision) ?? [];
    const isOfHead = /^(HEAD|@)([~^]|$)/.test(revision);
    for (const known of isOfHead ? [revision] : [revision, `origin/${revision}`]) {
        const { code, stdout } = await (0,git/* git */.$)(checkout, ['rev-parse', '--verify', '--quiet', `${known}^{commit}`]);
        if (code === 0)
            return stdout.trim();
    }
    // To fetch, these would name a branch to write to, or many.
    if (/[:*]/.test(name))
        throw new Error('there is no such revision');
    const isShallow = (await output(checkout, ['rev-parse', '--is-shallow-repository'])) === 'true';
    const distance = [...steps.matchAll(/~(\d+)|[~^]/g)].reduce((sum, [, count = 1]) => sum + Number(count), 0);
    const depth = isShallow ? [`--depth=${distance + 1}`] : [];
    const wanted = isOfHead ? await output(checkout, ['rev-parse', 'HEAD']) : name;
    const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth, '--', 'origin', wanted];
    await runFetching(checkout, fetch, credentials);
    return output(checkout, ['rev-parse', '--verify', `FETCH_HEAD${steps}^{commit}`]).catch(() => {
        throw new Error('the history does not go back so far');
    });
}
/** `to` becomes a checkout that borrows the objects of the real one, since helmfiles ask git for their root. */
async function writeRevision(checkout, commit, to, credentials) {
    (0,external_node_fs_.mkdirSync)(to, { recursive: true });
    const objects = (0,external_node_path_.resolve)(checkout.root, await output(checkout, ['rev-parse', '--git-path', 'objects']));
    await output(checkout, ['init', '--quiet', '--template=', to]);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(to, '.git/objects/info/alternates'), `${objects}\n`);
    for (const name of ['HEAD', 'shallow'])
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(to, '.git', name), `${commit}\n`);
    // Run in the real checkout, whose config has the filters that decrypt or download files.
    const index = { GIT_INDEX_FILE: (0,external_node_path_.join)(to, '.git/index') };
    const plain = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false'];
    // A sparse checkout is a partial clone, which fetches what it lacks only now. So does Git LFS.
    for (const args of [
        ['read-tree', commit],
        ['checkout-index', '--all', '--force', `--prefix=${to}/`],
    ])
        await runFetching(checkout, [...plain, ...args], credentials, index);
    // What earlier steps generated, and submodules, are in no commit; the base gets those of the checkout.
    const ignored = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
    const generated = (await output(checkout, ignored)).split('\0').filter(Boolean);
    const staged = await output(checkout, ['ls-files', '-z', '--stage'], index);
    const submodules = staged.match(/(?<=(?:^|\0)160000 \w+ \d\t)[^\0]+/g) ?? [];
    let mayWrite;
    for (const path of [...generated, ...submodules]) {
        const [source, copy] = [(0,external_node_path_.resolve)(checkout.root, path), (0,external_node_path_.resolve)(to, path)];
        const isTaken = (0,external_node_fs_.existsSync)(copy) && !submodules.includes(path);
        if (isTaken || !(0,external_node_fs_.existsSync)(source) || !(0,base_files/* isFolder */.lQ)((0,external_node_path_.dirname)(copy)))
            continue;
        // The base's hooks would write through a link, so only a base that runs no program gets one.
        const mustCopy = (0,external_node_fs_.existsSync)(copy) || isSmall(source) || (mayWrite ??= await runsPrograms(checkout, commit));
        if (mustCopy)
            (0,external_node_fs_.cpSync)(source, copy, {
                recursive: true,
                verbatimSymlinks: true,
                mode: external_node_fs_.constants.COPYFILE_FICLONE,
                filter: canBeCopied,
            });
        else
            (0,external_node_fs_.symlinkSync)(source, copy);
    }
}
async function runsPrograms(checkout, commit) {
    const patterns = RUNS_PROGRAMS.flatMap((pattern) => ['-e', pattern]);
    return (await (0,git/* git */.$)(checkout, ['grep', '--quiet', '-E', ...patterns, commit, '--', ...HELMFILES])).code !== 1;
}
function canBeCopied(path) {
    const stat = (0,external_node_fs_.lstatSync)(path);
    return stat.isDirectory() || stat.isFile() || stat.isSymbolicLink();
}
function isSmall(root) {
    const paths = [root];
    let bytes = 0;
    for (const path of paths) {
        const stat = (0,external_node_fs_.lstatSync)(path);
        if (stat.isDirectory())
            for (const name of (0,external_node_fs_.readdirSync)(path))
                paths.push((0,external_node_path_.join)(path, name));
        else if (!canBeCopied(path))
            return false;
        if ((bytes += stat.size) > MAX_COPIED_BYTES || paths.length > MAX_COPIED_FILES)
            return false;
    }
    return true;
}

// EXTERNAL MODULE: ./src/helm/release-state.ts
var release_state = __webpack_require__(79273);
// EXTERNAL MODULE: ./src/helmfile/release-graph.ts
var release_graph = __webpack_require__(80578);
// EXTERNAL MODULE: ./src/stack/load.ts + 7 modules
var load = __webpack_require__(66395);
;// CONCATENATED MODULE: ./src/stack/base.ts
// The stack as it is at the base revision.
















const EMPTY = { ...stack_stack/* NOTHING */.K$, catalogue: [], graph: new release_graph/* ReleaseGraph */.aJ([]) };
/** Starts to load the base beside the head. `finish` writes its log and gives it, and `cancel` stops it. */
function startBase(context, revision, store, head) {
    const { log } = context;
    const cancelled = new AbortController();
    const signal = AbortSignal.any([context.signal, cancelled.signal]);
    (0,external_node_events_.setMaxListeners)(0, signal);
    const held = [];
    const later = (name) => (text) => void held.push(() => log[name](text));
    const own = { ...context, signal, log: { ...log, info: later('info'), section: later('section') } };
    const folder = (0,base_files/* newFolder */.lC)(context.scratch, 'base');
    const loading = (0,base_async/* awaitedLater */.kW)(loadBase(own, revision, folder, store, head));
    return {
        holds: (path) => path.startsWith(`${folder}/`),
        finish: () => loading.finally(() => {
            for (const write of held)
                write();
        }),
        cancel: async () => {
            cancelled.abort();
            await loading.catch(() => undefined);
        },
    };
}
async function loadBase(context, revision, folder, store, head) {
    const { options, root, log } = context;
    const unusable = (why) => ({
        found: [
            { rule: 'base-unusable', severity: 'warning', message: `Nothing is compared with ${revision}: ${why}` },
        ],
    });
    const checkout = (0,external_node_path_.join)(folder, 'checkout');
    try {
        await writeRevision(context, await findBaseCommit(context, revision), checkout, (0,github_event/* gitCredentials */.ji)(context));
    }
    catch (error) {
        context.signal.throwIfAborted();
        const message = `git cannot get the base revision ${revision} (${(0,failure/* messageOf */.bD)(error)}). Without it a loss of data would pass unseen. Correct base-ref, or let the job fetch that commit.`;
        throw new failure/* Failure */.HR('bad-input', message);
    }
    // What lies outside the checkout, or is remote, is the same for both.
    const moved = (path) => {
        const whole = (0,external_node_path_.resolve)(options.workingDirectory, path);
        return `${whole}/`.startsWith(`${root}/`) ? checkout + whole.slice(root.length) : whole;
    };
    const files = options.files.flatMap((file) => ((0,base_files/* isRemote */.Vx)(file) ? file : [moved(file)].filter(external_node_fs_.existsSync)));
    const chartsFile = options.chartsFile && (0,base_files/* isFile */.fo)(moved(options.chartsFile)) ? moved(options.chartsFile) : undefined;
    if (!(0,base_files/* isFolder */.lQ)(moved('.')) || (options.files.length > 0 && files.length === 0))
        return { stack: EMPTY, found: [] };
    if (await mayRunPrograms({ ...context, root: checkout }))
        await head.loading;
    log.section(`Base revision ${revision}`);
    const there = {
        ...options,
        workingDirectory: moved('.'),
        files,
        chartsFile,
        enabledOnly: !chartsFile || options.enabledOnly,
    };
    const env = { ...context.env };
    for (const name of ['GITHUB_WORKSPACE', 'HELMFILE_FILE_PATH'])
        env[name] &&= moved(env[name]);
    const scratch = (0,base_files/* newFolder */.lC)(folder, 'scratch');
    let stack;
    try {
        stack = await (0,load/* loadStack */.f)({ ...context, options: there, env, root: checkout, scratch }, store, {
            findTwin: head.usesCluster ? undefined : findTwinIn(head.loading),
        });
    }
    catch (error) {
        if (!(error instanceof failure/* Failure */.HR) || error.reason !== 'bad-input')
            throw error;
        // Without a place, it is that the base has no helmfile yet.
        return error.place ? unusable(error.message) : { stack: EMPTY, found: [] };
    }
    const errors = stack.found.filter(({ severity, rule }) => severity === 'error' && rule !== 'pin-not-exact');
    const errorOf = (release) => errors.find((error) => error.release === release?.name)?.message.replaceAll(`${checkout}/`, '') ?? '';
    if (stack.incomplete)
        return unusable(`it does not load. ${errorOf()}`);
    const found = (0,stack_stack/* allReleases */.EY)(stack)
        .filter(stack_stack/* lacksRender */.t2)
        .map(({ release }) => {
        const message = `${(0,base_release/* labelOf */.Wy)(release)} is not compared with ${revision}, where it does not render. ${errorOf(release)}`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'base-unusable', severity: 'warning', message });
    });
    return { stack, found };
}
/** What a file has when helmfile runs a hook, or a template's program, for it: any of some words, and all of others. */
const SIGNS_OF_PROGRAMS = [
    { any: ['prepare', 'cleanup'], all: ['hooks', 'events'] },
    { any: ['exec "', 'exec `', 'exec $', 'exec .', 'exec (', 'envExec '], all: ['{{'] },
];
/** The programs of two revisions could write to one path outside their checkouts, so they must take turns. */
async function mayRunPrograms(checkout) {
    const asPatterns = (words) => words.flatMap((word) => ['-e', word]);
    const searches = SIGNS_OF_PROGRAMS.map(({ any, all }) => (0,git/* git */.$)(checkout, [
        ...['grep', '--no-index', '--quiet', '--fixed-strings', '--all-match'],
        ...['(', ...asPatterns(any), ')', ...asPatterns(all)],
        ...['--', '*.yaml', '*.yml', '*.gotmpl', '*.tpl'],
    ]));
    return (await Promise.all(searches)).some(({ code }) => code !== 1);
}
/** A release that has the same inputs in both revisions is unchanged whatever it renders, so one render will do. */
function findTwinIn(head) {
    const byRelease = (0,base_async/* awaitedLater */.kW)(head.then(({ releases }) => (0,base_data/* groupBy */.$z)(releases.filter(stack_stack/* isRendered */.Ih), ({ release }) => (0,base_release/* releaseKey */.DR)(release))));
    return async (job, extraApis) => {
        const twin = (await byRelease)
            .get((0,base_release/* releaseKey */.DR)(job.release))
            ?.find((namesake) => (0,release_state/* areSameInputs */.g)((0,release_state/* collectInputs */.C)(job), (0,release_state/* collectInputs */.C)(namesake.job)));
        return twin?.run.renderer.render(twin.job, extraApis);
    };
}
/**
 * A pull request's checkout is its merge with the base branch as that stood a moment after the event. Against
 * any other commit of that branch, what others merged in between would be shown as this pull request's.
 */
async function findBaseCommit(context, revision) {
    const { name, baseSha, baseBranch, headSha } = (0,github_event/* readEvent */.j_)(context.env);
    const branch = revision.replace(/^(?:refs\/(?:remotes|heads)\/)?(?:origin\/)?/, '');
    const namesBase = branch === baseBranch || (revision.length >= 7 && baseSha?.startsWith(revision));
    const head = namesBase ? await readHead(context) : undefined;
    const [first, second] = head?.parents ?? [];
    const isEventsMerge = name === 'pull_request' && head?.commit === context.env.GITHUB_SHA && head?.commit !== headSha;
    const isMerge = first && second && (second === headSha || isEventsMerge);
    return resolveCommit(context, isMerge ? first : revision, (0,github_event/* gitCredentials */.ji)(context));
}

;// CONCATENATED MODULE: ./src/commands/validate.ts














const DROPPED = 'It is no longer declared or enabled, but it stays installed. To uninstall it, declare it with installed: false.';
async function validate(context, report) {
    const checkout = await loadCheckout(context, report);
    await check(context, report, await addBase(context, report, checkout));
}
async function loadCheckout(context, report, clusters, lock) {
    const store = new charts_store/* ChartStore */.E(context);
    context.log.section('Validate');
    const { baseRef, manifestsDir } = context.options;
    const loading = (0,load/* loadStack */.f)(context, store, { clusters, lock });
    const base = baseRef
        ? startBase(context, baseRef, store, { loading, usesCluster: clusters !== undefined })
        : undefined;
    try {
        const loaded = await loading;
        const secretFiles = [...context.decryptor.files.values()].filter(({ path }) => !base?.holds(path));
        const stack = (0,placeholders/* excuseStack */.QH)(loaded, secretFiles);
        report.addStack(stack);
        if (manifestsDir)
            report.add({ unchecked: await writeManifests(context, stack, clusters) });
        return { stack, secretFiles, clusters, finishBase: base?.finish };
    }
    catch (error) {
        await base?.cancel();
        throw error;
    }
}
/** Waits for the base revision, if there is one, and reports how the checkout differs from it. */
async function addBase(context, report, { stack, secretFiles, clusters, finishBase }) {
    const { options, decryptor } = context;
    const head = { root: context.root, files: secretFiles };
    const base = await finishBase?.();
    report.add({ found: base?.found });
    const plan = base?.stack && planFromBase(base.stack, stack, options.upgradeCrds);
    if (base?.stack && plan) {
        report.comparedWith = options.baseRef;
        await showPlan(context, report, plan, [base.stack, stack]);
    }
    const root = base?.stack?.releases[0]?.run.context.root;
    const before = { root: root ?? '', files: root ? decryptor.files.values() : [] };
    report.addSecretFiles(compareSecretFiles(head, base?.stack && !stack.incomplete ? before : undefined));
    return { stack, clusters, base: base?.stack, plan };
}
/** Puts each step's diff in the report. `stacks` are those that the plan's renders come from. */
async function showPlan({ secrets }, report, { steps }, stacks) {
    const traces = await (0,second_render/* traceSecrets */.bs)(stacks, steps);
    const rendered = new Map(stacks
        .flatMap(stack_stack/* allReleases */.EY)
        .filter(stack_stack/* isRendered */.Ih)
        .map((entry) => [entry.release, entry.render]));
    for (const step of steps) {
        const { before, after, action } = step.comparison;
        if (step.action === 'none' && action === 'delete') {
            report.addChange(step.release, {
                action: 'unchanged',
                staysInstalled: true,
                note: DROPPED,
                objects: [],
            });
            continue;
        }
        const hasSecrets = [before, after].some((side) => side && (side.opaque || (side.inputs && traces.has(side.inputs))));
        const render = rendered.get(step.release);
        const chartUpgrade = render && reviewUpgrade(step, render, secrets, hasSecrets);
        report.addChange(step.release, {
            ...(0,describe/* describeChange */.u)(step, secrets, traces),
            ...(chartUpgrade && { chartUpgrade }),
        });
    }
}
async function check(context, report, { stack, ...earlier }) {
    const excuse = (result) => (0,placeholders/* excuseFindings */.qz)(result, stack, context.decryptor.files.values());
    report.add(excuse(await checkManifests(context, stack, earlier)));
    report.add({ found: findUnstableValues(stack) });
    // Versions that disagree are no reason to keep a stack.
    if (context.options.command === 'destroy')
        return;
    report.add(excuse(await checkLockstep(context, lookUpPins(context, stack))));
}


/***/ }),

/***/ 66395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ findEmptyEnvironments),
  f: () => (/* binding */ loadStack)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/helm/renderer.ts + 2 modules
var helm_renderer = __webpack_require__(63898);
// EXTERNAL MODULE: ./src/helmfile/errors.ts + 1 modules
var errors = __webpack_require__(78606);
// EXTERNAL MODULE: ./src/helmfile/inventory.ts
var helmfile_inventory = __webpack_require__(84358);
// EXTERNAL MODULE: ./src/helmfile/release-graph.ts
var release_graph = __webpack_require__(80578);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var states = __webpack_require__(53414);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/charts/check.ts
var check = __webpack_require__(43081);
// EXTERNAL MODULE: ./src/charts/helm-config.ts
var helm_config = __webpack_require__(82880);
// EXTERNAL MODULE: ./src/helm/job.ts
var helm_job = __webpack_require__(34675);
// EXTERNAL MODULE: ./src/settings/config.ts
var config = __webpack_require__(69551);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/base/schema.ts
var schema = __webpack_require__(34);
// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
// EXTERNAL MODULE: ./src/base/yaml/user-file.ts
var user_file = __webpack_require__(16205);
// EXTERNAL MODULE: ./src/charts/pin.ts
var pin = __webpack_require__(46134);
;// CONCATENATED MODULE: ./src/stack/catalogue-file.ts
// A chart catalogue: the second source of pins, beside a helmfile.









const catalogue_file_text = schemas/* string */.YjP().min(1);
const entrySchema = schemas/* strictObject */.rej({
    chart: catalogue_file_text.regex(/^[\w.-]+(\/[\w.-]+)*$/, "expected a chart's name, without its repository's address"),
    version: catalogue_file_text,
    repo_url: catalogue_file_text.regex(/^(https?|oci):\/\/\S+$/, 'expected an http, https or oci address'),
    repo_name: catalogue_file_text
        .regex(/^[\p{L}\p{N}_.-]+$/u, 'expected letters, digits, dots, dashes and underscores')
        .optional(),
    use_oci: schema/* flag */.Jt.default(false),
    enabled: schema/* flag */.Jt.default(false),
    namespace: catalogue_file_text.default('default'),
    values: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({}),
    create_namespace: schema/* flag */.Jt.optional(),
    wait: schema/* flag */.Jt.optional(),
    wait_timeout: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).optional(),
});
/** `known` are the repositories that the user has added to helm, for their credentials. */
function readCatalogue(path, known) {
    const file = (0,user_file/* readUserFile */.E)(path, 'chart catalogue');
    const charts = (0,data.at)(file.data, 'charts');
    const stray = Object.keys((0,data/* fieldsOf */.Pf)(file.data)).find((key) => key !== 'charts' && !/^(x-|[._])/.test(key));
    if (stray)
        throw (0,failure/* badInput */.AN)(`Unknown key "${stray}".${(0,words/* didYouMean */.au)(stray, ['charts'])}`, file.placeOf([stray]));
    const shape = 'A chart catalogue needs "charts": a map from release name to entry.';
    if (!(0,data/* isFields */.Ce)(charts))
        throw (0,failure/* badInput */.AN)(shape, file.placeOf(['charts']));
    const urls = new Map();
    const { data: asHelmReads, unreadable } = (0,parse/* parseValuesFile */.gX)(file.text);
    if (unreadable)
        throw (0,failure/* badInput */.AN)(`helm cannot read the chart catalogue's values: ${unreadable}.`, { file: path });
    return Object.keys(charts).map((name) => {
        const entry = readEntry(file, name, known, urls);
        const values = (0,data.at)(asHelmReads, 'charts', name, 'values');
        return (0,data/* isFields */.Ce)(values) ? { ...entry, values } : entry;
    });
}
function readEntry(file, name, known, urls) {
    const path = ['charts', name];
    const keys = { chart: 'chart', version: 'version', repository: 'repo_url' };
    const placeOf = (part) => typeof part === 'string' ? file.placeOf([...path, keys[part]]) : part;
    const written = Object.entries((0,data/* fieldsOf */.Pf)((0,data.at)(file.data, ...path)))
        .filter(([, value]) => value !== null)
        // As it is written, since YAML reads 1.10 as the number 1.1.
        .map(([key, value]) => [key, typeof value === 'number' ? file.outline.find([...path, key]).text : value]);
    const given = Object.fromEntries(written);
    const parsed = entrySchema.safeParse(given);
    const fields = parsed.data;
    const source = fields?.use_oci ? fields.repo_url.replace(/(?<!\/)\/+$/, '') : (0,data/* textOf */.b6)(given.repo_name);
    const entry = {
        release: {
            name,
            namespace: (0,data/* textOf */.b6)(given.namespace) || 'default',
            environment: '',
            chart: [source, (0,data/* textOf */.b6)(given.chart)].filter(Boolean).join('/'),
            version: (0,data/* textOf */.b6)(given.version),
            enabled: fields?.enabled ?? true,
            installed: true,
            needs: [],
            ...{ createNamespace: true, settings: base_release/* DEFAULT_SETTINGS */.a$ },
            place: file.placeOf(path),
        },
        url: fields?.repo_url ?? '',
        values: fields?.values ?? {},
        pinErrors: [],
        placeOf,
        placeOfValue: (inner) => file.placeOf([...path, 'values', ...inner]),
    };
    const wrong = (rule, key, message) => {
        entry.pinErrors.push(new pin/* PinError */.sM(rule, file.placeOf([...path, key]), message));
    };
    if (!parsed.success) {
        for (const { message, place } of (0,user_file/* mistakesIn */.f)(file, entrySchema, parsed.error, path))
            entry.pinErrors.push(new pin/* PinError */.sM('catalogue-invalid', place, message));
        return entry;
    }
    const { repo_url: url, repo_name: alias = '', use_oci: useOci } = parsed.data;
    const isOci = url.startsWith('oci://');
    if (useOci !== isOci)
        wrong('catalogue-invalid', 'use_oci', `use_oci must be ${String(isOci)}, since repo_url is ${url}.`);
    if (!isOci && !alias)
        wrong('catalogue-invalid', 'repo_url', 'repo_name is required for an http or https repo_url.');
    if (entry.pinErrors.length > 0)
        return entry;
    const first = isOci ? url : (0,data/* remember */.kY)(urls, alias, () => url);
    const conflict = `An earlier entry gives the name "${alias}" to ${first}. Choose another repo_name.`;
    if (!(0,pin/* isSameUrl */.qo)(first, url))
        wrong('repo-conflict', 'repo_url', conflict);
    const repositories = isOci ? known : [{ ...(0,pin/* repositoryAt */.uw)(url, known), name: alias }];
    return { ...entry, pin: (0,pin/* parsePin */.N3)(entry.release.chart, entry.release.version, { repositories }) };
}

// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/release-state.ts
var release_state = __webpack_require__(79273);
// EXTERNAL MODULE: ./src/stack/other-secrets.ts
var other_secrets = __webpack_require__(39506);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/helmfile/locate.ts + 1 modules
var locate = __webpack_require__(24228);
;// CONCATENATED MODULE: ./src/stack/render-failure.ts
// Why helm does not render a release, on the line that is to blame.







const LOOKUP_HINT = '\nThis template calls lookup, which finds only what is in the cluster now, and nothing in validate. If another release creates what it needs, apply that one first, with a selector.';
/** `reason` has passed `hideInRenderError`, unless the command prints the values anyway. */
function explainRenderFailure(pinned, job, reason) {
    const { release, declaration } = pinned;
    const { chart, values } = job;
    const report = (message, place) => (0,finding/* findingOn */.Vv)(release, { rule: 'render-failed', severity: 'error', message }, place ?? release.place);
    const error = (0,helm/* parseRenderError */.GL)(reason);
    if (declaration && reason.startsWith('failed to parse ')) {
        const files = declaration.items('values').flatMap((item) => declaration.filesOf(item) ?? []);
        const plain = (0,errors/* findPlainTemplate */.i8)(files.map((file) => ({ file, offset: 0, rendered: (0,base_files/* readText */.yR)(file) ?? '' })));
        if (plain)
            return report(plain.message, plain.place);
    }
    if (error.valuesFile) {
        // helm names a temporary copy of the file.
        const { path, line, what } = error.valuesFile;
        const place = (0,locate/* locateInValues */.eF)(pinned, values.files.indexOf(path), (0,base_files/* readText */.yR)(path) ?? '', line ?? 1);
        if (place)
            return report(`This is not valid YAML: ${what}.`, line ? place : { ...place, approximate: true });
    }
    const said = reason.replaceAll(chart.path, release.chart);
    const hint = (0,helm_chart/* readChart */.VR)(chart.path)
        .get(error.template?.path ?? '')
        ?.includes('lookup')
        ? LOOKUP_HINT
        : '';
    const place = (error.valuePath && pinned.placeOfValue(error.valuePath)) ?? placeInTemplate(chart.origin, error);
    const advice = error.blamesValues ? (0,errors/* adviseOnEnvironment */.Jw)(declaration?.state) : '';
    return report(`${release.chart} ${chart.version} does not render: ${said}${hint}${advice}`, place);
}
/** Only a chart in the checkout has a template that its user can edit. */
function placeInTemplate(origin, { template, blamesValues }) {
    if (!origin || !template || blamesValues)
        return undefined;
    const { path, ...line } = template;
    const file = (0,external_node_path_.join)(origin, path);
    return (0,base_files/* isFile */.fo)(file) ? { file, ...line } : undefined;
}

// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/render.ts
// The fourth stage: each job becomes objects, with the APIs that the releases before it will have added.










async function renderReleases(context, releases, renderer, clusters) {
    const addedApis = new Map();
    for (const group of (0,stack/* byCluster */.OB)(releases)) {
        const added = new Set();
        for (const prepared of group) {
            if (prepared.state !== 'prepared')
                continue;
            if (added.size > 0 && asksForApis(prepared.job, added)) {
                const present = (await clusters?.at(prepared.connection))?.apis;
                const missing = [...added].filter((api) => !present?.has(api));
                addedApis.set(prepared, missing);
            }
            const first = await renderer.render(prepared.job);
            if ('render' in first)
                for (const api of first.render.objects.flatMap(manifest/* servedApis */.Ri))
                    added.add(api);
        }
    }
    const render = (prepared) => renderRelease(context, prepared, renderer, addedApis.get(prepared));
    return (0,stack/* mergeResults */.n0)(await (0,base_async/* settle */.G9)(releases.map(render)));
}
async function renderRelease(context, prepared, renderer, addedApis = []) {
    const outcome = prepared;
    const pinned = prepared;
    if (outcome.state !== 'prepared')
        return { ...stack/* NOTHING */.K$, releases: [{ ...pinned, ...outcome }] };
    const { job } = outcome;
    const { release } = prepared;
    const rendered = await renderWithApis(job, addedApis, renderer);
    if ('reason' in rendered) {
        const found = [
            explainRenderFailure(prepared, job, await (0,other_secrets/* hideInRenderError */.OY)(context, job, rendered.reason)),
        ];
        return { ...stack/* NOTHING */.K$, releases: [{ ...pinned, state: 'unrenderable', job }], found };
    }
    const { render, caveat } = rendered;
    const inputs = (0,release_state/* collectInputs */.C)(job, addedApis);
    return {
        ...stack/* NOTHING */.K$,
        releases: [{ ...pinned, state: 'rendered', job, inputs, render, caveat }],
        found: caveat
            ? [(0,finding/* findingOn */.Vv)(release, { rule: 'render-inexact', severity: 'notice', message: caveat }, release.place)]
            : [],
        unchecked: describeUnreadable(job, render.objects),
    };
}
function describeUnreadable({ release, values }, objects) {
    const ofValues = `Only helm can read one of the values files of ${(0,base_release/* labelOf */.Wy)(release)}. It is deployed, but no rule saw its values.`;
    const ofDocuments = objects.flatMap(({ unreadable, template }) => unreadable
        ? `Not even helm can read a document of ${template} in ${(0,base_release/* labelOf */.Wy)(release)}: ${unreadable}. It is compared as text, and no rule saw it.`
        : []);
    return [...(values.unreadable ? [ofValues] : []), ...ofDocuments].map((cause) => ({ cause }));
}
function asksForApis(job, apis) {
    if (!(0,helm_job/* readsCluster */.Ku)(job))
        return false;
    const groups = [...new Set([...apis].map((api) => api.split('/')[0] ?? ''))];
    const texts = [JSON.stringify(job.values.values), ...(0,helm_chart/* readChart */.VR)(job.chart.path).values()];
    // A chart may hand the name to a helper in another file, which asks for it.
    const mentions = (word) => texts.some((text) => text.includes(word));
    return mentions('APIVersions') && groups.some(mentions);
}
async function renderWithApis(job, apis, renderer) {
    const first = await renderer.render(job);
    if (apis.length === 0)
        return first;
    const second = await renderer.render(job, apis);
    if (!('render' in first && first.byServer))
        return second;
    if (!('render' in second))
        return first;
    // Only the server's render has what lookup found, so the other gives no more than the objects that are new.
    const known = new Set(first.render.objects.map(manifest/* nameOf */.Vb));
    const added = second.render.objects.filter((object) => !known.has((0,manifest/* nameOf */.Vb)(object)));
    return { ...first, render: { ...first.render, objects: [...first.render.objects, ...added] } };
}

;// CONCATENATED MODULE: ./src/stack/catalogue.ts
// Takes the entries of a chart catalogue through the stages. Each stands alone, and none needs a cluster.











async function loadCatalogue(context, file, services) {
    const entries = readCatalogue((0,external_node_path_.resolve)(context.options.workingDirectory, file), (0,helm_config/* userRepositories */.CN)(context.env, context.options.workingDirectory));
    context.log.info(`Checking ${(0,words/* count */.U9)(entries.length, 'entry', 'entries')} of ${file}`);
    return (0,stack/* mergeResults */.n0)(await (0,base_async/* settle */.G9)(entries.map((entry) => loadEntry(context, entry, services))));
}
async function loadEntry(context, entry, { store, renderer }) {
    const { release, pin } = entry;
    const { mode, enabledOnly } = context.options;
    const pinned = {
        release,
        pin,
        placeOfVersion: () => entry.placeOf('version'),
        placeOfValue: (path) => entry.placeOfValue(path),
    };
    if (enabledOnly && !release.enabled)
        return { ...stack/* NOTHING */.K$, releases: [{ ...pinned, state: 'skipped', reason: 'It is not enabled.' }] };
    const circumstances = {
        store: mode === 'offline' ? undefined : store,
        repositories: [],
        acceptsWrongDigest: (0,config/* isSilenced */.e2)(context.config, { rule: 'pin-corrupt', ...(0,finding/* about */.Cv)(release) }),
    };
    const resolution = pin && (await (0,check/* checkPin */.w)(pin, circumstances));
    const prepared = resolution?.chart && mode === 'render'
        ? {
            ...pinned,
            state: 'prepared',
            job: (0,helm_job/* jobWith */.U9)(context, (0,helm_job/* plainJob */.cS)(context, release, resolution.chart), entry.values),
        }
        : { ...pinned, state: resolution?.unresolved === false ? 'resolved' : 'invalid' };
    const pinErrors = [...entry.pinErrors, ...(resolution?.pinErrors ?? [])];
    const found = pinErrors.map((pinError) => (0,finding/* findingOn */.Vv)(release, pinError, entry.placeOf(pinError.at)));
    return (0,stack/* mergeResults */.n0)([
        { ...stack/* NOTHING */.K$, found },
        await renderRelease(context, prepared, renderer),
    ]);
}

// EXTERNAL MODULE: ./src/stack/discover.ts + 1 modules
var discover = __webpack_require__(61509);
;// CONCATENATED MODULE: ./src/stack/locked-clusters.ts
// The clusters as a run that will change them sees them while it loads its stack: nothing is read from one before
// the releases are locked, and they can be locked only once helmfile has listed them.




class LockedClusters {
    #listAll;
    #clusters;
    #lock;
    #listed = [];
    #held = Promise.resolve();
    #isDue = false;
    constructor(context, targets, clusters, lock) {
        let all;
        // Two runs of helmfile that go side by side must not download into one cache.
        const list = (target) => (0,discover/* listDeclared */.zc)({ ...context, scratch: (0,base_files/* newFolder */.lC)(context.scratch, 'listing') }, target);
        // Entry files are loaded one after the other, but a run takes its whole lock at once.
        this.#listAll = () => (all ??= (0,base_async/* settle */.G9)(targets.length > 1 ? targets.map(list) : []));
        this.#clusters = clusters;
        this.#lock = lock;
    }
    /** The releases of the entry file that is about to be rendered. */
    expect(listed) {
        this.#listed = [listed];
        this.#isDue = true;
        // A prepare hook may be what logs in to the cluster.
        if (!listed.releases.some(({ release }) => release.settings.hookEvents.includes('prepare')))
            void (0,base_async/* awaitedLater */.kW)(this.#hold());
    }
    /** Once the stack is loaded. One that cannot be deployed needs no cluster, unless the lock is why it cannot. */
    async settle(isDeployable) {
        await (isDeployable ? this.#hold() : this.#held).catch((error) => {
            if (isDeployable || (error instanceof failure/* Failure */.HR && error.reason === 'locked'))
                throw error;
        });
    }
    #hold() {
        const listed = this.#listed;
        if (this.#isDue)
            this.#held = this.#held.then(async () => this.#lock([...(await this.#listAll()), ...listed]));
        this.#isDue = false;
        return this.#held;
    }
    async at(connection) {
        await this.#hold();
        return this.#clusters.at(connection);
    }
}

// EXTERNAL MODULE: ./src/stack/prepare.ts + 1 modules
var prepare = __webpack_require__(66339);
// EXTERNAL MODULE: ./src/stack/second-render.ts + 1 modules
var second_render = __webpack_require__(20163);
// EXTERNAL MODULE: ./src/stack/secret-messages.ts
var secret_messages = __webpack_require__(37403);
// EXTERNAL MODULE: ./src/helm/call.ts
var helm_call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/connection.ts
var connection = __webpack_require__(7722);
// EXTERNAL MODULE: ./src/helmfile/declaration.ts
var declaration = __webpack_require__(53402);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var run = __webpack_require__(90429);
;// CONCATENATED MODULE: ./src/helmfile/expected.ts
// What `helmfile list` would say of a state file, read from the text that the file was rendered to.




/** The selected releases of a state. Nothing where it takes helmfile to tell, such as for a computed version. */
function expectEntries(context, target, state, declarations) {
    if (state.skipped)
        return [];
    const selectors = selectorsOf(context, state);
    const isUnreadable = state.layers.flat().some(({ unreadable }) => unreadable);
    const overridesChart = (0,states/* stateSetting */.K7)(state, 'chart') ?? (0,run/* flagOverride */.NL)(context, '--chart');
    // helmfile passes over a state whose own selectors conflict with the command line's.
    const hasBoth = context.options.selectors.length > 0 && Boolean(state.ownSelectors?.length);
    const mayChooseOthers = hasBoth || (selectors.length > 0 && (0,helmfile_inventory/* includesNeeds */.ZS)(context));
    // An experiment of helmfile's changes which selectors a nested state inherits.
    if (isUnreadable || overridesChart || mayChooseOthers || context.env.HELMFILE_EXPERIMENTAL)
        return undefined;
    const all = [];
    const selected = [];
    for (const declaration of declarations) {
        const entry = expectEntry(context, target, declaration);
        const isChosen = entry && (selectors.length === 0 || matchesAny(entry, selectors));
        if (!entry || isChosen === undefined)
            return undefined;
        all.push(entry);
        if (isChosen)
            selected.push(entry);
    }
    const distinct = (0,data/* distinctBy */.ey)(all, ({ release }) => `${release.namespace}/${release.name}`);
    return distinct.length === all.length ? selected : undefined;
}
function selectorsOf({ options }, state) {
    return state.ownSelectors ?? options.selectors;
}
function expectEntry(context, target, declaration) {
    const [name, namespace, chart, version] = ['name', 'namespace', 'chart', 'version'].map((key) => fillIn(declaration, declaration.field(key)?.value ?? ''));
    if (!name || !chart || namespace === undefined || version === undefined)
        return undefined;
    if (!/^(?:true|false|)$/.test(declaration.text('installedTemplate')))
        return undefined;
    const installed = declaration.spec.installed !== false;
    const isConditional = declaration.text('condition') !== '';
    // helmfile renders no release that is not installed, and may render one that is off for another's sake.
    if (isConditional && (!installed || (0,helmfile_inventory/* includesNeeds */.ZS)(context)))
        return undefined;
    const listed = { name, namespace, chart, version, installed, enabled: true };
    return { release: (0,helmfile_inventory/* toRelease */.zR)(context, target, listed, declaration), declaration, isConditional };
}
/** A field's text, with the templates filled in that only repeat another. helmfile may spell a number otherwise. */
function fillIn(declaration, value) {
    if (typeof value !== 'string')
        return undefined;
    const known = {
        'Release.Name': declaration.field('name')?.value,
        'Release.Namespace': declaration.field('namespace')?.value,
        'Environment.Name': declaration.state.environment,
    };
    const text = value.replace(/\{\{ *\.(\w+\.\w+) *\}\}/g, (template, key) => typeof known[key] === 'string' ? known[key] : template);
    return text.includes('{{') ? undefined : text;
}
/** Nothing when the value of a label that a selector names is not certain. */
function matchesAny({ release, declaration }, selectors) {
    const { name, namespace, chart } = release;
    const builtIn = { name, namespace, chart: chart.split('/').at(-1) };
    const common = (0,states/* settingsAt */.z1)(declaration.state, 'commonLabels').map(({ value }) => (0,data/* fieldsOf */.Pf)(value));
    const own = declaration.map('labels');
    const tests = selectors.map((selector) => selector.split(',').map((term) => {
        const [, key = '', operator, wanted] = /^([^!=]+)(!?=)([^!=]+)$/.exec(term) ?? [];
        const given = (Object.hasOwn(builtIn, key) ? [builtIn] : [...common, own]).filter((labels) => Object.hasOwn(labels, key));
        const values = new Set(given.map((labels) => fillIn(declaration, labels[key])));
        if (!operator || values.size > 1 || values.has(undefined))
            return undefined;
        return values.has(wanted) === (operator === '=');
    }));
    return tests.flat().includes(undefined) ? undefined : tests.some((terms) => terms.every(Boolean));
}

// EXTERNAL MODULE: ./src/helmfile/relay.ts
var relay = __webpack_require__(54891);
// EXTERNAL MODULE: ./src/helmfile/repositories.ts
var repositories = __webpack_require__(41408);
// EXTERNAL MODULE: ./src/helmfile/trace.ts
var trace = __webpack_require__(86583);
// EXTERNAL MODULE: ./src/secrets/harvest.ts
var harvest = __webpack_require__(87484);
// EXTERNAL MODULE: ./src/stack/job.ts
var job = __webpack_require__(26503);
// EXTERNAL MODULE: ./src/stack/resolve.ts + 1 modules
var resolve = __webpack_require__(80011);
;// CONCATENATED MODULE: ./src/stack/single-load.ts
// Discovers, resolves and prepares the releases of one entry file with one `helmfile template`, where the stages on
// their own would load the state twice. Each state file is taken up as helmfile renders it, and each of helmfile's
// calls must be one that was expected. At any doubt or error it gives nothing, and the stages run one by one.



















class SingleLoad {
    #run;
    #reader;
    #locked;
    #preparation;
    #awaited = [];
    #byName = new Map();
    /** In the order of helmfile's calls. */
    #attempts = [];
    #pinned = [];
    /** helmfile's calls wait for this: the charts that it will ask for, and the indexes that hooks need, are there. */
    #ready = Promise.resolve();
    #hasHooks = false;
    #isListed = false;
    #isInDoubt = false;
    constructor(context, target, services, locked) {
        this.#run = (0,discover/* openRun */.Iy)(context, (0,helmfile_inventory/* describeStates */.k_)(context, target, []), services);
        this.#reader = new trace/* StateReader */.Z0(context, target);
        this.#locked = locked;
        this.#preparation = (0,prepare/* startPreparation */.Aj)(this.#run, this.#pinned, () => this.#isWhole());
    }
    async load() {
        const { context, inventory } = this.#run;
        await this.#catchUp();
        const isWell = !this.#isInDoubt && (await this.#template().finally(() => (0,base_async/* settle */.G9)(this.#attempts)));
        context.signal.throwIfAborted();
        if (isWell && !this.#isInDoubt && this.#isConfirmed() && !(await this.#mayNeedLaterRepository()))
            return this.#conclude();
        (0,run/* clearCache */.IL)(context, inventory.target);
        return undefined;
    }
    async #template() {
        const { context, inventory } = this.#run;
        const { options } = context;
        // Two releases' hooks must not run at once, and a state that is yet to be rendered may have some.
        const isHookless = this.#isWhole() && !this.#hasHooks;
        const concurrency = `--concurrency=${isHookless ? (0,external_node_os_.availableParallelism)() : 1}`;
        const tuned = isHookless ? (0,run/* withLazyCollector */._z)(context, inventory.declarations.length) : context;
        const { code } = await (0,run/* runHelmfile */._6)(tuned, inventory.target, {
            args: ['template', concurrency, ...this.#preparation.flags, ...options.helmfileFlags.render],
            selectors: options.selectors,
            answer: (call) => this.#answer(call),
            onLog: this.#isWhole() && !this.#hasUninstalls() ? undefined : (text) => this.#reader.trace.write(text),
        });
        await this.#reader.catchUp();
        // A state that is still not read was never rendered, so the reading has gone astray.
        if (code !== 0 || !this.#reader.isDone)
            return false;
        await this.#catchUp();
        await this.#ready;
        return true;
    }
    async #answer(call) {
        await this.#catchUp();
        // helmfile asks for helm's version before the first hook of all. No call need come before a later one.
        if (!this.#isWhole() && (0,connection/* isGuarded */.JN)(this.#run.context))
            this.#isInDoubt = true;
        // A chart that helmfile makes is rendered while it waits, and the cluster cannot be read before the lock is held.
        const mayRender = !this.#locked || this.#isListed;
        if (!mayRender && call.command === 'template' && (0,helm_call/* has */.zy)(call, '--output-dir'))
            this.#isInDoubt = true;
        await this.#ready;
        if (this.#isInDoubt)
            return (0,relay/* refusal */.x5)('the state is loaded again');
        const prepared = this.#preparation.answer(call);
        if (prepared || call.command !== 'template')
            return prepared;
        const awaited = this.#byName.get(call.operands[0] ?? '')?.find((namesake) => isMeant(namesake, call));
        if (!awaited) {
            this.#isInDoubt = true;
            return (0,relay/* refusal */.x5)('the release was not expected');
        }
        const { resolver, declared, resolved = resolver.resolve(declared) } = awaited;
        Object.assign(awaited, { resolved, isCalled: true });
        this.#attempts.push((0,base_async/* awaitedLater */.kW)((0,job/* buildJob */.i)(resolver, resolved, call, this.#preparation, mayRender)));
        return relay/* DONE */.DH;
    }
    /** Every call that was sure to come has come. An uninstall makes none, so helmfile's own count must cover those. */
    #isConfirmed() {
        const enabled = this.#awaited.filter(({ isCalled, isConditional }) => isCalled === true || !isConditional);
        return (enabled.every(({ isCalled, declared }) => isCalled === true || !declared.release.installed) &&
            (!this.#hasUninstalls() || this.#reader.trace.selected === enabled.length));
    }
    /** A pin that did not resolve may name a repository of a state file that came after its own. */
    async #mayNeedLaterRepository() {
        const early = this.#awaited.filter(({ repositories }) => repositories < this.#run.helmHome.repositories.length);
        const resolutions = await Promise.all(early.flatMap(({ resolved }) => resolved?.resolution ?? []));
        return resolutions.some(({ unresolved }) => unresolved);
    }
    #hasUninstalls() {
        return this.#run.inventory.declarations.some(({ spec }) => spec.installed === false);
    }
    #isWhole() {
        return this.#reader.isDone && this.#reader.states.length === this.#run.inventory.states.length;
    }
    async #catchUp() {
        if (!this.#isWhole())
            await this.#reader.catchUp();
        const states = this.#reader.states.slice(this.#run.inventory.states.length);
        try {
            if (states.length > 0 && !this.#isInDoubt)
                this.#isInDoubt = !this.#takeUp(states);
        }
        catch (error) {
            // It may be about a release that turns out to be off. If not, the stages will meet it again.
            if (!(error instanceof failure/* Failure */.HR))
                throw error;
            this.#isInDoubt = true;
        }
    }
    /** Adds the states to the inventory, and starts to fetch their charts. False unless all is as it should be. */
    #takeUp(states) {
        const run = this.#run;
        const { context, inventory } = run;
        const parts = states.map((state) => (0,helmfile_inventory/* describeStates */.k_)(context, inventory.target, [state]));
        const expected = [];
        for (const [index, part] of parts.entries()) {
            const entries = expectEntries(context, inventory.target, states[index], part.declarations);
            if (!entries || (0,discover/* findWrongNeeds */.M7)(context, { ...part, entries }).length > 0)
                return false;
            (0,harvest/* harvestStates */.ML)(context, { ...part, entries });
            inventory.states.push(...part.states);
            inventory.repositories.push(...part.repositories);
            inventory.declarations.push(...part.declarations);
            this.#hasHooks ||= (0,declaration/* hasAnyHook */.EP)(part.states, part.declarations);
            expected.push(...entries);
        }
        run.helmHome.declare((0,repositories/* repositoriesSeenBy */.Jh)(undefined, inventory.repositories, []));
        const resolver = new resolve/* Resolver */.x(run);
        const added = expected.map((entry) => this.#await(entry, resolver));
        const declared = this.#awaited.map(({ declared }) => declared);
        // A call does not say which state file it comes from.
        if (new Set(declared.map(({ release }) => (0,base_release/* releaseKey */.DR)(release))).size < declared.length)
            return false;
        (0,discover/* requireOwnClusters */.d7)(context, added.map(({ declared }) => declared));
        if (this.#isWhole() && !declared.some(({ release }) => (0,base_release/* isDeployed */.Nj)(release)))
            return false;
        if (this.#isWhole() && !this.#awaited.some(({ isConditional }) => isConditional))
            this.#list(declared);
        const certain = added.flatMap(({ resolved, isConditional }) => resolved && !isConditional && (0,base_release/* isDeployed */.Nj)(resolved.release) ? resolved : []);
        if (certain.some((resolved) => (0,prepare/* findMissingFiles */.FU)(resolver, resolved).length > 0))
            return false;
        this.#ready = (0,base_async/* awaitedLater */.kW)(this.#ready.then(() => this.#awaitCharts(resolver, certain)));
        return true;
    }
    #await(entry, resolver) {
        const { isConditional, declaration } = entry;
        const declared = (0,discover/* declareRelease */.Q)(this.#run, entry);
        // With enabled-only, the repository of a release that is off must not be asked.
        const resolved = isConditional && this.#run.context.options.enabledOnly ? undefined : resolver.resolve(declared);
        const [pin, ...dependencyPins] = resolved ? [] : resolver.listPins(declared);
        const repositories = this.#run.helmHome.repositories.length;
        const awaited = { declared, state: declaration.state, resolver, repositories, resolved, isConditional };
        this.#pinned.push(resolved ?? { ...declared, pin, dependencyPins });
        this.#awaited.push(awaited);
        (0,data/* remember */.kY)(this.#byName, declared.release.name, () => []).push(awaited);
        return awaited;
    }
    /** A run that is bound to fail must not start hooks that the next would run again. */
    async #awaitCharts(resolver, releases) {
        const { helmHome, store } = this.#run;
        if (this.#hasHooks)
            await helmHome.fill(store);
        const ends = await Promise.all(releases.map((resolved) => (0,prepare/* endsHelmfile */.bJ)(resolver, resolved)));
        this.#isInDoubt ||= ends.includes(true);
    }
    /** Once it is known which releases there are, and which of them are enabled. */
    #list(releases) {
        const { inventory } = this.#run;
        inventory.entries = releases.map(({ release, declaration }) => ({ release, declaration }));
        this.#isListed = true;
        this.#locked?.expect({ inventory, releases });
    }
    async #conclude() {
        const run = this.#run;
        const listed = this.#awaited.flatMap((awaited) => {
            if (awaited.isCalled || !awaited.isConditional)
                return awaited;
            // Under a selector, helmfile does not even list a release that is off.
            if (selectorsOf(run.context, awaited.state).length > 0)
                return [];
            const { release, declaration } = awaited.declared;
            const off = { release: (0,base_release/* amendRelease */.pC)(release, { enabled: false }), declaration };
            return { ...awaited, declared: (0,discover/* declareRelease */.Q)(run, off), resolved: undefined };
        });
        if (!this.#isListed)
            this.#list(listed.map(({ declared }) => declared));
        const review = (0,discover/* reviewInventory */.f2)(run);
        // helmfile asks for the releases of a state file in the order of their needs, as it applies them.
        const inOrder = (await Promise.all(this.#attempts)).reverse();
        const releases = listed.map(({ isCalled, resolved, resolver, declared }) => (isCalled && inOrder.pop()) || { resolved: resolved ?? resolver.resolve(declared), pinErrors: [] });
        const prepared = await (0,prepare/* concludeAttempts */.sO)(run, { releases, found: [], unchecked: [], incomplete: false });
        if (prepared.releases.length === 0)
            return undefined;
        const found = [...prepared.found, ...review.found];
        return { ...prepared, found, unchecked: review.unchecked, inventory: run.inventory };
    }
}
/** A chart that helmfile has fetched or found is named by its path, and any other as it is declared. */
function isMeant({ declared: { release }, isCalled }, call) {
    const { namespace, kubeContext } = (0,helm_call/* readDestination */.FD)(call);
    return (!isCalled &&
        (0,base_release/* isDeployed */.Nj)(release) &&
        release.namespace === namespace &&
        release.kubeContext === kubeContext &&
        ((0,helm_call/* chartPath */.YB)(call) !== undefined || call.operands[1] === release.chart));
}

// EXTERNAL MODULE: ./src/stack/targets.ts
var stack_targets = __webpack_require__(48978);
;// CONCATENATED MODULE: ./src/stack/load.ts
// Takes every release that the inputs name through the stages: discover, resolve, prepare and render.





















const LEFT_BY_MODE = {
    offline: 'Mode offline contacts no repository and renders nothing: it is not known whether the pins exist, the charts render or the manifests work.',
    resolve: 'Mode resolve renders nothing: it is not known whether the charts render with their values, or whether the manifests work.',
};
async function loadStack(context, store, { findTwin, lock, ...given } = {}) {
    const { options } = context;
    const targets = (0,stack_targets/* listTargets */.n)(options, context.env);
    const locked = given.clusters && lock && new LockedClusters(context, targets, given.clusters, lock);
    const clusters = locked ?? given.clusters;
    const renderer = new helm_renderer/* Renderer */.A(context, clusters, findTwin);
    // Hooks may write into the checkout, so helmfile runs that could have some take turns.
    const limit = (0,p_limit/* default */.A)(options.mode === 'render' ? 1 : (0,external_node_os_.availableParallelism)());
    const ofTargets = (0,base_async/* settle */.G9)(targets.map((target) => limit(() => loadTarget(context, target, { store, renderer }, locked))));
    const ofCatalogue = options.chartsFile
        ? loadCatalogue(context, options.chartsFile, { store, renderer: new helm_renderer/* Renderer */.A(context) })
        : Promise.resolve(stack/* NOTHING */.K$);
    await (0,base_async/* settle */.G9)([ofTargets, ofCatalogue]);
    const [parts, catalogue] = [await ofTargets, await ofCatalogue];
    const rendered = await renderReleases(context, (0,stack/* mergeResults */.n0)(parts).releases, renderer, clusters);
    await locked?.settle(rendered.releases.length > 0 && !rendered.releases.some(stack/* lacksRender */.t2));
    (0,second_render/* markSecrets */.Xb)(context, rendered.releases);
    context.signal.throwIfAborted();
    const { found, unchecked, incomplete } = (0,stack/* mergeResults */.n0)([...parts, catalogue, rendered]);
    const leftOut = catalogue.releases.filter(({ state }) => state === 'skipped').length;
    const isEmptyCatalogue = targets.length === 0 && leftOut === catalogue.releases.length;
    return {
        releases: rendered.releases,
        catalogue: catalogue.releases,
        graph: new release_graph/* ReleaseGraph */.aJ(rendered.releases.map(({ release }) => release)),
        found: [
            ...found,
            ...(isEmptyCatalogue
                ? [reportEmptiness(context, '', catalogue)]
                : findEmptyEnvironments(context, parts)),
        ],
        unchecked: [...(options.mode === 'render' ? [] : [{ cause: LEFT_BY_MODE[options.mode] }]), ...unchecked],
        incomplete,
    };
}
async function loadTarget(context, target, services, locked) {
    const once = context.options.mode === 'render' && (await new SingleLoad(context, target, services, locked).load());
    const { inventory, ...result } = once || (await loadInStages(context, target, services, locked));
    const found = await (0,secret_messages/* hideInHelmfileErrors */.z)(context, inventory, result.releases, result.found);
    return { ...target, ...result, found };
}
async function loadInStages(context, target, services, locked) {
    const inventory = await (0,helmfile_inventory/* takeInventory */.O1)(context, target);
    const declared = (0,discover/* discover */.k4)(context, inventory, services);
    locked?.expect({ inventory, releases: declared.releases });
    const [first] = declared.releases;
    const prepared = first ? await (0,prepare/* prepare */.iA)(first.run, declared.releases) : stack/* NOTHING */.K$;
    return { ...(0,stack/* mergeResults */.n0)([prepared, { ...declared, releases: [] }]), inventory };
}
/** A run that checks nothing must not pass. Of several files, only one need match in each environment. */
function findEmptyEnvironments(context, parts) {
    const removes = context.options.command !== 'validate';
    return [...(0,data/* groupBy */.$z)(parts, ({ environment }) => environment)].flatMap(([environment, ofEnvironment]) => {
        const all = (0,stack/* mergeResults */.n0)(ofEnvironment);
        const hasWork = all.releases.some(({ release }) => release.enabled && (release.installed || removes));
        if (all.incomplete || hasWork)
            return [];
        const finding = reportEmptiness(context, environment, all);
        return { ...finding, message: finding.message + (0,errors/* adviseOnEnvironment */.Jw)(all.releases[0]?.declaration?.state) };
    });
}
/** A catalogue has no environment. */
function reportEmptiness({ options, root, env }, environment, result) {
    const skipped = result.found.find(({ rule }) => rule === 'state-skipped');
    const entry = environment
        ? (0,states/* findEntryPoint */.ch)(options.files[0], options.workingDirectory, env)
        : (0,external_node_path_.resolve)(options.workingDirectory, options.chartsFile ?? '');
    const place = skipped
        ? { file: skipped.file, line: skipped.line }
        : entry && (0,base_files/* isFile */.fo)(entry) && { file: entry, line: 1 };
    const where = environment ? `the environment "${environment}"` : (0,external_node_path_.relative)(root, entry ?? '');
    const message = `${whyEmpty(options, result, skipped !== undefined)} in ${where}, so nothing was checked.`;
    return { rule: 'no-releases', severity: 'error', message, environment, ...place };
}
function whyEmpty({ selectors }, { releases }, skipsStates) {
    if (releases.length > 0)
        return 'Every release is switched off';
    if (skipsStates)
        return 'No state file gives a release';
    return selectors.length > 0
        ? `No release matches the selector ${selectors.join(' or ')}`
        : 'No release is declared';
}


/***/ })

};
