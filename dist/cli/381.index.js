export const id = 381;
export const ids = [381];
export const modules = {

/***/ 5065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ readCatalogue)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32716);
/* harmony import */ var _helm_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33279);
/* harmony import */ var _yaml_user_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81359);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66131);
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4937);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41500);
/* harmony import */ var _model_schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52482);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47207);
// A chart catalogue: the second source of pins, beside a helmfile.









const text = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().min(1);
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
    chart: text.regex(/^[\w.-]+(\/[\w.-]+)*$/, "expected a chart's name, without its repository's address"),
    version: text,
    repo_url: text.regex(/^(https?|oci):\/\/\S+$/, 'expected an http, https or oci address'),
    repo_name: text
        .regex(/^[\p{L}\p{N}_.-]+$/u, 'expected letters, digits, dots, dashes and underscores')
        .optional(),
    use_oci: _model_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false),
    enabled: _model_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false),
    namespace: text.default('default'),
    values: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J()).default({}),
    create_namespace: _model_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    wait: _model_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    wait_timeout: zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig()]).optional(),
});
/** `known` are the repositories that the user has added to helm, for their credentials. */
function readCatalogue(path, known) {
    const file = (0,_yaml_user_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readUserFile */ .E)(path, 'chart catalogue');
    const charts = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__.at)(file.data, 'charts');
    const stray = Object.keys((0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .fieldsOf */ .Pf)(file.data)).find((key) => key !== 'charts' && !/^(x-|[._])/.test(key));
    if (stray)
        throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`Unknown key "${stray}".${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .au)(stray, ['charts'])}`, file.placeOf([stray]));
    const shape = 'A chart catalogue needs "charts": a map from release name to entry.';
    if (!(0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .isFields */ .Ce)(charts))
        throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(shape, file.placeOf(['charts']));
    const urls = new Map();
    const asHelmReads = (0,_helm_values_js__WEBPACK_IMPORTED_MODULE_0__/* .parseValues */ .Qc)(file.text);
    return Object.keys(charts).map((name) => {
        const entry = readEntry(file, name, known, urls);
        const values = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__.at)(asHelmReads, 'charts', name, 'values');
        return (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .isFields */ .Ce)(values) ? { ...entry, values } : entry;
    });
}
function readEntry(file, name, known, urls) {
    const path = ['charts', name];
    const keys = { chart: 'chart', version: 'version', repository: 'repo_url' };
    const placeOf = (part) => typeof part === 'string' ? file.placeOf([...path, keys[part]]) : part;
    const written = Object.entries((0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .fieldsOf */ .Pf)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__.at)(file.data, ...path)))
        .filter(([, value]) => value !== null)
        // As it is written, since YAML reads 1.10 as the number 1.1.
        .map(([key, value]) => [key, typeof value === 'number' ? file.outline.find([...path, key]).text : value]);
    const given = Object.fromEntries(written);
    const parsed = entrySchema.safeParse(given);
    const fields = parsed.data;
    const source = fields?.use_oci ? fields.repo_url.replace(/(?<!\/)\/+$/, '') : (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(given.repo_name);
    const entry = {
        release: {
            name,
            namespace: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(given.namespace) || 'default',
            environment: '',
            chart: [source, (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(given.chart)].filter(Boolean).join('/'),
            version: (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .textOf */ .b6)(given.version),
            enabled: fields?.enabled ?? true,
            installed: true,
            needs: [],
            createNamespace: true,
            place: file.placeOf(path),
        },
        url: fields?.repo_url ?? '',
        values: fields?.values ?? {},
        problems: [],
        placeOf,
        placeOfValue: (inner) => file.placeOf([...path, 'values', ...inner]),
    };
    const wrong = (rule, key, message) => {
        entry.problems.push(new _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .Problem */ .AF(rule, file.placeOf([...path, key]), message));
    };
    if (!parsed.success) {
        for (const { message, place } of (0,_yaml_user_file_js__WEBPACK_IMPORTED_MODULE_1__/* .mistakesIn */ .f)(file, entrySchema, parsed.error, path))
            entry.problems.push(new _pin_js__WEBPACK_IMPORTED_MODULE_5__/* .Problem */ .AF('catalogue-invalid', place, message));
        return entry;
    }
    const { repo_url: url, repo_name: alias = '', use_oci: useOci } = parsed.data;
    const isOci = url.startsWith('oci://');
    if (useOci !== isOci)
        wrong('catalogue-invalid', 'use_oci', `use_oci must be ${String(isOci)}, since repo_url is ${url}.`);
    if (!isOci && !alias)
        wrong('catalogue-invalid', 'repo_url', 'repo_name is required for an http or https repo_url.');
    if (entry.problems.length > 0)
        return entry;
    const first = isOci ? url : (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(urls, alias, () => url);
    const conflict = `An earlier entry gives the name "${alias}" to ${first}. Choose another repo_name.`;
    if (!(0,_pin_js__WEBPACK_IMPORTED_MODULE_5__/* .isSameUrl */ .qo)(first, url))
        wrong('repo-conflict', 'repo_url', conflict);
    const repositories = isOci ? known : [{ ...(0,_pin_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryAt */ .uw)(url, known), name: alias }];
    return { ...entry, pin: (0,_pin_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePin */ .N3)(entry.release.chart, entry.release.version, { repositories }) };
}


/***/ }),

/***/ 80912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ holdsChart),
/* harmony export */   w: () => (/* binding */ checkPin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88329);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66131);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88020);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69886);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35323);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47207);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98407);
// Everything that can be known about a pin without rendering it.









async function checkPin(pin, circumstances) {
    const malformed = (0,_pin_js__WEBPACK_IMPORTED_MODULE_6__/* .malformedDigest */ .K9)(pin);
    if (malformed)
        return { problems: [malformed], unresolved: true };
    const local = pin.kind === 'local' ? await checkLocal(pin, circumstances) : undefined;
    const { problems, unresolved } = local ?? { problems: (0,_pin_js__WEBPACK_IMPORTED_MODULE_6__/* .lintPin */ .dr)(pin), unresolved: false };
    const { store, acceptsWrongDigest } = circumstances;
    if (!store || unresolved || pin.kind === 'getter')
        return { problems, unresolved };
    try {
        if (pin.kind === 'local') {
            if (pin.verify !== undefined)
                await store.checkSignature(pin);
            return { problems, unresolved };
        }
        if (pin.kind === 'git') {
            if (problems.length === 0)
                await store.checkRef(pin);
            return { problems, unresolved: false };
        }
        const { chart, wrongDigest } = await store.inspect(pin);
        if (wrongDigest) {
            if (!acceptsWrongDigest)
                throw wrongDigest;
            store.accept(chart);
            problems.push(wrongDigest);
        }
        if (pin.kind === 'tarball')
            problems.push(...ignoredVersion(pin, chart.version, 'the archive'));
        return { problems, unresolved: false, chart };
    }
    catch (error) {
        if (!(error instanceof _pin_js__WEBPACK_IMPORTED_MODULE_6__/* .Problem */ .AF))
            throw error;
        return { problems: [...problems, error], unresolved: error.rule !== 'pin-not-exact' };
    }
}
async function checkLocal(pin, circumstances) {
    if ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(pin.path))
        return { problems: [], unresolved: false };
    if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(pin.path)) {
        const message = `The chart ${pin.chart} does not exist.${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_4__/* .didYouMean */ .au)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(pin.path), (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(pin.path)))}`;
        return { problems: [new _pin_js__WEBPACK_IMPORTED_MODULE_6__/* .Problem */ .AF('pin-not-found', 'chart', message)], unresolved: true };
    }
    if (!holdsChart(pin.path)) {
        const message = `The folder ${pin.chart} holds no chart and no manifest. If it is a submodule, check it out.`;
        return { problems: [new _pin_js__WEBPACK_IMPORTED_MODULE_6__/* .Problem */ .AF('pin-not-found', 'chart', message)], unresolved: true };
    }
    const { dependencies, problems } = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_5__/* .readDependencies */ .gF)(pin.path, circumstances.repositories);
    const results = await Promise.all(dependencies.map((one) => checkDependency(one, pin.path, circumstances)));
    const alias = circumstances.repositories.find(({ name }) => pin.chart.startsWith(`${name}/`));
    const shadowed = `The folder ${pin.chart} hides the chart of that name in ${alias?.url ?? ''}: helm takes the folder. Rename it, or write ./${pin.chart}.`;
    return {
        problems: [
            ...(alias
                ? [new _pin_js__WEBPACK_IMPORTED_MODULE_6__/* .Problem */ .AF('chart-shadowed', 'chart', shadowed, pin.version ? 'error' : 'warning')]
                : ignoredVersion(pin, (0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)((0,_dependencies_js__WEBPACK_IMPORTED_MODULE_5__/* .chartFile */ .bv)(pin.path).version), 'its Chart.yaml')),
            ...problems.filter(({ rule }) => rule !== 'lock-stale' || !circumstances.skipDeps),
            ...results.flatMap((result) => result.problems),
        ],
        unresolved: problems.some(({ rule }) => rule === 'repo-unknown') || results.some(({ unresolved }) => unresolved),
    };
}
/** An archive, a chart's folder, or one of manifests, from which helmfile makes a chart. */
function holdsChart(path) {
    if (!(0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(path))
        return (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(path);
    const names = (recursive) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path, { recursive, encoding: 'utf8' });
    return [false, true].some((deep) => names(deep).some((name) => /\.ya?ml(\.gotmpl)?$|Kustomization$/.test(name)));
}
async function checkDependency(dependency, folder, circumstances) {
    const { name, pin } = dependency;
    const fine = { problems: [], unresolved: false };
    const wrong = (rule, at, message) => ({
        problems: [new _pin_js__WEBPACK_IMPORTED_MODULE_6__/* .Problem */ .AF(rule, dependency.placeOf(at), `The dependency ${name} ${message}`)],
        unresolved: true,
    });
    const vendored = circumstances.skipDeps ? vendoredVersions(folder, name) : [];
    if (!pin || vendored.some((version) => (0,_versions_js__WEBPACK_IMPORTED_MODULE_7__/* .satisfies */ .ib)(version, pin.version)))
        return fine;
    if (pin.kind === 'local') {
        const found = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_8__/* .textOf */ .b6)((0,_dependencies_js__WEBPACK_IMPORTED_MODULE_5__/* .chartFile */ .bv)(pin.path).version);
        if (!found)
            return wrong('pin-not-found', 'repository', 'names a folder that holds no chart.');
        if (!(0,_versions_js__WEBPACK_IMPORTED_MODULE_7__/* .satisfies */ .ib)(found, pin.version))
            return wrong('pin-mismatch', 'version', `is pinned to ${pin.version}, but its folder holds ${found}.`);
    }
    const result = pin.kind === 'local' ? fine : await checkPin(pin, circumstances);
    if (vendored.length > 0 && !result.unresolved) {
        const message = `is pinned to ${pin.version}, but dependencies are skipped and charts/ holds ${vendored.join(', ')}. Run "helm dependency update".`;
        return wrong('pin-mismatch', 'version', message);
    }
    return {
        problems: result.problems.map((one) => one.placed(dependency.placeOf)),
        unresolved: result.unresolved,
    };
}
function vendoredVersions(folder, name) {
    const charts = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'charts');
    return (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(charts).flatMap((entry) => {
        try {
            const chart = (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_2__/* .describeChart */ .cL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(charts, entry));
            return chart.name === name ? [chart.version] : [];
        }
        catch {
            return [];
        }
    });
}
function ignoredVersion({ chart, version }, actual, where) {
    if (!(0,_versions_js__WEBPACK_IMPORTED_MODULE_7__/* .isExact */ .u0)(version) || !actual || (0,_versions_js__WEBPACK_IMPORTED_MODULE_7__/* .isSame */ .Ft)(version, actual))
        return [];
    const message = `Version ${version} is ignored: ${chart} deploys ${actual}, as ${where} says. Remove this version, or make them agree.`;
    return [new _pin_js__WEBPACK_IMPORTED_MODULE_6__/* .Problem */ .AF('pin-ignored', 'version', message, 'warning')];
}


/***/ }),

/***/ 35323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bv: () => (/* binding */ chartFile),
/* harmony export */   gF: () => (/* binding */ readDependencies),
/* harmony export */   us: () => (/* binding */ isSelfContained)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32716);
/* harmony import */ var _model_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52482);
/* harmony import */ var _yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54498);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(66131);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44018);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88020);
/* harmony import */ var _yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88896);
/* harmony import */ var _helmignore_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26400);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47207);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98407);
// The dependencies of a local chart: the pins in its Chart.yaml and Chart.lock.











