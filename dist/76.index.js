export const id = 76;
export const ids = [76];
export const modules = {

/***/ 76489:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ HelmHome),
/* harmony export */   b: () => (/* binding */ withAddedRepositories)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52361);
/* harmony import */ var _helm_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82880);
// A private copy of helm's repositories and logins, for helmfile and its hooks to read and add to.




class HelmHome {
    /** The variables that make helm read this home. */
    env;
    /** Those that the state files declare, and those that the user added to helm before. One for each name. */
    repositories;
    #users;
    #tried = new Set();
    constructor(folder, env, cwd) {
        this.env = {
            HELM_REPOSITORY_CONFIG: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'repositories.yaml'),
            HELM_REPOSITORY_CACHE: folder,
            HELM_REGISTRY_CONFIG: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'registry.json'),
        };
        this.repositories = this.#users = (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .userRepositories */ .CN)(env, cwd);
        (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .writeRepositories */ .cF)(this.env.HELM_REPOSITORY_CONFIG, this.#users);
        // It stays the user's own file, which a hook may write to, until a state file has a login to add.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)((0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .findRegistryConfig */ .Dk)(env), this.env.HELM_REGISTRY_CONFIG);
    }
    /** `declared` are those of all the state files so far. As in helmfile, the first of a name wins. */
    declare(declared) {
        const known = new Set(this.repositories);
        this.repositories = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .ey)([...declared, ...this.#users], ({ name }) => name);
        const added = this.repositories.filter((repository) => !known.has(repository));
        if (added.length === 0)
            return;
        const listed = [...added.filter(isClassic), ...(0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .userRepositories */ .CN)(this.env)];
        (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .writeRepositories */ .cF)(this.env.HELM_REPOSITORY_CONFIG, (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .ey)(listed, ({ name }) => name));
        const logins = (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .registryLogins */ .Ko)(added);
        if (Object.keys(logins).length === 0)
            return;
        const config = (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .readRegistryConfig */ .y)(this.env);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.env.HELM_REGISTRY_CONFIG);
        (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .writeRegistryConfig */ .$r)(this.env.HELM_REGISTRY_CONFIG, config, logins);
    }
    /**
     * Adds the repositories' indexes, for hooks that call helm themselves. Each is tried once, and one that does
     * not answer is left off the list, since helm fails on a listed repository without an index.
     */
    async fill(store) {
        const due = this.repositories.filter((repository) => isClassic(repository) && !this.#tried.has(repository));
        const silent = [];
        await Promise.all(due.map(async (repository) => {
            this.#tried.add(repository);
            const link = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.env.HELM_REPOSITORY_CACHE, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(`${repository.name}-index.yaml`));
            const indexFile = await store.findIndexFile(repository).catch(() => undefined);
            if (!indexFile)
                return void silent.push(repository.name);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(link, { force: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(indexFile, link);
        }));
        if (silent.length === 0)
            return;
        const usable = (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .userRepositories */ .CN)(this.env).filter(({ name }) => !silent.includes(name));
        (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .writeRepositories */ .cF)(this.env.HELM_REPOSITORY_CONFIG, usable);
    }
}
function isClassic({ url }) {
    return url !== '' && !url.startsWith('oci://');
}
/** The repositories as helm has them now: a hook may have added one, or given one a new address or login. */
function withAddedRepositories({ env, options }, known) {
    const listed = new Map((0,_helm_config_js__WEBPACK_IMPORTED_MODULE_3__/* .userRepositories */ .CN)(env, options.workingDirectory).map((repository) => [repository.name, repository]));
    const updated = known.map((repository) => repository.url.startsWith('oci://') ? repository : { ...repository, ...listed.get(repository.name) });
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .ey)([...updated, ...listed.values()], ({ name }) => name);
}


/***/ }),

/***/ 95252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ nearestVersions),
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   dz: () => (/* binding */ isTag),
/* harmony export */   ib: () => (/* binding */ satisfies),
/* harmony export */   u0: () => (/* binding */ isExact)
/* harmony export */ });
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62088);
/* harmony import */ var semver__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(semver__WEBPACK_IMPORTED_MODULE_0__);

const EXACT = /^=?\s*v?(\d+\.\d+\.\d+(?:-[\da-z.-]+)?)(?:\+([\da-z.-]+))?$/i;
/** One version of a classic repository. There `1.1` is a range, and gives the newest 1.1.x. */
function isExact(version) {
    return EXACT.test(version);
}
/** What helm takes as an OCI tag, rather than as a range over the tags. The `_` of a tag is written `+`. */
function isTag(version) {
    return /^v?\d+(\.\d+){0,2}(-[\da-z.-]+)?(\+[\da-z.-]+)?$/i.test(version);
}
/** Whether `found` is what `asked` means. A `v` is nothing; build metadata counts when it was asked for. */
function isSame(asked, found) {
    const [, release, build] = EXACT.exec(asked) ?? [];
    const [, foundRelease, foundBuild] = EXACT.exec(found) ?? [];
    if (release === undefined)
        return asked === found;
    return release === foundRelease && (build === undefined || build === foundBuild);
}
/** helm's ranges are npm's, with commas between the parts. One that npm cannot read is given the benefit. */
function satisfies(version, range) {
    if (isExact(range))
        return isSame(range, version);
    const options = { loose: true, includePrerelease: true };
    const npmRange = semver__WEBPACK_IMPORTED_MODULE_0___default().validRange(range.replaceAll(',', ' '), options);
    return !npmRange || !semver__WEBPACK_IMPORTED_MODULE_0___default().valid(version, options) || semver__WEBPACK_IMPORTED_MODULE_0___default().satisfies(version, npmRange, options);
}
/** ` Nearest: 1.2.8, 1.3.0.`: the versions on either side of one that does not exist. */
function nearestVersions(asked, available) {
    const parse = (text) => semver__WEBPACK_IMPORTED_MODULE_0___default().parse(text.replace(/^=\s*/, '').replace('_', '+'), true) ?? semver__WEBPACK_IMPORTED_MODULE_0___default().coerce(text);
    const target = parse(asked);
    if (!target)
        return '';
    const known = available.flatMap((text) => {
        const version = isTag(text) && parse(text);
        return version ? [{ text, version }] : [];
    });
    const stable = known.filter(({ version }) => version.prerelease.length === 0);
    const sorted = (target.prerelease.length > 0 || stable.length === 0 ? known : stable).sort((a, b) => a.version.compare(b.version));
    const below = sorted.filter(({ version }) => version.compare(target) < 0).length;
    const from = Math.max(0, Math.min(below - 1, sorted.length - 2));
    const nearest = sorted.slice(from, from + 2).map(({ text }) => text);
    return nearest.length > 0 ? ` Nearest: ${nearest.join(', ')}.` : '';
}


/***/ }),

/***/ 34675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ readsCluster),
/* harmony export */   U9: () => (/* binding */ jobWith),
/* harmony export */   Ws: () => (/* binding */ readValuesMode),
/* harmony export */   cS: () => (/* binding */ plainJob),
/* harmony export */   uj: () => (/* binding */ jobWithOnly)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87370);
/* harmony import */ var _chart_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90564);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81680);
// All that helm needs in order to render a release.





/** The job of a chart that no helmfile has a say in. */
function plainJob({ root, options }, release, chart) {
    const cwd = options.workingDirectory;
    return {
        ...{ release, chart, cwd, values: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .readValues */ .N)({ flags: [], cwd }, root), valuesMode: 'reset' },
        ...{ patches: { text: '', isComplete: true }, capabilities: [], connection: [], upgradeFlags: [] },
        opaque: false,
    };
}
/** The same job with one more values file. */
function jobWith({ root, scratch }, job, values) {
    const { flags } = (0,_call_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFlags */ .bQ)([...job.values.flags, (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .writeValues */ .w)(scratch, JSON.stringify(values))]);
    return { ...job, values: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .readValues */ .N)({ flags, cwd: job.cwd }, root) };
}
/** The same job with these values in the place of its own. `--set` stays if it can, since only it gives integers. */
function jobWithOnly({ root, scratch }, job, values) {
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(values, job.values.values))
        return job;
    const own = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .writeValues */ .w)(scratch, (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(values));
    const read = (dropped) => {
        const { flags } = (0,_call_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFlags */ .bQ)([...job.values.flags.filter((flag) => !dropped.test(flag)), own]);
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .readValues */ .N)({ flags, cwd: job.cwd }, root);
    };
    const withSet = read(/^--values/);
    return { ...job, values: (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(withSet.values, values) ? withSet : read(/^--(?:values|set)/) };
}
/** It follows reuseValues in helm's pkg/action/upgrade.go, where no flag and no value at all also reuses. */
function readValuesMode(flags, { values }) {
    if ((0,_call_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)({ flags }, '--reset-values'))
        return 'reset';
    if ((0,_call_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)({ flags }, '--reuse-values'))
        return 'reuse';
    const reuses = (0,_call_js__WEBPACK_IMPORTED_MODULE_2__/* .has */ .zy)({ flags }, '--reset-then-reuse-values') || Object.keys(values).length === 0;
    return reuses ? 'reset-then-reuse' : 'reset';
}
/** Values can be templates too. */
function readsCluster({ chart, values }) {
    return chart.readsCluster || (0,_chart_js__WEBPACK_IMPORTED_MODULE_3__/* .mentionsCluster */ .S)(JSON.stringify(values.values));
}


/***/ }),

/***/ 79273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cm: () => (/* binding */ collectInputs),
/* harmony export */   gk: () => (/* binding */ areSameInputs),
/* harmony export */   sY: () => (/* binding */ toReleaseState)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _chart_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90564);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34675);
// A release at one moment, and everything that can alter its render.



/** `addedApis` are those that earlier releases will have brought. */
function collectInputs(job, addedApis = []) {
    const { chart, values, patches, valuesMode, capabilities } = job;
    return {
        chart: chart.digest,
        values: values.digest,
        exactValues: values.exactDigest,
        patches: patches.text,
        valuesMode,
        capabilities: [...capabilities.map(({ value = '' }) => value), ...addedApis],
        isComplete: patches.isComplete && !values.unreadable && !values.hasPostRenderer,
        conditionalOn: (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .readsCluster */ .Ku)(job) || chart.tellsUpgrades || chart.wasConditional ? values.values : undefined,
    };
}
function areSameInputs(before, after) {
    return before?.isComplete === true && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, after);
}
function toReleaseState(rendering) {
    const { job, render, inputs } = rendering;
    const { chart, opaque } = render;
    const skipsCrds = job.release.settings.skipsCrds;
    const objects = render.objects.filter(({ fromCrdsFolder }) => !(fromCrdsFolder && skipsCrds));
    const readChart = () => (0,_chart_js__WEBPACK_IMPORTED_MODULE_1__/* .filesOf */ .R8)(chart);
    return { version: chart.version, objects, opaque, inputs, values: render.values, readChart };
}


/***/ }),

/***/ 23223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseAssignments),
/* harmony export */   k: () => (/* binding */ assign)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
// helm's `--set` syntax: `a.b[0]=1,c={x,y}`, where a backslash escapes.

const MAX_INDEX = 65536;
const ASSIGNMENT = /((?:\\.|[^\\=])+)=(\{(?:\\.|[^\\}])*\}|(?:\\.|[^\\,])*),?/gsy;
const ITEM = /((?:\\.|[^\\,])*),/gsy;
/** What a `--set`, `--set-string`, `--set-file`, `--set-json` or `--set-literal` flag assigns. */
function parseAssignments(flag, text) {
    if (flag === '--set-json')
        return jsonAssignments(text);
    if (flag === '--set-literal') {
        const [key = '', value = ''] = text.split(/=(.*)/s);
        return [[parseKey(key.replaceAll('\\', '\\\\')), value]];
    }
    const scalar = (raw) => (flag === '--set' ? typed(unescape(raw)) : unescape(raw));
    const items = (list) => [...`${list.slice(1, -1)},`.matchAll(ITEM)].map(([, item = '']) => item);
    return [...text.matchAll(ASSIGNMENT)].map(([, key = '', value = '']) => [
        parseKey(key),
        /^\{.*\}$/s.test(value) ? items(value).map(scalar) : scalar(value),
    ]);
}
/** `a=1,b={"c":2}`; or one object, which Helm 4 merges as it does a file. */
function jsonAssignments(text) {
    const flatten = (value, path) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(value) && Object.keys(value).length > 0
        ? Object.entries(value).flatMap(([key, child]) => flatten(child, [...path, key]))
        : [[path, value]];
    if (text.trimStart().startsWith('{'))
        return flatten(fromJson(text), []).filter(([path]) => path.length > 0);
    const parts = [''];
    let depth = 0;
    for (const [token] of text.matchAll(/"(?:\\.|[^"\\])*"|\\?./gs)) {
        if (token === '{' || token === '[')
            depth++;
        if (token === '}' || token === ']')
            depth--;
        parts.push(token === ',' && depth === 0 ? '' : (parts.pop() ?? '') + token);
    }
    return parts.filter(Boolean).map((part) => {
        const [, key = '', value = ''] = /^((?:\\.|[^\\=])*)=?(.*)/s.exec(part) ?? [];
        return [parseKey(key), fromJson(value)];
    });
}
/** A copy of `values` with one value set. Unlike a merge, it keeps the other items of a list. */
function assign(values, path, value) {
    const into = (node, [key, ...rest]) => {
        if (key === undefined)
            return value;
        if (typeof key === 'string') {
            const map = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(node) ? node : {};
            return { ...map, [key]: into((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(map, key), rest) };
        }
        const list = Array.isArray(node) ? node.slice() : [];
        if (key <= MAX_INDEX)
            list[key] = into(list[key], rest);
        return Array.from(list, (item) => item ?? null);
    };
    return into(values, path);
}
function parseKey(key) {
    return [...key.matchAll(/\[(\d+)\]|(?:\\.|[^\\.[])+/gs)].map(([name, index]) => index === undefined ? unescape(name) : Number(index));
}
function unescape(text) {
    return text.replace(/\\(.)/gs, '$1');
}
function typed(text) {
    if (/^(true|false|null)$/i.test(text))
        return JSON.parse(text.toLowerCase());
    return /^(0|[1-9]\d{0,14}|[+-]\d{1,15})$/.test(text) ? Number(BigInt(text)) : text;
}
function fromJson(text) {
    try {
        return JSON.parse(text.trim() || 'null');
    }
    catch {
        return text;
    }
}


/***/ }),

/***/ 25766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ readUpgradeFlags)
/* harmony export */ });
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35668);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87370);
// What the flags of a `helm upgrade` mean.


