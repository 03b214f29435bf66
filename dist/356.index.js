export const id = 356;
export const ids = [356];
export const modules = {

/***/ 51356:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rollback: () => (/* binding */ rollback)
/* harmony export */ });
/* harmony import */ var _adapters_helm_deploy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14250);
/* harmony import */ var _adapters_kube_cluster_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7735);
/* harmony import */ var _deploy_observers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56212);
/* harmony import */ var _deploy_orphans_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11516);
/* harmony import */ var _deploy_rollback_past_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87298);
/* harmony import */ var _deploy_rollback_undo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2146);
/* harmony import */ var _pipeline_discover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41569);
/* harmony import */ var _pipeline_targets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(83764);
/* harmony import */ var _support_failure_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4937);
/* harmony import */ var _support_promises_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(32281);










const NO_RUN = 'No release has a revision that helmfile-gate applied in this environment, so there is no run to undo. To go back by hand, find the revision with "helm history NAME" and run "helm rollback NAME REVISION".';
async function rollback(context, report) {
    (0,_adapters_helm_deploy_js__WEBPACK_IMPORTED_MODULE_0__/* .requireLabels */ .tr)(context);
    const clusters = new _adapters_kube_cluster_js__WEBPACK_IMPORTED_MODULE_1__/* .Clusters */ .gu(context);
    report.clusters = clusters.reports;
    const targets = (0,_pipeline_targets_js__WEBPACK_IMPORTED_MODULE_7__/* .listTargets */ .n)(context.options, context.env);
    const listed = await (0,_support_promises_js__WEBPACK_IMPORTED_MODULE_9__/* .settle */ .G)(targets.map((target) => (0,_pipeline_discover_js__WEBPACK_IMPORTED_MODULE_6__/* .listDeclared */ .zc)(context, target)));
    report.add({ found: listed.flatMap(({ found }) => found) });
    if (report.found.length > 0) {
        report.failureReason = 'rollback-failed';
        return;
    }
    const declared = listed.flatMap(({ releases }) => releases).filter(({ release }) => release.enabled);
    if (declared.length === 0)
        throw new _support_failure_js__WEBPACK_IMPORTED_MODULE_8__/* .Failure */ .HR('rollback-failed', 'The helmfile and the selectors give no release, so nothing was rolled back.');
    const observers = new _deploy_observers_js__WEBPACK_IMPORTED_MODULE_2__/* .Observers */ .G(context);
    const candidates = await (0,_support_promises_js__WEBPACK_IMPORTED_MODULE_9__/* .settle */ .G)(declared.map(async (one) => observers.locate({ ...one, cluster: await clusters.at(one.connection) })));
    try {
        // With a selector, only the selected releases say which run was the last.
        const strays = (context.options.selectors.length > 0 ? [] : await (0,_deploy_rollback_past_js__WEBPACK_IMPORTED_MODULE_4__/* .findStrays */ ._)(candidates)).filter((stray) => listed.some(({ inventory, releases }) => (0,_deploy_orphans_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfStack */ .K6)(stray.entry.stack, { context, inventory }, [
            ...releases.map(({ release }) => release),
            stray,
        ])));
        const { results, found, hasRun } = await (0,_deploy_rollback_undo_js__WEBPACK_IMPORTED_MODULE_5__/* .undoRun */ .u)(context, candidates, { strays });
        for (const [release, { result, version }] of results)
            report.update(release, { ...result, ...(version && { version }) });
        report.add({ found, unchecked: hasRun ? [] : [NO_RUN] });
        if (found.length > 0)
            report.failureReason = 'rollback-failed';
    }
    finally {
        report.add({ unchecked: observers.unchecked });
    }
}


/***/ })

};
