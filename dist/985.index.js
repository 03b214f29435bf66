export const id = 985;
export const ids = [985];
export const modules = {

/***/ 46140:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ isOn),
/* harmony export */   l: () => (/* binding */ withAccess)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38849);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66131);
// How a chart is reached and verified, from all the places where a helmfile can say so.



/** go-yaml takes all of these for true when the field is a boolean. */
function isOn(value) {
    return /^(?:true|yes|y|on)$/i.test((0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value));
}
/** By the precedence of appendVerifyFlags, appendChartDownloadFlags and chartOCIFlags in helmfile's state.go. */
function withAccess(pin, settings) {
    const isRemote = pin.kind === 'classic' || pin.kind === 'oci';
    if (!isRemote && pin.kind !== 'local')
        return pin;
    const { release, defaults, cwd } = settings;
    const path = (text) => (text ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, text) : undefined);
    const file = (flag) => path((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(settings, flag));
    // helmfile looks the repository up by the name in the chart's reference, and not by its address.
    const named = isRemote && pin.chart.startsWith(`${pin.repository.name}/`) ? pin.repository : undefined;
    const template = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(release('verifyTemplate'));
    const mustVerify = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(settings, '--verify') ||
        (pin.kind === 'oci' && named?.verify) ||
        isOn(template || (release('verify') ?? (named?.verify || defaults('verify'))));
    const keyring = file('--keyring') ?? path((0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(release('keyring')) || named?.keyring || (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(defaults('keyring')));
    const verify = mustVerify ? (keyring ?? '') : undefined;
    if (!isRemote)
        return { ...pin, verify };
    const asks = (key, flag) => isOn(release(key)) || isOn(defaults(key)) || (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(settings, flag);
    const given = {
        plainHttp: asks('plainHttp', '--plain-http'),
        insecure: asks('insecureSkipTLSVerify', '--insecure-skip-tls-verify'),
        passCredentials: (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(settings, '--pass-credentials'),
        username: (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(settings, '--username'),
        password: (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)(settings, '--password'),
        caFile: file('--ca-file'),
        certFile: file('--cert-file'),
        keyFile: file('--key-file'),
        registryConfig: file('--registry-config'),
    };
    const overrides = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
    const flags = [
        // Only helmfile can fill in that template, so the signature is fetched for helm to verify if it is told to.
        ...(pin.kind === 'classic' && template.includes('{{') ? ['--prov'] : []),
        ...(!pin.version && (isOn(release('devel') ?? defaults('devel')) || (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)(settings, '--devel'))
            ? ['--devel']
            : []),
    ];
    return {
        ...pin,
        verify,
        ...(flags.length > 0 && { flags }),
        repository: { ...pin.repository, ...overrides },
    };
}


/***/ }),

/***/ 21388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b5: () => (/* binding */ withAddedRepositories),
/* harmony export */   hF: () => (/* binding */ fillHelmHome),
/* harmony export */   pT: () => (/* binding */ writeHelmHome)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41500);
/* harmony import */ var _helm_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68101);
// A private copy of helm's repositories and logins, for helmfile and its hooks to read and add to.




/** Writes the repositories and logins into `home`, and gives the variables that make helm read them there. */
function writeHelmHome(home, repositories, env) {
    const variables = { HELM_REPOSITORY_CONFIG: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, 'repositories.yaml'), HELM_REPOSITORY_CACHE: home };
    const classic = repositories.filter(({ url }) => url && !url.startsWith('oci://'));
    (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .writeRepositories */ .cF)(variables.HELM_REPOSITORY_CONFIG, classic);
    const logins = (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .registryLogins */ .Ko)(repositories);
    if (Object.keys(logins).length === 0)
        return variables;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, 'registry.json');
    (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .writeRegistryConfig */ .$r)(file, (0,_helm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .readRegistryConfig */ .y)(env), logins);
    return { ...variables, HELM_REGISTRY_CONFIG: file };
}
/** The repositories as helm has them now: a hook may have added one, or given one a new address or login. */
function withAddedRepositories({ env, options }, known) {
    const listed = new Map((0,_helm_config_js__WEBPACK_IMPORTED_MODULE_2__/* .userRepositories */ .CN)(env, options.workingDirectory).map((one) => [one.name, one]));
    const updated = known.map((one) => one.url.startsWith('oci://') ? one : { ...one, ...listed.get(one.name) });
    return (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)([...updated, ...listed.values()], ({ name }) => name);
}
/**
 * Puts the repositories' indexes into `home`, for hooks that call helm themselves. Each is tried once, and
 * one that does not answer is left off the list, since helm fails on a listed repository without an index.
 */
async function fillHelmHome(context, home, repositories, store) {
    const impatient = {
        ...context,
        config: { ...context.config, retries: { attempts: 1, delay: 0, timeout: 30 } },
    };
    // As in helmfile, the first repository of a name wins.
    const firsts = repositories.filter((one) => repositories.find(({ name }) => name === one.name) === one || one.url.startsWith('oci://'));
    const usable = await Promise.all(firsts.map(async (repository) => {
        try {
            if (repository.url.startsWith('oci://'))
                return [repository];
            const { indexFile } = await store.openAside(repository, impatient);
            const link = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(`${repository.name}-index.yaml`));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(link, { force: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(indexFile, link);
            return [repository];
        }
        catch {
            return [];
        }
    }));
    writeHelmHome(home, usable.flat(), context.env);
}


/***/ }),

/***/ 98407:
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

/***/ 53661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ AssumedApis),
/* harmony export */   c: () => (/* binding */ writeProbeChart)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88020);
/* harmony import */ var _helm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7221);
// Without a server, helm tells a chart of every API version that its client knows, removed ones included, besides
// those of --api-versions. So a render with a cluster's APIs is that cluster's only if the chart asks for none of these.




/** A chart that prints one line. Gives its folder. */
function writeProbeChart(scratch, template) {
    const chart = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_2__/* .newFolder */ .lC)(scratch, 'probe');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(chart, 'templates'));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(chart, 'Chart.yaml'), 'apiVersion: v2\nname: facts\nversion: 0.0.0\n');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(chart, 'templates/facts.yaml'), template);
    return chart;
}
class AssumedApis {
    #context;
    #list;
    constructor(context) {
        this.#context = context;
    }
    /** Whether these templates may be told of an API that is not served. `declared` are those of further flags. */
    async mayMislead(texts, served, declared = []) {
        const unserved = listAskedApis(texts)?.filter((api) => !served.has(api));
        if (!unserved?.length)
            return !unserved;
        const assumed = await (this.#list ??= this.#askHelm());
        return !assumed || unserved.some((api) => assumed.includes(api) || declared.includes(api));
    }
    async #askHelm() {
        const chart = writeProbeChart(this.#context.scratch, '# apis: {{ join " " .Capabilities.APIVersions }}');
        const { stdout } = await (0,_helm_js__WEBPACK_IMPORTED_MODULE_3__/* .helm */ .Fs)(this.#context, ['template', 'facts', chart]);
        return /^# apis: (.+)/m.exec(stdout)?.[1]?.split(' ');
    }
}
/** The APIs that templates ask about. Nothing when they may ask about others, or read the list whole. */
function listAskedApis(texts) {
    const asked = texts
        .filter((text) => text.includes('APIVersions'))
        .flatMap((text) => [...text.toString().matchAll(/APIVersions(?:\.Has +\\?"([\w./-]+)\\?")?/g)])
        .map(([, api]) => api);
    return asked.every((api) => api !== undefined) ? asked : undefined;
}


/***/ }),

/***/ 88329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QT: () => (/* binding */ readTemplates),
/* harmony export */   S: () => (/* binding */ mentionsCluster),
/* harmony export */   VR: () => (/* binding */ readChart),
/* harmony export */   cL: () => (/* binding */ describeChart),
/* harmony export */   it: () => (/* binding */ MAX_CHART_BYTES),
/* harmony export */   y_: () => (/* binding */ withSubcharts),
/* harmony export */   z_: () => (/* binding */ readChartFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var tar__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98697);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66131);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88896);
// Reads a chart, from an archive or a folder, into memory.






/** helm's own limit on an unpacked chart. */
const MAX_CHART_BYTES = 100 * 2 ** 20;
const MAX_DEPTH = 32;
const TOO_DEEP = `its folders nest deeper than ${MAX_DEPTH}`;
const TOO_LARGE = 'it unpacks to more than the limit of 100 MiB';
function readChart(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isDirectory())
        return withSubcharts(readChartFolder(path));
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).size > MAX_CHART_BYTES)
        throw new Error(TOO_LARGE);
    return withSubcharts(unpack((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)).map(([name, data]) => [name.slice(name.indexOf('/') + 1), data]));
}
/** The files as they lie there, with links followed. */
function readChartFolder(folder, isIgnored) {
    const files = new Map();
    let room = MAX_CHART_BYTES;
    const addFolder = (prefix, depth) => {
        if (depth > MAX_DEPTH)
            throw new Error(TOO_DEEP);
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(`${folder}/${prefix}`).map((entry) => prefix + entry)) {
            if (isIgnored?.(name))
                continue;
            const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(`${folder}/${name}`);
            if (stat.isDirectory())
                addFolder(`${name}/`, depth + 1);
            else if (!stat.isFile())
                throw new Error(`its ${name} is no regular file`);
            else if ((room -= stat.size) < 0)
                throw new Error(TOO_LARGE);
            else
                files.set(name, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`${folder}/${name}`));
        }
    };
    addFolder('', 1);
    return files;
}
/** With the files of each archive in `charts/` in its place. */
function withSubcharts(entries) {
    const files = new Map();
    let room = MAX_CHART_BYTES;
    const add = (name, content) => {
        if (name.split('/').length > MAX_DEPTH)
            throw new Error(TOO_DEEP);
        if ((room -= content.length) < 0)
            throw new Error(TOO_LARGE);
        const parent = /^((?:charts\/[^/]+\/)*charts\/)[^/]+\.tgz$/.exec(name)?.[1];
        if (parent)
            for (const [inner, data] of unpack(content))
                add(parent + inner, data);
        else
            files.set(name, content);
    };
    for (const [name, content] of entries)
        add(name, content);
    return files;
}
/** Throws when the path holds no readable chart. */
function describeChart(path, files = readChart(path)) {
    const metadata = files.get('Chart.yaml');
    if (!metadata)
        throw new Error('it has no Chart.yaml');
    const { name, version } = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAsText */ .vY)(metadata.toString());
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let [readsCluster, tellsUpgrades] = [false, false];
    for (const [file, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
        const stable = withoutLocalPaths(file, content);
        hash.update(`${file}\0${stable.length}\0`).update(stable);
        if (!mayBeTemplate(file))
            continue;
        readsCluster ||= mentionsCluster(content);
        tellsUpgrades ||= content.includes('.IsUpgrade') || content.includes('.IsInstall');
    }
    return {
        path,
        name: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(name),
        version: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(version),
        digest: hash.digest('hex'),
        readsCluster,
        tellsUpgrades,
    };
}
/** Every text that a render may take for a template. */
function readTemplates(chart, values) {
    const files = [...readChart(chart.path)].filter(([name]) => mayBeTemplate(name));
    return [(0,_support_data_js__WEBPACK_IMPORTED_MODULE_5__/* .toJson */ .aB)(values), ...files.map(([, text]) => text)];
}
/** Any other file may be rendered too, through `tpl`. */
function mayBeTemplate(file) {
    return !/(?:^|\/)crds\/|\.md$/.test(file) || file.includes('templates/');
}
/** helmfile writes the checkout's path into these two when it patches a chart. The subcharts still count. */
function withoutLocalPaths(file, content) {
    if (file === 'Chart.lock')
        return '';
    return file === 'Chart.yaml' ? content.toString().replace(/file:\/\/.*/g, '') : content;
}
function mentionsCluster(text) {
    return text.includes('lookup') || text.includes('APIVersions');
}
function unpack(archive) {
    const entries = [];
    const parser = new tar__WEBPACK_IMPORTED_MODULE_3__/* .Parser */ .iX({
        onReadEntry: (entry) => {
            const chunks = [];
            entry.on('data', (chunk) => chunks.push(chunk));
            if (entry.type === 'File')
                entry.on('end', () => entries.push([entry.path, Buffer.concat(chunks)]));
        },
    });
    parser.end(gunzip(archive));
    return entries;
}
function gunzip(archive) {
    let tar;
    try {
        tar = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.gunzipSync)(archive, { maxOutputLength: MAX_CHART_BYTES });
    }
    catch (error) {
        const why = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_5__.at)(error, 'code') === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : 'it is no whole gzip archive';
        throw new Error(why, { cause: error });
    }
    // The tar parser would unpack a second layer, which helm does not, and without our limit.
    if (/^(1f8b|28b52ffd)/.test(tar.toString('hex', 0, 4)))
        throw new Error('it is compressed twice');
    return tar;
}


/***/ }),

/***/ 14250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ changeRelease),
/* harmony export */   LT: () => (/* binding */ isSameByHelmDiff),
/* harmony export */   OQ: () => (/* binding */ takesLabels),
/* harmony export */   Z$: () => (/* binding */ withLegacyWait),
/* harmony export */   fu: () => (/* binding */ withChart),
/* harmony export */   g_: () => (/* binding */ deployWithoutHooks),
/* harmony export */   ku: () => (/* binding */ writingFlags),
/* harmony export */   mS: () => (/* binding */ findRefusedFlag),
/* harmony export */   nH: () => (/* binding */ withLabel),
/* harmony export */   tr: () => (/* binding */ requireLabels),
/* harmony export */   vG: () => (/* binding */ isDryRun)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32716);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89452);
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4937);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41500);
/* harmony import */ var _tools_compatibility_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59668);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38849);
/* harmony import */ var _helm_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7221);
// The helm calls that change a release, and helm-diff's opinion of one.







