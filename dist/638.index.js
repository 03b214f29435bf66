export const id = 638;
export const ids = [638];
export const modules = {

/***/ 62638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   history: () => (/* binding */ history)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_maps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92150);
/* harmony import */ var _base_promises_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26823);
/* harmony import */ var _deploy_record_holders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38382);
/* harmony import */ var _helm_cluster_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9658);
/* harmony import */ var _plan_past_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4797);
/* harmony import */ var _stack_discover_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61509);
/* harmony import */ var _stack_targets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48978);








async function history(context, report) {
    const clusters = new _helm_cluster_js__WEBPACK_IMPORTED_MODULE_2__/* .Clusters */ .gu(context);
    report.clusters = clusters.reports;
    const targets = (0,_stack_targets_js__WEBPACK_IMPORTED_MODULE_5__/* .listTargets */ .n)(context.options, context.env);
    const listed = await (0,_base_promises_js__WEBPACK_IMPORTED_MODULE_6__/* .settle */ .G)(targets.map((target) => (0,_stack_discover_js__WEBPACK_IMPORTED_MODULE_4__/* .listDeclared */ .z)(context, target)));
    report.add({ found: listed.flatMap(({ found }) => found) });
    if (report.found.length > 0) {
        report.failureReason = 'validation-failed';
        return;
    }
    const past = await (0,_plan_past_js__WEBPACK_IMPORTED_MODULE_3__/* .readPast */ .rj)(context, listed, clusters);
    if (past.homes.length === 0)
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('bad-input', 'The helmfile and the selectors give no release, so there is no namespace in which to look for runs.');
    const live = await findLiveRuns(past);
    report.runs = past.runs.map((run) => describeRun(run, live.has(run.id), past));
    // A list with a gap would lead a rollback astray.
    for (const message of past.unread)
        report.add({ found: [{ rule: 'plan-failed', severity: 'error', message }] });
    if (past.unread.length > 0)
        report.failureReason = 'plan-failed';
}
async function findLiveRuns({ homes }) {
    const open = homes.filter(({ logs }) => logs.some(({ runs }) => runs.some(({ outcome }) => outcome === 'unfinished')));
    const places = (0,_base_maps_js__WEBPACK_IMPORTED_MODULE_7__/* .distinctBy */ .ey)(open, ({ cluster, namespace }) => `${cluster.id} ${namespace}`);
    return new Set((await Promise.all(places.map(({ cluster, namespace }) => (0,_deploy_record_holders_js__WEBPACK_IMPORTED_MODULE_1__/* .listLiveRuns */ .BE)(cluster, namespace)))).flat());
}
function describeRun(run, isLive, { homes }) {
    const { id, time, command, commit, actor, workflowRun, attempt, undoes, stepCount } = run;
    const open = isLive ? 'running' : 'interrupted';
    const outcome = run.outcome === 'unfinished' ? open : run.outcome;
    const steps = run.steps.map((step) => {
        const { name, namespace, action, revisionBefore, revisionAfter, chart, images, hooks, crds } = step;
        const { kubeContext } = homes.find(({ cluster }) => cluster === step.cluster) ?? {};
        return {
            name,
            namespace,
            kubeContext,
            action,
            outcome: step.outcome,
            revisionBefore,
            revisionAfter,
            chart,
            images,
            hooks,
            crds,
        };
    });
    return { id, time, command, commit, actor, workflowRun, attempt, outcome, undoes, stepCount, steps };
}


/***/ }),

/***/ 38382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ listLiveRuns),
/* harmony export */   Vb: () => (/* binding */ LEASE_SECONDS),
/* harmony export */   kJ: () => (/* binding */ Holders),
/* harmony export */   qB: () => (/* binding */ openLock)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32716);
/* harmony import */ var _base_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92150);
/* harmony import */ var _helm_run_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70626);
/* harmony import */ var _kubernetes_shared_object_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14415);
// The entries of a lock object, and which of their runs have died. No two machines' clocks are compared: an entry is
// dead when this process has watched it stand still for its lease.




