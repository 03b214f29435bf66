export const id = 453;
export const ids = [453];
export const modules = {

/***/ 82858:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ showField)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
// How a message names a field of an object.

/** Items go by their names where they have one, as in `containers[name=web].env[name=PORT].value`. */
function showField({ outline }, field) {
    const steps = field.map((step, depth) => {
        const name = typeof step === 'number' ? (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__.at)(outline, ...field.slice(0, depth + 1), 'name')) : '';
        return /^[\w.-]{1,63}$/.test(name) ? `[name=${name}]` : (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .showPath */ .P8)(['_', step]).slice(1);
    });
    return steps.join('').replace(/^\./, '') || 'it';
}


/***/ }),

/***/ 90564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lz: () => (/* binding */ mayBeTemplate),
/* harmony export */   QT: () => (/* binding */ readTemplates),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   S: () => (/* binding */ mentionsCluster),
/* harmony export */   VR: () => (/* binding */ readChart),
/* harmony export */   WI: () => (/* binding */ writeChart),
/* harmony export */   XL: () => (/* binding */ rememberFiles),
/* harmony export */   cL: () => (/* binding */ describeChart),
/* harmony export */   cw: () => (/* binding */ writeProbeChart),
/* harmony export */   it: () => (/* binding */ MAX_CHART_BYTES),
/* harmony export */   wl: () => (/* binding */ chartMentions),
/* harmony export */   y_: () => (/* binding */ withSubcharts),
/* harmony export */   z_: () => (/* binding */ readChartFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var tar__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98697);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26774);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17190);
/* harmony import */ var _template_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84666);
// Reads a chart from an archive or a folder into memory, and writes one from there.








