export const id = 34;
export const ids = [34];
export const modules = {

/***/ 28034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  plan: () => (/* binding */ plan)
});

// EXTERNAL MODULE: ./src/adapters/kube/cluster.ts + 2 modules
var cluster = __webpack_require__(7735);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/adapters/helm/call.ts
var call = __webpack_require__(38849);
// EXTERNAL MODULE: ./src/diff/compare.ts
var compare = __webpack_require__(15312);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/manifest.ts
var manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/model/release.ts
var model_release = __webpack_require__(75988);
// EXTERNAL MODULE: ./src/support/data.ts
var data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/encoding.ts
var encoding = __webpack_require__(44018);
// EXTERNAL MODULE: ./src/support/failure.ts
var failure = __webpack_require__(4937);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
// EXTERNAL MODULE: ./src/deploy/crds/apply.ts
var apply = __webpack_require__(47704);
// EXTERNAL MODULE: ./src/deploy/crds/compare.ts
var crds_compare = __webpack_require__(23815);
;// CONCATENATED MODULE: ./src/deploy/crds/plan.ts
// upgrade-crds: adds to a plan the CRDs that charts ship in crds/, which helm installs once and never upgrades.














/** Rejects with a Failure when a CRD cannot be read, since the plan would then hide a change. */
async function planCrds(plan) {
    const all = plan.flatMap((planned) => (planned.target?.render.objects ?? [])
        .filter((crd) => (0,manifest/* isCrd */.Ez)(crd) && !(crd.fromCrdsFolder && skipsCrds(planned)))
        .map((crd) => ({ planned, crd })));
    const namesakes = (0,maps/* groupBy */.$z)(all, ({ planned, crd }) => `${planned.cluster.report.server} ${crd.name}`);
    const examined = await (0,promises/* settle */.G)([...namesakes.values()].flatMap(([first, ...others]) => 
    // What a release has as a template, helm does upgrade.
    first && [first, ...others].every(({ crd }) => crd.fromCrdsFolder) ? [examine(first, others)] : []));
    const byRelease = (0,maps/* groupBy */.$z)(examined, ({ planned }) => planned);
    return {
        releases: plan.map((planned) => withCrds(planned, byRelease.get(planned) ?? [])),
        found: examined.flatMap(({ planned: { release }, crd, refusal: message }) => message
            ? [
                {
                    ...(0,finding/* findingOn */.Vv)(release, { rule: 'cluster-refuses', severity: 'error', message }, release.place),
                    object: (0,manifest/* nameOf */.Vb)(crd),
                },
            ]
            : []),
        unchecked: examined.flatMap(({ crd, omission }) => omission ? `upgrade-crds leaves ${crd.name} alone: ${omission}.` : []),
        incomplete: false,
    };
}
function skipsCrds({ target }) {
    return (0,call/* has */.zy)({ flags: target?.job.upgradeFlags ?? [] }, '--skip-crds');
}
async function examine(shipped, others) {
    const { planned, crd } = shipped;
    const { cluster, release } = planned;
    const body = (0,manifest/* parseBody */.OG)(crd);
    const answer = await cluster.live.get({
        apiVersion: 'apiextensions.k8s.io/v1',
        kind: crd.kind,
        name: crd.name,
    });
    if (answer.outcome !== 'ok' && answer.outcome !== 'missing')
        throw new failure/* Failure */.HR(planned.run.context.options.command === 'apply' ? 'apply-failed' : 'plan-failed', `upgrade-crds cannot read the CRD ${crd.name}: ${cluster.outOfReach ?? answer.message}`, release.place);
    const state = (0,encoding/* sha256 */.sc)((0,data/* toJson */.aB)([crd.text, answer.outcome === 'ok' ? answer.value.spec : null]));
    const known = { ...shipped, state };
    if ((0,manifest/* lacksSchemas */.n)(body))
        return { ...known, omission: 'only helm can parse its schemas' };
    if (answer.outcome !== 'ok')
        return { ...known, difference: { action: 'added', after: crd } };
    const rival = others.find((other) => !(0,external_node_util_.isDeepStrictEqual)((0,manifest/* parseBody */.OG)(other.crd).spec, body.spec));
    if (rival) {
        const names = [planned, rival.planned].map((one) => (0,model_release/* labelOf */.Wy)(one.release)).join(' and ');
        return { ...known, omission: `${names} ship different copies of it` };
    }
    const owner = answer.value.metadata.annotations?.['meta.helm.sh/release-name'];
    if (owner)
        return { ...known, omission: `the helm release ${owner} owns it` };
    const [live, next] = [crds_compare/* crdSchema */.Tm.parse(answer.value), crds_compare/* crdSchema */.Tm.safeParse(body).data];
    if (!next)
        return { ...known, refusal: `${(0,manifest/* nameOf */.Vb)(crd)} in the chart's crds/ lacks its names or its versions.` };
    const dropped = (0,crds_compare/* findDroppedVersions */.Lf)(live, next).join(', ');
    if (dropped) {
        const refusal = `${(0,manifest/* nameOf */.Vb)(crd)} in the chart's crds/ drops the stored version ${dropped}, so it is not applied. Upgrade first to a chart that has both versions, write every object again, and remove ${dropped} from the CRD's status.storedVersions.`;
        return { ...known, refusal };
    }
    const tried = await cluster.client.apply(body, { ...apply/* AS_HELM */.E, dryRun: true });
    const predicted = tried.outcome === 'ok' ? crds_compare/* crdSchema */.Tm.parse(tried.value) : (0,crds_compare/* predictCrd */.ft)(live, next);
    const [before, after] = (0,crds_compare/* compareCrds */.SM)(live, predicted, next)?.flatMap((side) => (0,manifest/* parseManifests */.Ye)((0,data/* toJson */.aB)(side))) ?? [];
    if (!before || !after)
        return known;
    const isRefused = tried.outcome === 'refused' ||
        (tried.outcome === 'forbidden' && planned.run.context.options.command === 'apply');
    return {
        ...known,
        difference: { action: 'changed', before, after },
        refusal: isRefused ? `The cluster refuses the upgrade of ${(0,manifest/* nameOf */.Vb)(crd)}: ${tried.message}` : undefined,
    };
}
function withCrds(planned, examined) {
    if (examined.length === 0)
        return planned;
    const { before, after, options } = planned.comparison;
    const states = examined.map(({ state }) => state);
    // At a first install, helm itself creates those that are missing, and the plan shows them already.
    const due = examined.flatMap(({ crd, difference }) => difference && (before ?? difference.action === 'changed') ? [{ crd, difference }] : []);
    const changes = due.map(({ crd }) => ({ name: crd.name, body: (0,manifest/* parseBody */.OG)(crd) }));
    if (due.length === 0)
        return { ...planned, crds: { states, changes } };
    const doubt = `upgrade-crds first applies ${(0,words/* count */.U9)(due.length, 'CRD')} from the chart's crds/. A rollback does not undo that.`;
    const comparison = (0,compare/* compareReleases */.c)(before, after, {
        ...options,
        doubts: [...(options.doubts ?? []), doubt],
    });
    const replaced = new Set(due.map(({ crd }) => crd));
    const objects = [
        ...due.map(({ difference }) => difference),
        ...comparison.objects.filter((one) => one.action !== 'added' || !replaced.has(one.after)),
    ];
    return { ...planned, crds: { states, changes }, comparison: { ...comparison, objects } };
}

// EXTERNAL MODULE: ./src/deploy/live-checks.ts + 18 modules
var live_checks = __webpack_require__(53555);
// EXTERNAL MODULE: ./src/deploy/plan.ts + 1 modules
var deploy_plan = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/adapters/helm/history.ts
var helm_history = __webpack_require__(82409);
;// CONCATENATED MODULE: ./src/deploy/stuck.ts
// Releases on which helm was interrupted, and the command that frees each.



function findStuckReleases(plan, severity) {
    return plan
        .filter(({ installed, target }) => (0,deploy_plan/* isStuck */.ZD)(installed) && (target ?? installed?.last.status !== 'uninstalling'))
        .map((one) => {
        const { release, installed } = one;
        const message = `${release.name} is ${installed?.last.status ?? ''}: helm is at work on it, or was killed. If no deploy is running, free it with: ${freeingCommand(one)}`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'release-stuck', severity, message }, release.place);
    });
}
/** It names the revision, since helm would take the one before the last, which may have failed. */
function freeingCommand({ release, cluster, installed }) {
    const where = { ...release, namespace: cluster.namespaceOf(release) };
    if (!installed || /^(pending-install|uninstalling)$/.test(installed.last.status))
        return (0,helm_history/* formatFreeingCommand */.B)(where, undefined);
    const { last, current } = installed;
    const revision = (0,deploy_plan/* isStuck */.ZD)(installed) && current === last ? last.revision - 1 : current.revision;
    return (0,helm_history/* formatFreeingCommand */.B)(where, revision);
}

// EXTERNAL MODULE: ./src/diff/describe.ts + 4 modules
var describe = __webpack_require__(77127);
// EXTERNAL MODULE: ./src/pipeline/second-render.ts + 2 modules
var second_render = __webpack_require__(22955);
// EXTERNAL MODULE: ./src/pipeline/stack.ts
var pipeline_stack = __webpack_require__(91162);
// EXTERNAL MODULE: ./src/settings/policy.ts
var policy = __webpack_require__(11499);
// EXTERNAL MODULE: ./src/commands/validate.ts + 23 modules
var validate = __webpack_require__(97002);
;// CONCATENATED MODULE: ./src/commands/plan.ts










/** Gives nothing when a release cannot be deployed. */
async function plan(context, report) {
    const isApplying = context.options.command === 'apply';
    const clusters = new cluster/* Clusters */.gu(context);
    report.clusters = clusters.reports;
    const loaded = await (0,validate.addBase)(context, report, await (0,validate.loadCheckout)(context, report, clusters));
    const { stack } = loaded;
    let planned;
    let inspections;
    try {
        // A plan still shows what it can; an apply that will not start has nothing to show.
        if ((0,pipeline_stack/* isBlocked */.lT)(stack) && isApplying)
            return undefined;
        const observed = await (0,deploy_plan/* observeReleases */.vN)(context, stack, clusters);
        inspections = await (0,live_checks/* inspectReleases */.xi)(context, observed);
        planned = (0,deploy_plan/* planReleases */._k)(context, observed, inspections);
        if (context.options.upgradeCrds) {
            const withCrds = await planCrds(planned);
            report.add(withCrds);
            planned = [...withCrds.releases];
        }
    }
    finally {
        // The rules want to know what changes, but have their say also when that cannot be known.
        const comparisons = planned && new Map(planned.map(({ release, comparison }) => [release, comparison]));
        const serverSide = new Map(planned?.map((one) => [one.release, (0,live_checks/* predictWriting */.oI)(context, one).serverSide]));
        await (0,validate.check)(context, report, { ...loaded, comparisons, serverSide });
    }
    const traces = await (0,second_render/* traceSecrets */.b)([stack], planned);
    for (const { release, comparison } of planned)
        report.addChange(release, (0,describe/* describeChange */.u)(comparison, release.name, context.secrets, traces));
    if (planned.length > 0)
        report.comparedWith = 'the cluster';
    report.add({ found: findStuckReleases(planned, isApplying ? 'error' : 'warning') });
    report.add(await (0,live_checks/* checkLive */.rb)(context, stack, planned, inspections));
    if ((0,pipeline_stack/* isBlocked */.lT)(stack) || planned.length === 0)
        return undefined;
    if (!isApplying && (0,policy/* judge */.S)(report.found.filter(live_checks/* isRefusal */.vu), context.config, context.options).fails)
        report.failureReason = 'plan-failed';
    report.planDigest = (0,deploy_plan/* digestPlan */.w0)(context, planned);
    return { stack, planned };
}


/***/ }),

/***/ 47704:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ AS_HELM),
/* harmony export */   z: () => (/* binding */ applyCrds)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23815);
// Applies the CRDs of a chart's crds/, and waits until the server serves them.


/** Under helm's name, so that a later `helm install` of the chart meets no conflict. */
const AS_HELM = { fieldManager: 'helm', force: true };
/** As long as helm waits for the CRDs that it installs. */
const ESTABLISH_LIMIT_MS = 60_000;
/** A CRD stays established through an update, and nothing says when the server has taken up its new schema. */
const PAUSE_MS = 1000;
/** `names` are those that were applied, also when a later one fails. */
async function applyCrds({ log, signal }, client, changes) {
    const names = [];
    for (const { name, body } of changes) {
        const answer = await client.apply(body, AS_HELM);
        if (answer.outcome !== 'ok')
            return { names, error: `The CRD ${name} could not be applied: ${answer.message}` };
        names.push(name);
        log.info(`CustomResourceDefinition/${name}: applied`);
    }
    const deadline = performance.now() + ESTABLISH_LIMIT_MS;
    for (let open = changes; open[0];) {
        if (performance.now() > deadline)
            return { names, error: `The CRD ${open[0].name} was applied, but is not established.` };
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(PAUSE_MS, undefined, { signal });
        const established = await Promise.all(open.map((change) => isEstablished(client, change)));
        open = open.filter((_, index) => !established[index]);
        client.forgetKinds();
    }
    return { names };
}
async function isEstablished(client, { name, body: { apiVersion, kind } }) {
    const answer = await client.get({ apiVersion, kind, name });
    const conditions = answer.outcome === 'ok' ? _compare_js__WEBPACK_IMPORTED_MODULE_1__/* .crdSchema */ .Tm.parse(answer.value).status?.conditions : [];
    return conditions?.some(({ type, status }) => type === 'Established' && status === 'True') ?? false;
}


