export const id = 752;
export const ids = [752];
export const modules = {

/***/ 51752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeManifests: () => (/* binding */ writeManifests)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/release.ts
var release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/base/yaml/construct.ts
var construct = __webpack_require__(43324);
// EXTERNAL MODULE: ./src/helm/release-state.ts
var release_state = __webpack_require__(79273);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var states = __webpack_require__(53414);
// EXTERNAL MODULE: ./src/secrets/fields.ts + 1 modules
var fields = __webpack_require__(10121);
// EXTERNAL MODULE: ./src/secrets/flow.ts
var flow = __webpack_require__(40541);
// EXTERNAL MODULE: ./src/secrets/trace.ts
var trace = __webpack_require__(29596);
// EXTERNAL MODULE: ./src/secrets/variant.ts
var variant = __webpack_require__(23420);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var inputs = __webpack_require__(97428);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/renderer.ts + 2 modules
var helm_renderer = __webpack_require__(63898);
// EXTERNAL MODULE: ./src/helm/template-text.ts
var template_text = __webpack_require__(84666);
// EXTERNAL MODULE: ./src/secrets/secrecy.ts
var secrecy = __webpack_require__(43405);
// EXTERNAL MODULE: ./src/stack/second-render.ts + 1 modules
var second_render = __webpack_require__(20163);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack_stack = __webpack_require__(92080);
;// CONCATENATED MODULE: ./src/stack/repeat-render.ts
// Renders a release again from the same inputs, as if on another day, to see which fields are random or a time.














/** More than a year, and no whole number of weeks, days, hours or minutes. */
const LATER_SECONDS = ((402 * 24 + 5) * 60 + 7) * 60 + 11;
/** Text in quotes is matched too, so that a word in it is not taken for a function. */
const FUNCTION = /"(?:[^"\\]|\\.)*"|`[^`]*`|(?<![\w.$])[a-z]\w*/g;
/** Two renders can agree on these by chance. Each replacement gives what the function itself never does. */
const REPLACEMENTS = new Map([
    ['now', `(dateModify "${LATER_SECONDS}s" now)`],
    ['randInt', 'add 1000003'],
    ...['Alpha', 'AlphaNum', 'Numeric', 'Ascii'].map((kind) => [`rand${kind}`, 'printf "%vq"']),
]);
/** Each release's renders to hold the first against. None when it need not, and nothing when it could not be. */
async function repeatRenders(context, stack, clusters) {
    const TZ = writeLaterZone(context.scratch);
    // A time in UTC, or in seconds since 1970, takes no notice of the zone.
    const nextSecond = (0,promises_.setTimeout)(1000);
    const releases = stack.releases.filter(stack_stack/* isRendered */.Ih);
    const reruns = new Map();
    for (const [run, ofRun] of (0,data/* groupBy */.$z)(releases, (release) => release.run)) {
        const isUnsteady = (0,secrecy/* readSources */.tW)(run.inventory).some(callsUnsteady);
        // helmfile has rendered a generated chart already, so only helmfile can repeat that.
        const wanted = ofRun.filter(({ job }) => isUnsteady || job.chart.generated);
        if (wanted.length === 0)
            continue;
        await nextSecond;
        const { jobs } = await (0,second_render/* rerun */.nt)({ ...run.context, env: { ...run.context.env, TZ } }, run, stack.releases, wanted);
        for (const release of wanted)
            reruns.set(release, jobs.get(release));
    }
    const renderer = new helm_renderer/* Renderer */.A({ ...context, env: { ...context.env, TZ } }, clusters);
    const repeat = async (release) => {
        const job = reruns.has(release) ? reruns.get(release) : release.job;
        if (!job)
            return undefined;
        const { chart, values } = job;
        const isSteady = !values.hasPostRenderer && !(0,helm_chart/* readTemplates */.QT)(chart, {}).map(String).some(callsUnsteady);
        if (job === release.job && isSteady && !(0,data/* toJson */.aB)(values.values).includes('{{'))
            return [];
        await nextSecond;
        const charts = new Set([chart, replaceFunctions(chart, context.scratch)]);
        const addedApis = release.inputs.capabilities.slice(job.capabilities.length);
        const renders = await (0,base_async/* settle */.G9)([...charts].map((variant) => renderer.render({ ...job, chart: variant }, addedApis)));
        const isSpelledOut = (0,variant/* indexChart */.$V)(release.job);
        const traces = renders.flatMap((again) => 'render' in again
            ? new trace/* Trace */.C(release.render.objects, { objects: again.render.objects, isSpelledOut })
            : []);
        return traces.length > 0 ? traces : undefined;
    };
    const all = [...releases, ...stack.catalogue.filter(stack_stack/* isRendered */.Ih)];
    return new Map(await (0,base_async/* settle */.G9)(all.map(async (release) => [release, await repeat(release)])));
}
function callsUnsteady(text) {
    return [...(0,template_text/* listActions */.kP)(text)].some(({ code }) => code.match(FUNCTION)?.some((word) => template_text/* UNSTEADY */.kh.test(word)));
}
/** A private copy of the chart with `REPLACEMENTS` in its templates, or the chart itself if it needs none. */
function replaceFunctions(chart, scratch) {
    const files = new Map((0,helm_chart/* filesOf */.R8)(chart));
    let isChanged = false;
    for (const [name, content] of files) {
        if (chart.generated || !name.includes('templates/'))
            continue;
        const text = (0,template_text/* replaceActions */.K9)(String(content), (action) => action.replace(FUNCTION, (word) => REPLACEMENTS.get(word) ?? word));
        isChanged ||= text !== String(content);
        files.set(name, Buffer.from(text));
    }
    // An archive may name a path outside itself, which helm refuses too.
    if (!isChanged || [...files.keys()].some((name) => name.split('/').includes('..')))
        return chart;
    const path = (0,base_files/* newFolder */.lC)(scratch, 'chart');
    for (const [name, content] of files) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(path, name)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(path, name), content);
    }
    return { ...chart, path };
}
/** A time zone file (RFC 8536) with one offset and no transitions. Go takes its path from `TZ`. */
function writeLaterZone(scratch) {
    const zone = Buffer.alloc(54);
    zone.write('TZif');
    zone.writeInt32BE(1, 36);
    zone.writeInt32BE(4, 40);
    zone.writeInt32BE(LATER_SECONDS, 44);
    zone.write('UTC', 50);
    const file = (0,external_node_path_.join)((0,base_files/* newFolder */.lC)(scratch, 'zone'), 'later');
    (0,external_node_fs_.writeFileSync)(file, zone);
    return file;
}

