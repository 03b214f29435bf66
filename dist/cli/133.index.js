export const id = 133;
export const ids = [133];
export const modules = {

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

/***/ 51356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rollback: () => (/* binding */ rollback)
/* harmony export */ });
/* harmony import */ var _adapters_helm_deploy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14250);
/* harmony import */ var _adapters_kube_cluster_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7735);
/* harmony import */ var _deploy_observers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56212);
/* harmony import */ var _deploy_orphans_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11516);
/* harmony import */ var _deploy_rollback_past_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87298);
/* harmony import */ var _deploy_rollback_undo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2146);
/* harmony import */ var _pipeline_discover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41569);
/* harmony import */ var _pipeline_targets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83764);
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4937);
/* harmony import */ var _support_promises_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32281);










const NO_RUN = 'No release has a revision that helmfile-gate applied in this environment, so there is no run to undo. To go back by hand, find the revision with "helm history NAME" and run "helm rollback NAME REVISION".';
async function rollback(context, report) {
    (0,_adapters_helm_deploy_js__WEBPACK_IMPORTED_MODULE_0__/* .requireLabels */ .tr)(context);
    const clusters = new _adapters_kube_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .Clusters */ .gu(context);
    report.clusters = clusters.reports;
    const targets = (0,_pipeline_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .listTargets */ .n)(context.options, context.env);
    const listed = await (0,_support_promises_js__WEBPACK_IMPORTED_MODULE_9__/* .settle */ .G)(targets.map((target) => (0,_pipeline_discover_js__WEBPACK_IMPORTED_MODULE_6__/* .listDeclared */ .zc)(context, target)));
    report.add({ found: listed.flatMap(({ found }) => found) });
    if (report.found.length > 0) {
        report.failureReason = 'rollback-failed';
        return;
    }
    const declared = listed.flatMap(({ releases }) => releases).filter(({ release }) => release.enabled);
    if (declared.length === 0)
        throw new _support_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .Failure */ .HR('rollback-failed', 'The helmfile and the selectors give no release, so nothing was rolled back.');
    const observers = new _deploy_observers_js__WEBPACK_IMPORTED_MODULE_2__/* .Observers */ .G(context);
    const candidates = await (0,_support_promises_js__WEBPACK_IMPORTED_MODULE_9__/* .settle */ .G)(declared.map(async (one) => observers.locate({ ...one, cluster: await clusters.at(one.connection) })));
    try {
        // With a selector, only the selected releases say which run was the last.
        const strays = (context.options.selectors.length > 0 ? [] : await (0,_deploy_rollback_past_js__WEBPACK_IMPORTED_MODULE_4__/* .findStrays */ ._)(candidates)).filter((stray) => listed.some(({ inventory, releases }) => (0,_deploy_orphans_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfStack */ .K6)(stray.entry.stack, { context, inventory }, [
            ...releases.map(({ release }) => release),
            stray,
        ])));
        const { results, found, hasRun } = await (0,_deploy_rollback_undo_js__WEBPACK_IMPORTED_MODULE_5__/* .undoRun */ .u)(context, candidates, { strays });
        for (const [release, { result, version }] of results)
            report.update(release, { ...result, ...(version && { version }) });
        report.add({ found, unchecked: hasRun ? [] : [NO_RUN] });
        if (found.length > 0)
            report.failureReason = 'rollback-failed';
    }
    finally {
        report.add({ unchecked: observers.unchecked });
    }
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