/***/ }),

/***/ 23815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ findDroppedVersions),
/* harmony export */   SM: () => (/* binding */ compareCrds),
/* harmony export */   Tm: () => (/* binding */ crdSchema),
/* harmony export */   ft: () => (/* binding */ predictCrd)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32716);
/* harmony import */ var _support_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66131);
// How a CRD in a chart's crds/ differs from the one in the cluster.



const texts = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).nullish();
const crdSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    metadata: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), labels: texts, annotations: texts }),
    spec: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({
        names: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
        versions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
        conversion: zod__WEBPACK_IMPORTED_MODULE_1__/* .looseObject */ ._H3({}).nullish(),
    }),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        storedVersions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).nullish(),
        conditions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).nullish(),
    })
        .nullish(),
});
/** The fields that the server leaves out when they are false, zero or empty (apiextensions/v1, `omitempty`). */
const OMITTED = /^(?:description|format|pattern|title|nullable|uniqueItems|exclusiveM\w+|required|properties|enum|priority|deprecated|preserveUnknownFields|shortNames|categories|additionalPrinterColumns|x-kubernetes-(?:int-or-string|embedded-resource|validations))$/;
/** The versions in which objects may be stored, and that `next` no longer has. They could never be read again. */
function findDroppedVersions(live, next) {
    return (live.status?.storedVersions ?? []).filter((name) => !next.spec.versions.some((one) => one.name === name));
}
/** What the server would make of `next`, for credentials that may not ask it with a dry run. */
function predictCrd(live, next) {
    const { names, conversion } = next.spec;
    const spec = {
        ...next.spec,
        names: { singular: names.kind.toLowerCase(), listKind: `${names.kind}List`, ...names },
        // An injector adds the authority of a conversion webhook, and the server its port.
        conversion: overlay(live.spec.conversion, conversion ?? {}),
    };
    return { metadata: next.metadata, spec: omitEmpty(spec) };
}
/** The two sides as a reader should see them, or nothing when they are the same. */
function compareCrds(live, predicted, shipped) {
    const show = ({ metadata, spec }) => {
        const pick = (field) => {
            const entries = Object.entries(metadata[field] ?? {}).filter(([key]) => key in (shipped.metadata[field] ?? {}));
            return entries.length > 0 ? { [field]: Object.fromEntries(entries) } : {};
        };
        const type = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition' };
        return { ...type, metadata: { name: metadata.name, ...pick('labels'), ...pick('annotations') }, spec };
    };
    const sides = [show(live), show(predicted)];
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(...sides) ? undefined : sides;
}
function overlay(base, top) {
    if (!(0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(base) || !(0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(top))
        return top;
    return {
        ...base,
        ...Object.fromEntries(Object.entries(top).map(([key, value]) => [key, overlay(base[key], value)])),
    };
}
/** `holdsNames`: the keys are the user's own field names, and not words of the schema. */
function omitEmpty(value, holdsNames = false) {
    if (Array.isArray(value))
        return value.map((item) => omitEmpty(item));
    if (!(0,_support_data_js__WEBPACK_IMPORTED_MODULE_2__/* .isFields */ .Ce)(value))
        return value;
    const isEmpty = (item) => !item || (typeof item === 'object' && Object.keys(item).length === 0);
    const kept = Object.entries(value).flatMap(([key, item]) => {
        if (holdsNames)
            return [[key, omitEmpty(item)]];
        if (item === null || (OMITTED.test(key) && isEmpty(item)))
            return [];
        return [
            [key, ['default', 'example', 'enum'].includes(key) ? item : omitEmpty(item, key === 'properties')],
        ];
    });
    return Object.fromEntries(kept);
}


/***/ }),

/***/ 53555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rb: () => (/* binding */ checkLive),
  xi: () => (/* binding */ inspectReleases),
  vu: () => (/* binding */ live_checks_isRefusal),
  oI: () => (/* binding */ predictWriting)
});

// EXTERNAL MODULE: ./src/adapters/helm/chart.ts
var chart = __webpack_require__(88329);
// EXTERNAL MODULE: ./src/adapters/helm/helm.ts
var helm = __webpack_require__(7221);
// EXTERNAL MODULE: ./src/adapters/helm/writing.ts
var writing = __webpack_require__(31369);
// EXTERNAL MODULE: ./src/adapters/helmfile/upgrade-settings.ts
var upgrade_settings = __webpack_require__(6609);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/manifest.ts
var model_manifest = __webpack_require__(89452);
// EXTERNAL MODULE: ./src/pipeline/check.ts + 5 modules
var check = __webpack_require__(83749);
// EXTERNAL MODULE: ./src/redaction/fields.ts
var fields = __webpack_require__(44248);
// EXTERNAL MODULE: ./src/redaction/harvest.ts
var harvest = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/rules/origin/field.ts + 2 modules
var origin_field = __webpack_require__(39160);
// EXTERNAL MODULE: ./src/support/data.ts
var support_data = __webpack_require__(66131);
// EXTERNAL MODULE: ./src/support/maps.ts
var maps = __webpack_require__(41500);
;// CONCATENATED MODULE: ./src/adapters/kube/address.ts
// Names a field in a way that holds for every state of an object, however its lists are ordered.

/** The server fills in a port's protocol, which is one of its keys. */
function readKey(item, key) {
    return (0,support_data/* textOf */.b6)((0,support_data.at)(item, key)) || (key === 'protocol' ? 'TCP' : '');
}
/** The field in one state of the object. Where it is absent, the path ends at the last list that exists. */
function findField(object, address) {
    const path = [];
    let value = object;
    for (const step of address) {
        const key = (0,support_data/* isFields */.Ce)(step) ? findItem(value, step) : step;
        if (key === undefined)
            return { path, value: undefined };
        path.push(key);
        value = (0,support_data.at)(value, key);
    }
    return { path, value };
}
/** Whether the two name one field, or one lies inside the other. */
function overlap(a, b) {
    return a.every((step, index) => index >= b.length || JSON.stringify(step) === JSON.stringify(b[index]));
}
/**
 * Reads a field as the server writes it in an error: `spec.ports[0].port`, or
 * `.spec.containers[name="web"].image`. Keys may hold dots, so they are matched against the object.
 */
