export const id = 168;
export const ids = [168];
export const modules = {

/***/ 42946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ listUnchecked),
/* harmony export */   QI: () => (/* binding */ ALREADY_THERE),
/* harmony export */   Zb: () => (/* binding */ prepareRules),
/* harmony export */   hM: () => (/* binding */ checkStack),
/* harmony export */   yq: () => (/* binding */ findAlreadyThere)
/* harmony export */ });
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47436);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35668);
/* harmony import */ var _helm_chart_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90564);
/* harmony import */ var _helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80578);
/* harmony import */ var _origin_field_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95795);
/* harmony import */ var _readers_pods_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81632);
/* harmony import */ var _readers_services_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49904);
/* harmony import */ var _readers_steps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19097);
/* harmony import */ var _all_rules_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44530);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80083);










/** `only` names the rules to run. */
function checkStack(rendered, only) {
    const objects = (0,_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .placeObjects */ .YX)(rendered);
    const pods = (0,_readers_pods_js__WEBPACK_IMPORTED_MODULE_5__/* .listPods */ .BG)(objects);
    const graph = new _helmfile_release_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .ReleaseGraph */ .aJ(rendered.renders.map(({ release }) => release));
    const stack = { ...rendered, graph, objects, pods, services: (0,_readers_services_js__WEBPACK_IMPORTED_MODULE_6__/* .listServices */ .TD)(objects, pods) };
    return _all_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .MANIFEST_RULES */ .g.filter(({ id }) => only?.has(id) ?? true).flatMap((rule) => [...rule.check(stack)].map((fault) => ({
        ...(0,_origin_field_js__WEBPACK_IMPORTED_MODULE_4__/* .traceField */ .Qo)(stack, fault),
        ...fault,
        rule: rule.id,
        severity: fault.severity ?? rule.severity,
    })));
}
/** Does the slow rules' work on one render ahead of `checkStack`, which finds the same without it. */
function prepareRules(render, kubeVersion) {
    for (const rule of _all_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .MANIFEST_RULES */ .g)
        rule.prepare?.(render, { filesOf: _helm_chart_js__WEBPACK_IMPORTED_MODULE_2__/* .filesOf */ .R8, kubeVersion });
}
/** What the rules could not look at in this stack. */
function listUnchecked(stack) {
    return _all_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .MANIFEST_RULES */ .g.flatMap((rule) => rule.unchecked?.(stack) ?? []);
}
const ALREADY_THERE = 'This was already there, and the change leaves the release alone.';
/**
 * An old fault must not block new work. These are the errors, in releases that the change leaves alone, that `base`
 * has too. Without `base`, the state before is the one that the plan starts from.
 */
function findAlreadyThere(stack, faults, { rules }, base) {
    const mayBeError = new Set(_all_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .MANIFEST_RULES */ .g.filter(({ id, severity }) => (rules[id] ?? severity) === 'error').map(({ id }) => id));
    const candidates = faults.filter(({ rule, render }) => mayBeError.has(rule) && (0,_readers_steps_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnchanged */ ._5)(stack, render.release));
    if (candidates.length === 0)
        return new Set();
    const before = { ...stack, steps: undefined, renders: base ?? listDeployed(stack) };
    const old = new Set(checkStack(before, new Set(candidates.map(({ rule }) => rule))).map(identify));
    return new Set(candidates.filter((fault) => old.has(identify(fault))));
}
/** helm stores no crds/, so those of the render stand in for them. */
function listDeployed(stack) {
    return stack.renders.flatMap((render) => {
        const step = (0,_readers_steps_js__WEBPACK_IMPORTED_MODULE_7__/* .findStep */ .MR)(stack, render.release);
        const stored = step?.comparison.before?.objects;
        if (!stored || step.action === 'none')
            return stored ? render : [];
        return { ...render, objects: [...render.objects.filter((object) => object.fromCrdsFolder), ...stored] };
    });
}
function identify({ rule, render, object, field, valuesPath }) {
    return JSON.stringify([rule, (0,_base_release_js__WEBPACK_IMPORTED_MODULE_1__/* .releaseKey */ .DR)(render.release), object && (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(object), field ?? valuesPath]);
}


/***/ }),

/***/ 98987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ describeChange)
});

// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(62088);
var semver_default = /*#__PURE__*/__webpack_require__.n(semver);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/secrets/secret-names.ts
var secret_names = __webpack_require__(84602);
// EXTERNAL MODULE: ./src/base/secrets/secrets.ts + 1 modules
var secrets_secrets = __webpack_require__(79475);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/plan/restarts.ts
var restarts = __webpack_require__(24987);
// EXTERNAL MODULE: ./src/secrets/fields.ts + 1 modules
var fields = __webpack_require__(10121);
// EXTERNAL MODULE: ./src/secrets/flow.ts
var flow = __webpack_require__(40541);
// EXTERNAL MODULE: ./src/secrets/trace.ts
var trace = __webpack_require__(29596);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 3 modules
var create = __webpack_require__(76563);
;// CONCATENATED MODULE: ./src/report/diff/differences.ts
// Where two objects differ, as paths and as hunks, and the labels that a diff leaves out.


/** The labels that only repeat a chart's version. */
const STANDARD = new Set(['helm.sh/chart', 'chart', 'app.kubernetes.io/version']);
const CONTEXT = 3;
/** The time of a diff grows with the square of this, and nobody reads a longer one. */
const MAX_CHANGED_LINES = 2000;
/** Where two values differ, as deep as both go. It names no value, not even that of a list item's `name`. */
function* differences(before, after, secrets, path = []) {
    if ((0,data/* isFields */.Ce)(before) && (0,data/* isFields */.Ce)(after)) {
        const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].sort();
        const isOneSided = (key) => Object.hasOwn(before, key) !== Object.hasOwn(after, key);
        if (keys.some((key) => isOneSided(key) && secrets.redactName(key) !== key))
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
/** Tells whether the difference at a path of an object is a label that only repeats the version. */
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
/** A copy without the fields at these paths. */
function omitPaths(object, paths) {
    const copy = paths.length > 0 ? structuredClone(object) : object;
    for (const path of paths)
        Reflect.deleteProperty((0,data/* fieldsOf */.Pf)((0,data.at)(copy, ...path.slice(0, -1))), String(path.at(-1)));
    return copy;
}
/** Unified hunks, each headed by the path of its first change. Empty when too many lines differ, or none. */
function buildHunks(before, after) {
    // The real texts are compared, and the lines are then shown by their numbers.
    const real = (lines) => lines.map((line) => `${JSON.stringify(line.real)}\n`).join('');
    const options = { context: CONTEXT, maxEditLength: MAX_CHANGED_LINES };
    const hunks = (0,create/* structuredPatch */.YB)('', '', real(before), real(after), '', '', options)?.hunks ?? [];
    const texts = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
        let [old, next] = [oldStart - 1, newStart - 1];
        const rows = lines.map(([sign = ' ']) => {
            if (sign === ' ')
                next++;
            return { sign, line: sign === '+' ? after[next++] : before[old++] };
        });
        const path = rows.find(({ sign }) => sign !== ' ')?.line?.within() ?? '';
        const header = `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@ ${path}`.trimEnd();
        return [header, ...rows.map(({ sign, line }) => sign + (line?.shown() ?? ''))];
    });
    return texts.join('\n');
}

;// CONCATENATED MODULE: ./src/report/diff/images.ts
// The images that a change moves. They are read from the very lines that a diff shows, so they hide what it hides.


