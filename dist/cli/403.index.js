export const id = 403;
export const ids = [403,820];
export const modules = {

/***/ 43081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ holdsChart),
/* harmony export */   w: () => (/* binding */ checkPin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26774);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97184);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38692);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46134);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95252);
// Everything that can be known about a pin without rendering it.







const FINE = { pinErrors: [], unresolved: false };
async function checkPin(pin, circumstances) {
    const malformed = (0,_pin_js__WEBPACK_IMPORTED_MODULE_5__/* .malformedDigest */ .K9)(pin);
    if (malformed)
        return unresolvedBy(malformed);
    const local = pin.kind === 'local' ? await checkLocal(pin, circumstances) : undefined;
    const { pinErrors, unresolved } = local ?? { pinErrors: (0,_pin_js__WEBPACK_IMPORTED_MODULE_5__/* .lintPin */ .dr)(pin), unresolved: false };
    const { store, acceptsWrongDigest } = circumstances;
    if (!store || unresolved || pin.kind === 'getter')
        return { pinErrors, unresolved };
    try {
        if (pin.kind === 'local') {
            if (pin.verify !== undefined)
                await store.checkSignature(pin);
            return { pinErrors, unresolved };
        }
        if (pin.kind === 'git') {
            if (pinErrors.length === 0)
                await store.checkRef(pin);
            return { pinErrors, unresolved: false };
        }
        const { chart, wrongDigest } = await store.inspect(pin);
        if (wrongDigest) {
            if (!acceptsWrongDigest)
                throw wrongDigest;
            store.accept(chart);
            pinErrors.push(wrongDigest);
        }
        if (pin.kind === 'tarball')
            pinErrors.push(...ignoredVersion(pin, chart.version, 'the archive'));
        return { pinErrors, unresolved: false, chart };
    }
    catch (error) {
        if (!(error instanceof _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .PinError */ .sM))
            throw error;
        return { pinErrors: [...pinErrors, error], unresolved: error.rule !== 'pin-not-exact' };
    }
}
async function checkLocal(pin, circumstances) {
    if ((0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(pin.path))
        return FINE;
    if (!(0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)(pin.path)) {
        const message = `The chart ${pin.chart} does not exist.${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_3__/* .didYouMean */ .au)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(pin.path), (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(pin.path)))}`;
        return unresolvedBy(new _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .PinError */ .sM('pin-not-found', 'chart', message));
    }
    if (!holdsChart(pin.path)) {
        const message = `The folder ${pin.chart} holds no chart and no manifest. If it is a submodule, check it out.`;
        return unresolvedBy(new _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .PinError */ .sM('pin-not-found', 'chart', message));
    }
    const { dependencies, badLock } = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .readDependencies */ .gF)(pin.path, circumstances.repositories);
    const results = await (circumstances.skipDeps
        ? checkVendored((0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .listSubchartFolders */ .iu)(pin.path), dependencies, circumstances)
        : checkDependencies(pin.path, dependencies, (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .descend */ .Xn)([], pin.path), circumstances));
    const alias = circumstances.repositories.find(({ name }) => pin.chart.startsWith(`${name}/`));
    const shadowed = `The folder ${pin.chart} hides the chart of that name in ${alias?.url ?? ''}: helm takes the folder. Rename it, or give its path from the state file, starting with "./" or "../".`;
    return {
        pinErrors: [
            ...(alias
                ? [new _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .PinError */ .sM('chart-shadowed', 'chart', shadowed, pin.version ? 'error' : 'warning')]
                : ignoredVersion(pin, (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .readMetadata */ ._6)(pin.path).version, 'its Chart.yaml')),
            ...(badLock && !circumstances.skipDeps ? [badLock] : []),
            ...results.flatMap((result) => result.pinErrors),
        ],
        unresolved: results.some(({ unresolved }) => unresolved),
    };
}
/** An archive, a chart's folder, or one of manifests, from which helmfile makes a chart. */
function holdsChart(path) {
    if (!(0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)(path))
        return (0,_base_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(path);
    const names = (recursive) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path, { recursive, encoding: 'utf8' });
    return [false, true].some((deep) => names(deep).some((name) => /\.ya?ml(\.gotmpl)?$|Kustomization$/.test(name)));
}
/** Those that will be built for the chart in `folder`, and for each local chart below it. */
async function checkDependencies(folder, dependencies, trail, circumstances) {
    const checkSubchart = async (path, placeOf) => {
        try {
            const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path);
            const missing = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .readMissing */ .Tm)(real, circumstances.repositories, (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .listSubchartFolders */ .iu)(real));
            return await checkDependencies(real, missing, (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .descend */ .Xn)(trail, real), circumstances);
        }
        catch (error) {
            if (!(error instanceof _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .PinError */ .sM))
                throw error;
            return [unresolvedBy(error.placed(placeOf))];
        }
    };
    const unpacked = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .listUnpacked */ .oI)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
    const results = await Promise.all([
        ...dependencies.map(async (dependency) => {
            const { pin, placeOf } = dependency;
            const result = await checkDependency(dependency, circumstances);
            const isPacked = pin?.kind === 'local' && !result.unresolved && !unpacked.includes(pin.path);
            return isPacked ? checkSubchart(pin.path, placeOf) : result;
        }),
        ...unpacked.map((path) => checkSubchart(path, () => ({ file: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'Chart.yaml'), line: 1 }))),
    ]);
    return results.flat();
}
async function checkDependency(dependency, circumstances) {
    const { pin, pinError, placeOf } = dependency;
    if (pinError)
        return unresolvedBy(pinError);
    if (pin && pin.kind !== 'local') {
        const { pinErrors, unresolved } = await checkPin(pin, circumstances);
        return { pinErrors: pinErrors.map((found) => found.placed(placeOf)), unresolved };
    }
    const found = pin && (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_4__/* .readMetadata */ ._6)(pin.path).version;
    if (found === '')
        return wrong(dependency, 'pin-not-found', 'repository', 'names a folder that holds no chart.');
    if (!found || (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .satisfies */ .ib)(found, pin.version))
        return FINE;
    return wrong(dependency, 'pin-mismatch', 'version', `is pinned to ${pin.version}, but its folder holds ${found}.`);
}
/** When dependencies are skipped, what `charts/` holds is what renders. */
async function checkVendored(held, dependencies, circumstances) {
    const checking = dependencies.map(async (dependency) => {
        const { name, pin } = dependency;
        const versions = held.flatMap((subchart) => (subchart.name === name ? subchart.version : []));
        if (pin && versions.some((version) => (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .satisfies */ .ib)(version, pin.version)))
            return FINE;
        const result = await checkDependency(dependency, circumstances);
        if (!pin || versions.length === 0 || result.unresolved)
            return result;
        const message = `is pinned to ${pin.version}, but dependencies are skipped and charts/ holds ${versions.join(', ')}. Run "helm dependency update".`;
        return wrong(dependency, 'pin-mismatch', 'version', message);
    });
    const incomplete = held.flatMap(({ name, lacks }) => {
        const dependency = dependencies.find((declared) => declared.name === name);
        // A chart from a repository is taken as it was published.
        if (!lacks || (dependency?.pin && dependency.pin.kind !== 'local'))
            return [];
        const message = `Dependencies are skipped, and the subchart ${name} lacks its dependency ${lacks}, which helm would leave out. Build the innermost chart first, or do not skip dependencies.`;
        return unresolvedBy(new _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .PinError */ .sM('pin-not-found', dependency?.placeOf('chart') ?? 'chart', message));
    });
    return [...(await Promise.all(checking)), ...incomplete];
}
function wrong({ name, placeOf }, rule, part, message) {
    return unresolvedBy(new _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .PinError */ .sM(rule, placeOf(part), `The dependency ${name} ${message}`));
}
function unresolvedBy(pinError) {
    return { pinErrors: [pinError], unresolved: true };
}
function ignoredVersion({ chart, version }, actual, where) {
    if (!(0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .isExact */ .u0)(version) || !actual || (0,_versions_js__WEBPACK_IMPORTED_MODULE_6__/* .isSame */ .Ft)(version, actual))
        return [];
    const message = `Version ${version} is ignored: ${chart} deploys ${actual}, as ${where} says. Remove this version, or make them agree.`;
    return [new _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .PinError */ .sM('pin-ignored', 'version', message, 'warning')];
}


/***/ }),

/***/ 38692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tm: () => (/* binding */ readMissing),
/* harmony export */   Xn: () => (/* binding */ descend),
/* harmony export */   _6: () => (/* binding */ readMetadata),
/* harmony export */   gF: () => (/* binding */ readDependencies),
/* harmony export */   iu: () => (/* binding */ listSubchartFolders),
/* harmony export */   oI: () => (/* binding */ listUnpacked),
/* harmony export */   us: () => (/* binding */ isSelfContained),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(32716);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34);
/* harmony import */ var _base_yaml_outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35871);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17190);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90564);
/* harmony import */ var _helmignore_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14863);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(46134);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(95252);
// The dependencies of a local chart, at any depth: the pins in its Chart.yaml and Chart.lock, and its charts/.












/** Links can make a chart hold itself. */
const MAX_DEPTH = 16;
/** The type Dependency of helm's pkg/chart/dependency.go. */
const ENTRY = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
    name: _base_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    version: _base_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    repository: _base_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    condition: _base_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
    tags: zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(_base_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq).catch([]),
    enabled: zod__WEBPACK_IMPORTED_MODULE_11__/* .boolean */ .zMY().catch(false),
    'import-values': zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .unknown */ .L5J()).catch([]),
    alias: _base_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq,
});
const LIST = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ digest: _base_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq, dependencies: zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .preprocess */ .vkY(_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf, ENTRY)).catch([]) });
/** Empty texts when the Chart.yaml is missing or broken. */
function readMetadata(folder) {
    return parseMetadata((0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'Chart.yaml')));
}
function parseMetadata(text = '') {
    let fields = {};
    try {
        fields = (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseAsText */ .vY)(text);
    }
    catch {
        // helm names the fault when it renders.
    }
    return { name: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(fields.name), version: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(fields.version) };
}
/** Whether it is a chart's folder that plainly names no dependency, and neither does one in its `charts/`. */
function isSelfContained(folder, depth = 0) {
    const isPlain = (name) => depth < MAX_DEPTH && isSelfContained((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), depth + 1);
    return namesNoDependency(folder) && listUnpacked(folder).every(isPlain);
}
function namesNoDependency(folder) {
    const text = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'Chart.yaml'));
    return text !== undefined && !/dependencies/i.test(text) && !(0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'requirements.yaml'));
}
/** The subcharts that are folders, each as `charts/name`. */
function listUnpacked(folder) {
    return listChartsFolder(folder).filter((name) => (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name, 'Chart.yaml')));
}
function listChartsFolder(folder) {
    return (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'charts')).flatMap((name) => (/^[._]/.test(name) ? [] : `charts/${name}`));
}
/** Without those that cannot be read, which helm names when it renders. */
function listSubchartFolders(folder) {
    return listChartsFolder(folder).flatMap((name) => {
        try {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name);
            const files = (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_7__/* .readChart */ .VR)(path);
            return { path, ...parseMetadata(files.get('Chart.yaml')?.toString()), lacks: findLacking(files) };
        }
        catch {
            return [];
        }
    });
}
/** helm looks for the dependencies of a release's chart, and renders a subchart without those that it lacks. */
function findLacking(files) {
    const read = (name) => files.get(name)?.toString();
    const folders = [...files.keys()].flatMap((name) => /^((?:charts\/[^/]+\/)*)Chart\.yaml$/.exec(name)?.[1] ?? []);
    return folders.flatMap((folder) => {
        const held = folders
            .filter((inner) => inner && inner.replace(/charts\/[^/]+\/$/, '') === folder)
            .map((inner) => parseMetadata(read(`${inner}Chart.yaml`)).name);
        const { dependencies } = parseList(read(`${folder}requirements.yaml`) ?? read(`${folder}Chart.yaml`));
        return dependencies.map(({ name }) => name).filter((name) => !held.includes(name));
    })[0];
}
/** As helm reads it, to which an unquoted version 1.10 is 1.1. */
function parseList(text = '') {
    const { data = {}, unreadable } = (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseValuesFile */ .gX)(text);
    return { ...LIST.parse(data), unreadable };
}
/** A subchart is taken as helm takes it, with what its `charts/` holds. Only what is not there is built. */
function holds({ path, name, version, lacks }, { pin, ...wanted }) {
    if (name !== wanted.name)
        return false;
    if (!pin || !(0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(path))
        return true;
    return (0,_versions_js__WEBPACK_IMPORTED_MODULE_10__/* .satisfies */ .ib)(version, pin.version) && !(lacks && pin.kind === 'local' && readMetadata(pin.path).name);
}
/** `parents` with one more chart, by its real path. Throws a PinError when a chart depends on itself. */
function descend(parents, folder) {
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    if (!parents.includes(real))
        return [...parents, real];
    const cycle = [...parents.slice(parents.indexOf(real)), real].map((path) => readMetadata(path).name || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
    throw new _pin_js__WEBPACK_IMPORTED_MODULE_9__/* .PinError */ .sM('render-failed', 'repository', `The dependencies form a cycle: ${cycle.join(' -> ')}.`);
}
function readDependencies(folder, repositories) {
    if (namesNoDependency(folder))
        return { dependencies: [] };
    const legacy = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'requirements.yaml'));
    const [listName, lockName] = legacy
        ? ['requirements.yaml', 'requirements.lock']
        : ['Chart.yaml', 'Chart.lock'];
    const declared = parseList((0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, listName))).dependencies;
    const { digest, dependencies: locked, unreadable } = parseList((0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, lockName)));
    const placeIn = (name, ...path) => (0,_base_yaml_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .placeInFile */ .ZU)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), ['dependencies', ...path]);
    const dependencies = declared.map(({ name, version: range, repository: address }, index) => {
        const fits = (entry) => entry?.name === name && (0,_versions_js__WEBPACK_IMPORTED_MODULE_10__/* .satisfies */ .ib)(entry.version, range);
        const lockIndex = fits(locked[index]) ? index : locked.findIndex(fits);
        const fromLock = lockIndex >= 0 && !(0,_versions_js__WEBPACK_IMPORTED_MODULE_10__/* .isExact */ .u0)(range);
        const placeOf = (part) => {
            if (part === 'version' && fromLock)
                return placeIn(lockName, lockIndex, 'version');
            return placeIn(listName, index, part === 'chart' ? 'name' : part);
        };
        const version = fromLock ? (locked[lockIndex]?.version ?? '') : range;
        if (address.startsWith('file://')) {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, address.slice('file://'.length));
            return { name, placeOf, pin: { kind: 'local', chart: name, version, path } };
        }
        if (!address)
            return { name, placeOf };
        const url = resolveAlias(address, repositories);
        if (!url) {
            const message = `The dependency ${name} comes from ${address}, but no repository has that name.`;
            return { name, placeOf, pinError: new _pin_js__WEBPACK_IMPORTED_MODULE_9__/* .PinError */ .sM('repo-unknown', placeOf('repository'), message) };
        }
        const repository = { ...(0,_pin_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoryAt */ .uw)(url, repositories), name: '_', url };
        const pin = (0,_pin_js__WEBPACK_IMPORTED_MODULE_9__/* .parsePin */ .N3)(`_/${name}`, version, { repositories: [repository] });
        return { name, placeOf, pin: { ...pin, chart: name } };
    });
    const badLock = (place, fault) => {
        const message = `${lockName} ${fault}, so helm refuses to build the chart. Run "helm dependency update" and commit the lock.`;
        return { dependencies, badLock: new _pin_js__WEBPACK_IMPORTED_MODULE_9__/* .PinError */ .sM('lock-stale', place, message) };
    };
    if (declared.length === 0 || isIgnored(folder, lockName))
        return { dependencies };
    if (unreadable)
        return badLock(placeIn(lockName), `is not valid YAML (${unreadable})`);
    if (!digest || legacy || dependencies.some(({ pinError }) => pinError))
        return { dependencies };
    const asHelmSees = declared.map((fields) => ({
        ...fields,
        repository: resolveAlias(fields.repository, repositories) ?? '',
    }));
    if (lockDigestFits(digest, asHelmSees, locked))
        return { dependencies };
    const moved = declared.findIndex(({ name, version }) => !locked.some((entry) => entry.name === name && (0,_versions_js__WEBPACK_IMPORTED_MODULE_10__/* .satisfies */ .ib)(entry.version, version)));
    const place = moved >= 0 ? placeIn(listName, moved, 'version') : placeIn(listName);
    return badLock(place, `is out of date with ${listName}`);
}
/** Those of a subchart's dependencies that are not among `held`. One that comes from nowhere has an error. */
function readMissing(folder, repositories, held) {
    return readDependencies(folder, repositories)
        .dependencies.filter((dependency) => !held.some((subchart) => holds(subchart, dependency)))
        .map((dependency) => {
        const { name, pin, pinError, placeOf } = dependency;
        if (pin ?? pinError)
            return dependency;
        const message = `The dependency ${name} of ${readMetadata(folder).name} names no repository, and is not in its charts/.`;
        return { ...dependency, pinError: new _pin_js__WEBPACK_IMPORTED_MODULE_9__/* .PinError */ .sM('pin-not-found', placeOf('chart'), message) };
    });
}
/** helm does not see a lock that the chart's .helmignore names. A bad rule is reported when the chart is copied. */
function isIgnored(folder, name) {
    try {
        return (0,_helmignore_js__WEBPACK_IMPORTED_MODULE_8__/* .readHelmignore */ .J)(folder)(name);
    }
    catch {
        return false;
    }
}
function resolveAlias(address, repositories) {
    const alias = /^(?:@|alias:)(.*)/.exec(address)?.[1];
    return alias === undefined ? address : repositories.find(({ name }) => name === alias)?.url;
}
/** helm's digest is the SHA-256 of both lists as Go's JSON writes its Dependency type. */
function lockDigestFits(digest, declared, locked) {
    const text = (value) => value.replace(/\s/g, ' ');
    const filled = (value) => value === '' || (Array.isArray(value) && value.length === 0) ? undefined : value;
    const sorted = (value) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(value) ? Object.fromEntries(Object.entries(value).sort()) : value;
    const asGo = (fields) => ({
        name: text(fields.name),
        version: filled(text(fields.version)),
        repository: text(fields.repository),
        condition: filled(text(fields.condition)),
        tags: filled(fields.tags.map(text)),
        enabled: fields.enabled || undefined,
        'import-values': filled(fields['import-values'].map(sorted)),
        alias: filled(text(fields.alias)),
    });
    const json = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .asGoJson */ .Tz)(JSON.stringify([declared.map(asGo), locked.map(asGo)]));
    return digest === `sha256:${(0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(json)}`;
}