function parseField(text, object) {
    const path = [];
    for (let rest = text.replace(/^\./, ''); rest;) {
        const value = (0,support_data.at)(object, ...path);
        const bracketed = /^\[([^\]]*)\]/.exec(rest);
        const key = bracketed ? readBracket(bracketed[1] ?? '', value) : readName(rest, value);
        if (key === undefined)
            break;
        path.push(key);
        rest = rest.slice((bracketed?.[0] ?? String(key)).length).replace(/^\./, '');
    }
    return path;
}
function findItem(list, keys) {
    const fits = (item) => Object.keys(keys).every((key) => readKey(item, key) === readKey(keys, key));
    const index = Array.isArray(list) ? list.findIndex(fits) : -1;
    return index < 0 ? undefined : index;
}
function readBracket(inside, value) {
    if (!Array.isArray(value))
        return inside;
    if (/^\d+$/.test(inside))
        return Number(inside);
    const pairs = inside.split(',').map((pair) => pair.replaceAll('"', '').split('='));
    return findItem(value, Object.fromEntries(pairs));
}
function readName(rest, value) {
    const known = (0,support_data/* keysOf */.YD)(value)
        .map(String)
        .filter((key) => key && rest.startsWith(key) && /^[.[]?$/.test(rest.charAt(key.length)));
    return known.sort((a, b) => b.length - a.length)[0] ?? /^[^.[]+/.exec(rest)?.[0];
}

// EXTERNAL MODULE: ./src/support/words.ts
var words = __webpack_require__(69886);
;// CONCATENATED MODULE: ./src/adapters/kube/managed-fields.ts


/** A position in the record, which is moved down the object one field at a time. */
class Ownership {
    #shares;
    #items;
    constructor(shares) {
        this.#shares = shares;
    }
    static read({ metadata }) {
        const entries = metadata.managedFields ?? [];
        return new Ownership(entries.map(({ fieldsV1, ...manager }) => ({ manager, owned: (0,support_data/* fieldsOf */.Pf)(fieldsV1) })));
    }
    get managers() {
        return this.#shares.map(({ manager }) => manager);
    }
    /** Of a list's item. A manager may be left with a null field of an item that someone else has removed. */
    get itemManagers() {
        return this.#shares.filter(({ owned }) => '.' in owned).map(({ manager }) => manager);
    }
    /** Whether this is a list of scalars in which each has an owner of its own. */
    get isSet() {
        return this.#shares.some(({ owned }) => Object.keys(owned).some((name) => name.startsWith('v:')));
    }
    /** The names of the keys by which the server merges this list. Nothing for one that is replaced whole. */
    get listKeys() {
        const item = this.#shares.flatMap(({ owned }) => Object.keys(owned)).find((name) => name.startsWith('k:'));
        return item === undefined ? undefined : Object.keys((0,support_data/* fieldsOf */.Pf)(JSON.parse(item.slice(2))));
    }
    /** With `mayBeAtomic`, a field that nobody owns by name belongs to whoever owns its whole map. */
    field(name, mayBeAtomic) {
        const named = this.#shares.flatMap(({ manager, owned }) => {
            const below = owned[`f:${name}`];
            return (0,support_data/* isFields */.Ce)(below) ? [{ manager, owned: below }] : [];
        });
        const whole = this.#shares.filter(({ owned }) => Object.keys(owned).length === 0);
        return new Ownership(named.length === 0 && mayBeAtomic ? whole : named);
    }
    item(keys) {
        const identify = (item) => JSON.stringify(Object.keys(keys).map((key) => readKey(item, key)));
        if (!this.#items) {
            this.#items = new Map();
            for (const { manager, owned } of this.#shares)
                for (const name of Object.keys(owned).filter((candidate) => candidate.startsWith('k:'))) {
                    const id = identify(JSON.parse(name.slice(2)));
                    this.#items.set(id, [...(this.#items.get(id) ?? []), { manager, owned: (0,support_data/* fieldsOf */.Pf)(owned[name]) }]);
                }
        }
        return new Ownership(this.#items.get(identify(keys)) ?? []);
    }
}

;// CONCATENATED MODULE: ./src/adapters/kube/quantity.ts
const POWERS = {
    n: -3,
    u: -2,
    m: -1,
    '': 0,
    k: 1,
    K: 1,
    M: 2,
    G: 3,
    T: 4,
    P: 5,
    E: 6,
};
/** The number that a quantity such as `500m`, `1Gi` or `1e3` stands for. It is NaN for anything else. */
function parseQuantity(text) {
    const [, digits, prefix = '', binary] = /^([+-]?[\d.]+(?:[eE][+-]?\d+)?)([numkKMGTPE]?)(i?)$/.exec(text.trim()) ?? [];
    // The rounding makes 0.3 and 300m the same number.
    return Number((Number(digits) * (binary ? 1024 : 1000) ** (POWERS[prefix] ?? NaN)).toPrecision(15));
}

;// CONCATENATED MODULE: ./src/deploy/drift/differences.ts
// Where a live object departs from a manifest, in the fields that the manifest sets.





const HOLDS_QUANTITIES = /^(resources|limits|hard|capacity|overhead|sizeLimit|divisor|target)$/;
/** Here an empty text is a value. Elsewhere it asks the server or a controller to choose. */
const HOLDS_TEXTS = /^(data|labels|annotations|env|args|command)$/;
/** The server replaces these maps whole. */
const ATOMIC_MAP = /^(selector|nodeSelector)$/;
/** A false or a zero that the server keeps. It drops most others, which then mean the same as none. */
const KEEPS_ZERO = /^(securityContext|automountServiceAccountToken)$/;
function listDifferences(wanted, live) {
    const { labels, annotations } = wanted.metadata;
    const settable = { ...wanted, status: undefined, metadata: { labels, annotations } };
    return [...compare(settable, live, [], Ownership.read(live))];
}
/** The server stores a Secret's `stringData` under `data`, and writes base64 in one way only. */
function foldStringData(object) {
    if (object.kind !== 'Secret' || object.apiVersion !== 'v1')
        return object;
    const encode = (map, encoding) => Object.entries((0,support_data/* fieldsOf */.Pf)(map)).map(([key, value]) => [
        key,
        Buffer.from((0,support_data/* textOf */.b6)(value), encoding).toString('base64'),
    ]);
    const data = Object.fromEntries([...encode(object.data, 'base64'), ...encode(object.stringData, 'utf8')]);
    return { ...object, data, stringData: undefined };
}
function* compare(wanted, live, address, owners) {
    const isUnder = (names) => address.some((step) => names.test((0,support_data/* textOf */.b6)(step)));
    if (wanted === undefined || wanted === null || (wanted === '' && !isUnder(HOLDS_TEXTS)))
        return;
    const isAbsent = live === undefined || live === null;
    const isItem = (0,support_data/* isFields */.Ce)(address.at(-1));
    const managers = isItem ? owners.itemManagers : owners.managers;
    const difference = { address, wanted, live: live ?? undefined, managers };
    if ((0,support_data/* isFields */.Ce)(wanted) && ((0,support_data/* isFields */.Ce)(live) || (isAbsent && !isItem)))
        yield* compareMaps(wanted, (0,support_data/* fieldsOf */.Pf)(live), address, owners);
    else if (Array.isArray(wanted) && (Array.isArray(live) || isAbsent))
        yield* compareLists(wanted, (0,support_data/* listOf */.c3)(live), difference, owners);
    else if (isAbsent) {
        if (wanted === false || wanted === 0 ? isUnder(KEEPS_ZERO) : wanted !== '')
            yield difference;
    }
    else if ((0,support_data/* textOf */.b6)(typeof wanted === 'bigint' ? Number(wanted) : wanted) !== (0,support_data/* textOf */.b6)(live)) {
        const isSameAmount = isUnder(HOLDS_QUANTITIES) && parseQuantity((0,support_data/* textOf */.b6)(wanted)) === parseQuantity((0,support_data/* textOf */.b6)(live));
        if (!isSameAmount)
            yield difference;
    }
}
function* compareLists(wanted, live, whole, owners) {
    const { address } = whole;
    const keys = owners.listKeys ?? (owners.managers.length === 0 ? guessKeys(wanted) : undefined);
    if (keys)
        yield* compareKeyedLists(wanted, live, keys, address, owners);
    else if (owners.isSet) {
        const present = new Set(live);
        if (!wanted.every((item) => present.has(item)))
            yield { ...whole, managers: [] };
    }
    else if (wanted.length === live.length)
        for (const [index, item] of wanted.entries())
            yield* compare(item, live[index], [...address, index], owners);
    else if (wanted.length > 0)
        yield whole;
}
function* compareMaps(wanted, live, address, owners) {
    const isAtomic = address.some((step) => typeof step === 'number' || ATOMIC_MAP.test((0,support_data/* textOf */.b6)(step)));
    for (const [key, value] of Object.entries(wanted))
        yield* compare(value, (0,support_data.at)(live, key), [...address, key], owners.field(key, isAtomic || Object.hasOwn(live, key)));
}
/** Items that only the live list has are someone else's. Where a key repeats, helm and the server may keep either. */
function* compareKeyedLists(wanted, live, keys, address, owners) {
    const readKeys = (item) => Object.fromEntries(keys.map((key) => [key, readKey(item, key)]));
    const identify = (item) => JSON.stringify(readKeys(item));
    const present = (0,maps/* groupBy */.$z)(live, identify);
    for (const [id, [item, twin]] of (0,maps/* groupBy */.$z)(wanted, identify))
        if (!twin)
            yield* compare(item, present.get(id)?.at(-1), [...address, readKeys(item)], owners.item(readKeys(item)));
}
/** For a list that nobody owns, because it or the object's `managedFields` were removed. */
function guessKeys(items) {
    return items.every((item) => (0,support_data.at)(item, 'name')) ? ['name'] : undefined;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/adapters/helm/patch.ts
var helm_patch = __webpack_require__(70311);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 8 modules
var schemas = __webpack_require__(32716);
// EXTERNAL MODULE: ./src/adapters/kube/answer.ts
var answer = __webpack_require__(38820);
;// CONCATENATED MODULE: ./src/adapters/kube/openapi.ts
// Whether the server knows a field. It drops one that it does not know, unless the write is strict.



const documentSchema = schemas/* object */.Ikc({
    components: schemas/* object */.Ikc({ schemas: schemas/* custom */.IeY((value) => Boolean(value)) }),
});
async function declaresField(client, type, address) {
    return (0,answer/* mapAnswer */.Rn)((0,answer/* parseAnswer */.Wp)(await client.openApi(type.apiVersion), documentSchema), ({ components: { schemas } }) => {
        let schema = Object.values(schemas).find((candidate) => candidate['x-kubernetes-group-version-kind']?.some(({ group, kind }) => group === (0,model_manifest/* groupOf */.F8)(type) && kind === type.kind));
        for (const step of address) {
            const reference = schema?.$ref ?? schema?.allOf?.[0]?.$ref;
            if (reference)
                schema = schemas[reference.slice(reference.lastIndexOf('/') + 1)];
            const below = typeof step === 'string'
                ? (schema?.properties?.[step] ?? schema?.additionalProperties)
                : schema?.items;
            if (typeof below !== 'object')
                return below ?? schema?.['x-kubernetes-preserve-unknown-fields'] ?? false;
            schema = below;
        }
        return true;
    });
}

;// CONCATENATED MODULE: ./src/deploy/drift/drift.ts
// What has changed in the cluster since helm deployed a release.





/** A chart leaves a placeholder in the first for a controller to fill. The server clears the second when it is unused. */
const NOT_THE_CHARTS = /^(caBundle|sessionAffinityConfig)$/;
async function findDrift(release) {
    const checks = await Promise.all(release.objects.map((object) => checkObject(release, object)));
    const unreadable = release.stored
        .filter((manifest) => manifest.unreadable)
        .map(({ template }) => ({
        reason: 'Drift was not checked in what could not be parsed',
        subject: template,
    }));
    return {
        drifts: checks.flatMap(({ drifts }) => drifts),
        gaps: [...checks.flatMap(({ gaps }) => gaps), ...unreadable],
    };
}
function listOthers(managers) {
    return managers.filter(({ manager }) => manager !== writing/* HELM_MANAGER */.lO);
}
async function checkObject(release, object) {
    const { stored, live, ref } = object;
    const check = { drifts: [], gaps: [] };
    const skip = (why) => ({
        ...check,
        gaps: [{ reason: `Drift was not checked, because ${why}`, subject: (0,model_manifest/* nameOf */.Vb)(ref) }],
    });
    if (!stored)
        return check;
    if (live.outcome === 'missing')
        return removesItself(stored) ? check : { ...check, drifts: [{ object }] };
    if (live.outcome === 'forbidden')
        return skip('the credentials may not read these objects');
    if (live.outcome !== 'ok')
        return skip(`the cluster could not be asked (${live.message})`);
    if ((0,model_manifest/* lacksSchemas */.n)(stored))
        return skip('only helm can parse the schemas of these CRDs');
    const asStored = stored.apiVersion === ref.apiVersion
        ? live
        : await release.cluster.live.get({ ...ref, apiVersion: stored.apiVersion });
    if (asStored.outcome !== 'ok')
        return skip('these objects cannot be read in the API version that helm deployed');
    // Every helm release writes under one name, so that name says nothing once another release has taken the object.
    const isOurs = (0,writing/* isOwnedBy */.D0)(live.value, { name: release.id.name, namespace: release.namespace });
    for (const difference of listDifferences(foldStringData(stored), asStored.value)) {
        if (!isSomeonesDoing(difference, asStored.value, isOurs))
            continue;
        // Without server-side apply, an unknown field is dropped in silence and leaves the same trace as a removed one.
        if (difference.live === undefined && !isAppliedByHelm(live.value)) {
            const declared = await declaresField(release.cluster.client, stored, difference.address);
            if (declared.outcome !== 'ok')
                return skip(`the cluster's schema could not be read (${declared.message})`);
            if (!declared.value)
                continue;
        }
        check.drifts.push({ object, difference });
    }
    return check;
}
/**
 * A field passes to whoever changes it, and to nobody when it is removed. So where helm still owns a field that
 * differs, the server or an admission webhook changed it during helm's own write.
 */
function isSomeonesDoing({ address, wanted, managers }, live, isOurs) {
    if (address.some((step) => NOT_THE_CHARTS.test((0,support_data/* textOf */.b6)(step))))
        return false;
    if (address[0] === 'rules' && live.aggregationRule)
        return false;
    if (address[0] === 'spec' && live.metadata.generation === 1 && listOthers(managers).length === 0)
        return false;
    if (isOurs && listOthers(managers).length < managers.length)
        return false;
    // The server puts its default in place of a zero, such as a node port of 0.
    return wanted !== 0 || managers.length > 0;
}
function isAppliedByHelm({ metadata }) {
    return (metadata.managedFields?.some(({ manager, operation }) => manager === writing/* HELM_MANAGER */.lO && operation === 'Apply') ?? false);
}
function removesItself(object) {
    return object.kind === 'Job' && typeof (0,support_data.at)(object, 'spec', 'ttlSecondsAfterFinished') === 'number';
}

;// CONCATENATED MODULE: ./src/deploy/drift/effect.ts
// What an upgrade does to a field that has drifted.






function predictEffect({ object, difference }, settings) {
    const { rendered, stored, live } = object;
    if (!difference || live.outcome !== 'ok')
        return rendered ? 'recreated' : 'dropped';
    if (!rendered)
        return (0,writing/* isKept */.t8)(live.value) ? 'stays' : 'deleted';
    const { address } = difference;
    const next = foldStringData(rendered);
    const clash = listDifferences(next, live.value).find((other) => overlap(other.address, address));
    const isStillSet = (findField(next, address).value ?? undefined) !== undefined;
    if (!clash && (isStillSet || difference.live === undefined))
        return 'adopted';
    if (settings.serverSide) {
        if (!clash)
            return 'stays';
        // `stringData` has no owner to conflict with, since the server has moved it to `data`.
        const isSent = findField(rendered, address).value !== undefined;
        return isSent && !settings.forcesConflicts && listOthers(clash.managers).length > 0
            ? 'conflicts'
            : 'overwritten';
    }
    if (settings.replaces || (0,helm_patch/* isBuiltIn */.q)(rendered))
        return 'overwritten';
    // A custom resource is patched only where the chart has changed, and a list is then replaced whole.
    const item = address.findIndex((step) => typeof step !== 'string');
    const [was, is] = [stored, rendered].map((side) => findField(side, item < 0 ? address : address.slice(0, item)).value);
    return (0,external_node_util_.isDeepStrictEqual)(was, is) ? 'stays' : 'overwritten';
}

;// CONCATENATED MODULE: ./src/deploy/drift/describe.ts
// Words drift for the report, with no value in it that may be secret.







const MAX_FIELDS_OF_AN_OBJECT = 20;
const MAX_SHOWN_VALUE = 200;
const EFFECTS = {
    stays: ['notice', 'This apply leaves it as it is.'],
    adopted: ['notice', 'With this apply the chart says the same.'],
    dropped: ['notice', 'With this apply the release no longer has it.'],
    overwritten: ['warning', 'This apply undoes that. To keep the change, put it in the values.'],
    conflicts: [
        'warning',
        'This apply would undo that, and conflicts with it. To keep the change, put it in the values.',
    ],
    recreated: ['warning', 'This apply creates it again.'],
    deleted: ['warning', 'This apply deletes the object.'],
};
/** `isWritten` says whether this apply upgrades or uninstalls the release. */
function describeDrift(release, drifts, isWritten, mayShow) {
    return [...(0,maps/* groupBy */.$z)(drifts, ({ object }) => object)].flatMap(([{ manifest }, own]) => {
        const remarks = own.map((drift) => {
            const [severity, effect] = EFFECTS[isWritten ? predictEffect(drift, release.settings) : 'stays'];
            const { rendered, stored } = drift.object;
            const field = drift.difference && findField(rendered ?? stored, drift.difference.address).path;
            return {
                rule: 'drift',
                severity,
                message: `${describeChange(drift, mayShow)} ${effect}`,
                object: manifest,
                field,
            };
        });
        const worstFirst = remarks.toSorted((a, b) => Number(b.severity === 'warning') - Number(a.severity === 'warning'));
        const [next, ...rest] = worstFirst.slice(MAX_FIELDS_OF_AN_OBJECT);
        if (!next)
            return remarks;
        const message = `${(0,model_manifest/* nameOf */.Vb)(manifest)} differs from what helm deployed in ${(0,words/* count */.U9)(rest.length + 1, 'more field')}.`;
        return [...worstFirst.slice(0, MAX_FIELDS_OF_AN_OBJECT), { ...next, message, field: undefined }];
    });
}
/** Such as `kubectl-edit`, or `kube-controller-manager (scale)`. */
function nameManagers(managers) {
    return managers
        .map(({ manager = '', subresource }) => (subresource ? `${manager} (${subresource})` : manager))
        .join(' and ');
}
function describeChange({ object: { ref, stored, live }, difference }, mayShow) {
    if (!difference || !stored || live.outcome !== 'ok')
        return `${(0,model_manifest/* nameOf */.Vb)(ref)} is gone from the cluster, although helm deployed it.`;
    const { address, managers } = difference;
    const deployed = foldStringData(stored);
    const field = `${(0,model_manifest/* nameOf */.Vb)(ref)}: ${nameField(deployed, address, mayShow)}`;
    // Whatever has replaced a secret is one too, and the other way round.
    const sides = [deployed, live.value].map((side) => ({ side, ...findField(side, address) }));
    const isShown = sides.every(({ side, path, value }) => value === undefined || (mayShow(side, path) && (0,support_data/* toJson */.aB)(value).length <= MAX_SHOWN_VALUE));
    const was = isShown ? (0,support_data/* toJson */.aB)(difference.wanted) : 'it';
    if (difference.live === undefined)
        return `${field} was removed in the cluster; helm deployed ${was}.`;
    const time = managers
        .map((manager) => manager.time ?? '')
        .sort()
        .at(-1);
    const who = managers.length > 0
        ? ` It was changed by ${nameManagers(managers)}${time ? `, last seen at ${time}` : ''}.`
        : '';
    return isShown
        ? `${field} is ${(0,support_data/* toJson */.aB)(difference.live)} in the cluster; helm deployed ${was}.${who}`
        : `${field} differs from what helm deployed.${who}`;
}
/** An index alone does not tell a reader which variable or container is meant. */
function nameField(object, address, mayShow) {
    const { path } = findField(object, address);
    const namePath = [...path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1), 'name'];
    const name = (0,support_data/* textOf */.b6)((0,support_data.at)(object, ...namePath));
    return name && mayShow(object, namePath) ? `${(0,support_data/* showPath */.P8)(path)} (${name})` : (0,support_data/* showPath */.P8)(path);
}

;// CONCATENATED MODULE: ./src/deploy/live-release.ts
// A release of the plan together with what the cluster holds of it. Preflight and drift both start from this.



async function readLiveReleases(releases) {
    const paired = await Promise.all(releases.map(async (release) => ({ release, pairs: await pairUp(release) })));
    for (const live of new Set(releases.map(({ cluster }) => cluster.live))) {
        const pairs = paired.flatMap(({ release, pairs }) => (release.cluster.live === live ? pairs : []));
        live.expect(pairs.flatMap(({ stored, ref }) => (stored ? [ref] : [])), writing/* DEPLOYED_BY_HELM */.u$);
    }
    return Promise.all(paired.map(async ({ release, pairs }) => {
        const objects = pairs.map(async (pair) => ({ ...pair, live: await release.cluster.live.get(pair.ref) }));
        return { ...release, objects: await Promise.all(objects) };
    }));
}
/** Where helm puts an object of a release, and what it sends there. */
async function placeObject({ id, namespace, cluster }, manifest) {
    const resource = await cluster.client.resource(manifest);
    const where = resource.outcome === 'ok' && !resource.value.namespaced ? '' : manifest.namespace || namespace;
    const { apiVersion, kind, name } = manifest;
    const object = (0,writing/* buildObject */.eo)(manifest, { name: id.name, namespace });
    return {
        key: [cluster.server, (0,model_manifest/* kindOf */.I)(manifest), where, name].join('\0'),
        ref: { apiVersion, kind, namespace: where, name },
        manifest,
        object: { ...object, metadata: { ...object.metadata, namespace: where || undefined } },
    };
}
async function pairUp(release) {
    // Most objects are rendered as they are stored, and a CRD takes long to parse.
    const placed = new Map();
    const place = (manifests) => Promise.all(manifests
        .filter(({ hooks, fromCrdsFolder, name, unreadable }) => hooks.length === 0 && !fromCrdsFolder && name && !unreadable)
        .map(async (manifest) => ({
        ...(await (0,maps/* remember */.kY)(placed, manifest.text, () => placeObject(release, manifest))),
        manifest,
    })));
    const [stored, rendered] = await Promise.all([place(release.stored), place(release.rendered)]);
    const pairs = new Map();
    for (const { object, ...where } of stored)
        pairs.set(where.key, { ...where, stored: object });
    for (const { object, ...where } of rendered)
        pairs.set(where.key, { ...where, stored: pairs.get(where.key)?.stored, rendered: object });
    return [...pairs.values()];
}
const MAX_SUBJECTS = 5;
function describeGaps(gaps) {
    return [...(0,maps/* groupBy */.$z)(gaps, ({ reason }) => reason)].map(([reason, group]) => {
        const subjects = [...new Set(group.map(({ subject }) => subject))];
        const more = subjects.length > MAX_SUBJECTS ? ` and ${subjects.length - MAX_SUBJECTS} more` : '';
        return `${reason}: ${subjects.slice(0, MAX_SUBJECTS).join(', ')}${more}.`;
    });
}

// EXTERNAL MODULE: ./src/deploy/orphans.ts
var deploy_orphans = __webpack_require__(11516);
// EXTERNAL MODULE: ./src/deploy/plan.ts + 1 modules
var deploy_plan = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/adapters/kube/refusal.ts
var kube_refusal = __webpack_require__(77908);
;// CONCATENATED MODULE: ./src/deploy/preflight/powers.ts

const READS = new Set(['get', 'list', 'watch', 'use']);
/** Whether the pod of a hook may be able to write one of these kinds. It is, unless the release shows otherwise. */
function mayWrite(hook, release, kinds) {
    const spec = (0,support_data.at)(hook.outline, 'spec', 'template', 'spec') ?? hook.outline.spec;
    const account = (0,support_data/* textOf */.b6)((0,support_data.at)(spec, 'serviceAccountName') ?? (0,support_data.at)(spec, 'serviceAccount'));
    if (/kubectl|kubeconfig|\bdelete\b/i.test(JSON.stringify(spec ?? null)))
        return true;
    if (!account)
        return false;
    if (!release.some(({ kind, name }) => kind === 'ServiceAccount' && name === account))
        return true;
    // Without its last letter, a kind is how its plural starts: `networkpolic` fits `networkpolicies`.
    const isAmongKinds = (resource) => resource === '*' || kinds.some((kind) => resource.startsWith(kind.toLowerCase().slice(0, -1)));
    const allowsWrite = ({ outline }) => (0,support_data/* listOf */.c3)(outline.rules).some((rule) => (0,support_data/* listOf */.c3)(rule?.verbs).some((verb) => !READS.has((0,support_data/* textOf */.b6)(verb))) &&
        (0,support_data/* listOf */.c3)(rule?.resources).map(support_data/* textOf */.b6).some(isAmongKinds));
    return release
        .filter((binding) => listSubjects(binding).some(({ name }) => name === account))
        .some(({ outline: { roleRef } }) => {
        const role = release.find(({ kind, name }) => kind === (0,support_data.at)(roleRef, 'kind') && name === (0,support_data.at)(roleRef, 'name'));
        return !role || allowsWrite(role);
    });
}
/** Whether writing this object may give the deployer a right. `isInUse` says that it may be bound already. */
function mayGrantRights(manifest, release, isInUse) {
    if (/^(Cluster)?Role$/.test(manifest.kind))
        return isInUse || manifest.text.includes('aggregate-to-');
    const isOwnAccount = (subject) => release.some(({ kind, name }) => kind === subject.kind && name === subject.name);
    return listSubjects(manifest).some((subject) => !isOwnAccount(subject) || isInUse);
}
function listSubjects({ kind, outline }) {
    return kind.endsWith('RoleBinding') ? (0,support_data/* listOf */.c3)(outline.subjects).filter(Boolean) : [];
}

;// CONCATENATED MODULE: ./src/deploy/preflight/cures.ts







const WORKLOAD = /^(Deployment|StatefulSet|DaemonSet|Job|Pod|APIService)$/;
function listMoves(release) {
    const { objects, rendered, settings, upgradesCrds, action } = release;
    const differs = ({ rendered, stored, live }) => {
        if (!rendered)
            return live.outcome !== 'ok' || !(0,writing/* isKept */.t8)(live.value);
        return live.outcome !== 'ok' || rendered !== stored || listDifferences(rendered, live.value).length > 0;
    };
    const isWritten = (manifest) => manifest.fromCrdsFolder ? settings.installsCrds || upgradesCrds : isDueHook(release, manifest);
    return [
        ...objects.filter(differs).map((object) => ({ release, manifest: object.manifest, object })),
        ...(action === 'delete' ? release.stored : rendered)
            .filter(isWritten)
            .map((manifest) => ({ release, manifest })),
    ];
}
function isDueHook({ action, settings }, manifest) {
    return (settings.runsHooks && !(0,model_manifest/* isTest */.Nu)(manifest) && manifest.hooks.some((event) => event.endsWith(`-${action}`)));
}
/** `moves` are those of the releases before this one, and its own. */
async function findCure(release, refusal, moves) {
    const { cause, object, ofPods } = refusal;
    // Within one release, helm deletes only after all its writes have succeeded.
    const before = moves.filter((move) => move.release !== release || !(isRemoval(move) || move.manifest === object?.manifest));
    const policy = await readPolicy(release, refusal);
    const change = before.find(chooseTest(release, refusal, policy));
    const makesOwn = release.settings.createsNamespace && object?.ref.namespace === release.namespace;
    if (cause === 'namespace' && (change ?? makesOwn))
        return { by: 'change', why: 'this run first creates their namespace' };
    if (change)
        return { by: 'change', why: `this run first changes ${(0,model_manifest/* nameOf */.Vb)(change.manifest)}` };
    const isCustom = object !== undefined && !(0,helm_patch/* isBuiltIn */.q)(object.ref);
    const isNew = object?.live.outcome !== 'ok';
    if (cause === 'flags' || ((cause === 'invalid' || cause === 'kind') && isNew && !isCustom))
        return undefined;
    if (release.followsHook)
        return { by: 'hook', why: 'a helmfile hook runs first and may cure it' };
    const hook = before.find((move) => isPowerfulHook(move, release, refusal));
    if (hook)
        return { by: 'hook', why: `the hook ${(0,model_manifest/* nameOf */.Vb)(hook.manifest)} runs first and may cure it` };
    // helm looks up the kind of a hook only when its turn comes, and by then the release's own pods may run.
    const events = object?.manifest.hooks ?? [];
    const isLate = events.includes(`post-${release.action}`) && !events.includes(`pre-${release.action}`);
    const installsCrds = ({ release: other, manifest }) => (other !== release || isLate) &&
        WORKLOAD.test(manifest.kind) &&
        (cause === 'kind' || other.rendered.some(({ text }) => text.includes('customresourcedefinitions')));
    const operator = isCustom && (cause === 'kind' || cause === 'invalid') && before.find(installsCrds);
    if (operator)
        return {
            by: 'hook',
            why: `${operator.release === release ? (0,model_manifest/* nameOf */.Vb)(operator.manifest) : `the release ${operator.release.id.name}`} comes first and may install the CRD as it starts`,
        };
    const request = cause === 'namespace' &&
        before.find((move) => !(0,helm_patch/* isBuiltIn */.q)(move.manifest) && (move.release !== release || isLate));
    if (request)
        return { by: 'hook', why: `an operator may create it for ${(0,model_manifest/* nameOf */.Vb)(request.manifest)}` };
    const mayAskWho = cause === 'policy' && (!policy || (0,support_data/* toJson */.aB)(policy).includes('userInfo'));
    return mayAskWho && (ofPods || !release.isDeployer)
        ? { by: 'hook', why: 'the policy may treat the real writer otherwise than these credentials' }
        : undefined;
}
function isRemoval({ object }) {
    return object !== undefined && !object.rendered;
}
async function readPolicy({ cluster }, { reason }) {
    const ref = (0,kube_refusal/* findPolicy */.i6)(reason);
    const answer = ref && (await cluster.live.get(ref));
    return answer?.outcome === 'ok' ? answer.value.spec : undefined;
}
/** For each cause, the test of whether a move may lift it. */
function chooseTest(release, { cause, object, reason, ofPods }, policy) {
    const namespace = object?.ref.namespace ?? release.namespace;
    const isEarlier = (move) => move.release !== release;
    const existed = (move) => move.object?.live.outcome === 'ok';
    const isBeside = ({ manifest, release: owner }, kind) => manifest.kind === kind && (manifest.namespace || owner.namespace) === namespace;
    const isNamespace = ({ manifest }) => manifest.kind === 'Namespace' && manifest.name === namespace;
    const isAdmission = (manifest) => (0,model_manifest/* groupOf */.F8)(manifest) === 'admissionregistration.k8s.io';
    const mutates = (move) => move.manifest.kind.startsWith('Mutating') && (isEarlier(move) || Boolean(ofPods));
    const shapes = (move) => isNamespace(move) || mutates(move) || isBeside(move, 'LimitRange');
    const definesKind = ({ manifest }) => (0,model_manifest/* isCrd */.Ez)(manifest) && object !== undefined && (0,model_manifest/* kindDefinedBy */.Dr)(manifest) === (0,model_manifest/* kindOf */.I)(object.ref);
    // An earlier release deletes the object, or a hook of the same name takes its place.
    const replaces = (move) => move.object
        ? isRemoval(move) && move.object.key === object?.key
        : object?.manifest.hooks.length === 0 &&
            isBeside(move, object.ref.kind) &&
            move.manifest.name === object.ref.name;
    switch (cause) {
        case 'foreign':
        case 'conflict':
            return replaces;
        case 'immutable':
        case 'invalid':
            return (move) => replaces(move) ||
                definesKind(move) ||
                (cause === 'invalid' && mutates(move)) ||
                (reason.includes('already allocated') && move.manifest.kind === 'Service' && existed(move));
        case 'kind':
            // helm looks up the kinds of a release's objects before it writes any but its crds/.
            return (move) => definesKind(move) &&
                (isEarlier(move) || move.manifest.fromCrdsFolder || Boolean(object?.manifest.hooks.length));
        case 'namespace':
            return (move) => isNamespace(move) ||
                (move.release.settings.createsNamespace && move.release.namespace === namespace && isEarlier(move));
        case 'quota':
            return (move) => shapes(move) ||
                (existed(move) && isBeside(move, 'ResourceQuota')) ||
                (!ofPods && isBeside(move, object?.ref.kind) && mayFree(move));
        case 'rights':
        case 'escalation':
            return (move) => isNamespace(move) ||
                mayGrantRights(move.manifest, move.release.rendered, isEarlier(move) && existed(move)) ||
                (cause === 'escalation' &&
                    move.manifest.kind.endsWith('Role') &&
                    Boolean(object?.ref.kind.endsWith('Binding')));
        case 'admission':
            return (move) => shapes(move) ||
                (!ofPods &&
                    /^(Storage|Priority|Runtime)Class$|^ServiceAccount$/.test(move.manifest.kind) &&
                    /^(Pod|PersistentVolumeClaim)$/.test(object?.ref.kind ?? ''));
        case 'policy':
            return (move) => shapes(move) ||
                (isAdmission(move.manifest) && existed(move)) ||
                (policy
                    ? move.manifest.kind === policy.paramKind?.kind
                    : move.manifest.kind === 'ConfigMap' || !(0,helm_patch/* isBuiltIn */.q)(move.manifest));
        case 'webhook': {
            // A webhook may consult what it names, or any custom resource, and its own release may change what it does.
            const words = new Set(reason.split(/[^\w.-]+|\.$/));
            return (move) => shapes(move) ||
                (words.has(move.manifest.name) && (isRemoval(move) || move.manifest.name !== object?.ref.name)) ||
                (!(0,helm_patch/* isBuiltIn */.q)(move.manifest) && (isEarlier(move) || move.manifest.kind !== object?.ref.kind)) ||
                move.release.stored.some(isAdmission);
        }
        case 'flags':
            return () => false;
    }
}
/** A Service that changes may give up a load balancer or a node port. */
function mayFree(move) {
    return isRemoval(move) || (move.manifest.kind === 'Service' && move.object?.live.outcome === 'ok');
}
function isPowerfulHook({ manifest, object: regular, release: owner }, release, refusal) {
    const { cause, object } = refusal;
    if (regular || !/^(Job|Pod)$/.test(manifest.kind))
        return false;
    const isOfHook = Boolean(object?.manifest.hooks.length);
    // helm looks at the kinds and the owners of a release's objects before it runs any of its hooks.
    const isInTime = owner !== release ||
        isOfHook ||
        (manifest.hooks.includes(`pre-${release.action}`) && cause !== 'foreign' && cause !== 'kind');
    return isInTime && mayWrite(manifest, [...owner.rendered, ...owner.stored], listRemedies(refusal));
}
/** The kinds that a hook would have to write to lift the refusal. */
function listRemedies({ cause, object }) {
    const own = object ? [object.ref.kind, ...((0,helm_patch/* isBuiltIn */.q)(object.ref) ? [] : ['CustomResourceDefinition'])] : [];
    if (['foreign', 'conflict', 'immutable', 'invalid', 'kind'].includes(cause))
        return own;
    const admission = cause === 'webhook' ? ['ValidatingWebhookConfiguration'] : ['ValidatingAdmissionPolicy'];
    return [
        ...own,
        ...admission,
        'Namespace',
        'ResourceQuota',
        'LimitRange',
        'RoleBinding',
        'ClusterRoleBinding',
    ];
}

;// CONCATENATED MODULE: ./src/deploy/preflight/reads.ts
// The refusals that the live objects give away, so that read-only credentials find them too.









/** The fields that no supported Kubernetes lets an update change. A dry run finds all the others. */
const IMMUTABLE = {
    'apps/Deployment': ['spec.selector'],
    'apps/DaemonSet': ['spec.selector'],
    'apps/ReplicaSet': ['spec.selector'],
    'apps/StatefulSet': [
        'spec.selector',
        'spec.serviceName',
        'spec.podManagementPolicy',
        'spec.volumeClaimTemplates',
    ],
    'batch/Job': ['spec.selector', 'spec.template', 'spec.completionMode'],
    '/Service': ['spec.clusterIP'],
    '/Secret': ['type'],
    '/PersistentVolumeClaim': [
        'spec.accessModes',
        'spec.storageClassName',
        'spec.volumeMode',
        'spec.volumeName',
    ],
    'rbac.authorization.k8s.io/RoleBinding': ['roleRef'],
    'rbac.authorization.k8s.io/ClusterRoleBinding': ['roleRef'],
    'storage.k8s.io/StorageClass': ['provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode'],
    'scheduling.k8s.io/PriorityClass': ['value'],
    'networking.k8s.io/IngressClass': ['spec.controller'],
    'apiextensions.k8s.io/CustomResourceDefinition': ['spec.scope'],
};
/** Where a key that the chart drops is dropped from the object, and no default takes its place. */
const PLAIN_MAP = /^(matchLabels|labels|annotations|data|binaryData|parameters)$/;
const CLAIM_SIZE = ['spec', 'resources', 'requests', 'storage'];
function findForeignOwner(release, object, live) {
    const { id, namespace, settings } = release;
    if (object.stored || settings.takesOwnership || (0,writing/* isOwnedBy */.D0)(live, { name: id.name, namespace }))
        return [];
    const owner = (0,writing/* readOwner */.A7)(live);
    const whose = owner ? `the release ${owner.name} in the namespace ${owner.namespace}` : 'no release';
    const reason = `it exists and belongs to ${whose} (invalid ownership metadata).`;
    return [{ cause: 'foreign', object, field: ['metadata', 'name'], reason }];
}
/** Server-side apply refuses to change a field that someone else has written last. */
function findConflicts({ settings }, object, live) {
    const { rendered } = object;
    if (!rendered || !settings.serverSide || settings.forcesConflicts)
        return [];
    return listDifferences(rendered, live).flatMap(({ address, managers }) => {
        const others = listOthers(managers);
        const { path } = findField(rendered, address);
        const reason = `${(0,support_data/* showPath */.P8)(path)}: conflict with ${nameManagers(others)}.`;
        return others.length > 0 ? [{ cause: 'conflict', object, field: path, reason }] : [];
    });
}
function findImmutableChanges(object, live) {
    if (!object.rendered)
        return [];
    const rendered = foldStringData(object.rendered);
    const stored = object.stored && foldStringData(object.stored);
    const differences = listDifferences(rendered, live)
        // A webhook that changed the field once will do so again, and a field that was never set may often be set once.
        .filter(({ address }) => !(0,external_node_util_.isDeepStrictEqual)(findField(stored, address).value, findField(rendered, address).value))
        .filter(({ address, live }) => live !== undefined ||
        address.some((step) => PLAIN_MAP.test((0,support_data/* textOf */.b6)(step))) ||
        typeof address.at(-1) !== 'string');
    const fields = listFrozenFields(rendered, live).flatMap((frozen) => {
        const changed = differences.find(({ address }) => overlap(address, frozen));
        const path = changed
            ? findField(rendered, changed.address).path
            : findDropped(frozen, stored, rendered, live);
        return path ? [path] : [];
    });
    const refusals = fields.map((field) => ({ field, reason: `${(0,support_data/* showPath */.P8)(field)}: field is immutable.` }));
    if (isShrunk(rendered, live))
        refusals.push({ field: CLAIM_SIZE, reason: `${(0,support_data/* showPath */.P8)(CLAIM_SIZE)}: a claim cannot shrink.` });
    return refusals.map((refusal) => ({ cause: 'immutable', object, ...refusal }));
}
function listFrozenFields(rendered, live) {
    // A suspended Job may still be moved or resized, and an ExternalName has no address to keep.
    if ((0,support_data.at)(live, 'spec', 'suspend') === true || (0,support_data.at)(rendered, 'spec', 'type') === 'ExternalName')
        return [];
    const isSealed = live.apiVersion === 'v1' && live.immutable === true;
    const fields = [
        ...(IMMUTABLE[(0,model_manifest/* kindOf */.I)(live)] ?? []),
        ...(isSealed ? ['data', 'binaryData', 'immutable'] : []),
    ];
    return fields.map((field) => field.split('.'));
}
function findDropped(path, stored, rendered, live) {
    const [was, next, is] = [stored, rendered, live].map((side) => (0,support_data.at)(side, ...path));
    if (was === undefined || is === undefined)
        return undefined;
    if (next === undefined && PLAIN_MAP.test((0,support_data/* textOf */.b6)(path.at(-2))))
        return path;
    if ((0,support_data/* listOf */.c3)(next).length < (0,support_data/* listOf */.c3)(was).length && (0,support_data/* listOf */.c3)(is).length === (0,support_data/* listOf */.c3)(was).length)
        return path;
    for (const key of (0,support_data/* keysOf */.YD)(was)) {
        const dropped = findDropped([...path, key], stored, rendered, live);
        if (dropped)
            return dropped;
    }
    return undefined;
}
/** A request may fall, as long as it stays above what the volume has. */
function isShrunk(rendered, live) {
    const read = (object, path) => parseQuantity((0,support_data/* textOf */.b6)((0,support_data.at)(object, ...path)));
    const size = read(rendered, CLAIM_SIZE);
    const isBelowVolume = !(size > read(live, ['status', 'capacity', 'storage']));
    return (0,model_manifest/* kindOf */.I)(live) === '/PersistentVolumeClaim' && size < read(live, CLAIM_SIZE) && isBelowVolume;
}

;// CONCATENATED MODULE: ./src/deploy/preflight/refusal.ts
function isRefusal(verdict) {
    return 'cause' in verdict;
}

;// CONCATENATED MODULE: ./src/deploy/preflight/dry-run.ts
// Sends the server the request that helm will send, as a dry run.









const READ_ONLY = "The server's validation, admission and the deployer's rights were not checked, because a dry run needs the right to write";
const UNPARSED = 'These CRDs were not tried, because only helm can parse their schemas';
const TAKEN = { outcome: 'ok', value: undefined, warnings: [] };
async function checkWrite(release, object) {
    const { live } = object;
    if (live.outcome === 'ok')
        return checkUpdate(release, object, live.value);
    if (live.outcome !== 'missing')
        return [explainProblem(release, object, live)];
    return checkCreate(release, object);
}
async function checkCreate(release, object) {
    if ((0,model_manifest/* lacksSchemas */.n)(object.rendered))
        return [{ reason: UNPARSED, subject: (0,model_manifest/* nameOf */.Vb)(object.ref) }];
    const resource = await release.cluster.client.resource(object.ref);
    if (resource.outcome === 'missing')
        return [{ cause: 'kind', object, field: ['kind'], reason: `${resource.message}.` }];
    if (await lacksNamespace(release, object))
        return checkElsewhere(release, object);
    const answer = await create(release, object);
    // Only a hook can be there already, and helm deletes that first.
    if (answer.outcome === 'ok' || answer.status?.reason === 'AlreadyExists')
        return [];
    if (answer.outcome !== 'missing')
        return [explainProblem(release, object, answer)];
    if (answer.status?.details.kind === 'namespaces')
        return checkElsewhere(release, object);
    const reason = 'These objects were not tried, because they refer to what does not exist yet';
    return [{ reason, subject: (0,model_manifest/* nameOf */.Vb)(object.ref) }];
}
async function lacksNamespace({ cluster }, { ref: { namespace: name } }) {
    return (name !== '' &&
        (await cluster.live.get({ apiVersion: 'v1', kind: 'Namespace', namespace: '', name })).outcome ===
            'missing');
}
async function checkElsewhere(release, object) {
    const { ref, rendered } = object;
    // Validation is the same in every namespace, so one that exists can stand in. Admission is not.
    const moved = { ...rendered, metadata: { ...rendered.metadata, namespace: 'default' } };
    const elsewhere = await create(release, {
        ...object,
        ref: { ...ref, namespace: 'default' },
        rendered: moved,
    });
    const isInvalid = elsewhere.outcome === 'refused' && (0,kube_refusal/* findRefuser */.eQ)(elsewhere) === 'invalid';
    return [
        { cause: 'namespace', object, reason: `the namespace ${ref.namespace} does not exist.` },
        ...(isInvalid ? [explainProblem(release, object, elsewhere)] : []),
    ];
}
/**
 * Server-side apply is stricter about the object's form. Any other refusal of it may be owed to a namesake, such
 * as the hook of the last run, and so stands only if a plain create meets it too.
 */
async function create(release, object) {
    if (release.settings.serverSide) {
        const applied = await send(release, object, 'apply', object.rendered, true);
        if (applied.outcome !== 'refused' || (0,answer/* isMisfit */.XA)(applied.message))
            return applied;
    }
    return send(release, object, 'create', object.rendered);
}
async function checkUpdate(release, object, live) {
    const foreign = findForeignOwner(release, object, live);
    if (foreign.length > 0)
        return foreign;
    if ((0,model_manifest/* lacksSchemas */.n)(object.rendered))
        return [{ reason: UNPARSED, subject: (0,model_manifest/* nameOf */.Vb)(object.ref) }];
    // Server-side apply stops at a conflict, so the rest is only found by forcing it.
    const isExact = release.settings.serverSide && !hasClientSideFields(release, live);
    const first = await update(release, object, live, release.settings.forcesConflicts);
    const hasConflict = first.outcome === 'refused' && (0,kube_refusal/* findRefuser */.eQ)(first) === 'conflict';
    const answer = hasConflict ? await update(release, object, live, true) : first;
    const verdict = answer.outcome === 'ok' ? undefined : explainProblem(release, object, answer);
    const isJudged = first.outcome === 'ok' || first.outcome === 'refused';
    const conflicts = hasConflict ? listConflicts(object, first) : [];
    if (!isExact || !isJudged)
        conflicts.push(...findConflicts(release, object, live));
    if (!verdict)
        return conflicts;
    const frozen = findImmutableChanges(object, live);
    if (!isRefusal(verdict) || verdict.cause === 'rights')
        return [...conflicts, ...frozen, verdict];
    // The server lists the fields of a StatefulSet that may change, and not the one that did.
    const [field] = verdict.cause === 'immutable' ? frozen.map((refusal) => refusal.field) : [];
    const detail = field && verdict.field?.length === 1 ? ` This change touches ${(0,support_data/* showPath */.P8)(field)}.` : '';
    return [...conflicts, { ...verdict, field: field ?? verdict.field, reason: verdict.reason + detail }];
}
/** helm takes these over in a write of its own, which no dry run can build on. The old patch then comes closest. */
function hasClientSideFields({ settings }, { metadata }) {
    const entries = metadata.managedFields ?? [];
    return (settings.migrates &&
        entries.some(({ manager, operation }) => manager === writing/* HELM_MANAGER */.lO && operation === 'Update'));
}
async function update(release, object, live, force) {
    const { rendered, stored = rendered } = object;
    const { serverSide, replaces } = release.settings;
    if (serverSide && !hasClientSideFields(release, live))
        return send(release, object, 'apply', rendered, force);
    if (replaces) {
        const metadata = { ...rendered.metadata, resourceVersion: live.metadata.resourceVersion };
        return send(release, object, 'replace', { ...rendered, metadata });
    }
    const patch = (0,helm_patch/* buildPatch */.R)(rendered, { stored, rendered, live });
    if (!patch)
        return { outcome: 'unavailable', message: 'a list has two items with one key' };
    return Object.keys(patch.body).length > 0 ? send(release, object, patch.method, patch.body) : TAKEN;
}
function send({ cluster, settings }, { ref }, method, body, force) {
    const isStrict = settings.serverSide || (settings.helm4 && method === 'replace');
    const fieldValidation = isStrict ? 'Strict' : 'Warn';
    return cluster.client.write(method, ref, body, {
        fieldManager: writing/* HELM_MANAGER */.lO,
        dryRun: true,
        force,
        fieldValidation,
    });
}
function listConflicts(object, { status }) {
    return (status?.details.causes ?? []).map(({ field, message }) => ({
        cause: 'conflict',
        object,
        field: parseField(field, object.rendered),
        reason: `${field.slice(1)}: ${message}.`,
    }));
}
function explainProblem(release, object, problem) {
    const { rendered, ref } = object;
    const refuser = problem.outcome === 'refused' ? (0,kube_refusal/* findRefuser */.eQ)(problem) : undefined;
    const lacksRights = problem.outcome === 'forbidden' || refuser === 'escalation';
    if (lacksRights && !release.isDeployer)
        return { reason: READ_ONLY, subject: (0,model_manifest/* nameOf */.Vb)(ref) };
    if (!lacksRights && !refuser)
        return describeSilence(problem, (0,model_manifest/* nameOf */.Vb)(ref));
    const fields = (0,kube_refusal/* listRefusedFields */.KD)(problem).map((field) => parseField(field, rendered));
    const hidesValues = ref.kind === 'Secret' ||
        !(fields.length > 0 ? fields : [[]]).every((field) => release.mayShow(rendered, field));
    const cause = lacksRights || !refuser ? 'rights' : refuser;
    return { cause, object, field: fields[0], reason: (0,kube_refusal/* describeRefusal */.a2)(problem, hidesValues) };
}
function describeSilence(problem, subject) {
    const why = (0,kube_refusal/* describeRefusal */.a2)(problem, true).slice(0, -1);
    return { reason: `It is not known whether the cluster takes these objects (${why})`, subject };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/deploy/preflight/pods.ts
// A workload is taken even when its pods will be forbidden, so one of its pods is tried as well.






const TEMPLATE = ['spec', 'template'];
/** Where each workload has its pods' template, and the kind that owns those pods. */
const WORKLOADS = {
    'apps/Deployment': [TEMPLATE, 'ReplicaSet'],
    'apps/ReplicaSet': [TEMPLATE, 'ReplicaSet'],
    'apps/StatefulSet': [TEMPLATE, 'StatefulSet'],
    'apps/DaemonSet': [TEMPLATE, 'DaemonSet'],
    'batch/Job': [TEMPLATE, 'Job'],
    'batch/CronJob': [['spec', 'jobTemplate', ...TEMPLATE], 'Job'],
};
/** What a pod names may arrive with the run. If it does not, `missing-reference` says so. */
const REFERENCES = [
    { missing: /error looking up service account/, fields: ['serviceAccountName', 'serviceAccount'] },
    { missing: /no PriorityClass with name/, fields: ['priorityClassName'] },
    { missing: /RuntimeClass "[^"]*" not found/, fields: ['runtimeClassName'] },
];
async function checkPods(release, object) {
    const { rendered, ref } = object;
    const [field, owner] = WORKLOADS[(0,model_manifest/* kindOf */.I)(ref)] ?? [];
    if (!field || !owner || !startsPods(object, field) || (await lacksNamespace(release, object)))
        return [];
    const pod = buildPod(object, (0,support_data.at)(rendered, ...field) ?? {}, owner);
    const send = (spec) => release.cluster.client.write('create', { ...ref, apiVersion: 'v1', kind: 'Pod' }, { ...pod, spec }, { fieldManager: 'helmfile-gate', dryRun: true });
    const dropped = [];
    let answer = await send(pod.spec);
    for (;;) {
        const fields = listMissing(answer).filter((key) => key in pod.spec && !dropped.includes(key));
        if (fields.length === 0)
            break;
        dropped.push(...fields);
        answer = await send(Object.fromEntries(Object.entries(pod.spec).filter(([key]) => !dropped.includes(key))));
    }
    // The workload's own dry run has told of a missing namespace, and of an invalid template.
    if (answer.outcome === 'ok' || answer.outcome === 'missing')
        return [];
    if (answer.outcome === 'forbidden')
        return [
            {
                reason: 'Pod security and other admission of pods were not checked, because the credentials may not create pods',
                subject: (0,model_manifest/* nameOf */.Vb)(ref),
            },
        ];
    const cause = answer.outcome === 'refused' ? (0,kube_refusal/* findRefuser */.eQ)(answer) : undefined;
    if (cause === 'invalid')
        return [];
    if (!cause || listMissing(answer).length > 0)
        return [describeSilence(answer, `the pods of ${(0,model_manifest/* nameOf */.Vb)(ref)}`)];
    const reason = (0,kube_refusal/* describeRefusal */.a2)(answer, true).replace(/^pods "[^"]*" is forbidden: /, '');
    const refusal = {
        cause,
        object,
        ofPods: true,
        field: findBlamed(rendered, [...field, 'spec'], reason),
        reason,
    };
    if (reason.startsWith('exceeded quota') && !exceedsWholeQuota(reason))
        return makesRoom(object) ? [] : [{ ...refusal, doubt: 'other pods may end and make room' }];
    return [{ ...refusal, doubt: findDoubt(refusal, pod.spec, dropped) }];
}
/** The fields of a pod that name what the server does not have. */
function listMissing(answer) {
    if (answer.outcome !== 'refused')
        return [];
    return REFERENCES.find(({ missing }) => missing.test(answer.message))?.fields ?? [];
}
/** PodSecurity names a field as `securityContext.privileged=true`, and a quota as `limits.cpu`. */
function findBlamed(workload, spec, reason) {
    const isNamed = ([path, value]) => {
        const [parent = '', key = ''] = path.slice(-2);
        if (reason.includes(`${key}=${(0,support_data/* textOf */.b6)(value)}`) ||
            (reason.includes(`${parent}.${key}=`) && parent !== 'securityContext'))
            return true;
        return [parent, key].some((name) => /^host(Path|Port)$/.test(String(name)) && reason.includes(String(name)));
    };
    return [...(0,support_data/* leaves */.FQ)((0,support_data.at)(workload, ...spec), spec)].find(isNamed)?.[0] ?? spec;
}
/** With an unchanged template, the pods that run stay. */
function startsPods({ rendered, stored, live, manifest }, template) {
    const spec = (0,support_data/* fieldsOf */.Pf)(rendered.spec);
    if (spec.replicas === 0 || spec.suspend === true || spec.paused === true)
        return false;
    if (live.outcome !== 'ok' || manifest.hooks.length > 0)
        return true;
    const isScaledDown = spec.replicas === undefined && (0,support_data.at)(live.value, 'spec', 'replicas') === 0;
    if (isScaledDown || (0,support_data.at)(spec, 'updateStrategy', 'type') === 'OnDelete')
        return false;
    const grows = Number(spec.replicas) > Number((0,support_data.at)(live.value, 'spec', 'replicas'));
    return grows || (0,support_data/* toJson */.aB)((0,support_data.at)(stored, ...template) ?? null) !== (0,support_data/* toJson */.aB)((0,support_data.at)(rendered, ...template) ?? null);
}
/** As the controller would make it, since policies often forbid a pod that nothing owns. */
function buildPod({ rendered, ref }, { metadata, spec }, owner) {
    const claims = (0,support_data/* listOf */.c3)((0,support_data.at)(rendered, 'spec', 'volumeClaimTemplates')).map((claim) => (0,support_data/* textOf */.b6)((0,support_data.at)(claim, 'metadata', 'name')));
    const volumes = [
        ...(0,support_data/* listOf */.c3)(spec?.volumes).filter((volume) => !claims.includes((0,support_data/* textOf */.b6)((0,support_data.at)(volume, 'name')))),
        ...claims.map((name) => ({ name, persistentVolumeClaim: { claimName: `${name}-${ref.name}-0` } })),
    ];
    const ownerReferences = [
        { apiVersion: ref.apiVersion, kind: owner, name: ref.name, uid: (0,external_node_crypto_.randomUUID)(), controller: true },
    ];
    const { labels, annotations } = metadata ?? {};
    return {
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { generateName: `${ref.name}-`, labels, annotations, ownerReferences },
        spec: { ...spec, volumes },
    };
}
/** The server writes `requested: cpu=2,memory=1Gi, used: …, limited: cpu=1,memory=4Gi`. */
function exceedsWholeQuota(reason) {
    const read = (part) => {
        const pairs = new RegExp(`${part}: (\\S+)`).exec(reason)?.[1]?.replace(/[,.]$/, '').split(',') ?? [];
        return pairs.map((pair) => parseQuantity(pair.split('=')[1] ?? ''));
    };
    const limits = read('limited');
    return read('requested').some((amount, index) => amount > (limits[index] ?? Infinity));
}
/** Only a rolling update of a Deployment starts a new pod before it ends an old one. */
function makesRoom({ live, rendered }) {
    const strategy = (0,support_data.at)(rendered, 'spec', 'strategy');
    const surges = (0,support_data.at)(strategy, 'type') !== 'Recreate' && !/^0%?$/.test((0,support_data/* textOf */.b6)((0,support_data.at)(strategy, 'rollingUpdate', 'maxSurge')));
    return live.outcome === 'ok' && !(rendered.kind === 'Deployment' && surges);
}
function findDoubt({ cause, reason, object }, spec, dropped) {
    // A policy may ask for the very field that was left out, and pod security can exempt a runtime class.
    if (dropped.includes('runtimeClassName') || (cause === 'policy' && dropped.length > 0))
        return `the pod was tried without its ${dropped.join(' and ')}, which the cluster does not have yet`;
    if (cause === 'webhook' || reason.includes('security context constraint'))
        return 'the pods are created by a controller, which may be treated otherwise than these credentials';
    const choosesNodes = Object.keys((0,support_data/* fieldsOf */.Pf)((0,support_data.at)(spec, 'nodeSelector'))).length > 0 || (0,support_data.at)(spec, 'affinity', 'nodeAffinity');
    return object?.ref.kind === 'DaemonSet' && choosesNodes ? 'it may match no node' : undefined;
}

;// CONCATENATED MODULE: ./src/deploy/preflight/quota.ts





const UNREAD = 'Quotas were not added up, because they could not be read in these namespaces';
async function checkQuotas(releases) {
    const answers = new Map();
    const readLimits = ({ cluster }, namespace) => (0,maps/* remember */.kY)(answers, `${cluster.server} ${namespace}`, async () => (0,answer/* mapAnswer */.Rn)(await cluster.client.list({ apiVersion: 'v1', kind: 'ResourceQuota', namespace }), listLimits));
    // helmfile uninstalls first, and helm creates what is new before it deletes what is dropped.
    const steps = releases
        .toSorted((a, b) => Number(b.action === 'delete') - Number(a.action === 'delete'))
        .flatMap((release) => release.objects
        .filter(({ ref, rendered, stored, live }) => ref.namespace && (rendered !== stored || live.outcome === 'missing'))
        .toSorted((a, b) => Number(!a.rendered) - Number(!b.rendered))
        .map((object) => ({ release, object, limits: readLimits(release, object.ref.namespace) })));
    const verdicts = new Map(releases.map((release) => [release, []]));
    for (const { release, object, limits: pending } of steps) {
        const [limits, resource] = await Promise.all([pending, release.cluster.client.resource(object.ref)]);
        if (limits.outcome !== 'ok')
            verdicts.get(release)?.push({ reason: UNREAD, subject: object.ref.namespace });
        else if (resource.outcome === 'ok')
            verdicts
                .get(release)
                ?.push(...book(object, resource.value.plural, limits.value), ...checkReplicas(object, limits.value));
    }
    return verdicts;
}
/** A quota with scopes counts only some pods, and one with no status is not in force yet. */
function listLimits(quotas) {
    return quotas
        .filter(({ spec }) => !spec?.scopes?.length && !spec?.scopeSelector)
        .flatMap(({ metadata, status }) => Object.entries(status?.hard ?? {}).map(([resource, amount]) => {
        const hard = parseQuantity(amount);
        return {
            quota: metadata?.name ?? '',
            resource,
            hard,
            left: hard - parseQuantity(status?.used?.[resource] ?? ''),
        };
    }));
}
function book(object, plural, limits) {
    const { rendered, live } = object;
    if (live.outcome !== 'ok' && live.outcome !== 'missing')
        return [];
    const [before, after] = [live.outcome === 'ok' ? live.value : undefined, rendered].map((state) => state && measure(state, plural));
    return limits.flatMap((limit) => {
        const more = (after?.[limit.resource] ?? 0) - (before?.[limit.resource] ?? 0);
        limit.left -= more;
        const reason = `exceeded quota: ${limit.quota}, which has no room for ${limit.resource} once all that this run creates is counted.`;
        return more > 0 && limit.left < 0 ? [{ cause: 'quota', object, reason }] : [];
    });
}
function measure(object, plural) {
    const group = (0,model_manifest/* groupOf */.F8)(object);
    if (group)
        return { [`count/${plural}.${group}`]: 1 };
    return {
        [`count/${plural}`]: 1,
        [plural]: 1,
        'services.loadbalancers': Number((0,support_data.at)(object, 'spec', 'type') === 'LoadBalancer'),
        'requests.storage': plural === 'persistentvolumeclaims' ? readAmount(object.spec, 'requests', 'storage') : 0,
    };
}
/** What else runs in the namespace comes and goes, so only a workload that outgrows the whole quota is certain. */
function checkReplicas(object, limits) {
    const [before, after] = [object.stored, object.rendered].map(measurePods);
    return limits
        .filter(({ resource, hard }) => (after?.[resource] ?? 0) > Math.max(hard, before?.[resource] ?? 0))
        .map(({ quota, resource }) => {
        const reason = `exceeded quota: ${quota}, since together they need more ${resource} than it allows in all.`;
        return { cause: 'quota', object, ofPods: true, field: ['spec', 'replicas'], reason };
    });
}
/** Init containers and a namespace's defaults could only add to this. */
function measurePods(workload) {
    if (workload?.apiVersion !== 'apps/v1' || !/^(?:Deployment|StatefulSet)$/.test(workload.kind))
        return {};
    const replicas = Number((0,support_data.at)(workload, 'spec', 'replicas') ?? 1);
    const containers = (0,support_data/* listOf */.c3)((0,support_data.at)(workload, 'spec', 'template', 'spec', 'containers'));
    const add = (read) => Number((replicas * containers.reduce((sum, container) => sum + (read(container) ?? 0), 0)).toPrecision(12));
    const amounts = { pods: replicas, 'count/pods': replicas };
    for (const name of ['cpu', 'memory']) {
        amounts[`limits.${name}`] = add((container) => readAmount(container, 'limits', name));
        amounts[name] = amounts[`requests.${name}`] = add((container) => readAmount(container, 'requests', name) ?? readAmount(container, 'limits', name));
    }
    return amounts;
}
function readAmount(holder, sort, name) {
    const text = (0,support_data/* textOf */.b6)((0,support_data.at)(holder, 'resources', sort, name));
    return text ? parseQuantity(text) : undefined;
}

;// CONCATENATED MODULE: ./src/deploy/preflight/release-checks.ts
// What helm needs for a release besides the writes of its objects.









function checkFlags({ settings, action, objects }) {
    const updates = action === 'upgrade' || objects.some(({ rendered, live }) => rendered && live.outcome === 'ok');
    if (!updates || action === 'delete' || !settings.serverSide || !settings.replaces)
        return [];
    const reason = 'Helm 4 cannot use server-side apply and force replace together.';
    return [{ cause: 'flags', reason, advice: 'Remove force, or set forceConflicts in its place.' }];
}
/** helm reads the stored manifest before it upgrades, and gives up on an API that is gone. */
async function checkStoredApis({ action, objects, cluster, settings, }) {
    const stored = action === 'upgrade'
        ? objects.flatMap((object) => (object.stored ? [{ object, type: object.stored }] : []))
        : [];
    const refusals = (0,maps/* distinctBy */.ey)(stored, ({ type }) => `${type.apiVersion}/${type.kind}`).map(async ({ object, type }) => {
        const answer = await cluster.client.resource(type);
        if (answer.outcome !== 'missing')
            return [];
        const reason = `Helm ${settings.helm4 ? 4 : 3} cannot read the deployed revision: ${answer.message}.`;
        return [
            {
                cause: 'kind',
                object,
                reason,
                advice: 'Rewrite the stored release with the helm plugin mapkubeapis.',
            },
        ];
    });
    return (await Promise.all(refusals)).flat();
}
async function checkHooks(release) {
    const verdicts = release.rendered
        .filter((manifest) => isDueHook(release, manifest) && manifest.name && !manifest.unreadable)
        .map(async (manifest) => {
        const hook = await placeNew(release, manifest);
        return (await Promise.all([checkHook(release, hook), checkPods(release, hook)])).flat();
    });
    // The one that is left still counts against a quota.
    return (await Promise.all(verdicts))
        .flat()
        .filter((verdict) => !isRefusal(verdict) || verdict.cause !== 'quota' || verdict.ofPods);
}
/** helm deletes a hook that is left from an earlier run, unless the hook names only other delete policies. */
async function checkHook(release, hook) {
    const policy = (0,support_data/* textOf */.b6)(hook.rendered.metadata.annotations?.['helm.sh/hook-delete-policy']);
    const live = policy && !/before-hook-creation/i.test(policy) && (await release.cluster.live.get(hook.ref));
    if (!live || live.outcome !== 'ok')
        return checkCreate(release, hook);
    const object = { ...hook, stored: hook.rendered, live };
    if (release.settings.serverSide)
        return checkWrite(release, object);
    const advice = 'Delete it, or add before-hook-creation to its helm.sh/hook-delete-policy.';
    return [{ cause: 'foreign', object, reason: 'the hook of an earlier run already exists.', advice }];
}
/** With `--create-namespace`, helm writes the namespace even when it exists. */
async function checkNamespace(release) {
    const { namespace: name, settings } = release;
    const body = { apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels: { name } } };
    const [manifest] = settings.createsNamespace ? (0,model_manifest/* parseManifests */.Ye)(JSON.stringify(body)) : [];
    if (!manifest)
        return [];
    const object = { ...(await placeNew(release, manifest)), rendered: body };
    const options = { fieldManager: writing/* HELM_MANAGER */.lO, dryRun: true };
    const answer = await release.cluster.client.write(settings.serverSide ? 'apply' : 'create', object.ref, body, options);
    if (answer.outcome === 'ok' || answer.status?.reason === 'AlreadyExists')
        return [];
    const verdict = explainProblem(release, object, answer);
    const advice = 'helm writes the namespace on every install. If it exists, set createNamespace: false.';
    return [isRefusal(verdict) ? { ...verdict, object: undefined, field: undefined, advice } : verdict];
}
/** The rights that no dry run of an object has shown. `storage` is the kind in which helm keeps releases. */
async function checkRights(release, storage) {
    const { action, namespace, objects, settings, rendered, cluster, isDeployer } = release;
    const needs = [];
    if (storage) {
        const verbs = action === 'delete' ? ['update'] : ['create', 'update'];
        for (const verb of verbs)
            needs.push([verb, { apiVersion: 'v1', kind: storage, namespace }]);
    }
    // In an upgrade, Helm 3 goes on when it cannot delete an object.
    for (const { rendered, live, ref } of action === 'delete' || settings.helm4 ? objects : [])
        if (!rendered && live.outcome === 'ok' && !(0,writing/* isKept */.t8)(live.value))
            needs.push(['delete', ref]);
    const crd = settings.installsCrds && rendered.find((manifest) => manifest.fromCrdsFolder && (0,model_manifest/* isCrd */.Ez)(manifest));
    if (crd)
        needs.push([settings.serverSide ? 'patch' : 'create', crd]);
    const verdicts = needs.map(async ([verb, target]) => {
        const subject = target.name
            ? (0,model_manifest/* nameOf */.Vb)({ kind: target.kind, name: target.name })
            : `the ${target.kind}s in which helm stores the release`;
        if (!isDeployer)
            return target.name ? [{ reason: READ_ONLY, subject }] : [];
        const answer = await cluster.client.can(verb, target);
        if (answer.outcome !== 'ok')
            return [describeSilence(answer, subject)];
        const where = target.namespace ? ` in the namespace ${target.namespace}` : '';
        return answer.value
            ? []
            : [{ cause: 'rights', reason: `the credentials may not ${verb} ${subject}${where}.` }];
    });
    return (await Promise.all(verdicts)).flat();
}
async function placeNew(release, manifest) {
    const { object, ...where } = await placeObject(release, manifest);
    return { ...where, rendered: object, live: { outcome: 'missing', message: '' } };
}

;// CONCATENATED MODULE: ./src/deploy/preflight/preflight.ts
// Finds the writes of a run that the cluster or helm will refuse. It changes nothing.








const ADVICE = {
    immutable: 'Keep the old value, give the object a new name, or delete it before the apply.',
    conflict: 'Put the live value in the values, or set forceConflicts: true on the release to overwrite it.',
    foreign: 'Rename it, leave it out of this release, or set takeOwnership: true on the release to adopt it.',
    invalid: 'Correct that field.',
    quota: 'Ask for less, or have the quota raised.',
    policy: 'Change the object so that it meets the policy.',
    webhook: 'Change the object so that the webhook admits it.',
    admission: 'Change it so that it meets the rules of its namespace.',
    rights: 'Grant that right to the credentials that deploy.',
    escalation: 'The credentials that deploy must hold those rights themselves, or the verbs escalate and bind.',
    kind: 'Install its CRD in an earlier release, or use an API version that the cluster serves.',
    namespace: 'Create the namespace first, or let a release of the stack create it.',
    flags: '',
};
/**
 * `releases` are those that the run changes, in its order, and the result has that order too.
 * `storage` is the kind in which helm keeps releases.
 */
async function preflight(releases, storage) {
    const [quotas, checks] = await Promise.all([
        checkQuotas(releases),
        Promise.all(releases.map((release) => checkRelease(release, storage))),
    ]);
    const moves = releases.map(listMoves);
    return Promise.all(releases.map((release, turn) => {
        const verdicts = [...(checks[turn] ?? []), ...(quotas.get(release) ?? [])];
        // helmfile uninstalls before it installs.
        const comesFirst = (other, index) => other.cluster.server === release.cluster.server && (index <= turn || other.action === 'delete');
        const before = verdicts.some(isRefusal)
            ? releases.flatMap((other, index) => (comesFirst(other, index) ? (moves[index] ?? []) : []))
            : [];
        return judge(release, verdicts, before);
    }));
}
async function checkRelease(release, storage) {
    const written = release.objects.filter((object) => object.rendered !== undefined);
    const verdicts = await Promise.all([
        ...written.flatMap((object) => [checkWrite(release, object), checkPods(release, object)]),
        checkHooks(release),
        checkNamespace(release),
        checkStoredApis(release),
        checkRights(release, storage),
    ]);
    const skipped = release.rendered
        .filter(({ unreadable, name, hooks }) => unreadable ?? (!name && !hooks.some((event) => event.startsWith('test'))))
        .map(({ template }) => ({
        reason: 'Objects that have no name or cannot be parsed were not tried',
        subject: template,
    }));
    return [...checkFlags(release), ...verdicts.flat(), ...skipped];
}
async function judge(release, verdicts, before) {
    const gaps = verdicts.filter((verdict) => !isRefusal(verdict));
    const remarks = [];
    // A dry run and the sum of the run may both find one quota full. The one with no doubt is kept.
    const certainFirst = verdicts
        .filter(isRefusal)
        .sort((a, b) => Number(Boolean(a.doubt)) - Number(Boolean(b.doubt)));
    const refusals = (0,maps/* distinctBy */.ey)(certainFirst, (refusal) => refusal.cause === 'quota' ? JSON.stringify([refusal.object?.key, refusal.ofPods]) : refusal);
    const isReinstalled = release.reinstalls && refusals.some(isForbiddenUpdate);
    for (const refusal of refusals) {
        const { object, field } = refusal;
        const cure = await findCure(release, refusal, before);
        const isGoneByThen = isReinstalled && object?.stored && ['immutable', 'conflict', 'invalid'].includes(refusal.cause);
        if (isGoneByThen || cure?.by === 'change') {
            const why = cure?.why ?? 'helmfile will install their release afresh';
            gaps.push({
                reason: `These objects cannot be fully tried yet, because ${why}`,
                subject: object ? (0,model_manifest/* nameOf */.Vb)(object.ref) : release.id.name,
            });
            continue;
        }
        const doubt = cure?.why ??
            refusal.doubt ??
            release.doubt ??
            doubtObject(refusal) ??
            doubtRender(release, refusal, before);
        const message = describe(release, refusal, doubt);
        remarks.push({
            rule: 'cluster-refuses',
            severity: doubt ? 'warning' : 'error',
            message,
            object: object?.manifest,
            field,
        });
    }
    return { remarks, gaps };
}
/** helmfile reinstalls on the words "Forbidden: updates", which the server has for a StatefulSet. */
function isForbiddenUpdate({ cause, object, reason }) {
    return (reason.includes('Forbidden: updates') || (cause === 'immutable' && object?.ref.kind === 'StatefulSet'));
}
function doubtObject({ object }) {
    const isGoing = object?.live.outcome === 'ok' && object.live.value.metadata.deletionTimestamp;
    return isGoing ? 'the live object is being deleted' : undefined;
}
/** A render always has the revision 1, and its `lookup` finds nothing that this run is yet to create. */
function doubtRender(release, { cause, object }, before) {
    const isNumbered = release.action === 'upgrade' && object?.live.outcome === 'ok' && /\d/.test(object.ref.name);
    if (isNumbered && release.mentions('.Revision'))
        return 'its name may hold the revision, which only the real upgrade knows';
    const mayFindMore = cause === 'invalid' && before.some((move) => move.release !== release) && release.mentions('lookup');
    return mayFindMore ? 'its chart may look up what an earlier release creates' : undefined;
}
function describe({ id }, { cause, object, ofPods, reason, advice }, doubt) {
    const named = object ? (0,model_manifest/* nameOf */.Vb)(object.ref) : `The release ${id.name}`;
    const subject = ofPods ? `The pods of ${named}` : named;
    const verdict = doubt ? 'would be refused now' : 'will be refused';
    return [
        `${subject} ${verdict}: ${reason}`,
        advice ?? ADVICE[cause],
        doubt && `This is not certain, because ${doubt}.`,
    ]
        .filter(Boolean)
        .join(' ');
}

;// CONCATENATED MODULE: ./src/deploy/live-checks.ts
// Holds a plan against the live cluster: drift, refusals and orphaned releases.


















/** The helmfile hooks that run around a release that is changed. */
const SYNC_EVENTS = ['presync', 'postsync', 'preuninstall', 'postuninstall'];
const NO_DRIFT = { drifts: [], gaps: [] };
/** Reads the live objects of each release, and finds their drift. */
async function inspectReleases(context, observed) {
    const reachable = (0,maps/* distinctBy */.ey)([...observed], deploy_plan/* slotKey */.q8).filter(({ cluster }) => !cluster.outOfReach);
    // A prepare hook may have applied CRDs since the cluster was first asked.
    for (const { cluster, declaration } of reachable)
        if (declaration?.hasHook())
            cluster.client.forgetKinds();
    const states = reachable.map((one) => {
        const { release, cluster, target, installed } = one;
        return {
            one,
            id: release,
            namespace: cluster.namespaceOf(release),
            cluster: { client: cluster.client, live: cluster.live, server: cluster.report.server },
            rendered: target?.render.objects ?? [],
            stored: (target ? installed?.current : installed?.last)?.objects ?? [],
            settings: predictWriting(context, one),
        };
    });
    const inspections = (await readLiveReleases(states)).map(async (live) => {
        const { one, objects, id } = live;
        const secrets = objects.flatMap(({ live }) => live.outcome === 'ok' && live.value.kind === 'Secret' ? [live.value] : []);
        (0,harvest/* harvestObjects */.yJ)(context.secrets, secrets.flatMap((secret) => (0,model_manifest/* parseManifests */.Ye)((0,support_data/* toJson */.aB)(secret))), id.name);
        return [(0,deploy_plan/* slotKey */.q8)(one), { live, ...(await checkDrift(one, live)) }];
    });
    return new Map(await Promise.all(inspections));
}
function predictWriting(context, { release, target, installed }) {
    const namespace = release.createNamespace ? [{ name: '--create-namespace' }] : [];
    return (0,writing/* readWriteSettings */.zp)([...namespace, ...(target?.job.upgradeFlags ?? [])], (0,helm/* isHelm4 */.d7)(context), installed?.last);
}
function checkDrift({ target, installed, release }, live) {
    if (!target || !installed)
        return NO_DRIFT;
    if (installed.last.status === 'deployed')
        return findDrift(live);
    const reason = 'Drift was not checked in releases whose last revision was not deployed whole';
    return { drifts: [], gaps: [{ reason, subject: release.name }] };
}
async function checkLive(context, stack, plan, inspections) {
    const charts = new Map();
    const filesOf = ({ path }) => (0,maps/* remember */.kY)(charts, path, () => (0,chart/* readChart */.VR)(path));
    const firsts = new Set((0,maps/* distinctBy */.ey)([...plan], deploy_plan/* slotKey */.q8));
    const inspected = [...firsts].flatMap((one) => {
        const inspection = inspections.get((0,deploy_plan/* slotKey */.q8)(one));
        const mayShow = (object, path) => (0,fields/* mayShowField */.F)(context.secrets, one.release, object, path);
        return inspection ? [{ one, mayShow, ...inspection }] : [];
    });
    // Whoever switches the rule off is spared the dry runs too.
    const isWanted = context.config.rules['cluster-refuses'] !== 'off';
    const changed = inspected.filter(({ one }) => isWanted && one.comparison.action !== 'unchanged');
    const isDeployer = createDeployerTest(context);
    const pending = changed.map(async ({ one, live, mayShow }) => {
        const { target, comparison, declaration } = one;
        return {
            ...live,
            mayShow,
            action: comparison.action,
            isDeployer: await isDeployer(live),
            followsHook: followsHook(one, plan),
            reinstalls: (0,upgrade_settings/* readUpgradeSettings */.g)(context, declaration).reinstalls === true,
            upgradesCrds: Boolean(one.crds?.changes.length),
            doubt: target?.caveat && 'helm will render it otherwise when it deploys',
            mentions: (word) => target !== undefined &&
                [(0,support_data/* toJson */.aB)(target.job.values.values), ...filesOf(target.job.chart).values()].some((text) => text.includes(word)),
        };
    });
    const isWhole = !stack.incomplete && context.options.selectors.length === 0;
    const [verdicts, orphans] = await Promise.all([
        Promise.all(pending).then((releases) => preflight(releases, (0,writing/* findStorageKind */.X1)(context.env))),
        (0,deploy_orphans/* findOrphans */.tQ)(stack, isWhole ? plan : []),
    ]);
    const place = (one, { object, field, ...remark }) => {
        const { release, target } = one;
        const fault = { render: target?.render ?? { release }, object, field };
        const where = (0,check/* findPlace */.P)({ ...one, state: 'resolved' }, { ...fault, ...(0,origin_field/* traceField */.Qo)({ filesOf }, fault) });
        return {
            ...(0,finding/* findingOn */.Vv)(release, remark, where ?? release.place),
            ...(object && { object: (0,model_manifest/* nameOf */.Vb)(object) }),
        };
    };
    const found = [
        ...changed.flatMap(({ one }, turn) => verdicts[turn]?.remarks.map((remark) => place(one, remark)) ?? []),
        ...inspected.flatMap(({ one, live, drifts, mayShow }) => describeDrift(live, drifts, one.comparison.action !== 'unchanged', mayShow).map((remark) => place(one, remark))),
        ...orphans.found,
    ];
    const gaps = [...verdicts, ...inspected, orphans].flatMap((result) => result.gaps);
    return { found, unchecked: describeGaps([...plan.flatMap((one) => explainOmission(one, firsts)), ...gaps]) };
}
function explainOmission(one, firsts) {
    const { outOfReach } = one.cluster;
    const reason = outOfReach
        ? `Refusals, drift and orphaned releases were not checked, because only helm reaches the cluster (${outOfReach})`
        : !firsts.has(one) && 'Refusals were checked only for the first declaration of these releases';
    return reason ? [{ reason, subject: one.release.name }] : [];
}
/** A plan often runs with lesser credentials than its apply. Those that may store a release are taken to be the same. */
function createDeployerTest({ options, env }) {
    const answers = new Map();
    const kind = (0,writing/* findStorageKind */.X1)(env);
    return ({ cluster, namespace, id }) => (0,maps/* remember */.kY)(answers, `${id.kubeContext ?? ''} ${namespace}`, async () => {
        if (options.command === 'apply' || !kind)
            return options.command === 'apply';
        const rights = ['create', 'update'].map((verb) => cluster.client.can(verb, { apiVersion: 'v1', kind, namespace }));
        return (await Promise.all(rights)).every((answer) => answer.outcome === 'ok' && answer.value);
    });
}
function followsHook(one, plan) {
    const turn = plan.indexOf(one);
    return plan.some(({ declaration, comparison: { action } }, index) => {
        if (declaration?.hasHookBeforeApply())
            return true;
        if (index === turn)
            return declaration?.hasHook(action === 'delete' ? 'preuninstall' : 'presync');
        const comesFirst = action === 'delete' || (action !== 'unchanged' && index < turn);
        return comesFirst && SYNC_EVENTS.some((event) => declaration?.hasHook(event));
    });
}
function live_checks_isRefusal({ rule }) {
    return rule === 'cluster-refuses';
}


/***/ }),