/** The type Dependency of helm's pkg/chart/dependency.go. */
const ENTRY = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    name: _model_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .anyText */ .Ae,
    version: _model_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .anyText */ .Ae,
    repository: _model_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .anyText */ .Ae,
    condition: _model_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .anyText */ .Ae,
    tags: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(_model_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .anyText */ .Ae).catch([]),
    enabled: zod__WEBPACK_IMPORTED_MODULE_9__/* .boolean */ .zMY().catch(false),
    'import-values': zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5J()).catch([]),
    alias: _model_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .anyText */ .Ae,
});
const LIST = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ digest: _model_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .anyText */ .Ae, dependencies: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .preprocess */ .vkY(_support_data_js__WEBPACK_IMPORTED_MODULE_10__/* .fieldsOf */ .Pf, ENTRY)).catch([]) });
/** A chart's own file as text fields; empty when it is missing or broken, which helm will say. */
function chartFile(folder, name = 'Chart.yaml') {
    try {
        return (0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseAsText */ .vY)((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name)) ?? '');
    }
    catch {
        return {};
    }
}
/** Whether it is a chart's folder that plainly names no dependency. */
function isSelfContained(folder) {
    const text = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'Chart.yaml'));
    return text !== undefined && !/dependencies/i.test(text) && !(0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'requirements.yaml'));
}
function readDependencies(folder, repositories) {
    if (isSelfContained(folder))
        return { dependencies: [], problems: [] };
    const legacy = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'requirements.yaml')) !== undefined;
    const [listName, lockName] = legacy
        ? ['requirements.yaml', 'requirements.lock']
        : ['Chart.yaml', 'Chart.lock'];
    // As helm reads them, to which an unquoted version 1.10 is 1.1.
    const read = (name) => LIST.parse((0,_yaml_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseValuesFile */ .gX)((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name)) ?? '').data ?? {});
    const declared = read(listName).dependencies;
    const { digest, dependencies: locked } = read(lockName);
    const placeIn = (name, ...path) => (0,_yaml_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .placeInFile */ .ZU)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, name), ['dependencies', ...path]);
    const problems = [];
    const dependencies = declared.map(({ name, version: range, repository: address }, index) => {
        const fits = (entry) => entry?.name === name && (0,_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .satisfies */ .ib)(entry.version, range);
        const lockIndex = fits(locked[index]) ? index : locked.findIndex(fits);
        const fromLock = lockIndex >= 0 && !(0,_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .isExact */ .u0)(range);
        const placeOf = (part) => {
            if (part === 'version' && fromLock)
                return placeIn(lockName, lockIndex, 'version');
            return placeIn(listName, index, part === 'chart' ? 'name' : part);
        };
        const version = fromLock ? (locked[lockIndex]?.version ?? '') : range;
        if (address.startsWith('file://')) {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, address.slice('file://'.length));
            return { name, placeOf, pin: { kind: 'local', chart: name, version, path } };
        }
        if (!address)
            return { name, placeOf };
        const url = resolveAlias(address, repositories);
        if (!url) {
            const message = `The dependency ${name} comes from ${address}, but no repository has that name.`;
            problems.push(new _pin_js__WEBPACK_IMPORTED_MODULE_7__/* .Problem */ .AF('repo-unknown', placeOf('repository'), message));
            return { name, placeOf };
        }
        const repository = { ...(0,_pin_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryAt */ .uw)(url, repositories), name: '_', url };
        const pin = (0,_pin_js__WEBPACK_IMPORTED_MODULE_7__/* .parsePin */ .N3)(`_/${name}`, version, { repositories: [repository] });
        return { name, placeOf, pin: { ...pin, chart: name } };
    });
    if (declared.length > 0 && digest && !legacy && problems.length === 0) {
        const asHelmSees = declared.map((fields) => ({
            ...fields,
            repository: resolveAlias(fields.repository, repositories) ?? '',
        }));
        if (!lockDigestFits(digest, asHelmSees, locked) && !isIgnored(folder, lockName)) {
            const isLocked = ({ name, version }) => locked.some((entry) => entry.name === name && (0,_versions_js__WEBPACK_IMPORTED_MODULE_8__/* .satisfies */ .ib)(entry.version, version));
            const moved = declared.findIndex((fields) => !isLocked(fields));
            const place = moved >= 0 ? placeIn(listName, moved, 'version') : placeIn(listName);
            const message = `${lockName} is out of date with ${listName}, so helm refuses to build the chart. Run "helm dependency update" and commit the lock.`;
            problems.push(new _pin_js__WEBPACK_IMPORTED_MODULE_7__/* .Problem */ .AF('lock-stale', place, message));
        }
    }
    return { dependencies, problems };
}
/** helm does not see a lock that the chart's .helmignore names. A bad rule is reported when the chart is copied. */
function isIgnored(folder, name) {
    try {
        return (0,_helmignore_js__WEBPACK_IMPORTED_MODULE_6__/* .readHelmignore */ .J)(folder)(name);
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
    const sorted = (value) => (0,_support_data_js__WEBPACK_IMPORTED_MODULE_10__/* .isFields */ .Ce)(value) ? Object.fromEntries(Object.entries(value).sort()) : value;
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
    const json = (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .asGoJson */ .Tz)(JSON.stringify([declared.map(asGo), locked.map(asGo)]));
    return digest === `sha256:${(0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(json)}`;
}


/***/ }),

/***/ 26400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readHelmignore)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88020);
// A chart's .helmignore, as pkg/ignore/rules.go of helm reads it.


const STAR = '*';
/** A character, which may be escaped, or a class of them. */
const TOKEN = /\[\^?(?:(?:\\.|[^\\\]-])(?:-(?:\\.|[^\\\]-]))?){1,255}\]|\\.|./gsu;
/** Gives a test for paths inside the folder. Throws on a rule that helm refuses. */
function readHelmignore(folder) {
    const rules = ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, '.helmignore')) ?? '')
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line && !line.startsWith('#'))
        .map((line) => {
        const glob = line.replace(/^!/, '').replace(/\/$/, '');
        const tokens = parseGlob(glob.replace(/^\//, ''));
        if (!tokens || line.includes('**'))
            throw new Error(`helm refuses the rule ${line} of its .helmignore`);
        // Most rules hold a word, such as `.swp`, that few paths do.
        const word = /[[\\]/.test(glob) ? '' : (/[^*?/]+/.exec(glob)?.[0] ?? '');
        // To helm, a rule with `!` ignores all that it does not match.
        return (path) => line.startsWith('!') !==
            (path.includes(word) &&
                matches(tokens, glob.includes('/') ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)) &&
                (!line.endsWith('/') || (0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, path))));
    });
    return (path) => rules.some((ignores) => ignores(path));
}
/** The syntax of Go's filepath.Match. Nothing when the glob is malformed. */
function parseGlob(glob) {
    const tokens = glob.match(TOKEN) ?? [];
    if (tokens.some((token) => token === '[' || token === '\\'))
        return undefined;
    const code = (written) => written.replace(/^\\/, '').codePointAt(0) ?? 0;
    return tokens.map((token) => {
        if (token === STAR)
            return STAR;
        if (token === '?')
            return (character) => character !== '/';
        if (!token.startsWith('['))
            return (character) => character.codePointAt(0) === code(token);
        const negated = token.startsWith('[^');
        const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(\\.|.)(?:-(\\.|.))?/gsu)];
        return (character) => {
            const point = character.codePointAt(0) ?? 0;
            return negated !== ranges.some(([, low = '', high = low]) => code(low) <= point && point <= code(high));
        };
    });
}
function matches(tokens, path) {
    const characters = Array.from(path);
    // Whether the tokens so far can stand for the first so many characters.
    let reached = [true, ...characters.map(() => false)];
    for (const token of tokens) {
        const next = [token === STAR && reached[0] === true];
        for (const [index, character] of characters.entries())
            next.push(token === STAR
                ? reached[index + 1] === true || (next[index] === true && character !== '/')
                : reached[index] === true && token(character));
        reached = next;
    }
    return reached.at(-1) === true;
}


/***/ }),

/***/ 82831:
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
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88329);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66131);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88020);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41500);
/* harmony import */ var _dependencies_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35323);
/* harmony import */ var _helmignore_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26400);
// Local charts are built in a private copy, so that the checkout is left as it was found.










/** Copies of the charts in the checkout, which a hook may change or delete while the run still needs them. */
class ChartCopies {
    #scratch;
    /** By content, since the environments of a stack and its base revision mostly have the same charts. */
    #byContent = new Map();
    constructor(scratch) {
        this.#scratch = scratch;
    }
    /** The chart has been read by the time this returns. */
    async copy(path, { build, staysPut }) {
        const place = (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .newFolder */ .lC)(this.#scratch, 'chart'), name);
        if ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(path)) {
            const copy = place('chart.tgz');
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(path, copy);
            return (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .describeChart */ .cL)(copy);
        }
        const { files, ignored } = readOwnFiles(path);
        const write = () => writeFiles(place((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)), files);
        if (build) {
            const copy = write();
            await build(copy);
            return (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .describeChart */ .cL)(copy);
        }
        if (staysPut && ignored === 0)
            return (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .describeChart */ .cL)(path, (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .withSubcharts */ .y_)(files));
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update((0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path));
        for (const [name, content] of files)
            hash.update(`\0${name}\0${content.length}\0`).update(content);
        return (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .kY)(this.#byContent, hash.digest('hex'), () => (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .describeChart */ .cL)(write(), (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .withSubcharts */ .y_)(files)));
    }
}
function copyChart(from, to) {
    writeFiles(to, readOwnFiles(from).files);
}
/** Without what its .helmignore leaves out. */
function readOwnFiles(folder) {
    const isIgnored = (0,_helmignore_js__WEBPACK_IMPORTED_MODULE_7__/* .readHelmignore */ .J)(folder);
    let ignored = 0;
    const files = (0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .readChartFolder */ .z_)(folder, (path) => {
        const isLeftOut = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path) === '.git' || isIgnored(path);
        if (isLeftOut)
            ignored++;
        return isLeftOut;
    });
    return { files, ignored };
}
function writeFiles(folder, files) {
    for (const inner of new Set(['', ...[...files.keys()].map(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)]))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, inner), { recursive: true });
    for (const [name, content] of files)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), content);
    return folder;
}
/** Does what `helm dependency build` would do for `origin`, in `copy` and with archives that were checked. */
async function buildDependencies(origin, copy, repositories, store) {
    const { dependencies } = (0,_dependencies_js__WEBPACK_IMPORTED_MODULE_6__/* .readDependencies */ .gF)(origin, repositories);
    if (dependencies.length === 0)
        return;
    const charts = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(copy, 'charts');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(charts, { recursive: true });
    const vendored = new Set(dependencies.filter(({ pin }) => !pin).map(({ name }) => name));
    const isStale = (archive) => {
        try {
            return !vendored.has((0,_helm_chart_js__WEBPACK_IMPORTED_MODULE_4__/* .describeChart */ .cL)(archive).name);
        }
        catch {
            // helm leaves one that it cannot read, and names it when it renders.
            return false;
        }
    };
    for (const file of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(charts))
        if (file.endsWith('.tgz') && isStale((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(charts, file)))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(charts, file));
    for (const { name, pin } of dependencies) {
        if (pin?.kind === 'local') {
            const version = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_9__/* .textOf */ .b6)((0,_dependencies_js__WEBPACK_IMPORTED_MODULE_6__/* .chartFile */ .bv)(pin.path).version);
            if ((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(pin.path) !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(origin, 'charts'))
                pack(pin.path, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(charts, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(`${name}-${version}`)));
        }
        else if (pin?.kind === 'classic' || pin?.kind === 'oci') {
            const chart = await store.fetch(pin);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(chart.path, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(charts, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(`${name}-${chart.version}.tgz`)));
        }
    }
}
/** As an archive, since helm would apply the parent's .helmignore to a folder. */
function pack(from, to) {
    copyChart(from, to);
    // helm passes over hidden templates in a folder, but not in an archive. An empty one counts in plan digest 1.
    for (const name of (0,_support_files_js__WEBPACK_IMPORTED_MODULE_5__/* .namesIn */ .wX)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(to, 'templates'))) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(to, 'templates', name);
        if (name.startsWith('.') && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).size > 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { recursive: true });
    }
    (0,tar__WEBPACK_IMPORTED_MODULE_3__/* .create */ .vt)({ file: `${to}.tgz`, cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(to), gzip: true, portable: true, noMtime: true, sync: true }, [
        (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(to),
    ]);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(to, { recursive: true });
}


/***/ }),

/***/ 47207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ Problem),
/* harmony export */   K9: () => (/* binding */ malformedDigest),
/* harmony export */   N3: () => (/* binding */ parsePin),
/* harmony export */   dr: () => (/* binding */ lintPin),
/* harmony export */   lL: () => (/* binding */ noSuchVersion),
/* harmony export */   qo: () => (/* binding */ isSameUrl),
/* harmony export */   uw: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* unused harmony export gitSource */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88020);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69886);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98407);
// What a chart reference and a version mean, and what can be wrong with them before anything is fetched.




/** Something wrong with a pin. `at` is the part of it to edit, or the very place. */
class Problem extends Error {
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
            ? new Problem(this.rule, placeOf(this.at), this.message, this.severity)
            : this;
    }
}
/** Throws a Problem when the reference names a repository that nobody declared. */
function parsePin(chart, version, scope) {
    if (chart.startsWith('oci://'))
        return ociPin(chart, chart, version, repositoryAt(chart, scope.repositories));
    if (/^git(::|[+@]|:\/\/)/.test(chart))
        return { kind: 'git', chart, version, ...gitSource(chart) };
    if (/^https?:\/\/[^?]+\.(tgz|tar\.gz)(\?|$)/.test(chart))
        return { kind: 'tarball', chart, version };
    if ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isRemote */ .Vx)(chart))
        return { kind: 'getter', chart, version };
    const { folders } = scope;
    const [alias = '', ...rest] = chart.split('/');
    const repository = rest.length > 0 && scope.repositories.find(({ name }) => name === alias);
    const isPath = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(chart) || /^\.\.?$/.test(alias) || rest.length === 0 || rest.length > 2;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((isPath ? folders?.state : folders?.cwd) ?? '', chart);
    const name = rest.join('/');
    if (repository && repository.url.startsWith('oci://'))
        return ociPin(chart, `${repository.url.replace(/\/$/, '')}/${name}`, version, repository);
    if (folders && (0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileOrFolder */ .G9)(path))
        return { kind: 'local', chart, version, path };
    if (repository)
        return { kind: 'classic', chart, version, repository, name };
    if (folders && (isPath || (0,_support_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folders.cwd, alias))))
        return { kind: 'local', chart, version, path };
    const names = scope.repositories.map(({ name }) => name);
    const message = `${chart} is no folder, and no repository is named "${alias}".${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(alias, names)}`;
    throw new Problem('repo-unknown', 'chart', message);
}
/** The declared repository, with its credentials, that an address belongs to; else a bare one. */
function repositoryAt(url, repositories) {
    const slashed = (text) => text.replace(/(?<!\/)\/*$/, '/');
    const isOci = url.startsWith('oci://');
    const exact = repositories.find((known) => isOci ? slashed(url).startsWith(slashed(known.url)) : slashed(url) === slashed(known.url));
    // A login holds for a whole registry.
    const host = (text) => text.split('/', 3).join('/');
    const login = repositories.find((known) => isOci && known.username && host(known.url) === host(url));
    return exact?.username ? exact : (login ?? exact ?? { name: '', url });
}
function isSameUrl(one, other) {
    return one.replace(/\/$/, '') === other.replace(/\/$/, '');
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
        return [new Problem('pin-ignored', 'chart', message, 'warning')];
    }
    return pin.digest !== undefined || (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .isTag */ .dz)(pin.version) ? [] : inexactVersion(pin);
}
/** helm would refuse such a digest without asking the registry. */
function malformedDigest(pin) {
    if (pin.kind !== 'oci' || pin.digest === undefined)
        return undefined;
    if (/^(?:sha256:[\da-f]{64}|sha384:[\da-f]{96}|sha512:[\da-f]{128})$/.test(pin.digest))
        return undefined;
    const digits = /^sha256:([\da-f]*)$/.exec(pin.digest)?.[1];
    const found = digits === undefined ? '' : `, and this one has ${digits.length}`;
    const message = `The digest "${pin.digest}" is malformed. A digest is sha256: and 64 hexadecimal digits in lower case${found}.`;
    return new Problem('pin-not-found', pin.chart.includes('@') ? 'chart' : 'version', message);
}
function movingRef({ chart }, ref, at) {
    if (!['', 'HEAD', 'main', 'master', 'develop', 'trunk'].includes(ref))
        return [];
    const branch = ref ? `the branch ${ref}` : 'a default branch';
    return [new Problem('pin-not-exact', at, `${chart} follows ${branch}. Set ?ref= to a tag or a commit.`)];
}
function inexactVersion({ chart, version }) {
    if ((0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0)(version))
        return [];
    const why = version
        ? `is pinned to "${version}", which is not one version`
        : 'has no version, so each run takes the newest';
    return [new Problem('pin-not-exact', 'version', `${chart} ${why}. Write an exact one, or lock it.`)];
}
function noSuchVersion({ chart, version }, available) {
    const message = `${chart} has no version ${version}.${(0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestVersions */ .Az)(version, available)}`;
    return new Problem('pin-not-found', 'version', message);
}


