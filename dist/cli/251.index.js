export const id = 251;
export const ids = [251];
export const modules = {

/***/ 48251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   emitFromCatalogue: () => (/* binding */ emitFromCatalogue),
/* harmony export */   emitFromHelmfile: () => (/* binding */ emitFromHelmfile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26774);
/* harmony import */ var _base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79475);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97184);
/* harmony import */ var _base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17190);
/* harmony import */ var _charts_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1856);
/* harmony import */ var _helmfile_locate_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24228);
/* harmony import */ var _stack_catalogue_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27864);
/* harmony import */ var _stack_load_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41095);
/* harmony import */ var _stack_other_secrets_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(39506);
/* harmony import */ var _stack_render_failure_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(95601);
// Prints one pin's reference or values, for scripts.













/** It needs no tool. Throws a Failure. */
function emitFromCatalogue(options, request) {
    const entries = (0,_stack_catalogue_file_js__WEBPACK_IMPORTED_MODULE_9__/* .readCatalogue */ .Y)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.workingDirectory, options.chartsFile ?? ''), []);
    const entry = choose(entries, request.name);
    return print({ ...entry, trouble: entry.pinErrors[0]?.message }, request);
}
async function emitFromHelmfile(context, request) {
    const { releases, found } = await (0,_stack_load_js__WEBPACK_IMPORTED_MODULE_10__/* .loadStack */ .f)(context, new _charts_store_js__WEBPACK_IMPORTED_MODULE_7__/* .ChartStore */ .E(context));
    const errorOf = (name) => found.find(({ severity, release }) => severity === 'error' && release === name)?.message;
    const fatal = releases.length === 0 && errorOf();
    if (fatal)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(fatal);
    const madeUp = [...context.decryptor.files.values()].find(({ hasPlaceholders }) => hasPlaceholders);
    if (madeUp && request.what === 'values')
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`sops has no key for ${madeUp.path}, so the values cannot be printed.`);
    const chosen = choose(releases, request.name);
    const { release, pin } = chosen;
    const job = 'job' in chosen ? chosen.job : undefined;
    if (job && request.what === 'values')
        await requireReadableValues(chosen, job);
    const url = pin && 'repository' in pin ? (0,_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .hideUserInfo */ .Mi)(pin.repository.url) : '';
    return print({ release, pin, url, values: job?.values.values, trouble: errorOf(release.name) }, request);
}
/** A chart that does not render is no reason to keep its values back, but a part of them that is missing is. */
async function requireReadableValues(resolved, job) {
    const { context, renderer } = resolved.run;
    const refuse = (reason) => (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`The values of ${job.release.name} cannot be printed. ${reason}`);
    for (const [index, file] of job.values.files.entries()) {
        const text = (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file);
        if (text === undefined)
            throw refuse(`${(0,_base_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .hideUserInfo */ .Mi)(file)} is no file on this machine.`);
        const { unreadable } = (0,_base_yaml_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseValuesFile */ .gX)(text);
        if (!unreadable)
            continue;
        const source = (0,_helmfile_locate_js__WEBPACK_IMPORTED_MODULE_8__/* .locateInValues */ .eF)(resolved, index, text, 1)?.file;
        const name = source ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(context.root, source) : `Its values file number ${index + 1}`;
        throw refuse(`${name} cannot be read: ${unreadable}.`);
    }
    const rendered = await renderer.render(job);
    if ('reason' in rendered && rendered.reason.startsWith('failed pars'))
        throw refuse((0,_stack_render_failure_js__WEBPACK_IMPORTED_MODULE_12__/* .explainRenderFailure */ .G)(resolved, job, await (0,_stack_other_secrets_js__WEBPACK_IMPORTED_MODULE_11__/* .hideInRenderError */ .OY)(context, job, rendered.reason)).message);
}
function choose(all, name) {
    const [found, twin] = all.filter(({ release }) => release.name === name);
    const names = all.map(({ release }) => release.name);
    if (!found)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`There is no release or entry named "${name}".${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_5__/* .didYouMean */ .au)(name, names)}`);
    if (twin)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`More than one release is named "${name}". Choose one with --selector, --file or --environment.`);
    return found;
}
function print(found, { what, name }) {
    const { release, pin, url, values, trouble = 'it is switched off' } = found;
    if (!pin || (what === 'values' && !values))
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`${name} cannot be printed: ${trouble}`);
    const ref = pin.kind === 'oci' ? pin.ref : release.chart;
    const fields = [ref, release.version, release.namespace, url].map((field) => field || '-');
    if (what === 'ref')
        return `${fields.join(' ')}\n`;
    const text = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(values, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false });
    const token = /\{\{\s*[A-Z][A-Z\d_]*\s*\}\}/.exec(text)?.[0];
    if (token)
        throw (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .badInput */ .AN)(`The values of ${name} hold ${token}, which their installer fills in. They cannot be used as they are.`);
    return text;
}


/***/ })

};
