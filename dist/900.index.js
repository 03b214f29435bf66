export const id = 900;
export const ids = [900,858];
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

/***/ 82858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ showField)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
// How a message names a field of an object.

/** Items go by their names where they have one, as in `containers[name=web].env[name=PORT].value`. */
function showField({ outline }, field) {
    const steps = field.map((step, depth) => {
        const name = typeof step === 'number' ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(outline, ...field.slice(0, depth + 1), 'name')) : '';
        return /^[\w.-]{1,63}$/.test(name) ? `[name=${name}]` : (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(['_', step]).slice(1);
    });
    return steps.join('').replace(/^\./, '') || 'it';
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
/* harmony import */ var _origin_field_name_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82858);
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
    const madeUp = withPlaceholders(files);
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
        const own = withPlaceholders(entry.job.secrecy?.files);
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
    const files = withPlaceholders(secrecy?.files);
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
    const source = String((0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .filesOf */ .R8)(chart).get(template.path) ?? '');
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
            `${(0,_origin_field_name_js__WEBPACK_IMPORTED_MODULE_6__/* .showField */ .w)(object, path)} `,
            (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(tail),
            `${(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(tail.slice(0, -1))}[${String(path.at(-1))}]`,
        ];
        return forms.some((form) => message.includes(form));
    });
}
function withPlaceholders(files = []) {
    return [...files].filter(({ hasPlaceholders }) => hasPlaceholders);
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

/***/ 74900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadCheckout: () => (/* binding */ loadCheckout),
  validate: () => (/* binding */ validate)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/charts/store.ts + 4 modules
var charts_store = __webpack_require__(1856);
// EXTERNAL MODULE: ./src/checks/placeholders.ts
var placeholders = __webpack_require__(76159);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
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
    const { code, stdout, stderr } = await (0,git/* git */.$Y)(checkout, args, more);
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
        const commit = await (0,git/* askGit */.gG)(checkout, 'rev-parse', '--verify', '--quiet', `${known}^{commit}`);
        if (commit)
            return commit;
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
    return (await (0,git/* git */.$Y)(checkout, ['grep', '--quiet', '-E', ...patterns, commit, '--', ...HELMFILES])).code !== 1;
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

// EXTERNAL MODULE: ./src/helmfile/release-graph.ts
var release_graph = __webpack_require__(80578);
// EXTERNAL MODULE: ./src/stack/load.ts + 5 modules
var load = __webpack_require__(32663);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack_stack = __webpack_require__(92080);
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
            findTwin: async (job, apis) => head.twins?.find(job, apis, head.loading),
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
    const searches = SIGNS_OF_PROGRAMS.map(({ any, all }) => (0,git/* git */.$Y)(checkout, [
        ...['grep', '--no-index', '--quiet', '--fixed-strings', '--all-match'],
        ...['(', ...asPatterns(any), ')', ...asPatterns(all)],
        ...['--', '*.yaml', '*.yml', '*.gotmpl', '*.tpl'],
    ]));
    return (await Promise.all(searches)).some(({ code }) => code !== 1);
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

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/data.ts
var base_data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
// EXTERNAL MODULE: ./src/helm/chart.ts
var chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/release-state.ts
var release_state = __webpack_require__(79273);
// EXTERNAL MODULE: ./src/helm/template-text.ts
var template_text = __webpack_require__(84666);
;// CONCATENATED MODULE: ./src/helm/template-usage.ts
// Follows the root context (`.`, `$`) through a chart's templates. While it is only handed on to helpers, the
// chains that go through `.Values` are the only way to the values.

/** A string or a character; a bracket with the chain that follows it; a word or a chain; a sign. */
const TOKEN = /"(?:\\.|[^"\\])*"|`[^`]*`|'(?:\\.|[^'\\])+'|\)[\w.]*|[\w$.+-]+|:=|\S/g;
/** Those of helm's type for values, which is also the type of the root context. */
const METHOD = /^(?:AsMap|Encode|PathValue|Table|YAML)$/;
const LOOKS_UP = ['get', 'hasKey', 'index'];
const PLAIN_STRING = /^"[^\\]*"$/;
const ANY_HELPER = '*';
/** Each pass can find that more names hold the root. */
const MAX_PASSES = 8;
/** The templates do something that cannot be followed. */
class Doubt extends Error {
}
/** Nothing when the root context goes where it cannot be followed, as in `toYaml .`. */
function followTemplates(templates) {
    const tokenize = (code) => code.replace(/^-\s|\s-$/g, '').match(TOKEN) ?? [];
    const holders = new Set(['$']);
    try {
        const files = templates.map((text) => Array.from((0,template_text/* listActions */.kP)(text), ({ code }) => tokenize(code)));
        for (let pass = 0; pass < MAX_PASSES; pass++) {
            const [known, reader] = [holders.size, new Reader(holders)];
            for (const actions of files)
                reader.readFile(actions);
            const { paths, functions, fields, strings } = reader;
            if (holders.size === known)
                return { paths: [...paths.values()], functions, fields, strings };
        }
    }
    catch (error) {
        // A RangeError says that brackets nest deeper than the stack.
        if (!(error instanceof Doubt || error instanceof RangeError))
            throw error;
    }
    return undefined;
}
class Reader {
    paths = new Map();
    functions = new Set();
    fields = new Set();
    strings = new Set();
    /** The variables (`$top`), keys of a dict (`.context`) and helpers (`"labels"`) that anywhere get the root. */
    #holders;
    /** Whether `.` may hold the root, in each open block from the outside in. */
    #dots = [];
    /** What is left of the action, last token first. */
    #tokens = [];
    constructor(holders) {
        this.#holders = holders;
    }
    readFile(actions) {
        this.#dots = [true];
        for (const tokens of actions) {
            this.#tokens = tokens.toReversed();
            this.#readAction();
            if (this.#tokens.length > 0 || this.#dots.length === 0)
                throw new Doubt();
        }
    }
    #readAction() {
        const dots = this.#dots;
        const isElse = this.#take('else');
        if (isElse || this.#take('end'))
            dots.pop();
        const outer = dots.at(-1) ?? true;
        if (this.#take('with'))
            dots.push(this.#readPipeline());
        else if (this.#take('if')) {
            this.#readPipeline();
            dots.push(outer);
        }
        else if (this.#take('range')) {
            if (this.#readPipeline())
                throw new Doubt();
            dots.push(false);
        }
        else if (this.#take('define')) {
            const name = this.#tokens.pop() ?? '';
            dots.push(!PLAIN_STRING.test(name) || this.#holders.has(name) || this.#holders.has(ANY_HELPER));
        }
        else if (this.#take('template')) {
            const name = this.#tokens.pop() ?? '';
            if (this.#readPipeline())
                this.#giveRootTo(name);
        }
        else if (isElse)
            dots.push(outer);
        else {
            const isSilent = /^:?=$/.test(this.#tokens.at(-2) ?? '');
            if (this.#tokens.at(-1) === 'block' || (this.#readPipeline() && !isSilent))
                throw new Doubt();
        }
    }
    /** Gives whether its result may hold the root. */
    #readPipeline() {
        const variables = [];
        while (/^(?::?=|,)$/.test(this.#tokens.at(-2) ?? ''))
            variables.push(this.#tokens.splice(-2)[1] ?? '');
        let piped;
        do {
            const operands = [];
            while (!/^[|)]/.test(this.#tokens.at(-1) ?? '|'))
                operands.push(this.#readOperand(operands));
            piped = { text: '', holdsRoot: this.#call(piped ? [...operands, piped] : operands) };
        } while (this.#take('|'));
        for (const variable of piped.holdsRoot ? variables : [])
            this.#holders.add(variable);
        return piped.holdsRoot;
    }
    #readOperand(before) {
        const text = this.#tokens.pop() ?? '';
        if (/^["`']./s.test(text)) {
            this.strings.add(text);
            return { text, holdsRoot: false };
        }
        if (text === '.')
            return { text, holdsRoot: this.#dots.at(-1) ?? true };
        const inner = text === '(' && this.#readPipeline();
        const [head = '', ...steps] = (text === '(' ? (this.#tokens.pop() ?? '') : text).split('.');
        if (!(text === '(' ? head === ')' : /^[\w$+-]*$/.test(head)))
            throw new Doubt();
        if (/^[a-z]/i.test(head))
            this.functions.add(head);
        // `get .Values "key"` reads that key alone.
        const key = this.#tokens.at(-1) ?? '';
        const isLookup = before.length === 1 && LOOKS_UP.includes(before[0]?.text ?? '') && PLAIN_STRING.test(key);
        this.#readChain(steps, isLookup ? [key.slice(1, -1)] : []);
        const name = steps.length > 0 ? `.${steps.at(-1) ?? ''}` : head;
        return { text, holdsRoot: name === ')' ? inner : this.#holders.has(name) };
    }
    #call([callee, ...args]) {
        if (args.length === 0)
            return callee?.holdsRoot ?? false;
        if (!args.some(({ holdsRoot }) => holdsRoot))
            return false;
        if (callee?.text === 'dict') {
            for (const [index, { holdsRoot }] of args.entries()) {
                const key = index % 2 === 1 ? (args[index - 1]?.text ?? '') : '';
                if (holdsRoot && !PLAIN_STRING.test(key))
                    throw new Doubt();
                if (holdsRoot)
                    this.#holders.add(`.${key.slice(1, -1)}`);
            }
            return true;
        }
        if (args[0]?.holdsRoot || !['include', 'tpl'].includes(callee?.text ?? ''))
            throw new Doubt();
        if (callee?.text === 'include')
            this.#giveRootTo(args[0]?.text ?? '');
        return false;
    }
    #giveRootTo(helper) {
        this.#holders.add(PLAIN_STRING.test(helper) ? helper : ANY_HELPER);
    }
    #readChain(steps, lookedUp) {
        const start = steps.indexOf('Values');
        if (start !== steps.lastIndexOf('Values') || steps.some((step) => METHOD.test(step)))
            throw new Doubt();
        for (const step of steps)
            this.fields.add(step);
        const path = [...steps.slice(start + 1), ...lookedUp];
        if (start >= 0)
            this.paths.set(JSON.stringify(path), path);
    }
    #take(token) {
        return this.#tokens.at(-1) === token && this.#tokens.pop() !== undefined;
    }
}

;// CONCATENATED MODULE: ./src/helm/values-read.ts
// Which values a chart can read at all. A wrong "no" would hide a change, so whatever is not understood reads all.




const TEMPLATE = /^(?:charts\/[^/]+\/)*templates\//;
const METADATA = /^(?:charts\/[^/]+\/)*(?:Chart|requirements)\.yaml$/;
const DEFAULTS = /^(?:charts\/[^/]+\/)*values\.yaml$/;
/** They can make a template of a text that does not look like one. */
const DECODES = /^(?:b\d\ddec|decryptAES|(?:mustF|f)rom[A-Z]\w+)$/;
/** A brace in a string, also as an escape. */
const BRACE = /\{|\\[xu\d]/i;
const usages = new WeakMap();
/** Whether the chart is sure to render the same with these values, whatever their files hold at the `changed` paths. */
function isIndifferent(files, { layers, setPaths }, changed) {
    const usage = (0,base_data/* remember */.kY)(usages, files, () => readUsage(files));
    if (!usage)
        return false;
    // `--set a.b=1` fails when a file has made `a` a scalar.
    const paths = [...usage.paths, ...setPaths];
    const isRead = (path) => paths.some((read) => read.every((key, index) => index >= path.length || path[index] === key));
    const givesTemplate = (layer) => [...(0,base_data/* leaves */.FQ)(layer)].some(([path, value]) => holdsAction([path, value]) && isRead(path));
    return !changed.some(isRead) && !(usage.functions.has('tpl') && layers.some(givesTemplate));
}
function readUsage(files) {
    // A schema can refuse any value. That of a subchart sees only the subchart's part.
    if (files.has('values.schema.json'))
        return undefined;
    const usage = followTemplates(textsOf(files, TEMPLATE));
    if (!usage || [...usage.functions].some((name) => template_text/* UNSTEADY */.kh.test(name)))
        return undefined;
    if (usage.functions.has('tpl') && mayMakeTemplate(files, usage))
        return undefined;
    const ofHelm = listKeysOfSubcharts(files);
    return ofHelm && { ...usage, paths: [...usage.paths, ...ofHelm.map((key) => [key])] };
}
/**
 * helm itself reads the tags and each dependency's conditions, and hands a subchart `global` and what stands under
 * its name or alias. Any text in the metadata is taken for one of those.
 */
function listKeysOfSubcharts(files) {
    if (![...files.keys()].some((name) => name.startsWith('charts/')))
        return [];
    const metadata = textsOf(files, METADATA).map((text) => (0,parse/* parseValuesFile */.gX)(text).data);
    if (metadata.includes(undefined))
        return undefined;
    const keys = (0,base_data/* leafTexts */.Vj)(metadata).flatMap((text) => [text, ...text.trim().split(/[,.]/)]);
    return [...new Set(['global', 'tags', ...keys, ...keys.map((key) => key.trim())])];
}
/** What `tpl` is given is not followed, so it must be plain text. */
function mayMakeTemplate(files, { functions, fields, strings }) {
    const offersTemplate = ([name, data]) => {
        if (TEMPLATE.test(name) || !data.includes('{'))
            return false;
        if (DEFAULTS.test(name))
            return holdsAction((0,parse/* parseValuesFile */.gX)(String(data)).data ?? '{{');
        return (METADATA.test(name) || fields.has('Files')) && data.includes('{{');
    };
    return ([...functions].some((name) => DECODES.test(name)) ||
        [...strings].some((text) => BRACE.test(text)) ||
        [...files].some(offersTemplate));
}
/** JSON has two opening braces in a row only within a string. */
function holdsAction(data) {
    return (0,base_data/* toJson */.aB)(data).includes('{{');
}
function textsOf(files, pattern) {
    return [...files].flatMap(([name, data]) => (pattern.test(name) ? String(data) : []));
}

;// CONCATENATED MODULE: ./src/stack/twins.ts
// Lends the head's renders to the base revision, for each release of which helm would make the same in both.








/** helm refuses a value that does not fit its tag, and Helm 4 a line that goes on after `---`. */
const TAG_OR_ODD_MARKER = /![!<]|^---[ \t]*[^\s#]/m;
/** Null, or an integer that may be too large for a key. */
const REFUSED_KEY = /^(?:null|\d{19,})$/;
class Twins {
    #offers = new Map();
    offer(job, apis, rendered) {
        this.#slotOf(job, apis).make({ job, rendered });
    }
    /** Waits until the head has rendered the release with the same added APIs, or has loaded. */
    async find(job, apis, head) {
        const twin = await Promise.race([this.#slotOf(job, apis).first, head.then(() => undefined)]);
        return twin && 'render' in twin.rendered && rendersAlike(job, twin.job) ? twin.rendered : undefined;
    }
    #slotOf({ release }, apis) {
        return (0,base_data/* remember */.kY)(this.#offers, [(0,base_release/* releaseKey */.DR)(release), ...apis].join(), () => {
            let make = () => undefined;
            const first = new Promise((resolve) => (make = resolve));
            return { first, make };
        });
    }
}
/**
 * With the same inputs, a release is unchanged whatever it renders. And many stacks give one file to all their
 * releases, of which each chart reads only its own part.
 */
function rendersAlike(job, other) {
    const [inputs, others] = [(0,release_state/* collectInputs */.Cm)(job), (0,release_state/* collectInputs */.Cm)(other)];
    if ((0,release_state/* areSameInputs */.gk)(inputs, others))
        return true;
    const { values, exactValues, conditionalOn } = others;
    if (!(0,release_state/* areSameInputs */.gk)({ ...inputs, values, exactValues, conditionalOn }, others))
        return false;
    // A patched chart has its values worked in, and its digest cannot tell those that differ by the checkout's path.
    if (inputs.values === values || !differOnlyInFiles(job.values, other.values))
        return false;
    const changed = job.values.layers.flatMap((layer, index) => listDifferences(layer, other.values.layers[index]));
    return isIndifferent((0,chart/* filesOf */.R8)(job.chart), job.values, changed);
}
function differOnlyInFiles(...sides) {
    const [flags, others] = sides.map((side) => side.flags.map((flag) => flag.replace(/^--values=.*/s, '--values')));
    return (0,external_node_util_.isDeepStrictEqual)(flags, others) && sides.every(isReadAsParsed);
}
/** Whether every helm is sure to take the files, and to make the same layers of them. */
function isReadAsParsed({ files, layers }) {
    const isOddText = (text) => TAG_OR_ODD_MARKER.test(text) || hasSeveralDocuments(text);
    const isOddLeaf = ([path, leaf]) => path.some((key) => REFUSED_KEY.test(String(key))) || (typeof leaf === 'number' && !Number.isFinite(leaf));
    return !(0,base_files/* readAll */.yw)(files).some(isOddText) && ![...(0,base_data/* leaves */.FQ)(layers)].some(isOddLeaf);
}
/** Helm 3 reads only the first, even if that is empty. */
function hasSeveralDocuments(text) {
    const [beforeMarker = '', ...rest] = (0,parse/* splitDocuments */.ZF)(text);
    return rest.length > (/^[ \t]*[^\s#]/m.test(beforeMarker) ? 0 : 1);
}
/** The shortest paths at which the two differ. */
function listDifferences(before, after, path = []) {
    if (!(0,base_data/* isFields */.Ce)(before) || !(0,base_data/* isFields */.Ce)(after))
        return (0,external_node_util_.isDeepStrictEqual)(before, after) ? [] : [path];
    return Object.keys({ ...before, ...after }).flatMap((key) => listDifferences((0,base_data.at)(before, key), (0,base_data.at)(after, key), [...path, key]));
}

;// CONCATENATED MODULE: ./src/commands/validate.ts







/** By then helmfile is starting, and this process has nothing else to do. */
const LOAD_RULES_AFTER_MS = 50;
async function validate(context, report) {
    const rules = (0,promises_.setTimeout)(LOAD_RULES_AFTER_MS).then(() => Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(563), __webpack_require__.e(372), __webpack_require__.e(530), __webpack_require__.e(168), __webpack_require__.e(529), __webpack_require__.e(996)]).then(__webpack_require__.bind(__webpack_require__, 80529)));
    // What goes wrong here goes wrong again in `check`, which reports it.
    const prepare = (render) => void (0,base_async/* awaitedLater */.kW)(rules.then(({ prepareRules }) => prepareRules(render, context.options.kubeVersion)));
    const [checkout, { addBase, check }] = await Promise.all([
        loadCheckout(context, report, { prepare }),
        rules,
    ]);
    await check(context, report, await addBase(context, report, checkout));
}
async function loadCheckout(context, report, { clusters, lock, prepare, } = {}) {
    const store = new charts_store/* ChartStore */.E(context);
    context.log.section('Validate');
    const { baseRef, manifestsDir } = context.options;
    // The base is rendered without a cluster.
    const twins = baseRef && !clusters ? new Twins() : undefined;
    const onRender = (job, apis, rendered) => {
        twins?.offer(job, apis, rendered);
        if ('render' in rendered)
            prepare?.(rendered.render);
    };
    const loading = (0,load/* loadStack */.f)(context, store, { clusters, lock, onRender });
    const base = baseRef ? startBase(context, baseRef, store, { loading, twins }) : undefined;
    try {
        const loaded = await loading;
        const secretFiles = [...context.decryptor.files.values()].filter(({ path }) => !base?.holds(path));
        const stack = (0,placeholders/* excuseStack */.QH)(loaded, secretFiles);
        report.addStack(stack);
        if (manifestsDir) {
            const { writeManifests } = await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.bind(__webpack_require__, 51752));
            report.add({ unchecked: await writeManifests(context, stack, clusters) });
        }
        return { stack, secretFiles, clusters, finishBase: base?.finish };
    }
    catch (error) {
        await base?.cancel();
        throw error;
    }
}


/***/ }),

/***/ 32663:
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

// EXTERNAL MODULE: ./src/stack/render.ts + 1 modules
var render = __webpack_require__(90686);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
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