const UNIT_MS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
/** `serverSide` is as Helm 4 reads it. Helm 3 has no server-side apply. */
function readUpgradeFlags(call) {
    const atomic = (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--atomic') || (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--rollback-on-failure');
    const timeoutMs = parseDuration((0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(call, '--timeout') ?? '');
    const serverSide = (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(call, '--server-side') ?? 'auto';
    return {
        wait: atomic || ((0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--wait') && (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(call, '--wait') !== 'hookOnly'),
        waitForJobs: (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--wait-for-jobs'),
        timeoutMs: timeoutMs || _base_release_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_SETTINGS */ .a$.timeoutMs,
        hasTimeout: timeoutMs > 0,
        atomic,
        cleanupOnFail: (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--cleanup-on-fail'),
        force: (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--force') || (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--force-replace'),
        forceConflicts: (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--force-conflicts'),
        takeOwnership: (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--take-ownership'),
        createNamespace: (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--create-namespace'),
        serverSide: serverSide === 'auto' ? serverSide : serverSide === 'true',
        skipsHooks: (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--no-hooks'),
        skipsCrds: (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(call, '--skip-crds'),
    };
}
/** Go's form, such as `1m30s`. */
function parseDuration(text) {
    const parts = [...text.matchAll(/([\d.]{1,20})(ms|h|m|s)/g)];
    return parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}


/***/ }),

/***/ 81680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readValues),
/* harmony export */   w: () => (/* binding */ writeValues)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17190);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87370);
/* harmony import */ var _set_flag_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23223);
// What a helm call is given to render with.








const SHAPING = /^--(values|set(-\w+)?|post-renderer(-args)?|skip-schema-validation|enable-dns)$/;
/** The order in which helm applies these, whatever their order on the command line. */
const ORDER = ['--values', '--set-json', '--set', '--set-string', '--set-file', '--set-literal'];
const parseLayer = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePerText */ .Kq)(_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseValuesFile */ .gX);
/**
 * Reads the values that a call names. With `keepIn`, its files are copied there and the flags name the
 * copies, since helmfile and its hooks delete them as soon as the call is answered.
 */
function readValues(call, root, keepIn) {
    const result = {
        flags: [],
        files: [],
        layers: [],
        values: {},
        setPaths: [],
        otherFlags: [],
        unreadable: false,
    };
    const noted = [];
    const note = (text) => noted.push(text);
    const digest = (mark) => noted
        .reduce((hash, text) => hash.update(`${text.replaceAll(root, mark)}\0`), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256'))
        .digest('hex');
    let kept = 0;
    const keep = (file) => {
        const source = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(call.cwd, file);
        const content = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)(source) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(source) : undefined;
        note(content?.toString('latin1') ?? file);
        if (!content)
            return { path: file };
        const path = keepIn ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(keepIn, `values-${kept++}`) : source;
        if (keepIn)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, content);
        return { path, text: content.toString() };
    };
    const rank = ({ name }) => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
    for (const flag of call.flags.filter(({ name }) => SHAPING.test(name)).sort((a, b) => rank(a) - rank(b))) {
        const { name } = flag;
        let { value } = flag;
        if (name === '--values' && value !== undefined) {
            const file = keep(value);
            const { data: layer = {}, unreadable } = parseLayer(file.text ?? '');
            value = file.path;
            result.files.push(value);
            result.unreadable ||= file.text === undefined || unreadable !== undefined;
            result.layers.push(layer);
            result.values = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_3__/* .merge */ .h1)(result.values, layer);
        }
        else if (name.startsWith('--set') && value !== undefined) {
            note(name === '--set-file' ? value.replace(/=[^,]*/g, '') : (0,_call_js__WEBPACK_IMPORTED_MODULE_6__/* .showFlag */ .SH)(flag));
            for (const [path, given] of (0,_set_flag_js__WEBPACK_IMPORTED_MODULE_7__/* .parseAssignments */ .T)(name, value)) {
                const file = name === '--set-file' ? keep((0,_base_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(given)) : undefined;
                if (file)
                    value = value.replace(`=${(0,_base_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(given)}`, () => `=${file.path}`);
                result.setPaths.push(path);
                result.layers.push((0,_set_flag_js__WEBPACK_IMPORTED_MODULE_7__/* .assign */ .k)({}, path, file?.text ?? given));
                result.values = (0,_set_flag_js__WEBPACK_IMPORTED_MODULE_7__/* .assign */ .k)(result.values, path, file?.text ?? given);
            }
        }
        else {
            note((0,_call_js__WEBPACK_IMPORTED_MODULE_6__/* .showFlag */ .SH)(flag));
            const isScript = name === '--post-renderer' && (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(call.cwd, value ?? ''));
            result.otherFlags.push((0,_call_js__WEBPACK_IMPORTED_MODULE_6__/* .showFlag */ .SH)(flag), (isScript && keep(value ?? '').text) || '');
        }
        result.flags.push((0,_call_js__WEBPACK_IMPORTED_MODULE_6__/* .showFlag */ .SH)({ name, value }));
    }
    return {
        ...result,
        hasPostRenderer: (0,_call_js__WEBPACK_IMPORTED_MODULE_6__/* .has */ .zy)(call, '--post-renderer'),
        digest: digest(''),
        exactDigest: digest('\0'),
    };
}
/** Saves values in a private file, and gives the flag that names it. */
function writeValues(scratch, json) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .newFolder */ .lC)(scratch, 'values'), 'values.json');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, json);
    return `--values=${file}`;
}


/***/ }),

/***/ 53402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ hasAnyHook),
/* harmony export */   Y7: () => (/* binding */ listDeclarations),
/* harmony export */   d$: () => (/* binding */ couldBecome),
/* harmony export */   f3: () => (/* binding */ indexByName),
/* harmony export */   r1: () => (/* binding */ PATCHES)
/* harmony export */ });
/* unused harmony export Declaration */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _base_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67987);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97184);
/* harmony import */ var _spec_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95431);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53414);
// What a state file says about a release, with the templates that it inherits.







