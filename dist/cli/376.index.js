export const id = 376;
export const ids = [376];
export const modules = {

/***/ 70909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  addFingerprints: () => (/* binding */ addFingerprints),
  approve: () => (/* binding */ approve),
  requireApprovedRun: () => (/* binding */ requireApprovedRun),
  requireApprovedSteps: () => (/* binding */ requireApprovedSteps)
});

// EXTERNAL MODULE: ./src/base/async.ts
var base_async = __webpack_require__(71893);
// EXTERNAL MODULE: ./src/base/failure.ts
var failure = __webpack_require__(2571);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/release.ts
var base_release = __webpack_require__(35668);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/manifest.ts
var manifest = __webpack_require__(47436);
// EXTERNAL MODULE: ./src/base/yaml/select.ts
var yaml_select = __webpack_require__(64841);
// EXTERNAL MODULE: ./src/helm/record.ts
var helm_record = __webpack_require__(9803);
// EXTERNAL MODULE: ./src/helm/run-log.ts
var run_log = __webpack_require__(70626);
;// CONCATENATED MODULE: ./src/plan/fingerprint.ts
// What a step deploys, and onto what, in a form that a pull request's comment can carry.
//
// Values hold secrets, and whoever reads the comment must not be able to test guesses of one. So each part is
// an HMAC, whose key is the UID of an object in the cluster: it is random, and only cluster access reveals it.







const PARTS = ['state', 'chart', 'values', 'objects', 'settings', 'crds'];
const MAX_REVISIONS = 20;
/** `unreviewed` are the paths of values that do not count. */
async function fingerprintStep(step, unreviewed, root) {
    const { release, action, cluster, target } = step;
    const revisions = await readEqualRevisions(step, unreviewed);
    const [deployed] = revisions;
    const name = [release.environment, cluster.namespaceOf(release), release.name];
    const inputs = describeInputs(step, deployed, unreviewed, root);
    const change = deployed ? 'change' : 'first';
    const kind = action === 'none' ? action : change;
    const onto = async (stored) => {
        const parts = {
            ...inputs,
            state: stored ? [stored.revision, stored.manifest] : [await findLastUninstall(step)],
        };
        return (await readKeys(step, stored)).map((key) => {
            const sign = (part) => (0,external_node_crypto_.createHmac)('sha256', key).update((0,data/* toJson */.aB)([name, part, parts[part]]));
            const entries = PARTS.map((part) => [part, parts[part] ? sign(part).digest('hex') : '']);
            const signed = Object.fromEntries(entries);
            return { release: (0,data/* sha256 */.sc)((0,data/* toJson */.aB)(name)), kind, ...signed };
        });
    };
    const [current, ...earlier] = await Promise.all([onto(deployed), ...revisions.slice(1).map(onto)]);
    const [before, after] = [deployed?.values, target?.job.values.values].map((values = {}) => splitValues(values, unreviewed).unreviewed);
    return { current, earlier: earlier.flat(), changesUnreviewedValues: !(0,external_node_util_.isDeepStrictEqual)(before, after) };
}
/** A part that is absent says nothing. */
function describeInputs(step, deployed, unreviewed, root) {
    const { release, target, crdUpgrade } = step;
    const { force, takeOwnership, skipsHooks, skipsCrds, reinstalls } = release.settings;
    if (!target)
        return { chart: 'uninstall', values: 'uninstall', settings: 'uninstall', objects: '', crds: '' };
    const { chart, patches, valuesMode } = target.inputs;
    const { values, unreadable, digest, otherFlags } = target.job.values;
    const { reviewed } = splitValues(values, unreviewed);
    // With no value at all, helm reuses the deployed ones. An unreviewed value ends that, which may not matter.
    const hasNoValues = reviewed.length + splitValues(deployed?.values ?? {}, unreviewed).reviewed.length === 0;
    const mode = hasNoValues && valuesMode === 'reset-then-reuse' ? 'reset' : valuesMode;
    return {
        chart: [chart, patches],
        // The list is covered, so that a direct push cannot add to it.
        values: [unreadable ? digest : (0,data/* toJson */.aB)([reviewed, otherFlags]).replaceAll(root, ''), mode, unreviewed],
        objects: !target.caveat && [target.render.chart.version, target.render.objects.map(({ text }) => text)],
        settings: [force, takeOwnership, skipsHooks, skipsCrds, reinstalls],
        crds: crdUpgrade?.differences.length ? crdUpgrade.states : '',
    };
}
/** The leaves of the values by their paths, in a fixed order. */
function splitValues(values, selectors) {
    const chosen = selectors
        .flatMap((selector) => (0,yaml_select/* select */.L)([values], selector))
        // A match inside a text has the path of the whole text.
        .filter(({ path, value }) => (0,data.at)(values, ...path) === value);
    const split = { reviewed: [], unreviewed: [] };
    for (const [path, value] of (0,data/* leaves */.FQ)(values)) {
        const isChosen = chosen.some((match) => match.path.every((key, index) => key === path[index]));
        if (path.length > 0)
            split[isChosen ? 'unreviewed' : 'reviewed'].push([(0,data/* showPath */.P8)(path), value]);
    }
    for (const list of Object.values(split))
        list.sort(([a], [b]) => (a < b ? -1 : 1));
    return split;
}
/**
 * The deployed revision, and then those before it for as long as they are the same deploy. A failed one is passed
 * over, so that an apply can be tried again. Any other ends the list, so a rollback uses an approval up.
 */