/***/ 15299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w0: () => (/* binding */ digestPlan),
  ZD: () => (/* binding */ isStuck),
  vN: () => (/* binding */ observeReleases),
  _k: () => (/* binding */ planReleases),
  q8: () => (/* binding */ slotKey)
});

// EXTERNAL MODULE: ./src/adapters/helmfile/patches.ts
var patches = __webpack_require__(94261);
// EXTERNAL MODULE: ./src/adapters/helmfile/upgrade-flags.ts
var upgrade_flags = __webpack_require__(65301);
// EXTERNAL MODULE: ./src/diff/compare.ts
var compare = __webpack_require__(15312);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/support/encoding.ts
var encoding = __webpack_require__(44018);
;// CONCATENATED MODULE: ./src/diff/digest.ts
// The digest of a plan. It covers the inputs and not the rendered text, in which a random value would differ.
// Its form is a promise: a digest that an earlier version of helmfile-gate gave must still open the gate.


const VALUES_MODES = { reset: false, reuse: true, 'reset-then-reuse': 'reset-then-reuse' };
function computeDigest(entries) {
    const covered = entries.map(({ environment, server, namespace, name, inputs, last, crds }) => [
        [environment, server, namespace, name],
        [inputs.chart, inputs.values, inputs.valuesMode && VALUES_MODES[inputs.valuesMode], inputs.patches],
        [last?.revision, last?.status, (0,encoding/* sha256 */.sc)(last?.manifest ?? '')],
        ...(crds ? [crds] : []),
    ]);
    // The digest is public and values hold secrets, so trying out guesses must be slow.
    return (0,external_node_crypto_.scryptSync)(JSON.stringify(covered), 'helmfile-gate plan 1', 16).toString('hex');
}

