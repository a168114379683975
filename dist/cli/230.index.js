export const id = 230;
export const ids = [230];
export const modules = {

/***/ 4230:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compare: () => (/* binding */ compare),
  report: () => (/* binding */ reporting_report)
});

// EXTERNAL MODULE: ./build/js/analysis/analysis.js + 45 modules
var analysis = __webpack_require__(1504);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/analysis/compare/shards.js
var compare_shards = __webpack_require__(3388);
;// CONCATENATED MODULE: ./build/js/analysis/compare/shard-verdict.js
// One verdict for a run, out of those of its shards.



/** The words are those of the shard that has the most of it. */
function addUp(same) {
    const [main = same[0]] = (0,collections/* largest */.nQ)(same, 1, ({ change_s }) => Math.abs(change_s));
    return { ...main, change_s: (0,intervals/* roundToMilli */.ZT)((0,collections/* sumBy */.xu)(same, ({ change_s }) => change_s)) };
}
function joinCauses(verdicts) {
    const byCause = (0,collections/* groupBy */.$z)(verdicts.flatMap(({ causes = [] }) => causes), ({ what }) => what);
    const causes = [...byCause.values()].map((same) => ({ ...addUp(same), tests: same.flatMap(({ tests }) => tests) }));
    return (0,collections/* largest */.nQ)(causes, Infinity, ({ change_s }) => change_s);
}
/** Its times are those of the slowest shard, since the run waits for that. */
function joinVerdicts(shards) {
    const verdicts = shards.flatMap(({ runs }) => runs[0]?.baseline ?? []);
    const [slowest] = (0,collections/* largest */.nQ)(verdicts, 1, ({ after_s }) => after_s);
    if (!slowest || shards.length === 1)
        return slowest;
    const running = new Set(shards.flatMap((shard) => [...(0,compare_shards/* listTestNames */.r8)(shard), ...shard.shared.map(({ name }) => name)]));
    const missing = verdicts.flatMap(({ removed, left = [] }) => [...removed, ...left]);
    const moved = new Set(missing.map(({ name }) => name));
    const distinct = (members) => [...new Map(members.map((one) => [one.name, one])).values()];
    const causes = joinCauses(verdicts);
    // A verdict of an earlier release has a count and no causes.
    const uncaused = (0,collections/* sumBy */.xu)(verdicts, (verdict) => (verdict.causes ? 0 : verdict.regressions));
    const before_s = (0,collections/* maxBy */.Sk)(verdicts, (verdict) => verdict.before_s);
    const otherShard = { what: 'Another shard was the slowest', explanation: '', change_s: slowest.before_s - before_s };
    return {
        ...slowest,
        before_s,
        regressions: causes.length + uncaused,
        causes,
        gap: slowest.gap && [...slowest.gap, ...(otherShard.change_s < 0 ? [otherShard] : [])],
        fixed: [...new Map(verdicts.flatMap(({ fixed = [] }) => fixed).map((one) => [one.what, one])).values()],
        changes: verdicts.flatMap(({ changes }) => changes),
        added: distinct(verdicts.flatMap(({ added }) => added).filter(({ name }) => !moved.has(name))),
        removed: distinct(missing.filter(({ name }) => !running.has(name))),
        left: undefined,
    };
}

// EXTERNAL MODULE: ./build/js/model/merge.js
var merge = __webpack_require__(3936);
// EXTERNAL MODULE: ./build/js/model/problems.js
var model_problems = __webpack_require__(9610);
// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/js/analysis/compare/cause.js
var cause = __webpack_require__(4362);
// EXTERNAL MODULE: ./build/js/analysis/compare/comparable.js + 1 modules
var compare_comparable = __webpack_require__(7790);
// EXTERNAL MODULE: ./build/js/analysis/compare/gap.js + 1 modules
var gap = __webpack_require__(7511);
// EXTERNAL MODULE: ./build/js/analysis/compare/ledger.js
var compare_ledger = __webpack_require__(2360);
// EXTERNAL MODULE: ./build/js/analysis/compare/machine.js
var compare_machine = __webpack_require__(6280);
// EXTERNAL MODULE: ./build/js/analysis/compare/measures.js
var measures = __webpack_require__(7676);
// EXTERNAL MODULE: ./build/js/analysis/compare/regression.js + 4 modules
var regression = __webpack_require__(4472);
// EXTERNAL MODULE: ./build/js/analysis/works.js
var analysis_works = __webpack_require__(8131);
;// CONCATENATED MODULE: ./build/js/analysis/compare/matrix.js
// One suite on several machines: where the gap between two of them comes from, and which tests differ most.









