export const id = 858;
export const ids = [858];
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


/***/ })

};