/***/ }),

/***/ 14863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readHelmignore)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67987);
// A chart's .helmignore, as pkg/ignore/rules.go of helm reads it.



/** Gives a test for paths inside the folder. Throws on a rule that helm refuses. */
function readHelmignore(folder) {
    const rules = ((0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, '.helmignore')) ?? '')
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line && !line.startsWith('#'))
        .map((line) => {
        const glob = line.replace(/^!/, '').replace(/\/$/, '');
        const matches = (0,_base_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .parseGlob */ .qF)(glob.replace(/^\//, ''));
        if (!matches || line.includes('**'))
            throw new Error(`helm refuses the rule ${line} of its .helmignore`);
        // Most rules hold a word, such as `.swp`, that few paths do.
        const word = /[[\\]/.test(glob) ? '' : (/[^*?/]+/.exec(glob)?.[0] ?? '');
        // To helm, a rule with `!` ignores all that it does not match.
        return (path) => line.startsWith('!') !==
            (path.includes(word) &&
                matches(glob.includes('/') ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)) &&
                (!line.endsWith('/') || (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, path))));
    });
    return (path) => rules.some((ignores) => ignores(path));
}


/***/ }),

/***/ 19250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ ChartCopies),
/* harmony export */   yZ: () => (/* binding */ buildDependencies)
/* harmony export */ });
/* unused harmony export copyChart */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var tar__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98697);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26774);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90564);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38692);
/* harmony import */ var _helmignore_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14863);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(46134);
// Local charts are built in a private copy, so that the checkout is left as it was found.










/** Copies of the charts in the checkout, which a hook may change or delete while the run still needs them. */
class ChartCopies {
    #scratch;
    /** By content, since the environments of a stack and its base revision mostly have the same charts. */
    #byContent = new Map();
    constructor(scratch) {
        this.#scratch = scratch;
    }
    /** The chart has been read by the time this returns. `build` adds the dependencies to a new copy. */
    async copy(path, build) {
        const place = (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .newFolder */ .lC)(this.#scratch, 'chart'), name);
        if ((0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(path)) {
            const copy = place('chart.tgz');
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(path, copy);
            return (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_6__/* .describeChart */ .cL)(copy);
        }
        const files = readOwnFiles(path);
        const write = () => (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeFiles */ .hV)(place((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)), files);
        if (build) {
            const copy = write();
            await build(copy);
            return (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_6__/* .describeChart */ .cL)(copy);
        }
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path));
        for (const [name, content] of files)
            hash.update(`\0${name}\0${content.length}\0`).update(content);
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(this.#byContent, hash.digest('hex'), () => (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_6__/* .describeChart */ .cL)(write(), (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_6__/* .withSubcharts */ .y_)(files)));
    }
}
function copyChart(from, to) {
    (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeFiles */ .hV)(to, readOwnFiles(from));
}
/** Without what its .helmignore leaves out. */
function readOwnFiles(folder) {
    const isIgnored = (0,_helmignore_js__WEBPACK_IMPORTED_MODULE_8__/* .readHelmignore */ .J)(folder);
    return (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_6__/* .readChartFolder */ .z_)(folder, (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path) === '.git' || isIgnored(path));
}
/**
 * Does what `helm dependency build` would do for `origin`, in `copy` and with archives that were checked.
 * Unlike helm, it goes on into each local subchart, and builds the dependencies that are missing there.
 */
async function buildDependencies(origin, copy, repositories, store) {
    /** Gives the archives that it added, also to the subcharts that are folders. */
    const build = async (from, to, parents) => {
        const trail = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_7__/* .descend */ .Xn)(parents, from);
        const isTop = parents.length === 0;
        const held = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_7__/* .listSubchartFolders */ .iu)(to);
        const declared = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_7__/* .readDependencies */ .gF)(from, repositories).dependencies;
        const wanted = isTop ? declared : (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_7__/* .readMissing */ .Tm)(from, repositories, held);
        for (const subchart of wanted.length > 0 ? held.filter(({ path }) => (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(path)) : []) {
            const isUsed = declared.some((other) => !(isTop && other.pin) && (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_7__/* .holds */ .v9)(subchart, other));
            if (!isUsed && (isTop || wanted.some(({ name }) => name === subchart.name)))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(subchart.path);
        }
        const unpacked = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_7__/* .listUnpacked */ .oI)(to);
        const inner = [];
        for (const name of unpacked)
            inner.push(...(await build((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(from, name)), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(to, name), trail)));
        const own = [];
        const place = (name, version) => {
            const archive = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(to, 'charts', (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(`${name}-${version}.tgz`));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(archive), { recursive: true });
            own.push(archive);
            return archive;
        };
        for (const { name, pin, pinError } of wanted) {
            if (pinError && !isTop)
                throw pinError;
            if (pin?.kind === 'classic' || pin?.kind === 'oci') {
                const chart = await store.fetch(pin);
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(chart.path, place(name, chart.version));
            }
            else if (pin?.kind === 'local' && !unpacked.includes((0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(from, pin.path))) {
                const { version } = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_7__/* .readMetadata */ ._6)(pin.path);
                if (!version)
                    throw new _pin_js__WEBPACK_IMPORTED_MODULE_9__/* .PinError */ .sM('pin-not-found', 'chart', `The dependency ${name} names a folder that holds no chart.`);
                const folder = place(name, version).replace(/\.tgz$/, '');
                copyChart(pin.path, folder);
                await build((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(pin.path), folder, trail);
                pack(folder);
            }
        }
        // helm misses an ignored archive of the release's own chart, but not one of a subchart.
        if (isTop)
            refuseIgnored(to, inner);
        return [...own, ...inner];
    };
    await build(origin, copy, []);
}
function refuseIgnored(chart, archives) {
    const ignored = archives.map((archive) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(chart, archive)).find((0,_helmignore_js__WEBPACK_IMPORTED_MODULE_8__/* .readHelmignore */ .J)(chart));
    const message = `The chart's .helmignore names ${ignored ?? ''}, so helm would leave that dependency out.`;
    if (ignored)
        throw new _pin_js__WEBPACK_IMPORTED_MODULE_9__/* .PinError */ .sM('render-failed', 'chart', message);
}
/** Replaces a folder by its archive, since helm would apply the parent's .helmignore to a folder. */
function pack(folder) {
    // helm passes over hidden templates in a folder, but not in an archive. An empty one counts in plan digest 1.
    for (const name of (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'templates'))) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'templates', name);
        if (name.startsWith('.') && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).size > 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { recursive: true });
    }
    const options = {
        file: `${folder}.tgz`,
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder),
        gzip: { level: 0 },
        portable: true,
        noMtime: true,
    };
    (0,tar__WEBPACK_IMPORTED_MODULE_3__/* .create */ .vt)({ ...options, sync: true }, [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(folder)]);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true });
}


/***/ }),

/***/ 46134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Io: () => (/* binding */ withLastSlash),
/* harmony export */   K9: () => (/* binding */ malformedDigest),
/* harmony export */   N3: () => (/* binding */ parsePin),
/* harmony export */   dr: () => (/* binding */ lintPin),
/* harmony export */   lL: () => (/* binding */ noSuchVersion),
/* harmony export */   qo: () => (/* binding */ isSameUrl),
/* harmony export */   sM: () => (/* binding */ PinError),
/* harmony export */   uw: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* unused harmony export gitSource */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97184);
/* harmony import */ var _registry_image_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23100);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95252);
// What a chart reference and a version mean, and what can be wrong with them before anything is fetched.





/** Something wrong with a pin. `at` is the part of it to edit, or the very place. */
class PinError extends Error {
    rule;
    at;
    severity;
    constructor(rule, at, message, severity = 'error') {
        super(message);
        this.rule = rule;
        this.at = at;
        this.severity = severity;
    }
    /** The same, at the place where its part of the pin is written. */
    placed(placeOf) {
        return typeof this.at === 'string'
            ? new PinError(this.rule, placeOf(this.at), this.message, this.severity)
            : this;
    }
}
/** Throws a PinError when the reference names a repository that nobody declared. */
function parsePin(chart, version, scope) {
    if (chart.startsWith('oci://'))
        return ociPin(chart, chart, version, repositoryAt(chart, scope.repositories));
    if (/^git(::|[+@]|:\/\/)/.test(chart))
        return { kind: 'git', chart, version, ...gitSource(chart) };
    if (/^https?:\/\/[^?]+\.(tgz|tar\.gz)(\?|$)/.test(chart))
        return { kind: 'tarball', chart, version };
    if ((0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isRemote */ .Vx)(chart))
        return { kind: 'getter', chart, version };
    const { folders } = scope;
    const [alias = '', ...rest] = chart.split('/');
    const repository = rest.length > 0 && scope.repositories.find(({ name }) => name === alias);
    const isPath = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(chart) || /^\.\.?$/.test(alias) || rest.length === 0 || rest.length > 2;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((isPath ? folders?.state : folders?.cwd) ?? '', chart);
    const name = rest.join('/');
    if (repository && repository.url.startsWith('oci://'))
        return ociPin(chart, `${repository.url.replace(/\/$/, '')}/${name}`, version, repository);
    if (folders && (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileOrFolder */ .G9)(path))
        return { kind: 'local', chart, version, path };
    if (repository)
        return { kind: 'classic', chart, version, repository, name };
    if (folders && (isPath || (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folders.cwd, alias))))
        return { kind: 'local', chart, version, path };
    const names = scope.repositories.map(({ name }) => name);
    const message = `${chart} is no folder, and no repository is named "${alias}".${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(alias, names)}`;
    throw new PinError('repo-unknown', 'chart', message);
}
/** The declared repository, with its credentials, that an address belongs to; else a bare one. */
function repositoryAt(url, repositories) {
    const isOci = url.startsWith('oci://');
    const address = withLastSlash(url);
    const exact = repositories.find((known) => isOci ? address.startsWith(withLastSlash(known.url)) : address === withLastSlash(known.url));
    // A login holds for a whole registry.
    const host = (text) => text.split('/', 3).join('/');
    const login = repositories.find((known) => isOci && known.username && host(known.url) === host(url));
    return exact?.username ? exact : (login ?? exact ?? { name: '', url });
}
function withLastSlash(url) {
    return url.replace(/(?<!\/)\/*$/, '/');
}
function isSameUrl(url, other) {
    return url.replace(/\/$/, '') === other.replace(/\/$/, '');
}
function ociPin(chart, address, written, repository) {
    const [, name = '', urlDigest] = /^([^@]*)(?:@(.*))?$/s.exec(address) ?? [];
    const urlTag = /:([^/:]+)$/.exec(name)?.[1];
    const ref = urlTag ? name.slice(0, -urlTag.length - 1) : name;
    const [tag, digest] = written.split('@');
    const version = (tag ?? '') || (urlTag ?? '');
    return { kind: 'oci', chart, version, repository, ref, urlTag, digest: urlDigest ?? digest };
}
/** go-getter's `git::https://host/repo.git@path?ref=v1`, and helm-git's `git+https://…`. */
function gitSource(address) {
    const [location = '', query] = address.replace(/^git(::|\+)/, '').split('?');
    const [, host = '', path = ''] = /^((?:\w+:\/\/)?[^/]*)(.*)/s.exec(location) ?? [];
    return { url: host + path.replace(/(@|\/\/).*/, ''), ref: new URLSearchParams(query).get('ref') ?? '' };
}
/** What is wrong with the pin as it is written. */
function lintPin(pin) {
    if (pin.kind === 'git')
        return movingRef(pin, pin.ref, 'chart');
    if (pin.kind === 'classic')
        return pin.repository.url.startsWith('git+')
            ? movingRef(pin, gitSource(pin.repository.url).ref, 'repository')
            : inexactVersion(pin);
    if (pin.kind !== 'oci')
        return [];
    if (pin.urlTag && pin.urlTag !== pin.version) {
        const message = `The tag ${pin.urlTag} in the chart's address is ignored: version ${pin.version} wins. Keep one of them.`;
        return [new PinError('pin-ignored', 'chart', message, 'warning')];
    }
    return pin.digest !== undefined || (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .isTag */ .dz)(pin.version) ? [] : inexactVersion(pin);
}
/** helm would refuse such a digest without asking the registry. */
function malformedDigest(pin) {
    if (pin.kind !== 'oci' || pin.digest === undefined || _registry_image_js__WEBPACK_IMPORTED_MODULE_4__/* .DIGEST */ .Dh.test(pin.digest))
        return undefined;
    const digits = /^sha256:([\da-f]*)$/.exec(pin.digest)?.[1];
    const found = digits === undefined ? '' : `, and this one has ${digits.length}`;
    const message = `The digest "${pin.digest}" is malformed. A digest is sha256: and 64 hexadecimal digits in lower case${found}.`;
    return new PinError('pin-not-found', pin.chart.includes('@') ? 'chart' : 'version', message);
}
function movingRef({ chart }, ref, at) {
    if (!['', 'HEAD', 'main', 'master', 'develop', 'trunk'].includes(ref))
        return [];
    const branch = ref ? `the branch ${ref}` : 'a default branch';
    return [new PinError('pin-not-exact', at, `${chart} follows ${branch}. Set ?ref= to a tag or a commit.`)];
}
function inexactVersion({ chart, version }) {
    if ((0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(version))
        return [];
    const why = version
        ? `is pinned to "${version}", which is not one version`
        : 'has no version, so each run takes the newest';
    return [new PinError('pin-not-exact', 'version', `${chart} ${why}. Write an exact one, or lock it.`)];
}
function noSuchVersion({ chart, version }, available) {
    const message = `${chart} has no version ${version}.${(0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestVersions */ .Az)(version, available)}`;
    return new PinError('pin-not-found', 'version', message);
}


/***/ }),

/***/ 98646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ AssumedApis)
/* harmony export */ });
/* harmony import */ var _chart_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90564);
/* harmony import */ var _helm_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84910);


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
        const chart = (0,_chart_js__WEBPACK_IMPORTED_MODULE_0__/* .writeProbeChart */ .cw)(this.#context.scratch, '# apis: {{ join " " .Capabilities.APIVersions }}');
        const { stdout } = await (0,_helm_js__WEBPACK_IMPORTED_MODULE_1__/* .helm */ .Fs)(this.#context, ['template', 'facts', chart]);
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

/***/ 59881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ changeRelease),
/* harmony export */   LT: () => (/* binding */ isSameByHelmDiff),
/* harmony export */   OQ: () => (/* binding */ takesLabels),
/* harmony export */   SO: () => (/* binding */ withWait),
/* harmony export */   Z$: () => (/* binding */ withLegacyWait),
/* harmony export */   fu: () => (/* binding */ withChart),
/* harmony export */   g_: () => (/* binding */ deployWithoutHooks),
/* harmony export */   ku: () => (/* binding */ writingFlags),
/* harmony export */   mS: () => (/* binding */ findRefusedFlag),
/* harmony export */   nH: () => (/* binding */ withLabel),
/* harmony export */   vG: () => (/* binding */ isDryRun)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32716);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _tools_tools_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41040);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87370);
/* harmony import */ var _helm_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84910);
/* harmony import */ var _upgrade_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25766);
// The helm calls that change a release, and helm-diff's opinion of one.







/** From here on helm prints the chart's notes and the release's values. */
const END_OF_PROGRESS = /^(?:NAME|NOTES|USER-SUPPLIED VALUES|COMPUTED VALUES|HOOKS|MANIFEST):|^Error: /;
const WITH_LABELS = '>=3.13';
const RELEASE = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    manifest: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    hooks: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ manifest: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })).nullish(),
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
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(refusals, key, async () => {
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
    return (0,_tools_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(tools.helm.version, WITH_LABELS);
}
/** helm carries a label over to the next revision unless it is set to null. */
function withLabel(context, call, name, value) {
    return takesLabels(context) ? (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .withFlag */ .zW)(call, '--labels', `${name}=${value ?? 'null'}`) : call;
}
function withWait(call) {
    return (0,_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .readUpgradeFlags */ .M)(call).wait ? call : (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .withFlag */ .zW)(call, '--wait');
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
    const operands = upgrade ? [name, upgrade.chart] : [name];
    const args = [...command, '--no-hooks', `--namespace=${namespace}`, '--', ...operands];
    const exit = await (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .helm */ .Fs)(context, args, { cwd: upgrade?.cwd ?? context.scratch });
    context.signal.throwIfAborted();
    if (exit.code !== 0)
        return { error: (0,_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .readHelmError */ .BQ)(exit) };
    if (!upgrade)
        return { objects: [] };
    const { manifest = '', hooks } = RELEASE.parse(JSON.parse(exit.stdout.slice(exit.stdout.search(/^\{/m))));
    const wanted = (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)((0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFlags */ .bQ)(upgrade.flags), '--no-hooks') ? [] : (hooks ?? []);
    return { objects: [manifest, ...wanted.map((hook) => `${hook.manifest}\n`)].flatMap(_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseManifests */ .Ye) };
}
function isDryRun(call) {
    return (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .has */ .zy)(call, '--dry-run') && (0,_call_js__WEBPACK_IMPORTED_MODULE_3__/* .flagValue */ .y6)(call, '--dry-run') !== 'none';
}


/***/ }),

/***/ 63898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ Renderer)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(62088);
var semver_default = /*#__PURE__*/__webpack_require__.n(semver);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/tools/tools.ts
var tools_tools = __webpack_require__(41040);
// EXTERNAL MODULE: ./src/helm/assumed-apis.ts
var assumed_apis = __webpack_require__(98646);
// EXTERNAL MODULE: ./src/helm/call.ts
var helm_call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/harvest-secrets.ts
var harvest_secrets = __webpack_require__(20197);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/helm/job.ts
var helm_job = __webpack_require__(34675);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
;// CONCATENATED MODULE: ./src/helm/last-document.ts
// `helm template` trims the end of a release's manifest (pkg/cmd/template.go). Helm 4 deploys that white space,
// and it is part of the value when the last object ends in a block of text. Helm 3 trims it everywhere.




