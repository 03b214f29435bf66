export const id = 661;
export const ids = [661];
export const modules = {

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

/***/ 84910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BQ: () => (/* binding */ readHelmError),
/* harmony export */   Fs: () => (/* binding */ helm),
/* harmony export */   GL: () => (/* binding */ parseRenderError),
/* harmony export */   d7: () => (/* binding */ isHelm4)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
// Runs helm, and reads what it says when it fails.


/** For every call but those that change a release, which have helm's own `--timeout`. */
const CALL_LIMIT_MS = 5 * 60_000;
function helm(context, args, options = {}) {
    const { tools, signal } = context;
    const env = { ...tune(args), ...context.env };
    return (0,_base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .run */ .eF)(tools.helm.path, args, { env, signal, timeoutMs: CALL_LIMIT_MS, ...options });
}
/**
 * helm spends a third of its start on unpacking the help texts of kubectl, which it never prints
 * (LoadTranslations in k8s.io/kubectl/pkg/util/i18n). In French it has hardly any to unpack.
 */
const QUICK_START = { LC_MESSAGES: 'fr_FR.UTF-8' };
/** Trades memory for speed: most in a local render, less with a server, and not where helm may read a large index. */
function tune([command = '', ...rest]) {
    if (['pull', 'repo'].includes(command))
        return {};
    if (command !== 'template' || rest.includes('--dry-run=server'))
        return { GOGC: '300' };
    const startsProgram = rest.some((word) => word.startsWith('--post-renderer'));
    return { ..._base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .BRIEF_GO_PROGRAM */ .H1, GOMEMLIMIT: '280MiB', ...(!startsProgram && QUICK_START) };
}
function isHelm4(context) {
    return !context.tools.helm.version.startsWith('3.');
}
/** Why helm failed, in its own words, without its warnings and its advice to use `--debug`. */
function readHelmError({ code, stderr }) {
    const text = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(stderr);
    const reason = text
        .slice(Math.max(0, text.search(/^Error: /m)))
        .replace(/^Error: (?:(?:UPGRADE|INSTALLATION) FAILED: )?(?:1 error occurred:\s*\* )?/, '')
        .replace(/^Use --debug flag.*$/m, '')
        .replace(/\n\s*\n/g, '\n')
        .trim();
    return reason || `helm ended with exit code ${code}`;
}
/** Where a render went wrong. */
function parseRenderError(reason) {
    // go-yaml names no line for a fault on the first one, nor for one of the encoding.
    const [, file, fileLine, what = ''] = /^failed to parse ([^:]+): .*yaml: (?:line (\d+): |(?!unmarshal))(.*)/.exec(reason) ?? [];
    const [, pointer, extra, dotted] = /^- (?:at '\/?([^']*)': (?:additional properties '([^']+)')?|([\w.-]+): )/m.exec(reason) ?? [];
    const valuePath = [...(pointer?.split('/') ?? dotted?.split('.') ?? []), extra ?? ''].filter(Boolean);
    const [, path, exact, rest = ''] = /[\w.-]\/((?:charts\/[\w.-]+\/){0,32}templates\/[^\s:)]+)(?::(\d+))?([^]*)/.exec(reason) ?? [];
    const line = exact
        ? { line: Number(exact) }
        : { line: Number(/line (\d+)/.exec(rest)?.[1] ?? 1), approximate: true };
    return {
        ...(file && { valuesFile: { path: file, line: Number(fileLine) || undefined, what } }),
        ...(valuePath.length > 0 && { valuePath }),
        ...(path && { template: { path, ...line } }),
        blamesValues: reason.includes('execution error at'),
    };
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

/***/ 54891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: () => (/* binding */ DONE),
/* harmony export */   MM: () => (/* binding */ withRelay),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2571);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26774);
/* harmony import */ var _base_log_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93179);
/* harmony import */ var _helm_call_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87370);
// The program that helmfile takes for helm. It hands each call to this process and repeats the reply.