const MAX_INHERITANCE = 16;
/** A `-` beside a space would take that space away, which is left to helmfile. */
const REPEATS_NAME = /(?:\{\{|(?<!\s)\{\{-)\s*\.(\w+\.\w+)\s*(?:\}\}|-\}\}(?!\s))/g;
const PATCHES = ['jsonPatches', 'strategicMergePatches', 'transformers', 'dependencies'];
class Declaration {
    state;
    /** The item under `releases`. */
    own;
    /** Its switches and numbers, with those of its templates. */
    spec;
    /** The same of `helmDefaults`. */
    defaults;
    /** Its templates, and then itself. */
    #sources;
    constructor(state, source, defaults) {
        this.state = state;
        this.own = source.written;
        this.#sources = flatten(source);
        this.defaults = defaults;
        this.spec = (0,_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .unbox */ .xT)(inheritSpec(source));
        // What is still a template there is left to helmfile.
        for (const key of ['installed', 'wait', 'verify'])
            this.spec[key] = _spec_js__WEBPACK_IMPORTED_MODULE_5__/* .anySwitch */ .T9.parse(this.field(`${key}Template`)?.value) ?? this.spec[key];
    }
    /** Where a field is written: the last place that gives it a value wins. */
    field(key) {
        const given = this.#all(key);
        return given.findLast(({ value }) => value !== '' && value !== null) ?? given.at(-1);
    }
    text(key) {
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(this.field(key)?.value);
    }
    /** A map, which inheritance merges key by key. */
    map(key) {
        return Object.fromEntries(this.#all(key).flatMap(({ value }) => Object.entries((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(value))));
    }
    /** The items of a list, which inheritance adds up. */
    items(key) {
        return this.#all(key).flatMap(({ part, path, value }) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(value).map((item, index) => ({ part, path: [...path, index], value: item })));
    }
    /** With the templates filled in that only repeat a name. Nothing when it has others. */
    fillIn(written) {
        const known = {
            'Release.Name': this.text('name'),
            'Release.Namespace': this.text('namespace'),
            'Environment.Name': this.state.environment,
        };
        const text = written.replace(REPEATS_NAME, (template, key) => known[key] || template);
        return text.includes('{{') ? undefined : text;
    }
    /** The files that an item of `values` or `secrets` names; undefined when only helmfile can tell. */
    filesOf({ value }) {
        const path = typeof value === 'string' ? this.fillIn(this.text('valuesPathPrefix') + value) : undefined;
        return path === undefined || (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isRemote */ .Vx)(path) ? undefined : (0,_base_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .expand */ .fT)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(this.state.file), path));
    }
    hasHook(event) {
        return this.#listHooks(event).length > 0;
    }
    listHookEvents() {
        return [...new Set(this.#listHooks().flatMap((hook) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(hook, 'events')).map(_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)))];
    }
    /** A hook runs as an apply begins, and has not in a plan. One for `prepare` does if it asks for the command. */
    hasHookBeforeApply() {
        return this.hasHook('preapply') || (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(this.#listHooks('prepare')).includes('HelmfileCommand');
    }
    hookMentionsCrds() {
        return /crd/i.test((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(this.#listHooks()));
    }
    /** helmfile makes a new chart of it, and must be given the real one to do so. */
    isPatched() {
        return PATCHES.some((key) => this.items(key).length > 0) || this.text('forceNamespace') !== '';
    }
    #listHooks(event) {
        return [...this.items('hooks'), ...(0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .stateItems */ .KJ)(this.state, 'hooks')]
            .map(({ value }) => value)
            .filter((hook) => !event || (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(hook, 'events')).includes(event));
    }
    #all(key) {
        return this.#sources
            .filter(({ except }) => !except.includes(key))
            .map((source) => (0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .below */ .Gz)(source, key))
            .filter(({ value }) => value !== undefined);
    }
}
function flatten({ written, except, templates }) {
    return [...templates.flatMap(flatten), { ...written, except: [] }].map((source) => ({
        ...source,
        except: [...source.except, ...except],
    }));
}
function inheritSpec({ templates, spec }) {
    return (0,_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeSpecs */ .$H)([...templates.map(inheritSpec), spec]);
}
/** Also those of a state file that has no release. */
function hasAnyHook(states, declarations) {
    return (states.some((state) => (0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .stateItems */ .KJ)(state, 'hooks').length > 0) ||
        declarations.some((declaration) => declaration.hasHook()));
}
function listDeclarations(state) {
    const defaults = (0,_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .unbox */ .xT)((0,_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeSpecs */ .$H)((0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsAt */ .z1)(state, 'helmDefaults').map(({ value }) => (0,_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .parseSpec */ .F9)(value))));
    const specs = new Map();
    const inheritsOf = ({ value }) => [(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(value, 'inherit') ?? []].flat();
    const nameOf = (inherit) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(inherit, 'template'));
    const findTemplates = (inherits, depth) => (depth > MAX_INHERITANCE ? [] : inherits).flatMap((inherit) => {
        const written = (0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsAt */ .z1)(state, 'templates', nameOf(inherit)).at(-1);
        if (!written)
            return [];
        const spec = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(specs, nameOf(inherit), () => (0,_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .parseSpec */ .F9)(written.value));
        const templates = findTemplates(inheritsOf(written), depth + 1);
        return [{ written, spec, templates, except: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(inherit, 'except')) }];
    });
    const byDefault = [...new Set([(0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .stateSetting */ .K7)(state, 'defaultInherit') ?? []].flat())];
    return (0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .stateItems */ .KJ)(state, 'releases').map((written) => {
        const named = inheritsOf(written);
        const others = byDefault.filter((name) => !named.some((inherit) => nameOf(inherit) === name));
        const templates = findTemplates([...others.map((template) => ({ template })), ...named], 0);
        return new Declaration(state, { written, spec: (0,_spec_js__WEBPACK_IMPORTED_MODULE_5__/* .parseSpec */ .F9)(written.value), templates, except: [] }, defaults);
    });
}
/** A release's own fields may hold templates that helmfile fills in later. */
function couldBecome(written, actual) {
    return written.includes('{{') ? (0,_base_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .hasPieces */ .gx)(actual, (0,_base_words_js__WEBPACK_IMPORTED_MODULE_4__/* .splitAtTemplates */ .r7)(written)) : written === actual;
}
/** Finds the declarations of a name, and those whose name is a template that may become it. */
function indexByName(declarations) {
    const nameOf = (declaration) => declaration.text('name');
    const byName = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(declarations, (declaration) => nameOf(declaration).includes('{{') ? '' : nameOf(declaration));
    return (name) => [name, '']
        .flatMap((key) => byName.get(key) ?? [])
        .filter((declaration) => couldBecome(nameOf(declaration), name));
}


/***/ }),

/***/ 78606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jw: () => (/* binding */ adviseOnEnvironment),
  UW: () => (/* binding */ explainError),
  qW: () => (/* binding */ explainLoad),
  i8: () => (/* binding */ findPlainTemplate),
  Bi: () => (/* binding */ missingFile)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/base/yaml/outline.ts
var outline = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/helmfile/declaration.ts
var helmfile_declaration = __webpack_require__(53402);
;// CONCATENATED MODULE: ./src/helmfile/blame.ts
// Which release an error of helmfile is about. It often names only a file, a hook or a folder of its own.




/** The release that the first line names, and the field of it. */
const NAMING = /^.*(?<!undefined )(?:release(?:\(s\))?|releases with ID) "(?<quoted>[^"]{1,1000})"(?:\.(?<key>\w+))?|^.*?(?:failed processing release|cycle detected:) (?<bare>[^\s:]+)/;
const ABOUT_NEEDS = /^cycle detected|^release\(s\) .* an undefined release/;
/** The part of a release that failed; nothing when the error is not about this release. */
function faultIn(reason, declaration) {
    const { quoted, bare, key = '' } = NAMING.exec(reason)?.groups ?? {};
    const label = quoted ?? bare;
    if (!label)
        return clueIn(reason, declaration);
    const [name = '', namespace] = label.split('/').reverse();
    const own = declaration.text('namespace');
    if (!(0,helmfile_declaration/* couldBecome */.d$)(declaration.text('name'), name) || (namespace && own && !(0,helmfile_declaration/* couldBecome */.d$)(own, namespace)))
        return undefined;
    const named = /to inherit/.test(reason) ? 'inherit' : key;
    const field = ABOUT_NEEDS.test(reason) ? 'needs' : named;
    return clueIn(reason, declaration) ?? declaration.field(field) ?? declaration.own;
}
function clueIn(reason, declaration) {
    if (reason.includes('hook['))
        return failedHook(reason, declaration.items('hooks'));
    // The folder is `namespace/context/name`, less what the release lacks, and then that of a pulled chart.
    const steps = /\/chartify\d+\/(\S{1,1000}?)(?:\/templates\/|[\s:"'])/.exec(reason)?.[1]?.split('/');
    if (steps) {
        const [name, namespace] = [declaration.text('name'), declaration.text('namespace')];
        const isIt = [name, namespace].every((text) => !text || steps.some((step) => (0,helmfile_declaration/* couldBecome */.d$)(text, step)));
        return isIt ? (helmfile_declaration/* PATCHES */.r1.map((key) => declaration.field(key)).find(Boolean) ?? declaration.own) : undefined;
    }
    const condition = declaration.text('condition');
    const absent = /^environment values field '\.(.+?)' not found/.exec(reason)?.[1];
    const isMalformed = reason.startsWith('Condition value') && !/^$|\.enabled$/.test(condition);
    if (isMalformed || (absent && `${condition}.`.startsWith(`${absent}.`)))
        return declaration.field('condition');
    const files = filesIn(reason, declaration.state);
    return ['values', 'valuesTemplate', 'secrets', ...helmfile_declaration/* PATCHES */.r1]
        .flatMap((list) => declaration.items(list))
        .find((item) => declaration.filesOf(item)?.some((file) => files.includes(file)));
}
/** The paths that an error may mean by what it puts in quotes or brackets. */
function filesIn(reason, state) {
    const names = [...reason.matchAll(/(?:file|matching|render) ["[](.{1,1000}?)["\]]/g)].map(([, name = '']) => name);
    return names.flatMap((name) => [(0,external_node_path_.dirname)(state.file), state.cwd].map((folder) => (0,external_node_path_.resolve)(folder, name)));
}
function failedHook(reason, hooks) {
    const command = /hook\[[^\]\n]{0,500}\]: command `([^`\n]{0,2000})` failed/.exec(reason)?.[1];
    if (command === undefined)
        return undefined;
    const candidates = hooks.filter(({ value }) => (0,helmfile_declaration/* couldBecome */.d$)((0,data/* textOf */.b6)((0,data.at)(value, 'command')), command));
    const hasArguments = ({ value }) => (0,data/* listOf */.c3)((0,data.at)(value, 'args'))
        .flatMap((arg) => (0,data/* textOf */.b6)(arg).split('\n').flatMap(words/* splitAtTemplates */.r7))
        .every((piece) => reason.includes(piece.trim()));
    return reason.includes('ARGS:') ? candidates.find(hasArguments) : candidates[0];
}

// EXTERNAL MODULE: ./src/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(83266);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var states = __webpack_require__(53414);
;// CONCATENATED MODULE: ./src/helmfile/errors.ts
// helmfile's errors, in fewer words and on the line of the source.









const KEYS = `name namespace chart version values secrets set setString needs labels installed condition hooks
  inherit kubeContext createNamespace wait timeout atomic dependencies releases repositories helmfiles bases
  environments templates helmDefaults commonLabels url oci username password`.split(/\s+/);
const NEEDS_SUFFIX = 'helmfile renders templates only in a file whose name ends in .gotmpl, unless HELMFILE_RENDER_YAML is true.';
/** An error says what failed before it repeats a program's output, which may be of any length. */
const CLUE_LENGTH = 16_384;
/** The errors of a state that does not load. helmfile names each key of a part that it cannot read. */
function explainLoad(exit, inventory) {
    const [head = '', ...faults] = errorIn(exit).split(/\n(?= {2}line \d+: )/);
    const isList = faults.length > 0 && head.length < CLUE_LENGTH && head.endsWith('unmarshal errors:');
    const texts = isList ? faults.map((fault) => `${head}\n${fault}`) : [exit.stderr];
    return texts.map((stderr) => explainError({ ...exit, stderr }, inventory, []));
}
/** `suspects` are the releases that may have caused it, the likeliest first. */
function explainError(exit, inventory, suspects) {
    const text = errorIn(exit);
    const chain = /^(?:in \S[^:\n]*: ){0,100}/.exec(text)?.[0] ?? '';
    const named = chain
        .split(': ')
        .findLast((link) => /^in (?!\.helmfiles)/.test(link))
        ?.slice('in '.length);
    const reason = text.slice(chain.length);
    const clues = reason.slice(0, CLUE_LENGTH);
    const pending = new Set(suspects.map(({ declaration }) => declaration?.state));
    const candidates = inventory.states.filter(({ file, cwd }) => named && (file === (0,external_node_path_.resolve)(cwd, named) || file.endsWith(`/${named.replace(/^\.\//, '')}`)));
    const state = candidates.find((candidate) => pending.has(candidate)) ?? candidates[0];
    const near = suspects.filter(({ declaration }) => !state || declaration?.state === state);
    const faulty = near.filter(({ declaration }) => declaration && faultIn(clues, declaration));
    const [entry] = faulty;
    const alike = (ABOUT_NEEDS.test(reason) ? near : faulty).filter((other) => other !== entry);
    const ofState = state ? (0,helmfile_declaration/* listDeclarations */.Y7)(state) : [];
    const blamed = entry?.declaration ? [entry.declaration] : ofState;
    const written = blamed.map((declaration) => faultIn(clues, declaration)).find(Boolean) ??
        (state && failedHook(clues, (0,states/* stateItems */.KJ)(state, 'hooks')));
    const unreadable = state && (inPlainFile(clues, state) ?? inYaml(reason, state));
    const found = unreadable ?? (state && (inTemplate(reason, state) ?? inReference(clues, state, written)));
    const fallback = written ? (0,lines/* locate */.x5)(written) : state && { file: state.file, line: 1, approximate: true };
    const advice = !unreadable && !clues.includes('hook[') ? adviseOnEnvironment(state) : '';
    return {
        message: (found?.message ?? reword(reason)) + advice,
        place: found?.place ?? fallback,
        state,
        entry,
        alike,
    };
}
/** helmfile takes the environment "default" even where a file declares only others, and has no values for it. */
function adviseOnEnvironment(state) {
    if (state?.environment !== 'default')
        return '';
    const declared = (0,states/* listDeclaredEnvironments */.l)(state);
    if (declared.length === 0 || declared.includes('default'))
        return '';
    return `\nThis run is for the environment "default", but ${(0,external_node_path_.basename)(state.file)} declares only ${declared.join(', ')}. Name one in the environment input, or with -e.`;
}
function errorIn({ code, stderr }) {
    const text = (0,external_node_util_.stripVTControlCharacters)(stderr);
    const panic = /^(?:panic|fatal error): .*/m.exec(text)?.[0];
    if (panic)
        return `helmfile crashed: ${panic}`;
    // Of an environment's secrets, helmfile logs each cause and then returns only their number.
    const undecrypted = /Cannot decrypt the file ".*/.exec(text)?.[0];
    const where = /^(?:in \S[^:\r\n]{0,2000}: )+/m.exec(text)?.[0] ?? '';
    if (undecrypted)
        return where + undecrypted;
    const start = text.search(/^(?:in \S[^:\r\n]{0,2000}: |err: |Error: )/m);
    const error = start >= 0 ? text.slice(start) : text.trim().split('\n').slice(-5).join('\n');
    return error.trim() || `helmfile ended with exit code ${code}`;
}
/**
 * In this order. A failed program is reported with its path, every argument, and its output twice. That output
 * can be anything, so a pattern that looks far ahead takes the rest of the text and cannot fail after its start.
 */
const REWORDINGS = [
    [/^\[([\s\S]*)\]$/, '$1'],
    [/^failed executing release templates in "[^"]*": /, ''],
    [/^ *(# Warning: |Use --debug flag).*\n?/gm, ''],
    [/reading document at index \d+\. Started seeing this since .{0,80}?extension: /, ''],
    [/^hook\[(.{0,500}?)\]: command `.{0,2000}?` failed: /, 'The hook $1 failed: '],
    [
        /exit status \d+\s+COMMAND:(?:[\s\S]*?\nOUTPUT:\s*(?:Error: )?|([\s\S]*))/,
        'helmfile could not make its chart: $1',
    ],
    [
        /command "[^"]*" exited with non-zero status:\s+PATH:(?:[\s\S]*?EXIT STATUS\s+(\d+)|([\s\S]*))/g,
        'exit code $1$2',
    ],
    [/(?:COMBINED OUTPUT|Offending YAML):[\s\S]*/, ''],
    [/(?<!\n)\n+STDERR:\n\s*/, ': '],
    [/\n\s*\n/g, '\n'],
];
function reword(reason) {
    return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), reason).trim();
}
function partsNamed(name, state) {
    return state.layers.flat().filter(({ file }) => (0,external_node_path_.basename)(file) === (0,external_node_path_.basename)(name));
}
/** The name of the innermost file that helmfile could not read, and what it says from there on. */
function findUnread(reason) {
    const last = [...reason.slice(0, CLUE_LENGTH).matchAll(/failed to read ([^:]{1,1000}):/g)].at(-1);
    return last && { name: last[1] ?? '', rest: reason.slice(last.index, last.index + CLUE_LENGTH) };
}
/** The parser takes a template for a map, and then names no line, or the one where the enclosing block starts. */
function inPlainFile(reason, state) {
    const unread = findUnread(reason);
    if (!unread || / not found in type /.test(unread.rest))
        return undefined;
    const values = reason.includes('environment values file') && filesIn(reason, state).find(files/* isFile */.fo);
    const texts = values
        ? [{ file: values, offset: 0, rendered: (0,files/* readText */.yR)(values) ?? '' }]
        : partsNamed(unread.name, state);
    return findPlainTemplate(texts);
}
/** The first template in a file that helmfile does not render. */
function findPlainTemplate(texts) {
    for (const { file, offset, rendered } of texts.filter(({ file }) => !file.endsWith('.gotmpl'))) {
        const line = (0,outline/* findStrayTemplate */.bv)(rendered);
        const message = `This line has a template, which is not valid YAML. helmfile renders only a file whose name ends in .gotmpl, so rename it to ${(0,external_node_path_.basename)(file)}.gotmpl.`;
        if (line)
            return { message, place: { file, line: offset + line } };
    }
    return undefined;
}
/** The line counts in the rendered text of a part, and helmfile does not say which part. */
function inYaml(reason, state) {
    const { name, rest = '' } = findUnread(reason) ?? {};
    const [, line, what = ''] = /yaml: (?:unmarshal errors:\s+)?line (\d+): ([^\n]*)/.exec(rest) ?? [];
    if (!name || !line)
        return undefined;
    const values = reason.includes('environment values file') && filesIn(reason, state).find(files/* isFile */.fo);
    if (values) {
        const rendered = /\nOffending YAML:\n(.*)/s.exec(reason)?.[1] ?? '';
        return {
            message: `This is not valid YAML: ${what}.`,
            place: (0,lines/* placeInRendered */.s)(values, rendered, Number(line)),
        };
    }
    const key = /^field (\S+) not found/.exec(what)?.[1];
    const word = key ?? /`([^`]+?)(?:\.\.\.)?`|key "([^"]+)"/.exec(what)?.slice(1).find(Boolean) ?? '';
    const parts = partsNamed(name, state);
    const lineOf = (part) => part.rendered.split('\n')[Number(line) - 1];
    const isBroken = (part) => Object.keys(part.data).length === 0 && /^[^#\s]/m.test(part.rendered);
    const likely = parts.filter((part) => (word ? lineOf(part)?.includes(word) : isBroken(part)));
    const part = likely[0] ?? parts.findLast((candidate) => lineOf(candidate) !== undefined);
    if (!part)
        return undefined;
    const { place } = (0,lines/* sourceOfLine */.p$)(part, Number(line));
    const needsSuffix = !key && !part.file.endsWith('.gotmpl') && part.source.includes('{{');
    const advice = needsSuffix ? ` ${NEEDS_SUFFIX}` : '';
    return {
        message: key
            ? `helmfile knows no key "${key}" here.${(0,words/* didYouMean */.au)(key, KEYS)}`
            : `This is not valid for helmfile: ${what}.${advice}`,
        place: likely.length > 0 ? place : { ...place, approximate: true },
    };
}
function inTemplate(reason, state) {
    const [, line, what] = /template: stringTemplate:(\d+)(?::\d+)?: (?:executing "stringTemplate" )?(.*)/s.exec(reason) ?? [];
    if (!line || !what)
        return undefined;
    const message = `The template fails: ${reword(what).replace(/\]$/, '')}`;
    const clues = reason.slice(0, CLUE_LENGTH);
    const [, name, index] = [...clues.matchAll(/error during ([^:]{1,1000})\.part\.(\d+) parsing: template/g)].at(-1) ?? [];
    const part = name ? partsNamed(name, state).find((named) => named.index === Number(index)) : undefined;
    if (part)
        return { message, place: (0,lines/* sourceOfLine */.p$)({ ...part, rendered: part.source }, Number(line)).place };
    const file = filesIn(clues, state).find(files/* isFile */.fo);
    return { message, place: file ? { file, line: Number(line) } : undefined };
}
/** Something that a line names does not exist. */
function inReference(reason, state, written) {
    const locked = /no resolved dependency found for "([^"]+)"/.exec(reason)?.[1];
    if (locked) {
        const release = (0,states/* stateItems */.KJ)(state, 'releases').find(({ value }) => JSON.stringify(value).includes(`/${locked}"`));
        const message = `The lock file has no version of ${locked} that fits this release. Run "helmfile deps" and commit the lock.`;
        return { message, place: release && (0,lines/* locate */.x5)({ ...release, path: [...release.path, 'version'] }) };
    }
    const undecrypted = /^Cannot decrypt the file "([^"]+)"/.exec(reason)?.[1];
    if (undecrypted)
        return { message: reason, place: written ? undefined : findMention(undecrypted, state) };
    const missing = /file matching "([^"]+)" does not exist|no matches for path: (\S+)|open (\S+): no such file/
        .exec(reason)
        ?.slice(1)
        .find(Boolean);
    if (!missing || /hook\[|\nCOMMAND:/.test(reason))
        return undefined;
    const path = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(state.file), missing);
    const message = missingFile(missing, path);
    return { message, place: written ? undefined : findMention(missing, state) };
}
function findMention(file, state) {
    for (const part of state.layers.flat().reverse()) {
        const index = part.rendered
            .split('\n')
            .findIndex((line) => !/^\s*#/.test(line) && line.includes((0,external_node_path_.basename)(file)));
        if (index >= 0)
            return (0,lines/* sourceOfLine */.p$)(part, index + 1).place;
    }
    return undefined;
}
function missingFile(written, path = '') {
    const siblings = path ? (0,files/* namesIn */.wX)((0,external_node_path_.dirname)(path)) : [];
    const name = written.includes('{{') && path ? (0,external_node_path_.basename)(path) : written;
    return `The file ${name} does not exist.${(0,words/* didYouMean */.au)((0,external_node_path_.basename)(path), siblings)}`;
}


/***/ }),

/***/ 84358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O1: () => (/* binding */ takeInventory),
/* harmony export */   ZS: () => (/* binding */ includesNeeds),
/* harmony export */   k_: () => (/* binding */ describeStates),
/* harmony export */   wb: () => (/* binding */ isNeedsFlag),
/* harmony export */   zR: () => (/* binding */ toRelease)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1524);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53402);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83266);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94664);
/* harmony import */ var _release_graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80578);
/* harmony import */ var _repositories_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41408);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90429);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53414);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86583);
/* harmony import */ var _upgrade_flags_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36736);
// The releases of one entry point in one environment, each tied to its declaration. No hook runs for it.












/** All of an inventory that the state files alone give. */
function describeStates({ env }, target, states) {
    const used = states.filter((state) => !state.skipped);
    const repositories = used.flatMap((state) => (0,_repositories_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredIn */ .eI)(state, env));
    return { target, states, repositories, declarations: used.flatMap(_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .listDeclarations */ .Y7), entries: [] };
}
/** `helmfile list` says which releases there are, and its debug log what the state files became. */
async function takeInventory(context, target) {
    const { selectors } = context.options;
    const { reader, listed: first } = await listAndRead(context, target);
    const inventory = describeStates(context, target, reader.states);
    const { declarations } = inventory;
    const list = (chosen) => (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .listReleases */ .tH)(context, target, chosen, (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .planBatches */ .un)(declarations));
    const listed = first ?? (await list(selectors));
    context.signal.throwIfAborted();
    if (!Array.isArray(listed))
        return { ...inventory, failure: listed };
    if (!reader.trace.isUnderstood) {
        const message = `The debug log of helmfile ${context.tools.helmfile?.version ?? ''} is not understood, so what the templated state files became is not known. The fault is not in them. Set helmfile-version to one that the manual names, and report this.`;
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('install-failed', message);
    }
    const entries = matchDeclarations(context, target, listed, declarations);
    if (selectors.length === 0 || !includesNeeds(context))
        return { ...inventory, entries };
    const all = await list([]);
    if (!Array.isArray(all))
        return { ...inventory, failure: all };
    const candidates = matchDeclarations(context, target, all, declarations);
    return { ...inventory, entries: withNeeds(entries, candidates) };
}
/** Gives no list when that needs a run of its own: for a stack that is listed in batches, or for helmfile's error. */
async function listAndRead(context, target) {
    const listing = new AbortController();
    const reader = new _trace_js__WEBPACK_IMPORTED_MODULE_10__/* .StateReader */ .Z0(context, target, (count) => count > _list_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_STATES */ .mm && listing.abort(_base_process_js__WEBPACK_IMPORTED_MODULE_2__/* .AT_ONCE */ .Qd));
    await reader.catchUp();
    const { onLog, trace } = reader;
    const follow = (text) => {
        trace.write(text);
        if (trace.isPartial)
            listing.abort(_base_process_js__WEBPACK_IMPORTED_MODULE_2__/* .AT_ONCE */ .Qd);
    };
    const signal = AbortSignal.any([context.signal, listing.signal]);
    const listed = await (0,_list_js__WEBPACK_IMPORTED_MODULE_5__/* .listOnce */ .A1)({ ...context, signal }, target, context.options.selectors, onLog && follow);
    await reader.finish();
    if (!onLog)
        return { reader, listed: listing.signal.aborted ? undefined : listed };
    if (!listing.signal.aborted)
        return { reader, listed: Array.isArray(listed) ? listed : undefined };
    // A download may have been cut off.
    (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .clearCache */ .IL)(context, target);
    return { reader: await (0,_trace_js__WEBPACK_IMPORTED_MODULE_10__/* .readEveryState */ .rN)(context, target) };
}
/** Whatever its help says, helmfile follows needs all the way with either flag (pkg/state/state_run.go). */
function includesNeeds({ options }) {
    return options.helmfileFlags.render.some(isNeedsFlag);
}
function isNeedsFlag(flag) {
    return /^--include-(?:transitive-)?needs$/.test(flag);
}
function matchDeclarations(context, target, listed, declarations) {
    const findNamed = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .indexByName */ .f3)(declarations);
    const free = new Set(declarations);
    const entries = listed.map((item) => {
        const [declaration] = findNamed(item.name)
            .filter((candidate) => free.has(candidate))
            .sort((a, b) => likeness(b, item) - likeness(a, item));
        if (declaration)
            free.delete(declaration);
        return { release: toRelease(context, target, item, declaration), declaration };
    });
    const positions = new Map(declarations.map((declaration, index) => [declaration, index]));
    const position = ({ declaration }) => positions.get(declaration) ?? declarations.length;
    return entries.sort((a, b) => position(a) - position(b));
}
function likeness(declaration, item) {
    const labels = {
        ...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)((0,_states_js__WEBPACK_IMPORTED_MODULE_9__/* .stateSetting */ .K7)(declaration.state, 'commonLabels')),
        ...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)(declaration.field('labels')?.value),
    };
    const same = (key) => Number((0,_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBecome */ .d$)(declaration.text(key), item[key]));
    return (8 * same('namespace') +
        4 *
            Number(Object.entries(labels).every(([key, value]) => (0,_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .couldBecome */ .d$)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value), item.labels[key] ?? ''))) +
        2 * same('chart') +
        same('version') +
        Number((declaration.spec.installed !== false) === item.installed));
}
function toRelease(context, target, item, declaration) {
    const { name, chart, version, enabled, installed } = item;
    const ofState = (...path) => (declaration ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_states_js__WEBPACK_IMPORTED_MODULE_9__/* .stateSetting */ .K7)(declaration.state, ...path)) : '');
    const kubeContext = [
        (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .flagOverride */ .NL)(context, '--kube-context'),
        ofState('kubeContext'),
        declaration?.text('kubeContext'),
        ofState('environments', target.environment, 'kubeContext'),
        ofState('helmDefaults', 'kubeContext'),
    ].find(Boolean);
    let place;
    return {
        name,
        namespace: (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .flagOverride */ .NL)(context, '--namespace') ?? (ofState('namespace') || item.namespace),
        environment: target.environment,
        ...(kubeContext && { kubeContext }),
        chart,
        version,
        enabled,
        installed,
        stateFile: declaration?.state.file,
        needs: declaration?.items('needs').map(({ value }) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value)) ?? [],
        settings: (0,_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_11__/* .readSettings */ .sb)(context, declaration),
        // Finding a line parses the file again, with positions, and few releases ever need theirs.
        get place() {
            return (place ??= declaration && (0,_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(declaration.own));
        },
    };
}
function withNeeds(selected, all) {
    const keys = new Set(selected.map(({ declaration, release }) => declaration ?? release.name));
    const chosen = all.filter(({ declaration, release }) => keys.has(declaration ?? release.name));
    const graph = new _release_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .ReleaseGraph */ .aJ(all.map(({ release }) => release));
    const reached = graph.withNeeds(chosen.map(({ release }) => release));
    return all.filter(({ release }) => reached.has(release));
}