/** The output with that white space back in it. `renderToFolder` is asked only when it may matter. */
async function restoreTrailingSpace(output, renderToFolder) {
    if (!mayEndInTextBlock(output))
        return output;
    const last = findLastDocument(output);
    if (!last?.template || !(0,parse/* endsInTextBlock */.O8)(last.text))
        return output;
    const whole = findLastDocument((0,files/* readText */.yR)((0,external_node_path_.join)(await renderToFolder(), last.template)) ?? '')?.text;
    if (!whole)
        return output;
    // Only the white space is taken, since a random value differs in the second render.
    const end = output.lastIndexOf(last.text) + last.text.length;
    return output.slice(0, end).trimEnd() + whole.slice(whole.trimEnd().length) + output.slice(end);
}
/** Spares most releases a second parse. It looks back as far as a document that is surely no hook. */
function mayEndInTextBlock(output) {
    const last = (0,parse/* splitDocuments */.ZF)(output).findLast((text) => /[|>]/.test(text) || !/helm\.sh\/hook|\\/.test(text));
    return /[|>]/.test(last ?? '');
}
/** Hooks are printed after it. */
function findLastDocument(output) {
    for (const text of (0,parse/* splitDocuments */.ZF)(output).reverse()) {
        const [object] = (0,manifest/* parseManifests */.Ye)(text);
        if (!object?.hooks.length)
            return { text, template: object?.template ?? '' };
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/helm/set-flag.ts
var set_flag = __webpack_require__(23223);
// EXTERNAL MODULE: ./src/helm/values.ts
var values = __webpack_require__(81680);
;// CONCATENATED MODULE: ./src/helm/reused-values.ts
// Makes `helm template` render what `helm upgrade --reuse-values` will, since it has no such flag.
// It follows reuseValues in helm's pkg/action/upgrade.go, which is the same in Helm 3 and 4.





/** The chart and the values flags to render with. */
function reuseValues(job, deployed, scratch) {
    const flags = [(0,values/* writeValues */.w)(scratch, deployed.given), ...job.values.flags];
    if (job.valuesMode !== 'reuse')
        return { chart: job.chart.path, flags };
    // The deployed values take the place of the new chart's defaults.
    const chart = (0,helm_chart/* writeChart */.WI)(scratch, [...(0,helm_chart/* filesOf */.R8)(job.chart), ['values.yaml', deployed.all]]);
    // A null removes a deployed value only from those that were given, so it comes back as a default.
    const [given, all] = [(0,parse/* parseFields */.L5)(deployed.given), (0,parse/* parseFields */.L5)(deployed.all)];
    const restored = [...(0,data/* leaves */.FQ)(job.values.values)]
        .filter(([path, value]) => value === null && (0,data.at)(given, ...path) !== undefined)
        .filter(([path]) => path.every((step) => typeof step === 'string'))
        .reduce((values, [path]) => (0,set_flag/* assign */.k)(values, path, (0,data.at)(all, ...path) ?? null), {});
    return { chart, flags: [...flags, (0,values/* writeValues */.w)(scratch, JSON.stringify(restored))] };
}

;// CONCATENATED MODULE: ./src/helm/renderer.ts
// Runs `helm template` against what is known of the cluster, a few at a time.
















/** Far below the system's limit on one argument. */
const APIS_IN_A_FLAG = 400;
class Renderer {
    #context;
    #clusters;
    #hooks;
    #renders = new Map();
    #limit = (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)());
    /** A render on the server mostly waits for it. */
    #serverLimit = (0,p_limit/* default */.A)(3 * (0,external_node_os_.availableParallelism)());
    #assumedApis;
    constructor(context, clusters, hooks = {}) {
        this.#context = context;
        this.#clusters = clusters;
        this.#hooks = hooks;
        this.#assumedApis = new assumed_apis/* AssumedApis */.W(context);
    }
    /** `extraApis` are those that earlier releases will have added. Asking again gives the same render. */
    render(job, extraApis = []) {
        const ofJob = (0,data/* remember */.kY)(this.#renders, job, () => new Map());
        return (0,data/* remember */.kY)(ofJob, extraApis.join(), async () => {
            const rendered = await this.#render(job, extraApis);
            this.#hooks.onRender?.(job, extraApis, rendered);
            return rendered;
        });
    }
    /** The render that was first asked for, with whichever APIs that had. */
    firstRender(job) {
        return this.#renders.get(job)?.values().next().value ?? this.render(job);
    }
    get hasCluster() {
        return this.#clusters !== undefined;
    }
    async #render(job, extraApis) {
        const { release, chart, values, opaque } = job;
        const { secrets } = this.#context;
        (0,harvest_secrets/* harvestJob */.zr)(secrets, job);
        const { chart: path, flags } = await this.#withDeployedValues(job);
        const own = { release, chart, flags, layers: values.layers, values: values.values, opaque };
        const twin = await this.#hooks.findTwin?.(job, extraApis);
        if (twin && 'render' in twin)
            return { ...twin, render: { ...own, objects: [...twin.render.objects] } };
        const namespace = release.namespace ? [`--namespace=${release.namespace}`] : [];
        const args = ['template', release.name, path, '--include-crds', ...namespace, ...flags];
        const question = { ...job, args, extraApis, values: values.values, readsCluster: (0,helm_job/* readsCluster */.Ku)(job) };
        const { exit, ...rest } = await this.#template(question);
        if (exit.code !== 0)
            return { reason: (0,helm/* readHelmError */.BQ)(exit) };
        const output = (0,helm/* isHelm4 */.d7)(this.#context)
            ? await restoreTrailingSpace(exit.stdout, () => this.#renderToFolder(question))
            : exit.stdout;
        const parsed = (0,manifest/* parseManifests */.Ye)(output);
        const objects = values.hasPostRenderer ? markShippedCrds(parsed, chart) : parsed;
        (0,harvest_secrets/* harvestObjects */.yJ)(secrets, objects, release.name);
        return { ...rest, render: { ...own, objects } };
    }
    async #renderToFolder(question) {
        const folder = (0,files/* newFolder */.lC)(this.#context.scratch, 'render');
        await this.#template({ ...question, args: [...question.args, `--output-dir=${folder}`] });
        return folder;
    }
    /** helmfile's own call for a chart that it patches, made against the same cluster as any other. */
    async renderInner(call, chart, connection) {
        const { exit } = await this.#template({
            release: { name: call.operands[0] ?? '', ...(0,helm_call/* readDestination */.FD)(call) },
            args: (0,helm_call/* formatCall */.Ms)((0,helm_call/* without */.FF)(call, '--dry-run', '--validate', '--kube-version', ...connectionNames(call))),
            chart,
            cwd: call.cwd,
            capabilities: call.flags.filter(({ name }) => name === '--kube-version'),
            connection,
            readsCluster: chart.readsCluster,
            values: (0,values/* readValues */.N)(call, this.#context.root).values,
            extraApis: [],
        });
        return exit;
    }
    async #withDeployedValues(job) {
        const cluster = job.valuesMode === 'reset' ? undefined : await this.#clusters?.at(job.connection);
        const deployed = await cluster?.deployedValues(job.release);
        return deployed
            ? reuseValues(job, deployed, this.#context.scratch)
            : { chart: job.chart.path, flags: job.values.flags };
    }
    async #template(question) {
        const context = this.#context;
        const cluster = await this.#clusters?.at(question.connection);
        const upgrade = (await cluster?.listing(question.release)) ? ['--is-upgrade'] : [];
        const args = [...question.args, ...upgrade, ...(cluster?.connection ?? [])];
        const call = (more) => (0,helm/* helm */.Fs)(context, [...args, ...more], { cwd: question.cwd });
        const run = (...more) => this.#limit(call, more);
        const runOnServer = (...more) => this.#serverLimit(call, ['--dry-run=server', ...more]);
        const { looksUp, mayBeMisled } = await this.#judgeNeeds(question, cluster);
        const known = this.#capabilities(question, cluster);
        // Helm 3 takes the version and the APIs from the server only with --validate, and then no others.
        const needsServersOwn = cluster && ((mayBeMisled && !(0,helm/* isHelm4 */.d7)(context)) || losesVersionSuffix(context, cluster, question.chart));
        if (needsServersOwn && question.extraApis.length === 0) {
            const exit = await runOnServer(...((0,helm/* isHelm4 */.d7)(context) ? [] : ['--validate']));
            if (exit.code === 0 || /execution error at|requires kubeVersion/.test(exit.stderr))
                return { exit, byServer: true };
        }
        let caveat;
        // Helm 4's server takes no further APIs.
        if ((looksUp || mayBeMisled) && !((0,helm/* isHelm4 */.d7)(context) && question.extraApis.length > 0)) {
            // Helm 4 would stop at an object that is someone else's. Preflight reports those, all at once.
            const exit = await runOnServer(...((0,helm/* isHelm4 */.d7)(context) ? ['--take-ownership'] : []), ...known);
            const reason = (0,helm/* readHelmError */.BQ)(exit);
            if (exit.code === 0 || (/execution error at|template: /.test(reason) && !/forbidden/.test(reason)))
                return { exit, byServer: (0,helm/* isHelm4 */.d7)(context) };
            const cause = /no matches for kind "[^"]+"/.exec(reason)?.[0] ??
                (/forbidden/.test(reason) ? 'access is forbidden' : 'it refused the objects');
            caveat = `The cluster could not render this release yet (${cause}), so it was rendered without: lookup found nothing, and some changes shown may not happen.`;
        }
        const exit = await run(...known);
        const range = /chart requires kubeVersion: (.+?) which is incompatible/.exec(exit.stderr)?.[1];
        const lowest = range && semver_default().validRange(range) && semver_default().minVersion(range);
        if (!lowest || known.some((flag) => flag.startsWith('--kube-version')))
            return { exit, caveat };
        const version = `${lowest.major}.${lowest.minor}.${lowest.patch}`;
        return {
            exit: await run(...known, `--kube-version=${version}`),
            caveat: `The chart needs Kubernetes ${range}, so it was rendered for ${version}. Set kube-version to check it against your cluster's.`,
        };
    }
    /** What a render with the cluster's APIs as flags would get wrong. That render is several times as fast. */
    async #judgeNeeds(question, cluster) {
        if (!cluster || !question.readsCluster)
            return { looksUp: false, mayBeMisled: false };
        const texts = (0,helm_chart/* readTemplates */.QT)(question.chart, question.values);
        const declared = listDeclaredApis(this.#context, question).join().split(',');
        return {
            looksUp: texts.some((text) => text.includes('lookup')),
            mayBeMisled: await this.#assumedApis.mayMislead(texts, cluster.apis, declared),
        };
    }
    #capabilities(question, cluster) {
        const { capabilities, readsCluster, extraApis } = question;
        const { options } = this.#context;
        const version = options.kubeVersion ?? cluster?.report.version ?? (0,helm_call/* flagValue */.y6)({ flags: capabilities }, '--kube-version');
        const apis = [
            ...listDeclaredApis(this.#context, question),
            ...extraApis,
            ...(readsCluster ? (cluster?.apis ?? []) : []),
        ];
        const flags = version ? [`--kube-version=${version}`] : [];
        for (let from = 0; from < apis.length; from += APIS_IN_A_FLAG)
            flags.push(`--api-versions=${apis.slice(from, from + APIS_IN_A_FLAG).join()}`);
        return flags;
    }
}
/** Those that the inputs and the state say the cluster has. */
function listDeclaredApis({ options }, { capabilities }) {
    const ofState = capabilities.filter(({ name }) => name === '--api-versions');
    return [...options.apiVersions, ...ofState.map(({ value = '' }) => value)];
}
/**
 * helm 3.19 to 4.0 cut `-gke.1` and the like from --kube-version (ParseKubeVersion in their capabilities.go), but
 * not from the version that a cluster gives them. So a chart that reads the version must get it from the cluster.
 * No helm can be told the `33+` that such a cluster gives as its minor version.
 */
function losesVersionSuffix({ options, tools }, cluster, chart) {
    if (options.kubeVersion || !/[-+]/.test(cluster.report.version))
        return false;
    const words = (0,tools_tools/* isWithin */.UO)(tools.helm.version, '>=3.19 <4.1')
        ? ['KubeVersion', 'kubeVersion']
        : ['KubeVersion.Minor'];
    return (0,helm_chart/* chartMentions */.wl)(chart, words);
}
/** A post-renderer may drop the comments that say which objects come from `crds/`. */
function markShippedCrds(objects, chart) {
    const files = [...(0,helm_chart/* filesOf */.R8)(chart)].filter(([path]) => /^(charts\/[^/]+\/)*crds\//.test(path));
    const shipped = new Set(files.flatMap(([, content]) => (0,manifest/* parseManifests */.Ye)(content.toString())).map(manifest/* nameOf */.Vb));
    return objects.map((object) => !object.template && shipped.has((0,manifest/* nameOf */.Vb)(object)) ? { ...object, fromCrdsFolder: true } : object);
}
function connectionNames(call) {
    return (0,helm_call/* connectionFlags */.Kk)(call).map((flag) => flag.split('=')[0] ?? '');
}


/***/ }),

/***/ 85420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readPatches)
/* harmony export */ });
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26774);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53402);
// What helmfile lays over a release's chart.


function readPatches(declaration, root) {
    const lists = _declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .PATCHES */ .r1.map((key) => declaration?.items(key).map((item) => ({ value: item.value, files: declaration.filesOf(item) })));
    const written = lists.map((list) => list?.map(({ value, files }) => files?.map(_base_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR) ?? value));
    // The generated chart's digest has what templated patches came to, but not which of them came to what.
    const templated = lists
        .flatMap((list) => list ?? [])
        .filter(({ value, files }) => typeof value === 'string' && (!files || value.endsWith('.gotmpl')));
    return {
        text: JSON.stringify([written, declaration?.text('forceNamespace')]).replaceAll(root, ''),
        // A transformer may be a program, and a release whose declaration was not found may have anything.
        isComplete: declaration?.items('transformers').length === 0 && templated.length < 2,
    };
}


/***/ }),

/***/ 7074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   b: () => (/* binding */ recordTemplateCalls)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87370);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53402);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78606);
/* harmony import */ var _inventory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84358);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94664);
/* harmony import */ var _relay_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54891);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90429);
// Has helmfile prepare each release, and takes down its `helm template` call in place of running it.









/** One error ends helmfile's run, so it is run again for the rest; but not once for each release. */
const MAX_LOADS = 6;
/** `take` must copy what it needs before it returns: helmfile then deletes the call's files. */
async function recordTemplateCalls(context, inventory, { deployed, wanted }, preparation, take) {
    const { options } = context;
    const waiting = new Set(wanted);
    const recording = { errors: [], unreached: [], stopped: false };
    const hasHooks = wanted.some(({ declaration }) => declaration?.hasHook('prepare'));
    const { states, declarations } = inventory;
    const tuned = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_3__/* .hasAnyHook */ .EP)(states, declarations) ? context : (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .withLazyCollector */ ._z)(context, declarations.length);
    // A selector cannot part namesakes, so helmfile may also come to a release that is not waited for.
    let possible = new Set();
    const byName = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(deployed, ({ release }) => release.name);
    const answer = (call) => {
        const prepared = preparation.answer(call);
        if (prepared || call.command !== 'template')
            return prepared;
        const entry = namedBy(call, byName.get(call.operands[0] ?? '')?.filter((namesake) => possible.has(namesake)) ?? []);
        if (entry && possible.delete(entry) && waiting.delete(entry))
            take(entry, call);
        return _relay_js__WEBPACK_IMPORTED_MODULE_7__/* .DONE */ .DH;
    };
    for (let load = 0; load < MAX_LOADS && waiting.size > 0; load++) {
        const isWhole = waiting.size === deployed.length;
        const selectors = isWhole
            ? options.selectors
            : [...waiting].map(({ release }) => (0,_list_js__WEBPACK_IMPORTED_MODULE_6__/* .releaseSelector */ .Tg)(release));
        const flags = options.helmfileFlags.render.filter((flag) => isWhole || !(0,_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .isNeedsFlag */ .wb)(flag));
        const args = [
            'template',
            `--concurrency=${hasHooks ? 1 : (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)()}`,
            ...preparation.flags,
            ...flags,
        ];
        const chosen = new Set(selectors);
        possible = new Set(deployed.filter((entry) => isWhole || isSelected(entry, chosen)));
        const exit = await (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .runHelmfile */ ._6)(tuned, inventory.target, { args, selectors, answer });
        context.signal.throwIfAborted();
        if (exit.code === 0 || (exit.code === _run_js__WEBPACK_IMPORTED_MODULE_8__/* .NOTHING_MATCHES */ .Ej && !isWhole))
            break;
        recording.stopped = true;
        const before = waiting.size;
        const error = (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .explainError */ .UW)(exit, inventory, [...new Set([...waiting, ...possible])]);
        const { entry, state, alike } = error;
        const isNew = entry
            ? waiting.delete(entry)
            : !recording.errors.some((old) => old.message === error.message && old.state === state);
        if (isNew)
            recording.errors.push(error);
        const isBlocked = (other) => {
            if (!entry)
                return other.declaration?.state === state;
            return isNew ? alike.includes(other) : other.release.name === entry.release.name;
        };
        for (const other of waiting)
            if (isBlocked(other) && waiting.delete(other))
                recording.unreached.push(other);
        if (waiting.size === before)
            break;
    }
    recording.unreached.push(...waiting);
    return recording;
}
function isSelected({ release, declaration }, selectors) {
    const forms = [release, { name: release.name, namespace: '' }].map(_list_js__WEBPACK_IMPORTED_MODULE_6__/* .releaseSelector */ .Tg);
    return declaration?.state.ownSelectors !== undefined || forms.some((form) => selectors.has(form));
}
/** The one that a call is about. Of namesakes it is the first that fits best. */
function namedBy(call, among) {
    const { namespace, kubeContext } = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_2__/* .readDestination */ .FD)(call);
    const fit = ({ release }) => 2 * Number(release.namespace === namespace) + Number(release.kubeContext === kubeContext);
    return among.filter(({ release }) => release.name === call.operands[0]).sort((a, b) => fit(b) - fit(a))[0];
}


