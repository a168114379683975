export const id = 884;
export const ids = [884];
export const modules = {

/***/ 1254:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ computeCoverage),
/* harmony export */   _Y: () => (/* binding */ isTimed),
/* harmony export */   rn: () => (/* binding */ costSeconds),
/* harmony export */   us: () => (/* binding */ elapsedSeconds),
/* harmony export */   x0: () => (/* binding */ computeTotals),
/* harmony export */   zm: () => (/* binding */ tallyKind)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(635);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7349);
// Summed time: durations added up. In a parallel run it exceeds the elapsed time.



function tally(activities) {
    const [count, total] = [activities.length, (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(activities, _model_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .waitedSeconds */ .WV)];
    return { count, total, longest: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .maxBy */ .Sk)(activities, _model_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .waitedSeconds */ .WV), average: total / Math.max(1, count) };
}
const NO_TOTALS = { ...(0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .byKind */ .Sb)(() => tally([])), byOperation: [] };
/** Most entries of a large suite have none, and each is tallied on its own too. */
function hasActivities({ activities }) {
    return activities.length > 0;
}
function listOfKind(entries, kind) {
    const found = [];
    for (const entry of entries)
        for (const activity of (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .listActivities */ .s3)(entry, kind))
            found.push(activity);
    return found;
}
function tallyKind(entries, kind) {
    return entries.some(hasActivities) ? tally(listOfKind(entries, kind)) : NO_TOTALS[kind];
}
function computeTotals(entries) {
    if (!entries.some(hasActivities))
        return NO_TOTALS;
    const byOperation = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(listOfKind(entries, 'call'), ({ operation }) => operation);
    const tallies = [...byOperation].map(([name, own]) => [name, tally(own)]);
    return {
        byOperation: tallies.sort(([, a], [, b]) => b.total - a.total),
        ...(0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .byKind */ .Sb)((kind) => tallyKind(entries, kind)),
    };
}
/** Undefined when only its calls were seen, and not its start and end. */
function elapsedSeconds(entry) {
    return entry.spans ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(entry.spans, (span) => span.duration_s) : entry.elapsed_s;
}
function isTimed(entry) {
    return elapsedSeconds(entry) !== undefined;
}
/** The best measure there is of what an entry cost. */
function costSeconds(entry) {
    return elapsedSeconds(entry) ?? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(entry.activities, (one) => (one.parent === undefined ? (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .waitedSeconds */ .WV)(one) : 0));
}
const POOLED = new Set(['concurrent', 'unplaced']);
/** Whether a total of 0 means "none" or "not measured". */
function computeCoverage(entries, kind) {
    const hasTests = entries.some(({ role }) => role !== 'outside');
    const states = new Set();
    for (const { role, measured } of entries)
        if (!hasTests || role !== 'outside')
            states.add(measured[kind]);
    // What concurrent tests did is in the total, if that includes the entry that was charged in their place.
    const hasPool = () => entries.some(({ role }) => role === 'file' || role === 'outside');
    const known = [...states].filter((state) => state === 'all' || (POOLED.has(state) && hasPool())).length;
    if (known > 0 && known === states.size)
        return 'all';
    return known > 0 || entries.some(({ activities }) => activities.some((one) => one.kind === kind)) ? 'some' : 'none';
}


/***/ }),

/***/ 1052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ separateUnmarkedAttempts),
/* harmony export */   W_: () => (/* binding */ numberNamesakes),
/* harmony export */   Z0: () => (/* binding */ keepApartWhileMasking),
/* harmony export */   hH: () => (/* binding */ describeNamesake),
/* harmony export */   kq: () => (/* binding */ listTests),
/* harmony export */   os: () => (/* binding */ numberAttempts),
/* harmony export */   qw: () => (/* binding */ wentWrong),
/* harmony export */   tB: () => (/* binding */ listNamesakes)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5933);
// Which entries are attempts of one test. Equal names alone never make them so: tests that share a name are namesakes.

