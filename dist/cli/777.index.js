export const id = 777;
export const ids = [777];
export const modules = {

/***/ 70311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ buildPatch),
/* harmony export */   q: () => (/* binding */ isBuiltIn)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89452);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66131);
// The patch that helm sends to upgrade an object without server-side apply (createPatch in pkg/kube/client.go).



/** The groups whose Go types helm has. It treats every other kind as a custom resource. */
const BUILT_IN = /^(?:[a-z]*|(?:admissionregistration|apiextensions|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/;
/** The `patchMergeKey` tags of k8s.io/api, by the name of the list. */
const MERGE_KEYS = new Map([
    ...[
        ...['containers', 'initContainers', 'env', 'volumes', 'imagePullSecrets', 'resourceClaims'],
        ...['schedulingGates', 'webhooks', 'matchConditions', 'variables', 'secrets'],
    ].map((list) => [list, 'name']),
    ['volumeMounts', 'mountPath'],
    ['volumeDevices', 'devicePath'],
    ['hostAliases', 'ip'],
    ['topologySpreadConstraints', 'topologyKey'],
    ['ownerReferences', 'uid'],
]);
/** With the strategy `retainKeys`, what the patch does not name is cleared. */
const RETAINING = new Set(['strategy', 'volumes', 'resourceClaims']);
class Unpredictable extends Error {
}
function isBuiltIn(object) {
    return BUILT_IN.test((0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(object));
}
/**
 * A built-in kind gets a three-way patch, which undoes changes made by hand. A custom resource gets only what
 * differs from the stored manifest. There is no patch when a list changes whose keys repeat, since helm's
 * result then depends on details of its sorting.
 */
function buildPatch(object, states) {
    if (!isBuiltIn(object))
        return { method: 'merge-patch', body: diffMaps({ ...states, live: states.stored }, '', () => undefined) };
    const findMergeKey = (list, parent) => {
        if (object.kind === 'ServiceAccount' && list === 'imagePullSecrets')
            return undefined;
        if (list !== 'ports')
            return MERGE_KEYS.get(list);
        if (object.kind === 'Service')
            return 'port';
        return /containers$/i.test(parent) ? 'containerPort' : undefined;
    };
    try {
        return { method: 'strategic-patch', body: diffMaps(states, '', findMergeKey) };
    }
    catch (error) {
        if (error instanceof Unpredictable)
            return undefined;
        throw error;
    }
}
function diffMaps({ stored, rendered, live }, name, findMergeKey) {
    const removed = Object.keys((0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(stored)).filter((key) => !Object.hasOwn(rendered, key));
    const changed = Object.entries(rendered).flatMap(([key, value]) => {
        const [was, is] = [(0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(stored, key), (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(live, key)];
        const mergeKey = findMergeKey(key, name);
        if ((0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(value) && (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(is))
            return unlessEmpty(key, diffMaps({ stored: was, rendered: value, live: is }, key, findMergeKey));
        if (mergeKey && Array.isArray(value) && Array.isArray(is))
            return unlessEmpty(key, diffLists([(0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(was), value, is], key, mergeKey, findMergeKey));
        return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(value ?? undefined, is ?? undefined) ? [] : [[key, value]];
    });
    const patch = Object.fromEntries([...removed.map((key) => [key, null]), ...changed]);
    if (!RETAINING.has(name) || Object.keys(patch).length === 0)
        return patch;
    return { ...patch, $retainKeys: Object.keys(rendered).filter((key) => rendered[key] !== null) };
}
function diffLists(lists, name, mergeKey, findMergeKey) {
    const keyed = lists.map((list) => new Map(list.map((item) => [(0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(item, mergeKey), (0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldsOf */ .Pf)(item)])));
    const [stored, rendered, live] = keyed;
    if (!stored || !rendered || !live || keyed.some((map, index) => map.size !== lists[index]?.length)) {
        if ((0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(lists[0], lists[1]))
            return [];
        throw new Unpredictable();
    }
    const removed = [...stored.keys()].filter((key) => !rendered.has(key));
    const changed = [...rendered].flatMap(([key, item]) => {
        if (!live.has(key))
            return [item];
        const patch = diffMaps({ stored: stored.get(key), rendered: item, live: live.get(key) }, name, findMergeKey);
        return Object.keys(patch).length > 0 ? [{ ...patch, [mergeKey]: key }] : [];
    });
    return [...changed, ...removed.map((key) => ({ [mergeKey]: key, $patch: 'delete' }))];
}
function unlessEmpty(key, patch) {
    return Object.keys(patch).length > 0 ? [[key, patch]] : [];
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

/***/ 6609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ readUpgradeSettings)
/* harmony export */ });
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38849);
/* harmony import */ var _helm_helm_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7221);
/* harmony import */ var _helm_writing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31369);
/* harmony import */ var _upgrade_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65301);




function readUpgradeSettings(context, declaration) {
    const given = (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .parseFlags */ .bQ)(context.options.helmfileFlags.apply).flags;
    const call = { flags: [...given, ...(0,_upgrade_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .predictUpgradeFlags */ .vB)(context, declaration)] };
    const isOn = (key, flag) => declaration?.isOn(key) === true || (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(call, flag);
    const { serverSide, runsHooks, installsCrds } = (0,_helm_writing_js__WEBPACK_IMPORTED_MODULE_2__/* .readWriteSettings */ .zp)(call.flags, (0,_helm_helm_js__WEBPACK_IMPORTED_MODULE_1__/* .isHelm4 */ .d7)(context));
    return {
        serverSide,
        skipsHooks: !runsHooks,
        skipsCrds: !installsCrds,
        // helm waits in order to know whether to roll back.
        wait: isOn('wait', '--wait') ||
            isOn('atomic', '--atomic') ||
            isOn('rollbackOnFailure', '--rollback-on-failure'),
        waitForJobs: isOn('waitForJobs', '--wait-for-jobs'),
        takeOwnership: (0,_helm_call_js__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(call, '--take-ownership'),
        reinstalls: declaration?.setting('updateStrategy') === 'reinstallIfForbidden',
    };
}


/***/ }),

/***/ 40777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addBase: () => (/* binding */ addBase),
  check: () => (/* binding */ validate_check),
  loadCheckout: () => (/* binding */ loadCheckout),
  validate: () => (/* binding */ validate)
});

// EXTERNAL MODULE: ./src/adapters/charts/store.ts + 7 modules
var charts_store = __webpack_require__(32050);
// EXTERNAL MODULE: ./src/diff/describe.ts + 4 modules
var describe = __webpack_require__(77127);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/release.ts
var model_release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/model/graph.ts
var graph = __webpack_require__(13749);
// EXTERNAL MODULE: ./src/diff/compare.ts
var compare = __webpack_require__(15312);
// EXTERNAL MODULE: ./src/diff/inputs.ts
var inputs = __webpack_require__(66358);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/files.ts
var support_files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/adapters/github/event.ts
var github_event = __webpack_require__(77694);
// EXTERNAL MODULE: ./src/adapters/git/git.ts
var git = __webpack_require__(6619);
;// CONCATENATED MODULE: ./src/adapters/git/revision.ts
// Writes out another revision of the checkout, without touching its files or its index.




const MAX_COPIED_FILES = 2000;
const MAX_COPIED_BYTES = 50 * 2 ** 20;
async function output(checkout, args, more) {
    const { code, stdout, stderr } = await (0,git/* git */.$)(checkout, args, more);
    if (code !== 0)
        throw new Error(/^(?:fatal|error): (.*)/im.exec(stderr)?.[1] ?? stderr.trim());
    return stdout.trim();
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
    await output(checkout, fetch).catch(() => output(checkout, fetch, credentials));
    return output(checkout, ['rev-parse', '--verify', `FETCH_HEAD${steps}^{commit}`]).catch(() => {
        throw new Error('the history does not go back so far');
    });
}
/** `to` becomes a checkout that borrows the objects of the real one, since helmfiles ask git for their root. */
async function writeRevision(checkout, commit, to) {
    (0,external_node_fs_.mkdirSync)(to, { recursive: true });
    const objects = (0,external_node_path_.resolve)(checkout.root, await output(checkout, ['rev-parse', '--git-path', 'objects']));
    await output(checkout, ['init', '--quiet', '--template=', to]);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(to, '.git/objects/info/alternates'), `${objects}\n`);
    for (const name of ['HEAD', 'shallow'])
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(to, '.git', name), `${commit}\n`);
    // Run in the real checkout, whose config has the filters that decrypt or download files.
    const index = { GIT_INDEX_FILE: (0,external_node_path_.join)(to, '.git/index') };
    const plain = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false'];
    await output(checkout, [...plain, 'read-tree', commit], index);
    await output(checkout, [...plain, 'checkout-index', '--all', `--prefix=${to}/`], index);
    // What earlier steps generated, and submodules, are in no commit; the base gets those of the checkout.
    const ignored = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
    const generated = (await output(checkout, ignored)).split('\0').filter(Boolean);
    const staged = await output(checkout, ['ls-files', '-z', '--stage'], index);
    const submodules = staged.match(/(?<=(?:^|\0)160000 \w+ \d\t)[^\0]+/g) ?? [];
    for (const path of [...generated, ...submodules]) {
        const [source, copy] = [(0,external_node_path_.resolve)(checkout.root, path), (0,external_node_path_.resolve)(to, path)];
        const isTaken = (0,external_node_fs_.existsSync)(copy) && !submodules.includes(path);
        if (isTaken || !(0,external_node_fs_.existsSync)(source) || !(0,support_files/* isFolder */.lQ)((0,external_node_path_.dirname)(copy)))
            continue;
        // The base's hooks would write through a link, so only what is too large to copy gets one.
        if ((0,external_node_fs_.existsSync)(copy) || isSmall(source))
            (0,external_node_fs_.cpSync)(source, copy, { recursive: true, verbatimSymlinks: true });
        else
            (0,external_node_fs_.symlinkSync)(source, copy);
    }
}
function isSmall(root) {
    const paths = [root];
    let bytes = 0;
    for (const path of paths) {
        const stat = (0,external_node_fs_.lstatSync)(path);
        if (stat.isDirectory())
            for (const name of (0,external_node_fs_.readdirSync)(path))
                paths.push((0,external_node_path_.join)(path, name));
        else if (!stat.isFile() && !stat.isSymbolicLink())
            return false;
        if ((bytes += stat.size) > MAX_COPIED_BYTES || paths.length > MAX_COPIED_FILES)
            return false;
    }
    return true;
}

// EXTERNAL MODULE: ./src/pipeline/load.ts + 3 modules
var load = __webpack_require__(8584);
// EXTERNAL MODULE: ./src/pipeline/stack.ts
var pipeline_stack = __webpack_require__(91162);
;// CONCATENATED MODULE: ./src/pipeline/base.ts
// The stack as it is at the base revision.














const EMPTY = { ...pipeline_stack/* NOTHING */.K$, catalogue: [], graph: new graph/* ReleaseGraph */.a([]) };
/** `head` lends its renders, so it must be one that no cluster had a part in. */
async function loadBase(context, revision, store, head) {
    const { options, root, log } = context;
    const unusable = (why) => ({
        found: [
            { rule: 'base-unusable', severity: 'notice', message: `Nothing is compared with ${revision}: ${why}` },
        ],
    });
    const folder = (0,support_files/* newFolder */.lC)(context.scratch, 'base');
    const checkout = (0,external_node_path_.join)(folder, 'checkout');
    try {
        await writeRevision(context, await findBaseCommit(context, revision), checkout);
    }
    catch (error) {
        context.signal.throwIfAborted();
        return unusable(`git cannot get it (${(0,failure/* messageOf */.bD)(error)}).`);
    }
    // What lies outside the checkout, or is remote, is the same for both.
    const moved = (path) => {
        const whole = (0,external_node_path_.resolve)(options.workingDirectory, path);
        return `${whole}/`.startsWith(`${root}/`) ? checkout + whole.slice(root.length) : whole;
    };
    const files = options.files.flatMap((file) => ((0,support_files/* isRemote */.Vx)(file) ? file : [moved(file)].filter(external_node_fs_.existsSync)));
    const chartsFile = options.chartsFile && (0,support_files/* isFile */.fo)(moved(options.chartsFile)) ? moved(options.chartsFile) : undefined;
    if (!(0,support_files/* isFolder */.lQ)(moved('.')) || (options.files.length > 0 && files.length === 0))
        return { stack: EMPTY, found: [] };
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
    const scratch = (0,support_files/* newFolder */.lC)(folder, 'scratch');
    let stack;
    try {
        stack = await (0,load/* loadStack */.f)({ ...context, options: there, env, root: checkout, scratch }, store, {
            findTwin: head && findTwinIn(head),
        });
    }
    catch (error) {
        if (!(error instanceof failure/* Failure */.HR) || error.reason !== 'bad-input')
            throw error;
        // Without a place, it is that the base has no helmfile yet.
        return error.place ? unusable(error.message) : { stack: EMPTY, found: [] };
    }
    const errors = stack.found.filter(({ severity, rule }) => severity === 'error' && rule !== 'pin-not-exact');
    const errorOf = (release) => errors.find((one) => one.release === release?.name)?.message.replaceAll(`${checkout}/`, '') ?? '';
    if (stack.incomplete)
        return unusable(`it does not load. ${errorOf()}`);
    const found = (0,pipeline_stack/* allReleases */.EY)(stack)
        .filter(pipeline_stack/* lacksRender */.t2)
        .map(({ release }) => {
        const message = `${(0,model_release/* labelOf */.Wy)(release)} is not compared with ${revision}, where it does not render. ${errorOf(release)}`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'base-unusable', severity: 'notice', message });
    });
    return { stack, found };
}
/** A release that has the same inputs in both revisions is unchanged whatever it renders, so one render will do. */
function findTwinIn(head) {
    const byRelease = (0,maps/* groupBy */.$z)(head.releases.filter(pipeline_stack/* isRendered */.Ih), ({ release }) => (0,model_release/* releaseKey */.DR)(release));
    return (job, extraApis) => {
        const twin = byRelease
            .get((0,model_release/* releaseKey */.DR)(job.release))
            ?.find((one) => (0,compare/* areSameInputs */.g)((0,inputs/* collectInputs */.C)(job), (0,inputs/* collectInputs */.C)(one.job)));
        return twin?.run.renderer.render(twin.job, extraApis);
    };
}
/**
 * A pull request's checkout is its merge with the base branch as that stood a moment after the event. Against
 * any other commit of that branch, what others merged in between would be shown as this pull request's.
 */
