export const id = 927;
export const ids = [927];
export const modules = {

/***/ 12927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ createTunnel),
/* harmony export */   findAgent: () => (/* binding */ findAgent)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46752);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52361);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2571);
// The connections that downloads share, direct or through a proxy's CONNECT.



const agents = new Map();
function findAgent(tls, proxy) {
    const byProxy = (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(agents, tls, () => new Map());
    return (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(byProxy, JSON.stringify(proxy ?? null), () => proxy
        ? createTunnel({ uri: proxy.origin, token: proxy.login, requestTls: tls, proxyTls: tls })
        : new undici__WEBPACK_IMPORTED_MODULE_0__.Agent({ connect: tls }));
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