/** helm's own limit on an unpacked chart. */
const MAX_CHART_BYTES = 100 * 2 ** 20;
const MAX_DEPTH = 32;
const TOO_DEEP = `its folders nest deeper than ${MAX_DEPTH}`;
const TOO_LARGE = 'it unpacks to more than the limit of 100 MiB';
/** The files of the first charts that were described, up to a bound, since most are read several times. */
const kept = { files: new Map(), room: 16 * 2 ** 20 };
function filesOf({ path, digest }) {
    return kept.files.get(digest) ?? readChart(path);
}
/** A `filesOf` that reads no chart twice, however large, for as long as it is held. */
function rememberFiles() {
    const charts = new Map();
    return (chart) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(charts, chart.path, () => filesOf(chart));
}
/** Whether one of the words stands anywhere in the chart's files. */
function chartMentions(chart, words) {
    return [...filesOf(chart).values()].some((text) => words.some((word) => text.includes(word)));
}
function readChart(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isDirectory())
        return withSubcharts(readChartFolder(path));
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).size > MAX_CHART_BYTES)
        throw new Error(TOO_LARGE);
    return withSubcharts(unpack((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)).map(([name, data]) => [name.slice(name.indexOf('/') + 1), data]));
}
/** The files as they lie there, with links followed. */
function readChartFolder(folder, isIgnored) {
    const files = new Map();
    let room = MAX_CHART_BYTES;
    const addFolder = (prefix, depth) => {
        if (depth > MAX_DEPTH)
            throw new Error(TOO_DEEP);
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(`${folder}/${prefix}`).map((entry) => prefix + entry)) {
            if (isIgnored?.(name))
                continue;
            const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(`${folder}/${name}`);
            if (stat.isDirectory())
                addFolder(`${name}/`, depth + 1);
            else if (!stat.isFile())
                throw new Error(`its ${name} is no regular file`);
            else if ((room -= stat.size) < 0)
                throw new Error(TOO_LARGE);
            else
                files.set(name, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`${folder}/${name}`));
        }
    };
    addFolder('', 1);
    return files;
}
/** With the files of each archive in `charts/` in its place. */
function withSubcharts(entries) {
    const files = new Map();
    let room = MAX_CHART_BYTES;
    const add = (name, content) => {
        if (name.split('/').length > MAX_DEPTH)
            throw new Error(TOO_DEEP);
        if ((room -= content.length) < 0)
            throw new Error(TOO_LARGE);
        const parent = /^((?:charts\/[^/]+\/)*charts\/)[^/]+\.tgz$/.exec(name)?.[1];
        if (parent)
            for (const [inner, data] of unpack(content))
                add(parent + inner, data);
        else
            files.set(name, content);
    };
    for (const [name, content] of entries)
        add(name, content);
    return files;
}
/** Throws when the path holds no readable chart. */
function describeChart(path, files = readChart(path)) {
    const metadata = files.get('Chart.yaml');
    if (!metadata)
        throw new Error('it has no Chart.yaml');
    const { name, version } = (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseAsText */ .vY)(metadata.toString());
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    let bytes = 0;
    let [readsCluster, tellsUpgrades] = [false, false];
    for (const [file, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
        const stable = withoutLocalPaths(file, content);
        hash.update(`${file}\0${stable.length}\0`).update(stable);
        if (!file.startsWith('charts/') || file.endsWith('/values.yaml'))
            bytes += content.length;
        if (!mayBeTemplate(file))
            continue;
        readsCluster ||= mentionsCluster(content);
        tellsUpgrades ||= (0,_template_text_js__WEBPACK_IMPORTED_MODULE_7__/* .usesWord */ .zT)(content, 'IsUpgrade', 'IsInstall');
    }
    const digest = hash.digest('hex');
    const size = [...files.values()].reduce((sum, { length }) => sum + length, 0);
    if (size <= kept.room && !kept.files.has(digest)) {
        kept.files.set(digest, files);
        kept.room -= size;
    }
    return { path, name: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(name), version: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(version), digest, bytes, readsCluster, tellsUpgrades };
}
/** Writes a chart into a private folder, and gives that. Of two files with one name, the later counts. */
function writeChart(scratch, files) {
    // The files have been through .helmignore already, and an archive may name one outside its folder.
    const wanted = [...files].filter(([name]) => name !== '.helmignore' && !name.split('/').includes('..'));
    return (0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeFiles */ .hV)((0,_base_files_js__WEBPACK_IMPORTED_MODULE_5__/* .newFolder */ .lC)(scratch, 'chart'), new Map(wanted));
}
/** A chart of one template, by which helm is asked what only it knows. */
function writeProbeChart(scratch, template) {
    const metadata = 'apiVersion: v2\nname: facts\nversion: 0.0.0\n';
    return writeChart(scratch, Object.entries({ 'Chart.yaml': metadata, 'templates/facts.yaml': template }));
}
/** Every text that a render may take for a template. */
function readTemplates(chart, values) {
    const files = [...filesOf(chart)].filter(([name]) => mayBeTemplate(name));
    return [(0,_base_data_js__WEBPACK_IMPORTED_MODULE_4__/* .toJson */ .aB)(values), ...files.map(([, text]) => text)];
}
/** Any other file may be rendered too, through `tpl`. */
function mayBeTemplate(file) {
    return !/(?:^|\/)crds\/|\.md$/.test(file) || file.includes('templates/');
}
/** helmfile writes the checkout's path into these two when it patches a chart. The subcharts still count. */
function withoutLocalPaths(file, content) {
    if (file === 'Chart.lock')
        return '';
    return file === 'Chart.yaml' ? content.toString().replace(/file:\/\/.*/g, '') : content;
}
function mentionsCluster(text) {
    return (0,_template_text_js__WEBPACK_IMPORTED_MODULE_7__/* .usesWord */ .zT)(text, 'lookup', 'APIVersions');
}
function unpack(archive) {
    const entries = [];
    const parser = new tar__WEBPACK_IMPORTED_MODULE_3__/* .Parser */ .iX({
        onReadEntry: (entry) => {
            const chunks = [];
            entry.on('data', (chunk) => chunks.push(chunk));
            if (entry.type === 'File')
                entry.on('end', () => entries.push([entry.path, Buffer.concat(chunks)]));
        },
    });
    parser.end(gunzip(archive));
    return entries;
}
function gunzip(archive) {
    let tar;
    try {
        tar = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.gunzipSync)(archive, { maxOutputLength: MAX_CHART_BYTES, chunkSize: 2 ** 18 });
    }
    catch (error) {
        const why = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_4__.at)(error, 'code') === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : 'it is no whole gzip archive';
        throw new Error(why, { cause: error });
    }
    // The tar parser would unpack a second layer, which helm does not, and without our limit.
    if (/^(1f8b|28b52ffd)/.test(tar.toString('hex', 0, 4)))
        throw new Error('it is compressed twice');
    return tar;
}