/** Of containers, and of custom resources that name an image for their operator to run. */
function pairImages(before, after) {
    const [old, next] = [indexImages(before), indexImages(after)];
    return [...new Set([...next.keys(), ...old.keys()])].flatMap((address) => {
        const [from, to] = [old.get(address), next.get(address)];
        if (from?.property.value === to?.property.value)
            return [];
        return { ...(from && { from: showImage(from) }), ...(to && { to: showImage(to) }) };
    });
}
function indexImages(lines) {
    const isImage = ({ property: { address, value } }) => /^\.spec\b.*\.image(?:Name)?$/.test(address) && typeof value === 'string' && /^[^\n]+$/.test(value);
    return new Map(lines.filter(isImage).map((line) => [line.property.address, line]));
}
function showImage(line) {
    return line.shown().replace(/^.*?: "?|"$/g, '');
}
/** The one value that is shown whatever a release is made from, since most changes are of nothing else. */
function readTags(path, ...sides) {
    if (!isContainerImage(path))
        return undefined;
    const [from, to] = sides.map((side) => /:([\w.-]+)(?:@|$)/.exec((0,data/* textOf */.b6)((0,data.at)(side, ...path)))?.[1]);
    return from && to && from !== to ? [from, to] : undefined;
}
/** For an object that shows only its paths. */
function pairTags(paths, ...sides) {
    return paths.filter(isContainerImage).map((path) => {
        const [from = secrets_secrets/* HIDDEN */.RG, to = secrets_secrets/* HIDDEN */.RG] = readTags(path, ...sides)?.map((tag) => `${secrets_secrets/* HIDDEN */.RG}:${tag}`) ?? [];
        return { from, to };
    });
}
function isContainerImage(path) {
    return path.at(-1) === 'image' && /containers$/i.test(String(path.at(-3)));
}
/** One entry for each move. A new container joins those that move to its image, as a Job named by its tag does. */
function groupImages(moves) {
    const sources = new Map(moves.filter(({ from, to }) => from && to).map(({ from, to }) => [to, from]));
    const joined = moves.map((move) => move.from || move.to?.includes(secrets_secrets/* HIDDEN */.RG) ? move : { ...move, from: sources.get(move.to) });
    return [...(0,data/* groupBy */.$z)(joined, ({ from, to }) => JSON.stringify([from, to])).values()].map((same) => ({
        from: same[0]?.from,
        to: same[0]?.to,
        objects: [...new Set(same.map(({ object }) => object))],
    }));
}

;// CONCATENATED MODULE: ./src/report/diff/describe.ts
// What a reader may be shown of a comparison.