function wentWrong({ outcome }) {
    return outcome === 'failed' || outcome === 'unfinished';
}
/** Merged files with no run of ours may each have a first attempt under one name. Those are tests of their own. */
function splitFirstAttempts(attempts) {
    attempts.sort((a, b) => (a.attempt ?? 0) - (b.attempt ?? 0));
    const firsts = attempts.filter(({ attempt }) => attempt === 1);
    // A test that was tried again is most likely one that went wrong.
    const continued = firsts.find(wentWrong) ?? firsts[0];
    const tests = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(attempts, (entry) => (entry.attempt === 1 ? entry : continued));
    return [...tests.values()];
}
/** The tests that these attempts make up. A legacy file does not number its attempts, so there a name is a test. */
function listTests(attempts) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(attempts, ({ name }) => name).values()].flatMap((named) => {
        if (named.length === 1)
            return [named];
        const byIdentity = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(named, ({ run_id = '', occurrence = 1 }) => `${run_id} ${occurrence}`);
        return [...byIdentity.values()].flatMap(splitFirstAttempts);
    });
}
function numberAttempts(test) {
    for (const [index, entry] of test.entries()) {
        entry.attempt = index + 1;
        entry.retry = index > 0 || undefined;
    }
}
function numberInOrder(namesakes) {
    for (const [index, test] of namesakes.entries()) {
        for (const entry of test)
            entry.occurrence = index + 1;
    }
}
/** The tests of each name that one run has several of. */
function listNamesakes(tests) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(tests, ([{ name, run_id = '' }]) => `${run_id} ${name}`).values()].filter(({ length }) => length > 1);
}
/** Numbers the tests of a run that share a name, in the order given. It is done after masking, which makes namesakes. */
function numberNamesakes(tests) {
    for (const namesakes of listNamesakes(tests))
        numberInOrder(namesakes);
}
/** Calls `mask`, which changes the entries of a profile in place, and numbers the tests whose names it made equal. */
function keepApartWhileMasking(attempts, mask) {
    const tests = listTests(attempts);
    const formerNames = new Map(tests.map((test) => [test, test[0].name]));
    mask();
    for (const namesakes of listNamesakes(tests)) {
        if ((0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(namesakes.map((test) => formerNames.get(test))).length > 1)
            numberInOrder(namesakes);
    }
}
/**
 * A profile that does not say what is a retry has numbered all entries of one name as attempts. Of those, only one that
 * follows a failure can have been a retry.
 */
function separateUnmarkedAttempts(attempts) {
    const isUnmarked = ({ attempt, retry, occurrence }, index) => attempt === index + 1 && retry === undefined && occurrence === undefined;
    for (const named of (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(attempts, ({ run_id = '', name }) => `${run_id} ${name}`).values()) {
        named.sort((a, b) => (a.attempt ?? 0) - (b.attempt ?? 0));
        if (!named.every(isUnmarked))
            continue;
        const tests = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .chain */ .cy)(named, wentWrong);
        for (const test of tests)
            numberAttempts(test);
        if (tests.length > 1)
            numberInOrder(tests);
    }
}
/** What tells a test from its namesakes, if it has any. */
function describeNamesake({ occurrence, variant }) {
    if (occurrence === undefined)
        return undefined;
    return variant ?? `#${occurrence}`;
}


/***/ }),