const SMALLEST_GAP_S = 0.05;
/** Elapsed time varies this much between runs of one suite on one machine. */
const SAME_SPEED = 1.1;
function findTestDifference(measures) {
    const ran = measures.filter((measure) => measure !== undefined);
    const [[slowest], [fastest]] = [(0,collections/* largest */.nQ)(ran, 1, ({ cost }) => cost), (0,collections/* largest */.nQ)(ran, 1, ({ cost }) => -cost)];
    if (!slowest || !fastest || slowest.cost < Math.max(fastest.cost + SMALLEST_GAP_S, fastest.cost * SAME_SPEED))
        return undefined;
    const { name, kind, cost } = slowest;
    const { explanation } = (0,cause/* findCause */.lO)(fastest, slowest, 1, 'against');
    return { name, kind, seconds: measures.map((measure) => measure?.cost), gap: cost - fastest.cost, explanation };
}
/** Each profile has all its runs on one clock. */
function compareSideBySide(profiles) {
    if (profiles.length < 2)
        return { gap: undefined, tests: [] };
    const comparable = (0,compare_comparable/* findComparable */.G)(profiles);
    const works = new analysis_works/* Works */.h(analysis_works/* withoutTag */.n);
    const sides = profiles.map((profile, index) => {
        const ledger = (0,compare_ledger/* makeLedger */.E)(profile, comparable, works);
        return { index, ledger, seconds: (0,regression/* measureRun */.u)(ledger, comparable), measures: (0,measures/* measureProfile */.yC)(ledger, comparable) };
    });
    const keys = new Set(sides.flatMap(({ measures }) => [...measures.keys()]));
    const differences = (0,collections/* mapDefined */.Gt)([...keys], (key) => findTestDifference(sides.map(({ measures }) => measures.get(key))));
    const tests = (0,collections/* largest */.nQ)(differences, Infinity, ({ gap }) => gap);
    const ranked = (0,collections/* largest */.nQ)(sides, Infinity, ({ seconds }) => seconds);
    const [slow, fast] = [ranked[0], ranked.at(-1)];
    if (!slow || !fast?.seconds)
        return { gap: undefined, tests };
    const isSmall = slow.seconds < fast.seconds * SAME_SPEED;
    const rows = isSmall ? [] : (0,gap/* splitGap */.b)(fast.ledger, slow.ledger, slow.seconds - fast.seconds, 'against');
    const machine = (0,compare_machine/* listMachineDifferences */.U)(fast.ledger.patterns.run, slow.ledger.patterns.run, 'against');
    return { gap: { slow, fast, byClock: comparable.byClock, isSmall, rows, machine }, tests };
}

// EXTERNAL MODULE: ./build/js/report/answer.js
var report_answer = __webpack_require__(6579);
// EXTERNAL MODULE: ./build/js/report/document.js
var report_document = __webpack_require__(9060);
// EXTERNAL MODULE: ./build/js/report/sections/baseline.js
var baseline = __webpack_require__(3535);
// EXTERNAL MODULE: ./build/js/report/sections/drift.js
var drift = __webpack_require__(5957);
// EXTERNAL MODULE: ./build/js/report/sections/gap.js
var sections_gap = __webpack_require__(9962);
// EXTERNAL MODULE: ./build/js/report/sections/headline.js
var headline = __webpack_require__(5884);
// EXTERNAL MODULE: ./build/js/report/sections/problems.js
var sections_problems = __webpack_require__(8940);
// EXTERNAL MODULE: ./build/js/analysis/findings/finding.js
var finding = __webpack_require__(6225);
// EXTERNAL MODULE: ./build/js/model/location.js
var model_location = __webpack_require__(6573);
// EXTERNAL MODULE: ./build/js/report/sections/findings.js
var findings = __webpack_require__(3246);
;// CONCATENATED MODULE: ./build/js/report/matrix/advice.js
// The findings of all legs, each once, with the figure of the leg where it saves the most.






