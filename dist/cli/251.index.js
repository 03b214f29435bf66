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
/* harmony import */ var _adapters_charts_catalogue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5065);
/* harmony import */ var _adapters_charts_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32050);
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4937);
/* harmony import */ var _redaction_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57105);
/* harmony import */ var _support_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69886);
/* harmony import */ var _pipeline_load_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8584);
// Prints one pin's reference or values, for scripts.








/** It needs no tool. Throws a Failure. */
function emitFromCatalogue(options, request) {
    const entries = (0,_adapters_charts_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .readCatalogue */ .Y)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.workingDirectory, options.chartsFile ?? ''), []);
    return print(entries.map((entry) => ({ ...entry, trouble: entry.problems[0]?.message })), request);
}
async function emitFromHelmfile(context, request) {
    const { releases, found } = await (0,_pipeline_load_js__WEBPACK_IMPORTED_MODULE_7__/* .loadStack */ .f)(context, new _adapters_charts_store_js__WEBPACK_IMPORTED_MODULE_3__/* .ChartStore */ .E(context));
    const errorOf = (release) => found.find((one) => one.severity === 'error' && one.release === release)?.message;
    const fatal = releases.length === 0 && errorOf();
    if (fatal)
        throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .badInput */ .AN)(fatal);
    const madeUp = [...context.decryptor.files.values()].find(({ hasPlaceholders }) => hasPlaceholders);
    if (madeUp && request.what === 'values')
        throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .badInput */ .AN)(`sops has no key for ${madeUp.path}, so the values cannot be printed.`);
    const all = releases.map((one) => ({
        release: one.release,
        pin: one.pin,
        values: 'job' in one ? one.job.values.values : undefined,
        trouble: errorOf(one.release.name),
        url: one.pin && 'repository' in one.pin ? (0,_redaction_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .hideUserInfo */ .Mi)(one.pin.repository.url) : '',
    }));
    return print(all, request);
}
function print(all, { what, name }) {
    const [found, twin] = all.filter(({ release }) => release.name === name);
    const names = all.map(({ release }) => release.name);
    if (!found)
        throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .badInput */ .AN)(`There is no release or entry named "${name}".${(0,_support_words_js__WEBPACK_IMPORTED_MODULE_6__/* .didYouMean */ .au)(name, names)}`);
    if (twin)
        throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .badInput */ .AN)(`More than one release is named "${name}". Choose one with --selector, --file or --environment.`);
    const { release, pin, url, values, trouble = 'it is switched off' } = found;
    if (!pin || (what === 'values' && !values))
        throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .badInput */ .AN)(`${name} cannot be printed: ${trouble}`);
    const ref = pin.kind === 'oci' ? pin.ref : release.chart;
    const fields = [ref, release.version, release.namespace, url].map((field) => field || '-');
    if (what === 'ref')
        return `${fields.join(' ')}\n`;
    const text = (0,yaml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)(values, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false });
    const token = /\{\{\s*[A-Z][A-Z\d_]*\s*\}\}/.exec(text)?.[0];
    if (token)
        throw (0,_support_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .badInput */ .AN)(`The values of ${name} hold ${token}, which their installer fills in. They cannot be used as they are.`);
    return text;
}


/***/ })

};