/***/ 635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ PER_ENTRY_KINDS),
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Sb: () => (/* binding */ byKind),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   WV: () => (/* binding */ waitedSeconds),
/* harmony export */   kd: () => (/* binding */ KIND_NAMES)
/* harmony export */ });
const KINDS = {
    call: {
        isPerEntry: true,
        look: { label: 'Other call', colours: ['#b9c2cc', '#545d68'] },
        name: ({ operation }) => operation,
        detail: ({ argv }) => argv,
        failure: ({ status = 0, returncode }) => {
            if (status >= 400)
                return `HTTP ${status}`;
            if (!returncode)
                return undefined;
            return returncode < 0 ? `signal ${-returncode}` : `exit ${returncode}`;
        },
    },
    sleep: {
        isPerEntry: true,
        look: { label: 'Sleep', colours: ['#fcefb4', '#453608'], pattern: 'hatched' },
        name: () => 'sleep',
    },
    pull: {
        look: { label: 'Pull', colours: ['#f5c2e7', '#8a2b6e'] },
        name: ({ image }) => `pull ${image}`,
    },
    build: {
        look: { label: 'Build', colours: ['#d2b8ff', '#6540b5'] },
        name: ({ image, service }) => `build ${service ?? image ?? ''}`.trim(),
    },
    'build-step': {
        look: { label: 'Build step', colours: ['#e9dcff', '#43297a'], pattern: 'outlined' },
        name: ({ name }) => name,
    },
    requests: {
        look: { label: 'Waiting for answers', colours: ['#c9f0f0', '#0f4a4f'], pattern: 'hatched' },
        name: ({ service }) => (service === undefined ? 'HTTP requests' : `requests to ${service}`),
    },
    idle: {
        look: { label: 'Idle', colours: ['#f3f4f6', '#1b2028'], pattern: 'hatched' },
        name: () => 'idle',
    },
};
const KIND_NAMES = Object.keys(KINDS);
const PER_ENTRY_KINDS = KIND_NAMES.filter((kind) => KINDS[kind].isPerEntry);
/** Its row of the table. The row's functions are only for activities of that kind. */
function kindOf({ kind }) {
    return KINDS[kind];
}
/** Makes a record with a value for each kind. */
function byKind(make) {
    const record = {};
    for (const kind of KIND_NAMES)
        record[kind] = make(kind);
    return record;
}
function hasFailed(activity) {
    return kindOf(activity).failure?.(activity) !== undefined;
}
function waitedSeconds({ stream, duration_s }) {
    return stream ? 0 : duration_s;
}


/***/ }),

/***/ 6579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ SMALLEST_SHARE),
/* harmony export */   u: () => (/* binding */ fitAnswer)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9060);
// The open part of a summary has to be read in seconds, so it gives up rows until it is short enough.


/** With the marks of its Markdown, that is under 250. */
const MOST_WORDS = 180;
const MOST_ROWS = 5;
/** A smaller share of the run is not worth a row. */
const SMALLEST_SHARE = 0.02;
function listTexts(block) {
    if (block.kind === 'table')
        return [...block.columns.map(({ title }) => title), ...block.rows.flat()];
    if (block.kind === 'list')
        return block.items.flat();
    return [block.kind === 'details' ? block.title : block.text];
}
function countWords(blocks) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(blocks.flatMap(listTexts), (text) => (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .inlines */ .b1)(text).map(_document_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh).join('').match(/\S+/g)?.length ?? 0);
}
/** `build` gets the most rows that each of its tables and lists may have. */
function fitAnswer(build) {
    for (let rows = MOST_ROWS;; rows--) {
        const blocks = build(rows);
        if (rows === 1 || countWords(blocks) <= MOST_WORDS)
            return blocks;
    }
}


/***/ }),

/***/ 9060:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   IW: () => (/* binding */ remarks),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   UN: () => (/* binding */ escapeControls),
/* harmony export */   ZD: () => (/* binding */ escapeHtml),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   b1: () => (/* binding */ inlines),
/* harmony export */   iU: () => (/* binding */ message),
/* harmony export */   pJ: () => (/* binding */ NOT_MEASURED),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6573);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6533);
// A report as blocks, with no markup. Markdown, the terminal and the page each render it, and each escapes it.