/** From here on helm prints the chart's notes and the release's values. */
const END_OF_PROGRESS = /^(?:NAME|NOTES|USER-SUPPLIED VALUES|COMPUTED VALUES|HOOKS|MANIFEST):|^Error: /;
const WITH_LABELS = '>=3.13';
const RELEASE = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    manifest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    hooks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ manifest: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })).nullish(),
});
const WRITING = /^--(take-ownership|skip-crds|disable-openapi-validation|force(-replace|-conflicts)?|server-side|no-hooks|(reset|reuse|reset-then-reuse)-values)$/;
/** Runs an upgrade or an uninstall. It has no time limit but helm's own, and a cancelled one may finish its rollback. */
async function changeRelease(context, call, onProgress, stop) {
    let shows = true;
    const onLine = (line) => {
        shows &&= !END_OF_PROGRESS.test(line);
        if (shows)
            onProgress(line);
    };
    const exit = await (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .helm */ .Fs)(context, (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .formatCall */ .Ms)(call), {
        cwd: call.cwd,
        timeoutMs: undefined,
        spare: true,
        stop,
        onLine,
    });
    if (exit.code !== 0)
        return { error: (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .readHelmError */ .BQ)(exit) };
    return { revision: Number(/^REVISION: (\d+)$/m.exec(exit.stdout)?.[1]) || undefined };
}
/** Whether helm-diff finds the release as it is stored. Rejects when helm-diff fails. */
async function isSameByHelmDiff(context, call) {
    // Without this, `lookup` finds nothing on Helm 3.
    const server = (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .isHelm4 */ .d7)(context) || (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(call, '--dry-run') ? [] : ['--dry-run=server'];
    const exit = await (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .helm */ .Fs)(context, [...(0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .formatCall */ .Ms)(call), ...server], { cwd: call.cwd });
    if (exit.code === 0)
        return true;
    // Go exits with 2 on a panic too. A kind that is missing now arrives with a release before this one.
    if (exit.code === 2 ? !/^panic: /m.test(exit.stderr) : /no matches for kind/.test(exit.stderr))
        return false;
    throw new Error(`helm-diff failed: ${(0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .readHelmError */ .BQ)(exit)}`);
}
const refusals = new Map();
/** helm's reason for not taking these flags with a command. It reads them before it looks at --help. */
function findRefusedFlag(context, command, flags) {
    const args = [command, '--help', ...flags.map(_call_js__WEBPACK_IMPORTED_MODULE_3__/* .showFlag */ .SH)];
    const key = JSON.stringify([context.tools.helm.path, args]);
    return (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(refusals, key, async () => {
        const exit = await (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .helm */ .Fs)(context, args);
        if (context.signal.aborted)
            refusals.delete(key);
        context.signal.throwIfAborted();
        return exit.code === 0 ? undefined : (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .readHelmError */ .BQ)(exit);
    });
}
/** The call for a chart on disk. An archive whose signature was checked no longer has it beside it. */
function withChart(call, path, isVerified) {
    const dropped = ['--version', '--dependency-update', ...(isVerified ? ['--verify', '--keyring'] : [])];
    return { ...(0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(call, ...dropped), operands: [call.operands[0] ?? '', path] };
}
function takesLabels({ tools }) {
    return (0,_tools_compatibility_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .U)(tools.helm.version, WITH_LABELS);
}
/** helm carries a label over to the next revision unless it is set to null. */
function withLabel(context, call, name, value) {
    if (!takesLabels(context))
        return call;
    return { ...call, flags: [...call.flags, { name: '--labels', value: `${name}=${value ?? 'null'}` }] };
}
function requireLabels(context) {
    if (!takesLabels(context))
        throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .badInput */ .AN)(`A rollback finds a run by its labels, which need Helm 3.13 or later, and this is ${context.tools.helm.version}.`);
}
/** So that `wait` means on Helm 4 what it does on Helm 3. */
function withLegacyWait(context, call) {
    const wait = (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .isHelm4 */ .d7)(context) && call.flags.find(({ name, value }) => name === '--wait' && value === undefined);
    return { ...call, flags: call.flags.map((flag) => (flag === wait ? { ...flag, value: 'legacy' } : flag)) };
}
/** The flags that change what helm writes or accepts. Those that wait, roll back or choose a cluster are left out. */
function writingFlags(flags) {
    return flags.filter(({ name }) => WRITING.test(name));
}
/** Upgrades or uninstalls without hooks, which would wait for pods. An upgrade gives what helm has stored. */
async function deployWithoutHooks(context, { name, namespace, createNamespace }, upgrade) {
    const create = createNamespace ? ['--create-namespace'] : [];
    const command = upgrade
        ? ['upgrade', '--install', '--output=json', ...create, ...upgrade.flags]
        : ['uninstall'];
    const args = [
        ...command,
        '--no-hooks',
        `--namespace=${namespace}`,
        '--',
        name,
        ...(upgrade ? [upgrade.chart] : []),
    ];
    const exit = await (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .helm */ .Fs)(context, args, { cwd: upgrade?.cwd ?? context.scratch });
    context.signal.throwIfAborted();
    if (exit.code !== 0)
        return { error: (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .readHelmError */ .BQ)(exit) };
    if (!upgrade)
        return { objects: [] };
    const { manifest = '', hooks } = RELEASE.parse(JSON.parse(exit.stdout.slice(exit.stdout.search(/^\{/m))));
    const wanted = (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)((0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFlags */ .bQ)(upgrade.flags), '--no-hooks') ? [] : (hooks ?? []);
    return { objects: [manifest, ...wanted.map((hook) => `${hook.manifest}\n`)].flatMap(_model_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .parseManifests */ .Ye) };
}
function isDryRun(call) {
    return (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(call, '--dry-run') && (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .flagValue */ .y6)(call, '--dry-run') !== 'none';
}


/***/ }),

/***/ 1968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseAssignments),
/* harmony export */   k: () => (/* binding */ assign)
/* harmony export */ });
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66131);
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
    const flatten = (value, path) => (0,_support_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(value) && Object.keys(value).length > 0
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
            const map = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_0__/* .isFields */ .Ce)(node) ? node : {};
            return { ...map, [key]: into((0,_support_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(map, key), rest) };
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

/***/ 33279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N$: () => (/* binding */ readValues),
/* harmony export */   Qc: () => (/* binding */ parseValues)
/* harmony export */ });
/* unused harmony export shapesRender */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66131);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88020);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88896);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38849);
/* harmony import */ var _set_flag_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1968);
// What a helm call is given to render with.








const SHAPING = /^--(values|set(-\w+)?|post-renderer(-args)?|skip-schema-validation|enable-dns)$/;
/** The order in which helm applies these, whatever their order on the command line. */
const ORDER = ['--values', '--set-json', '--set', '--set-string', '--set-file', '--set-literal'];
/** A values file as Helm 4 reads it (Helm 3 stops after one document); empty when it is bad YAML, which helm will say. */
function parseValues(text) {
    return (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseValuesFile */ .gX)(text).data ?? {};
}
function shapesRender(flag) {
    return SHAPING.test(flag.name);
}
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
        const content = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(source) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(source) : undefined;
        note(content?.toString('latin1') ?? file);
        if (!content)
            return { path: file };
        const path = keepIn ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(keepIn, `values-${kept++}`) : source;
        if (keepIn)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, content);
        return { path, text: content.toString() };
    };
    const rank = ({ name }) => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
    for (const flag of call.flags.filter(shapesRender).sort((a, b) => rank(a) - rank(b))) {
        const { name } = flag;
        let { value } = flag;
        if (name === '--values' && value !== undefined) {
            const file = keep(value);
            const { data: layer = {}, unreadable } = (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseValuesFile */ .gX)(file.text ?? '');
            value = file.path;
            result.files.push(value);
            result.unreadable ||= file.text === undefined || unreadable !== undefined;
            result.layers.push(layer);
            result.values = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .merge */ .h1)(result.values, layer);
        }
        else if (name.startsWith('--set') && value !== undefined) {
            note(name === '--set-file' ? value.replace(/=[^,]*/g, '') : (0,_call_js__WEBPACK_IMPORTED_MODULE_5__/* .showFlag */ .SH)(flag));
            for (const [path, given] of (0,_set_flag_js__WEBPACK_IMPORTED_MODULE_7__/* .parseAssignments */ .T)(name, value)) {
                const file = name === '--set-file' ? keep((0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(given)) : undefined;
                if (file)
                    value = value.replace(`=${(0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(given)}`, () => `=${file.path}`);
                result.setPaths.push(path);
                result.layers.push((0,_set_flag_js__WEBPACK_IMPORTED_MODULE_7__/* .assign */ .k)({}, path, file?.text ?? given));
                result.values = (0,_set_flag_js__WEBPACK_IMPORTED_MODULE_7__/* .assign */ .k)(result.values, path, file?.text ?? given);
            }
        }
        else {
            note((0,_call_js__WEBPACK_IMPORTED_MODULE_5__/* .showFlag */ .SH)(flag));
            if (name === '--post-renderer' && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(call.cwd, value ?? '')))
                keep(value ?? '');
        }
        result.flags.push((0,_call_js__WEBPACK_IMPORTED_MODULE_5__/* .showFlag */ .SH)({ name, value }));
    }
    return {
        ...result,
        hasPostRenderer: (0,_call_js__WEBPACK_IMPORTED_MODULE_5__/* .has */ .zy)(call, '--post-renderer'),
        digest: digest(''),
        exactDigest: digest('\0'),
    };
}


/***/ }),

/***/ 31369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ readOwner),
/* harmony export */   D0: () => (/* binding */ isOwnedBy),
/* harmony export */   X1: () => (/* binding */ findStorageKind),
/* harmony export */   eo: () => (/* binding */ buildObject),
/* harmony export */   lO: () => (/* binding */ HELM_MANAGER),
/* harmony export */   t8: () => (/* binding */ isKept),
/* harmony export */   u$: () => (/* binding */ DEPLOYED_BY_HELM),
/* harmony export */   zp: () => (/* binding */ readWriteSettings)
/* harmony export */ });
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89452);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66131);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38849);
// How helm writes the objects of a release (pkg/action/install.go, upgrade.go and validate.go).



/** The name under which both majors appear in `managedFields`. */
const HELM_MANAGER = 'helm';
const MANAGED_BY = 'app.kubernetes.io/managed-by';
const RELEASE_NAME = 'meta.helm.sh/release-name';
const RELEASE_NAMESPACE = 'meta.helm.sh/release-namespace';
/** Selects what helm has deployed, but for hooks and `crds/`. */
const DEPLOYED_BY_HELM = `${MANAGED_BY}=Helm`;
/** `flags` are those of `helm upgrade --install`. `deployed` is absent for an install. */
function readWriteSettings(flags, helm4, deployed) {
    const isOn = (name) => (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .has */ .zy)({ flags }, name);
    const asked = (0,_call_js__WEBPACK_IMPORTED_MODULE_1__/* .flagValue */ .y6)({ flags }, '--server-side') ?? 'auto';
    // A release that Helm 3 installed stays client-side under Helm 4.
    const serverSide = helm4 && (asked === 'auto' ? (deployed?.serverSide ?? true) : asked === 'true');
    return {
        helm4,
        serverSide,
        migrates: serverSide && !deployed?.serverSide,
        replaces: isOn('--force') || isOn('--force-replace'),
        forcesConflicts: isOn('--force-conflicts'),
        takesOwnership: isOn('--take-ownership'),
        createsNamespace: !deployed && isOn('--create-namespace'),
        runsHooks: !isOn('--no-hooks'),
        installsCrds: !deployed && !isOn('--skip-crds'),
    };
}
/** The object as helm sends it, which for all but a hook includes the marks of its owner. */
function buildObject(manifest, owner) {
    const { apiVersion, kind, name } = manifest;
    const body = (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .parseBody */ .OG)(manifest);
    const metadata = { ...(0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(body.metadata), name };
    if (manifest.hooks.length > 0)
        return { ...body, apiVersion, kind, metadata };
    const readTexts = (map) => Object.fromEntries(Object.entries((0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(metadata, map))).map(([key, value]) => [key, (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value)]));
    const labels = { ...readTexts('labels'), [MANAGED_BY]: 'Helm' };
    const annotations = {
        ...readTexts('annotations'),
        [RELEASE_NAME]: owner.name,
        [RELEASE_NAMESPACE]: owner.namespace,
    };
    return { ...body, apiVersion, kind, metadata: { ...metadata, labels, annotations } };
}
/** The release that a live object says it belongs to. */
function readOwner({ metadata: { labels, annotations } }) {
    const [name, namespace] = [annotations?.[RELEASE_NAME], annotations?.[RELEASE_NAMESPACE]];
    return labels?.[MANAGED_BY] === 'Helm' && name && namespace ? { name, namespace } : undefined;
}
function isOwnedBy(live, { name, namespace }) {
    const owner = readOwner(live);
    return owner?.name === name && owner.namespace === namespace;
}
/** helm does not delete such an object. */
function isKept({ metadata }) {
    return metadata.annotations?.['helm.sh/resource-policy'] === 'keep';
}
/** The kind in which helm stores releases. Nothing when it keeps them outside the cluster. */
function findStorageKind({ HELM_DRIVER: driver = '' }) {
    if (/^(secrets?)?$/.test(driver))
        return 'Secret';
    return /^configmaps?$/.test(driver) ? 'ConfigMap' : undefined;
}


/***/ }),

/***/ 50999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ needsBatches),
/* harmony export */   u: () => (/* binding */ planBatches)
/* harmony export */ });
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4937);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41500);
// `list` hangs once more than 100 state files have given it a release, so a larger stack is listed in batches.


const MAX_STATES = 100;
function needsBatches(declarations) {
    return stateCount(declarations) > MAX_STATES;
}
/** The selectors of each batch; no batch when one `list` can take all. */
function planBatches(declarations) {
    if (!needsBatches(declarations))
        return [];
    const batches = batchesBy('name', declarations) ?? batchesBy('namespace', declarations);
    if (batches)
        return batches;
    throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .badInput */ .AN)(`helmfile cannot list more than ${MAX_STATES} state files at once, and no selector on name or namespace parts these ${stateCount(declarations)}. Give them as several entries of the file input.`);
}
function batchesBy(label, declarations) {
    const valueOf = (one) => (/^[\w.-]+$/.test(one.text(label)) ? one.text(label) : '');
    const inEach = declarations.filter(({ state }) => state.hasOwnSelectors);
    const fits = (some) => stateCount([...inEach, ...some]) <= MAX_STATES;
    const groups = (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(declarations, valueOf);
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

/***/ 89011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ hasAnyHook),
/* harmony export */   Y7: () => (/* binding */ listDeclarations),
/* harmony export */   d$: () => (/* binding */ couldBecome),
/* harmony export */   r1: () => (/* binding */ PATCHES)
/* harmony export */ });
/* unused harmony export Declaration */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66131);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88020);
/* harmony import */ var _support_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2985);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _charts_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46140);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39429);
// What a state file says about a release, with the templates that it inherits.