/***/ }),

/***/ 40541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eq: () => (/* binding */ conceal),
/* harmony export */   JM: () => (/* binding */ concealUnproven),
/* harmony export */   hp: () => (/* binding */ isConcealed),
/* harmony export */   lK: () => (/* binding */ serialize),
/* harmony export */   qH: () => (/* binding */ concealAlike),
/* harmony export */   s: () => (/* binding */ concealFlow)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79475);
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
    return JSON.stringify(value ?? null, (_, child) => {
        if (typeof child === 'bigint')
            return `\0${child}`;
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(child)
            ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1)))
            : replace(child);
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
        showsKey: (_, others) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(others, _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG) === undefined,
        leaf: (value) => value,
    });
}
/**
 * For a state that cannot be rendered again, such as the deployed one. Any of its values may have come from a
 * secret that is gone, so one is shown only where the next state, already concealed, or the chart explains it.
 */
function concealUnproven(old, next, isSpelledOut) {
    const leaf = (value, other, path) => {
        const [text, otherText] = [(0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value), (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(other)];
        if (text === '' || text === otherText || QUANTITY.test(text) || isHarmlessEdit(text, otherText, path))
            return value;
        if (typeof value === 'string' && /[a-z]{2}/i.test(value) && isSpelledOut(value))
            return value;
        if (!text.includes('\n') || otherText === '')
            return conceal(value);
        const known = new Set(otherText.split('\n').map(blurNumbers));
        return text.replace(/.+/g, (line) => (known.has(blurNumbers(line)) ? line : _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG));
    };
    const showsKey = (key, _, path) => path.includes('resources') || isSpelledOut(key);
    return rewriteMap(old, next, [], { showsKey, leaf });
}
/** Another tag, port, switch or small number, where the new value is known to be no secret. */
function isHarmlessEdit(old, next, path) {
    const key = String(path.at(-1));
    const untagged = (image) => image.replace(/[:@][^/]{1,200}$/, '');
    if (key === 'image')
        return untagged(old) === untagged(next);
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
    if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(value).length === 0)
        return policy.leaf(value, other, path);
    if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(value))
        return rewriteMap(value, other, path, policy);
    const items = value;
    const partners = pairItems(items, Array.isArray(other) ? other : []);
    return items.map((item, index) => rewrite(item, partners[index], [...path, index], policy));
}
/** A secret can name a key. Such keys become one entry, so that not even their number is shown. */
function rewriteMap(map, other, path, policy) {
    const isShown = (key) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(other, key) !== undefined || policy.showsKey(key, other, path);
    const hidesKeys = Object.hasOwn(map, _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG) && isConcealed(map[_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG]);
    const groups = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(Object.entries(map), ([key]) => hidesKeys || isShown(key));
    const shown = (groups.get(true) ?? []).map(([key, value]) => [
        key,
        rewrite(value, (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(other, key), [...path, key], policy),
    ]);
    const unnamed = groups.get(false);
    return Object.fromEntries(unnamed ? [...shown, [_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .HIDDEN */ .RG, conceal(Object.fromEntries(unnamed))]] : shown);
}
/**
 * The partner of each item: one with the same name or content, best at the same place. What is left is paired in order,
 * if as many are left on each side.
 */
function pairItems(items, others) {
    const identify = (item) => conceal((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__.at)(item, 'name') ?? item);
    const [ours, theirs] = [items.map(identify), others.map(identify)];
    const free = new Set([...theirs.keys()].filter((index) => theirs[index] !== ours[index]));
    const waiting = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)([...free].reverse(), (index) => theirs[index]);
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

/***/ 29596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Trace),
/* harmony export */   S: () => (/* binding */ chooseViews)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47436);
/* harmony import */ var _base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84602);
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79475);
/* harmony import */ var _flow_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40541);
// What a second render, with other secrets, shows about a release, and what of its two states may thus be shown.





/** One state of a release, compared with its render with other secrets. What differs holds a secret. */
class Trace {
    isSpelledOut;
    #partners;
    #byIdentity;
    #outlines = new Map();
    #foreign = new Map();
    #variant;
    constructor(objects, variant) {
        this.isSpelledOut = variant.isSpelledOut;
        this.#variant = variant.objects;
        this.#byIdentity = new Map(objects.map((object) => [identify(object), object]));
        // An object that a secret names has its partner in what else its template gave.
        const ours = new Set(objects.map(identify));
        const slot = (object, isInBoth) => isInBoth ? identify(object) : `${object.template}\0${object.kind}`;
        const theirs = new Set(variant.objects.map(identify));
        const slots = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(variant.objects, (object) => slot(object, ours.has(identify(object))));
        this.#partners = new Map(objects.map((object) => [object, slots.get(slot(object, theirs.has(identify(object))))?.shift()]));
    }
    view(object) {
        const partner = this.#partners.get(object);
        const body = (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBody */ .OG)(object);
        return partner?.text === object.text
            ? body
            : (0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .concealFlow */ .s)(body, partner && (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBody */ .OG)(partner), this.isSpelledOut);
    }
    hasFlow() {
        return [...this.#partners.keys()].some((object) => [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(this.#viewOutline(object))].some(([, value]) => (0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .isConcealed */ .hp)(value)));
    }
    /** Whether the release renders this word with other secrets too. */
    isFreeWord(word) {
        return this.#variant.some(({ text, outline }) => text.includes(word) || (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leafTexts */ .Vj)(outline).join().includes(word));
    }
    /** An object that only one branch renders keeps its name, if the chart and the release explain that. */
    showsName(object, releaseName) {
        const partner = this.#partners.get(object);
        if (partner)
            return partner.name === object.name && partner.namespace === object.namespace;
        const words = object.name.replace(releaseName, '').split(/[-.:]/).filter(Boolean);
        return words.every(this.isSpelledOut);
    }
    /**
     * The digest of all that is shown, for `apply` to keep beside the release. Given the deployed objects, it is of
     * what they hold where this state conceals nothing. If the two agree, all that was free of secrets then.
     */
    digest(deployed) {
        const views = (deployed ?? [...this.#partners.keys()])
            .filter((object) => !object.fromCrdsFolder && !(0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(object))
            .map((object) => (0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .concealAlike */ .qH)(object.outline, this.#findOutline(object)));
        const texts = views.map((view) => (0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .serialize */ .lK)(view, (leaf) => ((0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .isConcealed */ .hp)(leaf) ? _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .HIDDEN */ .RG : leaf)));
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(texts.sort().join('\n')).slice(0, 32);
    }
    /** Tells the run what templates have made of the secrets, and which fields are free of them. */
    teach(secrets, release) {
        for (const [object, partner] of this.#partners) {
            if (!this.showsName(object, release.name))
                secrets.addDerived(object.name);
            if (!partner || partner.text === object.text)
                continue;
            const view = this.#viewOutline(object);
            for (const [path, value] of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(object.outline))
                if (typeof value === 'string' && (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(view, ...path) !== value && !this.isSpelledOut(value))
                    secrets.addDerived(value);
        }
        secrets.markStore(release, this);
    }
    /** `object` may be the live or the deployed state of one of the release's objects. */
    isFree(object, path) {
        const name = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object, 'metadata', 'name');
        const same = [...this.#partners.keys()].find((other) => other.kind === object.kind && other.name === name);
        if (!same)
            return false;
        const view = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.#foreign, object, () => (0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .concealUnproven */ .JM)(object, this.#viewOutline(same), this.isSpelledOut));
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(view, ...path)) === (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(object, ...path));
    }
    #findOutline(like) {
        const object = this.#partners.has(like) ? like : this.#byIdentity.get(identify(like));
        return object && this.#viewOutline(object);
    }
    #viewOutline(object) {
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.#outlines, object, () => (0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .concealFlow */ .s)(object.outline, this.#partners.get(object)?.outline, this.isSpelledOut));
    }
}
function identify({ kind, name, namespace, hooks }) {
    return [kind, name, namespace, ...hooks].join('\0');
}
function chooseViews(before, after, releaseName) {
    const { trace } = after ?? {};
    const isUntraced = before?.opaque === true && !before.trace;
    const isSuspect = isUntraced || (before?.isDeployed === true && (after?.opaque || trace?.hasFlow()) === true);
    const isProven = isSuspect && trace !== undefined && before.shownDigest === trace.digest(before.objects);
    const isUnproven = isSuspect && !isProven;
    const isBlind = !trace && (after?.opaque === true || isUntraced);
    const namedBySecrets = new Set(after?.objects
        .filter((object) => trace?.showsName(object, releaseName) === false)
        .map(({ kind }) => kind));
    const showsName = (object, side) => {
        if (side?.trace)
            return side.trace.showsName(object, releaseName);
        const isDoubtful = side === before ? isUnproven : side?.opaque === true;
        return (!isDoubtful ||
            !(namedBySecrets.has(object.kind) || (0,_base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_2__/* .looksGenerated */ .At)(object.name.replace(releaseName, ''))));
    };
    if (isBlind)
        return { isUnproven, showsName };
    const view = (was, object) => {
        const next = trace?.view(object) ?? (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBody */ .OG)(object);
        const old = before?.trace?.view(was) ?? (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBody */ .OG)(was);
        if (trace && isUnproven)
            return [(0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .concealUnproven */ .JM)(old, next, trace.isSpelledOut), next];
        return trace || before?.trace ? [(0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .concealAlike */ .qH)(old, next), (0,_flow_js__WEBPACK_IMPORTED_MODULE_4__/* .concealAlike */ .qH)(next, old)] : [old, next];
    };
    return { view, isUnproven, showsName };
}


/***/ }),

/***/ 26503:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ readJob),
/* harmony export */   i: () => (/* binding */ buildJob)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35668);
/* harmony import */ var _charts_pin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46134);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87370);
/* harmony import */ var _helm_deploy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59881);
/* harmony import */ var _helm_job_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34675);
/* harmony import */ var _helm_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81680);
/* harmony import */ var _helmfile_locate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24228);
/* harmony import */ var _helmfile_patches_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85420);
/* harmony import */ var _helmfile_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36736);
/* harmony import */ var _secrets_secrecy_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(43405);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(96194);
// Makes one release's RenderJob from the `helm template` call that helmfile makes for it.













/** What comes before its first `await` happens while helmfile waits, and the call's files still exist. */
async function buildJob(resolver, declared, call, preparation, mayRender = true) {
    const resolved = resolveAsCalled(resolver, declared, call);
    const { context } = resolved.run;
    const reading = readJob(resolved, call, preparation);
    try {
        const [job, pinErrors] = await Promise.all([
            reading,
            reading.then((read) => (read ? checkUpgradeFlags(resolved, read) : [])),
            mayRender && (0,_render_js__WEBPACK_IMPORTED_MODULE_12__/* .renderAhead */ .Op)(resolved, reading),
        ]);
        if (!job)
            return { resolved, pinErrors };
        // A stack that is only ever rendered, for another tool to deploy, still has its manifests checked.
        if (pinErrors.length > 0 && context.options.command !== 'validate')
            return { resolved, pinErrors };
        return { resolved, pinErrors, outcome: { state: 'prepared', job } };
    }
    catch (error) {
        if (error instanceof _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR || context.signal.aborted)
            throw error;
        const message = `${resolved.release.chart} is no usable chart: ${(0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}.`;
        const pinError = error instanceof _charts_pin_js__WEBPACK_IMPORTED_MODULE_3__/* .PinError */ .sM ? error : new _charts_pin_js__WEBPACK_IMPORTED_MODULE_3__/* .PinError */ .sM('render-failed', 'chart', message);
        return { resolved, pinErrors: (await resolved.resolution).unresolved ? [] : [pinError] };
    }
}
/** Asks helm whether it takes the flags that the deploy will give it. Rendering uses only some of them. */
async function checkUpgradeFlags(resolved, { upgradeFlags }) {
    const { context } = resolved.run;
    // Every release has one flag, which says what becomes of its deployed values.
    const reason = upgradeFlags.length > 1 && (await (0,_helm_deploy_js__WEBPACK_IMPORTED_MODULE_5__/* .findRefusedFlag */ .mS)(context, 'upgrade', upgradeFlags));
    if (!reason)
        return [];
    const flag = /--[\w-]+/.exec(reason)?.[0] ?? '';
    const message = `helm ${context.tools.helm.version} will refuse to deploy this release: ${reason}. Remove or correct the setting that gives "helm upgrade" that flag.`;
    return [new _charts_pin_js__WEBPACK_IMPORTED_MODULE_3__/* .PinError */ .sM('helmfile-error', (0,_helmfile_locate_js__WEBPACK_IMPORTED_MODULE_8__/* .locateFlag */ .xs)(resolved, flag) ?? 'chart', message)];
}
/** `helmDefaults.args` can change the version and the cluster, and a hook can have made the chart or logged in. */
function resolveAsCalled(resolver, resolved, call) {
    const version = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_4__/* .chartPath */ .YB)(call) ? resolved.release.version : ((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_4__/* .flagValue */ .y6)(call, '--version') ?? '');
    const release = (0,_base_release_js__WEBPACK_IMPORTED_MODULE_2__/* .amendRelease */ .pC)(resolved.release, { version, ...(0,_helm_call_js__WEBPACK_IMPORTED_MODULE_4__/* .readDestination */ .FD)(call) });
    const called = { ...resolved, release, connection: (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_4__/* .connectionFlags */ .Kk)(call) };
    return resolver.mayChange(resolved) || version !== resolved.release.version
        ? resolver.resolve(called, true)
        : called;
}
/** Nothing when the pin does not resolve. */
async function readJob(resolved, call, preparation) {
    const { release, declaration, connection, pin } = resolved;
    const { context } = resolved.run;
    const values = (0,_helm_values_js__WEBPACK_IMPORTED_MODULE_7__/* .readValues */ .N)((0,_helmfile_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_10__/* .asInUpgrade */ .G7)(context, declaration, call), context.root, (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .newFolder */ .lC)(context.scratch, 'values'));
    const patches = (0,_helmfile_patches_js__WEBPACK_IMPORTED_MODULE_9__/* .readPatches */ .f)(declaration, context.root);
    const path = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_4__/* .chartPath */ .YB)(call);
    const needsCopy = path && (pin?.kind !== 'tarball' || preparation.isGenerated(path));
    const [copy, resolution] = await Promise.all([
        needsCopy ? preparation.chartAt(path, !declaration?.hasHook()) : undefined,
        resolved.resolution,
    ]);
    const chart = copy ?? resolution.chart;
    if (resolution.unresolved)
        return undefined;
    if (!chart)
        throw new _charts_pin_js__WEBPACK_IMPORTED_MODULE_3__/* .PinError */ .sM('pin-not-found', 'chart', `${release.chart} has no chart at that path.`);
    context.secrets.allow(chart.name);
    const upgradeFlags = (0,_helmfile_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_10__/* .predictUpgradeFlags */ .vB)(context, declaration);
    return {
        ...{ release, chart, values, patches, connection, upgradeFlags, cwd: call.cwd },
        valuesMode: (0,_helm_job_js__WEBPACK_IMPORTED_MODULE_6__/* .readValuesMode */ .Ws)(upgradeFlags, values),
        capabilities: call.flags.filter(({ name }) => name === '--kube-version' || name === '--api-versions'),
        ...(0,_secrets_secrecy_js__WEBPACK_IMPORTED_MODULE_11__/* .judgeSecrecy */ .YZ)(context, resolved.run.inventory.target, resolved, values),
    };
}


/***/ }),

/***/ 39506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OY: () => (/* binding */ hideInRenderError),
/* harmony export */   az: () => (/* binding */ isolate),
/* harmony export */   gS: () => (/* binding */ withOtherSecrets)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79475);
/* harmony import */ var _helm_connection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7722);
/* harmony import */ var _helm_job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34675);
/* harmony import */ var _helm_renderer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63898);
/* harmony import */ var _helmfile_sops_placeholders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25076);
/* harmony import */ var _secrets_state_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59275);
/* harmony import */ var _secrets_variables_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19092);
/* harmony import */ var _secrets_variant_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23420);
/* harmony import */ var _secrets_words_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78788);
// Where helm and helmfile run with made-up secrets: with no cluster and an empty kubeconfig.











