export const id = 291;
export const ids = [291];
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
/* harmony import */ var _base_http_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10660);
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
// EXTERNAL MODULE: ./src/base/http.ts + 1 modules
var http = __webpack_require__(10660);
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
    const flags = [...verify, ...(pin.flags ?? []), `--destination=${folder}`];
    await helmOnline(downloader, ['pull', ...args, ...flags], { cwd: folder, env });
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
    const addToHelm = () => {
        if (repository.otherHelmFields) {
            (0,helm_config/* writeRepositories */.cF)((0,external_node_path_.join)(home, 'repositories.yaml'), [{ ...repository, name: ALIAS }]);
            return helmOnline(downloader, ['repo', 'update', ALIAS, ...ownConfig]);
        }
        const login = username && password ? [`--username=${username}`, '--password-stdin'] : [];
        const flags = [
            ...ownConfig,
            ...tlsFlags(repository),
            ...login,
            ...(passCredentials ? ['--pass-credentials'] : []),
        ];
        return helmOnline(downloader, ['repo', 'add', ALIAS, url, ...flags], { input: password });
    };
    let added;
    const add = () => (added ??= addToHelm());
    const pull = async (pin, version) => {
        await add();
        return helmPull(downloader, pin, [`${ALIAS}/${pin.name}`, `--version=${version}`, ...ownConfig]);
    };
    /** False when the address is one for helm. */
    const fetchDirectly = async (address, to, limits) => {
        if (repository.throughHelm || !/^https?:\/\//.test(url) || /^(?!https?:)[\w+.-]+:/.test(address))
            return false;
        const base = new URL(url);
        base.pathname = (0,charts_pin/* withLastSlash */.Io)(base.pathname);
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
    /** After an outage that outlasts the retries, all is tried once more, and the index is fetched anew. */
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
    const url = repository.url.replace(/\/$/, '');
    const access = { ...repository, name: '', verify: false, keyring: '', url };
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

/***/ 27864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ readCatalogue)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32716);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35668);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97184);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17190);
/* harmony import */ var _base_yaml_user_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16205);
/* harmony import */ var _charts_pin_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(46134);
// A chart catalogue: the second source of pins, beside a helmfile.









