export const id = 631;
export const ids = [631];
export const modules = {

/***/ 48251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   emitFromCatalogue: () => (/* binding */ emitFromCatalogue),
/* harmony export */   emitFromHelmfile: () => (/* binding */ emitFromHelmfile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79475);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97184);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17190);
/* harmony import */ var _charts_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1856);
/* harmony import */ var _helmfile_locate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24228);
/* harmony import */ var _stack_catalogue_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27864);
/* harmony import */ var _stack_load_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58974);
/* harmony import */ var _stack_other_secrets_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(39506);
/* harmony import */ var _stack_render_failure_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95601);
// Prints one pin's reference or values, for scripts.













/** It needs no tool. Throws a Failure. */
function emitFromCatalogue(options, request) {
    const entries = (0,_stack_catalogue_file_js__WEBPACK_IMPORTED_MODULE_9__/* .readCatalogue */ .Y)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.workingDirectory, options.chartsFile ?? ''), []);
    const entry = choose(entries, request.name);
    return print({ ...entry, trouble: entry.pinErrors[0]?.message }, request);
}
async function emitFromHelmfile(context, request) {
    const { releases, found } = await (0,_stack_load_js__WEBPACK_IMPORTED_MODULE_10__/* .loadStack */ .f)(context, new _charts_store_js__WEBPACK_IMPORTED_MODULE_7__/* .ChartStore */ .E(context));
    const errorOf = (name) => found.find(({ severity, release }) => severity === 'error' && release === name)?.message;
    const fatal = releases.length === 0 && errorOf();
    if (fatal)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(fatal);
    const madeUp = [...context.decryptor.files.values()].find(({ hasPlaceholders }) => hasPlaceholders);
    if (madeUp && request.what === 'values')
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`sops has no key for ${madeUp.path}, so the values cannot be printed.`);
    const chosen = choose(releases, request.name);
    const { release, pin } = chosen;
    const job = 'job' in chosen ? chosen.job : undefined;
    if (job && request.what === 'values')
        await requireReadableValues(chosen, job);
    const url = pin && 'repository' in pin ? (0,_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .hideUserInfo */ .Mi)(pin.repository.url) : '';
    return print({ release, pin, url, values: job?.values.values, trouble: errorOf(release.name) }, request);
}
/** A chart that does not render is no reason to keep its values back, but a part of them that is missing is. */
async function requireReadableValues(resolved, job) {
    const { context, renderer } = resolved.run;
    const refuse = (reason) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`The values of ${job.release.name} cannot be printed. ${reason}`);
    for (const [index, file] of job.values.files.entries()) {
        const text = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file);
        if (text === undefined)
            throw refuse(`${(0,_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .hideUserInfo */ .Mi)(file)} is no file on this machine.`);
        const { unreadable } = (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseValuesFile */ .gX)(text);
        if (!unreadable)
            continue;
        const source = (0,_helmfile_locate_js__WEBPACK_IMPORTED_MODULE_8__/* .locateInValues */ .eF)(resolved, index, text, 1)?.file;
        const name = source ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(context.root, source) : `Its values file number ${index + 1}`;
        throw refuse(`${name} cannot be read: ${unreadable}.`);
    }
    const rendered = await renderer.render(job);
    if ('reason' in rendered && rendered.reason.startsWith('failed pars'))
        throw refuse((0,_stack_render_failure_js__WEBPACK_IMPORTED_MODULE_12__/* .explainRenderFailure */ .G)(resolved, job, await (0,_stack_other_secrets_js__WEBPACK_IMPORTED_MODULE_11__/* .hideInRenderError */ .OY)(context, job, rendered.reason)).message);
}
function choose(all, name) {
    const [found, twin] = all.filter(({ release }) => release.name === name);
    const names = all.map(({ release }) => release.name);
    if (!found)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`There is no release or entry named "${name}".${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_5__/* .didYouMean */ .au)(name, names)}`);
    if (twin)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`More than one release is named "${name}". Choose one with --selector, --file or --environment.`);
    return found;
}
function print(found, { what, name }) {
    const { release, pin, url, values, trouble = 'it is switched off' } = found;
    if (!pin || (what === 'values' && !values))
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`${name} cannot be printed: ${trouble}`);
    const ref = pin.kind === 'oci' ? pin.ref : release.chart;
    const fields = [ref, release.version, release.namespace, url].map((field) => field || '-');
    if (what === 'ref')
        return `${fields.join(' ')}\n`;
    const text = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(values, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false });
    const token = /\{\{\s*[A-Z][A-Z\d_]*\s*\}\}/.exec(text)?.[0];
    if (token)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`The values of ${name} hold ${token}, which their installer fills in. They cannot be used as they are.`);
    return text;
}


