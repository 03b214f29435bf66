export const id = 817;
export const ids = [817,858];
export const modules = {

/***/ 98491:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 8 modules
var core = __webpack_require__(46058);
// EXTERNAL MODULE: ./src/base/commands.ts
var commands = __webpack_require__(40711);
// EXTERNAL MODULE: ./src/base/files.ts
var files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/checks/approval.ts
var approval = __webpack_require__(81702);
// EXTERNAL MODULE: ./src/github/event.ts
var github_event = __webpack_require__(85015);
// EXTERNAL MODULE: ./src/base/finding.ts
var finding = __webpack_require__(980);
// EXTERNAL MODULE: ./src/base/log.ts
var log = __webpack_require__(93179);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/annotations.ts




/** The runner drops what is past these. */
const MAX_OF_A_KIND = 10;
const MAX_MESSAGE = 4096;
const MAX_TITLE = 255;
function renderAnnotations(report) {
    return finding/* SEVERITIES */.oC.flatMap((severity) => {
        const findings = report.findings.filter((finding) => finding.severity === severity);
        const more = findings.length - MAX_OF_A_KIND;
        return findings.slice(0, MAX_OF_A_KIND).map((finding, index) => {
            const isLast = index === MAX_OF_A_KIND - 1 && more > 0;
            const closing = isLast ? `And ${(0,words/* count */.U9)(more, `more ${severity}`)}: see the job summary.` : '';
            return annotation(finding, report, closing);
        });
    });
}
function annotation(finding, report, closing) {
    const { severity, file, line, rule } = finding;
    const ending = [aboutPlace(finding), closing].map((text) => text && `\n\n${text}`).join('');
    return {
        severity,
        message: (0,log/* shorten */.ml)((0,log/* printable */.g$)(finding.message), MAX_MESSAGE - ending.length) + ending,
        title: (0,log/* shorten */.ml)((0,log/* oneLine */.TN)([rule, (0,wording/* findingSubject */.Gv)(finding, report)].filter(Boolean).join(': ')), MAX_TITLE),
        ...((0,wording/* isInRepository */.cC)(file) && { file, ...(line && { line }) }),
    };
}
function aboutPlace(finding) {
    if (!finding.file)
        return '';
    if (!(0,wording/* isInRepository */.cC)(finding.file)) {
        const place = (0,log/* shorten */.ml)((0,log/* oneLine */.TN)((0,wording/* placeText */.Z9)(finding)), MAX_TITLE);
        return `Outside the repository: ${place}${finding.approximate ? ' (approximate)' : ''}`;
    }
    return finding.approximate ? 'This place is approximate: the line to edit may be elsewhere.' : '';
}

// EXTERNAL MODULE: ./src/report/gate.ts
var gate = __webpack_require__(18347);
;// CONCATENATED MODULE: ./src/report/json.ts
function renderJson(report) {
    return `${JSON.stringify(report, null, 2)}\n`;
}

// EXTERNAL MODULE: ./src/checks/all-rules.ts + 60 modules
var all_rules = __webpack_require__(44530);
;// CONCATENATED MODULE: ./src/report/sarif.ts




const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };
/** `docsUrl` is the address of docs/rules.md. */
function renderSarif(report, docsUrl) {
    const used = new Set(report.findings.map(({ rule }) => rule));
    const rules = all_rules/* RULES */.y.filter(({ id }) => used.has(id));
    const endedEarly = rules.some(({ step, severity }) => step === 'run' && severity === 'error');
    const notes = report.unchecked.map((text) => ({ level: 'note', message: asText(text) }));
    const run = {
        tool: { driver: { name: 'helmfile-gate', rules: rules.map((rule) => describeRule(rule, docsUrl)) } },
        invocations: [{ executionSuccessful: !endedEarly, toolExecutionNotifications: notes }],
        results: report.findings.map((finding) => describeFinding(finding, report)),
    };
    const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
    return renderJson({ $schema, version: '2.1.0', runs: [run] });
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
    const outside = file && !(0,wording/* isInRepository */.cC)(file) ? (0,wording/* placeText */.Z9)(finding) : '';
    return {
        ruleId: rule,
        level: LEVELS[severity],
        message: asText([outside, (0,wording/* findingSubject */.Gv)(finding, report), message].filter(Boolean).join(': ')),
        locations: [locate(finding)],
        properties: { release, namespace, environment, kubeContext, object, approximate },
    };
}
/** GitHub refuses a whole file for one result without a place, so such a finding gets the repository's root. */
function locate({ file, line }) {
    if (!(0,wording/* isInRepository */.cC)(file))
        return { physicalLocation: { artifactLocation: { uri: '.' } } };
    const uri = Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/');
    return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line ?? 1 } } };
}
/** SARIF reads `[text](target)` as a link even in plain text. */
function asText(text) {
    return { text: text.includes('](') ? (0,log/* printable */.g$)(text).replace(/[\\[\]]/g, '\\$&') : (0,log/* printable */.g$)(text) };
}

// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/base/secrets/secrets.ts + 1 modules
var secrets = __webpack_require__(79475);
// EXTERNAL MODULE: ./src/charts/registry/image.ts
var registry_image = __webpack_require__(23100);
;// CONCATENATED MODULE: ./src/report/facts.ts
// What a change does to what is running: the few lines that a reviewer decides from, in every form of the report.





/** For what was done, and for what was only planned. */
const TENSES = {
    Restarts: ['Restarted', 'Was to restart'],
    Runs: ['Ran', 'Was to run'],
    Deletes: ['Deleted', 'Was to delete'],
    Replaces: ['Replaced', 'Was to replace'],
    Grants: ['Granted', 'Was to grant'],
};
/** The other objects of a hook only serve these. */
const RUNS = ['Job', 'Pod'];
function listFacts(release, report, style) {
    const { images = [], restarts = [], hooks = [], deletes = [], chartUpgrade } = release.change ?? {};
    const { quote, some } = style;
    const name = (object) => quote((0,wording/* objectLabel */.uk)(object, release));
    const names = (objects) => some(objects, name).join(', ');
    const describeHooks = ([event, same]) => {
        const objects = same.flatMap(({ object }) => object ?? []);
        if (objects.length === 0)
            return `the helmfile's ${event} hook`;
        const running = objects.filter(({ kind }) => RUNS.includes(kind));
        return `${names(running.length > 0 ? running : objects)} as a ${event} hook`;
    };
    const isPlanned = (0,wording/* isOnlyPlanned */.NF)(release, report);
    const conjugate = (label) => ((isPlanned || (0,wording/* wasAttempted */.ax)(release)) && TENSES[label]?.[Number(isPlanned)]) || label;
    // That finding says the same, with the way out.
    const isStale = ({ rule, release: name }) => rule === 'stale-crd' && name === release.name;
    const crds = chartUpgrade?.crds.filter(({ applied }) => applied || !report.findings.some(isStale)) ?? [];
    const moves = some(images, (image) => `${describeImage(image, style)} in ${names(image.objects)}`);
    const facts = [
        { label: 'Deletes', text: names(deletes.filter(({ recreated }) => !recreated)), isRisky: true },
        { label: 'Replaces', text: names(deletes.filter(({ recreated }) => recreated)), isRisky: true },
        ...moves.map((text) => ({ label: 'Image', text })),
        { label: 'Restarts', text: names(restarts) },
        { label: 'Runs', text: [...(0,data/* groupBy */.$z)(hooks, ({ event }) => event)].map(describeHooks).join(', then ') },
        ...(chartUpgrade ? listUpgradeFacts({ ...chartUpgrade, crds }, style) : []),
    ];
    return facts.filter(({ text }) => text).map((fact) => ({ ...fact, label: conjugate(fact.label) }));
}
/** `nginx 1.29 → 1.30`, or both in full where the repository changes. */
function describeImage({ from, to }, { quote, arrow }) {
    if (!from || !to)
        return to ? `${quote(shortenDigest(to))}, new` : `${quote(shortenDigest(from ?? ''))}, no longer`;
    const [old, next, { name }] = [shortenDigest(from), shortenDigest(to), (0,registry_image/* splitImage */.s5)(to)];
    // Where a secret may be in any field, only the tag is shown.
    const what = name === secrets/* HIDDEN */.RG ? 'tag' : quote(name);
    const versionOf = (image) => quote(image.slice(name.length + 1));
    return name && name === (0,registry_image/* splitImage */.s5)(from).name && name !== from && name !== to
        ? `${what} ${versionOf(old)} ${arrow} ${versionOf(next)}`
        : `${quote(old)} ${arrow} ${quote(next)}`;
}
/** `secrets.yaml: added a, b; removed c` */
function describeKeys({ file, ...keys }, { quote, some }) {
    const verbs = ['added', 'changed', 'removed'].filter((verb) => keys[verb].length > 0);
    return `${quote(file)}: ${verbs.map((verb) => `${verb} ${some(keys[verb], quote).join(', ')}`).join('; ')}`;
}
function shortenDigest(image) {
    return image.replace(/(@sha\d+:[\da-f]{12})[\da-f]+$/, '$1…');
}
function listUpgradeFacts({ rights, crds, omitted = {} }, { quote, some }) {
    const more = (amount = 0, noun) => (amount > 0 ? [`and ${(0,words/* count */.U9)(amount, `more ${noun}`)}`] : []);
    const grants = some(rights, ({ role, scope, resources, verbs }) => {
        const where = scope === 'cluster' ? 'in the whole cluster' : `in ${quote(scope || 'its namespace')}`;
        if (verbs.length === 0)
            return `all that ${quote(role)} allows ${where}`;
        return `${quote(verbs.join(', '))} on ${quote(resources.join(', '))} ${where}, by ${quote(role)}`;
    });
    const outcomes = (0,data/* groupBy */.$z)(crds, ({ action, applied, removedVersions }) => {
        if (!applied)
            return `${action} in the chart, which helm does not apply`;
        return action === 'changed' && removedVersions.length > 0
            ? `no longer serving ${quote(removedVersions.join(', '))}`
            : action;
    });
    const changes = [...outcomes].map(([outcome, same]) => `${some(same, ({ name }) => quote(name)).join(', ')} ${outcome}`);
    return [
        ...[...grants, ...more(omitted.rights, 'right')].map((text) => ({ label: 'Grants', text })),
        {
            label: 'CRDs',
            text: [...changes, ...more(omitted.crds, 'CRD')].join('; '),
            isRisky: crds.some(({ applied, removedVersions }) => !applied || removedVersions.length > 0),
        },
    ];
}