const DONE = { code: 0, stdout: '', stderr: '' };
function refusal(reason) {
    return { code: 1, stdout: '', stderr: `Error: ${reason}\n` };
}
// Both FIFOs are opened for reading and writing, so that neither side blocks on a side that has died.
// A stack makes hundreds of calls, so the script starts no program that it can do without: a call takes the first
// free slot by creating its `.args` file, and the slot's FIFO stays for the next call.
const SCRIPT = `#!/bin/sh
slot=0
set -C
until call="\${0%/*}/$slot" && true 2>/dev/null >"$call.args"; do
  [ $((slot += 1)) -lt 10000 ] || { echo "Error: cannot write $call.args" >&2; exit 1; }
done
printf '%s\\0' $# "$PWD" "$@" >>"$call.args" || exit 1
[ /dev/stdin -ef /dev/null ] || cat >>"$call.args" || exit 1
[ -p "$call.done" ] || mkfifo "$call.done" || exit 1
exec 3<>"$call.done" 4<>"\${0%/*}/calls"
echo $slot $PPID >&4
read -r code streams <&3
case $streams in *out*) cat "$call.out" ;; esac
case $streams in *err) cat "$call.err" >&2 ;; esac
echo $slot free >&4
exit "$code"
`;
/** Gives `work` the path of the relay, and returns once every call that began has been answered. */
async function withRelay(scratch, answer, work) {
    const folder = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_6__/* .newFolder */ .lC)(scratch, 'relay');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'helm'), SCRIPT, { mode: 0o700 });
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('mkfifo', [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'calls')], { stdio: 'pipe' });
    const calls = new node_net__WEBPACK_IMPORTED_MODULE_2__.Socket({ fd: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'calls'), BOTH_WAYS), writable: false });
    const replies = [];
    let firstCaller;
    (0,node_readline__WEBPACK_IMPORTED_MODULE_4__.createInterface)({ input: calls }).on('line', (line) => {
        const [slot = '', caller] = line.split(' ');
        const isOwn = ({ command }) => {
            // helmfile asks for helm's version before it runs anything else, but for a plugin that decrypts.
            if (command === 'version')
                firstCaller ??= caller;
            return caller === (firstCaller ?? caller);
        };
        if (caller === 'free')
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, `${slot}.args`), { force: true });
        else
            replies.push(reply((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, slot), (call, args) => answer(call, args, isOwn(call))));
    });
    try {
        return await work((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'helm'));
    }
    finally {
        calls.destroy();
        await Promise.allSettled(replies);
    }
}
const BOTH_WAYS = node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_RDWR | node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.O_NONBLOCK;
async function reply(call, answer) {
    let exit;
    let ended;
    try {
        const [count, cwd = '', ...rest] = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`${call}.args`, 'utf8').split('\0');
        const args = rest.splice(0, Number(count));
        ended = (0,_base_log_js__WEBPACK_IMPORTED_MODULE_7__/* .announceCall */ .aN)('relay', ['helm', ...args]);
        exit = await answer((0,_helm_call_js__WEBPACK_IMPORTED_MODULE_8__/* .parseCall */ .Mf)(args, cwd, rest.join('\0')), args);
    }
    catch (error) {
        exit = refusal((0,_base_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
    }
    ended?.(`exit ${exit.code}`);
    const streams = Object.entries({ out: exit.stdout, err: exit.stderr }).filter(([, text]) => text);
    for (const [name, text] of streams)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(`${call}.${name}`, text);
    const line = `${exit.code} ${streams.map(([name]) => name).join()}\n`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(`${call}.done`, line, { flag: BOTH_WAYS });
}


/***/ }),

/***/ 90429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ej: () => (/* binding */ NOTHING_MATCHES),
  IL: () => (/* binding */ clearCache),
  NL: () => (/* binding */ flagOverride),
  x1: () => (/* binding */ helmfileIsAtLeast),
  fH: () => (/* binding */ helmfileTemp),
  _6: () => (/* binding */ runHelmfile),
  Ep: () => (/* binding */ showHookLogs),
  _z: () => (/* binding */ withLazyCollector)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/failure.ts
var base_failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/helm/call.ts
var call = __webpack_require__(87370);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/tools/tools.ts
var tools_tools = __webpack_require__(41040);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
;// CONCATENATED MODULE: ./src/helmfile/kustomize.ts
// helmfile runs kustomize for patches, transformers and kustomize folders. A hook or a remote folder can bring
// such a need unseen, so it is installed when helmfile first calls it.