/***/ }),

/***/ 32050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ ChartStore)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/adapters/helm/chart.ts
var helm_chart = __webpack_require__(88329);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/support/http.ts
var http = __webpack_require__(98059);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/support/retry.ts
var retry = __webpack_require__(39529);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/support/encoding.ts
var encoding = __webpack_require__(44018);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/adapters/charts/pin.ts
var charts_pin = __webpack_require__(47207);
// EXTERNAL MODULE: ./src/adapters/charts/versions.ts
var charts_versions = __webpack_require__(98407);
;// CONCATENATED MODULE: ./src/adapters/charts/classic.ts






/** The pin's archive, checked against the index's digest, which helm itself never does. */
async function fetchClassic(pin, repository) {
    const { chart, name, version } = pin;
    const entries = repository.index.entries(name);
    if (entries.length === 0) {
        const hint = (0,words/* didYouMean */.au)(name, repository.index.names);
        throw new charts_pin/* Problem */.AF('pin-not-found', 'chart', `${pin.repository.url} has no chart named ${name}.${hint}`);
    }
    const versions = entries.map((entry) => entry.version);
    const gone = (why, listed) => {
        const others = versions.filter((other) => other !== listed);
        const hint = listed ? (0,charts_versions/* nearestVersions */.Az)(version, others) : '';
        return new charts_pin/* Problem */.AF('pin-not-found', 'version', `The index lists ${chart} ${listed ?? version}, but ${why}.${hint}`);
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
        throw new charts_pin/* Problem */.AF('pin-mismatch', 'version', message);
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
    if (comparable && (0,encoding/* sha256 */.sc)((0,external_node_fs_.readFileSync)(path)) !== expected) {
        const message = `The archive of ${chart} ${version} does not have the digest that the index gives: it was damaged or replaced. Ask its publisher, or pin another version.`;
        return { path, wrongDigest: new charts_pin/* Problem */.AF('pin-corrupt', 'version', message) };
    }
    return { path };
}

// EXTERNAL MODULE: ./src/adapters/charts/dependencies.ts
var dependencies = __webpack_require__(35323);
// EXTERNAL MODULE: ./src/support/process.ts
var process = __webpack_require__(98030);
// EXTERNAL MODULE: ./src/adapters/helm/call.ts
var call = __webpack_require__(38849);
// EXTERNAL MODULE: ./src/adapters/helm/helm.ts
var helm = __webpack_require__(7221);
;// CONCATENATED MODULE: ./src/adapters/charts/helm-pull.ts
// Downloads through helm, for the protocols, credentials and signatures that only helm knows.







const OUTAGE = /timed? ?out|deadline exceeded|connection (refused|reset)|no such host|could not resolve|unreachable|failed to connect|\bEOF\b|temporary failure|server misbehaving|too ?many ?requests|(status code|error:|:) (429|5\d\d)\b/i;
const UNAUTHORIZED = / 40[13]\b|unauthori[sz]ed|denied|forbidden|credential not found|authentication|could not read Username/i;
const NOT_FOUND = / 404\b|not found|unknown to registry|(name|manifest) unknown|no chart version|could not locate|any tags|improper constraint|not appear to be a git/i;
/** Reads a program's complaint about a download as what an HTTP client would have thrown. */
function asDownloadError(reason) {
    // Without addresses and quoted names: a chart may be called `timeout` or `authentication`.
    const words = reason.replace(/(?<=chart )"[^"]*"|(?<=found for )\S+|(?<!\S)\S*\/\S*/g, '');
    const refused = (status) => Object.assign(new http/* Refused */.Lw(status), { message: reason });
    if (OUTAGE.test(words))
        return new retry/* Outage */.ad(reason);
    if (UNAUTHORIZED.test(words))
        return refused(401);
    return NOT_FOUND.test(words) ? refused(404) : new Error(reason);
}
/** helmfile's `--repo-retries` can ask for more attempts than the config does. */
function withRepoRetries(context) {
    const { options, env, config } = context;
    const asked = (0,call/* flagValue */.y6)((0,call/* parseFlags */.bQ)(options.helmfileFlags.load), '--repo-retries') ?? env.HELMFILE_REPO_RETRIES;
    const attempts = Math.max(config.retries.attempts, (Number(asked) || 0) + 1);
    return { ...context, config: { ...config, retries: { ...config.retries, attempts } } };
}
/** Runs a helm command that uses the network, riding out outages. */
function helmOnline(context, args, options = {}) {
    const policy = context.config.retries;
    return (0,retry/* retry */.L5)(policy, context.signal, async () => {
        const exit = await (0,helm/* helm */.Fs)(context, args, { timeoutMs: policy.timeout * 1000, ...options });
        context.signal.throwIfAborted();
        if (exit.code !== 0)
            throw asDownloadError((0,helm/* readHelmError */.BQ)(exit));
    });
}
/** The path of the archive that `helm pull` saved. */
async function helmPull(context, pin, args) {
    const folder = (0,files/* newFolder */.lC)(context.scratch, 'pull');
    const verify = pin.verify === undefined ? [] : ['--verify', ...keyringFlags(pin)];
    // In an empty folder, where nothing can shadow the chart's name, and with no cache of charts that are gone.
    const env = { ...context.env, HELM_CONTENT_CACHE: (0,files/* newFolder */.lC)(context.scratch, 'content') };
    await helmOnline(context, ['pull', ...args, ...verify, ...(pin.flags ?? []), `--destination=${folder}`], {
        cwd: folder,
        env,
    });
    return (0,external_node_path_.join)(folder, (0,external_node_fs_.readdirSync)(folder).find((name) => !name.endsWith('.prov')) ?? '');
}
/** Why helm does not trust a chart of the checkout; nothing when it does. */
async function helmVerify(context, pin) {
    const exit = await (0,helm/* helm */.Fs)(context, ['verify', pin.path, ...keyringFlags(pin)]);
    context.signal.throwIfAborted();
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

;// CONCATENATED MODULE: ./src/adapters/charts/git.ts





/** Throws unless the ref is a tag of the repository, or a commit, which only a clone can confirm. */
async function checkGitRef(context, { chart, url, ref }) {
    if (ref === '' || /^[\da-f]{7,64}$/.test(ref))
        return;
    // Only helmfile's own downloader uses a key that is given in the address.
    if (/[?&]sshkey=/.test(chart))
        return;
    const { config, env, signal } = context;
    const refs = await (0,retry/* retry */.L5)(config.retries, signal, async () => {
        const exit = await (0,process/* run */.eF)('git', ['ls-remote', '--refs', '--', url], {
            env: { ...env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' },
            signal,
            timeoutMs: config.retries.timeout * 1000,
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
        throw new charts_pin/* Problem */.AF('pin-not-exact', 'chart', `${ref} is a branch of ${url}. ${advice}`);
    throw new charts_pin/* Problem */.AF('pin-not-found', 'chart', `${url} has no tag ${ref}.${(0,charts_versions/* nearestVersions */.Az)(ref, tags)}`);
}

// EXTERNAL MODULE: ./src/adapters/charts/local.ts
var local = __webpack_require__(82831);
// EXTERNAL MODULE: ./src/adapters/registry/credentials.ts
var credentials = __webpack_require__(57972);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/adapters/charts/helm-config.ts
var helm_config = __webpack_require__(68101);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/adapters/registry/protocol.ts
var protocol = __webpack_require__(4696);
// EXTERNAL MODULE: ./src/model/schema.ts
var schema = __webpack_require__(52482);
// EXTERNAL MODULE: ./src/yaml/parse.ts + 3 modules
var parse = __webpack_require__(88896);
;// CONCATENATED MODULE: ./src/adapters/charts/index-reader.ts
// Reads a repository's index.yaml. Parsing a large one takes seconds and hundreds of megabytes, so one in
// helm's own layout is cut up as text and only the wanted entry is parsed. Any doubt means a full parse.





const DETAILS = schemas/* object */.Ikc({ urls: schemas/* array */.YOg(schema/* anyText */.Ae).catch([]), digest: schema/* anyText */.Ae });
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
    return { names: [...sections.keys()], entries: (name) => (0,maps/* remember */.kY)(read, name, () => entriesOf(name)) };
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

;// CONCATENATED MODULE: ./src/adapters/charts/repository.ts
// One classic repository: its index, and its archives.










const MAX_INDEX_BYTES = 256 * 2 ** 20;
const ALIAS = 'repository';
/** The APIs for release assets describe a file instead of serving it, unless they get helm's Accept header. */
const ARCHIVE_REQUEST = {
    maxBytes: helm_chart/* MAX_CHART_BYTES */.it,
    headers: { accept: 'application/gzip,application/octet-stream' },
};
async function openRepository(context, repository) {
    const home = (0,files/* newFolder */.lC)(context.scratch, 'repository');
    const indexFile = (0,external_node_path_.join)(home, `${ALIAS}-index.yaml`);
    const ownConfig = [`--repository-config=${(0,external_node_path_.join)(home, 'repositories.yaml')}`, `--repository-cache=${home}`];
    const { url, username, password, passCredentials } = repository;
    let added;
    const add = () => {
        if (repository.otherHelmFields) {
            (0,helm_config/* writeRepositories */.cF)((0,external_node_path_.join)(home, 'repositories.yaml'), [{ ...repository, name: ALIAS }]);
            return (added ??= helmOnline(context, ['repo', 'update', ALIAS, ...ownConfig]));
        }
        const login = username && password ? [`--username=${username}`, '--password-stdin'] : [];
        const flags = [
            ...ownConfig,
            ...tlsFlags(repository),
            ...login,
            ...(passCredentials ? ['--pass-credentials'] : []),
        ];
        return (added ??= helmOnline(context, ['repo', 'add', ALIAS, url, ...flags], { input: password }));
    };
    const pull = async (pin, version) => {
        await add();
        return helmPull(context, pin, [`${ALIAS}/${pin.name}`, `--version=${version}`, ...ownConfig]);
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
            await (0,http/* download */.RG)({ ...network(context, repository), ...limits, url: target.href, to, authorization });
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
const tlsSettings = new Map();
/** The part of a download that a repository and the config decide. */
function network(context, repository) {
    const settings = repository ? tlsFlags(repository).join() : '';
    const read = (file) => (file ? (0,external_node_fs_.readFileSync)(file) : undefined);
    const tls = () => ({
        ca: read(repository?.caFile),
        cert: read(repository?.certFile),
        key: read(repository?.keyFile),
        rejectUnauthorized: !repository?.insecure,
    });
    return {
        policy: context.config.retries,
        signal: context.signal,
        env: context.env,
        helmVersion: context.tools.helm.version,
        tls: settings ? (0,maps/* remember */.kY)(tlsSettings, settings, tls) : undefined,
    };
}

;// CONCATENATED MODULE: ./src/adapters/charts/oci-client.ts
// Reads a chart's repository in an OCI registry, without the cost of starting helm for each chart.








const CHART_LAYER = 'application/vnd.cncf.helm.chart.content.v1.tar+gzip';
const SIGNATURE_LAYER = 'application/vnd.cncf.helm.chart.provenance.v1.prov';
const MAX_REPLY_BYTES = 2 ** 24;
const blob = (type) => schemas/* object */.Ikc({ mediaType: schemas/* literal */.euz(type), digest: schemas/* string */.YjP().regex(/^sha256:[\da-f]{64}$/), size: schemas/* number */.aig() });
/** What `helm push` writes. */
const MANIFEST = schemas/* object */.Ikc({
    config: blob('application/vnd.cncf.helm.config.v1+json'),
    layers: schemas/* array */.YOg(schemas/* union */.KCZ([blob(CHART_LAYER), blob(SIGNATURE_LAYER)])),
});
const TAG_LIST = schemas/* object */.Ikc({ tags: schemas/* array */.YOg(schemas/* string */.YjP()).catch([]) });
class OciClient {
    #context;
    #pin;
    #access;
    #base;
    #name;
    #authorization;
    constructor(context, pin, access) {
        const [, host = '', name = ''] = /^oci:\/\/([^/]+)\/(.*)/.exec(pin.ref) ?? [];
        const scheme = access.plainHttp ? 'http' : 'https';
        this.#context = context;
        this.#pin = pin;
        this.#access = access;
        this.#base = `${scheme}://${host.replace(/^docker\.io$/, 'registry-1.$&')}/v2`;
        this.#name = name;
    }
    /** The path of the archive. Throws Unsupported for all but a chart as helm pushes it, whole and unaltered. */
    async pull(tag) {
        const { digest } = this.#pin;
        const manifest = await this.#get(`manifests/${digest ?? tag}`, { headers: { accept: protocol/* MANIFEST_TYPES */._P } });
        const { config, layers = [] } = MANIFEST.safeParse(readJson(manifest.path)).data ?? {};
        const [chart, second] = layers.filter(({ mediaType }) => mediaType === CHART_LAYER);
        if (!config || !chart || second || (digest && digest !== manifest.digest))
            throw new http/* Unsupported */.O0();
        const getBlob = async (wanted) => {
            const request = { maxBytes: Math.min(wanted.size, helm_chart/* MAX_CHART_BYTES */.it) };
            const got = await this.#get(`blobs/${wanted.digest}`, request).catch(() => undefined);
            if (got?.digest !== wanted.digest)
                throw new http/* Unsupported */.O0();
            return got.path;
        };
        const [archive, metadata] = await Promise.all([getBlob(chart), getBlob(config)]);
        if (!readJson(metadata))
            throw new http/* Unsupported */.O0();
        return archive;
    }
    async listTags() {
        return TAG_LIST.parse(readJson((await this.#get('tags/list?n=1000')).path)).tags;
    }
    async #get(path, request = {}) {
        const url = `${this.#base}/${this.#name}/${path}`;
        const get = () => this.#download({ ...request, url, authorization: this.#authorization });
        try {
            return await get();
        }
        catch (error) {
            if (!(error instanceof http/* Refused */.Lw) || error.status !== 401 || this.#authorization)
                throw error;
            const [challenge, login] = [(0,protocol/* parseChallenge */.xy)(error.challenge), this.#access.readLogin()];
            if (challenge.scheme !== 'bearer')
                this.#authorization = login;
            else {
                const { realm, url } = (0,protocol/* tokenRequest */.jE)(challenge, this.#name);
                if (realm.protocol !== 'https:' && !this.#access.plainHttp)
                    throw error;
                const reply = await this.#download({ url, authorization: login }).catch(() => Promise.reject(error));
                this.#authorization = `Bearer ${(0,protocol/* readToken */.AI)((0,external_node_fs_.readFileSync)(reply.path, 'utf8'))}`;
            }
            if (!this.#authorization)
                throw error;
            return get();
        }
    }
    async #download(request) {
        const path = (0,external_node_path_.join)((0,files/* newFolder */.lC)(this.#context.scratch, 'oci'), 'chart.tgz');
        const policy = { ...this.#context.config.retries, attempts: 1 };
        const settings = { ...network(this.#context, this.#pin.repository), policy, maxBytes: MAX_REPLY_BYTES };
        return { path, digest: `sha256:${await (0,http/* download */.RG)({ ...settings, ...request, to: path })}` };
    }
}
function readJson(path) {
    try {
        return JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8'));
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/adapters/charts/oci.ts
// Fetches a chart from an OCI registry. Whatever is not plain, or does not succeed at once, is left to helm.











/** The path of the pin's archive, fetched with the user's logins unless the helmfile has its own. */
async function fetchOci(context, pin) {
    const { ref, digest } = pin;
    try {
        return (await pullDirectly(context, pin)) ?? (await pullWithHelm(context, pin));
    }
    catch (error) {
        if (!(error instanceof http/* Refused */.Lw) || error.status !== 404)
            throw error;
        if (digest)
            throw new charts_pin/* Problem */.AF('pin-not-found', 'version', `${ref} has no chart with the digest ${digest}.`);
        const tags = await listTags(context, pin).catch((why) => why instanceof http/* Refused */.Lw && why.status === 404 ? undefined : []);
        if (!tags)
            throw new charts_pin/* Problem */.AF('pin-not-found', 'chart', `The registry has no chart at ${ref}.`);
        throw (0,charts_pin/* noSuchVersion */.lL)(pin, tags);
    }
}
async function pullDirectly(context, pin) {
    const { repository, ref, digest, version } = pin;
    const isPlain = /^oci:\/\/[^/]+(?:\/[\da-z]+(?:[._-][\da-z]+)*)+$/.test(ref) &&
        (digest !== undefined || ((0,charts_versions/* isExact */.u0)(version) && (0,charts_versions/* isTag */.dz)(version)));
    if (!isPlain || pin.verify !== undefined || pin.flags || repository.throughHelm)
        return undefined;
    const access = { plainHttp: usesPlainHttp(context, repository), readLogin: () => readLogin(context, pin) };
    return new OciClient(context, pin, access).pull(version.replace('+', '_')).catch((error) => {
        if (error instanceof http/* Refused */.Lw && error.status === 404)
            throw error;
        return undefined;
    });
}
function pullWithHelm(context, pin) {
    const { repository, ref, digest, version } = pin;
    return helmPull(context, pin, [
        ...(digest ? [`${ref}@${digest}`] : [ref, `--version=${version}`]),
        ...(usesPlainHttp(context, repository) ? ['--plain-http'] : tlsFlags(repository)),
        ...loginFlags(context, repository),
    ]);
}
function usesPlainHttp({ options }, { plainHttp }) {
    return plainHttp === true || (0,call/* has */.zy)((0,call/* parseFlags */.bQ)(options.helmfileFlags.load), '--oci-plain-http');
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
function loginFlags({ scratch }, repository) {
    const { registryConfig } = repository;
    if (Object.keys((0,helm_config/* registryLogins */.Ko)([repository])).length === 0)
        return registryConfig ? [`--registry-config=${registryConfig}`] : [];
    const file = (0,external_node_path_.join)((0,files/* newFolder */.lC)(scratch, 'login'), 'config.json');
    (0,helm_config/* writeRegistryConfig */.$r)(file, readOwnConfig(repository) ?? {}, {});
    return [`--registry-config=${file}`];
}
/** The login that helm would send, if it is a password as `helm registry login` stores it, or none at all. */
function readLogin({ env }, { ref, repository }) {
    const host = ref.split('/')[2] ?? '';
    const config = readOwnConfig(repository) ?? (0,helm_config/* readRegistryConfig */.y)(env);
    const { auth, ...others } = (0,data/* fieldsOf */.Pf)((0,data.at)(config, 'auths', host));
    const hasHelper = Boolean(config.credsStore ?? config.credHelpers);
    if (auth && Object.keys(others).length === 0 && !hasHelper)
        return `Basic ${(0,data/* textOf */.b6)(auth)}`;
    // A key may also be an address, and Docker Hub goes by several names.
    const isMentioned = JSON.stringify(config).includes(host.replace(/^registry-1\./, ''));
    if (hasHelper || isMentioned || (0,credentials/* mayHaveDockerLogin */.f)(env, host))
        throw new http/* Unsupported */.O0();
    return undefined;
}
/** Only for a better message, so it tries once and does not wait long. */
async function listTags(context, pin) {
    const { username, password = '' } = pin.repository;
    const config = { ...context.config, retries: { attempts: 1, delay: 0, timeout: 10 } };
    const client = new OciClient({ ...context, config }, pin, {
        plainHttp: usesPlainHttp(context, pin.repository),
        readLogin: () => (username ? (0,http/* basicAuth */.tB)(username, password) : readLogin(context, pin)),
    });
    return (await client.listTags()).map((tag) => tag.replace('_', '+'));
}

;// CONCATENATED MODULE: ./src/adapters/charts/store.ts
// Fetches each chart once a run, and turns whatever goes wrong into a Problem.

















const PARALLEL_DOWNLOADS = 8;
const SIGNATURE_FAULT = /openpgp|provenance|keyring|sha256 sum|signature/i;
function newCaches({ scratch }) {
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
    #shared;
    constructor(context, shared = newCaches(context)) {
        this.#context = withRepoRetries(context);
        this.#shared = shared;
    }
    /** The same store, whose helm runs with other variables: those of a helmfile run, whose hooks may log in. */
    within(env) {
        return new ChartStore({ ...this.#context, env }, this.#shared);
    }
    /** Rejects with a Problem, also for a wrong digest that was not accepted. */
    async fetch(pin) {
        const { chart, wrongDigest } = await this.inspect(pin);
        if (wrongDigest && !this.#shared.accepted.has(chart))
            throw wrongDigest;
        return chart;
    }
    /** As `fetch`, but it leaves a wrong digest to the caller, who may `accept` the chart. */
    inspect(pin) {
        const key = chartKey(pin);
        return (0,maps/* remember */.kY)(this.#shared.charts, key, async () => {
            let archive;
            try {
                archive = await this.#inTwoPasses(pin, (pass) => this.#archive(pin, pass));
                return { chart: checked(pin, archive.path), wrongDigest: archive.wrongDigest };
            }
            catch (error) {
                // A hook may yet log in.
                if (error instanceof charts_pin/* Problem */.AF && error.rule === 'pin-unauthorized' && pin.kind === 'oci')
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
    copy(path, repositories, staysPut = false) {
        const build = repositories && (0,dependencies/* readDependencies */.gF)(path, repositories).dependencies.length > 0
            ? (copy) => (0,local/* buildDependencies */.yZ)(path, copy, repositories, this)
            : undefined;
        return this.#shared.copies.copy(path, { build, staysPut });
    }
    accept(chart) {
        this.#shared.accepted.add(chart);
    }
    /** Rejects with a Problem unless the archive has a good signature beside it. */
    async checkSignature(pin) {
        const reason = await helmVerify(this.#context, pin);
        if (reason)
            throw unverified(pin, reason);
    }
    /** Rejects with a Problem. helmfile clones the chart itself. */
    checkRef(pin) {
        return (0,maps/* remember */.kY)(this.#shared.refs, pin.chart, () => this.#inTwoPasses(pin, () => this.#shared.limit(() => checkGitRef(this.#context, pin))));
    }
    /** The repository as a pin has opened it; failing that, opened by `context`'s rules and for no pin. */
    openAside(repository, context) {
        const opened = [2, 1]
            .map((pass) => this.#shared.repositories.get(`${pass} ${repositoryKey(repository)}`))
            .find(Boolean);
        return opened ?? this.#open(repository, 0, context);
    }
    #open(repository, pass, context = this.#context) {
        return (0,maps/* remember */.kY)(this.#shared.repositories, `${pass} ${repositoryKey(repository)}`, () => openRepository(context, repository));
    }
    async #inTwoPasses(pin, attempt) {
        const { config, signal } = this.#context;
        try {
            return await attempt(1).catch(async (error) => {
                if (!(error instanceof retry/* Outage */.ad))
                    throw error;
                await (0,retry/* waitOut */.ak)(error, config.retries.delay, signal);
                return attempt(2);
            });
        }
        catch (error) {
            signal.throwIfAborted();
            throw asProblem(pin, error);
        }
    }
    async #archive(pin, pass) {
        const context = this.#context;
        if (pin.kind === 'oci')
            return { path: await this.#shared.limit(() => fetchOci(context, pin)) };
        if (pin.kind === 'classic') {
            const repository = await this.#open(pin.repository, pass);
            return this.#shared.limit(() => fetchClassic(pin, repository));
        }
        const to = (0,external_node_path_.join)((0,files/* newFolder */.lC)(context.scratch, 'tarball'), 'chart.tgz');
        try {
            await this.#shared.limit(() => (0,http/* download */.RG)({ ...network(context), ...ARCHIVE_REQUEST, url: pin.chart, to }));
            return { path: to };
        }
        catch (error) {
            if (!(error instanceof http/* Unsupported */.O0))
                throw error;
            // Given a list of repositories, helm would want the index of each.
            return { path: await helmPull(context, pin, [pin.chart, `--repository-config=${to}.none`]) };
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
        throw new charts_pin/* Problem */.AF('pin-corrupt', at, message);
    }
    if (pin.kind === 'tarball' || !(0,charts_versions/* isExact */.u0)(pin.version) || (0,charts_versions/* isSame */.Ft)(pin.version, chart.version))
        return chart;
    const why = pin.kind === 'oci' && pin.digest ? 'the digest wins, and it points to' : 'what it serves is';
    const message = `${pin.chart} is pinned to ${pin.version}, but ${why} version ${chart.version}.`;
    throw new charts_pin/* Problem */.AF('pin-mismatch', 'version', message);
}
function unverified({ chart, kind }, reason) {
    const message = `The signature of ${chart} could not be verified: ${reason}.`;
    return new charts_pin/* Problem */.AF('pin-corrupt', kind === 'local' ? 'chart' : 'version', message);
}
function asProblem(pin, error) {
    if (error instanceof charts_pin/* Problem */.AF)
        return error;
    const reason = (0,failure/* messageOf */.bD)(error).replace(/\.$/, '');
    const host = nameHost(pin);
    const at = 'repository' in pin ? 'repository' : 'chart';
    const isVerified = pin.verify !== undefined || pin.flags?.includes('--verify');
    if (isVerified && !(error instanceof retry/* Outage */.ad) && SIGNATURE_FAULT.test(reason))
        return unverified(pin, reason);
    if (error instanceof http/* TooLarge */.MF)
        return new charts_pin/* Problem */.AF('pin-corrupt', at, `A download from ${host} was refused: ${reason}.`);
    if (error instanceof http/* Refused */.Lw && [401, 403].includes(error.status)) {
        const orName = pin.kind === 'oci' ? ", and the chart's name: some registries answer so for one that they lack" : '';
        const message = `${host} refused access to ${pin.chart} (${reason}). Check the credentials${orName}.`;
        return new charts_pin/* Problem */.AF('pin-unauthorized', at, message);
    }
    if (error instanceof http/* Refused */.Lw && [404, 410].includes(error.status)) {
        const what = pin.kind === 'classic' ? 'has no index.yaml' : 'does not exist';
        return new charts_pin/* Problem */.AF('pin-not-found', at, `${host} ${what} (${reason}). Check the address.`);
    }
    const advice = error instanceof retry/* Outage */.ad ? 'Check the address, or run again later.' : 'Check the address and its settings.';
    const message = `${pin.chart} could not be fetched from ${host}: ${reason}. ${advice}`;
    return new charts_pin/* Problem */.AF('pin-unreachable', at, message);
}


/***/ }),

/***/ 20634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ readsCluster),
/* harmony export */   U9: () => (/* binding */ jobWith),
/* harmony export */   Ws: () => (/* binding */ readValuesMode),
/* harmony export */   cS: () => (/* binding */ plainJob),
/* harmony export */   uj: () => (/* binding */ jobWithOnly)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66131);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88020);
/* harmony import */ var _call_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38849);
/* harmony import */ var _chart_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88329);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33279);
// All that helm needs in order to render a release.








/** The job of a chart that no helmfile has a say in. */
function plainJob({ root, options }, release, chart) {
    const cwd = options.workingDirectory;
    return {
        ...{ release, chart, cwd, values: (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .readValues */ .N$)({ flags: [], cwd }, root), valuesMode: 'reset' },
        ...{ patches: { text: '', isComplete: true }, capabilities: [], connection: [], upgradeFlags: [] },
        opaque: false,
    };
}
/** The same job with one more values file. */
function jobWith({ root, scratch }, job, values) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .newFolder */ .lC)(scratch, 'values'), 'values.json');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, JSON.stringify(values));
    const { flags } = (0,_call_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFlags */ .bQ)([...job.values.flags, `--values=${file}`]);
    return { ...job, values: (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .readValues */ .N$)({ flags, cwd: job.cwd }, root) };
}
/** The same job with these values in the place of its own. `--set` stays if it can, since only it gives integers. */
function jobWithOnly({ root, scratch }, job, values) {
    if ((0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(values, job.values.values))
        return job;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .newFolder */ .lC)(scratch, 'values'), 'values.json');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, (0,_support_data_js__WEBPACK_IMPORTED_MODULE_7__/* .toJson */ .aB)(values));
    const read = (dropped) => {
        const { flags } = (0,_call_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFlags */ .bQ)([
            ...job.values.flags.filter((flag) => !dropped.test(flag)),
            `--values=${file}`,
        ]);
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .readValues */ .N$)({ flags, cwd: job.cwd }, root);
    };
    const withSet = read(/^--values/);
    return { ...job, values: (0,node_util__WEBPACK_IMPORTED_MODULE_2__.isDeepStrictEqual)(withSet.values, values) ? withSet : read(/^--(?:values|set)/) };
}
/** It follows reuseValues in helm's pkg/action/upgrade.go, where no flag and no value at all also reuses. */
function readValuesMode(flags, { values }) {
    if ((0,_call_js__WEBPACK_IMPORTED_MODULE_4__/* .has */ .zy)({ flags }, '--reset-values'))
        return 'reset';
    if ((0,_call_js__WEBPACK_IMPORTED_MODULE_4__/* .has */ .zy)({ flags }, '--reuse-values'))
        return 'reuse';
    const reuses = (0,_call_js__WEBPACK_IMPORTED_MODULE_4__/* .has */ .zy)({ flags }, '--reset-then-reuse-values') || Object.keys(values).length === 0;
    return reuses ? 'reset-then-reuse' : 'reset';
}
/** Values can be templates too. */
function readsCluster({ chart, values }) {
    return chart.readsCluster || (0,_chart_js__WEBPACK_IMPORTED_MODULE_5__/* .mentionsCluster */ .S)(JSON.stringify(values.values));
}


/***/ }),

/***/ 68142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ parseRenderError)
/* harmony export */ });
function parseRenderError(reason) {
    const [, file, fileLine, what = ''] = /^failed to parse ([^:]+): .*yaml: line (\d+): (.*)/.exec(reason) ?? [];
    const [, pointer, extra, dotted] = /^- (?:at '\/?([^']*)': (?:additional properties '([^']+)')?|([\w.-]+): )/m.exec(reason) ?? [];
    const valuePath = [...(pointer?.split('/') ?? dotted?.split('.') ?? []), extra ?? ''].filter(Boolean);
    const [, path, exact, rest = ''] = /[\w.-]\/((?:charts\/[\w.-]+\/){0,32}templates\/[^\s:)]+)(?::(\d+))?([^]*)/.exec(reason) ?? [];
    const line = exact
        ? { line: Number(exact) }
        : { line: Number(/line (\d+)/.exec(rest)?.[1] ?? 1), approximate: true };
    return {
        ...(file && { valuesFile: { path: file, line: Number(fileLine), what } }),
        ...(valuePath.length > 0 && { valuePath }),
        ...(path && { template: { path, ...line } }),
        blamesValues: reason.includes('execution error at'),
    };
}


/***/ }),

/***/ 67391:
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
// EXTERNAL MODULE: ./src/redaction/harvest.ts
var harvest = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/adapters/helm/call.ts
var helm_call = __webpack_require__(38849);
// EXTERNAL MODULE: ./src/adapters/tools/compatibility.ts
var compatibility = __webpack_require__(59668);
// EXTERNAL MODULE: ./src/adapters/helm/assumed-apis.ts
var assumed_apis = __webpack_require__(53661);
// EXTERNAL MODULE: ./src/adapters/helm/values.ts
var values = __webpack_require__(33279);
// EXTERNAL MODULE: ./src/adapters/helm/chart.ts
var helm_chart = __webpack_require__(88329);
// EXTERNAL MODULE: ./src/adapters/helm/helm.ts
var helm = __webpack_require__(7221);
// EXTERNAL MODULE: ./src/adapters/helm/job.ts
var helm_job = __webpack_require__(20634);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/yaml/parse.ts + 3 modules
var parse = __webpack_require__(88896);
;// CONCATENATED MODULE: ./src/adapters/helm/last-document.ts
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

// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/adapters/helm/set-flag.ts
var set_flag = __webpack_require__(1968);
;// CONCATENATED MODULE: ./src/adapters/helm/reused-values.ts
// Makes `helm template` render what `helm upgrade --reuse-values` will, since it has no such flag.
// It follows reuseValues in helm's pkg/action/upgrade.go, which is the same in Helm 3 and 4.







/** The chart and the values flags to render with. */
function reuseValues(job, deployed, scratch) {
    const folder = (0,files/* newFolder */.lC)(scratch, 'reused');
    const save = (name, content) => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(folder, name)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), content);
        return (0,external_node_path_.join)(folder, name);
    };
    const flags = [`--values=${save('given.json', deployed.given)}`, ...job.values.flags];
    if (job.valuesMode !== 'reuse')
        return { chart: job.chart.path, flags };
    // The deployed values take the place of the new chart's defaults.
    for (const [name, content] of (0,helm_chart/* readChart */.VR)(job.chart.path))
        if (name !== '.helmignore' && !name.split('/').includes('..'))
            save((0,external_node_path_.join)('chart', name), content);
    save('chart/values.yaml', deployed.all);
    // A null removes a deployed value only from those that were given, so it comes back as a default.
    const [given, all] = [(0,parse/* parseFields */.L5)(deployed.given), (0,parse/* parseFields */.L5)(deployed.all)];
    const restored = [...(0,data/* leaves */.FQ)(job.values.values)]
        .filter(([path, value]) => value === null && (0,data.at)(given, ...path) !== undefined)
        .filter(([path]) => path.every((step) => typeof step === 'string'))
        .reduce((values, [path]) => (0,set_flag/* assign */.k)(values, path, (0,data.at)(all, ...path) ?? null), {});
    return {
        chart: (0,external_node_path_.join)(folder, 'chart'),
        flags: [...flags, `--values=${save('restored.json', JSON.stringify(restored))}`],
    };
}

;// CONCATENATED MODULE: ./src/adapters/helm/renderer.ts
// Runs `helm template` against what is known of the cluster, a few at a time.
















/** Far below the system's limit on one argument. */
const APIS_IN_A_FLAG = 400;
class Renderer {
    #context;
    #clusters;
    #findTwin;
    #renders = new Map();
    #limit = (0,p_limit/* default */.A)((0,external_node_os_.availableParallelism)());
    /** A render on the server mostly waits for it. */
    #serverLimit = (0,p_limit/* default */.A)(3 * (0,external_node_os_.availableParallelism)());
    #assumedApis;
    constructor(context, clusters, findTwin) {
        this.#context = context;
        this.#clusters = clusters;
        this.#findTwin = findTwin;
        this.#assumedApis = new assumed_apis/* AssumedApis */.W(context);
    }
    /** `extraApis` are those that earlier releases will have added. Asking again gives the same render. */
    render(job, extraApis = []) {
        const ofJob = (0,maps/* remember */.kY)(this.#renders, job, () => new Map());
        return (0,maps/* remember */.kY)(ofJob, extraApis.join(), () => this.#render(job, extraApis));
    }
    async #render(job, extraApis) {
        const { release, chart, values, cwd, opaque } = job;
        const { secrets } = this.#context;
        (0,harvest/* harvestJob */.zr)(secrets, job);
        const { chart: path, flags } = await this.#withDeployedValues(job);
        const own = { release, chart, flags, cwd, layers: values.layers, values: values.values, opaque };
        const twin = await this.#findTwin?.(job, extraApis);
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
        (0,harvest/* harvestObjects */.yJ)(secrets, objects, release.name);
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
            values: (0,values/* readValues */.N$)(call, this.#context.root).values,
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
    const words = (0,compatibility/* isWithin */.U)(tools.helm.version, '>=3.19 <4.1')
        ? ['KubeVersion', 'kubeVersion']
        : ['KubeVersion.Minor'];
    return [...(0,helm_chart/* readChart */.VR)(chart.path).values()].some((text) => words.some((word) => text.includes(word)));
}
/** A post-renderer may drop the comments that say which objects come from `crds/`. */
function markShippedCrds(objects, chart) {
    const files = [...(0,helm_chart/* readChart */.VR)(chart.path)].filter(([path]) => /^(charts\/[^/]+\/)*crds\//.test(path));
    const shipped = new Set(files.flatMap(([, content]) => (0,manifest/* parseManifests */.Ye)(content.toString())).map(manifest/* nameOf */.Vb));
    return objects.map((object) => !object.template && shipped.has((0,manifest/* nameOf */.Vb)(object)) ? { ...object, fromCrdsFolder: true } : object);
}
function connectionNames(call) {
    return (0,helm_call/* connectionFlags */.Kk)(call).map((flag) => flag.split('=')[0] ?? '');
}


/***/ }),

/***/ 94261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readPatches)
/* harmony export */ });
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88020);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89011);
// What helmfile lays over a release's chart.


function readPatches(declaration, root) {
    const lists = _declaration_js__WEBPACK_IMPORTED_MODULE_1__/* .PATCHES */ .r1.map((key) => declaration?.items(key).map((item) => ({ value: item.value, files: declaration.filesOf(item) })));
    const written = lists.map((list) => list?.map(({ value, files }) => files?.map(_support_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readText */ .yR) ?? value));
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

/***/ 99005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   b: () => (/* binding */ recordTemplateCalls)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38849);
/* harmony import */ var _declaration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89011);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30456);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30143);
/* harmony import */ var _relay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66354);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7458);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41500);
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
    const tuned = (0,_declaration_js__WEBPACK_IMPORTED_MODULE_2__/* .hasAnyHook */ .EP)(states, declarations) ? context : (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .withLazyCollector */ ._z)(context, declarations.length);
    // A selector cannot part namesakes, so helmfile may also come to a release that is not waited for.
    let possible = new Set();
    const byName = (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(deployed, ({ release }) => release.name);
    const answer = (call) => {
        const prepared = preparation.answer(call);
        if (prepared || call.command !== 'template')
            return prepared;
        const entry = namedBy(call, byName.get(call.operands[0] ?? '')?.filter((one) => possible.has(one)) ?? []);
        if (entry && possible.delete(entry) && waiting.delete(entry))
            take(entry, call);
        return _relay_js__WEBPACK_IMPORTED_MODULE_5__/* .DONE */ .DH;
    };
    for (let load = 0; load < MAX_LOADS && waiting.size > 0; load++) {
        const isWhole = waiting.size === deployed.length;
        const selectors = isWhole
            ? options.selectors
            : [...waiting].map(({ release }) => (0,_list_js__WEBPACK_IMPORTED_MODULE_4__/* .releaseSelector */ .T)(release));
        const flags = options.helmfileFlags.render.filter((flag) => isWhole || !/^--include-.*needs/.test(flag));
        const args = [
            'template',
            `--concurrency=${hasHooks ? 1 : (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)()}`,
            ...preparation.flags,
            ...flags,
        ];
        const chosen = new Set(selectors);
        possible = new Set(deployed.filter((entry) => isWhole || isSelected(entry, chosen)));
        const exit = await (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .runHelmfile */ ._6)(tuned, inventory.target, { args, selectors, answer });
        context.signal.throwIfAborted();
        if (exit.code === 0 || (exit.code === _run_js__WEBPACK_IMPORTED_MODULE_6__/* .NOTHING_MATCHES */ .Ej && !isWhole))
            break;
        recording.stopped = true;
        const before = waiting.size;
        const error = (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explainError */ .UW)(exit, inventory, [...new Set([...waiting, ...possible])]);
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
    const forms = [release, { name: release.name, namespace: '' }].map(_list_js__WEBPACK_IMPORTED_MODULE_4__/* .releaseSelector */ .T);
    return declaration?.state.hasOwnSelectors === true || forms.some((form) => selectors.has(form));
}
/** The one that a call is about. Of namesakes it is the first that fits best. */
function namedBy(call, among) {
    const { namespace, kubeContext } = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_1__/* .readDestination */ .FD)(call);
    const fit = ({ release }) => 2 * Number(release.namespace === namespace) + Number(release.kubeContext === kubeContext);
    return among.filter(({ release }) => release.name === call.operands[0]).sort((a, b) => fit(b) - fit(a))[0];
}


