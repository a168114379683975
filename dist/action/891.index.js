export const id = 891;
export const ids = [891];
export const modules = {

/***/ 42891:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compare: () => (/* reexport */ compare),
  main: () => (/* reexport */ main),
  post: () => (/* reexport */ post),
  report: () => (/* reexport */ report)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./build/js/model/kinds.js
var model_kinds = __webpack_require__(90635);
// EXTERNAL MODULE: ./build/js/model/problems.js
var model_problems = __webpack_require__(69610);
// EXTERNAL MODULE: ./build/js/model/profile.js + 1 modules
var model_profile = __webpack_require__(41685);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(75190);
;// CONCATENATED MODULE: ./build/js/analysis/breakdown.js
// Where the elapsed time went. An instant goes to the first of docker, sleep and other test code that was going on.


/** Starts are known to a clock tick under bats, so a shorter overlap is not running side by side. */
const SHORTEST_OVERLAP_S = 0.02;
function computeBreakdown(entries, elapsed) {
    const calls = (0,intervals/* toIntervals */.UC)(entries.flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'call').filter((call) => !call.stream)));
    const sleeps = (0,intervals/* toIntervals */.UC)(entries.flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'sleep')));
    const spans = (0,intervals/* toIntervals */.UC)(entries.flatMap((entry) => (entry.role === 'collection' ? [] : (entry.spans ?? []))));
    const docker = (0,intervals/* busyTime */.Vk)(calls);
    const waiting = (0,intervals/* busyTime */.Vk)([...calls, ...sleeps]);
    const explained = (0,intervals/* busyTime */.Vk)([...calls, ...sleeps, ...spans]);
    const lasting = spans
        .map(({ start, end }) => ({ start: start + SHORTEST_OVERLAP_S, end }))
        .filter(({ start, end }) => start < end);
    return {
        elapsed,
        docker,
        sleep: Math.max(0, waiting - docker),
        testCode: spans.length > 0 ? Math.max(0, explained - waiting) : undefined,
        rest: Math.max(0, elapsed - explained),
        sleepBusy: (0,intervals/* busyTime */.Vk)(sleeps),
        workers: spans.length > 0 ? Math.max(1, (0,intervals/* peakOverlap */.RY)(lasting)) : undefined,
    };
}

// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(55933);
// EXTERNAL MODULE: ./build/js/docker/operations.js
var operations = __webpack_require__(67985);
// EXTERNAL MODULE: ./build/js/model/location.js
var model_location = __webpack_require__(16573);
;// CONCATENATED MODULE: ./build/js/analysis/patterns/sequences.js
// What each entry did, in order: the view of a profile that patterns and rules share.





function isCall(placed) {
    return placed.activity.kind === 'call';
}
function isSleep(placed) {
    return placed.activity.kind === 'sleep';
}
/** Whether its place in the sequence means anything. */
function isOrdered({ activity }) {
    return activity.start_s !== undefined;
}
/** The line in the test or fixture, or failing that the nearest thing known. */
function findLocation({ activity, entry }) {
    return activity.origin ?? activity.caller ?? entry.location ?? (0,model_location/* parseLocation */.zS)((0,model_profile/* findTestFile */.MT)(entry));
}
function placeAll(entry) {
    let unordered = -1;
    return entry.activities
        .filter(({ kind }) => kind === 'call' || kind === 'sleep')
        .toSorted((a, b) => (a.start_s ?? -1) - (b.start_s ?? -1))
        .map((activity, index) => {
        const start = activity.start_s ?? (unordered -= activity.duration_s);
        return { entry, activity, index, start, end: start + activity.duration_s };
    });
}
class Sequences {
    entries;
    byEntry;
    byTime = (0,collections/* memoize */.Bj)((entry) => new intervals/* IntervalIndex */._K(this.of(entry)));
    byOperation;
    byWorker = (0,collections/* memoize */.Bj)((worker) => {
        const own = this.entries.filter((entry) => entry.worker === worker || entry.worker === undefined || worker === undefined);
        const following = own
            .flatMap((entry) => this.of(entry))
            .filter(isOrdered)
            .sort((a, b) => a.start - b.start);
        const waitedFor = following.filter((placed) => isCall(placed) && !placed.activity.stream);
        return {
            following,
            places: new Map(following.map((placed, index) => [placed, index])),
            calls: new intervals/* IntervalIndex */._K(waitedFor),
        };
    });
    testsByWorker = (0,collections/* memoize */.Bj)((worker) => {
        const own = this.entries.filter((entry) => entry.role === 'test' && (entry.worker === worker || worker === undefined));
        return new intervals/* IntervalIndex */._K(own.flatMap((entry) => (0,intervals/* toIntervals */.UC)(entry.spans ?? []).map((span) => ({ ...span, entry }))));
    });
    constructor(entries) {
        this.entries = entries;
        this.byEntry = new Map(entries.map((entry) => [entry, placeAll(entry)]));
        this.byOperation = (0,collections/* groupBy */.$z)(this.select(isCall), ({ activity }) => activity.operation);
    }
    select(isWanted) {
        const found = [];
        for (const own of this.byEntry.values())
            for (const placed of own)
                if (isWanted(placed))
                    found.push(placed);
        return found;
    }
    of(entry) {
        return this.byEntry.get(entry) ?? [];
    }
    during(entry, interval) {
        return this.byTime(entry).overlapping(interval);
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
        return (0,collections/* unique */.Am)(this.testsByWorker(worker)
            .overlapping(time)
            .reverse()
            .map(({ entry }) => entry));
    }
    /** The calls that have any of these effects. */
    callsThat(...effects) {
        const lists = [...this.byOperation].map(([operation, calls]) => ((0,operations/* does */.YL)(operation, ...effects) ? calls : []));
        return lists.reduce((all, calls) => (calls.length > 0 ? all.concat(calls) : all), []);
    }
}

;// CONCATENATED MODULE: ./build/js/analysis/causes/claims.js
// What could explain each instant of a run. Where several things could, the one in the earlier list does.





function claimActivities(entries, kind) {
    const describe = (one) => one.kind === 'build' ? (one.service ?? one.image) : one.kind === 'pull' ? one.image : undefined;
    return entries.flatMap((entry) => entry.activities.flatMap((one) => one.kind === kind && one.start_s !== undefined
        ? { ...(0,intervals/* toInterval */.ZQ)(one), cause: kind, entry, subject: describe(one) }
        : []));
}
function findCallCause({ activity: { operation, detached } }) {
    if ((0,operations/* does */.YL)(operation, 'pulls'))
        return 'pull';
    if ((0,operations/* does */.YL)(operation, 'builds'))
        return 'build';
    if ((0,operations/* does */.YL)(operation, 'starts') || ((0,operations/* does */.YL)(operation, 'creates') && (detached === true || !(0,operations/* does */.YL)(operation, 'lasts'))))
        return 'startup';
    return (0,operations/* does */.YL)(operation, 'stops', 'kills', 'removes') ? 'shutdown' : 'commands';
}
/** A call that runs containers to their end first starts them, and at last takes them down. */
function claimCall(call, lives) {
    const { entry, start, end, activity } = call;
    const cause = findCallCause(call);
    const subject = (0,collections/* only */.j6)((0,collections/* unique */.Am)(lives.map(({ title }) => title))) ?? ((0,operations/* isCompose */.NJ)(activity.operation) ? undefined : activity.image);
    if (cause !== 'commands' || !(0,operations/* does */.YL)(activity.operation, 'creates', 'waits') || lives.length === 0)
        return [{ start, end, cause, entry, subject }];
    const runs = lives.flatMap(({ foreground }) => foreground ?? []);
    const lastReady = (0,collections/* maxBy */.Sk)(lives, ({ container, ready }) => (container.started_s ?? end) + (ready?.seconds ?? 0));
    const within = (time) => Math.max(start, Math.min(time, end));
    const began = (0,operations/* does */.YL)(activity.operation, 'waits')
        ? start
        : within(runs.length > 0 ? -(0,collections/* maxBy */.Sk)(runs, (run) => -run.start) : lastReady);
    const ended = within(runs.length > 0 ? (0,collections/* maxBy */.Sk)(runs, (run) => run.end) : end);
    return [
        { start, end: began, cause: 'startup', entry, subject },
        { start: began, end: ended, cause, entry, subject },
        { start: Math.max(began, ended), end, cause: 'shutdown', entry, subject },
    ];
}
/** The claims of calls, sleeps and containers, strongest first. */
function listClaims(patterns, lives) {
    const { sequences } = patterns;
    const byContainer = (0,collections/* groupBy */.$z)(lives, ({ container }) => container);
    const calls = sequences.select(isCall).filter((call) => isOrdered(call) && !call.activity.stream);
    const sleeps = sequences.select(isSleep).filter(isOrdered);
    const asleep = new intervals/* IntervalIndex */._K(sleeps);
    /** One list of claims, out of some stretches of each container's life. */
    const claimLives = (cause, select) => lives.flatMap((life) => {
        const { container, creator, title: subject } = life;
        const stretches = container.started_s === undefined ? [] : select(life, container.started_s);
        return stretches.map(({ start, end }) => ({ start, end, cause, entry: creator?.entry, subject, life }));
    });
    /** The parts in which a call waited. Where no call explains the container, the suite's being quiet has to do. */
    const inCalls = ({ container, creator }, whole) => (0,intervals/* clip */.$Q)(whole, creator
        ? sequences.callsBeside(creator.entry)
        : new intervals/* IntervalIndex */._K((0,intervals/* toIntervals */.UC)([...(container.quiet ?? []), ...container.stops])));
    const inCreator = ({ creator }, whole) => creator && !creator.activity.stream ? (0,intervals/* clip */.$Q)(whole, new intervals/* IntervalIndex */._K([creator])) : [];
    const untilReady = ({ ready }, start) => ({ start, end: start + (ready?.seconds ?? 0) });
    return [
        claimActivities(sequences.entries, 'pull'),
        claimActivities(sequences.entries, 'build'),
        claimLives('startup', ({ waitedUntil }, start) => (waitedUntil === undefined ? [] : [{ start, end: waitedUntil }])),
        claimLives('startup', ({ foreground, container }, start) => foreground ? [{ start, end: Math.min(foreground.end, start + (container.entrypoint_s ?? 0)) }] : []),
        claimLives('commands', (life) => (life.foreground ? inCalls(life, life.foreground) : [])),
        claimLives('shutdown', (life) => (0,intervals/* toIntervals */.UC)(life.container.stops).flatMap((stop) => inCalls(life, stop))),
        claimLives('startup', (life, started) => inCreator(life, untilReady(life, started))),
        claimLives('startup', (life, end) => inCreator(life, { start: life.container.created_s, end })),
        calls.flatMap((call) => claimCall(call, patterns.findContainers(call).flatMap((container) => byContainer.get(container) ?? []))),
        claimLives('startup', (life, started) => {
            const whole = untilReady(life, started);
            const own = asleep.overlapping(whole).filter(({ entry }) => entry.worker === life.creator?.entry.worker);
            return life.ready ? (0,intervals/* clip */.$Q)(whole, new intervals/* IntervalIndex */._K([...own, ...(0,intervals/* toIntervals */.UC)(life.container.quiet ?? [])])) : [];
        }),
        sleeps.map(({ start, end, entry, activity }) => ({
            start,
            end,
            cause: 'sleep',
            entry,
            subject: (0,model_location/* formatLocation */.j$)(activity.caller),
        })),
    ];
}

;// CONCATENATED MODULE: ./build/js/analysis/causes/index.js
// Where the elapsed time went. Each worker's instant has one cause, and workers that are busy at once share it.



/** Gives each instant that is not `taken` to the first list that claims it, and there to the claim that ends last. */
function causes_resolve(lists, taken = []) {
    let [won, covered] = [[], (0,intervals/* union */.KC)(taken)];
    for (const list of lists.filter(({ length }) => length > 0)) {
        const index = new intervals/* IntervalIndex */._K(covered);
        let limit = Infinity;
        const own = list
            .toSorted((a, b) => b.end - a.end)
            .flatMap((claim) => {
            const rest = { start: claim.start, end: Math.min(claim.end, limit) };
            limit = Math.min(limit, claim.start);
            return (0,intervals/* intervalLength */.sp)(rest) > 0
                ? (0,intervals/* subtract */.Re)([rest], index.overlapping(rest)).map((part) => ({ ...claim, ...part }))
                : [];
        });
        [won, covered] = [won.concat(own), (0,intervals/* union */.KC)(covered.concat(own))];
    }
    return won;
}
/** Returns what gives the seconds that a claim gets, when each instant is divided between the claims that hold it. */
function shareOut(claims) {
    const edges = claims.flatMap(({ start, end }) => [[start, 1], [end, -1]]).sort(([a], [b]) => a - b);
    const earned = new Map();
    let [open, last, sum] = [0, 0, 0];
    for (const [time, step] of edges) {
        if (open > 0)
            sum += (time - last) / open;
        earned.set(time, sum);
        [open, last] = [open + step, time];
    }
    return ({ start, end }) => (earned.get(end) ?? 0) - (earned.get(start) ?? 0);
}
function addUp(pieces) {
    const total = (own) => (0,collections/* sumBy */.xu)(own, ({ seconds }) => seconds);
    const totals = [...(0,collections/* groupBy */.$z)(pieces, ({ cause }) => cause)].map(([cause, own]) => {
        const subjects = [...(0,collections/* groupBy */.$z)(own, ({ subject }) => subject)].flatMap(([subject, same]) => subject ? { subject, seconds: total(same) } : []);
        return { cause, seconds: total(own), main: (0,collections/* largest */.nQ)(subjects, 1, ({ seconds }) => seconds)[0] };
    });
    return totals.sort((a, b) => b.seconds - a.seconds);
}
function findCauses(patterns, lives, elapsed) {
    const { entries } = patterns.sequences;
    const byWorker = (claims) => (0,collections/* groupBy */.$z)(claims, ({ entry }) => entry?.worker);
    const lists = listClaims(patterns, lives).map(byWorker);
    const spans = byWorker(entries.flatMap((entry) => (0,intervals/* toIntervals */.UC)(entry.spans ?? []).map((span) => ({
        ...span,
        entry,
        cause: entry.role === 'collection' ? 'runner' : 'tests',
    }))));
    const workers = (0,collections/* unique */.Am)([undefined, ...entries.map(({ worker }) => worker)]);
    const waiting = new Map(workers.map((worker) => [worker, causes_resolve(lists.map((list) => list.get(worker) ?? []))]));
    const idle = causes_resolve([claimActivities(entries, 'idle')], [...waiting.values()].flat());
    // What belongs to no worker may be any test's, so no test's own code shares that time.
    const everyones = new intervals/* IntervalIndex */._K([...(waiting.get(undefined) ?? []), ...idle]);
    const testing = workers.flatMap((worker) => {
        const own = (spans.get(worker) ?? []).filter(({ cause }) => cause === 'tests');
        return causes_resolve([own], [...(waiting.get(worker) ?? []), ...own.flatMap((span) => (0,intervals/* clip */.$Q)(span, everyones))]);
    });
    const explained = [[...waiting.values()].flat(), idle, testing].flat();
    const running = (0,intervals/* toIntervals */.UC)(patterns.run?.runner_periods ?? []).map((period) => ({
        ...period,
        cause: 'runner',
    }));
    const collecting = [...spans.values()].flat().filter(({ cause }) => cause === 'runner');
    const hasTests = testing.length + collecting.length > 0;
    const rest = causes_resolve([collecting, hasTests ? running : [], [{ start: 0, end: elapsed, cause: 'other' }]], explained);
    const claims = explained
        .concat(rest)
        .map((claim) => ({ ...claim, end: Math.min(claim.end, elapsed) }))
        .filter(intervals/* intervalLength */.sp);
    const share = shareOut(claims);
    const pieces = claims.map((claim) => Object.assign(claim, { seconds: share(claim) }));
    return { pieces, totals: addUp(pieces) };
}

// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(16533);
;// CONCATENATED MODULE: ./build/js/analysis/replay/cuts.js
// Which of the time that a fix takes away is really free. A worker that waits for two things needs both to go.




function listParts(entry) {
    const wholes = new Map(entry.activities.flatMap((one) => (one.id === undefined ? [] : [[one.id, one]])));
    const trace = (part, depth = 0) => {
        const whole = depth < 2 ? wholes.get(part.parent ?? NaN) : undefined;
        return [part, ...(whole ? trace(whole, depth + 1) : [])];
    };
    return entry.activities
        .filter(({ id, parent, start_s }) => id === undefined && parent !== undefined && start_s !== undefined)
        .map((part) => ({ ...(0,intervals/* toInterval */.ZQ)(part), entry, lineage: trace(part), containers: [] }));
}
/** A call that has parts, or that compose makes, waits for nothing but its parts and its containers. */
function listWaits(patterns, entries, lives) {
    const own = entries
        .flatMap((entry) => patterns.sequences.of(entry))
        .filter((placed) => isOrdered(placed) && !placed.activity.stream && placed.activity.id === undefined)
        .filter((placed) => !isCall(placed) || !(0,operations/* isCompose */.NJ)(placed.activity.operation) || lives.length === 0)
        .map((placed) => ({
        ...placed,
        lineage: [placed.activity],
        containers: isCall(placed) ? patterns.findContainers(placed) : [],
    }));
    const ofContainers = lives.flatMap(({ container, creator, startup, foreground }) => [startup ?? [], foreground ?? [], (0,intervals/* toIntervals */.UC)(container.stops)]
        .flat()
        .flatMap((time) => (creator ? { ...time, entry: creator.entry, lineage: [], containers: [container] } : [])));
    return [own, ofContainers, entries.flatMap(listParts)].flat();
}
function removes({ activity, containers = [], entry }, wait) {
    if (activity && wait.lineage.includes(activity))
        return true;
    if (containers.length > 0) {
        const isUnaimed = wait.containers.length === 0 && wait.lineage.length === 1;
        return isUnaimed || wait.containers.some((container) => containers.includes(container));
    }
    // The wait for a container is made of calls and sleeps, so it shrinks with them.
    return activity ? wait.lineage.length === 0 && activity.parent === undefined : entry === wait.entry;
}
/** Returns what gives each worker's free time. */
function makeFreeTimeFinder(patterns, lives) {
    const entries = (0,collections/* groupBy */.$z)(patterns.sequences.entries, ({ worker }) => worker);
    const made = (0,collections/* groupBy */.$z)(lives, ({ creator }) => creator?.entry.worker);
    const waitsOf = (0,collections/* memoize */.Bj)((worker) => new intervals/* IntervalIndex */._K(listWaits(patterns, entries.get(worker) ?? [], made.get(worker) ?? [])));
    return (all) => {
        const byWorker = [...(0,collections/* groupBy */.$z)(all, ({ entry }) => entry.worker)].map(([worker, cuts]) => {
            const index = new intervals/* IntervalIndex */._K(cuts);
            const met = new Set(cuts.flatMap((cut) => waitsOf(worker).overlapping(cut)));
            const left = [...met].flatMap((wait) => (0,intervals/* subtract */.Re)([wait], index.overlapping(wait).filter((cut) => removes(cut, wait))));
            return [worker, (0,intervals/* subtract */.Re)(cuts, left)];
        });
        return new Map(byWorker);
    };
}

// EXTERNAL MODULE: ./build/js/runners/index.js
var js_runners = __webpack_require__(33926);
;// CONCATENATED MODULE: ./build/js/analysis/replay/jobs.js
// The pieces of work that a runner hands to its workers.




/** A runner hands out whole files, unless one is seen on two workers. pytest without xdist hands out nothing. */
function makeJobNamer(tests, byTest) {
    const firstAttempts = tests.filter(({ attempt = 1 }) => attempt === 1);
    const splitsFiles = [...(0,collections/* groupBy */.$z)(firstAttempts, model_profile/* findTestFile */.MT).values()].some((same) => same.some(({ worker }) => worker !== same[0].worker));
    return (test) => {
        if (byTest)
            return test;
        const isAlone = (0,js_runners/* findRunnerOf */.r1)(test)?.workerName?.test(test.worker ?? '') === false;
        if (isAlone && test.process !== undefined)
            return test.process;
        return splitsFiles ? test : ((0,model_profile/* findTestFile */.MT)(test) ?? test);
    };
}
/** With `byTest`, each test is a job. A shared set-up goes with the test after it, and a teardown with the one before. */
function listJobs(entries, byTest) {
    const nameJob = makeJobNamer(entries.filter(({ role }) => role === 'test'), byTest);
    return [...(0,collections/* groupBy */.$z)(entries, ({ worker }) => worker)].flatMap(([worker, own]) => {
        const spans = own.flatMap((entry) => (entry.spans ?? []).map((span) => ({ ...(0,intervals/* toInterval */.ZQ)(span), span, entry })));
        const jobs = [];
        let [name, setUpSince] = [undefined, undefined];
        for (const { start, end, span, entry } of spans.sort((a, b) => a.start - b.start)) {
            let job = jobs.at(-1);
            const isTest = entry.role === 'test';
            if (!isTest && (!job || span.phase !== 'teardown')) {
                setUpSince ??= start;
                continue;
            }
            if (!job || (isTest && start >= job.end && nameJob(entry) !== name)) {
                job = { start: Math.max(setUpSince ?? start, job?.end ?? 0), end, worker, isPooled: false };
                jobs.push(job);
            }
            job.end = Math.max(job.end, end);
            job.isPooled ||= entry.measured.call === 'concurrent';
            [name, setUpSince] = [isTest ? nameJob(entry) : name, undefined];
        }
        return jobs;
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/replay/index.js
// Plays the run again without some of its time, on the same workers, to see what the clock would gain.




function listStages(jobs) {
    const stages = [];
    for (const job of jobs.toSorted((a, b) => a.start - b.start)) {
        const stage = stages.at(-1);
        if (!stage || job.start >= stage.end)
            stages.push({ start: job.start, end: job.end, jobs: [job], isSerial: true });
        else
            Object.assign(stage, { end: Math.max(stage.end, job.end), isSerial: false }).jobs.push(job);
    }
    return stages;
}
/** Each job goes to the worker that is free first, and takes with it the pause that came before it. */
function findEnd({ jobs }, findSaved) {
    const lastEnds = new Map();
    const freeAt = [];
    for (const job of jobs) {
        const lastEnd = lastEnds.get(job.worker);
        const time = { start: lastEnd ?? job.start, end: job.end };
        const slot = lastEnd === undefined ? freeAt.push(job.start) - 1 : freeAt.indexOf(Math.min(...freeAt));
        freeAt[slot] = (freeAt[slot] ?? 0) + time.end - time.start - findSaved(job, time);
        lastEnds.set(job.worker, job.end);
    }
    return Math.max(...freeAt);
}
class Replay {
    findFreeTime;
    stages;
    /** A runner may hand out its jobs less well than the replay does, and no fix gets the credit for that. */
    usualEnd = (0,collections/* memoize */.Bj)((stage) => findEnd(stage, () => 0));
    constructor(patterns, lives) {
        this.findFreeTime = makeFreeTimeFinder(patterns, lives);
        this.stages = (0,collections/* memoize */.Bj)((byTest) => new intervals/* IntervalIndex */._K(listStages(listJobs(patterns.sequences.entries, byTest))));
    }
    /** With `spreadsTests`, the fix also lets any worker take any test. */
    gain(cuts, spreadsTests = false) {
        const free = this.findFreeTime(cuts);
        const indexes = new Map([...free].map(([worker, times]) => [worker, new intervals/* IntervalIndex */._K(times)]));
        const all = (0,intervals/* union */.KC)([...free.values()].flat());
        const touched = spreadsTests ? [{ start: 0, end: Infinity }] : all;
        const stages = [...new Set(touched.flatMap((time) => this.stages(spreadsTests).overlapping(time)))];
        const inStages = (0,collections/* sumBy */.xu)(stages, (stage) => {
            const end = findEnd(stage, ({ worker, isPooled }, time) => {
                const own = [indexes.get(worker), isPooled || stage.isSerial ? indexes.get(undefined) : undefined];
                return (0,intervals/* busyTime */.Vk)(own.flatMap((index) => (index ? (0,intervals/* clip */.$Q)(time, index) : [])));
            });
            return Math.max(0, (spreadsTests ? stage.end : this.usualEnd(stage)) - end);
        });
        return inStages + (0,intervals/* busyTime */.Vk)((0,intervals/* subtract */.Re)(all, stages));
    }
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/arithmetic.js
// The sentences that lead from a finding's evidence to its figure.


/** A gain within this share of the time that is taken away needs no word of its own. */
const SAME = 0.02;
function isOffCriticalPath(gain, seconds) {
    return gain < Math.max(0.05, seconds * SAME);
}
function describeTerms([first, ...others], total, isBound) {
    const opening = `The fix takes away ${isBound ? 'up to ' : ''}`;
    const each = `${(0,model_text/* formatNumber */.ZV)(first.times)} × ${(0,model_text/* formatDuration */.a3)(first.apart / first.times)} = `;
    const net = first.apart > first.seconds * (1 + SAME) ? `, or ${(0,model_text/* formatDuration */.a3)(first.seconds)} as they overlap` : '';
    const here = `${opening}${first.times > 1 ? each : ''}${(0,model_text/* formatDuration */.a3)(first.apart)}${net}`;
    if (others.length === 0)
        return `${here}.`;
    const rest = (0,collections/* sumBy */.xu)(others, ({ seconds }) => seconds);
    const overlap = first.seconds + rest > total * (1 + SAME) ? ', as they overlap' : '';
    const elsewhere = `${(0,model_text/* formatDuration */.a3)(rest)} in ${(0,model_text/* pluralize */.td)(others.length, 'other case')}`;
    return `${here} here and ${elsewhere}: ${(0,model_text/* formatDuration */.a3)(total)} in all${overlap}.`;
}
function describeGain(gain, total, workers) {
    if (isOffCriticalPath(gain, total))
        return ' It is off the critical path: other work takes longer, so the clock gains 0 s.';
    if (Math.abs(total - gain) <= total * SAME)
        return '';
    const why = workers > 1 ? `With ${workers} workers side by side` : 'As other work goes on meanwhile';
    return ` ${why}, the clock gains ${(0,model_text/* formatDuration */.a3)(gain)}.`;
}
function describeArithmetic(terms, { total, gain, workers, isBound }) {
    return describeTerms(terms, total, isBound) + (gain === undefined ? '' : describeGain(gain, total, workers));
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/claimed-time.js
// The seconds that findings have taken, so that none is promised twice.


class ClaimedTime {
    taken = new Map();
    unclaimedSeconds(stretches) {
        return (0,collections/* sumBy */.xu)((0,collections/* groupBy */.$z)(stretches, ({ entry }) => entry), ([entry, own]) => {
            const taken = this.taken.get(entry);
            const index = taken && (taken.index ??= new intervals/* IntervalIndex */._K((0,intervals/* union */.KC)(taken.intervals)));
            return (0,collections/* sumBy */.xu)((0,intervals/* union */.KC)(own), (wanted) => {
                const overlap = ({ start, end }) => Math.min(end, wanted.end) - Math.max(start, wanted.start);
                return wanted.end - wanted.start - (0,collections/* sumBy */.xu)(index?.overlapping(wanted) ?? [], overlap);
            });
        });
    }
    claim(stretches) {
        for (const [entry, own] of (0,collections/* groupBy */.$z)(stretches, (stretch) => stretch.entry)) {
            this.taken.set(entry, { intervals: (this.taken.get(entry)?.intervals ?? []).concat(own) });
        }
    }
}
/** Summed over entries. Stretches that overlap within one entry count once. */
function sumStretches(stretches) {
    return new ClaimedTime().unclaimedSeconds(stretches);
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./build/js/model/fields.js
var fields = __webpack_require__(93999);
;// CONCATENATED MODULE: ./build/js/model/finding.js
// A finding as it is published, and the lines that leave findings out.


const RULE_NAMES = [
    'retries',
    'unused-service',
    'unused-pull',
    'stop-timeout',
    'slow-stop',
    'repeated-build',
    'cache-miss',
    'large-context',
    'slow-build-step',
    'hung-call',
    'repeated-boot',
    'health-interval',
    'slow-poll',
    'fixed-sleep',
    'idle-wait',
    'repeated-call',
    'straggler',
    'large-cost',
    'emulation',
    'leaked-container',
];
const RELATIONS = ['helper', 'test', 'service', 'step', 'call', 'same'];
const findingSchema = dist/* object */.Ikc({
    rule: (0,fields/* described */.WY)(dist/* string */.YjP(), 'Its name in docs/findings.md, such as repeated-boot'),
    title: dist/* string */.YjP(),
    elapsed_saving_s: (0,fields/* optional */.lq)(dist/* nullable */.mee(dist/* number */.aig()), 'What the clock would gain from this fix alone. Null if it is not sized, or if the run has no clock'),
    saving_s: (0,fields/* described */.WY)(dist/* nullable */.mee(dist/* number */.aig()), 'Each second goes to one finding only. Null if it cannot be sized'),
    saving_kind: dist/* picklist */.KIO(['estimate', 'upper_bound', 'not_sized']),
    time: (0,fields/* described */.WY)(dist/* picklist */.KIO(['summed', 'elapsed']), 'Of `saving_s`: summed ones add up; an elapsed one stands apart'),
    location: (0,fields/* described */.WY)(dist/* nullable */.mee(dist/* string */.YjP()), 'path:line, or a path'),
    related: (0,fields/* optional */.lq)(dist/* array */.YOg(dist/* object */.Ikc({ role: dist/* picklist */.KIO(RELATIONS), location: dist/* string */.YjP() })), "The helper's, the test's, the service's, the build step's or the call's line, and the other places that take the `same` fix"),
    tests: (0,fields/* optional */.lq)(dist/* array */.YOg(dist/* string */.YjP()), 'The names of the tests concerned'),
    evidence: dist/* string */.YjP(),
    fix: dist/* string */.YjP(),
});
/** Reads `RULE` or `RULE PATH-GLOB`. The rule is undefined if there is none of that name. */
function parseIgnoreLine(line) {
    const [, name = '', glob] = /^(\S*)(?:\s+(?:\.\/)?(.+))?$/s.exec(line) ?? [];
    return { rule: RULE_NAMES.find((rule) => rule === name.toLowerCase()), glob };
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/ignore.js
// Leaves out what a team has said is by design.



/** A glob matches a proposal's place, its helper's or its service's, or else the files of all its tests. */
function makeIgnorer(lines) {
    const entries = lines.map(parseIgnoreLine).map(({ rule, glob }) => {
        const folder = glob?.replace(/\/+$/, '');
        return { rule, isMatch: folder ? picomatch([folder, `${folder}/**`], { dot: true }) : undefined };
    });
    return ({ rule, location, related, cuts }) => entries.some(({ rule: wanted, isMatch }) => {
        if (wanted !== rule || !isMatch)
            return wanted === rule;
        // One test's line does not speak for the other tests that use the same helper.
        const places = [location, ...related.flatMap((line) => (line.role === 'test' ? [] : line.location))];
        const files = cuts.map(({ entry, activity }) => [(0,model_profile/* findTestFile */.MT)(entry), activity?.origin?.path]);
        const matches = (path) => path !== undefined && isMatch(path);
        return (places.some((place) => matches(place?.path)) || (files.length > 0 && files.every((own) => own.some(matches))));
    });
}

// EXTERNAL MODULE: ./build/js/docker/image.js
var docker_image = __webpack_require__(49118);
;// CONCATENATED MODULE: ./build/js/analysis/images.js
// The builds and pulls of a run, and what each image or service cost.




function byStart(a, b) {
    return (a.start_s ?? 0) - (b.start_s ?? 0);
}
function listPulls(entries) {
    return entries.flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'pull')).sort(byStart);
}
function listBuilds(entries) {
    const builds = entries.flatMap((entry) => {
        const steps = (0,collections/* groupBy */.$z)((0,model_profile/* listActivities */.s3)(entry, 'build-step').sort(byStart), ({ parent }) => parent);
        return (0,model_profile/* listActivities */.s3)(entry, 'build').map((build) => ({
            entry,
            build,
            steps: (build.id === undefined ? undefined : steps.get(build.id)) ?? [],
        }));
    });
    return builds.sort((a, b) => byStart(a.build, b.build));
}
/** A pull or a build goes to the first row that uses its image, or gets a row of its own. */
function groupByImage(lives, entries) {
    const started = lives.filter(({ container }) => container.started_s !== undefined);
    const byTitle = (0,collections/* groupBy */.$z)(started, ({ title }) => title);
    const users = (0,collections/* groupBy */.$z)(started, ({ container }) => (0,docker_image/* normaliseImage */.W)(container.image));
    const findTitle = (image = '') => users.get((0,docker_image/* normaliseImage */.W)(image))?.[0].title ?? image;
    const pulls = (0,collections/* groupBy */.$z)(listPulls(entries), ({ image }) => findTitle(image));
    const builds = (0,collections/* groupBy */.$z)(listBuilds(entries).map(({ build }) => build), ({ image, service }) => service ?? findTitle(image));
    const ifAny = (values, combine) => values.length > 0 ? combine(values) : undefined;
    const sum = (values) => (0,collections/* sumBy */.xu)(values, Number);
    const lengths = (all = []) => all.map(({ duration_s }) => duration_s);
    return (0,collections/* unique */.Am)([...byTitle.keys(), ...pulls.keys(), ...builds.keys()])
        .filter(Boolean)
        .map((title) => {
        const own = byTitle.get(title) ?? [];
        return {
            title,
            images: (0,collections/* unique */.Am)(own.map(({ container }) => container.image)),
            starts: own.length,
            pull: ifAny(lengths(pulls.get(title)), sum),
            build: ifAny(lengths(builds.get(title)), sum),
            ready: ifAny(own.flatMap(({ ready, container }) => ready?.seconds ?? container.entrypoint_s ?? []), collections/* median */.JZ),
            stop: ifAny(own.flatMap(({ shutdown }) => (shutdown.length > 0 ? (0,intervals/* busyTime */.Vk)(shutdown) : [])), collections/* median */.JZ),
            cpu: ifAny(own.flatMap(({ container }) => container.cpu_s ?? []), sum),
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/places.js
// The lines that a finding points at.




/** The first that is known is the location, and the others are related to it. */
function choosePlace(...lines) {
    const known = lines.flatMap(([role, location]) => (location ? { role, location } : []));
    const [first, ...related] = [...(0,collections/* groupBy */.$z)(known, ({ location }) => (0,model_location/* formatLocation */.j$)(location)).values()].map(([one]) => one);
    return { location: first?.location, related };
}
/** One of those at the line that accounts for the most time. */
function findMain(all) {
    const groups = (0,collections/* groupBy */.$z)(all, (placed) => (0,model_location/* formatLocation */.j$)(findLocation(placed))).values();
    return (0,collections/* largest */.nQ)(groups, 1, (here) => (0,collections/* sumBy */.xu)(here, intervals/* intervalLength */.sp))[0]?.[0];
}
/** The line in the test or fixture, and beside it the helper's. */
function atTest(all) {
    const main = findMain(all);
    return choosePlace(['test', main && findLocation(main)], ['helper', main?.activity.caller]);
}
/** The line that made the call or the sleep, and beside it the test's. */
function atCaller(all) {
    const main = findMain(all);
    return choosePlace(['helper', main?.activity.caller], ['test', main && findLocation(main)]);
}
/** For a fix in how a container is set up: its service's line, if that is in the repository, or else its call's. */
function atService({ container, creator }, calls = creator ? [creator] : []) {
    const { location = container.location ?? (0,model_location/* parseLocation */.zS)(creator?.entry.file), related } = atTest(calls);
    return choosePlace(['service', container.service_location], ['call', location], ['helper', related[0]?.location]);
}
/** Adds the line of a container's compose service. */
function withService({ location, related }, life) {
    const line = life?.container.service_location;
    return { location, related: line ? [...related, { role: 'service', location: line }] : related };
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/unused-service.js
// Compose services that were built or started, and that nothing then used.









/** These look at every service when they name none. */
const LOOKS_AT_ALL = /^compose (?:logs|top|events|wait|stats|push|images)$/;
function namesService({ activity }, service) {
    return activity.argv.split(/[ =:]/).includes(service);
}
/** It ran, sent nothing and shared no files up to its shutdown, and no call but that shutdown was about it. */
function wasLeftAlone({ container, calls, foreground }, end) {
    const { started_s = 0, running_s, silent_s, exited } = container;
    const isEnding = ({ activity }) => (0,operations/* does */.YL)(activity.operation, 'stops', 'kills', 'removes') && !(0,operations/* does */.YL)(activity.operation, 'starts');
    const ended = container.stops[0]?.start_s ?? (running_s === undefined ? end : started_s + running_s);
    return (silent_s !== undefined && started_s + silent_s >= ended - 0.3 && !exited && !foreground && calls.every(isEnding));
}
/** The builds and pulls of each service, and the calls that made them. */
function listImageWork(calls, service, images) {
    const isOwn = (part) => part.kind === 'build'
        ? part.service === service
        : part.kind === 'pull' && images.includes((0,docker_image/* normaliseImage */.W)(part.image));
    return calls.flatMap((call) => call.entry.activities.flatMap((part) => part.parent !== undefined && part.parent === call.activity.id && isOwn(part)
        ? { ...(0,intervals/* toInterval */.ZQ)(part), entry: call.entry, activity: part, call }
        : []));
}
function unusedService({ patterns, lives, elapsed = 0, smallest }) {
    const { sequences, run } = patterns;
    const services = (0,collections/* groupBy */.$z)(lives.filter(({ container }) => container.service !== undefined), ({ title }) => title);
    // A suite that stopped early had no chance to use its services.
    if (services.size === 0 || run?.exit_code !== 0 || run.unexplained_containers)
        return [];
    const calls = sequences.select(isCall);
    const composing = calls.filter(({ activity }) => (0,operations/* isCompose */.NJ)(activity.operation));
    const makers = composing.filter(({ activity }) => (0,operations/* does */.YL)(activity.operation, 'creates', 'builds', 'pulls'));
    const uses = composing.filter(({ activity: { operation } }) => operation === 'compose run' || !(0,operations/* does */.YL)(operation, 'creates', 'builds', 'pulls', 'removes'));
    const built = sequences.entries.flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'build'));
    const all = (0,collections/* unique */.Am)([...services.keys(), ...built.flatMap(({ service }) => service ?? [])]);
    if (uses.some((call) => LOOKS_AT_ALL.test(call.activity.operation) && !all.some((name) => namesService(call, name))))
        return [];
    const steps = sequences.entries.flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'build-step'));
    const isUsed = (service) => {
        const images = built.flatMap((build) => build.service === service ? (build.image?.replace(/:latest$/, '') ?? []) : []);
        const mentions = (text) => images.some((image) => text.includes(image));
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
    const unused = all.filter((service) => !needed.has(service));
    // Where no service is used, the suite is there to see that they all come up.
    if (![...services.keys()].some((service) => !unused.includes(service)))
        return [];
    const othersImages = new Set(lives.flatMap(({ title, container }) => (unused.includes(title) ? [] : (0,docker_image/* normaliseImage */.W)(container.image))));
    return unused.flatMap((service) => {
        const own = services.get(service) ?? [];
        const images = own
            .map(({ container }) => (0,docker_image/* normaliseImage */.W)(container.image))
            .filter((image) => !othersImages.has(image));
        const work = listImageWork(makers, service, images);
        const cutLives = (select) => own.flatMap((life) => select(life).flatMap((time) => life.creator ? { ...time, entry: life.creator.entry, containers: [life.container] } : []));
        const cuts = [...work, ...cutLives(({ startup }) => (startup ? [startup] : []))];
        // A slow stop alone is better mended as that.
        if (sumStretches(cuts) < smallest / 2)
            return [];
        const wasBuilt = work.some(({ activity }) => activity.kind === 'build');
        return {
            rule: 'unused-service',
            title: (names, count) => `Leave out the ${count > 1 ? 'services' : 'service'} ${names}, which no test uses`,
            subject: service,
            ...withService(atTest([...work.map(({ call }) => call), ...own.flatMap(({ creator }) => creator ?? [])]), own[0]),
            evidence: own.length === 0
                ? `${(0,model_text/* quote */.hD)(service)} was built, but this run made no container from it and no call named it.`
                : `${(0,model_text/* quote */.hD)(service)} was ${wasBuilt ? 'built and ' : ''}started, but no call named it, it sent no network packet, and it had no files in common with anything else.`,
            fix: 'Name only the services that the tests need when you run compose, or put the others under `profiles:`.',
            cuts: [...cuts, ...cutLives(({ container }) => (0,intervals/* toIntervals */.UC)(container.stops))],
            size: { kind: 'estimate', times: Math.max(1, own.length) },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/build-steps.js
// What takes the time inside builds: steps that miss the cache again, a large context, and steps that are just slow.








/** The share of the run from which a step is named. */
const LARGE_SHARE = 0.1;
const LARGE_CONTEXT_BYTES = 20 * 1024 * 1024;
const COPIES_ALL = /^(?:COPY|ADD)(?: --(?!from)\S+)* \.\/? /;
/** These need the whole source, so no order of steps would keep them cached. */
const READS_SOURCE = /(?<![\w-])(?:build|compile|publish|assemble|tests?|lint)(?![\w.-])|(?:^RUN|&&|;|-m|run|npx|exec) (?:pytest|jest|vitest|rspec|tox|eslint|webpack)\b|\b(?:mvnw?|gradlew?|c?make|tsc|chown|chmod|cp|collectstatic|setup\.py)\b|install (?:-\S+ )*(?:--path )?\.(?:[ /[]|$)/;
const SKIPS_CACHE = /--no-cache(?: |$)|nocache=(?:1|true)/i;
function stepKey({ name, caller }) {
    return `${(0,model_location/* formatLocation */.j$)(caller) ?? ''} ${name}`;
}
function listRun(of) {
    return of.steps.flatMap((activity) => activity.cached ? [] : { ...(0,intervals/* toInterval */.ZQ)(activity), entry: of.entry, activity, of });
}
function place({ activity, of }) {
    return choosePlace(['service', activity.caller], ['call', of.build.origin ?? of.build.caller]);
}
/** The nearest copy of the whole context that the step builds on, in its own stage. */
function findCopyBefore({ activity, of }) {
    const { line = 0, path } = activity.caller ?? {};
    const above = of.steps.filter(({ caller }) => caller?.path === path && (caller?.line ?? line) < line);
    const stageStart = (0,collections/* maxBy */.Sk)(above, ({ name, caller }) => (name.startsWith('FROM ') ? (caller?.line ?? 0) : 0));
    const copy = above.findLast(({ name, caller }) => COPIES_ALL.test(name) && (caller?.line ?? 0) > stageStart);
    return READS_SOURCE.test(activity.name) ? undefined : listRun(of).find((cut) => cut.activity === copy);
}
function describeContext({ build: { context_bytes = 0 } }) {
    return context_bytes < LARGE_CONTEXT_BYTES ? '' : ` Its context was ${(0,model_text/* formatMebibytes */._C)(context_bytes)}.`;
}
function isWarm({ steps }) {
    return steps.some(({ cached, name }) => cached && !name.startsWith('FROM '));
}
/** No order of steps helps a build that is told to skip the cache, or that comes after the cache may have been emptied. */
function makeCacheCheck({ patterns }) {
    const calls = patterns.sequences.select(isCall);
    const emptying = calls.filter(({ activity }) => /^rmi$|^(?:build|image|system)\w* prune$/.test(activity.operation));
    const emptiedAt = (0,collections/* largest */.nQ)(emptying, 1, ({ end }) => -end)[0]?.end;
    const skipping = calls.filter(({ activity }) => activity.id !== undefined && SKIPS_CACHE.test(activity.argv));
    return ({ entry, build: { parent, start_s = 0 } }) => start_s < (emptiedAt ?? Infinity) && !skipping.some((call) => call.entry === entry && call.activity.id === parent);
}
/** A step ran although it could have been cached: the run had done it before, or the steps before the copy were. */
function cacheMiss(runs, hadCache) {
    const [first, ...again] = runs;
    const copy = findCopyBefore(again[0] ?? first);
    const cuts = runs.filter(({ of, start }) => isWarm(of) || (start >= first.end && hadCache(of)));
    if (!copy || cuts.length === 0)
        return undefined;
    const { location } = place(copy);
    return {
        rule: 'cache-miss',
        title: () => 'Copy the source after the install, so that the install stays cached',
        ...choosePlace(['service', location], ['step', first.activity.caller], ['call', place(first).related[0]?.location]),
        evidence: `${(0,model_text/* quote */.hD)(copy.activity.name)} missed the cache, so ${(0,model_text/* quote */.hD)(first.activity.name)} ran ${again.length > 0 ? `in each of ${(0,model_text/* pluralize */.td)(runs.length, 'build')}` : 'again'}.${describeContext(first.of)}`,
        fix: 'Before that step, copy only the files that it reads, such as the lock file, and copy the rest after it. List logs and other files that change in `.dockerignore`.',
        cuts,
        size: { kind: 'estimate', times: cuts.length },
    };
}
function slowStep(runs) {
    const [first] = runs;
    const { name } = first.activity;
    const copy = findCopyBefore(first);
    const each = (0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(runs, intervals/* intervalLength */.sp) / runs.length);
    const order = copy ? ` It comes after ${(0,model_text/* quote */.hD)(copy.activity.name)}, so a change to any file makes it run again.` : '';
    const context = describeContext(first.of);
    return {
        rule: 'slow-build-step',
        title: (images) => `Do not run the slowest build steps${images && ` of ${images}`} in every job`,
        subject: first.of.build.service ?? first.of.build.image,
        ...place(first),
        evidence: `${(0,model_text/* quote */.hD)(name)} was not cached, and took ${each}${runs.length > 1 ? ` in each of ${(0,model_text/* pluralize */.td)(runs.length, 'build')}` : ''}.${order}${context}`,
        fix: [
            'Take what it makes from a release or a prebuilt base image, or keep the build cache between jobs (`--cache-from` and `--cache-to`).',
            copy && 'For the cache to hold, copy the source after this step.',
            context && 'A `.dockerignore` keeps the context small.',
        ]
            .filter(Boolean)
            .join(' '),
        cuts: runs,
        size: { kind: 'upper_bound', times: runs.length },
    };
}
function largeContext(same) {
    const cuts = same
        .flatMap(listRun)
        .filter(({ activity: { name } }) => name === 'load build context' || COPIES_ALL.test(name));
    const [main] = (0,collections/* largest */.nQ)(cuts, 1, ({ activity }) => Number(activity.caller !== undefined));
    if (!main)
        return [];
    const { service, image, context_bytes = 0 } = same[0].build;
    return [
        {
            rule: 'large-context',
            title: (images) => `Send less to the builder${images && ` for ${images}`}`,
            subject: service ?? image,
            ...place(main),
            evidence: `${(0,model_text/* formatMebibytes */._C)(context_bytes)} of context was sent and copied${same.length > 1 ? `, ${(0,model_text/* pluralize */.td)(same.length, 'time')}` : ''}.`,
            fix: 'List what the image does not need in `.dockerignore`, such as `.git`, `node_modules` and build output.',
            cuts,
            size: { kind: 'upper_bound', times: same.length },
        },
    ];
}
function buildSteps(input) {
    const all = listBuilds(input.patterns.sequences.entries);
    if (all.length === 0)
        return [];
    const unused = new Set(unusedService(input).flatMap(({ cuts }) => cuts.map(({ activity }) => activity)));
    const builds = all.filter(({ build }) => !unused.has(build) && !build.unfinished);
    const commands = builds.flatMap(listRun).filter(({ activity }) => activity.name.startsWith('RUN '));
    const steps = [...(0,collections/* groupBy */.$z)(commands, ({ activity }) => stepKey(activity)).values()];
    const takes = (runs, share) => (0,collections/* sumBy */.xu)(runs, intervals/* intervalLength */.sp) >= Math.max(input.smallest, (input.elapsed ?? 0) * share);
    // The fix for a build's largest step mends its other slow steps too.
    const slowBuilds = new Set(steps.flatMap((runs) => (takes(runs, LARGE_SHARE) ? runs[0].of : [])));
    const hadCache = makeCacheCheck(input);
    const ofSteps = steps.flatMap((runs) => cacheMiss(runs, hadCache) ?? (slowBuilds.has(runs[0].of) && takes(runs, 0) ? slowStep(runs) : []));
    const large = builds.filter(({ build }) => (build.context_bytes ?? 0) >= LARGE_CONTEXT_BYTES);
    return [
        ...ofSteps,
        ...[...(0,collections/* groupBy */.$z)(large, ({ build }) => build.service ?? build.image).values()].flatMap(largeContext),
    ];
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/emulation.js



/** What an engine usually runs without an emulator, beside its own architecture. */
const ALSO_NATIVE = new Map([
    ['amd64', '386'],
    ['arm64', 'arm'],
]);
function emulation({ patterns, lives }) {
    const engine = patterns.run?.engine_arch;
    if (engine === undefined)
        return [];
    const foreign = lives.filter(({ container: { architecture = engine } }) => architecture !== engine && architecture !== ALSO_NATIVE.get(engine));
    return [...(0,collections/* groupBy */.$z)(foreign, ({ container }) => container.image)].map(([image, same]) => ({
        rule: 'emulation',
        title: (images) => `Use an image of ${images} that is built for ${(0,model_text/* quote */.hD)(engine)}`,
        subject: image,
        ...atService(same[0]),
        evidence: `${(0,model_text/* pluralize */.td)(same.length, 'container')} came from an image for ${(0,model_text/* quote */.hD)(same[0].container.architecture ?? '')}, which this engine has to emulate.`,
        fix: "Build or pull it for the runner's platform and drop any `--platform`, or run this leg on a runner of the image's architecture.",
        cuts: same.flatMap(({ creator }) => creator ?? []),
        size: { kind: 'not_sized' },
    }));
}

// EXTERNAL MODULE: ./build/js/docker/command.js
var docker_command = __webpack_require__(70402);
;// CONCATENATED MODULE: ./build/js/docker/engine-api.js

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
function parseRequest({ seen_by, argv }) {
    const [method = '', path = '', ...rest] = seen_by?.includes('api') ? argv.split(' ') : [];
    return method ? { method, path, rest: rest.join(' ') } : undefined;
}

;// CONCATENATED MODULE: ./build/js/analysis/patterns/polls.js
// Tells the sleeps of a poll from fixed ones.





/** Equal for repeats of one probe. The three requests of an API exec share theirs. */
function probeKey(call) {
    return `${call.operation} ${call.targets?.[0] ?? ''} ${parseRequest(call)?.rest ?? call.argv}`;
}
function hasLine({ activity }) {
    return activity.caller?.line !== undefined;
}
function askedSeconds({ activity }) {
    return activity.requested_s ?? activity.duration_s;
}
/** A shell's sleep may have no line, and its length then tells it from the others in its script. */
function sleepSiteKey(sleep) {
    const caller = (0,model_location/* formatLocation */.j$)(sleep.activity.caller) ?? '';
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
        if (isCall(placed) && !placed.activity.stream)
            calls.push(placed);
        if (!isSleep(placed))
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
    return (0,operations/* does */.YL)(activity.operation, 'stops', 'kills') && !(0,model_kinds/* hasFailed */.WN)(activity);
}
/** Of calls that lead away from a sleep, those that may be its probe's. One beyond a stop asks about another start. */
function keepNear(calls) {
    const near = calls.slice(0, CALLS_IN_A_PROBE);
    const stop = near.findIndex(endsContainer);
    return stop < 0 ? near : near.slice(0, stop);
}
function findRepeat({ before, after }) {
    const last = before.at(-1);
    const key = last && probeKey(last.activity);
    return keepNear(after).find(({ activity }) => probeKey(activity) === key);
}
/** One sleep is a poll's if the call before it is tried again, and was a failure, a look, or is the same line. */
function retries(pause) {
    const [last, again] = [pause.before.at(-1), findRepeat(pause)];
    if (!last || !again)
        return false;
    return ((0,model_kinds/* hasFailed */.WN)(last.activity) || sameLine(last, again) || (!hasLine(last) && (0,operations/* does */.YL)(last.activity.operation, 'looks')));
}
/** A fixture that is set up again polls again, for another container. One that is waited for is only a probe. */
function startsAnother(calls) {
    const starts = calls.some(({ activity }) => activity.detached === true && !(0,model_kinds/* hasFailed */.WN)(activity));
    return starts && !calls.some(({ activity }) => (0,operations/* does */.YL)(activity.operation, 'waits'));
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
    return [...first, ...pauses.flatMap(({ after }) => keepNear(after))].filter(isProbe);
}
/** A loop that only counts is a poll if it tries a failed call again. Two equal sleeps with no line may be two lines. */
function isPoll(chain) {
    const [{ sleep }] = chain;
    if (sleep.activity.polling)
        return true;
    const triesAgain = (pause) => retries(pause) && pause.before.slice(-1).some(({ activity }) => (0,model_kinds/* hasFailed */.WN)(activity));
    if (sleep.activity.loop === 'counting')
        return chain.some(triesAgain);
    return chain.length > (hasLine(sleep) ? 1 : 2) || chain.some(retries);
}
function findPollsIn(sequence) {
    const chains = [];
    for (const pause of listPauses(sequence)) {
        const chain = chains.at(-1);
        const last = chain?.at(-1);
        if (chain && last && continues(last, pause))
            chain.push(pause);
        else
            chains.push([pause]);
    }
    return chains
        .filter(isPoll)
        .map((chain) => ({ sleeps: chain.map(({ sleep }) => sleep), probes: listProbes(chain) }));
}
function findPolls(sequences) {
    return sequences.entries.flatMap((entry) => findPollsIn(sequences.of(entry).filter(isOrdered)));
}
/** A poll whose first probe we cannot see looks fixed when it sleeps only once, but its line gives it away. */
function findFixedSleeps(sequences, isInPoll) {
    const all = sequences.select(isSleep);
    const isPolling = (sleep) => sleep.activity.polling ?? isInPoll(sleep);
    const pollLines = new Set(all.filter((sleep) => isPolling(sleep) && hasLine(sleep)).map(siteKey));
    return all.filter((sleep) => !isPolling(sleep) && !pollLines.has(siteKey(sleep)));
}
/** No probe ever passed. One that waits for something to go away starts with passes. */
function ranToDeadline({ probes, sleeps }) {
    const answers = probes.filter(({ activity }) => activity.returncode !== null || (0,model_kinds/* hasFailed */.WN)(activity));
    return sleeps.length > 1 && answers.length > 1 && answers.every(({ activity }) => (0,model_kinds/* hasFailed */.WN)(activity));
}
/** From its first probe or sleep to its last. */
function measurePoll({ sleeps, probes }) {
    const end = Math.max(sleeps.at(-1)?.end ?? 0, probes.at(-1)?.end ?? 0);
    return { start: Math.min(sleeps[0].start, probes[0]?.start ?? Infinity), end };
}
/** An exec through the API is three requests, and one try. */
function countTries({ probes }) {
    return probes.filter(({ activity }) => activity.operation !== 'exec' || (parseRequest(activity)?.path.endsWith('/start') ?? true)).length;
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/fixed-sleep.js







const LONG_SLEEP_S = 0.5;
/** A poll in its place ends this much after the container is ready. */
const POLL_LATENESS_S = 0.1;
const LONGEST_GAP_S = 1;
/** The containers that were started just before the sleep, with nothing but looks in between. */
function findJustStarted(sleep, { patterns, findLife }) {
    const { following, from } = patterns.sequences.after(sleep);
    const started = [];
    for (let index = from - 2, reached = sleep.start, placed = following[index]; placed; placed = following[--index]) {
        if (!isCall(placed) || (reached - placed.end > LONGEST_GAP_S && !placed.activity.stream))
            break;
        const { operation, stream } = placed.activity;
        if ((0,operations/* does */.YL)(operation, 'creates', 'starts'))
            started.push(...patterns.findContainers(placed).flatMap((one) => findLife(one) ?? []));
        else if (!(0,operations/* does */.YL)(operation, 'looks') && !stream)
            break;
        reached = placed.start;
    }
    // The time until ready is that of a container's first start.
    return started.filter(({ foreground, container, calls }) => !foreground &&
        !container.stops.some(({ start_s }) => start_s < sleep.start) &&
        calls.every(({ start, activity }) => start > sleep.start || !(0,operations/* does */.YL)(activity.operation, 'execs')));
}
/** A container is not ready before its entrypoint hands over, but that alone does not show that it is. */
function findReady(sleep, input) {
    const signs = findJustStarted(sleep, input).flatMap(({ container, title, ready }) => {
        const { started_s = 0, time_to_healthy_s: healthy = Infinity, time_to_listen_s, entrypoint_s } = container;
        const sure = started_s + healthy <= sleep.end ? healthy : time_to_listen_s;
        const seconds = sure ?? entrypoint_s;
        if (ready?.by === 'poll' && sure === undefined)
            return { title, seconds: ready.seconds, at: sleep.end, isSure: false };
        return seconds === undefined ? [] : { title, seconds, at: started_s + seconds, isSure: sure !== undefined };
    });
    const at = (0,collections/* maxBy */.Sk)(signs, (sign) => sign.at);
    return signs.find((sign) => sign.at === at);
}
function fixedSleep(input) {
    const sleeps = input.patterns.fixedSleeps
        .filter((sleep) => askedSeconds(sleep) >= LONG_SLEEP_S && !sleep.activity.unfinished)
        .map((sleep) => ({ sleep, ready: findReady(sleep, input) }));
    return [...(0,collections/* groupBy */.$z)(sleeps, ({ sleep }) => sleepSiteKey(sleep)).values()].map((here) => {
        const own = here.map(({ sleep }) => sleep);
        const signs = here.flatMap(({ ready }) => ready ?? []);
        const isSure = here.every(({ ready }) => ready?.isSure);
        const name = (0,collections/* unique */.Am)(signs.map(({ title }) => title)).length === 1 ? (0,model_text/* quote */.hD)(signs[0]?.title ?? '') : 'the container';
        const after = (0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(signs.map(({ seconds }) => seconds)));
        const often = own.length > 1 ? `, ${(0,model_text/* pluralize */.td)(own.length, 'time')},` : '';
        const cuts = here
            .map(({ sleep, ready }) => ({
            ...sleep,
            start: Math.max(sleep.start, ready ? ready.at + POLL_LATENESS_S : -Infinity),
        }))
            .filter(intervals/* intervalLength */.sp);
        return {
            rule: 'fixed-sleep',
            title: () => 'Replace a fixed sleep with a poll',
            ...atCaller(own),
            evidence: `It sleeps for ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(own.map(intervals/* intervalLength */.sp)))}${often} ${signs.length === 0
                ? 'without checking whether it still needs to'
                : `after starting ${name}, which ${isSure ? 'was ready' : 'was through its entrypoint'} after ${after}`}.`,
            fix: `Check ${isSure ? 'whether the container answers' : 'for what it is waiting for'} every 0.1 s, with a deadline.`,
            cuts,
            size: { kind: isSure ? 'estimate' : 'upper_bound', times: cuts.length },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/health-interval.js





const LONG_INTERVAL_S = 1.5;
/** With the advised interval, the check passes about this long after the service is ready. */
const LATENESS_S = 0.15;
/** The engine keeps five checks, so a count of five may stand for more. */
const MOST_CHECKS = 4;
const FIX = 'In tests, set a short `interval` (`--health-interval 200ms`) with more retries.';
const FIX_WITH_START_PERIOD = 'Set `start_interval: 200ms` (`--health-start-interval 200ms`). During its `start_period`, `interval` has no effect.';
const WAITS_FOR_HEALTH = new Set(['compose up', 'compose run', 'inspect', 'ps', 'compose ps']);
/** A probe such as an exec or an HTTP request waits for the service itself, whatever its health check says. */
function waitsForHealth(placed, patterns) {
    const call = isSleep(placed) ? patterns.findPoll(placed)?.probes[0] : placed;
    return call !== undefined && isCall(call) && WAITS_FOR_HEALTH.has(call.activity.operation);
}
/** The service became ready between its last two checks: when it began to listen, if that is in there. */
function findLateness(life, patterns) {
    const { container, creator } = life;
    const { started_s = 0, time_to_healthy_s: healthy = 0, time_to_listen_s: listens = -1, health_probes: checks = 0, } = container;
    const interval = healthy / checks;
    if (!creator || checks < 1 || checks > MOST_CHECKS || interval < LONG_INTERVAL_S)
        return [];
    const isSure = listens >= healthy - interval && listens <= healthy;
    const earliest = Math.max(healthy - interval, container.entrypoint_s ?? 0);
    const [start, end] = [started_s + (isSure ? listens + LATENESS_S : earliest), started_s + healthy];
    // A health check that nobody waits for costs nothing.
    const cuts = patterns.sequences
        .during(creator.entry, { start, end })
        .filter((placed) => waitsForHealth(placed, patterns))
        .map(({ entry, ...time }) => ({
        entry,
        start: Math.max(time.start, start),
        end: Math.min(time.end, end),
        containers: [container],
    }))
        .filter(intervals/* intervalLength */.sp);
    return cuts.length > 0 ? { life, cuts, isSure, healthy, listens, interval } : [];
}
function healthInterval({ patterns, lives }) {
    const late = lives.flatMap((life) => findLateness(life, patterns));
    const isSure = late.every((one) => one.isSure);
    const alike = (0,collections/* groupBy */.$z)(late, ({ life }) => `${life.title} ${String(life.container.health_start_period)}`);
    return [...alike.values()].map((same) => {
        const [{ life }] = same;
        const usual = (key) => (0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(same.map((one) => one[key])));
        const check = life.container.health_probes === 1
            ? 'its very first health check'
            : `a health check that runs every ${usual('interval')}`;
        const listened = same.every((one) => one.isSure) ? `, but was listening after ${usual('listens')}` : '';
        return {
            rule: 'health-interval',
            title: (names) => `Check the health of ${names} sooner`,
            subject: life.title,
            ...atService(life),
            evidence: `${same.length > 1 ? `In ${(0,model_text/* pluralize */.td)(same.length, 'start')}, ` : ''}${(0,model_text/* quote */.hD)(life.title)} passed ${check} after ${usual('healthy')}${listened}.`,
            fix: life.container.health_start_period ? FIX_WITH_START_PERIOD : FIX,
            cuts: same.flatMap(({ cuts }) => cuts),
            size: { kind: isSure ? 'estimate' : 'upper_bound', times: same.length },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/hung-call.js








const HUNG = { seconds: 2, timesUsual: 10 };
const IDLE_SHARE = 0.1;
/** An API exec's long request does not show its command, and these operations take as long as their work does. */
function isComparable({ activity }) {
    const { operation, stream, follows, unfinished } = activity;
    const isKnown = (0,operations/* does */.YL)(operation, 'looks') ||
        ((0,operations/* does */.YL)(operation, 'execs') && !parseRequest(activity)) ||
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
function wasStuck(call, repeats, { patterns }) {
    if ((0,operations/* does */.YL)(call.activity.operation, 'looks'))
        return true;
    const [container] = patterns.findContainers(call);
    const isIdle = container?.cpu_s !== undefined && container.cpu_s < (0,intervals/* intervalLength */.sp)(call) * IDLE_SHARE;
    const passed = repeats.filter((other) => !(0,model_kinds/* hasFailed */.WN)(other.activity) && other.entry === call.entry);
    if ((0,model_kinds/* hasFailed */.WN)(call.activity))
        return passed.some(({ start }) => start > call.start);
    const isReady = (container?.started_s ?? 0) + (container?.time_to_listen_s ?? container?.entrypoint_s ?? Infinity) <
        call.end - HUNG.seconds;
    const failedQuickly = repeats.some((other) => (0,model_kinds/* hasFailed */.WN)(other.activity) && other.entry === call.entry && other.start < call.start);
    return (isIdle &&
        (isReady ||
            failedQuickly ||
            passed.some((other) => other.start < call.start && patterns.findContainers(other)[0] === container)));
}
function hungCall(input) {
    const calls = input.patterns.sequences.select(isCall).filter(isOrdered);
    const long = new Set(calls.filter((call) => (0,intervals/* intervalLength */.sp)(call) >= HUNG.seconds).map(({ activity }) => activity.operation));
    const comparable = calls.filter((call) => long.has(call.activity.operation) && isComparable(call));
    return [...(0,collections/* groupBy */.$z)(comparable, repeatKey).values()].flatMap((same) => {
        const quick = same.filter((call) => (0,intervals/* intervalLength */.sp)(call) < HUNG.seconds);
        const usual = (0,collections/* median */.JZ)(quick.map(intervals/* intervalLength */.sp));
        const slow = same.filter((call) => (0,intervals/* intervalLength */.sp)(call) >= Math.max(HUNG.seconds, usual * HUNG.timesUsual));
        const hung = quick.length < slow.length ? [] : slow.filter((call) => wasStuck(call, quick, input));
        if (!hung[0])
            return [];
        const timeout = Math.ceil(usual * 3);
        return {
            rule: 'hung-call',
            title: () => 'Give a call that hangs a timeout',
            ...atCaller(hung),
            evidence: `${(0,model_text/* quote */.hD)(hung[0].activity.argv)} took ${(0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(hung, intervals/* intervalLength */.sp) / hung.length)}${hung.length > 1 ? `, ${(0,model_text/* pluralize */.td)(hung.length, 'time')}` : ''}, and otherwise ${(0,model_text/* formatDuration */.a3)(usual)} (${(0,model_text/* pluralize */.td)(quick.length, 'time')}).`,
            fix: `End it after ${timeout} s, as \`timeout ${timeout}\` does, and try again.`,
            cuts: hung.map((call) => ({ ...call, start: call.start + timeout })),
            size: { kind: 'upper_bound', times: hung.length },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/idle-wait.js







/** A call that ended this long before the wait says nothing about it. */
const idle_wait_LONGEST_GAP_S = 60;
/** Where we cannot see sleeps, time in which nothing worked is most likely one. */
function idleWait({ patterns, causes }) {
    const idle = (causes?.pieces ?? []).flatMap(({ cause, entry, start, end }) => cause === 'idle' && entry && !entry.measured.sleep && end - start >= LONG_SLEEP_S ? { entry, start, end } : []);
    if (idle.length === 0)
        return [];
    const calls = new intervals/* IntervalIndex */._K(patterns.sequences.select(isCall).filter(isOrdered));
    const waits = idle.map((cut) => {
        const earlier = calls.overlapping({ start: cut.start - idle_wait_LONGEST_GAP_S, end: cut.start });
        const before = earlier.find(({ entry }) => entry === cut.entry);
        return { cut, before };
    });
    const alike = (0,collections/* groupBy */.$z)(waits, ({ cut, before }) => JSON.stringify([(0,model_profile/* findTestFile */.MT)(cut.entry), before?.activity.operation]));
    return [...alike.values()].map((same) => {
        const [{ cut, before }] = same;
        const often = same.length > 1 ? `, ${(0,model_text/* pluralize */.td)(same.length, 'time')}` : '';
        const after = before ? `, after ${(0,model_text/* quote */.hD)(before.activity.argv)}` : '';
        return {
            rule: 'idle-wait',
            title: () => 'Shorten a wait in which nothing works',
            location: before ? findLocation(before) : (cut.entry.location ?? (0,model_location/* parseLocation */.zS)(cut.entry.file)),
            related: [],
            evidence: `No process or container was at work for ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(same.map((one) => (0,intervals/* intervalLength */.sp)(one.cut))))}${often}${after}. That is most likely a sleep or a timeout, in a program that we cannot see into.`,
            fix: 'Find the sleep there, and check for what it is waiting for every 0.1 s, with a deadline.',
            cuts: same.map((one) => one.cut),
            size: { kind: 'upper_bound', times: same.length },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/large-cost.js
// Names whatever takes a large part of the run and has no finding, although we cannot say what a change would gain.







const LARGE = { share: 0.2, seconds: 2 };
/** A cost has a finding if findings are about this much of it. */
const COVERED = 1 / 3;
const ADVICE = {
    pull: [
        'Pulling images',
        (image) => `Pulling ${image}`,
        'use a smaller image or a nearer registry, or start the pull in the background at the top of the job',
    ],
    build: [
        'Building images',
        (image) => `Building ${image}`,
        'keep the build cache between jobs, or build once and pull the image here',
    ],
    startup: [
        'Starting containers',
        (name) => `Starting ${name}`,
        'do its set-up when the image is built, keep its data on a `tmpfs`, and start it beside other work',
    ],
    commands: [
        'Running commands',
        (name) => `Running commands in ${name}`,
        'find what the command itself spends its time on, or run several at once',
    ],
    shutdown: [
        'Removing containers',
        (name) => `Removing ${name}`,
        'remove containers together or in the background, or leave them to the end of the job',
    ],
    sleep: ['Sleeping', () => 'Sleeping', 'make what it waits for come sooner, or wait for several things at once'],
    idle: ['Waiting with nothing at work', () => '', 'look for a timeout that runs out, or for a slow network request'],
    tests: ["The tests' own code", () => '', "profile the slowest with the language's own profiler, or use more workers"],
    runner: [
        "The test runner's start-up and collection",
        () => '',
        'cache what it compiles between jobs, import less at the top of test files, and start fewer processes',
    ],
    other: [
        'Work that is neither docker nor a test',
        () => '',
        'look at what the command installs or compiles before its tests, and cache that',
    ],
};
const IDLE_COMMAND = [
    'A command that only waits',
    (name) => `A command that only waits in ${name}`,
    'give it a timeout and try again, or find what it waits for',
];
const large_cost_IDLE_SHARE = 0.1;
const total = (pieces) => (0,collections/* sumBy */.xu)(pieces, ({ seconds }) => seconds);
/** The calls and sleeps of the same worker that take up most of the pieces. */
function findDoers(pieces, { patterns }) {
    const met = pieces.flatMap((piece) => {
        const overlap = ({ start, end }) => Math.min(end, piece.end) - Math.max(start, piece.start);
        const during = piece.entry ? patterns.sequences.during(piece.entry, piece) : [];
        return (0,collections/* largest */.nQ)(during.filter((placed) => !placed.activity.stream && overlap(placed) > 0), 1, overlap);
    });
    return (0,collections/* unique */.Am)(met);
}
function describe(pieces, input) {
    const [{ cause }] = pieces;
    const [main = pieces[0]] = (0,collections/* largest */.nQ)(pieces, 1, ({ seconds }) => seconds);
    const doers = findDoers(pieces, input);
    if (cause === 'startup' && main.life) {
        const starts = (0,collections/* unique */.Am)(pieces.flatMap(({ life }) => life ?? [])).length;
        return { ...atService(main.life), detail: starts > 1 ? ` That is ${(0,model_text/* pluralize */.td)(starts, 'start')}.` : '' };
    }
    const [longest] = (0,collections/* largest */.nQ)(doers, 1, intervals/* intervalLength */.sp);
    if (longest && isCall(longest)) {
        const seconds = (0,intervals/* intervalLength */.sp)(longest);
        const [{ cpu_s = Infinity } = {}] = cause === 'commands' && !main.life?.container.service ? input.patterns.findContainers(longest) : [];
        const isIdle = cpu_s < seconds * large_cost_IDLE_SHARE && seconds > total(pieces) / 2;
        const idle = isIdle
            ? ` Its container used ${(0,model_text/* formatDuration */.a3)(cpu_s)} of CPU in all, so it was waiting and not working.`
            : '';
        const shared = seconds > total(pieces) * 1.1 ? ', part of which is counted for what went on beside it' : '';
        const detail = ` The longest call is ${(0,model_text/* quote */.hD)(longest.activity.argv)}, at ${(0,model_text/* formatDuration */.a3)(seconds)}${shared}.${idle}`;
        return { ...atTest(doers), detail, advice: isIdle ? IDLE_COMMAND : undefined };
    }
    if (longest)
        return { ...atCaller(doers), detail: '' };
    const [own = pieces] = (0,collections/* largest */.nQ)((0,collections/* groupBy */.$z)(pieces, ({ entry }) => entry).values(), 1, total);
    const { entry } = own[0];
    if (!entry || entry.role === 'outside' || entry.role === 'collection')
        return { location: undefined, related: [], detail: '' };
    const detail = ` The most is in ${(0,model_text/* quote */.hD)(entry.name)}: ${(0,model_text/* formatDuration */.a3)(total(own))}.`;
    return { location: entry.location ?? (0,model_location/* parseLocation */.zS)((0,model_profile/* findTestFile */.MT)(entry)), related: [], detail };
}
function largeCost(input, findings) {
    const { causes, elapsed = 0, patterns } = input;
    if (patterns.sequences.entries.length === 0)
        return [];
    const stretches = findings.flatMap(({ saving_s, stretches: own }) => (saving_s === null ? [] : own));
    const advised = new Map([...(0,collections/* groupBy */.$z)(stretches, ({ entry }) => entry.worker)].map(([worker, own]) => [worker, new intervals/* IntervalIndex */._K(own)]));
    const covered = (piece) => (0,intervals/* busyTime */.Vk)((0,intervals/* clip */.$Q)(piece, advised.get(piece.entry?.worker) ?? new intervals/* IntervalIndex */._K([])));
    const isLarge = (pieces) => total(pieces) > Math.max(LARGE.seconds, elapsed * LARGE.share);
    const hasFinding = (pieces) => (0,collections/* sumBy */.xu)(pieces, covered) >= (0,collections/* sumBy */.xu)(pieces, intervals/* intervalLength */.sp) * COVERED;
    const costs = [...(0,collections/* groupBy */.$z)(causes?.pieces ?? [], ({ cause }) => cause).values()].filter(isLarge).flatMap((all) => {
        const open = [...(0,collections/* groupBy */.$z)(all, ({ subject }) => subject).values()].filter((own) => !hasFinding(own));
        const named = open.filter(isLarge).map((pieces) => ({ pieces, subject: pieces[0].subject }));
        const rest = open.flat();
        return named.length > 0 || !isLarge(rest) ? named : [{ pieces: rest, subject: undefined }];
    });
    return costs
        .sort((a, b) => total(b.pieces) - total(a.pieces))
        .map(({ pieces, subject }) => {
        const usual = ADVICE[pieces[0].cause];
        const { detail, advice: [general, about, help] = usual, ...place } = describe(pieces, input);
        return {
            rule: 'large-cost',
            title: (names) => `${names ? about(names) : general} takes a large part of the run`,
            subject,
            ...place,
            evidence: `${subject === undefined ? 'It' : usual[1]((0,model_text/* quote */.hD)(subject))} took ${(0,model_text/* formatDuration */.a3)(total(pieces))}, ${(0,model_text/* formatPercent */.l9)(total(pieces) / elapsed)} of the run.${detail}`,
            fix: `What usually helps: ${help}.`,
            cuts: pieces.flatMap(({ entry, start, end }) => (entry ? { entry, start, end } : [])),
            size: { kind: 'not_sized' },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/leaked-container.js




function leakedContainer({ patterns, lives }) {
    // A suite that was ended from outside had no chance to clean up.
    if (patterns.run?.interrupted || patterns.run?.signal)
        return [];
    const leaked = lives.filter(({ container }) => container.left_running);
    const alike = (0,collections/* groupBy */.$z)(leaked, ({ title, container }) => JSON.stringify([title, container.location]));
    return [...alike.values()].map((same) => {
        const { name, owner } = same[0].container;
        const others = same.length > 1 ? ` and ${(0,model_text/* pluralize */.td)(same.length - 1, 'other')} were` : ' was';
        const creators = same.flatMap(({ creator }) => creator ?? []);
        return {
            rule: 'leaked-container',
            title: (images) => `Remove the ${images} ${leaked.length > 1 ? 'containers that are' : 'container that is'} left running`,
            subject: same[0].title,
            ...withService(atTest(creators), same[0]),
            evidence: `${(0,model_text/* quote */.hD)(name)}, made ${owner === model_profile/* OUTSIDE_ANY_TEST */.Qs ? owner : `by ${(0,model_text/* quote */.hD)(owner)}`},${others} still running when the suite ended.`,
            fix: 'Remove it with `docker rm -f` in a teardown that also runs after a failure. Until then it competes with later tests for CPU and ports.',
            cuts: creators,
            size: { kind: 'not_sized' },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/patterns/starts.js
// The calls that start a container or a compose project, and the later calls that are about each.



/** The engine refused, or the command could not be run. */
const FIRST_DOCKER_ERROR = 125;
/** It starts a container or a whole compose project. */
function isStart(placed) {
    if (!isCall(placed) || !(0,operations/* does */.YL)(placed.activity.operation, 'creates'))
        return false;
    return !(0,operations/* isCompose */.NJ)(placed.activity.operation) || placed.activity.operation === 'compose up';
}
/** The calls that made a container or a compose project, and were waited for. */
function findStarts(sequences) {
    return sequences.callsThat('creates').filter(({ activity }) => {
        const wasRefused = activity.detached ? (0,model_kinds/* hasFailed */.WN)(activity) : (activity.returncode ?? 0) >= FIRST_DOCKER_ERROR;
        return !wasRefused && !activity.stream && !activity.unfinished;
    });
}
/** The latest start of one sort: an entry's own, or else anyone's. */
class LastStart {
    byEntry = new Map();
    set(start) {
        this.byEntry.set(start.entry, start).set(undefined, start);
    }
    find({ entry }) {
        return this.byEntry.get(entry) ?? this.byEntry.get(undefined);
    }
}
/** Gives each call to the start that it is about. Without events, an id is unknown and goes to the last unnamed start. */
function groupUsesByStart(sequence) {
    const uses = new Map();
    const named = new Map();
    const last = { unnamed: new LastStart(), compose: new LastStart() };
    const calls = sequence.filter(isCall);
    // Where calls have no order, the starts are put first.
    for (const call of calls.every(isOrdered)
        ? calls
        : calls.toSorted((a, b) => Number(isStart(b)) - Number(isStart(a)))) {
        const { targets = [], operation } = call.activity;
        if (isStart(call)) {
            uses.set(call, []);
            for (const target of targets)
                named.set(target, call);
            if (operation === 'compose up')
                last.compose.set(call);
            else if (targets.length === 0 && call.activity.detached)
                last.unnamed.set(call);
            continue;
        }
        const fallback = (target) => (/^[0-9a-f]{12}$/.test(target) ? last.unnamed.find(call) : undefined);
        const starts = (0,operations/* isCompose */.NJ)(operation)
            ? [last.compose.find(call)]
            : targets.map((target) => named.get(target) ?? fallback(target));
        for (const start of new Set(starts))
            if (start)
                uses.get(start)?.push(call);
    }
    return uses;
}

;// CONCATENATED MODULE: ./build/js/analysis/patterns/boots.js
// Each start of a container or a compose project, with its wait for readiness and its removal.








/** Clients make these between creating a container and using it. */
const PART_OF_A_START = new Set(['start', 'inspect', 'port', 'compose ps', 'compose port']);
/** After a longer pause than this, the suite has done something of its own. */
const PAUSE_S = 0.25;
function operationOf({ activity }) {
    return activity.operation;
}
function isEnding(call) {
    return (0,operations/* does */.YL)(operationOf(call), 'removes', 'stops', 'kills') && !(0,operations/* does */.YL)(operationOf(call), 'starts');
}
/** A test that stops its container and then does something else, or that stops what `down` would, is testing that. */
function isStopUnderTest(stop, next, patterns) {
    if ((0,operations/* does */.YL)(operationOf(stop), 'removes') || stop.activity.phase === 'teardown')
        return false;
    if (next && (operationOf(next) === 'compose down' || next.entry !== stop.entry))
        return true;
    const following = stop.entry.role === 'test' ? patterns.sequences.of(stop.entry)[stop.index + 1] : undefined;
    const goesOn = following && following.activity.phase === stop.activity.phase && !(isCall(following) && isEnding(following));
    return goesOn === true || (next !== undefined && following === next && next.start - stop.end > PAUSE_S);
}
/** A stop is a removal in a teardown, or where the code that started the container ends with it. */
function findRemoval(uses, start, patterns) {
    if (!isOrdered(start))
        return uses.filter((use) => (0,operations/* does */.YL)(operationOf(use), 'removes'));
    const tail = uses.slice(uses.findLastIndex((use) => !isEnding(use) && use.activity.phase !== 'teardown') + 1);
    const startsAndEndsInOnePlace = tail.every(({ activity }) => activity.phase === start.activity.phase);
    return tail.filter((use, index) => startsAndEndsInOnePlace
        ? !isStopUnderTest(use, tail[index + 1], patterns)
        : use.activity.phase === 'teardown' || (0,operations/* does */.YL)(operationOf(use), 'removes'));
}
function changes(use) {
    const onlyReads = ['GET', 'HEAD'].includes(parseRequest(use.activity)?.method ?? '');
    return (0,operations/* does */.YL)(operationOf(use), 'changes', 'stops', 'kills', 'waits') && !onlyReads;
}
/** The set-up of the fixture that made the call. */
function findSetUp({ entry, activity, start }) {
    return entry.spans?.find((span) => span.fixture !== undefined && span.fixture === activity.fixture && (0,intervals/* contains */.gR)((0,intervals/* toInterval */.ZQ)(span), start));
}
/** A fixture that is set up twice within its own scope has parameters, and each of those wants its own container. */
function nameWideFixture({ name, scope, process: own }, test) {
    const process = test?.process ?? own;
    if (scope === 'session')
        return JSON.stringify([name, process]);
    return scope === 'module' && test ? JSON.stringify([name, process, (0,model_profile/* findTestFile */.MT)(test)]) : undefined;
}
/** In a fixture all up to its end is set-up, also waits that we cannot see. Elsewhere it is the first poll or sleep. */
function readyAt(start, patterns) {
    const sequence = patterns.sequences.of(start.entry);
    const setUp = findSetUp(start);
    const limit = setUp ? (0,intervals/* toInterval */.ZQ)(setUp).end : Infinity;
    const line = (0,model_location/* formatLocation */.j$)(start.activity.origin);
    let ready = start.end;
    let firstWait;
    for (let index = start.index + 1, placed = sequence[index]; placed && placed.start < limit; placed = sequence[++index]) {
        if (isStart(placed))
            return setUp ? placed.start : ready;
        if (setUp || placed.activity.stream)
            continue;
        const wait = patterns.findPoll(placed) ?? (isSleep(placed) ? placed : undefined);
        firstWait ??= wait;
        const belongs = wait ? wait === firstWait : isCall(placed) && PART_OF_A_START.has(operationOf(placed));
        if (!belongs && (line === undefined || (0,model_location/* formatLocation */.j$)(placed.activity.origin) !== line))
            break;
        ready = Math.max(ready, placed.end);
    }
    return setUp ? limit : ready;
}
/** Compose's one-off jobs, such as a migration, are part of bringing a project up if they end within that. */
function endsByItself({ container, calls }, start) {
    const { exited = false, started_s = 0, running_s = 0 } = container;
    const isPartOfUp = (0,operations/* isCompose */.NJ)(operationOf(start)) && started_s + running_s < start.end && calls.every(isEnding);
    return exited && !isPartOfUp;
}
class BootFinder {
    patterns;
    findLife;
    idleTimes = (0,collections/* memoize */.Bj)((entry) => new intervals/* IntervalIndex */._K((0,intervals/* toIntervals */.UC)((0,model_profile/* listActivities */.s3)(entry, 'idle'))));
    constructor(patterns, findLife) {
        this.patterns = patterns;
        this.findLife = findLife;
    }
    describe(start, uses) {
        const { entry, activity } = start;
        const containers = this.patterns.findContainers(start);
        const lives = containers.flatMap((container) => this.findLife(container) ?? []);
        const removal = findRemoval(uses, start, this.patterns);
        const others = uses.filter((use) => !removal.includes(use));
        // The API's foreground run ends with its `wait`.
        const waited = others.findLast((use) => ['wait', 'start'].includes(operationOf(use)))?.end ?? start.end;
        // SDKs create containers as attached by default, also those that they then start and leave running.
        const isLeftRunning = operationOf(start) === 'create' && !uses.some((use) => (0,operations/* does */.YL)(operationOf(use), 'waits'));
        const throwaway = !activity.detached && !isLeftRunning;
        const end = !isOrdered(start) ? start.end : throwaway ? waited : this.findReady(start, lives);
        const goneAt = isOrdered(start) ? (removal.at(-1)?.end ?? (throwaway ? waited : Infinity)) : Infinity;
        const startsAgain = others.filter((use) => operationOf(use) === 'start').length > Number(operationOf(start) === 'create');
        const isChanged = others.some((use) => changes(use) && !(throwaway && (0,operations/* does */.YL)(operationOf(use), 'waits')));
        const setUp = findSetUp(start);
        const during = { start: start.start, end: Math.min(goneAt, this.findNextSetUp(start)) };
        const tests = entry.role === 'test' ? [entry] : this.patterns.sequences.testsDuring(entry.worker, during);
        return {
            start,
            containers,
            // The options of an attached container leave out its command.
            kind: activity.detached || throwaway ? (activity.options ?? '') : `${activity.options ?? ''} ${activity.argv}`,
            owner: entry.role === 'test' ? entry : (nameWideFixture(entry, tests[0]) ?? setUp),
            tests,
            throwaway,
            cuts: [{ ...start, end, containers }, ...removal],
            goneAt,
            // A `compose up` in the foreground has no image, and no exec can replace it.
            isShareable: !startsAgain &&
                !isChanged &&
                (throwaway ? activity.image !== undefined : !lives.some((life) => endsByItself(life, start))),
        };
    }
    /** The wait may also be one that only the container's life, or the idle time after its start, shows. */
    findReady(start, lives) {
        const quietUntil = ({ container }) => (0,collections/* maxBy */.Sk)((0,intervals/* toIntervals */.UC)(container.quiet ?? []), ({ end }) => end);
        const ready = Math.max(readyAt(start, this.patterns), (0,collections/* maxBy */.Sk)(lives, (life) => life.waitedUntil ?? (start.entry.measured.sleep ? 0 : quietUntil(life))));
        const idle = this.idleTimes(start.entry).overlapping({ start: ready, end: ready + PAUSE_S });
        return Math.max(ready, start.entry.measured.sleep ? 0 : (0,collections/* maxBy */.Sk)(idle, ({ end }) => end));
    }
    /** A fixture that leaves its container behind has done with it when it is set up again. */
    findNextSetUp({ entry, end }) {
        return entry.spans?.find(({ phase, start_s }) => phase === 'setup' && start_s > end)?.start_s ?? Infinity;
    }
}
/** The starts whose options can be compared. */
function findBoots(patterns, findLife) {
    const finder = new BootFinder(patterns, findLife);
    const comparable = patterns.starts.filter(({ activity }) => activity.options);
    // Calls with no start times have an order only within their entry.
    const lanes = (0,collections/* groupBy */.$z)(comparable, (start) => (isOrdered(start) ? start.entry.worker : start.entry));
    return [...lanes.values()].flatMap((starts) => {
        const [first] = starts;
        const uses = groupUsesByStart(isOrdered(first) ? patterns.sequences.after(first).following : patterns.sequences.of(first.entry));
        return starts.flatMap((start) => {
            const own = uses.get(start) ?? [];
            const neverRan = operationOf(start) === 'create' && !own.some((use) => operationOf(use) === 'start');
            // `compose up` on a project that is up already starts nothing.
            const staysUp = operationOf(start) === 'compose up' && !own.some((use) => (0,operations/* does */.YL)(operationOf(use), 'removes'));
            return neverRan || staysUp ? [] : finder.describe(start, own);
        });
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/repeated-boot.js
// Equal containers that are started again and again, and the narrowest way of sharing one that gains nearly all.









/** Without events, a longer `run --rm` is taken to be its command's own time. */
const LONGEST_BARE_BOOT_S = 1;
/** What an exec costs beside a bare boot, where the suite has none to go by. */
const EXEC_SHARE_OF_BOOT = 0.25;
/** Narrower sharing is safer, so it is advised if it gains this much of what the widest does. */
const NEARLY_ALL = 0.9;
const BEFORE_THE_SUITE = 'before the first test, and pass its name or address on';
const RESETS = [
    [
        /postgres|postgis|timescale|pgvector/,
        'give each test its own database with `CREATE DATABASE t TEMPLATE base`, or roll back its transaction',
    ],
    [
        /mysql|mariadb|percona|mssql|oracle|cockroach|clickhouse/,
        'give each test its own database, or truncate the tables between tests',
    ],
    [/redis|valkey|keydb/, 'run `FLUSHALL` between tests'],
    [
        /mongo|couch|cassandra|scylla|neo4j|elasticsearch|opensearch/,
        'give each test its own database or index, and drop it afterwards',
    ],
    [/kafka|redpanda|rabbitmq|nats/, 'give each test its own topics or queues'],
];
/** Equal for the boots that would become one. A runner that shares by process sets a file up again in each. */
const SHARERS = {
    file: (test) => test && [(0,model_profile/* findTestFile */.MT)(test), (0,js_runners/* findRunnerOf */.r1)(test)?.waysToShare?.process && SHARERS.process(test)],
    process: (test) => test?.process ?? test?.worker,
    run: () => '',
};
/** One set-up that starts the same container twice, one after the other, is about starting it. */
function keepShareable(boots) {
    return [...(0,collections/* groupBy */.$z)(boots, ({ owner }) => owner).values()].flatMap((own) => {
        const [{ owner, throwaway }] = own;
        const isSequential = owner !== undefined && !throwaway && countAtOnce(own) < own.length;
        return isSequential ? [] : own;
    });
}
/** Where most tests share one already, the few that start their own were set apart on purpose. */
function dropSetApart(boots) {
    const others = boots.filter(({ start }) => start.entry.role !== 'test');
    const sharing = (0,collections/* sumBy */.xu)(others, ({ tests }) => (tests.length > 1 ? tests.length : 0));
    return sharing > boots.length - others.length ? others : boots;
}
function countAtOnce(boots) {
    return Math.max(1, (0,intervals/* peakOverlap */.RY)(boots.map(({ start, goneAt }) => ({ start: start.start, end: goneAt }))));
}
/** The first of each group stays, or as many as one test has up at once: those are a cluster, not repeats. */
function findRepeats(boots, rung) {
    const groups = (0,collections/* groupBy */.$z)(boots, ({ tests }) => JSON.stringify(SHARERS[rung](tests[0])));
    return [...groups.values()].flatMap((same) => {
        const known = same.filter(({ owner }) => owner !== undefined);
        const owners = [...(0,collections/* groupBy */.$z)(known.length > 0 ? known : same, ({ owner }) => owner).values()];
        const inOrder = same.toSorted((a, b) => a.start.start - b.start.start);
        const [first = same[0]] = inOrder;
        const kept = inOrder.slice(0, (0,collections/* maxBy */.Sk)(owners, countAtOnce));
        // A worker that began its own before the first was ready would have to wait for that one instead.
        const waits = ({ start }) => start.entry.worker !== first.start.entry.worker && start.start < (first.cuts[0]?.end ?? 0);
        return inOrder.filter((boot) => !kept.includes(boot) && !waits(boot) && (boot.owner === undefined || boot.owner !== first.owner));
    });
}
/** The command has to run either way. Only the entrypoint and what is around it are saved, less an exec. */
function measureThrowaways(boots, typicalExec) {
    const lengthOf = (boot) => (0,collections/* sumBy */.xu)(boot.cuts, intervals/* intervalLength */.sp);
    const shortest = -(0,collections/* maxBy */.Sk)(boots, (boot) => -lengthOf(boot));
    const bareOf = (boot) => {
        const running = boot.containers[0]?.running_s;
        return running === undefined ? Math.min(shortest, LONGEST_BARE_BOOT_S) : Math.max(0, lengthOf(boot) - running);
    };
    const overheadOf = (boot) => bareOf(boot) + (boot.containers[0]?.entrypoint_s ?? 0);
    const bare = (0,collections/* median */.JZ)(boots.map(bareOf));
    const exec = Math.min(typicalExec || Infinity, bare * (typicalExec ? 1 : EXEC_SHARE_OF_BOOT));
    const cutsOf = (boot) => {
        const { start, containers } = boot;
        return [{ ...start, containers, end: start.start + overheadOf(boot) - exec }].filter(intervals/* intervalLength */.sp);
    };
    return {
        cutsOf,
        each: `${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(boots.map(overheadOf)))} a boot against ${(0,model_text/* formatDuration */.a3)(exec)} an exec`,
    };
}
function chooseRung(boots, cutsOf, { replay, smallest }) {
    const runners = (0,collections/* unique */.Am)(boots.map(({ start, tests }) => (0,js_runners/* findRunnerOf */.r1)(tests[0] ?? start.entry)));
    const ways = runners.length === 1 && boots.every(({ tests }) => tests.length > 0) ? runners[0]?.waysToShare : undefined;
    const rungs = Object.entries({ ...ways, run: ways?.run ?? BEFORE_THE_SUITE }).map(([rung, how]) => {
        const repeats = findRepeats(boots, rung);
        const cuts = repeats.flatMap(cutsOf);
        const seconds = sumStretches(cuts);
        const isWorthReplay = seconds >= smallest / 4 && cuts.every(({ start }) => start >= 0);
        return { rung, how, repeats, cuts, gain: (isWorthReplay ? replay?.gain(cuts) : undefined) ?? seconds };
    });
    const best = (0,collections/* maxBy */.Sk)(rungs, ({ gain }) => gain);
    return rungs.find(({ gain, repeats }) => repeats.length > 0 && gain >= best * NEARLY_ALL);
}
function describeCaveat(images) {
    const reset = RESETS.find(([pattern]) => images.some((image) => pattern.test(image)))?.[1];
    return reset
        ? `To keep tests apart, ${reset}.`
        : 'This holds for tests that only read; one that changes the container keeps its own.';
}
function propose(boots, input, typicalExec) {
    const [{ start, throwaway, containers }] = boots;
    const { image } = start.activity;
    const { cutsOf, each } = throwaway
        ? measureThrowaways(boots, typicalExec)
        : { cutsOf: ({ cuts }) => cuts, each: undefined };
    const chosen = chooseRung(boots, cutsOf, input);
    if (!chosen)
        return [];
    const { how, repeats, cuts } = chosen;
    const caveat = describeCaveat([image ?? '', ...containers.map((container) => container.image)]);
    const stay = boots.length - repeats.length;
    const stays = stay === 1
        ? 'One start stays.'
        : chosen.rung === 'run'
            ? `The time of ${stay} stays, as each worker or copy waits for its first.`
            : `${stay} starts stay.`;
    const started = `${image === undefined ? 'The same compose project' : (0,model_text/* quote */.hD)(image)} was started ${(0,model_text/* pluralize */.td)(boots.length, 'time')}`;
    const common = {
        rule: 'repeated-boot',
        subject: image,
        ...withService(atTest(boots.map((boot) => boot.start)), containers[0] && input.findLife(containers[0])),
        cuts,
        size: { kind: 'estimate', times: repeats.length },
        tests: boots.flatMap(({ tests }) => tests),
    };
    if (each !== undefined)
        return {
            ...common,
            title: (images) => `Run the throwaway commands in one ${images} container`,
            evidence: `${started} for one command each, at ${each}. ${stays}`,
            fix: `Start one container ${how}. Then \`docker exec\` the commands in it. ${caveat}`,
        };
    return {
        ...common,
        title: (images) => `Share one ${images ? `${images} container` : 'compose project'} between tests`,
        evidence: `${started} with the same options, each time with its wait and its removal. ${stays}`,
        fix: `${image === undefined ? 'Bring it up' : 'Start it'} once, ${how}. ${caveat}`,
    };
}
/** A test that several workers each run once is not being tried again. */
function findLaterAttempts(entries) {
    const named = (0,collections/* groupBy */.$z)(entries.filter(({ role }) => role === 'test'), ({ name }) => name);
    return new Set([...named.values()].flatMap((attempts) => {
        const [first, ...later] = attempts.toSorted((a, b) => (a.attempt ?? 1) - (b.attempt ?? 1));
        return later.filter(({ worker, attempt = 1 }) => attempt > 1 && (worker === first?.worker || first?.outcome !== 'passed'));
    }));
}
function repeatedBoot(input) {
    const { patterns, findLife } = input;
    const again = findLaterAttempts(patterns.sequences.entries);
    const boots = findBoots(patterns, findLife).filter(({ isShareable, tests }) => isShareable && !(tests.length > 0 && tests.every((test) => again.has(test))));
    // Of an API exec's three requests, the start is the one that takes time.
    const execs = patterns.sequences
        .callsThat('execs')
        .filter(({ activity }) => parseRequest(activity)?.path.endsWith('/start') ?? true);
    const typicalExec = (0,collections/* median */.JZ)(execs.map(intervals/* intervalLength */.sp));
    return [...(0,collections/* groupBy */.$z)(boots, ({ kind }) => kind).values()]
        .map(keepShareable)
        .map(dropSetApart)
        .flatMap(([first, ...others]) => first && others.length > 0 ? propose([first, ...others], input, typicalExec) : []);
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/repeated-build.js









/** The longest did the real work. Workers that began meanwhile would have to wait for it just the same. */
function repeated_build_findRepeats(same) {
    const [longest, ...others] = same.toSorted((a, b) => (0,intervals/* intervalLength */.sp)(b) - (0,intervals/* intervalLength */.sp)(a));
    return others.filter((call) => !longest ||
        !isOrdered(call) ||
        call.start >= longest.end ||
        call.end <= longest.start ||
        call.entry.worker === longest.entry.worker);
}
/** Builds that missed the cache at their copy were given other files, so they are not the same build. */
function findChanged(input) {
    return new intervals/* IntervalIndex */._K(buildSteps(input).flatMap(({ rule, cuts }) => (rule === 'cache-miss' ? cuts : [])));
}
function repeatedBuild(input) {
    const { sequences } = input.patterns;
    const changed = findChanged(input);
    const builds = sequences
        .callsThat('builds', 'pulls')
        .filter(({ activity }) => activity.options !== undefined && !(0,model_kinds/* hasFailed */.WN)(activity) && !activity.unfinished && !activity.stream)
        .filter((call) => !changed.overlapping(call).some(({ entry }) => entry === call.entry));
    const removals = builds.length > 1 ? sequences.select(isCall).filter(({ activity }) => activity.operation === 'rmi') : [];
    const removed = new Set(removals.flatMap(({ activity }) => activity.argv.split(' ').map(docker_image/* normaliseImage */.W)));
    return [...(0,collections/* groupBy */.$z)(builds, ({ activity }) => activity.options).values()].flatMap((same) => {
        const { entry, activity } = same[0];
        // A test that builds twice is probably testing the build, and a retry is a finding of its own.
        if (same.length < 2 || (entry.role === 'test' && same.every((build) => build.entry.name === entry.name)))
            return [];
        const [verb, done] = (0,operations/* does */.YL)(activity.operation, 'pulls') ? ['Pull', 'pulled'] : ['Build', 'built'];
        const workers = (0,collections/* unique */.Am)(same.map((build) => build.entry.worker)).length;
        const by = workers > 1 ? ` by ${workers} workers` : '';
        const cuts = repeated_build_findRepeats(same);
        return {
            rule: 'repeated-build',
            title: (images) => `${verb} ${images || 'the image'} once`,
            subject: activity.image,
            ...atTest(same),
            evidence: `It was ${done} ${(0,model_text/* pluralize */.td)(same.length, 'time')}${by} with the same options, for ${(0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(same, intervals/* intervalLength */.sp))} in all.`,
            fix: removed.has((0,docker_image/* normaliseImage */.W)(activity.image ?? ''))
                ? `${verb} it once, and remove it only at the end. Where each test needs an empty engine, \`docker save\` it once and \`docker load\` it in each.`
                : `${verb} it once, before the first test, and pass its name in.`,
            cuts,
            size: { kind: 'estimate', times: cuts.length },
            tests: same.map((build) => build.entry),
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/repeated-call.js






const FEWEST = 5;
const ABOUT_THE_ENGINE = /^(?:(?:compose |buildx )?version|info|compose config|context (?:ls|show|inspect))$/;
const ABOUT_ONE_THING = /^(?:port|compose port|image inspect)$/;
/** What `inspect` can tell that does not change while a container runs. */
const LASTING_FIELD = /\{\{.*\.(?:NetworkSettings|Config|HostConfig|Mounts|Id|Name|Image|Architecture)\b/;
/** Requests are left out: an SDK makes those by itself, and they cost a millisecond. */
function hasOneAnswer({ activity }) {
    const { operation, argv, stream } = activity;
    if (stream || (0,model_kinds/* hasFailed */.WN)(activity) || parseRequest(activity))
        return false;
    if (operation !== 'inspect')
        return ABOUT_THE_ENGINE.test(operation) || ABOUT_ONE_THING.test(operation);
    return /--type[= ]image/.test(argv) || (LASTING_FIELD.test(argv) && !argv.includes('State'));
}
function repeatedCall({ patterns }) {
    const { sequences } = patterns;
    const calls = sequences.select(isCall).filter((call) => hasOneAnswer(call) && !patterns.findPoll(call));
    const changes = calls.length < FEWEST
        ? []
        : sequences
            .callsThat('creates', 'starts', 'builds', 'pulls', 'transfers')
            .map(({ start }) => start)
            .sort((a, b) => a - b);
    return [...(0,collections/* groupBy */.$z)(calls, ({ activity }) => activity.argv)].flatMap(([argv, same]) => {
        // Each process has to ask once, and again after anything that could change the answer.
        const isLasting = ABOUT_THE_ENGINE.test(same[0].activity.operation);
        let passed = 0;
        const rounds = (0,collections/* groupBy */.$z)(same.toSorted((a, b) => a.start - b.start), ({ entry, start }) => {
            while (!isLasting && (changes[passed] ?? Infinity) < start)
                passed++;
            return JSON.stringify([entry.worker, entry.process, passed]);
        });
        const cuts = [...rounds.values()].flatMap((round) => round.slice(1));
        if (cuts.length < FEWEST - 1)
            return [];
        return {
            rule: 'repeated-call',
            title: () => 'Ask docker once, and keep the answer',
            ...atCaller(same),
            evidence: `${(0,model_text/* quote */.hD)(argv)} ran ${(0,model_text/* pluralize */.td)(same.length, 'time')}, and only reads what does not change.`,
            fix: 'Make the call once, and keep its output in a variable or a cached function.',
            cuts,
            size: { kind: 'estimate', times: cuts.length },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/retries.js





function cutWhole(entry) {
    return (0,intervals/* toIntervals */.UC)(entry.spans ?? []).map((time) => ({ ...time, entry }));
}
/** Attempts that failed and were made again, with the tests that had to run again because they shared the process. */
function retries_retries({ patterns }) {
    const { entries } = patterns.sequences;
    const tests = entries.filter(({ role, spans }) => role === 'test' && spans);
    const next = new Map();
    for (const attempts of (0,collections/* groupBy */.$z)(tests, ({ run_id, name }) => `${run_id ?? ''} ${name}`).values()) {
        attempts.sort((a, b) => (a.attempt ?? 0) - (b.attempt ?? 0));
        for (const [index, attempt] of attempts.entries()) {
            const [later, end] = [attempts[index + 1], cutWhole(attempt).at(-1)?.end ?? 0];
            if (later && (cutWhole(later)[0]?.start ?? 0) >= end)
                next.set(attempt, later);
        }
    }
    if (next.size === 0)
        return [];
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
    const failures = [...next.keys()].filter(({ outcome }) => outcome === 'failed' || outcome === 'unfinished');
    return [...(0,collections/* groupBy */.$z)(failures, ({ name }) => name)].map(([name, failed]) => {
        const cuts = failed.flatMap(cutAttempt);
        const hasPassed = failed.some((attempt) => next.get(attempt)?.outcome === 'passed');
        const isWider = (0,collections/* sumBy */.xu)(cuts, intervals/* intervalLength */.sp) > (0,collections/* sumBy */.xu)(failed.flatMap(cutWhole), intervals/* intervalLength */.sp) * 1.1;
        return {
            rule: 'retries',
            title: (_, count) => `Mend ${count > 1 ? `the ${count} tests that are` : 'the test that is'} retried`,
            subject: name,
            location: failed[0].location ?? (0,model_location/* parseLocation */.zS)((0,model_profile/* findTestFile */.MT)(failed[0])),
            related: [],
            evidence: `${(0,model_text/* quote */.hD)(name)} failed ${(0,model_text/* pluralize */.td)(failed.length, 'time')} and was run again${isWider ? ' with all of its process' : ''}${hasPassed ? ', until it passed' : ', in vain'}.`,
            fix: 'Make it pass the first time. A retry pays for the whole attempt again, and hides the fault.',
            cuts,
            size: { kind: 'estimate', times: failed.length },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/slow-poll.js







const ADVISED_INTERVAL_S = 0.1;
/** How to shorten the interval of a package that polls on the suite's behalf. */
const SETTINGS = [
    [
        /^testcontainers\.py$/,
        'Set `TC_POOLING_INTERVAL=0.1` and `TC_MAX_TRIES=1200`, or call `with_poll_interval(0.1)` on the wait strategy.',
    ],
    [/^pytest_docker\./, 'Pass `pause=0.1` to `wait_until_responsive`.'],
    [/^tenacity\./, 'Give it `wait=wait_fixed(0.1)`, and stop by time with `stop_after_delay`.'],
    [/^backoff\./, 'Give it `backoff.constant` with `interval=0.1`, and stop by time with `max_time`.'],
    [/^polling2?\./, 'Pass `step=0.1`.'],
    [/^(?:@?vitest|wait-on|p-wait-for)\b/, 'Pass `{ interval: 100 }`.'],
    [/^(?:p|async|promise)-retry\./, 'Pass `{ minTimeout: 100, factor: 1 }` with more `retries`.'],
];
function lastSleep({ sleeps }) {
    return sleeps.at(-1) ?? sleeps[0];
}
function adviseInterval({ activity }) {
    const maker = activity.kind === 'sleep' ? activity.package : undefined;
    if (maker === undefined)
        return `Sleep ${ADVISED_INTERVAL_S} s each time, and keep the deadline.`;
    const name = `${maker}.${activity.seen_by?.includes('node') ? 'js' : 'py'}`;
    const setting = SETTINGS.find(([pattern]) => pattern.test(name))?.[1];
    return (setting ?? `It is ${(0,model_text/* quote */.hD)(maker)} that sleeps. Set its interval to ${ADVISED_INTERVAL_S} s, and keep its deadline.`);
}
/** Where sleeps cannot be seen, the gap between a wait's last two probes is one. */
function findUnseenPause({ calls, waitedUntil, ready }) {
    const last = calls.findLast(({ end }) => end === waitedUntil);
    const before = calls.findLast(({ end }) => last && end <= last.start);
    if (!ready || !last || !before || last.entry.measured.sleep || probeKey(before.activity) !== probeKey(last.activity))
        return [];
    const pause = { ...last, start: before.end, end: last.start };
    return (0,intervals/* intervalLength */.sp)(pause) < LONG_SLEEP_S ? [] : { pause, at: last, probe: (0,intervals/* intervalLength */.sp)(last), hasProbes: true };
}
/** Most of a poll is real boot time. What it waited for came when its container began to listen, or else halfway. */
function overshoot(same, signs) {
    const [{ at }] = same;
    const found = same.map(({ pause, probe }) => {
        const own = signs.overlapping(pause).filter(({ entry }) => entry.worker === pause.entry.worker);
        const [sign] = (0,collections/* largest */.nQ)(own, 1, ({ start }) => start);
        const came = sign?.start ?? (pause.start + pause.end) / 2;
        return { cut: { ...pause, start: came + (ADVISED_INTERVAL_S + probe) / 2 }, late: sign && pause.end - came };
    });
    const maker = at.activity.kind === 'sleep' ? at.activity.package : undefined;
    const when = maker
        ? `in ${(0,model_text/* quote */.hD)(maker)}`
        : same.some(({ hasProbes }) => hasProbes)
            ? 'between probes'
            : 'in each round of a loop';
    const late = found.every((one) => one.late !== undefined)
        ? `The container was ready ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(found.map((one) => one.late ?? 0)))} before the last sleep ended.`
        : 'On average, a wait like that ends half an interval late.';
    const cuts = found.map(({ cut }) => cut).filter(intervals/* intervalLength */.sp);
    return {
        rule: 'slow-poll',
        title: () => (maker ? `Make ${(0,model_text/* quote */.hD)(maker)} poll more often` : 'Poll more often'),
        ...atCaller(same.map((one) => one.at)),
        evidence: `${(0,model_text/* pluralize */.td)(same.length, 'poll')} slept ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(same.map(({ pause }) => (0,intervals/* intervalLength */.sp)(pause))))} ${when}. ${late}`,
        fix: adviseInterval(at),
        cuts,
        size: { kind: 'estimate', times: cuts.length },
    };
}
/** Its container never became ready, and the same probe did not pass later either. */
function isHopeless(poll, { patterns, findLife }) {
    const last = poll.probes.at(-1);
    if (!last || !ranToDeadline(poll))
        return false;
    const cameUp = patterns.findContainers(last).some((container) => {
        const sign = findLife(container)?.ready ?? container.time_to_listen_s ?? container.time_to_healthy_s;
        return sign !== undefined;
    });
    const later = patterns.sequences.of(last.entry).slice(last.index).filter(isCall);
    return (!cameUp &&
        !later.some(({ activity }) => activity.returncode === 0 && probeKey(activity) === probeKey(last.activity)));
}
function deadline(polls) {
    const cuts = polls.map((poll) => ({
        entry: poll.sleeps[0].entry,
        start: poll.sleeps[0].start,
        end: measurePoll(poll).end,
    }));
    return {
        rule: 'slow-poll',
        title: () => 'Stop a poll that never succeeds from running to its deadline',
        ...atCaller(polls.map(({ sleeps }) => sleeps[0])),
        evidence: `${(0,model_text/* pluralize */.td)(polls.length, 'poll')} ran for ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(cuts.map(intervals/* intervalLength */.sp)))} and no probe passed.`,
        fix: 'Correct the probe, or give up as soon as the container has exited. To check that something does not happen, wait for a sign that it cannot any more.',
        cuts,
        size: { kind: 'upper_bound', times: polls.length },
    };
}
function slowPoll(input) {
    const { patterns, lives } = input;
    const finished = patterns.polls.filter((poll) => poll.sleeps[0].entry.outcome !== 'unfinished');
    const slow = finished
        .filter((poll) => !ranToDeadline(poll) && askedSeconds(lastSleep(poll)) >= LONG_SLEEP_S)
        .map((poll) => {
        const probe = (0,collections/* sumBy */.xu)(poll.probes, intervals/* intervalLength */.sp) / (poll.sleeps.length + 1);
        return { pause: lastSleep(poll), at: lastSleep(poll), probe, hasProbes: poll.probes.length > 0 };
    });
    const seen = new intervals/* IntervalIndex */._K(patterns.polls.map(measurePoll));
    const unseen = lives
        .flatMap(findUnseenPause)
        .filter(({ pause }) => !seen.at(pause.end).some((poll) => (0,intervals/* contains */.gR)(poll, pause.start)));
    const signs = new intervals/* IntervalIndex */._K(lives.flatMap(({ container: { started_s = 0, time_to_healthy_s, time_to_listen_s, entrypoint_s }, creator, waitedUntil }) => [time_to_healthy_s, time_to_listen_s, entrypoint_s].flatMap((after) => after === undefined || !creator || waitedUntil === undefined
        ? []
        : { entry: creator.entry, start: started_s + after, end: started_s + after })));
    const hopeless = finished.filter((poll) => isHopeless(poll, input));
    const keyOf = ({ at }) => (isCall(at) ? siteKey(at) : sleepSiteKey(at));
    return [
        ...[...(0,collections/* groupBy */.$z)(hopeless, ({ sleeps }) => sleepSiteKey(sleeps[0])).values()].map(deadline),
        ...[...(0,collections/* groupBy */.$z)([...slow, ...unseen], keyOf).values()].map((same) => overshoot(same, signs)),
    ];
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/slow-stop.js
// Stops that take long: `stop-timeout` where the engine had to kill the container, and `slow-stop` where it did not.








const DEFAULT_GRACE_S = 10;
/** The times of events are not exact, so a whole grace period can seem this much short. */
const EVENT_JITTER_S = 0.15;
const SLOW_STOP_S = 1;
/** The engine takes about this long to end a container that it kills. */
const KILL_S = 0.15;
/** A container that is started again or looked at afterwards may be there to have its shutdown tested. */
function isUsedAfter({ calls }, call) {
    const later = calls.filter(({ start }) => start >= call.end);
    return (0,operations/* does */.YL)(call.activity.operation, 'starts') || later.some(({ activity }) => !(0,operations/* does */.YL)(activity.operation, 'removes'));
}
function findStops({ patterns, lives }) {
    const seen = new intervals/* IntervalIndex */._K(lives.flatMap((life) => life.container.stops.map((stop) => ({ ...(0,intervals/* toInterval */.ZQ)(stop), ...stop, life }))));
    const taken = new Set();
    const stopsOf = (call) => {
        const { entry, activity } = call;
        const named = patterns.findContainers(call);
        const confirmed = seen.overlapping(call).filter(({ life: { creator, container }, start }) => {
            const isOurs = (0,operations/* isCompose */.NJ)(activity.operation)
                ? container.service !== undefined || (creator && (0,operations/* isCompose */.NJ)(creator.activity.operation))
                : named.includes(container);
            return (isOurs &&
                start >= call.start &&
                (named.length > 0 || !creator || creator.entry.worker === entry.worker || creator.entry.worker === undefined));
        });
        const mayStop = (0,operations/* does */.YL)(activity.operation, 'may-stop');
        if (!mayStop && named.length + confirmed.length === 0) {
            const grace = activity.grace_s ?? DEFAULT_GRACE_S;
            return (0,intervals/* intervalLength */.sp)(call) >= grace ? [{ ...call, end: call.start + grace, call, killed: true }] : [];
        }
        // A `compose up` in the background is still going on while a `compose down` stops its containers.
        const own = confirmed.filter((stop) => !(mayStop && taken.has(stop)));
        for (const stop of own)
            taken.add(stop);
        return own.flatMap(({ start, end, duration_s, grace_s: waited = duration_s, killed, life }) => {
            const stop = { entry, start, containers: [life.container], call, life, killed };
            // A container can have a grace period of its own, always in whole seconds.
            const grace = Math.min(activity.grace_s ?? Infinity, Math.floor(waited + EVENT_JITTER_S));
            if (killed)
                return { ...stop, end: start + grace };
            return duration_s < SLOW_STOP_S || isUsedAfter(life, call) ? [] : { ...stop, end: end - KILL_S };
        });
    };
    return [
        ...patterns.sequences.callsThat('stops').filter(({ activity }) => !(0,model_kinds/* hasFailed */.WN)(activity)),
        // Their exit code may be that of the tests which they ran.
        ...patterns.sequences.callsThat('may-stop').filter(({ activity }) => !activity.unfinished),
    ]
        .filter(({ activity }) => !activity.stream)
        .flatMap(stopsOf)
        .filter((stop) => (0,intervals/* intervalLength */.sp)(stop) > 0);
}
function slow_stop_propose(same) {
    const [{ life, call, killed }] = same;
    const calls = (0,collections/* unique */.Am)(same.map((stop) => stop.call));
    const stops = calls.length === 1 ? (0,model_text/* quote */.hD)(call.activity.operation) : (0,model_text/* pluralize */.td)(calls.length, 'stop');
    const isService = (0,operations/* isCompose */.NJ)(call.activity.operation);
    const common = {
        ...(life && isService ? atService(life, calls) : atTest(calls)),
        subject: life?.title,
        cuts: same,
        size: { kind: 'estimate', times: calls.length },
    };
    if (!killed)
        return {
            ...common,
            rule: 'slow-stop',
            title: (names) => `Do not wait for ${names} to shut down`,
            evidence: `${stops} waited ${(0,model_text/* formatDuration */.a3)((0,collections/* median */.JZ)(same.map(intervals/* intervalLength */.sp)) + KILL_S)} for it to exit after its signal, and nothing used it afterwards.`,
            fix: `Where its data is thrown away, kill it: ${isService ? 'set `stop_grace_period: 0s` on the service' : 'use `docker rm -f`, or a stop timeout of 0'}.`,
        };
    const vary = same.some((stop) => (0,model_text/* formatDuration */.a3)((0,intervals/* intervalLength */.sp)(stop)) !== (0,model_text/* formatDuration */.a3)((0,intervals/* intervalLength */.sp)(same[0])));
    const grace = `${vary ? 'up to ' : ''}${(0,model_text/* formatDuration */.a3)((0,collections/* maxBy */.Sk)(same, intervals/* intervalLength */.sp))}`;
    return {
        ...common,
        rule: 'stop-timeout',
        title: (names) => `Make ${names || 'the container'} exit on SIGTERM`,
        evidence: `${stops} sat out a grace period of ${grace}${life ? ', and the engine then sent SIGKILL' : ''}.`,
        fix: isService
            ? 'Set `init: true` on the service, or handle the signal. Where the shutdown is not under test, `stop_grace_period: 0s` does too.'
            : 'Run it with `--init`, or handle the signal. Where the shutdown is not under test, use `docker rm -f`.',
    };
}
function slowStop(input) {
    const keyOf = ({ life, call, killed }) => JSON.stringify([killed, (0,operations/* isCompose */.NJ)(call.activity.operation), life?.title ?? (0,model_location/* formatLocation */.j$)(findLocation(call))]);
    return [...(0,collections/* groupBy */.$z)(findStops(input), keyOf).values()].map(slow_stop_propose);
}

;// CONCATENATED MODULE: ./build/js/analysis/totals.js
// Summed time: durations added up. In a parallel run it exceeds the elapsed time.



class Tally {
    count = 0;
    total = 0;
    longest = 0;
    add(seconds) {
        this.count++;
        this.total += seconds;
        this.longest = Math.max(this.longest, seconds);
    }
    get average() {
        return this.count === 0 ? 0 : this.total / this.count;
    }
}
function tallyKind(entries, kind) {
    const tally = new Tally();
    for (const { activities } of entries)
        for (const one of activities)
            if (one.kind === kind)
                tally.add((0,model_kinds/* waitedSeconds */.WV)(one));
    return tally;
}
function computeTotals(entries) {
    const byOperation = new Map();
    for (const entry of entries)
        for (const call of (0,model_profile/* listActivities */.s3)(entry, 'call')) {
            let tally = byOperation.get(call.operation);
            if (!tally)
                byOperation.set(call.operation, (tally = new Tally()));
            tally.add((0,model_kinds/* waitedSeconds */.WV)(call));
        }
    const largestFirst = [...byOperation].sort(([, a], [, b]) => b.total - a.total);
    return { ...(0,model_kinds/* byKind */.Sb)((kind) => tallyKind(entries, kind)), byOperation: largestFirst };
}
/** Undefined when only its calls were seen, and not its start and end. */
function elapsedSeconds(entry) {
    return entry.spans ? (0,collections/* sumBy */.xu)(entry.spans, (span) => span.duration_s) : entry.elapsed_s;
}
function isTimed(entry) {
    return elapsedSeconds(entry) !== undefined;
}
/** The best measure there is of what an entry cost. */
function costSeconds(entry) {
    return elapsedSeconds(entry) ?? (0,collections/* sumBy */.xu)(entry.activities, (one) => (one.parent === undefined ? (0,model_kinds/* waitedSeconds */.WV)(one) : 0));
}
/** Whether a total of 0 means "none" or "not measured". */
function computeCoverage(entries, kind) {
    const tests = entries.filter((entry) => entry.role !== 'outside');
    const judged = tests.length > 0 ? tests : entries;
    // What concurrent tests did is in the total, if that includes the entry that was charged in their place.
    const hasPool = entries.some((entry) => entry.role === 'file' || entry.role === 'outside');
    const measured = judged.filter((entry) => entry.measured[kind] === 'all' || (hasPool && entry.measured[kind] === 'concurrent')).length;
    if (measured > 0 && measured === judged.length)
        return 'all';
    return measured > 0 || entries.some((entry) => (0,model_profile/* listActivities */.s3)(entry, kind).length > 0) ? 'some' : 'none';
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/straggler.js






/** Workers never finish together, so a smaller share of the run is only the usual ragged end. */
const SMALLEST_SHARE = 0.1;
function straggler({ patterns: { sequences, workers: sideBySide } }) {
    const entries = sequences.entries.filter((entry) => entry.spans && entry.role !== 'collection');
    // Tests that are concurrent within one process are not workers.
    const workers = Math.min(sideBySide, (0,collections/* unique */.Am)(entries.map((entry) => entry.worker)).length);
    if (workers < 2 || entries.some((entry) => entry.outcome === 'unfinished'))
        return [];
    const spans = entries.flatMap((entry) => (entry.spans ?? []).map((span) => ({ entry, ...(0,intervals/* toInterval */.ZQ)(span) })));
    const [last] = (0,collections/* largest */.nQ)(spans.filter(({ entry }) => entry.role === 'test'), 1, ({ end }) => end);
    const file = last && (0,model_profile/* findTestFile */.MT)(last.entry);
    if (!last || file === undefined)
        return [];
    const own = spans.filter(({ entry }) => entry.worker === last.entry.worker && (0,model_profile/* findTestFile */.MT)(entry) === file);
    const othersDone = (0,collections/* maxBy */.Sk)(spans.filter(({ entry }) => entry.worker !== last.entry.worker), ({ end }) => end);
    const alone = last.end - Math.max(othersDone, -(0,collections/* maxBy */.Sk)(own, ({ start }) => -start));
    const took = (0,collections/* maxBy */.Sk)(spans, ({ end }) => end) + (0,collections/* maxBy */.Sk)(spans, ({ start }) => -start);
    // No split is finer than one test.
    const even = Math.max((0,collections/* sumBy */.xu)(spans, intervals/* intervalLength */.sp) / workers, (0,collections/* maxBy */.Sk)(entries, (entry) => elapsedSeconds(entry) ?? 0));
    const seconds = Math.min(alone, took - even);
    if (seconds < took * SMALLEST_SHARE)
        return [];
    return [
        {
            rule: 'straggler',
            title: () => last.entry.file
                ? 'Spread the file that finishes last over the workers'
                : `Spread ${(0,model_text/* quote */.hD)(file)} over the workers`,
            location: (0,model_location/* parseLocation */.zS)(last.entry.file),
            related: [],
            evidence: `It ran alone for the last ${(0,model_text/* formatDuration */.a3)(alone)}, so the tests took ${(0,model_text/* formatDuration */.a3)(took)} where an even split over ${workers} workers takes ${(0,model_text/* formatDuration */.a3)(even)}.`,
            fix: 'Split the file, hand out tests and not files (`--dist worksteal` in xdist), or start it first.',
            cuts: own,
            size: { kind: 'elapsed', seconds },
        },
    ];
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/unused-pull.js









const CACHE_FROM = /--cache-from[= ]\S+/g;
/** Without its registry, tag and digest, since a use may spell those in another way. */
function bareName(image) {
    return (0,docker_image/* normaliseImage */.W)(image)
        .replace(/@.*/, '')
        .replace(/:[^/]*$/, '')
        .replace(/.*\//, '');
}
/** An image is unused only if all that could have used it was seen: each container, and each step of each build. */
function unusedPull({ patterns }) {
    const { sequences, run, containers } = patterns;
    // A test that pulls may be testing that, and a suite that stopped early had no chance to use its images.
    const pulls = sequences
        .callsThat('pulls')
        .filter((call) => isOrdered(call) && !call.activity.stream && (call.entry.role !== 'test' || call.activity.phase === 'setup'));
    if (pulls.length === 0 || containers.length === 0 || run?.exit_code !== 0 || run.unexplained_containers)
        return [];
    const builds = listBuilds(sequences.entries);
    const steps = builds.flatMap((build) => build.steps);
    const bases = builds.flatMap(({ build }) => build.base_images ?? [undefined]);
    if (bases.some((base) => base === undefined || /[$…]/.test(base)))
        return [];
    if (containers.some(({ image }) => /^(?:sha256:)?[0-9a-f]{12,}$/.test(image)))
        return [];
    const usedCache = steps.some(({ name, cached }) => cached && !name.startsWith('FROM '));
    const others = sequences
        .select(isCall)
        .filter(({ activity }) => !(0,operations/* does */.YL)(activity.operation, 'pulls') && activity.operation !== 'rmi');
    const texts = [
        ...containers.map(({ image }) => image),
        ...bases,
        ...steps.map(({ name }) => name),
        ...others.map(({ activity }) => (usedCache ? activity.argv : activity.argv.replace(CACHE_FROM, ''))),
    ].join('\n');
    const parts = (call) => (0,model_profile/* listActivities */.s3)(call.entry, 'pull').flatMap((pull) => (pull.parent === call.activity.id ? { call, pull } : []));
    return [...(0,collections/* groupBy */.$z)(pulls.flatMap(parts), ({ pull }) => pull.image)].flatMap(([image, same]) => {
        if (texts.includes(bareName(image)))
            return [];
        const isCache = others.some(({ activity }) => activity.argv.match(CACHE_FROM)?.some((flag) => flag.includes(image)));
        return {
            rule: 'unused-pull',
            title: (images) => `Do not pull ${images}`,
            subject: image,
            ...atTest(same.map(({ call }) => call)),
            evidence: `No container of this run came from ${(0,model_text/* quote */.hD)(image)}, no build started from it, and ${isCache ? 'the build that names it in `--cache-from` took no step from the cache' : 'no other call named it'}.`,
            fix: isCache
                ? "Drop the pull and the `--cache-from`. An image holds only its last stage; to cache all, use BuildKit's `--cache-to type=registry,mode=max`."
                : 'Drop the pull, unless a later step needs the image.',
            cuts: same.map(({ call, pull }) => call.activity.operation === 'pull' ? call : { ...(0,intervals/* toInterval */.ZQ)(pull), entry: call.entry, activity: pull }),
            size: { kind: 'estimate', times: same.length },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/index.js
// Runs the rules, sizes what they propose by replaying the run, and ranks it by what the clock would gain.

























const SMALLEST = { seconds: 1, share: 0.01 };
const SUBJECTS_NAMED = 3;
/** In `saving_s`, a second that two rules could claim goes to the earlier, whose figure is the surer one. */
const RULES = [
    retries_retries,
    unusedService,
    unusedPull,
    slowStop,
    repeatedBuild,
    buildSteps,
    hungCall,
    repeatedBoot,
    healthInterval,
    slowPoll,
    fixedSleep,
    idleWait,
    repeatedCall,
    straggler,
    emulation,
    leakedContainer,
];
/** Returns nothing for a fix that is not worth its place in the report. */
function size(same, { replay, smallest, patterns }, claimed) {
    const [{ size: own }] = same;
    if (own.kind === 'not_sized')
        return { elapsed_saving_s: null, saving_s: null, saving_kind: own.kind, time: 'summed' };
    if (own.kind === 'elapsed') {
        const seconds = (0,intervals/* roundToMilli */.ZT)(own.seconds);
        if (seconds < smallest)
            return undefined;
        return { elapsed_saving_s: seconds, saving_s: seconds, saving_kind: 'estimate', time: 'elapsed' };
    }
    const cuts = same.flatMap((proposal) => proposal.cuts);
    const [total, { workers }] = [(0,intervals/* roundToMilli */.ZT)(sumStretches(cuts)), patterns];
    if (total < smallest)
        return undefined;
    // What was imported has no start times, and lies before zero.
    const gain = cuts.every(({ start }) => start >= 0) ? replay?.gain(cuts) : undefined;
    const wouldMatter = isOffCriticalPath(gain ?? total, total) && total / workers >= smallest;
    if ((0,intervals/* roundToMilli */.ZT)(gain ?? total) < smallest && !wouldMatter)
        return undefined;
    const terms = same.map((one) => {
        const [seconds, times] = [sumStretches(one.cuts), 'times' in one.size ? one.size.times : 1];
        return { seconds, times, apart: one.cuts.length === times ? (0,collections/* sumBy */.xu)(one.cuts, intervals/* intervalLength */.sp) : seconds };
    });
    const saving_s = (0,intervals/* roundToMilli */.ZT)(Math.max(0, claimed.unclaimedSeconds(cuts)));
    claimed.claim(cuts);
    return {
        elapsed_saving_s: gain === undefined ? null : wouldMatter ? 0 : (0,intervals/* roundToMilli */.ZT)(gain),
        saving_s,
        saving_kind: own.kind,
        time: 'summed',
        arithmetic: describeArithmetic(terms, { total, gain, workers, isBound: own.kind === 'upper_bound' }),
    };
}
function nameSubjects(subjects) {
    const named = subjects.slice(0, subjects.length > SUBJECTS_NAMED ? SUBJECTS_NAMED - 1 : undefined).map(model_text/* quote */.hD);
    return (0,model_text/* formatList */.ki)(named.length < subjects.length ? [...named, (0,model_text/* pluralize */.td)(subjects.length - named.length, 'other')] : named);
}
function toFinding(same, { arithmetic, ...figures }) {
    const [{ rule, title, location, related, evidence, fix }] = same;
    const subjects = (0,collections/* unique */.Am)(same.flatMap(({ subject }) => subject ?? []));
    const places = (0,collections/* groupBy */.$z)(same, (one) => (0,model_location/* formatLocation */.j$)(one.location));
    const elsewhere = [...places.values()].slice(1).flatMap(([one]) => one.location ?? []);
    const stretches = same.flatMap(({ cuts }) => cuts);
    const entries = [...same.flatMap(({ tests = [] }) => tests), ...stretches.map(({ entry }) => entry)];
    return {
        rule,
        title: title(nameSubjects(subjects), subjects.length),
        ...figures,
        location,
        related: [...related, ...elsewhere.map((other) => ({ role: 'same', location: other }))],
        tests: (0,collections/* unique */.Am)(entries.flatMap(({ role, name }) => (role === 'test' ? name : []))),
        evidence: arithmetic ? `${evidence} ${arithmetic}` : evidence,
        fix,
        stretches,
    };
}
/** Proposals of one rule with one fix become one finding, which speaks of the largest. */
function settle(proposals, input) {
    const claimed = new ClaimedTime();
    const alike = (0,collections/* groupBy */.$z)(proposals, ({ rule, fix, size: { kind } }) => `${rule} ${kind} ${fix}`);
    return [...alike.values()].flatMap((all) => {
        const sized = all.map((one) => ({ one, seconds: sumStretches(one.cuts) })).sort((a, b) => b.seconds - a.seconds);
        const same = sized.flatMap(({ one, seconds }, index) => index === 0 || seconds > 0 || !('times' in one.size) ? one : []);
        const figures = size(same, input, claimed);
        return figures ? toFinding(same, figures) : [];
    });
}
function findFloor(findings, { elapsed, replay }) {
    const sized = findings.filter(({ elapsed_saving_s }) => elapsed_saving_s !== null);
    if (elapsed === undefined || !replay || sized.length === 0)
        return undefined;
    const cuts = sized.flatMap(({ time, stretches }) => (time === 'summed' ? stretches : []));
    const spreadsTests = sized.some(({ time }) => time === 'elapsed');
    const best = (0,collections/* maxBy */.Sk)(sized, ({ elapsed_saving_s }) => elapsed_saving_s ?? 0);
    return Math.max(0, elapsed - Math.max(best, replay.gain(cuts, spreadsTests)));
}
function runRules(patterns, lives, causes) {
    const elapsed = causes && (0,collections/* sumBy */.xu)(causes.totals, ({ seconds }) => seconds);
    const byContainer = new Map(lives.map((life) => [life.container, life]));
    const input = {
        patterns,
        lives,
        findLife: (container) => byContainer.get(container),
        elapsed,
        causes,
        replay: causes && new Replay(patterns, lives),
        smallest: Math.max(SMALLEST.seconds, (elapsed ?? 0) * SMALLEST.share),
    };
    const isIgnored = makeIgnorer(patterns.run?.ignore ?? []);
    const sort = (all) => {
        const parts = (0,collections/* groupBy */.$z)(all, isIgnored);
        return [settle(parts.get(false) ?? [], input), settle(parts.get(true) ?? [], input)];
    };
    const [kept, ignored] = sort(RULES.flatMap((rule) => rule(input)));
    const [large, largeIgnored] = sort(largeCost(input, [...kept, ...ignored]));
    const rank = ({ elapsed_saving_s, saving_s, rule }) => elapsed_saving_s ?? saving_s ?? (rule === 'large-cost' ? -1 : -2);
    const findings = [...kept, ...large].sort((a, b) => rank(b) - rank(a));
    return { findings, ignored: ignored.length + largeIgnored.length, floor: findFloor(findings, input) };
}

;// CONCATENATED MODULE: ./build/js/analysis/lanes.js
// Everything that has a start and an end, by worker. The page, the trace and the Mermaid picture all draw this.





/** A longer gap within a phase is a wider fixture or a subtest, and splits the bar. */
const lanes_LONGEST_GAP_S = 0.002;
/** Between two phases the runner also writes its report. */
const LONGEST_GAP_BETWEEN_PHASES_S = 0.25;
const SLIVER_S = 0.005;
/** A shorter stage says no more than its call does. */
const SHORTEST_STAGE_S = 0.25;
/** How deep a bar lies in its lane: tests hold fixtures, those hold activities, and a call holds builds and their steps. */
function barDepth({ kind, activity }) {
    if (kind === 'stage' || kind === 'build-step')
        return 4;
    if (activity)
        return activity.parent === undefined ? 2 : 3;
    return kind === 'fixture' ? 1 : 0;
}
function ownBars(entry) {
    const kind = entry.role === 'test' ? 'test' : 'fixture';
    const bars = [];
    let phase;
    for (const span of entry.spans?.toSorted((a, b) => a.start_s - b.start_s) ?? []) {
        const { start, end } = (0,intervals/* toInterval */.ZQ)(span);
        const last = bars.at(-1);
        const longestGap = kind === 'test' && phase !== span.phase ? LONGEST_GAP_BETWEEN_PHASES_S : lanes_LONGEST_GAP_S;
        if (last && start - last.end < longestGap)
            last.end = Math.max(last.end, end);
        else
            bars.push({ kind, name: entry.name, entry, start, end });
        phase = span.phase;
    }
    return bars;
}
function activityBar(activity, entry) {
    return { kind: activity.kind, name: (0,model_kinds/* kindOf */.I)(activity).name(activity), entry, activity, ...(0,intervals/* toInterval */.ZQ)(activity) };
}
function listBars(entry) {
    const fixtures = (entry.role === 'test' ? (entry.spans ?? []) : []).flatMap((span) => span.fixture === undefined ? [] : [{ kind: 'fixture', name: span.fixture, entry, ...(0,intervals/* toInterval */.ZQ)(span) }]);
    const timed = entry.activities.filter(({ start_s }) => start_s !== undefined);
    return [...ownBars(entry), ...fixtures, ...timed.map((activity) => activityBar(activity, entry))];
}
const STAGE_NAMES = { startup: 'starting', commands: 'running', shutdown: 'stopping' };
/** What a call or a poll was waiting for. Pieces of one stage that follow each other become one bar. */
function lanes_listStages(pieces) {
    const bars = [];
    for (const { life, cause, entry, start, end } of pieces.toSorted((a, b) => a.start - b.start)) {
        const [last, name] = [bars.at(-1), `${STAGE_NAMES[cause] ?? ''} ${life?.title ?? ''}`];
        if (last?.name === name && last.container === life?.container && start - last.end < lanes_LONGEST_GAP_S)
            last.end = end;
        else if (life)
            bars.push({ kind: 'stage', name, cause, entry, container: life.container, start, end });
    }
    return bars.filter((bar) => bar.end - bar.start >= SHORTEST_STAGE_S);
}
function inOrder(bars) {
    return bars.sort((a, b) => a.start - b.start || barDepth(a) - barDepth(b) || b.end - a.end);
}
/** What has no start time is on no lane. */
function buildLanes(profile, pieces = []) {
    const stages = (0,collections/* groupBy */.$z)(pieces.filter(({ life }) => life), ({ entry }) => entry?.worker);
    const entries = (0,collections/* groupBy */.$z)((0,model_profile/* listEntries */.fi)(profile), (entry) => entry.worker);
    const workers = (0,collections/* unique */.Am)([...entries.keys(), ...stages.keys()])
        .map((worker) => {
        const bars = (entries.get(worker) ?? []).flatMap(listBars).concat(lanes_listStages(stages.get(worker) ?? []));
        return { name: worker ?? 'suite', bars: inOrder(bars) };
    })
        .filter(({ bars }) => bars.length > 0)
        .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const containers = profile.containers.map((container) => {
        const { name, created_s, lifetime_s } = container;
        return { kind: 'container', name, container, start: created_s, end: created_s + lifetime_s };
    });
    return containers.length > 0 ? [...workers, { name: 'containers', bars: inOrder(containers) }] : workers;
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
    const isWorker = ({ name }) => js_runners/* RUNNERS */.Ir.some(({ workerName }) => workerName?.test(name));
    const hasWorkers = lanes.some(isWorker);
    const isController = (lane) => hasWorkers &&
        !isWorker(lane) &&
        lane.bars.every(({ entry, activity }) => !activity && entry?.role === 'collection');
    return lanes.filter((lane) => !isController(lane)).map(({ name, bars }) => ({ name, bars: withoutSlivers(bars) }));
}

;// CONCATENATED MODULE: ./build/js/analysis/patterns/waits.js
// Finds where the suite waited for a container that it had just started: in a poll, or for a line of its log.




/** After this long with no call or sleep, the suite has gone on to something else. */
const waits_LONGEST_GAP_S = 1;
/** The same between two probes of a program whose sleeps we cannot see. */
const LONGEST_UNSEEN_SLEEP_S = 5;
/** A start and its wait are seldom further apart than this many other calls and polls. */
const MOST_BETWEEN = 50;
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
            if (!isKnown && (++steps > MOST_BETWEEN || (placed.start - reached > waits_LONGEST_GAP_S && !this.isSameStep(placed))))
                break;
            if (!placed.activity.stream)
                reached = Math.max(reached, placed.end);
            if (isKnown)
                continue;
            if (poll)
                polls.add(poll);
            const goesOn = poll ? this.onPoll(poll) : !isCall(placed) || this.onCall(placed, following, index);
            if (!goesOn)
                break;
        }
        return this.wait;
    }
    /** Whether the line, or the set-up of the fixture, that started the container is still running. */
    isSameStep({ activity, entry }) {
        const start = this.creator.activity;
        const [line, startLine] = [activity.origin ?? activity.caller, start.origin ?? start.caller];
        if (entry !== this.creator.entry || activity.phase !== start.phase)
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
        const succeeded = !ranToDeadline(poll) && ![...poll.sleeps, ...poll.probes].some(({ activity }) => activity.unfinished);
        const by = probe?.activity.operation.endsWith('logs') ? 'log' : 'poll';
        return this.onWait(poll.sleeps[0], this.findAim(probe), { by, end: measurePoll(poll).end, succeeded });
    }
    onCall(call, following, index) {
        const { operation, stream, follows, unfinished, seen_by } = call.activity;
        const [aim, readsLog] = [this.findAim(call), operation.endsWith('logs')];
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
                succeeded: !(0,model_kinds/* hasFailed */.WN)(last.activity),
            });
        // A package that starts a container and probes it, all for one line of the suite's, may need only one try.
        const isOwnProbe = seen_by?.includes('api') && call.activity.caller?.line && siteKey(call) === siteKey(this.creator);
        if (isOwnProbe && (0,operations/* does */.YL)(operation, 'execs'))
            return this.onWait(call, aim, { by: 'poll', end: call.end, succeeded: true });
        const isUse = (0,operations/* does */.YL)(operation, 'execs', 'stops', 'kills', 'removes', 'waits') ||
            (operation === 'compose run' && !call.activity.detached);
        return !isUse || ((0,operations/* does */.YL)(operation, 'execs') && this.isSameStep(call));
    }
}
/** Where sleeps cannot be seen, a poll shows as one call made over and over. It reads the log, or it fails at first. */
function findLastRepeat(first, following, from) {
    const key = probeKey(first.activity);
    let [last, lastIndex, repeats, hasRetried] = [first, from, 0, false];
    for (let index = from + 1, next = following[index]; next; next = following[++index]) {
        if (index - lastIndex > CALLS_IN_A_PROBE || next.start - last.end > LONGEST_UNSEEN_SLEEP_S)
            break;
        if (!isCall(next) || next.entry !== first.entry || probeKey(next.activity) !== key)
            continue;
        const hasPassed = last.activity.returncode === 0 && !first.activity.operation.endsWith('logs');
        if (hasPassed)
            break;
        hasRetried ||= (0,model_kinds/* hasFailed */.WN)(last.activity);
        [last, lastIndex, repeats] = [next, index, repeats + 1];
    }
    return hasRetried || (first.activity.operation.endsWith('logs') && repeats > 1) ? last : undefined;
}
function findWait(container, creator, patterns) {
    return new WaitSearch(container, creator, patterns).run();
}

;// CONCATENATED MODULE: ./build/js/analysis/lives.js
// What each container was to the suite: when it was ready, and whether the suite waited for it to start or to end.





/** A call may return a moment before the engine tells that its container has ended. */
const EXIT_SLACK_S = 0.1;
function findForeground(container, creator, wait, patterns) {
    const { started_s: start, running_s, exited, service } = container;
    if (start === undefined)
        return undefined;
    const { operation, detached, stream } = creator?.activity ?? {};
    if (creator && operation === 'run' && !detached && !stream)
        return { start, end: Math.min(start + (running_s ?? Infinity), creator.end) };
    const end = start + (running_s ?? 0);
    if (!exited)
        return undefined;
    if (!creator || (wait && !wait.isUnaimed && end <= wait.end + EXIT_SLACK_S))
        return { start, end };
    const calls = patterns.sequences.callsBeside(creator.entry).overlapping({ start: end - EXIT_SLACK_S, end });
    const isAboutIt = (call) => call === creator ||
        ((0,operations/* isCompose */.NJ)(call.activity.operation) ? service !== undefined : patterns.findContainers(call).includes(container));
    return calls.some(isAboutIt) ? { start, end } : undefined;
}
/** A poll that ends before the first health check has passed was not waiting for that. */
function findReadiness(container, wait, isAlone) {
    const { started_s = 0, time_to_healthy_s: healthy, time_to_listen_s: listens } = container;
    const isTelling = wait?.succeeded && (isAlone || !wait.isUnaimed || listens === undefined);
    const waited = isTelling ? { seconds: Math.max(0, wait.end - started_s), by: wait.by } : undefined;
    if (healthy !== undefined && healthy <= (waited?.seconds ?? Infinity))
        return { seconds: healthy, by: 'health' };
    return waited ?? (listens === undefined ? undefined : { seconds: listens, by: 'port' });
}
/** Compose waits for a health check if its call goes on until that has passed. */
function findStartup(container, creator, wait) {
    const { started_s: start = 0, time_to_healthy_s: healthy = Infinity } = container;
    const end = wait?.end ?? (creator && !creator.activity.stream && start + healthy <= creator.end ? start + healthy : 0);
    return end > start ? { start, end } : undefined;
}
function findShutdown({ stops }, calls) {
    const isEnding = ({ activity: { operation, stream } }) => !stream && (0,operations/* does */.YL)(operation, 'stops', 'kills', 'removes') && !(0,operations/* does */.YL)(operation, 'starts');
    return (0,intervals/* union */.KC)([...(0,intervals/* toIntervals */.UC)(stops), ...calls.filter(isEnding)]);
}
function findLives(patterns) {
    const siblings = (0,collections/* groupBy */.$z)(patterns.containers, (container) => patterns.findCreator(container));
    const named = patterns.containers.length > 0 ? patterns.sequences.select(isCall).filter(isOrdered) : [];
    const uses = (0,collections/* groupBy */.$z)(named.flatMap((call) => patterns.findContainers(call).map((container) => ({ call, container }))), ({ container }) => container);
    return patterns.containers.map((container) => {
        const creator = patterns.findCreator(container);
        const wait = creator && container.started_s !== undefined ? findWait(container, creator, patterns) : undefined;
        const calls = (uses.get(container) ?? []).flatMap(({ call }) => (call === creator ? [] : call));
        calls.sort((a, b) => a.start - b.start);
        const title = container.service ?? container.image;
        const life = { container, title, creator, calls, shutdown: findShutdown(container, calls) };
        const foreground = findForeground(container, creator, wait, patterns);
        if (foreground)
            return { ...life, foreground };
        const ready = findReadiness(container, wait, siblings.get(creator)?.length === 1);
        // Of several that one call started, one that gave no sign of its own is not the one that an unaimed poll waited for.
        const isGuess = wait?.isUnaimed && siblings.get(creator)?.length !== 1 && ready?.by === wait.by;
        const startup = findStartup(container, creator, wait);
        return { ...life, ready: isGuess ? undefined : ready, waitedUntil: wait?.end, startup };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/one-run.js
// Times mean something only within their run. Several runs are laid end to end as one.

function combine(runs, first) {
    const verdict = runs.find((run) => run.exit_code !== 0) ?? first;
    const before = runs.slice(0, runs.indexOf(verdict));
    return {
        ...verdict,
        id: first.id,
        arch: (0,collections/* unique */.Am)(runs.map((run) => run.arch)).join('+'),
        command: (0,collections/* unique */.Am)(runs.map((run) => run.command)).length === 1 ? first.command : null,
        elapsed_s: (0,collections/* sumBy */.xu)(runs, (run) => run.elapsed_s ?? 0),
        recorders: first.recorders.filter((name) => runs.every((run) => run.recorders.includes(name))),
        started_at: first.started_at,
        unexplained_containers: (0,collections/* sumBy */.xu)(runs, (run) => run.unexplained_containers ?? 0) || undefined,
        watched: runs.every((run) => run.watched)
            ? first.watched?.filter((kind) => runs.every((run) => run.watched?.includes(kind)))
            : undefined,
        short_of_cpu_s: (0,collections/* sumBy */.xu)(runs, (run) => run.short_of_cpu_s ?? 0) || undefined,
        short_of_disk_s: (0,collections/* sumBy */.xu)(runs, (run) => run.short_of_disk_s ?? 0) || undefined,
        interrupted: verdict.interrupted && {
            reason: verdict.interrupted.reason,
            at_s: verdict.interrupted.at_s + (0,collections/* sumBy */.xu)(before, (run) => run.elapsed_s ?? 0),
        },
    };
}
function asOneRun(profile) {
    const [first, second] = profile.runs;
    if (!first || !second)
        return profile;
    const offsets = new Map();
    let offset = 0;
    for (const run of profile.runs) {
        offsets.set(run.id, offset);
        offset += run.elapsed_s ?? 0;
    }
    const shifted = (item, by) => item.start_s === undefined ? item : { ...item, start_s: item.start_s + by };
    const moveEntry = (entry) => {
        const by = offsets.get(entry.run_id) ?? 0;
        return {
            ...entry,
            spans: entry.spans?.map((span) => shifted(span, by)),
            activities: entry.activities.map((activity) => shifted(activity, by)),
        };
    };
    const periods = profile.runs.flatMap(({ id, runner_periods = [] }) => runner_periods.map((one) => shifted(one, offsets.get(id) ?? 0)));
    return {
        ...profile,
        runs: [{ ...combine(profile.runs, first), runner_periods: periods.length > 0 ? periods : undefined }],
        tests: profile.tests.map(moveEntry),
        shared: profile.shared.map(moveEntry),
        containers: profile.containers.map((container) => {
            const by = offsets.get(container.run_id) ?? 0;
            return {
                ...container,
                created_s: container.created_s + by,
                started_s: container.started_s === undefined ? undefined : container.started_s + by,
                stops: container.stops.map((stop) => shifted(stop, by)),
                quiet: container.quiet?.map((period) => shifted(period, by)),
            };
        }),
    };
}

;// CONCATENATED MODULE: ./build/js/analysis/patterns/index.js
// Polls, fixed sleeps and starts of containers, each found once. The rules and the comparisons all work from these.





/** A name may be used again. Each container has it until the next one is created. */
function indexNameIntervals(holders) {
    const inOrder = holders.map(({ container }) => container).sort((a, b) => a.created_s - b.created_s);
    return new intervals/* IntervalIndex */._K(inOrder.map((container, index) => ({
        container,
        start: container.created_s,
        end: inOrder[index + 1]?.created_s ?? Infinity,
    })));
}
class Patterns {
    workers;
    sequences;
    polls;
    fixedSleeps;
    starts;
    run;
    containers;
    pollsByMember = new Map();
    containersByName = new Map();
    creators = new Map();
    constructor(profile, workers = 1) {
        this.workers = workers;
        this.run = profile.runs[0];
        this.containers = profile.containers;
        this.sequences = new Sequences([...profile.tests, ...profile.shared]);
        this.polls = findPolls(this.sequences);
        for (const poll of this.polls)
            for (const placed of [...poll.sleeps, ...poll.probes])
                this.pollsByMember.set(placed, poll);
        this.fixedSleeps = findFixedSleeps(this.sequences, (sleep) => this.pollsByMember.has(sleep));
        this.starts = findStarts(this.sequences);
        const names = profile.containers.flatMap((container) => [container.id, container.name].map((name) => ({ name, container })));
        for (const [name, holders] of (0,collections/* groupBy */.$z)(names, (one) => one.name))
            this.containersByName.set(name, indexNameIntervals(holders));
        for (const placed of this.sequences.callsThat('creates')) {
            for (const target of placed.activity.targets ?? [])
                this.creators.set(target, placed);
        }
    }
    findPoll(placed) {
        return this.pollsByMember.get(placed);
    }
    findContainers({ activity, end }) {
        const found = (activity.targets ?? []).flatMap((target) => this.containersByName.get(target)?.at(end)[0]?.container ?? []);
        return [...new Set(found)];
    }
    /** The images that a call is about. Without events, only the call that made a container knows its image. */
    findImages(call) {
        const { image, targets = [] } = call.activity;
        const used = this.findContainers(call).map((container) => container.image);
        return (0,collections/* unique */.Am)(used.length > 0
            ? used
            : [image ?? targets.flatMap((name) => this.creators.get(name)?.activity.image ?? [])].flat());
    }
    findCreator(container) {
        return this.creators.get(container.id);
    }
}

;// CONCATENATED MODULE: ./build/js/analysis/analysis.js
// Everything that the reports say, derived once from the facts.











function computeCallCoverage(entries, totals, run) {
    if (run?.unexplained_containers)
        return totals.call.count > 0 ? 'some' : 'none';
    return entries.length === 0 && run?.recorders.includes('cli') ? 'all' : computeCoverage(entries, 'call');
}
function listUnmeasured({ run, coverage, breakdown, totals, }) {
    const seesCalls = coverage.call !== 'none';
    // Imported sleeps have no start times, so they cannot be placed in the elapsed time.
    const seesSleeps = coverage.sleep !== 'none' && (totals.sleep.count === 0 || (breakdown?.sleepBusy ?? 0) > 0);
    const measured = {
        pull: seesCalls && run?.watched?.includes('pull') === true,
        build: seesCalls,
        startup: seesCalls,
        commands: seesCalls,
        shutdown: seesCalls,
        sleep: seesSleeps,
        idle: run?.watched?.includes('idle') === true,
        tests: breakdown?.testCode !== undefined,
    };
    return Object.entries(measured).flatMap(([cause, isMeasured]) => (isMeasured ? [] : cause));
}
function analyse(facts) {
    const profile = asOneRun(facts);
    const [run] = profile.runs;
    const entries = (0,model_profile/* listEntries */.fi)(profile);
    const totals = computeTotals(entries);
    const breakdown = typeof run?.elapsed_s === 'number' ? computeBreakdown(entries, run.elapsed_s) : undefined;
    const patterns = new Patterns(profile, breakdown?.workers);
    const lives = findLives(patterns);
    const causes = breakdown && findCauses(patterns, lives, breakdown.elapsed);
    const coverage = {
        ...(0,model_kinds/* byKind */.Sb)((kind) => computeCoverage(entries, kind)),
        call: computeCallCoverage(entries, totals, run),
    };
    return {
        facts,
        profile,
        run,
        entries,
        totals,
        coverage,
        breakdown,
        causes,
        unmeasured: listUnmeasured({ run, coverage, breakdown, totals }).filter((cause) => !causes?.totals.some((total) => total.cause === cause)),
        patterns,
        lives,
        ...runRules(patterns, lives, causes),
        lanes: buildLanes(profile, causes?.pieces),
        partial: profile.problems.some((problem) => problem.code === model_problems/* PARTIAL */.yP),
    };
}

;// CONCATENATED MODULE: ./build/js/analysis/groups.js
// Time by fixture and by file.



function listFixtureUses(entry) {
    return [...(0,collections/* groupBy */.$z)(entry.spans ?? [], (span) => span.fixture)].flatMap(([name, spans]) => name === undefined
        ? []
        : {
            name,
            entry,
            scope: entry.scope ?? 'function',
            setUps: entry.role === 'fixture' ? Math.max(1, spans.filter(({ phase }) => phase === 'setup').length) : 1,
            seconds: (0,collections/* sumBy */.xu)(spans, (span) => span.duration_s),
            activities: entry.activities.filter(({ fixture }) => fixture === name),
        });
}
function groupByFixture(entries) {
    return [...(0,collections/* groupBy */.$z)(entries.flatMap(listFixtureUses), (use) => `${use.scope} ${use.name}`).values()].map((uses) => ({
        name: uses[0].name,
        scope: uses[0].scope,
        setUps: (0,collections/* sumBy */.xu)(uses, (use) => use.setUps),
        seconds: (0,collections/* sumBy */.xu)(uses, (use) => use.seconds),
        activities: uses.flatMap((use) => use.activities),
        entries: uses.map((use) => use.entry),
    }));
}
/** A file's time includes the fixtures that are scoped to it. */
function groupByFile(entries) {
    return [...(0,collections/* groupBy */.$z)(entries, model_profile/* findTestFile */.MT)].flatMap(([file, own]) => {
        if (file === undefined)
            return [];
        // What is charged to the file itself happened while its tests ran, and is in their time already.
        const timed = own.some(isTimed);
        const seconds = (0,collections/* sumBy */.xu)(own, (entry) => (timed && entry.role === 'file' ? 0 : costSeconds(entry)));
        return { file, entries: own, seconds };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/measures.js
// Each test and fixture of a profile, as the numbers that are compared.











const WHOLE_SUITE = 'all tests together';
const FIGURES = ['cost', 'docker', 'sleep', 'boots', 'builds'];
function mapValues(map, change) {
    return new Map([...map].map(([key, value]) => [key, change(value)]));
}
function mapFigures(compute) {
    return Object.fromEntries(FIGURES.map((figure) => [figure, compute(figure)]));
}
/** Returns what measures some entries of the profile together. */
function makeMeasurer(profile, comparable) {
    const patterns = new Patterns(profile);
    const { starts, polls, fixedSleeps, run } = patterns;
    const pieces = comparable.causes.length > 0 ? findCauses(patterns, findLives(patterns), run?.elapsed_s ?? 0).pieces : [];
    const piecesOf = (0,collections/* groupBy */.$z)(pieces.filter(({ cause }) => comparable.causes.includes(cause)), ({ entry }) => entry);
    const toSet = (all) => new Set(all.map(({ activity }) => activity));
    const [booting, fixed] = [toSet(starts), toSet(fixedSleeps)];
    // The last probe stays, as it is all there is of a poll that needs no second try.
    const earlyProbes = toSet(polls.flatMap(({ probes }) => probes.slice(0, -1)));
    const seconds = (items) => (0,collections/* sumBy */.xu)(items, (item) => item.duration_s);
    return (name, kind, entries) => {
        const calls = entries.flatMap((one) => (0,model_profile/* listActivities */.s3)(one, 'call').filter((call) => comparable.keepsCall(call, one)));
        const sleeps = entries
            .flatMap((one) => (comparable.sleeps ? (0,model_profile/* listActivities */.s3)(one, 'sleep') : []))
            .filter(comparable.keepsSleep);
        const [docker, sleep] = [seconds(calls), seconds(sleeps)];
        const count = (holds) => comparable.legacyOnly ? 0 : calls.filter((call) => holds(call) && !earlyProbes.has(call)).length;
        const byLine = (0,collections/* groupBy */.$z)(sleeps.filter((one) => fixed.has(one)), ({ caller }) => (0,model_location/* formatLocation */.j$)(caller) ?? '');
        const byOperation = (0,collections/* groupBy */.$z)(calls, (call) => call.operation);
        const own = entries.flatMap((one) => piecesOf.get(one) ?? []);
        const byCause = [
            ...(0,collections/* groupBy */.$z)(own, ({ cause }) => cause),
            ...(0,collections/* groupBy */.$z)(own, ({ cause, subject = '' }) => `${cause} ${subject}`),
        ];
        const setUps = (0,collections/* sumBy */.xu)(kind === 'fixture' ? entries.flatMap(listFixtureUses) : [], (use) => use.setUps);
        return {
            name,
            kind,
            outcome: entries[0]?.outcome,
            cost: comparable.timed && entries.some(isTimed) ? (0,collections/* sumBy */.xu)(entries, (one) => elapsedSeconds(one) ?? 0) : docker + sleep,
            operations: mapValues(byOperation, (own) => ({ count: own.length, seconds: seconds(own) })),
            docker,
            sleep,
            fixedSleeps: mapValues(byLine, seconds),
            causes: mapValues(byCause, (same) => (0,collections/* sumBy */.xu)(same, intervals/* intervalLength */.sp)),
            boots: count((call) => booting.has(call)),
            builds: count((call) => (0,operations/* does */.YL)(call.operation, 'builds') && !(0,model_kinds/* hasFailed */.WN)(call)),
            hasGap: entries.some(comparable.hasGap),
            setUps: Math.max(1, setUps),
        };
    };
}
/** A retried test is its last attempt, and a skipped one is not there. Collection is left out: it depends on caches. */
function measureProfile(profile, comparable) {
    const [measures, measure] = [new Map(), makeMeasurer(profile, comparable)];
    for (const [name, attempts] of (0,collections/* groupBy */.$z)(profile.tests, (test) => test.name)) {
        const last = (0,collections/* largest */.nQ)(attempts.toReversed(), 1, ({ attempt = 1 }) => attempt);
        if (last[0]?.outcome !== 'skipped')
            measures.set(`test ${name}`, measure(name, 'test', last));
    }
    const shared = profile.shared.filter((entry) => entry.role !== 'collection');
    for (const [key, entries] of (0,collections/* groupBy */.$z)(shared, ({ role, scope = '', name }) => `${role} ${scope} ${name}`)) {
        measures.set(key, measure(entries[0].name, entries[0].role === 'fixture' ? 'fixture' : 'other', entries));
    }
    return comparable.wholeOnly ? new Map([[WHOLE_SUITE, addMeasures([...measures.values()], WHOLE_SUITE)]]) : measures;
}
function fixedSleepSeconds(measure) {
    return (0,collections/* sumBy */.xu)(measure.fixedSleeps.values(), Number);
}
/** As if it had been set up this often. */
function scaleMeasure(measure, setUps) {
    const scale = (value) => (value * setUps) / measure.setUps;
    return {
        ...measure,
        // Boots and builds are rounded up: of several workers, only the first may boot or build.
        ...mapFigures((key) => (key === 'boots' || key === 'builds' ? Math.ceil : Number)(scale(measure[key]))),
        operations: mapValues(measure.operations, ({ count, seconds }) => ({
            count: scale(count),
            seconds: scale(seconds),
        })),
        fixedSleeps: mapValues(measure.fixedSleeps, scale),
        causes: mapValues(measure.causes, scale),
    };
}
function addMeasures(measures, name) {
    const gather = (list) => (0,collections/* groupBy */.$z)(measures.flatMap((one) => [...list(one)]), ([key]) => key);
    const operations = mapValues(gather((one) => one.operations), (own) => ({ count: (0,collections/* sumBy */.xu)(own, ([, { count }]) => count), seconds: (0,collections/* sumBy */.xu)(own, ([, { seconds }]) => seconds) }));
    const add = (key) => mapValues(gather((one) => one[key]), (own) => (0,collections/* sumBy */.xu)(own, ([, seconds]) => seconds));
    const figures = mapFigures((key) => (0,collections/* sumBy */.xu)(measures, (one) => one[key]));
    return {
        name,
        kind: 'suite',
        ...figures,
        operations,
        fixedSleeps: add('fixedSleeps'),
        causes: add('causes'),
        setUps: 1,
    };
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/cause.js
// Splits the difference between two measures into more calls, slower calls, more sleep and other code.




const NONE = { count: 0, seconds: 0 };
function byOperation(before, after) {
    return (0,collections/* unique */.Am)([...before.operations.keys(), ...after.operations.keys()]).map((operation) => {
        const [was, is] = [before.operations.get(operation) ?? NONE, after.operations.get(operation) ?? NONE];
        const more = is.count - was.count;
        // Added calls at what they cost now, and removed ones at what they cost then.
        const fromCount = more === 0 ? 0 : more * (more > 0 ? is.seconds / is.count : was.seconds / was.count);
        return { operation, was, is, fromCount, fromSpeed: is.seconds - was.seconds - fromCount };
    });
}
/** How much longer the same builds and pulls took. */
function imageSlowdown(before, after) {
    const ofImages = byOperation(before, after).filter(({ operation }) => (0,operations/* does */.YL)(operation, 'builds', 'pulls', 'transfers'));
    // A pull may also be inside another call.
    const pulling = (after.causes.get('pull') ?? 0) - (before.causes.get('pull') ?? 0);
    return (0,collections/* largest */.nQ)([(0,collections/* sumBy */.xu)(ofImages, ({ fromSpeed }) => fromSpeed), pulling], 1, Math.abs)[0] ?? 0;
}
function splitChange(before, after) {
    const operations = byOperation(before, after);
    const sleep = after.sleep - before.sleep;
    return {
        calls: (0,collections/* sumBy */.xu)(operations, ({ fromCount }) => fromCount),
        'call-speed': (0,collections/* sumBy */.xu)(operations, ({ fromSpeed }) => fromSpeed),
        sleep,
        'test-code': after.cost - before.cost - (after.docker - before.docker) - sleep,
    };
}
function countChange(noun, was, is, word) {
    return `${(0,model_text/* pluralize */.td)(Math.round(is), noun)}, ${word} ${Math.round(was)}`;
}
function explain(cause, before, after, sign, word) {
    const [more, slower] = sign > 0 ? ['more', 'slower'] : ['fewer', 'faster'];
    if (cause === 'test-code')
        return `${slower} code outside docker and sleep`;
    if (cause === 'sleep') {
        const [bigger, smaller] = sign > 0 ? [after, before] : [before, after];
        const change = Math.abs(after.sleep - before.sleep);
        const gain = ([caller, seconds]) => seconds - (smaller.fixedSleeps.get(caller) ?? 0);
        const [line] = (0,collections/* largest */.nQ)(bigger.fixedSleeps, 1, gain);
        const what = `${sign > 0 ? 'more' : 'less'} sleep`;
        if (line?.[0] && gain(line) > change / 2)
            return `${what}: ${(0,model_text/* formatDuration */.a3)(gain(line))} at ${(0,model_text/* quote */.hD)(line[0])}`;
        const isPolling = fixedSleepSeconds(bigger) - fixedSleepSeconds(smaller) < change / 2;
        return `${what}: ${(0,model_text/* formatDuration */.a3)(change)}${isPolling ? ' in polls' : ''}`;
    }
    const key = cause === 'calls' ? 'fromCount' : 'fromSpeed';
    const [main] = (0,collections/* largest */.nQ)(byOperation(before, after), 1, (operation) => sign * operation[key]);
    if (!main)
        return `${more} calls`;
    const { operation, was, is } = main;
    if (cause === 'calls')
        return `${more} calls: ${countChange(`${(0,model_text/* quote */.hD)(operation)} call`, was.count, is.count, word)}`;
    return `${slower} calls: ${(0,model_text/* quote */.hD)(operation)} takes ${(0,model_text/* formatDuration */.a3)(is.seconds / (is.count || 1))}, ${word} ${(0,model_text/* formatDuration */.a3)(was.seconds / (was.count || 1))}`;
}
const ABOUT = {
    pull: (image) => `time pulling ${image || 'images'}`,
    build: (image) => `time building ${image || 'images'}`,
    startup: (name) => `time waiting for ${name || 'containers'} to start`,
    shutdown: (name) => `time stopping ${name || 'containers'}`,
    idle: () => 'idle time',
};
/** Names the cause, and if it can its image or service, that accounts for most of a change. */
function explainByCause(before, after, sign, word) {
    const gain = (key) => sign * ((after.causes.get(key) ?? 0) - (before.causes.get(key) ?? 0));
    const isMost = (key) => gain(key) > Math.abs(after.cost - before.cost) / 2;
    const [cause] = (0,collections/* largest */.nQ)(Object.keys(ABOUT).filter(isMost), 1, gain);
    if (cause === undefined)
        return undefined;
    const named = [...(sign > 0 ? after : before).causes.keys()].filter((key) => key.startsWith(`${cause} `));
    const [key = cause] = (0,collections/* largest */.nQ)(named.filter((one) => isMost(one) && gain(one) <= gain(cause) * 1.25), 1, gain);
    const subject = key.slice(cause.length + 1);
    const [is, was] = [after, before].map(({ causes }) => (0,model_text/* formatDuration */.a3)(causes.get(key) ?? 0));
    return `${sign > 0 ? 'more' : 'less'} ${ABOUT[cause]?.(subject && (0,model_text/* quote */.hD)(subject)) ?? ''}: ${is ?? ''}, ${word} ${was ?? ''}`;
}
/** `sign` is 1 for slower and -1 for faster, and `word` stands before the figure of `before`. */
function findCause(before, after, sign, word = 'was') {
    if (after.hasGap)
        return { cause: 'test-code', explanation: 'cause unknown: its calls or sleeps were not measured' };
    const split = splitChange(before, after);
    const change = Math.abs(after.cost - before.cost);
    const isMostlySleep = sign * (fixedSleepSeconds(after) - fixedSleepSeconds(before)) > change * 0.9;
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
    const [cause = 'test-code'] = (0,collections/* largest */.nQ)(Object.keys(split), 1, (candidate) => sign * split[candidate]);
    const byCause = isMostlySleep ? undefined : explainByCause(before, after, sign, word);
    return { cause, explanation: byCause ?? explain(cause, before, after, sign, word) };
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/comparable.js
// Profiles made with different recorders are compared only on what all of them measured.



function isImported(profile) {
    return profile.tests.length > 0 && profile.tests.every((test) => test.run_id === undefined && !isTimed(test));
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
    const concurrent = namesWhere(profiles, ({ measured }) => Object.values(measured).includes('concurrent'));
    const watched = profiles.map(({ runs }) => runs[0]?.watched);
    const allWatched = (kind) => watched.every((kinds) => kinds?.includes(kind));
    const isAlike = new Set(profiles.map(({ runs }) => String(runs[0]?.recorders))).size === 1 && allWatched('pull');
    // Our first release guessed which calls nobody waited for, so none that either side leaves out is compared with it.
    const disputed = new Set((watched.some((kinds) => !kinds) && watched.some(Boolean) ? profiles : [])
        .flatMap(model_profile/* listEntries */.fi)
        .flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'call').flatMap(({ stream, operation }) => (stream ? `${operation} ${entry.name}` : []))));
    const inBody = ({ phase = 'call' }) => phase === 'call';
    return {
        timed: profiles.every(({ tests }) => tests.some(isTimed)),
        wholeOnly: new Set(profiles.map(({ tests }) => tests.length === 0)).size > 1,
        sleeps: profiles.every(({ tests }) => tests.length === 0 || tests.some((test) => test.measured.sleep)),
        legacyOnly,
        causes: isAlike ? ['pull', 'build', 'startup', 'shutdown', ...(allWatched('idle') ? ['idle'] : [])] : [],
        keepsCall: (call, entry) => {
            if (call.stream || noCalls || unseen.has(entry.name) || disputed.has(`${call.operation} ${entry.name}`))
                return false;
            if (legacyOnly)
                return entry.role === 'test' && inBody(call) && seenByLegacy.has(`${call.operation} ${entry.name}`);
            return allCouldSee(call);
        },
        // A legacy file also has the standard library's polling, with an empty caller.
        keepsSleep: (sleep) => (legacyOnly ? inBody(sleep) && sleep.caller?.path !== '' : allCouldSee(sleep)),
        hasGap: ({ name }) => noCalls || unseen.has(name) || concurrent.has(name),
    };
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/matrix.js
// One suite on several machines: which tests differ most, and why.





const SMALLEST_GAP_S = 0.05;
/** Elapsed time varies this much between runs of one suite on one machine. */
const SAME_SPEED = 1.1;
/** Says why one is slower. It does not say "was", since both ran side by side. */
function matrix_explain(slower, faster) {
    return findCause(faster, slower, 1, 'against').explanation;
}
function findDifference(measures) {
    const ran = measures.filter((measure) => measure !== undefined);
    const [[slowest], [fastest]] = [(0,collections/* largest */.nQ)(ran, 1, ({ cost }) => cost), (0,collections/* largest */.nQ)(ran, 1, ({ cost }) => -cost)];
    if (!slowest || !fastest || slowest.cost < Math.max(fastest.cost + SMALLEST_GAP_S, fastest.cost * SAME_SPEED))
        return [];
    const { name, kind, cost } = slowest;
    const seconds = measures.map((measure) => measure?.cost);
    return [{ name, kind, seconds, gap: cost - fastest.cost, explanation: matrix_explain(slowest, fastest) }];
}
function findDifferences(profiles) {
    const comparable = findComparable(profiles);
    const columns = profiles.map((profile) => measureProfile(profile, comparable));
    const keys = new Set(columns.flatMap((measures) => [...measures.keys()]));
    return [...keys]
        .flatMap((key) => findDifference(columns.map((measures) => measures.get(key))))
        .sort((a, b) => b.gap - a.gap);
}
/** Undefined if tests and fixtures do not account for half of the `gap`, in seconds. */
function explainGap(slower, faster, gap) {
    const comparable = findComparable([slower, faster]);
    const [slow, fast] = [measureProfile(slower, comparable), measureProfile(faster, comparable)];
    const [slowWhole, fastWhole] = [addMeasures([...slow.values()], ''), addMeasures([...fast.values()], '')];
    const explained = slowWhole.cost - fastWhole.cost;
    if (explained < gap / 2)
        return undefined;
    const ownTests = (own, other) => [...own].flatMap(([key, measure]) => (measure.kind === 'test' && !other.has(key) ? measure : []));
    const extra = ownTests(slow, fast);
    const extraCost = (0,collections/* sumBy */.xu)(extra, ({ cost }) => cost) - (0,collections/* sumBy */.xu)(ownTests(fast, slow), ({ cost }) => cost);
    if (extraCost > explained / 2)
        return `${(0,model_text/* pluralize */.td)(extra.length, 'test')} that the other did not run`;
    return matrix_explain(slowWhole, fastWhole);
}

;// CONCATENATED MODULE: ./build/js/report/document.js
// A report as blocks, with no markup. Markdown, the terminal and the page each render it, and each escapes it.


const LONGEST_CODE = 160;
const BAR_CELLS = 12;
function code(text) {
    return { code: (0,model_text/* truncate */.xv)(text, LONGEST_CODE) };
}
/** A message in which `backticks` mark code. */
function message(text) {
    return text.split('`').flatMap((piece, index) => (piece === '' ? [] : index % 2 === 1 ? { code: piece } : piece));
}
function paragraph(...text) {
    return { kind: 'paragraph', text };
}
function inlines(text) {
    return Array.isArray(text) ? text : [text];
}
function drawShareBar(share) {
    const filled = Math.round(share * BAR_CELLS);
    return `${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)} ${(0,model_text/* formatPercent */.l9)(share)}`;
}
function plainText(inline) {
    if (typeof inline === 'string')
        return inline;
    if ('code' in inline)
        return inline.code;
    if ('strong' in inline)
        return inline.strong;
    if ('share' in inline)
        return drawShareBar(inline.share);
    return 'place' in inline ? (0,model_location/* formatLocation */.j$)(inline.place) : inline.link;
}
/** No items give no table, and a column that is empty in every row is left out. */
function table(items, columns) {
    const filled = columns
        .filter((column) => column !== false)
        .map(({ cell, ...column }) => ({ column, cells: items.map(cell) }))
        .filter(({ cells }) => cells.some((cell) => inlines(cell).some((inline) => inline !== '')));
    const rows = items.map((_, row) => filled.map(({ cells }) => cells[row] ?? ''));
    return rows.length > 0 ? [{ kind: 'table', columns: filled.map(({ column }) => column), rows }] : [];
}
function section(title, blocks) {
    return blocks.length > 0 ? [{ kind: 'heading', text: title }, ...blocks] : [];
}
function folded(title, blocks) {
    return blocks.length > 0 ? [{ kind: 'details', title, blocks }] : [];
}
const CONTROL_NAMES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** Spells out characters that would break a line, move the cursor or reverse the text. */
function escapeControls(text) {
    return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => CONTROL_NAMES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function escapeHtml(text) {
    return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

;// CONCATENATED MODULE: ./build/js/report/sections/cells.js
// Cells that several tables share.




const NOT_MEASURED = 'not measured';
function seconds(value) {
    return value === undefined ? NOT_MEASURED : (0,model_text/* formatDuration */.a3)(value);
}
/** A column of figures, which is empty where there is none. */
function figures(format) {
    return (title, read, optional = false) => {
        const toText = (value) => (value === undefined ? '' : format(value));
        return { title, numeric: true, optional, cell: (item) => toText(read(item)) };
    };
}
const [durations, counts] = [figures(model_text/* formatDuration */.a3), figures(model_text/* formatNumber */.ZV)];
function shareBar(part, whole) {
    return { share: whole > 0 ? Math.min(1, part / whole) : 0 };
}
/** A container's id is shown as `docker ps` shows it. */
function shortIds(argv) {
    return argv.replace(/\b([0-9a-f]{12})[0-9a-f]{52}\b/g, '$1');
}
function command(argv) {
    return code(shortIds(argv));
}
function describeResult(activity) {
    return activity.unfinished ? 'unfinished' : ((0,model_kinds/* kindOf */.I)(activity).failure?.(activity) ?? '');
}
function containerEnd({ killed, left_running, left_behind }) {
    const left = left_running ? 'left running' : left_behind && 'left behind';
    return [killed && 'stop ended in SIGKILL', left].filter(Boolean).join(', ');
}
function entryName(entry) {
    if (entry.role === 'outside' || entry.role === 'collection')
        return [entry.name];
    if (entry.role === 'fixture')
        return [code(entry.name), ` (${entry.scope ?? 'shared'} fixture)`];
    return (entry.attempt ?? 1) > 1 ? [code(entry.name), ` (attempt ${String(entry.attempt)})`] : [code(entry.name)];
}
/** A figure that lacks a part is a lower bound, and with nothing recorded there is no figure. */
function qualify(row, kind, format) {
    const entries = 'entries' in row ? row.entries : [row];
    const tally = tallyKind(row.activities ? [{ activities: row.activities }] : entries, kind);
    if (computeCoverage(entries, kind) === 'all')
        return format(tally);
    return tally.count > 0 ? `at least ${format(tally)}` : undefined;
}
function waitingColumns() {
    const time = (kind) => (row) => qualify(row, kind, ({ total }) => (0,model_text/* formatDuration */.a3)(total)) ?? NOT_MEASURED;
    const count = (row) => qualify(row, 'call', (tally) => (0,model_text/* formatNumber */.ZV)(tally.count)) ?? '';
    return [
        { title: 'Docker', numeric: true, cell: time('call') },
        { title: 'Sleep', numeric: true, cell: time('sleep') },
        { title: 'Calls', numeric: true, optional: true, cell: count },
    ];
}

;// CONCATENATED MODULE: ./build/js/report/sections/baseline.js



const SHOWN = 10;
function unitName({ name, kind }) {
    if (kind === 'suite')
        return [name];
    return kind === 'fixture' ? [code(name), ' (fixture)'] : [code(name)];
}
function signed(seconds) {
    return `${seconds < 0 ? '−' : '+'}${(0,model_text/* formatDuration */.a3)(Math.abs(seconds))}`;
}
function baselineVerdict({ regressions }) {
    return regressions === 0 ? 'No regression' : (0,model_text/* pluralize */.td)(regressions, 'regression');
}
function baselineChange({ before_s, after_s }) {
    const share = before_s > 0 ? ` or ${(0,model_text/* formatPercent */.l9)(Math.abs(after_s - before_s) / before_s)}` : '';
    return signed(after_s - before_s) + share;
}
function sentence(comparison) {
    const { measure, before_s, after_s, baselines, runner_factor: factor } = comparison;
    const basis = baselines === 1 ? 'one run' : `the median of ${baselines} runs`;
    const times = `${(0,model_text/* formatDuration */.a3)(after_s)} (${baselineChange(comparison)}), against ${(0,model_text/* formatDuration */.a3)(before_s)} for ${basis}`;
    const speed = `${factor > 1 ? 'slower' : 'faster'} across the board (${factor.toFixed(1)}x the time)`;
    const runner = factor === 1 ? '' : ` This runner was ${speed}, which is allowed for.`;
    return paragraph({ strong: `${baselineVerdict(comparison)}.` }, ` The ${measure} time was ${times}.${runner}`);
}
function baselineDetails(comparison) {
    const { changes, added, removed } = comparison;
    const membership = [
        ...added.slice(0, SHOWN).map((unit) => ({ ...unit, state: 'new' })),
        ...removed.slice(0, SHOWN).map((unit) => ({ ...unit, state: 'removed' })),
    ];
    return [
        sentence(comparison),
        ...table(changes.slice(0, SHOWN), [
            { title: 'Test or fixture', cell: unitName },
            durations('Before', ({ before_s }) => before_s, true),
            durations('Now', ({ after_s }) => after_s, true),
            { title: 'Change', numeric: true, cell: ({ before_s, after_s }) => signed(after_s - before_s) },
            { title: 'Cause', cell: ({ explanation }) => message(explanation) },
        ]),
        ...(changes.length > SHOWN
            ? [paragraph(`The profile has ${(0,model_text/* pluralize */.td)(changes.length - SHOWN, 'more change')}.`)]
            : []),
        ...table(membership, [
            { title: `${added.length} new, ${removed.length} removed`, cell: unitName },
            { title: 'Status', cell: ({ state }) => state },
            durations('Time', ({ seconds }) => seconds),
        ]),
    ];
}
function againstBaseline(comparison, leg) {
    const title = leg === undefined ? 'Against' : `${leg} against`;
    return comparison ? section(`${title} ${comparison.against}`, baselineDetails(comparison)) : [];
}

;// CONCATENATED MODULE: ./build/js/report/sections/findings.js


const findings_SHOWN = 8;
const NAMED = 3;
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
        return 'Not sized';
    if (seconds === 0)
        return 'Saves 0 s for now';
    const figure = `${finding.saving_kind === 'upper_bound' ? 'at most' : 'about'} ${(0,model_text/* formatDuration */.a3)(seconds)}`;
    return `Saves ${figure}${finding.elapsed_saving_s === null ? ', summed over tests' : ''}`;
}
function listSome(label, items) {
    const named = items.slice(0, NAMED).flatMap((item, index) => [index > 0 ? ', ' : label, item]);
    return items.length === 0
        ? []
        : [[...named, items.length > NAMED ? ` and ${(0,model_text/* formatNumber */.ZV)(items.length - NAMED)} more` : '']];
}
function findingLines(finding) {
    const { location, related, tests } = finding;
    const beside = related.flatMap(({ role, location: place }) => role === 'same' ? [] : [`, ${RELATED[role]} `, { place }]);
    const others = related.flatMap(({ role, location: place }) => (role === 'same' ? { place } : []));
    const where = location ? [', at ', { place: location }, ...beside] : [];
    return [
        [{ strong: `${savingText(finding)}:` }, ' ', ...message(finding.title), ...where],
        message(finding.evidence),
        [finding.rule === 'large-cost' ? '' : 'Fix: ', ...message(finding.fix)],
        ...listSome('Also at ', others),
        ...listSome(tests.length > 1 ? 'Tests: ' : 'Test: ', tests.map(code)),
    ];
}
function findingsTotal({ findings, floor, ignored, breakdown }) {
    const sized = findings.filter(({ saving_s }) => saving_s !== null);
    const isBound = sized.some(({ saving_kind }) => saving_kind === 'upper_bound');
    const gains = floor !== undefined && breakdown !== undefined && sized.some((finding) => findFigure(finding));
    const sentences = [
        gains &&
            `With ${sized.length > 1 ? 'all of these' : 'this'}, the run would take ${isBound ? 'at best ' : ''}about ${(0,model_text/* formatDuration */.a3)(floor)}, not ${(0,model_text/* formatDuration */.a3)(breakdown.elapsed)}.`,
        sized.length > 1 && floor !== undefined && 'Each figure is for that fix alone, so they may overlap.',
        ignored > 0 && `The \`ignore\` setting left out ${(0,model_text/* pluralize */.td)(ignored, 'finding')}.`,
    ].filter((sentence) => sentence !== false);
    return sentences.length > 0 ? [paragraph(...message(sentences.join(' ')))] : [];
}
function whatToChange(analysis) {
    const { findings } = analysis;
    const items = findings.slice(0, findings_SHOWN).map(findingLines);
    const more = findings.length - findings_SHOWN;
    return section('What to change', [
        ...(items.length > 0 ? [{ kind: 'list', ordered: true, items }] : []),
        ...(more > 0 ? [paragraph(`The profile has ${(0,model_text/* pluralize */.td)(more, 'more finding')}.`)] : []),
        ...findingsTotal(analysis),
    ]);
}

;// CONCATENATED MODULE: ./build/js/report/sections/causes.js




/** For each cause: its row, and how the sentence "61% of it ..." goes on, in general and about one subject. */
const WORDS = {
    pull: ['Pulling images', 'pulling images', (image) => `pulling ${image}`],
    build: ['Building images', 'building images', (image) => `building ${image}`],
    startup: ['Starting containers', 'waiting for containers to start', (name) => `waiting for ${name} to start`],
    commands: ['Running commands', 'in docker commands', (name) => `running commands in ${name}`],
    shutdown: ['Stopping containers', 'stopping and removing containers', (name) => `stopping and removing ${name}`],
    sleep: ['Sleep', 'asleep', (place) => `asleep at ${place}`],
    idle: ['Idle', 'idle, with no process or container at work'],
    tests: ['Other test code', "in the tests' own code"],
    runner: ["The runner's start-up and collection", "in the test runner's start-up and collection"],
    other: ['Other', 'in work that was not recorded'],
};
/** A subject speaks for its cause if it has this much of it. */
const MOST = 2 / 3;
const SHORTEST_ROW_S = 0.0005;
/** The shares of the run from which a lack is worth a sentence, and the least of it in seconds. */
const SHORT_OF = { cpu: 0.5, disk: 0.2, quota: 0.05, seconds: 3 };
/** Finishes the report's first sentence, as in ", 61% of it waiting for `postgres:16` to start". */
function describeMainCause({ causes, breakdown, entries }) {
    const [first] = causes?.totals ?? [];
    if (!first || !breakdown || entries.length === 0)
        return '';
    const [, general, about] = WORDS[first.cause];
    const main = first.main && first.main.seconds >= first.seconds * MOST ? first.main : undefined;
    const [seconds, words] = main && about ? [main.seconds, about((0,model_text/* quote */.hD)(main.subject))] : [first.seconds, general];
    return `, ${(0,model_text/* formatPercent */.l9)(seconds / breakdown.elapsed)} of it ${words}`;
}
function describeSubject({ main, seconds }) {
    if (!main || main.seconds < seconds / 4)
        return [];
    return [code(main.subject), main.seconds < seconds * 0.95 ? ` (${(0,model_text/* formatDuration */.a3)(main.seconds)})` : ''];
}
function describeShortages({ run, breakdown, lives }) {
    const lasted = (seconds = 0, share) => seconds >= Math.max(SHORT_OF.seconds, (breakdown?.elapsed ?? 0) * share) && (0,model_text/* formatDuration */.a3)(seconds);
    const [cpu, disk] = [lasted(run?.short_of_cpu_s, SHORT_OF.cpu), lasted(run?.short_of_disk_s, SHORT_OF.disk)];
    const [held] = (0,collections/* largest */.nQ)(lives, 1, ({ container }) => container.throttled_s ?? 0);
    const throttled = lasted(held?.container.throttled_s, SHORT_OF.quota);
    const sentences = [
        cpu && `The machine was short of CPU: for ${cpu}, some process was waiting for a core.`,
        disk && `The machine's disk was slow: for ${disk}, all work was waiting for it.`,
        throttled && `${(0,model_text/* quote */.hD)(held?.title ?? '')} was throttled by its CPU limit for ${throttled}.`,
    ].filter((sentence) => sentence !== false);
    return sentences.length > 0 ? [paragraph(...message(sentences.join(' ')))] : [];
}
function whereTimeWent(analysis) {
    const { causes, breakdown, entries, unmeasured } = analysis;
    if (!causes || !breakdown || entries.length === 0)
        return [];
    // Where no call was seen, the sentence above says so once for all their causes.
    const gaps = unmeasured.filter((cause) => ['sleep', 'idle'].includes(cause) || (cause === 'pull' && !unmeasured.includes('build')));
    const rows = [
        ...causes.totals.filter(({ seconds }) => seconds >= SHORTEST_ROW_S).map((total) => ({ cause: total.cause, total })),
        ...gaps.map((cause) => ({ cause })),
    ];
    const shown = table(rows, [
        { title: 'Where the time went', cell: ({ cause }) => WORDS[cause][0] },
        { title: 'Elapsed', numeric: true, cell: ({ total }) => (total ? (0,model_text/* formatDuration */.a3)(total.seconds) : NOT_MEASURED) },
        { title: 'Share', cell: ({ total }) => (total ? shareBar(total.seconds, breakdown.elapsed) : '') },
        { title: 'Mostly', optional: true, cell: ({ total }) => (total ? describeSubject(total) : '') },
    ]);
    return [...shown, ...describeShortages(analysis)];
}

;// CONCATENATED MODULE: ./build/js/report/sections/headline.js






const RUNNING_SHOWN = 10;
const NOTICEABLE_STOP_S = 0.1;
function describeVerdict(run) {
    if (run?.interrupted)
        return run.interrupted.reason === 'timeout' ? 'Timed out' : 'Cancelled';
    if (run?.signal)
        return `Killed by ${run.signal}`;
    if (typeof run?.exit_code !== 'number')
        return undefined;
    return run.exit_code === 0 ? 'Passed' : `Failed (exit code ${run.exit_code})`;
}
/** Attempts that went wrong and were followed by another. */
function retried(attempts) {
    const ofOneTest = [...(0,collections/* groupBy */.$z)(attempts, ({ run_id, name }) => `${run_id ?? ''} ${name}`).values()];
    const earlier = ofOneTest.flatMap((own) => own.toSorted((a, b) => (a.attempt ?? 0) - (b.attempt ?? 0)).slice(0, -1));
    return new Set(earlier.filter(({ outcome }) => outcome === 'failed' || outcome === 'unfinished'));
}
function testCount(attempts) {
    const reruns = retried(attempts);
    const tests = attempts.filter((attempt) => !reruns.has(attempt));
    const outcomes = (0,collections/* groupBy */.$z)(tests, (test) => test.outcome);
    const notable = ['failed', 'unfinished', 'skipped'].flatMap((outcome) => {
        const count = outcomes.get(outcome)?.length;
        return count ? [`${(0,model_text/* formatNumber */.ZV)(count)} ${outcome}`] : [];
    });
    if (reruns.size > 0)
        notable.push((0,model_text/* pluralize */.td)(reruns.size, 'rerun'));
    return (0,model_text/* pluralize */.td)(tests.length, 'test') + (notable.length > 0 ? ` (${notable.join(', ')})` : '');
}
function headline_sentence(analysis) {
    const { run, profile, facts, totals, coverage, breakdown, partial } = analysis;
    const { call: docker, sleep } = totals;
    const work = [
        coverage.call !== 'none' && `${(0,model_text/* formatDuration */.a3)(docker.total)} in ${(0,model_text/* pluralize */.td)(docker.count, 'docker call')}`,
        coverage.sleep !== 'none' && `${(0,model_text/* formatDuration */.a3)(sleep.total)} in ${(0,model_text/* pluralize */.td)(sleep.count, 'sleep')}`,
    ].filter((part) => part !== false);
    const workers = breakdown?.workers ?? 1;
    const subject = profile.tests.length > 0 ? testCount(profile.tests) : 'The suite';
    const summed = workers > 1 ? `, summed over ${workers} workers that ran side by side` : '';
    // The table below adds up to the whole run, so the time after an interrupt has to be named.
    const stopping = run?.interrupted && breakdown ? breakdown.elapsed - run.interrupted.at_s : 0;
    const hasEntries = profile.tests.length + profile.shared.length > 0;
    const text = [
        work.length > 0 ? `${subject} spent ${(0,model_text/* formatList */.ki)(work)}${summed}.` : profile.tests.length > 0 && `${subject}.`,
        stopping >= NOTICEABLE_STOP_S && `Stopping it took another ${(0,model_text/* formatDuration */.a3)(stopping)}.`,
        breakdown?.workers === 1 && 'One worker ran at a time.',
        facts.runs.length > 1 && `This adds up ${facts.runs.length} runs.`,
        coverage.call === 'none' &&
            (hasEntries || Boolean(run?.unexplained_containers)) &&
            `Docker calls were ${NOT_MEASURED}.`,
        coverage.call === 'some' && `Some docker calls were ${NOT_MEASURED}.`,
        coverage.sleep === 'none' && hasEntries && `Sleep was ${NOT_MEASURED}.`,
        coverage.sleep === 'some' && `Some sleeps were ${NOT_MEASURED}.`,
        partial && 'The totals are partial.',
    ].filter((part) => part !== false);
    if (!breakdown)
        return [text.join(' ')];
    const verdict = describeVerdict(run) ?? 'Ran';
    const joiner = run?.interrupted || run?.signal ? 'after' : verdict === 'Ran' ? 'for' : 'in';
    const elapsed = run?.interrupted?.at_s ?? breakdown.elapsed;
    const opening = { strong: `${verdict} ${joiner} ${(0,model_text/* formatDuration */.a3)(elapsed)}` };
    return [opening, ...message(describeMainCause(analysis)), `. ${text.join(' ')}`];
}
function doing(activity) {
    const kind = (0,model_kinds/* kindOf */.I)(activity);
    const what = kind.detail ? command(kind.detail(activity)) : `a ${kind.name(activity)}`;
    const where = activity.caller?.path ? [' at ', { place: activity.caller }] : [];
    return [`${(0,model_text/* formatDuration */.a3)(activity.duration_s)} into `, what, ...where];
}
function stillRunning({ entries, run }) {
    const died = run?.interrupted !== undefined || typeof run?.signal === 'string';
    const items = entries.flatMap((entry) => {
        const open = entry.activities.filter(({ unfinished, stream }) => unfinished && !stream);
        if (entry.outcome !== 'unfinished' && !(died && open.length > 0))
            return [];
        return [[entryName(entry), ...(0,collections/* largest */.nQ)(open, 3, (item) => item.duration_s).map(doing)]];
    });
    if (items.length === 0)
        return [];
    const more = items.length > RUNNING_SHOWN ? ` (the first ${RUNNING_SHOWN} of ${(0,model_text/* formatNumber */.ZV)(items.length)})` : '';
    return [
        paragraph({ strong: `Still running when ${died ? 'the suite ended' : 'its process died'}${more}:` }),
        { kind: 'list', items: items.slice(0, RUNNING_SHOWN) },
    ];
}
function headline(analysis) {
    return [paragraph(...headline_sentence(analysis)), ...stillRunning(analysis), ...whereTimeWent(analysis)];
}

;// CONCATENATED MODULE: ./build/js/report/sections/problems.js



const problems_SHOWN = 10;
function listMessages(problems, level) {
    const messages = problems
        .filter((problem) => problem.level === level && problem.code !== model_problems/* SUITE_CHANGES */.bB)
        .sort((a, b) => Number(b.code === model_problems/* PARTIAL */.yP) - Number(a.code === model_problems/* PARTIAL */.yP))
        .map((problem) => problem.message);
    const more = `The profile's \`problems\` list has ${(0,model_text/* pluralize */.td)(messages.length - problems_SHOWN, `more ${level}`)}.`;
    return messages.length > problems_SHOWN ? [...messages.slice(0, problems_SHOWN), more] : messages;
}
function warnings(problems) {
    return listMessages(problems, 'warning').map((text) => ({ kind: 'warning', text: message(text) }));
}
function notes(problems) {
    const items = listMessages(problems, 'note').map((text) => [message(text)]);
    return section('Notes', items.length > 0 ? [{ kind: 'list', items }] : []);
}
/** Only the profile of a suite that failed has this note. */
function suiteChanges(problems) {
    const lines = problems
        .filter(({ code }) => code === model_problems/* SUITE_CHANGES */.bB)
        .map((note) => paragraph(...message(note.message)));
    const title = 'What the profiler changed for this run, and how to rule it out';
    return lines.length > 0 ? [{ kind: 'details', title, blocks: lines, brief: true }] : [];
}

;// CONCATENATED MODULE: ./build/js/report/matrix.js











const matrix_SHOWN = 10;
function matrixColumns(columns, cell) {
    return columns.map(({ label, analysis }, index) => ({
        title: label,
        numeric: true,
        cell: (item) => cell(item, analysis, index),
    }));
}
/** What a reviewer wants to know first. */
function regressionSentence(columns) {
    const verdicts = columns.flatMap(({ label, analysis: { run } }) => (run?.baseline ? { label, ...run.baseline } : []));
    const [first] = verdicts;
    if (!first || columns.length < 2)
        return [];
    const slower = verdicts.filter(({ regressions }) => regressions > 0);
    const verdict = baselineVerdict({ regressions: (0,collections/* sumBy */.xu)(slower, ({ regressions }) => regressions) });
    const where = (0,model_text/* formatList */.ki)((slower.length > 0 ? slower : verdicts).map(({ label }) => label));
    return [paragraph({ strong: `${verdict} against ${first.against}` }, ` on ${where}.`)];
}
function fewerWorkers(slow, fast) {
    const [few, many] = [slow.analysis.breakdown?.workers, fast.analysis.breakdown?.workers];
    return few && many && few < many ? `fewer tests at once: ${few}, against ${many}` : undefined;
}
function gapSentence(columns) {
    const byClock = columns.every(({ analysis }) => analysis.breakdown);
    const timeOf = ({ analysis }) => byClock ? (analysis.breakdown?.elapsed ?? 0) : analysis.totals.call.total;
    const [[slow], [fast]] = [(0,collections/* largest */.nQ)(columns, 1, timeOf), (0,collections/* largest */.nQ)(columns, 1, (column) => -timeOf(column))];
    if (columns.length < 2 || !slow || !fast || timeOf(fast) === 0)
        return [];
    const ratio = timeOf(slow) / timeOf(fast);
    const where = byClock ? '' : ' in docker';
    if (ratio < SAME_SPEED)
        return [paragraph(`${(0,model_text/* formatList */.ki)(columns.map(({ label }) => label))} took about the same time${where}.`)];
    const why = explainGap(slow.analysis.profile, fast.analysis.profile, timeOf(slow) - timeOf(fast)) ?? fewerWorkers(slow, fast);
    const gap = `${slow.label} took ${ratio.toFixed(1)}x as long${where} as ${fast.label}, ${(0,model_text/* formatDuration */.a3)(timeOf(slow) - timeOf(fast))} more.`;
    return [paragraph({ strong: gap }, ...(why === undefined ? [] : message(` The main cause is ${why}.`)))];
}
function totals(columns) {
    const anyParallel = columns.some(({ analysis }) => (analysis.breakdown?.workers ?? 1) > 1);
    const anyBaseline = columns.some(({ analysis }) => analysis.run?.baseline);
    const ifMeasured = (kind, format) => (column) => column.coverage[kind] === 'none' ? NOT_MEASURED : format(column.totals[kind]);
    const rows = [
        ['Result', ({ run }) => describeVerdict(run) ?? ''],
        ['Elapsed', ({ breakdown }) => seconds(breakdown?.elapsed)],
        ['Docker, summed', ifMeasured('call', ({ total }) => (0,model_text/* formatDuration */.a3)(total))],
        ['Sleep, summed', ifMeasured('sleep', ({ total }) => (0,model_text/* formatDuration */.a3)(total))],
        ['Docker calls', ifMeasured('call', ({ count }) => (0,model_text/* formatNumber */.ZV)(count))],
        ['Tests', ({ profile }) => (0,model_text/* formatNumber */.ZV)(profile.tests.length)],
        ['Workers', ({ breakdown }) => (anyParallel ? String(breakdown?.workers ?? NOT_MEASURED) : '')],
        ['Baseline', ({ run }) => (run?.baseline ? baselineVerdict(run.baseline) : anyBaseline ? 'none' : '')],
    ];
    const known = rows.filter(([, cell]) => columns.some(({ analysis }) => cell(analysis) !== ''));
    return table(known, [
        { title: 'Totals', cell: ([name]) => name },
        ...matrixColumns(columns, ([, cell], column) => cell(column)),
    ]);
}
function matrix_operations(columns) {
    const tallies = columns.map(({ analysis }) => new Map(analysis.totals.byOperation));
    const names = (0,collections/* unique */.Am)(tallies.flatMap((byName) => [...byName.keys()]));
    const shown = (0,collections/* largest */.nQ)(names, matrix_SHOWN, (name) => (0,collections/* maxBy */.Sk)(tallies, (byName) => byName.get(name)?.total ?? 0));
    return section('Time by operation', table(shown, [
        { title: 'Operation', cell: code },
        ...matrixColumns(columns, (name, _, index) => {
            const tally = tallies[index]?.get(name);
            return tally
                ? `${(0,model_text/* formatDuration */.a3)(tally.total)} (${(0,model_text/* formatNumber */.ZV)(tally.count)} × ${(0,model_text/* formatDuration */.a3)(tally.average)})`
                : '–';
        }),
    ]));
}
function differences(columns) {
    const rows = findDifferences(columns.map(({ analysis }) => analysis.profile)).slice(0, matrix_SHOWN);
    return section('Tests that differ most', table(rows, [
        { title: 'Test or fixture', cell: unitName },
        ...matrixColumns(columns, (row, _, index) => row.seconds[index] === undefined ? '–' : seconds(row.seconds[index])),
        { title: 'Why the slowest is slower', optional: true, cell: ({ explanation }) => message(explanation) },
    ]));
}
/** Each finding once, with the figure of the leg where it saves the most. */
function findings(columns) {
    const all = columns.flatMap(({ label, analysis }) => analysis.findings.map((finding) => ({ label, finding })));
    const same = (0,collections/* groupBy */.$z)(all, ({ finding }) => `${finding.rule} ${(0,model_location/* formatLocation */.j$)(finding.location) ?? ''} ${finding.title}`);
    const items = (0,collections/* largest */.nQ)(same.values(), matrix_SHOWN, (group) => (0,collections/* maxBy */.Sk)(group, ({ finding }) => findFigure(finding) ?? -1)).flatMap((group) => (0,collections/* largest */.nQ)(group, 1, ({ finding }) => findFigure(finding) ?? -1).map(({ finding }) => {
        const perColumn = group.map(({ label, finding: own }) => {
            const seconds = findFigure(own);
            return seconds === null ? label : `${label} (${(0,model_text/* formatDuration */.a3)(seconds)})`;
        });
        const seenOn = columns.length > 1 ? [[`On ${(0,model_text/* formatList */.ki)(perColumn)}.`]] : [];
        return [...findingLines(finding), ...seenOn];
    }));
    return section('What to change', items.length > 0 ? [{ kind: 'list', ordered: true, items }] : []);
}
/** `problems` are the comparison's own, such as a leg that could not be read. */
function matrixSummary(columns, problems) {
    const ofColumns = columns.flatMap(({ label, analysis }) => analysis.profile.problems
        .filter(({ level, code }) => level === 'warning' || code === model_problems/* NO_BASELINE */.gN)
        .map((problem) => ({ ...problem, message: `${label}: ${problem.message}` })));
    const all = [...problems, ...ofColumns];
    const labels = (0,model_text/* formatList */.ki)(columns.map(({ label }) => label));
    const title = { kind: 'title', text: `Docker test profile${labels && `: ${labels}`}` };
    if (columns.length === 0)
        return [title, ...warnings(all)];
    return [
        title,
        ...regressionSentence(columns),
        ...gapSentence(columns),
        ...totals(columns),
        ...warnings(all),
        ...columns.flatMap(({ label, analysis }) => againstBaseline(analysis.run?.baseline, label)),
        ...findings(columns),
        ...matrix_operations(columns),
        ...differences(columns),
        ...notes(all),
    ];
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/noise.js
// What is not the change's fault: a runner that is slower across the board, and work that only moved.


const FEWEST_REFERENCE_TESTS = 3;
/** Shorter tests vary by half from run to run. */
const SHORTEST_REFERENCE_TEST_S = 0.1;
const ACROSS_THE_BOARD = { ratio: 1.2, share: 0.75 };
/** Smaller changes are noise, and a thousand of them would excuse anything. */
const SMALLEST_MOVE_S = 0.2;
const MOVABLE = ['calls', 'sleep', 'test-code'];
/** From the speed of the same work alone, so that a boot added to every test is not taken for a slow runner. */
function estimateMachineFactor(pairs) {
    const ratios = pairs.flatMap(({ before, after, presence }) => {
        const work = before.cost - before.sleep;
        if (presence !== 'both' || work < SHORTEST_REFERENCE_TEST_S || before.boots !== after.boots)
            return [];
        const split = splitChange(before, after);
        // Where there are calls they alone are asked: other code also holds waits that we cannot see.
        return before.docker >= work / 4 ? 1 + split['call-speed'] / before.docker : (work + split['test-code']) / work;
    });
    const share = (holds) => ratios.filter(holds).length / ratios.length;
    const { ratio: least, share: enough } = ACROSS_THE_BOARD;
    const isGeneral = share((ratio) => ratio >= least) >= enough || share((ratio) => ratio <= 1 / least) >= enough;
    return ratios.length >= FEWEST_REFERENCE_TESTS && isGeneral ? Math.max(0.01, (0,collections/* median */.JZ)(ratios)) : 1;
}
/** By how many seconds the same calls of a typical test differ from its baseline's. It is 0 on a quiet machine. */
function estimateJitter(pairs) {
    const references = pairs.filter(({ presence, before }) => presence === 'both' && before.docker >= SHORTEST_REFERENCE_TEST_S);
    if (references.length < FEWEST_REFERENCE_TESTS)
        return 0;
    return (0,collections/* median */.JZ)(references.map(({ before, after }) => Math.abs(splitChange(before, after)['call-speed'])));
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
    const unmatched = pairs.map((pair) => ({ pair, split: splitChange(pair.before, pair.after) }));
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
    return { ...addMeasures([], name), kind };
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
        const samples = alike.map((sample) => scaleMeasure(sample, after.setUps));
        return samples.length > 0 ? makePair(after, samples, 'both') : [];
    });
}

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
    const [typical, highest, lowest] = [(0,collections/* median */.JZ)(samples), (0,collections/* maxBy */.Sk)(samples, Number), -(0,collections/* maxBy */.Sk)(samples, (sample) => -sample)];
    const ratio = samples.length >= ENOUGH_BASELINES ? RATIO.enough : RATIO.few;
    const [larger, smaller] = value >= 0 && typical >= 0 ? [value, typical] : [-typical, -value];
    return larger >= smaller * ratio && value - typical >= floor && value - highest > highest - lowest;
}
/** Only the speed of the same calls is up to the machine, so no more than that part is added to the floor. */
function computeFloor({ before, after }, { jitter }) {
    const burst = Math.min(Math.abs(splitChange(before, after)['call-speed']), jitter * BURST.timesJitter, BURST.longest_s);
    return Math.min(IMAGE_FLOOR_S, FLOOR_S + Math.max(burst, Math.abs(imageSlowdown(before, after))));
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
    const sleeps = pair.samples.map((sample) => (fixedSleepSeconds(sample) + Math.max(0, moved)) * Math.max(1, factor));
    const lost = pair.after.cost - (0,collections/* maxBy */.Sk)(expectedCosts(pair, Math.min(1, factor), moved), Number);
    // Another release may have taken the same sleep for a poll's.
    const isNew = pair.after.sleep - pair.before.sleep >= FLOOR_S;
    return clears(fixedSleepSeconds(pair.after), sleeps, FIXED_SLEEP_FLOOR_S) && lost >= FLOOR_S && isNew;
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

;// CONCATENATED MODULE: ./build/js/analysis/compare/regression.js
// A run against its baselines, without false alarms.









/** New tests are no regression, and nor is shared work that may be theirs. */
function selectJudged(pairs) {
    const newTests = pairs.filter(({ presence, after }) => presence === 'added' && after.kind === 'test');
    // Calls that cannot be put on one test go to its file, or to no test.
    const hasStrayCalls = newTests.some(({ after }) => after.operations.size === 0);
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
    return { name, kind, direction, ...times, ...findCause(before, after, direction === 'slower' ? 1 : -1) };
}
/** Many tests that each got a little slower. */
function wholeSuiteChange(pairs, baselines, machine, moved) {
    const withRank = (rank) => pairs.flatMap(({ samples }) => samples[Math.min(rank, samples.length - 1)] ?? []);
    const samples = Array.from({ length: baselines }, (_, rank) => addMeasures(withRank(rank), WHOLE_SUITE));
    const now = pairs.map(({ after }) => after);
    const whole = makePair(addMeasures(now, WHOLE_SUITE), samples, 'both');
    return tookLonger(whole, machine, moved) ? [describeChange(whole, 'slower')] : [];
}
/** `baselines` are newest first. */
function compareWith(facts, baselines, against) {
    const [current, earlier] = [asOneRun(facts), baselines.map(asOneRun)];
    const comparable = findComparable([current, ...earlier]);
    const now = measureProfile(current, comparable);
    const then = earlier.map((profile) => measureProfile(profile, comparable));
    const pairs = pairUp(now, then);
    const machine = { factor: estimateMachineFactor(pairs), jitter: estimateJitter(pairs) };
    const moved = findMovedSeconds(pairs, comparable.timed);
    const judged = new Set(selectJudged(pairs));
    const moreStarts = findWithMoreStarts([...judged], pairs.filter((pair) => !judged.has(pair)));
    const changes = [...judged]
        .filter(({ presence }) => presence !== 'removed')
        .flatMap((pair) => {
        const direction = moreStarts.has(pair) ? 'slower' : findDirection(pair, machine, moved.get(pair) ?? 0);
        return direction ? describeChange(pair, direction) : [];
    });
    const isSlower = ({ direction }) => direction === 'slower';
    const movedIn = (0,collections/* sumBy */.xu)(judged, (pair) => moved.get(pair) ?? 0);
    if (!changes.some(isSlower))
        changes.push(...wholeSuiteChange([...judged], earlier.length, machine, movedIn));
    const isListed = ({ after: { kind } }) => kind === 'test' || (comparable.timed && kind === 'fixture');
    const listed = (presence) => pairs
        .filter((pair) => pair.presence === presence && isListed(pair))
        .map(({ before, after: { name, kind, cost } }) => ({
        name,
        kind,
        seconds: (0,intervals/* roundToMilli */.ZT)(Math.max(before.cost, cost)),
    }))
        .sort((a, b) => b.seconds - a.seconds);
    const size = ({ before_s, after_s }) => Math.abs(after_s - before_s);
    const [run] = current.runs;
    const elapsed = [current, ...earlier].map(({ runs }) => runs[0]?.elapsed_s ?? null);
    const byClock = elapsed.every((seconds) => seconds !== null);
    const [after = 0, ...before] = byClock
        ? elapsed
        : [now, ...then].map((measures) => (0,collections/* sumBy */.xu)(measures.values(), ({ docker, sleep }) => docker + sleep));
    return {
        against,
        baselines: earlier.length,
        measure: byClock ? 'elapsed' : comparable.sleeps ? 'docker and sleep' : 'docker',
        before_s: (0,intervals/* roundToMilli */.ZT)((0,collections/* median */.JZ)(before)),
        after_s: (0,intervals/* roundToMilli */.ZT)(after),
        runner_factor: (0,intervals/* roundToMilli */.ZT)(machine.factor),
        regressions: changes.filter(isSlower).length,
        changes: changes.sort((a, b) => Number(isSlower(b)) - Number(isSlower(a)) || size(b) - size(a)),
        added: listed('added'),
        // A run that failed or was cut short may not have reached all of its tests.
        removed: run?.interrupted || run?.exit_code ? [] : listed('removed'),
    };
}

// EXTERNAL MODULE: ./build/js/redact/redactor.js + 5 modules
var redact_redactor = __webpack_require__(2508);
;// CONCATENATED MODULE: ./build/js/app/host.js

function suiteEnvironment(options, host) {
    return { ...host.env, ...options['profile-env'] };
}
function redactorFor(options, host) {
    return new redact_redactor/* Redactor */.pO([...host.secrets, ...(0,redact_redactor/* secretValues */.VX)(host.env), ...(0,redact_redactor/* secretValues */.VX)(options['profile-env'])]);
}
function labelFor(options, host) {
    return { ...host.label, arch: options.arch ?? host.label.arch };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./build/js/model/limits.js
var limits = __webpack_require__(83122);
// EXTERNAL MODULE: ./node_modules/@exodus/bytes/fallback/encoding.js + 13 modules
var encoding = __webpack_require__(24838);
;// CONCATENATED MODULE: ./build/js/formats/decode.js
// Bytes to JSON. Every refusal names its cause.



/** The whole file is of no use. The message finishes the sentence "Skipped FILE: ...". */
class UnreadableFile extends Error {
}
/** Python writes these bare, which is not JSON. As strings they cost only their own record. */
function quoteNonFinite(text) {
    const stringOrNumber = /("[^"\\]*(?:\\.[^"\\]*)*"?)|-?(?:NaN|Infinity)/g;
    const mayHaveOne = text.includes('NaN') || text.includes('Infinity');
    return mayHaveOne ? text.replace(stringOrNumber, (all, string) => string ?? `"${all}"`) : text;
}
/** The parser's message quotes the file, which may hold a secret, so only its position is used. */
function describeMistake(text, message) {
    if (!/^\s*[[{]/.test(text))
        return text.trim() === '' ? 'it is empty' : 'it is not JSON';
    const position = Number(/JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message)?.[1]);
    if (message.endsWith('end of JSON input') || position >= text.trimEnd().length)
        return 'it is cut off: the JSON ends early';
    return `it is not valid JSON${position >= 0 ? ` (line ${text.slice(0, position).split('\n').length})` : ''}`;
}
function parseJson(given) {
    // Parsing `[{},{},...]` takes some thirty times its size, so size alone does not bound memory.
    for (let count = 0, values = /[[{,]/g; given.length > limits/* LIMITS */.b.valuesInFile && values.test(given);) {
        if (++count <= limits/* LIMITS */.b.valuesInFile)
            continue;
        throw new UnreadableFile(`it holds more than the limit of ${(0,model_text/* formatNumber */.ZV)(limits/* LIMITS */.b.valuesInFile)} values`);
    }
    const text = quoteNonFinite(given);
    try {
        return JSON.parse(text);
    }
    catch (error) {
        throw new UnreadableFile(describeMistake(text, String(error)));
    }
}

;// CONCATENATED MODULE: ./build/js/formats/go-times.js
// When each test of one Go package ran its own code. Times are milliseconds since the epoch.
//
// `go test -json` stamps an event when it prints it, and holds a result back until the next event. Among parallel
// tests that can take seconds, so their ends come from `Elapsed`. That leaves out a test's pause and its wait for
// parallel subtests, and includes its serial subtests and its clean-up.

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
            open.clear();
            [benchmark, anyFailed] = [undefined, false];
        }
        else if (Action === 'run') {
            const parent = findParent(name, open);
            const test = { name, serial: tests.length, parent, subtests: [], started: Time, closed: Infinity };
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
    const firstResumed = -(0,collections/* maxBy */.Sk)(parallel, (subtest) => -(subtest.resumed ?? test.closed));
    const lastEnd = Math.min(test.closed, (0,collections/* maxBy */.Sk)(parallel, (subtest) => placeTest(subtest).end));
    if (length === undefined)
        return { wait: { start: firstResumed, end: lastEnd }, end: test.closed };
    const cleanUp = clamp(length - (lastHandBack - start), 0, test.closed - lastEnd);
    const bodyEnd = clamp(start + length - cleanUp, lastHandBack, firstResumed);
    return { wait: { start: bodyEnd, end: lastEnd }, end: lastEnd + cleanUp };
}
function computePlace(test) {
    const { started, paused, resumed, closed, result, subtests } = test;
    const beforePause = paused === undefined ? [] : [{ start: started, end: paused }];
    if (paused !== undefined && resumed === undefined)
        return { stretches: beforePause, waits: [], end: closed };
    const length = result?.elapsed === undefined ? undefined : Math.max(0, result.elapsed - ((paused ?? started) - started));
    const parallel = subtests.filter((subtest) => subtest.paused !== undefined);
    const waits = subtests.flatMap((subtest) => (subtest.paused === undefined ? placeTest(subtest).waits : []));
    let [start, end] = [resumed ?? started, closed];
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
    const starts = [start, ...waits.map((wait) => wait.end)];
    const between = starts.map((from, index) => ({ start: from, end: waits[index]?.start ?? end }));
    const stretches = [...beforePause, ...between.filter((one, index) => index === 0 || one.start < one.end)];
    return { stretches, waits, end };
}
function placeTest(test) {
    return (test.place ??= computePlace(test));
}

;// CONCATENATED MODULE: ./build/js/formats/go-test.js
// Reads the output of `go test -json`. Each package is a process.





const eventSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* object */.Ikc({
    Time: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* transform */.pdi(Date.parse), dist/* finite */.E2x()),
    Action: dist/* picklist */.KIO(['run', 'pause', 'cont', 'pass', 'fail', 'skip']),
    Package: dist/* optional */.lqM(dist/* string */.YjP(), ''),
    Test: dist/* optional */.lqM(dist/* string */.YjP()),
    Elapsed: dist/* fallback */.NpB(dist/* optional */.lqM(dist/* pipe */.FsL(dist/* number */.aig(), dist/* finite */.E2x(), dist/* minValue */.Wwf(0))), undefined),
}));
/** Other lines are the tests' output, or the compiler's. */
function readEvents(text) {
    return (text.match(/^\{"Time":"[^"]*","Action":"(?!output).*/gm) ?? []).flatMap((line) => {
        const result = dist/* safeParse */.xLC(eventSchema, line);
        return result.success ? [result.output] : [];
    });
}
function describeTest(test, prefix) {
    const { stretches, end } = placeTest(test);
    const spans = (0,intervals/* subtract */.Re)(stretches, test.subtests.flatMap((subtest) => placeTest(subtest).stretches));
    return {
        name: prefix + test.name,
        outcome: test.result ? test.result.outcome : 'unfinished',
        start: test.started,
        end,
        // A test too short for the clock to see is still a test.
        spans: spans.length > 0 ? spans : [{ start: test.started, end: test.started }],
    };
}
function describePackage(name, events) {
    const tests = findTests(events).map((test) => describeTest(test, name && `${name}::`));
    return { runner: 'go', start: events[0].Time, end: (events.at(-1) ?? events[0]).Time, tests };
}
const goTestImporter = {
    detect: (text) => /^\{"(?:Time|ImportPath)":.*"Action":/m.test(text.slice(0, 1 << 16)),
    read(text) {
        const packages = [...(0,collections/* groupBy */.$z)(readEvents(text), (event) => event.Package)];
        if (packages.length === 0)
            throw new UnreadableFile('it is from `go test -json`, but no test or package ended in it');
        return { processes: packages.map(([name, events]) => describePackage(name, events)) };
    },
};

// EXTERNAL MODULE: ./build/js/redact/index.js + 4 modules
var redact = __webpack_require__(73484);
// EXTERNAL MODULE: ./build/js/docker/spawned-command.js
var spawned_command = __webpack_require__(52345);
;// CONCATENATED MODULE: ./build/js/formats/infer.js
// Fills in what a file does not say, so that nothing after the importer has to know where an entry came from. A legacy
// file has no start times, and of a call only its text. What is inferred here is never published as a fact.









/** A legacy file keeps this many words of a command. */
const LEGACY_WORDS = 8;
function infer(activity, facts) {
    const written = Object.keys(facts).map((key) => [key, activity[key]]);
    Object.assign(activity, facts, { asWritten: { ...Object.fromEntries(written), ...activity.asWritten } });
}
/** The operation of a command that starts with this word, if no later word changes it. Most commands are like that. */
const parseVerb = (0,collections/* memoize */.Bj)((verb) => (0,collections/* only */.j6)((0,collections/* unique */.Am)([[], ['x']].map((rest) => (0,docker_command/* parseOperation */.$$)(['docker', verb, ...rest])))));
function inferOperation(argv) {
    const known = parseVerb(/^docker ([a-z]{1,20}) /.exec(argv)?.[1] ?? 'compose');
    if (known !== undefined)
        return known;
    const words = argv.slice(0, limits/* LIMITS */.b.commandLength).trim().split(/\s+/);
    return (0,docker_command/* parseOperation */.$$)(words[0] === 'docker' ? words : ((0,spawned_command/* findDockerCommand */.T)(words) ?? words));
}
/** Options can be compared only where none of them is masked or cut off. */
function inferCall(call) {
    if (call.targets || !(call.operation === 'run' || (0,operations/* does */.YL)(call.operation, 'builds', 'pulls', 'stops')))
        return;
    const words = call.argv.split(' ');
    const { options, image, targets, grace_s, detached } = (0,docker_command/* describeCommand */.vL)(words);
    const isWhole = call.start_s !== undefined || words.length < LEGACY_WORDS || detached === false;
    const isComparable = options !== undefined && !options.includes(redact_redactor/* MASK */.v5) && isWhole;
    infer(call, isComparable ? { image, targets, detached, options } : { targets, grace_s });
}
/** With no order to go by, a poll is a line that slept more than once, or the only sleep of a test that retried. */
function inferSleeps(entry, sleeps) {
    const hasRetried = () => [...(0,collections/* groupBy */.$z)((0,model_profile/* listActivities */.s3)(entry, 'call'), ({ argv }) => argv).values()].some((equal) => equal.length > 1 && equal.some(model_kinds/* hasFailed */.WN));
    const file = (0,model_profile/* findTestFile */.MT)(entry);
    for (const [place, here] of (0,collections/* groupBy */.$z)(sleeps, ({ caller }) => (0,model_location/* formatLocation */.j$)(caller))) {
        // The caller is empty for the standard library's own polling.
        const polling = !place || here.length > 1 || (sleeps.length === 1 && hasRetried());
        // It has only a file's base name, which its test's path may complete.
        const { caller } = here[0];
        const whole = caller && file?.endsWith(`/${caller.path}`) ? { ...caller, path: file } : caller;
        for (const sleep of here)
            infer(sleep, { polling, caller: whole });
    }
}
/** Our first release did not write down who saw an activity. Its text and its place show who could have. */
function inferRecorders(activity, { recorders }) {
    const path = activity.caller?.path ?? '';
    const hook = path.endsWith('.py') ? 'pytest' : /\.[cm]?[jt]sx?$/.test(path) && 'node';
    if (activity.kind !== 'call')
        return [hook || 'cli'];
    if (/^[A-Z]+ \//.test(activity.argv))
        return ['api'];
    const likely = recorders.filter((name) => name === hook || (name === 'cli' && !activity.argv.startsWith('/')));
    return likely.length > 0 ? likely : recorders;
}
/** A timer may fire a little early or late, so the length of a sleep shows what it asked for to half a second. */
function inferRequest({ duration_s }) {
    return Math.floor((duration_s + 0.002) * 2) / 2;
}
/** The entry must have been masked already, so that a file gives the same facts after we have written it again. */
function inferFacts(entry, runs) {
    const run = runs.find(({ id }) => id === (entry.run_id ?? ''));
    for (const activity of entry.activities.filter(({ seen_by, start_s }) => !seen_by && start_s !== undefined)) {
        if (run)
            infer(activity, { seen_by: inferRecorders(activity, run) });
        if (activity.kind === 'sleep')
            infer(activity, { requested_s: activity.requested_s ?? inferRequest(activity) });
    }
    for (const call of (0,model_profile/* listActivities */.s3)(entry, 'call')) {
        if (call.options_id !== undefined)
            call.options = `${entry.run_id ?? ''} ${call.options_id}`;
        else if (entry.run_id === undefined || call.start_s === undefined)
            inferCall(call);
    }
    inferSleeps(entry, (0,model_profile/* listActivities */.s3)(entry, 'sleep').filter(({ start_s }) => start_s === undefined));
}

;// CONCATENATED MODULE: ./build/js/formats/profile-document.js
// `docker-test-profile.json`: the facts, and the numbers derived from them. Readers ignore the derived ones.





const FORMAT_VERSION = 1;
const number = dist/* number */.aig();
const unlessUnmeasured = (description) => (0,fields/* described */.WY)(dist/* nullable */.mee(number), `${description}; null if not measured`);
const totalsSchema = dist/* object */.Ikc({
    total_docker_s: (0,fields/* described */.WY)(number, 'Summed; streams add nothing'),
    total_sleep_s: (0,fields/* described */.WY)(number, 'Summed'),
    total_wall_s: (0,fields/* described */.WY)(number, 'Docker plus sleep, summed. This is not the elapsed time'),
    by_subcommand: dist/* record */.g1P(dist/* string */.YjP(), dist/* object */.Ikc({ count: number, total_s: number, avg_s: number, max_s: number })),
});
/** The published form of each kind of activity. */
const ACTIVITY_SCHEMAS = (0,model_kinds/* byKind */.Sb)((kind) => {
    const { type, fields } = model_kinds/* KINDS */.GW[kind];
    return dist/* object */.Ikc({ type: dist/* optional */.lqM(dist/* literal */.euz(type), type), ...fields });
});
/** One key for each kind of activity, named after its list. */
function keysByKind(suffix, make, kinds = model_kinds/* KIND_NAMES */.kd) {
    return Object.fromEntries(kinds.map((kind) => [model_kinds/* KINDS */.GW[kind].list + suffix, make(kind)]));
}
const gap = (0,fields/* optional */.lq)(dist/* picklist */.KIO(['concurrent', 'bypassed']), 'Why this kind was not measured although a recorder watched it. concurrent: some that may be its own are in ' +
    'shared[], because other tests ran too. bypassed: a client that was not recorded may have worked for it');
const ENTRY_FIELDS = {
    name: dist/* string */.YjP(),
    run_id: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'The run that recorded this entry; absent if it was imported'),
    kind: (0,fields/* optional */.lq)(dist/* picklist */.KIO(['fixture', 'collection', 'file', 'outside']), 'Only in shared[]'),
    scope: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'The scope of a shared fixture'),
    file: dist/* optional */.lqM(dist/* string */.YjP()),
    location: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'path:line of the definition'),
    worker: dist/* optional */.lqM(dist/* string */.YjP()),
    runner: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'The test runner, such as pytest, vitest or bats'),
    process: (0,fields/* optional */.lq)(fields/* integer */.nd, 'Equal, within one run, for entries that one process ran'),
    attempt: dist/* optional */.lqM(fields/* integer */.nd),
    outcome: dist/* optional */.lqM(dist/* picklist */.KIO(['passed', 'failed', 'skipped', 'unfinished'])),
    elapsed_s: dist/* optional */.lqM(fields/* seconds */.YA),
    spans: (0,fields/* optional */.lq)(dist/* array */.YOg(model_profile/* spanSchema */.MO), 'When its own code ran. They do not overlap and leave out wider fixtures'),
};
const MEASURED_FIELDS = {
    ...keysByKind('_measured', () => dist/* optional */.lqM(dist/* boolean */.zMY(), true), model_kinds/* PER_ENTRY_KINDS */.$2),
    ...keysByKind('_gap', () => gap, model_kinds/* PER_ENTRY_KINDS */.$2),
};
const entrySchema = dist/* object */.Ikc({
    ...ENTRY_FIELDS,
    ...MEASURED_FIELDS,
    ...totalsSchema.entries,
    elapsed_s: unlessUnmeasured('The sum of `spans`, where it has them'),
    phases: dist/* optional */.lqM(dist/* record */.g1P(dist/* string */.YjP(), number)),
    fixtures: dist/* optional */.lqM(dist/* array */.YOg(dist/* object */.Ikc({ name: dist/* string */.YjP(), scope: dist/* string */.YjP(), elapsed_s: number }))),
    call_count: number,
    sleep_count: number,
    ...keysByKind('', (kind) => dist/* optional */.lqM(dist/* array */.YOg(ACTIVITY_SCHEMAS[kind]))),
    ...keysByKind('', (kind) => dist/* array */.YOg(ACTIVITY_SCHEMAS[kind]), model_kinds/* PER_ENTRY_KINDS */.$2),
});
const CAUSE_KEYS = 'pull build startup commands shutdown sleep idle tests other'
    .split(' ')
    .map((cause) => `${cause}_s`);
const summarySchema = dist/* object */.Ikc({
    total_tests: (0,fields/* described */.WY)(number, 'Each attempt counts'),
    total_calls: number,
    total_sleeps: number,
    ...totalsSchema.entries,
    calls_measured: dist/* picklist */.KIO(['all', 'some', 'none']),
    sleeps_measured: dist/* picklist */.KIO(['all', 'some', 'none']),
    partial: (0,fields/* described */.WY)(dist/* boolean */.zMY(), 'A file could not be read'),
    elapsed_s: unlessUnmeasured('By the clock'),
    busy_docker_s: unlessUnmeasured('Elapsed time with a call going on'),
    busy_sleep_s: unlessUnmeasured('Elapsed time with a sleep going on'),
    unexplained_s: unlessUnmeasured('Elapsed time with neither going on'),
    workers: unlessUnmeasured('The most tests that ran at once'),
    time_by_cause: dist/* optional */.lqM((0,fields/* described */.WY)(dist/* nullable */.mee(dist/* object */.Ikc(Object.fromEntries(CAUSE_KEYS.map((key) => [key, dist/* nullable */.mee(number)])))), 'Elapsed seconds that add up to `elapsed_s`; null where not measured. docs/causes.md explains each')),
    floor_s: dist/* optional */.lqM(unlessUnmeasured('How long the run would take with the fixes of all sized findings')),
    ignored_findings: (0,fields/* optional */.lq)(fields/* integer */.nd, 'How many the `ignore` input left out'),
    breakdown: (0,fields/* described */.WY)(dist/* nullable */.mee(dist/* object */.Ikc({ docker_s: number, sleep_s: number, test_code_s: dist/* nullable */.mee(number), outside_tests_s: number })), 'Adds up to `elapsed_s`. Where `test_code_s` is null, it is part of `outside_tests_s`'),
});
const publishedContainerSchema = dist/* object */.Ikc({
    ...model_profile/* containerSchema */.tj.entries,
    time_to_ready_s: dist/* optional */.lqM(unlessUnmeasured('From its start until it was ready')),
    ready_by: dist/* nullish */.cl6(dist/* picklist */.KIO(['health', 'poll', 'log', 'port'])),
});
const timed = { start_s: number, duration_s: number };
const buildSchema = dist/* object */.Ikc({
    image: dist/* nullable */.mee(dist/* string */.YjP()),
    service: dist/* nullable */.mee(dist/* string */.YjP()),
    ...timed,
    context_bytes: unlessUnmeasured('How much of the context was sent to the builder'),
    steps: dist/* array */.YOg(dist/* object */.Ikc({ name: dist/* string */.YjP(), location: dist/* nullable */.mee(dist/* string */.YjP()), duration_s: number, cached: dist/* boolean */.zMY() })),
});
const documentSchema = dist/* object */.Ikc({
    format_version: dist/* literal */.euz(FORMAT_VERSION),
    run: dist/* nullable */.mee(model_profile/* runSchema */.Lx),
    runs: dist/* optional */.lqM((0,fields/* described */.WY)(dist/* array */.YOg(model_profile/* runSchema */.Lx), 'Only when several runs were merged; `run` then adds them up')),
    summary: summarySchema,
    findings: (0,fields/* described */.WY)(dist/* array */.YOg(findingSchema), 'Largest gain first, and then those that are not sized'),
    problems: dist/* array */.YOg(model_profile/* problemSchema */.zs),
    pulls: (0,fields/* optional */.lq)(dist/* array */.YOg(dist/* object */.Ikc({ image: dist/* string */.YjP(), ...timed })), 'Those of all entries, by start'),
    builds: (0,fields/* optional */.lq)(dist/* array */.YOg(buildSchema), 'Those of all entries, by start'),
    containers: dist/* array */.YOg(publishedContainerSchema),
    shared: dist/* array */.YOg(entrySchema),
    tests: dist/* array */.YOg(entrySchema),
});

;// CONCATENATED MODULE: ./build/js/formats/profile-file.js
// Reads a profile: ours, a legacy file, or one that another tool wrote with our keys. A bad record costs only itself.











const MISTAKES_NAMED = 3;
// The list that a record is in says what it is, whatever its `type`. Other tools leave out what the text of a call says.
const LENIENT_FIELDS = {
    operation: dist/* optional */.lqM(dist/* string */.YjP(), ''),
    returncode: dist/* optional */.lqM(model_kinds/* KINDS */.GW.call.fields.returncode, null),
};
const IMPORTED_ACTIVITY_SCHEMAS = (0,model_kinds/* byKind */.Sb)((kind) => {
    const own = model_kinds/* KINDS */.GW[kind].fields;
    return dist/* object */.Ikc(Object.fromEntries(Object.entries(own).map(([key, schema]) => [key, LENIENT_FIELDS[key] ?? schema])));
});
// Only its arch is needed of a run that another tool describes.
const importedRunSchema = dist/* object */.Ikc({
    ...model_profile/* runSchema */.Lx.entries,
    id: dist/* optional */.lqM(model_profile/* runSchema */.Lx.entries.id, ''),
    command: dist/* optional */.lqM(model_profile/* runSchema */.Lx.entries.command, null),
    exit_code: dist/* optional */.lqM(model_profile/* runSchema */.Lx.entries.exit_code, null),
    signal: dist/* optional */.lqM(model_profile/* runSchema */.Lx.entries.signal, null),
    elapsed_s: dist/* optional */.lqM(model_profile/* runSchema */.Lx.entries.elapsed_s, null),
    recorders: dist/* optional */.lqM(model_profile/* runSchema */.Lx.entries.recorders, []),
});
const list = dist/* optional */.lqM(dist/* array */.YOg(dist/* unknown */.L5J()), []);
const importedEntrySchema = dist/* object */.Ikc({
    ...ENTRY_FIELDS,
    ...MEASURED_FIELDS,
    ...keysByKind('', () => dist/* optional */.lqM(dist/* array */.YOg(dist/* unknown */.L5J()))),
    elapsed_s: dist/* fallback */.NpB(ENTRY_FIELDS.elapsed_s, undefined),
    calls: dist/* array */.YOg(dist/* unknown */.L5J()),
});
const fileSchema = dist/* object */.Ikc({
    tests: dist/* array */.YOg(dist/* unknown */.L5J()),
    shared: list,
    containers: list,
    problems: list,
    run: dist/* optional */.lqM(dist/* unknown */.L5J()),
    runs: dist/* optional */.lqM(dist/* array */.YOg(dist/* unknown */.L5J())),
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
                this.mistakes.push({ place: `${place}[${index}]`, mistake: profile_file_describeMistake(result.issues[0]) });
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
        return [(0,model_problems/* warning */.$e)('bad-record', `Left out ${what}: ${named.join('; ')}${more}.`)];
    }
}
/** Names a wrong number, but never quotes text: it could be a secret. */
function profile_file_describeMistake(issue) {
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
        throw new UnreadableFile('its `format_version` is not a number');
    if (version > FORMAT_VERSION) {
        throw new UnreadableFile(`its format version ${version} is newer than this release reads (${FORMAT_VERSION}); update docker-test-profile`);
    }
}
/** In place, because V8 gives each object that is made by a spread a slow shape of its own. */
function toActivity(record, kind) {
    const activity = Object.assign(record, { kind });
    if (record.caller !== undefined)
        activity.caller = (0,model_location/* parseLocation */.zS)(record.caller);
    if (record.origin !== undefined)
        activity.origin = (0,model_location/* parseLocation */.zS)(record.origin);
    if (activity.kind === 'call')
        activity.operation ||= inferOperation(activity.argv);
    return activity;
}
function readEntries(items, place, validator) {
    return validator.each(importedEntrySchema, items, place).map((record) => {
        const { name, kind: role = 'test', run_id, scope, file, worker, runner, process, attempt, outcome, spans } = record;
        const byKey = record;
        const measured = {};
        const activities = model_kinds/* KIND_NAMES */.kd.flatMap((kind) => {
            const { list } = model_kinds/* KINDS */.GW[kind];
            const records = byKey[list];
            if (model_kinds/* KINDS */.GW[kind].isPerEntry)
                measured[kind] = records && byKey[`${list}_measured`] ? 'all' : byKey[`${list}_gap`];
            const valid = records ? validator.each(IMPORTED_ACTIVITY_SCHEMAS[kind], records, `${name} ${list}`) : [];
            return valid.map((one) => toActivity(one, kind));
        });
        // It is rounded as we write it, so that the entry is still known for the same one after that.
        const elapsed_s = spans || record.elapsed_s === undefined ? undefined : (0,intervals/* roundToMilli */.ZT)(record.elapsed_s);
        const head = { name, role, run_id, scope, file, location: (0,model_location/* parseLocation */.zS)(record.location), worker };
        return Object.assign(head, { runner, process, attempt, outcome, elapsed_s, spans, activities, measured });
    });
}
function readProfileText(text, path, known) {
    const json = parseJson(text);
    checkVersion(json);
    const parsed = dist/* safeParse */.xLC(fileSchema, json, { abortEarly: true });
    if (!parsed.success) {
        const key = dist/* getDotPath */.BuJ(parsed.issues[0]) ?? 'tests';
        throw new UnreadableFile(`it is JSON, but not a profile: it has no \`${key}\` list`);
    }
    const file = parsed.output;
    const validator = new Validator();
    const tests = readEntries(file.tests, 'tests', validator);
    if (tests.length === 0 && file.tests.length > 0) {
        throw new UnreadableFile('it is JSON, but not a profile: none of its `tests` has a `name` and `calls`');
    }
    const runs = file.runs ?? (file.run === undefined || file.run === null ? [] : [file.run]);
    const profile = {
        runs: validator.each(importedRunSchema, runs, 'runs'),
        tests,
        shared: readEntries(file.shared, 'shared', validator),
        containers: validator.each(model_profile/* containerSchema */.tj, file.containers, 'containers').map((container) => ({
            ...container,
            location: (0,model_location/* parseLocation */.zS)(container.location),
            service_location: (0,model_location/* parseLocation */.zS)(container.service_location),
        })),
        problems: validator.each(model_profile/* problemSchema */.zs, file.problems, 'problems'),
    };
    const learned = (0,redact/* learnSecrets */.u)(profile, known);
    profile.problems.push(...validator.problems(path, learned));
    for (const entry of (0,model_profile/* listEntries */.fi)((0,redact/* maskProfile */.c)(profile, known, learned)))
        inferFacts(entry, profile.runs);
    return profile;
}

;// CONCATENATED MODULE: ./build/js/formats/index.js



/** A file that none of these recognises is taken for a profile, whose reader says what is wrong with it. */
const IMPORTERS = [goTestImporter];
function importFile(bytes, fileName, redactor) {
    const text = (0,encoding/* legacyHookDecode */.Jv)(bytes);
    return (IMPORTERS.find((importer) => importer.detect(text))?.read(text, fileName, redactor) ??
        readProfileText(text, fileName, redactor));
}
/** Reads what must be a profile, such as the one in an artifact of ours. */
function readProfile(bytes, fileName, redactor) {
    return readProfileText((0,encoding/* legacyHookDecode */.Jv)(bytes), fileName, redactor);
}

;// CONCATENATED MODULE: ./build/js/model/merge.js
// Merging is a union of facts: order, grouping and repeats of the inputs change nothing.




function merge(profiles) {
    return {
        runs: mergeRuns(profiles.flatMap((profile) => profile.runs)),
        tests: preferRecorded(mergeEntries(profiles.flatMap((profile) => profile.tests))),
        shared: mergeEntries(profiles.flatMap((profile) => profile.shared)),
        containers: distinct(profiles.flatMap((profile) => profile.containers), (container) => `${container.run_id} ${container.id}`).sort((a, b) => a.created_s - b.created_s),
        problems: distinct(profiles.flatMap((profile) => profile.problems), (problem) => `${problem.level === 'warning' ? 0 : 1} ${problem.code} ${problem.message}`),
    };
}
/** One item for each key, sorted by key. Between unequal items the content decides, never the order. */
function distinct(items, keyOf, rank = () => 0) {
    return [...(0,collections/* groupBy */.$z)(items, keyOf)]
        .sort(([a], [b]) => (0,collections/* compareText */.n6)(a, b))
        .map(([, equal]) => equal.reduce((best, item) => (rank(item) - rank(best) || (0,collections/* compareText */.n6)(JSON.stringify(item), JSON.stringify(best))) > 0 ? item : best));
}
function mergeRuns(runs) {
    const recorded = runs.filter((run) => run.id !== '');
    return distinct(recorded.length > 0 ? recorded : runs, (run) => `${run.started_at ?? ''} ${run.id}`);
}
function mergeEntries(entries) {
    const measuredKinds = (entry) => model_kinds/* KIND_NAMES */.kd.filter((kind) => entry.measured[kind] === 'all').length;
    return [...(0,collections/* groupBy */.$z)(entries, (entry) => entry.name)]
        .sort(([a], [b]) => (0,collections/* compareText */.n6)(a, b))
        .flatMap(([, named]) => (named.length === 1 ? named : distinct(named, attemptKey, measuredKinds)));
}
function activityKey(activity) {
    const kind = (0,model_kinds/* kindOf */.I)(activity);
    const what = kind.detail?.(activity) ?? (0,model_location/* formatLocation */.j$)(activity.caller);
    return [activity.kind, activity.duration_s, kind.failure?.(activity), what].join(' ');
}
/** A recorded attempt has an identity. An imported one has only its content. */
function attemptKey(entry) {
    if (entry.run_id === undefined) {
        return JSON.stringify([entry.activities.map(activityKey).sort(), [entry.attempt, entry.elapsed_s, entry.spans]]);
    }
    const attempt = String(entry.attempt ?? 0).padStart(6, '0');
    // Masking or cutting can give two tests one name, but not one start.
    const place = [entry.role, (0,model_location/* formatLocation */.j$)(entry.location), (0,model_profile/* findStart */.kI)(entry)];
    return JSON.stringify([entry.run_id, attempt, entry.worker, ...place]);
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
    const isWatched = (ours) => ours.measured[kind] !== undefined || (kind !== 'sleep' && (0,model_profile/* listActivities */.s3)(ours, kind).length > 0);
    return !recorded.some(isWatched) && imported.some((theirs) => theirs.measured[kind] === 'all');
}
/** Where another tool and our recorders both saw a test, ours win, kind by kind. */
function preferRecorded(tests) {
    return [...(0,collections/* groupBy */.$z)(tests, (test) => test.name).values()].flatMap((attempts) => {
        const recorded = attempts.filter((attempt) => attempt.run_id !== undefined);
        const imported = attempts.filter((attempt) => attempt.run_id === undefined);
        if (recorded.length === 0 || imported.length === 0)
            return attempts;
        const lacking = model_kinds/* PER_ENTRY_KINDS */.$2.filter((kind) => isLacking(kind, recorded, imported));
        const lent = lacking.flatMap((kind) => imported.flatMap((theirs) => (0,model_profile/* listActivities */.s3)(theirs, kind)));
        return recorded.map((ours) => {
            // Imported attempts have no order, so they cannot be paired with ours: the last of ours takes them all.
            const activities = ours.activities.concat(ours === recorded.at(-1) ? lent.map(withoutStart) : []);
            return {
                ...ours,
                activities: model_kinds/* KIND_NAMES */.kd.flatMap((kind) => (0,model_profile/* listActivities */.s3)({ activities }, kind)),
                measured: { ...ours.measured, ...Object.fromEntries(lacking.map((kind) => [kind, 'all'])) },
            };
        });
    });
}

// EXTERNAL MODULE: ./build/js/model/test-results.js
var test_results = __webpack_require__(91469);
;// CONCATENATED MODULE: ./build/js/app/read-files.js
// Reads what it can, and names what it cannot.











const CAUSES = new Map([
    ['ENOENT', 'there is no such file'],
    ['EACCES', 'permission to read it is denied'],
]);
function readBytes(path) {
    const stat = (0,external_node_fs_.statSync)(path);
    if (!stat.isFile())
        throw new UnreadableFile('it is not a regular file');
    if (stat.size > limits/* LIMITS */.b.fileBytes) {
        throw new UnreadableFile(`its ${(0,model_text/* formatMebibytes */._C)(stat.size)} are more than the limit of ${(0,model_text/* formatMebibytes */._C)(limits/* LIMITS */.b.fileBytes)}`);
    }
    return (0,external_node_fs_.readFileSync)(path);
}
function describeCause(error) {
    return CAUSES.get(error?.code ?? '') ?? (0,model_text/* errorMessage */.gJ)(error);
}
function read_files_readFiles(paths, directory, redactor, progress) {
    // V8 would let the heap grow to several times what it holds, since each file's text is soon garbage.
    (0,external_node_v8_.setFlagsFromString)('--heap-growing-percent=15');
    const result = { profiles: [], results: [], problems: [], found: paths.length, read: 0 };
    const allowed = paths.slice(0, limits/* LIMITS */.b.files);
    for (const [index, path] of allowed.entries()) {
        progress?.(index, allowed.length);
        const nearby = (0,external_node_path_.relative)(directory, path);
        const name = redactor.name(nearby.startsWith('..') ? path : nearby);
        try {
            const content = importFile(readBytes(path), name, redactor);
            if ('processes' in content)
                result.results = result.results.concat(content.processes);
            else
                result.profiles.push({ name, profile: content });
            result.read++;
        }
        catch (error) {
            result.problems.push((0,model_problems/* warning */.$e)('skipped-file', `Skipped ${(0,model_text/* quote */.hD)(name)}: ${redactor.text(describeCause(error))}.`));
        }
    }
    progress?.(allowed.length, allowed.length);
    if (paths.length > allowed.length) {
        const excess = (0,model_text/* pluralize */.td)(paths.length - allowed.length, 'file');
        result.problems.push((0,model_problems/* warning */.$e)('file-limit', `Skipped ${excess} past the limit of ${(0,model_text/* formatNumber */.ZV)(limits/* LIMITS */.b.files)}. Narrow \`path\`.`));
    }
    if (result.read < result.found) {
        result.problems.push((0,model_problems/* warning */.$e)(model_problems/* PARTIAL */.yP, `The merge read ${result.read} of ${(0,model_text/* pluralize */.td)(result.found, 'file')}.`));
    }
    return result;
}
/** All that was read as one profile, for when no run of ours goes with it. */
function mergeFiles({ profiles, results }, redactor) {
    return merge([...profiles.map(({ profile }) => profile), (0,redact/* maskProfile */.c)((0,test_results/* resultsToProfile */.HZ)(results), redactor)]);
}
/** Each of our own files is one run. Other files are parts of one, and count only where there is none of ours. */
function read_files_splitIntoRuns(files, nameOfParts, redactor) {
    const whole = files.profiles.filter(({ profile }) => profile.runs.length > 0);
    return whole.length > 0 || files.read === 0 ? whole : [{ name: nameOfParts, profile: mergeFiles(files, redactor) }];
}

;// CONCATENATED MODULE: ./build/js/app/baselines.js
// Baselines, wherever they come from, and the verdict against them.






/** Against an empty run, or a part of one, everything would look new or slower. */
function canBeBaseline(profile) {
    return (0,model_profile/* hasWork */.OJ)(profile) && !profile.runs.some((run) => run.interrupted);
}
async function localBaselines(patterns, options, host) {
    const [directory, redactor] = [options['working-directory'], redactorFor(options, host)];
    const files = read_files_readFiles(await host.findFiles({ patterns, directory }), directory, redactor);
    const startOf = ({ runs }) => Date.parse(runs[0]?.started_at ?? '') || 0;
    const runs = read_files_splitIntoRuns(files, '', redactor)
        .map(({ profile }) => profile)
        .filter(canBeBaseline);
    if (runs.length > 0)
        return { against: 'the baseline', profiles: runs.sort((a, b) => startOf(b) - startOf(a)) };
    if (files.read > 0)
        return { missing: 'No baseline. Its profile is empty, or of a run that was cut short.' };
    const quoted = patterns.map((pattern) => (0,model_text/* quote */.hD)(redactor.text(pattern)));
    return { missing: `No baseline. ${files.problems[0]?.message ?? `No profile matches ${(0,model_text/* formatList */.ki)(quoted, 'or')}.`}` };
}
/** Keeps the baselines of one arch. With `orAny`, those of another do where there are none. */
function forArch(baselines, arch, orAny) {
    if ('missing' in baselines)
        return baselines;
    const same = baselines.profiles.filter(({ runs }) => arch === undefined || (runs[0]?.arch ?? arch) === arch);
    if (same.length > 0)
        return { ...baselines, profiles: same };
    return orAny ? baselines : { missing: `No baseline is for ${(0,model_text/* quote */.hD)(arch ?? '')}.` };
}
/** The baselines that the `baseline` option names by path. */
async function baselinesAt(options, host) {
    if (!Array.isArray(options.baseline))
        return undefined;
    const found = await localBaselines(options.baseline, options, host);
    return forArch(found, labelFor(options, host).arch, true);
}
function withVerdict(profile, baselines) {
    if (!baselines)
        return profile;
    const problems = profile.problems.filter(({ code }) => code !== model_problems/* NO_BASELINE */.gN);
    if ('missing' in baselines) {
        // A verdict that came with a merged file is against other baselines than were asked for.
        const runs = profile.runs.map(({ baseline: _earlier, ...run }) => run);
        return { ...profile, runs, problems: [...problems, (0,model_problems/* note */.N4)(model_problems/* NO_BASELINE */.gN, baselines.missing)] };
    }
    const baseline = compareWith(profile, baselines.profiles, baselines.against);
    return { ...profile, problems, runs: profile.runs.map((run) => ({ ...run, baseline })) };
}

// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var tinyglobby_dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./build/js/model/errors.js
var errors = __webpack_require__(90237);
;// CONCATENATED MODULE: ./build/js/app/find-files.js
// Patterns to files. A folder that cannot be read, such as a database's volume, is passed over.




const PROFILE_FILE = 'docker-test-profile.json';
const PROFILES_IN_FOLDER = '**/docker-test-profile{,-*}.json';
const NEVER_SEARCHED = ['node_modules', '.git'];
const TRACE_SUFFIX = '.trace.json';
function tryStat(path) {
    return (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.statSync)(path));
}
/** The absolute paths that match a pattern from the folder `cwd`. */
function walk(pattern, cwd, { ignore = [], onlyFiles = true } = {}) {
    return (0,tinyglobby_dist/* globSync */.AZ)(process.platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern, {
        cwd,
        ignore: [...ignore, ...NEVER_SEARCHED.map((name) => `**/${name}/**`)],
        absolute: true,
        dot: true,
        onlyFiles,
        expandDirectories: false,
        // A link may lead anywhere, so a search of all depths stays off them.
        followSymbolicLinks: !pattern.includes('**'),
    }).map((path) => (0,external_node_path_.resolve)(path));
}
/** Leaves our own earlier output out of a search's matches: it would bring back what was in files that are gone. */
function withoutOutput(files, { outputDirectory }) {
    const isOutput = (path) => (0,external_node_path_.dirname)(path) === outputDirectory && (0,external_node_path_.basename)(path) === PROFILE_FILE;
    return files.filter((file) => !isOutput(file) && !file.endsWith(TRACE_SUFFIX));
}
/** The profiles in a folder that was named outright. One that holds nothing but our output is a request to read it. */
function findProfilesInFolder(folder, search, ignore = []) {
    const profiles = walk(PROFILES_IN_FOLDER, folder, { ignore });
    const others = withoutOutput(profiles, search);
    return others.length > 0 ? others : profiles;
}
/** Sorts the paths, and keeps one for each file however many links lead to it. */
function distinctFiles(paths) {
    return [...new Map(paths.toSorted().map((path) => [realPath(path), path])).values()];
}
/** A file that is named outright is always returned, even if it is missing, so that the reader can say so. */
function find_files_findFiles(search) {
    const { patterns, directory } = search;
    const ignore = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    const found = patterns.flatMap((pattern) => {
        if (pattern.startsWith('!'))
            return [];
        const path = resolve(directory, pattern);
        const stat = tryStat(path);
        if (stat?.isDirectory())
            return findProfilesInFolder(path, search, ignore);
        if (stat || !isDynamicPattern(pattern))
            return [path];
        return withoutOutput(walk(pattern, directory, { ignore }), search);
    });
    return distinctFiles(found);
}
function realPath(path) {
    return tryStat(path) ? (0,external_node_fs_.realpathSync)(path) : path;
}
/** When a file last changed, in milliseconds since 1970. Unlike its time of modification, no program can set that back. */
function changedAt(path) {
    return tryStat(path)?.ctimeMs ?? 0;
}
/** Changes when the file is written, even with the same content. */
function fileVersion(path) {
    const stat = tryStat(path);
    return stat && `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}`;
}

;// CONCATENATED MODULE: ./build/js/app/compare.js
// Several profiles side by side.









const LONGEST_LABEL = 60;
/** Each pattern gives one source for each of our files that it finds, or one for all other files. */
function localSources(patterns, directory, redactor) {
    const sources = [];
    const problems = [];
    for (const pattern of patterns) {
        const read = readFiles(findFiles({ patterns: [pattern], directory }), directory, redactor);
        sources.push(...splitIntoRuns(read, redactor.name(pattern), redactor));
        problems.push(...read.problems.filter(({ code }) => code !== PARTIAL));
        if (read.found === 0)
            problems.push(warning('skipped-file', `No profile matches ${quote(redactor.name(pattern))}.`));
    }
    return { sources, problems };
}
/** Without the folders that all names share, and without the file name that every profile has. */
function shortName(name, all) {
    const folders = name.replace(`/${PROFILE_FILE}`, '').replace(/\/$/, '').split('/');
    const isShared = (index) => all.every((other) => other.name.split('/')[index] === folders[index]);
    const firstOwn = folders.findIndex((_, index) => !isShared(index));
    return folders.slice(firstOwn).join('/');
}
function compareSources(sources, problems, baselines) {
    const archOf = ({ profile }) => profile.runs[0]?.arch;
    const byArch = (0,collections/* groupBy */.$z)(sources, archOf);
    const columns = sources.map((source) => {
        const arch = archOf(source);
        const label = (0,model_text/* truncate */.xv)(arch !== undefined && byArch.get(arch)?.length === 1 ? arch : shortName(source.name, sources), LONGEST_LABEL);
        // The verdict is kept with the run, and other tools' files have none.
        const profile = arch === undefined ? { ...source.profile, runs: [(0,model_profile/* unrecordedRun */.td)({ arch: label })] } : source.profile;
        return {
            label,
            analysis: analyse(withVerdict(profile, baselines && forArch(baselines, arch, sources.length === 1))),
        };
    });
    return {
        blocks: matrixSummary(columns, problems),
        regressions: (0,collections/* sumBy */.xu)(columns, ({ analysis }) => analysis.run?.baseline?.regressions ?? 0),
    };
}

;// CONCATENATED MODULE: ./build/js/docker/arch.js
const DOCKER_SPELLING = new Map([
    ['x64', 'amd64'],
    ['x86_64', 'amd64'],
    ['x86-64', 'amd64'],
    ['aarch64', 'arm64'],
    ['arm64-v8', 'arm64'],
    ['x86', '386'],
    ['ia32', '386'],
    ['i386', '386'],
    ['i686', '386'],
    ['ppc64', 'ppc64le'],
]);
/** `linux/arm64` and `aarch64` become `arm64`; `linux/arm/v7` becomes `arm-v7`. */
function dockerArch(name) {
    const bare = name
        .toLowerCase()
        .replace(/^linux\//, '')
        .replaceAll('/', '-');
    return DOCKER_SPELLING.get(bare) ?? bare;
}

;// CONCATENATED MODULE: ./build/js/app/option-values.js
// Parsers for the values of options. Each throws a Mistake that says what would be right.




class InvalidValue extends Error {
}
function option_values_text(raw) {
    return raw;
}
/** For an input whose default the runner works out. Anywhere else that default is nothing. */
function expression(raw) {
    return raw.startsWith('${{') ? '' : raw;
}
function lines(raw) {
    return raw
        .split(/\r?\n/)
        .map((line) => line.trim())
        .filter((line) => line !== '' && !line.startsWith('#'));
}
function oneOf(...choices) {
    return (raw) => {
        const choice = choices.find((candidate) => candidate === raw.toLowerCase());
        if (choice === undefined)
            throw new InvalidValue(`choose ${(0,model_text/* formatList */.ki)(choices, 'or')}`);
        return choice;
    };
}
function option_values_boolean(raw) {
    return oneOf('true', 'false')(raw) === 'true';
}
function days(raw) {
    if (!/^\d+$/.test(raw) || Number(raw) < 1 || Number(raw) > 400)
        throw new InvalidValue('give a whole number from 1 to 400');
    return Number(raw);
}
/** Node's timers end at 24 days. */
const LONGEST_TIMEOUT_MINUTES = 30_000;
function minutes(raw) {
    if (!/^\d*\.?\d+$/.test(raw) || Number(raw) === 0 || Number(raw) > LONGEST_TIMEOUT_MINUTES) {
        throw new InvalidValue(`give a number above 0 and up to ${LONGEST_TIMEOUT_MINUTES}, such as 20 or 0.5`);
    }
    return Number(raw);
}
function arch(raw) {
    if (!/^[a-z\d][\w./-]{0,63}$/i.test(raw))
        throw new InvalidValue('give one name, such as amd64, arm64 or linux/arm/v7');
    return dockerArch(raw);
}
function artifactName(raw) {
    if (/["<>:|*?\\/\r\n]/.test(raw))
        throw new InvalidValue('an artifact name cannot hold any of " : < > | * ? \\ / or a line break');
    return raw;
}
function variables(raw) {
    const pairs = lines(raw).map((line, index) => {
        const [, name, value = ''] = /^([a-z_]\w*)=(.*)$/i.exec(line) ?? [];
        if (name === undefined)
            throw new InvalidValue(`write one NAME=value on each line; entry ${index + 1} is not one`);
        return [name, value];
    });
    return Object.fromEntries(pairs);
}
function recorders(raw) {
    const names = raw
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean);
    const whole = names.join();
    if (whole === 'auto')
        return 'auto';
    if (whole === 'none' || whole === 'all')
        return whole === 'all' ? [...model_profile/* RECORDERS */.Sc] : [];
    const chosen = model_profile/* RECORDERS */.Sc.filter((name) => names.includes(name));
    if (chosen.length === 0 || chosen.length < new Set(names).size) {
        throw new InvalidValue(`choose auto, all, none, or a list out of ${(0,model_text/* formatList */.ki)(model_profile/* RECORDERS */.Sc)}`);
    }
    return chosen;
}
function baseline(raw) {
    const word = raw.toLowerCase();
    if (word === 'auto' || word === 'none')
        return word;
    if (word === 'true' || word === 'false')
        throw new InvalidValue('choose auto, none, or give a path');
    return lines(raw);
}
function ignored(raw) {
    const unknown = lines(raw).findIndex((line) => parseIgnoreLine(line).rule === undefined);
    if (unknown < 0)
        return lines(raw);
    throw new InvalidValue(`start each line with a rule, which entry ${unknown + 1} does not: ${(0,model_text/* formatList */.ki)(RULE_NAMES, 'or')}`);
}
function id(raw) {
    if (!/^\d{1,15}$/.test(raw))
        throw new InvalidValue('give the number of a workflow run');
    return Number(raw);
}
/** Empty is not a mistake, but means "not given". */
function unlessEmpty(parse) {
    return (raw) => (raw === '' ? undefined : parse(raw));
}

;// CONCATENATED MODULE: ./build/js/app/options.js
// The one table behind the action's inputs, the command line's flags, `action.yml` and the README.






const OPTIONS = {
    run: {
        description: "The suite's command, run as `shell: bash` would. Without it the step only merges files that are already there.",
        parse: unlessEmpty(option_values_text),
    },
    'working-directory': {
        description: 'Where the suite runs. Other paths are relative to it.',
        default: '.',
        placeholder: 'DIR',
        parse: option_values_text,
    },
    arch: {
        description: "Names the report and the artifact. By default the machine's, as Docker spells it. `linux/arm/v7` becomes `arm-v7`.",
        placeholder: 'NAME',
        parse: unlessEmpty(arch),
    },
    path: {
        description: 'The profile files to merge. Give one file, folder or glob on each line; a line that starts with `!` excludes. With `run`, files that the run did not write or change are left out.',
        default: 'docker-test-profile-*.json',
        placeholder: 'GLOB',
        multiline: true,
        parse: lines,
    },
    'profile-env': {
        description: '`NAME=value` lines set for the suite.',
        default: 'DOCKER_TEST_PROFILE=1\nHERMES_DOCKER_TEST_PROFILE=1',
        placeholder: 'NAME=VALUE',
        multiline: true,
        mayBeEmpty: true,
        parse: variables,
    },
    record: {
        description: "Which recorders run: `auto`, `all`, `none`, or a list out of `cli`, `pytest`, `node`, `api`, `events`. `auto` runs them all, but sets `DOCKER_HOST` only for a project whose Docker SDK is not Python's or Node's. `all` and `api` always set it.",
        default: 'auto',
        placeholder: 'LIST',
        parse: recorders,
    },
    ignore: {
        description: 'Findings to leave out because they are by design. Give one on each line: a rule, as in `leaked-container`, or a rule and a glob of paths, as in `fixed-sleep tests/expiry/**`.',
        placeholder: 'RULE',
        multiline: true,
        parse: ignored,
    },
    'timeout-minutes': {
        description: 'Ends the suite after this long, and still reports.',
        placeholder: 'N',
        parse: unlessEmpty(minutes),
    },
    'output-directory': {
        description: 'The folder that the four report files are written to. By default it is the working directory.',
        placeholder: 'DIR',
        parse: option_values_text,
    },
    'artifact-name': {
        description: 'By default `docker-test-profile-<arch>`. If the name is taken, a number is added.',
        parse: unlessEmpty(artifactName),
    },
    'retention-days': {
        description: "How many days the artifacts are kept. If the repository's limit is lower, that is used.",
        default: '14',
        parse: days,
    },
    'if-no-files-found': {
        description: '`warn`, `error` or `ignore`, when nothing at all was recorded or found.',
        default: 'warn',
        placeholder: 'WHAT',
        parse: oneOf('warn', 'error', 'ignore'),
    },
    'upload-artifact': { description: 'Whether to upload the report files.', default: 'true', parse: option_values_boolean },
    'page-artifact': {
        description: 'How the timeline page is uploaded as an artifact of its own: `zipped`, `unzipped` or `none`. An unzipped page opens in one click, but a job that downloads it needs download-artifact v8.',
        default: 'zipped',
        parse: oneOf('zipped', 'unzipped', 'none'),
    },
    'job-summary': { description: 'Whether to write the job summary.', default: 'true', parse: option_values_boolean },
    baseline: {
        description: 'What to compare with: `auto` (in the action, recent runs of the base branch; needs `actions: read`), `none`, or paths of profiles, one a line.',
        default: 'auto',
        placeholder: 'PROFILE',
        multiline: true,
        parse: baseline,
    },
    'fail-on-regression': {
        description: 'Whether a regression against the baseline is a failure.',
        default: 'false',
        parse: option_values_boolean,
    },
    'github-token': {
        description: 'The token used to download profiles from earlier runs. It needs `actions: read`.',
        default: '${{ github.token }}',
        mayBeEmpty: true,
        parse: expression,
    },
    'job-context': {
        description: 'Any text that tells this leg from others with the same artifact name, so that each finds its own baselines. In a reusable workflow, give it `toJSON(inputs)`. Only a hash of it is kept.',
        default: '${{ toJSON(matrix) }}',
        mayBeEmpty: true,
        parse: expression,
    },
};
/** Every mistake in what the user asked for, found before any work. */
class UsageError extends Error {
    mistakes;
    constructor(mistakes) {
        super(mistakes.join('\n'));
        this.mistakes = mistakes;
    }
}
/** `checks` are for what a value alone does not show. */
function parseTable(table, source, checks = {}) {
    const redactor = new redact_redactor/* Redactor */.pO((0,redact_redactor/* secretValues */.VX)(source.env));
    const mistakes = [];
    const parsed = Object.entries(table).map(([name, option]) => {
        const given = source.raw(name)?.trim();
        const raw = given === undefined || (given === '' && !option.mayBeEmpty) ? (option.default ?? '') : given;
        try {
            checks[name]?.(raw);
            return [name, option.parse(raw)];
        }
        catch (error) {
            if (!(error instanceof InvalidValue))
                throw error;
            mistakes.push(`${source.spell(name)} is ${JSON.stringify((0,model_text/* truncate */.xv)(redactor.text(raw), 200))}: ${error.message}.`);
            return [name, undefined];
        }
    });
    if (mistakes.length > 0)
        throw new UsageError(mistakes);
    return Object.fromEntries(parsed);
}
function pathKind(path) {
    return (0,errors/* ignoreErrors */.y)(() => ((0,external_node_fs_.statSync)(path).isDirectory() ? 'folder' : 'file')) ?? 'missing';
}
/** The two directories come back absolute. */
function parseOptions(source, cwd) {
    const workingDirectory = (0,external_node_path_.resolve)(cwd, source.raw('working-directory')?.trim() ?? '');
    const options = parseTable(OPTIONS, source, {
        'working-directory': () => {
            if (pathKind(workingDirectory) !== 'folder')
                throw new InvalidValue(`there is no such folder in ${cwd}`);
        },
        'output-directory': (raw) => {
            if (raw && pathKind((0,external_node_path_.resolve)(workingDirectory, raw)) === 'file')
                throw new InvalidValue('that is a file; name a folder');
        },
    });
    return {
        ...options,
        'working-directory': workingDirectory,
        'output-directory': (0,external_node_path_.resolve)(workingDirectory, options['output-directory']),
    };
}

;// CONCATENATED MODULE: ./build/js/app/compare-options.js
// The inputs of `compare/action.yml`.


const COMPARE_OPTIONS = {
    pattern: {
        description: 'The names of the artifacts to compare. `*` stands for any text.',
        default: 'docker-test-profile-*',
        parse: option_values_text,
    },
    comment: {
        description: 'Whether to keep one comment with the comparison on the pull request. Needs `pull-requests: write`.',
        default: 'false',
        parse: option_values_boolean,
    },
    'run-id': {
        description: 'The run whose artifacts to compare, for a `workflow_run` workflow. Needs `actions: read`. By default this run.',
        parse: unlessEmpty(id),
    },
    'fail-on-regression': {
        ...OPTIONS['fail-on-regression'],
        description: 'Whether a regression in any leg fails the step.',
    },
    'job-summary': OPTIONS['job-summary'],
    'github-token': { ...OPTIONS['github-token'], description: 'Only the comment and `run-id` use it.' },
};

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/js/report/json.js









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
/** The runner's own time counts as the tests', and what rounding leaves over goes to `other_s`. */
function listTimeByCause({ causes, unmeasured, breakdown }) {
    if (!causes || !breakdown)
        return null;
    const totals = (0,collections/* groupBy */.$z)(causes.totals, ({ cause }) => `${cause === 'runner' ? 'tests' : cause}_s`);
    const isUnmeasured = (key) => !totals.has(key) && unmeasured.some((cause) => key === `${cause}_s`);
    const times = CAUSE_KEYS.slice(0, -1).map((key) => [key, isUnmeasured(key) ? null : (0,intervals/* roundToMilli */.ZT)((0,collections/* sumBy */.xu)(totals.get(key) ?? [], ({ seconds }) => seconds))]);
    const other_s = (0,intervals/* roundToMilli */.ZT)(Math.max(0, breakdown.elapsed - (0,collections/* sumBy */.xu)(times, ([, seconds]) => seconds ?? 0)));
    return { ...Object.fromEntries(times), other_s };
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
        time_by_cause: listTimeByCause(analysis),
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
function sumPhases(entry) {
    const phases = [...(0,collections/* groupBy */.$z)(entry.spans ?? [], (span) => span.phase)].flatMap(([phase, spans]) => phase ? [[phase, (0,intervals/* roundToMilli */.ZT)((0,collections/* sumBy */.xu)(spans, (span) => span.duration_s))]] : []);
    return phases.length > 0 ? Object.fromEntries(phases) : undefined;
}
function derivedKeys(entry) {
    const fixtures = listFixtureUses(entry).map(({ name, scope, seconds }) => ({
        name,
        scope,
        elapsed_s: (0,intervals/* roundToMilli */.ZT)(seconds),
    }));
    const totals = computeTotals([entry]);
    const { by_subcommand, ...times } = totalKeys(totals);
    return {
        elapsed_s: orNull(elapsedSeconds(entry)),
        ...times,
        call_count: totals.call.count,
        sleep_count: totals.sleep.count,
        by_subcommand,
        phases: sumPhases(entry),
        fixtures: fixtures.length > 0 ? fixtures : undefined,
    };
}
/** Keeps the published fields, in the schema's order, so that a record is written the same way wherever it came from. */
function publish(facts, fields, record = {}) {
    for (const key in fields) {
        const value = facts[key];
        if (value !== undefined)
            record[key] = (0,model_location/* isLocation */.gI)(value) ? (0,model_location/* formatLocation */.j$)(value) : value;
    }
    return record;
}
function publishActivity(activity) {
    const { type, fields } = (0,model_kinds/* kindOf */.I)(activity);
    return publish(activity.asWritten ? { ...activity, ...activity.asWritten } : activity, fields, { type });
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
function* entries(list) {
    for (const [index, entry] of list.entries()) {
        const { role, measured, spans, elapsed_s, ...facts } = entry;
        const head = {
            ...publish({ ...facts, kind: role === 'test' ? undefined : role }, ENTRY_FIELDS),
            ...keysByKind('_measured', (kind) => measured[kind] === 'all', model_kinds/* PER_ENTRY_KINDS */.$2),
            ...keysByKind('_gap', (kind) => (measured[kind] === 'all' ? undefined : measured[kind]), model_kinds/* PER_ENTRY_KINDS */.$2),
        };
        yield `${index === 0 ? '[' : ','}\n    {\n      ${formatKeys(head)},\n      ${formatKeys(derivedKeys(entry))}`;
        if (spans)
            yield `,\n      "spans": ${formatRecords(spans, '      ')}`;
        for (const kind of model_kinds/* KIND_NAMES */.kd) {
            const [{ list, isPerEntry }, records] = [model_kinds/* KINDS */.GW[kind], (0,model_profile/* listActivities */.s3)(entry, kind).map(publishActivity)];
            if (isPerEntry || records.length > 0)
                yield `,\n      "${list}": ${formatRecords(records, '      ')}`;
        }
        yield '\n    }';
    }
    yield list.length === 0 ? '[]' : '\n  ]';
}
function json_listImageWork({ entries }) {
    return {
        pulls: listPulls(entries).map(({ image, start_s = 0, duration_s }) => ({ image, start_s, duration_s })),
        builds: listBuilds(entries).map(({ build: { image = null, service = null, start_s = 0, duration_s, context_bytes = null }, steps }) => ({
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
function* renderJson(analysis) {
    const { facts } = analysis;
    const head = {
        format_version: FORMAT_VERSION,
        run: analysis.run ?? null,
        runs: facts.runs.length > 1 ? facts.runs : undefined,
        summary: summarise(analysis),
        findings: analysis.findings.map(({ stretches, ...finding }) => ({
            ...finding,
            location: (0,model_location/* formatLocation */.j$)(finding.location) ?? null,
            related: finding.related.map(({ role, location }) => ({ role, location: (0,model_location/* formatLocation */.j$)(location) })),
        })),
        problems: facts.problems,
    };
    yield JSON.stringify(head, null, 2).replace(/\n}$/, '');
    const containers = facts.containers.map((container, index) => {
        const ready = analysis.lives[index]?.ready;
        return {
            ...publish(container, model_profile/* containerSchema */.tj.entries),
            time_to_ready_s: orNull(ready?.seconds),
            ready_by: ready?.by ?? null,
        };
    });
    for (const [key, records] of Object.entries({ ...json_listImageWork(analysis), containers })) {
        yield `,\n  "${key}": ${formatRecords(records, '  ')}`;
    }
    yield ',\n  "shared": ';
    yield* entries(facts.shared);
    yield ',\n  "tests": ';
    yield* entries(facts.tests);
    yield '\n}\n';
}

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
    return (escapeControls(text)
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
    for (const inline of inlines(text).filter((item) => plainText(item) !== '')) {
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
    const text = escapeControls(raw);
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
                return `<details><summary>${escapeHtml(escapeControls(block.title))}</summary>\n\n${this.blocks(block.blocks)}</details>`;
            case 'mermaid':
                return `\`\`\`mermaid\n${block.source}\n\`\`\``;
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
            return escapeText(plainText(inline));
        if ('place' in inline)
            return linked(codeSpan(plainText(inline), inTable), this.link?.(inline.place));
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
        if (new TextEncoder().encode(text).length <= maxBytes)
            return text;
        if (kept.length === 0)
            return '';
    }
}

;// CONCATENATED MODULE: ./build/js/report/sections/details.js





const details_SHOWN = 25;
/** Quicker fixtures, such as `monkeypatch`, would only fill the table. */
const NOTICEABLE_S = 0.01;
const READY_BY = { health: 'health check', poll: 'poll', log: 'log', port: 'port' };
/** A folded table of the rows that rank highest. */
function details_top(title, all, rank, columns) {
    const whole = all.length > details_SHOWN ? `${title} (the top ${details_SHOWN} of ${(0,model_text/* formatNumber */.ZV)(all.length)})` : title;
    return folded(whole, table((0,collections/* largest */.nQ)(all, details_SHOWN, rank), columns));
}
function fixtures({ entries }) {
    const all = groupByFixture(entries).filter((fixture) => fixture.seconds >= NOTICEABLE_S);
    return details_top('Time by fixture', all, (fixture) => fixture.seconds, [
        { title: 'Fixture', cell: ({ name }) => code(name) },
        { title: 'Scope', cell: ({ scope }) => scope },
        counts('Set-ups', ({ setUps }) => setUps),
        durations('Total', ({ seconds }) => seconds),
        ...waitingColumns(),
    ]);
}
function files({ entries }) {
    return details_top('Time by file', groupByFile(entries), (file) => file.seconds, [
        { title: 'File', cell: ({ file }) => code(file) },
        counts('Tests', (file) => file.entries.filter((entry) => entry.role === 'test').length),
        durations('Total', ({ seconds }) => seconds),
        ...waitingColumns(),
    ]);
}
function containers({ lives }) {
    const rank = ({ container }) => container.lifetime_s + (containerEnd(container) ? 1e9 : 0);
    const maker = ({ owner, fixture }) => (fixture && fixture !== owner ? [code(fixture), ' for '] : []);
    return details_top('Containers', lives, rank, [
        { title: 'Container', cell: ({ container }) => code(container.name) },
        { title: 'Image', cell: ({ container }) => code(container.image) },
        { title: 'Made by', cell: ({ container }) => [...maker(container), code(container.owner)] },
        durations('Lifetime', ({ container }) => container.lifetime_s),
        durations('Ready after', ({ ready }) => ready?.seconds),
        { title: 'Shown by', cell: ({ ready }) => (ready ? READY_BY[ready.by] : '') },
        durations('CPU', ({ container }) => container.cpu_s, true),
        { title: 'End', cell: ({ container }) => containerEnd(container) },
    ]);
}

;// CONCATENATED MODULE: ./build/js/report/sections/idle.js




const idle_SHOWN = 5;
const SHORTEST_S = 0.5;
function idleTimes({ causes, patterns }) {
    const all = (causes?.pieces ?? []).filter(({ cause, seconds }) => cause === 'idle' && seconds >= SHORTEST_S);
    if (all.length === 0)
        return [];
    const calls = patterns.sequences.select(isCall).filter(isOrdered);
    const nearest = (distance) => {
        const [call] = (0,collections/* largest */.nQ)(calls.filter((one) => distance(one) >= 0), 1, (one) => -distance(one));
        return call ? command(call.activity.argv) : '';
    };
    const rows = table((0,collections/* largest */.nQ)(all, idle_SHOWN, ({ seconds }) => seconds), [
        durations('Duration', ({ seconds }) => seconds),
        { title: 'In', cell: ({ entry }) => (entry ? entryName(entry) : '') },
        { title: 'After the call', cell: ({ start }) => nearest((call) => start - call.start) },
        { title: 'Before the call', cell: ({ start }) => nearest((call) => call.start - start) },
    ]);
    return section('Longest idle times', rows);
}

;// CONCATENATED MODULE: ./build/js/report/sections/images.js






const images_SHOWN = 10;
const SHORTEST_STEP_S = 0.1;
const images_LARGE_CONTEXT_BYTES = 1024 * 1024;
function images_images({ lives, entries }) {
    const all = groupByImage(lives, entries);
    const cost = ({ starts, pull = 0, build = 0, ready = 0, stop = 0 }) => pull + build + starts * (ready + stop + 0.1);
    const hasServices = lives.some(({ container }) => container.service !== undefined);
    const rows = table((0,collections/* largest */.nQ)(all, images_SHOWN, cost), [
        { title: hasServices ? 'Image or service' : 'Image', cell: ({ title }) => code(title) },
        {
            title: 'Image',
            optional: true,
            cell: ({ title, images: [image = title] }) => (image === title ? '' : code(image)),
        },
        counts('Starts', ({ starts }) => starts),
        durations('Pull', ({ pull }) => pull),
        durations('Build', ({ build }) => build),
        durations('Ready after, each', ({ ready }) => ready),
        durations('Stop, each', ({ stop }) => stop),
        durations('CPU', ({ cpu }) => cpu, true),
    ]);
    const more = all.length > images_SHOWN ? [paragraph(`These are the costliest ${images_SHOWN} of ${(0,model_text/* formatNumber */.ZV)(all.length)}.`)] : [];
    return section(hasServices ? 'Images and services' : 'Images', [...rows, ...more]);
}
function images_buildSteps({ entries }) {
    const builds = listBuilds(entries).map(({ build, steps }) => ({
        ...build,
        title: build.service ?? build.image,
        steps,
    }));
    const all = builds.flatMap(({ title, steps }) => steps.map((step) => ({ title, step })));
    // A step that several builds ran is one row.
    const same = [
        ...(0,collections/* groupBy */.$z)(all, ({ title, step }) => JSON.stringify([step.name, (0,model_location/* formatLocation */.j$)(step.caller) ?? title])).values(),
    ].map((runs) => ({
        ...runs[0],
        seconds: (0,collections/* sumBy */.xu)(runs, ({ step }) => step.duration_s),
        cached: runs.filter(({ step }) => step.cached).length,
        runs: runs.length,
    }));
    const slowest = (0,collections/* largest */.nQ)(same.filter(({ seconds }) => seconds >= SHORTEST_STEP_S), images_SHOWN, ({ seconds }) => seconds);
    const rows = table(slowest, [
        durations('Duration', ({ seconds }) => seconds),
        { title: 'Step', cell: ({ step }) => code(step.name) },
        { title: 'Line', cell: ({ step }) => (step.caller ? { place: step.caller } : '') },
        { title: 'For', optional: true, cell: ({ title }) => (title === undefined ? '' : code(title)) },
        {
            title: 'Cached',
            cell: ({ cached, runs }) => runs > 1 ? `in ${cached} of ${(0,model_text/* pluralize */.td)(runs, 'build')}` : cached > 0 ? 'yes' : 'no',
        },
    ]);
    const sent = (0,collections/* largest */.nQ)(builds, 3, ({ context_bytes = 0 }) => context_bytes).flatMap(({ title, context_bytes = 0 }) => context_bytes < images_LARGE_CONTEXT_BYTES
        ? []
        : `${(0,model_text/* formatMebibytes */._C)(context_bytes)}${title === undefined ? '' : ` for ${(0,model_text/* quote */.hD)(title)}`}`);
    const contexts = sent.length > 0 ? [paragraph(...message(`The build context was ${(0,model_text/* formatList */.ki)(sent)}.`))] : [];
    return section('Slowest build steps', [...rows, ...contexts]);
}

;// CONCATENATED MODULE: ./build/js/report/sections/operations.js




const OPERATIONS_SHOWN = 20;
function operations_operations({ totals, coverage, entries }) {
    if (totals.call.count + totals.sleep.count === 0)
        return [];
    const whole = totals.call.total + totals.sleep.total;
    const rows = [
        ...totals.byOperation.slice(0, OPERATIONS_SHOWN).map(([name, tally]) => ({ name: code(name), tally })),
        { name: 'sleep', tally: coverage.sleep === 'none' ? undefined : totals.sleep },
    ].sort((a, b) => (b.tally?.total ?? -1) - (a.tally?.total ?? -1));
    const hidden = totals.byOperation.slice(OPERATIONS_SHOWN);
    const streams = (0,collections/* sumBy */.xu)(entries, (entry) => (0,collections/* sumBy */.xu)(entry.activities, ({ stream }) => Number(stream === true)));
    const footnotes = [
        hidden.length > 0 &&
            `${(0,model_text/* pluralize */.td)(hidden.length, 'more operation')} took ${(0,model_text/* formatDuration */.a3)((0,collections/* sumBy */.xu)(hidden, ([, tally]) => tally.total))}.`,
        streams > 0 &&
            `${(0,model_text/* pluralize */.td)(streams, 'stream')} ran in the background and ${streams === 1 ? 'adds' : 'add'} no time.`,
    ].filter((footnote) => footnote !== false);
    return section('Time by operation', [
        ...table(rows, [
            { title: 'Operation', cell: ({ name }) => name },
            counts('Count', ({ tally }) => tally?.count),
            { title: 'Total', numeric: true, cell: ({ tally }) => seconds(tally?.total) },
            durations('Average', ({ tally }) => tally?.average, true),
            durations('Longest', ({ tally }) => tally?.longest, true),
            { title: 'Share', optional: true, cell: ({ tally }) => (tally ? shareBar(tally.total, whole) : '') },
        ]),
        ...(footnotes.length > 0 ? [paragraph(footnotes.join(' '))] : []),
    ]);
}

;// CONCATENATED MODULE: ./build/js/report/sections/slowest.js








const slowest_SHOWN = 10;
function slowestTests({ profile }) {
    const tests = (0,collections/* largest */.nQ)(profile.tests, slowest_SHOWN, costSeconds);
    const rows = table(tests, [
        { title: 'Test', cell: entryName },
        tests.some(isTimed)
            ? { title: 'Elapsed', numeric: true, cell: (test) => seconds(elapsedSeconds(test)) }
            : durations('Total', costSeconds),
        ...waitingColumns(),
        { title: 'Outcome', optional: true, cell: ({ outcome = 'passed' }) => (outcome === 'passed' ? '' : outcome) },
    ]);
    return section('Slowest tests', rows);
}
function slowestCalls({ patterns }) {
    // A poll is one row, from its first probe to its last.
    const polls = patterns.polls.flatMap((poll) => poll.probes[0] ? { call: poll.probes.at(-1) ?? poll.probes[0], poll } : []);
    const single = patterns.sequences.select(isCall).filter((call) => !call.activity.stream && !patterns.findPoll(call));
    const all = [
        ...(0,collections/* largest */.nQ)(single, slowest_SHOWN, (call) => call.activity.duration_s).map((call) => ({
            call,
            seconds: call.activity.duration_s,
            tries: 1,
        })),
        ...polls.map(({ call, poll }) => ({ call, seconds: (0,intervals/* intervalLength */.sp)(measurePoll(poll)), tries: countTries(poll) })),
    ];
    const slowest = (0,collections/* largest */.nQ)(all, slowest_SHOWN, (row) => row.seconds);
    const during = ({ phase = 'call' }) => (phase === 'call' ? '' : ` ${phase}`);
    const rows = table(slowest, [
        durations('Duration', (row) => row.seconds),
        {
            title: 'Command',
            cell: ({ call, tries }) => [
                tries > 1 ? `waiting, ${(0,model_text/* formatNumber */.ZV)(tries)} tries of ` : '',
                command(call.activity.argv),
            ],
        },
        { title: 'Image', cell: ({ call }) => listImages(patterns.findImages(call)) },
        { title: 'In', cell: ({ call }) => [...entryName(call.entry), during(call.activity)] },
        { title: 'Result', optional: true, cell: ({ call }) => describeResult(call.activity) },
    ]);
    return section('Slowest calls', rows);
}
function listImages([first, ...others]) {
    return first === undefined ? [] : [code(first), others.length > 0 ? ` and ${(0,model_text/* formatNumber */.ZV)(others.length)} more` : ''];
}

;// CONCATENATED MODULE: ./build/js/report/sections/picture.js




const LANES = 8;
const BARS = 32;
const BARS_PER_LANE = 8;
const LABEL_LENGTH = 48;
/** Mermaid's times are dates. Any midnight will do. */
const MIDNIGHT = Date.UTC(2000, 0, 1);
/** Mermaid has no escaping that holds in every place, so only harmless characters are let through. */
function label(text) {
    return (0,model_text/* truncate */.xv)(text.replace(/[^\p{L}\p{M}\p{N}_./[\]-]+/gu, ' ').trim(), LABEL_LENGTH);
}
function clock(seconds) {
    return new Date(MIDNIGHT + Math.round(seconds * 1000)).toISOString().slice(0, -1);
}
function task({ name, kind, entry, start, end }) {
    const tag = entry?.outcome === 'failed' || entry?.outcome === 'unfinished' ? 'crit, ' : kind === 'fixture' ? 'done, ' : '';
    // The duration comes first, so that no name can be taken for a keyword.
    return `    ${(0,model_text/* formatDuration */.a3)(end - start).replace('<', '≤')} · ${label(name.replace(/^.*?::/, ''))} :${tag}${clock(start)}, ${clock(end)}`;
}
function laneEnd({ bars }) {
    return (0,collections/* maxBy */.Sk)(bars, ({ end }) => end);
}
/** Mermaid chooses the marks, and they must not all read the same. */
function axisFormat(workers) {
    const end = (0,collections/* maxBy */.Sk)(workers, laneEnd);
    if (end >= 3600)
        return '%H:%M:%S';
    return end < 15 ? '%S.%L' : '%M:%S';
}
function picture({ lanes }) {
    const all = keepWorthDrawing(lanes).filter(({ bars }) => bars[0]?.kind !== 'container');
    if (all.length === 0)
        return [];
    // The run waited for those that ended last.
    const latest = (0,collections/* largest */.nQ)(all, LANES, laneEnd);
    const workers = all.filter((lane) => latest.includes(lane));
    const each = Math.min(BARS_PER_LANE, Math.floor(BARS / workers.length));
    const sections = workers.flatMap(({ name, bars }) => {
        const outermost = bars.filter(({ kind, entry }) => kind === 'test' || (kind === 'fixture' && entry?.role === 'fixture'));
        const longest = (0,collections/* largest */.nQ)(outermost.length > 0 ? outermost : bars, each, ({ start, end }) => end - start);
        return [`    section ${label(name) || 'worker'}`, ...longest.sort((a, b) => a.start - b.start).map(task)];
    });
    const head = [
        'gantt',
        '    dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
        `    axisFormat ${axisFormat(workers)}`,
        '    todayMarker off',
    ];
    return folded('Timeline of the longest spans', [
        { kind: 'mermaid', source: [...head, ...sections].join('\n') },
        ...(all.length > LANES
            ? [paragraph(`These are the ${LANES} of ${(0,model_text/* formatNumber */.ZV)(all.length)} workers that ended last.`)]
            : []),
    ]);
}

;// CONCATENATED MODULE: ./build/js/report/summary.js










function summaryTitle({ run }) {
    return run ? `Docker test profile: ${run.arch}` : 'Docker test profile';
}
/** The first screen, which is also what the job's log gets. `links` lead to the page and the artifact. */
function briefSummary(analysis, links = []) {
    return [
        { kind: 'title', text: summaryTitle(analysis) },
        ...headline(analysis),
        ...links,
        ...warnings(analysis.profile.problems),
        ...suiteChanges(analysis.profile.problems),
        ...whatToChange(analysis),
        ...againstBaseline(analysis.run?.baseline),
        ...images_images(analysis),
        ...images_buildSteps(analysis),
        ...idleTimes(analysis),
        ...operations_operations(analysis),
    ];
}
function fullSummary(analysis, links = []) {
    return [
        ...briefSummary(analysis, links),
        ...slowestTests(analysis),
        ...slowestCalls(analysis),
        ...picture(analysis),
        ...fixtures(analysis),
        ...files(analysis),
        ...containers(analysis),
        ...notes(analysis.profile.problems),
    ];
}

;// CONCATENATED MODULE: ./build/js/report/page/blocks.js
// Blocks to HTML.


function safe(text) {
    return escapeHtml(escapeControls(text));
}
function blocks_anchor(html, url) {
    return url !== undefined && /^https?:\/\//.test(url) ? `<a href="${safe(url)}" rel="noreferrer">${html}</a>` : html;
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
        return inlines(text)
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
            case 'mermaid':
                return '';
        }
    }
    table({ columns, rows }) {
        const align = (index) => (columns[index]?.numeric ? ' class="number"' : '');
        const head = columns.map(({ title }, index) => `<th scope="col"${align(index)}>${safe(title)}</th>`).join('');
        const body = rows.map((row) => `<tr>${row.map((cell, index) => `<td${align(index)}>${this.text(cell)}</td>`).join('')}</tr>`);
        return `<div class="scrolls"><table><thead><tr>${head}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
    }
    inline(inline) {
        if (typeof inline === 'string')
            return safe(inline);
        if ('code' in inline)
            return `<code>${safe(inline.code)}</code>`;
        if ('strong' in inline)
            return `<strong>${safe(inline.strong)}</strong>`;
        if ('share' in inline)
            return `<span class="share"><span style="width:${(inline.share * 100).toFixed(1)}%"></span></span>${safe((0,model_text/* formatPercent */.l9)(inline.share))}`;
        if ('place' in inline)
            return blocks_anchor(`<code>${safe(plainText(inline))}</code>`, this.link?.(inline.place));
        return blocks_anchor(safe(inline.link), inline.url);
    }
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./build/js/report/page/data.js
const TICKS_PER_SECOND = 10_000;
/** For a row or an entry that an item does not have, and for what was not measured. */
const data_NONE = -1;
/** The type of the data's element when it holds gzipped JSON in base64. */
const GZIPPED = 'application/gzip';

;// CONCATENATED MODULE: ./build/js/report/page/embed.js
// The element that carries the page's data.


/** JSON that cannot end its `<script>`. */
function inlineJson(value) {
    return JSON.stringify(value).replaceAll('<', '\\u003c');
}
function countBytes(text) {
    return Buffer.byteLength(text);
}
/** Plain JSON where that fits, since it is quicker to write and to open, and can be searched. */
function dataElement(data, room) {
    const json = inlineJson(data);
    const plain = `<script type="application/json" id="data">${json}</script>`;
    if (countBytes(plain) <= room)
        return plain;
    const zipped = (0,external_node_zlib_.gzipSync)(json, { level: 1 });
    return `<script type="${GZIPPED}" id="data">${zipped.toString('base64')}</script>`;
}

;// CONCATENATED MODULE: ./build/js/report/page/looks.js


/** In the order of the legend. */
const LOOKS = {
    test: { label: 'Test', colours: ['#cfd9e6', '#36465c'] },
    failed: { label: '✕ Failed or unfinished', colours: ['#ffb3b0', '#a12d2b'] },
    fixture: { label: 'Fixture or collection', colours: ['#eceff3', '#242c37'], pattern: 'outlined' },
    start: { label: 'run, start, up', colours: ['#8fc3ff', '#1c5bb8'] },
    exec: { label: 'exec', colours: ['#8fdcb0', '#1a6f43'] },
    stop: { label: 'stop, rm, down', colours: ['#ffb77c', '#99490d'] },
    image: { label: 'build, pull', colours: ['#d2b8ff', '#6540b5'] },
    ...(0,model_kinds/* byKind */.Sb)((kind) => model_kinds/* KINDS */.GW[kind].look),
    startup: { label: 'Waiting for a start', colours: ['#d6e8ff', '#143a72'], pattern: 'outlined' },
    commands: { label: "A container's own work", colours: ['#d5f3e1', '#12462c'], pattern: 'outlined' },
    shutdown: { label: 'Waiting for a stop', colours: ['#ffe3cc', '#62300a'], pattern: 'outlined' },
    container: { label: 'Container', colours: ['#b8e6ea', '#12565e'] },
};
const BY_EFFECT = [
    ['start', ['creates', 'starts', 'waits']],
    ['exec', ['execs']],
    ['stop', ['stops', 'kills', 'removes']],
    ['image', ['builds', 'pulls', 'transfers']],
];
function chooseLook({ kind, name, entry, cause }) {
    if (kind === 'stage')
        return cause === 'startup' || cause === 'shutdown' ? cause : 'commands';
    if (kind === 'test' && (entry?.outcome === 'failed' || entry?.outcome === 'unfinished'))
        return 'failed';
    return kind === 'call' ? (BY_EFFECT.find(([, effects]) => (0,operations/* does */.YL)(name, ...effects))?.[0] ?? kind) : kind;
}

;// CONCATENATED MODULE: ./build/js/report/page/selection.js



function longest(candidates, room, noun, leftOut) {
    const lengths = [];
    candidates((seconds) => lengths.push(seconds));
    const threshold = Float64Array.from(lengths).sort().at(-room) ?? 0;
    const above = [];
    const level = [];
    candidates((seconds, make) => {
        if (seconds > threshold)
            above.push({ seconds, item: make() });
        else if (seconds === threshold && level.length < room)
            level.push({ seconds, item: make() });
    });
    if (lengths.length > room) {
        const counts = `${(0,model_text/* formatNumber */.ZV)(lengths.length - room)} shortest of ${(0,model_text/* formatNumber */.ZV)(lengths.length)}`;
        leftOut.push(`the ${counts} ${noun} (none over ${(0,model_text/* formatDuration */.a3)(threshold)})`);
    }
    return [...above.sort((a, b) => b.seconds - a.seconds), ...level].slice(0, room).map(({ item }) => item);
}
/** Activities with no start time have no place on the timeline, but still open under their test. */
function selection_listBars({ lanes, entries }, wantsCalls) {
    return (visit) => {
        for (const { bars } of lanes) {
            for (const bar of bars)
                if ((bar.kind === 'call') === wantsCalls)
                    visit(bar.end - bar.start, () => bar);
        }
        for (const entry of entries) {
            for (const activity of entry.activities) {
                if (activity.start_s === undefined && (activity.kind === 'call') === wantsCalls)
                    visit(activity.duration_s, () => activityBar(activity, entry));
            }
        }
    };
}
function selection_select(analysis, room) {
    const leftOut = [];
    const tests = (visit) => analysis.entries.forEach((entry) => visit(costSeconds(entry), () => entry));
    return {
        entries: longest(tests, room.entries, 'tests', leftOut),
        bars: [
            ...longest(selection_listBars(analysis, false), room.otherItems, 'sleeps and spans', leftOut),
            ...longest(selection_listBars(analysis, true), room.calls, 'calls', leftOut),
        ],
        leftOut,
    };
}

;// CONCATENATED MODULE: ./build/js/report/page/strings.js
// The page's table of strings: first come, first served, until the room for text is used up.



const LONGEST_TEXT = 400;
class Strings {
    room;
    all = [''];
    refused = new Set();
    indexes = new Map([['', 0]]);
    bytes = 0;
    constructor(room) {
        this.room = room;
    }
    indexOf(text = '') {
        let index = this.indexes.get(text);
        if (index !== undefined)
            return index;
        if (this.bytes >= this.room) {
            this.refused.add(text);
            return 0;
        }
        const kept = escapeControls((0,model_text/* truncate */.xv)(text, LONGEST_TEXT));
        this.bytes += countBytes(inlineJson(kept)) + 1;
        this.indexes.set(text, (index = this.all.push(kept) - 1));
        return index;
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/pack.js












/** These keep the page quick to open, and leave most of its 10 MB for text. */
const pack_MOST = { calls: 100_000, otherItems: 30_000, entries: 20_000, stretches: 10_000 };
const FINDINGS_ON_PAGE = 20;
/** More at once than this are drawn over one another: tests or containers, fixtures, activities, parts, steps. */
const ROWS_PER_DEPTH = [64, 12, 12, 12, 12];
/** These short words say much, so they are never left out. */
const KEYWORDS = ['sleep', 'passed', 'failed', 'unfinished', 'skipped'];
function ticks(seconds) {
    return Math.round(seconds * TICKS_PER_SECOND);
}
/** Numbers the rows of all lanes from the top. Each lane has its tests, then its fixtures, then its activities. */
function layOut({ lanes }, kept) {
    const rowOf = new Map();
    let firstRow = 0;
    const sizes = lanes.map(({ name, bars }) => {
        const top = firstRow;
        for (const [depth, mostRows] of ROWS_PER_DEPTH.entries()) {
            const busyUntil = [];
            for (const bar of bars.filter((candidate) => barDepth(candidate) === depth && kept.has(candidate))) {
                const free = busyUntil.findIndex((until) => until <= bar.start + 1 / TICKS_PER_SECOND);
                const row = free < 0 ? Math.min(busyUntil.length, mostRows - 1) : free;
                busyUntil[row] = Math.max(busyUntil[row] ?? 0, bar.end);
                rowOf.set(bar, firstRow + row);
            }
            firstRow += busyUntil.length;
        }
        return { name: escapeControls((0,model_text/* truncate */.xv)(name, 40)), rows: firstRow - top };
    });
    return { rowOf, lanes: sizes.filter(({ rows }) => rows > 0) };
}
function entryNote({ role, scope = 'shared', outcome, attempt = 1, worker }) {
    if (role !== 'test') {
        const what = role === 'fixture' ? `${(0,model_text/* truncate */.xv)(scope, 40)} fixture` : 'shared';
        return [worker ? `${what} on ${(0,model_text/* truncate */.xv)(worker, 40)}` : what, outcome].filter(Boolean).join(', ');
    }
    return attempt > 1 ? `${outcome ?? 'ran'} on attempt ${attempt}` : (outcome ?? '');
}
function pack_describe({ activity, container, entry, kind }) {
    if (container) {
        const cpu = container.cpu_s !== undefined && `${(0,model_text/* formatDuration */.a3)(container.cpu_s)} of CPU`;
        const note = [`made by ${container.owner}`, cpu, containerEnd(container)].filter(Boolean).join(', ');
        return kind === 'stage' ? { note: container.name } : { detail: container.image, place: container.location, note };
    }
    if (!activity)
        return entry && (kind === 'test' || entry.role !== 'test') ? { place: entry.location, note: entryNote(entry) } : {};
    if (activity.kind === 'build-step')
        return { place: activity.caller, note: activity.cached ? 'cached' : '' };
    const during = activity.phase === 'call' ? undefined : [activity.fixture, activity.phase].filter(Boolean).join(' ');
    return {
        detail: shortIds((0,model_kinds/* kindOf */.I)(activity).detail?.(activity) ?? ''),
        place: activity.origin ?? activity.caller,
        note: [during, activity.stream ? 'in the background' : describeResult(activity)].filter(Boolean).join(', '),
    };
}
function packEntry(entry, strings) {
    const [elapsed, totals] = [elapsedSeconds(entry), (0,model_kinds/* byKind */.Sb)((kind) => tallyKind([entry], kind))];
    const isKnown = (kind) => entry.measured[kind] === 'all' || totals[kind].count > 0;
    // The page's figures are plain numbers, so the note says where one is only a part.
    const gaps = model_kinds/* PER_ENTRY_KINDS */.$2.filter((kind) => (entry.measured[kind] ?? 'all') !== 'all' && isKnown(kind));
    const notes = [entryNote(entry), ...gaps.map((kind) => `some ${model_kinds/* KINDS */.GW[kind].list} not measured`)];
    return [
        strings.indexOf(entry.name),
        strings.indexOf(notes.filter(Boolean).join(', ')),
        elapsed === undefined ? data_NONE : ticks(elapsed),
        isKnown('call') ? ticks(totals.call.total) : data_NONE,
        isKnown('sleep') ? ticks(totals.sleep.total) : data_NONE,
        isKnown('call') ? totals.call.count : data_NONE,
        entry.activities.length,
    ];
}
const LOOK_NAMES = Object.keys(LOOKS);
function packLooks() {
    const holds = { test: 'test', failed: 'test', fixture: 'fixture', container: 'container' };
    return Object.entries(LOOKS).map(([name, look]) => ({
        ...look,
        holds: name in holds ? holds[name] : 'activity',
    }));
}
/** With no timeline, calls are seen only under their tests. If not all fit, the longest few say as much. */
function roomFor({ lanes, totals }) {
    return lanes.length === 0 && totals.call.count > pack_MOST.calls
        ? { calls: 10_000, otherItems: 3000, entries: 5000 }
        : pack_MOST;
}
function packPage(analysis, textBytes) {
    const { entries, bars, leftOut } = selection_select(analysis, roomFor(analysis));
    // Short texts that many items share go in first, and all else leaves room for commands.
    const strings = new Strings(textBytes / 2);
    for (const keyword of KEYWORDS)
        strings.indexOf(keyword);
    for (const [operation] of analysis.totals.byOperation.slice(0, 200))
        strings.indexOf(operation);
    const packedEntries = entries.map((entry) => packEntry(entry, strings));
    const indexOfEntry = new Map(entries.map((entry, index) => [entry, index]));
    const { rowOf, lanes } = layOut(analysis, new Set(analysis.lanes.length > 0 ? bars : []));
    const items = bars.map((bar) => {
        if (bar.kind === 'call')
            strings.room = textBytes;
        const { detail, place, note } = pack_describe(bar);
        const start = ticks(bar.start);
        const [look, isOwn] = [chooseLook(bar), bar.name === bar.entry?.name];
        const isUnfinished = bar.activity
            ? bar.activity.unfinished && !bar.activity.stream
            : isOwn && bar.entry?.outcome === 'unfinished';
        return [
            LOOK_NAMES.indexOf(look),
            rowOf.get(bar) ?? data_NONE,
            start,
            ticks(bar.end) - start,
            strings.indexOf(bar.name),
            strings.indexOf(detail),
            indexOfEntry.get(bar.entry) ?? data_NONE,
            strings.indexOf((0,model_location/* formatLocation */.j$)(place)),
            strings.indexOf(note),
            look === 'failed' || isUnfinished ? 1 : 0,
        ];
    });
    if (strings.refused.size > 0)
        leftOut.push(`${(0,model_text/* pluralize */.td)(strings.refused.size, 'name or command', 'names and commands')} of the shortest items`);
    if (analysis.findings.slice(0, FINDINGS_ON_PAGE).some(({ stretches }) => stretches.length > pack_MOST.stretches))
        leftOut.push(`a finding's highlights past the first ${(0,model_text/* formatNumber */.ZV)(pack_MOST.stretches)}`);
    const findings = analysis.findings
        .slice(0, FINDINGS_ON_PAGE)
        .map(({ stretches }) => stretches
        .slice(0, pack_MOST.stretches)
        .map(({ entry, start, end }) => [indexOfEntry.get(entry) ?? data_NONE, ticks(start), ticks(end)]));
    const lastEnd = (0,collections/* maxBy */.Sk)(rowOf.keys(), (bar) => bar.end);
    const end = ticks(Math.max(analysis.breakdown?.elapsed ?? 0, lastEnd));
    items.sort((a, b) => a[2] - b[2]);
    const data = { end, strings: strings.all, looks: packLooks(), lanes, items, entries: packedEntries, findings };
    return { data, leftOut };
}

;// CONCATENATED MODULE: ./build/js/report/page/index.js



















const TESTS_WITHOUT_SCRIPT = 300;
const PAGE_BYTES = 10_000_000;
const NOTICE_BYTES = 2000;
/** Before compression. More would be slow to open. */
const MOST_TEXT_BYTES = 16_000_000;
const LEAST_TEXT_BYTES = 100_000;
// Not `<noscript>`, which stays hidden when the policy of the site that serves the page blocks the script.
const TIMELINE = `<p id="needs-script" class="muted">The timeline needs JavaScript. If scripts are blocked here, save this page and open the file.</p>
<div id="timeline" hidden>
<div class="toolbar">
<input id="search" type="search" placeholder="Search tests, commands and files" aria-label="Search the timeline">
<output id="matches" for="search"></output>
<span class="buttons"><button id="zoom-in" aria-label="Zoom in">+</button><button id="zoom-out" aria-label="Zoom out">−</button><button id="zoom-reset">Show all</button></span>
<output id="range" aria-label="Visible range"></output>
</div>
<div>
<div id="viewport"><div id="extent"><canvas id="canvas" tabindex="0" role="application" aria-label="Timeline" aria-describedby="keys"></canvas></div></div>
<div id="details" aria-live="polite"></div>
</div>
<ul id="legend"></ul>
<p id="keys" class="muted">Drag to pan, Ctrl and scroll to zoom, double-click a span to fill the view. Keys: arrows choose a span, Shift and arrows pan, + and − zoom, Enter zooms to the span, 0 shows all. In the search box, Enter goes to the next match.</p>
</div>`;
const NO_TIMELINE = '<p class="muted">There is no timeline: these files have durations but no start times. Let the action run the suite, with <code>run</code>, to get one.</p>';
function findingsSection(analysis, html) {
    const { findings } = analysis;
    if (findings.length + analysis.ignored === 0)
        return '';
    const items = findings
        .slice(0, FINDINGS_ON_PAGE)
        .map((finding) => `<li><div>${html.lines(findingLines(finding))}</div></li>`);
    const more = findings.length > FINDINGS_ON_PAGE
        ? `<p>The profile has ${(0,model_text/* pluralize */.td)(findings.length - FINDINGS_ON_PAGE, 'more finding')}.</p>`
        : '';
    return `<h2>What to change</h2><ol id="findings">${items.join('\n')}</ol>${more}<div class="muted">${html.blocks(findingsTotal(analysis))}</div>`;
}
function testsSection({ entries }, html) {
    if (entries.length === 0)
        return '';
    const rows = (0,collections/* largest */.nQ)(entries, TESTS_WITHOUT_SCRIPT, costSeconds);
    const plain = table(rows, [
        { title: 'Test', cell: ({ name }) => code(name) },
        { title: 'Result', cell: entryNote },
        durations('Elapsed', elapsedSeconds),
        ...waitingColumns(),
    ]);
    const cut = entries.length > rows.length
        ? `<p class="muted">These are the slowest ${rows.length} of ${(0,model_text/* formatNumber */.ZV)(entries.length)}.</p>`
        : '';
    return `<h2>Tests</h2><div id="tests">${html.blocks(plain)}${cut}</div>`;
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
function dataWithin(room, analysis) {
    const drawn = { ...analysis, lanes: keepWorthDrawing(analysis.lanes) };
    for (let textBytes = MOST_TEXT_BYTES;; textBytes /= 2) {
        const { data, leftOut } = packPage(drawn, textBytes);
        const element = dataElement(data, room);
        if (countBytes(element) <= room || textBytes < LEAST_TEXT_BYTES)
            return { element, leftOut };
    }
}
function renderPage(analysis, assets, link) {
    const html = new Html(link);
    const { problems } = analysis.profile;
    const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${assets.scriptHash}'`;
    const top = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>${safe(summaryTitle(analysis))}</title>
<style>${assets.style}</style>
</head>
<body>
<main>
<header><h1>${safe(summaryTitle(analysis))}</h1><button id="theme" hidden></button></header>
<section id="headline">${html.blocks([...headline(analysis), ...warnings(problems)])}</section>
${findingsSection(analysis, html)}
<h2 id="timeline-heading">Timeline</h2>
${timelineSection(analysis)}
`;
    const tables = `
${html.blocks(againstBaseline(analysis.run?.baseline))}
${html.blocks([...images_images(analysis), ...images_buildSteps(analysis), ...idleTimes(analysis)])}
${testsSection(analysis, html)}
${html.blocks([...operations_operations(analysis), ...slowestCalls(analysis), ...fixtures(analysis), ...files(analysis), ...containers(analysis), ...notes(problems)])}
</main>
`;
    const end = `\n<script>${assets.script}</script>\n</body>\n</html>\n`;
    const { element, leftOut } = dataWithin(PAGE_BYTES - NOTICE_BYTES - countBytes(top + tables + end), analysis);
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
        const isInside = parent && parent.bar.entry === placed.bar.entry && barDepth(parent.bar) < barDepth(placed.bar);
        if (parent && !(isInside && placed.end <= parent.end))
            return false;
        this.open.push(placed);
        return true;
    }
}
/** A span of no length would end, in speedscope, before a longer one with the same start let it begin. */
function trace_place(bar) {
    const start = Math.round(bar.start * 1e6);
    const end = Math.max(start + 1, Math.round(bar.end * 1e6));
    return { bar, title: bar.kind === 'call' ? `docker ${bar.name}` : bar.name, start, end };
}
function describeArgs({ activity, container, entry, kind }) {
    if (container)
        return { image: container.image, owner: container.owner };
    if (activity) {
        const { caller, unfinished } = activity;
        return { command: (0,model_kinds/* kindOf */.I)(activity).detail?.(activity), caller: (0,model_location/* formatLocation */.j$)(caller), unfinished };
    }
    return kind === 'test' && entry?.outcome ? { outcome: entry.outcome } : undefined;
}
function* listEvents({ name, bars }, pid, nextThread) {
    yield { ph: 'M', name: 'process_name', pid, tid: 0, args: { name } };
    const threads = [];
    for (const bar of bars) {
        const placed = trace_place(bar);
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

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./build/js/app/bundle.js




/** `dist/`: this code runs from a bundle one folder below it. ncc would rewrite a `new URL(..., import.meta.url)`. */
function bundleDirectory() {
    const parent = (0,external_node_path_.dirname)((0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url)));
    // Run from the source, as with tsx, it uses the last bundle's probes and page.
    return (0,external_node_path_.basename)(parent) === 'src' ? (0,external_node_path_.join)(parent, '../dist') : parent;
}
function readBundled(name) {
    return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(bundleDirectory(), name), 'utf8');
}
function version() {
    return v.parse(v.object({ version: v.string() }), JSON.parse(readBundled('package.json'))).version;
}

;// CONCATENATED MODULE: ./build/js/app/write-files.js
// Writes each file whole or not at all.



const BUFFERED_CHARACTERS = 1 << 16;
function writeChunks(path, chunks) {
    const descriptor = (0,external_node_fs_.openSync)(path, 'wx');
    try {
        let buffered = '';
        for (const chunk of chunks) {
            buffered += chunk;
            if (buffered.length < BUFFERED_CHARACTERS)
                continue;
            (0,external_node_fs_.writeFileSync)(descriptor, buffered);
            buffered = '';
        }
        (0,external_node_fs_.writeFileSync)(descriptor, buffered);
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
function writeAtomically(directory, name, chunks) {
    (0,external_node_fs_.mkdirSync)(directory, { recursive: true });
    const path = (0,external_node_path_.join)(directory, name);
    const draft = (0,external_node_path_.join)(directory, `.${name}.${(0,external_node_crypto_.randomBytes)(4).toString('hex')}.tmp`);
    try {
        writeChunks(draft, chunks);
        (0,external_node_fs_.renameSync)(draft, path);
    }
    finally {
        (0,external_node_fs_.rmSync)(draft, { force: true });
    }
    return path;
}

;// CONCATENATED MODULE: ./build/js/app/report.js
// From collected facts to the files of the report.


















/** How docker could have been used unseen. A setting is advised only if it is off, and turning it on could help. */
function blindSpots({ problems }, { record }) {
    const isOn = (recorder) => record === 'auto' || record.includes(recorder);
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
function likelyCauses({ profile, ran, files }, options, host) {
    const patterns = (0,model_text/* formatList */.ki)(options.path.map((pattern) => (0,model_text/* quote */.hD)(redactorFor(options, host).text(pattern))), 'or');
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
function pageAssets() {
    const script = readBundled('page/script.js');
    return {
        script,
        scriptHash: (0,external_node_crypto_.createHash)('sha256').update(script).digest('base64'),
        style: readBundled('page/style.css'),
    };
}
function writeAll(directory, analysis, { link }) {
    return [
        writeAtomically(directory, PROFILE_FILE, renderJson(analysis)),
        writeAtomically(directory, 'docker-test-profile.md', [renderMarkdown(fullSummary(analysis), { link })]),
        writeAtomically(directory, 'docker-test-profile.html', renderPage(analysis, pageAssets(), link)),
        writeAtomically(directory, 'docker-test-profile.trace.json', renderTrace(analysis.lanes)),
    ];
}
function withProblem(analysis, problem) {
    const problems = [...analysis.facts.problems, problem];
    return { ...analysis, facts: { ...analysis.facts, problems }, profile: { ...analysis.profile, problems } };
}
/** A folder that cannot be written costs nothing while the temporary one can. */
function writeSomewhere(analysis, options, host) {
    const directory = options['output-directory'];
    try {
        return { analysis, files: writeAll(directory, analysis, host) };
    }
    catch (error) {
        const message = `Could not write the report to ${(0,model_text/* quote */.hD)(directory)}: ${(0,model_text/* errorMessage */.gJ)(error).split(',')[0] ?? ''}.`;
        const warned = withProblem(analysis, (0,model_problems/* warning */.$e)('output-unwritable', message));
        const makeFolder = () => (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(host.temporaryDirectory, 'docker-test-report-'));
        return { analysis: warned, files: (0,errors/* ignoreErrors */.y)(() => writeAll(makeFolder(), warned, host)) ?? [] };
    }
}
/** The lines go into the profile, so that the compare job and later reports leave out the same findings. */
function withIgnored(profile, options, host) {
    const redactor = redactorFor(options, host);
    const ignore = options.ignore.map((line) => redactor.text(line));
    return ignore.length === 0 ? profile : { ...profile, runs: profile.runs.map((run) => ({ ...run, ignore })) };
}
function makeReport(collected, options, host, baselines) {
    const profile = withIgnored(collected.profile, options, host);
    const isEmpty = !(0,model_profile/* hasWork */.OJ)(profile);
    let analysis = analyse(isEmpty ? profile : withVerdict(profile, baselines));
    const nothingFound = isEmpty && options['if-no-files-found'] !== 'ignore' ? likelyCauses(collected, options, host) : undefined;
    if (nothingFound !== undefined)
        analysis = withProblem(analysis, (0,model_problems/* warning */.$e)(model_problems/* NOTHING_FOUND */.dO, nothingFound));
    // An empty merge must not replace the report of an earlier run.
    if (!collected.ran && collected.files.read === 0)
        return { analysis, files: [], nothingFound };
    return { ...writeSomewhere(analysis, options, host), nothingFound };
}
function regressionFailure(regressions, options) {
    if (regressions === 0 || !options['fail-on-regression'])
        return undefined;
    return `${(0,model_text/* pluralize */.td)(regressions, 'regression')} against the baseline (fail-on-regression).`;
}
/** Why a report fails its step or command, whatever the suite did. */
function listFailures({ nothingFound, analysis }, options) {
    return [
        options['if-no-files-found'] === 'error' ? nothingFound : undefined,
        regressionFailure(analysis.run?.baseline?.regressions ?? 0, options),
    ].filter((message) => message !== undefined);
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(20663);
;// CONCATENATED MODULE: ./build/js/action/github/zip.js
// One file out of an untrusted zip, in memory, so no name in it is ever a path.



function tooLarge(limit) {
    return new Error(`it is larger than the limit of ${(0,model_text/* formatMebibytes */._C)(limit)}`);
}
/** yauzl stops a file that unpacks to more than the size that the archive claims for it. */
async function fileInZip(zip, name, maxBytes) {
    let size = 0;
    try {
        const archive = await (0,yauzl/* fromBufferPromise */.SY)(zip, { decodeStrings: false });
        for await (const entry of archive.eachEntry()) {
            if (entry.fileNameRaw.toString() !== name)
                continue;
            size = entry.uncompressedSize;
            if (size <= maxBytes)
                return await (0,consumers_.buffer)(await archive.openReadStreamPromise(entry));
        }
    }
    catch (error) {
        throw new Error('its archive is corrupt', { cause: error });
    }
    if (size > maxBytes)
        throw tooLarge(maxBytes);
    return undefined;
}

;// CONCATENATED MODULE: ./build/js/action/github/api.js
// GitHub's REST API, through Octokit. Every request can be aborted, none is retried, and answers are validated.



const PAGE_SIZE = 100;
class Api {
    octokit;
    signal;
    constructor(octokit, signal) {
        this.octokit = octokit;
        this.signal = signal;
    }
    static async connect(token, signal) {
        const { getOctokit } = await __webpack_require__.e(/* import() */ 351).then(__webpack_require__.bind(__webpack_require__, 61351));
        const silent = () => undefined;
        return new Api(getOctokit(token, { log: { debug: silent, info: silent, warn: silent, error: silent } }), signal);
    }
    /** `{owner}` and `{repo}` in a route are this repository's. */
    async request(schema, route, parameters = {}) {
        return dist/* parse */.qgA(schema, (await this.send(route, parameters)).data);
    }
    /** A page at a time, so that the caller can stop early. `key` names the list, where the answer wraps it. */
    async *pages(item, route, parameters, { key, maxPages }) {
        for (let page = 1; page <= maxPages; page++) {
            const response = await this.send(route, { ...parameters, per_page: PAGE_SIZE, page });
            const list = key === undefined ? response.data : dist/* parse */.qgA(dist/* record */.g1P(dist/* string */.YjP(), dist/* unknown */.L5J()), response.data)[key];
            const items = dist/* parse */.qgA(dist/* array */.YOg(dist/* unknown */.L5J()), list);
            yield items.flatMap((candidate) => {
                const result = dist/* safeParse */.xLC(item, candidate);
                return result.success ? [result.output] : [];
            });
            if (!response.headers.link?.includes('rel="next"'))
                return;
        }
    }
    async download(route, parameters) {
        const response = await this.send(route, parameters, { parseSuccessResponseBody: false });
        const chunks = [];
        let bytes = 0;
        for await (const chunk of response.data) {
            bytes += chunk.length;
            if (bytes > limits/* LIMITS */.b.downloadBytes)
                throw tooLarge(limits/* LIMITS */.b.downloadBytes);
            chunks.push(chunk);
        }
        return Buffer.concat(chunks);
    }
    send(route, parameters, request = {}) {
        const [owner, repo] = (process.env.GITHUB_REPOSITORY ?? '').split('/');
        const repository = route.includes('{owner}') ? { owner, repo } : {};
        return this.octokit.request(route, { ...repository, ...parameters, request: { ...request, signal: this.signal } });
    }
}
function httpStatus(error) {
    return dist.is(dist/* object */.Ikc({ status: dist/* number */.aig() }), error) ? error.status : undefined;
}
function isRateLimit(error) {
    return httpStatus(error) === 429 || (httpStatus(error) === 403 && /rate limit/i.test(String(error)));
}

;// CONCATENATED MODULE: ./build/js/action/github/event.js
// The parts of the workflow's event that we use.



const lenient = (schema) => dist/* fallback */.NpB(dist/* optional */.lqM(schema), undefined);
const event_eventSchema = dist/* object */.Ikc({
    repository: lenient(dist/* object */.Ikc({ default_branch: dist/* string */.YjP() })),
    pull_request: lenient(dist/* object */.Ikc({
        number: dist/* number */.aig(),
        head: lenient(dist/* object */.Ikc({ sha: dist/* string */.YjP() })),
        base: lenient(dist/* object */.Ikc({ ref: dist/* string */.YjP() })),
    })),
    merge_group: lenient(dist/* object */.Ikc({ base_ref: dist/* string */.YjP() })),
    workflow_run: lenient(dist/* object */.Ikc({
        name: dist/* nullish */.cl6(dist/* string */.YjP(), ''),
        head_sha: dist/* string */.YjP(),
        head_branch: dist/* string */.YjP(),
        head_repository: dist/* object */.Ikc({ full_name: dist/* string */.YjP() }),
    })),
});
function workflowEvent() {
    return ((0,errors/* ignoreErrors */.y)(() => dist/* parse */.qgA(event_eventSchema, JSON.parse((0,external_node_fs_.readFileSync)(process.env.GITHUB_EVENT_PATH ?? '', 'utf8')))) ??
        {});
}
/** A pull request's or merge queue's target; otherwise the default branch. */
function baseBranch() {
    const { pull_request, merge_group, repository } = workflowEvent();
    const { GITHUB_BASE_REF, GITHUB_REF_NAME } = process.env;
    const queued = merge_group?.base_ref.replace('refs/heads/', '');
    return [GITHUB_BASE_REF, pull_request?.base?.ref, queued, repository?.default_branch, GITHUB_REF_NAME].find(Boolean);
}

;// CONCATENATED MODULE: ./build/js/action/github/comment.js
// One comment on the pull request, updated in place.




/** GitHub refuses more than 65,536 characters, and a byte is never less than one. */
const COMMENT_BYTES = 65_000;
const COMMENT_PAGES = 30;
const ACTIONS_BOT = 'github-actions[bot]';
const userSchema = dist/* object */.Ikc({ login: dist/* string */.YjP() });
const viewerSchema = dist/* object */.Ikc({ data: dist/* object */.Ikc({ viewer: userSchema }) });
const commentSchema = dist/* object */.Ikc({
    id: dist/* number */.aig(),
    body: dist/* string */.YjP(),
    user: userSchema,
});
const postedSchema = dist/* object */.Ikc({ html_url: dist/* optional */.lqM(dist/* string */.YjP(), '') });
/** Two workflows, jobs or patterns on one pull request each keep their own comment. */
function markerFor(pattern) {
    const owner = [process.env.GITHUB_WORKFLOW, process.env.GITHUB_JOB, workflowEvent().workflow_run?.name, pattern];
    return `<!-- docker-test-profile ${(0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(owner)).digest('hex').slice(0, 12)} -->`;
}
/** After `workflow_run` it is looked up by its commit, and never taken from an artifact, which a fork controls. */
async function pullRequestNumber(api) {
    const { pull_request, workflow_run } = workflowEvent();
    if (pull_request || !workflow_run)
        return pull_request?.number;
    const head = `${workflow_run.head_repository.full_name.replace(/\/.*/, '')}:${workflow_run.head_branch}`;
    const schema = dist/* array */.YOg(dist/* object */.Ikc({ number: dist/* number */.aig(), head: dist/* object */.Ikc({ sha: dist/* string */.YjP() }) }));
    const open = await api.request(schema, 'GET /repos/{owner}/{repo}/pulls', { head, state: 'open' });
    return open.find((candidate) => candidate.head.sha === workflow_run.head_sha)?.number;
}
/** An app's token may not ask REST who it is, but may ask GraphQL. Without `[bot]` the name could be a person's. */
async function ownLogin(api) {
    const ofApp = async () => {
        const { data } = await api.request(viewerSchema, 'POST /graphql', { query: '{ viewer { login } }' });
        return data.viewer.login.replace(/(?:\[bot\])?$/, '[bot]');
    };
    return api
        .request(userSchema, 'GET /user')
        .then(({ login }) => login, ofApp)
        .catch(() => ACTIONS_BOT);
}
/** Anyone can paste the marker, so the author has to be us as well. */
async function ownComment(api, number, marker) {
    let login;
    const route = 'GET /repos/{owner}/{repo}/issues/{number}/comments';
    for await (const page of api.pages(commentSchema, route, { number }, { maxPages: COMMENT_PAGES })) {
        for (const { id, user } of page.filter(({ body }) => body.startsWith(marker))) {
            login ??= await ownLogin(api);
            if (user.login === login)
                return id;
        }
    }
    return undefined;
}
/** Returns the comment's address. */
async function upsertComment(api, number, marker, blocks, link) {
    const body = `${marker}\n${renderMarkdown(blocks, { link, maxBytes: COMMENT_BYTES })}`;
    const id = await ownComment(api, number, marker);
    const posted = await (id === undefined
        ? api.request(postedSchema, 'POST /repos/{owner}/{repo}/issues/{number}/comments', { number, body })
        : api.request(postedSchema, 'PATCH /repos/{owner}/{repo}/issues/comments/{id}', { id, body }));
    return posted.html_url;
}

;// CONCATENATED MODULE: ./build/js/action/github/run-artifacts.js
// The artifacts of any run, through the REST API. The artifact client cannot be given a deadline or a size limit.






const MAX_PAGES = 5;
const artifactSchema = dist/* object */.Ikc({
    id: dist/* number */.aig(),
    name: dist/* string */.YjP(),
    size_in_bytes: dist/* optional */.lqM(dist/* number */.aig(), 0),
    expired: dist/* optional */.lqM(dist/* boolean */.zMY(), false),
    created_at: dist/* nullish */.cl6(dist/* string */.YjP(), ''),
    digest: dist/* nullish */.cl6(dist/* string */.YjP()),
});
async function downloadProfile(artifact, maxBytes) {
    if (artifact.expired)
        throw new Error('it has expired');
    if (artifact.size > limits/* LIMITS */.b.downloadBytes)
        throw tooLarge(limits/* LIMITS */.b.downloadBytes);
    const bytes = await fileInZip(await artifact.download(), PROFILE_FILE, maxBytes);
    if (!bytes)
        throw new Error(`it holds no ${PROFILE_FILE}`);
    return bytes;
}
async function download(api, { id, digest }) {
    const zip = await api
        .download('GET /repos/{owner}/{repo}/actions/artifacts/{id}/zip', { id })
        .catch((error) => {
        const status = httpStatus(error);
        if (status === undefined || isRateLimit(error))
            throw error;
        // The message would be the storage's error page.
        throw new Error(status === 410 ? 'it has expired' : `its download failed (${status})`);
    });
    if (digest?.startsWith('sha256:') && digest !== `sha256:${(0,external_node_crypto_.createHash)('sha256').update(zip).digest('hex')}`) {
        throw new Error('its download is corrupt');
    }
    return zip;
}
async function artifactsOfRun(api, run) {
    const route = 'GET /repos/{owner}/{repo}/actions/runs/{run}/artifacts';
    const found = [];
    for await (const page of api.pages(artifactSchema, route, { run }, { key: 'artifacts', maxPages: MAX_PAGES })) {
        for (const artifact of page) {
            const { name, expired, created_at, size_in_bytes: size } = artifact;
            found.push({
                name,
                expired,
                size,
                createdAt: Date.parse(created_at) || 0,
                download: () => download(api, artifact),
            });
        }
    }
    return found;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/glob/lib/glob.js + 17 modules
var glob = __webpack_require__(42377);
;// CONCATENATED MODULE: ./build/js/action/find-files.js
// Matches `path` and `baseline` by upload-artifact's rules, with the package that it uses: `~` is the home folder, a
// `!` line takes back what the lines before it matched, and a folder stands for what is in it.




const WILDCARDS = /[*?[]/;
/** Braces and groups, as in `{a,b}` and `@(a|b)`, are plain text to @actions/glob. */
const ALTERNATIVES = /\{.*(?:,|\.\.).*\}|[@+*?!]\(.*\)|\(.*\|.*\)/;
function parseLine(text, directory) {
    const [, marks = '', home, pattern = ''] = /^([!\s]*)(~(?:[\\/]+|$))?(.*)$/s.exec(text) ?? [];
    const isExclusion = marks.replace(/\s/g, '').length % 2 === 1;
    return { isExclusion, base: home === undefined ? directory : (0,external_node_os_.homedir)(), pattern };
}
function escapePath(path) {
    return (external_node_path_.sep === '/' ? path.replaceAll('\\', '\\\\') : path).replace(/[*?[]/g, '[$&]');
}
/** @actions/glob has no working directory and refuses `..`, so it gets absolute patterns. */
function toAbsolute({ base, pattern }) {
    return (0,external_node_path_.resolve)(escapePath(base), pattern) + (pattern.endsWith('/') ? external_node_path_.sep : '');
}
async function matchWithToolkit(patterns, implicitDescendants) {
    return (await glob/* create */.v(patterns.join('\n'), { implicitDescendants })).glob();
}
/**
 * The files and folders that a line matches. @actions/glob cannot pass a folder over: it would search all of
 * node_modules for `**`, and it throws at a folder that it may not read. Our own walk takes those cases.
 */
async function matchLine(line) {
    const { base, pattern } = line;
    const walkInstead = () => walk(pattern, base, { onlyFiles: false }).filter((path) => !pattern.endsWith('/') || tryStat(path)?.isDirectory());
    if (pattern.includes('**') || ALTERNATIVES.test(pattern))
        return walkInstead();
    const matches = await matchWithToolkit([toAbsolute(line)], false).catch(walkInstead);
    const isSearched = (path) => (0,external_node_path_.relative)(base, path)
        .split(external_node_path_.sep)
        .every((name) => !NEVER_SEARCHED.includes(name));
    return matches.filter(isSearched);
}
/** A file that is named outright is returned even if it is missing, so that the reader can say so. */
async function listFiles(line, search) {
    const named = (0,external_node_path_.resolve)(line.base, line.pattern);
    const stat = tryStat(named);
    if (stat?.isDirectory()) {
        const profiles = findProfilesInFolder(named, search);
        // Files with our name are preferred, since the folder may hold a whole project.
        return profiles.length > 0 ? profiles : withoutOutput(walk('**/*.json', named), search);
    }
    if (stat || !(WILDCARDS.test(line.pattern) || ALTERNATIVES.test(line.pattern)))
        return [named];
    const files = (await matchLine(line)).flatMap((path) => tryStat(path)?.isDirectory() ? walk(PROFILES_IN_FOLDER, path) : path);
    return withoutOutput(files, search);
}
/** Leaves out the files that a `!` line matches, or that are in a folder that it matches. */
async function exclude(files, line) {
    if (ALTERNATIVES.test(line.pattern)) {
        const matches = await matchLine(line);
        return files.filter((file) => !matches.some((match) => file === match || file.startsWith((0,external_node_path_.join)(match, external_node_path_.sep))));
    }
    const kept = [];
    for (const file of files) {
        // Asked about one file, the package searches nothing, so it cannot meet a folder that it may not read.
        const isKept = !tryStat(file) || (await matchWithToolkit([escapePath(file), `!${toAbsolute(line)}`], true)).length > 0;
        if (isKept)
            kept.push(file);
    }
    return kept;
}
async function action_find_files_findFiles(search) {
    let files = [];
    for (const line of search.patterns.map((text) => parseLine(text, search.directory))) {
        if (!line.isExclusion)
            files = files.concat(await listFiles(line, search));
        else if (line.pattern !== '')
            files = await exclude(files, line);
    }
    return distinctFiles(files);
}

// EXTERNAL MODULE: ./node_modules/string-width/index.js + 6 modules
var string_width = __webpack_require__(94668);
;// CONCATENATED MODULE: ./build/js/report/terminal.js
// Blocks to lines of plain text that fit a width.



const GAP = '  ';
/** Optional columns go before a name gets narrower than this. */
const ROOM_FOR_A_NAME = 32;
/** It would join the padding before it, and change that padding's width. */
const MARK_WITHOUT_BASE = /(?<=^|[ \p{Cf}])[\p{M}\p{Emoji_Modifier}]/gu;
/** In a workflow's log, `##[` anywhere and `::` at the start of a line are commands. */
function escapeWorkflowCommands(text) {
    return escapeControls(text).replaceAll('##[', '##\\[');
}
function guardStart(line) {
    return line.replace(/^(\s*):(?=:)/, '$1\u2236');
}
function flatten(text) {
    return escapeWorkflowCommands(inlines(text).map(plainText).join('')).replace(MARK_WITHOUT_BASE, '◌$&');
}
const segmenter = new Intl.Segmenter('en');
/** As a reader sees them: an emoji of several code points is wider than its parts, and must not be split. */
function splitCharacters(text) {
    return /^[ -~]*$/.test(text) ? text.split('') : Array.from(segmenter.segment(text), ({ segment }) => segment);
}
/** The longest run of characters from the front that fits. */
function fitting(characters, width) {
    let used = 0;
    const tooWide = characters.findIndex((character) => (used += (0,string_width/* default */.A)(character)) > width);
    return tooWide < 0 ? [...characters] : characters.slice(0, tooWide);
}
/** Keeps both ends: a test's name differs at its end, and a command at its start. */
function shorten(text, width) {
    if ((0,string_width/* default */.A)(text) <= width)
        return text;
    const characters = splitCharacters(text);
    const head = fitting(characters, Math.floor((width - 1) * 0.4)).join('');
    const tail = fitting(characters.reverse(), width - 1 - (0,string_width/* default */.A)(head));
    return `${head}…${tail.reverse().join('')}`;
}
function wrap(text, width) {
    const lines = [];
    for (const word of text.split(' ')) {
        const last = lines.at(-1);
        if (last !== undefined && (0,string_width/* default */.A)(`${last} ${word}`) <= width) {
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
        return { ...column, cells, width: (0,collections/* maxBy */.Sk)(cells, (cell) => (0,string_width/* default */.A)(cell)) };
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
    return Array.from({ length: rows.length + 1 }, (_, row) => {
        const cells = shown.map((column) => {
            const room = column.numeric ? column.width : Math.min(column.width, cap);
            const cell = shorten(column.cells[row] ?? '', room);
            const padding = ' '.repeat(Math.max(0, room - (0,string_width/* default */.A)(cell)));
            return column.numeric ? padding + cell : cell + padding;
        });
        return shorten(cells.join(GAP).trimEnd(), width);
    });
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
            return wrapped(['Warning: ', ...inlines(block.text)]).map((line) => style('yellow', line));
        case 'list':
            return listLines(block.items, block.ordered ?? false, width).map(guardStart);
        case 'table':
            return tableLines(block, width).map((line, row) => row === 0 ? style('dim', guardStart(line)) : guardStart(line));
        case 'details':
            return block.brief ? block.blocks.flatMap((inner) => blockLines(inner, { width, style })) : [];
        case 'mermaid':
            return [];
    }
}
function renderTerminal(blocks, terminal) {
    return blocks
        .flatMap((block) => {
        const lines = blockLines(block, terminal);
        return lines.length === 0 || block.kind === 'heading' ? lines : [...lines, ''];
    })
        .join('\n');
}

;// CONCATENATED MODULE: ./build/js/action/log.js
// The job's log. Whatever passes here cannot be taken for a workflow command.




const LOG_WIDTH = 140;
function logBlocks(blocks) {
    core/* info */.pq(renderTerminal(blocks, { width: LOG_WIDTH }));
}
function warn(message) {
    core/* warning */.$e(escapeWorkflowCommands(message));
}
/** Trouble with reporting is a warning: the step's verdict is the suite's. */
async function attempt(what, work) {
    try {
        return await work();
    }
    catch (error) {
        warn(`Could not ${what}: ${(0,model_text/* errorMessage */.gJ)(error)}`);
        return undefined;
    }
}
/** Report first, fail last: the one place where a step is failed. */
async function runStep(step) {
    const failures = await step().catch((error) => {
        const mistakes = error instanceof UsageError ? error.mistakes : [(0,model_text/* errorMessage */.gJ)(error)];
        return mistakes.map((message) => ({ message }));
    });
    if (failures.length > 0) {
        core/* setFailed */.C1(failures.map(({ message }) => escapeWorkflowCommands(message)).join('\n'));
        process.exitCode = failures.find(({ exitCode }) => exitCode)?.exitCode ?? 1;
    }
    // A request that we gave up on would otherwise keep the step alive.
    process.stdout.write('', () => process.exit());
}

;// CONCATENATED MODULE: ./build/js/action/step-files.js
// The runner's files lie on the disk that a suite may have filled. That is a warning: the verdict is the suite's.



/** What `main` saves for `post`. */
const STATE_NAMES = ['runner', 'workspace', 'suite', 'collected', 'files', 'uploaded'];
let hasWarned = false;
function tolerant(write) {
    return (name, value) => {
        try {
            write(name, value);
        }
        catch (error) {
            if (!hasWarned)
                warn(`Could not write the step's outputs or state: ${(0,model_text/* errorMessage */.gJ)(error)}`);
            hasWarned = true;
        }
    };
}
const setOutput = tolerant(core/* setOutput */.uH);
const saveState = tolerant(core/* saveState */.LZ);
const readState = core/* getState */.Gu;

;// CONCATENATED MODULE: ./build/js/action/github-host.js
// What the runner tells a step through its environment.









const { env } = process;
const inputVariable = (name) => `INPUT_${name.toUpperCase()}`;
const OWN_VARIABLES = new Set([
    ...Object.keys(OPTIONS).map(inputVariable),
    ...STATE_NAMES.map((name) => `STATE_${name}`),
]);
/** The runner sets these for every action, so we cannot tell whether the job exported them too. */
const SERVICE_VARIABLES = /^ACTIONS_(?:RUNTIME_|CACHE_|RESULTS_URL$)/;
/** A `run:` step does not get such a variable, so the suite must not. */
function isForActionOnly(name) {
    return OWN_VARIABLES.has(name) || SERVICE_VARIABLES.test(name);
}
const INPUTS = {
    // `core.getInput` cannot tell an empty input from one that is not there.
    raw: (name) => env[inputVariable(name)],
    spell: (name) => `Input ${name}`,
    env,
};
function serverUrl() {
    return env.GITHUB_SERVER_URL ?? 'https://github.com';
}
function repositoryUrl() {
    return `${serverUrl()}/${env.GITHUB_REPOSITORY ?? ''}`;
}
function artifactUrl(id) {
    return `${repositoryUrl()}/actions/runs/${env.GITHUB_RUN_ID ?? ''}/artifacts/${id}`;
}
function isInRepository({ path }) {
    return !(0,external_node_path_.isAbsolute)(path) && !path.split('/').includes('..');
}
function linkTo(source, commit, repository = env.GITHUB_REPOSITORY) {
    if (!source || !isInRepository(source) || !repository || !commit)
        return undefined;
    const path = source.path.toWellFormed().split('/').map(encodeURIComponent).join('/');
    return `${serverUrl()}/${repository}/blob/${commit}/${path}${source.line === undefined ? '' : `#L${source.line}`}`;
}
function temporaryDirectory() {
    return env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)();
}
/** GITHUB_ACTION tells two steps of one job apart. */
function jobVariant(context) {
    return (0,external_node_crypto_.createHash)('sha256')
        .update(`${env.GITHUB_ACTION ?? ''}\n${context}`)
        .digest('hex')
        .slice(0, 12);
}
/** It has no links and names no commit. The reporter adds those once it has looked at the checkout. */
function githubHost(options) {
    return {
        env: Object.fromEntries(Object.entries(env).filter(([name]) => !isForActionOnly(name))),
        secrets: (0,redact_redactor/* secretValues */.VX)(env),
        bundleDirectory: bundleDirectory(),
        temporaryDirectory: temporaryDirectory(),
        label: {
            arch: dockerArch(env.RUNNER_ARCH ?? process.arch),
            attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
            job: env.GITHUB_JOB,
            job_variant: jobVariant(options['job-context']),
        },
        findFiles: action_find_files_findFiles,
    };
}

;// CONCATENATED MODULE: ./build/js/action/job-summary.js


/** Past this GitHub drops the whole summary. It is shared with what the suite wrote there. */
const STEP_SUMMARY_BYTES = 1024 * 1024;
const SEPARATOR = '\n\n';
/** Where ours starts, where it ended, and its blocks as JSON. */
let written;
/** A second call replaces what the first wrote. The summary is written before the upload, and its links after. */
function writeJobSummary(blocks, link) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (!file)
        throw new Error('GITHUB_STEP_SUMMARY is not set');
    const size = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false })?.size ?? 0;
    // If a process that the suite left behind has written since, its text must stay, so only what is new is added.
    const replaced = written?.end === size ? written : undefined;
    const due = replaced ? blocks : blocks.filter((block) => !written?.blocks.has(JSON.stringify(block)));
    if (due.length === 0)
        return;
    const start = replaced?.start ?? size;
    const markdown = renderMarkdown(due, { link, maxBytes: STEP_SUMMARY_BYTES - start - SEPARATOR.length });
    if (markdown === '')
        throw new Error('the suite has used up the 1 MiB that a step may write');
    if (replaced)
        (0,external_node_fs_.truncateSync)(file, start);
    const text = (start > 0 ? SEPARATOR : '') + markdown;
    (0,external_node_fs_.appendFileSync)(file, text);
    written = {
        start,
        end: start + Buffer.byteLength(text),
        blocks: new Set(blocks.map((block) => JSON.stringify(block))),
    };
}

;// CONCATENATED MODULE: ./build/js/action/github/baselines.js
// Fetches this leg's own profile from recent runs of the base branch. It never throws.








const WANTED = 5;
/** So many successful runs are tried, and as many others, so that a bad week does not hide the good runs before it. */
const RUNS_TRIED = 10;
const RUN_PAGES = 3;
const DOWNLOADS_PER_RUN = 4;
/** Five are parsed while the suite runs and kept until it ends, so the limit is below that of a local file. */
const PROFILE_BYTES = 64 * 1024 * 1024;
/** Other events, such as a comment, run in the branch's name and often test a pull request's code. */
const EVENTS_OF_THE_BRANCH = new Set(['push', 'schedule', 'workflow_dispatch']);
const runSchema = dist/* object */.Ikc({
    id: dist/* number */.aig(),
    event: dist/* optional */.lqM(dist/* string */.YjP(), ''),
    // A run that failed or was cancelled counts too, since our leg may have passed in it.
    conclusion: dist/* picklist */.KIO(['success', 'failure', 'cancelled', 'timed_out']),
    head_branch: dist/* string */.YjP(),
    head_repository: dist/* object */.Ikc({ full_name: dist/* string */.YjP() }),
});
/** Several legs of one run claim to be ours, as the calls of a reusable workflow do. */
const AMBIGUOUS = Symbol('ambiguous');
const TELL_JOBS_APART = 'set `artifact-name`, or `job-context: ${{ toJSON(inputs) }}`';
/** GitHub Enterprise Server and Gitea do not have the artifact service that we upload to. */
function hasArtifactService() {
    return /^https?:\/\/(?:github\.com|[^/]+\.ghe\.com|[^/]+\.localhost)(?:[:/]|$)/i.test(process.env.GITHUB_SERVER_URL ?? 'https://github.com');
}
function unusable(cause) {
    return `its artifact could not be used, as ${cause}; run the workflow there again`;
}
function notOurs(artifactName) {
    return (`${(0,model_text/* quote */.hD)(artifactName)} there is from another job, step or matrix leg; ` +
        'set `artifact-name` if it is shared, or `job-context` if the matrix values change from run to run');
}
/** A profile that was only merged has no exit code, so the workflow's conclusion has to speak for its suite. */
function hasPassed({ runs }, { conclusion }) {
    const codes = runs.length > 0 ? runs.map(({ exit_code }) => exit_code) : [null];
    return codes.every((code) => (code === null ? conclusion === 'success' : code === 0));
}
class Search {
    api;
    branch;
    wanted;
    profiles = [];
    /** The most telling reason so far why a run gave no baseline. */
    obstacle;
    constructor(api, branch, wanted) {
        this.api = api;
        this.branch = branch;
        this.wanted = wanted;
    }
    async run() {
        const left = { successful: RUNS_TRIED, other: RUNS_TRIED };
        for await (const page of this.runsOfBranch()) {
            const runs = page.filter(({ conclusion }) => left[conclusion === 'success' ? 'successful' : 'other']-- > 0);
            while (runs.length > 0) {
                const batch = runs.splice(0, WANTED - this.profiles.length);
                const results = await Promise.allSettled(batch.map((run) => this.fetchProfile(run)));
                for (const result of results) {
                    if (result.status === 'rejected' || !result.value)
                        continue;
                    // Older runs had these legs too, and one that lacks a leg's artifact would pass for unambiguous.
                    if (result.value === AMBIGUOUS) {
                        this.obstacle = `several legs there have the same job, step and matrix values, as the calls of a reusable workflow do; ${TELL_JOBS_APART}`;
                        return;
                    }
                    this.profiles.push(result.value);
                }
                // When the API refuses, asking on would only make it worse.
                for (const result of results)
                    if (result.status === 'rejected')
                        throw result.reason;
                if (this.profiles.length === WANTED)
                    return;
            }
            if (left.successful <= 0)
                return;
        }
    }
    async *runsOfBranch() {
        const { GITHUB_RUN_ID = '', GITHUB_REPOSITORY = '', GITHUB_WORKFLOW_REF = '' } = process.env;
        const workflow = /\/\.github\/workflows\/([^@]+)@/.exec(GITHUB_WORKFLOW_REF)?.[1] ??
            (await this.api.request(dist/* object */.Ikc({ workflow_id: dist/* number */.aig() }), 'GET /repos/{owner}/{repo}/actions/runs/{run}', {
                run: GITHUB_RUN_ID,
            })).workflow_id;
        const route = 'GET /repos/{owner}/{repo}/actions/workflows/{workflow}/runs';
        const query = { workflow, branch: this.branch, status: 'completed' };
        for await (const page of this.api.pages(runSchema, route, query, { key: 'workflow_runs', maxPages: RUN_PAGES })) {
            yield page
                .filter(({ head_repository }) => head_repository.full_name.toLowerCase() === GITHUB_REPOSITORY.toLowerCase())
                .filter(({ id, event, head_branch }) => head_branch === this.branch && EVENTS_OF_THE_BRANCH.has(event) && String(id) !== GITHUB_RUN_ID);
        }
    }
    async fetchProfile(run) {
        const ours = await this.fetchOwnProfiles(run.id);
        const attempts = (0,collections/* groupBy */.$z)(ours, ({ profile }) => profile.runs[0]?.attempt ?? 1);
        if ([...attempts.values()].some((legs) => new Set(legs.map(({ name }) => name)).size > 1))
            return AMBIGUOUS;
        // An older attempt was run again for a reason.
        const newest = ours[0]?.profile;
        if (!newest)
            return undefined;
        if (!canBeBaseline(newest))
            this.obstacle = unusable('its profile is empty, or of a run that was cut short');
        else if (hasPassed(newest, run))
            return newest;
        else
            this.obstacle ??= 'the suite has not passed in its recent runs there';
        return undefined;
    }
    /** The profiles of a run that have our identity, newest first. */
    async fetchOwnProfiles(run) {
        const { artifactName, redactor } = this.wanted;
        // Ours may have got a number, if another job took the name first.
        const named = (await artifactsOfRun(this.api, run))
            .filter(({ name }) => name.startsWith(artifactName) && /^(?:-\d+)?$/.test(name.slice(artifactName.length)))
            .sort((a, b) => b.createdAt - a.createdAt);
        if (named.some(({ expired }) => expired))
            this.obstacle ??= 'its artifacts have expired; raise `retention-days`, or run the workflow there';
        const ours = [];
        const broken = new Set();
        for (const artifact of named.filter(({ expired }) => !expired).slice(0, DOWNLOADS_PER_RUN)) {
            // An older attempt must not pass for the newer one that broke.
            if (broken.has(artifact.name))
                continue;
            try {
                const bytes = await downloadProfile(artifact, PROFILE_BYTES);
                this.wanted.signal.throwIfAborted();
                const profile = readProfile(bytes, artifact.name, redactor);
                if (this.isOurs(profile))
                    ours.push({ name: artifact.name, profile });
                else
                    this.obstacle ??= notOurs(artifactName);
            }
            catch (error) {
                if (this.wanted.signal.aborted || isRateLimit(error))
                    throw error;
                broken.add(artifact.name);
                this.obstacle = unusable((0,model_text/* errorMessage */.gJ)(error));
            }
        }
        return ours;
    }
    isOurs({ runs: [run] }) {
        const { leg } = this.wanted;
        const agrees = (key) => run?.[key] === undefined || leg[key] === undefined || run[key] === leg[key];
        return agrees('arch') && agrees('job') && agrees('job_variant');
    }
}
function refusal(error, signal) {
    const status = httpStatus(error);
    if (signal.aborted)
        return 'GitHub did not answer in time; the next run will try again';
    if (isRateLimit(error))
        return "the API's rate limit is used up; the next run will try again";
    if (status === 401 || status === 403)
        return 'the token may not read other runs; give the job `permissions: actions: read`';
    if (status === 404)
        return 'this workflow was not found there; it has to run on that branch once, and the job needs `actions: read`';
    return `the API failed (${status ?? 'unexpected answer'}); the next run will try again`;
}
async function fetchBaselines(wanted) {
    const branch = baseBranch();
    const against = wanted.redactor.name(branch ?? '');
    const missing = (cause) => ({
        missing: `No baseline${branch ? ` from ${(0,model_text/* quote */.hD)(against)}` : ''}: ${wanted.redactor.text(cause)}.`,
    });
    if (!hasArtifactService())
        return missing('this server has no artifacts that we can read; set `baseline` to a path or to `none`');
    if (!wanted.token)
        return missing('`github-token` is empty');
    if (!branch)
        return missing('this event has no base branch; set `baseline` to a path or to `none`');
    let search;
    let cause;
    try {
        search = new Search(await Api.connect(wanted.token, wanted.signal), branch, wanted);
        await search.run();
        cause =
            search.obstacle ??
                `no successful run there has ${(0,model_text/* quote */.hD)(wanted.artifactName)} yet; run this workflow on pushes to that branch`;
    }
    catch (error) {
        cause = refusal(error, wanted.signal);
    }
    return search && search.profiles.length > 0 ? { against, profiles: search.profiles } : missing(cause);
}

;// CONCATENATED MODULE: ./build/js/action/upload.js
// Uploads files as an artifact. It never deletes one: the name may be another job's.





const NAMES_TRIED = 5;
/** Uploads under way are not listed, so jobs that end together would all keep choosing the same next number. */
const NAMES_TRIED_IN_ORDER = 2;
/** Loaded when needed: it is most of the bundle, and takes a quarter of a second. */
async function artifactClient() {
    return (await Promise.all(/* import() */[__webpack_require__.e(351), __webpack_require__.e(886), __webpack_require__.e(645)]).then(__webpack_require__.bind(__webpack_require__, 9645))).default;
}
function isConflict(error) {
    return /\(409\)|already exists/.test((0,model_text/* errorMessage */.gJ)(error));
}
/** Each failed call costs one of the step's ten annotations, so names that are known to be taken are not tried. */
async function takenNames(client) {
    const listed = await client.listArtifacts().catch(() => undefined);
    return listed?.artifacts.map(({ name }) => name) ?? [];
}
async function underFreeName(wanted, extension, send) {
    const client = await artifactClient();
    const taken = new Set();
    for (let tries = 1;; tries++) {
        let name = wanted + extension;
        const firstSuffix = tries <= NAMES_TRIED_IN_ORDER ? 2 : (0,external_node_crypto_.randomInt)(1000, 10_000);
        for (let suffix = firstSuffix; taken.has(name); suffix++)
            name = `${wanted}-${suffix}${extension}`;
        try {
            const { id } = await send(client, name);
            if (id === undefined)
                throw new Error('the service gave the artifact no id');
            return { id, name };
        }
        catch (error) {
            if (!isConflict(error) || tries === NAMES_TRIED)
                throw error;
            for (const other of [name, ...(await takenNames(client))])
                taken.add(other);
        }
    }
}
function uploadFiles(wanted, files, retentionDays) {
    return underFreeName(wanted, '', (client, name) => client.uploadArtifact(name, files, (0,external_node_path_.dirname)(files[0] ?? ''), { retentionDays }));
}
/** A browser opens an unzipped page at once. Such an artifact is named after its file, hence the copy. */
async function uploadPage(wanted, page, retentionDays, form) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temporaryDirectory(), 'docker-test-page-'));
    try {
        return await underFreeName(wanted, '.html', (client, name) => {
            (0,external_node_fs_.copyFileSync)(page, (0,external_node_path_.join)(folder, name));
            return client.uploadArtifact(name, [(0,external_node_path_.join)(folder, name)], folder, {
                retentionDays,
                skipArchive: form === 'unzipped',
            });
        });
    }
    finally {
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./build/js/action/compare/matrix-jobs.js
// The profile of each leg of a matrix, out of a run's artifacts.










const MAX_ARTIFACTS = 100;
/** Through the artifact client, which needs no permission for the run that it is in. */
async function artifactsOfThisRun(temporaryDirectory) {
    const client = await artifactClient();
    const download = async (id) => {
        const path = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temporaryDirectory, 'docker-test-leg-'));
        try {
            // The client would unpack any amount, and retry a corrupt archive for half a minute.
            await client.downloadArtifact(id, { path, skipDecompress: true });
            return (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(path, (0,external_node_fs_.readdirSync)(path)[0] ?? ''));
        }
        finally {
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
        }
    };
    // Not `latest: true`: that picks the highest id, which may be an older attempt's.
    const { artifacts } = await client.listArtifacts();
    return artifacts.map(({ id, name, size, createdAt }) => ({
        name,
        createdAt: createdAt?.getTime() ?? 0,
        expired: false,
        size,
        download: () => download(id),
    }));
}
function matches(pattern, name) {
    const literal = pattern.split('*').map((piece) => piece.replace(/[^\w-]/g, '\\$&'));
    // The pages are uploaded under the same prefix.
    return new RegExp(`^${literal.join('.*')}$`).test(name) && !name.endsWith('.html');
}
/** A re-run may upload under the same name or under a numbered one, so a leg is known by its job. */
function jobKey({ name, profile: { runs } }) {
    return JSON.stringify([name.replace(/(?:-\d+)+$/, ''), runs[0]?.arch, runs[0]?.job, runs[0]?.job_variant]);
}
/**
 * Keeps the newest attempt of one job. The calls of a reusable workflow look like one job, and if only some of them
 * were run again, nothing says which. All attempts are then kept, so that no leg is lost.
 */
function newestAttempt(legs, problems) {
    const oldestFirst = legs.toSorted((a, b) => a.createdAt - b.createdAt);
    const distinct = [...new Map(oldestFirst.map((leg) => [`${leg.attempt} ${leg.name}`, leg])).values()];
    const attempts = (0,collections/* groupBy */.$z)(distinct, ({ attempt }) => attempt);
    const newest = attempts.get((0,collections/* maxBy */.Sk)(distinct, ({ attempt }) => attempt)) ?? [];
    if ([...attempts.values()].every(({ length }) => length <= newest.length))
        return newest;
    const cause = `Several legs like ${(0,model_text/* quote */.hD)(newest[0]?.name ?? '')} have the same job, step and matrix values`;
    const effect = 'so the attempts that were run again are shown too';
    problems.push((0,model_problems/* warning */.$e)('ambiguous-legs', `${cause}, ${effect}. In a reusable workflow, ${TELL_JOBS_APART}.`));
    return distinct.map((leg) => ({ ...leg, name: `${leg.name} (attempt ${leg.attempt})` }));
}
async function readMatrixJobs(artifacts, pattern, redactor) {
    const ours = artifacts.filter(({ name }) => matches(pattern, name));
    const read = [];
    const broken = [];
    for (const artifact of ours.slice(0, MAX_ARTIFACTS)) {
        const [name, createdAt] = [redactor.name(artifact.name), artifact.createdAt];
        try {
            const profile = readProfile(await downloadProfile(artifact, limits/* LIMITS */.b.fileBytes), name, redactor);
            read.push({ name, profile, createdAt, attempt: profile.runs[0]?.attempt ?? 1 });
        }
        catch (error) {
            broken.push({ name, createdAt, cause: redactor.text((0,model_text/* errorMessage */.gJ)(error)) });
        }
    }
    // An older attempt must not pass for the newer one that broke, and a broken one that was re-run is no news.
    const replaced = (item, others) => others.some(({ name, createdAt }) => name === item.name && createdAt > item.createdAt);
    const problems = broken
        .filter((artifact) => !replaced(artifact, [...read, ...broken]))
        .map(({ name, cause }) => (0,model_problems/* warning */.$e)('skipped-leg', `Left out ${(0,model_text/* quote */.hD)(name)}: ${cause}.`));
    if (ours.length > MAX_ARTIFACTS)
        problems.push((0,model_problems/* warning */.$e)('skipped-leg', `Only the first ${MAX_ARTIFACTS} artifacts were read. Narrow \`pattern\`.`));
    if (ours.length === 0) {
        problems.push((0,model_problems/* warning */.$e)('no-legs', `No artifact matches ${(0,model_text/* quote */.hD)(pattern)}. Does this job list the matrix job under \`needs\`?`));
    }
    const jobs = (0,collections/* groupBy */.$z)(read.filter((leg) => !replaced(leg, broken)), jobKey);
    const sources = [...jobs.values()]
        .flatMap((legs) => newestAttempt(legs, problems))
        .sort((a, b) => (0,collections/* compareText */.n6)(a.name, b.name))
        .map(({ name, profile }) => ({ name: name.replace(/^docker-test-profile-/, ''), profile }));
    return { sources, problems };
}

;// CONCATENATED MODULE: ./build/js/action/compare/main.js
// The compare action: one summary for all legs of a matrix.
















const DOWNLOADS_TIMEOUT_MS = 120_000;
const COMMENT_TIMEOUT_MS = 20_000;
async function comment(blocks, link, options) {
    const api = await Api.connect(options['github-token'], AbortSignal.timeout(COMMENT_TIMEOUT_MS));
    const run = `${repositoryUrl()}/actions/runs/${options['run-id'] ?? process.env.GITHUB_RUN_ID ?? ''}`;
    try {
        const number = await pullRequestNumber(api);
        if (number === undefined) {
            core/* info */.pq('No comment: this run is not for the newest commit of an open pull request.');
            return;
        }
        const { pull_request, workflow_run } = workflowEvent();
        const commit = (pull_request?.head?.sha ?? workflow_run?.head_sha)?.slice(0, 7);
        const origin = paragraph(commit ? `For commit ${commit}. ` : '', {
            link: 'The run has the report of each leg.',
            url: run,
        });
        // It comes early, since a comment that is too long is cut from the end.
        setOutput('comment-url', await upsertComment(api, number, markerFor(options.pattern), blocks.toSpliced(1, 0, origin), link));
    }
    catch (error) {
        if (httpStatus(error) !== 403 || isRateLimit(error))
            throw error;
        warn('Could not comment: the token may not write to the pull request (403). Give the job pull-requests: write. ' +
            'A fork or Dependabot never gets that; comment from a workflow_run workflow for those.');
    }
}
async function listArtifacts(options) {
    const run = options['run-id'];
    if (run === undefined)
        return artifactsOfThisRun(temporaryDirectory());
    const api = await Api.connect(options['github-token'], AbortSignal.timeout(DOWNLOADS_TIMEOUT_MS));
    return artifactsOfRun(api, run).catch((error) => {
        const isRefusal = [403, 404].includes(httpStatus(error) ?? 0) && !isRateLimit(error);
        throw isRefusal ? new Error(`run ${run} is not there, or the job needs actions: read.`) : error;
    });
}
/** The commit that the legs had checked out. A fork writes its own profiles, so for its run we go by the event. */
function findCommit(sources, options) {
    const ofOtherRun = workflowEvent().workflow_run?.head_sha;
    if (options['run-id'] !== undefined && ofOtherRun)
        return ofOtherRun;
    const commits = new Set(sources.flatMap(({ profile }) => profile.runs[0]?.commit ?? []));
    const [commit] = commits;
    if (commit === undefined)
        return ofOtherRun ?? process.env.GITHUB_SHA;
    return commits.size === 1 && /^[\da-f]{40,64}$/.test(commit) ? commit : undefined;
}
function compare() {
    return runStep(async () => {
        const options = parseTable(COMPARE_OPTIONS, INPUTS);
        const artifacts = await attempt('list the artifacts', () => listArtifacts(options));
        if (!artifacts)
            return [];
        const { sources, problems } = await readMatrixJobs(artifacts, options.pattern, new redact_redactor/* Redactor */.pO((0,redact_redactor/* secretValues */.VX)(process.env)));
        const compared = await attempt('compare the legs', () => compareSources(sources, problems));
        if (!compared)
            return [];
        const { blocks, regressions } = compared;
        const commit = findCommit(sources, options);
        const link = (place) => linkTo(place, commit);
        if (options['job-summary'])
            await attempt('write the job summary', () => writeJobSummary(blocks, link));
        setOutput('regressions', regressions);
        logBlocks(blocks);
        for (const { message } of problems)
            warn(message);
        if (options.comment && sources.length > 0)
            await attempt('comment', () => comment(blocks, link, options));
        const message = regressionFailure(regressions, options);
        return message === undefined ? [] : [{ message }];
    });
}

;// CONCATENATED MODULE: ./build/js/probes/shared/clock.js
// Every recorder of a run stamps its lines from one clock. On Linux that is CLOCK_MONOTONIC, which never steps back.
// Elsewhere Node, Python and Perl do not agree on a monotonic clock, so it is CLOCK_REALTIME.
const CLOCK_ID = process.platform === 'linux' ? 1 : 0;
// Taken now, because fake timers replace them later.
const monotonic = process.hrtime.bigint.bind(process.hrtime);
const sinceOrigin = performance.now.bind(performance);
const origin = performance.timeOrigin;
function now() {
    return CLOCK_ID === 1 ? Number(monotonic() / 1000n) / 1e6 : (origin + sinceOrigin()) / 1000;
}
/** Returns how far the probes' clock has been set since, in seconds. Ours runs on, so their times no longer fit. */
function watchClock() {
    const drift = () => (CLOCK_ID === 1 ? 0 : Date.now() / 1000 - now());
    const atStart = drift();
    return () => Math.abs(drift() - atStart);
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/js/record/process-tree.js
// Ends a suite: its process group, and whatever it started in other groups.




/** A cancelled job has 7.5 s in all, and the report must fit in what these leave. */
const GRACE_AFTER_FIRST_SIGNAL_MS = 2500;
const GRACE_AFTER_SIGTERM_MS = 1000;
const GRACE_AFTER_SIGKILL_MS = 250;
const POLL_MS = 50;
const FOLLOW_MS = 500;
/** In /proc/PID/stat the start time is the 17th field after the process group. */
const START_TIME_AFTER_GROUP = 16;
/** All live processes, or only the one with this pid. Slim images have no `ps`, and macOS has no /proc. */
function liveProcesses(only) {
    const hasProc = (0,external_node_fs_.existsSync)('/proc/self/stat');
    const readStatus = (pid) => (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, 'latin1')) ?? '';
    const askPs = () => (0,external_node_child_process_.execFileSync)('ps', ['-A', '-o', 'pid=,state=,ppid=,pgid=,lstart='], { encoding: 'utf8' });
    const lines = hasProc
        ? (only === undefined ? (0,external_node_fs_.readdirSync)('/proc').filter(Number) : [String(only)]).map(readStatus)
        : ((0,errors/* ignoreErrors */.y)(askPs) ?? '').split('\n');
    return lines.flatMap((line) => {
        const [pid, state = 'Z', parent, group, ...rest] = line
            .replace(/\(.*\) /s, '')
            .trim()
            .split(/\s+/);
        const started = hasProc ? (rest[START_TIME_AFTER_GROUP] ?? '') : rest.join('-');
        const isWanted = !state.startsWith('Z') && (only ?? Number(pid)) === Number(pid);
        return isWanted ? { pid: Number(pid), parent: Number(parent), group: Number(group), started } : [];
    });
}
/** Names a live process by its pid and its start, so that a later one with that pid is not taken for it. */
function identifyProcess(pid) {
    const [found] = liveProcesses(pid);
    return found ? `${pid} ${found.started}` : '';
}
/** The pid of the process that `identifyProcess` named, if it still lives. */
function findProcess(identity) {
    const pid = parseInt(identity);
    return pid > 0 && identifyProcess(pid) === identity ? pid : undefined;
}
/** It does nothing to a process that has ended already, or is another user's. */
function sendSignal(pid, signal) {
    (0,errors/* ignoreErrors */.y)(() => process.kill(pid, signal));
}
class ProcessTree {
    root;
    /** Remembered, because a process whose parent dies is no longer a descendant. */
    members;
    constructor(root) {
        this.root = root;
        this.members = new Set([root]);
    }
    /**
     * For a suite with no group of its own. Ctrl-C may end a script before we look, and nothing then leads to its
     * children. Returns what stops the following.
     */
    follow() {
        const timer = setInterval(() => this.refresh(), FOLLOW_MS);
        return () => clearInterval(timer);
    }
    /** As the runner does: a signal that lets fixtures clean up, then SIGTERM, then SIGKILL. */
    async end(first) {
        if (process.platform === 'win32') {
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(this.root), '/t', '/f']);
            return;
        }
        if (first !== 'already signalled')
            this.signal(first);
        if (await this.goneWithin(GRACE_AFTER_FIRST_SIGNAL_MS))
            return;
        this.signal('SIGTERM');
        if (await this.goneWithin(GRACE_AFTER_SIGTERM_MS))
            return;
        this.signal('SIGKILL');
        // A process may have been started between the look and the signal.
        if (!(await this.goneWithin(GRACE_AFTER_SIGKILL_MS)))
            this.signal('SIGKILL');
    }
    signal(signal) {
        const others = this.refresh().filter(({ group }) => group !== this.root);
        sendSignal(-this.root, signal);
        for (const { pid } of others)
            sendSignal(pid, signal);
    }
    refresh() {
        const live = liveProcesses();
        const belongs = ({ pid, parent, group }) => group === this.root || this.members.has(pid) || this.members.has(parent);
        for (let size = -1; size !== this.members.size;) {
            size = this.members.size;
            for (const { pid } of live.filter(belongs))
                this.members.add(pid);
        }
        const alive = live.filter(belongs);
        this.members = new Set(alive.map(({ pid }) => pid));
        return alive;
    }
    async goneWithin(ms) {
        const deadline = performance.now() + ms;
        while (this.refresh().length > 0) {
            if (performance.now() > deadline)
                return false;
            await (0,promises_.setTimeout)(POLL_MS);
        }
        return true;
    }
}

;// CONCATENATED MODULE: ./build/js/probes/shared/loss-marker.js
// How a recorder that cannot write the journal says so: it empties a file of one byte. That takes no room on the
// disk, passes any `ulimit -f`, and is open to a suite that has switched user.


// Taken now, because a suite may mock `fs` later.
const truncate = external_node_fs_.truncateSync;
function lossMarkerPath(journalPath) {
    return `${journalPath}.intact`;
}
/** Throws on a disk that is full already. */
function createLossMarker(journalPath) {
    (0,external_node_fs_.writeFileSync)(lossMarkerPath(journalPath), '1');
    (0,external_node_fs_.chmodSync)(lossMarkerPath(journalPath), 0o622);
}
/** It fails if the run is over or its folder is gone, and that counts as a loss too. */
function markLoss(journalPath) {
    (0,errors/* ignoreErrors */.y)(() => truncate(lossMarkerPath(journalPath)));
}
function isJournalComplete(journalPath) {
    return (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.statSync)(lossMarkerPath(journalPath)).size > 0) ?? false;
}

;// CONCATENATED MODULE: ./build/js/probes/shared/journal-writer.js



// Taken now, because a suite may mock `fs` later.
const [journal_writer_open, write, journal_writer_close] = [external_node_fs_.openSync, external_node_fs_.writeSync, external_node_fs_.closeSync];
function openJournal(journalPath) {
    return journal_writer_open(journalPath, external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_APPEND);
}
/**
 * Appends with one write, so lines of different processes never mix, and says whether it could. The newline in front
 * keeps a torn line from taking this one with it.
 */
function writeLine(descriptor, line) {
    const bytes = Buffer.from(`\n${JSON.stringify(line)}\n`);
    return (0,errors/* ignoreErrors */.y)(() => write(descriptor, bytes)) === bytes.length;
}
/** It never throws, never creates the file, and leaves no descriptor open for the suite to find. */
function appendLine(journalPath, line) {
    const descriptor = (0,errors/* ignoreErrors */.y)(() => openJournal(journalPath));
    if (descriptor === undefined || !(0,errors/* ignoreErrors */.y)(() => writeLine(descriptor, line)))
        markLoss(journalPath);
    if (descriptor !== undefined)
        (0,errors/* ignoreErrors */.y)(() => journal_writer_close(descriptor));
}

;// CONCATENATED MODULE: ./build/js/record/temporary-folder.js
// Where a run's folder can go. Its path ends up in PATH, in DOCKER_HOST and in the addresses of sockets.


/** A socket's path has room for 104 bytes on macOS, and ours need 50 below the parent. */
const LONGEST_PARENT = 52;
/** It needs no quoting in a script's `PATH=$PATH`, and no escaping in a URL, on which the SDKs disagree. */
function isPlain(path) {
    return /^[\w./+-]+$/.test(path);
}
function resolved(path) {
    return (0,errors/* ignoreErrors */.y)(() => [(0,external_node_fs_.realpathSync)(path)]) ?? [];
}
/** The best first. */
function temporaryParents(preferred) {
    if (process.platform === 'win32')
        return resolved(preferred);
    const suits = (path) => Number(isPlain(path) && path.length <= LONGEST_PARENT);
    // PATH cannot name a folder with a colon in it, nor NODE_OPTIONS one with a control character.
    const usable = [preferred, '/tmp'].flatMap(resolved).filter((path) => !/[:\p{Cc}]/u.test(path));
    return usable.sort((a, b) => suits(b) - suits(a));
}

;// CONCATENATED MODULE: ./build/js/record/workspace.js
// The temporary folder of one run: its journal, shims, hooks and sockets.








/** Holds what will stand in for a file once the run is over. It is made early, as the disk may be full by then. */
const REPLACEMENTS = 'after';
const NEWLINE = 10;
/** Tidying up must not cost the report, so a folder that is gone or read-only is passed over. */
function remove(path) {
    (0,errors/* ignoreErrors */.y)(() => external_node_fs_.rmSync(path, { recursive: true, force: true }));
}
class Workspace {
    directory;
    journal;
    /** The runner's own lines, which outlast a journal that is full, emptied or deleted. */
    ownLines;
    constructor(directory, ownLines = []) {
        this.directory = directory;
        this.ownLines = new Set(ownLines);
        this.journal = this.path('journal');
    }
    /** Where no folder can be made, nothing can be installed in the result, but it still keeps the runner's lines. */
    static create(preferredParent) {
        for (const parent of temporaryParents(preferredParent)) {
            let directory;
            try {
                directory = external_node_fs_.mkdtempSync((0,external_node_path_.join)(parent, 'docker-test-profile-'));
                const workspace = new Workspace(directory);
                // A suite that switches user must still be able to load the hooks. Only the journal is private.
                external_node_fs_.chmodSync(directory, 0o711);
                external_node_fs_.writeFileSync(workspace.journal, '', { mode: 0o600 });
                createLossMarker(workspace.journal);
                external_node_fs_.mkdirSync(workspace.path(REPLACEMENTS));
                return workspace;
            }
            catch {
                if (directory !== undefined)
                    remove(directory);
            }
        }
        return new Workspace(external_node_os_.devNull);
    }
    get hasFolder() {
        return this.directory !== external_node_os_.devNull;
    }
    path(name) {
        return (0,external_node_path_.join)(this.directory, name);
    }
    install(name, content, mode = 0o644) {
        const path = this.path(name);
        external_node_fs_.mkdirSync((0,external_node_path_.dirname)(path), { recursive: true });
        // Whatever the umask is.
        for (let folder = (0,external_node_path_.dirname)(path); folder !== this.directory; folder = (0,external_node_path_.dirname)(folder))
            external_node_fs_.chmodSync(folder, 0o755);
        external_node_fs_.writeFileSync(path, content, { mode });
        external_node_fs_.chmodSync(path, mode);
        return path;
    }
    /** A private file that the run can do without. */
    tryInstall(name, content) {
        return (0,errors/* ignoreErrors */.y)(() => this.install(name, content, 0o600));
    }
    /** A process that the suite leaves behind still has this path in its environment. */
    afterRun(name, successor) {
        const path = this.path((0,external_node_path_.join)(REPLACEMENTS, encodeURIComponent(name)));
        external_node_fs_.rmSync(path, { force: true });
        if (successor === 'empty file')
            external_node_fs_.writeFileSync(path, '');
        else
            external_node_fs_.symlinkSync(successor.linkTo, path);
    }
    append(line) {
        this.ownLines.add(JSON.stringify(line));
        appendLine(this.journal, line);
    }
    report(problem) {
        this.append({ k: 'problem', problem });
    }
    /** What another process needs to open this workspace and read the same lines. */
    handOver() {
        return { directory: this.directory, ownLines: [...this.ownLines] };
    }
    /** Line by line, since the whole may be longer than a string can be. */
    *lines() {
        const missing = new Set(this.ownLines);
        const bytes = (0,errors/* ignoreErrors */.y)(() => external_node_fs_.readFileSync(this.journal)) ?? Buffer.alloc(0);
        for (let start = 0; start < bytes.length;) {
            const end = bytes.indexOf(NEWLINE, start);
            const line = bytes.toString('utf8', start, end < 0 ? undefined : end);
            missing.delete(line);
            yield line;
            start = end < 0 ? bytes.length : end + 1;
        }
        yield* missing;
        const isWhole = missing.size === 0 && isJournalComplete(this.journal);
        if (this.hasFolder && !isWhole)
            yield JSON.stringify({ k: 'problem', problem: journalLost() });
    }
    /** Swaps in the successors, atomically, and deletes everything else. */
    retire() {
        if (!external_node_fs_.existsSync(this.path(REPLACEMENTS)))
            return;
        const kept = new Set();
        // It goes first: it holds unmasked commands, and on a full disk it makes room.
        remove(this.journal);
        (0,errors/* ignoreErrors */.y)(() => {
            for (const encoded of external_node_fs_.readdirSync(this.path(REPLACEMENTS))) {
                const name = decodeURIComponent(encoded);
                external_node_fs_.mkdirSync((0,external_node_path_.dirname)(this.path(name)), { recursive: true });
                external_node_fs_.renameSync(this.path((0,external_node_path_.join)(REPLACEMENTS, encoded)), this.path(name));
                kept.add(name.split('/')[0]);
            }
            const doomed = kept.size === 0 ? [''] : external_node_fs_.readdirSync(this.directory).filter((name) => !kept.has(name));
            for (const name of doomed)
                remove(this.path(name));
        });
    }
}
function journalLost() {
    return (0,model_problems/* warning */.$e)('journal-unwritable', 'The journal could not be written for part of the run, so tests, calls or sleeps are missing. ' +
        'Is the disk full, or did the suite switch user, set `ulimit -f` or clear the temporary folder?');
}

// EXTERNAL MODULE: ./build/js/app/reporter-process.js
var reporter_process = __webpack_require__(4045);
;// CONCATENATED MODULE: ./build/js/app/reporter.js

class Reporter {
    options;
    host;
    first;
    /** The process gets its plan at once, so that it fetches baselines while a suite runs. */
    constructor(options, host, { started = new reporter_process/* ReporterProcess */.h(), takesSnapshot = false } = {}) {
        this.options = options;
        this.host = host;
        this.first = started;
        started.prepare({ options, takesSnapshot }, host.progress);
    }
    /** The files that match `path` before the suite starts, or nothing if they could not be listed. */
    snapshot() {
        return this.first.snapshot;
    }
    /** Never throws. A process that died before it touched the run is replaced by one that fetches no baselines. */
    async report(task) {
        let current = this.first;
        let trouble = await current.perform(task);
        if (trouble !== undefined && !current.news.hasBegun) {
            current = new reporter_process/* ReporterProcess */.h();
            current.prepare({ options: this.options, takesSnapshot: false, earlierTrouble: trouble }, this.host.progress);
            trouble = await current.perform(task);
        }
        const { failures = [], summary, isSummaryWritten } = current.news;
        return { failures, summary, isSummaryWritten, trouble };
    }
}

;// CONCATENATED MODULE: ./build/js/app/abandoned-run.js
// Finishes a run from another process, when the one that started it was killed or has been given up on.






/**
 * Ends the process that ran the suite, and the suite, if they still live. In a `container:` job a cancel reaches
 * neither, so a suite that hangs has hung until now.
 */
async function endAbandonedRun(run) {
    const runner = findProcess(run.runner);
    if (runner === undefined)
        return;
    // Stopped, it cannot report the suite's end, but its relay still serves the fixtures that clean up.
    sendSignal(runner, 'SIGSTOP');
    try {
        const suite = findProcess(run.suite);
        if (suite === undefined)
            return;
        new Workspace(run.directory).append({ k: 'interrupt', t: now(), reason: 'cancel' });
        await new ProcessTree(suite).end('SIGINT');
    }
    finally {
        sendSignal(runner, 'SIGKILL');
    }
}
async function reportAbandonedRun(directory, options, host) {
    const workspace = new Workspace(directory);
    if (!(0,external_node_fs_.existsSync)(workspace.journal))
        return { failures: [], trouble: 'its journal is gone, as the step was stopped while it made the report itself' };
    const outcome = await new Reporter(options, host).report({ run: { directory, ownLines: [] } });
    workspace.retire();
    return outcome;
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
;// CONCATENATED MODULE: ./build/js/probes/shared/settings.js
/** On a request to the relay: the process and line that made it, or `OWN_REQUEST`, which is not recorded. */
const TAG_HEADER = 'X-Docker-Test-Profile';
const OWN_REQUEST = 'profiler';
const WATCHER_SOCKET = 'watcher.sock';
const TEST_MARKERS = 'testing';
/** A shim for an interpreter notes here which programs it has tried, and the hook removes it again. */
const SHIM_TRAIL = 'DOCKER_TEST_PROFILE_TRAIL';

;// CONCATENATED MODULE: ./build/js/record/recorder.js
// What the recorders have in common.



/** The recorder cannot work here. The message says why, and finishes the sentence "... because". */
class RecorderUnavailable extends Error {
}
/** It throws for a file that may not be run. Most paths are missing, and an error for each of those would be slow. */
function isProgram(path) {
    const isFile = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile() ?? false;
    if (isFile)
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.X_OK);
    return isFile;
}
function findProgram(name, env) {
    const paths = (env.PATH ?? '').split(external_node_path_.delimiter).map((directory) => (0,external_node_path_.resolve)(directory, name));
    return paths.find((path) => (0,errors/* ignoreErrors */.y)(() => isProgram(path)));
}

;// CONCATENATED MODULE: ./build/js/record/engine.js
// Finds the engine as the docker CLI would, and asks it things without the CLI, so that no call of ours is counted.










const DEFAULT_HOST = 'unix:///var/run/docker.sock';
const ANSWER_TIMEOUT_MS = 2000;
/** Neither our relay nor that of a profiled run around this one is to count these requests. */
const HEADERS = { [TAG_HEADER]: OWN_REQUEST };
/** Docker takes an empty variable for one that is not set. */
function filled(value) {
    return value === '' ? undefined : value;
}
function dockerConfigDirectory(env) {
    return filled(env.DOCKER_CONFIG) ?? (0,external_node_path_.join)(env.HOME ?? (0,external_node_os_.homedir)(), '.docker');
}
function readJson(schema, path) {
    return (0,errors/* ignoreErrors */.y)(() => dist/* parse */.qgA(schema, JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8'))));
}
function engineHost(env) {
    if (env.DOCKER_HOST)
        return env.DOCKER_HOST;
    const directory = dockerConfigDirectory(env);
    const config = readJson(dist/* object */.Ikc({ currentContext: dist/* string */.YjP() }), (0,external_node_path_.join)(directory, 'config.json'));
    const context = filled(env.DOCKER_CONTEXT) ?? config?.currentContext;
    if (!context)
        return DEFAULT_HOST;
    const meta = (0,external_node_path_.join)(directory, 'contexts/meta', (0,external_node_crypto_.createHash)('sha256').update(context).digest('hex'), 'meta.json');
    const schema = dist/* object */.Ikc({ Endpoints: dist/* object */.Ikc({ docker: dist/* object */.Ikc({ Host: dist/* string */.YjP() }) }) });
    return readJson(schema, meta)?.Endpoints.docker.Host ?? DEFAULT_HOST;
}
function parseUnixSocket(host) {
    return /^unix:\/\/(.+)/.exec(host)?.[1];
}
function parseScheme(host) {
    return /^(\w+):\/\//.exec(host)?.[1] ?? 'tcp';
}
/** Whether no other job can use the engine. One on a runner that GitHub hosts is made for the job. */
function hasOwnEngine(env) {
    const isHosted = env.RUNNER_ENVIRONMENT === 'github-hosted' && parseUnixSocket(engineHost(env)) !== undefined;
    return (filled(env.DOCKER_TEST_PROFILE_OWN_ENGINE) ?? (isHosted ? '1' : '0')) === '1';
}
class Engine {
    address;
    constructor(address) {
        this.address = address;
    }
    static at(env) {
        const host = engineHost(env);
        const socketPath = parseUnixSocket(host);
        if (socketPath !== undefined)
            return new Engine({ socketPath });
        const usesTls = Boolean(filled(env.DOCKER_TLS_VERIFY) ?? env.DOCKER_TLS);
        if (parseScheme(host) !== 'tcp' || usesTls)
            throw new RecorderUnavailable(`the engine is reached over ${usesTls ? 'TLS' : parseScheme(host)}`);
        const { hostname, port } = new URL(`http://${host.replace('tcp://', '')}`);
        return new Engine({ host: hostname.replace(/^\[|\]$/g, ''), port: port || 2375 });
    }
    /** Resolves when the answer starts. */
    open(path) {
        return new Promise((resolve, reject) => {
            const request = (0,external_node_http_.get)({ ...this.address, path, headers: HEADERS, agent: false }, (response) => {
                clearTimeout(timer);
                if (response.statusCode === 200)
                    resolve(response);
                else
                    request.destroy(new Error(`HTTP ${String(response.statusCode)}`));
            });
            const timer = setTimeout(() => request.destroy(new Error('no answer')), ANSWER_TIMEOUT_MS);
            request.on('error', (error) => {
                clearTimeout(timer);
                reject(new RecorderUnavailable(`the engine could not be reached (${error.code ?? error.message})`));
            });
        });
    }
    /** Asks for a connection that speaks another protocol. Undefined if the engine refuses. */
    upgrade(path, protocol) {
        const headers = { ...HEADERS, Connection: 'Upgrade', Upgrade: protocol };
        return new Promise((resolve) => {
            const asking = (0,external_node_http_.request)({ ...this.address, method: 'POST', path, headers, agent: false });
            const timer = setTimeout(() => asking.destroy(), ANSWER_TIMEOUT_MS).unref();
            asking.on('upgrade', (_, socket, head) => {
                clearTimeout(timer);
                socket.unshift(head);
                resolve(socket);
            });
            asking.on('response', () => asking.destroy());
            asking.on('error', () => undefined);
            asking.on('close', () => resolve(undefined)).end();
        });
    }
    /** Undefined if the engine has no answer, as for a container that is gone already. */
    async ask(schema, path) {
        try {
            const response = await this.open(path);
            response.setTimeout(ANSWER_TIMEOUT_MS, () => response.destroy());
            return dist/* parse */.qgA(schema, await (0,consumers_.json)(response));
        }
        catch {
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./build/js/probes/shared/variables.js
// The variables that load our hooks or lead to the relay, as data. The host, the shims and both hooks all add and
// remove them by these same fields, which is why each field is a string or a list of strings.
const NEVER = '(?!)';
/** A pattern for any of these programs, as a word of a command or as the name of a variable such as `$PYTHON`. */
function programPattern(names) {
    return String.raw `(?:^|[\s/;&|("'=$\{-])(?:${names})(?![\w.:/-])`;
}
function listValues({ spellings: [alone, joined], separator, separatorIsGuarded }) {
    const prefix = joined + separator;
    const pieces = [prefix, ...(separatorIsGuarded ? [separator + alone, alone + separator] : []), alone];
    return { alone, prefix, replaces: [], unset_if: [alone], undo: pieces.map((piece) => [piece, '']) };
}
function addOurPart({ alone, prefix, replaces }, value) {
    if (prefix)
        return value === undefined ? alone : prefix + value;
    return replaces.includes(value ?? '') ? alone : value;
}
function removeOurPart({ unset_if, undo }, value) {
    if (unset_if.includes(value))
        return undefined;
    return undo.reduce((text, [ours, original]) => text.split(ours).join(original), value);
}
function addVariables(env, variables) {
    const added = variables.map((variable) => [variable.name, addOurPart(variable, env[variable.name])]);
    return { ...env, ...Object.fromEntries(added) };
}

;// CONCATENATED MODULE: ./build/js/probes/relay/socket.js
// The relay's socket file.



const OTHERS_MAY_ENTER = 0o001;
function isOpenToAll(folder) {
    return (statSync(folder).mode & OTHERS_MAY_ENTER) !== 0 && (folder === '/' || isOpenToAll(dirname(folder)));
}
/** Opens a socket, made for its owner alone, to those who could reach the real one and to nobody else. */
function copyAccess(realSocket, relaySocket) {
    const real = realpathSync(realSocket);
    if (!isOpenToAll(dirname(real)))
        return;
    const { gid, mode } = statSync(real);
    // If we are not in its group, ours stays private.
    ignoreErrors(() => {
        chownSync(relaySocket, -1, gid);
        chmodSync(relaySocket, 0o600 | (mode & 0o066));
    });
}
/** Atomic, so that a client finds the relay or the engine, and never nothing. The workspace may be gone already. */
function linkToEngine(relaySocket, realSocket) {
    const draft = `${relaySocket}.link`;
    (0,errors/* ignoreErrors */.y)(() => {
        (0,external_node_fs_.rmSync)(draft, { force: true });
        (0,external_node_fs_.symlinkSync)(realSocket, draft);
        (0,external_node_fs_.renameSync)(draft, relaySocket);
    });
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./build/js/record/helper-process.js
// A process of ours that serves the suite: the watcher or the relay. It prints `ready`, then a line for each record
// that it loses, and ends when its stdin closes, which also happens if we are killed.





const START_TIMEOUT_MS = 10_000;
const STOP_TIMEOUT_MS = 1000;
async function startHelper([program, ...args], workspace, onDeath) {
    // A session of its own keeps Ctrl-C away from it, and an empty environment the user's PERL5OPT and NODE_OPTIONS.
    const child = (0,external_node_child_process_.spawn)(program, args, {
        detached: true,
        env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
        cwd: '/',
    });
    let complaint = '';
    let state = 'starting';
    child.stdin.on('error', () => undefined);
    child.stderr.on('data', (chunk) => (complaint ||= chunk.toString().split('\n')[0] ?? ''));
    child.once('error', (error) => (complaint = error.message));
    const closed = new Promise((resolve) => child.once('close', resolve));
    const killAfter = (ms) => setTimeout(() => child.kill('SIGKILL'), ms);
    const startTimer = killAfter(START_TIMEOUT_MS);
    const greeting = await new Promise((resolve) => {
        (0,external_node_readline_.createInterface)({ input: child.stdout }).on('line', (line) => {
            if (line.startsWith('ready'))
                resolve(line.slice('ready '.length));
            else
                markLoss(workspace.journal);
        });
        void closed.then(() => {
            resolve(undefined);
            if (state !== 'serving')
                return;
            workspace.append({ k: 'end', id: `${String(child.pid)}:`, t: now() });
            onDeath();
        });
    });
    clearTimeout(startTimer);
    if (greeting === undefined)
        throw new RecorderUnavailable(`its process did not start (${complaint || 'no answer'})`);
    state = 'serving';
    return {
        greeting,
        async stop() {
            state = 'stopping';
            child.stdin.end();
            const stopTimer = killAfter(STOP_TIMEOUT_MS);
            await closed;
            clearTimeout(stopTimer);
        },
    };
}

;// CONCATENATED MODULE: ./build/js/record/api.js
// Starts the relay, which records the Engine API requests that pass through it.







const RELAY_SOCKET = 'docker.sock';
function findEngineSocket(env) {
    const host = engineHost(env);
    const socket = parseUnixSocket(host);
    if (socket === undefined)
        throw new RecorderUnavailable(`the engine is reached over ${parseScheme(host)}, and only a unix socket can be relayed`);
    if (!(0,external_node_fs_.existsSync)(socket))
        throw new RecorderUnavailable('the engine could not be reached (ENOENT)');
    return socket;
}
async function startRelay({ workspace, probes, env }) {
    const engineSocket = findEngineSocket(env);
    const socket = workspace.path(RELAY_SOCKET);
    workspace.afterRun(RELAY_SOCKET, { linkTo: engineSocket });
    const command = [process.execPath, (0,external_node_path_.join)(probes, 'relay/index.js'), socket, engineSocket, workspace.journal];
    const relay = await startHelper(command, workspace, () => {
        linkToEngine(socket, engineSocket);
        const effect = 'Requests in flight were lost. Later ones went straight to the engine, and were not recorded.';
        workspace.report((0,model_problems/* warning */.$e)('relay-died', `The API relay was killed. ${effect}`));
    });
    try {
        (await new Engine({ socketPath: socket }).open('/_ping')).resume();
    }
    catch (error) {
        await relay.stop();
        throw error;
    }
    return { socket, engineSocket, stop: relay.stop };
}

;// CONCATENATED MODULE: ./build/js/record/changes.js
// Says what we did to the suite's environment, for the reader who wonders whether we made the suite fail.


function describeChanges(shimmed, placements, isRelayed) {
    const namesWith = (isInherited) => placements
        .filter(({ variable }) => (variable.reach !== 'programs') === isInherited)
        .map(({ variable }) => (0,model_text/* quote */.hD)(variable.name));
    const [inherited, late] = [namesWith(true), namesWith(false)];
    const changes = [
        shimmed.length > 0 && `It put shims for ${(0,model_text/* formatList */.ki)(shimmed.toSorted().map(model_text/* quote */.hD))} first on \`PATH\`.`,
        inherited.length > 0 &&
            `It set or added to ${(0,model_text/* formatList */.ki)(inherited)} for the whole suite. A script that it did not find beforehand may notice ` +
                'that in a test or a default (`?=`, `:-`, `--env-file`).',
        late.length > 0 && `Only the programs that need its part of ${(0,model_text/* formatList */.ki)(late)} got that, as they started.`,
        isRelayed && 'Any SDK requests went through its relay.',
    ].filter((change) => change !== false);
    if (changes.length === 0)
        return undefined;
    const remedy = "To rule it out, run the step with `record: none` and `profile-env: ''`.";
    return (0,model_problems/* note */.N4)(model_problems/* SUITE_CHANGES */.bB, ["The profiler changed the suite's environment.", ...changes, remedy].join(' '));
}

;// CONCATENATED MODULE: ./build/js/record/variable-use.js
const { raw } = String;
/** `export -p > file` and the like hand on every variable. A plain `env` or `printenv` goes through our shim. */
const LISTS_VARIABLES = /(?:^|[;&|(`])[ \t]*(?:\/\S*\/(?:print)?env|set|export(?: -p)?|declare -[px]+|compgen -[ev])[ \t]*(?:\| |>)/m;
/** These read a `.env` file without being told to. */
const READS_ENV_FILE = /\b(?:just|task)\b/;
const VIRTUAL_ENVIRONMENT = /\bbin\/activate\b|env\/bin\//;
function guardedExtension(name) {
    return raw `\$\{${name}:\+[: ]?"?\$\{?${name}\}?"?[: ]?\}`;
}
/** Whether a script adds to the list as in `src${NAME:+:$NAME}`, which leaves no empty entry where it is not set. */
function guardsSeparator(name, { code }) {
    return new RegExp(guardedExtension(name)).test(code);
}
/** A pattern for the places where a script names a list variable only to set it, add to it or remove it. */
function writesPattern(name) {
    const value = raw `\$\$?(?:${name}\b|\{${name}(?::?-)?\}|\(${name}\))`;
    const piece = raw `${guardedExtension(name)}|${value}|\$(?![$\{(]*${name}\b)`;
    // `NAME=$NAME` adds nothing, so it is there to hand the value on, as into an env file.
    const head = raw `(?<![\w$"'\{-])(?<!echo )${name} *[:+]?= *(?!(?:"${value}"|${value})(?:[\s;]|$))`;
    const assignment = raw `${head}(?:"(?:${piece}|[^"$\n])*"|${piece}|[^\s;&|$"])*`;
    return raw `(?:^|\n)[ \t]*#[^\n]*|${assignment}|\b(?:export|unset|env -u) +${name}(?= *(?:[;&\n]|$))`;
}
/** Further uses that change nothing, given what else is known about the suite. */
function listHarmlessUses(name, scripts, isSet) {
    return [
        // The docker shim takes our part out again.
        scripts.isDockerShimmed && raw `(?:-e|--env|--build-arg)[ =]"?${name}\b(?:="?\$\{?${name}\b)?`,
        // A default, or a test for being empty, comes out the same with our part in a value that is there already.
        isSet && raw `-[nz] "?\$\{?${name}\b|\$\{${name}:?[-=+?]|\b${name}\s*\?=|\bifn?def ${name}\b`,
        // No shim reaches a virtual environment, and one line of the log is not worth the whole recording.
        VIRTUAL_ENVIRONMENT.test(scripts.code) && raw `(?:^|[\n;&])[ \t@]*echo [^\n;&|>]*(?=[\n;&]|$)`,
    ].filter((pattern) => pattern !== false);
}
function findVariableUse({ name, writes, reads_file }, scripts, isSet) {
    const { code, defaults } = scripts;
    const mention = new RegExp(raw `\b${name}\b`);
    const hasDefault = mention.test(defaults) && (new RegExp(reads_file).test(code) || READS_ENV_FILE.test(code));
    if (LISTS_VARIABLES.test(code) || (hasDefault && !isSet))
        return 'reads';
    const harmless = [writes, ...listHarmlessUses(name, scripts, isSet)].map((pattern) => new RegExp(pattern, 'g'));
    if (mention.test(harmless.reduce((text, pattern) => text.replace(pattern, '\n'), code)))
        return 'reads';
    return mention.test(code) || mention.test(defaults) ? 'writes' : 'none';
}
/** Whether a script could take another way if DOCKER_HOST were set. A default that is a local socket changes nothing. */
function branchesOnDockerHost({ code, defaults }) {
    const test = raw `(?:\b(?:if|elif|case|test|ifn?def|ifn?eq)\b|\[)[^;&|\n]*\bDOCKER_HOST\b`;
    const fallback = raw `\{DOCKER_HOST:?[-=+](?!\}|unix:)|\bDOCKER_HOST\s*\?=(?!\s*unix:)`;
    return new RegExp(`${test}|${fallback}`).test(code) || /\bDOCKER_HOST\b/.test(defaults);
}
/** Whether a script works out other paths from where a program is, as in `$(dirname $(which node))/npm`. */
function locatesProgram(name, { code }) {
    const lookups = code.matchAll(/(?:\$\((?:shell )?|`)\s*(?:which|command -v|type -[pP]) +([\w.-]+)/g);
    return ([...lookups].some(([, program]) => program === name) && /\b(?:dirname|readlink|realpath)\b|\(dir |%\//.test(code));
}

;// CONCATENATED MODULE: ./build/js/record/node.js
// Installs the Node hook, which Node preloads through NODE_OPTIONS.





/** Coverage tools pass over what lies in a folder of this name. */
const FOLDER = 'node_modules';
const PRELOAD = `${FOLDER}/preload.cjs`;
const NODE_PROGRAMS = 'node|nodejs|npm|npx|pnpm|yarn|vitest|jest';
function describeNode({ workspace }, scripts) {
    const name = 'NODE_OPTIONS';
    // It is one word, so that a script may leave `$NODE_OPTIONS` unquoted.
    const flag = (path) => `--require=${isPlain(path) ? path : JSON.stringify(path)}`;
    const values = listValues({
        spellings: [flag(workspace.path(PRELOAD)), flag(`${workspace.directory}/./${PRELOAD}`)],
        separator: ' ',
        separatorIsGuarded: guardsSeparator(name, scripts),
    });
    return {
        variable: {
            name,
            ...values,
            argument: `--require=${workspace.path(PRELOAD)}`,
            writes: writesPattern(name),
            programs: programPattern(NODE_PROGRAMS),
            // Under the permission model Node may not read the preload, and would not start.
            refused: String.raw `--(?:experimental-)?permission(?![\w-])`,
            reads_file: String.raw `\bnode [^;&|\n]*--env-file`,
        },
        interpreters: ['node'],
        signs: /\.[cm]?[jt]s\b|\bpackage\.json\b|\bnode_modules\b|\b(?:nvm|fnm)\b/,
    };
}
function installNode({ workspace, probes }, settings) {
    workspace.install(`${FOLDER}/hooks.cjs`, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(probes, 'node/hooks.cjs')));
    // On a Node too old for the hooks, the suite runs without them.
    workspace.install(PRELOAD, `try { require('./hooks.cjs').install(${JSON.stringify(settings)}); } catch (error) {}\n`);
    // Node does not start if a preload is missing.
    workspace.afterRun(PRELOAD, 'empty file');
}

;// CONCATENATED MODULE: ./build/js/record/shims.js
// Puts Perl scripts first on PATH in place of real programs.





const SHIMS = 'bin';
const SPARE_SHIMS = 'spare-shims';
function perlLiteral(value) {
    if (typeof value === 'string')
        return `'${value.replace(/['\\]/g, '\\$&')}'`;
    if (Array.isArray(value))
        return `[${value.map(perlLiteral).join(', ')}]`;
    const pairs = Object.entries(value).map(([key, inner]) => `${key} => ${perlLiteral(inner)}`);
    return `{${pairs.join(', ')}}`;
}
class Shims {
    context;
    perl;
    folder;
    /** The real program behind each shim, by its name. */
    installed = new Map();
    shebang = '';
    constructor(context) {
        this.context = context;
        const perl = findProgram('perl', context.env);
        if (perl === undefined)
            throw new RecorderUnavailable('`perl` is not on PATH; install it');
        this.perl = perl;
        this.folder = context.workspace.path(SHIMS);
        const perlVariables = Object.entries(context.env).filter(([name]) => name.startsWith('PERL'));
        // The first stops Perl's warning about a locale that is not installed, but needs an `env` that knows -S.
        const shebangs = [`/usr/bin/env -S PERL_SKIP_LOCALE_INIT=1 ${perl} -t -C0`, `${perl} -t`];
        const worksWith = (variables) => shebangs.some((shebang) => this.passesSelfTest(shebang, Object.fromEntries(variables)));
        if (worksWith(perlVariables))
            return;
        if (!worksWith([]))
            throw new RecorderUnavailable('the shim failed its self-test; is the temporary folder mounted `noexec`?');
        // Perl reads some of its variables before any script, and would fail or complain in every call.
        const refused = perlVariables.filter((variable) => !worksWith([variable])).map(([name]) => (0,model_text/* quote */.hD)(name));
        throw new RecorderUnavailable(`Perl does not start cleanly with this value of ${(0,model_text/* formatList */.ki)(refused) || 'its variables'}`);
    }
    /** The #! line that was tried last is the one that the shims get. */
    passesSelfTest(shebang, env) {
        this.shebang = shebang;
        const script = this.write('self-test', 'shim.pl', { name: 'self-test', real: '/bin/sh' });
        const { status, stderr } = (0,external_node_child_process_.spawnSync)(script, ['-c', 'exit 7'], { env, timeout: 5000 });
        return status === 7 && stderr.length === 0;
    }
    /** Shims only what is there, so that `which docker` still tells the truth. */
    install(name, probe, config, folder = SHIMS) {
        const real = findProgram(name, this.context.env);
        if (real === undefined)
            return;
        this.write(`${folder}/${name}`, probe, { ...config, name, real });
        this.context.workspace.afterRun(`${SHIMS}/${name}`, { linkTo: real });
        this.installed.set(name, real);
    }
    listOnPath() {
        return (0,external_node_fs_.existsSync)(this.folder) ? (0,external_node_fs_.readdirSync)(this.folder) : [];
    }
    /** The settings are written into the script, since it must work under `env -i`. */
    write(file, probe, config) {
        const settings = perlLiteral({ ...config, bin: this.folder });
        const sources = ['shared.pl', probe].map((name) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.context.probes, name), 'utf8'));
        const script = [`#!${this.shebang}`, `our %CONFIG = %{+${settings}};`, ...sources].join('\n');
        return this.context.workspace.install(file, script, 0o755);
    }
}

;// CONCATENATED MODULE: ./build/js/record/placement.js
// Decides how each of our variables gets to the programs that need it: inherited from the suite's start, or added by
// a shim at the moment that such a program starts. Only the first reaches a program that is started by its path, as
// in a virtual environment. Only the second is hidden from the scripts on the way.




function findProgramsNeeding({ programs }, scripts) {
    const pattern = new RegExp(programs, 'i');
    return [...scripts.programs].flatMap(([name, interpreter]) => (pattern.test(`${name} ${interpreter}`) ? name : []));
}
/** With `isAsked` the user named the recorder, so the language needs no sign. */
function placeHookVariable({ variable, interpreters, signs }, scripts, { env, workspace }, isAsked) {
    const { name, programs, refused, reads_file } = variable;
    const use = findVariableUse(variable, scripts, Boolean(env[name]));
    const isNoticed = use === 'reads' || new RegExp(refused).test(`${scripts.code}\n${env[name] ?? ''}`);
    const isExpected = isAsked ||
        [new RegExp(programs, 'i'), signs].some((sign) => sign.test(scripts.everything)) ||
        scripts.projectFiles.some((path) => signs.test((0,external_node_path_.basename)(path)));
    const isInherited = isExpected && !isNoticed;
    // A shim changes what `which python` says, so there is none where inheriting is enough.
    const needsShims = !isInherited || use === 'writes' || new RegExp(reads_file).test(scripts.code);
    const names = [...interpreters, ...findProgramsNeeding(variable, scripts)];
    const shimmable = (0,collections/* unique */.Am)(names).filter((program) => !locatesProgram(program, scripts));
    const [shimmed, spare] = needsShims ? [shimmable, []] : [[], shimmable];
    const spare_shims = spare.map((program) => [
        workspace.path(`${SPARE_SHIMS}/${program}`),
        workspace.path(`${SHIMS}/${program}`),
    ]);
    return { variable: { ...variable, reach: isInherited ? 'suite' : 'programs', spare_shims }, shimmed, spare };
}

;// CONCATENATED MODULE: ./build/js/record/python.js
// Installs the Python hook. Python finds it as `sitecustomize` on PYTHONPATH, and it then adds the pytest recorder.





const python_FOLDER = 'python';
const PACKAGE = 'docker_test_profile';
const PYTHON_PROGRAMS = String.raw `python[\d.]*|pypy[\d.]*|py\.?test|coverage|uvx?|poetry|pipenv|pdm|hatch|pixi|tox|nox`;
function describePython({ workspace }, scripts) {
    const name = 'PYTHONPATH';
    const values = listValues({
        spellings: [workspace.path(python_FOLDER), `${workspace.directory}/./${python_FOLDER}`],
        separator: external_node_path_.delimiter,
        separatorIsGuarded: guardsSeparator(name, scripts),
    });
    return {
        variable: {
            name,
            ...values,
            argument: '',
            writes: writesPattern(name),
            programs: programPattern(PYTHON_PROGRAMS),
            // With these flags Python would not load the hook, which could then not remove the variable either.
            refused: String.raw `^\S*python[\d.]*(?: -\w+)* -[a-zA-Z]*[IES]`,
            reads_file: String.raw `\buvx? [^;&|\n]*--env-file`,
        },
        interpreters: ['python', 'python3', 'pytest'],
        signs: /\.py\b|\bpyproject\.toml\b|\brequirements[\w-]*\.txt\b|\bbin\/activate\b|\b(?:conda|micromamba|mamba)\b/,
    };
}
/**
 * coverage.py can start before `sitecustomize` does, and would count that file. It passes over one whose real name is
 * not UTF-8, whatever the project's settings are. macOS refuses such a name, and the file then stays as it is.
 */
function hideFromCoverage(path) {
    const hidden = Buffer.concat([Buffer.from(path), Buffer.from([0xff])]);
    try {
        (0,external_node_fs_.renameSync)(path, hidden);
    }
    catch {
        return;
    }
    (0,external_node_fs_.symlinkSync)(hidden, path);
}
function installPython({ workspace, probes }, settings) {
    for (const file of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(probes, PACKAGE)).filter((name) => name.endsWith('.py'))) {
        workspace.install(`${python_FOLDER}/${PACKAGE}/${file}`, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(probes, PACKAGE, file)));
    }
    // JSON of strings and numbers is also Python, and so needs no import to be read.
    const literal = JSON.stringify({ ...settings, folder: workspace.path(python_FOLDER), shim_trail: SHIM_TRAIL });
    const source = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(probes, 'sitecustomize.py'), 'utf8');
    const text = `# coding: utf-8\n${source.replace('SETTINGS = {}', () => `SETTINGS = ${literal}`)}`;
    hideFromCoverage(workspace.install(`${python_FOLDER}/sitecustomize.py`, text));
}

;// CONCATENATED MODULE: ./build/js/record/docker-host.js
// Points clients that have no hook, such as those of Go and Java, at the relay through DOCKER_HOST.











const SDK_PROGRAMS = 'go|gotestsum|ginkgo|java|mvnw?|gradlew?|sbt|cargo|dotnet|ruby|bundle|rake|rspec|mix|bun|deno';
const SOCKET_OVERRIDE = 'TESTCONTAINERS_DOCKER_SOCKET_OVERRIDE';
function readText(path) {
    return (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.readFileSync)(path, 'utf8'));
}
function readTestcontainersProperty(name, env) {
    const text = readText((0,external_node_path_.join)(env.HOME ?? (0,external_node_os_.homedir)(), '.testcontainers.properties')) ?? '';
    const properties = [...text.matchAll(/^[ \t]*([\w.]+)[ \t]*[=:][ \t]*(\S+)/gm)];
    return properties.findLast(([, key]) => key === name)?.[2]?.replaceAll('\\', '');
}
/** Why DOCKER_HOST must stay as it is, if it must. The answer finishes the sentence "... because". */
function findObstacle(relay, env, isAsked) {
    if (!isPlain(relay.socket))
        return "the temporary folder's path cannot stand in `DOCKER_HOST`";
    if (readTestcontainersProperty('tc.host', env) !== undefined) {
        return '`tc.host` in `~/.testcontainers.properties` sends Testcontainers past the relay';
    }
    // The rest counts only while DOCKER_HOST is not set, so ours would move the suite to another engine.
    if (env.DOCKER_HOST)
        return undefined;
    const host = engineHost(env);
    if ((readTestcontainersProperty('docker.host', env) ?? host) !== host) {
        return '`docker.host` in `~/.testcontainers.properties` names another engine';
    }
    if (!isAsked && host !== DEFAULT_HOST && (0,external_node_fs_.existsSync)(parseUnixSocket(DEFAULT_HOST) ?? '')) {
        return 'the current docker context is not the default socket, which some clients use all the same';
    }
    return undefined;
}
/** Ryuk mounts the socket, so it needs the path that the engine knows. In a VM that is the default one. */
function chooseSocketToMount(engineSocket) {
    const runsInVm = process.platform !== 'linux' || engineSocket.includes('/.docker/desktop/');
    return runsInVm ? '/var/run/docker.sock' : engineSocket;
}
/** With `isAsked` the whole suite gets the variables, whatever its scripts do with them. */
function placeDockerHost(relay, scripts, env, isAsked) {
    const isWithheld = !isAsked && branchesOnDockerHost(scripts);
    const shared = {
        prefix: '',
        argument: '',
        reach: isWithheld ? 'programs' : 'suite',
        spare_shims: [],
        writes: NEVER,
        programs: programPattern([SDK_PROGRAMS, ...(isAsked ? [PYTHON_PROGRAMS, NODE_PROGRAMS] : [])].join('|')),
        refused: NEVER,
        reads_file: NEVER,
    };
    const [host, mounted] = [`unix://${relay.socket}`, chooseSocketToMount(relay.engineSocket)];
    const variables = [
        {
            ...shared,
            name: 'DOCKER_HOST',
            alone: host,
            replaces: [`unix://${relay.engineSocket}`, ...(env.DOCKER_HOST ? [] : [''])],
            unset_if: env.DOCKER_HOST ? [] : [host],
            undo: [[relay.socket, relay.engineSocket]],
        },
    ];
    if (!env[SOCKET_OVERRIDE]) {
        // A script that sets it may well choose the same value, which is then not ours to remove.
        const unset_if = scripts.code.includes(`${SOCKET_OVERRIDE}=`) ? [] : [mounted];
        variables.push({ ...shared, name: SOCKET_OVERRIDE, alone: mounted, replaces: [''], unset_if, undo: [] });
    }
    const shimmed = isWithheld ? findProgramsNeeding(shared, scripts) : [];
    return variables.map((variable) => ({ variable, shimmed, spare: [] }));
}
/**
 * buildx forgets its builder when it is called under another DOCKER_HOST. The shim prevents that, but a docker
 * that is called by its path goes past the shim. Returns what puts the choice back.
 */
function rememberBuilder(relay, env) {
    const file = (0,external_node_path_.join)(env.BUILDX_CONFIG ?? (0,external_node_path_.join)(dockerConfigDirectory(env), 'buildx'), 'current');
    const before = readText(file);
    return () => {
        if (before !== undefined && readText(file)?.includes(relay.socket))
            (0,external_node_fs_.writeFileSync)(file, before);
    };
}

// EXTERNAL MODULE: ./build/js/journal/schema.js
var schema = __webpack_require__(36491);
;// CONCATENATED MODULE: ./build/js/record/builds/build-calls.js
// Reads the journal as it grows, to learn when the suite makes a call that may build. The engine has no event for a
// build, and looking only then keeps a run without builds free of cost.







/** Only lines that match this are parsed, along with the ends of open calls. */
const WORTH_PARSING = /build|bake|compose|"k":"interrupt"/;
const END = /"k":"end"/;
const ID = /"id":"([^"]*)"/;
const build_calls_NEWLINE = 10;
const lineSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), schema/* journalLineSchema */.L);
class BuildCalls {
    journal;
    wasCancelled = false;
    open = new Map();
    position = 0;
    constructor(journal) {
        this.journal = journal;
    }
    /** The calls that were running at any time since the last look. */
    look() {
        const recent = new Map(this.open);
        for (const text of (0,errors/* ignoreErrors */.y)(() => this.readNewLines()) ?? []) {
            if (END.test(text))
                this.open.delete(ID.exec(text)?.[1] ?? '');
            else if (WORTH_PARSING.test(text)) {
                const call = this.readLine(text);
                if (call && (0,operations/* mayBuild */.U6)(call.operation))
                    for (const calls of [this.open, recent])
                        calls.set(call.id, call);
            }
        }
        return [...recent.values()];
    }
    readLine(text) {
        const { success, output: line } = dist/* safeParse */.xLC(lineSchema, text);
        if (!success)
            return undefined;
        if (line.k === 'interrupt')
            this.wasCancelled ||= line.reason === 'cancel';
        if (line.k === 'request')
            return { id: line.id, operation: line.operation, command: line.argv };
        if (line.k !== 'exec' && line.k !== 'spawn')
            return undefined;
        const command = (0,spawned_command/* findDockerCommand */.T)(line.argv ?? []);
        const pid = line.k === 'exec' ? line.ancestors[0] : line.pid;
        return command && { id: line.id, operation: (0,docker_command/* parseOperation */.$$)(command), command, cwd: line.cwd, pid };
    }
    readNewLines() {
        const descriptor = (0,external_node_fs_.openSync)(this.journal, 'r');
        try {
            const bytes = Buffer.alloc(Math.max(0, (0,external_node_fs_.fstatSync)(descriptor).size - this.position));
            (0,external_node_fs_.readSync)(descriptor, bytes, 0, bytes.length, this.position);
            const length = bytes.lastIndexOf(build_calls_NEWLINE) + 1;
            this.position += length;
            return bytes.toString('utf8', 0, length).split('\n');
        }
        finally {
            (0,external_node_fs_.closeSync)(descriptor);
        }
    }
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
;// CONCATENATED MODULE: ./build/js/record/builds/buildx-state.js
// Reads the file that buildx, and compose through it, writes as each build starts: `refs/BUILDER/NODE/REF`.
// Only that file has the paths of the context and the Dockerfile, since the builder is never told them.





const refSchema = dist/* object */.Ikc({ LocalPath: dist/* optional */.lqM(dist/* string */.YjP(), ''), DockerfilePath: dist/* optional */.lqM(dist/* string */.YjP(), '') });
function buildx_state_list(folder) {
    return (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.readdirSync)(folder)) ?? [];
}
/** buildx keeps the links in `$PWD`, while the repository's root and a call's folder are real paths. */
function followLinks(path) {
    return (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.realpathSync)(path)) ?? path;
}
class BuildxState {
    refs;
    constructor(env) {
        this.refs = (0,external_node_path_.join)(env.BUILDX_CONFIG ?? (0,external_node_path_.join)(dockerConfigDirectory(env), 'buildx'), 'refs');
    }
    /** The nodes on which a build has started since then. The engine's own is called `default`. */
    listNodesUsed(sinceMs) {
        const isUsed = (folder) => ((0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.statSync)(folder).mtimeMs) ?? 0) >= sinceMs;
        return this.listNodes().flatMap(({ node, folder }) => (isUsed(folder) ? node : []));
    }
    /** A context that is a URL, or a file that came on stdin, has no path. */
    findPaths(ref, fileName) {
        const found = this.listNodes()
            .map(({ folder }) => readJson(refSchema, (0,external_node_path_.join)(folder, ref)))
            .find(Boolean);
        if (!found || !(0,external_node_path_.isAbsolute)(found.LocalPath))
            return {};
        const [context, path] = [followLinks(found.LocalPath), found.DockerfilePath];
        if (path === '')
            return { context, dockerfile: (0,external_node_path_.resolve)(context, fileName) };
        return (0,external_node_path_.isAbsolute)(path) ? { context, dockerfile: followLinks(path) } : { context };
    }
    listNodes() {
        return buildx_state_list(this.refs)
            .filter((builder) => builder !== '__group__')
            .flatMap((builder) => buildx_state_list((0,external_node_path_.join)(this.refs, builder)).map((node) => ({ node, folder: (0,external_node_path_.join)(this.refs, builder, node) })));
    }
}

;// CONCATENATED MODULE: ./build/js/record/builds/own-docker.js
// Runs a docker command of our own. It goes past the shims, so it is never recorded as the suite's.




/** It runs at low priority, and is killed when `signal` aborts. Undefined if the program is not there. */
function startDocker([name = '', ...args], context, { signal, cwd = '/', env = context.env }) {
    const program = findProgram(name, context.env);
    if (program === undefined || signal.aborted)
        return undefined;
    // A session of its own keeps Ctrl-C away from it.
    const child = (0,external_node_child_process_.spawn)(program, args, { cwd, env, signal, detached: true, stdio: ['pipe', 'pipe', 'ignore'] });
    child.on('error', () => child.stdout.destroy());
    child.stdin.on('error', () => undefined);
    const { pid } = child;
    if (pid !== undefined)
        (0,errors/* ignoreErrors */.y)(() => (0,external_node_os_.setPriority)(pid, external_node_os_.constants.priority.PRIORITY_LOW));
    child.unref();
    return child;
}

;// CONCATENATED MODULE: ./build/js/record/builds/builders.js
// Connects to each BuildKit that the suite uses: the engine's own, and those that buildx runs in containers.




const ENGINE = '';
/** A builder may restart or be made anew. One that keeps refusing is left alone. */
const MOST_CONNECTIONS = 5;
/** A file's time, and the clock of an engine in a virtual machine, can be a little behind ours. */
const CLOCK_SLACK_MS = 1000;
const runningSchema = dist/* object */.Ikc({ State: dist/* object */.Ikc({ Running: dist/* literal */.euz(true) }) });
class Builders {
    engine;
    context;
    signal;
    /** By the name of the builder's container. */
    connections = new Map();
    attempts = new Map();
    open = new Set();
    history;
    constructor(engine, context, signal) {
        this.engine = engine;
        this.context = context;
        this.signal = signal;
        const { workspace, env } = context;
        this.history = { workspace, buildx: new BuildxState(env), sinceMs: Date.now() - CLOCK_SLACK_MS, seen: new Set() };
        signal.addEventListener('abort', () => this.open.forEach((history) => history.close()));
    }
    /** Does nothing for a builder that is followed already. Unless a build is certain, buildx must have noted one. */
    connect(isCertain) {
        const nodes = this.history.buildx.listNodesUsed(this.history.sinceMs);
        if (!isCertain && nodes.length === 0)
            return;
        const containers = nodes.filter((node) => node !== 'default').map((node) => `buildx_buildkit_${node}`);
        for (const name of [ENGINE, ...containers]) {
            const attempts = this.attempts.get(name) ?? 0;
            if (this.connections.has(name) || attempts >= MOST_CONNECTIONS)
                continue;
            this.attempts.set(name, attempts + 1);
            const connection = this.follow(name).catch(() => undefined);
            this.connections.set(name, connection);
            void connection.then(async (history) => {
                await history?.ended;
                history?.close();
                this.connections.delete(name);
            });
        }
    }
    async catchUp() {
        await Promise.all([...this.connections.values()].map(async (connection) => (await connection)?.catchUp()));
    }
    async follow(name) {
        // It brings HTTP/2 and protobuf, which a run without builds should not have to load.
        const { BuildKitHistory } = await Promise.all(/* import() */[__webpack_require__.e(886), __webpack_require__.e(969)]).then(__webpack_require__.bind(__webpack_require__, 20969));
        const connection = await (name === ENGINE ? this.engine.upgrade('/grpc', 'h2c') : this.dialContainer(name));
        if (this.signal.aborted)
            connection?.destroy();
        if (!connection || this.signal.aborted)
            return undefined;
        const history = new BuildKitHistory(connection, this.history);
        this.open.add(history);
        return history;
    }
    /** This is how buildx reaches such a builder. Its own `dial-stdio` would also start one that is stopped. */
    async dialContainer(name) {
        if (!(await this.engine.ask(runningSchema, `/containers/${encodeURIComponent(name)}/json`)))
            return undefined;
        const command = ['docker', 'exec', '--interactive', name, 'buildctl', 'dial-stdio'];
        const child = startDocker(command, this.context, { signal: this.signal });
        return child && external_node_stream_.Duplex.from({ readable: child.stdout, writable: child.stdin });
    }
}

;// CONCATENATED MODULE: ./build/js/record/builds/classic.js
// Asks the engine what the classic builder does. That builder keeps no history, and the CLI's requests do not pass
// the relay. But each RUN gets a container, and each step leaves an image.


const containerSchema = dist/* object */.Ikc({ Config: dist/* object */.Ikc({ Cmd: dist/* array */.YOg(dist/* string */.YjP()) }) });
const historySchema = dist/* array */.YOg(dist/* object */.Ikc({ Id: dist/* string */.YjP(), CreatedBy: dist/* string */.YjP(), Comment: dist/* string */.YjP() }));
const imageSchema = dist/* object */.Ikc({ Created: dist/* string */.YjP() });
/** A step's container is made from the image of the step before, which has no name. */
async function noteStepContainer(id, engine, workspace) {
    const command = (await engine.ask(containerSchema, `/containers/${id}/json`))?.Config.Cmd;
    // The builder also makes containers that never run, for instructions such as ENV.
    if (command && !command.some((word) => word.startsWith('#(nop)'))) {
        workspace.append({ k: 'step-container', id, command });
    }
}
/** Says whether the classic builder made the image. Only its layers are images themselves, and have ids. */
async function noteImage(id, image, engine, workspace) {
    const t = now();
    const history = (await engine.ask(historySchema, `/images/${id}/history`)) ?? [];
    if (!history[0]?.CreatedBy || history[0].Comment.startsWith('buildkit'))
        return false;
    const own = history.filter(({ Id }) => Id.startsWith('sha256:'));
    // An image that was pulled or loaded has an id for its top layer only.
    if (own.length === 1 && history.length > 1)
        return false;
    const layers = await Promise.all(own.map(async ({ Id, CreatedBy }) => {
        // The history has only whole seconds.
        const created_ms = Date.parse((await engine.ask(imageSchema, `/images/${Id}/json`))?.Created ?? '');
        return { id: Id, created_by: CreatedBy, created_ms };
    }));
    if (layers.some(({ created_ms }) => Number.isNaN(created_ms)))
        return false;
    workspace.append({ k: 'classic-image', t, image, layers });
    return true;
}

;// CONCATENATED MODULE: ./build/js/record/builds/compose-config.js
// Asks compose which Dockerfile each service has. The classic builder does not say, and the compose file may name it
// through variables.







const FILE_FLAGS = ['-f', '--file', '--env-file'];
const PROJECT_FLAGS = [...FILE_FLAGS, '-p', '--project-name', '--project-directory'];
const compose_config_text = dist/* optional */.lqM(dist/* string */.YjP());
const compose_config_buildSchema = dist/* object */.Ikc({ context: dist/* string */.YjP(), dockerfile: compose_config_text, target: compose_config_text });
const configSchema = dist/* object */.Ikc({
    name: dist/* string */.YjP(),
    services: dist/* record */.g1P(dist/* string */.YjP(), dist/* object */.Ikc({ image: compose_config_text, build: dist/* optional */.lqM(compose_config_buildSchema) })),
});
/** Undefined once the process has ended, and where there is no /proc. */
function readEnvironment(pid) {
    const variables = (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.readFileSync)(`/proc/${String(pid)}/environ`, 'utf8'));
    if (!variables)
        return undefined;
    const pairs = [...variables.matchAll(/([^=\0]+)=([^\0]*)/g)];
    return Object.fromEntries(pairs.map(([, name = '', value]) => [name, value]));
}
async function noteComposeBuilds(call, context, signal) {
    const { id, command, pid, cwd = context.cwd } = call;
    const flags = (0,docker_command/* splitCommand */.GW)(command).groupFlags.filter(({ name }) => PROJECT_FLAGS.includes(name));
    // What we read from a pipe would be taken away from the suite.
    const isFile = (path = '') => (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(cwd, path)).isFile()) ?? false;
    if (flags.some(({ name, value }) => FILE_FLAGS.includes(name) && !isFile(value)))
        return;
    const compose = (0,docker_command/* programName */.kX)(command[0] ?? '') === 'docker' ? ['docker', 'compose'] : ['docker-compose'];
    const words = [...compose, ...flags.flatMap(({ name, value = '' }) => [name, value]), '--profile', '*'];
    const env = { ...(readEnvironment(pid) ?? context.env), PATH: context.env.PATH };
    const child = startDocker([...words, 'config', '--format', 'json'], context, { signal, cwd, env });
    if (!child)
        return;
    child.stdin.end();
    const { name, services } = dist/* parse */.qgA(configSchema, await (0,consumers_.json)(child.stdout));
    const builds = Object.entries(services).flatMap(([service, { image = `${name}-${service}`, build }]) => {
        if (!build)
            return [];
        const { context: folder, dockerfile, target } = build;
        return {
            service,
            image,
            target,
            dockerfile: dockerfile && (0,external_node_path_.isAbsolute)(folder) ? (0,external_node_path_.resolve)(folder, dockerfile) : undefined,
        };
    });
    context.workspace.append({ k: 'compose-builds', call: id, builds });
}

;// CONCATENATED MODULE: ./build/js/record/builds/index.js
// Records builds while the suite goes on. It asks nothing of the engine until there is a sign of a build.






const LOOK_MS = 250;
/** The longest that the report waits for builds that are still unread. */
const PATIENCE_MS = 2000;
/** Most calls of `compose up` build nothing. */
function asksForBuild({ operation, command }) {
    return (0,operations/* does */.YL)(operation, 'builds') || command.includes('--build');
}
class BuildFollower {
    engine;
    context;
    stopped = new AbortController();
    calls;
    builders;
    timer = setInterval(() => this.look(), LOOK_MS).unref();
    /** The calls of the last look. An event can arrive after its call has ended. */
    recent = [];
    askedCompose = new Set();
    questions = [];
    constructor(engine, context) {
        this.engine = engine;
        this.context = context;
        this.calls = new BuildCalls(context.workspace.journal);
        this.builders = new Builders(engine, context, this.stopped.signal);
    }
    onEvent({ type, action, id, attributes: { name = '', image = '' } }) {
        const isStep = type === 'container' && action === 'create' && image.startsWith('sha256:');
        const isTag = type === 'image' && action === 'tag';
        if ((!isStep && !isTag) || this.stopped.signal.aborted)
            return;
        const calls = [...this.recent, ...this.look()];
        if (calls.length === 0)
            return;
        if (isTag)
            this.builders.connect(true);
        const question = isStep ? this.onStepContainer(id, calls) : this.onTag(id, name, calls);
        this.questions.push(question.catch(() => undefined));
    }
    async stop() {
        clearInterval(this.timer);
        this.look();
        if (!this.calls.wasCancelled) {
            const patience = (0,promises_.setTimeout)(PATIENCE_MS, undefined, { signal: this.stopped.signal }).catch(() => undefined);
            await Promise.race([Promise.allSettled([this.builders.catchUp(), ...this.questions]), patience]);
        }
        this.stopped.abort();
    }
    look() {
        this.recent = this.calls.look();
        if (this.recent.length > 0)
            this.builders.connect(this.recent.some(asksForBuild));
        return this.recent;
    }
    async onStepContainer(id, calls) {
        await Promise.all([noteStepContainer(id, this.engine, this.context.workspace), this.askCompose(calls)]);
    }
    async onTag(id, image, calls) {
        if (await noteImage(id, image, this.engine, this.context.workspace))
            await this.askCompose(calls);
    }
    async askCompose(calls) {
        const asking = calls.map(async (call) => {
            if (!(0,operations/* isCompose */.NJ)(call.operation) || this.askedCompose.has(call.id))
                return;
            this.askedCompose.add(call.id);
            await noteComposeBuilds(call, this.context, this.stopped.signal);
        });
        await Promise.allSettled(asking);
    }
}

;// CONCATENATED MODULE: ./build/js/record/container-facts.js
// Asks the engine for what its events do not say about a container.



/** From this version of the API (Engine 25) on, health checks follow `start_interval` during a start period. */
const START_INTERVAL_API = '1.44';
const SESSION_LABEL = /^org\.testcontainers\.session-?id$/i;
/** Java has `hash`, Node `container-hash` and .NET `reuse-hash`. */
const REUSE_LABEL = /^org\.testcontainers\.(?:\w+-)?hash$/;
/** The harness puts this on a container that processes share, and removes it shortly after the last of them. */
const HARNESS_LABEL = 'docker-test-profile.removed-when-idle';
const versionSchema = dist/* object */.Ikc({ Arch: dist/* string */.YjP(), ApiVersion: dist/* optional */.lqM(dist/* string */.YjP(), '') });
const container_facts_imageSchema = dist/* object */.Ikc({ Architecture: dist/* string */.YjP() });
const platformSchema = dist/* object */.Ikc({
    Image: dist/* string */.YjP(),
    ImageManifestDescriptor: dist/* nullish */.cl6(dist/* object */.Ikc({ platform: dist/* nullish */.cl6(dist/* object */.Ikc({ architecture: dist/* string */.YjP() })) })),
});
const healthSchema = dist/* object */.Ikc({
    State: dist/* object */.Ikc({ Health: dist/* object */.Ikc({ Log: dist/* array */.YOg(dist/* object */.Ikc({ ExitCode: dist/* number */.aig() })) }) }),
    Config: dist/* object */.Ikc({ Healthcheck: dist/* nullish */.cl6(dist/* object */.Ikc({ StartPeriod: dist/* optional */.lqM(dist/* number */.aig(), 0) })) }),
});
const listSchema = dist/* array */.YOg(dist/* object */.Ikc({ Names: dist/* array */.YOg(dist/* string */.YjP()), Labels: dist/* nullish */.cl6(dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP())) }));
function hasLabel(labels, pattern) {
    return Object.keys(labels).some((label) => pattern.test(label));
}
/** Not every language labels its reaper, but those that do not all give it this name. */
function isReaper(name, labels) {
    return 'org.testcontainers.ryuk' in labels || /^\/?testcontainers-ryuk-/.test(name);
}
/** Whether the harness or Testcontainers keeps the container for reuse, or leaves it to a reaper. */
function isMeantToStay(name, labels) {
    if (HARNESS_LABEL in labels)
        return true;
    return hasLabel(labels, REUSE_LABEL) || hasLabel(labels, SESSION_LABEL) || isReaper(name, labels);
}
class ContainerFacts {
    engine;
    workspace;
    /** By image id, since a tag can be pulled again for another platform. */
    findArchitecture = (0,collections/* memoize */.Bj)((imageId) => this.askArchitecture(imageId));
    version;
    constructor(engine, workspace) {
        this.engine = engine;
        this.workspace = workspace;
    }
    async noteEngine() {
        const version = await (this.version = this.engine.ask(versionSchema, '/version'));
        if (version)
            this.workspace.append({ k: 'engine', arch: dockerArch(version.Arch) });
    }
    /** In the containerd store one image has several platforms, and only the container says which of them it runs. */
    async noteArchitecture(id, image) {
        const container = await this.engine.ask(platformSchema, `/containers/${id}/json`);
        const architecture = container?.ImageManifestDescriptor?.platform?.architecture ??
            (await (container ? this.findArchitecture(container.Image) : this.askArchitecture(image)));
        if (architecture)
            this.workspace.append({ k: 'container-facts', id, architecture: dockerArch(architecture) });
    }
    async noteHealth(id) {
        const container = await this.engine.ask(healthSchema, `/containers/${id}/json`);
        const health_probes = (container?.State.Health.Log ?? []).findIndex(({ ExitCode }) => ExitCode === 0) + 1;
        if (health_probes === 0)
            return;
        const api = (await this.version)?.ApiVersion ?? '';
        const health_start_period = (container?.Config.Healthcheck?.StartPeriod ?? 0) > 0 &&
            api.localeCompare(START_INTERVAL_API, 'en', { numeric: true }) >= 0;
        this.workspace.append({ k: 'container-facts', id, health_probes, health_start_period });
    }
    /** Testcontainers labels a session also when its reaper is turned off. `left` still exist at the suite's end. */
    async noteUnreaped(left) {
        const forReaper = [...left].filter(([, labels]) => hasLabel(labels, SESSION_LABEL) && !hasLabel(labels, REUSE_LABEL));
        if (forReaper.length === 0)
            return;
        const running = await this.engine.ask(listSchema, '/containers/json');
        if (!running || running.some(({ Names, Labels }) => isReaper(Names[0] ?? '', Labels ?? {})))
            return;
        for (const [id] of forReaper)
            this.workspace.append({ k: 'container-facts', id, unreaped: true });
    }
    async askArchitecture(image) {
        return (await this.engine.ask(container_facts_imageSchema, `/images/${encodeURI(image)}/json`))?.Architecture;
    }
}

;// CONCATENATED MODULE: ./build/js/record/sampler/kernel-files.js
// Reads the small files of /proc and /sys, as cheaply as can be, since that happens many times a second.


const buffer = Buffer.allocUnsafe(1 << 16);
/** It stays open, and is empty once its process or cgroup has gone. */
class KernelFile {
    descriptor;
    constructor(path) {
        this.descriptor = (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.openSync)(path, 'r'));
    }
    read() {
        const { descriptor } = this;
        if (descriptor === undefined)
            return '';
        return buffer.toString('latin1', 0, (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.readSync)(descriptor, buffer, 0, buffer.length, 0)) ?? 0);
    }
    close() {
        if (this.descriptor !== undefined)
            (0,external_node_fs_.closeSync)(this.descriptor);
    }
}
function readOnce(path) {
    const file = new KernelFile(path);
    const text = file.read();
    file.close();
    return text;
}
/** The first number that the pattern captures, divided by `unit`. */
function findNumber(text, pattern, unit = 1) {
    const found = pattern.exec(text)?.[1];
    return found === undefined ? undefined : Number(found) / unit;
}

;// CONCATENATED MODULE: ./build/js/record/sampler/traffic.js
// Whether a container has used its network, from the kernel's counters for it.

/** The engine announces a new address with ARP. No other frame is this short. */
const ARP_FRAME_BYTES = 42;
/** It has sent nothing but ARP, and taken no datagram, which needs no answer. Undefined once the process has gone. */
function isNetworkSilent(pid) {
    const [devices, protocols] = [readOnce(`/proc/${pid}/net/dev`), readOnce(`/proc/${pid}/net/snmp`)];
    const datagrams = findNumber(protocols, /^Udp: (\d+)/m);
    if (devices === '' || datagrams === undefined)
        return undefined;
    const sent = [...devices.matchAll(/^ *(?!lo:)\S+: *\d+(?: +\d+){7} +(\d+) +(\d+)/gm)];
    return datagrams === 0 && sent.every(([, bytes, frames]) => Number(bytes) === Number(frames) * ARP_FRAME_BYTES);
}

;// CONCATENATED MODULE: ./build/js/record/sampler/container-view.js
// What the kernel shows of one running container. It only reads files: it never touches the container.





const words = dist/* nullish */.cl6(dist/* array */.YOg(dist/* string */.YjP()), []);
const inspectSchema = dist/* object */.Ikc({
    State: dist/* object */.Ikc({ Pid: dist/* number */.aig() }),
    Config: dist/* object */.Ikc({ Entrypoint: words, Cmd: words, Labels: dist/* nullish */.cl6(dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()), {}) }),
    HostConfig: dist/* object */.Ikc({ NetworkMode: dist/* optional */.lqM(dist/* string */.YjP(), '') }),
    Mounts: dist/* nullish */.cl6(dist/* array */.YOg(dist/* object */.Ikc({ Type: dist/* string */.YjP(), Source: dist/* optional */.lqM(dist/* string */.YjP(), ''), RW: dist/* boolean */.zMY() })), []),
});
/** Systems that still have the first version of cgroups keep the second in a folder of its own. */
const CGROUPS = (0,external_node_fs_.existsSync)('/sys/fs/cgroup/unified') ? '/sys/fs/cgroup/unified' : '/sys/fs/cgroup';
/** A socket in /proc/PID/net/tcp that listens, on another address than a loopback one. */
const LISTENS = /^ *\d+: (?!(?:0{16}FFFF0000)?\w{6}7F:|0{24}01000000:)\w+:\w+ \w+:\w+ 0A /m;
const INIT = /^(?:docker-init|tini|dumb-init)\b/;
/** These end too soon to be seen, so a container that was told to run one spent its time in its entrypoint. */
const INSTANT = /^\s*(?:\S*\/)?(?:true|false|test|\[|echo|printf|cat|head|wc|ls|id|printenv|stat|whoami|which|pwd|grep|uname|readlink|env$)(?:\s|$)/;
const PROCESSES_READ = 50;
function isInstant(command) {
    const script = command.join(' ').replace(/^(?:\S*\/)?(?:ba)?sh -c /, '');
    return script.split(/&&|\|\||[;|\n]|\$\(/).every((part) => INSTANT.test(part));
}
class ContainerView {
    inspected;
    cgroup;
    oldCgroup;
    /** The times of the samples at which it first listened, its entrypoint had ended, and it was last silent. */
    times = {};
    usage;
    cpu = 0;
    throttled;
    sockets = '';
    looksForPort;
    looksForCommand;
    looksForTraffic;
    entrypointSeen;
    constructor(inspected, cgroup, oldCgroup, isNew) {
        this.inspected = inspected;
        this.cgroup = cgroup;
        this.oldCgroup = oldCgroup;
        const { Config, HostConfig, Mounts } = inspected;
        this.usage = new KernelFile(`${cgroup}/cpu.stat`);
        // The ports of a network that it shares may be another's.
        this.looksForPort = isNew && !/^(?:host|container:.*)$/.test(HostConfig.NetworkMode);
        this.looksForCommand = isNew && Config.Entrypoint.length > 0 && Config.Cmd.length > 0;
        // Only a compose service is ever called unused. One that can write to the host, or has a socket, may work unseen.
        const reachesHost = Mounts.some(({ Type, Source, RW }) => Type === 'bind' && (RW || Source.endsWith('.sock')));
        this.looksForTraffic = this.looksForPort && 'com.docker.compose.service' in Config.Labels && !reachesHost;
        if (!isNew)
            this.cpu = this.readUsage() ?? 0;
    }
    /** Undefined if the container is not on this kernel, or out of sight. `isNew` says that it has just started. */
    static open(id, inspected, isNew) {
        const groups = readOnce(`/proc/${inspected.State.Pid}/cgroup`);
        // An init in the container may have moved to a cgroup below the container's own.
        const path = new RegExp(`^0::(.*${id}[^/\\n]*)`, 'm').exec(groups)?.[1];
        const old = /^\d+:cpu(?:,cpuacct)?:(.*)/m.exec(groups)?.[1];
        if (path === undefined || !(0,external_node_fs_.existsSync)(`${CGROUPS}${path}/cpu.stat`))
            return undefined;
        return new ContainerView(inspected, CGROUPS + path, old && `/sys/fs/cgroup/cpu${old}`, isNew);
    }
    /** Returns its CPU seconds since the last sample. One that used none can have done nothing else either. */
    sample(time) {
        const used = Math.max(0, (this.readUsage() ?? 0) - this.cpu);
        this.cpu += used;
        if (used > 0 && this.looksForPort)
            this.lookForPort(time);
        if (used > 0 && this.looksForCommand)
            this.lookForCommand(time);
        if (this.looksForTraffic)
            this.lookForTraffic(time, used > 0);
        return used;
    }
    /** `hasExited` says that it ended at `time`. */
    close(time, hasExited) {
        this.usage.close();
        const { Cmd } = this.inspected.Config;
        if (hasExited && this.looksForCommand && this.entrypointSeen && isInstant(Cmd)) {
            this.times.entrypoint_ended = time;
        }
        return { ...this.times, cpu: this.cpu, throttled: this.throttled };
    }
    readUsage() {
        const text = this.usage.read();
        const usage = findNumber(text, /^usage_usec (\d+)/m, 1e6);
        // Only a container that has used a good part of a core since the last sample can have met its limit.
        const old = this.oldCgroup && (usage ?? 0) - this.cpu > 0.002 ? readOnce(`${this.oldCgroup}/cpu.stat`) : '';
        this.throttled =
            findNumber(text, /^throttled_usec (\d+)/m, 1e6) ??
                findNumber(old, /^throttled_time (\d+)/m, 1e9) ??
                this.throttled;
        return usage;
    }
    /** The tables of sockets take milliseconds to read, so they are read only when the count of sockets has changed. */
    lookForPort(time) {
        const read = (...names) => names.map((name) => readOnce(`/proc/${this.inspected.State.Pid}/net/${name}`));
        const sockets = read('sockstat', 'sockstat6').map((text) => findNumber(text, /^TCP6?: inuse (\d+)/m) ?? 0);
        const tables = ['tcp', 'tcp6'].filter((_, index) => sockets[index] && String(sockets) !== this.sockets);
        this.sockets = String(sockets);
        if (!read(...tables).some((table) => LISTENS.test(table)))
            return;
        this.times.listened = time;
        this.looksForPort = false;
    }
    /** It cannot answer anyone without using the CPU, so its counters are read only then. */
    lookForTraffic(time, hasWorked) {
        const isSilent = hasWorked ? isNetworkSilent(this.inspected.State.Pid) : true;
        if (isSilent === undefined)
            return;
        this.looksForTraffic = isSilent;
        this.times.silent_until = isSilent ? time : undefined;
    }
    /** An entrypoint has the command as its last arguments, until it runs that command or becomes it. */
    lookForCommand(time) {
        const command = `${Buffer.from(this.inspected.Config.Cmd.join('\0')).toString('latin1')}\0`;
        const pids = readOnce(`${this.cgroup}/cgroup.procs`).split('\n', PROCESSES_READ).filter(Boolean);
        const lines = pids.map((pid) => readOnce(`/proc/${pid}/cmdline`));
        const own = lines.filter((line) => line !== '' && !INIT.test((0,external_node_path_.basename)(line.split('\0', 1)[0] ?? '')));
        if (own.length === 0)
            return;
        if (!own.includes(command) && own.some((line) => line.endsWith(`\0${command}`)))
            this.entrypointSeen = time;
        else
            [this.looksForCommand, this.times.entrypoint_ended] = [false, this.entrypointSeen && time];
    }
}

;// CONCATENATED MODULE: ./build/js/record/sampler/suite-processes.js
// Follows the CPU time of the suite's processes.



const suite_processes_TICKS_PER_SECOND = 100;
/** In /proc/PID/stat, counted from the state: the CPU time of the process, then that of the children it waited for. */
const TIMES = [11, 15];
const RUNNER_PROGRAMS = new Set(js_runners/* RUNNERS */.Ir.flatMap(({ programs = [] }) => programs));
function parseStatus(text) {
    const end = text.lastIndexOf(')');
    const fields = text.slice(end + 2).split(' ', TIMES[1]);
    const ticks = fields.slice(...TIMES).reduce((sum, field) => sum + Number(field), 0);
    return { program: text.slice(text.indexOf('(') + 1, end), state: fields[0], parent: Number(fields[1]), ticks };
}
class SuiteProcesses {
    root;
    marks;
    load = new KernelFile('/proc/loadavg');
    members = new Map();
    others = new Set();
    lastPid = '';
    ticks = 0;
    /** A process is also the suite's if its environment holds `marks.ours`, or, if it is older, `marks.job`. */
    constructor(root, marks) {
        this.root = root;
        this.marks = marks;
    }
    sample() {
        this.findNewProcesses();
        const sample = { cpu: 0, isPressing: false, hasRunner: false };
        let ticks = 0;
        for (const [pid, member] of this.members) {
            const text = member.file.read();
            if (text === '') {
                member.file.close();
                this.members.delete(pid);
                continue;
            }
            const status = parseStatus(text);
            const isPressing = status.state === 'R' || status.state === 'D';
            sample.isPressing ||= isPressing && member.wasPressing;
            sample.hasRunner ||= RUNNER_PROGRAMS.has(status.program);
            member.wasPressing = isPressing;
            ticks += status.ticks;
        }
        // The sum falls when a process ends that none of the suite's waited for.
        sample.cpu = Math.max(0, ticks - this.ticks) / suite_processes_TICKS_PER_SECOND;
        this.ticks = ticks;
        return sample;
    }
    close() {
        for (const { file } of [{ file: this.load }, ...this.members.values()])
            file.close();
    }
    /** Lists /proc only if the system has handed out a pid since the last time. */
    findNewProcesses() {
        const lastPid = this.load.read().split(' ')[4] ?? '';
        if (lastPid === this.lastPid)
            return;
        const mark = this.lastPid === '' ? (this.marks.job ?? this.marks.ours) : this.marks.ours;
        this.lastPid = lastPid;
        const pids = (0,external_node_fs_.readdirSync)('/proc').map(Number).filter(Boolean);
        const others = new Set();
        for (const pid of pids.filter((one) => !this.members.has(one))) {
            if (this.others.has(pid) || !this.isMember(pid, mark))
                others.add(pid);
            else
                this.members.set(pid, { file: new KernelFile(`/proc/${pid}/stat`), wasPressing: false });
        }
        this.others = others;
    }
    isMember(pid, mark) {
        if (pid === this.root)
            return true;
        const { parent } = parseStatus(readOnce(`/proc/${pid}/stat`));
        if (this.members.has(parent))
            return true;
        // Our own processes may have the marks too.
        const environment = pid === process.pid || parent === process.pid ? '' : readOnce(`/proc/${pid}/environ`);
        return environment.includes(mark);
    }
}

;// CONCATENATED MODULE: ./build/js/record/sampler/index.js
// Samples the CPU of the suite's processes and of the engine's containers, which shows when nothing was at work.










const INTERVAL_S = 0.1;
const LONGEST_INTERVAL_S = 1;
/** Samples come less often where they would otherwise take more than this share of a core. */
const CPU_BUDGET = 0.004;
/** Samples with nothing in them are written as one, but this often, in case we are killed. */
const LONGEST_SILENCE_S = 2;
const NOTICEABLE_CPU_S = 0.0005;
const EXIT_NOTICED_MS = 250;
/** The seconds, since the machine started, in which some task waited for a core, and in which all waited for a disk. */
function readPressure() {
    const read = (name, line) => findNumber(readOnce(`/proc/pressure/${name}`), line, 1e6);
    return [read('cpu', /^some.*total=(\d+)/m), read('io', /^full.*total=(\d+)/m)];
}
class Sampler {
    engine;
    context;
    /** A container is here from its start, and has its view once the engine has said where it is. */
    containers = new Map();
    suite;
    pressure = [];
    timer;
    /** When the last sample was taken, and up to when they are written. */
    sampled = 0;
    written = 0;
    cost = 0;
    constructor(engine, context) {
        this.engine = engine;
        this.context = context;
    }
    /** Containers that ran before the suite count too, since it may be waiting for their work. */
    onSuiteStart(pid) {
        if (readOnce('/proc/self/stat') === '')
            return;
        const { workspace, env } = this.context;
        // GitHub's runner marks all processes of a job, and a daemon from an earlier step may do the suite's work.
        const job = env.RUNNER_TRACKING_ID ? `RUNNER_TRACKING_ID=${env.RUNNER_TRACKING_ID}` : undefined;
        this.suite = new SuiteProcesses(pid, { ours: workspace.directory, job });
        [this.pressure, this.sampled, this.written] = [readPressure(), now(), now()];
        this.timer = setTimeout(() => this.tick(), INTERVAL_S * 1000).unref();
        void this.engine.ask(dist/* array */.YOg(dist/* object */.Ikc({ Id: dist/* string */.YjP() })), '/containers/json').then(async (running = []) => {
            for (const id of running.map(({ Id }) => (0,docker_command/* shortReference */.eV)(Id))) {
                if (!this.containers.has(id))
                    await this.follow(id, false);
            }
        });
    }
    onEvent({ type, action, id }) {
        if (type !== 'container' || !this.suite)
            return;
        if (action === 'start' || action === 'die')
            this.leave(id, true);
        if (action === 'start')
            void this.follow(id, true);
    }
    stop() {
        if (!this.suite)
            return;
        clearTimeout(this.timer);
        (0,errors/* ignoreErrors */.y)(() => this.sample(true));
        for (const id of this.containers.keys())
            this.leave(id, false);
        this.suite.close();
        this.suite = undefined;
        const [cpu, disk] = readPressure().map((total, index) => total && total - (this.pressure[index] ?? total));
        this.write({ k: 'pressure', cpu, disk });
    }
    async follow(id, isNew) {
        const slot = {};
        this.containers.set(id, slot);
        const inspect = () => this.engine.ask(inspectSchema, `/containers/${id}/json`);
        const inspected = await inspect();
        if (!inspected?.State.Pid || this.containers.get(id) !== slot)
            return;
        const volumes = inspected.Mounts.flatMap(({ Type, Source }) => (Type === 'volume' ? Source : []));
        if (volumes.length > 0)
            this.write({ k: 'container-facts', id, volumes });
        slot.view = (0,errors/* ignoreErrors */.y)(() => ContainerView.open(id, inspected, isNew));
        if (slot.view)
            return;
        // It may only have ended meanwhile, which the engine takes a moment to learn.
        await (0,promises_.setTimeout)(EXIT_NOTICED_MS, undefined, { ref: false });
        const isStillRunning = (await inspect())?.State.Pid === inspected.State.Pid;
        if (isStillRunning && this.suite)
            this.write({ k: 'container-facts', id, unseen: true });
    }
    leave(id, hasExited) {
        const view = this.containers.get(id)?.view;
        this.containers.delete(id);
        if (!view)
            return;
        view.sample(now());
        this.write({ k: 'container-facts', id, ...view.close(now(), hasExited) });
    }
    tick() {
        const before = process.cpuUsage();
        (0,errors/* ignoreErrors */.y)(() => this.sample(false));
        const { user, system } = process.cpuUsage(before);
        this.cost += ((user + system) / 1e6 - this.cost) / 10;
        const interval = Math.min(LONGEST_INTERVAL_S, Math.max(INTERVAL_S, this.cost / CPU_BUDGET));
        this.timer = setTimeout(() => this.tick(), interval * 1000).unref();
    }
    sample(isLast) {
        const [t, since] = [now(), this.sampled];
        const { cpu = 0, isPressing, hasRunner } = this.suite?.sample() ?? {};
        const used = [...this.containers].map(([id, { view }]) => [id, (0,intervals/* roundToMicro */.g)(view?.sample(t) ?? 0)]);
        const working = used.filter(([, seconds]) => seconds >= NOTICEABLE_CPU_S);
        this.sampled = t;
        const isEmpty = cpu === 0 && !isPressing && working.length === 0;
        if (isEmpty && !isLast && t - this.written < LONGEST_SILENCE_S)
            return;
        const runner = hasRunner === true || undefined;
        if (this.written < since)
            this.write({ k: 'sample', t: since, since: this.written, runner });
        this.write({
            k: 'sample',
            t,
            since,
            cpu,
            pressing: isPressing === true || undefined,
            runner,
            containers: Object.fromEntries(working),
        });
        this.written = t;
    }
    /** It goes past the workspace, which would keep a copy of each line in memory. */
    write(line) {
        appendLine(this.context.workspace.journal, line);
    }
}

;// CONCATENATED MODULE: ./build/js/record/events.js










const RECONNECT_MS = 250;
/** Lets the event of the suite's last call arrive. */
const DRAIN_MS = 20;
const REMOVAL_PATIENCE_MS = 500;
const ANSWER_PATIENCE_MS = 1000;
/** Compose lists what a service depends on as `db:service_healthy:false,cache:service_started:false`. */
const DEPENDENCY = /(?<=^|,)[^:,]+/g;
// Exec events are left out: they carry whole command lines.
const FILTERS = {
    type: ['container', 'image'],
    event: ['create', 'start', 'health_status', 'kill', 'die', 'destroy', 'pull', 'tag'],
};
const events_eventSchema = dist/* object */.Ikc({
    Type: dist/* optional */.lqM(dist/* string */.YjP(), 'container'),
    Action: dist/* string */.YjP(),
    timeNano: dist/* optional */.lqM(dist/* number */.aig()),
    Actor: dist/* object */.Ikc({ ID: dist/* string */.YjP(), Attributes: dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()) }),
});
const stateSchema = dist/* object */.Ikc({
    State: dist/* object */.Ikc({ Status: dist/* string */.YjP() }),
    HostConfig: dist/* object */.Ikc({ AutoRemove: dist/* boolean */.zMY() }),
});
class EventStream {
    engine;
    workspace;
    followers;
    response;
    stopped = false;
    facts;
    /** The labels of each container that was made during the run, and is not known to be removed. */
    existing = new Map();
    questions = [];
    constructor(engine, workspace, followers) {
        this.engine = engine;
        this.workspace = workspace;
        this.followers = followers;
        this.facts = new ContainerFacts(engine, workspace);
    }
    async start() {
        await this.subscribe();
        this.questions.push(this.facts.noteEngine());
    }
    async subscribe() {
        const response = await this.engine.open(`/events?filters=${encodeURIComponent(JSON.stringify(FILTERS))}`);
        this.response = response;
        if (this.stopped)
            response.destroy();
        (0,external_node_readline_.createInterface)({ input: response })
            .on('line', (line) => this.onEvent(line))
            .on('error', () => undefined);
        response.once('close', () => void this.resubscribe());
    }
    async stop() {
        await (0,promises_.setTimeout)(DRAIN_MS);
        this.questions.push(this.facts.noteUnreaped(this.existing));
        const stopping = this.followers.map(async (follower) => follower.stop());
        const removals = [...this.existing.keys()].map((id) => this.removalUnderWay(id));
        await Promise.race([Promise.all(removals), (0,promises_.setTimeout)(REMOVAL_PATIENCE_MS, undefined, { ref: false })]);
        this.stopped = true;
        this.response?.destroy();
        await Promise.race([Promise.all(this.questions), (0,promises_.setTimeout)(ANSWER_PATIENCE_MS, undefined, { ref: false })]);
        await Promise.all(stopping);
    }
    /** `docker stop` returns before a `--rm` container is removed, and an event can be late. Neither is left behind. */
    async removalUnderWay(id) {
        const found = await this.engine.ask(stateSchema, `/containers/${id}/json`);
        const status = found?.State.Status ?? 'removing';
        const isGoing = status === 'removing' || (status === 'exited' && found?.HostConfig.AutoRemove);
        while (isGoing && this.existing.has(id) && !this.stopped)
            await (0,promises_.setTimeout)(DRAIN_MS);
    }
    async resubscribe() {
        if (!this.stopped) {
            const effect = 'Containers made or removed while it was away may be missing, or seem left behind.';
            this.workspace.report((0,model_problems/* warning */.$e)('events-gap', `The engine's event stream broke; did the engine restart? ${effect}`));
        }
        for (;;) {
            // Also before the first try, or a proxy that ends each stream at once would keep a core busy.
            await (0,promises_.setTimeout)(RECONNECT_MS, undefined, { ref: false });
            if (this.stopped)
                return;
            if (await this.subscribe().then(() => true, () => false))
                return;
        }
    }
    onEvent(line) {
        const parsed = dist/* safeParse */.xLC(dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), events_eventSchema), line);
        if (!parsed.success)
            return;
        const { Type: type, Action, Actor, timeNano } = parsed.output;
        const { name = '', image = '', signal, ...labels } = Actor.Attributes;
        const id = (0,docker_command/* shortReference */.eV)(Actor.ID);
        const action = Action.replace('health_status: ', '');
        // Stamped on arrival, since the engine's clock may be another machine's.
        const [t, lag] = [now(), timeNano === undefined ? undefined : Date.now() / 1e3 - timeNano / 1e9];
        for (const follower of this.followers)
            follower.onEvent({ type, action, id, attributes: Actor.Attributes });
        if (type === 'image' && action === 'pull')
            this.workspace.append({ k: 'pull', t, lag, image: id });
        if (type !== 'container')
            return;
        this.workspace.append({
            k: 'container',
            id,
            t,
            action,
            name,
            image,
            signal,
            lag,
            // The project's label says nothing: compose also puts it on the images that it builds.
            compose: 'com.docker.compose.config-hash' in labels || 'com.docker.compose.oneoff' in labels,
            service: labels['com.docker.compose.service'],
            compose_files: action === 'create' ? labels['com.docker.compose.project.config_files'] : undefined,
            depends_on: action === 'create' ? (labels['com.docker.compose.depends_on']?.match(DEPENDENCY) ?? undefined) : undefined,
            stays: isMeantToStay(name, labels),
        });
        if (action === 'create')
            this.existing.set(id, labels);
        if (action === 'destroy')
            this.existing.delete(id);
        if (action === 'create')
            this.questions.push(this.facts.noteArchitecture(id, image));
        if (action === 'healthy')
            this.questions.push(this.facts.noteHealth(id));
    }
}
async function installEvents(context) {
    const engine = Engine.at(context.env);
    const sampler = new Sampler(engine, context);
    const stream = new EventStream(engine, context.workspace, [sampler, new BuildFollower(engine, context)]);
    await stream.start();
    return { onSuiteStart: (pid) => sampler.onSuiteStart(pid), stop: () => stream.stop() };
}

;// CONCATENATED MODULE: ./build/js/record/hook-settings.js
// Makes the settings that the hooks in Python and Node start from.





function makeHookSettings(hook, workspace, relay, variables) {
    (0,external_node_fs_.mkdirSync)(workspace.path(TEST_MARKERS), { recursive: true });
    return {
        journal: workspace.journal,
        loss_marker: lossMarkerPath(workspace.journal),
        clock_id: CLOCK_ID,
        watcher_socket: workspace.path(WATCHER_SOCKET),
        engine_socket: relay?.engineSocket ?? '',
        relay_socket: relay?.socket ?? '',
        variables,
        runner_packages: (0,js_runners/* listRunnersWith */.Wc)(hook)
            .flatMap(({ ownPackages }) => ownPackages)
            .join('|'),
        test_markers: workspace.path(TEST_MARKERS),
    };
}

;// CONCATENATED MODULE: ./build/js/record/sdk-detection.js
// Whether a project talks to the Engine API from a language that has no hook. Only then does `record: auto` change
// its DOCKER_HOST.



const FILES_READ = 200;
const MANIFESTS = [
    [
        /^go\.mod$/,
        /(?:docker\/docker(?!-)|moby\/moby|docker\/go-sdk|testcontainers-go|ory\/dockertest|go-dockerclient|orlangure\/gnomock)(?!.*\/\/ indirect)/,
    ],
    [/^pom\.xml$|\.(?:gradle|kts|sbt|versions\.toml)$/, /testcontainers|docker-java|quarkus-junit/],
    [
        /^(?:Cargo\.toml|Gemfile|mix\.exs)$|\.(?:gemspec|[cf]sproj|props)$/,
        /testcontainers|\bbollard\b|\bdocker-api\b|Docker\.DotNet/i,
    ],
];
/** Bun and Deno run Node's packages, but not Node's preload. */
const PACKAGE_JSON = [
    /^package\.json$/,
    /"(?:dockerode|docker-modem|testcontainers|@testcontainers\/[\w-]+|@docker\/node-sdk)"\s*:/,
];
function namesSdk(path, sdk) {
    return (0,errors/* ignoreErrors */.y)(() => sdk.test((0,external_node_fs_.readFileSync)(path, 'utf8').replace(/^[ \t]*(?:#|\/\/).*/gm, ''))) ?? false;
}
/** `code` is that of the suite's scripts. */
function usesSdkWithoutHook(projectFiles, code) {
    const manifests = /\b(?:bunx?|deno) /.test(code) ? [...MANIFESTS, PACKAGE_JSON] : MANIFESTS;
    return manifests.some(([name, sdk]) => projectFiles
        .filter((path) => name.test((0,external_node_path_.basename)(path)))
        .slice(0, FILES_READ)
        .some((path) => namesSdk(path, sdk)));
}

;// CONCATENATED MODULE: ./build/js/record/shim-set.js
// Which shims a run gets, and what each of them is told.









const DOCKER_PROGRAMS = ['docker', 'docker-compose'];
const TEST_VARIABLES = js_runners/* RUNNERS */.Ir.flatMap(({ testVariable }) => testVariable?.name ?? []);
/** `cp $(which docker) context/` would put our shim into a build. */
const FINDS_PROGRAM = /\b(?:which|command -v|type -[pP]) +docker\b/;
const COPIERS = ['cp', 'install'];
function installInterpreterShims(shims, placements) {
    const uses = placements.flatMap(({ variable, shimmed, spare }) => [...shimmed, ...spare].map((name) => ({ name, variable, isSpare: spare.includes(name) })));
    for (const [name, own] of (0,collections/* groupBy */.$z)(uses, (use) => use.name)) {
        const config = { variables: own.map(({ variable }) => variable), trail: SHIM_TRAIL };
        shims.install(name, 'interpreter.pl', config, own.every(({ isSpare }) => isSpare) ? SPARE_SHIMS : SHIMS);
    }
}
function installEnvShims(shims, variables, { workspace, env }) {
    // Under `env -i` a client falls back on the default socket, which the relay may replace only if it leads there.
    const keepsEngine = !env.DOCKER_HOST && engineHost(env) === DEFAULT_HOST;
    for (const name of ['env', 'printenv']) {
        shims.install(name, 'env.pl', {
            variables: variables.map((variable) => variable.name === 'DOCKER_HOST' && !keepsEngine ? { ...variable, programs: NEVER } : variable),
            test_variables: TEST_VARIABLES.flatMap((variable) => [variable, env[variable] ?? '']),
            test_markers: workspace.path(TEST_MARKERS),
        });
    }
}
/** What each of our paths was without us. A path comes before those that it starts with. */
function listReplacements(shims, variables, { env }) {
    const dockers = DOCKER_PROGRAMS.flatMap((name) => {
        const real = findProgram(name, env);
        return real === undefined ? [] : [[name, real]];
    });
    const programs = [...shims.installed, ...dockers].sort(([a], [b]) => b.length - a.length);
    return [
        ...programs.map(([name, real]) => [`${shims.folder}/${name}`, real]),
        [shims.folder + external_node_path_.delimiter + (env.PATH ?? ''), env.PATH ?? ''],
        [shims.folder, (0,external_node_path_.dirname)(dockers[0]?.[1] ?? '/usr/bin/docker')],
        ...variables.flatMap(({ undo }) => undo),
    ];
}
/** `address` is the watcher's. Without one the docker shims record nothing, and only take back what we added. */
function installShims(shims, address, placements, scripts, context) {
    const { workspace } = context;
    const variables = placements.map(({ variable }) => variable);
    installInterpreterShims(shims, placements);
    installEnvShims(shims, variables, context);
    const announcing = { address, runner_variables: js_runners/* RUNNERS */.Ir.flatMap((runner) => runner.variables) };
    if (address)
        shims.install('sleep', 'shim.pl', announcing);
    const cleaning = { variables, folder: workspace.directory, undo: listReplacements(shims, variables, context) };
    const env_files = workspace.path('env-files');
    (0,external_node_fs_.mkdirSync)(env_files, { mode: 0o700 });
    for (const name of DOCKER_PROGRAMS)
        shims.install(name, 'shim.pl', { ...cleaning, ...announcing, env_files });
    if (FINDS_PROGRAM.test(scripts.code))
        for (const name of COPIERS)
            shims.install(name, 'shim.pl', cleaning);
}

;// CONCATENATED MODULE: ./build/js/record/project-files.js
// Lists the files that show which languages and SDKs a project uses.

const FOLDER_DEPTH = 4;
const NAMES = '{go.mod,pom.xml,Cargo.toml,Gemfile,mix.exs,package.json,pyproject.toml,requirements*.txt,' +
    '*.{gradle,kts,sbt,versions.toml,gemspec,csproj,fsproj,props,py,js,cjs,mjs,ts}}';
/** Looks in the repository's root, and in the working directory and some levels below it. Shallow files come first. */
function listProjectFiles(workingDirectory, root) {
    const ignore = ['**/node_modules/**', '**/vendor/**', '**/venv/**', '**/site-packages/**'];
    const shared = { absolute: true, expandDirectories: false, followSymbolicLinks: false, ignore };
    const nearby = (0,tinyglobby_dist/* globSync */.AZ)(`**/${NAMES}`, { ...shared, cwd: workingDirectory, deep: FOLDER_DEPTH });
    const atRoot = (0,tinyglobby_dist/* globSync */.AZ)([NAMES, 'gradle/*.versions.toml'], { ...shared, cwd: root });
    return [...atRoot, ...nearby.sort((a, b) => a.length - b.length)];
}

;// CONCATENATED MODULE: ./build/js/record/suite-scripts.js
// Reads the scripts that a suite's command leads to: shell scripts, Makefiles, package.json's scripts and .env files.
// They are only searched for words, to decide where a variable can be set without their noticing.








const LIMITS = { files: 100, folders: 50, programs: 300, fileBytes: 256 * 1024, firstLineBytes: 200 };
/** The files that a program reads without being told to. */
const IMPLIED_FILES = new Map([
    ...['make', 'gmake', 'MAKE'].map((name) => [name, '{GNUmakefile,makefile,Makefile}']),
    ...['npm', 'yarn', 'pnpm', 'bun'].map((name) => [name, '{package.json,{packages,apps}/*/package.json}']),
    ['just', '{justfile,Justfile,.env}'],
    ['task', '{Taskfile.yml,Taskfile.yaml,.env}'],
    ['bats', '{,*/}*.{bats,bash}'],
]);
const COMPOSE_FILES = '{,docker-}compose*.{yml,yaml}';
const DOCKER_PAST_SHIM = /\/docker(?:-compose)?\s|\bsudo\b.*\bdocker\b/;
const SCRIPT_NAME = /\.(?:sh|bash|zsh|bats|mk)$|^(?!Dockerfile|Containerfile)[\w-]+$|^(?:Makefile|Taskfile)\./;
/** A wildcard for scripts, or for folders as in `suites/*` with a slash after it. */
const SCRIPT_PATTERN = /^(?!\/)(?:.*\*.*\.(?:sh|bash|bats|mk)|[\w./-]+\*\/)$/;
/** Folders that scripts often name, that can be large, and that hold no script of the suite's. */
const NOT_THE_SUITES = /^\/[^/]*$|^\/(?:usr\/(?!src\/)|(?:proc|sys|dev|etc|lib)\/)|\/node_modules(?:\/|$)/;
const ENV_FILE_NAME = /^\.env\b|\.env$/;
const SHELL_LINE = /^#!.*\b(?:(?:ba|da|z|k)?sh|bats|make)\b/;
const packageSchema = dist/* pipe */.FsL(dist/* string */.YjP(), dist/* parseJson */.qFJ(), dist/* object */.Ikc({ scripts: dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()) }));
function readStart(path, bytes) {
    const [descriptor, buffer] = [(0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.openSync)(path, 'r')), Buffer.allocUnsafe(bytes)];
    if (descriptor === undefined)
        return '';
    const length = (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.readSync)(descriptor, buffer)) ?? 0;
    (0,external_node_fs_.closeSync)(descriptor);
    return buffer.subarray(0, length).includes(0) ? '' : buffer.toString('utf8', 0, length);
}
function readInterpreterLine(path) {
    return /^#!.*/.exec(readStart(path, LIMITS.firstLineBytes))?.[0] ?? '';
}
function removeComments(script) {
    return script.replace(/^[ \t]*#.*/gm, '').replace(/\\\n/g, ' ');
}
class ScriptSearch {
    code = [];
    defaults = [];
    interpreterLines = [];
    words = new Set();
    folders;
    files = new Set();
    listings = new Map();
    constructor(folders) {
        this.folders = new Set(folders);
    }
    addCode(script) {
        const code = removeComments(script);
        this.code.push(code);
        for (const word of code.match(/[\w./*@+-]+/g) ?? [])
            this.words.add(word);
    }
    /** A script may change folder, so each word is tried in each folder that any word names. */
    followWords() {
        const wordsTried = new Map();
        const countTried = (folder) => wordsTried.get(folder) ?? 0;
        while ([...this.folders].some((folder) => countTried(folder) < this.words.size)) {
            for (const folder of this.folders) {
                const words = [...this.words].slice(countTried(folder));
                wordsTried.set(folder, this.words.size);
                for (const word of words)
                    this.followWord(word, folder);
            }
        }
    }
    addComposeFiles() {
        for (const file of [...this.folders].flatMap((folder) => matchFiles(COMPOSE_FILES, folder))) {
            this.code.push(removeComments(readStart(file, LIMITS.fileBytes)));
        }
    }
    followWord(word, folder) {
        // What is left of `$ROOT/scripts/a.sh` or `$(dirname "$0")/a.sh` is a path from one of the folders.
        const paths = (0,collections/* unique */.Am)([word, word.replace(/^\w*\//, '')]).filter((path) => this.mayExist(path, folder));
        const patterns = [...paths.filter((path) => SCRIPT_PATTERN.test(path)), IMPLIED_FILES.get((0,external_node_path_.basename)(word)) ?? []];
        const matches = patterns.flat().flatMap((pattern) => matchFiles(pattern, folder));
        for (const path of [...paths, ...matches])
            this.visit((0,external_node_path_.resolve)(folder, path));
    }
    /** Most words are no path, and one listing of the folder answers for them all. */
    mayExist(path, folder) {
        const [first = ''] = path.split('/', 1);
        if (!this.listings.has(folder))
            this.listings.set(folder, new Set((0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.readdirSync)(folder))));
        return /^\.{0,2}$|\*/.test(first) || this.listings.get(folder)?.has(first) === true;
    }
    visit(path) {
        const stats = (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false }));
        if (stats?.isDirectory())
            this.addFolder(path);
        if (!stats?.isFile() || this.files.has(path) || this.files.size >= LIMITS.files)
            return;
        const [name, interpreter] = [(0,external_node_path_.basename)(path), readInterpreterLine(path)];
        const isScript = interpreter ? SHELL_LINE.test(interpreter) : SCRIPT_NAME.test(name);
        if (!isScript && !interpreter && !ENV_FILE_NAME.test(name) && name !== 'package.json')
            return;
        this.files.add(path);
        const text = readStart(path, LIMITS.fileBytes);
        if (isScript) {
            this.addCode(text);
            this.addFolder((0,external_node_path_.dirname)(path));
        }
        else if (interpreter)
            this.interpreterLines.push(interpreter);
        else if (name !== 'package.json')
            this.defaults.push(removeComments(text));
        else if (dist.is(packageSchema, text))
            this.addCode(Object.values(dist/* parse */.qgA(packageSchema, text).scripts).join('\n'));
    }
    addFolder(path) {
        if (this.folders.size < LIMITS.folders && !NOT_THE_SUITES.test(path))
            this.folders.add(path);
    }
}
function matchFiles(pattern, cwd) {
    const depth = { deep: 3, ignore: ['**/node_modules/**'] };
    return (0,tinyglobby_dist/* globSync */.AZ)(pattern, { ...depth, cwd, dot: true, onlyFiles: false, expandDirectories: false, absolute: true });
}
/** Without a docker shim, Compose sees our variables as any script does, so its files count as scripts. */
function readSuiteScripts({ command, cwd, root, env }, hasDockerShim) {
    const search = new ScriptSearch([cwd, root]);
    search.addCode(typeof command === 'string' ? command : command.join(' '));
    const values = (search.code.join('\n').match(/(?<=\$\{?)\w+/g) ?? []).map((name) => env[name] ?? '');
    // A script may be named by a variable of the step, as in `run: $SCRIPT`.
    for (const value of values)
        search.words.add(value);
    search.followWords();
    const isDockerShimmed = hasDockerShim && !search.code.some((code) => DOCKER_PAST_SHIM.test(code));
    if (!isDockerShimmed)
        search.addComposeFiles();
    const programs = new Map();
    for (const word of [...search.words].filter((name) => /^\w[\w.-]*$/.test(name)).slice(0, LIMITS.programs)) {
        const path = findProgram(word, env);
        if (path !== undefined)
            programs.set(word, readInterpreterLine(path));
    }
    const [code, defaults] = [search.code.join('\n'), search.defaults.join('\n')];
    const everything = [code, ...search.interpreterLines, ...programs.values(), ...values].join('\n');
    return { code, defaults, programs, everything, isDockerShimmed, projectFiles: listProjectFiles(cwd, root) };
}

;// CONCATENATED MODULE: ./build/js/record/watcher.js
// Keeps the watcher running for the length of the suite.





const MAX_RESTARTS = 5;
/** Its greeting is its socket's address, packed for this platform. */
async function startWatcher(perl, { workspace, probes, env }) {
    const endSignal = env.DOCKER_TEST_PROFILE_NO_PIDFD ? 'socket' : 'pidfd';
    const socket = workspace.path(WATCHER_SOCKET);
    const command = [perl, (0,external_node_path_.join)(probes, 'watcher.pl'), socket, workspace.journal, String(CLOCK_ID), endSignal];
    let restarts = 0;
    let current;
    const giveUp = () => {
        workspace.report((0,model_problems/* warning */.$e)('watcher-gone', 'The process that times docker commands is gone. Later calls are missing.'));
    };
    const restart = () => {
        const effect = 'Calls that were running have their time up to then, and one that began just then may be missing.';
        workspace.report((0,model_problems/* warning */.$e)('watcher-died', `The process that times docker commands was killed. ${effect}`));
        if (++restarts > MAX_RESTARTS)
            giveUp();
        else
            current = startHelper(command, workspace, restart).catch(giveUp);
    };
    const first = await startHelper(command, workspace, restart);
    current = Promise.resolve(first);
    return { greeting: first.greeting, stop: async () => (await current)?.stop() };
}

;// CONCATENATED MODULE: ./build/js/record/recorders.js
// Installs the recorders that were asked for. One that cannot work steps aside, and the report says so.




















const WHAT_IS_LOST = {
    cli: 'Docker commands were not recorded by the shim',
    pytest: 'pytest was not recorded',
    node: 'Node tests were not recorded',
    api: 'Engine API requests were not recorded',
    events: 'Containers were not recorded',
};
/** Without the shim most reports are empty. The others are often off for reasons that the user knows. */
const WORTH_A_WARNING = ['cli'];
const HOOKS = [
    { name: 'node', describe: describeNode, install: installNode },
    { name: 'pytest', describe: describePython, install: installPython },
];
class Installer {
    wanted;
    isAsked;
    context;
    installed = new Map();
    shims;
    constructor(wanted, 
    /** The user named the recorders, and did not leave them to `auto`. */
    isAsked, context) {
        this.wanted = wanted;
        this.isAsked = isAsked;
        this.context = context;
    }
    async installAll() {
        const { context } = this;
        const [relay, watcher] = await Promise.all([
            this.install('api', () => this.startRelay()),
            this.install('cli', () => startWatcher(this.needShims().perl, context)),
            this.install('events', () => installEvents(context)),
        ]);
        const shims = this.findShims();
        const scripts = readSuiteScripts(context, shims !== undefined);
        const dockerHost = relay ? this.placeDockerHost(relay, scripts) : [];
        const placements = [...(await this.installHooks(relay, dockerHost, scripts)), ...dockerHost];
        const inherited = placements.map(({ variable }) => variable).filter(({ reach }) => reach !== 'programs');
        for (const { name } of inherited)
            context.workspace.append({ k: 'variable', name });
        let env = addVariables(context.env, inherited);
        if (shims && (watcher || placements.length > 0)) {
            installShims(shims, watcher?.greeting ?? '', placements, scripts, context);
            env = { ...env, PATH: shims.folder + external_node_path_.delimiter + (env.PATH ?? '') };
        }
        if (watcher && !findProgram('docker', context.env) && !findProgram('docker-compose', context.env)) {
            context.workspace.report((0,model_problems/* note */.N4)('no-docker', '`docker` is not on PATH.'));
        }
        return { env, changes: describeChanges(shims?.listOnPath() ?? [], placements, relay !== undefined) };
    }
    async install(name, work) {
        if (!this.wanted.includes(name))
            return undefined;
        try {
            if (process.platform === 'win32')
                throw new RecorderUnavailable('recording needs Linux or macOS');
            if (!this.context.workspace.hasFolder)
                throw new RecorderUnavailable('no temporary folder could be written');
            const recorder = await work();
            this.installed.set(name, recorder);
            return recorder;
        }
        catch (error) {
            const problem = error instanceof RecorderUnavailable && !WORTH_A_WARNING.includes(name) ? model_problems/* note */.N4 : model_problems/* warning */.$e;
            this.context.workspace.report(problem(`${name}-off`, `${WHAT_IS_LOST[name]}, because ${(0,model_text/* errorMessage */.gJ)(error)}.`));
            return undefined;
        }
    }
    needShims() {
        return (this.shims ??= new Shims(this.context));
    }
    /** The other recorders work without shims too, wherever the environment is inherited. */
    findShims() {
        const isNeeded = this.wanted.some((name) => name !== 'events');
        return (0,errors/* ignoreErrors */.y)(() => isNeeded && process.platform !== 'win32' && this.context.workspace.hasFolder ? this.needShims() : undefined);
    }
    async startRelay() {
        const relay = await startRelay(this.context);
        const obstacle = findObstacle(relay, this.context.env, this.isAsked);
        if (obstacle !== undefined && !HOOKS.some(({ name }) => this.wanted.includes(name))) {
            await relay.stop();
            throw new RecorderUnavailable(obstacle);
        }
        const restoreBuilder = rememberBuilder(relay, this.context.env);
        return { ...relay, stop: () => relay.stop().then(restoreBuilder) };
    }
    placeDockerHost(relay, scripts) {
        const { env, workspace } = this.context;
        if (!this.isAsked && !usesSdkWithoutHook(scripts.projectFiles, scripts.code))
            return [];
        const obstacle = findObstacle(relay, env, this.isAsked);
        if (obstacle === undefined)
            return placeDockerHost(relay, scripts, env, this.isAsked);
        workspace.report((0,model_problems/* note */.N4)('api-off', `Engine API requests were recorded only in Python and Node, because ${obstacle}.`));
        return [];
    }
    async installHooks(relay, dockerHost, scripts) {
        const { context } = this;
        const hooks = HOOKS.map((hook) => ({
            ...hook,
            placement: placeHookVariable(hook.describe(context, scripts), scripts, context, this.isAsked),
        }));
        let usable = hooks.filter(({ name }) => this.wanted.includes(name));
        for (const hook of usable) {
            // Whoever asks for DOCKER_HOST wants the suite's own code to see it, so the hooks then leave it there.
            const hidden = [...usable.map(({ placement }) => placement), ...(this.isAsked ? [] : dockerHost)];
            const variables = hidden.map(({ variable }) => variable);
            const isInstalled = await this.install(hook.name, () => {
                hook.install(context, makeHookSettings(hook.name, context.workspace, relay, variables));
                return {};
            });
            if (!isInstalled)
                usable = usable.filter((other) => other !== hook);
        }
        return usable.map(({ placement }) => placement);
    }
}
async function startRecorders(asked, context) {
    const installer = new Installer(asked === 'auto' ? model_profile/* RECORDERS */.Sc : asked, asked !== 'auto', context);
    const stop = async () => {
        await Promise.allSettled([...installer.installed.values()].map(async (recorder) => recorder.stop?.()));
    };
    try {
        const { env, changes } = await installer.installAll();
        const recorders = model_profile/* RECORDERS */.Sc.filter((name) => installer.installed.has(name));
        return { env, changes, stop, recorders, onSuiteStart: installer.installed.get('events')?.onSuiteStart };
    }
    catch (error) {
        context.workspace.report((0,model_problems/* warning */.$e)('cli-off', `Nothing was recorded, because ${(0,model_text/* errorMessage */.gJ)(error)}.`));
        await stop();
        return { env: context.env, changes: undefined, stop: () => Promise.resolve(), recorders: [] };
    }
}

;// CONCATENATED MODULE: ./build/js/record/suite.js
// Runs the suite as it would run without us, and ends it on a timeout or a signal.






/** As from coreutils' `timeout`. */
const TIMEOUT_EXIT_CODE = 124;
const OWN_SIGNAL_MS = 100;
function hasTerminal() {
    const descriptor = (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.openSync)('/dev/tty', 'r'));
    if (descriptor !== undefined)
        (0,external_node_fs_.closeSync)(descriptor);
    return descriptor !== undefined;
}
function deathBy(signal) {
    return { exitCode: 128 + external_node_os_.constants.signals[signal], signal };
}
function failedToStart(error) {
    const notFound = error.code === 'ENOENT';
    const spawnError = notFound ? 'command not found' : error.code === 'EACCES' ? 'permission denied' : error.message;
    return { exitCode: notFound ? 127 : 126, signal: null, spawnError };
}
async function runSuite(suite) {
    const { cancelled, cwd, env, stdin } = suite;
    if (cancelled.aborted)
        return { ...deathBy(cancelled.reason), interrupted: 'cancel' };
    // Node can give a child its own group only with its own session, which would take its terminal away.
    const sharesTerminal = stdin === 'inherit' && hasTerminal();
    const detached = !sharesTerminal && process.platform !== 'win32';
    const [program = '', ...args] = suite.argv;
    // Inherited output stays live, and a background child that keeps it open holds nothing of ours.
    let child;
    try {
        child = (0,external_node_child_process_.spawn)(program, args, { cwd, env, detached, stdio: [stdin, 'inherit', 'inherit'] });
    }
    catch (error) {
        // Node throws for some causes, and emits an error for the others.
        return failedToStart(error);
    }
    if (child.pid !== undefined)
        suite.onStart?.(child.pid);
    const tree = child.pid === undefined ? undefined : new ProcessTree(child.pid);
    const stopFollowing = sharesTerminal ? tree?.follow() : undefined;
    let interrupted;
    let ending;
    const interrupt = (reason, signal) => {
        if (interrupted || !tree)
            return;
        interrupted = reason;
        suite.onInterrupt(reason);
        const cameFromTerminal = reason === 'cancel' && sharesTerminal && signal === 'SIGINT';
        ending = tree.end(cameFromTerminal ? 'already signalled' : signal);
    };
    const onCancel = () => {
        interrupt('cancel', cancelled.reason);
    };
    cancelled.addEventListener('abort', onCancel);
    const timer = suite.timeoutMs && setTimeout(interrupt, suite.timeoutMs, 'timeout', 'SIGINT');
    const verdict = await new Promise((resolve) => {
        child.once('error', (error) => {
            resolve(failedToStart(error));
        });
        child.once('exit', (code, signal) => {
            resolve(signal ? deathBy(signal) : { exitCode: code ?? 1, signal: null });
        });
    });
    clearTimeout(timer);
    // Ctrl-C reaches the suite and us at once, and we may hear of its death first.
    if (sharesTerminal && !interrupted && verdict.exitCode === deathBy('SIGINT').exitCode)
        await (0,promises_.setTimeout)(OWN_SIGNAL_MS);
    stopFollowing?.();
    cancelled.removeEventListener('abort', onCancel);
    await ending;
    return { ...verdict, interrupted, exitCode: interrupted === 'timeout' ? TIMEOUT_EXIT_CODE : verdict.exitCode };
}

;// CONCATENATED MODULE: ./build/js/formats/claim-calls.js
// A call with a scrubbed environment names no test, but a legacy file may know whose it was.




function commandKey({ argv }) {
    const [program = '', ...words] = argv.split(' ', LEGACY_WORDS);
    return [(0,docker_command/* programName */.kX)(program), ...words].join(' ');
}
/** `calls` is sorted by duration. A suite that polls has very many equal commands. */
function takeClosest(calls, duration) {
    const durationAt = (index) => calls[index]?.duration_s ?? Infinity;
    let low = 0;
    for (let high = calls.length - 1; low < high;) {
        const middle = (low + high) >>> 1;
        if (duration - durationAt(middle) > durationAt(middle + 1) - duration)
            low = middle + 1;
        else
            high = middle;
    }
    return calls.splice(low, 1);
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
    const shared = recorded.shared.flatMap((entry) => {
        if (entry !== outside)
            return [entry];
        return rest.activities.length > 0 ? [rest] : [];
    });
    return { ...recorded, tests: [...ours.values()].flat(), shared };
}

;// CONCATENATED MODULE: ./build/js/app/repository.js




const LARGEST_SOURCE_BYTES = 1 << 20;
/** A source file of the suite, if it is still there. */
function readSource(path) {
    const stat = (0,errors/* ignoreErrors */.y)(() => (0,external_node_fs_.statSync)(path));
    return stat?.isFile() && stat.size <= LARGEST_SOURCE_BYTES
        ? (0,errors/* ignoreErrors */.y)(() => (0,encoding/* legacyHookDecode */.Jv)((0,external_node_fs_.readFileSync)(path)))
        : undefined;
}
/** What published paths are relative to: the repository's root, or the folder itself where there is none. */
function repositoryRoot(directory) {
    const start = (0,external_node_fs_.realpathSync)(directory);
    for (let folder = start;; folder = (0,external_node_path_.dirname)(folder)) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
            return folder;
        if (folder === (0,external_node_path_.dirname)(folder))
            return start;
    }
}

;// CONCATENATED MODULE: ./build/js/app/collect.js
// Gathers the facts: from the journal of a run, and from profile files.












const SNAPSHOT_FILE = 'files-before.json';
function matchingFiles(options, host) {
    const directory = options['working-directory'];
    // We never set this variable, since every worker would overwrite one file. The user may have.
    const pluginFile = suiteEnvironment(options, host).HERMES_DOCKER_PROFILE_OUT;
    const extra = pluginFile && fileVersion((0,external_node_path_.resolve)(directory, pluginFile)) ? [pluginFile] : [];
    return host.findFiles({
        patterns: [...options.path, ...extra],
        directory,
        outputDirectory: options['output-directory'],
    });
}
function read(paths, options, host) {
    return read_files_readFiles(paths, options['working-directory'], redactorFor(options, host), host.progress);
}
function snapshotFiles(paths) {
    return Object.fromEntries(paths.map((path) => [path, fileVersion(path)]));
}
async function takeSnapshot(options, host) {
    return snapshotFiles(await matchingFiles(options, host));
}
/** Keeps it in the workspace, for a `post` step that has to collect in our place. */
function saveSnapshot(workspace, snapshot) {
    workspace.tryInstall(SNAPSHOT_FILE, JSON.stringify(snapshot));
}
function loadSnapshot(workspace) {
    return (0,errors/* ignoreErrors */.y)(() => dist/* parse */.qgA(dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP()), JSON.parse((0,external_node_fs_.readFileSync)(workspace.path(SNAPSHOT_FILE), 'utf8'))));
}
/** Stands in for a snapshot that failed, by the files' times. Those are less sure, as a disk may have its own clock. */
function inferSnapshot(paths, lines) {
    const startedAt = Date.parse(lines.find((line) => line.k === 'suite')?.started_at ?? '');
    return snapshotFiles(paths.filter((path) => changedAt(path) < startedAt));
}
/** Also retires the workspace, since its journal holds unmasked commands. */
async function collectRun(run, options, host) {
    // It brings three parsers, which the process that runs the suite should not have to load.
    const { parseJournal, readJournal } = await Promise.all(/* import() */[__webpack_require__.e(376), __webpack_require__.e(920)]).then(__webpack_require__.bind(__webpack_require__, 22920));
    const workspace = new Workspace(run.directory, run.ownLines);
    const snapshot = run.before ?? loadSnapshot(workspace);
    let lines;
    try {
        lines = parseJournal(workspace.lines());
    }
    finally {
        workspace.retire();
    }
    const matching = await matchingFiles(options, host);
    const before = snapshot ?? inferSnapshot(matching, lines);
    // A file that was missing before and still is has not changed either.
    const fresh = matching.filter((path) => before[path] !== fileVersion(path));
    const stale = matching.filter((path) => before[path] !== undefined && before[path] === fileVersion(path));
    const files = read(fresh, options, host);
    const imported = merge([
        ...files.profiles.map(({ profile }) => profile),
        { ...(0,model_profile/* emptyProfile */.ji)(), problems: files.problems },
    ]);
    const recorded = readJournal(lines, {
        root: repositoryRoot(options['working-directory']),
        label: labelFor(options, host),
        redactor: redactorFor(options, host),
        readSource: readSource,
        results: files.results,
    });
    return {
        profile: merge([claimCalls(recorded, imported.tests), imported]),
        ran: true,
        files: { found: files.found, read: files.read, stale: stale.length },
    };
}
async function collectFiles(options, host) {
    const files = read(await matchingFiles(options, host), options, host);
    const merged = merge([
        mergeFiles(files, redactorFor(options, host)),
        { ...(0,model_profile/* emptyProfile */.ji)(), problems: files.problems },
    ]);
    const runs = merged.runs.length > 0
        ? merged.runs.map((run) => ({ ...run, arch: options.arch ?? run.arch }))
        : [(0,model_profile/* unrecordedRun */.td)(labelFor(options, host))];
    return { profile: { ...merged, runs }, ran: false, files: { found: files.found, read: files.read, stale: 0 } };
}

;// CONCATENATED MODULE: ./build/js/app/profile-suite.js
// Runs a suite under the recorders.













const BASH = ['bash', '--noprofile', '--norc', '-eo', 'pipefail'];
const NOTICEABLE_CLOCK_STEP_S = 1;
function toArgv(command, workspace) {
    if (typeof command !== 'string')
        return command;
    const file = workspace.tryInstall('run.sh', `${command}\n`);
    return file === undefined ? [...BASH, '-c', command] : [...BASH, file];
}
/** The handlers stay, so that a second signal cannot end us halfway through the report. */
function onSignals() {
    const controller = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => controller.abort(signal));
    return controller.signal;
}
async function profileSuite(command, options, host, { started, onWorkspace, onStart } = {}) {
    const cancelled = onSignals();
    const reporter = new Reporter(options, host, { started, takesSnapshot: true });
    const workspace = Workspace.create(host.temporaryDirectory);
    onWorkspace?.(workspace.directory);
    const cwd = options['working-directory'];
    const probes = (0,external_node_path_.join)(host.bundleDirectory, 'probes');
    const { env, recorders, changes, onSuiteStart, stop } = await startRecorders(options.record, {
        workspace,
        probes,
        command,
        cwd,
        root: repositoryRoot(cwd),
        env: suiteEnvironment(options, host),
    });
    const before = await reporter.snapshot();
    if (before)
        saveSnapshot(workspace, before);
    const argv = toArgv(command, workspace);
    const id = (0,external_node_crypto_.randomBytes)(6).toString('hex');
    const start = now();
    const [started_at, own_engine] = [new Date().toISOString(), hasOwnEngine(env)];
    workspace.append({ k: 'suite', id, t: start, started_at, command, recorders, own_engine });
    const clockStep = watchClock();
    const minutes = options['timeout-minutes'];
    const verdict = await runSuite({
        argv,
        cwd,
        env: cwd === process.cwd() ? env : { ...env, PWD: cwd },
        stdin: typeof command === 'string' ? 'ignore' : 'inherit',
        timeoutMs: minutes && minutes * 60_000,
        cancelled,
        onStart: (pid) => {
            onStart?.(pid);
            onSuiteStart?.(pid);
        },
        onInterrupt: (reason) => workspace.append({ k: 'interrupt', t: now(), reason }),
    });
    const end = now();
    workspace.append({ k: 'finish', t: end, exit_code: verdict.exitCode, signal: verdict.signal });
    if (verdict.spawnError !== undefined) {
        workspace.report((0,model_problems/* warning */.$e)('not-started', `Could not start ${(0,model_text/* quote */.hD)(argv[0] ?? '')}: ${verdict.spawnError}.`));
    }
    if (verdict.exitCode !== 0 && !verdict.spawnError && changes)
        workspace.report(changes);
    if (clockStep() >= NOTICEABLE_CLOCK_STEP_S) {
        const effect = 'Later calls, sleeps and tests have wrong times or are missing.';
        workspace.report((0,model_problems/* warning */.$e)('clock-stepped', `The clock moved by ${(0,model_text/* formatDuration */.a3)(clockStep())} during the run. ${effect}`));
    }
    await stop();
    const report = async () => {
        const run = { ...workspace.handOver(), before };
        const outcome = await reporter.report({ run, isUrgent: verdict.interrupted === 'cancel' });
        // A reporter that died may have left the journal, which holds unmasked commands.
        workspace.retire();
        return outcome;
    };
    return { verdict, elapsedSeconds: end - start, report };
}
/** Why the suite fails its step, if it does. */
function describeFailure({ exitCode, signal, interrupted }, options) {
    if (interrupted === 'timeout') {
        return `The suite timed out after ${(0,model_text/* formatDuration */.a3)((options['timeout-minutes'] ?? 0) * 60)} (timeout-minutes).`;
    }
    if (interrupted === 'cancel')
        return 'The suite was cancelled.';
    if (signal)
        return `The suite was killed by ${signal} (exit code ${exitCode}).`;
    return exitCode === 0 ? undefined : `The suite failed with exit code ${exitCode}.`;
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./build/js/app/reporter-child.js
// The process that makes the report. It is the same program as its parent, started with one argument of its own.
// The parent sends a plan at once and a task when the suite has ended; the child answers with news as it goes.





/** Resolves once the parent can read it. With the parent gone, there is nobody left to report for. */
function tellParent(news) {
    return new Promise((resolve) => {
        process.send?.(news, (error) => (error ? process.exit() : resolve()));
    });
}
function startBaselines({ options, earlierTrouble }, { host, downloadBaselines }) {
    const isWanted = Array.isArray(options.baseline) || downloadBaselines !== undefined;
    if (isWanted && earlierTrouble !== undefined) {
        const cause = redactorFor(options, host).text(earlierTrouble);
        return () => Promise.resolve({ missing: `No baseline. The first try at this report failed, as ${cause}.` });
    }
    return downloadBaselines?.() ?? (() => baselinesAt(options, host));
}
async function serve(publisherFor) {
    const messages = (0,external_node_events_.on)(process, 'message');
    const receive = async () => (await messages.next()).value[0];
    const plan = await receive();
    const { options } = plan;
    const publisher = publisherFor(options);
    const before = plan.takesSnapshot ? await takeSnapshot(options, publisher.host).catch(() => undefined) : undefined;
    await tellParent({ isReady: true, before });
    const awaitBaselines = startBaselines(plan, publisher);
    publisher.warmUp?.();
    const task = await receive();
    // A second try at an upload could leave the artifact there twice.
    if (task.written)
        await tellParent({ hasBegun: true });
    await publisher.publish(task, async (host) => {
        const baselines = await awaitBaselines(task.isUrgent ?? false);
        await tellParent({ hasBegun: true });
        const collected = await (task.run ? collectRun(task.run, options, host) : collectFiles(options, host));
        return { collected, baselines };
    });
}
async function serveParent(publisherFor) {
    process.once('disconnect', () => process.exit());
    const news = await serve(publisherFor).then(() => ({ isDone: true }), (error) => ({ error: (0,model_text/* errorMessage */.gJ)(error) }));
    await tellParent(news);
    // A request that we gave up on would otherwise keep the process alive.
    process.stdout.write('', () => process.exit());
}

;// CONCATENATED MODULE: ./build/js/app/short-summary.js
// What can be said of a run whose report could not be made.





/** The sentence that says why there is no report, with secrets masked. */
function describeTrouble(trouble, options, host) {
    return `Could not finish the report: ${redactorFor(options, host).text(trouble).replace(/\.$/, '')}.`;
}
/** The title, and the suite's verdict and elapsed time where a suite was run. */
function shortSummary(suite, options, host) {
    const label = labelFor(options, host);
    const title = { kind: 'title', text: `Docker test profile: ${label.arch}` };
    if (!suite)
        return [title];
    const { exitCode, signal, interrupted } = suite.verdict;
    const verdict = describeVerdict({
        ...(0,model_profile/* unrecordedRun */.td)(label),
        exit_code: exitCode,
        signal,
        interrupted: interrupted && { reason: interrupted, at_s: suite.elapsedSeconds },
    });
    const joiner = interrupted || signal ? 'after' : 'in';
    return [title, paragraph({ strong: `${verdict ?? 'Ran'} ${joiner} ${(0,model_text/* formatDuration */.a3)(suite.elapsedSeconds)}.` })];
}

;// CONCATENATED MODULE: ./build/js/action/annotations.js
// Puts the top findings on their lines in the pull request's diff.



const ANNOTATED = 3;
function annotate({ analysis }, checkout) {
    for (const finding of analysis.findings.slice(0, ANNOTATED)) {
        const source = finding.location && checkout.locate(finding.location);
        core/* notice */.lm(escapeWorkflowCommands(`${finding.evidence} ${finding.fix}`), {
            title: escapeWorkflowCommands(`${savingText(finding)}: ${finding.title}`),
            file: source && escapeWorkflowCommands(source.path),
            startLine: source?.line,
        });
    }
}

;// CONCATENATED MODULE: ./build/js/action/upload-report.js
// Uploads the report's files and its page, and words the links to them.







function chooseArtifactName(options, host) {
    return options['artifact-name'] ?? `docker-test-profile-${labelFor(options, host).arch}`;
}
/** The artifact client warns on each upload that asks for more than the repository allows. */
function retentionDays(options) {
    return Math.min(options['retention-days'], Number(process.env.GITHUB_RETENTION_DAYS) || Infinity);
}
/** Returns the paragraph that links to what was uploaded, if anything was. */
async function uploadReport(files, options, host) {
    const [profile] = files;
    if (!options['upload-artifact'] || profile === undefined)
        return [];
    const wanted = chooseArtifactName(options, host);
    const days = retentionDays(options);
    let artifact;
    try {
        artifact = await uploadFiles(wanted, files, days);
    }
    catch (error) {
        const cause = (0,model_text/* errorMessage */.gJ)(error).replace(/\.?\s*$/, '.');
        warn(`Could not upload ${wanted}: ${cause} The report is at ${profile}, beside its other files.`);
        return [];
    }
    finally {
        saveState('uploaded', 'true');
    }
    const { id, name } = artifact;
    if (name !== wanted)
        warn(`The artifact name ${wanted} is taken, so this is ${name}. Set artifact-name to tell them apart.`);
    setOutput('artifact-id', id);
    setOutput('artifact-url', artifactUrl(id));
    const html = files.find((file) => file.endsWith('.html'));
    const form = options['page-artifact'];
    const page = html === undefined || form === 'none'
        ? undefined
        : await attempt(`upload the page by itself; it is in ${name}`, () => uploadPage(name, html, days, form));
    if (!page)
        return [paragraph({ link: 'Download the profile, timeline and trace', url: artifactUrl(id) })];
    const timeline = { link: `${form === 'unzipped' ? 'Open' : 'Download'} the timeline`, url: artifactUrl(page.id) };
    return [paragraph(timeline, ' · ', { link: 'Download the profile and trace', url: artifactUrl(id) })];
}

;// CONCATENATED MODULE: ./build/js/action/baseline-search.js



const USUAL_WAIT_S = 4;
const LONGEST_WAIT_S = 3600;
/** How long the search may go on after the suite. A slow machine or network can ask for more. */
function waitSeconds() {
    const asked = Number(process.env.DOCKER_TEST_PROFILE_BASELINE_WAIT_S);
    return asked > 0 ? Math.min(asked, LONGEST_WAIT_S) : USUAL_WAIT_S;
}
/** The result waits a few seconds at most, and not at all when that is urgent. */
function searchBaselines(options, host) {
    const controller = new AbortController();
    const fetching = fetchBaselines({
        token: options['github-token'],
        artifactName: chooseArtifactName(options, host),
        leg: labelFor(options, host),
        redactor: redactorFor(options, host),
        signal: controller.signal,
    });
    return async (isUrgent) => {
        const timer = setTimeout(() => controller.abort(), isUrgent ? 0 : waitSeconds() * 1000);
        const baselines = await fetching;
        clearTimeout(timer);
        return baselines;
    };
}

;// CONCATENATED MODULE: ./build/js/action/build-cache.js



const GHA_CACHE = /\bcache-(?:from|to)[= ]["']?(?:\S*,)?type=gha\b/;
function asksForCache({ operation, argv }) {
    return (0,operations/* does */.YL)(operation, 'builds') && GHA_CACHE.test(argv) && !/\btoken=/.test(argv);
}
/** buildx drops a cache that has no token without a word, so the builds would only look slow. */
function withCacheWarning(collected, options) {
    const { profile, ran } = collected;
    if (!ran || options['profile-env'].ACTIONS_RUNTIME_TOKEN)
        return collected;
    if (!(0,model_profile/* listEntries */.fi)(profile).some((entry) => (0,model_profile/* listActivities */.s3)(entry, 'call').some(asksForCache)))
        return collected;
    const problem = (0,model_problems/* warning */.$e)('gha-cache-off', 'A build asked for the `type=gha` cache and ran without it, because the suite does not get the `ACTIONS_*` ' +
        'variables. If an earlier step exports them, pass them on in `profile-env`: ' +
        '`ACTIONS_RUNTIME_TOKEN=${{ env.ACTIONS_RUNTIME_TOKEN }}`, and likewise `ACTIONS_RESULTS_URL` and ' +
        '`ACTIONS_CACHE_SERVICE_V2`.');
    return { ...collected, profile: { ...profile, problems: [...profile.problems, problem] } };
}

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
;// CONCATENATED MODULE: ./build/js/action/checkout.js
// What is checked out. A job may check out another commit or repository than the one that its event names.





/** Throws if git is missing or refuses, as it does in a folder that another user owns. */
async function git(root, ...args) {
    return (await (0,exec/* getExecOutput */.H)('git', args, { cwd: root, silent: true })).stdout;
}
/** The repository that a remote's address names, if it is on the server that runs this job. */
function repositoryAt(remote) {
    const address = /^(?:\w+:\/\/)?(?:[^/]*@)?([^:/]+)(?::\d+\/|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
    const [, host, repository] = address.exec(remote.trim()) ?? [];
    return host === new URL(serverUrl()).hostname ? repository : undefined;
}
async function askGit(root) {
    const [head, remote] = await Promise.all([
        git(root, 'rev-parse', '--verify', 'HEAD'),
        git(root, 'config', '--get', 'remote.origin.url').catch(() => ''),
    ]);
    const commit = head.trim();
    const tracked = new Set((await git(root, 'ls-tree', '-r', '-z', '--name-only', '--full-tree', commit)).split('\0'));
    return {
        repository: repositoryAt(remote) ?? process.env.GITHUB_REPOSITORY,
        commit,
        locate: (place) => (tracked.has(place.path) ? place : undefined),
    };
}
/** Without git's word, the commit is the event's, and every file that exists counts as part of it. */
function assumeEvent(root) {
    const { GITHUB_REPOSITORY, GITHUB_SHA, GITHUB_WORKSPACE = root } = process.env;
    return {
        repository: GITHUB_REPOSITORY,
        commit: GITHUB_SHA,
        locate: (place) => {
            if (!isInRepository(place) || !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, place.path)))
                return undefined;
            // A checkout made without git has no `.git`, and paths then start at the working directory.
            const folder = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git')) ? '' : (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(GITHUB_WORKSPACE), root);
            return { ...place, path: (0,external_node_path_.join)(folder, place.path) };
        },
    };
}
async function readCheckout(workingDirectory) {
    const root = repositoryRoot(workingDirectory);
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git')) ? askGit(root).catch(() => assumeEvent(root)) : assumeEvent(root);
}

;// CONCATENATED MODULE: ./build/js/action/publish.js















/** A step has ten annotations of each kind. The summary has the rest. */
const WARNINGS_ANNOTATED = 5;
/** What was not measured is empty, never 0. */
function setOutputs({ analysis: { totals, coverage, breakdown, run }, files }) {
    const measured = (kind, value) => (coverage[kind] === 'none' ? '' : (0,intervals/* roundToMilli */.ZT)(value));
    setOutput('profile-path', files[0] ?? '');
    setOutput('elapsed-seconds', breakdown ? (0,intervals/* roundToMilli */.ZT)(breakdown.elapsed) : '');
    setOutput('docker-seconds', measured('call', totals.call.total));
    setOutput('sleep-seconds', measured('sleep', totals.sleep.total));
    setOutput('docker-calls', measured('call', totals.call.count));
    setOutput('regressions', run?.baseline?.regressions ?? 0);
}
async function announce(report, checkout, options, host) {
    const { analysis } = report;
    const isBlank = report.files.length === 0 && analysis.entries.length === 0 && analysis.profile.problems.length === 0;
    if (!isBlank)
        await publish_summarise(fullSummary(analysis), options, host);
    await tellParent({ isSummaryWritten: true });
    setOutputs(report);
    logBlocks(briefSummary(analysis).filter(({ kind }) => kind !== 'warning' && kind !== 'details'));
    annotate(report, checkout);
    const failsInstead = options['if-no-files-found'] === 'error';
    const problems = analysis.profile.problems.filter(({ code }) => code !== model_problems/* NOTHING_FOUND */.dO || !failsInstead);
    const warnings = problems.filter(({ level }) => level === 'warning').slice(0, WARNINGS_ANNOTATED);
    for (const { message } of warnings)
        warn(message);
    logBlocks(problems
        .filter((problem) => !warnings.includes(problem))
        .slice(0, 20)
        .map(({ message }) => ({ kind: 'paragraph', text: message })));
}
async function publishReport(gather, options, runner) {
    const checkout = await readCheckout(options['working-directory']);
    const host = {
        ...runner,
        label: { ...runner.label, commit: checkout.commit },
        link: (place) => linkTo(checkout.locate(place), checkout.commit, checkout.repository),
    };
    const { collected, baselines } = await gather(host);
    const report = makeReport(withCacheWarning(collected, options), options, host, baselines);
    saveState('files', report.files.join('\n'));
    await tellParent({ failures: listFailures(report, options) });
    await attempt('publish the report', () => announce(report, checkout, options, host));
    const links = await uploadReport(report.files, options, host);
    if (links.length > 0)
        await publish_summarise(fullSummary(report.analysis, links), options, host);
}
/** The action's part in the reporter's process. */
function publisherFor(options) {
    const host = githubHost(options);
    return {
        host,
        downloadBaselines: options.baseline === 'auto' ? () => searchBaselines(options, host) : undefined,
        warmUp: () => {
            // If it cannot be loaded, the upload will say so.
            if (options['upload-artifact'])
                artifactClient().catch(() => undefined);
        },
        publish: async ({ written }, gather) => written
            ? publish_summarise(await uploadReport(written, options, host), options, host)
            : publishReport(gather, options, host),
    };
}
async function publish_summarise(blocks, options, host) {
    if (options['job-summary'] && blocks.length > 0)
        await attempt('write the job summary', () => writeJobSummary(blocks, host.link));
}

;// CONCATENATED MODULE: ./build/js/action/main.js
// The action's two steps. `main` saves how far it got, and `post` does what is left if it was killed.
// Both leave the report to a child process, which runs `report`.












/** Says what the reporter could not, and returns the reasons that it found to fail the step. */
async function conclude(outcome, options, host, suite) {
    if (outcome.trouble !== undefined) {
        const text = describeTrouble(outcome.trouble, options, host);
        // The reporter may have died in the middle of a line.
        core/* info */.pq('');
        warn(text);
        if (!outcome.isSummaryWritten) {
            const blocks = shortSummary(suite, options, host);
            logBlocks(blocks);
            await publish_summarise([...blocks, { kind: 'warning', text }], options, host);
            if (suite)
                setOutput('elapsed-seconds', (0,intervals/* roundToMilli */.ZT)(suite.elapsedSeconds));
        }
    }
    return outcome.failures.map((message) => ({ message }));
}
async function runMain(started) {
    const options = parseOptions(INPUTS, process.cwd());
    const host = githubHost(options);
    saveState('runner', identifyProcess(process.pid));
    if (options.run === undefined)
        return conclude(await new Reporter(options, host, { started }).report({}), options, host);
    const suite = await profileSuite(options.run, options, host, {
        started,
        onWorkspace: (directory) => saveState('workspace', directory),
        onStart: (pid) => saveState('suite', identifyProcess(pid)),
    });
    // The suite's last line may lack its end, and a workflow command must start a line.
    core/* info */.pq('');
    const { verdict } = suite;
    setOutput('exit-code', verdict.exitCode);
    const outcome = await suite.report();
    // The journal is gone now, so `post` has nothing to collect.
    saveState('collected', 'true');
    const failures = await conclude(outcome, options, host, suite);
    const message = describeFailure(verdict, options);
    return message === undefined ? failures : [{ message, exitCode: verdict.exitCode }, ...failures];
}
async function finishForMain() {
    const [files, directory] = [readState('files'), readState('collected') ? '' : readState('workspace')];
    await endAbandonedRun({ directory, runner: readState('runner'), suite: readState('suite') });
    if (readState('uploaded') || (!files && !directory))
        return;
    const options = { ...parseOptions(INPUTS, process.cwd()), baseline: 'none' };
    const host = githubHost(options);
    if (!files)
        await conclude(await reportAbandonedRun(directory, options, host), options, host);
    else if (options['upload-artifact']) {
        const outcome = await new Reporter(options, host).report({ written: files.split('\n') });
        await conclude({ ...outcome, isSummaryWritten: true }, options, host);
    }
}
function report() {
    return serveParent(publisherFor);
}
function main(started) {
    return runStep(() => runMain(started));
}
function post() {
    return runStep(async () => {
        await attempt('finish the report', finishForMain);
        return [];
    });
}

;// CONCATENATED MODULE: ./build/js/action/steps.js
// All that the entry loads late. It is one module, so that the bundle holds the shared packages once.




/***/ }),

/***/ 70402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ parseOperation),
/* harmony export */   GW: () => (/* binding */ splitCommand),
/* harmony export */   Xm: () => (/* binding */ isDockerProgram),
/* harmony export */   eV: () => (/* binding */ shortReference),
/* harmony export */   kX: () => (/* binding */ programName),
/* harmony export */   vL: () => (/* binding */ describeCommand)
/* harmony export */ });
/* unused harmony export parseGrace */
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27256);
/* harmony import */ var _operations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67985);


const GROUPS = new Set(('container image volume network system builder buildx compose context manifest plugin secret config service ' +
    'stack node swarm trust checkpoint').split(' '));
/** Any other word there is the value of a misplaced flag, and may be a secret. */
const COMMAND_NAME = /^[a-z][a-z\d-]{0,31}$/;
const VERB_ALIASES = new Map([
    ['list', 'ls'],
    ['remove', 'rm'],
]);
const ALIASES = new Map([
    ['container ls', 'ps'],
    ['container prune', 'container prune'],
    ['image ls', 'images'],
    ['image rm', 'rmi'],
    ['image prune', 'image prune'],
    ['image inspect', 'image inspect'],
    ['buildx build', 'build'],
    ['buildx b', 'build'],
    ['builder build', 'build'],
    ['builder b', 'build'],
    ['buildx f', 'buildx bake'],
    ['builder bake', 'buildx bake'],
    ['builder f', 'buildx bake'],
    ['bake', 'buildx bake'],
    ['system info', 'info'],
    ['system events', 'events'],
]);
const ONE_TARGET = new Set(['exec', 'logs', 'port', 'top', 'attach', 'diff', 'commit', 'export', 'rename']);
const MANY_TARGETS = new Set(['start', 'stop', 'restart', 'kill', 'rm', 'wait', 'inspect', 'pause', 'unpause']);
const IDENTITY_FLAGS = new Set(['--name', '--cidfile', '-i', '--interactive', '-t', '--tty', '--rm']);
const BUILD_OUTPUT_FLAGS = new Set(['-t', '--tag', '-q', '--quiet', '--iidfile', '--progress']);
function programName(path) {
    return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).replace(/\.exe$/i, '');
}
function isDockerProgram(path) {
    return ['docker', 'docker-compose'].includes(programName(path));
}
function splitCommand([program = '', ...words]) {
    const top = (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArguments */ .We)(programName(program) === 'docker-compose' ? ['compose', ...words] : words, _flags_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOBAL_GRAMMAR */ ._8);
    const [first, ...rest] = top.operands;
    if (first === undefined) {
        return { operation: (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(top, '-v', '--version') ? 'version' : 'help', groupFlags: [], rest };
    }
    if (!COMMAND_NAME.test(first))
        return { operation: 'unknown', groupFlags: [], rest: [] };
    if (!GROUPS.has(first))
        return { operation: ALIASES.get(first) ?? first, groupFlags: [], rest };
    const group = (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArguments */ .We)(rest, first === 'compose' ? _flags_js__WEBPACK_IMPORTED_MODULE_0__/* .COMPOSE_GRAMMAR */ .fJ : _flags_js__WEBPACK_IMPORTED_MODULE_0__/* .GLOBAL_GRAMMAR */ ._8);
    const [spelled, ...operands] = group.operands;
    if (spelled === undefined) {
        return { operation: (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(group, '-v', '--version') ? `${first} version` : first, groupFlags: [], rest: [] };
    }
    if (!COMMAND_NAME.test(spelled))
        return { operation: first, groupFlags: [], rest: [] };
    const verb = VERB_ALIASES.get(spelled) ?? spelled;
    const whole = `${first} ${verb}`;
    const operation = ALIASES.get(whole) ?? (first === 'container' || first === 'image' ? verb : whole);
    return { operation, groupFlags: group.flags, rest: operands };
}
function parseOperation(words) {
    return splitCommand(words).operation;
}
/** `directory` tells apart builds and compose projects that are named by relative paths. */
function describeCommand(words, directory = '') {
    const { operation, groupFlags, rest } = splitCommand(words);
    const args = (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArguments */ .We)(rest, (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseGrammar */ .dC)(operation));
    return {
        operation,
        targets: findTargets(operation, args),
        follows: follows(operation, args),
        ...((0,_operations_js__WEBPACK_IMPORTED_MODULE_1__/* .does */ .YL)(operation, 'stops') && { grace_s: parseGrace((0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(args, '-t', '--time', '--timeout')) }),
        ...((operation === 'run' || operation === 'create') && describeStart(operation, args)),
        ...((operation === 'build' || operation === 'pull') && describeImageWork(operation, args, directory)),
        ...(operation === 'buildx bake' && describeBake(args, directory)),
        ...(['compose up', 'compose build', 'compose pull'].includes(operation) && {
            options: JSON.stringify([operation, directory, groupFlags.filter(notProjectName), rest]),
            detached: operation === 'compose up' && (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(args, '-d', '--detach', '--wait') ? true : undefined,
        }),
    };
}
function parseGrace(text) {
    return text !== undefined && /^\d{1,6}$/.test(text) ? Number(text) : undefined;
}
function notProjectName(flag) {
    return flag.name !== '-p' && flag.name !== '--project-name';
}
function describeStart(operation, args) {
    const [image, ...command] = args.operands;
    if (image === undefined)
        return {};
    const detached = operation === 'create' || (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(args, '-d', '--detach');
    // A throwaway container's command is what an exec would run instead, so it is no option of the container.
    const flags = args.flags
        .filter(({ name }) => !IDENTITY_FLAGS.has(name))
        .map(({ name, value = '' }) => name === '-p' || name === '--publish' ? `-p ${value.slice(value.lastIndexOf(':') + 1)}` : `${name} ${value}`);
    // The name may turn up again, as a host name, an alias or a label.
    const own = (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(args, '--name');
    const nameless = flags.map((flag) => own && /^(?:-h|--hostname|--network-alias|-l|--label) /.test(flag) ? flag.replaceAll(own, '') : flag);
    return { image, detached, options: JSON.stringify([image, detached, nameless.sort(), detached ? command : []]) };
}
function describeImageWork(operation, args, directory) {
    const flags = args.flags.filter(({ name }) => !BUILD_OUTPUT_FLAGS.has(name));
    if (operation === 'pull')
        return { image: args.operands[0], options: JSON.stringify([flags, args.operands]) };
    const image = (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(args, '-t', '--tag');
    // What comes on stdin is not seen, so two such builds cannot be called equal.
    const readsStdin = args.operands.includes('-') || (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(args, '-f', '--file') === '-';
    return { image, options: readsStdin ? undefined : JSON.stringify([directory, flags, args.operands]) };
}
/** A bake that only prints builds nothing, and a definition on stdin is not seen. */
function describeBake(args, directory) {
    const readsStdin = args.flags.some(({ name, value }) => ['-f', '--file'].includes(name) && value === '-');
    if (readsStdin || (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(args, '--print', '--list', '--check', '--call'))
        return {};
    const flags = args.flags.filter(({ name }) => !BUILD_OUTPUT_FLAGS.has(name));
    return { options: JSON.stringify(['bake', directory, flags, args.operands]) };
}
function findTargets(operation, args) {
    let targets = [];
    if (ONE_TARGET.has(operation))
        targets = args.operands.slice(0, 1);
    else if (MANY_TARGETS.has(operation))
        targets = args.operands;
    else if (operation === 'cp')
        targets = /^([^/.:][^:]*):/.exec(args.operands[1] ?? '')?.slice(1) ?? [];
    else if (operation === 'run' || operation === 'create')
        targets = [(0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .flagValue */ .y6)(args, '--name') ?? ''].filter(Boolean);
    return targets.length > 0 ? targets.map(shortReference) : undefined;
}
/** A container id as `docker ps` shows it; names stay as they are. */
function shortReference(reference) {
    return /^[0-9a-f]{64}$/.test(reference) ? reference.slice(0, 12) : reference;
}
function follows(operation, args) {
    const verb = operation.replace(/^(?:compose|service) /, '');
    if (verb === 'logs')
        return (0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(args, '-f', '--follow');
    if (verb === 'events')
        return !(0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(args, '--until');
    if (operation === 'compose watch')
        return true;
    return verb === 'stats' && !(0,_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFlag */ .Lt)(args, '--no-stream');
}


/***/ }),

/***/ 27256:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lt: () => (/* binding */ hasFlag),
/* harmony export */   We: () => (/* binding */ parseArguments),
/* harmony export */   _8: () => (/* binding */ GLOBAL_GRAMMAR),
/* harmony export */   dC: () => (/* binding */ chooseGrammar),
/* harmony export */   fJ: () => (/* binding */ COMPOSE_GRAMMAR),
/* harmony export */   xQ: () => (/* binding */ withValueFlags),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
// Just enough of the docker CLI's grammar to tell options from operands.
function withValueFlags(flags, interspersed) {
    const names = new Set(flags.split(' '));
    return { takesValue: (flag) => names.has(flag), interspersed };
}
function withSwitches(flags, interspersed) {
    const names = new Set(flags.split(' '));
    return { takesValue: (flag) => !names.has(flag), interspersed };
}
const GLOBAL_GRAMMAR = withValueFlags('--config -c --context -H --host -l --log-level --tlscacert --tlscert --tlskey --builder', false);
const COMPOSE_GRAMMAR = withValueFlags('-f --file -p --project-name --profile --env-file --project-directory --workdir --ansi --parallel --progress ' +
    '-c --context -H --host --log-level --tlscacert --tlscert --tlskey', false);
const RUN_GRAMMAR = withSwitches('-d --detach -i --interactive -t --tty --rm --init --privileged -P --publish-all --read-only -q --quiet --help ' +
    '--no-healthcheck --oom-kill-disable --sig-proxy --disable-content-trust --use-api-socket', false);
const STOP_GRAMMAR = withValueFlags('-t --time --timeout -s --signal --rmi', true);
const DEFAULT_GRAMMAR = withValueFlags('--format --filter --since --until -n --tail --type --platform --detach-keys', true);
const GRAMMARS = new Map([
    ['run', RUN_GRAMMAR],
    ['create', RUN_GRAMMAR],
    ['exec', withValueFlags('-e --env --env-file -u --user -w --workdir --detach-keys', false)],
    [
        'build',
        withSwitches('--no-cache --pull -q --quiet --rm --force-rm --load --push --squash --compress --check -D --debug --help', true),
    ],
    ['buildx bake', withSwitches('--no-cache --pull --load --push --print --check -D --debug --help', true)],
    ['inspect', withValueFlags('-f --format --type', true)],
    ['commit', withValueFlags('-a --author -c --change -m --message', true)],
    ['export', withValueFlags('-o --output', true)],
    ['start', withValueFlags('--detach-keys --checkpoint --checkpoint-dir', true)],
    ['kill', STOP_GRAMMAR],
    ['stop', STOP_GRAMMAR],
    ['restart', STOP_GRAMMAR],
    ['compose stop', STOP_GRAMMAR],
    ['compose restart', STOP_GRAMMAR],
    ['compose down', STOP_GRAMMAR],
]);
function chooseGrammar(operation) {
    return GRAMMARS.get(operation) ?? DEFAULT_GRAMMAR;
}
function parseArguments(words, grammar) {
    const flags = [];
    const operands = [];
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        if (word === '--')
            return { flags, operands: operands.concat(words.slice(index + 1)) };
        if (!word.startsWith('-') || word === '-') {
            if (!grammar.interspersed)
                return { flags, operands: words.slice(index) };
            operands.push(word);
            continue;
        }
        for (const flag of splitFlags(word, grammar)) {
            const needsNextWord = flag.value === undefined && grammar.takesValue(flag.name);
            flags.push(needsNextWord ? { name: flag.name, value: words[++index] } : flag);
        }
    }
    return { flags, operands };
}
/** `--name=x` holds one flag and `-dit` three; in `-dp80:80` the last has its value attached. */
function splitFlags(word, grammar) {
    if (word.startsWith('--')) {
        const equals = word.indexOf('=');
        return [equals < 0 ? { name: word } : { name: word.slice(0, equals), value: word.slice(equals + 1) }];
    }
    const flags = [];
    for (let index = 1; index < word.length; index++) {
        const name = `-${word.charAt(index)}`;
        const rest = word.slice(index + 1);
        if (rest && (grammar.takesValue(name) || rest.startsWith('='))) {
            return [...flags, { name, value: rest.replace(/^=/, '') }];
        }
        flags.push({ name });
    }
    return flags;
}
function flagValue({ flags }, ...names) {
    return flags.findLast((flag) => names.includes(flag.name))?.value;
}
function hasFlag({ flags }, ...names) {
    return flags.some((flag) => names.includes(flag.name) && !/^(?:false|f|0)$/i.test(flag.value ?? ''));
}


/***/ }),

/***/ 49118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ normaliseImage)
/* harmony export */ });
/** One spelling for each image: `docker.io/library/redis` and `redis:latest` are the same. */
function normaliseImage(reference) {
    return reference.replace(/^(?:(?:index\.)?docker\.io\/)?(?:library\/)?/, '').replace(/:latest$|:[^/:@]+(?=@)/, '');
}


/***/ }),

/***/ 67985:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NJ: () => (/* binding */ isCompose),
/* harmony export */   U6: () => (/* binding */ mayBuild),
/* harmony export */   YL: () => (/* binding */ does)
/* harmony export */ });
// What each operation does. Every question such as "does this call start a container?" is answered from this table.
/** Compose's verbs do what docker's own do, unless they have a row. */
const EFFECTS = new Map([
    ['run', ['creates', 'lasts']],
    ['create', ['creates']],
    ['compose up', ['creates', 'lasts', 'may-stop']],
    ['compose run', ['creates', 'lasts', 'may-stop']],
    ['compose scale', ['creates']],
    ['compose watch', ['creates']],
    ['start', ['starts', 'lasts']],
    ['compose start', ['starts']],
    ['restart', ['stops', 'starts', 'changes']],
    ['stop', ['stops']],
    ['kill', ['kills']],
    ['rm', ['removes']],
    ['compose rm', ['removes', 'may-stop']],
    ['compose down', ['stops', 'removes']],
    ['exec', ['execs', 'lasts']],
    ['buildx bake', ['builds']],
    ['build', ['builds']],
    ['pull', ['pulls']],
    ...withEffects('attach wait', ['waits', 'lasts']),
    ...withEffects('pause update rename cp', ['changes']),
    ...withEffects('push load save import', ['transfers']),
    ...withEffects('inspect logs ps port top', ['looks']),
]);
function withEffects(operations, effects) {
    return operations.split(' ').map((operation) => [operation, effects]);
}
function isCompose(operation) {
    return operation.startsWith('compose ');
}
/** Compose also builds the images that are missing when it makes containers. */
function mayBuild(operation) {
    return does(operation, 'builds') || (isCompose(operation) && does(operation, 'creates'));
}
/** Whether the operation has any of these effects. */
function does(operation, ...wanted) {
    const effects = EFFECTS.get(operation) ?? EFFECTS.get(operation.replace('compose ', ''));
    return effects?.some((effect) => wanted.includes(effect)) ?? false;
}


/***/ }),

/***/ 52345:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ findDockerCommand)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83122);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70402);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27256);
// Finds the docker command in what a test spawned: `/usr/bin/docker ps`, `sudo docker ps`, `sh -c "docker ps"`.



const SHELLS = new Set(['sh', 'bash', 'dash', 'zsh', 'ash']);
const SHELL_GRAMMAR = (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueFlags */ .xQ)('-o -O', false);
/** Programs that run their operands, with the flags of theirs that take a value. */
const WRAPPERS = new Map([
    ['sudo', (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueFlags */ .xQ)('-u --user -g --group -D --chdir -p --prompt', false)],
    ['env', (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueFlags */ .xQ)('-u --unset -C --chdir', false)],
    ['timeout', (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueFlags */ .xQ)('-s --signal -k --kill-after', false)],
    ['nice', (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueFlags */ .xQ)('-n --adjustment', false)],
    ['exec', (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueFlags */ .xQ)('-a', false)],
    ['nohup', (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .withValueFlags */ .xQ)('', false)],
]);
const MOST_WRAPPERS = 8;
/** Far longer scripts would overflow the stack of the patterns below. */
const LONGEST_SCRIPT = 32 * _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.commandLength;
const QUOTING = /\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;
const WORD = String.raw `(?:[^\s"'\\;|&<>()\x60]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+`;
const REDIRECTION = String.raw `(?:\d?>>?&?|&>>?|<)[ \t]*${WORD}`;
const NEXT_TOKEN = new RegExp(String.raw `(?:[ \t]|\\\n)*(?:${REDIRECTION}|(${WORD}))`, 'gsy');
function unquote(word) {
    return word.replace(QUOTING, (_, escaped, double, single) => escaped ?? single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? '');
}
/** Nothing for a script of several commands: its time is not that of one call. */
function splitSimpleCommand(script) {
    if (script.length > LONGEST_SCRIPT)
        return [];
    const command = script.trim().replace(/;$/, '').trimEnd();
    const tokens = [...command.matchAll(NEXT_TOKEN)];
    if (tokens.map(([token]) => token).join('') !== command)
        return [];
    return tokens.flatMap(([, word]) => (word === undefined ? [] : unquote(word)));
}
/** The command that a shell or wrapper runs; nothing if the program is neither. */
function unwrap([program = '', ...words]) {
    const name = (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(program);
    if (SHELLS.has(name)) {
        const args = (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseArguments */ .We)(words, SHELL_GRAMMAR);
        return (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFlag */ .Lt)(args, '-c') ? splitSimpleCommand(args.operands[0] ?? '') : [];
    }
    const grammar = WRAPPERS.get(name);
    return grammar ? (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseArguments */ .We)(words, grammar).operands.slice(name === 'timeout' ? 1 : 0) : [];
}
function findDockerCommand(argv) {
    let words = argv;
    for (let depth = 0; depth <= MOST_WRAPPERS; depth++) {
        const start = words.findIndex((word) => !/^\w+=/.test(word));
        if (start < 0)
            break;
        const command = words.slice(start);
        if ((0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .isDockerProgram */ .Xm)(command[0] ?? ''))
            return command;
        words = unwrap(command);
    }
    return undefined;
}


/***/ }),

/***/ 36491:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ journalLineSchema)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41685);
// The journal: one JSON line for each thing that a recorder saw, written with one append.
// `t` is seconds on the clock that all recorders of a run share. The journal holds unmasked commands.


const text = valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP();
const number = valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig();
const maybe = valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM;
const timed = { id: text, t: valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(number, valibot__WEBPACK_IMPORTED_MODULE_1__/* .finite */ .E2x()) };
/** A hooked process: its pid, and its thread if that has tests of its own. */
const proc = text;
const site = { caller: maybe(text), origin: maybe(text) };
const pids = valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(number);
/**
 * How a hooked process goes on after it has started something. `blocking`: it does not. `background`: it does, and its
 * `wait` lines say when it waited. `callback`: Node is to call back with the whole output. `async`: Node may await it.
 */
const mode = maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['blocking', 'background', 'callback', 'async']));
function line(kind, entries) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ k: valibot__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(kind), ...entries });
}
const journalLineSchema = valibot__WEBPACK_IMPORTED_MODULE_1__/* .variant */ .Oxt('k', [
    // From the process that runs the suite.
    line('suite', {
        ...timed,
        started_at: text,
        command: valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)]),
        recorders: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(_model_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .RECORDERS */ .Sc)),
        /** No other job uses the engine, so all its new containers are this run's. */
        own_engine: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
    line('interrupt', { t: number, reason: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['timeout', 'cancel']) }),
    line('finish', { t: number, exit_code: number, signal: valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(text) }),
    line('problem', { problem: _model_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .problemSchema */ .zs }),
    // A variable of ours that the suite had from its start.
    line('variable', { name: text }),
    // From the watcher: a command that went through a shim. `ancestors` starts with its own pid.
    line('exec', {
        ...timed,
        ancestors: pids,
        argv: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text),
        cwd: text,
        env: valibot__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(text, text),
        /** Only shells stand above it in its suite or bats test, so every sleep near it is a command that the shim sees. */
        under_shells: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        /** How many of the processes above it are shells that wait for it, and so end after it. */
        waiting: maybe(number),
        /** The shell script that ran it. */
        script: maybe(text),
        /** That script is a Makefile. */
        from_make: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        /** A child of that script's shell ran it, as in a pipeline or `$(...)`. */
        in_subshell: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        /** The `&` job that it is a part of, as `wait` lines name it. */
        job: maybe(text),
        /** The id of its `test-process` line. */
        test_process: maybe(text),
    }),
    // A process that is one test, as under bats.
    line('test-process', { ...timed, env: valibot__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(text, text) }),
    // From the hooks in Python and Node.
    line('process', {
        proc,
        t: number,
        recorder: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(_model_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .RECORDERS */ .Sc),
        /** The test runner, once the process is known to run one. */
        runner: maybe(text),
        ancestors: pids,
        worker: maybe(text),
    }),
    line('open', {
        ...timed,
        proc,
        kind: valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['test', 'fixture', 'collection', 'file']),
        name: text,
        phase: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['setup', 'call', 'teardown'])),
        /** The same for all phases of one attempt. */
        attempt: maybe(text),
        /** The attempt of the test that this one is a subtest of. */
        parent: maybe(text),
        scope: maybe(text),
        file: maybe(text),
        location: maybe(text),
    }),
    line('sleep', {
        ...timed,
        proc,
        ...site,
        requested: maybe(number),
        /** The installed package that `caller` called, and that made the sleep. */
        package: maybe(text),
        daemon_thread: maybe(text),
        /** It is a pause of the runner's own poll, such as `vi.waitFor`. */
        in_poll: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
    line('spawn', {
        ...timed,
        proc,
        /** Unknown for a blocking spawn, which is written before it starts. */
        pid: maybe(number),
        ...site,
        /** Only if it mentions docker. */
        argv: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)),
        cwd: maybe(text),
        mode,
    }),
    // From the watcher and the hooks: a shell or a test is blocked on a job, a spawn or a request.
    line('wait', {
        ...timed,
        on: text,
        proc: maybe(proc),
        /** This is no wait. It says that there may be some that cannot be timed, as on another thread. */
        unseen: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
    // From the relay and the Node hook: a client closed its request before the answer's end, or killed its child.
    line('hang-up', {
        t: number,
        on: text,
        /** When output last went to the client. */
        last_output: maybe(number),
    }),
    // From the relay: a client has stopped reading the answer to a request.
    line('stall', { ...timed, on: text }),
    // From the relay. `options` is a keyed hash whose key is never stored.
    line('request', {
        ...timed,
        argv: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text),
        operation: text,
        image: maybe(text),
        targets: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)),
        options: maybe(text),
        grace_s: maybe(number),
        detached: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        follows: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        open_ended: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        from_cli: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        /** Passwords from the request's `Env`, which are masked wherever they turn up again. */
        secrets: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)),
        /** Its name in `wait` lines, if a hook records the waits for it. */
        alias: maybe(text),
        mode,
        proc: maybe(proc),
        ...site,
    }),
    // Ends any line that has an id. A line with no end was still going when its process died.
    line('end', {
        ...timed,
        code: maybe(number),
        outcome: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['passed', 'failed', 'skipped'])),
        status: maybe(number),
        /** The container that a request made. */
        container: maybe(text),
        /** It was started in the background and not waited for, or it was called off. */
        unawaited: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        /** Ctrl-C reached the process that was waiting for it. */
        interrupted: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
    // From the engine's event stream.
    line('engine', { arch: text }),
    line('container', {
        ...timed,
        action: text,
        name: text,
        image: text,
        signal: maybe(text),
        /** Our wall clock at `t`, less the engine's own time for the event: the delay, plus any skew between the two. */
        lag: maybe(number),
        compose: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        service: maybe(text),
        /** The paths of its project's compose files, with commas between them. */
        compose_files: maybe(text),
        depends_on: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)),
        /** Testcontainers keeps it for reuse, or leaves it to its reaper. */
        stays: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
    // The engine tells only of the end of a pull, and only if it succeeded.
    line('pull', { t: number, lag: maybe(number), image: text }),
    line('container-facts', {
        id: text,
        architecture: maybe(text),
        health_probes: maybe(number),
        health_start_period: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        /** It was left to a reaper, and none was running when the suite ended. */
        unreaped: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        /** These come from the sampler, once for each time that the container ran. The first three are times. */
        listened: maybe(number),
        silent_until: maybe(number),
        entrypoint_ended: maybe(number),
        cpu: maybe(number),
        throttled: maybe(number),
        volumes: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)),
        /** It runs where the kernel does not show it to us. */
        unseen: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
    // From the sampler: the CPU seconds of the suite's processes and of each container, from `since` until `t`.
    line('sample', {
        t: number,
        since: number,
        cpu: maybe(number),
        containers: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(text, number)),
        /** A process of the suite was waiting for a core or for the disk. */
        pressing: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
        /** A test runner that has no hook was running. */
        runner: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
    // The seconds of the run in which the machine was short of each.
    line('pressure', { cpu: maybe(number), disk: maybe(number) }),
    // From BuildKit's history. Times that end in `_ms` are the builder's own, in milliseconds since 1970.
    line('buildkit-build', {
        start_ms: number,
        end_ms: maybe(number),
        images: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text),
        project: maybe(text),
        service: maybe(text),
        target: maybe(text),
        build_args: valibot__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(text, text),
        /** The paths that the client had. Only buildx notes them. */
        context: maybe(text),
        dockerfile: maybe(text),
        /** The Dockerfile's text. It and each step's `line` are known only for a build that succeeded. */
        source: maybe(text),
        context_bytes: maybe(number),
        steps: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            name: text,
            cached: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
            /** The steps that it builds on, by their index in this list. */
            inputs: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(number)),
            /** It fetched or sent something, and did not only look up an image's name. */
            transferred: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
            line: maybe(number),
            /** BuildKit may work on a step more than once, as when it resolves an image and later pulls it. */
            times: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ start_ms: number, end_ms: maybe(number) })),
        })),
    }),
    // From the engine, about the classic builder: a step's container, and an image's own layers, newest first.
    line('step-container', { id: text, command: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text) }),
    line('classic-image', {
        t: number,
        image: text,
        layers: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ id: text, created_by: text, created_ms: number })),
    }),
    // What the compose call with the id `call` can build, from its configuration.
    line('compose-builds', {
        call: text,
        builds: valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ service: text, image: text, dockerfile: maybe(text), target: maybe(text) })),
    }),
    // From the relay: the `/build` request with the id `call` was sent, began a step, or found that step in the cache.
    line('build-progress', {
        call: text,
        t: number,
        context_bytes: maybe(number),
        dockerfile: maybe(text),
        step: maybe(number),
        name: maybe(text),
        cached: maybe(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()),
    }),
]);


/***/ }),

/***/ 55933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   JZ: () => (/* binding */ median),
/* harmony export */   Sk: () => (/* binding */ maxBy),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   nQ: () => (/* binding */ largest),
/* harmony export */   xu: () => (/* binding */ sumBy)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function sumBy(items, valueOf) {
    let sum = 0;
    for (const item of items)
        sum += valueOf(item);
    return sum;
}
/** Unlike `Math.max(...items)`, this cannot overflow the stack. It is 0 for no items. */
function maxBy(items, valueOf) {
    let max;
    for (const item of items)
        max = Math.max(max ?? -Infinity, valueOf(item));
    return max ?? 0;
}
/** The `count` largest, largest first; ties keep their order. */
function largest(items, count, valueOf) {
    const top = [];
    for (const item of items) {
        const value = valueOf(item);
        if (top.length === count && value <= (top.at(-1)?.value ?? Infinity))
            continue;
        top.splice(top.findLastIndex((other) => other.value >= value) + 1, 0, { item, value });
        if (top.length > count)
            top.pop();
    }
    return top.map(({ item }) => item);
}
function median(values) {
    const sorted = Float64Array.from(values).sort();
    const middle = (sorted.length - 1) / 2;
    return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
function unique(items) {
    return [...new Set(items)];
}
/** The item, if there is exactly one. */
function only(items) {
    return items.length === 1 ? items[0] : undefined;
}
/** By code unit, so that no locale changes an output. */
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}
function memoize(compute) {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
}


/***/ }),

/***/ 90237:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ ignoreErrors)
/* harmony export */ });
/** The result of `work`, or undefined if it throws. It is for work that may fail for reasons that need no telling. */
function ignoreErrors(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 93999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oi: () => (/* binding */ phase),
/* harmony export */   WY: () => (/* binding */ described),
/* harmony export */   YA: () => (/* binding */ seconds),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   ni: () => (/* binding */ start)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83122);
// The pieces that the published fields are made of. One definition gives a field's type, validator and JSON Schema.


function described(schema, description) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(description));
}
function optional(schema, description) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(described(schema, description));
}
const seconds = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(0), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxValue */ .cGV(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.seconds));
const integer = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .ndf());
const start = described(seconds, 'Seconds since the suite started');
const phase = valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['setup', 'call', 'teardown']);


/***/ }),

/***/ 75190:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   L7: () => (/* binding */ toPeriod),
/* harmony export */   RY: () => (/* binding */ peakOverlap),
/* harmony export */   Re: () => (/* binding */ subtract),
/* harmony export */   UC: () => (/* binding */ toIntervals),
/* harmony export */   Vk: () => (/* binding */ busyTime),
/* harmony export */   ZQ: () => (/* binding */ toInterval),
/* harmony export */   ZT: () => (/* binding */ roundToMilli),
/* harmony export */   _K: () => (/* binding */ IntervalIndex),
/* harmony export */   g: () => (/* binding */ roundToMicro),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   sp: () => (/* binding */ intervalLength)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55933);

function toInterval(item) {
    const start = item.start_s ?? 0;
    return { start, end: start + item.duration_s };
}
/** An interval as it is published. */
function toPeriod({ start, end }) {
    return { start_s: roundToMicro(start), duration_s: roundToMicro(end - start) };
}
/** Leaves out what has no start time. */
function toIntervals(items) {
    return items.filter((item) => item.start_s !== undefined).map(toInterval);
}
/** Sorted and disjoint. */
function union(intervals) {
    const merged = [];
    for (const { start, end } of intervals.toSorted((a, b) => a.start - b.start)) {
        const last = merged.at(-1);
        if (last && start <= last.end)
            last.end = Math.max(last.end, end);
        else
            merged.push({ start, end });
    }
    return merged;
}
/** The parts of `intervals` that none of `holes` covers, sorted and disjoint. */
function subtract(intervals, holes) {
    const index = new IntervalIndex(union(holes));
    return union(intervals).flatMap((whole) => {
        const inside = index.overlapping(whole).reverse();
        const starts = [whole.start, ...inside.map(({ end }) => end)];
        return starts.map((start, at) => ({ start, end: inside[at]?.start ?? whole.end })).filter(intervalLength);
    });
}
/** The parts of `whole` that the intervals of the index cover, sorted and disjoint. */
function clip(whole, index) {
    const cut = ({ start, end }) => ({ start: Math.max(start, whole.start), end: Math.min(end, whole.end) });
    return union(index.overlapping(whole).map(cut)).filter(intervalLength);
}
function intervalLength({ start, end }) {
    return Math.max(0, end - start);
}
/** The time during which at least one interval is going on. */
function busyTime(intervals) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .sumBy */ .xu)(union(intervals), intervalLength);
}
function contains(interval, time) {
    return interval.start <= time && time <= interval.end;
}
/** The most intervals that are going on at one instant. */
function peakOverlap(intervals) {
    const edges = intervals.flatMap(({ start, end }) => [
        { time: start, step: 1 },
        { time: end, step: -1 },
    ]);
    let open = 0;
    let peak = 0;
    for (const { step } of edges.sort((a, b) => a.time - b.time || a.step - b.step)) {
        open += step;
        peak = Math.max(peak, open);
    }
    return peak;
}
/** Finds the intervals that hold an instant without reading them all. */
class IntervalIndex {
    items;
    /** For each item, the nearest earlier one that ends later: those between cannot reach further than it does. */
    outlastedBy = [];
    constructor(items) {
        this.items = items.toSorted((a, b) => a.start - b.start);
        for (const [index, item] of this.items.entries()) {
            let earlier = index - 1;
            while (earlier >= 0 && (this.items[earlier]?.end ?? 0) <= item.end)
                earlier = this.outlastedBy[earlier] ?? -1;
            this.outlastedBy.push(earlier);
        }
    }
    /** Latest start first. */
    at(time) {
        return this.overlapping({ start: time, end: time });
    }
    overlapping({ start, end }) {
        const found = [];
        let index = this.countStartedBy(end) - 1;
        for (let item = this.items[index]; item; item = this.items[index]) {
            if (item.end >= start)
                found.push(item);
            index = item.end >= start ? index - 1 : (this.outlastedBy[index] ?? -1);
        }
        return found;
    }
    countStartedBy(time) {
        let low = 0;
        let high = this.items.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((this.items[middle]?.start ?? Infinity) <= time)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}
/** Facts are kept to the microsecond. */
function roundToMicro(seconds) {
    return Math.round(seconds * 1e6) / 1e6;
}
/** Derived numbers are kept to the millisecond. */
function roundToMilli(seconds) {
    return Math.round(seconds * 1e3) / 1e3;
}


/***/ }),

/***/ 90635:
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
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93999);
// The kinds of activity. Reading, writing, masking, merging, totals, lanes, the trace and the page all loop over this
// table, so a new kind is one more row.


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
function defineKind(kind) {
    return kind;
}
const KINDS = {
    call: defineKind({
        list: 'calls',
        type: 'docker',
        isPerEntry: true,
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
            options_id: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, 'Equal, within one run, for starts or builds with equal options'),
            grace_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA, 'The grace period that a stop asks for'),
            detached: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), 'The container goes on after the call'),
        },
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
    }),
    sleep: defineKind({
        list: 'sleeps',
        type: 'sleep',
        isPerEntry: true,
        fields: {
            ...COMMON_FIELDS,
            polling: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), 'It is in a loop that waits, or a package that retries made it'),
            requested_s: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seconds */ .YA, 'The length that was asked for'),
            package: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The installed package that made it, when `caller` called that'),
            loop: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(['waiting', 'counting']), 'Its loop ends on a condition, or after a set of rounds'),
        },
        look: { label: 'Sleep', colours: ['#fcefb4', '#453608'], pattern: 'hatched' },
        name: () => 'sleep',
    }),
    pull: defineKind({
        list: 'pulls',
        type: 'pull',
        fields: { image: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), ...COMMON_FIELDS },
        look: { label: 'Pull', colours: ['#f5c2e7', '#8a2b6e'] },
        name: ({ image }) => `pull ${image}`,
    }),
    build: defineKind({
        list: 'builds',
        type: 'build',
        fields: {
            image: valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
            service: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), 'The compose service that it is for'),
            context_bytes: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .integer */ .nd, 'How much of the context was sent to the builder'),
            base_images: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), 'What its stages start from. Absent unless every `RUN` was seen'),
            ...COMMON_FIELDS,
        },
        look: { label: 'Build', colours: ['#d2b8ff', '#6540b5'] },
        name: ({ image, service }) => `build ${service ?? image ?? ''}`.trim(),
    }),
    'build-step': defineKind({
        list: 'build_steps',
        type: 'build-step',
        fields: { name: valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), cached: valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), ...COMMON_FIELDS },
        look: { label: 'Build step', colours: ['#e9dcff', '#43297a'], pattern: 'outlined' },
        name: ({ name }) => name,
    }),
    idle: defineKind({
        list: 'idle',
        type: 'idle',
        fields: COMMON_FIELDS,
        look: { label: 'Idle', colours: ['#f3f4f6', '#1b2028'], pattern: 'hatched' },
        name: () => 'idle',
    }),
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

/***/ 83122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const MIB = 1024 * 1024;
/** Set well above real use. Past one, that input is refused or cut and the rest is reported. */
const LIMITS = {
    fileBytes: 256 * MIB,
    valuesInFile: 20_000_000,
    files: 10_000,
    commandLength: 4096,
    nameLength: 4096,
    /** A year. */
    seconds: 366 * 24 * 3600,
    downloadBytes: 32 * MIB,
};


/***/ }),

/***/ 16573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gI: () => (/* binding */ isLocation),
/* harmony export */   j$: () => (/* binding */ formatLocation),
/* harmony export */   zS: () => (/* binding */ parseLocation)
/* harmony export */ });
function parseLocation(text) {
    const [, path = text, line] = /^(.*):([1-9]\d{0,8})$/s.exec(text ?? '') ?? [];
    return (path === undefined ? undefined : { path, line: line && Number(line) });
}
function formatLocation(location) {
    return (location?.line === undefined ? location?.path : `${location.path}:${location.line}`);
}
function isLocation(value) {
    return typeof value === 'object' && value !== null && 'path' in value;
}


/***/ }),

/***/ 69610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   bB: () => (/* binding */ SUITE_CHANGES),
/* harmony export */   dO: () => (/* binding */ NOTHING_FOUND),
/* harmony export */   gN: () => (/* binding */ NO_BASELINE),
/* harmony export */   yP: () => (/* binding */ PARTIAL)
/* harmony export */ });
/** Something went wrong, and the report lacks what it would have had. */
function warning(code, message) {
    return { code, level: 'warning', message };
}
/** Something was not measured, for a reason that may be as the user wants it. */
function note(code, message) {
    return { code, level: 'note', message };
}
/** The code of the problem that says "read 3 of 4". */
const PARTIAL = 'partial';
const NO_BASELINE = 'no-baseline';
const NOTHING_FOUND = 'nothing-found';
/** The code of the note that says what we changed in the environment of a suite that failed. */
const SUITE_CHANGES = 'suite-changes';


/***/ }),

/***/ 41685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qs: () => (/* binding */ OUTSIDE_ANY_TEST),
  Sc: () => (/* binding */ RECORDERS),
  tj: () => (/* binding */ containerSchema),
  ji: () => (/* binding */ emptyProfile),
  kI: () => (/* binding */ findStart),
  MT: () => (/* binding */ findTestFile),
  OJ: () => (/* binding */ hasWork),
  s3: () => (/* binding */ listActivities),
  fi: () => (/* binding */ listEntries),
  zs: () => (/* binding */ problemSchema),
  Lx: () => (/* binding */ runSchema),
  MO: () => (/* binding */ spanSchema),
  td: () => (/* binding */ unrecordedRun)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./build/js/model/fields.js
var fields = __webpack_require__(93999);
;// CONCATENATED MODULE: ./build/js/model/regression.js
// A run's verdict against its baselines. It is kept in the profile, since the baselines are not.


const seconds = dist/* pipe */.FsL(dist/* number */.aig(), dist/* minValue */.Wwf(0), dist/* maxValue */.cGV(Number.MAX_SAFE_INTEGER));
const count = dist/* pipe */.FsL(dist/* number */.aig(), dist/* integer */.ndf(), dist/* minValue */.Wwf(0));
const unit = { name: dist/* string */.YjP(), kind: dist/* picklist */.KIO(['test', 'fixture', 'other', 'suite']) };
const changeSchema = dist/* object */.Ikc({
    ...unit,
    direction: dist/* picklist */.KIO(['slower', 'faster']),
    before_s: seconds,
    after_s: seconds,
    cause: dist/* picklist */.KIO(['calls', 'call-speed', 'sleep', 'test-code']),
    explanation: dist/* string */.YjP(),
});
const comparisonSchema = dist/* object */.Ikc({
    against: (0,fields/* described */.WY)(dist/* string */.YjP(), 'The base branch, or "the baseline" for local profiles'),
    baselines: count,
    measure: dist/* picklist */.KIO(['elapsed', 'docker and sleep', 'docker']),
    before_s: seconds,
    after_s: seconds,
    runner_factor: (0,fields/* described */.WY)(seconds, 'How many times as long everything took; 1 unless it was across the board'),
    regressions: count,
    changes: dist/* array */.YOg(changeSchema),
    added: dist/* array */.YOg(dist/* object */.Ikc({ ...unit, seconds })),
    removed: dist/* array */.YOg(dist/* object */.Ikc({ ...unit, seconds })),
});

;// CONCATENATED MODULE: ./build/js/model/profile.js
// The facts of a profile. Importers make them, and everything else reads them.



const RECORDERS = ['cli', 'pytest', 'node', 'api', 'events'];
const spanSchema = dist/* object */.Ikc({
    start_s: fields/* start */.ni,
    duration_s: fields/* seconds */.YA,
    phase: dist/* optional */.lqM(fields/* phase */.Oi),
    fixture: dist/* optional */.lqM(dist/* string */.YjP()),
});
const periods = dist/* array */.YOg(dist/* object */.Ikc({ start_s: fields/* start */.ni, duration_s: fields/* seconds */.YA }));
const containerSchema = dist/* object */.Ikc({
    id: dist/* string */.YjP(),
    run_id: dist/* string */.YjP(),
    name: dist/* string */.YjP(),
    image: dist/* string */.YjP(),
    service: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'Its compose service'),
    service_location: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'path:line of that service in its compose file'),
    depends_on: (0,fields/* optional */.lq)(dist/* array */.YOg(dist/* string */.YjP()), 'The services that compose starts before it'),
    owner: (0,fields/* described */.WY)(dist/* string */.YjP(), 'The name of the entry whose call made it'),
    unexplained: (0,fields/* optional */.lq)(dist/* boolean */.zMY(), "No recorded call made it. It is listed because the engine is the job's own"),
    fixture: dist/* optional */.lqM(dist/* string */.YjP()),
    location: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'path:line of the code that made it'),
    architecture: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'The architecture of its image'),
    created_s: fields/* start */.ni,
    started_s: dist/* optional */.lqM(fields/* start */.ni),
    lifetime_s: (0,fields/* described */.WY)(fields/* seconds */.YA, 'From creation to removal, or to the end of the run'),
    running_s: (0,fields/* optional */.lq)(fields/* seconds */.YA, 'From its first start until it first exited'),
    exited: (0,fields/* optional */.lq)(dist/* boolean */.zMY(), 'It ended by itself, with no signal from the engine'),
    entrypoint_s: (0,fields/* optional */.lq)(fields/* seconds */.YA, 'From its start until its entrypoint handed over to its command'),
    time_to_listen_s: (0,fields/* optional */.lq)(fields/* seconds */.YA, 'From its start until it first listened on a TCP port, loopback aside'),
    time_to_healthy_s: dist/* optional */.lqM(fields/* seconds */.YA),
    quiet: (0,fields/* optional */.lq)(periods, "When the suite's processes did nothing, up to its being healthy or listening"),
    silent_s: (0,fields/* optional */.lq)(fields/* seconds */.YA, 'For how long after its start it is known to have had no traffic and no shared files'),
    cpu_s: dist/* optional */.lqM(fields/* seconds */.YA),
    throttled_s: (0,fields/* optional */.lq)(fields/* seconds */.YA, 'How long its CPU limit held it back'),
    health_probes: (0,fields/* optional */.lq)(fields/* integer */.nd, 'Health checks up to the first that passed; the engine keeps five'),
    health_start_period: (0,fields/* optional */.lq)(dist/* boolean */.zMY(), 'Its first health checks followed `start_interval`, and not `interval`'),
    stops: dist/* array */.YOg(dist/* object */.Ikc({
        start_s: fields/* start */.ni,
        duration_s: fields/* seconds */.YA,
        killed: dist/* boolean */.zMY(),
        grace_s: (0,fields/* optional */.lq)(fields/* seconds */.YA, 'From the signal to the SIGKILL'),
    })),
    killed: (0,fields/* described */.WY)(dist/* boolean */.zMY(), 'A stop ended in SIGKILL'),
    left_behind: (0,fields/* described */.WY)(dist/* boolean */.zMY(), 'It still existed when the suite ended'),
    left_running: dist/* boolean */.zMY(),
});
const runSchema = dist/* object */.Ikc({
    id: (0,fields/* described */.WY)(dist/* string */.YjP(), 'Empty when files were only merged'),
    arch: dist/* string */.YjP(),
    command: dist/* nullable */.mee(dist/* string */.YjP()),
    exit_code: dist/* nullable */.mee(fields/* integer */.nd),
    signal: dist/* nullable */.mee(dist/* string */.YjP()),
    elapsed_s: dist/* nullable */.mee(fields/* seconds */.YA),
    recorders: (0,fields/* described */.WY)(dist/* array */.YOg(dist/* string */.YjP()), 'The recorders that saw the run'),
    started_at: dist/* optional */.lqM(dist/* string */.YjP()),
    interrupted: dist/* optional */.lqM(dist/* object */.Ikc({ reason: dist/* picklist */.KIO(['timeout', 'cancel']), at_s: fields/* start */.ni })),
    engine_arch: dist/* optional */.lqM(dist/* string */.YjP()),
    unexplained_containers: (0,fields/* optional */.lq)(fields/* integer */.nd, 'How many the engine made meanwhile that no recorded call explains'),
    watched: (0,fields/* optional */.lq)(dist/* array */.YOg(dist/* string */.YjP()), 'Which of `pull` and `idle` were watched for. Our first release wrote no such list'),
    runner_periods: (0,fields/* optional */.lq)(periods, 'When a test runner was running'),
    short_of_cpu_s: (0,fields/* optional */.lq)(fields/* seconds */.YA, 'How long some process on the machine was waiting for a core'),
    short_of_disk_s: (0,fields/* optional */.lq)(fields/* seconds */.YA, 'How long all that wanted to work on the machine were waiting for a disk'),
    ignore: (0,fields/* optional */.lq)(dist/* array */.YOg(dist/* string */.YjP()), 'The lines of the `ignore` input'),
    commit: dist/* optional */.lqM(dist/* string */.YjP()),
    attempt: dist/* optional */.lqM(fields/* integer */.nd),
    job: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'The id of the workflow job'),
    job_variant: (0,fields/* optional */.lq)(dist/* string */.YjP(), 'Equal for the same step and matrix values of that job'),
    baseline: dist/* optional */.lqM(comparisonSchema),
});
const problemSchema = dist/* object */.Ikc({
    code: dist/* string */.YjP(),
    level: dist/* picklist */.KIO(['warning', 'note']),
    message: (0,fields/* described */.WY)(dist/* string */.YjP(), 'Text in which `backticks` mark code'),
});
const OUTSIDE_ANY_TEST = 'outside any test';
function emptyProfile() {
    return { runs: [], tests: [], shared: [], containers: [], problems: [] };
}
/** Stands for a run that we did not record, whose files were only merged. */
function unrecordedRun(label) {
    return { id: '', ...label, command: null, exit_code: null, signal: null, elapsed_s: null, recorders: [] };
}
function listEntries(profile) {
    return [...profile.tests, ...profile.shared];
}
function findTestFile(entry) {
    return entry.file ?? /^(.+?)::/.exec(entry.name)?.[1];
}
function listActivities(entry, kind) {
    return entry.activities.filter((activity) => activity.kind === kind);
}
/** When an entry began, as far as it is known. */
function findStart({ spans, activities }) {
    const first = spans?.[0]?.start_s ?? activities.reduce((least, { start_s = least }) => Math.min(least, start_s), Infinity);
    return first < Infinity ? first : undefined;
}
function hasWork(profile) {
    return (profile.tests.length > 0 || profile.shared.some(({ activities }) => activities.some(({ kind }) => kind !== 'idle')));
}


/***/ }),

/***/ 91469:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HZ: () => (/* binding */ resultsToProfile),
/* harmony export */   Jc: () => (/* binding */ WorkerNames),
/* harmony export */   OC: () => (/* binding */ orderProcesses)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55933);
/* harmony import */ var _intervals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75190);
/* harmony import */ var _profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41685);
// What a test runner's own result file says: names, outcomes and times, but no calls.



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
/** Those that ran a test, by their start. */
function orderProcesses(processes) {
    return processes.filter(({ tests }) => tests.length > 0).sort((a, b) => a.start - b.start);
}
/** The profile of results that no run of ours goes with. Its clock starts with the first process. */
function resultsToProfile(processes) {
    const [first, last] = [-(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .maxBy */ .Sk)(processes, ({ start }) => -start), (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .maxBy */ .Sk)(processes, ({ end }) => end)];
    const offset = (time) => (0,_intervals_js__WEBPACK_IMPORTED_MODULE_2__/* .roundToMicro */ .g)((Math.min(time, last) - first) / 1000);
    const workers = new WorkerNames();
    const attempts = new Map();
    const tests = orderProcesses(processes).flatMap((process, index) => {
        const ranBy = { worker: workers.take(process), runner: process.runner, process: index + 1 };
        return process.tests.map(({ name, outcome, spans: own }) => {
            const attempt = (attempts.get(name) ?? 0) + 1;
            attempts.set(name, attempt);
            const spans = own.map(({ start, end }) => ({
                start_s: offset(start),
                duration_s: (0,_intervals_js__WEBPACK_IMPORTED_MODULE_2__/* .roundToMicro */ .g)(offset(end) - offset(start)),
            }));
            return { name, role: 'test', ...ranBy, attempt, outcome, spans, activities: [], measured: {} };
        });
    });
    return { ...(0,_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyProfile */ .ji)(), tests };
}


/***/ }),

/***/ 73484:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ learnSecrets),
  c: () => (/* binding */ maskProfile)
});

// EXTERNAL MODULE: ./build/js/model/profile.js + 1 modules
var model_profile = __webpack_require__(41685);
// EXTERNAL MODULE: ./build/js/redact/redactor.js + 5 modules
var redact_redactor = __webpack_require__(2508);
;// CONCATENATED MODULE: ./build/js/redact/strings.js
/** These hold a word of ours out of a fixed list. A string in any other field is masked, so also in a new one. */
const SAFE_FIELDS = new Set('kind role measured phase outcome loop level reason measure direction cause'.split(' '));
const COMMAND_FIELDS = new Set(['argv', 'command']);
const MESSAGE_FIELDS = new Set(['message', 'explanation']);
/** The items of a list count as its field. */
function maskValue(value, field, redactor) {
    if (typeof value === 'string') {
        if (COMMAND_FIELDS.has(field))
            return redactor.command(value);
        return MESSAGE_FIELDS.has(field) ? redactor.message(value) : redactor.name(value);
    }
    if (typeof value !== 'object' || value === null)
        return value;
    if (Array.isArray(value))
        return value.map((item) => maskValue(item, field, redactor));
    const record = value;
    for (const key in record) {
        if (typeof record[key] !== 'number' && !SAFE_FIELDS.has(key))
            record[key] = maskValue(record[key], key, redactor);
    }
    return record;
}
/** Masks every string in place, because importers own what they pass, and a copy of a large profile is costly. */
function maskStrings(facts, redactor) {
    return maskValue(facts, '', redactor);
}

// EXTERNAL MODULE: ./build/js/redact/secrets/generated.js
var generated = __webpack_require__(83681);
// EXTERNAL MODULE: ./build/js/redact/secrets/spelling.js
var spelling = __webpack_require__(74288);
;// CONCATENATED MODULE: ./build/js/redact/secrets/generated-search.js
// Finds the generated words in a command. A password may hold any punctuation, so only what is plainly something
// else ends one: a space or a quotation mark, a path, a part of a URL, or an ordinary word.


const { raw } = String;
/** Printable ASCII but for spaces and quotation marks. */
const CHUNK = new RegExp(raw `[!#-&(-_a-~]{${generated/* SHORTEST_GENERATED */.n},}`, 'g');
const CHUNKS_REMEMBERED = 10_000;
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
    return text.split(/[\s"'`]/).flatMap((chunk) => (isUrl(chunk) ? [] : (chunk.match(PATHS) ?? [])));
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
class GeneratedSearch {
    chunks = new Map();
    findIn(text) {
        const found = [];
        CHUNK.lastIndex = 0;
        for (let match = CHUNK.exec(text); match; match = CHUNK.exec(text)) {
            const { 0: chunk, index } = match;
            let ranges = this.chunks.get(chunk);
            if (!ranges) {
                if (this.chunks.size >= CHUNKS_REMEMBERED)
                    this.chunks.clear();
                this.chunks.set(chunk, (ranges = searchChunk(chunk)));
            }
            for (const { start, end } of ranges)
                found.push({ start: index + start, end: index + end });
        }
        return found;
    }
}

// EXTERNAL MODULE: ./build/js/redact/secrets/known.js
var known = __webpack_require__(76239);
// EXTERNAL MODULE: ./build/js/docker/command.js
var command = __webpack_require__(70402);
// EXTERNAL MODULE: ./build/js/docker/flags.js
var flags = __webpack_require__(27256);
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

;// CONCATENATED MODULE: ./build/js/redact/unnamed-secrets.js






/** A mask can change how a command reads, and which of its words are names, so it is searched again. Two passes are usual. */
const MOST_PASSES = 8;
/** A value gets into a test's name as a parameter or as a word of a sentence. The rest was written in the source. */
const PARAMETERS = /\[.*/s;
const IDENTIFIER = /_|::|[a-z][A-Z]|^Test/;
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
        for (const { caller, origin, fixture } of entry.activities)
            yield* [caller?.path, origin?.path, fixture];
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
        const written = name.replace(PARAMETERS, '').split(name.includes('::') ? /\s/ : /[\s/]/);
        for (const word of written)
            if (role !== 'test' || IDENTIFIER.test((0,redact_redactor/* maskRanges */.XI)(word, search.findIn(word))))
                note(word);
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
        names.add(name);
    return names;
}
/** Masks in place, and returns whether there was anything to mask. */
function maskGeneratedWords(profile, redactor) {
    const search = new GeneratedSearch();
    let names;
    const knownNames = () => (names ??= collectNames(profile));
    const findSecrets = (text) => search.findIn(text).filter(({ start, end }) => !knownNames().has(text.slice(start, end)));
    const hasSecret = (command) => findSecrets(command ?? '').length > 0;
    const learnNames = (call) => {
        for (const name of findNamesIn(call))
            knownNames().add(name);
    };
    // Parsing a command for its names is costly, so all are parsed only if a word's own command does not explain it.
    const calls = (0,model_profile/* listEntries */.fi)(profile).flatMap((entry) => (0,model_profile/* listActivities */.s3)(entry, 'call'));
    const suspects = calls.filter((call) => {
        if (!hasSecret(call.argv))
            return false;
        learnNames(call);
        return hasSecret(call.argv);
    });
    if (suspects.length === 0 && !profile.runs.some(({ command }) => hasSecret(command)))
        return false;
    for (const call of calls)
        learnNames(call);
    let hasMasked = false;
    const mask = (command) => {
        const secrets = findSecrets(command);
        hasMasked ||= secrets.length > 0;
        return secrets.length > 0 ? redactor.command((0,redact_redactor/* maskRanges */.XI)(command, secrets)) : command;
    };
    for (const call of suspects)
        call.argv = mask(call.argv);
    for (const run of profile.runs)
        run.command &&= mask(run.command);
    return hasMasked;
}
/** The profile must already have been masked with all that `known` knows, but for its plain words. */
function maskUnnamedSecrets(profile, known) {
    const plainWords = known.listPlainWords();
    for (let passes = 0; passes < MOST_PASSES; passes++) {
        const redactor = known.sparing(plainWords.length > 0 ? findPublicWords(profile, plainWords) : []);
        if (redactor.listPlainWords().length > 0)
            maskStrings(profile, redactor);
        if (!maskGeneratedWords(profile, redactor))
            break;
    }
    return profile;
}

;// CONCATENATED MODULE: ./build/js/redact/index.js
// Every importer passes its facts through here, so that nothing after it sees a secret.




/**
 * A password that one command names is also masked wherever else in the profile it stands. A command in which the
 * patterns find nothing now need not be searched with them again.
 */
function learnSecrets(profile, known) {
    const named = new Set();
    const suspect = new Set();
    const learn = (command) => {
        for (const { value, certain } of (0,redact_redactor/* findSecrets */.dL)(command)) {
            suspect.add(command);
            if (certain)
                named.add(value);
        }
    };
    for (const run of profile.runs)
        learn(run.command ?? '');
    for (const entry of (0,model_profile/* listEntries */.fi)(profile))
        for (const call of (0,model_profile/* listActivities */.s3)(entry, 'call'))
            learn(call.argv);
    return known
        .sparing(known.listPlainWords())
        .knowing([...named])
        .suspecting(suspect);
}
/** Masks in place. `known` has the job's own secrets, and `learned` also those that the profile's commands name. */
function maskProfile(profile, known, learned = learnSecrets(profile, known)) {
    return maskUnnamedSecrets(maskStrings(profile, learned), known);
}


/***/ }),

/***/ 2508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v5: () => (/* binding */ MASK),
  pO: () => (/* binding */ Redactor),
  Ax: () => (/* binding */ findNamedSecrets),
  dL: () => (/* binding */ findSecrets),
  eh: () => (/* reexport */ isSecretName),
  XI: () => (/* binding */ maskRanges),
  VX: () => (/* reexport */ secretValues)
});

// UNUSED EXPORTS: findSecretsInVariables

// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(55933);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(75190);
// EXTERNAL MODULE: ./build/js/model/limits.js
var limits = __webpack_require__(83122);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(16533);
// EXTERNAL MODULE: ./build/js/redact/secrets/known.js
var known = __webpack_require__(76239);
// EXTERNAL MODULE: ./build/js/redact/secrets/generated.js
var generated = __webpack_require__(83681);
;// CONCATENATED MODULE: ./build/js/redact/secrets/plain-words.js
// Passwords that are ordinary words, such as `postgres`. The same word is often an image, a folder or part of a test's name.

/** Anything longer is a passphrase. */
const PLAIN_WORD = /^(?:[A-Za-z][a-z_-]{0,15}|[A-Z_]{1,16})$/;
/** Everyone's throwaway passwords. Masking one would hide nothing, and tests are named after them. */
const STOCK_PASSWORD = /^(?:password|passwd|secret|example|testing|default|changeme|docker|database|postgres(?:ql)?|mariadb|mongodb|rabbitmq|elastic)$/i;
function isPlainWord(value) {
    return PLAIN_WORD.test(value) && !(0,generated/* looksGenerated */.A)(value);
}
function isStockPassword(value) {
    return STOCK_PASSWORD.test(value);
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/names.js
// Which names of variables, flags, headers and keys look as if they hold a secret.
const SECRET_NAMES = [
    /pass(?:word|wd|phrase)|secret|credential|authorization|cookie|buildargs/,
    /(?:access|private|account|shared|master|encryption|signing|license)[_-]?key/,
    // Not the start of a longer word, as in TOKENIZERS.
    /(?:token|api[_-]?key)s?(?![a-z])/,
    // Only as a word of its own: not PATH, AUTHOR or PASSED.
    /(?<![a-z])(?:pass|auth|pat|creds)(?![a-z])/,
    /(?<!by|com|ask)pass$|masterauth$/,
    // Only as the last of several words: not PWD or a plain `key`.
    /[^a-z](?:pwd|pw|key)$/,
];
const SECRET_NAME = new RegExp(SECRET_NAMES.map(({ source }) => source).join('|'), 'i');
/** These say where a secret is or how it is used, and are not one. */
const ABOUT_A_SECRET = /[_-](?:file|path|dir|sock|stdin|method|type|mode|enabled?|host|ttl|length|limit|count|timeout)$|^-*(?:no|max|min|num)[_-]/i;
/** In upper case this is the shell's working directory. */
const PWD = /^-*[Pp]wd$/;
function isSecretName(name) {
    return (SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name)) || PWD.test(name);
}
/**
 * The values of secret-looking variables, and each line of those that have several. A value that is part of its own
 * name, as in `KEYCLOAK_PASSWORD=keycloak`, is no secret.
 */
function secretValues(env) {
    return Object.entries(env)
        .filter(([name, value = '']) => isSecretName(name) && !name.toLowerCase().includes(value.toLowerCase()))
        .flatMap(([, value = '']) => [value, ...value.split('\n').map((line) => line.trim())]);
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/values.js
// Where a value ends. A quotation that is never closed was cut off, and runs to the end of the text.
/** `\"` is a quotation mark inside a script that is quoted itself. */
const QUOTE = String.raw `\\?"|'`;
/** After one of these, a quotation mark closes the script around a value and opens nothing. */
const AFTER_A_CLOSING_MARK = /[\s;,)\]}]/;
function markAt(text, index) {
    if (text.startsWith('\\"', index))
        return '\\"';
    return text[index] === '"' || text[index] === "'" ? text[index] : undefined;
}
/** The index of the mark that closes a quotation, or the length of the text. */
function closingMark(text, from, mark) {
    for (let index = from; index < text.length; index++) {
        if (text.startsWith(mark, index))
            return index;
        if (text[index] === '\\' && mark !== "'")
            index++;
    }
    return text.length;
}
function endOfWord(text, start) {
    let index = start;
    while (index < text.length && !/\s/.test(text.charAt(index))) {
        const mark = markAt(text, index);
        if (mark !== undefined) {
            if (index > start && AFTER_A_CLOSING_MARK.test(text[index + mark.length] ?? ' '))
                break;
            index = closingMark(text, index + mark.length, mark) + mark.length;
            if (text[index] === ',')
                break;
        }
        else if (text.startsWith('$(', index))
            index = closingMark(text, index, ')') + 1;
        else
            index += text[index] === '\\' ? 2 : 1;
    }
    return Math.min(index, text.length);
}
/**
 * One shell word. It goes on past `;`, `&` and `|`, because a command that was joined by spaces has lost its quotes.
 * Only a `;` or a test id's `]` at its very end is given back.
 */
function shellWord(text, start) {
    const end = endOfWord(text, start);
    const word = text.slice(start, end);
    const givesBack = word.endsWith(';') || (word.endsWith(']') && !word.includes('['));
    return { start, end: givesBack ? end - 1 : end };
}
/** The rest of a word that was opened by `mark` before the value began, as in `"NAME=a b"`. */
function restOfQuotedWord(text, start, mark) {
    const closing = closingMark(text, start, mark);
    const after = closing + mark.length;
    if (AFTER_A_CLOSING_MARK.test(text[after] ?? ' '))
        return { start, end: closing };
    return { start, end: shellWord(text, after).end };
}
/** Up to the next space or quotation mark. */
function bareWord(text, start) {
    const length = text.slice(start).search(/\s|\\?"|'|$/);
    return { start, end: start + length };
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/rules.js
// How a secret is recognised: by what stands before it, or by its shape.

const { raw } = String;
const OPEN = `(?<open>${QUOTE})`;
const NAME = raw `(?<![\w.-])(?<name>[\w.-]{1,100})`;
const NAME_HINT = /pa(?:ss|t(?![a-z]))|secret|cred|auth|cookie|buildargs|token|key|pw/;
/** Spaces, a continued line, or the `", ` between the items of a list. */
const BETWEEN_WORDS = raw `(?:(?:${QUOTE}),?)?(?:\s|\\\n){0,200}`;
const ANOTHER_FLAG = raw `--[a-z]|-[a-z](?:\s|$)`;
const inQuotes = (text, start, { open = '"' }) => ({ start, end: closingMark(text, start, open) });
const nextWord = (text, start) => shellWord(text, start);
/** Header values hold spaces, so where one is quoted it runs to the closing mark. */
const headerValue = (text, start, groups) => {
    if (groups.open !== undefined)
        return inQuotes(text, start, groups);
    return /["']/.test(text.charAt(start)) ? shellWord(text, start) : bareWord(text, start);
};
/** The value is matched by a pattern of its own. */
function matching(pattern) {
    const here = new RegExp(pattern.source, 'y');
    return (text, start) => {
        here.lastIndex = start;
        return { start, end: start + (here.exec(text)?.[0].length ?? 0) };
    };
}
/** A short flag that carries a password for some programs only. */
function passwordFlag(programs, flag) {
    const program = raw `(?<![\w-])(?:${programs.source})(?=\s)`;
    // Stopping at the program's next mention, which starts a match of its own, keeps the search linear.
    const sameCommand = raw `(?:(?!&&|\|\|| \| |mkdir |${program})[^])*?`;
    const notPorts = raw `(?!\s?[\d.]+:[\d.:]+(?:\s|/|$))`;
    return {
        hint: programs,
        lead: new RegExp(raw `(?<!--name[ =])${program}${sameCommand}\s${OPEN}?${flag.source}${notPorts}`, 'g'),
    };
}
/** A flag whose value is a name, a separator and the secret, as in `curl -u user:value`. */
function valueAfterName(program, flag, separator) {
    const mention = raw `\b${program.source}\s`;
    const name = raw `[^\s"'${separator}]{0,100}${separator}`;
    return {
        hint: program,
        lead: new RegExp(raw `${mention}(?:(?!&&|${mention})[^])*?(?<=\s)(?:${flag.source})(?:=|\s*)${OPEN}?${name}`, 'g'),
    };
}
/** A password that is an operand of a program, after the words that `between` matches. */
function wordAfter(programs, between) {
    return {
        hint: programs,
        lead: new RegExp(raw `(?<![\w-])(?:${programs.source})${between} +(?![-\s|&;<>])`, 'g'),
        value: nextWord,
    };
}
const RULES = [
    // -e NAME=value, --env=NAME=value, -de "NAME=a b", --build-arg NAME=value
    {
        hint: /=/,
        lead: new RegExp(raw `(?<![^\s"'])(?:-[dit]{0,3}e|--env(?:-add)?|--build-arg)(?:=|${BETWEEN_WORDS})${OPEN}?(?!-)[^\s"'=/(]{1,200}=`, 'g'),
        inCase: true,
    },
    // buildx bake --set app.args.NAME=value
    { hint: /\.args\./, lead: /(?<![^\s"'])(?:--set=)?[\w*-]{1,100}\.args\.[\w-]{1,100}=/g, inCase: true },
    // echo value | docker login --password-stdin
    {
        hint: /password-stdin/,
        lead: /\b(?:echo(?: -n)?|printf(?: ["']?%s(?:\\n)?["']?)?) +(?=[^|\n]{1,500}\|[^|;&\n]{0,500}--password-stdin)/g,
        value: matching(/[^|\n]*[^|\s]/),
    },
    { hint: /password-stdin/, lead: /--password-stdin[^|;&\n<]{0,500}<<< */g },
    // openssl -passin pass:value
    { hint: /pass:/, lead: /(?<![\w-])pass:(?=\S)/g, value: bareWord },
    // redis-cli AUTH [user] value
    { hint: /auth/, lead: /-cli\b[^|;&\n]{0,200}? auth +/gi, value: matching(/[^\s"']+(?: +[^\s"'|;&]+)?/) },
    // user:value@tcp(host)/database
    {
        hint: /@(?:tcp|unix)\(/,
        lead: /(?<![\w.-])[\w.-]{1,100}:(?!\/\/)/g,
        value: matching(/\S{1,500}(?=@(?:tcp|unix)\()/),
    },
    // DB_PASSWORD=value, --token=value, ?api_key=value, password = "value"
    { hint: NAME_HINT, lead: new RegExp(raw `${OPEN}?${NAME}(?:=| = )`, 'g') },
    // --password value
    {
        hint: NAME_HINT,
        lead: new RegExp(raw `(?<![\w-])(?<name>--?[a-z][\w-]{1,60})(?:(?:${QUOTE}),)?(?:[ \t]|\\\n)+(?![ \t]|\\\n|${ANOTHER_FLAG})`, 'gi'),
    },
    // "password": "value"
    { hint: /["']\s*:/, lead: new RegExp(raw `${NAME}(?:${QUOTE})\s{0,9}:\s{0,9}${OPEN}`, 'g'), value: inQuotes },
    // {password: 'value'}. A mark with a space after it closes a prompt, as in `echo "Password: " `.
    { hint: /:\s*\\?["']/, lead: new RegExp(raw `${NAME}:[ \t]{0,9}${OPEN}(?![\s;]|$)`, 'g'), value: inQuotes },
    // UID=user;PWD=value
    { hint: /;pwd=/, lead: /;PWD=/g, value: matching(/[^\s;"']+/) },
    // ?key=value. It may as well be the key of a record.
    { hint: /[?&](?:key|sig)/, lead: /[?&](?:key|sig|signature)=/g, value: matching(/[^\s&"']+/), inCase: true },
    // config set NAME value, and the subcommand set-initial-password value
    {
        hint: /config/,
        lead: new RegExp(raw `\bconfig(?:ure)? +set +(?:-\S{1,30} +){0,3}(?:\S{0,200}[:/])?(?<name>[\w.-]{1,100}) +(?!${ANOTHER_FLAG})`, 'gi'),
        value: nextWord,
    },
    wordAfter(/set-(?:[a-z]+-)?password/, ''),
    wordAfter(/mysqladmin|mariadb-admin/, raw `(?: +\S+){0,12}? +password`),
    wordAfter(/rabbitmqctl/, raw ` +(?:add_user|change_password|authenticate_user) +\S+`),
    wordAfter(/vault|bao/, raw ` +(?:login|(?:operator +)?unseal)(?: +-\S+){0,5}(?! +\w+=\w)`),
    // mc alias set NAME URL ACCESS_KEY value
    wordAfter(/mc/, raw ` +(?:alias +set|config +host +add)(?: +[^\s-]\S*){3}`),
    // db.auth('user', 'value')
    {
        hint: /\.(?:auth|changeuserpassword)\(/,
        lead: new RegExp(raw `\.(?:auth|changeUserPassword)\([^,()]{1,100},\s{0,9}${OPEN}`, 'g'),
        value: inQuotes,
    },
    // -H api-key:value
    {
        hint: /-h |--header/,
        lead: new RegExp(raw `(?<=\s(?:-H|--header)[ =])${OPEN}?(?!(?:proxy-)?authorization:)(?<name>[\w-]{1,100}):(?![\s/])`, 'gi'),
        value: headerValue,
        fillsWord: true,
    },
    // Authorization: Basic value. The scheme stays readable.
    {
        hint: /authorization/,
        lead: new RegExp(raw `${OPEN}?(?<![\w-])(?:proxy-)?authorization:\s*(?:(?:bearer|basic|token|digest)\s+)?`, 'gi'),
        value: headerValue,
        fillsWord: true,
    },
    // X-Api-Key: value, DB_PASSWORD: value. Not the image `my-auth:1`, nor the test `auth: rejects a stranger`.
    {
        hint: /x-[\w-]{1,100}:|token:|:[ \t]/,
        lead: new RegExp(raw `${OPEN}?(?<![\w.-])(?!(?:proxy-)?authorization:)` +
            raw `(?<name>(?=x-|private-token)[\w-]{1,100}(?=:)|(?=[a-z]+[_-]|password|apikey|cookie)[\w-]{1,100}(?=:[ \t])):[ \t]*`, 'gi'),
        value: headerValue,
        fillsWord: true,
    },
    // Bearer value. Not the prose in `rejects bearer tokens`.
    { hint: /bearer/, lead: /\bbearer\s+(?!(?:tokens?|auth\w*|header|scheme)(?:\s|$))/gi, value: bareWord },
    // PASSWORD 'value', SET PASSWORD FOR user = 'value', IDENTIFIED WITH plugin BY 'value'
    {
        hint: /password|identified/,
        lead: new RegExp(raw `(?<![\w-])(?:password[ (]|password for \S{1,200} ?=|identified (?:with \w+ )?by )\s*${OPEN}`, 'gi'),
        value: inQuotes,
    },
    // scheme://user:value@host, also where the text was cut before the @. Digits and a slash are a port.
    {
        hint: /:\/\//,
        lead: /:\/\/[^\s:/[]{0,200}:(?!\d+\/)/g,
        value: matching(/(?:(?!:\/\/)\S)+(?=@)|(?:(?!:\/\/)\S)+(?=…$)/),
    },
    // scheme://token@host
    { hint: /:\/\//, lead: /:\/\//g, value: matching(/[\w-]{20,}(?=(?::x-oauth-basic)?@)/) },
    // redis://value@host, where a lone name is the password.
    { hint: /redis/, lead: /\brediss?:\/\//g, value: matching(/[^\s:/@]+(?=@)/) },
    {
        hint: /private key/,
        lead: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/g,
        value: matching(/[^]*?(?=-----END|$)/),
    },
    // Tokens of GitHub, GitLab, Docker Hub, Slack, AWS, Vault, Stripe, Anthropic and OpenAI, and JSON web tokens.
    {
        hint: /gh[pousr]_|_pat_|glpat-|xox[abp]-|a[ks]ia|eyj|hv[sb]\.|[sr]k_(?:live|test)_|sk-(?:ant|proj)-/,
        lead: /(?<![\w-])(?=(?:gh[pousr]_|github_pat_|glpat-|dckr_pat_|xox[abp]-|A[KS]IA|eyJ|hv[sb]\.|[sr]k_(?:live|test)_|sk-(?:ant|proj)-)[\w-]{16})./g,
        value: (text, start) => ({ start: start - 1, end: start + text.slice(start).search(/[^\w.-]|$/) }),
    },
    passwordFlag(/login|sshpass|mongo(?:sh|dump|restore|import|export)?|cqlsh|cypher-shell|rabbitmqadmin/, /-p(?:=|\s*)/),
    // With a space after it, this -p asks for the password and names a database.
    passwordFlag(/(?:mysql|mariadb)[\w-]{0,12}/, /-p(?=\S)/),
    passwordFlag(/(?:redis|valkey)-cli/, /-a\s+/),
    passwordFlag(/sqlcmd|mosquitto_[ps]ub/, /-P\s*/),
    passwordFlag(/ldap(?:search|add|modify|delete|whoami)/, /-w\s*/),
    valueAfterName(/curl/, /-[a-zA-Z]{0,5}u|--user/, ':'),
    valueAfterName(/etcdctl/, /--user/, ':'),
    valueAfterName(/curl/, /-b/, '='),
];

;// CONCATENATED MODULE: ./build/js/redact/secrets/search.js
// Applies the rules to a text, or to the words of a command.



const ANY_HINT = new RegExp([...new Set(RULES.map(({ hint }) => hint.source))].join('|'));
function restOfWord(text, start, { open }) {
    return open === undefined ? shellWord(text, start) : restOfQuotedWord(text, start, open);
}
function search(text, bound) {
    const found = [];
    const lowerCase = text.toLowerCase();
    if (!ANY_HINT.test(lowerCase))
        return found;
    for (const { hint, lead, value, fillsWord = !value, inCase } of RULES) {
        if (!hint.test(lowerCase))
            continue;
        lead.lastIndex = 0;
        for (let match = lead.exec(text); match; match = lead.exec(text)) {
            const groups = match.groups ?? {};
            // The value of a harmless name is searched too: it may be a script.
            if (groups.name !== undefined && !isSecretName(groups.name))
                continue;
            const guess = (value ?? restOfWord)(text, lead.lastIndex, groups);
            const { start, end } = bound(guess, fillsWord ? match.index : undefined);
            if (end > start)
                found.push({ start, end, certain: !inCase });
            lead.lastIndex = Math.max(lead.lastIndex, end);
        }
    }
    return found;
}
/** The ranges may overlap. */
function findInText(text) {
    return search(text, (value) => value);
}
/** `joined` is the words joined by spaces. Only the words show where a value with spaces or quotes in it ends. */
function findInWords(words, joined) {
    return search(joined, (value, leadStart) => {
        if (leadStart === undefined)
            return value;
        let wordStart = 0;
        for (const [index, word] of words.entries()) {
            const wordEnd = Math.min(wordStart + word.length, joined.length);
            if (value.start <= wordEnd) {
                const isScript = /^-[a-z]*c$/.test(words[index - 1] ?? '');
                const fillsWord = leadStart <= wordStart && !isScript;
                return { start: value.start, end: fillsWord ? wordEnd : Math.min(value.end, wordEnd) };
            }
            wordStart = wordEnd + 1;
        }
        return value;
    });
}

;// CONCATENATED MODULE: ./build/js/redact/redactor.js
// Masks secrets. Masking twice changes nothing, so a published profile can be read and written again.








const MASK = '***';
/** Text is masked before it is cut, with room to spare, because half a secret is not recognised. */
const SEARCHED_LENGTH = 2 * Math.max(limits/* LIMITS */.b.commandLength, limits/* LIMITS */.b.nameLength);
/** A mask can change how the quotes around it pair up, so masked text is searched again. Two passes are usual. */
const MOST_PASSES = 8;
/** A plain word (`POSTGRES_PASSWORD=postgres` must not hide the image), a variable, or a path. */
const NOT_DISTINCTIVE = /^[a-z_-]*$|^\$|^\.{0,2}\/[a-z]/;
function joined(command) {
    return typeof command === 'string' ? command : command.join(' ');
}
function redactor_search(command, text) {
    return typeof command === 'string' ? findInText(text) : findInWords(command, text);
}
function maskRanges(text, secrets) {
    let result = '';
    let done = 0;
    for (const { start, end } of (0,intervals/* union */.KC)(secrets)) {
        result += text.slice(done, start) + MASK;
        done = end;
    }
    return result + text.slice(done);
}
/** What the patterns find in a command. `certain` is false for what is masked only in case. */
function findSecrets(command) {
    const text = (0,model_text/* truncate */.xv)(joined(command), SEARCHED_LENGTH);
    return redactor_search(command, text).map(({ start, end, certain }) => ({
        value: text.slice(start, end).replace(/^(\\?"|')([^]*)\1$/, '$2'),
        certain,
    }));
}
/** The values in a command that are certainly secrets, for `Redactor.knowing`. */
function findNamedSecrets(command) {
    return findSecrets(command).flatMap(({ value, certain }) => (certain ? value : []));
}
/** The values among a container's `NAME=value` variables that are certainly secrets. */
function findSecretsInVariables(variables) {
    return variables.flatMap((variable) => findNamedSecrets(['-e', variable]));
}
class Redactor {
    suspects;
    known;
    /** A few operations, fixtures and lines come up in every record. */
    maskName = (0,collections/* memoize */.Bj)((name) => this.settled(name, limits/* LIMITS */.b.nameLength));
    constructor(secrets = [], suspects) {
        this.suspects = suspects;
        this.known =
            secrets instanceof known/* KnownSecrets */.R ? secrets : new known/* KnownSecrets */.R(secrets.filter((value) => !isStockPassword(value)));
    }
    /** Also masks these where they turn up again with no name beside them. */
    knowing(values) {
        const distinctive = values.filter((value) => !NOT_DISTINCTIVE.test(value) && !value.includes(MASK));
        return distinctive.length > 0 ? new Redactor([...this.known.values, ...distinctive]) : this;
    }
    /** The known values that are ordinary words, and may therefore be names as well. */
    listPlainWords() {
        return [...this.known.values].filter(isPlainWord);
    }
    /** No longer masks these where they have no name beside them, and searches every command. */
    sparing(values) {
        const spared = new Set(values);
        return new Redactor([...this.known.values].filter((value) => !spared.has(value)));
    }
    /** For commands that have all been through `findSecrets`, which found something in these only. */
    suspecting(commands) {
        return new Redactor(this.known, commands);
    }
    /** Part of a message. */
    text(text) {
        return this.settled(text, limits/* LIMITS */.b.commandLength);
    }
    /** The name of a test, file, image or container. */
    name(name) {
        return this.maskName(name);
    }
    command(command) {
        const isCleared = typeof command === 'string' && command.length <= limits/* LIMITS */.b.commandLength && this.suspects?.has(command) === false;
        return isCleared && this.known.findIn(command).length === 0 ? command : this.settled(command, limits/* LIMITS */.b.commandLength);
    }
    /** Piece by piece, so that a mask cannot swallow the backtick that ends a quotation. */
    message(message) {
        const whole = maskRanges((0,model_text/* truncate */.xv)(message, SEARCHED_LENGTH), this.known.findIn(message, SEARCHED_LENGTH));
        const pieces = whole.split('`').map((piece) => this.text(piece));
        return (0,model_text/* truncate */.xv)(pieces.join('`'), limits/* LIMITS */.b.commandLength);
    }
    settled(command, length) {
        let before = command;
        let after = this.pass(command, length);
        for (let passes = 1; after !== before && passes < MOST_PASSES; passes++) {
            before = after;
            after = this.pass(after, length);
        }
        return after;
    }
    /** Both searches read the same text: where the known secret is `passphrase`, `--passphrase x` must still be seen. */
    pass(command, length) {
        const whole = joined(command);
        const text = (0,model_text/* truncate */.xv)(whole, SEARCHED_LENGTH);
        const secrets = this.known.findIn(whole, text.length).concat(redactor_search(command, text));
        const result = secrets.length > 0 ? maskRanges(text, secrets) : text;
        // A mask may swallow the sign that the text was cut.
        return (0,model_text/* truncate */.xv)(text.endsWith('…') && !result.endsWith('…') ? `${result}…` : result, length);
    }
}


/***/ }),

/***/ 83681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ looksGenerated),
/* harmony export */   n: () => (/* binding */ SHORTEST_GENERATED)
/* harmony export */ });
/* harmony import */ var _spelling_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74288);
// Whether a word looks generated: made by chance, or made up to satisfy a password policy.

const SHORTEST_GENERATED = 8;
// These figures were fitted to random passwords on one side, and to identifiers and the words of scripts on the other.
/** By how many bits chance must explain a whole word better than a name does, or explain one part of a longer word. */
const BITS_TO_BE_RANDOM = { whole: 12, part: 21 };
/** Abbreviations are common in one case with no digit. Few names have both cases, a digit and a symbol. */
const BITS_IN_FAVOUR = { oneCase: -8, everyClass: 7 };
/** What it costs a name to go on with each kind of piece, beyond the characters of that piece. */
const BITS_FOR = { lowerCase: 2, capital: 4.5, upperCase: 6, number: 4, digit: 3.3, separator: -3, shortWord: 6 };
/** Spelling alone makes these look unlikely. */
const SHORT_WORD = /^(?:Of|To|By|Is|If|Id|Db|Up|No|Not|Get|Key|IP|IPv[46]|ID|DB|URL|API|SQL|XML|AWS|JWT|HTTP|JSON|RPC|UTF|SHA)$/;
const PIECE = /IPv[46]|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^]/g;
const ALPHANUMERIC = /[A-Za-z\d]/;
const SYMBOL = /[!#$^&*@?~]|%(?![\dA-F]{2})/;
const FILLER = /(.)\1{3,}/g;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const HEX = /(?<![A-Za-z\d])(?:0x)?(?:[\da-f]{6,}|[\dA-F]{6,})(?![A-Za-z\d])/g;
/** Shorter hex is a commit or the suffix that makes a name unique, as in `test_8f3a9c2b`. */
const HEX_KEY = { alone: 12, inAName: 16 };
const LETTER_FOR = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' };
const PASSWORD_WORD = /passw|pass(?![a-z])|secret|changeme|qwerty|letmein|(?:admin|welcome)\d{3}/i;
const SWAPPED_LETTERS = /(?<=[A-Za-z])[013457@$]{1,2}(?=[a-z])/g;
/** `Welcome2024!`, `Admin@123` and `Blue#Sky77`: what a person makes of a word when a policy asks for more. */
const WORD_WITH_ENDING = /^(?=.*[A-Z])(?=.*[a-z]{2})[A-Za-z][\w-]{2,30}(?:(?<=\d)[@$%*?&]?[!#@]{1,3}|[!#@$][A-Za-z]{0,20}\d{2,8}[!#@$]{0,3}|![A-Za-z]{0,20}\d)$/;
function hasHexKey(word) {
    return (word.match(HEX) ?? []).some((hex) => hex.length >= (hex === word ? HEX_KEY.alone : HEX_KEY.inAName) && /[a-f]/i.test(hex) && /\d/.test(hex));
}
/** `S3cr3t`, `Passw0rd` and `secret123`, but not `log4j`, `s3api` or `Base64Encoder`. */
function isDisguisedWord(part) {
    const swaps = part.match(SWAPPED_LETTERS) ?? [];
    const spelled = part.replace(SWAPPED_LETTERS, (swap) => swap.replace(/./g, (sign) => LETTER_FOR[sign] ?? sign));
    if (PASSWORD_WORD.test(spelled) && (swaps.length > 0 || /\d/.test(part)))
        return part.length >= SHORTEST_GENERATED;
    const vowels = swaps.filter((swap) => /^[013]+$/.test(swap)).length;
    if (swaps.length < 2 && !(vowels === 1 && /[A-Z]/.test(part)))
        return false;
    const words = spelled.match(/[A-Za-z][a-z]{3,}/g) ?? [];
    return words.some((word) => !part.includes(word) && (0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .isSpelledLikeWord */ .X)(word));
}
/** `isFirst` is true at the start of the word and after a symbol. */
function countBitsAsName(piece, isFirst) {
    if (/^\d/.test(piece))
        return BITS_FOR.number + BITS_FOR.digit * piece.length;
    const bits = SHORT_WORD.test(piece) ? BITS_FOR.shortWord + piece.length : (0,_spelling_js__WEBPACK_IMPORTED_MODULE_0__/* .countSpellingBits */ .k)(piece);
    if (isFirst)
        return bits;
    if (/^[a-z]/.test(piece))
        return bits + BITS_FOR.lowerCase;
    return bits + (/[a-z]/.test(piece) ? BITS_FOR.capital : BITS_FOR.upperCase);
}
/**
 * For each piece of the word, by how many bits it is likelier as characters drawn by chance than as part of a name,
 * which is words and numbers in a row.
 */
function weighPieces(word, alphabet) {
    const pieces = word.replace(HEX, '-').replace(FILLER, '-').match(PIECE) ?? [];
    return pieces.map((piece, index) => {
        // Symbols are no evidence, nor are the short words after them, because scripts and patterns are full of both.
        if (!ALPHANUMERIC.test(piece))
            return /[-_.,:=]/.test(piece) ? BITS_FOR.separator : 0;
        const isFirst = !ALPHANUMERIC.test(pieces[index - 1] ?? '');
        const bits = countBitsAsName(piece, isFirst) - Math.log2(alphabet) * piece.length;
        return isFirst && index > 0 && piece.length <= 4 ? Math.min(bits, 0) : bits;
    });
}
function isRandom(word) {
    const [lower, upper, digit] = [/[a-z]/.test(word), /[A-Z]/.test(word), /\d/.test(word)];
    const alphabet = (lower ? 26 : 0) + (upper ? 26 : 0) + (digit ? 10 : 0);
    let favour = lower !== upper && !digit ? BITS_IN_FAVOUR.oneCase : 0;
    if (lower && upper && digit && SYMBOL.test(word))
        favour = BITS_IN_FAVOUR.everyClass;
    let [whole, part] = [favour, 0];
    for (const bits of weighPieces(word, alphabet)) {
        whole += bits;
        part = Math.max(0, part + bits);
        if (part + favour >= BITS_TO_BE_RANDOM.part)
            return true;
    }
    return whole >= BITS_TO_BE_RANDOM.whole;
}
function looksGenerated(word) {
    if (word.length < SHORTEST_GENERATED || !/[A-Za-z]/.test(word))
        return false;
    if (UUID.test(word) || hasHexKey(word) || WORD_WITH_ENDING.test(word))
        return true;
    const parts = word.replace(HEX, '-').split(/[^A-Za-z\d@$!#]+/);
    return parts.some(isDisguisedWord) || isRandom(word);
}


/***/ }),

/***/ 76239:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ KnownSecrets)
/* harmony export */ });
/** Anything shorter turns up by chance. */
const SHORTEST_SECRET = 6;
const BITS_PER_CHARACTER = 3;
const HASHES = 1 << (SHORTEST_SECRET * BITS_PER_CHARACTER);
/** Older characters are shifted out, so this is a hash of the last `SHORTEST_SECRET` of them. */
function roll(hash, code) {
    return ((hash << BITS_PER_CHARACTER) ^ code) & (HASHES - 1);
}
/** The digits of `100000` also stand in `100000000` and in `0.100000`. */
function isInsideNumber(text, start, end) {
    const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
    return /^\d+$/.test(text.slice(start, end)) && (/\d\.?$/.test(before) || /^\.?\d/.test(after));
}
class KnownSecrets {
    values;
    startsOne;
    lengthsByStart = new Map();
    constructor(values) {
        this.values = new Set(values.filter((value) => value.length >= SHORTEST_SECRET));
        this.startsOne = new Uint8Array(this.values.size > 0 ? HASHES : 0);
        for (const value of this.values) {
            const start = value.slice(0, SHORTEST_SECRET);
            this.lengthsByStart.set(start, (this.lengthsByStart.get(start) ?? new Set()).add(value.length));
            this.startsOne[start.split('').reduce((hash, unit) => roll(hash, unit.charCodeAt(0)), 0)] = 1;
        }
    }
    /** Those that start before `limit`. They may overlap. */
    findIn(text, limit = text.length) {
        const found = [];
        const last = this.values.size === 0 ? 0 : Math.min(text.length, limit + SHORTEST_SECRET - 1);
        for (let index = 0, hash = 0; index < last; index++) {
            hash = roll(hash, text.charCodeAt(index));
            const start = index + 1 - SHORTEST_SECRET;
            if (start < 0 || !this.startsOne[hash])
                continue;
            for (const length of this.lengthsByStart.get(text.slice(start, index + 1)) ?? []) {
                const end = start + length;
                if (this.values.has(text.slice(start, end)) && !isInsideNumber(text, start, end))
                    found.push({ start, end });
            }
        }
        return found;
    }
}


/***/ }),

/***/ 74288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ isSpelledLikeWord),
/* harmony export */   k: () => (/* binding */ countSpellingBits)
/* harmony export */ });
// How much a run of letters is spelled like the words in programs. Chance spells `qzxv`; people spell `mysql`.
/**
 * A row holds, as hex digits, the bits that it takes to guess what follows its letter: the end of the word, then
 * `a` to `z`. They were counted in some 11,000 words from Python's library, Node's types and Debian's program names.
 */
const BITS_AFTER = [
    'b45344556477445548434565788', // the start
    '59444885a5b6343b5b34366776a', // a
    '33656488a45927846a446399a57', // b
    '4395838835b447927a56358997b', // c
    '14685277939968756a65758897b', // d
    '2574366697a955385733486758a', // e
    '34966437a2bb4873894554a995b', // f
    '1595738654ba67466a457599b99', // g
    '3388729893b876838b5755b9b7b', // h
    '65545555b9b9452459543a5b7b5', // i
    '33a4437a74a876a3676373a8888', // j
    '2576626493b9596779736686b79', // k
    '34875278a3b839837b95555ab48', // l
    '3358628aa3b665843b95759ba8b', // m
    '3484445385a768657a843569b89', // n
    '57644866a6a644254b35545589a', // o
    '3397638664b648844a354597a5a', // p
    '37797a9a78aa5a597a67a0a79a9', // q
    '33865276a3b765647b544678b6b', // r
    '25a5837854b7688559843597a6b', // s
    '2486728a43b967847b445698959', // t
    '55456466b5ba44374b3339ab5bb', // u
    '33989188b3bb83858b8879b999b', // v
    '3386538843b768447b4478a68bb', // w
    '2564536874b9659639863788566', // x
    '17767587a5bb65564a745b87b87', // y
    '4495515683bb65748b8588b9b77', // z
];
/** Nine words in ten take fewer bits than this for each letter. Random letters take about six. */
const BITS_PER_LETTER_OF_A_WORD = 4.6;
const BEFORE_A = 'a'.charCodeAt(0) - 1;
/** The bits that it takes to guess these ASCII letters, in either case, as a word. */
function countSpellingBits(letters) {
    const lowerCase = letters.toLowerCase();
    let bits = 0;
    for (let index = 0, previous = 0; index <= lowerCase.length; index++) {
        const next = index < lowerCase.length ? lowerCase.charCodeAt(index) - BEFORE_A : 0;
        bits += parseInt(BITS_AFTER[previous]?.charAt(next) ?? '', 16);
        previous = next;
    }
    return bits;
}
/** Whether the text is letters in lower case, in upper case or with one capital, that could be a word. */
function isSpelledLikeWord(text) {
    return (/^(?:[A-Z]?[a-z]+|[A-Z]+)$/.test(text) && countSpellingBits(text) <= BITS_PER_LETTER_OF_A_WORD * (text.length + 1));
}


/***/ }),

/***/ 44832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VJ: () => (/* binding */ findConstants),
/* harmony export */   bV: () => (/* binding */ readBatsTest),
/* harmony export */   pp: () => (/* binding */ isWaitForSlot)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55933);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90237);
// bats' names for its tests, and its own sleeps.


const ASSIGNMENT = /^([ \t]*)(export |readonly |local )?(\w+)\+?=(.*)$/gm;
const LITERAL = /^(?:'([^']*)'|"([^"$`\\]*)"|([\w./:@%+,=-]*))(?:[ \t]+#.*|[ \t]*)$/;
const EXPANSION = /\\([\\"$`])|\$(\w+)|\$\{(\w+)\}/g;
/** The variables that a file sets in one place only, to plain text, and where its tests see them. */
function findConstants(source) {
    const assignments = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)([...source.matchAll(ASSIGNMENT)], ([, , , name = '']) => name);
    const constants = [...assignments].map(([name, own]) => {
        const [, indent, keyword, , value = ''] = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .only */ .j6)(own) ?? [];
        const literal = indent === '' || keyword === 'export ' ? LITERAL.exec(value) : undefined;
        return [name, literal?.slice(1).join('')];
    });
    return Object.fromEntries(constants);
}
/**
 * bats encodes a description as a function name: `test_a-2d_b` is "a- b". It prints the description with its variables
 * expanded, but does not export that text. A variable whose value we do not know stays as it is written.
 */
function readBatsTest(value, variables, readConstants) {
    const { BATS_TEST_DESCRIPTION, BATS_TEST_FILENAME: file } = variables;
    const known = new Map(Object.entries({ ...variables, ...readConstants(file ?? '') }));
    const encoded = value
        .replace(/^test_/, '')
        .replaceAll('_', ' ')
        .replaceAll('-', '%');
    const description = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ignoreErrors */ .y)(() => decodeURIComponent(encoded))?.replace(EXPANSION, (written, escaped, bare, braced) => escaped ?? known.get(bare ?? braced ?? '') ?? written);
    return { name: (known.get('BATS_TEST_NAME_PREFIX') ?? '') + (BATS_TEST_DESCRIPTION ?? description ?? value), file };
}
/** With `--jobs`, bats looks for a free slot once a second, in a subshell of the process that runs the file. */
function isWaitForSlot({ argv, env, script = '', in_subshell }) {
    const isBetweenTests = env.BATS_SEMAPHORE_DIR !== undefined && script.endsWith('/bats-exec-file');
    return isBetweenTests && in_subshell === true && argv[1] === '1';
}


/***/ }),

/***/ 33926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ qualifyName),
/* harmony export */   C: () => (/* binding */ findRunner),
/* harmony export */   Ir: () => (/* binding */ RUNNERS),
/* harmony export */   Wc: () => (/* binding */ listRunnersWith),
/* harmony export */   XA: () => (/* binding */ findRunningFile),
/* harmony export */   fQ: () => (/* binding */ findNamedTest),
/* harmony export */   r1: () => (/* binding */ findRunnerOf),
/* harmony export */   ze: () => (/* binding */ isRunnersSleep)
/* harmony export */ });
/* harmony import */ var _model_profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41685);
/* harmony import */ var _bats_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44832);
// The test runners that we know.


function readPytestTest(value, { PYTEST_XDIST_WORKER: worker }) {
    const [, name = value, phase] = /^(.*) \((setup|call|teardown)\)$/s.exec(value) ?? [];
    return { name, phase: phase, worker };
}
const IN_NODE = {
    hook: 'node',
    measures: ['call'],
    namesWithoutFile: true,
    files: /\.[cm]?[jt]sx?$/,
    waysToShare: { file: 'in `beforeAll`', run: 'in `globalSetup`, and pass its address to the tests' },
};
/** Where the variables of several name a test, the first counts. */
const RUNNERS = [
    {
        name: 'pytest',
        hook: 'pytest',
        measures: ['call'],
        variables: ['PYTEST_CURRENT_TEST', 'PYTEST_XDIST_WORKER'],
        testVariable: { name: 'PYTEST_CURRENT_TEST', read: readPytestTest },
        ownPackages: ['_pytest', 'pluggy', 'xdist', 'execnet'],
        tearsDownLate: true,
        workerName: /^gw\d+$/,
        files: /\.py$/,
        waysToShare: {
            file: 'in a fixture with `scope="module"`',
            process: 'in a fixture with `scope="session"`',
            run: 'for all pytest processes: before the suite, or with `running_container(..., across_processes=True)` from `docker-test-profile harness`',
        },
    },
    {
        name: 'bats',
        measures: ['call', 'sleep'],
        variables: [
            'BATS_TEST_NAME',
            'BATS_TEST_DESCRIPTION',
            'BATS_TEST_FILENAME',
            'BATS_TEST_NAME_PREFIX',
            'BATS_SEMAPHORE_DIR',
        ],
        testVariable: { name: 'BATS_TEST_NAME', read: _bats_js__WEBPACK_IMPORTED_MODULE_1__/* .readBatsTest */ .bV },
        fileVariable: { name: 'BATS_TEST_FILENAME', fixture: 'setup_file and teardown_file' },
        isOwnSleep: _bats_js__WEBPACK_IMPORTED_MODULE_1__/* .isWaitForSlot */ .pp,
        ownPackages: [],
        namesWithoutFile: true,
        files: /\.bats$/,
        waysToShare: { file: 'in `setup_file`', run: 'in `setup_suite`' },
    },
    { ...IN_NODE, name: 'vitest', variables: ['VITEST'], ownPackages: ['@?vitest', 'vite', 'vite-node', 'tinypool'] },
    { ...IN_NODE, name: 'jest', variables: ['JEST_WORKER_ID'], ownPackages: ['@?jest[\\w-]*'] },
    {
        ...IN_NODE,
        name: 'node:test',
        variables: ['NODE_TEST_CONTEXT'],
        ownPackages: [],
        waysToShare: { file: 'in `before`' },
    },
    {
        name: 'go',
        programs: ['go', 'gotestsum'],
        measures: ['call'],
        variables: [],
        ownPackages: [],
        waysToShare: { process: 'in `TestMain`' },
    },
    {
        name: 'script',
        measures: ['call'],
        variables: ['DOCKER_TEST_NAME'],
        testVariable: { name: 'DOCKER_TEST_NAME', read: (name) => ({ name }) },
        ownPackages: [],
    },
];
function findRunner(name) {
    return RUNNERS.find((runner) => runner.name === name);
}
/** Only our own recordings name the runner of an entry. For others, the name of its file has to tell. */
function findRunnerOf(entry) {
    return findRunner(entry.runner) ?? RUNNERS.find(({ files }) => files?.test((0,_model_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .findTestFile */ .MT)(entry) ?? ''));
}
function listRunnersWith(hook) {
    return RUNNERS.filter((runner) => runner.hook === hook);
}
function findNamedTest(variables, readConstants) {
    for (const runner of RUNNERS) {
        const value = variables[runner.testVariable?.name ?? ''];
        if (value && runner.testVariable)
            return { ...runner.testVariable.read(value, variables, readConstants), runner };
    }
    return undefined;
}
/** The test file that a command's environment names, also while no test of it is running. */
function findRunningFile(variables) {
    const [found] = RUNNERS.flatMap(({ fileVariable: { name = '', fixture = '' } = {} }) => variables[name] ? { file: variables[name], fixture } : []);
    return found;
}
function isRunnersSleep(sleep) {
    return RUNNERS.some(({ isOwnSleep }) => isOwnSleep?.(sleep));
}
function qualifyName(name, file, runner) {
    return runner?.namesWithoutFile && file ? `${file}::${name}` : name;
}


/***/ })

};