/***/ }),

/***/ 61509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ declareRelease),
  k4: () => (/* binding */ discover),
  M7: () => (/* binding */ findWrongNeeds),
  zc: () => (/* binding */ listDeclared),
  Iy: () => (/* binding */ openRun),
  d7: () => (/* binding */ requireOwnClusters),
  f2: () => (/* binding */ reviewInventory)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/charts/helm-home.ts
var helm_home = __webpack_require__(76489);
// EXTERNAL MODULE: ./src/helm/call.ts
var call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/connection.ts
var helm_connection = __webpack_require__(7722);
// EXTERNAL MODULE: ./src/helmfile/errors.ts + 1 modules
var helmfile_errors = __webpack_require__(78606);
// EXTERNAL MODULE: ./src/helmfile/inventory.ts
var helmfile_inventory = __webpack_require__(84358);
// EXTERNAL MODULE: ./src/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(83266);
// EXTERNAL MODULE: ./src/helmfile/locate.ts + 1 modules
var locate = __webpack_require__(24228);
// EXTERNAL MODULE: ./src/helmfile/declaration.ts
var helmfile_declaration = __webpack_require__(53402);
// EXTERNAL MODULE: ./src/helmfile/release-graph.ts
var release_graph = __webpack_require__(80578);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var helmfile_states = __webpack_require__(53414);
;// CONCATENATED MODULE: ./src/helmfile/needs.ts
// Needs that name no release. Each stops helmfile at that state file, whatever is selected.






