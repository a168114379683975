export const id = 919;
export const ids = [919];
export const modules = {

/***/ 1504:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ analyse)
});

// EXTERNAL MODULE: ./build/js/model/causes.js
var model_causes = __webpack_require__(3310);
// EXTERNAL MODULE: ./build/js/model/kinds.js
var kinds = __webpack_require__(635);
// EXTERNAL MODULE: ./build/js/model/problems.js
var problems = __webpack_require__(9610);
// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/analysis/breakdown.js
var analysis_breakdown = __webpack_require__(3562);
// EXTERNAL MODULE: ./build/js/analysis/causes/index.js
var analysis_causes = __webpack_require__(7842);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/analysis/lives/index.js + 2 modules
var analysis_lives = __webpack_require__(9446);
// EXTERNAL MODULE: ./build/js/analysis/lives/life.js
var lives_life = __webpack_require__(7055);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/runners/unhooked.js
var unhooked = __webpack_require__(8825);
// EXTERNAL MODULE: ./build/js/analysis/patterns/sequences.js
var patterns_sequences = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/js/analysis/schedule/build.js + 4 modules
var build = __webpack_require__(5095);
;// CONCATENATED MODULE: ./build/js/analysis/schedule/edits.js
// The changes that a fix can make to a schedule. A rule picks the tasks, and `simulate` says what the change gains.






const indexSegments = (0,collections/* rememberFor */.Jy)((segments) => new intervals/* IntervalIndex */._K(segments));
function isPicked({ source }, cut) {
    if (!source)
        return true;
    const { activity, lives } = cut;
    if (activity && source.lineage.includes(activity))
        return true;
    if (!lives)
        return !activity && (0,patterns_sequences/* inOneFlow */.My)(cut, source);
    // A sleep or a probe that names no container is a part of the wait for this one.
    const isUnaimed = source.lives.length === 0 && source.lineage.length === 1 && (0,patterns_sequences/* inOneFlow */.My)(cut, source);
    return isUnaimed || source.lives.some((life) => lives.includes(life));
}
function findWorkers({ segments }, stretch) {
    const during = indexSegments(segments).overlapping(stretch);
    return (0,collections/* unique */.Am)(during.flatMap(({ workers }) => workers.filter(({ waitsFor }) => waitsFor(stretch.entry.worker))));
}
function pickTasks(schedule, cut) {
    return findWorkers(schedule, cut)
        .flatMap(({ tasksByTime }) => tasksByTime.overlapping(cut))
        .filter((task) => task.start < cut.end && cut.start < task.end && isPicked(task, cut));
}
function removeTime(schedule, cuts) {
    const parts = cuts.flatMap((cut) => pickTasks(schedule, cut).map((task) => ({
        task,
        start: Math.max(task.start, cut.start),
        end: Math.min(task.end, cut.end),
    })));
    const removed = new Map(schedule.removed);
    for (const [task, own] of (0,collections/* groupBy */.$z)(parts, (part) => part.task))
        removed.set(task, [...(removed.get(task) ?? []), ...own]);
    return { ...schedule, removed };
}
/** Less time, or none. */
function shorten(all, times) {
    const cuts = all.filter(intervals/* intervalLength */.sp);
    return { cuts, times: times ?? cuts.length, apply: (schedule) => removeTime(schedule, cuts) };
}
/** Both as one edit. Their occasions are not alike, so they are not counted. */
function combine(first, second) {
    return { cuts: [...first.cuts, ...second.cuts], times: 1, apply: (schedule) => second.apply(first.apply(schedule)) };
}
/** Leaves the first `seconds` of these cuts in the run. */
function spare(cuts, seconds) {
    let left = seconds;
    return cuts.map((cut) => {
        const spared = Math.min(left, (0,intervals/* intervalLength */.sp)(cut));
        left -= spared;
        return { ...cut, start: cut.start + spared };
    });
}
/** What stays becomes a set-up, which any other worker that takes one of its tests has to repeat. */
function makeHoister(kept, scope) {
    const keyFor = (0,collections/* memoize */.Bj)((file) => ({ file }));
    const cuts = new intervals/* IntervalIndex */._K(kept.flatMap(({ cuts: own, test }) => own.map((cut) => ({ ...cut, test }))));
    return (segment) => {
        const added = [];
        for (const [test, own] of (0,collections/* groupBy */.$z)(cuts.overlapping(segment), (cut) => cut.test)) {
            const worker = (0,collections/* only */.j6)(segment.workers) ?? segment.workers.find(({ name }) => name === test?.worker);
            if (!test || !worker)
                continue;
            const known = segment.setUps.flatMap((one) => (one.worker === worker ? one.parts : []));
            const parts = (0,intervals/* subtract */.Re)((0,intervals/* clip */.$Q)(segment, new intervals/* IntervalIndex */._K(own)), known);
            const key = keyFor(scope === 'file' ? (0,model_profile/* findTestFile */.MT)(test) : undefined);
            if (parts.length > 0)
                added.push({ key, scope: (0,build/* nameScope */.I)(scope, test), worker, parts });
        }
        return { ...segment, setUps: [...segment.setUps, ...added] };
    };
}
/** In each group the first occasion stays, and the others use what it made. */
function once(groups, { scope, copies = 1, reuseSeconds = 0 }) {
    const kept = groups.flatMap((group) => {
        const first = group[0]?.cuts[0];
        // A worker that was at it meanwhile would have to wait for the first instead.
        const isBeside = ({ cuts: [own] }) => first !== undefined && own.entry.worker !== first.entry.worker && own.start < first.end && first.start < own.end;
        return group.filter((occasion, index) => index < copies || isBeside(occasion));
    });
    const staying = new Set(kept);
    const repeats = groups.flat().filter((occasion) => !staying.has(occasion));
    const cost = (reuseSeconds * (repeats.length + staying.size)) / repeats.length;
    const { cuts, times } = shorten(repeats.flatMap((repeat) => spare(repeat.cuts, cost)), repeats.length);
    const hoist = makeHoister(kept, scope);
    const apply = (schedule) => ({ ...removeTime(schedule, cuts), segments: schedule.segments.map(hoist) });
    return { cuts, times, apply };
}
/**
 * In each group all go on at once. It then takes as long as its longest, or as the cores need for all of it, and the rest
 * of the time goes.
 */
function sideBySide(groups, measureCpu) {
    const cuts = groups.flatMap((group) => {
        const longestFirst = (0,collections/* largest */.nQ)(group, Infinity, intervals/* intervalLength */.sp);
        const longest = (0,collections/* sumBy */.xu)(longestFirst.slice(0, 1), intervals/* intervalLength */.sp);
        return spare(longestFirst, Math.max(longest, measureCpu ? (0,collections/* sumBy */.xu)(group, measureCpu) : 0));
    });
    return shorten(cuts);
}
function isOfFile([unit], file) {
    return unit !== undefined && (0,unhooked/* findUnitOfWork */.S)(unit.test) === file;
}
/** Changes the batches of each segment that has this file. Those are then handed to the worker that is free first. */
function handOutAgain(file, change) {
    const edit = (segment) => segment.workers.length > 1 && segment.batches.some((batch) => isOfFile(batch, file))
        ? { ...segment, handOut: 'first-free', batches: change(segment.batches) }
        : segment;
    return { cuts: [], times: 1, apply: (schedule) => ({ ...schedule, segments: schedule.segments.map(edit) }) };
}
/** Any worker may take any test of the file. */
function spread(file) {
    const split = (batch) => (isOfFile(batch, file) ? batch.map((unit) => [unit]) : [batch]);
    return handOutAgain(file, (batches) => batches.flatMap(split));
}
/** The file is handed out before all others. */
function startFirst(file) {
    const rank = (batch) => (isOfFile(batch, file) ? 0 : 1);
    return handOutAgain(file, (batches) => batches.toSorted((a, b) => rank(a) - rank(b)));
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/claimed-time.js
// The seconds that findings have taken, so that none is promised twice.


class ClaimedTime {
    taken = new Map();
    /** Returns how many of their seconds were still free. */
    claim(stretches) {
        let seconds = 0;
        for (const [entry, own] of (0,collections/* groupBy */.$z)(stretches, (stretch) => stretch.entry)) {
            const taken = this.taken.get(entry) ?? [];
            seconds += (0,intervals/* busyTime */.Vk)((0,intervals/* subtract */.Re)(own, taken));
            this.taken.set(entry, taken.concat(own));
        }
        return seconds;
    }
}
/** Summed over entries. Stretches that overlap within one entry count once. */
function sumStretches(stretches) {
    return (0,collections/* sumBy */.xu)((0,collections/* groupBy */.$z)(stretches, ({ entry }) => entry).values(), intervals/* busyTime */.Vk);
}

// EXTERNAL MODULE: ./build/js/analysis/findings/forecast.js
var findings_forecast = __webpack_require__(5551);
// EXTERNAL MODULE: ./build/js/analysis/findings/ignore.js
var findings_ignore = __webpack_require__(9832);
;// CONCATENATED MODULE: ./build/js/analysis/findings/ranking.js
// Puts findings in the order of their size, and makes one entry of two fixes for the same seconds.



/** A cost with no fix, and a gain that is in doubt, rank as a sure gain of this share would. */
const UNSURE = 0.5;
/** A fix is for the same seconds as another if this share of its own is among those. */
const SAME_SECONDS = 2 / 3;
/** Later findings are not shown, so they are not compared. */
const COMPARED = 20;
const findFigure = ({ finding }) => finding.elapsed_saving_s ?? finding.saving_s;
const takesTimeAway = ({ edits }) => edits.some(({ cuts }) => cuts.length > 0);
/** The share of the first's time that is also the second's. */
function findOverlap(own, other) {
    const byWorker = (0,collections/* groupBy */.$z)(other, ({ entry }) => entry.worker);
    const shared = (0,collections/* sumBy */.xu)((0,collections/* groupBy */.$z)(own, ({ entry }) => entry.worker), ([worker, stretches]) => {
        const index = new intervals/* IntervalIndex */._K(byWorker.get(worker) ?? []);
        return (0,intervals/* busyTime */.Vk)(stretches.flatMap((stretch) => (0,intervals/* clip */.$Q)(stretch, index)));
    });
    return shared && shared / sumStretches(own);
}
function measure(one, all) {
    const figure = findFigure(one);
    if (figure !== null)
        return figure * (one.isDoubtful ? UNSURE : 1);
    if (one.cost === undefined)
        return null;
    // More workers are a fix for whatever the tests spend their time on.
    const fixed = all.filter((other) => findFigure(other) && !takesTimeAway(other) && !other.isDoubtful);
    return (one.cost *
        UNSURE *
        (1 -
            findOverlap(one.finding.stretches, fixed.flatMap(({ finding }) => finding.stretches))));
}
/** To take work away is better than to spread it, whatever the figures. */
function listBetterFixes(one, ranked) {
    if (!findFigure(one))
        return [];
    const candidates = takesTimeAway(one) ? ranked.slice(0, ranked.indexOf(one)) : ranked;
    return candidates.filter((other) => takesTimeAway(other) && findFigure(other) && !other.finding.betterFix);
}
/** Whether a fix that only spreads work would lose most of its gain once the other is made. */
function losesGainTo(one, other, forecast) {
    const own = one.finding.elapsed_saving_s;
    if (takesTimeAway(one) || !forecast || !own)
        return false;
    return forecast.findGain([...other.edits, ...one.edits]) - (other.finding.elapsed_saving_s ?? 0) < own / 2;
}
/** Those with a size come first. Of the others, a fix comes before a remark. No other way comes before its better fix. */
function rank(settled, forecast) {
    const sizes = new Map(settled.map((one) => [one, measure(one, settled)]));
    const measureCuts = ({ edits }) => sumStretches(edits.flatMap(({ cuts }) => cuts));
    const ranked = [
        ...(0,collections/* largest */.nQ)(settled.filter((one) => sizes.get(one) !== null), Infinity, (one) => sizes.get(one) ?? 0),
        ...(0,collections/* largest */.nQ)(settled.filter((one) => sizes.get(one) === null), Infinity, measureCuts),
    ];
    const compared = ranked.slice(0, COMPARED);
    const comesAfter = new Map();
    for (const one of [...compared.filter(takesTimeAway), ...compared.filter((other) => !takesTimeAway(other))]) {
        const candidates = listBetterFixes(one, compared);
        const same = candidates.find(({ finding }) => findOverlap(one.finding.stretches, finding.stretches) >= SAME_SECONDS);
        const better = same ?? candidates.find((other) => losesGainTo(one, other, forecast));
        if (better)
            comesAfter.set(one.finding, better.finding);
        if (!same)
            continue;
        one.finding.betterFix = same.finding;
        same.finding.otherWays.push(one.finding);
    }
    const findings = ranked.map(({ finding }) => finding);
    const places = new Map(findings.map((finding, index) => [finding, index]));
    const findPlace = (one) => {
        const better = comesAfter.get(one);
        return Math.max(places.get(one) ?? 0, better ? findPlace(better) + 0.5 : 0);
    };
    return findings.sort((a, b) => findPlace(a) - findPlace(b));
}

// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/js/model/location.js
var model_location = __webpack_require__(6573);
// EXTERNAL MODULE: ./build/js/analysis/images.js
var analysis_images = __webpack_require__(5875);
// EXTERNAL MODULE: ./build/js/docker/operations.js
var operations = __webpack_require__(7985);
;// CONCATENATED MODULE: ./build/js/analysis/findings/places.js
// The lines and the calls that a finding points at.





/** The first that is known is the location, and the others are related to it. */
function choosePlace(...lines) {
    const known = lines.flatMap(([role, location]) => (location ? { role, location } : []));
    const [first, ...related] = [...(0,collections/* groupBy */.$z)(known, ({ location }) => (0,model_location/* formatLocation */.j$)(location)).values()].map(([one]) => one);
    return { location: first?.location, related };
}
/** One of those at the line that accounts for the most time. Those with no line count only if all are so. */
function findMain(all) {
    const located = all.filter(patterns_sequences/* findLocation */.xg);
    const groups = (0,collections/* groupBy */.$z)(located.length > 0 ? located : all, (placed) => (0,model_location/* formatLocation */.j$)((0,patterns_sequences/* findLocation */.xg)(placed))).values();
    return (0,collections/* largest */.nQ)(groups, 1, (here) => (0,collections/* sumBy */.xu)(here, intervals/* intervalLength */.sp))[0]?.[0];
}
/** The line in the test or fixture, and beside it the helper's. */
function atTest(all) {
    const main = findMain(all);
    return choosePlace(['test', main && (0,patterns_sequences/* findLocation */.xg)(main)], ['helper', main?.activity.caller]);
}
/** The line that made the call or the sleep, and beside it the test's. */
function atCaller(all) {
    const main = findMain(all);
    return choosePlace(['helper', main?.activity.caller], ['test', main && (0,patterns_sequences/* findLocation */.xg)(main)]);
}
/** For a fix in how a container is set up: its service's line, if that is in the repository, or else its call's. */
function atService({ container, creator }, calls = creator ? [creator] : []) {
    const { location = container.location ?? (0,model_location/* parseLocation */.zS)(creator?.entry.file), related } = atTest(calls);
    return choosePlace(['service', container.service_location], ['call', location], ['helper', related[0]?.location]);
}
/** For a fix in a container's health check, which its image may have brought along. */
function atHealthCheck(life) {
    const { location, related } = atService(life);
    const role = life.container.service_location ? 'service' : 'call';
    return choosePlace(['service', life.container.health_location], [role, location], ...related.map((line) => [line.role, line.location]));
}
/** Adds the line of a container's compose service. */
function withService({ location, related }, life) {
    const line = life?.container.service_location;
    if (!location)
        return { location: line, related };
    return { location, related: line ? [...related, { role: 'service', location: line }] : related };
}
/** A call in words, with names in the place of ids. A request that waits says nothing of what its container runs. */
function describeCall(call, { findLives }) {
    const lives = findLives(call);
    const shown = ((0,operations/* does */.YL)(call.activity.operation, 'waits') ? lives[0]?.creator : undefined) ?? call;
    return shown.activity.argv.replace(/\b([0-9a-f]{12})(?:[0-9a-f]{52})?\b/g, (_, id) => lives.find(({ container }) => container.id === id)?.title ?? id);
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/build-steps.js
// The steps that builds ran, and which of those a cache could have spared. The rules about builds work from these.







const LARGE_CONTEXT_BYTES = 20 * 1024 * 1024;
const COPIES_ALL = /^(?:COPY|ADD)(?: --(?!from)\S+)* \.\/? /;
/** A step that matches one of these needs the whole source, so no order of steps would keep it cached. */
const READS_SOURCE = [
    /(?<![\w-])(?:build|compile|publish|assemble|tests?|lint)(?![\w.-])/,
    /(?:^RUN|&&|;|-m|run|npx|exec) (?:pytest|jest|vitest|rspec|tox|eslint|webpack)\b/,
    /\b(?:mvnw?|gradlew?|c?make|tsc|chown|chmod|cp|collectstatic|compileall|setup\.py)\b/,
    // It is given the folder that was copied, as in `pip install .[dev]`.
    / \.\/?(?:[ [;]|$)/,
];
const SKIPS_CACHE = /--no-cache(?: |$)|nocache=(?:1|true)/i;
const EMPTIES_CACHE = /^rmi$|^(?:build|image|system)\w* prune$/;
function listStepRuns(of) {
    const ran = of.steps.filter(({ cached }) => !cached);
    return ran.map((activity) => ({ ...(0,intervals/* toInterval */.ZQ)(activity), entry: of.entry, activity, of }));
}
function placeStep({ activity, of }) {
    return choosePlace(['service', activity.caller], ['call', of.build.origin ?? of.build.caller]);
}
function describeContext({ build: { context_bytes = 0 } }) {
    return context_bytes < LARGE_CONTEXT_BYTES ? '' : ` Its context was ${(0,model_text/* formatMebibytes */._C)(context_bytes)}.`;
}
/** The nearest copy of the whole context that the step builds on, in its own stage. */
function findCopyBefore({ activity, of }) {
    if (READS_SOURCE.some((pattern) => pattern.test(activity.name)))
        return undefined;
    const { line = 0, path } = activity.caller ?? {};
    const above = of.steps.filter(({ caller }) => caller?.path === path && (caller?.line ?? line) < line);
    const stageStart = (0,collections/* maxBy */.Sk)(above, ({ name, caller }) => (name.startsWith('FROM ') ? (caller?.line ?? 0) : 0));
    const copy = above.findLast(({ name, caller }) => COPIES_ALL.test(name) && (caller?.line ?? 0) > stageStart);
    return listStepRuns(of).find((run) => run.activity === copy);
}
function isWarm({ steps }) {
    return steps.some(({ cached, name }) => cached && !name.startsWith('FROM '));
}
/** No order of steps helps a build that is told to skip the cache, or that comes after the cache may have been emptied. */
function makeCacheCheck({ sequences }) {
    const calls = sequences.select(patterns_sequences/* isCall */.nT);
    const emptying = calls.filter(({ activity }) => EMPTIES_CACHE.test(activity.operation));
    const emptiedAt = emptying.length > 0 ? (0,collections/* minBy */.wq)(emptying, ({ end }) => end) : Infinity;
    const skipping = calls.filter(({ activity }) => activity.id !== undefined && SKIPS_CACHE.test(activity.argv));
    return ({ entry, build: { parent, start_s = 0 } }) => start_s < emptiedAt && !skipping.some((call) => call.entry === entry && call.activity.id === parent);
}
function listFinishedBuilds({ sequences }) {
    return (0,analysis_images/* listBuilds */.YF)(sequences.entries).filter(({ build }) => !build.unfinished);
}
const listCommands = (0,collections/* rememberFor */.Jy)((patterns) => {
    const all = listFinishedBuilds(patterns)
        .flatMap(listStepRuns)
        .filter(({ activity }) => activity.name.startsWith('RUN '));
    const hadCache = makeCacheCheck(patterns);
    const byLine = (0,collections/* groupBy */.$z)(all, ({ activity }) => `${(0,model_location/* formatLocation */.j$)(activity.caller) ?? ''} ${activity.name}`);
    return [...byLine.values()].map((runs) => {
        const [first, second = first] = runs;
        const copy = findCopyBefore(second);
        // It could have been cached if the run had done it before, or if the steps before the copy were.
        const avoidable = runs.filter(({ of, start }) => copy && (isWarm(of) || (start >= first.end && hadCache(of))));
        return { runs, copy, avoidable };
    });
});

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/cache-miss.js
// Installs that run again because the source was copied before them.




function propose({ patterns }) {
    return listCommands(patterns).flatMap(({ runs, copy, avoidable }) => {
        if (!copy || avoidable.length === 0)
            return [];
        const [{ activity: step, of }] = runs;
        const often = runs.length > 1 ? `in each of ${(0,model_text/* pluralize */.td)(runs.length, 'build')}` : 'again';
        return {
            title: () => 'Copy the source after the install, so that the install stays cached',
            ...choosePlace(['service', placeStep(copy).location], ['step', step.caller], ['call', of.build.origin ?? of.build.caller]),
            evidence: `${(0,model_text/* quote */.hD)(copy.activity.name)} missed the cache, so ${(0,model_text/* quote */.hD)(step.name)} ran ${often}.${describeContext(of)}`,
            fix: 'Before that step, copy only the files that it reads, such as the lock file, and copy the rest after it. List logs and other files that change in `.dockerignore`.',
            edit: shorten(avoidable),
        };
    });
}
const cacheMiss = { name: 'cache-miss', propose };

// EXTERNAL MODULE: ./build/js/docker/services.js
var services = __webpack_require__(9143);
// EXTERNAL MODULE: ./build/js/runners/index.js + 3 modules
var runners = __webpack_require__(286);
;// CONCATENATED MODULE: ./build/js/analysis/findings/parts.js
// What rules need in order to advise on the parts of hot spots.


function listProgramParts({ hotSpots }, isWanted) {
    return hotSpots.flatMap(({ parts }) => (0,collections/* mapDefined */.Gt)(parts, (part) => {
        const { program } = part.label;
        return program && isWanted(program) ? { ...part, program } : undefined;
    }));
}
/** `otherwise` stands in for the entry of a part that has none. */
function toCuts(parts, otherwise) {
    return (0,collections/* mapDefined */.Gt)(parts, ({ start, end, life, entry = otherwise }) => entry && { start, end, entry, ...(life && { lives: [life] }) });
}
/** The suite's own files start it, and not only a script that came with the image, so its owner can change that. */
function isSuitesOwn({ program, life, activity }) {
    const call = activity?.kind === 'call' ? activity : life?.creator?.activity;
    const [name = ''] = program.name.split(' ');
    return program.location !== undefined || call?.argv.split(/[^\w.+-]+/).includes(name) === true;
}
/** It was made in a test's own body, or in a package whose tests we cannot tell from their set-up. */
function mayBeUnderTest({ entry, activity }) {
    if (entry?.role === 'test')
        return activity?.phase !== 'setup';
    return entry?.role === 'file' && (0,runners/* findRunnerOf */.r1)(entry)?.runsPackages === true;
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/disk-sync.js
// Databases that wait for the disk, although their data is thrown away.







/** The kernel counts only a part of what syncing costs. That has to be this much, in all and of the time concerned. */
const LEAST_WAIT = { seconds: 0.3, share: 0.05 };
/** The time in which the suite waited for the container, while that was at work on the disk. */
function listCuts(life, waits, input) {
    const busy = new intervals/* IntervalIndex */._K((0,intervals/* toIntervals */.UC)(life.container.disk_busy ?? []));
    const parts = waits.flatMap((part) => (0,intervals/* clip */.$Q)(part, busy).map((time) => ({ ...part, ...time })));
    return toCuts(parts, life.entry ?? input.outside);
}
function describe(same) {
    const [{ life, sync, isGuest }] = same;
    const waited = (0,collections/* sumBy */.xu)(same, (one) => one.life.container.disk_wait_s ?? 0);
    const cuts = same.flatMap((one) => one.cuts);
    const concerned = (0,collections/* sumBy */.xu)(same, (one) => (0,intervals/* busyTime */.Vk)(one.cuts));
    if (waited < Math.max(LEAST_WAIT.seconds, concerned * LEAST_WAIT.share))
        return [];
    const where = same.length > 1 ? (0,model_text/* pluralize */.td)(same.length, `${(0,model_text/* quote */.hD)(life.title)} container`) : (0,model_text/* quote */.hD)(life.title);
    const folder = isGuest ? 'its data folder' : (0,model_text/* quote */.hD)(sync.folder);
    return [
        {
            variant: sync.advice,
            title: (names) => `Stop the database in ${names} from syncing to the disk`,
            subject: life.title,
            ...atService(life),
            evidence: `In ${where}, processes stood still for the disk for ${(0,model_text/* formatDuration */.a3)(waited)}, which is only a part of what syncing costs. The suite waited ${(0,model_text/* formatDuration */.a3)(concerned)} for the database meanwhile.`,
            fix: `${sync.advice}, or put ${folder} on a \`tmpfs\`. Either is only for data that is thrown away.`,
            edit: shorten(cuts, same.length),
            isBound: true,
            isDoubtful: true,
        },
    ];
}
function disk_sync_propose(input) {
    const { lives, hotSpots, programs } = input;
    const waiting = lives.filter(({ container }) => container.disk_busy && !container.sync_off);
    if (waiting.length === 0)
        return [];
    const namesIn = (0,collections/* groupBy */.$z)(programs, ({ container }) => container);
    const parts = hotSpots.filter(({ cause }) => cause !== 'pull' && cause !== 'build').flatMap((spot) => spot.parts);
    const waitsFor = (0,collections/* groupBy */.$z)(parts, ({ label }) => label.container);
    const indexes = new Map([...waitsFor].map(([title, own]) => [title, new intervals/* IntervalIndex */._K(own)]));
    const found = (0,collections/* mapDefined */.Gt)(waiting, (life) => {
        const { id, image, created_s: start, lifetime_s } = life.container;
        const own = (0,services/* findService */.L)([image]);
        const sync = (own ?? (0,services/* findService */.L)((namesIn.get(id) ?? []).map(({ name }) => name)))?.sync;
        const during = indexes.get(life.title)?.overlapping({ start, end: start + lifetime_s }) ?? [];
        const waits = during.filter((part) => (part.life ?? life) === life && part.label.program?.kind !== 'sleep');
        return sync && { life, sync, isGuest: !own, cuts: listCuts(life, waits, input) };
    });
    return [...(0,collections/* groupBy */.$z)(found, ({ life }) => life.title).values()].flatMap(describe);
}
const diskSync = { name: 'disk-sync', propose: disk_sync_propose };

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/emulation.js
// Containers whose image is for another architecture than the engine's.



/** What an engine usually runs without an emulator, beside its own architecture. */
const ALSO_NATIVE = new Map([
    ['amd64', '386'],
    ['arm64', 'arm'],
]);
function emulation_propose({ patterns, lives }) {
    const engine = patterns.run?.engine_arch;
    if (engine === undefined)
        return [];
    const foreign = lives.filter(({ container: { architecture = engine } }) => architecture !== engine && architecture !== ALSO_NATIVE.get(engine));
    return [...(0,collections/* groupBy */.$z)(foreign, ({ container }) => container.image)].map(([image, same]) => ({
        title: (images) => `Use an image of ${images} that is built for ${(0,model_text/* quote */.hD)(engine)}`,
        subject: image,
        ...atService(same[0]),
        evidence: `${(0,model_text/* pluralize */.td)(same.length, 'container')} came from an image for ${(0,model_text/* quote */.hD)(same[0].container.architecture ?? '')}, which this engine has to emulate.`,
        fix: "Build or pull it for the runner's platform and drop any `--platform`, or run this leg on a runner of the image's architecture.",
        about: same.map(({ creator }) => creator).filter((creator) => creator !== undefined),
    }));
}
const emulation = { name: 'emulation', propose: emulation_propose };

// EXTERNAL MODULE: ./build/js/analysis/lives/readiness.js
var readiness = __webpack_require__(2977);
// EXTERNAL MODULE: ./build/js/analysis/patterns/polls.js
var patterns_polls = __webpack_require__(2503);
;// CONCATENATED MODULE: ./build/js/analysis/findings/container-sleeps.js
// Sleeps inside a container with which it waits for another container, or for a server of its own.









/** Returns what finds the thing that a sleep is there for. One that waits for nothing we know may stand for real work. */
function makeAwaitedFinder({ lives, programs, }) {
    const byId = new Map(lives.map((life) => [life.container.id, life]));
    const byService = (0,collections/* groupBy */.$z)(lives, ({ container }) => container.service);
    // What only passes text on, as `cat` does, neither works as it starts nor listens.
    const mayServe = ({ busy = [], container }) => busy.length > 0 || (0,lives_life/* hasListened */.j)(byId.get(container));
    const servers = (0,collections/* groupBy */.$z)(programs.filter((program) => program.background && program.kind !== 'sleep' && mayServe(program)), ({ container }) => container);
    return (sleep) => {
        const time = (0,intervals/* toInterval */.ZQ)(sleep);
        const { contacts = [], depends_on = [] } = byId.get(sleep.container)?.container ?? {};
        const others = [
            ...(0,collections/* mapDefined */.Gt)(contacts, (id) => byId.get(id)),
            ...depends_on.flatMap((name) => byService.get(name) ?? []),
        ];
        const fresh = others.filter(({ container: { started_s = 0, first_used_s = Infinity, running_s = Infinity } }) => (0,intervals/* contains */.gR)({ start: started_s, end: started_s + Math.min(first_used_s, running_s) }, Math.max(time.start, Math.min(started_s, time.end))));
        const signs = fresh.map((life) => ({ awaited: life.title, sign: (0,readiness/* findSign */.hL)(life, time.end) }));
        const server = servers
            .get(sleep.container)
            ?.findLast((one) => one.start_s < time.end && (0,intervals/* toInterval */.ZQ)(one).end > time.end);
        return ((0,collections/* largest */.nQ)(signs, 1, ({ sign }) => sign?.at ?? Infinity)[0] ?? (server && { awaited: server.name, sign: undefined }));
    };
}
function container_sleeps_describe(naps) {
    const [{ parts, awaited, isPoll }] = naps;
    const [{ program, label }] = parts;
    const isSure = naps.every(({ sign }) => sign?.isSure);
    const cuts = naps.flatMap((nap) => {
        const ready = nap.sign ? nap.sign.at + patterns_polls/* QUICK_POLL_S */.yx : 0;
        return toCuts(nap.parts).map((cut) => ({ ...cut, start: Math.max(cut.start, ready) }));
    });
    const often = naps.length > 1 ? `, in ${(0,model_text/* pluralize */.td)(naps.length, 'container')},` : '';
    const ready = isSure
        ? `, which was ready after ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(naps.map(({ sign }) => sign?.seconds ?? 0)))}`
        : '';
    return {
        variant: 'in a container',
        title: (names) => (isPoll ? `Poll more often in ${names}` : `Replace the sleep in ${names} with a quick poll`),
        subject: label.container,
        location: label.location,
        related: [],
        evidence: `It runs ${(0,model_text/* quote */.hD)(program.name)}${often} to wait for ${(0,model_text/* quote */.hD)(awaited)}${ready}.`,
        fix: `Check whether ${(0,model_text/* quote */.hD)(awaited)} answers every ${patterns_polls/* QUICK_POLL_S */.yx} s, with a deadline.`,
        edit: shorten(cuts, naps.length),
        isBound: !isSure,
    };
}
function proposeForContainerSleeps(input, isPoll) {
    const isLongSleep = ({ kind, container, duration_s }) => kind === 'sleep' && container !== undefined && duration_s >= patterns_polls/* LONG_SLEEP_S */.vf;
    const parts = listProgramParts(input, isLongSleep).filter(isSuitesOwn);
    if (parts.length === 0)
        return [];
    const findAwaited = makeAwaitedFinder(input);
    const siteOf = ({ program, label }) => JSON.stringify([program.name, label.container, (0,model_location/* formatLocation */.j$)(label.location)]);
    const naps = (0,collections/* mapDefined */.Gt)([...(0,collections/* groupBy */.$z)(parts, (part) => `${part.program.container ?? ''} ${siteOf(part)}`).values()], (own) => {
        const sleeps = (0,collections/* unique */.Am)(own.map(({ program }) => program));
        const [last] = (0,collections/* largest */.nQ)(sleeps, 1, ({ start_s }) => start_s);
        const purpose = last && findAwaited(last);
        return (purpose && {
            ...purpose,
            parts: own.filter(({ program }) => program === last),
            isPoll: sleeps.length > 1,
        });
    });
    return [
        ...(0,collections/* groupBy */.$z)(naps.filter((nap) => nap.isPoll === isPoll), (nap) => siteOf(nap.parts[0])).values(),
    ].map(container_sleeps_describe);
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/fixed-sleep.js
// Sleeps that are not a part of any poll.










const LONGEST_GAP_S = 1;
/** The containers that were started just before the sleep, with nothing but looks in between. */
function findJustStarted(sleep, { patterns, findLives }) {
    const { following, from } = patterns.sequences.after(sleep);
    const started = [];
    for (let index = from - 2, reached = sleep.start, placed = following[index]; placed; placed = following[--index]) {
        if (!(0,patterns_sequences/* isCall */.nT)(placed) || (reached - placed.end > LONGEST_GAP_S && !placed.activity.stream))
            break;
        const { operation, stream } = placed.activity;
        if ((0,operations/* does */.YL)(operation, 'creates', 'starts'))
            for (const life of findLives(placed))
                started.push(life);
        else if (!(0,operations/* does */.YL)(operation, 'looks') && !stream)
            break;
        reached = placed.start;
    }
    // The time until ready is that of a container's first start.
    return started.filter(({ foreground, stops, calls }) => !foreground &&
        !stops.some(({ start }) => start < sleep.start) &&
        calls.every(({ start, activity }) => start > sleep.start || !(0,operations/* does */.YL)(activity.operation, 'execs')));
}
function describeNap(sleep, input) {
    const signs = [];
    for (const life of findJustStarted(sleep, input)) {
        const { title, ready } = life;
        const sign = (0,readiness/* findSign */.hL)(life, sleep.end);
        // A poll that followed shows that the whole sleep was needed.
        if (ready?.by === 'poll' && !sign?.isSure)
            signs.push({ title, seconds: ready.seconds, at: sleep.end, isSure: false });
        else if (sign)
            signs.push({ ...sign, title });
    }
    return { sleep, sign: (0,collections/* largest */.nQ)(signs, 1, ({ at }) => at)[0] };
}
function describePurpose(naps, isSure) {
    const signs = naps.map(({ sign }) => sign).filter((sign) => sign !== undefined);
    if (signs.length < naps.length / 2)
        return 'without checking whether it still needs to';
    const title = (0,collections/* only */.j6)((0,collections/* unique */.Am)(signs.map((sign) => sign.title)));
    const after = (0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(signs.map(({ seconds }) => seconds)));
    return `after starting ${title ? (0,model_text/* quote */.hD)(title) : 'the container'}, which ${isSure ? 'was ready' : 'was through its entrypoint'} after ${after}`;
}
function fixed_sleep_describe(naps) {
    const sleeps = naps.map(({ sleep }) => sleep);
    const isSure = naps.every(({ sign }) => sign?.isSure);
    const often = sleeps.length > 1 ? `, ${(0,model_text/* pluralize */.td)(sleeps.length, 'time')},` : '';
    return {
        title: () => 'Replace a fixed sleep with a poll',
        ...atCaller(sleeps),
        evidence: `It sleeps for ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(sleeps.map(intervals/* intervalLength */.sp)))}${often} ${describePurpose(naps, isSure)}.`,
        fix: `Check ${isSure ? 'whether the container answers' : 'for what it is waiting for'} every ${patterns_polls/* QUICK_POLL_S */.yx} s, with a deadline.`,
        edit: shorten(naps.map(({ sleep, sign }) => sign ? { ...sleep, start: Math.max(sleep.start, sign.at + patterns_polls/* QUICK_POLL_S */.yx) } : sleep)),
        isBound: !isSure,
    };
}
function fixed_sleep_propose(input) {
    // Where the passing of time is under test, no poll can take the sleep's place.
    const naps = input.patterns.fixedSleeps
        .filter((sleep) => (0,patterns_polls/* askedSeconds */.UN)(sleep) >= patterns_polls/* LONG_SLEEP_S */.vf && !sleep.activity.unfinished && !sleep.activity.about_time)
        .map((sleep) => describeNap(sleep, input));
    const onHost = [...(0,collections/* groupBy */.$z)(naps, ({ sleep }) => (0,patterns_polls/* sleepSiteKey */.Oz)(sleep)).values()].map(fixed_sleep_describe);
    return [...onHost, ...proposeForContainerSleeps(input, false)];
}
const fixedSleep = {
    name: 'fixed-sleep',
    propose: fixed_sleep_propose,
    worksWithoutClock: true,
    whatStays: 'A sleep that ended before its container was ready is not highlighted.',
};

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/health-interval.js
// Waits for the verdict of a health check that runs too seldom.







const LONG_INTERVAL_S = 1.5;
const WAITS_FOR_HEALTH = new Set(['compose up', 'compose run', 'inspect', 'ps', 'compose ps']);
const FIXES = {
    usual: 'In tests, set a short `interval` (`--health-interval 200ms`) with more retries.',
    startPeriod: 'Set `start_interval: 200ms` (`--health-start-interval 200ms`). During its `start_period`, `interval` has no effect.',
    unhealthy: 'Shorten the `interval` in this test (`--health-interval 200ms`), so that its checks fail sooner.',
};
/** A probe such as an exec or an HTTP request waits for the service itself, whatever its health check says. */
function waitsForHealth(placed, patterns) {
    const call = (0,patterns_sequences/* isSleep */._g)(placed) ? patterns.findPoll(placed)?.probes[0] : placed;
    return call !== undefined && (0,patterns_sequences/* isCall */.nT)(call) && WAITS_FOR_HEALTH.has(call.activity.operation);
}
/** The part of the delay that somebody waited for. A service that was to be healthy and never was has another fault. */
function health_interval_listCuts(life, { start, end, verdict }, patterns) {
    const { entry, container, waitedUntil = 0, calls } = life;
    if (!entry)
        return [];
    if (container.runner_waited_s !== undefined)
        return [{ entry, start, end: waitedUntil, lives: [life] }];
    const waiter = calls.findLast((call) => call.start < end && call.end > start)?.entry ?? entry;
    const hasPassed = waiter.outcome ? waiter.outcome === 'passed' : patterns.run?.exit_code === 0;
    if (verdict === 'unhealthy' && !hasPassed)
        return [];
    const waits = patterns.sequences.during(waiter, { start, end }).filter((placed) => waitsForHealth(placed, patterns));
    const from = Math.max(start, waits.at(-1)?.start ?? end);
    const until = Math.min(end, waits[0]?.end ?? start);
    return [{ entry: waiter, start: from, end: until, lives: [life] }].filter(intervals/* intervalLength */.sp);
}
function chooseFix({ life, delay }) {
    if (delay.verdict === 'unhealthy')
        return 'unhealthy';
    return life.container.health_start_period ? 'startPeriod' : 'usual';
}
function describeChecks(same) {
    const [{ life, delay }] = same;
    const usual = (read) => (0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(same.map(read)));
    const check = `a health check that runs every ${usual((late) => late.delay.interval)}`;
    const after = usual((late) => late.delay.seconds);
    if (delay.verdict === 'unhealthy')
        return `was waited for until ${check} declared it unhealthy, after ${after}`;
    const passed = `passed ${life.container.health_probes === 1 ? 'its very first health check' : check} after ${after}`;
    if (!delay.isSure)
        return passed;
    return `${passed}, but was listening after ${usual((late) => (0,readiness/* findSign */.hL)(late.life, late.delay.start)?.seconds ?? 0)}`;
}
function health_interval_describe(same) {
    const [{ life, delay }] = same;
    const { runner_waited_s } = life.container;
    const often = same.length > 1 ? `In ${(0,model_text/* pluralize */.td)(same.length, 'start')}, ` : '';
    const held = runner_waited_s ? ` The runner held the job for it for about ${(0,model_text/* formatDuration */.a3)(runner_waited_s)}.` : '';
    const variant = chooseFix(same[0]);
    return {
        variant,
        title: (names) => `Check the health of ${names} sooner`,
        subject: life.title,
        ...atHealthCheck(life),
        evidence: `${often}${(0,model_text/* quote */.hD)(life.title)} ${describeChecks(same)}.${held}`,
        fix: FIXES[variant],
        edit: shorten(same.flatMap(({ cuts }) => cuts)),
        isBound: !delay.isSure,
    };
}
function health_interval_propose({ patterns, lives }) {
    const late = lives
        .flatMap((life) => (0,readiness/* listHealthDelays */.Jj)(life).map((delay) => ({ life, delay })))
        .filter(({ delay }) => delay.interval >= LONG_INTERVAL_S)
        .map(({ life, delay }) => ({ life, delay, cuts: health_interval_listCuts(life, delay, patterns) }))
        .filter(({ cuts }) => cuts.length > 0);
    const alike = (0,collections/* groupBy */.$z)(late, (one) => JSON.stringify([one.life.title, chooseFix(one), one.delay.isSure]));
    return [...alike.values()].map(health_interval_describe);
}
const healthInterval = { name: 'health-interval', propose: health_interval_propose };

// EXTERNAL MODULE: ./build/js/docker/engine-api.js
var engine_api = __webpack_require__(9452);
;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/hung-call.js
// Calls that took far longer than their repeats.










const HUNG = { seconds: 2, timesUsual: 10 };
const IDLE_SHARE = 0.1;
/** An API exec's long request does not show its command, and these operations take as long as their work does. */
function isComparable({ activity }) {
    const { operation, stream, follows, unfinished } = activity;
    const isKnown = (0,operations/* does */.YL)(operation, 'looks') ||
        ((0,operations/* does */.YL)(operation, 'execs') && !(0,engine_api/* parseRequest */.TR)(activity)) ||
        (operation === 'run' && !activity.detached && activity.id === undefined);
    return isKnown && !stream && !follows && !unfinished;
}
/** The same command for another container is a repeat too. */
function repeatKey({ activity: { argv, targets = [] } }) {
    return argv
        .split(/[ /]/)
        .filter((word) => !targets.some((target) => word.startsWith(target)))
        .join(' ');
}
/** A first try may be slow for a good reason: it does the work, or it blocks until the container is ready. */
function wasStuck(call, repeats, { findLives }) {
    if ((0,operations/* does */.YL)(call.activity.operation, 'looks'))
        return true;
    const own = repeats.filter((other) => (0,patterns_sequences/* inOneFlow */.My)(other, call));
    if ((0,kinds/* hasFailed */.WN)(call.activity))
        return own.some(({ start, activity }) => start > call.start && !(0,kinds/* hasFailed */.WN)(activity));
    const [life] = findLives(call);
    if (!life || (life.container.cpu_s ?? Infinity) >= (0,intervals/* intervalLength */.sp)(call) * IDLE_SHARE)
        return false;
    const longAgo = call.end - HUNG.seconds;
    const wasReady = ((0,readiness/* findSign */.hL)(life, longAgo)?.at ?? Infinity) < longAgo;
    const earlier = own.filter(({ start }) => start < call.start);
    return wasReady || earlier.some((other) => (0,kinds/* hasFailed */.WN)(other.activity) || findLives(other)[0] === life);
}
function hung_call_describe(hung, quick) {
    const usual = (0,collections/* median */.JZ)(quick.map(intervals/* intervalLength */.sp));
    const timeout = Math.ceil(usual * 3);
    const often = hung.length > 1 ? `, ${(0,model_text/* pluralize */.td)(hung.length, 'time')}` : '';
    return {
        variant: String(timeout),
        title: () => 'Give a call that hangs a timeout',
        ...atCaller(hung),
        evidence: `${(0,model_text/* quote */.hD)(hung[0].activity.argv)} took ${(0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(hung, intervals/* intervalLength */.sp) / hung.length)}${often}, and otherwise ${(0,model_text/* formatDuration */.a3)(usual)} (${(0,model_text/* pluralize */.td)(quick.length, 'time')}).`,
        fix: `End it after ${timeout} s, as \`timeout ${timeout}\` does, and try again.`,
        edit: shorten(hung.map((call) => ({ ...call, start: call.start + timeout }))),
        isBound: true,
    };
}
function hung_call_propose(input) {
    const calls = input.patterns.sequences.select(patterns_sequences/* isCall */.nT);
    const long = new Set(calls.filter((call) => (0,intervals/* intervalLength */.sp)(call) >= HUNG.seconds).map(({ activity }) => activity.operation));
    const comparable = calls.filter((call) => long.has(call.activity.operation) && isComparable(call));
    const proposals = [];
    for (const same of (0,collections/* groupBy */.$z)(comparable, repeatKey).values()) {
        const quick = same.filter((call) => (0,intervals/* intervalLength */.sp)(call) < HUNG.seconds);
        const limit = Math.max(HUNG.seconds, (0,collections/* median */.JZ)(quick.map(intervals/* intervalLength */.sp)) * HUNG.timesUsual);
        const slow = same.filter((call) => (0,intervals/* intervalLength */.sp)(call) >= limit);
        const [first, ...others] = quick.length < slow.length ? [] : slow.filter((call) => wasStuck(call, quick, input));
        if (first)
            proposals.push(hung_call_describe([first, ...others], quick));
    }
    return proposals;
}
const hungCall = {
    name: 'hung-call',
    propose: hung_call_propose,
    whatStays: 'The times that the call was quick are not highlighted.',
};

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/idle-wait.js
// Where we cannot see sleeps, time in which nothing worked is most likely one.










/** A call that ended this long before the wait says nothing about it. */
const idle_wait_LONGEST_GAP_S = 60;
/** A container is seen to be ready up to a sample late, which an upper bound has to allow for. */
const SAMPLE_S = 0.2;
/** A library may well wait for a fixed time after it has started a container. */
function describeUnused(parts, { outside }) {
    const [{ label }] = parts;
    const lives = (0,collections/* unique */.Am)((0,collections/* mapDefined */.Gt)(parts, (part) => part.label.unused));
    const ready = (0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(lives.map((life) => life.ready?.seconds ?? 0)));
    const used = (0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(lives.map(({ container }) => container.first_used_s ?? 0)));
    const often = lives.length > 1 ? `In ${(0,model_text/* pluralize */.td)(lives.length, 'start')}, it` : 'It';
    return {
        variant: 'unused',
        title: (names) => `Stop waiting for ${names} once it is ready`,
        subject: label.container,
        location: label.location,
        related: [],
        evidence: `${often} was ready after ${ready}, and first used after ${used}. Nothing was at work meanwhile, so that is a fixed wait, perhaps in a library.`,
        fix: 'Wait for its port, a line of its log or its health check instead. If a library waits, give it such a strategy, or try its newest version.',
        edit: shorten(toCuts(parts, outside).map((cut) => ({ ...cut, start: cut.start - SAMPLE_S })), lives.length),
        isBound: true,
    };
}
function describeOthers(parts, input) {
    const idle = (0,collections/* mapDefined */.Gt)(parts, ({ entry, start, end, activity }) => entry && { entry, start, end, line: activity?.caller });
    const calls = new intervals/* IntervalIndex */._K(input.patterns.sequences.select(patterns_sequences/* isCall */.nT));
    const waits = idle.map((cut) => {
        const earlier = calls.overlapping({ start: cut.start - idle_wait_LONGEST_GAP_S, end: cut.start });
        return { cut, before: earlier.find((call) => (0,patterns_sequences/* inOneFlow */.My)(call, cut)) };
    });
    const alike = (0,collections/* groupBy */.$z)(waits, ({ cut, before }) => JSON.stringify([(0,model_profile/* findTestFile */.MT)(cut.entry), before?.activity.operation, cut.line]));
    return [...alike.values()].map((same) => {
        const [{ cut, before }] = same;
        const often = same.length > 1 ? `, ${(0,model_text/* pluralize */.td)(same.length, 'time')}` : '';
        const after = before ? `, after ${(0,model_text/* quote */.hD)(describeCall(before, input))}` : '';
        return {
            title: () => 'Shorten a wait in which nothing works',
            location: cut.line ?? (before ? (0,patterns_sequences/* findLocation */.xg)(before) : (cut.entry.location ?? (0,model_location/* parseLocation */.zS)(cut.entry.file))),
            related: [],
            evidence: `No process or container was at work for ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(same.map((one) => (0,intervals/* intervalLength */.sp)(one.cut))))}${often}${after}. That is a sleep, a timeout or a slow answer from another machine, in a program that we cannot see into.`,
            fix: `If it is a sleep, check for what it is waiting for every ${patterns_polls/* QUICK_POLL_S */.yx} s instead, with a deadline.`,
            edit: shorten(same.map((one) => one.cut)),
            isBound: true,
        };
    });
}
function idle_wait_propose(input) {
    // On a crowded machine the suite may be waiting for others' work, such as the engine's, which we do not see.
    if (input.isShortOfCpu)
        return [];
    const idle = input.hotSpots
        .flatMap(({ cause, parts }) => (cause === 'idle' ? parts : []))
        .filter((part) => part.entry && !part.entry.measured.sleep && (0,intervals/* intervalLength */.sp)(part) >= patterns_polls/* LONG_SLEEP_S */.vf);
    const unused = (0,collections/* groupBy */.$z)(idle.filter(({ label }) => label.unused), ({ label }) => label.container);
    return [
        ...[...unused.values()].map((parts) => describeUnused(parts, input)),
        ...describeOthers(idle.filter(({ label }) => !label.unused), input),
    ];
}
const idleWait = { name: 'idle-wait', propose: idle_wait_propose };

// EXTERNAL MODULE: ./build/js/model/suppliers.js
var suppliers = __webpack_require__(2677);
;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/install-at-run.js
// Package managers and compilers at work in a running container, in preparation for its real work.







/** A container that ends sooner than this after the program did nothing with its result. */
const SHORTEST_USE_S = 0.15;
const ADVICE = {
    install: {
        title: (names) => `Install into the image of ${names}, and not each time that it runs`,
        fix: "Move it into a `RUN` step that comes before the source is copied, and keep that layer in the build cache or pull the built image. If it has to stay, mount the package manager's cache.",
    },
    compile: {
        title: (names) => `Compile into the image of ${names}, and not each time that it runs`,
        fix: "Compile what seldom changes in a `RUN` step that the build cache keeps, or mount the compiler's cache from a folder that is kept between jobs.",
    },
};
/** An install that a test's body or a tool asks for may be what is tested, and so may one that ends its container. */
function isPreparation(part) {
    const { program, life } = part;
    if (program.exec)
        return isSuitesOwn(part) && !mayBeUnderTest(part);
    return (life?.foreground?.end ?? Infinity) - (0,intervals/* toInterval */.ZQ)(program).end >= SHORTEST_USE_S;
}
function install_at_run_describe(parts) {
    const byName = (0,collections/* largest */.nQ)((0,collections/* groupBy */.$z)(parts, ({ program }) => program.name), Infinity, ([, own]) => (0,intervals/* busyTime */.Vk)(own));
    const [{ program, label }] = byName[0]?.[1] ?? parts;
    const variant = suppliers/* INSTALLERS */.U.test(program.name) ? 'install' : 'compile';
    const containers = (0,collections/* unique */.Am)(parts.map((part) => part.program.container)).length;
    const names = (0,model_text/* formatList */.ki)(byName.map(([name]) => (0,model_text/* quote */.hD)(name)));
    const seconds = (0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(byName, ([, own]) => (0,intervals/* busyTime */.Vk)(own)));
    return {
        variant,
        ...ADVICE[variant],
        subject: label.container ?? 'the container',
        location: label.location,
        related: [],
        evidence: `The suite waited ${seconds} for ${names} in ${containers > 1 ? (0,model_text/* pluralize */.td)(containers, 'container') : 'the running container'}.`,
        edit: shorten(toCuts(parts), containers),
        isBound: true,
    };
}
function install_at_run_propose(input) {
    const parts = listProgramParts(input, ({ name, container }) => container !== undefined && (0,suppliers/* isSupplier */.R)(name)).filter(isPreparation);
    const keyOf = ({ program, label }) => JSON.stringify([label.container, (0,model_location/* formatLocation */.j$)(label.location), suppliers/* INSTALLERS */.U.test(program.name)]);
    return [...(0,collections/* groupBy */.$z)(parts, keyOf).values()].map(install_at_run_describe);
}
const installAtRun = { name: 'install-at-run', propose: install_at_run_propose };

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/large-context.js
// Builds that send and copy much that their image may not need.




function large_context_propose({ patterns }) {
    const large = listFinishedBuilds(patterns).filter(({ build }) => (build.context_bytes ?? 0) >= LARGE_CONTEXT_BYTES);
    return [...(0,collections/* groupBy */.$z)(large, ({ build }) => build.service ?? build.image)].flatMap(([subject, same]) => {
        const cuts = same
            .flatMap(listStepRuns)
            .filter(({ activity: { name } }) => name === 'load build context' || COPIES_ALL.test(name));
        const main = cuts.find(({ activity }) => activity.caller) ?? cuts[0];
        if (!main)
            return [];
        const often = same.length > 1 ? `, ${(0,model_text/* pluralize */.td)(same.length, 'time')}` : '';
        return {
            title: (images) => `Send less to the builder${images && ` for ${images}`}`,
            subject,
            ...placeStep(main),
            evidence: `${(0,model_text/* formatMebibytes */._C)(same[0].build.context_bytes ?? 0)} of context was sent and copied${often}.`,
            fix: 'List what the image does not need in `.dockerignore`, such as `.git`, `node_modules` and build output.',
            edit: shorten(cuts, same.length),
            isBound: true,
        };
    });
}
const largeContext = { name: 'large-context', propose: large_context_propose };

// EXTERNAL MODULE: ./build/js/analysis/hot-spots/index.js + 5 modules
var hot_spots = __webpack_require__(3095);
;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/large-cost.js
// A large part of the run that no other rule has a fix for. It takes its place and its words from the hot spots.






const LARGE = { share: 0.2, seconds: 2 };
/** A cost has a finding if findings are about this much of it. */
const COVERED = 1 / 3;
const MOST = 0.75;
const NEGLIGIBLE_SHARE = 0.001;
/** The evidence names up to so many hot spots, of those that have this share of the cost. */
const NAMED = { count: 3, share: 0.1 };
const large_cost_IDLE_SHARE = 0.1;
const DISK_SHARE = 0.2;
const HELP = {
    idleCommand: 'give it a timeout and try again, or find what it waits for',
    manyStarts: 'start fewer containers, or start them side by side',
    oneRun: 'profile it with its own tools, cache its result, or run it beside other work',
    manyRuns: 'give each run more of the work, so that it starts less often, or run several at once',
    sleep: 'shorten it, or wait for the thing itself',
};
/** A container that is ready this soon has no set-up worth moving. */
const QUICK_BOOT_S = 1;
const total = (parts) => (0,collections/* sumBy */.xu)(parts, ({ seconds }) => seconds);
/** A sentence on what the cost's containers show, and what helps if that is not the usual. */
function examineContainers(parts, main) {
    const [{ cause }] = parts;
    const lives = (0,collections/* unique */.Am)((0,collections/* mapDefined */.Gt)(parts, ({ life }) => life));
    const sum = (read) => (0,collections/* sumBy */.xu)(lives, (life) => read(life) ?? Infinity);
    const disk = sum(({ container }) => container.disk_wait_s ?? 0);
    if (disk >= total(parts) * DISK_SHARE)
        return { remark: `Processes there waited for the disk for ${(0,model_text/* formatDuration */.a3)(disk)}.` };
    const quick = parts.filter(({ life }) => !life || ((0,readiness/* findBootSeconds */.ZT)(life) ?? 0) < QUICK_BOOT_S);
    if (cause === 'startup' && lives.length > 1 && total(quick) >= total(parts) * MOST)
        return { help: HELP.manyStarts };
    const cpu = sum(({ container }) => container.cpu_s);
    if (cause !== 'commands' || main.isSpecific || lives.length === 0 || cpu >= total(parts) * large_cost_IDLE_SHARE)
        return {};
    return {
        remark: `Its container used ${(0,model_text/* formatDuration */.a3)(cpu)} of CPU in all, so it was waiting and not working.`,
        help: HELP.idleCommand,
    };
}
function findProgramHelp({ kind }, { count = 1 }) {
    if (kind === 'sleep')
        return HELP.sleep;
    return count > 1 ? HELP.manyRuns : HELP.oneRun;
}
/** The entries with the most of the cost come first. One with a negligible share of it is not concerned. */
function listStretches(parts) {
    const least = total(parts) * NEGLIGIBLE_SHARE;
    return (0,collections/* largest */.nQ)((0,collections/* groupBy */.$z)(parts, ({ entry }) => entry).values(), Infinity, total)
        .filter((own) => total(own) >= least)
        .flatMap((own) => own.flatMap(({ entry, start, end }) => (entry ? { entry, start, end } : [])));
}
/** Its name within a sentence. */
function mention(spot) {
    return (0,hot_spots/* nameHotSpot */.lG)(spot).replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
}
function describeCount({ count = 1 }) {
    return count > 1 && `It happened ${(0,model_text/* pluralize */.td)(count, 'time')}.`;
}
/** A hot spot that says what ran speaks for the cost if it is most of it, or large itself. Otherwise the cause does. */
function large_cost_describe(parts, subject, elapsed) {
    const [{ cause, spot: anySpot }] = parts;
    const { title, titleAbout, help: usualHelp } = model_causes/* CAUSES */.hE[cause];
    const groups = (0,collections/* groupBy */.$z)(parts, ({ spot }) => spot);
    const bySpot = (0,collections/* largest */.nQ)(groups, NAMED.count, ([, own]) => total(own));
    const [main = anySpot, ofMain = parts] = bySpot[0] ?? [];
    const speaks = main.isSpecific === true && total(ofMain) >= Math.min(total(parts) * MOST, elapsed * LARGE.share);
    const own = speaks ? ofMain : parts;
    const name = (names) => (names && !speaks ? titleAbout?.(names) : undefined);
    const shown = bySpot.filter(([, some]) => total(some) >= total(parts) * NAMED.share);
    const listed = (0,model_text/* formatList */.ki)(shown.map(([spot, some]) => `${mention(spot)} (${(0,model_text/* formatDuration */.a3)(total(some))})`));
    const isOne = speaks || (shown.length === 1 && main.cause !== 'tests' && !main.isSpecific);
    const program = speaks ? own[0].label.program : undefined;
    const { remark, help = program ? findProgramHelp(program, main) : usualHelp } = examineContainers(own, main);
    const evidence = [
        `${name(subject && (0,model_text/* quote */.hD)(subject)) ?? 'It'} took ${(0,model_text/* formatDuration */.a3)(total(own))}, ${(0,model_text/* formatPercent */.l9)(total(own) / elapsed)} of the run.`,
        isOne ? describeCount(main) : listed && `The most goes to ${listed}.`,
        remark,
    ];
    return {
        variant: JSON.stringify([cause, help, speaks && [mention(main), main.location]]),
        title: (names) => speaks ? `Much of the run goes to ${mention(main)}` : `${name(names) ?? title} takes a large part of the run`,
        subject,
        location: main.location,
        related: [],
        evidence: evidence.filter(Boolean).join(' '),
        fix: `What usually helps: ${help}.`,
        cost: total(own),
        about: listStretches(own),
        tests: (0,collections/* mapDefined */.Gt)(own, ({ label }) => label.test),
    };
}
function large_cost_propose({ hotSpots, elapsed = 0, patterns, advised: stretches }) {
    if (patterns.sequences.entries.length === 0)
        return [];
    const advised = new Map([...(0,collections/* groupBy */.$z)(stretches, ({ entry }) => entry.worker)].map(([worker, own]) => [worker, new intervals/* IntervalIndex */._K(own)]));
    const covered = (part) => (0,intervals/* busyTime */.Vk)((0,intervals/* clip */.$Q)(part, advised.get(part.entry?.worker) ?? new intervals/* IntervalIndex */._K([])));
    const isLarge = (parts) => total(parts) > Math.max(LARGE.seconds, elapsed * LARGE.share);
    const hasFinding = (parts) => (0,collections/* sumBy */.xu)(parts, covered) >= (0,collections/* sumBy */.xu)(parts, intervals/* intervalLength */.sp) * COVERED;
    const all = hotSpots.flatMap((spot) => spot.parts.map((part) => ({ spot, ...part })));
    const costs = [...(0,collections/* groupBy */.$z)(all, ({ cause }) => cause).values()].filter(isLarge).flatMap((ofCause) => {
        // A large hot spot that says what ran is a cost of its own.
        const keyOf = ({ spot, subject }) => spot.isSpecific && spot.seconds > Math.max(LARGE.seconds, elapsed * LARGE.share) ? spot : subject;
        const open = [...(0,collections/* groupBy */.$z)(ofCause, keyOf).values()].filter((own) => !hasFinding(own));
        const named = open.filter(isLarge).map((parts) => ({ parts, subject: parts[0].subject }));
        const rest = open.flat();
        // A few subjects speak for their cause only if they are most of it.
        const areMost = total(named.flatMap(({ parts }) => parts)) >= total(rest) / 2;
        return areMost || !isLarge(rest) ? named : [{ parts: rest, subject: undefined }];
    });
    return (0,collections/* largest */.nQ)(costs, Infinity, ({ parts }) => total(parts)).map(({ parts, subject }) => large_cost_describe(parts, subject, elapsed));
}
const largeCost = { name: 'large-cost', propose: large_cost_propose };

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/leaked-container.js
// Containers that are still running when the suite ends.




function leaked_container_propose({ patterns, lives }) {
    // A suite that was ended from outside had no chance to clean up.
    if (patterns.run?.interrupted || patterns.run?.signal)
        return [];
    const leaked = lives.filter(({ container }) => container.left_running);
    const alike = (0,collections/* groupBy */.$z)(leaked, ({ title, container }) => JSON.stringify([title, container.location]));
    return [...alike.values()].map((same) => {
        const { name, owner } = same[0].container;
        const others = same.length > 1 ? ` and ${(0,model_text/* pluralize */.td)(same.length - 1, 'other')} were` : ' was';
        const creators = same.map(({ creator }) => creator).filter((creator) => creator !== undefined);
        return {
            title: (images) => `Remove the ${images} ${leaked.length > 1 ? 'containers that are' : 'container that is'} left running`,
            subject: same[0].title,
            ...withService(atTest(creators), same[0]),
            evidence: `${(0,model_text/* quote */.hD)(name)}, made ${owner === model_profile/* OUTSIDE_ANY_TEST */.Qs ? owner : `by ${(0,model_text/* quote */.hD)(owner)}`},${others} still running when the suite ended.`,
            fix: 'Remove it with `docker rm -f` in a teardown that also runs after a failure. Until then it competes with later tests for CPU and ports.',
            about: creators,
        };
    });
}
const leakedContainer = { name: 'leaked-container', propose: leaked_container_propose };

// EXTERNAL MODULE: ./build/js/analysis/schedule/scaling.js
var scaling = __webpack_require__(4734);
;// CONCATENATED MODULE: ./build/js/analysis/findings/obstacles.js
// What would make tests that run side by side get in each other's way.





const obstacles_NAMED = 3;
/** A name with a row of digits or hex digits was made up for that one start. */
const MADE_UP = /\d{3}|[0-9a-f]{6}/;
/** Tests that wait for one service for this share of their time would also wait for each other there. */
const BUSY_SERVICE = 0.25;
const list = (names) => (0,model_text/* formatList */.ki)((0,collections/* unique */.Am)(names).slice(0, obstacles_NAMED).map(model_text/* quote */.hD));
function obstacles_describe(lives, advise) {
    return lives.slice(0, 1).map((life) => ({ advice: advise(), location: atService(life).location }));
}
/** The name of a container that every worker would make: one that several tests used in turn, or a wide fixture's. */
function findFixedNames(lives) {
    const isOfFixture = ({ entry, creator, container: { name } }) => entry?.role === 'fixture' && !MADE_UP.test(name) && creator?.activity.argv.includes(name) === true;
    const named = [...(0,collections/* groupBy */.$z)(lives, ({ container }) => container.name).values()];
    return named.filter((same) => (0,collections/* unique */.Am)(same.map(({ entry }) => entry)).length > 1 || isOfFixture(same[0])).flat();
}
/** A service that was up before the tests is one for all workers. It counts if it keeps data, or keeps them waiting. */
function findShared(tests, made, { hotSpots, lives }) {
    const during = new intervals/* IntervalIndex */._K(tests);
    const own = new Set(made.map(({ title }) => title));
    const waits = hotSpots.filter(({ cause, container }) => container && !own.has(container) && cause !== 'startup' && cause !== 'shutdown');
    const byTitle = new Map(lives.map((life) => [life.title, life]));
    return (0,collections/* mapDefined */.Gt)([...(0,collections/* groupBy */.$z)(waits, ({ container = '' }) => container)], ([title, spots]) => {
        const life = byTitle.get(title);
        const waitedFor = (only) => (0,collections/* sumBy */.xu)(spots.filter(({ cause }) => cause === (only ?? cause)).flatMap(({ parts }) => parts), (part) => (0,intervals/* busyTime */.Vk)((0,intervals/* clip */.$Q)(part, during)));
        const keepsData = (0,services/* findService */.L)([life?.container.image ?? '']) !== undefined && waitedFor() > 0;
        return keepsData || waitedFor('requests') > (0,intervals/* busyTime */.Vk)(tests) * BUSY_SERVICE ? life : undefined;
    });
}
/** `tests` are the stretches in which the tests ran one after another. */
function findObstacles(tests, input) {
    const during = new intervals/* IntervalIndex */._K(tests);
    const made = input.lives.filter(({ container }) => during.at(container.created_s).length > 0);
    const withPorts = made.filter(({ container }) => container.fixed_ports);
    const ports = withPorts.flatMap(({ container }) => container.fixed_ports?.map(String) ?? []);
    const named = findFixedNames(made);
    const shared = findShared(tests, made, input);
    return [
        ...obstacles_describe(withPorts, () => `let docker choose the host's port in place of ${list(ports)}`),
        ...obstacles_describe(named, () => `give each worker its own name for ${list(named.map(({ container }) => container.name))}`),
        ...obstacles_describe(shared, () => `give each worker its own data in ${list(shared.map(({ title }) => title))}, which all tests use`),
    ];
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/more-workers.js
// Tests that would end sooner on more workers, or in more jobs.






/** Twice as many pay if they take this share off the run. */
const PAYS = 0.2;
/** A smaller gain is not worth the work of keeping tests apart, or a job's wait for a runner and its first steps. */
const SMALLEST_GAIN_S = { workers: 5, shards: 60 };
/** The last of the steps, each of which pays. */
function findBest(steps, elapsed) {
    let best;
    for (const step of steps)
        if (step.elapsed <= (best?.elapsed ?? elapsed) * (1 - PAYS))
            best = step;
    return best;
}
function describeTimes(steps) {
    return (0,model_text/* formatList */.ki)(steps.map(({ count, elapsed }) => `${(0,model_text/* formatDuration */.a3)(elapsed)} with ${count}`));
}
function describeTests(schedule, segments) {
    const seconds = (0,collections/* sumBy */.xu)(segments, intervals/* intervalLength */.sp);
    const use = (0,collections/* sumBy */.xu)(segments, (segment) => schedule.measureCpu?.(segment) ?? 0) / seconds;
    const count = (0,scaling/* countWorkers */.Rb)(schedule);
    return `The tests took ${(0,model_text/* formatDuration */.a3)(seconds)} ${count > 1 ? `on ${count} workers` : 'one after another'}, and used ${(0,model_text/* formatPercent */.l9)(use)} of the machine's CPU.`;
}
function adviseWorkers(way, schedule, input) {
    const { whatIf, elapsed = 0 } = input;
    const now = (0,scaling/* countWorkers */.Rb)(schedule);
    // Any more workers than batches would have nothing to take, so the first such step stands for that many.
    const most = (0,scaling/* countBatches */.K_)(schedule);
    const steps = (whatIf?.workers ?? [])
        .filter(({ count }, index, all) => count > now && (all[index - 1]?.count ?? now) < most)
        .map((step) => ({ ...step, count: Math.min(step.count, most) }));
    const best = findBest(steps, elapsed);
    if (!best || elapsed - best.elapsed < SMALLEST_GAIN_S.workers)
        return undefined;
    const segments = (0,scaling/* listScalable */.EM)(schedule);
    // Tests that already run side by side have shown that they can.
    const obstacles = now > 1 ? [] : findObstacles(segments, input);
    const run = obstacles.length > 0
        ? `First ${(0,model_text/* formatList */.ki)(obstacles.map(({ advice }) => advice))}. Then run`
        : 'If the tests do not depend on each other, run';
    return {
        title: () => `${obstacles.length > 0 ? 'Keep the tests apart, and run them' : 'Run the tests'} on ${(0,model_text/* pluralize */.td)(best.count, 'worker')}`,
        location: obstacles[0]?.location,
        evidence: `${describeTests(schedule, segments)} With each worker repeating its set-ups, the run would take ${describeTimes(steps)}.`,
        fix: `${run} them ${way.how(best.count)}. It stays one job, so its runner minutes fall with the clock.`,
        edit: best.edit,
        isBound: obstacles.length > 0,
        isDoubtful: obstacles.length > 0,
    };
}
function adviseShards(way, schedule, input) {
    const { whatIf, elapsed = 0 } = input;
    const best = findBest(whatIf?.shards ?? [], elapsed);
    if (!best || elapsed - best.elapsed < SMALLEST_GAIN_S.shards)
        return undefined;
    const minutes = (seconds) => (seconds / 60).toFixed(1);
    const how = way.howToShard ? `, the first with ${way.howToShard(best.count)}` : ', each with a share of the files';
    return {
        title: () => `Split the tests over ${best.count} jobs`,
        location: undefined,
        evidence: `${describeTests(schedule, (0,scaling/* listScalable */.EM)(schedule))} More workers would gain little. With each job repeating the pulls, builds and set-ups, an even split would take ${describeTimes(whatIf?.shards ?? [])}.`,
        fix: `Run them in a matrix of ${best.count} jobs${how}. That costs ${minutes(best.runner)} runner minutes in place of ${minutes(elapsed)}, and each job's other steps.`,
        edit: (0,scaling/* slowestShard */.kr)(best.count),
        isBound: true,
    };
}
function more_workers_propose(input) {
    const { schedule, whatIf } = input;
    const segments = schedule && whatIf ? (0,scaling/* listScalable */.EM)(schedule) : [];
    const way = (0,collections/* only */.j6)((0,collections/* unique */.Am)(segments.map(scaling/* findWayToScale */.Ak)));
    const advice = schedule && way && (adviseWorkers(way, schedule, input) ?? adviseShards(way, schedule, input));
    if (!advice)
        return [];
    const units = segments.flatMap(({ batches }) => batches.flat());
    const [slowest] = (0,collections/* largest */.nQ)(units, 1, intervals/* intervalLength */.sp);
    const location = advice.location ?? (slowest && (0,model_profile/* locateEntry */.j7)({ ...slowest.test, location: undefined }));
    const findOwnTime = (0,scaling/* makeOwnTimeFinder */.UR)(segments);
    const about = units.flatMap((unit) => findOwnTime(unit).map((time) => ({ ...time, entry: unit.test })));
    return [{ ...advice, location, related: [], about }];
}
const moreWorkers = { name: 'more-workers', propose: more_workers_propose };

// EXTERNAL MODULE: ./build/js/docker/image.js
var docker_image = __webpack_require__(9118);
// EXTERNAL MODULE: ./build/js/analysis/lives/set-up.js
var set_up = __webpack_require__(4871);
;// CONCATENATED MODULE: ./build/js/analysis/findings/shareable.js
// The starts of containers, and of compose projects, for which one container could have served.










/** No more lies between two commands when the suite does nothing of its own there. */
const AT_ONCE_S = 0.03;
const FEWEST_BOOTS = 3;
/** A test restarted it, stopped it and then looked, paused it or copied into it. */
function isChanged({ calls, ending, foreground, creator }) {
    const uses = calls.filter((call) => !ending.includes(call) && !call.activity.stream);
    const starts = uses.filter(({ activity }) => activity.operation.endsWith('start'));
    const writes = uses.filter(({ activity }) => !['GET', 'HEAD'].includes((0,engine_api/* parseRequest */.TR)(activity)?.method ?? ''));
    return (starts.length > (creator?.activity.operation === 'create' ? 1 : 0) ||
        writes.some(({ activity: { operation } }) => (0,operations/* does */.YL)(operation, 'changes', 'stops', 'kills')) ||
        (!foreground && writes.some(({ activity }) => (0,operations/* does */.YL)(activity.operation, 'waits'))));
}
/** A test stopped what a fixture gave it or went on without it, or it did nothing but bring it up and take it down. */
function isEndUnderTest({ calls, ending: [first, second], creator, setUp, foreground }) {
    if (!first || foreground || first.entry.role !== 'test' || (first.activity.phase ?? 'call') !== 'call')
        return false;
    const goesOn = second && (second.activity.phase !== first.activity.phase || second.start - first.end > set_up/* PAUSE_S */.xz);
    const isUnused = calls[0] === first && first.activity.phase === 'call' && first.start - setUp.end < AT_ONCE_S;
    return first.activity.phase !== creator?.activity.phase || goesOn === true || isUnused;
}
/** Compose's one-off jobs, such as a migration, are a part of bringing a project up if they end within that. */
function endsByItself({ container, calls }, creator) {
    const { exited = false, started_s = 0, running_s = 0 } = container;
    const isPartOfUp = creator.activity.operation === 'compose up' && started_s + running_s < creator.end;
    return exited && !(isPartOfUp && !calls.some(({ activity }) => (0,operations/* does */.YL)(activity.operation, 'execs')));
}
function isThrowaway(creator, [first, second]) {
    return first.foreground !== undefined && !second && creator.activity.operation !== 'compose up';
}
/** An exec cannot stand in for a container that is stopped, or whose statistics are read. */
function onlyRunsItsCommand({ calls }) {
    return calls.every(({ activity: { operation } }) => (0,operations/* does */.YL)(operation, 'lasts', 'looks', 'removes', 'kills') && !(0,operations/* does */.YL)(operation, 'stops'));
}
/** With no test to tell what it was for, one that served no port and ran no exec was started for its own sake. */
function isOnlyBroughtUp(life) {
    const { container, calls, entry } = life;
    const { packets, first_used_s } = container;
    const isSilent = packets !== undefined && !(0,lives_life/* hasListened */.j)(life) && first_used_s === undefined;
    return entry?.role === 'outside' && isSilent && !calls.some(({ activity }) => (0,operations/* does */.YL)(activity.operation, 'execs'));
}
function isShareable(creator, lives) {
    const { operation, detached, options } = creator.activity;
    const hasRun = ({ container, calls }) => container.started_s !== undefined &&
        (operation !== 'create' || calls.some((call) => call.activity.operation === 'start'));
    if (options === undefined || !(0,patterns_sequences/* isBoot */.p)(creator.activity) || !lives.every(hasRun))
        return false;
    if (lives.some((life) => isChanged(life) || isEndUnderTest(life)))
        return false;
    // SDKs create containers as attached by default, also those that they then start and leave running.
    const isLeftRunning = detached === true || operation === 'create';
    if (isThrowaway(creator, lives))
        return lives.every(onlyRunsItsCommand);
    return isLeftRunning && !lives.some((life) => endsByItself(life, creator)) && !lives.every(isOnlyBroughtUp);
}
/** A throwaway container's command has to run either way, so only what follows that is its removal. */
function listRemoval(creator, lives) {
    const ending = (0,collections/* unique */.Am)(lives.flatMap((life) => life.ending)).filter(({ activity }) => (0,operations/* onlyEnds */.xC)(activity.operation));
    const cuts = ending.map((call) => ({ ...call, lives }));
    const [{ foreground, calls }] = lives;
    if (!foreground || !isThrowaway(creator, lives))
        return cuts;
    const waits = [creator, ...calls.filter(({ activity }) => (0,operations/* does */.YL)(activity.operation, 'lasts') && !activity.stream)];
    return [{ ...creator, lives, start: foreground.end, end: (0,collections/* maxBy */.Sk)(waits, ({ end }) => end) }, ...cuts];
}
/** A fixture that is set up twice within its own scope has parameters, and each of those wants its own container. */
function findOwner(creator, test) {
    const { role, name, scope, process = test?.process } = creator.entry;
    if (role === 'test')
        return creator.entry;
    if (scope === 'session')
        return JSON.stringify([name, test?.process ?? process]);
    if (scope === 'module' && test)
        return JSON.stringify([name, test.process ?? process, (0,model_profile/* findTestFile */.MT)(test)]);
    return (0,set_up/* findFixtureSpan */.Nl)(creator);
}
function describeBoot(creator, lives, { sequences }) {
    const { entry } = creator;
    const setUp = { ...creator, lives, end: (0,collections/* maxBy */.Sk)(lives, (life) => life.setUp.end) };
    const removal = listRemoval(creator, lives);
    const goneAt = removal.length > 0 ? (0,collections/* maxBy */.Sk)(removal, ({ end }) => end) : Infinity;
    // A fixture that leaves its container behind has done with it when it is set up again.
    const again = entry.role === 'test'
        ? undefined
        : entry.spans?.find(({ phase, start_s }) => phase === 'setup' && start_s > creator.end);
    const during = { start: creator.start, end: Math.min(goneAt, again?.start_s ?? Infinity) };
    const tests = entry.role === 'test' ? [entry] : sequences.testsDuring(entry.worker, during);
    return {
        creator,
        lives,
        cuts: [setUp, ...removal],
        isThrowaway: isThrowaway(creator, lives),
        startSeconds: (0,intervals/* intervalLength */.sp)({ start: creator.start, end: lives[0].container.started_s ?? creator.end }),
        owner: findOwner(creator, tests[0]),
        copies: 1,
        test: tests[0],
        tests,
        goneAt,
    };
}
/** An owner that removes its container and starts the same again wants a fresh one, unless it only runs commands. */
function countCopies(boots) {
    return [...(0,collections/* groupBy */.$z)(boots, ({ owner }) => owner)].flatMap(([owner, own]) => {
        const lifetimes = own.map(({ creator, goneAt }) => ({ start: creator.start, end: goneAt }));
        // With no owner, one that nobody removes was not kept up on purpose.
        const copies = Math.max(1, (0,intervals/* peakOverlap */.RY)(lifetimes.filter(({ end }) => owner !== undefined || end < Infinity)));
        const wantsFresh = owner !== undefined && !own[0].isThrowaway && copies < own.length;
        return wantsFresh ? [] : own.map((boot) => ({ ...boot, copies }));
    });
}
/** Two lines that each start it once or twice may well differ in what they go on to do. */
function isHabit(boots) {
    const lines = [...(0,collections/* groupBy */.$z)(boots, ({ creator }) => (0,model_location/* formatLocation */.j$)((0,patterns_sequences/* findLocation */.xg)(creator))).values()];
    return lines.length !== 2 || lines.some(({ length }) => length >= FEWEST_BOOTS);
}
/** A retry needs a new container, and a test that runs again in another environment cannot share the first one's. */
function findLaterAttempts(entries) {
    const tests = entries.filter(({ role }) => role === 'test');
    const isRepeat = (test, first) => test.worker === first.worker && (test.process !== first.process || test.variant !== first.variant);
    const named = [...(0,collections/* groupBy */.$z)(tests, ({ run_id = '', name }) => `${run_id} ${name}`).values()];
    return new Set(named.flatMap(([first, ...later]) => later.filter((test) => (test.attempt ?? 1) > 1 || isRepeat(test, first))));
}
/** Each list is of two or more, in the order of their starts. */
function findEqualBoots(patterns, lives) {
    const boots = [];
    for (const [creator, own] of (0,collections/* groupBy */.$z)(lives, (life) => life.creator)) {
        if (creator && isShareable(creator, own))
            boots.push(describeBoot(creator, own, patterns));
    }
    const again = findLaterAttempts(patterns.sequences.entries);
    const firsts = boots.filter(({ tests }) => tests.length === 0 || tests.some((test) => !again.has(test)));
    // A suite that names one image by two tags means to test each of them.
    const keyOf = ({ creator: { activity }, isThrowaway: alone }) => [activity.options, alone, (0,docker_image/* normaliseImage */.W)(activity.image ?? '')].join();
    return [...(0,collections/* groupBy */.$z)(firsts, keyOf).values()]
        .map((same) => countCopies(same).sort((a, b) => a.creator.start - b.creator.start))
        .filter((same) => same.length > 1 && isHabit(same));
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/sharing.js
// Which tests can be served by one container or one set-up.



/** Equal for the occasions that would become one. A runner that shares by process sets a file up again in each. */
const SHARERS = {
    file: (test) => test && [(0,model_profile/* findTestFile */.MT)(test), (0,runners/* findRunnerOf */.r1)(test)?.waysToShare?.process && SHARERS.process(test)],
    process: (test) => test?.process ?? test?.worker,
    run: () => '',
};
function groupByScope(occasions, scope) {
    return [...(0,collections/* groupBy */.$z)(occasions, ({ test }) => JSON.stringify(SHARERS[scope](test))).values()];
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/repeated-boot.js
// Equal containers that are started again and again, and each way of sharing one.










/** Where the suite has no exec to go by, a docker command is taken to cost this share of a container's start. */
const CALL_SHARE_OF_START = 0.35;
/** How many docker commands it takes to reset a known service, and to find the container of another process. */
const CALLS = { reset: 2, joining: 2 };
const BEFORE_THE_SUITE = 'before it is first needed, and pass its name or address on';
const ONLY_READERS = 'This holds for tests that only read; one that changes the container keeps its own.';
const FORK_SETTINGS = [
    [/^java (?:surefirebooter|ForkedBooter)/, 'Set `<reuseForks>true</reuseForks>`'],
    [/^gradle worker$/, 'Set `forkEvery = 0`'],
];
/** Where result files do not say which test started what, only their runner's widest way of sharing can be sized. */
function findWidestWay({ sequences }) {
    const tests = sequences.entries.filter(({ role }) => role === 'test');
    if (tests.some(({ spans, activities }) => spans ?? activities[0]))
        return undefined;
    return (0,collections/* only */.j6)((0,collections/* unique */.Am)(tests.map(runners/* findRunnerOf */.r1)))?.waysToShare?.run;
}
/** From narrow to wide, since narrower sharing is safer. */
function listWays(boots, widestWay) {
    const runner = (0,collections/* only */.j6)((0,collections/* unique */.Am)(boots.map(({ test }) => test && (0,runners/* findRunnerOf */.r1)(test))));
    const ways = runner?.waysToShare ?? { run: widestWay };
    return Object.entries({ ...ways, run: ways.run ?? BEFORE_THE_SUITE });
}
/** Of an API exec's three requests, the start is the one that takes time. It is 0 if the suite made no exec. */
function measureExec({ sequences }) {
    const execs = sequences
        .callsThat('execs')
        .filter(({ activity }) => (0,engine_api/* parseRequest */.TR)(activity)?.path.endsWith('/start') ?? true);
    return (0,collections/* median */.JZ)(execs.map(intervals/* intervalLength */.sp));
}
/** What a docker command costs in this run. An exec that takes longer than a start is mostly its command's time. */
function estimateCall(boots, exec) {
    const start = (0,collections/* median */.JZ)(boots.map(({ startSeconds }) => startSeconds));
    return exec > 0 ? Math.min(exec, start / 2) : start * CALL_SHARE_OF_START;
}
function countCallsToReuse(boots, scope, needsReset) {
    const processes = (0,collections/* unique */.Am)(boots.map(({ test }) => test?.process)).length;
    const joining = scope === 'run' && processes > 1 ? (CALLS.joining * processes) / boots.length : 0;
    return joining + (boots[0].isThrowaway ? 1 : Number(needsReset) * CALLS.reset);
}
function describeStaying(count, scope) {
    if (count === 1)
        return 'One start stays.';
    return scope === 'run'
        ? `The time of ${count} stays, as each worker or copy waits for its first.`
        : `${count} starts stay.`;
}
function repeated_boot_describe(boots, scope, how, exec) {
    const [{ creator, lives, isThrowaway }] = boots;
    const image = creator.activity.operation === 'compose up' ? undefined : lives[0].title;
    const reset = (0,services/* findService */.L)(lives.map(({ container }) => container.image))?.reset;
    const reuseSeconds = countCallsToReuse(boots, scope, reset !== undefined) * estimateCall(boots, exec);
    const edit = once(groupByScope(boots, scope), { scope, copies: (0,collections/* maxBy */.Sk)(boots, ({ copies }) => copies), reuseSeconds });
    const started = `${image === undefined ? 'The same compose project' : (0,model_text/* quote */.hD)(image)} was started ${(0,model_text/* pluralize */.td)(boots.length, 'time')}`;
    const stays = describeStaying(boots.length - edit.times, scope);
    const cost = reuseSeconds > 0 ? ` Each use of a shared one is taken to cost ${(0,model_text/* formatDuration */.a3)(reuseSeconds)}.` : '';
    const common = {
        variant: JSON.stringify([how, isThrowaway, image === undefined, isThrowaway ? undefined : reset]),
        subject: image,
        ...withService(atTest(boots.map((boot) => boot.creator)), lives[0]),
        edit,
        tests: boots.flatMap(({ tests }) => tests),
    };
    if (isThrowaway)
        return {
            ...common,
            title: (images, count) => count > 1
                ? `Run the throwaway commands of ${images} in one container each`
                : `Run the throwaway commands in one ${images} container`,
            evidence: `${started} for one command each. ${stays}${cost}`,
            fix: `Start one container ${how}. Then \`docker exec\` the commands in it. ${ONLY_READERS}`,
        };
    return {
        ...common,
        title: (images) => `Share one ${images ? `${images} container` : 'compose project'} between tests`,
        evidence: `${started} with the same configuration, each time with its wait and its removal. ${stays}${cost}`,
        fix: `${image === undefined ? 'Bring it up' : 'Start it'} once, ${how}. ${reset ? `To keep tests apart, ${reset}.` : ONLY_READERS}`,
    };
}
/** Where each start came from a JVM of its own, the code may already share it, and the build tool is what undoes that. */
function blameForks(proposal, boots, programs) {
    const makers = (0,collections/* mapDefined */.Gt)(boots, ({ lives: [{ container }] }) => programs.get(`${container.run_id} ${container.made_by ?? ''}`));
    const setting = FORK_SETTINGS.find(([fork]) => makers.every(({ name }) => fork.test(name)))?.[1];
    if (!setting || (0,collections/* unique */.Am)(makers).length < boots.length)
        return proposal;
    return {
        ...proposal,
        variant: setting,
        title: (images) => `Reuse the JVM, so that ${images || 'the compose project'} starts once`,
        ...choosePlace(['service', makers[0]?.location], ['call', proposal.location]),
        evidence: `Each start came from a new JVM. ${proposal.evidence}`,
        fix: `${setting}, so that one JVM runs all classes. ${proposal.fix}`,
    };
}
function repeated_boot_propose({ patterns, lives, programs }) {
    const exec = measureExec(patterns);
    const widestWay = findWidestWay(patterns);
    const byId = new Map(programs.map((program) => [`${program.run_id} ${program.id}`, program]));
    return findEqualBoots(patterns, lives).map((boots) => listWays(boots, widestWay)
        .map(([scope, how]) => blameForks(repeated_boot_describe(boots, scope, how, exec), boots, byId))
        .filter(({ edit }) => edit?.cuts.length));
}
const repeatedBoot = {
    name: 'repeated-boot',
    propose: repeated_boot_propose,
    worksWithoutClock: true,
    whatStays: 'A start that is still needed after the fix is not highlighted.',
};

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/repeated-build.js
// One image that is built or pulled again and again.









/** A test that builds twice is probably testing the build, and a retry is a finding of its own. */
function isOfOneTest(same) {
    const [{ entry }] = same;
    return entry.role === 'test' && same.every((build) => build.entry.name === entry.name);
}
function repeated_build_describe(same, removed) {
    const [{ activity }] = same;
    const isPull = (0,operations/* does */.YL)(activity.operation, 'pulls');
    const verb = isPull ? 'Pull' : 'Build';
    const workers = (0,collections/* unique */.Am)(same.map(({ entry }) => entry.worker)).length;
    const often = `${(0,model_text/* pluralize */.td)(same.length, 'time')}${workers > 1 ? ` by ${workers} workers` : ''}`;
    const isRemoved = removed.has((0,docker_image/* normaliseImage */.W)(activity.image ?? ''));
    // The longest did the real work, so it is the one that stays.
    const longestFirst = same.toSorted((a, b) => (0,intervals/* intervalLength */.sp)(b) - (0,intervals/* intervalLength */.sp)(a));
    return {
        variant: JSON.stringify([verb, isRemoved]),
        title: (images) => `${verb} ${images || 'the image'} once`,
        subject: activity.image,
        ...atTest(same),
        evidence: `The same image was ${isPull ? 'pulled' : 'built'} ${often}, for ${(0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(same, intervals/* intervalLength */.sp))} in all.`,
        fix: isRemoved
            ? `${verb} it once, and remove it only at the end. Where each test needs an empty engine, \`docker save\` it once and \`docker load\` it in each.`
            : `${verb} it once, before the first test, and pass its name in.`,
        edit: once([longestFirst.map((call) => ({ cuts: [call] }))], { scope: 'run' }),
        tests: same.map(({ entry }) => entry),
    };
}
function repeated_build_propose({ patterns: { sequences } }) {
    const builds = sequences
        .callsThat('builds', 'pulls')
        .filter(({ activity }) => activity.options !== undefined)
        .filter(({ activity }) => !(0,kinds/* hasFailed */.WN)(activity) && !activity.unfinished && !activity.stream);
    const repeated = [...(0,collections/* groupBy */.$z)(builds, ({ activity }) => activity.options).values()].filter((same) => same.length > 1 && !isOfOneTest(same));
    const removals = sequences.select(patterns_sequences/* isCall */.nT).filter(({ activity }) => activity.operation === 'rmi');
    const removed = new Set(removals.flatMap(({ activity }) => activity.argv.split(' ').map(docker_image/* normaliseImage */.W)));
    return repeated.map((same) => repeated_build_describe(same, removed));
}
const repeatedBuild = {
    name: 'repeated-build',
    propose: repeated_build_propose,
    worksWithoutClock: true,
    whatStays: 'The longest build or pull is still needed after the fix, so it is not highlighted, nor is one that ran beside it.',
};

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/repeated-call.js
// One question that docker is asked over and over, although its answer does not change.








const FEWEST = 5;
const ABOUT_THE_ENGINE = /^(?:(?:compose |buildx )?version|info|compose config|context (?:ls|show|inspect))$/;
const ABOUT_ONE_THING = /^(?:port|compose port|image inspect)$/;
/** What `inspect` can tell that does not change while a container runs. */
const LASTING_FIELD = /\{\{.*\.(?:NetworkSettings|Config|HostConfig|Mounts|Id|Name|Image|Architecture)\b/;
/** Requests are left out: an SDK makes those by itself, and they cost a millisecond. */
function hasOneAnswer({ activity }) {
    const { operation, argv, stream } = activity;
    if (stream || (0,kinds/* hasFailed */.WN)(activity) || (0,engine_api/* parseRequest */.TR)(activity))
        return false;
    // Compose's answer depends on the folder, which only `options` tells.
    if ((0,operations/* isCompose */.NJ)(operation) && operation !== 'compose version' && activity.options === undefined)
        return false;
    if (operation !== 'inspect')
        return ABOUT_THE_ENGINE.test(operation) || ABOUT_ONE_THING.test(operation);
    return /--type[= ]image/.test(argv) || (LASTING_FIELD.test(argv) && !argv.includes('State'));
}
/** Each process has to ask once, and again after anything that could change the answer. */
function groupByAnswer(same, changes) {
    const nameRound = ({ entry, start }) => JSON.stringify([entry.worker, entry.process, (0,collections/* countLeading */.UY)(changes, (change) => change < start)]);
    const inOrder = same.toSorted((a, b) => a.start - b.start);
    const rounds = (0,collections/* groupBy */.$z)(inOrder, nameRound);
    return [...rounds.values()].map((round) => round.map((call) => ({ cuts: [call] })));
}
function repeated_call_propose({ patterns }) {
    const { sequences } = patterns;
    const calls = sequences.select(patterns_sequences/* isCall */.nT).filter((call) => hasOneAnswer(call) && !patterns.findPoll(call));
    const questions = [...(0,collections/* groupBy */.$z)(calls, ({ activity }) => `${activity.options ?? ''} ${activity.argv}`).values()];
    const frequent = questions.filter(({ length }) => length >= FEWEST);
    const changing = sequences.callsThat('creates', 'starts', 'builds', 'pulls', 'transfers');
    const changes = changing.map(({ start }) => start).sort((a, b) => a - b);
    const proposals = frequent.map((same) => {
        const [{ activity }] = same;
        return {
            title: () => 'Ask docker once, and keep the answer',
            ...atCaller(same),
            evidence: `${(0,model_text/* quote */.hD)(activity.argv)} ran ${(0,model_text/* pluralize */.td)(same.length, 'time')}, and only reads what does not change.`,
            fix: 'Make the call once, and keep its output in a variable or a cached function.',
            edit: once(groupByAnswer(same, ABOUT_THE_ENGINE.test(activity.operation) ? [] : changes), { scope: 'process' }),
        };
    });
    return proposals.filter(({ edit }) => edit.times >= FEWEST - 1);
}
const repeatedCall = {
    name: 'repeated-call',
    propose: repeated_call_propose,
    worksWithoutClock: true,
    whatStays: 'The first call in each process, or after a change, is still needed and is not highlighted.',
};

;// CONCATENATED MODULE: ./build/js/analysis/findings/set-ups.js
// The work that is done again for each test, file or process before the tests can begin, whatever that work is.





const set_ups_FEWEST = 3;
/** A quicker one is cheap enough to keep each test on its own. */
const SHORTEST_S = 0.02;
/** This share of the occasions has to be within this factor of the usual length, or they did different work. */
const ALIKE = { share: 0.75, factor: 2.5 };
/** Outside a fixture, only its subcommand says that a program prepares something, and is not what is tested. */
const PREPARES = / (?:bootstrap|build|ci|collectstatic|compile|db|generate|init|install|loaddata|migrate|prepare|reset|restore|seed|setup|upgrade)$/;
const set_ups_measure = ({ cuts }) => (0,collections/* sumBy */.xu)(cuts, intervals/* intervalLength */.sp);
function areAlike(occasions) {
    const usual = (0,collections/* median */.JZ)(occasions.map(set_ups_measure));
    const alike = occasions.filter((one) => set_ups_measure(one) < usual * ALIKE.factor && usual < set_ups_measure(one) * ALIKE.factor);
    return occasions.length >= set_ups_FEWEST && usual >= SHORTEST_S && alike.length >= occasions.length * ALIKE.share;
}
/** The first test that a cut served. */
function findTest({ entry, start }, { patterns }) {
    return entry.role === 'test' ? entry : patterns.sequences.findNextTest(entry.worker, start);
}
/** A retry has to begin afresh. So has a test with a container of its own, of which `repeated-boot` speaks. */
function makeSharingCheck(lives) {
    const withOwn = new Set(lives.filter(({ foreground }) => !foreground).map(({ entry }) => entry));
    return (entry) => (entry.attempt ?? 1) === 1 && !withOwn.has(entry);
}
/** Each set-up of one entry's fixture, with the teardown that follows it. */
function listUses(entry, spans) {
    const uses = [];
    for (const span of spans) {
        const cut = { ...(0,intervals/* toInterval */.ZQ)(span), entry };
        if (span.phase === 'teardown')
            uses.at(-1)?.cuts.push(cut);
        else
            uses.push({ cuts: [cut] });
    }
    return uses;
}
/** A fixture or a hook is the same wherever its definition is. */
function listFixtures(entries) {
    const found = entries.flatMap((entry) => {
        const spans = (entry.spans ?? []).filter(({ fixture, duration_s }) => fixture !== undefined && duration_s >= SHORTEST_S);
        return [...(0,collections/* groupBy */.$z)(spans, ({ fixture }) => fixture).values()].map((own) => {
            const [{ fixture = '', location = entry.role === 'test' ? undefined : entry.location }] = own;
            return { what: (0,model_text/* quote */.hD)(fixture), location, occasions: listUses(entry, own) };
        });
    });
    const placed = found.filter(({ location }) => location?.line !== undefined);
    return [...(0,collections/* groupBy */.$z)(placed, ({ what, location }) => `${what} ${(0,model_location/* formatLocation */.j$)(location) ?? ''}`).values()].map((same) => ({ ...same[0], occasions: same.flatMap(({ occasions }) => occasions) }));
}
function isInSetUp(entry, time) {
    if (entry?.role === 'fixture' || (entry?.role === 'file' && entry.spans))
        return true;
    return entry?.spans?.some((span) => span.phase === 'setup' && (0,intervals/* contains */.gR)((0,intervals/* toInterval */.ZQ)(span), time)) === true;
}
/** A program is the same if its whole command line is. */
function listPrograms(input, mayShare) {
    const isWork = ({ command_id, kind }) => command_id !== undefined && kind !== 'shell' && kind !== 'launcher';
    const parts = listProgramParts(input, isWork).filter(({ program, entry, cause, start }) => cause !== 'startup' &&
        (!entry || mayShare(entry)) &&
        (isInSetUp(entry, start) || (entry?.role !== 'test' && PREPARES.test(program.name))));
    const keyOf = ({ program, label }) => JSON.stringify([program.run_id, program.command_id, label.container]);
    return [...(0,collections/* groupBy */.$z)(parts, keyOf).values()].map((same) => {
        const runs = [
            ...(0,collections/* groupBy */.$z)(same.toSorted((a, b) => a.start - b.start), ({ program }) => program).values(),
        ];
        const occasions = (0,collections/* mapDefined */.Gt)(runs, (own) => {
            const [first, ...others] = toCuts(own, input.outside);
            return first && { cuts: [first, ...others] };
        });
        return { what: (0,model_text/* quote */.hD)(same[0].program.name), location: same[0].label.location, occasions };
    });
}
/** A program within a fixture that is listed itself is left out. */
function findRepeatedSetUps(input) {
    const mayShare = makeSharingCheck(input.lives);
    const keep = (all) => all.filter(({ occasions }) => areAlike(occasions));
    const fixtures = keep(listFixtures(input.patterns.sequences.entries.filter(mayShare)));
    const taken = (0,collections/* groupBy */.$z)(fixtures.flatMap(({ occasions }) => occasions.flatMap(({ cuts }) => cuts)), ({ entry }) => entry);
    const isFree = ({ cuts: [{ entry, start }] }) => !taken.get(entry)?.some((cut) => (0,intervals/* contains */.gR)(cut, start));
    const programs = keep(listPrograms(input, mayShare).map((one) => ({ ...one, occasions: one.occasions.filter(isFree) })));
    return [...fixtures, ...programs].map((one) => {
        const occasions = one.occasions.map((occasion) => ({ ...occasion, test: findTest(occasion.cuts[0], input) }));
        return { ...one, occasions: occasions.sort((a, b) => a.cuts[0].start - b.cuts[0].start) };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/repeated-setup.js
// A fixture, a hook or a program that prepares the same thing again for each test, file or process.








/** Tests that share a set-up can disturb each other, which a smaller share of the run is not worth. */
const SMALLEST_SHARE = 0.05;
/** What a database has to write out when it stops is taken to cost at most this share of what the set-ups took. */
const WRITTEN_OUT_SHARE = 0.1;
const repeated_setup_BEFORE_THE_SUITE = 'before the tests begin';
const ANY_RESET = 'have each undo or copy only what it changes';
/** The container that it waited for most, if that is a good part of it. */
function findAwaited({ occasions }, { hotSpots }) {
    const cuts = new intervals/* IntervalIndex */._K(occasions.flatMap((occasion) => occasion.cuts));
    const named = hotSpots.filter(({ container }) => container !== undefined);
    const times = [...(0,collections/* groupBy */.$z)(named, ({ container }) => container)].map(([title, own]) => {
        const parts = own.flatMap((spot) => spot.parts);
        return { title, seconds: (0,collections/* sumBy */.xu)(parts, (part) => (0,intervals/* busyTime */.Vk)((0,intervals/* clip */.$Q)(part, cuts))) };
    });
    const whole = (0,collections/* sumBy */.xu)(occasions, (occasion) => (0,collections/* sumBy */.xu)(occasion.cuts, intervals/* intervalLength */.sp));
    return (0,collections/* largest */.nQ)(times, 1, ({ seconds }) => seconds).find(({ seconds }) => seconds > whole / 4)?.title;
}
/** The part of a database's orderly stop that the repeats may have caused, by leaving it more to write out. */
function listLaterCosts(databases, repeats) {
    const lastRepeat = (0,collections/* maxBy */.Sk)(repeats.cuts, ({ end }) => end);
    const most = (0,collections/* sumBy */.xu)(repeats.cuts, intervals/* intervalLength */.sp) * WRITTEN_OUT_SHARE;
    const stops = databases.flatMap((life) => (0,collections/* mapDefined */.Gt)(life.stops, ({ start, end, killed, call }) => {
        const isAffected = !killed && life.container.created_s < lastRepeat && lastRepeat <= start;
        return call && isAffected
            ? { entry: call.entry, start, end: Math.min(end, start + most), lives: [life] }
            : undefined;
    }));
    return stops.slice(0, 1);
}
/** From narrow to wide. A runner's widest way is about containers, and a script can do this before the runner starts. */
function repeated_setup_listWays({ occasions }) {
    const runner = (0,collections/* only */.j6)((0,collections/* unique */.Am)(occasions.map(({ test }) => test && (0,runners/* findRunnerOf */.r1)(test))));
    return Object.entries({ ...runner?.waysToShare, run: repeated_setup_BEFORE_THE_SUITE });
}
function repeated_setup_describe(setUp, input) {
    const { what, location, occasions } = setUp;
    const usual = (0,collections/* median */.JZ)(occasions.map(({ cuts }) => (0,collections/* sumBy */.xu)(cuts, intervals/* intervalLength */.sp)));
    if (usual * occasions.length < (input.elapsed ?? 0) * SMALLEST_SHARE)
        return [];
    const awaited = findAwaited(setUp, input);
    const lives = input.lives.filter(({ title }) => title === awaited);
    const reset = (0,services/* findService */.L)([awaited ?? '', ...lives.map(({ container }) => container.image)])?.reset;
    const waiting = awaited === undefined ? '' : `, much of it waiting for ${(0,model_text/* quote */.hD)(awaited)}`;
    return (0,collections/* mapDefined */.Gt)(repeated_setup_listWays(setUp), ([scope, how]) => {
        const repeats = once(groupByScope(occasions, scope), { scope });
        if (repeats.cuts.length === 0)
            return undefined;
        const later = reset === undefined ? [] : listLaterCosts(lives, repeats);
        const sooner = `With less to write out, that may also stop up to ${(0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(later, intervals/* intervalLength */.sp))} sooner.`;
        return {
            variant: `${what} ${how}`,
            title: () => `Run ${what} once, and not ${(0,model_text/* pluralize */.td)(occasions.length, 'time')}`,
            location,
            related: [],
            evidence: `It prepares tests, and took ${(0,model_text/* formatDuration */.a3)(usual)} each time${waiting}.${later.length > 0 ? ` ${sooner}` : ''}`,
            fix: `Do its slow part once, ${how}. To keep tests apart, ${reset ?? ANY_RESET}.`,
            edit: later.length > 0 ? combine(repeats, shorten(later)) : repeats,
            isBound: true,
            tests: (0,collections/* mapDefined */.Gt)(occasions, ({ test }) => test),
        };
    });
}
const repeatedSetup = {
    name: 'repeated-setup',
    propose: (input) => findRepeatedSetUps(input).map((setUp) => repeated_setup_describe(setUp, input)),
    whatStays: 'The first time is still needed, and is not highlighted.',
};

// EXTERNAL MODULE: ./build/js/model/identity.js
var identity = __webpack_require__(1052);
;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/retries.js
// Attempts that failed and were made again, with the tests that had to run again because they shared the process.






function cutWhole(entry) {
    return (0,intervals/* toIntervals */.UC)(entry.spans ?? []).map((time) => ({ entry, ...time }));
}
/** For each attempt that another followed, that other. */
function findNextAttempts(tests) {
    const next = new Map();
    for (const attempts of (0,identity/* listTests */.kq)(tests)) {
        for (const [index, attempt] of attempts.entries()) {
            const later = attempts[index + 1];
            const end = cutWhole(attempt).at(-1)?.end ?? 0;
            if (later && (cutWhole(later)[0]?.start ?? 0) >= end)
                next.set(attempt, later);
        }
    }
    return next;
}
function retries_propose({ patterns }) {
    const { entries } = patterns.sequences;
    const tests = entries.filter(({ role, spans }) => role === 'test' && spans);
    const next = findNextAttempts(tests);
    const processes = (0,collections/* groupBy */.$z)(tests, ({ run_id, process }) => `${run_id ?? ''} ${process ?? ''}`);
    const byWorker = (0,collections/* groupBy */.$z)(entries.filter(({ role }) => role !== 'test').flatMap(cutWhole), ({ entry }) => entry.worker);
    const cutAttempt = (failed) => {
        const beside = processes.get(`${failed.run_id ?? ''} ${failed.process ?? ''}`) ?? [];
        if (failed.process === undefined || !beside.every((test) => (next.get(test) ?? test).process !== failed.process))
            return cutWhole(failed);
        const own = beside.flatMap(cutWhole).sort((a, b) => a.start - b.start);
        const time = { start: own[0]?.start ?? 0, end: own.at(-1)?.end ?? 0 };
        const shared = (byWorker.get(failed.worker) ?? []).filter(({ entry, start, end }) => entry.process === failed.process || (start >= time.start && end <= time.end));
        return [...own, ...shared];
    };
    const failures = [...next.keys()].filter(identity/* wentWrong */.qw);
    return [...(0,collections/* groupBy */.$z)(failures, ({ name }) => name)].map(([name, failed]) => {
        const cuts = failed.flatMap(cutAttempt);
        const hasPassed = failed.some((attempt) => next.get(attempt)?.outcome === 'passed');
        const isWider = (0,collections/* sumBy */.xu)(cuts, intervals/* intervalLength */.sp) > (0,collections/* sumBy */.xu)(failed.flatMap(cutWhole), intervals/* intervalLength */.sp) * 1.1;
        return {
            title: (_, count) => `Mend ${count > 1 ? `the ${count} tests that are` : 'the test that is'} retried`,
            subject: name,
            location: (0,model_profile/* locateEntry */.j7)(failed[0]),
            related: [],
            evidence: `${(0,model_text/* quote */.hD)(name)} failed ${(0,model_text/* pluralize */.td)(failed.length, 'time')} and was run again${isWider ? ' with all of its process' : ''}${hasPassed ? ', until it passed' : ', in vain'}.`,
            fix: 'Make it pass the first time. A retry pays for the whole attempt again, and hides the fault.',
            edit: shorten(cuts, failed.length),
        };
    });
}
const retries = {
    name: 'retries',
    propose: retries_propose,
    whatStays: 'The last attempt is still needed, and is not highlighted.',
};

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/side-by-side.js
// Pulls, builds and starts that ran one after another, although none needed another.











/** After a longer pause the suite may have made something that the next one needs. */
const LONGEST_PAUSE_S = 1;
/** A quicker one is not worth the trouble. */
const side_by_side_SHORTEST_S = 0.3;
/** Engines and clients tell of an end a little after the next start. */
const SLACK_S = 0.05;
const side_by_side_NAMED = 4;
const WORDS = {
    pull: {
        title: 'Pull the images side by side',
        what: 'pull',
        fix: 'Pull them all at the start, with one `docker compose pull` or with `docker pull IMAGE &` for each and then `wait`. They share the network, so the gain may be smaller.',
    },
    build: {
        title: 'Build the images side by side',
        what: 'build',
        fix: 'Build them with one `docker buildx bake` or one `docker compose build`, or put each `docker build` in the background and `wait`.',
    },
    boot: {
        title: 'Start the containers side by side',
        what: 'start',
        fix: 'Start them all before waiting for any: in one `docker compose up --wait`, with `Startables.deepStart` or `Promise.all`, or by moving the waits after the last start.',
    },
};
/** An image that a test's own body asks for may be what is tested. */
function isInTestBody(call) {
    return mayBeUnderTest(call) && (0,operations/* does */.YL)(call.activity.operation, 'pulls', 'builds');
}
function listImageSteps(kind, { patterns: { sequences } }) {
    const calls = (0,collections/* groupBy */.$z)(sequences.select(patterns_sequences/* isCall */.nT), ({ entry }) => entry);
    return [...calls].flatMap(([entry, own]) => {
        const byId = new Map(own.map((call) => [call.activity.id, call]));
        return (0,collections/* mapDefined */.Gt)((0,model_profile/* listActivities */.s3)(entry, kind), (activity) => {
            const call = activity.parent === undefined ? undefined : byId.get(activity.parent);
            if (!call || isInTestBody(call) || activity.image === undefined)
                return undefined;
            const needs = activity.kind === 'build' ? activity.base_images?.map(docker_image/* normaliseImage */.W) : [];
            // A call that does only this has nothing left to do without it.
            const whole = (0,operations/* does */.YL)(call.activity.operation, 'pulls', 'builds') && !(0,operations/* isCompose */.NJ)(call.activity.operation);
            const cut = whole ? call : { ...(0,intervals/* toInterval */.ZQ)(activity), entry, activity };
            return { cut, call, name: activity.image, gives: (0,docker_image/* normaliseImage */.W)(activity.image), needs };
        });
    });
}
/** Each container's start stays in its order, and only the waits for them overlap. */
function describeWait(life) {
    const { creator: call, container, waitedUntil, startup, foreground, title: name } = life;
    const end = waitedUntil ?? startup?.end ?? life.setUp.end;
    if (!call || foreground || container.started_s === undefined)
        return undefined;
    const cut = { entry: call.entry, start: container.started_s, end, lives: [life] };
    // One that never listens shows no moment by which it would have asked for another.
    const isKnown = (0,readiness/* findSign */.hL)(life, Infinity)?.isSure === true && !container.depends_on?.length;
    return { cut, call, name, gives: container.id, needs: isKnown ? container.contacts : undefined };
}
/** Between the two the suite made no pause, and no call that did anything with the first. */
function followsAtOnce(earlier, later, { patterns }) {
    const gap = { start: earlier.cut.end + SLACK_S, end: later.call.start - SLACK_S };
    const isHarmless = (placed) => (0,patterns_sequences/* isCall */.nT)(placed) &&
        (placed.activity.stream === true ||
            !(0,operations/* does */.YL)(placed.activity.operation, 'execs', 'changes', 'creates', 'stops', 'kills', 'removes')) &&
        placed.activity.operation !== 'tag';
    const between = (0,intervals/* intervalLength */.sp)(gap) > 0 ? patterns.sequences.during(later.call.entry, gap) : [];
    const others = between.filter((placed) => placed !== earlier.call && placed !== later.call);
    return (0,patterns_sequences/* inOneFlow */.My)(earlier.call, later.call) && (0,intervals/* intervalLength */.sp)(gap) < LONGEST_PAUSE_S && others.every(isHarmless);
}
/** Cuts the rows where a step needs, or repeats, an earlier one of its row. */
function findRows(steps, follows) {
    const inOrder = steps.toSorted((a, b) => a.cut.start - b.cut.start);
    return [...(0,collections/* groupBy */.$z)(inOrder, ({ call }) => call.entry.worker).values()].flatMap((own) => {
        let given = new Set();
        const rows = (0,collections/* chain */.cy)(own, (earlier, later) => {
            given.add(earlier.gives);
            const isFree = later.needs?.every((one) => !given.has(one)) === true && !given.has(later.gives);
            const continues = isFree && later.cut.start >= earlier.cut.end - SLACK_S && follows(earlier, later);
            if (!continues)
                given = new Set();
            return continues;
        });
        return rows
            .map((row) => row.filter(({ cut }) => (0,intervals/* intervalLength */.sp)(cut) >= side_by_side_SHORTEST_S))
            .filter((row) => row.length > 1);
    });
}
function side_by_side_describe(variant, rows, { schedule }) {
    const measureCpu = schedule?.measureCpu;
    const { title, what, fix } = WORDS[variant];
    const [row] = rows;
    const names = (0,collections/* unique */.Am)(row.map(({ name }) => (0,model_text/* quote */.hD)(name)));
    const listed = names.length > side_by_side_NAMED ? '' : `, of ${(0,model_text/* formatList */.ki)(names)},`;
    const lengths = row.map(({ cut }) => (0,intervals/* intervalLength */.sp)(cut));
    const often = rows.length > 1 ? ` That happened ${(0,model_text/* pluralize */.td)(rows.length, 'time')}.` : '';
    return {
        variant,
        title: () => title,
        ...atTest(row.map(({ call }) => call)),
        evidence: `${(0,model_text/* pluralize */.td)(row.length, what)}${listed} took ${(0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(lengths, Number))} one after another, and none needed another. The longest took ${(0,model_text/* formatDuration */.a3)((0,collections/* maxBy */.Sk)(lengths, Number))}.${often}`,
        fix,
        edit: sideBySide(rows.map((own) => own.map(({ cut }) => cut)), measureCpu),
        isBound: variant !== 'boot' || !measureCpu,
    };
}
function side_by_side_propose(input) {
    const atOnce = (earlier, later) => followsAtOnce(earlier, later, input);
    const pulls = listImageSteps('pull', input);
    const firstPulls = [...(0,collections/* groupBy */.$z)(pulls, ({ gives }) => gives).values()].map(([first]) => first);
    const found = [
        ['pull', findRows(firstPulls, () => true)],
        ['build', findRows(listImageSteps('build', input), atOnce)],
        ['boot', findRows((0,collections/* mapDefined */.Gt)(input.lives, describeWait), atOnce)],
    ];
    return found.flatMap(([variant, rows]) => [...(0,collections/* groupBy */.$z)(rows, (row) => row.map(({ name }) => name).join()).values()].map((same) => side_by_side_describe(variant, same, input)));
}
const sideBySideRule = {
    name: 'side-by-side',
    propose: side_by_side_propose,
    whatStays: 'The longest of them still takes its time, and is not highlighted.',
};

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/slow-build-step.js
// Build steps that are a large part of the run, and that no cache of this job could have spared.





/** The share of the run from which a step is named. */
const LARGE_SHARE = 0.1;
function slow_build_step_measure({ runs }) {
    return (0,collections/* sumBy */.xu)(runs, intervals/* intervalLength */.sp);
}
function slow_build_step_describe(command) {
    const { runs, copy } = command;
    const [first] = runs;
    const often = runs.length > 1 ? ` in each of ${(0,model_text/* pluralize */.td)(runs.length, 'build')}` : '';
    const order = copy ? ` It comes after ${(0,model_text/* quote */.hD)(copy.activity.name)}, so a change to any file makes it run again.` : '';
    const context = describeContext(first.of);
    return {
        variant: JSON.stringify([copy !== undefined, context !== '']),
        title: (images) => `Do not run the slowest build steps${images && ` of ${images}`} in every job`,
        subject: first.of.build.service ?? first.of.build.image,
        ...placeStep(first),
        evidence: `${(0,model_text/* quote */.hD)(first.activity.name)} was not cached, and took ${(0,model_text/* formatDuration */.a3)(slow_build_step_measure(command) / runs.length)}${often}.${order}${context}`,
        fix: [
            'Take what it makes from a release or a prebuilt base image, or keep the build cache between jobs (`--cache-from` and `--cache-to`).',
            copy && 'For the cache to hold, copy the source after this step.',
            context && 'A `.dockerignore` keeps the context small.',
        ]
            .filter(Boolean)
            .join(' '),
        edit: shorten(runs),
        isBound: true,
    };
}
function slow_build_step_propose({ patterns, smallest, elapsed = 0 }) {
    const slow = listCommands(patterns).filter((command) => slow_build_step_measure(command) >= smallest);
    // The fix for a build's largest step mends its other slow steps too.
    const builds = new Set(slow.filter((one) => slow_build_step_measure(one) >= elapsed * LARGE_SHARE).map(({ runs }) => runs[0].of));
    return slow.filter(({ runs, avoidable }) => builds.has(runs[0].of) && avoidable.length === 0).map(slow_build_step_describe);
}
const slowBuildStep = { name: 'slow-build-step', propose: slow_build_step_propose };

;// CONCATENATED MODULE: ./build/js/analysis/findings/vain-polls.js
// Polls and retries that ran out: no try passed, so all their time after the first try bought nothing.









const NO_ANSWER = 0;
const FIRST_SERVER_ERROR = 500;
/** Its container became ready, or the same probe passed later. */
function hasProbeComeTrue(last, { patterns, findLives }) {
    const cameUp = findLives(last).some((life) => life.ready ?? (0,readiness/* findSign */.hL)(life, Infinity)?.isSure);
    const later = patterns.sequences.of(last.entry).slice(last.index).filter(patterns_sequences/* isCall */.nT);
    return (cameUp || later.some(({ activity }) => activity.returncode === 0 && (0,patterns_polls/* probeKey */.Ss)(activity) === (0,patterns_polls/* probeKey */.Ss)(last.activity)));
}
/** Returns what says whether a poll only gave up too early. It then waited for a real start, and wasted nothing. */
function makeImpatienceCheck(input) {
    const { lives, patterns } = input;
    const starts = new intervals/* IntervalIndex */._K(lives.map((life) => ({ start: life.container.started_s ?? 0, end: (0,readiness/* findSign */.hL)(life, Infinity)?.at ?? 0 })));
    const answered = patterns.sequences.entries
        .flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'requests'))
        .filter(({ count, failure }) => count !== undefined && failure === undefined)
        .sort((a, b) => (a.start_s ?? 0) - (b.start_s ?? 0));
    const lastAnswers = new Map(answered.map(({ container, start_s = 0 }) => [container, start_s]));
    return (poll) => {
        const probe = poll.probes.at(-1);
        if (probe)
            return hasProbeComeTrue(probe, input);
        const { end } = (0,patterns_polls/* measurePoll */.sy)(poll);
        const failure = (0,patterns_polls/* findLastingFailure */.OK)(poll);
        const wasDown = failure !== undefined && (failure === NO_ANSWER || failure >= FIRST_SERVER_ERROR);
        return starts.at(end).length > 0 || (wasDown && (lastAnswers.get(poll.requests[0]?.container) ?? 0) > end);
    };
}
function describeTries(polls) {
    const failure = (0,collections/* only */.j6)((0,collections/* unique */.Am)(polls.map(patterns_polls/* findLastingFailure */.OK)));
    if (failure === undefined)
        return polls.some(({ probes }) => probes.length > 0) ? 'no probe passed' : 'used all the tries of its loop';
    return failure === NO_ANSWER ? 'no request got an answer' : `each request got the status ${failure}`;
}
function vain_polls_describe(polls) {
    const cuts = polls.map((poll) => ({
        entry: poll.sleeps[0].entry,
        start: poll.sleeps[0].start,
        end: (0,patterns_polls/* measurePoll */.sy)(poll).end,
    }));
    const maker = polls[0].sleeps[0].activity.package;
    const whose = maker === undefined ? '' : ` in ${(0,model_text/* quote */.hD)(maker)}`;
    const firstStep = maker
        ? 'Correct what is asked for, or turn the retries off where the test expects the failure.'
        : 'Correct the probe, or give up as soon as the container has exited.';
    return {
        variant: maker === undefined ? undefined : `${maker} in vain`,
        title: () => `Stop a poll${whose} that never succeeds from running to its deadline`,
        ...atCaller(polls.map(({ sleeps }) => sleeps[0])),
        evidence: `${(0,model_text/* pluralize */.td)(polls.length, 'poll')} ran for ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(cuts.map(intervals/* intervalLength */.sp)))} and ${describeTries(polls)}.`,
        fix: `${firstStep} To check that something does not happen, wait for a later event instead, and then check once.`,
        edit: shorten(cuts),
        isBound: true,
    };
}
function proposeForVainPolls(polls, input) {
    const ranOut = polls.filter(patterns_polls/* ranToDeadline */.ZN);
    if (ranOut.length === 0)
        return [];
    const wasImpatient = makeImpatienceCheck(input);
    const vain = ranOut.filter((poll) => !wasImpatient(poll));
    return [...(0,collections/* groupBy */.$z)(vain, ({ sleeps }) => (0,patterns_polls/* sleepSiteKey */.Oz)(sleeps[0])).values()].map(vain_polls_describe);
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/slow-poll.js
// Polls that sleep long between their probes, and polls that never pass.










/** How to shorten the interval of a package that polls on the suite's behalf. */
const SETTINGS = [
    [
        /^testcontainers\.py$/,
        'Set `TC_POOLING_INTERVAL=0.1` and `TC_MAX_TRIES=1200`, or call `with_poll_interval(0.1)` on the wait strategy.',
    ],
    [/^pytest_docker\./, 'Pass `pause=0.1` to `wait_until_responsive`.'],
    [/^(?:requests|urllib3)\./, 'Lower the `backoff_factor` of its `Retry`, and raise `total`.'],
    [/^tenacity\./, 'Give it `wait=wait_fixed(0.1)`, and stop by time with `stop_after_delay`.'],
    [/^backoff\./, 'Give it `backoff.constant` with `interval=0.1`, and stop by time with `max_time`.'],
    [/^polling2?\./, 'Pass `step=0.1`.'],
    [/^(?:@?vitest|wait-on|p-wait-for)\b/, 'Pass `{ interval: 100 }`.'],
    [/^(?:p|async|promise)-retry\./, 'Pass `{ minTimeout: 100, factor: 1 }` with more `retries`.'],
];
function adviseInterval({ activity }) {
    const maker = activity.kind === 'sleep' ? activity.package : undefined;
    if (maker === undefined)
        return `Sleep ${patterns_polls/* QUICK_POLL_S */.yx} s each time, and keep the deadline.`;
    const name = `${maker}.${activity.seen_by?.includes('node') ? 'js' : 'py'}`;
    const setting = SETTINGS.find(([pattern]) => pattern.test(name))?.[1];
    return setting ?? `It is ${(0,model_text/* quote */.hD)(maker)} that sleeps between its tries. See whether it can be given a shorter pause.`;
}
/** Where sleeps cannot be seen, the gap between a wait's last two probes is one. */
function findUnseenPause({ calls, waitedUntil, ready }) {
    const last = calls.findLast(({ end }) => end === waitedUntil);
    const before = calls.findLast(({ end }) => last && end <= last.start);
    if (!ready || !last || !before || last.entry.measured.sleep || (0,patterns_polls/* probeKey */.Ss)(before.activity) !== (0,patterns_polls/* probeKey */.Ss)(last.activity))
        return undefined;
    const pause = { ...last, start: before.end, end: last.start };
    return (0,intervals/* intervalLength */.sp)(pause) < patterns_polls/* LONG_SLEEP_S */.vf
        ? undefined
        : { pause, at: last, probe: (0,intervals/* intervalLength */.sp)(last), hasProbes: true };
}
/** When the last of the containers that the pause's worker was waiting for showed that it was ready. */
function findSignDuring(pause, awaited) {
    const lives = awaited.overlapping(pause).filter(({ life }) => life.entry?.worker === pause.entry.worker);
    const signs = lives.map(({ life }) => (0,readiness/* findSign */.hL)(life, pause.end)?.at ?? -1).filter((at) => (0,intervals/* contains */.gR)(pause, at));
    return (0,collections/* largest */.nQ)(signs, 1, Number)[0];
}
/** Most of a poll is real boot time. What it waited for came when its container began to listen, or else halfway. */
function describeOvershoot(same, awaited) {
    const [{ at }] = same;
    const found = same.map(({ pause, probe }) => {
        const sign = findSignDuring(pause, awaited);
        const came = sign ?? (pause.start + pause.end) / 2;
        return { cut: { ...pause, start: came + (patterns_polls/* QUICK_POLL_S */.yx + probe) / 2 }, late: sign && pause.end - came };
    });
    const maker = at.activity.kind === 'sleep' ? at.activity.package : undefined;
    const inOwnLoop = same.some(({ hasProbes }) => hasProbes) ? 'between probes' : 'in each round of a loop';
    const when = maker ? `in ${(0,model_text/* quote */.hD)(maker)}` : inOwnLoop;
    const late = found.every((one) => one.late !== undefined)
        ? `The container was ready ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(found.map((one) => one.late ?? 0)))} before the last sleep ended.`
        : 'On average, a wait like that ends half an interval late.';
    return {
        variant: maker,
        title: () => (maker ? `Make ${(0,model_text/* quote */.hD)(maker)} poll more often` : 'Poll more often'),
        ...atCaller(same.map((one) => one.at)),
        evidence: `${(0,model_text/* pluralize */.td)(same.length, 'poll')} slept ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(same.map(({ pause }) => (0,intervals/* intervalLength */.sp)(pause))))} ${when}. ${late}`,
        fix: adviseInterval(at),
        edit: shorten(found.map(({ cut }) => cut)),
    };
}
function slow_poll_propose(input) {
    const { patterns, lives } = input;
    const finished = patterns.polls.filter((poll) => poll.sleeps[0].entry.outcome !== 'unfinished');
    const slow = finished
        .filter((poll) => !(0,patterns_polls/* ranToDeadline */.ZN)(poll) && (0,patterns_polls/* askedSeconds */.UN)((0,collections/* lastOf */.g1)(poll.sleeps)) >= patterns_polls/* LONG_SLEEP_S */.vf)
        .map((poll) => {
        const probe = (0,collections/* sumBy */.xu)(poll.probes, intervals/* intervalLength */.sp) / (poll.sleeps.length + 1);
        return { pause: (0,collections/* lastOf */.g1)(poll.sleeps), at: (0,collections/* lastOf */.g1)(poll.sleeps), probe, hasProbes: poll.probes.length > 0 };
    });
    const seen = new intervals/* IntervalIndex */._K(patterns.polls.map(patterns_polls/* measurePoll */.sy));
    const unseen = lives
        .map(findUnseenPause)
        .filter((found) => found !== undefined)
        .filter(({ pause }) => !seen.at(pause.end).some((poll) => (0,intervals/* contains */.gR)(poll, pause.start)));
    const awaited = new intervals/* IntervalIndex */._K(lives.map((life) => ({ life, start: life.setUp.start, end: life.waitedUntil ?? life.setUp.start })));
    const keyOf = ({ at }) => ((0,patterns_sequences/* isCall */.nT)(at) ? (0,patterns_polls/* siteKey */.Dd)(at) : (0,patterns_polls/* sleepSiteKey */.Oz)(at));
    return [
        ...proposeForVainPolls(finished, input),
        ...[...(0,collections/* groupBy */.$z)([...slow, ...unseen], keyOf).values()].map((same) => describeOvershoot(same, awaited)),
        ...proposeForContainerSleeps(input, true),
    ];
}
const slowPoll = {
    name: 'slow-poll',
    propose: slow_poll_propose,
    whatStays: 'Tries that came before the container was ready are not highlighted.',
};

;// CONCATENATED MODULE: ./build/js/analysis/findings/stops.js
// The stops that the suite waited for. The rules about stopping work from these.






function listWaitedStops(lives) {
    return lives.flatMap((life) => life.stops.flatMap((stop) => {
        const { start, end, call } = stop;
        return call ? { life, stop, cut: { entry: call.entry, start, end, lives: [life], call, life } } : [];
    }));
}
/** For each image or service: its stops, its place, and how a sentence names the calls. */
function groupStops(cuts) {
    const keyOf = ({ life, call }) => JSON.stringify([(0,operations/* isCompose */.NJ)(call.activity.operation), life?.title ?? (0,model_location/* formatLocation */.j$)((0,patterns_sequences/* findLocation */.xg)(call))]);
    return [...(0,collections/* groupBy */.$z)(cuts, keyOf).values()].map((same) => {
        const [{ life, call }] = same;
        const calls = (0,collections/* unique */.Am)(same.map((cut) => cut.call));
        const isService = (0,operations/* isCompose */.NJ)(call.activity.operation);
        return {
            same,
            isService,
            times: calls.length,
            place: life && isService ? atService(life, calls) : atTest(calls),
            stops: calls.length === 1 ? (0,model_text/* quote */.hD)(call.activity.operation) : (0,model_text/* pluralize */.td)(calls.length, 'stop'),
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/slow-stop.js
// Containers that take long to shut down, and are then thrown away.






const SLOW_STOP_S = 1;
/** The engine takes about this long to end a container that it kills. */
const KILL_S = 0.15;
/** A container that is started again or looked at afterwards may be there to have its shutdown tested. */
function isUsedAfter({ calls, ending }, stop) {
    return ((0,operations/* does */.YL)(stop.activity.operation, 'starts') || calls.some((call) => call.start >= stop.end && !ending.includes(call)));
}
function slow_stop_propose({ lives }) {
    const cuts = listWaitedStops(lives)
        .filter(({ life, stop, cut }) => !stop.killed && (0,intervals/* intervalLength */.sp)(stop) >= SLOW_STOP_S && !isUsedAfter(life, cut.call))
        .map(({ cut }) => ({ ...cut, end: cut.end - KILL_S }));
    return groupStops(cuts).map(({ same, isService, place, stops, times }) => ({
        variant: isService ? 'service' : 'container',
        title: (names) => `Do not wait for ${names} to shut down`,
        subject: same[0].life?.title,
        ...place,
        evidence: `${stops} waited ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(same.map(intervals/* intervalLength */.sp)) + KILL_S)} for it to exit after its signal, and nothing used it afterwards.`,
        fix: `Where its data is thrown away, kill it: ${isService ? 'set `stop_grace_period: 0s` on the service' : 'use `docker rm -f`, or a stop timeout of 0'}.`,
        edit: shorten(same, times),
    }));
}
const slowStop = { name: 'slow-stop', propose: slow_stop_propose };

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/stop-timeout.js
// Stops that wait out their grace period, until the engine kills the container.







const DEFAULT_GRACE_S = 10;
/** The times of events are not exact, so a whole grace period can seem this much short. */
const EVENT_JITTER_S = 0.15;
/** Where the engine did not tell of the container, the sign is a call that lasts its whole grace period. */
function findByLength({ patterns, lives, findLives }) {
    const seen = new Set(listWaitedStops(lives).map(({ cut }) => cut.call));
    return patterns.sequences
        .callsThat('stops')
        .filter((call) => !seen.has(call) && !(patterns.sawContainers && findLives(call).length > 0))
        .filter(({ activity }) => !activity.stream && !(0,kinds/* hasFailed */.WN)(activity))
        .map((call) => ({ ...call, end: call.start + (call.activity.grace_s ?? DEFAULT_GRACE_S), call }))
        .filter(({ end, call }) => end <= call.end);
}
function findByEvents({ lives }) {
    return listWaitedStops(lives)
        .filter(({ stop }) => stop.killed)
        .map(({ stop, cut }) => {
        // A container can have a grace period of its own, always in whole seconds.
        const grace = Math.min(cut.call.activity.grace_s ?? Infinity, Math.floor(stop.grace + EVENT_JITTER_S));
        return { ...cut, end: cut.start + grace };
    });
}
function describeFix({ call }, isService) {
    if (isService)
        return 'Set `init: true` on the service, or handle the signal. Where the shutdown is not under test, `stop_grace_period: 0s` does too.';
    const init = (0,engine_api/* parseRequest */.TR)(call.activity) ? "the SDK's `init` option" : '`--init`';
    return `Run it with ${init}, or handle the signal. Where the shutdown is not under test, use \`docker rm -f\` or a stop timeout of 0.`;
}
function stop_timeout_propose(input) {
    const cuts = [...findByEvents(input), ...findByLength(input)].filter(intervals/* intervalLength */.sp);
    return groupStops(cuts).map(({ same, isService, place, stops, times }) => {
        const [first] = same;
        const vary = (0,collections/* unique */.Am)(same.map((cut) => (0,model_text/* formatDuration */.a3)((0,intervals/* intervalLength */.sp)(cut)))).length > 1;
        const grace = `${vary ? 'up to ' : ''}${(0,model_text/* formatDuration */.a3)((0,collections/* maxBy */.Sk)(same, intervals/* intervalLength */.sp))}`;
        return {
            variant: JSON.stringify([isService, (0,engine_api/* parseRequest */.TR)(first.call.activity) !== undefined]),
            title: (names) => `Make ${names || 'the container'} exit on SIGTERM`,
            subject: first.life?.title,
            ...place,
            evidence: `${stops} waited out a grace period of ${grace}${first.life ? ', and the engine then sent SIGKILL' : ''}.`,
            fix: describeFix(first, isService),
            edit: shorten(same, times),
        };
    });
}
const stopTimeout = { name: 'stop-timeout', propose: stop_timeout_propose, worksWithoutClock: true };

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/straggler.js
// A file that one worker is still on when the others have finished.







/** Workers never finish together, so a smaller share of the tests' time is only the usual ragged end. */
const straggler_SMALLEST_SHARE = 0.1;
function straggler_propose({ patterns }) {
    const tests = patterns.sequences.entries.filter(({ role }) => role === 'test');
    if (tests.some(({ outcome }) => outcome === 'unfinished'))
        return [];
    const spans = tests.flatMap((entry) => (0,intervals/* toIntervals */.UC)(entry.spans ?? []).map((span) => ({ entry, ...span })));
    const [last] = (0,collections/* largest */.nQ)(spans, 1, ({ end }) => end);
    const file = last && (0,unhooked/* findUnitOfWork */.S)(last.entry);
    const others = spans.filter(({ entry }) => entry.worker !== last?.entry.worker);
    if (!last || file === undefined || others.length === 0)
        return [];
    const own = spans.filter(({ entry }) => entry.worker === last.entry.worker && (0,unhooked/* findUnitOfWork */.S)(entry) === file);
    const aloneSince = Math.max((0,collections/* maxBy */.Sk)(others, ({ end }) => end), (0,collections/* minBy */.wq)(own, ({ start }) => start));
    const took = last.end - (0,collections/* minBy */.wq)(spans, ({ start }) => start);
    if (last.end - aloneSince < took * straggler_SMALLEST_SHARE)
        return [];
    const name = last.entry.file === file ? 'the file that finishes last' : (0,model_text/* quote */.hD)(file);
    const wayToSpread = (0,runners/* findRunnerOf */.r1)(last.entry)?.wayToSpread;
    const common = {
        location: (0,model_location/* parseLocation */.zS)(last.entry.file),
        related: [],
        evidence: `It took ${(0,model_text/* formatDuration */.a3)((0,intervals/* busyTime */.Vk)(own))}, and ran alone for the last ${(0,model_text/* formatDuration */.a3)(last.end - aloneSince)} of the ${(0,model_text/* formatDuration */.a3)(took)} that the tests took.`,
        about: own,
    };
    return [
        [
            {
                ...common,
                title: () => `Spread ${name} over the workers`,
                fix: `Split it${wayToSpread ? `, or ${wayToSpread}` : ' into several'}. The figure allows for each worker repeating its set-up.`,
                edit: spread(file),
            },
            {
                ...common,
                title: () => `Start ${name} first`,
                fix: 'Have the runner start it before the shorter ones, so that they run beside it.',
                edit: startFirst(file),
            },
        ],
    ];
}
const straggler = { name: 'straggler', propose: straggler_propose };

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/unused-pull.js
// Images that are pulled and never used.











const CACHE_FROM = /--cache-from[= ]\S+/g;
/** Without its registry, tag and digest, since a use may spell those in another way. */
function bareName(image) {
    return (0,docker_image/* normaliseImage */.W)(image)
        .replace(/@.*/, '')
        .replace(/:[^/]*$/, '')
        .replace(/.*\//, '');
}
/** An image is unused only if all that could have used it was seen: each container, and each step of each build. */
function unused_pull_propose({ patterns, lives }) {
    const { sequences, run, sawContainers } = patterns;
    const containers = lives.map(({ container }) => container);
    // A test that pulls may be testing that, and a suite that stopped early had no chance to use its images.
    const pulls = sequences.callsThat('pulls').filter((call) => !call.activity.stream && !mayBeUnderTest(call));
    if (pulls.length === 0 || !sawContainers || run?.exit_code !== 0 || run.unexplained_containers)
        return [];
    const builds = (0,analysis_images/* listBuilds */.YF)(sequences.entries);
    const steps = builds.flatMap((build) => build.steps);
    const bases = builds.flatMap(({ build }) => build.base_images ?? [undefined]);
    if (bases.some((base) => base === undefined || /[$…]/.test(base)))
        return [];
    if (containers.some(({ image }) => /^(?:sha256:)?[0-9a-f]{12,}$/.test(image)))
        return [];
    const usedCache = steps.some(({ name, cached }) => cached && !name.startsWith('FROM '));
    const others = sequences
        .select(patterns_sequences/* isCall */.nT)
        .filter(({ activity }) => !(0,operations/* does */.YL)(activity.operation, 'pulls') && activity.operation !== 'rmi');
    const texts = [
        ...containers.map(({ image }) => image),
        ...bases,
        ...steps.map(({ name }) => name),
        ...others.map(({ activity }) => (usedCache ? activity.argv : activity.argv.replace(CACHE_FROM, ''))),
    ].join('\n');
    const parts = (call) => (0,model_profile/* listActivities */.s3)(call.entry, 'pull')
        .filter(({ parent }) => parent === call.activity.id)
        .map((pull) => ({ call, pull }));
    const unused = pulls.flatMap(parts).filter(({ pull }) => !texts.includes(bareName(pull.image)));
    return [...(0,collections/* groupBy */.$z)(unused, ({ pull }) => pull.image)].map(([image, same]) => {
        const isCache = others.some(({ activity }) => activity.argv.match(CACHE_FROM)?.some((flag) => flag.includes(image)));
        return {
            variant: isCache ? 'cache' : 'image',
            title: (images) => `Do not pull ${images}`,
            subject: image,
            ...atTest(same.map(({ call }) => call)),
            evidence: `No container of this run came from ${(0,model_text/* quote */.hD)(image)}, no build started from it, and ${isCache ? 'the build that names it in `--cache-from` took no step from the cache' : 'no other call named it'}.`,
            fix: isCache
                ? "Drop the pull and the `--cache-from`. An image holds only its last stage; to cache all, use BuildKit's `--cache-to type=registry,mode=max`."
                : 'Drop the pull, unless a later step needs the image.',
            edit: shorten(same.map(({ call, pull }) => call.activity.operation === 'pull' ? call : { ...(0,intervals/* toInterval */.ZQ)(pull), entry: call.entry, activity: pull })),
        };
    });
}
const unusedPull = { name: 'unused-pull', propose: unused_pull_propose, dropsWork: true };

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/unused-service.js
// Compose services that were built or started, and that nothing then used.










/** These look at every service when they name none. */
const LOOKS_AT_ALL = /^compose (?:logs|top|events|wait|stats|push|images)$/;
/** The last sample of a container is up to this long before its end. */
const SAMPLE_SLACK_S = 0.3;
function namesService({ activity }, service) {
    return activity.argv.split(/[ =:]/).includes(service);
}
/** It ran, sent nothing and shared no files up to its shutdown, and no call but that shutdown was about it. */
function wasLeftAlone({ container, calls, foreground, stops }, end) {
    const { started_s = 0, running_s, silent_s, exited } = container;
    const ended = stops[0]?.start ?? (running_s === undefined ? end : started_s + running_s);
    const wasSilent = silent_s !== undefined && started_s + silent_s >= ended - SAMPLE_SLACK_S;
    // What compose calls name is looked at for the service as a whole.
    const isNoUse = ({ activity: { operation } }) => (0,operations/* isCompose */.NJ)(operation) || (0,operations/* onlyEnds */.xC)(operation);
    return wasSilent && !exited && !foreground && calls.every(isNoUse);
}
/** The builds and pulls of each service, and the calls that made them. */
function listImageWork(calls, service, images) {
    const isOwn = (part) => part.kind === 'build'
        ? part.service === service
        : part.kind === 'pull' && images.includes((0,docker_image/* normaliseImage */.W)(part.image));
    return calls.flatMap((call) => call.entry.activities
        .filter((part) => part.parent !== undefined && part.parent === call.activity.id && isOwn(part))
        .map((part) => ({ ...(0,intervals/* toInterval */.ZQ)(part), entry: call.entry, activity: part, call })));
}
/** The services that nothing used. It has none where that cannot be known, or where the suite only sees them come up. */
function findUnused(services, { patterns, lives, elapsed = 0 }) {
    const { entries } = patterns.sequences;
    const calls = patterns.sequences.select(patterns_sequences/* isCall */.nT);
    const uses = calls.filter(({ activity: { operation } }) => operation === 'compose run' ||
        ((0,operations/* isCompose */.NJ)(operation) && !(0,operations/* does */.YL)(operation, 'creates', 'builds', 'pulls', 'removes')));
    const built = entries.flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'build'));
    const all = (0,collections/* unique */.Am)([...services.keys(), ...built.map(({ service }) => service)]).filter((one) => one !== undefined);
    if (uses.some((call) => LOOKS_AT_ALL.test(call.activity.operation) && !all.some((name) => namesService(call, name))))
        return [];
    const steps = entries.flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'build-step'));
    const isUsed = (service) => {
        const images = built
            .filter((build) => build.service === service)
            .map(({ image }) => image?.replace(/:latest$/, ''));
        const mentions = (text) => images.some((image) => image !== undefined && text.includes(image));
        return (uses.some((call) => namesService(call, service)) ||
            (services.get(service) ?? []).some((life) => !wasLeftAlone(life, elapsed)) ||
            lives.some(({ title, container }) => title !== service && mentions(container.image)) ||
            built.some(({ base_images = [] }) => base_images.some(mentions)) ||
            steps.some(({ name }) => mentions(name) || name.includes(`--from=${service}`)) ||
            calls.some(({ activity }) => !(0,operations/* isCompose */.NJ)(activity.operation) && activity.operation !== 'rmi' && mentions(activity.argv)));
    };
    // Compose starts what a service depends on whether or not it is named. The loop also visits what it adds.
    const needed = new Set(all.filter(isUsed));
    for (const service of needed)
        for (const name of services.get(service)?.flatMap(({ container }) => container.depends_on ?? []) ?? [])
            needed.add(name);
    return [...services.keys()].some((service) => needed.has(service))
        ? all.filter((service) => !needed.has(service))
        : [];
}
function cutLives(lives, select) {
    return lives.flatMap((life) => select(life).flatMap((time) => (life.entry && time ? { ...time, entry: life.entry, lives: [life] } : [])));
}
function describeEvidence(service, wasBuilt, wasStarted) {
    if (!wasStarted)
        return `${(0,model_text/* quote */.hD)(service)} was built, but this run made no container from it and no call named it.`;
    return `${(0,model_text/* quote */.hD)(service)} was ${wasBuilt ? 'built and ' : ''}started, but no call named it, it sent no network packet, and it had no files in common with anything else.`;
}
function unused_service_propose(input) {
    const { patterns, lives, smallest } = input;
    const services = (0,collections/* groupBy */.$z)(lives.filter(({ container }) => container.service !== undefined), ({ title }) => title);
    // A suite that stopped early had no chance to use its services.
    if (services.size === 0 || patterns.run?.exit_code !== 0 || patterns.run.unexplained_containers)
        return [];
    const unused = findUnused(services, input);
    const makers = patterns.sequences
        .callsThat('creates', 'builds', 'pulls')
        .filter(({ activity }) => (0,operations/* isCompose */.NJ)(activity.operation));
    const imageOf = ({ container }) => (0,docker_image/* normaliseImage */.W)(container.image);
    const othersImages = new Set(lives.filter(({ title }) => !unused.includes(title)).map(imageOf));
    return unused.flatMap((service) => {
        const own = services.get(service) ?? [];
        const images = own.map(imageOf).filter((image) => !othersImages.has(image));
        const work = listImageWork(makers, service, images);
        const cuts = [...work, ...cutLives(own, ({ startup }) => [startup])];
        // A slow stop alone is better mended as that.
        if (sumStretches(cuts) < smallest / 2)
            return [];
        const calls = [...work.map(({ call }) => call), ...own.map(({ creator }) => creator)];
        const wasBuilt = work.some(({ activity }) => activity.kind === 'build');
        return {
            title: (names, count) => `Leave out the ${count > 1 ? 'services' : 'service'} ${names}, which no test uses`,
            subject: service,
            ...withService(atTest(calls.filter((call) => call !== undefined)), own[0]),
            evidence: describeEvidence(service, wasBuilt, own.length > 0),
            fix: 'Name only the services that the tests need when you run compose, or put the others under `profiles:`.',
            edit: shorten([...cuts, ...cutLives(own, ({ stops }) => stops)], Math.max(1, own.length)),
        };
    });
}
const unusedService = { name: 'unused-service', propose: unused_service_propose, dropsWork: true };

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/index.js

























const RULES = [
    retries,
    unusedService,
    unusedPull,
    stopTimeout,
    slowStop,
    repeatedBuild,
    cacheMiss,
    largeContext,
    slowBuildStep,
    hungCall,
    repeatedBoot,
    healthInterval,
    slowPoll,
    fixedSleep,
    idleWait,
    repeatedCall,
    installAtRun,
    repeatedSetup,
    sideBySideRule,
    diskSync,
    straggler,
    largeCost,
    moreWorkers,
    emulation,
    leakedContainer,
];

;// CONCATENATED MODULE: ./build/js/analysis/findings/arithmetic.js
// The sentences that lead from a finding's evidence to its figure.




/** A gain within this share of the time that is taken away needs no word of its own. */
const SAME = 0.02;
function isOffCriticalPath(gain, seconds) {
    return gain < Math.max(0.05, seconds * SAME);
}
function describeOnePlace({ cuts, times }) {
    const seconds = sumStretches(cuts);
    const apart = cuts.length === times ? (0,collections/* sumBy */.xu)(cuts, intervals/* intervalLength */.sp) : seconds;
    const each = times > 1 ? `${(0,model_text/* formatNumber */.ZV)(times)} × ${(0,model_text/* formatDuration */.a3)(apart / times)} = ` : '';
    const net = apart > seconds * (1 + SAME) ? `, or ${(0,model_text/* formatDuration */.a3)(seconds)} as they overlap` : '';
    return `${each}${(0,model_text/* formatDuration */.a3)(apart)}${net}`;
}
/** There is an edit for each place, the largest first. `total` is what they take away together. */
function describeCuts(edits, total, isBound) {
    const [first, ...others] = edits;
    const here = `The fix takes away ${isBound ? 'up to ' : ''}${first ? describeOnePlace(first) : ''}`;
    if (others.length === 0)
        return `${here}.`;
    const measure = ({ cuts }) => sumStretches(cuts);
    const overlap = (0,collections/* sumBy */.xu)(edits, measure) > total * (1 + SAME) ? ', as they overlap' : '';
    const elsewhere = `${(0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(others, measure))} in ${(0,model_text/* pluralize */.td)(others.length, 'other case')}`;
    return `${here} here and ${elsewhere}: ${(0,model_text/* formatDuration */.a3)(total)} in all${overlap}.`;
}
function describeGain(gain, total, workers) {
    if (gain === 0)
        return ['It is off the critical path: other work takes longer, so the clock gains 0 s.'];
    if (Math.abs(total - gain) <= total * SAME)
        return [];
    const why = workers > 1 ? `With ${workers} workers side by side` : 'As other work goes on meanwhile';
    return [`${why}, the clock gains ${(0,model_text/* formatDuration */.a3)(gain)}.`];
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/sizing.js
// Gives a fix its figures, and decides whether it is worth a finding.




const NOT_SIZED = { elapsed_saving_s: null, saving_s: null, saving_kind: 'not_sized', time: 'summed' };
/** The safest of several fixes is advised if it gains this much of what the best does. */
const NEARLY_ALL = 0.9;
function listEdits(proposals) {
    return proposals.map(({ edit }) => edit).filter((edit) => edit !== undefined);
}
function sizing_listCuts(edits) {
    return edits.flatMap(({ cuts }) => cuts);
}
function sizing_chooseFix(alternatives, { forecast, smallest }) {
    const rated = alternatives.map((proposal) => {
        const edits = listEdits([proposal]);
        const seconds = sumStretches(sizing_listCuts(edits));
        // Very many small fixes would each cost a simulation, although they matter only together.
        const isSmall = sizing_listCuts(edits).length > 0 && seconds < smallest / 4;
        return { proposal, gain: forecast?.isTrusted && !isSmall ? forecast.findGain(edits) : seconds };
    });
    const best = (0,collections/* maxBy */.Sk)(rated, ({ gain }) => gain);
    return rated.find(({ gain }) => gain >= best * NEARLY_ALL)?.proposal;
}
/** A fix that only changes who runs what takes no time away from any test. */
function sizeByClock(edits, kind, { forecast, smallest }) {
    const gain = forecast?.isTrusted ? (0,intervals/* roundToMilli */.ZT)(forecast.findGain(edits)) : 0;
    if (gain < smallest)
        return undefined;
    return {
        figures: { elapsed_saving_s: gain, saving_s: gain, saving_kind: kind, time: 'elapsed' },
        arithmetic: [],
    };
}
/** A fix that gains nothing for now is still named, if it would matter once the work beside it is faster. */
function wouldMatter(cuts, total, { smallest, workers, isShortOfCpu }) {
    // On a machine that is short of CPU, a container beside the critical path slows that down too, by an unknown amount.
    return total / workers >= smallest && !(isShortOfCpu && cuts.some(({ lives }) => lives));
}
/** The proposals take one fix, and the largest is first. It is undefined for one that is not worth a finding. */
function sizeFix(same, input, claimed) {
    const { forecast, smallest, workers } = input;
    const edits = listEdits(same);
    const cuts = sizing_listCuts(edits);
    if (edits.length === 0)
        return { figures: NOT_SIZED, arithmetic: [] };
    const isBound = same.some((proposal) => proposal.isBound);
    const kind = isBound ? 'upper_bound' : 'estimate';
    if (cuts.length === 0)
        return (0,collections/* sumBy */.xu)(edits, ({ times }) => times) > 0 ? sizeByClock(edits, kind, input) : undefined;
    const total = (0,intervals/* roundToMilli */.ZT)(sumStretches(cuts));
    if (total < smallest)
        return undefined;
    const arithmetic = [describeCuts(edits, total, isBound)];
    if (forecast && !forecast.isTrusted)
        return { figures: NOT_SIZED, arithmetic };
    let gain = forecast && (0,intervals/* roundToMilli */.ZT)(forecast.findGain(edits));
    if (gain !== undefined && gain < smallest) {
        if (!isOffCriticalPath(gain, total) || !wouldMatter(cuts, total, input))
            return undefined;
        gain = 0;
    }
    const figures = {
        elapsed_saving_s: gain ?? null,
        saving_s: (0,intervals/* roundToMilli */.ZT)(claimed.claim(cuts)),
        saving_kind: kind,
        time: 'summed',
    };
    return { figures, arithmetic: [...arithmetic, ...(gain === undefined ? [] : describeGain(gain, total, workers))] };
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/what-if.js
// How long the run would take with more workers, or split over more jobs.



const COUNTS = [2, 4, 8];
/** There is none for a run that was cut short, whose CPU was not sampled, or whose tests have no times. */
function forecastScaling(forecast, run) {
    if (!forecast?.isTrusted || run?.interrupted)
        return undefined;
    const { schedule } = forecast;
    if (!schedule.measureCpu || (0,scaling/* listScalable */.EM)(schedule).length === 0)
        return undefined;
    return {
        workers: COUNTS.map((count) => {
            const edit = (0,scaling/* workers */.EH)(count, (0,intervals/* toIntervals */.UC)(run?.runner_periods ?? []));
            return { count, elapsed: forecast.predict(edit.apply(schedule)), edit };
        }),
        shards: COUNTS.map((count) => {
            const times = (0,scaling/* shards */.Ep)(count, schedule).map((shard) => forecast.predict(shard));
            return { count, elapsed: (0,collections/* maxBy */.Sk)(times, Number), runner: (0,collections/* sumBy */.xu)(times, Number) };
        }),
    };
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/wording.js
// Makes one finding of the proposals that take one fix. It speaks of the largest, and lists the others' places.



const SUBJECTS_NAMED = 3;
function nameSubjects(subjects) {
    if (subjects.length <= SUBJECTS_NAMED)
        return (0,model_text/* formatList */.ki)(subjects.map(model_text/* quote */.hD));
    const named = subjects.slice(0, SUBJECTS_NAMED - 1).map(model_text/* quote */.hD);
    return (0,model_text/* formatList */.ki)([...named, (0,model_text/* pluralize */.td)(subjects.length - named.length, 'other')]);
}
function listOtherPlaces(same) {
    const [, ...others] = (0,collections/* groupBy */.$z)(same, ({ location }) => (0,model_location/* formatLocation */.j$)(location)).values();
    const locations = others.map(([{ location }]) => location).filter((location) => location !== undefined);
    return locations.map((location) => ({ role: 'same', location }));
}
function explainHighlight({ whatStays }, { edit, about }) {
    if (about ?? !edit)
        return 'This is the work that the finding is about.';
    return ['This is what the fix would shorten or take away.', whatStays].filter(Boolean).join(' ');
}
function wordFinding(rule, same, size) {
    const [largest] = same;
    const subjects = (0,collections/* unique */.Am)(same.map(({ subject }) => subject)).filter((subject) => subject !== undefined);
    const stretches = same.flatMap(({ about, edit }) => about ?? edit?.cuts ?? []);
    const entries = [...same.flatMap(({ tests = [] }) => tests), ...stretches.map(({ entry }) => entry)];
    return {
        rule: rule.name,
        title: largest.title(nameSubjects(subjects), subjects.length),
        ...size.figures,
        location: largest.location,
        related: [...largest.related, ...listOtherPlaces(same)],
        tests: (0,collections/* unique */.Am)(entries.filter(({ role }) => role === 'test').map(({ name }) => name)),
        evidence: [largest.evidence, ...size.arithmetic].join(' '),
        fix: largest.fix,
        stretches,
        highlightNote: explainHighlight(rule, largest),
        otherWays: [],
    };
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/index.js
// Runs the rules, has the schedule size what they propose, and ranks it by what the clock would gain.












const SMALLEST = { seconds: 1, share: 0.01 };
const SHORT_OF_CPU_SHARE = 0.5;
/** The proposals that take one fix, largest first. One that takes no time away adds nothing to the others. */
function groupByFix(proposals) {
    const measure = (0,collections/* memoize */.Bj)(({ about, edit }) => sumStretches(about ?? edit?.cuts ?? []));
    const groups = [...(0,collections/* groupBy */.$z)(proposals, ({ variant, isBound = false }) => JSON.stringify([variant, isBound])).values()];
    const adds = (one, index) => index === 0 || measure(one) > 0 || !one.edit;
    return groups.map((same) => (0,collections/* largest */.nQ)(same, Infinity, measure).filter(adds));
}
/** One pass of the rules, in their order. */
class Adviser {
    settled = [];
    sizing;
    input;
    advised = [];
    dropped = new Set();
    claimed = { shown: new ClaimedTime(), ignored: new ClaimedTime() };
    constructor({ patterns, lives, programs, clock }, rules) {
        const elapsed = patterns.run?.elapsed_s ?? 0;
        const smallest = Math.max(SMALLEST.seconds, elapsed * SMALLEST.share);
        const isShortOfCpu = (patterns.run?.short_of_cpu_s ?? 0) > elapsed * SHORT_OF_CPU_SHARE;
        const forecast = clock && new findings_forecast/* Forecast */.A(patterns, lives, clock.elapsed);
        this.input = {
            patterns,
            lives,
            findLives: (0,lives_life/* makeLifeFinder */.$)(patterns, lives),
            programs,
            outside: patterns.sequences.entries.find(({ role }) => role === 'outside'),
            schedule: forecast?.schedule,
            whatIf: forecastScaling(forecast, patterns.run),
            elapsed: clock?.elapsed,
            causes: clock?.causes,
            hotSpots: clock?.hotSpots ?? [],
            smallest,
            isShortOfCpu,
            advised: this.advised,
        };
        this.sizing = { forecast, smallest, workers: clock?.workers ?? 1, isShortOfCpu };
        for (const rule of rules)
            this.apply(rule);
    }
    apply(rule) {
        const proposals = rule
            .propose(this.input)
            .map((fixes) => (Array.isArray(fixes) ? sizing_chooseFix(fixes, this.sizing) : fixes))
            .filter((proposal) => proposal !== undefined)
            .filter((proposal) => !this.isAboutDroppedWork(proposal));
        const ignore = this.input.patterns.run?.ignore ?? [];
        for (const [ignored, own] of (0,collections/* groupBy */.$z)(proposals, (proposal) => (0,findings_ignore/* isIgnored */.p)(rule.name, proposal, ignore))) {
            for (const same of groupByFix(own))
                this.settle(rule, same, ignored);
        }
    }
    settle(rule, same, ignored) {
        const size = sizeFix(same, this.sizing, ignored ? this.claimed.ignored : this.claimed.shown);
        if (!size)
            return;
        const finding = wordFinding(rule, same, size);
        const edits = listEdits(same);
        const cost = same[0].cost === undefined ? undefined : (0,collections/* sumBy */.xu)(same, (one) => one.cost ?? 0);
        this.settled.push({ finding, edits, cost, isDoubtful: same[0].isDoubtful, isIgnored: ignored });
        if (edits.length > 0)
            for (const stretch of finding.stretches)
                this.advised.push(stretch);
        if (rule.dropsWork && !ignored)
            for (const task of this.listWaits(edits))
                this.dropped.add(task);
    }
    listWaits(edits) {
        const schedule = this.sizing.forecast?.schedule;
        const tasks = schedule ? edits.flatMap(({ cuts }) => cuts.flatMap((cut) => pickTasks(schedule, cut))) : [];
        return tasks.filter(({ source }) => source);
    }
    isAboutDroppedWork(proposal) {
        const waits = this.dropped.size > 0 ? this.listWaits(listEdits([proposal])) : [];
        return waits.length > 0 && waits.every((task) => this.dropped.has(task));
    }
}
function findFloor(shown, forecast) {
    const sized = shown.filter(({ finding }) => finding.elapsed_saving_s !== null);
    if (!forecast || sized.length === 0)
        return undefined;
    const best = (0,collections/* maxBy */.Sk)(sized, ({ finding }) => finding.elapsed_saving_s ?? 0);
    // The cores' bound on more workers still has the work that other fixes take away, so the rest may do better alone.
    const choices = [sized, sized.filter(({ edits }) => edits.some(({ cuts }) => cuts.length > 0))];
    const gains = choices.map((some) => forecast.findGain(some.flatMap(({ edits }) => edits)));
    return Math.max(0, forecast.elapsed - Math.max(best, ...gains));
}
/** `untimed` has the calls and sleeps of legacy files. */
function runRules(recorded, untimed) {
    const onClock = new Adviser(recorded, RULES);
    const untimedRules = RULES.filter(({ worksWithoutClock }) => worksWithoutClock);
    const offClock = new Adviser({ patterns: untimed, lives: (0,analysis_lives/* findLives */.N)(untimed), programs: [], clock: undefined }, untimedRules);
    // The timeline cannot show what has no place on it.
    for (const { finding } of offClock.settled)
        finding.stretches = [];
    const all = [...onClock.settled, ...offClock.settled];
    const shown = all.filter((one) => !one.isIgnored);
    const { forecast } = onClock.sizing;
    const hasFix = shown.some(({ edits }) => edits.length > 0);
    return {
        findings: rank(shown, forecast),
        ignored: all.length - shown.length,
        floor: findFloor(shown, forecast),
        whatIf: onClock.input.whatIf,
        scheduleMiss: hasFix && forecast && !forecast.isTrusted ? Math.abs(forecast.unedited - forecast.elapsed) : undefined,
    };
}

// EXTERNAL MODULE: ./build/js/analysis/lanes.js
var lanes = __webpack_require__(3666);
// EXTERNAL MODULE: ./build/js/analysis/one-run.js
var one_run = __webpack_require__(8861);
// EXTERNAL MODULE: ./build/js/analysis/patterns/index.js + 2 modules
var analysis_patterns = __webpack_require__(5005);
;// CONCATENATED MODULE: ./build/js/analysis/test-counts.js
// How many tests there were and how they ended. A test that was tried again counts once, by its last attempt.

function countTests(attempts) {
    const earlier = (0,identity/* listTests */.kq)(attempts).flatMap((test) => test.slice(0, -1));
    const superseded = new Set(earlier.filter(({ attempt }) => attempt !== undefined));
    const final = attempts.filter((attempt) => !superseded.has(attempt));
    const count = (outcome) => final.filter((test) => test.outcome === outcome).length;
    return {
        tests: final.length,
        failed: count('failed'),
        unfinished: count('unfinished'),
        skipped: count('skipped'),
        reruns: [...superseded].filter(identity/* wentWrong */.qw).length,
    };
}

// EXTERNAL MODULE: ./build/js/analysis/totals.js
var analysis_totals = __webpack_require__(1254);
;// CONCATENATED MODULE: ./build/js/analysis/analysis.js
// Everything that the reports say, derived once from the facts.














function computeCallCoverage(entries, totals, run) {
    if (run?.unexplained_containers)
        return totals.call.count > 0 ? 'some' : 'none';
    return entries.length === 0 && run?.recorders.includes('cli') ? 'all' : (0,analysis_totals/* computeCoverage */.Eh)(entries, 'call');
}
function listUnmeasured(known) {
    const { run, coverage, breakdown, totals, causes } = known;
    const seesCalls = coverage.call !== 'none';
    const wasWatched = {
        calls: seesCalls,
        pulls: seesCalls && run?.watched?.includes('pull') === true,
        // Imported sleeps have no start times, so they cannot be placed in the elapsed time.
        sleeps: coverage.sleep !== 'none' && (totals.sleep.count === 0 || (breakdown?.sleepBusy ?? 0) > 0),
        samples: run?.watched?.includes('idle') === true,
        traffic: run?.watched?.includes('requests') === true,
        tests: breakdown?.testCode !== undefined,
    };
    return model_causes/* CAUSE_NAMES */.Fr.filter((cause) => {
        const { measuredBy } = model_causes/* CAUSES */.hE[cause];
        return (measuredBy !== undefined && !wasWatched[measuredBy] && !causes?.totals.some((total) => total.cause === cause));
    });
}
function analyse(facts) {
    const profile = (0,one_run/* asOneRun */.s)(facts);
    const [run] = profile.runs;
    const entries = (0,model_profile/* listEntries */.fi)(profile);
    const totals = (0,analysis_totals/* computeTotals */.x0)(entries);
    const breakdown = typeof run?.elapsed_s === 'number' ? (0,analysis_breakdown/* computeBreakdown */.D)(entries, run.elapsed_s) : undefined;
    const patterns = new analysis_patterns/* Patterns */.g(profile);
    const untimed = (0,analysis_patterns/* findUntimedPatterns */.x)(profile);
    const allLives = (0,analysis_lives/* findLives */.N)(patterns);
    const lives = patterns.sawContainers ? allLives : [];
    const causes = breakdown && (0,analysis_causes/* findCauses */.i)(patterns, lives, breakdown.elapsed);
    const hotSpots = causes && (0,hot_spots/* findHotSpots */.C3)(causes.pieces, { patterns, lives, programs: profile.programs });
    const clock = breakdown &&
        causes &&
        hotSpots && { elapsed: breakdown.elapsed, workers: breakdown.workers ?? 1, causes, hotSpots };
    const coverage = {
        ...(0,kinds/* byKind */.Sb)((kind) => (0,analysis_totals/* computeCoverage */.Eh)(entries, kind)),
        call: computeCallCoverage(entries, totals, run),
    };
    return {
        facts,
        profile,
        run,
        entries,
        totals,
        counts: countTests(profile.tests),
        coverage,
        breakdown,
        causes,
        hotSpots,
        unmeasured: listUnmeasured({ run, coverage, breakdown, totals, causes }),
        patterns,
        untimed,
        lives,
        ...runRules({ patterns, lives: allLives, programs: profile.programs, clock }, untimed),
        lanes: (0,lanes/* buildLanes */.s4)(profile, causes?.pieces, patterns.polls),
        partial: profile.problems.some((problem) => problem.code === problems/* PARTIAL */.yP),
    };
}


/***/ }),

/***/ 3562:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ computeBreakdown)
/* harmony export */ });
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5190);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7349);
// Where the elapsed time went. An instant goes to the first of docker, sleep and other test code that was going on.


/** Starts are known to a clock tick under bats, so a shorter overlap is not running side by side. */
const SHORTEST_OVERLAP_S = 0.02;
const ROUNDING_S = 2e-6;
function computeBreakdown(entries, elapsed) {
    const calls = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .toIntervals */ .UC)(entries.flatMap((entry) => (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .listActivities */ .s3)(entry, 'call').filter((call) => !call.stream)));
    const sleeps = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .toIntervals */ .UC)(entries.flatMap((entry) => (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .listActivities */ .s3)(entry, 'sleep')));
    const spans = entries.flatMap(({ role, spans: own = [] }) => role === 'collection' ? [] : (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .toIntervals */ .UC)(own), ROUNDING_S));
    const docker = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .busyTime */ .Vk)(calls);
    const waiting = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .busyTime */ .Vk)([...calls, ...sleeps]);
    const explained = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .busyTime */ .Vk)([...calls, ...sleeps, ...spans]);
    const lasting = spans
        .map(({ start, end }) => ({ start: start + SHORTEST_OVERLAP_S, end }))
        .filter(({ start, end }) => start < end);
    return {
        elapsed,
        docker,
        sleep: Math.max(0, waiting - docker),
        testCode: spans.length > 0 ? Math.max(0, explained - waiting) : undefined,
        rest: Math.max(0, elapsed - explained),
        sleepBusy: (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .busyTime */ .Vk)(sleeps),
        workers: spans.length > 0 ? Math.max(1, (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .peakOverlap */ .RY)(lasting)) : undefined,
    };
}


/***/ }),

/***/ 8621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ listClaims),
/* harmony export */   TJ: () => (/* binding */ findCallCause),
/* harmony export */   _n: () => (/* binding */ claimActivities),
/* harmony export */   g_: () => (/* binding */ claimOtherSteps)
/* harmony export */ });
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5190);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6573);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7349);
/* harmony import */ var _lives_life_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7055);
/* harmony import */ var _patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2695);
// What could explain each instant of a run. Where several things could, the one in the earlier list does.







function nameSubject(activity) {
    if (activity.kind === 'build')
        return activity.service ?? activity.image;
    if (activity.kind === 'requests')
        return activity.service;
    if (activity.kind === 'sleep')
        return (0,_model_location_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLocation */ .j$)(activity.caller);
    return activity.kind === 'pull' ? activity.image : undefined;
}
function claimActivities(entries, kind) {
    return entries.flatMap((entry) => (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .listActivities */ .s3)(entry, kind)
        .filter(({ start_s }) => start_s !== undefined)
        .map((one) => ({ ...(0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .toInterval */ .ZQ)(one), cause: kind, entry, activity: one, subject: nameSubject(one) })));
}
/** The time in which no step about docker or tests ran. It includes that before recording began, and between steps. */
function claimOtherSteps({ run }) {
    const steps = run?.job_steps ?? [];
    const related = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .toIntervals */ .UC)(steps.filter((step) => !step.unrelated));
    const claim = (whole, subject) => (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .subtract */ .Re)([whole], related).map(({ start, end }) => ({ start, end, cause: 'steps', subject }));
    const unrelated = steps.filter((step) => step.unrelated);
    const between = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .subtract */ .Re)([{ start: 0, end: steps.length > 0 ? (run?.elapsed_s ?? 0) : 0 }], (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .toIntervals */ .UC)(steps));
    return [
        ...between.flatMap((gap) => claim(gap)),
        ...unrelated.flatMap((step) => claim((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .toInterval */ .ZQ)(step), step.name ?? step.id)),
    ];
}
function findCallCause({ activity: { operation, detached } }) {
    if ((0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'pulls'))
        return 'pull';
    if ((0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'builds'))
        return 'build';
    if ((0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'starts') || ((0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'creates') && (detached === true || !(0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'lasts'))))
        return 'startup';
    return (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'stops', 'kills', 'removes') ? 'shutdown' : 'commands';
}
/** A call that runs containers to their end first starts them, and at last takes them down. */
function claimCall(call, lives) {
    const { entry, start, end, activity } = call;
    const cause = findCallCause(call);
    const subject = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(lives.map(({ title }) => title))) ?? ((0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .isCompose */ .NJ)(activity.operation) ? undefined : activity.image);
    if (cause !== 'commands' || !(0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(activity.operation, 'creates', 'waits') || lives.length === 0)
        return [{ start, end, cause, entry, subject, activity }];
    const runs = lives.flatMap(({ foreground }) => foreground ?? []);
    const lastReady = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .maxBy */ .Sk)(lives, ({ container, ready }) => (container.started_s ?? end) + (ready?.seconds ?? 0));
    const within = (time) => Math.max(start, Math.min(time, end));
    const began = (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(activity.operation, 'waits')
        ? start
        : within(runs.length > 0 ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .minBy */ .wq)(runs, (run) => run.start) : lastReady);
    const ended = within(runs.length > 0 ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .maxBy */ .Sk)(runs, (run) => run.end) : end);
    return [
        { start, end: began, cause: 'startup', entry, subject, activity },
        { start: began, end: ended, cause, entry, subject, activity },
        { start: Math.max(began, ended), end, cause: 'shutdown', entry, subject, activity },
    ];
}
/** The claims of calls, sleeps and containers, strongest first. */
function listClaims(patterns, lives) {
    const { sequences } = patterns;
    const findLives = (0,_lives_life_js__WEBPACK_IMPORTED_MODULE_6__/* .makeLifeFinder */ .$)(patterns, lives);
    const calls = sequences.select(_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT).filter((call) => !call.activity.stream);
    const asleep = new _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .IntervalIndex */ ._K(sequences.select(_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__/* .isSleep */ ._g));
    /** One list of claims, out of some stretches of each container's life. */
    const claimLives = (cause, select) => lives.flatMap((life) => {
        const { container, entry, title: subject } = life;
        const stretches = container.started_s === undefined ? [] : select(life, container.started_s);
        return stretches.map(({ start, end }) => ({ start, end, cause, entry, subject, life }));
    });
    /** The parts in which a call waited. Where no call explains the container, the suite's being quiet has to do. */
    const inCalls = ({ container, creator }, whole) => (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(whole, creator
        ? sequences.callsBeside(creator.entry)
        : new _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .IntervalIndex */ ._K((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .toIntervals */ .UC)([...(container.quiet ?? []), ...container.stops])));
    const inCreator = ({ creator }, whole) => creator && !creator.activity.stream ? (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(whole, new _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .IntervalIndex */ ._K([creator])) : [];
    const untilReady = ({ ready }, start) => ({ start, end: start + (ready?.seconds ?? 0) });
    return [
        claimActivities(sequences.entries, 'pull'),
        claimActivities(sequences.entries, 'build'),
        claimLives('startup', ({ waitedUntil }, start) => (waitedUntil === undefined ? [] : [{ start, end: waitedUntil }])),
        claimLives('startup', ({ container: { created_s: start, runner_waited_s } }, end) => runner_waited_s === undefined ? [] : [{ start, end }]),
        claimLives('startup', ({ foreground, setUp }, start) => (foreground ? [{ start, end: setUp.end }] : [])),
        claimLives('commands', (life) => (life.foreground ? inCalls(life, life.foreground) : [])),
        claimLives('shutdown', (life) => life.stops.flatMap((stop) => inCalls(life, stop))),
        claimLives('startup', (life, started) => inCreator(life, untilReady(life, started))),
        claimLives('startup', (life, end) => inCreator(life, { start: life.container.created_s, end })),
        calls.flatMap((call) => claimCall(call, findLives(call))),
        claimLives('startup', (life, started) => {
            const whole = untilReady(life, started);
            const own = asleep.overlapping(whole).filter(({ entry }) => entry.worker === life.creator?.entry.worker);
            return life.ready ? (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(whole, new _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .IntervalIndex */ ._K([...own, ...(0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .toIntervals */ .UC)(life.container.quiet ?? [])])) : [];
        }),
        claimActivities(sequences.entries, 'sleep'),
        claimActivities(sequences.entries, 'requests').filter(({ subject }) => subject !== undefined),
    ];
}


/***/ }),

/***/ 7842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ shareOut),
/* harmony export */   i: () => (/* binding */ findCauses)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5190);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7349);
/* harmony import */ var _claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8621);




/** A shorter gap within a test is not worth a piece of its own, of which a large suite would have millions. */
const BETWEEN_PHASES_S = 0.001;
function toPiece({ cause, entry, subject, life, activity }, { start, end }) {
    return { start, end, cause, entry, subject, life, activity, seconds: 0 };
}
/** Gives each instant that is not `taken` to the first list that claims it, and there to the claim that ends last. */
function resolve(lists, taken = []) {
    let won = [];
    let covered = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(taken);
    for (const list of lists.filter(({ length }) => length > 0)) {
        const index = new _model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .IntervalIndex */ ._K(covered);
        let limit = Infinity;
        const own = list
            .toSorted((a, b) => b.end - a.end)
            .flatMap((claim) => {
            const rest = { start: claim.start, end: Math.min(claim.end, limit) };
            limit = Math.min(limit, claim.start);
            if ((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .intervalLength */ .sp)(rest) === 0)
                return [];
            const holes = index.overlapping(rest);
            return (holes.length > 0 ? (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .subtract */ .Re)([rest], holes) : [rest]).map((part) => toPiece(claim, part));
        });
        won = won.concat(own);
        covered = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)(covered.concat(own));
    }
    return won;
}
/** Returns what gives the seconds that a claim gets, when each instant is divided between the claims that hold it. */
function shareOut(claims) {
    const earned = new Map();
    let last = { time: 0, open: 0 };
    for (const edge of (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .listEdges */ .ZG)(claims)) {
        earned.set(edge.time, (earned.get(last.time) ?? 0) + (last.open > 0 ? (edge.time - last.time) / last.open : 0));
        last = edge;
    }
    return ({ start, end }) => (earned.get(end) ?? 0) - (earned.get(start) ?? 0);
}
function addUp(pieces) {
    const total = (own) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(own, ({ seconds }) => seconds);
    const totals = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(pieces, ({ cause }) => cause)].map(([cause, own]) => {
        const named = own.filter(({ subject }) => subject);
        const bySubject = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(named, ({ subject = '' }) => subject);
        const [main] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)(bySubject, 1, ([, same]) => total(same));
        return { cause, seconds: total(own), main: main && { subject: main[0], seconds: total(main[1]) } };
    });
    return totals.sort((a, b) => b.seconds - a.seconds);
}
function claimSpans(entry) {
    const cause = entry.role === 'collection' ? 'runner' : 'tests';
    return (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KC)((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .toIntervals */ .UC)(entry.spans ?? []), BETWEEN_PHASES_S).map(({ start, end }) => ({
        start,
        end,
        entry,
        cause,
    }));
}
function findCauses(patterns, lives, elapsed) {
    const { entries } = patterns.sequences;
    const byWorker = (claims) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(claims, ({ entry }) => entry?.worker);
    const lists = (0,_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .listClaims */ .Ar)(patterns, lives).map(byWorker);
    const spans = byWorker(entries.filter(({ name }) => name !== _model_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .JOB_SERVICES */ .dW).flatMap(claimSpans));
    const workers = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([undefined, ...entries.map(({ worker }) => worker)]);
    const waiting = new Map(workers.map((worker) => [worker, resolve(lists.map((list) => list.get(worker) ?? []))]));
    const idle = resolve([(0,_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .claimActivities */ ._n)(entries, 'idle')], [...waiting.values()].flat());
    // What belongs to no worker may be any test's, so no test's own code shares that time.
    const everyones = new _model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .IntervalIndex */ ._K([...(waiting.get(undefined) ?? []), ...idle]);
    const testing = workers.flatMap((worker) => {
        const own = (spans.get(worker) ?? []).filter(({ cause }) => cause === 'tests');
        return resolve([own], [...(waiting.get(worker) ?? []), ...own.flatMap((span) => (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(span, everyones))]);
    });
    const explained = [[...waiting.values()].flat(), idle, testing].flat();
    const periods = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .toIntervals */ .UC)(patterns.run?.runner_periods ?? []);
    const running = periods.map((period) => ({ ...period, cause: 'runner' }));
    const collecting = [...spans.values()].flat().filter(({ cause }) => cause === 'runner');
    const hasTests = testing.length + collecting.length > 0;
    const rest = resolve([collecting, hasTests ? running : [], (0,_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .claimOtherSteps */ .g_)(patterns), [{ start: 0, end: elapsed, cause: 'other' }]], explained);
    const pieces = explained
        .concat(rest)
        .map((claim) => toPiece(claim, { start: claim.start, end: Math.min(claim.end, elapsed) }))
        .filter(_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .intervalLength */ .sp);
    const share = shareOut(pieces);
    for (const piece of pieces)
        piece.seconds = share(piece);
    return { pieces, totals: addUp(pieces) };
}


/***/ }),

/***/ 4362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZZ: () => (/* binding */ splitChange),
/* harmony export */   lO: () => (/* binding */ findCause),
/* harmony export */   zA: () => (/* binding */ imageSlowdown)
/* harmony export */ });
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5933);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6533);
/* harmony import */ var _measures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7676);
// Splits the difference between two measures into more calls, slower calls, more sleep and other code.




function findCalls({ callCounts, callSeconds }, operation) {
    return { count: callCounts.get(operation) ?? 0, seconds: callSeconds.get(operation) ?? 0 };
}
function byOperation(before, after) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...before.callCounts.keys(), ...after.callCounts.keys()]).map((operation) => {
        const [was, is] = [findCalls(before, operation), findCalls(after, operation)];
        const more = is.count - was.count;
        // Added calls at what they cost now, and removed ones at what they cost then.
        const fromCount = more === 0 ? 0 : more * (more > 0 ? is.seconds / is.count : was.seconds / was.count);
        return { operation, was, is, fromCount, fromSpeed: is.seconds - was.seconds - fromCount };
    });
}
/** How much longer the builds and pulls took, but for those that are new. */
function imageSlowdown(before, after) {
    const ofImages = byOperation(before, after).filter(({ operation }) => (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'builds', 'pulls', 'transfers'));
    // A pull or a build may also be inside another call.
    const sumImages = ({ works }) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(works, ([{ cause }, seconds]) => (cause === 'pull' || cause === 'build' ? seconds : 0));
    const inside = after.builds > before.builds ? 0 : sumImages(after) - sumImages(before);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)([(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(ofImages, ({ fromSpeed }) => fromSpeed), inside], 1, Math.abs)[0] ?? 0;
}
function splitChange(before, after) {
    const operations = byOperation(before, after);
    const sleep = after.sleep - before.sleep;
    return {
        calls: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(operations, ({ fromCount }) => fromCount),
        'call-speed': (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(operations, ({ fromSpeed }) => fromSpeed),
        sleep,
        'test-code': after.cost - before.cost - (after.docker - before.docker) - sleep,
    };
}
function countChange(noun, was, is, word) {
    return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(Math.round(is), noun)}, ${word} ${Math.round(was)}`;
}
function explain(cause, before, after, sign, word) {
    const [more, slower] = sign > 0 ? ['more', 'slower'] : ['fewer', 'faster'];
    if (cause === 'test-code')
        return `${slower} code outside docker and sleep`;
    if (cause === 'sleep') {
        const [bigger, smaller] = sign > 0 ? [after, before] : [before, after];
        const change = Math.abs(after.sleep - before.sleep);
        const gain = ([caller, seconds]) => seconds - (smaller.fixedSleeps.get(caller) ?? 0);
        const [line] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)(bigger.fixedSleeps, 1, gain);
        const what = `${sign > 0 ? 'more' : 'less'} sleep`;
        if (line?.[0] && gain(line) > change / 2)
            return `${what}: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(gain(line))} at ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(line[0])}`;
        const isPolling = (0,_measures_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedSleepSeconds */ .xc)(bigger) - (0,_measures_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedSleepSeconds */ .xc)(smaller) < change / 2;
        return `${what}: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(change)}${isPolling ? ' in polls' : ''}`;
    }
    const key = cause === 'calls' ? 'fromCount' : 'fromSpeed';
    const [main] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)(byOperation(before, after), 1, (operation) => sign * operation[key]);
    if (!main)
        return `${more} calls`;
    const { operation, was, is } = main;
    if (cause === 'calls')
        return `${more} calls: ${countChange(`${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(operation)} call`, was.count, is.count, word)}`;
    return `${slower} calls: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(operation)} takes ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(is.seconds / (is.count || 1))}, ${word} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(was.seconds / (was.count || 1))}`;
}
/** Names the work that has most of a change, where that says more than its call does. */
function explainByWork(before, after, sign, word) {
    const gain = (work) => sign * ((after.works.get(work) ?? 0) - (before.works.get(work) ?? 0));
    const [main] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)((sign > 0 ? after : before).works.keys(), 1, gain);
    const isNamed = [...before.items, ...after.items].some(({ work, at }) => work === main && at !== undefined);
    if (!main || !isNamed || main.cause === 'sleep' || gain(main) <= Math.abs(after.cost - before.cost) / 2)
        return undefined;
    const [is = '', was = ''] = [after, before].map(({ works }) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(works.get(main) ?? 0));
    return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .lowerFirst */ .oZ)(main.title)}: ${is}, ${word} ${was}`;
}
/** `sign` is 1 for slower and -1 for faster, and `word` stands before the figure of `before`. */
function findCause(before, after, sign, word = 'was') {
    if (after.hasGap)
        return { cause: 'test-code', explanation: 'cause unknown: its calls or sleeps were not measured' };
    const split = splitChange(before, after);
    const change = Math.abs(after.cost - before.cost);
    const isMostlySleep = sign * ((0,_measures_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedSleepSeconds */ .xc)(after) - (0,_measures_js__WEBPACK_IMPORTED_MODULE_1__/* .fixedSleepSeconds */ .xc)(before)) > change * 0.9;
    const bigger = sign > 0 ? after : before;
    // A boot brings its poll's sleeps with it, so it comes before them.
    for (const key of ['boots', 'builds']) {
        const extra = sign * (after[key] - before[key]);
        // One boot more than a hundred does not explain twice the time.
        if (extra <= 0 || isMostlySleep || (extra / bigger[key]) * bigger.cost < change / 2)
            continue;
        const counts = countChange(key === 'boots' ? 'container boot' : 'build', before[key], after[key], word);
        return { cause: 'calls', explanation: `${sign > 0 ? 'more' : 'fewer'} calls: ${counts}` };
    }
    const [cause = 'test-code'] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)(Object.keys(split), 1, (candidate) => sign * split[candidate]);
    const byWork = isMostlySleep ? undefined : explainByWork(before, after, sign, word);
    return { cause, explanation: byWork ?? explain(cause, before, after, sign, word) };
}


/***/ }),

/***/ 7790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ findComparable)
});

// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/analysis/totals.js
var totals = __webpack_require__(1254);
// EXTERNAL MODULE: ./build/js/model/identity.js
var identity = __webpack_require__(1052);
;// CONCATENATED MODULE: ./build/js/analysis/compare/namesakes.js
// Says which test of one profile is which of another, also where several have one name.



function groupByName({ tests, runs }) {
    const placeOfRun = new Map(runs.map(({ id }, index) => [id, index]));
    const runOf = ({ run_id }) => placeOfRun.get(run_id) ?? 0;
    const byName = (0,collections/* groupBy */.$z)((0,identity/* listTests */.kq)(tests).map(collections/* lastOf */.g1), ({ name }) => name);
    for (const named of byName.values()) {
        named.sort((a, b) => runOf(a) - runOf(b) || (a.occurrence ?? 0) - (b.occurrence ?? 0));
    }
    return byName;
}
/** Variants are of no use where a profile has none, or where they differ as those of two legs do. */
function haveCommonVariants(sides) {
    const isEverywhere = ({ variant }) => sides.every((side) => side.some((other) => other.variant === variant));
    return (sides.every((side) => side.every(({ variant }) => variant !== undefined)) && (sides[0] ?? []).some(isEverywhere));
}
/** Tests on different workers start in no fixed order. They are paired by duration, which cannot invent a change. */
function labelInOrder(sides, prefix, labels) {
    const areNumbered = sides.some((side) => side.length > 1);
    const haveRaced = sides.some((side) => (0,collections/* unique */.Am)(side.map(({ worker }) => worker)).length > 1);
    for (const side of sides) {
        const ordered = haveRaced ? side.toSorted((a, b) => ((0,totals/* elapsedSeconds */.us)(a) ?? 0) - ((0,totals/* elapsedSeconds */.us)(b) ?? 0)) : side;
        for (const [index, entry] of ordered.entries()) {
            labels.set(entry, areNumbered ? `${prefix} #${index + 1}`.trim() : prefix);
        }
    }
}
function labelNamesakes(sides, labels) {
    const byVariant = haveCommonVariants(sides);
    const grouped = sides.map((side) => (0,collections/* groupBy */.$z)(side, ({ variant = '' }) => (byVariant ? variant : '')));
    for (const variant of (0,collections/* unique */.Am)(grouped.flatMap((side) => [...side.keys()]))) {
        const ofVariant = grouped.map((side) => side.get(variant) ?? []);
        labelInOrder(ofVariant, variant, labels);
    }
}
function pairTests(profiles) {
    const named = new Map(profiles.map((profile) => [profile, groupByName(profile)]));
    const all = [...named.values()];
    const shared = all.flatMap((byName) => [...byName].filter(([, tests]) => tests.length > 1).map(([name]) => name));
    const labels = new Map();
    for (const name of (0,collections/* unique */.Am)(shared)) {
        const sides = all.map((byName) => byName.get(name)).filter((side) => side !== undefined);
        labelNamesakes(sides, labels);
    }
    const pair = (entry) => ({ entry, label: labels.get(entry) ?? '' });
    return new Map([...named].map(([profile, byName]) => [profile, [...byName.values()].flat().map(pair)]));
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/comparable.js
// Profiles made with different recorders are compared only on what all of them measured.




function isImported(profile) {
    return profile.tests.length > 0 && profile.tests.every((test) => test.run_id === undefined && !(0,totals/* isTimed */._Y)(test));
}
function namesWhere(profiles, holds) {
    return new Set(profiles.flatMap((profile) => (0,model_profile/* listEntries */.fi)(profile).filter(holds)).map(({ name }) => name));
}
function sawNoClient(profile) {
    return (Boolean(profile.runs[0]?.unexplained_containers) &&
        (0,model_profile/* listEntries */.fi)(profile).every((entry) => (0,model_profile/* listActivities */.s3)(entry, 'call').length === 0));
}
function findComparable(profiles) {
    const imported = profiles.filter(isImported);
    const recorded = profiles.filter((profile) => !isImported(profile));
    const legacyOnly = imported.length > 0 && recorded.length > 0;
    const isEverywhere = (0,collections/* memoize */.Bj)((name) => recorded.every(({ runs }) => runs[0]?.recorders.includes(name) ?? true));
    const allCouldSee = ({ seen_by }) => seen_by?.some(isEverywhere) ?? true;
    const seenByLegacy = new Set(imported.flatMap(({ tests }) => tests.flatMap((test) => (0,model_profile/* listActivities */.s3)(test, 'call').map(({ operation }) => `${operation} ${test.name}`))));
    const noCalls = profiles.some(sawNoClient);
    // An entry that was bypassed and has calls is still compared on them: the container may have been another job's.
    const unseen = namesWhere(profiles, (entry) => entry.measured.call === 'bypassed' && (0,model_profile/* listActivities */.s3)(entry, 'call').length === 0);
    const concurrent = namesWhere(profiles, ({ measured }) => Object.values(measured).some((gap) => gap === 'concurrent' || gap === 'unplaced'));
    const byClock = profiles.every(({ runs }) => typeof runs[0]?.elapsed_s === 'number');
    const isAlike = new Set(profiles.map(({ runs: [run] }) => String([run?.recorders, run?.watched]))).size === 1;
    const sleeps = profiles.every(({ tests }) => tests.length === 0 || tests.some((test) => test.measured.sleep));
    const wholeOnly = new Set(profiles.map(({ tests }) => tests.length === 0)).size > 1;
    const inBody = ({ phase = 'call' }) => phase === 'call';
    return {
        tests: pairTests(profiles),
        timed: profiles.every(({ tests }) => tests.some(totals/* isTimed */._Y)),
        wholeOnly,
        sleeps,
        legacyOnly,
        byClock,
        // The first release watched for no pull or build, and took some calls for streams.
        hotSpots: byClock && isAlike && !legacyOnly && profiles.every(({ runs }) => runs[0]?.watched),
        programs: profiles.every(({ runs }) => runs[0]?.machine),
        keepsCall: (call, entry) => {
            if (call.stream || noCalls || unseen.has(entry.name))
                return false;
            if (legacyOnly)
                return entry.role === 'test' && inBody(call) && seenByLegacy.has(`${call.operation} ${entry.name}`);
            return allCouldSee(call);
        },
        // A legacy file also has the standard library's polling, with an empty caller.
        keepsSleep: (sleep) => sleeps && (legacyOnly ? inBody(sleep) && sleep.caller?.path !== '' : allCouldSee(sleep)),
        hasGap: ({ name }) => noCalls || unseen.has(name) || concurrent.has(name),
    };
}


/***/ }),

/***/ 7858:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X1: () => (/* binding */ sumSeconds),
/* harmony export */   Z8: () => (/* binding */ explainWork),
/* harmony export */   _u: () => (/* binding */ differsInCount)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5190);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6573);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6533);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2360);
// Says how one work differs between two runs: in how often it was done or how long it took, and in which part of it.





const sumSeconds = (items) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(items, ({ seconds }) => seconds);
/** The value of a property that has the most of a change, and whether that is over half of it. */
function findMain(more, less, read) {
    const others = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(less, read);
    const gains = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(more, read)].map(([value, own]) => ({
        value,
        gain: sumSeconds(own) - sumSeconds(others.get(value) ?? []),
    }));
    const [main] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .largest */ .nQ)(gains.filter(({ value }) => value !== undefined), 1, ({ gain }) => gain);
    return { value: main?.value, isMost: (main?.gain ?? 0) > Math.abs(sumSeconds(more) - sumSeconds(less)) / 2 };
}
/** Whether over half of the change comes from how often the work was done. */
function differsInCount({ before, after }) {
    const [was, is] = [(0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .countOccasions */ .i)(before), (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .countOccasions */ .i)(after)];
    const each = is > was ? sumSeconds(after) / is : sumSeconds(before) / was;
    return is !== was && Math.abs(is - was) * each > Math.abs(sumSeconds(after) - sumSeconds(before)) / 2;
}
function describeFigures(sides, joiner) {
    const [was, is] = [(0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .countOccasions */ .i)(sides.before), (0,_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .countOccasions */ .i)(sides.after)];
    const [before, after] = [sumSeconds(sides.before), sumSeconds(sides.after)];
    if (sides.before.length === 0)
        return joiner === 'was' ? `new, ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(after)}` : 'only here';
    if (sides.after.length === 0)
        return joiner === 'was' ? 'gone' : 'only in the other';
    if (was > 0 && is > 0 && differsInCount(sides))
        return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralize */ .td)(is, 'time')}, ${joiner} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(was)}`;
    if (is < 2 || was === 0)
        return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(after)}, ${joiner} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(before)}`;
    return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(after / is)} each, ${joiner} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(before / was)} (${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralize */ .td)(is, 'time')})`;
}
/** A detail adds nothing if its work is named after it. */
function isNews(detail, { title }) {
    return !title.includes(/`[^`]*`/.exec(detail)?.[0] ?? detail);
}
/** An average over all tests would hide the one that has most of a change in their own code. */
function narrowToTest(work, sides, change) {
    const [more, less] = change < 0 ? [sides.before, sides.after] : [sides.after, sides.before];
    const nameTest = ({ entry }) => (entry?.role === 'test' ? entry.name : undefined);
    const { value, isMost } = findMain(more, less, nameTest);
    if (!work.isOwnCode || !isMost || value === undefined)
        return [work, sides];
    const select = (items) => items.filter((item) => nameTest(item) === value).map((item) => ({ ...item, detail: undefined }));
    return [
        { ...work, title: `The code of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(value)}` },
        { before: select(sides.before), after: select(sides.after) },
    ];
}
function explainWork(whole, all, change, joiner) {
    const [work, sides] = narrowToTest(whole, all, change);
    const [more, less] = change < 0 ? [sides.before, sides.after] : [sides.after, sides.before];
    const detail = findMain(more, less, (item) => item.detail);
    const within = findMain(more, less, (item) => item.within);
    const isByCount = sides.before.length > 0 && sides.after.length > 0 && differsInCount(sides);
    const mostly = detail.isMost && !isByCount ? detail.value : undefined;
    const parts = [
        mostly !== undefined && isNews(mostly, work) && `mostly ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lowerFirst */ .oZ)(mostly)}`,
        within.isMost && !isByCount && isNews(within.value ?? '', work) && `in ${within.value ?? ''}`,
    ].filter(Boolean);
    // More occasions are mended where they are made, and not in a program of theirs.
    const placed = more.filter((item) => isByCount && work.isEngines ? !item.detail : !mostly || item.detail === mostly);
    const place = (items) => findMain(items, less, ({ location }) => (0,_model_location_js__WEBPACK_IMPORTED_MODULE_3__/* .formatLocation */ .j$)(location)).value;
    return {
        what: work.title,
        explanation: [describeFigures(sides, joiner), parts.join(' ')].filter(Boolean).join(', '),
        location: place(placed) ?? place(more),
        change_s: (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .roundToMilli */ .ZT)(change),
    };
}


/***/ }),

/***/ 7511:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ splitGap)
});

// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/js/analysis/compare/explain.js
var explain = __webpack_require__(7858);
// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/analysis/breakdown.js
var breakdown = __webpack_require__(3562);
// EXTERNAL MODULE: ./build/js/analysis/findings/forecast.js
var findings_forecast = __webpack_require__(5551);
// EXTERNAL MODULE: ./build/js/analysis/schedule/scaling.js
var scaling = __webpack_require__(4734);
;// CONCATENATED MODULE: ./build/js/analysis/compare/workers.js
// Tells fewer workers from slower work. The schedule says what the run with fewer would gain from the other's workers.






function countWorkers({ profile }) {
    const elapsed = profile.runs[0]?.elapsed_s;
    return (typeof elapsed === 'number' && (0,breakdown/* computeBreakdown */.D)((0,model_profile/* listEntries */.fi)(profile), elapsed).workers) || 0;
}
/** The other's workers come with its cores. */
function withCoresOf(other, own, schedule) {
    const [cores, otherCores] = [own, other].map(({ patterns }) => patterns.run?.machine?.cores);
    const { measureCpu } = schedule;
    if (!measureCpu || !cores || !otherCores || otherCores <= cores)
        return schedule;
    return { ...schedule, measureCpu: (stretch) => (measureCpu(stretch) * cores) / otherCores };
}
/** The gain is taken from the items that the workers would share, in proportion. */
function giveWorkers(few, many, count) {
    const { patterns, lives, items } = few;
    const forecast = new findings_forecast/* Forecast */.A(patterns, lives, patterns.run?.elapsed_s ?? 0);
    const schedule = withCoresOf(many, few, forecast.schedule);
    const launches = (0,intervals/* toIntervals */.UC)(patterns.run?.runner_periods ?? []);
    const scalable = (0,scaling/* listScalable */.EM)(schedule);
    const ownTimes = scalable.flatMap(({ batches }) => batches.flat()).flatMap((0,scaling/* makeOwnTimeFinder */.UR)(scalable));
    const ways = [
        { shared: ownTimes, edited: (0,scaling/* workers */.EH)(count, launches).apply(schedule) },
        { shared: launches, edited: (0,scaling/* launchesAtOnce */.cS)(count, launches).apply(schedule) },
    ];
    const sized = ways.map(({ shared, edited }) => ({ shared, gain: forecast.elapsed - forecast.predict(edited) }));
    const [best] = (0,collections/* largest */.nQ)(sized, 1, ({ gain }) => gain);
    if (!best || best.gain <= 0 || !forecast.isTrusted)
        return { items, gain: 0 };
    const index = new intervals/* IntervalIndex */._K(best.shared);
    const isShared = ({ at, entry }) => at === undefined ? entry?.role === 'test' : index.at(at).length > 0;
    const whole = (0,collections/* sumBy */.xu)(items.filter(isShared), ({ share }) => share);
    const gain = Math.min(best.gain, whole);
    const shrink = (item) => ({ ...item, share: item.share * (1 - gain / (whole || 1)) });
    return { items: items.map((item) => (isShared(item) ? shrink(item) : item)), gain };
}
function equaliseWorkers(before, after) {
    const counts = { before: countWorkers(before), after: countWorkers(after) };
    const items = { before: before.items, after: after.items };
    if (counts.before === counts.after || Math.min(counts.before, counts.after) === 0)
        return { items, gain: 0, counts };
    if (counts.after < counts.before) {
        const given = giveWorkers(after, before, counts.before);
        return { items: { ...items, after: given.items }, gain: given.gain, counts };
    }
    const given = giveWorkers(before, after, counts.after);
    return { items: { ...items, before: given.items }, gain: -given.gain, counts };
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/gap.js
// The difference between two runs, as a few rows that add up to it.





const MOST_ROWS = 5;
/** A row is at least this share of all that differs, and at least this long. */
const SMALLEST = { share: 0.04, seconds: 0.1 };
const sumShares = (items) => (0,collections/* sumBy */.xu)(items, ({ share }) => share);
/** Takes the tests that the other run does not have out of the items, since there is nothing to compare them with. */
function separateOwnTests(items, other) {
    const known = new Set(other.profile.tests.filter(({ outcome }) => outcome !== 'skipped').map(({ name }) => name));
    const isOwn = (entry) => known.size > 0 && entry?.role === 'test' && entry.outcome !== 'skipped' && !known.has(entry.name);
    const groups = (0,collections/* groupBy */.$z)(items, ({ entry }) => isOwn(entry));
    const own = groups.get(true) ?? [];
    const count = (0,collections/* unique */.Am)(own.map(({ entry }) => entry?.name)).length;
    return { common: groups.get(false) ?? [], count, seconds: sumShares(own) };
}
function listRows(before, after, joiner) {
    const { items, gain, counts } = equaliseWorkers(before, after);
    const [was, is] = [separateOwnTests(items.before, after), separateOwnTests(items.after, before)];
    const [wasByWork, isByWork] = [(0,collections/* groupBy */.$z)(was.common, ({ work }) => work), (0,collections/* groupBy */.$z)(is.common, ({ work }) => work)];
    const ofWorks = (0,collections/* unique */.Am)([...isByWork.keys(), ...wasByWork.keys()]).map((work) => {
        const sides = { before: wasByWork.get(work) ?? [], after: isByWork.get(work) ?? [] };
        return { work, sides, change: sumShares(sides.after) - sumShares(sides.before) };
    });
    const workers = `${(0,model_text/* formatNumber */.ZV)(counts.after)}, ${joiner} ${(0,model_text/* formatNumber */.ZV)(counts.before)}`;
    const tests = `${(0,model_text/* formatNumber */.ZV)(is.count)} only here, ${(0,model_text/* formatNumber */.ZV)(was.count)} only in the other`;
    return [
        { what: 'Tests at once', explanation: workers, change_s: (0,intervals/* roundToMilli */.ZT)(gain) },
        { what: 'Other tests', explanation: tests, change_s: (0,intervals/* roundToMilli */.ZT)(is.seconds - was.seconds) },
        ...(0,collections/* largest */.nQ)(ofWorks, MOST_ROWS, ({ change }) => Math.abs(change)).map(({ work, sides, change }) => (0,explain/* explainWork */.Z8)(work, sides, change, joiner)),
    ];
}
/** The rows add up to `gap`, which is by how much `after` took longer. They are largest first, but for the last. */
function splitGap(before, after, gap, joiner) {
    const measure = ({ change_s }) => Math.abs(change_s);
    const all = listRows(before, after, joiner);
    const least = Math.max(SMALLEST.seconds, (0,collections/* sumBy */.xu)(all, measure) * SMALLEST.share);
    const rows = (0,collections/* largest */.nQ)(all, MOST_ROWS, measure).filter((row) => measure(row) >= least);
    const rest = (0,intervals/* roundToMilli */.ZT)(gap - (0,collections/* sumBy */.xu)(rows, ({ change_s }) => change_s));
    return rest === 0 ? rows : [...rows, { what: 'All else', explanation: '', change_s: rest }];
}


/***/ }),

/***/ 2360:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ makeLedger),
/* harmony export */   i: () => (/* binding */ countOccasions)
/* harmony export */ });
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5190);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7349);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6533);
/* harmony import */ var _causes_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7842);
/* harmony import */ var _hot_spots_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3095);
/* harmony import */ var _hot_spots_labels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6410);
/* harmony import */ var _lives_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9446);
/* harmony import */ var _patterns_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5005);
/* harmony import */ var _patterns_sequences_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2695);
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1254);
// All the time of a run, as items that each belong to one work. They come from its hot spots where all the compared
// profiles have those, and otherwise from its calls and sleeps.












/** A poll sleeps longer on a slower machine, so only the other sleeps are sure to stay the same. */
function listFixedSleeps({ fixedSleeps }) {
    return new Set(fixedSleeps.map(({ activity }) => activity));
}
function findWhole({ cause, life, activity, start, end }) {
    const { started_s = Infinity, entrypoint_s = 0 } = life?.container ?? {};
    const sinceStart = (start + end) / 2 - started_s;
    if (cause === 'startup' && sinceStart > 0 && sinceStart < entrypoint_s)
        return 'its entrypoint';
    return activity?.fixture && `the fixture ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(activity.fixture)}`;
}
function describePart(part, works, fixed) {
    const { cause, label, life, activity, entry, start, end } = part;
    const work = works.ofPart(part);
    const isStage = cause === 'startup' || cause === 'shutdown';
    // A program of a start is no start of its own.
    const stage = life ?? (label.program ? undefined : label.occasion);
    return {
        work,
        // A test that ran inside a call has no time but this.
        entry: label.test?.role === 'test' && !label.test.spans ? label.test : entry,
        seconds: (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_9__/* .intervalLength */ .sp)(part),
        share: part.seconds,
        at: (start + end) / 2,
        occasion: isStage ? stage : label.occasion,
        times: label.times,
        detail: label.isSpecific || cause === 'pull' ? label.what : undefined,
        within: findWhole(part),
        location: label.location,
        isAsleep: label.program?.kind === 'sleep' || fixed.has(activity),
    };
}
/** The part of each test's time that its items leave. */
function listOwnCode(entries, items, works) {
    const itemsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(items, ({ entry }) => entry);
    return entries.flatMap((entry) => {
        const seconds = ((0,_totals_js__WEBPACK_IMPORTED_MODULE_7__/* .elapsedSeconds */ .us)(entry) ?? 0) - (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .sumBy */ .xu)(itemsOf.get(entry) ?? [], (item) => item.seconds);
        const detail = entry.role === 'test' ? (0,_hot_spots_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .labelTest */ .VS)(entry, true).what : `The code of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(entry.name)}`;
        const item = { work: works.ownCode, entry, seconds, share: 0, detail, location: (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_11__/* .locateEntry */ .j7)(entry) };
        return seconds > 0 ? item : [];
    });
}
function listHotItems({ profile, patterns, lives }, comparable, works) {
    const { pieces } = (0,_causes_index_js__WEBPACK_IMPORTED_MODULE_1__/* .findCauses */ .i)(patterns, lives, patterns.run?.elapsed_s ?? 0);
    const fixed = listFixedSleeps(patterns);
    const programs = comparable.programs ? profile.programs : [];
    const items = (0,_hot_spots_index_js__WEBPACK_IMPORTED_MODULE_2__/* .findParts */ .ae)(pieces, { patterns, lives, programs }).map((part) => describePart(part, works, fixed));
    const unplaced = profile.tests.filter(({ spans }) => !spans);
    return items.concat(listOwnCode(unplaced, items, works));
}
function findCallWork(call, works) {
    const { operation } = call;
    if ((0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'builds'))
        return works.ofCause('build', undefined, { isCached: true });
    if ((0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'pulls', 'transfers'))
        return works.ofCause('pull', undefined, { isCached: true });
    return works.ofCall((0,_model_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(`docker ${operation}`), undefined, (0,_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_6__/* .isBoot */ .p)(call) ? 'startup' : 'commands');
}
function listPlainItems({ profile, patterns }, comparable, works) {
    const fixed = listFixedSleeps(patterns);
    const entries = (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_11__/* .listEntries */ .fi)(profile);
    const waits = entries.flatMap((entry) => {
        const describe = (activity, work) => ({
            work,
            entry,
            seconds: activity.duration_s,
            share: 0,
            occasion: activity,
            within: activity.fixture && `the fixture ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(activity.fixture)}`,
            location: activity.kind === 'sleep' ? activity.caller : (0,_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_6__/* .findOwnLine */ .es)(activity),
            isAsleep: fixed.has(activity),
        });
        const calls = (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_11__/* .listActivities */ .s3)(entry, 'call').filter((call) => comparable.keepsCall(call, entry));
        const sleeps = (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_11__/* .listActivities */ .s3)(entry, 'sleep').filter(comparable.keepsSleep);
        return [
            ...calls.map((call) => describe(call, findCallWork(call, works))),
            ...sleeps.map((sleep) => describe(sleep, works.ofSleep(sleep.caller?.path))),
        ];
    });
    if (!comparable.byClock)
        for (const item of waits)
            item.share = item.seconds;
    const items = waits.concat(comparable.timed ? listOwnCode(entries, waits, works) : []);
    if (!comparable.byClock)
        return items;
    // Nothing says which of these ran side by side, so all shrink alike until they fit the clock.
    const elapsed = profile.runs[0]?.elapsed_s ?? 0;
    const sum = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .sumBy */ .xu)(items, ({ seconds }) => seconds);
    for (const item of items)
        item.share = item.seconds * Math.min(1, elapsed / (sum || 1));
    const rest = Math.max(0, elapsed - sum);
    return [...items, { work: works.rest, entry: undefined, seconds: rest, share: rest }];
}
function makeLedger(profile, comparable, works) {
    const patterns = new _patterns_index_js__WEBPACK_IMPORTED_MODULE_5__/* .Patterns */ .g(profile);
    const recorded = { profile, patterns, lives: patterns.sawContainers ? (0,_lives_index_js__WEBPACK_IMPORTED_MODULE_4__/* .findLives */ .N)(patterns) : [] };
    const items = comparable.hotSpots
        ? listHotItems(recorded, comparable, works)
        : listPlainItems(recorded, comparable, works);
    return { ...recorded, items };
}
function countOccasions(items) {
    const occasions = new Map(items.map(({ occasion, times = 1 }) => [occasion, times]));
    occasions.delete(undefined);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .sumBy */ .xu)(occasions.values(), Number);
}


/***/ }),

/***/ 6280:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ listMachineDifferences),
/* harmony export */   p: () => (/* binding */ blameMachine)
/* harmony export */ });
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5933);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(635);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7349);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6533);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7858);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2360);
// How two machines differ, and how much of a slowdown is theirs. A machine is blamed only on evidence.







/** A smaller ratio is the usual noise. */
const NOTICEABLE = 1.2;
const FEWEST_WITNESSES = 3;
const SHORTEST_WITNESS_S = 0.1;
const SHORTAGES = [
    { key: 'short_of_cpu_s', of: 'CPU', share: 0.2 },
    { key: 'short_of_disk_s', of: 'disk', share: 0.1 },
];
const FACTS = {
    cpu_model: ['CPU', _model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD],
    cores: ['cores', String],
    memory_bytes: ['memory', (bytes) => `${Math.round(Number(bytes) / 2 ** 30)} GiB`],
    engine_version: ['engine', _model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD],
    storage_driver: ['storage driver', _model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD],
};
function describeFact(key, before, after, joiner) {
    const [label, format] = FACTS[key];
    const [was, is] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapDefined */ .Gt)([before, after], (run) => run?.machine?.[key] ?? undefined)
        .map(String)
        .map(format);
    return is === undefined || is === was ? undefined : `${label} ${is}, ${joiner} ${was ?? ''}`;
}
/** `sign` is 1 where `after` was shorter of something than `before`, and -1 where it had more. */
function listShortages(before, after, joiner) {
    if (!before?.machine || !after?.machine)
        return [];
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapDefined */ .Gt)(SHORTAGES, ({ key, of, share }) => {
        const [was = 0, is = 0] = [before, after].map((run) => (run.elapsed_s ? (run[key] ?? 0) / run.elapsed_s : 0));
        const words = `short of ${of} for ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPercent */ .l9)(is)} of the run, ${joiner} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPercent */ .l9)(was)}`;
        return Math.abs(is - was) >= share ? { words, sign: Math.sign(is - was) } : undefined;
    });
}
/** Each is a phrase about `after`, as in "cores 2, against 8". */
function listMachineDifferences(before, after, joiner) {
    const facts = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapDefined */ .Gt)(Object.keys(FACTS), (key) => describeFact(key, before, after, joiner));
    return [...facts, ...listShortages(before, after, joiner).map(({ words }) => words)];
}
/** What the engine does by itself, whatever is in the image: its answers, its removals, and a container's network. */
function timeEngine({ profile }) {
    const calls = (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_6__/* .listEntries */ .fi)(profile)
        .flatMap((entry) => (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_6__/* .listActivities */ .s3)(entry, 'call'))
        .filter((call) => !call.stream && !call.follows && !(0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(call))
        .filter(({ operation }) => (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'looks', 'removes') && !(0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(operation, 'stops', 'may-stop'))
        .map(({ operation, duration_s }) => ({ kind: operation, seconds: duration_s }));
    // A compose service may be kept waiting between its creation and its start.
    const starts = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapDefined */ .Gt)(profile.containers, ({ created_s, started_s, service }) => started_s === undefined || service !== undefined ? undefined : { kind: '', seconds: started_s - created_s });
    const byKind = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)([...calls, ...starts], ({ kind }) => kind);
    return new Map([...byKind].map(([kind, own]) => [kind, own.map(({ seconds }) => seconds)]));
}
/** Of two ratios in the middle, the one nearer to 1 counts, so that one kind of work alone proves nothing. */
function findTypical(ratios) {
    const sorted = ratios.toSorted((a, b) => a - b);
    const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .largest */ .nQ)(middle, 1, (ratio) => -Math.abs(Math.log(ratio)))[0] ?? 1;
}
function compareEngines(before, after) {
    const earlier = timeEngine(before);
    const ratios = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapDefined */ .Gt)([...timeEngine(after)], ([kind, times]) => {
        const others = earlier.get(kind) ?? [];
        const isWitness = Math.min(times.length, others.length) >= FEWEST_WITNESSES && (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .median */ .JZ)(others) > 0;
        return isWitness ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .median */ .JZ)(times) / (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .median */ .JZ)(others) : undefined;
    });
    return findTypical(ratios);
}
/** How much longer a typical work took. A change of the suite slows one work, however many tests that is in. */
function compareWorks(before, after) {
    const groupAwake = ({ items }) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(items.filter(({ isAsleep, work }) => !isAsleep && work.cause !== 'idle'), ({ work }) => work);
    const earlier = groupAwake(before);
    const ratios = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .mapDefined */ .Gt)([...groupAwake(after)], ([work, items]) => {
        const others = earlier.get(work) ?? [];
        const [was, is] = [others, items].map((own) => (0,_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .sumSeconds */ .X1)(own) / ((0,_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .countOccasions */ .i)(own) || 1));
        return (0,_explain_js__WEBPACK_IMPORTED_MODULE_2__/* .sumSeconds */ .X1)(others) >= SHORTEST_WITNESS_S && was && is ? is / was : undefined;
    });
    return ratios.length >= FEWEST_WITNESSES ? findTypical(ratios) : 1;
}
const NO_BLAME = { factor: 1, evidence: undefined };
function blameAgainst(before, after) {
    const runs = [before.patterns.run, after.patterns.run];
    const explain = (factor) => describeFact('cpu_model', ...runs, 'was') ??
        listShortages(...runs, 'was').find(({ sign }) => sign === Math.sign(factor - 1))?.words;
    const [engine, general] = [compareEngines(before, after), compareWorks(before, after)];
    const candidates = [
        { factor: engine, evidence: explain(engine) ?? `the engine's own work took ${engine.toFixed(1)}x as long` },
        { factor: general, evidence: explain(general) },
    ].filter(({ evidence }) => evidence !== undefined);
    const measure = ({ factor }) => Math.abs(Math.log(factor));
    return ((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .largest */ .nQ)(candidates, 1, measure).find((blame) => blame.factor > 0 && measure(blame) >= Math.log(NOTICEABLE)) ??
        NO_BLAME);
}
/** The blame against the baseline in the middle. */
function blameMachine(baselines, after) {
    const all = baselines.map((before) => blameAgainst(before, after)).sort((a, b) => a.factor - b.factor);
    return all[all.length >> 1] ?? NO_BLAME;
}


/***/ }),

/***/ 7676:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HO: () => (/* binding */ WHOLE_SUITE),
/* harmony export */   Xu: () => (/* binding */ scaleMeasure),
/* harmony export */   f7: () => (/* binding */ addMeasures),
/* harmony export */   xc: () => (/* binding */ fixedSleepSeconds),
/* harmony export */   yC: () => (/* binding */ measureProfile)
/* harmony export */ });
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5933);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(635);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6573);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7349);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9525);
/* harmony import */ var _patterns_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5005);
/* harmony import */ var _patterns_sequences_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2695);
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1254);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7858);
// Each test and fixture of a profile, as the numbers that are compared.










const WHOLE_SUITE = 'all tests together';
const FIGURES = ['cost', 'docker', 'sleep', 'boots', 'builds'];
const TABLES = ['callCounts', 'callSeconds', 'fixedSleeps', 'works', 'asleep'];
function mapValues(map, change) {
    return new Map([...map].map(([key, value]) => [key, change(value)]));
}
function sumByWork(items) {
    return mapValues((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(items, ({ work }) => work), _explain_js__WEBPACK_IMPORTED_MODULE_6__/* .sumSeconds */ .X1);
}
/** Of what went on outside every entry, only the suite's own programs are judged. The rest depends on caches. */
function isOwnProgram({ work, detail }) {
    return work.cause === 'other' && detail !== undefined && !work.isCached;
}
/** Returns what measures some entries of the profile together. */
function makeMeasurer(ledger, comparable) {
    const { profile, patterns } = ledger;
    const itemsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(ledger.items, ({ entry }) => entry);
    const stray = (itemsOf.get(undefined) ?? []).filter(isOwnProgram);
    const toSet = (all) => new Set(all.map(({ activity }) => activity));
    const fixed = toSet([...patterns.fixedSleeps, ...(0,_patterns_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findUntimedPatterns */ .x)(profile).fixedSleeps]);
    // The last probe stays, as it is all there is of a poll that needs no second try.
    const earlyProbes = toSet(patterns.polls.flatMap(({ probes }) => probes.slice(0, -1)));
    const seconds = (items) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sumBy */ .xu)(items, (item) => item.duration_s);
    return (name, kind, entries) => {
        const calls = entries.flatMap((one) => (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .listActivities */ .s3)(one, 'call').filter((call) => comparable.keepsCall(call, one)));
        const sleeps = entries.flatMap((one) => (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .listActivities */ .s3)(one, 'sleep')).filter(comparable.keepsSleep);
        const docker = seconds(calls);
        const sleep = seconds(sleeps);
        const count = (holds) => comparable.legacyOnly ? 0 : calls.filter((call) => holds(call) && !earlyProbes.has(call)).length;
        const byLine = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(sleeps.filter((one) => fixed.has(one)), ({ caller }) => (0,_model_location_js__WEBPACK_IMPORTED_MODULE_9__/* .formatLocation */ .j$)(caller) ?? '');
        const byOperation = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(calls, (call) => call.operation);
        const items = entries.flatMap((one) => itemsOf.get(one) ?? []).concat(name === _model_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .OUTSIDE_ANY_TEST */ .Qs ? stray : []);
        const setUps = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sumBy */ .xu)(kind === 'fixture' ? entries.flatMap(_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .listFixtureUses */ .wY) : [], (use) => use.setUps);
        return {
            name,
            kind,
            outcome: entries[0]?.outcome,
            cost: comparable.timed && kind !== 'other' && entries.some(_totals_js__WEBPACK_IMPORTED_MODULE_5__/* .isTimed */ ._Y)
                ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sumBy */ .xu)(entries, (one) => (0,_totals_js__WEBPACK_IMPORTED_MODULE_5__/* .elapsedSeconds */ .us)(one) ?? 0)
                : docker + sleep,
            callCounts: mapValues(byOperation, ({ length }) => length),
            callSeconds: mapValues(byOperation, seconds),
            docker,
            sleep,
            fixedSleeps: mapValues(byLine, seconds),
            works: sumByWork(items),
            asleep: sumByWork(items.filter(({ isAsleep }) => isAsleep)),
            items,
            ledger,
            boots: count(_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_4__/* .isBoot */ .p),
            builds: count((call) => (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(call.operation, 'builds') && !(0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(call)),
            hasGap: entries.some(comparable.hasGap),
            setUps: Math.max(1, setUps),
        };
    };
}
/** A retried test is its last attempt, and a skipped one is not there. Collection is left out: it depends on caches. */
function measureProfile(ledger, comparable) {
    const { profile } = ledger;
    const measure = makeMeasurer(ledger, comparable);
    const measures = new Map([[`outside  ${_model_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .OUTSIDE_ANY_TEST */ .Qs}`, measure(_model_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .OUTSIDE_ANY_TEST */ .Qs, 'other', [])]]);
    for (const { entry, label } of comparable.tests.get(profile) ?? []) {
        const name = label === '' ? entry.name : `${entry.name} (${label})`;
        if (entry.outcome !== 'skipped')
            measures.set(`test ${entry.name}\0${label}`, measure(name, 'test', [entry]));
    }
    const shared = profile.shared.filter((entry) => entry.role !== 'collection');
    // Scripts and packages stand in for tests that were not seen. They count as one, as in a profile that has no rows for them.
    const identify = (entry) => entry.role === 'file' && profile.tests.length === 0 ? { role: 'outside', name: _model_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .OUTSIDE_ANY_TEST */ .Qs } : entry;
    const keyOf = ({ role, scope = '', name }) => `${role} ${scope} ${name}`;
    for (const [key, entries] of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(shared, (entry) => keyOf(identify(entry)))) {
        const { name, role } = identify(entries[0]);
        measures.set(key, measure(name, role === 'fixture' ? 'fixture' : 'other', entries));
    }
    if (!comparable.wholeOnly)
        return measures;
    return new Map([[WHOLE_SUITE, { ...addMeasures([...measures.values()], WHOLE_SUITE), ledger }]]);
}
function fixedSleepSeconds(measure) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sumBy */ .xu)(measure.fixedSleeps.values(), Number);
}
/** As if it had been set up this often. */
function scaleMeasure(measure, setUps) {
    const scaled = addMeasures([measure], measure.name, (value) => (value * setUps) / measure.setUps);
    // Boots and builds are rounded up: of several workers, only the first may boot or build.
    return {
        ...measure,
        ...scaled,
        kind: measure.kind,
        boots: Math.ceil(scaled.boots),
        builds: Math.ceil(scaled.builds),
    };
}
function addMeasures(measures, name, scale = Number) {
    const figures = FIGURES.map((key) => [key, scale((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sumBy */ .xu)(measures, (one) => one[key]))]);
    const tables = TABLES.map((key) => {
        const rows = measures.flatMap((one) => [...one[key]]);
        const byLabel = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(rows, ([label]) => label);
        return [key, mapValues(byLabel, (own) => scale((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .sumBy */ .xu)(own, ([, amount]) => amount)))];
    });
    const items = measures.flatMap((one) => one.items);
    return { name, kind: 'suite', setUps: 1, items, ...Object.fromEntries([...figures, ...tables]) };
}


/***/ }),

/***/ 4472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ compareWith),
  u: () => (/* binding */ measureRun)
});

// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/analysis/one-run.js
var one_run = __webpack_require__(8861);
// EXTERNAL MODULE: ./build/js/analysis/compare/cause.js
var cause = __webpack_require__(4362);
// EXTERNAL MODULE: ./build/js/analysis/compare/comparable.js + 1 modules
var compare_comparable = __webpack_require__(7790);
// EXTERNAL MODULE: ./build/js/analysis/compare/gap.js + 1 modules
var gap = __webpack_require__(7511);
// EXTERNAL MODULE: ./build/js/analysis/compare/ledger.js
var ledger = __webpack_require__(2360);
// EXTERNAL MODULE: ./build/js/analysis/compare/machine.js
var machine = __webpack_require__(6280);
// EXTERNAL MODULE: ./build/js/analysis/compare/measures.js
var compare_measures = __webpack_require__(7676);
;// CONCATENATED MODULE: ./build/js/analysis/compare/noise.js
// What is not the change's fault: calls that vary on a busy machine, and work that only moved.


const FEWEST_REFERENCE_TESTS = 3;
/** Shorter tests vary by half from run to run. */
const SHORTEST_REFERENCE_TEST_S = 0.1;
/** Smaller changes are noise, and a thousand of them would excuse anything. */
const SMALLEST_MOVE_S = 0.2;
const MOVABLE = ['calls', 'sleep', 'test-code'];
/** By how many seconds the same calls of a typical test differ from its baseline's. It is 0 on a quiet machine. */
function estimateJitter(pairs) {
    const references = pairs.filter(({ presence, before }) => presence === 'both' && before.docker >= SHORTEST_REFERENCE_TEST_S);
    if (references.length < FEWEST_REFERENCE_TESTS)
        return 0;
    return (0,collections/* median */.JZ)(references.map(({ before, after }) => Math.abs((0,cause/* splitChange */.ZZ)(before, after)['call-speed'])));
}
function startsGained({ before, after }) {
    return after.boots + after.builds - before.boots - before.builds;
}
/** From where to where work may move. A test that is new or gone brings its own work, but for a shared container. */
function listRoutes(timed) {
    const isKeptTest = ({ presence, after }) => after.kind === 'test' && presence === 'both';
    const isShared = ({ after }) => after.kind !== 'test';
    const isEither = (pair) => isKeptTest(pair) || isShared(pair);
    // A container that is booted on first use is charged to whichever test comes first.
    const withItsBoot = [(pair) => startsGained(pair) < 0, (pair) => startsGained(pair) > 0];
    // Without timed tests, so is the work of every fixture.
    if (!timed)
        return [withItsBoot, [isEither, isEither]];
    return [withItsBoot, [isKeptTest, isShared], [isShared, isKeptTest]];
}
/** For each pair, the seconds of its change that are matched by the opposite change elsewhere. */
function findMovedSeconds(pairs, timed) {
    const moved = new Map();
    const unmatched = pairs.map((pair) => ({ pair, split: (0,cause/* splitChange */.ZZ)(pair.before, pair.after) }));
    for (const cause of MOVABLE) {
        for (const [isSource, isTarget] of listRoutes(timed)) {
            const sources = unmatched.filter(({ pair, split }) => isSource(pair) && split[cause] <= -SMALLEST_MOVE_S);
            const targets = unmatched.filter(({ pair, split }) => isTarget(pair) && split[cause] >= SMALLEST_MOVE_S);
            const totalOf = (side) => Math.abs((0,collections/* sumBy */.xu)(side, ({ split }) => split[cause]));
            const matched = Math.min(totalOf(sources), totalOf(targets));
            for (const side of [sources, targets]) {
                const share = matched / totalOf(side);
                for (const { pair, split } of side) {
                    moved.set(pair, (moved.get(pair) ?? 0) + split[cause] * share);
                    split[cause] *= 1 - share;
                }
            }
        }
    }
    return moved;
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/pairs.js
// Puts each test and fixture beside its baselines.


function makePair(after, samples, presence) {
    const sorted = samples.toSorted((a, b) => a.cost - b.cost);
    return { after, before: sorted[sorted.length >> 1] ?? after, samples: sorted, presence };
}
function emptyMeasure({ name, kind }) {
    return { ...(0,compare_measures/* addMeasures */.f7)([], name), kind };
}
/** `baselines` are newest first. */
function pairUp(current, baselines) {
    return (0,collections/* unique */.Am)([...current.keys(), ...(baselines[0]?.keys() ?? [])]).flatMap((key) => {
        const after = current.get(key);
        const known = baselines.flatMap((measures) => measures.get(key) ?? []);
        const [newest] = known;
        if (!after)
            return newest ? makePair(emptyMeasure(newest), known, 'removed') : [];
        if (!newest)
            return makePair(after, [emptyMeasure(after)], 'added');
        // A test that failed on one side only did other work there.
        const alike = known.filter(({ outcome }) => !outcome || !after.outcome || outcome === after.outcome);
        // How often a fixture is set up depends on the number of files and on the workers' luck.
        const samples = alike.map((sample) => (0,compare_measures/* scaleMeasure */.Xu)(sample, after.setUps));
        return samples.length > 0 ? makePair(after, samples, 'both') : [];
    });
}

// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/analysis/compare/explain.js
var explain = __webpack_require__(7858);
;// CONCATENATED MODULE: ./build/js/analysis/compare/thresholds.js
// When a difference is more than noise.



const FLOOR_S = 1;
/** A build or a pull waits for the layer cache, the disk and the network, which no other test is a witness for. */
const IMAGE_FLOOR_S = 5;
/** Load comes in bursts, so the unluckiest of many tests is off by several times the typical one. */
const BURST = { timesJitter: 4, longest_s: 1 };
/** With this many baselines a smaller ratio is safe. Of three, a fourth run is outside their range half of the time. */
const ENOUGH_BASELINES = 5;
const RATIO = { few: 1.5, enough: 1.3 };
/** A poll whose probes are unseen and which sleeps once looks like a fixed sleep. */
const FIXED_SLEEP_FLOOR_S = 2;
/** Whether `value` is above the baselines by the ratio, the floor and their spread. Negated values test for below. */
function clears(value, samples, floor) {
    const typical = (0,collections/* median */.JZ)(samples);
    const highest = (0,collections/* maxBy */.Sk)(samples, Number);
    const ratio = samples.length >= ENOUGH_BASELINES ? RATIO.enough : RATIO.few;
    const [larger, smaller] = value >= 0 && typical >= 0 ? [value, typical] : [-typical, -value];
    return larger >= smaller * ratio && value - typical >= floor && value - highest > highest - (0,collections/* minBy */.wq)(samples, Number);
}
/** Only the speed of the same calls is up to the machine, so no more than that part is added to the floor. */
function computeFloor({ before, after }, { jitter }) {
    const burst = Math.min(Math.abs((0,cause/* splitChange */.ZZ)(before, after)['call-speed']), jitter * BURST.timesJitter, BURST.longest_s);
    return Math.min(IMAGE_FLOOR_S, FLOOR_S + Math.max(burst, Math.abs((0,cause/* imageSlowdown */.zA)(before, after))));
}
/** Work that moved here is added to the baselines, so that its own noise is held to the ratio too. */
function expectedCosts({ samples }, factor, moved) {
    return samples.map(({ cost }) => Math.max(0, cost + moved) * factor);
}
function tookLonger(pair, machine, moved) {
    return clears(pair.after.cost, expectedCosts(pair, Math.max(1, machine.factor), moved), computeFloor(pair, machine));
}
/** A new sleep is certain, so it is held against the test's other fixed sleeps and not against its whole time. */
function sleptLonger(pair, { factor }, moved) {
    const sleeps = pair.samples.map((sample) => ((0,compare_measures/* fixedSleepSeconds */.xc)(sample) + Math.max(0, moved)) * Math.max(1, factor));
    const lost = pair.after.cost - (0,collections/* maxBy */.Sk)(expectedCosts(pair, Math.min(1, factor), moved), Number);
    return clears((0,compare_measures/* fixedSleepSeconds */.xc)(pair.after), sleeps, FIXED_SLEEP_FLOOR_S) && lost >= FLOOR_S;
}
function findDirection(pair, machine, moved) {
    if (tookLonger(pair, machine, moved) || sleptLonger(pair, machine, moved))
        return 'slower';
    const negated = expectedCosts(pair, Math.min(1, machine.factor), moved).map((cost) => -cost);
    return clears(-pair.after.cost, negated, computeFloor(pair, machine)) ? 'faster' : undefined;
}
/** More boots or builds need no timing, unless as many went away elsewhere, or with tests that are gone. */
function findWithMoreStarts(judged, others) {
    return new Set(['boots', 'builds'].flatMap((key) => {
        const excess = ({ after, samples }) => after[key] - (0,collections/* maxBy */.Sk)(samples, (sample) => sample[key]);
        const total = (0,collections/* sumBy */.xu)(judged, excess) + Math.min(0, (0,collections/* sumBy */.xu)(others, excess));
        return total > 0 ? judged.filter((pair) => excess(pair) > 0) : [];
    }));
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/regressed-works.js
// One cause is one regression, however many tests it slows. A work has regressed if it took longer by itself, or if it
// has the most of what a test or a fixture lost.




const regressed_works_FLOOR_S = { usual: 1, step: 2, cached: 5 };
/** A work has to lose this share of all that is judged, since a large suite has many chances for a false alarm. */
const SMALLEST_SHARE = 0.02;
/** The engine's own time varies by this much for each start, stop or call. */
const ENGINE_NOISE_S = 0.2;
/** A test is listed if it lost this share of what the worst one did. */
const LISTED_SHARE = 0.1;
const TESTS_LISTED = 100;
const sumWorks = ({ works }) => (0,collections/* sumBy */.xu)(works.values(), Number);
const findGain = ({ before, after }, work) => (after.works.get(work) ?? 0) - (before.works.get(work) ?? 0);
class WorkJudge {
    evidence;
    pairsOf;
    smallest;
    factor;
    earlierSteps;
    constructor(evidence) {
        this.evidence = evidence;
        const { pairs, machine, baselines } = evidence;
        const uses = pairs.flatMap((pair) => (0,collections/* unique */.Am)([pair.after, ...pair.samples].flatMap(({ works }) => [...works.keys()])).map((work) => ({ work, pair })));
        const byWork = (0,collections/* groupBy */.$z)(uses, ({ work }) => work);
        this.pairsOf = new Map([...byWork].map(([work, own]) => [work, own.map(({ pair }) => pair)]));
        this.smallest = (0,collections/* sumBy */.xu)(pairs, ({ before }) => sumWorks(before)) * SMALLEST_SHARE;
        this.factor = Math.max(1, machine.factor);
        const entries = baselines.flatMap(({ profile }) => (0,model_profile/* listEntries */.fi)(profile));
        this.earlierSteps = (0,collections/* groupBy */.$z)(entries.flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'build-step')), ({ name }) => name);
    }
    /** What tests lost goes to the largest works first, so that no second of it makes two regressions. */
    listSlower() {
        const explained = new Map();
        const slower = [];
        const sumGains = ([work, pairs]) => (0,collections/* sumBy */.xu)(pairs, (pair) => findGain(pair, work));
        for (const [work, pairs] of (0,collections/* largest */.nQ)(this.pairsOf, Infinity, sumGains)) {
            if (!this.tookLonger(work, (0,collections/* sumBy */.xu)(pairs, (pair) => explained.get(pair) ?? 0)))
                continue;
            slower.push(work);
            for (const pair of pairs)
                explained.set(pair, (explained.get(pair) ?? 0) + (pair.after.works.get(work) ?? 0) - this.expect(pair.before, work));
        }
        return slower;
    }
    /** Its items in the judged tests and fixtures, now and in the baseline in the middle. */
    findSides = (0,collections/* memoize */.Bj)((work) => {
        const pairs = this.pairsOf.get(work) ?? [];
        const select = (measures) => measures.flatMap(({ items }) => items.filter((item) => item.work === work));
        return { before: select(pairs.map(({ before }) => before)), after: select(pairs.map(({ after }) => after)) };
    });
    describe(work) {
        const pairs = this.pairsOf.get(work) ?? [];
        const gain = (pair) => findGain(pair, work);
        const tests = (0,collections/* largest */.nQ)(pairs.filter(({ after }) => after.kind === 'test'), TESTS_LISTED, gain);
        const least = tests[0] ? gain(tests[0]) * LISTED_SHARE : 0;
        return {
            ...(0,explain/* explainWork */.Z8)(work, this.findSides(work), (0,collections/* sumBy */.xu)(pairs, gain), 'was'),
            tests: tests.filter((pair) => gain(pair) > least).map(({ after }) => after.name),
        };
    }
    tookLonger(work, explained) {
        const pairs = this.pairsOf.get(work) ?? [];
        const now = (0,collections/* sumBy */.xu)(pairs, ({ after }) => after.works.get(work) ?? 0);
        const samples = this.evidence.baselines.map((ledger) => (0,collections/* sumBy */.xu)(pairs, (pair) => this.expect(pair.samples.find((one) => one.ledger === ledger) ?? pair.before, work)));
        const floor = Math.max(this.smallest, this.findFloor(work));
        if (!clears(now, samples, floor))
            return false;
        // Time that only has another name now, or that moved here from other tests, is no loss.
        const lost = (0,collections/* sumBy */.xu)(pairs, ({ before, after }) => sumWorks(after) - (0,collections/* sumBy */.xu)(before.works.keys(), (one) => this.expect(before, one)));
        const moved = (0,collections/* sumBy */.xu)(pairs, (pair) => this.evidence.moved.get(pair) ?? 0);
        return lost - explained - Math.max(0, moved) >= floor;
    }
    /** A sleep takes as long on any machine. */
    expect({ works, asleep }, work) {
        const slept = asleep.get(work) ?? 0;
        return slept + ((works.get(work) ?? 0) - slept) * this.factor;
    }
    findFloor(work) {
        if (work.step !== undefined)
            return this.findStepFloor(work.step);
        if (work.isCached)
            return regressed_works_FLOOR_S.cached;
        const { before, after } = this.findSides(work);
        const occasions = work.isEngines ? (0,collections/* unique */.Am)(before.map(({ occasion }) => occasion)).length : 0;
        const isSleep = after.every(({ isAsleep }) => isAsleep);
        return Math.max(regressed_works_FLOOR_S.usual, occasions * ENGINE_NOISE_S) * (isSleep ? 1 : this.factor);
    }
    /** A step that the baselines took from the cache may only have missed it. One that no baseline has is new. */
    findStepFloor(name) {
        const known = this.earlierSteps.get(name);
        if (!known)
            return regressed_works_FLOOR_S.usual;
        return known.every(({ cached }) => cached) ? regressed_works_FLOOR_S.cached : regressed_works_FLOOR_S.step;
    }
}
function findMainWork(pair) {
    const hasMoreBoots = pair.after.boots > pair.before.boots;
    const [main] = (0,collections/* largest */.nQ)(pair.after.works.keys(), 1, (work) => findGain(pair, work));
    const start = [...pair.after.works.keys()].filter(({ cause }) => cause === 'startup');
    return (hasMoreBoots ? (0,collections/* largest */.nQ)(start, 1, (work) => findGain(pair, work))[0] : undefined) ?? main;
}
/** Largest first. */
function findRegressions(evidence) {
    const judge = new WorkJudge(evidence);
    const blamed = evidence.slower.map(findMainWork).filter((work) => work !== undefined);
    const booting = evidence.slower.filter(({ before, after }) => after.boots > before.boots);
    const ofBoots = new Set(booting.flatMap(({ after }) => [...after.works.keys()]));
    // Each further boot brings its probes, its pauses and its removal with it.
    const comesWithBoots = (work) => ofBoots.has(work) && (0,explain/* differsInCount */._u)(judge.findSides(work));
    const works = (0,collections/* unique */.Am)([...blamed, ...judge.listSlower().filter((work) => !comesWithBoots(work))]);
    return (0,collections/* largest */.nQ)(works.map((work) => judge.describe(work)), Infinity, ({ change_s }) => change_s);
}

// EXTERNAL MODULE: ./build/js/analysis/works.js
var analysis_works = __webpack_require__(8131);
;// CONCATENATED MODULE: ./build/js/analysis/compare/regression.js
// A run against its baselines, without false alarms.














/** New tests are no regression, and nor is shared work that may be theirs. */
function selectJudged(pairs) {
    const newTests = pairs.filter(({ presence, after }) => presence === 'added' && after.kind === 'test');
    // Calls that cannot be put on one test go to its file, or to no test.
    const hasStrayCalls = newTests.some(({ after }) => after.callCounts.size === 0);
    return pairs.filter(({ presence, after: { kind } }) => {
        if (kind === 'test')
            return presence === 'both';
        if (presence === 'added')
            return newTests.length === 0;
        return presence === 'removed' || kind !== 'other' || !hasStrayCalls;
    });
}
function describeChange({ before, after }, direction) {
    const { name, kind } = after;
    const times = { before_s: (0,intervals/* roundToMilli */.ZT)(before.cost), after_s: (0,intervals/* roundToMilli */.ZT)(after.cost) };
    return { name, kind, direction, ...times, ...(0,cause/* findCause */.lO)(before, after, direction === 'slower' ? 1 : -1) };
}
/** Many tests that each got a little slower. */
function findSlowerWhole(pairs, baselines, machine, moved) {
    const withRank = (rank) => pairs.flatMap(({ samples }) => samples[Math.min(rank, samples.length - 1)] ?? []);
    const samples = Array.from({ length: baselines }, (_, rank) => (0,compare_measures/* addMeasures */.f7)(withRank(rank), compare_measures/* WHOLE_SUITE */.HO));
    const now = pairs.map(({ after }) => after);
    const whole = makePair((0,compare_measures/* addMeasures */.f7)(now, compare_measures/* WHOLE_SUITE */.HO), samples, 'both');
    return tookLonger(whole, machine, moved) ? [whole] : [];
}
function judge(pairs, baselines, factor, timed) {
    const machine = { factor, jitter: estimateJitter(pairs) };
    const moved = findMovedSeconds(pairs, timed);
    const judged = new Set(selectJudged(pairs));
    const moreStarts = findWithMoreStarts([...judged], pairs.filter((pair) => !judged.has(pair)));
    const byDirection = (0,collections/* groupBy */.$z)([...judged].filter(({ presence }) => presence !== 'removed'), (pair) => (moreStarts.has(pair) ? 'slower' : findDirection(pair, machine, moved.get(pair) ?? 0)));
    const movedIn = (0,collections/* sumBy */.xu)(judged, (pair) => moved.get(pair) ?? 0);
    const slower = byDirection.get('slower') ?? findSlowerWhole([...judged], baselines.length, machine, movedIn);
    const describe = (some, direction) => (0,collections/* largest */.nQ)(some, Infinity, ({ before, after }) => Math.abs(after.cost - before.cost)).map((pair) => describeChange(pair, direction));
    return {
        causes: findRegressions({ baselines, pairs: [...judged], slower, machine, moved }),
        changes: [...describe(slower, 'slower'), ...describe(byDirection.get('faster') ?? [], 'faster')],
    };
}
function listMembers(pairs, presence, { timed }) {
    return pairs
        .filter(({ after: { kind } }) => kind === 'test' || (timed && kind === 'fixture'))
        .filter((pair) => pair.presence === presence)
        .map(({ before, after: { name, kind, cost } }) => ({
        name,
        kind,
        seconds: (0,intervals/* roundToMilli */.ZT)(Math.max(before.cost, cost)),
    }))
        .sort((a, b) => b.seconds - a.seconds);
}
/** By the clock, or for files that have none the calls and sleeps added up. */
function measureRun({ items, patterns }, { byClock }) {
    return byClock ? (patterns.run?.elapsed_s ?? 0) : (0,collections/* sumBy */.xu)(items, ({ share }) => share);
}
/** A test that has moved here is compared with what it took in the shard that had it. */
function adoptMoved(own, now, siblings) {
    for (const [key, measure] of siblings.flatMap((measures) => [...measures])) {
        if (now.has(key) && !own.has(key))
            own.set(key, measure);
    }
}
/** `baselines` are newest first. `siblings` are the other shards of the newest one's run. */
function compareWith(facts, baselines, against, siblings = []) {
    const [current, earlier, beside] = [(0,one_run/* asOneRun */.s)(facts), baselines.map(one_run/* asOneRun */.s), siblings.map(one_run/* asOneRun */.s)];
    const comparable = (0,compare_comparable/* findComparable */.G)([current, ...earlier, ...beside]);
    const works = new analysis_works/* Works */.h(analysis_works/* withoutTag */.n);
    const open = (profile) => (0,ledger/* makeLedger */.E)(profile, comparable, works);
    const measure = (ledger) => (0,compare_measures/* measureProfile */.yC)(ledger, comparable);
    const now = open(current);
    const then = earlier.map(open);
    const measures = { now: measure(now), then: then.map(measure) };
    if (measures.then[0])
        adoptMoved(measures.then[0], measures.now, beside.map(open).map(measure));
    const pairs = pairUp(measures.now, measures.then);
    const { factor, evidence } = (0,machine/* blameMachine */.p)(then, now);
    const { causes, changes } = judge(pairs, then, factor, comparable.timed);
    const after = measureRun(now, comparable);
    const before = (0,collections/* median */.JZ)(then.map((ledger) => measureRun(ledger, comparable)));
    const [typical = now] = (0,collections/* largest */.nQ)(then, 1, (ledger) => -Math.abs(measureRun(ledger, comparable) - before));
    const [run] = current.runs;
    // A run that failed or was cut short may not have reached all of its tests.
    const missing = run?.interrupted || run?.exit_code ? [] : listMembers(pairs, 'removed', comparable);
    const summedMeasure = comparable.sleeps ? 'docker and sleep' : 'docker';
    return {
        against,
        baselines: earlier.length,
        measure: comparable.byClock ? 'elapsed' : summedMeasure,
        before_s: (0,intervals/* roundToMilli */.ZT)(before),
        after_s: (0,intervals/* roundToMilli */.ZT)(after),
        runner_factor: (0,intervals/* roundToMilli */.ZT)(factor),
        runner_evidence: evidence,
        regressions: causes.length,
        causes,
        gap: (0,gap/* splitGap */.b)(typical, now, after - before, 'was'),
        machine: (0,machine/* listMachineDifferences */.U)(typical.patterns.run, run, 'was'),
        changes,
        added: listMembers(pairs, 'added', comparable),
        // A shard cannot tell a test that is gone from one that another shard has now.
        ...(siblings.length > 0 ? { removed: [], left: missing } : { removed: missing }),
    };
}


/***/ }),

/***/ 3388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Td: () => (/* binding */ countCommon),
/* harmony export */   _o: () => (/* binding */ describeSharding),
/* harmony export */   hC: () => (/* binding */ groupShards),
/* harmony export */   r8: () => (/* binding */ listTestNames)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5190);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7349);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(286);
/* harmony import */ var _findings_forecast_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5551);
/* harmony import */ var _schedule_scaling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4734);
// Legs of one job and arch that run different tests are the shards of one run.






/** A few tests may run in every shard, as a smoke test does. */
const LARGEST_OVERLAP = 0.2;
/** Where no test is named, Go's packages stand in for them. */
function listTestNames({ tests, shared }) {
    const units = tests.length > 0 ? tests : shared.filter((entry) => (0,_runners_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findRunnerOf */ .r1)(entry)?.runsPackages);
    // Some tools split a suite by skipping the tests of the other shards.
    return new Set(units.filter(({ outcome }) => outcome !== 'skipped').map(({ name }) => name));
}
function countCommon(a, b) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(a, (name) => Number(b.has(name)));
}
function areShards(a, b, listNames) {
    const [[one], [other]] = [a.runs, b.runs];
    const isSameJob = ['arch', 'job', 'commit'].every((key) => one?.[key] === other?.[key]);
    const fewest = Math.min(listNames(a).size, listNames(b).size);
    return (one !== undefined && isSameJob && fewest > 0 && countCommon(listNames(a), listNames(b)) <= fewest * LARGEST_OVERLAP);
}
/** Each leg joins the first run that it can be a shard of. */
function groupShards(legs, profileOf) {
    const listNames = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)(listTestNames);
    const runs = [];
    for (const leg of legs) {
        const run = runs.find((shards) => shards.every((shard) => areShards(profileOf(shard), profileOf(leg), listNames)));
        if (run)
            run.push(leg);
        else
            runs.push([leg]);
    }
    return runs;
}
/** The seconds of what can be moved between shards, with the set-ups that only it needs. */
function measurePieces(segment, nameOf) {
    const units = segment.batches.flat();
    const findOwnTime = (0,_schedule_scaling_js__WEBPACK_IMPORTED_MODULE_2__/* .makeOwnTimeFinder */ .UR)([segment]);
    const seconds = new Map([...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(units, nameOf)].map(([name, own]) => [name, (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(own.flatMap(findOwnTime), _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .intervalLength */ .sp)]));
    const uses = units.flatMap((unit) => unit.scopes.map((scope) => ({ scope, unit })));
    const users = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(uses, ({ scope }) => scope);
    for (const { scope, parts, isOfFile } of segment.setUps) {
        const [user, ...others] = users.get(scope) ?? [];
        if (!isOfFile || !user || others.some(({ unit }) => nameOf(unit) !== nameOf(user.unit)))
            continue;
        seconds.set(nameOf(user.unit), (seconds.get(nameOf(user.unit)) ?? 0) + (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(parts, _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .intervalLength */ .sp));
    }
    return [...seconds.values()].map((own) => own / segment.workers.length);
}
function splitEvenly(pieces, count) {
    const shares = Array.from({ length: count }, () => ({ seconds: 0 }));
    for (const piece of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .largest */ .nQ)(pieces, Infinity, Number)) {
        for (const share of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .largest */ .nQ)(shares, 1, ({ seconds }) => -seconds))
            share.seconds += piece;
    }
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .maxBy */ .Sk)(shares, ({ seconds }) => seconds);
}
/** It is undefined unless each shard has a clock. */
function describeSharding(shards) {
    const elapsed = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .mapDefined */ .Gt)(shards, ({ breakdown }) => breakdown?.elapsed);
    if (shards.length < 2 || elapsed.length < shards.length)
        return undefined;
    // The tool that splits the suite moves whole files, unless some file is in two shards.
    const files = shards.flatMap(({ profile }) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(profile.tests.map(_model_profile_js__WEBPACK_IMPORTED_MODULE_5__/* .findTestFile */ .MT)));
    const byFile = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(files).length === files.length;
    const nameOf = ({ test }) => (byFile && (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_5__/* .findTestFile */ .MT)(test)) || test;
    const forecasts = shards.map(({ patterns, lives }, index) => new _findings_forecast_js__WEBPACK_IMPORTED_MODULE_1__/* .Forecast */ .A(patterns, lives, elapsed[index] ?? 0));
    const pieces = forecasts.map(({ schedule }) => schedule.segments.flatMap((one) => measurePieces(one, nameOf)));
    const whole = { slowest: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .maxBy */ .Sk)(elapsed, Number), runner: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(elapsed, Number) };
    const isCutShort = shards.some(({ run }) => run?.interrupted);
    if (isCutShort || pieces.some(({ length }) => length === 0))
        return { ...whole, setUp: undefined, splits: [] };
    const setUp = Math.max(0, (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .median */ .JZ)(pieces.map((own, index) => (elapsed[index] ?? 0) - (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(own, Number))));
    const all = pieces.flat();
    const counts = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([Math.floor(shards.length / 2), shards.length, shards.length * 2]);
    const splits = counts
        .filter((count) => count <= all.length)
        .map((count) => ({ count, elapsed: setUp + splitEvenly(all, count), runner: setUp * count + (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(all, Number) }));
    return { ...whole, setUp, splits };
}


/***/ }),

/***/ 6225:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ listLeading)
/* harmony export */ });
/** Those that a report numbers. */
function listLeading(findings) {
    return findings.filter(({ betterFix }) => !betterFix);
}


/***/ }),

/***/ 5551:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Forecast)
/* harmony export */ });
/* harmony import */ var _schedule_build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5095);
/* harmony import */ var _schedule_simulate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3402);


/** A schedule that misses the real clock by more than this share does not say how the run works. */
const LARGEST_MISS = 0.1;
class Forecast {
    elapsed;
    schedule;
    /** How long the schedule takes with no edit. */
    unedited;
    isTrusted;
    constructor(patterns, lives, elapsed) {
        this.elapsed = elapsed;
        this.schedule = (0,_schedule_build_js__WEBPACK_IMPORTED_MODULE_0__/* .buildSchedule */ .G)(patterns, lives, elapsed);
        this.unedited = (0,_schedule_simulate_js__WEBPACK_IMPORTED_MODULE_1__/* .simulate */ .J)(this.schedule);
        this.isTrusted = Math.abs(this.unedited - elapsed) <= elapsed * LARGEST_MISS;
    }
    /** A runner may hand out its tests less well than the schedule does, and no edit gets the credit for that. */
    predict(edited) {
        return Math.max(0, this.elapsed - this.unedited + (0,_schedule_simulate_js__WEBPACK_IMPORTED_MODULE_1__/* .simulate */ .J)(edited));
    }
    findGain(edits) {
        const edited = edits.reduce((schedule, edit) => edit.apply(schedule), this.schedule);
        return Math.max(0, this.unedited - (0,_schedule_simulate_js__WEBPACK_IMPORTED_MODULE_1__/* .simulate */ .J)(edited));
    }
}


/***/ }),

/***/ 9525:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XQ: () => (/* binding */ groupByFile),
/* harmony export */   cS: () => (/* binding */ groupByFixture),
/* harmony export */   wY: () => (/* binding */ listFixtureUses)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7349);
/* harmony import */ var _totals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1254);
// Time by fixture and by file.



function listFixtureUses(entry) {
    const inFixtures = entry.spans?.filter(({ fixture }) => fixture !== undefined) ?? [];
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(inFixtures, ({ fixture = '' }) => fixture)].map(([name, spans]) => ({
        name,
        entry,
        scope: entry.scope ?? 'function',
        setUps: entry.role === 'fixture' ? Math.max(1, spans.filter(({ phase }) => phase === 'setup').length) : 1,
        seconds: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(spans, (span) => span.duration_s),
        activities: entry.activities.filter(({ fixture }) => fixture === name),
    }));
}
function groupByFixture(entries) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries.flatMap(listFixtureUses), (use) => `${use.scope} ${use.name}`).values()].map((uses) => ({
        name: uses[0].name,
        scope: uses[0].scope,
        setUps: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(uses, (use) => use.setUps),
        seconds: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(uses, (use) => use.seconds),
        activities: uses.flatMap((use) => use.activities),
        entries: uses.map((use) => use.entry),
    }));
}
/** A file's time includes the fixtures that are scoped to it. */
function groupByFile(entries) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries, _model_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .findTestFile */ .MT)].flatMap(([file, own]) => {
        if (file === undefined)
            return [];
        // What is charged to the file itself happened while its tests ran, and is in their time already.
        const timed = own.some(_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .isTimed */ ._Y);
        const seconds = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(own, (entry) => (timed && entry.role === 'file' ? 0 : (0,_totals_js__WEBPACK_IMPORTED_MODULE_0__/* .costSeconds */ .rn)(entry)));
        return { file, entries: own, seconds };
    });
}


/***/ }),

/***/ 8005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L1: () => (/* binding */ findDrift),
/* harmony export */   Pq: () => (/* binding */ listHistory),
/* harmony export */   us: () => (/* binding */ listTimeByCause)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3310);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5190);
/* harmony import */ var _model_regression_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4027);
/* harmony import */ var _hot_spots_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4345);
// The runs before this one, which each profile hands on, and the slow drift that no single comparison shows.





const WORKS_KEPT = 5;
/** So many runs at each end of the history are compared, by their medians. */
const END_RUNS = 5;
/** At 10% noise, two ends differ by this ratio in one history of a hundred. */
const DRIFT = { ratio: 1.2, seconds: 1 };
/** What rounding leaves over goes to `other_s`. */
function listTimeByCause({ causes, unmeasured, breakdown }) {
    if (!causes || !breakdown)
        return null;
    const totals = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(causes.totals, ({ cause }) => (0,_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .findCauseKey */ .MV)(cause));
    const isUnmeasured = (key) => !totals.has(key) && unmeasured.some((cause) => key === (0,_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .findCauseKey */ .MV)(cause));
    const times = _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSE_KEYS */ .d6.slice(0, -1).map((key) => [key, isUnmeasured(key) ? null : (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .roundToMilli */ .ZT)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(totals.get(key) ?? [], ({ seconds }) => seconds))]);
    const other_s = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .roundToMilli */ .ZT)(Math.max(0, breakdown.elapsed - (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(times, ([, seconds]) => seconds ?? 0)));
    return { ...Object.fromEntries(times), other_s };
}
function summariseRun(measured) {
    const { run, breakdown, hotSpots = [] } = measured;
    // A run that failed may not have done all of its work.
    if (!run || !breakdown || run.interrupted || run.exit_code !== 0)
        return [];
    const works = (0,_hot_spots_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .groupByWork */ .U)(hotSpots)
        .slice(0, WORKS_KEPT)
        .map(({ work, seconds }) => ({
        cause: (0,_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .nameCause */ .nF)(work.cause),
        what: work.title,
        elapsed_s: (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .roundToMilli */ .ZT)(seconds),
    }));
    return [
        {
            run_id: run.id,
            commit: run.commit ?? null,
            elapsed_s: (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .roundToMilli */ .ZT)(breakdown.elapsed),
            time_by_cause: listTimeByCause(measured),
            largest: works,
        },
    ];
}
/** Oldest first. It ends with this run, if that passed. */
const listHistory = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .rememberFor */ .Jy)((measured) => [...(measured.run?.history ?? []), ...summariseRun(measured)].slice(-_model_regression_js__WEBPACK_IMPORTED_MODULE_4__/* .HISTORY_LENGTH */ .S));
function findGrowth([oldest, newest], read) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(newest.map(read)) - (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(oldest.map(read));
}
function findDriftCause(ends, growth) {
    // A cause that one end did not measure was counted under another there.
    const known = _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSE_KEYS */ .d6.filter((key) => ends.flat().every((run) => typeof run.time_by_cause?.[key] === 'number'));
    const growthOf = (key) => findGrowth(ends, (run) => run.time_by_cause?.[key] ?? 0);
    const [key] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)(known, 1, growthOf);
    const cause = _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSE_NAMES */ .Fr.find((one) => (0,_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .findCauseKey */ .MV)(one) === key);
    if (key === undefined || cause === undefined || growthOf(key) < growth / 2)
        return { cause: null, what: null };
    const candidates = ends[1].flatMap((run) => run.largest ?? []).filter((work) => work.cause === (0,_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .nameCause */ .nF)(cause));
    const growthOfWork = (title) => findGrowth(ends, (run) => run.largest?.find(({ what }) => what === title)?.elapsed_s ?? 0);
    const [what] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(candidates.map((work) => work.what)), 1, growthOfWork);
    const isMost = what !== undefined && growthOfWork(what) >= growth / 2;
    return { cause: (0,_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .nameCause */ .nF)(cause), what: isMost ? what : _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].title };
}
function findDrift(history) {
    if (history.length < 2 * END_RUNS)
        return undefined;
    const ends = [history.slice(0, END_RUNS), history.slice(-END_RUNS)];
    const [from = 0, to = 0] = ends.map((runs) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .median */ .JZ)(runs.map(({ elapsed_s }) => elapsed_s)));
    if (from === 0 || to < Math.max(from * DRIFT.ratio, from + DRIFT.seconds))
        return undefined;
    const since_commit = history[0]?.commit ?? null;
    return { runs: history.length, since_commit, from_s: from, to_s: to, ...findDriftCause(ends, to - from) };
}


/***/ }),

/***/ 3095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C3: () => (/* binding */ findHotSpots),
  ae: () => (/* binding */ findParts),
  hk: () => (/* binding */ listTestsIn),
  lG: () => (/* binding */ nameHotSpot)
});

// EXTERNAL MODULE: ./build/js/model/causes.js
var causes = __webpack_require__(3310);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/location.js
var model_location = __webpack_require__(6573);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/js/analysis/causes/index.js
var analysis_causes = __webpack_require__(7842);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/analysis/lives/readiness.js
var readiness = __webpack_require__(2977);
// EXTERNAL MODULE: ./build/js/docker/operations.js
var operations = __webpack_require__(7985);
// EXTERNAL MODULE: ./build/js/analysis/lives/life.js
var life = __webpack_require__(7055);
// EXTERNAL MODULE: ./build/js/analysis/patterns/sequences.js
var sequences = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/js/analysis/hot-spots/labels.js
var labels = __webpack_require__(6410);
;// CONCATENATED MODULE: ./build/js/analysis/hot-spots/layers.js
// Decides which of several things that went on at once gets each instant.


/** Where stretches overlap, the one with the highest rank gets the time. */
function makeLayer(stretches, rankOf = () => 0) {
    const waiting = stretches.filter(intervals/* intervalLength */.sp).sort((a, b) => b.start - a.start);
    const flat = [];
    // The best is last. One that has ended is dropped when it comes to be the best.
    const open = [];
    for (let time = -Infinity; waiting.length + open.length > 0;) {
        const [best, next] = [open.at(-1), waiting.at(-1)];
        const end = Math.min(best?.end ?? Infinity, next?.start ?? Infinity);
        if (best && end > time)
            flat.push({ start: time, end, value: best.value });
        time = Math.max(time, end);
        if (best && best.end <= time)
            open.pop();
        else if (next)
            open.splice(open.findLastIndex(({ value }) => rankOf(value) <= rankOf(next.value)) + 1, 0, ...waiting.splice(-1));
    }
    const index = new intervals/* IntervalIndex */._K(flat);
    return (whole) => index.overlapping(whole);
}
/** The same layer with other values. A stretch whose value becomes undefined is left to the layers below. */
function mapLayer(layer, map) {
    return (whole) => (0,collections/* mapDefined */.Gt)(layer(whole), ({ start, end, value }) => {
        const mapped = map(value);
        return mapped === undefined ? undefined : { start, end, value: mapped };
    });
}
function cutTo(whole, stretches = []) {
    return (0,collections/* mapDefined */.Gt)(stretches, ({ start, end, value }) => {
        const part = { start: Math.max(start, whole.start), end: Math.min(end, whole.end), value };
        return part.end > part.start ? part : undefined;
    });
}
/** Gives each instant of `whole` to the first layer that has it, and what is left to `otherwise`. */
function stack(whole, layers, otherwise) {
    const won = [];
    const gaps = [{ start: whole.start, end: whole.end, depth: 0 }];
    // The list grows as it is read.
    for (const gap of gaps) {
        let parts = [];
        for (; parts.length === 0 && gap.depth < layers.length; gap.depth++)
            parts = cutTo(gap, layers[gap.depth]?.(gap));
        if (parts.length === 0)
            parts.push({ start: gap.start, end: gap.end, value: otherwise });
        for (const part of parts)
            won.push(part);
        if (parts.some((part) => (0,intervals/* intervalLength */.sp)(part) === (0,intervals/* intervalLength */.sp)(gap)))
            continue;
        for (const { start, end } of (0,intervals/* subtract */.Re)([gap], parts))
            gaps.push({ start, end, depth: gap.depth });
    }
    return won;
}

;// CONCATENATED MODULE: ./build/js/analysis/hot-spots/container-work.js
// Splits the wait for a start, a command or a stop by what went on inside the containers.










/** A check that runs more often than this keeps nobody waiting. */
const SHORTEST_HEALTH_INTERVAL_S = 1;
/** A step of a start may be seen to end a sample after the container was ready. */
const READY_SLACK_S = 0.2;
/** The call that waited for a stretch of a container's life. */
function findWaiter({ creator, stops }, { cause, start, end }) {
    const stop = cause === 'shutdown' ? stops.find((one) => (0,intervals/* contains */.gR)(one, (start + end) / 2)) : undefined;
    return stop?.call ?? creator;
}
/** Its label where nothing deeper is known. A start is placed where its container is made, and all else at its call. */
function labelWait({ cause, subject, entry }, call, lives) {
    const container = subject ?? (0,collections/* only */.j6)((0,collections/* unique */.Am)(lives.map(({ title }) => title)));
    const [ofLife, ofCall] = [lives[0] && (0,labels/* locateLife */.vF)(lives[0]), (0,labels/* locate */.x5)(call?.activity)];
    const isStart = cause === 'startup' && container !== undefined;
    const location = (isStart ? (ofLife ?? ofCall) : (ofCall ?? ofLife)) ?? (0,labels/* locate */.x5)(undefined, entry);
    if (cause === 'commands' || container === undefined) {
        // An SDK runs a container with a `create` and further requests.
        const { operation = 'run' } = call?.activity ?? {};
        const what = (0,model_text/* quote */.hD)(`docker ${operation === 'create' && cause === 'commands' ? 'run' : operation}`);
        return { what, container, location, occasion: call };
    }
    const verb = causes/* CAUSES */.hE[cause].stage?.verb.replace(/^./, (first) => first.toUpperCase()) ?? '';
    return { what: `${verb} ${(0,model_text/* quote */.hD)(container)}`, container, location, occasion: (0,collections/* only */.j6)(lives) ?? call };
}
function findHealthDelays(life) {
    const { title, container } = life;
    const what = `Waiting for the health check of ${(0,model_text/* quote */.hD)(title)}`;
    const location = container.health_location ?? (0,labels/* locateLife */.vF)(life);
    const value = { what, container: title, location, isSpecific: true, occasion: life };
    const delays = (0,readiness/* listHealthDelays */.Jj)(life).filter(({ interval }) => interval >= SHORTEST_HEALTH_INTERVAL_S);
    return makeLayer(delays.map(({ start, end }) => ({ start, end, value })));
}
class ContainerWork {
    programs;
    tests;
    calls;
    unowned;
    findLives;
    /** `tests` has those that ran inside calls. */
    constructor(patterns, lives, programs, tests) {
        this.programs = programs;
        this.tests = tests;
        this.calls = new Map(patterns.sequences.select(sequences/* isCall */.nT).map((call) => [call.activity, call]));
        this.unowned = new intervals/* IntervalIndex */._K((0,collections/* mapDefined */.Gt)(lives, (life) => (life.foreground && !life.creator ? { ...life.foreground, life } : undefined)));
        const findNamed = (0,life/* makeLifeFinder */.$)(patterns, lives);
        // Compose names a service and not a container, so it is each life that knows of such calls.
        const uses = lives.flatMap((life) => life.calls.map((call) => ({ call, life })));
        const byCall = (0,collections/* groupBy */.$z)(uses, ({ call }) => call);
        this.findLives = (call) => (0,collections/* unique */.Am)([...findNamed(call), ...(byCall.get(call) ?? []).map(({ life }) => life)]);
    }
    plan(piece) {
        const { cause, life, activity, entry } = piece;
        const call = life ? findWaiter(life, piece) : this.calls.get(activity);
        const named = call ? this.findLives(call) : [];
        const lives = life ? [life] : named;
        const whole = labelWait(piece, call, lives);
        const inside = (layers) => layers.map((layer) => mapLayer(layer, (program) => (0,labels/* labelProgram */.p$)(program, whole.location)));
        if (cause === 'shutdown')
            return [[], whole];
        if (cause === 'startup')
            return [lives.flatMap((one) => [...inside(this.listStartSteps(one)), findHealthDelays(one)]), whole];
        const isExec = !life && call !== undefined && (0,operations/* does */.YL)(call.activity.operation, 'execs');
        const running = call && lives.length === 0 ? this.findLikelyLife(call) : lives.filter(({ foreground }) => foreground);
        const programs = isExec
            ? this.findExec(call)
            : running.flatMap(({ container }) => this.programs.inContainer(container.id));
        // Where neither a test nor its call has a place, that of the program which ran it is the nearest.
        const [script] = (0,collections/* mapDefined */.Gt)(programs.flatMap((layer) => layer(piece)), ({ value }) => value.location?.path);
        const nearest = whole.location ?? (script === undefined ? undefined : { path: script });
        const tests = mapLayer(this.tests, (label) => ({
            ...label,
            container: whole.container,
            location: label.location ?? nearest,
        }));
        // A call that a test or a class made is a part of that, and not the other way round.
        const isOfResult = entry?.spans !== undefined && !entry.measured.sleep;
        return [[...(isOfResult ? [] : [tests]), ...inside(programs)], whole];
    }
    /**
     * Equal calls that began together leave it open which of them made which container. For a name, any of those will do,
     * and the one that ended nearest to the call is taken.
     */
    findLikelyLife(call) {
        const { operation, image } = call.activity;
        const candidates = (operation === 'run' ? this.unowned.overlapping(call) : []).filter(({ start, life }) => start >= call.start && life.container.image === image);
        return (0,collections/* largest */.nQ)(candidates, 1, ({ end }) => -Math.abs(call.end - end)).map(({ life }) => life);
    }
    findExec = (0,collections/* memoize */.Bj)((call) => {
        const ids = this.findLives(call).map(({ container }) => container.id);
        return this.programs.ofExec(call, ids);
    });
    listStartSteps = (0,collections/* memoize */.Bj)(({ container, setUp, waitedUntil = 0, ready, foreground }) => {
        const readyAt = (container.started_s ?? 0) + (ready?.seconds ?? 0);
        // What ran until the container was taken down is its service, however soon that was.
        const takenDownAt = (container.started_s ?? 0) + (foreground || container.exited ? Infinity : (container.running_s ?? Infinity));
        const lastEnd = Math.min(Math.max(setUp.end, waitedUntil, readyAt) + READY_SLACK_S, takenDownAt - READY_SLACK_S);
        return this.programs.endedBy(container.id, lastEnd);
    });
}

// EXTERNAL MODULE: ./build/js/model/limits.js
var limits = __webpack_require__(3122);
// EXTERNAL MODULE: ./build/js/model/profile.js
var profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/runners/index.js + 3 modules
var runners = __webpack_require__(286);
// EXTERNAL MODULE: ./build/js/analysis/totals.js
var totals = __webpack_require__(1254);
;// CONCATENATED MODULE: ./build/js/analysis/hot-spots/own-work.js
// What a test, a fixture or a class was doing at each instant, and which tests are slow enough to be named.










/** A test is named if it takes this share of the run. */
const SLOW_TEST_SHARE = 0.02;
/** When a test or a class that no hook followed ran, or is likely to have. */
function listResultTimes(entry) {
    const { likely_start_s: start_s, elapsed_s: duration_s = 0, spans = [], measured } = entry;
    const periods = measured.sleep ? [] : [...spans, { start_s, duration_s }];
    return (0,intervals/* toIntervals */.UC)(periods).map((time) => ({ ...time, value: entry }));
}
class OwnWork {
    programs;
    slowTests;
    results;
    constructor({ sequences: { entries }, run }, programs) {
        this.programs = programs;
        const tests = entries.filter(({ role }) => role === 'test');
        const least = (run?.elapsed_s ?? 0) * SLOW_TEST_SHARE;
        const slow = [...(0,collections/* groupBy */.$z)(tests, labels/* nameCases */.DU)].filter(([, cases]) => (0,collections/* sumBy */.xu)(cases, (test) => (0,totals/* elapsedSeconds */.us)(test) ?? 0) >= least);
        this.slowTests = new Set(slow.map(([name]) => name));
        const ofResults = entries.filter(({ role }) => role === 'test' || role === 'file');
        this.results = makeLayer(ofResults.flatMap(listResultTimes), ({ role }) => Number(role === 'test'));
    }
    /** The slow tests and the classes' set-ups that a result file tells of, for a call that ran them. */
    insideCall = (whole) => mapLayer(this.results, (entry) => {
        const label = this.labelWhole(entry);
        return label.isSpecific ? label : undefined;
    })(whole);
    /** Deepest first. The last layer has every instant. */
    listLayers(entry) {
        if (!entry?.spans)
            return [];
        const place = (0,profile/* locateEntry */.j7)(entry);
        const programs = this.programs
            .ofWorker(entry.worker)
            .map((layer) => mapLayer(layer, (one) => (0,labels/* labelProgram */.p$)(one, place)));
        const isOfClass = (test) => entry.role === 'file' && test.role === 'test' && test.name.startsWith(entry.name);
        const tests = mapLayer(this.results, (test) => (isOfClass(test) ? this.labelWhole(test) : undefined));
        const hasParts = entry.activities.length > 0 || entry.spans.some(isNamedFixture);
        const rest = ({ start, end }) => [{ start, end, value: this.labelWhole(entry) }];
        return [...programs, tests, ...(hasParts ? [this.listParts(entry)] : []), rest];
    }
    /** Its fixtures, and within those its requests to what is no container. */
    listParts = (0,collections/* memoize */.Bj)((entry) => {
        const fixtures = (entry.spans ?? []).filter(isNamedFixture);
        const requests = (0,profile/* listActivities */.s3)(entry, 'requests').filter(({ service }) => service === undefined);
        const stretches = [
            ...fixtures.map((span) => ({ ...(0,intervals/* toInterval */.ZQ)(span), value: (0,labels/* labelFixture */.aD)(entry, span) })),
            ...requests.map((one) => ({ ...(0,intervals/* toInterval */.ZQ)(one), value: (0,labels/* labelTimedRequests */.se)(one) })),
        ];
        return makeLayer(stretches, ({ times }) => Number(times !== undefined));
    });
    labelWhole(entry) {
        const { role, name, file = '.' } = entry;
        if (role === 'test')
            return (0,labels/* labelTest */.VS)(entry, this.slowTests.has((0,labels/* nameCases */.DU)(entry)));
        if ((0,runners/* findRunnerOf */.r1)(entry)?.runsPackages)
            return { what: `The tests of ${(0,model_text/* quote */.hD)(name)}`, location: entry.location ?? (0,model_location/* parseLocation */.zS)(file), occasion: entry };
        return {
            what: `Setting up ${(0,model_text/* quote */.hD)(name)}`,
            location: (0,profile/* locateEntry */.j7)(entry),
            isOfPlace: true,
            isSpecific: true,
            occasion: entry,
            times: Number(role === 'file'),
            fixture: name,
        };
    }
}
function isNamedFixture({ fixture, duration_s }) {
    return fixture !== undefined && duration_s >= limits/* LIMITS */.b.briefSeconds;
}

;// CONCATENATED MODULE: ./build/js/analysis/hot-spots/programs.js
// Which program was at work at each instant, of those in one container, of one exec, or of one worker on the host.




/** A shorter sleep is the pause of a poll, and what goes on meanwhile says more. */
const LONG_SLEEP_S = 0.3;
/** The end of a program is known to a sample, and a call returns a moment after its command. */
const END_SLACK_S = 0.6;
/**
 * A sleep that the others wait for comes first, then whatever is busy, and then whatever the others wait for. Among
 * those, the one that started last is the deepest.
 */
function makeLayers(programs) {
    const lives = programs.filter(({ background }) => !background).map((value) => ({ ...(0,intervals/* toInterval */.ZQ)(value), value }));
    const isShortSleep = ({ kind, duration_s }) => kind === 'sleep' && duration_s < LONG_SLEEP_S;
    const busy = programs.flatMap((value) => (0,intervals/* toIntervals */.UC)(value.busy ?? []).map((period) => ({ ...period, value })));
    const starts = new intervals/* IntervalIndex */._K(lives.map(({ start }) => ({ start, end: start })));
    // Where other programs keep starting, nobody is waiting for it, as for a watchdog's or an orphan's.
    const isPassedBy = ({ start, end }) => starts.overlapping({ start: start + LONG_SLEEP_S, end: end - LONG_SLEEP_S }).length > 1;
    const sleeps = lives.filter((one) => one.value.kind === 'sleep' && !isShortSleep(one.value) && !isPassedBy(one));
    // A child may start in the same tick of the clock as its parent, but has a higher id.
    const rankOf = ({ id, start_s, background }) => start_s + id * 1e-9 - (background ? limits/* LIMITS */.b.seconds : 0);
    return [sleeps, busy, lives].map((stretches) => makeLayer(stretches, rankOf));
}
class ProgramLayers {
    byContainer;
    byParent;
    byWorker;
    execs;
    constructor(programs) {
        this.byContainer = (0,collections/* groupBy */.$z)(programs.filter(({ exec }) => !exec), ({ container }) => container);
        this.byParent = (0,collections/* groupBy */.$z)(programs, ({ run_id, parent }) => `${run_id} ${String(parent)}`);
        this.byWorker = (0,collections/* groupBy */.$z)(programs.filter(({ owner }) => owner !== undefined), ({ worker }) => worker);
        const roots = programs.filter(({ exec, parent }) => exec && parent === undefined);
        this.execs = new intervals/* IntervalIndex */._K(roots.map((root) => ({ start: root.start_s, end: root.start_s, root })));
    }
    /** Without an id, these are all of the host's. */
    inContainer = (0,collections/* memoize */.Bj)((id) => makeLayers(this.byContainer.get(id) ?? []));
    /** Those that a worker's tests and fixtures started. */
    ofWorker = (0,collections/* memoize */.Bj)((worker) => makeLayers(this.byWorker.get(worker) ?? []));
    /** Those that were over by a time. The ones that go on are the container's service, and no step of its start. */
    endedBy(id, time) {
        return makeLayers((this.byContainer.get(id) ?? []).filter((program) => (0,intervals/* toInterval */.ZQ)(program).end <= time));
    }
    /** The command of an exec started during its call, and ended as that did. `ids` is empty if its container is unknown. */
    ofExec(call, ids) {
        const trees = this.execs
            .overlapping(call)
            .filter(({ root }) => ids.length === 0 || ids.includes(root.container ?? ''));
        const delayOf = ({ root }) => Math.abs(call.end - this.findEnd(root));
        const possible = trees.filter((tree) => delayOf(tree) < END_SLACK_S);
        // A health check may end at that moment too, but the command is what fills the call.
        const [best] = (0,collections/* largest */.nQ)(possible, 1, (tree) => call.start - tree.start - delayOf(tree));
        return makeLayers(best ? this.listTree(best.root) : []);
    }
    /** A shell may become its last command, which is then a program of its own. */
    findEnd(root) {
        const waitedFor = this.listTree(root).filter(({ background }) => !background);
        return (0,collections/* maxBy */.Sk)(waitedFor, (program) => (0,intervals/* toInterval */.ZQ)(program).end);
    }
    listTree = (0,collections/* memoize */.Bj)((root) => {
        // A file may say anything, so a program is taken only once.
        const members = new Set([root]);
        for (const { run_id, id } of members)
            for (const child of this.byParent.get(`${run_id} ${id}`) ?? [])
                members.add(child);
        return [...members];
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/hot-spots/labeller.js
// Splits a stretch of one cause by the deepest thing that is known to have gone on in it.










/** The words of its cause, about its subject if it has one. */
function nameCause({ cause, subject }) {
    const { label, titleAbout } = causes/* CAUSES */.hE[cause];
    return subject === undefined ? label : (titleAbout?.((0,model_text/* quote */.hD)(subject)) ?? label);
}
class Labeller {
    programs;
    ownWork;
    containerWork;
    livesById;
    unused;
    groupByParent = (0,collections/* memoize */.Bj)((entry) => (0,collections/* groupBy */.$z)(entry?.activities ?? [], ({ parent }) => parent));
    groupById = (0,collections/* memoize */.Bj)((entry) => (0,collections/* groupBy */.$z)(entry?.activities ?? [], ({ id }) => id));
    constructor({ patterns, lives, programs }) {
        this.programs = new ProgramLayers(programs);
        this.ownWork = new OwnWork(patterns, this.programs);
        this.containerWork = new ContainerWork(patterns, lives, this.programs, this.ownWork.insideCall);
        this.livesById = new Map(lives.map((life) => [life.container.id, life]));
        this.unused = makeLayer(lives.flatMap((value) => (0,readiness/* findUnusedStretch */.Lb)(value).map((time) => ({ ...time, value }))));
    }
    split(piece) {
        return stack({ start: piece.start, end: piece.end }, ...this.plan(piece));
    }
    plan(piece) {
        const { cause, activity, entry, life } = piece;
        if (activity?.kind === 'sleep')
            return [[], (0,labels/* labelSleep */.Co)(activity, entry)];
        if (activity?.kind === 'requests')
            return this.planRequests(activity, piece);
        if (activity?.kind === 'idle')
            return this.planIdle(activity, piece);
        if (cause === 'pull' || cause === 'build')
            return this.planImageWork(piece);
        if (life ?? activity)
            return this.containerWork.plan(piece);
        const layers = cause === 'tests' ? this.ownWork.listLayers(entry) : this.listHostLayers(cause === 'runner');
        return [layers, { what: nameCause(piece), location: (0,labels/* locate */.x5)(undefined, entry) }];
    }
    /** A pull or a build is a part of a call, whose other time does not count as one more. */
    planImageWork(piece) {
        const { cause, activity, entry, subject: container } = piece;
        const times = Number(activity?.kind === cause);
        const call = activity?.parent === undefined ? undefined : this.groupById(entry).get(activity.parent)?.[0];
        const location = (0,labels/* locate */.x5)(activity) ?? (0,labels/* locate */.x5)(call, entry);
        const whole = { what: nameCause(piece), container, location, occasion: activity, times };
        const parts = activity?.id === undefined ? [] : (this.groupByParent(entry).get(activity.id) ?? []);
        const ran = parts.flatMap((part) => (part.kind === 'build-step' && !part.cached ? part : []));
        const steps = makeLayer(ran.map((value) => ({ ...(0,intervals/* toInterval */.ZQ)(value), value })), ({ duration_s }) => duration_s);
        return [[mapLayer(steps, (step) => (0,labels/* labelStep */.$W)(step, whole))], whole];
    }
    /** Where no hook gave a line, the fixture or the test that waited is the nearest place. */
    planRequests(requests, piece) {
        if (requests.caller)
            return [[], (0,labels/* labelTimedRequests */.se)(requests)];
        const { service: container = '' } = requests;
        const wait = (label) => label.isSpecific ? { ...label, what: `${label.what}, waiting for ${(0,model_text/* quote */.hD)(container)}`, container } : undefined;
        const life = this.livesById.get(requests.container);
        const location = (life && (0,labels/* locateLife */.vF)(life)) ?? (0,labels/* locate */.x5)(undefined, piece.entry);
        const layers = this.ownWork.listLayers(piece.entry).map((layer) => mapLayer(layer, wait));
        return [layers, { what: nameCause(piece), container, location }];
    }
    planIdle(idle, piece) {
        const { caller } = idle;
        const labelUnused = (life) => {
            const location = caller ?? (0,labels/* locateLife */.vF)(life);
            return {
                what: `Idle while ${(0,model_text/* quote */.hD)(life.title)} is up`,
                container: life.title,
                location,
                isSpecific: true,
                occasion: life,
                unused: life,
            };
        };
        const wait = (label) => {
            const location = caller?.line === undefined ? (label.location ?? caller) : caller;
            return { ...label, what: `${label.what}, idle`, location };
        };
        const waiters = piece.entry?.spans ? this.ownWork.listLayers(piece.entry) : this.listHostLayers(false);
        const layers = [mapLayer(this.unused, labelUnused), ...waiters.map((layer) => mapLayer(layer, wait))];
        return [layers, { what: nameCause(piece), location: (0,labels/* locate */.x5)(idle, piece.entry), occasion: idle }];
    }
    /** With `isRunner`, a script or a test binary is taken for the test runner. */
    listHostLayers(isRunner) {
        const label = (program) => {
            const own = (0,labels/* labelProgram */.p$)(program, undefined);
            return isRunner && program.kind === 'code' ? { ...own, what: `${own.what}, outside any test` } : own;
        };
        return this.programs.inContainer(undefined).map((layer) => mapLayer(layer, label));
    }
}

;// CONCATENATED MODULE: ./build/js/analysis/hot-spots/index.js
// Hot spots: every stretch of the clock under the name of what ran, where, and how often. They add up to the run.






/** Those beyond the largest so many are added up by cause. */
const MOST_HOT_SPOTS = 200;
const total = (parts) => (0,collections/* sumBy */.xu)(parts, ({ seconds }) => seconds);
function describeUnused(parts) {
    const lives = (0,collections/* unique */.Am)((0,collections/* mapDefined */.Gt)(parts, ({ label }) => label.unused));
    const ready = (0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(lives.map((life) => life.ready?.seconds ?? 0)));
    const used = (0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(lives.map(({ container }) => container.first_used_s ?? 0)));
    return lives.length > 0 ? `: ready after ${ready}, first used after ${used}` : '';
}
function describe(parts) {
    const [{ cause, label }] = parts;
    const located = parts.filter((part) => part.label.location);
    const [main] = (0,collections/* largest */.nQ)((0,collections/* groupBy */.$z)(located, (part) => (0,model_location/* formatLocation */.j$)(part.label.location)).values(), 1, total);
    const occasions = new Map(parts.map(({ label: { occasion, times = 1 } }) => [occasion, times]));
    return {
        cause,
        what: (parts.every((part) => part.label.what === label.what) ? label.what : (label.together ?? '')) +
            describeUnused(parts),
        container: label.container,
        isSpecific: label.isSpecific === true,
        location: main?.[0].label.location,
        count: occasions.has(undefined) ? undefined : Math.max(1, (0,collections/* sumBy */.xu)(occasions.values(), Number)),
        seconds: total(parts),
        parts,
    };
}
function addUpSmall(spots) {
    return [...(0,collections/* groupBy */.$z)(spots, ({ cause }) => cause)].map(([cause, own]) => {
        const parts = own.flatMap((spot) => spot.parts);
        const what = `${causes/* CAUSES */.hE[cause].label}: ${(0,model_text/* pluralize */.td)(own.length, 'smaller hot spot')}`;
        return { cause, what, location: undefined, count: undefined, seconds: total(parts), parts, isRest: true };
    });
}
function findParts(pieces, sources) {
    const labeller = new Labeller(sources);
    const parts = pieces.flatMap((piece) => labeller.split(piece).map(({ start, end, value }) => ({ label: value, ...piece, start, end })));
    const share = (0,analysis_causes/* shareOut */.M)(parts);
    for (const part of parts)
        part.seconds = share(part);
    return parts;
}
function findHotSpots(pieces, sources) {
    const parts = findParts(pieces, sources);
    const keyOf = ({ cause, label: { what, together = what, container, isOfPlace, location } }) => [cause, together, container, isOfPlace && (0,model_location/* formatLocation */.j$)(location)].join('\0');
    const all = (0,collections/* largest */.nQ)([...(0,collections/* groupBy */.$z)(parts, keyOf).values()].map(describe), Infinity, ({ seconds }) => seconds);
    const kept = [...all.slice(0, MOST_HOT_SPOTS), ...addUpSmall(all.slice(MOST_HOT_SPOTS))];
    return (0,collections/* largest */.nQ)(kept, Infinity, ({ seconds }) => seconds);
}
/** The names of the tests that have the most of these parts, most first. */
function listTestsIn(parts, most) {
    const byTest = (0,collections/* groupBy */.$z)(parts, ({ label, entry }) => label.test ?? (entry?.role === 'test' ? entry : undefined));
    byTest.delete(undefined);
    return (0,collections/* unique */.Am)((0,collections/* mapDefined */.Gt)((0,collections/* largest */.nQ)(byTest, most, ([, own]) => total(own)), ([test]) => test?.name));
}
/** Its words with its container, as in "`initdb` in `db`". */
function nameHotSpot({ what, container }) {
    return container === undefined || what.includes((0,model_text/* quote */.hD)(container)) ? what : `${what} in ${(0,model_text/* quote */.hD)(container)}`;
}


/***/ }),

/***/ 6410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ labelStep),
/* harmony export */   Co: () => (/* binding */ labelSleep),
/* harmony export */   DU: () => (/* binding */ nameCases),
/* harmony export */   VS: () => (/* binding */ labelTest),
/* harmony export */   aD: () => (/* binding */ labelFixture),
/* harmony export */   p$: () => (/* binding */ labelProgram),
/* harmony export */   se: () => (/* binding */ labelTimedRequests),
/* harmony export */   vF: () => (/* binding */ locateLife),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7349);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6533);
/* harmony import */ var _patterns_sequences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2695);



function locate(activity, entry) {
    return (activity && (0,_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_0__/* .findOwnLine */ .es)(activity)) ?? (entry && (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .locateEntry */ .j7)(entry));
}
/** The line that made a container, or else the one that defines it. */
function locateLife({ container, creator }) {
    const own = creator && locate(creator.activity, creator.entry);
    return (container.service_location ??
        (container.location?.line === undefined ? (own ?? container.location) : container.location));
}
/** `outer` is the place of the call or the container that it ran in. */
function labelProgram(program, outer) {
    const { name, service, location = outer } = program;
    return {
        what: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name),
        container: service,
        location,
        isOfPlace: program.location !== undefined,
        isSpecific: true,
        occasion: program,
        program,
    };
}
function labelSleep(sleep, entry) {
    const { polling, requested_s, caller } = sleep;
    const fixed = requested_s === undefined ? 'Sleep' : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`sleep ${requested_s}`);
    const location = caller ?? (entry && (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .locateEntry */ .j7)(entry));
    return {
        what: polling ? 'Pauses between tries' : fixed,
        together: location?.line === undefined ? undefined : 'Sleeps of several lengths',
        location,
        isOfPlace: true,
        isSpecific: true,
        occasion: sleep,
    };
}
function labelTimedRequests(requests) {
    const { service, caller, count } = requests;
    const what = service === undefined ? 'HTTP requests that no container answers' : `Requests to ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(service)}`;
    return {
        what,
        container: service,
        location: caller,
        isOfPlace: true,
        isSpecific: true,
        occasion: requests,
        times: count,
    };
}
function labelStep(step, build) {
    const { name, caller: location = build.location } = step;
    return {
        what: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name),
        container: build.container,
        location,
        isOfPlace: true,
        isSpecific: true,
        occasion: step,
        step: name,
    };
}
/** One with no line of its own is the same in each file that uses it. */
function labelFixture(entry, span) {
    const { fixture = '', phase, location = entry.role === 'test' ? undefined : entry.location } = span;
    const what = `${phase === 'teardown' ? 'Tearing down' : 'Setting up'} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(fixture)}`;
    const place = location ?? (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .locateEntry */ .j7)({ ...entry, location: undefined });
    return {
        what,
        location: place,
        isOfPlace: location !== undefined,
        isSpecific: true,
        occasion: entry.role === 'test' ? entry : span,
        fixture,
    };
}
/** The cases of a test with parameters are one hot spot. */
function nameCases({ name }) {
    return name.replace(/\[.*\]$/s, '');
}
/** Tests that are not slow by themselves count with the others of their file. */
function labelTest(test, isSlow) {
    const group = (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .findTestFile */ .MT)(test);
    if (isSlow)
        return {
            what: `The test ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(nameCases(test))}`,
            location: (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .locateEntry */ .j7)(test),
            isSpecific: true,
            occasion: test,
            test,
        };
    const what = group === undefined ? 'Quick tests' : `Quick tests in ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(group)}`;
    return { what, location: (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_1__/* .locateEntry */ .j7)({ ...test, location: undefined }), occasion: test, test };
}


/***/ }),

/***/ 4345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ groupByWork)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _works_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8131);
// Hot spots as a tree: each work, such as an image's start, with the hot spots that it is made of.


/** Largest first. */
const groupByWork = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberFor */ .Jy)((hotSpots) => {
    const works = new _works_js__WEBPACK_IMPORTED_MODULE_0__/* .Works */ .h();
    const findWork = ({ cause, parts: [part], isRest }) => part && !isRest ? works.ofPart(part) : works.ofCause(cause);
    const branches = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(hotSpots, findWork)].map(([work, spots]) => ({
        work,
        seconds: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(spots, ({ seconds }) => seconds),
        spots,
    }));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .largest */ .nQ)(branches, Infinity, ({ seconds }) => seconds);
});


/***/ }),

/***/ 5875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YF: () => (/* binding */ listBuilds),
/* harmony export */   bK: () => (/* binding */ listPulls),
/* harmony export */   gU: () => (/* binding */ groupByImage)
/* harmony export */ });
/* harmony import */ var _docker_image_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9118);
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5190);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7349);
/* harmony import */ var _lives_readiness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2977);
// The builds and pulls of a run, and what each image or service cost.






function byStart(a, b) {
    return (a.start_s ?? 0) - (b.start_s ?? 0);
}
function listPulls(entries) {
    return entries.flatMap((entry) => (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .listActivities */ .s3)(entry, 'pull')).sort(byStart);
}
function listBuilds(entries) {
    const builds = entries.flatMap((entry) => {
        const steps = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)((0,_model_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .listActivities */ .s3)(entry, 'build-step').sort(byStart), ({ parent }) => parent);
        return (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .listActivities */ .s3)(entry, 'build').map((build) => ({
            entry,
            build,
            steps: (build.id === undefined ? undefined : steps.get(build.id)) ?? [],
        }));
    });
    return builds.sort((a, b) => byStart(a.build, b.build));
}
/** These leave out what is unknown, and are undefined if all is. */
function addUp(values) {
    const known = values.filter((value) => value !== undefined);
    return known.length > 0 ? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(known, Number) : undefined;
}
function average(values) {
    const sum = addUp(values);
    return sum && sum / values.filter((value) => value !== undefined).length;
}
/** A call of compose's takes other services down too, so of that only the container's own stop counts. */
function measureShutdown({ stops, calls }) {
    const own = calls.filter(({ activity: { operation, stream } }) => (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyEnds */ .xC)(operation) && !(0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .isCompose */ .NJ)(operation) && !stream);
    return (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .busyTime */ .Vk)([...stops, ...own]) || undefined;
}
/** A pull or a build goes to the first row that uses its image, or gets a row of its own. */
function groupByImage(lives, entries) {
    const started = lives.filter(({ container }) => container.started_s !== undefined);
    const byTitle = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(started, ({ title }) => title);
    const users = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(started, ({ container }) => (0,_docker_image_js__WEBPACK_IMPORTED_MODULE_5__/* .normaliseImage */ .W)(container.image));
    const findTitle = (image = '') => users.get((0,_docker_image_js__WEBPACK_IMPORTED_MODULE_5__/* .normaliseImage */ .W)(image))?.[0].title ?? image;
    const pulls = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(listPulls(entries), ({ image }) => findTitle(image));
    const builds = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(listBuilds(entries).map(({ build }) => build), ({ image, service }) => service ?? findTitle(image));
    const lengths = (all = []) => all.map(({ duration_s }) => duration_s);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...byTitle.keys(), ...pulls.keys(), ...builds.keys()])
        .filter(Boolean)
        .map((title) => {
        const own = byTitle.get(title) ?? [];
        return {
            title,
            images: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(own.map(({ container }) => container.image)),
            starts: own.length,
            pull: addUp(lengths(pulls.get(title))),
            build: addUp(lengths(builds.get(title))),
            ready: average(own.map(_lives_readiness_js__WEBPACK_IMPORTED_MODULE_1__/* .findBootSeconds */ .ZT)),
            stop: average(own.map(measureShutdown)),
            cpu: addUp(own.map(({ container }) => container.cpu_s)),
        };
    });
}


/***/ }),

/***/ 3666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ keepWorthDrawing),
/* harmony export */   Xx: () => (/* binding */ activityBar),
/* harmony export */   pY: () => (/* binding */ buildHotSpotLanes),
/* harmony export */   s4: () => (/* binding */ buildLanes),
/* harmony export */   xd: () => (/* binding */ barDepth)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3310);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5190);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(635);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7349);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6533);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(286);
/* harmony import */ var _hot_spots_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3095);
/* harmony import */ var _patterns_polls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
// Everything that has a start and an end, by worker. The page and the trace both draw this.









/** A longer gap within a phase is a wider fixture or a subtest, and splits the bar. */
const LONGEST_GAP_S = 0.002;
/** Between two phases the runner also writes its report. */
const LONGEST_GAP_BETWEEN_PHASES_S = 0.25;
/** No picture could show a shorter fixture, and a large suite has very many. */
const SHORTEST_FIXTURE_S = 0.0005;
const SLIVER_S = 0.005;
/** A shorter stage says no more than its call does. */
const SHORTEST_STAGE_S = 0.25;
/** How deep a bar lies in its lane: tests hold fixtures, those hold activities, and a call holds builds and their steps. */
function barDepth({ kind, activity, depth }) {
    if (depth !== undefined)
        return Math.min(depth, 4);
    if (kind === 'stage' || kind === 'poll' || kind === 'build-step')
        return 4;
    if (activity)
        return activity.parent === undefined ? 2 : 3;
    return kind === 'fixture' ? 1 : 0;
}
function ownBars(entry) {
    const kind = entry.role === 'test' ? 'test' : 'fixture';
    const spans = entry.spans?.toSorted((a, b) => a.start_s - b.start_s) ?? [];
    const continues = (a, b) => b.start_s - (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ)(a).end <
        (kind === 'test' && a.phase !== b.phase ? LONGEST_GAP_BETWEEN_PHASES_S : LONGEST_GAP_S);
    const rows = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .chain */ .cy)(spans, continues);
    return rows.map((row) => ({
        kind,
        name: entry.name,
        entry,
        start: row[0].start_s,
        end: (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .lastOf */ .g1)(row)).end,
    }));
}
function activityBar(activity, entry) {
    return { kind: activity.kind, name: (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(activity).name(activity), entry, activity, ...(0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ)(activity) };
}
function listBars(entry) {
    const fixtures = (entry.role === 'test' ? (entry.spans ?? []) : []).flatMap((span) => span.fixture === undefined || span.duration_s < SHORTEST_FIXTURE_S
        ? []
        : [{ kind: 'fixture', name: span.fixture, entry, ...(0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ)(span) }]);
    const timed = entry.activities.filter(({ start_s }) => start_s !== undefined);
    return [...ownBars(entry), ...fixtures, ...timed.map((activity) => activityBar(activity, entry))];
}
/** What a call or a poll was waiting for. Pieces of one stage that follow each other become one bar. */
function listStages(pieces) {
    const bars = [];
    for (const { life, cause, entry, start, end } of pieces.toSorted((a, b) => a.start - b.start)) {
        const last = bars.at(-1);
        const name = `${_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].stage?.verb ?? ''} ${life?.title ?? ''}`;
        if (last?.name === name && last.container === life?.container && start - last.end < LONGEST_GAP_S)
            last.end = end;
        else if (life)
            bars.push({ kind: 'stage', name, cause, entry, container: life.container, start, end });
    }
    return bars.filter((bar) => bar.end - bar.start >= SHORTEST_STAGE_S);
}
/** A poll is many short calls and sleeps, so the whole wait gets a bar of its own. */
function listWaits(polls) {
    return polls.flatMap((poll) => poll.probes.slice(-1).map(({ entry }) => {
        const { start, end } = (0,_patterns_polls_js__WEBPACK_IMPORTED_MODULE_4__/* .measurePoll */ .sy)(poll);
        return { kind: 'poll', name: `waiting, ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_7__/* .pluralize */ .td)((0,_patterns_polls_js__WEBPACK_IMPORTED_MODULE_4__/* .countTries */ .zh)(poll), 'try', 'tries')}`, entry, poll, start, end };
    }));
}
function inOrder(bars) {
    return bars.sort((a, b) => a.start - b.start || barDepth(a) - barDepth(b) || b.end - a.end);
}
/** What has no start time is on no lane. */
function buildLanes(profile, pieces = [], polls = []) {
    const waits = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(listWaits(polls), ({ entry }) => entry?.worker);
    const ofContainers = pieces.filter(({ life }) => life);
    const stages = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(ofContainers, ({ entry }) => entry?.worker);
    const entries = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)((0,_model_profile_js__WEBPACK_IMPORTED_MODULE_8__/* .listEntries */ .fi)(profile), (entry) => entry.worker);
    const workers = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)([...entries.keys(), ...stages.keys()])
        .map((worker) => {
        const bars = (entries.get(worker) ?? [])
            .flatMap(listBars)
            .concat(listStages(stages.get(worker) ?? []), waits.get(worker) ?? []);
        return { name: worker ?? 'suite', bars: inOrder(bars) };
    })
        .filter(({ bars }) => bars.length > 0)
        .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const containers = profile.containers.map((container) => {
        const { name, created_s, lifetime_s } = container;
        return { kind: 'container', name, container, start: created_s, end: created_s + lifetime_s };
    });
    const containerLanes = containers.length > 0 ? [{ name: 'containers', bars: inOrder(containers) }] : [];
    return [...workers, ...containerLanes, ...listProgramLanes(profile)];
}
/** One lane for the host's programs, and one for those of each service or image. */
function listProgramLanes({ programs, containers }) {
    const byId = new Map(containers.map((container) => [container.id, container]));
    const depths = new Map();
    const bars = programs.map((program) => {
        const { run_id, id, parent, name } = program;
        const depth = (depths.get(`${run_id} ${String(parent)}`) ?? -1) + 1;
        depths.set(`${run_id} ${id}`, depth);
        return { kind: 'program', name, program, depth, container: byId.get(program.container), ...(0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ)(program) };
    });
    const lanes = [
        ...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(bars, ({ program }) => program?.container === undefined ? 'programs' : `in ${program.service ?? 'a container'}`),
    ];
    return lanes.map(([name, own]) => ({ name, bars: inOrder(own) }));
}
/** Parts of one hot spot that follow each other on a worker become one bar. */
function buildHotSpotLanes(spots = []) {
    const bars = spots.flatMap((spot) => [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(spot.parts, ({ entry }) => entry?.worker).values()]
        .flatMap((own) => (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KC)(own, LONGEST_GAP_S))
        .map((time) => ({
        kind: 'hot-spot',
        name: (0,_hot_spots_index_js__WEBPACK_IMPORTED_MODULE_3__/* .nameHotSpot */ .lG)(spot).replaceAll('`', ''),
        location: spot.location,
        ...time,
    })));
    const visible = bars.filter(({ start, end }) => end - start >= SLIVER_S);
    return visible.length > 0 ? [{ name: 'hot spots', bars: inOrder(visible) }] : [];
}
/** A wider fixture cuts a sliver off its test's bar, which a reader would take for the whole test. */
function withoutSlivers(bars) {
    const isOwn = ({ name, entry, activity }) => !activity && name === entry?.name;
    const isShort = ({ start, end }) => end - start < SLIVER_S;
    const drawn = new Set(bars.filter((bar) => isOwn(bar) && !isShort(bar)).map(({ entry }) => entry));
    return bars.filter((bar) => !(isOwn(bar) && isShort(bar) && drawn.has(bar.entry)));
}
/** For pictures. They do without a process that only hands out tests, but keep a worker that got no test. */
function keepWorthDrawing(lanes) {
    const isWorker = ({ name }) => _runners_index_js__WEBPACK_IMPORTED_MODULE_2__/* .RUNNERS */ .Ir.some(({ workerName }) => workerName?.test(name));
    const hasWorkers = lanes.some(isWorker);
    const isController = (lane) => hasWorkers &&
        !isWorker(lane) &&
        lane.bars.every(({ entry, activity }) => !activity && entry?.role === 'collection');
    return lanes.filter((lane) => !isController(lane)).map(({ name, bars }) => ({ name, bars: withoutSlivers(bars) }));
}


/***/ }),

/***/ 9446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ findLives)
});

// EXTERNAL MODULE: ./build/js/docker/operations.js
var operations = __webpack_require__(7985);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/profile.js
var profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/docker/engine-api.js
var engine_api = __webpack_require__(9452);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/analysis/patterns/polls.js
var polls = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/js/analysis/patterns/sequences.js
var sequences = __webpack_require__(2695);
;// CONCATENATED MODULE: ./build/js/analysis/lives/calls.js
// Which calls are about a container, and which of those ended it.






/** A call may return a moment before the engine tells that its container has ended. */
const EXIT_SLACK_S = 0.1;
/** The runner starts a job's `services:`, and compose knows nothing of them. */
function isOfCompose({ service, runner_waited_s }, creator) {
    return creator ? (0,operations/* isCompose */.NJ)(creator.activity.operation) : service !== undefined && runner_waited_s === undefined;
}
function endedDuring(call, container) {
    const { created_s, lifetime_s, started_s = 0, running_s = Infinity, left_behind, stops } = container;
    const removed = left_behind ? Infinity : created_s + lifetime_s;
    const times = [started_s + running_s, removed, ...stops.map(({ start_s }) => start_s)];
    return times.some((time) => (0,intervals/* contains */.gR)({ start: call.start, end: call.end + EXIT_SLACK_S }, time));
}
/** Compose names services or nothing. One that takes containers down is about those that then went down. */
function findServices(call, services) {
    const { operation, argv } = call.activity;
    const existing = services
        .overlapping(call)
        .filter(({ worker }) => worker === undefined || call.entry.worker === undefined || worker === call.entry.worker)
        .map(({ container }) => container);
    if ((0,operations/* onlyEnds */.xC)(operation))
        return existing.filter((container) => endedDuring(call, container));
    const words = new Set(argv.split(/[ :]/));
    const named = existing.filter(({ service = '' }) => words.has(service));
    return named.length > 0 ? named : existing;
}
/** The calls about each container, in order, apart from the one that made it. */
function groupCallsByContainer(patterns) {
    const services = [...patterns.creators]
        .filter(([container, creator]) => isOfCompose(container, creator))
        .map(([container, creator]) => ({
        ...(0,intervals/* toInterval */.ZQ)({ start_s: container.created_s, duration_s: container.lifetime_s }),
        container,
        worker: creator?.entry.worker,
    }));
    const index = new intervals/* IntervalIndex */._K(services);
    const calls = patterns.creators.size > 0 ? patterns.sequences.select(sequences/* isCall */.nT) : [];
    const uses = calls
        .toSorted((a, b) => a.start - b.start)
        .flatMap((call) => {
        const containers = (0,operations/* isCompose */.NJ)(call.activity.operation) ? findServices(call, index) : patterns.findContainers(call);
        return containers.filter((one) => patterns.creators.get(one) !== call).map((container) => ({ call, container }));
    });
    const byContainer = (0,collections/* groupBy */.$z)(uses, ({ container }) => container);
    return new Map([...byContainer].map(([container, own]) => [container, own.map(({ call }) => call)]));
}
/** A `compose up` in the foreground is still going on while a `compose down` stops its containers. */
function listStops({ stops }, calls) {
    return stops.map((stop) => {
        const during = calls.filter((call) => !call.activity.stream && (0,intervals/* contains */.gR)(call, stop.start_s));
        const call = during.find(({ activity }) => (0,operations/* does */.YL)(activity.operation, 'stops')) ??
            during.find(({ activity }) => (0,operations/* does */.YL)(activity.operation, 'may-stop'));
        return { ...(0,intervals/* toInterval */.ZQ)(stop), killed: stop.killed, grace: stop.grace_s ?? stop.duration_s, call };
    });
}
/** A teardown may save the log, and an SDK asks for a container's state between its own kill and its removal. */
function isPartOfEnding(call, last) {
    const { operation, phase } = call.activity;
    if ((0,operations/* onlyEnds */.xC)(operation) || phase === 'teardown')
        return true;
    const isSdksOwn = (0,engine_api/* parseRequest */.TR)(call.activity) !== undefined && (0,polls/* siteKey */.Dd)(call) === (0,polls/* siteKey */.Dd)(last);
    return isSdksOwn && (operation === 'inspect' || operation === 'wait');
}
function findEnding(calls) {
    const waitedFor = calls.filter(({ activity }) => !activity.stream);
    const last = waitedFor.at(-1);
    const tail = last ? waitedFor.slice(waitedFor.findLastIndex((call) => !isPartOfEnding(call, last)) + 1) : [];
    const first = tail.findIndex(({ activity }) => (0,operations/* onlyEnds */.xC)(activity.operation));
    return first < 0 ? [] : tail.slice(first);
}

// EXTERNAL MODULE: ./build/js/analysis/lives/readiness.js
var readiness = __webpack_require__(2977);
// EXTERNAL MODULE: ./build/js/analysis/lives/set-up.js
var set_up = __webpack_require__(4871);
// EXTERNAL MODULE: ./build/js/model/kinds.js
var kinds = __webpack_require__(635);
;// CONCATENATED MODULE: ./build/js/analysis/lives/waits.js
// Finds where the suite waited for a container that it had just started: in a poll, or for a line of its log.






/** After this long with no call or sleep, the suite has gone on to something else. */
const LONGEST_GAP_S = 1;
/** The same between two probes of a program whose sleeps we cannot see. */
const LONGEST_UNSEEN_SLEEP_S = 5;
/** A start and its wait are seldom further apart than this many other calls and polls. */
const MOST_BETWEEN = 50;
/** An exec through the API is three requests, so fewer could be one try. */
const FEWEST_PROBES = 4;
/** One search, through what the container's worker did after the call that made it. */
class WaitSearch {
    container;
    creator;
    patterns;
    wait;
    /** No other call has made a container since. */
    isLatest = true;
    constructor(container, creator, patterns) {
        this.container = container;
        this.creator = creator;
        this.patterns = patterns;
    }
    run() {
        const { following, from } = this.patterns.sequences.after(this.creator);
        let reached = this.creator.activity.stream ? this.creator.start : this.creator.end;
        const polls = new Set();
        for (let index = from, steps = 0, placed = following[index]; placed; placed = following[++index]) {
            const poll = this.patterns.findPoll(placed);
            const isKnown = poll ? polls.has(poll) : placed.end <= (this.wait?.end ?? 0);
            if (!isKnown && (++steps > MOST_BETWEEN || (placed.start - reached > LONGEST_GAP_S && !this.isSameStep(placed))))
                break;
            if (!placed.activity.stream)
                reached = Math.max(reached, placed.end);
            if (isKnown)
                continue;
            if (poll)
                polls.add(poll);
            const goesOn = poll ? this.onPoll(poll) : !(0,sequences/* isCall */.nT)(placed) || this.onCall(placed, following, index);
            if (!goesOn)
                break;
        }
        return this.wait;
    }
    /** Whether the line, or the set-up of the fixture, that started the container is still running. */
    isSameStep(placed) {
        const { activity } = placed;
        const start = this.creator.activity;
        const line = activity.origin ?? activity.caller;
        const startLine = start.origin ?? start.caller;
        if (!(0,sequences/* inOneFlow */.My)(placed, this.creator) || activity.phase !== start.phase)
            return false;
        if (start.fixture !== undefined)
            return activity.fixture === start.fixture;
        return line?.line !== undefined && line.line === startLine?.line && line.path === startLine.path;
    }
    findAim(call) {
        if (!call)
            return 'unknown';
        const named = this.patterns
            .findContainers(call)
            .filter(({ exited }) => !(exited && (0,operations/* does */.YL)(call.activity.operation, 'creates')));
        if (named.length > 0)
            return named.includes(this.container) ? 'it' : 'other';
        const { service } = this.container;
        const isNamed = (0,operations/* isCompose */.NJ)(call.activity.operation) && service !== undefined && call.activity.argv.split(' ').includes(service);
        return isNamed ? 'it' : 'unknown';
    }
    /** Each of these returns whether the search goes on. A second wait counts only as part of the same step. */
    onWait(first, aim, wait) {
        if (aim === 'other' || (aim === 'unknown' && !this.isLatest))
            return true;
        if (this.wait && !this.isSameStep(first))
            return false;
        this.wait = { ...wait, isUnaimed: aim === 'unknown' && (this.wait?.isUnaimed ?? true) };
        return wait.succeeded;
    }
    onPoll(poll) {
        const [probe] = poll.probes;
        const { started_s = 0, time_to_listen_s = Infinity } = this.container;
        // It was answering before the first try failed, so a later step that tries again is after something else.
        const wasListening = started_s + time_to_listen_s < poll.sleeps[0].start;
        if (!probe && wasListening && !this.isSameStep(poll.sleeps[0]))
            return false;
        const succeeded = !(0,polls/* ranToDeadline */.ZN)(poll) && ![...poll.sleeps, ...poll.probes].some(({ activity }) => activity.unfinished);
        const by = probe?.activity.operation.endsWith('logs') ? 'log' : 'poll';
        return this.onWait(poll.sleeps[0], this.findAim(probe), { by, end: (0,polls/* measurePoll */.sy)(poll).end, succeeded });
    }
    onCall(call, following, index) {
        const { operation, stream, follows, unfinished } = call.activity;
        const aim = this.findAim(call);
        const readsLog = operation.endsWith('logs');
        if ((0,operations/* does */.YL)(operation, 'creates'))
            this.isLatest = false;
        if (stream || aim === 'other')
            return true;
        if (follows && readsLog)
            return this.onWait(call, aim, { by: 'log', end: call.end, succeeded: !unfinished });
        const last = call.entry.measured.sleep ? undefined : findLastRepeat(call, following, index);
        if (last)
            return this.onWait(call, aim, {
                by: readsLog ? 'log' : 'poll',
                end: last.end,
                succeeded: !(0,kinds/* hasFailed */.WN)(last.activity),
            });
        // A package that starts a container and probes it, all for one line of the suite's, may need only one try.
        const isOwnProbe = (0,engine_api/* parseRequest */.TR)(call.activity) && call.activity.caller?.line && (0,polls/* siteKey */.Dd)(call) === (0,polls/* siteKey */.Dd)(this.creator);
        if (isOwnProbe && (0,operations/* does */.YL)(operation, 'execs'))
            return this.onWait(call, aim, { by: 'poll', end: call.end, succeeded: true });
        const isUse = (0,operations/* does */.YL)(operation, 'execs', 'stops', 'kills', 'removes', 'waits') ||
            (operation === 'compose run' && !call.activity.detached);
        return !isUse || ((0,operations/* does */.YL)(operation, 'execs') && this.isSameStep(call));
    }
}
/** Where sleeps cannot be seen, a poll shows as one call made over and over. It reads the log, or it fails at first. */
function findLastRepeat(first, following, from) {
    const key = (0,polls/* probeKey */.Ss)(first.activity);
    let last = first;
    let lastIndex = from;
    let repeats = 0;
    let hasRetried = false;
    for (let index = from + 1, next = following[index]; next; next = following[++index]) {
        if (index - lastIndex > polls/* CALLS_IN_A_PROBE */.ds || next.start - last.end > LONGEST_UNSEEN_SLEEP_S)
            break;
        if (!(0,sequences/* isCall */.nT)(next) || !(0,sequences/* inOneFlow */.My)(next, first) || (0,polls/* probeKey */.Ss)(next.activity) !== key)
            continue;
        const hasPassed = last.activity.returncode === 0 && !first.activity.operation.endsWith('logs');
        if (hasPassed)
            break;
        hasRetried ||= (0,kinds/* hasFailed */.WN)(last.activity);
        last = next;
        lastIndex = index;
        repeats++;
    }
    return hasRetried || (first.activity.operation.endsWith('logs') && repeats > 1) ? last : undefined;
}
/**
 * Until when one probe was made again and again, if that went on up to the container's being healthy or listening. This
 * also finds loops that run side by side, whose sleeps and probes are in no order.
 */
function findEndOfProbing(container, calls) {
    const { started_s = 0, time_to_healthy_s, time_to_listen_s = 0 } = container;
    const readyAt = started_s + (time_to_healthy_s ?? time_to_listen_s);
    const probes = calls.filter(({ activity }) => !activity.stream && (0,operations/* does */.YL)(activity.operation, 'looks', 'execs'));
    return (0,collections/* maxBy */.Sk)((0,collections/* groupBy */.$z)(probes, ({ activity }) => (0,polls/* probeKey */.Ss)(activity)).values(), (same) => {
        const before = same.filter(({ start }) => start > started_s && start < readyAt);
        const pause = (0,collections/* maxBy */.Sk)(before.slice(1).entries(), ([index, { start }]) => start - (before[index]?.end ?? start));
        const last = same.find(({ end }) => end >= readyAt);
        const goesOn = last !== undefined && last.start - (before.at(-1)?.end ?? 0) <= pause * 2;
        return before.length >= FEWEST_PROBES && goesOn ? last.end : 0;
    });
}
/** `calls` are those about the container, in order. */
function findWait(container, creator, calls, patterns) {
    const wait = new WaitSearch(container, creator, patterns).run();
    const end = findEndOfProbing(container, calls);
    if (end > (wait?.end ?? 0))
        return { by: 'poll', end, succeeded: true, isUnaimed: false };
    return wait && wait.end > (container.started_s ?? 0) ? wait : undefined;
}

;// CONCATENATED MODULE: ./build/js/analysis/lives/index.js
// Works out the life of each container from the engine's events and from the calls about it.







function findForeground({ container, creator }, wait, patterns) {
    const { started_s: start, running_s, exited, service } = container;
    if (start === undefined)
        return undefined;
    const { operation, detached, stream } = creator?.activity ?? {};
    if (creator && operation === 'run' && !detached && !stream)
        return { start, end: Math.min(start + (running_s ?? Infinity), creator.end) };
    if (!exited)
        return undefined;
    const running = { start, end: start + (running_s ?? 0) };
    if (!creator || (wait && !wait.isUnaimed && running.end <= wait.end + EXIT_SLACK_S))
        return running;
    const exit = { start: running.end - EXIT_SLACK_S, end: running.end };
    const isAboutIt = (call) => call === creator ||
        ((0,operations/* isCompose */.NJ)(call.activity.operation) ? service !== undefined : patterns.findContainers(call).includes(container));
    return patterns.sequences.callsBeside(creator.entry).overlapping(exit).some(isAboutIt) ? running : undefined;
}
/** The runner starts a job's services, and waits for them by a schedule of its own. */
function describeJobService({ container }, patterns) {
    const { started_s: start = 0, runner_waited_s = 0 } = container;
    return {
        entry: patterns.sequences.entries.find(({ name }) => name === profile/* JOB_SERVICES */.dW),
        ready: (0,readiness/* findReadiness */.sO)(container, undefined, true),
        waitedUntil: start + runner_waited_s,
        startup: { start, end: start + runner_waited_s },
    };
}
function describeStart(known, isAlone, patterns) {
    const { container, creator, calls } = known;
    if (container.runner_waited_s !== undefined)
        return describeJobService(known, patterns);
    const wait = creator && container.started_s !== undefined ? findWait(container, creator, calls, patterns) : undefined;
    const foreground = findForeground(known, wait, patterns);
    if (foreground)
        return { entry: creator?.entry, foreground };
    return {
        entry: creator?.entry,
        ready: (0,readiness/* findReadiness */.sO)(container, wait, isAlone),
        waitedUntil: wait?.end,
        startup: (0,readiness/* findStartup */.d3)(container, creator, wait),
    };
}
/** In the order of the profile's containers. */
function findLives(patterns) {
    const siblings = (0,collections/* groupBy */.$z)(patterns.creators.values(), (creator) => creator);
    const callsAbout = groupCallsByContainer(patterns);
    return [...patterns.creators].map(([container, creator]) => {
        const calls = callsAbout.get(container) ?? [];
        const known = { container, creator, calls };
        const life = {
            ...known,
            ...describeStart(known, siblings.get(creator)?.length === 1, patterns),
            title: container.service ?? container.image,
            stops: listStops(container, creator ? [...calls, creator] : calls),
            ending: findEnding(calls),
        };
        return { ...life, setUp: (0,set_up/* findSetUp */.$O)(life, patterns) };
    });
}


/***/ }),

/***/ 7055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ makeLifeFinder),
/* harmony export */   j: () => (/* binding */ hasListened)
/* harmony export */ });
/** It opened a port, as a server does. */
function hasListened(life) {
    return life?.container.time_to_listen_s !== undefined;
}
/** Returns what gives the lives of the containers that a call names, or that it made. */
function makeLifeFinder(patterns, lives) {
    const byContainer = new Map(lives.map((life) => [life.container, life]));
    return (call) => patterns.findContainers(call).flatMap((container) => byContainer.get(container) ?? []);
}


/***/ }),

/***/ 2977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ listHealthDelays),
/* harmony export */   Lb: () => (/* binding */ findUnusedStretch),
/* harmony export */   ZT: () => (/* binding */ findBootSeconds),
/* harmony export */   d3: () => (/* binding */ findStartup),
/* harmony export */   hL: () => (/* binding */ findSign),
/* harmony export */   sO: () => (/* binding */ findReadiness)
/* harmony export */ });
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5190);
// When a container was ready. Nothing outside this folder reads the signs of that.


/** The interval that the advice asks for. */
const QUICK_CHECK_S = 0.2;
/** The engine keeps five checks, so a count of five may stand for more. */
const MOST_CHECKS = 4;
const SHORTEST_UNUSED_S = 1;
/** A poll that ends before the first health check has passed was not waiting for that. */
function findReadiness(container, wait, isAlone) {
    const { started_s = 0, time_to_healthy_s: healthy, time_to_listen_s: listens, time_to_unhealthy_s } = container;
    const waited = wait?.succeeded ? wait.end - started_s : Infinity;
    // Of several that one call started, any may be the one that an unaimed poll waited for.
    const isTelling = waited < (time_to_unhealthy_s ?? Infinity) && (isAlone || !wait?.isUnaimed);
    if (healthy !== undefined && (healthy <= waited || !isTelling))
        return { seconds: healthy, by: 'health' };
    if (wait && isTelling)
        return { seconds: Math.max(0, waited), by: wait.by };
    return listens === undefined ? undefined : { seconds: listens, by: 'port' };
}
/** The best sign for a wait that ended at `until`. A port counts also if it opened later, as the wait was then needed. */
function findSign({ container }, until) {
    const { started_s = 0, time_to_healthy_s: healthy, time_to_listen_s, entrypoint_s } = container;
    const sure = healthy !== undefined && started_s + healthy <= until ? healthy : time_to_listen_s;
    const seconds = sure ?? entrypoint_s;
    return seconds === undefined ? undefined : { at: started_s + seconds, seconds, isSure: sure !== undefined };
}
/** With no other wait, compose was waiting for the health check if its call went on until that had passed. */
function findStartup(container, creator, wait) {
    const { started_s: start = 0, time_to_healthy_s: healthy = Infinity } = container;
    if (wait) {
        const sign = findSign({ container }, wait.end);
        return sign?.isSure ? { start, end: Math.min(sign.at, wait.end) } : undefined;
    }
    const isWaitedFor = creator && !creator.activity.stream && start + healthy <= creator.end;
    return isWaitedFor ? { start, end: start + healthy } : undefined;
}
/** How long it took to start, as far as that is known. */
function findBootSeconds({ ready, container }) {
    return ready?.seconds ?? container.entrypoint_s;
}
/** The time for which it was ready before it had any traffic or any exec, if that is long enough to be a wait. */
function findUnusedStretch({ container, ready, calls }) {
    const { started_s = 0, first_used_s = 0 } = container;
    const stretch = { start: started_s + (ready?.seconds ?? Infinity), end: started_s + first_used_s };
    const isUsed = calls.some((call) => (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(call.activity.operation, 'execs') && (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(stretch, call.start));
    return (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_1__/* .intervalLength */ .sp)(stretch) >= SHORTEST_UNUSED_S && !isUsed ? [stretch] : [];
}
/** The service became ready between its last two checks: when it began to listen, if that is in there. */
function findDelayOfPass(container) {
    const { started_s = 0, time_to_healthy_s: seconds, time_to_listen_s: listens = -1, entrypoint_s = 0 } = container;
    const { health_gap_s, health_probes: checks = 0 } = container;
    const isCounted = checks >= 1 && checks <= MOST_CHECKS;
    if (seconds === undefined || (health_gap_s === undefined && !isCounted))
        return undefined;
    const interval = health_gap_s ?? seconds / checks;
    const isSure = listens >= seconds - interval && listens <= seconds;
    const possible = isSure ? listens + QUICK_CHECK_S / 2 : Math.max(seconds - interval, entrypoint_s);
    return { verdict: 'healthy', start: started_s + possible, end: started_s + seconds, seconds, interval, isSure };
}
/** The engine calls a container unhealthy once `retries` checks in a row have failed. */
function findDelayOfFailure(container) {
    const { started_s = 0, time_to_unhealthy_s: seconds, health_interval_s: interval, health_retries = 1 } = container;
    if (seconds === undefined || interval === undefined)
        return undefined;
    const possible = Math.max(0, seconds - health_retries * (interval - QUICK_CHECK_S));
    return {
        verdict: 'unhealthy',
        start: started_s + possible,
        end: started_s + seconds,
        seconds,
        interval,
        isSure: true,
    };
}
function listHealthDelays({ container }) {
    return [findDelayOfPass(container), findDelayOfFailure(container)].filter((delay) => delay !== undefined);
}


/***/ }),

/***/ 4871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ findSetUp),
/* harmony export */   Nl: () => (/* binding */ findFixtureSpan),
/* harmony export */   xz: () => (/* binding */ PAUSE_S)
/* harmony export */ });
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5190);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6573);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7349);
/* harmony import */ var _patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2695);
// How long the suite was busy with a new container before it went on to use it. Sharing the container saves this.






/** Clients make these between creating a container and using it. */
const PART_OF_A_START = new Set(['start', 'inspect', 'port', 'compose ps', 'compose port']);
/** After a longer pause than this, the suite has done something of its own. */
const PAUSE_S = 0.25;
const indexIdleTimes = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .rememberFor */ .Jy)((entry) => new _model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .IntervalIndex */ ._K((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .toIntervals */ .UC)((0,_model_profile_js__WEBPACK_IMPORTED_MODULE_4__/* .listActivities */ .s3)(entry, 'idle'))));
/** The set-up of the fixture that made the call. */
function findFixtureSpan({ entry, activity, start }) {
    if (activity.fixture === undefined)
        return undefined;
    return entry.spans?.find((span) => span.fixture === activity.fixture && (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .toInterval */ .ZQ)(span), start));
}
function startsAnother(placed) {
    return (0,_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT)(placed) && (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(placed.activity.operation, 'creates');
}
/** In a fixture all up to its end or to its next container is set-up, also waits that we cannot see. */
function findEndInFixture(creator, span, { sequences }) {
    const { end } = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .toInterval */ .ZQ)(span);
    const later = sequences
        .during(creator.entry, { start: creator.end, end })
        .filter(({ index }) => index > creator.index);
    return Math.min(end, later.findLast(startsAnother)?.start ?? end);
}
/** Elsewhere it is the wait for the container, the calls and the one sleep that follow at once, and those of `line`. */
function findEndInSequence(creator, waitedUntil, patterns, line) {
    const sequence = patterns.sequences.of(creator.entry);
    let end = Math.max(creator.end, waitedUntil);
    let hasWaited = waitedUntil > creator.end;
    for (let index = creator.index + 1, next = sequence[index]; next && !startsAnother(next); next = sequence[++index]) {
        if (next.activity.stream || next.end <= end)
            continue;
        const isOfLine = line !== undefined && (0,_model_location_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(next.activity.origin) === line;
        // A line that goes on to remove the container has used it too, so its calls are not all set-up.
        if (isOfLine && (0,_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT)(next) && (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyEnds */ .xC)(next.activity.operation))
            return findEndInSequence(creator, waitedUntil, patterns, undefined);
        const isUsual = (0,_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT)(next)
            ? PART_OF_A_START.has(next.activity.operation)
            : !hasWaited && !patterns.findPoll(next);
        if (!isOfLine && !(isUsual && next.start - end <= PAUSE_S))
            break;
        hasWaited ||= !(0,_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT)(next);
        end = next.end;
    }
    return end;
}
/** Where sleeps cannot be seen, the suite was waiting for as long as it did nothing. */
function addUnseenWait({ container }, entry, seen) {
    const end = Math.max(seen, (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .maxBy */ .Sk)((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .toIntervals */ .UC)(container.quiet ?? []), (quiet) => quiet.end));
    const idle = indexIdleTimes(entry).overlapping({ start: end, end: end + PAUSE_S });
    return Math.max(end, (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .maxBy */ .Sk)(idle, (time) => time.end));
}
function findSetUp(life, patterns) {
    const { container, creator, foreground, waitedUntil } = life;
    const start = creator?.start ?? container.created_s;
    if (foreground)
        return { start, end: Math.min(foreground.end, foreground.start + (container.entrypoint_s ?? 0)) };
    if (!creator)
        return { start, end: waitedUntil ?? container.started_s ?? start };
    const span = findFixtureSpan(creator);
    const seen = span
        ? Math.max(waitedUntil ?? 0, findEndInFixture(creator, span, patterns))
        : findEndInSequence(creator, waitedUntil ?? 0, patterns, (0,_model_location_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(creator.activity.origin));
    const seesWait = creator.entry.measured.sleep !== undefined || waitedUntil !== undefined;
    return { start, end: seesWait ? seen : addUnseenWait(life, creator.entry, seen) };
}


/***/ }),

/***/ 8861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ asOneRun)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5933);
// Times mean something only within their run. Several runs are laid end to end as one.

function sumElapsed(runs) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(runs, (run) => run.elapsed_s ?? 0);
}
function combine(runs, first) {
    const verdict = runs.find((run) => run.exit_code !== 0) ?? first;
    const before = runs.slice(0, runs.indexOf(verdict));
    return {
        ...verdict,
        id: first.id,
        arch: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(runs.map((run) => run.arch)).join('+'),
        command: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(runs.map((run) => run.command)).length === 1 ? first.command : null,
        elapsed_s: sumElapsed(runs),
        recorders: first.recorders.filter((name) => runs.every((run) => run.recorders.includes(name))),
        started_at: first.started_at,
        unexplained_containers: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(runs, (run) => run.unexplained_containers ?? 0) || undefined,
        watched: runs.every((run) => run.watched)
            ? first.watched?.filter((kind) => runs.every((run) => run.watched?.includes(kind)))
            : undefined,
        cpu_use: undefined,
        short_of_cpu_s: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(runs, (run) => run.short_of_cpu_s ?? 0) || undefined,
        short_of_disk_s: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(runs, (run) => run.short_of_disk_s ?? 0) || undefined,
        runner_periods: runs.some((run) => run.runner_periods)
            ? runs.flatMap((run) => run.runner_periods ?? [])
            : undefined,
        job_steps: runs.some((run) => run.job_steps) ? runs.flatMap((run) => run.job_steps ?? []) : undefined,
        interrupted: verdict.interrupted && {
            reason: verdict.interrupted.reason,
            at_s: verdict.interrupted.at_s + sumElapsed(before),
        },
    };
}
/** The fields of the model that hold a moment, at any depth. */
const MOMENTS = new Set(['start_s', 'created_s', 'started_s', 'likely_start_s']);
function shift(fact, seconds) {
    if (typeof fact !== 'object' || fact === null)
        return fact;
    if (Array.isArray(fact))
        return fact.map((item) => shift(item, seconds));
    const move = (key, value) => typeof value === 'number' && MOMENTS.has(key) ? value + seconds : shift(value, seconds);
    return Object.fromEntries(Object.entries(fact).map(([key, value]) => [key, move(key, value)]));
}
function asOneRun(profile) {
    const { runs, tests, shared, containers, programs } = profile;
    const [first, second] = runs;
    if (!first || !second)
        return profile;
    const offsets = new Map(runs.map(({ id }, index) => [id, sumElapsed(runs.slice(0, index))]));
    const move = (fact) => shift(fact, offsets.get(fact.run_id ?? '') ?? 0);
    const moved = runs.map((run) => shift(run, offsets.get(run.id) ?? 0));
    const all = {
        tests: tests.map(move),
        shared: shared.map(move),
        containers: containers.map(move),
        programs: programs.map(move),
    };
    return { ...profile, ...all, runs: [combine(moved, first)] };
}


/***/ }),

/***/ 5005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ Patterns),
  x: () => (/* binding */ findUntimedPatterns)
});

// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/docker/operations.js
var operations = __webpack_require__(7985);
;// CONCATENATED MODULE: ./build/js/analysis/patterns/clocks.js
// When each call and sleep began. Those of a legacy file have no start times, so they get a clock of their own.

const RECORDED_CLOCK = ({ start_s }) => start_s;
/** The order within an entry is not known. A container can only have been made first, and ended last. */
function rank(activity) {
    if (activity.kind !== 'call')
        return 3;
    if ((0,operations/* does */.YL)(activity.operation, 'creates'))
        return 0;
    return (0,operations/* does */.YL)(activity.operation, 'stops', 'kills', 'removes') ? 2 : 1;
}
/** Lays all that has no start time end to end, entry by entry. */
function makeSerialClock(entries) {
    const starts = new Map();
    let time = 0;
    for (const { activities } of entries) {
        const untimed = activities.filter(({ start_s }) => start_s === undefined);
        for (const activity of untimed.sort((a, b) => rank(a) - rank(b))) {
            starts.set(activity, time);
            time += activity.duration_s;
        }
    }
    return (activity) => starts.get(activity);
}

// EXTERNAL MODULE: ./build/js/analysis/patterns/sequences.js
var sequences = __webpack_require__(2695);
;// CONCATENATED MODULE: ./build/js/analysis/patterns/inferred-containers.js
// Without the engine's events, a container is known only from the call that made it.




const SHORT_ID = /^[0-9a-f]{12}$/;
/** Any more of a `docker run` that waits for its command is taken to be that command's own time. */
const LONGEST_BARE_BOOT_S = 1;
function describeContainer({ entry, activity, start, end }, bareBoot) {
    const { targets = [], image = '', detached } = activity;
    const isThrowaway = activity.operation === 'run' && !detached;
    const started_s = isThrowaway ? start + bareBoot : end;
    return {
        id: targets.at(-1) ?? '',
        run_id: entry.run_id ?? '',
        name: targets[0] ?? '',
        image,
        owner: entry.name,
        created_s: start,
        started_s,
        lifetime_s: end - start,
        running_s: isThrowaway ? end - started_s : undefined,
        stops: [],
        killed: false,
        left_behind: false,
        left_running: false,
    };
}
/** Gives each container its creator. An id that no call made is that of its worker's last container with no name. */
function inferContainers(calls) {
    const boots = calls.filter(({ activity }) => (0,sequences/* isBoot */.p)(activity) && activity.image !== undefined && activity.options);
    const made = new Map();
    for (const same of (0,collections/* groupBy */.$z)(boots, ({ activity }) => activity.options).values()) {
        const bareBoot = Math.min(LONGEST_BARE_BOOT_S, (0,collections/* minBy */.wq)(same, intervals/* intervalLength */.sp));
        for (const call of same)
            made.set(call, describeContainer(call, bareBoot));
    }
    const known = new Set();
    const unnamed = new Map();
    for (const call of made.size > 0 ? calls.toSorted((a, b) => a.start - b.start) : []) {
        const { operation, targets = [], detached } = call.activity;
        const container = unnamed.get(call.entry.worker);
        const id = targets.find((target) => SHORT_ID.test(target) && !known.has(target));
        if ((0,operations/* does */.YL)(operation, 'creates')) {
            if (detached && targets.length === 0)
                unnamed.set(call.entry.worker, made.get(call));
        }
        else if (container?.id === '' && id !== undefined)
            container.id = id;
        for (const target of targets)
            known.add(target);
    }
    return new Map([...made].map(([call, container]) => [container, call]));
}

// EXTERNAL MODULE: ./build/js/analysis/patterns/polls.js
var polls = __webpack_require__(2503);
;// CONCATENATED MODULE: ./build/js/analysis/patterns/index.js
// Polls, fixed sleeps and the containers that calls name, each found once. The rules and the comparisons work from these.







/** A name may be used again. Each container has it until the next one is created. */
function indexNameIntervals(holders) {
    const inOrder = holders.toSorted((a, b) => a.start - b.start);
    return new intervals/* IntervalIndex */._K(inOrder.map((holder, index) => ({ ...holder, end: inOrder[index + 1]?.start ?? Infinity })));
}
class Patterns {
    sequences;
    polls;
    fixedSleeps;
    run;
    /** The engine told of the containers. Otherwise they are inferred from calls, and little is known of them. */
    sawContainers;
    /** Each container, with the call that made it if that is known. */
    creators;
    pollsByMember = new Map();
    containersByName = new Map();
    constructor(profile, clock = RECORDED_CLOCK) {
        this.run = profile.runs[0];
        this.sequences = new sequences/* Sequences */.dG((0,model_profile/* listEntries */.fi)(profile), clock);
        this.polls = (0,polls/* findPolls */.So)(this.sequences);
        for (const poll of this.polls)
            for (const placed of [...poll.sleeps, ...poll.probes])
                this.pollsByMember.set(placed, poll);
        this.fixedSleeps = (0,polls/* findFixedSleeps */.ei)(this.sequences, (sleep) => this.pollsByMember.has(sleep));
        const makers = this.sequences.callsThat('creates');
        const byName = new Map(makers.flatMap((call) => (call.activity.targets ?? []).map((name) => [name, call])));
        this.sawContainers = profile.containers.length > 0;
        this.creators = this.sawContainers
            ? new Map(profile.containers.map((container) => [container, byName.get(container.id)]))
            : inferContainers(this.sequences.select(sequences/* isCall */.nT));
        const names = [...this.creators].flatMap(([container, creator]) => {
            // The engine's event can arrive after the call that made the container has returned.
            const start = Math.min(container.created_s, creator?.end ?? Infinity);
            return [container.id, container.name].map((name) => ({ name, container, start }));
        });
        for (const [name, holders] of (0,collections/* groupBy */.$z)(names, (one) => one.name))
            this.containersByName.set(name, indexNameIntervals(holders));
    }
    findPoll(placed) {
        return this.pollsByMember.get(placed);
    }
    /** The containers that a call names, or that it made. */
    findContainers({ activity, end }) {
        const found = (activity.targets ?? []).flatMap((target) => this.containersByName.get(target)?.at(end)[0]?.container ?? []);
        return (0,collections/* unique */.Am)(found);
    }
    /** The images that a call is about. */
    findImages(call) {
        const used = (0,collections/* unique */.Am)(this.findContainers(call).map(({ image }) => image));
        return used.length > 0 || call.activity.image === undefined ? used : [call.activity.image];
    }
}
/** The patterns of what has no start times. Their times say how long things took, but not when. */
function findUntimedPatterns(profile) {
    return new Patterns({ ...profile, containers: [] }, makeSerialClock((0,model_profile/* listEntries */.fi)(profile)));
}


/***/ }),

/***/ 2503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ siteKey),
/* harmony export */   OK: () => (/* binding */ findLastingFailure),
/* harmony export */   Oz: () => (/* binding */ sleepSiteKey),
/* harmony export */   So: () => (/* binding */ findPolls),
/* harmony export */   Ss: () => (/* binding */ probeKey),
/* harmony export */   UN: () => (/* binding */ askedSeconds),
/* harmony export */   ZN: () => (/* binding */ ranToDeadline),
/* harmony export */   ds: () => (/* binding */ CALLS_IN_A_PROBE),
/* harmony export */   ei: () => (/* binding */ findFixedSleeps),
/* harmony export */   sy: () => (/* binding */ measurePoll),
/* harmony export */   vf: () => (/* binding */ LONG_SLEEP_S),
/* harmony export */   yx: () => (/* binding */ QUICK_POLL_S),
/* harmony export */   zh: () => (/* binding */ countTries)
/* harmony export */ });
/* harmony import */ var _docker_engine_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9452);
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7985);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5190);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(635);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6573);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7349);
/* harmony import */ var _sequences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2695);
// Tells the sleeps of a poll from fixed ones.








/** A shorter sleep is not worth a finding. */
const LONG_SLEEP_S = 0.5;
/** The pause between probes that we advise. */
const QUICK_POLL_S = 0.1;
/** A few waits in a row that each passed could well add up to a smaller number of sleeps. */
const FEWEST_TRIES = 10;
/** No answer, not found, or a gateway with nothing behind it. */
const NOT_THERE_YET = new Set([0, 404, 502, 503, 504]);
/** Equal for repeats of one probe. The three requests of an API exec share theirs, and each `run` makes a new container. */
function probeKey(call) {
    const target = call.operation === 'run' ? undefined : call.targets?.[0];
    return `${call.operation} ${target ?? ''} ${(0,_docker_engine_api_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRequest */ .TR)(call)?.rest ?? call.argv}`;
}
/** A line that was only found in the source may be in a function, which any other line can have called. */
function hasLine({ activity }) {
    return activity.caller?.line !== undefined && !(activity.kind === 'call' && activity.line_inferred);
}
function askedSeconds({ activity }) {
    return activity.requested_s ?? activity.duration_s;
}
/** A shell's sleep may have no line, and its length then tells it from the others in its script. */
function sleepSiteKey(sleep) {
    const caller = (0,_model_location_js__WEBPACK_IMPORTED_MODULE_4__/* .formatLocation */ .j$)(sleep.activity.caller) ?? '';
    return hasLine(sleep) ? caller : `${caller} ${askedSeconds(sleep)}`;
}
function siteKey({ activity }) {
    return JSON.stringify([activity.caller, activity.origin]);
}
function sameLine(a, b) {
    return hasLine(a) && siteKey(a) === siteKey(b);
}
function listPauses(sequence) {
    const pauses = [];
    let calls = [];
    for (const placed of sequence) {
        if ((0,_sequences_js__WEBPACK_IMPORTED_MODULE_3__/* .isCall */ .nT)(placed) && !placed.activity.stream)
            calls.push(placed);
        if (!(0,_sequences_js__WEBPACK_IMPORTED_MODULE_3__/* .isSleep */ ._g)(placed))
            continue;
        const before = calls;
        calls = [];
        pauses.push({ sleep: placed, before, after: calls });
    }
    return pauses;
}
/** A probe may take a few calls, so its repeat need not be the very next one. */
const CALLS_IN_A_PROBE = 6;
function endsContainer({ activity }) {
    return (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .does */ .YL)(activity.operation, 'stops', 'kills') && !(0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(activity);
}
/** Of calls that lead away from a sleep, those that may be its probe's. One beyond a stop asks about another start. */
function keepNear(calls) {
    const near = calls.slice(0, CALLS_IN_A_PROBE);
    const stop = near.findIndex(endsContainer);
    return stop < 0 ? near : near.slice(0, stop);
}
/** The call that a sleep follows. After a probe has failed, a loop may first look whether its container still runs. */
function findLastTry({ before }) {
    const tried = before
        .slice(-CALLS_IN_A_PROBE)
        .findLast(({ activity }) => (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(activity) || !(0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .does */ .YL)(activity.operation, 'looks'));
    return tried && (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(tried.activity) && (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .does */ .YL)(tried.activity.operation, 'lasts') ? tried : before.at(-1);
}
function findRepeat(pause) {
    const last = findLastTry(pause);
    const key = last && probeKey(last.activity);
    return keepNear(pause.after).find(({ activity }) => probeKey(activity) === key);
}
/** One sleep is a poll's if the call before it is tried again, and was a failure, a look, or is the same line. */
function retries(pause) {
    const last = findLastTry(pause);
    const again = findRepeat(pause);
    if (!last || !again)
        return false;
    return ((0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(last.activity) || sameLine(last, again) || (!hasLine(last) && (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .does */ .YL)(last.activity.operation, 'looks')));
}
/** A fixture that is set up again polls again, for another container. One that is waited for is only a probe. */
function startsAnother(calls) {
    const starts = calls.some(({ activity }) => activity.detached === true && !(0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(activity));
    return starts && !calls.some(({ activity }) => (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .does */ .YL)(activity.operation, 'waits'));
}
function continues(earlier, later) {
    if (keepNear(later.before).length < later.before.length || startsAnother(later.before))
        return false;
    const sameSleep = hasLine(later.sleep)
        ? sameLine(earlier.sleep, later.sleep)
        : sleepSiteKey(earlier.sleep) === sleepSiteKey(later.sleep);
    // A loop's last round may end in its sleep; one that sleeps first has no probe before its first round.
    return sameSleep && (later.before.length === 0 || findRepeat(later) !== undefined || retries(earlier));
}
function listProbes(pauses) {
    const sample = pauses.map(findRepeat).find((probe) => probe !== undefined);
    if (!sample)
        return [];
    const isProbe = ({ activity }) => probeKey(activity) === probeKey(sample.activity);
    const first = keepNear(pauses[0]?.before.slice(-CALLS_IN_A_PROBE).reverse() ?? []).reverse();
    const probes = [...first, ...pauses.flatMap(({ after }) => keepNear(after))].filter(isProbe);
    // Once a probe has passed after its failures, the suite goes on, perhaps with the very same command.
    const lastSleep = pauses.at(-1)?.sleep.start ?? 0;
    const passed = probes.findIndex(({ start, activity }) => start > lastSleep && activity.returncode === 0);
    const hasFailures = probes.slice(0, passed).some(({ activity }) => (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(activity));
    return passed >= 0 && hasFailures && !(0,_docker_engine_api_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRequest */ .TR)(sample.activity) ? probes.slice(0, passed + 1) : probes;
}
/** A loop that only counts is a poll if it tries a failed call again. Two equal sleeps with no line may be two lines. */
function isPoll(pauses) {
    const [{ sleep }] = pauses;
    if (sleep.activity.polling)
        return true;
    const triesAgain = (pause) => {
        const last = findLastTry(pause);
        return last !== undefined && (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(last.activity) && retries(pause);
    };
    if (sleep.activity.loop === 'counting')
        return pauses.some(triesAgain);
    return pauses.length > (hasLine(sleep) ? 1 : 2) || pauses.some(retries);
}
/** The requests that a hook timed, by when they began. */
function indexRequests(entry) {
    const timed = (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_5__/* .listActivities */ .s3)(entry, 'requests').filter(({ count }) => count !== undefined);
    return new _model_intervals_js__WEBPACK_IMPORTED_MODULE_6__/* .IntervalIndex */ ._K(timed.map((activity) => ({ start: activity.start_s ?? 0, end: activity.start_s ?? 0, activity })));
}
/** A last try, which no sleep follows, comes at once or from the same line as the others. */
function listRequests(sleeps, index) {
    const rounds = sleeps.slice(1).map(({ start }, at) => index.overlapping({ start: sleeps[at]?.end ?? 0, end: start }));
    const sample = rounds[0]?.at(-1);
    if (!sample || rounds.some(({ length }) => length === 0))
        return [];
    const next = index.findFrom((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .lastOf */ .g1)(sleeps).end);
    const isTry = next && (next.start < (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .lastOf */ .g1)(sleeps).end + LONG_SLEEP_S || siteKey(next) === siteKey(sample));
    const last = isTry ? [next] : [];
    return [...rounds.flat(), ...last].map(({ activity }) => activity);
}
function findPolls(sequences) {
    const requestsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)(indexRequests);
    return sequences
        .ofEach(sequences.entries)
        .flatMap((sequence) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .chain */ .cy)(listPauses(sequence), continues).filter(isPoll))
        .map((pauses) => {
        const sleeps = pauses.map(({ sleep }) => sleep);
        return { sleeps, probes: listProbes(pauses), requests: listRequests(sleeps, requestsOf(sleeps[0].entry)) };
    });
}
/** A poll whose first probe we cannot see looks fixed when it sleeps only once, but its line gives it away. */
function findFixedSleeps(sequences, isInPoll) {
    const all = sequences.select(_sequences_js__WEBPACK_IMPORTED_MODULE_3__/* .isSleep */ ._g);
    const isPolling = (sleep) => sleep.activity.polling ?? isInPoll(sleep);
    const pollLines = new Set(all.filter((sleep) => isPolling(sleep) && hasLine(sleep)).map(siteKey));
    return all.filter((sleep) => !isPolling(sleep) && !pollLines.has(siteKey(sleep)));
}
/**
 * The way in which all its requests failed. Another error at the end may be the answer that it wanted. The suite's own
 * loop may also send bad requests on purpose, so there only the failures of what is not there yet count.
 */
function findLastingFailure({ requests, sleeps: [{ activity }] }) {
    const failure = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(requests.map((one) => one.failure)));
    return activity.package !== undefined || NOT_THERE_YET.has(failure) ? failure : undefined;
}
/** No try ever passed. A poll that waits for something to go away starts with passes. */
function ranToDeadline(poll) {
    const { probes, sleeps, requests } = poll;
    const { tries = 0 } = sleeps[0].activity;
    if (sleeps.length === 1)
        return false;
    const answers = probes.filter(({ activity }) => activity.returncode !== null || (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(activity));
    if (answers.length > 1 && answers.every(({ activity }) => (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFailed */ .WN)(activity)))
        return true;
    if (findLastingFailure(poll) !== undefined)
        return sleeps.length >= tries - 1;
    const hasChanged = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(requests.map(({ failure }) => failure)).length > 1;
    return tries >= FEWEST_TRIES && sleeps.length === tries && !hasChanged;
}
/** From its first probe or sleep to its last. */
function measurePoll({ sleeps, probes }) {
    const end = Math.max(sleeps.at(-1)?.end ?? 0, probes.at(-1)?.end ?? 0);
    return { start: Math.min(sleeps[0].start, probes[0]?.start ?? Infinity), end };
}
/** An exec through the API is three requests, and one try. */
function countTries({ probes }) {
    return probes.filter(({ activity }) => activity.operation !== 'exec' || ((0,_docker_engine_api_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRequest */ .TR)(activity)?.path.endsWith('/start') ?? true)).length;
}


/***/ }),

/***/ 2695:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   My: () => (/* binding */ inOneFlow),
/* harmony export */   _g: () => (/* binding */ isSleep),
/* harmony export */   dG: () => (/* binding */ Sequences),
/* harmony export */   es: () => (/* binding */ findOwnLine),
/* harmony export */   nT: () => (/* binding */ isCall),
/* harmony export */   p: () => (/* binding */ isBoot),
/* harmony export */   xg: () => (/* binding */ findLocation)
/* harmony export */ });
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5190);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(635);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7349);
// What each entry did, in order: the view of a profile that patterns and rules share.





function isCall(placed) {
    return placed.activity.kind === 'call';
}
function isSleep(placed) {
    return placed.activity.kind === 'sleep';
}
/** The engine refused, or the command could not be run. */
const FIRST_DOCKER_ERROR = 125;
/** The call made a container or a compose project, and was waited for. */
function isBoot(call) {
    const wasRefused = call.detached ? (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(call) : (call.returncode ?? 0) >= FIRST_DOCKER_ERROR;
    return (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(call.operation, 'creates') && !wasRefused && !call.stream && !call.unfinished;
}
/** The line in the test or fixture. Where a script's helper has a line and the script has none, that is the helper's. */
function findOwnLine({ origin, caller }) {
    return origin?.line === undefined ? (caller ?? origin) : origin;
}
/** That line, or failing that the nearest thing known. */
function findLocation({ activity, entry }) {
    return findOwnLine(activity) ?? (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .locateEntry */ .j7)(entry);
}
/**
 * What tells one flow of control from another. Each entry is its own, but for the rows of a run's shell scripts: those
 * call one another, so a start may be in one, its wait in a second and the probe of that wait in a third.
 */
function identifyFlow(entry) {
    const { role, name, runner, spans, run_id } = entry;
    const isOfScripts = (role === 'file' || name === _model_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .OUTSIDE_ANY_TEST */ .Qs) && runner === undefined && spans === undefined;
    return (isOfScripts ? run_id : undefined) ?? entry;
}
function inOneFlow(a, b) {
    return identifyFlow(a.entry) === identifyFlow(b.entry);
}
function placeAll(entries, clock) {
    const all = [];
    for (const entry of entries) {
        for (const activity of entry.activities) {
            const start = clock(activity);
            if (start === undefined || (activity.kind !== 'call' && activity.kind !== 'sleep'))
                continue;
            all.push({ entry, activity, index: 0, start, end: start + activity.duration_s });
        }
    }
    all.sort((a, b) => a.start - b.start);
    for (const [index, placed] of all.entries())
        placed.index = index;
    return all;
}
const NOTHING = [];
class Sequences {
    entries;
    byFlow = new Map();
    selectOnce = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((isWanted) => [...this.byFlow.values()].flatMap((own) => own.filter(isWanted)));
    byTime = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((sequence) => new _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .IntervalIndex */ ._K(sequence));
    byWorker = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((worker) => {
        const own = this.entries.filter((entry) => entry.worker === worker || entry.worker === undefined || worker === undefined);
        const following = this.ofEach(own)
            .flat()
            .sort((a, b) => a.start - b.start);
        const waitedFor = following.filter((placed) => isCall(placed) && !placed.activity.stream);
        const places = new Map(following.map((placed, index) => [placed, index]));
        return { following, places, calls: new _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .IntervalIndex */ ._K(waitedFor) };
    });
    testsByWorker = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((worker) => {
        const own = this.entries.filter((entry) => entry.role === 'test' && (entry.worker === worker || worker === undefined));
        return new _model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .IntervalIndex */ ._K(own.flatMap((entry) => (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_4__/* .toIntervals */ .UC)(entry.spans ?? []).map((span) => ({ ...span, entry }))));
    });
    constructor(entries, clock) {
        this.entries = entries;
        const active = entries.filter(({ activities }) => activities.length > 0);
        for (const [flow, own] of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(active, identifyFlow))
            this.byFlow.set(flow, placeAll(own, clock));
    }
    select(isWanted) {
        return this.selectOnce(isWanted);
    }
    /** The sequence of the entry's flow. */
    of(entry) {
        return this.byFlow.get(identifyFlow(entry)) ?? NOTHING;
    }
    /** The sequences of these entries, each once. */
    ofEach(entries) {
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(entries.map((entry) => this.of(entry)));
    }
    during(entry, interval) {
        return this.byTime(this.of(entry)).overlapping(interval);
    }
    /** What its worker did next is in `following`, starting at `from`. What no worker is known for counts for each. */
    after(placed) {
        const { following, places } = this.byWorker(placed.entry.worker);
        return { following, from: (places.get(placed) ?? following.length) + 1 };
    }
    /** The calls that the entry's worker waited for. */
    callsBeside(entry) {
        return this.byWorker(entry.worker).calls;
    }
    /** The worker's tests that ran meanwhile, in order. */
    testsDuring(worker, time) {
        const spans = this.testsByWorker(worker).overlapping(time);
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(spans.reverse().map(({ entry }) => entry));
    }
    /** The test that the worker was running at a time, or ran next. */
    findNextTest(worker, time) {
        return this.testsByWorker(worker).findFrom(time)?.entry;
    }
    /** The calls that have any of these effects. */
    callsThat(...effects) {
        return this.select(isCall).filter(({ activity }) => (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_0__/* .does */ .YL)(activity.operation, ...effects));
    }
}


/***/ }),

/***/ 5095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ buildSchedule),
  I: () => (/* binding */ nameScope)
});

// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/model/profile.js
var profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/runners/index.js + 3 modules
var runners = __webpack_require__(286);
// EXTERNAL MODULE: ./build/js/runners/unhooked.js
var unhooked = __webpack_require__(8825);
;// CONCATENATED MODULE: ./build/js/analysis/schedule/batches.js
// The pieces of work that a runner handed to its workers, and which of them ran side by side.




/** Its runner starts a fixed set of workers, which last until all tests have run. */
function isInPool(test) {
    return (0,runners/* findRunnerOf */.r1)(test)?.workerName?.test(test.worker ?? '') === true;
}
/** A result file may say when each class ran, but not when its tests did. The class then takes the turn. */
function listTurns(entries) {
    const turnRole = entries.some(({ role, spans }) => role === 'test' && spans) ? 'test' : 'file';
    const spans = entries.flatMap((entry) => (entry.spans ?? []).map((span) => ({ span, entry, ...(0,intervals/* toInterval */.ZQ)(span) })));
    const turns = [];
    let pending = [];
    for (const { start, end, span, entry } of spans.sort((a, b) => a.start - b.start)) {
        const isTest = entry.role === turnRole;
        let turn = turns.at(-1);
        if (!isTest)
            pending.push({ start, end, entry });
        if (isTest && (!turn || (turn.test !== entry && start >= turn.end))) {
            turn = { start: Math.max(pending[0]?.start ?? start, turn?.end ?? 0), end, test: entry, shared: [] };
            turns.push(turn);
        }
        if (!turn || !(isTest || span.phase === 'teardown'))
            continue;
        turn.end = Math.max(turn.end, end);
        for (const part of pending)
            turn.shared.push(part);
        pending = [];
    }
    return turns;
}
/** A runner hands out whole files, unless one is seen on two workers. One that could have a pool but has none hands out nothing. */
function makeBatchNamer(tests) {
    const firstAttempts = tests.filter(({ attempt = 1, occurrence = 1 }) => attempt === 1 && occurrence === 1);
    const files = [...(0,collections/* groupBy */.$z)(firstAttempts, unhooked/* findUnitOfWork */.S)];
    const split = files.filter(([, same]) => same.some(({ worker }) => worker !== same[0].worker));
    const splitFiles = new Set(split.map(([file]) => file));
    return (test) => {
        const file = (0,unhooked/* findUnitOfWork */.S)(test);
        if (isInPool(test))
            return splitFiles.size > 0 ? test : (file ?? test);
        if ((0,runners/* findRunnerOf */.r1)(test)?.workerName && test.process !== undefined)
            return test.process;
        return splitFiles.has(file) ? test : (file ?? test);
    };
}
/** A worker of a pool is there between its batches too, so they all count as one stretch. */
function listBusyStretches(batches) {
    const findProcess = ([{ test }]) => (isInPool(test) ? test.process : undefined) ?? test;
    const stretches = (0,collections/* chain */.cy)(batches, (a, b) => findProcess(a) === findProcess(b));
    return stretches.map((own) => ({ start: own[0][0].start, end: (0,collections/* lastOf */.g1)((0,collections/* lastOf */.g1)(own)).end, batches: own }));
}
function findOverlaps(entries) {
    const tests = entries.filter(({ role }) => role === 'test');
    if ((0,collections/* unique */.Am)(tests.map(({ worker }) => worker)).length < 2)
        return [];
    const nameBatch = makeBatchNamer(tests);
    const stretches = [...(0,collections/* groupBy */.$z)(entries, ({ worker }) => worker).values()].flatMap((own) => listBusyStretches((0,collections/* chain */.cy)(listTurns(own), (a, b) => nameBatch(a.test) === nameBatch(b.test))));
    const overlaps = [];
    for (const stretch of stretches.sort((a, b) => a.start - b.start)) {
        const last = overlaps.at(-1);
        if (!last || stretch.start >= last.end)
            overlaps.push(stretch);
        else {
            last.end = Math.max(last.end, stretch.end);
            for (const batch of stretch.batches)
                last.batches.push(batch);
        }
    }
    return overlaps.filter(({ batches }) => (0,collections/* unique */.Am)(batches.map(([{ test }]) => test.worker)).length > 1);
}

;// CONCATENATED MODULE: ./build/js/analysis/schedule/cpu.js
/** `shares` are those of the cores that were in use, in equal parts of the run. */
function makeCpuMeasure(shares, elapsed) {
    if (!shares?.length || elapsed <= 0)
        return undefined;
    const length = elapsed / shares.length;
    let total = 0;
    const before = [0, ...shares.map((share) => (total += share * length))];
    const measureUntil = (time) => {
        const part = Math.max(0, Math.min(shares.length, Math.floor(time / length)));
        return (before[part] ?? 0) + (shares[part] ?? 0) * (time - part * length);
    };
    return ({ start, end }) => measureUntil(end) - measureUntil(start);
}

// EXTERNAL MODULE: ./build/js/docker/image.js
var docker_image = __webpack_require__(9118);
;// CONCATENATED MODULE: ./build/js/analysis/schedule/provisions.js
// The images and containers that one test brought about and later tests used. No fixture says that they are shared, but
// another worker or shard has to wait for them all the same.




/** The first pull or build of each image. */
function listImages({ sequences }, lives) {
    const users = (0,collections/* groupBy */.$z)(lives, ({ container }) => (0,docker_image/* normaliseImage */.W)(container.image));
    const made = sequences.entries
        .flatMap((entry) => [...(0,profile/* listActivities */.s3)(entry, 'pull'), ...(0,profile/* listActivities */.s3)(entry, 'build')])
        .flatMap((one) => (one.image === undefined ? [] : { ...(0,intervals/* toInterval */.ZQ)(one), image: (0,docker_image/* normaliseImage */.W)(one.image) }))
        .sort((a, b) => a.start - b.start);
    return [...(0,collections/* groupBy */.$z)(made, ({ image }) => image)].map(([image, [{ start, end }]]) => {
        const usedAt = (users.get(image) ?? []).map(({ container }) => container.created_s);
        return { start, end, scope: `image ${image}`, usedAt };
    });
}
function listContainers({ sequences }, lives) {
    const requests = (0,collections/* groupBy */.$z)(sequences.entries.flatMap((entry) => (0,profile/* listActivities */.s3)(entry, 'requests')), ({ container }) => container);
    return lives.map(({ container: { id }, setUp, calls, ending }) => {
        const uses = [...calls.filter((call) => !ending.includes(call)), ...(requests.get(id) ?? []).map(intervals/* toInterval */.ZQ)];
        return { ...setUp, scope: `container ${id}`, usedAt: uses.map(({ start }) => start) };
    });
}
class Provisions {
    all;
    constructor(patterns, lives) {
        this.all = new intervals/* IntervalIndex */._K([...listImages(patterns, lives), ...listContainers(patterns, lives)]);
    }
    /** Where several workers ran, each has already paid for its own, or waited for another's. */
    addTo(segment) {
        const [worker, second] = segment.workers;
        if (!worker || second || segment.batches.length === 0)
            return segment;
        const units = new intervals/* IntervalIndex */._K(segment.batches.flat());
        const known = new intervals/* IntervalIndex */._K(segment.setUps.flatMap(({ parts }) => parts));
        const added = [];
        let takenUntil = segment.start;
        for (const { start, end, scope, usedAt } of this.all.overlapping(segment).reverse()) {
            const users = new Set((0,collections/* mapDefined */.Gt)([start, ...usedAt], (time) => units.at(time)[0]));
            const own = { start: Math.max(start, takenUntil), end: Math.min(end, segment.end) };
            const parts = users.size > 1 && own.start < own.end ? (0,intervals/* subtract */.Re)([own], known.overlapping(own)) : [];
            if (parts.length === 0)
                continue;
            takenUntil = own.end;
            added.push({ key: scope, scope, worker, parts });
            for (const unit of users)
                unit.scopes.push(scope);
        }
        return { ...segment, setUps: [...segment.setUps, ...added] };
    }
}

// EXTERNAL MODULE: ./build/js/analysis/schedule/simulate.js
var simulate = __webpack_require__(3402);
// EXTERNAL MODULE: ./build/js/docker/operations.js
var operations = __webpack_require__(7985);
// EXTERNAL MODULE: ./build/js/analysis/lives/life.js
var life = __webpack_require__(7055);
// EXTERNAL MODULE: ./build/js/analysis/patterns/sequences.js
var sequences = __webpack_require__(2695);
;// CONCATENATED MODULE: ./build/js/analysis/schedule/tasks.js
// What each worker waited for, and in what order those waits had to come.





/** A step is a part of a build, and that is a part of a call. */
const DEEPEST_PART = 2;
/** The pulls, builds and steps that have no parts of their own. */
function listParts(entry) {
    const wholes = (0,collections/* groupBy */.$z)(entry.activities, ({ id }) => id);
    const trace = (part, depth = 0) => {
        const whole = part.parent !== undefined && depth < DEEPEST_PART ? wholes.get(part.parent)?.[0] : undefined;
        return [part, ...(whole ? trace(whole, depth + 1) : [])];
    };
    return entry.activities
        .filter(({ id, parent, start_s }) => id === undefined && parent !== undefined && start_s !== undefined)
        .map((part) => ({ ...(0,intervals/* toInterval */.ZQ)(part), entry, lineage: trace(part), lives: [] }));
}
function listStages(life) {
    const { entry, startup, foreground, stops } = life;
    const stages = [
        { time: startup ?? foreground, waiter: entry },
        ...stops.map((stop) => ({ time: stop, waiter: stop.call?.entry })),
    ];
    return stages.flatMap(({ time, waiter }) => time && waiter ? { start: time.start, end: time.end, entry: waiter, lineage: [], lives: [life] } : []);
}
function listSources(patterns, lives) {
    const findLives = (0,life/* makeLifeFinder */.$)(patterns, lives);
    // Such a call waits for nothing but its parts and its containers, which may well go on side by side.
    const isWhole = (placed) => {
        const operation = (0,sequences/* isCall */.nT)(placed) ? placed.activity.operation : '';
        const movesServices = (0,operations/* isCompose */.NJ)(operation) && (0,operations/* does */.YL)(operation, 'creates', 'starts', 'stops', 'removes');
        return placed.activity.id !== undefined || (movesServices && lives.length > 0);
    };
    const { entries } = patterns.sequences;
    const waited = patterns.sequences
        .ofEach(entries)
        .flat()
        .filter((placed) => !placed.activity.stream && !isWhole(placed))
        .map((placed) => {
        const { start, end, entry, activity } = placed;
        return { start, end, entry, lineage: [activity], lives: (0,sequences/* isCall */.nT)(placed) ? findLives(placed) : [] };
    });
    return [...waited, ...lives.flatMap(listStages), ...entries.flatMap(listParts)];
}
/** The container whose start or own work the task is. */
function findStarting({ source }) {
    const [life] = source?.lineage.length === 0 ? source.lives : [];
    return source?.start === life?.container.started_s ? life : undefined;
}
/** Compose starts a service once those that it depends on are up, whatever else is going on. */
function findDependencies(life, services) {
    const named = (life?.container.depends_on ?? []).flatMap((service) => services.get(service) ?? []);
    return named.filter((task) => findStarting(task)?.creator === life?.creator);
}
/**
 * Makes one worker's tasks for a stretch of the run. A task comes after all that had ended when it began. If others
 * were still going on, it also follows the latest of them as far as that had got.
 */
function chainTasks(whole, sources) {
    const waits = sources
        .map((source) => ({ start: Math.max(source.start, whole.start), end: Math.min(source.end, whole.end), source }))
        .filter(intervals/* intervalLength */.sp);
    const last = { start: whole.end, end: whole.end };
    const byStart = [...waits, ...(0,intervals/* subtract */.Re)([whole], waits), last]
        .map((time) => ({ ...time, after: [] }))
        .sort((a, b) => a.start - b.start || b.end - a.end);
    const unjoined = byStart.toSorted((a, b) => b.end - a.end || b.start - a.start);
    const tasks = [];
    const running = [];
    const services = new Map();
    // A task of no length stands for all that has ended, so that each task needs only a few edges.
    let join = { start: whole.start, end: whole.start, after: [] };
    tasks.push(join);
    for (const task of byStart) {
        const ended = unjoined.splice(unjoined.findLastIndex((other) => other === task || other.end > task.start) + 1);
        if (ended.length > 0) {
            join = { start: task.start, end: task.start, after: [join, ...ended] };
            tasks.push(join);
        }
        while ((running.at(-1)?.end ?? Infinity) <= task.start)
            running.pop();
        const life = findStarting(task);
        const dependencies = findDependencies(life, services);
        task.after = dependencies.length > 0 ? dependencies : [join, ...running.slice(-1)];
        tasks.push(task);
        running.push(task);
        if (life?.container.service !== undefined)
            services.set(life.container.service, task);
    }
    return tasks;
}

;// CONCATENATED MODULE: ./build/js/analysis/schedule/build.js
// Builds the schedule of a run as it happened.








const SCOPES = ['class', 'file', 'process', 'run'];
/** A pool whose time "first free" misses by more than this share gave its workers their batches in advance. */
const FIRST_FREE_MISS = 0.05;
/** The quick tests of one worker are joined into units of about this share of the run, so that there are never many. */
const SMALLEST_UNIT = 0.001;
function nameScope(scope, test) {
    const { process, name } = test;
    const inFile = [process, (0,profile/* findTestFile */.MT)(test)];
    const within = { run: [], process: [process], file: inFile, class: [...inFile, name.replace(/::[^:]*$/, '')] }[scope];
    return JSON.stringify([test.worker, ...within]);
}
function makeWorker(head, whole, all) {
    const own = all.filter(({ entry }) => head.waitsFor(entry.worker));
    const tasks = chainTasks(whole, own);
    return { ...head, tasks, tasksByTime: new intervals/* IntervalIndex */._K(tasks) };
}
/** Only in a pool does one process serve any test, so that its set-ups can stand in for another's. */
function listSetUps(turns, worker) {
    const parts = turns.flatMap(({ test, shared }) => shared.map(({ start, end, entry }) => {
        const narrow = entry.scope === 'class' ? 'class' : 'file';
        const scope = entry.scope === 'session' || entry.role === 'collection' ? 'process' : narrow;
        const sharers = [
            scope !== 'process' && (0,profile/* findTestFile */.MT)(test),
            scope === 'class' && nameScope(scope, test),
            !isInPool(test) && test.process,
        ];
        const key = JSON.stringify([entry.name, ...sharers]);
        return { start, end, scope: nameScope(scope, test), key, isOfFile: scope !== 'process' };
    }));
    return [...(0,collections/* groupBy */.$z)(parts, ({ key }) => key)].map(([key, own]) => ({
        key,
        scope: own[0].scope,
        isOfFile: own[0].isOfFile,
        worker,
        parts: own,
    }));
}
/** Each unit takes with it the pause that came before it. */
function listUnits(batches, worker, start = worker.start) {
    let lastEnd = start;
    return batches.map((batch) => batch.map(({ test, end }) => {
        const unit = { start: lastEnd, end, test, worker, scopes: SCOPES.map((scope) => nameScope(scope, test)) };
        lastEnd = end;
        return unit;
    }));
}
function makeParallelSegment(overlap, sources) {
    const shares = [...(0,collections/* groupBy */.$z)(overlap.batches, ([{ test }]) => test.worker)].map(([name, batches]) => {
        const turns = batches.flat();
        // Some calls of concurrent tests are charged to no test, and so to no worker.
        const hasUncharged = turns.some(({ test }) => test.measured.call === 'concurrent');
        const waitsFor = (other) => other === name || (hasUncharged && other === undefined);
        const worker = makeWorker({ name, start: batches[0][0].start, waitsFor }, overlap, sources);
        return { worker, batches: listUnits(batches, worker), setUps: listSetUps(turns, worker) };
    });
    const segment = {
        start: overlap.start,
        end: overlap.end,
        workers: shares.map(({ worker }) => worker),
        batches: shares.flatMap(({ batches }) => batches).sort(([a], [b]) => (a?.start ?? 0) - (b?.start ?? 0)),
        handOut: 'first-free',
        setUps: shares.flatMap(({ setUps }) => setUps),
    };
    if (!overlap.batches.every(([{ test }]) => isInPool(test)))
        return segment;
    const miss = (0,simulate/* simulate */.J)({ segments: [segment], removed: new Map() }) / (0,intervals/* intervalLength */.sp)(segment) - 1;
    return Math.abs(miss) > FIRST_FREE_MISS ? { ...segment, handOut: 'fixed' } : segment;
}
/** The tests that one launch of a runner ran one after another. */
function makeLoneSegment(turns, worker, smallest) {
    const [{ start }] = turns;
    const findRow = ({ test, start: began }) => `${nameScope('class', test)} ${Math.floor(began / smallest)}`;
    const rows = (0,collections/* chain */.cy)(turns, (a, b) => b.end - b.start < smallest && findRow(a) === findRow(b));
    const joined = rows.map((row) => [{ ...row[0], end: (0,collections/* lastOf */.g1)(row).end }]);
    const batches = listUnits(joined, worker, start);
    return {
        start,
        end: (0,collections/* lastOf */.g1)(turns).end,
        workers: [worker],
        batches,
        handOut: 'fixed',
        setUps: listSetUps(turns, worker),
    };
}
/** Outside parallel tests, all that was going on counts as one worker's. */
function makeSerialSegments(whole, sources, turns, { run }) {
    const worker = makeWorker({ name: undefined, start: whole.start, waitsFor: () => true }, whole, sources);
    const launches = new intervals/* IntervalIndex */._K((0,intervals/* toIntervals */.UC)(run?.runner_periods ?? []));
    const inOrder = turns.filter(({ start, end }) => start >= whole.start && end <= whole.end).toReversed();
    const ofTests = (0,collections/* chain */.cy)(inOrder, (a, b) => launches.at(a.start)[0] === launches.at(b.start)[0]).map((own) => makeLoneSegment(own, worker, (run?.elapsed_s ?? 0) * SMALLEST_UNIT));
    const between = (0,intervals/* subtract */.Re)([whole], ofTests).map((time) => ({
        ...time,
        workers: [worker],
        batches: [],
        handOut: 'fixed',
        setUps: [],
    }));
    return [...ofTests, ...between];
}
function buildSchedule(patterns, lives, elapsed) {
    const { entries } = patterns.sequences;
    const sources = new intervals/* IntervalIndex */._K(listSources(patterns, lives));
    const overlaps = findOverlaps(entries);
    const parallel = new intervals/* IntervalIndex */._K(overlaps);
    const isAlone = ({ spans = [] }) => (0,intervals/* toIntervals */.UC)(spans).some((span) => (0,intervals/* clip */.$Q)(span, parallel).length === 0);
    const turns = new intervals/* IntervalIndex */._K(listTurns(overlaps.length > 0 ? entries.filter(isAlone) : entries));
    const segments = [
        ...overlaps.map((overlap) => makeParallelSegment(overlap, sources.overlapping(overlap))),
        ...(0,intervals/* subtract */.Re)([{ start: 0, end: elapsed }], overlaps).flatMap((stretch) => makeSerialSegments(stretch, sources.overlapping(stretch), turns.overlapping(stretch), patterns)),
    ];
    const provisions = new Provisions(patterns, lives);
    return {
        segments: segments.map((segment) => provisions.addTo(segment)),
        removed: new Map(),
        measureCpu: makeCpuMeasure(patterns.run?.cpu_use, elapsed),
    };
}


/***/ }),

/***/ 4734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ak: () => (/* binding */ findWayToScale),
/* harmony export */   EH: () => (/* binding */ workers),
/* harmony export */   EM: () => (/* binding */ listScalable),
/* harmony export */   Ep: () => (/* binding */ shards),
/* harmony export */   K_: () => (/* binding */ countBatches),
/* harmony export */   Rb: () => (/* binding */ countWorkers),
/* harmony export */   UR: () => (/* binding */ makeOwnTimeFinder),
/* harmony export */   cS: () => (/* binding */ launchesAtOnce),
/* harmony export */   kr: () => (/* binding */ slowestShard)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5190);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(286);
/* harmony import */ var _runners_unhooked_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8825);
/* harmony import */ var _simulate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3402);
// The edits that give the same tests to more workers, or to more machines.





function findWayToScale({ batches }) {
    const test = batches[0]?.[0]?.test;
    const way = test && (0,_runners_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findRunnerOf */ .r1)(test)?.workers;
    // Where only whole packages have times, nothing says how their tests would spread.
    return test?.role === 'test' || way?.takes === 'file' ? way : undefined;
}
/** The segments in which a runner that can have several workers ran tests. */
function listScalable({ segments }) {
    return segments.filter(findWayToScale);
}
function countWorkers(schedule) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .maxBy */ .Sk)(listScalable(schedule), ({ workers }) => workers.length);
}
/** Returns what gives the parts of a unit that are no set-up, and that more workers therefore do not repeat. */
function makeOwnTimeFinder(segments) {
    const byWorker = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(segments.flatMap(({ setUps }) => setUps), ({ worker }) => worker);
    const indexFor = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((worker) => new _model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .IntervalIndex */ ._K(byWorker.get(worker)?.flatMap(({ parts }) => parts) ?? []));
    return (unit) => (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .subtract */ .Re)([unit], indexFor(unit.worker).overlapping(unit));
}
/** What its runner would hand out. With several workers, the real run has shown that. */
function listBatches(segment) {
    if (segment.workers.length > 1 || findWayToScale(segment)?.takes === 'test')
        return segment.batches;
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(segment.batches.flat(), ({ test }) => (0,_runners_unhooked_js__WEBPACK_IMPORTED_MODULE_1__/* .findUnitOfWork */ .S)(test) ?? test).values()];
}
function countBatches(schedule) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .maxBy */ .Sk)(listScalable(schedule), (segment) => listBatches(segment).length);
}
function changeScalable(schedule, change) {
    return { ...schedule, segments: schedule.segments.map((one) => (findWayToScale(one) ? change(one) : one)) };
}
/** `launches` are the times in which a runner was running. Each worker repeats the set-ups of the tests that it takes. */
function workers(count, launches) {
    const resize = (segment) => {
        if (count === segment.workers.length)
            return segment;
        const launch = launches.find(({ start, end }) => start <= segment.start && segment.start <= end);
        // A run that had several workers has these costs in its times already.
        const { startAgain, pauseSeconds: pause = 0 } = (segment.workers.length === 1 ? findWayToScale(segment) : undefined) ?? {};
        const delay = launch && startAgain ? segment.start - launch.start : 0;
        return { ...segment, batches: listBatches(segment), handOut: 'first-free', crew: { count, delay, pause } };
    };
    return { cuts: [], times: 1, apply: (schedule) => changeScalable(schedule, resize) };
}
/** A script that launches its runner again and again, as for each file, has this many launches running at a time. */
function launchesAtOnce(count, launches) {
    const apply = (schedule) => {
        const alone = new _model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .IntervalIndex */ ._K(schedule.segments.filter(({ workers: own }) => own.length === 1));
        const units = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .mapDefined */ .Gt)(launches, (launch) => {
            const first = alone.overlapping(launch).find(({ batches }) => batches.length > 0)?.batches[0]?.[0];
            return first && { ...first, ...launch, scopes: [] };
        });
        const [first, second] = units;
        if (!first || !second || units.some(({ worker }) => worker !== first.worker))
            return schedule;
        const whole = { start: first.start, end: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .maxBy */ .Sk)(units, ({ end }) => end) };
        const others = schedule.segments.flatMap((segment) => {
            const rest = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .subtract */ .Re)([segment], [whole]);
            return rest.map((time) => ({ ...segment, ...time }));
        });
        const batches = units.map((unit) => [unit]);
        const together = {
            ...whole,
            workers: [first.worker],
            batches,
            handOut: 'first-free',
            setUps: [],
            crew: { count },
        };
        return { ...schedule, segments: [...others, together] };
    };
    return { cuts: [], times: 1, apply };
}
/** The schedule of each shard, if the tests are split evenly by their times. Each repeats all that is not a test. */
function shards(count, schedule) {
    const batchesOf = new Map(listScalable(schedule).map((segment) => [segment, listBatches(segment)]));
    const findOwnTime = makeOwnTimeFinder([...batchesOf.keys()]);
    const measure = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((batch) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sumBy */ .xu)(batch.flatMap(findOwnTime), _model_intervals_js__WEBPACK_IMPORTED_MODULE_3__/* .intervalLength */ .sp));
    const shares = Array.from({ length: count }, () => ({ seconds: 0, batches: new Set() }));
    for (const batch of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)([...batchesOf.values()].flat(), Infinity, measure)) {
        for (const share of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)(shares, 1, ({ seconds }) => -seconds)) {
            share.seconds += measure(batch);
            share.batches.add(batch);
        }
    }
    return shares.map((share) => changeScalable(schedule, (segment) => ({
        ...segment,
        batches: (batchesOf.get(segment) ?? []).filter((batch) => share.batches.has(batch)),
        handOut: 'first-free',
        crew: { count: segment.workers.length },
    })));
}
/** The run ends with the slowest of its shards. */
function slowestShard(count) {
    return { cuts: [], times: 1, apply: (schedule) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .largest */ .nQ)(shards(count, schedule), 1, _simulate_js__WEBPACK_IMPORTED_MODULE_4__/* .simulate */ .J)[0] ?? schedule };
}


/***/ }),

/***/ 3402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ simulate)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5190);
// How long a schedule takes. Each worker's tasks follow their edges, and batches are then handed out in order.


/** Returns what says how much of these intervals lies before a moment. */
function makeRunningTotal(intervals) {
    let total = 0;
    const steps = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KC)(intervals).map((interval) => ({ ...interval, total: (total += (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .intervalLength */ .sp)(interval)) }));
    return (time) => {
        const step = steps[(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .countLeading */ .UY)(steps, ({ start }) => start <= time) - 1];
        return step ? step.total - Math.max(0, step.end - time) : 0;
    };
}
function playTasks({ tasks, tasksByTime }, removed) {
    if (!tasks.some((task) => removed.has(task)))
        return (time) => time;
    const starts = new Map();
    const totalRemoved = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)(makeRunningTotal);
    const reach = (task, time) => {
        const until = Math.min(time, task.end);
        const gone = removed.get(task);
        return (starts.get(task) ?? 0) + until - task.start - (gone ? totalRemoved(gone)(until) : 0);
    };
    for (const task of tasks) {
        const { start, after } = task;
        // Where all that it follows had ended earlier, the delay between them stays.
        const delay = start - (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .maxBy */ .Sk)(after, ({ end }) => Math.min(start, end));
        starts.set(task, (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .maxBy */ .Sk)(after, (earlier) => reach(earlier, start)) + delay);
    }
    return (time) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .maxBy */ .Sk)(tasksByTime.at(time), (task) => reach(task, time));
}
/** Returns what gives the seconds that a unit takes on a worker, with the set-ups that this has not yet `done`. */
function makeUnitRunner({ setUps }, clockOf) {
    const measure = (worker, parts) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(parts, (part) => clockOf(worker)(part.end) - clockOf(worker)(part.start));
    const setUpsOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(setUps, ({ scope }) => scope);
    const setUpTimes = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((worker) => new _model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .IntervalIndex */ ._K(setUps.flatMap((one) => (one.worker === worker ? one.parts : []))));
    return (unit, done) => {
        const needed = unit.scopes.flatMap((scope) => setUpsOf.get(scope) ?? []);
        const due = needed.filter(({ key, parts }) => !done.has(key) && (parts[0]?.start ?? 0) < unit.end);
        for (const setUp of due)
            done.set(setUp.key, setUp);
        const own = measure(unit.worker, [unit]) - measure(unit.worker, (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(unit, setUpTimes(unit.worker)));
        return own + (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(due, ({ worker, parts }) => measure(worker, parts));
    };
}
/** More workers cannot end before the cores have done the segment's work, and each copy of its set-ups. */
function findCpuBound(segment, done, { measureCpu }) {
    if (!measureCpu || (segment.crew?.count ?? 0) <= segment.workers.length)
        return 0;
    const measure = (setUps) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(setUps, ({ parts }) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(parts, measureCpu)) / segment.workers.length;
    return measureCpu(segment) + measure(done) - measure(segment.setUps);
}
function simulateSegment(segment, schedule, clockOf) {
    const { workers, batches, handOut, crew } = segment;
    const start = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .minBy */ .wq)(workers, (worker) => clockOf(worker)(segment.start));
    const alone = crew ? undefined : (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)(workers);
    if (alone)
        return clockOf(alone)(segment.end) - start;
    const findReady = (worker) => clockOf(worker)(Math.max(worker.start, segment.start));
    const states = Array.from({ length: crew?.count ?? workers.length }, (_, index) => {
        const worker = workers[index];
        const freeAt = (worker ? findReady(worker) : (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .minBy */ .wq)(workers, findReady)) + (crew?.delay ?? 0);
        return { worker, freeAt, done: new Map() };
    });
    const run = makeUnitRunner(segment, clockOf);
    let end = start;
    for (const batch of batches) {
        const allowed = states.filter(({ worker }) => handOut === 'first-free' || worker === batch[0]?.worker);
        for (const state of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .largest */ .nQ)(allowed, 1, ({ freeAt }) => -freeAt)) {
            state.freeAt += (crew?.pause ?? 0) + (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(batch, (unit) => run(unit, state.done));
            end = Math.max(end, state.freeAt);
        }
    }
    const done = states.flatMap((state) => [...state.done.values()]);
    return Math.max(end - start, findCpuBound(segment, done, schedule) + (crew?.delay ?? 0));
}
function simulate(schedule) {
    const clockOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((worker) => playTasks(worker, schedule.removed));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(schedule.segments, (segment) => simulateSegment(segment, schedule, clockOf));
}


/***/ }),

/***/ 8131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ Works),
/* harmony export */   n: () => (/* binding */ withoutTag)
/* harmony export */ });
/* harmony import */ var _docker_image_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9118);
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3310);
/* harmony import */ var _model_suppliers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2677);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6533);
// A work is what stays the same between two commits while its hot spots move or change their names: an image's start,
// a build step, a program, a fixture. Runs are compared work by work.




/** A tag often changes with each commit. */
function withoutTag(image) {
    return (0,_docker_image_js__WEBPACK_IMPORTED_MODULE_1__/* .normaliseImage */ .W)(image).replace(/@.*|:[^/]*$/, '');
}
/** Gives each key one object, with the words that it was first met with. */
class Works {
    identifyImage;
    known = new Map();
    ownCode = this.ofCause('tests', undefined, { isOwnCode: true });
    rest = this.ofCause('other');
    /** Within one run, two tags are two images. Between runs they are one. */
    constructor(identifyImage = String) {
        this.identifyImage = identifyImage;
    }
    ofPart({ cause, label, subject, activity }) {
        const { program, step, fixture, container } = label;
        if (cause === 'startup' || cause === 'shutdown')
            return this.ofCause(cause, container, { isEngines: true });
        if (cause === 'pull')
            return this.ofCause(cause, undefined, { isCached: true });
        if (step)
            return this.find(`step ${step}`, { title: `The build step ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(step)}`, cause, step });
        if (cause === 'build')
            return this.ofCause(cause, container, { isCached: true });
        if (activity?.kind === 'sleep')
            return this.ofSleep(activity.caller?.path);
        if (program && cause !== 'runner')
            return this.ofProgram(program, cause);
        if (fixture)
            return this.find(`fixture ${fixture}`, { title: `The fixture ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(fixture)}`, cause });
        if (cause === 'commands' && label.test)
            return this.ownCode;
        if (cause === 'commands')
            return this.ofCall(label.what, container);
        return this.ofCause(cause, subject);
    }
    /** `what` is quoted, as in "`docker exec`". */
    ofCall(what, container, cause = 'commands') {
        const title = container === undefined ? what : `${what} in ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(container)}`;
        return this.find(`call ${what} ${this.identifyImage(container ?? '')}`, { title, cause, isEngines: true });
    }
    /** Lines move with every edit, so the sleeps of a file are one work. */
    ofSleep(path) {
        return this.find(`sleep ${path ?? ''}`, { title: path ? `Sleep in ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)}` : 'Sleep', cause: 'sleep' });
    }
    ofCause(cause, subject, more) {
        const { title, titleAbout } = _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause];
        if (subject === undefined || !titleAbout)
            return this.find(cause, { title, cause, ...more });
        return this.find(`${cause} ${this.identifyImage(subject)}`, { title: titleAbout((0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(subject)), cause, ...more });
    }
    ofProgram({ name, kind, service }, cause) {
        const what = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(kind === 'sleep' ? 'sleep' : name);
        const title = service === undefined ? what : `${what} in ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(service)}`;
        return this.find(`program ${what} ${this.identifyImage(service ?? '')}`, {
            title,
            cause,
            isCached: (0,_model_suppliers_js__WEBPACK_IMPORTED_MODULE_3__/* .isSupplier */ .R)(name),
        });
    }
    find(key, work) {
        if (!this.known.has(key))
            this.known.set(key, work);
        return this.known.get(key) ?? work;
    }
}


/***/ }),

/***/ 7924:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ mergeFiles),
/* harmony export */   DO: () => (/* binding */ splitIntoRuns),
/* harmony export */   Ul: () => (/* binding */ readFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _formats_decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9955);
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4991);
/* harmony import */ var _model_same_tests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5652);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3122);
/* harmony import */ var _model_merge_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3936);
/* harmony import */ var _model_problems_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(9610);
/* harmony import */ var _model_restored_results_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8519);
/* harmony import */ var _model_test_results_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1469);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6533);
/* harmony import */ var _redact_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4038);
/* harmony import */ var _redact_strings_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6080);
/* harmony import */ var _stat_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2306);
// Reads what it can, and names what it cannot.














const CAUSES = new Map([
    ['ENOENT', 'there is no such file'],
    ['EACCES', 'permission to read it is denied'],
]);
function readBytes(path) {
    const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    if (!stat.isFile())
        throw new _formats_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreadableFile */ .ie('it is not a regular file');
    if (stat.size > _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.fileBytes) {
        throw new _formats_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .UnreadableFile */ .ie(`its ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_12__/* .formatMebibytes */ ._C)(stat.size)} are more than the limit of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_12__/* .formatMebibytes */ ._C)(_model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.fileBytes)}`);
    }
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
}
/** A file that was moved or unpacked has changed since it was written, and its time may be from another machine. */
function findWritingTime(path) {
    const stat = (0,_stat_js__WEBPACK_IMPORTED_MODULE_11__/* .tryStat */ .kl)(path);
    return stat?.ctimeMs === stat?.mtimeMs ? stat?.mtimeMs : undefined;
}
function describeCause(error) {
    return CAUSES.get(error?.code ?? '') ?? (0,_model_text_js__WEBPACK_IMPORTED_MODULE_12__/* .errorMessage */ .gJ)(error);
}
function readFiles(paths, directory, redactor, progress) {
    const result = { profiles: [], results: [], problems: [], found: paths.length, read: 0 };
    const results = [];
    const allowed = paths.slice(0, _model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.files);
    for (const [index, path] of allowed.entries()) {
        progress?.(index, allowed.length);
        const nearby = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(directory, path);
        const name = redactor.name(nearby.startsWith('..') ? path : nearby);
        try {
            const content = (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_3__/* .importFile */ .mp)(readBytes(path), name, redactor, findWritingTime(path));
            if ('processes' in content) {
                results.push(content.processes);
                result.problems.push(...(0,_redact_strings_js__WEBPACK_IMPORTED_MODULE_10__/* .maskStrings */ .X1)(content.problems, redactor));
            }
            else
                result.profiles.push({ name, profile: content });
            result.read++;
        }
        catch (error) {
            result.problems.push((0,_model_problems_js__WEBPACK_IMPORTED_MODULE_13__/* .warning */ .$e)('skipped-file', `Skipped ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_12__/* .quote */ .hD)(name)}: ${redactor.text(describeCause(error))}.`));
        }
    }
    progress?.(allowed.length, allowed.length);
    const known = result.profiles.flatMap(({ profile }) => profile.tests);
    result.results = (0,_model_same_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutKnownTests */ .Tw)((0,_model_same_tests_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutRepeats */ .jP)(results.flat()), known);
    if (paths.length > allowed.length) {
        const excess = (0,_model_text_js__WEBPACK_IMPORTED_MODULE_12__/* .pluralize */ .td)(paths.length - allowed.length, 'file');
        result.problems.push((0,_model_problems_js__WEBPACK_IMPORTED_MODULE_13__/* .warning */ .$e)('file-limit', `Skipped ${excess} past the limit of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_12__/* .formatNumber */ .ZV)(_model_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.files)}. Narrow \`path\`.`));
    }
    if (result.read < result.found) {
        result.problems.push((0,_model_problems_js__WEBPACK_IMPORTED_MODULE_13__/* .warning */ .$e)(_model_problems_js__WEBPACK_IMPORTED_MODULE_13__/* .PARTIAL */ .yP, `The merge read ${result.read} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_12__/* .pluralize */ .td)(result.found, 'file')}.`));
    }
    return result;
}
/** All that was read as one profile, for when no run of ours goes with it. */
function mergeFiles({ profiles, results }, redactor) {
    const { ran, problems } = (0,_model_restored_results_js__WEBPACK_IMPORTED_MODULE_7__/* .leaveOutRestored */ .g)(results);
    const ofResults = (0,_model_test_results_js__WEBPACK_IMPORTED_MODULE_8__/* .resultsToProfile */ .HZ)(ran, (profile) => (0,_redact_index_js__WEBPACK_IMPORTED_MODULE_9__/* .maskProfile */ .cA)(profile, redactor));
    return (0,_model_merge_js__WEBPACK_IMPORTED_MODULE_6__/* .merge */ .h)([...profiles.map(({ profile }) => profile), { ...ofResults, problems }]);
}
/** Each of our own files is one run. Other files are parts of one, and count only where there is none of ours. */
function splitIntoRuns(files, nameOfParts, redactor) {
    const whole = files.profiles.filter(({ profile }) => profile.runs.length > 0);
    return whole.length > 0 || files.read === 0 ? whole : [{ name: nameOfParts, profile: mergeFiles(files, redactor) }];
}


/***/ }),

/***/ 6609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
// Writes each file whole or not at all.



const BUFFERED_CHARACTERS = 1 << 16;
function writeChunks(path, chunks) {
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, 'wx');
    try {
        let buffered = '';
        for (const chunk of chunks) {
            buffered += chunk;
            if (buffered.length < BUFFERED_CHARACTERS)
                continue;
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(descriptor, buffered);
            buffered = '';
        }
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(descriptor, buffered);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(descriptor);
    }
}
/** A reader gets all of the old text or all of the new. */
function writeAtomically(path, chunks, mode) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}.tmp`);
    try {
        writeChunks(draft, chunks);
        if (mode !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(draft, mode);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
    return path;
}


/***/ }),

/***/ 5919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ev: () => (/* binding */ baselinesAt),
  s5: () => (/* binding */ forArch),
  ee: () => (/* binding */ localBaselines),
  m3: () => (/* binding */ withVerdict)
});

// UNUSED EXPORTS: canBeBaseline, findOtherShards

// EXTERNAL MODULE: ./build/js/analysis/analysis.js + 45 modules
var analysis_analysis = __webpack_require__(1504);
// EXTERNAL MODULE: ./build/js/analysis/findings/finding.js
var finding = __webpack_require__(6225);
;// CONCATENATED MODULE: ./build/js/analysis/compare/fixed.js

/** A smaller finding may come and go by chance, so it counts only if the clock bears it out. */
const SURE_S = 2;
const BORNE_OUT = 0.5;
/** Lines move with every edit, and a fix may move its work to another file. */
function isSame(a, b) {
    return a.rule === b.rule && (a.title === b.title || a.location?.path === b.location?.path);
}
function findFixed({ run, findings, profile, breakdown }, earlier) {
    if (!breakdown || run?.exit_code !== 0 || run.interrupted)
        return [];
    // A finding that only another recorder could see has not been fixed.
    if (!earlier.run?.recorders.every((name) => run.recorders.includes(name)))
        return [];
    const gained = (earlier.breakdown?.elapsed ?? 0) - breakdown.elapsed;
    const names = new Set(profile.tests.map(({ name }) => name));
    return (0,finding/* listLeading */.j)(earlier.findings)
        .filter((finding) => !findings.some((other) => isSame(finding, other)))
        .filter(({ tests }) => tests.length === 0 || tests.some((name) => names.has(name)))
        .map(({ rule, title, elapsed_saving_s }) => ({ rule, what: title, promised_s: elapsed_saving_s ?? 0 }))
        .filter(({ promised_s }) => promised_s >= SURE_S || (promised_s > 0 && gained >= promised_s * BORNE_OUT));
}

// EXTERNAL MODULE: ./build/js/analysis/compare/regression.js + 4 modules
var regression = __webpack_require__(4472);
// EXTERNAL MODULE: ./build/js/analysis/compare/shards.js
var compare_shards = __webpack_require__(3388);
// EXTERNAL MODULE: ./build/js/analysis/history.js
var analysis_history = __webpack_require__(8005);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/problems.js
var model_problems = __webpack_require__(9610);
// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/model/regression.js
var model_regression = __webpack_require__(4027);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/js/app/files/find.js + 5 modules
var find = __webpack_require__(7064);
// EXTERNAL MODULE: ./build/js/app/files/read.js
var read = __webpack_require__(7924);
;// CONCATENATED MODULE: ./build/js/app/reporter/baselines.js
// Baselines, wherever they come from, and the verdict against them.












/** Against an empty run, or a part of one, everything would look new or slower. */
function canBeBaseline(profile) {
    return (0,model_profile/* hasWork */.OJ)(profile) && !profile.runs.some((run) => run.interrupted);
}
/** Those of `legs`, from the same workflow run, that share the suite's tests with `profile`. */
function findOtherShards(profile, legs) {
    return groupShards([profile, ...legs.filter(canBeBaseline)], (shard) => shard)[0]?.slice(1) ?? [];
}
/** The baselines that the `baseline` option names by path, of every arch. */
async function localBaselines(host) {
    const { redactor } = host;
    const { baseline: patterns, 'working-directory': directory } = host.options;
    if (!Array.isArray(patterns))
        return undefined;
    const files = (0,read/* readFiles */.Ul)(await (0,find/* findFiles */.lY)({ patterns, directory }, host), directory, redactor);
    const startOf = ({ runs }) => Date.parse(runs[0]?.started_at ?? '') || 0;
    const runs = (0,read/* splitIntoRuns */.DO)(files, '', redactor)
        .map(({ profile }) => profile)
        .filter(canBeBaseline);
    if (runs.length > 0)
        return { against: 'the baseline', profiles: runs.sort((a, b) => startOf(b) - startOf(a)) };
    if (files.read > 0)
        return { missing: 'No baseline. Its profile is empty, or of a run that was cut short.' };
    const cause = files.problems[0]?.message ?? `No profile matches ${(0,find/* quotePatterns */.ao)(patterns, redactor)}.`;
    return { missing: `No baseline. ${cause}` };
}
/** Keeps the baselines of one arch. With `orAny`, those of another do where there are none. */
function forArch(baselines, arch, orAny) {
    if (!baselines || 'missing' in baselines)
        return baselines;
    const same = baselines.profiles.filter(({ runs }) => arch === undefined || (runs[0]?.arch ?? arch) === arch);
    if (same.length > 0)
        return { ...baselines, profiles: same };
    return orAny ? baselines : { missing: `No baseline is for ${(0,model_text/* quote */.hD)(arch ?? '')}.` };
}
/** Those of them that suit this machine. */
async function baselinesAt(host) {
    return forArch(await localBaselines(host), host.label.arch, true);
}
/** Of each run, the shard that has the most of this one's tests. The newest run's other shards are its siblings. */
function chooseShards(profile, profiles) {
    const names = (0,compare_shards/* listTestNames */.r8)(profile);
    const runs = (0,compare_shards/* groupShards */.hC)(profiles, (shard) => shard).map((shards) => (0,collections/* largest */.nQ)(shards, Infinity, (shard) => (0,compare_shards/* countCommon */.Td)(names, (0,compare_shards/* listTestNames */.r8)(shard))));
    return { own: (0,collections/* mapDefined */.Gt)(runs, ([first]) => first), siblings: runs[0]?.slice(1) ?? [] };
}
/** The newest baseline hands on its history. Where it has none, the older baselines begin one. */
function inheritHistory(newest, older) {
    const begun = newest.run?.history ? [] : older.toReversed().flatMap((one) => (0,analysis_history/* listHistory */.Pq)((0,analysis_analysis/* analyse */.K)(one)).slice(-1));
    return [...begun, ...(0,analysis_history/* listHistory */.Pq)(newest)].slice(1 - model_regression/* HISTORY_LENGTH */.S);
}
/** Neither the runs' verdicts nor the problems change what was derived from the facts. */
function amend(analysis, change, added) {
    const problems = [...analysis.facts.problems.filter(({ code }) => code !== model_problems/* NO_BASELINE */.gN), ...added];
    const apply = (one) => ({ ...one, problems, runs: one.runs.map((run) => ({ ...run, ...change })) });
    const profile = apply(analysis.profile);
    return { ...analysis, facts: apply(analysis.facts), profile, run: profile.runs[0] };
}
function withVerdict(analysis, baselines) {
    if (!baselines)
        return analysis;
    // A verdict that came with a merged file is against other baselines than were asked for.
    if ('missing' in baselines)
        return amend(analysis, { baseline: undefined }, [(0,model_problems/* note */.N4)(model_problems/* NO_BASELINE */.gN, baselines.missing)]);
    const { facts, run } = analysis;
    const { own, siblings } = chooseShards(facts, baselines.profiles);
    const [newest = facts, ...older] = own;
    // A finding that is ignored now has not been fixed.
    const earlier = (0,analysis_analysis/* analyse */.K)({ ...newest, runs: newest.runs.map((one) => ({ ...one, ignore: run?.ignore })) });
    const baseline = { ...(0,regression/* compareWith */.G)(facts, own, baselines.against, siblings), fixed: findFixed(analysis, earlier) };
    const history = inheritHistory(earlier, older).filter(({ run_id }) => run_id !== run?.id);
    return amend(analysis, { baseline, history }, newest.problems.filter(({ code }) => code === model_problems/* BAD_HISTORY */.XI));
}


/***/ }),

/***/ 6640:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ collect),
  L: () => (/* binding */ loadJournalReader)
});

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./build/js/docker/command.js
var command = __webpack_require__(402);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/formats/infer.js
var infer = __webpack_require__(8509);
;// CONCATENATED MODULE: ./build/js/formats/claim-calls.js
// A call with a scrubbed environment names no test, but a legacy file may know whose it was.




function commandKey({ argv }) {
    const [program = '', ...words] = argv.split(' ', infer/* LEGACY_WORDS */.KC);
    return [(0,command/* programName */.kX)(program), ...words].join(' ');
}
/** `calls` is sorted by duration. A suite that polls has very many equal commands. */
function takeClosest(calls, duration) {
    const next = (0,collections/* countLeading */.UY)(calls, ({ duration_s }) => duration_s < duration);
    const distance = (index) => Math.abs((calls[index]?.duration_s ?? Infinity) - duration);
    return calls.splice(distance(next - 1) <= distance(next) ? next - 1 : next, 1);
}
function listCalls(entries) {
    return entries.flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'call'));
}
function makeTest(name, { run_id }) {
    return { name, run_id, role: 'test', attempt: 1, measured: { call: 'all' }, activities: [] };
}
/**
 * Moves calls that we recorded outside any test to the imported test that has the same command, so that they
 * count once. Only where no hook ran: a hook would have known the owner.
 */
function claimCalls(recorded, imported) {
    const outside = recorded.shared.find((entry) => entry.role === 'outside');
    if (!outside || recorded.tests.some((test) => test.spans))
        return recorded;
    const ours = (0,collections/* groupBy */.$z)(recorded.tests, (test) => test.name);
    const unowned = (0,collections/* groupBy */.$z)(listCalls([outside]).sort((a, b) => a.duration_s - b.duration_s), commandKey);
    // An entry with a run of its own is from another run, and its calls are other calls.
    const legacy = imported.filter((test) => test.run_id === undefined);
    for (const [name, theirs] of (0,collections/* groupBy */.$z)(legacy, (test) => test.name)) {
        const [first, ...later] = ours.get(name) ?? [makeTest(name, outside)];
        const alreadyOurs = (0,collections/* groupBy */.$z)(listCalls([first, ...later]), commandKey);
        const claimed = listCalls(theirs)
            .filter((call) => !alreadyOurs.get(commandKey(call))?.pop())
            .flatMap((call) => takeClosest(unowned.get(commandKey(call)) ?? [], call.duration_s));
        if (claimed.length === 0)
            continue;
        const activities = [...first.activities, ...claimed].sort((a, b) => (a.start_s ?? 0) - (b.start_s ?? 0));
        ours.set(name, [{ ...first, activities }, ...later]);
    }
    const left = new Set([...unowned.values()].flat());
    const rest = { ...outside, activities: outside.activities.filter((one) => one.kind !== 'call' || left.has(one)) };
    const kept = recorded.shared.filter((entry) => entry !== outside || rest.activities.length > 0);
    const shared = kept.map((entry) => (entry === outside ? rest : entry));
    return { ...recorded, tests: [...ours.values()].flat(), shared };
}

// EXTERNAL MODULE: ./build/js/model/same-tests.js
var same_tests = __webpack_require__(5652);
// EXTERNAL MODULE: ./build/js/model/merge.js
var merge = __webpack_require__(3936);
// EXTERNAL MODULE: ./build/js/model/problems.js
var model_problems = __webpack_require__(9610);
// EXTERNAL MODULE: ./build/js/record/own-results.js
var own_results = __webpack_require__(8441);
// EXTERNAL MODULE: ./build/js/record/workspace.js
var record_workspace = __webpack_require__(4855);
// EXTERNAL MODULE: ./build/js/redact/redactor.js
var redact_redactor = __webpack_require__(6684);
// EXTERNAL MODULE: ./build/js/app/files/stat.js
var files_stat = __webpack_require__(2306);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/js/formats/index.js + 9 modules
var formats = __webpack_require__(4991);
// EXTERNAL MODULE: ./build/js/formats/xml.js
var xml = __webpack_require__(9732);
// EXTERNAL MODULE: ./build/js/model/errors.js
var errors = __webpack_require__(237);
// EXTERNAL MODULE: ./build/js/model/limits.js
var limits = __webpack_require__(3122);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/js/record/walk-folders.js
var walk_folders = __webpack_require__(9561);
// EXTERNAL MODULE: ./build/js/app/files/find.js + 5 modules
var find = __webpack_require__(7064);
;// CONCATENATED MODULE: ./build/js/app/files/find-results.js
// Finds the result files that `test-results` asks for.











/** `go test -json` has no usual file name, so its output is looked for in any that suggests it. */
const CANDIDATE = /\.(?:xml|trx|json|jsonl|ndjson)$|(?:test|report|result).*\.(?:log|out|txt)$/i;
const SURELY_RESULTS = /^(?:TEST-.*|junit(?!-platform).*)\.xml$|\.trx$/i;
/** Sources, compilers' output, the inputs of tests, and TestNG's second copy of its results. */
const HOLDS_NO_RESULTS = /(?:^|\/)(?:src\/(?:main|test)\/(?:java|kotlin|scala|groovy|resources)|target\/(?:[\w.-]+\/)?(?:debug|release)|(?:test-)?classes|build\/(?:resources|intermediates|tmp)|obj|testdata|(?:__)?(?:fixtures|snapshots)(?:__)?|junitreports)$/;
/** The kernel stamps files with a clock that is up to one tick behind. */
const TICK_MS = 10;
/** An archive keeps whole seconds, and `docker cp` sends one. */
const ARCHIVE_MS = 1000;
/** A file that was only moved, unpacked or given a new owner has an old time of modification. */
function wasWrittenSince(path, time) {
    const stat = (0,files_stat/* tryStat */.kl)(path);
    return stat !== undefined && stat.ctimeMs >= time - TICK_MS && stat.mtimeMs >= time - ARCHIVE_MS;
}
function readHead(path) {
    const buffer = Buffer.allocUnsafe(xml/* HEAD_BYTES */.Lq);
    const descriptor = (0,external_node_fs_.openSync)(path, 'r');
    try {
        return buffer.subarray(0, (0,external_node_fs_.readSync)(descriptor, buffer));
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
/** One that is named as a result file and cannot be read is kept, so that the reader says what is wrong with it. */
function holdsResults(path) {
    const kind = (0,errors/* ignoreErrors */.y)(() => (0,formats/* sniffFile */.xQ)(readHead(path))) ?? 'unknown';
    return kind === 'results' || (kind === 'unknown' && SURELY_RESULTS.test((0,external_node_path_.basename)(path)));
}
/** With `since`, only those that were written from then on. */
function searchFolder(folder, since = -Infinity) {
    const { files, isComplete } = (0,walk_folders/* listFiles */.C)(folder, CANDIDATE, HOLDS_NO_RESULTS);
    const paths = files.map((file) => (0,external_node_path_.resolve)(folder, file)).filter((path) => wasWrittenSince(path, since));
    const gaveUp = `The search for result files stopped after ${(0,model_text/* formatNumber */.ZV)(limits/* LIMITS */.b.searchedNames)} files and folders. ` +
        'If tests are missing, name their files in `test-results`.';
    return { paths: paths.filter(holdsResults), problems: isComplete ? [] : [(0,model_problems/* note */.N4)('search-limit', gaveUp)] };
}
/** The files that the patterns match, where a folder stands for the result files in it. */
function matchResultFiles(patterns, host) {
    const listFolder = (folder) => searchFolder(folder).paths;
    const { 'working-directory': directory, 'output-directory': outputDirectory } = host.options;
    return (0,find/* findFiles */.lY)({ patterns, directory, outputDirectory, listFolder }, host);
}
async function matchPatterns(patterns, host, since) {
    const matches = await matchResultFiles(patterns, host);
    const paths = since === undefined ? matches : matches.filter((path) => wasWrittenSince(path, since));
    const named = (0,find/* quotePatterns */.ao)(patterns, host.redactor);
    const none = `No file${since === undefined ? '' : ' that the run wrote'} matches ${named} (\`test-results\`).`;
    return { paths, problems: paths.length > 0 ? [] : [(0,model_problems/* warning */.$e)('no-test-results', none)] };
}
/** `startedAt` is the start of the run, in milliseconds since 1970. With no run, `auto` has nothing to look for. */
async function findResultFiles(host, startedAt) {
    const asked = host.options['test-results'];
    if (Array.isArray(asked))
        return matchPatterns(asked, host, startedAt);
    if (asked === 'none' || startedAt === undefined)
        return { paths: [], problems: [] };
    const directory = host.options['working-directory'];
    const { paths, problems } = searchFolder(directory, startedAt);
    // The user's own file for gotestsum may be anywhere.
    const named = (0,external_node_path_.resolve)(directory, host.suiteEnv.GOTESTSUM_JSONFILE ?? '');
    const isUsable = (0,files_stat/* tryStat */.kl)(named)?.isFile() && wasWrittenSince(named, startedAt) && holdsResults(named);
    return { paths: isUsable ? [...paths, named] : paths, problems };
}

// EXTERNAL MODULE: ./build/js/app/files/read.js
var read = __webpack_require__(7924);
// EXTERNAL MODULE: ./build/js/app/files/repository.js
var repository = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/js/app/secrets/for-report.js
var for_report = __webpack_require__(8422);
// EXTERNAL MODULE: ./build/js/app/secrets/memory.js
var memory = __webpack_require__(3805);
// EXTERNAL MODULE: ./build/js/redact/index.js
var redact = __webpack_require__(4038);
// EXTERNAL MODULE: ./build/js/redact/unnamed-secrets.js + 3 modules
var unnamed_secrets = __webpack_require__(3297);
;// CONCATENATED MODULE: ./build/js/redact/json-text.js
// Masks the strings of a JSON file where they stand. All else stays as it is, so the file may be cut off or of a form
// that we do not know.




/** A string that is cut off ends with its line. */
const STRING = /"([^"\\\n]*(?:\\.[^"\\\n]*)*)("|\\?$)/gm;
const COMMAND_KEY = /^(?:argv|args|cmd|command)$/;
/** The strings of one list, which may be the words of a command, come together. Any other comes alone. */
function listLiterals(text) {
    const groups = [];
    let key;
    let lastEnd = 0;
    for (const { 0: whole, 1: content = '', index } of text.matchAll(STRING)) {
        const value = (0,errors/* ignoreErrors */.y)(() => JSON.parse(`"${content}"`)) ?? content;
        const after = index + whole.length;
        const isKey = /^\s*:/.test(text.slice(after, after + 10));
        const literal = { index, value, key: isKey ? undefined : key };
        const goesOn = !isKey && /^\s*,\s*$/.test(text.slice(lastEnd, index));
        if (goesOn && groups.length > 0)
            groups.at(-1)?.push(literal);
        else
            groups.push([literal]);
        if (isKey)
            key = value;
        lastEnd = after;
    }
    return groups;
}
function toCommand(group) {
    const words = group.map(({ value }) => value);
    return words.length === 1 ? words.join() : words;
}
/** `profile` is the masked profile of the same run, which says what is only a name. */
function maskJsonText(text, profile, known) {
    const groups = listLiterals(text);
    const named = groups.flatMap((group) => (0,redact_redactor/* findNamedSecrets */.Ax)(toCommand(group)));
    const redactor = (0,unnamed_secrets/* sparePublicWords */.GZ)(profile, (0,redact/* learnNamedSecrets */.ZJ)(named, known).known).knowing(named);
    const generated = new unnamed_secrets/* GeneratedWords */.ny(profile);
    const mask = ({ value, key = '' }, secretsOfList) => {
        if (value !== '' && (0,redact_redactor/* isSecretName */.eh)(key))
            return redact_redactor/* MASK */.v5;
        const masked = redactor.text(secretsOfList.reduce((word, secret) => word.replaceAll(secret, redact_redactor/* MASK */.v5), value));
        if (COMMAND_KEY.test(key))
            return (0,redact_redactor/* maskRanges */.XI)(masked, generated.findIn(masked));
        return key === 'name' ? (0,redact_redactor/* maskRanges */.XI)(masked, generated.findInName(masked)) : masked;
    };
    const replacements = new Map();
    for (const group of groups) {
        // Only the word before it shows that a word is a password.
        const secretsOfList = group.length > 1 ? (0,redact_redactor/* findSecrets */.dL)(toCommand(group)).map(({ value }) => value) : [];
        for (const literal of group) {
            const masked = mask(literal, secretsOfList.filter(Boolean));
            if (masked !== literal.value)
                replacements.set(literal.index, JSON.stringify(masked).slice(1, -1));
        }
    }
    return text.replace(STRING, (_, content, closing, index) => `"${replacements.get(index) ?? content}${closing}`);
}

// EXTERNAL MODULE: ./build/js/app/files/write.js
var write = __webpack_require__(6609);
;// CONCATENATED MODULE: ./build/js/app/secrets/plugin-files.js
// `profile-env` switches on a plugin of the user's, which writes unmasked commands into the checkout. We mask its files.









const PLUGIN_FILE = /^docker-test-profile-.*\.json$/;
/** A report of ours is masked already, whatever it is called. */
const OWN_FILE = /"(?:format_version|traceEvents)"\s*:/;
/** `fresh` has the run's files that `path` matches. The plugin writes its own also where `path` does not look. */
function findPluginFiles(fresh, startedAt, host) {
    const directory = host.options['working-directory'];
    const chosen = host.suiteEnv.HERMES_DOCKER_PROFILE_OUT;
    const isPlugins = (path) => PLUGIN_FILE.test((0,external_node_path_.basename)(path)) || path === (0,external_node_path_.resolve)(directory, chosen ?? '');
    const nearby = (0,find/* walk */.GG)('{,*/,*/*/}docker-test-profile-*.json', directory).filter((path) => (0,files_stat/* changedAt */.Ek)(path) >= startedAt);
    return (0,files_stat/* distinctFiles */.EV)([...fresh.filter(isPlugins), ...nearby]);
}
/** Returns a warning for each file that had to stay as it was. */
function maskPluginFiles(fresh, startedAt, profile, host) {
    const { redactor } = host;
    const problems = [];
    for (const path of findPluginFiles(fresh, startedAt, host)) {
        const text = (0,errors/* ignoreErrors */.y)(() => ((0,external_node_fs_.statSync)(path).isFile() ? (0,external_node_fs_.readFileSync)(path, 'utf8') : undefined));
        if (text === undefined || OWN_FILE.test(text))
            continue;
        try {
            const masked = maskJsonText(text, profile, redactor);
            if (masked !== text)
                (0,write/* writeAtomically */.v)((0,external_node_fs_.realpathSync)(path), [masked], (0,external_node_fs_.statSync)(path).mode);
        }
        catch (error) {
            const file = (0,model_text/* quote */.hD)(redactor.name((0,external_node_path_.basename)(path)));
            const cause = error.code ?? 'it is too large';
            problems.push((0,model_problems/* warning */.$e)('unmasked-file', `Could not mask the plugin's file ${file} (${cause}). Do not upload it.`));
        }
    }
    return problems;
}

// EXTERNAL MODULE: ./build/js/app/files/snapshot.js
var files_snapshot = __webpack_require__(1200);
// EXTERNAL MODULE: ./build/js/runners/index.js + 3 modules
var runners = __webpack_require__(286);
;// CONCATENATED MODULE: ./build/js/app/files/test-sources.js
// Finds the source files of the tests in result files, so that a finding can point at one.





const SOURCE = /\.(?:java|kt|groovy|scala|cs|fs|vb|py|rb|rs|php|[cm]?[jt]sx?|bats)$/;
const WANTED = new RegExp(String.raw `${SOURCE.source}|_test\.go$|^go\.mod$`);
const HOLDS_NO_SOURCES = /(?:^|\/)(?:target|obj|testdata|src\/main)$/;
const MOST_FOLDERS = 8;
const GO_TEST_FUNCTION = /^func ((?:Test|Benchmark|Example|Fuzz)[\p{L}\p{N}_]*)\(/u;
/** Longest first. */
function listEndings(parts) {
    const last = parts.slice(-MOST_FOLDERS);
    return last.map((_, index) => last.slice(index).join('/'));
}
function splitPath(path) {
    return path.replace(SOURCE, '').split(/[\\/]/);
}
class SourceFiles {
    root;
    byEnding;
    goFiles;
    goModules;
    constructor(root) {
        this.root = root;
        const { files } = (0,walk_folders/* listFiles */.C)(root, WANTED, HOLDS_NO_SOURCES);
        const endings = files
            .filter((path) => SOURCE.test(path))
            .flatMap((path) => listEndings(splitPath(path)).map((ending) => ({ ending, path })));
        this.byEnding = (0,collections/* groupBy */.$z)(endings, ({ ending }) => ending);
        this.goFiles = (0,collections/* groupBy */.$z)(files.filter((path) => path.endsWith('_test.go')), (path) => external_node_path_.posix.dirname(path));
        this.goModules = (0,collections/* groupBy */.$z)(files.filter((path) => path.endsWith('go.mod')), (path) => /^module\s+"?([^\s"]+)/m.exec(this.read(path))?.[1]);
    }
    /** The one file that shares the longest ending with a path, whose start may be that of a container. */
    findPath = (0,collections/* memoize */.Bj)((path) => {
        const extension = external_node_path_.posix.extname(path);
        return this.findEnding(splitPath(path), (file) => file.endsWith(extension));
    });
    /** A nested class is in the file of its outer one, and a Python class in that of its module. */
    findClass(name, { files, inner }) {
        return this.findEnding(name.replace(inner, '').split('.'), (file) => files.test(file));
    }
    /** The test functions of a package. Build tags can give two files one name, and then neither counts. */
    findGoTests = (0,collections/* memoize */.Bj)((name) => {
        const functions = [];
        for (const path of this.goFiles.get(this.findGoFolder(name) ?? '') ?? []) {
            for (const [index, text] of this.read(path).split('\n').entries()) {
                const title = GO_TEST_FUNCTION.exec(text)?.[1];
                if (title !== undefined)
                    functions.push({ title, path, line: index + 1 });
            }
        }
        return (0,collections/* groupBy */.$z)(functions, ({ title }) => title);
    });
    findGoFolder(name) {
        const parts = name.split('/');
        for (let length = parts.length; length > 0; length--) {
            const manifest = (0,collections/* only */.j6)(this.goModules.get(parts.slice(0, length).join('/')) ?? []);
            if (manifest !== undefined)
                return external_node_path_.posix.join(external_node_path_.posix.dirname(manifest), ...parts.slice(length));
        }
        return undefined;
    }
    findEnding(parts, fits) {
        const matches = listEndings(parts).map((ending) => this.byEnding.get(ending)?.filter(({ path }) => fits(path)));
        return (0,collections/* only */.j6)(matches.find((files) => files?.length) ?? [])?.path;
    }
    read(path) {
        return (0,repository/* readSource */.o$)((0,external_node_path_.join)(this.root, path)) ?? '';
    }
}
/** Gives each test its `file`, and in Go its `line`, where the repository at `root` has exactly one that fits. */
function locateTests(results, root) {
    if (results.length === 0)
        return;
    const sources = new SourceFiles(root);
    const locate = ({ group, title, writtenPath, line }, runner) => {
        const { runsPackages, findSourcePath, classes } = (0,runners/* findRunner */.C)(runner) ?? {};
        if (runsPackages)
            return (0,collections/* only */.j6)(sources.findGoTests(group).get(title.replace(/\/.*/s, '')) ?? []);
        const path = writtenPath ?? findSourcePath?.(group) ?? (SOURCE.test(group) && !classes ? group : undefined);
        const file = path === undefined ? classes && sources.findClass(group, classes) : sources.findPath(path);
        return file === undefined ? undefined : { path: file, line };
    };
    for (const { runner, tests } of results) {
        for (const test of tests) {
            const found = locate(test, runner);
            test.file = found?.path;
            test.line = found?.line;
            // A name has to be the same on the next machine, or no baseline would have it.
            if ((0,external_node_path_.isAbsolute)(test.group))
                test.group = test.file ?? test.group;
        }
    }
}

;// CONCATENATED MODULE: ./build/js/app/reporter/collect.js
// Gathers the facts: from the journal of a run, and from profile files.



















function withSecrets(host, values) {
    return { ...host, redactor: new redact_redactor/* Redactor */.pO([...host.redactor.values, ...values]) };
}
/** Reads the profile files at `paths`, and the result files that `test-results` finds. */
async function readWithResults(paths, host, startedAt) {
    const found = await findResultFiles(host, startedAt);
    const all = (0,files_stat/* distinctFiles */.EV)([...paths, ...found.paths]);
    const files = (0,read/* readFiles */.Ul)(all, host.options['working-directory'], host.redactor, host.progress);
    return { ...files, problems: [...files.problems, ...found.problems] };
}
function* revealLines(workspace, { references }) {
    const values = new Map(Object.entries(references));
    for (const text of workspace.lines())
        yield (0,memory/* resolveReferences */.d)(text, (id) => values.get(id));
}
/** It brings three parsers, which merging files does not need. */
const loadJournalReader = () => Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(324), __webpack_require__.e(814)]).then(__webpack_require__.bind(__webpack_require__, 7814));
/** Takes from the workspace what is needed of it, and retires it, since its journal holds unmasked commands. */
async function emptyWorkspace({ directory, ownLines, secrets }, host) {
    const { parseJournal } = await loadJournalReader();
    const workspace = new record_workspace/* Workspace */.a(directory, ownLines);
    try {
        const { results, problems } = (0,read/* readFiles */.Ul)((0,own_results/* listOwnResults */.V)(workspace), directory, host.redactor);
        for (const { runner, launch } of results) {
            if ((0,runners/* findRunner */.C)(runner)?.rerunsIntoOwnFile)
                launch.environment ??= launch.source;
            // The names of these files are random, and would tell a reader nothing.
            launch.source = undefined;
        }
        return {
            snapshot: (0,files_snapshot/* loadSnapshot */.N2)(workspace),
            lines: parseJournal(revealLines(workspace, secrets)),
            results,
            // The user did not ask for these files, so one that a killed runner left unfinished is not worth a warning.
            problems: problems.filter(({ code }) => code === 'package-failed'),
        };
    }
    finally {
        workspace.retire();
    }
}
async function collectRun(run, ownHost) {
    // On a machine with much memory, V8 would let the heap grow to four times what it holds.
    (0,external_node_v8_.setFlagsFromString)('--heap-growing-percent=30');
    // Each pass over the tests runs once, so compiling its callees into it costs more than it gains.
    (0,external_node_v8_.setFlagsFromString)('--no-turbo-inlining');
    const directory = ownHost.options['working-directory'];
    const informed = withSecrets(ownHost, run.secrets.values);
    const { lines, snapshot, ...own } = await emptyWorkspace(run, informed);
    const host = withSecrets(informed, await (0,for_report/* findSecretsInEnvFiles */.Y)(lines, directory));
    const matching = await (0,files_snapshot/* findMatchingFiles */.yy)(host);
    const startedAt = Date.parse(lines.find((line) => line.k === 'suite')?.started_at ?? '');
    const before = snapshot ?? (0,files_snapshot/* inferSnapshot */.xT)(matching, startedAt);
    // A file that was missing before and still is has not changed either.
    const fresh = matching.filter((path) => before[path] !== (0,files_stat/* fileVersion */.fB)(path));
    const stale = matching.filter((path) => before[path] !== undefined && before[path] === (0,files_stat/* fileVersion */.fB)(path));
    const files = await readWithResults(fresh, host, startedAt);
    const root = (0,repository/* repositoryRoot */.Hn)(directory);
    const results = (0,same_tests/* withoutRepeats */.jP)([...files.results, ...own.results]);
    locateTests(results, root);
    const imported = (0,merge/* merge */.h)([
        ...files.profiles.map(({ profile }) => profile),
        { ...(0,model_profile/* emptyProfile */.ji)(), problems: [...files.problems, ...own.problems] },
    ]);
    const { readJournal } = await loadJournalReader();
    const recorded = readJournal(lines, {
        root,
        label: host.label,
        redactor: host.redactor,
        readSource: repository/* readSource */.o$,
        listSources: () => (0,repository/* listSources */.rP)(root),
        results,
    });
    if (imported.tests.length > 0)
        recorded.problems = recorded.problems.filter(({ code }) => code !== model_problems/* NO_TESTS */.q0);
    const profile = (0,merge/* merge */.h)([claimCalls(recorded, imported.tests), imported]);
    profile.problems.push(...maskPluginFiles(fresh, startedAt, profile, host));
    return { profile, ran: true, files: { found: files.found, read: files.read, stale: stale.length } };
}
/** A folder stands for its result files, if there is no profile to read. */
async function findFilesToMerge(host) {
    const matching = await (0,files_snapshot/* findMatchingFiles */.yy)(host);
    if (matching.length > 0 || host.options['test-results'] !== 'auto')
        return matching;
    return matchResultFiles(host.options.path, host);
}
async function collectFiles(ownHost) {
    const { arch, 'working-directory': directory } = ownHost.options;
    const host = withSecrets(ownHost, await (0,for_report/* findSecretsInEnvFiles */.Y)([], directory));
    const files = await readWithResults(await findFilesToMerge(host), host);
    locateTests(files.results, (0,repository/* repositoryRoot */.Hn)(directory));
    const merged = (0,merge/* merge */.h)([(0,read/* mergeFiles */.Ai)(files, host.redactor), { ...(0,model_profile/* emptyProfile */.ji)(), problems: files.problems }]);
    const runs = merged.runs.length > 0
        ? merged.runs.map((run) => ({ ...run, arch: arch ?? run.arch }))
        : [(0,model_profile/* unrecordedRun */.td)(host.label)];
    return { profile: { ...merged, runs }, ran: false, files: { found: files.found, read: files.read, stale: 0 } };
}
/** Gathers the facts of a run and retires its workspace. Without a run, profile files are only merged. */
function collect(host, run) {
    return run ? collectRun(run, host) : collectFiles(host);
}


/***/ }),

/***/ 5851:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vG: () => (/* binding */ listRegressionFailures),
  dO: () => (/* binding */ makeReport),
  gt: () => (/* binding */ renderFiles)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/js/analysis/analysis.js + 45 modules
var analysis_analysis = __webpack_require__(1504);
// EXTERNAL MODULE: ./build/js/analysis/lanes.js
var analysis_lanes = __webpack_require__(3666);
// EXTERNAL MODULE: ./build/js/model/errors.js
var errors = __webpack_require__(237);
// EXTERNAL MODULE: ./build/js/model/problems.js
var problems = __webpack_require__(9610);
// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/js/analysis/groups.js
var groups = __webpack_require__(9525);
// EXTERNAL MODULE: ./build/js/analysis/history.js
var analysis_history = __webpack_require__(8005);
// EXTERNAL MODULE: ./build/js/analysis/hot-spots/index.js + 5 modules
var hot_spots = __webpack_require__(3095);
// EXTERNAL MODULE: ./build/js/analysis/images.js
var analysis_images = __webpack_require__(5875);
// EXTERNAL MODULE: ./build/js/analysis/totals.js
var analysis_totals = __webpack_require__(1254);
// EXTERNAL MODULE: ./build/js/formats/activity-schemas.js
var activity_schemas = __webpack_require__(5153);
// EXTERNAL MODULE: ./build/js/formats/fact-schemas.js
var fact_schemas = __webpack_require__(9738);
// EXTERNAL MODULE: ./build/js/formats/profile-document.js
var profile_document = __webpack_require__(6176);
// EXTERNAL MODULE: ./build/js/model/location.js
var model_location = __webpack_require__(6573);
;// CONCATENATED MODULE: ./build/js/formats/publish.js

function publishValue(value, { wrapped, item, entries }) {
    if (typeof value !== 'object' || value === null)
        return value;
    if ((0,model_location/* isLocation */.gI)(value))
        return (0,model_location/* formatLocation */.j$)(value);
    if (wrapped)
        return publishValue(value, wrapped);
    if (item && Array.isArray(value))
        return value.map((one) => publishValue(one, item));
    return entries ? publish(value, entries) : value;
}
/** The fields come in the schema's order, so that a record is written the same way wherever it came from. */
function publish(fact, fields) {
    const record = {};
    for (const key in fields) {
        const value = fact[key];
        if (value !== undefined)
            record[key] = publishValue(value, fields[key]);
    }
    return record;
}
function publishEach(facts, schema) {
    return facts.map((fact) => publish(fact, schema.entries));
}

// EXTERNAL MODULE: ./build/js/model/causes.js
var causes = __webpack_require__(3310);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/model/kinds.js
var kinds = __webpack_require__(635);
;// CONCATENATED MODULE: ./build/js/report/json.js















const TESTS_OF_A_HOT_SPOT = 100;
function orNull(seconds) {
    return seconds === undefined ? null : (0,intervals/* roundToMilli */.ZT)(seconds);
}
function totalKeys({ call: docker, sleep, byOperation }) {
    return {
        total_docker_s: (0,intervals/* roundToMilli */.ZT)(docker.total),
        total_sleep_s: (0,intervals/* roundToMilli */.ZT)(sleep.total),
        total_wall_s: (0,intervals/* roundToMilli */.ZT)(docker.total + sleep.total),
        by_subcommand: Object.fromEntries(byOperation.map(([operation, { count, total, average, longest }]) => [
            operation,
            { count, total_s: (0,intervals/* roundToMilli */.ZT)(total), avg_s: (0,intervals/* roundToMilli */.ZT)(average), max_s: (0,intervals/* roundToMilli */.ZT)(longest) },
        ])),
    };
}
function summarise(analysis) {
    const { profile, totals, coverage, breakdown, partial } = analysis;
    return {
        total_tests: profile.tests.length,
        total_calls: totals.call.count,
        total_sleeps: totals.sleep.count,
        ...totalKeys(totals),
        calls_measured: coverage.call,
        sleeps_measured: coverage.sleep,
        partial,
        elapsed_s: orNull(breakdown?.elapsed),
        busy_docker_s: coverage.call === 'none' ? null : orNull(breakdown?.docker),
        busy_sleep_s: coverage.sleep === 'none' ? null : orNull(breakdown?.sleepBusy),
        unexplained_s: orNull(breakdown && breakdown.rest + (breakdown.testCode ?? 0)),
        workers: breakdown?.workers ?? null,
        time_by_cause: (0,analysis_history/* listTimeByCause */.us)(analysis),
        floor_s: orNull(analysis.floor),
        ignored_findings: analysis.ignored,
        breakdown: breakdown
            ? {
                docker_s: (0,intervals/* roundToMilli */.ZT)(breakdown.docker),
                sleep_s: (0,intervals/* roundToMilli */.ZT)(breakdown.sleep),
                test_code_s: orNull(breakdown.testCode),
                outside_tests_s: (0,intervals/* roundToMilli */.ZT)(breakdown.rest),
            }
            : null,
    };
}
function sumPhases({ spans = [] }) {
    const known = [...(0,collections/* groupBy */.$z)(spans, ({ phase }) => phase)].filter(([phase]) => phase !== undefined);
    const sums = known.map(([phase = '', own]) => [phase, (0,intervals/* roundToMilli */.ZT)((0,collections/* sumBy */.xu)(own, (span) => span.duration_s))]);
    return sums.length > 0 ? Object.fromEntries(sums) : undefined;
}
function formatDerivedKeys(entry) {
    const fixtures = (0,groups/* listFixtureUses */.wY)(entry).map(({ name, scope, seconds }) => ({
        name,
        scope,
        elapsed_s: (0,intervals/* roundToMilli */.ZT)(seconds),
    }));
    const totals = (0,analysis_totals/* computeTotals */.x0)([entry]);
    const { by_subcommand, ...times } = totalKeys(totals);
    return formatKeys({
        elapsed_s: orNull((0,analysis_totals/* elapsedSeconds */.us)(entry)),
        ...times,
        call_count: totals.call.count,
        sleep_count: totals.sleep.count,
        by_subcommand,
        phases: sumPhases(entry),
        fixtures: fixtures.length > 0 ? fixtures : undefined,
    });
}
function publishActivity(activity) {
    const { type, fields } = activity_schemas/* PUBLISHED_KINDS */.B[activity.kind];
    const written = activity.asWritten ? Object.assign({}, activity, activity.asWritten) : activity;
    return { type, ...publish(written, fields) };
}
/** A record to a line. */
function formatRecords(records, indent) {
    const lines = records.map((record) => `\n${indent}  ${JSON.stringify(record)}`);
    return records.length === 0 ? '[]' : `[${lines.join()}\n${indent}]`;
}
/** The keys of an object, without its braces. */
function formatKeys(record) {
    return JSON.stringify(record).slice(1, -1);
}
const { spans: _spans, elapsed_s: _elapsed, ...HEAD_FIELDS } = profile_document/* ENTRY_FIELDS */.V2;
function* entries(list) {
    for (const [index, entry] of list.entries()) {
        const { role, measured, spans } = entry;
        const head = publish(role === 'test' ? entry : { ...entry, kind: role }, HEAD_FIELDS);
        for (const kind of kinds/* PER_ENTRY_KINDS */.$2)
            head[`${activity_schemas/* PUBLISHED_KINDS */.B[kind].list}_measured`] = measured[kind] === 'all';
        for (const kind of kinds/* PER_ENTRY_KINDS */.$2) {
            if (measured[kind] !== 'all')
                head[`${activity_schemas/* PUBLISHED_KINDS */.B[kind].list}_gap`] = measured[kind];
        }
        yield `${index === 0 ? '[' : ','}\n    {\n      ${formatKeys(head)},\n      ${formatDerivedKeys(entry)}`;
        if (spans)
            yield `,\n      "spans": ${formatRecords(publishEach(spans, fact_schemas/* spanSchema */.MO), '      ')}`;
        for (const kind of kinds/* KIND_NAMES */.kd) {
            const records = (0,model_profile/* listActivities */.s3)(entry, kind).map(publishActivity);
            if (records.length === 0 && !kinds/* KINDS */.GW[kind].isPerEntry)
                continue;
            yield `,\n      "${activity_schemas/* PUBLISHED_KINDS */.B[kind].list}": ${formatRecords(records, '      ')}`;
        }
        yield '\n    }';
    }
    yield list.length === 0 ? '[]' : '\n  ]';
}
function listImageWork({ entries }) {
    return {
        pulls: (0,analysis_images/* listPulls */.bK)(entries).map(({ image, start_s = 0, duration_s }) => ({ image, start_s, duration_s })),
        builds: (0,analysis_images/* listBuilds */.YF)(entries).map(({ build: { image = null, service = null, start_s = 0, duration_s, context_bytes = null }, steps }) => ({
            ...{ image, service, start_s, duration_s, context_bytes },
            steps: steps.map(({ name, caller, duration_s, cached }) => ({
                name,
                location: (0,model_location/* formatLocation */.j$)(caller) ?? null,
                duration_s,
                cached,
            })),
        })),
    };
}
function publishFindings({ findings }) {
    return findings.map(({ stretches, highlightNote, betterFix, otherWays, ...finding }) => ({
        ...finding,
        other_way_for: betterFix && findings.indexOf(betterFix),
        location: (0,model_location/* formatLocation */.j$)(finding.location) ?? null,
        related: finding.related.map(({ role, location }) => ({ role, location: (0,model_location/* formatLocation */.j$)(location) })),
    }));
}
function publishWhatIf({ whatIf }) {
    if (!whatIf)
        return null;
    return {
        workers: whatIf.workers.map(({ count, elapsed }) => ({ count, elapsed_s: (0,intervals/* roundToMilli */.ZT)(elapsed) })),
        shards: whatIf.shards.map(({ count, elapsed, runner }) => ({
            count,
            elapsed_s: (0,intervals/* roundToMilli */.ZT)(elapsed),
            runner_s: (0,intervals/* roundToMilli */.ZT)(runner),
        })),
    };
}
function publishHotSpot({ cause, what, container, location, count, seconds, parts }) {
    const tests = (0,hot_spots/* listTestsIn */.hk)(parts, TESTS_OF_A_HOT_SPOT);
    return {
        cause: (0,causes/* nameCause */.nF)(cause),
        what,
        container: container ?? null,
        location: (0,model_location/* formatLocation */.j$)(location) ?? null,
        count: count ?? null,
        elapsed_s: (0,intervals/* roundToMilli */.ZT)(seconds),
        tests: tests.length > 0 ? tests : null,
    };
}
function* renderJson(analysis) {
    const { facts, run } = analysis;
    const history = (0,analysis_history/* listHistory */.Pq)(analysis);
    const head = {
        format_version: profile_document/* FORMAT_VERSION */.Hp,
        run: run ? { ...publish(run, fact_schemas/* runSchema */.Lx.entries), drift: (0,analysis_history/* findDrift */.L1)(history) ?? null } : null,
        runs: facts.runs.length > 1 ? publishEach(facts.runs, fact_schemas/* runSchema */.Lx) : undefined,
        summary: summarise(analysis),
        findings: publishFindings(analysis),
        hot_spots: analysis.hotSpots?.map(publishHotSpot) ?? null,
        what_if: publishWhatIf(analysis),
        history,
        problems: publishEach(facts.problems, fact_schemas/* problemSchema */.zs),
        job_steps: analysis.run?.job_steps && publishEach(analysis.run.job_steps, fact_schemas/* jobStepSchema */.bN),
    };
    yield JSON.stringify(head, null, 2).replace(/\n}$/, '');
    const containers = facts.containers.map((container, index) => {
        const ready = analysis.lives[index]?.ready;
        return {
            ...publish(container, fact_schemas/* containerSchema */.tj.entries),
            time_to_ready_s: orNull(ready?.seconds),
            ready_by: ready?.by ?? null,
        };
    });
    const programs = publishEach(facts.programs, fact_schemas/* programSchema */.w1);
    for (const [key, records] of Object.entries({ ...listImageWork(analysis), containers, programs })) {
        yield `,\n  "${key}": ${formatRecords(records, '  ')}`;
    }
    yield ',\n  "shared": ';
    yield* entries(facts.shared);
    yield ',\n  "tests": ';
    yield* entries(facts.tests);
    yield '\n}\n';
}

// EXTERNAL MODULE: ./build/js/report/document.js
var report_document = __webpack_require__(9060);
;// CONCATENATED MODULE: ./build/js/report/markdown.js
// Blocks to GitHub-flavoured Markdown, in which a user's text stays text.


const MARKUP = [
    /[\\`*[\]<>|~&$#]/,
    // Inside a word it is no emphasis, and test names are full of it.
    /(?<![a-z\d])_|_(?![a-z\d])/,
    // An address, an :emoji:, or the start of an image before a link.
    /:(?=\/\/|\w+:)|(?<=www)\.|!$/,
];
const ANY_MARKUP = new RegExp(MARKUP.map(({ source }) => source).join('|'), 'gi');
function escapeText(text) {
    return ((0,report_document/* escapeControls */.UN)(text)
        .replace(ANY_MARKUP, '\\$&')
        // GitHub links `@name` and `#12` after parsing, whatever was escaped. A word joiner stops that.
        .replace(/@|#(?=\d)/g, '$&&#8288;'));
}
/** At the start of a block, these would open a list, a rule or indented code. */
function escapeStart(markdown) {
    return markdown.replace(/^ +/, '').replace(/^[-+]|(?<=^\d+)[.)](?= |$)/, '\\$&');
}
/** Neighbours of one kind become one: apart, their marks would run together, or a pattern would be split. */
function coalesced(text) {
    const result = [];
    for (const inline of (0,report_document/* inlines */.b1)(text).filter((item) => (0,report_document/* plainText */.wh)(item) !== '')) {
        const last = result.at(-1);
        if (typeof last === 'string' && typeof inline === 'string')
            result.splice(-1, 1, last + inline);
        else if (isCode(last) && isCode(inline))
            result.splice(-1, 1, { code: last.code + inline.code });
        else
            result.push(inline);
    }
    return result;
}
function isCode(inline) {
    return typeof inline === 'object' && 'code' in inline;
}
/** Asterisks count only where they touch a letter on the inside, or a space on the outside. */
function strong(text) {
    return /^[a-z\d].*[a-z\d.:]$/i.test(text) ? `**${escapeText(text)}**` : `<strong>${escapeText(text)}</strong>`;
}
function codeSpan(raw, inTable) {
    const text = (0,report_document/* escapeControls */.UN)(raw);
    // Parsers disagree on a backslash before a table's `\|`, so that case is spelled in entities.
    if (text.trim() === '' || (inTable && text.includes('\\|'))) {
        return `<code>${text.replace(/[ -/:-@[-`{-~]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`;
    }
    const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
    const fence = '`'.repeat(longestRun + 1);
    const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
    return fence + padding + (inTable ? text.replaceAll('|', '\\|') : text) + padding + fence;
}
function linked(label, url) {
    if (url === undefined)
        return label;
    const escape = (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
    return `[${label}](${url.replace(/[\s<>|\\`]/g, encodeURIComponent).replace(/[()]/g, escape)})`;
}
class Markdown {
    link;
    constructor(link) {
        this.link = link;
    }
    blocks(blocks) {
        return blocks.map((block) => `${this.block(block)}\n\n`).join('');
    }
    block(block) {
        switch (block.kind) {
            case 'title':
                return `## ${this.text(block.text)}`;
            case 'heading':
                return `### ${this.text(block.text)}`;
            case 'paragraph':
                return escapeStart(this.text(block.text));
            case 'warning':
                return `> ⚠️ ${this.text(block.text)}`;
            case 'list':
                return block.items
                    .map((lines, index) => `${block.ordered ? `${index + 1}.` : '-'} ${escapeStart(lines.map((line) => this.text(line)).join('<br>'))}`)
                    .join('\n');
            case 'table':
                return this.table(block);
            case 'details':
                return `<details><summary>${(0,report_document/* escapeHtml */.ZD)((0,report_document/* escapeControls */.UN)(block.title))}</summary>\n\n${this.blocks(block.blocks)}</details>`;
        }
    }
    table({ columns, rows }) {
        const line = (cells) => `| ${cells.join(' | ')} |`;
        return [
            line(columns.map(({ title }) => escapeText(title))),
            line(columns.map(({ numeric }) => (numeric ? '--:' : ':--'))),
            ...rows.map((row) => line(row.map((cell) => this.text(cell, true)))),
        ].join('\n');
    }
    text(text, inTable = false) {
        return coalesced(text)
            .map((inline) => this.inline(inline, inTable))
            .join('');
    }
    inline(inline, inTable) {
        if (typeof inline === 'string')
            return escapeText(inline);
        if ('code' in inline)
            return codeSpan(inline.code, inTable);
        if ('strong' in inline)
            return strong(inline.strong);
        if ('share' in inline)
            return escapeText((0,report_document/* plainText */.wh)(inline));
        if ('place' in inline)
            return linked(codeSpan((0,report_document/* plainText */.wh)(inline), inTable), this.link?.(inline.place));
        return linked(escapeText(inline.link), inline.url);
    }
}
/** The same blocks, less their last table row or else their last block. */
function shortened(blocks) {
    const last = blocks.at(-1);
    const rest = blocks.slice(0, -1);
    if (last?.kind === 'table' && last.rows.length > 1)
        return [...rest, { ...last, rows: last.rows.slice(0, -1) }];
    return rest.at(-1)?.kind === 'heading' ? rest.slice(0, -1) : rest;
}
/** Drops detail from the end until it fits, and says so. It is empty if not even that fits. */
function renderMarkdown(blocks, { link, maxBytes = Infinity } = {}) {
    const markdown = new Markdown(link);
    for (let kept = [...blocks], cuts = 0;; kept = shortened(kept), cuts++) {
        const notice = `_${(0,model_text/* pluralize */.td)(cuts, 'row or section was', 'rows or sections were')} left out to fit. The artifact has the whole report._\n`;
        const text = markdown.blocks(kept) + (cuts > 0 ? notice : '');
        if (Buffer.byteLength(text) <= maxBytes)
            return text;
        if (kept.length === 0)
            return '';
    }
}

// EXTERNAL MODULE: ./build/js/analysis/findings/finding.js
var finding = __webpack_require__(6225);
// EXTERNAL MODULE: ./build/js/report/sections/baseline.js
var baseline = __webpack_require__(3535);
// EXTERNAL MODULE: ./build/js/report/sections/causes.js
var sections_causes = __webpack_require__(5308);
// EXTERNAL MODULE: ./build/js/report/sections/cells.js
var sections_cells = __webpack_require__(7631);
// EXTERNAL MODULE: ./build/js/report/sections/circumstances.js
var circumstances = __webpack_require__(5692);
// EXTERNAL MODULE: ./build/js/report/sections/details.js
var details = __webpack_require__(7564);
// EXTERNAL MODULE: ./build/js/report/sections/findings.js
var sections_findings = __webpack_require__(3246);
// EXTERNAL MODULE: ./build/js/report/sections/headline.js
var headline = __webpack_require__(5884);
// EXTERNAL MODULE: ./build/js/report/sections/images.js
var sections_images = __webpack_require__(654);
// EXTERNAL MODULE: ./build/js/report/sections/operations.js
var operations = __webpack_require__(3734);
// EXTERNAL MODULE: ./build/js/report/sections/problems.js
var sections_problems = __webpack_require__(8940);
// EXTERNAL MODULE: ./build/js/report/sections/slowest.js
var slowest = __webpack_require__(6185);
// EXTERNAL MODULE: ./build/js/report/sections/steps.js
var steps = __webpack_require__(4597);
// EXTERNAL MODULE: ./build/js/report/sections/what-if.js
var what_if = __webpack_require__(3271);
// EXTERNAL MODULE: ./build/js/report/summary.js
var summary = __webpack_require__(4489);
;// CONCATENATED MODULE: ./build/js/report/page/data.js
const data_TICKS_PER_SECOND = 10_000;
/** For a row or an entry that an item does not have, and for what was not measured. */
const NONE = -1;
function toTicks(seconds) {
    return Math.round(seconds * data_TICKS_PER_SECOND);
}
/** The type of the data's element when it holds gzipped JSON in base64. */
const GZIPPED = 'application/gzip';
/** An entry's `role` is an index into this. A rerun is any attempt of a test but the first. */
const ROLES = ['test', 'rerun', 'shared'];

;// CONCATENATED MODULE: ./build/js/report/page/address.js
// What the page keeps after the `#` of its address. The script reads and writes it, and the tables link to it.

/** No name or command in a profile is longer. */
const LONGEST_SEARCH = 4096;
/** It is empty for a page on which nothing has been chosen. */
function formatAddress({ span, zoom, search, finding }) {
    const [from, to] = zoom ? [zoom.start, zoom.end].map((ticks) => Math.round(ticks) / data_TICKS_PER_SECOND) : [];
    const chosen = Object.entries({ span, from, to, search, finding }).filter(([, value]) => (value ?? '') !== '');
    const parts = new URLSearchParams(chosen.map(([key, value]) => [key, String(value)]));
    return chosen.length > 0 ? `#${parts.toString()}` : '';
}
/** Chat programs cut and mangle links, so a part that makes no sense is passed over and the others still count. */
function parseAddress(hash) {
    const parts = new URLSearchParams(hash.slice(1));
    const read = (key, form) => form.test(parts.get(key) ?? '') ? Number(parts.get(key)) : undefined;
    const [span, finding] = ['span', 'finding'].map((key) => read(key, /^\d{1,9}$/));
    const [from, to] = ['from', 'to'].map((key) => read(key, /^\d{1,9}(\.\d+)?$/));
    const isStretch = from !== undefined && to !== undefined && from < to;
    return {
        span,
        zoom: isStretch ? { start: from * TICKS_PER_SECOND, end: to * TICKS_PER_SECOND } : undefined,
        search: parts.get('search')?.slice(0, LONGEST_SEARCH),
        finding,
    };
}
/** A stretch with a little room on either side, so that both of its ends can be seen. */
function withMargin({ start, end }) {
    const margin = (end - start) * 0.08;
    return { start: Math.max(0, start - margin), end: end + margin };
}

;// CONCATENATED MODULE: ./build/js/report/page/blocks.js
// Blocks to HTML.



/** A table whose columns have more letters than this does not fit a phone, where its rows are shown as cards. */
const WIDEST_ON_A_PHONE = 46;
function safe(text) {
    return (0,report_document/* escapeHtml */.ZD)((0,report_document/* escapeControls */.UN)(text));
}
function blocks_anchor(html, url) {
    if (url?.startsWith('#'))
        return `<a href="${safe(url)}" title="Show on the timeline">${html}</a>`;
    return url !== undefined && /^https?:\/\//.test(url) ? `<a href="${safe(url)}" rel="noreferrer">${html}</a>` : html;
}
/** A path may break anywhere, and its line number nowhere. */
function formatPlace({ path, line }) {
    return `<code>${safe(path)}${line === undefined ? '' : `<span class="line">:${line}</span>`}</code>`;
}
/** Each column counts one more for the gap beside it. On a phone, a share has no bar. */
function countLetters({ columns, rows }) {
    const lengthOf = (inline) => typeof inline === 'object' && 'share' in inline ? '100%'.length : (0,report_document/* plainText */.wh)(inline).length;
    const longestIn = (index) => (0,collections/* maxBy */.Sk)(rows, (row) => (0,collections/* sumBy */.xu)((0,report_document/* inlines */.b1)(row[index] ?? ''), lengthOf));
    return (0,collections/* sumBy */.xu)(columns.entries(), ([index, { title }]) => 1 + Math.max(title.length, longestIn(index)));
}
class Html {
    link;
    constructor(link) {
        this.link = link;
    }
    blocks(blocks) {
        return blocks.map((block) => this.block(block)).join('\n');
    }
    text(text) {
        return (0,report_document/* inlines */.b1)(text)
            .map((inline) => this.inline(inline))
            .join('');
    }
    lines(lines) {
        return lines.map((line) => `<p>${this.text(line)}</p>`).join('');
    }
    block(block) {
        switch (block.kind) {
            case 'title':
                return `<h1>${this.text(block.text)}</h1>`;
            case 'heading':
                return `<h2>${this.text(block.text)}</h2>`;
            case 'paragraph':
                return this.lines([block.text]);
            case 'warning':
                return `<p class="warning"><strong>Warning:</strong> ${this.text(block.text)}</p>`;
            case 'list':
                return `<ul>${block.items.map((item) => `<li>${this.lines(item)}</li>`).join('')}</ul>`;
            case 'table':
                return this.table(block);
            case 'details':
                return `<details><summary>${safe(block.title)}</summary>${this.blocks(block.blocks)}</details>`;
        }
    }
    table(table) {
        const { columns, rows } = table;
        const align = (index) => (columns[index]?.numeric ? ' class="number"' : '');
        const head = columns.map(({ title }, index) => `<th scope="col"${align(index)}>${safe(title)}</th>`).join('');
        const openings = columns.map(({ title }, index) => `<td${align(index)} data-title="${safe(title)}">`);
        const body = rows.map((row) => `<tr>${row.map((cell, index) => `${openings[index] ?? '<td>'}${this.text(cell)}</td>`).join('')}</tr>`);
        const width = countLetters(table) > WIDEST_ON_A_PHONE ? ' class="wide"' : '';
        return `<div class="scrolls"><table${width}><thead><tr>${head}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
    }
    inline(inline) {
        if (typeof inline === 'string')
            return safe(inline);
        if ('code' in inline)
            return `<code>${safe(inline.code)}</code>`;
        if ('strong' in inline)
            return `<strong>${safe(inline.strong)}</strong>`;
        if ('share' in inline)
            return `<span class="share"><span style="width:${(inline.share * 100).toFixed(1)}%"></span></span>${safe(inline.label ?? (0,model_text/* formatPercent */.l9)(inline.share))}`;
        if ('place' in inline)
            return blocks_anchor(formatPlace(inline.place), this.link?.(inline.place));
        return blocks_anchor(safe(inline.link), inline.url);
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/clock.js
// Moments of the run, as a stopwatch shows them. A duration is rounded, but a start must tell neighbours apart.

/** `2.5 s`, `1:30`, `2:01:30`, with as many decimals as `step` seconds need. */
function markText(exact, step) {
    const digits = Math.max(0, Math.ceil(-Math.log10(step)));
    const seconds = Number(exact.toFixed(digits));
    const minutes = Math.floor(seconds / 60);
    const rest = (seconds - 60 * minutes).toFixed(digits);
    if (minutes <= 0)
        return `${seconds.toFixed(digits)} s`;
    const larger = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;
    return `${larger}:${rest.padStart(digits > 0 ? digits + 3 : 2, '0')}`;
}
/** To the millisecond, unless a coarser `step` in ticks is given. */
function startText(ticks, step = 0) {
    return ticks === 0 ? '0 s' : markText(ticks / data_TICKS_PER_SECOND, Math.max(0.001, step / data_TICKS_PER_SECOND));
}

;// CONCATENATED MODULE: ./build/js/report/page/controls.js
// The markup that the script brings to life. It stays hidden until the script has run.

const SEARCH_BAR = `<div id="search-bar" role="search" hidden>
<input id="search" type="search" maxlength="${LONGEST_SEARCH}" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder="Search tests, commands, files, ids" aria-label="Search the timeline and the tests" aria-keyshortcuts="/">
<output id="matches" for="search"></output>
<span id="steps" class="buttons" hidden><button id="previous" aria-label="Previous highlighted span">‹</button><button id="next" aria-label="Next highlighted span">›</button><button id="clear" aria-keyshortcuts="Escape">Clear</button></span>
</div>`;
// Not `<noscript>`, which stays hidden when the policy of the site that serves the page blocks the script.
const TIMELINE = `<p id="needs-script" class="muted">The timeline needs JavaScript. If scripts are blocked here, save this page and open the file.</p>
<div id="timeline" hidden>
<div id="finding-note" role="status"></div>
<div class="toolbar">
<output id="range" aria-label="Visible range" aria-live="off"></output>
<span class="buttons"><button id="copy-link" aria-live="polite">Copy link</button><button id="zoom-in" aria-label="Zoom in">+</button><button id="zoom-out" aria-label="Zoom out">−</button><button id="zoom-reset">Show all</button></span>
</div>
<div id="viewport"><div id="extent"><canvas id="canvas" tabindex="0" role="application" aria-label="Timeline" aria-describedby="keys"></canvas></div></div>
<div id="tooltip" aria-hidden="true" hidden></div>
<div id="details" role="region" aria-label="The selected span" aria-live="polite" tabindex="0"></div>
<ul id="legend"></ul>
<p id="keys" class="muted">Drag to pan. Pinch, or hold Ctrl and scroll, to zoom. Double-click a span to fill the view. <span>Arrows select a span, <kbd>Enter</kbd> zooms to it, <kbd>+</kbd> <kbd>−</kbd> zoom, <kbd>Shift</kbd> and arrows pan, <kbd>0</kbd> shows all, <kbd>/</kbd> searches, <kbd>Esc</kbd> clears.</span></p>
</div>`;

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./build/js/report/page/embed.js
// The element that carries the page's data.


/** JSON that cannot end its `<script>`. */
function inlineJson(value) {
    return JSON.stringify(value).replaceAll('<', '\\u003c');
}
/** Plain JSON where that fits, since it is quicker to write and to open, and can be searched. */
function dataElement(data, room) {
    const json = inlineJson(data);
    const plain = `<script type="application/json" id="data">${json}</script>`;
    if (Buffer.byteLength(plain) <= room)
        return plain;
    const zipped = (0,external_node_zlib_.gzipSync)(json, { level: 1 });
    return `<script type="${GZIPPED}" id="data">${zipped.toString('base64')}</script>`;
}

// EXTERNAL MODULE: ./build/js/analysis/hot-spots/tree.js
var hot_spots_tree = __webpack_require__(4345);
// EXTERNAL MODULE: ./build/js/report/sections/hot-spots.js
var sections_hot_spots = __webpack_require__(4065);
;// CONCATENATED MODULE: ./build/js/report/page/hot-tree.js








/** At each level, the rows past these are added up in one that opens into them. */
const SHOWN = { first: 8, most: 100 };
const TESTS_NAMED = 5;
const SHORTEST_S = 0.001;
function listLines({ parts }) {
    const byLine = [...(0,collections/* groupBy */.$z)(parts, ({ label }) => (0,model_location/* formatLocation */.j$)(label.location)).values()];
    const lines = byLine.map((own) => ({
        seconds: (0,collections/* sumBy */.xu)(own, ({ seconds }) => seconds),
        what: own[0].label.location ? 'From' : 'With no known line',
        location: own[0].label.location,
        children: [],
    }));
    return lines.length > 1 ? lines : [];
}
function describeSpot(spot) {
    const tests = (0,hot_spots/* listTestsIn */.hk)(spot.parts, Infinity).map(report_document/* code */.aY);
    return {
        seconds: spot.seconds,
        what: (0,report_document/* message */.iU)((0,sections_hot_spots/* describeHotRow */.vT)(spot)),
        location: spot.location,
        children: listLines(spot),
        remarks: (0,sections_cells/* listSome */.XT)(tests.length > 1 ? 'Tests: ' : 'Test: ', tests, TESTS_NAMED),
    };
}
function describeBranch({ work, seconds, spots }) {
    const [main, second] = spots;
    // A program that is all of a start still needs the start above it.
    const isItself = !second && (work.cause !== 'startup' || (0,hot_spots/* nameHotSpot */.lG)(main) === work.title);
    if (isItself)
        return describeSpot(main);
    return { seconds, what: (0,report_document/* message */.iU)(work.title), children: spots.map(describeSpot) };
}
class Tree {
    elapsed;
    html;
    constructor(elapsed, html) {
        this.elapsed = elapsed;
        this.html = html;
    }
    list(nodes, shown = SHOWN.first) {
        const sorted = (0,collections/* largest */.nQ)(nodes, Infinity, ({ seconds }) => seconds).filter(({ seconds }) => seconds >= SHORTEST_S);
        const rest = sorted.slice(shown);
        if (rest.length < 2)
            return sorted.map((node) => this.node(node, this.list(node.children))).join('');
        const seconds = (0,collections/* sumBy */.xu)(rest, (node) => node.seconds);
        const inside = shown === SHOWN.first ? this.list(rest, SHOWN.most) : '';
        const others = this.node({ seconds, what: (0,model_text/* pluralize */.td)(rest.length, 'smaller one'), children: [] }, inside);
        return this.list(sorted.slice(0, shown), shown) + others;
    }
    node({ seconds, what, location, remarks = [] }, children) {
        const time = (0,sections_cells/* shareBar */.HH)(seconds, this.elapsed, (0,model_text/* formatDuration */.a3)(seconds));
        const cells = [time, what, (0,sections_cells/* place */.ik)(location)].map((text) => `<span>${this.html.text(text)}</span>`);
        const inside = children + this.html.lines(remarks);
        return inside === ''
            ? `<div class="node">${cells.join(' ')}</div>`
            : `<details><summary class="node">${cells.join(' ')}</summary>${inside}</details>`;
    }
}
function hotTree({ hotSpots = [], breakdown, entries, profile }, html) {
    if (!breakdown || entries.length + profile.programs.length === 0)
        return '';
    const tree = new Tree(breakdown.elapsed, html).list((0,hot_spots_tree/* groupByWork */.U)(hotSpots).map(describeBranch));
    return `<section id="hot-spots"><h2>Where the time went</h2>${tree}</section>`;
}

;// CONCATENATED MODULE: ./build/js/report/page/selection.js





function selection_select({ lanes, entries, profile }, room) {
    const leftOut = [];
    const longest = (all, secondsOf, most, noun) => {
        const kept = (0,collections/* largest */.nQ)(all, most, secondsOf);
        const counts = `${(0,model_text/* formatNumber */.ZV)(all.length - most)} shortest of ${(0,model_text/* formatNumber */.ZV)(all.length)}`;
        if (all.length > most)
            leftOut.push(`the ${counts} ${noun} (none over ${(0,model_text/* formatDuration */.a3)((0,collections/* minBy */.wq)(kept, secondsOf))})`);
        return kept;
    };
    // An activity with no start time has no place on the timeline, but still opens under its test.
    const untimed = entries.flatMap((entry) => entry.activities.filter(({ start_s }) => start_s === undefined).map((activity) => (0,analysis_lanes/* activityBar */.Xx)(activity, entry)));
    const bars = lanes.flatMap((lane) => lane.bars).concat(untimed);
    const calls = bars.filter(({ kind }) => kind === 'call');
    const others = bars.filter(({ kind }) => kind !== 'call');
    return {
        entries: longest(entries, analysis_totals/* costSeconds */.rn, room.entries, profile.shared.length > 0 ? 'tests and fixtures' : 'tests'),
        bars: [
            ...longest(others, intervals/* intervalLength */.sp, room.otherItems, 'sleeps and spans'),
            ...longest(calls, intervals/* intervalLength */.sp, room.calls, 'calls'),
        ],
        leftOut,
    };
}

;// CONCATENATED MODULE: ./build/js/report/page/layout.js





/** These keep the page quick to open, and leave most of its 10 MB for text. */
const MOST = { calls: 100_000, otherItems: 30_000, entries: 20_000 };
/** More at once than this are drawn over one another: tests or containers, fixtures, activities, parts, steps. */
const ROWS_PER_DEPTH = [64, 12, 12, 12, 12];
const SHORTEST_FIXTURE_S = 0.001;
/** With no timeline, calls are seen only under their tests. If not all fit, the longest few say as much. */
function roomFor({ lanes, totals }) {
    return lanes.length === 0 && totals.call.count > MOST.calls
        ? { calls: 10_000, otherItems: 3000, entries: 5000 }
        : MOST;
}
/** A unit test has several fixtures that take microseconds. They would be most of a large suite's spans. */
function isTrivialFixture({ kind, entry, start, end }) {
    return kind === 'fixture' && end - start < SHORTEST_FIXTURE_S && entry?.role === 'test';
}
/** Numbers the rows of all lanes from the top. Each lane has its tests, then its fixtures, then its activities. */
function assignRows(lanes, kept) {
    const rowOf = new Map();
    let firstRow = 0;
    let end = 0;
    const sizes = lanes.map(({ name, bars }) => {
        const top = firstRow;
        const byDepth = ROWS_PER_DEPTH.map((mostRows) => ({ mostRows, own: [] }));
        for (const bar of bars)
            if (kept.has(bar))
                byDepth[(0,analysis_lanes/* barDepth */.xd)(bar)]?.own.push(bar);
        for (const { mostRows, own } of byDepth) {
            const busyUntil = [];
            for (const bar of own) {
                let row = 0;
                while (row < mostRows - 1 && (busyUntil[row] ?? -Infinity) > bar.start + 1 / data_TICKS_PER_SECOND)
                    row++;
                busyUntil[row] = Math.max(busyUntil[row] ?? 0, bar.end);
                rowOf.set(bar, firstRow + row);
            }
            firstRow += busyUntil.length;
            end = Math.max(end, ...busyUntil);
        }
        return { name: (0,report_document/* escapeControls */.UN)((0,model_text/* truncate */.xv)(name, 40)), rows: firstRow - top };
    });
    return { rowOf, end, lanes: sizes.filter(({ rows }) => rows > 0) };
}
function layOut(analysis) {
    const lanes = (0,analysis_lanes/* keepWorthDrawing */.CT)(analysis.lanes.map(({ name, bars }) => ({ name, bars: bars.filter((bar) => !isTrivialFixture(bar)) })));
    const selection = selection_select({ ...analysis, lanes }, roomFor(analysis));
    return { ...selection, ...assignRows(lanes, new Set(selection.bars)) };
}

// EXTERNAL MODULE: ./build/js/analysis/patterns/sequences.js
var sequences = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/js/model/identity.js
var identity = __webpack_require__(1052);
// EXTERNAL MODULE: ./build/js/docker/operations.js
var docker_operations = __webpack_require__(7985);
;// CONCATENATED MODULE: ./build/js/report/page/looks.js



const STAGE_LOOKS = {};
for (const [cause, { stage }] of Object.entries(causes/* CAUSES */.hE))
    if (stage)
        STAGE_LOOKS[cause] = { ...stage.look, holds: 'stage' };
/** In the order of the legend. */
const LOOKS = {
    test: { label: 'Test', colours: ['#cfd9e6', '#36465c'], holds: 'test' },
    failed: { label: '✕ Failed or unfinished', colours: ['#ffb3b0', '#a12d2b'], holds: 'test' },
    fixture: { label: 'Fixture or collection', colours: ['#eceff3', '#242c37'], pattern: 'outlined', holds: 'fixture' },
    start: { label: 'run, start, up', colours: ['#8fc3ff', '#1c5bb8'] },
    exec: { label: 'exec', colours: ['#8fdcb0', '#1a6f43'] },
    stop: { label: 'stop, rm, down', colours: ['#ffb77c', '#99490d'] },
    image: { label: 'build or pull call', colours: ['#b49af0', '#4b2d91'] },
    ...(0,kinds/* byKind */.Sb)((kind) => kinds/* KINDS */.GW[kind].look),
    ...STAGE_LOOKS,
    poll: { label: 'A whole poll', colours: ['#fff8dc', '#2e2606'], pattern: 'outlined', holds: 'stage' },
    container: { label: 'Container', colours: ['#b8e6ea', '#12565e'], holds: 'container' },
    program: { label: 'Program', colours: ['#e6e0c8', '#4a4430'], holds: 'program' },
};
const BY_EFFECT = [
    ['start', ['creates', 'starts', 'waits']],
    ['exec', ['execs']],
    ['stop', ['stops', 'kills', 'removes']],
    ['image', ['builds', 'pulls', 'transfers']],
];
function chooseLook({ kind, name, entry, cause }) {
    if (kind === 'stage')
        return cause ?? kind;
    if (kind === 'test' && (entry?.outcome === 'failed' || entry?.outcome === 'unfinished'))
        return 'failed';
    return kind === 'call' ? (BY_EFFECT.find(([, effects]) => (0,docker_operations/* does */.YL)(name, ...effects))?.[0] ?? kind) : kind;
}

;// CONCATENATED MODULE: ./build/js/report/page/strings.js
// The page's table of strings: first come, first served, until the room for text is used up.



/** Each text gets this much at first, so that a few long commands cannot take the room of many short ones. */
const FIRST_PART = 400;
function prepare(text) {
    const kept = (0,report_document/* escapeControls */.UN)(text);
    return { kept, bytes: Buffer.byteLength(inlineJson(kept)) + 1 };
}
class Strings {
    room;
    all = [''];
    refused = new Set();
    indexes = new Map();
    shortened = [];
    bytes = 0;
    constructor(room) {
        this.room = room;
    }
    indexOf(text) {
        if (!text)
            return 0;
        const known = this.indexes.get(text);
        if (known !== undefined)
            return known;
        if (this.bytes >= this.room) {
            this.refused.add(text);
            return 0;
        }
        const { kept, bytes } = prepare((0,model_text/* truncate */.xv)(text, FIRST_PART));
        const index = this.all.push(kept) - 1;
        this.indexes.set(text, index);
        this.bytes += bytes;
        if (text.length > FIRST_PART)
            this.shortened.push({ index, text, bytes });
        return index;
    }
    /** Spends the room that is left on the ends of long texts. Returns how many stay shortened. */
    completeLongTexts() {
        for (const [done, { index, text, bytes }] of this.shortened.entries()) {
            if (this.bytes >= this.room)
                return this.shortened.length - done;
            const whole = prepare(text);
            this.all[index] = whole.kept;
            this.bytes += whole.bytes - bytes;
        }
        return 0;
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/pack.js
// Fits an analysis into the page's data, and says what it had to leave out.













const FINDINGS_ON_PAGE = 20;
const MOST_STRETCHES = 10_000;
/** These short words say much, so they are never left out. */
const KEYWORDS = ['sleep', 'passed', 'failed', 'unfinished', 'skipped'];
/** These spans measure the same wait as another one does, and say why their figure differs. */
const PARTS = {
    stage: "only the container's own part of the call or poll above it",
    poll: 'from the first try to the end of the last, which may be after the container was ready',
    build: "only the builder's part of its call, without the client's start",
};
function entryNote(entry) {
    const { role, scope = 'shared', outcome, attempt = 1, worker } = entry;
    if (role !== 'test') {
        const what = role === 'fixture' ? `${(0,model_text/* truncate */.xv)(scope, 40)} fixture` : 'shared';
        return [worker ? `${what} on ${(0,model_text/* truncate */.xv)(worker, 40)}` : what, outcome].filter(Boolean).join(', ');
    }
    const result = attempt > 1 ? `${outcome ?? 'ran'} on attempt ${attempt}` : (outcome ?? '');
    const namesake = (0,identity/* describeNamesake */.hH)(entry);
    return namesake === undefined ? result : `${result} (${(0,model_text/* truncate */.xv)(namesake, 40)})`.trim();
}
function describe({ activity, container, entry, kind, program }) {
    const part = PARTS[kind];
    if (part)
        return { place: activity?.caller, note: part };
    if (program) {
        const { cpu_s, background, exec, owner, location } = program;
        const facts = [
            cpu_s && `${(0,model_text/* formatDuration */.a3)(cpu_s)} of CPU`,
            background && 'in the background',
            exec && 'from an exec or a health check',
            owner && `started by ${owner}`,
        ];
        return { place: location, note: facts.filter(Boolean).join(', ') };
    }
    if (container) {
        const cpu = container.cpu_s !== undefined && `${(0,model_text/* formatDuration */.a3)(container.cpu_s)} of CPU`;
        const note = [`made by ${container.owner}`, cpu, (0,sections_cells/* containerEnd */.X5)(container)].filter(Boolean).join(', ');
        return { detail: container.image, place: container.location, through: container.service_location, note };
    }
    if (!activity)
        return entry && (kind === 'test' || entry.role !== 'test') ? { note: entryNote(entry) } : {};
    if (activity.kind === 'build-step')
        return { place: activity.caller, note: activity.cached ? 'cached' : '' };
    const during = activity.phase === 'call' ? undefined : [activity.fixture, activity.phase].filter(Boolean).join(' ');
    return {
        detail: (0,sections_cells/* shortIds */.Rq)((0,kinds/* kindOf */.I)(activity).detail?.(activity) ?? ''),
        place: activity.origin ?? activity.caller,
        through: activity.origin && activity.caller,
        note: [during, activity.stream ? 'in the background' : (0,sections_cells/* describeResult */.dy)(activity)].filter(Boolean).join(', '),
    };
}
function nameContainer({ name, image, id }) {
    return `${name} (${image}, ${(0,sections_cells/* shortIds */.Rq)(id)})`;
}
/** With these, a search for a container's id also finds the calls that made it or that used its name. */
function nameContainersOfCalls({ patterns, profile }) {
    const calls = profile.containers.length > 0 ? patterns.sequences.select(sequences/* isCall */.nT) : [];
    return new Map(calls.map((call) => [call.activity, patterns.findContainers(call).map(nameContainer).join(', ')]));
}
/** The page's figures are plain numbers, so the note says where one is only a part. */
function noteGaps(entry) {
    const gaps = kinds/* PER_ENTRY_KINDS */.$2.filter((kind) => (entry.measured[kind] ?? 'all') !== 'all' && (0,analysis_totals/* tallyKind */.zm)([entry], kind).count > 0);
    return [entryNote(entry), ...gaps.map((kind) => `some ${kind}s not measured`)].filter(Boolean).join(', ');
}
function packEntry(entry, strings) {
    const { measured, role, attempt = 1, activities, location } = entry;
    const elapsed = (0,analysis_totals/* elapsedSeconds */.us)(entry);
    const calls = (0,analysis_totals/* tallyKind */.zm)([entry], 'call');
    const sleeps = (0,analysis_totals/* tallyKind */.zm)([entry], 'sleep');
    const knowsCalls = measured.call === 'all' || calls.count > 0;
    const roleOfTest = attempt > 1 ? 'rerun' : 'test';
    return [
        strings.indexOf(entry.name),
        strings.indexOf(noteGaps(entry)),
        elapsed === undefined ? NONE : toTicks(elapsed),
        knowsCalls ? toTicks(calls.total) : NONE,
        measured.sleep === 'all' || sleeps.count > 0 ? toTicks(sleeps.total) : NONE,
        knowsCalls ? calls.count : NONE,
        activities.length,
        ROLES.indexOf(role === 'test' ? roleOfTest : 'shared'),
        strings.indexOf(entry.file),
        strings.indexOf((0,model_location/* formatLocation */.j$)(location)),
    ];
}
const LOOK_NAMES = Object.keys(LOOKS);
function wentWrong({ activity, entry, name }) {
    if (activity)
        return activity.unfinished === true && !activity.stream;
    return name === entry?.name && entry.outcome === 'unfinished';
}
function packPage(analysis, textBytes, layout = layOut(analysis)) {
    const { entries, bars, rowOf, lanes } = layout;
    // Short texts that many items share go in first, and all else leaves room for commands.
    const strings = new Strings(textBytes / 2);
    for (const keyword of KEYWORDS)
        strings.indexOf(keyword);
    for (const [operation] of analysis.totals.byOperation.slice(0, 200))
        strings.indexOf(operation);
    const indexOfEntry = new Map(entries.map((entry, index) => [entry, index]));
    const packedEntries = entries.map((entry) => packEntry(entry, strings));
    const containersOf = nameContainersOfCalls(analysis);
    const items = bars.map((bar) => {
        if (bar.kind === 'call')
            strings.room = textBytes;
        const { detail, place, through, note } = describe(bar);
        const start = toTicks(bar.start);
        const look = chooseLook(bar);
        return [
            LOOK_NAMES.indexOf(look),
            rowOf.get(bar) ?? NONE,
            start,
            toTicks(bar.end) - start,
            strings.indexOf(bar.name),
            strings.indexOf(detail),
            indexOfEntry.get(bar.entry) ?? NONE,
            strings.indexOf((0,model_location/* formatLocation */.j$)(place)),
            strings.indexOf(note),
            look === 'failed' || wentWrong(bar) ? 1 : 0,
            strings.indexOf((0,model_location/* formatLocation */.j$)(through)),
            strings.indexOf(bar.container ? nameContainer(bar.container) : containersOf.get(bar.activity)),
        ];
    });
    strings.room = textBytes;
    const [refused, shortened] = [strings.refused.size, strings.completeLongTexts()];
    const shown = (0,finding/* listLeading */.j)(analysis.findings).slice(0, FINDINGS_ON_PAGE);
    const findings = shown.map((finding) => ({
        title: (0,report_document/* escapeControls */.UN)(finding.title.replaceAll('`', '')),
        note: finding.highlightNote,
        stretches: finding.stretches
            .slice(0, MOST_STRETCHES)
            .map(({ entry, start, end }) => [indexOfEntry.get(entry) ?? NONE, toTicks(start), toTicks(end)]),
    }));
    const leftOut = [
        ...layout.leftOut,
        shortened > 0 && `the end of ${(0,model_text/* pluralize */.td)(shortened, 'long name or command', 'long names and commands')}`,
        refused > 0 && `${(0,model_text/* pluralize */.td)(refused, 'name or command', 'names and commands')} of the shortest items`,
        shown.some(({ stretches }) => stretches.length > MOST_STRETCHES) &&
            `a finding's highlights past the first ${(0,model_text/* formatNumber */.ZV)(MOST_STRETCHES)}`,
    ].filter((part) => part !== false);
    const end = toTicks(Math.max(analysis.breakdown?.elapsed ?? 0, layout.end));
    const data = {
        end,
        strings: strings.all,
        looks: Object.values(LOOKS),
        lanes,
        items,
        entries: packedEntries,
        findings,
    };
    return { data, leftOut };
}

;// CONCATENATED MODULE: ./build/js/report/page/index.js
// `docker-test-profile.html`: one file that makes no request. Without its script it still has the findings and tables.



























const TESTS_WITHOUT_SCRIPT = 100;
const ROWS_IN_ANSWER = 5;
const PAGE_BYTES = 10_000_000;
const NOTICE_BYTES = 2000;
/** Before compression. More would be slow to open. */
const MOST_TEXT_BYTES = 16_000_000;
const LEAST_TEXT_BYTES = 100_000;
const ENTRY_TABLES = {
    tests: { heading: 'Tests', name: 'Test', note: 'Result' },
    shared: { heading: 'Shared fixtures and other work', name: 'Name', note: 'Kind' },
};
const NO_TIMELINE = '<p class="muted">There is no timeline: these files have durations but no start times. Let the action run the suite, with <code>run</code>, to get one.</p>';
function findingsSection(analysis, html) {
    const findings = (0,finding/* listLeading */.j)(analysis.findings);
    if (findings.length + analysis.ignored === 0)
        return '';
    const items = findings
        .slice(0, FINDINGS_ON_PAGE)
        .map((finding) => `<li><div>${html.lines((0,sections_findings/* findingLines */.hq)(finding))}</div></li>`);
    const more = html.blocks((0,sections_findings/* findingRemarks */.TC)(analysis, FINDINGS_ON_PAGE));
    return `<h2>Evidence and how to fix</h2><ul id="findings">${items.join('\n')}</ul><div class="muted">${more}</div>`;
}
/** The summary's answer, with the hot spots as a tree. */
function answerSection(analysis, html) {
    const advice = `<section id="fixes">${html.blocks((0,sections_findings/* fixes */.Su)(analysis, ROWS_IN_ANSWER))}</section>`;
    const costs = hotTree(analysis, html);
    return [
        `<section id="headline">${html.blocks([...(0,summary/* listAlarms */.FX)(analysis, ROWS_IN_ANSWER), ...(0,circumstances/* circumstances */.X)(analysis)])}</section>`,
        ...((0,sections_findings/* isUnfixedCostFirst */.TN)(analysis) ? [costs, html.blocks((0,sections_findings/* usualHelp */.O7)(analysis)), advice] : [advice, costs]),
    ].join('\n');
}
/** The script puts a table that can be sorted and searched in the place of this one. */
function entriesSection(id, { profile }, layout, html) {
    const { heading, name: nameTitle, note } = ENTRY_TABLES[id];
    const entries = profile[id];
    const rows = layout.entries
        .filter(({ role }) => (role === 'test') === (id === 'tests'))
        .slice(0, TESTS_WITHOUT_SCRIPT);
    if (rows.length === 0)
        return '';
    const plain = (0,report_document/* table */.tp)(rows, [
        { title: nameTitle, cell: ({ name }) => (0,report_document/* code */.aY)(name) },
        { title: note, cell: entryNote },
        (0,sections_cells/* durations */.SB)('Elapsed', analysis_totals/* elapsedSeconds */.us),
        ...(0,sections_cells/* waitingColumns */.fU)(),
    ]);
    const cut = entries.length > rows.length
        ? `<p class="muted">These are the slowest ${rows.length} of ${(0,model_text/* formatNumber */.ZV)(entries.length)}.</p>`
        : '';
    return `<h2>${heading}</h2><div id="${id}" class="entries">${html.blocks(plain)}${cut}</div>`;
}
function linkToSpans({ bars, rowOf }) {
    return (subject) => {
        const bar = bars.find(({ kind, activity, container, poll }) => (kind === 'container' ? container : (poll ?? activity)) === subject);
        if (!bar || !rowOf.has(bar))
            return '';
        const [start, end] = [toTicks(bar.start), toTicks(bar.end)];
        return {
            link: startText(start),
            url: formatAddress({ span: bars.indexOf(bar), zoom: withMargin({ start, end }) }),
        };
    };
}
function timelineSection({ lanes, breakdown }) {
    if (lanes.length > 0)
        return TIMELINE;
    return breakdown ? '<p class="muted">There is no timeline: nothing with a start time was recorded.</p>' : NO_TIMELINE;
}
function notice(leftOut) {
    return leftOut.length > 0
        ? `<p id="left-out" class="warning">To stay small, this page left out ${safe((0,model_text/* formatList */.ki)(leftOut))}. The totals count them, and docker-test-profile.json has them.</p>`
        : '';
}
/** How well the text compresses is known only afterwards, so it gets less room until the data fits. */
function dataWithin(room, analysis, layout) {
    for (let textBytes = MOST_TEXT_BYTES;; textBytes /= 2) {
        const { data, leftOut } = packPage(analysis, textBytes, layout);
        const element = dataElement(data, room);
        if (Buffer.byteLength(element) <= room || textBytes < LEAST_TEXT_BYTES)
            return { element, leftOut };
    }
}
function renderPage(analysis, assets, link) {
    const html = new Html(link);
    const { problems } = analysis.profile;
    const layout = layOut(analysis);
    const linkToSpan = linkToSpans(layout);
    const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${assets.scriptHash}'`;
    const top = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>${safe((0,headline/* nameProfile */.je)(analysis.run))}</title>
<style>${assets.style}</style>
</head>
<body>
<main>
<header><h1>${safe((0,headline/* describeRun */.vZ)(analysis))}</h1><button id="theme" hidden></button></header>
${answerSection(analysis, html)}
${html.blocks((0,baseline/* baselineDetails */.kz)(analysis.run?.baseline))}
${findingsSection(analysis, html)}
<section id="explore">
${SEARCH_BAR}
<h2 id="timeline-heading">Timeline</h2>
${timelineSection(analysis)}
`;
    const tables = `
${entriesSection('tests', analysis, layout, html)}
${entriesSection('shared', analysis, layout, html)}
</section>
<section id="slowest-calls">${html.blocks((0,slowest/* slowestCalls */.X)(analysis, linkToSpan))}</section>
${html.blocks([...(0,steps/* jobSteps */.D)(analysis), ...(0,sections_images/* images */.z)(analysis), ...(0,sections_images/* buildSteps */.a)(analysis, linkToSpan), ...(0,operations/* operations */.z)(analysis)])}
${html.blocks([
        ...(0,report_document/* folded */.TM)('Time by cause', [...(0,sections_causes/* whereTimeWent */.D)(analysis), ...(0,what_if/* whatIf */.W)(analysis)]),
        ...(0,report_document/* folded */.TM)('Fixtures and files', [...(0,details/* fixtures */.xZ)(analysis), ...(0,details/* files */.aq)(analysis)]),
        ...(0,report_document/* folded */.TM)('Containers', (0,details/* containers */.l8)(analysis, linkToSpan)),
        ...(0,report_document/* section */.uW)('Notes', (0,sections_problems/* otherProblems */.$B)(problems)),
    ])}
</main>
`;
    const end = `\n<script>${assets.script}</script>\n</body>\n</html>\n`;
    const room = PAGE_BYTES - NOTICE_BYTES - Buffer.byteLength(top + tables + end);
    const { element, leftOut } = dataWithin(room, analysis, layout);
    return [top, notice(leftOut), tables, element, end];
}

;// CONCATENATED MODULE: ./build/js/report/trace.js
// `docker-test-profile.trace.json`, in the Trace Event Format that Perfetto and speedscope read.



/** Looking through more for each bar would be quadratic where many containers live at once. */
const THREADS_REUSED = 100;
/** Spans on one thread must nest or be disjoint, or speedscope shows wrong durations. */
class Thread {
    open = [];
    justEnded = [];
    takes(placed) {
        while ((this.open.at(-1)?.end ?? Infinity) <= placed.start)
            this.justEnded.push(...this.open.splice(-1));
        this.justEnded = this.justEnded.filter(({ end }) => end === placed.start);
        // speedscope takes the end of one span and the start of its namesake, at one instant, for a span of no length.
        if (this.justEnded.some(({ title }) => title === placed.title))
            return false;
        const parent = this.open.at(-1);
        const isInside = parent && parent.bar.entry === placed.bar.entry && (0,analysis_lanes/* barDepth */.xd)(parent.bar) < (0,analysis_lanes/* barDepth */.xd)(placed.bar);
        if (parent && !(isInside && placed.end <= parent.end))
            return false;
        this.open.push(placed);
        return true;
    }
}
/** A span of no length would end, in speedscope, before a longer one with the same start let it begin. */
function place(bar) {
    const start = Math.round(bar.start * 1e6);
    const end = Math.max(start + 1, Math.round(bar.end * 1e6));
    return { bar, title: bar.kind === 'call' ? `docker ${bar.name}` : bar.name, start, end };
}
function describeArgs({ activity, container, entry, kind, program, location }) {
    if (program)
        return { container: container?.name, cpu_s: program.cpu_s, location: (0,model_location/* formatLocation */.j$)(program.location) };
    if (location)
        return { location: (0,model_location/* formatLocation */.j$)(location) };
    if (container)
        return { image: container.image, owner: container.owner };
    if (activity) {
        const { caller, unfinished } = activity;
        return { command: (0,kinds/* kindOf */.I)(activity).detail?.(activity), caller: (0,model_location/* formatLocation */.j$)(caller), unfinished };
    }
    return kind === 'test' && entry?.outcome ? { outcome: entry.outcome } : undefined;
}
function* listEvents({ name, bars }, pid, nextThread) {
    yield { ph: 'M', name: 'process_name', pid, tid: 0, args: { name } };
    const threads = [];
    for (const bar of bars) {
        const placed = place(bar);
        let tid = threads.slice(0, THREADS_REUSED).find(({ thread }) => thread.takes(placed))?.tid;
        if (tid === undefined) {
            const thread = new Thread();
            thread.takes(placed);
            threads.push({ tid: (tid = nextThread()), thread });
            const title = threads.length > 1 ? `overlap ${threads.length - 1}` : 'main';
            yield { ph: 'M', name: 'thread_name', pid, tid, args: { name: title } };
        }
        const { title, start, end } = placed;
        yield { ph: 'X', name: title, cat: bar.kind, pid, tid, ts: start, dur: end - start, args: describeArgs(bar) };
    }
}
function* renderTrace(lanes) {
    // Perfetto takes a thread whose id is a process's id for that process's main thread.
    let lastId = lanes.length;
    let separator = '\n';
    yield '{"displayTimeUnit":"ms","traceEvents":[';
    for (const [index, lane] of lanes.entries()) {
        for (const event of listEvents(lane, index + 1, () => ++lastId)) {
            yield separator + JSON.stringify(event);
            separator = ',\n';
        }
    }
    yield '\n]}\n';
}

// EXTERNAL MODULE: ./build/js/app/reporter/baselines.js + 1 modules
var reporter_baselines = __webpack_require__(5919);
// EXTERNAL MODULE: ./build/js/app/bundle.js
var bundle = __webpack_require__(6260);
// EXTERNAL MODULE: ./build/js/app/files/find.js + 5 modules
var find = __webpack_require__(7064);
// EXTERNAL MODULE: ./build/js/app/files/write.js
var write = __webpack_require__(6609);
;// CONCATENATED MODULE: ./build/js/app/reporter/report.js
// From collected facts to the files of the report.



















/** How docker could have been used unseen. A setting is advised only if it is off, and turning it on could help. */
function blindSpots({ problems }, { record }) {
    const isOn = (recorder) => record === 'auto' || record.includes(recorder);
    if (problems.some(({ code }) => code === 'container-path'))
        return ['its steps did not get our folder on `PATH`'];
    const commands = isOn('cli')
        ? 'it runs docker through `sudo`, by an absolute path or with a PATH of its own'
        : 'it runs docker commands, and `record` leaves out `cli`';
    if (!isOn('api'))
        return [commands, 'it talks to the Engine API, and `record` leaves out `api`'];
    if (problems.some(({ code }) => code === 'api-off'))
        return [commands, 'it talks to the Engine API, which could not be recorded here'];
    return [
        commands,
        record === 'auto'
            ? 'it talks to the Engine API from a language other than Python or Node, which may need `record: all`'
            : 'it talks to the Engine API through a client that ignores `DOCKER_HOST`',
    ];
}
function likelyCauses({ profile, ran, files }, { options, redactor }) {
    const patterns = (0,find/* quotePatterns */.ao)(options.path, redactor);
    const noFiles = files.found === 0 ? `No ${files.stale > 0 ? 'new ' : ''}file matches ${patterns}.` : 'No file held a test.';
    const causes = ran
        ? [
            'the suite stopped before its first test',
            ...blindSpots(profile, options),
            files.stale > 0 && `the ${(0,model_text/* pluralize */.td)(files.stale, 'matching file')} came from an earlier run`,
        ]
        : [
            'the suite ran without its profiling variable',
            '`working-directory` or `path` points elsewhere',
            '`run` was left out',
        ];
    const opening = ran ? 'No docker call or sleep was recorded.' : 'Nothing was merged.';
    return `${opening} ${noFiles} Likely causes: ${causes.filter(Boolean).join('; ')}.`;
}
/** The name and the text of each of the report's files. The profile comes first. */
function* renderFiles(analysis, { link }) {
    const script = (0,bundle/* readBundled */.Hu)('page/script.js');
    const scriptHash = (0,external_node_crypto_.createHash)('sha256').update(script).digest('base64');
    const assets = { script, scriptHash, style: (0,bundle/* readBundled */.Hu)('page/style.css') };
    yield [find/* PROFILE_FILE */.Fe, renderJson(analysis)];
    yield ['docker-test-profile.md', [renderMarkdown((0,summary/* fullSummary */.AZ)(analysis), { link })]];
    yield ['docker-test-profile.html', renderPage(analysis, assets, link)];
    yield ['docker-test-profile.trace.json', renderTrace([...analysis.lanes, ...(0,analysis_lanes/* buildHotSpotLanes */.pY)(analysis.hotSpots)])];
}
function writeAll(directory, analysis, host) {
    return Array.from(renderFiles(analysis, host), ([name, chunks]) => (0,write/* writeAtomically */.v)((0,external_node_path_.join)(directory, name), chunks));
}
function withProblem(analysis, problem) {
    const problems = [...analysis.facts.problems, problem];
    return { ...analysis, facts: { ...analysis.facts, problems }, profile: { ...analysis.profile, problems } };
}
/** The runner's temporary folder may be the very one that could not be written. */
function writeToTemporary(analysis, host) {
    for (const parent of new Set([host.temporaryDirectory, (0,external_node_os_.tmpdir)()])) {
        const files = (0,errors/* ignoreErrors */.y)(() => writeAll((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(parent, 'docker-test-report-')), analysis, host));
        if (files)
            return { analysis, files };
    }
    return { analysis, files: [] };
}
/** A folder that cannot be written costs nothing while a temporary one can. */
function writeSomewhere(analysis, host) {
    const directory = host.options['output-directory'];
    try {
        return { analysis, files: writeAll(directory, analysis, host) };
    }
    catch (error) {
        const message = `Could not write the report to ${(0,model_text/* quote */.hD)(directory)}: ${(0,model_text/* errorMessage */.gJ)(error).split(',')[0] ?? ''}.`;
        return writeToTemporary(withProblem(analysis, (0,problems/* warning */.$e)('output-unwritable', message)), host);
    }
}
/** The lines go into the profile, so that the compare job and later reports leave out the same findings. */
function withIgnored(profile, { options, redactor }) {
    const ignore = options.ignore?.map((line) => redactor.text(line));
    return ignore?.length ? { ...profile, runs: profile.runs.map((run) => ({ ...run, ignore })) } : profile;
}
function makeReport(collected, host, baselines) {
    const profile = withIgnored(collected.profile, host);
    const isEmpty = !(0,model_profile/* hasWork */.OJ)(profile);
    let analysis = (0,reporter_baselines/* withVerdict */.m3)((0,analysis_analysis/* analyse */.K)(profile), isEmpty ? undefined : baselines);
    const failures = listRegressionFailures(analysis.run?.baseline?.regressions ?? 0, host.options);
    const whenEmpty = host.options['if-no-files-found'];
    if (isEmpty && whenEmpty !== 'ignore') {
        const causes = likelyCauses(collected, host);
        analysis = withProblem(analysis, (0,problems/* warning */.$e)(problems/* NOTHING_FOUND */.dO, causes));
        if (whenEmpty === 'error')
            failures.unshift(causes);
    }
    // An empty merge must not replace the report of an earlier run.
    if (!collected.ran && collected.files.read === 0)
        return { analysis, files: [], failures };
    return { ...writeSomewhere(analysis, host), failures };
}
function listRegressionFailures(regressions, options) {
    if (regressions === 0 || !options['fail-on-regression'])
        return [];
    return [`${(0,model_text/* pluralize */.td)(regressions, 'regression')} against the baseline (fail-on-regression).`];
}


/***/ }),

/***/ 8422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ findSecretsInEnvFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _files_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(945);
// The secrets that a report knows beyond those of its own environment.



/** The recording process has read most of these, but it may be gone, and it does not read the lines of hooks. */
async function findSecretsInEnvFiles(lines, directory) {
    const root = (0,_files_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryRoot */ .Hn)(directory);
    const found = [];
    const files = new _sources_js__WEBPACK_IMPORTED_MODULE_2__/* .SecretSources */ .J(directory, (values) => found.push(values));
    const testFiles = new Set();
    const read = new Set();
    for (const line of lines) {
        if (line.k === 'open' && line.file)
            testFiles.add(line.file);
        if (line.k === 'suite' || line.k === 'workflow')
            files.readNamedBy(line);
        if (line.k !== 'exec' && line.k !== 'spawn')
            continue;
        // Most calls differ from an earlier one in nothing that names a file.
        const text = line.argv?.join(' ') ?? '';
        const key = `${line.cwd ?? ''} ${/compose|build|-file/.test(text) ? text : ''}`;
        if (!read.has(key))
            files.readNamedBy({ ...line, cwd: line.cwd ?? directory });
        read.add(key);
    }
    const paths = [...testFiles].map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, file));
    const folders = new Set([directory, ...paths.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path))]);
    files.readRepository(folders, root);
    files.readSourceFiles([...paths, ...[...folders].map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, 'conftest.py'))]);
    await files.finish();
    return found.flat();
}


/***/ }),

/***/ 1300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ reporter_serve),
  writeReport: () => (/* binding */ writeReport)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/js/app/reporter/baselines.js + 1 modules
var baselines = __webpack_require__(5919);
// EXTERNAL MODULE: ./build/js/app/reporter/collect.js + 5 modules
var collect = __webpack_require__(6640);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./build/js/analysis/analysis.js + 45 modules
var analysis_analysis = __webpack_require__(1504);
// EXTERNAL MODULE: ./build/js/record/sampler/machine-load.js
var machine_load = __webpack_require__(4413);
// EXTERNAL MODULE: ./build/js/record/workspace.js
var workspace = __webpack_require__(4855);
// EXTERNAL MODULE: ./build/js/app/files/repository.js
var repository = __webpack_require__(2020);
// EXTERNAL MODULE: ./build/js/app/files/stat.js
var stat = __webpack_require__(2306);
// EXTERNAL MODULE: ./build/js/app/secrets/for-report.js
var for_report = __webpack_require__(8422);
// EXTERNAL MODULE: ./build/js/app/reporter/report.js + 17 modules
var report = __webpack_require__(5851);
;// CONCATENATED MODULE: ./build/js/app/reporter/rehearse.js
// Makes a report of the run so far, and throws it away. Most of a small report's time goes to compiling our own code,
// and this pays for that while the suite runs, when nobody is waiting.











/** A shorter suite would be kept waiting by the first. The second has more of the run, and so needs more of the code. */
const AFTER_MS = [5000, 15_000];
/** A longer journal would cost more than it saves. */
const LARGEST_JOURNAL_BYTES = 1 << 17;
/** A rehearsal takes one core, and V8's compiler and collector most of another. */
const SPARE_CORES = 1.8;
/** A suite that polls is idle between its tries, and must not seem so for a whole look. */
const LOOK_MS = 1000;
async function rehearse(workspace, host) {
    const { parseJournal, readJournal } = await (0,collect/* loadJournalReader */.L)();
    const { label, redactor, options } = host;
    const lines = parseJournal(workspace.lines());
    await (0,for_report/* findSecretsInEnvFiles */.Y)(lines, options['working-directory']);
    const root = (0,repository/* repositoryRoot */.Hn)(options['working-directory']);
    const analysis = (0,analysis_analysis/* analyse */.K)(readJournal(lines, { root, label, redactor, readSource: repository/* readSource */.o$ }));
    for (const [, chunks] of (0,report/* renderFiles */.gt)(analysis, host))
        Array.from(chunks);
}
/** Work that came at a fixed time would take a core from the suite, and cost it as much as it saves. */
async function waitForSpareCores(signal) {
    const load = new machine_load/* MachineLoad */.q();
    try {
        do
            await (0,promises_.setTimeout)(LOOK_MS, undefined, { signal });
        while ((1 - (load.look() ?? 0)) * (0,external_node_os_.availableParallelism)() < SPARE_CORES);
    }
    finally {
        load.close();
    }
}
async function rehearseInPauses(workspace, host, signal) {
    for (const ms of AFTER_MS) {
        await (0,promises_.setTimeout)(Math.max(0, ms - performance.now()), undefined, { signal });
        await waitForSpareCores(signal);
        if (((0,stat/* tryStat */.kl)(workspace.journal)?.size ?? Infinity) > LARGEST_JOURNAL_BYTES)
            return;
        await rehearse(workspace, host);
    }
}
/** Returns what calls off those that are still to come. */
function startRehearsals(directory, host) {
    // V8 would discard the compiled code again while this process is idle.
    (0,external_node_v8_.setFlagsFromString)('--no-flush-bytecode');
    const calledOff = new AbortController();
    rehearseInPauses(new workspace/* Workspace */.a(directory), host, calledOff.signal).catch(() => undefined);
    return () => calledOff.abort();
}

;// CONCATENATED MODULE: ./build/js/app/reporter/child.js
// The process that makes the report.
// The parent sends a plan at once and a task when the suite has ended; the child answers with news as it goes.





/** Resolves once the parent can read it. With the parent gone, there is nobody left to report for. */
function tellParent(news) {
    return new Promise((resolve) => {
        process.send?.(news, (error) => (error ? process.exit() : resolve()));
    });
}
function startBaselines(host, { downloadBaselines }, earlierTrouble) {
    const download = host.options.baseline === 'auto' ? downloadBaselines : undefined;
    if (earlierTrouble !== undefined && (download ?? Array.isArray(host.options.baseline))) {
        const cause = host.redactor.text(earlierTrouble);
        return () => Promise.resolve({ missing: `No baseline. The first try at this report failed, as ${cause}.` });
    }
    return download?.(host) ?? (() => (0,baselines/* baselinesAt */.ev)(host));
}
async function serve(publisher) {
    const messages = (0,external_node_events_.on)(process, 'message');
    const receive = async () => (await messages.next()).value[0];
    const { options, recording, earlierTrouble } = await receive();
    const host = publisher.createHost(options);
    const awaitBaselines = startBaselines(host, publisher, earlierTrouble);
    // The suite is usually still running, which leaves time to load this.
    await (0,collect/* loadJournalReader */.L)();
    const stopRehearsing = recording === undefined ? undefined : startRehearsals(recording, host);
    const task = await receive();
    stopRehearsing?.();
    const baselines = await awaitBaselines(task.isUrgent ?? false);
    await tellParent({ hasBegun: true });
    await publisher.publish(task, host, baselines);
}
async function serveParent(publisher) {
    process.once('disconnect', () => process.exit());
    const news = await serve(publisher).then(() => ({ isDone: true }), (error) => ({ error: (0,model_text/* errorMessage */.gJ)(error) }));
    await tellParent(news);
    // A request that we gave up on would otherwise keep the process alive.
    process.stdout.write('', () => process.exit());
}

// EXTERNAL MODULE: ./build/js/report/document.js
var report_document = __webpack_require__(9060);
// EXTERNAL MODULE: ./build/js/report/sections/baseline.js
var baseline = __webpack_require__(3535);
// EXTERNAL MODULE: ./build/js/report/sections/findings.js
var findings = __webpack_require__(3246);
// EXTERNAL MODULE: ./build/js/report/sections/problems.js
var sections_problems = __webpack_require__(8940);
// EXTERNAL MODULE: ./build/js/report/summary.js
var summary = __webpack_require__(4489);
// EXTERNAL MODULE: ./build/js/cli/host.js + 2 modules
var host = __webpack_require__(3990);
;// CONCATENATED MODULE: ./build/js/cli/reporter.js
// Makes the report for the command line, in the reporter's process or for the command `report`.











function shortPath(path) {
    const nearby = (0,external_node_path_.relative)('.', path);
    return nearby.startsWith('..') ? path : nearby;
}
/** Writes the report's files, and returns what to print and why the report itself is a failure. */
function writeReport(collected, host, baselines) {
    const { analysis, files, failures } = (0,report/* makeReport */.dO)(collected, host, baselines);
    const wrote = files.length > 0 ? [(0,report_document/* paragraph */.FY)(`Wrote ${(0,model_text/* formatList */.ki)(files.map(shortPath))}`)] : [];
    const { problems } = analysis.profile;
    const more = [
        ...(0,findings/* firstFix */.q6)(analysis),
        ...(0,summary/* slowestOfFiles */.Ev)(analysis),
        ...(0,baseline/* baselineDetails */.kz)(analysis.run?.baseline),
        ...(0,sections_problems/* otherProblems */.$B)(problems),
        ...(0,sections_problems/* suiteChanges */.MR)(problems),
    ];
    return { summary: [...(0,summary/* briefSummary */.Pt)(analysis), ...more, ...wrote], failures };
}
/** The reporter's process has no terminal, so its parent shows the progress and prints the summary. */
async function reporter_serve() {
    const tellProgress = (done, total) => void tellParent({ progress: [done, total] });
    await serveParent({
        createHost: (options) => ({ ...(0,host/* cliHost */.$o)(options), progress: tellProgress }),
        publish: async ({ run }, host, baselines) => tellParent(writeReport(await (0,collect/* collect */.F)(host, run), host, baselines)),
    });
    return 0;
}


/***/ }),

/***/ 9452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TR: () => (/* binding */ parseRequest)
/* harmony export */ });
/* unused harmony exports requestPath, needsBody, describeRequest */
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(402);

/** The first match counts. `$1` is the path's first group. */
const OPERATIONS = (/* unused pure expression or super */ null && ([
    ['GET', /^\/containers\/json$/, 'ps'],
    ['POST', /^\/containers\/create$/, 'create'],
    ['POST', /^\/(container|image|volume|network)s\/prune$/, '$1 prune'],
    ['', /^\/containers\/[^/]+\/json$/, 'inspect'],
    ['', /^\/containers\/[^/]+\/archive$/, 'cp'],
    ['', /^\/containers\/[^/]+\/changes$/, 'diff'],
    ['', /^\/containers\/[^/]+\/(\w+)(?:\/ws)?$/, '$1'],
    ['DELETE', /^\/containers\/.*/, 'rm'],
    ['', /^\/exec\/.*/, 'exec'],
    ['DELETE', /^\/images\/.*/, 'rmi'],
    ['', /^\/images\/json$/, 'images'],
    ['', /^\/images\/create$/, 'pull'],
    ['', /^\/images\/(?:.+\/)?get$/, 'save'],
    ['', /^\/images\/.+\/json$/, 'image inspect'],
    ['', /^\/images\/(?:.+\/)?(load|search|push|tag|history)$/, '$1'],
    ['', /^\/build\/prune$/, 'builder prune'],
    ['', /^\/(?:build|session|grpc)\b.*/, 'build'],
    ['', /^\/(volume|network)s\/?$/, '$1 ls'],
    ['POST', /^\/(volume|network)s\/(?:[^/]+\/)?(create|connect|disconnect)$/, '$1 $2'],
    ['DELETE', /^\/(volume|network)s\/.*/, '$1 rm'],
    ['', /^\/(volume|network)s\/.*/, '$1 inspect'],
    ['', /^\/auth$/, 'login'],
    ['', /^\/system\/(\w+)$/, 'system $1'],
    ['', /^\/_?(\w+).*/, '$1'],
]));
function requestPath(url) {
    return url.replace(/\?.*/s, '').replace(/^\/v[\d.]+(?=\/)/, '');
}
function needsBody(url) {
    return /^\/containers\/(?:create|[^/]+\/exec)$/.test(requestPath(url));
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function toWords(command) {
    return [command].flat().filter((word) => typeof word === 'string');
}
/** What differs between two starts of the same container: names, host ports, and Testcontainers' own labels. */
const INCIDENTAL = /^(?:name|HostPort|Hostname|org\.testcontainers\..*)$/;
function describeCreate(body, name) {
    // A client that attaches waits for the command, as `docker run` does without `-d`.
    const detached = body.AttachStdout !== true;
    const lasting = detached ? body : { ...body, Cmd: undefined };
    const options = JSON.stringify(lasting, (key, value) => {
        if (INCIDENTAL.test(key))
            return undefined;
        return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
    });
    return { image: toWords(body.Image)[0], targets: name ? [name] : undefined, detached, options };
}
function follows(operation, path, query) {
    const isOn = (flag, fallback) => query.has(flag) ? !/^(?:0|false|no|)$/i.test(query.get(flag) ?? '') : fallback;
    if (path.endsWith('/logs'))
        return isOn('follow', false);
    if (operation === 'stats')
        return isOn('stream', true);
    return path === '/session' || (path === '/events' && !query.has('until'));
}
function describeOperation(operation, query, body) {
    if (operation === 'create')
        return describeCreate(body, query.get('name'));
    if (operation === 'stop' || operation === 'restart')
        return { grace_s: parseGrace(query.get('t') ?? undefined) };
    if (operation === 'pull') {
        if (query.has('fromSrc'))
            return { operation: 'import' };
        const tag = query.get('tag');
        const image = (query.get('fromImage') ?? '') + (tag ? (tag.includes(':') ? '@' : ':') + tag : '');
        return { image, options: JSON.stringify(['pull', image, query.get('platform')]) };
    }
    if (operation !== 'build' || query.size === 0)
        return {};
    const settings = [...query].filter(([key]) => !['t', 'session', 'buildid', 'labels'].includes(key));
    return { image: query.get('t') ?? undefined, options: JSON.stringify(['build', settings]) };
}
function describeRequest({ method, url, body }) {
    const path = requestPath(url);
    const query = new URLSearchParams(/\?(.*)/s.exec(url)?.[1]);
    const route = OPERATIONS.find(([wanted, pattern]) => (wanted === '' || wanted === method) && pattern.test(path));
    const operation = route ? path.replace(route[1], route[2]) : 'request';
    const fields = isRecord(body) ? body : {};
    const target = /^\/containers\/(?!(?:json|create|prune)$)([^/]+)/.exec(path)?.[1];
    const facts = {
        operation,
        targets: target ? [shortReference(target)] : undefined,
        ...describeOperation(operation, query, fields),
    };
    return {
        ...facts,
        follows: follows(operation, path, query),
        // BuildKit's client sends all its builds over one such connection.
        open_ended: path === '/grpc' || undefined,
        argv: [method, path, ...toWords(facts.image), ...toWords(fields.Cmd)],
    };
}
/** The parts of a call that is a request. It is undefined for a command line. */
function parseRequest({ argv }) {
    const [method = '', path = '', ...rest] = /^[A-Z]+ \//.test(argv) ? argv.split(' ') : [];
    return method ? { method, path, rest: rest.join(' ') } : undefined;
}


/***/ }),

/***/ 9118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ normaliseImage)
/* harmony export */ });
/** One spelling for each image: `docker.io/library/redis` and `redis:latest` are the same. */
function normaliseImage(reference) {
    return reference.replace(/^(?:(?:index\.)?docker\.io\/)?(?:library\/)?/, '').replace(/:latest$|:[^/:@]+(?=@)/, '');
}


/***/ }),

/***/ 5153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ PUBLISHED_KINDS)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3004);
// The published form of each kind of activity.


const COMMON_FIELDS = {
    duration_s: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA,
    start_s: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .start */ .ni),
    phase: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .phase */ .Oi),
    fixture: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The fixture or hook that was running'),
    caller: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'path:line, from the root of the repository'),
    origin: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The line of the test or fixture that led to `caller`, if that is in a helper'),
    unfinished: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), 'Still going when the suite died; the duration is the time so far'),
    seen_by: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), 'The recorders that saw it, each of which would have seen it alone'),
    id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, 'Unique within its entry. Only an activity that is a `parent` has one'),
    parent: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, 'The `id` of the activity that this one is a part of'),
};
const job_step = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The `id` of the step that made it, in a job that the job action recorded');
const PUBLISHED_KINDS = {
    call: {
        list: 'calls',
        type: 'docker',
        fields: {
            argv: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The masked command, or the method and path of an Engine API request'),
            operation: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            returncode: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd), 'Negative for death by signal, null when unknown'),
            ...COMMON_FIELDS,
            status: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, 'The HTTP status of an Engine API request'),
            stream: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), 'Nobody waited for it, so it is not part of docker time'),
            follows: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), 'It goes on until something else ends it, as `logs --follow` does'),
            image: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The image that is started, built or pulled'),
            targets: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), 'Names or ids of the containers that the call is about'),
            options_id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, 'Equal, within one run, for calls that made equal containers or images, or asked one thing'),
            grace_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA, 'The grace period that a stop asks for'),
            detached: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), 'The container goes on after the call'),
            line_inferred: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), '`caller` was found in the source, as the only place that could have made it'),
            inferred: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), 'Its owner was inferred from the times in a result file'),
            job_step,
        },
    },
    sleep: {
        list: 'sleeps',
        type: 'sleep',
        fields: {
            ...COMMON_FIELDS,
            polling: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), 'It is in a loop that waits, or a package that retries made it'),
            requested_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA, 'The length that was asked for'),
            package: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The installed package that made it, when `caller` called that'),
            about_time: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), 'The lines around it read the clock or speak of an expiry'),
            loop: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['waiting', 'counting']), 'Its loop ends on a condition, or after a set of rounds'),
            tries: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, 'Its loop gives up after so many tries, and sleeps after each that fails'),
            job_step,
        },
    },
    pull: { list: 'pulls', type: 'pull', fields: { image: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), ...COMMON_FIELDS } },
    build: {
        list: 'builds',
        type: 'build',
        fields: {
            image: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
            service: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The compose service that it is for'),
            context_bytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, 'How much of the context was sent to the builder'),
            base_images: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), 'What its stages start from. Absent unless every `RUN` was seen'),
            ...COMMON_FIELDS,
        },
    },
    'build-step': {
        list: 'build_steps',
        type: 'build-step',
        fields: { name: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), cached: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), ...COMMON_FIELDS },
    },
    requests: {
        list: 'requests',
        type: 'requests',
        fields: {
            service: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The service or image that answered. Absent if it was no container'),
            container: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), "That container's id"),
            count: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, "Absent where only the container's packets and CPU showed the wait"),
            failure: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, 'The status of 400 or more that all of them got, or 0 if none got an answer'),
            ...COMMON_FIELDS,
        },
    },
    idle: { list: 'idle', type: 'idle', fields: COMMON_FIELDS },
};


/***/ }),

/***/ 5517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ comparisonSchema),
/* harmony export */   jT: () => (/* binding */ pastRunSchema),
/* harmony export */   jU: () => (/* binding */ driftSchema),
/* harmony export */   n6: () => (/* binding */ causeName)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3310);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3004);
// The published form of what a run knows of earlier runs.



const summedSeconds = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .minValue */ .Wwf(0), valibot__WEBPACK_IMPORTED_MODULE_2__/* .maxValue */ .cGV(Number.MAX_SAFE_INTEGER));
const signedSeconds = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .minValue */ .Wwf(Number.MIN_SAFE_INTEGER), valibot__WEBPACK_IMPORTED_MODULE_2__/* .maxValue */ .cGV(Number.MAX_SAFE_INTEGER));
const count = valibot__WEBPACK_IMPORTED_MODULE_2__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .integer */ .ndf(), valibot__WEBPACK_IMPORTED_MODULE_2__/* .minValue */ .Wwf(0));
const unit = { name: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), kind: valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(['test', 'fixture', 'other', 'suite']) };
const members = valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ...unit, seconds: summedSeconds }));
const causeName = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSE_KEYS */ .d6.map((key) => key.slice(0, -2))), 'Its key in `time_by_cause`, without `_s`');
const changeSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...unit,
    direction: valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(['slower', 'faster']),
    before_s: summedSeconds,
    after_s: summedSeconds,
    cause: valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(['calls', 'call-speed', 'sleep', 'test-code']),
    explanation: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});
const difference = {
    what: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), "The work, such as an image's start, a build step, a fixture or a program"),
    explanation: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    location: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'path:line, or a path'),
    change_s: signedSeconds,
};
const comparisonSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    against: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'The base branch, or "the baseline" for local profiles'),
    baselines: count,
    measure: valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(['elapsed', 'docker and sleep', 'docker']),
    before_s: summedSeconds,
    after_s: summedSeconds,
    runner_factor: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(summedSeconds, 'How many times as long the machine took; 1 unless there is evidence'),
    runner_evidence: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'That evidence'),
    regressions: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(count, 'One for each of `causes`'),
    causes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ...difference, tests: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })), 'The regressions, largest first, each with up to 100 of its tests. Their `change_s` is summed over tests'),
    gap: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(difference)), 'Largest first. They add up to `after_s` less `before_s`'),
    machine: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), "How the machine differs from the baseline's"),
    fixed: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ rule: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), what: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), promised_s: summedSeconds })), 'The findings of the newest baseline that are gone'),
    changes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(changeSchema), 'The tests and fixtures that got slower or faster'),
    added: members,
    removed: members,
    left: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(members, 'In a shard, in place of `removed`: those that another shard may have now'),
});
const pastRunSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    run_id: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    commit: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), null),
    elapsed_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA,
    time_by_cause: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc(Object.fromEntries(_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSE_KEYS */ .d6.map((key) => [key, valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA), null)])))), null),
    largest: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ cause: causeName, what: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), elapsed_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA })), 'Its five largest works'),
});
const driftSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    runs: count,
    since_commit: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    from_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'The median of the oldest five runs'),
    to_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'The median of the newest five'),
    cause: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(causeName),
    what: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), 'The work that has grown the most'),
});


/***/ }),

/***/ 9738:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ runSchema),
/* harmony export */   MO: () => (/* binding */ spanSchema),
/* harmony export */   bN: () => (/* binding */ jobStepSchema),
/* harmony export */   tj: () => (/* binding */ containerSchema),
/* harmony export */   w1: () => (/* binding */ programSchema),
/* harmony export */   zs: () => (/* binding */ problemSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7934);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7349);
/* harmony import */ var _comparison_schemas_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5517);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3004);
// The published form of runs, containers and the other facts that stand beside the entries.




const spanSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    start_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .start */ .ni,
    duration_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA,
    phase: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .phase */ .Oi),
    fixture: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    location: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'path:line of that fixture or hook'),
});
const periods = valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ start_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .start */ .ni, duration_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA }));
const containerSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    run_id: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    image: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    service: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'Its compose service, or its name under `services:`'),
    service_location: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'path:line of that service in its compose file or workflow'),
    depends_on: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), 'The services that compose starts before it'),
    owner: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'The name of the entry whose call made it'),
    unexplained: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), "No recorded call made it. It is listed because the engine is the job's own"),
    inferred: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), 'Its owner was inferred from the times in a result file'),
    fixture: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    location: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'path:line of the code that made it'),
    made_by: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd, 'The `id` in programs[] of the process that made it'),
    architecture: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'The architecture of its image'),
    created_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .start */ .ni,
    started_s: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .start */ .ni),
    lifetime_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'From creation to removal, or to the end of the run'),
    running_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'From its first start until it first exited'),
    exited: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), 'It ended by itself, with no signal from the engine'),
    entrypoint_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'From its start until its entrypoint handed over to its command'),
    time_to_listen_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'From its start until it first listened on a TCP port, loopback aside'),
    time_to_healthy_s: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA),
    time_to_unhealthy_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'From its start until its health check first declared it unhealthy'),
    runner_waited_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, "For a job's service: from its start until the runner, by its schedule, went on"),
    quiet: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(periods, "When the suite's processes did nothing, up to its being healthy or listening"),
    silent_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'For how long after its start it is known to have had no traffic and no shared files'),
    cpu_s: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA),
    throttled_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'How long its CPU limit held it back'),
    disk_wait_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'How long some process in it was waiting for the disk'),
    disk_busy: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(periods, 'The samples in which that happened'),
    sync_off: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), "Its command or its variables turn a database's syncing off"),
    packets: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd, 'How many it took from the network'),
    contacts: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), 'The ids of the others that had traffic until it was ready, or had ended'),
    fixed_ports: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd), "The host's ports under 32768 that it was told to take"),
    first_used_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'From its start until the first TCP traffic after it began to listen'),
    health_location: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'path:line where its health check is set'),
    health_probes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd, 'Health checks up to the first that passed; the engine keeps five'),
    health_gap_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'From the last health check that failed to the one that passed'),
    health_start_period: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), 'Its first health checks followed `start_interval`, and not `interval`'),
    health_interval_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'The `interval` of a health check that declared it unhealthy'),
    health_retries: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd, 'The `retries` of that check'),
    stops: valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        start_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .start */ .ni,
        duration_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA,
        killed: valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        grace_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'From the signal to the SIGKILL'),
    })),
    killed: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), 'A stop ended in SIGKILL'),
    left_behind: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), 'It still existed when the suite ended'),
    left_running: valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
});
const programSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd, 'Unique within its run'),
    run_id: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    name: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), "The program, its script or module, and a subcommand or a sleep's length"),
    kind: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(_model_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .PROGRAM_KINDS */ .dJ), 'A `tool` stands for all that it started'),
    command_id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd, 'Equal, within its run, for equal command lines'),
    start_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .start */ .ni,
    duration_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA,
    parent: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd, 'The `id` of the program that started it'),
    container: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'The id of its container. Absent on the host'),
    service: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), "That container's service or image"),
    exec: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), 'An exec or a health check started it, or its parent'),
    owner: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'The test or fixture that started it on the host'),
    worker: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    location: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'path:line, or the path, that started it'),
    background: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), 'What started it did not wait for it'),
    cpu_s: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA),
    busy: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(periods, 'When it used the CPU or waited for the disk'),
});
const machineSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    cpu_model: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    cores: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd),
    memory_bytes: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd),
    engine_version: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    storage_driver: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const jobStepSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'Its `id`, or the one that the runner made up for it'),
    name: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), 'From the workflow file. Null if it has only an `id` there, or was not found'),
    start_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .start */ .ni,
    duration_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'Until its process ended, or else until the next step began. Steps may overlap'),
    unrelated: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), 'It had nothing to do with docker or tests'),
});
const runSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'Empty when files were only merged'),
    arch: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    command: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    exit_code: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd), 'For a whole job, 0 stands for success and 1 for failure'),
    signal: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    elapsed_s: valibot__WEBPACK_IMPORTED_MODULE_2__/* .nullable */ .mee(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA),
    recorders: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), 'The recorders that saw the run'),
    started_at: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    interrupted: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ reason: valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(['timeout', 'cancel']), at_s: _fields_js__WEBPACK_IMPORTED_MODULE_1__/* .start */ .ni })),
    engine_arch: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    machine: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(machineSchema, 'Each is null if it was not known'),
    unexplained_containers: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd, 'How many the engine made meanwhile that no recorded call explains'),
    watched: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), 'Which of `pull`, `idle` and `requests` were watched for'),
    runner_periods: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(periods, 'When a test runner was running'),
    cpu_use: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA), "The share of the machine's cores that was in use, in each of a row of equal parts of the run"),
    short_of_cpu_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'How long some process on the machine was waiting for a core'),
    short_of_disk_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .seconds */ .YA, 'How long all that wanted to work on the machine were waiting for a disk'),
    job_steps: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(jobStepSchema), 'Only from the job action'),
    ignore: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), 'The lines of the `ignore` input'),
    commit: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    attempt: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd),
    job: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'The id of the workflow job'),
    job_variant: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'Equal for the same step and matrix values of that job'),
    baseline: valibot__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lqM(_comparison_schemas_js__WEBPACK_IMPORTED_MODULE_0__/* .comparisonSchema */ .D),
});
const problemSchema = valibot__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    code: valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    level: valibot__WEBPACK_IMPORTED_MODULE_2__/* .picklist */ .KIO(['warning', 'note']),
    message: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), 'Text in which `backticks` mark code'),
});


/***/ }),

/***/ 3004:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oi: () => (/* binding */ phase),
/* harmony export */   WY: () => (/* binding */ described),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   ni: () => (/* binding */ start)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3122);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7349);
// The pieces that the published fields are made of. One definition gives a field's validator and its JSON Schema.



function described(schema, description) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(description));
}
function optional(schema, description) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(described(schema, description));
}
const seconds = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxValue */ .cGV(_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.seconds));
const integer = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .ndf());
const start = described(seconds, 'Seconds since the suite started');
const phase = valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(_model_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .PHASES */ .ZG);


/***/ }),

/***/ 4991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mp: () => (/* binding */ importFile),
  xQ: () => (/* binding */ sniffFile)
});

// UNUSED EXPORTS: readProfile

// EXTERNAL MODULE: ./build/js/formats/decode.js
var decode = __webpack_require__(9955);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/model/identity.js
var identity = __webpack_require__(1052);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(5190);
// EXTERNAL MODULE: ./build/js/model/problems.js
var problems = __webpack_require__(9610);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(6533);
;// CONCATENATED MODULE: ./build/js/formats/go-times.js
// When each test of one Go package ran its own code. Times are milliseconds since the epoch.
//
// `go test -json` stamps an event when it prints it, and holds a result back until the next event. Among parallel
// tests that can take seconds, so their ends come from `Elapsed`. That leaves out a test's pause and its wait for
// parallel subtests, and includes its serial subtests and its clean-up.

const TEST_ACTIONS = ['run', 'pause', 'cont', 'pass', 'fail', 'skip'];
/** `Elapsed` is rounded to 10 ms, so a stamp within this of it is the better figure. */
const ROUNDING_MS = 20;
const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped' };
/** A subtest's own name may hold slashes too, and a test that is paused starts no subtest. */
function findParent(name, open) {
    for (let slash = name.lastIndexOf('/'); slash > 0; slash = name.lastIndexOf('/', slash - 1)) {
        const test = open.get(name.slice(0, slash));
        if (test && (test.paused === undefined || test.resumed !== undefined))
            return test;
    }
    return undefined;
}
/** `events` are those of one run of a package, so the package's own result is the last of them. */
function findTests(events) {
    const tests = [];
    const open = new Map();
    let benchmark;
    let anyFailed = false;
    // A benchmark that passes prints no result. It has ended when another starts that is not part of it.
    const endBenchmarks = (time, outcome, upTo) => {
        for (; benchmark && benchmark !== upTo; benchmark = benchmark.parent) {
            if (benchmark.result)
                continue;
            Object.assign(benchmark, { closed: time, result: { outcome } });
            open.delete(benchmark.name);
        }
    };
    for (const { Time, Action, Test: name, Elapsed } of events) {
        if (name === undefined) {
            // The package has ended. If it failed and no test says why, it died in the benchmark that was running.
            if (Action === 'pass' || anyFailed)
                endBenchmarks(Time, Action === 'pass' ? 'passed' : undefined);
            for (const test of open.values())
                test.closed = Time;
        }
        else if (Action === 'run') {
            const parent = findParent(name, open);
            const test = { name, parent, subtests: [], started: Time, closed: Infinity };
            endBenchmarks(Time, 'passed', parent);
            if (name.startsWith('Benchmark'))
                benchmark = test;
            parent?.subtests.push(test);
            tests.push(test);
            open.set(name, test);
        }
        else {
            const test = open.get(name);
            if (!test)
                continue;
            if (Action === 'pause')
                test.paused ??= Time;
            else if (Action === 'cont')
                test.resumed ??= test.paused === undefined ? undefined : Time;
            else {
                test.closed = Time;
                test.result = { outcome: OUTCOMES[Action], elapsed: Elapsed === undefined ? undefined : Elapsed * 1000 };
                anyFailed ||= Action === 'fail';
                open.delete(name);
            }
        }
    }
    return tests;
}
function clamp(value, least, most) {
    return Math.max(least, Math.min(value, most));
}
/**
 * A parent runs its body, waits for its parallel subtests, and cleans up. `length` covers the first and the last.
 * What the body is not seen to need goes to the clean-up, because code after the last `t.Run` is rare.
 */
function placeParent(test, parallel, start, length) {
    const lastHandBack = (0,collections/* maxBy */.Sk)(test.subtests, (subtest) => subtest.paused ?? placeTest(subtest).end);
    const firstResumed = (0,collections/* minBy */.wq)(parallel, (subtest) => subtest.resumed ?? test.closed);
    const lastEnd = Math.min(test.closed, (0,collections/* maxBy */.Sk)(parallel, (subtest) => placeTest(subtest).end));
    if (length === undefined)
        return { wait: { start: firstResumed, end: lastEnd }, end: test.closed };
    const cleanUp = clamp(length - (lastHandBack - start), 0, test.closed - lastEnd);
    const bodyEnd = clamp(start + length - cleanUp, lastHandBack, firstResumed);
    return { wait: { start: bodyEnd, end: lastEnd }, end: lastEnd + cleanUp };
}
const placeTest = (0,collections/* rememberFor */.Jy)((test) => {
    const { started, paused, resumed, closed, result, subtests } = test;
    const beforePause = paused === undefined ? [] : [{ start: started, end: paused }];
    if (paused !== undefined && resumed === undefined)
        return { stretches: beforePause, waits: [], end: closed };
    const length = result?.elapsed === undefined ? undefined : Math.max(0, result.elapsed - ((paused ?? started) - started));
    const parallel = subtests.filter((subtest) => subtest.paused !== undefined);
    const waits = subtests
        .filter((subtest) => subtest.paused === undefined)
        .flatMap((subtest) => placeTest(subtest).waits);
    let start = resumed ?? started;
    let end = closed;
    if (parallel.length > 0) {
        const parent = placeParent(test, parallel, start, length);
        waits.push(parent.wait);
        end = parent.end;
    }
    else if (paused !== undefined && length !== undefined) {
        // Either stamp can be late, and neither can be early.
        end = Math.min(closed, start + length);
        start = Math.max(paused, end - length);
    }
    else if (length !== undefined && waits.length === 0 && closed > start + length + ROUNDING_MS) {
        // Through `go tool test2json`, a subtest's result is printed only when its parent ends.
        end = start + length;
    }
    const starts = [start, ...waits.map((wait) => wait.end)];
    const between = starts.map((from, index) => ({ start: from, end: waits[index]?.start ?? end }));
    const stretches = [...beforePause, ...between.filter((one, index) => index === 0 || one.start < one.end)];
    return { stretches, waits, end };
});

// EXTERNAL MODULE: ./build/js/formats/xml.js
var xml = __webpack_require__(9732);
;// CONCATENATED MODULE: ./build/js/formats/go-test.js
// Reads the output of `go test -json`. Each run of a package is a process.









const PACKAGES_NAMED = 5;
/** On a busy machine, a package's first event may be stamped this late. */
const LATE_STAMP_MS = 50;
const eventSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* object */.Ikc({
    /** Without `-t`, `go tool test2json` writes none. Older versions of Go write none for cached results. */
    Time: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* transform */.pdi(Date.parse), dist/* finite */.E2x())),
    Action: dist/* picklist */.KIO([...TEST_ACTIONS, 'start', 'output', 'build-output', 'build-fail']),
    Package: dist/* optional */.lqM(dist/* string */.YjP(), ''),
    ImportPath: dist/* optional */.lqM(dist/* string */.YjP()),
    Test: dist/* optional */.lqM(dist/* string */.YjP()),
    Output: dist/* optional */.lqM(dist/* string */.YjP()),
    Elapsed: dist/* fallback */.NpB(dist/* optional */.lqM(dist/* pipe */.FsL(dist/* number */.aig(), dist/* finite */.E2x(), dist/* minValue */.Wwf(0))), undefined),
}));
/** Most lines are the tests' output. Those are not worth parsing, unless they may say that a result is cached. */
function* readEvents(text, withOutput = false) {
    for (const [line] of text.matchAll(/^[ \t]*\{.*/gm)) {
        if (!withOutput && /"Action"\s*:\s*"output"/.test(line) && !line.includes('(cached)'))
            continue;
        const result = dist/* safeParse */.xLC(eventSchema, line);
        if (result.success)
            yield result.output;
    }
}
/** A package that has ended may run again, as with gotestsum's `--rerun-fails`. */
function listPackageRuns(text) {
    const runs = [];
    const open = new Map();
    for (const { Time = 0, Action, Package: name, Test, Output = '', Elapsed } of readEvents(text)) {
        if (Action === 'start' || Action === 'build-output' || Action === 'build-fail')
            continue;
        const run = open.get(name) ?? { name, events: [], isCached: false };
        if (!open.has(name))
            runs.push(run);
        open.set(name, run);
        if (Action === 'output')
            run.isCached ||= Test === undefined && /^ok\s.*\t\(cached\)/.test(Output);
        else
            run.events.push({ Time, Action, Test, Elapsed });
        if (Action !== 'output' && Test === undefined)
            open.delete(name);
    }
    return runs.filter(({ events }) => events.length > 0);
}
function describeTest(test, group) {
    const { stretches, end } = placeTest(test);
    const spans = (0,intervals/* subtract */.Re)(stretches, test.subtests.flatMap((subtest) => placeTest(subtest).stretches));
    return {
        group,
        title: test.name,
        outcome: test.result ? test.result.outcome : 'unfinished',
        // A test too short for the clock to see is still a test.
        place: { start: test.started, end, spans: spans.length > 0 ? spans : [{ start: test.started, end: test.started }] },
    };
}
/** A test's `Elapsed` includes its serial subtests. */
function describeUntimedTest({ name, result, subtests }, group) {
    const serial = subtests.filter(({ paused }) => paused === undefined);
    const inSubtests = (0,collections/* sumBy */.xu)(serial, (subtest) => subtest.result?.elapsed ?? 0);
    const seconds = result?.elapsed === undefined ? undefined : Math.max(0, result.elapsed - inSubtests) / 1000;
    return { group, title: name, outcome: result ? result.outcome : 'unfinished', seconds };
}
function describePackage({ name, events, isCached }, launch) {
    const tests = findTests(events);
    const window = { start: events[0]?.Time ?? 0, end: events.at(-1)?.Time ?? 0 };
    const stamp = { time: window.end, hasZone: true, hasFraction: true };
    const common = { runner: 'go', groups: 'fixed', launch, stamp, isCached };
    // A saved log is stamped as it is converted, so that its tests took far longer than the stamps allow.
    const longest = (0,collections/* maxBy */.Sk)(tests, ({ result }) => result?.elapsed ?? 0);
    if (window.end === 0 || longest > 2 * (0,intervals/* intervalLength */.sp)(window) + LATE_STAMP_MS) {
        return { ...common, tests: tests.map((test) => describeUntimedTest(test, name)) };
    }
    return { ...common, window, tests: tests.map((test) => describeTest(test, name)) };
}
/** Before Go 1.24, a package that does not compile has a line of plain text and no event. */
function explainFailures(text, packages, processes) {
    const failed = packages.filter(({ events }, index) => {
        const hasFailed = events.some(({ Action, Test }) => Action === 'fail' && Test === undefined);
        return hasFailed && !processes[index]?.tests.some(identity/* wentWrong */.qw);
    });
    const uncompiled = text.match(/(?<=^FAIL\t)\S+(?= \[\w+ failed\])/gm) ?? [];
    return describeFailedPackages((0,collections/* unique */.Am)([...failed.map(({ name }) => name), ...uncompiled]));
}
function describeFailedPackages(names) {
    if (names.length === 0)
        return [];
    const more = names.length > PACKAGES_NAMED ? [`${(0,model_text/* formatNumber */.ZV)(names.length - PACKAGES_NAMED)} more`] : [];
    const which = `${names.length === 1 ? 'package' : 'packages'} ${(0,model_text/* formatList */.ki)([...names.slice(0, PACKAGES_NAMED).map(model_text/* quote */.hD), ...more])}`;
    const causes = 'That happens when a package does not compile, or when `TestMain` or `init` fails.';
    return [(0,problems/* warning */.$e)('package-failed', `The Go ${which} failed with no failing test. ${causes}`)];
}
const goTestImporter = {
    detect(text) {
        const isOfGo = ({ Time, Package, ImportPath, Test }) => Package !== '' || (Time ?? ImportPath ?? Test) !== undefined;
        return [...readEvents(text.slice(0, xml/* HEAD_BYTES */.Lq), true)].some(isOfGo);
    },
    read(text, { name: source }) {
        const packages = listPackageRuns(text);
        const processes = packages.map((run, index) => describePackage(run, { id: `${source} ${index}`, source }));
        const problems = explainFailures(text, packages, processes);
        if (packages.length === 0 && problems.length === 0)
            throw new decode/* UnreadableFile */.ie('it is from `go test -json`, but no test or package ended in it');
        return { processes, problems };
    },
};

// EXTERNAL MODULE: ./build/js/model/test-results.js
var test_results = __webpack_require__(1469);
;// CONCATENATED MODULE: ./build/js/formats/repeated-failures.js
// Gradle's retry plugin, gotestsum and .NET's runners tell of a retry only by listing the failed test again.


/**
 * Makes a series of each name that is listed again only after a failure. `tests` are those of one suite, in order, and
 * `id` tells that suite from all others. If a test that passed is repeated too, names repeat for another reason.
 */
function joinRepeatedFailures(tests, id) {
    const single = tests.filter(({ series }) => series === undefined);
    const repeated = [...(0,collections/* groupBy */.$z)(single, test_results/* nameResult */.jw)].filter(([, named]) => named.length > 1);
    const isRetried = (named) => named.slice(0, -1).every(({ outcome }) => outcome === 'failed');
    if (!repeated.every(([, named]) => isRetried(named)))
        return;
    for (const [name, named] of repeated) {
        for (const [position, test] of named.entries())
            Object.assign(test, { series: `${id} ${name}`, position });
    }
}

// EXTERNAL MODULE: ./build/js/model/limits.js
var limits = __webpack_require__(3122);
;// CONCATENATED MODULE: ./build/js/formats/result-times.js
// Durations and instants, as writers of result files spell them.



const INSTANT = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d+))? ?(Z|[+-]\d\d:?\d\d)?$/;
const WITH_POINT = /^(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d*)?(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^(?:\d{1,3}(?:\.\d{3})+|\d+),\d+$/;
const DOUBTFUL = /^[1-9]\d{0,2},\d{3}$/;
const CLOCK = /^(?:(\d+)\.)?(\d+):(\d\d):(\d\d(?:[.,]\d+)?)$/;
function parseInstant(text) {
    const [, day = '', clock = '', fraction, zone] = INSTANT.exec(text?.trim() ?? '') ?? [];
    const time = Date.parse(`${day}T${clock}${zone ?? 'Z'}`) + Number(`0.${fraction ?? ''}`) * 1000;
    return Number.isNaN(time) ? undefined : { time, hasZone: zone !== undefined, hasFraction: fraction !== undefined };
}
/** Spaces and apostrophes only ever group digits. */
function tidy(text) {
    return (text ?? '').replace(/[\s'’]|s$/g, '');
}
/** Reads the durations of one file, and remembers those that it could not be sure of. */
class Durations {
    decimalMark;
    unreadable = 0;
    doubtful;
    /** `all` are the file's durations. Its others show whether `1,234` has a decimal comma. */
    constructor(all = []) {
        const plain = all.map(tidy).filter((text) => !DOUBTFUL.test(text));
        if (plain.some((text) => WITH_COMMA.test(text)))
            this.decimalMark = ',';
        else if (plain.some((text) => text.includes('.')))
            this.decimalMark = '.';
    }
    /** In seconds. */
    read(written) {
        const text = tidy(written);
        if (text === '')
            return undefined;
        const seconds = this.parse(text);
        if (seconds <= limits/* LIMITS */.b.seconds)
            return seconds;
        this.unreadable++;
        return undefined;
    }
    problems(fileName) {
        const lost = `Left out ${(0,model_text/* pluralize */.td)(this.unreadable, 'time')} of ${(0,model_text/* quote */.hD)(fileName)}: not a number of seconds from 0 up to a year.`;
        const guess = `Read the time ${(0,model_text/* quote */.hD)(this.doubtful ?? '')} in ${(0,model_text/* quote */.hD)(fileName)} with a decimal comma, since no other time there shows what the comma means.`;
        return [
            ...(this.unreadable > 0 ? [(0,problems/* warning */.$e)('bad-record', lost)] : []),
            ...(this.doubtful === undefined ? [] : [(0,problems/* note */.N4)('decimal-comma', guess)]),
        ];
    }
    parse(text) {
        const [, days = 0, hours, minutes, seconds] = CLOCK.exec(text) ?? [];
        if (seconds)
            return ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + this.parseSeconds(seconds);
        if (DOUBTFUL.test(text) && this.decimalMark === '.')
            return Number(text.replace(',', ''));
        if (DOUBTFUL.test(text) && this.decimalMark === undefined)
            this.doubtful ??= text;
        return this.parseSeconds(text);
    }
    parseSeconds(text) {
        if (WITH_COMMA.test(text))
            return Number(text.replaceAll('.', '').replace(',', '.'));
        return WITH_POINT.test(text) ? Number(text.replaceAll(',', '')) : NaN;
    }
}

;// CONCATENATED MODULE: ./build/js/formats/junit-cases.js
// The test cases of one JUnit suite as attempts of tests. Writers differ in how they tell of a second attempt.





/** Failed attempts before the one that passed. */
const EARLIER_TRIES = ['flakyFailure', 'flakyError'];
/** Failed attempts after a first one that failed. */
const LATER_TRIES = ['rerunFailure', 'rerunError'];
function findOutcome(testCase) {
    const { status = '' } = testCase.attributes;
    if ((0,xml/* childrenNamed */.De)(testCase, 'failure', 'error').length > 0 || /^(?:fail|error)/i.test(status))
        return 'failed';
    return (0,xml/* childrenNamed */.De)(testCase, 'skipped').length > 0 || /^(?:skip|notrun|disabled)/i.test(status)
        ? 'skipped'
        : 'passed';
}
/** Some writers have no class to name. They repeat the title there, or write `test`. */
function findGroup({ attributes }, { names, path, writer }) {
    const { name = '', classname = '', file = path } = attributes;
    const isFiller = classname === '' || classname === 'test';
    const repeatsTitle = name === classname || name.endsWith(` ${classname}`);
    const isGroup = writer.classname ? writer.classname === 'group' : !repeatsTitle;
    if (isGroup && !isFiller)
        return classname;
    return file?.replace(/^\.\//, '') ?? names.join(' > ');
}
function readLine(written, { writer }) {
    if (!/^\d{1,9}$/.test(written ?? ''))
        return undefined;
    const line = Number(written) + (writer.countsLinesFromZero ? 1 : 0);
    return line > 0 ? line : undefined;
}
/** A time with no zone may be any. One in whole seconds is too coarse, unless others show that it only lacks `.000`. */
function makeStartFinder({ cases }) {
    const isFine = cases.some(({ attributes }) => parseInstant(attributes.timestamp)?.hasFraction);
    return ({ attributes }) => {
        const instant = isFine ? parseInstant(attributes.timestamp) : undefined;
        return instant?.hasZone ? instant.time : undefined;
    };
}
/** pytest writes a second case for a test that failed and then had an error in its teardown. */
function findTeardowns(cases) {
    const isTeardown = (testCase) => (0,xml/* childrenNamed */.De)(testCase, 'error').some(({ attributes }) => /^.{0,20}teardown/i.test(attributes.message ?? ''));
    const failed = cases.filter((testCase) => findOutcome(testCase) === 'failed');
    const teardowns = new Map();
    for (const named of (0,collections/* groupBy */.$z)(failed, ({ attributes }) => [attributes.classname, attributes.name].join()).values()) {
        for (const [index, testCase] of named.entries()) {
            const next = named[index + 1];
            if (next && isTeardown(next) && !isTeardown(testCase))
                teardowns.set(testCase, next);
        }
    }
    return teardowns;
}
/** `id` tells the suite from all others. With `hasStarts`, a case's `timestamp` is its own. */
function readCases(suite, id, durations, hasStarts) {
    const findStart = makeStartFinder(suite);
    const teardowns = findTeardowns(suite.cases);
    const measure = (attempt) => {
        const seconds = durations.read(attempt.attributes.time);
        const teardown = durations.read(teardowns.get(attempt)?.attributes.time) ?? 0;
        return seconds === undefined ? undefined : seconds + teardown;
    };
    const readAttempts = (testCase, index) => {
        const { name = '', file: writtenPath = suite.path, line: written } = testCase.attributes;
        const line = readLine(written, suite);
        const group = findGroup(testCase, suite);
        const title = name.trim() || '(no name)';
        const attempts = [
            ...(0,xml/* childrenNamed */.De)(testCase, ...EARLIER_TRIES),
            testCase,
            ...(0,xml/* childrenNamed */.De)(testCase, ...LATER_TRIES),
        ];
        const series = attempts.length > 1 ? `${id} ${index}` : undefined;
        return attempts.map((attempt, position) => {
            const seconds = measure(attempt);
            const start = hasStarts ? findStart(attempt) : undefined;
            const place = start === undefined || seconds === undefined ? undefined : (0,test_results/* placeAt */.BW)(start, seconds);
            const outcome = attempt === testCase ? findOutcome(testCase) : 'failed';
            return { group, title, writtenPath, line, outcome, seconds, place, series, position };
        });
    };
    const folded = new Set(teardowns.values());
    const tests = suite.cases.filter((testCase) => !folded.has(testCase)).flatMap(readAttempts);
    if (suite.writer.repeatsRetried)
        joinRepeatedFailures(tests, id);
    return tests;
}

;// CONCATENATED MODULE: ./build/js/formats/junit-writers.js

function hasProperty({ suite }, name) {
    return (0,xml/* childrenNamed */.De)(suite, 'properties').some(({ children }) => children.some(({ attributes }) => attributes.name === name));
}
function rootIs(name) {
    return ({ root }) => root.attributes.name === name;
}
function suiteIs(name) {
    return ({ suite }) => name.test(suite.attributes.name ?? '');
}
/** Python's xmlrunner names its files in the same way, but gives each a `file`. */
function isFileOfClass({ root, suite, file }) {
    return root === suite && /(?:^|[\\/])TEST-[^\\/]*$/.test(file.name) && suite.attributes.file === undefined;
}
/** A copy in another folder has the time of copying. */
function isWhereSurefireWrote(signs) {
    return isFileOfClass(signs) && /(?:surefire|failsafe)-reports[\\/][^\\/]*$/.test(signs.file.name);
}
const JAVA = { runner: 'java', groups: 'fixed', suiteIsClass: true };
/** The first that fits counts. */
const WRITERS = [
    {
        runner: 'nextest',
        wrote: (signs) => rootIs('nextest-run')(signs) || signs.root.attributes.uuid !== undefined,
        groups: 'fixed',
        stampsCases: true,
    },
    {
        runner: 'pytest',
        wrote: (signs) => suiteIs(/^pytest$/)(signs) || rootIs('pytest tests')(signs),
        groups: 'prefixed',
        classname: 'group',
        countsLinesFromZero: true,
    },
    { runner: 'rspec', wrote: suiteIs(/^rspec\d*$/), groups: 'fixed', classname: 'ignored' },
    { runner: 'bats', wrote: suiteIs(/\.bats$/) },
    { runner: 'vitest', wrote: rootIs('vitest tests') },
    { runner: 'jest', wrote: rootIs('jest tests'), placedBy: 'start' },
    { runner: 'mocha', wrote: (signs) => signs.root !== signs.suite && rootIs('Mocha Tests')(signs), placedBy: 'start' },
    {
        runner: 'go',
        wrote: (signs) => hasProperty(signs, 'go.version'),
        groups: 'fixed',
        placedBy: 'start',
        repeatsRetried: true,
        failedPackageCase: 'TestMain',
    },
    { ...JAVA, wrote: isWhereSurefireWrote, placedBy: 'file' },
    // JUnit's console launcher, Ant and sbt list the JVM's properties, and Gradle does not.
    { ...JAVA, wrote: (signs) => hasProperty(signs, 'java.version') || suiteIs(/^JUnit \w+$/)(signs) },
    { ...JAVA, wrote: isFileOfClass, placedBy: 'start', repeatsRetried: true },
];
function findWriter(signs) {
    return WRITERS.find(({ wrote }) => wrote(signs)) ?? {};
}

;// CONCATENATED MODULE: ./build/js/formats/junit.js
// Reads JUnit XML. A test or a suite gets a place in time only where its writer is known to give one.









const SUITES = ['testsuites', 'testsuite'];
const CASE_PARTS = ['failure', 'error', 'skipped', ...EARLIER_TRIES, ...LATER_TRIES];
const WANTED = [...SUITES, 'properties', 'property', 'testcase', ...CASE_PARTS];
/** Surefire writes a class's file a moment after the class has ended. */
const WRITING_DELAY_MS = 100;
/** Ginkgo lists the set-up, teardown and reporting of a suite among its specs. */
const GINKGO_NODE = /^\[(?:(?:Synchronized|Report)?(?:Before|After)Suite|DeferCleanup(?: \(\w+\))?)\]/;
function listSuites(element, outer) {
    const { name, file: path = outer.path, timestamp = outer.timestamp } = element.attributes;
    const names = name && element.name === 'testsuite' ? [...outer.names, name] : outer.names;
    const suite = { element, cases: (0,xml/* childrenNamed */.De)(element, 'testcase'), names, path, timestamp, writer: outer.writer };
    const inner = (0,xml/* childrenNamed */.De)(element, ...SUITES).flatMap((child) => listSuites(child, suite));
    return suite.cases.length > 0 ? [suite, ...inner] : inner;
}
function findSuites(root, file) {
    const suite = root.name === 'testsuite' ? root : ((0,xml/* childrenNamed */.De)(root, 'testsuite')[0] ?? root);
    return listSuites(root, { names: [], writer: findWriter({ root, suite, file }) });
}
function placeSuite(suite, tests, seconds, file) {
    const { placedBy } = suite.writer;
    const start = parseInstant(suite.element.attributes.timestamp);
    if (placedBy === 'file') {
        // The file is written again after a rerun, and TestNG's one file holds all classes.
        const classes = (0,collections/* unique */.Am)(tests.map(({ group }) => group.replace(/\$.*/s, '')));
        if (tests.length > suite.cases.length || classes.length > 1)
            return undefined;
        if (start?.hasZone && start.hasFraction)
            return { window: (0,test_results/* placeAt */.BW)(start.time, seconds) };
        if (file.writtenAt === undefined)
            return undefined;
        return { window: (0,test_results/* placeAt */.BW)(file.writtenAt - WRITING_DELAY_MS - seconds * 1000, seconds), slack: WRITING_DELAY_MS };
    }
    return placedBy && start && { window: (0,test_results/* placeAt */.BW)(start.time, seconds), slack: start.hasFraction ? 0 : 1000 };
}
/** One time for several suites or tests is that of the run, or of the file. */
function haveOwnTimes(elements) {
    return elements.length === 1 || (0,collections/* unique */.Am)(elements.map(({ attributes }) => attributes.timestamp)).length > 1;
}
function isFailedPackage({ attributes }, { writer }) {
    return writer.failedPackageCase !== undefined && attributes.name === writer.failedPackageCase;
}
function isGinkgoNode({ attributes }) {
    return GINKGO_NODE.test(attributes.name ?? '');
}
function withRealTests(suite) {
    return { ...suite, cases: suite.cases.filter((one) => !isFailedPackage(one, suite) && !isGinkgoNode(one)) };
}
/** Names what failed and is no test. */
function junit_explainFailures(suites, file) {
    const packages = suites.filter((suite) => suite.cases.some((testCase) => isFailedPackage(testCase, suite)));
    const nodes = suites.flatMap(({ cases }) => cases.filter((one) => isGinkgoNode(one) && findOutcome(one) === 'failed'));
    const kinds = (0,collections/* unique */.Am)(nodes.map(({ attributes }) => (0,model_text/* quote */.hD)(GINKGO_NODE.exec(attributes.name ?? '')?.[0] ?? '')));
    const ofNodes = `Ginkgo's ${(0,model_text/* formatList */.ki)(kinds)} failed, according to ${(0,model_text/* quote */.hD)(file.name)}.`;
    return [
        ...describeFailedPackages(packages.map(({ names }) => names.join())),
        ...(nodes.length > 0 ? [(0,problems/* warning */.$e)('suite-node-failed', ofNodes)] : []),
    ];
}
/** Tests with places of their own may have run on any workers, unless they are known to be one class's. */
function splitIntoProcesses(whole, { writer }) {
    if (!whole.tests.some(({ place }) => place))
        return [whole];
    if (whole.window && writer.suiteIsClass)
        return [{ ...whole, hasSharedWork: true }];
    return whole.tests.map((test) => ({ ...whole, tests: [test], window: test.place, slack: undefined }));
}
const junitImporter = {
    detect: (text) => SUITES.includes((0,xml/* findRootName */.Z_)(text) ?? ''),
    read(text, file) {
        const suites = (0,xml/* parseXml */.NO)(text, WANTED).flatMap((root) => findSuites(root, file));
        const elements = suites.map(({ element }) => element);
        const cases = suites.flatMap((suite) => suite.cases);
        const durations = new Durations([...elements, ...cases].map(({ attributes }) => attributes.time));
        const suitesHaveTimes = haveOwnTimes(elements);
        const casesHaveTimes = haveOwnTimes(cases);
        const launch = { id: file.name, source: file.name, writtenAt: file.writtenAt };
        const processes = suites.map(withRealTests).flatMap((suite, index) => {
            const { runner, groups, placedBy, stampsCases = false } = suite.writer;
            const tests = readCases(suite, `${file.name} ${index}`, durations, casesHaveTimes || stampsCases);
            const seconds = placedBy && suitesHaveTimes ? durations.read(suite.element.attributes.time) : undefined;
            const place = seconds === undefined ? undefined : placeSuite(suite, tests, seconds, file);
            const stamp = parseInstant(suite.timestamp ?? suite.cases[0]?.attributes.timestamp);
            const whole = { runner, groups, launch, suite: suite.names.join(' > '), stamp, tests, ...place };
            return splitIntoProcesses(whole, suite);
        });
        return { processes, problems: [...durations.problems(file.name), ...junit_explainFailures(suites, file)] };
    },
};

// EXTERNAL MODULE: ./build/js/model/kinds.js
var kinds = __webpack_require__(635);
// EXTERNAL MODULE: ./build/js/model/location.js
var model_location = __webpack_require__(6573);
// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/model/regression.js
var regression = __webpack_require__(4027);
// EXTERNAL MODULE: ./build/js/redact/index.js
var redact = __webpack_require__(4038);
// EXTERNAL MODULE: ./build/js/formats/activity-schemas.js
var activity_schemas = __webpack_require__(5153);
// EXTERNAL MODULE: ./build/js/formats/comparison-schemas.js
var comparison_schemas = __webpack_require__(5517);
// EXTERNAL MODULE: ./build/js/formats/fact-schemas.js
var fact_schemas = __webpack_require__(9738);
// EXTERNAL MODULE: ./build/js/formats/infer.js
var infer = __webpack_require__(8509);
// EXTERNAL MODULE: ./build/js/formats/profile-document.js
var profile_document = __webpack_require__(6176);
;// CONCATENATED MODULE: ./build/js/formats/profile-file.js
// Reads a profile: ours, a legacy file, or one that another tool wrote with our keys. A bad record costs only itself.
















const MISTAKES_NAMED = 3;
const profile_file_location = dist/* optional */.lqM(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* transform */.pdi((text) => (0,model_location/* parseLocation */.zS)(text))));
/** The list that a record is in says what it is, whatever its `type`. */
const ACTIVITY_READERS = (0,kinds/* byKind */.Sb)((kind) => {
    const { returncode } = activity_schemas/* PUBLISHED_KINDS */.B.call.fields;
    // Other tools leave out what the text of a call says.
    const lenient = kind === 'call' && {
        operation: dist/* optional */.lqM(dist/* string */.YjP(), ''),
        returncode: dist/* optional */.lqM(returncode, null),
    };
    const fields = { ...activity_schemas/* PUBLISHED_KINDS */.B[kind].fields, ...lenient, caller: profile_file_location, origin: profile_file_location };
    return dist/* object */.Ikc({ ...fields, kind: dist/* fallback */.NpB(dist/* literal */.euz(kind), kind) });
});
const importedContainerSchema = dist/* object */.Ikc({
    ...fact_schemas/* containerSchema */.tj.entries,
    location: profile_file_location,
    service_location: profile_file_location,
    health_location: profile_file_location,
});
const importedProgramSchema = dist/* object */.Ikc({ ...fact_schemas/* programSchema */.w1.entries, location: profile_file_location });
// Only its arch is needed of a run that another tool describes.
const importedRunSchema = dist/* object */.Ikc({
    ...fact_schemas/* runSchema */.Lx.entries,
    id: dist/* optional */.lqM(fact_schemas/* runSchema */.Lx.entries.id, ''),
    command: dist/* optional */.lqM(fact_schemas/* runSchema */.Lx.entries.command, null),
    exit_code: dist/* optional */.lqM(fact_schemas/* runSchema */.Lx.entries.exit_code, null),
    signal: dist/* optional */.lqM(fact_schemas/* runSchema */.Lx.entries.signal, null),
    elapsed_s: dist/* optional */.lqM(fact_schemas/* runSchema */.Lx.entries.elapsed_s, null),
    recorders: dist/* optional */.lqM(fact_schemas/* runSchema */.Lx.entries.recorders, []),
});
const list = dist/* optional */.lqM(dist/* array */.YOg(dist/* unknown */.L5J()), []);
const importedEntrySchema = dist/* object */.Ikc({
    ...profile_document/* ENTRY_FIELDS */.V2,
    ...profile_document/* MEASURED_FIELDS */.Bx,
    ...(0,profile_document/* keysByKind */.Sf)('', () => dist/* optional */.lqM(dist/* array */.YOg(dist/* unknown */.L5J()))),
    elapsed_s: dist/* fallback */.NpB(profile_document/* ENTRY_FIELDS */.V2.elapsed_s, undefined),
    calls: dist/* array */.YOg(dist/* unknown */.L5J()),
});
const entryHeadSchema = dist/* object */.Ikc({
    ...profile_document/* ENTRY_FIELDS */.V2,
    location: profile_file_location,
    spans: dist/* optional */.lqM(dist/* array */.YOg(dist/* object */.Ikc({ ...fact_schemas/* spanSchema */.MO.entries, location: profile_file_location }))),
});
const fileSchema = dist/* object */.Ikc({
    tests: dist/* array */.YOg(dist/* unknown */.L5J()),
    shared: list,
    containers: list,
    programs: list,
    problems: list,
    run: dist/* optional */.lqM(dist/* unknown */.L5J()),
    runs: dist/* optional */.lqM(dist/* array */.YOg(dist/* unknown */.L5J())),
    history: dist/* optional */.lqM(dist/* unknown */.L5J()),
});
const FIRST_ISSUE = { abortEarly: true };
/** Python writes `null` for what it does not know, which for an optional key is the same as leaving it out. */
function parseRecord(schema, item) {
    const result = dist/* safeParse */.xLC(schema, item, FIRST_ISSUE);
    if (result.success || typeof item !== 'object' || item === null)
        return result;
    const key = dist/* getDotPath */.BuJ(result.issues[0]);
    if (result.issues[0].input !== null || key === null || !(key in item))
        return result;
    const retried = parseRecord(schema, Object.fromEntries(Object.entries(item).filter(([name]) => name !== key)));
    return retried.success || dist/* getDotPath */.BuJ(retried.issues[0]) !== key ? retried : result;
}
/** Validates records one by one and remembers those that it had to leave out. */
class Validator {
    rejected = 0;
    mistakes = [];
    each(schema, items, place) {
        const valid = [];
        for (const [index, item] of items.entries()) {
            const result = parseRecord(schema, item);
            if (result.success)
                valid.push(result.output);
            else if (++this.rejected <= MISTAKES_NAMED) {
                this.mistakes.push({ place: `${place}[${index}]`, mistake: describeMistake(result.issues[0]) });
            }
        }
        return valid;
    }
    problems(path, redactor) {
        if (this.rejected === 0)
            return [];
        const named = this.mistakes.map(({ place, mistake }) => `${(0,model_text/* quote */.hD)(redactor.name(place))} ${mistake}`);
        const more = this.rejected > MISTAKES_NAMED ? `; and ${this.rejected - MISTAKES_NAMED} more` : '';
        const what = `${(0,model_text/* pluralize */.td)(this.rejected, 'record')} of ${(0,model_text/* quote */.hD)(path)}`;
        return [(0,problems/* warning */.$e)('bad-record', `Left out ${what}: ${named.join('; ')}${more}.`)];
    }
}
/** Names a wrong number, but never quotes text: it could be a secret. */
function describeMistake(issue) {
    const key = dist/* getDotPath */.BuJ(issue);
    const { input } = issue;
    if (key === null)
        return 'is not an object';
    if (input === undefined)
        return `has no \`${key}\``;
    if (issue.type === 'min_value')
        return `has a negative \`${key}\` (${issue.received})`;
    if (typeof input === 'number' || (typeof input === 'string' && /^-?(NaN|Infinity)$/.test(input))) {
        return `has an impossible \`${key}\` (${String(input)})`;
    }
    return `has a \`${key}\` that is not ${issue.expected === 'number' ? 'a number' : 'of the right kind'}`;
}
function checkVersion(json) {
    if (!dist.is(dist/* object */.Ikc({ format_version: dist/* nonNullish */.pxV(dist/* unknown */.L5J()) }), json))
        return;
    const version = json.format_version;
    if (typeof version !== 'number')
        throw new decode/* UnreadableFile */.ie('its `format_version` is not a number');
    if (version > profile_document/* FORMAT_VERSION */.Hp) {
        throw new decode/* UnreadableFile */.ie(`its format version ${version} is newer than this release reads (${profile_document/* FORMAT_VERSION */.Hp}); update docker-test-profile`);
    }
}
function readActivities(record, validator) {
    const activities = kinds/* KIND_NAMES */.kd.flatMap((kind) => {
        const { list } = activity_schemas/* PUBLISHED_KINDS */.B[kind];
        const items = record[list];
        return validator.each(ACTIVITY_READERS[kind], Array.isArray(items) ? items : [], `${record.name} ${list}`);
    });
    for (const call of (0,model_profile/* listActivities */.s3)({ activities }, 'call'))
        call.operation ||= (0,infer/* inferOperation */.gT)(call.argv);
    return activities;
}
function readMeasured(record) {
    const measured = {};
    for (const kind of kinds/* PER_ENTRY_KINDS */.$2) {
        const { list } = activity_schemas/* PUBLISHED_KINDS */.B[kind];
        const gap = record[`${list}_gap`];
        measured[kind] = record[list] && record[`${list}_measured`] ? 'all' : gap;
    }
    return measured;
}
function readEntries(items, place, validator) {
    return validator.each(importedEntrySchema, items, place).map((record) => {
        const { kind: role = 'test', ...head } = dist/* parse */.qgA(entryHeadSchema, record);
        // It is rounded as we write it, so that the entry is still known for the same one after that.
        const elapsed_s = head.spans || head.elapsed_s === undefined ? undefined : (0,intervals/* roundToMilli */.ZT)(head.elapsed_s);
        return { ...head, role, elapsed_s, activities: readActivities(record, validator), measured: readMeasured(record) };
    });
}
/** A run keeps the runs before it. Its own entry is derived, as the summary is. */
function addHistory(profile, history, path) {
    const newest = Array.isArray(history) ? history.slice(-regression/* HISTORY_LENGTH */.S) : history;
    const { success, output } = dist/* safeParse */.xLC(dist/* nullish */.cl6(dist/* array */.YOg(comparison_schemas/* pastRunSchema */.jT), []), newest, FIRST_ISSUE);
    if (!success) {
        profile.problems.push((0,problems/* note */.N4)(problems/* BAD_HISTORY */.XI, `Left out the \`history\` of ${(0,model_text/* quote */.hD)(path)}, which is not a list of runs.`));
        return;
    }
    const earlier = output.filter(({ run_id }) => !profile.runs.some(({ id }) => id === run_id));
    for (const run of earlier.length > 0 ? profile.runs : [])
        run.history = structuredClone(earlier);
}
function profile_file_readProfileText(text, path, known) {
    const json = (0,decode/* parseJson */.qF)(text);
    checkVersion(json);
    const parsed = dist/* safeParse */.xLC(fileSchema, json, { abortEarly: true });
    if (!parsed.success) {
        const key = dist/* getDotPath */.BuJ(parsed.issues[0]) ?? 'tests';
        throw new decode/* UnreadableFile */.ie(`it is JSON, but not a profile: it has no \`${key}\` list`);
    }
    const file = parsed.output;
    const validator = new Validator();
    const tests = readEntries(file.tests, 'tests', validator);
    if (tests.length === 0 && file.tests.length > 0) {
        throw new decode/* UnreadableFile */.ie('it is JSON, but not a profile: none of its `tests` has a `name` and `calls`');
    }
    const runs = file.runs ?? (file.run === undefined || file.run === null ? [] : [file.run]);
    const profile = {
        runs: validator.each(importedRunSchema, runs, 'runs'),
        tests,
        shared: readEntries(file.shared, 'shared', validator),
        containers: validator.each(importedContainerSchema, file.containers, 'containers'),
        programs: validator.each(importedProgramSchema, file.programs, 'programs'),
        problems: validator.each(fact_schemas/* problemSchema */.zs, file.problems, 'problems'),
    };
    addHistory(profile, file.history, path);
    const learned = (0,redact/* learnSecrets */.un)(profile, known);
    profile.problems.push(...validator.problems(path, learned.redactor));
    (0,identity/* separateUnmarkedAttempts */.Bk)(tests);
    (0,identity/* keepApartWhileMasking */.Z0)(tests, () => (0,redact/* maskProfile */.cA)(profile, known, learned));
    for (const entry of (0,model_profile/* listEntries */.fi)(profile))
        (0,infer/* inferFacts */.ST)(entry);
    return profile;
}

;// CONCATENATED MODULE: ./build/js/formats/trx.js




const RESULTS = ['Results', 'InnerResults', 'UnitTestResult', 'TestResultAggregation'];
const trx_WANTED = ['TestRun', ...RESULTS, 'TestDefinitions', 'UnitTest', 'TestMethod'];
const trx_OUTCOMES = [
    [/^(?:Passed|PassedButRunAborted|Completed|Warning)$/i, 'passed'],
    [/^(?:Failed|Error|Timeout)$/i, 'failed'],
    [/^(?:NotExecuted|NotRunnable|Inconclusive|Pending)$/i, 'skipped'],
    [/^(?:Aborted|Disconnected|InProgress)$/i, 'unfinished'],
];
/** The runner stamps a test's start and end a little outside what it times. */
const STAMPING_MS = 100;
function listIn(element, list) {
    return (0,xml/* childrenNamed */.De)(element, list).flatMap(({ children }) => children);
}
/** A test with rows of data has a result for each row, and one around them that adds them up. */
function listResults(result) {
    const inner = listIn(result, 'InnerResults');
    return inner.length > 0 ? inner.flatMap(listResults) : [result];
}
function findClasses(run) {
    return new Map(listIn(run, 'TestDefinitions').map(({ attributes, children }) => [
        attributes.id,
        // Older runners add the assembly.
        (children[0]?.attributes.className ?? '').replace(/, .*/s, ''),
    ]));
}
/** Some runners stamp both times when they report a test, so those count only if they agree with its duration. */
function placeResult({ attributes }, seconds) {
    const start = parseInstant(attributes.startTime);
    const end = parseInstant(attributes.endTime);
    if (!start?.hasZone || !end?.hasZone || seconds === undefined)
        return {};
    const between = end.time - start.time;
    const length = seconds * 1000;
    if (between > length / 2 && Math.abs(between - length) <= STAMPING_MS)
        return { place: (0,test_results/* placeAt */.BW)(start.time, seconds) };
    return { within: { start: Math.min(start.time, end.time - length), end: end.time } };
}
function readResult(result, group, durations) {
    const { testName = '(no name)', outcome: written = '', duration } = result.attributes;
    const title = testName.startsWith(`${group}.`) ? testName.slice(group.length + 1) : testName;
    const outcome = trx_OUTCOMES.find(([words]) => words.test(written))?.[1];
    const seconds = durations.read(duration);
    return { group, title, outcome, seconds, ...placeResult(result, seconds) };
}
const trxImporter = {
    detect: (text) => (0,xml/* findRootName */.Z_)(text) === 'TestRun',
    read(text, file) {
        const durations = new Durations();
        const processes = (0,xml/* parseXml */.NO)(text, trx_WANTED).flatMap((run, index) => {
            const classes = findClasses(run);
            const launch = { id: `${file.name} ${index}`, source: file.name };
            const own = listIn(run, 'Results').flatMap((outer) => listResults(outer).map((result) => {
                const group = classes.get(result.attributes.testId) ?? classes.get(outer.attributes.testId) ?? '';
                const test = readResult(result, group, durations);
                const stamp = parseInstant(result.attributes.startTime);
                return { runner: 'dotnet', groups: 'fixed', launch, stamp, tests: [test], window: test.place };
            }));
            // A file lists its results in any order.
            own.sort((a, b) => (a.stamp?.time ?? 0) - (b.stamp?.time ?? 0));
            const inOrder = own.flatMap(({ tests }) => tests);
            joinRepeatedFailures(inOrder, launch.id);
            return own;
        });
        return { processes, problems: durations.problems(file.name) };
    },
};

;// CONCATENATED MODULE: ./build/js/formats/index.js






/** A file that none of these recognises is taken for a profile, whose reader says what is wrong with it. */
const IMPORTERS = [junitImporter, trxImporter, goTestImporter];
/** Tells from the start of a file whether it holds test results, or is XML of another kind. */
function sniffFile(head) {
    const text = head[0] === 0 || head[1] === 0 ? (0,xml/* decodeFile */.JG)(head) : (0,decode/* decodeText */.g7)(head);
    if (IMPORTERS.some((importer) => importer.detect(text)))
        return 'results';
    return (0,xml/* findRootName */.Z_)(text) === undefined ? 'unknown' : 'other XML';
}
function importFile(bytes, name, redactor, writtenAt) {
    const text = (0,xml/* decodeFile */.JG)(bytes);
    const importer = IMPORTERS.find((one) => one.detect(text));
    if (importer)
        return importer.read(text, { name, writtenAt }, redactor);
    if ((0,xml/* findRootName */.Z_)(text) !== undefined)
        throw new decode/* UnreadableFile */.ie('it is XML, but neither JUnit XML nor TRX');
    if (/\.(?:xml|trx)$/i.test(name) && !/^\s*(?:\{|$)/.test(text))
        throw new decode/* UnreadableFile */.ie('it is not XML');
    return profile_file_readProfileText(text, name, redactor);
}
/** Reads what must be a profile, such as the one in an artifact of ours. */
function readProfile(bytes, fileName, redactor) {
    return readProfileText(decodeText(bytes), fileName, redactor);
}


/***/ }),

/***/ 8509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KC: () => (/* binding */ LEGACY_WORDS),
/* harmony export */   ST: () => (/* binding */ inferFacts),
/* harmony export */   gT: () => (/* binding */ inferOperation)
/* harmony export */ });
/* harmony import */ var _docker_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(402);
/* harmony import */ var _docker_operations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7985);
/* harmony import */ var _docker_spawned_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2345);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5933);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(635);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3122);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6573);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7349);
/* harmony import */ var _redact_redactor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6684);
// Fills in what a file does not say, so that nothing after the importer has to know where an entry came from. A legacy
// file has no start times, and of a call only its text. What is inferred here is never published as a fact.









/** A legacy file keeps this many words of a command. */
const LEGACY_WORDS = 8;
function infer(activity, facts) {
    const written = Object.keys(facts).map((key) => [key, activity[key]]);
    Object.assign(activity, facts, { asWritten: { ...Object.fromEntries(written), ...activity.asWritten } });
}
function inferOperation(argv) {
    const words = argv.slice(0, _model_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.commandLength).trim().split(/\s+/);
    return (0,_docker_command_js__WEBPACK_IMPORTED_MODULE_0__/* .parseOperation */ .$$)(words[0] === 'docker' ? words : ((0,_docker_spawned_command_js__WEBPACK_IMPORTED_MODULE_2__/* .findDockerCommand */ .T)(words) ?? words));
}
/** Options can be compared only where none of them is masked or cut off. */
function inferCall(call) {
    if (call.targets || !(call.operation === 'run' || (0,_docker_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .does */ .YL)(call.operation, 'pulls', 'stops', 'kills', 'removes')))
        return;
    const words = call.argv.split(' ');
    const { options, image, targets, grace_s, detached } = (0,_docker_command_js__WEBPACK_IMPORTED_MODULE_0__/* .describeCommand */ .vL)(words);
    const isWhole = call.start_s !== undefined || words.length < LEGACY_WORDS || detached === false;
    const isComparable = options !== undefined && !options.includes(_redact_redactor_js__WEBPACK_IMPORTED_MODULE_5__/* .MASK */ .v5) && isWhole;
    infer(call, isComparable ? { image, targets, detached, options } : { targets, grace_s });
}
/** With no order to go by, a poll is a line that slept more than once, or the only sleep of a test that retried. */
function inferSleeps(entry, sleeps) {
    const hasRetried = () => [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)((0,_model_profile_js__WEBPACK_IMPORTED_MODULE_7__/* .listActivities */ .s3)(entry, 'call'), ({ argv }) => argv).values()].some((equal) => equal.length > 1 && equal.some(_model_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFailed */ .WN));
    const file = (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_7__/* .findTestFile */ .MT)(entry);
    for (const [place, here] of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(sleeps, ({ caller }) => (0,_model_location_js__WEBPACK_IMPORTED_MODULE_8__/* .formatLocation */ .j$)(caller))) {
        // The caller is empty for the standard library's own polling.
        const polling = !place || here.length > 1 || (sleeps.length === 1 && hasRetried());
        // It has only a file's base name, which its test's path may complete.
        const { caller } = here[0];
        const whole = caller && file?.endsWith(`/${caller.path}`) ? { ...caller, path: file } : caller;
        for (const sleep of here)
            infer(sleep, { polling, caller: whole });
    }
}
/** The entry must have been masked already, so that a file gives the same facts after we have written it again. */
function inferFacts(entry) {
    for (const call of (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_7__/* .listActivities */ .s3)(entry, 'call')) {
        if (call.options_id !== undefined)
            call.options = `${entry.run_id ?? ''} ${call.options_id}`;
        else if (entry.run_id === undefined || call.start_s === undefined)
            inferCall(call);
    }
    inferSleeps(entry, (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_7__/* .listActivities */ .s3)(entry, 'sleep').filter(({ start_s }) => start_s === undefined));
}


/***/ }),

/***/ 6176:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ MEASURED_FIELDS),
/* harmony export */   Hp: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   Sf: () => (/* binding */ keysByKind),
/* harmony export */   V2: () => (/* binding */ ENTRY_FIELDS)
/* harmony export */ });
/* unused harmony exports ACTIVITY_SCHEMAS, documentSchema */
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7934);
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3310);
/* harmony import */ var _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(635);
/* harmony import */ var _activity_schemas_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5153);
/* harmony import */ var _comparison_schemas_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5517);
/* harmony import */ var _fact_schemas_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9738);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3004);
// `docker-test-profile.json`: the facts, and the numbers derived from them. Readers ignore the derived ones.







const FORMAT_VERSION = 1;
const number = valibot__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig();
const unlessUnmeasured = (description) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(number), `${description}; null if not measured`);
const totalsSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    total_docker_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(number, 'Summed; streams add nothing'),
    total_sleep_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(number, 'Summed'),
    total_wall_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(number, 'Docker plus sleep, summed. This is not the elapsed time'),
    by_subcommand: valibot__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ count: number, total_s: number, avg_s: number, max_s: number })),
});
/** The published form of each kind of activity. */
const ACTIVITY_SCHEMAS = (0,_model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .byKind */ .Sb)((kind) => {
    const { type, fields } = _activity_schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .PUBLISHED_KINDS */ .B[kind];
    return valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ type: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(type), type), ...fields });
});
/** One key for each kind of activity, named after its list. */
function keysByKind(suffix, make, kinds = _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .KIND_NAMES */ .kd) {
    return Object.fromEntries(kinds.map((kind) => [_activity_schemas_js__WEBPACK_IMPORTED_MODULE_2__/* .PUBLISHED_KINDS */ .B[kind].list + suffix, make(kind)]));
}
const gap = (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['concurrent', 'bypassed', 'unplaced']), 'Why this kind was not measured although a recorder watched it. concurrent: some that may be its own are in ' +
    'shared[], because other tests ran too. bypassed: a client that was not recorded may have worked for it. ' +
    'unplaced: its own are in shared[], because its result file does not say when it ran');
const ENTRY_FIELDS = {
    name: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    run_id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), 'The run that recorded this entry; absent if it was imported'),
    kind: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['fixture', 'collection', 'file', 'outside']), 'Only in shared[]'),
    scope: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), 'The scope of a shared fixture'),
    file: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    location: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), 'path:line of the definition'),
    worker: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    runner: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), 'The test runner, such as pytest, vitest or bats'),
    process: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd, 'Equal, within one run, for entries that one process ran'),
    occurrence: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd, 'Its place, from 1, among the different tests of its run that have this name'),
    variant: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), 'Its tox environment or project, or the suite or result file that tells it from those'),
    attempt: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd, 'Counts from 1 within one test, which is a `run_id`, a `name` and an `occurrence`'),
    retry: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(), 'Its runner or a wrapper ran it again, so that it continues an earlier attempt'),
    outcome: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['passed', 'failed', 'skipped', 'unfinished'])),
    inferred: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(), 'Calls were charged to it by the times in a result file'),
    likely_start_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .seconds */ .YA, 'With no `spans`: its start, if the tests of its result file ran one after another'),
    elapsed_s: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .seconds */ .YA),
    spans: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_fact_schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .spanSchema */ .MO), 'When its own code ran. They do not overlap and leave out wider fixtures'),
};
const MEASURED_FIELDS = {
    ...keysByKind('_measured', () => valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(), true), _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PER_ENTRY_KINDS */ .$2),
    ...keysByKind('_gap', () => gap, _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PER_ENTRY_KINDS */ .$2),
};
const entrySchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    ...ENTRY_FIELDS,
    ...MEASURED_FIELDS,
    ...totalsSchema.entries,
    elapsed_s: unlessUnmeasured('The sum of `spans`, where it has them'),
    phases: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), number)),
    fixtures: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), scope: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), elapsed_s: number }))),
    call_count: number,
    sleep_count: number,
    ...keysByKind('', (kind) => valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(ACTIVITY_SCHEMAS[kind]))),
    ...keysByKind('', (kind) => valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(ACTIVITY_SCHEMAS[kind]), _model_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PER_ENTRY_KINDS */ .$2),
});
const findingSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    rule: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), 'Its name in docs/findings.md, such as repeated-boot'),
    title: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    elapsed_saving_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig()), 'What the clock would gain from this fix alone. Null if it is not sized, or if the run has no clock'),
    saving_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig()), 'Each second goes to one finding only. Null if it cannot be sized'),
    saving_kind: valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['estimate', 'upper_bound', 'not_sized']),
    time: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['summed', 'elapsed']), 'Of `saving_s`: summed ones add up; an elapsed one stands apart'),
    location: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()), 'path:line, or a path'),
    related: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ role: valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['helper', 'test', 'service', 'step', 'call', 'same']), location: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })), "The helper's, the test's, the service's, the build step's or the call's line, and the other places that take the `same` fix"),
    tests: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()), 'The names of the tests concerned'),
    evidence: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    fix: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    other_way_for: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd, 'The index of an earlier finding that is the better fix for the same seconds'),
});
const whatIfSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    workers: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ count: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd, elapsed_s: number })),
    shards: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        count: _fields_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd,
        elapsed_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(number, 'Of the slowest, if the tests are split evenly by their times'),
        runner_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(number, 'Of all shards, added up'),
    })),
});
const hotSpotSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    cause: _comparison_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .causeName */ .n6,
    what: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    container: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()), 'A service or an image'),
    location: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()), 'path:line, or a path'),
    count: unlessUnmeasured('How many runs, starts, requests or tests it was'),
    elapsed_s: number,
    tests: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())), 'The names of the tests that have the most of it, up to 100'),
});
const summarySchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    total_tests: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(number, 'Each attempt counts'),
    total_calls: number,
    total_sleeps: number,
    ...totalsSchema.entries,
    calls_measured: valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['all', 'some', 'none']),
    sleeps_measured: valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['all', 'some', 'none']),
    partial: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(), 'A file could not be read'),
    elapsed_s: unlessUnmeasured('By the clock'),
    busy_docker_s: unlessUnmeasured('Elapsed time with a call going on'),
    busy_sleep_s: unlessUnmeasured('Elapsed time with a sleep going on'),
    unexplained_s: unlessUnmeasured('Elapsed time with neither going on'),
    workers: unlessUnmeasured('The most tests that ran at once'),
    time_by_cause: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM((0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc(Object.fromEntries(_model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSE_KEYS */ .d6.map((key) => [key, valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(number)])))), 'Elapsed seconds that add up to `elapsed_s`; null where not measured. docs/report.md explains each')),
    floor_s: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(unlessUnmeasured('How long the run would take with the fixes of all sized findings')),
    ignored_findings: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .integer */ .nd, 'How many the `ignore` input left out'),
    breakdown: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ docker_s: number, sleep_s: number, test_code_s: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(number), outside_tests_s: number })), 'Adds up to `elapsed_s`. Where `test_code_s` is null, it is part of `outside_tests_s`'),
});
const publishedContainerSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    ..._fact_schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .containerSchema */ .tj.entries,
    time_to_ready_s: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(unlessUnmeasured('From its start until it was ready')),
    ready_by: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_6__/* .picklist */ .KIO(['health', 'poll', 'log', 'port'])),
});
const timed = { start_s: number, duration_s: number };
const buildSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    image: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    service: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    ...timed,
    context_bytes: unlessUnmeasured('How much of the context was sent to the builder'),
    steps: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), location: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()), duration_s: number, cached: valibot__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY() })),
});
const documentSchema = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    format_version: valibot__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(FORMAT_VERSION),
    run: valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        ..._fact_schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .runSchema */ .Lx.entries,
        drift: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(_comparison_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .driftSchema */ .jU), 'Null unless `history` has got slower'),
    })),
    runs: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM((0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_fact_schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .runSchema */ .Lx), 'Only when several runs were merged; `run` then adds them up')),
    summary: summarySchema,
    findings: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .described */ .WY)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(findingSchema), 'By size, as docs/findings.md says'),
    hot_spots: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(hotSpotSchema)), 'Largest first. They add up to `summary.elapsed_s`'),
    what_if: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .nullable */ .mee(whatIfSchema), 'How long the run would take with 2, 4 and 8 workers or shards'),
    history: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_comparison_schemas_js__WEBPACK_IMPORTED_MODULE_3__/* .pastRunSchema */ .jT), 'The last 30 runs of this leg that passed, oldest first and up to this one'),
    problems: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_fact_schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .problemSchema */ .zs),
    job_steps: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_fact_schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .jobStepSchema */ .bN), 'Only from the job action'),
    pulls: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ image: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), ...timed })), 'Those of all entries, by start'),
    builds: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(buildSchema), 'Those of all entries, by start'),
    containers: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(publishedContainerSchema),
    programs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_fact_schemas_js__WEBPACK_IMPORTED_MODULE_4__/* .programSchema */ .w1), 'What ran on the host and in containers, by start'),
    shared: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(entrySchema),
    tests: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(entrySchema),
});


/***/ }),

/***/ 9732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   De: () => (/* binding */ childrenNamed),
/* harmony export */   JG: () => (/* binding */ decodeFile),
/* harmony export */   Lq: () => (/* binding */ HEAD_BYTES),
/* harmony export */   NO: () => (/* binding */ parseXml),
/* harmony export */   Z_: () => (/* binding */ findRootName)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3376);
/* harmony import */ var sax__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2560);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3122);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6533);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9955);
// XML to a tree of only the elements that are asked for. Text is never kept, since it is tests' output.





/** A file's kind must show within this many bytes. */
const HEAD_BYTES = 1 << 16;
const CHUNK_LENGTH = 1 << 16;
/** Writers put escapes of control characters into messages, and very long messages. An entity stays as it is written. */
const HARMLESS = /^(?:Invalid character entity|Max buffer length exceeded)/;
/** A byte order mark counts first, then the encoding that an XML file declares, and then UTF-8. */
function decodeFile(bytes) {
    const head = String.fromCharCode(...bytes.subarray(0, 200));
    if (head.startsWith('<\0') || head.startsWith('\0<'))
        return (0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes, bytes[0] ? 'utf-16le' : 'utf-16be');
    const label = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]{1,40})["']/.exec(head)?.[1] ?? 'utf-8';
    const encoding = (0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeEncoding */ .l)(label);
    if (encoding === null)
        throw new _decode_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableFile */ .ie(`it declares the unknown encoding ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(label)}`);
    // .NET declares UTF-16 in files that it saves as UTF-8. A declaration that could be read here is not in UTF-16.
    return (0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes, encoding.startsWith('utf-16') ? 'utf-8' : encoding);
}
function withoutPrefix(name) {
    return name.slice(name.indexOf(':') + 1);
}
/** The name of the outermost element, if the text is XML. */
function findRootName(text) {
    if (!/^\s*</.test(text))
        return undefined;
    const name = /<([a-z_][\w.:-]*)/i.exec(text.slice(0, HEAD_BYTES).replace(/<!--.*?(?:-->|$)/gs, ''))?.[1];
    return name && withoutPrefix(name);
}
/** A name is cut to its limit after it has been masked, so this cuts far beyond that, where no secret is torn. */
function cutAttributes({ attributes }) {
    return Object.fromEntries(Object.entries(attributes).map(([name, text]) => [name, (0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)(text, 4 * _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nameLength)]));
}
/**
 * Returns the outermost elements, of which there are several if files were joined. An element that is not `wanted` is
 * left out, with all that is in it.
 */
function parseXml(text, wanted) {
    const roots = [];
    const open = [roots];
    let count = 0;
    const parser = sax__WEBPACK_IMPORTED_MODULE_1__.parser(true, { strictEntities: true });
    parser.onopentag = (tag) => {
        const name = withoutPrefix(tag.name);
        const siblings = open.at(-1);
        const isKept = siblings !== undefined && wanted.includes(name);
        const element = isKept ? { name, attributes: cutAttributes(tag), children: [] } : undefined;
        if (element && ++count > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.xmlElements)
            throw new _decode_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableFile */ .ie(`it holds more than the limit of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNumber */ .ZV)(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.xmlElements)} elements`);
        if (open.length > _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.xmlDepth)
            throw new _decode_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableFile */ .ie(`its elements are nested deeper than the limit of ${String(_model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.xmlDepth)}`);
        if (element)
            siblings?.push(element);
        open.push(element?.children);
    };
    parser.onclosetag = () => open.pop();
    // The parser's message quotes the file, which may hold a secret, so only its position is used.
    parser.onerror = ({ message }) => {
        if (!HARMLESS.test(message))
            throw new _decode_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableFile */ .ie(`it is not valid XML (line ${String(parser.line + 1)})`);
        parser.resume();
    };
    for (let start = 0; start < text.length; start += CHUNK_LENGTH)
        parser.write(text.slice(start, start + CHUNK_LENGTH));
    if (open.length > 1 || roots.length === 0)
        throw new _decode_js__WEBPACK_IMPORTED_MODULE_3__/* .UnreadableFile */ .ie('it is cut off: the XML ends early');
    return roots;
}
function childrenNamed(element, ...names) {
    return element.children.filter(({ name }) => names.includes(name));
}


/***/ }),

/***/ 3310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ CAUSE_NAMES),
/* harmony export */   MV: () => (/* binding */ findCauseKey),
/* harmony export */   d6: () => (/* binding */ CAUSE_KEYS),
/* harmony export */   hE: () => (/* binding */ CAUSES),
/* harmony export */   nF: () => (/* binding */ nameCause)
/* harmony export */ });
const NEITHER = 'Work that is neither docker nor a test';
const ROWS = {
    pull: {
        label: 'Pulling images',
        title: 'Pulling images',
        titleAbout: (image) => `Pulling ${image}`,
        help: 'use a smaller image or a nearer registry, or start the pull in the background at the top of the job',
        measuredBy: 'pulls',
    },
    build: {
        label: 'Building images',
        title: 'Building images',
        titleAbout: (image) => `Building ${image}`,
        help: 'keep the build cache between jobs, or build once and pull the image here',
        measuredBy: 'calls',
    },
    startup: {
        label: 'Starting containers',
        title: 'Starting containers',
        titleAbout: (name) => `Starting ${name}`,
        help: 'do its set-up when the image is built, keep its data on a `tmpfs`, and start it beside other work',
        measuredBy: 'calls',
        stage: {
            verb: 'starting',
            look: { label: 'Waiting for a start', colours: ['#d6e8ff', '#143a72'], pattern: 'outlined' },
        },
    },
    commands: {
        label: 'Running commands',
        title: 'Running commands',
        titleAbout: (name) => `Running commands in ${name}`,
        help: 'find what the command itself spends its time on, or run several at once',
        measuredBy: 'calls',
        stage: {
            verb: 'running',
            look: { label: "A container's own work", colours: ['#d5f3e1', '#12462c'], pattern: 'outlined' },
        },
    },
    shutdown: {
        label: 'Stopping containers',
        title: 'Stopping containers',
        titleAbout: (name) => `Stopping ${name}`,
        help: 'remove containers together or in the background, or leave them to the end of the job',
        measuredBy: 'calls',
        stage: {
            verb: 'stopping',
            look: { label: 'Waiting for a stop', colours: ['#ffe3cc', '#62300a'], pattern: 'outlined' },
        },
    },
    sleep: {
        label: 'Sleep',
        title: 'Sleeping',
        help: 'make what it waits for come sooner, or wait for several things at once',
        measuredBy: 'sleeps',
    },
    requests: {
        label: 'Waiting for services',
        title: 'Waiting for services',
        titleAbout: (name) => `Waiting for answers from ${name}`,
        help: 'send fewer requests or several at once, load shared data once, and give the service its settings for tests',
        measuredBy: 'traffic',
    },
    idle: {
        label: 'Idle',
        title: 'Waiting with nothing at work',
        help: 'look for a fixed wait, or for a timeout that runs out',
        measuredBy: 'samples',
    },
    tests: {
        label: 'Other test code',
        title: "The tests' own code",
        help: 'find what the slowest tests compute or wait for, or use more workers if the tests share no state',
        measuredBy: 'tests',
    },
    runner: {
        label: "The runner's start-up and collection",
        title: "The test runner's start-up and collection",
        help: 'cache what it compiles between jobs, import less at the top of test files, and start fewer processes',
        publishedAs: 'tests',
    },
    steps: {
        label: 'Steps with no docker or tests',
        title: NEITHER,
        titleAbout: (step) => `The step ${step}`,
        help: 'cache what it installs or compiles, or move it to a job that runs beside this one',
        publishedAs: 'other',
    },
    other: {
        label: 'Other',
        title: NEITHER,
        help: 'look at what the command installs or compiles before its tests, and cache that',
    },
};
const CAUSES = ROWS;
const CAUSE_NAMES = Object.keys(CAUSES);
/** Its key in `time_by_cause`. */
function findCauseKey(cause) {
    return `${CAUSES[cause].publishedAs ?? cause}_s`;
}
/** Its name where a hot spot or a drift is published, which is that key without `_s`. */
function nameCause(cause) {
    return findCauseKey(cause).slice(0, -2);
}
const CAUSE_KEYS = [...new Set(CAUSE_NAMES.map(findCauseKey))];


/***/ }),

/***/ 3936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ merge)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(635);
/* harmony import */ var _location_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6573);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7349);
// Merging is a union of facts: order, grouping and repeats of the inputs change nothing.




function merge(profiles) {
    return {
        runs: mergeRuns(profiles.flatMap((profile) => profile.runs)),
        tests: preferRecorded(mergeEntries(profiles.flatMap((profile) => profile.tests))),
        shared: mergeEntries(profiles.flatMap((profile) => profile.shared)),
        containers: distinct(profiles.flatMap((profile) => profile.containers), (container) => `${container.run_id} ${container.id}`).sort((a, b) => a.created_s - b.created_s),
        programs: distinct(profiles.flatMap((profile) => profile.programs), (program) => `${program.run_id} ${program.id}`).sort((a, b) => a.id - b.id),
        problems: distinct(profiles.flatMap((profile) => profile.problems), (problem) => `${problem.level === 'warning' ? 0 : 1} ${problem.code} ${problem.message}`),
    };
}
/** One item for each key, sorted by key. Between unequal items the content decides, never the order. */
function distinct(items, keyOf, rank = () => 0) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(items, keyOf)]
        .sort(([a], [b]) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a, b))
        .map(([, equal]) => equal.reduce((best, item) => (rank(item) - rank(best) || (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(JSON.stringify(item), JSON.stringify(best))) > 0 ? item : best));
}
function mergeRuns(runs) {
    const recorded = runs.filter((run) => run.id !== '');
    return distinct(recorded.length > 0 ? recorded : runs, (run) => `${run.started_at ?? ''} ${run.id}`);
}
function mergeEntries(entries) {
    const measuredKinds = (entry) => _kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd.filter((kind) => entry.measured[kind] === 'all').length;
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries, (entry) => entry.name)]
        .sort(([a], [b]) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a, b))
        .flatMap(([, named]) => (named.length === 1 ? named : distinct(named, attemptKey, measuredKinds)));
}
function activityKey(activity) {
    const kind = (0,_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(activity);
    const what = kind.detail?.(activity) ?? (0,_location_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLocation */ .j$)(activity.caller);
    return [activity.kind, activity.duration_s, kind.failure?.(activity), what].join(' ');
}
/** A recorded attempt has an identity. An imported one has only its content. */
function attemptKey(entry) {
    const occurrence = String(entry.occurrence ?? 0).padStart(6, '0');
    if (entry.run_id === undefined) {
        const content = [entry.attempt, entry.elapsed_s, entry.spans, entry.outcome, entry.variant];
        return JSON.stringify([occurrence, entry.activities.map(activityKey).sort(), content]);
    }
    const attempt = String(entry.attempt ?? 0).padStart(6, '0');
    // Shared entries are not numbered, and two of one name differ in their place.
    const place = [entry.role, (0,_location_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLocation */ .j$)(entry.location), (0,_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .findStart */ .kI)(entry)];
    return JSON.stringify([entry.run_id, occurrence, attempt, entry.worker, ...place]);
}
/** An imported start time is not on our run's clock. */
function withoutStart(activity) {
    return activity.start_s === undefined ? activity : { ...activity, start_s: undefined };
}
/**
 * Whether the imported attempts of a test have a kind of activity that ours lack. One watched attempt of ours is
 * enough, since it may be an earlier merge, which holds their records already.
 */
function isLacking(kind, recorded, imported) {
    // The sleeps that we have without measuring are `sleep` commands, which no other tool sees. Calls would count twice.
    const isWatched = (ours) => ours.measured[kind] !== undefined || (kind !== 'sleep' && (0,_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .listActivities */ .s3)(ours, kind).length > 0);
    return !recorded.some(isWatched) && imported.some((theirs) => theirs.measured[kind] === 'all');
}
/** Where another tool and our recorders both saw a test, ours win, kind by kind. */
function preferRecorded(tests) {
    return [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(tests, (test) => test.name).values()].flatMap((attempts) => {
        const recorded = attempts.filter((attempt) => attempt.run_id !== undefined);
        const imported = attempts.filter((attempt) => attempt.run_id === undefined);
        if (recorded.length === 0 || imported.length === 0)
            return attempts;
        const lacking = _kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .PER_ENTRY_KINDS */ .$2.filter((kind) => isLacking(kind, recorded, imported));
        const lent = lacking.flatMap((kind) => imported.flatMap((theirs) => (0,_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .listActivities */ .s3)(theirs, kind)));
        return recorded.map((ours) => {
            // Imported attempts have no order, so they cannot be paired with ours: the last of ours takes them all.
            const activities = ours.activities.concat(ours === recorded.at(-1) ? lent.map(withoutStart) : []);
            return {
                ...ours,
                activities: _kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd.flatMap((kind) => (0,_profile_js__WEBPACK_IMPORTED_MODULE_3__/* .listActivities */ .s3)({ activities }, kind)),
                measured: { ...ours.measured, ...Object.fromEntries(lacking.map((kind) => [kind, 'all'])) },
            };
        });
    });
}


/***/ }),

/***/ 4027:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ HISTORY_LENGTH)
/* harmony export */ });
// What a run knows of earlier runs: its verdict against its baselines, and the history that they handed on. Both are
// kept in the profile, since the baselines are not. In `what` and `explanation`, `backticks` mark code.
const HISTORY_LENGTH = 30;


/***/ }),

/***/ 8519:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ leaveOutRestored)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9610);
/* harmony import */ var _test_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1469);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6533);
// A build cache writes the result files of an earlier run anew. Their tests did not run.




const HOUR_MS = 3_600_000;
/** How many hours the world's time zones are ahead of UTC. */
const ZONES = [
    ...Array.from({ length: 27 }, (_, index) => index - 12),
    ...[-9.5, -3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 8.75, 9.5, 10.5, 12.75, 13.75],
];
/** A time with no zone is before the run only if it can be, and no zone would put it within the run. */
function isBefore({ time, hasZone, hasFraction }, run) {
    // A writer with no time to give writes the start of its calendar.
    if (time <= 0)
        return false;
    const readings = hasZone ? [time] : ZONES.map((hours) => time - hours * HOUR_MS);
    const earliest = run.start - _test_results_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOCK_SLACK_MS */ .n2 - (hasFraction ? 0 : 1000);
    const canBeWithin = readings.some((reading) => reading >= earliest && reading <= run.end + _test_results_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOCK_SLACK_MS */ .n2);
    return !canBeWithin && readings.some((reading) => reading < earliest);
}
/** Without the times of a `run`, only results that say that they are cached are left out. */
function leaveOutRestored(results, run) {
    const isRestored = ({ isCached, stamp }) => isCached === true || (run !== undefined && stamp !== undefined && isBefore(stamp, run));
    const count = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(results.filter(isRestored), ({ tests }) => tests.length);
    const message = `Left out ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralize */ .td)(count, 'test result')} that a cache restored: ` +
        'the runner says so, or their timestamps lie before the run.';
    return {
        ran: results.filter((process) => !isRestored(process)),
        problems: count > 0 ? [(0,_problems_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N4)('restored-results', message)] : [],
    };
}


/***/ }),

/***/ 1746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ joinAttempts)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1052);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7349);
// Joins the attempts of one run into tests. An attempt continues an earlier one only if its runner says so, or if a
// wrapper started the runner again after a failure, in the same environment.



function hasFailed(test) {
    return (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .wentWrong */ .qw)((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOf */ .g1)(test));
}
function joinSeries(attempts, provenanceOf) {
    const positionOf = (entry) => provenanceOf(entry).position ?? 0;
    const series = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(attempts, (entry) => provenanceOf(entry).series ?? entry);
    return [...series.values()].map((test) => test.sort((a, b) => positionOf(a) - positionOf(b)));
}
/** The rounds of each name that several launches ran in one environment, or in unknown ones. */
function listHistories(namesakes, provenanceOf) {
    const launchOf = ([first]) => provenanceOf(first).launch;
    const alike = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(namesakes, (test) => JSON.stringify([test[0].file, test[0].variant, launchOf(test)?.environment]));
    return [...alike.values()].map((tests) => [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(tests, (test) => launchOf(test)?.id).values()].map((own) => ({ launch: launchOf(own[0]), tests: own })));
}
/** Whether one round began after the other had ended. */
function follows(later, earlier) {
    const start = later.launch?.start ?? (0,_profile_js__WEBPACK_IMPORTED_MODULE_2__/* .findStart */ .kI)(later.tests[0][0]);
    const lastStarts = earlier.tests.map((test) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOf */ .g1)(test).spans?.at(-1)?.start_s);
    return start !== undefined && lastStarts.every((last) => last !== undefined && last < start);
}
function listRepeats(history) {
    return history.flatMap((earlier, index) => {
        const later = history[index + 1];
        return later?.launch && earlier.launch && follows(later, earlier) ? { earlier, later, index } : [];
    });
}
/** A wrapper that repeats a failed test may repeat those that passed beside it too, in any of the runner's processes. */
function keepReruns(repeats) {
    const known = repeats.filter(({ later }) => later.launch?.environment !== undefined);
    const byTurn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(known, ({ later, index }) => `${index} ${later.launch?.environment ?? ''}`);
    return [...byTurn.values()].filter((turn) => turn.some(({ earlier }) => earlier.tests.some(hasFailed))).flat();
}
/**
 * Where the environment is not known, a launch is a rerun only if it picks out failures: it runs nothing else, and
 * leaves out a test that passed. A loop over environments would run all of them again.
 */
function keepPickedFailures(repeats, tests, provenanceOf) {
    const unknown = repeats.filter(({ earlier, later }) => later.launch?.environment === undefined && earlier.tests.every(hasFailed));
    if (unknown.length === 0)
        return [];
    const sizes = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(tests, ([first]) => provenanceOf(first).launch?.id);
    const names = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(tests, ([{ name }]) => name);
    const leftOut = tests.filter(([{ name, outcome }]) => outcome === 'passed' && names.get(name)?.length === 1);
    const wholeOf = (launch) => launch?.source ?? launch?.id;
    const narrowed = new Set(leftOut.map(([first]) => wholeOf(provenanceOf(first).launch)));
    const firstRounds = unknown.filter(({ index }) => index === 0);
    const picked = new Set(firstRounds
        .filter(({ earlier }) => narrowed.has(wholeOf(earlier.launch)))
        .map(({ later }) => later.tests[0][0].name));
    const ofPicked = unknown.filter(({ later }) => picked.has(later.tests[0][0].name));
    const byLaunch = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(ofPicked, ({ later }) => later.launch?.id)];
    return byLaunch.filter(([id, own]) => own.length === sizes.get(id)?.length).flatMap(([, own]) => own);
}
/** Namesakes from result files go by their suites, or else by their files, if those differ. */
function nameVariants(namesakes, provenanceOf) {
    const provenances = namesakes.map(([first]) => provenanceOf(first));
    const choices = [provenances.map(({ suite }) => suite), provenances.map(({ launch }) => launch?.source)];
    const names = choices.find((choice) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(choice).length > 1) ?? [];
    for (const [index, test] of namesakes.entries()) {
        for (const entry of test)
            entry.variant ??= names[index] === '' ? undefined : names[index];
    }
}
/** Takes attempts in the order of their starts, numbers them, and returns the tests in that order. */
function joinAttempts(attempts, provenanceOf) {
    const series = joinSeries(attempts, provenanceOf);
    const histories = (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .listNamesakes */ .tB)(series).flatMap((namesakes) => listHistories(namesakes, provenanceOf));
    const repeats = histories.flatMap(listRepeats);
    const reruns = [...keepReruns(repeats), ...keepPickedFailures(repeats, series, provenanceOf)];
    const joined = new Set();
    // The latest come first, so that each brings along the reruns that followed it.
    for (const { earlier, later } of reruns.sort((a, b) => b.index - a.index)) {
        for (const [index, test] of later.tests.slice(0, earlier.tests.length).entries()) {
            earlier.tests[index]?.push(...test);
            joined.add(test);
        }
    }
    const tests = series.filter((test) => !joined.has(test));
    for (const test of tests)
        (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .numberAttempts */ .os)(test);
    for (const namesakes of (0,_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .listNamesakes */ .tB)(tests))
        nameVariants(namesakes, provenanceOf);
    return tests;
}


/***/ }),

/***/ 5652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tw: () => (/* binding */ withoutKnownTests),
/* harmony export */   hp: () => (/* binding */ withoutResults),
/* harmony export */   jP: () => (/* binding */ withoutRepeats),
/* harmony export */   k7: () => (/* binding */ matchResults)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _test_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1469);
// Finds the tests that two sources both tell of, so that each counts once.


const SOURCE_EXTENSION = /\.(?:py|[cm]?[jt]sx?|bats|rb)$/;
/** Each writer joins the parts of a name in its own way. */
const SEPARATORS = /[\s>›:./\\]+/g;
const MOST_PARTS = 20;
function joinParts(parts) {
    return parts.join('').replace(SEPARATORS, '');
}
/** A writer may leave out any number of the folders and suites that a name starts with. */
function listEndings(name) {
    const [first = '', ...rest] = name.split(/::| > /);
    const folders = rest.length > 0 ? first.replace(SOURCE_EXTENSION, '').split('/') : [first];
    const parts = [...folders, ...rest];
    return parts.slice(0, MOST_PARTS).map((_, index) => joinParts(parts.slice(index)));
}
/** What is tried when the whole name is not found. */
function shortenName({ group, title }, groups) {
    if (groups === 'prefixed')
        return joinParts([group.replace(/^[^.]*\.(?=[a-z_])/, ''), title]);
    return groups === 'fixed' ? undefined : joinParts([title]);
}
/** For each result that is one of these tests, the entries that it may be. */
function matchResults(results, tests) {
    const matches = new Map();
    if (results.length === 0)
        return matches;
    const matchAmong = (entries, spell) => {
        const endings = entries.flatMap((entry) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(listEndings(entry.name)).map((ending) => ({ ending, entry })));
        const grouped = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(endings, ({ ending }) => ending)];
        const byEnding = new Map(grouped.map(([ending, own]) => [ending, own.map(({ entry }) => entry)]));
        for (const { groups, tests: own } of results) {
            for (const test of own) {
                const same = matches.get(test) ?? byEnding.get(spell(test, groups));
                if (same)
                    matches.set(test, same);
            }
        }
    };
    matchAmong(tests, ({ group, title }) => joinParts([group.replace(SOURCE_EXTENSION, ''), title]));
    const taken = new Set([...new Set(matches.values())].flat());
    matchAmong(tests.filter((test) => !taken.has(test)), shortenName);
    return matches;
}
/** A class of which another source knows a part gets no window, since that source knows better who made a call. */
function withoutResults(results, known) {
    return results.map((process) => {
        const tests = process.tests.filter((test) => !known.has(test));
        if (tests.length === process.tests.length)
            return process;
        return { ...process, tests, window: tests.some(({ place }) => place) ? process.window : undefined };
    });
}
function withoutKnownTests(results, tests) {
    return withoutResults(results, matchResults(results, tests));
}
function describeContent({ tests, stamp, suite }) {
    return JSON.stringify([
        stamp?.time,
        suite,
        tests.map((test) => [(0,_test_results_js__WEBPACK_IMPORTED_MODULE_0__/* .nameResult */ .jw)(test), test.outcome, test.seconds, test.place?.start]),
    ]);
}
/** Of processes with equal content, those of the file that has the earliest. Equal ones in one file are no copies. */
function keepOriginals(equal) {
    const startOf = ({ window }) => window?.start ?? Infinity;
    const original = equal.reduce((first, copy) => (startOf(copy) < startOf(first) ? copy : first));
    return equal.filter(({ launch }) => launch.source === original.launch.source);
}
/** Jobs copy result files about, and one run may write two formats, of which only one places its tests. */
function withoutRepeats(results) {
    const originals = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(results, describeContent).values()].flatMap(keepOriginals);
    const knowsBetter = ({ window, isCached, tests }) => isCached === true || (window !== undefined && tests.some(({ place }) => place));
    const better = originals.filter(knowsBetter);
    const known = new Set(better.flatMap(({ tests }) => tests.map(_test_results_js__WEBPACK_IMPORTED_MODULE_0__/* .nameResult */ .jw)));
    const betterFiles = new Set(better.map(({ launch }) => launch.source));
    return originals.flatMap((process) => betterFiles.has(process.launch.source)
        ? process
        : withoutResults([process], { has: (test) => !test.within && known.has((0,_test_results_js__WEBPACK_IMPORTED_MODULE_0__/* .nameResult */ .jw)(test)) }));
}


/***/ }),

/***/ 2677:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ isSupplier),
/* harmony export */   U: () => (/* binding */ INSTALLERS)
/* harmony export */ });
// The programs that supply what tests need, by the names that the sampler gives them.
const INSTALLERS = /^(?:(?:pip[\d.]*|uv|poetry|pipenv|conda|(?:micro)?mamba|npm|pnpm|yarn|bun|bundler?|gem|composer|apt(?:-get)?|apk|(?:micro)?dnf|yum|zypper|go|cargo|dotnet|nuget) (?:install|add|ci|sync|pip|mod|update|upgrade|download|fetch|get|restore)|yarn|cpanm)$/;
const COMPILERS = /^(?:(?:go|cargo|dotnet) build|gcc|cc|[gc]\+\+|clang|rustc|javac|tsc|compile)$/;
function isSupplier(name) {
    return INSTALLERS.test(name) || COMPILERS.test(name);
}


/***/ }),

/***/ 1469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BW: () => (/* binding */ placeAt),
/* harmony export */   HZ: () => (/* binding */ resultsToProfile),
/* harmony export */   Jc: () => (/* binding */ WorkerNames),
/* harmony export */   OC: () => (/* binding */ orderProcesses),
/* harmony export */   dy: () => (/* binding */ describeResult),
/* harmony export */   ih: () => (/* binding */ measureResult),
/* harmony export */   jw: () => (/* binding */ nameResult),
/* harmony export */   lX: () => (/* binding */ withoutTimes),
/* harmony export */   n2: () => (/* binding */ CLOCK_SLACK_MS),
/* harmony export */   p8: () => (/* binding */ findProvenance)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1052);
/* harmony import */ var _intervals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5190);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3122);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7349);
/* harmony import */ var _retries_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1746);
// What a test runner's own result file says: names, outcomes and times, but no calls.






/** A file's times and the run's are read from one clock, but not at one instant. */
const CLOCK_SLACK_MS = 250;
function nameResult({ group, title }) {
    return group === '' ? title : `${group}::${title}`;
}
/** What an entry takes from a result, wherever that lies in time. */
function describeResult(test, runner) {
    const { file, line, outcome } = test;
    const location = file === undefined || line === undefined ? undefined : { path: file, line };
    return { name: nameResult(test), role: 'test', file, location, runner, outcome };
}
function findProvenance({ series, position }, { launch, suite }) {
    return { launch, suite, series, position };
}
/** A test that ran from `start` for `seconds`, with no pause. */
function placeAt(start, seconds) {
    const whole = { start, end: start + seconds * 1000 };
    return { ...whole, spans: [whole] };
}
function measureResult({ seconds, place }) {
    const length = seconds ?? (place && (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sumBy */ .xu)(place.spans, _intervals_js__WEBPACK_IMPORTED_MODULE_2__/* .intervalLength */ .sp) / 1000);
    return length !== undefined && length <= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.seconds ? (0,_intervals_js__WEBPACK_IMPORTED_MODULE_2__/* .roundToMilli */ .ZT)(length) : undefined;
}
/** The same tests with their durations, for when their times are of no use. */
function withoutTimes({ runner, groups, launch, suite, tests }) {
    const untimed = tests.map((test) => ({ ...test, seconds: measureResult(test), place: undefined, within: undefined }));
    return { runner, groups, launch, suite, tests: untimed };
}
/** Hands out the lowest worker number that is free, so one process after another shares a lane. */
class WorkerNames {
    busyUntil = [];
    take({ start, end }) {
        const free = this.busyUntil.findIndex((until) => until <= start);
        const lane = free < 0 ? this.busyUntil.length : free;
        this.busyUntil[lane] = end;
        return `worker ${lane + 1}`;
    }
}
/** Those that ran a test, by their start. Those with no window come first, in the order of their files. */
function orderProcesses(processes) {
    const startOf = ({ window }) => window?.start ?? 0;
    return processes.filter(({ tests }) => tests.length > 0).sort((a, b) => startOf(a) - startOf(b));
}
/** The profile of results that no run of ours goes with. Its clock starts with the first process. `mask` works in place. */
function resultsToProfile(processes, mask) {
    const hasPlaces = ({ tests }) => tests.length === 0 || tests.some(({ place }) => place);
    const windows = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .mapDefined */ .Gt)(processes.filter(hasPlaces), ({ window }) => window);
    const first = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .minBy */ .wq)(windows, ({ start }) => start);
    const last = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .maxBy */ .Sk)(windows, ({ end }) => end);
    const offset = (time) => (0,_intervals_js__WEBPACK_IMPORTED_MODULE_2__/* .roundToMicro */ .g)((Math.min(time, last) - first) / 1000);
    const fitsOneClock = offset(last) <= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.seconds;
    const workers = new WorkerNames();
    const provenances = new Map();
    const tests = orderProcesses(fitsOneClock ? processes : processes.map(withoutTimes)).flatMap((process, index) => {
        const { window } = process;
        const ranBy = window && hasPlaces(process) ? { worker: workers.take(window), process: index + 1 } : {};
        return process.tests.map((test) => {
            const head = describeResult(test, process.runner);
            const spans = test.place?.spans.map(({ start, end }) => ({
                start_s: offset(start),
                duration_s: (0,_intervals_js__WEBPACK_IMPORTED_MODULE_2__/* .roundToMicro */ .g)(offset(end) - offset(start)),
            }));
            const elapsed_s = spans ? undefined : measureResult(test);
            const entry = { ...head, ...ranBy, spans, elapsed_s, activities: [], measured: {} };
            provenances.set(entry, findProvenance(test, process));
            return entry;
        });
    });
    const joined = (0,_retries_js__WEBPACK_IMPORTED_MODULE_3__/* .joinAttempts */ .b)(tests, (entry) => provenances.get(entry) ?? {});
    const profile = mask({ ...(0,_profile_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyProfile */ .ji)(), tests });
    (0,_identity_js__WEBPACK_IMPORTED_MODULE_5__/* .numberNamesakes */ .W_)(joined);
    return profile;
}


/***/ }),

/***/ 4038:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZJ: () => (/* binding */ learnNamedSecrets),
/* harmony export */   cA: () => (/* binding */ maskProfile),
/* harmony export */   un: () => (/* binding */ learnSecrets)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5933);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7349);
/* harmony import */ var _redactor_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6684);
/* harmony import */ var _secrets_plain_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4892);
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6080);
/* harmony import */ var _unnamed_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3297);
// Every importer passes its facts through here, so that nothing after it sees a secret.






/** A password that one command names is also masked wherever else in the profile it stands. */
function learnNamedSecrets(named, known) {
    return {
        redactor: known.sparing(known.listPlainWords()).knowing(named),
        known: known.including(named.filter((value) => (0,_secrets_plain_words_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlainWord */ .F7)(value) && !(0,_secrets_plain_words_js__WEBPACK_IMPORTED_MODULE_1__/* .isDistinctive */ .jh)(value))),
    };
}
function learnSecrets(profile, known) {
    const calls = (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_4__/* .listEntries */ .fi)(profile).flatMap((entry) => (0,_model_profile_js__WEBPACK_IMPORTED_MODULE_4__/* .listActivities */ .s3)(entry, 'call'));
    const commands = [...profile.runs.map(({ command }) => command ?? ''), ...calls.map(({ argv }) => argv)];
    return learnNamedSecrets((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(commands).flatMap(_redactor_js__WEBPACK_IMPORTED_MODULE_0__/* .findNamedSecrets */ .Ax)), known);
}
/** Masks in place. `known` has the job's own secrets, and `learned` also those that the profile's commands name. */
function maskProfile(profile, known, learned = learnSecrets(profile, known)) {
    return (0,_unnamed_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .maskUnnamedSecrets */ .GC)((0,_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .maskStrings */ .X1)(profile, learned.redactor), learned.known);
}


/***/ }),

/***/ 3297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ny: () => (/* binding */ GeneratedWords),
  GC: () => (/* binding */ maskUnnamedSecrets),
  GZ: () => (/* binding */ sparePublicWords)
});

// EXTERNAL MODULE: ./build/js/model/profile.js
var model_profile = __webpack_require__(7349);
// EXTERNAL MODULE: ./build/js/redact/redactor.js
var redactor = __webpack_require__(6684);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(5933);
// EXTERNAL MODULE: ./build/js/redact/secrets/generated.js
var generated = __webpack_require__(3681);
// EXTERNAL MODULE: ./build/js/redact/secrets/spelling.js
var spelling = __webpack_require__(4288);
;// CONCATENATED MODULE: ./build/js/redact/secrets/generated-search.js
// Finds the generated words in a command. A password may hold any punctuation, so only what is plainly something
// else ends one: a space or a quotation mark, a path, a part of a URL, or an ordinary word.



const { raw } = String;
/** Printable ASCII but for spaces and quotation marks. */
const CHUNK = new RegExp(raw `[!#-&(-_a-~]{${generated/* SHORTEST_GENERATED */.n},}`, 'g');
const PATH_START = raw `(?<![^=:,;(<>@|\[])`;
const REST_OF_PATH = raw `[\w./@%~*-]*(?![\w./@%~*+=-])`;
const EXTENSIONS = 'sql|json|ya?ml|toml|xml|csv|txt|log|tar|t?gz|zip|sh|py|[cm]?js|ts|css|html|jar|pem|crt|db|dump|tmp|sock|conf|png';
const HOST = raw `localhost\b|[a-z\d.-]{1,100}(?:\.[a-z]{2,12}(?![\w.-])|:\d{2,5}\b)`;
const URL = new RegExp(raw `://|^(?:${HOST})(?::\d+)?/`);
const URL_PUNCTUATION = /[/:?&#@]/g;
const PATHS = new RegExp([
    // /tmp/x, ./x, ~/x and $HOME/x
    raw `${PATH_START}(?:(?:~|\.\.?|\$\{?\w{1,50}\}?)/|/(?:[a-z._][a-z\d._-]{1,100}|Users)(?![\w+]))${REST_OF_PATH}`,
    // build/cache/x. Base64 has slashes too, but no dot and no long run of lower case.
    raw `${PATH_START}\.?[a-z][a-z_-]{2,100}/(?:[a-z\d._-]{1,200}/|[\w.-]{1,200}/(?=[\w/-]{0,200}\.))${REST_OF_PATH}`,
    // out/x.sql
    raw `${PATH_START}[\w./-]{1,300}\.(?:${EXTENSIONS})(?![\w./+-])`,
].join('|'), 'g');
const NEVER_GENERATED = new RegExp([
    // A mask, shell syntax and escapes.
    raw `\*\*\*|(?:&&|\|\|)(?=[a-z]{2,12}$|\./|$)|\\[nt](?=[A-Z]?[a-z]{3}|$)|[\\;,]$|^>+|=>(?=[a-z{(])`,
    // Variables, a set of characters in a pattern, and a file's mode.
    raw `\$\{\w+\}|(?<!\w)\$[A-Z_]{3}[A-Z\d_]*\b|^(?:\$[a-z_]+)+$|(?:a-[fz]|A-[FZ]|0-9){2,}|\[\^?(?:a-[fz]|A-[FZ]|0-9)|^[-dl]?(?:[r-][w-][xst-]){3}$`,
    // The name of a flag or a key.
    raw `(?:^|[?&])-{0,2}(?:[a-z_-]+|[A-Z_]+)(?:=(?!=*$)|:)`,
    // The host after a user's name, an IPv6 address, and a format for `date`.
    raw `@(?:${HOST})|(?<![\w:])(?:[\da-f]{0,4}:){3,7}[\da-f]{1,4}(?![\w:])|^\+%.*`,
    // A digest or commit that says what it is, also in the version of a Go module.
    raw `(?:sha\d{0,3}|md5|digest|checksum|commit|revision|-\d{14})[:=-][\da-f]{12,128}\b`,
].join('|'), 'g');
const ANCHORED_NAME = /^\^(\w+)\$$/;
const TOKEN = /[\w!#$%^&*@+?~-]+/g;
/** From the first character that may start a password to the last that may end one. */
const CANDIDATE = /[^\s=:,;.([{<|/](?:\S*[^\s:,;.)\]}>|/])?/g;
function blank(text) {
    return ' '.repeat(text.length);
}
/** `localhost`, `max-age`, `toString`: words with nothing between them that chance would be likely to put there. */
function isOrdinary(token) {
    const words = token.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^_-]/g) ?? [];
    const isWord = (word) => (0,spelling/* isSpelledLikeWord */.X)(word) && (word.length > 2 || !/[A-Z]/.test(word));
    const hasOneStyle = !/[a-z]/.test(token) || !/[A-Z]{2}/.test(token);
    return hasOneStyle && words.some((word) => word.length >= 4) && words.every(isWord) && !(0,generated/* looksGenerated */.A)(token);
}
function isUrl(chunk) {
    return URL.test(chunk) && !/\b(?:file|unix):/.test(chunk);
}
function findPaths(text) {
    const chunks = text.split(/[\s"'`]/).filter((chunk) => !isUrl(chunk));
    return chunks.flatMap((chunk) => chunk.match(PATHS) ?? []);
}
/** Code has as much punctuation as any password, so pieces are judged together only if they are base64 or well mixed. */
function isGenerated(candidate) {
    if ((candidate.match(TOKEN) ?? []).some(generated/* looksGenerated */.A))
        return true;
    const isMixed = /[a-z]/.test(candidate) && /[A-Z]/.test(candidate) && /\d|^[A-Za-z+/]+=*$/.test(candidate);
    return isMixed && (0,generated/* looksGenerated */.A)(candidate);
}
function searchChunk(chunk) {
    let rest = (isUrl(chunk) ? chunk : chunk.replace(PATHS, blank)).replace(NEVER_GENERATED, blank);
    if (isUrl(chunk))
        rest = rest.replace(URL_PUNCTUATION, blank);
    rest = rest.replace(ANCHORED_NAME, ' $1 ');
    rest = rest.replace(TOKEN, (token) => (isOrdinary(token) ? blank(token) : token));
    return [...rest.matchAll(CANDIDATE)]
        .filter(([word]) => isGenerated(word))
        .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
}
/** A suite repeats the same few words in most of its commands, so what was found in each is remembered. */
function makeGeneratedSearch() {
    const findInChunk = (0,collections/* memoize */.Bj)(searchChunk);
    return (text) => [...text.matchAll(CHUNK)].flatMap(({ 0: chunk, index }) => findInChunk(chunk).map(({ start, end }) => ({ start: index + start, end: index + end })));
}

// EXTERNAL MODULE: ./build/js/redact/secrets/known.js + 1 modules
var known = __webpack_require__(8855);
// EXTERNAL MODULE: ./build/js/docker/command.js
var command = __webpack_require__(402);
// EXTERNAL MODULE: ./build/js/docker/flags.js
var flags = __webpack_require__(7256);
;// CONCATENATED MODULE: ./build/js/redact/secrets/run-names.js
// The names that a run knows. They are published as names anyway, so masking them in a command would hide nothing.



/** Docker's own flags whose value is a name, a path or an image. */
const NAMING_FLAG = /^(?:--(?:name|net|network|network-alias|alias|hostname|link|volume|volumes-from|mount|project-name|tag|builder|cache-from)|-[hv])$/;
const NAMING_FILTER = /^(?:--filter=)?(?:id|name|ancestor|container|network|volume|reference)=/;
/** After their options and one operand, these take a command for the container. */
const RUNS_A_COMMAND = /^(?:run|create|exec|debug|compose (?:run|exec)|service create)$/;
/** Every operand of these is a name or an image. */
const TAKES_NAMES = /^(?:(?:network|volume|image|manifest) .*|tag|push|pull|rmi|images|save|history|commit|rename|cp|compose (?!run|exec).*)$/;
const VALUED_FLAG = /^--(?!force|internal|attachable|quiet|detach|wait|build$|no-)/;
const IMAGE = /^[a-z\d][a-z\d._/-]*(?::.+|@.+)?$/;
const COMPOSE_SWITCH = /^(?:-T|--no-TTY|--no-tty|--no-deps|--build|--service-ports|--use-aliases|--remove-orphans|--quiet-pull)$/;
const START_GRAMMAR = {
    takesValue: (flag) => (0,flags/* chooseGrammar */.dC)('run').takesValue(flag) && !COMPOSE_SWITCH.test(flag),
    interspersed: false,
};
const API_REQUEST = /^[A-Z]+ \//;
const ID_LENGTH = 12;
const LONG_PART = /[A-Za-z\d]{8,}/g;
/** A container is named by its whole id and by the start of it. */
function shorten(part) {
    return /^[\da-f]+$/.test(part) ? part.slice(0, ID_LENGTH) : part;
}
function splitIntoParts(text) {
    return (text.match(/[A-Za-z\d]+/g) ?? []).map(shorten);
}
/** The words that docker itself reads, up to the image, container or service that the command is for. */
function dropContainerCommand(words, operation, image) {
    if (!RUNS_A_COMMAND.test(operation))
        return words;
    // A value with spaces has lost its quotes, so the image is the surer sign.
    if (image !== undefined && words.includes(image))
        return words.slice(0, words.indexOf(image) + 1);
    const afterVerb = words.slice(words.indexOf(operation.replace(/.* /, '')) + 1);
    const { operands } = (0,flags/* parseArguments */.We)(afterVerb, operation === 'exec' ? (0,flags/* chooseGrammar */.dC)(operation) : START_GRAMMAR);
    return words.slice(0, words.length - operands.length + 1);
}
function isName(word, before, operation) {
    if (NAMING_FLAG.test(before))
        return !/password=/i.test(word);
    if (word.includes('='))
        return NAMING_FLAG.test(word.slice(0, word.indexOf('='))) || NAMING_FILTER.test(word);
    if (before === '-t' && operation === 'build')
        return true;
    if (before === '-p' && operation.startsWith('compose'))
        return true;
    return TAKES_NAMES.test(operation) && !VALUED_FLAG.test(before);
}
/** The images, containers, volumes, networks, projects and services that the text of a command names. */
function findNamesIn(call) {
    const all = call.argv.split(' ');
    if (API_REQUEST.test(call.argv))
        return all.slice(1, 2);
    // The plugin's calls are only text, in which any word may be mistaken for the image.
    const { operation, image, targets = [] } = call.image === undefined && !call.targets ? (0,command/* describeCommand */.vL)(all) : call;
    const images = image !== undefined && IMAGE.test(image) ? [image] : [];
    const words = dropContainerCommand(all, operation, images[0]);
    const names = words.filter((word, index) => isName(word, words[index - 1] ?? '', operation));
    const service = /^compose (?:run|exec)$/.test(operation) ? words.slice(-1) : [];
    return [...images, ...targets, ...names, ...service];
}
class RunNames {
    names = new Set();
    parts = new Set();
    add(name) {
        if (name === undefined || this.names.has(name))
            return;
        this.names.add(name);
        for (const part of splitIntoParts(name))
            this.parts.add(part);
    }
    /** Whether a word is a name or part of one, or looks generated only because it holds one, as `db-x7Kq2mZp:5432` does. */
    has(word) {
        const parts = splitIntoParts(word);
        if (/^[\w.:/=,[\]-]+$/.test(word) && parts.every((part) => this.parts.has(part)))
            return true;
        // Short parts and plain words are known by chance, so only the others are taken out.
        const unknown = word.replace(LONG_PART, (part) => this.parts.has(shorten(part)) && /\d|.[A-Z]/.test(part) ? '' : part);
        return unknown.length < word.length && !(0,generated/* looksGenerated */.A)(unknown);
    }
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/test-names.js
// A test's name has words that were written in the source, and may have values: parameters, or words of a sentence.

const PARAMETERS = /\[.*/s;
const IDENTIFIER = /_|::|[a-z][A-Z]|^Test/;
/** Only a name that is code from its start has a path or a function in it. */
const CODE = /^(?:[\w./-]+::[\w:]+|[\w.$]+(?=[[(/#]|$)|[\w./-]+\.[a-z]{1,6}(?= |$))/;
/** The identifiers in a name. `values` finds what may be a value, which does not make an identifier of its word. */
function listIdentifiers(name, values) {
    const words = name.replace(PARAMETERS, '').split(name.includes('::') ? /\s/ : /[\s/]/);
    return words.filter((word) => IDENTIFIER.test((0,redactor/* maskRanges */.XI)(word, values(word))));
}
/** The path, class or function that a name starts with. It is empty for a sentence. */
function findCodePart(name) {
    return CODE.exec(name)?.[0] ?? '';
}

// EXTERNAL MODULE: ./build/js/redact/strings.js
var strings = __webpack_require__(6080);
;// CONCATENATED MODULE: ./build/js/redact/unnamed-secrets.js







/** A mask can change how a command reads, and which of its words are names, so it is searched again. Two passes are usual. */
const MOST_PASSES = 8;
/** In a test's name, a UUID or hex is far more often a row or a digest than a key. */
const ID = /^[\da-f-]+$/i;
/** The other steps name only images, stages and paths. */
const STEP_WITH_VALUES = /^(?:RUN|ENV|ARG|LABEL|ADD|CMD|ENTRYPOINT|HEALTHCHECK|ONBUILD) /i;
/** The images, containers and places in the source that a profile has as facts. */
function* listNames(profile) {
    for (const { commit } of profile.runs)
        yield commit;
    for (const { id, name, image } of profile.containers)
        yield* [id, name, image];
    for (const entry of (0,model_profile/* listEntries */.fi)(profile)) {
        yield* [entry.file, entry.location?.path];
        for (const { image, targets = [] } of (0,model_profile/* listActivities */.s3)(entry, 'call'))
            yield* [image, ...targets];
        for (const { caller, origin, fixture = '' } of entry.activities) {
            // A hook is named after its suite, whose title may hold a value.
            yield* [caller?.path, origin?.path, findCodePart(fixture)];
        }
    }
}
/** Those of `words` that the run uses in a name or a path, where a mask would only give them away. */
function findPublicWords(profile, words) {
    const search = new known/* KnownSecrets */.R(words);
    const found = new Set();
    const note = (name = '') => {
        for (const { start, end } of search.findIn(name))
            found.add(name.slice(start, end));
    };
    for (const name of listNames(profile))
        note(name);
    for (const { command } of profile.runs)
        for (const path of findPaths(command ?? ''))
            note(path);
    for (const entry of (0,model_profile/* listEntries */.fi)(profile)) {
        const { name, role } = entry;
        for (const word of listIdentifiers(name, (text) => search.findIn(text)))
            note(word);
        if (role !== 'test')
            note(findCodePart(name));
        for (const call of (0,model_profile/* listActivities */.s3)(entry, 'call').filter(({ argv }) => search.findIn(argv).length > 0)) {
            for (const named of [call.operation, ...findNamesIn(call), ...findPaths(call.argv)])
                note(named);
        }
    }
    return [...found];
}
function collectNames(profile) {
    const names = new RunNames();
    for (const name of listNames(profile))
        names.add(name);
    for (const { name } of (0,model_profile/* listEntries */.fi)(profile))
        names.add(findCodePart(name));
    return names;
}
/** Finds the words that look generated and are no name that the run knows. */
class GeneratedWords {
    profile;
    search = makeGeneratedSearch();
    names;
    unread;
    constructor(profile) {
        this.profile = profile;
        this.unread = new Set((0,model_profile/* listEntries */.fi)(profile).flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'call')));
    }
    /** Parsing a command for its names is costly, so all are parsed only if a word's own call does not explain it. */
    findIn(text, ownCall) {
        let found = this.search(text);
        if (found.length > 0 && ownCall)
            found = this.dropNames(found, text, [ownCall]);
        return found.length > 0 ? this.dropNames(found, text, this.unread) : found;
    }
    findInName(name) {
        const code = findCodePart(name);
        // The brackets around parameters are no part of a password.
        const values = ' '.repeat(code.length) + name.slice(code.length).replace(/^[[(/]|[\])]$/g, ' ');
        return this.findIn(values).filter(({ start, end }) => !ID.test(name.slice(start, end)));
    }
    dropNames(found, text, calls) {
        const names = (this.names ??= collectNames(this.profile));
        for (const call of calls)
            if (this.unread.delete(call))
                for (const name of findNamesIn(call))
                    names.add(name);
        return found.filter(({ start, end }) => !names.has(text.slice(start, end)));
    }
}
/** Masks in place, and returns the words that it masked. */
function maskGeneratedWords(profile) {
    const generated = new GeneratedWords(profile);
    const words = new Set();
    const mask = (text, found) => {
        for (const { start, end } of found)
            words.add(text.slice(start, end));
        return found.length > 0 ? (0,redactor/* maskRanges */.XI)(text, found) : text;
    };
    for (const run of profile.runs)
        run.command &&= mask(run.command, generated.findIn(run.command));
    for (const entry of (0,model_profile/* listEntries */.fi)(profile)) {
        entry.name = mask(entry.name, generated.findInName(entry.name));
        for (const call of (0,model_profile/* listActivities */.s3)(entry, 'call'))
            call.argv = mask(call.argv, generated.findIn(call.argv, call));
        for (const step of (0,model_profile/* listActivities */.s3)(entry, 'build-step').filter(({ name }) => STEP_WITH_VALUES.test(name))) {
            step.name = mask(step.name, generated.findIn(step.name));
        }
    }
    return [...words];
}
/** Knows all that `known` does, but for the plain words that are names in this profile. */
function sparePublicWords(profile, known) {
    // Words that hyphens join are a passphrase, which stays secret also where it is used as a name.
    const plainWords = known.listPlainWords().filter((word) => !word.includes('-'));
    return known.sparing(plainWords.length > 0 ? findPublicWords(profile, plainWords) : []);
}
/** The profile must already have been masked with all that `known` knows, but for its plain words. */
function maskUnnamedSecrets(profile, known) {
    for (let passes = 0; passes < MOST_PASSES; passes++) {
        const redactor = sparePublicWords(profile, known);
        if (redactor.listPlainWords().length > 0)
            (0,strings/* maskStrings */.X1)(profile, redactor);
        const words = maskGeneratedWords(profile);
        if (words.length === 0)
            break;
        // A word that is masked in one place is masked in all, so also in a path, a message or a step's name.
        (0,strings/* maskStrings */.X1)(profile, redactor.including(words));
    }
    return profile;
}


/***/ }),

/***/ 3535:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cq: () => (/* binding */ unitName),
/* harmony export */   FT: () => (/* binding */ describeBaseline),
/* harmony export */   NV: () => (/* binding */ baselineVerdict),
/* harmony export */   Ue: () => (/* binding */ describeFixed),
/* harmony export */   Z0: () => (/* binding */ regressions),
/* harmony export */   kz: () => (/* binding */ baselineDetails)
/* harmony export */ });
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6573);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6533);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7631);
/* harmony import */ var _gap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9962);
// A run against its baselines.





const SHOWN = 10;
/** A smaller change of the whole run is the usual noise. */
const NOTICEABLE = { share: 0.1, seconds: 1 };
function unitName({ name, kind }) {
    if (kind === 'suite')
        return [name];
    return kind === 'fixture' ? [(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name), ' (fixture)'] : [(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)];
}
function baselineVerdict({ regressions }) {
    return regressions === 0 ? 'No regression' : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(regressions, 'regression');
}
/** As in "+12.0 s (34%)". */
function describeChange({ before_s, after_s }) {
    const share = before_s > 0 ? ` (${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPercent */ .l9)(Math.abs(after_s - before_s) / before_s)})` : '';
    return (0,_gap_js__WEBPACK_IMPORTED_MODULE_2__/* .signed */ .x8)(after_s - before_s) + share;
}
function describeMachine({ runner_factor: factor, runner_evidence: evidence }) {
    if (factor === 1)
        return '';
    const why = evidence === undefined ? '' : ` (${evidence})`;
    return ` This machine was ${factor > 1 ? 'slower' : 'faster'}${why}, and ${factor.toFixed(1)}x the time is allowed for.`;
}
/** The line of a run whose regressions, if it has any, were named before. */
function describeBaseline(comparison) {
    const { against, before_s, after_s, gap: [main] = [] } = comparison;
    if (comparison.regressions > 0)
        return describeMachine(comparison).trim();
    const change = after_s - before_s;
    if (Math.abs(change) < Math.max(NOTICEABLE.seconds, before_s * NOTICEABLE.share))
        return `Against ${against}: no change.`;
    const mostly = main && main.change_s / change > 0.5 ? `, mostly ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .lowerFirst */ .oZ)(main.what)}` : '';
    return `Against ${against}: no regression, ${describeChange(comparison)}${mostly}.${describeMachine(comparison)}`;
}
function describeFixed(comparison) {
    const { fixed = [], before_s = 0, after_s = 0, against = '' } = comparison ?? {};
    const promises = fixed.slice(0, 2).map(({ what, promised_s }) => `"${what}" promised ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(promised_s)}`);
    if (fixed.length > promises.length)
        promises.push(`${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(fixed.length - promises.length, 'more is', 'more are')} gone`);
    const gain = `${after_s <= before_s ? 'gained' : 'lost'} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(Math.abs(before_s - after_s))}`;
    return fixed.length > 0 && `Fixed since ${against}: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(promises)}. The clock ${gain}.`;
}
function describeRegression(cause) {
    const { tests, location } = cause;
    const [first = '', second] = tests;
    const which = second === undefined ? (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(first) : (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(tests.length, 'test');
    const isNamed = second === undefined && cause.explanation.includes(which);
    const slowed = tests.length === 0 || isNamed ? '' : `. It slows ${which}`;
    const where = location === undefined ? [] : [', at ', { place: (0,_model_location_js__WEBPACK_IMPORTED_MODULE_4__/* .parseLocation */ .zS)(location) }];
    return [...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .message */ .iU)((0,_gap_js__WEBPACK_IMPORTED_MODULE_2__/* .describeDifference */ .hF)(cause)), ...where, ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .message */ .iU)(`${slowed}.`)];
}
/** A verdict of an earlier release has only the tests that got slower. */
function listCauses({ causes, changes }) {
    const slower = changes.filter(({ direction }) => direction === 'slower');
    return causes ?? slower.map(({ name, explanation }) => ({ what: (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name), explanation, change_s: 0, tests: [] }));
}
/** `leg` is given in a report whose title has the verdict already. */
function regressions(comparison, most, leg) {
    if (!comparison?.regressions)
        return [];
    const { against, measure, before_s, after_s } = comparison;
    const verdict = `${leg ?? `${baselineVerdict(comparison)} against ${against}`}:`;
    const what = measure === 'elapsed' ? '' : ` in ${measure}`;
    const times = `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(after_s)}${what}, was ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(before_s)}`;
    const items = listCauses(comparison)
        .slice(0, most)
        .map((cause) => [describeRegression(cause)]);
    return [
        (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)({ strong: verdict }, ` ${times}, ${describeChange(comparison)}.`),
        ...(items.length > 0 ? [{ kind: 'list', items }] : []),
    ];
}
function membership({ added, removed, left = [] }) {
    const states = { new: added, removed, 'in another shard, or removed': left };
    const rows = Object.entries(states).flatMap(([state, own]) => own.slice(0, SHOWN).map((unit) => ({ ...unit, state })));
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(rows, [
        { title: `${added.length} new, ${removed.length} removed`, cell: unitName },
        { title: 'Status', cell: ({ state }) => state },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .durations */ .SB)('Time', ({ seconds }) => seconds),
    ]);
}
function baselineDetails(comparison, leg) {
    if (!comparison)
        return [];
    const { against, measure, before_s, after_s, baselines, changes, causes = [], gap = [], machine = [] } = comparison;
    const basis = baselines === 1 ? 'one run' : `the median of ${baselines} runs`;
    const tests = causes
        .slice(0, SHOWN)
        .map((cause) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)([...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .message */ .iU)(cause.what), ' slows '], cause.tests.map(_document_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY), SHOWN))
        .filter(({ length }) => length > 0);
    const blocks = [
        (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraph */ .FY)(`The ${measure} time was ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(after_s)}, against ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(before_s)} for ${basis}.`),
        ...(0,_gap_js__WEBPACK_IMPORTED_MODULE_2__/* .gapTable */ .Ln)(gap, machine, 'This machine'),
        ...(tests.length > 0 ? [{ kind: 'list', items: tests }] : []),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(changes.slice(0, SHOWN), [
            { title: 'Test or fixture', cell: unitName },
            (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .durations */ .SB)('Before', ({ before_s }) => before_s, true),
            (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .durations */ .SB)('Now', ({ after_s }) => after_s, true),
            { title: 'Change', numeric: true, cell: ({ before_s, after_s }) => (0,_gap_js__WEBPACK_IMPORTED_MODULE_2__/* .signed */ .x8)(after_s - before_s) },
            { title: 'Cause', wraps: true, cell: ({ explanation }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .message */ .iU)(explanation) },
        ]),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .remarks */ .IW)(changes.length > SHOWN && `The profile has ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(changes.length - SHOWN, 'more change')}.`),
        ...membership(comparison),
    ];
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(`${leg === undefined ? 'Against' : `${leg} against`} ${against}`, blocks, true);
}


/***/ }),

/***/ 5308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ whereTimeWent)
/* harmony export */ });
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3310);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6533);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6579);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7631);





function describeSubject({ main, seconds }) {
    if (!main || main.seconds < seconds / 4)
        return [];
    return [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(main.subject), main.seconds < seconds * 0.95 ? ` (${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)(main.seconds)})` : ''];
}
function whereTimeWent({ causes, breakdown, entries, unmeasured, coverage }) {
    if (!causes || !breakdown || entries.length === 0)
        return [];
    // The open part says once for all their causes that no call or sleep was seen, and a suite need not have tests.
    const isNews = { samples: true, pulls: coverage.call !== 'none' };
    const gaps = unmeasured.map((cause) => _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause]).filter(({ measuredBy = '' }) => isNews[measuredBy]);
    const rows = causes.totals.filter(({ seconds }) => seconds >= breakdown.elapsed * _answer_js__WEBPACK_IMPORTED_MODULE_1__/* .SMALLEST_SHARE */ .S);
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(rows, [
            { title: 'Cause', cell: ({ cause }) => _model_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .CAUSES */ .hE[cause].label },
            (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .durations */ .SB)('Elapsed', ({ seconds }) => seconds),
            { title: 'Share', cell: ({ seconds }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .shareBar */ .HH)(seconds, breakdown.elapsed) },
            { title: 'Mostly', optional: true, cell: describeSubject },
        ]),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .remarks */ .IW)(gaps.length > 0 && `Not measured: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)(gaps.map(({ label }) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .lowerFirst */ .oZ)(label)))}.`),
    ];
}


/***/ }),

/***/ 5692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ circumstances)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5933);
/* harmony import */ var _model_problems_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9610);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6533);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9060);
/* harmony import */ var _baseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3535);
/* harmony import */ var _drift_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5957);






/** The shares of the run from which a lack is worth a word, and the least of it in seconds. */
const SHORT_OF = { cpu: 0.5, disk: 0.2, quota: 0.05, seconds: 3 };
const NOTICEABLE_STOP_S = 0.1;
function describeTests(counts) {
    const notable = ['failed', 'unfinished', 'skipped']
        .filter((outcome) => counts[outcome] > 0)
        .map((outcome) => `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(counts[outcome])} ${outcome}`);
    if (counts.reruns > 0)
        notable.push((0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(counts.reruns, 'rerun'));
    return (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(counts.tests, 'test') + (notable.length > 0 ? ` (${notable.join(', ')})` : '');
}
function describeMachine({ run, counts, breakdown, lives }) {
    const elapsed = breakdown?.elapsed ?? 0;
    const lasted = (lack, seconds = 0, share) => seconds >= Math.max(SHORT_OF.seconds, elapsed * share) &&
        `${lack} for ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPercent */ .l9)(Math.min(1, seconds / elapsed))} of the run`;
    const [held] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .largest */ .nQ)(lives, 1, ({ container }) => container.throttled_s ?? 0);
    const cores = run?.machine?.cores;
    const facts = [
        counts.tests > 0 && describeTests(counts),
        breakdown?.workers !== undefined && (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(breakdown.workers, 'worker'),
        typeof cores === 'number' && (0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(cores, 'core'),
        lasted('short of CPU', run?.short_of_cpu_s, SHORT_OF.cpu),
        lasted('waiting for the disk', run?.short_of_disk_s, SHORT_OF.disk),
        lasted(`${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(held?.title ?? '')} throttled by its CPU limit`, held?.container.throttled_s, SHORT_OF.quota),
    ].filter((fact) => fact !== false);
    return facts.length > 0 && `${facts.join(', ').replace(/^[a-z]/, (first) => first.toUpperCase())}.`;
}
function listGaps({ run, profile, coverage, partial }) {
    const hasEntries = profile.tests.length + profile.shared.length > 0;
    return [
        coverage.call === 'none' &&
            (hasEntries || Boolean(run?.unexplained_containers)) &&
            `Docker calls were ${_document_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_MEASURED */ .pJ}.`,
        coverage.call === 'some' && `Some docker calls were ${_document_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_MEASURED */ .pJ}.`,
        coverage.sleep === 'none' && hasEntries && `Sleep was ${_document_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_MEASURED */ .pJ}.`,
        coverage.sleep === 'some' && `Some sleeps were ${_document_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_MEASURED */ .pJ}.`,
        partial && 'The totals are partial.',
    ];
}
function circumstances(analysis) {
    const { run, facts, breakdown, profile } = analysis;
    // The hot spots add up to the whole run, so the time after an interrupt has to be named.
    const stopping = run?.interrupted && breakdown ? breakdown.elapsed - run.interrupted.at_s : 0;
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .remarks */ .IW)(describeMachine(analysis), stopping >= NOTICEABLE_STOP_S && `Stopping it took another ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(stopping)}.`, facts.runs.length > 1 && `This adds up ${facts.runs.length} runs.`, ...listGaps(analysis), run?.baseline && (0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .describeBaseline */ .FT)(run.baseline), profile.problems.find(({ code }) => code === _model_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_BASELINE */ .gN)?.message),
        // Another run that was merged in, or a legacy file, may have tests after all.
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .remarks */ .IW)(profile.tests.length === 0 && profile.problems.find(({ code }) => code === _model_problems_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_TESTS */ .q0)?.message),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .remarks */ .IW)((0,_baseline_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFixed */ .Ue)(run?.baseline)),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .remarks */ .IW)((0,_drift_js__WEBPACK_IMPORTED_MODULE_2__/* .describeDrift */ .Z)(analysis)),
    ];
}


/***/ }),

/***/ 7564:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MD: () => (/* binding */ units),
/* harmony export */   aq: () => (/* binding */ files),
/* harmony export */   l8: () => (/* binding */ containers),
/* harmony export */   xZ: () => (/* binding */ fixtures)
/* harmony export */ });
/* harmony import */ var _analysis_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9525);
/* harmony import */ var _analysis_totals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1254);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5933);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6533);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7631);






const SHOWN = 25;
/** Quicker fixtures, such as `monkeypatch`, would only fill the table. */
const NOTICEABLE_S = 0.01;
const READY_BY = { health: 'health check', poll: 'poll', log: 'log', port: 'port' };
/** A table of the rows that rank highest. */
function top(title, all, rank, columns) {
    const whole = all.length > SHOWN ? `${title} (the top ${SHOWN} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNumber */ .ZV)(all.length)})` : title;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)(whole, (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .largest */ .nQ)(all, SHOWN, rank), columns));
}
const fixtures = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberFor */ .Jy)(({ entries }) => {
    const all = (0,_analysis_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByFixture */ .cS)(entries).filter((fixture) => fixture.seconds >= NOTICEABLE_S);
    return top('Time by fixture', all, (fixture) => fixture.seconds, [
        { title: 'Fixture', cell: ({ name }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name) },
        { title: 'Scope', cell: ({ scope }) => scope },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .counts */ .tQ)('Set-ups', ({ setUps }) => setUps),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .durations */ .SB)('Total', ({ seconds }) => seconds),
        ...(0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .waitingColumns */ .fU)(),
    ]);
});
/** With no tests to list, the scripts or Go packages take their place. */
function units({ profile: { tests, shared } }) {
    const all = tests.length > 0 ? [] : shared.filter(({ role }) => role === 'file');
    const kind = all.some(({ runner }) => runner === 'go') ? 'Package' : 'Script';
    const rows = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .largest */ .nQ)(all, SHOWN, _analysis_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .costSeconds */ .rn), [
        { title: kind, cell: ({ name }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name) },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .durations */ .SB)('Total', _analysis_totals_js__WEBPACK_IMPORTED_MODULE_1__/* .costSeconds */ .rn),
        ...(0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .waitingColumns */ .fU)(),
    ]);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)(`Slowest ${kind.toLowerCase()}s`, rows);
}
const files = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .rememberFor */ .Jy)(({ entries, profile }) => {
    if (profile.tests.length === 0)
        return [];
    return top('Time by file', (0,_analysis_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByFile */ .XQ)(entries), (file) => file.seconds, [
        { title: 'File', cell: ({ file }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file) },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .counts */ .tQ)('Tests', (file) => file.entries.filter((entry) => entry.role === 'test').length),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .durations */ .SB)('Total', ({ seconds }) => seconds),
        ...(0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .waitingColumns */ .fU)(),
    ]);
});
function containers({ lives, profile }, linkToSpan) {
    const rank = ({ container }) => container.lifetime_s + ((0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .containerEnd */ .X5)(container) ? 1e9 : 0);
    const maker = ({ owner, fixture }) => (fixture && fixture !== owner ? [(0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(fixture), ' for '] : []);
    const names = new Map(profile.programs.map(({ run_id, id, name }) => [`${run_id} ${id}`, (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)]));
    const nameMaker = ({ run_id, made_by }) => names.get(`${run_id} ${String(made_by)}`) ?? '';
    return top('Containers', lives, rank, [
        { title: 'Container', cell: ({ container }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(container.name) },
        { title: 'Image', cell: ({ container }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(container.image) },
        { title: 'Made by', cell: ({ container }) => [...maker(container), (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(container.owner)] },
        { title: 'Process', optional: true, cell: ({ container }) => nameMaker(container) },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .startColumn */ .t_)(linkToSpan, ({ container }) => container),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .durations */ .SB)('Lifetime', ({ container }) => container.lifetime_s),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .durations */ .SB)('Ready after', ({ ready }) => ready?.seconds),
        { title: 'Shown by', cell: ({ ready }) => (ready ? READY_BY[ready.by] : '') },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .durations */ .SB)('CPU', ({ container }) => container.cpu_s, true),
        { title: 'End', cell: ({ container }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .containerEnd */ .X5)(container) },
    ]);
}


/***/ }),

/***/ 5957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ describeDrift)
/* harmony export */ });
/* harmony import */ var _analysis_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8005);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5933);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6533);



const BARS = '▁▂▃▄▅▆▇█';
function drawChart(values) {
    const [least, most] = [(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .minBy */ .wq)(values, Number), (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .maxBy */ .Sk)(values, Number)];
    return values.map((value) => BARS[Math.round(((value - least) / (most - least)) * (BARS.length - 1))]).join('');
}
function describeDrift(analysis) {
    const history = (0,_analysis_history_js__WEBPACK_IMPORTED_MODULE_0__/* .listHistory */ .Pq)(analysis);
    const drift = (0,_analysis_history_js__WEBPACK_IMPORTED_MODULE_0__/* .findDrift */ .L1)(history);
    if (!drift)
        return undefined;
    const { runs, from_s, to_s, what } = drift;
    const mostly = what === null ? '' : `, mostly ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lowerFirst */ .oZ)(what)}`;
    const chart = drawChart(history.map(({ elapsed_s }) => elapsed_s));
    const times = `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(from_s)} \`${chart}\` ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(to_s)}`;
    return `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPercent */ .l9)(to_s / from_s - 1)} slower over the last ${runs} runs${mostly}: ${times}.`;
}


/***/ }),

/***/ 3246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MX: () => (/* binding */ evidence),
/* harmony export */   O7: () => (/* binding */ usualHelp),
/* harmony export */   Su: () => (/* binding */ fixes),
/* harmony export */   TC: () => (/* binding */ findingRemarks),
/* harmony export */   TN: () => (/* binding */ isUnfixedCostFirst),
/* harmony export */   UX: () => (/* binding */ fixTable),
/* harmony export */   aq: () => (/* binding */ listFixes),
/* harmony export */   eT: () => (/* binding */ findFigure),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   q6: () => (/* binding */ firstFix)
/* harmony export */ });
/* unused harmony export savingText */
/* harmony import */ var _analysis_findings_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6225);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5190);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6533);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6579);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7631);







const SHOWN = 12;
const NAMED = 3;
/** A hot spot has a fix if the fixes are about this share of it. */
const FIXED_SHARE = 0.25;
const RELATED = {
    helper: 'through',
    test: 'called from',
    service: 'service at',
    step: 'step at',
    call: 'run from',
};
/** What the clock would gain, or for files that have no clock the time added up. */
function findFigure({ elapsed_saving_s, saving_s }) {
    return elapsed_saving_s ?? saving_s;
}
function savingText(finding) {
    const seconds = findFigure(finding);
    if (seconds === null)
        return 'No estimate';
    if (seconds === 0)
        return 'Saves 0 s for now';
    const figure = `${finding.saving_kind === 'upper_bound' ? 'at most' : 'about'} ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(seconds)}`;
    return `Saves ${figure}${finding.elapsed_saving_s === null ? ', summed over tests' : ''}`;
}
/** A large cost is named, and has no fix. */
function hasFix({ rule }) {
    return rule !== 'large-cost';
}
/** The fixes that are worth a row. Where there is a clock, a figure that is summed over tests is not of it. */
function listFixes({ findings, breakdown }) {
    const least = (breakdown?.elapsed ?? 0) * _answer_js__WEBPACK_IMPORTED_MODULE_0__/* .SMALLEST_SHARE */ .S;
    return (0,_analysis_findings_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .listLeading */ .j)(findings)
        .filter(hasFix)
        .filter((finding) => (findFigure(finding) ?? Infinity) > least)
        .map((finding) => (breakdown ? { ...finding, saving_s: null } : finding));
}
function describeSaving(fix) {
    const seconds = findFigure(fix);
    if (seconds === null)
        return '';
    const figure = `${fix.saving_kind === 'upper_bound' ? 'up to ' : ''}${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(seconds)}`;
    return fix.elapsed_saving_s === null ? `${figure}, summed` : figure;
}
function fixTable(rows) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(rows, [
        { title: 'Saves', numeric: true, cell: describeSaving },
        { title: 'Change', wraps: true, cell: ({ title }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .message */ .iU)(title) },
        { title: 'Where', cell: ({ location }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(location) },
    ]);
}
function fixes(analysis, most) {
    return fixTable(listFixes(analysis).slice(0, most));
}
/** Whether the largest hot spot has no fix, and is over twice the best saving. */
function isUnfixedCostFirst(analysis) {
    const [spot] = analysis.hotSpots ?? [];
    const all = listFixes(analysis);
    if (!spot || spot.seconds <= 2 * (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .maxBy */ .Sk)(all, (fix) => findFigure(fix) ?? 0))
        return all.length === 0;
    const fixed = new _model_intervals_js__WEBPACK_IMPORTED_MODULE_6__/* .IntervalIndex */ ._K(all.flatMap(({ stretches }) => stretches));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sumBy */ .xu)(spot.parts, (part) => (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_6__/* .busyTime */ .Vk)((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(part, fixed))) < (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sumBy */ .xu)(spot.parts, _model_intervals_js__WEBPACK_IMPORTED_MODULE_6__/* .intervalLength */ .sp) * FIXED_SHARE;
}
/** In a run that was cut short, the largest cost is the hang, and no usual help applies. */
function usualHelp({ findings, run }) {
    const cost = run?.interrupted ? undefined : findings.find((finding) => !hasFix(finding));
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .remarks */ .IW)(cost && `${cost.title}. ${cost.fix}`);
}
/** A terminal cannot unfold the evidence, so it gets the first fix in full. */
function firstFix(analysis) {
    const [first] = listFixes(analysis);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .remarks */ .IW)(first && `To start with: ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .lowerFirst */ .oZ)(first.fix)}`);
}
function describeOtherWay(finding) {
    const { title, location, fix } = finding;
    const where = location ? [', at ', { place: location }] : [];
    return ['Or: ', ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .message */ .iU)(title), ...where, `. ${savingText(finding)}. `, ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .message */ .iU)(fix)];
}
function findingLines(finding) {
    const { location, related, tests } = finding;
    const beside = related.flatMap(({ role, location: at }) => role === 'same' ? [] : [`, ${RELATED[role]} `, (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(at)]);
    const others = related.filter(({ role }) => role === 'same').map((one) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(one.location));
    const where = location ? [', at ', { place: location }, ...beside] : [];
    return [
        [
            { strong: `${hasFix(finding) ? savingText(finding) : 'No known fix'}:` },
            ' ',
            ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .message */ .iU)(finding.title),
            ...where,
        ],
        (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .message */ .iU)(finding.evidence),
        [hasFix(finding) ? 'Fix: ' : '', ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .message */ .iU)(finding.fix)],
        ...finding.otherWays.map(describeOtherWay),
        ...(0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)('Also at ', others, NAMED),
        ...(0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(tests.length > 1 ? 'Tests: ' : 'Test: ', tests.map(_document_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY), NAMED),
    ];
}
function findingRemarks({ findings, floor, ignored, scheduleMiss }, shown) {
    const more = (0,_analysis_findings_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .listLeading */ .j)(findings).length - shown;
    const sized = findings.filter(({ saving_s }) => saving_s !== null);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .remarks */ .IW)(more > 0 && `The profile has ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(more, 'more finding')}.`, sized.length > 1 && floor !== undefined && 'Each figure is for that fix alone, so they may overlap.', scheduleMiss !== undefined &&
        `Nothing has an estimate: our model of how this run's workers took their tests misses the real clock by ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(scheduleMiss)}.`, ignored > 0 && `The \`ignore\` setting left out ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(ignored, 'finding')}.`);
}
function evidence(analysis) {
    const items = (0,_analysis_findings_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .listLeading */ .j)(analysis.findings).slice(0, SHOWN).map(findingLines);
    return [...(items.length > 0 ? [{ kind: 'list', items }] : []), ...findingRemarks(analysis, SHOWN)];
}


/***/ }),

/***/ 9962:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ln: () => (/* binding */ gapTable),
/* harmony export */   hF: () => (/* binding */ describeDifference),
/* harmony export */   x8: () => (/* binding */ signed)
/* harmony export */ });
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6573);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6533);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7631);
// The one table of how two runs differ, whether they are two commits, two arches, or CI and a laptop.




function signed(seconds) {
    return `${seconds < 0 ? '−' : '+'}${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(Math.abs(seconds))}`;
}
function describeDifference({ what, explanation }) {
    return explanation === '' ? what : `${what}: ${explanation}`;
}
/** The rows past `most` go into the last, so that all still add up. */
function keepRows(rows, most) {
    const rest = rows.slice(most);
    const change_s = rest.reduce((sum, row) => sum + row.change_s, 0);
    return rest.length > 1 ? [...rows.slice(0, most), { what: 'All else', explanation: '', change_s }] : rows;
}
/** `whose` opens the line on the machine, as in "This machine". */
function gapTable(rows, machine, whose, most = Infinity) {
    return [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(keepRows(rows, most), [
            { title: 'Gap', numeric: true, cell: ({ change_s }) => signed(change_s) },
            { title: 'Cause', wraps: true, cell: (row) => (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .message */ .iU)(describeDifference(row)) },
            { title: 'Where', cell: ({ location }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .place */ .ik)((0,_model_location_js__WEBPACK_IMPORTED_MODULE_3__/* .parseLocation */ .zS)(location)) },
        ]),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .remarks */ .IW)(machine.length > 0 && `${whose}: ${machine.join('; ')}.`),
    ];
}


/***/ }),

/***/ 4065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ largestHotSpots),
/* harmony export */   np: () => (/* binding */ hotSpots),
/* harmony export */   vT: () => (/* binding */ describeHotRow)
/* harmony export */ });
/* harmony import */ var _analysis_hot_spots_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3095);
/* harmony import */ var _analysis_hot_spots_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4345);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5933);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6533);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6579);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7631);







const SHOWN = 15;
/** A container's start is one row, whatever went on in it. */
function describeStart({ work, seconds, spots }) {
    const [main] = spots;
    const whole = spots.find(({ isSpecific }) => !isSpecific) ?? main;
    const isMost = main.isSpecific === true && main.seconds > seconds / 2;
    const mostly = isMost ? (0,_model_text_js__WEBPACK_IMPORTED_MODULE_5__/* .lowerFirst */ .oZ)(main.what.replace(/ of `[^`]*`$/, '')) : undefined;
    return {
        what: work.title,
        count: whole.count,
        location: (isMost && main.location) || whole.location,
        seconds,
        mostly,
    };
}
function describeHotRow(row) {
    const { count = 0, mostly } = row;
    const often = count > 1 ? `, ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_5__/* .pluralize */ .td)(count, 'time')}` : '';
    return (0,_analysis_hot_spots_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameHotSpot */ .lG)(row) + often + (mostly === undefined ? '' : `; mostly ${mostly}`);
}
function largestHotSpots({ hotSpots: all = [], breakdown, entries, profile }, most) {
    if (!breakdown || entries.length + profile.programs.length === 0)
        return [];
    const rows = (0,_analysis_hot_spots_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .groupByWork */ .U)(all)
        .flatMap((branch) => (branch.work.cause === 'startup' ? [describeStart(branch)] : branch.spots))
        .filter(({ seconds }) => seconds >= breakdown.elapsed * _answer_js__WEBPACK_IMPORTED_MODULE_2__/* .SMALLEST_SHARE */ .S);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .largest */ .nQ)(rows, most, ({ seconds }) => seconds), [
        { title: 'Time', cell: ({ seconds }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .shareBar */ .HH)(seconds, breakdown.elapsed, (0,_model_text_js__WEBPACK_IMPORTED_MODULE_5__/* .formatDuration */ .a3)(seconds)) },
        { title: 'What', wraps: true, cell: (row) => (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU)(describeHotRow(row)) },
        { title: 'Where', cell: ({ location }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .place */ .ik)(location) },
    ]);
}
function hotSpots({ hotSpots: all = [], breakdown, entries, profile }) {
    if (!breakdown || entries.length + profile.programs.length === 0)
        return [];
    const shown = all.filter(({ seconds }) => seconds >= breakdown.elapsed * _answer_js__WEBPACK_IMPORTED_MODULE_2__/* .SMALLEST_SHARE */ .S).slice(0, SHOWN);
    const rest = all.slice(shown.length);
    const rows = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(shown, [
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .durations */ .SB)('Time', ({ seconds }) => seconds),
        { title: 'What', cell: (spot) => (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .message */ .iU)((0,_analysis_hot_spots_index_js__WEBPACK_IMPORTED_MODULE_0__/* .nameHotSpot */ .lG)(spot)) },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .counts */ .tQ)('Count', ({ count }) => (count === 1 ? undefined : count)),
        { title: 'Where', cell: ({ location }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .place */ .ik)(location) },
    ]);
    const others = `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_5__/* .pluralize */ .td)(rest.length, 'smaller one')} took ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_5__/* .formatDuration */ .a3)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sumBy */ .xu)(rest, ({ seconds }) => seconds))}.`;
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Hot spots', [...rows, ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .remarks */ .IW)(rest.length > 0 && others)]);
}


/***/ }),

/***/ 654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ buildSteps),
/* harmony export */   z: () => (/* binding */ images)
/* harmony export */ });
/* harmony import */ var _analysis_images_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5875);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5190);
/* harmony import */ var _model_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6573);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6533);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7631);







const SHOWN = 10;
const SHORTEST_STEP_S = 0.1;
const LARGE_CONTEXT_BYTES = 1024 * 1024;
function images({ lives, entries }) {
    const all = (0,_analysis_images_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByImage */ .gU)(lives, entries);
    const cost = ({ starts, pull = 0, build = 0, ready = 0, stop = 0 }) => pull + build + starts * (ready + stop + 0.1);
    const hasServices = lives.some(({ container }) => container.service !== undefined);
    const rows = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .largest */ .nQ)(all, SHOWN, cost), [
        { title: hasServices ? 'Image or service' : 'Image', cell: ({ title }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(title) },
        {
            title: 'Image',
            optional: true,
            cell: ({ title, images: [image = title] }) => (image === title ? '' : (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(image)),
        },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .counts */ .tQ)('Starts', ({ starts }) => starts),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .durations */ .SB)('Pull', ({ pull }) => pull),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .durations */ .SB)('Build', ({ build }) => build),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .durations */ .SB)('Ready after, each', ({ ready }) => ready),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .durations */ .SB)('Stop, each', ({ stop }) => stop),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .durations */ .SB)('CPU', ({ cpu }) => cpu, true),
    ]);
    const more = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .remarks */ .IW)(all.length > SHOWN && `These are the costliest ${SHOWN} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNumber */ .ZV)(all.length)}.`);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)(hasServices ? 'Images and services' : 'Images', [...rows, ...more]);
}
function buildSteps({ entries }, linkToSpan) {
    const builds = (0,_analysis_images_js__WEBPACK_IMPORTED_MODULE_0__/* .listBuilds */ .YF)(entries).map(({ build, steps }) => ({
        bytes: build.context_bytes ?? 0,
        title: build.service ?? build.image,
        steps,
    }));
    const all = builds.flatMap(({ title, steps }) => steps.map((step) => ({ title, step })));
    // A step that several builds ran is one row.
    const same = [
        ...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(all, ({ title, step }) => JSON.stringify([step.name, (0,_model_location_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLocation */ .j$)(step.caller) ?? title])).values(),
    ].map((runs) => ({
        ...runs[0],
        // BuildKit runs a step once for all the services that share it.
        seconds: (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_6__/* .busyTime */ .Vk)((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_6__/* .toIntervals */ .UC)(runs.map(({ step }) => step))),
        cached: runs.filter(({ step }) => step.cached).length,
        runs: runs.length,
    }));
    const slowest = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .largest */ .nQ)(same.filter(({ seconds }) => seconds >= SHORTEST_STEP_S), SHOWN, ({ seconds }) => seconds);
    const rows = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(slowest, [
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .durations */ .SB)('Duration', ({ seconds }) => seconds),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .startColumn */ .t_)(linkToSpan, ({ step }) => step),
        { title: 'Step', cell: ({ step }) => (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(step.name) },
        { title: 'Line', cell: ({ step }) => (step.caller ? { place: step.caller } : '') },
        { title: 'For', optional: true, cell: ({ title }) => (title === undefined ? '' : (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(title)) },
        {
            title: 'Cached',
            cell: ({ cached, runs }) => {
                if (runs > 1)
                    return `in ${cached} of ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .pluralize */ .td)(runs, 'build')}`;
                return cached > 0 ? 'yes' : 'no';
            },
        },
    ]);
    const large = builds.filter(({ bytes }) => bytes >= LARGE_CONTEXT_BYTES);
    const sent = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .largest */ .nQ)(large, 3, ({ bytes }) => bytes).map(({ title, bytes }) => (0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatMebibytes */ ._C)(bytes) + (title === undefined ? '' : ` for ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(title)}`));
    const contexts = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .remarks */ .IW)(sent.length > 0 && `The build context was ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)(sent)}.`);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)('Slowest build steps', [...rows, ...contexts]);
}


/***/ }),

/***/ 3734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ operations)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5933);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6533);
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6579);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7631);





const OPERATIONS_SHOWN = 20;
const SUMMED = "These times are added up, and are not the clock's: calls that ran side by side each count, and so does a sleep that waited for a start.";
function operations({ totals, coverage, entries, breakdown }) {
    if (totals.call.count + totals.sleep.count === 0)
        return [];
    const whole = totals.call.total + totals.sleep.total;
    const least = breakdown ? whole * _answer_js__WEBPACK_IMPORTED_MODULE_0__/* .SMALLEST_SHARE */ .S : 0;
    const shown = totals.byOperation.filter(([, { total }]) => total >= least).slice(0, OPERATIONS_SHOWN);
    const rows = [
        ...shown.map(([name, tally]) => ({ name: (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(name), tally })),
        ...(coverage.sleep !== 'none' && totals.sleep.total > least ? [{ name: 'sleep', tally: totals.sleep }] : []),
    ].sort((a, b) => b.tally.total - a.tally.total);
    const hidden = totals.byOperation.slice(shown.length);
    const streams = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(entries, (entry) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(entry.activities, ({ stream }) => Number(stream === true)));
    const footnotes = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .remarks */ .IW)(breakdown && SUMMED, hidden.length > 0 &&
        `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .pluralize */ .td)(hidden.length, 'more operation')} took ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a3)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sumBy */ .xu)(hidden, ([, tally]) => tally.total))}.`, streams > 0 &&
        `${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_4__/* .pluralize */ .td)(streams, 'stream')} ran in the background and ${streams === 1 ? 'adds' : 'add'} no time.`);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)('Time by operation', [
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(rows, [
            { title: 'Operation', cell: ({ name }) => name },
            (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .counts */ .tQ)('Count', ({ tally }) => tally.count),
            (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .durations */ .SB)('Total', ({ tally }) => tally.total),
            (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .durations */ .SB)('Average', ({ tally }) => tally.average, true),
            (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .durations */ .SB)('Longest', ({ tally }) => tally.longest, true),
            { title: 'Share', optional: true, cell: ({ tally }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .shareBar */ .HH)(tally.total, whole) },
        ]),
        ...footnotes,
    ]);
}


/***/ }),

/***/ 8940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ otherProblems),
/* harmony export */   JG: () => (/* binding */ leadingProblems),
/* harmony export */   MR: () => (/* binding */ suiteChanges)
/* harmony export */ });
/* unused harmony export AMONG_CIRCUMSTANCES */
/* harmony import */ var _model_problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9610);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6533);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9060);
// What went wrong in the recording, and what was not measured.



/** The summary's last lines say these. */
const AMONG_CIRCUMSTANCES = [_model_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_BASELINE */ .gN, _model_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0];
const LEADING = 2;
const SHOWN = 20;
function rank({ level, code }) {
    if (code === _model_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .PARTIAL */ .yP)
        return 0;
    if (level === 'warning')
        return 1;
    return code === 'events-off' ? 2 : 3;
}
/** Warnings lead, and so does the note that no container was recorded. Three kinds have places of their own. */
function split(problems) {
    const all = problems.filter(({ code }) => ![_model_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .SUITE_CHANGES */ .bB, ...AMONG_CIRCUMSTANCES].includes(code));
    const sorted = all.toSorted((a, b) => rank(a) - rank(b));
    const leading = sorted.filter((problem) => rank(problem) < 3).slice(0, LEADING);
    return { leading, others: sorted.slice(leading.length) };
}
function leadingProblems(problems) {
    const { leading, others } = split(problems);
    const more = others.filter(({ level }) => level === 'warning').length;
    return [
        ...leading.map((problem) => ({ kind: 'warning', text: (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .message */ .iU)(problem.message) })),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .remarks */ .IW)(more > 0 && `The notes have ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralize */ .td)(more, 'more warning')}.`),
    ];
}
function otherProblems(problems) {
    const { others } = split(problems);
    const items = others
        .slice(0, SHOWN)
        .map(({ level, message: text }) => [(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .message */ .iU)(level === 'warning' ? `Warning: ${text}` : text)]);
    const more = `The profile's \`problems\` list has ${others.length - SHOWN} more.`;
    return items.length > 0 ? [{ kind: 'list', items }, ...(0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .remarks */ .IW)(others.length > SHOWN && more)] : [];
}
/** Only the profile of a suite that failed has this note. */
function suiteChanges(problems) {
    const lines = problems.filter(({ code }) => code === _model_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .SUITE_CHANGES */ .bB).flatMap((note) => (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .remarks */ .IW)(note.message));
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)('What the profiler changed for this run, and how to rule it out', lines, true);
}


/***/ }),

/***/ 6185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ slowestCalls),
/* harmony export */   r: () => (/* binding */ slowestTests)
/* harmony export */ });
/* harmony import */ var _analysis_patterns_polls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _analysis_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2695);
/* harmony import */ var _analysis_totals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1254);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5190);
/* harmony import */ var _model_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6533);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7631);








const SHOWN = 10;
function slowestTests({ profile }) {
    const tests = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .largest */ .nQ)(profile.tests, SHOWN, _analysis_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .costSeconds */ .rn);
    const rows = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(tests, [
        { title: 'Test', cell: _cells_js__WEBPACK_IMPORTED_MODULE_4__/* .entryName */ .MB },
        tests.some(_analysis_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .isTimed */ ._Y)
            ? { title: 'Elapsed', numeric: true, cell: (test) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .seconds */ .YA)((0,_analysis_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .elapsedSeconds */ .us)(test)) }
            : (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .durations */ .SB)('Total', _analysis_totals_js__WEBPACK_IMPORTED_MODULE_2__/* .costSeconds */ .rn),
        ...(0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .waitingColumns */ .fU)(),
        { title: 'Outcome', optional: true, cell: ({ outcome = 'passed' }) => (outcome === 'passed' ? '' : outcome) },
    ]);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Slowest tests', rows);
}
/** A poll is one row, from its first probe to its last. */
function listSlowest(patterns) {
    const single = patterns.sequences.select(_analysis_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT).filter((call) => !call.activity.stream && !patterns.findPoll(call));
    const polls = patterns.polls.flatMap((poll) => poll.probes.slice(-1).map((call) => ({ call, stretch: (0,_analysis_patterns_polls_js__WEBPACK_IMPORTED_MODULE_0__/* .measurePoll */ .sy)(poll), tries: (0,_analysis_patterns_polls_js__WEBPACK_IMPORTED_MODULE_0__/* .countTries */ .zh)(poll), subject: poll })));
    const rows = [
        ...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .largest */ .nQ)(single, SHOWN, _model_intervals_js__WEBPACK_IMPORTED_MODULE_6__/* .intervalLength */ .sp).map((call) => ({
            call,
            stretch: call,
            tries: 1,
            subject: call.activity,
        })),
        ...polls,
    ];
    return rows.map((row) => ({ ...row, seconds: (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_6__/* .intervalLength */ .sp)(row.stretch), images: patterns.findImages(row.call) }));
}
function slowestCalls({ patterns, untimed, breakdown }, linkToSpan) {
    const slowest = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .largest */ .nQ)([patterns, untimed].flatMap(listSlowest), SHOWN, (row) => row.seconds);
    const during = ({ phase = 'call' }) => (phase === 'call' ? '' : ` ${phase}`);
    const rows = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(slowest, [
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .durations */ .SB)('Duration', (row) => row.seconds),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .startColumn */ .t_)(linkToSpan, ({ subject }) => subject),
        {
            title: 'Command',
            cell: ({ call, tries }) => [
                tries > 1 ? `waiting, ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(tries)} tries of ` : '',
                (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .command */ .G5)(call.activity.argv),
            ],
        },
        { title: 'Image', cell: ({ images }) => listImages(images) },
        { title: 'In', cell: ({ call }) => [...(0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .entryName */ .MB)(call.entry), during(call.activity)] },
        { title: 'Place', optional: true, cell: ({ call }) => placeOf(call) },
        (breakdown?.workers ?? 1) > 1 && { title: 'Worker', optional: true, cell: ({ call }) => call.entry.worker ?? '' },
        { title: 'Result', optional: true, cell: ({ call }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .describeResult */ .dy)(call.activity) },
    ]);
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Slowest calls', rows);
}
function placeOf({ activity, entry }) {
    return (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .place */ .ik)(activity.origin ?? activity.caller ?? entry.location);
}
function listImages([first, ...others]) {
    return first === undefined ? [] : [(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(first), others.length > 0 ? ` and ${(0,_model_text_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(others.length)} more` : ''];
}


/***/ }),

/***/ 4597:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ jobSteps)
/* harmony export */ });
/* harmony import */ var _analysis_causes_claims_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8621);
/* harmony import */ var _analysis_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2695);
/* harmony import */ var _model_causes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3310);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5933);
/* harmony import */ var _model_intervals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5190);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7349);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7631);








/** A step's end is noted up to a sample late. */
const SLIGHT_OVERLAP_S = 0.1;
const OVERLAP_NOTE = 'Some steps ran at the same time, so their shares overlap.';
function overlapsAnother(step, steps) {
    const own = (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ)(step);
    const others = steps.filter((other) => other !== step).map(_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ);
    return others.some(({ start, end }) => Math.min(end, own.end) - Math.max(start, own.start) > SLIGHT_OVERLAP_S);
}
/** A call that does not name its step is that of the only one that was running. */
function findStep({ activity, start }, steps) {
    const begun = steps.filter(({ start_s }) => start_s <= start);
    if (activity.job_step !== undefined)
        return begun.findLast(({ id }) => id === activity.job_step);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .only */ .j6)(begun.filter((step) => start < (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ)(step).end));
}
function findLargestCause(parts, step) {
    const lengthWithin = ({ start, end }) => (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .intervalLength */ .sp)({ start: Math.max(start, step.start), end: Math.min(end, step.end) });
    const [main] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .largest */ .nQ)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(parts, ({ cause }) => cause).values(), 1, (own) => (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sumBy */ .xu)(own, lengthWithin));
    return main?.[0].cause;
}
function jobSteps({ run, causes, patterns, entries }) {
    const { job_steps: steps = [], elapsed_s } = run ?? {};
    const services = entries.find(({ name }) => name === _model_profile_js__WEBPACK_IMPORTED_MODULE_7__/* .JOB_SERVICES */ .dW)?.spans ?? [];
    const rows = [...services.map((span) => ({ id: '', name: 'Starting the services', ...span })), ...steps];
    const pieces = new _model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .IntervalIndex */ ._K(steps.length > 0 ? (causes?.pieces ?? []) : []);
    const calls = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(steps.length > 0 ? patterns.sequences.select(_analysis_patterns_sequences_js__WEBPACK_IMPORTED_MODULE_1__/* .isCall */ .nT) : [], (call) => findStep(call, steps));
    // The run's causes do not say whose they are. So a step that ran beside another has only its own calls to go by.
    const listParts = (step) => {
        if (!overlapsAnother(step, steps))
            return pieces.overlapping((0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ)(step));
        const waitedFor = (calls.get(step) ?? []).filter(({ activity }) => !activity.stream);
        const parts = waitedFor.map((call) => ({ start: call.start, end: call.end, cause: (0,_analysis_causes_claims_js__WEBPACK_IMPORTED_MODULE_0__/* .findCallCause */ .TJ)(call) }));
        return (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .busyTime */ .Vk)(parts) > step.duration_s / 2 ? parts : [];
    };
    const describeMain = (step) => {
        if (step.unrelated)
            return 'Neither docker nor tests';
        const cause = findLargestCause(listParts(step), (0,_model_intervals_js__WEBPACK_IMPORTED_MODULE_5__/* .toInterval */ .ZQ)(step));
        return cause ? _model_causes_js__WEBPACK_IMPORTED_MODULE_2__/* .CAUSES */ .hE[cause].label : '';
    };
    const shown = (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(rows, [
        { title: 'Step', cell: ({ id, name }) => name ?? (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(id) },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .durations */ .SB)('Elapsed', ({ duration_s }) => duration_s),
        { title: 'Share', optional: true, cell: ({ duration_s }) => (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .shareBar */ .HH)(duration_s, elapsed_s ?? 0) },
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .counts */ .tQ)('Docker calls', (step) => calls.get(step)?.length, true),
        { title: 'Mostly', cell: describeMain },
    ]);
    const hasOverlap = steps.some((step) => overlapsAnother(step, steps));
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .section */ .uW)('Time by step', [...shown, ...(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .remarks */ .IW)(hasOverlap && OVERLAP_NOTE)]);
}


/***/ }),

/***/ 3271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ whatIf)
/* harmony export */ });
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9060);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7631);


function whatIf({ whatIf: forecasts }) {
    const rows = (forecasts?.shards ?? []).map((shard, index) => ({
        ...shard,
        onWorkers: forecasts?.workers[index]?.elapsed,
    }));
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)('With more workers or jobs', (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(rows, [
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .counts */ .tQ)('Count', ({ count }) => count),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .durations */ .SB)('As workers', ({ onWorkers }) => onWorkers),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .durations */ .SB)('As jobs', ({ elapsed }) => elapsed),
        (0,_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .durations */ .SB)('Those jobs together', ({ runner }) => runner),
    ]));
}


/***/ }),

/***/ 4489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ fullSummary),
/* harmony export */   Ev: () => (/* binding */ slowestOfFiles),
/* harmony export */   FX: () => (/* binding */ listAlarms),
/* harmony export */   Pt: () => (/* binding */ briefSummary)
/* harmony export */ });
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6579);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9060);
/* harmony import */ var _sections_baseline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3535);
/* harmony import */ var _sections_causes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5308);
/* harmony import */ var _sections_circumstances_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5692);
/* harmony import */ var _sections_details_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7564);
/* harmony import */ var _sections_findings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3246);
/* harmony import */ var _sections_headline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5884);
/* harmony import */ var _sections_hot_spots_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4065);
/* harmony import */ var _sections_images_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(654);
/* harmony import */ var _sections_operations_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3734);
/* harmony import */ var _sections_problems_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8940);
/* harmony import */ var _sections_slowest_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6185);
/* harmony import */ var _sections_steps_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4597);
/* harmony import */ var _sections_what_if_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3271);















/** What comes before any advice: a hang, failed tests, a recorder that did not work, and regressions. */
function listAlarms(analysis, rows) {
    return [
        ...(0,_sections_headline_js__WEBPACK_IMPORTED_MODULE_7__/* .stillRunning */ .K_)(analysis, rows),
        ...(0,_sections_headline_js__WEBPACK_IMPORTED_MODULE_7__/* .failedTests */ .T9)(analysis, rows),
        ...(0,_sections_problems_js__WEBPACK_IMPORTED_MODULE_11__/* .leadingProblems */ .JG)(analysis.profile.problems),
        ...(0,_sections_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .regressions */ .Z0)(analysis.run?.baseline, rows),
    ];
}
/** The open part, which is also what a terminal and the job's log get. */
function briefSummary(analysis) {
    return (0,_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fitAnswer */ .u)((rows) => {
        const [advice, costs] = [(0,_sections_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .fixes */ .Su)(analysis, rows), (0,_sections_hot_spots_js__WEBPACK_IMPORTED_MODULE_8__/* .largestHotSpots */ .Do)(analysis, rows)];
        return [
            { kind: 'title', text: (0,_sections_headline_js__WEBPACK_IMPORTED_MODULE_7__/* .describeRun */ .vZ)(analysis) },
            ...listAlarms(analysis, rows),
            ...((0,_sections_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnfixedCostFirst */ .TN)(analysis) ? [...costs, ...(0,_sections_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .usualHelp */ .O7)(analysis), ...advice] : [...advice, ...costs]),
            // Files that were only merged have no clock, and so no hot spots.
            ...(analysis.breakdown ? [] : (0,_sections_operations_js__WEBPACK_IMPORTED_MODULE_10__/* .operations */ .z)(analysis)),
            ...(0,_sections_circumstances_js__WEBPACK_IMPORTED_MODULE_4__/* .circumstances */ .X)(analysis),
        ];
    });
}
/** Files that were only merged have no hot spots, so a terminal gets their slowest tests and calls in that place. */
function slowestOfFiles(analysis) {
    return analysis.breakdown ? [] : [...(0,_sections_slowest_js__WEBPACK_IMPORTED_MODULE_12__/* .slowestTests */ .r)(analysis), ...(0,_sections_slowest_js__WEBPACK_IMPORTED_MODULE_12__/* .slowestCalls */ .X)(analysis)];
}
/** `links` lead to the page and the artifact. */
function fullSummary(analysis, links = []) {
    const { run, profile, breakdown } = analysis;
    const time = [...(0,_sections_causes_js__WEBPACK_IMPORTED_MODULE_3__/* .whereTimeWent */ .D)(analysis), ...(0,_sections_hot_spots_js__WEBPACK_IMPORTED_MODULE_8__/* .hotSpots */ .np)(analysis), ...(0,_sections_steps_js__WEBPACK_IMPORTED_MODULE_13__/* .jobSteps */ .D)(analysis), ...(0,_sections_what_if_js__WEBPACK_IMPORTED_MODULE_14__/* .whatIf */ .W)(analysis)];
    return [
        ...briefSummary(analysis),
        ...links,
        ...(0,_sections_problems_js__WEBPACK_IMPORTED_MODULE_11__/* .suiteChanges */ .MR)(profile.problems),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)('Evidence and how to fix', (0,_sections_findings_js__WEBPACK_IMPORTED_MODULE_6__/* .evidence */ .MX)(analysis)),
        ...(0,_sections_baseline_js__WEBPACK_IMPORTED_MODULE_2__/* .baselineDetails */ .kz)(run?.baseline),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)('Where the time went', time),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)('Tests', [...(0,_sections_slowest_js__WEBPACK_IMPORTED_MODULE_12__/* .slowestTests */ .r)(analysis), ...(0,_sections_details_js__WEBPACK_IMPORTED_MODULE_5__/* .units */ .MD)(analysis), ...(0,_sections_details_js__WEBPACK_IMPORTED_MODULE_5__/* .fixtures */ .xZ)(analysis), ...(0,_sections_details_js__WEBPACK_IMPORTED_MODULE_5__/* .files */ .aq)(analysis)]),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)('Images and builds', [...(0,_sections_images_js__WEBPACK_IMPORTED_MODULE_9__/* .images */ .z)(analysis), ...(0,_sections_images_js__WEBPACK_IMPORTED_MODULE_9__/* .buildSteps */ .a)(analysis), ...(0,_sections_details_js__WEBPACK_IMPORTED_MODULE_5__/* .containers */ .l8)(analysis)]),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)('Docker calls', [...(breakdown ? (0,_sections_operations_js__WEBPACK_IMPORTED_MODULE_10__/* .operations */ .z)(analysis) : []), ...(0,_sections_slowest_js__WEBPACK_IMPORTED_MODULE_12__/* .slowestCalls */ .X)(analysis)]),
        ...(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)('Notes', (0,_sections_problems_js__WEBPACK_IMPORTED_MODULE_11__/* .otherProblems */ .$B)(profile.problems)),
    ];
}


/***/ })

};
