export const id = 584;
export const ids = [584];
export const modules = {

/***/ 25584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseJournal: () => (/* reexport */ parseJournal),
  readJournal: () => (/* binding */ readJournal)
});

// EXTERNAL MODULE: ./build/js/redact/index.js + 4 modules
var redact = __webpack_require__(73484);
// EXTERNAL MODULE: ./build/js/redact/redactor.js + 5 modules
var redact_redactor = __webpack_require__(2508);
// EXTERNAL MODULE: ./build/js/model/profile.js + 1 modules
var profile = __webpack_require__(41685);
;// CONCATENATED MODULE: ./build/js/journal/bypass.js
// What a container that no recorded call explains says about the calls of a run.

/**
 * Either a client passed the recorders by, or another job shares the engine. So the calls that were recorded stay,
 * and those who may have made such a container no longer claim to have all of theirs. `times` are its creations.
 */
function markBypassed(times, entries, owners) {
    if (times.length === 0)
        return;
    // With no call at all, nothing shows that the recorders can see this suite's client.
    const sawNoCall = entries.every((entry) => (0,profile/* listActivities */.s3)(entry, 'call').length === 0);
    const running = new Set(times.flatMap((time) => owners.runningAt(time).map(({ entry }) => entry)));
    for (const entry of entries) {
        const mayHaveRun = running.has(entry) || (entry.role === 'test' && !entry.spans);
        if (sawNoCall || mayHaveRun)
            entry.measured.call = 'bypassed';
    }
}

// EXTERNAL MODULE: ./build/js/docker/operations.js
var operations = __webpack_require__(67985);
// EXTERNAL MODULE: ./build/js/model/collections.js
var collections = __webpack_require__(55933);
// EXTERNAL MODULE: ./build/js/model/intervals.js
var intervals = __webpack_require__(75190);
// EXTERNAL MODULE: ./build/js/model/kinds.js
var model_kinds = __webpack_require__(90635);
;// CONCATENATED MODULE: ./build/js/journal/entries.js
// The tests and shared entries of one run, made when first asked for.



/** Gives an activity to its owner, and says of each other test that could be the owner that its own are not all known. */
function addActivity({ entry, among = [] }, activity) {
    entry.activities.push(activity);
    for (const { entry: other } of among)
        other.measured[activity.kind] &&= 'concurrent';
}
/** Makes an activity a part of another, which belongs to the same entry. */
function addPart(entry, whole, part) {
    // Its place in the list tells it from all others, since the list only grows.
    whole.id ??= entry.activities.length;
    entry.activities.push(Object.assign(part, { parent: whole.id, phase: whole.phase, fixture: whole.fixture }));
}
class Entries {
    runId;
    callsMeasured;
    byKey = new Map();
    constructor(runId, callsMeasured) {
        this.runId = runId;
        this.callsMeasured = callsMeasured;
    }
    find(key) {
        return this.byKey.get(key);
    }
    /** `kinds` are those that are measured for it, if the run has the recorders for them. */
    get(key, head, kinds = ['call', 'sleep']) {
        let entry = this.byKey.get(key);
        if (!entry) {
            const measured = (0,model_kinds/* byKind */.Sb)((kind) => kinds.includes(kind) && (kind !== 'call' || this.callsMeasured) ? 'all' : undefined);
            entry = { ...head, run_id: this.runId, measured, activities: [] };
            this.byKey.set(key, entry);
        }
        return entry;
    }
    /** Attempts are numbered in the order in which they started. */
    tests() {
        const startOf = (test) => (0,profile/* findStart */.kI)(test) ?? 0;
        const tests = [...this.byKey.values()]
            .filter((entry) => entry.role === 'test')
            .sort((a, b) => startOf(a) - startOf(b));
        for (const attempts of (0,collections/* groupBy */.$z)(tests, (test) => test.name).values()) {
            for (const [index, test] of attempts.entries())
                test.attempt = index + 1;
        }
        return tests;
    }
    shared() {
        return [...this.byKey.values()].filter((entry) => entry.role !== 'test' && (entry.spans ?? entry.activities[0]) !== undefined);
    }
}

;// CONCATENATED MODULE: ./build/js/journal/calls.js
// Turns observed calls into the calls of their owners.




/** The watcher and the hooks note the same instant a little apart. */
const CLOCK_SLACK_S = 0.05;
function outlives(item, { entry, until }) {
    return entry.outcome !== 'unfinished' && until !== undefined && item.end > until + CLOCK_SLACK_S;
}
/** When its owner died, a call or sleep has its time so far. */
function placeInOwner(item, owner, journal) {
    const { ending } = item;
    const lastSpan = owner.entry.outcome === 'unfinished' ? owner.entry.spans?.at(-1) : undefined;
    const death = lastSpan ? journal.window.start + (0,intervals/* toInterval */.ZQ)(lastSpan).end : Infinity;
    const wasCutOff = item.end > death || ((ending?.code ?? 0) !== 0 && item.end > death - CLOCK_SLACK_S);
    const unfinished = !ending || ending.interrupted === true || wasCutOff || journal.wasInterrupted(item);
    return {
        ...journal.timing({ start: item.start, end: Math.min(item.end, Math.max(death, item.start)) }),
        phase: owner.phase,
        fixture: owner.fixture,
        unfinished: unfinished || undefined,
    };
}
function locateSite({ caller, origin }, journal) {
    return { caller: journal.locate(caller), origin: origin === caller ? undefined : journal.locate(origin) };
}
function isStream(observed, siblings, journal) {
    const { facts, owner } = observed;
    if (facts.follows)
        return true;
    if (!(facts.open_ended ?? (0,operations/* does */.Y)(facts.operation, 'lasts')) || facts.detached)
        return false;
    if (outlives(observed, owner))
        return true;
    // It was still going when the suite ended of its own accord, so the suite was not waiting for it.
    const suiteDied = journal.interrupt !== undefined || journal.all('finish')[0]?.signal !== null;
    if (observed.leftRunning && !suiteDied && owner.entry.outcome !== 'unfinished')
        return true;
    // A client that waits makes no other request meanwhile, but for starting what it waits for.
    return ((0,operations/* does */.Y)(facts.operation, 'waits') &&
        siblings
            .overlapping(observed)
            .some((other) => other.start > observed.start && !['start', 'attach'].includes(other.facts.operation)));
}
function addCalls(observedCalls, journal, redactor) {
    // Numbered in order of first use, which says nothing about the values.
    const optionIds = new Map();
    for (const { facts } of observedCalls) {
        if (facts.options !== undefined && !optionIds.has(facts.options))
            optionIds.set(facts.options, optionIds.size + 1);
    }
    return [...(0,collections/* groupBy */.$z)(observedCalls, ({ owner }) => owner.entry)].flatMap(([entry, own]) => {
        const siblings = new intervals/* IntervalIndex */._K(own.filter(({ facts }) => !facts.follows));
        return own.map((observed) => {
            const { facts, ending, owner } = observed;
            const options_id = optionIds.get(facts.options ?? '');
            const call = {
                kind: 'call',
                argv: redactor.command(observed.command),
                operation: facts.operation,
                returncode: ending?.code ?? null,
                ...placeInOwner(observed, owner, journal),
                ...locateSite(observed.site, journal),
                seen_by: observed.seenBy,
                status: ending?.status,
                stream: isStream(observed, siblings, journal) || undefined,
                image: facts.image,
                targets: ending?.container === undefined ? facts.targets : [...(facts.targets ?? []), ending.container],
                options_id,
                options: options_id === undefined ? undefined : `${journal.suite.id} ${options_id}`,
                grace_s: facts.grace_s,
                detached: facts.detached,
            };
            addActivity(owner, call);
            return { start: observed.start, end: observed.end, call, entry, made: ending?.container };
        });
    });
}

;// CONCATENATED MODULE: ./build/js/journal/containers.js
// The life of each container that a recorded call made. A shared engine also shows other people's.