/** It goes by what is written, since the graph has only the selected releases. `siblings` share a state file. */
function undefinedNeeds(siblings, oneNamespace) {
    const findNamed = (0,helmfile_declaration/* indexByName */.f3)(siblings);
    return siblings.flatMap((declaration) => declaration.items('needs').flatMap((item) => {
        const need = (0,data/* textOf */.b6)(item.value);
        const { name, namespace = declaration.text('namespace') } = (0,release_graph/* parseNeed */.QX)(need);
        const anywhere = oneNamespace || (0,helmfile_states/* stateSetting */.K7)(declaration.state, 'namespace') !== undefined;
        const isNeeded = (other) => anywhere || namespace.includes('{{') || (0,helmfile_declaration/* couldBecome */.d$)(other.text('namespace'), namespace);
        if (need.includes('{{') || findNamed(name).some(isNeeded))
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

// EXTERNAL MODULE: ./src/helmfile/repositories.ts
var repositories = __webpack_require__(41408);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var run = __webpack_require__(90429);
// EXTERNAL MODULE: ./src/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(36736);
// EXTERNAL MODULE: ./src/secrets/harvest.ts
var harvest = __webpack_require__(87484);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/discover.ts
// The first stage: which releases one entry file declares in one environment. No hook runs, and no chart is fetched.



















function discover(context, inventory, services) {
    (0,harvest/* harvestStates */.ML)(context, inventory);
    if (inventory.failure) {
        const { target } = inventory;
        const errors = (0,helmfile_errors/* explainLoad */.qW)(inventory.failure, inventory);
        const found = errors.map(({ message, place }) => (0,stack/* helmfileError */.Zh)(message, target.environment, place));
        const cause = `helmfile could not load the state${describeTarget(context, target)}, so none of its releases was checked.`;
        return { releases: [], found, unchecked: [{ cause }], incomplete: true };
    }
    const run = openRun(context, inventory, services);
    const wrongNeeds = findWrongNeeds(context, inventory);
    const blocked = new Set(context.options.mode === 'render' ? wrongNeeds.map(({ state }) => state) : []);
    const releases = inventory.entries.map((entry) => declareRelease(run, entry, entry.declaration && blocked.has(entry.declaration.state)));
    const { found, unchecked } = reviewInventory(run);
    requireOwnClusters(context, releases);
    return {
        releases,
        found: [...wrongNeeds.map(({ finding }) => finding), ...found],
        unchecked,
        incomplete: false,
    };
}
function describeTarget({ options, root }, target) {
    const entryPoint = (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(options.workingDirectory, target.file ?? ''));
    return ` in the environment ${target.environment}${entryPoint && ` of ${entryPoint}`}`;
}
function openRun(context, inventory, services) {
    const helmHome = new helm_home/* HelmHome */.A((0,files/* newFolder */.lC)(context.scratch, 'helm'), context.env, context.options.workingDirectory);
    helmHome.declare((0,repositories/* repositoriesSeenBy */.Jh)(undefined, inventory.repositories, []));
    const env = { ...context.env, ...helmHome.env };
    return { ...services, store: services.store.within(env), inventory, helmHome, context: { ...context, env } };
}
/** For the commands that need neither charts nor repositories. */
async function listDeclared(context, target) {
    const inventory = await (0,helmfile_inventory/* takeInventory */.O1)(context, target);
    (0,harvest/* harvestStates */.ML)(context, inventory);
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
        release: (0,base_release/* amendRelease */.pC)(release, { kubeContext }),
        declaration,
        connection: (0,call/* connectionFlags */.Kk)({ flags }),
    };
}
function declareRelease(run, entry, isBlocked = false) {
    const { context } = run;
    const { release, declaration, connection } = connect(context, entry);
    for (const name of [release.name, release.namespace, release.version])
        context.secrets.allow(name);
    return {
        ...{ release, declaration, run, connection },
        leftOut: whyOff(release) ??
            (isBlocked ? 'helmfile renders nothing of a state file with a wrong need.' : undefined),
        placeOfVersion: () => (0,locate/* placeOfVersion */.Lm)(context, entry).place,
        placeOfValue: (path) => (0,locate/* locateValue */.QZ)(entry, path),
    };
}
/** Before any hook runs, since it may use the cluster before this process does. */
function requireOwnClusters(context, releases) {
    const enabled = releases.filter(({ release }) => release.enabled);
    for (const { connection } of (0,data/* distinctBy */.ey)(enabled, ({ connection }) => connection.join('\0')))
        (0,helm_connection/* requireOwnCluster */.AW)(context, connection);
}
/** Logs how many releases there are, and gives what there is to say of the state files as a whole. */
function reviewInventory({ context, inventory, }) {
    const { entries, target } = inventory;
    context.log.info(`Checking ${(0,words/* count */.U9)(entries.length, 'release')}${describeTarget(context, target)}`);
    return {
        found: [...findSkippedStates(context.root, inventory), ...findOtherHelm(context, inventory)],
        unchecked: [...describeUntraced(context, entries), ...describeUnreadable(context.root, inventory)],
    };
}
function whyOff({ enabled, installed }) {
    if (!enabled)
        return 'Its condition is off.';
    return installed ? undefined : 'It is set to installed: false.';
}
function describeUntraced({ tools }, entries) {
    const labels = entries.flatMap(({ release, declaration }) => (declaration ? [] : (0,base_release/* labelOf */.Wy)(release)));
    if (labels.length === 0)
        return [];
    const cause = `helmfile ${tools.helmfile?.version ?? ''} lists ${labels.join(', ')}, but its debug log does not show where they are declared. Their findings have no line, and their needs and settings were not read.`;
    return [{ cause }];
}
function describeUnreadable(root, { states }) {
    return states
        .flatMap(({ skipped, layers }) => (skipped ? [] : layers.flat()))
        .filter(({ unreadable }) => unreadable)
        .map(({ file, offset, unreadable = '' }) => ({
        cause: `Only helmfile can read the part of ${(0,external_node_path_.relative)(root, file)} that starts at line ${offset + 1}: ${unreadable}. It is deployed, but no check saw its settings.`,
    }));
}
/** Of the state files that have a selected release. */
function findWrongNeeds(context, { declarations, entries, target }) {
    // A release that was not found in the state files may be the one that is needed.
    if (entries.some(({ declaration }) => !declaration))
        return [];
    const oneNamespace = (0,run/* flagOverride */.NL)(context, '--namespace') !== undefined;
    const releases = new Map(entries.map(({ declaration, release }) => [declaration, release]));
    return [...(0,data/* groupBy */.$z)(declarations, ({ state }) => state)]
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
        const declared = (0,helmfile_states/* listDeclaredEnvironments */.l)(state);
        const hint = (0,words/* didYouMean */.au)(environment, declared);
        const others = declared.length > 0 ? ` It declares ${(0,words/* listSome */.XT)(declared)}.` : '';
        const message = `${(0,external_node_path_.relative)(root, state.file)} does not declare the environment "${environment}", so helmfile skips its releases without a word.`;
        return {
            rule: 'state-skipped',
            severity: 'warning',
            message: message +
                (hint || `${others} Declare "${environment}" under environments, or except this finding.`),
            environment,
            ...(lists[0] ? (0,lines/* locate */.x5)(lists[0]) : { file: state.file, line: 1 }),
        };
    });
}


/***/ })

};