const MAX_INHERITANCE = 16;
const PATCHES = ['jsonPatches', 'strategicMergePatches', 'transformers', 'dependencies'];
class Declaration {
    state;
    /** The item under `releases`. */
    own;
    /** Its templates, and then itself. */
    #sources;
    constructor(state, own) {
        this.state = state;
        this.own = own;
        const defaults = [(0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .stateSetting */ .K7)(state, 'defaultInherit') ?? []].flat().map((template) => ({ template }));
        this.#sources = [...inheritedTemplates(state, [...defaults, ...inheritedBy(own)], 0), own];
    }
    /** Where a field is written: the first place that gives it wins, and the release itself only fills gaps. */
    field(key) {
        const given = this.#all(key);
        return given.find(({ value }) => value !== '' && value !== null) ?? given.at(-1);
    }
    text(key) {
        return (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(this.field(key)?.value);
    }
    /** A field that falls back on `helmDefaults`. */
    setting(key) {
        return this.field(key)?.value ?? (0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .stateSetting */ .K7)(this.state, 'helmDefaults', key);
    }
    /** Whether such a field is true, in any spelling that helmfile takes. */
    isOn(key) {
        return (0,_charts_access_js__WEBPACK_IMPORTED_MODULE_4__/* .isOn */ .M)(this.setting(key));
    }
    /** The items of a list, which inheritance adds up. */
    items(key) {
        return this.#all(key).flatMap(({ part, path, value }) => (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(value).map((item, index) => ({ part, path: [...path, index], value: item })));
    }
    /** The files that an item of `values` or `secrets` names; undefined when only helmfile can tell. */
    filesOf(item) {
        const { value } = item;
        if (typeof value !== 'string')
            return undefined;
        const known = {
            'Release.Name': this.text('name'),
            'Release.Namespace': this.text('namespace'),
            'Environment.Name': this.state.environment,
        };
        const path = (this.text('valuesPathPrefix') + value).replace(/\{\{-?\s*\.(\w+\.\w+)\s*-?\}\}/g, (all, key) => known[key] || all);
        return path.includes('{{') || (0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isRemote */ .Vx)(path) ? undefined : (0,_support_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .expand */ .fT)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(this.state.file), path));
    }
    hasHook(event) {
        return this.#listHooks(event).length > 0;
    }
    /** A hook runs as an apply begins, and has not in a plan. One for `prepare` does if it asks for the command. */
    hasHookBeforeApply() {
        return this.hasHook('preapply') || (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .aB)(this.#listHooks('prepare')).includes('HelmfileCommand');
    }
    /** helmfile makes a new chart of it, and must be given the real one to do so. */
    isPatched() {
        return PATCHES.some((key) => this.items(key).length > 0) || this.text('forceNamespace') !== '';
    }
    #listHooks(event) {
        return [...this.items('hooks'), ...(0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .stateItems */ .KJ)(this.state, 'hooks')]
            .map(({ value }) => value)
            .filter((hook) => !event || (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__.at)(hook, 'events')).includes(event));
    }
    #all(key) {
        return this.#sources
            .filter(({ except }) => !except?.includes(key))
            .map((source) => (0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .below */ .Gz)(source, key))
            .filter(({ value }) => value !== undefined);
    }
}
function inheritedBy({ value }) {
    return [(0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__.at)(value, 'inherit') ?? []].flat();
}
function inheritedTemplates(state, inherits, depth) {
    const byName = new Map(inherits.map((inherit) => [(0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__.at)(inherit, 'template')), inherit]));
    return [...(depth > MAX_INHERITANCE ? [] : byName)].flatMap(([name, inherit]) => {
        const template = (0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsAt */ .z1)(state, 'templates', name).at(-1);
        const sources = template
            ? [...inheritedTemplates(state, inheritedBy(template), depth + 1), template]
            : [];
        return sources.map((one) => ({
            ...one,
            except: [...(one.except ?? []), ...(0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__.at)(inherit, 'except'))],
        }));
    });
}
/** Also those of a state file that has no release. */
function hasAnyHook(states, declarations) {
    return (states.some((state) => (0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .stateItems */ .KJ)(state, 'hooks').length > 0) || declarations.some((one) => one.hasHook()));
}
function listDeclarations(state) {
    return (0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .stateItems */ .KJ)(state, 'releases').map((own) => new Declaration(state, own));
}
/** A release's own fields may hold templates that helmfile fills in later. */
function couldBecome(written, actual) {
    return written.includes('{{') ? (0,_support_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .hasPieces */ .gx)(actual, (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .splitAtTemplates */ .r7)(written)) : written === actual;
}


/***/ }),

/***/ 30456:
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
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/yaml/template-line.ts
// Finds a Go template that was written where only YAML is read.

/** The first line on which a template breaks the YAML. One inside a string or a comment does no harm. */
function findTemplateLine(text) {
    if (!text.includes('{{'))
        return undefined;
    const lineCounter = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, uniqueKeys: false, prettyErrors: false });
    const offsets = document.errors.map(({ pos }) => pos[0]);
    // `{{ x }}` reads as a map whose key is a map.
    (0,dist/* visit */.YR)(document, {
        Pair: (_, { key }) => {
            if ((0,dist/* isMap */.jh)(key))
                offsets.push(key.range?.[0] ?? 0);
        },
    });
    const lines = text.split('\n');
    return offsets
        .sort((a, b) => a - b)
        .map((offset) => lineCounter.linePos(offset).line)
        .find((line) => lines[line - 1]?.includes('{{'));
}

// EXTERNAL MODULE: ./src/adapters/helmfile/declaration.ts
var helmfile_declaration = __webpack_require__(89011);
;// CONCATENATED MODULE: ./src/adapters/helmfile/blame.ts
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

// EXTERNAL MODULE: ./src/adapters/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(86748);
// EXTERNAL MODULE: ./src/adapters/helmfile/states.ts
var states = __webpack_require__(39429);
;// CONCATENATED MODULE: ./src/adapters/helmfile/errors.ts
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
    const state = candidates.find((one) => pending.has(one)) ?? candidates[0];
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
    const declared = new Set((0,states/* settingsAt */.z1)(state, 'environments').flatMap(({ value }) => Object.keys((0,data/* fieldsOf */.Pf)(value))));
    if (declared.size === 0 || declared.has('default'))
        return '';
    return `\nThis run is for the environment "default", but ${(0,external_node_path_.basename)(state.file)} declares only ${[...declared].join(', ')}. Name one in the environment input, or with -e.`;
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
        const line = findTemplateLine(rendered);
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
    const part = likely[0] ?? parts.findLast((one) => lineOf(one) !== undefined);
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
    const part = name ? partsNamed(name, state).find((one) => one.index === Number(index)) : undefined;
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

/***/ 33612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ haveSameEntries),
  O: () => (/* binding */ takeInventory)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/model/graph.ts
var model_graph = __webpack_require__(13749);
// EXTERNAL MODULE: ./src/support/data.ts
var support_data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/support/process.ts
var process = __webpack_require__(98030);
// EXTERNAL MODULE: ./src/adapters/helmfile/batches.ts
var helmfile_batches = __webpack_require__(50999);
// EXTERNAL MODULE: ./src/adapters/helmfile/declaration.ts
var helmfile_declaration = __webpack_require__(89011);
// EXTERNAL MODULE: ./src/adapters/charts/versions.ts
var versions = __webpack_require__(98407);
// EXTERNAL MODULE: ./src/adapters/helmfile/states.ts
var helmfile_states = __webpack_require__(39429);
;// CONCATENATED MODULE: ./src/adapters/helmfile/foresee.ts



/** Nothing where helmfile has something to decide, or where work on a wrong guess could not be taken back. */
function foreseeListing({ options }, states, declarations) {
    if (options.selectors.length > 0 || options.helmfileFlags.load.length > 0)
        return undefined;
    const decrypts = declarations.some((one) => one.field('secrets')) ||
        states.some((state) => (0,helmfile_states/* stateSetting */.K7)(state, 'environments', state.environment, 'secrets'));
    if (decrypts || (0,helmfile_declaration/* hasAnyHook */.EP)(states, declarations) || !declarations.every(isSettled))
        return undefined;
    return declarations.map((declaration) => ({
        name: declaration.text('name'),
        namespace: declaration.text('namespace'),
        chart: declaration.text('chart'),
        version: declaration.text('version'),
        installed: declaration.text('installed') !== 'false',
        enabled: true,
        labels: {},
    }));
}
/** A lock file may settle the version of a chart that is not in the checkout. */
function isSettled(declaration) {
    const isPinned = (0,versions/* isExact */.u0)(declaration.text('version')) || /^[./]/.test(declaration.text('chart'));
    return isPinned && !declaration.field('condition') && !declaration.state.hasOwnSelectors;
}

// EXTERNAL MODULE: ./src/adapters/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(86748);
// EXTERNAL MODULE: ./src/adapters/helmfile/list.ts
var helmfile_list = __webpack_require__(30143);
// EXTERNAL MODULE: ./src/adapters/helmfile/repositories.ts
var helmfile_repositories = __webpack_require__(18451);
// EXTERNAL MODULE: ./src/adapters/helmfile/run.ts
var run = __webpack_require__(7458);
// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/adapters/helmfile/trace.ts
// What helmfile's debug log says that each templated file became. It holds secrets, and is never shown.