// EXTERNAL MODULE: ./src/stack/targets.ts
var stack_targets = __webpack_require__(48978);
;// CONCATENATED MODULE: ./src/report/manifests-folder.ts
// The folder of `manifests-dir`. A file's first line shows that this product wrote it, there and as it is now, so
// the folder needs no index that other tools would stumble over, and may hold the user's own files too.





const FIRST_LINE = /^# Written by helmfile-gate: stack ([\da-f]+), content ([\da-f]+)\n/;
/** `environment/namespace/name.yaml`. Namesakes, even by case alone, are told apart by context, then by number. */
function assignPaths(releases) {
    const stemOf = ({ environment, namespace, name }) => [environment, namespace, name].map(toFileName).join('/');
    const stems = new Map(releases.map((release) => [release, stemOf(release)]));
    const tellApart = (suffix) => {
        for (const namesakes of (0,data/* groupBy */.$z)([...stems], ([, stem]) => stem.toLowerCase()).values())
            for (const [index, [release, stem]] of namesakes.length > 1 ? namesakes.entries() : [])
                stems.set(release, stem + suffix(release, index));
    };
    tellApart(({ kubeContext }) => (kubeContext ? `@${toFileName(kubeContext)}` : ''));
    tellApart((_, index) => (index > 0 ? `~${index + 1}` : ''));
    return new Map([...stems].map(([release, stem]) => [release, `${stem}.yaml`]));
}
/** No two names give the same one, and none gives a path or a hidden file. `_` stands for no name. */
function toFileName(name) {
    const escape = (text) => Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
    return name.replace(/^[._-]|[^\w.-]+/g, escape) || '_';
}
/** It changes nothing unless every file can be written. */
function updateFolder({ folder, root, stack, files, covers }) {
    const id = (0,data/* sha256 */.sc)(stack).slice(0, 8);
    const seal = (path, body) => (0,data/* sha256 */.sc)(`${path}\n${body}`).slice(0, 16);
    /** The stack that wrote it. Nothing for a file that someone has copied or edited. */
    const writerOf = (path) => {
        const text = ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(folder, path)).isFile() && (0,base_files/* readText */.yR)((0,external_node_path_.join)(folder, path))) || '';
        const [line = '', writer, digest] = FIRST_LINE.exec(text) ?? [];
        return digest === seal(path, text.slice(line.length)) ? writer : undefined;
    };
    const refuse = (path, why) => (0,failure/* badInput */.AN)(`manifests-dir: ${path} ${why}. Move it away, or choose another folder.`);
    try {
        // The way to the folder is the workflow's choice, but a pull request can put a link anywhere in the checkout.
        const start = `${folder}/`.startsWith(`${root}/`) ? root : folder;
        for (const file of [(0,external_node_path_.join)(folder, '_'), ...[...files.keys()].map((path) => (0,external_node_path_.join)(folder, path))])
            for (let above = (0,external_node_path_.dirname)(file); above !== start; above = (0,external_node_path_.dirname)(above))
                if ((0,external_node_fs_.lstatSync)(above, { throwIfNoEntry: false })?.isSymbolicLink())
                    throw refuse(above, 'is a link');
        for (const path of files.keys())
            if ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(folder, path), { throwIfNoEntry: false }) && !writerOf(path))
                throw refuse((0,external_node_path_.join)(folder, path), 'is in the way, and helmfile-gate did not write it as it is now');
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
        const stale = listFiles(folder).filter((path) => !files.has(path) && covers(path) && writerOf(path) === id);
        for (const path of stale) {
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, path));
            for (const above of [(0,external_node_path_.dirname)(path), (0,external_node_path_.dirname)((0,external_node_path_.dirname)(path))].map((name) => (0,external_node_path_.join)(folder, name)))
                if ((0,external_node_fs_.readdirSync)(above).length === 0)
                    (0,external_node_fs_.rmdirSync)(above);
        }
        for (const [path, body] of files) {
            const file = (0,external_node_path_.join)(folder, path);
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
            (0,external_node_fs_.rmSync)(file, { force: true });
            const text = `# Written by helmfile-gate: stack ${id}, content ${seal(path, body)}\n${body}`;
            (0,external_node_fs_.writeFileSync)(file, text, { flag: 'wx' });
        }
    }
    catch (error) {
        throw error instanceof failure/* Failure */.HR
            ? error
            : (0,failure/* badInput */.AN)(`manifests-dir: it cannot be written: ${(0,failure/* messageOf */.bD)(error)}.`);
    }
}
/** Those at the depth of a release's file. It follows no link. */
function listFiles(folder) {
    const entriesOf = (path) => (0,external_node_fs_.readdirSync)(path, { withFileTypes: true });
    const foldersIn = (path) => entriesOf(path).flatMap((entry) => (entry.isDirectory() ? (0,external_node_path_.join)(path, entry.name) : []));
    return foldersIn(folder)
        .flatMap(foldersIn)
        .flatMap((path) => entriesOf(path).map(({ name }) => (0,external_node_path_.relative)(folder, (0,external_node_path_.join)(path, name))))
        .filter((path) => path.endsWith('.yaml'));
}

