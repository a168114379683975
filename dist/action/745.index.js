export const id = 745;
export const ids = [745];
export const modules = {

/***/ 15745:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readJobDefinitions: () => (/* binding */ readJobDefinitions)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38815);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90237);
// Reads the job's own definition from the checkout: its scripts, the variables that it sets, and its services.




function listPairs(map) {
    return ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(map) ? map.items : []).flatMap(({ key, value }) => (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isScalar */ .jn)(key) ? { name: String(key.value), value, offset: key.range?.[0] ?? 0 } : []);
}
function describeSettings(block) {
    const folders = [block.get('working-directory'), block.getIn(['defaults', 'run', 'working-directory'])];
    return [
        ...listPairs(block.get('env')).map(({ name, value }) => `${name}=${JSON.stringify(String(value))}`),
        ...folders.flatMap((folder) => (typeof folder === 'string' ? `cd ${folder}` : [])),
    ];
}
/** The scripts that a step hands to an action: its `run` input, and those of a composite action in the checkout. */
function listHandedOn(step, root) {
    const [uses, run] = [step.get('uses'), step.getIn(['with', 'run'])];
    const manifests = typeof uses === 'string' && uses.startsWith('./') ? ['action.yml', 'action.yaml'] : [];
    const inner = manifests.flatMap((name) => {
        const steps = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreErrors */ .y)(() => (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, String(uses), name), 'utf8')).getIn(['runs', 'steps']));
        return ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(steps) ? steps.items : []).filter(yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh).map((one) => one.get('run'));
    });
    return [run, ...inner].filter((script) => typeof script === 'string');
}
function readJob(path, id, root) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_2__/* .LineCounter */ .HN();
    const { contents } = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .parseDocument */ .Tp)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'), { lineCounter, uniqueKeys: false });
    const job = (0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(contents) ? contents.getIn(['jobs', id]) : undefined;
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(contents) || !(0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(job))
        return undefined;
    const listed = job.get('steps');
    const steps = ((0,yaml__WEBPACK_IMPORTED_MODULE_2__/* .isSeq */ .oP)(listed) ? listed.items : []).filter(yaml__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh);
    const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
    return {
        k: 'workflow',
        path,
        scripts: steps.flatMap((step) => {
            const run = step.get('run', true);
            // The text of a block starts on the line after its `|`.
            return run
                ? { text: String(run.value), line: lineAt(run.range?.[0]) + Number(run.type?.startsWith('BLOCK')) }
                : [];
        }),
        services: Object.fromEntries(listPairs(job.get('services')).map(({ name, offset }) => [name, lineAt(offset)])),
        settings: [contents, job, ...steps]
            .flatMap(describeSettings)
            .concat(steps.flatMap((step) => listHandedOn(step, root))),
    };
}
/** The workflow that started the run comes first. The job may be in another, if that one called it. */
function readJobDefinitions(root, { GITHUB_JOB = '', GITHUB_WORKFLOW_REF = '' }) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.github/workflows');
    const names = ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreErrors */ .y)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? []).filter((name) => /\.ya?ml$/.test(name));
    const read = (name) => (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreErrors */ .y)(() => readJob((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), GITHUB_JOB, root)) ?? [];
    const started = names.filter((name) => GITHUB_WORKFLOW_REF.includes(`/workflows/${name}@`)).flatMap(read);
    return started.some(({ scripts }) => scripts.length > 0) ? started : names.flatMap(read);
}


/***/ })

};