/***/ }),

/***/ 57972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ findLogin),
/* harmony export */   f: () => (/* binding */ mayHaveDockerLogin)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32716);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44018);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88020);
/* harmony import */ var _support_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98030);
// The job's Docker logins, found as the docker command finds them.






const DOCKER_HUB = 'https://index.docker.io/v1/';
const HELPER_TIMEOUT_MS = 30_000;
const word = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default('');
const dockerConfig = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    auths: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ auth: word, username: word, password: word, identitytoken: word }))
        .nullish(),
    credHelpers: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).nullish(),
    credsStore: word,
});
const helperReply = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ Username: word, Secret: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() });
/** Throws when a login is set up and cannot be had. No message holds what the file or a helper says. */
async function findLogin(context, registry) {
    const { env, signal } = context;
    const config = readDockerConfig(env);
    const server = registry === 'docker.io' ? DOCKER_HUB : registry;
    const select = (entries) => Object.entries(entries ?? {}).find(([key]) => readHost(key) === readHost(server))?.[1];
    const helper = select(config.credHelpers) ?? config.credsStore;
    if (helper) {
        const program = `docker-credential-${helper}`;
        const { code, stdout } = await (0,_support_process_js__WEBPACK_IMPORTED_MODULE_4__/* .run */ .eF)(program, ['get'], {
            env,
            signal,
            input: server,
            timeoutMs: HELPER_TIMEOUT_MS,
        });
        if (code === 0) {
            const { Username: username, Secret: password } = parseJson(helperReply, stdout, `the answer of ${program}`);
            if (password)
                return username === '<token>' ? { identityToken: password } : { username, password };
        }
        else if (!stdout.includes('credentials not found'))
            throw new Error(code === 127 ? `${program} is not on the PATH` : `${program} failed with status ${code}`);
    }
    const entry = select(config.auths);
    if (entry?.identitytoken)
        return { identityToken: entry.identitytoken };
    const [username = '', ...rest] = entry?.auth
        ? (0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .fromBase64 */ .Ey)(entry.auth).split(':')
        : [entry?.username, entry?.password];
    return username ? { username, password: rest.join(':') } : undefined;
}
/** Without asking a helper. Throws when the file cannot be read. */
function mayHaveDockerLogin(env, registry) {
    const { auths, credHelpers, credsStore } = readDockerConfig(env);
    const hosts = Object.keys({ ...auths, ...credHelpers }).map(readHost);
    return credsStore !== '' || hosts.includes(readHost(registry));
}
function readDockerConfig(env) {
    const folder = env.DOCKER_CONFIG || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), '.docker');
    const text = (0,_support_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, 'config.json'))?.trim() || '{}';
    return parseJson(dockerConfig, text, "Docker's config.json");
}
/** The keys of the file may be addresses, and Docker Hub goes by several names. */
function readHost(key) {
    const [host = ''] = key.replace(/^https?:\/\//, '').split('/');
    return host.replace(/^(?:index|registry-1)\.docker\.io$/, 'docker.io');
}
function parseJson(schema, text, what) {
    try {
        return schema.parse(JSON.parse(text));
    }
    catch {
        throw new Error(`${what} cannot be read`);
    }
}


/***/ }),