class Trace {
    #parts = new Map();
    #remotes = new Map();
    constructor(log, cwd) {
        const lines = log.split('\n');
        for (let index = 0; index < lines.length; index++) {
            const line = lines[index] ?? '';
            cwd = /^changing working directory (?:back )?to "(.*)"$/.exec(line)?.[1] ?? cwd;
            const [, address, local] = /^fetched remote "(.*)" to local cache "(.*?)"/.exec(line) ?? [];
            if (address && local)
                this.#remotes.set(address, local);
            const part = /^rendering result of "(.*)":$/.exec(line)?.[1];
            if (part === undefined)
                continue;
            const rendered = [];
            for (;;) {
                const prefix = `${String(rendered.length).padStart(2)}: `;
                if (!lines[index + 1]?.startsWith(prefix))
                    break;
                rendered.push(lines[++index]?.slice(prefix.length) ?? '');
            }
            (0,maps/* remember */.kY)(this.#parts, (0,external_node_path_.resolve)(cwd, part), () => []).push(rendered.join('\n'));
        }
    }
    get isEmpty() {
        return this.#parts.size === 0;
    }
    /** A file that is included twice is rendered twice; each call gives its next rendering. */
    next(file, part) {
        const renderings = this.#parts.get(`${file}.part.${part}`) ?? [];
        return renderings.length > 1 ? renderings.shift() : renderings[0];
    }
    /** Where helmfile put a state file that it downloaded. */
    localCopy(address) {
        return this.#remotes.get(address);
    }
}

;// CONCATENATED MODULE: ./src/adapters/helmfile/trace-states.ts





/** Nothing unless they can be read as they are written, without helmfile. */
function readPlainStates(context, target) {
    const states = read(context, target, new Trace('', context.options.workingDirectory));
    return states.length > 0 && states.every(({ layers }) => layers.flat().every(isPlain)) ? states : undefined;
}
/** `repos` loads every state file and runs no hook, and its debug log shows what was rendered. */
async function traceStates(context, target) {
    const { stderr } = await (0,run/* runHelmfile */._6)(context, target, {
        args: ['--log-level=debug', 'repos'],
        selectors: [],
    });
    const trace = new Trace(stderr, context.options.workingDirectory);
    const states = read(context, target, trace);
    const isTemplate = (file) => file.endsWith('.gotmpl') || context.env.HELMFILE_RENDER_YAML === 'true';
    const hasTemplate = states.some(({ file, layers }) => isTemplate(file) && layers.flat().some(({ source }) => source.includes('{{')));
    return { states, isUnderstood: !hasTemplate || !trace.isEmpty };
}
function read(context, { file, environment }, trace) {
    const { workingDirectory: cwd, helmfileFlags } = context.options;
    const entry = trace.localCopy(file ?? '') ?? (0,helmfile_states/* findEntryPoint */.ch)(file, cwd, context.env);
    const hasValues = helmfileFlags.load.some((flag) => flag.startsWith('--state-values-'));
    const entersFolders = !(0,run/* helmfileIsAtLeast */.x1)(context, '1.2.0');
    return entry ? (0,helmfile_states/* readStates */.rs)(entry, { cwd, hasValues, entersFolders, environment }, trace) : [];
}
function isPlain({ source, data }) {
    return !source.includes('{{') && !(0,files/* isRemote */.Vx)((0,support_data/* toJson */.aB)([data.bases ?? '', data.helmfiles ?? '']));
}

;// CONCATENATED MODULE: ./src/adapters/helmfile/inventory.ts
// The releases of one entry point in one environment, each tied to its declaration. No hook runs for it.















/** `onLikely` is given what will most likely come of it, where that is plain before helmfile has been asked. */
async function takeInventory(context, target, onLikely) {
    const { selectors, helmfileFlags } = context.options;
    const listing = new AbortController();
    const signal = AbortSignal.any([context.signal, listing.signal]);
    const plain = readPlainStates(context, target);
    const size = plain?.flatMap((state) => (0,helmfile_states/* stateItems */.KJ)(state, 'releases')).length ?? Infinity;
    const early = (0,helmfile_list/* listReleases */.t)({ ...(0,run/* withLazyCollector */._z)(context, size), signal }, target, selectors);
    const { states, isUnderstood } = plain
        ? { states: plain, isUnderstood: true }
        : await traceStates(context, target);
    const used = states.filter((state) => !state.skipped);
    const declarations = used.flatMap(helmfile_declaration/* listDeclarations */.Y7);
    const repositories = used.flatMap((state) => (0,helmfile_repositories/* declaredIn */.eI)(state, context.env));
    const inventory = { target, states, repositories, declarations, entries: [] };
    if ((0,helmfile_batches/* needsBatches */.e)(declarations))
        listing.abort(process/* AT_ONCE */.Qd);
    const foreseen = plain && foreseeListing(context, used, declarations);
    if (foreseen)
        onLikely?.({ ...inventory, entries: matchDeclarations(context, target, foreseen, declarations) });
    const whole = await early;
    const batches = (0,helmfile_batches/* planBatches */.u)(declarations);
    const list = (chosen) => (0,helmfile_list/* listReleases */.t)(context, target, chosen, batches);
    const listed = batches.length > 0 ? await list(selectors) : whole;
    context.signal.throwIfAborted();
    if (!Array.isArray(listed))
        return { ...inventory, failure: listed };
    if (!isUnderstood) {
        const message = `The debug log of helmfile ${context.tools.helmfile?.version ?? ''} is not understood, so what the templated state files became is not known. The fault is not in them. Set helmfile-version to one that the manual names, and report this.`;
        throw new failure/* Failure */.HR('install-failed', message);
    }
    const entries = matchDeclarations(context, target, listed, declarations);
    // Whatever its help says, helmfile follows needs all the way with either flag (pkg/state/state_run.go).
    if (selectors.length === 0 ||
        !helmfileFlags.render.some((flag) => /^--include-(transitive-)?needs$/.test(flag)))
        return { ...inventory, entries };
    const all = await list([]);
    if (!Array.isArray(all))
        return { ...inventory, failure: all };
    const candidates = matchDeclarations(context, target, all, declarations);
    return { ...inventory, entries: withNeeds(entries, candidates) };
}
/** Of two inventories of the same state files. */
function haveSameEntries(one, other) {
    const describe = ({ declaration, release: { name, namespace, chart, version, enabled, installed }, }) => [name, namespace, chart, version, enabled, installed, declaration];
    return (!one.failure &&
        !other.failure &&
        (0,external_node_util_.isDeepStrictEqual)(one.entries.map(describe), other.entries.map(describe)));
}
function matchDeclarations(context, target, listed, declarations) {
    const byName = (0,maps/* groupBy */.$z)(declarations, (one) => (one.text('name').includes('{{') ? '' : one.text('name')));
    const free = new Set(declarations);
    const entries = listed.map((item) => {
        const candidates = [...(byName.get(item.name) ?? []), ...(byName.get('') ?? [])];
        const [declaration] = candidates
            .filter((one) => free.has(one) && (0,helmfile_declaration/* couldBecome */.d$)(one.text('name'), item.name))
            .sort((a, b) => likeness(b, item) - likeness(a, item));
        if (declaration)
            free.delete(declaration);
        return { release: toRelease(context, target, item, declaration), declaration };
    });
    const positions = new Map(declarations.map((one, index) => [one, index]));
    const position = ({ declaration }) => positions.get(declaration) ?? declarations.length;
    return entries.sort((a, b) => position(a) - position(b));
}
function likeness(declaration, item) {
    const labels = {
        ...(0,support_data/* fieldsOf */.Pf)((0,helmfile_states/* stateSetting */.K7)(declaration.state, 'commonLabels')),
        ...(0,support_data/* fieldsOf */.Pf)(declaration.field('labels')?.value),
    };
    const same = (key) => Number((0,helmfile_declaration/* couldBecome */.d$)(declaration.text(key), item[key]));
    return (8 * same('namespace') +
        4 *
            Number(Object.entries(labels).every(([key, value]) => (0,helmfile_declaration/* couldBecome */.d$)((0,support_data/* textOf */.b6)(value), item.labels[key] ?? ''))) +
        2 * same('chart') +
        same('version') +
        Number((declaration.text('installed') !== 'false') === item.installed));
}
function toRelease(context, target, item, declaration) {
    const { name, chart, version, enabled, installed } = item;
    const ofState = (...path) => (declaration ? (0,support_data/* textOf */.b6)((0,helmfile_states/* stateSetting */.K7)(declaration.state, ...path)) : '');
    const kubeContext = [
        (0,run/* flagOverride */.NL)(context, '--kube-context'),
        ofState('kubeContext'),
        declaration?.text('kubeContext'),
        ofState('environments', target.environment, 'kubeContext'),
        ofState('helmDefaults', 'kubeContext'),
    ].find(Boolean);
    let place;
    return {
        name,
        namespace: (0,run/* flagOverride */.NL)(context, '--namespace') ?? (ofState('namespace') || item.namespace),
        environment: target.environment,
        ...(kubeContext && { kubeContext }),
        chart,
        version,
        enabled,
        installed,
        stateFile: declaration?.state.file,
        needs: declaration?.items('needs').map(({ value }) => (0,support_data/* textOf */.b6)(value)) ?? [],
        createNamespace: declaration?.setting('createNamespace') !== false,
        // Finding a line parses the file again, with positions, and few releases ever need theirs.
        get place() {
            return (place ??= declaration && (0,lines/* locate */.x5)(declaration.own));
        },
    };
}
function withNeeds(selected, all) {
    const keys = new Set(selected.map(({ declaration, release }) => declaration ?? release.name));
    const chosen = all.filter(({ declaration, release }) => keys.has(declaration ?? release.name));
    const graph = new model_graph/* ReleaseGraph */.a(all.map(({ release }) => release));
    const reached = graph.withNeeds(chosen.map(({ release }) => release));
    return all.filter(({ release }) => reached.has(release));
}


/***/ }),

/***/ 86748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TC: () => (/* binding */ findSource),
  x5: () => (/* binding */ locate),
  s: () => (/* binding */ placeInRendered),
  p$: () => (/* binding */ sourceOfLine)
});

// EXTERNAL MODULE: ./src/yaml/outline.ts
var yaml_outline = __webpack_require__(54498);
// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
;// CONCATENATED MODULE: ./src/adapters/helmfile/template-flow.ts
// The lines of a Go template that can be recognised in its output, and which of them can follow which.

/**
 * An action, with its comment and its strings, in which `}}` ends nothing. What is left open ends with the text,
 * or after so many pieces, since each takes room on the stack of the regular expression.
 */
const ACTION = /\{\{(?:\/\*[\s\S]*?(?:\*\/|$)|`[^`]*`?|"(?:[^"\\\n]+|\\.){0,9999}"?|[^`"}/]+|\}(?!\})|\/){0,9999}(?:\}\})?/g;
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
        return (0,maps/* remember */.kY)(this.#followers, node, () => {
            const reached = new Set(node.next);
            for (const one of reached)
                if (!one.pieces)
                    for (const next of one.next)
                        reached.add(next);
            return [...reached].filter((one) => one.pieces ?? one === this.end);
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
    return template.replace(ACTION, (action) => {
        const inner = action.replace(/^\{\{-?\s*/, '');
        const kind = KINDS.find(([pattern]) => pattern.test(inner))?.[1] ?? VALUE;
        return kind + action.replace(/[^\n]/g, '');
    });
}

;// CONCATENATED MODULE: ./src/adapters/helmfile/lines.ts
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
    const outline = (0,maps/* remember */.kY)(outlines, part, () => new yaml_outline/* Outline */.Rc(part.rendered));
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
    const source = (0,maps/* remember */.kY)(sources, part, () => part.source.split('\n'));
    let origin = { index: renderedLine - 1, approximate: false };
    if (part.source !== part.rendered) {
        const aligned = (0,maps/* remember */.kY)(origins, part, () => align(new Flow(part.source), part.rendered.split('\n')));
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
function dispute(one, other) {
    while (one && other && one !== other && !(one.disputed && other.disputed)) {
        if (one.node !== other.node || one.matched !== other.matched)
            one.disputed = other.disputed = true;
        one = one.before;
        other = other.before;
    }
}


/***/ }),

/***/ 30143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ releaseSelector),
/* harmony export */   t: () => (/* binding */ listReleases)
/* harmony export */ });
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66131);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7458);


/** Gives helmfile's exit when it could not load the state. `batches` are those of batches.ts. */
async function listReleases(context, target, selectors, batches = []) {
    if (batches.length === 0)
        return listOnce(context, target, selectors);
    const all = [];
    for (const batch of batches) {
        const both = selectors.length > 0 ? selectors.flatMap((one) => batch.map((two) => `${one},${two}`)) : batch;
        const listed = await listOnce(context, target, both);
        if (!Array.isArray(listed))
            return listed;
        // A state file with selectors of its own is in each batch.
        const seen = new Set(all.map((item) => JSON.stringify(item)));
        all.push(...listed.filter((item) => !seen.has(JSON.stringify(item))));
    }
    return all;
}
async function listOnce(context, target, selectors) {
    const args = ['list', '--output=json', '--skip-charts'];
    const exit = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .runHelmfile */ ._6)(context, target, { args, selectors, cache: 'list-cache' });
    if (exit.code === _run_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTHING_MATCHES */ .Ej)
        return [];
    const json = exit.stdout.split('\n').findLast((line) => /^(\[.*\]|null)$/.test(line));
    if (exit.code !== 0 || !json)
        return exit;
    return (0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(JSON.parse(json))
        .map(_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)
        .map((item) => ({
        name: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item.name),
        namespace: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item.namespace),
        chart: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item.chart),
        version: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item.version),
        enabled: item.enabled !== false,
        installed: item.installed !== false,
        labels: Object.fromEntries((0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(item.labels)
            .split(',')
            .map((label) => label.split(/:(.*)/, 2))),
    }));
}
/** The selector that names a release as closely as labels can. */
function releaseSelector({ name, namespace }) {
    return namespace ? `name=${name},namespace=${namespace}` : `name=${name}`;
}


/***/ }),

/***/ 32043:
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

// EXTERNAL MODULE: ./src/adapters/charts/versions.ts
var versions = __webpack_require__(98407);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/yaml/outline.ts
var outline = __webpack_require__(54498);
// EXTERNAL MODULE: ./src/support/files.ts
var support_files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/adapters/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(86748);
// EXTERNAL MODULE: ./src/adapters/helmfile/lock.ts
var helmfile_lock = __webpack_require__(80796);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/adapters/helmfile/batches.ts
var batches = __webpack_require__(50999);
// EXTERNAL MODULE: ./src/adapters/helmfile/list.ts
var list = __webpack_require__(30143);
;// CONCATENATED MODULE: ./src/adapters/helmfile/mirror.ts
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
    const mirror = (0,support_files/* newFolder */.lC)(scratch, 'mirror');
    mirrorTree(root, mirror, tag, { files: MAX_FILES });
    const moved = (path) => (0,external_node_path_.join)(mirror, (0,external_node_path_.relative)(root, path));
    const listed = await (0,list/* listReleases */.t)({ ...context, options: { ...options, workingDirectory: moved(options.workingDirectory) } }, { ...target, file: target.file && (0,external_node_path_.isAbsolute)(target.file) ? moved(target.file) : target.file }, [], (0,batches/* planBatches */.u)(declarations));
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
        const text = stat && stat.size <= MAX_FILE_BYTES ? ((0,support_files/* readText */.yR)(source) ?? '') : '';
        const tagged = tag(source, text);
        if (stat && tagged !== text)
            (0,external_node_fs_.writeFileSync)(copy, tagged, { mode: stat.mode });
        else
            (0,external_node_fs_.symlinkSync)(source, copy);
    }
}

// EXTERNAL MODULE: ./src/adapters/helmfile/repositories.ts
var repositories = __webpack_require__(18451);
// EXTERNAL MODULE: ./src/adapters/helmfile/states.ts
var states = __webpack_require__(39429);
;// CONCATENATED MODULE: ./src/adapters/helmfile/locate.ts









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
        .flatMap((item) => declaration?.filesOf(item)?.filter(support_files/* isFile */.fo) ?? ['']);
    const file = files[index];
    return file ? (0,lines/* placeInRendered */.s)(file, text, line) : undefined;
}


/***/ }),

/***/ 80796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ readLock)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _charts_versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98407);
/* harmony import */ var _yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54498);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66131);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88020);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88896);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39429);
// The lock file of a state file, which pins what the state leaves open.







const readDependencies = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .oncePerFile */ .LF)((text) => (text ? (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)((0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAsText */ .vY)(text).dependencies) : []));
function readLock({ release, declaration, }) {
    if (!declaration)
        return undefined;
    const { state } = declaration;
    const named = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)((0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .stateSetting */ .K7)(state, 'lockFilePath'));
    const file = named
        ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(state.file), named)
        : `${state.file.replace(/\.gotmpl$/, '').replace(/\.ya?ml$/, '')}.lock`;
    const chart = release.chart.slice(release.chart.indexOf('/') + 1);
    const versions = readDependencies(file).map((item) => (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__.at)(item, 'name') === chart ? (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__.at)(item, 'version')) : '');
    const index = versions.findIndex((version) => version && (0,_charts_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .satisfies */ .ib)(version, release.version || '*'));
    const version = versions[index];
    const place = () => (0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .placeInFile */ .ZU)(file, ['dependencies', index, 'version']);
    return version ? { version, place } : undefined;
}


/***/ }),

/***/ 66354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: () => (/* binding */ DONE),
/* harmony export */   MM: () => (/* binding */ withRelay),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38849);
/* harmony import */ var _support_calls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99902);
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4937);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88020);
/* harmony import */ var _support_process_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98030);
// The program that helmfile takes for helm. It hands each call to this process and repeats the reply.