/** What the script asks the relay. The answer is the path of the real program. */
const FIND_KUSTOMIZE = 'find-kustomize';
/** Puts a script of that name into the folder beside the relay that comes first on helmfile's `PATH`. */
function offerKustomize(relay) {
    const script = `#!/bin/sh\nreal=$(${(0,words/* quoteForShell */.eC)(relay)} ${FIND_KUSTOMIZE} </dev/null) && exec "$real" "$@"\n`;
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)((0,external_node_path_.dirname)(relay), 'bin', 'kustomize'), script, { mode: 0o700 });
}

// EXTERNAL MODULE: ./src/helmfile/relay.ts
var relay = __webpack_require__(54891);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/helmfile/sops/leftovers.ts
// helmfile writes what was decrypted beside the encrypted file, as `secret<digits><extension>`, and removes it a
// moment later (DecryptSecret in pkg/helmexec/exec.go). If it is killed in between, a shell that outlives this
// process removes the file.





/** Its arguments are the extension, and the names that were there before, between slashes. */
const SWEEP = `for file in secret[0-9]*"$1"; do
  stem=\${file%"$1"}
  case \${stem#secret} in *[!0-9]*) continue ;; esac
  case $2 in */"$file"/*) ;; *) rm -f -- "$file" ;; esac
done`;
/** Its input closes with no line when this process ends. helmfile may outlive that by a second. */
const WATCHER = `read -r line || for pause in 1 1 0; do\n${SWEEP}\nsleep $pause\ndone`;
/** For one run of helmfile. */
class Leftovers {
    #watchers = new Map();
    /** Call it before helmfile is given the decrypted text of `path`. */
    watch(path) {
        const [cwd, extension] = [(0,external_node_path_.dirname)(path), (0,external_node_path_.extname)(path)];
        (0,data/* remember */.kY)(this.#watchers, `${cwd}/${extension}`, () => {
            const before = (0,files/* namesIn */.wX)(cwd).filter((name) => /^secret\d/.test(name));
            const args = ['sh', extension, `/${before.join('/')}/`];
            const sweep = () => void (0,external_node_child_process_.spawnSync)('/bin/sh', ['-c', SWEEP, ...args], { cwd });
            const pipe = (0,base_process/* startWatcher */.N6)(WATCHER, args, cwd);
            process.setMaxListeners(0).on('exit', sweep);
            return () => {
                process.off('exit', sweep);
                pipe.end('\n');
            };
        });
    }
    /** helmfile has ended by itself, so it has removed its files. */
    release() {
        for (const release of this.#watchers.values())
            release();
    }
}

// EXTERNAL MODULE: ./src/helmfile/sops/plugin.ts
var sops_plugin = __webpack_require__(78557);
;// CONCATENATED MODULE: ./src/helmfile/run.ts
// Starts helmfile, with the flags that its version knows and folders of its own.













/** For every command but apply and destroy, whose releases have helm's own `--timeout`. */
const LIMIT_MS = 20 * 60_000;
const SMALL_STACK = 50;
/** helmfile's exit code when the selectors choose no release. */
const NOTHING_MATCHES = 3;
const ENDED_BY_ITSELF = [0, 1, NOTHING_MATCHES];
function helmfileIsAtLeast({ tools }, version) {
    return (0,tools_tools/* isWithin */.UO)(tools.helmfile?.version, `>=${version}`);
}
/** What a flag, or since helmfile 1.5.2 its variable, puts in the place of every release's own. */
function flagOverride(context, flag) {
    const { options, env } = context;
    const variables = {
        '--chart': undefined,
        '--namespace': env.HELMFILE_NAMESPACE,
        '--kube-context': env.HELMFILE_KUBE_CONTEXT,
    };
    const given = flag === '--kube-context' ? options.kubeContext : (0,call/* flagValue */.y6)((0,call/* parseFlags */.bQ)(options.helmfileFlags.load), flag);
    return given ?? ((helmfileIsAtLeast(context, '1.5.2') && variables[flag]) || undefined);
}
/**
 * helmfile spends a sixth of its time collecting garbage, of which a small stack leaves little. Its hooks inherit the
 * setting, so it is for a run that has none. While `releases` is not known, neither is that, and the setting is mild.
 */