;// CONCATENATED MODULE: ./src/report/headline.ts



const HOW_FAR = { offline: ' offline', resolve: ', not rendered', render: '' };
const LEADS = { apply: 'Applied', history: 'History' };
const CAUSES = {
    'bad-input': 'an input cannot be used',
    'install-failed': 'the tools could not be installed',
    'cluster-unreachable': 'the cluster cannot be reached',
    locked: 'another run holds the lock',
    'release-stuck': 'a release is stuck',
    'plan-changed': 'the plan is not the one that was approved',
    'not-approved': 'it has not been approved',
    'untrusted-code': 'the checkout holds code from a fork',
};
const NEVER = 'This run passed only because fail-on is set to never.';
const PLACEHOLDERS = 'There is no key for sops, so this run used placeholders for the encrypted values.';
const FURTHER_BACK = 'To go further back, set run-id to an earlier run that the history command lists.';
function composeVerdict(report) {
    if (report.result === 'failed')
        return { tone: 'error', headline: failure(report), advice: adviceAfterFailure(report) };
    const errors = amount(report, 'error');
    const lead = LEADS[report.command] ?? `${commands/* COMMANDS */.Lo[report.command].noun} passed`;
    const hasPlaceholders = report.secretFiles?.some(({ placeholders }) => placeholders);
    const aside = describeWorst(report);
    const hasRisk = errors > 0 || report.releases.some(wording/* isRisky */.HV) || report.findings.some(wording/* isMajorUpgrade */.cs);
    const isUndone = report.command === 'rollback' &&
        report.runId !== undefined &&
        report.releases.every(({ status }) => status === 'unchanged');
    return {
        tone: hasRisk ? 'warning' : 'good',
        headline: `${lead}${aside && ` with ${aside}`}: ${success(report)}`,
        advice: [errors > 0 && NEVER, hasPlaceholders && PLACEHOLDERS, isUndone && FURTHER_BACK]
            .filter(Boolean)
            .join(' '),
    };
}
function amount(report, severity) {
    return report.findings.filter((finding) => finding.severity === severity).length;
}
/** `2 errors`, or else `1 warning`, or nothing. */
function describeWorst(report) {
    const worst = ['error', 'warning'].find((severity) => amount(report, severity) > 0);
    return worst ? (0,words/* count */.U9)(amount(report, worst), worst) : '';
}
/** `2 releases installed, 1 upgraded` */
function tallyReleases(outcomes) {
    return (0,wording/* tally */.N4)(outcomes).replace(/^\d+/, (first) => (0,words/* count */.U9)(Number(first), 'release'));
}
function success({ command, releases, comparedWith, mode, runs }) {
    if (command === 'setup')
        return 'the tools are ready';
    if (runs)
        return runs.length > 0 ? (0,words/* count */.U9)(runs.length, 'recorded run') : 'no run is recorded';
    const checked = releases.filter((release) => release.status !== 'skipped');
    if (checked.length === 0)
        return 'no release was checked';
    const all = (0,words/* count */.U9)(checked.length, 'release');
    const changing = checked.filter(wording/* isChanging */.Kn);
    // A rehearsal can pass with these, by an exception or by fail-on.
    const unmet = checked.filter(({ status }) => ['failed', 'not-attempted', 'rolled-back'].includes(status));
    const told = [...changing, ...unmet];
    if (command === 'rollback' && told.length === 0)
        return 'nothing was left to undo';
    if (command === 'destroy' && told.length === 0)
        return 'nothing was left to uninstall';
    if (command === 'destroy' && changing.some(({ status }) => status === 'delete'))
        return `${(0,words/* count */.U9)(changing.length, 'release')} would be uninstalled, and this dry run changed nothing`;
    if (command === 'rollback' && changing.length > 0)
        return `${(0,words/* count */.U9)(changing.length, 'release')} would be rolled back, and this dry run changed nothing`;
    if (commands/* COMMANDS */.Lo[command].deploys)
        return told.length > 0 ? tallyReleases(told.map(wording/* statusText */.qS)) : `no changes to ${all}`;
    if (changing.length > 0) {
        const risks = Object.entries({ delete: 'deletion', downgrade: 'downgrade' }).flatMap(([status, noun]) => {
            const { length } = changing.filter((release) => (0,wording/* statusText */.qS)(release) === status);
            return length > 0 ? [(0,words/* count */.U9)(length, noun)] : [];
        });
        return `${changing.length} of ${all} would change${risks.length > 0 ? ` (${risks.join(', ')})` : ''}`;
    }
    const unchanged = checked.filter((release) => (0,wording/* statusText */.qS)(release) === 'unchanged').length;
    if (comparedWith && unchanged === checked.length)
        return `no changes to ${all}`;
    return `${all} checked${HOW_FAR[mode ?? 'render']}`;
}
function failure(report) {
    const { command, failureReason, releases } = report;
    const { noun } = commands/* COMMANDS */.Lo[command];
    if (failureReason === 'cancelled')
        return `${noun} was cancelled`;
    const cause = failureReason && CAUSES[failureReason];
    if (cause)
        return `${noun} failed: ${cause}`;
    const started = releases.filter(wording/* wasAttempted */.ax);
    if (started.length > 0) {
        const waiting = releases.filter((release) => release.status === 'not-attempted');
        const outcomes = [...started, ...waiting].map((release) => (0,wording/* wasChanged */.Ew)(release) ? 'changed' : (0,wording/* statusText */.qS)(release));
        return `${noun} failed: ${tallyReleases(outcomes)}`;
    }
    const found = describeWorst(report);
    const lead = failureReason === 'validation-failed' && command !== 'rehearse' ? commands/* COMMANDS */.Lo.validate.noun : noun;
    return `${lead} failed${found && `: ${found}`}`;
}
function adviceAfterFailure(report) {
    const { command, failureReason, releases } = report;
    const onWarnings = failureReason === 'validation-failed' && amount(report, 'error') === 0 && amount(report, 'warning') > 0;
    const why = onWarnings ? 'Warnings fail this run because fail-on is set to warning.' : '';
    if (['rollback', 'destroy'].includes(command) && !releases.some(wording/* wasAttempted */.ax))
        return 'No release was changed.';
    if (command !== 'apply')
        return why;
    // A rollback leaves a first install as it is.
    const canUndo = releases.some(({ status, revisionBefore, revisionAfter }) => ['upgraded', 'failed'].includes(status) && revisionBefore && revisionAfter !== revisionBefore);
    const orUndo = canUndo ? ', or undo this run with the rollback command' : '';
    if (failureReason === 'cancelled')
        return `The stack may be partly applied. Apply again to finish${orUndo}.`;
    if (report.findings.some(({ rule }) => rule === 'rollback-failed'))
        return 'The rollback did not succeed either, so check each release below.';
    if (releases.some(({ status }) => status === 'rolled-back'))
        return 'What this run upgraded was rolled back. Fix the error and apply again.';
    if (releases.some(wording/* wasChanged */.Ew))
        return `The stack is partly applied: the earlier changes stay. Fix the error and apply again${orUndo}.`;
    if (failureReason === 'apply-failed')
        return `Fix the error and apply again${orUndo}.`;
    const next = failureReason === 'plan-changed' ? 'Run plan again and approve the new plan.' : why;
    return `No release was changed. ${next}`.trim();
}