const DONE = { code: 0, stdout: '', stderr: '' };
function refusal(reason) {
    return { code: 1, stdout: '', stderr: `Error: ${reason}\n` };
}
// Both FIFOs are opened for reading and writing, so that neither side blocks on a side that has died.
// A stack makes hundreds of calls, so the script starts no program and writes no file that it can do without.
const SCRIPT = `#!/bin/sh
call="\${0%/*}/$$"
printf '%s\\0' $# "$PWD" "$@" >"$call.args" && mkfifo "$call.done" || exit 1
[ /dev/stdin -ef /dev/null ] || cat >>"$call.args" || exit 1
exec 3<>"$call.done"
echo $$ $PPID 1<>"\${0%/*}/calls"
read -r code streams <&3
case $streams in *out*) cat "$call.out" ;; esac
case $streams in *err) cat "$call.err" >&2 ;; esac
exit "$code"
`;
/** Gives `work` the path of the relay, and returns once every call that began has been answered. */
async function withRelay(scratch, answer, work) {
    const folder = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_7__/* .newFolder */ .lC)(scratch, 'relay');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'helm'), SCRIPT, { mode: 0o700 });
    const made = await (0,_support_process_js__WEBPACK_IMPORTED_MODULE_8__/* .runToEnd */ .cd)('mkfifo', [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'calls')]);
    if (made.code !== 0)
        throw new Error(`Cannot make a FIFO in ${folder}: ${made.stderr}`);
    const calls = new node_net__WEBPACK_IMPORTED_MODULE_1__.Socket({ fd: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'calls'), BOTH_WAYS), writable: false });
    const replies = [];
    let firstCaller;
    (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)({ input: calls }).on('line', (line) => {
        const [id = '', caller] = line.split(' ');
        const isOwn = ({ command }) => {
            // helmfile asks for helm's version before it runs anything else, but for a plugin that decrypts.
            if (command === 'version')
                firstCaller ??= caller;
            return caller === (firstCaller ?? caller);
        };
        replies.push(reply((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, id), (call, args) => answer(call, args, isOwn(call))));
    });
    try {
        return await work((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'helm'));
    }
    finally {
        calls.destroy();
        await Promise.allSettled(replies);
    }
}
const BOTH_WAYS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDWR | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK;
async function reply(call, answer) {
    let exit;
    let ended;
    try {
        const [count, cwd = '', ...rest] = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`${call}.args`, 'utf8').split('\0');
        const args = rest.splice(0, Number(count));
        ended = (0,_support_calls_js__WEBPACK_IMPORTED_MODULE_5__/* .announceCall */ .aN)('relay', ['helm', ...args]);
        exit = await answer((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_4__/* .parseCall */ .Mf)(args, cwd, rest.join('\0')), args);
    }
    catch (error) {
        exit = refusal((0,_support_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error));
    }
    ended?.(`exit ${exit.code}`);
    const streams = Object.entries({ out: exit.stdout, err: exit.stderr }).filter(([, text]) => text);
    for (const [name, text] of streams)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${call}.${name}`, text);
    const line = `${exit.code} ${streams.map(([name]) => name).join()}\n`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${call}.done`, line, { flag: BOTH_WAYS });
    // A later call may get the same process id.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(`${call}.done`);
}


/***/ }),

/***/ 18451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ repositoriesSeenBy),
/* harmony export */   QS: () => (/* binding */ declaredFor),
/* harmony export */   eI: () => (/* binding */ declaredIn)
/* harmony export */ });
/* unused harmony export visibleTo */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32716);
/* harmony import */ var _charts_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46140);
/* harmony import */ var _model_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52482);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66131);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88020);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41500);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88896);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39429);
// The repositories that state files declare, and which of them a name means.









const anySwitch = _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae.transform(_charts_access_js__WEBPACK_IMPORTED_MODULE_1__/* .isOn */ .M);
/** Every field of RepositorySpec in helmfile's pkg/state/state.go, up to 1.7. */
const SPEC = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    url: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    caFile: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    certFile: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    keyFile: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    username: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    password: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    registryConfig: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    managed: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    oci: anySwitch,
    verify: anySwitch,
    keyring: _model_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .anyText */ .Ae,
    passCredentials: anySwitch,
    skipTLSVerify: anySwitch,
    plainHttp: anySwitch,
});
function declaredIn(state, env) {
    return (0,_states_js__WEBPACK_IMPORTED_MODULE_5__/* .stateItems */ .KJ)(state, 'repositories').map((written) => {
        const fields = readAsWritten(written);
        const { oci, managed, skipTLSVerify, ...spec } = SPEC.parse(fields);
        const variable = spec.name.replaceAll('-', '_').toUpperCase();
        const locate = (path) => {
            const candidates = [state.cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(state.file)].map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, path));
            return path ? (candidates.find(_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo) ?? candidates[0]) : undefined;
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
    const hasNumber = Object.values((0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .fieldsOf */ .Pf)(value)).some((field) => typeof field === 'number');
    return (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .fieldsOf */ .Pf)(hasNumber ? (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__.at)((0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseAsText */ .vY)(part.rendered, part.document), ...path) : value);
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
    return (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .distinctBy */ .ey)([...declared, ...others], ({ name }) => name);
}
/** The declarations of the repository that a chart reference names, the one that wins first. */
function declaredFor(chart, state, all) {
    return visibleTo(state, all).filter(({ repository }) => chart.startsWith(`${repository.name}/`));
}


/***/ }),

/***/ 7458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ej: () => (/* binding */ NOTHING_MATCHES),
/* harmony export */   NL: () => (/* binding */ flagOverride),
/* harmony export */   _6: () => (/* binding */ runHelmfile),
/* harmony export */   _z: () => (/* binding */ withLazyCollector),
/* harmony export */   fH: () => (/* binding */ helmfileTemp),
/* harmony export */   x1: () => (/* binding */ helmfileIsAtLeast)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38849);
/* harmony import */ var _helm_helm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7221);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44018);
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4937);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88020);
/* harmony import */ var _support_process_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98030);
/* harmony import */ var _sops_plugin_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38511);
/* harmony import */ var _tools_compatibility_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59668);
/* harmony import */ var _relay_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66354);
// Starts helmfile, with the flags that its version knows and folders of its own.











/** For every command but apply, whose releases have helm's own `--timeout`. */
const LIMIT_MS = 20 * 60_000;
const SMALL_STACK = 50;
/** helmfile's exit code when the selectors choose no release. */
const NOTHING_MATCHES = 3;
function helmfileIsAtLeast({ tools }, version) {
    return (0,_tools_compatibility_js__WEBPACK_IMPORTED_MODULE_9__/* .isWithin */ .U)(tools.helmfile?.version, `>=${version}`);
}
/** What a flag, or since helmfile 1.5.2 its variable, puts in the place of every release's own. */
function flagOverride(context, flag) {
    const { options, env } = context;
    const variables = {
        '--chart': undefined,
        '--namespace': env.HELMFILE_NAMESPACE,
        '--kube-context': env.HELMFILE_KUBE_CONTEXT,
    };
    const given = flag === '--kube-context' ? options.kubeContext : (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .flagValue */ .y6)((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .parseFlags */ .bQ)(options.helmfileFlags.load), flag);
    return given ?? ((helmfileIsAtLeast(context, '1.5.2') && variables[flag]) || undefined);
}
/** For a run that starts no hook. A small stack leaves helmfile little garbage, so it need seldom collect it. */
function withLazyCollector(context, releases) {
    return releases > SMALL_STACK ? context : { ...context, env: { ..._support_process_js__WEBPACK_IMPORTED_MODULE_7__/* .BRIEF_GO_PROGRAM */ .H1, ...context.env } };
}
/** Where helmfile generates charts and writes values files. */
function helmfileTemp({ scratch }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'tmp');
}
async function runHelmfile(context, target, invocation) {
    const { options, tools, scratch, signal } = context;
    const { args, selectors, cache = 'cache', onLine } = invocation;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(helmfileTemp(context), { recursive: true });
    const env = {
        ...context.env,
        PWD: options.workingDirectory,
        TMPDIR: helmfileTemp(context),
        HELMFILE_TEMPDIR: helmfileTemp(context),
        // It keeps an OCI chart under its repository's name, which may mean another address in the next environment.
        HELMFILE_CACHE_HOME: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, cache, (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(JSON.stringify([target.file, target.environment])).slice(0, 8)),
        HELMFILE_UPGRADE_NOTICE_DISABLED: '1',
    };
    const flags = [
        '--no-color',
        `--environment=${target.environment}`,
        ...(target.file ? [`--file=${target.file}`] : []),
        ...(options.kubeContext ? [`--kube-context=${options.kubeContext}`] : []),
        ...(helmfileIsAtLeast(context, '1.3.0') ? ['--sequential-helmfiles'] : []),
        ...selectors.map((selector) => `--selector=${selector}`),
        ...options.helmfileFlags.load,
    ];
    let failure;
    const decrypt = (file) => context.decryptor.decrypt(context, file).then(({ text }) => ({ ..._relay_js__WEBPACK_IMPORTED_MODULE_10__/* .DONE */ .DH, stdout: text }), (error) => {
        // That sops cannot be installed ends the run; it is no fault of a release.
        if (error instanceof _support_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR)
            failure = error;
        throw error;
    });
    const answer = (call, raw, isOwn) => {
        const file = (0,_sops_plugin_js__WEBPACK_IMPORTED_MODULE_8__/* .fileToDecrypt */ .PK)(call);
        if (file)
            return decrypt(file);
        if (!isOwn && ['pull', 'template'].includes(call.command))
            return answerKustomize(context, call, raw);
        return invocation.answer?.(call) ?? usualAnswer(context, call, raw);
    };
    const exit = await (0,_relay_js__WEBPACK_IMPORTED_MODULE_10__/* .withRelay */ .MM)(scratch, answer, (relay) => (0,_support_process_js__WEBPACK_IMPORTED_MODULE_7__/* .run */ .eF)(tools.helmfile?.path ?? 'helmfile', [`--helm-binary=${relay}`, ...flags, ...args], {
        cwd: options.workingDirectory,
        env: { ...env, ...(0,_sops_plugin_js__WEBPACK_IMPORTED_MODULE_8__/* .interceptSecrets */ .gc)(context, relay) },
        signal,
        onLine,
        timeoutMs: args[0] === 'apply' ? undefined : LIMIT_MS,
    }));
    if (failure)
        throw failure;
    return exit;
}
/** kustomize inflates its `helmCharts` with the real helm, for which it keeps no list of repositories. */
function answerKustomize(context, { cwd, input }, args) {
    const home = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_6__/* .newFolder */ .lC)(context.scratch, 'kustomize');
    const env = { ...context.env, HELM_REPOSITORY_CONFIG: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, 'none.yaml'), HELM_REPOSITORY_CACHE: home };
    return (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_3__/* .helm */ .Fs)({ ...context, env }, args, { cwd, input });
}
/** The store fetches what a pin needs, so a repository that no release uses is never asked. */
function usualAnswer(context, call, args) {
    if (call.command === 'version')
        return { ..._relay_js__WEBPACK_IMPORTED_MODULE_10__/* .DONE */ .DH, stdout: `v${context.tools.helm.version}\n` };
    if (['repo add', 'repo update', 'registry login'].includes(call.command))
        return _relay_js__WEBPACK_IMPORTED_MODULE_10__/* .DONE */ .DH;
    return (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_3__/* .helm */ .Fs)(context, args, { cwd: call.cwd, input: call.input });
}


/***/ }),

/***/ 65301:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ readDiffScope),
/* harmony export */   G7: () => (/* binding */ asInUpgrade),
/* harmony export */   Rs: () => (/* binding */ predictRollbackFlags),
/* harmony export */   bx: () => (/* binding */ hasTrackMode),
/* harmony export */   e_: () => (/* binding */ extraArgs),
/* harmony export */   vB: () => (/* binding */ predictUpgradeFlags)
/* harmony export */ });
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66131);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38849);
/* harmony import */ var _helm_helm_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7221);



function givenFlags({ options: { helmfileFlags } }) {
    return (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .parseFlags */ .bQ)([...helmfileFlags.render, ...helmfileFlags.apply]);
}
/** A flag of helmfile takes the place of the list of that name in `helmDefaults`. */
function extraArgs(context, declaration, key) {
    const flag = `--${key.replace('Args', '-args')}`;
    return (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .flagsIn */ .Dc)([(0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(givenFlags(context), flag) ?? declaration?.setting(key)].flat());
}
/** In helmfile's order, so that the last of a name is the one that helm goes by. */
function predictUpgradeFlags(context, declaration) {
    const given = givenFlags(context);
    const isSet = (key) => declaration?.isOn(key) ?? false;
    const switches = Object.entries({
        '--take-ownership': isSet('takeOwnership') || (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(given, '--take-ownership'),
        '--skip-crds': isSet('skipCRDs') || (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(given, '--skip-crds'),
        '--disable-openapi-validation': isSet('disableOpenAPIValidation'),
        [(0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_1__/* .isHelm4 */ .d7)(context) ? '--force-replace' : '--force']: isSet('force'),
        '--force-conflicts': isSet('forceConflicts'),
        '--recreate-pods': isSet('recreatePods'),
    });
    const serverSide = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(declaration?.field('serverSide')?.value ??
        (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(given, '--server-side') ??
        declaration?.setting('serverSide'));
    const reuses = !(0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(given, '--reset-values') && ((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(given, '--reuse-values') || isSet('reuseValues'));
    return [
        ...switches.flatMap(([name, isOn]) => (isOn ? [{ name }] : [])),
        ...(serverSide ? [{ name: '--server-side', value: serverSide }] : []),
        ...(declaration?.items('adopt') ?? []).map(({ value }) => ({ name: '--adopt', value: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value) })),
        ...extraArgs(context, declaration, 'syncArgs'),
        { name: reuses ? '--reuse-values' : '--reset-values' },
        ...extraArgs(context, declaration, 'args'),
    ];
}
/** What a release's settings for an upgrade also mean for its rollback. */
function predictRollbackFlags(context, declaration) {
    const seconds = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(givenFlags(context), '--timeout') ?? (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(declaration?.setting('timeout'));
    return [{ name: '--timeout', value: `${seconds}s` }, ...predictUpgradeFlags(context, declaration)];
}
/** The flags of a `template` or `diff` call as `helm upgrade` will have them: with syncArgs, and without templateArgs. */
function asInUpgrade(context, declaration, call) {
    const own = new Set(extraArgs(context, declaration, 'templateArgs').map(_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .showFlag */ .SH));
    const shared = call.flags.filter((flag) => !own.delete((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .showFlag */ .SH)(flag)));
    return { ...call, flags: [...extraArgs(context, declaration, 'syncArgs'), ...shared] };
}
function readDiffScope(context, declaration) {
    const flags = [...givenFlags(context).flags, ...extraArgs(context, declaration, 'diffArgs')];
    const tests = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)({ flags }, '--include-tests') ? 'all' : undefined;
    const byFlag = flags.some(({ name }) => name === '--three-way-merge');
    return {
        hooks: (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)({ flags }, '--no-hooks') ? 'none' : tests,
        liveObjects: byFlag
            ? (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)({ flags }, '--three-way-merge')
            : context.env.HELM_DIFF_THREE_WAY_MERGE === 'true',
    };
}
/** Whether the user has chosen how helm, or kubedog, waits. */
function hasTrackMode(context, declaration) {
    return Boolean((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(givenFlags(context), '--track-mode') ?? declaration?.setting('trackMode'));
}


/***/ }),

/***/ 13749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ parseNeed),
/* harmony export */   a: () => (/* binding */ ReleaseGraph)
/* harmony export */ });
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41500);
// The releases of a stack as a graph. Every question about `needs` and order is asked here.

