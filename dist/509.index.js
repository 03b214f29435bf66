export const id = 509;
export const ids = [509];
export const modules = {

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