async function findBaseCommit(context, revision) {
    const { name, baseSha, baseBranch, headSha } = (0,github_event/* readEvent */.C)(context.env);
    const branch = revision.replace(/^(?:refs\/(?:remotes|heads)\/)?(?:origin\/)?/, '');
    const namesBase = branch === baseBranch || (revision.length >= 7 && baseSha?.startsWith(revision));
    const head = namesBase ? await readHead(context) : undefined;
    const [first, second] = head?.parents ?? [];
    const isEventsMerge = name === 'pull_request' && head?.commit === context.env.GITHUB_SHA && head?.commit !== headSha;
    const isMerge = first && second && (second === headSha || isEventsMerge);
    return resolveCommit(context, isMerge ? first : revision, (0,github_event/* gitCredentials */.j)(context));
}

// EXTERNAL MODULE: ./src/pipeline/check.ts + 5 modules
var check = __webpack_require__(83749);
;// CONCATENATED MODULE: ./src/pipeline/compare.ts
// Compares each release with the same release at the base revision.




/** By the head's releases, and by the base's for those that are gone. One that lacks a render is not compared. */
function compareWithBase(base, head, upgradesCrds = false) {
    const earlier = (0,maps/* groupBy */.$z)((0,pipeline_stack/* allReleases */.EY)(base), ({ release }) => (0,model_release/* releaseKey */.DR)(release));
    const pairs = (0,pipeline_stack/* allReleases */.EY)(head).map((after) => ({
        before: earlier.get((0,model_release/* releaseKey */.DR)(after.release))?.shift(),
        after,
    }));
    const gone = head.incomplete
        ? []
        : [...earlier.values()].flat().map((before) => ({ before, after: undefined }));
    const state = (one) => (one && (0,pipeline_stack/* isRendered */.Ih)(one) ? (0,pipeline_stack/* toReleaseState */.sY)(one) : undefined);
    return new Map([...pairs, ...gone].flatMap(({ before, after }) => {
        const release = (after ?? before).release;
        const isKnown = [before, after].every((one) => !one || !(0,pipeline_stack/* lacksRender */.t2)(one));
        if (!isKnown || !(state(before) ?? state(after)))
            return [];
        return [
            [
                release,
                (0,compare/* compareReleases */.c)(state(before), state(after), { namespace: release.namespace, upgradesCrds }),
            ],
        ];
    }));
}