/***/ }),

/***/ 84666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K9: () => (/* binding */ replaceActions),
/* harmony export */   UQ: () => (/* binding */ withHelpers),
/* harmony export */   kP: () => (/* binding */ listActions),
/* harmony export */   kh: () => (/* binding */ UNSTEADY),
/* harmony export */   zT: () => (/* binding */ usesWord)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
// What the text of a Go template says, without rendering it.

/** The functions that can give another result for the same arguments. */
const UNSTEADY = /^(?:now|ago|rand[A-Z]\w+|uuidv4|shuffle|gen[A-Z]\w+|htpasswd|bcrypt|encryptAES|exec|envExec)$/;
/** A string may hold the braces that would otherwise end the action. */
const STRING_OR_END = /"(?:\\.|[^"\\\n])*"|`[^`]*`|'"'|\}\}/g;
/** Where each action starts, and where its code ends. One that is left open ends with the text. */
function* findActions(text) {
    for (let start = text.indexOf('{{'); start >= 0;) {
        const isComment = /^(-\s)?\/\*/.test(text.slice(start + 2, start + 6));
        const from = isComment ? text.indexOf('*/', text.indexOf('/*', start) + 2) : start;
        const end = from < 0 ? text.length : findEnd(text, from);
        yield { start, end, isComment };
        start = text.indexOf('{{', end);
    }
}
/** Every action but the comments. One in a YAML comment runs like any other. */
function* listActions(text) {
    for (const { start, end, isComment } of findActions(text))
        if (!isComment)
            yield { code: text.slice(start + 2, end), start };
}
/** `replace` is given each action and each comment, with its braces. */
function replaceActions(text, replace) {
    let [result, from] = ['', 0];
    for (const { start, end } of findActions(text)) {
        result += text.slice(from, start) + replace(text.slice(start, end + 2));
        from = end + 2;
    }
    return result + text.slice(from);
}
function findEnd(text, start) {
    STRING_OR_END.lastIndex = start;
    for (let match; (match = STRING_OR_END.exec(text));)
        if (match[0] === '}}')
            return match.index;
    return text.length;
}
/** Whether an action has one of these words. In a comment or in plain text, a word does nothing. */
function usesWord(text, ...words) {
    if (!words.some((word) => text.includes(word)))
        return false;
    const word = new RegExp(`(?:\\b|\\\\[nt])(?:${words.join('|')})\\b`);
    for (const { code } of listActions(text.toString()))
        if (word.test(code))
            return true;
    // A chart may put the braces around a value itself, and pass that to `tpl`.
    const call = `\\b(?:${words.join('|')})(?:\\.Has)? \\\\?"`;
    // The first test is many times as fast as the second.
    if (!new RegExp(call).test(text.toString()))
        return false;
    return new RegExp(`^[^#{\\n]*${call}`, 'm').test(text.toString().replace(/\{\{-?\s*\/\*[^]*?(?:\*\/|$)/g, ''));
}
const helpersByChart = new WeakMap();
/** These templates, and the text of each helper that they include, however deeply. */
function withHelpers(files, templates) {
    const helpers = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(helpersByChart, files, () => indexHelpers(files));
    // A set also yields what is added while it is read.
    const reached = new Set(templates);
    for (const text of reached)
        for (const [, name = ''] of text.matchAll(/\b(?:include|template)\s+"([^"]+)"/g))
            reached.add(helpers.get(name) ?? '');
    return [...reached];
}
function indexHelpers(files) {
    const defined = [...files]
        .filter(([path, content]) => path.includes('templates/') && content.includes('define'))
        .flatMap(([, content]) => String(content)
        .split(/\{\{-?\s*define\s+"/)
        .slice(1));
    return new Map(defined.map((text) => [text.slice(0, text.indexOf('"')), text]));
}


/***/ }),

/***/ 83266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TC: () => (/* binding */ findSource),
  x5: () => (/* binding */ locate),
  s: () => (/* binding */ placeInRendered),
  p$: () => (/* binding */ sourceOfLine)
});

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/yaml/outline.ts
var yaml_outline = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/helm/template-text.ts
var template_text = __webpack_require__(84666);
;// CONCATENATED MODULE: ./src/helmfile/template-flow.ts
// The lines of a Go template that can be recognised in its output, and which of them can follow which.


/** Characters of private use, each of which stands in for an action. */
const [VALUE, IF, RANGE, ELSE, END] = ['\uE000', '\uE001', '\uE002', '\uE003', '\uE004'];
const CONTROL = /([\uE001-\uE004])/;
const KINDS = [
    [/^(if|with|define|block)\b/, IF],
    [/^range\b/, RANGE],
    [/^else\b/, ELSE],
    [/^end\b/, END],
    [/^(\/\*|\$\w+\s*:?=)/, ''],
];
class Flow {
    start = { next: [] };
    end = { next: [] };
    lines = [];
    /** The indexes of the lines in which an action writes something. */
    writing = [];
    #followers = new Map();
    constructor(template) {
        let last = this.start;
        const add = (node = { next: [] }) => {
            last.next.push(node);
            return (last = node);
        };
        const open = [];
        const steer = (kind) => {
            if (kind === IF || kind === RANGE)
                open.push({ head: add(), loops: kind === RANGE, exit: { next: [] } });
            if (kind !== ELSE && kind !== END)
                return;
            const block = kind === END ? open.pop() : open.at(-1);
            if (!block)
                return;
            last.next.push(block.loops ? block.head : block.exit);
            last = block.head;
            add(kind === END ? block.exit : undefined);
        };
        for (const [line, text] of mask(template).split('\n').entries()) {
            if (text.includes(VALUE))
                this.writing.push(line);
            const chunks = text.split(CONTROL);
            // A line that is nothing but actions could yield anything, and so proves nothing.
            const telling = chunks.findIndex((chunk) => /\w/.test(chunk));
            for (const [index, chunk] of chunks.entries()) {
                steer(chunk);
                if (index !== telling)
                    continue;
                const whole = (index > 0 ? VALUE : '') + chunk + (index < chunks.length - 1 ? VALUE : '');
                const pieces = whole.split(VALUE).map((piece, at) => (at > 0 ? piece.trim() : piece.trimEnd()));
                this.lines.push(add({ line, pieces, next: [] }));
            }
        }
        add(this.end);
    }
    /** The lines that can come next in the output, and the end if that can. */
    after(node) {
        return (0,data/* remember */.kY)(this.#followers, node, () => {
            const reached = new Set(node.next);
            for (const step of reached)
                if (!step.pieces)
                    for (const next of step.next)
                        reached.add(next);
            return [...reached].filter((step) => step.pieces ?? step === this.end);
        });
    }
}
function canYield({ pieces }, output) {
    const first = pieces?.[0];
    if (!pieces || first === undefined || !output.startsWith(first))
        return false;
    if (pieces.length === 1)
        return output.trimEnd() === first;
    let from = 0;
    return pieces.every((piece) => (from = output.indexOf(piece, from)) >= 0);
}
function mask(template) {
    return (0,template_text/* replaceActions */.K9)(template, (action) => {
        const inner = action.replace(/^\{\{-?\s*/, '');
        const kind = KINDS.find(([pattern]) => pattern.test(inner))?.[1] ?? VALUE;
        return kind + action.replace(/[^\n]/g, '');
    });
}

;// CONCATENATED MODULE: ./src/helmfile/lines.ts
// From a line of what helmfile rendered, back to the line of the file.




/** What it costs to say that an action wrote a line, and to go where the template cannot. */
const [UNMATCHED, JUMP] = [2, 3];
/** Too little to add up to a whole cost. Of two lines that fit, it favours the one without actions. */
const LOOSE = 1e-6;
const MAX_WAYS = 16;
const sources = new WeakMap();
const outlines = new WeakMap();
const origins = new WeakMap();
function findSource({ part, path }) {
    const outline = (0,data/* remember */.kY)(outlines, part, () => new yaml_outline/* Outline */.Rc(part.rendered));
    return sourceOfLine(part, outline.find(path, part.document).line);
}
function locate(written) {
    return findSource(written).place;
}
/** For a file that is rendered whole, as values are. */
function placeInRendered(file, rendered, line) {
    return sourceOfLine({ file, offset: 0, source: (0,files/* readText */.yR)(file) ?? '', rendered }, line).place;
}
function sourceOfLine(part, renderedLine) {
    if (part.includedAt)
        return { place: { ...locate(part.includedAt), approximate: true }, text: '' };
    const source = (0,data/* remember */.kY)(sources, part, () => part.source.split('\n'));
    let origin = { index: renderedLine - 1, approximate: false };
    if (part.source !== part.rendered) {
        const aligned = (0,data/* remember */.kY)(origins, part, () => align(new Flow(part.source), part.rendered.split('\n')));
        origin = aligned[origin.index] ?? { ...origin, approximate: true };
    }
    const { approximate } = origin;
    const index = Math.max(0, Math.min(origin.index, source.length - 1));
    return {
        place: { file: part.file, line: part.offset + index + 1, ...(approximate && { approximate }) },
        text: source[index] ?? '',
    };
}
/** For each rendered line, the line that it came from on the cheapest way through the template. */
function align(flow, rendered) {
    let ways = [{ node: flow.start, matched: false, cost: 0 }];
    for (const line of rendered)
        ways = advance(flow, ways, (node) => canYield(node, line));
    const last = advance(flow, ways, (node) => node === flow.end, Infinity)[0];
    const origins = [];
    let following = Infinity;
    for (let way = last?.before; way?.before; way = way.before) {
        const index = way.node.line ?? -1;
        const limit = following > index ? following : Infinity;
        const writer = () => flow.writing.find((line) => line > index && line < limit) ?? index;
        origins.push({
            index: way.matched ? index : writer(),
            approximate: !way.matched || way.disputed === true,
        });
        if (way.matched)
            following = index;
    }
    return origins.reverse();
}
/** The ways that also explain one more line, the cheapest first. */
function advance(flow, ways, fits, unmatched = UNMATCHED) {
    const next = new Map();
    const offer = (before, node, matched, price) => {
        const isLoose = matched && node.pieces?.length !== 1;
        const way = { before, node, matched, cost: before.cost + price + (isLoose ? LOOSE : 0) };
        const rival = next.get(node);
        if (rival && Math.floor(rival.cost) === Math.floor(way.cost))
            dispute(rival, way);
        if (!rival || way.cost < rival.cost)
            next.set(node, way);
    };
    for (const way of ways)
        for (const node of flow.after(way.node).filter(fits))
            offer(way, node, true, 0);
    const [best] = ways;
    const isStuck = best && !flow.after(best.node).some(fits);
    if (isStuck)
        for (const node of [...flow.lines, flow.end].filter(fits))
            offer(best, node, true, JUMP);
    if (unmatched < Infinity)
        for (const way of ways)
            offer(way, way.node, false, unmatched);
    const sorted = [...next.values()].sort((a, b) => a.cost - b.cost);
    return sorted.slice(0, MAX_WAYS).filter(({ cost }) => cost < (sorted[0]?.cost ?? 0) + JUMP);
}
function dispute(way, rival) {
    while (way && rival && way !== rival && !(way.disputed && rival.disputed)) {
        if (way.node !== rival.node || way.matched !== rival.matched)
            way.disputed = rival.disputed = true;
        way = way.before;
        rival = rival.before;
    }
}


/***/ }),