async function readEqualRevisions(step, unreviewed) {
    const { cluster, release, installed } = step;
    const found = [];
    let stored = installed?.current;
    for (let read = 0; stored && stored.status !== 'uninstalled' && read < MAX_REVISIONS; read++) {
        if (!/^(?:failed|pending)/.test(stored.status ?? '')) {
            if (found[0] && !isSameDeploy(found[0], stored, unreviewed))
                break;
            found.push(stored);
        }
        // helm drops old revisions.
        const previous = stored.revision - 1;
        stored = previous > 0 ? await cluster.stored(release, previous).catch(() => undefined) : undefined;
    }
    return found;
}
/** The id of the run. helm forgets an uninstalled release, whose first approval would otherwise hold again. */
async function findLastUninstall({ cluster, release }) {
    const logs = await (0,run_log/* listRunLogs */.TB)(cluster, cluster.namespaceOf(release));
    return (logs.outcome === 'ok' ? logs.value : [])
        .flatMap(({ runs }) => runs)
        .filter(({ steps }) => steps.some(({ name, action }) => name === release.name && action === 'uninstall'))
        .sort((a, b) => b.order - a.order)[0]?.id;
}
/** Whether two revisions differ only in unreviewed values, and in the Secrets that a chart makes up each time. */
function isSameDeploy(a, b, unreviewed) {
    const [first, second] = [splitValues(a.values, unreviewed), splitValues(b.values, unreviewed)];
    if (a.version !== b.version || !(0,external_node_util_.isDeepStrictEqual)(first.reviewed, second.reviewed))
        return false;
    // A local chart changes without a new version, which only its objects show.
    const texts = [...first.unreviewed, ...second.unreviewed]
        .map(([, value]) => (0,data/* textOf */.b6)(value))
        .sort((x, y) => y.length - x.length);
    const essence = (object) => texts.reduce((rest, text) => rest.replaceAll(text, ''), object.kind === 'Secret' ? (0,manifest/* nameOf */.Vb)(object) : object.text.replace(/^ *checksum\/.*/gm, ''));
    return (0,external_node_util_.isDeepStrictEqual)(a.objects.map(essence), b.objects.map(essence));
}
/** The nearest to the release first, since whoever may deploy it can read that one too. */
async function readKeys({ cluster, release }, stored) {
    const address = cluster.addressOf(release);
    const { namespace } = address;
    const record = stored && (0,helm_record/* locateRecord */.qd)(address, stored.revision);
    const answers = await Promise.all([
        ...(record ? [cluster.client.get(record)] : []),
        ...[
            { kind: 'ConfigMap', namespace, name: 'kube-root-ca.crt' },
            { kind: 'Namespace', namespace: '', name: namespace },
            { kind: 'Namespace', namespace: '', name: 'kube-system' },
        ].map((ref) => cluster.live.get({ apiVersion: 'v1', ...ref })),
    ]);
    return answers.flatMap((answer) => (answer.outcome === 'ok' && answer.value.metadata.uid) || []);
}

;// CONCATENATED MODULE: ./src/checks/approval.ts
// Approval by pull request: a plan's comment carries the fingerprints of its steps, and `apply` looks for its own.
//
// They are the comment's first line after its marker: `<!-- helmfile-gate plan 1 SEAL STEP STEP ... -->`. The seal
// is a hash of the pull request's number and of the text below. Each part of a step is hashed once more with the
// seal, so it is of no use on another pull request or above another text.