/***/ 4696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ readToken),
/* harmony export */   _P: () => (/* binding */ MANIFEST_TYPES),
/* harmony export */   jE: () => (/* binding */ tokenRequest),
/* harmony export */   xy: () => (/* binding */ parseChallenge)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32716);
// What the requests for images and for charts share of the OCI distribution protocol.

/** A registry answers 404 for a manifest of a type that was not asked for. */
const MANIFEST_TYPES = [
    'application/vnd.oci.image.index.v1+json',
    'application/vnd.oci.image.manifest.v1+json',
    'application/vnd.docker.distribution.manifest.list.v2+json',
    'application/vnd.docker.distribution.manifest.v2+json',
].join(', ');
const tokenReply = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ token: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), access_token: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() });
/** `header` is the value of WWW-Authenticate. */
function parseChallenge(header) {
    const pairs = header.slice(0, 4096).matchAll(/[ ,](\w{1,20})="([^"]*)"/g);
    return {
        scheme: header.split(' ', 1).join().toLowerCase(),
        parameters: new Map([...pairs].map(([, key = '', value = '']) => [key, value])),
    };
}
/** Where a token to pull from the repository is to be had. `url` is `realm` with `query`. */
function tokenRequest({ parameters }, repository) {
    const realm = new URL(parameters.get('realm') ?? '');
    const service = parameters.get('service');
    const scope = `repository:${repository}:pull`;
    const query = new URLSearchParams({ ...(service && { service }), scope }).toString();
    return { realm, query, url: `${realm.href}${realm.search ? '&' : '?'}${query}` };
}
/** The error of a parser could quote the token. */
function readToken(reply) {
    try {
        const { token, access_token: access } = tokenReply.parse(JSON.parse(reply));
        return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
            .min(1)
            .parse(token || access);
    }
    catch {
        throw new Error('its login service gave no token');
    }
}