/***/ }),

/***/ 83266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TC: () => (/* binding */ findSource),
  x5: () => (/* binding */ locate),
  s: () => (/* binding */ placeInRendered),
  p$: () => (/* binding */ sourceOfLine)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/yaml/outline.ts
var yaml_outline = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/helm/template-text.ts
var template_text = __webpack_require__(84666);
;// CONCATENATED MODULE: ./src/helmfile/template-flow.ts
// The lines of a Go template that can be recognised in its output, and which of them can follow which.


/** Characters of private use, each of which stands in for an action. */
const [VALUE, IF, RANGE, ELSE, END] = ['\uE000', '\uE001', '\uE002', '\uE003', '\uE004'];
const CONTROL = /([\uE001-\uE004])/;
const KINDS = [
    [/^(if|with|define|block)\b/, IF],
    [/^range\b/, RANGE],
    [/^else\b/, ELSE],
    [/^end\b/, END],
    [/^(\/\*|\$\w+\s*:?=)/, ''],
];
class Flow {
    start = { next: [] };
    end = { next: [] };
    lines = [];
    /** The indexes of the lines in which an action writes something. */
    writing = [];
    #followers = new Map();
    constructor(template) {
        let last = this.start;
        const add = (node = { next: [] }) => {
            last.next.push(node);
            return (last = node);
        };
        const open = [];
        const steer = (kind) => {
            if (kind === IF || kind === RANGE)
                open.push({ head: add(), loops: kind === RANGE, exit: { next: [] } });
            if (kind !== ELSE && kind !== END)
                return;
            const block = kind === END ? open.pop() : open.at(-1);
            if (!block)
                return;
            last.next.push(block.loops ? block.head : block.exit);
            last = block.head;
            add(kind === END ? block.exit : undefined);
        };
        for (const [line, text] of mask(template).split('\n').entries()) {
            if (text.includes(VALUE))
                this.writing.push(line);
            const chunks = text.split(CONTROL);
            // A line that is nothing but actions could yield anything, and so proves nothing.
            const telling = chunks.findIndex((chunk) => /\w/.test(chunk));
            for (const [index, chunk] of chunks.entries()) {
                steer(chunk);
                if (index !== telling)
                    continue;
                const whole = (index > 0 ? VALUE : '') + chunk + (index < chunks.length - 1 ? VALUE : '');
                const pieces = whole.split(VALUE).map((piece, at) => (at > 0 ? piece.trim() : piece.trimEnd()));
                this.lines.push(add({ line, pieces, next: [] }));
            }
        }
        add(this.end);
    }
    /** The lines that can come next in the output, and the end if that can. */
    after(node) {
        return (0,data/* remember */.kY)(this.#followers, node, () => {
            const reached = new Set(node.next);
            for (const step of reached)
                if (!step.pieces)
                    for (const next of step.next)
                        reached.add(next);
            return [...reached].filter((step) => step.pieces ?? step === this.end);
        });
    }
}
function canYield({ pieces }, output) {
    const first = pieces?.[0];
    if (!pieces || first === undefined || !output.startsWith(first))
        return false;
    if (pieces.length === 1)
        return output.trimEnd() === first;
    let from = 0;
    return pieces.every((piece) => (from = output.indexOf(piece, from)) >= 0);
}
function mask(template) {
    return (0,template_text/* replaceActions */.K9)(template, (action) => {
        const inner = action.replace(/^\{\{-?\s*/, '');
        const kind = KINDS.find(([pattern]) => pattern.test(inner))?.[1] ?? VALUE;
        return kind + action.replace(/[^\n]/g, '');
    });
}

;// CONCATENATED MODULE: ./src/helmfile/lines.ts
// From a line of what helmfile rendered, back to the line of the file.




/** What it costs to say that an action wrote a line, and to go where the template cannot. */
const [UNMATCHED, JUMP] = [2, 3];
/** Too little to add up to a whole cost. Of two lines that fit, it favours the one without actions. */
const LOOSE = 1e-6;
const MAX_WAYS = 16;
const sources = new WeakMap();
const outlines = new WeakMap();
const origins = new WeakMap();
function findSource({ part, path }) {
    const outline = (0,data/* remember */.kY)(outlines, part, () => new yaml_outline/* Outline */.Rc(part.rendered));
    return sourceOfLine(part, outline.find(path, part.document).line);
}
function locate(written) {
    return findSource(written).place;
}
/** For a file that is rendered whole, as values are. */
function placeInRendered(file, rendered, line) {
    return sourceOfLine({ file, offset: 0, source: (0,files/* readText */.yR)(file) ?? '', rendered }, line).place;
}
function sourceOfLine(part, renderedLine) {
    if (part.includedAt)
        return { place: { ...locate(part.includedAt), approximate: true }, text: '' };
    const source = (0,data/* remember */.kY)(sources, part, () => part.source.split('\n'));
    let origin = { index: renderedLine - 1, approximate: false };
    if (part.source !== part.rendered) {
        const aligned = (0,data/* remember */.kY)(origins, part, () => align(new Flow(part.source), part.rendered.split('\n')));
        origin = aligned[origin.index] ?? { ...origin, approximate: true };
    }
    const { approximate } = origin;
    const index = Math.max(0, Math.min(origin.index, source.length - 1));
    return {
        place: { file: part.file, line: part.offset + index + 1, ...(approximate && { approximate }) },
        text: source[index] ?? '',
    };
}
/** For each rendered line, the line that it came from on the cheapest way through the template. */
function align(flow, rendered) {
    let ways = [{ node: flow.start, matched: false, cost: 0 }];
    for (const line of rendered)
        ways = advance(flow, ways, (node) => canYield(node, line));
    const last = advance(flow, ways, (node) => node === flow.end, Infinity)[0];
    const origins = [];
    let following = Infinity;
    for (let way = last?.before; way?.before; way = way.before) {
        const index = way.node.line ?? -1;
        const limit = following > index ? following : Infinity;
        const writer = () => flow.writing.find((line) => line > index && line < limit) ?? index;
        origins.push({
            index: way.matched ? index : writer(),
            approximate: !way.matched || way.disputed === true,
        });
        if (way.matched)
            following = index;
    }
    return origins.reverse();
}
/** The ways that also explain one more line, the cheapest first. */
function advance(flow, ways, fits, unmatched = UNMATCHED) {
    const next = new Map();
    const offer = (before, node, matched, price) => {
        const isLoose = matched && node.pieces?.length !== 1;
        const way = { before, node, matched, cost: before.cost + price + (isLoose ? LOOSE : 0) };
        const rival = next.get(node);
        if (rival && Math.floor(rival.cost) === Math.floor(way.cost))
            dispute(rival, way);
        if (!rival || way.cost < rival.cost)
            next.set(node, way);
    };
    for (const way of ways)
        for (const node of flow.after(way.node).filter(fits))
            offer(way, node, true, 0);
    const [best] = ways;
    const isStuck = best && !flow.after(best.node).some(fits);
    if (isStuck)
        for (const node of [...flow.lines, flow.end].filter(fits))
            offer(best, node, true, JUMP);
    if (unmatched < Infinity)
        for (const way of ways)
            offer(way, way.node, false, unmatched);
    const sorted = [...next.values()].sort((a, b) => a.cost - b.cost);
    return sorted.slice(0, MAX_WAYS).filter(({ cost }) => cost < (sorted[0]?.cost ?? 0) + JUMP);
}
function dispute(way, rival) {
    while (way && rival && way !== rival && !(way.disputed && rival.disputed)) {
        if (way.node !== rival.node || way.matched !== rival.matched)
            way.disputed = rival.disputed = true;
        way = way.before;
        rival = rival.before;
    }
}


/***/ }),

/***/ 94664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A1: () => (/* binding */ listOnce),
/* harmony export */   Tg: () => (/* binding */ releaseSelector),
/* harmony export */   mm: () => (/* binding */ MAX_STATES),
/* harmony export */   tH: () => (/* binding */ listReleases),
/* harmony export */   un: () => (/* binding */ planBatches)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2571);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90429);
// helmfile's own list of releases: the authority on which exist, and on their charts and versions.



/** `list` hangs once more state files than this have given it a release, so a larger stack is listed in batches. */
const MAX_STATES = 100;
/** Gives helmfile's exit when it could not load the state. `batches` are those of `planBatches`. */
async function listReleases(context, target, selectors, batches = []) {
    if (batches.length === 0)
        return listOnce(context, target, selectors);
    const all = [];
    for (const batch of batches) {
        const both = selectors.length > 0
            ? selectors.flatMap((selector) => batch.map((part) => `${selector},${part}`))
            : batch;
        const listed = await listOnce(context, target, both);
        if (!Array.isArray(listed))
            return listed;
        // A state file with selectors of its own is in each batch.
        const seen = new Set(all.map((item) => JSON.stringify(item)));
        all.push(...listed.filter((item) => !seen.has(JSON.stringify(item))));
    }
    return all;
}
async function listOnce(context, target, selectors, onLog) {
    const args = ['list', '--output=json', '--skip-charts'];
    const exit = await (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .runHelmfile */ ._6)(context, target, { args, selectors, onLog });
    if (exit.code === _run_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING_MATCHES */ .Ej)
        return [];
    const json = exit.stdout.split('\n').findLast((line) => /^(\[.*\]|null)$/.test(line));
    if (exit.code !== 0 || !json)
        return exit;
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(JSON.parse(json))
        .map(_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldsOf */ .Pf)
        .map((item) => ({
        name: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(item.name),
        namespace: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(item.namespace),
        chart: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(item.chart),
        version: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(item.version),
        enabled: item.enabled !== false,
        installed: item.installed !== false,
        labels: Object.fromEntries((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(item.labels)
            .split(',')
            .map((label) => label.split(/:(.*)/, 2))),
    }));
}
/** The selector that names a release as closely as labels can. */
function releaseSelector({ name, namespace }) {
    return namespace ? `name=${name},namespace=${namespace}` : `name=${name}`;
}
/** The selectors of each batch; no batch when one `list` can take all. */
function planBatches(declarations) {
    if (stateCount(declarations) <= MAX_STATES)
        return [];
    const batches = batchesBy('name', declarations) ?? batchesBy('namespace', declarations);
    if (batches)
        return batches;
    throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`helmfile cannot list more than ${MAX_STATES} state files at once, and no selector on name or namespace parts these ${stateCount(declarations)}. Give them as several entries of the file input.`);
}
function batchesBy(label, declarations) {
    const valueOf = (declaration) => /^[\w.-]+$/.exec(declaration.text(label))?.[0] ?? '';
    const inEach = declarations.filter(({ state }) => state.ownSelectors);
    const fits = (some) => stateCount([...inEach, ...some]) <= MAX_STATES;
    const groups = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(declarations, valueOf);
    const batches = [groups.get('') ?? []];
    groups.delete('');
    for (const group of groups.values()) {
        const last = batches.at(-1) ?? [];
        if (fits([...last, ...group]))
            last.push(...group);
        else
            batches.push(group);
    }
    if (!batches.every(fits))
        return undefined;
    // The first is all that the others leave, so a release that no declaration names is listed too.
    const others = batches.slice(1).map((batch) => [...new Set(batch.map(valueOf))]);
    const rest = others.flat().map((value) => `${label}!=${value}`);
    return [[rest.join()], ...others.map((values) => values.map((value) => `${label}=${value}`))];
}
function stateCount(declarations) {
    return new Set(declarations.map(({ state }) => state)).size;
}


/***/ }),

/***/ 24228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xs: () => (/* binding */ locateFlag),
  eF: () => (/* binding */ locateInValues),
  E8: () => (/* binding */ locatePart),
  QZ: () => (/* binding */ locateValue),
  m5: () => (/* binding */ locateVersions),
  Lm: () => (/* binding */ placeOfVersion)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/yaml/outline.ts
var outline = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/charts/versions.ts
var versions = __webpack_require__(95252);
// EXTERNAL MODULE: ./src/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(83266);
// EXTERNAL MODULE: ./src/helmfile/lock.ts
var helmfile_lock = __webpack_require__(50379);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/helmfile/list.ts
var list = __webpack_require__(94664);
;// CONCATENATED MODULE: ./src/helmfile/mirror.ts
// Finds the line that a computed version comes from. In a mirror of the checkout each occurrence of the
// version gets a tag of its own; helmfile lists the releases there, and the tags are read back.