const LONGEST_CODE = 160;
const BAR_CELLS = 8;
const NOT_MEASURED = 'not measured';
/** A column that has only these says nothing. */
const NO_NEWS = ['', '0', '0 s', NOT_MEASURED];
function code(text) {
    return { code: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(text, LONGEST_CODE) };
}
/** A message in which `backticks` mark code. */
function message(text) {
    return text.split('`').flatMap((piece, index) => {
        if (piece === '')
            return [];
        return index % 2 === 1 ? { code: piece } : piece;
    });
}
function paragraph(...text) {
    return { kind: 'paragraph', text };
}
/** A paragraph of the sentences that apply, or none. In each, `backticks` mark code. */
function remarks(...sentences) {
    const text = sentences.filter(Boolean).join(' ');
    return text === '' ? [] : [paragraph(...message(text))];
}
function inlines(text) {
    return Array.isArray(text) ? text : [text];
}
function drawShareBar(share, label = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPercent */ .l9)(share)) {
    const filled = Math.max(Number(share > 0), Math.round(share * BAR_CELLS));
    return `${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)} ${label}`;
}
function plainText(inline) {
    if (typeof inline === 'string')
        return inline;
    if ('code' in inline)
        return inline.code;
    if ('strong' in inline)
        return inline.strong;
    if ('share' in inline)
        return drawShareBar(inline.share, inline.label);
    return 'place' in inline ? (0,_model_location_js__WEBPACK_IMPORTED_MODULE_1__/* .formatLocation */ .j$)(inline.place) : inline.link;
}
/** No items give no table, and a column that is empty, zero or not measured in every row is left out. */
function table(items, columns) {
    const filled = columns
        .filter((column) => column !== false)
        .map(({ cell, isKept = false, ...column }) => ({ column, isKept, cells: items.map(cell) }))
        .filter(({ cells, isKept }) => isKept || cells.some((cell) => inlines(cell).some((inline) => !NO_NEWS.includes(inline))));
    const rows = items.map((_, row) => filled.map(({ cells }) => cells[row] ?? ''));
    return rows.length > 0 ? [{ kind: 'table', columns: filled.map(({ column }) => column), rows }] : [];
}
function section(title, blocks) {
    return blocks.length > 0 ? [{ kind: 'heading', text: title }, ...blocks] : [];
}
function folded(title, blocks, brief = false) {
    return blocks.length > 0 ? [{ kind: 'details', title, blocks, brief }] : [];
}
const CONTROL_NAMES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** Spells out characters that would break a line, move the cursor or reverse the text. */
function escapeControls(text) {
    return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => CONTROL_NAMES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function escapeHtml(text) {
    return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}


/***/ }),

/***/ 7631:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ command),
/* harmony export */   HH: () => (/* binding */ shareBar),
/* harmony export */   MB: () => (/* binding */ entryName),
/* harmony export */   Rq: () => (/* binding */ shortIds),
/* harmony export */   SB: () => (/* binding */ durations),
/* harmony export */   X5: () => (/* binding */ containerEnd),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   dy: () => (/* binding */ describeResult),
/* harmony export */   fU: () => (/* binding */ waitingColumns),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   tQ: () => (/* binding */ counts),
/* harmony export */   t_: () => (/* binding */ startColumn)
/* harmony export */ });
/* harmony import */ var _analysis_totals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1254);
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1052);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(635);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6533);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9060);
// Cells that several tables share.