const SHOWN = 10;
const rank = (fix) => (0,findings/* findFigure */.eT)(fix) ?? -1;
function groupSame(fixes) {
    const same = (0,collections/* groupBy */.$z)(fixes, ({ location, title }) => `${(0,model_location/* formatLocation */.j$)(location) ?? ''} ${title}`);
    return (0,collections/* largest */.nQ)(same.values(), Infinity, (group) => (0,collections/* maxBy */.Sk)(group, rank));
}
function splitEvenly({ label, sharding, legs }) {
    const even = sharding?.splits.find(({ count }) => count === legs.length);
    if (!sharding || !even || even.elapsed > sharding.slowest * (1 - report_answer/* SMALLEST_SHARE */.S) - 1)
        return undefined;
    const title = `Split the tests of ${label} evenly by their times: each shard would take about ${(0,model_text/* formatDuration */.a3)(even.elapsed)}`;
    const elapsed_saving_s = sharding.slowest - even.elapsed;
    return { title, location: undefined, elapsed_saving_s, saving_s: null, saving_kind: 'estimate' };
}
/** Only a fix in the slowest shard shortens a run. */
function findSlowest({ legs }) {
    return (0,collections/* largest */.nQ)(legs, 1, ({ analysis }) => analysis.breakdown?.elapsed ?? 0);
}
function matrixFixes(columns, most) {
    const all = [
        ...(0,collections/* mapDefined */.Gt)(columns, splitEvenly),
        ...columns.flatMap(findSlowest).flatMap(({ analysis }) => (0,findings/* listFixes */.aq)(analysis)),
    ];
    const best = groupSame(all).flatMap((group) => (0,collections/* largest */.nQ)(group, 1, rank));
    return (0,findings/* fixTable */.UX)(best.slice(0, most));
}
function matrixEvidence(columns) {
    const legs = columns.flatMap((column) => column.legs);
    const all = legs.flatMap(({ label, analysis }) => (0,finding/* listLeading */.j)(analysis.findings).map((finding) => ({ ...finding, label })));
    const items = groupSame(all)
        .slice(0, SHOWN)
        .map((group) => {
        const where = group.map((own) => own.label + (rank(own) < 0 ? '' : ` (${(0,model_text/* formatDuration */.a3)(rank(own))})`));
        const lines = (0,collections/* largest */.nQ)(group, 1, rank).flatMap(findings/* findingLines */.hq);
        return legs.length > 1 ? [...lines, `On ${(0,model_text/* formatList */.ki)((0,collections/* unique */.Am)(where))}.`] : lines;
    });
    return items.length > 0 ? [{ kind: 'list', items }] : [];
}

;// CONCATENATED MODULE: ./build/js/report/matrix/column.js
function matrixColumns(columns, cell) {
    return columns.map((column, index) => ({
        title: column.label,
        numeric: true,
        isKept: true,
        cell: (item) => cell(item, column, index),
    }));
}
/** A run waits for the slowest of its shards. */
function findElapsed({ sharding, analysis }) {
    return sharding?.slowest ?? analysis.breakdown?.elapsed;
}

// EXTERNAL MODULE: ./build/js/report/sections/cells.js
var cells = __webpack_require__(7631);
;// CONCATENATED MODULE: ./build/js/report/matrix/tables.js