/***/ 80578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ parseNeed),
/* harmony export */   U8: () => (/* binding */ formatNeed),
/* harmony export */   aJ: () => (/* binding */ ReleaseGraph)
/* harmony export */ });
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52361);
// The releases of a stack as a graph. Every question about `needs` is asked here.

/** A need is `name`, `namespace/name` or `context/namespace/name`, and a context may hold slashes itself. */
function parseNeed(text) {
    const [name = '', namespace, ...context] = text.split('/').reverse();
    return { name, namespace, kubeContext: context.reverse().join('/') || undefined };
}
/** The text by which `release` needs `needed`. A part that is empty keeps its slash, or helmfile reads it as another. */
function formatNeed(needed, release) {
    const { name, namespace, kubeContext = '' } = needed;
    if (kubeContext !== (release.kubeContext ?? ''))
        return `${kubeContext}/${namespace}/${name}`;
    return namespace || release.namespace ? `${namespace}/${name}` : name;
}
class ReleaseGraph {
    #byName;
    #needs = new Map();
    constructor(releases) {
        this.#byName = (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(releases, ({ name }) => name);
    }
    /** The releases that one names under `needs`. helmfile looks for them in its state file alone. */
    needs(release) {
        return (0,_base_data_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.#needs, release, () => release.needs.map(parseNeed).flatMap((need) => {
            const { name, namespace = release.namespace, kubeContext = release.kubeContext } = need;
            const namesakes = (this.#byName.get(name) ?? []).filter((other) => other.stateFile === release.stateFile && other.namespace === namespace);
            const inContext = namesakes.filter((other) => other.kubeContext === kubeContext);
            return inContext.length > 0 ? inContext : namesakes;
        }));
    }
    /** The selected releases, and all that they need, directly or through others. */
    withNeeds(selected) {
        const reached = new Set(selected);
        // A set also yields what is added while it is read.
        for (const release of reached)
            for (const needed of this.needs(release))
                reached.add(needed);
        return reached;
    }
    dependsOn(release, other) {
        return this.withNeeds(this.needs(release)).has(other);
    }
}