// EXTERNAL MODULE: ./src/adapters/helm/job.ts
var helm_job = __webpack_require__(20634);
// EXTERNAL MODULE: ./src/model/contract.ts
var model_contract = __webpack_require__(86219);
// EXTERNAL MODULE: ./src/yaml/outline.ts
var yaml_outline = __webpack_require__(54498);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/yaml/select.ts
var yaml_select = __webpack_require__(9115);
;// CONCATENATED MODULE: ./src/rules/lockstep/compare.ts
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
/** A match made ready for `differences`. Each pattern that matches in it is added to `used`. */
function buildSubtree(value, ignore, used) {
    const whole = {
        value: typeof value === 'string' ? value.trim().replace(/^v(?=\d)/, '') : value,
        path: [],
        ignored: new Set(),
    };
    const mark = (part, pattern) => {
        if (typeof part.value !== 'object')
            return;
        for (const match of (0,yaml_select/* select */.L)([part.value], pattern.replace(model_contract/* ANY_DEPTH */.$u, ''))) {
            // A match inside a string of YAML would excuse the whole string.
            if (!Object.is((0,data.at)(part.value, ...match.path), match.value))
                continue;
            whole.ignored.add(JSON.stringify([...part.path, ...match.path]));
            used.add(pattern);
        }
        if (model_contract/* ANY_DEPTH */.$u.test(pattern))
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
    if ((0,data/* isFields */.Ce)(ours.value) && (0,data/* isFields */.Ce)(theirs.value)) {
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
    return { ...part, value: (0,data.at)(part.value, key), path: [...part.path, key] };
}
function childrenOf(part) {
    return (0,data/* keysOf */.YD)(part.value).map((key) => childOf(part, key));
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

// EXTERNAL MODULE: ./src/support/glob.ts
var support_glob = __webpack_require__(2985);
// EXTERNAL MODULE: ./src/support/http.ts
var http = __webpack_require__(98059);
// EXTERNAL MODULE: ./src/support/process.ts
var process = __webpack_require__(98030);
;// CONCATENATED MODULE: ./src/rules/lockstep/sources.ts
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
            lists.push(await this.#read(side, (text) => text.replaceAll(model_contract/* PLACEHOLDER */.Kx, version)));
        return lists;
    }
    async #read(side, fill) {
        const { pin, file, url, command, render = '', values = {} } = side;
        const once = async (key, read) => [
            await (0,maps/* remember */.kY)(this.#known, JSON.stringify(key), read),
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
            throw new Stale(`${model_contract/* PLACEHOLDER */.Kx} needs one version, but ${name} is pinned to "${version}".`);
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
        const texts = (0,support_glob/* expand */.fT)(glob)
            .filter(support_files/* isFile */.fo)
            .map((file) => {
            confine((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)(file));
            const label = (0,external_node_path_.relative)(root, file);
            if ((0,external_node_fs_.statSync)(file).size > MAX_BYTES)
                throw new Stale(`${label} ${TOO_LARGE}.`);
            return { content: (0,support_files/* readText */.yR)(file) ?? '', file, label };
        });
        if (texts.length === 0)
            throw new Stale(`There is no file ${pattern}, relative to the config file.`);
        return { label: pattern, texts };
    }
    async #download(url) {
        const { options, config, scratch, env, signal } = this.#context;
        if (options.mode === 'offline')
            throw new Skipped('mode offline fetches no url');
        const to = (0,external_node_path_.join)((0,support_files/* newFolder */.lC)(scratch, 'lockstep'), 'text');
        const label = url.replace(/\?.*/, '');
        try {
            await (0,http/* download */.RG)({ url, to, maxBytes: MAX_BYTES, policy: config.retries, env, signal, compress: true });
        }
        catch (error) {
            throw new Stale(`Cannot fetch ${label}: ${(0,failure/* messageOf */.bD)(error)}.`);
        }
        return { label, texts: [{ content: (0,support_files/* readText */.yR)(to) ?? '', guarded: true }] };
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

;// CONCATENATED MODULE: ./src/rules/lockstep/mismatches.ts
// Holds the matches of one side against those of the other, and words what does not fit.





const MAX_QUOTED = 120;
const MAX_LISTED = 10;
/** All that a finding quotes of a guarded text. */
const PLAIN_VERSION = /^v?\d{1,4}(?:\.\d{1,4}){1,3}(?:-(?:alpha|beta|rc)\.?\d{0,3})?$/;
class Comparison {
    /** The patterns of `ignore` that have matched something. */
    used = new Set();
    #context;
    #ignore;
    constructor(context, ignore) {
        this.#context = context;
        this.#ignore = ignore;
    }
    /** At most one for each value. `others` has a list for each version that `{version}` stood for. */
    mismatches(values, relation, others) {
        const ready = (item) => ({
            ...item,
            part: buildSubtree(item.value, this.#ignore, this.used),
        });
        const lists = others.map((list) => list.map(ready));
        return values.map(ready).flatMap((value) => {
            if (relation === 'in')
                return this.#among(value, lists) ?? [];
            if (relation === 'equals')
                return this.#equal(value, lists.flat()) ?? [];
            return this.#noOlder(value, lists.flat()) ?? [];
        });
    }
    #equal(value, others) {
        for (const other of others) {
            const [first, ...rest] = unequalParts(value.part, other.part);
            if (!first)
                continue;
            const [ours, theirs] = first;
            const there = other.placeOf(theirs.path);
            const place = value.placeOf(ours.path) ?? there;
            // A key that only a guarded text has is its content too.
            const isOpen = (match, part) => !match.guarded && part.value !== undefined;
            const path = isOpen(value, ours) || isOpen(other, theirs) ? ours.path : [];
            const where = path.length > 0 ? `At ${(0,data/* showPath */.P8)(path)}, found` : 'Found';
            const more = rest.length > 0 ? ` They differ at ${(0,words/* count */.U9)(rest.length, 'more path')}.` : '';
            return {
                place,
                message: `${where} ${this.#quote(value, ours)} in ${this.#name(value)}, but ${this.#quote(other, theirs)} in ${this.#name(other, there)}.${more}`,
            };
        }
        return undefined;
    }
    #noOlder(value, others) {
        const versionOf = (match) => {
            if (isVersion(match.value))
                return match.value;
            throw new Stale(`atLeast compares versions, but found ${this.#quote(match)} in ${this.#name(match)}.`);
        };
        const newest = others.reduce((best, other) => (isOlder(versionOf(best), versionOf(other)) ? other : best));
        if (!isOlder(versionOf(value), versionOf(newest)))
            return undefined;
        const there = newest.placeOf([]);
        return {
            place: value.placeOf([]) ?? there,
            message: `Found ${this.#quote(value)} in ${this.#name(value)}, but ${this.#name(newest, there)} asks for at least ${this.#quote(newest)}.`,
        };
    }
    #among(value, lists) {
        const lacking = lists.find((list) => !list.some(({ part }) => unequalParts(value.part, part).next().done));
        if (!lacking)
            return undefined;
        const names = [...new Set(lacking.map(({ label }) => label))].join(' and ');
        const listed = [...new Set(lacking.slice(0, MAX_LISTED).map((other) => this.#quote(other)))].join(', ');
        const more = lacking.length > MAX_LISTED ? ` and ${lacking.length - MAX_LISTED} more` : '';
        return {
            place: value.placeOf([]),
            message: `Found ${this.#quote(value)} in ${this.#name(value)}, which is not among those in ${names}: ${listed}${more}.`,
        };
    }
    #name({ label }, place) {
        if (!place)
            return label;
        const file = (0,external_node_path_.relative)(this.#context.root, place.file);
        const spot = place.line ? `${file}:${place.line}` : file;
        return label === file ? spot : `${label} (${spot})`;
    }
    #quote(item, part) {
        const { value } = part?.path.length ? part : item;
        if (value === undefined)
            return 'nothing';
        if (typeof value === 'object' && value !== null)
            return Array.isArray(value) ? 'a list' : 'a map';
        const text = this.#context.secrets.redact((0,data/* textOf */.b6)(value)).replace(/^\n+/, '').trimEnd();
        if (item.guarded && !PLAIN_VERSION.test(text))
            return 'a value that is not shown';
        if (typeof value !== 'string')
            return text || 'null';
        return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
    }
}

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./src/yaml/parse.ts + 3 modules
var parse = __webpack_require__(88896);
;// CONCATENATED MODULE: ./src/rules/lockstep/narrow.ts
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
        const isEmbedded = !Object.is((0,data.at)(document, ...match.path), match.value);
        const placeOf = (inner) => file ? { file, line: find(inner).line, ...(isEmbedded && { approximate: true }) } : undefined;
        // YAML reads 1.10 as the number 1.1.
        const written = typeof match.value === 'number' && !isEmbedded ? find([]).text : undefined;
        const value = match.value && typeof match.value === 'object' ? match.value : (written ?? (0,data/* textOf */.b6)(match.value));
        const placeAt = (offset) => {
            const place = placeOf([]);
            const opening = place && !isEmbedded ? content.split('\n', place.line).at(-1) : undefined;
            // Only a literal block keeps the lines of its text.
            if (!place || !/\s\|[\d+-]*\s*(?:#|$)/.test(opening ?? ''))
                return place;
            return { ...place, line: place.line + 1 + linesBefore((0,data/* textOf */.b6)(value), offset) };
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
            for (const match of (0,data/* textOf */.b6)(piece.value).matchAll(pattern)) {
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

;// CONCATENATED MODULE: ./src/rules/lockstep/check.ts
// Checks the contracts of the config file: places that must move with a pin.








/** `unchecked` has a sentence for each contract that this run could not check. */
async function checkLockstep(context, pins) {
    const { config, root, secrets } = context;
    const findings = [];
    const unchecked = [];
    const sources = new SourceReader(context, pins);
    let outline;
    for (const [index, contract] of config.lockstep.entries()) {
        const { mismatches, stale, skipped } = await checkContract(contract, sources, context);
        const file = config.file ?? '';
        const { line } = (outline ??= new yaml_outline/* Outline */.Rc((0,support_files/* readText */.yR)(file) ?? '')).find(['lockstep', index]);
        const spot = `${(0,external_node_path_.relative)(root, file)}:${line}`;
        const release = releaseOf(contract);
        const report = (rule, message, place = { file, line }) => findings.push({
            rule,
            severity: 'error',
            message: secrets.redact(message),
            ...place,
            ...(release && { release }),
        });
        const advice = contract.reason ?? `The contract at ${spot} ties them together.`;
        for (const { message, place } of mismatches)
            report('lockstep-mismatch', `${message} ${advice}`, place);
        for (const message of new Set(stale))
            report('lockstep-stale', message);
        if (skipped.length > 0)
            unchecked.push(`The lockstep contract at ${spot}: ${[...new Set(skipped)].join('; ')}.`);
    }
    return { findings, unchecked };
}
/** A side is read even when the other cannot be, so that an offline run finds a stale pattern too. */
async function checkContract(contract, sources, context) {
    const result = { mismatches: [], stale: [], skipped: [] };
    const note = (error) => {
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
            return note(error);
        }
    };
    const read = async (side) => (await sources.of(side).catch(note)).map((list) => list.flatMap((one) => attempt(() => narrow(one, side))));
    const relation = model_contract/* RELATIONS */.mP.find((name) => contract[name]) ?? 'equals';
    const values = (await read(contract.value)).flat();
    const staleValues = result.stale.length;
    const others = await read(contract[relation] ?? {});
    if (values.length === 0 || others.length === 0 || result.stale.length > staleValues)
        return result;
    const { ignore = [] } = contract;
    const comparison = new Comparison(context, ignore);
    result.mismatches = attempt(() => comparison.mismatches(values, relation, others));
    for (const pattern of ignore.filter((one) => !comparison.used.has(one)))
        result.stale.push(`The path ${pattern} under ignore matches nothing on either side. Remove it.`);
    return result;
}
/** The pin that a contract is about, so that an exception can name it. */
function releaseOf(contract) {
    return [...model_contract/* RELATIONS */.mP.map((name) => contract[name]), contract.value]
        .map((side) => side?.pin ?? side?.render ?? side?.of)
        .find(Boolean);
}

// EXTERNAL MODULE: ./src/adapters/helm/renderer.ts + 2 modules
var helm_renderer = __webpack_require__(67391);
;// CONCATENATED MODULE: ./src/pipeline/contracts.ts
// Gives the lockstep contracts the stack's pins.




async function checkContracts(context, stack) {
    const releases = (0,pipeline_stack/* allReleases */.EY)(stack);
    const named = (name) => releases.filter(({ release }) => release.name === name);
    const renderer = new helm_renderer/* Renderer */.A(context);
    const { findings, unchecked } = await checkLockstep(context, {
        names: releases.map(({ release }) => release.name),
        complete: !stack.incomplete && context.options.selectors.length === 0,
        versions: (name) => {
            const pins = named(name).map((one) => ({
                version: one.release.version || ((0,pipeline_stack/* isRendered */.Ih)(one) ? one.job.chart.version : ''),
                place: one.placeOfVersion(),
            }));
            return [...new Map(pins.filter(({ version }) => version).map((pin) => [pin.version, pin])).values()];
        },
        render: async (name, values) => {
            const job = named(name).find((one) => 'job' in one)?.job;
            const rendered = job && (await renderer.render((0,helm_job/* jobWith */.U9)(context, job, values)));
            if (rendered && 'reason' in rendered)
                throw new Error(rendered.reason);
            return rendered?.render.objects;
        },
    });
    return { found: findings, unchecked };
}

// EXTERNAL MODULE: ./src/pipeline/placeholders.ts
var placeholders = __webpack_require__(42566);
// EXTERNAL MODULE: ./src/pipeline/second-render.ts + 2 modules
var second_render = __webpack_require__(22955);
;// CONCATENATED MODULE: ./src/redaction/encrypted-keys.ts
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
    const head = new Map([...inside, ...(0,maps/* distinctBy */.ey)(outside, ([, { text }]) => text)]);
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
    return new Map(file?.encrypted.map(({ path, value }) => [(0,data/* showPath */.P8)(path), value]));
}

;// CONCATENATED MODULE: ./src/commands/validate.ts










const DROPPED = 'It is no longer declared or enabled. apply leaves it in the cluster; set installed: false to uninstall it.';
async function validate(context, report) {
    const checkout = await loadCheckout(context, report);
    await validate_check(context, report, await addBase(context, report, checkout));
}
async function loadCheckout(context, report, clusters) {
    const store = new charts_store/* ChartStore */.E(context);
    context.log.section('Validate');
    const stack = (0,placeholders/* excuseStack */.QH)(await (0,load/* loadStack */.f)(context, store, { clusters }), context.decryptor.files.values());
    report.addStack(stack);
    return { stack, store, clusters };
}
/** Loads the base revision, if there is one, and reports how the checkout differs from it. */
async function addBase(context, report, { stack, store, clusters }) {
    const { options, secrets, decryptor } = context;
    const head = { root: context.root, files: [...decryptor.files.values()] };
    const base = options.baseRef
        ? await loadBase(context, options.baseRef, store, clusters ? undefined : stack)
        : undefined;
    report.add({ found: base?.found });
    const comparisons = base?.stack && compareWithBase(base.stack, stack, options.upgradeCrds);
    if (base?.stack && comparisons) {
        report.comparedWith = options.baseRef;
        const changes = [...comparisons.values()].map((comparison) => ({ comparison }));
        const traces = await (0,second_render/* traceSecrets */.b)([base.stack, stack], changes);
        for (const [release, comparison] of comparisons) {
            const isDropped = comparison.action === 'delete' && release.installed;
            report.addChange(release, {
                ...(0,describe/* describeChange */.u)(comparison, release.name, secrets, traces),
                ...(isDropped && { note: DROPPED }),
            });
        }
    }
    const root = base?.stack?.releases[0]?.run.context.root;
    const before = { root: root ?? '', files: root ? decryptor.files.values() : [] };
    report.addSecretFiles(compareSecretFiles(head, base?.stack && !stack.incomplete ? before : undefined));
    return { stack, clusters, base: base?.stack, comparisons };
}
async function validate_check(context, report, { stack, ...earlier }) {
    const excuse = (result) => (0,placeholders/* excuseFindings */.qz)(result, stack, context.decryptor.files.values());
    report.add(excuse(await (0,check/* checkManifests */.d)(context, stack, earlier)));
    report.add(excuse(await checkContracts(context, stack)));
}


/***/ }),

/***/ 15312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ compareReleases),
/* harmony export */   g: () => (/* binding */ areSameInputs)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89452);
/* harmony import */ var _support_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41500);
// Decides whether a release changes. base-ref, plan, apply and rehearse all ask here, and nowhere else.
// Unchanged must be proven, by equal inputs or by equal objects. Any doubt is a change.



const CONDITIONAL = 'Its chart or values differ, and the chart renders otherwise on a cluster or in an upgrade, so it may change although these two renders are the same.';
function compareReleases(before, after, options) {
    const sides = { before, after, options };
    if (!before || !after) {
        const action = (before && 'delete') ?? (after && 'install') ?? 'unchanged';
        return { ...sides, action, objects: compareObjects(before, after, options), doubts: [] };
    }
    // Equal inputs make the same release, whatever random values and times its chart renders.
    const objects = areSameInputs(before.inputs, after.inputs) ? [] : compareObjects(before, after, options);
    const differs = objects.length > 0 || before.version !== after.version;
    const doubts = [
        ...(options.doubts ?? []),
        ...(!differs && mayHideChange(before, after) ? [CONDITIONAL] : []),
    ];
    return { ...sides, action: differs || doubts.length > 0 ? 'upgrade' : 'unchanged', objects, doubts };
}
function areSameInputs(before, after) {
    return before?.isComplete === true && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before, after);
}
/** Two renders that no cluster had a part in do not show the branches that only a cluster opens. */
function mayHideChange({ inputs: before }, { inputs: after }) {
    if (!before || !after || !(before.conditionalOn ?? after.conditionalOn))
        return false;
    return !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)([before.chart, before.patches, before.conditionalOn], [after.chart, after.patches, after.conditionalOn]);
}
function compareObjects(before, after, { namespace, hooks, upgradesCrds = false }) {
    const counts = (object) => {
        // helm installs a chart's crds/ once, and neither upgrades nor removes it.
        if (object.fromCrdsFolder)
            return !before || upgradesCrds;
        if (object.hooks.length === 0)
            return true;
        // An uninstall does not touch what hooks created.
        return after !== undefined && hooks !== 'none' && (hooks === 'all' || !(0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(object));
    };
    const old = indexObjects(before?.objects.filter(counts) ?? [], namespace);
    const next = indexObjects(after?.objects.filter(counts) ?? [], namespace);
    return [
        ...[...next].flatMap(([identity, object]) => {
            const was = old.get(identity);
            if (!was)
                return [{ action: 'added', after: object }];
            return isSameObject(was, object) ? [] : [{ action: 'changed', before: was, after: object }];
        }),
        ...[...old].flatMap(([identity, object]) => next.has(identity) || object.fromCrdsFolder ? [] : [{ action: 'removed', before: object }]),
    ];
}
/** A document that cannot be read is the same only as its very text. */
function isSameObject(before, after) {
    if (before.text === after.text)
        return true;
    return !before.unreadable && !after.unreadable && (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)((0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBody */ .OG)(before), (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .parseBody */ .OG)(after));
}
/** In a fixed order, because a stored release and a render list their hooks differently. */
function indexObjects(objects, namespace) {
    const sorted = objects
        .map((object) => {
        const identity = [object.kind, object.name, object.namespace || namespace, (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(object)].join('\0');
        return { object, identity, order: `${identity}\0${object.hooks.join()}` };
    })
        .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order));
    // Two hooks may share a name, one for installs and one for upgrades.
    const namesakes = [...(0,_support_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(sorted, ({ identity }) => identity).values()];
    return new Map(namesakes.flatMap((twins) => twins.map(({ identity, object }, index) => [`${identity}\0${index}`, object])));
}


/***/ }),