const text = zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().min(1);
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({
    chart: text.regex(/^[\w.-]+(\/[\w.-]+)*$/, "expected a chart's name, without its repository's address"),
    version: text,
    repo_url: text.regex(/^(https?|oci):\/\/\S+$/, 'expected an http, https or oci address'),
    repo_name: text
        .regex(/^[\p{L}\p{N}_.-]+$/u, 'expected letters, digits, dots, dashes and underscores')
        .optional(),
    use_oci: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false),
    enabled: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false),
    namespace: text.default('default'),
    values: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J()).default({}),
    create_namespace: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    wait: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    wait_timeout: zod__WEBPACK_IMPORTED_MODULE_8__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig()]).optional(),
});
/** `known` are the repositories that the user has added to helm, for their credentials. */
function readCatalogue(path, known) {
    const file = (0,_base_yaml_user_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readUserFile */ .E)(path, 'chart catalogue');
    const charts = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(file.data, 'charts');
    const stray = Object.keys((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(file.data)).find((key) => key !== 'charts' && !/^(x-|[._])/.test(key));
    if (stray)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`Unknown key "${stray}".${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .au)(stray, ['charts'])}`, file.placeOf([stray]));
    const shape = 'A chart catalogue needs "charts": a map from release name to entry.';
    if (!(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(charts))
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(shape, file.placeOf(['charts']));
    const urls = new Map();
    const { data: asHelmReads, unreadable } = (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseValuesFile */ .gX)(file.text);
    if (unreadable)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`helm cannot read the chart catalogue's values: ${unreadable}.`, { file: path });
    return Object.keys(charts).map((name) => {
        const entry = readEntry(file, name, known, urls);
        const values = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(asHelmReads, 'charts', name, 'values');
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(values) ? { ...entry, values } : entry;
    });
}
function readEntry(file, name, known, urls) {
    const path = ['charts', name];
    const keys = { chart: 'chart', version: 'version', repository: 'repo_url' };
    const placeOf = (part) => typeof part === 'string' ? file.placeOf([...path, keys[part]]) : part;
    const written = Object.entries((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(file.data, ...path)))
        .filter(([, value]) => value !== null)
        // As it is written, since YAML reads 1.10 as the number 1.1.
        .map(([key, value]) => [key, typeof value === 'number' ? file.outline.find([...path, key]).text : value]);
    const given = Object.fromEntries(written);
    const parsed = entrySchema.safeParse(given);
    const fields = parsed.data;
    const source = fields?.use_oci ? fields.repo_url.replace(/(?<!\/)\/+$/, '') : (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(given.repo_name);
    const entry = {
        release: {
            name,
            namespace: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(given.namespace) || 'default',
            environment: '',
            chart: [source, (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(given.chart)].filter(Boolean).join('/'),
            version: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(given.version),
            enabled: fields?.enabled ?? true,
            installed: true,
            needs: [],
            ...{ createNamespace: true, settings: _base_release_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_SETTINGS */ .a$ },
            place: file.placeOf(path),
        },
        url: fields?.repo_url ?? '',
        values: fields?.values ?? {},
        pinErrors: [],
        placeOf,
        placeOfValue: (inner) => file.placeOf([...path, 'values', ...inner]),
    };
    const wrong = (rule, key, message) => {
        entry.pinErrors.push(new _charts_pin_js__WEBPACK_IMPORTED_MODULE_7__/* .PinError */ .sM(rule, file.placeOf([...path, key]), message));
    };
    if (!parsed.success) {
        for (const { message, place } of (0,_base_yaml_user_file_js__WEBPACK_IMPORTED_MODULE_6__/* .mistakesIn */ .f)(file, entrySchema, parsed.error, path))
            entry.pinErrors.push(new _charts_pin_js__WEBPACK_IMPORTED_MODULE_7__/* .PinError */ .sM('catalogue-invalid', place, message));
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
    const first = isOci ? url : (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(urls, alias, () => url);
    const conflict = `An earlier entry gives the name "${alias}" to ${first}. Choose another repo_name.`;
    if (!(0,_charts_pin_js__WEBPACK_IMPORTED_MODULE_7__/* .isSameUrl */ .qo)(first, url))
        wrong('repo-conflict', 'repo_url', conflict);
    const repositories = isOci ? known : [{ ...(0,_charts_pin_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryAt */ .uw)(url, known), name: alias }];
    return { ...entry, pin: (0,_charts_pin_js__WEBPACK_IMPORTED_MODULE_7__/* .parsePin */ .N3)(entry.release.chart, entry.release.version, { repositories }) };
}


/***/ }),

/***/ 58974:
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
var files = __webpack_require__(26774);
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
var job = __webpack_require__(34675);
// EXTERNAL MODULE: ./src/settings/config.ts
var config = __webpack_require__(69551);
// EXTERNAL MODULE: ./src/stack/catalogue-file.ts
var catalogue_file = __webpack_require__(27864);
// EXTERNAL MODULE: ./src/stack/render.ts
var render = __webpack_require__(96194);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/catalogue.ts
// Takes the entries of a chart catalogue through the stages. Each stands alone, and none needs a cluster.











async function loadCatalogue(context, file, services) {
    const entries = (0,catalogue_file/* readCatalogue */.Y)((0,external_node_path_.resolve)(context.options.workingDirectory, file), (0,helm_config/* userRepositories */.CN)(context.env, context.options.workingDirectory));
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
            job: (0,job/* jobWith */.U9)(context, (0,job/* plainJob */.cS)(context, release, resolution.chart), entry.values),
        }
        : { ...pinned, state: resolution?.unresolved === false ? 'resolved' : 'invalid' };
    const pinErrors = [...entry.pinErrors, ...(resolution?.pinErrors ?? [])];
    const found = pinErrors.map((pinError) => (0,finding/* findingOn */.Vv)(release, pinError, entry.placeOf(pinError.at)));
    return (0,stack/* mergeResults */.n0)([
        { ...stack/* NOTHING */.K$, found },
        await (0,render/* renderRelease */.c)(context, prepared, renderer),
    ]);
}

// EXTERNAL MODULE: ./src/stack/discover.ts + 1 modules
var discover = __webpack_require__(61509);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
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
        const list = (target) => (0,discover/* listDeclared */.zc)({ ...context, scratch: (0,files/* newFolder */.lC)(context.scratch, 'listing') }, target);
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
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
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
/** Nothing for a number, which helmfile may spell otherwise. */
function fillIn(declaration, value) {
    return typeof value === 'string' ? declaration.fillIn(value) : undefined;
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
var stack_job = __webpack_require__(26503);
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
    /** Repositories that a release names before helmfile has come to the parent file that declares them. */
    #ofParents = [];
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
        const releases = this.#isWhole() ? inventory.declarations.length : undefined;
        const tuned = this.#hasHooks ? context : (0,run/* withLazyCollector */._z)(context, releases);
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
        this.#attempts.push((0,base_async/* awaitedLater */.kW)((0,stack_job/* buildJob */.i)(resolver, resolved, call, this.#preparation, mayRender)));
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
        if (!this.#declareRepositories(expected))
            return false;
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
    /** False when another file has given a parent's repository name to something else, since the first one wins. */
    #declareRepositories(expected) {
        const { context, inventory, helmHome } = this.#run;
        const declared = (0,repositories/* repositoriesSeenBy */.Jh)(undefined, inventory.repositories, []);
        for (const { release, declaration } of expected) {
            if ([...declared, ...this.#ofParents].some(({ name }) => release.chart.startsWith(`${name}/`)))
                continue;
            const above = (0,states/* withParents */.M2)(declaration.state).slice(1);
            const inParents = above.flatMap((parent) => (0,repositories/* declaredIn */.eI)(parent, context.env));
            const [named] = (0,repositories/* declaredFor */.QS)(release.chart, undefined, inParents);
            if (named)
                this.#ofParents.push(named.repository);
        }
        helmHome.declare([...this.#ofParents, ...declared]);
        return this.#ofParents.every((early) => declared.every((repository) => repository.name !== early.name || (0,external_node_util_.isDeepStrictEqual)(repository, early)));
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
        const uncalled = listed.map(({ isCalled, resolved, resolver, declared }) => !isCalled && { resolved: resolved ?? resolver.resolve(declared), pinErrors: [] });
        const releases = await (0,prepare/* inCallOrder */.sc)(uncalled, this.#attempts);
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
async function loadStack(context, store, { lock, ...given } = {}) {
    const { options } = context;
    const targets = (0,stack_targets/* listTargets */.n)(options, context.env);
    const locked = given.clusters && lock && new LockedClusters(context, targets, given.clusters, lock);
    const clusters = locked ?? given.clusters;
    const renderer = new helm_renderer/* Renderer */.A(context, clusters, given);
    // Hooks may write into the checkout, so helmfile runs that could have some take turns.
    const limit = (0,p_limit/* default */.A)(options.mode === 'render' ? 1 : (0,external_node_os_.availableParallelism)());
    const ofTargets = (0,base_async/* settle */.G9)(targets.map((target) => limit(() => loadTarget(context, target, { store, renderer }, locked))));
    const ofCatalogue = options.chartsFile
        ? loadCatalogue(context, options.chartsFile, { store, renderer: new helm_renderer/* Renderer */.A(context) })
        : Promise.resolve(stack/* NOTHING */.K$);
    await (0,base_async/* settle */.G9)([ofTargets, ofCatalogue]);
    const [parts, catalogue] = [await ofTargets, await ofCatalogue];
    const rendered = await (0,render/* renderReleases */.Rd)(context, (0,stack/* mergeResults */.n0)(parts).releases, renderer, clusters);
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
        : entry && (0,files/* isFile */.fo)(entry) && { file: entry, line: 1 };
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