function withLazyCollector(context, releases) {
    const tuning = releases === undefined ? { GOGC: '200' } : releases <= SMALL_STACK && base_process/* BRIEF_GO_PROGRAM */.H1;
    return { ...context, env: { ...tuning, ...context.env } };
}
/** Passes on what the hooks with `showlogs` print, and nothing else. */
function showHookLogs({ log }) {
    return (line) => {
        if (/^hook\[[^\]]*\] logs \|/.test(line))
            log.info(line);
    };
}
/** Where helmfile generates charts and writes values files. */
function helmfileTemp({ scratch }) {
    return (0,external_node_path_.join)(scratch, 'tmp');
}
/** helmfile keeps an OCI chart under its repository's name, which may mean another address in the next environment. */
function cacheOf({ scratch }, { file, environment }) {
    return (0,external_node_path_.join)(scratch, 'cache', (0,data/* sha256 */.sc)(JSON.stringify([file, environment])).slice(0, 8));
}
/** So that the next run asks the relay for every chart again. */
function clearCache(context, target) {
    (0,external_node_fs_.rmSync)(cacheOf(context, target), { recursive: true, force: true });
}
async function runHelmfile(context, target, invocation) {
    const { options, tools, scratch, signal } = context;
    const { args, selectors, onLine, onLog } = invocation;
    (0,external_node_fs_.mkdirSync)(helmfileTemp(context), { recursive: true });
    const env = {
        ...context.env,
        PWD: options.workingDirectory,
        TMPDIR: helmfileTemp(context),
        HELMFILE_TEMPDIR: helmfileTemp(context),
        HELMFILE_CACHE_HOME: cacheOf(context, target),
        HELMFILE_UPGRADE_NOTICE_DISABLED: '1',
    };
    const flags = [
        '--no-color',
        ...(onLog ? ['--log-level=debug'] : []),
        `--environment=${target.environment}`,
        ...(target.file ? [`--file=${target.file}`] : []),
        ...(options.kubeContext ? [`--kube-context=${options.kubeContext}`] : []),
        ...(helmfileIsAtLeast(context, '1.3.0') ? ['--sequential-helmfiles'] : []),
        ...selectors.map((selector) => `--selector=${selector}`),
        ...options.helmfileFlags.load,
    ];
    let failure;
    const leftovers = new Leftovers();
    // That sops or kustomize cannot be installed ends the run; it is no fault of a release.
    const keepFailure = (error) => {
        if (error instanceof base_failure/* Failure */.HR)
            failure = error;
        throw error;
    };
    const decrypt = (file) => context.decryptor.decrypt(context, file).then(({ text }) => {
        leftovers.watch(file);
        return { ...relay/* DONE */.DH, stdout: text };
    }, keepFailure);
    const answer = async (call, raw, isOwn) => {
        const file = (0,sops_plugin/* fileToDecrypt */.PK)(call);
        if (file)
            return decrypt(file);
        if (call.command === FIND_KUSTOMIZE)
            return tools.install('kustomize').then(({ path }) => ({ ...relay/* DONE */.DH, stdout: path }), keepFailure);
        if (!isOwn && ['pull', 'template'].includes(call.command))
            return answerKustomize(context, call, raw);
        return (await invocation.answer?.(call)) ?? usualAnswer(context, call, raw);
    };
    const exit = await (0,relay/* withRelay */.MM)(scratch, answer, (relay) => {
        const intercepted = (0,sops_plugin/* interceptSecrets */.gc)(context, relay);
        if (tools.suppliesKustomize)
            offerKustomize(relay);
        return (0,base_process/* run */.eF)(tools.helmfile?.path ?? 'helmfile', [`--helm-binary=${relay}`, ...flags, ...args], {
            cwd: options.workingDirectory,
            env: { ...env, ...intercepted },
            signal,
            onLine,
            onLog,
            timeoutMs: ['apply', 'destroy'].includes(args[0] ?? '') ? undefined : LIMIT_MS,
        });
    });
    if (ENDED_BY_ITSELF.includes(exit.code) && !signal.aborted)
        leftovers.release();
    if (failure)
        throw failure;
    return exit;
}
/** kustomize inflates its `helmCharts` with the real helm, for which it keeps no list of repositories. */
function answerKustomize(context, { cwd, input }, args) {
    const home = (0,files/* newFolder */.lC)(context.scratch, 'kustomize');
    const env = { ...context.env, HELM_REPOSITORY_CONFIG: (0,external_node_path_.join)(home, 'none.yaml'), HELM_REPOSITORY_CACHE: home };
    return (0,helm/* helm */.Fs)({ ...context, env }, args, { cwd, input });
}
/** The store fetches what a pin needs, so a repository that no release uses is never asked. */
function usualAnswer(context, call, args) {
    if (call.command === 'version')
        return { ...relay/* DONE */.DH, stdout: `v${context.tools.helm.version}\n` };
    if (['repo add', 'repo update', 'registry login'].includes(call.command))
        return relay/* DONE */.DH;
    return (0,helm/* helm */.Fs)(context, args, { cwd: call.cwd, input: call.input });
}