/** It learns nothing from what it sees, so that the made-up values hide nothing. */
function isolate(context, requests = []) {
    const [{ cluster } = {}] = requests;
    const apis = requests.flatMap(({ release: { inputs, job } }) => [
        ...inputs.capabilities.filter((api) => api.includes('/')),
        ...((0,_helm_job_js__WEBPACK_IMPORTED_MODULE_4__/* .readsCluster */ .Ku)(job) || job.chart.generated ? (cluster?.apis ?? []) : []),
    ]);
    const options = {
        ...context.options,
        kubeVersion: context.options.kubeVersion ?? cluster?.report.version,
        apiVersions: [...new Set([...context.options.apiVersions, ...apis])],
    };
    const folder = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .newFolder */ .lC)(context.scratch, 'variant');
    const env = { ...context.env, ...(0,_helm_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .kubeEnvironment */ .Vc)({ ...options, command: 'validate' }, folder, context.env) };
    return { ...context, options, env, secrets: new _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .Secrets */ .Sb() };
}
/** For a helmfile that gets other values for these variables and state values, and for all that is encrypted. */
function withOtherSecrets(real, target, variables, variation, requests = []) {
    const { env } = (0,_secrets_state_values_js__WEBPACK_IMPORTED_MODULE_7__/* .withStateValues */ .Om)(real, target);
    const varied = (names) => (0,_secrets_variables_js__WEBPACK_IMPORTED_MODULE_8__/* .varyVariables */ .sM)(env, names, variation);
    const load = (0,_secrets_state_values_js__WEBPACK_IMPORTED_MODULE_7__/* .replaceStateValues */ .cQ)(real, target, varied(variables.filter(_secrets_variables_js__WEBPACK_IMPORTED_MODULE_8__/* .isStateValue */ .XM)));
    const options = { ...real.options, helmfileFlags: { ...real.options.helmfileFlags, load } };
    const others = varied(variables.filter((name) => !(0,_secrets_variables_js__WEBPACK_IMPORTED_MODULE_8__/* .isStateValue */ .XM)(name)));
    const context = isolate({ ...real, options, env: { ...real.env, ...others } }, requests);
    const { decryptor } = real;
    const withRealKey = {
        files: decryptor.files,
        decrypt: (_, path) => decryptor.decrypt(real, path),
    };
    return { ...context, decryptor: (0,_secrets_variant_js__WEBPACK_IMPORTED_MODULE_9__/* .varyDecryptor */ .FH)(withRealKey, variation) };
}
/** `reason` is why helm does not render the job. What helm does not say again for other secrets is hidden. */
async function hideInRenderError(context, job, reason) {
    const { values } = job.values;
    const paths = (0,_secrets_variant_js__WEBPACK_IMPORTED_MODULE_9__/* .listErrorSuspects */ .JR)(context, job);
    // A `--set` that helm cannot parse may have given no value at all.
    if (paths.length === 0 && !reason.startsWith('failed parsing --set'))
        return reason;
    const isolated = isolate(context);
    const variants = _helmfile_sops_placeholders_js__WEBPACK_IMPORTED_MODULE_6__/* .VARIATIONS */ .R3.map((variation) => (0,_helm_job_js__WEBPACK_IMPORTED_MODULE_4__/* .jobWithOnly */ .uj)(isolated, job, (0,_secrets_variant_js__WEBPACK_IMPORTED_MODULE_9__/* .replaceAt */ ._D)(values, paths, variation)));
    const renders = await Promise.all(variants.filter((variant) => variant !== job).map((variant) => new _helm_renderer_js__WEBPACK_IMPORTED_MODULE_5__/* .Renderer */ .A(isolated).render(variant)));
    const files = [job.chart.path, ...job.values.files];
    const ordinary = new Set((0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_10__/* .listWords */ .yh)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)([files, (0,_secrets_variant_js__WEBPACK_IMPORTED_MODULE_9__/* .replaceAt */ ._D)(values, paths, () => null)])));
    return (0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_10__/* .hideUnrepeated */ .gj)(reason, {
        messages: renders.flatMap((render) => ('reason' in render ? render.reason : [])),
        secrets: paths.map((path) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(values, ...path))),
        isSpelledOut: (word) => (0,_secrets_variant_js__WEBPACK_IMPORTED_MODULE_9__/* .indexChart */ .$V)(job)(word) || ordinary.has(word),
    });
}


/***/ }),

/***/ 66339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sO: () => (/* binding */ concludeAttempts),
  bJ: () => (/* binding */ endsHelmfile),
  FU: () => (/* binding */ findMissingFiles),
  sc: () => (/* binding */ inCallOrder),
  iA: () => (/* binding */ prepare),
  Aj: () => (/* binding */ startPreparation)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/charts/dependencies.ts
var dependencies = __webpack_require__(38692);
// EXTERNAL MODULE: ./src/charts/pin.ts
var charts_pin = __webpack_require__(46134);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/helm/job.ts
var helm_job = __webpack_require__(34675);
// EXTERNAL MODULE: ./src/helm/values.ts
var helm_values = __webpack_require__(81680);
// EXTERNAL MODULE: ./src/helmfile/declaration.ts
var declaration = __webpack_require__(53402);
// EXTERNAL MODULE: ./src/helmfile/errors.ts + 1 modules
var errors = __webpack_require__(78606);
// EXTERNAL MODULE: ./src/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(83266);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(98697);
// EXTERNAL MODULE: ./src/charts/helm-home.ts
var helm_home = __webpack_require__(76489);
// EXTERNAL MODULE: ./src/charts/local.ts
var local = __webpack_require__(19250);
// EXTERNAL MODULE: ./src/helm/call.ts
var helm_call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helmfile/relay.ts
var relay = __webpack_require__(54891);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var run = __webpack_require__(90429);
;// CONCATENATED MODULE: ./src/helmfile/preparation.ts
// Answers the calls that helmfile makes while it prepares charts, with the archives that were checked.














class Preparation {
    #context;
    #sources;
    /** By the folder that each was unpacked into. */
    #pulled = new Map();
    /** Folders of the checkout whose dependencies helmfile wants built. */
    #toBuild = new Set();
    #copies = new Map();
    /** What each generated chart was made from, by its folder. */
    #ingredients = new Map();
    constructor(context, sources) {
        this.#context = context;
        this.#sources = sources;
    }
    /** For helmfile, which would otherwise ask about each chart of the checkout in turn. */
    get flags() {
        return this.#sources.hasNothingToBuild ? ['--skip-deps'] : [];
    }
    /** Nothing for a call that is not part of preparing a chart. */
    answer(call) {
        if (call.command === 'pull' && (0,helm_call/* has */.zy)(call, '--untar'))
            return this.#pull(call);
        if (call.command.startsWith('dependency '))
            return this.#buildDependencies(call);
        if (call.command === 'template' && (0,helm_call/* has */.zy)(call, '--output-dir'))
            return this.#renderInner(call);
        if (this.#setsUpUnknownRepository(call))
            return (0,helm/* helm */.Fs)(this.#context, (0,helm_call/* formatCall */.Ms)(call), { cwd: call.cwd, input: call.input });
        return undefined;
    }
    /** helmfile may express a field that we do not know in a flag of this call, so helm must really get it. */
    #setsUpUnknownRepository({ command, operands: [operand = ''] }) {
        const isMeant = ({ name, url }) => command === 'repo add' ? name === operand : `${url}/`.startsWith(`oci://${operand}/`);
        return (['repo add', 'registry login'].includes(command) &&
            this.#sources.repositories.some((repository) => repository.throughHelm && isMeant(repository)));
    }
    #listRepositories() {
        return (0,helm_home/* withAddedRepositories */.b)(this.#context, this.#sources.repositories);
    }
    /**
     * The chart that a call names by its path. It is copied before this returns, since a hook may delete it.
     * With `shared`, releases that name one folder get one copy.
     */
    chartAt(path, shared) {
        const pulled = this.#pulled.get(path);
        if (pulled)
            return Promise.resolve(pulled);
        return shared ? (0,data/* remember */.kY)(this.#copies, path, () => this.#copy(path)) : this.#copy(path);
    }
    isGenerated(path) {
        return path.startsWith(`${(0,run/* helmfileTemp */.fH)(this.#context)}/chartify`);
    }
    async #copy(path) {
        const repositories = this.#toBuild.has(path) ? this.#listRepositories() : undefined;
        const chart = await this.#sources.store.copy(path, repositories);
        if (!this.isGenerated(path))
            return { ...chart, ...((0,base_files/* isFolder */.lQ)(chart.path) && !this.#isOurs(path) && { origin: path }) };
        // Its own files are rendered text, in which a random value differs from run to run.
        return { ...chart, generated: true, ...this.#ingredients.get(path) };
    }
    #isOurs(path) {
        return path.startsWith(`${this.#context.scratch}/`);
    }
    async #pull(call) {
        const { store, pins } = this.#sources;
        const repositories = this.#listRepositories();
        const asked = (0,charts_pin/* parsePin */.N3)(call.operands[0] ?? '', (0,helm_call/* flagValue */.y6)(call, '--version') ?? '', { repositories });
        const isAsked = (pin) => pin.kind === 'oci' && asked.kind === 'oci'
            ? pin.ref === asked.ref &&
                (asked.digest ? pin.digest === asked.digest : pin.version === asked.version)
            : pin.chart === asked.chart && pin.version === asked.version && isSameAccount(pin, asked);
        const pin = pins.find(isAsked) ?? asked;
        if (pin.kind !== 'classic' && pin.kind !== 'oci' && pin.kind !== 'tarball')
            return (0,relay/* refusal */.x5)(`${pin.chart} is no chart that helm can pull`);
        const { flags } = (0,helm_call/* without */.FF)(call, '--untar', '--untardir', '--destination', '--version');
        const asksForMore = (0,helm_call/* has */.zy)(call, '--verify') && pin.verify === undefined;
        const chart = await (pin.kind === 'oci' && (pin.repository.throughHelm || asksForMore)
            ? store.fetchWithFlags(pin, flags.map((flag) => (0,helm_call/* showFlag */.SH)(withAbsolutePath(flag, call.cwd))))
            : store.fetch(pin));
        const parent = (0,external_node_path_.resolve)(call.cwd, (0,helm_call/* flagValue */.y6)(call, '--destination') ?? '', (0,helm_call/* flagValue */.y6)(call, '--untardir') ?? '');
        const folder = (0,external_node_path_.join)(parent, (0,external_node_path_.basename)(chart.name));
        this.#unpack(chart, folder);
        // helmfile patches a chart in the very folder that it was pulled into.
        if (!this.isGenerated(folder))
            this.#pulled.set(folder, chart);
        return relay/* DONE */.DH;
    }
    /** helmfile itself only looks for the Chart.yaml, but in an apply it may hand the folder to other programs. */
    #unpack({ path, name, version }, folder) {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        if (this.#sources.hasNothingToBuild && this.#context.options.command !== 'apply')
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'Chart.yaml'), JSON.stringify({ apiVersion: 'v2', name, version }));
        else
            (0,index_min/* extract */.o6)({
                file: path,
                cwd: folder,
                strip: 1,
                sync: true,
                filter: (_, entry) => 'type' in entry && entry.type === 'File',
            });
    }
    /** helm would write into the checkout, so there it is done later, in a copy. */
    async #buildDependencies(call) {
        const path = (0,external_node_path_.resolve)(call.cwd, call.operands[0] ?? '');
        if (this.#isOurs(path))
            await (0,local/* buildDependencies */.yZ)(path, path, this.#listRepositories(), this.#sources.store);
        else
            this.#toBuild.add(path);
        return relay/* DONE */.DH;
    }
    #renderInner(call) {
        const [name = '', operand = ''] = call.operands;
        const path = (0,external_node_path_.resolve)(call.cwd, operand);
        const chart = (0,helm_chart/* describeChart */.cL)(path);
        // helmfile has written the release's patches beside its values by now, under the same kind of name.
        const temp = (0,run/* helmfileTemp */.fH)(this.#context);
        const prefix = [(0,helm_call/* flagValue */.y6)(call, '--namespace'), name, 'values-'].filter(Boolean).join('-');
        const patches = (0,external_node_fs_.readdirSync)(temp)
            .filter((file) => file.startsWith(prefix))
            .map((file) => (0,base_files/* readText */.yR)((0,external_node_path_.join)(temp, file)));
        const ingredients = [chart.digest, (0,helm_values/* readValues */.N)(call, this.#context.root).digest, ...patches.sort()];
        const wasConditional = chart.readsCluster || chart.tellsUpgrades;
        this.#ingredients.set(path, { digest: (0,data/* sha256 */.sc)(JSON.stringify(ingredients)), wasConditional });
        return this.#sources.renderInner(call, chart);
    }
}
/** A hook may have added the repository again since its pin was checked. */
function isSameAccount(checked, asked) {
    if (checked.kind !== 'classic' || asked.kind !== 'classic')
        return true;
    const [old, now] = [checked.repository, asked.repository];
    return old.url === now.url && (!now.password || old.password === now.password);
}
/** The store runs helm in another folder than helmfile does. */
function withAbsolutePath({ name, value }, cwd) {
    return { name, value: value && (0,base_files/* isFile */.fo)((0,external_node_path_.resolve)(cwd, value)) ? (0,external_node_path_.resolve)(cwd, value) : value };
}

// EXTERNAL MODULE: ./src/helmfile/states.ts
var states = __webpack_require__(53414);
// EXTERNAL MODULE: ./src/helmfile/template.ts
var template = __webpack_require__(7074);
// EXTERNAL MODULE: ./src/secrets/secrecy.ts
var secrecy = __webpack_require__(43405);
// EXTERNAL MODULE: ./src/stack/job.ts
var job = __webpack_require__(26503);
// EXTERNAL MODULE: ./src/stack/other-secrets.ts
var other_secrets = __webpack_require__(39506);
// EXTERNAL MODULE: ./src/stack/resolve.ts + 1 modules
var resolve = __webpack_require__(80011);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/prepare.ts
// The third stage: helmfile runs its hooks and prepares each release, and its call to helm becomes a RenderJob.





















/** What `helm repo add` and `helm registry login` can mend. */
const CURED_BY_HOOKS = ['repo-unknown', 'pin-unauthorized'];
const READS_OUTSIDE = /\bkubectl\b|\bk8s:\/\/|error calling (?:exec|envExec)/;
const TOO_EARLY = '\nEvery release is rendered before any is deployed, and validate has no cluster. If this reads what an earlier release creates, apply that release first, with a selector.';
/** In a mode that renders nothing, it only waits for the pins. */
async function prepare(run, declared) {
    const resolver = new resolve/* Resolver */.x(run);
    const releases = declared.map((release) => resolver.resolve(release));
    const attempts = run.context.options.mode === 'render'
        ? await attemptAll(resolver, releases)
        : { ...stack/* NOTHING */.K$, releases: releases.map((resolved) => ({ resolved, pinErrors: [] })) };
    return concludeAttempts(run, attempts);
}
async function concludeAttempts(run, attempts) {
    const prepared = await Promise.all(attempts.releases.map(conclude));
    const pinErrors = new Map(prepared.map(({ release, pinErrors }) => [release, pinErrors]));
    return {
        ...attempts,
        releases: prepared.map(({ release }) => release),
        found: [...(await (0,resolve/* reportPinErrors */.p)(run, pinErrors)), ...attempts.found],
    };
}
async function conclude({ resolved, pinErrors, outcome }) {
    const resolution = await resolved.resolution;
    const { leftOut, awaitsHook } = resolved;
    const isInvalid = resolution.unresolved || pinErrors.some(({ severity }) => severity === 'error');
    const reason = leftOut ??
        (awaitsHook && !isInvalid ? 'Its chart is missing, and a prepare hook may create it.' : undefined);
    const otherwise = reason
        ? { state: 'skipped', reason }
        : { state: isInvalid ? 'invalid' : 'resolved' };
    const release = { ...resolved, ...(outcome ?? otherwise) };
    return { release, pinErrors: [...pinErrors, ...resolution.pinErrors] };
}
async function attemptAll(resolver, releases) {
    const { run } = resolver;
    const { context, inventory } = run;
    if (releases.some(({ declaration }) => declaration?.hasHook()))
        await run.helmHome.fill(run.store);
    const deployed = releases.filter(({ release }) => (0,base_release/* isDeployed */.Nj)(release));
    const missing = new Map(deployed.map((entry) => [entry, findMissingFiles(resolver, entry)]));
    const isSafe = await Promise.all(deployed.map(async (entry) => !missing.get(entry)?.length && !(await endsHelmfile(resolver, entry))));
    const wanted = deployed.filter((entry, index) => isSafe[index] && !entry.leftOut);
    const preparation = startPreparation(run, releases);
    const calls = new Map();
    const take = (entry, call) => calls.set(entry, (0,base_async/* awaitedLater */.kW)((0,job/* buildJob */.i)(resolver, entry, call, preparation)));
    const recording = (0,template/* recordTemplateCalls */.b)(context, inventory, { deployed, wanted }, preparation, take);
    const { errors, unreached, stopped } = await recording.finally(() => (0,base_async/* settle */.G9)([...calls.values()]));
    const explained = await explainByPins(resolver, errors);
    const [blamed, passedOver] = [new Set(errors.map(({ entry }) => entry)), new Set(unreached)];
    const attempt = (resolved) => {
        const reason = 'helmfile stopped before it got to this release.';
        const outcome = passedOver.has(resolved) ? { state: 'skipped', reason } : undefined;
        return {
            resolved: explained.get(resolved) ?? resolved,
            pinErrors: missing.get(resolved) ?? [],
            outcome: blamed.has(resolved) ? { state: 'invalid' } : outcome,
        };
    };
    const { environment } = inventory.target;
    const cause = `helmfile stopped before it got to ${(0,words/* count */.U9)(unreached.length, 'release')}. Fix its errors, and run again.`;
    return {
        releases: await inCallOrder(releases.map((entry) => !calls.has(entry) && attempt(entry)), calls.values()),
        found: [
            ...errors
                .filter(({ entry }) => !entry || !explained.has(entry))
                .map(({ message, place, entry }) => (0,stack/* helmfileError */.Zh)(message + (READS_OUTSIDE.test(message) ? TOO_EARLY : ''), entry?.release ?? environment, place)),
            ...(stopped ? [] : unreached).map(({ release }) => (0,stack/* helmfileError */.Zh)('helmfile lists this release, but did not render it.', release, release.place)),
        ],
        unchecked: unreached.length > 0 ? [{ cause }] : [],
        incomplete: blamed.has(undefined),
    };
}
/**
 * helmfile asks for the releases of a state file in the order of their needs, as it applies them. `listed` has the
 * releases that it did not ask for, and a gap for each that it did.
 */
async function inCallOrder(listed, called) {
    const left = (await Promise.all(called)).reverse();
    return listed.flatMap((attempt) => attempt || (left.pop() ?? []));
}
/**
 * What answers helmfile while it fetches, builds and patches the charts of these releases. The list may grow
 * until `isWhole` says that no state file is left to read.
 */
function startPreparation(run, releases, isWhole = () => true) {
    const { context, store, renderer } = run;
    let hasNothingToBuild;
    return new Preparation(context, {
        store,
        get repositories() {
            return run.helmHome.repositories;
        },
        get pins() {
            return releases.flatMap(({ pin, dependencyPins }) => [...(pin ? [pin] : []), ...dependencyPins]);
        },
        get hasNothingToBuild() {
            return isWhole() && (hasNothingToBuild ??= maySkipSetup(run) && releases.every(isReadyMade));
        },
        renderInner: async (call, chart) => {
            const resolved = (0,template/* namedBy */.T)(call, releases);
            const exit = await renderer.renderInner(call, chart, resolved?.connection ?? []);
            if (!resolved || exit.code === 0)
                return exit;
            // helmfile repeats helm's words when a chart that it wants to patch does not render.
            const values = (0,helm_values/* readValues */.N)(call, context.root);
            const job = {
                ...(0,helm_job/* plainJob */.cS)(context, resolved.release, chart),
                values,
                ...(0,secrecy/* judgeSecrecy */.YZ)(context, resolved.run.inventory.target, resolved, values),
            };
            return { ...exit, stderr: `Error: ${await (0,other_secrets/* hideInRenderError */.OY)(context, job, (0,helm/* readHelmError */.BQ)(exit))}\n` };
        },
    });
}
/** With --skip-deps helmfile also leaves out the repositories, among which it would refuse one without a name. */
function maySkipSetup({ inventory, helmHome }) {
    const isNamed = (state) => (0,states/* stateItems */.KJ)(state, 'repositories').every(({ value }) => (0,data.at)(value, 'name'));
    return (!(0,declaration/* hasAnyHook */.EP)(inventory.states, inventory.declarations) &&
        inventory.states.every(isNamed) &&
        !helmHome.repositories.some(({ throughHelm }) => throughHelm));
}
function isReadyMade({ pin, declaration }) {
    if (!pin || !declaration || declaration.isPatched())
        return false;
    return pin.kind === 'local' ? (0,dependencies/* isSelfContained */.us)(pin.path) : pin.kind === 'classic' || pin.kind === 'oci';
}
/** A chart that helmfile fetches itself ends its run for all releases when it is not there. */
async function endsHelmfile(resolver, resolved) {
    if (resolved.pin?.kind === 'classic' && !resolved.declaration?.isPatched())
        return false;
    const { unresolved, pinErrors } = await resolved.resolution;
    const mayPass = resolver.mayChange(resolved) && pinErrors.some(({ rule }) => CURED_BY_HOOKS.includes(rule));
    return unresolved && !mayPass;
}
/** The releases at which helmfile stopped because their pins still fail now that the hooks have run. */
async function explainByPins(resolver, errors) {
    const explained = new Map();
    for (const { entry } of errors) {
        if (!entry || !(await entry.resolution).unresolved)
            continue;
        const again = resolver.resolve(entry, true);
        if ((await again.resolution).unresolved)
            explained.set(entry, again);
    }
    return explained;
}
/** A missing values file ends helmfile's run for all releases. */
function findMissingFiles(resolver, entry) {
    const { declaration } = entry;
    const handler = declaration?.field('missingFileHandler')?.value ??
        (declaration && (0,states/* stateSetting */.K7)(declaration.state, 'missingFileHandler')) ??
        'Error';
    if (!declaration || handler !== 'Error' || resolver.mayBeCreated(entry))
        return [];
    return ['values', 'secrets']
        .flatMap((key) => declaration.items(key))
        .flatMap((item) => {
        const files = declaration.filesOf(item);
        if (!files || files.some(base_files/* isFile */.fo))
            return [];
        const advice = files[0]?.includes('default') ? (0,errors/* adviseOnEnvironment */.Jw)(declaration.state) : '';
        return new charts_pin/* PinError */.sM('helmfile-error', (0,lines/* locate */.x5)(item), (0,errors/* missingFile */.Bi)((0,data/* textOf */.b6)(item.value), files[0]) + advice);
    });
}


/***/ }),

/***/ 95601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ explainRenderFailure)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(980);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90564);
/* harmony import */ var _helm_helm_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84910);
/* harmony import */ var _helmfile_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78606);
/* harmony import */ var _helmfile_locate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24228);
// Why helm does not render a release, on the line that is to blame.







