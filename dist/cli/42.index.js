export const id = 42;
export const ids = [42];
export const modules = {

/***/ 33042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  completeContext: () => (/* binding */ completeContext)
});

// EXTERNAL MODULE: ./src/base/yaml/parse.ts
var parse = __webpack_require__(17190);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/data.ts
var base_data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/yaml/construct.ts
var construct = __webpack_require__(43324);
// EXTERNAL MODULE: ./src/helm/chart.ts
var helm_chart = __webpack_require__(90564);
;// CONCATENATED MODULE: ./src/helm/read-yaml.ts
// Asks helm how it reads a YAML document, by rendering `fromYaml | toJson` over it.





const TEMPLATE = 'json: {{ .Values.document | b64dec | fromYaml | toJson | b64enc }}';
const REFUSAL = /^\{"Error":"error (?:converting YAML to JSON|unmarshaling JSON)/;
const HUGE_INTEGER = /(?<![\w.])(?:[1-9][\d_]{15,}|0x[\da-f_]{14,})(?![\w.])/gi;
/** The reader gives JSON, or nothing for what helm refuses. It blocks, once for each text. */
function helmYamlReader(machine) {
    const answers = new Map();
    let chart;
    return (document) => {
        const json = (0,base_data/* remember */.kY)(answers, document, () => keepingIntegers(document, (text) => render(machine, (chart ??= (0,helm_chart/* writeProbeChart */.cw)(machine.scratch, TEMPLATE)), text)));
        return REFUSAL.test(json) ? undefined : json;
    };
}
/** `fromYaml` rounds a huge integer, which the API server gets whole. So a smaller one stands in for each. */
function keepingIntegers(document, convert) {
    const prefix = String((0,external_node_crypto_.randomInt)(1e9, 1e10));
    const integers = [...new Set(document.match(HUGE_INTEGER))].filter((word) => typeof (0,construct/* resolveAsHelm */.L)(word) === 'bigint');
    const standIns = new Map(integers.map((integer, index) => [integer, prefix + String(index).padStart(5, '0')]));
    return convert(document.replace(HUGE_INTEGER, (integer) => standIns.get(integer) ?? integer)).replace(new RegExp(`${prefix}(\\d{5})`, 'g'), (standIn, index) => integers[Number(index)] ?? standIn);
}
/** The document may be secret, so it is written to no file and quoted in no error. */
function render({ tools, env }, chart, document) {
    const { stdout, status, error } = (0,external_node_child_process_.spawnSync)(tools.helm.path, ['template', 'reader', chart, '--values=-'], {
        env,
        input: JSON.stringify({ document: (0,base_data/* toBase64 */.nk)(document) }),
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
        timeout: 60_000,
    });
    const answer = status === 0 ? /^json: (\S+)/m.exec(stdout)?.[1] : undefined;
    if (answer)
        return (0,base_data/* fromBase64 */.Ey)(answer);
    throw new Error(`helm did not say how it reads a YAML document (${error?.message ?? `exit code ${status}`})`);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/commands.ts
var commands = __webpack_require__(40711);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/helm/harvest-secrets.ts
var harvest_secrets = __webpack_require__(20197);
// EXTERNAL MODULE: ./src/helm/helm.ts
var helm = __webpack_require__(84910);
// EXTERNAL MODULE: ./src/tools/system.ts
var system = __webpack_require__(31678);
// EXTERNAL MODULE: ./src/helmfile/sops/placeholders.ts
var placeholders = __webpack_require__(25076);
;// CONCATENATED MODULE: ./src/helmfile/sops/encrypted-file.ts
// What a file that sops encrypted says without a key: its keys, and the type and length of each value.




const ENCRYPTED = /^ENC\[AES256_GCM,data:([^,]*),iv:[^,]*,tag:[^,]*,type:(\w+)\]$/;
const MAX_DIGITS = 15;
/** Nothing when sops did not write this text. */
function parseEncrypted(path, text) {
    let parsed;
    try {
        parsed = (0,parse/* parseAll */.bg)(text).filter(base_data/* isFields */.Ce);
    }
    catch {
        return undefined;
    }
    if ((0,base_data.at)(parsed, 0, 'sops', 'mac') === undefined)
        return undefined;
    const documents = parsed.map((document) => Object.fromEntries(Object.entries(document).filter(([key]) => key !== 'sops')));
    const plainPath = findPlain(documents, (0,base_data.at)(parsed, 0, 'sops'));
    if (!text.trimStart().startsWith('{'))
        return { format: 'yaml', documents, plainPath };
    const isWhole = Object.keys(documents[0] ?? {}).join() === 'data' && !/\.(?:json|ya?ml)$/.test(path);
    return isWhole ? { format: 'binary', documents: [{}] } : { format: 'json', documents, plainPath };
}
/** Only under sops' default rule, which encrypts all but what stands under a key with a certain suffix. */
function findPlain(documents, metadata) {
    const suffix = (0,base_data.at)(metadata, 'unencrypted_suffix');
    if (typeof suffix !== 'string')
        return undefined;
    const isPlain = ([path, value]) => (0,base_data/* textOf */.b6)(value) !== '' &&
        !ENCRYPTED.test((0,base_data/* textOf */.b6)(value)) &&
        !path.some((key) => String(key).endsWith(suffix));
    return documents.flatMap((document) => [...(0,base_data/* leaves */.FQ)(document)]).find(isPlain)?.[0];
}
/** Makes up values from their ciphertext, so that a value which two revisions share gets the same one in both. */
class Placeholders {
    /** Short numbers would often be the same by chance, and a changed one would then look unchanged. */
    #numbers = new Map();
    fill(value, path = []) {
        if (Array.isArray(value))
            return value
                .filter((item) => typeof item !== 'string' || ENCRYPTED.exec(item)?.[2] !== 'comment')
                .map((item, index) => this.fill(item, [...path, index]));
        if ((0,base_data/* isFields */.Ce)(value))
            return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, this.fill(child, [...path, key])]));
        const [ciphertext, data = '', type] = (typeof value === 'string' && ENCRYPTED.exec(value)) || [];
        if (!ciphertext)
            return value;
        const { length } = Buffer.from(data, 'base64');
        // sops does not pad, and spells a switch `True` or `False`.
        if (type === 'bool')
            return length === 'True'.length;
        if (type === 'int')
            return this.#makeNumber(ciphertext, length, path);
        if (type === 'float')
            return this.#makeNumber(ciphertext, Math.max(1, length - 2), path) + 0.5;
        if (type === 'time')
            return new Date(1000 * this.#makeNumber(ciphertext, 9, path)).toISOString();
        return (0,placeholders/* makeText */.aK)(ciphertext, length);
    }
    /** Five digits stay low enough for a port. */
    #makeNumber(ciphertext, digits, path) {
        const lowest = 10 ** (Math.min(digits, MAX_DIGITS) - 1);
        const range = digits === 5 ? 50_000 : 9 * lowest;
        let offset = (0,external_node_crypto_.createHash)('sha256').update(ciphertext).digest().readUInt32BE() % range;
        const name = () => JSON.stringify([path, lowest + offset]);
        for (let tries = 0; tries < 9 && (this.#numbers.get(name()) ?? ciphertext) !== ciphertext; tries++)
            offset = (offset + 1) % range;
        this.#numbers.set(name(), ciphertext);
        return lowest + offset;
    }
}

// EXTERNAL MODULE: ./src/helmfile/sops/plugin.ts
var sops_plugin = __webpack_require__(78557);
;// CONCATENATED MODULE: ./src/helmfile/sops/decryptor.ts
// Decrypts the files under `secrets:`, with the user's helm-secrets where they have it and else with sops.











/** helm-secrets does not pass on sops' exit code for this, 128. */
const NO_KEY = 'Failed to get the data key';
const LIMIT_MS = 5 * 60_000;
const MAX_CAUSE = 600;
class SopsDecryptor {
    files = new Map();
    /** helmfile asks again each time that it starts, and a key service charges for each answer. */
    #answers = new Map();
    #placeholders = new Placeholders();
    async decrypt(context, path) {
        const content = (0,external_node_fs_.readFileSync)(path, 'utf8');
        const file = await (0,base_data/* remember */.kY)(this.#answers, path + (0,base_data/* sha256 */.sc)(content), () => this.#read(context, path, content));
        this.files.set(path, file);
        return file;
    }
    async #read(context, path, content) {
        const encrypted = parseEncrypted(path, content);
        const exit = await this.#run(context, path, encrypted);
        if (exit.code === 0) {
            const file = describeFile(path, exit.stdout, encrypted, false);
            (0,harvest_secrets/* harvestSecretFile */.OE)(context.secrets, file);
            return file;
        }
        const refuse = (cause) => new Error(`Cannot decrypt the file "${path}": ${cause}`);
        if (encrypted?.plainPath)
            throw refuse(`${(0,base_data/* showPath */.P8)(encrypted.plainPath)} is not encrypted. Add it with sops, not with an editor.`);
        const { command } = context.options;
        const lacksKey = encrypted && exit.stderr.includes(NO_KEY);
        // The one place where placeholders are made for a render, and never in a command that deploys or plans one.
        if (lacksKey && (commands/* COMMANDS */.Lo[command].cluster === 'none' || ['rollback', 'history'].includes(command))) {
            const filled = encrypted.documents.map((document) => (0,base_data/* toJson */.aB)(this.#placeholders.fill(document)));
            return describeFile(path, filled.join('\n---\n'), encrypted, true);
        }
        const advice = lacksKey
            ? `${command} needs the real values, and sops has no key for them. Give it one, such as SOPS_AGE_KEY in secret-env, or SOPS_AGE_KEY_FILE in your shell. sops says: `
            : '';
        throw refuse(advice + readCause(exit));
    }
    async #run(context, path, encrypted) {
        const { env, options, tools, signal } = context;
        const cwd = options.workingDirectory;
        const plugin = (0,sops_plugin/* findOwnPlugin */.PT)(env);
        if (plugin) {
            const args = ['secrets', /^[0-3]\./.test(plugin.version ?? '') ? 'view' : 'decrypt', path];
            const exit = await (0,helm/* helm */.Fs)(context, args, { cwd });
            if (exit.code === 0 || !encrypted || (0,system/* isOnPath */.jY)('sops', env))
                return exit;
            const PATH = [(0,external_node_path_.dirname)((await tools.install('sops')).path), env.PATH].join(external_node_path_.delimiter);
            return (0,helm/* helm */.Fs)({ ...context, env: { ...env, PATH } }, args, { cwd });
        }
        if (!encrypted) {
            const stderr = 'sops did not encrypt it. If it holds secrets, encrypt it with "sops --encrypt --in-place", and if not, list it under values. If another plugin reads it, add that to helm-plugins.';
            return { code: 1, stdout: '', stderr };
        }
        const args = ['--decrypt', `--input-type=${encrypted.format}`, `--output-type=${encrypted.format}`, path];
        return (0,process/* run */.eF)((await tools.install('sops')).path, args, { cwd, env, signal, timeoutMs: LIMIT_MS });
    }
}
function describeFile(path, text, encrypted, hasPlaceholders) {
    const documents = hasPlaceholders && encrypted?.format === 'binary' ? undefined : parseDocuments(text);
    // sops can be told to leave some values as they are.
    const values = (documents ?? []).flatMap((fields, document) => [...(0,base_data/* leaves */.FQ)(fields)]
        .filter(([where, value]) => typeof value !== 'object' && (0,base_data.at)(encrypted?.documents, document, ...where) !== value)
        .map(([where, value]) => ({ document, path: where, value })));
    return { path, text, documents, encrypted: values, hasPlaceholders };
}
function parseDocuments(text) {
    try {
        const documents = (0,parse/* parseAll */.bg)(text);
        return documents.every(base_data/* isFields */.Ce) ? documents : undefined;
    }
    catch {
        return undefined;
    }
}
/** On one line. The checksums of a MAC mismatch are those of the secrets, and would let guesses be tried. */
function readCause({ code, stderr }) {
    if (stderr.includes('MAC mismatch'))
        return 'it was changed without sops, so its checksum is wrong. Restore it, and make the change with sops.';
    const [said = ''] = stderr.slice(0, 10 * MAX_CAUSE).split('Recovery failed because');
    const cause = said
        .replace(/^[ -]*\| /gm, '')
        .replace(/\s+/g, ' ')
        .trim();
    return cause.slice(0, MAX_CAUSE) || `exit code ${code}`;
}

// EXTERNAL MODULE: ./src/settings/helmfile-flags.ts
var helmfile_flags = __webpack_require__(56541);
// EXTERNAL MODULE: ./src/settings/inputs.ts
var inputs = __webpack_require__(97428);
// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/helmfile/states.ts
var helmfile_states = __webpack_require__(53414);
// EXTERNAL MODULE: ./src/helmfile/trace.ts
var trace = __webpack_require__(86583);
// EXTERNAL MODULE: ./src/stack/targets.ts
var stack_targets = __webpack_require__(48978);
;// CONCATENATED MODULE: ./src/stack/environments.ts
// What `environment: '*'` stands for.







/** A key such as `{{ .Environment.Name }}:`, which declares whatever environment is asked for. */
const ANY_NAME = /^[ "']*\{\{[-\s$]*\.Environment\.Name\b[^{}]*\}\}["']?:/m;
/** A template can make up a new name from each one that it is asked for. */
const MAX_ROUNDS = 5;
/**
 * Those that a state file or a base declares, and those that the input names besides. A template may declare an
 * environment, or include a file, only in some environments, so the files are read again in each that is found.
 */
async function listEnvironments(context) {
    const { options, env, root } = context;
    const found = new Set(options.environments.filter((name) => name !== inputs/* EVERY_ENVIRONMENT */.Am));
    const read = new Set();
    const open = new Set();
    let unread = [...new Set(['default', ...found])];
    for (let round = 0; round < MAX_ROUNDS && unread.length > 0; round++) {
        for (const environment of unread) {
            read.add(environment);
            const targets = (0,stack_targets/* listTargets */.n)({ ...options, environments: [environment] }, env);
            const readers = await (0,base_async/* settle */.G9)(targets.map((target) => (0,trace/* readEveryState */.rN)(context, target)));
            const states = readers.flatMap(({ states }) => states);
            for (const { part, value } of states.flatMap((state) => (0,helmfile_states/* settingsAt */.z1)(state, 'environments'))) {
                const takesAny = ANY_NAME.test(part.source);
                if (takesAny)
                    open.add((0,external_node_path_.relative)(root, part.file));
                for (const name of Object.keys((0,base_data/* fieldsOf */.Pf)(value)))
                    // Of a part that helmfile did not get to render, only the names that are spelled out count.
                    if (!/[{[]/.test(name) && !(takesAny && name === environment))
                        found.add(name);
            }
        }
        unread = [...found].filter((name) => !read.has(name));
    }
    const environments = found.size > 0 ? [...found] : ['default'];
    return {
        environments,
        unchecked: [...open].map((file) => ({
            cause: `${file} declares whichever environment it is asked for, so * stands only for ${environments.join(', ')}. Name the others on further lines of environment.`,
        })),
    };
}

;// CONCATENATED MODULE: ./src/commands/context.ts
// Completes the context of a run once its tools are there.






async function completeContext(equipped, builder) {
    const { options, tools } = equipped;
    const context = { ...equipped, decryptor: new SopsDecryptor() };
    (0,parse/* leaveDoubtsTo */.ub)(helmYamlReader(context));
    const fitted = { ...options, helmfileFlags: await (0,helmfile_flags/* fitHelmfileFlags */.ps)(context) };
    if (!tools.helmfile || !options.environments.includes(inputs/* EVERY_ENVIRONMENT */.Am))
        return { ...context, options: fitted };
    const { environments, unchecked } = await listEnvironments({ ...context, options: fitted });
    builder.environments = environments;
    builder.add({ unchecked });
    return { ...context, options: { ...fitted, environments: [inputs/* EVERY_ENVIRONMENT */.Am, ...environments] } };
}


/***/ })

};