const LINE = /^<!-- helmfile-gate plan 1 ([\w.+/ ]+) -->\r?\n/;
const KINDS = { first: 'f', change: 'c', none: 'n' };
const STEP_LENGTH = 66;
/** They take about half of a comment. */
const MAX_STEPS = 500;
/** How much longer `withFingerprints` makes a text, at most. */
function measureFingerprints(fingerprints) {
    return (fingerprints.length + 1) * STEP_LENGTH;
}
function withFingerprints(text, pullRequest, fingerprints) {
    if (fingerprints.length === 0)
        return text;
    const seal = computeSeal(pullRequest, text);
    const steps = fingerprints.map((fingerprint) => Object.values(encode(fingerprint, seal)).join('.'));
    return `<!-- helmfile-gate plan 1 ${[seal, ...steps].join(' ')} -->\n${text}`;
}
/**
 * Judges each step. `pullRequests` are the newest first, and their comments are read only until all are approved.
 * `isMerge`: the merge of one of them started this deploy.
 */
async function judgeSteps(steps, pullRequests, isMerge) {
    const cases = steps.map((step) => ({ step, judgement: {}, isClosed: false }));
    for (const pull of pullRequests) {
        const open = cases.filter(({ isClosed }) => !isClosed);
        if (open.length === 0)
            break;
        const plans = (await pull.readComments()).flatMap((text) => parseComment(text, pull.number));
        for (const entry of open) {
            const { current, earlier, changesUnreviewedValues } = entry.step;
            // What nobody reviewed may differ only in a deploy that a merge started.
            const own = isMerge ? [...current, ...earlier] : current;
            const pairs = plans.flatMap(({ seal, isEdited, steps }) => own.flatMap((fingerprint) => {
                const wanted = encode(fingerprint, seal);
                return steps
                    .filter(({ release }) => release === wanted.release)
                    .filter(({ kind }) => kind !== KINDS.none || (isMerge && changesUnreviewedValues))
                    .map((shown) => ({
                    shown,
                    differs: isEdited ? 'edited' : findDifference(shown, wanted),
                }));
            }));
            const differences = pairs.flatMap(({ differs }) => differs ?? []);
            const differs = differences.find((part) => part !== 'state') ?? differences[0];
            if (differences.length < pairs.length) {
                entry.judgement = { approvedBy: pull.number };
                entry.isClosed = true;
            }
            else if (differs) {
                entry.judgement = { nearest: { pullRequest: pull.number, differs }, ...entry.judgement };
                // The release was there since any older approval of its install, which is therefore used up.
                entry.isClosed =
                    current[0]?.kind === 'first' && pairs.every(({ shown }) => shown.kind !== KINDS.first);
            }
        }
    }
    return cases.map(({ judgement }) => judgement);
}
/** Other inputs that render the very same objects are the same change, as after an edit to a shared values file. */
function findDifference(shown, wanted) {
    const differs = (part) => shown[part] !== wanted[part];
    const rendersAlike = wanted.objects !== '' && !differs('objects');
    const inputs = rendersAlike ? [] : ['chart', 'values'];
    // A failed apply may have upgraded the CRDs already.
    const crds = wanted.crds ? ['crds'] : [];
    return ['state', ...inputs, 'settings', ...crds].find(differs);
}
function encode(fingerprint, seal) {
    const parts = PARTS.map((part) => [part, fingerprint[part] && shorten(seal + fingerprint[part])]);
    return {
        release: shorten(fingerprint.release),
        kind: KINDS[fingerprint.kind],
        ...Object.fromEntries(parts),
    };
}
function parseComment(comment, pullRequest) {
    const [seal, ...words] = LINE.exec(comment)?.[1]?.split(' ') ?? [];
    if (!seal)
        return [];
    const steps = words.map((word) => {
        const fields = word.split('.');
        const names = ['release', 'kind', ...PARTS];
        return Object.fromEntries(names.map((name, index) => [name, fields[index] ?? '']));
    });
    return [{ seal, steps, isEdited: seal !== computeSeal(pullRequest, comment.replace(LINE, '')) }];
}
/** GitHub may change line ends and trim the text, so only its visible ASCII counts. */
function computeSeal(pullRequest, text) {
    return shorten(`${pullRequest} ${text.replace(/[^!-~]/g, '')}`, 32);
}
function shorten(text, length = 8) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('base64').slice(0, length);
}

// EXTERNAL MODULE: ./src/checks/verdict.ts
var verdict = __webpack_require__(29948);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
;// CONCATENATED MODULE: ./src/commands/approve.ts
// Whether a command may change the cluster. checks/verdict.ts says which findings stop it.