const tables_SHOWN = 10;
/** A row that no column has a figure for is left out. */
function compareRows(title, rows, columns) {
    const known = rows.filter(([, cell]) => columns.some((column) => ![undefined, report_document/* NOT_MEASURED */.pJ].includes(cell(column))));
    return (0,report_document/* table */.tp)(known, [
        { title, cell: ([name]) => name },
        ...matrixColumns(columns, ([, cell], column) => cell(column) ?? '–'),
    ]);
}
function describeElapsed(column) {
    const shards = column.sharding ? `, the slowest of ${(0,model_text/* pluralize */.td)(column.legs.length, 'shard')}` : '';
    return (0,cells/* seconds */.YA)(findElapsed(column)) + shards;
}
function describeImbalance({ sharding, legs }) {
    return sharding?.runner
        ? `${(0,model_text/* formatPercent */.l9)((sharding.slowest * legs.length) / sharding.runner - 1)} over the mean`
        : undefined;
}
function overview(columns) {
    const countWorkers = ({ analysis }) => analysis.breakdown?.workers;
    const isParallel = columns.some((column) => (countWorkers(column) ?? 1) > 1);
    const rows = [
        ['Result', ({ analysis }) => (0,headline/* describeHiddenFailures */.xP)(analysis) ?? (0,headline/* describeVerdict */.XZ)(analysis.run)],
        ['Elapsed', describeElapsed],
        ['Imbalance', describeImbalance],
        ['Set-up in each shard', ({ sharding }) => (sharding ? (0,cells/* seconds */.YA)(sharding.setUp) : undefined)],
        ['Tests', ({ analysis: { counts } }) => (counts.tests > 0 ? (0,model_text/* formatNumber */.ZV)(counts.tests) : undefined)],
        ['Workers', (column) => (isParallel ? String(countWorkers(column) ?? report_document/* NOT_MEASURED */.pJ) : undefined)],
        ['Baseline', ({ verdict }) => verdict && (0,baseline/* baselineVerdict */.NV)(verdict)],
    ];
    return compareRows('Run', rows, columns);
}
function shards({ legs, sharding }) {
    if (!sharding)
        return [];
    return [
        ...(0,report_document/* table */.tp)(legs, [
            { title: 'Shard', cell: ({ label }) => (0,report_document/* code */.aY)(label) },
            (0,cells/* durations */.SB)('Elapsed', ({ analysis }) => analysis.breakdown?.elapsed),
            { title: 'Tests', numeric: true, cell: ({ analysis }) => (0,model_text/* formatNumber */.ZV)(analysis.counts.tests) },
        ]),
        ...(0,report_document/* table */.tp)(sharding.splits, [
            { title: 'Split evenly over', cell: ({ count }) => (0,model_text/* pluralize */.td)(count, 'job') },
            (0,cells/* durations */.SB)('Slowest', ({ elapsed }) => elapsed),
            (0,cells/* durations */.SB)('All together', ({ runner }) => runner),
        ]),
    ];
}
function operations(columns) {
    const ifMeasured = (kind, format) => ({ analysis }) => analysis.coverage[kind] === 'none' ? report_document/* NOT_MEASURED */.pJ : format(analysis.totals[kind]);
    const totals = [
        ['Docker, summed', ifMeasured('call', ({ total }) => (0,model_text/* formatDuration */.a3)(total))],
        ['Sleep, summed', ifMeasured('sleep', ({ total }) => (0,model_text/* formatDuration */.a3)(total))],
        ['Docker calls', ifMeasured('call', ({ count }) => (0,model_text/* formatNumber */.ZV)(count))],
    ];
    const tallies = columns.map(({ analysis }) => new Map(analysis.totals.byOperation));
    const names = (0,collections/* unique */.Am)(tallies.flatMap((byName) => [...byName.keys()]));
    const shown = (0,collections/* largest */.nQ)(names, tables_SHOWN, (name) => (0,collections/* maxBy */.Sk)((0,collections/* mapDefined */.Gt)(tallies, (byName) => byName.get(name)), ({ total }) => total));
    const describe = (tally) => tally ? `${(0,model_text/* formatDuration */.a3)(tally.total)} (${(0,model_text/* formatNumber */.ZV)(tally.count)} × ${(0,model_text/* formatDuration */.a3)(tally.average)})` : '–';
    const legs = matrixColumns(columns, (name, _, index) => describe(tallies[index]?.get(name)));
    return (0,report_document/* section */.uW)('Time by operation', [
        ...compareRows('Totals', totals, columns),
        ...(0,report_document/* table */.tp)(shown, [{ title: 'Operation', cell: report_document/* code */.aY }, ...legs]),
    ]);
}
function differences(columns, tests) {
    return (0,report_document/* table */.tp)(tests.slice(0, tables_SHOWN), [
        { title: 'Test or fixture', cell: baseline/* unitName */.Cq },
        ...matrixColumns(columns, (row, _, index) => row.seconds[index] === undefined ? '–' : (0,cells/* seconds */.YA)(row.seconds[index])),
        { title: 'Why the slowest is slower', optional: true, cell: ({ explanation }) => (0,report_document/* message */.iU)(explanation) },
    ]);
}

;// CONCATENATED MODULE: ./build/js/report/matrix/index.js
// One report with a column for each leg of a matrix, on the plan of a summary: the answer first, and all else folded.














