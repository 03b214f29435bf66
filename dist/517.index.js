export const id = 517;
export const ids = [517];
export const modules = {

/***/ 23100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ DIGEST),
/* harmony export */   s5: () => (/* binding */ splitImage),
/* harmony export */   zZ: () => (/* binding */ parseImage)
/* harmony export */ });
// An image's reference, by the grammar of github.com/distribution/reference, which the kubelet parses it with.
const DIGEST = /^(?:sha256:[\da-f]{64}|sha384:[\da-f]{96}|sha512:[\da-f]{128})$/;
const MAX_NAME = 255;
const MAX_TAG = 128;
/** As it is written, valid or not. A colon before the last slash is a registry's port. */
function splitImage(text) {
    const [tagged, digest] = cut(text, text.indexOf('@'));
    const [name, tag] = cut(tagged, tagged.indexOf(':', tagged.lastIndexOf('/') + 1));
    return { name, tag, digest };
}
function parseImage(text) {
    if (/\s/.test(text))
        return { problem: 'holds white space', part: text.trim() };
    if (text.includes('://'))
        return { problem: 'starts with a scheme, as an address does', part: text };
    if (/^[a-f\d]{64}$/.test(text))
        return { problem: 'is an image ID and has no name', part: text };
    const { name, tag, digest } = splitImage(text);
    const [first, rest] = cut(name, name.indexOf('/'));
    const hasRegistry = rest !== undefined && (/[.:A-Z]/.test(first) || first === 'localhost');
    const registry = hasRegistry && first !== 'index.docker.io' ? first : 'docker.io';
    const path = hasRegistry ? rest : name;
    const repository = registry === 'docker.io' && !path.includes('/') ? `library/${path}` : path;
    // What is no host name may still be the first part of a path.
    if (!isHost(registry) && !isPathPart(registry))
        return { problem: 'has a registry that is no host name', part: registry };
    if (/[A-Z]/.test(path))
        return { problem: 'has capitals in its repository', part: path };
    if (!path.split('/').every(isPathPart))
        return { problem: 'has a character or separator that a repository may not have', part: path };
    if (repository.length > MAX_NAME)
        return { problem: `has a repository of more than ${MAX_NAME} characters`, part: path };
    const fault = (tag === undefined ? undefined : checkTag(name, tag)) ??
        (digest === undefined ? undefined : checkDigest(digest));
    return fault ?? { registry, repository, version: digest ?? tag ?? 'latest' };
}
function cut(text, index) {
    return index < 0 ? [text, undefined] : [text.slice(0, index), text.slice(index + 1)];
}
function isHost(registry) {
    const host = registry.replace(/:\d+$/, '');
    const isLabel = (label) => /^[a-z\d][a-z\d-]*$/i.test(label) && !label.endsWith('-');
    return /^\[[a-f\d:]+\]$/i.test(host) || host.split('.').every(isLabel);
}
function isPathPart(part) {
    return part.split(/__|[._]|-+/).every((word) => /^[a-z\d]+$/.test(word));
}
function checkTag(name, tag) {
    if (tag.startsWith('sha256:'))
        return { problem: 'has a digest in the place of its tag', part: tag };
    if (tag.includes(':'))
        return { problem: 'has two tags', part: `${name}:${tag.slice(0, tag.indexOf(':'))}` };
    if (tag.length > MAX_TAG)
        return { problem: `has a tag of more than ${MAX_TAG} characters`, part: tag };
    return /^\w[\w.-]*$/.test(tag)
        ? undefined
        : { problem: 'has a character that a tag may not have there', part: tag };
}
function checkDigest(digest) {
    if (DIGEST.test(digest))
        return undefined;
    return {
        problem: 'has a digest that is not "sha256:" and 64 hexadecimal digits in lower case',
        part: digest,
    };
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


/***/ })

};