const NO_REVIEWERS = 'GitHub asks for an approval only if that environment has required reviewers, and a private repository has those only on the Enterprise plan. Add reviewers, or set "approval: pull-request" to deploy what a merged pull request showed, which works on every plan, or "approval: none" to deploy without an approval.';
const HOW_TO_APPROVE = 'To get the changes below approved, open a pull request from the tip of the branch; an empty commit will do. Let plan comment on it, with the same environment, inputs and secrets as this job, and merge it once you have read that comment.';
const NO_KEY = 'These credentials may read neither the namespace of a new release, nor its ConfigMap kube-root-ca.crt, nor the namespace kube-system, and approval by pull request needs one of them.';
const MISMATCHES = {
    state: 'was made for another deployed state: the release has since been deployed or rolled back, or is in another cluster.',
    chart: 'had another chart, other patches or another action.',
    values: 'had other values. A value that is known only after the merge, such as an image tag, belongs under approval.unreviewed-values in the config.',
    settings: 'had another setting for force, takeOwnership, reinstallIfForbidden, hooks or CRDs.',
    crds: 'did not show this upgrade of its CRDs. Give upgrade-crds to the plan too.',
    edited: 'does not count, since its comment was edited.',
};
/** Gives the plan back if it may be applied. If not, the report's findings or a `Failure` say why. */
function approve({ options, config }, { found, planDigest }, plan) {
    const { failureReason } = (0,verdict/* judge */.S)(found, config, options);
    // A refusal by the cluster may be owed to the very change that makes the digest differ.
    if (failureReason && failureReason !== 'apply-failed')
        return undefined;
    if (!plan)
        throw new failure/* Failure */.HR('validation-failed', `${options.command} needs at least one release, and each must ${options.command === 'destroy' ? 'load' : 'resolve and render'}, whatever fail-on and the config say.`);
    if (options.planDigest && options.planDigest !== planDigest)
        throw new failure/* Failure */.HR('plan-changed', 'A chart, a value, the set of releases, a deployed revision, the environment or the cluster is not what it was in the plan. The changes below are what would be applied now.');
    return failureReason ? undefined : plan;
}
/** For `approval: environment`: throws `not-approved` unless a person has approved this workflow run. */
async function requireApprovedRun(context) {
    const { githubEnvironment = '', githubToken: token } = context.options;
    const { env, signal, log } = context;
    const { findApprover } = await loadGitHub(env.GITHUB_RUN_ID);
    const approver = await findApprover({ token, env, signal }, githubEnvironment);
    if (!approver)
        throw new failure/* Failure */.HR('not-approved', `Nobody approved this run for the GitHub environment ${githubEnvironment}. ${NO_REVIEWERS}`);
    log.info(`${approver} approved this run for ${githubEnvironment}.`);
}
/** For `approval: pull-request`: throws `not-approved` unless merged pull requests have shown these steps. */
async function requireApprovedSteps(context, report, steps) {
    const { approval, githubToken: token } = context.options;
    const { env, signal, log } = context;
    const changing = steps.filter(({ action }) => action !== 'none');
    if (approval !== 'pull-request' || changing.length === 0)
        return;
    const { listMergedPullRequests } = await loadGitHub(env.GITHUB_REPOSITORY);
    const branch = (0,github_event/* readDeployedBranch */.hj)(env);
    const pullRequests = await listMergedPullRequests({ token, env, signal }, branch);
    const position = pullRequests.findIndex(({ commit }) => commit === env.GITHUB_SHA);
    // Running an overtaken merge again would take the unreviewed values back to its own.
    const isMerge = position === 0 || (position > 0 && Number(env.GITHUB_RUN_ATTEMPT ?? 1) === 1);
    const fingerprints = await fingerprintAll(context, changing);
    const judgements = await judgeSteps(fingerprints, pullRequests, isMerge);
    const found = changing.flatMap(({ release, action }, index) => {
        const { approvedBy, nearest } = judgements[index] ?? {};
        const change = `${action} of ${(0,base_release/* labelOf */.Wy)(release)}`;
        if (approvedBy !== undefined) {
            log.info(`Pull request #${approvedBy} approved the ${change}.`);
            return [];
        }
        const mismatch = nearest &&
            ` The last plan with this release, in #${nearest.pullRequest}, ${MISMATCHES[nearest.differs]}`;
        const why = fingerprints[index]?.current.length ? (mismatch ?? '') : ` ${NO_KEY}`;
        const message = `No pull request that was merged into ${branch} showed this ${change} in its plan comment.${why}`;
        return (0,finding/* findingOn */.Vv)(release, { rule: 'not-approved', severity: 'error', message }, release.place);
    });
    if (found.length === 0)
        return;
    report.add({ found });
    const lead = position >= 0 ? '' : 'This commit is not the merge of a pull request. ';
    throw new failure/* Failure */.HR('not-approved', lead + HOW_TO_APPROVE);
}
/** For a plan's comment: the fingerprint of each step that its merge approves. */
async function addFingerprints(context, report, steps) {
    const changing = steps.filter(({ action }) => action !== 'none');
    // After the merge, an unreviewed value may change a release that is unchanged now.
    const mayChange = context.config.approval['unreviewed-values'].length > 0;
    const unchanged = steps.filter(({ action, target }) => mayChange && action === 'none' && target);
    const all = await fingerprintAll(context, [...changing, ...unchanged].slice(0, MAX_STEPS));
    report.fingerprints = all.flatMap(({ current }) => current[0] ?? []);
    for (const [index, { release }] of changing.entries()) {
        const why = index < MAX_STEPS ? NO_KEY : `A comment holds only ${MAX_STEPS} changes.`;
        const cause = `${why} So a merge cannot approve the change of`;
        if (!all[index]?.current.length)
            report.unchecked.push({ cause, subject: (0,base_release/* labelOf */.Wy)(release) });
    }
}
/** GitHub's client takes a while to load, and most runs have no use for it. `variable` is one that a runner sets. */
function loadGitHub(variable) {
    if (!variable)
        throw new failure/* Failure */.HR('not-approved', 'An approval can be checked only in a workflow run on GitHub.');
    return Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(476), __webpack_require__.e(902)]).then(__webpack_require__.bind(__webpack_require__, 55902));
}
function fingerprintAll({ config, root }, steps) {
    return (0,base_async/* settle */.G9)(steps.map((step) => fingerprintStep(step, config.approval['unreviewed-values'], root)));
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

/***/ 74088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ readAnswer),
/* harmony export */   Rn: () => (/* binding */ mapAnswer),
/* harmony export */   Wp: () => (/* binding */ parseAnswer),
/* harmony export */   XA: () => (/* binding */ isMisfit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32716);
/* harmony import */ var _base_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34);
// What an API server says to a request, sorted by what the caller can conclude from it.