const MAX_FILES = 50_000;
const MAX_FILE_BYTES = 2 ** 20;
const MAY_HOLD_VERSIONS = /(\.(ya?ml|gotmpl|json|txt|env|tpl|toml)|^[^.]+)$/;
async function traceVersions(context, { target, declarations }, releases) {
    const { root, options, scratch } = context;
    const traced = new Map();
    if (releases.length === 0)
        return traced;
    const forms = releases.map(({ version }) => {
        const bare = version.replace(/^v(?=\d)/, '');
        // YAML drops the last zeros of an unquoted number.
        if (/^\d+$/.test(bare))
            return `${bare}(?:\\.0+)?`;
        return (0,words/* escapeRegExp */.Nt)(bare) + (/^\d+\.\d+$/.test(bare) ? '0*' : '');
    });
    const pattern = new RegExp(`(?<![\\d.])(?:${[...new Set(forms)].join('|')})(?![\\w.+-])`, 'g');
    const occurrences = [];
    const tagLine = (line, place) => line.replace(pattern, (text) => `${text}+L${occurrences.push({ place, text })}`);
    const tag = (file, text) => text
        .split('\n')
        .map((line, index) => tagLine(line, { file, line: index + 1 }))
        .join('\n');
    const mirror = (0,base_files/* newFolder */.lC)(scratch, 'mirror');
    mirrorTree(root, mirror, tag, { files: MAX_FILES });
    const moved = (path) => (0,external_node_path_.join)(mirror, (0,external_node_path_.relative)(root, path));
    const listed = await (0,list/* listReleases */.tH)({ ...context, options: { ...options, workingDirectory: moved(options.workingDirectory) } }, { ...target, file: target.file && (0,external_node_path_.isAbsolute)(target.file) ? moved(target.file) : target.file }, [], (0,list/* planBatches */.un)(declarations));
    for (const release of releases) {
        const namesakes = (Array.isArray(listed) ? listed : []).filter(({ name, namespace, chart }) => name === release.name &&
            namespace === release.namespace &&
            chart.replace(/\+L\d+/g, '') === release.chart);
        const tags = new Set(namesakes.flatMap(({ version, chart }) => (version || chart).match(/(?<=\+L)\d+/g) ?? []));
        const found = tags.size === 1 ? occurrences[Number([...tags][0]) - 1] : undefined;
        if (found)
            traced.set(release, found);
    }
    return traced;
}
/** Folders are real, so that `..` stays inside; a file that needs no tag is a link. */
function mirrorTree(from, to, tag, room) {
    for (const entry of (0,external_node_fs_.readdirSync)(from, { withFileTypes: true })) {
        const [source, copy] = [(0,external_node_path_.join)(from, entry.name), (0,external_node_path_.join)(to, entry.name)];
        const wanted = room.files-- > 0 && !/^(\.git|node_modules)$/.test(entry.name) && !to.startsWith(`${source}/`);
        if (wanted && entry.isDirectory()) {
            (0,external_node_fs_.mkdirSync)(copy);
            mirrorTree(source, copy, tag, room);
            continue;
        }
        const stat = wanted && entry.isFile() && MAY_HOLD_VERSIONS.test(entry.name) && (0,external_node_fs_.statSync)(source);
        const text = stat && stat.size <= MAX_FILE_BYTES ? ((0,base_files/* readText */.yR)(source) ?? '') : '';
        const tagged = tag(source, text);
        if (stat && tagged !== text)
            (0,external_node_fs_.writeFileSync)(copy, tagged, { mode: stat.mode });
        else
            (0,external_node_fs_.symlinkSync)(source, copy);
    }
}

// EXTERNAL MODULE: ./src/helmfile/repositories.ts
var repositories = __webpack_require__(41408);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var states = __webpack_require__(53414);
;// CONCATENATED MODULE: ./src/helmfile/locate.ts
// The line that a person must edit, for each part of a release.









const VARIABLE = /\b(?:env|requiredEnv)\s+["`](\w+)["`]/;
/** It costs one more load, for all of them together, when some version is not written beside its chart. */
async function locateVersions(context, inventory, entries) {
    const located = new Map(entries.map((entry) => [entry, placeOfVersion(context, entry)]));
    const unclear = entries.filter((entry) => entry.release.version && located.get(entry)?.place?.approximate);
    const releases = unclear.map(({ release }) => release);
    const traced = await traceVersions(context, inventory, releases);
    for (const entry of unclear) {
        const { version } = entry.release;
        const found = traced.get(entry.release);
        if (!found)
            continue;
        const isMangled = found.text !== version.replace(/^v/, '');
        const note = isMangled
            ? `YAML reads the unquoted ${found.text} as the number ${version}; put it in quotes.`
            : undefined;
        located.set(entry, { place: found.place, note });
    }
    return located;
}
/** As far as the state file shows it. */
function placeOfVersion({ env }, entry) {
    const { declaration, release } = entry;
    const lock = (0,versions/* isExact */.u0)(declaration?.text('version') ?? '') ? undefined : (0,helmfile_lock/* readLock */.m)(entry);
    if (lock)
        return { place: lock.place() };
    // Without a version, one can only be the tag in the chart's address.
    const written = declaration?.field('version') ?? (release.version ? declaration?.field('chart') : undefined);
    if (!written)
        return { place: locateChart(entry) };
    const { place, text } = (0,lines/* findSource */.TC)(written);
    const variable = VARIABLE.exec(text)?.[1] ?? '';
    const note = `The version comes from the variable ${variable}${env[variable] ? '' : ', which is not set'}.`;
    if (variable && (env[variable] || !release.version))
        return { place, note };
    const isSpeltOut = !text.includes('{{') && text.includes(release.version);
    return { place: isSpeltOut ? place : { ...place, approximate: true } };
}
function locateChart({ declaration, release }) {
    const written = declaration?.field('chart');
    return written ? (0,lines/* locate */.x5)(written) : release.place;
}
function locatePart(inventory, entry, part) {
    if (typeof part !== 'string')
        return part;
    const [declared] = (0,repositories/* declaredFor */.QS)(entry.release.chart, entry.declaration?.state, inventory.repositories);
    return part === 'repository' && declared ? (0,lines/* locate */.x5)((0,states/* below */.Gz)(declared.written, 'url')) : locateChart(entry);
}
/** The item of `args` or `syncArgs` that holds a flag of helm, or the setting that is named after it. */
function locateFlag({ declaration }, flag) {
    if (!declaration)
        return undefined;
    const ofDefaults = (key) => (0,states/* settingsAt */.z1)(declaration.state, 'helmDefaults', key).at(-1);
    const item = ['args', 'syncArgs']
        .flatMap((key) => ofDefaults(key) ?? [])
        .flatMap((list) => (0,data/* listOf */.c3)(list.value).map((_, index) => (0,states/* below */.Gz)(list, index)))
        .find(({ value }) => (0,data/* textOf */.b6)(value).includes(flag));
    const key = flag.slice(2).replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
    const written = item ?? declaration.field(key) ?? ofDefaults(key);
    return written && (0,lines/* locate */.x5)(written);
}
/** The last place that sets a value, which is the one that counts. */
function locateValue({ declaration }, path) {
    if (!declaration)
        return undefined;
    const set = ['set', 'setString', 'setTemplate']
        .flatMap((key) => declaration.items(key))
        .findLast(({ value }) => `${(0,data/* textOf */.b6)((0,data.at)(value, 'name'))}.`.startsWith(`${(0,data/* showPath */.P8)(path)}.`));
    if (set)
        return (0,lines/* locate */.x5)(set);
    const candidates = declaration.items('values').flatMap((item) => {
        if ((0,data/* isFields */.Ce)(item.value)) {
            const depth = path.findIndex((_, index) => (0,data.at)(item.value, ...path.slice(0, index + 1)) === undefined);
            return [{ depth: depth < 0 ? path.length : depth, place: (0,lines/* locate */.x5)((0,states/* below */.Gz)(item, ...path)) }];
        }
        return (declaration.filesOf(item) ?? []).map((file) => {
            const { depth, line } = (0,outline/* readOutline */.pm)(file).find(path);
            return { depth, place: { file, line } };
        });
    });
    const deepest = Math.max(1, ...candidates.map(({ depth }) => depth));
    const place = candidates.findLast(({ depth }) => depth === deepest)?.place;
    return place && deepest < path.length ? { ...place, approximate: true } : place;
}
/** A line of the values that helmfile gave to helm as its file number `index`. */
function locateInValues({ declaration }, index, text, line) {
    const files = ['valuesTemplate', 'values']
        .flatMap((key) => declaration?.items(key) ?? [])
        .flatMap((item) => declaration?.filesOf(item)?.filter(base_files/* isFile */.fo) ?? ['']);
    const file = files[index];
    return file ? (0,lines/* placeInRendered */.s)(file, text, line) : undefined;
}


/***/ }),

/***/ 50379:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ readLock)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _base_yaml_outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35871);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17190);
/* harmony import */ var _charts_versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95252);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53414);
// The lock file of a state file, which pins what the state leaves open.







const readDependencies = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePerFile */ .LF)((text) => (text ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAsText */ .vY)(text).dependencies) : []));
function readLock({ release, declaration, }) {
    if (!declaration)
        return undefined;
    const { state } = declaration;
    const named = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .stateSetting */ .K7)(state, 'lockFilePath'));
    const file = named
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(state.file), named)
        : `${state.file.replace(/\.gotmpl$/, '').replace(/\.ya?ml$/, '')}.lock`;
    const chart = release.chart.slice(release.chart.indexOf('/') + 1);
    const versions = readDependencies(file).map((item) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(item, 'name') === chart ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(item, 'version')) : '');
    const index = versions.findIndex((version) => version && (0,_charts_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .satisfies */ .ib)(version, release.version || '*'));
    const version = versions[index];
    const place = () => (0,_base_yaml_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .placeInFile */ .ZU)(file, ['dependencies', index, 'version']);
    return version ? { version, place } : undefined;
}


/***/ }),

/***/ 80578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ parseNeed),
/* harmony export */   U8: () => (/* binding */ formatNeed),
/* harmony export */   aJ: () => (/* binding */ ReleaseGraph)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
// The releases of a stack as a graph. Every question about `needs` is asked here.

/** A need is `name`, `namespace/name` or `context/namespace/name`, and a context may hold slashes itself. */
function parseNeed(text) {
    const [name = '', namespace, ...context] = text.split('/').reverse();
    return { name, namespace, kubeContext: context.reverse().join('/') || undefined };
}
/** The text by which `release` needs `needed`. A part that is empty keeps its slash, or helmfile reads it as another. */
function formatNeed(needed, release) {
    const { name, namespace, kubeContext = '' } = needed;
    if (kubeContext !== (release.kubeContext ?? ''))
        return `${kubeContext}/${namespace}/${name}`;
    return namespace || release.namespace ? `${namespace}/${name}` : name;
}
class ReleaseGraph {
    #byName;
    #needs = new Map();
    constructor(releases) {
        this.#byName = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(releases, ({ name }) => name);
    }
    /** The releases that one names under `needs`. helmfile looks for them in its state file alone. */
    needs(release) {
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.#needs, release, () => release.needs.map(parseNeed).flatMap((need) => {
            const { name, namespace = release.namespace, kubeContext = release.kubeContext } = need;
            const namesakes = (this.#byName.get(name) ?? []).filter((other) => other.stateFile === release.stateFile && other.namespace === namespace);
            const inContext = namesakes.filter((other) => other.kubeContext === kubeContext);
            return inContext.length > 0 ? inContext : namesakes;
        }));
    }
    /** The selected releases, and all that they need, directly or through others. */
    withNeeds(selected) {
        const reached = new Set(selected);
        // A set also yields what is added while it is read.
        for (const release of reached)
            for (const needed of this.needs(release))
                reached.add(needed);
        return reached;
    }
    dependsOn(release, other) {
        return this.withNeeds(this.needs(release)).has(other);
    }
}


/***/ }),

/***/ 41408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ repositoriesSeenBy),
/* harmony export */   QS: () => (/* binding */ declaredFor),
/* harmony export */   eI: () => (/* binding */ declaredIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32716);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17190);
/* harmony import */ var _spec_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95431);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53414);
// The repositories that state files declare, and which of them a name means.








const isOn = _spec_js__WEBPACK_IMPORTED_MODULE_5__/* .anySwitch */ .T9.transform(Boolean);
/** Every field of RepositorySpec in helmfile's pkg/state/state.go, up to 1.7. */
const SPEC = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    name: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    url: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    caFile: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    certFile: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    keyFile: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    username: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    password: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    registryConfig: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    managed: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    oci: isOn,
    verify: isOn,
    keyring: _base_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    passCredentials: isOn,
    skipTLSVerify: isOn,
    plainHttp: isOn,
});
function declaredIn(state, env) {
    return (0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .stateItems */ .KJ)(state, 'repositories').map((written) => {
        const fields = readAsWritten(written);
        const { oci, managed, skipTLSVerify, ...spec } = SPEC.parse(fields);
        const variable = spec.name.replaceAll('-', '_').toUpperCase();
        const locate = (path) => {
            const candidates = [state.cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(state.file)].map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, path));
            return path ? (candidates.find(_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo) ?? candidates[0]) : undefined;
        };
        const repository = {
            ...spec,
            url: oci ? `oci://${spec.url.replace(/^oci:\/\//, '')}` : spec.url,
            username: spec.username || env[`${variable}_USERNAME`],
            password: spec.password || env[`${variable}_PASSWORD`],
            caFile: locate(spec.caFile),
            certFile: locate(spec.certFile),
            keyFile: locate(spec.keyFile),
            keyring: locate(spec.keyring),
            registryConfig: locate(spec.registryConfig),
            insecure: skipTLSVerify,
            // For a managed one, helmfile lets the cloud's own program add it to helm.
            throughHelm: managed !== '' || Object.keys(fields).some((key) => !(key in SPEC.shape)),
        };
        return { repository, state, written };
    });
}
/** To helmfile the password `0123` is that text, and not the number 123. */
function readAsWritten({ part, path, value }) {
    const hasNumber = Object.values((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(value)).some((field) => typeof field === 'number');
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(hasNumber ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)((0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAsText */ .vY)(part.rendered, part.document), ...path) : value);
}
/**
 * The declarations that a state file's releases see, the one that wins first. helmfile reads a registry's
 * name in the file itself, but adds a classic repository to helm once a run, so the first URL stays.
 */
function visibleTo(state, all) {
    const isRegistry = ({ repository }) => repository.url.startsWith('oci://');
    const own = all.filter((declared) => declared.state === state && isRegistry(declared));
    return [...own, ...all.filter((declared) => !isRegistry(declared)), ...all.filter(isRegistry)];
}
/** One for each name. `others` are known to helm apart from the state files, which win over them. */
function repositoriesSeenBy(state, all, others) {
    const declared = visibleTo(state, all).map(({ repository }) => repository);
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .distinctBy */ .ey)([...declared, ...others], ({ name }) => name);
}
/** The declarations of the repository that a chart reference names, the one that wins first. */
function declaredFor(chart, state, all) {
    return visibleTo(state, all).filter(({ repository }) => chart.startsWith(`${repository.name}/`));
}


/***/ }),

/***/ 95431:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ mergeSpecs),
/* harmony export */   F9: () => (/* binding */ parseSpec),
/* harmony export */   T9: () => (/* binding */ anySwitch),
/* harmony export */   xT: () => (/* binding */ unbox)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32716);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34);
/* harmony import */ var _base_yaml_construct_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43324);
// The switches and numbers of a release, a template and `helmDefaults`, read and merged as helmfile does.
// helmfile itself refuses a value of the wrong type, so here such a value is only absent.




/** Where its field has a type, go-yaml reads a scalar as in YAML 1.1: `no` and `off` are false. */
function scalar(read) {
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()
        .transform((value) => read((0,_base_yaml_construct_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveAsHelm */ .L)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value).trim())))
        .optional();
}
const anySwitch = scalar((value) => (typeof value === 'boolean' ? value : undefined));
/** A part of ReleaseSpec and HelmSpec in helmfile's pkg/state/state.go. */
const SPEC = (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .map */ .Tj)({
    installed: anySwitch,
    wait: anySwitch,
    waitForJobs: anySwitch,
    timeout: scalar((value) => (['bigint', 'number'].includes(typeof value) ? Number(value) : undefined)),
    atomic: anySwitch,
    rollbackOnFailure: anySwitch,
    cleanupOnFail: anySwitch,
    force: anySwitch,
    forceConflicts: anySwitch,
    recreatePods: anySwitch,
    takeOwnership: anySwitch,
    createNamespace: anySwitch,
    serverSide: scalar(_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6),
    disableOpenAPIValidation: anySwitch,
    reuseValues: anySwitch,
    skipCRDs: anySwitch,
    skipDeps: anySwitch,
    verify: anySwitch,
    devel: anySwitch,
    plainHttp: anySwitch,
    insecureSkipTLSVerify: anySwitch,
});
const NOT_POINTERS = ['plainHttp', 'insecureSkipTLSVerify'];
function parseSpec(written) {
    const given = Object.entries(SPEC.parse(written)).filter(([, value]) => value !== undefined);
    return new Map(given.map(([key, value]) => [key, { value }]));
}
/**
 * As the library mergo does it for helmfile. A later value wins unless it is false, 0 or empty. It is written
 * into the earlier one's box, so a release that overrules its template does so for the releases after it too.
 */