const LOOKUP_HINT = '\nThis template calls lookup, which finds only what is in the cluster now, and nothing in validate. If another release creates what it needs, apply that one first, with a selector.';
/** `reason` has passed `hideInRenderError`, unless the command prints the values anyway. */
function explainRenderFailure(pinned, job, reason) {
    const { release, declaration } = pinned;
    const { chart, values } = job;
    const report = (message, place) => (0,_base_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOn */ .Vv)(release, { rule: 'render-failed', severity: 'error', message }, place ?? release.place);
    const error = (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRenderError */ .GL)(reason);
    if (declaration && reason.startsWith('failed to parse ')) {
        const files = declaration.items('values').flatMap((item) => declaration.filesOf(item) ?? []);
        const plain = (0,_helmfile_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .findPlainTemplate */ .i8)(files.map((file) => ({ file, offset: 0, rendered: (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file) ?? '' })));
        if (plain)
            return report(plain.message, plain.place);
    }
    if (error.valuesFile) {
        // helm names a temporary copy of the file.
        const { path, line, what } = error.valuesFile;
        const place = (0,_helmfile_locate_js__WEBPACK_IMPORTED_MODULE_6__/* .locateInValues */ .eF)(pinned, values.files.indexOf(path), (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(path) ?? '', line ?? 1);
        if (place)
            return report(`This is not valid YAML: ${what}.`, line ? place : { ...place, approximate: true });
    }
    const said = reason.replaceAll(chart.path, release.chart);
    const hint = (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_3__/* .filesOf */ .R8)(chart)
        .get(error.template?.path ?? '')
        ?.includes('lookup')
        ? LOOKUP_HINT
        : '';
    const place = (error.valuePath && pinned.placeOfValue(error.valuePath)) ?? placeInTemplate(chart.origin, error);
    const advice = error.blamesValues ? (0,_helmfile_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .adviseOnEnvironment */ .Jw)(declaration?.state) : '';
    return report(`${release.chart} ${chart.version} does not render: ${said}${hint}${advice}`, place);
}
/** Only a chart in the checkout has a template that its user can edit. */
function placeInTemplate(origin, { template, blamesValues }) {
    if (!origin || !template || blamesValues)
        return undefined;
    const { path, ...line } = template;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(origin, path);
    return (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(file) ? { file, ...line } : undefined;
}


/***/ }),

/***/ 96194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Op: () => (/* binding */ renderAhead),
/* harmony export */   Rd: () => (/* binding */ renderReleases),
/* harmony export */   c: () => (/* binding */ renderRelease)
/* harmony export */ });
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71893);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(980);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47436);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35668);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90564);
/* harmony import */ var _helm_job_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34675);
/* harmony import */ var _helm_release_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79273);
/* harmony import */ var _other_secrets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(39506);
/* harmony import */ var _render_failure_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95601);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(92080);
// The fourth stage: each job becomes objects, with the APIs that the releases before it will have added.











/** For each cluster of a run, the APIs of the releases that helmfile has come to so far. */
const addedSoFar = new WeakMap();
/**
 * Makes, while helmfile prepares the other releases, the render that `renderReleases` is most likely to ask for.
 * Call it in helmfile's order. A cluster mostly has the APIs already, so only a run without one waits for them.
 */
function renderAhead({ run, release }, reading) {
    const { renderer } = run;
    const ofRun = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(addedSoFar, run, () => new Map());
    const earlier = ofRun.get((0,_stack_js__WEBPACK_IMPORTED_MODULE_10__/* .clusterKey */ .MX)(release)) ?? Promise.resolve([]);
    const rendering = reading.then(async (job) => {
        const apis = job && (0,_helm_job_js__WEBPACK_IMPORTED_MODULE_6__/* .readsCluster */ .Ku)(job) && !renderer.hasCluster ? await earlier : [];
        return job && renderer.render(job, asksForApis(job, apis) ? apis : []);
    });
    const listOwn = async (job) => job && !renderer.hasCluster && mentions(job, _base_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .CRD */ .mm) ? listServed(await rendering) : [];
    const both = Promise.all([earlier, reading.then(listOwn).catch(() => [])]);
    ofRun.set((0,_stack_js__WEBPACK_IMPORTED_MODULE_10__/* .clusterKey */ .MX)(release), both.then((lists) => [...new Set(lists.flat())]));
    return rendering;
}
async function renderReleases(context, releases, renderer, clusters) {
    const addedApis = new Map();
    for (const group of (0,_stack_js__WEBPACK_IMPORTED_MODULE_10__/* .byCluster */ .OB)(releases)) {
        const added = new Set();
        for (const prepared of group) {
            if (prepared.state !== 'prepared')
                continue;
            if (asksForApis(prepared.job, [...added])) {
                const present = (await clusters?.at(prepared.connection))?.apis;
                const missing = [...added].filter((api) => !present?.has(api));
                addedApis.set(prepared, missing);
            }
            for (const api of listServed(await renderer.firstRender(prepared.job)))
                added.add(api);
        }
    }
    const render = (prepared) => renderRelease(context, prepared, renderer, addedApis.get(prepared));
    return (0,_stack_js__WEBPACK_IMPORTED_MODULE_10__/* .mergeResults */ .n0)(await (0,_base_async_js__WEBPACK_IMPORTED_MODULE_0__/* .settle */ .G9)(releases.map(render)));
}
async function renderRelease(context, prepared, renderer, addedApis = []) {
    const outcome = prepared;
    const pinned = prepared;
    if (outcome.state !== 'prepared')
        return { ..._stack_js__WEBPACK_IMPORTED_MODULE_10__/* .NOTHING */ .K$, releases: [{ ...pinned, ...outcome }] };
    const { job } = outcome;
    const { release } = prepared;
    const rendered = await renderWithApis(job, addedApis, renderer);
    if ('reason' in rendered) {
        const found = [
            (0,_render_failure_js__WEBPACK_IMPORTED_MODULE_9__/* .explainRenderFailure */ .G)(prepared, job, await (0,_other_secrets_js__WEBPACK_IMPORTED_MODULE_8__/* .hideInRenderError */ .OY)(context, job, rendered.reason)),
        ];
        return { ..._stack_js__WEBPACK_IMPORTED_MODULE_10__/* .NOTHING */ .K$, releases: [{ ...pinned, state: 'unrenderable', job }], found };
    }
    const { render, caveat } = rendered;
    const inputs = (0,_helm_release_state_js__WEBPACK_IMPORTED_MODULE_7__/* .collectInputs */ .Cm)(job, addedApis);
    return {
        ..._stack_js__WEBPACK_IMPORTED_MODULE_10__/* .NOTHING */ .K$,
        releases: [{ ...pinned, state: 'rendered', job, inputs, render, caveat }],
        found: caveat
            ? [(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOn */ .Vv)(release, { rule: 'render-inexact', severity: 'notice', message: caveat }, release.place)]
            : [],
        unchecked: describeUnreadable(job, render.objects),
    };
}
function describeUnreadable({ release, values }, objects) {
    const ofValues = `Only helm can read one of the values files of ${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(release)}. It is deployed, but no rule saw its values.`;
    const ofDocuments = objects.flatMap(({ unreadable, template }) => unreadable
        ? `Not even helm can read a document of ${template} in ${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(release)}: ${unreadable}. It is compared as text, and no rule saw it.`
        : []);
    return [...(values.unreadable ? [ofValues] : []), ...ofDocuments].map((cause) => ({ cause }));
}
function asksForApis(job, apis) {
    if (apis.length === 0 || !(0,_helm_job_js__WEBPACK_IMPORTED_MODULE_6__/* .readsCluster */ .Ku)(job))
        return false;
    const groups = [...new Set(apis.map((api) => api.split('/')[0] ?? ''))];
    // A chart may hand the name to a helper in another file, which asks for it.
    return mentions(job, 'APIVersions') && mentions(job, ...groups);
}
function mentions({ chart, values }, ...words) {
    const given = JSON.stringify(values.values);
    return words.some((word) => given.includes(word)) || (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_5__/* .chartMentions */ .wl)(chart, words);
}
function listServed(rendered) {
    return rendered && 'render' in rendered ? rendered.render.objects.flatMap(_base_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .servedApis */ .Ri) : [];
}
async function renderWithApis(job, apis, renderer) {
    if (apis.length === 0)
        return renderer.render(job);
    const first = await renderer.firstRender(job);
    const second = await renderer.render(job, apis);
    if (!('render' in first && first.byServer))
        return second;
    if (!('render' in second))
        return first;
    // Only the server's render has what lookup found, so the other gives no more than the objects that are new.
    const known = new Set(first.render.objects.map(_base_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb));
    const added = second.render.objects.filter((object) => !known.has((0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(object)));
    return { ...first, render: { ...first.render, objects: [...first.render.objects, ...added] } };
}


/***/ }),

/***/ 80011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ Resolver),
  p: () => (/* binding */ reportPinErrors)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/finding.ts
var base_finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/helm/call.ts
var call = __webpack_require__(87370);
;// CONCATENATED MODULE: ./src/charts/access.ts
// How a chart is reached and verified, from all the places where a helmfile can say so.



