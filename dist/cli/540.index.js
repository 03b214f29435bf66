export const id = 540;
export const ids = [540];
export const modules = {

/***/ 29540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   destroy: () => (/* binding */ destroy)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2571);
/* harmony import */ var _base_release_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35668);
/* harmony import */ var _base_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97184);
/* harmony import */ var _deploy_apply_writer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39417);
/* harmony import */ var _deploy_execute_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53584);
/* harmony import */ var _deploy_record_recorder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14265);
/* harmony import */ var _deploy_uninstall_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6415);
/* harmony import */ var _helm_cluster_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23476);
/* harmony import */ var _plan_past_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(91424);
/* harmony import */ var _stack_removals_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4111);
/* harmony import */ var _approve_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70909);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96347);












async function destroy(context, report) {
    const clusters = new _helm_cluster_js__WEBPACK_IMPORTED_MODULE_7__/* .Clusters */ .gu(context);
    report.clusters = clusters.reports;
    const stack = await (0,_stack_removals_js__WEBPACK_IMPORTED_MODULE_9__/* .loadForDestroy */ .cu)(context);
    report.addStack(stack);
    const plan = () => (0,_plan_js__WEBPACK_IMPORTED_MODULE_11__.planStack)(context, report, { stack, clusters });
    if (context.options.dryRun)
        return void (0,_approve_js__WEBPACK_IMPORTED_MODULE_10__.approve)(context, report, await plan());
    await (0,_deploy_record_recorder_js__WEBPACK_IMPORTED_MODULE_5__/* .withRun */ .Y)(context, report, clusters, async (run) => {
        if (!stack.incomplete)
            await run.lock((0,_plan_past_js__WEBPACK_IMPORTED_MODULE_8__/* .listStack */ .bO)(stack));
        const approved = (0,_approve_js__WEBPACK_IMPORTED_MODULE_10__.approve)(context, report, await plan().finally(() => report.markNotAttempted()));
        if (!approved)
            return;
        const { steps, past } = approved;
        const due = steps.filter(({ action }) => action === 'uninstall');
        if (due.length > 0) {
            await (0,_approve_js__WEBPACK_IMPORTED_MODULE_10__.requireApprovedSteps)(context, report, steps);
            await confirm(context, due);
            await run.begin({ past, steps });
        }
        const driver = (0,_deploy_uninstall_js__WEBPACK_IMPORTED_MODULE_6__/* .uninstallInOrder */ .m)(new _deploy_apply_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .Writer */ .A(context, report.unchecked, run.id));
        const execution = await (0,_deploy_execute_js__WEBPACK_IMPORTED_MODULE_4__/* .execute */ .g)(context, { steps }, driver, report, run);
        if (!execution.isWell)
            report.failureReason = execution.failureReason;
    });
}
async function confirm({ ask, log }, steps) {
    if (!ask)
        return;
    log.section('To be uninstalled, in this order');
    for (const { release, cluster } of steps)
        log.info(`  ${(0,_base_release_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)({ ...release, namespace: cluster.namespaceOf(release) })} at ${cluster.report.server}`);
    if (!/^y(es)?$/i.test(await ask(`Uninstall ${(0,_base_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(steps.length, 'release')}? [y/N] `)))
        throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('cancelled', 'The answer was not yes, so nothing was uninstalled.');
}


/***/ })

};