const MAX_NAMED = 10;
const UNREADABLE = '(the document cannot be read, and its text differs)';
function describeChange(step, secrets, traces = new Map()) {
    const { comparison } = step;
    const releaseName = step.release.name;
    const { action, before, after, options, doubts } = comparison;
    const [oldSide, nextSide] = [before, after].map((state) => {
        if (!state?.inputs)
            return state && { ...state, isDeployed: true };
        const trace = traces.get(state.inputs);
        const opaque = state.opaque || (!trace && traces.has(state.inputs));
        return { ...state, trace, opaque, isDeployed: false };
    });
    const { view, isUnproven, showsName } = (0,trace/* chooseViews */.S)(oldSide, nextSide, releaseName);
    const isVersionLabel = versionLabelTest(before, after);
    const notes = new Set(doubts);
    const hasLostSecrets = before?.opaque === true && after?.opaque !== true && (isUnproven || before.inputs !== undefined);
    // A change of nothing but a store's values is a list of paths. One from `set` or a variable is a diff with ***.
    const listsSecrets = after?.opaque === true || hasLostSecrets;
    const detail = (was, object) => {
        if (was.unreadable ?? object.unreadable)
            return { paths: [UNREADABLE] };
        const real = [(0,manifest/* parseBody */.OG)(was), (0,manifest/* parseBody */.OG)(object)];
        const all = [...differences(...real, secrets)];
        const changed = all.filter(({ path }) => !isVersionLabel(path, ...real));
        if (changed.length === 0)
            return { labelsOnly: true };
        const labels = all.map(({ path }) => path).filter((path) => isVersionLabel(path, ...real));
        const leftOut = labels.length > 0 && { labelsLeftOut: true };
        if (!view) {
            notes.add(wording/* WHY_HIDDEN */.yP.opaque);
            const paths = changed.map(({ path }) => path);
            const images = pairTags(paths, ...real).map(({ from = '', to = '' }) => ({
                from: secrets.redact(from),
                to: secrets.redact(to),
            }));
            const show = (path) => (0,data/* showPath */.P8)(hideKeys(path, real)) + secrets.redact(describeTag(path, ...real));
            return { ...listPaths(paths.map(show)), ...leftOut, images };
        }
        const views = view(was, object);
        const [old, next] = [omitPaths(views[0], labels), omitPaths(views[1], labels)];
        const found = old === real[0] && next === real[1] ? changed : [...differences(old, next, secrets)];
        const isConcealedAt = (side) => (path) => [...(0,data/* leaves */.FQ)((0,data.at)(side, ...path))].some(([, leaf]) => (0,flow/* isConcealed */.hp)(leaf));
        const isSecret = ({ path }) => (hasLostSecrets && isConcealedAt(old)(path)) || [old, next].every((side) => isBlank((0,data.at)(side, ...path)));
        const paths = found.map(({ path }) => path);
        if (paths.some(isConcealedAt(next)))
            notes.add(wording/* WHY_HIDDEN */.yP.flow);
        if (paths.some((path) => isConcealedAt(old)(path) && !isConcealedAt(next)(path)))
            notes.add(isUnproven ? wording/* WHY_HIDDEN */.yP.unproven : wording/* WHY_HIDDEN */.yP.flow);
        const canShow = !(listsSecrets && found.every(isSecret)) && !found.some((difference) => difference.secretKey);
        const lines = canShow && (0,fields/* redactedLines */.kz)(old, next, secrets, releaseName);
        const diff = lines && buildHunks(...lines);
        const images = lines ? pairImages(...lines) : pairTags(paths, old, next);
        if (diff)
            return { diff, ...leftOut, images };
        const texts = paths.map((path) => (0,data/* showPath */.P8)(path) + describeTag(path, old, next));
        return { ...listPaths(texts), ...leftOut, images };
    };
    // Of a new object only the images are shown, and only where the same proof would show its diff.
    const viewNew = (0,trace/* chooseViews */.S)(undefined, nextSide, releaseName).view;
    const detailNew = (object) => {
        if (!viewNew || (0,manifest/* isCrd */.Ez)(object) || !object.text.includes('image'))
            return {};
        const [, next] = viewNew(object, object);
        return { images: pairImages([], (0,fields/* redactedLines */.kz)(next, next, secrets, releaseName)[1]) };
    };
    const listPaths = (paths) => ({
        paths: [...new Set(paths.map((path) => secrets.redactName(path)))],
    });
    const identify = (object, side) => {
        const { kind, name, namespace } = object;
        if (showsName(object, side))
            return { kind, namespace: namespace || options.namespace, name: secrets.redactName(name) };
        // Rules name objects too.
        secrets.addDerived(name);
        return { kind, namespace: options.namespace, name: secrets_secrets/* HIDDEN */.RG };
    };
    const stays = step.objects.filter(({ fate }) => fate === 'kept' || fate === 'taken-over');
    const staying = new Map(stays.map((object) => [object.before, object]));
    const objects = [];
    const moves = [];
    const kept = [];
    for (const difference of comparison.objects) {
        const { action } = difference;
        const id = action === 'removed' ? identify(difference.before, oldSide) : identify(difference.after, nextSide);
        if (action !== 'removed') {
            const { images = [], ...shown } = action === 'added' ? detailNew(difference.after) : detail(difference.before, difference.after);
            objects.push({ action, ...id, ...shown });
            moves.push(...images.map((move) => ({ ...move, object: id })));
            continue;
        }
        const { fate, owner } = staying.get(difference.before) ?? {};
        const whose = owner ? `the release ${owner.name}` : 'another release';
        if (fate === 'kept')
            kept.push((0,manifest/* nameOf */.Vb)(id));
        else if (!fate)
            objects.push({ action, ...id });
        else
            notes.add(`${(0,manifest/* nameOf */.Vb)(id)} stays, because ${whose} owns it now.`);
    }
    if (kept.length > 0)
        notes.add(`helm leaves ${(0,words/* count */.U9)(kept.length, 'object')} in the cluster, no longer managed, because of helm.sh/resource-policy: keep: ${(0,words/* listSome */.XT)(kept, MAX_NAMED)}.`);
    const effects = {
        images: groupImages(moves),
        restarts: (0,restarts/* listRestarts */.z$)(step).map((workload) => identify(workload, nextSide)),
        hooks: [
            ...listHelmfileHooks(step, 'pre'),
            ...step.hooks.map(({ event, manifest }) => ({
                event,
                object: identify(manifest, event.endsWith('-delete') ? oldSide : nextSide),
            })),
            ...listHelmfileHooks(step, 'post'),
        ],
        deletes: step.objects.flatMap(({ fate, before: was }) => was && (fate === 'deleted' || fate === 'recreated')
            ? { ...identify(was, oldSide), ...(fate === 'recreated' && { recreated: true }) }
            : []),
    };
    const note = [...notes].join(' ');
    return {
        action,
        ...(before && { fromVersion: before.version }),
        ...(after && { toVersion: after.version }),
        ...(before && after && isDowngrade(before.version, after.version) && { downgrade: true }),
        ...(note && { note }),
        objects,
        ...Object.fromEntries(Object.entries(effects).filter(([, list]) => list.length > 0)),
    };
}
/** An apply runs the sync hooks around an uninstall too, and a reinstall has an uninstall in it. */
function listHelmfileHooks({ action, release, reinstall }, when) {
    const events = action === 'uninstall' || reinstall ? [`${when}sync`, `${when}uninstall`] : [`${when}sync`];
    return (when === 'pre' ? events : events.reverse())
        .filter((event) => action !== 'none' && release.settings.hookEvents.includes(event))
        .map((event) => ({ event }));
}
/** With no second render, a key that came or went may be one that a secret gave. */
function hideKeys(path, sides) {
    const key = path.at(-1);
    const isOneSided = sides.some((side) => (0,data.at)(side, ...path) === undefined);
    return isOneSided && typeof key === 'string' && (0,secret_names/* looksGenerated */.At)(key) ? [...path.slice(0, -1), secrets_secrets/* HIDDEN */.RG] : path;
}
/** It holds nothing that could be shown. */
function isBlank(value) {
    return value === undefined || [...(0,data/* leaves */.FQ)(value)].every(([, leaf]) => (0,flow/* isConcealed */.hp)(leaf));
}
function describeTag(path, ...sides) {
    const tags = readTags(path, ...sides);
    return tags ? ` (tag ${tags.join(' -> ')})` : '';
}
function isDowngrade(from, to) {
    const [old, next] = [from, to].map((version) => semver_default().coerce(version, { includePrerelease: true, loose: true }));
    return Boolean(old && next && semver_default().lt(next, old));
}