/** A table with more columns is folded. */
const WIDEST_OPEN = 4;
function nameColumns(columns) {
    return columns.length > WIDEST_OPEN
        ? (0,model_text/* pluralize */.td)(columns.length, 'leg')
        : (0,model_text/* formatList */.ki)(columns.map(({ label }) => label));
}
function describeGap(columns, gap) {
    if (!gap) {
        const [elapsed] = columns.length === 1 ? (0,collections/* mapDefined */.Gt)(columns, findElapsed) : [];
        return elapsed === undefined
            ? `Docker test profile: ${nameColumns(columns)}`
            : `${nameColumns(columns)} took ${(0,model_text/* formatDuration */.a3)(elapsed)}.`;
    }
    const { slow, fast, byClock, isSmall } = gap;
    const where = byClock ? '' : ' in docker';
    const how = columns.some(({ sharding }) => sharding) ? ', with all shards added up' : '';
    if (isSmall)
        return `${nameColumns(columns)} took about the same time${where}${how}.`;
    const [slower = '', faster = ''] = [slow, fast].map(({ index }) => columns[index]?.label);
    const ratio = (slow.seconds / fast.seconds).toFixed(1);
    return `${slower} took ${ratio}x as long${where} as ${faster}, ${(0,model_text/* formatDuration */.a3)(slow.seconds - fast.seconds)} more${how}.`;
}
/** What a reviewer wants to know first. */
function describeVerdicts(columns) {
    const judged = columns.filter(({ verdict }) => verdict);
    const slower = judged.filter(({ verdict }) => verdict?.regressions);
    const against = judged[0]?.verdict?.against;
    if (against === undefined)
        return undefined;
    const total = (0,baseline/* baselineVerdict */.NV)({ regressions: (0,collections/* sumBy */.xu)(slower, ({ verdict }) => verdict?.regressions ?? 0) });
    return `${total} against ${against} on ${nameColumns(slower.length > 0 ? slower : judged)}.`;
}
function listAlarms(columns, problems, rows) {
    const first = (make) => columns
        .map(make)
        .filter(({ length }) => length > 0)
        .slice(0, rows)
        .flat();
    return [
        ...first(({ analysis, label }) => (0,headline/* stillRunning */.K_)(analysis, rows, label)),
        ...first(({ analysis, label }) => (0,headline/* failedTests */.T9)(analysis, rows, label)),
        ...(0,sections_problems/* leadingProblems */.JG)(problems),
        ...first(({ verdict, label }) => (0,baseline/* regressions */.Z0)(verdict, rows, label)),
    ];
}
/** What each column knows of the runs before it. */
function listNews(columns, rows) {
    const news = columns.flatMap(({ label, verdict, legs }) => [
        { label, text: columns.length === 1 && verdict && (0,baseline/* describeBaseline */.FT)(verdict) },
        { label, text: (0,baseline/* describeFixed */.Ue)(verdict) },
        ...legs.map((leg) => ({ label: leg.label, text: (0,drift/* describeDrift */.Z)(leg.analysis) })),
    ]);
    const isAlone = (0,collections/* sumBy */.xu)(columns, ({ legs }) => legs.length) === 1;
    return news
        .filter(({ text }) => text)
        .slice(0, rows)
        .flatMap(({ label, text }) => (0,report_document/* remarks */.IW)(!isAlone && `On ${label}:`, text));
}
function listProblems(columns) {
    return columns
        .flatMap(({ legs }) => legs)
        .flatMap(({ label, analysis }) => analysis.profile.problems
        .filter(({ level, code }) => level === 'warning' || code === model_problems/* NO_BASELINE */.gN)
        .map(({ level, message }) => ({ code: 'of-a-leg', level, message: `${label}: ${message}` })));
}
/** `own` are the comparison's own problems, such as a leg that could not be read. */
function matrixSummary(columns, own) {
    const problems = [...own, ...listProblems(columns)];
    const notes = (0,report_document/* folded */.TM)('Notes', (0,sections_problems/* otherProblems */.$B)(problems), true);
    if (columns.length === 0)
        return [{ kind: 'title', text: 'Docker test profile' }, ...(0,sections_problems/* leadingProblems */.JG)(problems), ...notes];
    const { gap, tests } = compareSideBySide(columns.map(({ analysis }) => analysis.profile));
    const [verdict, difference] = [describeVerdicts(columns), describeGap(columns, gap)];
    const hasClock = columns.every(({ analysis }) => analysis.breakdown);
    const slowest = gap && columns[gap.slow.index]?.label;
    const legs = overview(columns);
    const answer = (0,report_answer/* fitAnswer */.u)((rows) => [
        { kind: 'title', text: verdict ?? difference },
        ...listAlarms(columns, problems, rows),
        ...(0,report_document/* remarks */.IW)(verdict !== undefined && gap && difference.replaceAll('`', "'")),
        ...(gap?.isSmall === false ? (0,sections_gap/* gapTable */.Ln)(gap.rows, gap.machine, `The machine of ${slowest ?? ''}`, rows) : []),
        ...matrixFixes(columns, Math.min(rows, 3)),
        ...(columns.length > WIDEST_OPEN ? (0,report_document/* folded */.TM)('All legs', legs, true) : legs),
        ...listNews(columns, rows),
    ]);
    return [
        ...answer,
        ...(hasClock ? [] : operations(columns)),
        ...columns.flatMap(({ label, verdict: one }) => (0,baseline/* baselineDetails */.kz)(one, label)),
        ...columns.flatMap((column) => (0,report_document/* folded */.TM)(`The shards of ${column.label}`, shards(column), true)),
        ...(0,report_document/* folded */.TM)('Tests that differ most', differences(columns, tests), true),
        ...(0,report_document/* folded */.TM)('Evidence and how to fix', matrixEvidence(columns)),
        ...(0,report_document/* folded */.TM)('Docker calls', hasClock ? operations(columns) : []),
        ...notes,
    ];
}