/***/ }),

/***/ 66358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ collectInputs)
/* harmony export */ });
/* harmony import */ var _adapters_helm_job_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20634);
// Everything that can alter a release's render, as one value.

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
        conditionalOn: (0,_adapters_helm_job_js__WEBPACK_IMPORTED_MODULE_0__/* .readsCluster */ .Ku)(job) || chart.tellsUpgrades || chart.wasConditional ? values.values : undefined,
    };
}


/***/ }),

/***/ 87114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ buildJob),
  c: () => (/* binding */ readJob)
});

// EXTERNAL MODULE: ./src/adapters/charts/pin.ts
var charts_pin = __webpack_require__(47207);
// EXTERNAL MODULE: ./src/adapters/helm/call.ts
var helm_call = __webpack_require__(38849);
// EXTERNAL MODULE: ./src/adapters/helm/job.ts
var job = __webpack_require__(20634);
// EXTERNAL MODULE: ./src/adapters/helm/values.ts
var helm_values = __webpack_require__(33279);
// EXTERNAL MODULE: ./src/adapters/helmfile/patches.ts
var helmfile_patches = __webpack_require__(94261);
// EXTERNAL MODULE: ./src/adapters/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(65301);
// EXTERNAL MODULE: ./src/model/release.ts
var model_release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/redaction/secrecy.ts
var secrecy = __webpack_require__(27069);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/adapters/helm/deploy.ts
var deploy = __webpack_require__(14250);
// EXTERNAL MODULE: ./src/adapters/helmfile/locate.ts + 1 modules
var locate = __webpack_require__(32043);
;// CONCATENATED MODULE: ./src/pipeline/upgrade-flags.ts
// Asks helm whether it takes the flags that the deploy will give it. Rendering uses only some of them.




async function checkUpgradeFlags(declared, { upgradeFlags }) {
    const { context } = declared.run;
    // Every release has one flag, which says what becomes of its deployed values.
    const reason = upgradeFlags.length > 1 && (await (0,deploy/* findRefusedFlag */.mS)(context, 'upgrade', upgradeFlags));
    if (!reason)
        return [];
    const flag = /--[\w-]+/.exec(reason)?.[0] ?? '';
    const ofArgs = (0,upgrade_flags/* extraArgs */.e_)(context, declared.declaration, 'args').filter(({ name }) => name === flag);
    // A stack that is only ever rendered, for another tool to deploy, may have flags of `helm template` there.
    const isForTemplate = context.options.command === 'validate' &&
        ofArgs.length > 0 &&
        !(await (0,deploy/* findRefusedFlag */.mS)(context, 'template', ofArgs));
    const message = `helm ${context.tools.helm.version} will refuse to deploy this release: ${reason}. Remove or correct the setting that gives "helm upgrade" that flag.`;
    return [
        new charts_pin/* Problem */.AF('helmfile-error', (0,locate/* locateFlag */.xs)(declared, flag) ?? 'chart', message, isForTemplate ? 'warning' : 'error'),
    ];
}

;// CONCATENATED MODULE: ./src/pipeline/job.ts
// Makes one release's RenderJob from the `helm template` call that helmfile makes for it.











/** What comes before its first `await` happens while helmfile waits, and the call's files still exist. */
async function buildJob(resolver, declared, call, preparation) {
    const resolved = takeLastWord(resolver, declared, call);
    const { context, renderer } = resolved.run;
    try {
        const job = await readJob(resolved, call, preparation);
        if (!job)
            return { resolved, problems: [] };
        // The render stage takes this render from the renderer. It is made now, beside helmfile's work on the others.
        const [problems] = await Promise.all([checkUpgradeFlags(resolved, job), renderer.render(job)]);
        if (problems.some(({ severity }) => severity === 'error'))
            return { resolved, problems };
        return { resolved, problems, outcome: { state: 'prepared', job } };
    }
    catch (error) {
        if (error instanceof failure/* Failure */.HR || context.signal.aborted)
            throw error;
        const message = `${resolved.release.chart} is no usable chart: ${(0,failure/* messageOf */.bD)(error)}.`;
        const problem = error instanceof charts_pin/* Problem */.AF ? error : new charts_pin/* Problem */.AF('render-failed', 'chart', message);
        return { resolved, problems: (await resolved.resolution).unresolved ? [] : [problem] };
    }
}
/** `helmDefaults.args` can change the version and the cluster, and a hook can have made the chart or logged in. */
function takeLastWord(resolver, resolved, call) {
    const version = (0,helm_call/* chartPath */.YB)(call) ? resolved.release.version : ((0,helm_call/* flagValue */.y6)(call, '--version') ?? '');
    const release = (0,model_release/* amendRelease */.pC)(resolved.release, { version, ...(0,helm_call/* readDestination */.FD)(call) });
    const called = { ...resolved, release, connection: (0,helm_call/* connectionFlags */.Kk)(call) };
    return resolver.mayChange(resolved) || version !== resolved.release.version
        ? resolver.resolve(called, true)
        : called;
}
/** Nothing when the pin does not resolve. */
async function readJob(resolved, call, preparation) {
    const { release, declaration, connection, pin } = resolved;
    const { context, inventory } = resolved.run;
    const values = (0,helm_values/* readValues */.N$)((0,upgrade_flags/* asInUpgrade */.G7)(context, declaration, call), context.root, (0,files/* newFolder */.lC)(context.scratch, 'values'));
    const patches = (0,helmfile_patches/* readPatches */.f)(declaration, context.root);
    const path = (0,helm_call/* chartPath */.YB)(call);
    const needsCopy = path && (pin?.kind !== 'tarball' || preparation.isGenerated(path));
    const [copy, resolution] = await Promise.all([
        needsCopy ? preparation.chartAt(path, !declaration?.hasHook()) : undefined,
        resolved.resolution,
    ]);
    const chart = copy ?? resolution.chart;
    if (resolution.unresolved)
        return undefined;
    if (!chart)
        throw new charts_pin/* Problem */.AF('pin-not-found', 'chart', `${release.chart} has no chart at that path.`);
    context.secrets.allow(chart.name);
    const upgradeFlags = (0,upgrade_flags/* predictUpgradeFlags */.vB)(context, declaration);
    return {
        ...{ release, chart, values, patches, connection, upgradeFlags, cwd: call.cwd },
        valuesMode: (0,job/* readValuesMode */.Ws)(upgradeFlags, values),
        capabilities: call.flags.filter(({ name }) => name === '--kube-version' || name === '--api-versions'),
        ...(0,secrecy/* judgeSecrecy */.YZ)(context, inventory, resolved, values),
    };
}


/***/ }),

/***/ 8584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ loadStack)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/adapters/helmfile/errors.ts + 2 modules
var errors = __webpack_require__(30456);
// EXTERNAL MODULE: ./src/adapters/helmfile/inventory.ts + 3 modules
var helmfile_inventory = __webpack_require__(33612);
// EXTERNAL MODULE: ./src/adapters/helmfile/states.ts
var states = __webpack_require__(39429);
// EXTERNAL MODULE: ./src/model/graph.ts
var graph = __webpack_require__(13749);
// EXTERNAL MODULE: ./src/adapters/helm/renderer.ts + 2 modules
var helm_renderer = __webpack_require__(67391);
// EXTERNAL MODULE: ./src/model/release.ts
var model_release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/support/files.ts
var support_files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/support/process.ts
var process = __webpack_require__(98030);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/adapters/charts/catalogue.ts
var catalogue = __webpack_require__(5065);
// EXTERNAL MODULE: ./src/adapters/charts/check.ts
var check = __webpack_require__(80912);
// EXTERNAL MODULE: ./src/adapters/charts/helm-config.ts
var helm_config = __webpack_require__(68101);
// EXTERNAL MODULE: ./src/adapters/helm/job.ts
var helm_job = __webpack_require__(20634);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/settings/policy.ts
var policy = __webpack_require__(11499);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/adapters/helm/chart.ts
var helm_chart = __webpack_require__(88329);
// EXTERNAL MODULE: ./src/diff/inputs.ts
var diff_inputs = __webpack_require__(66358);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/adapters/helm/render-error.ts
var render_error = __webpack_require__(68142);
// EXTERNAL MODULE: ./src/adapters/helmfile/locate.ts + 1 modules
var locate = __webpack_require__(32043);
// EXTERNAL MODULE: ./src/redaction/helmfile-secrets.ts
var helmfile_secrets = __webpack_require__(75307);
;// CONCATENATED MODULE: ./src/pipeline/render-failure.ts
// Why helm does not render a release, on the line that is to blame.








const LOOKUP_HINT = '\nThis template calls lookup, which finds only what is in the cluster now, and nothing in validate. If another release creates what it needs, apply that one first, with a selector.';
function explainRenderFailure(one, job, reason) {
    const { release, declaration } = one;
    const { chart, values } = job;
    const report = (message, place) => (0,finding/* findingOn */.Vv)(release, { rule: 'render-failed', severity: 'error', message }, place ?? release.place);
    const error = (0,render_error/* parseRenderError */.G)(reason);
    if (declaration && reason.startsWith('failed to parse ')) {
        const files = declaration.items('values').flatMap((item) => declaration.filesOf(item) ?? []);
        const plain = (0,errors/* findPlainTemplate */.i8)(files.map((file) => ({ file, offset: 0, rendered: (0,support_files/* readText */.yR)(file) ?? '' })));
        if (plain)
            return report(plain.message, plain.place);
    }
    if (error.valuesFile) {
        // helm names a temporary copy of the file.
        const { path, line, what } = error.valuesFile;
        const place = (0,locate/* locateInValues */.eF)(one, values.files.indexOf(path), (0,support_files/* readText */.yR)(path) ?? '', line);
        if (place)
            return report(`This is not valid YAML: ${what}.`, place);
    }
    const said = (0,helmfile_secrets/* safeReason */.Ef)(job, reason.replaceAll(chart.path, release.chart));
    const hint = (0,helm_chart/* readChart */.VR)(chart.path)
        .get(error.template?.path ?? '')
        ?.includes('lookup')
        ? LOOKUP_HINT
        : '';
    const place = (error.valuePath && one.placeOfValue(error.valuePath)) ?? placeInTemplate(chart.origin, error);
    const advice = error.blamesValues ? (0,errors/* adviseOnEnvironment */.Jw)(declaration?.state) : '';
    return report(`${release.chart} ${chart.version} does not render: ${said}${hint}${advice}`, place);
}
/** Only a chart in the checkout has a template that its user can edit. */
function placeInTemplate(origin, { template, blamesValues }) {
    if (!origin || !template || blamesValues)
        return undefined;
    const { path, ...line } = template;
    const file = (0,external_node_path_.join)(origin, path);
    return (0,support_files/* isFile */.fo)(file) ? { file, ...line } : undefined;
}

// EXTERNAL MODULE: ./src/pipeline/stack.ts
var stack = __webpack_require__(91162);
;// CONCATENATED MODULE: ./src/pipeline/render.ts
// The fourth stage: each job becomes objects, with the APIs that the releases before it will have added.