/***/ }),

/***/ 10121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ maskObject),
  Fq: () => (/* binding */ mayShowField),
  kz: () => (/* binding */ redactedLines)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/secrets/secret-names.ts
var secret_names = __webpack_require__(84602);
// EXTERNAL MODULE: ./src/base/secrets/secrets.ts + 1 modules
var secrets_secrets = __webpack_require__(79475);
// EXTERNAL MODULE: ./src/secrets/flow.ts
var flow = __webpack_require__(40541);
;// CONCATENATED MODULE: ./src/secrets/print.ts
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
        property,
        shown: () => visible(shown()),
        within: () => visible(clean.name((0,data/* showPath */.P8)(tracePath(holder)))),
    });
    const first = (real, shown = () => real) => line(label(String) + real, () => (label(clean.name) + shown()).trimEnd());
    if (!property.isLeaf)
        return [first('')];
    // The mark keeps a hidden line from passing as the context of a shown one.
    if (hidden)
        return [first(`\0${(0,data/* toJson */.aB)(value)}`, () => secrets_secrets/* HIDDEN */.RG)];
    if (typeof value !== 'string')
        return [first((0,data/* textOf */.b6)(value) || JSON.stringify(value))];
    const json = spreadJson(value);
    if (!json && !value.includes('\n'))
        return [first(scalar(value), () => scalar(clean.value([value]).join('')))];
    const indent = ' '.repeat(lead.length + (typeof key === 'number' ? 0 : 2));
    const rows = (json ?? value).replace(/\n$/, '').split('\n');
    const block = value.endsWith('\n') ? '|' : '|-';
    let cleaned;
    const show = (index) => (cleaned ??= clean.value(rows))[index] ?? secrets_secrets/* HIDDEN */.RG;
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

// EXTERNAL MODULE: ./src/secrets/text.ts
var secrets_text = __webpack_require__(16394);
;// CONCATENATED MODULE: ./src/secrets/fields.ts
// Decides which values of an object may be shown: in a diff, in a finding, and in a manifest for another tool.







/** A copy of the object, or a hash against which guesses of a password can be tried. */
const TELLING_ANNOTATION = /last-applied|checksum|hash|sha\d/i;
/** Whether a diff would hide all or part of this value. */
function isSecretValue(place, secrets, owner) {
    const text = (0,data/* textOf */.b6)(place.value);
    return (holdsKnown(place, secrets, owner) ||
        isSecretPlace(place) ||
        isNamedSecret(place) ||
        (0,secrets_secrets/* hideUserInfo */.Mi)((0,secrets_text/* hideInText */.Bw)(text)) !== text);
}
/** What a diff would show of this value. `byName` is false where a name says nothing of it, as in a CRD. */
function redactField(place, secrets, owner, byName) {
    const isKnown = place.key !== 'image' && holdsKnown(place, secrets, owner);
    if (isKnown || isSecretPlace(place) || (byName && isNamedSecret(place)))
        return secrets_secrets/* HIDDEN */.RG;
    const text = secrets.redactName((0,data/* textOf */.b6)(place.value));
    return byName ? (0,secrets_text/* hideInText */.Bw)(text) : text;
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
        value: (lines) => (byName ? (0,secrets_text/* hideInLines */.nx)(lines.map(name)) : lines.map(name)),
    };
    const print = (side, other) => {
        const mayBeRotated = matchRotated(side, other, known);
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
    const holds = (piece) => (key === 'image' ? secrets.redactName(piece) : secrets.redactValue(piece, owner)) !== (0,secrets_secrets/* hideUserInfo */.Mi)(piece);
    const unescaped = text.replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
    return holds(text) || (unescaped !== text && holds(unescaped));
}
/**
 * A secret that only the other side has may have replaced one that nobody knows. That one stood at the same
 * address or, if something was renamed, at an address that is gone.
 */