// EXTERNAL MODULE: ./src/redaction/harvest.ts
var harvest = __webpack_require__(81772);
// EXTERNAL MODULE: ./src/pipeline/stack.ts
var pipeline_stack = __webpack_require__(91162);
// EXTERNAL MODULE: ./src/support/promises.ts
var promises = __webpack_require__(32281);
;// CONCATENATED MODULE: ./src/deploy/plan.ts
// What apply would do to each release of a validated stack.







const INEXACT = 'Its render is not the one that helm will make, so it cannot be shown to be unchanged.';
/** Reads what the cluster has of each release that apply would deploy or uninstall. */
function observeReleases(context, stack, clusters) {
    const observe = async (one, target) => {
        const cluster = await clusters.at(one.connection);
        const installed = await readInstalled(cluster, one);
        // A secret that is being rotated is known only from what helm has stored.
        for (const stored of new Set(installed ? [installed.last, installed.current] : []))
            (0,harvest/* harvestStored */.ZY)(context.secrets, one.release, stored, target?.job);
        return { ...one, cluster, target, installed };
    };
    return (0,promises/* settle */.G)(stack.releases.flatMap((one) => {
        if ((0,pipeline_stack/* isRendered */.Ih)(one))
            return [observe(one, one)];
        return one.release.enabled && !one.release.installed ? [observe(one)] : [];
    }));
}
async function readInstalled(cluster, { release }) {
    const listing = await cluster.listing(release);
    if (!listing)
        return undefined;
    const last = { ...listing, ...(await cluster.stored(release, listing.revision)) };
    const revision = (await cluster.currentRevision(release)) ?? last.revision;
    return { last, current: revision === last.revision ? last : await cluster.stored(release, revision) };
}
/** `drift` has, by `slotKey`, each release whose live objects could be looked at. */
function planReleases(context, observed, drift) {
    // Two state files may declare one release, and the second finds it as the first has left it.
    const left = new Map();
    return observed.map((one) => {
        const { target, installed, cluster, release, declaration } = one;
        const slot = slotKey(one);
        const stored = target ? installed?.current : installed?.last;
        const after = target && (0,pipeline_stack/* toReleaseState */.sY)(target);
        const { hooks, liveObjects } = (0,upgrade_flags/* readDiffScope */.E6)(context, declaration);
        const doubts = [
            left.has(slot) ? undefined : describeStatus(installed),
            liveObjects && !left.has(slot) ? describeThreeWay(drift.get(slot)) : undefined,
            target?.caveat && INEXACT,
        ].flatMap((doubt) => doubt ?? []);
        const options = { namespace: cluster.namespaceOf(release), hooks, doubts };
        const comparison = (0,compare/* compareReleases */.c)(left.has(slot) ? left.get(slot) : stored, after, options);
        if (comparison.action !== 'unchanged')
            left.set(slot, after);
        return { ...one, comparison };
    });
}
function describeThreeWay(check) {
    if (check?.drifts.length)
        return 'Its live objects have drifted and a three-way merge was asked for, so it is deployed again.';
    return check?.gaps.length === 0
        ? undefined
        : 'A three-way merge was asked for and its live objects could not all be read, so it is deployed again.';
}
function describeStatus(installed) {
    if (!installed || installed.last.status === 'deployed')
        return undefined;
    const { last, current } = installed;
    const from = current === last ? '' : ` helm upgrades from revision ${current.revision}, which the changes are against.`;
    return `Its status is ${last.status}, so it ${isStuck(installed) ? 'must be freed and' : 'will be'} deployed again.${from}`;
}
function isStuck(installed) {
    return /^(pending|uninstalling)/.test(installed?.last.status ?? '');
}
/** The same for two declarations of what helm takes for one release. */
function slotKey({ cluster, release }) {
    return JSON.stringify([cluster.report.server, cluster.namespaceOf(release), release.name]);
}
function digestPlan({ root }, plan) {
    return computeDigest(plan.map(({ release, cluster, target, declaration, installed, crds }) => ({
        environment: release.environment,
        server: cluster.report.server,
        namespace: cluster.namespaceOf(release),
        name: release.name,
        inputs: target?.inputs ?? { patches: (0,patches/* readPatches */.f)(declaration, root).text },
        last: installed?.last,
        crds: crds?.states,
    })));
}


/***/ })

};