/** An event can arrive after the call that caused it has returned. */
const EVENT_LAG_S = 0.25;
/** A longer delay than this is taken for a step of one of the two clocks. */
const LONGEST_DELAY_S = 10;
const SIGKILL = '9';
/** The CLI's exit code when the engine, or the CLI itself, refuses a `run`. */
const REFUSED = 125;
function makesSeveral(operation) {
    return (0,operations/* isCompose */.N)(operation) && (0,operations/* does */.Y)(operation, 'creates');
}
function isAbout({ targets = [] }, { id, name }) {
    return targets.some((target) => target === name || id.startsWith(target));
}
class CreatorIndex {
    index;
    byMadeId;
    byTarget;
    spent = new Set();
    constructor(calls) {
        this.index = new intervals/* IntervalIndex */._K(calls.map((owned) => ({ ...owned, end: owned.end + EVENT_LAG_S })));
        this.byMadeId = (0,collections/* groupBy */.$z)(calls, ({ made }) => made);
        const uses = calls.flatMap((user) => (user.call.targets ?? []).map((target) => ({ target, user })));
        this.byTarget = (0,collections/* groupBy */.$z)(uses, ({ target }) => target);
    }
    /** The calls that could have made it, narrowed to one where the evidence allows. */
    findCreators(created) {
        const exact = this.byMadeId.get(created.id);
        if (exact)
            return exact;
        const open = this.index.at(created.t).reverse();
        const composing = created.compose ? open.filter(({ call }) => makesSeveral(call.operation)) : [];
        // Compose's labels can also come from an image that was committed from one of its containers.
        if (composing.length > 0)
            return composing;
        const starts = open.filter((owned) => (0,operations/* does */.Y)(owned.call.operation, 'creates') &&
            !(0,operations/* isCompose */.N)(owned.call.operation) &&
            owned.made === undefined &&
            !this.spent.has(owned));
        const named = starts.filter(({ call }) => call.targets?.includes(created.name)).slice(-1);
        const unnamed = starts.filter(({ call }) => !call.targets && call.image === created.image);
        const users = new Set(this.byTarget.get(created.id)?.map(({ user }) => user.entry));
        const used = unnamed.filter(({ entry }) => users.has(entry));
        const accepted = unnamed.filter(({ call }) => call.returncode !== REFUSED);
        const candidates = [named, used, accepted, unnamed].find((found) => found.length > 0) ?? [];
        const [first] = candidates;
        if (!first || candidates.some(({ entry }) => entry !== first.entry))
            return candidates;
        this.spent.add(first);
        return [first];
    }
    /** buildx may start a builder, and the classic builder runs each step in a container of an unnamed image. */
    isOfBuilder({ t, name, image }) {
        return this.index
            .at(t)
            .some(({ call: { operation } }) => (0,operations/* does */.Y)(operation, 'builds') ||
            name.startsWith('buildx_buildkit_') ||
            (makesSeveral(operation) && image.startsWith('sha256:')));
    }
    /** `docker kill --signal HUP` looks like the start of a stop, but nobody waits for the container to end. */
    onlySignals(event) {
        const calls = this.index.at(event.t).filter(({ call }) => (0,operations/* isCompose */.N)(call.operation) || isAbout(call, event));
        const isAny = (effect) => calls.some(({ call }) => (0,operations/* does */.Y)(call.operation, effect));
        return isAny('kills') && !isAny('stops');
    }
}
/** A stop is a signal, then death. One that timed out has a SIGKILL between them; `rm -f` has only that. */
function findStops(events, journal) {
    const stops = [];
    let signals = [];
    for (const event of events) {
        if (event.action === 'kill')
            signals.push(event);
        if (event.action !== 'die')
            continue;
        const polite = signals.findLast(({ signal }) => signal !== SIGKILL);
        const last = signals.at(-1);
        if (polite && last) {
            const killed = last.signal === SIGKILL;
            const grace_s = killed ? (0,intervals/* roundToMicro */.g)(last.t - polite.t) : undefined;
            stops.push({ ...journal.timing({ start: polite.t, end: event.t }), killed, grace_s });
        }
        signals = [];
    }
    return stops;
}
function describeLife(created, events, isUnreaped, journal) {
    const first = (action) => events.find((event) => event.action === action);
    const [started, healthy, exited, removed] = ['start', 'healthy', 'die', 'destroy'].map(first);
    const stops = findStops(events, journal);
    const left_behind = !removed && (!created.stays || isUnreaped);
    return {
        created_s: journal.offset(created.t),
        started_s: started && journal.offset(started.t),
        lifetime_s: journal.timing({ start: created.t, end: removed?.t ?? Infinity }).duration_s,
        running_s: started && exited && (0,intervals/* roundToMicro */.g)(Math.max(0, exited.t - started.t)),
        time_to_healthy_s: started && healthy && (0,intervals/* roundToMicro */.g)(Math.max(0, healthy.t - started.t)),
        stops,
        killed: stops.some((stop) => stop.killed),
        left_behind,
        left_running: left_behind && events.findLast(({ action }) => action === 'start' || action === 'die')?.action === 'start',
    };
}
/**
 * Events are stamped on arrival, which on a busy machine is late by varying amounts. The one with the least lag shows
 * how the engine's clock stands to ours, and so how late each of the others was.
 */
function orderEvents(journal) {
    const events = journal.all('container');
    const leastLag = -(0,collections/* maxBy */.Sk)(events, ({ lag = Infinity }) => -lag);
    return events
        .map((event) => {
        const delay = event.lag === undefined ? Infinity : event.lag - leastLag;
        return delay < LONGEST_DELAY_S ? { ...event, t: event.t - delay } : event;
    })
        .sort((a, b) => a.t - b.t);
}
function findContainers(journal, calls) {
    const creators = new CreatorIndex(calls);
    const facts = (0,collections/* groupBy */.$z)(journal.all('container-facts'), ({ id }) => id);
    const containers = [];
    const made = [];
    const unexplainedAt = [];
    for (const [id, events] of (0,collections/* groupBy */.$z)(orderEvents(journal), (event) => event.id)) {
        const created = events.find(({ action }) => action === 'create');
        if (!created)
            continue;
        const candidates = creators.findCreators(created);
        if (candidates.length === 0) {
            if (!creators.isOfBuilder(created))
                unexplainedAt.push(created.t);
            continue;
        }
        const call = (0,collections/* only */.j6)(candidates)?.call;
        if (call)
            made.push({ call, names: [created.name, id] });
        const life = events.filter((event) => event.action !== 'kill' || !creators.onlySignals(event));
        const fact = (key) => facts.get(id)?.find((line) => line[key])?.[key];
        containers.push({
            id,
            run_id: journal.suite.id,
            name: created.name,
            image: created.image,
            owner: (0,collections/* only */.j6)((0,collections/* unique */.Am)(candidates.map(({ entry }) => entry)))?.name ?? profile/* OUTSIDE_ANY_TEST */.Qs,
            fixture: call?.fixture,
            location: call?.origin ?? call?.caller,
            architecture: fact('architecture'),
            health_probes: fact('health_probes'),
            health_start_period: fact('health_start_period'),
            ...describeLife(created, life, fact('unreaped') === true, journal),
        });
    }
    for (const [call, own] of (0,collections/* groupBy */.$z)(made, (container) => container.call)) {
        call.targets = (0,collections/* unique */.Am)([...(call.targets ?? []), ...own.flatMap(({ names }) => names)]);
    }
    return { containers, unexplainedAt };
}

// EXTERNAL MODULE: ./build/js/model/problems.js
var problems = __webpack_require__(69610);
// EXTERNAL MODULE: ./build/js/model/text.js
var model_text = __webpack_require__(16533);
// EXTERNAL MODULE: ./build/js/runners/index.js
var runners = __webpack_require__(33926);
;// CONCATENATED MODULE: ./build/js/journal/gaps.js
// What the journal shows to be missing from it, and the remedy.