/***/ 77127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ describeChange)
});

// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(62088);
var semver_default = /*#__PURE__*/__webpack_require__.n(semver);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/redaction/object-lines.ts + 1 modules
var object_lines = __webpack_require__(95751);
// EXTERNAL MODULE: ./src/redaction/flow.ts
var flow = __webpack_require__(33709);
// EXTERNAL MODULE: ./src/redaction/secret-names.ts
var secret_names = __webpack_require__(46820);
// EXTERNAL MODULE: ./src/redaction/secrets.ts + 1 modules
var redaction_secrets = __webpack_require__(57105);
;// CONCATENATED MODULE: ./src/redaction/views.ts
// The two states of a release, with everything concealed that a secret flows into or may have flowed into.



function chooseViews(before, after, releaseName) {
    const { trace } = after ?? {};
    const isUntraced = before?.opaque === true && !before.trace;
    const isSuspect = isUntraced || (before?.isDeployed === true && (after?.opaque || trace?.hasFlow()) === true);
    const isProven = isSuspect && trace !== undefined && before.shownDigest === trace.digest(before.objects);
    const isUnproven = isSuspect && !isProven;
    const isBlind = !trace && (after?.opaque === true || isUntraced);
    const namedBySecrets = new Set(after?.objects.filter((one) => trace?.showsName(one, releaseName) === false).map(({ kind }) => kind));
    const showsName = (object, side) => {
        if (side?.trace)
            return side.trace.showsName(object, releaseName);
        const isDoubtful = side === before ? isUnproven : side?.opaque === true;
        return (!isDoubtful ||
            !(namedBySecrets.has(object.kind) || (0,secret_names/* looksGenerated */.At)(object.name.replace(releaseName, ''))));
    };
    if (isBlind)
        return { isUnproven, showsName };
    const view = (was, object) => {
        const next = trace?.view(object) ?? (0,manifest/* parseBody */.OG)(object);
        const old = before?.trace?.view(was) ?? (0,manifest/* parseBody */.OG)(was);
        if (trace && isUnproven)
            return [(0,flow/* concealUnproven */.JM)(old, next, trace.isSpelledOut), next];
        return trace || before?.trace ? [(0,flow/* concealAlike */.qH)(old, next), (0,flow/* concealAlike */.qH)(next, old)] : [old, next];
    };
    return { view, isUnproven, showsName };
}

// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(77551);
;// CONCATENATED MODULE: ./src/diff/hunks.ts

const CONTEXT = 3;
/** The time of a diff grows with the square of this, and nobody reads a longer one. */
const MAX_CHANGED_LINES = 2000;
/** Unified hunks, each headed by the path of its first change. Empty when too many lines differ, or none. */
function buildHunks(before, after) {
    const rows = alignRows(before, after);
    const hunks = [];
    for (const [index, row] of rows.entries()) {
        if (row.sign === ' ')
            continue;
        const [start, end] = [Math.max(0, index - CONTEXT), index + CONTEXT + 1];
        const last = hunks.at(-1);
        if (last && start <= last.end)
            last.end = end;
        else
            hunks.push({ start, end, first: row });
    }
    return hunks
        .flatMap(({ start, end, first }) => {
        const part = rows.slice(start, end);
        const size = (other) => part.filter((row) => row.sign !== other).length;
        const header = `@@ -${part[0]?.old ?? 0},${size('+')} +${part[0]?.next ?? 0},${size('-')} @@`;
        return [`${header} ${first.line.within()}`.trimEnd(), ...part.map((row) => row.sign + row.line.shown())];
    })
        .join('\n');
}
function alignRows(before, after) {
    const real = (lines) => lines.map((line) => line.real);
    const rows = [];
    let [old, next] = [0, 0];
    for (const run of (0,array/* diffArrays */.E)(real(before), real(after), { maxEditLength: MAX_CHANGED_LINES }) ?? []) {
        const sign = chooseSign(run);
        for (let left = run.count; left > 0; left--) {
            const line = sign === '+' ? after[next] : before[old];
            if (line)
                rows.push({ sign, line, old: old + 1, next: next + 1 });
            if (sign !== '+')
                old++;
            if (sign !== '-')
                next++;
        }
    }
    return rows;
}
function chooseSign({ added, removed }) {
    if (added)
        return '+';
    return removed ? '-' : ' ';
}

;// CONCATENATED MODULE: ./src/diff/paths.ts

/** Where two values differ, as deep as both go. It names no value, not even that of a list item's `name`. */
function* differences(before, after, secrets, path = []) {
    if ((0,data/* isFields */.Ce)(before) && (0,data/* isFields */.Ce)(after)) {
        const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].sort();
        if (keys.some((key) => Object.hasOwn(before, key) !== Object.hasOwn(after, key) && secrets.redactName(key) !== key))
            yield { path, secretKey: true };
        else
            for (const key of keys)
                yield* differences((0,data.at)(before, key), (0,data.at)(after, key), secrets, [...path, key]);
    }
    else if (Array.isArray(before) && Array.isArray(after)) {
        yield* listDifferences(before, after, secrets, path);
    }
    else if (before !== after && !Object.is(before, after)) {
        yield { path };
    }
}
/** One item put in front of a list is one difference, not one for every item that it moved. */
function* listDifferences(before, after, secrets, path) {
    const shorter = Math.min(before.length, after.length);
    const isSame = (back) => differences(before.at(-back), after.at(-back), secrets).next().done;
    let sameAtEnd = 0;
    if (before.length !== after.length)
        while (sameAtEnd < shorter && isSame(sameAtEnd + 1))
            sameAtEnd++;
    const [old, next] = [before, after].map((list) => list.slice(0, list.length - sameAtEnd));
    for (let index = 0; index < Math.max(before.length, after.length) - sameAtEnd; index++)
        yield* differences(old?.[index], next?.[index], secrets, [...path, index]);
}

;// CONCATENATED MODULE: ./src/diff/version-labels.ts
// The labels that only repeat a chart's version. A change of nothing else is folded into one line.

const STANDARD = new Set(['helm.sh/chart', 'chart', 'app.kubernetes.io/version']);
/** Tells whether the difference at a path of an object is such a label. */
function versionLabelTest(before, after) {
    let selected;
    return (path, old, next) => {
        const [metadata, labels, label] = path.slice(-3);
        // A claim template is immutable, so a new label there fails the upgrade and must be seen.
        if (metadata !== 'metadata' || labels !== 'labels' || path.includes('volumeClaimTemplates'))
            return false;
        const values = [old, next].map((side) => (0,data/* textOf */.b6)((0,data.at)(side, ...path)));
        // Service meshes route by `version`, and a word such as `blue` is there to route by, whatever its label.
        const repeatsVersion = label === 'version'
            ? values[0] === before?.version && values[1] === after?.version
            : STANDARD.has(String(label)) && values.every((value) => /^$|\d/.test(value));
        return repeatsVersion && !(selected ??= listSelectedLabels([before, after])).has(label);
    };
}
/** The labels that some selector of the release goes by, as keys or in an expression. */
function listSelectedLabels(states) {
    const fields = states
        .flatMap((state) => state?.objects ?? [])
        .flatMap(({ outline }) => [...(0,data/* leaves */.FQ)(outline)]);
    return new Set(fields
        .filter(([path]) => path.some((step) => /selector$|^subsets$/i.test(String(step))))
        .map(([path, value]) => (path.at(-1) === 'key' ? value : path.at(-1))));
}

;// CONCATENATED MODULE: ./src/diff/describe.ts
// What a reader may be shown of a comparison.












const MAX_NAMED = 10;
const OPAQUE = 'Only the paths that changed are shown: this release takes or took values from a secret store, ' +
    'and the secret ones cannot be told from the others.';
const FLOW = 'A field that a secret flows into shows only its path, or *** for its value.';
const UNPROVEN = 'Some deployed values are hidden, since it is not known whether a secret flowed into them. ' +
    'After an apply by helmfile-gate, that is known.';