function seconds(value) {
    return value === undefined ? _document_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_MEASURED */ .pJ : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(value);
}
/** A column of figures, which is empty where there is none. */
function figures(format) {
    return (title, read, optional = false) => {
        const toText = (value) => (value === undefined ? '' : format(value));
        return { title, numeric: true, optional, cell: (item) => toText(read(item)) };
    };
}
const [durations, counts] = [figures(_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3), figures(_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)];
function shareBar(part, whole, label) {
    return { share: whole > 0 ? Math.min(1, part / whole) : 0, label };
}
function startColumn(link, findSubject) {
    return { title: 'Start', numeric: true, cell: (item) => link?.(findSubject(item)) ?? '' };
}
function place(location) {
    return location?.path ? { place: location } : '';
}
/** A line that names the first few items after its `opening`, or no line for no items. */
function listSome(opening, items, most) {
    const named = items
        .slice(0, most)
        .flatMap((item, index) => [...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .inlines */ .b1)(index > 0 ? ', ' : opening), ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .inlines */ .b1)(item)]);
    const more = items.length > most ? ` and ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(items.length - most)} more` : '';
    return items.length > 0 ? [[...named, more]] : [];
}
/** A container's id is shown as `docker ps` shows it. */
function shortIds(argv) {
    return argv.replace(/\b([0-9a-f]{12})[0-9a-f]{52}\b/g, '$1');
}
function command(argv) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(shortIds(argv));
}
function describeResult(activity) {
    return activity.unfinished ? 'unfinished' : ((0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(activity).failure?.(activity) ?? '');
}
function containerEnd({ killed, left_running, left_behind }) {
    const left = left_running ? 'left running' : left_behind && 'left behind';
    return [killed && 'stop ended in SIGKILL', left].filter(Boolean).join(', ');
}
function entryName(entry) {
    if (entry.role === 'outside' || entry.role === 'collection')
        return [entry.name];
    if (entry.role === 'fixture')
        return [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(entry.name), ` (${entry.scope ?? 'shared'} fixture)`];
    const remarks = [(entry.attempt ?? 1) > 1 && `attempt ${String(entry.attempt)}`, entry.inferred && 'calls inferred'];
    const namesake = (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .describeNamesake */ .hH)(entry);
    const which = namesake === undefined ? [] : [' (', (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(namesake), ')'];
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(entry.name), ...which, ...remarks.flatMap((remark) => (remark ? ` (${remark})` : []))];
}
/** A figure that lacks a part is a lower bound, and with nothing recorded there is no figure. */
function qualify(row, kind, format) {
    const entries = 'entries' in row ? row.entries : [row];
    const tally = (0,_analysis_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .tallyKind */ .zm)(row.activities ? [{ activities: row.activities }] : entries, kind);
    if ((0,_analysis_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .computeCoverage */ .Eh)(entries, kind) === 'all')
        return format(tally);
    return tally.count > 0 ? `at least ${format(tally)}` : undefined;
}
function waitingColumns() {
    const time = (kind) => (row) => qualify(row, kind, ({ total }) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(total)) ?? _document_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_MEASURED */ .pJ;
    const count = (row) => qualify(row, 'call', (tally) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(tally.count)) ?? '';
    return [
        { title: 'Docker', numeric: true, cell: time('call') },
        { title: 'Sleep', numeric: true, cell: time('sleep') },
        { title: 'Calls', numeric: true, optional: true, cell: count },
    ];
}


/***/ }),

/***/ 5884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K_: () => (/* binding */ stillRunning),
/* harmony export */   T9: () => (/* binding */ failedTests),
/* harmony export */   XZ: () => (/* binding */ describeVerdict),
/* harmony export */   je: () => (/* binding */ nameProfile),
/* harmony export */   lA: () => (/* binding */ describeEnd),
/* harmony export */   vZ: () => (/* binding */ describeRun),
/* harmony export */   xP: () => (/* binding */ describeHiddenFailures)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5933);
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1052);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(635);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6533);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6579);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7631);