/***/ }),

/***/ 25076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R3: () => (/* binding */ VARIATIONS),
/* harmony export */   aK: () => (/* binding */ makeText),
/* harmony export */   tk: () => (/* binding */ vary)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
// Made-up values that take the place of secrets.


const LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789';
const GROUP = 4;
const MIN_LENGTH = 12;
let groups;
/** Text made of these is a valid name, label and image tag, and also the base64 of plain letters and digits. */
function listGroups() {
    const extend = (starts) => starts.flatMap((start) => Array.from(LETTERS, (next) => start + next));
    const decodesPlainly = (group) => /^[a-z\d]+$/i.test(Buffer.from(group, 'base64').toString('latin1'));
    const pairs = extend(Array.from('abcde')).filter(decodesPlainly);
    return (groups ??= extend(extend(pairs).filter(decodesPlainly)).filter(decodesPlainly));
}
/** At least `length` characters, the same for the same seed. `fits` is asked about each character's position. */
function makeText(seed, length, fits = () => true) {
    const choices = groups ?? listGroups();
    const total = Math.max(MIN_LENGTH, Math.ceil(length / GROUP) * GROUP);
    let state = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(seed).digest().readUInt32BE();
    let text = '';
    while (text.length < total) {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        const group = choices[Math.floor((state / 2 ** 32) * choices.length)] ?? '';
        if (Array.from(group).every((char, offset) => fits(char, text.length + offset, total)))
            text += group;
    }
    return text;
}
/**
 * A value of the same type and shape that shares nothing with the given one. It has another length, and differs
 * at every position from either end and in either case, so that no cut of the two is the same.
 */
function vary(value) {
    if (typeof value === 'boolean')
        return !value;
    if (typeof value === 'number' || typeof value === 'bigint')
        return varyNumber(String(value));
    if (Array.isArray(value))
        return value.map(vary);
    if ((0,_base_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)(value))
        return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, vary(child)]));
    if (typeof value !== 'string')
        return value;
    // Templates cut bytes, not characters.
    const real = Buffer.from(value.toLowerCase()).toString('latin1');
    // The first character of base64 holds only the upper six bits of the first byte.
    const startsAlike = (char) => char.charCodeAt(0) >> 2 === real.charCodeAt(0) >> 2;
    return makeText(value, real.length + 1, (char, index, length) => char !== real[index] &&
        char !== real[real.length - length + index] &&
        (index > 0 || !startsAlike(char)));
}
/** A text with the same punctuation and length, in which every letter and digit is another of its kind. */
function scramble(value) {
    if (typeof value !== 'string')
        return vary(value);
    const shifts = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(value).digest();
    return value.replace(/[\p{L}\p{N}]/gu, (char, at) => {
        const alphabet = /[A-Z]/.test(char) ? 65 : 97;
        const [first, size] = /\d/.test(char) ? [48, 10] : [alphabet, 26];
        const shift = 1 + ((shifts[at % shifts.length] ?? 0) % (size - 1));
        return String.fromCharCode(first + ((char.charCodeAt(0) - first + shift) % size));
    });
}
/** For repeating a failure. Its cause is often a secret's punctuation, which only the second keeps. */
const VARIATIONS = [vary, scramble];
/** One digit longer, and odd where the real one is even. */
function varyNumber(real) {
    const digits = real.replace(/\D/g, '').slice(0, 14);
    const isEven = Number(real.at(-1)) % 2 === 0;
    const varied = Array.from({ length: digits.length + 1 }, (_, index) => {
        const last = isEven ? '135' : '246';
        const choices = Array.from(index === digits.length ? last : '123');
        return choices.find((digit) => digit !== digits[index] && digit !== digits[index - 1]);
    });
    return Number(varied.join('') + (real.includes('.') ? '.5' : ''));
}