/***/ }),

/***/ 10643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _base_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93179);
/* harmony import */ var _checks_all_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44530);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32794);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25594);




const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
/** `docsUrl` is the address of docs/rules.md. */
function renderSarif(report, docsUrl) {
    const used = new Set(report.findings.map(({ rule }) => rule));
    const rules = _checks_all_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.filter(({ id }) => used.has(id));
    const endedEarly = rules.some(({ step, severity }) => step === 'run' && severity === 'error');
    const notes = report.unchecked.map((text) => ({ level: 'note', message: asText(text) }));
    const run = {
        tool: { driver: { name: 'helmfile-gate', rules: rules.map((rule) => describeRule(rule, docsUrl)) } },
        invocations: [{ executionSuccessful: !endedEarly, toolExecutionNotifications: notes }],
        results: report.findings.map((finding) => describeFinding(finding, report)),
    };
    const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_3__/* .renderJson */ .h)({ $schema, version: '2.1.0', runs: [run] });
}
function describeRule({ id, severity, docs }, docsUrl) {
    const help = [docs.finds, docs.fix].filter(Boolean).join('\n\n');
    return {
        id,
        shortDescription: { text: id },
        // GitHub takes at most 1,024 characters here.
        fullDescription: { text: docs.finds.slice(0, 1024) },
        help: { text: help, markdown: help },
        helpUri: docsUrl && `${docsUrl}#${id}`,
        defaultConfiguration: { level: LEVELS[severity] },
    };
}
function describeFinding(finding, report) {
    const { rule, severity, message, file, release, namespace, environment, kubeContext, object, approximate } = finding;
    const outside = file && !(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isInRepository */ .cC)(file) ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .placeText */ .Z9)(finding) : '';
    return {
        ruleId: rule,
        level: LEVELS[severity],
        message: asText([outside, (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .findingSubject */ .Gv)(finding, report), message].filter(Boolean).join(': ')),
        locations: [locate(finding)],
        properties: { release, namespace, environment, kubeContext, object, approximate },
    };
}
/** GitHub refuses a whole file for one result without a place, so such a finding gets the repository's root. */
function locate({ file, line }) {
    if (!(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isInRepository */ .cC)(file))
        return { physicalLocation: { artifactLocation: { uri: '.' } } };
    const uri = Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
    return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line ?? 1 } } };
}
/** SARIF reads `[text](target)` as a link even in plain text. */
function asText(text) {
    return { text: text.includes('](') ? (0,_base_log_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text).replace(/[\\[\]]/g, '\\$&') : (0,_base_log_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text) };
}


/***/ })

};
