export const id = 3764;
export const ids = [3764];
export const modules = {

/***/ 3764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BRIEF: () => (/* binding */ BRIEF)
/* harmony export */ });
/* harmony import */ var _agents_brief_brief_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39241);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11498);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99211);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10765);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13633);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94195);
// `review-tier brief` prints the instructions for one lens's reviewer.






/** Drops the "diff since" command if the last review saw uncommitted work, which git knows only in `run`'s copies. */
function withoutUnusableCommand(result, lens, { store }) {
    const lastReview = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .lastReportOf */ .cs)(lens.toLowerCase(), result.gate);
    if (!lastReview || !store?.findSnapshot(lastReview.commit))
        return result;
    return { ...result, change: { ...result.change, diffSinceCommand: undefined } };
}
const BRIEF = {
    declare(command) {
        command
            .summary("print the instructions for one lens's reviewer")
            .description("Prints the instructions for one lens's reviewer. Hand the answer to check with --report.")
            .argument('<lens>', 'such as code; "review-tier plan" lists those to dispatch');
        (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .addChangeFlags */ .TK)(command);
        (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .addReportFlag */ .qC)(command);
    },
    async run([lens = '', ...targets], flags) {
        const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_4__/* .openTarget */ .A)(targets, flags);
        const { result } = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateTarget */ .hx)(target, flags, [lens]);
        (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .tolerateGateError */ .Q3)(result, flags);
        (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .print */ .yy)((0,_agents_brief_brief_js__WEBPACK_IMPORTED_MODULE_0__/* .renderBrief */ .d)(withoutUnusableCommand(result, lens, target), lens));
        return true;
    },
};


/***/ })

};