/** A need is `name`, `namespace/name` or `context/namespace/name`, and a context may hold slashes itself. */
function parseNeed(text) {
    const [name = '', namespace, ...context] = text.split('/').reverse();
    return { name, namespace, kubeContext: context.reverse().join('/') || undefined };
}
class ReleaseGraph {
    #positions;
    #byName;
    #needs = new Map();
    #levels = new Map();
    /** `releases` are in the order in which apply takes them. */
    constructor(releases) {
        this.#positions = new Map(releases.map((release, position) => [release, position]));
        this.#byName = (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(releases, ({ name }) => name);
    }
    /** The releases that one names under `needs`. helmfile looks for them in its state file alone. */
    needs(release) {
        return (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.#needs, release, () => release.needs.map(parseNeed).flatMap((need) => {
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
    comesBefore(release, other) {
        return (this.#positions.get(release) ?? Infinity) < (this.#positions.get(other) ?? -1);
    }
    /** helmfile takes a state file's releases in groups, each of which needs only the groups before it. */
    areInOneGroup(release, other) {
        return release.stateFile === other.stateFile && this.#level(release) === this.#level(other);
    }
    #level(release) {
        if (!this.#levels.has(release)) {
            // Set first, so that a cycle ends. helmfile reports the cycle.
            this.#levels.set(release, 0);
            this.#levels.set(release, Math.max(0, ...this.needs(release).map((needed) => this.#level(needed) + 1)));
        }
        return this.#levels.get(release) ?? 0;
    }
}


/***/ }),

/***/ 41569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k4: () => (/* binding */ discover),
  zc: () => (/* binding */ listDeclared)
});

// UNUSED EXPORTS: declareReleases

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/adapters/charts/helm-config.ts
var helm_config = __webpack_require__(68101);
// EXTERNAL MODULE: ./src/adapters/charts/helm-home.ts
var helm_home = __webpack_require__(21388);
// EXTERNAL MODULE: ./src/adapters/helm/call.ts
var call = __webpack_require__(38849);
// EXTERNAL MODULE: ./src/adapters/helmfile/errors.ts + 2 modules
var helmfile_errors = __webpack_require__(30456);
// EXTERNAL MODULE: ./src/adapters/helmfile/inventory.ts + 3 modules
var helmfile_inventory = __webpack_require__(33612);
// EXTERNAL MODULE: ./src/adapters/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(86748);
// EXTERNAL MODULE: ./src/adapters/helmfile/locate.ts + 1 modules
var locate = __webpack_require__(32043);
// EXTERNAL MODULE: ./src/model/graph.ts
var graph = __webpack_require__(13749);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/adapters/helmfile/declaration.ts
var helmfile_declaration = __webpack_require__(89011);
// EXTERNAL MODULE: ./src/adapters/helmfile/states.ts
var helmfile_states = __webpack_require__(39429);
;// CONCATENATED MODULE: ./src/adapters/helmfile/needs.ts
// Needs that name no release. Each stops helmfile at that state file, whatever is selected.







/** It goes by what is written, since the graph has only the selected releases. `siblings` share a state file. */
function undefinedNeeds(siblings, oneNamespace) {
    const byName = (0,maps/* groupBy */.$z)(siblings, (one) => (one.text('name').includes('{{') ? '' : one.text('name')));
    return siblings.flatMap((declaration) => declaration.items('needs').flatMap((item) => {
        const need = (0,data/* textOf */.b6)(item.value);
        const { name, namespace = declaration.text('namespace') } = (0,graph/* parseNeed */.Q)(need);
        const anywhere = oneNamespace || (0,helmfile_states/* stateSetting */.K7)(declaration.state, 'namespace') !== undefined;
        const isNeeded = (other) => (0,helmfile_declaration/* couldBecome */.d$)(other.text('name'), name) &&
            (anywhere || namespace.includes('{{') || (0,helmfile_declaration/* couldBecome */.d$)(other.text('namespace'), namespace));
        if (need.includes('{{') || [name, ''].some((key) => byName.get(key)?.some(isNeeded)))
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

// EXTERNAL MODULE: ./src/adapters/helmfile/repositories.ts
var helmfile_repositories = __webpack_require__(18451);
// EXTERNAL MODULE: ./src/adapters/helmfile/run.ts
var run = __webpack_require__(7458);
// EXTERNAL MODULE: ./src/adapters/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(65301);
// EXTERNAL MODULE: ./src/adapters/kube/belonging.ts
var belonging = __webpack_require__(32117);
// EXTERNAL MODULE: ./src/model/release.ts
var model_release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/redaction/helmfile-secrets.ts
var helmfile_secrets = __webpack_require__(75307);
// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/pipeline/stack.ts
var stack = __webpack_require__(91162);
;// CONCATENATED MODULE: ./src/pipeline/discover.ts
// The first stage: which releases one entry file declares in one environment. No hook runs, and no chart is fetched.





















function discover(context, inventory, services) {
    const { options, secrets, log, root } = context;
    const { target } = inventory;
    const { environment } = target;
    const entryPoint = (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(options.workingDirectory, target.file ?? ''));
    const where = ` in the environment ${environment}${entryPoint && ` of ${entryPoint}`}`;
    (0,helmfile_secrets/* harvestStates */.ML)(context, inventory);
    if (inventory.failure) {
        const errors = (0,helmfile_errors/* explainLoad */.qW)(inventory.failure, inventory);
        const found = errors.map(({ message, place }) => (0,stack/* helmfileError */.Zh)(message, environment, place));
        const unchecked = [`helmfile could not load the state${where}, so none of its releases was checked.`];
        return { releases: [], found, unchecked, incomplete: true };
    }
    for (const { release } of inventory.entries)
        for (const name of [release.name, release.namespace, release.version])
            secrets.allow(name);
    log.info(`Checking ${(0,words/* count */.U9)(inventory.entries.length, 'release')}${where}`);
    const helmHome = (0,files/* newFolder */.lC)(context.scratch, 'helm');
    const repositories = (0,helmfile_repositories/* repositoriesSeenBy */.Jh)(undefined, inventory.repositories, (0,helm_config/* userRepositories */.CN)(context.env, options.workingDirectory));
    const env = { ...context.env, ...(0,helm_home/* writeHelmHome */.pT)(helmHome, repositories, context.env) };
    return declareReleases({
        ...services,
        store: services.store.within(env),
        inventory,
        repositories,
        helmHome,
        context: { ...context, env },
    });
}
/** For `rollback`, which needs neither charts nor repositories. */
async function listDeclared(context, target) {
    const inventory = await (0,helmfile_inventory/* takeInventory */.O)(context, target);
    (0,helmfile_secrets/* harvestStates */.ML)(context, inventory);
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
        release: (0,model_release/* amendRelease */.pC)(release, { kubeContext }),
        declaration,
        connection: (0,call/* connectionFlags */.Kk)({ flags }),
    };
}
function declareReleases(run) {
    const { context, inventory } = run;
    const wrongNeeds = findWrongNeeds(context, inventory);
    const blocked = new Set(context.options.mode === 'render' ? wrongNeeds.map(({ state }) => state) : []);
    const releases = inventory.entries.map((entry) => {
        const { release, declaration, connection } = connect(context, entry);
        const isBlocked = declaration && blocked.has(declaration.state);
        return {
            ...{ release, declaration, run, connection },
            leftOut: whyOff(release) ??
                (isBlocked ? 'helmfile renders nothing of a state file with a wrong need.' : undefined),
            placeOfVersion: () => (0,locate/* placeOfVersion */.Lm)(context, entry).place,
            placeOfValue: (path) => (0,locate/* locateValue */.QZ)(entry, path),
        };
    });
    // The next stage runs hooks, which may use the cluster before this process does.
    const enabled = releases.filter(({ release }) => release.enabled);
    for (const { connection } of (0,maps/* distinctBy */.ey)(enabled, (one) => one.connection.join('\0')))
        (0,belonging/* requireOwnCluster */.A)(context, connection);
    return {
        releases,
        found: [
            ...wrongNeeds.map(({ finding }) => finding),
            ...findSkippedStates(context.root, inventory),
            ...findOtherHelm(context, inventory),
        ],
        unchecked: describeUntraced(context, inventory.entries),
        incomplete: false,
    };
}
function whyOff({ enabled, installed }) {
    if (!enabled)
        return 'Its condition is off.';
    return installed ? undefined : 'It is set to installed: false.';
}
function describeUntraced({ tools }, entries) {
    const labels = entries.flatMap(({ release, declaration }) => (declaration ? [] : (0,model_release/* labelOf */.Wy)(release)));
    if (labels.length === 0)
        return [];
    return [
        `helmfile ${tools.helmfile?.version ?? ''} lists ${labels.join(', ')}, but its debug log does not show where they are declared. Their findings have no line, and their needs and settings were not read.`,
    ];
}
/** Of the state files that have a selected release. */
function findWrongNeeds(context, { declarations, entries, target }) {
    // A release that was not found in the state files may be the one that is needed.
    if (entries.some(({ declaration }) => !declaration))
        return [];
    const oneNamespace = (0,run/* flagOverride */.NL)(context, '--namespace') !== undefined;
    const releases = new Map(entries.map(({ declaration, release }) => [declaration, release]));
    return [...(0,maps/* groupBy */.$z)(declarations, ({ state }) => state)]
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
        const declared = lists.flatMap(({ value }) => Object.keys((0,data/* fieldsOf */.Pf)(value)));
        const hint = (0,words/* didYouMean */.au)(environment, declared);
        const message = `${(0,external_node_path_.relative)(root, state.file)} does not declare the environment "${environment}", so helmfile skips its releases without a word.`;
        return {
            rule: 'state-skipped',
            severity: 'warning',
            message: message + (hint || ' Declare it under environments, or except this finding.'),
            environment,
            ...(lists[0] ? (0,lines/* locate */.x5)(lists[0]) : { file: state.file, line: 1 }),
        };
    });
}


/***/ }),

/***/ 33709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ concealUnproven),
/* harmony export */   hp: () => (/* binding */ isConcealed),
/* harmony export */   lK: () => (/* binding */ serialize),
/* harmony export */   qH: () => (/* binding */ concealAlike),
/* harmony export */   s: () => (/* binding */ concealFlow)
/* harmony export */ });
/* unused harmony exports conceal, pairUp */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66131);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41500);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57105);
// Which fields of an object a secret flows into: those that differ when it is rendered with other secrets.




const MARK = '\0concealed ';
const SALT = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(16);
const QUANTITY = /^\d{1,5}(?:\.\d{1,3})?(?:m|[KMGT]i?)$/;
/** Stands for a value that must not be shown. Two are equal when their values are, so a change is still seen. */
function conceal(value) {
    return isConcealed(value) ? value : MARK + (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', SALT).update(serialize(value)).digest('hex');
}
function isConcealed(value) {
    return typeof value === 'string' && value.startsWith(MARK);
}
/** JSON with sorted keys. */
function serialize(value, replace = (leaf) => leaf) {
    return JSON.stringify(value ?? null, (_, one) => {
        if (typeof one === 'bigint')
            return `\0${one}`;
        return (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(one)
            ? Object.fromEntries(Object.entries(one).sort(([a], [b]) => (a < b ? -1 : 1)))
            : replace(one);
    });
}
/** `variant` is the same object from the render with other secrets; nothing when that has no such object. */
function concealFlow(real, variant, isSpelledOut) {
    return rewriteMap(real, variant, [], {
        showsKey: isSpelledOut,
        leaf: (value, other) => other !== undefined && serialize(value) === serialize(other) ? value : conceal(value),
    });
}
/** Conceals what the other state of the object conceals: a secret may have moved into the open, or out of it. */
function concealAlike(object, other) {
    return rewriteMap(object, other, [], {
        showsKey: (_, others) => (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(others, _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG) === undefined,
        leaf: (value) => value,
    });
}
/**
 * For a state that cannot be rendered again, such as the deployed one. Any of its values may have come from a
 * secret that is gone, so one is shown only where the next state, already concealed, or the chart explains it.
 */
function concealUnproven(old, next, isSpelledOut) {
    const leaf = (value, other, path) => {
        const [text, otherText] = [(0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value), (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(other)];
        if (text === '' || text === otherText || QUANTITY.test(text) || isHarmlessEdit(text, otherText, path))
            return value;
        if (typeof value === 'string' && /[a-z]{2}/i.test(value) && isSpelledOut(value))
            return value;
        if (!text.includes('\n') || otherText === '')
            return conceal(value);
        const known = new Set(otherText.split('\n').map(blurNumbers));
        return text.replace(/.+/g, (line) => (known.has(blurNumbers(line)) ? line : _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG));
    };
    const showsKey = (key, _, path) => path.includes('resources') || isSpelledOut(key);
    return rewriteMap(old, next, [], { showsKey, leaf });
}
/** Another tag, port, switch or small number, where the new value is known to be no secret. */
function isHarmlessEdit(old, next, path) {
    const key = String(path.at(-1));
    if (key === 'image')
        return old.replace(/[:@][^/]{1,200}$/, '') === next.replace(/[:@][^/]{1,200}$/, '');
    const both = (pattern) => pattern.test(old) && pattern.test(next);
    return (blurNumbers(old) === blurNumbers(next) ||
        both(/^(?:true|false)$/) ||
        (/port$|seconds$/i.test(key) && both(/^\d{1,5}$/)));
}
function blurNumbers(text) {
    return text.replace(/(?<!\d)(?:\d{1,5}[KMG]i|\d{1,3}(?!\d))/g, '0');
}
function rewrite(value, other, path, policy) {
    if (isConcealed(value) || isConcealed(other))
        return conceal(value);
    if ((0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .keysOf */ .YD)(value).length === 0)
        return policy.leaf(value, other, path);
    if ((0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(value))
        return rewriteMap(value, other, path, policy);
    const items = value;
    const partners = pairItems(items, Array.isArray(other) ? other : []);
    return items.map((item, index) => rewrite(item, partners[index], [...path, index], policy));
}
/** A secret can name a key. Such keys become one entry, so that not even their number is shown. */
function rewriteMap(map, other, path, policy) {
    const isShown = (key) => (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(other, key) !== undefined || policy.showsKey(key, other, path);
    const hidesKeys = Object.hasOwn(map, _secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG) && isConcealed(map[_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG]);
    const groups = (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(Object.entries(map), ([key]) => hidesKeys || isShown(key));
    const shown = (groups.get(true) ?? []).map(([key, value]) => [
        key,
        rewrite(value, (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(other, key), [...path, key], policy),
    ]);
    const unnamed = groups.get(false);
    return Object.fromEntries(unnamed ? [...shown, [_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .HIDDEN */ .RG, conceal(Object.fromEntries(unnamed))]] : shown);
}
function pairItems(items, others) {
    return pairUp(items, others, (item) => conceal((0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(item, 'name') ?? item));
}
/**
 * The partner of each item: one with the same identity, best at the same place. What is left is paired in order,
 * if as many are left on each side.
 */
function pairUp(items, others, identify) {
    const [ours, theirs] = [items.map(identify), others.map(identify)];
    const free = new Set([...theirs.keys()].filter((index) => theirs[index] !== ours[index]));
    const waiting = (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)([...free].reverse(), (index) => theirs[index]);
    const places = ours.map((identity, index) => {
        const place = identity === theirs[index] ? index : waiting.get(identity)?.pop();
        if (place !== undefined)
            free.delete(place);
        return place;
    });
    const left = places.filter((place) => place === undefined).length === free.size ? [...free].reverse() : [];
    return places.map((place) => others[place ?? left.pop() ?? -1]);
}


/***/ }),

/***/ 75307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ef: () => (/* binding */ safeReason),
/* harmony export */   ML: () => (/* binding */ harvestStates),
/* harmony export */   e2: () => (/* binding */ safeExit)
/* harmony export */ });
/* harmony import */ var _adapters_helm_chart_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88329);
/* harmony import */ var _adapters_helm_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33279);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66131);
/* harmony import */ var _support_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2985);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69886);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88896);
/* harmony import */ var _harvest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81772);
/* harmony import */ var _secrecy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27069);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57105);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96154);