const UNREADABLE = '(the document cannot be read, and its text differs)';
function describeChange(comparison, releaseName, secrets, traces = new Map()) {
    const { action, before, after, options, doubts } = comparison;
    const [oldSide, nextSide] = [before, after].map((state) => state && { ...state, trace: state.inputs && traces.get(state.inputs), isDeployed: !state.inputs });
    const { view, isUnproven, showsName } = chooseViews(oldSide, nextSide, releaseName);
    const isVersionLabel = versionLabelTest(before, after);
    const notes = new Set(doubts);
    const detail = (was, object) => {
        if (was.unreadable ?? object.unreadable)
            return { paths: [UNREADABLE] };
        const real = [(0,manifest/* parseBody */.OG)(was), (0,manifest/* parseBody */.OG)(object)];
        const changed = [...differences(...real, secrets)];
        if (changed.every(({ path }) => isVersionLabel(path, ...real)))
            return { labelsOnly: true };
        if (!view) {
            notes.add(OPAQUE);
            return listPaths(changed.map(({ path }) => (0,data/* showPath */.P8)(hideKeys(path, real)) + secrets.redact(describeTag(path, ...real))));
        }
        const [old, next] = view(was, object);
        const found = old === real[0] && next === real[1] ? changed : [...differences(old, next, secrets)];
        const isConcealedAt = (side) => (path) => [...(0,data/* leaves */.FQ)((0,data.at)(side, ...path))].some(([, one]) => (0,flow/* isConcealed */.hp)(one));
        const isSecret = ({ path }) => [old, next].every((side) => isBlank((0,data.at)(side, ...path)));
        const paths = found.map(({ path }) => path);
        if (paths.some(isConcealedAt(next)))
            notes.add(FLOW);
        if (paths.some((path) => isConcealedAt(old)(path) && !isConcealedAt(next)(path)))
            notes.add(isUnproven ? UNPROVEN : FLOW);
        const canShow = !found.every(isSecret) && !found.some((difference) => difference.secretKey);
        const diff = canShow && buildHunks(...(0,object_lines/* redactedLines */.k)(old, next, secrets, releaseName));
        return diff ? { diff } : listPaths(paths.map((path) => (0,data/* showPath */.P8)(path) + describeTag(path, old, next)));
    };
    const listPaths = (paths) => ({
        paths: [...new Set(paths.map((path) => secrets.redactName(path)))],
    });
    const showName = (object, side) => {
        if (showsName(object, side))
            return secrets.redactName(object.name);
        // Rules name objects too.
        secrets.addDerived(object.name);
        return redaction_secrets/* HIDDEN */.RG;
    };
    const objects = comparison.objects
        .filter((difference) => !isKept(difference))
        .map((difference) => {
        const isRemoved = difference.action === 'removed';
        const object = isRemoved ? difference.before : difference.after;
        const name = showName(object, isRemoved ? oldSide : nextSide);
        return {
            action: difference.action,
            kind: object.kind,
            namespace: (name !== redaction_secrets/* HIDDEN */.RG && object.namespace) || options.namespace,
            name,
            ...(difference.action === 'changed' && detail(difference.before, object)),
        };
    });
    const kept = comparison.objects
        .filter(isKept)
        .map(({ before: one }) => (0,manifest/* nameOf */.Vb)({ ...one, name: showName(one, oldSide) }));
    if (kept.length > 0)
        notes.add(describeKept(kept));
    const note = [...notes].join(' ');
    return {
        action,
        ...(before && { fromVersion: before.version }),
        ...(after && { toVersion: after.version }),
        ...(before && after && isDowngrade(before.version, after.version) && { downgrade: true }),
        ...(note && { note }),
        objects,
    };
}
/** With no second render, a key that came or went may be one that a secret gave. */
function hideKeys(path, sides) {
    const key = path.at(-1);
    const isOneSided = sides.some((side) => (0,data.at)(side, ...path) === undefined);
    return isOneSided && typeof key === 'string' && (0,secret_names/* looksGenerated */.At)(key) ? [...path.slice(0, -1), redaction_secrets/* HIDDEN */.RG] : path;
}
/** It holds nothing that could be shown. */
function isBlank(value) {
    return value === undefined || [...(0,data/* leaves */.FQ)(value)].every(([, leaf]) => (0,flow/* isConcealed */.hp)(leaf));
}
/** The one value that is shown whatever a release is made from, since most changes are of nothing else. */
function describeTag(path, ...sides) {
    if (path.at(-1) !== 'image' || !/containers$/i.test(String(path.at(-3))))
        return '';
    const [from, to] = sides.map((side) => /:([\w.-]+)(?:@|$)/.exec((0,data/* textOf */.b6)((0,data.at)(side, ...path)))?.[1]);
    return from && to && from !== to ? ` (tag ${from} -> ${to})` : '';
}
function isKept(difference) {
    if (difference.action !== 'removed')
        return false;
    const policy = (0,data.at)(difference.before.outline, 'metadata', 'annotations', 'helm.sh/resource-policy');
    return (0,data/* textOf */.b6)(policy).trim().toLowerCase() === 'keep';
}
function describeKept(names) {
    const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
    return (`helm leaves ${(0,words/* count */.U9)(names.length, 'object')} in the cluster, no longer managed, ` +
        `because of helm.sh/resource-policy: keep: ${names.slice(0, MAX_NAMED).join(', ')}${more}.`);
}
function isDowngrade(from, to) {
    const [old, next] = [from, to].map((version) => semver_default().coerce(version, { includePrerelease: true, loose: true }));
    return Boolean(old && next && semver_default().lt(next, old));
}


/***/ }),

/***/ 83749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ checkManifests),
  P: () => (/* binding */ findPlace)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/graph.ts
var model_graph = __webpack_require__(13749);
// EXTERNAL MODULE: ./src/model/rules.ts + 37 modules
var rules = __webpack_require__(44644);
// EXTERNAL MODULE: ./src/rules/origin/field.ts + 2 modules
var field = __webpack_require__(39160);
// EXTERNAL MODULE: ./src/rules/readers/pods.ts + 1 modules
var readers_pods = __webpack_require__(7219);
// EXTERNAL MODULE: ./src/rules/readers/services.ts
var services = __webpack_require__(73950);
// EXTERNAL MODULE: ./src/rules/stack.ts
var rules_stack = __webpack_require__(27943);
;// CONCATENATED MODULE: ./src/rules/check.ts
// Finds what will not work. An error is certain to fail, a warning has strong evidence, and what is unknown
// is silent. Any value may be a secret, so messages hold only names, paths and port numbers.






function checkStack(rendered) {
    const objects = (0,rules_stack/* placeObjects */.Y)(rendered);
    const pods = (0,readers_pods/* listPods */.BG)(objects);
    const graph = new model_graph/* ReleaseGraph */.a(rendered.renders.map(({ release }) => release));
    const stack = { ...rendered, graph, objects, pods, services: (0,services/* listServices */.TD)(objects, pods) };
    return rules/* MANIFEST_RULES */.gf.flatMap((rule) => [...rule.check(stack)].map((fault) => ({
        ...(0,field/* traceField */.Qo)(stack, fault),
        ...fault,
        rule: rule.id,
        severity: fault.severity ?? rule.severity,
    })));
}
/** What the rules could not look at in this stack. */
function listUnchecked(stack) {
    return rules/* MANIFEST_RULES */.gf.flatMap((rule) => rule.unchecked?.(stack) ?? []);
}

// EXTERNAL MODULE: ./src/adapters/helm/chart.ts
var chart = __webpack_require__(88329);
// EXTERNAL MODULE: ./src/adapters/helmfile/lines.ts + 1 modules
var lines = __webpack_require__(86748);
// EXTERNAL MODULE: ./src/adapters/helmfile/upgrade-settings.ts
var upgrade_settings = __webpack_require__(6609);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/support/http.ts
var http = __webpack_require__(98059);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/adapters/registry/protocol.ts
var protocol = __webpack_require__(4696);
// EXTERNAL MODULE: ./src/adapters/registry/credentials.ts
var credentials = __webpack_require__(57972);
;// CONCATENATED MODULE: ./src/adapters/registry/registry.ts
// Asks registries whether they have images, by the OCI distribution protocol.









const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/;
const MAX_SECONDS = 20;
class Registries {
    #context;
    #limit = (0,p_limit/* default */.A)(8);
    #endpoints = new Map();
    #tokens = new Map();
    #answers = new Map();
    constructor(context) {
        this.#context = context;
    }
    /** Each image is asked for once, however it is spelt and however often it is used. */
    findImage(image) {
        return (0,maps/* remember */.kY)(this.#answers, JSON.stringify(image), () => this.#limit(() => this.#ask(image)));
    }
    async #ask({ registry, repository, version }) {
        let endpoint;
        try {
            const reached = (endpoint = await (0,maps/* remember */.kY)(this.#endpoints, registry, () => this.#connect(registry)));
            const authorization = await (0,maps/* remember */.kY)(this.#tokens, `${registry}/${repository}`, () => this.#authorize(reached, repository));
            // Docker Hub counts a GET as a pull, and a HEAD not.
            const url = `${reached.base}/${repository}/manifests/${version}`;
            return await this.#send({
                url,
                method: 'HEAD',
                authorization,
                headers: { accept: protocol/* MANIFEST_TYPES */._P },
            }).then(() => 'found', (error) => {
                if (error instanceof http/* Refused */.Lw && error.status === 404)
                    return 'missing';
                throw error;
            });
        }
        catch (error) {
            this.#context.signal.throwIfAborted();
            return { unchecked: explain(error, endpoint) };
        }
    }
    /** As with Docker, only a registry on this machine may speak plain HTTP. */
    async #connect(registry) {
        const base = `https://${registry === 'docker.io' ? 'registry-1.docker.io' : registry}/v2`;
        if (!LOOPBACK.test(new URL(base).hostname))
            return this.#greet(registry, base);
        return this.#greet(registry, base, 1).catch(() => this.#greet(registry, base.replace('https', 'http')));
    }
    /** A host that does not answer this as a registry does would give 404 for every image. */
    async #greet(registry, base, attempts) {
        try {
            await this.#send({ url: `${base}/` }, attempts);
            return { base, ...(await this.#findLogin(registry)) };
        }
        catch (error) {
            if (!(error instanceof http/* Refused */.Lw) || error.status !== 401)
                throw error;
            return { base, challenge: (0,protocol/* parseChallenge */.xy)(error.challenge), ...(await this.#findLogin(registry)) };
        }
    }
    #findLogin(registry) {
        return (0,credentials/* findLogin */.B)(this.#context, registry).then((login) => ({ login }), (error) => ({ loginFault: (0,failure/* messageOf */.bD)(error) }));
    }
    async #authorize({ base, challenge, login }, repository) {
        const basic = login && 'password' in login ? (0,http/* basicAuth */.tB)(login.username, login.password) : undefined;
        if (challenge?.scheme !== 'bearer')
            return basic;
        const { realm, query, url } = (0,protocol/* tokenRequest */.jE)(challenge, repository);
        const isLocal = [realm, new URL(base)].every(({ hostname }) => LOOPBACK.test(hostname));
        if (realm.protocol !== 'https:' && !isLocal)
            throw new Error('it asks for a login over plain HTTP');
        const request = { url: realm.href, authorization: basic };
        const reply = await this.#send(login && 'identityToken' in login
            ? {
                ...request,
                method: 'POST',
                headers: { 'content-type': 'application/x-www-form-urlencoded' },
                body: `${query}&grant_type=refresh_token&client_id=helmfile-gate&refresh_token=${encodeURIComponent(login.identityToken)}`,
            }
            : { ...request, url });
        return `Bearer ${(0,protocol/* readToken */.AI)(reply)}`;
    }
    async #send(request, attempts) {
        const { config, env, signal, scratch } = this.#context;
        const policy = {
            ...config.retries,
            attempts: attempts ?? config.retries.attempts,
            timeout: Math.min(config.retries.timeout, MAX_SECONDS),
        };
        const to = (0,external_node_path_.join)((0,files/* newFolder */.lC)(scratch, 'registry'), 'reply');
        await (0,http/* download */.RG)({ ...request, to, policy, env, signal, maxBytes: 2 ** 23 });
        return (0,external_node_fs_.readFileSync)(to, 'utf8');
    }
}
function explain(error, endpoint) {
    if (!(error instanceof http/* Refused */.Lw) || ![401, 403].includes(error.status))
        return `it could not be asked (${(0,failure/* messageOf */.bD)(error)})`;
    if (endpoint?.login)
        return `it refused the job's login (${error.message}), as some do for a repository that they lack`;
    return `it refused access (${error.message}), and ${endpoint?.loginFault ?? 'the job has no Docker login for it'}`;
}

// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/rules/readers/needed.ts
var needed = __webpack_require__(74359);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
;// CONCATENATED MODULE: ./src/pipeline/held.ts


const API_VERSIONS = {
    PriorityClass: 'scheduling.k8s.io/v1',
    RuntimeClass: 'node.k8s.io/v1',
};
/** Only the names of an object's keys are kept. */
async function readHeld(cluster, renders) {
    const identify = ({ kind, namespace, name }) => [kind, namespace, name].join('/');
    const answers = (0,needed/* listNeeded */.oZ)(renders).map(async (needed) => {
        const { kind, name } = needed;
        const namespace = API_VERSIONS[kind] ? '' : cluster.namespaceOf(needed);
        const answer = await cluster.live.get({ apiVersion: API_VERSIONS[kind] ?? 'v1', kind, namespace, name });
        if (answer.outcome !== 'ok')
            return { needed, state: answer.outcome === 'missing' ? 'absent' : undefined };
        return {
            needed,
            state: { keys: Object.keys({ ...(0,data/* fieldsOf */.Pf)(answer.value.data), ...(0,data/* fieldsOf */.Pf)(answer.value.binaryData) }) },
        };
    });
    const states = await Promise.all(answers);
    const known = new Map(states.map(({ needed, state }) => [identify(needed), state]));
    const unread = new Set(states.flatMap(({ needed, state }) => (state ? [] : [needed.kind])));
    return {
        held: (needed) => known.get(identify(needed)),
        unchecked: [...unread].map((kind) => `It is not known whether each ${kind} that a pod needs is in the cluster, because some could not be read.`),
    };
}

// EXTERNAL MODULE: ./src/adapters/helm/patch.ts
var patch = __webpack_require__(70311);
;// CONCATENATED MODULE: ./src/pipeline/live-schemas.ts
// The cluster's CRDs that the custom resources of a stack will be held against.




const WEBHOOKS = { apiVersion: 'admissionregistration.k8s.io/v1', kind: 'MutatingWebhookConfiguration' };
/** A CRD that the run may replace says nothing about what will be taken, so it is left out. */
async function readLiveSchemas(cluster, renders, deploying) {
    const custom = renders.flatMap(({ objects }) => objects).filter((object) => !(0,patch/* isBuiltIn */.q)(object));
    const resources = await Promise.all((0,maps/* distinctBy */.ey)(custom, manifest/* kindOf */.I).map((object) => cluster.client.resource(object)));
    const replaced = new Set(deploying.flatMap(({ render, appliesCrds }) => render.objects.filter(({ fromCrdsFolder }) => fromCrdsFolder && appliesCrds).map(({ name }) => name)));
    const names = resources
        .flatMap((answer) => (answer.outcome === 'ok' ? [`${answer.value.plural}.${(0,manifest/* groupOf */.F8)(answer.value)}`] : []))
        .filter((name) => !replaced.has(name));
    if (names.length === 0)
        return { unchecked: [] };
    const lead = "Custom resources were not held against the cluster's CRDs, because";
    const rewriter = deploying.find(({ render, hasHook }) => hasHook || render.objects.some(writesCrds));
    if (rewriter)
        return { unchecked: [`${lead} a hook or a pod of ${rewriter.render.release.name} may replace those.`] };
    const [liveCrds, webhooks] = await Promise.all([cluster.crds(names), cluster.client.list(WEBHOOKS)]);
    if (!liveCrds)
        return { unchecked: [`${lead} those could not be read.`] };
    const liveWebhooks = webhooks.outcome === 'ok' ? webhooks.value.flatMap((one) => (0,manifest/* parseManifests */.Ye)((0,data/* toJson */.aB)(one))) : [];
    return { liveCrds, liveWebhooks, unchecked: [] };
}
function writesCrds({ kind, outline }) {
    const rules = kind === 'ClusterRole' && Array.isArray(outline.rules) ? outline.rules.map(data/* toJson */.aB) : [];
    return rules.some((rule) => rule.includes('"customresourcedefinitions"') && /"(?:update|patch|\*)"/.test(rule));
}

// EXTERNAL MODULE: ./src/rules/readers/images.ts
var readers_images = __webpack_require__(77264);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/pipeline/images.ts





const MAX_NAMED = 5;
async function findMissingImages(registries, stack) {
    const uses = (0,readers_images/* listImagesToCheck */.uh)((0,readers_pods/* listPods */.BG)((0,rules_stack/* placeObjects */.Y)(stack)), stack.earlier);
    const answers = await Promise.all(uses.map(async (use) => ({ ...use, answer: await registries.findImage(use.parsed) })));
    const open = answers.flatMap(({ answer, ...use }) => typeof answer === 'object' ? { ...use, cause: answer.unchecked } : []);
    const unchecked = [...(0,maps/* groupBy */.$z)(open, ({ parsed, cause }) => `at ${parsed.registry}, since ${cause}`)].map(([why, group]) => {
        const all = new Set(group.map(({ image }) => image));
        const named = [...new Set(group.flatMap(({ image, pod }) => (pod.render.opaque ? [] : image)))].slice(0, MAX_NAMED);
        const list = named.length > 0 ? ` (${named.join(', ')}${all.size > named.length ? ', …' : ''})` : '';
        return `${(0,words/* count */.U9)(all.size, 'image')}${list} could not be checked ${why}.`;
    });
    return {
        missingImages: new Set(answers.flatMap(({ image, answer }) => (answer === 'missing' ? image : []))),
        unchecked,
    };
}

// EXTERNAL MODULE: ./src/pipeline/stack.ts
var pipeline_stack = __webpack_require__(91162);
;// CONCATENATED MODULE: ./src/pipeline/check.ts
// Runs the manifest rules on each cluster's releases, and puts what they see on a line.














async function checkManifests(context, stack, { clusters, base, comparisons, serverSide }) {
    const { options, config } = context;
    const charts = new Map();
    const upgrades = new Map();
    const registries = new Registries(context);
    const check = async (group, connection) => {
        const byRelease = new Map(group.map((one) => [one.release, one]));
        const renders = group.filter(pipeline_stack/* isRendered */.Ih).map(({ render }) => render);
        if (!group[0])
            return pipeline_stack/* NOTHING */.K$;
        const cluster = connection && (await clusters?.at(connection));
        const objects = renders.flatMap((render) => render.objects);
        const shipped = objects.filter((object) => object.fromCrdsFolder);
        const ofBase = listCrds(base, group[0].release);
        const isWhole = connection !== undefined && !stack.incomplete && options.selectors.length === 0;
        const live = cluster && !cluster.outOfReach ? await readHeld(cluster, renders) : undefined;
        const readUpgrade = (release) => (0,maps/* remember */.kY)(upgrades, release, () => (0,upgrade_settings/* readUpgradeSettings */.g)(context, byRelease.get(release)?.declaration));
        const isServerSide = (release) => serverSide?.get(release) ?? readUpgrade(release).serverSide === true;
        const deploying = group.filter(pipeline_stack/* isRendered */.Ih).flatMap(({ release, render, declaration }) => {
            const action = comparisons?.get(release)?.action;
            const appliesCrds = options.upgradeCrds || (action === 'install' && isServerSide(release));
            const hasHook = declaration?.hasHookBeforeApply() === true ||
                ['presync', 'postsync'].some((event) => declaration?.hasHook(event));
            return action === 'unchanged' ? [] : [{ render, appliesCrds, hasHook }];
        });
        const schemas = live && cluster ? await readLiveSchemas(cluster, renders, deploying) : undefined;
        const earlier = comparisons && listEarlier(group, comparisons);
        const images = options.checkImages ? await findMissingImages(registries, { renders, earlier }) : undefined;
        const checked = {
            renders,
            config,
            complete: isWhole && !group.some(pipeline_stack/* lacksRender */.t2) && !objects.some(({ unreadable }) => unreadable),
            kubeVersion: options.kubeVersion ?? cluster?.report.version,
            clusterApis: new Set([...options.apiVersions, ...(cluster?.apis ?? []), ...ofBase.flatMap(manifest/* servedApis */.Ri)]),
            earlierCrds: cluster && shipped.length > 0 ? await cluster.crds(shipped.map(({ name }) => name)) : ofBase,
            upgradesCrds: options.upgradeCrds,
            held: live?.held,
            readUpgrade,
            appliesServerSide: ({ release }) => isServerSide(release),
            liveCrds: schemas?.liveCrds,
            liveWebhooks: schemas?.liveWebhooks,
            earlier,
            missingImages: images?.missingImages,
            filesOf: ({ path }) => (0,maps/* remember */.kY)(charts, path, () => (0,chart/* readChart */.VR)(path)),
        };
        const found = checkStack(checked).map((observation) => {
            const { render: { release }, object, } = observation;
            const place = findPlace(byRelease.get(release), observation);
            const finding = (0,model_finding/* findingOn */.Vv)(release, observation, place ?? release.place);
            return object ? { ...finding, object: (0,manifest/* nameOf */.Vb)(object) } : finding;
        });
        const unchecked = [
            listUnchecked(checked),
            ...[live, schemas, images].map((part) => part?.unchecked ?? []),
        ].flat();
        return { ...pipeline_stack/* NOTHING */.K$, found, unchecked };
    };
    return (0,pipeline_stack/* mergeResults */.n0)(await Promise.all([
        ...(0,pipeline_stack/* byCluster */.OB)(stack.releases).map((group) => check(group, group.find(pipeline_stack/* isRendered */.Ih)?.connection)),
        // A catalogue's entries stand alone.
        ...stack.catalogue.map((entry) => check([entry])),
    ]));
}
function listCrds(base, release) {
    return (base ? (0,pipeline_stack/* allReleases */.EY)(base) : [])
        .filter(pipeline_stack/* isRendered */.Ih)
        .filter((one) => (0,pipeline_stack/* clusterKey */.MX)(one.release) === (0,pipeline_stack/* clusterKey */.MX)(release))
        .flatMap(({ render }) => render.objects.filter(manifest/* isCrd */.Ez));
}
function listEarlier(group, comparisons) {
    return group.flatMap(({ release }) => {
        const { before, action } = comparisons.get(release) ?? {};
        return before ? { release, objects: before.objects, isUnchanged: action === 'unchanged' } : [];
    });
}
function findPlace(one, { render, valuesPath, inChart }) {
    if (!('chart' in render)) {
        const installed = render.release.installed ? undefined : one?.declaration?.field('installed');
        return installed && (0,lines/* locate */.x5)(installed);
    }
    // Only a chart in the checkout has files that its user can edit.
    const { origin } = render.chart;
    const file = origin && inChart && (0,external_node_path_.join)(origin, inChart.file);
    return ((valuesPath && one?.placeOfValue(valuesPath)) ?? (file && (0,files/* isFile */.fo)(file) ? { ...inChart, file } : undefined));
}