const LEASE_SECONDS = 40;
const MAX_LEASE_SECONDS = 300;
/** Where the server's own times say that the lease has run out, this part of it is enough. It covers two beats. */
const SHORT_WATCH = 1 / 4;
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    who: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    releases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    leaseSeconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive().max(MAX_LEASE_SECONDS),
});
/** Each run writes as a field manager of its own, so the server notes when it last did. */
function openLock(cluster, namespace, id = '') {
    const labels = { 'helmfile-gate/lock': '1' };
    const site = { kind: (0,_helm_run_log_js__WEBPACK_IMPORTED_MODULE_0__/* .findLogKind */ .k6)(cluster), namespace, name: 'helmfile-gate.lock', labels };
    return new _kubernetes_shared_object_js__WEBPACK_IMPORTED_MODULE_1__/* .SharedObject */ .T(cluster.client, site, managerOf(id));
}
class Holders {
    #sightings = new Map();
    /** Reads the object, and gives the entries that are not dead. Nothing when the server does not say. */
    async observe({ client }, lock) {
        const asked = performance.now();
        const answer = await lock.read();
        const earlier = this.#of(lock);
        // The outage may have kept the holder from writing too, so the watch starts again.
        if (answer.outcome !== 'ok') {
            earlier.clear();
            return undefined;
        }
        const entries = Object.entries(answer.value);
        const seen = performance.now();
        const date = entries.length > 0 && (await client.send({ path: '/version', answerHeader: 'date' }));
        const serverNow = date && date.outcome === 'ok' ? Date.parse(String(date.value)) : NaN;
        const sightings = entries.map(([id, text]) => {
            const known = earlier.get(id);
            const since = known?.text === text ? known.since : seen;
            const leaseMs = (readEntry(text)?.leaseSeconds ?? LEASE_SECONDS) * 1000;
            const written = lock.object?.metadata.managedFields?.find(({ manager }) => manager === managerOf(id));
            const isOverdue = serverNow - Date.parse(written?.time ?? '') > leaseMs;
            const isDead = asked - since >= leaseMs * (isOverdue ? SHORT_WATCH : 1);
            return [id, { text, since, isOverdue, isDead }];
        });
        this.#sightings.set(lock, new Map(sightings));
        return this.withoutDead(lock, answer.value);
    }
    hasDead(lock) {
        return [...this.#of(lock).values()].some(({ isDead }) => isDead);
    }
    withoutDead(lock, data) {
        return Object.fromEntries(Object.entries(data).filter(([id, text]) => !this.#find(lock, id, text)?.isDead));
    }
    list(lock, data) {
        return Object.entries(data).map(([id, text]) => {
            const { who = 'its entry cannot be read', releases } = readEntry(text) ?? {};
            return { id, who, releases, isOverdue: this.#find(lock, id, text)?.isOverdue ?? false };
        });
    }
    #find(lock, id, text) {
        const sighting = this.#of(lock).get(id);
        return sighting?.text === text ? sighting : undefined;
    }
    #of(lock) {
        return (0,_base_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.#sightings, lock, () => new Map());
    }
}
/** The ids of the runs that hold a lock in the namespace, and have written it within their lease. */
async function listLiveRuns(cluster, namespace) {
    const [holders, lock] = [new Holders(), openLock(cluster, namespace)];
    const living = await holders.observe(cluster, lock);
    return holders.list(lock, living ?? {}).flatMap(({ id, isOverdue }) => (isOverdue ? [] : id));
}
function readEntry(text) {
    return (0,_helm_run_log_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(entrySchema, () => text);
}
function managerOf(id) {
    return `helmfile-gate-${id}`;
}


/***/ }),

/***/ 61509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ discover),
  z: () => (/* binding */ listDeclared)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/maps.ts
var maps = __webpack_require__(92150);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/charts/helm-config.ts
var helm_config = __webpack_require__(82880);
// EXTERNAL MODULE: ./src/charts/helm-home.ts
var helm_home = __webpack_require__(76489);
// EXTERNAL MODULE: ./src/helm/call.ts
var call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/connection.ts
var helm_connection = __webpack_require__(7722);
// EXTERNAL MODULE: ./src/helmfile/errors.ts + 2 modules
var helmfile_errors = __webpack_require__(12827);
// EXTERNAL MODULE: ./src/helmfile/inventory.ts + 1 modules
var helmfile_inventory = __webpack_require__(29302);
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
var helmfile_repositories = __webpack_require__(41408);
// EXTERNAL MODULE: ./src/helmfile/run.ts + 2 modules
var run = __webpack_require__(90429);
// EXTERNAL MODULE: ./src/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(36736);
// EXTERNAL MODULE: ./src/secrets/helmfile-secrets.ts
var helmfile_secrets = __webpack_require__(98011);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/discover.ts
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
        const cause = `helmfile could not load the state${where}, so none of its releases was checked.`;
        return { releases: [], found, unchecked: [{ cause }], incomplete: true };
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
/** For the commands that need neither charts nor repositories. */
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
        release: (0,base_release/* amendRelease */.pC)(release, { kubeContext }),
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
    for (const { connection } of (0,maps/* distinctBy */.ey)(enabled, ({ connection }) => connection.join('\0')))
        (0,helm_connection/* requireOwnCluster */.AW)(context, connection);
    return {
        releases,
        found: [
            ...wrongNeeds.map(({ finding }) => finding),
            ...findSkippedStates(context.root, inventory),
            ...findOtherHelm(context, inventory),
        ],
        unchecked: [
            ...describeUntraced(context, inventory.entries),
            ...describeUnreadable(context.root, inventory),
        ],
        incomplete: false,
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


/***/ })

};