/** What a load error or a hook could repeat before any release has been given its values. */
function harvestStates({ secrets, log }, inventory) {
    for (const { url, password } of inventory.repositories.map(({ repository }) => repository))
        for (const credential of [password, /:\/\/[^/:@]*:([^/@]+)@/.exec(url)?.[1]])
            (0,_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .hideCredential */ .eQ)(secrets, log, credential);
    secrets.allow(inventory.target.environment);
    for (const part of inventory.states.flatMap(({ layers }) => layers.flat())) {
        const paths = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_9__/* .leafPaths */ .$0)(part.data);
        const isSet = (path) => path.at(-1) === 'value' && /^set(String)?$/.test(String(path.at(-3)));
        (0,_harvest_js__WEBPACK_IMPORTED_MODULE_5__/* .harvestValues */ .Yj)(secrets, part.data, paths.filter(isSet));
        for (const value of findFetched(part))
            secrets.add(value);
    }
    for (const { declaration } of inventory.entries)
        if (declaration?.hasHook())
            for (const { value } of declaration.items('values'))
                for (const text of (0,_secrecy_js__WEBPACK_IMPORTED_MODULE_6__/* .readItem */ .k0)(declaration.state, value))
                    (0,_harvest_js__WEBPACK_IMPORTED_MODULE_5__/* .harvestValues */ .Yj)(secrets, (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFields */ .L5)(text));
}
/** What stands in the rendered text where a line of the source fetches a secret. */
function findFetched({ source, rendered }) {
    const lines = source.split('\n').filter((line) => _secrecy_js__WEBPACK_IMPORTED_MODULE_6__/* .FETCH */ .tH.test(line));
    const written = lines.length > 0 ? (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .splitAtTemplates */ .r7)(source).join('') : '';
    const outputs = lines.length > 0 ? rendered.split(/[\r\n]/).map((line) => line.trimStart()) : [];
    return lines.flatMap((line) => {
        const literals = (0,_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .splitAtTemplates */ .r7)(line.trim());
        if (!literals[0] || literals.length > 4)
            return [];
        const pattern = new RegExp(`^${literals.map(_support_words_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeRegExp */ .Nt).join('"?(.*?)"?')}$`, 's');
        // The pattern is tried only where it will match, since a failure would try every way to cut the line.
        return outputs
            .filter((output) => (0,_support_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .hasPieces */ .gx)(output, literals))
            .flatMap((output) => pattern.exec(output)?.slice(1) ?? [])
            .filter((value) => !written.includes(value));
    });
}
/** Why a chart does not render. With no objects to learn from, any value that its Secrets may take is hidden. */
function safeReason({ chart, values, secrecy, release }, reason) {
    const texts = [...(0,_adapters_helm_chart_js__WEBPACK_IMPORTED_MODULE_0__/* .readChart */ .VR)(chart.path).values()].map(String);
    const ofSecrets = texts.filter((text) => /kind: ["']?Secret\b/.test(text)).join('\n');
    const unwritten = new Set(secrecy?.listComputed().map(_support_data_js__WEBPACK_IMPORTED_MODULE_9__/* .showPath */ .P8));
    const named = new Set(ofSecrets.match(/(?<=\.)[\w-]+/g));
    const isInChart = (0,_written_js__WEBPACK_IMPORTED_MODULE_8__/* .indexWritten */ .ad)(texts);
    const suspects = [...(0,_support_data_js__WEBPACK_IMPORTED_MODULE_9__/* .leaves */ .FQ)(values.values)].filter(([path, value]) => (unwritten.has((0,_support_data_js__WEBPACK_IMPORTED_MODULE_9__/* .showPath */ .P8)(path)) || path.some((step) => named.has(String(step)))) &&
        !isInChart((0,_support_data_js__WEBPACK_IMPORTED_MODULE_9__/* .textOf */ .b6)(value)));
    const paths = suspects.map(([path]) => path);
    return (0,_harvest_js__WEBPACK_IMPORTED_MODULE_5__/* .hideValues */ .X8)(reason, values.values, [release.name, release.namespace], paths);
}
/** helmfile repeats helm's words when a chart that it wants to patch does not render. */
function safeExit(context, inventory, entry, call, chart, exit) {
    if (exit.code === 0)
        return exit;
    const values = (0,_adapters_helm_values_js__WEBPACK_IMPORTED_MODULE_1__/* .readValues */ .N$)(call, context.root);
    const { secrecy } = (0,_secrecy_js__WEBPACK_IMPORTED_MODULE_6__/* .judgeSecrecy */ .YZ)(context, inventory, entry, values);
    return { ...exit, stderr: safeReason({ chart, values, secrecy, release: entry.release }, exit.stderr) };
}


/***/ }),

/***/ 95751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ isSecretValue),
  k: () => (/* binding */ redactedLines)
});

// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/redaction/secrets.ts + 1 modules
var redaction_secrets = __webpack_require__(57105);
;// CONCATENATED MODULE: ./src/diff/print.ts
// An object as YAML with sorted keys, in a form that lets each value be hidden before it is shown.


/** Charts hold whole dashboards on one line, where no reader would find the change. */
const LONG_JSON = /^\s*[[{].{200}/;
function listProperties(object) {
    const properties = [];
    const visit = (holder, parent, firstLead) => {
        const indent = ' '.repeat(firstLead.length);
        for (const [index, key] of keysInOrder(holder).entries()) {
            const value = (0,data.at)(holder, key);
            const isItem = typeof key === 'number';
            const lead = (index === 0 ? firstLead : indent) + (isItem ? '- ' : '');
            const isLeaf = (0,data/* keysOf */.YD)(value).length === 0;
            const property = { parent, key, value, holder, lead, address: buildAddress(parent, key, value), isLeaf };
            if (isLeaf || !isItem)
                properties.push(property);
            if (!isLeaf)
                visit(value, property, isItem ? lead : `${indent}  `);
        }
    };
    visit(object, undefined, '');
    return properties;
}
/** `name` comes first, where it tells the reader which container or variable this is. */
function keysInOrder(value) {
    if (!(0,data/* isFields */.Ce)(value))
        return (0,data/* keysOf */.YD)(value);
    const keys = Object.keys(value).sort();
    return Object.hasOwn(value, 'name') ? ['name', ...keys.filter((key) => key !== 'name')] : keys;
}
function buildAddress(parent, key, value) {
    if (typeof key === 'number')
        return `${parent?.address ?? ''}[${(0,data/* textOf */.b6)((0,data.at)(value, 'name'))}]`;
    if (key === 'name' && typeof parent?.key === 'number')
        return `${parent.parent?.address ?? ''}[].name`;
    return `${parent?.address ?? ''}.${key}`;
}
function tracePath(property) {
    return property ? [...tracePath(property.parent), property.key] : [];
}
function printProperty(property, hidden, clean) {
    const { key, value, lead } = property;
    const label = (show) => lead + (typeof key === 'number' ? '' : `${scalar(show(key))}: `);
    const line = (real, shown, holder = property.parent) => ({
        real,
        shown: () => visible(shown()),
        within: () => visible(clean.name((0,data/* showPath */.P8)(tracePath(holder)))),
    });
    const first = (real, shown = () => real) => line(label(String) + real, () => (label(clean.name) + shown()).trimEnd());
    if (!property.isLeaf)
        return [first('')];
    // The mark keeps a hidden line from passing as the context of a shown one.
    if (hidden)
        return [first(`\0${(0,data/* toJson */.aB)(value)}`, () => redaction_secrets/* HIDDEN */.RG)];
    if (typeof value !== 'string')
        return [first((0,data/* textOf */.b6)(value) || JSON.stringify(value))];
    const json = spreadJson(value);
    if (!json && !value.includes('\n'))
        return [first(scalar(value), () => scalar(clean.value([value]).join('')))];
    const indent = ' '.repeat(lead.length + (typeof key === 'number' ? 0 : 2));
    const rows = (json ?? value).replace(/\n$/, '').split('\n');
    const block = value.endsWith('\n') ? '|' : '|-';
    let cleaned;
    const show = (index) => (cleaned ??= clean.value(rows))[index] ?? redaction_secrets/* HIDDEN */.RG;
    return [
        first(json ? '| # one line of JSON, spread out' : block),
        ...rows.map((row, index) => line(indent + row, () => indent + show(index), property)),
    ];
}
function spreadJson(text) {
    if (!LONG_JSON.test(text) || text.trim().includes('\n'))
        return undefined;
    try {
        const spread = JSON.stringify(JSON.parse(text), undefined, 2);
        return spread.length < 10 * text.length ? spread : undefined;
    }
    catch {
        return undefined;
    }
}
/** Quoted when it could be taken for anything but this string. */
function scalar(text) {
    const isPlain = /^(?:[\w/$(]|--?\w)/.test(text) &&
        !/: | #|[\s:]$|\n/.test(text) &&
        !/^(?:true|false|null|yes|no|on|off)$/i.test(text) &&
        Number.isNaN(Number(text));
    return isPlain ? text : JSON.stringify(text);
}
/** A change of an invisible character must still be seen. */
function visible(text) {
    return text.replace(/(?!\t)[\p{Cc}\p{Cf}]/gu, (char) => `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`);
}

// EXTERNAL MODULE: ./src/redaction/config-text.ts
var config_text = __webpack_require__(77311);
// EXTERNAL MODULE: ./src/redaction/flow.ts
var flow = __webpack_require__(33709);
// EXTERNAL MODULE: ./src/redaction/secret-names.ts
var secret_names = __webpack_require__(46820);
;// CONCATENATED MODULE: ./src/redaction/object-lines.ts
// Decides which values of two states of an object may be shown.







/** A copy of the object, or a hash against which guesses of a password can be tried. */
const TELLING_ANNOTATION = /last-applied|checksum|hash|sha\d/i;
/** Whether a diff would hide all or part of this value. */
function isSecretValue(place, secrets, owner) {
    const text = (0,data/* textOf */.b6)(place.value);
    return (holdsKnown(place, secrets, owner) ||
        isSecretPlace(place) ||
        isNamedSecret(place) ||
        (0,redaction_secrets/* hideUserInfo */.Mi)((0,config_text/* hideInLines */.n)(text.split('\n')).join('\n')) !== text);
}
/** `owner` is the name of the release. */
function redactedLines(before, after, secrets, owner) {
    const [old, next] = [listProperties(before), listProperties(after)];
    const known = new Set([...old, ...next].filter((property) => holdsKnown(property, secrets, owner)));
    // A CRD's `password` is the schema of a field, not a password.
    const byName = after.kind !== manifest/* CRD */.mm;
    const name = (text) => secrets.redactName(text);
    const clean = {
        name,
        value: (lines) => (byName ? (0,config_text/* hideInLines */.n)(lines.map(name)) : lines.map(name)),
    };
    const print = (side, other) => {
        const mayBeRotated = counterpartTest(side, other, known);
        const isHidden = (property) => (0,flow/* isConcealed */.hp)(property.value) ||
            // An image keeps its tag when its registry is also in a Secret.
            (known.has(property) ? property.key !== 'image' : mayBeRotated(property)) ||
            isSecretPlace(property) ||
            (byName && isNamedSecret(property));
        return side.flatMap((property) => printProperty(property, (0,data/* textOf */.b6)(property.value) !== '' && isHidden(property), clean));
    };
    return [print(old, next), print(next, old)];
}
/** helm's `toJson` writes `&`, `<` and `>` as escapes. */
function holdsKnown({ key, value }, secrets, owner) {
    const text = (0,data/* textOf */.b6)(value);
    const holds = (one) => (key === 'image' ? secrets.redactName(one) : secrets.redactValue(one, owner)) !== (0,redaction_secrets/* hideUserInfo */.Mi)(one);
    const unescaped = text.replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
    return holds(text) || (unescaped !== text && holds(unescaped));
}
/**
 * A secret that only the other side has may have replaced one that nobody knows. That one stood at the same
 * address or, if something was renamed, at an address that is gone.
 */
function counterpartTest(side, other, known) {
    if (known.size === 0)
        return () => false;
    const fact = (property) => `${property.address}\0${(0,data/* textOf */.b6)(property.value)}`;
    const ours = new Set(side.map(fact));
    const rotated = new Set(other
        .filter((property) => known.has(property) && !ours.has(fact(property)))
        .map((property) => property.address));
    if (rotated.size === 0)
        return () => false;
    const theirs = new Set(other.map(fact));
    const filled = other.filter((property) => (0,data/* textOf */.b6)(property.value) !== '');
    const addresses = new Set(filled.map((property) => property.address));
    const values = new Set(filled.map((property) => property.value));
    return (property) => rotated.has(property.address)
        ? !theirs.has(fact(property))
        : !addresses.has(property.address) && !values.has(property.value) && typeof property.value !== 'boolean';
}
function isSecretPlace(property) {
    const { key, parent } = property;
    if (parent?.key === 'annotations') {
        const onSecret = (0,data.at)(parent.parent?.holder, 'kind') === 'Secret';
        if (onSecret ? !String(key).startsWith('helm.sh/') : TELLING_ANNOTATION.test(String(key)))
            return true;
    }
    for (let above = property; above; above = above.parent) {
        const isData = above.key === 'data' || above.key === 'stringData';
        if (isData && (0,data.at)(above.holder, 'kind') === 'Secret')
            return true;
    }
    return false;
}
function isNamedSecret(property) {
    const text = (0,data/* textOf */.b6)(property.value);
    return (0,secret_names/* couldBeSecret */.Vx)(text) && (listNames(property).some(secret_names/* isSecretName */.eh) || (0,config_text/* holdsSecretBlock */.y)(text));
}
/** What a value goes by: its key, its variable's name, the flag before it, or the group that it is in. */
function listNames({ key, holder, parent }) {
    const above = String(parent?.key ?? '');
    if (typeof key === 'number')
        return [above, /^--?[\w.-]+$/.exec((0,data/* textOf */.b6)((0,data.at)(holder, key - 1)))?.[0] ?? ''];
    if (key === 'value')
        return [above, (0,data/* textOf */.b6)((0,data.at)(holder, 'name')), (0,data/* textOf */.b6)((0,data.at)(holder, 'key'))];
    const isGroup = /(?:passwords|keys|credentials)$/i.test(above) && !/^key$|name(?:space)?$/i.test(key);
    return isGroup ? [key, above] : [key];
}


/***/ }),

/***/ 27069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YZ: () => (/* binding */ judgeSecrecy),
/* harmony export */   k0: () => (/* binding */ readItem),
/* harmony export */   tH: () => (/* binding */ FETCH)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _adapters_helmfile_declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89011);
/* harmony import */ var _adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39429);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66131);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88020);
/* harmony import */ var _support_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2985);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69886);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88896);
/* harmony import */ var _written_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96154);
// By which ways secrets can reach a release, as far as its helmfile tells.