/***/ }),

/***/ 78557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PK: () => (/* binding */ fileToDecrypt),
/* harmony export */   PT: () => (/* binding */ findOwnPlugin),
/* harmony export */   gc: () => (/* binding */ interceptSecrets)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97184);
/* harmony import */ var _tools_plugins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29679);
// Brings helmfile's `helm secrets decrypt FILE` to the relay. helmfile first looks for a plugin of that name, and
// it asks for an environment's secrets before it applies --helm-binary (pkg/state/create.go, 1.1 to 1.7).




/** From version 4 on, helmfile says `decrypt` and takes the answer as it is. */
const MANIFEST = 'name: secrets\nversion: 4.0.0\ncommand: $HELM_PLUGIN_DIR/run\n';
function findOwnPlugin(env) {
    return (0,_tools_plugins_js__WEBPACK_IMPORTED_MODULE_3__/* .listPlugins */ .Nj)(env).find(({ name }) => name === 'secrets');
}
/** The file that a call wants decrypted; nothing for any other call. */
function fileToDecrypt({ command, operands }) {
    return command === 'secrets decrypt' || command === 'secrets view' ? operands[0] : undefined;
}
/**
 * Writes a private plugin and a `helm` beside the relay, and gives the variables that make helmfile find them.
 * That `helm` hands every other call to the real one with the user's own plugins, so hooks notice nothing.
 */
function interceptSecrets({ env, tools }, relay) {
    const bin = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(relay), 'bin');
    const plugins = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(relay), 'plugins');
    const write = (folder, name, text) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), text, { mode: 0o700 });
    };
    const [toRelay, toHelm] = [relay, tools.helm.path].map(_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteForShell */ .eC);
    write(bin, 'helm', `#!/bin/sh
case " $*" in *" secrets decrypt /"* | *" secrets view /"*)
  for last; do :; done
  [ "\${last#/}" = "$last" ] || exec ${toRelay ?? ''} secrets decrypt "$last" </dev/null
esac
HELM_PLUGINS=\${HELM_PLUGINS%${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteForShell */ .eC)(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter + plugins)}}
exec ${toHelm ?? ''} "$@"
`);
    const PATH = [bin, env.PATH].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    if (findOwnPlugin(env))
        return { PATH };
    write((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(plugins, 'secrets'), 'plugin.yaml', MANIFEST);
    // A state's `helmBinary` is not looked for on the PATH, and comes this way.
    write((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(plugins, 'secrets'), 'run', `#!/bin/sh\nexec ${toRelay ?? ''} secrets "$@" </dev/null\n`);
    return { PATH, HELM_PLUGINS: [...(0,_tools_plugins_js__WEBPACK_IMPORTED_MODULE_3__/* .pluginDirectories */ .lo)(env), plugins].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) };
}


/***/ }),

/***/ 86583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z0: () => (/* binding */ StateReader),
/* harmony export */   rN: () => (/* binding */ readEveryState)
/* harmony export */ });
/* unused harmony export DebugTrace */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_async_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71893);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52361);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(90429);
/* harmony import */ var _states_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53414);
// Reads the state files of a run. What a templated or remote one became is taken from the debug log of a helmfile
// command, while that command runs. The log holds secrets, and is never shown.