async function renderReleases(releases, renderer, clusters) {
    const addedApis = new Map();
    for (const group of (0,stack/* byCluster */.OB)(releases)) {
        const added = new Set();
        for (const one of group) {
            if (one.state !== 'prepared')
                continue;
            if (added.size > 0 && asksForApis(one.job, added)) {
                const present = (await clusters?.at(one.connection))?.apis;
                addedApis.set(one, [...added].filter((api) => !present?.has(api)));
            }
            const first = await renderer.render(one.job);
            if ('render' in first)
                for (const api of first.render.objects.flatMap(manifest/* servedApis */.Ri))
                    added.add(api);
        }
    }
    return (0,stack/* mergeResults */.n0)(await (0,promises/* settle */.G)(releases.map((one) => renderRelease(one, renderer, addedApis.get(one)))));
}
async function renderRelease(one, renderer, addedApis = []) {
    const outcome = one;
    const pinned = one;
    if (outcome.state !== 'prepared')
        return { ...stack/* NOTHING */.K$, releases: [{ ...pinned, ...outcome }] };
    const { job } = outcome;
    const { release } = one;
    const rendered = await renderWithApis(job, addedApis, renderer);
    if ('reason' in rendered) {
        const found = [explainRenderFailure(one, job, rendered.reason)];
        return { ...stack/* NOTHING */.K$, releases: [{ ...pinned, state: 'unrenderable', job }], found };
    }
    const { render, caveat } = rendered;
    const inputs = (0,diff_inputs/* collectInputs */.C)(job, addedApis);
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
    const ofValues = `Only helm can read one of the values files of ${(0,model_release/* labelOf */.Wy)(release)}. It is deployed, but no rule saw its values.`;
    const ofDocuments = objects.flatMap(({ unreadable, template }) => unreadable
        ? `Only helm can read a document of ${template} in ${(0,model_release/* labelOf */.Wy)(release)}: ${unreadable}. It is deployed and compared as text, but no rule saw it.`
        : []);
    return [...(values.unreadable ? [ofValues] : []), ...ofDocuments];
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

;// CONCATENATED MODULE: ./src/pipeline/catalogue.ts
// Takes the entries of a chart catalogue through the stages. Each stands alone, and none needs a cluster.











async function loadCatalogue(context, file, services) {
    const entries = (0,catalogue/* readCatalogue */.Y)((0,external_node_path_.resolve)(context.options.workingDirectory, file), (0,helm_config/* userRepositories */.CN)(context.env, context.options.workingDirectory));
    context.log.info(`Checking ${(0,words/* count */.U9)(entries.length, 'entry', 'entries')} of ${file}`);
    return (0,stack/* mergeResults */.n0)(await (0,promises/* settle */.G)(entries.map((entry) => loadEntry(context, entry, services))));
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
        acceptsWrongDigest: (0,policy/* isSilenced */.e)(context.config, { rule: 'pin-corrupt', ...(0,finding/* about */.Cv)(release) }),
    };
    const resolution = pin && (await (0,check/* checkPin */.w)(pin, circumstances));
    const prepared = resolution?.chart && mode === 'render'
        ? {
            ...pinned,
            state: 'prepared',
            job: (0,helm_job/* jobWith */.U9)(context, (0,helm_job/* plainJob */.cS)(context, release, resolution.chart), entry.values),
        }
        : { ...pinned, state: resolution?.unresolved === false ? 'resolved' : 'invalid' };
    const problems = [...entry.problems, ...(resolution?.problems ?? [])];
    const found = problems.map((problem) => (0,finding/* findingOn */.Vv)(release, problem, entry.placeOf(problem.at)));
    return (0,stack/* mergeResults */.n0)([{ ...stack/* NOTHING */.K$, found }, await renderRelease(prepared, renderer)]);
}

// EXTERNAL MODULE: ./src/pipeline/discover.ts + 1 modules
var discover = __webpack_require__(41569);
// EXTERNAL MODULE: ./src/pipeline/prepare.ts + 1 modules
var prepare = __webpack_require__(54645);
// EXTERNAL MODULE: ./src/pipeline/resolve.ts
var resolve = __webpack_require__(89998);
// EXTERNAL MODULE: ./src/pipeline/targets.ts
var pipeline_targets = __webpack_require__(83764);
;// CONCATENATED MODULE: ./src/pipeline/load.ts
// Takes every release that the inputs name through the stages: discover, resolve, prepare and render.





















const LEFT_BY_MODE = {
    offline: 'Mode offline contacts no repository and renders nothing: it is not known whether the pins exist, the charts render or the manifests work.',
    resolve: 'Mode resolve renders nothing: it is not known whether the charts render with their values, or whether the manifests work.',
};
async function loadStack(context, store, { clusters, findTwin } = {}) {
    const { options } = context;
    const renderer = new helm_renderer/* Renderer */.A(context, clusters, findTwin);
    // Hooks may write into the checkout, so helmfile runs that could have some take turns.
    const limit = (0,p_limit/* default */.A)(options.mode === 'render' ? 1 : (0,external_node_os_.availableParallelism)());
    const targets = (0,pipeline_targets/* listTargets */.n)(options, context.env);
    const ofTargets = (0,promises/* settle */.G)(targets.map((target) => limit(() => loadTarget(context, target, { store, renderer }))));
    const ofCatalogue = options.chartsFile
        ? loadCatalogue(context, options.chartsFile, { store, renderer: new helm_renderer/* Renderer */.A(context) })
        : Promise.resolve(stack/* NOTHING */.K$);
    await (0,promises/* settle */.G)([ofTargets, ofCatalogue]);
    const [parts, catalogue] = [await ofTargets, await ofCatalogue];
    const rendered = await renderReleases((0,stack/* mergeResults */.n0)(parts).releases, renderer, clusters);
    context.signal.throwIfAborted();
    const { found, unchecked, incomplete } = (0,stack/* mergeResults */.n0)([...parts, catalogue, rendered]);
    const leftOut = catalogue.releases.filter(({ state }) => state === 'skipped').length;
    const off = rendered.releases.filter(({ release }) => !(0,model_release/* isDeployed */.Nj)(release)).length + leftOut;
    const isEmptyCatalogue = targets.length === 0 && leftOut === catalogue.releases.length;
    return {
        releases: rendered.releases,
        catalogue: catalogue.releases,
        graph: new graph/* ReleaseGraph */.a(rendered.releases.map(({ release }) => release)),
        found: [
            ...found,
            ...(isEmptyCatalogue
                ? [reportEmptiness(context, '', catalogue)]
                : findEmptyEnvironments(context, parts)),
        ],
        unchecked: [
            ...(options.mode === 'render' ? [] : [LEFT_BY_MODE[options.mode]]),
            ...(off > 0
                ? [
                    `Releases that are switched off (${off}) ${options.enabledOnly ? 'were left out' : 'had only their pins checked'}.`,
                ]
                : []),
            ...unchecked,
        ],
        incomplete,
    };
}
/** Each start of helmfile takes a while, so the work begins on a likely inventory, and again if that was wrong. */
async function loadTarget(context, target, services) {
    const mistaken = new AbortController();
    let ahead;
    const inventory = await (0,helmfile_inventory/* takeInventory */.O)(context, target, (likely) => {
        const signal = AbortSignal.any([context.signal, mistaken.signal]);
        (0,external_node_events_.setMaxListeners)(0, signal);
        ahead = { likely, loading: (0,promises/* awaitedLater */.k)(loadInventory({ ...context, signal }, likely, services)) };
    });
    if (ahead && (0,helmfile_inventory/* haveSameEntries */.f)(ahead.likely, inventory))
        return ahead.loading;
    mistaken.abort(process/* AT_ONCE */.Qd);
    await ahead?.loading.catch(() => undefined);
    return loadInventory(context, inventory, services);
}
async function loadInventory(context, inventory, services) {
    const declared = (0,discover/* discover */.k4)(context, inventory, services);
    const run = declared.releases[0]?.run;
    const resolver = run && new resolve/* Resolver */.x(run);
    const prepared = resolver
        ? await (0,prepare/* prepare */.i)(resolver, declared.releases.map((one) => resolver.resolve(one)))
        : stack/* NOTHING */.K$;
    return { ...inventory.target, ...(0,stack/* mergeResults */.n0)([prepared, { ...declared, releases: [] }]) };
}
/** A run that checks nothing must not pass. Of several files, only one need match in each environment. */
function findEmptyEnvironments(context, parts) {
    const removes = context.options.command !== 'validate';
    return [...(0,maps/* groupBy */.$z)(parts, ({ environment }) => environment)].flatMap(([environment, ofEnvironment]) => {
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
        : entry && (0,support_files/* isFile */.fo)(entry) && { file: entry, line: 1 };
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


/***/ }),

/***/ 54645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ prepare),
  A: () => (/* binding */ startPreparation)
});

// EXTERNAL MODULE: ./src/adapters/charts/dependencies.ts
var dependencies = __webpack_require__(35323);
// EXTERNAL MODULE: ./src/adapters/charts/helm-home.ts
var helm_home = __webpack_require__(21388);
// EXTERNAL MODULE: ./src/adapters/charts/pin.ts
var charts_pin = __webpack_require__(47207);
// EXTERNAL MODULE: ./src/adapters/helmfile/declaration.ts
var declaration = __webpack_require__(89011);
// EXTERNAL MODULE: ./src/adapters/helmfile/errors.ts + 2 modules
var errors = __webpack_require__(30456);
// EXTERNAL MODULE: ./src/adapters/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(86748);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(98697);
// EXTERNAL MODULE: ./src/adapters/helm/call.ts
var helm_call = __webpack_require__(38849);
// EXTERNAL MODULE: ./src/adapters/helm/chart.ts
var helm_chart = __webpack_require__(88329);
// EXTERNAL MODULE: ./src/adapters/helm/helm.ts
var helm = __webpack_require__(7221);
// EXTERNAL MODULE: ./src/adapters/helm/values.ts
var values = __webpack_require__(33279);
// EXTERNAL MODULE: ./src/adapters/charts/local.ts
var local = __webpack_require__(82831);
// EXTERNAL MODULE: ./src/support/encoding.ts
var encoding = __webpack_require__(44018);
// EXTERNAL MODULE: ./src/support/files.ts
var support_files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/adapters/helmfile/relay.ts
var relay = __webpack_require__(66354);
// EXTERNAL MODULE: ./src/adapters/helmfile/run.ts
var run = __webpack_require__(7458);
;// CONCATENATED MODULE: ./src/adapters/helmfile/preparation.ts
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
        return (0,helm_home/* withAddedRepositories */.b5)(this.#context, this.#sources.repositories);
    }
    /**
     * The chart that a call names by its path. It is copied before this returns, since a hook may delete it.
     * With `shared`, releases that name one folder get one copy.
     */
    chartAt(path, shared) {
        const pulled = this.#pulled.get(path);
        if (pulled)
            return Promise.resolve(pulled);
        return shared ? (0,maps/* remember */.kY)(this.#copies, path, () => this.#copy(path)) : this.#copy(path);
    }
    isGenerated(path) {
        return path.startsWith(`${(0,run/* helmfileTemp */.fH)(this.#context)}/chartify`);
    }
    async #copy(path) {
        const repositories = this.#toBuild.has(path) ? this.#listRepositories() : undefined;
        const { store, chartsStayPut } = this.#sources;
        const chart = await store.copy(path, repositories, chartsStayPut && !this.#isOurs(path));
        if (!this.isGenerated(path))
            return { ...chart, ...((0,support_files/* isFolder */.lQ)(chart.path) && !this.#isOurs(path) && { origin: path }) };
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
            .map((file) => (0,support_files/* readText */.yR)((0,external_node_path_.join)(temp, file)));
        const ingredients = [chart.digest, (0,values/* readValues */.N$)(call, this.#context.root).digest, ...patches.sort()];
        const wasConditional = chart.readsCluster || chart.tellsUpgrades;
        this.#ingredients.set(path, { digest: (0,encoding/* sha256 */.sc)(JSON.stringify(ingredients)), wasConditional });
        return this.#sources.renderInner(call, chart);
    }
}
/** A hook may have added the repository again since its pin was checked. */
function isSameAccount(one, other) {
    if (one.kind !== 'classic' || other.kind !== 'classic')
        return true;
    const [old, now] = [one.repository, other.repository];
    return old.url === now.url && (!now.password || old.password === now.password);
}
/** The store runs helm in another folder than helmfile does. */
function withAbsolutePath({ name, value }, cwd) {
    return { name, value: value && (0,support_files/* isFile */.fo)((0,external_node_path_.resolve)(cwd, value)) ? (0,external_node_path_.resolve)(cwd, value) : value };
}

// EXTERNAL MODULE: ./src/adapters/helmfile/states.ts
var states = __webpack_require__(39429);
// EXTERNAL MODULE: ./src/adapters/helmfile/template.ts
var template = __webpack_require__(99005);
// EXTERNAL MODULE: ./src/model/release.ts
var model_release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/redaction/helmfile-secrets.ts
var helmfile_secrets = __webpack_require__(75307);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/pipeline/job.ts + 1 modules
var job = __webpack_require__(87114);
// EXTERNAL MODULE: ./src/pipeline/resolve.ts
var resolve = __webpack_require__(89998);
// EXTERNAL MODULE: ./src/pipeline/stack.ts
var stack = __webpack_require__(91162);
;// CONCATENATED MODULE: ./src/pipeline/prepare.ts
// The third stage: helmfile runs its hooks and prepares each release, and its call to helm becomes a RenderJob.


















/** What `helm repo add` and `helm registry login` can mend. */
const CURED_BY_HOOKS = ['repo-unknown', 'pin-unauthorized'];
const READS_OUTSIDE = /\bkubectl\b|\bk8s:\/\/|error calling (?:exec|envExec)/;
const TOO_EARLY = '\nEvery release is rendered before any is deployed, and validate has no cluster. If this reads what an earlier release creates, apply that release first, with a selector.';
/** In a mode that renders nothing, it only waits for the pins. */
async function prepare(resolver, releases) {
    const { run } = resolver;
    const attempts = run.context.options.mode === 'render'
        ? await attemptAll(resolver, releases)
        : { ...stack/* NOTHING */.K$, releases: releases.map((resolved) => ({ resolved, problems: [] })) };
    const prepared = await Promise.all(attempts.releases.map(conclude));
    const problems = new Map(prepared.map((one) => [one.release, one.problems]));
    return {
        ...attempts,
        releases: prepared.map(({ release }) => release),
        found: [...(await (0,resolve/* reportProblems */.T)(run, problems)), ...attempts.found],
    };
}
async function conclude({ resolved, problems, outcome }) {
    const resolution = await resolved.resolution;
    const { leftOut, awaitsHook } = resolved;
    const isInvalid = resolution.unresolved || problems.some(({ severity }) => severity === 'error');
    const reason = leftOut ??
        (awaitsHook && !isInvalid ? 'Its chart is missing, and a prepare hook may create it.' : undefined);
    const otherwise = reason
        ? { state: 'skipped', reason }
        : { state: isInvalid ? 'invalid' : 'resolved' };
    const release = { ...resolved, ...(outcome ?? otherwise) };
    return { release, problems: [...problems, ...resolution.problems] };
}
async function attemptAll(resolver, releases) {
    const { run } = resolver;
    const { context, inventory } = run;
    if (releases.some(({ declaration }) => declaration?.hasHook()))
        await (0,helm_home/* fillHelmHome */.hF)(context, run.helmHome, run.repositories, run.store);
    const deployed = releases.filter(({ release }) => (0,model_release/* isDeployed */.Nj)(release));
    const missing = new Map(deployed.map((one) => [one, resolver.mayBeCreated(one) ? [] : findMissingFiles(one)]));
    const isSafe = await Promise.all(deployed.map(async (one) => !missing.get(one)?.length && !(await endsHelmfile(resolver, one))));
    const wanted = deployed.filter((one, index) => isSafe[index] && !one.leftOut);
    const preparation = startPreparation(run, releases);
    const calls = new Map();
    const take = (one, call) => calls.set(one, (0,promises/* awaitedLater */.k)((0,job/* buildJob */.i)(resolver, one, call, preparation)));
    const recording = (0,template/* recordTemplateCalls */.b)(context, inventory, { deployed, wanted }, preparation, take);
    const { errors, unreached, stopped } = await recording.finally(() => (0,promises/* settle */.G)([...calls.values()]));
    // helmfile asks for the releases of a state file in the order of their needs, as it applies them.
    const inOrder = (await Promise.all(calls.values())).reverse();
    const explained = await explainByPins(resolver, errors);
    const [blamed, passedOver] = [new Set(errors.map(({ entry }) => entry)), new Set(unreached)];
    const attempt = (resolved) => {
        const called = calls.has(resolved) && inOrder.pop();
        if (called)
            return called;
        const reason = 'helmfile stopped before it got to this release.';
        const outcome = passedOver.has(resolved) ? { state: 'skipped', reason } : undefined;
        return {
            resolved: explained.get(resolved) ?? resolved,
            problems: missing.get(resolved) ?? [],
            outcome: blamed.has(resolved) ? { state: 'invalid' } : outcome,
        };
    };
    const { environment } = inventory.target;
    return {
        releases: releases.map(attempt),
        found: [
            ...errors
                .filter(({ entry }) => !entry || !explained.has(entry))
                .map(({ message, place, entry }) => (0,stack/* helmfileError */.Zh)(message + (READS_OUTSIDE.test(message) ? TOO_EARLY : ''), entry?.release ?? environment, place)),
            ...(stopped ? [] : unreached).map(({ release }) => (0,stack/* helmfileError */.Zh)('helmfile lists this release, but did not render it.', release, release.place)),
        ],
        unchecked: unreached.length > 0
            ? [
                `helmfile stopped before it got to ${(0,words/* count */.U9)(unreached.length, 'release')}. Fix its errors, and run again.`,
            ]
            : [],
        incomplete: blamed.has(undefined),
    };
}
/** What answers helmfile while it fetches, builds and patches the charts of these releases. */
function startPreparation(run, releases) {
    const { context, inventory, store, renderer } = run;
    const hasNothingToBuild = maySkipSetup(run) && releases.every(isReadyMade);
    return new Preparation(context, {
        store,
        repositories: run.repositories,
        pins: releases.flatMap(({ pin, dependencyPins }) => [...(pin ? [pin] : []), ...dependencyPins]),
        hasNothingToBuild,
        chartsStayPut: hasNothingToBuild && validatesOneTarget(context.options),
        renderInner: async (call, chart) => {
            const one = (0,template/* namedBy */.T)(call, releases);
            const exit = await renderer.renderInner(call, chart, one?.connection ?? []);
            return one ? (0,helmfile_secrets/* safeExit */.e2)(context, inventory, one, call, chart, exit) : exit;
        },
    });
}
/** Another file, environment or revision may have hooks. */
function validatesOneTarget({ command, baseRef, files, environments }) {
    return command === 'validate' && !baseRef && files.length <= 1 && environments.length <= 1;
}
/** With --skip-deps helmfile also leaves out the repositories, among which it would refuse one without a name. */
function maySkipSetup({ inventory, repositories }) {
    const isNamed = (state) => (0,states/* stateItems */.KJ)(state, 'repositories').every(({ value }) => (0,data.at)(value, 'name'));
    return (!(0,declaration/* hasAnyHook */.EP)(inventory.states, inventory.declarations) &&
        inventory.states.every(isNamed) &&
        !repositories.some(({ throughHelm }) => throughHelm));
}
function isReadyMade({ pin, declaration }) {
    if (!pin || !declaration || declaration.isPatched())
        return false;
    return pin.kind === 'local' ? (0,dependencies/* isSelfContained */.us)(pin.path) : pin.kind === 'classic' || pin.kind === 'oci';
}
/** A chart that helmfile fetches itself ends its run for all releases when it is not there. */
async function endsHelmfile(resolver, one) {
    if (one.pin?.kind === 'classic' && !one.declaration?.isPatched())
        return false;
    const { unresolved, problems } = await one.resolution;
    const mayPass = resolver.mayChange(one) && problems.some(({ rule }) => CURED_BY_HOOKS.includes(rule));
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
/** A values file that is missing does the same. */
function findMissingFiles({ declaration }) {
    const handler = declaration?.field('missingFileHandler')?.value ??
        (declaration && (0,states/* stateSetting */.K7)(declaration.state, 'missingFileHandler')) ??
        'Error';
    if (!declaration || handler !== 'Error')
        return [];
    return ['values', 'secrets']
        .flatMap((key) => declaration.items(key))
        .flatMap((item) => {
        const files = declaration.filesOf(item);
        if (!files || files.some(support_files/* isFile */.fo))
            return [];
        const advice = files[0]?.includes('default') ? (0,errors/* adviseOnEnvironment */.Jw)(declaration.state) : '';
        return [new charts_pin/* Problem */.AF('helmfile-error', (0,lines/* locate */.x5)(item), (0,errors/* missingFile */.Bi)((0,data/* textOf */.b6)(item.value), files[0]) + advice)];
    });
}


/***/ }),

/***/ 89998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ reportProblems),
/* harmony export */   x: () => (/* binding */ Resolver)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _adapters_charts_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46140);
/* harmony import */ var _adapters_charts_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80912);
/* harmony import */ var _adapters_charts_helm_home_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21388);
/* harmony import */ var _adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47207);
/* harmony import */ var _adapters_charts_versions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98407);
/* harmony import */ var _adapters_helmfile_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86748);
/* harmony import */ var _adapters_helmfile_locate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32043);
/* harmony import */ var _adapters_helmfile_lock_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80796);
/* harmony import */ var _adapters_helmfile_repositories_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(18451);
/* harmony import */ var _adapters_helmfile_run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7458);
/* harmony import */ var _adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(39429);
/* harmony import */ var _adapters_helmfile_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(65301);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(41300);
/* harmony import */ var _model_release_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(75988);
/* harmony import */ var _settings_policy_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(11499);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(66131);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(41500);
/* harmony import */ var _support_promises_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(32281);
// The second stage: what each release's pin means, and whether it resolves to a chart.



