const FETCH = /fetchSecretValue|expandSecretRefs|exec "(?:sops|vault)"/;
const GIVES_VALUES = ['values', 'valuesTemplate', 'set', 'setString', 'setTemplate'];
/** It reads the release's files at once, since a cleanup hook may remove them. */
function judgeSecrecy(context, { states }, { declaration, release }, values) {
    if (!declaration) {
        const listComputed = () => (0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__/* .leafPaths */ .$0)(values.values);
        const unknown = { files: [], paths: [], viaState: false, viaStore: true, mayRerun: false };
        return { opaque: true, secrecy: { ...unknown, listComputed, isWritten: () => false } };
    }
    const { state } = declaration;
    const given = [...GIVES_VALUES, ..._adapters_helmfile_declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .PATCHES */ .r1].flatMap((key) => declaration.items(key));
    const ownItems = given.map(({ value }) => value);
    const ownTexts = given.flatMap((item) => declaration.filesOf(item)?.flatMap((file) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file) ?? []) ?? readItem(state, item.value));
    // What a state holds, or is handed by its parent, reaches a release only through a template.
    const inManifests = hasTemplatedManifests(declaration);
    const isTemplated = inManifests ||
        given.some(({ part, value }) => typeof value === 'string' ? value.endsWith('.gotmpl') : part.source.includes('{{')) ||
        (0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsAt */ .z1)(state, 'helmDefaults').some(({ part, value }) => part.source.includes('{{') && JSON.stringify(value).includes('--set'));
    const holders = (isTemplated ? states : []).filter((one) => one === state || (0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_2__/* .stateItems */ .KJ)(one, 'helmfiles').length > 0);
    const held = (key, among = holders) => among.flatMap((one) => listHeld(one, release.environment, key));
    const heldTexts = holders.flatMap((one) => held('values', [one]).flatMap((item) => readItem(one, item)));
    const parts = new Set([...given.map(({ part }) => part), ...holders.flatMap(({ layers }) => layers.flat())]);
    const sources = [...ownTexts, ...heldTexts, ...[...parts].map(({ source }) => source)];
    const templates = [
        state.file,
        ...given.flatMap((item) => declaration.filesOf(item) ?? listFiles(state, item.value)),
        ...holders.flatMap((one) => held('values', [one]).flatMap((item) => listFiles(one, item))),
    ];
    const included = isTemplated ? readIncluded(sources, templates) : [];
    let computed;
    let written;
    const isWritten = (text) => (written ??= (0,_written_js__WEBPACK_IMPORTED_MODULE_7__/* .indexWritten */ .ad)(sources))(text);
    const listComputed = () => (computed ??= (0,_written_js__WEBPACK_IMPORTED_MODULE_7__/* .findComputed */ .TX)(values.values, isWritten));
    const mayHaveTaken = () => isTemplated && (inManifests || declaration.isPatched() || listComputed().length > 0);
    const own = findOwnFiles(context, declaration);
    const ofEnvironment = held('secrets').length > 0;
    const files = [
        ...own.files,
        ...holders.flatMap((one) => held('secrets', [one]).flatMap((item) => findFiles(context, one, item))),
    ];
    const { options, env } = context;
    const isNearStore = isTemplated &&
        ([...sources, ...included].some((text) => FETCH.test(text)) ||
            namesStore(held('values'), [
                ...heldTexts,
                ...included,
                JSON.stringify([options.helmfileFlags.load, env]),
            ]));
    const viaStore = values.unreadable ||
        namesStore(ownItems, [...ownTexts, ...files.map(({ text }) => text)]) ||
        (isNearStore && mayHaveTaken());
    const documents = [...ownItems, ...ownTexts.filter(_written_js__WEBPACK_IMPORTED_MODULE_7__/* .holdsReference */ .sm).map(_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseFields */ .L5)];
    const secrecy = {
        files,
        paths: [
            ...own.files.flatMap(({ encrypted }) => encrypted.map(({ path }) => path)),
            ...documents.flatMap(findReferences),
        ],
        viaState: ofEnvironment || !own.areAsWritten,
        viaStore,
        mayRerun: !states.some(cannotBeRerun),
        listComputed,
        isWritten,
    };
    const hasOwn = declaration.items('secrets').length > 0;
    return { opaque: hasOwn || viaStore || (ofEnvironment && mayHaveTaken()), secrecy };
}
/** What templates take in with `include` and `readFile`. helmfile looks for both beside the template's own file. */
function readIncluded(sources, templates) {
    const folders = [...new Set(templates.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(file)))];
    const read = (name) => folders.flatMap((folder) => (0,_support_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .expand */ .fT)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, name))).flatMap((file) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file) ?? []);
    const helpers = sources.some((text) => /\b(?:include|template) "/.test(text)) ? read('_*.tpl') : [];
    const names = [...sources, ...helpers].flatMap((text) => text.match(/(?<=readFile ")[^"]+/g) ?? []);
    return [...helpers, ...[...new Set(names)].flatMap(read)];
}
function listFiles(state, item) {
    return typeof item === 'string' ? expandItem(state, item) : [];
}
/** helmfile renders the `.gotmpl` files of a folder of plain manifests with the state's values. */
function hasTemplatedManifests(declaration) {
    const names = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(declaration.state.file), declaration.text('chart')));
    return (declaration.text('chart') !== '' &&
        !names.includes('Chart.yaml') &&
        names.some((name) => name.endsWith('.gotmpl')));
}
/** `areAsWritten`: each is known by its path, and helmfile passes it on without rendering it. */
function findOwnFiles(context, declaration) {
    const items = declaration.items('secrets');
    const isPlain = (path) => !(0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(path) || (!path.endsWith('.gotmpl') && context.decryptor.files.get(path)?.documents !== undefined);
    return {
        files: items.flatMap((item) => findFiles(context, declaration.state, item.value, declaration.filesOf(item))),
        areAsWritten: items.every((item) => declaration.filesOf(item)?.some(_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo) && declaration.filesOf(item)?.every(isPlain)),
    };
}
/** An item that is inline or remote has a temporary name, so it may be any file that was decrypted. */
function findFiles({ decryptor }, state, item, paths) {
    if (typeof item !== 'string' || (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isRemote */ .Vx)(item))
        return [...decryptor.files.values()];
    return (paths ?? expandItem(state, item)).flatMap((path) => decryptor.files.get(path) ?? []);
}
/**
 * A hook could hand made-up values to a cluster, or leave them in the checkout. A state's own helm could decrypt
 * with the user's plugin, unseen.
 */
function cannotBeRerun(state) {
    const hasHook = (text) => /\bhooks\b/.test(text) && /\b(?:prepare|cleanup)\b/.test(text);
    return (state.layers.flat().some(({ source, rendered }) => hasHook(source) || hasHook(rendered)) ||
        ((0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_2__/* .stateSetting */ .K7)(state, 'helmBinary') ?? 'helm') !== 'helm');
}
/** Where a values file, or an item of `values` or `set`, has a reference. */
function findReferences(document) {
    const name = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__.at)(document, 'name');
    if (typeof name === 'string' && (0,_written_js__WEBPACK_IMPORTED_MODULE_7__/* .holdsReference */ .sm)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__.at)(document, 'value'))))
        return [name.split('.'), ['value']];
    return [...(0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__/* .leaves */ .FQ)(document)].flatMap(([path, value]) => path.length > 0 && (0,_written_js__WEBPACK_IMPORTED_MODULE_7__/* .holdsReference */ .sm)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(value)) ? [path] : []);
}
/** A remote values file counts, since it cannot be read here. */
function namesStore(items, texts) {
    return (items.some((item) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isRemote */ .Vx)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)(item))) || [...texts, JSON.stringify(items)].some(_written_js__WEBPACK_IMPORTED_MODULE_7__/* .holdsReference */ .sm));
}
/** The items of `values` or `secrets` that a state has for its own templates, or passes to a nested state. */
function listHeld(state, environment, key) {
    const own = [...(0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsAt */ .z1)(state, 'environments', environment, key), ...(0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsAt */ .z1)(state, key)];
    const passed = (0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_2__/* .stateItems */ .KJ)(state, 'helmfiles').map(({ value }) => (0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__.at)(value, key));
    return [...own.map(({ value }) => value), ...passed].flatMap(_support_data_js__WEBPACK_IMPORTED_MODULE_8__/* .listOf */ .c3);
}
function expandItem(state, item) {
    return (0,_support_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .expand */ .fT)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(state.file), (0,_support_words_js__WEBPACK_IMPORTED_MODULE_5__/* .splitAtTemplates */ .r7)(item).join('*')));
}
/** The text of each file that an item of `values` can mean. */
function readItem(state, item) {
    return typeof item === 'string' ? expandItem(state, item).flatMap((file) => (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file) ?? []) : [];
}


/***/ }),

/***/ 96154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TX: () => (/* binding */ findComputed),
/* harmony export */   ad: () => (/* binding */ indexWritten),
/* harmony export */   sm: () => (/* binding */ holdsReference)
/* harmony export */ });
/* unused harmony export REFERENCE */
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66131);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88896);
// Tells the values that a repository's files spell out from those that a store, a program or a variable gave.


/** A reference that helmfile resolves with vals. */
const REFERENCE = /\b(?:secret)?ref\+\w+:\/\/.*/g;
function holdsReference(text) {
    return text.search(REFERENCE) >= 0;
}
/** Whether a text stands in one of the sources, as a whole key or value. */
function indexWritten(sources) {
    const written = new Set(['', 'true', 'false']);
    for (const source of new Set(sources))
        for (const text of listScalars(source))
            written.add(text);
    return (text) => written.has(text) || text.split('\n').every((line) => written.has(line.trim()));
}
/** The paths of the values whose text, or one of whose keys, is not written. */
function findComputed(values, isWritten) {
    return [...(0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .leaves */ .FQ)(values)]
        .filter(([path, value]) => ![(0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value), ...path.filter((key) => typeof key === 'string')].every(isWritten))
        .map(([path]) => path);
}
/** A template is no YAML, so it is cut wherever a scalar could begin or end. */
function* listScalars(source) {
    const { data } = source.includes('{{') ? {} : (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseValuesFile */ .gX)(source);
    for (const [path, value] of (0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .leaves */ .FQ)(data ?? {})) {
        yield* path.map(String);
        yield (0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value);
        // `set` names a path as `a.b[0].c`.
        if (path.at(-1) === 'name')
            yield* (0,_support_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value).split(/[.[\]]/);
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
        for (const piece of pieces.map((one) => one.trim()))
            yield* [piece, String(Number(piece))];
    }
}


/***/ }),

/***/ 32281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ settle),
/* harmony export */   k: () => (/* binding */ awaitedLater)
/* harmony export */ });
/** Like `Promise.all`, but nothing is still running when it rejects. */
async function settle(work) {
    await Promise.allSettled(work);
    return Promise.all(work);
}
/** For work that runs in the background for a while: if it fails meanwhile, that must not end the process. */
function awaitedLater(work) {
    work.catch(() => undefined);
    return work;
}


/***/ })

};