// EXTERNAL MODULE: ./build/js/app/reporter/baselines.js + 1 modules
var reporter_baselines = __webpack_require__(5919);
// EXTERNAL MODULE: ./build/js/app/files/find.js + 5 modules
var find = __webpack_require__(7064);
// EXTERNAL MODULE: ./build/js/app/files/read.js
var files_read = __webpack_require__(7924);
;// CONCATENATED MODULE: ./build/js/app/commands/compare.js
// Several profiles side by side.












const LONGEST_LABEL = 60;
const archOf = ({ profile }) => profile.runs[0]?.arch;
/** Each pattern gives one source for each of our files that it finds, or one for all other files. */
async function localSources(patterns, host) {
    const { redactor } = host;
    const directory = host.options['working-directory'];
    const sources = [];
    const problems = [];
    for (const pattern of patterns) {
        const read = (0,files_read/* readFiles */.Ul)(await (0,find/* findFiles */.lY)({ patterns: [pattern], directory }), directory, redactor);
        sources.push(...(0,files_read/* splitIntoRuns */.DO)(read, redactor.name(pattern), redactor));
        problems.push(...read.problems.filter(({ code }) => code !== model_problems/* PARTIAL */.yP));
        if (read.found === 0)
            problems.push((0,model_problems/* warning */.$e)('skipped-file', `No profile matches ${(0,model_text/* quote */.hD)(redactor.name(pattern))}.`));
    }
    return { sources, problems };
}
/** Without the folders that all names share, and without the file name that every profile has. */
function shortName(name, all) {
    const folders = name.replace(`/${find/* PROFILE_FILE */.Fe}`, '').replace(/\/$/, '').split('/');
    const isShared = (index) => all.every((other) => other.name.split('/')[index] === folders[index]);
    const firstOwn = folders.findIndex((_, index) => !isShared(index));
    return folders.slice(firstOwn).join('/');
}
/** A leg is named by its arch where that tells it from the others, and otherwise by its file. */
function nameLeg(source, sources) {
    const isAlone = sources.filter((other) => archOf(other) === archOf(source)).length === 1;
    return (0,model_text/* truncate */.xv)((isAlone && archOf(source)) || shortName(source.name, sources), LONGEST_LABEL);
}
function makeLeg(source, sources, baselines) {
    const label = nameLeg(source, sources);
    const arch = archOf(source);
    // The verdict is kept with the run, and other tools' files have none.
    const profile = arch === undefined ? { ...source.profile, runs: [(0,model_profile/* unrecordedRun */.td)({ arch: label })] } : source.profile;
    return { label, analysis: (0,reporter_baselines/* withVerdict */.m3)((0,analysis/* analyse */.K)(profile), (0,reporter_baselines/* forArch */.s5)(baselines, arch, sources.length === 1)) };
}
function makeColumn(legs, runs) {
    const [first, second] = legs;
    const verdict = joinVerdicts(legs.map(({ analysis }) => analysis.profile));
    if (!second)
        return { ...first, legs, verdict, sharding: undefined };
    const arch = first.analysis.run?.arch ?? '';
    const isAlone = runs.filter(([leg]) => leg?.analysis.run?.arch === arch).length === 1;
    return {
        label: isAlone ? (0,model_text/* truncate */.xv)(arch, LONGEST_LABEL) : `${first.label} +${legs.length - 1}`,
        analysis: (0,analysis/* analyse */.K)((0,merge/* merge */.h)(legs.map(({ analysis }) => analysis.facts))),
        legs,
        verdict,
        sharding: (0,compare_shards/* describeSharding */._o)(legs.map(({ analysis }) => analysis)),
    };
}
function compareSources(sources, problems, baselines) {
    const runs = (0,compare_shards/* groupShards */.hC)(sources, ({ profile }) => profile).map((shards) => shards.map((source) => makeLeg(source, sources, baselines)));
    const columns = runs.map((legs) => makeColumn(legs, runs));
    return {
        blocks: matrixSummary(columns, problems),
        regressions: (0,collections/* sumBy */.xu)(columns, ({ verdict }) => verdict?.regressions ?? 0),
    };
}