function describeVerdict(run) {
    if (run?.interrupted)
        return run.interrupted.reason === 'timeout' ? 'Timed out' : 'Cancelled';
    if (run?.signal)
        return `Killed by ${run.signal}`;
    if (typeof run?.exit_code !== 'number')
        return undefined;
    if (run.exit_code === 0)
        return 'Passed';
    return run.job_steps ? 'Failed' : `Failed (exit code ${run.exit_code})`;
}
/** A pipe or `|| true` can hide the failure of a test from the exit code. */
function describeHiddenFailures({ run, counts }) {
    if (counts.failed === 0 || describeVerdict(run) !== 'Passed')
        return undefined;
    return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .pluralize */ .td)(counts.failed, 'test')} failed, but ${run?.job_steps ? 'the job passed' : 'the command exited 0'}`;
}
/** As in "amd64: passed in 3.2 s." `hidden` says what the exit code does not. */
function describeEnd(run, elapsed, hidden) {
    const verdict = hidden ?? describeVerdict(run);
    const joiner = (hidden ?? run.interrupted ?? run.signal) ? 'after' : 'in';
    const opening = verdict ? `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .lowerFirst */ .oZ)(verdict)} ${joiner}` : 'ran for';
    return `${run.arch}: ${opening} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(run.interrupted?.at_s ?? elapsed)}.`;
}
/** A run that was cut short does not say how long a whole one could take. */
function describePossible({ run, floor, findings }, elapsed) {
    if (floor === undefined || floor > elapsed * (1 - _answer_js__WEBPACK_IMPORTED_MODULE_1__/* .SMALLEST_SHARE */ .S) || run?.interrupted || run?.signal)
        return '';
    const isBound = findings.some(({ saving_kind, elapsed_saving_s }) => saving_kind === 'upper_bound' && elapsed_saving_s);
    return ` ${isBound ? 'At best' : 'About'} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(floor)} is possible.`;
}
/** Files that were only merged have no clock, so their calls and sleeps are added up. */
function describeFiles({ run, totals: { call, sleep }, coverage }) {
    const work = [
        coverage.call !== 'none' && `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(call.total)} in ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .pluralize */ .td)(call.count, 'docker call')}`,
        coverage.sleep !== 'none' && `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(sleep.total)} in ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .pluralize */ .td)(sleep.count, 'sleep')}`,
    ].filter((part) => part !== false);
    if (work.length === 0)
        return nameProfile(run);
    return `${run ? `${run.arch}: ` : ''}${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)(work)}.`;
}
function nameProfile(run) {
    return run ? `Docker test profile: ${run.arch}` : 'Docker test profile';
}
function describeRun(analysis) {
    const { run, breakdown } = analysis;
    if (!run || !breakdown)
        return describeFiles(analysis);
    const { elapsed } = breakdown;
    return describeEnd(run, elapsed, describeHiddenFailures(analysis)) + describePossible(analysis, elapsed);
}
function failedTests({ profile, counts }, most, leg) {
    const failed = counts.failed > 0 ? (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .listTests */ .kq)(profile.tests).map(_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .lastOf */ .g1) : [];
    const names = failed.filter(({ outcome }) => outcome === 'failed').map(_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .entryName */ .MB);
    const label = `Failed${leg === undefined ? '' : ` on ${leg}`}:`;
    return (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)([{ strong: label }, ' '], names, most).map((text) => ({ kind: 'paragraph', text }));
}
function doing(activity) {
    const kind = (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(activity);
    const what = kind.detail ? (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .command */ .G5)(kind.detail(activity)) : `a ${kind.name(activity)}`;
    // The caller may be a helper or an SDK, and the test's own line says more.
    const line = activity.origin ?? activity.caller;
    const where = line?.path ? [' at ', { place: line }] : [];
    return [`${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(activity.duration_s)} into `, what, ...where];
}
function stillRunning({ entries, run }, most, leg) {
    const died = run?.interrupted !== undefined || typeof run?.signal === 'string';
    const items = entries.flatMap((entry) => {
        const open = entry.activities.filter(({ unfinished, stream }) => unfinished && !stream);
        if (entry.outcome !== 'unfinished' && !(died && open.length > 0))
            return [];
        return [[(0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .entryName */ .MB)(entry), ...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .largest */ .nQ)(open, Math.min(most, 3), (item) => item.duration_s).map(doing)]];
    });
    if (items.length === 0)
        return [];
    const more = items.length > most ? ` (the first ${most} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNumber */ .ZV)(items.length)})` : '';
    const when = `${leg === undefined ? '' : `on ${leg} `}when ${died ? 'the suite ended' : 'its process died'}`;
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)({ strong: `Still running ${when}${more}:` }), { kind: 'list', items: items.slice(0, most) }];
}


/***/ })

};
