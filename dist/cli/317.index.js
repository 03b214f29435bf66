export const id = 317;
export const ids = [317];
export const modules = {

/***/ 65317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findAgent: () => (/* binding */ findAgent)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24371);
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41500);
/* harmony import */ var _tunnel_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97637);
// The connections that downloads share.



const agents = new Map();
function findAgent(tls, proxy) {
    const byProxy = (0,_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(agents, tls, () => new Map());
    return (0,_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .kY)(byProxy, JSON.stringify(proxy ?? null), () => proxy
        ? (0,_tunnel_js__WEBPACK_IMPORTED_MODULE_1__/* .createTunnel */ .Z)({ uri: proxy.origin, token: proxy.login, requestTls: tls, proxyTls: tls })
        : new undici__WEBPACK_IMPORTED_MODULE_0__/* .Agent */ .g6({ connect: tls }));
}


/***/ }),

/***/ 97637:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ createTunnel)
/* harmony export */ });
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24371);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4937);
// Requests through a proxy's CONNECT.


/** undici 6 connects again at once, without end, when a proxy hangs up on CONNECT (onError in its client.js). */
class TunnelPool extends undici__WEBPACK_IMPORTED_MODULE_0__/* .Pool */ .bC {
    connect(options) {
        return super.connect(options).catch((error) => {
            throw new Error(`the proxy opened no tunnel: ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        });
    }
}
function createTunnel(options) {
    return new undici__WEBPACK_IMPORTED_MODULE_0__/* .ProxyAgent */ .kT({ ...options, clientFactory: (origin, settings) => new TunnelPool(origin, settings) });
}


/***/ })

};