class Resolver {
    run;
    #visible = new Map();
    /** The state files that helmfile takes once a prepare hook has run. */
    #afterHook;
    constructor(run) {
        this.run = run;
        const { states, declarations } = run.inventory;
        const hooked = run.context.options.mode === 'render' && declarations.find((one) => one.hasHook('prepare'));
        this.#afterHook = new Set(hooked ? states.slice(states.indexOf(hooked.state)) : []);
    }
    /** Whether a prepare hook may yet write a release's files. Where hooks run, it may be another release's. */
    mayBeCreated({ declaration }) {
        return (declaration !== undefined && (this.#afterHook.has(declaration.state) || declaration.hasHook('prepare')));
    }
    /** Whether helmfile may yet change how a release's chart is reached, so that its pin must be resolved again. */
    mayChange(one) {
        const { pin } = one;
        return (this.mayBeCreated(one) ||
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
        if (this.run.context.options.enabledOnly && !(0,_model_release_js__WEBPACK_IMPORTED_MODULE_14__/* .isDeployed */ .Nj)(release))
            return unpinned;
        const known = this.#repositories(declaration);
        const repositories = hooksRan ? (0,_adapters_charts_helm_home_js__WEBPACK_IMPORTED_MODULE_3__/* .withAddedRepositories */ .b5)(this.run.context, known) : known;
        const scoped = { release, declaration, repositories };
        const pin = orProblem(() => this.#readOwnPin(scoped));
        const isMissing = pin instanceof _adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .AF || (pin.kind === 'local' && !(0,_adapters_charts_check_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsChart */ .f)(pin.path));
        if (isMissing && !hooksRan && this.mayBeCreated(declared))
            return { ...unpinned, awaitsHook: true };
        if (pin instanceof _adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .AF)
            return { ...unpinned, resolution: failWith(declaration ? pin : this.#untraced(declared)) };
        const dependencies = this.#readDependencies(scoped);
        const resolution = Promise.all([
            this.#check(pin, scoped),
            failWith(...this.#findConflict(declared)),
            ...dependencies.map(({ checked }) => checked),
        ]).then((all) => ({
            chart: all[0].chart,
            problems: all.flatMap(({ problems }) => problems),
            unresolved: all.some(({ unresolved }) => unresolved),
        }));
        return {
            ...unpinned,
            release: 'repository' in pin ? (0,_model_release_js__WEBPACK_IMPORTED_MODULE_14__/* .amendRelease */ .pC)(release, { version: pin.version }) : release,
            pin,
            dependencyPins: dependencies.flatMap((one) => (one.pin instanceof _adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .AF ? [] : one.pin)),
            resolution: (0,_support_promises_js__WEBPACK_IMPORTED_MODULE_15__/* .awaitedLater */ .k)(resolution),
        };
    }
    /** The repository may be declared beside the release, in the part of the state that is not known. */
    #untraced({ release }) {
        const version = this.run.context.tools.helmfile?.version ?? '';
        const message = `The repository of ${release.chart} is not known, because the debug log of helmfile ${version} does not show the state file that declares this release. Please report this.`;
        return new _adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .AF('helmfile-error', 'chart', message);
    }
    #repositories(declaration) {
        const state = declaration?.state;
        return (0,_support_maps_js__WEBPACK_IMPORTED_MODULE_16__/* .remember */ .kY)(this.#visible, state, () => (0,_adapters_helmfile_repositories_js__WEBPACK_IMPORTED_MODULE_9__/* .repositoriesSeenBy */ .Jh)(state, this.run.inventory.repositories, this.run.repositories));
    }
    #check(pin, { release, declaration, repositories }) {
        if (pin instanceof _adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .AF)
            return failWith(pin);
        const { helmfileFlags, mode } = this.run.context.options;
        return (0,_adapters_charts_check_js__WEBPACK_IMPORTED_MODULE_2__/* .checkPin */ .w)(pin, {
            store: mode === 'offline' ? undefined : this.run.store,
            repositories,
            acceptsWrongDigest: (0,_settings_policy_js__WEBPACK_IMPORTED_MODULE_13__/* .isSilenced */ .e)(this.run.context.config, { rule: 'pin-corrupt', ...(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_17__/* .about */ .Cv)(release) }),
            skipDeps: helmfileFlags.render.includes('--skip-deps') || declaration?.isOn('skipDeps'),
        });
    }
    #readDependencies(scoped) {
        return (scoped.declaration?.items('dependencies') ?? []).map((item) => {
            const field = (key) => (0,_support_data_js__WEBPACK_IMPORTED_MODULE_18__/* .textOf */ .b6)((0,_support_data_js__WEBPACK_IMPORTED_MODULE_18__.at)(item.value, key));
            const pin = orProblem(() => ({
                ...this.#readPin(field('chart'), field('version'), scoped),
                verify: undefined,
            }));
            const placeOfPart = (part) => (0,_adapters_helmfile_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x5)((0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_11__/* .below */ .Gz)(item, part === 'version' ? part : 'chart'));
            const checked = this.#check(pin, scoped).then(({ problems, unresolved }) => ({
                problems: problems.map((problem) => problem.placed(placeOfPart)),
                unresolved,
            }));
            return { pin, checked };
        });
    }
    #readOwnPin(scoped) {
        const { release } = scoped;
        const override = (0,_adapters_helmfile_run_js__WEBPACK_IMPORTED_MODULE_10__/* .flagOverride */ .NL)(this.run.context, '--chart');
        const pin = this.#readPin(override ?? release.chart, release.version, scoped);
        if (!('repository' in pin) || (0,_adapters_charts_versions_js__WEBPACK_IMPORTED_MODULE_5__/* .isExact */ .u0)(pin.version))
            return pin;
        // Before 1.4.3, helmfile lists the declared version of a locked release.
        return { ...pin, version: (0,_adapters_helmfile_lock_js__WEBPACK_IMPORTED_MODULE_8__/* .readLock */ .m)(scoped)?.version ?? pin.version };
    }
    #readPin(chart, version, { declaration, repositories }) {
        const { context } = this.run;
        const state = declaration?.state;
        const cwd = state?.cwd ?? context.options.workingDirectory;
        const folders = { state: state ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(state.file) : cwd, cwd };
        return (0,_adapters_charts_access_js__WEBPACK_IMPORTED_MODULE_1__/* .withAccess */ .l)((0,_adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePin */ .N3)(chart, version, { repositories, folders }), {
            release: (key) => declaration?.field(key)?.value,
            defaults: (key) => state && (0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_11__/* .stateSetting */ .K7)(state, 'helmDefaults', key),
            flags: ['syncArgs', 'args'].flatMap((key) => (0,_adapters_helmfile_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_12__/* .extraArgs */ .e_)(context, declaration, key)),
            cwd,
        });
    }
    #findConflict({ release, declaration }) {
        const named = (0,_adapters_helmfile_repositories_js__WEBPACK_IMPORTED_MODULE_9__/* .declaredFor */ .QS)(release.chart, declaration?.state, this.run.inventory.repositories);
        const [winner, own] = [named[0], named.find(({ state }) => state === declaration?.state)];
        if (!winner || !own || (0,_adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameUrl */ .qo)(winner.repository.url, own.repository.url))
            return [];
        const message = `An earlier state file gives the name "${own.repository.name}" to ${winner.repository.url}. helmfile keeps the first, so ${release.chart} would come from there. Choose another name.`;
        return [new _adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .AF('repo-conflict', (0,_adapters_helmfile_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x5)((0,_adapters_helmfile_states_js__WEBPACK_IMPORTED_MODULE_11__/* .below */ .Gz)(own.written, 'url')), message)];
    }
}
/** Puts each release's problems on their lines. Those of a release that is not deployed are at most warnings. */
async function reportProblems({ context, inventory }, problems) {
    const withVersion = [...problems].flatMap(([entry, some]) => some.some(({ at }) => at === 'version') ? entry : []);
    const versions = await (0,_adapters_helmfile_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .locateVersions */ .m5)(context, inventory, withVersion);
    return [...problems].flatMap(([entry, some]) => some.map(({ rule, severity, message, at }) => {
        const { place = (0,_adapters_helmfile_locate_js__WEBPACK_IMPORTED_MODULE_7__/* .locatePart */ .E8)(inventory, entry, at), note } = (at === 'version' && versions.get(entry)) || {};
        const finding = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_17__/* .findingOn */ .Vv)(entry.release, { rule, severity, message: note ? `${message} ${note}` : message }, place);
        return (0,_model_release_js__WEBPACK_IMPORTED_MODULE_14__/* .isDeployed */ .Nj)(entry.release) ? finding : { ...finding, capped: true };
    }));
}
function failWith(...problems) {
    return Promise.resolve({ problems, unresolved: problems.length > 0 });
}
function orProblem(read) {
    try {
        return read();
    }
    catch (error) {
        if (error instanceof _adapters_charts_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .Problem */ .AF)
            return error;
        throw error;
    }
}


/***/ })

};
