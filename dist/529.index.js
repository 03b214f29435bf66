export const id = 529;
export const ids = [529];
export const modules = {

/***/ 80529:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addBase: () => (/* binding */ addBase),
  check: () => (/* binding */ check),
  prepareRules: () => (/* reexport */ run_rules/* prepareRules */.Zb),
  showPlan: () => (/* binding */ showPlan)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/yaml/outline.ts
var yaml_outline = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/helm/job.ts
var helm_job = __webpack_require__(34675);
// EXTERNAL MODULE: ./src/helm/renderer.ts + 2 modules
var helm_renderer = __webpack_require__(63898);
// EXTERNAL MODULE: ./src/settings/lockstep.ts
var lockstep = __webpack_require__(39236);
// EXTERNAL MODULE: ./src/stack/stack.ts
var stack_stack = __webpack_require__(92080);
// EXTERNAL MODULE: ./src/base/data.ts
var base_data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/yaml/select.ts
var yaml_select = __webpack_require__(64841);
;// CONCATENATED MODULE: ./src/checks/lockstep/compare.ts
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
/** A match made ready for `unequalParts`. Each pattern that matches in it is added to `used`. */
function buildSubtree(value, ignore, used) {
    const whole = {
        value: typeof value === 'string' ? value.trim().replace(/^v(?=\d)/, '') : value,
        path: [],
        ignored: new Set(),
    };
    const mark = (part, pattern) => {
        if (typeof part.value !== 'object')
            return;
        for (const match of (0,yaml_select/* select */.L)([part.value], pattern.replace(lockstep/* ANY_DEPTH */.$u, ''))) {
            // A match inside a string of YAML would excuse the whole string.
            if (!Object.is((0,base_data.at)(part.value, ...match.path), match.value))
                continue;
            whole.ignored.add(JSON.stringify([...part.path, ...match.path]));
            used.add(pattern);
        }
        if (lockstep/* ANY_DEPTH */.$u.test(pattern))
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
    if ((0,base_data/* isFields */.Ce)(ours.value) && (0,base_data/* isFields */.Ce)(theirs.value)) {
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
    return { ...part, value: (0,base_data.at)(part.value, key), path: [...part.path, key] };
}
function childrenOf(part) {
    return (0,base_data/* keysOf */.YD)(part.value).map((key) => childOf(part, key));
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

// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/glob.ts
var base_glob = __webpack_require__(67987);
// EXTERNAL MODULE: ./src/base/http.ts + 1 modules
var http = __webpack_require__(10660);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
;// CONCATENATED MODULE: ./src/checks/lockstep/sources.ts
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
            lists.push(await this.#read(side, (text) => text.replaceAll(lockstep/* PLACEHOLDER */.Kx, version)));
        return lists;
    }
    async #read(side, fill) {
        const { pin, file, url, command, render = '', values = {} } = side;
        const once = async (key, read) => [
            await (0,base_data/* remember */.kY)(this.#known, JSON.stringify(key), read),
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
        const versions = this.#pins.versions(name);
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
            throw new Stale(`${lockstep/* PLACEHOLDER */.Kx} needs one version, but ${name} is pinned to "${version}".`);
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
        const texts = (0,base_glob/* expand */.fT)(glob)
            .filter(files/* isFile */.fo)
            .map((file) => {
            confine((0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)(file));
            const label = (0,external_node_path_.relative)(root, file);
            if ((0,external_node_fs_.statSync)(file).size > MAX_BYTES)
                throw new Stale(`${label} ${TOO_LARGE}.`);
            return { content: (0,files/* readText */.yR)(file) ?? '', file, label };
        });
        if (texts.length === 0)
            throw new Stale(`There is no file ${pattern}, relative to the config file.`);
        return { label: pattern, texts };
    }
    async #download(url) {
        const { options, config, scratch, env, signal } = this.#context;
        if (options.mode === 'offline')
            throw new Skipped('mode offline fetches no url');
        const to = (0,external_node_path_.join)((0,files/* newFolder */.lC)(scratch, 'lockstep'), 'text');
        const label = url.replace(/\?.*/, '');
        try {
            await (0,http/* download */.RG)({ url, to, maxBytes: MAX_BYTES, policy: config.retries, env, signal, compress: true });
        }
        catch (error) {
            throw new Stale(`Cannot fetch ${label}: ${(0,failure/* messageOf */.bD)(error)}.`);
        }
        return { label, texts: [{ content: (0,files/* readText */.yR)(to) ?? '', guarded: true }] };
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

;// CONCATENATED MODULE: ./src/checks/lockstep/mismatches.ts
// Compares the matches of a contract's two sides, and describes each mismatch.





const MAX_QUOTED = 120;
const MAX_LISTED = 10;
/** All that a finding quotes of a guarded text. */
const PLAIN_VERSION = /^v?\d{1,4}(?:\.\d{1,4}){1,3}(?:-(?:alpha|beta|rc)\.?\d{0,3})?$/;
/** Each gives at most one mismatch. It gets a list of the other side's matches for each `{version}`. */
const COMPARISONS = { equals: findUnequal, atLeast: findOlder, in: findUnlisted };
function findUnequal({ root, secrets }, value, lists) {
    for (const other of lists.flat()) {
        const [first, ...rest] = unequalParts(value.part, other.part);
        if (!first)
            continue;
        const [ours, theirs] = first;
        const there = other.placeOf(theirs.path);
        const place = value.placeOf(ours.path) ?? there;
        // A key that only a guarded text has is its content too.
        const isOpen = (match, part) => !match.guarded && part.value !== undefined;
        const path = isOpen(value, ours) || isOpen(other, theirs) ? ours.path : [];
        const where = path.length > 0 ? `At ${(0,base_data/* showPath */.P8)(path)}, found` : 'Found';
        const more = rest.length > 0 ? ` They differ at ${(0,words/* count */.U9)(rest.length, 'more path')}.` : '';
        return {
            place,
            message: `${where} ${quote(secrets, value, ours)} in ${mismatches_name(root, value)}, but ${quote(secrets, other, theirs)} in ${mismatches_name(root, other, there)}.${more}`,
        };
    }
    return undefined;
}
function findOlder({ root, secrets }, value, lists) {
    const versionOf = (match) => {
        if (isVersion(match.value))
            return match.value;
        throw new Stale(`atLeast compares versions, but found ${quote(secrets, match)} in ${mismatches_name(root, match)}.`);
    };
    const newest = lists
        .flat()
        .reduce((best, other) => (isOlder(versionOf(best), versionOf(other)) ? other : best));
    if (!isOlder(versionOf(value), versionOf(newest)))
        return undefined;
    const there = newest.placeOf([]);
    return {
        place: value.placeOf([]) ?? there,
        message: `Found ${quote(secrets, value)} in ${mismatches_name(root, value)}, but ${mismatches_name(root, newest, there)} asks for at least ${quote(secrets, newest)}.`,
    };
}
function findUnlisted({ root, secrets }, value, lists) {
    const lacking = lists.find((list) => !list.some(({ part }) => unequalParts(value.part, part).next().done));
    if (!lacking)
        return undefined;
    const names = [...new Set(lacking.map(({ label }) => label))].join(' and ');
    const listed = [...new Set(lacking.slice(0, MAX_LISTED).map((other) => quote(secrets, other)))].join(', ');
    const more = lacking.length > MAX_LISTED ? ` and ${lacking.length - MAX_LISTED} more` : '';
    return {
        place: value.placeOf([]),
        message: `Found ${quote(secrets, value)} in ${mismatches_name(root, value)}, which is not among those in ${names}: ${listed}${more}.`,
    };
}
function mismatches_name(root, { label }, place) {
    if (!place)
        return label;
    const file = (0,external_node_path_.relative)(root, place.file);
    const spot = place.line ? `${file}:${place.line}` : file;
    return label === file ? spot : `${label} (${spot})`;
}
function quote(secrets, item, part) {
    const { value } = part?.path.length ? part : item;
    if (value === undefined)
        return 'nothing';
    if (typeof value === 'object' && value !== null)
        return Array.isArray(value) ? 'a list' : 'a map';
    const text = secrets.redact((0,base_data/* textOf */.b6)(value)).replace(/^\n+/, '').trimEnd();
    if (item.guarded && !PLAIN_VERSION.test(text))
        return 'a value that is not shown';
    if (typeof value !== 'string')
        return text || 'null';
    return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
}

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
;// CONCATENATED MODULE: ./src/checks/lockstep/narrow.ts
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
        const isEmbedded = !Object.is((0,base_data.at)(document, ...match.path), match.value);
        const placeOf = (inner) => file ? { file, line: find(inner).line, ...(isEmbedded && { approximate: true }) } : undefined;
        // YAML reads 1.10 as the number 1.1.
        const written = typeof match.value === 'number' && !isEmbedded ? find([]).text : undefined;
        const value = match.value && typeof match.value === 'object' ? match.value : (written ?? (0,base_data/* textOf */.b6)(match.value));
        const placeAt = (offset) => {
            const place = placeOf([]);
            const opening = place && !isEmbedded ? content.split('\n', place.line).at(-1) : undefined;
            // Only a literal block keeps the lines of its text.
            if (!place || !/\s\|[\d+-]*\s*(?:#|$)/.test(opening ?? ''))
                return place;
            return { ...place, line: place.line + 1 + linesBefore((0,base_data/* textOf */.b6)(value), offset) };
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
            for (const match of (0,base_data/* textOf */.b6)(piece.value).matchAll(pattern)) {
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

;// CONCATENATED MODULE: ./src/checks/lockstep/check.ts
// Checks the contracts of the config file: places that must move with a pin.











/** The pins and renders of a stack, as contracts ask for them. */
function lookUpPins(context, stack) {
    const releases = (0,stack_stack/* allReleases */.EY)(stack);
    const named = (name) => releases.filter(({ release }) => release.name === name);
    const renderer = new helm_renderer/* Renderer */.A(context);
    return {
        names: releases.map(({ release }) => release.name),
        complete: !stack.incomplete && context.options.selectors.length === 0,
        versions: (name) => {
            const pins = named(name).map((pinned) => ({
                version: pinned.release.version || ((0,stack_stack/* isRendered */.Ih)(pinned) ? pinned.job.chart.version : ''),
                place: pinned.placeOfVersion(),
            }));
            return [...new Map(pins.filter(({ version }) => version).map((pin) => [pin.version, pin])).values()];
        },
        render: async (name, values) => {
            const job = named(name).find((pinned) => 'job' in pinned)?.job;
            const rendered = job && (await renderer.render((0,helm_job/* jobWith */.U9)(context, job, values)));
            if (rendered && 'reason' in rendered)
                throw new Error(rendered.reason);
            return rendered?.render.objects;
        },
    };
}
async function checkLockstep(context, pins) {
    const { config, root, secrets } = context;
    const found = [];
    const unchecked = [];
    const sources = new SourceReader(context, pins);
    for (const [index, contract] of config.lockstep.entries()) {
        const { mismatches, stale, skipped } = await checkContract(contract, sources, context);
        const file = config.file ?? '';
        const own = (0,yaml_outline/* placeInFile */.ZU)(file, ['lockstep', index]);
        const spot = `${(0,external_node_path_.relative)(root, file)}:${own.line ?? 1}`;
        const release = releaseOf(contract);
        const report = (rule, text, place = own) => {
            const message = secrets.redact(text);
            found.push({ rule, severity: 'error', message, ...place, ...(release && { release }) });
        };
        const advice = contract.reason ?? `The contract at ${spot} ties them together.`;
        for (const { message, place } of mismatches)
            report('lockstep-mismatch', `${message} ${advice}`, place);
        for (const message of new Set(stale))
            report('lockstep-stale', message);
        if (skipped.length > 0)
            unchecked.push({ cause: `The lockstep contract at ${spot}: ${[...new Set(skipped)].join('; ')}.` });
    }
    return { found, unchecked };
}
/** A side is read even when the other cannot be, so that an offline run finds a stale pattern too. */
async function checkContract(contract, sources, context) {
    const result = { mismatches: [], stale: [], skipped: [] };
    const record = (error) => {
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
            return record(error);
        }
    };
    const read = async (side) => (await sources.of(side).catch(record)).map((list) => list.flatMap((source) => attempt(() => narrow(source, side))));
    const relation = lockstep/* RELATIONS */.mP.find((name) => contract[name]) ?? 'equals';
    const values = (await read(contract.value)).flat();
    const staleValues = result.stale.length;
    const others = await read(contract[relation] ?? {});
    if (values.length === 0 || others.length === 0 || result.stale.length > staleValues)
        return result;
    const { ignore = [] } = contract;
    const used = new Set();
    const toOperand = (excerpt) => ({ ...excerpt, part: buildSubtree(excerpt.value, ignore, used) });
    result.mismatches = attempt(() => {
        const lists = others.map((list) => list.map(toOperand));
        return values.map(toOperand).flatMap((value) => COMPARISONS[relation](context, value, lists) ?? []);
    });
    for (const pattern of ignore.filter((path) => !used.has(path)))
        result.stale.push(`The path ${pattern} under ignore matches nothing on either side. Remove it.`);
    return result;
}
/** The pin that a contract is about, so that an exception can name it. */
function releaseOf(contract) {
    return [...lockstep/* RELATIONS */.mP.map((name) => contract[name]), contract.value]
        .map((side) => side?.pin ?? side?.render ?? side?.of)
        .find(Boolean);
}

// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/charts/registry/client.ts
var registry_client = __webpack_require__(82254);
// EXTERNAL MODULE: ./src/charts/registry/logins.ts
var logins = __webpack_require__(68795);
;// CONCATENATED MODULE: ./src/charts/registry/registry.ts
// Asks registries whether they have images.






const MAX_SECONDS = 20;
class Registries {
    #network;
    #limit = (0,p_limit/* default */.A)(8);
    #endpoints = new Map();
    #answers = new Map();
    constructor(network) {
        this.#network = network;
    }
    /** Each image is asked for once, however it is spelt and however often it is used. */
    findImage(image) {
        return (0,base_data/* remember */.kY)(this.#answers, JSON.stringify(image), () => this.#limit(() => this.#ask(image)));
    }
    async #ask({ registry, repository, version }) {
        let endpoint;
        try {
            endpoint = await (0,base_data/* remember */.kY)(this.#endpoints, registry, () => this.#connect(registry));
            // Docker Hub counts a GET as a pull, and a HEAD not.
            await endpoint.client.getManifest(repository, version, 'HEAD');
            return 'found';
        }
        catch (error) {
            this.#network.signal.throwIfAborted();
            return endpoint && (0,registry_client/* isNotFound */.c4)(error) ? 'missing' : { unchecked: explain(error, endpoint) };
        }
    }
    /** A host that is no registry would give 404 for every image, so each is pinged first. */
    async #connect(host) {
        const { config, env, signal, scratch } = this.#network;
        const policy = { ...config.retries, timeout: Math.min(config.retries.timeout, MAX_SECONDS) };
        const found = await (0,logins/* findDockerLogin */.n2)({ env, signal }, host).then((login) => ({ login }), (error) => ({ loginFault: (0,failure/* messageOf */.bD)(error) }));
        const connection = { host, scratch, network: { policy, env, signal }, findLogin: () => found.login };
        const over = (scheme) => new registry_client/* RegistryClient */.bP({ ...connection, plainHttp: scheme === 'http' });
        // As with Docker, only a registry on this machine may speak plain HTTP.
        const client = (0,registry_client/* isLoopback */.U9)(`https://${host}`)
            ? over('https')
                .ping(1)
                .catch(() => over('http').ping())
            : over('https').ping();
        return { ...found, client: await client };
    }
}
function explain(error, endpoint) {
    if (!(error instanceof http/* Refused */.Lw) || ![401, 403].includes(error.status))
        return `it could not be asked (${(0,failure/* messageOf */.bD)(error)})`;
    if (endpoint?.login)
        return `it refused the job's login (${error.message}), as some do for a repository that they lack`;
    return `it refused access (${error.message}), and ${endpoint?.loginFault ?? 'the job has no Docker login for it'}`;
}

// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
// EXTERNAL MODULE: ./src/helm/writing.ts
var writing = __webpack_require__(47032);
// EXTERNAL MODULE: ./src/checks/readers/roles.ts
var roles = __webpack_require__(67795);
// EXTERNAL MODULE: ./src/checks/readers/suppliers.ts
var suppliers = __webpack_require__(32755);
;// CONCATENATED MODULE: ./src/checks/cluster/view.ts
// What the manifest rules learn from a cluster: the objects that pods need, and the CRDs of custom resources.




const WEBHOOKS = { apiVersion: 'admissionregistration.k8s.io/v1', kind: 'MutatingWebhookConfiguration' };
const API_VERSIONS = {
    PriorityClass: 'scheduling.k8s.io/v1',
    RuntimeClass: 'node.k8s.io/v1',
};
async function viewCluster(cluster, renders, steps) {
    const [held, schemas] = await Promise.all([
        readHeld(cluster, renders),
        readSchemas(cluster, renders, steps),
    ]);
    return { ...held, ...schemas, unchecked: [...held.unchecked, ...schemas.unchecked] };
}
/** Only the names of an object's keys are kept. */
async function readHeld(cluster, renders) {
    const identify = ({ kind, namespace, name }) => [kind, namespace, name].join('/');
    const answers = (0,suppliers/* listNeeded */.oZ)(renders).map(async (needed) => {
        const { kind, name } = needed;
        const namespace = API_VERSIONS[kind] ? '' : cluster.namespaceOf(needed);
        const answer = await cluster.live.get({ apiVersion: API_VERSIONS[kind] ?? 'v1', kind, namespace, name });
        if (answer.outcome !== 'ok')
            return { needed, state: answer.outcome === 'missing' ? 'absent' : undefined };
        const { data, binaryData, spec } = answer.value;
        return { needed, state: { keys: Object.keys({ ...(0,base_data/* fieldsOf */.Pf)(data), ...(0,base_data/* fieldsOf */.Pf)(binaryData) }), spec } };
    });
    const states = await Promise.all(answers);
    const known = new Map(states.map(({ needed, state }) => [identify(needed), state]));
    const unread = new Set(states.flatMap(({ needed, state }) => (state ? [] : [needed.kind])));
    return {
        held: (needed) => known.get(identify(needed)),
        unchecked: [...unread].map((kind) => ({
            cause: `It is not known whether each ${kind} that a pod needs is in the cluster, because some could not be read.`,
        })),
    };
}
/** A CRD that the run may replace says nothing about what will be taken, so it is left out. */
async function readSchemas(cluster, renders, steps) {
    const custom = renders.flatMap(({ objects }) => objects).filter((object) => !(0,manifest/* isBuiltIn */.qi)(object));
    const resources = await Promise.all((0,base_data/* distinctBy */.ey)(custom, manifest/* kindOf */.I).map((object) => cluster.client.resource(object)));
    const replaced = new Set(
    // Helm 3 leaves a CRD that is there, also on an install.
    steps.flatMap(({ crds, action, serverSide, comparison }) => action === 'upgrade' || serverSide || comparison.options.crds ? crds.map(({ name }) => name) : []));
    const names = resources
        .flatMap((answer) => (answer.outcome === 'ok' ? [`${answer.value.plural}.${(0,manifest/* groupOf */.F8)(answer.value)}`] : []))
        .filter((name) => !replaced.has(name));
    if (names.length === 0)
        return { unchecked: [] };
    const skip = (why) => ({
        unchecked: [{ cause: `Custom resources were not held against the cluster's CRDs, because ${why}.` }],
    });
    const rewriter = steps.find(({ action, release: { settings }, comparison: { after } }) => {
        const hasHook = settings.hasHookBeforeApply || settings.hookEvents.some((event) => event.endsWith('sync'));
        return action !== 'none' && after && (hasHook || (0,roles/* writesCrds */.nZ)(after.objects));
    });
    if (rewriter)
        return skip(`a hook or a pod of ${rewriter.release.name} may replace those`);
    const [liveCrds, webhooks] = await Promise.all([cluster.crds(names), cluster.client.list(WEBHOOKS)]);
    if (!liveCrds)
        return skip('those could not be read');
    const liveWebhooks = webhooks.outcome === 'ok' ? webhooks.value.flatMap(manifest/* toManifests */.Yq) : [];
    return { liveCrds, liveWebhooks, unchecked: [] };
}

// EXTERNAL MODULE: ./src/checks/origin/field.ts + 1 modules
var field = __webpack_require__(95795);
// EXTERNAL MODULE: ./src/checks/readers/images.ts
var readers_images = __webpack_require__(57606);
// EXTERNAL MODULE: ./src/checks/readers/pods.ts
var pods = __webpack_require__(81632);
// EXTERNAL MODULE: ./src/checks/rule.ts
var rule = __webpack_require__(80083);
// EXTERNAL MODULE: ./src/checks/run-rules.ts
var run_rules = __webpack_require__(42946);
// EXTERNAL MODULE: ./src/kubernetes/differences.ts
var differences = __webpack_require__(61752);
;// CONCATENATED MODULE: ./src/helm/as-upgrade.ts
// Renders a release with no cluster as it would be in an upgrade, by answering the chart's `lookup` from a manifest.




const HELPER = 'helmfile-gate.deployed';
const LOOKUP = /(?<=(?:\{\{-?|[(=]|\b(?:if|with|range))\s{0,80})lookup\s/g;
/** A piece of an action's argument: a string, a bracket, a word, or the space after it. */
const PIECE = /"(?:[^"\\]|\\.)*"|`[^`]*`|[()]|[^\s()"`|}]+|\s+/y;
/** A job for a copy of the chart, whose `lookup` finds the Secrets and ConfigMaps among `deployed` and nothing else. */
function jobAsUpgrade(job, deployed, scratch) {
    const { chart, release, values } = job;
    const owner = { name: release.name, namespace: release.namespace || 'default' };
    const stores = deployed
        .filter(({ kind }) => kind === 'Secret' || kind === 'ConfigMap')
        .reduce((all, manifest) => {
        const { apiVersion, kind, name, namespace } = manifest;
        const object = (0,differences/* foldStringData */.DM)((0,writing/* buildObject */.eo)(manifest, owner));
        return (0,base_data/* merge */.h1)(all, { [apiVersion]: { [kind]: { [namespace || owner.namespace]: { [name]: object } } } });
    }, {});
    const files = [...(0,helm_chart/* filesOf */.R8)(chart)].map(([name, content]) => {
        const looksUp = name.includes('templates/') && content.includes('lookup');
        return [name, looksUp ? replaceLookups(content.toString()) : content];
    });
    const helper = `{{ define "${HELPER}" }}{{ b64dec "${(0,base_data/* toBase64 */.nk)((0,base_data/* toJson */.aB)(stores))}" }}{{ end }}`;
    const path = (0,helm_chart/* writeChart */.WI)(scratch, [...files, [`templates/_${HELPER}.tpl`, helper]]);
    return {
        ...job,
        chart: { ...chart, path },
        values: { ...values, flags: [...values.flags, '--is-upgrade'] },
    };
}
/** `dig` takes the same four arguments, and then a default and the map to look in. */
function replaceLookups(template) {
    let text = template;
    for (const { index } of [...template.matchAll(LOOKUP)].reverse()) {
        const start = index + 'lookup'.length;
        const end = findEndOfArguments(text, start);
        if (end)
            text = `${text.slice(0, index)}dig${text.slice(start, end)} (dict) (include "${HELPER}" "" | fromJson)${text.slice(end)}`;
    }
    return text;
}
function findEndOfArguments(text, start) {
    let [depth, count, end] = [0, 0, start];
    for (;;) {
        PIECE.lastIndex = end;
        const piece = PIECE.exec(text)?.[0] ?? (depth > 0 && text[end] === '|' ? '|' : undefined);
        const endsArgument = depth === 0 && (piece === undefined || /^[\s)]/.test(piece));
        if (endsArgument && count === 4)
            return end;
        if (piece === undefined || (depth === 0 && piece === ')'))
            return undefined;
        if (endsArgument)
            count++;
        depth += Number(piece === '(') - Number(piece === ')');
        end += piece.length;
    }
}

// EXTERNAL MODULE: ./src/checks/readers/credentials.ts
var credentials = __webpack_require__(7612);
// EXTERNAL MODULE: ./src/checks/readers/lookups.ts
var lookups = __webpack_require__(77197);
// EXTERNAL MODULE: ./src/checks/readers/steps.ts
var steps = __webpack_require__(19097);
;// CONCATENATED MODULE: ./src/checks/second-look.ts
// Renders a changed release once more, where one render cannot tell a value that the chart generates anew from one
// that it keeps through `lookup`, or from one that the user has changed.





/** A release whose second render fails is left out. */
async function renderAgain(stack, renderings, renderer, scratch) {
    const byRelease = new Map(renderings.map((rendering) => [rendering.render.release, rendering]));
    const results = (stack.steps ?? []).map(async (step) => {
        const rendering = byRelease.get(step.release);
        if (!rendering || !isInDoubt(stack, step, rendering))
            return [];
        const { before } = step.comparison;
        const { job } = rendering;
        const isBlind = before?.inputs && (job.chart.readsCluster || job.chart.tellsUpgrades);
        // The job is copied, because the renderer remembers its render of the job itself.
        const second = await renderer.render(isBlind ? jobAsUpgrade(job, before.objects, scratch) : { ...job });
        return 'render' in second ? [[step.release, second.render.objects]] : [];
    });
    return new Map((await Promise.all(results)).flat());
}
function isInDoubt(stack, step, { render, caveat }) {
    if (render.chart.generated || (caveat && !(0,steps/* isAgainstBase */.tc)(step)))
        return false;
    return (0,credentials/* listChangedCredentials */.fe)(step).some(({ object, value }) => {
        const { generates, looksUp, helperKeeps } = (0,lookups/* readGenerators */.j)(stack.filesOf(render.chart), object);
        if (!(0,steps/* isAgainstBase */.tc)(step))
            return generates;
        return (generates && !helperKeeps) || (looksUp && (0,base_data/* leafTexts */.Vj)(render.values).includes(value));
    });
}

;// CONCATENATED MODULE: ./src/checks/manifests.ts
// Runs the manifest rules on each cluster's releases, with all that they need from clusters and registries.















async function checkManifests(context, stack, { clusters, base, plan, orphans }) {
    const { options, config } = context;
    const filesOf = (0,helm_chart/* rememberFiles */.XL)();
    const renderer = new helm_renderer/* Renderer */.A(context, clusters);
    const registries = new Registries(context);
    const check = async (group, connection) => {
        const byRelease = new Map(group.map((entry) => [entry.release, entry]));
        const rendered = group.filter(stack_stack/* isRendered */.Ih);
        const renders = rendered.map(({ render }) => render);
        if (!group[0])
            return stack_stack/* NOTHING */.K$;
        const cluster = connection && (await clusters?.at(connection));
        const objects = renders.flatMap((render) => render.objects);
        const shipped = objects.filter((object) => object.fromCrdsFolder);
        const ofBase = base && listRenders(base, group[0].release);
        const baseCrds = ofBase?.flatMap((render) => render.objects.filter(manifest/* isCrd */.Ez)) ?? [];
        const isWhole = connection !== undefined && !stack.incomplete && options.selectors.length === 0;
        const steps = plan?.steps.filter(({ release }) => byRelease.has(release));
        const live = cluster && !cluster.outOfReach ? await viewCluster(cluster, renders, steps ?? []) : undefined;
        const images = options.checkImages ? await findMissingImages(registries, { renders, steps }) : undefined;
        const secondRenders = await renderAgain({ steps, filesOf }, rendered, renderer, context.scratch);
        const checked = {
            renders,
            steps,
            dropped: cluster
                ? await readDropped(cluster, [...byRelease.keys()], steps ?? [], orphans)
                : listDropped(plan?.steps ?? [], group[0].release),
            secondRenders,
            storesElsewhere: !(0,writing/* findStorageKind */.X1)(context.env),
            config,
            complete: isWhole && !group.some(stack_stack/* lacksRender */.t2) && !objects.some(({ unreadable }) => unreadable),
            kubeVersion: options.kubeVersion ?? cluster?.report.version,
            clusterApis: new Set([
                ...options.apiVersions,
                ...(cluster?.apis ?? []),
                ...baseCrds.flatMap(manifest/* servedApis */.Ri),
            ]),
            earlierCrds: cluster && shipped.length > 0 ? await cluster.crds(shipped.map(({ name }) => name)) : baseCrds,
            upgradesCrds: options.upgradeCrds,
            held: live?.held,
            liveCrds: live?.liveCrds,
            liveWebhooks: live?.liveWebhooks,
            missingImages: images?.missingImages,
            filesOf,
            placeOfValue: ({ release }, path) => byRelease.get(release)?.placeOfValue(path),
        };
        const faults = (0,run_rules/* checkStack */.hM)(checked);
        const old = (0,run_rules/* findAlreadyThere */.yq)(checked, faults, config, ofBase);
        const found = faults.map((fault) => ({
            ...(0,field/* placeFault */.UV)(fault, byRelease.get(fault.render.release)),
            ...(old.has(fault) && { capped: true, message: `${fault.message} ${run_rules/* ALREADY_THERE */.QI}` }),
        }));
        const unchecked = [(0,run_rules/* listUnchecked */.DS)(checked), ...[live, images].map((part) => part?.unchecked ?? [])].flat();
        return { ...stack_stack/* NOTHING */.K$, found, unchecked };
    };
    return (0,stack_stack/* mergeResults */.n0)(await Promise.all([
        ...(0,stack_stack/* byCluster */.OB)(stack.releases).map((group) => check(group, group.find(stack_stack/* isRendered */.Ih)?.connection)),
        // A catalogue's entries stand alone.
        ...stack.catalogue.map((entry) => check([entry])),
    ]));
}
/** Those that go to the same cluster as the release. */
function listRenders(stack, release) {
    return (0,stack_stack/* allReleases */.EY)(stack)
        .filter(stack_stack/* isRendered */.Ih)
        .flatMap(({ render }) => ((0,stack_stack/* clusterKey */.MX)(render.release) === (0,stack_stack/* clusterKey */.MX)(release) ? render : []));
}
/** The releases that the base has and the stack no longer declares or enables, in the cluster of `neighbour`. */
function listDropped(steps, neighbour) {
    return steps.flatMap(({ release, action, comparison: { before, after } }) => action === 'none' && before && !after && (0,stack_stack/* clusterKey */.MX)(release) === (0,stack_stack/* clusterKey */.MX)(neighbour)
        ? { release, objects: before.objects }
        : []);
}
/** The same, from a cluster. They are read only where a step installs a release that may take the place of one. */
async function readDropped(cluster, releases, steps, orphans) {
    if (!steps.some(({ action }) => action === 'install'))
        return [];
    const candidates = [
        ...((await orphans?.()) ?? []).filter((orphan) => orphan.cluster.id === cluster.id),
        ...releases.filter(({ enabled }) => !enabled),
    ].map(({ name, namespace }) => ({ name, namespace: cluster.namespaceOf({ name, namespace }) }));
    const read = async (release) => {
        const isPlanned = steps.some((step) => step.release.name === release.name && cluster.namespaceOf(step.release) === release.namespace);
        const listing = isPlanned ? undefined : await cluster.listing(release);
        return listing ? [{ release, objects: (await cluster.stored(release, listing.revision)).objects }] : [];
    };
    // The credentials need not reach the namespace of a release that is switched off.
    const results = await Promise.allSettled(candidates.map(read));
    return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}
const MAX_NAMED = 5;
/** For check-images: asks the registries for the images that a stack brings. */
async function findMissingImages(registries, stack) {
    const uses = (0,readers_images/* listImagesToCheck */.uh)((0,pods/* listPods */.BG)((0,rule/* placeObjects */.YX)(stack)), stack.steps);
    const answers = await Promise.all(uses.map(async (use) => ({ ...use, answer: await registries.findImage(use.parsed) })));
    const open = answers.flatMap(({ answer, ...use }) => typeof answer === 'object' ? { ...use, cause: answer.unchecked } : []);
    const unchecked = [...(0,base_data/* groupBy */.$z)(open, ({ parsed, cause }) => `at ${parsed.registry}, since ${cause}`)].map(([why, group]) => {
        const all = new Set(group.map(({ image }) => image));
        const shown = group.flatMap(({ image, pod }) => (pod.render.opaque ? [] : image));
        const named = [...new Set(shown)].slice(0, MAX_NAMED);
        const list = named.length > 0 ? ` (${named.join(', ')}${all.size > named.length ? ', …' : ''})` : '';
        return { cause: `${(0,words/* count */.U9)(all.size, 'image')}${list} could not be checked ${why}.` };
    });
    return {
        missingImages: new Set(answers.flatMap(({ image, answer }) => (answer === 'missing' ? image : []))),
        unchecked,
    };
}

// EXTERNAL MODULE: ./src/checks/placeholders.ts
var placeholders = __webpack_require__(76159);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/secrets/secret-names.ts
var secret_names = __webpack_require__(84602);
// EXTERNAL MODULE: ./src/base/secrets/secrets.ts + 1 modules
var secrets_secrets = __webpack_require__(79475);
// EXTERNAL MODULE: ./src/checks/upgrade/chart-keys.ts
var chart_keys = __webpack_require__(63399);
// EXTERNAL MODULE: ./src/checks/upgrade/charts.ts
var charts = __webpack_require__(89529);
;// CONCATENATED MODULE: ./src/checks/upgrade/notes.ts
// What a chart itself says of the versions that an upgrade crosses. It is only ever quoted.




const MAX_TEXT = 1500;
const MAX_TITLE = 120;
const ANNOTATION = 'artifacthub.io/changes';
const FILE = /^(?:docs\/)?(?:readme|upgrad|migrat|breaking|change|release.?notes)[\w-]*(?:\.md|\.txt)?$/i;
const ABOUT_UPGRADES = /upgrad|migrat|breaking|change|release.?notes/i;
const notes_VERSION = /(?<![\w.])v?\d+(?:\.(?:\d+|[x*])){1,2}(?:-(?:alpha|beta|rc)[\w.]*)?|(?<=\b(?:to|version) |\bv)\d+\b/gi;
/** A guide to upgrading comes before a list of changes, and a newer version before an older. */
function findNotes(files, { from, to, prefix }, secrets) {
    const [old, next] = [(0,charts/* parseVersion */.ot)(from), (0,charts/* parseVersion */.ot)(to)];
    if (!old || !next || old.compare(next) >= 0)
        return [];
    const isCrossed = (version) => old.compare(version) < 0 && version.compare(next) <= 0;
    const sections = [...files]
        .filter(([source]) => source.startsWith(prefix) && FILE.test(source.slice(prefix.length)))
        .flatMap(([source, content]) => {
        let within;
        return listSections(content.toString()).flatMap(({ title, trail, text }) => {
            const version = findTarget(title);
            if (!version || !isCrossed(version) || !ABOUT_UPGRADES.test(source.slice(prefix.length) + trail))
                return [];
            if (within !== undefined && trail.startsWith(within))
                return [];
            within = `${trail}\n`;
            return { source, title, text, version, rank: Number(/change[^/]*$/i.test(source)) };
        });
    })
        .sort((a, b) => a.rank - b.rank || b.version.compare(a.version));
    const changes = { source: prefix + ANNOTATION, title: to, text: readChanges(files, prefix) };
    return [...sections, changes]
        .filter(({ text }) => text.trim())
        .map(({ source, title, text }) => {
        // Secrets go first: once it is cut, a secret could not be found.
        const clean = (raw) => secrets.redact(toPlainText(raw.slice(0, 20 * MAX_TEXT)));
        const whole = clean(text);
        const lineEnd = whole.lastIndexOf('\n', MAX_TEXT);
        const cut = whole.slice(0, lineEnd > MAX_TEXT / 2 ? lineEnd : MAX_TEXT).trimEnd();
        const quote = whole.length > MAX_TEXT ? { text: cut, truncated: true } : { text: whole };
        return { source, title: clean(title).slice(0, MAX_TITLE), ...quote };
    });
}
/** Each heading of a Markdown text, with all that is below it. */
function listSections(markdown) {
    const sections = [];
    let open = [];
    let isCode = false;
    for (const line of markdown.split(/\r?\n/)) {
        if (/^\s*(?:```|~~~)/.test(line))
            isCode = !isCode;
        const [, marks, title = ''] = (!isCode && /^(#{1,6}) +(.*)/.exec(line)) || [];
        if (marks)
            open = open.filter(({ level }) => level < marks.length);
        for (const { section } of open)
            section.text += `${line}\n`;
        if (!marks)
            continue;
        const section = { title, trail: `${open.at(-1)?.section.trail ?? ''}\n${title}`, text: '' };
        sections.push(section);
        open.push({ level: marks.length, section });
    }
    return sections;
}
/** The version that a heading leads to: 6.0.0 for "From 5.x to 6.x" and for "6.0.0 (app version 2.1)". */
function findTarget(title) {
    const own = title.slice(0, MAX_TITLE).replace(/\((?![^()]*\bchart\b)[^()]*\)/gi, '');
    const version = own.match(notes_VERSION)?.at(-1);
    return version ? (0,charts/* parseVersion */.ot)(version.replace(/\.[x*]/gi, '.0')) : undefined;
}
/** It is about the new version alone. An entry is a sentence, or has a `kind` and a `description`. */
function readChanges(files, prefix) {
    const written = (0,base_data/* textOf */.b6)((0,base_data.at)((0,charts/* readChartYaml */.iY)(files, prefix), 'annotations', ANNOTATION));
    const entries = (0,base_data/* listOf */.c3)((0,parse/* parseFields */.L5)(`changes:\n${written}`).changes).map((entry) => (0,base_data/* textOf */.b6)(entry) || ['kind', 'description'].flatMap((key) => (0,base_data/* textOf */.b6)((0,base_data.at)(entry, key)) || []).join(': '));
    return entries.length > 0 && entries.every(Boolean)
        ? entries.map((entry) => `- ${entry}`).join('\n')
        : written;
}
/** Without what would move a terminal's cursor or turn the direction of the text. */
function toPlainText(text) {
    return (0,external_node_util_.stripVTControlCharacters)(text)
        .replace(/[^\P{C}\n\t]/gu, '')
        .trim();
}

;// CONCATENATED MODULE: ./src/checks/upgrade/rights.ts
// The rights that a release's roles and bindings give, and did not give before.



const CLUSTER = 'cluster';
function findNewRights({ comparison }, show) {
    const { before, after, options } = comparison;
    const [old, next] = [before, after].map((state) => listGrants(state?.objects ?? [], options.namespace));
    const added = next?.filter((grant) => !old?.some((earlier) => covers(earlier, grant))) ?? [];
    // One row has the verbs of a resource, and the resources of a role that have the same verbs share it.
    const identify = ({ role, scope, group, resource }) => [role, scope, group, resource].join();
    const byResource = (0,base_data/* groupBy */.$z)(added, identify);
    const listVerbs = (grant) => [...new Set(byResource.get(identify(grant))?.map(({ verb }) => verb))].filter(Boolean).sort();
    const rows = (0,base_data/* groupBy */.$z)((0,base_data/* distinctBy */.ey)(added, identify), (grant) => [grant.role, grant.scope, ...listVerbs(grant)].join());
    return [...rows.values()].flatMap((alike) => alike.slice(0, 1).map((first) => ({
        role: first.role.replace(/(?<=\/).*/s, show),
        scope: first.scope === CLUSTER ? CLUSTER : show(first.scope),
        resources: alike.map(nameResource).filter(Boolean).map(show),
        verbs: listVerbs(first).map(show),
    })));
}
/** As kubectl writes it: `deployments.apps/scale`. */
function nameResource({ group, resource }) {
    return group ? resource.replace(/^[^/]+/, (plural) => `${plural}.${group}`) : resource;
}
function listGrants(objects, namespace) {
    const all = objects.filter((object) => (0,manifest/* groupOf */.F8)(object) === 'rbac.authorization.k8s.io' && !(0,manifest/* isTest */.Nu)(object));
    const scopeOf = (object) => object.kind.startsWith('Cluster') ? CLUSTER : object.namespace || namespace;
    const bound = all.flatMap((object) => {
        const binding = (0,roles/* readBinding */.YM)(object);
        if (!binding)
            return [];
        const [name, scope] = [(0,manifest/* nameOf */.Vb)(binding.roleRef), scopeOf(object)];
        return {
            name,
            scope,
            role: all.find((role) => (0,manifest/* nameOf */.Vb)(role) === name && [CLUSTER, scope].includes(scopeOf(role))),
        };
    });
    // A role that the release does not bind is aggregated into another, or bound elsewhere.
    const unbound = all
        .filter((role) => !bound.some((binding) => binding.role === role))
        .map((role) => ({ name: (0,manifest/* nameOf */.Vb)(role), scope: scopeOf(role), role }));
    return [...bound, ...unbound].flatMap(({ name, scope, role }) => {
        const grant = { role: name, scope, group: '', resource: '', verb: '', names: [] };
        if (!role)
            return grant;
        return (0,roles/* readRules */.Kc)(role).flatMap(({ apiGroups, resources, nonResourceURLs, resourceNames: names, verbs }) => [
            ...apiGroups.flatMap((group) => resources.map((resource) => ({ group, resource }))),
            ...nonResourceURLs.map((resource) => ({ group: '', resource })),
        ].flatMap((target) => verbs.map((verb) => ({ ...grant, ...target, verb, names }))));
    });
}
function covers(old, grant) {
    if (old.scope !== CLUSTER && old.scope !== grant.scope)
        return false;
    if (!old.verb || !grant.verb)
        return old.role === grant.role || old.role === 'ClusterRole/cluster-admin';
    const fits = (key) => old[key] === '*' || old[key] === grant[key];
    const hasNames = grant.names.length > 0 && grant.names.every((name) => old.names.includes(name));
    return fits('verb') && fits('resource') && fits('group') && (old.names.length === 0 || hasNames);
}

;// CONCATENATED MODULE: ./src/checks/upgrade/review.ts
// What a new version of a chart brings, for the report: defaults, rights, CRDs and the chart's own notes.











const LIMITS = { defaults: 20, rights: 20, crds: 20, notes: 5 };
const MAX_VALUE = 200;
/** With `hasSecrets`, a secret may have flowed into any field of the release's objects. */
function reviewUpgrade(step, render, secrets, hasSecrets) {
    const pair = (0,charts/* findChartPair */.Kr)(step, render);
    if (!pair?.versions.length)
        return undefined;
    const { old, next, versions } = pair;
    const { name, namespace } = render.release;
    const isChartText = (word) => [name, namespace, ...next.values()].some((text) => text.includes(word));
    const show = (text) => (!hasSecrets || text.split(/[-./:]/).every(isChartText) ? text : secrets_secrets/* HIDDEN */.RG);
    const omitted = {};
    const limit = (list, items) => {
        if (items.length > LIMITS[list])
            omitted[list] = items.length - LIMITS[list];
        return items.slice(0, LIMITS[list]);
    };
    const defaults = old ? findChangedDefaults(step, render, chart_keys/* ChartKeys */.N.of(old), chart_keys/* ChartKeys */.N.of(next)) : [];
    const notes = versions.flatMap((version) => findNotes(next, version, secrets));
    return {
        defaults: limit('defaults', defaults),
        rights: limit('rights', findNewRights(step, show)),
        crds: limit('crds', findChangedCrds(step, old, show)),
        notes: limit('notes', notes),
        ...(Object.keys(omitted).length > 0 && { omitted }),
    };
}
function findChangedDefaults(step, render, old, next) {
    const { before, objects } = step.comparison;
    const merged = (0,base_data/* merge */.h1)(next.defaults, render.values);
    const changes = objects.flatMap((difference) => {
        const [was, now] = [(0,base_data.at)(difference, 'before'), (0,base_data.at)(difference, 'after')];
        const object = now ?? was;
        return object && !(0,manifest/* isCrd */.Ez)(object) ? { object, lines: listChangedLines(was?.text, now?.text) } : [];
    });
    /** The objects in whose changed lines the default shows: by its value, or else by its name. */
    const findReached = (path, values) => {
        const texts = values.flatMap((value) => [...(0,base_data/* leaves */.FQ)(value)].map(([, leaf]) => leaf)).filter(base_data/* textOf */.b6);
        if (texts.length === 0)
            return [];
        const words = texts.filter((leaf) => typeof leaf !== 'boolean').map(base_data/* textOf */.b6);
        const key = next.find(path);
        const marks = [
            ...words.filter((word) => word.length > 2),
            `${path.at(-1) ?? ''}:`,
            ...(key?.labels ?? []),
        ];
        const readers = [...(key?.files ?? [])];
        return changes.filter(({ object, lines }) => {
            const isReader = readers.some((file) => file === (0,field/* locateTemplate */.nV)(object) || file.includes('/_'));
            // A switch or a preset shows in neither way, but it adds or removes whole lines.
            const isDecided = isReader && key?.labels.size === 0 && words.every((word) => !/\d/.test(word));
            return lines && (isDecided || marks.some((mark) => lines.includes(mark)));
        });
    };
    const visit = (path) => {
        // helm's record has a copy of the global values under each subchart.
        if (path.includes('global', 1))
            return [];
        const [from, to] = [(0,base_data.at)(old.defaults, ...path), (0,base_data.at)(next.defaults, ...path)];
        const given = [render.values, before?.values].map((values) => (0,base_data.at)(values, ...path));
        const isOverridden = given.some((value) => value !== undefined && !(0,base_data/* isFields */.Ce)(value));
        if (isOverridden || (0,external_node_util_.isDeepStrictEqual)(from ?? null, to ?? null))
            return [];
        const isPrinted = [old, next].every((chart) => chart.find(path.slice(0, -1))?.isHandedOn && path.length > 1);
        if ((0,base_data/* isFields */.Ce)(from) && (0,base_data/* isFields */.Ce)(to))
            return Object.keys({ ...to, ...from }).flatMap((name) => visit([...path, name]));
        // A key that comes or goes is a changed default only in a map that both charts take whole.
        if ((from === undefined || to === undefined) && !isPrinted)
            return [];
        if ((0,chart_keys/* isSwitchedOff */.r)(merged, path) || !(next.find(path) ?? next.findHandedOn(path)))
            return [];
        const reached = findReached(path, [from, to]);
        const isSecret = reached.some(({ object }) => object.kind === 'Secret');
        const show = (value) => showDefault(path, value, isSecret);
        return reached.length > 0 ? [{ path: (0,base_data/* showPath */.P8)(path), from: show(from), to: show(to) }] : [];
    };
    return visit([]);
}
/** The lines that only one side has, but for the labels that change with every version. */
function listChangedLines(before = '', after = '') {
    const [old, next] = [new Set(before.split('\n')), new Set(after.split('\n'))];
    return [...old, ...next]
        .filter((line) => old.has(line) !== next.has(line))
        .filter((line) => !/^\s*(?:(?:helm\.sh\/)?chart|app\.kubernetes\.io\/version|checksum\S*):/.test(line))
        .join('\n');
}
/** A chart of the checkout may have a password for a default. A long value is not cut, which could cut a secret. */
function showDefault(path, value, isSecret) {
    const text = (0,base_data/* toJson */.aB)(value);
    const mayBeSecret = [...(0,base_data/* leaves */.FQ)(value, path)].some(([where, leaf]) => {
        const isNamed = [...where, leaf].some((name) => (0,secret_names/* isSecretName */.eh)((0,base_data/* textOf */.b6)(name)));
        return (0,secret_names/* couldBeSecret */.Vx)((0,base_data/* textOf */.b6)(leaf)) && (isSecret || isNamed);
    });
    if (mayBeSecret)
        return (0,base_data/* toJson */.aB)(secrets_secrets/* HIDDEN */.RG);
    return text.length > MAX_VALUE ? (0,base_data/* toJson */.aB)(`(${text.length} characters)`) : text;
}
function findChangedCrds(step, old, show) {
    const { before, after, options } = step.comparison;
    // helm stores the chart's own crds/ among its files, and nothing of a subchart's.
    const isStored = !(0,steps/* isAgainstBase */.tc)(step);
    const shipped = isStored && old && !step.release.settings.skipsCrds ? readCrdsFolder(old) : [];
    const isComparable = (crd) => !isStored || !crd.fromCrdsFolder || (old !== undefined && !crd.template.includes('/charts/'));
    const index = (objects) => new Map(objects.filter((crd) => (0,manifest/* isCrd */.Ez)(crd) && isComparable(crd)).map((crd) => [crd.name, crd]));
    const [earlier, later] = [index([...shipped, ...(before?.objects ?? [])]), index(after?.objects ?? [])];
    const upgradesCrds = options.upgradesCrds === true || options.crds !== undefined;
    return [...new Set([...later.keys(), ...earlier.keys()])].flatMap((name) => {
        const [was, crd] = [earlier.get(name), later.get(name)];
        if (was && crd && readSpec(was) === readSpec(crd))
            return [];
        const [from, to] = [listVersions(was), listVersions(crd)];
        const action = crd ? 'changed' : 'removed';
        const isDeleted = step.objects.some((object) => object.before === was && object.fate === 'deleted');
        return [
            {
                name: show(name),
                action: was ? action : 'added',
                applied: crd ? !crd.fromCrdsFolder || upgradesCrds : isDeleted,
                addedVersions: to.filter((version) => !from.includes(version)).map(show),
                removedVersions: from.filter((version) => !to.includes(version)).map(show),
            },
        ];
    });
}
function readCrdsFolder(files) {
    return [...files]
        .filter(([name]) => /^crds\/.*\.(?:ya?ml|json)$/.test(name))
        .flatMap(([name, text]) => (0,manifest/* parseManifests */.Ye)(`# Source: chart/${name}\n${text.toString()}`));
}
/** As text, since parsing the schemas of a large chart takes seconds. */
function readSpec({ text }) {
    const spec = text.slice(Math.max(0, text.search(/^spec:/m)));
    return spec.slice(0, spec.search(/\n[a-z]+:|$/)).trim();
}
function listVersions(crd) {
    return [...new Set((crd ? (0,manifest/* servedApis */.Ri)(crd) : []).map((api) => api.split('/')[1] ?? ''))];
}

// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: ./src/helm/release-state.ts
var release_state = __webpack_require__(79273);
// EXTERNAL MODULE: ./src/kubernetes/kinds.ts
var kinds = __webpack_require__(11955);
// EXTERNAL MODULE: ./src/stack/unstable-values.ts
var unstable_values = __webpack_require__(78873);
// EXTERNAL MODULE: ./src/plan/plan.ts + 2 modules
var plan = __webpack_require__(81615);
;// CONCATENATED MODULE: ./src/plan/from-base.ts
// The plan that takes a stack from a base revision to the checkout.







const UNSTABLE = 'The helmfile makes one of its values from the time or by chance, so it changes although both revisions came to the same value.';
/** A release that lacks a render on either side gets no step. One that only the base has is there as the base has it. */
function planFromBase(base, head, upgradesCrds = false) {
    const earlier = (0,base_data/* groupBy */.$z)((0,stack_stack/* allReleases */.EY)(base), ({ release }) => (0,base_release/* releaseKey */.DR)(release));
    const pairs = (0,stack_stack/* allReleases */.EY)(head).map((after) => ({
        before: earlier.get((0,base_release/* releaseKey */.DR)(after.release))?.shift(),
        after,
    }));
    const gone = head.incomplete
        ? []
        : [...earlier.values()].flat().map((before) => ({ before, after: undefined }));
    const state = (side) => (side && (0,stack_stack/* isRendered */.Ih)(side) ? (0,release_state/* toReleaseState */.sY)(side) : undefined);
    const known = [...pairs, ...gone]
        .filter(({ before, after }) => [before, after].every((side) => !side || !(0,stack_stack/* lacksRender */.t2)(side)))
        .map(({ before, after }) => ({
        release: (after ?? before).release,
        before: state(before),
        after: state(after),
    }))
        .filter(({ before, after }) => before ?? after);
    const clusters = nameClusters(head);
    // The two revisions are loaded side by side, and so may read the clock in the same second.
    const unstable = new Set(head.releases
        .filter(stack_stack/* isRendered */.Ih)
        .flatMap((entry) => ((0,unstable_values/* listUnstableValues */.D)(entry).length > 0 ? entry.release : [])));
    const scope = (0,kinds/* readScope */.hx)(known.flatMap(({ before, after }) => [before, after].flatMap((s) => s?.objects ?? [])));
    return (0,plan/* buildPlan */.G)(known.map((sides) => {
        const { release } = sides;
        const { namespace, settings } = release;
        // Where the kubeconfig gives the namespace, naming one may or may not move an object.
        const objects = (0,plan/* pairObjects */.j)(sides, clusters.get(release) ?? (0,stack_stack/* clusterKey */.MX)(release), (object) => namespace ? (scope(object, namespace) ?? '') : '');
        const isInDoubt = unstable.has(release) && (0,release_state/* areSameInputs */.gk)(sides.before?.inputs, sides.after?.inputs);
        const options = { namespace, upgradesCrds, doubts: isInDoubt ? [UNSTABLE] : [] };
        return { ...sides, ...objects, options, serverSide: (0,base_release/* appliesServerSide */.tP)(settings) };
    }));
}
/** Entry files that declare the same release are meant for different clusters, and a catalogue's entries stand alone. */
function nameClusters({ releases, catalogue }) {
    const groups = [...(0,stack_stack/* byCluster */.OB)(releases), ...catalogue.map((entry) => [entry])];
    const namesakes = (0,base_data/* groupBy */.$z)(groups, (group) => group[0] && (0,stack_stack/* clusterKey */.MX)(group[0].release));
    return new Map([...namesakes.values()].flatMap(([, ...others]) => others.flatMap((group, index) => group.map(({ release }) => [release, (0,stack_stack/* clusterKey */.MX)(release) + String(index)]))));
}

// EXTERNAL MODULE: ./src/report/diff/describe.ts + 2 modules
var describe = __webpack_require__(98987);
;// CONCATENATED MODULE: ./src/secrets/encrypted-keys.ts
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
    const head = new Map([...inside, ...(0,base_data/* distinctBy */.ey)(outside, ([, { text }]) => text)]);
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
    return new Map(file?.encrypted.map(({ path, value }) => [(0,base_data/* showPath */.P8)(path), value]));
}

// EXTERNAL MODULE: ./src/stack/second-render.ts + 1 modules
var second_render = __webpack_require__(20163);
;// CONCATENATED MODULE: ./src/commands/check.ts











const DROPPED = 'It is no longer declared or enabled, but it stays installed. To uninstall it, declare it with installed: false.';
/** Waits for the base revision, if there is one, and reports how the checkout differs from it. */
async function addBase(context, report, { stack, secretFiles, clusters, finishBase }) {
    const { options, decryptor } = context;
    const head = { root: context.root, files: secretFiles };
    const base = await finishBase?.();
    report.add({ found: base?.found });
    const plan = base?.stack && planFromBase(base.stack, stack, options.upgradeCrds);
    if (base?.stack && plan) {
        report.comparedWith = options.baseRef;
        await showPlan(context, report, plan, [base.stack, stack]);
    }
    const root = base?.stack?.releases[0]?.run.context.root;
    const before = { root: root ?? '', files: root ? decryptor.files.values() : [] };
    report.addSecretFiles(compareSecretFiles(head, base?.stack && !stack.incomplete ? before : undefined));
    return { stack, clusters, base: base?.stack, plan };
}
/** Puts each step's diff in the report. `stacks` are those that the plan's renders come from. */
async function showPlan({ secrets }, report, { steps }, stacks) {
    const traces = await (0,second_render/* traceSecrets */.bs)(stacks, steps);
    const rendered = new Map(stacks
        .flatMap(stack_stack/* allReleases */.EY)
        .filter(stack_stack/* isRendered */.Ih)
        .map((entry) => [entry.release, entry.render]));
    for (const step of steps) {
        const { before, after, action } = step.comparison;
        if (step.action === 'none' && action === 'delete') {
            report.addChange(step.release, {
                action: 'unchanged',
                staysInstalled: true,
                note: DROPPED,
                objects: [],
            });
            continue;
        }
        const hasSecrets = [before, after].some((side) => side && (side.opaque || (side.inputs && traces.has(side.inputs))));
        const render = rendered.get(step.release);
        const chartUpgrade = render && reviewUpgrade(step, render, secrets, hasSecrets);
        report.addChange(step.release, {
            ...(0,describe/* describeChange */.u)(step, secrets, traces),
            ...(chartUpgrade && { chartUpgrade }),
        });
    }
}
async function check(context, report, { stack, ...earlier }) {
    const excuse = (result) => (0,placeholders/* excuseFindings */.qz)(result, stack, context.decryptor.files.values());
    report.add(excuse(await checkManifests(context, stack, earlier)));
    report.add({ found: (0,unstable_values/* findUnstableValues */.U)(stack) });
    // Versions that disagree are no reason to keep a stack.
    if (context.options.command === 'destroy')
        return;
    report.add(excuse(await checkLockstep(context, lookUpPins(context, stack))));
}


/***/ })

};