/**
 * How the authorizer words its 403 (apiserver, responsewriters/errors.go). It gives no words to a server-side
 * apply that may patch but not create. Admission says 403 in other words.
 */
const NOT_AUTHORIZED = /\bUser ".{0,500}?" cannot \S+ (?:resource|path) "| is forbidden: $/;
const statusSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    reason: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    details: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .map */ .Tj)({ kind: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, causes: (0,_base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .map */ .Tj)({ reason: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, field: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, message: _base_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq })) }),
});
/** Each `Warning` header reads `299 - "text"`. */
function readAnswer(code, body, headers = []) {
    if (code >= 300)
        return readApiError(code, body);
    const warnings = [headers].flat().map((line) => line.replace(/^\d+ \S+ "|"$/g, '').replace(/\\(.)/g, '$1'));
    return { outcome: 'ok', value: body, warnings, ...(code === 201 && { isNew: true }) };
}
function readApiError(code, body) {
    const status = statusSchema.safeParse(body).data;
    // Anything but a Status comes from a proxy on the way, or from a path that nothing serves.
    if (!status)
        return { outcome: code === 404 ? 'missing' : 'unavailable', message: `HTTP ${code}` };
    return { outcome: classify(code, status.message), message: status.message, status };
}
function classify(code, message) {
    // A webhook or a policy chooses its own code.
    if (code < 500 && /^admission webhook "|ValidatingAdmissionPolicy '/.test(message))
        return 'refused';
    if (code === 404)
        return 'missing';
    if (code === 403 && NOT_AUTHORIZED.test(message))
        return 'forbidden';
    if (code >= 500)
        return isMisfit(message) ? 'refused' : 'unavailable';
    return [401, 408, 410, 429].includes(code) ? 'unavailable' : 'refused';
}
/** Server-side apply answers 500 to an object that does not fit its schema. */
function isMisfit(message) {
    return /^failed to create (?:typed patch object|manager for existing fields)/.test(message);
}
function mapAnswer(answer, convert) {
    return answer.outcome === 'ok' ? { ...answer, value: convert(answer.value) } : answer;
}
/** Checks the shape of a body. One that does not fit says nothing about the cluster. */
function parseAnswer(answer, schema) {
    if (answer.outcome !== 'ok')
        return answer;
    const parsed = schema.safeParse(answer.value);
    return parsed.success
        ? { ...answer, value: parsed.data }
        : { outcome: 'unavailable', message: 'the answer is not that of a Kubernetes API server' };
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