/***/ }),

/***/ 42566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   QH: () => (/* binding */ excuseStack),
/* harmony export */   qz: () => (/* binding */ excuseFindings)
/* harmony export */ });
/* harmony import */ var _adapters_helm_chart_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88329);
/* harmony import */ var _adapters_helm_render_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68142);
/* harmony import */ var _model_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89452);
/* harmony import */ var _model_release_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75988);
/* harmony import */ var _rules_invalid_field_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4955);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66131);
/* harmony import */ var _support_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44018);
/* harmony import */ var _support_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88020);
// Without a key, validate and rehearse run on placeholders. A failure that one may have caused is no error.








/** Enough of a placeholder to know it again after a template has cut it. */
const START = 8;
const NEAR_LINES = 4;
/** The template asks for something that the real files do not have either. */
const NOT_BY_A_VALUE = /nil pointer|map has no entry|no template "/;
const NOT_A_FIELD = /is not a field|unknown field|field not declared/;
const DECODES = /\bfrom(?:Json|Yaml|Toml)|\bmustFrom|\bregex|\bsplit|\burlParse/;
const SKIPPED = 'It fails with placeholders, which may be the cause.';
/** Moves the findings that a placeholder may have caused to `unchecked`. `files` are all that were decrypted. */
function excuseFindings(result, stack, files) {
    const madeUp = [...files].filter(({ hasPlaceholders }) => hasPlaceholders);
    if (madeUp.length === 0)
        return result;
    const releases = new Map(stack.releases.map((one) => [(0,_model_release_js__WEBPACK_IMPORTED_MODULE_5__/* .releaseKey */ .DR)(one.release), one]));
    const excused = new Set(result.found?.filter((finding) => {
        const { release: name = '', namespace = '', environment = '', kubeContext } = finding;
        const one = releases.get((0,_model_release_js__WEBPACK_IMPORTED_MODULE_5__/* .releaseKey */ .DR)({ name, namespace, environment, kubeContext }));
        return finding.severity !== 'notice' && mayBeCaused(finding, one, madeUp);
    }));
    const sentences = [...excused].map(({ rule, message, release: name, namespace = '' }) => {
        const subject = name ? (0,_model_release_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)({ name, namespace }) : 'The stack';
        return `${subject} gets ${rule} with placeholders, which may be the cause: ${message}`;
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
    const releases = stack.releases.map((one) => ['invalid', 'unrenderable'].includes(one.state) && !faulty.has(one.release.name)
        ? { ...one, state: 'skipped', reason: SKIPPED }
        : one);
    return { ...excused, releases, isExcused: true };
}
function mayBeCaused(finding, one, files) {
    const { rule, message } = finding;
    const holds = recognise(files);
    if (one?.state === 'unrenderable')
        return rule === 'render-failed' && mayFailRender(one.job, message);
    if (one?.state === 'rendered') {
        const own = one.job.secrecy?.files.filter(({ hasPlaceholders }) => hasPlaceholders) ?? [];
        const isUnknown = own.some(({ documents }) => !documents);
        return isUnknown || holds(message) || concernsPlaceholder(finding, one.render.objects, own);
    }
    if (rule === 'helmfile-error')
        return holds(message) || mayFailHelmfile(finding, files);
    // A repository's address and password, or a version, may be among the secrets.
    const repository = one?.pin && 'repository' in one.pin ? one.pin.repository : undefined;
    return /^(?:pin|repo)-/.test(rule) && [message, JSON.stringify(repository ?? '')].some(holds);
}
/** A function of a template refused something, near a line that reads an encrypted value. */
function mayFailHelmfile({ message, file = '', line = 0 }, files) {
    if (message.includes('could not make its chart'))
        return /execution error|schema|error calling/.test(message) && !NOT_BY_A_VALUE.test(message);
    if (files.some(({ documents }) => !documents))
        return message.startsWith('The template fails');
    const near = ((0,_support_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(file) ?? '').split('\n').slice(Math.max(0, line - NEAR_LINES), line);
    const words = new Set([message, ...near].join('\n').split(/[^\w-]+/));
    return (/error calling (?!required|readFile)/.test(message) &&
        files.some(({ encrypted }) => encrypted.some(({ path }) => words.has(lastKey(path)))));
}
function lastKey(path) {
    return path.findLast((key) => typeof key === 'string') ?? '';
}
function mayFailRender({ secrecy, chart, values }, message) {
    const files = secrecy?.files.filter(({ hasPlaceholders }) => hasPlaceholders) ?? [];
    if (files.length === 0 || /parse error at|chart requires kubeVersion/.test(message))
        return false;
    // Not even the keys of a file that was encrypted as a whole are known.
    if (files.some(({ documents }) => !documents))
        return true;
    const madeUp = new Set(files.flatMap(({ encrypted }) => encrypted.map(({ value }) => value)));
    const holds = recognise(files);
    const paths = [...(0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .leaves */ .FQ)(values.values)].flatMap(([path, value]) => madeUp.has(value) || holds((0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(value)) ? [path] : []);
    const { valuePath, template, blamesValues } = (0,_adapters_helm_render_error_js__WEBPACK_IMPORTED_MODULE_7__/* .parseRenderError */ .G)(message);
    if (valuePath) {
        const pointers = new Set(paths.map((path) => path.join('/')));
        const refused = message.split('\n').flatMap((line) => (0,_adapters_helm_render_error_js__WEBPACK_IMPORTED_MODULE_7__/* .parseRenderError */ .G)(line).valuePath?.join('/') ?? []);
        return refused.every((pointer) => pointers.has(pointer));
    }
    if (!template)
        return paths.length > 0;
    const source = String((0,_adapters_helm_chart_js__WEBPACK_IMPORTED_MODULE_0__/* .readChart */ .VR)(chart.path).get(template.path) ?? '');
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
function concernsPlaceholder({ rule, message, object }, objects, files) {
    if (files.length === 0 || NOT_A_FIELD.test(message))
        return false;
    const holds = recognise(files);
    const numbers = new Set(files
        .flatMap(({ encrypted }) => encrypted.map(({ value }) => value))
        .filter((value) => typeof value === 'number'));
    const words = new Set(message.split(/[^\w-]+/));
    const named = objects.filter((one) => (0,_model_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(one) === object);
    const fields = (named.length > 0 ? named : objects).flatMap((one) => [...(0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .leaves */ .FQ)(one.outline)].map(([path, value]) => ({ one, path, value })));
    return fields.some(({ one, path, value }) => {
        const text = (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(value);
        const isNumber = text !== '' && numbers.has(Number(text));
        if (!isNumber && !holds(text) && !holds((0,_support_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .fromBase64 */ .Ey)(text)))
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
            `${(0,_rules_invalid_field_js__WEBPACK_IMPORTED_MODULE_2__/* .showField */ .t)(one, path)} `,
            (0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .showPath */ .P8)(tail),
            `${(0,_support_data_js__WEBPACK_IMPORTED_MODULE_6__/* .showPath */ .P8)(tail.slice(0, -1))}[${String(path.at(-1))}]`,
        ];
        return forms.some((form) => message.includes(form));
    });
}
/** Whether a text holds the start of a placeholder, in any case. */
function recognise(files) {
    const texts = files
        .flatMap(({ encrypted }) => encrypted.map(({ value }) => value))
        .filter((value) => typeof value === 'string');
    const starts = new Set(texts.map((text) => text.slice(0, START)));
    return (text) => {
        const lower = text.toLowerCase();
        return [...starts].some((start) => lower.includes(start));
    };
}


/***/ }),

/***/ 22955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ traceSecrets)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/adapters/helm/chart.ts
var helm_chart = __webpack_require__(88329);
// EXTERNAL MODULE: ./src/adapters/helm/job.ts
var helm_job = __webpack_require__(20634);
// EXTERNAL MODULE: ./src/adapters/helm/renderer.ts + 2 modules
var renderer = __webpack_require__(67391);
// EXTERNAL MODULE: ./src/adapters/helmfile/template.ts
var template = __webpack_require__(99005);
// EXTERNAL MODULE: ./src/adapters/kube/kubeconfig.ts
var kubeconfig = __webpack_require__(95121);
// EXTERNAL MODULE: ./src/adapters/tools/compatibility.ts
var compatibility = __webpack_require__(59668);
// EXTERNAL MODULE: ./src/model/release.ts
var release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/redaction/secrets.ts + 1 modules
var secrets = __webpack_require__(57105);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/redaction/harvest.ts
var harvest = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/redaction/placeholders.ts
var placeholders = __webpack_require__(79583);
;// CONCATENATED MODULE: ./src/redaction/variant.ts



/** Answers with other values in the place of the encrypted ones. It is for a helmfile that has no cluster. */
function varyDecryptor(real) {
    const varyFile = (file) => {
        if (!file.documents)
            throw new Error(`${file.path} is no YAML, so its values cannot be varied.`);
        const documents = file.documents.map((fields, index) => {
            const paths = file.encrypted.filter(({ document }) => document === index).map(({ path }) => path);
            return replaceAt(fields, paths, placeholders/* vary */.t);
        });
        return { ...file, text: documents.map(data/* toJson */.aB).join('\n---\n') };
    };
    return { files: real.files, decrypt: (context, path) => real.decrypt(context, path).then(varyFile) };
}
/**
 * Where it is not known what a secret became: each value that no file spells out, or that a secret file holds.
 * A tag or a size that a variable or a flag of the workflow gave is left alone.
 */
function guessPaths({ env, options }, { files, listComputed }, values) {
    const flags = Object.values(options.helmfileFlags)
        .flat()
        .flatMap((flag) => flag.split(/[=,]/));
    const given = new Set([...Object.values(env), ...flags]);
    const isFromWorkflow = (path) => {
        const text = (0,data/* textOf */.b6)((0,data.at)(values, ...path));
        return (0,harvest/* isPublicKey */.NP)(values, path) && (given.has(text) || given.has(text.split(':').at(-1)));
    };
    const held = new Set(files.flatMap(({ encrypted }) => encrypted.map(({ value }) => (0,data/* textOf */.b6)(value))));
    return [
        ...listComputed().filter((path) => !isFromWorkflow(path)),
        ...(0,data/* leafPaths */.$0)(values).filter((path) => held.has((0,data/* textOf */.b6)((0,data.at)(values, ...path)))),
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
    return replaceAt(replaceAt(values, [...paths, ...guessed], placeholders/* vary */.t), unknown, () => null);
}
function replaceAt(root, paths, replace) {
    const targets = new Set(paths.map(data/* showPath */.P8));
    const visit = (value, path) => {
        if (path.length > 0 && targets.has((0,data/* showPath */.P8)(path)))
            return replace(value);
        if (Array.isArray(value))
            return value.map((item, index) => visit(item, [...path, index]));
        if (!(0,data/* isFields */.Ce)(value))
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, visit(one, [...path, key])]));
    };
    return visit(root, []);
}

// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/support/encoding.ts
var encoding = __webpack_require__(44018);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/redaction/flow.ts
var flow = __webpack_require__(33709);
;// CONCATENATED MODULE: ./src/redaction/trace.ts
// What a second render, with other secrets, shows about one state of a release.






/** A state of a release, held against its variant. */
class Trace {
    isSpelledOut;
    #partners;
    #byIdentity;
    #outlines = new Map();
    #foreign = new Map();
    constructor(objects, variant) {
        this.isSpelledOut = variant.isSpelledOut;
        this.#byIdentity = new Map(objects.map((object) => [identify(object), object]));
        // An object that a secret names has its partner in what else its template gave.
        const ours = new Set(objects.map(identify));
        const slot = (object, isInBoth) => isInBoth ? identify(object) : `${object.template}\0${object.kind}`;
        const theirs = new Set(variant.objects.map(identify));
        const slots = (0,maps/* groupBy */.$z)(variant.objects, (object) => slot(object, ours.has(identify(object))));
        this.#partners = new Map(objects.map((object) => [object, slots.get(slot(object, theirs.has(identify(object))))?.shift()]));
    }
    view(object) {
        const partner = this.#partners.get(object);
        const body = (0,manifest/* parseBody */.OG)(object);
        return partner?.text === object.text
            ? body
            : (0,flow/* concealFlow */.s)(body, partner && (0,manifest/* parseBody */.OG)(partner), this.isSpelledOut);
    }
    /** Whether a secret flows into any field. */
    hasFlow() {
        return [...this.#partners.keys()].some((object) => [...(0,data/* leaves */.FQ)(this.#viewOutline(object))].some(([, value]) => (0,flow/* isConcealed */.hp)(value)));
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
            .filter((object) => !object.fromCrdsFolder && !(0,manifest/* isTest */.Nu)(object))
            .map((object) => (0,flow/* concealAlike */.qH)(object.outline, this.#findOutline(object)));
        const texts = views.map((view) => (0,flow/* serialize */.lK)(view, (leaf) => ((0,flow/* isConcealed */.hp)(leaf) ? secrets/* HIDDEN */.RG : leaf)));
        return (0,encoding/* sha256 */.sc)(texts.sort().join('\n')).slice(0, 32);
    }
    /** Tells the run what templates have made of the secrets, and which fields are free of them. */
    teach(secrets, release) {
        for (const [object, partner] of this.#partners) {
            if (!this.showsName(object, release.name))
                secrets.addDerived(object.name);
            if (!partner || partner.text === object.text)
                continue;
            const view = this.#viewOutline(object);
            for (const [path, value] of (0,data/* leaves */.FQ)(object.outline))
                if (typeof value === 'string' && (0,data.at)(view, ...path) !== value && !this.isSpelledOut(value))
                    secrets.addDerived(value);
        }
        secrets.markStore(release, this);
    }
    /** `object` may be the live or the deployed state of one of the release's objects. */
    isFree(object, path) {
        const name = (0,data.at)(object, 'metadata', 'name');
        const same = [...this.#partners.keys()].find((one) => one.kind === object.kind && one.name === name);
        if (!same)
            return false;
        const view = (0,maps/* remember */.kY)(this.#foreign, object, () => (0,flow/* concealUnproven */.JM)(object, this.#viewOutline(same), this.isSpelledOut));
        return (0,data/* textOf */.b6)((0,data.at)(view, ...path)) === (0,data/* textOf */.b6)((0,data.at)(object, ...path));
    }
    #findOutline(like) {
        const object = this.#partners.has(like) ? like : this.#byIdentity.get(identify(like));
        return object && this.#viewOutline(object);
    }
    #viewOutline(object) {
        return (0,maps/* remember */.kY)(this.#outlines, object, () => (0,flow/* concealFlow */.s)(object.outline, this.#partners.get(object)?.outline, this.isSpelledOut));
    }
}
function identify({ kind, name, namespace, hooks }) {
    return [kind, name, namespace, ...hooks].join('\0');
}

// EXTERNAL MODULE: ./src/support/files.ts
var files = __webpack_require__(88020);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/pipeline/job.ts + 1 modules
var job = __webpack_require__(87114);
// EXTERNAL MODULE: ./src/pipeline/prepare.ts + 1 modules
var prepare = __webpack_require__(54645);
// EXTERNAL MODULE: ./src/pipeline/stack.ts
var stack = __webpack_require__(91162);
;// CONCATENATED MODULE: ./src/pipeline/second-render.ts
// Renders a changed release that has secrets once more, with other secrets, to see which fields they flow into.
// Nothing here has a cluster or a kubeconfig, and no hook runs, so the made-up values go nowhere.


















/** A state gets no trace when no object changes, when it has no secrets, or when its second render fails. */
async function traceSecrets(stacks, changes) {
    const releases = stacks.flatMap((stack) => stack.releases);
    const withSecrets = new Map(releases
        .filter(stack/* isRendered */.Ih)
        .filter(({ job }) => (job.opaque || job.secrecy?.viaState) && !job.values.unreadable)
        .map((one) => [one.inputs, one]));
    const wanted = changes.flatMap(({ comparison: { before, after, objects }, cluster }) => (objects.length > 0 ? [before, after] : []).flatMap((state) => {
        const one = withSecrets.get(state?.inputs);
        return one ? [{ one, cluster, isUpgrade: cluster && before !== undefined }] : [];
    }));
    const reruns = new Map();
    const needingHelmfile = wanted.filter(({ one }) => needsRerun(one.job));
    for (const [run, some] of (0,maps/* groupBy */.$z)(needingHelmfile, ({ one }) => one.run))
        for (const [one, job] of await rerun(run, releases, some))
            reruns.set(one, job);
    const traces = new Map();
    await (0,promises/* settle */.G)(wanted.map(async (request) => {
        const { one } = request;
        const job = needsRerun(one.job) ? reruns.get(one) : one.job;
        const trace = job && (await renderVariant(request, job));
        const { secrets, log } = one.run.context;
        if (trace)
            traces.set(one.inputs, trace);
        else
            log.info(`${(0,release/* labelOf */.Wy)(one.release)} could not be rendered with other secrets.`);
        if (trace && (one.job.opaque || trace.hasFlow()))
            trace.teach(secrets, one.release);
    }));
    return traces;
}
/** Only helmfile can repeat its templates, and make a patched chart again. */
function needsRerun({ secrecy, chart }) {
    return secrecy?.mayRerun === true && (secrecy.viaState || (chart.generated === true && !secrecy.viaStore));
}
/** It learns nothing from what it sees, so that the made-up values hide nothing. */
function isolate(context, requests) {
    const [{ cluster } = {}] = requests;
    const apis = requests.flatMap(({ one }) => [
        ...one.inputs.capabilities.filter((api) => api.includes('/')),
        ...((0,helm_job/* readsCluster */.Ku)(one.job) || one.job.chart.generated ? (cluster?.apis ?? []) : []),
    ]);
    const options = {
        ...context.options,
        kubeVersion: context.options.kubeVersion ?? cluster?.report.version,
        apiVersions: [...new Set([...context.options.apiVersions, ...apis])],
    };
    const folder = (0,files/* newFolder */.lC)(context.scratch, 'variant');
    const env = { ...context.env, ...(0,kubeconfig/* kubeEnvironment */.Vc)({ ...options, command: 'validate' }, folder, context.env) };
    return { ...context, options, env, secrets: new secrets/* Secrets */.Sb() };
}
async function rerun(real, releases, requests) {
    const { decryptor } = real.context;
    const varied = varyDecryptor({
        files: decryptor.files,
        decrypt: (_, path) => decryptor.decrypt(real.context, path),
    });
    const context = { ...isolate(real.context, requests), decryptor: varied };
    const run = { ...real, context, renderer: new renderer/* Renderer */.A(context) };
    const deployed = releases.filter((one) => one.run === real && (0,release/* isDeployed */.Nj)(one.release));
    const preparation = (0,prepare/* startPreparation */.A)(run, deployed);
    const jobs = new Map();
    const reading = [];
    const wanted = requests.map(({ one }) => one);
    await (0,template/* recordTemplateCalls */.b)(context, run.inventory, { deployed, wanted }, preparation, (one, call) => {
        const keep = (job) => job && jobs.set(one, job);
        reading.push((0,job/* readJob */.c)({ ...one, run }, call, preparation).then(keep, () => undefined));
    });
    await Promise.all(reading);
    return jobs;
}
/** `start` is the release's own job, or the one that helmfile gave when it was run again. */
async function renderVariant(request, start) {
    const { job, render, run } = request.one;
    const isSpelledOut = indexChart(job);
    const context = isolate(run.context, [request]);
    const varied = job.secrecy && varyJob(context, job.secrecy, [job, start], isSpelledOut);
    if (!varied)
        return undefined;
    if (varied.values.digest === job.values.digest && varied.chart.digest === job.chart.digest)
        return new Trace(render.objects, { objects: render.objects, isSpelledOut });
    const flags = [
        ...varied.values.flags,
        ...(request.isUpgrade ? ['--is-upgrade'] : []),
        ...((0,compatibility/* isWithin */.U)(context.tools.helm.version, '>=3.16') ? ['--skip-schema-validation'] : []),
    ];
    const rendered = await new renderer/* Renderer */.A(context).render({ ...varied, values: { ...varied.values, flags } });
    return 'render' in rendered
        ? new Trace(render.objects, { objects: rendered.render.objects, isSpelledOut })
        : undefined;
}
/** Nothing when the values that must be varied are already part of a generated chart. */
function varyJob(context, secrecy, [real, job], isSpelledOut) {
    if (job !== real && !secrecy.viaStore)
        return job;
    if (job.chart.generated)
        return undefined;
    const { values } = job.values;
    const isLost = (path) => (0,data.at)(values, ...path) === undefined;
    const mustGuess = secrecy.viaStore || secrecy.viaState || secrecy.paths.some(isLost);
    const guessed = mustGuess ? guessPaths(context, secrecy, real.values.values) : [];
    const keys = new Set(secrecy.files.flatMap(({ encrypted }) => encrypted.flatMap(({ path }) => path)));
    const isKnownKey = (key) => keys.has(key) || secrecy.isWritten(key) || isSpelledOut(key);
    // What helmfile has varied could come back to the real value if it were varied again.
    const isReal = (path) => (0,external_node_util_.isDeepStrictEqual)((0,data.at)(values, ...path), (0,data.at)(real.values.values, ...path));
    return (0,helm_job/* jobWithOnly */.uj)(context, job, varyValues(values, secrecy.paths.filter(isReal), guessed.filter(isReal), isKnownKey));
}
/** The words of the chart's files, whole and in parts, read when first asked for. */
function indexChart({ chart, release }) {
    let words;
    const read = () => {
        // A generated chart has been rendered already, so its text holds the secrets.
        const files = chart.generated ? [] : [...(0,helm_chart/* readChart */.VR)(chart.path).values()];
        const text = [release.name, release.namespace, ...files].join('\n');
        return new Set([...text.split(/[^\w./-]+/), ...text.split(/\W+/)]);
    };
    return (text) => (words ??= read()).has(text);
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


/***/ })

};