function mergeSpecs(specs) {
    const merged = new Map();
    for (const [key, box] of specs.flatMap((spec) => [...spec])) {
        const earlier = merged.get(key);
        if (!earlier)
            merged.set(key, NOT_POINTERS.includes(key) ? { ...box } : box);
        else if (box.value)
            earlier.value = box.value;
    }
    return merged;
}
function unbox(boxes) {
    return Object.fromEntries([...boxes].map(([key, { value }]) => [key, value]));
}


/***/ }),

/***/ 36736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ asInUpgrade),
/* harmony export */   e_: () => (/* binding */ extraArgs),
/* harmony export */   sb: () => (/* binding */ readSettings),
/* harmony export */   vB: () => (/* binding */ predictUpgradeFlags)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87370);
/* harmony import */ var _helm_helm_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84910);
/* harmony import */ var _helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25766);
/* harmony import */ var _tools_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41040);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53414);
// What helmfile will pass to `helm upgrade` and `helm diff`, beyond what its `helm template` call shows.
// It follows flagsForUpgrade and flagsForDiff in helmfile's pkg/state/state.go, 1.1 to 1.7.






function readSettings(context, declaration) {
    const given = givenFlags(context);
    const flags = [...predictWaitFlags(context, declaration), ...predictUpgradeFlags(context, declaration)];
    const createsNamespace = settingOf(declaration, 'createNamespace') ?? true;
    const diff = { flags: [...given.flags, ...extraArgs(context, declaration, 'diffArgs')] };
    const diffsTests = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(diff, '--include-tests') ? 'all' : undefined;
    return {
        ...(0,_helm_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .readUpgradeFlags */ .M)({ flags: [...switchedOn({ '--create-namespace': createsNamespace }), ...flags] }),
        ...(!(0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_2__/* .isHelm4 */ .d7)(context) && { serverSide: false }),
        saysNoWait: declaration?.spec.wait === false,
        hasTrackMode: Boolean((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(given, '--track-mode') ??
            (declaration?.text('trackMode') || defaultOf(declaration, 'trackMode'))),
        reinstalls: declaration?.text('updateStrategy') === 'reinstallIfForbidden',
        diffsHooks: (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(diff, '--no-hooks') ? 'none' : diffsTests,
        diffsLiveObjects: diff.flags.some(({ name }) => name === '--three-way-merge')
            ? (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(diff, '--three-way-merge')
            : context.env.HELM_DIFF_THREE_WAY_MERGE === 'true',
        hookEvents: declaration?.listHookEvents() ?? [],
        hasHookBeforeApply: declaration?.hasHookBeforeApply() ?? false,
        hookMentionsCrds: declaration?.hookMentionsCrds() ?? false,
    };
}
function givenFlags({ options: { helmfileFlags } }) {
    return (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .parseFlags */ .bQ)([...helmfileFlags.render, ...helmfileFlags.apply]);
}
/** A release's own, or else that of `helmDefaults`. */
function settingOf(declaration, key) {
    return declaration?.spec[key] ?? declaration?.defaults[key];
}
function defaultOf(declaration, key) {
    return declaration && (0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .stateSetting */ .K7)(declaration.state, 'helmDefaults', key);
}
function switchedOn(switches) {
    return Object.entries(switches).flatMap(([name, isOn]) => (isOn ? [{ name }] : []));
}
/** A flag of helmfile takes the place of the list of that name in `helmDefaults`, but `--args` goes before it. */
function extraArgs(context, declaration, key) {
    const given = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(givenFlags(context), `--${key.replace('Args', '-args')}`);
    const items = declaration ? (0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .stateItems */ .KJ)(declaration.state, 'helmDefaults', key) : [];
    const written = items.length > 0 ? items.map(({ value }) => value) : [defaultOf(declaration, key)].flat();
    return (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagsIn */ .Dc)(given === undefined || key === 'args' ? [given, ...written] : [given]);
}
function predictWaitFlags(context, declaration) {
    const given = givenFlags(context);
    const seconds = Number((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(given, '--timeout')) || (settingOf(declaration, 'timeout') ?? 0);
    return [
        { name: '--timeout', value: `${seconds}s` },
        ...switchedOn({
            '--wait': (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(given, '--wait') || settingOf(declaration, 'wait'),
            '--wait-for-jobs': (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(given, '--wait-for-jobs') || settingOf(declaration, 'waitForJobs'),
            '--atomic': settingOf(declaration, 'atomic'),
            '--rollback-on-failure': settingOf(declaration, 'rollbackOnFailure'),
            '--cleanup-on-fail': settingOf(declaration, 'cleanupOnFail'),
        }),
    ];
}
/**
 * The flags that change what helm writes or may refuse, and the user's own. They are in helmfile's order, so
 * the last of a name is the one that helm goes by.
 */
function predictUpgradeFlags(context, declaration) {
    const given = givenFlags(context);
    const { spec = {}, defaults = {} } = declaration ?? {};
    // Unlike the other switches, a release cannot turn this one off.
    const takesOwnership = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(given, '--take-ownership') || spec.takeOwnership || defaults.takeOwnership;
    const serverSide = spec.serverSide || ((0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_2__/* .isHelm4 */ .d7)(context) && (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(given, '--server-side')) || defaults.serverSide;
    const reuses = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(given, '--reuse-values') || settingOf(declaration, 'reuseValues');
    return [
        ...switchedOn({
            '--take-ownership': takesOwnership && (0,_tools_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(context.tools.helm.version, '>=3.17'),
            '--disable-openapi-validation': settingOf(declaration, 'disableOpenAPIValidation'),
            [(0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_2__/* .isHelm4 */ .d7)(context) ? '--force-replace' : '--force']: settingOf(declaration, 'force'),
            '--force-conflicts': settingOf(declaration, 'forceConflicts'),
            '--recreate-pods': settingOf(declaration, 'recreatePods'),
        }),
        ...(serverSide ? [{ name: '--server-side', value: serverSide }] : []),
        ...(declaration?.items('adopt') ?? []).map(({ value }) => ({ name: '--adopt', value: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value) })),
        ...extraArgs(context, declaration, 'syncArgs'),
        ...switchedOn({ '--skip-crds': (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(given, '--skip-crds') || defaults.skipCRDs }),
        { name: reuses && !(0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(given, '--reset-values') ? '--reuse-values' : '--reset-values' },
        ...extraArgs(context, declaration, 'args'),
    ];
}
/** The flags of a `template` or `diff` call as `helm upgrade` will have them: with syncArgs, and without templateArgs. */
function asInUpgrade(context, declaration, call) {
    const own = new Set(extraArgs(context, declaration, 'templateArgs').map(_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .showFlag */ .SH));
    const shared = call.flags.filter((flag) => !own.delete((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .showFlag */ .SH)(flag)));
    return { ...call, flags: [...extraArgs(context, declaration, 'syncArgs'), ...shared] };
}


/***/ }),

/***/ 87484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ML: () => (/* binding */ harvestStates),
/* harmony export */   fu: () => (/* binding */ harvestVariables),
/* harmony export */   wT: () => (/* binding */ listPublicNames)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67987);
/* harmony import */ var _base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84602);
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79475);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97184);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17190);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20197);
/* harmony import */ var _helmfile_states_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(53414);
/* harmony import */ var _secrecy_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43405);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(19092);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(78788);
// Learns which values are secret from a helmfile's own files.












/** What a load error or a hook could repeat before any release has been given its values. */
function harvestStates({ secrets, log }, inventory) {
    for (const { url, password } of inventory.repositories.map(({ repository }) => repository))
        for (const credential of [password, /:\/\/[^/:@]*:([^/@]+)@/.exec(url)?.[1]])
            (0,_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .hideCredential */ .eQ)(secrets, log, credential);
    secrets.allow(inventory.target.environment);
    for (const { release } of inventory.entries)
        secrets.allow((0,_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .hideUserInfo */ .Mi)(release.chart));
    for (const part of inventory.states.flatMap(({ layers }) => layers.flat())) {
        const paths = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leafPaths */ .$0)(part.data);
        const isSet = (path) => path.at(-1) === 'value' && /^set(String)?$/.test(String(path.at(-3)));
        (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .harvestValues */ .Yj)(secrets, part.data, paths.filter(isSet));
        for (const value of findFetched(part))
            secrets.add(value);
    }
    for (const { declaration } of inventory.entries)
        if (declaration?.hasHook())
            for (const { value } of declaration.items('values'))
                for (const text of (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readAll */ .yw)((0,_secrecy_js__WEBPACK_IMPORTED_MODULE_9__/* .listFiles */ .CS)(declaration.state, value)))
                    (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .harvestValues */ .Yj)(secrets, (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseFields */ .L5)(text));
}
/** The names that a report shows, whatever gave them. The path of a repository's address may hold a token. */
function listPublicNames({ entries, repositories, target }) {
    const ofReleases = entries.flatMap(({ release }) => [
        release.name,
        release.namespace,
        release.chart,
        release.version,
        release.kubeContext ?? '',
    ]);
    const hosts = repositories.map(({ repository }) => repository.url.replace(/(?<=[^:/]\/).*/, ''));
    return [target.environment, ...ofReleases, ...hosts].map(_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .hideUserInfo */ .Mi);
}
/** The secret variables that templates and hooks read, and what templates make of secrets for a hook to print. */
function harvestVariables(context, inventory, jobs) {
    const { env, options, secrets } = context;
    const { states, declarations } = inventory;
    const hooks = [
        ...states.flatMap((state) => (0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_8__/* .stateItems */ .KJ)(state, 'hooks')),
        ...declarations.flatMap((declaration) => declaration.items('hooks')),
    ];
    const commands = hooks.flatMap(({ value }) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leafTexts */ .Vj)(value)).join('\n');
    const sources = [...new Set(states.flatMap(({ layers }) => layers.flat().map(({ source }) => source)))];
    const values = jobs.map((job) => job.values.values);
    let texts;
    const isUsed = (name) => (texts ??= values.flatMap(_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leafTexts */ .Vj)).some((text) => text.includes(env[name] ?? ''));
    const read = [
        ...(0,_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .findNamedVariables */ .IL)(context, sources),
        ...(commands.match(/(?<=\$\{?)\w+/g) ?? []).filter((name) => (0,_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .isSecretVariable */ .tS)(context, name)),
        ...jobs.flatMap(({ secrecy }) => secrecy?.namedVariables ?? []),
        ...[...new Set(jobs.flatMap(({ secrecy }) => secrecy?.variables ?? []))].filter(isUsed),
    ];
    const names = listPublicNames(inventory);
    const variables = (0,_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutSettings */ ._j)(context, read, names, values);
    for (const name of variables)
        secrets.addGiven(env[name] ?? '');
    if (commands === '' || (variables.length === 0 && !jobs.some(({ secrecy }) => secrecy?.viaState)))
        return;
    const ordinary = Object.keys(env).flatMap((name) => variables.includes(name) || (0,_base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecretName */ .eh)(name) ? [] : (env[name] ?? ''));
    const written = new Set([...(0,_secrecy_js__WEBPACK_IMPORTED_MODULE_9__/* .readSources */ .tW)(inventory), ...names, ...ordinary, options.workingDirectory].flatMap(_words_js__WEBPACK_IMPORTED_MODULE_11__/* .listWords */ .yh));
    for (const word of (0,_words_js__WEBPACK_IMPORTED_MODULE_11__/* .listWords */ .yh)(commands))
        if (!written.has(word) && !_words_js__WEBPACK_IMPORTED_MODULE_11__/* .PLAIN_WORD */ .gd.test(word))
            secrets.addDerived(word);
}
/** What stands in the rendered text where a line of the source fetches a secret. */
function findFetched({ source, rendered }) {
    const lines = source.split('\n').filter((line) => _secrecy_js__WEBPACK_IMPORTED_MODULE_9__/* .FETCH */ .tH.test(line));
    const written = lines.length > 0 ? (0,_base_words_js__WEBPACK_IMPORTED_MODULE_5__/* .splitAtTemplates */ .r7)(source).join('') : '';
    const outputs = lines.length > 0 ? rendered.split(/[\r\n]/).map((line) => line.trimStart()) : [];
    return lines.flatMap((line) => {
        const literals = (0,_base_words_js__WEBPACK_IMPORTED_MODULE_5__/* .splitAtTemplates */ .r7)(line.trim());
        if (!literals[0] || literals.length > 4)
            return [];
        const pattern = new RegExp(`^${literals.map(_base_words_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeRegExp */ .Nt).join('"?(.*?)"?')}$`, 's');
        // The pattern is tried only where it will match, since a failure would try every way to cut the line.
        return outputs
            .filter((output) => (0,_base_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .hasPieces */ .gx)(output, literals))
            .flatMap((output) => pattern.exec(output)?.slice(1) ?? [])
            .filter((value) => !written.includes(value));
    });
}


/***/ }),

/***/ 43405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ listFiles),
/* harmony export */   Cs: () => (/* binding */ RUNS_PROGRAM),
/* harmony export */   P6: () => (/* binding */ cannotBeRerun),
/* harmony export */   YZ: () => (/* binding */ judgeSecrecy),
/* harmony export */   tH: () => (/* binding */ FETCH),
/* harmony export */   tW: () => (/* binding */ readSources)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _base_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67987);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97184);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17190);
/* harmony import */ var _helmfile_declaration_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53402);
/* harmony import */ var _helmfile_states_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53414);
/* harmony import */ var _state_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59275);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19092);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59338);
// By which ways secrets can reach a release, as far as its helmfile tells.