function matchRotated(side, other, known) {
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
    return (0,secret_names/* couldBeSecret */.Vx)(text) && (listNames(property).some(secret_names/* isSecretName */.eh) || (0,secrets_text/* holdsSecretBlock */.y1)(text));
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
/** Whether the value at `path` of a release's object, be it live, deployed or rendered, may be shown whole. */
function mayShowField(secrets, release, object, path) {
    return [...(0,data/* leaves */.FQ)((0,data.at)(object, ...path), path)].every(([leaf]) => {
        const place = findPlace(object, leaf);
        return (place !== undefined &&
            !isSecretValue(place, secrets, release.name) &&
            secrets.isFreeOfStore(release, object, leaf));
    });
}
function findPlace(object, path) {
    return path.reduce((parent, key) => {
        const holder = parent ? parent.value : object;
        return { parent, key, holder, value: (0,data.at)(holder, key) };
    }, undefined);
}
const HIDDEN_BYTES = (0,data/* toBase64 */.nk)(secrets_secrets/* HIDDEN */.RG);
/** `views` are the object as each of its other renders conceals it. `owner` is the name of its release. */
function maskObject(object, views, secrets, owner) {
    const hidden = [];
    let mayMislead = false;
    const maskLeaf = (place, isFree, path) => {
        const { value } = place;
        const text = (0,data/* textOf */.b6)(value);
        if (text === '' || (path.length === 1 && /^(?:apiVersion|kind)$/.test(String(place.key))))
            return value;
        const isName = path.length === 2 && /^metadata,name(?:space)?$/.test(path.join());
        const redact = () => isName ? secrets.redactName(text) : redactField(place, secrets, owner, object.kind !== manifest/* CRD */.mm);
        const shown = isFree ? redact() : secrets_secrets/* HIDDEN */.RG;
        if (shown === text)
            return value;
        hidden.push(path);
        if (typeof value === 'string')
            return holdsBytes(place) ? HIDDEN_BYTES : shown;
        mayMislead = true;
        return typeof value === 'boolean' ? false : 0;
    };
    const maskChildren = (holder, others, parent, path) => {
        const isShown = (key) => typeof key === 'number' ||
            (secrets.redactName(key) === key && others.every((other) => (0,data.at)(other, key) !== undefined));
        const keys = (0,data/* keysOf */.YD)(holder).filter(isShown);
        if (keys.length < (0,data/* keysOf */.YD)(holder).length) {
            hidden.push([...path, secrets_secrets/* HIDDEN */.RG]);
            mayMislead = true;
        }
        const entries = keys.map((key) => {
            const place = { parent, holder, key, value: (0,data.at)(holder, key) };
            const below = others.map((other) => (0,data.at)(other, key));
            return [
                key,
                (0,data/* keysOf */.YD)(place.value).length > 0
                    ? maskChildren(place.value, below, place, [...path, key])
                    : maskLeaf(place, !below.some(flow/* isConcealed */.hp), [...path, key]),
            ];
        });
        return (0,data/* isFields */.Ce)(holder) ? Object.fromEntries(entries) : entries.map(([, value]) => value);
    };
    const { apiVersion, kind } = object;
    const body = { apiVersion, kind, ...maskChildren(object, views, undefined, []) };
    return { body, hidden, mayMislead };
}
/** Kubernetes reads these as base64. */
function holdsBytes({ key, parent }) {
    const isSecretData = parent?.key === 'data' && (0,data.at)(parent.holder, 'kind') === 'Secret';
    return isSecretData || parent?.key === 'binaryData' || key === 'caBundle';
}


/***/ })

};
