export const id = 257;
export const ids = [257];
export const modules = {

/***/ 67257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderSummary: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/base/log.ts
var log = __webpack_require__(93179);
// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(97184);
// EXTERNAL MODULE: ./src/report/facts.ts
var facts = __webpack_require__(51349);
// EXTERNAL MODULE: ./src/report/headline.ts
var report_headline = __webpack_require__(14512);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(54285);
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

// EXTERNAL MODULE: ./src/report/runs.ts
var runs = __webpack_require__(46402);
// EXTERNAL MODULE: ./src/report/shared-changes.ts
var shared_changes = __webpack_require__(32821);
// EXTERNAL MODULE: ./src/base/commands.ts
var commands = __webpack_require__(40711);
// EXTERNAL MODULE: ./src/base/data.ts
var data = __webpack_require__(52361);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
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
    return (0,markdown/* blocks */.Bv)(main.length > 0 && (page.budget.tables ? changesTable(main, page) : names(main, page)), page.budget.tables &&
        main.some((release) => (0,wording/* isOnlyPlanned */.NF)(release, page.report)) &&
        '<sub>Numbers in brackets are what was planned.</sub>', ...factsSection(main, page), (0,shared_changes/* shareChanges */.R)(main)
        .map((shared) => foldOut(shared, page))
        .filter(Boolean)
        .join('\n'), rest.length > 0 &&
        (0,markdown/* fold */.AU)(restTitle, page.budget.tables ? plainTable(rest, page) : names(rest, page), isOpen));
}
function nameCell(release, { report }) {
    return (0,markdown/* code */.aY)((0,wording/* releaseLabel */.wr)(release, report));
}
function statusCell(release, { report }) {
    const text = (0,wording/* actionText */.K2)(release, report);
    const standsOut = (0,wording/* isRisky */.HV)(release) || release.status === 'failed' || release.status === 'invalid';
    return [MARKS[text], standsOut ? `**${text}**` : text].filter(Boolean).join('&nbsp;');
}
function versionCell(release, { report }) {
    return (0,wording/* listVersions */.yO)(release, report).map(markdown/* phrase */.MZ).join(' → ');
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
    return (0,markdown/* table */.tp)(['Release', what, 'Chart version', ...revisions.heading, ...countHeadings], releases.map((release) => [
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
    return (0,markdown/* table */.tp)(['Release', 'Chart', 'Version', ...revisions.heading, 'Status'], invalidFirst.map((release) => {
        const why = release.reason ?? release.change?.note;
        const status = statusCell(release, page) + (why ? `: ${(0,markdown/* prose */.CS)(page.message(why))}` : '');
        const chart = [(0,markdown/* code */.aY)(release.chart), versionCell(release, page)];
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
        const listed = page.some(objects, page.budget.objects, 'object name', (object) => (0,markdown/* code */.aY)((0,wording/* objectLabel */.uk)(object, release)));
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
    const body = (0,markdown/* blocks */.Bv)(isNews && (0,markdown/* paragraph */.FY)(page.message(reason)), (0,markdown/* prose */.CS)(whyHidden.join(' ')), list('**Removed:**', (0,wording/* objectsBy */.ow)(change, 'removed')), list('**Added:**', (0,wording/* objectsBy */.ow)(change, 'added')), page.budget.lines === 0
        ? list('**Changed:**', inDepth)
        : inDepth.map((object) => diffBlock(object, release, page)).join('\n\n'), labelsOnly > 0 &&
        `Only chart and version labels change in ${(0,words/* count */.U9)(labelsOnly, inDepth.length > 0 ? 'more object' : 'object')}.`, inDepth.some(({ labelsLeftOut }) => labelsLeftOut) &&
        '<sub>The diffs leave out chart and version labels.</sub>');
    const counts = (0,wording/* objectCounts */.eD)(release, page.report).replace(/\b\d+ changed/, (text) => labelsOnly > 0 ? `${text} (${labelsOnly} only in labels)` : text);
    const title = [
        (0,shared_changes/* listTitles */.gu)(shared, page.report).map(markdown/* htmlCode */.h8).join(', '),
        counts || (0,wording/* actionText */.K2)(release, page.report),
    ];
    return body && (0,markdown/* fold */.AU)(title.join(' '), body, Boolean(isNews) && release.status !== 'rolled-back');
}
function diffBlock(object, release, page) {
    const { width, lines: most } = page.budget;
    const lines = object.diff?.split('\n') ?? object.paths ?? [];
    const shown = lines.slice(0, most);
    const more = lines.length - shown.length;
    page.cut('long line', shown.filter((line) => line.length > width).length);
    if (more > 0)
        page.cut('large diff');
    const title = `**Changed:** ${(0,markdown/* code */.aY)((0,wording/* objectLabel */.uk)(object, release))}${object.paths ? ', at these paths' : ''}`;
    const text = shown.map((line) => (0,log/* shorten */.ml)(line, width));
    if (more > 0)
        text.push(`… ${(0,words/* count */.U9)(more, 'more line')}`);
    return (0,markdown/* blocks */.Bv)(title, lines.length > 0 && (0,markdown/* fence */.EU)(text.join('\n'), object.diff ? 'diff' : 'text'));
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
            ...(0,facts/* listFacts */.g)(release, page.report, { quote: markdown/* code */.aY, some, arrow: '→' }).map(({ label, text, isRisky }) => isRisky ? `⚠️ **${label}** ${text}` : `${label} ${text}`),
            (0,markdown/* prose */.CS)(page.message(remark)),
        ];
        return (0,markdown/* blocks */.Bv)((0,markdown/* bullets */.e5)(lines.filter(Boolean)), chartUpgrade && upgradeFold(chartUpgrade, page));
    };
    const written = releases.map((release) => ({ release, text: write(release) })).filter(({ text }) => text);
    if (most === 0)
        page.cut('release summary', written.length);
    const alike = (0,data/* groupBy */.$z)(most > 0 ? written : [], ({ release, text }) => JSON.stringify([release.name, (0,wording/* isOnlyPlanned */.NF)(release, page.report), text]));
    return [...alike.values()].map((same) => {
        const releases = same.map(({ release }) => release);
        const titles = (0,shared_changes/* listTitles */.gu)({ releases }, page.report).map((title) => `**${(0,markdown/* code */.aY)(title)}**`);
        const isPlanned = releases.some((release) => (0,wording/* isOnlyPlanned */.NF)(release, page.report));
        return (0,markdown/* blocks */.Bv)(titles.join(', ') + (isPlanned ? ', as it was planned' : ''), same[0]?.text);
    });
}
/** The chart's own words are fenced, so that none of them acts as Markdown. */
function upgradeFold({ notes, defaults, omitted = {} }, page) {
    const allNotes = notes.length + (omitted.notes ?? 0);
    const allDefaults = defaults.length + (omitted.defaults ?? 0);
    const quotes = page.some(notes, page.budget.objects, 'other line', ({ source, title, text, truncated }) => (0,markdown/* blocks */.Bv)(`${(0,markdown/* code */.aY)(title)} in ${(0,markdown/* code */.aY)(source)}`, (0,markdown/* fence */.EU)(page.message(text) + (truncated ? '\n…' : ''))));
    const rows = page.some(defaults, page.budget.objects, 'other line', ({ path, from, to }) => {
        return `${(0,markdown/* code */.aY)(path)}: ${(0,markdown/* code */.aY)(from)} → ${(0,markdown/* code */.aY)(to)}`;
    });
    const title = [
        allNotes > 0 && (0,words/* count */.U9)(allNotes, 'upgrade note'),
        allDefaults > 0 && (0,words/* count */.U9)(allDefaults, 'changed default'),
    ];
    const body = (0,markdown/* blocks */.Bv)(...quotes, rows.length > 0 && 'Changed defaults:', (0,markdown/* bullets */.e5)(rows), (allNotes > notes.length || allDefaults > defaults.length) && 'The chart has the rest.');
    return body && (0,markdown/* fold */.AU)(`From the new chart: ${title.filter(Boolean).join(', ')}`, body);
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
    return whole ?? (0,report_headline/* composeVerdict */.e)(report).headline.slice(0, Math.max(0, options.limit));
}
function write(page) {
    const { report } = page;
    const { tone, headline, advice } = (0,report_headline/* composeVerdict */.e)(report);
    const warningsFailedIt = tone === 'error' && !report.findings.some(({ severity }) => severity === 'error');
    const grave = [dataLoss(page), findings(page, 'error', true)];
    const top = (0,markdown/* blocks */.Bv)(`## ${summary_MARKS[tone]} ${headline}`, where(page), advice && `**${advice}**`, ...(report.findings[0]?.rule === 'data-loss' ? grave : grave.toReversed()), warningsFailedIt && findings(page, 'warning', true), releasesSection(page), (0,runs/* runsSection */.K)(report), secretFiles(page), !warningsFailedIt && findings(page, 'warning', false), findings(page, 'notice', false), unchecked(page), silenced(page));
    return `${(0,markdown/* blocks */.Bv)(top, whatWasCut(page), footer(page))}\n`;
}
function where(page) {
    const { environments, clusters, comparedWith } = page.report;
    const part = (noun, items, show) => items.length > 0 &&
        `${noun}${items.length > 1 ? 's' : ''} ${page.some(items, MAX_PLACES, 'other line', show).join(', ')}`;
    return [
        part('Environment', environments, (name) => `**${(0,markdown/* code */.aY)(name) || 'default'}**`),
        part('Cluster', clusters, cluster),
        comparedWith && comparedWith !== 'the cluster' && `Compared with ${(0,markdown/* code */.aY)(comparedWith)}`,
        page.report.runId && `${(0,wording/* runLabel */.Az)(page.report)} ${(0,markdown/* code */.aY)(page.report.runId)}`,
    ]
        .filter(Boolean)
        .join(' · ');
}
function cluster({ context, server, version, throwaway }) {
    const details = [!throwaway && (0,markdown/* code */.aY)(server), version && `Kubernetes ${(0,markdown/* phrase */.MZ)(version)}`]
        .filter(Boolean)
        .join(', ');
    const name = throwaway ? 'started for this run' : (0,markdown/* code */.aY)(context) && `**${(0,markdown/* code */.aY)(context)}**`;
    return name && details ? `${name} (${details})` : name || details;
}
/** It cannot be undone, so it is never folded away, and as an error it stands first. */
function dataLoss(page) {
    const found = (0,shared_changes/* shareFindings */.ud)(page.report.findings, page.report).filter(({ rule }) => rule === 'data-loss');
    const items = listMarked(found, page);
    return found.length > 0 ? (0,markdown/* blocks */.Bv)('> [!CAUTION]\n> This change deletes data.', ...items) : '';
}
function findings(page, severity, leads) {
    const found = (0,shared_changes/* shareFindings */.ud)(page.report.findings, page.report).filter((finding) => finding.severity === severity && finding.rule !== 'data-loss');
    if (found.length === 0)
        return '';
    found.sort((a, b) => Number((0,wording/* isMajorUpgrade */.cs)(b)) - Number((0,wording/* isMajorUpgrade */.cs)(a)));
    const items = listMarked(found, page);
    if (leads || found.length <= FEW)
        return (0,markdown/* blocks */.Bv)(...items);
    const open = severity === 'warning' ? Math.min(FEW, page.budget.findings) : 0;
    const title = `${summary_MARKS[severity]} ${(0,words/* count */.U9)(found.length - open, open > 0 ? `more ${severity}` : severity)}`;
    return (0,markdown/* blocks */.Bv)(...items.slice(0, open), (0,markdown/* fold */.AU)(title, (0,markdown/* blocks */.Bv)(...items.slice(open))));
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
        `**${(0,markdown/* link */.nf)(rule, docsUrl && `${docsUrl}#${rule}`)}**`,
        page.some(subjects, MAX_PLACES, 'release name', markdown/* code */.aY).join(', '),
        (0,markdown/* code */.aY)(finding.object ?? ''),
        file && (0,markdown/* link */.nf)((0,markdown/* code */.aY)((0,wording/* placeText */.Z9)(finding)), url) + (approximate ? ' (approximate)' : ''),
    ];
    return `${heading.filter(Boolean).join(' · ')}<br>${(0,markdown/* paragraph */.FY)(page.message(finding.message))}`;
}
function secretFiles(page) {
    const some = (keys, write) => page.some(keys, page.budget.objects, 'other line', write);
    const show = (file) => (0,facts/* describeKeys */.m)(file, { quote: markdown/* code */.aY, some });
    const list = (0,markdown/* bullets */.e5)(page.some((0,wording/* listKeyChanges */.$j)(page.report), page.budget.findings, 'other line', show));
    return list && (0,markdown/* blocks */.Bv)('**Encrypted keys**', list);
}
function unchecked(page) {
    const sentences = page.report.unchecked;
    const lines = page.some(sentences, page.budget.findings, 'other line', (text) => (0,markdown/* prose */.CS)(page.message(text)));
    if (sentences.length > FEW)
        return (0,markdown/* fold */.AU)(`<b>Not checked</b> (${sentences.length})`, (0,markdown/* bullets */.e5)(lines));
    return lines.length > 0 ? (0,markdown/* blocks */.Bv)('**Not checked**', (0,markdown/* bullets */.e5)(lines)) : '';
}
function silenced(page) {
    const found = page.report.silenced;
    const items = page.some(found, page.budget.findings, 'finding', (finding) => (0,markdown/* blocks */.Bv)(item(finding, page), finding.reason && `> ${(0,markdown/* prose */.CS)(page.message(finding.reason))}`));
    return found.length > 0
        ? (0,markdown/* fold */.AU)(`${(0,words/* count */.U9)(found.length, 'finding')} silenced or made milder by the config`, items.join('\n\n'))
        : '';
}
function whatWasCut({ cuts, budget, options }) {
    const all = [...cuts, ...(budget.tables ? [] : ['the tables of releases'])];
    const changes = options.changesFile
        ? `Every diff is in ${(0,markdown/* code */.aY)(options.changesFile)}, and the rest is in`
        : 'All of it is in';
    return all.length > 0
        ? `> [!NOTE]\n> Cut to fit GitHub's size limit: ${all.join(', ')}. ${changes} the JSON report.`
        : '';
}
function footer({ report, options }) {
    const tools = Object.entries(report.tools).map(([name, version]) => (0,markdown/* phrase */.MZ)(`${name} ${version}`));
    const facts = ['helmfile-gate', ...tools, `${Math.round(report.seconds)} s`];
    if (options.runUrl)
        facts.push((0,markdown/* link */.nf)('run', options.runUrl));
    return (0,markdown/* blocks */.Bv)(report.planDigest && `Plan digest ${(0,markdown/* code */.aY)(report.planDigest)}`, `<sub>${facts.join(' · ')}</sub>`);
}


/***/ })

};