;// CONCATENATED MODULE: ./src/report/manifests.ts
// `manifests-dir`: each release's manifests, without what is secret and without what differs from run to run.





















const CAUSES = {
    unproven: 'manifests-dir has no values but names for releases that cannot be rendered with other secrets',
    unsteady: 'manifests-dir may hold random values or times of releases that could not be rendered twice',
    misleading: 'manifests-dir has 0 or false for a hidden value, or lacks a hidden key, as the comments say in the files of',
    unreadable: 'manifests-dir lacks a document that cannot be read, of',
};
/** Gives what a tool that reads the files cannot check. */
async function writeManifests(context, stack, clusters) {
    const { options, root, secrets, log } = context;
    const { workingDirectory, manifestsDir = '' } = options;
    const folder = (0,external_node_path_.resolve)(workingDirectory, manifestsDir);
    const all = (0,stack_stack/* allReleases */.EY)(stack);
    const rendered = all.filter(stack_stack/* isRendered */.Ih);
    const around = all.find(({ pin }) => pin?.kind === 'local' && `${folder}/`.startsWith(`${pin.path}/`));
    if (around)
        throw (0,failure/* badInput */.AN)(`manifests-dir: it is inside the chart of ${(0,release/* labelOf */.Wy)(around.release)}, so the files would become part of that chart. Choose a folder outside it.`);
    const states = stack.releases.filter(stack_stack/* isRendered */.Ih).map(async (release) => {
        const [after, cluster] = [(0,release_state/* toReleaseState */.sY)(release), await clusters?.at(release.connection)];
        const before = (await cluster?.listing(release.release)) && { ...after, inputs: undefined };
        return { cluster, comparison: { before, after, objects: release.render.objects } };
    });
    const traces = await (0,second_render/* traceSecrets */.bs)([stack], await (0,base_async/* settle */.G9)(states));
    const repeats = await repeatRenders(context, stack, clusters);
    const releases = all.map(({ release }) => release);
    const paths = assignPaths(releases.filter(release/* isDeployed */.Nj));
    const files = new Map();
    const unchecked = [];
    for (const rendering of rendered) {
        const [trace, again] = [traces.get(rendering.inputs), repeats.get(rendering)];
        const isUnproven = !trace && (rendering.render.opaque || traces.has(rendering.inputs));
        const { text, causes } = printRelease(rendering, [trace ?? [], again ?? []].flat(), isUnproven, secrets);
        const path = paths.get(rendering.release);
        if (path)
            files.set(path, text);
        if (!again)
            causes.add('unsteady');
        for (const cause of causes)
            unchecked.push({ cause: CAUSES[cause], subject: (0,release/* labelOf */.Wy)(rendering.release) });
    }
    updateFolder({ folder, root, files, ...describeScope(context, releases) });
    log.info(`Wrote the manifests of ${(0,words/* count */.U9)(files.size, 'release')} to ${folder}`);
    return unchecked;
}
/** Several steps may share a folder, so each answers only for its own stack, environments and selected releases. */
function describeScope({ options, root, env }, releases) {
    const { workingDirectory, chartsFile, selectors } = options;
    const targets = (0,stack_targets/* listTargets */.n)(options, env);
    const entries = targets.map(({ file }) => (0,states/* findEntryPoint */.ch)(file, workingDirectory, env) ?? '');
    const sources = new Set(chartsFile ? [...entries, (0,external_node_path_.resolve)(workingDirectory, chartsFile)] : entries);
    const selected = new Set(releases.flatMap((release) => [...assignPaths([release]).values()]));
    const environments = ['', ...targets.map(({ environment }) => environment)].map(toFileName);
    const isOfEnvironment = (path) => options.environments.includes(inputs/* EVERY_ENVIRONMENT */.Am) || environments.includes(path.split('/')[0] ?? '');
    return {
        stack: [...sources].map((source) => (0,external_node_path_.relative)(root, source)).join('\n'),
        covers: selectors.length > 0 ? (path) => selected.has(path) : isOfEnvironment,
    };
}
/** `isUnproven`: a secret may be in any field, and no second render has shown where. */
function printRelease(rendering, traces, isUnproven, secrets) {
    const { release, chart } = rendering.render;
    const causes = new Set(isUnproven ? ['unproven'] : []);
    // Against a render with no objects, only the keys and names that the chart spells out are shown.
    const nothing = { objects: [], isSpelledOut: (0,variant/* indexChart */.$V)(rendering.job) };
    const proofs = isUnproven ? [new trace/* Trace */.C(rendering.render.objects, nothing)] : traces;
    const documents = (0,release_state/* toReleaseState */.sY)(rendering).objects.map((object) => {
        // A generated chart's templates have temporary names.
        const source = object.template && !chart.generated ? [`Source: ${secrets.redactName(object.template)}`] : [];
        if (object.unreadable) {
            causes.add('unreadable');
            return toComments([...source, 'A document that cannot be read is left out here.']);
        }
        const real = (0,manifest/* parseBody */.OG)(object);
        const views = proofs.map((trace) => {
            const view = trace.view(object);
            const name = trace.showsName(object, release.name) ? object.name : (0,flow/* conceal */.Eq)(object.name);
            return { ...view, metadata: { ...(0,data/* fieldsOf */.Pf)(view.metadata), name } };
        });
        const { body, hidden, mayMislead } = (0,fields/* maskObject */.c)(real, views, secrets, release.name);
        if (mayMislead && !isUnproven)
            causes.add('misleading');
        const notes = isUnproven ? ['Hidden: every value'] : hidden.map((path) => `Hidden: ${(0,data/* showPath */.P8)(path)}`);
        return `---\n${toComments([...source, ...notes])}${toYaml(body)}`;
    });
    return { text: (0,data/* escapeForYaml */.O3)(documents.join('')), causes };
}
function toComments(lines) {
    return lines.map((line) => `# ${line.replace(/\p{Cc}/gu, ' ')}\n`).join('');
}
/** Text that any reader of YAML 1.1 or 1.2 could take for something else is quoted. */
function toYaml(body) {
    const document = new dist/* Document */.yo(body, { version: '1.1', compat: 'core', aliasDuplicateObjects: false });
    (0,dist/* visit */.YR)(document, {
        Scalar(_, node) {
            const { value } = node;
            if (typeof value !== 'string')
                return;
            const isPlain = (0,construct/* resolveAsHelm */.L)(value) === value && !/^(?:=$|<<$|\s)/.test(value) && (0,data/* escapeForYaml */.O3)(value) === value;
            if (!isPlain)
                node.type = dist/* Scalar */.X5.QUOTE_DOUBLE;
        },
    });
    return document.toString({ lineWidth: 0, directives: false, doubleQuotedAsJSON: true });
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