/** Whether a command ran under one of the runners that this hook follows. */
function ranUnder(journal, hook) {
    const variables = (0,runners/* listRunnersWith */.Wc)(hook).flatMap((runner) => runner.variables);
    return journal.all('exec').some(({ env }) => variables.some((name) => name in env));
}
function hasProblem(journal, code) {
    return journal.all('problem').some(({ problem }) => problem.code === code);
}
/** Names the usual cause: the hook's variable was not inherited, and the program was started past its shim. */
function adviseOn(program, variable, extension) {
    return (`That happens when a script replaces or reads \`${variable}\`, and then starts ${program} by its path ` +
        `or from a folder that it puts first on \`PATH\`. Only add to the variable, as in \`${extension}\`, or put that ` +
        'folder on `PATH` before this step.');
}
function pytestGap(journal, tests) {
    const unmeasured = tests.some((test) => !test.spans && !test.measured.sleep);
    if (!journal.suite.recorders.includes('pytest') || !unmeasured || hasProblem(journal, 'pytest-off'))
        return false;
    const remedy = adviseOn('Python', 'PYTHONPATH', 'PYTHONPATH=src:$PYTHONPATH');
    return (ranUnder(journal, 'pytest') &&
        (0,problems/* warning */.$e)('pytest-not-loaded', `The pytest recorder did not load, so sleeps and fixtures were not measured. ${remedy}`));
}
function nodeGap(journal) {
    const hooked = new Set(journal.all('open').map(({ proc }) => proc));
    return (journal.suite.recorders.includes('node') &&
        ranUnder(journal, 'node') &&
        !journal.all('process').some(({ recorder, proc }) => recorder === 'node' && hooked.has(proc)) &&
        (0,problems/* warning */.$e)('node-not-loaded', 'The Node preload did not load, so tests and sleeps were not measured. ' +
            adviseOn('Node', 'NODE_OPTIONS', 'NODE_OPTIONS="$NODE_OPTIONS --flag"')));
}
function unexplainedGap(journal, count) {
    const hasDockerHost = journal.all('variable').some(({ name }) => name === 'DOCKER_HOST');
    const remedy = hasDockerHost || hasProblem(journal, 'api-off')
        ? "They may be another user's, or come from `sudo` or from a client that went straight to the engine."
        : "They may be another user's. If they come from an SDK, or from a docker that is called by its path, set `record: all`.";
    const seen = `The engine made ${(0,model_text/* pluralize */.td)(count, 'container')} that no recorded call explains.`;
    return count > 0 && (0,problems/* note */.N4)('unexplained-containers', `${seen} ${remedy}`);
}
function findGaps(journal, tests, unexplainedContainers) {
    // Lost lines look like each of these gaps, whose remedies would then mislead.
    if (hasProblem(journal, 'journal-unwritable'))
        return [];
    return [pytestGap(journal, tests), nodeGap(journal), unexplainedGap(journal, unexplainedContainers)].filter((problem) => problem !== false);
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(77934);
// EXTERNAL MODULE: ./build/js/model/errors.js
var errors = __webpack_require__(90237);
// EXTERNAL MODULE: ./build/js/model/location.js
var model_location = __webpack_require__(16573);
;// CONCATENATED MODULE: ./build/js/journal/schema.js
// The journal: one JSON line for each thing that a recorder saw, written with one append.
// `t` is seconds on the clock that all recorders of a run share. The journal holds unmasked commands.


const schema_text = dist/* string */.YjP();
const number = dist/* number */.aig();
const maybe = dist/* optional */.lqM;
const timed = { id: schema_text, t: dist/* pipe */.FsL(number, dist/* finite */.E2x()) };
/** A hooked process: its pid, and its thread if that has tests of its own. */
const proc = schema_text;
const site = { caller: maybe(schema_text), origin: maybe(schema_text) };
const pids = dist/* array */.YOg(number);
function line(kind, entries) {
    return dist/* object */.Ikc({ k: dist/* literal */.euz(kind), ...entries });
}
const journalLineSchema = dist/* variant */.Oxt('k', [
    // From the process that runs the suite.
    line('suite', {
        ...timed,
        started_at: schema_text,
        command: dist/* union */.KCZ([schema_text, dist/* array */.YOg(schema_text)]),
        recorders: dist/* array */.YOg(dist/* picklist */.KIO(profile/* RECORDERS */.Sc)),
    }),
    line('interrupt', { t: number, reason: dist/* picklist */.KIO(['timeout', 'cancel']) }),
    line('finish', { t: number, exit_code: number, signal: dist/* nullable */.mee(schema_text) }),
    line('problem', { problem: profile/* problemSchema */.zs }),
    // A variable of ours that the suite had from its start.
    line('variable', { name: schema_text }),
    // From the watcher: a command that went through a shim. `ancestors` starts with its own pid.
    line('exec', {
        ...timed,
        ancestors: pids,
        argv: dist/* array */.YOg(schema_text),
        cwd: schema_text,
        env: dist/* record */.g1P(schema_text, schema_text),
        /** Only shells stand above it, so every sleep near it is a command that the shim sees. */
        under_shells: maybe(dist/* boolean */.zMY()),
        /** How many of the processes above it are shells that wait for it, and so end after it. */
        waiting: maybe(number),
        /** The shell script that ran it. */
        script: maybe(schema_text),
        /** The id of its `test-process` line. */
        test_process: maybe(schema_text),
    }),
    // A process that is one test, as under bats.
    line('test-process', { ...timed, env: dist/* record */.g1P(schema_text, schema_text) }),
    // From the hooks in Python and Node.
    line('process', {
        proc,
        t: number,
        recorder: dist/* picklist */.KIO(profile/* RECORDERS */.Sc),
        /** The test runner, once the process is known to run one. */
        runner: maybe(schema_text),
        ancestors: pids,
        worker: maybe(schema_text),
    }),
    line('open', {
        ...timed,
        proc,
        kind: dist/* picklist */.KIO(['test', 'fixture', 'collection', 'file']),
        name: schema_text,
        phase: maybe(dist/* picklist */.KIO(['setup', 'call', 'teardown'])),
        /** The same for all phases of one attempt. */
        attempt: maybe(schema_text),
        /** The attempt of the test that this one is a subtest of. */
        parent: maybe(schema_text),
        scope: maybe(schema_text),
        file: maybe(schema_text),
        location: maybe(schema_text),
    }),
    line('sleep', {
        ...timed,
        proc,
        ...site,
        requested: maybe(number),
        /** The installed package that `caller` called, and that made the sleep. */
        package: maybe(schema_text),
        daemon_thread: maybe(schema_text),
    }),
    line('spawn', {
        ...timed,
        proc,
        /** Unknown for a blocking spawn, which is written before it starts. */
        pid: maybe(number),
        ...site,
        /** Only if it mentions docker. */
        argv: maybe(dist/* array */.YOg(schema_text)),
        cwd: maybe(schema_text),
    }),
    // From the relay. `options` is a keyed hash whose key is never stored.
    line('request', {
        ...timed,
        argv: dist/* array */.YOg(schema_text),
        operation: schema_text,
        image: maybe(schema_text),
        targets: maybe(dist/* array */.YOg(schema_text)),
        options: maybe(schema_text),
        grace_s: maybe(number),
        detached: maybe(dist/* boolean */.zMY()),
        follows: maybe(dist/* boolean */.zMY()),
        open_ended: maybe(dist/* boolean */.zMY()),
        from_cli: maybe(dist/* boolean */.zMY()),
        /** Passwords from the request's `Env`, which are masked wherever they turn up again. */
        secrets: maybe(dist/* array */.YOg(schema_text)),
        proc: maybe(proc),
        ...site,
    }),
    // Ends any line that has an id. A line with no end was still going when its process died.
    line('end', {
        ...timed,
        code: maybe(number),
        outcome: maybe(dist/* picklist */.KIO(['passed', 'failed', 'skipped'])),
        status: maybe(number),
        /** The container that a request made. */
        container: maybe(schema_text),
        /** It was started in the background and not waited for, or it was called off. */
        unawaited: maybe(dist/* boolean */.zMY()),
        /** Ctrl-C reached the process that was waiting for it. */
        interrupted: maybe(dist/* boolean */.zMY()),
    }),
    // From the engine's event stream.
    line('engine', { arch: schema_text }),
    line('container', {
        ...timed,
        action: schema_text,
        name: schema_text,
        image: schema_text,
        signal: maybe(schema_text),
        /** Our wall clock at `t`, less the engine's own time for the event: the delay, plus any skew between the two. */
        lag: maybe(number),
        compose: maybe(dist/* boolean */.zMY()),
        service: maybe(schema_text),
        /** Testcontainers keeps it for reuse, or leaves it to its reaper. */
        stays: maybe(dist/* boolean */.zMY()),
    }),
    // The engine tells only of the end of a pull, and only if it succeeded.
    line('pull', { t: number, lag: maybe(number), image: schema_text }),
    line('container-facts', {
        id: schema_text,
        architecture: maybe(schema_text),
        health_probes: maybe(number),
        health_start_period: maybe(dist/* boolean */.zMY()),
        /** It was left to a reaper, and none was running when the suite ended. */
        unreaped: maybe(dist/* boolean */.zMY()),
    }),
]);

;// CONCATENATED MODULE: ./build/js/journal/journal.js
// The lines of a journal, parsed and indexed.









/** The variant would try each kind in turn, for each line. */
const SCHEMA_OF_KIND = new Map(journalLineSchema.options.map((schema) => [schema.entries.k.literal, schema]));
function parseLine(text) {
    const line = JSON.parse(text);
    return dist/* parse */.qgA(SCHEMA_OF_KIND.get(line.k) ?? journalLineSchema, line);
}
function parseJournal(texts) {
    const parsed = Array.from(texts, (text) => text && (0,errors/* ignoreErrors */.y)(() => parseLine(text)));
    const lines = parsed.filter((line) => line !== '' && line !== undefined);
    const torn = parsed.filter((line) => line === undefined).length;
    const message = `${(0,model_text/* pluralize */.td)(torn, 'line')} of the journal could not be read. Was the disk full?`;
    return torn > 0 ? [...lines, { k: 'problem', problem: (0,problems/* warning */.$e)('journal-torn', message) }] : lines;
}
class Journal {
    root;
    suite;
    window;
    interrupt;
    byKind;
    ends;
    /** Paths under `root` are published relative to it. */
    constructor(lines, root) {
        this.root = root;
        this.byKind = (0,collections/* groupBy */.$z)(lines, (line) => line.k);
        this.ends = (0,collections/* groupBy */.$z)(this.all('end'), (end) => end.id);
        const [suite] = this.all('suite');
        if (!suite)
            throw new Error('the journal does not say when the suite started');
        this.suite = suite;
        const [finish] = this.all('finish');
        const end = finish?.t ?? (0,collections/* maxBy */.Sk)(lines, (line) => ('t' in line ? line.t : suite.t));
        // With no `finish`, whatever ran the suite was itself killed.
        this.interrupt = this.all('interrupt')[0] ?? (finish ? undefined : { k: 'interrupt', reason: 'cancel', t: end });
        this.window = { start: suite.t, end: Math.max(end, suite.t) };
    }
    all(kind) {
        return (this.byKind.get(kind) ?? []);
    }
    /** Two recorders may see one end. The earlier time is the true one, and either may know the exit code. */
    findEnd(id) {
        return this.ends.get(id)?.reduce((a, b) => ({ ...a, ...b, t: Math.min(a.t, b.t), code: a.code ?? b.code }));
    }
    /** Whether the suite was told to stop while this was going on. */
    wasInterrupted({ start, end }) {
        return this.interrupt !== undefined && start <= this.interrupt.t && this.interrupt.t <= end;
    }
    /** Puts milliseconds since 1970 on the recorders' clock. */
    fromEpoch({ start, end }) {
        const convert = (time) => this.suite.t + (time - Date.parse(this.suite.started_at)) / 1000;
        return { start: convert(start), end: Math.min(convert(end), this.window.end) };
    }
    /** Seconds since the suite started, within the run. */
    offset(time) {
        return (0,intervals/* roundToMicro */.g)(Math.min(Math.max(time, this.window.start), this.window.end) - this.window.start);
    }
    timing({ start, end }) {
        const start_s = this.offset(start);
        return { start_s, duration_s: (0,intervals/* roundToMicro */.g)(Math.max(0, this.offset(end) - start_s)) };
    }
    /** The user's own script that ran a command. bats runs a copy of the test file, and names the original. */
    findScript({ script, env }) {
        const isOwn = script !== this.path(script) && !/\/bats-exec-\w+$/.test(script ?? '');
        return isOwn ? script : (0,runners/* findRunningFile */.XA)(env)?.file;
    }
    /** Turns a recorder's `path:line` into a location in the repository. */
    locate(place) {
        return (0,model_location/* parseLocation */.zS)(this.path(place));
    }
    path(path) {
        const prefix = this.root.replace(/\/?$/, '/');
        // `bats .` names its files `/repository/./a.bats`.
        const plain = path?.replace(/\/(?:\.?\/)+/g, '/');
        return (plain?.startsWith(prefix) ? plain.slice(prefix.length) : path);
    }
}

// EXTERNAL MODULE: ./build/js/docker/command.js
var docker_command = __webpack_require__(70402);
// EXTERNAL MODULE: ./build/js/docker/spawned-command.js
var spawned_command = __webpack_require__(52345);
;// CONCATENATED MODULE: ./build/js/journal/observed-calls.js
// Docker calls as the shim, the hooks and the relay saw them, each call once.




/** An id is `RECORDER:serial`, and the recorder's own end has the id `RECORDER:`. */
function writerId({ id }) {
    return id.replace(/:.*/, ':');
}
/** If the watcher or relay died, what it had open is known only up to its death. */
function measureLife(line, journal) {
    const ending = journal.findEnd(line.id);
    const lastSeen = ending ?? journal.findEnd(writerId(line));
    const end = Math.max(line.t, lastSeen?.t ?? journal.window.end);
    // The time of an end says nothing here: a recorder may stamp it after the suite, which waited for it, has ended.
    return { start: line.t, end, ending, leftRunning: !ending && end >= journal.window.end };
}
/** The life of a command that went through a shim. `spawn` is how a hooked process started it, or its script. */
function measureCommand(exec, spawn, { journal, processes }) {
    const life = measureLife(exec, journal);
    // A watcher that was killed before it could write its last ends does not know what was still running.
    life.leftRunning &&= journal.findEnd(writerId(exec)) !== undefined;
    const waited = spawn && journal.findEnd(spawn.id);
    if (!life.ending || !waited)
        return life;
    // The watcher may wake late, and before Linux 6.15 miss the exit code. The process that waited knows both.
    const depth = processes.findDepth(spawn, exec.ancestors);
    const isSpawned = depth === 0 || (0,spawned_command/* findDockerCommand */.T)(spawn.argv ?? []) !== undefined;
    if (isSpawned)
        life.ending.code ??= waited.code;
    life.ending.interrupted ??= waited.interrupted;
    // A script that is killed leaves its command running.
    const endedAfterIt = isSpawned || (depth <= (exec.waiting ?? 0) && (waited.code ?? 0) >= 0);
    if (endedAfterIt)
        life.end = Math.max(life.start, Math.min(life.end, waited.t));
    return life;
}
/** `docker-compose` may itself run `docker`. The time is the outer call's. */
function outermost(execs, journal) {
    const byPid = (0,collections/* groupBy */.$z)(execs, (exec) => exec.ancestors[0]);
    return execs.filter((exec) => !exec.ancestors.some((pid) => byPid.get(pid)?.some((outer) => outer.t < exec.t && exec.t <= measureLife(outer, journal).end)));
}
function fromShim(context, seen) {
    const { journal, processes, owners } = context;
    const execs = journal.all('exec').filter((exec) => (0,docker_command/* isDockerProgram */.Xm)(exec.argv[0] ?? ''));
    return outermost(execs, journal).map((exec) => {
        const join = processes.join(exec.ancestors, exec.t);
        const spawn = join?.spawn;
        if (spawn)
            seen.add(spawn);
        const life = measureCommand(exec, spawn, context);
        const owner = owners.ofCommand(exec, join) ?? owners.byTime(life, join?.proc, exec.under_shells === true);
        const site = spawn?.caller === undefined ? { caller: journal.findScript(exec) } : spawn;
        const hooks = spawn && (0,spawned_command/* findDockerCommand */.T)(spawn.argv ?? []) ? processes.listRecorders(spawn.proc) : [];
        const facts = (0,docker_command/* describeCommand */.vL)(exec.argv, exec.cwd);
        return { ...life, command: exec.argv, facts, owner, site, seenBy: ['cli', ...hooks] };
    });
}
function fromHooks({ journal, owners, processes }, seen) {
    return journal.all('spawn').flatMap((spawn) => {
        const command = seen.has(spawn) ? undefined : (0,spawned_command/* findDockerCommand */.T)(spawn.argv ?? []);
        const life = measureLife(spawn, journal);
        if (!command || life.ending?.unawaited)
            return [];
        const owner = owners.inProcess(spawn.proc, spawn.t) ?? owners.outside(true);
        const seenBy = processes.listRecorders(spawn.proc);
        return [{ ...life, command, facts: (0,docker_command/* describeCommand */.vL)(command, spawn.cwd), owner, site: spawn, seenBy }];
    });
}
function fromRelay({ journal, owners }, commands) {
    const recordedCommands = new intervals/* IntervalIndex */._K(commands);
    return journal
        .all('request')
        .filter((request) => !request.from_cli || recordedCommands.at(request.t).length === 0)
        .map((request) => {
        const { proc } = request;
        const life = measureLife(request, journal);
        const owner = (proc === undefined ? undefined : owners.inProcess(proc, request.t)) ??
            owners.byTime(life, proc, proc !== undefined);
        return { ...life, command: request.argv, facts: request, owner, site: request, seenBy: ['api'] };
    });
}
function findObservedCalls(context) {
    const seen = new Set();
    const shimmed = fromShim(context, seen);
    const direct = fromHooks(context, seen);
    // The shim keeps a command off the relay, unless the command names it: `docker -H "$DOCKER_HOST"`.
    const namingSocket = shimmed.filter(({ command }) => command.some((word) => word.includes('unix://')));
    return [...shimmed, ...direct, ...fromRelay(context, [...direct, ...namingSocket])]
        .filter(({ start }) => start <= context.journal.window.end)
        .sort((a, b) => a.start - b.start);
}

// EXTERNAL MODULE: ./build/js/model/test-results.js
var test_results = __webpack_require__(91469);
;// CONCATENATED MODULE: ./build/js/journal/process-spans.js
// What one hooked process was doing at each instant: a test, a fixture or collection.



/** A shorter stretch between two fixtures is the runner's bookkeeping, and joins the span before it. */
const SHORTEST_SPAN_S = 0.001;
class ProcessSpans {
    ranBy;
    spans;
    journal;
    entries;
    index;
    runner;
    constructor(ranBy, spans, journal, entries) {
        this.ranBy = ranBy;
        this.spans = spans;
        this.journal = journal;
        this.entries = entries;
        this.index = new intervals/* IntervalIndex */._K(spans);
        this.runner = (0,runners/* findRunner */.C)(ranBy.runner);
    }
    /** More than one when tests run concurrently. */
    runningAt(time) {
        const open = this.index.at(time).filter((span) => span.kind !== 'file');
        const leftOver = this.runner?.tearsDownLate ? open[0] : undefined;
        const innermost = open.find((span) => !isFunctionFixture(span)) ?? leftOver;
        if (!innermost)
            return [];
        if (innermost.kind !== 'test') {
            const fixture = innermost.kind === 'fixture' ? innermost.name : undefined;
            return [{ entry: this.sharedEntry(innermost), phase: innermost.phase, fixture, until: innermost.end }];
        }
        const parents = new Set(open.map(({ parent }) => parent));
        const tests = open.filter((span) => span.kind === 'test' && !parents.has(span.attempt));
        const fixture = open.find(isFunctionFixture);
        return [...(0,collections/* groupBy */.$z)(tests, ({ attempt }) => attempt).values()].map(([span]) => ({
            entry: this.testEntry(span),
            phase: fixture?.phase ?? span.phase,
            fixture: fixture?.name,
            until: span.end,
        }));
    }
    /** Never guesses between two tests: their file takes it. */
    ownerAt(time) {
        const running = this.runningAt(time);
        const [first, second] = running;
        if (first && !second)
            return first;
        const file = this.journal.path(first?.entry.file ?? this.index.at(time).find(({ kind }) => kind === 'file')?.file);
        if (file === undefined)
            return undefined;
        return { entry: this.getShared({ name: file, role: 'file', file, ...this.ranBy }), among: running };
    }
    /** Gives each entry the stretches in which its own code ran. */
    fillSpans() {
        const edges = (0,collections/* unique */.Am)(this.spans.flatMap(({ start, end }) => [start, end])).sort((a, b) => a - b);
        for (const [index, end] of edges.entries()) {
            const start = edges[index - 1];
            if (start === undefined)
                continue;
            for (const owner of this.runningAt((start + end) / 2))
                this.addSpan(owner, { start, end });
        }
        for (const span of this.spans) {
            const isShared = span.kind === 'collection' || (span.kind === 'fixture' && !isFunctionFixture(span));
            if (isShared && this.wasCutOff(span))
                this.sharedEntry(span).outcome = 'unfinished';
            // A test too short for the clock to see is still a test.
            if (span.kind === 'test')
                this.testEntry(span).spans ??= [this.journal.timing({ ...span, end: span.start })];
        }
    }
    wasCutOff(span) {
        const end = this.journal.findEnd(span.id);
        // Collection also has no end when pytest gives up early, as on a wrong option.
        return this.journal.wasInterrupted(span) || (end ? (end.code ?? 0) < 0 : span.kind !== 'collection');
    }
    addSpan({ entry, phase, fixture }, interval) {
        const timing = this.journal.timing(interval);
        const spans = (entry.spans ??= []);
        const last = spans.at(-1);
        const follows = last && last.phase === phase && timing.start_s - (last.start_s + last.duration_s) < 2e-6;
        const isBookkeeping = fixture === undefined && timing.duration_s < SHORTEST_SPAN_S;
        if (follows && (last.fixture === fixture || isBookkeeping)) {
            last.duration_s = (0,intervals/* roundToMicro */.g)(last.duration_s + timing.duration_s);
        }
        else
            spans.push({ ...timing, phase, fixture });
    }
    testEntry(span) {
        const attempt = span.attempt ?? span.id;
        return (this.entries.find(attempt) ??
            this.entries.get(attempt, { ...this.describeEntry(span), role: 'test', outcome: this.findOutcome(attempt, span) }));
    }
    findOutcome(attempt, first) {
        const end = this.journal.findEnd(attempt);
        return !end || this.journal.wasInterrupted({ start: first.start, end: end.t }) ? 'unfinished' : end.outcome;
    }
    sharedEntry(span) {
        const role = span.kind === 'fixture' ? 'fixture' : 'collection';
        return this.getShared({ ...this.describeEntry(span), role, scope: span.scope });
    }
    /** A worker has one entry for what each of its processes does again, and that entry then names no process. */
    getShared({ process, ...head }) {
        const entry = this.entries.get(JSON.stringify({ ...head, scope: undefined }), { ...head, process });
        if (entry.process !== process)
            entry.process = undefined;
        return entry;
    }
    describeEntry(span) {
        const file = this.journal.path(span.file);
        return {
            name: (0,runners/* qualifyName */.Br)(span.name, file, this.runner),
            file,
            location: this.journal.locate(span.location),
            ...this.ranBy,
        };
    }
}
function isFunctionFixture(span) {
    return span.kind === 'fixture' && span.scope === 'function';
}

;// CONCATENATED MODULE: ./build/js/journal/owners.js
// Decides whom each call and sleep belongs to.






/** `go test -json` stamps a test's start when it is printed, and the start of a process is known to a clock tick. */
const START_SLACK_S = 0.02;
class Owners {
    journal;
    processes;
    entries;
    spansByProcess = new Map();
    /** A process that a test started is part of that test, even if it runs tests of its own. */
    nested = new Map();
    testProcesses = new Map();
    /** The last attempt of each test that has spans. */
    timedTests;
    active;
    workers = new test_results/* WorkerNames */.Jc();
    processCount = 0;
    constructor(journal, processes, entries, results) {
        this.journal = journal;
        this.processes = processes;
        this.entries = entries;
        const hooked = [...this.buildHookedProcesses(), ...this.buildResults(results)];
        this.active = new intervals/* IntervalIndex */._K([...hooked, ...this.buildTestProcesses(new intervals/* IntervalIndex */._K(hooked))]);
        this.timedTests = new Map(entries.tests().map((test) => [test.name, test]));
    }
    /** The test or fixture that a hooked process was running. */
    inProcess(proc, time) {
        return this.nested.get(proc) ?? this.spansByProcess.get(proc)?.ownerAt(time);
    }
    isNested(proc) {
        return this.nested.has(proc);
    }
    /** The hooks know more than the environment, which names a test also while a session fixture runs. */
    ofCommand(exec, join) {
        const hooked = join && this.inProcess(join.proc, join.time);
        if (hooked && hooked.entry.role !== 'file')
            return hooked;
        return this.testProcesses.get(exec.test_process ?? '') ?? this.namedBy(exec) ?? hooked;
    }
    runningAt(time) {
        return this.active.at(time).flatMap((process) => process.runningAt(time));
    }
    /** The last resort. A process that has tests of its own and is running none is not working for another's. */
    byTime({ start, end }, proc, sleepsMeasured) {
        if (proc !== undefined && this.spansByProcess.has(proc))
            return this.outside(sleepsMeasured);
        const running = this.runningAt(Math.min(start + START_SLACK_S, (start + end) / 2));
        return (0,collections/* only */.j6)(running) ?? { ...this.outside(sleepsMeasured), among: running };
    }
    outside(sleepsMeasured) {
        const head = { name: profile/* OUTSIDE_ANY_TEST */.Qs, role: 'outside' };
        return { entry: this.entries.get(profile/* OUTSIDE_ANY_TEST */.Qs, head, sleepsMeasured ? undefined : ['call']) };
    }
    findNamedTest(variables) {
        const named = (0,runners/* findNamedTest */.fQ)(variables);
        const file = this.journal.path(named?.file);
        return named && { ...named, file, name: (0,runners/* qualifyName */.Br)(named.name, file, named.runner) };
    }
    namedBy(exec) {
        const named = this.findNamedTest(exec.env);
        if (!named)
            return this.findFileFixture(exec);
        const { name, file, phase, worker, runner } = named;
        const running = this.runningAt(exec.t).find(({ entry }) => entry.name === name);
        if (running)
            return running;
        const kinds = !runner.hook && exec.under_shells ? undefined : runner.measures;
        const head = { name, role: 'test', file, worker, runner: runner.name };
        return { entry: this.timedTests.get(name) ?? this.entries.get(`named ${name}`, head, kinds), phase };
    }
    findFileFixture({ env }) {
        const running = (0,runners/* findRunningFile */.XA)(env);
        if (!running)
            return undefined;
        const file = this.journal.path(running.file);
        const name = `${file}::${running.fixture}`;
        return { entry: this.entries.get(name, { name, role: 'fixture', scope: 'file', file }) };
    }
    /** The tests of result files own what happened while their own code ran. */
    buildResults(results) {
        const { journal } = this;
        return (0,test_results/* orderProcesses */.OC)(results).flatMap((process, number) => {
            const worker = this.workers.take(journal.fromEpoch(process));
            const ranBy = { worker, runner: process.runner, process: ++this.processCount };
            return process.tests.flatMap((test, index) => {
                const [whole, own] = [journal.fromEpoch(test), test.spans.map((span) => journal.fromEpoch(span))];
                const outcome = journal.wasInterrupted(whole) ? 'unfinished' : test.outcome;
                const head = { name: test.name, ...ranBy, outcome, spans: own.map((span) => journal.timing(span)) };
                const kinds = (0,runners/* findRunner */.C)(process.runner)?.measures ?? ['call'];
                const entry = this.entries.get(`result ${number} ${index}`, { ...head, role: 'test' }, kinds);
                return own.map((span) => ({ ...span, runningAt: () => [{ entry, until: whole.end }] }));
            });
        });
    }
    buildHookedProcesses() {
        const opensByProc = (0,collections/* groupBy */.$z)(this.journal.all('open'), (open) => open.proc);
        const byStart = [...this.processes.byProc.values()].sort((a, b) => a.t - b.t);
        const active = byStart.flatMap((process) => {
            const outer = this.outerOwner(process);
            if (outer)
                this.nested.set(process.proc, outer);
            const opens = opensByProc.get(process.proc);
            if (outer || !opens)
                return [];
            const death = this.processes.death(process);
            const spans = opens.map((open) => ({
                ...open,
                start: open.t,
                end: this.journal.findEnd(open.id)?.t ?? death,
            }));
            const window = { start: -(0,collections/* maxBy */.Sk)(spans, (span) => -span.start), end: (0,collections/* maxBy */.Sk)(spans, (span) => span.end) };
            const worker = process.worker ?? this.workers.take(window);
            const ranBy = { worker, runner: process.runner, process: ++this.processCount };
            const own = new ProcessSpans(ranBy, spans, this.journal, this.entries);
            this.spansByProcess.set(process.proc, own);
            return [{ ...window, runningAt: (time) => own.runningAt(time) }];
        });
        for (const own of this.spansByProcess.values())
            own.fillSpans();
        return active;
    }
    outerOwner(process) {
        const join = this.processes.join(process.ancestors, process.t);
        const owner = join && this.inProcess(join.proc, join.time);
        return owner?.entry.role === 'collection' || owner?.entry.role === 'file' ? undefined : owner;
    }
    buildTestProcesses(hooked) {
        const workers = new test_results/* WorkerNames */.Jc();
        return this.journal
            .all('test-process')
            .toSorted((a, b) => a.t - b.t)
            .flatMap(({ id, t, env }) => {
            const named = this.findNamedTest(env);
            const insideHookedTest = hooked.at(t).some((process) => process.runningAt(t).length > 0);
            if (!named || insideHookedTest)
                return [];
            const end = this.journal.findEnd(id);
            const window = { start: t, end: end?.t ?? this.journal.window.end };
            const verdict = end?.code === undefined ? undefined : end.code === 0 ? 'passed' : 'failed';
            const entry = this.entries.get(id, {
                name: named.name,
                file: named.file,
                role: 'test',
                runner: named.runner.name,
                process: ++this.processCount,
                worker: workers.take({ ...window, start: t + START_SLACK_S }),
                outcome: !end || this.journal.wasInterrupted(window) ? 'unfinished' : verdict,
                spans: [this.journal.timing(window)],
            });
            const owner = { entry, until: window.end };
            this.testProcesses.set(id, owner);
            return [{ ...window, runningAt: () => [owner] }];
        });
    }
}

;// CONCATENATED MODULE: ./build/js/journal/processes.js
// The pid join: which hooked process started a command, and from which line.


class Processes {
    journal;
    byProc;
    /** A pool may start a thread for each file, all under one pid. */
    byPid = new Map();
    spawnsByPid;
    blockingSpawns;
    constructor(journal) {
        this.journal = journal;
        // A process writes its line again once it knows its worker's name.
        this.byProc = new Map(journal.all('process').map((process) => [process.proc, process]));
        for (const [pid, threads] of (0,collections/* groupBy */.$z)(this.byProc.values(), (process) => process.ancestors[0])) {
            const lives = threads.map((thread) => ({ ...thread, start: thread.t, end: this.endTime(`${thread.proc}:`) }));
            this.byPid.set(pid, new intervals/* IntervalIndex */._K(lives));
        }
        this.spawnsByPid = (0,collections/* groupBy */.$z)(journal.all('spawn'), (spawn) => spawn.pid);
        this.blockingSpawns = new intervals/* IntervalIndex */._K((this.spawnsByPid.get(undefined) ?? []).map((spawn) => ({ start: spawn.t, end: this.endTime(spawn.id), spawn })));
    }
    /** The nearest hooked process above `ancestors[0]`. Pids are reused, so each must be alive at `time`. */
    join(ancestors, time) {
        for (const [depth, pid] of ancestors.entries()) {
            const threads = this.byPid.get(pid)?.at(time).reverse() ?? [];
            const inside = depth > 0 ? this.joinThreads(threads, time) : undefined;
            if (inside)
                return inside;
            const spawn = this.spawnsByPid.get(pid)?.findLast(({ t, id }) => t <= time && time <= this.endTime(id));
            if (spawn)
                return { proc: spawn.proc, time: spawn.t, spawn };
        }
        return undefined;
    }
    /** The recorder whose hook is in this process, as a list. */
    listRecorders(proc) {
        return [this.byProc.get(proc)?.recorder ?? []].flat();
    }
    /** Where the spawned process stands among a command's ancestors. It is 0 if it is the command itself. */
    findDepth(spawn, ancestors) {
        if (spawn.pid !== undefined)
            return ancestors.indexOf(spawn.pid);
        return ancestors.findIndex((pid) => pid === this.byProc.get(spawn.proc)?.ancestors[0]) - 1;
    }
    /** When a process was last alive, as far as anyone saw. */
    death(process) {
        const spawn = this.spawnsByPid.get(process.ancestors[0])?.findLast(({ t }) => t <= process.t);
        const seenByParent = spawn ? this.endTime(spawn.id) : Infinity;
        return Math.min(this.endTime(`${process.proc}:`), seenByParent >= process.t ? seenByParent : Infinity, this.journal.window.end);
    }
    joinThreads(threads, time) {
        const [main] = threads;
        if (!main)
            return undefined;
        const blocked = this.blockingSpawns.at(time).filter(({ spawn }) => threads.some(({ proc }) => proc === spawn.proc));
        const spawn = (0,collections/* only */.j6)(blocked)?.spawn;
        return { proc: spawn?.proc ?? main.proc, time, spawn };
    }
    endTime(id) {
        return this.journal.findEnd(id)?.t ?? Infinity;
    }
}

// EXTERNAL MODULE: ./build/js/model/limits.js
var limits = __webpack_require__(83122);
// EXTERNAL MODULE: ./node_modules/@lezer/javascript/dist/index.js
var javascript_dist = __webpack_require__(37096);
// EXTERNAL MODULE: ./node_modules/@lezer/python/dist/index.js
var python_dist = __webpack_require__(17335);
;// CONCATENATED MODULE: ./build/js/journal/source/code-loops.js


const LOOP = /^(?:While|For|Do)Statement$/;
const FUNCTION = /Function|^LambdaExpression$|^MethodDeclaration$/;
const STEPS = new Set(['+=', '-=', '++', '--', 'pop', 'popleft', 'shift', 'remove']);
const JOINERS = new Set(['and', 'or', '&&', '||']);
/** The function that is given to `new Promise` runs on the spot, so it is part of the code round it. */
function isFunction(node) {
    return FUNCTION.test(node.name) && node.parent?.parent?.name !== 'NewExpression';
}
/** The nodes round this one, innermost first, up to its function. */
function listOuter(node) {
    return node && !isFunction(node) ? [node, ...listOuter(node.parent)] : [];
}
/** The node and all within it, but for functions that it defines. */
function listInner(node, found = []) {
    if (!node || isFunction(node))
        return found;
    found.push(node);
    for (let child = node.firstChild; child; child = child.nextSibling)
        listInner(child, found);
    return found;
}
/** A loop counts if nothing leaves it early, and it has no condition or one that its own steps bring to an end. */
function classify(loop, source) {
    const text = (node) => source.slice(node?.from, node?.to ?? 0);
    const isBrokenOut = (node) => listOuter(node).find(({ name }) => LOOP.test(name) || name === 'SwitchStatement')?.from === loop.from;
    const inner = listInner(loop);
    if (inner.some((node) => node.name === 'ReturnStatement' || (node.name === 'BreakStatement' && isBrokenOut(node))))
        return 'waiting';
    const condition = listInner(loop.getChild('ForSpec') ?? loop.getChild('while')?.nextSibling).map(text);
    const stepped = inner
        .filter((node) => !node.firstChild && STEPS.has(text(node)))
        .map((step) => text(listInner(step.parent).find(({ name }) => name === 'VariableName')));
    const endsByItself = stepped.some((name) => condition.includes(name)) && !condition.some((part) => JOINERS.has(part));
    return condition.length === 0 || endsByItself ? 'counting' : 'waiting';
}
/** Parses a file, and returns what lists the loops round a line of it. */
function parseCodeLoops(path, source) {
    const dialect = path.endsWith('x') ? 'ts jsx' : 'ts';
    const tree = (path.endsWith('.py') ? python_dist/* parser */.K : javascript_dist/* parser */.K.configure({ dialect })).parse(source);
    const lineStarts = [...source.matchAll(/(?<=^|\n)[ \t]*/g)].map(({ index, 0: indent }) => index + indent.length);
    return (line) => listOuter(tree.resolveInner(lineStarts[line - 1] ?? source.length, 1))
        .filter(({ name }) => LOOP.test(name))
        .map((loop) => classify(loop, source));
}

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 15 modules
var parser = __webpack_require__(28919);
;// CONCATENATED MODULE: ./build/js/journal/source/shell-sleeps.js
// Finds the `sleep` commands of a shell script, and the loops round them.

/** Each command within `value`, with the loops that stand between the two in its own function. */
function listCommands(value, loops = []) {
    if (typeof value !== 'object' || value === null)
        return [];
    const node = value;
    if (node.type === 'Command')
        return [{ command: node, loops }];
    const inside = ['While', 'For', 'ArithmeticFor'].includes(node.type) ? [node, ...loops] : loops;
    return Object.values(value).flatMap((child) => listCommands(child, node.type === 'Function' ? [] : inside));
}
/** A `while` loop waits unless it reads lines, and any loop waits if something leaves it early. */
function shell_sleeps_classify(loop) {
    const words = listCommands(loop).map(({ command: { name, args } }) => [name?.value, args[0]?.text ?? '0']);
    const leaves = words.some(([name, code]) => name === 'break' || (/^(?:return|exit)$/.test(name ?? '') && code === '0'));
    return leaves || (loop.type === 'While' && words[0]?.[0] !== 'read') ? 'waiting' : 'counting';
}
function parseSleepCommands(script) {
    // bats turns each of its tests into a function in the same way.
    const source = script.replace(/^[ \t]*@test\b.*\{/gm, 'bats_test() {');
    return listCommands((0,parser/* parse */.qg)(source))
        .filter(({ command }) => command.name?.value === 'sleep')
        .map(({ command: { pos, args }, loops }) => ({
        line: source.slice(0, pos).split('\n').length,
        argument: args[0]?.type === 'Word' && !/[$`]/.test(args[0].text) ? args[0].value : undefined,
        loops: loops.map(shell_sleeps_classify),
    }));
}

;// CONCATENATED MODULE: ./build/js/journal/source/index.js
// What the suite's source says about a sleep. A poll that sleeps only once, with probes that are not docker calls, can
// be told from a fixed sleep in no other way.





function chooseLoop(loops) {
    return loops.includes('waiting') ? 'waiting' : loops[0];
}
/** A path that is not absolute is in an installed package, and is not read. */
function openSource(read) {
    const parsing = (parse) => (0,collections/* memoize */.Bj)((path) => (path.startsWith('/') ? (0,errors/* ignoreErrors */.y)(() => parse(path, read(path) ?? '')) : undefined));
    const [parseCode, parseScript] = [parsing(parseCodeLoops), parsing((_, source) => parseSleepCommands(source))];
    const listLoops = (0,collections/* memoize */.Bj)((place) => {
        const { path, line = 0 } = (0,model_location/* parseLocation */.zS)(place);
        return (0,errors/* ignoreErrors */.y)(() => parseCode(path)?.(line)) ?? [];
    });
    return {
        /** `places` are the lines that led to a sleep, each as `path:line`. */
        findLoop: (...places) => chooseLoop(places.flatMap((place) => listLoops(place ?? ''))),
        /** A shell does not say which line it is on. So a command has a line only if no other there could have run it. */
        findCommand(script, given) {
            const candidates = (parseScript(script) ?? []).filter(({ argument = given }) => argument === given);
            return { line: (0,collections/* only */.j6)(candidates)?.line, loop: (0,collections/* only */.j6)((0,collections/* unique */.Am)(candidates.map(({ loops }) => chooseLoop(loops)))) };
        },
    };
}

;// CONCATENATED MODULE: ./build/js/journal/sleeps.js
// Sleeps that the suite waited for, from the hooks and from the `sleep` shim.








/** These packages sleep for as long as their caller says. Any other sleeps between tries of its own. */
const SLEEP_HELPERS = new Set(`anyio trio tornado twisted gevent eventlet wrapt delay sleep-promise p-sleep waait bluebird es-toolkit radash zx`.split(' '));
const UNIT_SECONDS = { m: 60, h: 3600, d: 86_400 };
/** A sleep for ever, as in `sleep infinity`, asks for no length. */
function toLength(seconds) {
    return seconds !== undefined && seconds >= 0 && seconds <= limits/* LIMITS */.b.seconds ? (0,intervals/* roundToMicro */.g)(seconds) : undefined;
}
function sleeps_fromHooks({ journal, owners, processes }, source) {
    // A Node process that a test starts is the thing under test, such as a server: its timers are its own.
    const lines = journal
        .all('sleep')
        .filter(({ proc }) => !owners.isNested(proc) || processes.byProc.get(proc)?.recorder !== 'node');
    const threads = (0,collections/* groupBy */.$z)(lines, ({ proc, daemon_thread }) => daemon_thread && `${proc} ${daemon_thread}`);
    return [...threads].flatMap(([daemonThread, sleeps]) => {
        const observed = sleeps.map((line) => ({
            ...measureLife(line, journal),
            owner: owners.inProcess(line.proc, line.t),
            site: line,
            facts: {
                seen_by: processes.listRecorders(line.proc),
                requested_s: toLength(line.requested),
                package: line.package,
                loop: source.findLoop(line.caller, line.origin),
            },
        }));
        // A daemon thread that sleeps through several tests is a heartbeat that nobody waits for.
        const isHeartbeat = daemonThread !== undefined && observed.some(({ owner }) => owner?.entry !== observed[0]?.owner?.entry);
        return isHeartbeat ? [] : observed;
    });
}
function sleeps_fromShim(context, source) {
    const { journal, owners, processes } = context;
    return journal
        .all('exec')
        .filter((exec) => (0,docker_command/* programName */.kX)(exec.argv[0] ?? '') === 'sleep')
        .map((exec) => {
        const join = processes.join(exec.ancestors, exec.t);
        const script = journal.findScript(exec);
        const { line, loop } = source.findCommand(script ?? '', exec.argv[1]);
        const site = script === undefined ? (join?.spawn ?? {}) : { caller: line ? `${script}:${line}` : script };
        const asked = (0,collections/* sumBy */.xu)(exec.argv.slice(1), (word) => parseFloat(word) * (UNIT_SECONDS[word.slice(-1)] ?? 1));
        const facts = { seen_by: ['cli'], requested_s: toLength(asked), loop };
        return { ...measureCommand(exec, join?.spawn, context), owner: owners.ofCommand(exec, join), site, facts };
    });
}
function wasAwaited(sleep, { journal, owners }) {
    // Ctrl-C also cancels the sleep that an asyncio test is waiting in.
    const wasCalledOff = sleep.ending?.unawaited && !(sleep.ending.code === undefined && journal.wasInterrupted(sleep));
    if (wasCalledOff || sleep.start > journal.window.end)
        return false;
    if (!sleep.ending && !journal.interrupt && sleep.owner?.entry.outcome !== 'unfinished')
        return false;
    if (sleep.owner)
        return !outlives(sleep, sleep.owner);
    // A runner that sleeps while tests run is waiting for them.
    return owners.runningAt((sleep.start + sleep.end) / 2).length === 0;
}
function addSleeps(context, readSource) {
    const source = openSource(readSource);
    const observed = [...sleeps_fromHooks(context, source), ...sleeps_fromShim(context, source)].filter((sleep) => wasAwaited(sleep, context));
    for (const sleep of observed.sort((a, b) => a.start - b.start)) {
        const { owner = context.owners.outside(true), facts } = sleep;
        const isRetry = facts.package !== undefined && !SLEEP_HELPERS.has(facts.package);
        addActivity(owner, {
            kind: 'sleep',
            ...placeInOwner(sleep, owner, context.journal),
            ...locateSite(sleep.site, context.journal),
            ...facts,
            polling: facts.loop === 'waiting' || isRetry || undefined,
        });
    }
}

;// CONCATENATED MODULE: ./build/js/journal/index.js













function describeRun(journal, label, redactor) {
    const { suite, interrupt } = journal;
    const [finish] = journal.all('finish');
    const hooks = new Set(journal.all('process').map(({ recorder }) => recorder));
    return {
        id: suite.id,
        ...label,
        command: redactor.command(suite.command),
        exit_code: finish?.exit_code ?? null,
        signal: finish?.signal ?? null,
        elapsed_s: journal.offset(journal.window.end),
        recorders: suite.recorders.filter((name) => (name !== 'pytest' && name !== 'node') || hooks.has(name)),
        started_at: suite.started_at,
        interrupted: interrupt && { reason: interrupt.reason, at_s: journal.offset(interrupt.t) },
        engine_arch: journal.all('engine')[0]?.arch,
    };
}
function readJournal(lines, { root, label, redactor: known, readSource = () => undefined, results = [] }) {
    const journal = new Journal(lines, root);
    const { recorders, id } = journal.suite;
    const entries = new Entries(id, recorders.some((name) => name !== 'events'));
    const processes = new Processes(journal);
    const context = { journal, processes, owners: new Owners(journal, processes, entries, results) };
    const observedCalls = findObservedCalls(context);
    const redactor = known
        .sparing(known.listPlainWords())
        .knowing([
        ...[journal.suite, ...observedCalls].flatMap(({ command }) => (0,redact_redactor/* findNamedSecrets */.Ax)(command)),
        ...journal.all('request').flatMap(({ secrets = [] }) => secrets),
    ]);
    const calls = addCalls(observedCalls, journal, redactor);
    addSleeps(context, readSource);
    const { containers, unexplainedAt } = findContainers(journal, calls);
    const tests = entries.tests();
    markBypassed(unexplainedAt, [...tests, ...entries.shared()], context.owners);
    const profile = {
        runs: [{ ...describeRun(journal, label, redactor), unexplained_containers: unexplainedAt.length || undefined }],
        tests,
        shared: entries.shared(),
        containers,
        problems: [
            ...journal.all('problem').map(({ problem }) => problem),
            ...findGaps(journal, tests, unexplainedAt.length),
        ],
    };
    return (0,redact/* maskProfile */.c)(profile, known, redactor);
}


/***/ })

};