class DebugTrace {
    /** helmfile has passed over a nested state, because the selectors rule it out. */
    isPartial = false;
    /** How many releases helmfile says it has selected, with those that are not to be installed. */
    selected = 0;
    #rendersYaml;
    #parts = new Map();
    /** How many renderings of each part have been asked for. */
    #taken = new Map();
    #remotes = new Map();
    #cwd;
    #unfinishedLine = '';
    #open;
    #hasEnded = false;
    #wake;
    constructor(cwd, rendersYaml = false) {
        this.#cwd = cwd;
        this.#rendersYaml = rendersYaml;
    }
    write(text) {
        const [first = '', ...rest] = text.split('\n');
        const lines = [this.#unfinishedLine + first, ...rest];
        this.#unfinishedLine = lines.pop() ?? '';
        for (const line of lines)
            this.#read(line);
        this.#wake?.();
    }
    end() {
        this.#hasEnded = true;
        this.write('\n\n');
    }
    get isUnderstood() {
        return this.#taken.size === 0 || this.#parts.size > 0;
    }
    async next(file, part, source) {
        if (!source.includes('{{') || !(this.#rendersYaml || file.endsWith('.gotmpl')))
            return source;
        const key = `${file}.part.${part}`;
        const index = this.#taken.get(key) ?? 0;
        this.#taken.set(key, index + 1);
        return ((await this.#waitFor(() => this.#parts.get(key)?.[index])) ?? this.#parts.get(key)?.at(-1) ?? source);
    }
    async localCopy(address) {
        return (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isRemote */ .Vx)(address) ? this.#waitFor(() => this.#remotes.get(address)) : undefined;
    }
    async #waitFor(find) {
        while (find() === undefined && !this.#hasEnded)
            await new Promise((wake) => (this.#wake = wake));
        return find();
    }
    #read(line) {
        if (this.#open) {
            const { part, lines } = this.#open;
            const prefix = `${String(lines.length).padStart(2)}: `;
            if (line.startsWith(prefix))
                return void lines.push(line.slice(prefix.length));
            (0,_base_data_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.#parts, part, () => []).push(lines.join('\n'));
        }
        const part = /^rendering result of "(.*)":$/.exec(line)?.[1];
        this.#open = part === undefined ? undefined : { part: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(this.#cwd, part), lines: [] };
        this.#cwd = /^changing working directory (?:back )?to "(.*)"$/.exec(line)?.[1] ?? this.#cwd;
        const [, address, local] = /^fetched remote "(.*)" to local cache "(.*?)"/.exec(line) ?? [];
        if (address && local)
            this.#remotes.set(address, local);
        this.selected += Number(/^(\d+) release\(s\)(?: matching .*)? found in /.exec(line)?.[1] ?? 0);
        this.isPartial ||= line.startsWith('skipping subhelmfile ');
    }
}
class StateReader {
    /** Those that have been read so far. */
    states = [];
    trace;
    /** Every state has been read. Without a template or a remote file, that is so before helmfile starts. */
    isDone = false;
    #reading;
    constructor(context, target, onState) {
        const { options, env } = context;
        this.trace = new DebugTrace(options.workingDirectory, env.HELMFILE_RENDER_YAML === 'true');
        this.#reading = (0,_base_async_js__WEBPACK_IMPORTED_MODULE_2__/* .awaitedLater */ .kW)(this.#readAll(context, target, onState));
    }
    /** Reads as far as the log allows. What helmfile logged before it called the relay is in by then. */
    async catchUp() {
        await Promise.race([this.#reading, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)().then(() => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)())]);
    }
    /** For the helmfile command whose log is to be read. */
    get onLog() {
        return this.isDone ? undefined : (text) => this.trace.write(text);
    }
    /** Once that command has ended. A part that it did not render is taken as it is written. */
    async finish() {
        this.trace.end();
        await this.#reading;
    }
    async #readAll(context, { file, environment }, onState) {
        const { workingDirectory: cwd, helmfileFlags } = context.options;
        const entry = (await this.trace.localCopy(file ?? '')) ?? (0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .findEntryPoint */ .ch)(file, cwd, context.env);
        const hasValues = helmfileFlags.load.some((flag) => flag.startsWith('--state-values-'));
        const start = { cwd, hasValues, environment, entersFolders: !(0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .helmfileIsAtLeast */ .x1)(context, '1.2.0') };
        for await (const state of entry ? (0,_states_js__WEBPACK_IMPORTED_MODULE_6__/* .readStates */ .rs)(entry, start, this.trace) : []) {
            this.states.push(state);
            onState?.(this.states.length);
        }
        this.isDone = true;
    }
}
/** `repos` loads every state file, however many there are, and runs no hook. */
async function readEveryState(context, target) {
    const reader = new StateReader(context, target);
    await reader.catchUp();
    if (!reader.isDone)
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .runHelmfile */ ._6)(context, target, { args: ['repos'], selectors: [], onLog: reader.onLog });
    await reader.finish();
    return reader;
}


/***/ })

};
