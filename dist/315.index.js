export const id = 315;
export const ids = [315];
export const modules = {

/***/ 93315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createTunnel: () => (/* binding */ createTunnel),
/* harmony export */   findTunnel: () => (/* binding */ findTunnel)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46752);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
// Connections through a proxy's CONNECT.



const tunnels = new Map();
/** The one that downloads with these settings share. */
function findTunnel(tls, origin, login) {
    const byProxy = (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(tunnels, tls, () => new Map());
    return (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(byProxy, JSON.stringify([origin, login]), () => createTunnel({ uri: origin, token: login, requestTls: tls, proxyTls: tls }));
}
/** undici 6 connects again at once, without end, when a proxy hangs up on CONNECT (onError in its client.js). */
class TunnelPool extends undici__WEBPACK_IMPORTED_MODULE_0__.Pool {
    connect(options) {
        return super.connect(options).catch((error) => {
            throw new Error(`the proxy opened no tunnel: ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        });
    }
}
function createTunnel(options) {
    return new undici__WEBPACK_IMPORTED_MODULE_0__.ProxyAgent({ ...options, clientFactory: (origin, settings) => new TunnelPool(origin, settings) });
}


/***/ })

};