const FETCH = /fetchSecretValue|expandSecretRefs|exec "(?:sops|vault)"/;
const RUNS_PROGRAM = /(?<![\w.$"-])(?:exec\s|envExec\s|readFile\s+"\/)/;
const GIVES_VALUES = ['values', 'valuesTemplate', 'set', 'setString', 'setTemplate'];
// Most releases of a stack have the same files, so each is read and searched once.
const readSource = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .oncePerFile */ .LF)((text) => text);
const readEachOnce = (paths) => paths.filter(_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo).map(readSource);
const fetches = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePerText */ .Kq)((text) => FETCH.test(text));
const includesHelper = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePerText */ .Kq)((text) => /\b(?:include|template) "/.test(text));
const listReadFiles = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePerText */ .Kq)((text) => Array.from(text.matchAll(/readFile "([^"]+)/g), ([, name = '']) => name));
/** It reads the release's files at once, since a cleanup hook may remove them. */
function judgeSecrecy(workflow, target, { declaration, release }, values) {
    if (!declaration) {
        const listComputed = () => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .leafPaths */ .$0)(values.values);
        const unknown = { files: [], paths: [], viaState: false, viaStore: true };
        const given = { viaProgram: false, variables: [], namedVariables: [], mayHaveTaken: () => true };
        return {
            opaque: true,
            secrecy: { ...unknown, ...given, listComputed, sources: [], isWritten: () => false },
        };
    }
    const context = (0,_state_values_js__WEBPACK_IMPORTED_MODULE_8__/* .withStateValues */ .Om)(workflow, target);
    const { state } = declaration;
    const given = listGiven(declaration);
    const ownItems = given.map(({ value }) => value);
    const ownFiles = listGivenFiles(declaration);
    const ownTexts = readEachOnce(ownFiles);
    // What a state holds, or is handed by its parent, reaches a release only through a template.
    const inManifests = hasTemplatedManifests(declaration);
    const isTemplated = inManifests ||
        given.some(({ part, value }) => typeof value === 'string' ? value.endsWith('.gotmpl') : part.source.includes('{{')) ||
        (0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsAt */ .z1)(state, 'helmDefaults').some(({ part, value }) => part.source.includes('{{') && JSON.stringify(value).includes('--set'));
    const holders = isTemplated ? (0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_7__/* .withParents */ .M2)(state) : [];
    const held = (key) => holders.flatMap((holder) => listHeld(holder, release.environment, key));
    const heldFiles = holders.flatMap((holder) => listHeldFiles(holder, release.environment));
    const heldTexts = readEachOnce(heldFiles);
    const parts = new Set([...given.map(({ part }) => part), ...holders.flatMap(({ layers }) => layers.flat())]);
    const sources = [...ownTexts, ...heldTexts, ...[...parts].map(({ source }) => source)];
    const included = isTemplated ? readIncluded(sources, [state.file, ...ownFiles, ...heldFiles]) : [];
    let computed;
    let written;
    const isWritten = (text) => (written ??= (0,_written_js__WEBPACK_IMPORTED_MODULE_10__/* .indexWritten */ .ad)(sources))(text);
    const listComputed = () => (computed ??= (0,_written_js__WEBPACK_IMPORTED_MODULE_10__/* .findComputed */ .TX)(values.values, isWritten));
    const mayHaveTaken = () => isTemplated && (inManifests || declaration.isPatched() || listComputed().length > 0);
    const own = findOwnFiles(context, declaration);
    const ofEnvironment = held('secrets').length > 0;
    const files = [
        ...own.files,
        ...holders.flatMap((holder) => listHeld(holder, release.environment, 'secrets').flatMap((item) => findFiles(context, holder, item))),
    ];
    const ofWorkflow = () => JSON.stringify([context.options.helmfileFlags.load, context.env]);
    const isNearStore = isTemplated &&
        ([...sources, ...included].some(fetches) ||
            namesStore(held('values'), [...heldTexts, ...included, ofWorkflow()]));
    const viaStore = values.unreadable ||
        namesStore(ownItems, [...ownTexts, ...files.map(({ text }) => text)]) ||
        (isNearStore && mayHaveTaken());
    const documents = [...ownItems, ...ownTexts.filter(_written_js__WEBPACK_IMPORTED_MODULE_10__/* .holdsReference */ .sm).map(_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseFields */ .L5)];
    const read = isTemplated ? [...sources, ...included, ...files.map(({ text }) => text)] : [];
    const secrecy = {
        files,
        paths: [
            ...own.files.flatMap(({ encrypted }) => encrypted.map(({ path }) => path)),
            ...documents.flatMap(findReferences),
        ],
        viaState: ofEnvironment || !own.areAsWritten,
        viaStore,
        viaProgram: (0,_variables_js__WEBPACK_IMPORTED_MODULE_9__/* .hasAction */ .hY)(read, RUNS_PROGRAM) || (isTemplated && (0,_state_values_js__WEBPACK_IMPORTED_MODULE_8__/* .hasUnreadStateValues */ .f2)(context, target)),
        variables: (0,_variables_js__WEBPACK_IMPORTED_MODULE_9__/* .findVariables */ .Dm)(context, read),
        namedVariables: (0,_variables_js__WEBPACK_IMPORTED_MODULE_9__/* .findNamedVariables */ .IL)(context, read),
        mayHaveTaken,
        listComputed,
        sources,
        isWritten,
    };
    const hasOwn = declaration.items('secrets').length > 0;
    return { opaque: hasOwn || viaStore || (ofEnvironment && mayHaveTaken()), secrecy };
}
/** The text of every state file, of the values files that they name, and of what those take in. */
function readSources({ states, declarations, target }) {
    const ofStates = states.flatMap((state) => listHeldFiles(state, target.environment));
    const ofReleases = declarations.flatMap(listGivenFiles);
    // A part that does not render names no file in its data.
    const mentioned = states.flatMap((state) => state.layers
        .flat()
        .flatMap(({ source }) => source.split(/[^\w./-]+/).filter((word) => word.endsWith('.gotmpl')))
        .flatMap((name) => listFiles(state, name)));
    const ofParts = states.flatMap(({ file, layers }) => [file, ...layers.flat().map((part) => part.file)]);
    const files = [...new Set([...ofParts, ...ofStates, ...ofReleases, ...mentioned])];
    const texts = readEachOnce(files);
    return [...texts, ...readIncluded(texts, files)];
}
/** What templates take in with `include` and `readFile`. helmfile looks for both beside the template's own file. */
function readIncluded(sources, templates) {
    const folders = [...new Set(templates.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file)))];
    const read = (name) => readEachOnce(folders.flatMap((folder) => (0,_base_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .expand */ .fT)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, name))));
    const helpers = sources.some(includesHelper) ? read('_*.tpl') : [];
    const names = [...sources, ...helpers].flatMap(listReadFiles);
    return [...helpers, ...[...new Set(names)].flatMap(read)];
}
/** The items of a release that give it values or patches. */
function listGiven(declaration) {
    return [...GIVES_VALUES, ..._helmfile_declaration_js__WEBPACK_IMPORTED_MODULE_6__/* .PATCHES */ .r1].flatMap((key) => declaration.items(key));
}
function listGivenFiles(declaration) {
    return listGiven(declaration).flatMap((item) => declaration.filesOf(item) ?? listFiles(declaration.state, item.value));
}
function listHeldFiles(state, environment) {
    return listHeld(state, environment, 'values').flatMap((item) => listFiles(state, item));
}
/** helmfile renders the `.gotmpl` files of a folder of plain manifests with the state's values. */
function hasTemplatedManifests(declaration) {
    const names = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(declaration.state.file), declaration.text('chart')));
    return (declaration.text('chart') !== '' &&
        !names.includes('Chart.yaml') &&
        names.some((name) => name.endsWith('.gotmpl')));
}
/** `areAsWritten`: each is known by its path, and helmfile passes it on without rendering it. */
function findOwnFiles(context, declaration) {
    const items = declaration.items('secrets');
    const isPlain = (path) => !(0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(path) || (!path.endsWith('.gotmpl') && context.decryptor.files.get(path)?.documents !== undefined);
    return {
        files: items.flatMap((item) => findFiles(context, declaration.state, item.value, declaration.filesOf(item))),
        areAsWritten: items.every((item) => declaration.filesOf(item)?.some(_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo) && declaration.filesOf(item)?.every(isPlain)),
    };
}
/** An item that is inline or remote has a temporary name, so it may be any file that was decrypted. */
function findFiles({ decryptor }, state, item, paths) {
    if (typeof item !== 'string' || (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isRemote */ .Vx)(item))
        return [...decryptor.files.values()];
    return (paths ?? listFiles(state, item)).flatMap((path) => decryptor.files.get(path) ?? []);
}
/**
 * A hook could hand made-up values to a cluster, or leave them in the checkout. A state's own helm could decrypt
 * with the user's plugin, unseen.
 */
function cannotBeRerun(state) {
    const hasHook = (text) => /\bhooks\b/.test(text) && /\b(?:prepare|cleanup)\b/.test(text);
    return (state.layers.flat().some(({ source, rendered }) => hasHook(source) || hasHook(rendered)) ||
        ((0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_7__/* .stateSetting */ .K7)(state, 'helmBinary') ?? 'helm') !== 'helm');
}
/** Where a values file, or an item of `values` or `set`, has a reference. */
function findReferences(document) {
    const name = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(document, 'name');
    if (typeof name === 'string' && (0,_written_js__WEBPACK_IMPORTED_MODULE_10__/* .holdsReference */ .sm)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(document, 'value'))))
        return [name.split('.'), ['value']];
    return [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .leaves */ .FQ)(document)].flatMap(([path, value]) => path.length > 0 && (0,_written_js__WEBPACK_IMPORTED_MODULE_10__/* .holdsReference */ .sm)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value)) ? [path] : []);
}
const withReference = new WeakMap();
/** A remote values file counts, since it cannot be read here. A parent may hand all its values to each nested state. */
function namesStore(items, texts) {
    const namesOne = (item) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(item)
        ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(withReference, item, () => (0,_written_js__WEBPACK_IMPORTED_MODULE_10__/* .holdsReference */ .sm)(JSON.stringify(item)))
        : (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isRemote */ .Vx)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item)) || (0,_written_js__WEBPACK_IMPORTED_MODULE_10__/* .holdsReference */ .sm)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(item));
    return items.some(namesOne) || texts.some(_written_js__WEBPACK_IMPORTED_MODULE_10__/* .holdsReference */ .sm);
}
/** The items of `values` or `secrets` that a state has for its own templates, or passes to a nested state. */
function listHeld(state, environment, key) {
    const own = [...(0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsAt */ .z1)(state, 'environments', environment, key), ...(0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsAt */ .z1)(state, key)];
    const passed = (0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_7__/* .stateItems */ .KJ)(state, 'helmfiles').map(({ value }) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(value, key));
    return [...own.map(({ value }) => value), ...passed].flatMap(_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3);
}
/** Each file that an item of `values` or `secrets` can mean. */
function listFiles(state, item) {
    if (typeof item !== 'string')
        return [];
    return (0,_base_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .expand */ .fT)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(state.file), (0,_base_words_js__WEBPACK_IMPORTED_MODULE_4__/* .splitAtTemplates */ .r7)(item).join('*')));
}


/***/ }),

/***/ 59275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Om: () => (/* binding */ withStateValues),
/* harmony export */   cQ: () => (/* binding */ replaceStateValues),
/* harmony export */   f2: () => (/* binding */ hasUnreadStateValues)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84602);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17190);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20197);
/* harmony import */ var _helmfile_states_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53414);
/* harmony import */ var _variant_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23420);
// The state values that `helmfile-flags` gives. They are secret by the same rules as the step's variables, so each
// is listed as a variable. Its name is its key, `=` and its place among the flags, which no real variable can have.








const FILE = '--state-values-file=';
const SET = /(?<=^--state-values-set=|,)([^=,]+)=((?:\\,|[^,])*)/g;
/** Only here may quotes hold a comma. */
const SET_STRING = /(?<=^--state-values-set-string=|,)([^=,]+)=(["'][^"']*["']|(?:\\,|[^,])*)/g;
const parseFile = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .oncePerText */ .Kq)(_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseValuesFile */ .gX);
/** For judging what is secret, and not for starting a program. */
function withStateValues(context, target) {
    const given = context.options.helmfileFlags.load.flatMap((flag, index) => {
        const assigned = flag.startsWith('--state-values-set') ? [...flag.matchAll(patternOf(flag))] : [];
        const inFile = readFile(context, target, flag)?.secrets ?? [];
        return [
            ...assigned.map(({ 1: key = '', 2: value = '', index: at }) => ({ key, value, at })),
            ...inFile,
        ].flatMap(({ key, value, at }) => (value === 'null' ? [] : [[nameOf(key, index, at), value]]));
    });
    return { ...context, env: { ...context.env, ...Object.fromEntries(given) } };
}
/** A file that is remote or a template, or that does not parse, may give anything, and cannot be varied. */
function hasUnreadStateValues(context, target) {
    return context.options.helmfileFlags.load.some((flag) => flag.startsWith(FILE) && !readFile(context, target, flag));
}
/** The flags again, with the state values that `others` has in the place of their own. */
function replaceStateValues(context, target, others) {
    return context.options.helmfileFlags.load.map((flag, index) => {
        if (flag.startsWith('--state-values-set'))
            return flag.replace(patternOf(flag), (_, key, value, at) => `${key}=${others[nameOf(key, index, at)] ?? value}`);
        const file = readFile(context, target, flag);
        if (!file)
            return flag;
        const values = file.secrets.reduce((fields, { key, at, path }) => {
            const other = others[nameOf(key, index, at)];
            const keepType = (real) => (typeof real === 'string' ? other : Number(other));
            return other === undefined ? fields : (0,_variant_js__WEBPACK_IMPORTED_MODULE_7__/* .replaceAt */ ._D)(fields, [path], keepType);
        }, file.values);
        const folder = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .newFolder */ .lC)(context.scratch, 'state-values');
        (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeFiles */ .hV)(folder, new Map([['values.yaml', (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .aB)(values)]]));
        return FILE + (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'values.yaml');
    });
}
function nameOf(key, flag, at) {
    return `${key}=${flag}.${at}`;
}
function patternOf(flag) {
    return flag.startsWith('--state-values-set-string=') ? SET_STRING : SET;
}
/**
 * helmfile looks for the file beside the entry point. One of the checkout is ordinary, as other values files are,
 * but for its references and what has a secret's name.
 */
function readFile({ options, env, root }, target, flag) {
    if (!flag.startsWith(FILE) || flag.endsWith('.gotmpl'))
        return undefined;
    const name = flag.slice(FILE.length);
    const entry = (0,_helmfile_states_js__WEBPACK_IMPORTED_MODULE_6__/* .findEntryPoint */ .ch)(target.file, options.workingDirectory, env) ?? options.workingDirectory;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)(entry) ? entry : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(entry), name);
    const text = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(file);
    const values = text === undefined ? undefined : parseFile(text).data;
    if (!values)
        return undefined;
    const isOutside = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(name) || !file.startsWith(`${root}/`);
    const secrets = [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .leaves */ .FQ)(values)]
        .filter(([, value]) => typeof value !== 'object')
        .map(([path, value], at) => ({ key: (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .keyAt */ .f5)(values, path), value: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value), at, path }))
        .filter(({ key, value }) => isOutside || (0,_base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecretName */ .eh)(key) || value.includes('ref+'));
    return { values, secrets };
}


/***/ }),

/***/ 19092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ findVariables),
/* harmony export */   IL: () => (/* binding */ findNamedVariables),
/* harmony export */   XM: () => (/* binding */ isStateValue),
/* harmony export */   _j: () => (/* binding */ withoutSettings),
/* harmony export */   hY: () => (/* binding */ hasAction),
/* harmony export */   sM: () => (/* binding */ varyVariables),
/* harmony export */   tS: () => (/* binding */ isSecretVariable)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84602);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20197);
/* harmony import */ var _helm_template_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84666);
// Which variables of the environment count as secret, and which of them a helmfile's templates read.