/** go-yaml takes all of these for true when the field is a boolean. */
function isOn(value) {
    return /^(?:true|yes|y|on)$/i.test((0,data/* textOf */.b6)(value));
}
/** By the precedence of appendVerifyFlags, appendChartDownloadFlags and chartOCIFlags in helmfile's state.go. */
function withAccess(pin, settings) {
    const isRemote = pin.kind === 'classic' || pin.kind === 'oci';
    if (!isRemote && pin.kind !== 'local')
        return pin;
    const { release, defaults, cwd } = settings;
    const path = (text) => (text ? (0,external_node_path_.resolve)(cwd, text) : undefined);
    const file = (flag) => path((0,call/* flagValue */.y6)(settings, flag));
    // helmfile looks the repository up by the name in the chart's reference, and not by its address.
    const named = isRemote && pin.chart.startsWith(`${pin.repository.name}/`) ? pin.repository : undefined;
    const template = (0,data/* textOf */.b6)(release('verifyTemplate'));
    const mustVerify = (0,call/* has */.zy)(settings, '--verify') ||
        (pin.kind === 'oci' && named?.verify) ||
        isOn(template || (release('verify') ?? (named?.verify || defaults('verify'))));
    const keyring = file('--keyring') ?? path((0,data/* textOf */.b6)(release('keyring')) || named?.keyring || (0,data/* textOf */.b6)(defaults('keyring')));
    const verify = mustVerify ? (keyring ?? '') : undefined;
    if (!isRemote)
        return { ...pin, verify };
    const asks = (key, flag) => isOn(release(key)) || isOn(defaults(key)) || (0,call/* has */.zy)(settings, flag);
    const given = {
        plainHttp: asks('plainHttp', '--plain-http'),
        insecure: asks('insecureSkipTLSVerify', '--insecure-skip-tls-verify'),
        passCredentials: (0,call/* has */.zy)(settings, '--pass-credentials'),
        username: (0,call/* flagValue */.y6)(settings, '--username'),
        password: (0,call/* flagValue */.y6)(settings, '--password'),
        caFile: file('--ca-file'),
        certFile: file('--cert-file'),
        keyFile: file('--key-file'),
        registryConfig: file('--registry-config'),
    };
    const overrides = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
    const flags = [
        // Only helmfile can fill in that template, so the signature is fetched for helm to verify if it is told to.
        ...(pin.kind === 'classic' && template.includes('{{') ? ['--prov'] : []),
        ...(!pin.version && (isOn(release('devel') ?? defaults('devel')) || (0,call/* has */.zy)(settings, '--devel'))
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

// EXTERNAL MODULE: ./src/charts/check.ts
var check = __webpack_require__(43081);
// EXTERNAL MODULE: ./src/charts/helm-home.ts
var helm_home = __webpack_require__(76489);
// EXTERNAL MODULE: ./src/charts/pin.ts
var charts_pin = __webpack_require__(46134);
// EXTERNAL MODULE: ./src/charts/versions.ts
var versions = __webpack_require__(95252);
// EXTERNAL MODULE: ./src/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(83266);
// EXTERNAL MODULE: ./src/helmfile/locate.ts + 1 modules
var locate = __webpack_require__(24228);
// EXTERNAL MODULE: ./src/helmfile/lock.ts
var lock = __webpack_require__(50379);
// EXTERNAL MODULE: ./src/helmfile/repositories.ts
var repositories = __webpack_require__(41408);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var run = __webpack_require__(90429);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var states = __webpack_require__(53414);
// EXTERNAL MODULE: ./src/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(36736);
// EXTERNAL MODULE: ./src/settings/config.ts
var config = __webpack_require__(69551);
;// CONCATENATED MODULE: ./src/stack/resolve.ts
// The second stage: what each release's pin means, and whether it resolves to a chart.


















class Resolver {
    run;
    #visible = new Map();
    /** The state files that helmfile takes once a prepare hook has run. */
    #afterHook;
    constructor(run) {
        this.run = run;
        const { states, declarations } = run.inventory;
        const hooked = run.context.options.mode === 'render' && declarations.find((entry) => entry.hasHook('prepare'));
        this.#afterHook = new Set(hooked ? states.slice(states.indexOf(hooked.state)) : []);
    }
    /** Whether a prepare hook may yet write a release's files. Where hooks run, it may be another release's. */
    mayBeCreated({ declaration }) {
        return (declaration !== undefined && (this.#afterHook.has(declaration.state) || declaration.hasHook('prepare')));
    }
    /** Whether helmfile may yet change how a release's chart is reached, so that its pin must be resolved again. */
    mayChange(resolved) {
        const { pin } = resolved;
        return (this.mayBeCreated(resolved) ||
            (pin !== undefined && 'repository' in pin && pin.repository.throughHelm === true));
    }
    /** With `hooksRan`, a chart that is missing will stay so. */
    resolve(declared, hooksRan = false) {
        const { release, declaration } = declared;
        const unpinned = {
            ...declared,
            pin: undefined,
            dependencyPins: [],
            awaitsHook: false,
            resolution: failWith(),
        };
        if (this.run.context.options.enabledOnly && !(0,base_release/* isDeployed */.Nj)(release))
            return unpinned;
        const known = this.#repositories(declaration);
        const repositories = hooksRan ? (0,helm_home/* withAddedRepositories */.b)(this.run.context, known) : known;
        const scoped = { release, declaration, repositories };
        const pin = orPinError(() => this.#readOwnPin(scoped));
        const isMissing = pin instanceof charts_pin/* PinError */.sM || (pin.kind === 'local' && !(0,check/* holdsChart */.f)(pin.path));
        if (isMissing && !hooksRan && this.mayBeCreated(declared))
            return { ...unpinned, awaitsHook: true };
        if (pin instanceof charts_pin/* PinError */.sM)
            return { ...unpinned, resolution: failWith(declaration ? pin : this.#untraced(declared)) };
        const dependencies = this.#readDependencies(scoped);
        const resolution = Promise.all([
            this.#check(pin, scoped),
            failWith(...this.#findConflict(declared)),
            ...dependencies.map(({ checked }) => checked),
        ]).then((all) => ({
            chart: all[0].chart,
            pinErrors: all.flatMap(({ pinErrors }) => pinErrors),
            unresolved: all.some(({ unresolved }) => unresolved),
        }));
        return {
            ...unpinned,
            release: 'repository' in pin ? (0,base_release/* amendRelease */.pC)(release, { version: pin.version }) : release,
            pin,
            dependencyPins: dependencies.flatMap(({ pin }) => (pin instanceof charts_pin/* PinError */.sM ? [] : pin)),
            resolution: (0,base_async/* awaitedLater */.kW)(resolution),
        };
    }
    /** Those of a release and its ad hoc dependencies, with nothing fetched. */
    listPins({ release, declaration }) {
        const scoped = { release, declaration, repositories: this.#repositories(declaration) };
        const ofDependencies = (declaration?.items('dependencies') ?? []).map(({ value }) => this.#readDependencyPin(value, scoped));
        return [orPinError(() => this.#readOwnPin(scoped)), ...ofDependencies].flatMap((pin) => pin instanceof charts_pin/* PinError */.sM ? [] : pin);
    }
    /** The repository may be declared beside the release, in the part of the state that is not known. */
    #untraced({ release }) {
        const version = this.run.context.tools.helmfile?.version ?? '';
        const message = `The repository of ${release.chart} is not known, because the debug log of helmfile ${version} does not show the state file that declares this release. Please report this.`;
        return new charts_pin/* PinError */.sM('helmfile-error', 'chart', message);
    }
    #repositories(declaration) {
        const state = declaration?.state;
        return (0,data/* remember */.kY)(this.#visible, state, () => (0,repositories/* repositoriesSeenBy */.Jh)(state, this.run.inventory.repositories, this.run.helmHome.repositories));
    }
    #check(pin, { release, declaration, repositories }) {
        if (pin instanceof charts_pin/* PinError */.sM)
            return failWith(pin);
        const { helmfileFlags, mode } = this.run.context.options;
        return (0,check/* checkPin */.w)(pin, {
            store: mode === 'offline' ? undefined : this.run.store,
            repositories,
            acceptsWrongDigest: (0,config/* isSilenced */.e2)(this.run.context.config, { rule: 'pin-corrupt', ...(0,base_finding/* about */.Cv)(release) }),
            skipDeps: helmfileFlags.render.includes('--skip-deps') ||
                (declaration?.spec.skipDeps ?? declaration?.defaults.skipDeps),
        });
    }
    #readDependencies(scoped) {
        return (scoped.declaration?.items('dependencies') ?? []).map((item) => {
            const pin = this.#readDependencyPin(item.value, scoped);
            const placeOfPart = (part) => (0,lines/* locate */.x5)((0,states/* below */.Gz)(item, part === 'version' ? part : 'chart'));
            const checked = this.#check(pin, scoped).then(({ pinErrors, unresolved }) => ({
                pinErrors: pinErrors.map((pinError) => pinError.placed(placeOfPart)),
                unresolved,
            }));
            return { pin, checked };
        });
    }
    #readDependencyPin(dependency, scoped) {
        const field = (key) => (0,data/* textOf */.b6)((0,data.at)(dependency, key));
        return orPinError(() => ({
            ...this.#readPin(field('chart'), field('version'), scoped),
            verify: undefined,
        }));
    }
    #readOwnPin(scoped) {
        const { release } = scoped;
        const override = (0,run/* flagOverride */.NL)(this.run.context, '--chart');
        const pin = this.#readPin(override ?? release.chart, release.version, scoped);
        if (!('repository' in pin) || (0,versions/* isExact */.u0)(pin.version))
            return pin;
        // Before 1.4.3, helmfile lists the declared version of a locked release.
        return { ...pin, version: (0,lock/* readLock */.m)(scoped)?.version ?? pin.version };
    }
    #readPin(chart, version, { declaration, repositories }) {
        const { context } = this.run;
        const state = declaration?.state;
        const cwd = state?.cwd ?? context.options.workingDirectory;
        const folders = { state: state ? (0,external_node_path_.dirname)(state.file) : cwd, cwd };
        return withAccess((0,charts_pin/* parsePin */.N3)(chart, version, { repositories, folders }), {
            release: (key) => (0,data.at)(declaration?.spec, key) ?? declaration?.field(key)?.value,
            defaults: (key) => (0,data.at)(declaration?.defaults, key) ?? (state && (0,states/* stateSetting */.K7)(state, 'helmDefaults', key)),
            flags: ['syncArgs', 'args'].flatMap((key) => (0,upgrade_flags/* extraArgs */.e_)(context, declaration, key)),
            cwd,
        });
    }
    #findConflict({ release, declaration }) {
        const named = (0,repositories/* declaredFor */.QS)(release.chart, declaration?.state, this.run.inventory.repositories);
        const [winner, own] = [named[0], named.find(({ state }) => state === declaration?.state)];
        if (!winner || !own || (0,charts_pin/* isSameUrl */.qo)(winner.repository.url, own.repository.url))
            return [];
        const message = `An earlier state file gives the name "${own.repository.name}" to ${winner.repository.url}. helmfile keeps the first, so ${release.chart} would come from there. Choose another name.`;
        return [new charts_pin/* PinError */.sM('repo-conflict', (0,lines/* locate */.x5)((0,states/* below */.Gz)(own.written, 'url')), message)];
    }
}
/** Puts each release's errors on their lines. Those of a release that is not deployed are at most warnings. */
async function reportPinErrors({ context, inventory }, pinErrors) {
    const withVersion = [...pinErrors].flatMap(([entry, some]) => some.some(({ at }) => at === 'version') ? entry : []);
    const versions = await (0,locate/* locateVersions */.m5)(context, inventory, withVersion);
    return [...pinErrors].flatMap(([entry, some]) => some.map(({ rule, severity, message, at }) => {
        const { place = (0,locate/* locatePart */.E8)(inventory, entry, at), note } = (at === 'version' && versions.get(entry)) || {};
        const finding = (0,base_finding/* findingOn */.Vv)(entry.release, { rule, severity, message: note ? `${message} ${note}` : message }, place);
        return (0,base_release/* isDeployed */.Nj)(entry.release) ? finding : { ...finding, capped: true };
    }));
}
function failWith(...pinErrors) {
    return Promise.resolve({ pinErrors, unresolved: pinErrors.length > 0 });
}
function orPinError(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof charts_pin/* PinError */.sM)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 20163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Gw: () => (/* binding */ findTraces),
  C: () => (/* binding */ listLoaded),
  Xb: () => (/* binding */ markSecrets),
  WQ: () => (/* binding */ mayHoldSecrets),
  nt: () => (/* binding */ rerun),
  bs: () => (/* binding */ traceSecrets)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/commands.ts
var commands = __webpack_require__(40711);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/base/secrets/secrets.ts + 1 modules
var secrets = __webpack_require__(79475);
// EXTERNAL MODULE: ./src/helm/job.ts
var helm_job = __webpack_require__(34675);
// EXTERNAL MODULE: ./src/helm/renderer.ts + 2 modules
var renderer = __webpack_require__(63898);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var helmfile_run = __webpack_require__(90429);
// EXTERNAL MODULE: ./src/helmfile/sops/placeholders.ts
var placeholders = __webpack_require__(25076);
// EXTERNAL MODULE: ./src/helmfile/template.ts
var template = __webpack_require__(7074);
// EXTERNAL MODULE: ./src/secrets/harvest.ts
var harvest = __webpack_require__(87484);
// EXTERNAL MODULE: ./src/helm/chart.ts
var chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/template-text.ts
var template_text = __webpack_require__(84666);
;// CONCATENATED MODULE: ./src/secrets/lookups.ts
// Whether a release can copy one of the cluster's Secrets into an object that is no Secret.



/** In a quoted YAML string, its quotes are escaped. */
const LOOKUP = /\blookup\s+\\?["`]v1\\?["`]\s+(?:\\?["`]Secret\b|[^\s"`\\])/;
const byDigest = new Map();
const byJob = new WeakMap();
function copiesSecret(job) {
    const { digest, readsCluster } = job.chart;
    if (readsCluster && (0,data/* remember */.kY)(byDigest, digest, () => hasLookupOutsideSecret((0,chart/* filesOf */.R8)(job.chart))))
        return true;
    // A chart may pass any value to `tpl`, so there is no telling which object gets it.
    return (0,data/* remember */.kY)(byJob, job, () => {
        const templates = (0,data/* leafTexts */.Vj)(job.values.values).filter((text) => text.includes('{{'));
        const reached = readsCluster && templates.length > 0 ? (0,template_text/* withHelpers */.UQ)((0,chart/* filesOf */.R8)(job.chart), templates) : templates;
        return reached.some((text) => LOOKUP.test(text));
    });
}
/** The lookup may be in a template, in a default or a file that goes through `tpl`, or in a helper of any of them. */
function hasLookupOutsideSecret(files) {
    const texts = [...files].flatMap(([path, content]) => {
        if (!content.includes('{{') || /\.md$|NOTES\.txt$/.test(path))
            return [];
        const text = String(content);
        if (!/(?:^|\/)templates\//.test(path))
            return text.replace(/^[ \t]*#.*/gm, '');
        // In a library chart, a helper makes a whole object.
        return (/\/_[^/]*$/.test(path) ? text.split(/\{\{-?\s*define\s/) : [text]).flatMap(listOutsideSecrets);
    });
    return (0,template_text/* withHelpers */.UQ)(files, texts).some((text) => LOOKUP.test(text));
}
/** The parts of a template that can give an object other than a Secret its values. */
function listOutsideSecrets(template) {
    const documents = template.split(/^---/m);
    const isOther = (document) => /^kind: (?!["']?Secret\b)/m.test(document);
    if (!documents.some(isOther))
        return [];
    // A variable or a `with` reaches across `---`, as when a template starts with its lookups.
    const read = new Set(documents.filter(isOther).flatMap((document) => document.match(/\$\w+/g) ?? []));
    const assigns = (document) => document.match(/\$\w+(?=\s*:?=)/g)?.some((name) => read.has(name));
    return documents.filter((document) => isOther(document) || !/^kind: /m.test(document) || assigns(document));
}

// EXTERNAL MODULE: ./src/secrets/secrecy.ts
var secrecy = __webpack_require__(43405);
// EXTERNAL MODULE: ./src/secrets/state-values.ts
var state_values = __webpack_require__(59275);
// EXTERNAL MODULE: ./src/secrets/trace.ts
var trace = __webpack_require__(29596);
// EXTERNAL MODULE: ./src/secrets/variables.ts
var variables = __webpack_require__(19092);
// EXTERNAL MODULE: ./src/secrets/variant.ts
var variant = __webpack_require__(23420);
// EXTERNAL MODULE: ./src/tools/tools.ts
var tools = __webpack_require__(41040);
// EXTERNAL MODULE: ./src/stack/job.ts
var job = __webpack_require__(26503);
// EXTERNAL MODULE: ./src/stack/other-secrets.ts
var other_secrets = __webpack_require__(39506);
// EXTERNAL MODULE: ./src/stack/prepare.ts + 1 modules
var prepare = __webpack_require__(66339);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/second-render.ts
// Renders a release that has secrets once more, with other secrets, to see which fields they flow into.
// Nothing here has a cluster or a kubeconfig, and no hook runs, so the made-up values go nowhere.























const secretVariables = new WeakMap();
const traces = new WeakMap();
/** The releases that a run has loaded, of the checkout and of the base revision, by the run's secrets. */
const loaded = new WeakMap();
function listLoaded(secrets) {
    return loaded.get(secrets) ?? [];
}
/** Each release's trace, from a second render that is made now unless there was one. */
async function findTraces(releases, wanted) {
    const requests = wanted.filter(({ job }) => !traces.has(job)).map((release) => ({ release }));
    await traceReleases(releases, requests).catch(() => undefined);
    return wanted.map(({ job }) => traces.get(job));
}
function listJobs(run, releases) {
    return releases.flatMap((release) => (release.run === run && 'job' in release ? release.job : []));
}
/** One release shows that a variable is only a tag, and then it is that for all. */
function listVariables(run, releases) {
    return (0,data/* remember */.kY)(secretVariables, run, () => {
        const jobs = listJobs(run, releases);
        const read = jobs.flatMap(({ secrecy }) => secrecy?.variables ?? []);
        const values = jobs.map((job) => job.values.values);
        // With another address, a repository's credentials would go to another host.
        const urls = run.inventory.repositories.map(({ repository }) => (0,secrets/* hideUserInfo */.Mi)(repository.url));
        return read.length > 0
            ? (0,variables/* withoutSettings */._j)((0,state_values/* withStateValues */.Om)(run.context, run.inventory.target), read, [...(0,harvest/* listPublicNames */.wT)(run.inventory), ...urls], values)
            : [];
    });
}
function takesVariables({ job: { secrecy }, run }, releases) {
    const variables = listVariables(run, releases);
    return secrecy?.variables.some((name) => variables.includes(name)) === true && secrecy.mayHaveTaken();
}
/** A template that makes no Secret reads one of the cluster's. The second render has no cluster to find it in. */
function looksUpSecret({ job, run }) {
    return commands/* COMMANDS */.Lo[run.context.options.command].cluster !== 'none' && copiesSecret(job);
}
function mayHoldSecrets(release, releases) {
    const { opaque, secrecy } = release.job;
    return (opaque ||
        looksUpSecret(release) ||
        (secrecy?.viaProgram === true && secrecy.mayHaveTaken()) ||
        takesVariables(release, releases) ||
        (0,variant/* listSetSecrets */.ED)(release.job).length > 0);
}
/** Makes known what a hook or an error could repeat, and which releases may hold a secret in any field. */
function markSecrets({ secrets }, releases) {
    loaded.set(secrets, [...listLoaded(secrets), ...releases]);
    for (const run of new Set(releases.map((release) => release.run)))
        (0,harvest/* harvestVariables */.fu)((0,state_values/* withStateValues */.Om)(run.context, run.inventory.target), run.inventory, listJobs(run, releases));
    for (const release of releases.filter(stack/* isRendered */.Ih))
        if (mayHoldSecrets(release, releases))
            secrets.markStore(release.release);
}
/** A state gets no entry when nothing of it is shown or it has no secrets, and no trace when its second render fails. */
function traceSecrets(stacks, changes) {
    const releases = stacks.flatMap((stack) => stack.releases);
    const byInputs = new Map(releases.filter(stack/* isRendered */.Ih).map((release) => [release.inputs, release]));
    const requests = changes.flatMap(({ comparison: { before, after, objects }, hooks, drift, cluster }) => ([objects, hooks, drift?.drifts].some((shown) => shown?.length) ? [before, after] : []).flatMap((state) => {
        const release = byInputs.get(state?.inputs);
        return release && (release.job.secrecy?.viaState || mayHoldSecrets(release, releases))
            ? [{ release, cluster, isUpgrade: cluster && before !== undefined }]
            : [];
    }));
    return traceReleases(releases, requests);
}
async function traceReleases(releases, requests) {
    /** A program or a store must not be given made-up credentials, nor a remote file asked for at a made-up address. */
    const mayVaryVariables = (run) => !listJobs(run, releases).some(({ secrecy }) => secrecy?.viaStore || secrecy?.viaProgram) &&
        !run.inventory.states.some(({ layers }) => layers.flat().some(({ includedAt }) => includedAt));
    const rerunnable = new Map();
    const mayRerun = (run) => (0,data/* remember */.kY)(rerunnable, run, () => !run.inventory.states.some(secrecy/* cannotBeRerun */.P6));
    /** Only helmfile can repeat its templates, and make a patched chart again. */
    const needsRerun = ({ release }) => {
        const { secrecy, chart, opaque } = release.job;
        if (!secrecy || !release.declaration || !mayRerun(release.run))
            return false;
        const isVaried = takesVariables(release, releases) && mayVaryVariables(release.run);
        return secrecy.viaState || isVaried || (chart.generated === true && opaque && !secrecy.viaStore);
    };
    const reruns = new Map();
    const loadAgain = async (ofCheckout) => {
        for (const [run, some] of (0,data/* groupBy */.$z)(ofCheckout, ({ release }) => release.run)) {
            const variables = mayVaryVariables(run) ? listVariables(run, releases) : [];
            const context = (0,other_secrets/* withOtherSecrets */.gS)(run.context, run.inventory.target, variables, placeholders/* vary */.tk, some);
            const { jobs } = await rerun(context, run, releases, some.map(({ release }) => release));
            for (const [release, job] of jobs)
                reruns.set(release, job);
        }
    };
    // The base goes beside the head, unless their templates run programs, which could write to one path.
    const wanted = requests.filter(needsRerun);
    const runs = [...new Set(wanted.map(({ release }) => release.run))];
    const takeTurns = runs.length > 1 && runs.some(({ inventory }) => (0,variables/* hasAction */.hY)((0,secrecy/* readSources */.tW)(inventory), secrecy/* RUNS_PROGRAM */.Cs));
    const byCheckout = (0,data/* groupBy */.$z)(wanted, ({ release }) => takeTurns || release.run.context.root);
    await (0,base_async/* settle */.G9)([...byCheckout.values()].map(loadAgain));
    const traced = await (0,base_async/* settle */.G9)(requests.map(async (request) => {
        const { release } = request;
        const { job, run } = release;
        const again = reruns.get(release);
        const missesVariables = takesVariables(release, releases) && !(again && mayVaryVariables(run));
        const varied = job.secrecy && varyJob(run.context, job.secrecy, [job, again], missesVariables);
        return { release, trace: varied && (await renderVariant(request, varied)) };
    }));
    for (const { release, trace } of traced) {
        const { secrets, log } = release.run.context;
        traces.set(release.job, trace);
        if (!trace)
            log.info(`${(0,base_release/* labelOf */.Wy)(release.release)} could not be rendered with other secrets.`);
        else if (mayHoldSecrets(release, releases) || trace.hasFlow())
            trace.teach(secrets, release.release);
    }
    const isKnown = ({ release, trace }) => trace ?? mayHoldSecrets(release, releases);
    return new Map(traced.filter(isKnown).map(({ release, trace }) => [release.inputs, trace]));
}
async function rerun(context, real, releases, wanted) {
    const run = { ...real, context, renderer: new renderer/* Renderer */.A(context) };
    const deployed = releases.filter((release) => release.run === real && (0,base_release/* isDeployed */.Nj)(release.release));
    const chosen = { deployed, wanted: deployed.filter((release) => wanted.includes(release)) };
    const preparation = (0,prepare/* startPreparation */.Aj)(run, deployed);
    (0,helmfile_run/* clearCache */.IL)(context, run.inventory.target);
    const jobs = new Map();
    const reading = [];
    const { errors } = await (0,template/* recordTemplateCalls */.b)(context, run.inventory, chosen, preparation, (release, call) => {
        const keep = (job) => job && jobs.set(release, job);
        reading.push((0,job/* readJob */.c)({ ...release, run }, call, preparation).then(keep, () => undefined));
    });
    await Promise.all(reading);
    return { jobs, errors: errors.map(({ message }) => message) };
}
async function renderVariant(request, varied) {
    const { job, render, run } = request.release;
    const isSpelledOut = (0,variant/* indexChart */.$V)(job);
    const isSame = varied.values.digest === job.values.digest && varied.chart.digest === job.chart.digest;
    if (isSame && !looksUpSecret(request.release))
        return new trace/* Trace */.C(render.objects, { objects: render.objects, isSpelledOut });
    const context = (0,other_secrets/* isolate */.az)(run.context, [request]);
    const flags = [
        ...varied.values.flags,
        ...(request.isUpgrade ? ['--is-upgrade'] : []),
        ...((0,tools/* isWithin */.UO)(context.tools.helm.version, '>=3.16') ? ['--skip-schema-validation'] : []),
    ];
    const rendered = await new renderer/* Renderer */.A(context).render({ ...varied, values: { ...varied.values, flags } });
    return 'render' in rendered
        ? new trace/* Trace */.C(render.objects, { objects: rendered.render.objects, isSpelledOut })
        : undefined;
}
/**
 * `again` is the job that helmfile gave for other secrets, if it was run again. What that did not vary is varied
 * here. Nothing when it is already part of a generated chart.
 */
function varyJob(context, secrecy, [real, again], missesVariables) {
    if (real.values.unreadable)
        return undefined;
    const job = again ?? real;
    const { values } = job.values;
    const certain = again && !secrecy.viaStore ? [] : secrecy.paths;
    const isLost = (path) => (0,data.at)(values, ...path) === undefined;
    const mayBeAny = missesVariables || secrecy.viaStore || (!again && secrecy.viaState) || certain.some(isLost);
    if (job.chart.generated)
        return again && !mayBeAny && !secrecy.viaProgram ? again : undefined;
    const guessed = mayBeAny || secrecy.viaProgram ? (0,variant/* guessPaths */._f)(context, real, !mayBeAny) : [];
    const keys = new Set(secrecy.files.flatMap(({ encrypted }) => encrypted.flatMap(({ path }) => path)));
    const isSpelledOut = (0,variant/* indexChart */.$V)(real);
    const isKnownKey = (key) => keys.has(key) || secrecy.isWritten(key) || isSpelledOut(key);
    // What helmfile has varied could come back to the real value if it were varied again.
    const isReal = (path) => (0,external_node_util_.isDeepStrictEqual)((0,data.at)(values, ...path), (0,data.at)(real.values.values, ...path));
    const paths = [...certain, ...(0,variant/* listSetSecrets */.ED)(real)];
    return (0,helm_job/* jobWithOnly */.uj)(context, job, (0,variant/* varyValues */.fc)(values, paths.filter(isReal), guessed.filter(isReal), isKnownKey));
}


/***/ }),

/***/ 37403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hideInFindings: () => (/* binding */ hideInFindings),
/* harmony export */   z: () => (/* binding */ hideInHelmfileErrors)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(980);
/* harmony import */ var _base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84602);
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79475);
/* harmony import */ var _helmfile_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78606);
/* harmony import */ var _helmfile_inventory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84358);
/* harmony import */ var _helmfile_sops_placeholders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25076);
/* harmony import */ var _secrets_harvest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87484);
/* harmony import */ var _secrets_secrecy_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43405);
/* harmony import */ var _secrets_state_values_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59275);
/* harmony import */ var _secrets_variables_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(19092);
/* harmony import */ var _secrets_variant_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(23420);
/* harmony import */ var _secrets_words_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78788);
/* harmony import */ var _secrets_written_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(59338);
/* harmony import */ var _other_secrets_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(39506);
/* harmony import */ var _second_render_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(20163);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(92080);
/* harmony import */ var _unstable_values_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(78873);
// Keeps secrets out of errors and findings, in any spelling: what failed is run again with other secrets, and the
// words that it no longer says are hidden.


