;// CONCATENATED MODULE: ./src/report/markdown.ts
// Users' text as GitHub Markdown that shows just that text. GitHub finds mentions, references and emoji
// after it has undone backslashes and entities, so only code keeps them from acting.

/** Longer than any name that Kubernetes accepts, with its kind and namespace. */
const MAX_NAME = 400;
const ORDINARY = /^[\p{L}\p{N}\p{M}.,:;!?'"()/%=+…’-]+$/u;
/** Ordinary characters that still make a link, an emoji, or a reference to a commit or an issue. */
const ACTIVE = /:\/\/|www\.|:[\w+-]+:|\b[\da-f]{7,}\b|\bgh-\d/i;
/** Safe in a table cell too. */
function code(text) {
    return spans((0,log/* shorten */.ml)((0,log/* oneLine */.TN)(text), MAX_NAME));
}
/** A version or the like, as running text of a bounded length. */
function phrase(text) {
    return prose((0,log/* shorten */.ml)(text, MAX_NAME));
}
function spans(text) {
    const span = (part) => {
        const ticks = '`'.repeat(longestTicks(part) + 1);
        return ticks.length > 1 ? `${ticks} ${part} ${ticks}` : part && `\`${part}\``;
    };
    // A bar ends a table cell even inside code, and renderers disagree on how to escape it there.
    return text.split('|').map(span).join('&#124;');
}
/** One line of running text, in which each word that could act is set as code. */
function prose(text) {
    const word = (text) => {
        if (ORDINARY.test(text) && !ACTIVE.test(text))
            return text;
        const [, quoted, rest = ''] = /^`([^`]+)`([.,:;]?)$/.exec(text) ?? /^(.+)([.,;])$/.exec(text) ?? [];
        return spans(quoted ?? text) + rest;
    };
    return (0,log/* oneLine */.TN)(text)
        .replace(/\S+/g, word)
        .replace(/^(?:[+=:-]|\d(?=\d*[.)](?: |$)))/, (marker) => `&#${marker.charCodeAt(0)};`);
}
/** Running text, with the lines after the first in a block when they look like a tool's output. */
function paragraph(text) {
    const [first = '', ...rest] = (0,log/* printable */.g$)(text).trim().split('\n');
    if (rest.length > 3 || rest.some((line) => /^\s+\S/.test(line)))
        return `${prose(first)}\n\n${fence(rest.join('\n'))}`;
    return [first, ...rest].map(prose).filter(Boolean).join('<br>');
}
function fence(text, language = 'text') {
    const body = (0,log/* printable */.g$)(text);
    const ticks = '`'.repeat(Math.max(3, longestTicks(body) + 1));
    return `${ticks}${language}\n${body}\n${ticks}`;
}
function longestTicks(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
/** For the title of a fold, where Markdown is not read. */
function htmlCode(text) {
    return `<code>${escapeHtml((0,log/* shorten */.ml)((0,log/* oneLine */.TN)(text), MAX_NAME))}</code>`;
}
/** The empty paragraph keeps the body from touching the title, and the definition list indents it. */
function fold(titleHtml, body, open = false) {
    return `<details${open ? ' open' : ''}><summary>${titleHtml}</summary><p></p><dl><dd>\n\n${body}\n\n</dd></dl></details>`;
}
/** As HTML, because a bracket in a file's name would end a Markdown link. */
function markdown_link(markdown, url) {
    return url ? `<a href="${escapeHtml((0,log/* oneLine */.TN)(url))}">${markdown}</a>` : markdown;
}
function escapeHtml(text) {
    return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}
/** A heading that ends in `:` is that of a column of numbers. */
function table(headings, rows) {
    const rule = headings.map((heading) => (heading.endsWith(':') ? '--:' : ':--'));
    const titles = headings.map((heading) => heading.replace(/:$/, ''));
    return [titles, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function bullets(lines) {
    return lines.map((line) => `- ${line}`).join('\n');
}
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}

;// CONCATENATED MODULE: ./src/report/page.ts
// How a summary gives way to a size limit.


/** One attempt at a summary: what it is written from, and what had to be cut. */
class Page {
    report;
    options;
    budget;
    #cuts = new Map();
    constructor(report, options, budget) {
        this.report = report;
        this.options = options;
        this.budget = budget;
    }
    cut(what, amount = 1) {
        if (amount > 0)
            this.#cuts.set(what, (this.#cuts.get(what) ?? 0) + amount);
    }
    /** The first `most` items, written, and then how many more there are. */
    some(items, most, what, write) {
        const more = items.length - most;
        this.cut(what, more);
        const shown = items.slice(0, most).map(write);
        return more > 0 ? [...shown, `… ${more}${most > 0 ? ' more' : ''} not shown`] : shown;
    }
    message(text) {
        if (text.length > this.budget.message)
            this.cut('long message');
        return (0,log/* shorten */.ml)(text, this.budget.message);
    }
    get cuts() {
        return [...this.#cuts].map(([what, amount]) => (0,words/* count */.U9)(amount, what, `${what.replace(/y$/, 'ie')}s`));
    }
}
/** The most that is shown of each thing, before any is cut. */
const ALL = {
    /** Characters in a line of a diff. */
    width: Infinity,
    /** Lines of one object's diff. */
    lines: Infinity,
    /** Objects in each of a release's lists; at 0 releases do not fold out. */
    objects: Infinity,
    /** Findings of one severity. */
    findings: Infinity,
    /** Characters in a message. */
    message: Infinity,
    /** Releases have rows in a table, and not only their names. */
    tables: true,
    /** Names of releases with one status. */
    releases: Infinity,
};
/** Each step takes a little more away: long lines, then large objects, and the names of releases last. */
const STEPS = [
    {},
    { width: 1000 },
    { width: 200, message: 4000 },
    ...[2000, 1000, 500, 300, 200].map((lines) => ({ lines })),
    { findings: 200 },
    ...[150, 120, 100, 80, 60, 50, 40].map((lines) => ({ lines })),
    { findings: 50, message: 1000 },
    ...[32, 26, 20, 16, 12, 8, 0].map((lines) => ({ lines })),
    ...[200, 100, 50, 20].map((objects) => ({ objects })),
    { findings: 20 },
    ...[10, 3, 0].map((objects) => ({ objects })),
    { findings: 10, message: 500 },
    { tables: false },
    { findings: 3 },
    ...[10_000, 5000, 3000, 2000, 1500, 1000, 500, 200, 50, 10].map((releases) => ({ releases })),
    { findings: 1, message: 200, releases: 3 },
    { findings: 0, releases: 0 },
];
/** The fullest text that `write` gives within a number of bytes; nothing when even the barest is longer. */
function fit(limit, write) {
    let best;
    let [low, high] = [0, STEPS.length];
    for (let step = 0; low < high; step = (low + high) >> 1) {
        const budget = STEPS.slice(0, step + 1).reduce((sum, less) => ({ ...sum, ...less }), ALL);
        const text = write(budget);
        if (Buffer.byteLength(text) <= limit)
            [best, high] = [text, step];
        else
            low = step + 1;
    }
    return best;
}

// EXTERNAL MODULE: ./src/base/release.ts
var release = __webpack_require__(35668);
;// CONCATENATED MODULE: ./src/report/runs.ts
// The list that `history` gives, for a summary and for a terminal.




/** For each run. The JSON report has them all. */
const SHOWN = { steps: 8, images: 3 };
const DONE = { install: 'installed', upgrade: 'upgraded', uninstall: 'uninstalled', rollback: 'rolled back' };
function runsSection({ runs = [] }) {
    const rows = runs.map((run) => [
        code(run.id),
        prose(formatTime(run)),
        code(run.commit?.slice(0, 7) ?? ''),
        code(run.actor ?? ''),
        prose(`${run.command} ${run.outcome}`),
        listMoves(run, code, '→').join('<br>'),
    ]);
    return rows.length > 0 ? table(['Run', 'Time (UTC)', 'Commit', 'Who', 'Outcome', 'What moved'], rows) : '';
}
function runLines({ runs = [] }) {
    return runs.flatMap((run) => {
        const { id, commit, actor, command, outcome } = run;
        const facts = [id, formatTime(run), commit?.slice(0, 7), actor, `${command} ${outcome}`];
        const moves = listMoves(run, log/* oneLine */.TN, '->').map((line) => `  ${line}`);
        return [facts.flatMap((fact) => (fact ? (0,log/* oneLine */.TN)(fact) : [])).join('  '), ...moves];
    });
}
function formatTime({ time }) {
    return time.slice(0, 16).replace('T', ' ');
}
function listMoves({ steps, stepCount, undoes }, quote, arrow) {
    const move = ({ from, to }) => [from, to].flatMap((text) => (text ? quote(text) : [])).join(` ${arrow} `);
    const lines = steps.slice(0, SHOWN.steps).map((step) => {
        const { action, outcome, chart, images } = step;
        const moved = images.filter(({ to }) => to);
        const details = [
            chart && `chart ${move(chart)}`,
            ...moved.slice(0, SHOWN.images).map(move),
            moved.length > SHOWN.images && (0,words/* count */.U9)(moved.length - SHOWN.images, 'more image'),
        ].filter(Boolean);
        const what = outcome === 'done' ? DONE[action] : `${action} ${outcome}`;
        return `${quote((0,release/* labelOf */.Wy)(step))} ${what}${details.length > 0 ? `: ${details.join(', ')}` : ''}`;
    });
    return [
        ...(undoes.length > 0 ? [`undoes ${undoes.slice(0, SHOWN.steps).map(quote).join(', ')}`] : []),
        ...lines,
        ...(stepCount > lines.length ? [`and ${(0,words/* count */.U9)(stepCount - lines.length, 'more step')}`] : []),
        ...(stepCount === 0 ? ['no change'] : []),
    ];
}

;// CONCATENATED MODULE: ./src/report/shared-changes.ts
// What changes alike in several environments is shown once, under all their names.



/** A release that shares only some of its objects' diffs is in several of the results. */
function shareChanges(releases) {
    if (new Set(releases.map(({ environment }) => environment)).size < 2)
        return releases.map((release) => ({ release, releases: [release] }));
    const entries = releases.flatMap((release, index) => release.change?.objects.length
        ? release.change.objects.map((object) => ({ release, index, object }))
        : [{ release, index }]);
    const alike = [...(0,data/* groupBy */.$z)(entries, describeEntry).values()].flatMap((similar) => {
        const sets = [];
        for (const entry of similar) {
            // Two releases of one name in one environment stay apart: the second pairs with another environment's second.
            const isOpen = (set) => set.every(({ release }) => release.environment !== entry.release.environment);
            const set = sets.find((set) => isOpen(set) && mergeDiffs([...set, entry]) !== undefined);
            if (set)
                set.push(entry);
            else
                sets.push([entry]);
        }
        return sets;
    });
    alike.sort(([a], [b]) => (a?.index ?? 0) - (b?.index ?? 0));
    const bySharers = (0,data/* groupBy */.$z)(alike, (same) => same.map(({ index }) => index).join());
    return [...bySharers.values()].flatMap((sets) => {
        const sharers = (sets[0] ?? []).map(({ release }) => release);
        const objects = sets.flatMap((set) => set[0]?.object ? { ...set[0].object, diff: mergeDiffs(set) || undefined } : []);
        return sharers.slice(0, 1).map((first) => ({
            release: first.change ? { ...first, change: { ...first.change, objects } } : first,
            releases: sharers,
        }));
    });
}
/** All that a reader is shown of it, but for the diff. The release's namespace is left out, since it often names the environment. */
function describeEntry({ release, object }) {
    return JSON.stringify([
        release.name,
        (0,wording/* statusText */.qS)(release),
        release.reason,
        release.change?.note,
        object && [(0,wording/* objectLabel */.uk)(object, release), object.action, object.labelsOnly, object.paths],
    ]);
}
/**
 * One diff that is true of them all, if they make the same change. Each one's own namespace becomes `<namespace>`,
 * and the value of a line that differs but does not change becomes `…`.
 */
function mergeDiffs(entries) {
    if (new Set(entries.map(({ object }) => object?.diff)).size === 1)
        return entries[0]?.object?.diff ?? '';
    const diffs = entries.map(({ object }) => object?.diff?.split('\n') ?? []);
    if (new Set(diffs.map(({ length }) => length)).size > 1)
        return undefined;
    const namespaces = entries.map(({ release }) => release.namespace && new RegExp(`\\b${(0,words/* escapeRegExp */.Nt)(release.namespace)}\\b`, 'g'));
    const blurs = [
        (line) => line,
        (line, index) => (namespaces[index] ? line.replace(namespaces[index], '<namespace>') : line),
        // A name says which variable or container changes, so it has to be the same.
        (line) => line.replace(/^@@ .*? @@/, '@@').replace(/^( [ -]*(?!name:)\w[\w./-]*: ).+/, '$1…'),
    ];
    const merged = diffs[0]?.map((_, row) => {
        const versions = blurs.map((blur) => new Set(diffs.map((lines, index) => blur(lines[row] ?? '', index))));
        return [...(versions.find(({ size }) => size === 1) ?? [])][0];
    });
    return merged?.includes(undefined) ? undefined : merged?.join('\n');
}
/** Findings that differ only in their environment and its namespace, as one with the subjects of all. */
function shareFindings(findings, report) {
    const describe = ({ rule, severity, message, release, object, file, line }) => JSON.stringify([rule, severity, message, release, object, file, line]);
    return [...(0,data/* groupBy */.$z)(findings, describe).values()].flatMap((same) => same.slice(0, 1).map((first) => ({
        ...first,
        subjects: [...new Set(same.map((finding) => (0,wording/* findingSubject */.Gv)(finding, report)))].filter(Boolean),
    })));
}
/** `shop/web (staging, production)`, or several such titles where the namespaces or the `detail` differ. */
function listTitles({ releases }, report, detail = () => '') {
    const title = (release, environment) => (0,wording/* releaseLabel */.wr)({ ...release, environment }, report) + detail(release);
    return [...(0,data/* groupBy */.$z)(releases, (release) => title(release, '')).values()].flatMap((same) => same.slice(0, 1).map((first) => title(first, same.map(({ environment }) => environment).join(', '))));
}

;// CONCATENATED MODULE: ./src/report/summary-releases.ts
// The releases of a summary: one table, what folds out beneath it, and the rest.








const MARKS = {
    install: '🆕',
    upgrade: '🔄',
    downgrade: '⚠️',
    delete: '⚠️',
    installed: '✅',
    upgraded: '✅',
    downgraded: '⚠️',
    deleted: '⚠️',
    'roll back': '↩️',
    'rolled back': '↩️',
    failed: '❌',
    invalid: '❌',
    'not attempted': '⏸️',
};
/** A list of releases up to this long is open when the summary has nothing else to show. */
const SHORT_LIST = 12;
/** The JSON report has the rest of a longer list. */
const MAX_FACTS = 8;
function releasesSection(page) {
    const { releases, findings } = page.report;
    const started = releases.some(wording/* wasAttempted */.ax);
    const compared = releases.some((release) => release.change);
    const matters = (release) => {
        if (release.status === 'rolled-back' || release.change?.staysInstalled)
            return true;
        // What a rollback cannot undo must not be folded away.
        if (page.report.command === 'rollback')
            return release.status !== 'unchanged' || Boolean(release.reason);
        if (release.status === 'not-attempted')
            return release.change ? release.change.action !== 'unchanged' : started;
        return (0,wording/* isChanging */.Kn)(release) || release.status === 'failed' || (compared && release.status === 'invalid');
    };
    const main = releases.filter(matters);
    const rest = releases.filter((release) => !matters(release));
    const isOpen = main.length === 0 && findings.length === 0 && rest.length <= SHORT_LIST;
    const restTitle = `${(0,words/* count */.U9)(rest.length, main.length > 0 ? 'other release' : 'release')}: ${(0,wording/* tally */.N4)(rest.map(wording/* statusText */.qS))}`;
    return blocks(main.length > 0 && (page.budget.tables ? changesTable(main, page) : names(main, page)), page.budget.tables &&
        main.some((release) => (0,wording/* isOnlyPlanned */.NF)(release, page.report)) &&
        '<sub>Numbers in brackets are what was planned.</sub>', ...factsSection(main, page), shareChanges(main)
        .map((shared) => foldOut(shared, page))
        .filter(Boolean)
        .join('\n'), rest.length > 0 &&
        fold(restTitle, page.budget.tables ? plainTable(rest, page) : names(rest, page), isOpen));
}
function nameCell(release, { report }) {
    return code((0,wording/* releaseLabel */.wr)(release, report));
}
function statusCell(release, { report }) {
    const text = (0,wording/* actionText */.K2)(release, report);
    const standsOut = (0,wording/* isRisky */.HV)(release) || release.status === 'failed' || release.status === 'invalid';
    return [MARKS[text], standsOut ? `**${text}**` : text].filter(Boolean).join('&nbsp;');
}
function versionCell(release, { report }) {
    return (0,wording/* listVersions */.yO)(release, report).map(phrase).join(' → ');
}
/** Only an apply and a rollback have one. */
function revisionColumn(releases) {
    const heading = releases.some((release) => (0,wording/* listRevisions */.VW)(release).length > 0) ? ['Revision'] : [];
    return { heading, cell: (release) => heading.map(() => (0,wording/* listRevisions */.VW)(release).join(' → ')) };
}
function changesTable(releases, page) {
    const hasCounts = releases.some((release) => release.change);
    const counts = (release) => ['added', 'changed', 'removed'].map((action) => {
        const { length } = (0,wording/* objectsBy */.ow)(release.change, action);
        if (length === 0)
            return '';
        if ((0,wording/* isOnlyPlanned */.NF)(release, page.report))
            return `(${length})`;
        return action === 'removed' ? `**${length}**` : String(length);
    });
    const what = commands/* COMMANDS */.Lo[page.report.command].deploys ? 'Result' : 'Action';
    const revisions = revisionColumn(releases);
    const countHeadings = hasCounts ? ['Added:', 'Changed:', 'Removed:'] : [];
    return table(['Release', what, 'Chart version', ...revisions.heading, ...countHeadings], releases.map((release) => [
        nameCell(release, page),
        statusCell(release, page),
        versionCell(release, page),
        ...revisions.cell(release),
        ...(hasCounts ? counts(release) : []),
    ]));
}
function plainTable(releases, page) {
    const invalidFirst = releases.toSorted((a, b) => Number(b.status === 'invalid') - Number(a.status === 'invalid'));
    const revisions = revisionColumn(releases);
    return table(['Release', 'Chart', 'Version', ...revisions.heading, 'Status'], invalidFirst.map((release) => {
        const why = release.reason ?? release.change?.note;
        const status = statusCell(release, page) + (why ? `: ${prose(page.message(why))}` : '');
        const chart = [code(release.chart), versionCell(release, page)];
        return [nameCell(release, page), ...chart, ...revisions.cell(release), status];
    }));
}
/** In place of a table that would not fit. */
function names(releases, page) {
    const firsts = new Map(releases.map((release) => [(0,wording/* statusText */.qS)(release), release]));
    const lines = [...firsts].map(([status, example]) => {
        const alike = releases.filter((release) => (0,wording/* statusText */.qS)(release) === status);
        const listed = page.some(alike, page.budget.releases, 'release name', (release) => nameCell(release, page));
        return `- ${statusCell(example, page)} (${alike.length}): ${listed.join(', ')}`;
    });
    return lines.join('\n');
}
function foldOut(shared, page) {
    const { release } = shared;
    const { change, reason } = release;
    if (page.budget.objects === 0) {
        page.cut('object name', change?.objects.length ?? 0);
        return '';
    }
    const isNews = reason && !page.report.findings.some(({ message }) => message.includes(reason));
    const list = (title, objects) => {
        const listed = page.some(objects, page.budget.objects, 'object name', (object) => code((0,wording/* objectLabel */.uk)(object, release)));
        return objects.length > 0 && `${title} ${listed.join(', ')}`;
    };
    const changed = (0,wording/* objectsBy */.ow)(change, 'changed');
    // Shortest first, so that a new image is not buried under dashboards.
    const inDepth = changed
        .filter((object) => !object.labelsOnly)
        .sort((a, b) => (a.diff?.length ?? 0) - (b.diff?.length ?? 0));
    const labelsOnly = changed.length - inDepth.length;
    if (page.budget.lines === 0)
        page.cut('large diff', inDepth.length);
    const whyHidden = Object.values(wording/* WHY_HIDDEN */.yP).filter((why) => change?.note?.includes(why));
    const body = blocks(isNews && paragraph(page.message(reason)), prose(whyHidden.join(' ')), list('**Removed:**', (0,wording/* objectsBy */.ow)(change, 'removed')), list('**Added:**', (0,wording/* objectsBy */.ow)(change, 'added')), page.budget.lines === 0
        ? list('**Changed:**', inDepth)
        : inDepth.map((object) => diffBlock(object, release, page)).join('\n\n'), labelsOnly > 0 &&
        `Only chart and version labels change in ${(0,words/* count */.U9)(labelsOnly, inDepth.length > 0 ? 'more object' : 'object')}.`, inDepth.some(({ labelsLeftOut }) => labelsLeftOut) &&
        '<sub>The diffs leave out chart and version labels.</sub>');
    const counts = (0,wording/* objectCounts */.eD)(release, page.report).replace(/\b\d+ changed/, (text) => labelsOnly > 0 ? `${text} (${labelsOnly} only in labels)` : text);
    const title = [
        listTitles(shared, page.report).map(htmlCode).join(', '),
        counts || (0,wording/* actionText */.K2)(release, page.report),
    ];
    return body && fold(title.join(' '), body, Boolean(isNews) && release.status !== 'rolled-back');
}
function diffBlock(object, release, page) {
    const { width, lines: most } = page.budget;
    const lines = object.diff?.split('\n') ?? object.paths ?? [];
    const shown = lines.slice(0, most);
    const more = lines.length - shown.length;
    page.cut('long line', shown.filter((line) => line.length > width).length);
    if (more > 0)
        page.cut('large diff');
    const title = `**Changed:** ${code((0,wording/* objectLabel */.uk)(object, release))}${object.paths ? ', at these paths' : ''}`;
    const text = shown.map((line) => (0,log/* shorten */.ml)(line, width));
    if (more > 0)
        text.push(`… ${(0,words/* count */.U9)(more, 'more line')}`);
    return blocks(title, lines.length > 0 && fence(text.join('\n'), object.diff ? 'diff' : 'text'));
}
/** What each release does to what is running. Releases that do the same in several environments share a list. */
function factsSection(releases, page) {
    const most = Math.min(MAX_FACTS, page.budget.objects);
    const some = (items, write) => [
        ...items.slice(0, most).map(write),
        ...(items.length > most ? [`and ${items.length - most} more`] : []),
    ];
    const write = (release) => {
        const { note = '', chartUpgrade } = release.change ?? {};
        const remark = Object.values(wording/* WHY_HIDDEN */.yP).reduce((text, why) => text.replace(why, ''), note);
        const lines = [
            ...listFacts(release, page.report, { quote: code, some, arrow: '→' }).map(({ label, text, isRisky }) => isRisky ? `⚠️ **${label}** ${text}` : `${label} ${text}`),
            prose(page.message(remark)),
        ];
        return blocks(bullets(lines.filter(Boolean)), chartUpgrade && upgradeFold(chartUpgrade, page));
    };
    const written = releases.map((release) => ({ release, text: write(release) })).filter(({ text }) => text);
    if (most === 0)
        page.cut('release summary', written.length);
    const alike = (0,data/* groupBy */.$z)(most > 0 ? written : [], ({ release, text }) => JSON.stringify([release.name, (0,wording/* isOnlyPlanned */.NF)(release, page.report), text]));
    return [...alike.values()].map((same) => {
        const releases = same.map(({ release }) => release);
        const titles = listTitles({ releases }, page.report).map((title) => `**${code(title)}**`);
        const isPlanned = releases.some((release) => (0,wording/* isOnlyPlanned */.NF)(release, page.report));
        return blocks(titles.join(', ') + (isPlanned ? ', as it was planned' : ''), same[0]?.text);
    });
}
/** The chart's own words are fenced, so that none of them acts as Markdown. */
function upgradeFold({ notes, defaults, omitted = {} }, page) {
    const allNotes = notes.length + (omitted.notes ?? 0);
    const allDefaults = defaults.length + (omitted.defaults ?? 0);
    const quotes = page.some(notes, page.budget.objects, 'other line', ({ source, title, text, truncated }) => blocks(`${code(title)} in ${code(source)}`, fence(page.message(text) + (truncated ? '\n…' : ''))));
    const rows = page.some(defaults, page.budget.objects, 'other line', ({ path, from, to }) => {
        return `${code(path)}: ${code(from)} → ${code(to)}`;
    });
    const title = [
        allNotes > 0 && (0,words/* count */.U9)(allNotes, 'upgrade note'),
        allDefaults > 0 && (0,words/* count */.U9)(allDefaults, 'changed default'),
    ];
    const body = blocks(...quotes, rows.length > 0 && 'Changed defaults:', bullets(rows), (allNotes > notes.length || allDefaults > defaults.length) && 'The chart has the rest.');
    return body && fold(`From the new chart: ${title.filter(Boolean).join(', ')}`, body);
}

;// CONCATENATED MODULE: ./src/report/summary.ts










const summary_MARKS = { good: '✅', error: '❌', warning: '⚠️', notice: 'ℹ️' };
const MAX_PLACES = 10;
/** The warnings past this many fold away, unless they are why the run failed. So does a longer list of notices. */
const FEW = 5;
/** The report as GitHub Markdown, for the job summary and the pull request comment. */
function renderSummary(report, options) {
    const whole = fit(options.limit, (budget) => write(new Page(report, options, budget)));
    // Headlines are ASCII, so a character is a byte.
    return whole ?? composeVerdict(report).headline.slice(0, Math.max(0, options.limit));
}
function write(page) {
    const { report } = page;
    const { tone, headline, advice } = composeVerdict(report);
    const warningsFailedIt = tone === 'error' && !report.findings.some(({ severity }) => severity === 'error');
    const grave = [dataLoss(page), findings(page, 'error', true)];
    const top = blocks(`## ${summary_MARKS[tone]} ${headline}`, where(page), advice && `**${advice}**`, ...(report.findings[0]?.rule === 'data-loss' ? grave : grave.toReversed()), warningsFailedIt && findings(page, 'warning', true), releasesSection(page), runsSection(report), secretFiles(page), !warningsFailedIt && findings(page, 'warning', false), findings(page, 'notice', false), unchecked(page), silenced(page));
    return `${blocks(top, whatWasCut(page), footer(page))}\n`;
}
function where(page) {
    const { environments, clusters, comparedWith } = page.report;
    const part = (noun, items, show) => items.length > 0 &&
        `${noun}${items.length > 1 ? 's' : ''} ${page.some(items, MAX_PLACES, 'other line', show).join(', ')}`;
    return [
        part('Environment', environments, (name) => `**${code(name) || 'default'}**`),
        part('Cluster', clusters, cluster),
        comparedWith && comparedWith !== 'the cluster' && `Compared with ${code(comparedWith)}`,
        page.report.runId && `${(0,wording/* runLabel */.Az)(page.report)} ${code(page.report.runId)}`,
    ]
        .filter(Boolean)
        .join(' · ');
}
function cluster({ context, server, version, throwaway }) {
    const details = [!throwaway && code(server), version && `Kubernetes ${phrase(version)}`]
        .filter(Boolean)
        .join(', ');
    const name = throwaway ? 'started for this run' : code(context) && `**${code(context)}**`;
    return name && details ? `${name} (${details})` : name || details;
}
/** It cannot be undone, so it is never folded away, and as an error it stands first. */
function dataLoss(page) {
    const found = shareFindings(page.report.findings, page.report).filter(({ rule }) => rule === 'data-loss');
    const items = listMarked(found, page);
    return found.length > 0 ? blocks('> [!CAUTION]\n> This change deletes data.', ...items) : '';
}
function findings(page, severity, leads) {
    const found = shareFindings(page.report.findings, page.report).filter((finding) => finding.severity === severity && finding.rule !== 'data-loss');
    if (found.length === 0)
        return '';
    found.sort((a, b) => Number((0,wording/* isMajorUpgrade */.cs)(b)) - Number((0,wording/* isMajorUpgrade */.cs)(a)));
    const items = listMarked(found, page);
    if (leads || found.length <= FEW)
        return blocks(...items);
    const open = severity === 'warning' ? Math.min(FEW, page.budget.findings) : 0;
    const title = `${summary_MARKS[severity]} ${(0,words/* count */.U9)(found.length - open, open > 0 ? `more ${severity}` : severity)}`;
    return blocks(...items.slice(0, open), fold(title, blocks(...items.slice(open))));
}
function listMarked(found, page) {
    const show = (finding) => `${summary_MARKS[finding.severity]} ${item(finding, page)}`;
    return page.some(found, page.budget.findings, 'finding', show);
}
function item(finding, page) {
    const { docsUrl, sourceUrl } = page.options;
    const { file, line, rule, approximate } = finding;
    const url = sourceUrl && (0,wording/* isInRepository */.cC)(file)
        ? `${sourceUrl.replace(/\/$/, '')}/${(0,log/* printable */.g$)(file).split('/').map(encodeURIComponent).join('/')}${line ? `#L${line}` : ''}`
        : undefined;
    const subjects = finding.subjects ?? [(0,wording/* findingSubject */.Gv)(finding, page.report)];
    const heading = [
        `**${markdown_link(rule, docsUrl && `${docsUrl}#${rule}`)}**`,
        page.some(subjects, MAX_PLACES, 'release name', code).join(', '),
        code(finding.object ?? ''),
        file && markdown_link(code((0,wording/* placeText */.Z9)(finding)), url) + (approximate ? ' (approximate)' : ''),
    ];
    return `${heading.filter(Boolean).join(' · ')}<br>${paragraph(page.message(finding.message))}`;
}
function secretFiles(page) {
    const some = (keys, write) => page.some(keys, page.budget.objects, 'other line', write);
    const show = (file) => describeKeys(file, { quote: code, some });
    const list = bullets(page.some((0,wording/* listKeyChanges */.$j)(page.report), page.budget.findings, 'other line', show));
    return list && blocks('**Encrypted keys**', list);
}
function unchecked(page) {
    const sentences = page.report.unchecked;
    const lines = page.some(sentences, page.budget.findings, 'other line', (text) => prose(page.message(text)));
    if (sentences.length > FEW)
        return fold(`<b>Not checked</b> (${sentences.length})`, bullets(lines));
    return lines.length > 0 ? blocks('**Not checked**', bullets(lines)) : '';
}
function silenced(page) {
    const found = page.report.silenced;
    const items = page.some(found, page.budget.findings, 'finding', (finding) => blocks(item(finding, page), finding.reason && `> ${prose(page.message(finding.reason))}`));
    return found.length > 0
        ? fold(`${(0,words/* count */.U9)(found.length, 'finding')} silenced or made milder by the config`, items.join('\n\n'))
        : '';
}
function whatWasCut({ cuts, budget, options }) {
    const all = [...cuts, ...(budget.tables ? [] : ['the tables of releases'])];
    const changes = options.changesFile
        ? `Every diff is in ${code(options.changesFile)}, and the rest is in`
        : 'All of it is in';
    return all.length > 0
        ? `> [!NOTE]\n> Cut to fit GitHub's size limit: ${all.join(', ')}. ${changes} the JSON report.`
        : '';
}
function footer({ report, options }) {
    const tools = Object.entries(report.tools).map(([name, version]) => phrase(`${name} ${version}`));
    const facts = ['helmfile-gate', ...tools, `${Math.round(report.seconds)} s`];
    if (options.runUrl)
        facts.push(markdown_link('run', options.runUrl));
    return blocks(report.planDigest && `Plan digest ${code(report.planDigest)}`, `<sub>${facts.join(' · ')}</sub>`);
}

;// CONCATENATED MODULE: ./src/report/terminal.ts








const CODES = { plain: 0, bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
const COLOURS = { error: 'red', warning: 'yellow', notice: 'cyan' };
const MAX_COLUMN = 48;
const MAX_REASON = 160;
const PLAIN = { quote: (text) => text, some: (items, write) => items.map(write), arrow: '->' };
/** The report for a terminal or a log, where the eye lands on the last line. */
function terminalText(report, options) {
    const paint = (colour, text) => options.colour && text && colour !== 'plain' ? `\x1b[${CODES[colour]}m${(0,log/* inert */.tJ)(text)}\x1b[0m` : (0,log/* inert */.tJ)(text);
    const list = (title, items) => items.length > 0
        ? [paint('bold', title), ...items.map((item) => paint('plain', `  - ${(0,log/* oneLine */.TN)(item)}`))]
        : [];
    const { tone, headline, advice } = composeVerdict(report);
    const silenced = report.silenced.map((finding) => [finding.rule, (0,wording/* findingSubject */.Gv)(finding, report), finding.object, `(${finding.reason})`]
        .filter(Boolean)
        .join(' '));
    const blocks = [
        ...shareFindings(report.findings, report).map((finding) => findingLines(finding, paint)),
        releaseLines(report, paint),
        runLines(report).map((line) => paint('plain', line)),
        list('Encrypted keys', (0,wording/* listKeyChanges */.$j)(report).map((change) => describeKeys(change, PLAIN))),
        list('Not checked', report.unchecked),
        list(`${(0,words/* count */.U9)(silenced.length, 'finding')} silenced`, silenced),
        [
            ...facts(report).map((fact) => paint('dim', (0,log/* oneLine */.TN)(fact))),
            advice,
            paint(tone === 'good' ? 'green' : COLOURS[tone], headline),
        ],
    ];
    const texts = blocks.map((lines) => lines.filter(Boolean).join('\n'));
    return `${texts.filter(Boolean).join('\n\n')}\n`;
}
function findingLines(finding, paint) {
    const place = (0,wording/* placeText */.Z9)(finding);
    const heading = [
        paint('bold', (0,log/* oneLine */.TN)(place && finding.approximate ? `${place} (approximate)` : place)),
        paint(COLOURS[finding.severity], finding.severity),
        finding.rule,
        paint('dim', (0,log/* oneLine */.TN)(finding.subjects.join(', '))),
        paint('dim', (0,log/* oneLine */.TN)(finding.object ?? '')),
    ];
    return [heading.filter(Boolean).join('  '), paint('plain', finding.message.trimEnd())];
}
function describeOutcome(release, report) {
    const [revisions, objects] = [(0,wording/* listRevisions */.VW)(release), (0,wording/* objectCounts */.eD)(release, report)];
    const detail = release.reason ? (0,log/* shorten */.ml)(release.reason.replace(/\.\n[^]*/, '.'), MAX_REASON) : objects;
    const move = revisions.length > 1 && `revision ${revisions.join(' -> ')}`;
    return [move, detail].filter(Boolean).join(release.reason ? '. ' : ', ');
}
function releaseLines(report, paint) {
    const rows = report.releases.map((release) => ({
        release,
        cells: [
            (0,wording/* actionText */.K2)(release, report),
            (0,wording/* releaseLabel */.wr)(release, report),
            describeChart(release, report),
            describeOutcome(release, report),
        ].map(log/* oneLine */.TN),
    }));
    const widths = [0, 1, 2].map((column) => rows.reduce((widest, { cells }) => Math.max(widest, Math.min(cells[column]?.length ?? 0, MAX_COLUMN)), 0));
    const told = new Map();
    return rows.flatMap(({ release, cells }) => {
        const [status = '', ...rest] = cells.map((cell, column) => cell.padEnd(widths[column] ?? 0));
        const row = `${paint(chooseColour(release), status)}  ${paint('plain', rest.join('  '))}`.trimEnd();
        const facts = listFacts(release, report, PLAIN).map(({ label, text, isRisky }) => paint(isRisky ? 'yellow' : 'plain', `  - ${(0,log/* oneLine */.TN)(`${label} ${text}`)}`));
        const first = (0,data/* remember */.kY)(told, JSON.stringify([release.name, facts]), () => cells[1] ?? '');
        return [
            row,
            ...(facts.length > 1 && first !== cells[1] ? [paint('dim', `  - The same as ${first}`)] : facts),
        ];
    });
}
function chooseColour(release) {
    if (release.status === 'failed' || release.status === 'invalid')
        return 'red';
    if ((0,wording/* isRisky */.HV)(release) || release.status === 'rolled-back')
        return 'yellow';
    return (0,wording/* isChanging */.Kn)(release) || (0,wording/* statusText */.qS)(release) === 'valid' ? 'green' : 'dim';
}
function facts(report) {
    const { environments, clusters, comparedWith, planDigest, runId } = report;
    return [
        environments.length > 0 ? `Environment: ${environments.join(', ')}` : '',
        ...clusters.map(({ context, server, version, throwaway }) => throwaway
            ? `Cluster: throwaway, ${version}`
            : `Cluster: ${[context, server, version].filter(Boolean).join(', ')}`),
        comparedWith ? `Compared with: ${comparedWith}` : '',
        planDigest ? `Plan digest: ${planDigest}` : '',
        runId ? `${(0,wording/* runLabel */.Az)(report)}: ${runId}` : '',
    ];
}
/** Every change in full, for the file beside the report. */
function changesText(report) {
    const changed = report.releases.filter(({ change }) => change && change.action !== 'unchanged');
    const against = report.comparedWith ? ` against ${(0,log/* oneLine */.TN)(report.comparedWith)}` : '';
    const wasCompared = report.comparedWith !== undefined || report.releases.some(({ change }) => change);
    if (changed.length === 0)
        return wasCompared ? `No changes found${against}\n` : 'Nothing was compared\n';
    const texts = shareChanges(changed).map((shared) => changeText(shared, report));
    return `${[`Changes${against}`, ...texts].join('\n\n')}\n`;
}
function describeChart(release, report) {
    return `${release.chart} ${(0,wording/* listVersions */.yO)(release, report).join(' -> ')}`;
}
function changeText(shared, report) {
    const { release } = shared;
    const { note, objects = [], chartUpgrade } = release.change ?? {};
    const action = (each) => `: ${(0,wording/* actionText */.K2)(each, report)}, ${describeChart(each, report)}`;
    const titles = listTitles(shared, report, action).map((title) => (0,log/* oneLine */.TN)(`##### ${title}`));
    const lines = objects.flatMap((object) => [
        (0,log/* oneLine */.TN)(`=== ${(0,wording/* objectLabel */.uk)(object, release)}: ${object.action}${object.labelsOnly ? ' (chart and version labels only)' : ''}${object.labelsLeftOut ? ' (chart and version labels left out)' : ''}`),
        ...(object.diff ? [(0,log/* printable */.g$)(object.diff)] : []),
        ...(object.paths ?? []).map((path) => `~ ${(0,log/* oneLine */.TN)(path)}`),
    ]);
    return [...titles, ...(note ? [(0,log/* oneLine */.TN)(note)] : []), ...lines, ...listChartNotes(chartUpgrade)].join('\n');
}
/** The chart's own words are set off by a bar, so that none of them reads as a line of a diff. */
function listChartNotes(upgrade) {
    const { notes = [], defaults = [], omitted = {} } = upgrade ?? {};
    return [
        ...notes.flatMap(({ source, title, text, truncated }) => [
            (0,log/* oneLine */.TN)(`=== From the new chart: ${title}, in ${source}`),
            ...(0,log/* printable */.g$)(truncated ? `${text}\n…` : text)
                .split('\n')
                .map((line) => `| ${line}`),
        ]),
        ...(defaults.length > 0 ? ['=== From the new chart: changed defaults'] : []),
        ...defaults.map(({ path, from, to }) => (0,log/* oneLine */.TN)(`| ${path}: ${from} -> ${to}`)),
        ...((omitted.notes ?? 0) + (omitted.defaults ?? 0) > 0 ? ['The chart has the rest.'] : []),
    ];
}

// EXTERNAL MODULE: ./src/action/outputs.ts
var outputs = __webpack_require__(18948);
;// CONCATENATED MODULE: ./src/action/publish.ts
// Hands a report to the runner and to the pull request.















const SUMMARY_BYTES = 2 ** 20;
/** GitHub takes 65,536 characters, and the comment's marker needs some. */
const COMMENT_BYTES = 65_000;
const { env } = process;
async function publish(ending, edge) {
    const { options } = ending;
    const { temp, secrets, signal } = edge;
    let { report } = ending;
    // The log needs no disk, so the verdict is told even where nothing can be written.
    core.info(terminalText(report, { colour: false }));
    annotate(report);
    const folder = saveReport(report, temp);
    const changesFile = report.releases.some(({ change }) => change) ? (0,external_node_path_.join)(folder, 'changes.diff') : undefined;
    if (changesFile)
        (0,external_node_fs_.writeFileSync)(changesFile, changesText(report));
    const links = { ...linksOf(), changesFile };
    const trouble = options?.comment && !signal.aborted && (await comment(ending, options, links, edge));
    if (trouble) {
        const notice = { rule: 'comment-failed', severity: 'notice', message: trouble };
        report = (0,gate/* amendReport */.an)(report, { findings: [...report.findings, notice] }, secrets);
        annotate((0,gate/* amendReport */.an)(report, { findings: [notice] }, secrets));
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'report.json'), renderJson(report));
    }
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'findings.sarif'), renderSarif(report, links.docsUrl));
    for (const [name, { value }] of Object.entries(outputs/* OUTPUTS */.p))
        core.setOutput(name, value(report, folder) ?? '');
    const isQuiet = report.command === 'setup' && report.result === 'passed';
    if (env.GITHUB_STEP_SUMMARY && !isQuiet)
        (0,external_node_fs_.appendFileSync)(env.GITHUB_STEP_SUMMARY, renderSummary(report, { ...links, limit: SUMMARY_BYTES }));
}
function annotate(report) {
    for (const { severity, message, title, file, line } of renderAnnotations(report))
        core[severity](message, { title, file, startLine: line });
}
/** Gives its folder. A report that says that the runner's temporary folder is unusable goes to the system's. */
function saveReport(report, temp) {
    const saveIn = (parent) => {
        const folder = (0,files/* newFolder */.lC)(parent, 'helmfile-gate-report');
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, 'report.json'), renderJson(report));
        return folder;
    };
    try {
        return saveIn(temp);
    }
    catch {
        return saveIn((0,external_node_os_.tmpdir)());
    }
}
function linksOf() {
    const server = (0,github_event/* readServerUrl */.Pm)(env);
    const repository = env.GITHUB_REPOSITORY && `${server}/${env.GITHUB_REPOSITORY}`;
    // The runner names neither for an action that is run from a folder, as the reusable workflow does.
    const [action, ref] = env.HELMFILE_GATE_SOURCE?.split('@') ?? [
        env.GITHUB_ACTION_REPOSITORY,
        env.GITHUB_ACTION_REF,
    ];
    return {
        sourceUrl: repository && env.GITHUB_SHA && `${repository}/blob/${env.GITHUB_SHA}`,
        runUrl: repository && env.GITHUB_RUN_ID && `${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
        docsUrl: action && ref && `${server}/${action}/blob/${ref}/docs/rules.md`,
    };
}
async function comment({ report, fingerprints, endpoint }, options, links, { secrets, signal }) {
    const { pullRequest } = (0,github_event/* readEvent */.j_)(env);
    if (!pullRequest)
        return undefined;
    // GitHub's client takes a while to load, and most runs have no use for it.
    const { upsertComment } = await Promise.all(/* import() */[__webpack_require__.e(476), __webpack_require__.e(318)]).then(__webpack_require__.bind(__webpack_require__, 47318));
    const step = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION];
    const folder = (0,external_node_path_.relative)(env.GITHUB_WORKSPACE ?? '', options.workingDirectory);
    const key = JSON.stringify([
        ...step,
        folder,
        options.command,
        options.environments.join() || { ...env, ...options.env }.HELMFILE_ENVIRONMENT,
        options.chartsFile,
        options.files,
        options.selectors,
        options.kubeContext,
        ...(commands/* COMMANDS */.Lo[options.command].cluster === 'none' ? [] : [endpoint]),
    ]);
    // The digest has no key, so a reader of the comment could test guesses of a secret against it.
    const shown = (0,gate/* amendReport */.an)(report, { planDigest: undefined }, secrets);
    const text = renderSummary(shown, { ...links, limit: COMMENT_BYTES - (0,approval/* measureFingerprints */.EY)(fingerprints) });
    const body = (0,approval/* withFingerprints */.QN)(text, pullRequest, fingerprints);
    const isPlan = options.command === 'plan';
    return upsertComment({ token: options.githubToken, env, signal }, { pullRequest, key, body, isPlan });
}


/***/ }),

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

/***/ 81702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ measureFingerprints),
/* harmony export */   Nb: () => (/* binding */ judgeSteps),
/* harmony export */   QN: () => (/* binding */ withFingerprints),
/* harmony export */   rh: () => (/* binding */ MAX_STEPS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71731);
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
    const parts = _plan_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__/* .PARTS */ .d.map((part) => [part, fingerprint[part] && shorten(seal + fingerprint[part])]);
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
        const names = ['release', 'kind', ..._plan_fingerprint_js__WEBPACK_IMPORTED_MODULE_1__/* .PARTS */ .d];
        return Object.fromEntries(names.map((name, index) => [name, fields[index] ?? '']));
    });
    return [{ seal, steps, isEdited: seal !== computeSeal(pullRequest, comment.replace(LINE, '')) }];
}
/** GitHub may change line ends and trim the text, so only its visible ASCII counts. */
function computeSeal(pullRequest, text) {
    return shorten(`${pullRequest} ${text.replace(/[^!-~]/g, '')}`, 32);
}
function shorten(text, length = 8) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('base64').slice(0, length);
}


/***/ }),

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

/***/ 71731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ fingerprintStep),
/* harmony export */   d: () => (/* binding */ PARTS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_data_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52361);
/* harmony import */ var _base_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47436);
/* harmony import */ var _base_yaml_select_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64841);
/* harmony import */ var _helm_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9803);
/* harmony import */ var _helm_run_log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70626);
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
            const sign = (part) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key).update((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)([name, part, parts[part]]));
            const entries = PARTS.map((part) => [part, parts[part] ? sign(part).digest('hex') : '']);
            const signed = Object.fromEntries(entries);
            return { release: (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)((0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)(name)), kind, ...signed };
        });
    };
    const [current, ...earlier] = await Promise.all([onto(deployed), ...revisions.slice(1).map(onto)]);
    const [before, after] = [deployed?.values, target?.job.values.values].map((values = {}) => splitValues(values, unreviewed).unreviewed);
    return { current, earlier: earlier.flat(), changesUnreviewedValues: !(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(before, after) };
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
        values: [unreadable ? digest : (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)([reviewed, otherFlags]).replaceAll(root, ''), mode, unreviewed],
        objects: !target.caveat && [target.render.chart.version, target.render.objects.map(({ text }) => text)],
        settings: [force, takeOwnership, skipsHooks, skipsCrds, reinstalls],
        crds: crdUpgrade?.differences.length ? crdUpgrade.states : '',
    };
}
/** The leaves of the values by their paths, in a fixed order. */
function splitValues(values, selectors) {
    const chosen = selectors
        .flatMap((selector) => (0,_base_yaml_select_js__WEBPACK_IMPORTED_MODULE_4__/* .select */ .L)([values], selector))
        // A match inside a text has the path of the whole text.
        .filter(({ path, value }) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__.at)(values, ...path) === value);
    const split = { reviewed: [], unreviewed: [] };
    for (const [path, value] of (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .leaves */ .FQ)(values)) {
        const isChosen = chosen.some((match) => match.path.every((key, index) => key === path[index]));
        if (path.length > 0)
            split[isChosen ? 'unreviewed' : 'reviewed'].push([(0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .showPath */ .P8)(path), value]);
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
    const logs = await (0,_helm_run_log_js__WEBPACK_IMPORTED_MODULE_6__/* .listRunLogs */ .TB)(cluster, cluster.namespaceOf(release));
    return (logs.outcome === 'ok' ? logs.value : [])
        .flatMap(({ runs }) => runs)
        .filter(({ steps }) => steps.some(({ name, action }) => name === release.name && action === 'uninstall'))
        .sort((a, b) => b.order - a.order)[0]?.id;
}
/** Whether two revisions differ only in unreviewed values, and in the Secrets that a chart makes up each time. */
function isSameDeploy(a, b, unreviewed) {
    const [first, second] = [splitValues(a.values, unreviewed), splitValues(b.values, unreviewed)];
    if (a.version !== b.version || !(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(first.reviewed, second.reviewed))
        return false;
    // A local chart changes without a new version, which only its objects show.
    const texts = [...first.unreviewed, ...second.unreviewed]
        .map(([, value]) => (0,_base_data_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(value))
        .sort((x, y) => y.length - x.length);
    const essence = (object) => texts.reduce((rest, text) => rest.replaceAll(text, ''), object.kind === 'Secret' ? (0,_base_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(object) : object.text.replace(/^ *checksum\/.*/gm, ''));
    return (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(a.objects.map(essence), b.objects.map(essence));
}
/** The nearest to the release first, since whoever may deploy it can read that one too. */
async function readKeys({ cluster, release }, stored) {
    const address = cluster.addressOf(release);
    const { namespace } = address;
    const record = stored && (0,_helm_record_js__WEBPACK_IMPORTED_MODULE_5__/* .locateRecord */ .qd)(address, stored.revision);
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