/** What the runner and the shell set, and what steers the programs that a run starts. */
const OF_THE_MACHINE = new RegExp(`^(?:${[
    'CI|HOME|PWD|OLDPWD|PATH|USER|LOGNAME|SHELL|TERM|TZ|LANG|TMPDIR|KUBECONFIG|GO(?:GC|MAXPROCS|MEMLIMIT)',
    '(?:LC|LD|XDG|SSL_CERT|HELM|HELMFILE)_\\w+|(?:HTTPS?|NO)_PROXY|(?:https?|no)_proxy',
    'RUNNER_(?:ARCH|DEBUG|ENVIRONMENT|NAME|OS|TEMP|TOOL_CACHE|WORKSPACE)',
    'GITHUB_(?:ACTIONS?|(?:TRIGGERING_)?ACTOR|(?:API|GRAPHQL|SERVER)_URL|(?:BASE_|HEAD_)?REF|REF_[A-Z]+|SHA|JOB)',
    'GITHUB_(?:EVENT_(?:NAME|PATH)|REPOSITORY(?:_OWNER)?(?:_ID)?|RUN_(?:ATTEMPT|ID|NUMBER)|WORKFLOW|WORKSPACE)',
].join('|')})$`);
/** `env "NAME"`, also in a quoted YAML string and as HCL writes it. */
const READS = /(?<![\w.$-])(?:env|requiredEnv)[\s(]{1,40}\\?["`]([\w.-]+)\\?["`]/g;
const READS_ANY = /(?<![\w.$"`-])(?:(?:env|requiredEnv)(?!\s{1,40}\\?["`])|expandenv|tpl)(?:[\s)|}-]|$)/;
const TAG = /^[\w.+-]+(?:[/:@][\w.+-]+)*$/;
const ABBREVIATED_COMMIT = 7;
/** Those of `secret-env`, and those of the step's own environment. The `env` input gives ordinary ones. */
function isSecretVariable({ env, options }, name) {
    if (Object.hasOwn(options.secretEnv, name))
        return Boolean(env[name]);
    if (Object.hasOwn(options.env, name) || /^(?:true|false|)$/.test(env[name] ?? ''))
        return false;
    return (0,_base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(name) ? name !== 'PWD' && name !== 'OLDPWD' : !OF_THE_MACHINE.test(name);
}
/** `withStateValues` lists these among the variables. */
function isStateValue(name) {
    return name.includes('=');
}
const listCode = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePerText */ .Kq)((source) => [...new Set(Array.from((0,_helm_template_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listActions */ .kP)(source), ({ code }) => code))]);
const listNamed = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePerText */ .Kq)((source) => Array.from(source.matchAll(READS), ([, name = '']) => name));
/** Whether the pattern matches in an action of these templates. */
function hasAction(sources, pattern) {
    return sources.some((source) => listCode(source).some((code) => pattern.test(code)));
}
/** The secret variables that these sources name. Any template may read the state values among them. */
function findNamedVariables(context, sources) {
    const stateValues = sources.length > 0 ? Object.keys(context.env).filter(isStateValue) : [];
    const names = [...sources.flatMap(listNamed), ...stateValues];
    return [...new Set(names)].filter((name) => isSecretVariable(context, name));
}
/** Those that they may read: all, where a template works out a variable's name. */
function findVariables(context, sources) {
    return hasAction(sources, READS_ANY)
        ? Object.keys(context.env).filter((name) => isSecretVariable(context, name))
        : findNamedVariables(context, sources);
}
/**
 * Leaves out the step's variables that a report shows anyway: they give one of `names`, such as a namespace, or
 * they give a tag, a version, a size or a replica count in `values`.
 */
function withoutSettings({ env, options }, variables, names, values) {
    let settings;
    const listSettings = () => values.flatMap((fields) => [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(fields)].flatMap(([path, value]) => (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isPublicKey */ .NP)(fields, path) && TAG.test((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value)) ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value) : []));
    return [...new Set(variables)].filter((name) => {
        if (Object.hasOwn(options.secretEnv, name) || (0,_base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(name))
            return true;
        const value = env[name] ?? '';
        const gives = (text) => text.includes(value) ||
            (text.length >= ABBREVIATED_COMMIT && /^[\da-f]{40}$/.test(value) && value.startsWith(text));
        return !names.some(gives) && !(settings ??= listSettings()).some(gives);
    });
}
/** Other values for these variables. A number stays one, since a template may compute with it. */
function varyVariables(env, names, vary) {
    const varied = names.map((name) => {
        const value = env[name] ?? '';
        return [name, (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(vary(/^[1-9]\d{0,13}$/.test(value) ? Number(value) : value))];
    });
    return Object.fromEntries(varied);
}


/***/ }),

/***/ 23420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ indexChart),
/* harmony export */   ED: () => (/* binding */ listSetSecrets),
/* harmony export */   FH: () => (/* binding */ varyDecryptor),
/* harmony export */   JR: () => (/* binding */ listErrorSuspects),
/* harmony export */   _D: () => (/* binding */ replaceAt),
/* harmony export */   _f: () => (/* binding */ guessPaths),
/* harmony export */   fc: () => (/* binding */ varyValues)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84602);
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79475);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90564);
/* harmony import */ var _helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20197);
/* harmony import */ var _helmfile_sops_placeholders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25076);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19092);
// The values of a release's second render: the same as its first, but for everything that may be secret.







const chartWords = new Map();
const indexes = new WeakMap();
/** The words of the chart's files, whole and in parts, read when first asked for. */
function indexChart(job) {
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(indexes, job, () => {
        const { chart, release } = job;
        const names = splitWords([release.name, release.namespace, chart.name]);
        const read = () => splitWords([...(0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R8)(chart)].flat().map(String));
        // A generated chart has been rendered already, so its text holds the secrets.
        return (text) => names.has(text) || (!chart.generated && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(chartWords, chart.digest, read).has(text));
    });
}
/** A chart can have megabytes of CRDs, whose lines and words repeat, so each is cut only once. */
function splitWords(texts) {
    const lines = new Set(texts.flatMap((text) => text.split('\n')));
    const words = new Set(['', ...([...lines].join(' ').match(/[\w./-]+/g) ?? [])]);
    const compound = [...words].filter((word) => /[_./-]/.test(word)).join(' ');
    for (const part of [/\w+/g, /[a-z\d]+/gi].flatMap((pattern) => compound.match(pattern) ?? []))
        words.add(part);
    return words;
}
/** What `set` gives, but for tags, sizes, switches, the chart's own choices and the names of objects. */
function listSetSecrets(job) {
    const { values, setPaths } = job.values;
    return (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .listSuspectPaths */ .yB)(values, setPaths).filter((path) => {
        const [key, text] = [(0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .keyAt */ .f5)(values, path), (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(values, ...path))];
        if ((0,_base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(key))
            return true;
        return (text.length >= _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .MIN_LENGTH */ .G6 &&
            !((0,_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .isSetting */ .BX)(text) && (/name(?:Override)?$/i.test(key) || indexChart(job)(text))));
    });
}
/** With no objects to learn from, these are all that may be secret, and all that the chart's Secrets may take. */
function listErrorSuspects(workflow, job) {
    const { values, setPaths } = job.values;
    const texts = [...(0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R8)(job.chart).values()].map(String);
    const ofSecrets = texts.filter((text) => /kind: ["']?Secret\b/.test(text)).join('\n');
    const named = new Set(ofSecrets.match(/(?<=\.)[\w-]+/g));
    const isNamed = (path) => (0,_base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)((0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .keyAt */ .f5)(values, path)) || path.some((key) => named.has(String(key)));
    const mayBeSecret = (0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .listSuspectPaths */ .yB)(values, [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leafPaths */ .$0)(values).filter(isNamed), ...setPaths]).filter((path) => !indexChart(job)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(values, ...path))));
    const { secrecy } = job;
    const takesAny = job.opaque || secrecy?.viaProgram === true || (secrecy?.variables.length ?? 0) > 0;
    const paths = [
        ...mayBeSecret,
        ...(secrecy?.paths ?? []),
        ...(takesAny ? guessPaths(workflow, job, false) : []),
    ];
    return paths.filter((path) => typeof (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(values, ...path) !== 'boolean' && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(values, ...path)) !== '');
}
/** Answers with other values in the place of the encrypted ones. It is for a helmfile that has no cluster. */
function varyDecryptor(real, variation) {
    const varyFile = (file) => {
        if (!file.documents)
            throw new Error(`${file.path} is no YAML, so its values cannot be varied.`);
        const documents = file.documents.map((fields, index) => {
            const paths = file.encrypted.filter(({ document }) => document === index).map(({ path }) => path);
            return replaceAt(fields, paths, variation);
        });
        return { ...file, text: documents.map(_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB).join('\n---\n') };
    };
    return { files: real.files, decrypt: (context, path) => real.decrypt(context, path).then(varyFile) };
}
/**
 * Where it is not known what a secret became: each value that no file spells out, or that a secret file holds.
 * What an ordinary variable gave is left alone, and so is a tag or a size that the workflow gave, or any of those
 * if `showsSettings`.
 */
function guessPaths(workflow, job, showsSettings) {
    const { env, options } = workflow;
    const { values } = job.values;
    const { files = [], listComputed = () => [] } = job.secrecy ?? {};
    const valuesOf = (isWanted) => Object.keys(env)
        .filter(isWanted)
        .map((name) => env[name]);
    const ordinary = new Set(valuesOf((name) => !(0,_variables_js__WEBPACK_IMPORTED_MODULE_6__/* .isSecretVariable */ .tS)(workflow, name)));
    const flags = Object.values(options.helmfileFlags)
        .flat()
        .flatMap((flag) => flag.split(/[=,]/));
    const given = new Set([
        ...valuesOf((name) => !Object.hasOwn(options.secretEnv, name) && !(0,_base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(name)),
        ...flags,
    ]);
    const isFromWorkflow = (path) => {
        const text = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(values, ...path));
        if (text.length >= _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .MIN_LENGTH */ .G6 && ordinary.has(text))
            return true;
        return ((0,_helm_harvest_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .isPublicKey */ .NP)(values, path) && (showsSettings || given.has(text) || given.has(text.split(':').at(-1))));
    };
    const held = new Set(files.flatMap(({ encrypted }) => encrypted.map(({ value }) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value))));
    return [
        ...listComputed().filter((path) => !isFromWorkflow(path)),
        ...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leafPaths */ .$0)(values).filter((path) => held.has((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(values, ...path)))),
    ];
}
/**
 * `values` with others at `paths`. A store may also give keys, so one that the chart does not know is taken
 * away on the way to each of `guessed`.
 */
function varyValues(values, paths, guessed, isKnownKey) {
    const unknown = guessed.flatMap((path) => {
        const depth = path.findIndex((key) => typeof key === 'string' && !isKnownKey(key));
        return depth < 0 ? [] : [path.slice(0, depth + 1)];
    });
    return replaceAt(replaceAt(values, [...paths, ...guessed], _helmfile_sops_placeholders_js__WEBPACK_IMPORTED_MODULE_5__/* .vary */ .tk), unknown, () => null);
}
function replaceAt(root, paths, replace) {
    const targets = new Set(paths.map(_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8));
    const visit = (value, path) => {
        if (path.length > 0 && targets.has((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(path)))
            return replace(value);
        if (Array.isArray(value))
            return value.map((item, index) => visit(item, [...path, index]));
        if (!(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, visit(child, [...path, key])]));
    };
    return visit(root, []);
}


/***/ }),

/***/ 78788:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gd: () => (/* binding */ PLAIN_WORD),
/* harmony export */   gj: () => (/* binding */ hideUnrepeated),
/* harmony export */   ou: () => (/* binding */ failsAlike),
/* harmony export */   yh: () => (/* binding */ listWords),
/* harmony export */   yv: () => (/* binding */ hideWords)
/* harmony export */ });
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79475);
// Hides the words of a message that a secret may have become, without knowing how it is spelt there.

const WORD = /[\p{L}\p{N}]+/gu;
/** It reads like a word of a sentence or a field's name, and not like an encoding. */
const PLAIN_WORD = /^[A-Z]?[a-z]+(?:[A-Z][a-z]+)*$/;
const ESCAPE = String.raw `\\u[\da-fA-F]{4}|&[a-z]{3,6};`;
/** The marks, escapes and scraps that are left of a secret between two of its words. */
const BETWEEN_HIDDEN = new RegExp(String.raw `\0(?:(?:${ESCAPE}|[^\p{L}\p{N}\0]|[\p{L}\p{N}]{1,2}(?![\p{L}\p{N}])){0,24}?\0)+`, 'gu');
/** Where helm and helmfile repeat a value: in what a template's function or `fail` says, and in quotes. */
const QUOTED = /(?<=error calling \w{1,40}: |execution error at \([^)]{0,500}\): )[^]+|(?<!\w)(["'`]).{0,5000}\1(?=[^"'`\n]*$)|["'`].*/gm;
function listWords(text) {
    return text.match(WORD) ?? [];
}
/** Hides each word that `isSecret` names, with the punctuation beside it that is among `marks`. */
function hideWords(text, isSecret, marks = '') {
    const marked = text
        .replaceAll('\0', ' ')
        .replace(WORD, (word, at) => (isSecret(word, at) ? '\0' : word));
    if (!marked.includes('\0'))
        return text;
    const isMark = (char) => char === '\\' || char === '%' || char === '*' || marks.includes(char);
    const own = [...new Set(marked.match(/[^\p{L}\p{N}\s\0]/gu))].filter(isMark);
    const beside = `(?:${ESCAPE}|[${own.map((char) => `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`).join('')}]){0,200}`;
    return marked
        .replace(BETWEEN_HIDDEN, '\0')
        .replace(new RegExp(`${beside}\0${beside}`, 'gu'), '\0')
        .replaceAll('\0', _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .HIDDEN */ .RG);
}
/** A word stays if the program also says it with other secrets. If it did not fail alike, so does all unquoted. */
function hideUnrepeated(message, { messages, secrets, isSpelledOut }) {
    const repeated = new Set(messages.flatMap(listWords));
    const ofSecrets = new Set(secrets.flatMap((secret) => listWords(secret.toLowerCase())));
    const quoted = [...message.matchAll(QUOTED)].map(({ 0: text, index }) => [index, index + text.length]);
    const isAlike = messages.some((other) => failsAlike(message, other));
    const mayQuote = (at) => isAlike || quoted.some(([start = 0, end = 0]) => start <= at && at < end);
    return hideWords(message, (word, at) => !repeated.has(word) && (ofSecrets.has(word.toLowerCase()) || (mayQuote(at) && !isSpelledOut(word))), secrets.join(''));
}
/** The two say the same up to where they begin to repeat a value. */
function failsAlike(message, other) {
    const start = (text) => text
        .slice(0, 2000)
        .replace(QUOTED, '')
        .replace(/(?<!\S)[^\s/]*\/\S*/g, '');
    return start(message) === start(other);
}


/***/ }),

/***/ 59338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TX: () => (/* binding */ findComputed),
/* harmony export */   ad: () => (/* binding */ indexWritten),
/* harmony export */   sm: () => (/* binding */ holdsReference),
/* harmony export */   zG: () => (/* binding */ indexWrittenWords)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17190);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78788);
// What a helmfile's own files spell out. Any other value was computed, and may come from a secret.



/** A reference that helmfile resolves with vals. */
const REFERENCE = /\b(?:secret)?ref\+\w+:\/\/.*/g;
function holdsReference(text) {
    return text.includes('ref+') && text.search(REFERENCE) >= 0;
}
const indexScalars = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePerText */ .Kq)((source) => new Set(listScalars(source)));
/** Whether a text stands in one of the sources, as a whole key or value. */
function indexWritten(sources) {
    const indexes = [new Set(['', 'true', 'false']), ...[...new Set(sources)].map(indexScalars)];
    const isWritten = (text) => indexes.some((index) => index.has(text));
    return (text) => isWritten(text) || text.split('\n').every((line) => isWritten(line.trim()));
}
const indexWords = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .oncePerText */ .Kq)((source) => new Set((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listWords */ .yh)(source.replace(REFERENCE, ''))));
/** Whether a word stands anywhere in one of the sources. */
function indexWrittenWords(sources) {
    const indexes = sources.map(indexWords);
    return (word) => indexes.some((index) => index.has(word));
}
/** The paths of the values whose text, or one of whose keys, is not written. */
function findComputed(values, isWritten) {
    return [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(values)]
        .filter(([path, value]) => ![(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value), ...path.filter((key) => typeof key === 'string')].every(isWritten))
        .map(([path]) => path);
}
/** A template is no YAML, so it is cut wherever a scalar could begin or end. */
function* listScalars(source) {
    const { data } = source.includes('{{') ? {} : (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseValuesFile */ .gX)(source);
    for (const [path, value] of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(data ?? {})) {
        yield* path.map(String);
        yield (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value);
        // `set` names a path as `a.b[0].c`.
        if (path.at(-1) === 'name')
            yield* (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value).split(/[.[\]]/);
    }
    if (data)
        return;
    for (const line of source.replace(REFERENCE, '').split('\n')) {
        const [text = ''] = line.trim().split(' #', 1);
        const pieces = [
            line,
            text.slice(text.indexOf(': ') + 1).replace(/^(?:- )+/, ''),
            ...text.split(/:(?: |$)|[,{}[\]]|(?:^|(?<= ))- /),
            ...text.split(/["']/),
            ...(/\bname: ["']?([\w.[\]-]+)/.exec(text)?.[1]?.split(/[.[\]]/) ?? []),
        ];
        for (const piece of pieces.map((padded) => padded.trim()))
            yield* [piece, String(Number(piece))];
    }
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