/** These repeat what another program printed, which no second run can explain. */
const OF_A_PROGRAM = /^The hook |error calling (?:exec|envExec|fetchSecretValue|expandSecretRefs)\b/;
/** A shorter word is in most texts by chance. */
const MIN_WORD = 4;
/** `releases` are those of the inventory, if it loaded. */
async function hideInHelmfileErrors(context, inventory, releases, found) {
    const isError = ({ rule }) => rule === 'helmfile-error';
    if (!found.some(isError))
        return found;
    const workflow = (0,_secrets_state_values_js__WEBPACK_IMPORTED_MODULE_9__/* .withStateValues */ .Om)(context, inventory.target);
    const { env, options, decryptor, secrets: known } = workflow;
    const sources = (0,_secrets_secrecy_js__WEBPACK_IMPORTED_MODULE_8__/* .readSources */ .tW)(inventory);
    const names = (0,_secrets_harvest_js__WEBPACK_IMPORTED_MODULE_7__/* .listPublicNames */ .wT)(inventory);
    const urls = inventory.repositories.map(({ repository }) => (0,_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .hideUserInfo */ .Mi)(repository.url));
    const read = (0,_secrets_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutSettings */ ._j)(workflow, (0,_secrets_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .findVariables */ .Dm)(workflow, sources), [...names, ...urls], []);
    // A step's variable of a few characters, such as a stage, is more likely the cause of an error than a secret.
    const isShort = (name) => (env[name] ?? '').length < _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .MIN_LENGTH */ .G6 && !Object.hasOwn(options.secretEnv, name) && !(0,_base_secrets_secret_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .eh)(name);
    const variables = read.filter((name) => !isShort(name));
    const files = [...decryptor.files.values()].filter(({ hasPlaceholders }) => !hasPlaceholders);
    const fetches = (0,_secrets_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .hasAction */ .hY)(sources, _secrets_secrecy_js__WEBPACK_IMPORTED_MODULE_8__/* .FETCH */ .tH) ||
        (0,_secrets_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .hasAction */ .hY)(sources, _secrets_secrecy_js__WEBPACK_IMPORTED_MODULE_8__/* .RUNS_PROGRAM */ .Cs) ||
        (0,_secrets_state_values_js__WEBPACK_IMPORTED_MODULE_9__/* .hasUnreadStateValues */ .f2)(context, inventory.target);
    if (variables.length === 0 && files.length === 0 && !fetches)
        return found;
    const named = variables.filter((name) => (0,_secrets_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .findNamedVariables */ .IL)(workflow, sources).includes(name));
    for (const name of named)
        known.addGiven(env[name] ?? '');
    const secrets = [
        ...named.map((name) => env[name] ?? ''),
        ...files.flatMap(({ encrypted }) => encrypted.map(({ value }) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value))),
    ];
    const parts = inventory.states.flatMap(({ layers }) => layers.flat());
    const run = releases[0]?.run;
    const failAgain = async (variation) => {
        const varied = (0,_other_secrets_js__WEBPACK_IMPORTED_MODULE_14__/* .withOtherSecrets */ .gS)(run?.context ?? context, inventory.target, variables, variation);
        if (run)
            return (await (0,_second_render_js__WEBPACK_IMPORTED_MODULE_15__/* .rerun */ .nt)(varied, run, releases, releases)).errors;
        const again = await (0,_helmfile_inventory_js__WEBPACK_IMPORTED_MODULE_5__/* .takeInventory */ .O1)(varied, inventory.target);
        return again.failure ? (0,_helmfile_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .explainLoad */ .qW)(again.failure, again).map(({ message }) => message) : [];
    };
    const errors = found.filter((finding) => isError(finding) && !OF_A_PROGRAM.test(finding.message));
    const messages = [];
    const mayRerun = !fetches && !parts.some(({ includedAt }) => includedAt) && !(run && inventory.states.some(_secrets_secrecy_js__WEBPACK_IMPORTED_MODULE_8__/* .cannotBeRerun */ .P6));
    const isRepeated = ({ message }) => messages.some((other) => (0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .failsAlike */ .ou)(message, other));
    for (const variation of mayRerun ? _helmfile_sops_placeholders_js__WEBPACK_IMPORTED_MODULE_6__/* .VARIATIONS */ .R3 : [])
        if (errors.some(({ message }) => /["'`]|error calling/.test(message)) && !errors.every(isRepeated))
            messages.push(...(await failAgain(variation).catch(() => [])));
    const madeUp = [...decryptor.files.values()].flatMap(({ hasPlaceholders, text }) => hasPlaceholders ? text : []);
    const ordinary = [
        ...sources,
        ...madeUp,
        ...names,
        ...Object.values(options.env),
        context.root,
        ...options.helmfileFlags.load.filter((flag) => flag.startsWith('--state-values-file=')).map(_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .hideUserInfo */ .Mi),
        ...Object.keys(env),
    ];
    const short = read.filter(isShort).map((name) => env[name] ?? '');
    const suggested = found.flatMap(({ message }) => /Did you mean "[\w.-]+"\?$/.exec(message)?.[0] ?? []);
    const written = new Set([...ordinary, ...short, ...suggested].flatMap(_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .listWords */ .yh));
    const isSpelledOut = (word) => written.has(word) || /^\d{1,4}$/.test(word);
    const computed = new Set(parts.flatMap(({ rendered }) => (0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .listWords */ .yh)(rendered)));
    const hide = (finding) => {
        const message = known.redact(finding.message);
        const unrepeated = errors.includes(finding)
            ? (0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .hideUnrepeated */ .gj)(message, { messages, secrets, isSpelledOut })
            : message;
        // A hook's arguments, and a file's name, come from the rendered state.
        const isComputed = (word) => word.length >= MIN_WORD &&
            computed.has(word) &&
            !isSpelledOut(word) &&
            !messages.some((other) => other.includes(word));
        return (0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .hideWords */ .yv)(unrepeated, isComputed, secrets.join(''));
    };
    return found.map((finding) => (isError(finding) ? { ...finding, message: hide(finding) } : finding));
}
/**
 * A finding may quote any field. A release is rendered a second time for it only if it has a word that the
 * release renders, and that neither its chart nor its files spell out. That can take another load of the state.
 */
async function hideInFindings({ found, unchecked }, secrets) {
    const releases = (0,_second_render_js__WEBPACK_IMPORTED_MODULE_15__/* .listLoaded */ .C)(secrets);
    const withSecrets = releases.filter(_stack_js__WEBPACK_IMPORTED_MODULE_16__/* .isRendered */ .Ih).filter((release) => (0,_second_render_js__WEBPACK_IMPORTED_MODULE_15__/* .mayHoldSecrets */ .WQ)(release, releases));
    if (withSecrets.length === 0)
        return { found, unchecked };
    const said = [
        ...found.map(({ message, object = '' }) => `${message} ${object}`),
        ...(0,_base_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .describeUnchecked */ .my)(unchecked),
    ];
    const words = [...new Set(said.flatMap(_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .listWords */ .yh))].filter((word) => word.length >= MIN_WORD);
    const derived = new Set();
    const quoted = withSecrets.flatMap((release) => {
        const suspects = words.length > 0 ? listSuspects(release, words) : [];
        if (suspects.length === 0)
            return [];
        // What the helmfile makes from the time or by chance would differ in any second render.
        const unstable = new Set((0,_unstable_values_js__WEBPACK_IMPORTED_MODULE_17__/* .listUnstableValues */ .D)(release).flatMap(({ value }) => (0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .listWords */ .yh)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value))));
        for (const word of suspects)
            if (unstable.has(word))
                derived.add(word);
        return suspects.every((word) => unstable.has(word)) ? [] : [{ release, suspects }];
    });
    const traces = await (0,_second_render_js__WEBPACK_IMPORTED_MODULE_15__/* .findTraces */ .Gw)(releases, quoted.map(({ release }) => release));
    for (const [index, { suspects }] of quoted.entries())
        for (const word of suspects)
            if (!(traces[index]?.isFreeWord(word) ?? _secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .PLAIN_WORD */ .gd.test(word)))
                derived.add(word);
    if (derived.size === 0)
        return { found, unchecked };
    const hide = (text) => (0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .hideWords */ .yv)(secrets.redact(text), (word) => derived.has(word));
    return {
        found: found.map((finding) => ({
            ...finding,
            message: hide(finding.message),
            ...(finding.object && { object: hide(finding.object) }),
        })),
        unchecked: unchecked.map(({ cause, subject }) => ({
            cause: hide(cause),
            subject: subject && hide(subject),
        })),
    };
}
/** Those of the words that are a part of something in the render that no file spells out. */
function listSuspects({ job, render }, words) {
    const text = render.objects.flatMap(({ outline }) => [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(outline)].flat(2)).join('\n');
    const [isInFiles, isInChart] = [(0,_secrets_written_js__WEBPACK_IMPORTED_MODULE_13__/* .indexWrittenWords */ .zG)(job.secrecy?.sources ?? []), (0,_secrets_variant_js__WEBPACK_IMPORTED_MODULE_11__/* .indexChart */ .$V)(job)];
    // What `set` gives counts as secret even where the helmfile spells it out.
    const ofSet = new Set((0,_secrets_variant_js__WEBPACK_IMPORTED_MODULE_11__/* .listSetSecrets */ .ED)(job).flatMap((path) => (0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .listWords */ .yh)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(job.values.values, ...path)))));
    const isWritten = (word) => (ofSet.has(word) ? job.secrecy?.isWritten(word) : isInFiles(word));
    const isUnknown = (word) => !isWritten(word) && !isInChart(word);
    const candidates = words.filter((word) => text.includes(word) && isUnknown(word));
    if (candidates.length === 0)
        return [];
    const unknown = [...new Set((0,_secrets_words_js__WEBPACK_IMPORTED_MODULE_12__/* .listWords */ .yh)(text))].filter(isUnknown).join(' ');
    return candidates.filter((word) => unknown.includes(word));
}


/***/ }),

/***/ 78873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listUnstableValues),
/* harmony export */   U: () => (/* binding */ findUnstableValues)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26774);
/* harmony import */ var _base_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(980);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97184);
/* harmony import */ var _helm_template_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84666);
/* harmony import */ var _secrets_secrecy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43405);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92080);
// Finds the values that a helmfile's templates make anew in each run, from the clock or by chance.







const UNSTABLE = /(?<![\w.$])(?:now|rand(?:AlphaNum|Alpha|Numeric|Ascii|Bytes|Int)|uuidv4|shuffle|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)|htpasswd|bcrypt|encryptAES|exec date)\b/;
const MAY_BE_UNSTABLE = new RegExp(`${UNSTABLE.source}|"date"`);
/** What stands before a `default` may be set from outside, and then it is that which counts. */
const FALLBACK = /\b(?:env|exec|fetchSecretValue)\b.*\|\s*default\b|\b(?:default|coalesce)\b.*\(env\b/;
const tests = new WeakMap();
const byJob = new WeakMap();
function listUnstableValues(entry) {
    return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(byJob, entry.job, () => searchValues(entry));
}
function searchValues(entry) {
    const { run, job } = entry;
    if (!job.secrecy)
        return [];
    const isUnstable = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(tests, run.inventory, () => createTest((0,_secrets_secrecy_js__WEBPACK_IMPORTED_MODULE_5__/* .readSources */ .tW)(run.inventory)));
    // Finding the line of each value is slow.
    if (!isUnstable || !job.secrecy.sources.some(isUnstable))
        return [];
    return [...(0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .leaves */ .FQ)(job.values.values)].flatMap(([path, value]) => {
        // What is written somewhere was not made by the template, and what is still a template is the chart's.
        if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value).includes('{{') || job.secrecy?.isWritten((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(value)))
            return [];
        const place = entry.placeOfValue(path);
        const line = place?.line && (0,_base_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(place.file)?.split('\n')[place.line - 1];
        return line && isUnstable(line) ? { path, value, place } : [];
    });
}
function findUnstableValues({ releases }) {
    return releases.filter(_stack_js__WEBPACK_IMPORTED_MODULE_6__/* .isRendered */ .Ih).flatMap((entry) => {
        const found = listUnstableValues(entry);
        if (!found[0])
            return [];
        const message = `The helmfile makes ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)(found.map(({ path }) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(path)))} from the time or by chance, so it differs in each run. Every run upgrades the release, and an apply of an approved plan always fails. Write a fixed value, or take one that belongs to the commit, such as its SHA.`;
        return (0,_base_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOn */ .Vv)(entry.release, { rule: 'value-unstable', severity: 'warning', message }, found[0].place);
    });
}
/** Whether a text calls such a function, or reads a variable or a key that another line gives such a value. */
function createTest(sources) {
    const names = new Set();
    const isUnstable = (line) => line.includes('{{') &&
        listCode(line).some((action) => !FALLBACK.test(action) &&
            (UNSTABLE.test(action) || action.match(/[$.]\w+/g)?.some((name) => names.has(name))));
    const lines = sources.filter((text) => text.includes('{{')).flatMap((text) => text.split('\n'));
    if (!lines.some((line) => MAY_BE_UNSTABLE.test(line) && isUnstable(line)))
        return undefined;
    for (const line of lines) {
        if (!isUnstable(line))
            continue;
        const [variable, key] = [/(\$\w+)\s*:?=/.exec(line)?.[1], /^[\s-]*(\w+):/.exec(line)?.[1]];
        if (variable ?? key)
            names.add(variable ?? `.${key ?? ''}`);
    }
    const verdicts = new Map();
    return (text) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(verdicts, text, () => text.split('\n').some(isUnstable));
}
/** Each action of a line without its strings, but for the program `date` and a template that helmfile runs later. */
function listCode(line) {
    const actions = (0,_helm_template_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listActions */ .kP)(line.replace(/(?:^|\s)#.*/, '').replaceAll('exec "date"', 'exec date'));
    const blank = (string) => (string.includes('{{') ? string : '""');
    return Array.from(actions, ({ code }) => code.replace(/"[^"]*"|`[^`]*`?/g, blank));
}


/***/ })

};