// EXTERNAL MODULE: ./build/js/app/options/index.js + 1 modules
var options = __webpack_require__(7862);
// EXTERNAL MODULE: ./build/js/app/reporter/collect.js + 5 modules
var collect = __webpack_require__(6640);
// EXTERNAL MODULE: ./build/js/app/reporter/report.js + 17 modules
var report = __webpack_require__(5851);
// EXTERNAL MODULE: ./build/js/cli/host.js + 2 modules
var cli_host = __webpack_require__(3990);
// EXTERNAL MODULE: ./build/js/cli/reporter.js + 2 modules
var reporter = __webpack_require__(1300);
// EXTERNAL MODULE: ./build/js/cli/terminal.js + 1 modules
var terminal = __webpack_require__(7572);
;// CONCATENATED MODULE: ./build/js/cli/reporting.js
// The commands that read profiles: `report` and `compare`.








async function reporting_report(invocation) {
    const given = (0,cli_host/* readOptions */.Tt)(invocation);
    const { operands, flags } = invocation;
    const path = operands.length > 0 && !flags.has('path') ? operands : [...given.path, ...operands];
    const host = (0,cli_host/* cliHost */.$o)({ ...given, path });
    const { summary, failures } = (0,reporter.writeReport)(await (0,collect/* collect */.F)(host), host, await (0,reporter_baselines/* baselinesAt */.ev)(host));
    cli_host/* progress */.qB.clear();
    (0,terminal/* print */.y)(summary);
    return Number(failures.length > 0);
}
async function compare(invocation) {
    if (invocation.operands.length === 0)
        invocation.mistakes.push('compare needs a profile, as in: compare amd64/ arm64/');
    const host = (0,cli_host/* cliHost */.$o)((0,cli_host/* readOptions */.Tt)(invocation));
    const { sources, problems } = await localSources(invocation.operands, host);
    if (sources.length === 0)
        throw new options/* UsageError */.eb(problems.map(({ message }) => message));
    const { blocks, regressions } = compareSources(sources, problems, await (0,reporter_baselines/* localBaselines */.ee)(host));
    (0,terminal/* print */.y)(blocks);
    return Number((0,report/* listRegressionFailures */.vG)(regressions, host.options).length > 0);
}


/***/ }),

/***/ 7572:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  complain: () => (/* binding */ complain),
  g: () => (/* binding */ indented),
  y: () => (/* binding */ print)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/string-width/index.js + 6 modules
var string_width = __webpack_require__(4668);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/report/document.js
var report_document = __webpack_require__(9060);
;// CONCATENATED MODULE: ./build/js/report/terminal.js
// Blocks to lines of plain text that fit a width.



/** Nearly all of a report is made of these, which are one cell wide. The general way takes 40 ms to set up. */
const NARROW = /^[ -~▁-█░…×·−–]*$/;
function measure(text) {
    return NARROW.test(text) ? text.length : (0,string_width/* default */.A)(text);
}
const GAP = '  ';
/** Optional columns go before a name gets narrower than this. */
const ROOM_FOR_A_NAME = 32;
/** It would join the padding before it, and change that padding's width. */
const MARK_WITHOUT_BASE = /(?<=^|[ \p{Cf}])[\p{M}\p{Emoji_Modifier}]/gu;
/** In a workflow's log, `##[` anywhere and `::` at the start of a line are commands. */
function escapeWorkflowCommands(text) {
    return (0,report_document/* escapeControls */.UN)(text).replaceAll('##[', '##\\[');
}
function guardStart(line) {
    return line.replace(/^(\s*):(?=:)/, '$1\u2236');
}
function flatten(text) {
    return escapeWorkflowCommands((0,report_document/* inlines */.b1)(text).map(report_document/* plainText */.wh).join('')).replace(MARK_WITHOUT_BASE, '◌$&');
}
/** It is made only when needed, since that takes 10 ms before a suite can start. */
let segmenter;
/** As a reader sees them: an emoji of several code points is wider than its parts, and must not be split. */
function splitCharacters(text) {
    if (/^[ -~]*$/.test(text))
        return text.split('');
    segmenter ??= new Intl.Segmenter('en');
    return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
/** The longest run of characters from the front that fits. */
function fitting(characters, width) {
    let used = 0;
    const tooWide = characters.findIndex((character) => (used += measure(character)) > width);
    return tooWide < 0 ? [...characters] : characters.slice(0, tooWide);
}
/** Keeps both ends: a test's name differs at its end, and a command at its start. */
function shorten(text, width) {
    if (measure(text) <= width)
        return text;
    const characters = splitCharacters(text);
    const head = fitting(characters, Math.floor((width - 1) * 0.4)).join('');
    const tail = fitting(characters.reverse(), width - 1 - measure(head));
    return `${head}…${tail.reverse().join('')}`;
}
function wrap(text, width) {
    const lines = [];
    for (const word of text.split(' ')) {
        const last = lines.at(-1);
        if (last !== undefined && measure(`${last} ${word}`) <= width) {
            lines[lines.length - 1] = `${last} ${word}`;
            continue;
        }
        for (const rest = splitCharacters(word); rest.length > 0;) {
            lines.push(rest.splice(0, Math.max(1, fitting(rest, width).length)).join(''));
        }
    }
    return lines;
}
function tableLines({ columns, rows }, width) {
    const shown = columns.map((column, index) => {
        const cells = [escapeWorkflowCommands(column.title), ...rows.map((row) => flatten(row[index] ?? ''))];
        return { ...column, cells, width: (0,collections/* maxBy */.Sk)(cells, (cell) => measure(cell)) };
    });
    const excess = (cap = Infinity) => (0,collections/* sumBy */.xu)(shown, (column) => GAP.length + (column.numeric ? column.width : Math.min(column.width, cap))) -
        GAP.length -
        width;
    while (excess(ROOM_FOR_A_NAME) > 0 && shown.some(({ optional }) => optional)) {
        shown.splice(shown.findLastIndex(({ optional }) => optional), 1);
    }
    while (excess(8) > 0 && shown.length > 2)
        shown.pop();
    let cap = width;
    while (excess(cap) > 0 && cap > 1)
        cap--;
    const formatRow = (row) => {
        const cells = shown.map(({ cells: texts, numeric, wraps, width: widest }) => {
            const room = numeric ? widest : Math.min(widest, cap);
            const text = texts[row] ?? '';
            return { numeric, room, lines: wraps && measure(text) > room ? wrap(text, room) : [shorten(text, room)] };
        });
        return Array.from({ length: (0,collections/* maxBy */.Sk)(cells, ({ lines }) => lines.length) }, (_, line) => {
            const padded = cells.map(({ numeric, room, lines }) => {
                const cell = lines[line] ?? '';
                const padding = ' '.repeat(Math.max(0, room - measure(cell)));
                return numeric ? padding + cell : cell + padding;
            });
            return shorten(padded.join(GAP).trimEnd(), width);
        });
    };
    return Array.from({ length: rows.length + 1 }, (_, row) => formatRow(row)).flat();
}
function listLines(items, ordered, width) {
    return items.flatMap((lines, index) => {
        const bullet = ordered ? `${index + 1}. ` : '- ';
        return lines
            .flatMap((line) => wrap(flatten(line), width - bullet.length))
            .map((line, row) => (row === 0 ? bullet : ' '.repeat(bullet.length)) + line);
    });
}
function blockLines(block, { width, style = (_, text) => text }) {
    const wrapped = (text) => wrap(flatten(text), width).map(guardStart);
    switch (block.kind) {
        case 'title':
        case 'heading':
            return wrapped(block.text).map((line) => style('bold', line));
        case 'paragraph':
            return wrapped(block.text);
        case 'warning':
            return wrapped(['Warning: ', ...(0,report_document/* inlines */.b1)(block.text)]).map((line) => style('yellow', line));
        case 'list':
            return listLines(block.items, block.ordered ?? false, width).map(guardStart);
        case 'table':
            return tableLines(block, width).map((line, row) => row === 0 ? style('dim', guardStart(line)) : guardStart(line));
        case 'details':
            return [];
    }
}
function renderTerminal(blocks, terminal) {
    return blocks
        .flatMap((block) => (block.kind === 'details' && block.brief ? (0,report_document/* section */.uW)(block.title, block.blocks) : block))
        .flatMap((block) => {
        const lines = blockLines(block, terminal);
        return lines.length === 0 || block.kind === 'heading' ? lines : [...lines, ''];
    })
        .join('\n');
}

;// CONCATENATED MODULE: ./build/js/cli/terminal.js
// What this terminal can show.


const WIDTH_OF_A_PIPE = 120;
const NARROWEST = 20;
function width() {
    const columns = Number(process.env.COLUMNS) || (process.stdout.isTTY && process.stdout.columns) || WIDTH_OF_A_PIPE;
    return Math.max(NARROWEST, Math.floor(columns));
}
/** Only later versions of Node have `styleText` decide this. */
function hasColour() {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb';
}
function print(blocks) {
    const style = (format, text) => (0,external_node_util_.styleText)(format, text, { validateStream: false });
    process.stdout.write(renderTerminal(blocks, { width: width(), style: hasColour() ? style : undefined }));
}
function complain(message) {
    process.stderr.write(`docker-test-profile: ${escapeWorkflowCommands(message)}\n`);
}
function indented(text, indent) {
    return wrap(text, Math.min(width(), 100) - indent)
        .map((line) => ' '.repeat(indent) + line)
        .join('\n');
}


/***/ })

};
